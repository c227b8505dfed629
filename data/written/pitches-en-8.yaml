# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Capital Desk <offers@mail.blueharbor-funding.co>"
  subject: "Your renewal offer is ready (Ref 88-20417)"
  body: |
    Funds available as soon as tomorrow. View in browser
    Dear Business Owner,
    Whether you need to cover a slow season, buy out a partner, stock up before the holidays or open a second location, cash flow should never hold you back. Traditional banks decline four out of five small business applications. We approve nine out of ten.
    Here is what we have set aside for you:
    Revolving credit line: up to $275,000
    Rates starting at 0.8% monthly
    Terms from 6 to 60 months
    Draw what you need, pay interest only on what you use
    Early payoff discounts
    Tax liens, past defaults and prior bankruptcies are OK. You just need $15,000 in monthly deposits and a business checking account.
    "They funded my restaurant in six hours when nobody else would." - Tony R.
    [GET MY OFFER](https://blueharbor-funding.co/o)
    Blue Harbor is not a lender and may share your information with its marketing partners. Offers are estimates, not a commitment to lend. You are receiving this advertisement because your business is listed in a public directory. 30 N Gould St, Sheridan WY. Unsubscribe.
- label: ham
  from: "Ingrid Sol <ingrid@solceramics.no>"
  subject: "Re: Can you ship to Canada?"
  body: |
    Hi Paul, yes I can. Six bowls packed double would be 690 kroner with tracking. Shall I send a payment link?
- label: spam
  from: "Jenny Wilson <jenny.wilson.seo5@outlook.com>"
  subject: "Screenshot attached?"
  body: |
    Hey, you didn't respond. Your webpage has indexing issue and is not showing on search. Can I send the error list with charges?
- label: spam
  from: "WebMail Portal <info@constructora-lara.do>"
  subject: "Important: 2 messages from your bank were rejected"
  body: |
    Recipient action needed
    Due to low bandwidth on your account, messages with large attachments could not be placed in your inbox. They're kept in a temporary folder until Sunday.
    [Move to inbox](https://tmp-folder.firebaseapp.com)
    After successful login allow 45 minutes for them to reflect.
- label: spam
  from: "Billing Notification <donna.hurst4419@gmail.com>"
  subject: "e-statement 0098213"
  attach: ["0098213.pdf"]
  body: |
    Your transaction is complete. Kindly find the copy of your bill. Thanks for choosing us. Helpline is inside.
- label: spam
  from: "Michael Zhou <michael@valvetech-wz.com>"
  subject: "To purchasing dept: ball valve, bearing, fastener"
  body: |
    Dear Sirs,
    We learn from customs data that you import valves from China. We are the real factory behind your current trader, so can save you 15% at least. API and CE approved, DN15-DN600, own foundry. Could you send one inquiry to test our price? It's no harm to have a backup supplier.
    B.R.
    Michael
- label: ham
  from: "RS Components <orderconfirmation@rs-online.com>"
  subject: "Quotation 1180442 as requested"
  attach: ["Quote_1180442.pdf"]
  body: |
    Dear Mr Hale,
    Further to your call, here is our quotation for 40 DIN rail power supplies and 200 m of screened cable, £2,106.80 excluding VAT with your account discount. The part you first asked for is discontinued, so I've quoted the manufacturer's replacement. Prices hold for 30 days. Quote the number above when you order.
    Regards,
    Shannon, Quotes Team
- label: spam
  from: "Elliot Shaw <elliot@northstar-acquire.com>"
  subject: "Partnership / recapitalization"
  body: |
    I'm following up on the letter I mailed to your office. We're a permanent capital holding company building a national platform of founder-led service businesses. Owners who partner with us get liquidity now, roll equity for a second bite of the apple, and hand off the back office. No banker fees.
    I'll be in your area on the 14th. Could I buy you lunch?
    Elliot, VP Corporate Development
    Opt out of future outreach
- label: spam
  from: "Frances Connolly <fc.trust@webmail.sanluis.gob.ar>"
  reply_to: "fconnollytrust@hotmail.com"
  subject: "Hello lucky one"
  body: |
    My husband and I won £115 million in the EuroMillions and promised to bless 50 strangers. In memory of our grandson we've set aside £1,000,000 for your family and community. Send name and mobile to our payout bank.
- label: spam
  from: "Authentisign <sign@realty-edocs.camvo.site>"
  subject: "Signing invitation: ALTA statement, payoff and earnest money"
  body: |
    You've been added as a signer on a closing package. Only the invited mailbox can open it, so authenticate with Gmail, AOL or Office when prompted. [Start signing](https://camvo.site/as)
- label: ham
  from: "Brenda Kirk <bkirk@summittitleco.com>"
  subject: "Closing Friday at 10 - 907 Fairview"
  body: |
    Hi Josh and Amy,
    We're all set for Friday at our Main Street office. Bring your driver's licenses. The lender approved the final figures and your cash to close is $31,204.17. We never send wire instructions by email; use the sheet I handed you and call the number on it before sending. Plan on about an hour.
    Brenda, Escrow Officer
- label: spam
  from: "Trade Directory <listing@expo-guide-online.com>"
  subject: "Exhibitor data check - your free entry will be deleted"
  body: |
    Please verify the pre-printed details of your company in the exhibitors index and return with stamp and signature, even if nothing changed. The signed form is a binding order for an advertisement at 1,271 EUR annually for three years. Place of jurisdiction is Mexico City.
- label: spam
  from: "Quinn Foster <quinn@signalstack.so>"
  subject: "loved your recent post"
  body: |
    Your commitment to quality and customer satisfaction really shines through on your website. It's rare to see!
    That got me thinking: how are you handling follow-up today? Our AI SDR researches each account, writes in your voice and books demos around the clock, replacing three tools and a junior rep.
    Worth exploring?
    Quinn
- label: spam
  from: "Contact Page <hello@mossandstone.studio>"
  reply_to: "intl.finance.house@gmail.com"
  subject: "New submission: Investment partnership"
  body: |
    Name: Ahmed Saleh
    Message: Dear Sir/Ma, I am a financial consultant in Oman with high net worth clients ready to fund any lucrative business as silent partners. Soft loan at 2.5% with no collateral. Reply to my private email only.
- label: ham
  from: "Contact Page <hello@mossandstone.studio>"
  reply_to: "harriet.cole@me.com"
  subject: "New submission: Wedding flowers, 6 June"
  body: |
    Name: Harriet Cole
    Message: Hello! You did my friend Bea's wedding last summer and I haven't stopped thinking about the sweet peas. We're getting married at Cripps Barn next June, about 90 guests. I'd need my bouquet, three bridesmaids, buttonholes and something for ten tables. Are you free, and is £1,800 realistic?
- label: spam
  from: "Admin <admin@office-docs.helvin.art>"
  subject: "Holiday party RSVP and gift selection"
  body: |
    All employees get a $150 voucher this year! [Choose yours](https://helvin.art/rsvp) by signing in with your company username and password. First 50 only.
- label: spam
  from: "Grace Lin <grace@airsea-xiamen.com>"
  subject: "Who pays the freight for your China orders?"
  body: |
    Hi Manager,
    Are you tired of hidden destination charges, rolled containers and forwarders who disappear when problem comes?
    I am Grace, 9 years in international logistics, NVOCC licensed, with own offices in Xiamen, Shanghai, Tianjin and Ho Chi Minh. Let me share this week's market news: carriers announce GRI and peak season surcharge from the 15th, and many blank sailings, so space will be very tight. Suggest you book two weeks in advance.
    Special rate for your reference:
    Matson fast boat to US west, 12 days, $1.1/kg tax included
    Air to London, 5 days, $4.8/kg
    LCL to Hamburg, $25/cbm
    Express by UPS/DHL, 70% off official price
    We can also collect goods from your different suppliers, check quality, take photos, and store 30 days for free. If your term is CIF now, change to FOB will save you much.
    Please keep my contact even if you have a fixed agent. One more choice, one more chance!
    Grace
- label: ham
  from: "Flexport <notifications@flexport.com>"
  subject: "FLEX-2918804: customs released, delivery Tuesday"
  body: |
    Your shipment "PO 1142 camp stoves" cleared customs in Oakland today. The container is scheduled for delivery to your Reno warehouse on Tuesday between 8 and 10 am, live unload. Last free day is Wednesday. The entry summary is in the Documents tab.
    [View shipment](https://app.flexport.com/shipments/2918804)
- label: spam
  from: "Dermatology Insights <derm@gavin-scipub.com>"
  subject: "We are disappointed by your silence"
  body: |
    Dear Doctor, this is our third reminder. Only your article is pending to close the issue. Please send anything you have by Friday. Waiver given.
- label: spam
  from: "Journal Accounts <apc@openscience-billing.org>"
  subject: "Outstanding DOI and withdrawal fee"
  body: |
    Dear Author, our records show an unpaid hosting charge of $1,019 for an article under your name. Unless you pay through the link within 3 days we will retract your work, blacklist you with all publishers and inform your university. A 40% discount is possible if you pay today.
- label: spam
  from: "Walmart Rewards Desk <order.desk5518@gmail.com>"
  subject: "PlayStation 5 order shipped - $742.19"
  body: |
    Your card was billed. Delivery to Newark NJ. Didn't place this order? Call customer care 1-802-555-0181 to block it.
- label: ham
  from: "Squarespace <no-reply@squarespace.com>"
  subject: "Juniper Press: A new order has arrived (#01428)"
  body: |
    Order #01428
    Letterpress calendar 2026 x 2, $56.00
    Shipping: USPS Ground, $7.40
    Ship to: Naomi Feld, Burlington VT
    Customer note: One is a gift, could you leave out the receipt?
    [Manage order](https://juniperpress.squarespace.com/config/commerce)
- label: spam
  from: "Abby Lane <abby@lane-uxaudits.com>"
  subject: "small thing on your mobile site"
  body: |
    Hi, your site scores 34/100 on PageSpeed and fails Core Web Vitals, and the footer still says 2019. Visitors are bouncing before it even loads. I fix this for a flat $250, usually overnight. Happy to send a free report, no strings attached. Should I?
    Abby
- label: spam
  from: "General Manager <gm.office.direct@gmail.com>"
  subject: "W-2 copies"
  body: |
    Send me PDF copies of all employees' W-2s and the payroll summary for a quick review. Need them now, to this address.
- label: spam
  from: "Supply Chain <rfq@petrobras-compras.net>"
  subject: "RFQ 6000184421 - closing today"
  attach: ["RFQ_6000184421.xlam", "Terms.pdf.js"]
  body: |
    Dear Bidder,
    You are requested to submit your most competitive techno-commercial offer as per the attached BOQ and datasheet. Mention country of origin, HS code, weight, validity and Incoterms. If unable to quote, open the file and tick the regret box. Late offers shall be rejected.
- label: ham
  from: "Procurement <procurement@eastdevon.gov.uk>"
  subject: "Clarification response: grounds maintenance tender ED-0417"
  body: |
    Dear Mr Tucker,
    In answer to your question of 3 March, the cemetery hedges are included in Lot 2 and should be priced for two cuts a year outside nesting season. This answer has been shared with all registered bidders through the portal. The deadline remains noon on 21 March.
    Regards,
    Claire Nott, Procurement Officer
- label: spam
  from: "Royal Car Wrap <ads@drinkbrand-wraps.com>"
  subject: "Get paid $500 a week to drive"
  body: |
    Put our energy drink decal on your car and go about your normal routine. We mail you a check, you keep your first week and pay the installer the rest. Apply with name, address and vehicle make.
- label: spam
  from: "Devon Price <devon@crmcleanse.io>"
  subject: "Fwd: can you reach out to them?"
  body: |
    My CEO asked me to get in touch personally, see below. Any time this week?
    > Devon, came across this company, they'd be a perfect fit for our pilot. Offer them the founder discount.
- label: spam
  from: "Rackspace Email <support@ristorantelago.it>"
  subject: "Your session token is corrupted"
  body: |
    We noticed irregularity in your mailbox database. Kindly re-activate to avoid being disconnected from the server. [Re-activate here](https://apps-rackspace.ukit.me). This is mandatory for all user's.
- label: ham
  from: "Mara Lindgren <mara@nordhost.se>"
  subject: "PHP 7.4 retires on our shared servers 1 March"
  body: |
    Hello Jonas,
    One of your sites, kajakklubben.se, still runs on PHP 7.4. On 1 March we will move it to 8.2. I tried a copy and everything worked except an old gallery plugin, which has an update available. You can switch earlier in the control panel, and switch back if needed. Reply if you'd like us to do it for you, no charge.
    Mara
- label: spam
  from: "Finance Training <courses@ifrs-workshops.com.my>"
  subject: "HRD Corp claimable: e-Invoicing and Employment Act workshop"
  body: |
    100% CLAIMABLE!! Limited to 25 pax
    Dear HR / Training Manager,
    Upcoming public programmes: Handling Misconduct and Domestic Inquiry, Effective Credit Collection, Import Export Documentation, ChatGPT for Admin Staff. Fee RM1,280 per pax inclusive of tea breaks and certificate. Reply with the course name for brochure. Sorry if this email caused inconvenience, reply REMOVE.
- label: spam
  from: "Mrs. Sandra Lim <s.lim@dbs-privatebank.asia>"
  subject: "Excess profit"
  body: |
    I am a branch manager and last year my branch made an excess profit of 7.2 million which head office is not aware of. I've placed it in an escrow call account with no beneficiary. As an officer I cannot be connected to it, so I need you to receive it. It's a simple bank to bank transfer. Are you capable?
- label: spam
  from: "Ruby Ellis <ruby@swag-sourcery.com>"
  subject: "Can I send you a free hoodie?"
  body: |
    We make company swag people actually wear. Book a 15 minute demo and one's yours, logo included. What's your size?
- label: ham
  from: "Custom Ink <service@customink.com>"
  subject: "Please approve your proof for order 71180432"
  body: |
    Hi Coach Daniels,
    Our artists cleaned up the hawk logo and thickened the small lettering so it will print well. Please [check the proof](https://www.customink.com/account/orders/71180432) and the 18 names and numbers by tomorrow at 5 pm ET to keep your April 4 delivery date.
    Thanks,
    Marisa
- label: spam
  from: "Samuel Obi <samuel@crowdboost-backers.com>"
  subject: "I want to back your campaign"
  body: |
    Hello creator, I love your Kickstarter! I have a community of 80,000 super backers ready to pledge. Promotion costs $150 through my Fiverr. Are you open to reaching your goal this week?
- label: spam
  from: "OneNote <share@notebook-view.parlo.quest>"
  subject: "Project proposal - please review and advise"
  attach: ["Proposal.one"]
  body: |
    I've shared a secured notebook with you. Double click "View Document" and accept the warning to load it from the cloud. Let me know your thoughts.
- label: spam
  from: "Legal Notices <claims@image-rights-counsel.com>"
  subject: "DMCA copyright infringement notice"
  body: |
    Dear site owner,
    I am a trademark attorney acting for the owner of an image used on your page. Removing it will not resolve the matter. Our client requires that you add a visible, clickable credit link to their essay writing website within five business days. Otherwise we will file a case under Section 512(c), using the Wayback Machine as evidence.
    This is your official notice.
- label: ham
  from: "Tomas Reyes <tomas@reyesphoto.com>"
  subject: "Re: Permission to use your heron photo"
  body: |
    Hi Gail, thanks for asking first. You're welcome to use it in the wetland trust's newsletter, no fee. Just credit me and link to my site. High-res attached in the next email.
- label: spam
  from: "Business Awards UK <winners@sme-elite-awards.co.uk>"
  subject: "Do you accept your nomination?"
  body: |
    Good morning,
    I wrote a few weeks ago to say that you've been identified as a potential nominee in the SME Elite Awards 2025, now in their ninth year, and I would hate for you to miss out.
    Our merit-led programme shines a spotlight on the unsung heroes of British enterprise. Our in-house researchers compile a case file from publicly available information, so there's no lengthy form to complete and no ceremony to attend.
    There's no mandatory cost to take part. Should you be successful, we offer a range of optional promotional packages to help you make the most of the news, from the Bronze (digital logo and certificate, £295) to the Platinum (front cover, four page editorial and two trophies, £2,995).
    To go forward to the judging stage, just click below or reply "I accept".
    [Accept](https://sme-elite-awards.co.uk/y) | [Decline](https://sme-elite-awards.co.uk/n)
    Kind regards,
    Kaitlin, Awards Executive
    This email was sent to a corporate subscriber. Unsubscribe.
- label: spam
  from: "Pest Control Leads <max@localpro-network.co>"
  subject: "Are you still in business?"
  body: |
    Tried calling. Are you taking new customers? I have a way to get you booked solid. What's the best cell for the owner?
- label: spam
  from: "Treasury <treasury@grupo-sanmartin.hn>"
  subject: "Proof of payment"
  body: |
    Good day, payment was made on behalf of our sister company. [POP_0416.pdf](https://cdn.discordapp.com/attachments/11/POP.zip) Kindly confirm receipt and release the goods.
- label: ham
  from: "SAP Ariba <ordersender-prod@ansmtp.ariba.com>"
  subject: "Invoice 2025-044 has been approved by Norland Energy"
  body: |
    Your customer Norland Energy updated the status of invoice 2025-044 to Approved.
    Amount: 6,480.00 EUR
    Order: 4500771902
    Scheduled payment date: 30 May 2025
    This message was sent to you as the accounts receivable contact for Becker Inspection GmbH.
- label: spam
  from: "Naomi West <naomi@coachscale-academy.com>"
  subject: "You're registered: free masterclass tonight"
  attach: ["masterclass.ics"]
  body: |
    I saved you a seat! Discover the 3 secrets my students use to hit $50k months with an AI agency, with no experience, no audience and no tech skills. There's no replay, and attendees get $2,997 in bonuses. [Join the room](https://coachscale-academy.com/live). You were added because you're a business owner.
- label: spam
  from: "Henry Gao <henry@prefab-housecn.com>"
  subject: "Container house, steel warehouse, aluminium windows"
  body: |
    Hello, do you have construction project at hand? Our expandable house installs in 10 minutes, from $4,800. Send drawing for free design.
- label: spam
  from: "Pension Review <appointments@staff-retirementhelp.com>"
  subject: "Employees: schedule your pension consultation"
  body: |
    As an employee of your organization you are eligible for a one-on-one retirement benefit review. Find out what your income will be and when you can retire. Slots are filling quickly. [Pick a time](https://staff-retirementhelp.com/t)
    Representatives are independent licensed insurance agents, not affiliated with or endorsed by your employer. To opt out click here.
- label: ham
  from: "Carol Innes <c.innes@strathmoor.org.uk>"
  subject: "Your contract variation"
  attach: ["Variation letter - D Shah.pdf"]
  body: |
    Dear Deepa,
    Following your flexible working request and our meeting with Alan, I'm glad to confirm your move to four days from 1 September. Your salary and annual leave will be pro rata, as set out in the letter. Please sign one copy and drop it into my tray.
    Carol, HR Adviser
- label: spam
  from: "GoDaddy Renewal <renew@gdaddy-billing.oskel.store>"
  subject: "Auto-renew failed: email and website going offline"
  body: |
    Your products expired yesterday and are in redemption. Update your payment method in the next few hours or someone else may buy your name. Amount due: $1.99.
    [Update payment](https://oskel.store/gd)
- label: spam
  from: "Vanessa Hill <vanessa@retail-buyerconnect.com>"
  subject: "Get your product into Target and Costco"
  body: |
    Hi, our retail scouts flagged your brand as shelf ready. We have direct relationships with category buyers at 300 chains and are presenting next month. There's a one-time onboarding fee of $3,500. Could you handle a large purchase order? Grab a time on my calendar.
- label: spam
  from: "Yusuf Demir <yusuf.d@turkmail.gen.tr>"
  subject: "Same surname"
  body: |
    Greetings, a client of my bank who died in the earthquake has your last name. 9.2M is involved. Write back for full details.
- label: ham
  from: "Neil Bright <neil@brightbooks-agency.com>"
  subject: "Re: Query: THE SALT ROAD (historical, 92k)"
  body: |
    Dear Ms Okafor,
    Thank you for your query and your patience. I enjoyed the opening chapters very much and would like to read the full manuscript. Please send it as a Word document, and let me know if another agent makes an offer in the meantime. I usually need about eight weeks.
    Best,
    Neil
- label: spam
  from: "Tech Recruit <hr@web3-talentlabs.xyz>"
  subject: "Senior developer role, $220k, fully remote"
  body: |
    We were impressed by your GitHub. No interview is needed at this stage, simply download our private project archive, run it on your main machine where your wallet is installed and send a screenshot. We pay $500 in crypto for the test. Must be done today. [Get the task](https://web3-talentlabs.xyz/task.zip)
- label: spam
  from: "Li Wei <liwei.dev0417@gmail.com>"
  subject: "Collaboration proposal (passive income)"
  body: |
    Hi, I'm a senior engineer from Asia. Rates here are low, so I would like to borrow your Upwork account and identity. You just keep a laptop on at home and get 20% of my earnings.
- label: ham
  from: "Stack Recruiting <amelia.ford@monzo.com>"
  subject: "Next step: take-home task"
  body: |
    Hi Idris,
    Lovely to chat earlier. As discussed, you can choose between a take-home exercise and a one hour pairing session. The take-home shouldn't need more than three hours and there's no hard deadline. Tell me which you prefer and I'll set it up.
    Amelia
- label: spam
  from: "Printer Admin <scans@konica-relay.tovik.pics>"
  subject: "Fax delivery: Signed PO (2 pages)"
  body: |
    An incoming eFax is held in the cloud. [Preview](https://tovik.pics/f) | [Print](https://tovik.pics/f). Email authentication needed. Expires in 1 day.
- label: spam
  from: "Costseg Advisors <drew@costseg-savers.com>"
  subject: "Six figure deduction on your property"
  body: |
    County records show you own commercial real estate. A cost segregation study could unlock bonus depreciation your accountant missed, and we can appeal your property tax as well. I ran preliminary numbers for your address. Want me to send the estimate?
    Drew
    Say "remove" and I'll stop.
- label: ham
  from: "Hamish Kerr <hamish@kerrplant.co.uk>"
  subject: "Statement for October"
  attach: ["Statement Oct.pdf"]
  body: |
    Hi Rona, statement attached. Only 4471 is outstanding, the three days' digger hire at Glenview. I've credited the diesel as you brought it back full. Cheers, Hamish
- label: spam
  from: "Survey Team <research@b2b-insightpanel.net>"
  subject: "$75 for IT decision makers"
  body: |
    Answer five questions on your upcoming software purchases and get a gift card. Qualified respondents agree to sales calls from our vendors. [Start](https://b2b-insightpanel.net/s)
- label: spam
  from: "Mandy <mandy@medglove-supply.cn>"
  subject: "Nitrile gloves, dental consumables, lab plastics"
  body: |
    Dear distributor,
    Good day to you! We have FDA 510K and ISO13485. Now big promotion for clear stock, powder free gloves USD 17 per carton, also syringe, face mask, pipette tips. Exclusive agent policy is available for your area. Looking forward to your kind feedback and wish your business booming.
- label: ham
  from: "Box <noreply@box.com>"
  subject: "Hannah Weiss invited you to collaborate on \"Audit 2025 - requests\""
  body: |
    "Hi Leon, as mentioned at the planning meeting, please upload the bank reconciliations and fixed asset register here before fieldwork starts on the 10th."
    [Go to folder](https://weisspartners.app.box.com/folder/2281)
- label: spam
  from: "Online Reputation <help@erase-results.com>"
  subject: "Negative article about your company"
  body: |
    We noticed damaging content on page one when searching your name. We de-index news stories, Glassdoor reviews and court records. Discreet, guaranteed. Reply for a confidential quote.
- label: spam
  from: "Service Desk <desk@it-callback.support>"
  subject: "Ticket 55190: your workstation is infected"
  body: |
    Suspicious traffic was detected from your PC. Do not shut it down. Call our Microsoft certified engineer at +1 (866) 555-0197 and provide the remote access code, or your license will be revoked today.
- label: ham
  from: "Jira Service Management <jira@calderfoods.atlassian.net>"
  subject: "IT-4412 Can't print to the warehouse label printer"
  body: |
    Sunil Rao commented:
    The printer picked up a new IP after the power cut. I've reserved the address and re-added it on your PC. Could you try a label and let me know?
    Status changed to Waiting for customer.
    [View request](https://calderfoods.atlassian.net/servicedesk/IT-4412)
- label: spam
  from: "Puppy Rehoming <carol.m.pets@gmx.us>"
  subject: "Yorkie puppies free to good home"
  body: |
    Due to my missionary transfer I can't keep my two babies. They're vaccinated and I want no money, only $320 to the pet courier for their flight. Will you love them?
- label: ham
  from: "Olga Petrenko <olga@lakesidedental.ca>"
  subject: "Need a new website - referred by Dr. Singh"
  body: |
    Hello Matt,
    You built Dr. Singh's site and she speaks well of you. Ours is ten years old, hard to use on a phone, and the person who made it has retired. We need about six pages and a link to our booking system, in English and French. Could you give me an idea of cost and timing? We own the domain but I'm not sure who hosts it.
    Olga Petrenko, Office Manager
- label: ham
  from: "IEEE Conference Services <registration@ieee.org>"
  subject: "Camera-ready paper received"
  body: |
    Dear Mr Novak, your final PDF and copyright form for paper 1570921 were received. You present in session B3 on Tuesday at 14:20, twelve minutes plus questions.

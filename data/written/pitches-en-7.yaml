# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Mr. Ibrahim Ouedraogo <i.ouedraogo@boa-audit.bf>"
  reply_to: "ibrahim.oued11@gmail.com"
  subject: "I NEED YOUR URGENT ASSISTANCE"
  body: |
    Dear Friend,
    Compliments of the season. I know this message will come to you as a surprise since we have not met before, but I got your contact from the chamber of commerce after fasting and prayers.
    I am the bill and exchange manager in the foreign remittance department of my bank. During our annual auditing I came across a dormant account with an abandoned sum of Fifteen Million Three Hundred Thousand United States Dollars. It belongs to one of our foreign customers who perished in a plane crash with his entire family. Since then nobody has operated the account, and our banking law stipulates that after ten years it goes to the treasury as unclaimed.
    It is impossible for a citizen of this country to stand as the heir, that is why I contact you. I will guide you with inside information and a text of application. Upon conclusion, 40% will be yours and I will resign and visit your country for disbursement.
    Do not betray my trust. Reply with your age, marital status, profession and passport copy.
    Yours faithfully,
    Mr Ibrahim
- label: ham
  from: "Lucy Tran <lucy.tran@redgumarchitects.com.au>"
  subject: "Remittance - inv 1182 and 1190"
  attach: ["Remittance 2025-05-16.pdf"]
  body: |
    Hi Phil, paid both today by EFT, $4,290 incl GST. Apologies that 1182 was late, it went to Karen while she was on leave.
    Lucy
- label: spam
  from: "Jasmine Cole <jasmine@emailrevenue-lab.com>"
  subject: "you're missing 30% of revenue"
  body: |
    Hi, I browsed your shop, left something in the cart and never got a reminder. That's money walking out the door. We build email and SMS flows for ecommerce brands and guarantee an extra $20k a month or you don't pay. I drafted three sample emails for you, want to take a peek?
    Jasmine
- label: spam
  from: "Horde Webmail <system@agrolanka.lk>"
  subject: "Inactive account notice"
  body: |
    Is this mailbox still in use? Click [YES, STILL ACTIVE](https://still-active.framer.website) and sign in, otherwise we delete it in 2 days.
- label: spam
  from: "McAfee Team <orders.tiffanyb882@gmail.com>"
  subject: "Thanks for your payment!! #MC-77Q1"
  body: |
    Hello user,
    We have successfully upgrade your device security for next 5 year's. USD 612.80 is auto-paid from your saved funds.
    Item - Total Secure Plus
    Delivery - Digital download
    Not happy with the order? Want money back? Get in touch with us on 1 (833) 555-0156 before the invoice gets settled.
    Thanks & Regard
    Billing Crew
- label: spam
  from: "Amy Xu <amy@shaoxing-textile.cn>"
  subject: "Knitted fabric and garment supplier"
  attach: ["catalog-2025.pdf"]
  body: |
    Dear buyer,
    We make jersey, fleece, rib, recycled polyester and yoga wear, OEKO-TEX and GRS certificate. We have cooperated with Zara, H&M. Swatch book is free, you only pay courier. I attach our hot sale items. May I know who is in charge of sourcing?
    Amy
- label: ham
  from: "Suresh Kumar <suresh@tirupurknits.in>"
  subject: "Re: PO 2218 - shipping documents"
  attach: ["Invoice_2218.pdf", "Packing_list_2218.pdf", "BL_copy.pdf"]
  body: |
    Dear Ms Fiona,
    Your 1,200 organic tees sailed from Tuticorin on the 9th, ETA Southampton 6th June. Please find invoice, packing list and BL copy. Navy size L is short by 14 pieces due to a fabric fault, as I told on our call, and is deducted from the balance. The GOTS transaction certificate will follow next week.
    Regards,
    Suresh
- label: spam
  from: "Ian Brooks <ian@linkedreach-pro.com>"
  subject: "your LinkedIn"
  body: |
    You've got a great story but you barely post. I ghostwrite for CEOs and turn their profiles into inbound lead machines. One hour of your time a month. Want three free posts?
- label: spam
  from: "Contracts <contracts@hydroplan-sa.co.za>"
  subject: "Please sign: amended agreement"
  body: |
    Kindly review the highlighted area and sign where indicated. I've sent it through our secured portal as it contains banking information.
    [Amended Agreement.pdf (212 KB)](https://t.ly/am-sign)
    You will be asked for your email password, this is normal. Let me know once done.
- label: spam
  from: "Pharma Summit <speaker@pulse-conferences.net>"
  subject: "Slot confirmation pending - Paris, Rome or Tokyo"
  body: |
    Dear Colleague,
    Your gracious presence as Plenary Speaker or Session Chair would add great value to our Global Meet on Catalysis, Nanotechnology and Public Health. Only three oral slots are left. Package A with two nights accommodation is $1,099; e-poster $199. Bring five students and your own registration is waived.
    Kindly send a tentative title.
    Conference Secretary
- label: ham
  from: "EasyChair <noreply@easychair.org>"
  subject: "SPLC 2025 notification for paper 47"
  body: |
    Dear Lena,
    We regret that your submission "Sampling feature models with constraints" was not accepted for the research track. We received 88 papers and could take 21. Each had three reviews and an online discussion; the reports are below. The committee encourages you to consider the workshop track, which closes on 2 June.
    Programme co-chairs
- label: spam
  from: "Tasha Green <tasha@vendingplus-free.com>"
  subject: "Free smart vending for your break room"
  body: |
    Do you have 30+ employees on site? We install and stock a micro market at no cost to you. Interested in a brochure? Reply NO to opt out.
- label: spam
  from: "Asia Domain Dept <legal@asia-brandregistry.net>"
  subject: "Re: dispute of your brand name"
  body: |
    Dear Principal,
    We have advised the third party to choose another name but they insist. As the original owner you have priority to register the 9 domains and network brand for ten years at $65 each per year. The dispute period ends tomorrow. If you give up, we will not be responsible for any loss caused by cybersquatting. Shall I send the application form?
- label: spam
  from: "Colin Webb <colin.webb.ceo@inbox.lv>"
  subject: "Client gifts"
  body: |
    I'm tied up at a conference and need 10 x £100 Google Play vouchers for a client in the next 30 minutes. Use your own card and expense it. How soon can you sort this?
- label: ham
  from: "Janet Obi <janet.obi@clearspringwater.com>"
  subject: "Holiday thank-you for the drivers"
  body: |
    Mark, as agreed at the managers' meeting, please raise a PO for 22 grocery gift cards at $50 through our usual vendor. Payroll needs the names since they're taxable. I'll hand them out at the depot breakfast on the 19th.
    Janet
- label: spam
  from: "Lead Team <ava@intentsignal-data.io>"
  subject: "500 free leads"
  body: |
    Hi, I pulled a list of 500 prospects actively searching for what you sell, with verified mobiles. Think ZoomInfo at a tenth of the price. We can also de-anonymize your website visitors. It's yours free, just reply "yes" and I'll send the spreadsheet.
    Ava
- label: spam
  from: "Sales <info@metalurgica-ribeiro.pt>"
  subject: "Price inquiry - product photos"
  body: |
    Hi, we saw your product at a friend's company and want exact same one. [See picture of the sample here](https://sample-view.b-cdn.net/p.html). Login with your business email to view. Tell us MOQ and payment term. We need 3 containers monthly.
- label: spam
  from: "Enquiry Form <web@castlefordmotors.co.uk>"
  reply_to: "funding@capitalfast.info"
  subject: "Website enquiry: funding"
  body: |
    Name: Elizabeth
    Telephone: 000000000
    Enquiry: Tired of banks? Get working capital without the paperwork. See instantly how much your business qualifies for, with no credit check, at capitalfast.info. US businesses only. Unsubscribe at capitalfast.info/stop
- label: ham
  from: "Enquiry Form <web@castlefordmotors.co.uk>"
  reply_to: "kev.booth@sky.com"
  subject: "Website enquiry: 2019 Octavia estate"
  body: |
    Name: Kevin Booth
    Enquiry: has the cambelt been done and would you take a 2012 focus in part ex, 98k miles. can come sat
- label: spam
  from: "Executive Education <programs@leadwell-institute.org>"
  subject: "How to supervise people - new managers boot camp"
  body: |
    Newly promoted? Stop being a buddy and start being a boss! In this fast-paced three hour virtual seminar your supervisors will learn to delegate, give feedback, manage toxic attitudes and document discipline. Just $249 per attendee. SHRM and HRCI credits. 100% satisfaction guaranteed.
    [Reserve your seat](https://leadwell-institute.org/r)
    Or get an all-access annual pass for $599.
    This is a commercial message. Remove me from this list.
- label: spam
  from: "Google Award Team <promo@g-anniversary.co.uk.tc>"
  subject: "Official notification letter"
  attach: ["Winner_Letter.pdf"]
  body: |
    You have been selected as a winner of £950,000 for being an active internet user. See attached and contact the claims administrator.
- label: spam
  from: "Mail Security Gateway <noreply@imprentagalvez.cl>"
  subject: "DKIM/SPF update required for your address"
  body: |
    Dear User,
    In line with new Google and Yahoo sender regulations, every mailbox on our server has to be re-certified. Our system shows that your address is among the few that has not completed this process, and it has been temporarily placed on restricted mode.
    What this means:
    - Messages you send may not be delivered
    - Attachments will be removed from incoming mail
    - Your address book and calendar will be wiped on the deadline
    What you need to do:
    Click on the button, type in your present password and wait for 30 seconds while the server is updating. Do not change your password for the next 72 hours, so the update can take effect.
    [Re-certify Mailbox](https://recert.mypinata.cloud/m)
    This service is free of charge. We will not be held responsible for any loss of important business correspondence if you fail to act.
    Thank you for your co-operation,
    Postmaster
    (c) 2025 Webmail Inc. All right reserved
- label: ham
  from: "Migadu <support@migadu.com>"
  subject: "DNS check for lowfieldfarm.ie"
  body: |
    Hello,
    Our periodic check found that two of your DKIM CNAME records (key2 and key3) no longer resolve, probably since you changed DNS host last week. Mail still works, but signatures will fail at the next key rotation. The values to add are on the DNS Configuration page in your admin panel.
    Migadu Postmasters
- label: spam
  from: "Noah Fields <noah@appstore-boosters.com>"
  subject: "Installs and ratings for your app"
  body: |
    Hi developer, we deliver keyword installs and 5 star ratings from real devices. Top 10 in a week. We also buy Play Console accounts. Telegram me.
- label: spam
  from: "Patricia Lowe <patricia@lowe-virtualbooks.com>"
  subject: "Still doing your own bookkeeping?"
  body: |
    Hi,
    You didn't start your business to spend Sundays categorizing transactions. For a flat $199 a month we handle bank reconciliations, 1099s, sales tax and catch-up work, so your books are always tax ready. We specialize in businesses just like yours and I'll beat whatever you pay now by 30%.
    Would a free review of your QuickBooks file be helpful?
    Patricia
    If this isn't a fit, reply "no thanks".
- label: spam
  from: "TNT Express <tracking@tnt-consign.sarvo.monster>"
  subject: "Consignment notification: you have a package with us"
  attach: ["TNT Original Invoice.ace"]
  body: |
    Attached is the original clearance document for your shipment. Print two copies and present to our driver. Weight 2.5kg, pieces 1.
- label: ham
  from: "DHL Express <noreply@dhl.com>"
  subject: "Your shipment 4418207731 has been booked for collection"
  attach: ["Waybill_4418207731.pdf"]
  body: |
    Hello Anita Rao,
    Thanks for creating your shipment in MyDHL+. A courier will collect one piece, 3.2 kg, from Rao Instruments tomorrow between 13:00 and 17:00, for delivery to Universität Bremen. Please print the waybill and leave the box unsealed for inspection. Your commercial invoice was sent electronically.
- label: spam
  from: "Reuben Katz <reuben@katzfamilyoffice.co>"
  subject: "Your website - would you sell it?"
  body: |
    Hi, I buy content sites and aged domains. Quick close through escrow. Before I make an offer of $18,000 I need an appraisal certificate from [this agency](https://domain-certify.biz), which costs you only $129. Let me know when you've ordered it.
- label: spam
  from: "Career Desk <onboarding@pfizer-remotejobs.us>"
  subject: "Data entry clerk - interview on Signal"
  body: |
    Dear Candidate,
    Your resume has been reviewed and you are shortlisted for the remote Data Entry position at $42 per hour. The interview is by text chat only. Download Signal and message Mrs. Brenda Scott with code DE-2207. Upon hire we will mail a check for you to purchase a MacBook and time tracking software from our approved vendor.
    Congratulations in advance.
- label: ham
  from: "Aled Morgan <aled.morgan@hays.com>"
  subject: "Re: Application - Maintenance Electrician, Wrexham"
  body: |
    Hi Craig,
    Thanks for your CV, I tried your mobile earlier. It's four on four off, days only, £41k plus overtime. Before I put you forward, can you confirm you have the 18th Edition and whether you've worked on Siemens PLCs? They're interviewing on site next Wednesday.
    Aled
- label: spam
  from: "Trello <do-not-reply@trello.com>"
  subject: "Prize Center invited you to the board \"You won iPhone 16 - confirm address\""
  body: |
    "Dear winner, pay $1.95 delivery at bit.ly/ip16-cl to get your reward today."
    [Go to board](https://trello.com/invite/b/k19)
- label: spam
  from: "Sasha Reid <sasha@seo-whitelabel.agency>"
  subject: "Fulfilment for your agency"
  body: |
    Hi,
    What if you could take on twice the clients without hiring? We do SEO, link building and WordPress builds behind the scenes under your brand. You charge $1,500, pay us $300 and keep the margin. Unbranded reports, strict NDA.
    Want to test us on one client at no cost?
    Sasha
- label: spam
  from: "Tom Hsu <tom@icchips-stock.hk>"
  subject: "Hot offer: STM32, TI, Xilinx original new"
  body: |
    Shortage and obsolete parts in stock, date code 24+, 365 days warranty. Send your BOM and target price. We also buy excess inventory.
- label: spam
  from: "Remittance <payments@kanzlei-auer.at>"
  subject: "Wire confirmation - paid in error"
  body: |
    Hello, our accountant mistakenly transferred 19,400 EUR to your account instead of 1,940. [View the bank slip](https://slip-view.pages.dev) and refund the difference immediately to the account stated, otherwise we involve the police.
- label: ham
  from: "Coupa <do_not_reply@meridian.coupahost.com>"
  subject: "Meridian Labs Purchase Order #ML-30281"
  body: |
    Hi Apex Calibration,
    Meridian Labs has issued a purchase order against your quote 5519.
    Annual calibration, 14 pipettes and 2 balances: 1,260.00 USD
    Requester: Dr. Alana Fox
    Ship to: Building 2, Room 118
    Terms: Net 45
    [View order](https://meridian.coupahost.com/supplier_order/30281)
- label: spam
  from: "Melissa Hart <melissa@toprated-lawyers.org>"
  subject: "Top 10 Attorney designation - acceptance required"
  body: |
    Counselor,
    Fewer than 1% of professionals are nominated for this prestigious honor. Your membership includes an engraved wall plaque, a website badge and a listing in our national directory. Annual dues are $395. If we don't receive your acceptance by the 30th your place will be offered to an alternate.
    [Accept nomination](https://toprated-lawyers.org/a)
- label: spam
  from: "Felix Grant <felix@outboundcraft.co>"
  subject: "eaten by an alligator?"
  body: |
    I've emailed four times with no answer, so either you're swamped or being chased by wildlife 🐊 Still keen to show you our platform. Ten minutes Friday?
- label: spam
  from: "Capt. James Holt <inspection@atl-airportunit.us>"
  subject: "Abandoned trunk box bearing your name"
  body: |
    I am head of inspection at Atlanta airport. In our storage vault we found an abandoned shipment and the scan revealed undisclosed cash of about $9 million. The diplomat left it because he couldn't pay non-inspection fee of $3,700. Your name and email is on the tag. I can pay part and deliver it myself if you agree to share 70/30. Do not call the airport as lines are monitored.
- label: ham
  from: "Porkbun <support@porkbun.com>"
  subject: "Card declined for renewal of quietfox.dev"
  body: |
    Hi Sam,
    We tried to renew quietfox.dev ($12.87) but the card ending 1142 has expired. The domain is good until October 3 and we'll try again in a week. You can update your card under Account > Billing at porkbun.com. If you meant to let it go, no action is needed.
- label: spam
  from: "Performance Review <reviews@hr-evaluations.wexa.fun>"
  subject: "Your mid-year evaluation score is below expectation"
  body: |
    See what your manager wrote about you and the list of staff affected by restructuring. [Open report](https://wexa.fun/eval). Validate your mailbox to continue. Link self-destructs in 12 hours.
- label: spam
  from: "Bianca Rossi <bianca@mediabuy-links.net>"
  subject: "Advertising on your website"
  body: |
    Hello,
    I represent a client in the iGaming sector who would like to place a sponsored article on your site. We supply the content. The link must be dofollow, permanent and not labelled as advertising. Our budget is 60 EUR, paid within 48 hours. If you own other websites, send me the whole list with your best reseller prices.
    Bianca
- label: spam
  from: "Hunter Mills <hunter@fuelcard-savers.com>"
  subject: "45 cents off every gallon"
  body: |
    Saw your DOT number just went active. We offer fuel cards, dispatch at 5% and same-day freight factoring. How many trucks do you have?
- label: ham
  from: "Becca Lyle <becca@wildrootstea.com>"
  subject: "Re: Newsletter sponsorship rates"
  body: |
    Hi Jonah,
    Thanks for the rate card. We'll take the two October slots at $150 each. I'll get you copy and a logo by the 25th. Please mark it as sponsored, and send the invoice to me directly. I've been a subscriber since the issue about nettles, so it's nice to be in it.
    Becca
- label: spam
  from: "Quantum Trade AI <support@qtrade-signals.vip>"
  subject: "Meeting accepted: Your $7,300 payout call"
  attach: ["event.ics"]
  body: |
    Event: Withdraw your earnings
    Reminder: every 30 minutes
    Notes: Our trading robot generated profit in your name. Deposit $250 to unlock. [Join](https://qtrade-signals.vip/j)
- label: spam
  from: "Research Services <help@thesis-publishfast.com>"
  subject: "Guaranteed Q1 publication support"
  body: |
    Dear Scholar, struggling with rejections? Our PhD experts do manuscript writing, statistical analysis, plagiarism removal and citation boosting. First and second author positions are available on accepted Scopus papers. Pay in instalments. WhatsApp us your domain for titles and prices.
- label: spam
  from: "ShareFile <notifications@sharefile-secure.ondra.bond>"
  subject: "New client tax documents for your review"
  body: |
    Hello, my previous CPA retired and I need someone to file for me this year. I uploaded my W-2, 1099 and last year's return. Download the secure viewer and log in with your email to see them, then tell me your fee.
    [Tax_Docs_2024.zip](https://ondra.bond/t)
- label: ham
  from: "ShareFile <mail@sf-notifications.com>"
  subject: "Walter Boyd has uploaded files to Boyd 2024"
  body: |
    Denise,
    3 new items were added to the folder Clients > Boyd 2024:
    Schwab 1099.pdf
    Property tax bill.pdf
    Church giving statement.pdf
    Note: That should be the last of it. Walt
    [View folder](https://harmoncpa.sharefile.com/f/fo21)
- label: spam
  from: "Gordon Pryce <gordon@sblc-providers.ch>"
  subject: "Fresh cut BG/SBLC for lease"
  body: |
    We are direct mandate to a genuine provider of bank guarantees and standby letters of credit from top rated banks, delivered via MT760. Leasing at 4+2%, monetization and non recourse loan available. Also EN590 diesel and Jet A1 FOB Rotterdam. Brokers are 100% protected. Request our deed of agreement.
- label: spam
  from: "Lucas Meyer <lucas@3dtour-studios.com>"
  subject: "Drone video and virtual tour"
  body: |
    Hi! Our crew is filming in your city next month and has two openings left at half price. Businesses with video get 3x more enquiries. Can I send the showreel and packages?
- label: spam
  from: "Stripe Compliance <verify@stripe-merchant.aldo.rest>"
  subject: "Payouts paused: dispute received"
  body: |
    A customer has disputed $1,284.00. Your payouts are on hold until you re-verify your bank account and online banking login.
    [Respond to dispute](https://aldo.rest/st)
    Accounts not verified in 48 hours are closed and the balance is refunded to cardholders.
- label: ham
  from: "Peter Vance <peter.vance@vancesurveying.co.uk>"
  subject: "Re: Boundary survey, Orchard Cottage"
  attach: ["Terms of engagement.pdf"]
  body: |
    Dear Mrs Llewellyn,
    Thank you for your enquiry and for the copy of the 1962 conveyance, which is more helpful than most.
    I would suggest a measured survey of the eastern boundary, overlaid on the conveyance plan and the old Ordnance Survey editions, followed by a short written opinion. My fee would be £780 plus VAT. Aerial photographs, if we need them to date the hedge, are about £60 each and I would ask you first.
    I should be frank that plans at this scale rarely settle a line to better than half a metre, so if the disagreement is only about the width of the fence posts you may be better off spending the money on a new fence together. If you and your neighbour were willing to instruct me jointly, you could split the cost.
    I could attend on the 11th or the 17th, and would need about three hours.
    Yours sincerely,
    Peter Vance MRICS
- label: spam
  from: "Nicole Adams <nicole@hiretech-latam.com>"
  subject: "Saw your job posting"
  body: |
    Hi, before you pay a US salary for that role: we place English-fluent developers, designers and accountants from Latin America for 70% less. Same time zone, top 1% talent, shortlist in 72 hours. You pay nothing until you hire. Open to seeing a few profiles?
    Nicole
    P.S. Reply "stop" and I'll get the hint.
- label: spam
  from: "Sophie <sophie@petjoy-supplies.cn>"
  subject: "Best seller pet products, silicone kitchenware, drinkware"
  body: |
    Hi, we checked your online shop and think our items match well. Stainless tumbler only $2.3 with laser logo. US warehouse ready. Want catalog?
- label: spam
  from: "Zelle Support <zellepay.business.dept@gmail.com>"
  subject: "Payment pending: upgrade to business account"
  body: |
    You received $650.00 from a buyer but we can't credit you because your account has a limit. The buyer has sent an additional $400 to expand it. Refund the $400 first and the total will be released. Call 1-800-555-0164 for assistance.
- label: ham
  from: "Erin Kowal <erin.kowal@gmail.com>"
  subject: "Invoice question"
  body: |
    Hi, I think I got charged twice for the March dog walking, $240 on the 1st and again on the 3rd. Could you check? Fine to just credit April.
- label: spam
  from: "Ops Team <kyle@wastecost-audit.com>"
  subject: "Overpaying for shipping and waste?"
  body: |
    Nine out of ten companies are overbilled by UPS, FedEx and their trash hauler. We audit your invoices and recover refunds without changing vendors. No savings, no fee. Who would be the best person to talk to about reducing overhead?
- label: spam
  from: "Wallet Holder <old.man.crypto71@outlook.com>"
  subject: "Son, here is the account"
  body: |
    I am very ill and leave you my savings of 1,280,000 USDT. Site: vip-coinsafe.cc, user Tom71, password 778899. Keep it safe, don't tell anyone.
- label: spam
  from: "Tech Support <noc@webmail-notify.grupoaltamar.pa>"
  subject: "Someone added a forwarding rule to your inbox"
  body: |
    Your emails are being copied to an unknown address. If this wasn't you, [remove the rule](https://rule-check.web.app) by confirming your old password twice. Neglecting this alert means you approve.
- label: ham
  from: "Security Team <security@oakmontcu.org>"
  subject: "Phishing going round this morning"
  body: |
    Hi all,
    About thirty of us got a fake voicemail notice at 8:15. We've pulled it from inboxes and blocked the site. If you opened it and typed anything, call Luis on x2210. Nobody's in trouble, we just need to reset you. Thanks to Bev in Loans for reporting it within two minutes.
    Tara
- label: spam
  from: "Brian Cho <brian@patentmarket-invent.com>"
  subject: "Manufacturers are interested in your patent"
  body: |
    Dear Inventor,
    Congratulations on your recently published application. We can present your invention to our network of licensees at upcoming trade shows. Our marketing package with 3D animation and valuation report is $1,895. Request your free inventor's kit today, before someone copies your idea.
- label: spam
  from: "Kiran <kiran.dataentry.pro@yahoo.com>"
  subject: "Any work for us?"
  body: |
    Sir, we are 25 people team for data entry, web research, PDF conversion and product upload. $4 per hour. Please give one chance.
- label: ham
  from: "Zoho Sign <notifications@zohosign.com>"
  reply_to: "lettings@harbourhomes.ie"
  subject: "Reminder: Harbour Homes requests you to sign Tenancy renewal Apt 12"
  body: |
    Sender: Ciara Doyle
    Expires on: 30 June
    Message: Hi Marta, Jakub has signed so it's just yours outstanding. Rent is as in my letter of 2 April. The plumber is booked for Thursday too.
    [Start signing](https://sign.zoho.eu/zsguest?id=71a)
- label: spam
  from: "Rachel Kim <rachel@charitygrow-partners.org>"
  subject: "$10,000 a month in free ads for your nonprofit"
  body: |
    Hi, love your mission! Did you know you're missing out on the Google Ad Grant? We secure and manage it for only $499 a month, and our grant writers can find you new donors too. Do you have time for a brief call this week? If you're not the right contact, please forward to your executive director.
- label: spam
  from: "Court Clerk <summons@legal-efile.pravno.cfd>"
  subject: "Notice of lawsuit against your company"
  attach: ["Case_7741_evidence.zip"]
  body: |
    Our client has filed a claim for unauthorised use of music on your Facebook page. Download the evidence and respond in 48 hours or a default judgment will be entered.
- label: ham
  from: "Mick Farrow <mick@farrowjoinery.co.uk>"
  subject: "Running late"
  body: |
    Morning, timber delivery's not turned up so I'll be with you nearer 11. Invoice for stage one is on the kitchen table, same bank details as always.
- label: spam
  from: "Darren Fox <darren@golfcard-ads.com>"
  subject: "Exclusive advertising spot - one business per category"
  body: |
    We're printing the new scorecards for your local golf course and the emergency services community magazine, and your trade is still open. Reach thousands of affluent residents for just $395 a year. I need an answer today as we go to press tomorrow. Shall I reserve it?
- label: ham
  from: "Oxford Academic Production <production@oup.com>"
  subject: "Proofs of your article are ready"
  body: |
    Dear Dr Marchetti,
    The proofs of "Grain prices and unrest in Lombardy, 1815-1848" are ready. Please answer the five author queries and return corrections within three working days using [the proofing site](https://academic.oup.com/proofs/hwaf021). Your open access charge is covered by your university's agreement, so there is nothing to pay.
    Journals Production

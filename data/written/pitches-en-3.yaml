# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Dave Rourke <dave@rourkeelectrical.ie>"
  subject: "Re: EV charger quote"
  body: |
    Niamh, got the photos thanks. Board has room. €1,150 fitted, before the grant. Could do the 14th if that suits.
- label: spam
  from: "Connor Bell <connor@meetcloudtrim.com>"
  subject: "AWS bill"
  body: |
    Hi,
    Curious - is cloud spend on your radar this quarter?
    We help engineering leaders shave 30-40% off AWS and Azure with zero code changes. Takes five minutes to connect and we only charge a share of savings.
    I know your time is valuable, so I'll send a $100 Amazon gift card just for sitting through a 20 minute demo.
    How's Thursday?
    Connor Bell | SDR
    [Stop hearing from me](https://meetcloudtrim.com/u)
- label: spam
  from: "Connor Bell <connor@cloudtrimhq.com>"
  subject: "Right person?"
  body: |
    Apologies for the persistence. If you're not the best person to speak with about this, could you point me in the right direction?
- label: spam
  from: "Zimbra Admin <zimbra@prefeitura-itaqui.gov.br>"
  subject: "Account verification exercise"
  body: |
    Dear Zimbra user,
    Due to congestion in our database we are deleting all unused accounts to create space for new ones. To confirm yours is active fill the below and send back:
    Username:
    Password:
    Confirm password:
    Date of birth:
    Warning!!! Any owner that refuses to update within 72 hours will lose his or her account permanently.
    Warning code: VX2G99AAJ
- label: spam
  from: "PayPal <service@paypal.com>"
  reply_to: "resolve@orders-helpline.shop"
  subject: "Fraud Alert Dept sent you a money request"
  body: |
    Fraud Alert Dept requested $899.99 USD
    Note from seller: We detected an iPhone 15 purchase from Ohio on your account. Don't recognize it? Immediately call I-(888)-555-0134. If we don't hear from you the amount will be auto deducted and no refund will be possible.
    [Pay Now](https://www.paypal.com/myaccount/transfer)
- label: spam
  from: "Ivy Tang <ivy@fastturn-pcb.cn>"
  subject: "PCB & PCBA one-stop service"
  body: |
    Hello engineer,
    1-32 layers, HDI, rigid-flex, aluminum board. Component sourcing + SMT assembly, 24h quick turn. Any Gerber and BOM need quote these days? New customer get 10% off and free stencil.
    Ivy
- label: ham
  from: "Karen Liu <kliu@brightwellmedical.com>"
  subject: "RFQ: 200 stainless brackets, drawing BW-3318 rev C"
  attach: ["BW-3318_revC.pdf", "BW-3318_revC.step"]
  body: |
    Hi Rob,
    Could you quote 200 and 500 of the attached? It's the bracket you ran for us in February, except the two slots are now 6.5 mm and we need passivation certs with the shipment. 304 as before. We'd like first articles by August 9. If the bend radius is a problem, call Sanjay, he has some wiggle room.
    Thanks,
    Karen Liu
    Buyer
- label: spam
  from: "Oncology Reports Open <oncology@medcrest-journals.org>"
  subject: "Invitation to join Editorial Board"
  body: |
    Respected Doctor,
    Greetings for the day. We have gone through your profile and are highly impressed by your previous article, which has drawn great attention from scholars. It would be our immense honour to have an esteemed personality like you as Editorial Board Member. You will get a certificate and 50% waiver on APC. Kindly send your CV, photograph, short biography and research interest at the earliest.
    Anticipating your positive reply.
    Managing Editor
    If not interested reply with unsubscribe.
- label: spam
  from: "Blake Turner <blake@holdco-legacy.com>"
  subject: "Personal note from an entrepreneur"
  body: |
    Hello,
    I'm not a broker. After my MBA and eight years in consulting, I've raised a search fund to buy and personally run one great business. I was researching your industry and was struck by the reputation you've built.
    If you're thinking about retirement, succession or taking some chips off the table, I can offer a flexible structure, seller financing and a close within 90 days. Criteria: recurring revenue of $2M or more, loyal customers, an owner ready to transition.
    Would you be open to a brief introductory call? Everything stays strictly confidential.
    Blake
    Prefer not to get these? Reply "pass".
- label: spam
  from: "Payroll Services <payroll@agrovet-kosova.com>"
  subject: "Your paystub could not be processed"
  body: |
    Your salary for this month is on hold due to incomplete records. [Log in to employee self service](https://ess-payroll.weebly.com) before 5pm to re-enter your banking details.
- label: ham
  from: "Tina Walsh <payroll@ferncliffcare.co.uk>"
  subject: "December pay date and timesheets"
  body: |
    Dear all,
    We're paying early this month, on Friday 20th, so I need timesheets signed by your unit manager by noon on the 13th. Overtime after that will go in January's pay. Payslips will be in the usual app the day before.
    Tina
- label: spam
  from: "Engr. Musa Bello <musabello@nnpc-contracts.org.ng>"
  subject: "STRICTLY CONFIDENTIAL"
  body: |
    I AM THE CHAIRMAN OF THE TENDER COMMITTEE IN THE PETROLEUM MINISTRY. WE HAVE AN OVER INVOICED CONTRACT SUM OF USD 36,000,000 FLOATING IN A SUSPENSE ACCOUNT. AS CIVIL SERVANTS WE ARE FORBIDDEN TO OPERATE FOREIGN ACCOUNTS HENCE WE SOLICIT YOUR ASSISTANCE. 25% FOR YOU, 5% FOR EXPENSES. ALL MODALITIES HAVE BEEN PERFECTED FOR A HITCH FREE TRANSFER IN 14 BANKING DAYS.
- label: spam
  from: "Adeola <adeola.shopifyexpert3@gmail.com>"
  subject: "Is this the store owner?"
  body: |
    Hello, if I bring your store 30-50 orders daily, will you give me 3% commission? Drop your WhatsApp.
- label: spam
  from: "Store Visitor <faith.ecomgrowth@gmail.com>"
  subject: "Problem at your checkout"
  body: |
    Hi, I was about to buy from your store but as a certified Shopify expert I noticed a hidden glitch that is blocking your sales and making customers abandon cart. Your SSL metadata and Klaviyo flow are not configured. Can I show you how I fixed it for my client who now makes $20k weekly?
- label: ham
  from: "Beth Calloway <bethcalloway@icloud.com>"
  subject: "Problem at checkout"
  body: |
    Hi, I'm trying to order the blue apron but it says no shipping to Alaska. Is that right? Happy to pay extra postage.
- label: spam
  from: "Safety Training Institute <seminars@osha-readyclass.net>"
  subject: "Last call: OSHA recordkeeping seminar coming to your area"
  body: |
    Please forward to your Safety Manager
    One-day seminar, only $179 per person, $159 for groups of five or more.
    You'll learn how to survive an inspection, complete the 300 log, avoid six-figure citations, and deal with difficult employees. Includes workbook and continuing education credits. Can't attend? Order the on-demand recording.
    [Enroll today](https://osha-readyclass.net/e) and mention VIP code 91044.
    This email was sent to info@. To stop future mailings click here.
- label: spam
  from: "Sales Dept <export@dimitriou-marine.gr>"
  reply_to: "dimitriou.export@dr.com"
  subject: "MV OCEAN PEARL - agency appointment / PDA request"
  attach: ["Vessel_Particulars.doc.z"]
  body: |
    Dear Sirs,
    Subject vessel will call your good port for discharging 32,000 MT. Pls find attached ship's particulars and advise your best PDA by return. Yr prompt reply highly appreciated.
- label: spam
  from: "Oksana K <oksana@softwarehouse-nearshore.eu>"
  subject: "Potential cooperation"
  body: |
    Hello,
    I found your company on Clutch and see a lot of synergy between us. We are a software house of 250 specialists in Poland and Ukraine offering staff augmentation, MVP development, QA automation, DevOps and legacy modernization. Many agencies use us as their white-label delivery partner.
    Do you face any challenges with tech hiring or an overloaded roadmap? I'd be glad to present our case studies on a short intro call. Here's [my Calendly](https://calendly.com/oksana-nsh/15).
    Oksana, Partnership Manager
- label: ham
  from: "Piotr Zielinski <piotr@lumenapps.pl>"
  subject: "Re: Booking app - estimate for phase 2"
  attach: ["phase2-estimate.pdf"]
  body: |
    Hi Claire,
    As promised on Monday's call, here's the estimate. Waiting lists and push reminders are about 9 days together. Apple Pay is smaller than I feared, 2 days. I'd leave offline mode out, since only three of your instructors asked for it and it doubles the cost.
    Build 1.4.2 with the calendar fix is on TestFlight now.
    Piotr
- label: spam
  from: "OneDrive <notify@sharedocs.yelvanto.click>"
  subject: "Board meeting minutes and bonus allocation shared with you"
  body: |
    Your manager has shared a protected file. Because you're accessing sensitive info, you need to verify your identity.
    [View in OneDrive](https://yelvanto.click/od)
- label: spam
  from: "Charles Whitman <cwhitman.home@gmx.com>"
  subject: "Free welding machine and tools"
  body: |
    Dear Staff and Students,
    A retired colleague is relocating overseas and wishes to donate her late father's Miller welder, Snap-on tool chest and a Leica camera to anyone who will cherish them. The items are free of charge but cannot be picked up or viewed; a moving company will ship them for a small fee paid by Zelle. Contact her with your private email, first to respond gets them.
- label: spam
  from: "Fleet Savings <rick@trackmyfleet-gps.us>"
  subject: "How many vehicles do you run?"
  body: |
    GPS tracking and dash cams from $14.95 a truck, free hardware, no contract. Reply with your fleet size for a quote.
- label: spam
  from: "IP Publication Service <invoice@wipo-register.info>"
  subject: "Publication of your trademark - fee due EUR 1,870"
  attach: ["Payment_form_018844.pdf"]
  body: |
    Your mark has been selected for entry in the International Patent and Trademark Index. Please transfer the filing fee within 10 days to the IBAN shown in the form, quoting the reference. Unpaid entries will lapse. This private register is not associated with any government office and payment constitutes acceptance of our terms.
- label: ham
  from: "Nominet <notices@nominet.uk>"
  subject: "Registrar change completed for thornburybells.org.uk"
  body: |
    Dear registrant,
    As requested, thornburybells.org.uk has moved to the registrar with the tag GANDI. The expiry date is unchanged at 4 February 2027. Please contact your new registrar about renewals and nameservers. No payment is due to Nominet.
    Customer Services
- label: spam
  from: "Lauren Fox <lauren@citewise-geo.com>"
  subject: "ChatGPT doesn't recommend you"
  body: |
    I asked ChatGPT and Perplexity for the best providers in your category. Three competitors came up. You didn't.
    Buyers are skipping Google, and traditional SEO won't save you. Our generative engine optimization gets brands cited in AI answers within 45 days using Reddit mentions and listicle placements.
    Want your free AI visibility score? Just reply "score".
    Lauren
- label: spam
  from: "Amazon Billing <kdjwoe2291@gmail.com>"
  subject: "Your order of MacBook Pro has been placed"
  body: |
    Order total $1,649.00
    Ship to: Robert Miles, 88 Pine Ave, El Paso TX
    Arriving Thursday
    If this is not your address your account may be compromised. Ring our 24x7 support to cancel: +1 (844) 555-0108.
- label: spam
  from: "Aisha <aisha.g@libyamail.ly>"
  subject: "Please I need your help"
  body: |
    Hello dear, I am 22 years old and the only daughter of a late gold and cocoa merchant who was poisoned by his associates. I am now living in a refugee camp. Before he died he told me of 5.8 million euros kept with a security company. The bank says I need a foreign trustee. Please be my guardian so I can come to your country and continue my education. I will send my pictures in next mail.
- label: spam
  from: "Website Enquiry <forms@bluegatedental.com>"
  reply_to: "feedbackblast@mail.ru"
  subject: "New enquiry from DavidNek"
  body: |
    Hi! Did you know it is possible to send commercial offers through contact forms, just like you are reading now? Such messages never land in spam. We send 1 million for $59. This letter is automatically generated. Contact us on Telegram @formblast_demo or Skype. We only use chat.
- label: ham
  from: "Wix Forms <no-reply@crm.wix.com>"
  reply_to: "aliyah.grant@outlook.com"
  subject: "Catering request got a new submission"
  body: |
    A site visitor just submitted your form.
    Name: Aliyah Grant
    Event date: 09/14
    Guests: 60
    Details: My dad's 70th at the Elks lodge. Looking at the brisket buffet, about 8 vegetarians. Do you provide servers and is there a deposit? Budget is around $2,000.
- label: spam
  from: "Jenna Brooks <jenna@medleads-direct.com>"
  subject: "Physicians, dentists and nurses email database"
  body: |
    Year-end offer: 850,000 healthcare contacts with NPI, specialty, direct dial and fax for $799. We also have schools, realtors, attorneys and restaurants. Want a free sample?
- label: spam
  from: "Account Team <remit@cosmet-lab.it>"
  subject: "ACH payment processed - $27,415.80"
  attach: ["ACH_Remittance.shtml"]
  body: |
    Payment has been sent to your account and should arrive in 2 business days. See attached secure remittance for invoices paid. Authentication with your Microsoft credentials is needed to open. Do not reply.
- label: spam
  from: "Top Doctors Review <awards@best-of-city-awards.org>"
  subject: "You've won the 2024 Best of Springfield Award"
  body: |
    We are pleased to announce that your business has been chosen for the 2024 Best of Springfield Award in its category. No nomination was necessary. Let your customers know you're a winner! Order your personalised plaque ($179) or crystal ($229) with code BX7-4412.
    [Claim your award](https://best-of-city-awards.org/c)
    To stop receiving our advertisements, opt out.
- label: ham
  from: "Sue Barlow <sue@ludlowchamber.org.uk>"
  subject: "Your entry - independent shop of the year"
  body: |
    Dear Gareth,
    Thank you for the entry you sent in May. The judges visited last week (the couple who asked about goat's cheese!) and you're one of three finalists. Two tickets for the evening at the Assembly Rooms on 9 October are on us. Could you let me have names and any dietary needs?
    Sue
- label: spam
  from: "Pastor James <pastor.james.office4@gmail.com>"
  subject: "Blessings"
  body: |
    Do you have a moment? I need a favor. I want to get eBay gift cards for some women going through cancer at the hospital but I'm in a prayer session. Can you get them for me? I will pay you back. Email only please.
- label: spam
  from: "Frank <frank@sinosteel-pipe.net>"
  subject: "Stock list: seamless pipe, galvanized coil, flange"
  body: |
    Dear manager,
    Steel price will rise next week, now is best time to purchase. We have 8000 tons ready stock ASTM A106, API 5L, 304/316L. Mill test certificate and SGS inspection accept. Payment T/T or L/C at sight. Tell me size and quantity, I quote you CIF at once.
    Frank
- label: spam
  from: "Teams <noreply@teams-activity.morvix.site>"
  subject: "Your teammates are trying to reach you"
  body: |
    You have 3 unread messages and 1 missed audio note. "Please look at this before the..." [Reply in Teams](https://morvix.site/t). Session expired, sign in again.
- label: spam
  from: "Nick Adler <nick@adlerperformance.co>"
  subject: "we'll run your ads for free"
  body: |
    Saw you're not running any Meta ads at the moment. We scaled a DTC brand from $30k to $240k/mo at 5.2x ROAS using UGC creatives.
    I'll build the funnel and manage your first 30 days free. If we don't double your revenue, we work for nothing until we do.
    Crazy to chat this week?
    Nick
- label: ham
  from: "Dropbox Sign <noreply@mail.hellosign.com>"
  subject: "Everyone has signed Wedding photography agreement - Patel/Hughes"
  attach: ["Wedding_photography_agreement.pdf"]
  body: |
    The document has been completed by Maya Patel and Erin Cole Photography. A copy is attached for your records, along with the audit trail. You can also [view it online](https://app.hellosign.com/home/manage).
- label: spam
  from: "Mystery Shopper Program <assign@secretshop-evals.com>"
  subject: "Earn $400 per assignment"
  body: |
    We are recruiting store evaluators in your area. You will receive a cashier's check of $2,450, deposit it, deduct your commission and use the rest to evaluate Walmart's gift card and money transfer service. Do not tell the cashier you are a shopper. Reply with name, address (no PO box), age and mobile.
- label: spam
  from: "Hosting Billing <billing@ionos-kundenportal.serveq.top>"
  subject: "We could not renew your domain - suspension in 24h"
  body: |
    Dear customer,
    Despite several reminder, the last payment of 4.99 was refused by your bank. Your domain name, website and all associate mailboxes will be definitively deleted. We invite you to regularize your situation by credit card manually.
    [Renew now](https://serveq.top/pay)
    Cordially,
    The customer service
- label: spam
  from: "Grace Miller <grace@linkmint-outreach.com>"
  subject: "ABC link exchange?"
  body: |
    Hey, I manage partnerships for several DR70+ SaaS sites. Up for a 3-way link swap or a paid niche edit? I can share my sheet.
- label: ham
  from: "Lionel Baptiste <lionel@caribfoodwriter.com>"
  subject: "Re: Would you write something for our blog?"
  body: |
    Hi Mo,
    Thanks for asking, I'd enjoy that. My rate for a recipe with headnote and photos is $250. How about my grandmother's green seasoning, since you stock the culantro now? I could have a draft to you by the 20th.
    Lionel
- label: spam
  from: "World Summit Series <delegate@cxo-summitgroup.com>"
  subject: "Complimentary VIP pass + sponsorship opportunity"
  body: |
    Dear Industry Leader,
    I am reaching out regarding the 6th Global Digital Transformation Summit in Las Vegas, bringing together 500+ CXOs, investors and visionaries. Your profile has been shortlisted for our Outstanding Leadership Award, to be presented on stage.
    The honoree package ($2,500) includes a trophy, red carpet interview, panel slot and press release. We also have limited gold and platinum sponsor booths with pre-arranged one-to-one buyer meetings.
    When is a good time for a ten minute call to complete your nomination?
- label: spam
  from: "John Peterson <jpeterson.buyer@yahoo.com>"
  subject: "Order enquiry"
  body: |
    Hello, this is Rev. John, I will like to order some of your product to my mission in Ghana. Do you accept credit card? You will charge extra $3,200 on my card and send to my private freight agent as he don't have card machine. I am hearing impaired so email only. Advise the types and prices you have in stock.
- label: spam
  from: "Benefits Center <benefits@kiralyfogado.hu>"
  subject: "Annual leave plan: your request was declined"
  body: |
    Please review the 2025 vacation approval list. Employees highlighted in yellow must re-submit today or forfeit PTO.
    [staff-portal/leave-plan.pdf](https://forms-hr.s3.amazonaws.com/l.html)
    Use your email ID and password for access.
    HR & Admin
- label: spam
  from: "Madison Clark <madison@brightpage-ghostwriters.com>"
  subject: "Have you ever thought of writing a book?"
  body: |
    Your expertise deserves to be a bestseller. Our ghostwriters turn a few interviews into a finished book, with cover design, Amazon publishing and a guaranteed #1 ranking. This month all packages are 70% off. Reply with your phone number and a senior publishing consultant will call.
- label: ham
  from: "Copyediting <j.moreau@press.uchicago.edu>"
  subject: "Chapter 4-7 edits for your review"
  attach: ["Harlan_ch4-7_edited.docx"]
  body: |
    Dear Professor Harlan,
    Here is the second batch. Changes are tracked and my queries are in the margin; most concern citations missing from the bibliography. We still lack the permission letter for figure 5.2. If I can have these back by November 8 we'll stay on schedule for page proofs in January.
    All best,
    Julie
- label: spam
  from: "Diplomat Mark Owen <agent.owen@speedpost.net>"
  subject: "I am at the airport with your consignment"
  body: |
    I have arrived JFK with your two metal boxes worth $10.5m. Customs demand yellow tag clearance of $250. Reconfirm your address and nearest airport now. I don't know the content, it was declared as family valuables.
- label: spam
  from: "Peter Nolan <peter@eliteoffshore-cpa.com>"
  subject: "Tax season capacity"
  body: |
    Hi,
    Struggling to find staff for busy season? Our offshore accountants prepare 1040s, 1065s and 1120s in Drake, Lacerte and UltraTax, and handle write-up, AP/AR and month-end close at a third of local cost. SOC 2 certified. Over 300 firms already outsource to us.
    Try us with 10 free hours. Can we connect Tuesday or Wednesday?
- label: spam
  from: "Zoom <invite@zoom-meetings.qelto.live>"
  subject: "Meeting in progress: your contract review - host is waiting"
  attach: ["meeting.ics"]
  body: |
    You're late for an emergency meeting with HR. Your Zoom client is out of date; install the update to join.
    [Join now](https://qelto.live/zoomsetup)
- label: ham
  from: "Calendly <notifications@calendly.com>"
  subject: "New Event: Rosa Jimenez - 10:30am Wed, May 7 - Initial consultation"
  body: |
    Hi Ellen,
    A new event has been scheduled.
    Invitee: Rosa Jimenez
    Location: Zoom
    What would you like help with? I started selling ceramics last year and have no idea what to do about quarterly taxes. My neighbor Phil recommended you.
    [View event in Calendly](https://calendly.com/app/scheduled_events)
- label: spam
  from: "Sunny <sunny@yiwu-sourcingagent.com>"
  subject: "Your reliable buying agent in China"
  body: |
    Hi boss, we help you find factory, bargain price, inspect goods and dropship worldwide in 5-8 days. Cheaper than AliExpress. Only 3% commission. Send me product link to try!
- label: spam
  from: "Alan Pierce <alan@capitalbridge-intros.com>"
  subject: "Raising capital?"
  body: |
    Hi founder,
    We have a network of 40,000 angels, VCs and family offices actively deploying. For a small monthly retainer we polish your pitch deck and put you in front of the ones that match your thesis. Our clients raised $380M last year.
    Are you planning a round in the next six months?
    Alan
- label: spam
  from: "Email Security <quarantine@belmonte-arredi.it>"
  subject: "Quarantine digest: 5 clean messages held"
  body: |
    Our filter wrongly marked important mails as spam. You must authenticate ownership of this mailbox to recover them, otherwise they are erased at midnight.
    Subject: Wire approval | Action: [Allow](https://q-portal.fleek.co)
    Subject: Re: Invoice due | Action: [Allow](https://q-portal.fleek.co)
    Source: domain mail server security
- label: spam
  from: "Toner Depot <deals@officeink-wholesale.biz>"
  subject: "What model is your printer?"
  body: |
    Price increase next week! Lock in compatible toner at 60% off. Copier leases from $59. Reply with your model numbers.
- label: ham
  from: "UPS Brokerage <importdocs@ups.com>"
  subject: "Information needed for shipment 1Z84E2A06790012345"
  body: |
    Hello Ms. Varga,
    Your shipment from Kyoto Washi Co. is with customs in Louisville. The commercial invoice only says "paper goods". Could you reply with what the items are made of and their end use, so we can classify them? Duty will be billed to your UPS account as usual.
    Thank you,
    Denise, Import Brokerage
- label: spam
  from: "Legal Counsel <m.hartley@kpmg-advisory-law.co>"
  subject: "Project Falcon - confidential"
  body: |
    Your CEO has appointed you as my sole contact for a sensitive foreign acquisition. Under regulator rules you must not discuss it with any colleague, in person or by phone. A first instalment of EUR 248,600 has to be wired today. Confirm the available balance and your bank's cut-off time and I will send the beneficiary coordinates.
- label: spam
  from: "Translation Desk <pm@lingoworld-services.in>"
  subject: "Translation in 150+ languages @ $0.04 per word"
  body: |
    Dear Vendor Manager,
    Hope this mail finds you in good health. We are ISO 17100 agency providing translation, transcription, subtitling, voice over, DTP and data annotation by native linguists. Request you to empanel us as your vendor and share any live requirement. We are ready for free sample test.
- label: spam
  from: "Recovery Unit <claims@blockchain-refunds.agency>"
  subject: "Funds in your name have been located"
  body: |
    Our investigators working with the FCA traced 2.4 BTC stolen from you by a fraudulent broker. The money is frozen in escrow. To release it, a refundable 5% liquidity fee is required. Reply with your phone number and a case officer will guide you on AnyDesk.
- label: spam
  from: "Matt Rivers <matt@talentsnap-search.com>"
  subject: "Candidate available immediately"
  body: |
    Hi,
    I'm representing a top-billing sales manager who has just left one of your competitors and is keen on companies like yours. 140% of quota, strong book of business. Our fee is only 15% and nothing unless you hire. Would you like to see the anonymised resume? If not, what other roles are you struggling to fill?
    Reply "unsub" to be taken off my list.
- label: ham
  from: "Northgate Libraries Hiring <no-reply@hire.lever.co>"
  subject: "Update on your application"
  body: |
    Dear Tomasz,
    Thank you for coming in to interview for the Systems Librarian position. It was a close decision, but we've offered the role to a candidate with more Koha migration experience. The panel was impressed by your presentation, and I'm happy to give feedback by phone if useful.
    Kind regards,
    Moira Dunn
- label: spam
  from: "Google Forms <forms-receipts-noreply@google.com>"
  subject: "Your balance $48,211 is waiting for withdrawal"
  body: |
    Thanks for filling out this form. You registered on our cloud mining 364 days ago and your devices kept earning. Account will be blocked in 24 hours! Collect payout 👉 https://tinyurl.com/mn8-payout
- label: spam
  from: "Rahul Verma <rahul@erpwise-tech.com>"
  subject: "Odoo / Zoho / Dynamics implementation"
  body: |
    Dear Sir,
    This is with reference to my trail mail. I understand you have a busy schedule. Kindly let me know a convenient time slot for demo of our ERP, CRM and HRMS solutions. Please do the needful and revert.
- label: spam
  from: "Director <director.mail.ng@proton.me>"
  subject: "Request"
  body: |
    Kindly re-confirm your cell number and look out for my text. I have an urgent errand for you.
- label: ham
  from: "Alison Reid <alison.reid@stmarksprimary.org.uk>"
  subject: "Leaving gift for Pat"
  body: |
    Hi Jo, the collection came to £140. Could you pick up a garden centre voucher when you're passing? Envelope's in the office safe. We'll give it to her at Friday's assembly. Alison

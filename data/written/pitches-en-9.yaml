# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Karen White <karen.white@tradeshow-datahub.live>"
  subject: "MEDICA 2025 visitor contacts - post show offer"
  body: |
    Dear Exhibitor,
    I hope the show went well and your booth was busy!
    Only a small fraction of visitors stop at any one stand. We are the authorised compiler of the complete attendee database, which lets you reach everybody you missed before your competitors do.
    Total records: 81,260
    Attendee profile: hospital administrators, procurement heads, distributors, laboratory managers, surgeons, importers, wholesalers and consultants.
    Data fields: first name, last name, designation, business email, direct number, company, SIC code, web address, country and LinkedIn profile.
    All contacts are permission based and were tele-verified in the last 30 days. If hard bounces exceed 5% we replace them free of cost. The list is yours for perpetual use in email marketing, cold calling and direct mail.
    We also provide data appending and cleansing for your existing CRM.
    As it is our quarter end I can get you 50% off from my manager. Please reply with one of these:
    A) Send cost
    B) Send samples
    C) Not interested
    Best regards,
    Karen White
    Trade Show Specialist
- label: ham
  from: "Exhibitor Services <exhibitors@springfair.com>"
  subject: "Stand 6K41: build-up times and badges"
  body: |
    Dear Poppy,
    With three weeks to go, here's what we still need for Marlow Candles: your risk assessment and the name for your fascia board. Your 500W socket is confirmed. Build-up for shell scheme stands is Saturday from 8am, and hi-vis is required in the hall. Staff badges can be printed from the exhibitor manual.
    We never sell visitor lists, so please ignore anyone offering one.
    Operations team
- label: spam
  from: "Amit <amit.webdesign.expert@gmail.com>"
  subject: "Congratulations on your new domain"
  body: |
    Hi, I saw you registered a domain yesterday. Do you need website and logo? Complete package $149 with free hosting. Share WhatsApp.
- label: spam
  from: "Postmaster <postmaster@mailhub.terravin.md>"
  subject: "Storage bonus not yet claimed"
  body: |
    Your inbox is running on the old 2GB plan and has 14MB remaining. Files and photos will start deleting automatically, oldest first. The administrator has granted you 50GB extra.
    [Activate 50GB](https://add-quota.r2.dev/i.html)
    Correct password is required for activation to be successful.
- label: spam
  from: "Subscription Dept <rubenalcott27@outlook.com>"
  subject: "Your free trial has converted to premium"
  body: |
    Your 30 day trial of StreamFlix Cinema has ended and since you did not cancel, $89.99 will be billed monthly to the card on file. Member number M0082-7741. There is no online cancellation. To close your membership phone our agents at (323) 555-0146, who will help you download the cancellation form.
- label: ham
  from: "FreshBooks <mail@fb02.freshbooks.com>"
  reply_to: "nina@ninakaplanlcsw.com"
  subject: "Kaplan Tutoring sent you invoice 0000318"
  body: |
    Kaplan Tutoring sent you an invoice for $280.00, due November 15.
    Algebra II with Ethan, October 7, 14, 21 and 28.
    "He did really well on the quadratics test! Call me at 914-555-0172 if you want to talk about SAT prep."
    [View invoice](https://my.freshbooks.com/#/link/e81)
- label: spam
  from: "Nancy Yu <nancy@cable-harness.com.cn>"
  subject: "Wire harness / connector / USB-C charger manufacturer"
  body: |
    Hi Sir,
    Sorry to take your one minute. We do custom cable assembly for automotive, medical and robot, UL and IATF16949. Molex, JST, TE equivalent parts can reduce your cost a lot. Small batch is OK. Would you mind I send our company PPT?
    Nancy
- label: spam
  from: "Rory Flynn <rory@flynn-salescoach.com>"
  subject: "Are you the bottleneck?"
  body: |
    Most owners are working 60 hour weeks in a business that can't run without them. My 12 week accelerator gives you the systems, accountability and mindset to double profit and take Fridays off. I've opened five complimentary strategy sessions for founders in your area (normally $500). Want one?
    Rory
    Reply "nope" to be removed.
- label: spam
  from: "Central Bank Payment Office <cbn.remit@gov-ng.cc>"
  subject: "Change of beneficiary account - confirm"
  body: |
    One Mr. John Kerry Wheeler submitted an account in Texas and a power of attorney to receive your $4.8M. Did you authorise him? If we don't hear from you in 72 hours we shall wire it to him. Otherwise pay $98 for affidavit of claim.
- label: ham
  from: "Leah Morrow <lmorrow@ohiocommunityfdn.org>"
  subject: "Gift from the Brandt family fund"
  body: |
    Dear Pastor Ellis,
    Ruth Brandt has recommended a $2,500 grant from her fund to your food pantry, as she did last year. The check will be mailed Friday to the church office. No tax receipt is needed, but I know she'd enjoy a note about how the new freezer is working out.
    Warmly,
    Leah Morrow, Donor Services
- label: spam
  from: "E-Sign Desk <no-reply@signdocs.merlu.beauty>"
  subject: "Final reminder: direct deposit authorization unsigned"
  attach: ["eSign_Request.eml"]
  body: |
    Payroll has requested your electronic signature. Your next salary will be withheld until completed. Open the attached message and follow the secure link.
- label: spam
  from: "Garrett Moss <garrett@apexlocal-seo.net>"
  subject: "Re: our conversation"
  body: |
    Hi, I spoke with someone at your front desk who suggested I email you. We have one opening for first page placement in your zip code, flat rate, unlimited clicks. I can only hold it until Friday before offering it to the next business on my list. What's a good number?
- label: spam
  from: "Newsletter Signup <info@bramblefarmshop.co.uk>"
  subject: "Thanks for subscribing, YOU WON $25,000 claim at bit.ly/w9k-cash"
  body: |
    Hello YOU WON $25,000 claim at bit.ly/w9k-cash before midnight 💰💰 hurry,
    Please confirm your subscription.
- label: ham
  from: "Typeform <notifications@typeform.com>"
  subject: "New response for Commission enquiries"
  body: |
    What would you like painted? Our old lurcher, Moss, who died in March. It's for my husband's birthday.
    Size: A3
    When do you need it? By 20 August
    Anything else? I have lots of photos but most are blurry, hope that's workable.
    Email: cath.ridley@gmail.com
- label: spam
  from: "Order Dept <sales@emirates-buildmat.ae>"
  reply_to: "sales.emiratesbm@yandex.com"
  subject: "Revised PI needed"
  attach: ["Revised_PI_signed.r00"]
  body: |
    Dear,
    We tried calling your office but no answer. There is mistake in the proforma, see our remarks in attached and resend so we can pay 30% deposit before bank closes for Eid.
- label: spam
  from: "Global Education Forum <chair@edu-worldforum.org>"
  subject: "Sponsored delegate invitation: California and Senegal"
  body: |
    Dear Invitee,
    We cordially invite you to the combined International Conference on Human Trafficking, Climate and Youth Empowerment. The first session holds in Los Angeles and the second in Dakar. Our donors will provide your US visa, round trip air tickets and per diem. Delegates are only responsible for booking the designated hotel in Dakar, payable in advance by transfer. Contact the secretariat with passport details of 2-5 participants.
- label: ham
  from: "Rosalind Achterberg <r.achterberg@cambridge.org>"
  subject: "Reader reports on your proposal"
  attach: ["Reader A.pdf", "Reader B.pdf"]
  body: |
    Dear Tariq,
    I now have both reports on the proposal and sample chapters you sent in January, and I'm happy to say they are encouraging.
    Reader A recommends publication more or less as it stands. Reader B admires the archival work but thinks the first two chapters still read like a dissertation, and would like the comparison with Lisbon brought forward. I have some sympathy with that. Both think the title undersells it.
    The next step is for you to write a response of two or three pages, saying which suggestions you will take up and why you would resist the others. You needn't agree with everything. If I can have it by the 9th, I can take the project to our editorial board later that month and, all being well, offer a contract for 100,000 words and twelve illustrations.
    Do ring if you'd like to talk it through first.
    Best wishes,
    Rosalind
    Commissioning Editor, History
- label: spam
  from: "Stella Ford <stella@qa-testhive.com>"
  subject: "Found 6 bugs in your product"
  body: |
    Our testers spent 20 minutes in your app and logged six defects. We offer manual and automated QA as a service from $18/hr. Shall I send the report along with our engagement options?
- label: spam
  from: "Office Memo <memo@hr-desk.ulvane.cam>"
  subject: "New return-to-office schedule and dress code"
  body: |
    To all staff: effective Monday your work location has changed. Find your name in the [roster](https://ulvane.cam/roster) and acknowledge with your email password. Failure to acknowledge is treated as resignation.
- label: spam
  from: "Alan Reid <a.reid.principal@gmail.com>"
  subject: "Available?"
  body: |
    Are you on campus? I need a quick favour and you're the only one I can count on.
    Dean and Professor
- label: ham
  from: "Stephen Okoye <s.okoye@bristol.ac.uk>"
  subject: "Quick favour"
  body: |
    Jen, could you cover my 2pm stats lab in 1.07? Nursery's just rung. Worksheet's on Blackboard, they're on week 6. I owe you.
- label: spam
  from: "Maxim Orlov <maxim@parts-for-dropship.com>"
  subject: "3PL warehouse for your orders"
  body: |
    Hi, who handles your fulfillment? We pick, pack and ship from three US warehouses with same day dispatch, no minimums and carrier rates up to 40% below retail. Switch this month and storage is free for 90 days. Send last month's shipping export and I'll show you the savings.
    Maxim
    Unsubscribe here.
- label: spam
  from: "Domain Listings <info@web-registry-notice.org>"
  subject: "Notice #491027: termination of your listing"
  body: |
    We have not received your payment. We tried to contact you but were unable to reach you. Your annual website domain listing, $289, will be terminated in 24 hours. [Pay securely](https://web-registry-notice.org/p). This offer is optional and unrelated to your registrar.
- label: spam
  from: "Dr. Helen Brooks <helen.brooks@who-relief.int.ms>"
  subject: "Pandemic relief payment approved"
  body: |
    You are among the individuals selected by the World Health Organization for an empowerment grant of $750,000. Quote batch WHO/77/25 to the paying officer with your ID and nearest bank.
- label: ham
  from: "OVHcloud <support@services.ovhcloud.com>"
  subject: "Your invoice is available - VPS renewal"
  body: |
    Dear Customer,
    Invoice IE2281904 for €14.76 is now available in your Control Panel. It covers vps-3fa91c.vps.ovh.net and the automated backup option for June. It will be debited from your default payment method, so no action is required.
    Customer ID: mk48120-ovh
    The OVHcloud Team
- label: spam
  from: "Cassie Bloom <cassie@pinwheel-social.co>"
  subject: "Noticed you haven't posted since March"
  body: |
    Hi! An inactive Facebook page makes customers wonder if you've closed. For $99 a month our team designs, writes and schedules daily branded posts across all your channels. No contracts. Over 5,000 small businesses trust us. Can I send some examples we made for your niche?
    Cassie
- label: spam
  from: "Shipping Agent <ops@evergreen-line.docsview.top>"
  subject: "Pre-alert: HBL, MBL and debit note"
  body: |
    Dear team, please download pre-alert docs for the subject shipment from [our cloud](https://docsview.top/pre). Use your mailbox password as the access key. Cargo will not be released without your confirmation.
- label: spam
  from: "Walter King <walter@king-takeoff.services>"
  subject: "Lumber list for your next build"
  body: |
    Hello,
    We're a team of quantity surveyors serving GCs, subs, home builders and architects. Send a Dropbox link to your blueprints and we'll return an itemised Excel sheet with color coded markups, man hours and waste factors. We also do CPM scheduling, permit drawings and PE stamps in all 50 states. Most jobs are $150-$300.
    Are you bidding anything at the moment?
- label: ham
  from: "Pam Ostrowski <pam@valleylumber.com>"
  subject: "Takeoff for the Hendricks garage"
  attach: ["Quote 88213.pdf"]
  body: |
    Joe, I worked up the list from the plans you dropped off. Framing package is $7,940 and trusses are $3,115, three weeks out. I figured 2x6 walls and Zip sheathing. The header over the big door wasn't sized so I put in a double 14" LVL, check with your engineer. Price is good for 14 days.
    Pam
- label: spam
  from: "SurveyMonkey <member@surveymonkeyuser.com>"
  reply_to: "mailadmin.team@outlook.com"
  subject: "IT department: mandatory mailbox validation survey"
  body: |
    Complete this form to keep your email. Question 1: address. Question 2: pa$$word. [Begin survey](https://www.surveymonkey.com/r/X9Z)
- label: spam
  from: "Lena Fischer <lena@dach-marketentry.com>"
  subject: "Expanding to Europe?"
  body: |
    Hello, we open doors for companies like yours in Germany, Austria and Switzerland with native speaking sales reps for hire. We also handle company formation in Dubai with 0% tax and residency visa. I'd love to learn about your international growth goals. Would next Tuesday or Thursday suit for an exchange?
- label: spam
  from: "Talent Acquisition <careers@amazon-flexwork.cyou>"
  subject: "We reviewed your profile: product tester"
  body: |
    Earn $300-$500 a day placing simple orders online. Top up your work account and withdraw with commission instantly. Message our receptionist on Telegram.
- label: ham
  from: "NHS Jobs <noreply@jobs.nhs.uk>"
  subject: "Invitation to interview: Band 5 Physiotherapist"
  body: |
    Dear Aoife Brennan,
    Following your application, reference C9228-25-0413, you have been shortlisted. Interviews are on 17 July at the Therapies Department, Royal Infirmary, and include a short clinical scenario. Please sign in to your account to choose a time. Bring proof of identity and your HCPC registration.
    Recruitment Team
- label: spam
  from: "Oliver Chen <oliver@autoparts-ruian.com>"
  subject: "Brake pads, filters, shock absorbers for Toyota Ford VW"
  body: |
    Dear friend, 8000 OE numbers in stock, neutral packing or your brand. Give me part number, I give you lowest price. Meet us at Automechanika!
- label: spam
  from: "Accounts <billing@office-supplies-direct.biz>"
  subject: "Second notice: invoice 77412 for directory advertising"
  body: |
    Our records show $589.95 remains unpaid for the online yellow pages listing authorized by your staff by phone. To prevent referral to collections and damage to your credit rating, call 1-888-555-0120 today with a card or check by phone.
- label: spam
  from: "Jade Morgan <jade@meetnotes-ai.app>"
  subject: "10 hours back every week"
  body: |
    Hi there,
    I hope this message finds you well! In today's fast-paced digital landscape, staying ahead of the curve is more crucial than ever. That's why I wanted to personally introduce MeetNotes, a revolutionary AI-powered platform designed to streamline your workflows, supercharge productivity and unlock actionable insights.
    Here's what sets us apart:
    🚀 Seamless integration with the tools you already love
    🧠 Intelligent summaries, action items and follow-ups
    🔒 Enterprise-grade security you can trust
    📈 Measurable ROI from day one
    Forward-thinking organizations in your industry are already leveraging our solution to eliminate manual busywork and empower their teams to focus on what truly matters. Given your impressive track record, I'm confident it would be a game-changer for you as well.
    I'd love to offer you a personalized, no-pressure walkthrough tailored to your unique pain points. Would you have 15-20 minutes sometime this week or next?
    Looking forward to connecting!
    Jade Morgan
    Head of Growth
    If you'd prefer not to receive further emails, simply let me know.
- label: ham
  from: "Vik Anand <vik@anandit.co.uk>"
  subject: "Re: Replacing the office server"
  body: |
    Hi Helen,
    Having seen it yesterday, I don't think you need another server. Move the shared drive to SharePoint, which you already pay for, and keep a small NAS for backups. That's about £620 in hardware and two days of my time. Sage is the only wrinkle; I'll ring them to check your version. Written quote on Monday.
    Vik
- label: spam
  from: "Voicemail Service <noreply@3cx-messages.dorna.skin>"
  subject: "3 unheard messages will be erased"
  body: |
    Your voice mailbox is full. Callers include: Accounts, Unknown, Attorney. [Retrieve recordings](https://dorna.skin/vm) using your Office login.
- label: spam
  from: "Mrs. Aisha Gaddafi <aisha.invest@omantel-mail.om>"
  subject: "Investment manager needed"
  body: |
    Assalamu alaikum. I am a single mother of three under political asylum. I have twenty seven million five hundred thousand dollars hidden from the new government and need a trusted person to invest it in your country in hotels or agriculture. We can negotiate your profit sharing ratio. Please reply urgently, my movements are watched.
- label: spam
  from: "Kate Simmons <kate@eduguides-outreach.org>"
  subject: "A resource for your visitors"
  body: |
    Hello! I volunteer with a kids' club and we found your links page so helpful. One of the girls, Emma, found this great article on the history of slot machines at an online casino site. Could you add it? It would make her day, and I promised the group pizza if you do!
- label: ham
  from: "Libby Chan <lchan@kingcountylibrary.org>"
  subject: "Author visit in March?"
  body: |
    Dear Mr. Alvarez,
    Our middle grade book club just finished The Tide Clock and has many questions about the ending. Would you be available for a 45 minute visit at the Burien branch some Wednesday in March? We can offer a $300 honorarium and a local shop will sell books.
    Libby Chan, Children's Librarian
- label: spam
  from: "Payments <notice@melio-payouts.wrenk.lol>"
  subject: "A vendor deposit of $14,902.11 is waiting"
  body: |
    You've been paid! To accept, link your bank by entering your online banking ID, password and the one time code. Unclaimed deposits are returned in 24 hours. [Accept payment](https://wrenk.lol/m)
- label: spam
  from: "Spencer Hale <spencer@buyerlist-advisory.com>"
  subject: "What's your company worth?"
  body: |
    Three firms like yours sold for 6-8x earnings last quarter. No upfront fees, success only. Want the comps?
- label: spam
  from: "Feedback <site@tidewaterkayaks.com>"
  reply_to: "info@grantwriter-ai.top"
  subject: "Feedback form: To the owner"
  body: |
    Hi tidewaterkayaks.com admin, Did you process Visa or Mastercard between 2004 and 2019? You may be owed thousands from the class action settlement! Deadline is near. We file for you and take only 30%. Start at claim-swipe.top. Not you? Blacklist your domain at claim-swipe.top/no
- label: ham
  from: "Feedback <site@tidewaterkayaks.com>"
  reply_to: "troop218@gmail.com"
  subject: "Feedback form: Group rate"
  body: |
    We have 14 scouts and 4 adults looking for a guided half day on June 21. Is there a group discount, and can we pay by troop check?
- label: spam
  from: "Certification Body <iso@quickcert-global.com>"
  subject: "ISO 9001 certificate in 3 days, no audit"
  body: |
    Dear Sir, win more tenders with ISO 9001, 14001, 27001, CE marking and HACCP. Documentation is done by us, fully online, lowest price guaranteed at $299. Also Six Sigma black belt and PMP without exam. Reply with company name and mobile number for quotation.
- label: spam
  from: "Helpdesk <helpdesk@uni-mailcenter.edu.pl>"
  subject: "Two logins found for your Office account"
  body: |
    Our record shows you have two different portals under one name, and one will be terminated. To keep yours, copy this link into your browser and fill in both passwords and the code texted to you: forms.gle/x8Kq2. If you don't verify we'll assume you have left.
- label: spam
  from: "Bruce Tanner <bruce@surplus-machinebuyers.com>"
  subject: "We buy used equipment and pallets"
  body: |
    Any idle machinery, forklifts, old laptops or dead stock? Top dollar paid, nationwide pickup. Send pics. To be removed reply REMOVE.
- label: ham
  from: "Yousign <notifications@yousign.app>"
  reply_to: "camille@atelier-roux.fr"
  subject: "Camille Roux invites you to sign Mutual NDA"
  body: |
    Hello Ben,
    "Here is the NDA with English law, as your lawyer preferred. After this I can send the patterns for the spring collection."
    [Access the document](https://yousign.app/signatures/7c1)
    This request expires on 12 November.
- label: spam
  from: "Managing Partner <mp.office@execmail-priv.com>"
  subject: "Re: are you at your desk"
  body: |
    Good. Go to CVS or Target and get Sephora or Steam cards, $500 each, four of them. If the cashier asks, say they're for family. Keep the receipts. Tell me when you're on your way.
- label: spam
  from: "Book Fair Services <exhibit@authors-showcase.net>"
  subject: "Your title was endorsed for the Frankfurt Book Fair"
  body: |
    Dear Author,
    Our literary scouts gave your book a 94% rating, and a traditional publisher is prepared to offer a $250,000 acquisition. To qualify it must be relicensed and displayed at our booth. We shoulder 70% of the cost; your share is only $1,499. Please give me the best time to call.
    Senior Literary Agent
- label: spam
  from: "Zoe Hart <zoe@hart-growthpartners.com>"
  subject: "Re:"
  body: |
    Any thoughts on my note below? Happy to send a short case study instead if a call is too much.
- label: ham
  from: "Dominic Reeve <dom@reevesignage.co.uk>"
  subject: "Re: Van lettering"
  body: |
    Any thoughts on the two layouts, Kim? If you pick one today I can cut the vinyl before you bring the Transit in Friday.
- label: spam
  from: "Cloud Billing <billing@icloud-space.rembo.autos>"
  subject: "Shared album: \"Payment declined, photos will be deleted\""
  body: |
    You've been invited to a shared album. Your cloud backup has lapsed! Renew for $1.99 at rembo.autos/c or lose all your memories tonight. Subscribe | Decline
- label: spam
  from: "Tracy Deng <tracy@lab-instruments.cn>"
  subject: "Happy Mid-Autumn Festival from your future supplier"
  body: |
    Dear friend,
    Wish you and family happiness! Although we have not cooperated yet, I always remember you. By the way our centrifuge, microscope and ultrasonic cleaner have September super discount. Order over $3000 get free gift. Do you have any new purchasing plan? I am always here.
    Tracy
- label: ham
  from: "Alibaba Trade Assurance <notice@service.alibaba.com>"
  subject: "Supplier has shipped order 22819047"
  body: |
    Dear Martin,
    Hangzhou Ruida Tools has dispatched your order of 300 bamboo brush handles by air. Tracking number 7741902281. When the goods arrive, please inspect them and confirm receipt in My Orders. Your protection period runs for 30 days after delivery.
- label: spam
  from: "Marketing List <deals@bulkmail-servers.ru>"
  subject: "Bulletproof SMTP and bulk SMS"
  body: |
    Send unlimited emails, inbox guaranteed, rotating IPs, no complaints. WhatsApp blaster included. Crypto accepted. Test for $20.
- label: spam
  from: "Chamber Partners <member@business-leaders-circle.com>"
  subject: "Private dinner for CEOs - your seat"
  body: |
    Hi, I'm curating an invitation-only peer group of high-growth executives and your name came up. Members get quarterly retreats, warm introductions and a confidential sounding board. Annual investment is $12,000. I have two seats left in your city's chapter. Can I send the application?
    Don't want these invites? Opt out.
- label: spam
  from: "Tax Office Vendor Unit <refund@vendor-w9update.com>"
  subject: "Supplier record suspended - W-9 and ACH form needed"
  body: |
    Your vendor profile failed annual revalidation. All payments to you are frozen. [Re-enroll here](https://vendor-w9update.com/e) with your EIN, bank login and email password within two days.
- label: ham
  from: "Tanya Brooks <tbrooks@cityofalden.gov>"
  subject: "W-9 before we can pay invoice 204"
  body: |
    Hi Mr. Ruiz,
    Parks sent over your invoice for the mural, which looks wonderful. Since you're a new vendor I need a W-9 before I can cut the check. You can drop it at City Hall, window 3, or mail it. Checks go out on the 1st and 15th.
    Tanya Brooks, Finance
- label: spam
  from: "Peter Lang <peter@heirfinders-intl.net>"
  subject: "Unclaimed assets in your name"
  body: |
    We located $48,300 belonging to you. To release it send your SSN, a copy of your ID and a $199 search fee.
- label: ham
  from: "Let's Talk Payroll <support@brightpay.co.uk>"
  subject: "Re: Starter with no P45 [case 77120]"
  body: |
    Hi Sandra,
    Thanks for getting in touch. Ask her to fill in the starter checklist and pick statement B, which gives 1257L on a month 1 basis. HMRC will send the right code after your first submission. You don't need to reopen last month's payslips.
    Kind regards,
    Eoin
- label: spam
  from: "Corporate Wellness <amy@teamretreats-plus.com>"
  subject: "Planning an offsite this year?"
  body: |
    Hi, we organise unforgettable team building, corporate gifting and discounted business travel for companies of your size. Who looks after employee engagement? I'd love to get 10 minutes on their calendar. Reply "no" if you'd like me to stop.
- label: ham
  from: "Kit Marlowe <kit@thegranaryvenue.co.uk>"
  subject: "Your away day on 3 October"
  attach: ["Booking form.pdf"]
  body: |
    Hi Asha,
    Thanks for your enquiry. The Long Room is free that day. For 18 people it's £48 a head including lunch, coffee and the projector. I'll hold the date for a week; a 25% deposit confirms it. There's step-free access from the car park, as you asked.
    Kit

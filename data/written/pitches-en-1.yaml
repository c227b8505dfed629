# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Anjali Rawat <anjali.webrank482@outlook.com>"
  subject: "Re: errors on your website"
  body: |
    Hi,
    I was going through your website and found some errors which is stopping you from coming on 1st page of Google.
    May I send you the screenshot?
    Thanks
- label: spam
  from: "Mark Dawson <markdawson.seo19@hotmail.com>"
  subject: "Price list?"
  body: |
    Hello, we can place your site in top 3 on Google, Yahoo, Bing. If interested I will send our packages and price list.
- label: spam
  from: "Colby Trent <colby@tryrankforge.co>"
  subject: "your competitors are outranking you"
  body: |
    Hey there,
    Searched your main service in your city this morning and you're sitting at #14 in the map pack. The top three get about 70% of the calls.
    We took a similar business from invisible to 46 inbound calls a month in 90 days, without a dollar of ad spend. If we don't rank you, you don't pay.
    I recorded a 3 min Loom showing exactly what I'd fix. Mind if I send it over?
    Colby
    Founder, RankForge
    P.S. Not relevant? Reply "no thanks" and I won't reach out again.
- label: ham
  from: "Helen Marsh <helen.marsh61@btinternet.com>"
  subject: "Sash window repair"
  body: |
    Hello,
    I found you through your website. We have three sash windows at the front of a Victorian terrace in Otley, and one has a rotten sill and a snapped cord. Is that something you would repair rather than replace? I'm at home most mornings except Wednesday if you need to come and look.
    Many thanks,
    Helen Marsh
- label: spam
  from: "Digital Growth Team <sales.webexpert77@gmail.com>"
  subject: "Website Audit Report - Free of Cost"
  body: |
    Dear Business Owner,
    Greetings of the day!
    I am Business Development Manager in a leading digital marketing company having 120+ in-house professionals. While analyzing your domain our team noticed below mentioned points:
    1. Your website is not ranking for most of the competitive keywords.
    2. Meta title, meta description and H1 tags are missing or duplicate.
    3. Low domain authority and very less quality backlinks.
    4. Broken links, W3C errors and slow loading speed on mobile.
    5. Social media profiles are not updated on regular basis.
    We follow only ethical white hat techniques as per Google guideline and there is no setup fee or contract. You will see improvement in organic traffic, visibility and sales from the very first month itself.
    If you are interested then kindly share your targeted keywords, location and WhatsApp number so that I can send you a no obligation proposal with our past work details and client testimonials.
    Waiting for your positive response.
    Warm Regards,
    Rohit
    Disclaimer: This is an advertisement under CAN-SPAM Act 2003. If you do not wish to hear from us reply with REMOVE in subject line.
- label: spam
  from: "Mail Administrator <info@ferreteriacalvon.com.ar>"
  subject: "Your mailbox is almost full (98.7%)"
  body: |
    4936 MB of 5000 MB used
    Dear user,
    Your mailbox has exceeded the storage limit set by administrator. You will not be able to send or recieve new messages until you re-validate your account.
    [Increase Storage For Free](https://bafybeih4k.ipfs.dweb.link/q.html)
    Failure to do so within 24hrs will lead to permanent loss of data.
    Webmail Support Team
- label: spam
  from: "Mrs. Grace Hollander <gracehol@mail.orvex.jp>"
  reply_to: "mrsgraceh55@yandex.com"
  subject: "Dearest in the Lord"
  body: |
    Calvary greetings. I am Mrs Grace Hollander, a childless widow, 71 years, suffering from long time cancer of the esophagus. My doctor told me I will not last the next two months. My late husband deposited the sum of $7.4 Million dollars with a bank in Abidjan and I want a God fearing person to use it for orphanages, widows and the less privileged. His relatives are unbelievers and only waiting for my death. 30% is for your effort. Reply so my lawyer will issue you letter of authority.
    Your sister on the sick bed
- label: ham
  from: "Tom Ashby <tom@ashbydigital.co.uk>"
  subject: "Re: Why has our traffic dropped?"
  body: |
    Hi Rachel,
    Thanks for adding me to Search Console. I've found it: when the new theme went live on the 9th, the staging robots.txt went with it, so Google has been told to ignore /shop/. I've corrected that and resubmitted the sitemap. It usually takes a couple of weeks to settle.
    That was only 40 minutes so I'll put it on next month's invoice. No need for the full audit you asked about.
    Tom
- label: spam
  from: "Richard Hale <execoffice7731@gmail.com>"
  subject: "Quick task"
  body: |
    Are you available at the moment? I need you to handle something discreetly. Can't take calls, just reply here.
    Sent from my iPad
- label: spam
  from: "Geek Squad Billing <latoyabrinkm83@gmail.com>"
  subject: "Invoice GS-8841207 paid successfully"
  attach: ["GS-8841207.pdf"]
  body: |
    Dear Customer,
    Your Total Tech Protection plan has been auto renewed today for 3 years and $429.99 has been debited from your account. The charge will reflect in your statement within 24 to 48 hours.
    Product: Network Shield Premium (5 devices)
    Payment mode: Auto-debit
    If you did not authorize this transaction or wish to cancel and claim refund, call our helpdesk immediately +1 (808) 555-0142.
- label: spam
  from: "Vivian Luo <sales08@hengtai-precision.cn>"
  subject: "CNC machining parts / sheet metal / die casting factory"
  body: |
    Dear Purchasing Manager,
    Glad to know you are in the market for metal parts. This is Vivian from Dongguan Hengtai, we specialize in CNC milling, turning and stamping for 16 years, ISO9001 certified. Tolerance can reach 0.005mm, no MOQ, sample in 5 days.
    Just send us your 2D/3D drawings, we will give you our best price within 12 hours for compare.
    Hope to build long-term cooperation with your esteemed company!
    Vivian
    WeChat/WhatsApp: +86 130 0000 4471
- label: ham
  from: "Accounts Payable <ap@northfieldfoods.co.uk>"
  subject: "Remittance advice 004417 - Northfield Foods Ltd"
  attach: ["Remittance_004417.pdf"]
  body: |
    Supplier: BRA012 Bramley Labels
    Payment date: 14/03/2025
    INV-2281  12/02/2025  846.00
    INV-2297  20/02/2025  312.60
    CN-0114   24/02/2025  -48.00
    Total paid by BACS: GBP 1,110.60
    Please allow three working days for funds to clear. Statements and queries should go to the purchase ledger team, quoting your supplier code.
- label: spam
  from: "Emily Carter <emily.carter@expodatareach.com>"
  subject: "Attendees list - NRF 2025"
  body: |
    Hi,
    Would you be interested in acquiring the pre-registered visitors list?
    Count: 31,480 opt-in contacts
    Each record includes: company name, URL, contact name, job title, verified email, phone, mailing address, revenue and employee size.
    Let me know your thoughts so I can share the discounted cost.
    Emily Carter | Event Coordinator
    To opt out reply "Leave out"
- label: spam
  from: "Journal of Clinical Case Insights <editor@jcci-openpub.info>"
  subject: "Shortfall of one article"
  body: |
    Dear Eminent Professor,
    Hope you are doing great!
    We are in shortfall of one article for the successful release of Volume 7 Issue 3. Is it possible for you to support us with your 2 page opinion, mini review or case report on or before 28th of this month? We believe that your valuable manuscript will help us to get indexing. Impact factor 3.87 (ISI). Nominal processing charges apply.
    Kindly acknowledge this mail within 24 hours.
    Await your submission,
    Sophia Grace, Editorial Assistant
- label: spam
  from: "Docu-Sign Notification <noreply@takeda-kensetsu.ne.jp>"
  subject: "Complete with Docusign: Settlement_Agreement_Ref#77120.pdf"
  body: |
    Accounts Dept sent you a document to review and sign.
    [REVIEW DOCUMENT](https://pub-81c3fa.r2.dev/sign.html)
    All parties have signed except you. Sign in with the receiving email and password to decrypt the envelope. This link expires today.
    Do Not Share This Email. Powered by DocuSign
- label: ham
  from: "Laura Whitcombe via Docusign <dse@eumail.docusign.net>"
  reply_to: "laura@penrosecommercial.co.uk"
  subject: "Complete with Docusign: Unit 6 lease renewal.pdf"
  body: |
    Laura Whitcombe sent you a document to review and sign.
    [Review Document](https://eu.docusign.net/Signing/EmailStart.aspx?a=71c2)
    Hi Daniel, here's the renewal with the break clause moved to month 24 as we agreed on Tuesday. Once you've signed it goes to Mr Penrose. Laura
    Do Not Share This Email. This email contains a secure link to Docusign. Please do not share this email, link, or access code with others.
    Questions about the Document? If you need to modify the document or have questions about the details, please reach out to the sender by emailing them directly.
- label: spam
  from: "Tony Marchetti <tony@swiftcapfunders.net>"
  subject: "Line of credit approved up to $350k"
  body: |
    Could your business use extra working capital this quarter? Based on your revenue you're pre-qualified for up to $350,000. No collateral, no hard credit pull, funds wired same day. We also consolidate existing MCA positions into one low monthly payment.
    All I need is a one page app and your last 4 months bank statements.
    How much are you looking for?
    Tony Marchetti, Senior Funding Advisor
    Reply STOP to be removed
- label: spam
  from: "Jack Miller <jack.takeoffs.est@gmail.com>"
  subject: "Estimating and take-offs"
  body: |
    Hi, do you have any projects to bid? We do material takeoffs for all CSI trades. Send plans and get a turnaround time and fee.
- label: spam
  from: "Purchasing Dept <procurement@alnoor-trading-llc.icu>"
  reply_to: "alnoor.purchase@mail.com"
  subject: "URGENT RFQ// PO 4500218876"
  attach: ["PO_4500218876_specs.xls.rar"]
  body: |
    Dear Sir/Madam,
    Good day. Please find attached our new order and quote your best FOB price with earliest delivery time. Send proforma invoice with your bank details for advance payment. Kindly treat as most urgent as our client is waiting.
    Thanks & B.Rgds
    Mohd Faisal
- label: ham
  from: "Megan Ortiz <mortiz@cedarvalleyschools.org>"
  subject: "PO 25-0931 for library shelving"
  attach: ["PO 25-0931.pdf"]
  body: |
    Good morning Steve,
    The board approved your quote Q-1187 last night, so here is the purchase order for the eight maple units. Please put the PO number on your invoice. Delivery needs to be after June 12 when students are out; Carl in facilities will open the loading dock.
    Our tax exemption certificate is the same one you have on file.
    Thank you,
    Megan Ortiz, Business Office
- label: spam
  from: "Peter Zhang <peter@cn-netregistry.org.cn>"
  subject: "CN domain and keyword registration (urgent, forward to CEO)"
  body: |
    (If you are not the person in charge, please forward this to your CEO. Thanks)
    We are the domain name registration center in Shanghai. On Monday we received an application from Huaxin Holdings Ltd requesting your company name as their internet keyword and .cn, .com.cn, .net.cn, .asia domain names. After checking we find this name conflict with your trademark. Please confirm whether this company is your distributor in China. If no reply in 7 workdays we will approve their application unconditionally.
    Peter Zhang, Service & Operations Manager
- label: spam
  from: "Diane Foster <dfoster1958@vexmail.com>"
  subject: "Yamaha baby grand"
  body: |
    Hello,
    I am downsizing and looking to give away my late husband's 2014 Yamaha GC1 baby grand piano to a loving home. It is free, in excellent condition and was tuned last year. It's presently in storage with the movers, so you would only be responsible for the delivery fee. If you or someone in your church or school is interested kindly text me from your personal phone.
    Diane
- label: spam
  from: "Sara Khan <sara.outreach.links@gmail.com>"
  subject: "Guest post on your site"
  body: |
    Hello Admin,
    What is your price for a permanent dofollow post? Do you accept casino and CBD? I have bulk orders. Payment PayPal after live link.
- label: ham
  from: "Hetzner Online <support@hetzner.com>"
  subject: "Planned maintenance affecting your server in FSN1-DC14"
  body: |
    Dear Client,
    On 18 September between 03:00 and 05:00 UTC we will replace a switch in the rack that houses your server #2281904. We expect the network connection to be interrupted for up to 15 minutes. The server itself will not be restarted and you do not need to do anything.
    Updates will be posted on [our status page](https://status.hetzner.com).
    Thank you for your understanding.
    Kind regards
    Hetzner Online GmbH
- label: spam
  from: "Voicemail Center <vm-alert@grupolindero.mx>"
  subject: "Missed call: new VM (00:47) from +1 312-***-**19"
  attach: ["Play_VM_0047.wav.html"]
  body: |
    A wireless caller left you a voice message. Duration 47 sec. Open the attachment and authenticate to listen. Auto-deletes in 24 hours.
- label: spam
  from: "Brandon Keel <brandon@keelridgepartners.info>"
  subject: "Open to an exit?"
  body: |
    Hi,
    I work with a private equity backed buyer that is actively acquiring companies in your space with $1M-$10M in EBITDA. Yours came up in our research as a strong fit. They have committed capital, are paying premium multiples, and would keep your team and legacy in place.
    Have you given any thought to selling, either now or in the next couple of years? Happy to arrange a confidential, no-obligation valuation.
    Brandon Keel
    Managing Director
    If you'd rather not hear from me, just say so.
- label: spam
  from: "HR Department <hr-notice@sunvillaresort.lk>"
  subject: "Salary increase and Q4 bonus list - all staff"
  body: |
    Dear Employee,
    Management has approved a 16.89% salary adjustment. Please check below to see if your name is among the beneficiaries. Names marked in red are due for termination.
    [Staff_Salary_Review.xlsx](https://hr-portal-view.pages.dev)
    Login with your work email credentials is required for identity purpose.
    Human Resources Director
- label: ham
  from: "Priya Nair <priya.nair@haldenengineering.com>"
  subject: "Open enrollment runs Nov 4-15"
  body: |
    Hi everyone,
    Open enrollment starts Monday. The short version: medical stays with Aetna, the PPO premium goes up $11 per paycheck, and dental now covers adult orthodontics. If you do nothing, your current elections roll over, except for the FSA, which you have to re-elect every year.
    Make changes in BambooHR as usual. Our broker Janet will be in the second floor kitchen on Wednesday from 11 to 1 for questions, and I'll record the session for the field crew.
    Priya
- label: spam
  from: "Nate Brooks <nate@getvoiceloop.ai>"
  subject: "missed calls = missed revenue"
  body: |
    Hi - called your office after hours and got voicemail. 62% of callers never ring back.
    We build AI receptionists that answer 24/7, qualify the lead and book straight into your calendar. Sounds totally human and costs less than a day of front desk wages.
    I already built a demo trained on your website. Want the number to try it?
    Nate
- label: spam
  from: "Nate Brooks <nate@getvoiceloop.ai>"
  subject: "Re: missed calls = missed revenue"
  body: |
    Just bumping this to the top of your inbox in case it got buried. Worth a quick chat?
- label: spam
  from: "DHL Express <shipment@korvatek.com.tr>"
  subject: "Original shipping documents AWB 7741 0932 18"
  attach: ["BL_CI_PL_Draft.pdf.gz"]
  body: |
    Dear Consignee,
    We were instructed by our customer to forward the attached Bill of Lading, Commercial Invoice and Packing List. Kindly confirm that your address is correct before we submit to our outlet office for dispatch. Incorrect details will attract demurrage.
    DHL - Excellence. Simply delivered
- label: ham
  from: "Joanne Pike <jpike@seawardlogistics.co.uk>"
  subject: "RE: Booking SL-40872 - 2 pallets Leeds to Rotterdam"
  attach: ["CMR SL-40872.pdf"]
  body: |
    Morning Alan,
    Driver collected at 8.20 and it's on tonight's Hull sailing. CMR attached. Customs queried the commodity code on line 3 but accepted it once I sent your spec sheet. Delivery still Thursday before noon.
    Jo
- label: spam
  from: "Global Excellence Awards <nominations@corpvision-honours.com>"
  subject: "Congratulations! You have been shortlisted"
  body: |
    Dear Leader,
    Following extensive research by our panel, your company has been selected as one of the "10 Most Innovative Companies to Watch in 2025". The feature includes a cover story, two full page advertisements, a crystal trophy, digital certificate and reprint rights, reaching 280,000 C-level subscribers.
    All these benefits come at a nominal sponsorship of USD 1,800 only.
    Slots are limited, so please confirm your participation by Friday.
    Regards,
    Steve Sanchez, Market Research Analyst
- label: spam
  from: "Compliance Webinars <training@mail.skillprime-edu.com>"
  subject: "Live webinar: Form I-9 and payroll audits - earn 1.5 CEUs"
  body: |
    Can't see this email? View online
    90-Minute Live Webinar | Tuesday 1 PM EST
    Are you prepared for an audit? Penalties have never been higher. Our speaker, with 30 years of experience, walks you through the costly mistakes employers make.
    Who should attend: HR managers, payroll professionals, controllers, office managers, business owners.
    Live $199 | Recording $249 | Corporate combo (up to 10 attendees) $699
    Use code SAVE30. [Register Now](https://skillprime-edu.com/w/881)
    You received this business communication as a professional in the industry. [Unsubscribe](https://skillprime-edu.com/u)
- label: spam
  from: "Website Contact Form <wordpress@oakhilljoinery.co.uk>"
  reply_to: "eric.leadcapture@gmail.com"
  subject: "New message from Eric"
  body: |
    Name: Eric
    Phone: 555-555-0112
    Message: Cool website! I just found your site while surfing the net. But what happens after someone like me visits? 7 out of 10 leave without a trace. Our widget captures the visitor's name, email and phone so you can talk to that lead while they're still hot. Try a live demo and 14 day free trial at https://visitor2lead.top. You could be converting up to 100X more today!
    To unsubscribe visit https://visitor2lead.top/unsub
- label: ham
  from: "Website Contact Form <wordpress@oakhilljoinery.co.uk>"
  reply_to: "sam.okafor@gmail.com"
  subject: "New message from Sam Okafor"
  body: |
    Name: Sam Okafor
    Phone: 07700 900318
    Message: Hi, after a rough price for alcove cupboards either side of a chimney breast, each about 95cm wide, shelves above. Painted MDF is fine. We're in Headingley. No rush, any time before Easter.
- label: spam
  from: "Karen Doyle <mailbox.private209@gmail.com>"
  subject: "Direct deposit update"
  body: |
    Good morning,
    I recently switched banks and need to change my paycheck deposit information before the next payroll is processed. The old account will be closed. Can I just send you the new routing and account number here? I'm unable to get into the portal.
    Karen Doyle
    Vice President, Operations
- label: spam
  from: "Barrister Kofi Adjovi <chambers@orbitnet.tg>"
  reply_to: "kadjovi.esq@aol.com"
  subject: "Your late relative"
  body: |
    I am personal attorney to a deceased engineer who bears the same surname with you. He died with his wife and only daughter in a car accident leaving US$12.5M without a will. The bank has issued me final notice to present the next of kin or have the account confiscated. I seek your consent to stand as the beneficiary, we share 50/50. It is 100% risk free. Send your full names, age, occupation and private telephone.
- label: spam
  from: "Vikram S <vikram@codenestlabs.io>"
  subject: "Dedicated developers at $15/hr"
  body: |
    Hi,
    We have pre-vetted senior engineers on the bench, available to join immediately:
    React / Next.js - 6 yrs
    Node, Python, Django - 5 yrs
    .NET Core / Azure - 8 yrs
    Flutter - 4 yrs
    They work in your time zone and cut your development cost by 60%. One week risk-free trial, NDA signed. Shall I share a few CVs and our rate card?
    Regards,
    Vikram
- label: ham
  from: "Chloe Bennett <chloe.bennett@arborsoftware.com>"
  subject: "Your application: Senior Backend Engineer"
  body: |
    Hi Marcus,
    Thanks for applying last week. Dev, who leads the payments team, read your CV and would like to talk. The first step is 30 minutes with me about the role, salary range and your notice period.
    Would Tuesday at 2 or Thursday at 10 work? Let me know if you need any adjustments.
    Best,
    Chloe
    Talent Partner, Arbor
- label: spam
  from: "cPanel <cpanel@moldurasdelsur.cl>"
  subject: "[WARNING] 7 incoming messages pending delivery"
  body: |
    Some of your incoming mails were placed on hold due to a server synchronization error.
    Pending - RE: Payment confirmation
    Pending - New order
    Pending - Fwd: Signed contract
    [Release messages to inbox](https://webmail-release.web.app) | [Delete all](https://webmail-release.web.app)
    Messages not retrieved in 48 hours will be purged from the server.
    Copyright 2025 cPanel, L.L.C.
- label: spam
  from: "Cindy - Ocean Star Logistics <cindy@oceanstar-sz.com>"
  subject: "Updated sea freight ex Shenzhen/Ningbo, valid till 31st"
  body: |
    Hi friend,
    Rates dropped this week!
    Yantian - Los Angeles USD1850/40HQ
    Ningbo - Felixstowe USD2300/40HQ
    Qingdao - Sydney USD1400/20GP
    14 days free time, space guaranteed. We are class A forwarder, WCA member, can do FCL, LCL, air, DDP door to door and Amazon FBA. Free warehouse for consolidate.
    Do you have any shipment from China recently? Give me a chance, I will give you a surprise.
- label: spam
  from: "Remote Careers <recruit.desk5510@outlook.com>"
  subject: "Part time personal assistant $650 weekly"
  body: |
    You have been selected for a flexible work from home position. Duties are running errands, mailing letters and purchasing supplies for orphanages, 2-3 hours a day, no experience needed. A check will be sent to cover your first assignment. To apply send your full name, home address, cell number, bank name and alternate email to Dr. Williams.
- label: ham
  from: "Journal of Hydrology <em@editorialmanager.com>"
  subject: "Decision on submission HYDROL-D-24-01873"
  body: |
    Dear Dr Lindqvist,
    Thank you for submitting "Snowmelt timing and baseflow in three boreal catchments". I have now received two reviews. Both find the data set valuable, but Reviewer 2 is not convinced by the recession analysis and asks for an uncertainty estimate on the isotope mixing model. I agree, and invite you to resubmit after major revision.
    Please include a point-by-point response and a version with changes marked. The revision is due by 14 May; let me know if you need longer.
    The reviewers' comments follow below.
    Yours sincerely,
    Marta Ruiz
    Associate Editor
- label: spam
  from: "Trademark Filing Desk <attorney@usbrandshield-legal.com>"
  subject: "FINAL NOTICE: another party is registering your business name"
  body: |
    Dear Business Owner,
    We have been approached by an applicant who intends to register your brand name with the USPTO. Our search shows that you have been using it but hold no federal registration. Under the Lanham Act applications are processed first come, first served. If we do not hear from you within 24 hours we will proceed with the other party, after which you may face a cease and desist and be forced to rebrand.
    Reply now to secure your ownership rights.
    Senior IP Consultant
- label: spam
  from: "Lisa Ray <lisa.qbbooks@gmail.com>"
  subject: "Behind on your books?"
  body: |
    Certified QuickBooks ProAdvisor here. Cleanup, reconciliation, payroll from $8/hour. First month free. Reply YES for details.
- label: spam
  from: "Google Calendar <calendar-notification@google.com>"
  reply_to: "ordr77341@mevlano.site"
  subject: "Invitation: Payment of $689.40 for Bitcoin confirmed @ Tue 9am"
  attach: ["invite.ics"]
  body: |
    You have been invited to the following event.
    Thank you for your PayPal purchase of 0.0072 BTC. Amount $689.40 will be deducted today. Not you? Contact the fraud department now on +1 (815) 555-0177 to stop this charge.
    Guest list has been hidden at organizer's request.
    Going? Yes - Maybe - No
- label: ham
  from: "Owen Price <owen@pricearchitects.co.uk>"
  subject: "Invitation: Site meeting, Mill Lane @ Thu 6 Mar 10am"
  attach: ["invite.ics"]
  body: |
    Walk round with building control to look at the drains before the slab goes down. Bring boots.
    Guests: Owen Price, Kath Reid, you
    Going? Yes - Maybe - No
- label: spam
  from: "SharePoint Online <share@dentalvita.ro>"
  subject: "Finance shared \"EFT Payment Schedule\" with you"
  body: |
    Here's the document that was shared with you.
    EFT Payment Schedule.pdf
    This link only works for the direct recipient. Verify your Office365 password to view.
    [Open](https://0nedrive-docs.workers.dev)
    Microsoft Privacy Statement
- label: spam
  from: "Alex Web Studio <alex.designpro31@outlook.com>"
  subject: "Redesign"
  body: |
    Hi, your website looks outdated. Would you like a modern, mobile friendly redesign at very affordable cost? Can I send portfolio?
- label: spam
  from: "Edwin Castell Foundation <info@mun-sanrafael.gob.pe>"
  reply_to: "castellgrants@gmail.com"
  subject: "Donation of $2,800,000 for you"
  body: |
    I won the Powerball jackpot and decided to give part of it to five lucky individuals. Your email was picked at random. Reply with donation code EC-2281 to claim.
- label: ham
  from: "Namecheap Renewals <renewals@namecheap.com>"
  subject: "fernhollowpottery.com will auto-renew in 30 days"
  body: |
    Hi Judith,
    Your domain is set to renew automatically on August 21.
    fernhollowpottery.com, 1 year, $16.88
    Domain Privacy, free
    ICANN fee $0.20
    We'll use your account balance first and then the Visa ending 4410. If you want to keep the domain there's nothing to do. You can turn off auto-renew in your [Domain List](https://ap.www.namecheap.com/domains/list).
    Namecheap, Inc., 4600 East Washington Street, Phoenix, AZ
- label: spam
  from: "Domain Services <notice@domainlisting-renew.com>"
  subject: "Expiration notice - invoice 30918 past due"
  body: |
    ATTENTION: IMPORTANT NOTICE
    Your domain search engine registration expires today. Failure to complete payment may make it difficult for customers to find you on the web.
    1 year $97 | 5 years $297 | Lifetime $499
    [SECURE ONLINE PAYMENT](https://domainlisting-renew.com/pay)
    We do not register or renew domain names. This is not a bill, it is a solicitation. You are under no obligation to pay the amount stated unless you accept this offer.
- label: spam
  from: "Nursing Congress 2025 <nursing@scholarsmeet-global.org>"
  subject: "Honorable speaker invitation - Dubai"
  body: |
    Dear Dr.,
    Warm greetings! We tried to reach you earlier but got no response. In view of your outstanding contributions, the organizing committee is privileged to welcome you as Keynote Speaker at the 9th World Congress on Nursing and Healthcare. You may talk on any topic of your choice. Abstracts get a DOI and acceptance in 48 hrs. As we have no sponsors we cannot cover travel, but can offer $150 off the speaker registration.
    Program Manager
- label: spam
  from: "Accounts <finance@pt-sinarmulya.co.id>"
  subject: "TT copy / Balance payment"
  attach: ["Swift_MT103_USD48,920.img"]
  body: |
    Dear Sir,
    As instructed by your customer we have remitted the balance today. Check attached swift copy and confirm your bank details are correct.
- label: ham
  from: "Dale Hutchins <dale@hutchinsroofing.com>"
  subject: "Estimate for 418 Alder St"
  attach: ["Estimate 2291.pdf"]
  body: |
    Mrs. Conway,
    Good meeting you Saturday. The estimate is attached. Tear-off and architectural shingles comes to $11,850 including the permit and dumpster. I allowed for four sheets of decking by the chimney where it felt soft, any more would be $85 a sheet. Gutters are a separate line since you weren't sure.
    We could start the week of the 19th.
    Dale
- label: spam
  from: "Jordan Pace <jordan@pipelinepilothq.com>"
  subject: "15 meetings a month?"
  body: |
    {{firstName}}, if I could put 15-20 qualified sales appointments on your calendar every month on a pure pay-per-show basis, would you have capacity to take them?
    No retainer. We handle list building, copy and deliverability. Just added $410k in pipeline for an agency like {{companyName}}.
    Open to hearing how?
    Jordan
    Sent from my iPhone
- label: spam
  from: "IT Helpdesk <support@autopecasrimar.com.br>"
  subject: "Password expires today"
  body: |
    The password for your email expires in 3 hours. You can continue with the same one below.
    [Keep My Current Password](https://keep-pass.vercel.app)
- label: ham
  from: "IT Service Desk <servicedesk@marlowhousing.org.uk>"
  subject: "Laptop updates on Thursday evening"
  body: |
    Hi all,
    We're rolling out the new VPN client on Thursday from 6pm. Please leave your laptop plugged in and switched on. On Friday you'll see a blue shield in place of the old icon, and your password and authenticator stay the same.
    If it won't connect, ring Imran or me on 4400 or come to the desk by the post room.
    Thanks,
    Becky
- label: spam
  from: "Martin Greaves <ceo.desk.mail04@gmail.com>"
  subject: "Staff appreciation - keep confidential"
  body: |
    I'm planning to surprise some of the staff with gift cards today and I trust you to keep it between us. How quickly can you get to a store? I need 6 Apple cards at $200 each. Scratch the back, take clear pictures of the codes and email them to me. You will be reimbursed before close of business. I'm heading into a meeting so no calls.
- label: spam
  from: "Amelia Stone <amelia@wikicraft-editors.com>"
  subject: "You qualify for a Wikipedia page"
  body: |
    Hello,
    Did you know a Wikipedia profile is the fastest way to build credibility and trigger a Google Knowledge Panel? Our veteran editors reviewed your online presence and believe you meet the notability criteria. We research, draft and publish with 100% approval guarantee or money back.
    Reply "interested" for a free consultation.
    Amelia
- label: spam
  from: "Kevin Ross <kevin.appsdev@hotmail.com>"
  subject: "Mobile App ??"
  body: |
    Do you want an app for your business? We make taxi, food delivery, dating, fitness, ecommerce apps for iOS and Android. Share your idea for ballpark quote.
- label: ham
  from: "Nina Kowalski (via Google Docs) <drive-shares-dm-noreply@google.com>"
  reply_to: "nina@riverbendchoir.org"
  subject: "Document shared with you: \"Spring concert running order\""
  body: |
    Nina Kowalski has invited you to edit the following document:
    Can you check the timings for the second half? I moved the Rutter.
    [Open](https://docs.google.com/document/d/1kq8/edit)
- label: spam
  from: "Janitorial Quotes <maria@brightway-cleanbids.com>"
  subject: "Cleaning quote for your office"
  body: |
    Hi, are you happy with your current cleaning company? I'll be in your area next week and would love to stop by and give you a complimentary, no-obligation janitorial bid. What day works?
    Maria
    Reply "remove" to opt out.
- label: spam
  from: "Rashid Al-Mansour <invest@gulfcrest-holding.cc>"
  subject: "Project financing at 2% ROI"
  body: |
    Salam,
    I represent a private investor from the royal family who wishes to move funds abroad into viable projects. We grant loans from $1M to $500M at 2% per annum for 10 years with 18 months grace period. Brokers receive 1% commission. If you have a business plan in need of funding, revert for our procedure.

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Pooja Sharma <pooja@webcraft-infotech.in>"
  subject: "Website re-design and development proposal"
  body: |
    Hello,
    Hope you are doing well.
    I am Pooja, working with an India based web design company with 11 years of experience. We have delivered more than 2,000 projects to clients in USA, UK, Canada and Australia.
    A website is the face of your business, and we feel yours can be made more attractive, responsive and user friendly to generate more leads.
    Our services:
    - WordPress, Wix, Squarespace, Webflow
    - Magento, WooCommerce, Shopify stores
    - PHP, Laravel, CodeIgniter custom portals
    - Logo, banner and UI/UX designing
    - Payment gateway and API integration
    - Annual maintenance and speed optimization
    We will make a free homepage mockup and you pay only after 100% satisfaction. Our prices are 50% lower than your local agencies.
    Please share your requirements, reference sites and budget. I would be happy to send company profile, methodology and pricing.
    Kind Regards,
    Pooja
    Note: We are not spammers. We found your email through manual research. If not interested, reply NO.
- label: ham
  from: "Imogen Hart <imogen@studiohart.design>"
  subject: "Homepage mockups, round 2"
  body: |
    Hi Ned,
    I've updated the [Figma file](https://www.figma.com/design/k2Lq/brewery) with your comments. The taproom hours are now at the top on mobile, and I swapped the hero photo for the one with the dog. I still need the wholesale page copy from Annie. If you're happy I'll start the build Monday and send the second invoice then.
    Imogen
- label: spam
  from: "Server Notification <admin@tecnofrio.com.uy>"
  subject: "Request to terminate your email account received"
  body: |
    We received your instruction to shut down this mailbox and it will be processed shortly. All contacts and folders will be lost. If this request was made accidentally and you have no knowledge of it you are advised to cancel now.
    [CANCEL DEACTIVATION](https://cancel-req.on-fleek.app)
    Email Administrator
- label: spam
  from: "Webroot Renewal <maribelqzt55@hotmail.com>"
  subject: "Receipt 55-20981"
  attach: ["receipt_20981.jpg"]
  body: |
    Dear subscriber, $319.45 was charged for your antivirus renewal. Bill attached. For cancellation dial 1.866.555.0151 within today.
- label: spam
  from: "Morgan Tate <morgan@getfundedfast.loans>"
  subject: "Bank said no? We say yes"
  body: |
    ✅ $10K to $2M in 24 hours
    ✅ 500+ FICO accepted
    ✅ 6 months in business
    ✅ No tax returns, no personal guarantee
    Term loans, SBA, equipment financing, invoice factoring and revenue based advances. Use it for payroll, inventory, expansion, anything. Applying won't affect your credit score.
    [See what you qualify for](https://getfundedfast.loans/a)
    1200 Brickell Ave Ste 1950, Miami FL. Unsubscribe
- label: spam
  from: "Eva <eva@topcargo-gz.com>"
  subject: "Looking for agent partner in your country"
  body: |
    Dear colleague,
    Nice day! Got your contact from JCtrans. We have contract rate with COSCO, MSC, EMC and daily air consol from CAN/PVG/HKG. Can handle battery, liquid, oversize cargo, with customs clearance and tax included. We have many nomination cargo to your side, let's support each other. Any inquiry pls feel free to try me, 24 hours online.
- label: ham
  from: "Marco Bellini <m.bellini@adriaticfreight.com>"
  subject: "RE: Rate request - 1x20' Genoa to Baltimore, tiles"
  body: |
    Dear Susan,
    Thanks for your request. For 21 tons ex works Sassuolo we can offer USD 3,140 to Baltimore port, including pickup, export clearance, THC and ISF filing. Insurance is 0.35% of invoice value. Next closing is the 18th, transit 19 days.
    Note that at this weight you'll need a triaxle chassis for delivery, like last time.
    Marco
- label: spam
  from: "Special Issue Office <si.materials@sciforum-press.net>"
  subject: "Gentle reminder: your article is awaited"
  body: |
    Dear Dr. [Last Name],
    We contacted you earlier but you may have missed it due to your hectic schedule. Having read your paper "Erratum to volume 12", we feel it fits our Journal of Agriculture, Robotics and Dentistry perfectly. We accept any type of manuscript, even previously published. Rapid peer review in 3 days, DOI charge $99 only. Send as attachment to this email.
- label: spam
  from: "Mackenzie Scott Giving <office@colegio-sanluis.edu.bo>"
  reply_to: "mscott.yield@outlook.com"
  subject: "Charity grant"
  body: |
    I am giving away my fortune and you have been chosen to receive $4,500,000. This is not a joke. Kindly respond for more info.
- label: spam
  from: "SignNow Secure <docs@e-signportal.vuxen.shop>"
  subject: "Reminder: NDA and wire authorization awaiting your e-signature"
  body: |
    Hello info,
    A document is pending your signature since 2 days.
    Sender: Legal Department
    File: Executed_Contract_info.pdf
    [Review & Sign](https://vuxen.shop/sg)
    For security, select your mail provider (Office365, Gmail, Rackspace, Other) and log in. If the first attempt fails enter the password again.
- label: ham
  from: "Adobe Acrobat Sign <adobesign@adobesign.com>"
  reply_to: "kpowell@ridgelinecpa.com"
  subject: "Signature requested on \"2024 Form 8879 - Nguyen\""
  body: |
    Kevin Powell requests your signature on 2024 Form 8879 - Nguyen.
    [Review and sign](https://na4.documents.adobe.com/public/esign?t=CB7)
    "Linh, same numbers we went over yesterday, $612 federal refund. I'll e-file as soon as you and Bao have both signed."
    After you sign, all parties will receive a final PDF copy by email.
- label: spam
  from: "Dylan Frost <dylan@inboxlift.email>"
  subject: "your emails are landing in spam"
  body: |
    Ran a test on your domain and your sender reputation is at risk. We set up pre-warmed inboxes so you can send 10,000 cold emails a day and hit primary every time. $2 per mailbox, unlimited leads included. Shall I send a video walkthrough?
- label: spam
  from: "Mr. Hassan <tender@adnoc-vendorsregistration.com>"
  subject: "Expression of interest - vendor registration 2025/2026"
  body: |
    Greetings of the day,
    We are inviting your esteemed company to register as vendor/contractor for our ongoing projects in Abu Dhabi, UAE. These projects are open to all companies around the world. If you intend to participate, confirm your interest by requesting the Vendor Questionnaire and EOI. A refundable registration deposit of AED 57,500 applies.
    Senior Project Manager, Contractors Coordination
- label: spam
  from: "Jake from Summit <jake@summit-roofleads.com>"
  subject: "can you take 10 more jobs?"
  body: |
    Got homeowners in your area asking for quotes. Exclusive leads, never shared. One contractor per zip code. Want them before I ask your competitor?
- label: ham
  from: "Frank Delgado <fdelgado@kesslerbuilders.com>"
  subject: "Addendum 2 - Maple St clinic, bids now due 4/18"
  attach: ["Addendum 2.pdf"]
  body: |
    Terry,
    Since you're pricing drywall for us on this one: the architect changed the corridor partitions to one-hour rated and added lead lining in room 114. See sheets A-201 and A-502. Bid date moves to the 18th at 2 pm. Please break out the ceilings as an alternate and acknowledge the addendum on your proposal.
    Frank
    Estimating
- label: spam
  from: "Telephone System <pbx@nakliyat-ozdemir.com.tr>"
  subject: "Audio transcription available for ext. 204"
  body: |
    You missed a call from a client.
    Partial transcript: "Hi, I'm calling about the overdue pay..."
    [Listen to full voicemail](https://vm-listen.azurewebsites.net)
    Sign-in with email is required to play this recording.
- label: spam
  from: "Notary Office Lemaire <etude.lemaire@laposte-net.co>"
  subject: "Unclaimed life insurance policy"
  body: |
    Dear Sir/Madam,
    I am a partner at a law firm in Toronto. One of our clients, who shares your last name and nationality, passed away nine years ago leaving a permanent life insurance policy of $11,030,900. Nobody has come forward and by law it will be turned over to the abandoned property division.
    I propose that we claim it together, giving 10% to charity and splitting the rest equally. I have all the legal documents to back you up and it will be executed under a legitimate arrangement that protects you from any breach of law. If this offends your moral values please accept my apology and destroy this letter.
    Your earliest response will be appreciated.
- label: spam
  from: "Taylor Quinn <taylor@usechatnest.com>"
  subject: "built you a chatbot"
  body: |
    Hey, I went ahead and trained an AI assistant on your website. It answers customer questions, captures leads and deflects 70% of tickets while you sleep. Takes one line of code. Want the link to play with it? If not, no hard feelings.
- label: spam
  from: "Taylor Quinn <taylor@usechatnest.com>"
  subject: "1, 2 or 3?"
  body: |
    Haven't heard back, so make it easy and reply with a number:
    1. Interested, let's talk
    2. Not now, circle back next quarter
    3. Please stop emailing me
- label: ham
  from: "Sofia Marin <sofia@helpscout.com>"
  subject: "Re: Pricing for 12 users, nonprofit"
  body: |
    Hi Will,
    Thanks for writing in. Yes, the nonprofit discount applies to you, and I've added it to your trial account. To answer your other question, the importer brings over tags and attachments but not your old canned replies. I also extended the trial to the 30th so your volunteers can try it.
    Sofia
- label: spam
  from: "Contact Us <webform@pinecrestinn.com>"
  reply_to: "sales@posturefix.shop"
  subject: "Message from website visitor"
  body: |
    Name: Lorri
    Message: Good day, looking to improve your posture and live a healthier life? Our Medico Corrector is here to help! Grab it today at 60% OFF with FREE shipping: https://posturefix.shop Many thanks, Lorri
- label: spam
  from: "Purchase <k.schneider@bauer-gmbh-einkauf.com>"
  subject: "New Order No. 2025-1187"
  attach: ["Bestellung_PO1187.iso"]
  body: |
    Hello,
    My colleague is on leave so I take over. Attached our signed order, same as previous. Send order confirmation today. Note the items marked in red.
- label: spam
  from: "Leadership Academy <info@mba-in-5days.com>"
  subject: "Mini MBA in London, Dubai or Kuala Lumpur - early bird ends Friday"
  body: |
    Dear Professional,
    Fast-track your career with our intensive five day certified programme covering strategy, negotiation, emotional intelligence and finance. Led by internationally renowned facilitators in a five star venue.
    Standard fee USD 4,950. Early bird USD 3,450. Group discounts for three or more nominations.
    Kindly nominate your staff or reply with "AGENDA" and your mobile number to receive the 2025 training calendar.
    To be delisted reply DELETE.
- label: ham
  from: "St John Ambulance Training <bookings@sja.org.uk>"
  subject: "Joining instructions: Emergency First Aid at Work, 12 June"
  body: |
    Dear Kirsty,
    Your place is confirmed, booking 7731902, paid by Holt Garden Centre. The course runs 9am to 4.30pm at our Norwich centre. Please bring photo ID and wear clothes you can kneel in. Lunch isn't provided and parking is limited. If you can't attend, let us know so we can transfer your place.
- label: spam
  from: "Victoria Hale <victoria@luxe-brandcollabs.com>"
  subject: "Collab? 💕"
  body: |
    Hey lovely! Our scouts adore your style and want you as brand ambassador. Pick 3 free jewellery pieces, just cover shipping! DM code QUEEN.
- label: spam
  from: "SSL Department <ssl@cert-expiry-alerts.com>"
  subject: "Your website certificate and DNS will be disabled"
  body: |
    Attention webmaster,
    Your domain failed the mandatory ICANN DNS validation. Visitors will see a security warning and email will stop working from tomorrow. Log in with your control panel username and password to synchronize the records, and pay the $86 reinstatement charge.
    [Validate domain](https://cert-expiry-alerts.com/cp)
- label: spam
  from: "Greg Sutton <greg@sutton-landbuyers.com>"
  subject: "Cash offer for your building"
  body: |
    Would you consider an off-market offer on your commercial property? We buy as-is, pay all closing costs and can close in 21 days, with a leaseback if you want to stay. No agents, no commissions. What number would make it worth your while?
    Reply STOP to opt out.
- label: spam
  from: "Anna - Talent Team <anna.recruit2281@gmail.com>"
  subject: "Remote job: app optimization, $200-$800 daily"
  body: |
    Hello! Your background was recommended by several agencies. We offer flexible online work helping merchants boost product ratings, 60 minutes per day from your phone. Paid daily in USDT, free training, 4 day paid trial. Must be 23 or older. Add our manager on WhatsApp +1 646 555 0187. Only 20 vacancies.
- label: ham
  from: "Deborah Stein <dstein@lakeshorehealth.org>"
  subject: "Offer letter - Medical Billing Specialist"
  attach: ["Offer - C. Romero.pdf", "Benefits summary.pdf"]
  body: |
    Dear Carmen,
    It was a pleasure to speak this morning. Your written offer is attached: $26.50 an hour, starting March 3, remote after four weeks of training at our Elm Street office. It's contingent on the references you gave us and a background check. Please let me know by Friday, and call if anything is unclear. We'll do tax forms in person on your first day.
    Deborah
- label: spam
  from: "Rose Zhao <rose@hebei-chemsupply.com>"
  subject: "Titanium dioxide, citric acid, caustic soda good price"
  body: |
    Hello sir, we supply food grade and industrial chemical raw materials, purity 99%, 25kg bag, COA and MSDS available. Which CAS number you need?
- label: spam
  from: "FedEx Trade <clearance@fedx-docs.rusken.cyou>"
  subject: "Incomplete consignee address - shipping documents on hold"
  attach: ["FedEx_AWB_Invoice.xlsm"]
  body: |
    Dear Customer,
    A parcel of business documents sent by your supplier arrived at our hub but our courier could not locate your office. Open the attached receipt, click Enable Content, and correct your address. Unclaimed cargo will be returned at your expense after 3 days.
- label: spam
  from: "Oscar Lane <oscar@shortform-cuts.co>"
  subject: "edited a clip for you"
  body: |
    Yo! Love the channel. I turn long videos into viral shorts and design high-CTR thumbnails. Guaranteed 1M views in 60 days. Can I send a free sample?
- label: ham
  from: "WeTransfer <noreply@wetransfer.com>"
  reply_to: "jon@jonbeckfilm.com"
  subject: "jon@jonbeckfilm.com sent you Harvest film final cut via WeTransfer"
  body: |
    2 items, 3.1 GB in total. Expires on 19 October.
    Music is lowered under Maggie's interview and I fixed the spelling of Aberfeldy. Square version is for Instagram. Jon
    [Get your files](https://wetransfer.com/downloads/91ac)
- label: spam
  from: "Steven Walsh <s.walsh.exec@mail-office365.me>"
  subject: "Vendor payment"
  body: |
    I need you to process a same day wire of $38,750 to a consultant. The invoice is overdue and I promised it would go out this morning. Code it to professional services, I'll give you the paperwork when I'm back. Let me know when you're ready for the account details. I'm boarding a flight so don't call.
    Steven
- label: spam
  from: "Insight Market Reports <sales@globalinsight-mr.com>"
  subject: "Global Industrial Adhesives Market 2025-2032: your company is profiled"
  body: |
    Dear Sir,
    We have published a 240 page study on market size, share, CAGR, drivers, restraints and competitive landscape across North America, Europe, APAC and MEA. Your organisation is covered among the key players.
    Single user licence $3,950, with flat 25% discount this week and 20% free customization.
    Would you like the sample pages and table of contents?
- label: spam
  from: "Coinbase Support <no.reply.tx8812@gmail.com>"
  subject: "Purchase receipt: 0.41 ETH"
  body: |
    You have sent $1,104.26 to an external wallet. Funds are on hold for 6 hours. Wasn't you? Speak with a specialist: (805) 555-0190.
- label: spam
  from: "Comrade Peter Kaba <goldminers@kaba-village.ml>"
  subject: "AU gold bars for sale"
  body: |
    We are local village miners with 350kg of gold dust and dore bars, 22 carat plus, at $32,000 per kilo. We seek a serious buyer or mandate. You pay after assay at your refinery, only export tax is to be settled upfront. Contact for our FCO.
- label: ham
  from: "Bill.com <account-services@inform.bill.com>"
  subject: "Harbor Montessori sent you a payment arriving 08/22"
  body: |
    Hi Quinn Landscaping,
    Harbor Montessori has paid invoice 3318, $1,475.00. It will be deposited into your bank account ending in 0921 on August 22.
    Memo: July mowing and playground mulch
    You don't need to do anything. [View payment details](https://app.bill.com/Login)
- label: spam
  from: "Isabel Moore <isabel@expo-housingservices.com>"
  subject: "Exhibitor hotel block closing - book now"
  body: |
    Dear Exhibitor,
    Rooms near the convention center are nearly sold out. We're holding discounted rates for your team until tomorrow. Send number of rooms, dates and a credit card authorization form to secure them. Full prepayment, non refundable. We are an independent agency not affiliated with show management.
- label: spam
  from: "Booth Design <kamil@standbuilders-expo.pl>"
  subject: "Your stand at Hannover Messe"
  body: |
    Hello, I saw you on the exhibitor list. Have you chosen a stand builder yet? Send booth size and budget for a free 3D design.
- label: spam
  from: "Webmaster <noreply@mailcontrol.hazlo.pe>"
  subject: "Unusual sign-in from Russia blocked"
  body: |
    Someone has your webmail password. We have restricted your outgoing mails untill you proof you are the rightful owner.
    IP: 203.0.113.44
    Location: Moscow
    [Verify ownership here](https://secure-owner.surge.sh)
    You have 12 hours to comply. We apologies for the inconvenient.
- label: ham
  from: "Fastmail <support@fastmail.com>"
  subject: "You've used 90% of your storage"
  body: |
    Hi Eleanor,
    Your account is using 27.1 GB of 30 GB. Mail is still arriving normally. To free up space, go to Settings and open Folders to see which are largest, or search for messages with big attachments. Our [help page on storage](https://www.fastmail.help/hc/storage) explains the options, including changing plan.
    The Fastmail team
- label: spam
  from: "Ben Carver <ben@carver-rdclaims.co.uk>"
  subject: "HMRC may owe you £54,000"
  body: |
    Hi,
    Most directors don't realise their everyday work qualifies for R&D tax relief or capital allowances. Our average claim is £54,000 and we have a 100% success rate. No win, no fee, and it takes half an hour of your time.
    Would you be free for a quick eligibility chat tomorrow?
    Ben
    If you'd prefer I didn't email again, reply "no".
- label: spam
  from: "Notion Team <notify@mail.notion.so>"
  subject: "USDT Rewards Desk invited you to \"Claim 5,000 USDT airdrop\""
  body: |
    USDT Rewards Desk mentioned you and 412 others: Your wallet is eligible! Connect and enter your recovery phrase at usdt-drop.cfd before the pool closes.
    [Open page](https://www.notion.so/claim-81aa)
- label: spam
  from: "Helen Cho <helen@promo-pinsfactory.com>"
  subject: "Custom lapel pins, coins, lanyards"
  body: |
    Hi there, I noticed your logo and it would look great on enamel pins, challenge coins, medals, keychains or patches. We are direct factory, no mold fee, no minimum, free artwork proof in 3 hours. Any upcoming event need swag?
    Helen
- label: spam
  from: "Prof. Daniel Hart <d.hart.research@gmail.com>"
  subject: "Student research assistant position - $350 weekly"
  body: |
    The department urgently requires students to work remotely as research assistants. Open to all majors, slots are limited. To proceed text the professor on (415) 555-0129 stating your full name, year of study and personal email. You'll be sent a check to buy office supplies from our vendor.
- label: ham
  from: "Yuki Tanaka <ytanaka@uvic.ca>"
  subject: "Would you review for Marine Ecology Progress Series?"
  body: |
    Dear Ana,
    Good to see you in Bergen. I'm handling a manuscript on kelp recovery after urchin culling that uses your transect method, and you're the obvious reviewer. It's about 7,000 words. Could you manage it in four weeks? If not, would your postdoc Leo be interested? Abstract below.
    Thanks,
    Yuki
- label: spam
  from: "Cyber Team <aaron@shieldpoint-msp.com>"
  subject: "Found your staff passwords on the dark web"
  body: |
    Hi,
    60% of small businesses close within six months of a breach. We provide managed IT, 24/7 SOC monitoring, penetration testing and SOC 2 readiness for one flat monthly fee. When did you last review your IT provider?
    I'm offering a complimentary dark web scan to five local companies. Do you have 15 minutes on Wednesday?
    Aaron
    Unsubscribe from this sequence
- label: spam
  from: "Accounts Receivable <ar@executive-coachgroup.co>"
  subject: "FW: Past due invoice 10488 - approved by your CEO"
  attach: ["Invoice_10488.pdf", "W9.pdf"]
  body: |
    Hello,
    I was directed to forward this unpaid invoice of $49,320 for executive networking membership to you. Kindly remit by ACH today to avoid late fees.
    From: CEO
    "Sorry for the oversight. Send it to our accounting and they will pay it today, no PO is needed."
- label: spam
  from: "Mrs Kristalina <imf.office@qmail.cx>"
  subject: "Did you receive my last email?"
  body: |
    I wrote you before concerning your overdue fund without response. Is this email still active? Reply urgently, I have good news.
- label: ham
  from: "Raj Mehta <raj@mehtaprint.co.uk>"
  subject: "Following up on the menu quote"
  body: |
    Hi Lucia,
    Did the paper samples you asked for arrive? No pressure, but if you want the menus for the reopening on the 3rd I'd need artwork by Monday. 250 on the 350gsm uncoated is still £138.
    Raj
- label: spam
  from: "Solar Programs <kyle@commercial-sunsave.com>"
  subject: "Your roof qualifies"
  body: |
    We reviewed satellite images of your facility and it's an ideal candidate for zero-down commercial solar. Cut your utility bill by 40%, claim the 30% federal credit and earn roof lease income. Incentives are being phased out. Who is the decision maker for energy at your company?
- label: spam
  from: "Secure Message Center <encrypt@title-closingdocs.net>"
  subject: "Encrypted: closing disclosure and revised wire instructions"
  attach: ["SecureMessageAtt.html"]
  body: |
    You have received a protected message from your escrow officer. Double click the attachment and sign in with your email password to read it. Funds must be wired today to the updated account to avoid delay in closing. I'm in signings all day and can't be reached by phone.
- label: spam
  from: "Ali Raza <aliraza.guestposting@gmail.com>"
  subject: "High DA sites list 2025"
  body: |
    Dear sir, I have 20k real traffic sites, Google News approved.
    techbullion DA 74 $25
    ventsmag DA 66 $15
    Instant publish, fast index, no sponsored tag. Give me order.
- label: spam
  from: "CEO Insight TV <producer@viewpoint-docuseries.tv>"
  subject: "Television segment on your company"
  body: |
    I'm a senior producer for an educational series hosted by a well-known actor and distributed to public television in 84 million households. We are considering your organization as a content expert for an upcoming episode. There is a $27,900 underwriting fee for production. Please let me know when your CEO has ten minutes to see if you're a fit.
- label: ham
  from: "Eve Lawson <eve.lawson@yorkpress.co.uk>"
  subject: "Re: Press release - repair cafe's 1,000th fix"
  body: |
    Thanks for sending this, Bob. Can our photographer come on Saturday about 11? And is the toaster's owner happy to be named?
    Eve
- label: spam
  from: "Your Website <noreply@mapleautocare.ca>"
  reply_to: "xrumer77@rambler.ru"
  subject: "Booking request from 🔔 Transfer 1.82 BTC. Confirm >>"
  body: |
    Name: 🔔 You have a transfer 1.82 BTC. Receive >> https://telegra.ph/Get-BTC-03-14
    Vehicle: k8s2ld
    Preferred date: 1978-11-12
    Comments: 0x9wqe
- label: spam
  from: "Medical Billing Pros <nancy@rcm-claimsolve.com>"
  subject: "Reduce denials at your practice"
  body: |
    Dear Doctor,
    Is your AR over 90 days piling up? Our certified coders handle eligibility, prior authorization, credentialing and denial management for just 2.49% of collections. Practices see revenue go up 20% in the first quarter. We work with your existing EHR.
    May I schedule a free billing audit? Please share the best number and time.
    Nancy
- label: spam
  from: "Sergei Volkov <s.volkov@assets-trust.su>"
  subject: "Relocation of funds due to sanctions"
  body: |
    I am financial adviser to a Russian oligarch whose assets are being frozen. He needs a neutral foreign partner to receive and invest 85 million euro in real estate under your management for ten years. You will be rewarded 15%. No risk on your side. Signal your interest for a non-disclosure agreement.
- label: spam
  from: "Admin <it.desk@kolping-tz.org>"
  subject: "Outlook migration - all staff must enroll"
  body: |
    Today we are migrating all employee mailboxes to Outlook Web App 2025. [CLICK HERE](https://owa-migrate.wixsite.com/it) and submit your login to be moved. Unmigrated accounts become inactive.
- label: ham
  from: "Graham Tull <graham.tull@wexcombe.ac.uk>"
  subject: "Mail migration this weekend: what to expect"
  body: |
    Colleagues,
    As announced at the department meeting, our mailboxes move to Exchange Online between Friday 6pm and Sunday. Messages sent in that time will queue and arrive afterwards.
    On Monday, Outlook will ask to restart once. Thunderbird users need to change the server name; the steps are on the intranet under IT > Email. Shared mailboxes and room calendars follow a week later. Your rules will carry over but signatures in webmail won't, so copy yours somewhere.
    We'll be in the foyer from 8.30 on Monday to help with phones. As ever, nobody from IT will ask for your password.
    Graham
- label: spam
  from: "Debt Recovery <lee@collectnow-agency.com>"
  subject: "Customers not paying?"
  body: |
    We collect overdue B2B invoices. No collection, no fee. Have any accounts over 60 days I can quote on?
- label: spam
  from: "Tina <tina@sunpower-lifepo4.cn>"
  subject: "Holiday notice and battery promotion"
  body: |
    Dear valued friend,
    Chinese New Year is coming, our factory will close from Jan 22. If you have purchase plan for 48V lithium battery, hybrid inverter or 550W solar panel, please place order early. Grade A cells, 6000 cycles, EU warehouse in stock. We are seeking distributor in your market. I have sent you several emails but no reply, is there any problem with price?
- label: ham
  from: "Nadia Hussain <nadia.h@gmail.com>"
  subject: "Piano lessons for my son"
  body: |
    Hello, do you have any after-school slots? Zain is 8, a beginner. We've just been given his grandmother's upright. What do you charge for half an hour?
    Nadia

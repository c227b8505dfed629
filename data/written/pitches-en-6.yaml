# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Annals of Surgery Research <annals.surgery@remedy-openaccess.us>"
  subject: "Your valuable contribution is solicited"
  body: |
    Dear Esteemed Researcher,
    Season's greetings from the editorial office! We hope this email finds you in high spirits.
    It gives us immense pleasure to announce that our journal has entered its fifth glorious year. On this auspicious occasion we are inviting a few renowned experts across the globe to enrich the anniversary edition, and your name was strongly recommended by our board on the basis of your prolific publication record.
    We welcome research articles, reviews, short communications, clinical images, letters to editor, commentaries and even PowerPoint presentations. If a full length paper is not feasible, a 300 word editorial will also do.
    Benefits to authors:
    Fast track double blind review in 72 hours
    Worldwide visibility and more citations
    PubMed listed (selected articles)
    Best paper certificate
    Flat 70% concession on the publication fee
    Please let us know your tentative date of submission so we can reserve a slot. We hope you will not disappoint us.
    With profound regards,
    Emma Watson
    Journal Coordinator
    This is not spam. Reply "opt out" to stop.
- label: ham
  from: "PLOS ONE <em@editorialmanager.com>"
  subject: "Thank you for reviewing PONE-D-25-11820"
  body: |
    Dear Dr Farouk,
    Thank you for your report on "Sleep duration among shift-working paramedics". The Academic Editor has requested minor revisions. The decision letter and the other reviewer's comments are below for your information. We may ask you to look at the revised version. You can have this review credited to your ORCID record.
    Kind regards,
    PLOS ONE
- label: spam
  from: "Steve <steve.ranking.guru@aol.com>"
  subject: "I tried to find you on Google"
  body: |
    Your site is nice but nobody can see it. Want more visitors and customers? Reply "sure" for cost.
- label: spam
  from: "Mail Team <alert@frigorifico-pampa.com.ar>"
  subject: "Mailbox sync failed (error 0x8004)"
  body: |
    Your device stopped receiving new mail on Tuesday because of POP3 port error. 12 messages are stuck on the cloud server. Re-login below to restore normal delivery.
    [Restore Messages](https://ipfs.io/ipfs/Qm81x/sync.htm)
    This notice was generated for the owner of this address only.
- label: spam
  from: "Rebecca Stone <rebecca@equipfinance-direct.net>"
  subject: "Section 179: $250,000 equipment line reserved for you"
  body: |
    Your company has been pre-approved based on its D&B score. Finance new or used trucks and machinery with $0 down and no payments for 90 days. Application only, no financials. Your approval code 77-4410 expires Friday.
    [Activate my line](https://equipfinance-direct.net/go)
    Subject to credit review. Advertisement.
- label: spam
  from: "Import Manager <buyer@carrefour-achats-group.com>"
  subject: "Bulk purchase inquiry"
  body: |
    Hello,
    We are one of largest supermarket chains in Europe and are interested in your products. Please send your full catalog. We require several truckloads, payment 30 days after delivery by bank transfer, no deposit. Delivery is to our temporary depot. Contact only the mobile number in this email.
    Central purchasing director
- label: ham
  from: "Waitrose Supplier Orders <orders@waitrose.co.uk>"
  subject: "Purchase order 7718204 - Hill Farm Preserves"
  attach: ["7718204.pdf"]
  body: |
    Supplier 40912
    Deliver to: Aylesford, Tuesday 9 September, slot 06:30
    Damson jam 6x340g, 48 cases
    Seville marmalade 6x340g, 72 cases
    Minimum life on receipt 9 months. Please acknowledge through the supplier portal and advise any shortages to Gemma in supply chain by noon Friday.
- label: spam
  from: "Cole Sanders <cole@sitesprint.design>"
  subject: "I rebuilt your homepage"
  body: |
    Hey, I had some spare time so I mocked up a new version of your site. Faster, cleaner, built to convert. No charge to look, and if you love it it's $0 down and $149 a month. Want me to send the preview?
    Cole
- label: spam
  from: "Sister Mary Benedict <convent@orange-mail.bf>"
  subject: "You were named in a will"
  body: |
    On behalf of the trustees and executor of the estate of late Sir Dennis Harlow, I once again try to notify you as my earlier letter was returned undelivered. He bequeathed you the sum of 6.1 million pounds in the codicil to his last testament. Being a widely travelled philanthropist he must have met you in the past. Forward your identification to commence probate.
- label: spam
  from: "Apple Store <receipts.id7729@outlook.com>"
  subject: "Apple Pay pre-authorization $572.10"
  body: |
    A gift card purchase was attempted with your Apple ID in another state. If this was not you, call billing support at +1 855 555 0139 now, or the charge will be approved automatically.
- label: ham
  from: "Backblaze <no-reply@backblaze.com>"
  subject: "Receipt for your renewal"
  body: |
    Thanks, Joel. We charged $99.00 to your Mastercard ending 2280 for one year of Computer Backup for JOELS-IMAC, through March 9, 2026. Your last backup completed this morning. Past invoices are under Billing when you [sign in](https://secure.backblaze.com/user_signin.htm).
- label: spam
  from: "Coco <coco@gz-beautypack.com>"
  subject: "private label skincare low MOQ"
  body: |
    Hi dear 🌸 want start your own brand? Serum, lip gloss, lashes, human hair wigs, 50pcs can print logo. GMP factory. May I send price list?
- label: spam
  from: "Nathan Cross <nathan@govbid-advisors.us>"
  subject: "Your SAM registration / GSA schedule"
  body: |
    The federal government spent $2.1 billion in your NAICS code last year and you got none of it. Our specialists get you on the GSA Schedule, write your capability statement and introduce you to contracting officers. Set-aside contracts are going unclaimed. Enrollment is $4,995, with financing available.
    Do you have capacity for government work? Book a qualification call.
- label: spam
  from: "Human Resources <hr@staff-memo.quillo.sbs>"
  subject: "Updated 401(k) statement and compensation adjustment"
  attach: ["Compensation_Adjustment.docx"]
  body: |
    Your personal compensation report is enclosed. Scan the code on page one with your mobile phone to unlock. Do not share with coworkers or contact HR directly.
- label: ham
  from: "Owen Maddox <owen.maddox@brightwater.co.uk>"
  subject: "Updated handbook: parental leave and expenses"
  body: |
    Hello all,
    Following the staff survey, we've changed two sections of the handbook with effect from 1 April.
    Paternity and partner leave goes from two weeks to six at full pay, and can be taken in two blocks during the first year. If your baby is due before April, come and talk to me and we'll sort something out.
    On expenses, the hotel limit outside London rises to £120, and you no longer need a receipt for anything under £10. Mileage stays at 45p. Claims still need to be in by the 15th to make that month's payroll.
    The new version is in the People folder on the shared drive, and there's a paper copy in the workshop canteen. Your manager will ask you to confirm you've read it at your next one to one.
    Pay review letters are separate and will be handed out in the last week of March.
    Thanks,
    Owen
    Head of People
- label: spam
  from: "Business Loans UK <offers@fundingcircle-brokers.info>"
  subject: "VAT bill due? Spread the cost"
  body: |
    Unsecured loans of £10,000 to £500,000 for limited companies. Decision in 4 hours, adverse credit and CCJs considered, non homeowners welcome. Merchant cash advance also available against your card takings. Reply with turnover and amount required for an indicative quote. To be removed from our B2B list click here.
- label: spam
  from: "Site Form <mailer@greenleafyoga.com>"
  reply_to: "va.joanna.tasks@gmail.com"
  subject: "Contact: Overwhelmed?"
  body: |
    From: Joanna
    Sorry for using your contact form! I'm a virtual assistant and can do prospecting, Canva graphics, calendar management and bookkeeping. Plans start at $299. When can we hop on a Zoom? Respond with stop to optout.
- label: ham
  from: "Site Form <mailer@greenleafyoga.com>"
  reply_to: "dmurphy@tollandlaw.com"
  subject: "Contact: Lunchtime class at our office"
  body: |
    From: Deirdre Murphy
    I come to Sam's Tuesday class and wondered if she'd teach at our firm once a week. There would be about ten of us, all stiff. What would it cost, and do we need our own mats?
- label: spam
  from: "COSCO Shipping <docs.export@cosco-lines.ferval.biz>"
  subject: "RE: RE: Draft BL for approval / telex release"
  attach: ["DRAFT BL & COO.cab"]
  body: |
    Dear,
    Pls check attached draft and confirm by return today, amendment after cut off will be charged USD 80. Original already couriered.
    Tks
- label: spam
  from: "Gwen Harper <gwen@women-inspire-mag.com>"
  subject: "Cover feature: Most Influential Women Leaders 2025"
  body: |
    Dear Ma'am,
    Your inspiring journey has caught the eye of our editorial team, and we would be thrilled to honour you in our upcoming special edition. You'll receive an eight page profile, social media promotion, a winner's logo and ten printed copies. The branding investment is just $1,200, reduced from $3,000.
    Shall I send across the media kit and agreement?
    Gwen
- label: spam
  from: "Investment Desk <laura@vinecask-assets.com>"
  subject: "Directors: 14% tax-free returns"
  body: |
    Surplus cash sitting in your company? Whisky casks and fixed-rate property bonds have outperformed the stock market for a decade. Asset backed, fully insured, from £5,000. [Download the investor guide](https://vinecask-assets.com/g). Sent by a marketing partner.
- label: spam
  from: "Voice Mail <msg@centralita.lomvar.es>"
  subject: "☎ VN from +44 20 **** 0958"
  attach: ["VoiceNote_38sec.htm"]
  body: |
    New audio received Monday 09:14. Marked urgent. Listen via attachment.
- label: ham
  from: "Google Voice <voice-noreply@google.com>"
  subject: "New voicemail from (207) 555-0148"
  body: |
    Hey it's Russ from the boatyard, your mast is down and wrapped. We found a cracked spreader so give me a call back when you can.
    [Play message](https://voice.google.com/voicemail)
- label: spam
  from: "Arjun Patel <arjun@blockforge-solutions.com>"
  subject: "AI/ML, blockchain and IoT development partner"
  body: |
    Hi,
    I trust you're having a productive week.
    I am reaching out to introduce BlockForge, a CMMI Level 3 digital transformation company with delivery centres in Ahmedabad and Noida. We help startups and enterprises turn ideas into scalable products using cutting-edge technologies.
    Core competencies: generative AI and LLM integration, computer vision, smart contracts, data engineering, cloud migration, Salesforce customization, AR/VR and cross platform mobile apps.
    Engagement models: fixed cost, time and material, or dedicated offshore team with daily reporting.
    Our CEO will be travelling to your city from the 12th to the 16th and would love to meet over coffee to understand your technology roadmap and explore how we can add value. Even if you have no immediate requirement, it would be great to get acquainted for future needs.
    Please suggest two or three slots that suit you, and I will block his calendar accordingly.
    Thanks and regards,
    Arjun Patel
    AVP - Client Acquisition
    If you are not the intended person, kindly redirect me.
- label: spam
  from: "Western Union Office <wu.agent@benin-post.bj>"
  subject: "Your first payment of $5,000 is available"
  body: |
    We have sent $5,000 today out of your total $2.7m. MTCN 881-204-XXXX. You can't pick it up until you pay activation fee of $105. Send receiver name and city.
- label: ham
  from: "Wise <noreply@wise.com>"
  subject: "Studio Nord ApS sent you 1,850 EUR"
  body: |
    Hello Callum,
    You've received 1,850.00 EUR from Studio Nord ApS with the reference "Invoice 0092 illustrations". It's in your EUR balance now.
    The Wise Team
- label: spam
  from: "Paige Turner <paige@bookclub-spotlight.net>"
  subject: "Your book deserves more reviews"
  body: |
    Dear Author,
    I recently discovered your book and was deeply moved by its powerful themes. Yet it has so few reviews! I curate a private community of 2,500 passionate readers who would love to feature it. Each reader receives a small $25 tip, minimum of 30 readers. Our film scouts also see Netflix adaptation potential, for which a screenplay treatment would be needed.
    Shall I reserve your spot?
- label: spam
  from: "Domain Admin <verify@registrar-whois.icu>"
  subject: "Your domain has been put on clientHold"
  body: |
    Your WHOIS email is unverified. [Confirm your registrar login and card](https://registrar-whois.icu/v) within 24 hours or the name will be auctioned.
- label: spam
  from: "Wes Carter <wes@paving-crewnearby.com>"
  subject: "Parking lot"
  body: |
    We have a crew working near your property next week and can offer a discount on sealcoating, striping and pothole repair. We also do commercial roof inspections at no cost. Can I put you down for a free estimate? If you don't handle facilities, who does?
    Reply "out" to unsubscribe.
- label: ham
  from: "Bright & Tidy <office@brightandtidy.co.uk>"
  subject: "Your office cleaning quote"
  body: |
    Dear Mrs Ahmed,
    Thank you for showing me round yesterday. For two hours on Monday, Wednesday and Friday evenings, covering the kitchen, both toilets and the open plan area, we would charge £114 a week plus VAT, materials included. The carpet on the stairs would be a one-off £85. Our insurance certificate and the two references you wanted will follow.
    Kind regards,
    Paulina
- label: spam
  from: "Canva <no-reply@canva.com>"
  reply_to: "acct.dept2201@outlook.com"
  subject: "A design has been shared with you: PAYMENT RECEIPT $499 CALL 1-877-555-0112"
  body: |
    Your order is approved and $499.00 will be withdrawn. To dispute this transaction call the number above. [Open in Canva](https://www.canva.com/design/DAF1/view)
- label: spam
  from: "Jerry <jerry@railexpress-cn.com>"
  subject: "China-Europe railway & truck DDP 18 days"
  body: |
    Dear, Red Sea delay make you headache? Our train from Xi'an to Duisburg is $1.6/kg all in. Pick up from any supplier, repack, label. Just tell me weight, volume, zip code. Even only for comparing price is welcome.
- label: spam
  from: "Alicia Gomez <alicia@peoplefirst-peo.com>"
  subject: "Congrats on the growth"
  body: |
    Saw on LinkedIn that you're hiring, congrats! Usually that means HR, payroll and compliance are getting messy. We bundle them into a single platform with Fortune 500 level benefits, and can employ people in 150 countries for you.
    Would love to be a resource. Do you have 15 minutes next week for a quick intro? Lunch is on me via DoorDash.
    Alicia
    Click here if you don't want to hear from me again.
- label: spam
  from: "Financial Agent Vacancy <hr@nippon-steelexport.co>"
  subject: "Representative needed in your region"
  body: |
    Our company needs a payment collection agent to receive funds from customers in North America. You keep 8% of each payment and forward the balance. Monthly allowance $4,500. You only need a bank account. It won't disturb your current work.
- label: ham
  from: "Greenhouse <no-reply@us.greenhouse-mail.io>"
  subject: "Interview confirmation - Data Analyst at Fernway"
  attach: ["interview.ics"]
  body: |
    Hi Simone,
    You're confirmed for Wednesday, October 8:
    1:00 SQL exercise with Hao Lin
    2:00 Case discussion with Maria Esposito
    2:45 Wrap-up with me
    It's all on the same video link. No preparation is needed beyond the take-home you already sent. If something comes up, just reply and we'll reschedule.
    Jordan, Recruiting
- label: spam
  from: "IT Support <it@corp-helpdesk.zentri.top>"
  subject: "VPN certificate expired - install update"
  body: |
    All remote staff must install the security patch before 5 PM or lose network access. [Download agent](https://zentri.top/agent.msi), choose Run Anyway and approve the MFA prompt when we send it.
- label: spam
  from: "Mitchell Gray <mitchell@grayline-estimating.com>"
  subject: "Re: plans"
  body: |
    Following up again. Anything on your desk that needs an electrical, HVAC or plumbing estimate? Monthly package is $999 for unlimited bids.
- label: spam
  from: "Procurement Seminars <learn@eu-trainingforum.eu>"
  subject: "2-day virtual masterclass: EU AI Act, GDPR and ESG reporting"
  body: |
    Dear Colleague,
    Are you ready for the new regulations? Non-compliance could cost up to 7% of turnover.
    Join peers from leading multinationals for an interactive online masterclass with a world-class trainer. Through case studies and practical exercises you will:
    - Understand your obligations and key deadlines
    - Build a risk-based governance framework
    - Benchmark against best practice
    - Take home ready-made templates and checklists
    Designed for: heads of legal, compliance officers, internal auditors, company secretaries, IT directors and board members.
    The regular delegate rate is EUR 1,899. Book by Friday and pay only EUR 1,299, or bring a colleague free with our 2 for 1 offer. All participants earn 14 CPD hours and a digital badge. Only 6 seats remain.
    [Request the agenda](https://eu-trainingforum.eu/a)
    You are receiving this because we believe it is relevant to your job function. If not, we apologise; unsubscribe here.
- label: ham
  from: "Eleni Papas <eleni@papas-training.com>"
  subject: "Re: In-house Excel day for the finance team"
  body: |
    Hi Rob,
    14 November is free, so I've pencilled you in. From the questionnaires, six of your eight already use lookups, so I'd skip the basics and spend the afternoon on Power Query with your own month-end export. The day is £950 as quoted. Could you send an anonymised sample the week before?
    Eleni
- label: spam
  from: "Warren B. Charity <claims@wb-givingpledge.cc>"
  subject: "Re: Good news"
  body: |
    You have a cash gift of 1.5 million dollars from an American billionaire. Google my name for proof. Send your name and country.
- label: spam
  from: "Adobe Document Cloud <share@pdf-cloudview.lat>"
  subject: "Protected PDF: Quotation request.pdf"
  body: |
    This file is protected by Adobe Security. The preview is blurred because your session timed out. Enter the email and password this file was sent to in order to see our specifications and target prices.
    [Unlock PDF](https://pdf-cloudview.lat/u)
- label: spam
  from: "Holly Reeves <holly@directory-listingpro.com>"
  subject: "Your business is missing from Alexa, Siri and Apple Maps"
  body: |
    Our scan shows your listing is wrong or unverified on 43 directories. Customers using voice search are being sent to competitors, and your profile may be marked permanently closed. Activate now for a one-time $299.
    [Fix my listings](https://directory-listingpro.com/x)
- label: ham
  from: "Google Search Console <sc-noreply@google.com>"
  subject: "Page indexing issues successfully fixed for site millpondcamping.com"
  body: |
    Google has validated your fix for Page indexing issues. The specific issue validated was: Not found (404). 7 pages on your site were validated as fixed.
    [View issue details](https://search.google.com/search-console/index)
    You received this because you are a verified owner of this property.
- label: spam
  from: "Laura Bennett <lbennett.md@workmail-secure.org>"
  subject: "Change of bank"
  body: |
    Hi, what's the cut-off for this month's wages? I'd like my salary paid into my new account from now on. Sort code and number to follow. Please confirm when done.
    Sent from my mobile
- label: spam
  from: "Ravi Exports <sales@ravi-agroexports.in>"
  subject: "Offer: basmati rice, spices, dehydrated onion"
  body: |
    Dear Importer,
    We are government recognised export house from Gujarat. New crop is available at very attractive rates, packing 25/50 kg PP bags or buyer's brand. Also cotton towels, jute bags and ceramic tiles. Kindly send your valued enquiry with destination port.
- label: spam
  from: "Brett Lawson <brett@franchise-pathways.co>"
  subject: "Ever thought about being your own boss?"
  body: |
    Your background caught my attention. I help successful professionals escape the corporate grind through semi-absentee franchise ownership. Keep your job, build six figures of passive income. My matching service is free. Open to a quick conversation?
- label: ham
  from: "PandaDoc <docs@email.pandadoc.net>"
  reply_to: "tyler@northpeakhvac.com"
  subject: "Tyler Boone sent you Heat pump proposal - 22 Birch Lane"
  body: |
    "Hi Mr. and Mrs. Adler, this has both the 2 ton and 3 ton options from my visit, with the utility rebate taken off. Tick the one you want and sign, and I'll pull the permit."
    [Open the document](https://app.pandadoc.com/document/v2?t=8c1)
- label: spam
  from: "SendGrid Alerts <noreply@petshop-amigo.com.br>"
  subject: "API key suspended: sending paused"
  body: |
    Your requests are failing and your customers aren't receiving emails. Re-authenticate your account immediately to restore service. [Go to dashboard](https://sendgrld-login.com)
- label: spam
  from: "Aaron Pike <aaron@offmarket-dealflow.com>"
  subject: "Re: acquisition interest"
  body: |
    Circling back. My client is still keen and is finalising its shortlist this week. Even if you aren't for sale, wouldn't you like to know your number?
- label: spam
  from: "Mrs. Linda Cole <lindacole.estate@post.com>"
  subject: "Steinway piano - are you still interested?"
  body: |
    Thank you for your kind words. My husband would be glad it's going to a music lover. I have already moved to my daughter's so viewing isn't possible. Email the shipping company with reference ST-4471. They offer 10 day delivery for $480 or 2 days for $890, paid in advance by Cash App. Please hurry as storage fees are adding up and another family is asking.
- label: ham
  from: "Geoff at Allegro Removals <geoff@allegropianomoves.co.uk>"
  subject: "Re: Moving an upright, Bath to Frome"
  body: |
    Hello Sarah, ground floor to ground floor with two steps is £190, insured. We could do Tuesday morning. Pay the lads on the day. Leave it three weeks before tuning.
- label: spam
  from: "Guestbook <noreply@stannesparish.org>"
  reply_to: "promo@cheap-traffic.buzz"
  subject: "New comment awaiting approval: 10,000 visitors for $9"
  body: |
    Author: BuyTrafficNow
    Comment: Wow, superb weblog layout! Your site is not getting the traffic it deserves. We send real keyword targeted visitors, plus 50,000 GSA backlinks and YouTube views. Free trial at cheap-traffic.buzz
- label: spam
  from: "Accounts Payable <ap@globalvendor-portal.co>"
  subject: "Unpaid invoices request"
  body: |
    Dear Vendor, due to a system crash we lost our records. Kindly send all open invoices, your customer list and a voided check so we may settle promptly.
- label: ham
  from: "Noreen Walsh <nwalsh@countyhospital.org>"
  subject: "RE: Invoice 6612 past due"
  body: |
    Hi Dan,
    Sorry about this. It was stuck because receiving never signed off on the second carton. That's done now and it's in Thursday's check run, $2,318.40. Invoice 6650 isn't due until the 30th.
    Noreen
    Accounts Payable
- label: spam
  from: "Summit Research Panel <invite@paid-expertcalls.net>"
  subject: "Exclusive invitation: executive network membership"
  body: |
    Based on your impressive profile, you have been pre-selected for paid board seats and advisory roles worth $40,000-$120,000 a year. Companies are searching for leaders like you right now. Membership is by invitation only, with a $195 monthly placement fee. [Schedule your vetting call](https://paid-expertcalls.net/s).
- label: spam
  from: "Daisy <daisy@printbox-sz.com>"
  subject: "Re: custom mailer boxes"
  body: |
    Hi, did you get my last 3 emails? Rigid gift box, paper bag, sticker, stand up pouch. Free dieline. Please give me a reply even just "no".
- label: spam
  from: "Admin Center <no-reply@tenant-notice.brelto.cloud>"
  subject: "Mailbox license expired for info@"
  body: |
    Y0ur ema1l license ended today. Outgoing and incoming service will be interrupted. Use the portal to retain your present credentials and extend for 12 months at no cost.
    [Stay With Same Credentials](https://brelto.cloud/x)
    Ticket ID: 8f31-aa02. Do not forward this notice to IT.
- label: ham
  from: "Okta <noreply@okta.com>"
  subject: "Your Linden Group password expires in 7 days"
  body: |
    Hi Maya,
    Your password will expire on June 12. You can change it from Settings on your usual Okta dashboard, or with Ctrl+Alt+Del on your work laptop while in the office. Questions? Ask in #it-help.
    This is an automatically generated message from Okta.
- label: spam
  from: "Vince Romano <vince@mca-relief.co>"
  subject: "Drowning in daily payments?"
  body: |
    UCC filings show you have merchant advances. We cut payments by up to 75%, no new loan, no bankruptcy. Text me your balance.
- label: spam
  from: "Scientific Laurels <award@sciencefather-awards.com>"
  subject: "Best Researcher Award - provisional selection"
  body: |
    Dear Dr., Congratulations! Your recent publication has been provisionally selected for the International Best Researcher Award. Submit your profile at [nomination link](https://sciencefather-awards.com/n). Registration fee for medal, memento and certificate applies. Fellowship of our academy is also offered at $399 lifetime.
- label: ham
  from: "Amir Haddad <a.haddad@tudelft.nl>"
  subject: "Keynote at our workshop in May?"
  body: |
    Dear Professor Quinn,
    Els de Vries, who I believe was your student, suggested I write. We are holding a small workshop on dike monitoring in Delft on 14-15 May, about sixty people, half from the water boards. Would you give the opening talk? Your fibre optic results from the Humber would be of direct use to them. We pay travel and two nights' hotel, and there is of course no fee to attend.
    Kind regards,
    Amir Haddad
- label: spam
  from: "Toby Marsh <toby@voip-switchover.co.uk>"
  subject: "Your phone lines are being switched off"
  body: |
    The copper network is closing and businesses that don't act will be cut off. Move to our hosted VoIP for £6.99 a user with free handsets and leased line pricing. How many extensions do you have and when does your contract end?
- label: spam
  from: "Customs Broker <notice@cargo-release.help>"
  subject: "Container detained: pay duty to release"
  body: |
    Dear importer, goods consigned to your company are held at the terminal. Pay USD 1,380 today to our agent's personal account or they will be auctioned. [View detention order](https://cargo-release.help/o)
- label: ham
  from: "Faye Dunmore <faye@dunmorecycles.co.uk>"
  subject: "Reorder"
  body: |
    Hi Tom, same again please: 20 saddle bags in olive, 10 in black. PO is DC-311. They flew out before Christmas.
- label: spam
  from: "Eli Novak <eli@datalabel-crowd.ai>"
  subject: "Training data for your models"
  body: |
    Hi, noticed you're working with machine learning. We provide annotation, RLHF and on-demand H100 GPUs at a fraction of hyperscaler prices. Teams like yours cut labeling costs in half. Could I set you up with a free pilot? If someone else owns this, I'd appreciate an intro.
    Eli
- label: ham
  from: "Cloudflare <noreply@notify.cloudflare.com>"
  subject: "tarnhouse.org is now active on Cloudflare"
  body: |
    We've detected your nameserver change and tarnhouse.org is now active on the Free plan. We imported 9 DNS records. Please check that your MX records are present so email keeps flowing. A certificate will be issued within 24 hours.
    [Go to the dashboard](https://dash.cloudflare.com)

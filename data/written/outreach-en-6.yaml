# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Shweta Bansal <shweta@serpclimb-media.com>"
  subject: "Traffic drop after Google core update"
  body: |
    Hello Team,
    Trust you are well.
    Our analyst was doing the competitor research for one of our client and came across your domain. We observed that your organic traffic is continuously decreasing from the last core update, and many of your important pages are de-indexed. You are also having toxic backlinks with high spam score which can attract the penalty any time.
    Our recovery plan is as below:
    Month 1: technical audit, schema markup, sitemap, canonical and Core Web Vitals fixing
    Month 2: keyword mapping, blog writing, disavow of bad links
    Month 3: guest blogging, directory submission, social bookmarking, press release
    Silver plan is $199 for 15 keywords, Gold is $349 for 30 keywords and Platinum is $549 for 60 keywords.
    This is not an automated mail, I have personally checked your site. If you give me permission, I will send no obligation analysis report.
    Shweta Bansal
    Disclaimer: this is one time advertisement as per CAN-SPAM Act 2003.
- label: spam
  from: "Shweta Bansal <shweta@serpclimb-media.com>"
  subject: "Re: Traffic drop after Google core update"
  body: |
    Hello, your audit report is ready with me since one week. Can I send it? It is totally free of cost.
- label: spam
  from: "Emmett Lowry <emmett@legacyholdco.co>"
  subject: "question about Birchfield Landscaping"
  body: |
    Hi Dave, my partner and I own two landscaping companies and are looking to buy a third. Birchfield keeps coming up. We pay fair prices, don't use brokers and can close in 45 days.
    Have you given any thought to retirement or taking on a partner? Even if it's a no, I'd enjoy trading notes.
    Emmett
    To opt out of future messages, reply "no thanks".
- label: spam
  from: "Emmett Lowry <emmett@legacyholdco.co>"
  subject: "Re: question about Birchfield Landscaping"
  body: |
    Dave, I realize selling is a big topic for a cold email. Would a free valuation range be an easier place to start?
- label: spam
  from: "Candy Flex <candy@st-filmprint.com>"
  subject: "Laminated roll film / retort pouch / spout pouch"
  body: |
    Dear Purchasing,
    Happy Monday! I found your snack products in supermarket website, and the bag is exactly what we are producing every day.
    Shantou Huali Packaging was established in 2003, we own 10 colors high speed gravure printing machine, solventless laminator and 26 bag making machines. We can do PET/AL/PE, kraft paper, matte with spot UV, mono material recyclable structure, resealable zipper, clear window and child resistant. It is widely use for nuts, pet food, frozen food, tea and protein powder.
    To give you exact price, please help confirm:
    1. Bag type and dimension
    2. Material and thickness
    3. How many designs
    4. Quantity of each design
    If you don't know it doesn't matter, just send me a photo and how many grams you pack, I will suggest for you. Cylinder charge can be return after 100,000 pcs.
    Hope we have chance to service you!
    Candy
- label: spam
  from: "Candy Flex <candy@st-filmprint.com>"
  subject: "Merry Christmas and Happy New Year"
  body: |
    Dear, though we haven't business yet, best wishes to you! Hope in new year I can get your first trial order of pouches.
- label: spam
  from: "Ian Prescott <ian@legacyliftsoftware.com>"
  subject: "still on AngularJS?"
  body: |
    Hi Marta,
    BuiltWith shows your customer portal is running on a framework that reached end of life a while ago. I'd guess everyone agrees it needs replacing and nobody can spare the people.
    We modernize legacy apps alongside your team with no feature freeze, using senior engineers in Portugal at $55 an hour.
    Is tech debt painful enough to merit a conversation?
    Ian
- label: spam
  from: "Jade Connolly <jade@shelfbuzzbooks.com>"
  subject: "The Salt Orchard + BookTok"
  body: |
    Hi Frances,
    I've just been reading about The Salt Orchard, and the premise is wonderful. Two estranged sisters, one failing farm and a secret that refuses to stay buried: it's precisely the sort of atmospheric, character-driven fiction that readers are clamouring for right now.
    So I was a little sad to see it ranked below 900,000 in the Kindle store. From what I can tell, it's filed in overly competitive categories, there's no A+ content, and no ads are running against comparable authors. In other words, the people who would love it have no way of stumbling across it.
    I help indie authors fix that through metadata optimisation, Amazon advertising, newsletter promotions, ARC teams and a network of 300 bookstagrammers. One of my clients went from four sales a month to eleven hundred.
    May I send you a short, complimentary audit of your listing? You wrote the book. Let me find the readers.
    Jade
- label: spam
  from: "Jade Connolly <jade@shelfbuzzbooks.com>"
  subject: "Re: The Salt Orchard + BookTok"
  body: |
    Frances, I keep thinking about your book and how many readers are missing it. Is marketing help something you'd consider?
- label: spam
  from: "Wholesale VoIP <routes@telcoxa-voice.net>"
  subject: "A-Z CLI routes and bulk SMS"
  body: |
    Hi dear partner,
    We have direct CC routes for USA, UK, Australia with high ASR and ACD, 1/1 billing, dialer traffic allow. Also DID, toll free number, SIP trunk and hosted Vicidial for call center. Free $5 test credit.
    What destination you are running? Add me on Teams for rate sheet.
    Sonia
- label: spam
  from: "Kyle Denton <kyle@zerofeeterminal.com>"
  subject: "Re: processing statement"
  body: |
    Never got that statement from you. Snap a photo and I'll show you what you're overpaying.

    On Wed, Apr 9, Kyle Denton wrote:
    > Visa and Mastercard just raised rates again. Our cash discount program
    > wipes out 100% of your fees and comes with a free Clover. Who handles your
    > merchant services?
- label: spam
  from: "Review Board <reviewer@axis-openjournals.com>"
  subject: "Join as Editorial Board Member / Guest Editor"
  body: |
    Respected Professor,
    Season's greetings from Axis Open Journals.
    In view of your vast expertise and outstanding research profile, we feel honoured to welcome you in the editorial board of our newly launched Journal of Computer Science, Agriculture and Nursing Innovations. Your association will surely take our journal to the greater heights.
    As a member you will be entitled for certificate of recognition, your photo on our website, 40% concession on your own articles and 20% honorarium for each paid manuscript which you bring from your colleagues. You may also lead a special issue on topic of your choice. There is no much workload.
    Lifetime membership fee is only 150 USD, which also allows you to use the designation Fellow after your name.
    If you are willing, kindly send your updated CV, recent photograph and research interest by return mail. We are also expecting one article from your side for inaugural issue.
    With profound regards,
    Journal Coordinator
- label: spam
  from: "Riley Sato <riley@designonrepeat.co>"
  subject: "unlimited design, one flat fee"
  body: |
    Hey Mo, saw you're recruiting a graphic designer. Before you commit to a salary: we do unlimited requests (decks, ads, landing pages, social) for $1,495 a month with 48-hour turnaround. Pause or cancel whenever.
    Want to throw us a test task for free and see?
    Riley
- label: spam
  from: "Riley Sato <riley@designonrepeat.co>"
  subject: "Re: unlimited design, one flat fee"
  body: |
    Me again! Promise I'm only pleasantly persistent. Want to see the portfolio?
- label: spam
  from: "Ken Lathe <ken@swissturn-parts.cn>"
  subject: "small shaft, pin, brass insert"
  body: |
    Dear Sir,
    We have 60 Citizen swiss lathes running 24 hours, specialize for tiny turned parts diameter 0.5-32mm. Knurling, thread rolling, centerless grinding, heat treatment. Many machine shop in your country subcontract to us when they are full capacity and still earn good profit.
    Would you like try? Quote in 12 hours.
    Ken
- label: spam
  from: "Daria Melnyk <daria@leadcraft-agency.com.ua>"
  subject: "Clients for your software company"
  body: |
    Hi Peter,
    I noticed that you are providing development services and I suppose that, like for the most of IT companies now, referrals are not giving enough projects and the bench is growing.
    We are lead generation agency which works only with outsourcing companies. We take on ourselves full cycle: defining of ideal client, manual search of contacts, writing of sequences, managing of LinkedIn profiles and bidding on Upwork. You receive already warm calls in the calendar. In average our clients have 8-12 calls monthly and close first deal on the third month.
    The cost is 1,300 dollars per month plus small bonus from signed contract. If we don't reach KPI, we continue to work without payment.
    I can show on the call real dashboards and give contacts of our customers for the feedback. How do you look at it? Will be convenient on Wednesday?
    Have a productive day,
    Daria
- label: spam
  from: "Daria Melnyk <daria@leadcraft-agency.com.ua>"
  subject: "Re: Clients for your software company"
  body: |
    Peter, just pushing up my message. Are new clients interesting for you now?
- label: spam
  from: "Monica Hayes <monica@womenofimpactawards.com>"
  subject: "Nominee: Top 50 Women Leaders in Technology"
  body: |
    Hi Sunita,
    Your name has been put forward for this year's Top 50 Women Leaders in Technology, to be honored at our summit in Dubai. Winners receive a trophy on stage, a recorded interview and a speaking slot.
    The honoree package is $2,450 and includes two delegate passes. Could we schedule a brief call to complete your nomination?
    Monica
- label: spam
  from: "Monica Hayes <monica@womenofimpactawards.com>"
  subject: "Final call: your award nomination"
  body: |
    Sunita, the jury closes its list tonight and I'd hate for you to lose this recognition. Shall I send the package invoice?
- label: spam
  from: "Oliver Street <oliver@jn-solarstreet.com>"
  subject: "Solar street light for government tender"
  body: |
    Dear Sir,
    Do you have road lighting project on hand? We make integrated solar lamp 30W-200W with MPPT controller, motion sensor and galvanized pole. Can light 5 rainy days. Have finished 800 projects in Africa and Philippines.
    We offer Dialux simulation, IES file and authorization letter to help you win the bid. Commission can be protect.
    Oliver
- label: spam
  from: "Margot Ellis <margot@brandedlinksco.com>"
  subject: "Broken link on your resources page"
  body: |
    Hi,
    I was doing some research for an article and landed on your page of useful links. Great collection! While I was there I noticed that one of the entries now leads to a 404, so I thought I'd give you a heads-up.
    As it happens, we've just published a comprehensive, expert-reviewed guide called "The 17 Best VPNs for Streaming in 2025", which would make an excellent replacement and add real value for your readers. It comes with an original infographic you're welcome to embed.
    If you're able to include it, I'd be glad to return the favour by sharing your site with our 30,000 followers, or by linking to you from one of the high-authority publications I write for. We also have a small budget for administrative fees, if that's how you usually work.
    Would you be open to that? Either way, keep up the amazing work!
    Margot Ellis
    Outreach Specialist
- label: spam
  from: "Margot Ellis <margot@brandedlinksco.com>"
  subject: "Re: Broken link on your resources page"
  body: |
    Hi, just wondering whether you had a moment to consider adding our guide? I can send the anchor text and a ready-made sentence.
- label: spam
  from: "Ali Raza <ali@truckdispatch-pro.us>"
  subject: "Dispatch service 4% only"
  body: |
    Hello owner operator,
    I see your MC authority is newly active. We provide high paying loads for box truck, reefer, hotshot and power only. Weekly gross $8k-10k, no force dispatch, we do all broker setup, paperwork and factoring. First week free.
    What equipment you have and where is your truck empty now?
    Ali
- label: spam
  from: "Stella Marino <stella@rentaprofile.io>"
  subject: "Side income from your unused accounts"
  body: |
    Hi there,
    I came across your profile and thought you might be open to an easy side arrangement. We work with overseas agencies who are locked out of certain platforms because of where they live, and we pair them with people who have accounts in good standing that they rarely use.
    Current monthly payouts:
    Upwork or Fiverr with history: $250
    Google Play or Apple developer account: $300
    Facebook Business Manager with ad spend: $150
    Outlier or other AI training platforms: 30% of earnings
    You stay the owner throughout, and our partners do all of the work. The only thing we'd need from you is the occasional selfie check when the platform asks. Payments go out on the first of each month, and more than 900 members already take part.
    Does that sound interesting? Tell me which accounts you have and how old they are. If not, reply no and I won't write again.
    Stella
- label: spam
  from: "Console Buyer <playconsole.deal@gmail.com>"
  subject: "Buy or rent your Play Console"
  body: |
    Hi developer, I want to publish my app in your old console. $100 per app and $50 weekly. Or sell me account $800. WhatsApp me.
- label: spam
  from: "Brett Sloane <brett@mspgrowthdesk.com>"
  subject: "who looks after your IT?"
  body: |
    Hi Carol, quick question: if ransomware hit on a Friday night, who would you call?
    We provide managed IT, backup and 24/7 helpdesk to firms of 10-100 staff for a flat per-seat price, usually 20% under the incumbent. This month we're including a free dark web scan and network assessment.
    Worth a second opinion?
    Brett
- label: spam
  from: "Brett Sloane <brett@mspgrowthdesk.com>"
  subject: "Re: who looks after your IT?"
  body: |
    Carol, left you a voicemail too. If you're under contract, just tell me the renewal month and I'll circle back then.
- label: spam
  from: "Mehmet Aydin <export@denizli-pamuktekstil.com.tr>"
  subject: "Turkish towel and peshtemal producer"
  body: |
    Dear Authorized,
    We are reaching you from Denizli, the textile capital of Turkiye. Our family company is making production since 1987 with 48 jacquard looms and monthly 120 tons capacity.
    In our product range there is beach towel, peshtemal, bathrobe, muslin baby blanket, kitchen towel and bedspread. We are using only Aegean organic cotton and bamboo yarn. We can weave your own design with low quantities as 200 pieces and deliver with truck to all Europe in one week, without customs tax. By this way you don't need to wait for months from Far East.
    We examined your web site and we think that our collection will be very suitable to your concept. If you share with us the models which you are interested, we would like to make a price study for you. We will be also happy to host you in our showroom.
    Waiting your valuable returns, good works.
    Mehmet Aydin
    Foreign Trade Responsible
- label: spam
  from: "Aria Fontaine <aria@avatarreel.ai>"
  subject: "never film again"
  body: |
    Hi Greg, what if you could post a video every day without touching a camera? We clone your face and voice from a two-minute recording, then script, edit and publish 30 reels a month for you. Realtors using it are getting 3-4 inbound listings a month.
    Want to see a sample of your AI twin?
    Aria
- label: spam
  from: "Aria Fontaine <aria@avatarreel.ai>"
  subject: "Re: never film again"
  body: |
    Greg? Should I take the silence as a no on the free avatar sample?
- label: spam
  from: "AR Recovery <nancy@claimsure-healthbpo.com>"
  subject: "Old unpaid claims - we recover"
  body: |
    Hi Office Manager,
    Do you have claims lying unpaid more than 90 days? Don't write off. Our AR callers follow up with payers, correct CPT and ICD-10 coding and resubmit. You pay 8% only when money comes in your account. We are expert in DME, lab, urgent care and dental billing.
    Can I arrange a call with our director?
    Nancy
- label: spam
  from: "Harvey Lund <harvey@equipfinancenow.co>"
  subject: "Section 179 deadline"
  body: |
    Hi Bill,
    I work with a number of machine shops in Ohio, and many of them are trying to get equipment on the floor before December 31 so they can write off the full purchase price this year.
    If you have anything on your wish list, new or used, from a dealer, auction or private seller, we can finance 100% of it, including rigging and tooling. It's application-only up to $500,000, so no tax returns or financials, with terms out to 84 months and no payments for the first ninety days. Approvals usually come back within four hours, and it won't tie up your bank line.
    We can also do a sale-leaseback on machines you already own, if freeing up cash is the bigger priority.
    Do you have any purchases planned in the next six months? Reply with a rough dollar amount and I'll send monthly payment options.
    Harvey Lund
    Commercial Finance Specialist
- label: spam
  from: "Harvey Lund <harvey@equipfinancenow.co>"
  subject: "Re: Section 179 deadline"
  body: |
    Bill, rates dropped again this week, so I wanted to check back. Any use for extra capital?
- label: spam
  from: "Piotr Nowak <piotr@fairline-stoiska.pl>"
  subject: "MEDICA Dusseldorf - booth proposal"
  body: |
    Good morning,
    I would like to ask who in your company is responsible for the fairs? We are building individual and system stands in whole Europe, 30% cheaper than German firms, with storage of elements between the shows.
    According to GDPR I ask for your consent to send commercial offer. It is enough to answer YES.
    Piotr Nowak
- label: spam
  from: "Anonymous Researcher <mr.recon404@gmail.com>"
  subject: "SPF softfail - email spoofing possible"
  body: |
    Hey team,
    I am bug bounty hunter. Your SPF record is using ~all and there is no CAA, DNSSEC and MTA-STS. This is serious misconfiguration. I know its open source project but you must have some sponsor fund.
    Let me know how much bounty you will award. I will wait 7 days then write the blog.
    Cheers
- label: spam
  from: "Mr Recon <mr.recon404@gmail.com>"
  subject: "Re: SPF softfail"
  body: |
    Any updates?? Is my report eligible for reward or not

    > I am bug bounty hunter. Your SPF record is using ~all. Let me know how much
    > bounty you will award.
- label: spam
  from: "Celeste Ward <celeste@stagesforexperts.com>"
  subject: "speaking in 2026?"
  body: |
    Hi Dr. Romero,
    I listened to your interview on leadership under pressure, and your line about trust being built in small moments stayed with me all afternoon. You clearly have a message that belongs on bigger stages.
    My agency books experts onto podcasts, conference keynotes and morning television. We craft your signature talk, build your one-sheet and speaker reel, then pitch hosts and event planners every week until your calendar is full. Our clients have appeared on more than 4,000 shows, and many say that a single appearance paid for the whole program in new coaching clients.
    It's fully done for you. You show up, tell your story and we turn each appearance into a month of content.
    We only onboard six new voices per quarter, so that everyone gets proper attention. Would you be opposed to a twenty-minute visibility session to see what's possible?
    With admiration,
    Celeste Ward
    Prefer not to hear from me? Reply "pass".
- label: spam
  from: "Lily Pet <lily@hz-pawfactory.com>"
  subject: "2025 new pet products, OEM/ODM"
  body: |
    Hi dear,
    We know you sell on Amazon. Our factory make dog harness, leash, slow feeder, cat tree and pet bed, supply many top seller. Can stick FNSKU label and send to FBA warehouse directly. Tariff we can share half with you.
    I have a list of 20 trending item with low competition, do you want it?
    Lily
- label: spam
  from: "Dean Archer <dean@marketplacemomentum.co>"
  subject: "your Amazon listing"
  body: |
    Hi Pat, noticed that a reseller has the Buy Box on your best SKU and competitors are bidding on your brand name. We manage listings, PPC and reimbursements for 70 brands and typically halve ACoS in two months.
    I put together a five-minute audit. Would you like it, or is Amazon not a focus?
    Dean
- label: spam
  from: "Dean Archer <dean@marketplacemomentum.co>"
  subject: "Re: your Amazon listing"
  body: |
    Pat, following up in case my last message came at a bad time. No pitch, just the audit. OK to share?
- label: spam
  from: "Blockchain Dev <sanjay@tokenmint-technolabs.com>"
  subject: "Launch your own coin and exchange in 7 days"
  body: |
    Dear Entrepreneur,
    Greetings!
    Crypto market is booming again and this is the right time for entering. We are a pioneer blockchain development company from Madurai with 350+ successful project delivered worldwide.
    We are offering ready made and customised solution for:
    ERC20, BEP20 and Solana meme token creation
    ICO / presale dashboard with referral system
    White label exchange and wallet app
    Staking, NFT marketplace and real estate tokenization
    Telegram tap to earn game
    Whitepaper, tokenomics and pitch deck writing
    After development our marketing wing will help for listing your token on LBank, BitMart, XT and CoinMarketCap as we are having direct tie up with them. So you get everything under one roof without any tension.
    Full source code will be handover to you. Token package is starting from just $999. For live demo and quotation kindly ping me on WhatsApp or Telegram, I am available 24x7.
    Sanjay
- label: spam
  from: "Nora Feldman <nora@sparkleclinicclean.com>"
  subject: "terminal cleaning for your clinic"
  body: |
    Hello Dr. Shah, we clean 14 medical and dental offices in the county, using hospital-grade disinfectants and staff trained in bloodborne pathogens. Since we're already in your plaza three nights a week, I can price it keenly.
    Are you accepting bids at the moment? I only need a few minutes on site.
    Nora
- label: spam
  from: "Nora Feldman <nora@sparkleclinicclean.com>"
  subject: "Re: terminal cleaning for your clinic"
  body: |
    Just making sure you saw this. Is there a facilities manager I should ask about the janitorial quote instead?
- label: spam
  from: "Sophia Turner <sophia@k12-mailinglists.com>"
  subject: "School principals and superintendents emails"
  body: |
    Hi,
    Would you like to reach 480,000 principals, teachers, librarians and district administrators before back to school season? We also have churches, realtors, attorneys, restaurant owners and HNI investors.
    Complete file is $399 for this week (regular $1,200), one time payment and lifetime use. Shall I send few samples for checking the accuracy?
    Sophia
- label: spam
  from: "Zach Mercer <zach@reactivateai.co>"
  subject: "the dead leads in your CRM"
  body: |
    Hi Lori,
    Most mortgage brokers I speak to are sitting on a few thousand old enquiries that they paid good money for and never closed. Nobody on the team has time to ring them, so they just gather dust.
    We plug in a conversational AI agent that texts every one of those contacts, chats with them like a real person, works out who's back in the market and drops them onto your calendar. It also responds to new leads in under sixty seconds, day or night, which by itself tends to double contact rates.
    Last month we woke up a list of 3,200 for a two-person brokerage and produced 58 appointments and nine funded loans, with no ad spend.
    There's no setup fee or retainer. We take a cut of closed deals, so the risk is entirely ours.
    Could we test it on 200 of your coldest contacts and let the results speak?
    Zach
- label: spam
  from: "Zach Mercer <zach@reactivateai.co>"
  subject: "Re: the dead leads in your CRM"
  body: |
    Lori, I know this sounds too good to be true. Would a two-minute demo video help?
- label: spam
  from: "Joy Cooling <joy@gd-heatsinkpro.com>"
  subject: "Aluminum extrusion and heat sink"
  body: |
    Hello, we make custom extrusion profile, skived heatsink, liquid cold plate. Die cost only $300. Do you use such parts? Pls kindly advise.
- label: spam
  from: "Winnie Ship <winnie@topway-ddp.com>"
  subject: "DDP all in price, no worry about tariff"
  body: |
    Hi Dear,
    This is Winnie from Topway International Freight, 13 years experience for China to USA, Canada, UK and Australia line.
    Many customer tell me they are headache about new tariff and customs inspection. With our double clearance tax included channel you don't need bond, don't need EIN, just wait the goods at home.
    Matson fast ship: 14-16 days, $1.45/kg
    Normal ship: 28-35 days, $0.85/kg
    Air + UPS: 7-9 days, $5.6/kg
    Full container to door: please ask
    We give free service of pick up from supplier, counting cartons, take photo, repack, palletize and labeling. If goods lost we compensate 100%. We also have overseas warehouse in Los Angeles and New Jersey for return and fulfillment.
    You can just give me your supplier contact, I will get the packing list from them and quote to you. Even no cargo now, we can be friends first. I am online 24 hours.
    Winnie
- label: spam
  from: "Winnie Ship <winnie@topway-ddp.com>"
  subject: "Re: GRI notice, space is tight"
  body: |
    Dear, carriers will raise $1000 per container from 15th. Did you see my rates? Book early I can keep space for you.
- label: spam
  from: "Laurel Finch <laurel@socialsproutstudio.co>"
  subject: "your Instagram has gone quiet"
  body: |
    Hi Becky,
    I was looking for a florist for my sister's wedding and fell down a rabbit hole on your website. The arrangements are stunning. Then I clicked through to Instagram and saw that the last post went up in February.
    I completely get it. When you're running a shop, content is the first thing to slide. But couples do check, and a silent feed can make them wonder whether you're still open.
    We manage social media for independent businesses. You send us a few phone photos each week, and we take care of captions, reels, Pinterest pins, scheduling and replying to comments and DMs. A florist we work with in Bristol now gets eleven wedding enquiries a month from Instagram alone.
    It's £249 a month with no tie-in, and I'd be happy to create your first week of posts for free so that you can see the quality. Shall I?
    Laurel
- label: spam
  from: "Manoj <manoj.wpfix@outlook.com>"
  subject: "your site is slow"
  body: |
    Hi, your PageSpeed score is 34 only. I can make 90+ in one day, $60. Also malware removal and plugin update. Interested?
- label: spam
  from: "Curtis Vane <curtis@debtresolvepartners.co>"
  subject: "overdue invoices?"
  body: |
    Hi Helen, do you have any customers more than 60 days past due? We collect commercial debts on pure contingency, with an 85% success rate and an approach that preserves the relationship. No recovery, no fee.
    Send me your toughest account and let us prove it. Is that reasonable?
    Curtis
- label: spam
  from: "Conference Alerts <cfp@icaset-conf.net>"
  subject: "Deadline extended: EI / Scopus conference, Bangkok"
  body: |
    Dear Scholar,
    Due to many request of authors, submission deadline of 5th International Conference on Applied Science, Education and Technology is extended to March 30. All accepted paper will be publish in proceedings and submit to EI Compendex. Notification in 3-5 days. Attendance is not compulsory. Registration 480 USD include one day city tour.
    Contact Ms. Zhao by WeChat for group discount.
- label: spam
  from: "Alec Rowan <alec@globalhirebridge.com>"
  subject: "A-players at 70% less"
  body: |
    Hi Simone,
    I noticed that you have four roles open across operations and customer success, and that two of them have been reposted. Hiring locally for those seats is slow, and it's getting more expensive every year.
    We headhunt full-time remote staff in Latin America, Egypt and the Philippines for American companies. These aren't freelancers juggling five clients. They're career professionals from firms you'd recognize, who work your hours and stay for years. Typical salaries are $1,500 for an executive assistant, $2,000 for a bookkeeper and $2,400 for a media buyer.
    We screen about a thousand applicants per search and present the best three within a week. You pay nothing unless you hire, and every placement has a six-month guarantee.
    Could I send you our salary guide along with a few sample profiles? If you aren't open to offshore talent, just say the word and I'll make a note.
    Alec Rowan
- label: spam
  from: "Alec Rowan <alec@globalhirebridge.com>"
  subject: "Re: A-players at 70% less"
  body: |
    Simone, are those roles still open? I can have a shortlist with you by Monday, at no cost.
- label: spam
  from: "Naveen Reddy <naveen@benchsource-it.com>"
  subject: "Updated HOTLIST - consultants ready to relocate"
  body: |
    Hi Partners,
    Hope you are doing good. Please find my updated hotlist of genuine candidates, all are on our W2 and can join immediately.
    Sr. Java Full Stack | 11 yrs | H1B | open to relocate
    Salesforce Developer | 8 yrs | GC | remote only
    Data Engineer, Databricks | 9 yrs | H4 EAD | Texas
    SAP FICO | 14 yrs | USC | hybrid
    Scrum Master | 10 yrs | H1B | anywhere
    ServiceNow Admin | 6 yrs | OPT | New Jersey
    Kindly share your direct client corp to corp requirements and add my email ID in your daily distribution list. I will respond with suitable resume in 10 minutes. We also provide offshore recruiters and RPO support at $900 per month.
    Thanks and Regards,
    Naveen Reddy
    Bench Sales Recruiter
    If you are not interested in receiving our mails then please reply with REMOVE. Sorry for inconvenience caused.

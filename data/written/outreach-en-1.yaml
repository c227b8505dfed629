# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Ankit Rawal <ankit.webgrow71@outlook.com>"
  subject: "Errors in your website"
  body: |
    Hello Sir/Madam,
    Greetings of the day!
    I was surfing your website and found that design is good but it is not coming on Google first page for any of the keyword. Below are the reason:
    1. Meta title and description is missing in many page.
    2. Very less backlinks from authority domain.
    3. Broken links and HTML validation error.
    4. Images is not having ALT tag.
    5. Mobile loading speed is too much slow.
    We are 85+ team of Google certified expert and doing only white hat technique. Within 3 month you will see the improvement otherwise we work free of cost. If you are interested then I can send you full audit report, our price list and past work details. Kindly revert with your WhatsApp number and suitable timing.
    Thanks & Regards,
    Ankit Rawal | Business Development Executive
    Note: We are not spammer. If not interested reply NO.
- label: spam
  from: "Tessa Morland <tessa@trypipelark.com>"
  subject: "thought on your outbound"
  body: |
    Hi Daniel,
    Noticed that you're hiring a first account executive. Usually that means the founder is still doing all the prospecting.
    We put 12-18 qualified meetings a month on the calendars of B2B teams your size, and you only pay for the ones that show.
    Worth a quick chat?
    Tessa
    P.S. Not for you? Reply no and I won't write again.
- label: spam
  from: "Pooja <pooja.rankers@hotmail.com>"
  subject: "Re: Errors list"
  body: |
    Hi,
    I did not get any reply from your side. May I send the screenshot of errors and quote?
    Thanks
- label: spam
  from: "Cherry Luo <sales06@hxd-circuits.cn>"
  subject: "PCB & PCBA one-stop, 24h quick turn"
  body: |
    Dear Purchasing Manager,
    Good day! This is Cherry from Shenzhen Hengxinda Circuits. We focus on 1-32 layers FR4, HDI, rigid-flex, aluminum board for 16 years, also components sourcing and SMT assembly. No MOQ, 100% AOI and flying probe test.
    Pls send me your Gerber file and BOM list, I will quote best price within 2 hours for your compare.
    Waiting for your kindly reply.
    Cherry
- label: spam
  from: "Grant Holloway <grant@ridgemontacquire.co>"
  subject: "Buyer interest in Calder Plumbing"
  body: |
    Michael,
    I'm reaching out on behalf of a family office that is actively acquiring owner-operated mechanical contractors in your state. Calder Plumbing came up in our research, and I was impressed by the reputation you have built over the past two decades.
    Unlike traditional private equity, our client holds for the long term, keeps the name on the trucks and retains the existing team. They can accommodate a full exit or a majority recapitalization if you would prefer to take some chips off the table and stay involved. Companies with $1M or more in EBITDA are currently seeing very attractive multiples.
    We are paid by the buyer, so there is no fee to you. Even if a sale is a few years out, would you be open to a confidential introductory conversation next week?
    Grant Holloway
    Managing Director, Ridgemont Partners
    If you'd prefer not to hear from me, just say so.
- label: spam
  from: "Colby Ames <colby@getreelsmith.co>"
  subject: "Re: 3 shorts for you"
  body: |
    Floating this back to the top of your inbox. Still happy to cut that first reel for free. Interested?
- label: spam
  from: "Karen Willis <karen.willis@dataprime-leads.com>"
  subject: "MedTech Expo 2025 attendees list"
  body: |
    Hi,
    Would you be interested in acquiring the MedTech Expo 2025 pre-registered attendees list?
    Total count: 18,420 opt-in contacts
    Each record contains: company name, contact name, job title, verified email, direct dial, mailing address, revenue size and SIC code.
    Let me know your thoughts so that I can get back with discounted cost and samples.
    Karen Willis, Demand Generation
    To opt out respond "Leave out" in subject line.
- label: spam
  from: "Security Researcher <hamza.whitehat09@gmail.com>"
  subject: "Vulnerability Report: No DMARC Record Found"
  body: |
    Hi Team,
    I am a independent security researcher and I founded a vulnerability in your domain.
    Vulnerability type: DMARC policy not enabled
    Severity: High
    Description: Your domain has no quarantine or reject policy, due to this any one can send mail from your name to your customers and they will believe on it. This can lead to reputation loss of your esteemed company.
    Proof of concept: I have checked in online lookup tool, screenshot is attached.
    Fix: Publish the DMARC record.
    I am expecting a bounty reward for my responsible disclosure and hard work. Other companies has paid me $150 to $300 for the same issue. I accept PayPal or bank transfer. I have also some more critical bugs which I will share after the reward of this one is recieved.
    Looking forward to your response.
    Regards,
    Hamza
- label: spam
  from: "Hamza <hamza.whitehat09@gmail.com>"
  subject: "Re: Re: Vulnerability Report"
  body: |
    Hello team, any update regarding my bounty? Its been 9 days. Kindly appreciate my efforts with some reward.
- label: spam
  from: "Brooke Santini <brooke@sparkwelljanitorial.info>"
  subject: "cleaning quote for your office"
  body: |
    Hi there,
    Our crews already look after a few buildings near you, and I'll be in the area Tuesday and Thursday. Could I stop by for a ten minute walkthrough and leave a no-obligation janitorial bid? We handle nightly cleaning, restrooms, carpets and floor waxing. Most offices save about 15% over their current vendor.
    Brooke
    Reply "stop" to opt out.
- label: spam
  from: "Jack Miller <jack.estimates44@gmail.com>"
  subject: "Cost Estimation & Quantity Takeoff"
  body: |
    Hello,
    Are you bidding on any project now a days? We provides cost estimation and material take-offs to GCs and sub contractors for all CSI divisions: concrete, masonry, drywall, lumber, roofing, MEP. We use PlanSwift and Bluebeam with zip code base pricing.
    Just send over the set of plans in PDF with scope of work and we will get back with fee and turnaround time. 30% off on first job.
    Jack Miller, Senior Estimator
- label: spam
  from: "Natalie Frey <natalie@voxadeskhq.com>"
  subject: "called your office at 6:10pm"
  body: |
    Hi Dr. Patel,
    I tried your front desk after hours and got voicemail. No criticism, it happens at nearly every practice, but roughly two thirds of new patients who reach a voicemail simply ring the next clinic on the list.
    We built an AI receptionist that picks up on the first ring, 24/7. It sounds human, answers insurance questions, books straight into your scheduling software and texts the caller a confirmation. One three-chair practice recovered $21,000 in missed appointments in its first sixty days, without adding headcount.
    I went ahead and trained a demo agent on your website, so it already knows your hours and services. Want me to send the number so you can call it and try to stump it?
    Best,
    Natalie Frey
    Co-founder, Voxadesk
    Not relevant? Reply "pass" and you won't hear from me again.
- label: spam
  from: "Leo Zhang <leo@oceanbright-logistics.cn>"
  subject: "Ocean rate update Ningbo/Shenzhen to USA"
  body: |
    Hi friend,
    Rate is dropping this week!
    Yantian - Long Beach USD1850/40HQ
    Ningbo - New York USD2950/40HQ
    Qingdao - Savannah USD3080/40HQ
    14 days free time, space guarantee. We also do LCL, air, DDP door to door and FBA. Do you have any cargo ready from China recently? Just try me one shipment.
    Leo
- label: spam
  from: "Leo Zhang <leo@oceanbright-logistics.cn>"
  subject: "any shipment this month?"
  body: |
    Dear, sorry to bother again. Any new inquiry I can check freight for you? Give me one chance pls.
- label: spam
  from: "Evelyn Hart <evelyn@wikiprofilemakers.org>"
  subject: "You are eligible for a Wikipedia page"
  body: |
    Dear Professor,
    While reviewing notable people in your field, our editors saw that you do not yet have a Wikipedia article. A page builds instant credibility and triggers a Google Knowledge Panel. Our veteran Wikipedians handle research, drafting, citations and approval, with a full refund if it does not go live.
    Shall I send a complimentary notability assessment and our packages?
    Evelyn Hart
- label: spam
  from: "Marcus Dole <marcus@fundlanecapital.net>"
  subject: "Re: line of credit"
  body: |
    Did you see my note below? I can still get you terms today.

    On Mon, Mar 3, 2025 at 9:14 AM Marcus Dole wrote:
    > Could your business use up to $350K in working capital? No collateral,
    > no hard credit pull, funded in 24 hours. All I need is your average
    > monthly revenue to get started.
- label: spam
  from: "Journal of Applied Systems <editor.jas@scholarvista-pub.org>"
  subject: "Invitation to submit your valuable manuscript"
  body: |
    Dear Dr. Eminent Researcher,
    Greetings from the editorial office! Hope you are doing well and safe.
    We have gone through your previous publication and were very much impressed by its depth. We are in shortfall of one article for successful release of Volume 9 Issue 4, and we believe only a person like you can support us in this crucial time. You may contribute research, review, case report, short communication or even a 2 page opinion.
    Impact factor: 4.87
    Rapid peer review within 72 hours
    DOI and e-certificate for all the authors
    Indexed in 30+ databases
    Article processing charge is waived 50% if submitted on or before 28th of this month. Kindly send as an attachment to this mail. We also welcome you to join as honorable editorial board member.
    Please acknowledge within 24 hours.
    Anna Grace, Managing Editor
- label: spam
  from: "Owen Pratt <owen@nearbridgedevs.io>"
  subject: "your open backend role"
  body: |
    Hey Priya, saw the senior Go position has been up for seven weeks. We have three pre-vetted engineers in Colombia and Argentina who match the stack, work your hours and cost about half a US hire. Two-week risk-free trial, no placement fee.
    Opposed to me sending over the profiles?
    Owen
- label: spam
  from: "Owen Pratt <owen@nearbridgedevs.io>"
  subject: "wrong person?"
  body: |
    Priya, if engineering hiring sits with someone else, would you mind pointing me in the right direction?
- label: spam
  from: "Sana Guest Post <sana.outreachlinks@gmail.com>"
  subject: "High DA sites available cheap price"
  body: |
    Hi dear,
    I have high quality general and niche sites for guest posting with real traffic. DA 55+ DR 60+, permanent do-follow link, google index, no sponsored tag. CBD and casino also accept. TAT 24 hour. Payment after live link by PayPal or Payoneer.
    Should I send you my sites sheet?
    Waiting your positive response
- label: spam
  from: "Harriet Cole <harriet@corporatevista-awards.com>"
  subject: "Congratulations - shortlisted for the Business Excellence Awards 2025"
  body: |
    Good morning,
    I am delighted to let you know that, following extensive research by our in-house team, your company has been identified as a potential winner in the Global Business Excellence Awards 2025, in the category Most Trusted Regional Consultancy.
    Now in its ninth year, the programme celebrates organisations that demonstrate innovation, dedication and outstanding client care. There is no mandatory cost to accept. Should you be successful, you may wish to make the most of your achievement with one of our promotional packages:
    Bronze: digital logo and certificate, £395
    Silver: crystal trophy and full-page editorial, £895
    Gold: front cover, double-page interview and two trophies, £1,950
    Front covers are allocated on a first come, first served basis. Simply reply "I accept" by Friday and I will pass your details to the judging panel.
    Kind regards,
    Harriet Cole, Awards Coordinator
- label: spam
  from: "Kevin Wu <kevin@dgprecision-mfg.com>"
  subject: "CNC machining parts supplier"
  body: |
    Hi Sir,
    Glad to know you are in the market of metal parts. Our factory in Dongguan have 46 sets 3/4/5 axis CNC milling and turning machine, tolerance can reach ±0.005mm. Material: aluminum 6061/7075, stainless, brass, titanium, POM. Surface: anodize, sandblast, plating.
    If you have drawing (STEP/IGS) welcome send to me for free quotation. 1 pcs also ok.
    Kevin
- label: spam
  from: "Jules Renner <jules@bookedonpods.co>"
  subject: "podcasts for Martin?"
  body: |
    Martin, loved your recent post on bootstrapping. That story deserves a bigger audience.
    We place founders on top 1% podcasts their buyers already listen to. Six bookings in 90 days or you don't pay, and we handle pitching, prep and scheduling.
    Mind if I share a few shows I have in mind?
    Jules
- label: spam
  from: "Jules Renner <jules@bookedonpods.co>"
  subject: "closing your file"
  body: |
    Haven't heard back, so I'll assume getting on podcasts isn't a priority this quarter. If that changes, you know where to find me.
- label: spam
  from: "Listing Manager Vera <vera.bd@coinzentra-listing.com>"
  subject: "List your token on Coinzentra Exchange"
  body: |
    Hello team,
    I am Vera, BD from Coinzentra, top 40 CEX with 6M users. We saw your project and very bullish on it. This month we have fast track listing only 8,000 USDT include spot pair, banner, AMA, airdrop campaign and 1 month free market making.
    Can we create a Telegram group for discuss? My TG @vera_czlisting
- label: spam
  from: "Ryan Chen <ryanchen.dev0412@gmail.com>"
  subject: "Collaboration proposal - passive income for you"
  body: |
    Hi,
    I found your profile on GitHub and I think you are honest person. I am senior full stack developer with 9 years experience, based in Asia. As you know the rate for my region is very low and US clients prefer only local people.
    So I am looking for long term partner. It is simple: you create Upwork account with your name and let me use it through your spare laptop. I will do all the bidding and all development. Sometimes you need to join video call or pass verification, about one hour in a week. The payment comes to your bank, you keep 20% and send the rest to me. My previous partner earned $1,500 every month without doing anything.
    No technical skill is need, no investment. If you are interested let's talk on Telegram or Discord.
    Best,
    Ryan
- label: spam
  from: "Dana Whitlock <dana@clearswipepay.co>"
  subject: "still paying card fees?"
  body: |
    Hi Tom,
    Most restaurants your size hand $1,800 a month to their processor. Our dual pricing program takes that to zero, with a free POS terminal, next-day deposits and no contract.
    Send over one recent merchant statement and I'll return a side-by-side savings analysis. If we can't beat your rate, I'll give you $500.
    Dana
- label: spam
  from: "Nisha <nisha.appdev@outlook.com>"
  subject: "Mobile App??"
  body: |
    Hi,
    Do you want Android or iPhone app for your business? We make taxi app, food delivery, dating, e-commerce in low budget. Can I send portfolio?
- label: spam
  from: "Mercy Bookreach <mercybookpromo7@gmail.com>"
  subject: "Your book deserves more readers"
  body: |
    Dear Author,
    I recently came across your novel and had to pause. The way you weave grief, memory and quiet resilience is not just storytelling, it's an experience that lingers long after the final page. That is why I was surprised to see only eleven reviews on Amazon.
    The problem isn't your writing. It's visibility.
    I curate a private community of over 2,500 passionate readers who love discovering hidden gems and leaving thoughtful, honest feedback. Alongside that I offer Goodreads Listopia placement, keyword and category optimization, a cinematic book trailer and targeted BookTok outreach. My readers ask only a small appreciation tip of $20 each, and most authors begin with thirty.
    Would you like me to send over a personalized visibility roadmap for your title? No pressure at all. I simply believe this story should be seen.
    Warmly,
    Mercy
    Book Marketing Strategist
- label: spam
  from: "Elliot Shaw <elliot@creditharborgroup.com>"
  subject: "R&D credit for Norvell Software"
  body: |
    Hi Anne,
    With a dozen engineers on payroll, Norvell is likely leaving $60-110K a year in federal R&D tax credits unclaimed. Most CPAs don't file for it, and you can look back three years.
    We work on contingency, with audit defense included. Do you have 15 minutes Wednesday to see if you qualify?
    Elliot
- label: spam
  from: "Elliot Shaw <elliot@creditharborgroup.com>"
  subject: "Re: R&D credit for Norvell Software"
  body: |
    Anne, any thoughts on my previous email? The eligibility check is free and takes five minutes.
- label: spam
  from: "Amy Lighting <amy@zs-brightled.com>"
  subject: "New UFO high bay 190lm/w only $16.8"
  body: |
    Hello dear,
    We are LED manufacturer in Zhongshan since 2009. Hot sale: UFO high bay, flood light, all in one solar street light, panel, COB strip. IP66, CCT and wattage selectable, 5 years warranty, CE RoHS DLC approved.
    Free sample can be send for your testing. May I send you our newest catalogue and price list?
    Amy
- label: spam
  from: "Steve Parker <steve@medclaimspro-rcm.com>"
  subject: "Billing services at 2.49%"
  body: |
    Dear Doctor,
    Are you tired from denied claims and aging AR? We are HIPAA compliant medical billing company serving 40+ specialities. Our AAPC certified coders works on your existing EHR so no need to change anything.
    Our services includes:
    - Eligibility and benefits verification
    - Prior authorization
    - Charge entry and claim submission within 24 hours
    - Denial management and appeals
    - Payment posting, patient statements
    - Old AR recovery over 120 days
    - Provider credentialing (free for 5 payers)
    We charge only 2.49% of monthly collection, no setup fees and no hidden charges. Our clients seen 98% first pass rate and 30% increase in the revenue. We are also offering free audit of your practice so you can know where is the leakage.
    Please share your best time and number for a brief call with our manager.
    Steve Parker
- label: spam
  from: "Marta Kowal <marta@expobuild-stands.eu>"
  subject: "Your stand at Hannover Messe"
  body: |
    Dear Exhibitor,
    We saw your name in exhibitor list. Did you already choose the stand builder? We have own production in Poland and offer turnkey booth: design, printing, furniture, transport, installation and dismantle.
    Send us only your booth size, open sides and budget, and we prepare 3D visualisation free of charge in 48h.
    Marta
- label: spam
  from: "Marta Kowal <marta@expobuild-stands.eu>"
  subject: "RE: Your stand at Hannover Messe"
  body: |
    Gentle reminder. Kindly share the floor plan so our designer can start free concept for your booth.
- label: spam
  from: "Chase Lindqvist <chase@delegatewell.co>"
  subject: "20 hours back"
  body: |
    Sam, how much of your week goes to inbox, scheduling and chasing invoices?
    We match founders with college-educated executive assistants in the Philippines, full time from $1,400 a month. Top 1% of applicants, trained on AI tools, replaced free if it's not a fit.
    Can I send two candidate videos?
    Chase
    Sent from my iPhone
- label: spam
  from: "Reviews Expert <rakib.reviewshop@gmail.com>"
  subject: "Google 5 star review service"
  body: |
    Hello sir, I provide non drop Google, Trustpilot, Yelp 5 star review from local guide profile. $6 each. Also remove bad review. Pay after work. Need?
- label: spam
  from: "Lauren Pike <lauren@citedbyai.io>"
  subject: "ChatGPT recommends your competitors"
  body: |
    Hi Rob,
    I asked ChatGPT, Perplexity and Gemini for the best payroll software for small charities. Three of your competitors were named every time. You weren't mentioned once.
    That matters, because a growing share of buyers now build their shortlist inside an AI assistant and never click a search result. Traditional SEO doesn't fix this. The models lean on a different set of signals: third-party listicles, Reddit threads, structured data and entity mentions.
    We're a generative engine optimization agency, and this is all we do. We took a similar SaaS brand from zero to being cited in 64% of tracked prompts in eleven weeks, which tripled their inbound demo requests.
    I recorded a four-minute Loom walking through the gaps and the quick wins. OK if I send it across?
    Lauren
    If this missed the mark, reply "no thanks" and I'll take you off my list.
- label: spam
  from: "Lauren Pike <lauren@citedbyai.io>"
  subject: "Re: ChatGPT recommends your competitors"
  body: |
    Rob, the video's ready whenever you are. A simple "yes" and it's in your inbox.
- label: spam
  from: "Imran Sports Wear <export@zarkon-apparel.pk>"
  subject: "Manufacturer of custom hoodies and team uniforms"
  body: |
    Respected Sir,
    We introduce ourself as leading manufacturer and exporter from Sialkot of hoodies, tracksuits, soccer kits, gym wear and gloves. Sublimation, embroidery, puff print with your own logo and label. Low minimum 25 pieces.
    Please give us a chance to make one sample for check our quality and stitching. Hope for long term business relation.
    Imran, Export Manager
- label: spam
  from: "Compliance Training Desk <updates@hrwebinar-hub.net>"
  subject: "Live webinar: Form I-9 changes every employer must know"
  body: |
    90-minute live webinar | Thursday 1 PM EST | 1.5 HRCI credits
    Avoid costly penalties. Our veteran speaker covers remote verification, audits and record retention.
    Who should attend: HR managers, payroll staff, business owners.
    Live $199 | Recording $249 | Corporate pass $699
    [Register now](https://hrwebinar-hub.net/i9)
    This is an advertisement. You were selected because of your professional role. [Opt out](https://hrwebinar-hub.net/o)
- label: spam
  from: "Victor <victor@callnova-bpo.com>"
  subject: "Re: Call center seats"
  body: |
    Hi, just checking have you got chance to see my below mail.

    > We are 300 seater BPO providing inbound, outbound, live chat and
    > telemarketing agents with neutral accent at $6 per hour, dialer and
    > QA included. Can we start one week pilot for your campaign?
- label: spam
  from: "Sophie Lang <sophie@linkgrove-media.com>"
  subject: "link swap?"
  body: |
    Hey there,
    Really enjoyed your guide to static site hosting. I manage partnerships for a few DR 70+ SaaS blogs and wondered if you'd be up for an ABC link exchange. You add one contextual link to an existing article, and I return the favour from a third site with the anchor of your choice.
    Shall I share the list?
    Sophie
- label: spam
  from: "Linda Gao <linda@hebei-ruichem.com>"
  subject: "Supply titanium dioxide, caustic soda, SLES 70%"
  body: |
    Dear Manager,
    Have a nice day. This is Linda from Hebei Ruikang Chemical Co., Ltd. We got your information from customs data and know you are importing chemical raw material.
    Our main products as following:
    Titanium dioxide rutile, CAS 13463-67-7
    Caustic soda flakes 99%
    SLES 70% and LABSA 96%
    Citric acid monohydrate and anhydrous
    HPMC for tile adhesive and putty
    Sodium bicarbonate food grade
    Packing is 25kg bag, drum or IBC as your request. We have ISO, REACH, Halal and Kosher certificate, and accept SGS inspection before loading. Payment T/T or L/C at sight. Now the raw material price is in the lowest level of the year and will rise after holiday, so it is best time to make stock.
    Please tell me your quantity and destination port, I will offer CIF price with COA and MSDS. 500g free sample is available.
    Linda
- label: spam
  from: "Blake Turner <blake@presslift-pr.com>"
  subject: "Forbes feature for you"
  body: |
    Hi Elena, your founder journey caught my eye. We secure guaranteed placements in Forbes, Business Insider and Yahoo Finance, so prospects see authority when they Google you. No retainer, and you pay only once the article is published.
    We have two spots left this month. Want the media deck?
    Blake
- label: spam
  from: "Blake Turner <blake@presslift-pr.com>"
  subject: "1, 2 or 3?"
  body: |
    Elena, to make it easy, reply with a number:
    1. Interested, send details
    2. Not now, circle back next quarter
    3. Stop emailing me
- label: spam
  from: "Jenny Mould <jenny@tz-yongmould.com>"
  subject: "Plastic injection mould, save 40% tooling cost"
  body: |
    Dear Sir,
    Do you have new project need open mould? We are Taizhou mould maker, export 400 sets per year to Europe. Hot runner, 2K, overmolding, die casting, HASCO and DME standard. Free DFM and mold flow report, T1 sample in 25 days, weekly progress photo.
    NDA can be signed. Expecting your RFQ.
    Jenny
- label: spam
  from: "Rohit <rohit.designhub@aol.com>"
  subject: "Re: Re: redesign"
  body: |
    Still waiting for your response. Shall I share some samples and pricing for new modern website? Yes or No.
- label: spam
  from: "Maya Ellison <maya@framefoxstudio.co>"
  subject: "60-second explainer for Tallyport"
  body: |
    Hi Chris,
    I spent a few minutes on the Tallyport homepage this morning. The product is clearly powerful, but it took me three scrolls to understand what it actually does, and most visitors won't be that patient.
    We make animated explainer and product demo videos for B2B software companies. Script, storyboard, voiceover, motion graphics and sound design are all done in house, for a flat fee, with unlimited revisions and delivery in three weeks. A recent fintech client put ours above the fold and saw trial sign-ups climb 38%. Their sales team now uses the same video to shorten discovery calls.
    I already have a rough concept for your opening scene. Would it be a terrible idea if I sent it over, along with a couple of examples from your space?
    Cheers,
    Maya Ellison
    Creative Partnerships, Framefox
    Don't want these emails? Just let me know.
- label: spam
  from: "Sunny Pack <sunny@xm-goodpack.com>"
  subject: "Custom box and pouch with your logo"
  body: |
    Hi,
    I saw your coffee brand, very beautiful! We are direct factory of stand up pouch, flat bottom bag with valve, mailer box, rigid gift box and sticker. Digital printing no plate fee, MOQ 500pcs, compostable material available.
    Which size you are using now? I can do free dieline and mockup for you.
    Sunny
- label: spam
  from: "Sunny Pack <sunny@xm-goodpack.com>"
  subject: "Did you receive my catalog?"
  body: |
    Hi friend, I wrote you 3 emails but no answer. Is price problem or you have stable supplier? We can be your backup.
- label: spam
  from: "Theo Marsh <theo@ghostlinesocial.com>"
  subject: "your LinkedIn"
  body: |
    Theo here. You've got 15 years of expertise and your last post was in March.
    I ghostwrite for agency owners: one 45-minute interview a month becomes 16 posts in your voice. My last client added 9,000 followers and $140k in pipeline.
    Want three sample posts, on the house?
- label: spam
  from: "Alicia Grant <alicia@b2bcontactvault.com>"
  subject: "RE: Salesforce users list"
  body: |
    Hi,
    Any update on this? Just fill in the below and I will send counts and pricing.
    Target industry: ____
    Job titles: ____
    Geography: ____
- label: spam
  from: "Deepak Nair <deepak@infoverge-tech.in>"
  subject: "Hire dedicated developers @ $14/hr - bench available"
  body: |
    Dear Concern,
    Hope this mail finds you in good health.
    I would like to take this opportunity to introduce Infoverge Technologies, an ISO 9001 and CMMI Level 3 offshore development company having 250+ resources in Indore and Pune. Currently below consultants are available on our bench for immediate joining on C2C basis:
    React / Node.js, 6 yrs, 3 resources
    Java Spring Boot microservices, 8 yrs, 2 resources
    .NET Core with Azure, 5 yrs, 4 resources
    Flutter, 4 yrs, 2 resources
    DevOps and QA automation, 7 yrs, 3 resources
    We are flexible on hourly, monthly or fixed cost engagement model and can work white label as your extended arm in your time zone. Request you to kindly add me in your vendor list and share your open requirements so that I can do the needful and submit the CVs with rate card.
    Warm Regards,
    Deepak
- label: spam
  from: "Nolan Reyes <nolan@agentforgeops.com>"
  subject: "Re: manual order entry"
  body: |
    Know you're slammed, so one line: our AI agents take data entry off your ops team's plate. Worth exploring?
- label: spam
  from: "Carly Benn <carly@starloopreviews.co>"
  subject: "4.1 vs 4.8"
  body: |
    Hi Joe, Benton Auto has 37 Google reviews. The shop two blocks away has 412, which is why they own the map pack.
    Our system texts your past customers automatically and typically adds 50 reviews in the first month. No results, no invoice.
    Open to seeing how it works?
    Carly

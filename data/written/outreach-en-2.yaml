# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Adrian Voss <adrian@meetcoldharbor.com>"
  subject: "congrats on the seed round"
  body: |
    Hi Nadia,
    Saw the funding announcement, congrats! I imagine the board is already asking about repeatable pipeline.
    Most teams at this stage hire two SDRs, wait six months for them to ramp and burn $180k finding out whether outbound works. We give you the same answer in four weeks. Our team builds your ICP list, sets up and warms the sending domains, tracks intent signals like job changes and tech installs, and writes a personalised message for every prospect. Your closers just show up to the calls.
    For a devtools company with a similar ACV, that produced 47 sales-qualified opportunities and $610k in closed-won revenue in two quarters.
    If I could show you the exact playbook we used, would that be worth fifteen minutes on Thursday?
    Adrian Voss
    Head of Growth, Coldharbor
    PS: this email was sent by the same system we'd build for you.
- label: spam
  from: "Adrian Voss <adrian@meetcoldharbor.com>"
  subject: "Re: congrats on the seed round"
  body: |
    Nadia, quick nudge in case this got buried. Could you handle ten more demos next month?
- label: spam
  from: "Fiona Textile <fiona@sx-keqiaotex.com>"
  subject: "Knitted and woven fabric mill - SS26 new collection"
  body: |
    Dear Fabric Buyer,
    Wish you everything goes well!
    This is Fiona from Shaoxing Lanyu Textile, we are integrate weaving, dyeing and printing together more than 18 years. By browsing your website I feel your style is very match with our products.
    Our strong items:
    Rayon challis digital print, 110gsm, 145cm
    Linen viscose slub, 180gsm
    Recycled polyester spandex jersey for yoga wear
    Cotton poplin, double gauze, french terry
    Satin, chiffon and jacquard for ladies dress
    We have OEKO-TEX 100 and GRS certificate, color fastness grade 4. Lab dip 3 days, strike off 5 days, bulk 15-20 days. Many colors have ready stock so one roll also can ship.
    If you don't mind, please tell me your address and courier account, I will arrange free swatch book and hangers to you. Any comments will be highly appreciated.
    Fiona
- label: spam
  from: "Megha <megha.seoconsult@outlook.com>"
  subject: "1st page"
  body: |
    Hey,
    I can place your website on Google's 1st page. Yahoo, Bing also. May I send a proposal and charges? If interested.
- label: spam
  from: "Megha <megha.seoconsult@outlook.com>"
  subject: "Re: 1st page"
  body: |
    Hey,
    I sent you mail few days ago, you not replied. Please let me know so I can send the packages.

    From: Megha
    Sent: Tuesday, June 11, 2024 11:42 AM
    Subject: 1st page
    I can place your website on Google's 1st page. May I send a proposal and charges?
- label: spam
  from: "Whitney Cross <whitney@summitledgeadvisors.co>"
  subject: "have you thought about an exit?"
  body: |
    Paul, we closed the sale of an MSP about your size last month at 8.2x, and four of the losing bidders still have capital to deploy. Would you entertain an offer if the number was right? Happy to prepare a complimentary, confidential valuation either way.
    Whitney Cross
    VP, Sell-Side Advisory
- label: spam
  from: "Whitney Cross <whitney@summitledgeadvisors.co>"
  subject: "Re: have you thought about an exit?"
  body: |
    Paul, my managing partner asked me to try you once more. Is selling completely off the table?
- label: spam
  from: "Bug Hunter <aditya.sec.hunt@gmail.com>"
  subject: "Clickjacking on login page [P2]"
  body: |
    Hello Security Team,
    Myself Aditya, ethical hacker. During testing I observed X-Frame-Options header is missing so your site can be load in iframe. Impact is very critical as per OWASP.
    Do you have any bug bounty program? I am student and hoping for cash reward, swag or hall of fame for my finding. Please fix and let me know the amount.
    Thanks
- label: spam
  from: "Gabe Sutter <gabe@brightbayfacility.com>"
  subject: "Who handles your building's cleaning?"
  body: |
    Good afternoon,
    I own a locally operated commercial cleaning company, and we have just opened up two evening slots on the route that passes your building.
    When office managers switch to us, it's nearly always for the same reasons: the old crew started strong and then slipped, trash got missed, the restrooms were never quite right and nobody returned calls. We prevent that with a dedicated supervisor, a photo checklist after each visit and a month-to-month agreement you can cancel whenever you like. We are licensed, bonded and insured, and every cleaner is background checked.
    Besides routine janitorial we offer day porters, strip and wax, window washing, disinfection and post-construction cleanup.
    Even if you're happy with your current provider, would you be open to a free comparison quote? Just reply with your approximate square footage and how many days a week you need.
    Gabe Sutter
- label: spam
  from: "Gabe Sutter <gabe@brightbayfacility.com>"
  subject: "Re: Who handles your building's cleaning?"
  body: |
    My estimator will be on your street again tomorrow. Would morning or afternoon suit for that free walkthrough?
- label: spam
  from: "Tony Huang <tony@wx-sheetfab.com>"
  subject: "Sheet metal fabrication OEM"
  body: |
    Dear Sirs,
    We do laser cutting, bending, stamping, welding and powder coating according customer drawing. Mainly enclosure, bracket, cabinet and chassis. Our boss worked in German company 10 years so we very understand quality.
    Could you give one part let us quote? You will see how much can save. If you are not in charge, please help forward to purchase department, thanks a lot.
    Tony
- label: spam
  from: "Isla Merritt <isla@scrollstopcreative.co>"
  subject: "saw your Meta ads"
  body: |
    Hey team, was browsing the ad library and noticed you've been running the same four statics since January. Creative fatigue is probably eating your ROAS.
    We deliver 20 UGC videos a month from vetted creators, hooks and usage rights included. Cut CPA by 41% for a skincare brand in six weeks.
    Want five free ad concepts?
    Isla
- label: spam
  from: "Conference Secretariat <speakers@globalmeet-summits.org>"
  subject: "Keynote Speaker Invitation - Rome, October 2025"
  body: |
    Dear Distinguished Colleague,
    Warm wishes for the day!
    On behalf of organizing committee, it is our immense pleasure to invite you as a Honorable Speaker at the 7th World Congress on Materials Science, Nanotechnology and Artificial Intelligence, to be held on October 20-22 at the beautiful city Rome, Italy. Based on your eminence and contribution to the field we feel your gracious presence will add a great value for young researchers.
    Speaker benefits:
    Certificate signed by committee members
    Abstract publication in proceedings with DOI
    Opportunity to chair a session
    Lunch and coffee breaks
    Early bird speaker registration is $749 and virtual presentation $399. Due to limited funding we are unable to sponsor travel and accomodation. Only few slots are left, so kindly send your tentative title and short biography at the earliest.
    Awaiting your swift and favorable response.
    Olivia James, Program Manager
- label: spam
  from: "Olivia James <speakers@globalmeet-summits.org>"
  subject: "Second reminder: awaiting your abstract"
  body: |
    Dear Doctor, we have contacted you earlier but no response received. Hope you are busy. Your speaker slot is still reserved, kindly confirm participation.
- label: spam
  from: "Maricel Santos <maricel.va.services@gmail.com>"
  subject: "Virtual assistant for $5/hour"
  body: |
    Good day Ma'am/Sir!
    Are you overwhelm with admin task? Me and my team can do data entry, email management, calendar, Canva graphics, product listing, CRM update and cold calling. We are hardworking, with stable internet and can work graveyard shift.
    I can offer 10 hours free trial so you can see. Hoping for your kind consideration po.
    Maricel
- label: spam
  from: "Reid Calloway <reid@trestlefunding.co>"
  subject: "pre-qualified: Oak Street Bakery"
  body: |
    Hi Maria,
    Based on time in business, Oak Street Bakery looks like a fit for a revolving line of $75,000 to $250,000. Monthly payments, no prepayment penalty, and you only pay interest on what you draw. We can also consolidate existing advances.
    How much would be useful, and what would you put it toward?
    Reid
- label: spam
  from: "Eric Zhou <eric@flexpcb-sz.com>"
  subject: "Re: FPC quotation"
  body: |
    Hi dear, how are you recently? Do you have new PCB project need quote? This month free stencil for new customer.
- label: spam
  from: "Camille Roy <camille@helpwiseagents.ai>"
  subject: "support tickets at Fernway"
  body: |
    Hi Josh,
    I was reading Fernway's recent reviews and a pattern stood out: people love the product, but several mention waiting two days for a reply. With the holiday peak coming, I'd guess that's on your radar.
    We deploy autonomous AI support agents that plug into Zendesk, Gorgias and Shopify. Unlike a chatbot, they actually resolve things: tracking orders, processing returns, editing subscriptions and escalating to a human when it matters. Brands like yours typically automate 70% of their ticket volume within a month while CSAT goes up, not down.
    There's no engineering lift on your side and pricing is per resolution, so you never pay for a conversation we don't close.
    Curious whether this is something you're exploring for Q4? If so, I can build a free proof of concept on your own help centre.
    Camille
    Not the right fit? Tell me and I'll bow out.
- label: spam
  from: "Camille Roy <camille@helpwiseagents.ai>"
  subject: "should I stop?"
  body: |
    Josh, I don't want to clutter your inbox. Is automating support a "not now" or a "not ever"?
- label: spam
  from: "David Clark <david@primetakeoffs-llc.us>"
  subject: "Re: Plans for estimate"
  body: |
    Hi, following up. Do you have any drawings on your desk which needs takeoff? Our estimators are free this week, can give discount.
- label: spam
  from: "Clipping Studio <info@pathcut-bd.com>"
  subject: "Photo editing from $0.29 per image"
  body: |
    Hello,
    Hope you are fine. We are Dhaka based image editing house with 120 skilled designer. We do clipping path, background remove, ghost mannequin, jewelry retouch, color correction and shadow making. 3000 image per day capacity, overnight delivery.
    Please send 2-3 photos for free test and judge our quality.
    Best regard
    Sohel
- label: spam
  from: "Preston Hale <preston@visionaryleadersmag.com>"
  subject: "Cover story: 10 Most Influential CEOs to Watch in 2026"
  body: |
    Dear Ms. Okafor,
    I hope this message finds you well. Our editorial board has selected you for our upcoming special edition, "The 10 Most Influential CEOs to Watch in 2026," in recognition of your transformative leadership and commitment to excellence.
    The feature will reach more than 300,000 C-level subscribers worldwide and includes:
    Your photograph on the cover of the print and digital magazine
    An eight-page profile written by our senior editors
    Two full-page advertisements to use at any time
    A backlink to your website and promotion across our social channels
    A framed certificate and high-resolution PDF with reprint rights
    All of these benefits are available for a nominal sponsorship fee of $1,500. As we are closing the edition shortly, please confirm your interest and I will forward the media kit and interview questionnaire.
    Sincerely,
    Preston Hale
    Market Research Analyst
- label: spam
  from: "Preston Hale <preston@visionaryleadersmag.com>"
  subject: "Re: Cover story"
  body: |
    Ms. Okafor, good news: management has approved a reduced fee of $900 for your profile. May I hold the spot?
- label: spam
  from: "Bella Qin <bella@yw-giftsource.com>"
  subject: "Your sourcing agent in Yiwu"
  body: |
    Hi boss,
    Still buy from Alibaba with high price? I can help you find real factory in 1688, bargain, check quality, combine goods in our free warehouse and ship to your door. Commission only 3%. Dropshipping one by one also support, 6-10 days arrive.
    Send me your best seller link, I quote for you compare. WhatsApp is more convenient.
    Bella
- label: spam
  from: "Hugo Bennet <hugo@pixelmoor.studio>"
  subject: "I rebuilt your homepage"
  body: |
    Hi Karen,
    Bit forward of me, but I came across your practice on Google Maps, saw the site is hard to use on a phone, and mocked up a new one. No charge to look. If you like it, it's £79 a month with hosting and edits. If not, I'll bin it.
    Want the preview link?
    Hugo
- label: spam
  from: "Hugo Bennet <hugo@pixelmoor.studio>"
  subject: "deleting the mockup Friday"
  body: |
    Karen, I'm clearing out unclaimed designs this week. Want a peek at yours before it goes?
- label: spam
  from: "Kai Web3 <kai@moonreach-kol.xyz>"
  subject: "KOL marketing + CMC trending for your project"
  body: |
    Gm team,
    I am following your token since launch and honestly the tech is solid but volume and holders is too low, community looks sleeping. We can fix it. We are crypto growth agency worked with 300+ project from presale to tier 1 exchange.
    What we offer:
    CoinMarketCap and CoinGecko fast listing in 48 hours
    DexScreener and DexTools trending top 3
    500+ KOL on X, YouTube and Binance Square
    Telegram members, mods and shillers 24/7
    Market making and liquidity management
    Smart contract audit and KYC badge
    Direct introduce to listing managers with discount fee
    Package start from 2,500 USDT, we can also accept some part in your native token. Bull run is not waiting ser. When is your next TGE or big announcement? Ping me on Telegram and I share deck and case study.
    Kai
- label: spam
  from: "Kai Web3 <kai@moonreach-kol.xyz>"
  subject: "Re: KOL marketing"
  body: |
    Hi ser, any update? Who is in charge for listing and marketing? Pls drop your TG handle.
- label: spam
  from: "Renee Fulton <renee@revcyclenorth.co>"
  subject: "denials at Lakeside Physical Therapy"
  body: |
    Hi Dr. Moss,
    PT clinics we speak with are writing off 8-12% of revenue to underpayments and timely filing. We take over billing end to end, work every denial within 48 hours and bring days in A/R below 25.
    Would a complimentary review of your last 90 days of claims be useful? No need to switch anything to get it.
    Renee
- label: spam
  from: "Alex Publishing <alex@inkcrest-publishers.com>"
  subject: "Regarding your book - literary scout recommendation"
  body: |
    Dear Author,
    Your book has been recommended by our literary scouts and got 92% rating from evaluation team. We would like to republish it and display in Frankfurt Book Fair, also endorse to Hollywood producers for film adaptation. We will shoulder 70% of cost, your part is only $1,299. You keep 100% royalties.
    What is the best number to reach you?
    Alex, Senior Book Consultant
- label: spam
  from: "Simon Ward <simon@costsegpros.co>"
  subject: "depreciation on 410 Mill Road"
  body: |
    Hi Greg,
    County records show your LLC bought the warehouse on Mill Road in 2022. Has anyone run a cost segregation study on it?
    If it's being depreciated straight-line over 39 years, you are probably overpaying the IRS. Our engineers reclassify things like paving, lighting and specialty electrical into five and fifteen year property, which on a building of that size usually means a first-year deduction in the low six figures. You can catch up on prior years without amending a return.
    While we're at it, we screen for the Work Opportunity Tax Credit, 179D energy incentives and property tax appeals. Nine out of ten owners qualify for at least one, and we work alongside your existing accountant.
    I can have a no-cost estimate of benefit to you in 48 hours. Should I run the numbers?
    Simon Ward
    Reply "remove" and I'll close the loop.
- label: spam
  from: "Vicky <vicky@nb-fastenpro.com>"
  subject: "Holiday notice and order plan"
  body: |
    Dear customer,
    Our factory will close for Chinese New Year from Jan 22 to Feb 8. Although we have not cooperate yet, if you need bolts, nuts, screws, washers or anchor, please send inquiry before holiday to lock old price and arrange production first.
    Wish you and family happy and business booming!
    Vicky
- label: spam
  from: "Liam Foster <liam@qaloopers.com>"
  subject: "Re: flaky tests"
  body: |
    Any appetite for this, Ben?

    On Tue, 14 May 2025, Liam Foster wrote:
    > Noticed that your team ships weekly but has no QA engineers on LinkedIn.
    > Our managed testers get you to 80% automated coverage in four months, for
    > less than one hire. Worth a quick chat?
- label: spam
  from: "Social Boost <tanvi.smm.agency@gmail.com>"
  subject: "Instagram and Facebook handling $99/month"
  body: |
    Hi,
    I checked your social media pages, posting is not regular and engagement is very less. We will do 20 creative post, 8 reels, hashtag research, story and organic followers growth in just $99 monthly. No contract.
    Can I share our work samples and content calender?
    Tanvi
- label: spam
  from: "Tanvi <tanvi.smm.agency@gmail.com>"
  subject: "Fwd: Instagram and Facebook handling"
  body: |
    Hello, awaiting your revert on trailing mail. Atleast tell interested or not so I can update my record.
- label: spam
  from: "Jordan Keel <jordan@thescalefounders.fm>"
  subject: "Guest invitation: Scale Founders Show"
  body: |
    Hi Amir,
    I produce The Scale Founders Show, where we sit down with entrepreneurs who are quietly reshaping their industries. Your name came up while we were researching next season, and your path from engineer to owner is exactly the kind of story our listeners respond to.
    The interview is a relaxed thirty minutes, recorded remotely. Afterwards our team turns it into a full episode on Spotify, Apple Podcasts and YouTube, twelve short clips for your socials, a blog article and a press release syndicated to over 200 news sites. Past guests tell us it's the best authority-building asset they own.
    To be transparent, there is a one-time production contribution of $697, which covers editing and paid promotion.
    We have three recording slots left this month. [Grab a pre-interview call here](https://thescalefounders.fm/book) and we can see if it's a mutual fit.
    Jordan Keel
- label: spam
  from: "Cathy Air Cargo <cathy@szwinfly-cargo.com>"
  subject: "Air freight SZX/HKG to Europe, battery accept"
  body: |
    Dear agent,
    We are WCA member and NVOCC forwarder. Promotion: +100kg to FRA 4.2/kg, AMS 4.1/kg, LHR 4.5/kg, daily flight. Railway and truck to Poland 18 days include customs clearance and tax. Can handle battery, liquid, oversize goods.
    Only tell me weight, volume, pickup address and incoterm, I reply in 10 minutes. Hope be your reliable partner in China.
    Cathy
- label: spam
  from: "Erin Maddox <erin@accessiguard.co>"
  subject: "accessibility issues on your site"
  body: |
    Hi, I ran a quick scan and found 43 WCAG violations on your homepage alone. Small businesses are getting ADA demand letters over less. Our team remediates everything in a week and issues a compliance certificate, from $49 a month.
    Should I send the report to you, or is there someone better?
    Erin
- label: spam
  from: "Mark Wilson <mark@emaildatahive.com>"
  subject: "Updated healthcare contacts 2025"
  body: |
    Hello,
    I had a chance to review your company profile and thought you might be interested in our recently verified healthcare database for your sales and marketing campaigns.
    Dentists - 194,000
    Physicians and surgeons - 870,000
    Chiropractors - 62,000
    Veterinarians - 71,000
    Hospital administrators - 48,000
    Pharmacists, nurses and many more
    Every contacts comes with first name, last name, speciality, NPI number, practice name, phone, fax and permission based email. We gives 95% deliverability guarantee and any hard bounce will be replaced at free of cost. List is delivered in Excel or CSV for unlimited usage and is GDPR and CAN-SPAM complied. We can also append and cleanse your existing CRM data.
    If this is not your target market, please let me know your criteria and I will revert with counts, cost and few sample records for your review.
    Mark Wilson
    Database Coordinator
- label: spam
  from: "Mark Wilson <mark@emaildatahive.com>"
  subject: "RE: Updated healthcare contacts 2025"
  body: |
    Did you get a chance to review? We are running quarter end offer, flat 40% off on complete list. Shall I send the sample?
- label: spam
  from: "Talent Partner <hr.remotebridge@proton.me>"
  subject: "Part-time: be our interview representative (US/EU)"
  body: |
    Hello,
    We are a team of 8 developers and we have strong skill but weak English. We need native speaker who attend job interviews under own name and keep company laptop at home. We do all the coding work. You receive 30% of each salary, can be $3k-6k per month.
    If you have interest please reply with your location and WhatsApp.
- label: spam
  from: "Felix Adler <felix@cloudtrimhq.com>"
  subject: "AWS bill"
  body: |
    Hi Wen, guessing cloud is your second biggest line item after payroll. We cut it by 30% on average with no code changes or lock-in, and our fee comes out of the savings. Takes one read-only role and ten minutes.
    Worth a look, or is this already handled?
    Felix
- label: spam
  from: "Felix Adler <felix@cloudtrimhq.com>"
  subject: "coffee's on me"
  body: |
    Wen, last try: I'll send a $100 gift card for twenty minutes of your time, whether or not we work together. Deal?
- label: spam
  from: "Grace Solar <grace@ah-sunvolt.com>"
  subject: "TOPCon 585W in Rotterdam warehouse"
  body: |
    Dear friend,
    Good news! N-type bifacial solar panel 585W now only 0.089 EUR/W, also hybrid inverter and 10kWh LiFePO4 wall battery, 6000 cycles. EU stock, 3-5 days deliver. We are looking for distributor and installer in your country, can give exclusive support.
    How many pallet you need? Datasheet will send upon your reply.
    Grace
- label: spam
  from: "Paige Donnelly <paige@contentcanopy.net>"
  subject: "Article idea for your blog"
  body: |
    Hi there,
    I've been a reader of your blog for a while and particularly enjoyed your post "Release notes 2.4.1". It really resonated with me.
    I'm a freelance writer working with a handful of clients in the finance, lifestyle and iGaming spaces, and I would love to contribute an original, well-researched piece that your audience would find valuable. A few ideas:
    How Technology Is Changing the Way We Unwind
    Seven Productivity Habits of Successful Remote Teams
    What Small Businesses Should Know About Digital Payments
    The article would be 1,000 words, human-written and exclusive to you. All I'd ask in return is one do-follow link, not marked as sponsored. If you charge an editorial fee, let me know your best reseller rate for both new posts and link insertions, as I can send regular orders every month.
    Looking forward to collaborating,
    Paige
- label: spam
  from: "Paige Donnelly <paige@contentcanopy.net>"
  subject: "Re: Article idea for your blog"
  body: |
    Hi again! I know inboxes get hectic. Did any of those topics catch your eye? My client's budget is $60 per placement.
- label: spam
  from: "Suresh K <suresh@accubooks-outsourcing.in>"
  subject: "Offshore bookkeeping staff for your firm"
  body: |
    Dear Partner,
    Tax season is approaching and finding staff is the big headache. We are providing qualified accountants from Ahmedabad at $9 per hour, well versed in QuickBooks, Xero, bank reconciliation, payroll and 1040/1120 preparation. You can save upto 70% overheads.
    Can we have 10 minutes call as per your convenient time?
    Suresh
- label: spam
  from: "Andre Willis <andre@dialpeakteam.com>"
  subject: "cold callers for your roofing company"
  body: |
    Hey Rick, we place trained appointment setters who make 400 dials a day to homeowners in your zip codes. You get exclusive, pre-qualified inspections on your calendar, never shared leads. We only take one roofer per market and yours is still open.
    Do you have room for 20 more estimates a month?
    Andre
- label: spam
  from: "Andre Willis <andre@dialpeakteam.com>"
  subject: "Re: cold callers for your roofing company"
  body: |
    Rick, before I offer the territory to a competitor, wanted to give you first dibs. In or out?
- label: spam
  from: "Nancy Display <nancy@ledvision-screen.cn>"
  subject: "P2.6 P3.9 rental LED screen factory price"
  body: |
    Dear Sir or Madam,
    Nice to meet you by email. I learned from Google that your company is doing event and stage business, so I take the liberty to write this letter.
    We are professional LED display manufacturer in Shenzhen with 12,000 square meter workshop, products already sold to 90 countries and get good feedback from customers. Our new rental cabinet have below advantage:
    1) Die-casting aluminum 500x500mm, only 7kg, one person can install
    2) 3840Hz high refresh rate, no flicker under camera
    3) Front and rear maintenance, support curve
    4) 72 hours aging test before shipment
    5) 3 years warranty and 5% spare parts for free
    We also have outdoor billboard, transparent screen and poster display. Just tell me the width, height and viewing distance, our engineer will make solution for you. Welcome to visit our factory when you come to China, I will pick you up!
    Nancy
- label: spam
  from: "Wiki Experts <consult@wikicraft-editors.com>"
  subject: "Re: Wikipedia profile for your company"
  body: |
    Hello, I am following up regarding Wikipedia page creation. Our moderator is available this week and you pay after approval only. Should I proceed?
- label: spam
  from: "Miles Orr <miles@capintro-partners.com>"
  subject: "raising this year?"
  body: |
    Hi Sofia,
    Came across your company on Crunchbase and it lines up with the thesis of several investors in our network of 14,000 angels, VCs and family offices. We run the outreach, polish the deck and book 15-25 investor meetings a month for a modest retainer plus success fee.
    Are you raising now or in the next two quarters?
    Miles
- label: spam
  from: "Arjun Mehta <arjun@appnest-solutions.co.in>"
  subject: "Your app is not ranking in Play Store"
  body: |
    Hi App Owner,
    I seen your application on the Play Store. Concept is very nice but downloads are only 1K+ and rating is also going down, it means you are loosing the users daily to your competitors.
    Our ASO team can help you with keyword installs, title and description optimisation, attractive screenshots, and 4-5 star ratings from real device in any country. Apart from this our developers can upgrade your app to latest API level, fix the crashes, revamp UI/UX and add trending features like AI chatbot, payment gateway and push notification. We have delivered 600+ apps in Flutter, React Native, Swift and Kotlin for the clients of USA, UK, Australia and Dubai.
    If you have any new app idea also then we can sign NDA and give ballpark estimate. Please share your Skype ID or contact number to discuss further.
    Thanks,
    Arjun
- label: spam
  from: "Dominic Shay <dominic@auditreadyhq.io>"
  subject: "SOC 2 before your next enterprise deal"
  body: |
    Hi Lena,
    Noticed that you've added an enterprise tier to the pricing page, but I couldn't find a trust centre. That's usually about the time the first 200-question security review lands and a deal stalls in procurement.
    We get startups through SOC 2 and ISO 27001 in weeks rather than months. A fractional CISO writes your policies, automates evidence collection, runs the penetration test and manages the auditor, so your engineers spend under ten hours in total. It's one fixed price, typically half of what you'd pay for a platform and consultant separately.
    We just did this for a nine-person team, who unblocked a $240k contract as a result.
    Is compliance on the roadmap for this half? If I'm early, tell me when to check back. If I'm way off, reply no and that's the last you'll hear from me.
    Dominic
- label: spam
  from: "Peter Bag <peter@qz-ecobags.com>"
  subject: "non woven bag 0.09usd"
  body: |
    Hello, we produce non woven bag, canvas tote, cooler bag, kraft paper bag. Logo can print. Need catalog? Reply yes I send.
- label: spam
  from: "Carmen Diaz <carmen@youtubeliftlab.com>"
  subject: "your channel is underrated"
  body: |
    Hey Nate, just watched your latest upload. The content is better than channels ten times your size, but the thumbnails and first 30 seconds are costing you views.
    We handle ideation, retention editing and packaging so all you do is hit record. Can I redo one thumbnail for free to show you what I mean?
    Carmen
- label: spam
  from: "Rashid Expo <rashid@standcraft-dubai.com>"
  subject: "GITEX 2025 stand design and fabrication"
  body: |
    Dear Sir/Madam,
    Greetings from Standcraft Exhibitions!
    We came to know that your esteemed organisation is participating in upcoming GITEX at Dubai World Trade Centre. We are one of the leading stand contractor in UAE with in-house joinery, graphics and AV, hence no middle man and rates are very competitive.
    To enable us to submit a complimentary design with no obligation, kindly furnish the below details:
    Hall and stand number
    Dimension and how many sides open
    Reception counter, meeting room, pantry or storage required
    Number of LED screens and product display podiums
    Raised flooring or carpet
    Hanging banner yes/no
    Logo in vector format and brand guideline
    Approximate budget
    We take care of all organiser approvals, electrical, hostess and dismantling, so you just walk in on the show day. Our company profile with previous executed projects can be shared on request.
    Best Regards,
    Rashid

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Akash Verma <akash@ecomgenie-solutions.com>"
  subject: "Few suggestion for your online store"
  body: |
    Dear Store Owner,
    I was trying to purchase from your shop as a normal customer and faced some difficulty, so thought to inform you. The search bar is not giving proper result, product images is taking long time for open and checkout is having too many steps. Due to this reasons your cart abandonment must be very high.
    I am ecommerce developer with 9+ years of hands on experience and having small team in Jaipur. We can migrate your store from WooCommerce to Shopify without any data loss, customise premium theme, integrate the payment and shipping API, upload unlimited products and connect with Amazon, eBay and Etsy. We will also setup Google Merchant Center and pixel.
    My hourly rate is just $12 or we can fix the price for whole project. You can pay on milestone basis after satisfaction.
    Please let me know if I can send detailed proposal. I will be more than happy to assist you.
    Akash
- label: spam
  from: "Akash Verma <akash@ecomgenie-solutions.com>"
  subject: "Re: Few suggestion for your online store"
  body: |
    Hi, you have opened my mail but not replied. Is there any doubt? I can give 20% more discount.
- label: spam
  from: "Noelle Bright <noelle@topicalmapco.com>"
  subject: "214 keywords you're missing"
  body: |
    Hi Arjun, I compared your site with your two biggest competitors and found 214 bottom-of-funnel keywords they rank for and you don't. That's around $31k a month in traffic value.
    We publish 30 expert-edited articles a month and build the links to make them stick.
    The gap analysis is in a spreadsheet. Want access?
    Noelle
- label: spam
  from: "Noelle Bright <noelle@topicalmapco.com>"
  subject: "Re: 214 keywords you're missing"
  body: |
    Arjun, reaching back out since a new quarter often means a fresh budget. Is organic growth on the agenda now?
- label: spam
  from: "Nina Magnet <nina@nb-magtech.cn>"
  subject: "N52 neodymium magnet, export license ready"
  body: |
    Dear Sir,
    Because of rare earth export control many supplier cannot delivery now. Our factory already get the license and have raw material for 6 months. Disc, block, ring, arc for motor, pot magnet, nickel or epoxy coating.
    If you meet shortage please send drawing and annual usage. We also make spring and small DC motor.
    Nina
- label: spam
  from: "Clayton Moss <clayton@sbaloanpath.com>"
  subject: "getting out of daily payments"
  body: |
    Hi Teresa,
    I noticed that there are a couple of UCC filings against the business from cash advance companies. If you're making daily or weekly payments on those, I know how suffocating it can be, even when sales are good.
    We help owners refinance that kind of short-term debt into a single monthly payment over as long as ten years. A restaurant group we worked with in June went from paying $31,000 a month to $6,400, and walked away with extra working capital besides. Where a refinance isn't possible, our restructuring team can often negotiate the balances down by half.
    We work with more than 75 lenders, so one short application gets you competing offers. Checking your options has no impact on your credit, and there are no upfront fees of any kind.
    Would some breathing room be helpful right now? Reply with the best number and I'll call at a time that suits.
    Clayton Moss
- label: spam
  from: "Clayton Moss <clayton@sbaloanpath.com>"
  subject: "Re: getting out of daily payments"
  body: |
    Teresa, have you given up on lowering those payments?
- label: spam
  from: "Video Editor <haris.edits.pro@gmail.com>"
  subject: "i can edit your videos"
  body: |
    Hey bro,
    I am big fan of your content. I am professional video editor with 4 year experience in Premiere Pro and After Effects. I can make Hormozi style caption, b-roll, sound effect and viral hook. Short $10, long video $40, thumbnail free.
    Give me one raw clip I will edit as sample, if you don't like no need to pay.
    Haris
- label: spam
  from: "Haris <haris.edits.pro@gmail.com>"
  subject: "Re: i can edit your videos"
  body: |
    Hey did you check my portfolio? I really want to work with you, please give one chance.
- label: spam
  from: "Francesca Dale <francesca@luxelifestyle-awards.co.uk>"
  subject: "Winner notification: Boutique Salon of the Year"
  body: |
    Dear Owner,
    I've been trying to reach you with some wonderful news. Following an anonymous nomination and a review of your online presence, our panel has named you Boutique Salon of the Year for the South West in the Prestige Lifestyle Awards 2025/26.
    Please keep this under embargo for now, as the official announcement will be made in our winners' magazine next month.
    Your title is free to accept and comes with a basic line listing. However, most of our winners choose to upgrade so that they can use the official logo in their marketing. The Essential bundle at £295 plus VAT includes a window sticker, framed certificate and email signature. The Premier bundle at £695 adds an engraved trophy, a full-page advertorial and two tickets to our gala dinner in London.
    Our print deadline is this Thursday. Could you let me know which option you'd like, so I can get the artwork under way?
    Huge congratulations again,
    Francesca
- label: spam
  from: "Francesca Dale <francesca@luxelifestyle-awards.co.uk>"
  subject: "Re: Winner notification"
  body: |
    Just chasing this up, as we go to print tomorrow. Did you want a trophy package, or shall we offer the title elsewhere?
- label: spam
  from: "Ocean Chen <ocean@xm-sailfreight.com>"
  subject: "Agent cooperation - Xiamen forwarder"
  body: |
    Dear overseas partner,
    Glad to find you from the network directory. We are Class A forwarder, strong in reefer, dangerous goods, flat rack, break bulk and RoRo. We have many free hand cargo to your port and need a destination agent, profit share 50/50.
    Hope you can also support us your nomination shipments. Please send your DAP charges for our file.
    Ocean
- label: spam
  from: "Perry Walsh <perry@recruitbotics.ai>"
  subject: "screening 400 applicants"
  body: |
    Hi Dee, your careers page lists eleven openings and, as far as I can tell, one recruiter. Our AI interviewer phones every applicant within five minutes, scores them against your rubric and hands you a shortlist by morning. Time to hire drops by 60%.
    Open to piloting it on one role, free?
    Perry
- label: spam
  from: "Perry Walsh <perry@recruitbotics.ai>"
  subject: "Re: screening 400 applicants"
  body: |
    Dee, looping back here. Was it the timing, the offer, or simply not relevant? Candid feedback welcome.
- label: spam
  from: "Sunil Gupta <sunil@panipat-homefurnish.in>"
  subject: "Handmade rugs, cushion covers and jute bags"
  body: |
    Dear Sir / Madam,
    Namaste from India!
    We got your esteemed contact through export promotion council and understand that you are a reputed importer of home furnishing and made-ups.
    We are third generation manufacturer from Panipat dealing in hand tufted carpets, cotton durries, macrame wall hanging, block printed quilts, table linen, poufs and jute shopping bags. All goods are made by skilled rural artisans using azo free dyes, and we are strictly against the child labour. Our buyers are including many well known chain stores of Europe, USA and Japan.
    We can develop any design, size or colour as per your mood board, and small trial orders are also most welcome. Our payment terms is 30% advance and balance against the copy of bill of lading.
    I am enclosing herewith few photographs of our latest creations for your ready reference. Kindly go through the same and let us have your valuable comments.
    Sunil Gupta
    Proprietor
  attach: ["New_Collection.pdf"]
- label: spam
  from: "Sunil Gupta <sunil@panipat-homefurnish.in>"
  subject: "Reminder: Handmade rugs"
  body: |
    Dear Sir, we are still awaiting your valued reply on our catalogue. Kindly do the needful and oblige.
- label: spam
  from: "Tabitha Rowe <tabitha@guestseatmedia.com>"
  subject: "Guest idea for your podcast"
  body: |
    Hi there,
    Huge fan of the show, especially your latest episode! I represent a serial entrepreneur, bestselling author and mindset coach who went from sleeping in his car to an eight-figure real estate empire. He can speak on passive income, peak performance and scaling with AI, and will share the episode with his 200k followers.
    May I send his one-sheet?
    Tabitha
- label: spam
  from: "Tabitha Rowe <tabitha@guestseatmedia.com>"
  subject: "Re: Guest idea for your podcast"
  body: |
    Hi! Circling back on my client, whose calendar is filling fast. If you charge for guest spots, send over your rates.
- label: spam
  from: "Bob Titanium <bob@bj-timetal.com>"
  subject: "Gr5 titanium bar and machined parts"
  body: |
    Hello,
    We are from Baoji, the titanium valley of China. Supply rod, sheet, wire, bolts and 5-axis parts in titanium, Inconel, tungsten and molybdenum according ASTM standard, with EN10204 3.1 certificate. Small quantity is acceptable.
    If you have demand, please don't hesitate let me know. If no, please ignore and sorry for trouble.
    Bob
- label: spam
  from: "Landon Fox <landon@citationsprint.com>"
  subject: "Editorial links from real newsrooms"
  body: |
    Hi Bex,
    I had a look at your backlink profile in Ahrefs. You've got 140 referring domains, while the site sitting above you for your main term has just over 900. Your content is frankly better than theirs, so authority is the only thing holding you back.
    We run digital PR campaigns that earn links from national newspapers and trade titles. Our team of ex-journalists creates a data study around your niche, pitches it to reporters and responds to expert requests on your behalf every day. No link farms, no private blog networks and nothing that will make you nervous at the next algorithm update.
    We guarantee a minimum of ten DR 70+ placements a quarter and you pay per live link. A client in insurance grew non-branded traffic by 212% in seven months.
    I've jotted down three campaign angles for you. Shall I send them through?
    Landon
    Not your bag? Reply "no" and I'll scrub your details.
- label: spam
  from: "Landon Fox <landon@citationsprint.com>"
  subject: "Re: Editorial links from real newsrooms"
  body: |
    Bex, how about one link on the house, so you can see we're legit?
- label: spam
  from: "Maid Pro Team <quotes@shinecrew-cleaning.org>"
  subject: "Free estimate for office cleaning"
  body: |
    Hello dear manager,
    We are family cleaning company with 12 year of experience, we make offices, church, school, gym and restaurant kitchen hood. We bring our own supplies and have insurance. We can beat any price you paying now and first cleaning is half price.
    When I can pass by for give you estimate without compromise?
    Thank you, Marisol
- label: spam
  from: "Jon Tester <jon@qacrowd-labs.in>"
  subject: "We found 14 bugs in your app"
  body: |
    Hi,
    Our QA team did a quick exploratory testing on your application and found 14 functional and UI defects. We are independent software testing company doing manual, Selenium, Playwright, load and VAPT at $10 per hour.
    I can share the bug report on a short call where we also discuss about engagement. What time works?
    Jon
- label: spam
  from: "Jon Tester <jon@qacrowd-labs.in>"
  subject: "Re: We found 14 bugs in your app"
  body: |
    Hi, gentle follow-up on the same. Kindly let us know your availability so I can block the calendar of our delivery head.
- label: spam
  from: "Audra Finley <audra@practicetransitionsgroup.co>"
  subject: "What is your practice worth in 2025?"
  body: |
    Dr. Keller,
    Three dental practices within twenty miles of yours have partnered with a DSO in the last year, and I suspect you've had a few letters yourself. Before you respond to any of them, it's worth knowing that unsolicited offers tend to come in 30-40% below what the same buyer will pay in a competitive process.
    We represent doctors only. We recast your financials, take the opportunity to more than eighty qualified groups without revealing your name, and negotiate both the price and the terms that matter afterwards, such as clinical autonomy, schedule and protection for your staff. Many of our clients aren't retiring at all. They sell a portion, keep practicing and hand off the administrative headaches.
    The first step is a complimentary valuation, which requires just two reports from your software. You may well decide to do nothing, and that's fine.
    Would you be curious to see the number?
    Audra Finley
- label: spam
  from: "Rebecca Miles <rebecca@globalimporters-data.com>"
  subject: "Find real buyers with customs data"
  body: |
    Dear exporter,
    Still waiting customer from exhibition? Our platform have bill of lading records of 200 countries. Input HS code, you can see who is buying, from which competitor, what price, and get decision maker email and WhatsApp by one click.
    Tell me your product, I send 10 active buyers for free experience.
    Rebecca
- label: spam
  from: "Miguel Torres <miguel@answeringace.co>"
  subject: "Re: overflow calls"
  body: |
    Hi Stan, any chance you saw this?

    > Every missed call is a job for the next plumber on Google. Our bilingual
    > live agents answer 24/7, book the visit and dispatch your on-call tech,
    > from $199 a month. Want to try us free for a week?
- label: spam
  from: "Partnership Desk <ads.rent@mediabuy-agency.cc>"
  subject: "Agency ad accounts for rent, no spending limit"
  body: |
    Hi boss,
    Your ad account always get banned? We rent whitelist Facebook, Google and TikTok agency account, all vertical accept, top up by USDT, fee only 3%. If account die we replace and move balance in 1 hour. We also pay good money if you have old account to rent us.
    Telegram me for start today.
- label: spam
  from: "Una Fairs <una@shanghai-boothmaker.cn>"
  subject: "Booth contractor for CIIE / CMEF / Chinaplas"
  body: |
    Dear exhibitor,
    We are glad to learn that your company will come to Shanghai for the exhibition in April. As a foreign company, maybe you are worry about language, venue rules and how to control the quality from far away. Please leave all this to us.
    We are appointed builder with own 5000 square meters wood workshop, only 30 minutes from the exhibition center. Every year we finish 300 stands for overseas clients, from 18 sqm shell scheme upgrade to double deck pavilion. We will pre-build your booth in the factory and send video, so what you see in the rendering is what you get.
    Our quotation include design, construction, lighting, furniture, TV, flowers, coffee machine and daily cleaning. We can also help book hotel, interpreter and model girl.
    Would you please fill the attached requirement form? The first design is totally free, if you don't like it there is no any cost.
    Una
  attach: ["Booth_Inquiry_Form.docx"]
- label: spam
  from: "Una Fairs <una@shanghai-boothmaker.cn>"
  subject: "Re: Booth contractor"
  body: |
    Dear, only 8 weeks left before show. Have you confirm the builder? If yes, can we quote for your next fair?
- label: spam
  from: "Elliott Crane <elliott@wikiguardians.co>"
  subject: "The warning banner on your Wikipedia article"
  body: |
    Hi, I noticed that your organisation's Wikipedia entry carries a maintenance tag and still lists your former CEO. Editing it yourself would breach conflict-of-interest rules and can make things worse. Our consultants get such updates made discreetly, and can soften the controversy section too.
    Would a quote be helpful?
    Elliott
- label: spam
  from: "Aisha Bello <aisha.authorgrowth@gmail.com>"
  subject: "Quick question about your book 📚"
  body: |
    Hello, I just discover your amazing book on Amazon and I must say am impressed. Are you satisfy with your current sales?
- label: spam
  from: "Aisha Bello <aisha.authorgrowth@gmail.com>"
  subject: "Re: Quick question about your book 📚"
  body: |
    Hello great author, am still expecting your response. I can promote it to 2 million active readers with any budget you have.
- label: spam
  from: "Graham Tull <graham@prototypetoproduction.co>"
  subject: "second source for machined parts"
  body: |
    Hi Ingrid,
    Congratulations on the new actuator line. I imagine the move from prototypes to volume is putting some strain on your supply base, particularly with lead times and tariffs being what they are.
    We operate a managed network of 250 audited shops in Mexico, India and the Midwest, covering CNC machining, sheet metal, injection molding and PCB assembly. You upload a CAD file and get a landed price with DFM feedback within a day. Our own quality engineers inspect every lot before it ships, and you deal with a single domestic vendor on net 60 terms.
    Hardware teams that move a package to us save 22% on average, and our on-time rate last year was 97%.
    I'm not suggesting you replace anyone. Is there one part that's chronically late or overpriced that we could quote as a benchmark? I'm happy to sign your NDA first.
    Graham Tull
    Reply "no" if you'd like me to stop.
- label: spam
  from: "Graham Tull <graham@prototypetoproduction.co>"
  subject: "Re: second source for machined parts"
  body: |
    Ingrid, staying on your radar. What would it take to be included on your next RFQ?
- label: spam
  from: "Annals of Case Reports <casereports@clinmed-openaccess.info>"
  subject: "Your article on preprint server"
  body: |
    Dear Dr. Lindgren L,
    We have read your preprint and found it is perfectly fit in the scope of our journal (ISSN approved, PubMed listed few articles). We like to publish it with no publication charge, only DOI fee $199 is to be paid.
    Can we expect your submission by this weekend? Your one article will help for our indexing.
    Stay blessed,
    Catherine
- label: spam
  from: "Joel Whitman <joel@donorfeefree.org>"
  subject: "3% of every donation"
  body: |
    Hi Pastor Mike, I was on your giving page and noticed that the processor takes about three cents of every dollar. We provide churches and nonprofits with online giving, text-to-give and ACH at no cost, and we migrate your recurring donors for you.
    Would it be worth 15 minutes to keep an extra $8,000 a year in the ministry?
    Joel
- label: spam
  from: "Tax Credit Dept <claims@setc-refundcenter.com>"
  subject: "Self employed? You may owed upto $32,220"
  body: |
    Hello Business Owner,
    Our records is showing that you have not yet claim your pandemic tax credits. Many owner think they are not qualify because they took PPP loan or their accountant told so, but rules has been changed and 80% of people we check are eligible.
    If you was 1099 contractor, freelancer or sole proprietor you can get up to $32,220. If you had W2 employees you can get up to $26,000 for each employee under Employee Retention Credit. This is not a loan, you never have to pay back and can spend on anything.
    Our tax experts has already recovered over $400 million for small businesses. We do all the paperwork and amended returns, and our 20% fee is deduct only after you receive the check. Advance funding in 10 days is also available.
    The deadline is April 15 and will not be extend. [Check eligibility in 2 minutes](https://setc-refundcenter.com/q)
    Robert, Enrollment Agent
- label: spam
  from: "Robert <claims@setc-refundcenter.com>"
  subject: "Re: your credit estimate"
  body: |
    Hi, following again as deadline is near. How many employees you had in 2021? I will calculate your refund.
- label: spam
  from: "Skye Donovan <skye@communitypilot.co>"
  subject: "your Discord"
  body: |
    Hey, joined your server yesterday and noticed that questions sit unanswered for hours overnight. We supply trained moderators and community managers across every time zone, plus events and ambassador programs that keep people talking. Plans start at $900 a month.
    Is engagement something you're trying to solve right now?
    Skye
- label: spam
  from: "Vincent Auto <vincent@gz-carledpro.com>"
  subject: "LED headlight bulb H4 H7 canbus"
  body: |
    Hi friend, new 120W car LED headlight, no error, plug and play, $9.8/pair. Also light bar and work lamp. Want price list? Add my WeChat.
- label: spam
  from: "Penny Ashford <penny@prospectlistlab.com>"
  subject: "I built you a list"
  body: |
    Hi Niall,
    From your case studies, it looks as though your best customers are UK food manufacturers with 50 to 500 staff. So I went and found the rest of them. There are 1,340, and I have the operations director's verified email and mobile for nearly all.
    Off-the-shelf databases are about 30% out of date on the day you buy them. We research each list to order, run it through waterfall enrichment, screen it against the TPS and add a trigger for every account, such as a new site, a leadership change or a failed audit. Your salespeople get a reason to call rather than just a name.
    It's 40p a contact, with no subscription or credits to expire, and we replace any bounce two for one.
    Would you like the first fifty rows for free, to check that I've understood your market? If it's a no, that's absolutely fine and I won't chase.
    Penny
- label: spam
  from: "Penny Ashford <penny@prospectlistlab.com>"
  subject: "Re: I built you a list"
  body: |
    Niall, I know I said I wouldn't chase, but those fifty free contacts are still sitting here. Yours if you want them.
- label: spam
  from: "Lakshmi <lakshmi@elearncraft-services.com>"
  subject: "eLearning and LMS development support"
  body: |
    Dear Training Head,
    We are converting PPT and manuals in to interactive SCORM courses using Articulate Storyline, with gamification, voiceover and quiz. Also Moodle setup and hosting. Our cost is 60% lesser than onshore vendors and we are already serving to Fortune 500 clients.
    Shall we develop a 3 minutes free prototype from your content? Kindly revert back.
    Lakshmi
- label: spam
  from: "Bounty Reporter <usman.appsec@gmail.com>"
  subject: "Regarding compensation for my security findings"
  body: |
    Hello Sir,
    I am writing again because I sent you total five emails on support, info and also to your CEO LinkedIn but nobody is giving me proper answer.
    I run my scanner on your domain and reported that there is no captcha on contact form, password policy is weak, autocomplete is enabled in login and TLS 1.1 is supported. I could sell this information to black hats but I choose the ethical way and informed you first. Finding bugs takes lot of time and it is my full time job.
    You may say that you have no official bounty program, but many small company also gave me reward without any program. I am not demanding big amount, $50 per bug is fine, total $200. After payment I will retest everything free and delete all the data from my side.
    I hope you will do justice with me. Waiting for positive response by tomorrow.
    Usman
- label: spam
  from: "Cameron Leigh <cameron@surgebillinggroup.com>"
  subject: "out-of-network underpayments"
  body: |
    Hi Dr. Brandt, are you disputing your out-of-network claims under the No Surprises Act? Most surgical groups accept the insurer's first payment, when arbitration is awarding three to five times more. We file and manage everything on contingency, without touching your existing billing company.
    Send five EOBs and I'll tell you what they're really worth.
    Cameron
- label: spam
  from: "Cameron Leigh <cameron@surgebillinggroup.com>"
  subject: "Re: out-of-network underpayments"
  body: |
    Dr. Brandt, I appreciate you're in clinic most days. Would an early morning or weekend call be easier?
- label: spam
  from: "Alice Bag <alice@bd-wovensack.com>"
  subject: "FIBC jumbo bag and PP woven sack"
  body: |
    Dear Sir,
    We are produce 1 ton bulk bag, BOPP rice bag, mesh bag, stretch film and strapping with 100% virgin material, UV treated, safety factor 5:1. Daily output 8000 pcs so delivery is very fast.
    Could you tell me the size and loading weight you are purchasing? I think we can do better than your present supplier.
    Alice
- label: spam
  from: "Theo Brandvold <theo@agenticbackoffice.com>"
  subject: "Quoting at Halvorsen Supply"
  body: |
    Hi Erik,
    I was reading about Halvorsen's fiftieth anniversary and the new branch in Duluth. Growing a family distributor in this market is no small feat.
    When I talk to others in industrial supply, the same bottleneck comes up again and again. Inside sales spends half the day rekeying emailed purchase orders and hunting for part numbers, so quotes go out late and the fastest competitor wins the order.
    We've built digital workers that read those emails and PDFs, match each line to your catalog, check stock and draft the quote or sales order directly in your ERP. A person just reviews it and clicks approve. One customer went from four hours to six minutes per request and grew revenue by 18% without a single new hire.
    We're choosing three more design partners this quarter, who get preferential pricing for life.
    Does this resonate, or am I off base? I'd value your perspective either way.
    Theo
- label: spam
  from: "Theo Brandvold <theo@agenticbackoffice.com>"
  subject: "Re: Quoting at Halvorsen Supply"
  body: |
    Erik, not trying to sell you anything today. Could I just pick your brain for 15 minutes and show you the product?
- label: spam
  from: "IEO Launchpad <apply@starpad-launch.finance>"
  subject: "Raise $500K for your project in our launchpad"
  body: |
    Dear founder,
    Your project is pre-selected for our IDO program. We have 180k KYC investors and last 10 sales was sold out in minutes. After raise we guarantee listing in 3 exchanges. Onboarding fee is 5,000 USDT plus 2% of token supply.
    If you don't have token yet, no problem, we create. Please send pitch deck and vesting schedule.
- label: spam
  from: "Maddie Kerr <maddie@staffedbysunday.com>"
  subject: "contract engineers, no markup games"
  body: |
    Hi Vik, congrats on the new VP role. The first 90 days usually come with a bigger roadmap than headcount. We embed senior contractors in your sprints within 72 hours, month to month, with transparent rates and the option to convert.
    Even if you're covered today, could I be your plan B? Happy to send our rate card.
    Maddie
- label: spam
  from: "Rose Essential <rose@jx-aromaoil.com>"
  subject: "Re: fragrance oil and menthol crystal"
  body: |
    Dear, I am Rose again. New crop price come out, lower than last month. Do you need me update the offer?
- label: spam
  from: "Naeem Khan <naeem@socialorbit-marketing.pk>"
  subject: "Complete digital marketing in one package"
  body: |
    Hi Dear,
    I hope you and your family are doing well. I found your business on Yelp and I really like your services, but I feel sad to see that your online presence is very weak as compare to others in your area.
    We are a 360 degree digital agency and we want to take your business on next level. In only $250 per month you will get:
    Facebook, Instagram, LinkedIn and TikTok page management
    Daily eye catching post and 4 promotional video
    10 positive reviews on Google
    Local SEO with 50 directory listings
    Paid campaign setup and monitoring
    Monthly email newsletter
    Dedicated account manager on WhatsApp
    You don't need to hire separate person for each work. We have 200+ happy clients in USA and can give the references. If you don't see the result in first month then don't pay for second.
    Just reply "OK" and I will call you to explain everything.
    Naeem
- label: spam
  from: "Carter Nguyen <carter@shipwise3pl.co>"
  subject: "two-day shipping for less"
  body: |
    Hi Leah,
    I put a test order through your checkout and was quoted $11.40 and six days to get to Denver. Since everything appears to ship from one location in New Jersey, I'd guess about half your parcels are crossing five or more zones.
    We're a fulfillment partner for growing brands, with warehouses in Pennsylvania, Texas and Nevada. Splitting your inventory across them puts 96% of the country within two days by ground, and our pooled carrier rates generally knock $2 to $3 off each order. Pick and pack is a flat fee, there are no long-term minimums, and you get a dedicated Slack channel with someone who actually works on the warehouse floor.
    We'll even pay to move your stock from your current 3PL.
    If you export last month's shipments, I'll rerate them line by line and show you the difference. Worth seeing before peak surcharges kick in?
    Carter

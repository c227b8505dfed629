# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Gaurav Sethi <gaurav@whitelabel-digimark.com>"
  subject: "White label partner for your agency"
  body: |
    Hi Agency Owner,
    I got your reference from Clutch and really liked the work you are doing. I am writing to explore the synergy between our both companies.
    We are working as silent backend team for 60+ agencies in USA and UK. You only bring the client and we do rest all under your brand name: SEO, Google Ads, Meta Ads, content writing, Webflow and WordPress development, GoHighLevel funnels. Your client will never come to know about us as we sign strict NDA and use your email ID for communication.
    Our reseller plan starts from $110 per project per month which you can easily sell in $800. Weekly ranking report will be shared with your logo. There is no setup fees and no lock in period.
    To build the trust, we are ready to work on one project for 15 days without any cost. Can we connect on Google Meet tomorrow? Please suggest.
    Gaurav Sethi
    Sr. Manager - Partnerships
- label: spam
  from: "Gaurav Sethi <gaurav@whitelabel-digimark.com>"
  subject: "Re: White label partner for your agency"
  body: |
    Hi, I understand you must be occupied. Just wanted to know if you have any work to outsource currently or in near future.
- label: spam
  from: "Lindsey Cho <lindsey@conversionkiln.com>"
  subject: "3 things on your pricing page"
  body: |
    Hi Omar,
    I went through your signup flow as a new customer this morning and hit three points of friction that are almost certainly costing you trials. The main call to action sits below the fold on mobile, the plan comparison takes real effort to decode, and there's no social proof anywhere near the button.
    None of that is unusual. Teams who are close to a product stop seeing it.
    I run a small conversion studio for SaaS companies. We rewrite the messaging, redesign the key pages and A/B test them against what you have now. Across our last twenty projects the median lift was 34%, from the same traffic and the same ad budget. If our version doesn't beat yours, you don't get an invoice.
    I've annotated everything in a Figma file, which is yours to keep whether or not we ever speak. Should I share it with this address?
    Lindsey
- label: spam
  from: "Lindsey Cho <lindsey@conversionkiln.com>"
  subject: "Re: 3 things on your pricing page"
  body: |
    Omar, giving this a gentle bump. The teardown is free, no catch. Thumbs up and I'll send it.
- label: spam
  from: "Bruce Tool <bruce@sz-moldmaster.cn>"
  subject: "Die casting mold + progressive stamping die"
  body: |
    Hi Manager,
    Is your local toolmaker too busy and too expensive? We have Makino CNC, Sodick EDM and wire cut, make cavity insert, core pin and complete tool in H13, S136 steel. Mold life 1 million shots guarantee. Our project engineer speak fluent English so communication no barrier.
    Could you send an old project for price benchmark?
    Bruce
- label: spam
  from: "Bruce Tool <bruce@sz-moldmaster.cn>"
  subject: "We are back to work"
  body: |
    Dear, our National Day holiday is finished. Did you check my mold introduction before? Any RFQ please feel free throw to me.
- label: spam
  from: "Hannah Beck <hannah@revbasedcapital.co>"
  subject: "inventory for Q4"
  body: |
    Hi Raj, with Black Friday ten weeks out, I'm guessing a lot of cash is about to get tied up in stock. We advance ecommerce brands $50k to $3M against future sales. One flat fee, no equity, no personal guarantee, and repayments flex with revenue.
    Want to see an indicative offer? It takes five minutes.
    Hannah
- label: spam
  from: "Chloe Adams <chloe@authorspotlight-media.com>"
  subject: "Radio interview and Times Square feature for your book"
  body: |
    Dear Mrs. Whitcombe,
    Good day! I tried calling you but I was routed to voicemail. I am a senior marketing executive and your title was flagged by our acquisition team as having a big potential in the market, however it is overpriced and under exposed by your previous publisher.
    We would like to offer you the following:
    30 minute interview with Emmy winning radio host
    Display on Times Square billboard for one day
    Professional review and gold seal of excellence
    Placement in 500 physical bookstores with returnability insurance
    Author website and screenplay treatment for Netflix pitching
    The total value of this campaign is $9,500 but since you are a chosen author, you only need to invest $1,999 and we can split it in three installments. We are only endorsing five books for this quarter.
    Please provide your best callback number so I can discuss this wonderful opportunity with you the soonest.
    Chloe Adams
- label: spam
  from: "Ebook Writers <hello@ghostpen-studios.com>"
  subject: "Want to become published author?"
  body: |
    Do you have a story in mind but no time for writing? Our team do ghost writing, proof reading, formatting, children book illustration and publishing on Kindle, Barnes & Noble and 40 platforms. Avail 70% off this week only.
    Reply with your genre and word count to get free consultation.
- label: spam
  from: "Marco Bellini <marco@talentandes.co>"
  subject: "Senior data engineer, available now"
  body: |
    Hi Kirsten,
    I'm representing a standout candidate I thought of for your team: eight years with Python, dbt and Snowflake, ex-unicorn, C1 English, based in São Paulo. All-in rate is $42 an hour, and we take care of payroll, equipment and compliance.
    He's interviewing elsewhere and won't last long. Want the anonymised CV?
    Marco
- label: spam
  from: "Marco Bellini <marco@talentandes.co>"
  subject: "Re: Senior data engineer, available now"
  body: |
    Kirsten, he got snapped up, but I have two more just like him. Any plans to scale the team this year?
- label: spam
  from: "Sara Strip <sara@lumiflex-led.cn>"
  subject: "Re: COB strip sample"
  body: |
    Hi, long time no your news. Still interest in LED strip and aluminum profile?

    > We are 12 years factory of 24V dotless COB strip, CRI 90+, RGBW, dimmable
    > driver and controller. Cut any length, OEM package. 5 meter sample is free
    > for new customer.
- label: spam
  from: "Wesley Grant <wesley@tariffrecoveryco.com>"
  subject: "duty refunds on your imports"
  body: |
    Hi Joan,
    Public shipping records show your company brought in 64 containers last year. With tariffs where they are, I'd expect duty has become one of your largest costs, and there's a good chance some of it is recoverable.
    Most importers have never heard of duty drawback, first sale valuation or a classification review, and their customs broker has no incentive to bring it up. We analyze five years of entry data, identify overpayments and file the claims on your behalf. Our average mid-market client receives a refund of $185,000, plus ongoing savings on every future shipment. We audit parcel and freight invoices at the same time.
    There's no retainer and no need to change providers. We simply keep a percentage of whatever we recover, so if we find nothing, it costs you nothing.
    Would you or your controller have twenty minutes next week to see what might be on the table?
    Wesley Grant
- label: spam
  from: "Wesley Grant <wesley@tariffrecoveryco.com>"
  subject: "Re: duty refunds on your imports"
  body: |
    Joan, each month you wait, older claims expire. Shall I run that free estimate?
- label: spam
  from: "Ayesha <ayesha.linkbuilder@gmail.com>"
  subject: "Paid post on your site"
  body: |
    Hello admin,
    I want to publish article on your website with do follow link. Tell me price for:
    General post?
    Link insertion?
    Casino / crypto post?
    Homepage banner?
    I am reseller so give reasonable price, I have bulk orders. How much time you take for publish?
- label: spam
  from: "Ayesha <ayesha.linkbuilder@gmail.com>"
  subject: "Re: Paid post on your site"
  body: |
    ?? Waiting for your reply dear. My client article is ready. $20 ok?
- label: spam
  from: "Dr. Training Institute <programs@execlearn-seminars.com>"
  subject: "Masterclass: Advanced Excel and ChatGPT for managers"
  body: |
    Dear Sir/Madam,
    Greetings! We are glad to inform about our upcoming two days live online workshop which is specially design for working professionals.
    Key takeaways:
    Pivot table, Power Query and dashboard in minutes
    Prompt engineering for daily office task
    Automate the reports without coding
    Real life case studies and hands on exercise
    Who must attend: CEO, directors, finance, HR, admin, procurement and anybody who wants to upskill.
    Trainer is having 22 years of rich corporate experience and trained more than 40,000 participants across the globe. Investment is USD 295 per delegate. Register 3 and 4th one is absolutely free. Fee includes course material, recording and CPD certificate. In-house batch can also be arranged.
    Seats are filling very fast. For brochure and nomination form reply "DETAILS" with your mobile number. Kindly circulate in your organisation.
    If you have received this mail by mistake we regret the inconvenience, reply "REMOVE".
- label: spam
  from: "Shane Doyle <shane@pristinepro-services.net>"
  subject: "Windows and pressure washing"
  body: |
    Hi, we're doing exterior work at a property down the road next week and can offer neighbors 20% off while the lift is on site. We do windows, gutters, sidewalks, dumpster pads and parking lot sweeping.
    May I send over a free estimate for your location? No need to meet, I can measure from satellite.
    Shane
- label: spam
  from: "Jessica <jessica.cleanbids@gmail.com>"
  subject: "Cleaning quote"
  body: |
    Hello, I work in your city and help many local company with cleaning. Can I give you complimentary quote for your facility? Respectfully, Jessica
- label: spam
  from: "Arman Petrosyan <arman@neuralcraft-labs.am>"
  subject: "AI agents development for your company"
  body: |
    Hello dear Michael,
    I have looked on your LinkedIn and was impressed from your career way. Nowadays every business is implementing artificial intelligence, and who will not do it will stay behind of competitors.
    Our company is developing custom AI solutions already 6 years. We can make for you chatbot trained on your documents (RAG), voice agent for calls, invoice recognition, computer vision for quality control, predictive analytics and fine-tuning of private LLM on your server. In our staff are 45 engineers, 6 from them with PhD degree. Recently we realized project for insurance company which decreased manual work on 73%.
    We suggest to begin from free discovery workshop, after which we prepare proof of concept during 2 weeks for fixed price 4,900 USD. So you are risking with nothing.
    Tell me please, do you have 20 minutes on this or next week for acquaintance call? Thank you in advance for the answer.
    Arman
- label: spam
  from: "Arman Petrosyan <arman@neuralcraft-labs.am>"
  subject: "Re: AI agents development for your company"
  body: |
    Michael, maybe my previous message was lost. If it is not actual now, say please when better to return with this question.
- label: spam
  from: "Quinn Harlow <quinn@microexitbrokers.com>"
  subject: "would you sell your extension?"
  body: |
    Hi, I came across your browser extension and love what you've built. I work with a portfolio buyer that acquires small apps, plugins and newsletters for 3-5x annual profit, cash, closed through escrow in two weeks. Unmonetised projects are fine too.
    If you're open to it, could you share active users and a ballpark asking price?
    Quinn
- label: spam
  from: "Monetize SDK <partners@bandwidthearn.io>"
  subject: "Extra revenue from your app without ads"
  body: |
    Dear developer,
    We notice your app have good user base. Integrate our light SDK in 10 minutes and earn up to $500 per 10k daily user, no effect to user experience. Weekly payout by wire or crypto. Already 2000+ publisher joined us.
    What is your DAU and top geo? Let's talk in Skype.
    Yuki
- label: spam
  from: "Felicity Dunn <felicity@sustainabilitytoday-tv.com>"
  subject: "Segment on the future of water treatment"
  body: |
    Hello Mr. Grady,
    I'm a senior producer with an educational documentary series hosted by a well-known actor and distributed to public television stations nationwide. We're developing a segment on innovation in water treatment, and your organization surfaced in our research as a possible content expert.
    Participants receive a six-minute documentary, a one-minute commercial airing 400 times in prime time on national cable networks, and a corporate profile with full licensing rights for use on your own website and at trade shows. Our crew films on location for one day, and our writers handle the script, subject to your approval. Estimated reach is sixty million households.
    Featured organizations contribute an underwriting fee of $27,900, plus travel. We're speaking with two other companies in your field and will select just one.
    Do you have fifteen minutes this week to discuss whether your story is a fit? Our production calendar closes on Friday.
    Felicity Dunn
- label: spam
  from: "Felicity Dunn <felicity@sustainabilitytoday-tv.com>"
  subject: "Re: Segment on the future of water treatment"
  body: |
    Mr. Grady, our creative board meets tomorrow to finalize sponsors. Should I keep your company under consideration?
- label: spam
  from: "Rahim Knit <rahim@dhakastyle-sourcing.com>"
  subject: "T-shirt $1.35 FOB Chittagong"
  body: |
    Dear Buyer,
    Greetings from Bangladesh. We are 100% export oriented garments factory, BSCI and Sedex audited. We making t-shirt, polo, denim, workwear and kids item. Duty free for EU and Canada. Also some branded stocklot is ready for shipment.
    Pls send your tech pack and order qty for costing. We never compromise with quality.
    Rahim, Merchandiser
- label: spam
  from: "Toby Ash <toby@mailwarmrescue.com>"
  subject: "your emails may be landing in spam"
  body: |
    Hi Jill, ran your domain through our checker and it scored 58/100. That usually means a third of your outreach never gets seen.
    We set up pre-warmed inboxes on private infrastructure for $2.50 each, with authentication and rotation done for you. Want the full deliverability report?
    Toby
    copper-lantern 7QX2M
- label: spam
  from: "Toby Ash <toby@mailwarmrescue.com>"
  subject: "Re: your emails may be landing in spam"
  body: |
    Jill, is this on your radar at all, or am I barking up the wrong tree?
- label: spam
  from: "Pentest Freelancer <sagar.vapt@gmail.com>"
  subject: "Responsible disclosure - sensitive information exposed"
  body: |
    Dear Sir/Madam,
    I am certified ethical hacker (CEH) and acknowledged by 100+ companies. While casually browsing I have discovered a security loophole in your web application which I want to bring in your kind notice.
    Title: Directory listing and user enumeration
    Severity: Critical (CVSS 9.1)
    Affected: your main domain
    Observation: The robots.txt file is publicly accessible and author names of blog are visible to anyone. Also jQuery version is outdated and cookie is without secure flag.
    Business impact: Hacker can misuse this informations, which result in data breach, GDPR penalty and loss of customer trust.
    I have not harmed any data. As per industry standard this type of finding is eligible for $500 bounty, but I leave it on your generosity. If company policy does not allow cash then you can send gift card, t-shirt or LinkedIn recommendation. Invoice can be provided.
    Kindly triage it on priority and update me about the reward.
    Sagar
- label: spam
  from: "Sagar <sagar.vapt@gmail.com>"
  subject: "Re: Responsible disclosure"
  body: |
    Hi, I can see you have silently fixed the issue but not paid me. This is not fair. Please process the bounty today.
- label: spam
  from: "Valerie Stone <valerie@behavioralbillingco.com>"
  subject: "therapists shouldn't be on hold with Aetna"
  body: |
    Hi Rebecca,
    Found your group on Psychology Today and saw you've added three clinicians this year. Congratulations! In my experience that's also the point where billing starts to eat the owner's evenings.
    We work exclusively with behavioral health practices. Our team verifies benefits before the first session, submits claims daily from SimplePractice or TherapyNotes, posts ERAs, fights clawbacks and gets new hires paneled with payers. We also renegotiate your fee schedules, which most owners don't realize is possible. On average, practices collect 14% more within four months of moving to us.
    You'd have one named biller who answers the phone, and we only get paid when you do.
    I'd be glad to look over your aging report and tell you frankly how much is still collectible. Would that be worth a short conversation?
    Warmly,
    Valerie Stone
    If you'd rather I didn't follow up, reply "no" and I'll respect that.
- label: spam
  from: "Andy Rail <andy@cd-eurorail-cargo.com>"
  subject: "Red Sea delay? Try China-Europe train"
  body: |
    Dear importer,
    Vessel now go around Africa need 50 days. Our block train Chengdu to Duisburg, Hamburg, Milan only 19 days, cost is 1/4 of air. FCL and LCL weekly departure, GPS tracking, free storage 15 days for collect goods from your different suppliers.
    Tell me your commodity and postcode, I make best plan.
    Andy
- label: spam
  from: "Remote Jobs HR <recruit.lena@flexitask-careers.com>"
  subject: "Remote position, 60-90 minutes per day"
  body: |
    Hello, I am Lena from recruitment department. Your resume was recommended by several agency. We offer online part time job helping merchants to boost app ranking and product data. Daily pay $100-$400, free training, work from phone. Age must be 23+.
    Only 12 vacancy left. If interested add our manager on WhatsApp +1 555 0142.
- label: spam
  from: "Beau Landry <beau@localreelsfilm.com>"
  subject: "filming in Austin next month"
  body: |
    Hi Carrie, my crew is in town for a client shoot on the 12th and we have a spare day. With travel already covered, I can offer a brand film, three customer testimonials and drone footage at about half our normal rate.
    Any video projects you've been putting off? Happy to send our showreel.
    Beau
- label: spam
  from: "Beau Landry <beau@localreelsfilm.com>"
  subject: "Re: filming in Austin next month"
  body: |
    One slot left on that shoot day, Carrie. Didn't want you to miss out just because my email got lost.
- label: spam
  from: "Emily Board <emily@jx-fastpcba.com>"
  subject: "EMS partner for your hardware product"
  body: |
    Dear Engineer,
    I saw your open source hardware project on GitHub, it is really a great design! I am Emily from Jiexun Electronics, we help many makers and startup from prototype to mass production.
    Our ability:
    6 Yamaha SMT lines, can mount 01005, QFN and 0.3mm pitch BGA
    Impedance control, blind and buried via, heavy copper, Rogers high frequency
    ENIG, lead free HASL, OSP surface finish
    Firmware burning, function test, conformal coating
    Enclosure, box build and drop ship to your backers
    All components are purchase from authorized channel and we never change the part without your permit. 5 pcs prototype only need 7 days.
    Now we have activity for new customer, first order reduce 50 USD, and if you can put our logo and link in your README we can give more discount. Do you have any board plan to make recently? Looking forward to your early reply.
    Emily
- label: spam
  from: "Callum Reid <callum@fractionalfinancehq.com>"
  subject: "do you know your runway?"
  body: |
    Hi Bea, noticed that you're at 25 people with nobody in finance. We give agencies a fractional CFO, clean monthly books and a 13-week cash forecast for less than a junior hire. Clients add six points of margin on average.
    Crazy to grab 15 minutes? [My calendar](https://fractionalfinancehq.com/cal)
    Callum
- label: spam
  from: "Callum Reid <callum@fractionalfinancehq.com>"
  subject: "breaking up is hard"
  body: |
    Bea, this is my fifth and final email. I'll stop reaching out, but the door's open if priorities shift.
- label: spam
  from: "Followers Shop <smm.panel.zara@gmail.com>"
  subject: "10k followers + blue tick"
  body: |
    Hi, want grow your page? Real Instagram followers, YouTube watch hours, TikTok likes and verification badge. No password need. Cheapest rate. Reply for menu.
- label: spam
  from: "Rina Okada <rina@chainwire-distribution.xyz>"
  subject: "Press coverage ahead of your TGE"
  body: |
    Hey team,
    Congrats on the testnet numbers. With your token generation event coming up, the next few weeks will decide how much mindshare you launch with, and exchanges do look at media presence when they assess applications.
    We guarantee publication across the major crypto outlets, along with sponsored founder interviews, X Spaces with vetted KOLs, and quest campaigns that bring in real wallets rather than farmers. Through our partner desk we can also make warm introductions to launchpads, OTC buyers and the listing teams at MEXC, Gate and Bitget, typically at better terms than you'd be quoted directly.
    Our last three launches were oversubscribed, and one reached a $90M fully diluted valuation in its first week. Bundles begin at $4,000, payable in stablecoins.
    Would it make sense to share our rate card? I'm quickest on Telegram, but happy to keep it here if you prefer.
    Rina
    Partnerships Lead
- label: spam
  from: "Rina Okada <rina@chainwire-distribution.xyz>"
  subject: "Re: Press coverage ahead of your TGE"
  body: |
    Hey, pinging again. Our discounted listing slots close Sunday. Is the token launch still going ahead?
- label: spam
  from: "Michelle Lee <michelle@techinstallbase.com>"
  subject: "SAP, Oracle, NetSuite customers"
  body: |
    Hi,
    Are you looking to target companies using your competitors products? We maintain install base of 3,000 technologies with IT decision makers like CIO, CTO, VP and Directors across North America, EMEA and APAC. All records are tele-verified in every 45 days.
    Kindly let me know which technology users you need, I will get back with more informations.
    Michelle Lee
- label: spam
  from: "Ross Kimble <ross@energybrokerdirect.co.uk>"
  subject: "Your business energy renewal"
  body: |
    Morning,
    Wholesale prices have dipped and we're locking in rates up to 35% lower for firms on your estate. We compare 28 suppliers for gas, electric, water and waste, and can check whether you're owed compensation for mis-sold contracts.
    Could you ping over a recent bill? I'll have figures back the same day.
    Ross
- label: spam
  from: "Jason Bearing <jason@lq-bearings.com>"
  subject: "Re: bearing price list"
  body: |
    Dear friend, I know you have regular supplier, but one more choice is no harm. Can I send quotation just for reference?
- label: spam
  from: "Andrew Scott <andrew@bidwin-estimation.us>"
  subject: "Dedicated estimator for $1,200/month"
  body: |
    Good Morning,
    I hope you are doing well and having a busy season.
    We are a New York based estimating firm with back office of 35 civil engineers. We understand that contractors does not have time to bid every job, thats why we are introducing monthly package in which one dedicated estimator will work only for you.
    He will find the public and private projects in your area from Dodge and PlanHub, do the quantity takeoff, get pricing from suppliers, fill the bid forms, submit RFIs and follow up with general contractors. We cover painting, flooring, HVAC, plumbing, demolition, landscaping, glazing, insulation and structural steel. We also provide CPM scheduling, permit drawings and PE stamp in all 50 states.
    We guarantee you will win atleast one project in 60 days or next month is free.
    Please let me know what is your trade so I can send the relevant sample estimates.
    Andrew Scott
- label: spam
  from: "Tara Lindell <tara@newsletterlift.co>"
  subject: "Ravi <> Tara"
  body: |
    Ravi, a fellow Michigan alum here (go Blue!). I help consultants turn their expertise into a weekly newsletter that brings in clients. We write it, grow it to 5,000 targeted subscribers and you approve it in ten minutes a week.
    Is building an owned audience a priority right now, or not so much?
    Tara
- label: spam
  from: "Moon Furniture <moon@fs-officeseat.com>"
  subject: "Ergonomic chair and standing desk from Foshan"
  body: |
    Hello Sir,
    This is Moon. We develop 6 new mesh chair this year, private mould, BIFMA passed, very hot in Europe market. Knock down packing can load 620pcs in one 40HQ, save your freight.
    Are you wholesaler or do project? I will recommend suitable model accordingly.
    Moon
- label: spam
  from: "Isaac Monroe <isaac@pipelinewebinars.com>"
  subject: "200 of your buyers in one room"
  body: |
    Hi Gwen,
    I saw that you ran a webinar last month, and that the replay has 23 views. The content was strong. Filling the room is the hard part.
    We guarantee registrations. Using LinkedIn event invitations and our opted-in audience of eleven million professionals, we put 200 or more people from your named accounts into each session, filtered by title, industry and headcount. Afterwards our callers qualify the attendees on budget, authority, need and timeline and pass you those who want to talk. We can syndicate your whitepapers on the same cost-per-lead basis.
    A cybersecurity vendor we work with generated $1.3M in pipeline from three events, at about a fifth of what they had been spending on conference sponsorships.
    If you have MQL targets to hit before year end, it may be worth comparing notes. How does your calendar look early next week?
    Isaac Monroe
    Demand Generation Partner
- label: spam
  from: "Isaac Monroe <isaac@pipelinewebinars.com>"
  subject: "Re: 200 of your buyers in one room"
  body: |
    Gwen, I took the liberty of holding Tuesday at 2pm for us. Does that work, or is there a better time?
- label: spam
  from: "Wiki Writer <asad.wikiservices@gmail.com>"
  subject: "Your draft was rejected - I can approve"
  body: |
    Hello, I saw your Wikipedia draft is declined by reviewer. I am 10 years old editor with new page patrol right. I can rewrite with proper reference and move it to main space in one week. Charges $450, half advance. I also create IMDb, Crunchbase and Google panel.
    Let me know if you want.
- label: spam
  from: "Nikhil <nikhil@dataentry-vserve.in>"
  subject: "Re: data entry work"
  body: |
    Sir, any update? We are ready to start from today itself.

    On Fri, Feb 7, 2025 Nikhil wrote:
    > We undertake data entry, PDF to Excel, catalog upload, web research and
    > invoice processing at $4 per hour with 99.9% accuracy. Kindly give us
    > one opportunity to serve you.
- label: spam
  from: "Colette Marsh <colette@smallbizrefunds.co>"
  subject: "tip credit for your restaurants"
  body: |
    Hi Tony, quick one: have you claimed the FICA tip credit for all three locations? About half the operators we review haven't, and the refund averages $38,000. If your ERC claim is still stuck at the IRS, we can also buy it out for cash now.
    Reply "check" and I'll send the 60-second questionnaire.
    Colette
- label: spam
  from: "Zhang Wei <sales@hn-polymer-add.com>"
  subject: "PVC resin SG5, DOP, calcium zinc stabilizer"
  body: |
    Dear Sir,
    We have been in plastic additive line for 15 years. Now PVC resin, PE wax, carbon black, masterbatch and polyacrylamide have spot goods in Tianjin port, can ship within 7 days. Quality is same with big brand but price 20% lower.
    What specification do you use? Hope we can establish win-win cooperation.
    Zhang Wei
- label: spam
  from: "Adele Winter <adele@trainedsupportdesk.com>"
  subject: "missed calls at Brookside Vets"
  body: |
    Hi Dr. Hale,
    A couple of your recent Google reviews mention long hold times, and I saw you've been advertising for a receptionist since April. I doubt those two things are unrelated.
    We provide remote front desk staff who are already trained on veterinary software. They answer overflow and lunchtime calls in your clinic's name, schedule appointments, handle refill requests, send reminders and follow up on unpaid balances. Your in-house team gets to focus on the clients standing in front of them, and nobody has to eat lunch at the phone.
    It's $10.50 an hour with no benefits, payroll taxes or long-term contract, and most hospitals are up and running in a week. One two-doctor clinic booked 90 additional visits in the first month simply by picking up.
    Would you like to interview two or three candidates, with no obligation? If I've misread the situation, let me know and I won't email again.
    Adele Winter
- label: spam
  from: "Adele Winter <adele@trainedsupportdesk.com>"
  subject: "Re: missed calls at Brookside Vets"
  body: |
    Dr. Hale, touching base on my note from last week. Have you ever considered a virtual receptionist?
- label: spam
  from: "Rakesh Jain <rakesh@marketscope-reports.com>"
  subject: "Global Industrial Valves Market Report 2025-2032"
  body: |
    Dear Sir,
    Hope you are keeping well.
    We have recently published a 280 pages research study on the above market and your company is profiled as one of the key player along with your competitors. The market was valued at USD 7.4 billion and is anticipated to grow with CAGR of 6.2% during the forecast period.
    The report is covering market size and share, segmentation by type, application and region, drivers and restraints, Porter's five forces, pricing analysis, impact of US tariffs and competitive landscape. It will help your management for taking strategic decisions and identify the untapped opportunities.
    Single user license is USD 3,450 and corporate license is USD 5,900. If you purchase before month end we will offer 25% discount and 40 analyst hours of free customization.
    Shall I share the sample pages and table of content for your perusal? Your acknowledgement will be highly appreciable.
    Rakesh Jain
    Corporate Sales

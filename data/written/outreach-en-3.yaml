# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Bianca Stroud <bianca@inboxyieldagency.com>"
  subject: "abandoned a cart on your store"
  body: |
    Hi Molly,
    Confession: I put the cedar candle in my basket on Monday and left on purpose, to see what would happen. Nothing did. No reminder, no welcome series, no text.
    For a brand with your traffic, that's likely $15-25k a month slipping away. Healthy stores get about a third of their revenue from email and SMS, and it's the cheapest revenue there is, because you've already paid to acquire those visitors.
    We're a retention agency for DTC brands. We build the Klaviyo flows, design the campaigns, write the copy and keep you out of the promotions tab. If we don't add at least 20% to your monthly sales within 90 days, we refund every cent and you keep the work.
    I've sketched three emails in your branding already. Would you be against taking a look?
    Bianca
    Founder, Inbox Yield
- label: spam
  from: "Bianca Stroud <bianca@inboxyieldagency.com>"
  subject: "Re: abandoned a cart on your store"
  body: |
    Molly, forgot to mention we're entirely performance based. No lift, no fee. Does that change anything?
- label: spam
  from: "Shopify Expert <oluwaseun.storefix@gmail.com>"
  subject: "Is this the store owner?"
  body: |
    Hello, am I speaking with the store owner? If I bring you 30 to 50 orders daily can you give me 3% commission?
- label: spam
  from: "Frank Li <frank@sd-steelking.com>"
  subject: "Galvanized coil / seamless pipe today price"
  body: |
    Dear purchaser,
    Shandong Steelking supply GI, PPGI, carbon plate, H beam, rebar and 304/316L stainless tube. 20,000 tons in stock, cut to size, mill test certificate provide. Today exchange rate is good for you.
    Kindly inform grade, thickness, width and tonnage, I will apply the bottom price from my manager.
    Frank
- label: spam
  from: "Frank Li <frank@sd-steelking.com>"
  subject: "Re: price will increase next Monday"
  body: |
    Dear, steel mill inform price up 30usd/ton next week. Do you have purchase plan? Even one word reply is big support for me.
- label: spam
  from: "Trevor Nash <trevor@northgatesearchfund.com>"
  subject: "A personal note about your company's future"
  body: |
    Dear Mr. Albrecht,
    We haven't met, so I appreciate you reading this. I'm not a broker or a private equity firm. I'm an entrepreneur and former Army officer looking to buy one great business and run it for the next twenty years.
    Your company stood out because of its recurring customers, its niche focus and the obvious care you've put into it. I know that succession is about far more than price. You want to be sure your employees are looked after and that your legacy continues.
    I'm backed by a group of experienced investors with committed capital, so I can move quickly, be flexible on structure and accommodate whatever transition suits you, whether that's retiring right away or staying on as an advisor.
    If you have ever wondered what the next chapter might look like, I would welcome a short call. Everything stays strictly between us.
    Respectfully,
    Trevor Nash
- label: spam
  from: "Kiran <kiran.localseo@yahoo.com>"
  subject: "Your Google Business listing not in top 3"
  body: |
    Hi,
    Your business is not showing in Google map when customer search near me. Your competitor are taking all calls. We do GMB optimization, citation, geo tag photos and weekly posting only $120 per month, also recover suspended profile.
    Reply your phone number and target city, I will send plan of action.
    Kiran
- label: spam
  from: "Noah Brandt <noah@usegitsignal.dev>"
  subject: "saw you starred a vector db repo"
  body: |
    Hey, came across your GitHub and was really impressed by your contributions. Since you're clearly into AI infra, thought you'd want early access to our agent observability platform. Teams cut debugging time by 60%.
    Up for a 15-min demo with our founder? I can throw in $200 of credits.
    Noah
    If you'd rather not get these, reply "nope".
- label: spam
  from: "Noah Brandt <noah@usegitsignal.dev>"
  subject: "Re: saw you starred a vector db repo"
  body: |
    Bumping this once. Even a one-line "not interested" helps me out.
- label: spam
  from: "Annotation Team <biz@labelmint-data.com>"
  subject: "Data labeling partnership for your AI model"
  body: |
    Dear Team,
    We are having 400 trained annotators for bounding box, polygon, LiDAR, audio transcription and RLHF in 30 language. Accuracy 99% with three level QC and rate is starting $3.5/hour.
    We are ready to do free pilot batch to prove ourself. Kindly connect me with the concerned person who is handling vendor empanelment.
    Regards, Vivek
- label: spam
  from: "Ethical Tester <zeeshan.bugreports@gmail.com>"
  subject: "Bug report #3: Session not expire after password change"
  body: |
    Respected team,
    I hope you are fine. I am white hat researcher and I spend my 3 days on your website for making it secure. I found following vulnerabilities:
    1. Old session does not expire after password change
    2. No rate limit on forgot password form
    3. HSTS and Content-Security-Policy header missing
    4. Server version disclosure
    5. xmlrpc.php is enabled
    All these are valid on HackerOne and Bugcrowd and comes under medium to high severity. Video POC is ready with me.
    I did not find any reward policy on your site but good companies always pay to researchers as token of appreciation. I am only earning person in my family and have to pay my university fees this month, so even $100 will be very helpful. Please tell me when I can send my PayPal. I can also do complete pentest in cheap price.
    Kind regards
    Zeeshan
- label: spam
  from: "Zeeshan <zeeshan.bugreports@gmail.com>"
  subject: "Reminder 4: reward pending"
  body: |
    Sir why you are ignoring? I reported ethically. If no budget then send Amazon voucher or appreciation certificate atleast.
- label: spam
  from: "Holly Marsden <holly@switchwise-payments.co.uk>"
  subject: "Card machine rates from 0.29%"
  body: |
    Hi,
    We've recently helped several independent shops on your high street halve their card processing costs. No authorisation fees, no PCI charges, next-day settlement including weekends, and we'll cover up to £3,000 of exit fees from your current provider.
    When is your terminal contract up for renewal? Happy to do a quick comparison.
    Holly
- label: spam
  from: "Daisy Bottle <daisy@gz-cosmopack.com>"
  subject: "Airless pump bottle & glass dropper, new mold"
  body: |
    Hi dear,
    Your skincare line looks so nice. We are cosmetic packaging factory in Guangzhou: cream jar, serum dropper, lip gloss tube, PCR soft tube, bamboo cap. Silk screen, hot stamping, frosted all can do. Sample is free, you only bear the express fee.
    May I know which capacity you interested?
    Daisy
- label: spam
  from: "Luke Farrow <luke@bidreadyestimating.com>"
  subject: "turning down bids?"
  body: |
    Hi Carlos,
    Saw your company on the planholders list for the middle school renovation. Most electrical subs I talk to are passing on half their invitations to bid, simply because the owner is the only estimator and he's doing takeoffs at the kitchen table after a full day on site.
    We act as your on-demand preconstruction department. Send us the drawings and specs, and within 48 hours you get a line-item estimate with material quantities, labor hours and color-coded markups, in an editable spreadsheet with your logo on it. We track addenda and draft the proposal too.
    Our contractors bid three times as many jobs without carrying a $95k salary. You can pay per project or take a monthly plan.
    Got a set of plans due soon? I'll do the first one at half price so you can check our numbers against yours.
    Luke
- label: spam
  from: "Luke Farrow <luke@bidreadyestimating.com>"
  subject: "Re: turning down bids?"
  body: |
    Carlos, circling back. Would a sample takeoff for your trade help you decide?
- label: spam
  from: "Editorial Assistant <ijmrt.submit@researchpub-online.in>"
  subject: "Call for Papers: publish within 24 hours"
  body: |
    Dear Author/Scholar,
    International Journal of Multidisciplinary Research Trends (peer reviewed, refereed, open access, impact factor 8.1) invites original papers from all the streams for current issue. Acceptance in 1 day. Publication fees only $45 with hard copy certificate. Thesis to book conversion and Scopus assistance also available.
    [Submit paper online](https://researchpub-online.in/s)
    Kindly forward to your colleagues and students.
- label: spam
  from: "Summer Blake <summer@reputationmend.co>"
  subject: "that 1-star from March"
  body: |
    Hi Dr. Lin, the review from "Jake T." is the first thing people see when they look you up. We can get it taken down permanently, along with negative Glassdoor and Yelp posts. Nothing upfront: you pay per removal, only after it's gone.
    Want me to check which ones qualify?
    Summer
- label: spam
  from: "Alan Rubber <alan@xm-sealtech.com>"
  subject: "Re: silicone parts"
  body: |
    Hello, not sure if my last mail go to your junk box. Any demand now?

    -----Original Message-----
    We are custom molded rubber factory: O-ring, gasket, grommet, keypad, in EPDM, NBR, FKM and food grade silicone. Own tooling workshop, mold cost is low. Welcome your drawing or sample.
- label: spam
  from: "Vanessa Kirk <vanessa@leadersroundtable-events.com>"
  subject: "Seat reserved for you: AI in Finance virtual roundtable"
  body: |
    Hi Stephen,
    Given your role, I thought you'd be a great addition to an invitation-only virtual session we're hosting on behalf of our client next Wednesday: "From Hype to ROI: Putting Agentic AI to Work in the Office of the CFO."
    In 45 minutes, you'll hear how forward-thinking finance leaders are:
    Shortening the month-end close by five days
    Eliminating manual invoice matching
    Building a business case the board will approve
    Attendance is complimentary for qualified decision makers, and everyone who stays for the product walkthrough receives a $50 lunch voucher. Can't make it live? Register anyway and we'll send the recording.
    Shall I sign you up? Just reply "yes" with your direct number and company size, and I'll take care of the rest.
    Vanessa Kirk
    Audience Acquisition
    We obtained your details from publicly available sources and are contacting you under legitimate interest. [Opt out](https://leadersroundtable-events.com/o)
- label: spam
  from: "Vanessa Kirk <vanessa@leadersroundtable-events.com>"
  subject: "Re: Seat reserved for you"
  body: |
    Stephen, I haven't heard back and we're down to four seats. Should I release yours or pencil you in?
- label: spam
  from: "Logo Design <emma.brandart@gmail.com>"
  subject: "Logo + stationery only $49"
  body: |
    Hi there, your current logo is looking little outdated. Our award winning designers gives 6 unique concept, unlimited revision, business card and letterhead with all source files. We also do brochure, mascot, vector art and embroidery digitizing. 100% money back.
    Reply to activate your 80% discount coupon.
    Emma
- label: spam
  from: "Pavel Horak <pavel@codeharbour-dev.com>"
  subject: "Development capacity from September"
  body: |
    Hello Thomas,
    I allow myself to write you because we have a well-coordinated team of 5 seniors (PHP, Symfony, Vue) which finishes big project for German client and will be free from September. We propose outstaffing or team extension, 35 EUR per hour, same time zone.
    Is the topic of outsourcing actual for you? When would be comfortable to make short call?
    Pavel
- label: spam
  from: "Pavel Horak <pavel@codeharbour-dev.com>"
  subject: "Re: Development capacity from September"
  body: |
    Thomas, I kindly remind about my letter. Did you have possibility to discuss our proposition with colleagues? Will be glad for any feedback.
- label: spam
  from: "Audrey Quinn <audrey@bestsellerlaunchpad.co>"
  subject: "there's a book in you, Mark"
  body: |
    Mark,
    After twenty years in logistics, you've probably been told more than once that you should write a book. The reason most executives never do is time.
    We've solved that. You talk to one of our ghostwriters for an hour a week over ten weeks. We turn those conversations into a polished manuscript in your voice, then handle editing, cover design, ISBN, audiobook narration and worldwide distribution. Our launch team guarantees Amazon bestseller status in your category, or we keep promoting at our own expense until you get there.
    Our authors use their books to land keynote stages, raise their fees and attract clients who arrive already convinced. One consultant traced $400,000 in new business to his in the first year.
    We're accepting five more authors for the spring cohort. Would you like to brainstorm titles on a free strategy call?
    Audrey Quinn
- label: spam
  from: "Judith Reads <judith.bookclubcircle@gmail.com>"
  subject: "Re: Spotlight for your memoir"
  body: |
    Dear author, just checking in. Our 4,000 club members are eager to begin. Only the small coordination fee is remaining. Shall I reserve your month?
- label: spam
  from: "Helen Towel <helen@nt-hometex.com>"
  subject: "Hotel linen direct from Nantong"
  body: |
    Dear Manager,
    We supply bed sheet, duvet cover, pillow, bath towel, bathrobe and slipper to many five star hotel. 100% combed cotton, 300TC sateen, can bear 200 times industrial washing. Logo embroidery is free.
    Without middleman you can save 35% at least. Would you like get one set sample to feel?
    Helen
- label: spam
  from: "Cole Whitaker <cole@automatelane.ai>"
  subject: "idea for Harmon & Pierce"
  body: |
    Hi Susan,
    Love that Harmon & Pierce has been helping families with estate planning since 1994. That kind of longevity says a lot.
    Curious, is your team still handling intake and document chasing by hand? We build custom n8n and GPT workflows that save firms 25+ hours a week.
    Happy to map out three automations for free. Sound fair?
    Cole
- label: spam
  from: "Cole Whitaker <cole@automatelane.ai>"
  subject: "Re: idea for Harmon & Pierce"
  body: |
    Hi {{firstName}}, just making sure this didn't slip through the cracks. Still keen to show what AI could do for {{companyName}}.
- label: spam
  from: "Loan Desk <brian@quickcap-advance.biz>"
  subject: "Business funding upto $2M - bad credit OK"
  body: |
    Dear Business Owner,
    We are direct lender, not broker, and we are having special program for this month. If your business is running more than 6 months and depositing minimum $15,000 monthly then you are already approve.
    Merchant cash advance: $10K to $2M, same day wire
    Term loan: 2 to 10 years
    Equipment financing: 100% with no down payment
    Invoice factoring: upto 90% advance
    SBA 7(a) and bridge loans
    FICO 500 is accepted. Tax lien, past bankruptcy or existing positions is no problem, we fund 2nd, 3rd and 4th position also. Use the money for payroll, inventory, expansion or anything you want.
    To get the offer simply reply with last 4 months bank statements and one page application, our underwriter will give decision in 2 hours. It will not effect on your credit score.
    Brian Adams
    Senior Funding Specialist
    Reply STOP for removal.
- label: spam
  from: "Brian Adams <brian@quickcap-advance.biz>"
  subject: "still need capital?"
  body: |
    Are you still looking for funds for the business? What amount and what is best cell to text you?
- label: spam
  from: "Ivy 3D <ivy@rapidproto-zs.com>"
  subject: "Rapid prototype in 3 days"
  body: |
    Hi engineer,
    Are you worry about prototype is slow and expensive? We offer SLA, SLS, MJF, metal 3D printing, vacuum casting and low volume machining. Painting and polish like the real product. Full dimension report go with the goods.
    First order have 15% off. Just throw me a 3D file to try!
    Ivy
- label: spam
  from: "Gemma Lowe <gemma@reclaimrelief.co.uk>"
  subject: "Unclaimed capital allowances"
  body: |
    Hi Ian, has anyone reviewed your premises for embedded capital allowances? Eight in ten commercial owners have never claimed, and our average client recovers £54,000 from HMRC. We also look at R&D relief and business rates. Strictly no win, no fee.
    Is it worth ten minutes to find out?
    Gemma
- label: spam
  from: "Sam Animation <sam.toonworks@outlook.com>"
  subject: "Whiteboard / 2D video for your business"
  body: |
    Hi,
    I just visited on your site and wondering you have no video. We create 60 second animated video in $149 including script, american voice over and background music. It will increase your conversion 80%.
    Do you want to see some sample of our previous works?
    Sam
- label: spam
  from: "Sam Animation <sam.toonworks@outlook.com>"
  subject: "Re: Whiteboard / 2D video"
  body: |
    Hi, this is my last follow up. Price is negotiable. What is your budget?
- label: spam
  from: "Anika Sorel <anika@listings-orbitex.io>"
  subject: "Listing invitation: Orbitex Global"
  body: |
    Hi team,
    Our research desk flagged your protocol as one of the more promising launches this quarter. The on-chain growth and developer activity stood out, and we'd love to explore bringing your token to Orbitex.
    A little about us: nine million registered traders, $1.4B in daily spot volume and a particularly strong retail base in Turkey, Vietnam and Brazil. A primary listing comes with a launchpool campaign, a trading competition, homepage placement, push notifications to all users and perpetual futures once depth requirements are met.
    For selected projects we are currently waiving the listing fee. You would only cover technical integration and a refundable security deposit, and we can go live within five working days of signing.
    Are additional centralized exchanges on your roadmap? If so, send me your Telegram and I'll open a group with our head of listings.
    Anika Sorel
    Business Development
- label: spam
  from: "Jason Wire <jason@ks-harness.com>"
  subject: "Wire harness and cable assembly"
  body: |
    Dear Sir,
    We make custom wire harness for automotive, medical and robot, follow IPC-620 and UL. Original or replacement connector both ok for cost down. We also have plant in Vietnam so you no need worry the tariff.
    Is there any chance to enter your supplier list? Attached our brief introduction.
    Jason
  attach: ["Company_Profile_2025.pdf"]
- label: spam
  from: "Kendra Moss <kendra@answerbrightcx.com>"
  subject: "after-hours coverage"
  body: |
    Hi Will, noticed that your support line closes at five Eastern, though half your customers are out west.
    We run dedicated nearshore teams in Jamaica and Mexico covering phone, chat and email around the clock, at roughly $12 an hour fully loaded. No seat minimums, live in two weeks.
    Any interest in comparing costs?
    Kendra
- label: spam
  from: "Kendra Moss <kendra@answerbrightcx.com>"
  subject: "permission to close the loop"
  body: |
    Will, I've reached out a few times about outsourced support with no luck, so I'll take the hint. Wishing you a strong quarter.
- label: spam
  from: "Account Rental <mia@profilelease.net>"
  subject: "Earn $80/month renting your LinkedIn"
  body: |
    Hello,
    Do you have LinkedIn account older than 1 year with 200+ connection? Our marketing agency want to rent it for B2B outreach. You do nothing and get paid every month by PayPal or USDT. 100% safe, you can take back anytime. Refer friend and get $30 bonus.
    Reply with profile link for evaluation.
    Mia
- label: spam
  from: "Ramesh Iyer <ramesh@cadline-engineering.in>"
  subject: "BIM, shop drawing and drafting support"
  body: |
    Dear Sir,
    Good day to you.
    We are Chennai based engineering services company supporting architects, fabricators and contractors of US, Canada and Australia since 2011. I am writing to check whether you are having any overflow work which can be outsourced to us.
    Our capabilities:
    Revit modelling LOD 200 to 500
    Point cloud scan to BIM
    Structural steel and rebar detailing in Tekla
    MEP coordination and clash detection
    Millwork shop drawings
    PDF to AutoCAD conversion
    Bill of quantities and material takeoff
    Photorealistic 3D rendering and walkthrough
    Due to time zone advantage you can send the markups in evening and get completed drawings by next morning. Our draftsmen are well aware about your local codes and standards. Rate is $12 per hour only.
    We request you to give one small trial job so that we can showcase our calibre. Looking forward for a fruitful association.
    Ramesh Iyer
- label: spam
  from: "Ramesh Iyer <ramesh@cadline-engineering.in>"
  subject: "Gentle Reminder: drafting support"
  body: |
    Dear Sir, any requirement at present? Please keep our details in your records for future needs.
- label: spam
  from: "Tyler Boone <tyler@adleakaudit.com>"
  subject: "you're paying for junk clicks"
  body: |
    Hi Jen, your Google ad showed up when I searched "free lawyer jobs", which I doubt is the client you want. Accounts like this usually waste 30-40% of spend.
    I'm an ex-Googler and I'll do a PPC teardown at no cost. Worst case, you hand the fixes to your current agency. Game?
    Tyler
- label: spam
  from: "Wendy Herb <wendy@xa-biopure.com>"
  subject: "Plant extract powder, US warehouse stock"
  body: |
    Dear friend,
    Xi'an Biopure supply ashwagandha, berberine, lion's mane, NMN, creatine monohydrate and collagen peptide. High purity by HPLC, third party test report for every batch. Also OEM capsule and gummies with private label, 500 bottles start.
    Which ingredient are you looking recently? I give you surprise price.
    Wendy
- label: spam
  from: "Naomi Birch <naomi@earnedechopr.com>"
  subject: "journalists are looking for someone like you"
  body: |
    Hi Patrick,
    Your take on supply chain resilience is sharper than most of what gets quoted in the trade press, yet when I searched your name, almost nothing came up. That's a missed opportunity, because investors, recruits and customers all look you up before they say yes.
    We're a boutique PR firm that works on a pay-on-results basis. Instead of a $10,000 monthly retainer and a list of excuses, you choose the outlets and we deliver the coverage: founder profiles, op-eds, expert commentary, TV segments and even TEDx talks. Clients use the "as seen in" logos on their sites and routinely see conversion rates rise.
    I have an editor putting together a "Top 20 Disruptors" piece that closes on the 15th, and I think you'd be a natural fit. Placement starts at $1,200.
    Would you like me to put your name forward?
    Naomi
- label: spam
  from: "Naomi Birch <naomi@earnedechopr.com>"
  subject: "Re: journalists are looking for someone like you"
  body: |
    Patrick - thoughts?

    > I have an editor putting together a "Top 20 Disruptors" piece, and I think
    > you'd be a natural fit. Placement starts at $1,200.
- label: spam
  from: "Credentialing Dept <adam@docenroll-services.com>"
  subject: "Get in-network with insurances fast"
  body: |
    Hello Provider,
    Congratulation on your new NPI. We can do your Medicare, Medicaid, BCBS and Aetna enrollment in $99 per application, CAQH setup is free. We also offers billing, virtual scribe and front desk staff.
    When is good time to call you for discuss?
    Adam
- label: spam
  from: "Bryce Tolman <bryce@freightlanepros.com>"
  subject: "lanes out of Dayton"
  body: |
    Hi Kim, I have dry vans and flatbeds running empty out of Dayton every week and would love to be a backup when your regular carriers fall through. LTL, full truckload and drayage, with live tracking and one point of contact.
    Could you add me to your spot quote list, or send a lane to price?
    Bryce
- label: spam
  from: "Bryce Tolman <bryce@freightlanepros.com>"
  subject: "Re: lanes out of Dayton"
  body: |
    Happy Friday Kim! Anything moving I can quote? Just looking for one shot to earn your business.
- label: spam
  from: "Neha Web Studio <neha@webkraft-infosoft.com>"
  subject: "Proposal for website revamp"
  body: |
    Dear Business Owner,
    Hope you are doing great!
    Myself Neha, working as web consultant in a leading IT company of Noida. While doing research on your industry I landed on your website and noticed that it is built on old technology and not giving professional look as per the 2025 trend. Now a days 70% visitors come from mobile and they will leave if site is not responsive.
    We are expertise in WordPress, Shopify, Wix, Magento, Laravel and custom PHP. In our package you will get 10 page attractive design, slider banner, enquiry form, WhatsApp chat button, SSL, admin panel and one year free maintenance at very nominal cost of $299. No advance is required, first see the demo then pay.
    If you want any changes in existing site or want to make brand new one, please share your requirement and reference websites which you like.
    Thanks and regards,
    Neha
- label: spam
  from: "Zoe Hart <zoe@threadseeders.com>"
  subject: "Reddit is talking about your category"
  body: |
    Hi Alex, found 26 Reddit threads ranking on Google where buyers ask for a tool like yours, and your rivals are in all of them. We place natural-sounding recommendations from established accounts, so you show up there and in AI answers.
    Want the list of threads?
    Zoe
- label: spam
  from: "Kelly Toys <kelly@yz-plushland.com>"
  subject: "Turn your mascot to plush toy"
  body: |
    Hello, I see your project has very cute logo! We can make it into plush, enamel pin, keychain, lanyard and sticker. 100pcs start. Want free artwork?
- label: spam
  from: "Spencer Yates <spencer@intentgraphdata.com>"
  subject: "who's visiting your site"
  body: |
    Hi Dana,
    About 97% of the people who land on your pricing page leave without filling in a form. You paid to get them there, and you'll never know who they were.
    Our pixel identifies up to 40% of that anonymous traffic at the person level, with name, title, LinkedIn profile, work email and mobile number, and pushes it into Slack or HubSpot in real time. Pair that with our database of 210 million triple-verified contacts and your reps can reach in-market buyers while they're still comparing vendors. Most customers drop their ZoomInfo contract and save five figures.
    Rather than ask you to take my word for it, I'd like to give you 500 free leads that match your ideal customer profile. No card, no call required.
    Just reply "send" and they're yours. Reply "no" and I won't write again.
    Spencer
- label: spam
  from: "Spencer Yates <spencer@intentgraphdata.com>"
  subject: "your 500 leads"
  body: |
    Dana, I pulled that prospect list for you anyway. Is this the best address to send it to?
- label: spam
  from: "Tina Glass <tina@qd-machinery-pack.com>"
  subject: "Automatic filling capping labeling line"
  body: |
    Dear Sir,
    Do you have plan to expand production this year? Our machine suit for sauce, honey, beverage and detergent, speed 2000 bottles per hour, PLC touch screen, easy operate, save 5 workers. Engineer can go oversea for install.
    We will attend Canton Fair, booth 19.2 K31, sincerely invite you come. I can send working video first.
    Tina
- label: spam
  from: "Oscar Whitby <oscar@greenleafcontractclean.co.uk>"
  subject: "Quick one about your cleaners"
  body: |
    Hi, on a scale of one to ten, how happy are you with your office cleaners? If it's under nine, I'd love to quote. DBS-checked staff, eco products, washroom consumables included and a free deep clean when you switch. We handle TUPE too.
    Oscar

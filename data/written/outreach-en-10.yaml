# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Tarun Joshi <tarun@appvista-infotech.com>"
  subject: "Uber like app in 15 days - ready made clone"
  body: |
    Hello Sir,
    Hope you are having a fantastic day.
    Are you planning to start your own on demand business? Why to spend $50,000 and one year in development from the scratch when we are having ready made and well tested solution with us.
    Available clones: taxi booking, grocery delivery, doctor appointment, home services, fantasy sports, dating, OTT streaming, e-wallet and property rental.
    Each package is including customer app, driver or vendor app, admin panel and landing website. We will change the logo, colour, currency and language as per your choice and upload on both the stores. You will get 100% source code and six months bug support.
    Our company is top rated on GoodFirms and we have sales office in Delaware, development centre in Lucknow.
    Kindly let me know which one is matching with your idea, I will share the demo credentials and commercials immediately.
    Thanks & Regards
    Tarun Joshi
- label: spam
  from: "Tarun Joshi <tarun@appvista-infotech.com>"
  subject: "Re: Uber like app"
  body: |
    Hello Sir, is your app project still on or it is on hold? Please update so I can guide accordingly.
- label: spam
  from: "Delaney Frost <delaney@webflowmigrate.co>"
  subject: "does marketing wait on engineering?"
  body: |
    Hi Ines,
    I noticed that your marketing site lives in the same codebase as your product, which usually means that every new landing page needs a ticket, a sprint and a favour from an engineer who would rather be doing something else.
    We move B2B teams onto Webflow or Framer in about a month. You get a refreshed design, a library of drag-and-drop sections and a CMS that your content people can run without help. We map every redirect so your rankings carry over, and load times generally fall by half.
    After switching, one Series B client went from launching two campaigns a quarter to two a week, and their engineers got back a day and a half every sprint.
    I had our designer reimagine your hero section, just for fun. Would you like to see it? And if the site isn't yours to worry about, I'd be grateful for a pointer to whoever owns it.
    Delaney
- label: spam
  from: "Delaney Frost <delaney@webflowmigrate.co>"
  subject: "Re: does marketing wait on engineering?"
  body: |
    Ines, I'll keep this one short. Website revamp: this year, next year or never?
- label: spam
  from: "Jimmy Panel <jimmy@nb-ledoffice.com>"
  subject: "LED downlight and tri-proof light, stock clearance"
  body: |
    Dear Sir,
    One Europe customer cancel the order, so we have 8000pcs 3CCT downlight and 3000pcs batten light in warehouse, neutral packing, flicker free driver, new ERP class D. Now sell at cost price for get back the cash.
    First come first get. If you can take all, price can talk more. Need photos?
    Jimmy
- label: spam
  from: "Jimmy Panel <jimmy@nb-ledoffice.com>"
  subject: "Meet at Hong Kong Lighting Fair?"
  body: |
    Hi, no reply from you for my last offer. Will you come HK fair? Our booth 3E-D12, I prepared small gift for you.
- label: spam
  from: "Trent Hollis <trent@invoicecashnow.co>"
  subject: "net 60 is killing staffing firms"
  body: |
    Hi Paula, you pay your temps every Friday and your clients pay you in two months. We close that gap by advancing 93% of each invoice the day you send it, from 1% and with no long-term commitment. Approval is based on your customers' credit rather than yours.
    Is cash flow holding back any new contracts?
    Trent
- label: spam
  from: "Trent Hollis <trent@invoicecashnow.co>"
  subject: "Re: net 60 is killing staffing firms"
  body: |
    Paula, already factoring with someone? I'm confident we can beat their rate. Worth comparing?
- label: spam
  from: "Niche Edits <bilal.seooutreach@gmail.com>"
  subject: "Fresh guest post sites list (Forbes, TechBullion, MSN)"
  body: |
    Hello Sir/Mam,
    I hope you are fine and doing well. My name is Bilal and I am professional blogger outreacher with 6 years of experience. I see that you are buying the links from other vendors in high prices. I am direct admin and author of many sites so I can give you in half rate.
    Tech site, DA 72, traffic 400K, $45
    Business site, DA 65, traffic 90K, $30
    Health site, DA 58, traffic 50K, $25
    Home improvement site, DA 51, traffic 20K, $15
    German, French and Spanish sites also available
    All links is permanent, do follow and index in 24 hours. Spam score is 1% only. If you don't have the article my writer will write 800 words plagiarism free in $5 extra. If link is removed in one year I will give replacement.
    Tell me your niche and I will send Google sheet of 20,000 sites.
    Thanks, waiting for your good news.
- label: spam
  from: "Bilal <bilal.seooutreach@gmail.com>"
  subject: "Re: Fresh guest post sites list"
  body: |
    Hello? Are you there sir? Kindly check my sites and select some.
- label: spam
  from: "Juno Park <juno@reviewreplyai.com>"
  subject: "83 unanswered reviews"
  body: |
    Hi Marco, noticed that 83 reviews across your three locations have no owner response. Google takes that into account, and so do diners.
    Our AI replies to each one in your tone within minutes, and our tap-to-review cards steer happy guests to post while unhappy ones go to a private form.
    Want to try it free for 14 days?
    Juno
- label: spam
  from: "Juno Park <juno@reviewreplyai.com>"
  subject: "Re: 83 unanswered reviews"
  body: |
    It's 87 now. Shall I switch on that trial for you, Marco?
- label: spam
  from: "Peng Gear <peng@cz-gearworks.cn>"
  subject: "Gear, sprocket, spline shaft according drawing"
  body: |
    Dear Sir,
    Thanks for read my letter. We are a gear factory with 30 years history, before was state owned. Hobbing, shaping, grinding, carburizing, precision reach DIN 6. Also do powder metallurgy and MIM for big quantity.
    No drawing is also ok, you send the old sample and we can copy it. Hope to receive your enquiry soon.
    Mr. Peng
- label: spam
  from: "Lydia Marchetti <lydia@analystspotlight.co>"
  subject: "Top 10 Logistics Tech Solution Providers 2025"
  body: |
    Dear Mr. Haddad,
    I'm writing from the editorial team of a print and digital magazine read by 112,000 supply chain decision makers. For our annual technology edition, a panel of CIOs, analysts and our own editors assessed more than four hundred vendors, and I'm pleased to tell you that your company has made the final ten.
    The recognition includes a two-page profile based on an interview with you, a certificate of honor and a logo for use in your sales collateral. Previous honorees tell us that third-party validation of this kind has helped them shorten sales cycles and attract investor attention.
    To take part, we ask that you acquire the reprint and digital rights to the profile for $3,000. This is the only cost, and it entitles you to unlimited use.
    I'd like to schedule the interview for early next week. Could you confirm your participation, so that I can send across the agreement?
    Lydia Marchetti
    Relationship Manager
- label: spam
  from: "Lydia Marchetti <lydia@analystspotlight.co>"
  subject: "Re: Top 10 Logistics Tech Solution Providers 2025"
  body: |
    Mr. Haddad, the other nine companies have confirmed. If budget is the concern, I can request a special rate for your profile.
- label: spam
  from: "Sandra White <sandra@optinlists-direct.com>"
  subject: "Architects and general contractors database"
  body: |
    Greetings,
    I am curious to know if you would be interested for reaching Architects, Builders, Interior Designers, Facility Managers and Property Developers in your region? We compile from trade shows, magazine subscription and surveys, and it can be use for email, tele and direct mail campaigns.
    If you are not the right person please forward to marketing head.
    Sandra White
    To stop receiving reply "Exclude".
- label: spam
  from: "Sandra White <sandra@optinlists-direct.com>"
  subject: "RE: Architects and general contractors database"
  body: |
    Hi, I was just reviewing my sent items and seen you did not respond. Do you want me to share the pricing?
- label: spam
  from: "Rory Caldwell <rory@brandedpodcastco.com>"
  subject: "a podcast as a sales channel"
  body: |
    Hi Annika,
    Here's something we've learned from launching ninety B2B shows: a prospect who ignores your request for a demo will very often say yes to being interviewed. You then get forty-five minutes with your ideal buyer, and about one guest in eight becomes a customer.
    We build that machine for you. Our team names and brands the show, invites guests from your target account list, prepares your questions, edits the audio and video and publishes everywhere. Each episode also becomes a blog post, a newsletter and half a dozen clips. All you do is turn up and have an interesting conversation twice a month.
    Given your background in procurement, I think you'd be a natural host, and nobody in your niche has claimed the space yet.
    I've come up with three possible show names and a list of twenty dream guests. Can I send them over?
    Rory
    PS: If this isn't your thing, a simple "no" does the trick.
- label: spam
  from: "Rory Caldwell <rory@brandedpodcastco.com>"
  subject: "Re: a podcast as a sales channel"
  body: |
    Annika, did the podcast idea land, or should I cross you off my list?
- label: spam
  from: "Eva Stand <eva@fieraform-design.es>"
  subject: "Your participation in MWC Barcelona"
  body: |
    Dear Sirs,
    We put in contact with you because we have seen that you will expose in the next edition. We are a company with more of 20 years dedicated to the design and assembly of stands, key in hand, with sustainable materials.
    We would love to realize a proposal without any compromise. Could you indicate us the square meters and your necessities?
    Receive a cordial greeting,
    Eva
- label: spam
  from: "Bug Report <karthik.r.security@gmail.com>"
  subject: "Open redirect and HTML injection - eligible for bounty?"
  body: |
    Hi Team,
    Hope you all are doing great. I am Karthik, a passionate security enthusiast and I am in the hall of fame of several top organisations.
    I would like to report that your newsletter form is accepting HTML tags in name field, and also one link is redirecting to external site without any warning page. Additionally there is no email verification while signup and the security.txt file is not present. Combining all this an attacker can perform phishing on your valuable users.
    Severity: High
    CWE: 601
    Remediation: sanitize the user input properly.
    I have followed responsible disclosure and not shared with anyone till now. Kindly acknowledge the report and let me know about the bounty amount as per your policy. In case you are not running any program, a small token of appreciation through PayPal or Buy Me a Coffee would encourage me to keep securing the internet.
    Thanks and regards,
    Karthik
- label: spam
  from: "Karthik <karthik.r.security@gmail.com>"
  subject: "Re: Open redirect and HTML injection"
  body: |
    Hi team, it has been 2 weeks. May I know the status of reward? Even swag is fine.
- label: spam
  from: "Nadine Foss <nadine@peoplecostsaver.com>"
  subject: "your health plan renewal"
  body: |
    Hi Walt, filings show your benefits renew January 1, and groups your size are seeing increases of 14% or more. By joining our PEO you'd get large-company rates, with payroll, workers' comp and HR support bundled in. Savings average $1,700 per employee.
    Would you be against a side-by-side quote? All I need is a census.
    Nadine
- label: spam
  from: "Summer Denim <summer@xt-jeansfactory.com>"
  subject: "Re: jeans OEM"
  body: |
    Hi dear, have you any new design for sampling?

    > We are jeans factory in Xintang with own washing plant. Baggy, flare,
    > selvedge, acid wash all can do. MOQ 100pcs mix size, private label and
    > fast turnaround for streetwear brand.
- label: spam
  from: "Gideon Marsh <gideon@takeoffcopilot.ai>"
  subject: "takeoffs in 10 minutes"
  body: |
    Hi Luis, saw that Ortega Flooring just won the library job, congrats. How many hours went into measuring it?
    Our AI reads the plan set, detects rooms and finishes and produces quantities, and a human estimator checks it all before you see it. Subs are bidding twice as much with the same staff.
    Send a past project and we'll race your numbers?
    Gideon
- label: spam
  from: "Gideon Marsh <gideon@takeoffcopilot.ai>"
  subject: "Re: takeoffs in 10 minutes"
  body: |
    Luis, figured you were out on a jobsite. Is estimating a bottleneck, or are you all set?
- label: spam
  from: "Special Issue Office <si.energies@frontline-scipub.net>"
  subject: "[Fee waiver] Invitation to contribute to Special Issue"
  body: |
    Dear Dr. Novak,
    We hope this email finds you well and your research is going smoothly.
    We have sent you an invitation last month but have not got your feedback, so we are writing again in case you missed it. Your paper entitled "Erratum to: Table 2" has left a deep impression on us and has attracted widely attention from scholars in related fields.
    Therefore we sincerely invite you to contribute other unpublished works to our Special Issue, or join us as a reviewer. The journal is double blind peer reviewed and included in Google Scholar, CrossRef, WorldCat and Index Copernicus. The median time from submission to online is only 12 days. If you submit before 15th, you can enjoy 70% discount of the APC.
    If you are too busy at present, you can recommend it to your students or colleagues, and the discount is also valid for them.
    Looking forward to your outstanding work.
    Ms. Elsa Wang
    Assistant Editor
- label: spam
  from: "Tess Okoro <tess@scribeandbill.com>"
  subject: "charting after dinner?"
  body: |
    Hi Dr. Feld, most family physicians I talk to spend two hours a night on notes and still undercode. We pair an ambient AI scribe with certified coders and full revenue cycle management, so the chart is closed and the claim is out before you leave.
    The scribe is free when we do your billing. Worth a look?
    Tess
- label: spam
  from: "Tess Okoro <tess@scribeandbill.com>"
  subject: "Re: charting after dinner?"
  body: |
    Dr. Feld, happy to have lunch delivered for your staff in exchange for a short demo. Which day is lightest?
- label: spam
  from: "Nelson Cargo <nelson@nb-everlink-shipping.com>"
  subject: "Change CIF to FOB, save your destination charges"
  body: |
    Dear Import Manager,
    Good day to you and your team.
    From the shipping data I see you have about 5 containers from Ningbo and Shanghai every month, and mostly is arranged by the supplier. Do you know in this way they add profit on freight, and you also pay very high fee at arrival port?
    If you appoint us as your own forwarder, you can get below benefit:
    1. First hand contract rate from COSCO, MSC, CMA and ZIM
    2. 21 days free detention and demurrage
    3. No rolling even in peak season
    4. We push your factories for cargo ready date and update you daily
    5. ISF, AMS, insurance and telex release all handle by us
    6. 30 days credit after three shipments
    I don't ask you to change your present agent at once. Only let me send the weekly rate sheet, you can use it to check whether their price is honest. Is it ok?
    Nelson
- label: spam
  from: "Nelson Cargo <nelson@nb-everlink-shipping.com>"
  subject: "Re: Change CIF to FOB"
  body: |
    Dear, may I know your POL and POD? I have special rate for next week vessel, only 3 containers space left.
- label: spam
  from: "Wyatt Boone <wyatt@exitreadyecom.com>"
  subject: "buyers asking about pet brands"
  body: |
    Hi Carla, two aggregators on our list have asked specifically for profitable pet brands with strong repeat purchase rates, and yours fits the brief. Multiples have recovered to 3.5-4.5x SDE plus inventory.
    We charge nothing unless you close. Curious what you could walk away with?
    Wyatt
    Sent from my phone, excuse typos
- label: spam
  from: "YouTube SEO <mithun.ytgrowth@gmail.com>"
  subject: "Why your videos not getting views"
  body: |
    Hello Sir,
    I audit your channel by vidIQ and your SEO score is 0 out of 100. No rank tag, no proper description, no end screen. That's why video not going viral and channel not monetize.
    I am certified digital marketer, I can fix all and bring 1000 subscriber organically. Can I show you the problem screenshot?
    Mithun
- label: spam
  from: "Mithun <mithun.ytgrowth@gmail.com>"
  subject: "Re: Why your videos not getting views"
  body: |
    Sir please reply, I will optimize 2 video free for proof.
- label: spam
  from: "Philippa Rudd <philippa@tokenlistingpartners.io>"
  subject: "A realistic route to a tier-1 listing"
  body: |
    Hi Mateo,
    I've been tracking your project since mainnet, and it's unusual to see this much real usage with liquidity confined to a single DEX pool. My guess is that you've filled in the application forms for the big exchanges and heard nothing back. Fewer than two percent of cold applications get a reply.
    Our partners previously ran listings at two top-ten venues, so we know what the committees actually score: holder distribution, organic volume, legal opinion, community depth and a credible market maker. We close those gaps, take your file directly to the decision makers and negotiate the fee and token allocation on your behalf. Clients save about 30% on what they would have been quoted.
    We've completed 140 listings to date. There's a modest monthly advisory retainer, with the remainder due when trading opens.
    Would you like a free readiness score? It only takes a short call, or we can do it over Telegram.
    Philippa
- label: spam
  from: "Philippa Rudd <philippa@tokenlistingpartners.io>"
  subject: "Re: A realistic route to a tier-1 listing"
  body: |
    Mateo, we're submitting our next batch of projects to exchanges on Monday. Want to be in it?
- label: spam
  from: "Anna Kraft <anna@qd-corrugated.com>"
  subject: "Cardboard display stand and shipping carton"
  body: |
    Hello,
    Want your product more attractive in supermarket? We make POP floor display, PDQ counter tray, dump bin and printed corrugated box for Walmart and Costco vendors. Flat pack, assemble in 1 minute, can hold 60kg.
    Structure design and white sample is free in 2 days. What product you want to put on it?
    Anna
- label: spam
  from: "Desmond Pike <desmond@overnighthelpdesk.co>"
  subject: "your techs and the 2am pager"
  body: |
    Hi Randy,
    Your website promises 24/7 support, and with a team of eight I'm guessing that means somebody sleeps with a phone on the nightstand. It's the number one reason good technicians leave small MSPs.
    We run a white-label service desk and NOC that answers as you. Our level one and two engineers work inside your ConnectWise or Autotask, follow your runbooks and resolve about 80% of tickets on first contact, with calls picked up in under thirty seconds. Your clients never know that we exist, and your people come in to a clean queue each morning.
    You can use us for nights and weekends only, for daytime overflow, or for the whole thing. Pricing is per endpoint, so it scales with your revenue, and most partners find it's less than half the cost of one additional hire.
    Would it be worth a quick chat? If not, reply no and I won't write again.
    Desmond
- label: spam
  from: "Desmond Pike <desmond@overnighthelpdesk.co>"
  subject: "Re: your techs and the 2am pager"
  body: |
    Randy, with the holidays coming, want us to cover your phones for a week as a trial?
- label: spam
  from: "Olena Shevchuk <olena@brightpixel-ux.com>"
  subject: "Some UX ideas for your product"
  body: |
    Hi James!
    I registered in your service and as a designer could not pass by. Onboarding is a bit confusing and dashboard looks overloaded, I think you lose users on this step. Our studio made redesign for 80+ startups and have awards on Behance and Dribbble.
    We can make 3 days trial absolutely free. What do you think about short call for discussing the details?
    Olena
- label: spam
  from: "Vera Coating <vera@gd-resinchem.com>"
  subject: "Epoxy resin, hardener, silicone oil"
  body: |
    Dear Manager,
    We learn that you are producing paint and adhesive. Our company offer epoxy 128, polyurethane dispersion, fumed silica, silane coupling agent and iron oxide pigment. We can match the equivalent of BASF, Dow and Evonik grade, performance is 98% similar.
    Please tell me which model you are using now, I send TDS and 1kg sample for your lab.
    Vera
- label: spam
  from: "Marian Holt <marian@readerscircle-features.com>"
  subject: "Our book club would love to feature you"
  body: |
    Dear Mr. Ashby,
    I organise a literary society of some 3,800 readers who meet online each month, and your history of the northern canals has been chosen by our selection committee for the autumn reading challenge. Members were moved by the way you give voice to ordinary lives, and by your rare blend of meticulous research and emotional truth. Books like yours don't merely inform, they illuminate.
    As a featured author you would enjoy a month of guided discussion, a live question and answer evening, a spotlight in our newsletter and a wave of authentic reviews on Amazon and Goodreads. Many past authors have seen a lasting rise in their rankings.
    We don't charge for the feature itself. We ask only for a contribution of $280 towards reader refreshments, prizes and promotional materials, payable to our coordinator.
    May I tell the members that you've accepted? They will be so thrilled.
    With warmest regards,
    Marian Holt
- label: spam
  from: "Prakash <prakash@telereach-bpo.in>"
  subject: "Re: Re: B2B telemarketing"
  body: |
    Dear Sir, this is my 4th mail. If not interested kindly say no, I will not disturb again. Our callers are $5/hour only.
- label: spam
  from: "Tanner Briggs <tanner@fieldpaysolutions.co>"
  subject: "getting paid in the driveway"
  body: |
    Hi Curt, are your techs still leaving paper invoices? We set up contractors with tap-to-pay, text-to-pay and customer financing that syncs to QuickBooks, and a compliant surcharge passes the card fee along. Average ticket goes up 17% when homeowners can pay monthly.
    Got five minutes for a rate review this week?
    Tanner
- label: spam
  from: "Tanner Briggs <tanner@fieldpaysolutions.co>"
  subject: "Re: getting paid in the driveway"
  body: |
    Curt, yay or nay?

    On Mon, Oct 6, 2025 at 7:52 AM Tanner Briggs wrote:
    > We set up contractors with tap-to-pay and customer financing. Got five
    > minutes for a rate review this week?
- label: spam
  from: "Sherry Acrylic <sherry@sz-plasticmach.com>"
  subject: "PEEK, PTFE, Delrin machined parts + vacuum forming"
  body: |
    Dear Engineer,
    Good morning! I am Sherry, maybe you receive many this kind of email every day, but please give me one minute.
    Most of CNC shop is good at metal, but plastic is easy to deform and have burr. We only do plastic for 14 years, so we know how to anneal and hold the tight tolerance. Our parts is used in semiconductor, medical device, food machine and laboratory instrument.
    Material in stock: PEEK, PTFE, Ultem, nylon, UHMWPE, polycarbonate, acrylic, G10.
    Process: milling, turning, vapor polishing, bending, bonding, thermoforming and small batch injection by aluminum rapid tooling.
    Every shipment have material certificate and first article inspection report. If any piece is out of drawing, we remake in 3 days and pay the freight. One customer from Switzerland said we are the best supplier he met in China.
    Do you have some drawing on your table now? Let me show you our speed.
    Sherry
- label: spam
  from: "Kurt Weller <kurt@warehousefloorcare.com>"
  subject: "dust on the racking"
  body: |
    Hi Angela, with audit season coming up, a lot of plant managers are asking us about high dusting, floor scrubbing and line striping. We work nights and weekends so production never stops, and bring our own lifts.
    Could I put together a ballpark for your Fairfield facility? Square footage is all I need to start.
    Kurt
- label: spam
  from: "Wei Lun <weilun.dev.team@gmail.com>"
  subject: "Can you host my laptop? $300 monthly"
  body: |
    Hello,
    Nice to meet you. I am software engineer and I work remote for American companies, but they only send the equipment to US address. I need a reliable person who receive the laptop, connect to home wifi and keep it turn on. That's all. I pay $300 per one laptop every month.
    If you can also lend your freelancer profile I pay more. Are you interesting?
- label: spam
  from: "Carys Bowen <carys@cohortwebinars.co>"
  subject: "Free training for agency owners this Thursday"
  body: |
    Hi Dan,
    I noticed that you've been running your agency for six years, and I'd bet most new business still comes from referrals. That works well until the month it doesn't.
    This Thursday our founder is hosting a private, live workshop on the exact client acquisition system he used to go from $20k to $250k a month without ads, cold calls or posting on social media every day. He'll share his screen and walk through the offer, the scripts and the AI automations behind it, and everyone who attends live gets the full swipe file.
    We're capping the room at forty owners so that there's time for questions, and there won't be a replay. It's free, though he will briefly mention our mastermind at the end for those who want help implementing it.
    Would you like me to send you the link? Just reply "in" and I'll add it to your calendar.
    Carys
- label: spam
  from: "Carys Bowen <carys@cohortwebinars.co>"
  subject: "Re: Free training for agency owners"
  body: |
    Dan, we go live in three hours and I never heard back. Want that last seat?
- label: spam
  from: "Loan Officer <funding@smecredit-solutions.net>"
  subject: "Unsecured business loan without collateral"
  body: |
    Dear Director,
    Your company is pre-selected for working capital facility up to 500,000 at attractive rate of interest. Minimum documentation, no guarantor, disbursal within 72 hours. Overdraft, bill discounting and machinery loan is also available. Low credit score cases are also doable.
    Interested person may revert with turnover, required amount and mobile number. Our executive will call you shortly. T&C apply.
- label: spam
  from: "Ashwin Rao <ashwin@cloudnine-staffaug.com>"
  subject: "Setup your offshore development center in India"
  body: |
    Dear Mr. Collins,
    Trust this email finds you in best of health and spirits.
    I understand that as a CTO you are facing constant pressure for delivering more with lesser budget. Many companies of your size are now setting up their own capability center in Hyderabad, and we are helping them to do the same in build, operate and transfer model.
    We will take care about recruitment, office space, laptops, payroll, statutory compliance and HR activities. The engineers will be reporting directly to you and working exclusively on your product. You can start with only three resources and there is no need of registering any entity. In the cost of one US developer you will easily get four, and our attrition is below 6%.
    We are having database of 2 lakh pre-screened profiles across all the technologies.
    I will be travelling to Boston from 10th to 14th and would like to meet you in person. Kindly confirm a slot.
    Ashwin Rao
- label: spam
  from: "Ashwin Rao <ashwin@cloudnine-staffaug.com>"
  subject: "Re: Setup your offshore development center"
  body: |
    Dear Mr. Collins, bringing this on top of your mailbox. Appreciate if you can spare few minutes for exploring mutual synergies.
- label: spam
  from: "Faye Lindon <faye@hireanoperator.co>"
  subject: "who runs your inbox?"
  body: |
    Hi Jonas, I saw you answering support tickets yourself at midnight on your own forum. Respect, but that's a $10 task on a $500 calendar.
    We'll match you with a trained remote assistant in five days and write the SOPs for you. If you haven't won back fifteen hours a week after a month, it's free.
    Open to learning more?
    Faye
- label: spam
  from: "Directory Listing <submit@aitools-ranked.com>"
  subject: "Submit your startup in 200+ directories"
  body: |
    Hi founder,
    Congrats for your launch! I seen that your domain rating is only 4. We manually submit your tool to 200+ SaaS and AI directory, it save your 60 hours and give strong backlinks and first users. One time $127, report with screenshots in 7 days.
    Featured spot in our own site is also available. Want to go ahead?
- label: spam
  from: "Holden Marks <holden@crisisproofpr.com>"
  subject: "saw the announcement, no coverage?"
  body: |
    Hi Priyal,
    I saw your product announcement go out on the wire last Tuesday, and from what I can find, no journalist picked it up. That's no reflection on the news. Reporters get three hundred pitches a day and mostly open the ones from people they already know.
    I spent nine years as a technology editor before starting this firm, and my team has placed clients in TechCrunch, Bloomberg, Fast Company and the major trade titles. We find the angle, offer it as an exclusive to the right writer and coach you through the interview. We also handle award submissions and speaking applications, so the momentum doesn't end with one story.
    Rather than a long retainer, we offer a six-week sprint with a minimum of three earned placements written into the contract.
    I can see at least two stories in what you're doing that haven't been told yet. Shall I outline them on a call?
    Holden
- label: spam
  from: "Lisa Zhang <lisa@sz-stencilpcb.com>"
  subject: "PCB price down 15% this month"
  body: |
    Hi dear,
    Copper price is fall, so we adjust our price at first time to support customer. 4 layer board 100x100mm now only $0.9 per piece for 500pcs, green solder mask, 5 days lead time. Assembly no engineering fee for first order.
    Which kind of board do you usually purchase? Have a sweet day!
    Lisa

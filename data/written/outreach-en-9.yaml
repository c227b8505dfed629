# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Doris Screen <doris@sz-lcdmodule.com>"
  subject: "TFT display and membrane switch for your device"
  body: |
    Dear R&D Manager,
    Wish you have a wonderful day.
    I take the liberty of writing to you with a view to build business relation. We noticed your instrument is using a small screen and keypad, which is just within our business scope.
    Our company produce 0.96 to 15.6 inch TFT LCD, OLED, capacitive touch panel, graphic overlay and flexible circuit. Interface can be SPI, RGB, LVDS or MIPI. Sunlight readable and wide temperature is optional. We promise 10 years long term supply, so you never need worry about discontinue. If your present model is end of life, we can make pin to pin replacement and you needn't change the main board.
    We have 26 engineers to give technical support, and defective rate is control under 300 PPM.
    Could you send me the datasheet of the one you are using? I will find a compatible one and send 2 pcs for evaluate. Thanks for your precious time.
    Doris
- label: spam
  from: "Doris Screen <doris@sz-lcdmodule.com>"
  subject: "Re: TFT display"
  body: |
    Hi, did my email reach you well? If you are not right person, could you kindly give me the buyer's email?
- label: spam
  from: "Reese Halloran <reese@firmsitesthatconvert.com>"
  subject: "© 2017"
  body: |
    Hi Mr. Dunleavy, the footer on your firm's website still says 2017, and Chrome flags the contact page as not secure. Prospective clients notice these things.
    We build sites exclusively for small law firms, live in 14 days with the copy written for you. Our last redesign doubled consultation requests.
    Is a refresh on your list this year?
    Reese
- label: spam
  from: "Web Team <sonu.websolution@rediffmail.com>"
  subject: "Re: Cost?"
  body: |
    Hello,
    Can I send the cost?

    Sent: Monday, 4 November 2024
    Hello, I am website designer from India. I can re-design your website in very affordable cost with latest features. Please reply if you want to see my work.
- label: spam
  from: "Georgia Platt <georgia@testimonialcrew.co>"
  subject: "your customers on camera"
  body: |
    Hi Hassan,
    You have some impressive logos on your homepage, but when I clicked through to the customer stories I found two PDFs from 2021. In a market where every vendor makes the same claims, that's a lot of credibility going unused.
    We produce remote video testimonials without the usual hassle. You make one introduction, and we take it from there: scheduling, shipping a camera kit, running the interview and getting legal sign-off. From each thirty-minute conversation you receive a two-minute hero film, five social cuts, a written case study and a set of pull quotes for your sales deck.
    Revenue teams tell us that deals where a prospect watches one close about a quarter faster. Turnaround is ten business days, and there's no crew or travel to pay for.
    Is customer proof a gap you're hoping to fill before your next campaign? I can send two examples from companies in your space.
    Georgia
- label: spam
  from: "Georgia Platt <georgia@testimonialcrew.co>"
  subject: "Re: your customers on camera"
  body: |
    Hassan, saw your out-of-office, so I waited a week. Hope the break was good! Still OK to send those examples?
- label: spam
  from: "Budi Santoso <budi@javacoco-export.co.id>"
  subject: "Offering glycerine, fatty acid and activated carbon"
  body: |
    Dear Sir/Madam,
    Let me introduce, we are supplier from Indonesia for palm and coconut derivative. We can supply refined glycerine 99.7%, stearic acid, soap noodle and activated carbon until 40 container per month with competitive price and best quality.
    If you are interest, please send your LOI and we will issue full corporate offer. Thank you for your attention.
    Budi
- label: spam
  from: "Vaughn Ricci <vaughn@growthequityscout.com>"
  subject: "Intro - software investor"
  body: |
    Hi Tobias, I cover infrastructure software for a buy-side advisory firm and have been following your progress with interest. Our clients acquire bootstrapped companies with $1-10M in ARR and low churn, and give founders meaningful liquidity without an earn-out.
    I know you may not be looking to transact. Would you be open to a get-to-know-you call regardless?
    Vaughn
- label: spam
  from: "Vaughn Ricci <vaughn@growthequityscout.com>"
  subject: "Re: Intro - software investor"
  body: |
    Tobias, pardon the persistence. I'm in your city next week and would gladly buy coffee to share what acquirers are paying.
- label: spam
  from: "Jomar Reyes <jomar@pinoyremotestaff.ph>"
  subject: "Filipino VA ready to start Monday"
  body: |
    Hi Sir/Ma'am,
    A pleasant day to you!
    I would just like to ask if you are in need of additional manpower for your business? We are a home based staffing agency here in Cebu and as of the moment we have 25 available virtual assistants who already undergone our training and background checking.
    They can be able to handle the following:
    Answering of calls and emails
    Appointment setting and lead follow up
    Bookkeeping and invoicing
    Airbnb guest messaging
    Social media posting and basic video editing
    Amazon and Shopify order processing
    The rate is $640 monthly for full time, all in already. We are using time tracker with screenshots so rest assured that they are really working. If ever you are not satisfied we will replace right away with no additional fees.
    May I know when is your most convenient time for a discovery call? Thank you so much and God bless!
    Jomar
- label: spam
  from: "Jomar Reyes <jomar@pinoyremotestaff.ph>"
  subject: "Re: Filipino VA ready to start Monday"
  body: |
    Hi, I would just like to follow up regarding on my offer. May I send some resumes for your perusal?
- label: spam
  from: "Lacey Burrows <lacey@mapsdomination.co>"
  subject: "heat map for Burke Chiropractic"
  body: |
    Dr. Burke, I ran a ranking grid for "chiropractor near me". You're number one within three blocks of the clinic, then vanish from the top twenty. We turn that whole map green in about 90 days, with no ad spend.
    I'd attach the image but don't want to trip your filter. OK to send it?
    Lacey
- label: spam
  from: "Lacey Burrows <lacey@mapsdomination.co>"
  subject: "Re: heat map for Burke Chiropractic"
  body: |
    Still want that ranking report? Just reply "map".
- label: spam
  from: "Sam Thermo <sam@cz-blisterpack.com>"
  subject: "Blister tray, EVA foam insert, molded pulp"
  body: |
    Dear friend,
    Good product need good inner packing. We design and produce clamshell, ESD tray, foam lining, tin box and paper tube. Mold finish in 3 days and cost only 80 dollars.
    You can post your product to us or give 3D drawing, our designer will make the solution freely. Looking forward to be your long term vendor.
    Sam
- label: spam
  from: "Natasha Greer <natasha@bylinecouncil.com>"
  subject: "Invitation to apply: Leadership Council"
  body: |
    Dear Oliver,
    Based on your professional profile, I believe you may qualify for our invitation-only council of senior technology executives, and I wanted to reach out personally before this quarter's selection closes.
    Members publish bylined thought leadership on a site read by millions of business decision makers each month, contribute to expert panels and receive an executive profile that ranks prominently in search. You would also have the use of our member badge on LinkedIn, the support of a dedicated editor, and access to private networking events, coaching and travel benefits.
    To be eligible, you must be an owner or C-level leader at a company with at least $1 million in revenue or financing. Annual dues are $2,700, with a one-time initiation fee that I'm able to waive if you apply this week.
    [See if you qualify](https://bylinecouncil.com/apply)
    I'd be delighted to answer any questions on a brief call.
    Natasha Greer
    Member Selection
- label: spam
  from: "Press Release <amit.newswire@gmail.com>"
  subject: "Publish on 400+ news sites $89"
  body: |
    Hi,
    I can publish your press release or article on AP News, Benzinga, MSN, Digital Journal and Fox, NBC, CBS affiliates. Google news indexed, live in 48 hours, writing is included. You can use "As Seen On" badge and it also help for Instagram verification.
    Need the sample report and full price list?
    Amit
- label: spam
  from: "Amit <amit.newswire@gmail.com>"
  subject: "Re: Publish on 400+ news sites"
  body: |
    Hello, Black Friday offer now $59 only. Please confirm fast, should I book your slot?
- label: spam
  from: "Dalton Reeves <dalton@posupgradecenter.com>"
  subject: "leaving Toast?"
  body: |
    Hey Gina, a lot of owners have called us since the latest fee increase. We'll buy out your contract, install new handhelds and a kitchen display at no charge, build your menu and lock your rate for life. Online ordering is commission free.
    I'm in the neighborhood Thursday. Can I swing by between lunch and dinner?
    Dalton
- label: spam
  from: "Payment Gateway <sales@paynexo-global.net>"
  subject: "High risk gateway, instant approval"
  body: |
    Dear Merchant,
    We are providing card processing solution for those business which is rejected by the banks and PayPal. We accept IPTV, forex, gaming, nutra, CBD, travel, tech support, adult and coaching. Start up without processing history is also welcome.
    Our features:
    Visa, Mastercard, Apple Pay and 100+ local methods
    Approval ratio above 85%
    MDR starting from 3.9%
    Settlement T+3 in bank wire or USDT
    Payment link, virtual terminal and WooCommerce plugin
    Chargeback protection and multi currency IBAN
    Onboarding is taking only 48 hours with minimum KYC documents. If you are already having a processor, you can keep us as a second option for split the volume. We are also giving life time residual commission to agents who refer the merchants.
    Kindly share your website URL, monthly volume and target countries so that I can get the best rates from our acquiring bank.
    Regards,
    Tanya
    Merchant Onboarding Team
- label: spam
  from: "Tanya <sales@paynexo-global.net>"
  subject: "Re: High risk gateway"
  body: |
    Hi, are you still looking for payment solution? Setup fee is waived off for this week.
- label: spam
  from: "Marcy Dunlap <marcy@postbuildclean.com>"
  subject: "Final clean on your Elm Street project"
  body: |
    Hi Rob, saw the permit for the Elm Street build-out and wondered whether you've awarded the final clean yet. We do rough, final and touch-up for GCs across the county, with OSHA-trained crews, $2M in coverage and next-day availability.
    How do we get on your bidders list? I can send our COI and W-9 today.
    Marcy
- label: spam
  from: "Marcy Dunlap <marcy@postbuildclean.com>"
  subject: "Re: Final clean on your Elm Street project"
  body: |
    Rob, if that one's covered, any other jobs wrapping up soon that we could price for you?
- label: spam
  from: "Frank Estimation <frank.mepestimates@outlook.com>"
  subject: "MEP estimating - outsource and win more"
  body: |
    Dear Contractor,
    Hope your business is going good.
    One wrong number can eat the profit of whole project. Our certified estimators has 15+ years experience in mechanical, electrical and plumbing and they count every duct, pipe fitting, conduit, fixture and device from the drawings, so nothing will be miss.
    What you will receive:
    Detailed Excel sheet with material and labor cost
    Man hours as per NECA and RSMeans
    Marked up plans in colors
    List of inclusions and exclusions
    Free revision if addendum comes
    We have worked on hospitals, schools, warehouse, hotels, retail and government jobs. Normal turn around is 2 to 3 business days and rush service is also there. Charges depends on the size of project, mostly between $150 to $600.
    If you have any job in hand right now, attach the plans in reply with bid due date and I will send you the invoice and delivery time within 5 minutes.
    Frank
- label: spam
  from: "Willa Hartman <willa@audiobookforge.co>"
  subject: "no audio edition?"
  body: |
    Hi Desmond, I went looking for your thriller on Audible and couldn't find it. Audio is the fastest growing format in publishing, and your genre does especially well. We handle casting, mastering and distribution, and can translate into German and Spanish as well. You keep all rights.
    Would you like to hear your first chapter narrated, free?
    Willa
- label: spam
  from: "Willa Hartman <willa@audiobookforge.co>"
  subject: "Re: no audio edition?"
  body: |
    Desmond, a soft nudge before I close my list for the month. Shall I book a narrator for your sample?
- label: spam
  from: "Thesis Help <support@scopuspublish-assist.com>"
  subject: "Guaranteed Q1/Q2 publication, author position available"
  body: |
    Dear Researcher,
    Struggling with rejection? We provide end to end support for paper writing, statistical analysis and fast acceptance in Scopus and Web of Science journals. Co-author slots are also open in already accepted papers of engineering, management and medical. Payment in instalments, 100% confidential.
    WhatsApp us your domain for getting titles and price.
- label: spam
  from: "Hayden Cross <hayden@dialforcepartners.com>"
  subject: "cold calling isn't dead"
  body: |
    Hi Moira,
    Everyone's inbox is full of AI-written email (I appreciate the position that puts me in), which is why the phone is working better than it has in years. The trouble is that nobody on your team wants to pick it up.
    Our callers do. They're all US-based, with at least five years in B2B sales, and they use a parallel dialer to hold twenty or more live conversations a day with your target accounts. We write the script, source the mobile numbers and send you every recording, so you also hear exactly how the market reacts to your pitch.
    For a commercial insurance agency about your size, we set 31 first appointments last month, and six have already bound coverage.
    We begin with a four-week pilot. If we miss the agreed number of meetings, you get a prorated refund.
    Would it be ridiculous to spend ten minutes seeing whether the math works for you?
    Hayden
- label: spam
  from: "Hayden Cross <hayden@dialforcepartners.com>"
  subject: "tried your line"
  body: |
    Moira, just called and missed you. It was about the appointment setting pilot I emailed over. Is there a better number?
- label: spam
  from: "Kitty Socks <kitty@zj-socksmill.com>"
  subject: "Custom socks and caps with logo"
  body: |
    Hello, Zhuji factory here. Grip socks, sport socks, baseball cap, 100 pairs can do, $0.8 each. Reply me get free mockup and catalogue.
- label: spam
  from: "Irfan Malik <irfan@remotecareer-proxy.com>"
  subject: "We apply jobs for you, 300 applications weekly"
  body: |
    Hi,
    I saw Open to Work on your profile. Market is very tough now and ATS is rejecting 90% resume. Our team will rewrite your CV, apply on your behalf daily and also give live support during the interview. Remote job of $120k+ is guarantee in 60 days.
    Fee is $299 advance and 10% of first year salary. Interested?
    Irfan
- label: spam
  from: "Brynn Castell <brynn@expertaitasks.co>"
  subject: "Your GitHub stood out - flexible remote work"
  body: |
    Hi,
    I came across your open source contributions and was impressed by the quality and consistency of your work. I'm reaching out to a small number of engineers about a flexible way to earn on the side.
    Our collective completes coding tasks on several AI training and freelance platforms, where rates for verified residents of your country run from $50 to $120 an hour. We have more skilled people than we have eligible profiles. You would register, pass the identity check and the initial assessment, and then hand day-to-day access to one of our team members. Earnings are paid to you, and you forward 65% to us each Friday.
    Most partners clear $1,200 to $2,000 a month for less than an hour of their time. There's no cost to join, and you can stop whenever you wish.
    Would you be open to a quick chat to hear how it works? If it's not for you, just ignore this.
    Brynn
- label: spam
  from: "Brynn Castell <brynn@expertaitasks.co>"
  subject: "Re: flexible remote work"
  body: |
    Checking back, as we have two partner spots left this month. There's now a $200 sign-up bonus once your profile is verified.
- label: spam
  from: "Tiger Inspection <tiger@asiaqc-check.com>"
  subject: "Factory audit and pre-shipment inspection $118"
  body: |
    Dear importer,
    Have you ever receive bad goods after paid the balance? We are your eyes in China. Our inspector can arrive any factory in 48 hours, check by AQL standard and supervise container loading. English report with 100 photos in same day. All inclusive price, no travel expense.
    Do you have order will finish soon?
    Tiger
- label: spam
  from: "Sloane Whitaker <sloane@boothtraffic.co>"
  subject: "before RSA"
  body: |
    Hi Kev, noticed that you're exhibiting in April. Between the stand, flights and hotels that's easily $80k, and most teams come home with a pile of badge scans.
    We contact attendees in the six weeks beforehand and pre-book 25+ demos at your booth. We can supply brand ambassadors and swag too.
    Want to see how it went for last year's clients?
    Sloane
- label: spam
  from: "Sloane Whitaker <sloane@boothtraffic.co>"
  subject: "Re: before RSA"
  body: |
    Kev, five weeks to go, which is about our cutoff. How's the meeting calendar looking?
- label: spam
  from: "Gloria Water <gloria@yx-watertreat-chem.com>"
  subject: "PAC, TCCA 90%, flocculant manufacturer"
  body: |
    Dear Sir or Madam,
    This is Gloria from Yixing Qingyuan Chemicals. We know you are a leading distributor for water treatment and swimming pool in your local market, so I hope to recommend our factory to you.
    We mainly produce poly aluminium chloride, anionic and cationic polyacrylamide, chlorine tablets, calcium hypochlorite, antiscalant, defoamer and decoloring agent. They are widely applied in drinking water, paper making, oil drilling, mining and textile waste water. Our annual capacity is 60,000 metric tons.
    For dangerous goods we have complete export qualification and UN package, and we have good relation with shipping line so the booking is no problem. Label can be print with your brand in your language.
    If you send us one bottle of your waste water, our lab can do the jar test and select most economical model for you.
    Attached is this month quotation, valid for 7 days. Your prompt reply will be much appreciated.
    Gloria
  attach: ["Quotation_Oct.xlsx"]
- label: spam
  from: "Gloria Water <gloria@yx-watertreat-chem.com>"
  subject: "Re: PAC quotation"
  body: |
    Dear, how do you think about our offer? Is the price workable in your market? Any feedback is welcome.
- label: spam
  from: "Micah Stern <micah@smartauditlabs.xyz>"
  subject: "audit before you list"
  body: |
    Hey, noticed that you deployed a new contract on Base last week. Most exchanges won't review a listing application without a third-party audit. We turn them around in five days from $3k, and clients get a warm intro to our twelve partner CEXs.
    I ran a preliminary scan and have a couple of findings. Where should I send them?
    Micah
- label: spam
  from: "Exchange BD <lucas.bd@bitorra-global.com>"
  subject: "Re: Listing cooperation"
  body: |
    Hi dear, I applied special price for you, 3000U all inclusive.

    > We are Bitorra exchange, ranking top 60. We want to invite your token
    > for listing with free AMA and trading contest. Do you have plan for
    > new CEX this month?
- label: spam
  from: "Corinne Baxter <corinne@dentalclaimsdesk.co>"
  subject: "insurance verification, done overnight"
  body: |
    Hi Dr. Yoon,
    I noticed that your office is in network with fourteen plans, which must mean someone at your front desk spends a good part of each day on hold. When that person is out sick or gives notice, claims pile up and cash flow follows.
    Our remote dental billers take the whole thing off your hands. Full benefit breakdowns are entered in Dentrix or Open Dental three days before each appointment. Claims go out within 24 hours with the right narratives and X-rays attached, payments are posted daily, and everything over thirty days old is worked every week until it's paid.
    Offices that join us typically reach a 99% collection rate within one quarter, and their teams finally have time to fill the hygiene schedule.
    Pricing is flat and month to month. Could I verify next Monday's patients for free, so you can see the difference for yourself?
    Corinne Baxter
    Reply "stop" and I'll take you off my list.
- label: spam
  from: "Hitesh <hitesh@aibotwala-tech.com>"
  subject: "WhatsApp chatbot + AI calling agent"
  body: |
    Dear Sir,
    Now no need to hire the staff for customer enquiry. Our AI agent is talking like human in 20 languages and can do 10,000 calls daily. Also official WhatsApp API with green tick, bulk broadcast and auto reply. Setup in one day, plan starts $49.
    Reply DEMO and our bot will call you in 2 minutes.
    Hitesh
- label: spam
  from: "Hitesh <hitesh@aibotwala-tech.com>"
  subject: "Re: WhatsApp chatbot"
  body: |
    Sir, shall I schedule the demo for today 4 PM? Please confirm the same.
- label: spam
  from: "Avery Lockhart <avery@foundervoicehq.com>"
  subject: "loved your comment on pricing"
  body: |
    Hi Stefan,
    Your comment under that pricing thread last week had more insight than the original post, and it got me wondering why you don't publish more yourself. Your competitor's CEO posts five times a week with far less to say, and he's become the name people associate with the category.
    Buyers follow people rather than company pages. We help technical founders become the obvious voice in their niche without turning into influencers. A strategist interviews you twice a month, our writers turn that into posts that sound like you on a good day, and we engage with your target accounts and start conversations in the DMs with those who respond.
    Across 45 clients, the average is 400,000 impressions and nine inbound sales calls a month by the end of the first quarter.
    I drafted a post based on your comment. Want to read it? You can use it whether or not we work together.
    Avery
- label: spam
  from: "Avery Lockhart <avery@foundervoicehq.com>"
  subject: "Re: loved your comment on pricing"
  body: |
    Stefan, sent you a connection request too, in case email isn't your thing. Still happy to share that ghostwritten draft.
- label: spam
  from: "Mandy Silicone <mandy@dg-babysili.com>"
  subject: "From idea to product, LSR mould in house"
  body: |
    Hi,
    Do you have a new idea but don't know how to make it? We help 300+ brands develop silicone kitchenware, baby teether and phone case. ID design, prototype, liquid injection tooling, LFGB test, retail box, all in one factory. Mould belong to you and we never sell your design to others.
    Shall we have a talk?
    Mandy
- label: spam
  from: "Neil Pardoe <neil@innovationtaxpartners.co.uk>"
  subject: "Has your accountant mentioned Patent Box?"
  body: |
    Hi Fiona,
    I spotted that your company was granted a patent last spring. Congratulations. What many directors don't realise is that this can reduce corporation tax on the related profits from 25% to 10%, for as long as the patent remains in force.
    Judging by your accounts at Companies House, you don't appear to have elected in, and I suspect your development costs may qualify for R&D relief under the merged scheme as well. Taken together, I'd estimate a benefit of between £40,000 and £70,000 for the last two periods.
    We're a specialist firm of chartered tax advisers and former inspectors. We prepare the technical report, deal with HMRC and defend any enquiry at no extra charge. It takes about two hours of your time, and our fee is payable only once you've received the money.
    The window for your earlier year closes at the end of March. Is it worth a brief conversation before then?
    Neil Pardoe
- label: spam
  from: "Neil Pardoe <neil@innovationtaxpartners.co.uk>"
  subject: "Re: Has your accountant mentioned Patent Box?"
  body: |
    Fiona, conscious I've not heard back. Even if you already claim, a free second opinion often uncovers more. Any interest?
- label: spam
  from: "Contact Form <outreach@formblast-marketing.com>"
  subject: "You are reading this, so will your customers"
  body: |
    Hi, we can send your advertise message to 5 million website contact forms same like I sent this one to you. No per click cost, no spam folder. Only $99 for one million. Can target by country and business type.
    For details contact me on Skype or visit [our packages](https://formblast-marketing.com/p).
- label: spam
  from: "Summit Invite <delegates@futuretech-virtualsummit.com>"
  subject: "Complimentary pass: Digital Transformation e-Summit"
  body: |
    Dear Industry Leader,
    We are delighted to extend you a VIP delegate invitation for 12th edition of our virtual summit, where 500+ CXOs will deliberate on cloud, GenAI and cyber resilience. Your presence will be highly valuable.
    Limited speaking and sponsorship opportunity is also available from USD 2,000. Kindly revert with name, designation and mobile to block your seat.
- label: spam
  from: "Jorge Salinas <jorge@bordercross-freight.mx>"
  subject: "Transport Mexico - USA"
  body: |
    Good day,
    I hope you are very well. I put at your orders our service of cross border transport by Laredo, with 120 own units, customs agency and warehouse. We count with CTPAT certification and satellite tracking the 24 hours.
    I would like to know if you have some route that we can quote without compromise. I remain attentive to your comments.
    Jorge Salinas
- label: spam
  from: "Jorge Salinas <jorge@bordercross-freight.mx>"
  subject: "RE: Transport Mexico - USA"
  body: |
    Good day, giving follow to my previous mail. Did you have opportunity of review our presentation? I stay pending.
- label: spam
  from: "Wikipedia Consultant <sarah@notablepages-agency.com>"
  subject: "Get your biography on world's largest encyclopedia"
  body: |
    Hi,
    Have you ever wonder why some people and brands looks more trustable than others? The answer is Wikipedia. It is 5th most visited website of the world and always come on top of Google whenever somebody search your name.
    But creating a page is not a easy task. More than 80% of the articles gets deleted because of strict guidelines about notability and promotional tone. That is where we comes in. We are team of experienced editors and administrators who have published 3,000+ pages for authors, doctors, musicians, politicians and companies.
    Our process is so simple:
    Step 1: You fill a small questionnaire
    Step 2: We collect the references, or create if not available
    Step 3: You approve the draft
    Step 4: Page is live in 2-3 weeks
    We are offering flat 50% off for this month along with one year free maintenance and translation in one language. Reply with your phone number to get started.
    Sarah
- label: spam
  from: "Blair Newton <blair@pentestondemand.io>"
  subject: "found something on your subdomain"
  body: |
    Hi Chris, our attack surface scanner flagged three exposures on your domain and eleven staff credentials in breach dumps. Nothing I'd want to put in an email. I can walk you through it in 20 minutes and show how our continuous testing subscription keeps it from recurring.
    Does Thursday work?
    Blair
    Account Executive
- label: spam
  from: "Blair Newton <blair@pentestondemand.io>"
  subject: "Fwd: found something on your subdomain"
  body: |
    Chris, my CEO asked whether we'd connected (see below). Any time this week?

    > Blair, did you ever hear back from Chris? They'd be a perfect fit. Feel
    > free to offer the 20% discount.
- label: spam
  from: "Yolanda Tent <yolanda@wf-workwearsafe.com>"
  subject: "Hi-vis workwear and flame retardant fabric"
  body: |
    Dear Purchase Team,
    Sorry to take your few minutes. I am Yolanda, sales of Weifang Anxin Protective Textile. We have whole industry chain from spinning, weaving, dyeing to garment sewing, so each step cost and quality is under our own control.
    Main products are reflective vest, coverall, softshell jacket, chef uniform, medical scrubs and nitrile coated gloves. For fabric we have poly cotton twill, ripstop, oxford and aramid, with anti-static, waterproof, oil repellent and FR finishing. They can meet EN 20471, EN 11612 and NFPA 2112, and still keep performance after 100 times washing.
    We are doing OEM for some famous European brands for 11 years, but due to agreement I can not tell the name. Now we have new workshop in Myanmar which can save your import duty.
    If you have tender or repeat order in this season, please give us an opportunity to join the quotation. I will not let you regret.
    Yolanda

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Kirsty Vaughan <kirsty@directbookingsites.co>"
  subject: "18% to Booking.com"
  body: |
    Hi Alan,
    Your guesthouse has a 9.4 rating and some of the warmest reviews I've read this year. Yet when I tried to reserve on your own website, it sent me to a contact form, so I imagine most guests end up going through the travel sites and you end up paying the commission.
    We design websites for independent hotels and B&Bs with a built-in booking engine, a channel manager and the sort of photography-led layout that makes people want to stay. Our clients move an average of 35% of their reservations to direct within the first year. For a twelve-room property that's around £14,000 back in your pocket.
    There's nothing to pay upfront. We build the site first, and you only go ahead if you love it.
    Would you like to see what yours could look like? A one-word reply is plenty, and "no" is a perfectly good word.
    Kirsty
- label: spam
  from: "Kirsty Vaughan <kirsty@directbookingsites.co>"
  subject: "Re: 18% to Booking.com"
  body: |
    Alan, popping this back on your radar before the season starts. Fancy a free homepage concept?
- label: spam
  from: "Hank Rigid <hank@mcpcb-jiangxi.com>"
  subject: "Aluminum PCB and ceramic substrate"
  body: |
    Dear Sir,
    We are not trader, we are real board house in Jiangxi, monthly capacity 80,000 sqm. Advantage on metal core, copper base, high TG and long size board up to 1.5 meter. UL number is available. 2 layer sample 5 dollars only.
    Can you give me one running part number to compare? I believe price will not let you down.
    Hank
- label: spam
  from: "Hank Rigid <hank@mcpcb-jiangxi.com>"
  subject: "Am I doing something wrong?"
  body: |
    Dear, I sent many letters about our PCB but never get reply. Please tell me the reason so I can improve. Thank you.
- label: spam
  from: "Tristan Bell <tristan@demoflowvideo.com>"
  subject: "launch video?"
  body: |
    Hey Yusuf, congrats on the Product Hunt launch! One thought: a screen recording undersells what you've built. We make the slick, Apple-style motion videos you see going viral on X. Ten days, $2,800, and we've done it for 30 YC companies.
    Want me to storyboard the first 15 seconds so you can get a feel for it?
    Tristan
- label: spam
  from: "Joseph Mwangi <joseph@savannah-outsourcing.co.ke>"
  subject: "Request for partnership in customer support"
  body: |
    Dear Sir/Madam,
    Receive warm greetings from Nairobi.
    I am writing to humbly introduce our organisation, which is offering business process outsourcing to clients in diaspora and abroad. We have a pool of young, vibrant university graduates who is fluent in English and ready to work in any shift including weekends and public holidays.
    We are able to assist you on live chat, email ticketing, content moderation, telesales, transcription, virtual assistance and also social media inbox. Our facility is equiped with fibre internet, standby generator and CCTV for the safety of your data. The charges are as low as five dollars per hour and we do not ask any deposit.
    By working with us you will not only cut on costs but also create employment to the youth. Kindly grant us an opportunity for a short virtual meeting at a time of your convenience so we can present further.
    I look forward to your favourable feedback.
    Yours faithfully,
    Joseph Mwangi
- label: spam
  from: "Joseph Mwangi <joseph@savannah-outsourcing.co.ke>"
  subject: "Re: Request for partnership"
  body: |
    Greetings, this is a polite follow up on our outsourcing proposal. Kindly advise on the way forward.
- label: spam
  from: "Paloma Reyes <paloma@hiringcredits.co>"
  subject: "up to $9,600 per hire"
  body: |
    Hi Ken, saw you're bringing on 30 warehouse associates. Roughly one in five will qualify you for a federal hiring credit, but only if the paperwork is filed within 28 days. We automate the screening inside your onboarding and keep a small share of what you get back.
    Is anyone capturing this for you today?
    Paloma
- label: spam
  from: "Cindy Yarn <cindy@jx-cashmereknit.com>"
  subject: "Sweater factory, 50pcs per style"
  body: |
    Hi,
    Are you preparing autumn winter collection? We knit cashmere, merino wool and mohair cardigan, beanie, scarf from 3GG to 16GG. Intarsia and hand crochet also can. Only give us a picture, we make sample in 7 days.
    May I know who is in charge of sourcing? I want send our lookbook and yarn color card.
    Cindy
- label: spam
  from: "Cindy Yarn <cindy@jx-cashmereknit.com>"
  subject: "Re: Sweater factory"
  body: |
    Hello dear, just a warm follow. Any style you like? Sample fee can refund after bulk order.
- label: spam
  from: "Malcolm Frith <malcolm@harrowgate-corporate.co.uk>"
  subject: "Private & confidential: for the attention of the Managing Director"
  body: |
    Dear Mrs Pennington,
    Please forgive the direct approach. Our research team has been analysing companies in the precision engineering sector, and on the basis of your most recent filed accounts, yours has been identified as one that would be likely to attract considerable interest from trade and overseas acquirers.
    With further changes to Capital Gains Tax and Business Asset Disposal Relief on the horizon, many shareholders are bringing forward their exit plans. Demand currently far outstrips supply, and by creating competitive tension among several bidders we regularly achieve prices well above owners' expectations. We can equally advise on a management buyout or a sale to an employee ownership trust.
    I should like to offer you a free, no-obligation appraisal of what the business could be worth. One of our regional directors will be in your area during the week of the 17th and could meet discreetly, off site if you prefer.
    Might that be of interest?
    Yours sincerely,
    Malcolm Frith
- label: spam
  from: "Ritu <ritu.ppcads@hotmail.com>"
  subject: "Leads for your business"
  body: |
    Hi, do you need more calls and customers? We run Google and Facebook ads, 40-50 leads monthly guarantee. Share your number for details.
- label: spam
  from: "Finn Gallagher <finn@devrelengine.io>"
  subject: "developer content for your API"
  body: |
    Hi Sasha, your docs are solid, but the blog hasn't been touched since last spring and you're not ranking for any "how to" queries in your space. We have 200 engineers who write tutorials and comparison posts that developers actually read, and we seed them on Hacker News and Reddit.
    Can I send five topic ideas with search volumes?
    Finn
- label: spam
  from: "Finn Gallagher <finn@devrelengine.io>"
  subject: "Re: developer content for your API"
  body: |
    Sasha, curious if you had any reaction to this. Happy to write the first article on spec.
- label: spam
  from: "GitHub Growth <stars.boost.team@outlook.com>"
  subject: "Make your repo trending"
  body: |
    Hello maintainer,
    Your project is great but only have few stars, investors will not notice it. We provide GitHub stars, forks, Product Hunt upvotes and Discord members from aged accounts, slowly delivery, no drop. 500 stars $79.
    We can give 20 for test. Contact by Telegram if you need it.
- label: spam
  from: "Maggie Mold <maggie@hy-preformmould.com>"
  subject: "Cap mould, PET preform mould, thin wall mould"
  body: |
    Dear Manager,
    How are you? Hope your business is flourishing.
    I am Maggie from Huangyan, the hometown of mould in China. Our company concentrate on packaging and houseware mould for 22 years: preform up to 96 cavity with valve gate, flip top cap with in-mold closing, paint bucket, crate, chair and IML food container.
    Compare with other supplier, our mould use beryllium copper insert and optimized cooling channel, so cycle time is only 4.5 second, it means you can produce 20% more every day and earn back the investment in half year. All the parts are interchangeable. Before delivery we will dry run 6 hours and send you video and trial samples for approve.
    If you are new in this field, we can also supply turnkey line with injection machine, robot, chiller and crusher.
    Please send product photo with weight and your machine tonnage. Seeing is believing, welcome video call to see our workshop.
    Maggie
- label: spam
  from: "Maggie Mold <maggie@hy-preformmould.com>"
  subject: "Re: Re: Cap mould"
  body: |
    Dear, how about your project going? If price is high please tell me your target, I will talk with my boss.
- label: spam
  from: "Drew Kessler <drew@paylinkintegrations.com>"
  subject: "monetize payments in your platform"
  body: |
    Hi Anil, noticed that your customers take cards through your software, but the processor keeps all the margin. We let vertical SaaS companies embed payments under their own brand and earn 70% of the residuals, with no compliance burden.
    At your size that could be $20k a month. Want me to model it out?
    Drew
- label: spam
  from: "Sabrina Wolfe <sabrina@authoritypressco.com>"
  subject: "Get verified on Google"
  body: |
    Hi Marcus,
    I searched your name this morning, and the first result is a dentist in Florida. For someone who raises money and closes deals on the strength of his reputation, that's an expensive first impression.
    We build what we call a digital authority stack for founders and executives. Over about sixty days we publish a series of feature articles about you in recognised outlets, create your Wikidata, Crunchbase and Wikipedia entries, and use those to secure an official Google Knowledge Panel with your photo, title and links. Anything unflattering gets pushed down to page three along the way. Several clients have also used the coverage to support O-1 and EB-1 visa petitions.
    You approve every word before it goes out, and if the panel doesn't appear, you get your money back.
    I made a quick mock-up of how your search results could look. Can I send it your way?
    Sabrina Wolfe
- label: spam
  from: "Sabrina Wolfe <sabrina@authoritypressco.com>"
  subject: "Re: Get verified on Google"
  body: |
    Marcus, is personal branding just not a focus this year? Totally fine if so, I'll update my notes.
- label: spam
  from: "Henry Cole <henry@concrete-takeoffs.net>"
  subject: "Need estimates?"
  body: |
    Hi, we do takeoffs for concrete, rebar, paving and earthwork. 98% accurate, 24 hours. Do you have any plans for bidding? Reply YES for samples.
- label: spam
  from: "Emma Lab <emma@wh-finechem.cn>"
  subject: "Custom synthesis from gram to ton"
  body: |
    Dear Doctor,
    We are Wuhan based supplier of building blocks, boronic acid, catalyst, ligand and deuterated reagent, more than 30,000 compounds in stock, purity 98% min with NMR. Price is only one third of Sigma. Can pay after you receive and test.
    Just send CAS number and quantity, I will check for you at first time.
    Emma
- label: spam
  from: "Emma Lab <emma@wh-finechem.cn>"
  subject: "Re: weekly stock list"
  body: |
    Dear, do you have any chemicals need to purchase this week? Hope to get your inquiry, I have sales task this month.
- label: spam
  from: "Logan Pierce <logan@linkedleadflow.co>"
  subject: "quick question, Janet"
  body: |
    Janet, if I could introduce you to ten business owners a month who have $1M+ to invest and have asked to speak with an advisor, would you have the bandwidth?
    No ads, no seminars, no chasing. If they don't show, you don't pay.
    Logan

    1209 Mountain Road Pl NE, Suite R, Albuquerque NM
    Not interested? Reply "no" and I'll never email you again.
- label: spam
  from: "Logan Pierce <logan@linkedleadflow.co>"
  subject: "Re: quick question, Janet"
  body: |
    Did this get lost in the shuffle?

    > Janet, if I could introduce you to ten business owners a month who have
    > asked to speak with an advisor, would you have the bandwidth?
- label: spam
  from: "Award Secretariat <nominate@researchexcellence-awards.org>"
  subject: "Your paper is selected for Best Researcher Award"
  body: |
    Dear Dr. Author,
    Hearty congratulations!
    We are happy to inform that your recent publication has been provisionally selected by our scientific committee for the "International Best Researcher Award" under the category of Innovation and Excellence. This prestigious honour is given to only few scientists who has made a remarkable contribution for the society.
    The awardee will get gold plated medal, memento, certificate, and a profile in our website for life time. The ceremony will be conducted in a five star hotel at Kuala Lumpur, and those who cannot attend physically can receive the kit through courier.
    You can also choose other titles such as Young Scientist Award, Women Researcher Award, Lifetime Achievement Award or Outstanding Educator Award.
    Nomination is free. After the confirmation, a registration and handling charges of USD 250 is applicable.
    [Submit your profile here](https://researchexcellence-awards.org/n)
    Kindly complete within 3 days otherwise it will be offered to next candidate.
    Regards,
    Organizing Team
- label: spam
  from: "Keira Dalton <keira@chatcaptureai.com>"
  subject: "built a chatbot for your site"
  body: |
    Hi, I noticed that there's no way to ask a question on your website after 5pm. So I built you an assistant that knows your services, gives ballpark quotes and captures the visitor's number. It took one line of code to add $9k in jobs for another HVAC company.
    Want the link to play with it?
    Keira
- label: spam
  from: "Keira Dalton <keira@chatcaptureai.com>"
  subject: "Re: built a chatbot for your site"
  body: |
    Your demo bot expires in 48 hours. Should I keep it live a bit longer or shut it down?
- label: spam
  from: "Game Art Studio <bd@polyforge-art.vn>"
  subject: "2D/3D art outsource for your game"
  body: |
    Hi team,
    We played your demo on Steam and really love it! We are 70 artists studio in Hanoi, strong at character, environment, Spine animation and Unity porting. Man-day rate is from $90, very friendly for indie.
    We willing to do an art test without fee. Could I send you our portfolio deck?
    Thao
- label: spam
  from: "Roger Timms <roger@citywidefacilitycare.com>"
  subject: "One vendor for all your sites"
  body: |
    Hi Denise,
    I noticed that your company manages nine properties around the metro area. If you're like most property managers I meet, that means juggling a different cleaner, landscaper, handyman and snow contractor at each one, along with a stack of invoices and insurance certificates to chase.
    We consolidate all of it under a single agreement. You get one account manager, one monthly bill and a portal showing time-stamped inspections for every building. Our services cover common area janitorial, unit turnovers, carpet extraction, garage sweeping, graffiti removal, pest control and restroom supplies. Tenant complaints typically fall by half in the first quarter, and so does the time you spend dealing with them.
    I'm not asking you to switch anything today. I'd simply like the chance to bid on your most troublesome building, so you have a number on file when the contract comes up.
    Would next Wednesday work for a site visit?
    Roger Timms
- label: spam
  from: "Backlinks Team <partner@saaslinkers.in>"
  subject: "3 way link exchange collaboration"
  body: |
    Hi mate,
    Hope you doing well. I am doing link building for some SaaS brands and have access on 400+ sites like DR 60-90. I will give you 2 links and in return I need 1 link from your blog. No money involve, its win win for both.
    If sounds good share your target URL and anchor, or join my Slack.
    Yash
- label: spam
  from: "Yash <partner@saaslinkers.in>"
  subject: "Re: 3 way link exchange collaboration"
  body: |
    Hi mate, quick follow up on this. Are you open for backlink collab or should I contact someone else?
- label: spam
  from: "Veronica Nash <veronica@exchangeadvisory.capital>"
  subject: "OTC and listing support for your treasury"
  body: |
    Hi, I'm with a digital asset firm that buys tokens directly from project treasuries in daily tranches, giving you stablecoin runway without moving the chart. We also manage tier-1 exchange applications from start to finish for a success fee.
    You meet our volume criteria. Is the founder available for a short intro this week?
    Veronica
- label: spam
  from: "Coin Vote <promo@gemhunters-list.top>"
  subject: "Re: fast track listing"
  body: |
    Hello dev, your coin still not listed with us. Pay 0.5 BNB today get promoted banner + 5000 votes. Deal?
- label: spam
  from: "Stephen Grow <stephen@horti-ledtech.cn>"
  subject: "720W foldable grow light, Samsung diode"
  body: |
    Hi Friend,
    Glad to hear that you are on the market for horticulture lighting. This is Stephen, I have been in this industry 9 years and helped more than 200 growers and hydroponic shops to increase their yield.
    Our new generation bar light has following features:
    Full spectrum with separate UV and far red channel
    Efficacy reach 2.9 umol/J, PPFD very uniform
    0-10V dimming, daisy chain 100 units, app control
    Passive cooling without noise, 54,000 hours life span
    ETL and DLC listed, so your customer can apply rebate
    We also produce under canopy light, greenhouse top light and T8 tube for vertical farm. We have warehouse in California and Germany, you can get the sample in 3 days and no need to handle import.
    Frankly speaking our price is not the lowest in China, but failure rate is below 0.2%. Could you spare 2 minutes to see the test report?
    Stephen
- label: spam
  from: "Molly Tran <molly@inboxzeroassist.com>"
  subject: "transaction coordinator for $9/hr"
  body: |
    Hi Brad, congrats on the three closings last month! Who's handling the paperwork? Our real estate VAs do contract-to-close, MLS entry, CRM follow-up and circle prospecting, so you can stay in front of clients.
    Agents who use us close about 30% more. Would you like to meet one this week?
    Molly
- label: spam
  from: "Molly Tran <molly@inboxzeroassist.com>"
  subject: "Re: transaction coordinator for $9/hr"
  body: |
    Brad, we're waiving the onboarding fee through Friday, so I thought I'd try you again. Any interest?
- label: spam
  from: "Dr. Billing Solutions <kevin@apexrcm-partners.com>"
  subject: "Additional $15,000 monthly revenue for your practice"
  body: |
    Respected Doctor,
    I am reaching you because as per CMS public data your practice is having approx 600 Medicare patients, but you are not billing for chronic care management and remote patient monitoring codes. It means you are leaving a big amount on the table in every month.
    Our company provides complete turn key program. We enroll the eligible patients, ship the blood pressure and glucose devices, our nurses makes the monthly calls and our billers submit the claims under your NPI. You have to do nothing except signing the care plan. There is zero upfront investment, we only share from reimbursement after it is received.
    Along with this we can take care of your MIPS reporting, coding audit, charge posting and patient collections at lowest percentage in market.
    I would be grateful if you can spare 10 minutes in lunch time. Please reply with your direct cell number and preferred day.
    Kevin Thomas
- label: spam
  from: "Kevin Thomas <kevin@apexrcm-partners.com>"
  subject: "Re: Additional revenue for your practice"
  body: |
    Doctor, I am still awaiting for your response. Is your billing in-house or outsourced currently?
- label: spam
  from: "Eliza Crane <eliza@cxosummitseries.com>"
  subject: "Meet 15 CIOs with active budgets"
  body: |
    Hi Tom, a sponsor has dropped out of our CIO summit in Miami, which leaves one vendor slot in your category. You'd get 15 pre-scheduled one-to-one meetings with enterprise buyers whom you choose in advance. I can offer it at a cancellation rate.
    Do you have capacity for new clients? If so, I'll send the delegate list.
    Eliza
- label: spam
  from: "Jacky Carton <jacky@dg-colorbox.com>"
  subject: "Book printing and board game"
  body: |
    Dear publisher,
    We print hardcover book, children board book, planner, tarot card and game box with Heidelberg machine. Foil, emboss, sprayed edge all in house. Many Kickstarter creator choose us, cost is 40% less than local even add shipping.
    Tell me size, pages and copies, I calculate for you at once. Dummy sample free.
    Jacky
- label: spam
  from: "Ronan Price <ronan@backerboostlab.com>"
  subject: "Your Kickstarter can still fund"
  body: |
    Hi creator,
    I came across your campaign today and honestly think it deserves to be doing much better. The product is thoughtful and the video is well made, but with nineteen days to go and 22% raised, the algorithm has stopped showing it to new people.
    That's fixable. We own a list of 740,000 repeat backers, segmented by category, who have asked to hear about new projects. A dedicated newsletter feature, combined with lookalike ads and outreach to gadget blogs, usually produces a visible spike in pledges within 72 hours, which in turn lifts you back up the rankings. We've helped more than 600 campaigns raise a combined $48 million.
    Packages start at $399, and I have an opening in Thursday's send.
    Would you like me to reserve it, or shall I first share a few results from similar projects? Time really is the one thing you can't get back here.
    Ronan
- label: spam
  from: "Ronan Price <ronan@backerboostlab.com>"
  subject: "Re: Your Kickstarter can still fund"
  body: |
    Twelve days left on your campaign. Still want us to put it in front of our superbackers?
- label: spam
  from: "White Hat <tanvir.bugfinder@gmail.com>"
  subject: "Broken link hijacking + EXIF data not stripped"
  body: |
    Assalamualaikum / Hello team,
    I found two bug on your platform. Twitter icon in footer is going to unclaimed username, and uploaded profile picture is not removing location metadata. Both is P3 as per VRT.
    I hope you will give me a good bounty for motivate me to find more. My Payoneer and Binance both is ok.
    Tanvir
- label: spam
  from: "Harper Voss <harper@trustsignalreviews.com>"
  subject: "Trustpilot 2.9"
  body: |
    Hi Colin, your Trustpilot score shows up right under your name in search, and at 2.9 it's costing you sales. Unhappy customers post and happy ones don't. We dispute the negatives and bring in a steady flow of five-star ratings. Most clients reach 4.5 in eight weeks.
    Shall I send before-and-after examples?
    Harper
- label: spam
  from: "Harper Voss <harper@trustsignalreviews.com>"
  subject: "Re: Trustpilot 2.9"
  body: |
    Colin, saw another bad review land yesterday. My offer to clean these up still stands. Ten minutes tomorrow?
- label: spam
  from: "Abdul Kareem <kareem@gulfbridge-projectfinance.com>"
  subject: "Project funding at 3% per annum"
  body: |
    Dear CEO,
    Compliments of the day.
    I am a financial consultant mandated by a group of private investors in the Gulf region who wish to expand their portfolio to abroad. We are presently seeking for viable business and start up projects in the sector of real estate, energy, agriculture, IT, health care and manufacturing which is in need of funding.
    We offer debt finance from USD 1 million up to 500 million at fixed interest of 3% yearly, with duration of ten years and grace period of 18 months. We do not interfere in management of your company. Bank guarantee and standby letter of credit are also available for lease. Brokers and intermediaries are welcome and will be paid 1% finder's commission.
    If you have any project that requires capital, kindly forward your executive summary and business plan for review of our board. Upon approval you will be invited for table meeting.
    Best Regards,
    Abdul Kareem
- label: spam
  from: "Austin Wray <austin@mobilefirstapps.co>"
  subject: "an app for Ironside Gym"
  body: |
    Hi Mel, I mocked up what a branded Ironside app could look like, with class booking, loyalty points and push notifications. Studios that launch one with us keep members about four months longer. Live on both stores in three weeks, no development fee, just a monthly subscription.
    Can I text you the screenshots?
    Austin
- label: spam
  from: "Austin Wray <austin@mobilefirstapps.co>"
  subject: "eaten by alligators?"
  body: |
    Mel, either you're swamped, not interested in an app, or being chased by alligators. Let me know which and I'll act accordingly.
- label: spam
  from: "Steven Hydraulic <steven@jn-lasercut.com>"
  subject: "Fiber laser cutting machine 3kw special offer"
  body: |
    Dear Sir,
    For celebrate our 15 anniversary, 3015 fiber laser cutter now is only USD 13,800, and give one handheld welder as gift. Can cut 20mm carbon steel. We also have CNC router, press brake and marking machine. 3 years warranty, online training.
    What material and thickness you want to process? I recommend the right power.
    Steven
- label: spam
  from: "Grace Kim <grace@webinarcompliance-pro.com>"
  subject: "Tomorrow: FDA inspection readiness, last seats"
  body: |
    Having trouble viewing this email? [View online](https://webinarcompliance-pro.com/v)
    LIVE WEBINAR | Duration 90 minutes | Level: intermediate
    How to Survive an FDA Inspection and Respond to a 483
    Why should you attend: Warning letters are on the rise, and most companies discover their gaps only when the investigator is already in the lobby. In this session a 30-year industry veteran shares proven techniques for staying in control.
    Areas covered:
    Setting up the front room and back room
    CAPA, complaint handling and data integrity
    What to say and what never to volunteer
    Writing a response that closes the matter
    Who will benefit: quality assurance, regulatory affairs, validation engineers, lab managers and consultants.
    One attendee $219. Group of five $599. Recording plus transcript $349. Use code SAVE20 at checkout.
    [Reserve my seat](https://webinarcompliance-pro.com/r)
    You are receiving this business communication because your profile matches our training topics. To be removed from our database, [click here](https://webinarcompliance-pro.com/u).
- label: spam
  from: "Paul Anderson <paul@appendmydata.com>"
  subject: "Re: CRM data cleaning"
  body: |
    Hi, I don't want to be a pest. Just send 25 records and we will append missing emails and phones as free match test.
- label: spam
  from: "Lucas Ferreira <lucas.remotecollab@gmail.com>"
  subject: "Need a caller for tech interviews, $40/hour"
  body: |
    Hi,
    I saw your resume online. Our agency gets many interview invitation from US startups but our engineers can't pass because of accent. We need developer who join the calls with the profile we give and get the offer. After that our team handle the real work.
    Pay is weekly in crypto plus bonus for each contract. Are you open to discuss?
    Lucas
- label: spam
  from: "Bethany Oakes <bethany@greenboxsupply.co>"
  subject: "what are you paying per mailer?"
  body: |
    Hi Jo, ordered from you last week (love the socks) and noticed they shipped in a plain poly bag. We source custom printed, recyclable packaging through 200 vetted factories and beat current pricing nine times out of ten, with free warehousing.
    If you send a recent invoice I'll benchmark it. Or could I mail you a sample kit?
    Bethany
- label: spam
  from: "Dmitri Volkov <dmitri@opsguard-devops.com>"
  subject: "DevOps as a service, 24/7"
  body: |
    Good day!
    My name is Dmitri, I represent the team of certified DevOps and SRE engineers. I found your address in the mailing list of the project and decided that our services can be useful for you.
    Very often developers are forced to spend own time on servers instead of the product. We propose to give this routine to us. We will make audit of infrastructure, migrate to Kubernetes, describe everything in Terraform, configure CI/CD pipelines, monitoring and backups, and will be on duty at nights with reaction time 15 minutes. As a rule, after our optimization the expenses on cloud are decreasing on 25-40 percents.
    Subscription begins from 1,500 euro in month, that is in several times cheaper than one specialist in the staff. First ten hours we give as a present.
    If you are interested, write me and I will send presentation with our cases. If no, sorry for taken time.
    With respect,
    Dmitri
- label: spam
  from: "Wade Sorensen <wade@precisionbidworks.com>"
  subject: "Re: drywall takeoffs"
  body: |
    Wade here, one last time. If bid volume picks up and you need overflow estimating, keep us in mind.

    On Mon, Aug 18, 2025, Wade Sorensen wrote:
    > Noticed that you're hiring an estimator. While you search, we can turn
    > around drywall and ceiling takeoffs in two days. Want to see a sample?
- label: spam
  from: "Simone Achterberg <simone@scholarlyreach.co>"
  subject: "Bringing your research to a wider audience"
  body: |
    Dear Dr. Whitfield,
    I recently read your paper on sediment transport in tidal estuaries and found the implications fascinating. It struck me as work that deserves to be understood well beyond your immediate field.
    I'm an editor at a science outreach publication, and we're assembling an issue on earth and environment. I'd like to discuss creating a four-page, plain-language feature about your project, accompanied by an animated video abstract and a short podcast episode. Our writers and designers do everything, and it takes no more than an hour of your time. We then promote the piece to policymakers, funders and the public, and supply metrics you can use in impact statements.
    As we carry no advertising, there is a production charge of $1,890, which most researchers cover from the dissemination budget of their grant.
    Would you have ten minutes for a call this week? I apologise for writing out of the blue.
    Kind regards,
    Simone Achterberg

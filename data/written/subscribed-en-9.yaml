# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Feeding America <info@email.feedingamerica.org>"
  subject: "MIDNIGHT DEADLINE: your gift TRIPLED"
  body: |
    Linda, we're still $41,200 short of our Giving Tuesday goal.
    Right now, millions of children don't know where their next meal is coming from. A generous partner will match every gift 3X, but only until midnight.
    $25 becomes $75
    $50 becomes $150
    $100 becomes $300
    [TRIPLE MY IMPACT](https://give.feedingamerica.org/gt)
    You stood with our neighbors last November, and we're so grateful. Can we count on you again?
    Feeding America is a 501(c)(3) nonprofit. Donations are tax-deductible. Chicago, IL. Unsubscribe
- label: ham
  from: "British Red Cross <supportercare@email.redcross.org.uk>"
  subject: "Emergency appeal: earthquake survivors need you"
  body: |
    Dear Mrs Ainsworth,
    In the early hours of this morning, a powerful earthquake struck while families were asleep. Whole streets have collapsed. Hundreds of people have died, and that number is expected to rise.
    Local volunteers were on the scene within minutes. They are searching the rubble, giving first aid and handing out whatever they have. But temperatures will fall below freezing tonight, hospitals are overwhelmed and thousands have nowhere to shelter.
    Please, if you can, make an urgent donation.
    £10 could provide warm blankets for two people.
    £30 could give a family clean water and a hygiene kit.
    £100 could help supply a tent.
    [Donate now](https://donate.redcross.org.uk/appeal)
    If you're a UK taxpayer, Gift Aid adds 25p to every pound at no cost to you. We know times are hard, and we're thankful for all you already do through your monthly gift.
    With thanks,
    The Emergency Response team
    In the unlikely event that we raise more than can reasonably be spent, surplus funds will help us respond to other disasters. Registered with the Fundraising Regulator. Change how we contact you.
- label: ham
  from: "Team Delgado <info@delgadoforsenate.com>"
  subject: "I'm asking one more time"
  body: |
    Friend, our end-of-quarter FEC deadline is in six hours, and I won't sugarcoat it: we're behind.
    A new poll has us tied at 47, and a super PAC just dumped $2 million into attack ads. I don't take corporate PAC money. I rely on people like you, who signed up at a town hall and chipped in when it counted.
    Can you rush $15 before midnight?
    [Chip in $15](https://secure.actblue.com/donate/delgado-eoq) | $25 | $50 | Another amount
    Thank you, Rosa
    Paid for by Delgado for Senate. Contributions are not tax deductible. Receive fewer emails | Unsubscribe
- label: ham
  from: "Hollis for Congress <team@hollisforcongress.com>"
  subject: "Patriot, your yard sign is ready"
  body: |
    Thank you for joining our campaign at the county fair. Early voting starts in 12 days, and we need every conservative in the district to turn out.
    Wade will fight to secure the border, cut taxes, back our police and defend the Second Amendment. Pick up your sign at headquarters on Saturday, and stay to knock a few doors if you can. Barbecue is on us.
    Can't make it? [Pitch in $25](https://secure.winred.com/hollis/gotv) to keep our ads on the air.
    Paid for by Hollis for Congress. Unsubscribe
- label: ham
  from: "Congresswoman Ann Whitaker <ann.whitaker@mail.house.gov>"
  subject: "An update from Washington"
  body: |
    Dear Neighbor,
    This week the House passed the bipartisan water infrastructure bill, which includes $14 million that I requested to replace lead pipes and repair the levee in our district. It now heads to the Senate.
    In committee, I questioned officials about the backlog in veterans' disability claims. No one who served should wait a year for an answer. I also cosponsored legislation to cap out-of-pocket costs for insulin and to extend crop insurance to specialty growers.
    Back home, my caseworkers have returned more than $3.1 million to constituents this year in delayed tax refunds, Social Security payments and VA benefits. If you need help with a federal agency or a last-minute passport, please get in touch. My staff will hold mobile office hours at the Fairview library on Tuesday.
    I'm hosting a telephone town hall on the 18th at 6:30 p.m., and I'd like to hear what's on your mind.
    [Sign up here](https://whitaker.house.gov/live)
    High school students: applications for service academy nominations are due October 15.
    It is an honor to represent you.
    Ann Whitaker, Member of Congress
    Unsubscribe
- label: ham
  from: "Sarah Okoro MP <sarah.okoro.mp@parliament.uk>"
  subject: "Re: Sewage in the River Wend (Case Ref: SO18842)"
  body: |
    Dear Mr Pickering,
    Thank you for writing to me about storm overflows. A great many constituents have raised this, and I share your anger.
    I have met the water company's chief executive and tabled a written question asking the Secretary of State when the treatment works will be upgraded. I will send you the Minister's reply as soon as I have it.
    My next advice surgery is on Friday at the Methodist hall, should you wish to discuss it in person.
    Yours sincerely,
    Sarah Okoro MP
- label: ham
  from: "Grace Community Church <office@gracecommunitytn.org>"
  subject: "This week at Grace"
  body: |
    Dear church family,
    Join us Sunday at 9 or 11 as Pastor Neil continues our series in Philippians with "Anxious for Nothing." We'll celebrate communion and four baptisms.
    Wednesday: fellowship supper at 5:30, then youth group and women's Bible study.
    Vacation Bible School still needs six volunteers.
    Please pray for Dot Simmons as she recovers from surgery, and for our mission team in Honduras.
    [Give online](https://gracecommunitytn.churchcenter.com/giving) | Watch the livestream
    Thank you for your faithful tithes and offerings. God bless you! Unsubscribe
- label: ham
  from: "St Brigid's Parish <parish@stbrigidsmarrickville.org.au>"
  subject: "Holy Week Mass times"
  body: |
    Holy Thursday 7pm. Good Friday Stations 10am, Passion 3pm. Easter Vigil 7pm. Please return Project Compassion boxes. Blessings, Fr Anthony
- label: ham
  from: "Masjid Al-Noor <info@alnoormississauga.ca>"
  subject: "Ramadan timetable and community iftars"
  attach: ["Ramadan_Timetable.pdf"]
  body: |
    Assalamu alaikum dear brothers and sisters,
    Insha'Allah the first Taraweeh will be on Friday after Isha. The timetable for suhoor and iftar is attached. Community iftars will be held every Saturday, and families may sponsor one for $600.
    Zakat al-Fitr is $15 per person and must be paid before Eid prayer. Tax receipts are issued for all donations.
    [Donate or sponsor](https://alnoormississauga.ca/ramadan)
    Please carpool and do not block our neighbours' driveways. May Allah accept your fasting and duas.
    JazakAllah khair. Unsubscribe
- label: ham
  from: "Temple Beth Shalom <office@bethshalomnj.org>"
  subject: "Shabbat Shalom: High Holiday tickets"
  body: |
    Candle lighting is at 6:52 this evening, and services begin at 7:30 with an oneg to follow. Mazel tov to the Rosen family as Talia is called to the Torah as a bat mitzvah tomorrow.
    Rosh Hashanah is three weeks away. Members in good standing will receive tickets by mail, and guest seats may be reserved online. Names for the Yizkor book are due Monday.
    [Reserve seats](https://bethshalomnj.shulcloud.com/hhd)
    No one is turned away for inability to pay dues. Speak to Rabbi Klein in confidence. Unsubscribe
- label: ham
  from: "Sri Venkateswara Temple <seva@svtemplemidlands.org.uk>"
  subject: "Navaratri programme and seva bookings"
  body: |
    Dear Devotees,
    Namaskaram. Navaratri will be celebrated from Monday with daily abhishekam at 9am and Lalitha Sahasranamam at 6.30pm, followed by aarti and prasadam. Garba will be held in the community hall on Saturday, and Aksharabhyasam for children on Vijayadashami.
    Those wishing to sponsor flowers or annadanam may kindly book online with their family name and gotram.
    [Book a seva](https://svtemplemidlands.org.uk/seva)
    All are cordially invited to attend with family and friends and receive the blessings of the Divine Mother.
    Temple Trustees. Unsubscribe
- label: ham
  from: "Lincoln Elementary via ParentSquare <donotreply@parentsquare.com>"
  subject: "2-hour delay tomorrow"
  body: |
    Due to icy roads, school starts at 10:15. Buses will run two hours late. No breakfast service or morning pre-K.
- label: ham
  from: "Hawthorn Primary School <office@hawthorn.stockport.sch.uk>"
  subject: "Friday newsletter - Spring 2, week 3"
  body: |
    Dear Parents and Carers,
    What a wonderful World Book Day! Thank you for all the effort that went into the costumes. Well done to Otters class, who win the attendance cup with 98.4%.
    Parents' evening appointments open on Monday at 6pm and are ten minutes each. Year 6 families are invited to a short SATs meeting beforehand in the hall.
    The final instalment of £65 for the Year 5 residential is now due on ParentPay, along with the medical consent form. Please speak to Mrs Booth in confidence if cost is a difficulty, as Pupil Premium funding may be able to help.
    We have had several cases of head lice and chickenpox in Key Stage 1. Please check your child's hair this weekend. Children must stay at home for 48 hours after any sickness or diarrhoea.
    A polite reminder that we are a nut-free school, that earrings must be removed for PE, and that parking on the zigzag lines puts children at risk.
    Dates for your diary: non-uniform day on the 21st, Easter bonnet parade on the 3rd, INSET day on the 22nd.
    Have a lovely weekend,
    Mr Clarke, Headteacher
- label: ham
  from: "Delhi Public School <circulars@dpsnoidacampus.edu.in>"
  subject: "Circular No. 42: PTM and second quarter fee"
  attach: ["Circular_42.pdf"]
  body: |
    Dear Parent,
    Greetings! This is to inform you that the Parent Teacher Meeting for Classes VI to X will be held on Saturday from 8:30 am to 11:30 am. Answer scripts of the half-yearly examination will be shown. Your ward must accompany you in proper school uniform.
    You are also requested to clear the tuition and transport fee by the 15th through the parent portal to avoid late fine. School will remain closed for Dussehra break from 30th September.
    Your cooperation is solicited.
    Principal
- label: ham
  from: "Eastside Junior Football Club <registrar@eastsidejfc.com.au>"
  subject: "Rego closes Sunday + canteen roster"
  body: |
    Hi families,
    We're still short of players in the U12 girls and U14 boys, so if you haven't registered, please jump on PlayHQ this weekend. Fees are $185, including socks and shorts, and you can use your government sports voucher.
    Training starts Tuesday at 4.30. Mouthguards are compulsory. Every family is asked to do one shift on the canteen or sausage sizzle.
    [Pick your shift](https://eastsidejfc.com.au/roster)
    Raffle books go home next week. First prize is a $500 voucher from our sponsor.
    Go Hawks! Kylie
- label: ham
  from: "TeamSnap <donotreply@email.teamsnap.com>"
  subject: "U11 Wolves: ice time changed"
  body: |
    Saturday's practice is now 6:45 AM at Memorial Arena, Pad B. Bring both jerseys. Please update your availability.
    [View schedule](https://go.teamsnap.com/s/4)
- label: ham
  from: "Wikimedia Foundation <donate@wikimedia.org>"
  subject: "Our final email this year"
  body: |
    Dear Oliver,
    About a year ago you donated £5 to keep Wikipedia online. You're one of the 2% of readers who give, and we're deeply grateful.
    We don't run ads and we don't charge a subscription. If Wikipedia has given you £5 worth of knowledge this year, please take a minute to renew your support, so that it stays free and independent for everyone.
    [Renew my donation](https://donate.wikimedia.org/r)
    You are receiving this as a past donor. If you don't want any more fundraising emails, unsubscribe instantly.
- label: ham
  from: "Second Chance Animal Rescue <hello@secondchancerescue.org>"
  subject: "He was found in a ditch. Can you help Barney?"
  body: |
    Barney came to us Tuesday night, twelve pounds underweight and with a shattered back leg. And still, he wagged his tail.
    The surgeon can save the leg, but it will cost $4,200 and our emergency medical fund is empty after kitten season. As one of our adopters, you know what a second chance means. Any amount helps, even $10.
    [Give for Barney](https://secondchancerescue.org/barney)
    He'll also need a quiet foster home for eight weeks. Reply if that could be you.
    With gratitude, Tracy and the volunteers
    Unsubscribe
- label: ham
  from: "Change.org <change@e.change.org>"
  subject: "Victory! The library is staying open"
  body: |
    You and 8,412 others signed, and last night the council voted to reverse the closure.
    [Read the update](https://www.change.org/p/library/u/3)
    Unsubscribe from this petition
- label: ham
  from: "GetUp <info@getup.org.au>"
  subject: "The Senate votes on Thursday"
  body: |
    Alice,
    In 72 hours, the Senate will decide whether to wave through a new gas project next to one of our most precious reefs. Three crossbenchers are still undecided, and their staff tell us they're counting every message.
    Will you email your senators now? It takes two minutes and we've drafted some points to get you started.
    [Email my senators](https://www.getup.org.au/reef)
    People power has stopped this before. We can do it again.
    In determination, the GetUp team
    We're an independent, not-for-profit community campaigning group. Authorised by GetUp Ltd, Sydney. Unsubscribe
- label: ham
  from: "JustGiving <noreply@justgiving.com>"
  subject: "Thanks for sponsoring Pete"
  body: |
    Your £20 donation, plus £5 Gift Aid, is on its way to Macmillan. Pete's marathon page has reached 84% of its target.
    [Share](https://www.justgiving.com/page/pete)
- label: ham
  from: "CRY India <donorcare@crymail.org>"
  subject: "Your 80G certificate and Rani's story"
  attach: ["80G_Receipt.pdf"]
  body: |
    Dear Mr. Kulkarni,
    Heartfelt thanks for your contribution of ₹6,000. Your tax exemption receipt is attached herewith.
    Because of donors like you, 13-year-old Rani, who had dropped out to work in the fields, is back in Class 8 and wants to become a nurse. Last year our partners helped thousands of underprivileged children enrol in school and stopped many child marriages.
    Would you consider making it a monthly gift of ₹800?
    [Support a child's education](https://www.cry.org/donate)
    With faith and hope, Team CRY. Unsubscribe
- label: ham
  from: "Canadian Cancer Society <connect@e.cancer.ca>"
  subject: "Have you thought about a gift in your will?"
  body: |
    Dear Mrs. MacLeod,
    For eleven years, your generosity has funded research and given patients rides to treatment. Thank you.
    May is Leave a Legacy Month. After you've provided for your loved ones, a bequest of even one per cent of your estate can help future generations, and may reduce the tax your executor has to pay. Our free guide explains how to name a charity as a beneficiary and what to ask your lawyer.
    [Request the guide](https://cancer.ca/legacy)
    There's no obligation whatsoever. Toronto, Ontario. Unsubscribe
- label: ham
  from: "WNYC <membership@lists.wnyc.org>"
  subject: "Last day of the pledge drive (and the tote bag)"
  body: |
    We need 600 more listeners by 7pm to unlock a $50,000 challenge grant.
    [Become a sustainer](https://pledge.wnyc.org/s)
    Public radio depends on you. Unsubscribe
- label: ham
  from: "National Trust <nationaltrust@email.nationaltrust.org.uk>"
  subject: "Where to see bluebells near you"
  body: |
    Hello Rosemary,
    The woods are turning blue. We've picked six gentle walks within an hour of you, most with a tea room at the end. Please keep to the paths, as trampled bulbs take years to recover.
    Also this month: beavers have had their first kits on Exmoor, conservators finish a 24-year tapestry project, and our cooks share their recipe for cheese scones.
    [Plan a visit](https://www.nationaltrust.org.uk/bluebells)
    Remember to scan your membership card for free parking. Voting papers for the AGM will follow in September. Unsubscribe
- label: ham
  from: "Coursera <no-reply@m.mail.coursera.org>"
  subject: "Your assignment is due Sunday"
  body: |
    You're 60% through Google Data Analytics, Week 4. Fallen behind? Reset your deadlines without losing progress.
    [Resume learning](https://www.coursera.org/learn)
- label: ham
  from: "Udemy <udemy@e.udemymail.com>"
  subject: "Courses from ₹449. Sale ends tonight"
  body: |
    Invest in your career, Harsha. Because you enrolled in Python for Beginners, we think you'll like:
    The Complete SQL Bootcamp, 4.7 stars, Bestseller
    AWS Certified Solutions Architect practice exams
    Generative AI and Prompt Engineering Masterclass
    Advanced Excel: Pivot Tables and Dashboards
    [Explore courses](https://www.udemy.com/sale)
    Learn at your own pace with lifetime access, a certificate of completion and a 30-day money-back guarantee. Two courses in your wishlist are included.
    Udemy, 600 Harrison Street, San Francisco. Unsubscribe
- label: ham
  from: "Nora from Paint Every Day <nora@painteveryday.com>"
  subject: "Doors close tonight (+ answers to your questions)"
  body: |
    Hi Janet,
    Thank you for painting along with me in the free five-day challenge. Seeing two thousand little lemons in our gallery made my whole month.
    Enrollment for Watercolor Foundations closes at midnight Pacific, and I won't open it again until next fall. A few things people have asked:
    "I'm a total beginner. Will I keep up?" Yes. We start with how to hold the brush and how much water to use.
    "What if I'm traveling?" All eight modules are recorded and you have lifetime access. The live critiques have replays too.
    "Do I need expensive supplies?" Six tubes of paint, two brushes and cotton paper. That's all.
    "Is there a payment plan?" There is: $247 in full or three payments of $89. If you do the first two weeks and it's not for you, I'll refund you.
    [Join the class](https://painteveryday.com/foundations)
    And if now isn't the right time, that's truly fine. My Tuesday tips will keep coming as usual.
    Happy painting,
    Nora
    Don't want to hear about this course again? Click here and stay on the newsletter. Unsubscribe | Built with Kit
- label: ham
  from: "Canvas <notifications@instructure.com>"
  subject: "Assignment graded: Lab Report 3, CHEM 121"
  body: |
    Score: 42 out of 50. Your instructor left a comment: "Good analysis, watch your significant figures."
    [Review the assignment](https://canvas.instructure.com/courses/41)
- label: ham
  from: "Wexford Alumni Association <alumni@wexford.edu>"
  subject: "Class of 2005: your 20th reunion is coming"
  body: |
    Dear Melissa,
    Can you believe it's been twenty years? Come back to campus October 17 to 19 for Homecoming, with a tailgate, a tour of the new science center and a class dinner on the quad. Early registration is $85 and dorm rooms are available.
    Our class is also raising $50,000 for a first-generation scholarship. Participation matters more than the amount, and many employers will match your gift.
    [Register and see who's coming](https://alumni.wexford.edu/reunion)
    Send us your class notes! Office of Advancement. Manage subscriptions
- label: ham
  from: "Riverside Camera Club <secretary@riversidecameraclub.org.uk>"
  subject: "Notice of AGM and subs"
  attach: ["Agenda.pdf", "Accounts.pdf"]
  body: |
    Dear members,
    The Annual General Meeting will be held on Thursday 24 April at 7.30pm in the village hall. The agenda, last year's minutes and the treasurer's report are attached. Geoff is standing down as chairman after nine years, so nominations are needed, with a proposer and seconder.
    The committee proposes raising the annual subscription to £45 to cover hall hire. Entries for the monochrome print trophy should be handed in on the night.
    Apologies for absence to me, please.
    Regards, Hilary
- label: ham
  from: "parkrun <noreply@parkrun.com>"
  subject: "Your result from Bushy parkrun"
  body: |
    Well done, Imran! Your time was 27:41, a new PB. Thanks to the 48 volunteers who made it happen.
    [Full results](https://www.parkrun.org.uk/bushy/results)
- label: ham
  from: "Troop 218 <scoutmaster@troop218.org>"
  subject: "Campout packing list and popcorn money"
  body: |
    Scouts and parents,
    We leave from the church lot Friday at 5:30 sharp and return Sunday around noon. Lows will be in the 30s, so pack a warm sleeping bag, layers, rain gear, a mess kit and a headlamp. No electronics. Permission slips and $20 for grub are due at Tuesday's meeting, and we need one more adult driver.
    Popcorn orders and money must also be turned in Tuesday. Congratulations to Eli on passing his Eagle board of review!
    Yours in Scouting,
    Mr. Dawson
- label: ham
  from: "Local 412 <updates@local412union.org>"
  subject: "Tentative agreement reached: vote next week"
  body: |
    Sisters, brothers and friends,
    After 19 hours at the table, your bargaining committee has reached a tentative agreement and unanimously recommends a YES vote. It includes raises of 4%, 3.5% and 3%, higher shift differentials, limits on mandatory overtime and no increase in health premiums. Our pension is protected.
    The strike notice is suspended, so report to work as scheduled. Ratification meetings are Tuesday and Wednesday at the hall. Bring your badge.
    [Read the full summary](https://local412union.org/ta)
    In solidarity. Sent via Action Network. Unsubscribe
- label: ham
  from: "Morning Brew <crew@morningbrew.com>"
  subject: "☕ Holding pattern"
  body: |
    View Online | Sign Up | Shop
    Good morning. It's Thursday, and here's what you need to know.
    MARKETS: Nasdaq +0.8%, S&P +0.4%, Dow -0.1%, 10-Year 4.21%, Bitcoin +2.6%, Gold -0.3%
    The Fed left interest rates unchanged yesterday, saying inflation is still running a little hot while hiring has cooled. Two officials dissented in favor of a cut. Investors are now betting on September, and mortgage rates barely budged.
    Chip stocks rallied after another blowout earnings report, as tech giants promised to spend even more on AI data centers. Utilities are warning that the grid may not keep up.
    TOGETHER WITH LEDGERLY: Still chasing receipts? Thousands of finance teams close their books five days faster. Get a demo.
    WHAT ELSE IS BREWING
    A budget airline filed for bankruptcy for the second time in a year.
    Coffee futures hit a record after drought in Brazil.
    A judge approved a $700 million antitrust settlement.
    [Read the full issue](https://www.morningbrew.com/daily)
    Share the Brew and get free swag. Your referral count: 2. Update your email preferences or unsubscribe.
- label: ham
  from: "The Guardian <info@editorial.theguardian.com>"
  subject: "First Edition: what the budget means for you"
  body: |
    Good morning. The chancellor has frozen income tax thresholds for another two years, and today we look at who pays.
    Five big stories
    NHS | Resident doctors will strike for five days after talks collapsed.
    Ukraine | European leaders meet in Brussels to discuss air defence.
    Weather | Amber flood warnings cover much of Wales.
    Courts | A former executive has been jailed for fraud.
    Football | Arsenal go top after a late winner.
    [Read in full](https://www.theguardian.com/first-edition)
    Bored at work? Try the quick crossword. You are receiving this because you subscribed to First Edition. Unsubscribe
- label: ham
  from: "CBC News <alerts@newsletters.cbc.ca>"
  subject: "BREAKING: Evacuation order issued as wildfire grows"
  body: |
    About 9,000 residents have been told to leave immediately. Highway 97 is closed.
    [Follow live updates](https://www.cbc.ca/news/live)
    Manage alerts
- label: ham
  from: "Finshots <morning@finshots.in>"
  subject: "Why is the RBI buying so much gold?"
  body: |
    Hey folks,
    In today's Finshots, we explain why central banks can't get enough of the yellow metal.
    The Story
    Back in 1991, India had to pledge its gold to borrow dollars. Today it's quietly bringing tonnes of it home. You see, foreign exchange reserves held abroad can be frozen, and the rupee has had a rough year. So diversifying makes sense. But there's a catch. Gold pays no interest.
    [Read the 3 minute story](https://finshots.in/archive/gold)
    Liked it? Share it on WhatsApp. Until next time! Unsubscribe
- label: ham
  from: "TLDR <dan@tldrnewsletter.com>"
  subject: "Open-weight models 🤖, Postgres 18 🐘, robotaxi recall 🚕"
  body: |
    Sign Up | Advertise | View Online
    Big Tech & Startups
    Robotaxi firm recalls 1,200 vehicles (3 minute read)
    A software update fixes low-speed collisions with gates and chains.
    Programming, Design & Data Science
    [What asynchronous I/O means for Postgres](https://links.tldrnewsletter.com/pg) (9 minute read)
    Benchmarks show sequential scans up to three times faster on cloud disks.
    Get SOC 2 ready in weeks (Sponsor)
    Quick Links
    A terminal file manager written in Rust (GitHub Repo)
    If you don't want to receive future editions, please unsubscribe.
- label: ham
  from: "Hannah's Kitchen Table <hannahcooks@substack.com>"
  subject: "The soup I make when everyone's ill"
  body: |
    Forwarded this email? Subscribe here for more
    Hello from under a blanket. We've all had the same cold for a fortnight, passing it round like a parcel, and I have cooked almost nothing but this.
    It began as my grandmother's chicken broth and has drifted over the years. There's far more ginger than she would have allowed, a handful of orzo, and at the end you whisk in two egg yolks with the juice of a lemon so it turns silky and pale gold. The only trick is not to let it boil after that. Use thighs, on the bone, and don't skip the dill.
    It keeps for three days, although the pasta will drink the stock, so loosen it with water when you reheat.
    Below the line for paid subscribers: the printable recipe, a vegetarian version with butter beans, and the first look at the cover of my book, which I have been desperate to show you.
    Annual subscriptions are 20% off until Sunday. They're what lets me keep doing this without adverts.
    [Upgrade to paid](https://hannahcooks.substack.com/subscribe)
    Like | Comment | Restack
    Unsubscribe
- label: ham
  from: "Patreon <bingo@patreon.com>"
  subject: "🎉 Cold Case Coffee just shared \"Bonus episode 88\""
  body: |
    Ad-free and a week early: the lighthouse keeper's disappearance, part two. Thank you, patrons!
    [Listen now](https://www.patreon.com/posts/88)
    Email settings
- label: ham
  from: "Elise Marrow <elise@elisemarrowbooks.com>"
  subject: "It's release day! (and book one is FREE)"
  body: |
    Dear readers,
    The Duke's Last Wager is out today! It has a grumpy widower, a governess with a secret, a snowed-in coaching inn and only one bed. It's the steamiest of the series and I cried writing the epilogue.
    [Read it on Kindle Unlimited](https://elisemarrowbooks.com/wager)
    To celebrate, book one is free until Friday, and I'm giving away three signed paperbacks. Just reply with your favorite trope. If you enjoy it, a short review makes a huge difference to an indie author.
    xo Elise
    You joined when you downloaded my bonus novella. Unsubscribe
- label: ham
  from: "Bandcamp <noreply@bandcamp.com>"
  subject: "New release from The Paper Kites Club"
  body: |
    "Our new EP is out, recorded live in a barn. Cassettes ship next week. Tour dates soon!"
    [Check it out](https://paperkitesclub.bandcamp.com/)
    Unfollow
- label: ham
  from: "Figma <announcements@figma.com>"
  subject: "Release notes: grid, better variables and more"
  body: |
    Here's what we shipped this month.
    Grid in auto layout. Build responsive two-dimensional layouts that map to CSS in Dev Mode.
    Variables, now searchable. Find and swap tokens across every library.
    Faster files. Large prototypes load up to 40% quicker.
    Admins can now approve seat requests in bulk.
    [See everything new](https://www.figma.com/release-notes)
    Join our product team on Thursday's livestream for demos and Q&A. Some features are rolling out gradually on paid plans.
    760 Market St, San Francisco. Unsubscribe from product updates.
- label: ham
  from: "Ivy at Tallybook <ivy@tallybook.app>"
  subject: "Day 3: get paid faster with automatic reminders"
  body: |
    Hi Rob,
    Nice work sending your first invoice! Here's the feature our customers say they'd miss most.
    Turn on reminders and Tallybook will politely nudge clients before and after the due date, so you don't have to. Connect your bank feed as well and payments get matched on their own.
    [Set up reminders](https://app.tallybook.app/settings)
    You have 11 days left in your trial. If you'd like a hand importing from QuickBooks, book a 15-minute onboarding call or just reply.
    Ivy, Customer Success
    Unsubscribe from onboarding tips
- label: ham
  from: "Grammarly Insights <info@send.grammarly.com>"
  subject: "Your weekly writing update + 50% off Pro"
  body: |
    You were more productive than 88% of users last week!
    Words checked: 14,206
    Unique words: 1,932
    Top tones: confident, friendly, formal
    Top mistake: missing comma in a compound sentence
    We also found 61 advanced suggestions for clarity and word choice that aren't included in your free plan. Upgrade by Friday and get half off your first year, with full-sentence rewrites and plagiarism detection.
    [Get 50% off](https://www.grammarly.com/upgrade)
    You received this because you signed up for Grammarly. Email preferences | Unsubscribe
- label: ham
  from: "Heroku <noreply@heroku.com>"
  subject: "Deprecation notice: upgrade your stack by April 30"
  body: |
    Hello,
    You own or collaborate on two apps that run on a stack reaching end of life: recipe-box and recipe-box-staging.
    After April 30 it will no longer receive security updates, and from May 1 builds will be disabled. Running apps won't be stopped, but you won't be able to deploy until you migrate. We recommend testing on a review app first, as newer OpenSSL and runtime versions may require dependency changes.
    [Read the upgrade guide](https://devcenter.heroku.com/articles/stack)
    Heroku, a Salesforce company
- label: ham
  from: "Todoist <no-reply@todoist.com>"
  subject: "New: deadlines are here"
  body: |
    Plan when you'll start and when it's due. Update your apps to try it.
    [See how it works](https://www.todoist.com/whats-new)
    Unsubscribe
- label: ham
  from: "Semrush <mail@semrush.com>"
  subject: "Site Audit for bloomandbarrow.com: health 84% (+3)"
  body: |
    Hello Tess,
    We've finished the weekly crawl you scheduled for your project.
    Errors: 6 broken internal links, 2 duplicate title tags
    Warnings: 31 images without alt text, 4 slow pages
    Position Tracking: 5 keywords entered Google's top 10, and estimated organic traffic is up 8%. You gained 3 backlinks.
    [View full report](https://www.semrush.com/siteaudit)
    New in your plan: see how often your brand appears in AI search answers.
    You can turn off these reports in your project settings.
- label: ham
  from: "Shopify <email@email.shopify.com>"
  subject: "Get your store ready for BFCM"
  body: |
    The biggest weekend in commerce is eight weeks away. Our checklist covers what to do now: forecast inventory, test your checkout, schedule discounts and set up abandoned cart automations.
    New for merchants this season are faster theme editing, bundles in point of sale and discounted shipping labels from more carriers.
    [Get the checklist](https://www.shopify.com/bfcm)
    Join a free workshop on Tuesday to hear how three founders grew their conversion rate.
    You're receiving this as the owner of Juniper Prints. 151 O'Connor Street, Ottawa, ON. Unsubscribe
- label: ham
  from: "ABC News <newsletters@mail.abc.net.au>"
  subject: "Your morning briefing: RBA holds, Ashes squad named"
  body: |
    Good morning, it's Wednesday. Here's what you need to get going.
    The Reserve Bank has kept the cash rate on hold, and economists say mortgage holders may wait until May for relief.
    A cyclone off the Queensland coast has been upgraded to category three.
    Selectors have picked an uncapped opener for the first Test in Perth.
    One more thing: a wombat missing for 40 days has turned up in a Canberra laundry.
    [Read more](https://www.abc.net.au/news)
    You subscribed with your ABC Account. Unsubscribe
- label: ham
  from: "MoneySavingExpert <weekly@email.moneysavingexpert.com>"
  subject: "FREE £175 bank switch, 0% for 32mths, energy fix alert, £1 cinema"
  body: |
    This week's Money Tips
    Paying credit card interest? STOP. The longest 0% balance transfer in two years has launched. Use our eligibility checker first, as it won't mark your file, and always clear the debt before the deal ends.
    Top savings: 4.5% easy access or 4.4% fixed.
    Mis-sold car finance? Don't pay a claims firm. Use our free template.
    Success of the week: "I reclaimed £1,260 in marriage tax allowance."
    [Read the full email](https://www.moneysavingexpert.com/latesttip)
    Links with a * help fund the site. You asked for this email. Unsubscribe
- label: ham
  from: "CoinDesk <newsletters@coindesk.com>"
  subject: "Daybook: bitcoin slips as ETF outflows mount"
  body: |
    Bitcoin fell 3% overnight and ether lost 5%, liquidating about $600 million in leveraged long positions. Spot ETFs recorded a fourth straight day of withdrawals ahead of Friday's jobs report.
    In Washington, the stablecoin bill cleared a committee vote. Elsewhere, a DeFi lending protocol paused its contracts after a $12 million exploit, and miners reported lower margins as network difficulty hit a record.
    What to watch: two token unlocks and an options expiry.
    [Continue reading](https://www.coindesk.com/daybook)
    This is not investment advice. You signed up at coindesk.com. Manage newsletters
- label: ham
  from: "Harvard Health Publishing <healthbeat@mail.health.harvard.edu>"
  subject: "5 ways to lower blood pressure without medication"
  body: |
    HEALTHbeat
    Small changes add up. Cutting back on sodium, walking briskly for half an hour, limiting alcohol, sleeping seven hours and losing even a few pounds can each take several points off your reading.
    Also in this issue: Do memory supplements work? What to know about the new weight-loss drugs. Ask the doctor: an enlarged prostate and nighttime trips to the bathroom.
    [Read the article](https://www.health.harvard.edu/heart)
    Subscribers save 30% on our Special Health Report on knee and hip pain. No content here should replace advice from your clinician. Unsubscribe
- label: ham
  from: "Medium Daily Digest <noreply@medium.com>"
  subject: "I quit my job to build an app. Here's what I earned"
  body: |
    Today's highlights
    Stop writing useEffect like this, 6 min read
    What my mother's dementia taught me, 9 min read
    [Read more](https://medium.com/)
    Unsubscribe
- label: ham
  from: "Our Daily Bread <devotional@email.odb.org>"
  subject: "Today's devotional: Strength for the weary"
  body: |
    Read: Isaiah 40:28-31
    Those who hope in the Lord will renew their strength.
    During the months I cared for my father, there were mornings I didn't think I could get up. One day a neighbor left a casserole and a note that said only, "You are not alone." God often carries us through the kindness of others.
    Reflect and pray: Where do you feel worn out today? Heavenly Father, help me rest in You. In Jesus' name, amen.
    [Listen online](https://odb.org/today)
    Support this ministry | Unsubscribe
- label: ham
  from: "Councillor Mei Wong <councillor_wong@toronto.ca>"
  subject: "Ward update: road work, budget town hall, compost day"
  body: |
    Dear neighbours,
    Watermain replacement on Dovercourt begins Monday and will last about ten weeks. The bus will divert, and sidewalks will stay open.
    A developer has applied to build 14 storeys at the old car wash site, with 22 affordable rental units. City Planning is holding a community consultation on the 9th, and I encourage you to attend.
    Bring your old paint and electronics to Environment Day on Saturday and take home free compost.
    [Full newsletter](https://www.toronto.ca/ward-news)
    As always, call 311 for service requests. Unsubscribe
- label: ham
  from: "Kiva <contactus@kiva.org>"
  subject: "You've been repaid $18.75"
  body: |
    Grace in Kenya made a repayment on her dairy cow loan. Relend your credit to another borrower.
    [Find a loan](https://www.kiva.org/lend)
    Email preferences
- label: ham
  from: "Willow Creek HOA <board@willowcreekhoa.org>"
  subject: "Pool opening and annual dues"
  body: |
    Dear homeowners,
    The pool opens Memorial Day weekend. Key fobs will be activated for households whose annual assessment of $480 is paid, so please check your balance in the portal. Children under 14 must be with an adult, and no glass is allowed on the deck.
    The community yard sale is June 7. Remember that fences, sheds and exterior paint colors need architectural committee approval before work starts.
    [Homeowner portal](https://willowcreekhoa.org/portal)
    We did not reach a quorum in April, so please return your proxy.
    Your Board of Directors
- label: ham
  from: "RSPCA Lottery <raffle@email.rspca.org.uk>"
  subject: "Last chance to enter our Spring Raffle"
  body: |
    Dear Mr Hewitt,
    Thank you for playing last year. There are just three days left to buy your £1 tickets for a chance to win our £10,000 first prize, or one of 50 runner-up prizes.
    Win or not, you'll be helping our rescuers reach animals suffering from cruelty and neglect, like Maple, a kitten who was abandoned in a cardboard box and now has a loving home.
    [Buy tickets](https://www.rspca.org.uk/raffle)
    Players must be 18 or over and live in Great Britain. Licensed by the Gambling Commission. Please play responsibly. Unsubscribe

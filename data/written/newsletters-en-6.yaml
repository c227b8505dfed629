# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Whitfield HQ <info@action.whitfieldforgovernor.com>"
  subject: "FINAL NOTICE: 400% match expires"
  body: |
    We've emailed three times. Please don't ignore this.
    SUPPORTER RECORD
    Name: Linda Moss
    2026 membership: PENDING
    Suggested gift: $10
    Linda, we'll be blunt. We missed our goal last month, our opponent just wrote himself a $5 million check, and ballots go out in nineteen days. If we fall short again we will have to close two field offices.
    A group of generous donors has agreed to match every contribution until midnight. Dana asked us to reach out to her strongest supporters, and you're one of them.
    [RUSH $10](https://secure.actblue.com/donate/dw-match)
    RUSH $25
    RUSH $100
    Reproductive freedom, public schools and the right to vote are all on the ballot. We can't wake up the day after the election wishing we had done more.
    Email is the most important way we keep in touch with grassroots supporters, but if you need to go you can unsubscribe.
    Paid for by Whitfield for Governor, PO Box 2210, Raleigh NC
- label: ham
  from: "Prairie State Republicans <chair@prairiegop.org>"
  subject: "Official 2026 Priorities Survey: response requested"
  body: |
    You've been selected to represent your county
    Fellow Republican,
    Before we finalize our platform, the Chairman wants to hear from loyal supporters like you. It takes two minutes.
    Do you approve of President Trump's job performance?
    Should photo ID be required to vote?
    Which matters most to your family: inflation, illegal immigration, crime or parental rights?
    [TAKE THE SURVEY](https://prairiegop.org/survey)
    The Democrats are already pouring out-of-state money into our legislative races. After you answer, please consider $25, $47 or $100 to help us recruit poll watchers and get out the vote.
    Tickets are also on sale for the Lincoln Day Dinner on February 21. Tables of eight include the VIP reception.
    For freedom,
    Carl Dunning, Executive Director
    Paid for by the Prairie State Republican Committee. Not authorized by any candidate or candidate's committee. Contributions are not deductible for federal income tax purposes.
    Privacy policy | Unsubscribe
- label: ham
  from: "Councillor Tom Reilly <tom@tomreilly.ie>"
  subject: "Ward news: roadworks, grants and the new playground"
  body: |
    A chairde,
    A few updates from last night's council meeting.
    Resurfacing on Church Road begins on the 12th and will take about three weeks, with a diversion for buses. The playground at Millbrook has finally gone to tender. And the planning application for 140 apartments on the old dairy site is open for observations until the end of the month. I've put a plain guide on my website.
    [How to make a submission](https://tomreilly.ie/planning)
    Money you may be entitled to: the housing adaptation grant for older people has risen, and applications for the fuel allowance are open. I'm happy to help with the forms at my clinic, Mondays at 7pm in the parish centre.
    As always, let me know about broken lights, potholes or dumping.
    Le meas,
    Tom
    You gave me your email at the door or online. Unsubscribe at any time.
- label: ham
  from: "Senator Ruth Halloran <newsletter@halloran.senate.gov>"
  subject: "The Halloran Herald: farm bill, fentanyl and academy nominations"
  body: |
    Click here to open this email in its own browser window
    Friends,
    I finished my annual tour of all 66 counties this week, with stops at an ethanol plant, a rural hospital and a Rotary lunch. Everywhere I heard the same things: input costs are too high and good workers are hard to find.
    Back in the Senate, I pressed the Agriculture Secretary on crop insurance and disaster payments, and my bill to stiffen penalties for fentanyl trafficking cleared the Judiciary Committee unanimously.
    [Watch my floor remarks](https://www.halloran.senate.gov/video)
    Quick poll: should members of Congress be banned from trading stocks? Yes / No / Unsure
    High school seniors seeking a nomination to a service academy should apply by October 15. Visiting the capital? My office can arrange tours and flags flown over the Capitol.
    Sincerely,
    Ruth Halloran
    United States Senator
    511 Hart Senate Office Building | Contact me | Unsubscribe
- label: ham
  from: "Petition Hub <updates@e.petitionhub.org>"
  subject: "Stop the closure of Oakfield maternity unit"
  body: |
    28,411 people have signed. Will you?
    [Sign with one click](https://petitionhub.org/p/oakfield) | Start a petition
    Sent because you signed a similar petition. Manage emails | Unsubscribe
- label: ham
  from: "Voices Unbound <urgent@voicesunbound.org>"
  subject: "She was jailed for a Facebook post"
  body: |
    Her appeal is on Monday. Demand her release.
    Dear Imran,
    At four in the morning, security forces took a 29 year old journalist from her home. Her crime was to report on a protest. She has been held in solitary confinement for 200 days and denied a lawyer and her medication.
    International pressure works. Last year, 41 prisoners of conscience walked free after people like you wrote to the authorities. One told us the guards treated him differently from the day the letters started.
    [Email the ambassador now](https://voicesunbound.org/act)
    Then, if you can, give £5 a month so our researchers can keep documenting torture and unfair trials. We accept nothing from governments for this work.
    In solidarity,
    Leila, Individuals at Risk team
    You're receiving this as a member of our Urgent Action Network. Voices Unbound, 17 New Inn Walk, London EC2A
    Update your details | Unsubscribe
- label: ham
  from: "Sportsmen's Rights Alliance <alerts@sportsmensrights.org>"
  subject: "Renew today and get a free knife and cap"
  body: |
    Your membership expires in 30 days
    Join | Legislative Alerts | Magazine
    Dear Mr. Tate,
    This year we stopped a ballot measure to ban bowhunting, beat back a new tax on ammunition and kept 300,000 acres of public land open. None of that happens without dues-paying members.
    The anti-hunting lobby will be back in January, and lawmakers count our numbers before they vote.
    1 year $35
    3 years $85, with a camo cap and folding knife
    Life membership $750
    [RENEW NOW](https://sportsmensrights.org/renew)
    Every renewal before December 1 is entered in our drawing for a guided elk hunt in Wyoming. Benefits include six issues of the magazine and discounts on gear and hotels.
    No purchase or contribution is necessary to win. Dues are not tax deductible. Allow six weeks for your gift.
    801 Kingsmill Pkwy, Columbus OH. Member #00418826. Unsubscribe
- label: ham
  from: "Ocean Guardians <hello@oceanguardians.org>"
  subject: "Only 370 right whales are left"
  body: |
    Adopt one today and receive a plush and certificate
    [Adopt](https://oceanguardians.org/adopt) | Donate | Take action
    Ocean Guardians, 1025 Connecticut Ave, Washington DC. Unsubscribe
- label: ham
  from: "Night Shelter Project <fundraising@nightshelterproject.org.uk>"
  subject: "£29.80 reserves a place this Christmas"
  body: |
    It will be minus four tonight
    Dear Stephen,
    "People stop looking at you. That's the worst part. I went eleven days once without anyone saying my name."
    Darren was a chef until his landlord sold up. He slept in his car, then in a doorway. Last December he came to us for a hot dinner and left with a bed, a doctor's appointment and a caseworker. In March he got the keys to his own flat.
    We expect more guests this winter than ever before, and our heating bill has doubled. Could you reserve a place for one person?
    [Yes, I'll give £29.80](https://nightshelterproject.org.uk/christmas)
    Donations made through the Big Give before noon on Tuesday are doubled. You can add a message, and we'll put it on a guest's pillow.
    Thank you for your kindness,
    Moira
    Photo posed by a model. Registered charity, 66 Commercial Row, Leeds. Our fundraising promise | Unsubscribe
- label: ham
  from: "Stride for a Cure <events@strideforacure.org>"
  subject: "You're $85 away from your fundraising goal!"
  body: |
    Three weeks until walk day
    My Page | My Team | Event Info
    Way to go, Denise! You've raised $415 for pancreatic cancer research, and Team Papa Joe is in ninth place.
    Reach $500 by Friday and you'll earn the purple Champion hoodie. Here's how others did it:
    Make a self-donation, so friends see you mean it
    Text five people and tell them why you walk
    Ask your HR department about matching gifts
    Post your link on payday
    [Open my participant center](https://strideforacure.org/me)
    Every dollar funds early detection, clinical trials and free support for patients and caregivers. The five year survival rate has doubled in a decade, and we're not stopping.
    Check-in opens at 8 am at Riverfront Park, with the survivor ceremony at 9. Strollers and leashed dogs are welcome.
    Thanks to our presenting sponsors.
    1500 Rosecrans Ave, Manhattan Beach CA | Unsubscribe
- label: ham
  from: "Crescent Aid <info@crescentaid.org.uk>"
  subject: "The last ten nights: automate your Zakat"
  body: |
    Never miss Laylatul Qadr. £50 feeds a family in Gaza for a month.
    [Give Zakat](https://crescentaid.org.uk/zakat) | Sadaqah | Orphans | Calculator
    Registered UK charity. Ramadan Mubarak. Unsubscribe
- label: ham
  from: "Open Shelf Library <donate@openshelf.org>"
  subject: "You gave $3 last year. Will you again?"
  body: |
    Fewer than 2% of our readers donate
    Dear Pavel,
    I'm sorry to interrupt your day. A year ago you did something rare: you paid for something you could have had for free.
    We run no ads, we don't sell your data, and we have no billionaire owner. Servers, bandwidth and a small staff are paid for by readers giving an average of $14. If everyone who opened this email gave the price of a coffee, our fundraiser would be over in an hour.
    [Renew my $3](https://openshelf.org/donate)
    If times are hard, please don't. The library will be here for you regardless, and that is the whole point of it.
    With thanks,
    Miriam Adler, Founder
    You can give by card, PayPal, bank transfer or cryptocurrency. Open Shelf is a nonprofit at 300 Funston St, San Francisco. You are receiving this as a past donor. Unsubscribe from fundraising emails.
- label: ham
  from: "Stock Sleuth Research <editor@e.stocksleuth.com>"
  subject: "Our next recommendation comes out Thursday"
  body: |
    The small company powering the AI boom
    Dear reader,
    Everyone knows the chipmakers. Far fewer have noticed that data centers are running out of electricity, and that one $4 billion manufacturer has a three year backlog for the transformers they need. Revenue is growing 31% a year, it has no debt, and the founder still owns a fifth of the shares.
    We'll name it for members on Thursday at 1 p.m. ET.
    Since 2012 our average pick has returned 214%, against 148% for the S&P 500. We've had losers too, and every one is on our public scorecard.
    [Join for $89 and get the pick](https://stocksleuth.com/join)
    You'll receive two new ideas a month, sell alerts, and our report "5 Stocks to Hold for a Decade." Cancel within 30 days for a full refund.
    Returns as of 6/30/25. Investing involves risk, including loss of principal. We are never paid to cover a company. Disclosure policy.
    You joined our free list. Unsubscribe. 2000 Duke St, Alexandria VA
- label: ham
  from: "Retire Ready <letter@retirereadyletter.com>"
  subject: "The Social Security mistake that costs couples thousands"
  body: |
    Plus next year's COLA and Medicare premiums
    Good morning, Frank.
    When the higher earner claims at 62, it doesn't only shrink one check. It permanently lowers the survivor benefit a widow may live on for twenty years. This week we run the numbers on waiting until 70.
    [Read the analysis](https://retirereadyletter.com/claiming)
    Also in this issue
    Roth conversions: filling your bracket before required minimum distributions begin
    Annuity or bond ladder? What $250,000 buys in guaranteed income today
    Open enrollment ends December 7. Three questions to ask before switching to Medicare Advantage
    Mailbag: "Should I move my 401(k) into a gold IRA?" Short answer, mind the fees.
    The best one year CD we found pays 4.3%.
    Enjoying the letter? Paid subscribers get our withdrawal calculator and monthly Q&A.
    General education only, not tax or legal advice.
    Retire Ready, 1100 13th St NW, Washington DC. Manage newsletters | Unsubscribe
- label: ham
  from: "Macro Notes <macronotes@substack.com>"
  subject: "The dollar, the deficit and what breaks next"
  body: |
    A preview of this week's post for paid subscribers
    [Read in app](https://macronotes.substack.com/p/dollar) | Upgrade to paid
    Like · Comment · Restack
    © 2025 Macro Notes, 548 Market Street, San Francisco. Unsubscribe
- label: ham
  from: "Points Pilot <daily@pointspilot.com>"
  subject: "Ending soon: 100,000-point welcome bonus"
  body: |
    The best offer we've seen on this card
    News | Cards | Deals | Beginner's Guide
    Happy Tuesday, travelers.
    Our favorite starter card is offering 100,000 points after $5,000 of spending in three months. We value that at about $2,000, enough for business class to Europe if you transfer to the right airline. The annual fee is $95, and you can see if you're preapproved with no impact on your credit score.
    [Read our review](https://pointspilot.com/100k)
    As always, rewards are only worth it if you pay the balance in full.
    More from today
    Deal alert: Tokyo from $612 round trip
    A 30% hotel transfer bonus ends Friday
    Lounge access rules are tightening again
    Advertiser disclosure: we may be compensated when you are approved through our links. Opinions are ours alone and have not been reviewed by any bank.
    Points Pilot, 1101 Red Oak Dr, Fort Mill SC | Unsubscribe
- label: ham
  from: "Pip & Candle <brief@pipandcandle.com>"
  subject: "Week ahead: NFP, ECB and key levels on gold"
  body: |
    Your Sunday forex outlook
    Hi trader,
    EUR/USD closed the week on support at 1.0820 with a bearish engulfing candle, so I'm looking for shorts on a retest. Cable is stuck in a range, and I'm leaving the yen alone while intervention talk continues. XAU/USD remains a buy on dips above the 50 day moving average.
    Last week's journal: two wins, three losses, up 0.8R. The mistake was moving my stop on Wednesday, and I go through it in the video.
    [Watch the outlook](https://pipandcandle.com/week14)
    High impact events: eurozone CPI Tuesday, rate decision Thursday, payrolls Friday. Size down accordingly.
    My price action course reopens next month, and the waitlist gets 20% off.
    Trade safe,
    Marcus
    CFDs are leveraged products and most retail accounts lose money. I don't manage funds or sell signals.
    You subscribed for the position size calculator. Unsubscribe
- label: ham
  from: "Seedshare <invest@mail.seedshare.co.uk>"
  subject: "Now open: own a piece of this oat milk brand"
  body: |
    Don't invest unless you're prepared to lose all the money you invest.
    [View pitch](https://seedshare.co.uk/oat) | Live raises | Portfolio
    EIS eligible. Seedshare is authorised by the FCA. Email settings | Unsubscribe
- label: ham
  from: "Paddock & Post <racing@email.paddockandpost.com>"
  subject: "Cheltenham Day 1: extra places and money back"
  body: |
    The roar is nearly here
    Racing | Sports | Games | Free to Play
    Morning Sean,
    Four days, 28 races, and an offer on every one of them.
    1.20 Supreme Novices': money back as a free bet up to £10 if your horse loses
    2.40 Handicap Chase: paying six places instead of four on each way bets
    4.00 Champion Hurdle: the favourite boosted to 6/4, max stake £20
    Best Odds Guaranteed from 8am, and non-runner no bet.
    [See today's card](https://paddockandpost.com/cheltenham)
    Read our ambassador's nap of the day, or pick seven winners in our free predictor for a shot at £50,000.
    First single bet per customer. Place terms 1/5 odds. Minimum runners apply. Deposits by some e-wallets are excluded.
    18+. Only bet what you can afford. National Gambling Helpline 0808 8020 133. Licensed in Great Britain by the Gambling Commission.
    You chose to get sports offers by email. Opt out.
- label: ham
  from: "Lakeview Casino Online <rewards@e.lakeviewcasino.com>"
  subject: "Teresa, your weekend deposit match is here"
  body: |
    Get 50% up to $100 in casino bonus
    Slots | Live Dealer | Jackpots | Rewards
    Tier: Gold | Reward credits: 4,820
    Opt in, deposit $20 or more by Sunday, and we'll match half. Try it on this week's new games, Buffalo Canyon and Lucky Lanterns, or pull up a seat at live blackjack and roulette.
    [Opt in now](https://lakeviewcasino.com/promos)
    A player from Grand Rapids hit our progressive jackpot for $212,408 last Tuesday!
    Your online play also earns comps at the resort. As a Gold member you have two complimentary midweek nights to use before June.
    Bonus carries a 10x playthrough on slots and expires in 14 days. Table games contribute 20%. Must be 21+ and physically located in Michigan. Licensed by the Michigan Gaming Control Board.
    If you or someone you know has a gambling problem, call 1-800-GAMBLER. Set deposit and time limits in your account.
    Unsubscribe from promotions
- label: ham
  from: "Riverbend Poker <news@riverbendpoker.com>"
  subject: "$1M guaranteed Sunday. Satellites from $1"
  body: |
    Your freeroll ticket is in the lobby
    [Schedule](https://riverbendpoker.com/series) | Cash games | Rakeback
    19+. Ontario only. Operated under agreement with iGaming Ontario. Play responsibly. Unsubscribe
- label: ham
  from: "Virginia Lottery <news@e.valottery.com>"
  subject: "Powerball is over $800 million!"
  body: |
    Next drawing Saturday at 10:59 p.m.
    [Buy online](https://www.valottery.com/) | Mega Millions | Scratchers | Check my numbers
    Estimated annuity. 18+. Jackpot odds 1 in 292 million. All profits go to K-12 schools. Unsubscribe
- label: ham
  from: "Children's Hospital Home Lottery <tickets@hospitalhomelottery.ca>"
  subject: "VIP deadline is midnight Friday"
  body: |
    Tickets are 82% sold
    Prizes | Tour the Showhome | 50/50 | Order
    Dear Gordon,
    As a past supporter, you're eligible for the $50,000 loyalty draw when you order by Friday. You'll also be in for the Early Bird, your choice of a truck and trailer or $150,000 cash, and of course the Grand Prize: a fully furnished $2.4 million lakeside home. All winnings are tax free.
    1 ticket for $100
    3 for $250
    8 for $500
    [Order my tickets](https://hospitalhomelottery.ca/order)
    The 50/50 jackpot has passed $1.1 million, and the winner takes half.
    This year's proceeds will buy ventilators for the neonatal intensive care unit, where babies like Nora spend their first months.
    Purchasers must be 18 or older and in Alberta at the time of purchase. Tickets are not eligible for a tax receipt. Licensed by AGLC. Know your limit, play within it.
    Withdraw consent
- label: ham
  from: "Coach Renata <renata@datewithintention.com>"
  subject: "He pulled away. Here's what not to text."
  body: |
    Hi love,
    Three great dates, then silence. You've drafted the paragraph, deleted it, and checked whether he watched your story. I've been there, and so has nearly every woman I coach.
    Here's what I want you to know: you can't say the perfect thing to make an unavailable person ready. You can ask once, clearly, and believe the answer. In this week's podcast I give you the exact words, and we talk about why anxious attachment mistakes uncertainty for chemistry.
    [Listen to episode 112](https://datewithintention.com/112)
    If you're done repeating this pattern, Secure in Love starts on the 9th. It's eight weeks, twenty women, and a lot of honesty. Payment plans are available, and the early enrollment bonus is a private review of your dating profile.
    Big hug,
    Renata
    Coaching isn't therapy. You're here because you took my attachment style quiz.
    Unsubscribe | 1000 Brickell Ave, Miami FL
- label: ham
  from: "Owen Pratt <owen@soloscale.co>"
  subject: "I made $18,240 last month. Full breakdown"
  body: |
    Read time: 4 minutes
    Hey Jamie,
    Every quarter I open the books, so here goes.
    Templates: $7,900
    Consulting: $6,000
    Sponsors: $3,100
    Affiliate commissions: $1,240
    Expenses and tax took close to half. And for context, my first year of this side hustle brought in $2,300 in total, so please don't quit your job on the strength of a screenshot.
    The biggest lesson was that one boring product with a good onboarding sequence beat three exciting launches. I've mapped the entire funnel, from lead magnet to checkout, for you to copy.
    [See the funnel](https://soloscale.co/q2)
    My course, The One Person Business, goes from $150 to $200 on Monday. Buy before then and you get all future updates.
    See you next Saturday,
    Owen
    Was this forwarded to you? Subscribe here. Want to sponsor an issue?
    Unsubscribe | Preferences | Built with Kit
- label: ham
  from: "Northgate Executive Education <execed@northgate.edu>"
  subject: "Round 1 closes soon: AI Strategy for Leaders"
  body: |
    Six weeks online, with a certificate from Northgate School of Management
    Dear Ms. Adeyemi,
    Thank you for downloading the program brochure. The next cohort begins on March 19, and applicants who enroll by February 10 receive a $300 tuition benefit.
    Through faculty lectures, case studies and a capstone project, you will learn to identify high value uses of generative AI, build the business case, manage risk and lead your organization through change. Expect four to six hours a week alongside senior peers from more than thirty countries.
    Program fee: $2,850, payable in installments
    [Apply now](https://execed.northgate.edu/ai)
    Many participants are sponsored by their employers, and groups of three or more save 20%. A program advisor would be pleased to discuss whether it suits your goals.
    This is a non-degree program and does not confer academic credit.
    Northgate University, 2211 Campus Dr, Evanston IL. Privacy | Manage your subscriptions
- label: ham
  from: "Kingsmoor Alumni <alumni@kingsmoor.ac.uk>"
  subject: "Our students will be calling you"
  body: |
    Plus reunions, mentoring and 20% off postgraduate study
    News | Events | Benefits | Give
    Dear Rachel,
    Our spring telephone campaign begins on 3 March. Over two weeks, thirty current students will ring graduates to swap stories, ask for careers advice and invite support for hardship bursaries. Last year you raised £184,000. If you'd prefer not to be called, just let us know.
    In other news, our researchers have developed a blood test that may detect dementia years earlier, and the old Union bar is getting a farewell party before its refurbishment.
    [Read the latest Kingsmoor Magazine](https://kingsmoor.ac.uk/alumni/mag)
    Coming up: London networking drinks on 20 March, and the Class of 2005 reunion dinner in June.
    Remember that you keep free access to online journals for life.
    With best wishes,
    Development and Alumni Relations
    The University of Kingsmoor is an exempt charity. Update your details | Unsubscribe
- label: ham
  from: "Cedar Valley College <admission@cedarvalley.edu>"
  subject: "Maya, you could qualify for $24,000 a year"
  body: |
    Apply Early Action by November 1 for merit scholarships
    [Apply free](https://cedarvalley.edu/apply) | Visit | Majors | Net price calculator
    You joined our list at a college fair. Office of Admission, Decorah IA. Unsubscribe
- label: ham
  from: "SecureCon Europe <team@securecon.eu>"
  subject: "Keynotes announced + last 100 tickets"
  body: |
    Amsterdam, 4-5 November
    Programme | Trainings | Travel | Partners
    Hi Jonas,
    You asked us to keep you posted, and the line-up is now complete. Opening the conference is the incident responder who led recovery from last year's port ransomware attack. Day two starts with a live teardown of a phishing kit.
    Also on stage: zero trust in practice, NIS2 for small teams, supply chain risk, and a CISO panel on surviving the board meeting. The capture the flag contest is back with €5,000 in prizes.
    Standard pass €649 excl. VAT
    Students €99
    Livestream €149
    [Get your ticket](https://securecon.eu/tickets)
    Attendance counts for 14 CPE credits. Tickets are transferable until 28 October, and we can issue a visa invitation letter once you've paid.
    Thank you to our platinum sponsors.
    SecureCon Events BV, Keizersgracht 62, Amsterdam. Code of conduct | Unsubscribe
- label: ham
  from: "NurseLearn CE <webinars@nurselearn.org>"
  subject: "You're registered: Wound care update (1.5 contact hours)"
  body: |
    Add it to your calendar
    Dear Patrice,
    Thank you for registering. The session takes place on Wednesday, April 16 at 7:00 PM Central.
    Our speaker, a certified wound and ostomy nurse, will review staging of pressure injuries, dressing selection for diabetic foot ulcers, and documentation that holds up to audit. There will be fifteen minutes for questions.
    [Join from a PC, Mac or phone](https://nurselearn.org/live/416)
    Webinar ID: 855 0142 7731
    To earn your certificate, attend at least 80% of the session and complete the evaluation within a week. We report to CE Broker for you.
    License renewal coming up? Get unlimited courses, including state required topics, for $39 a year with code RENEW.
    Supported by an unrestricted educational grant. The presenter has no relevant financial relationships to disclose.
    NurseLearn, 6 Parklane Blvd, Dearborn MI. Cancel registration | Email preferences
- label: ham
  from: "Working Families Union <campaigns@wfunion.org.au>"
  subject: "They want to cut your penalty rates"
  body: |
    We've got two weeks to stop it
    Hi Bec,
    The big retailers have applied to scrap weekend and overtime loadings for thousands of workers. If they win, someone on Sunday shifts could be $5,000 a year worse off, in the middle of a cost of living crisis, while the CEOs take home record bonuses.
    We beat them before and we can do it again. Our plan is a billboard outside their shareholder meeting and radio ads in five marginal seats. It'll cost $40,000, and we have to book by Friday.
    [Can you chip in $12?](https://wfunion.org.au/chipin)
    Can't give right now? Share your story for our submission, or bring a workmate to the rally on the 14th.
    In union,
    Jo
    Authorised by J. Kovac, Working Families Union, 365 Queen St, Melbourne. We're sending this because you signed one of our petitions. Unsubscribe
- label: ham
  from: "Vote Ready <reminders@voteready.org>"
  subject: "Registration closes Monday"
  body: |
    Moved recently? Check your status in 30 seconds.
    [Check registration](https://voteready.org/check) | Vote by mail | What's on my ballot
    Vote Ready is nonpartisan. Unsubscribe from election reminders
- label: ham
  from: "Tidewater Disaster Fund <response@tidewaterfund.org>"
  subject: "Hurricane update: what your gift did this week"
  body: |
    A report from the field
    Dear Mr. Bianchi,
    Eight days ago you gave $50. Since then our volunteers have served 61,000 hot meals, mucked out 140 flooded homes and delivered generators to families who depend on oxygen machines. Some mountain roads are still gone, so we're bringing insulin in by mule.
    I wanted you to see it for yourself.
    [Watch the two minute video](https://tidewaterfund.org/field)
    The news crews are already leaving, but most of these households had no flood insurance and rebuilding will take years. Would you consider making your gift monthly? Just $19 keeps a crew supplied with tarps and gloves, and lets us move before the next storm lands.
    Gratefully,
    Keith Alston, Director of Response
    Ninety-one cents of every dollar goes to programs. Rated four stars by Charity Navigator. State nonprofit disclosures.
    PO Box 3724, Wilmington NC | Unsubscribe
- label: ham
  from: "Riverside Playhouse <friends@riversideplayhouse.org>"
  subject: "Bidding is open in our gala auction"
  body: |
    A week in Tuscany, signed scripts and a walk-on role
    [Bid now](https://riversideplayhouse.org/gala) | Buy a table | Name a seat
    Proceeds support youth theater. Unsubscribe
- label: ham
  from: "Credit Coach Weekly <tips@creditcoachweekly.com>"
  subject: "Student loan payments are changing. Do this first"
  body: |
    Five minutes that could save your score
    Hi Tiana,
    Interest has restarted for millions of borrowers, and missed payments are showing up on credit reports again. Log in at your servicer, confirm your address, and compare income-driven plans with the official simulator. Applying is free, so hang up on anybody who charges for forgiveness.
    [Our step by step guide](https://creditcoachweekly.com/loans)
    This week's questions
    Is a debt consolidation loan better than a balance transfer?
    Can a collector still sue over a seven year old bill?
    Does buy now, pay later hurt my chances of a mortgage?
    Rates we're watching: 30 year fixed 6.6%, personal loans from 8.9% APR, high yield savings 4.2%.
    Money move: get three car insurance quotes before you renew. Readers who did saved $430 on average.
    Some partners pay us, which never affects our ratings.
    55 Hawthorne St, San Francisco CA. Unsubscribe
- label: ham
  from: "Draft Duel <lineup@e.draftduel.com>"
  subject: "Free entry: $10K fantasy contest locks at 1pm"
  body: |
    Set your lineup, Tyler
    [Draft now](https://draftduel.com/lobby) | Pick'em | Injury news
    18+ in most states. Eligibility restrictions apply. Play responsibly.
    Draft Duel, Boston MA. Unsubscribe
- label: ham
  from: "Northern Liberal Democrats <campaigns@northernlibdems.org.uk>"
  subject: "Just 212 votes in it"
  body: |
    The by-election is a two horse race
    Dear Helen,
    I've just seen the latest canvass returns and I had to write. Labour can't win here, lifelong Conservatives are coming over to us, and Reform are spending heavily on Facebook. It is going to be incredibly close.
    Postal votes land on Friday. The printer needs paying tomorrow if our leaflet on sewage and GP waiting times is to get there first.
    £20 pays for 1,000 leaflets
    £50 puts up ten stakeboards
    £100 reaches every undecided voter in a village
    [Donate to the fighting fund](https://northernlibdems.org.uk/fund)
    If you can spare an afternoon instead, our HQ on Market Street is open from ten, and there's always cake.
    Thank you,
    Chris, Campaign Manager
    Donations over £500 are checked for permissibility. Published and promoted by C. Bell, 4 Market Street, Hexham. Opt out of fundraising emails.
- label: ham
  from: "Mayor Linda Cho <mayor@news.fairhavencity.gov>"
  subject: "You're invited: State of the City"
  body: |
    February 6 at the Civic Center. Free and open to all.
    [RSVP](https://fairhavencity.gov/sotc) | Watch online | Español
    City of Fairhaven. Manage subscriptions | Unsubscribe all
- label: ham
  from: "Fluent Path <teacher@fluentpath.com>"
  subject: "Your IELTS masterclass replay (48 hours only)"
  body: |
    Hello Farid,
    Wow, more than 900 students joined yesterday from 54 countries! If your connection dropped or the time zone was difficult, don't worry. You can watch the whole lesson until Thursday.
    [Watch the replay](https://fluentpath.com/replay)
    At 12:30 I show why many essays get stuck at band 6.5, and at 41:00 you can hear a full mock speaking test with my feedback.
    Many of you asked about the complete course. It includes sixty video lessons, eight corrected essays and weekly live practice in small groups. Webinar students pay $147 instead of $247, and there is regional pricing for some countries. If you have a test date for your visa or university application, tell me and I'll suggest a study plan.
    Keep going, you can do this!
    Emma
    You registered for my free class. Unsubscribe
    Fluent Path Ltd, 20 Wenlock Road, London
- label: ham
  from: "Harbor Wealth <events@harborwealthadvisors.com>"
  subject: "Tomorrow: protecting your estate from probate"
  body: |
    A reminder about the webinar you signed up for
    Dear Mr. and Mrs. Lund,
    We look forward to seeing you online tomorrow at 11:00 a.m. Estate attorney Paula Grant will join us to explain wills and revocable trusts, beneficiary designations that override both, the ten year rule for inherited IRAs, and ways to pass wealth to heirs and charities tax efficiently.
    [Your link to join](https://harborwealthadvisors.com/webinar)
    Your camera and microphone will be off. Adult children are welcome to listen in, and you may send questions ahead by replying to this message. Everyone who attends will receive our document organizer and can request a complimentary, no obligation portfolio review.
    Warm regards,
    Steven Marks, CFP
    Advisory services offered through Harbor Wealth LLC, an SEC registered investment adviser. Please do not send trade instructions by email.
    40 Long Wharf, New Haven CT | Unsubscribe from event invitations
- label: ham
  from: "Microloan Circle <hello@microloancircle.org>"
  subject: "Esther repaid you. $25 is ready to relend"
  body: |
    Loans to women farmers are matched today
    [Find a borrower](https://microloancircle.org/lend) | My portfolio | Withdraw
    Lending involves risk of principal loss. A 501(c)(3) nonprofit. Unsubscribe
- label: ham
  from: "Sharp Angle Picks <newsletter@sharpangle.bet>"
  subject: "Week 11 best bets: two underdogs and a total"
  body: |
    Season record 31-26, up 2.4 units
    Morning, all.
    Last week was a push and two bad beats, so let's move on. The public is piling on road favorites, and that has left some value.
    Steelers +3.5. Divisional home dog off a bye, and our model makes it a pick'em.
    Broncos moneyline +125. Half a unit.
    Bears-Packers under 41. Wind gusts of 25 mph are forecast at kickoff.
    [Full write-ups and player props](https://sharpangle.bet/wk11)
    Shop around, because the spread differs by a half point across books. Our odds comparison page updates every minute. Premium subscribers get picks by push alert before the lines move, for $12 a month.
    There is no such thing as a lock. Stick to your bankroll. 21+, and call 1-800-GAMBLER if it stops being fun. We may receive a fee from licensed sportsbooks.
    You subscribed on our site. Unsubscribe
- label: ham
  from: "Founders Forum Toronto <hello@foundersforumto.ca>"
  subject: "Pitch night: 40 investors, 8 startups, 12 seats left"
  body: |
    Thursday at 6. Members get in free.
    [RSVP](https://foundersforumto.ca/pitch) | Apply to pitch | Sponsor
    You subscribed to our events calendar. Unsubscribe
- label: ham
  from: "Guide Paws <puppies@email.guidepaws.org.uk>"
  subject: "Your Pupdate: Maple's first bus ride 🐶"
  body: |
    New photos and a video inside
    Dear Yvonne,
    Maple is seven months old and growing into her ears at last! This month her volunteer raiser took her on the bus, round a supermarket and past a very tempting sausage roll. She's mastered waiting at kerbs, though pigeons are still a work in progress.
    [See Maple's album](https://guidepaws.org.uk/maple)
    Next spring she'll start formal training, and one day she'll give someone with sight loss the confidence to go out alone. More than a thousand people are waiting for a dog like her.
    The cost of food and vet care has risen by a fifth. Could you increase your sponsorship from £5 to £7 a month? If not, we completely understand, and we're so grateful for all you do.
    Wags and thanks,
    The Puppy Team
    Your Direct Debit won't change unless you tell us. Registered charity, Hillfields, Reading. Unsubscribe

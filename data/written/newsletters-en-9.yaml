# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Marcus Bell <marcus@e.bellforohio.com>"
  subject: "my mom asked me to send this"
  body: |
    It's my birthday, and she has one request
    Hi Janet,
    I turn 44 today. My mother, who cleaned hospital rooms for thirty years, called at six this morning to sing, and then asked how the fundraising was going. I told her the truth: not great.
    I'm not a millionaire and I don't know many. I'm running because she rationed her insulin while the drug companies posted record profits, and because our congressman just voted to cut Medicaid anyway.
    The analysts moved our race to Toss Up last week. We can flip this seat, but only if we can afford to answer the lies.
    So, from Mom: would you give $4.40, or $44 if you're able?
    [Donate for Marcus's birthday](https://secure.actblue.com/donate/bell44)
    Our average contribution is $21. If money is tight, please take care of yourself first.
    Marcus
    Paid for by Bell for Ohio, PO Box 903, Toledo OH. This email was sent to a supporter. Too many? Get less email or unsubscribe.
- label: ham
  from: "Sheriff Dan Kessler <dan@kesslerforsheriff.com>"
  subject: "Proud to be endorsed by our deputies"
  body: |
    Early voting starts Tuesday
    Neighbors,
    I'm honored to announce that the Fraternal Order of Police, the county firefighters and the Farm Bureau have all backed our re-election.
    Four years ago I promised to put a resource officer in every school, go after the dealers poisoning our kids and live within our budget. Burglaries are down 28%, overdose deaths have fallen two years running, and we returned money to the taxpayers.
    Primaries are decided by a few hundred votes, so I need yours. Then bring the family to our barbecue at the fairgrounds on Saturday. Plates are $20, and sponsorships start at $250.
    [RSVP or contribute](https://secure.anedot.com/kessler/bbq)
    Have a good corner lot? Reply and we'll drop off a sign.
    Respectfully,
    Dan
    Political advertisement paid for and approved by Dan Kessler, Republican, for Sheriff. Not sent at public expense. Unsubscribe
- label: ham
  from: "Majority Fund <polls@e.majorityfund.org>"
  subject: "BREAKING: new poll has us up by 1"
  body: |
    We can't let up now. Split $10 between six Senate candidates.
    [Donate](https://secure.actblue.com/donate/mf6) | See the map | Store
    Paid for by Majority Fund PAC and not authorized by any candidate. Unsubscribe
- label: ham
  from: "Kate Donnelly MP <kate.donnelly.mp@aph.gov.au>"
  subject: "Cost of living help from 1 July"
  body: |
    Your electorate update
    Dear Graham,
    I know household budgets are stretched, so here's what changes next week. Every home gets another $150 off its power bill, applied automatically. The minimum wage rises, super goes to 12%, and a rebate takes about 30% off the cost of a home battery.
    Closer to home, our Medicare Urgent Care Clinic has now seen 10,000 patients, all bulk billed.
    [See what you're eligible for](https://katedonnelly.com.au/help)
    Volunteer grants of up to $5,000 are open to local clubs until the 25th. And I'm hosting a seniors' morning tea on avoiding scams at the bowls club on Thursday week.
    If you're having trouble with Centrelink, the NDIS or a visa, my team can make enquiries for you.
    Warm regards,
    Kate
    Authorised by K. Donnelly, 12 Main Street, Mornington VIC. Unsubscribe from my e-news
- label: ham
  from: "Congressman Pete Lindgren <lindgren.press@mail.house.gov>"
  subject: "I want to hear from you"
  body: |
    Do you support a balanced budget amendment?
    [Take my survey](https://lindgren.house.gov/survey) | Casework | Tours | News
    By responding you are subscribing to regular updates. Washington DC office: 2310 Rayburn HOB. Unsubscribe
- label: ham
  from: "Yes on Measure B <team@yesonbschools.org>"
  subject: "Your ballot is in the mail. Here's the truth about B"
  body: |
    Don't believe the glossy flyers
    Dear neighbor,
    You may have received a mailer claiming Measure B will double your property taxes. It won't. It renews an existing levy that costs the typical homeowner $14 a month, seniors can apply for an exemption, and an independent citizens' committee audits every dollar.
    If it fails, the district will lay off 46 teachers and end elementary music. Three of our schools still have leaking roofs and lead pipes.
    We need two thirds to pass. Please vote YES, sign the envelope and return it early, so we can stop calling you!
    [Pledge your vote](https://yesonbschools.org/pledge)
    We're all volunteer parents, and $30 sends postcards to fifty voters. Can you help with the last mailing?
    Thank you,
    Amy and Raj, co-chairs
    Ad paid for by Committee for Strong Schools, Yes on B. Major funding from the Teachers Association. Unsubscribe
- label: ham
  from: "Taxpayers First <grassroots@taxpayersfirst.org.uk>"
  subject: "Revealed: the council bosses on £200,000"
  body: |
    Our Town Hall Rich List is out
    Research | Campaigns | Donate
    Dear Mr Thornton,
    While your council tax rose by five per cent and the bins went to fortnightly, a record number of officials took home six figure packages. We sent 380 freedom of information requests to find out who, and the story made four front pages this morning.
    [Look up your council](https://taxpayersfirst.org.uk/richlist)
    Next we're turning to the Budget. The Chancellor is said to be eyeing pensions, fuel duty and inheritance tax on family farms. More than 60,000 people have signed our petition telling her to cut waste first.
    We don't take a penny of public money. If you value this work, could you give £25 to keep our researchers digging?
    Our action days this month are in Lincoln and Stoke. Do come along.
    Yours sincerely,
    John Ellery, Chief Executive
    55 Tufton Row, London SW1. You signed up as a supporter. Unsubscribe
- label: ham
  from: "Equal Ground <action@equalground.org>"
  subject: "The Supreme Court just ruled"
  body: |
    Here's what it means for LGBTQ+ families, and what we do next
    [Read our analysis](https://equalground.org/ruling) | Know your rights | Emergency gift
    Equal Ground, 1640 Rhode Island Ave, Washington DC. Unsubscribe
- label: ham
  from: "Farm Animal Watch <investigations@farmanimalwatch.org>"
  subject: "What our investigator saw"
  body: |
    Some readers may find this upsetting
    Dear Olivia,
    For eleven weeks, one of our team worked undercover at an egg farm that supplies a household name. She filmed hens crammed into cages too small to spread a wing, and sick birds left without water. The company promised to go cage free by 2025. It has quietly deleted that pledge.
    Their board meets on the 20th. Let's make sure it's the only thing they talk about.
    [Send a message to the CEO](https://farmanimalwatch.org/eggs)
    Forty brands have already changed their policies after hearing from supporters like you.
    An investigation costs about $30,000 in cameras, travel and legal review. Until Sunday, a longtime donor will match the first full year of every new monthly gift.
    For the animals,
    Leah
    Farm Animal Watch is a registered nonprofit, 8033 Sunset Blvd, Los Angeles CA. Prefer not to see graphic content? Update your preferences or unsubscribe.
- label: ham
  from: "Digital Rights Union <info@digitalrightsunion.org>"
  subject: "Encryption is under attack again"
  body: |
    Call your representatives before the vote
    Dear friend of internet freedom,
    A proposal to scan everyone's private messages is back, with a new name and the same flaw: there is no backdoor that only the good guys can use. Five hundred security researchers have signed a letter against it. Now lawmakers need to hear from voters.
    Our tool connects you to the right office and gives you a short script.
    [Make the call](https://act.digitalrightsunion.org/scan)
    Also this month: we won a ruling against warrantless phone searches at the border, published a guide to protecting yourself at protests, and saw right to repair pass in two more states.
    We're powered by 30,000 members. Join for $25 and pick a sticker pack, or $100 for the new hoodie.
    This email contains no tracking pixels.
    815 Eddy Ave, San Francisco CA. Change your email preferences or opt out of all mailings.
- label: ham
  from: "St Luke's Hospice <fundraising@stlukeshospicecare.org.uk>"
  subject: "Dedicate a light to someone you miss"
  body: |
    Light up a Life, Sunday 7 December
    Our care | Events | Shops | Lottery
    Dear Mrs Bennett,
    Christmas can be the hardest time when there's an empty chair at the table. Last year you dedicated a light in memory of Ronald, and we'd be honoured to remember him with you again.
    His name will be written in our Book of Remembrance and we'll post you a star for your own tree. You're warmly invited to the switch-on in the hospice garden, with carols and mince pies.
    [Make a dedication](https://stlukeshospicecare.org.uk/light)
    Only a third of our costs are met by the NHS. A gift of £30 pays for an hour of nursing at home, and £75 for a bereavement session for a child.
    With warmest wishes,
    Sister Anne, Ward Manager
    If you'd rather not hear about this appeal, we understand. Change your preferences or unsubscribe. Registered charity.
- label: ham
  from: "Classroom Wishes <hello@classroomwishes.org>"
  subject: "Ms. Rivera's project is $62 from the finish line"
  body: |
    Donations are doubled today
    Find a classroom | Gift cards | Your impact
    Hi Tom,
    You helped her third graders get a reading rug last fall, and she's posted a new request.
    "Many of my students don't own a single book. I'd like each of them to choose three to take home for the summer, so they don't lose the progress they've worked so hard for."
    Ms. Rivera, Lincoln Elementary, where nearly all students come from low income households
    $438 raised of $500 | 11 donors | 2 days left
    [Complete this project](https://classroomwishes.org/p/8812)
    Thanks to a foundation match for Teacher Appreciation Week, $31 would finish it. We buy the materials and ship them straight to the school, and you'll get photos and thank-you notes from the class.
    You also have a $10 account credit that expires June 1.
    134 W 37th St, New York NY. Email preferences | Unsubscribe
- label: ham
  from: "Sight for All <supporters@sightforall.org.uk>"
  subject: "A 20 minute operation. A lifetime of sight."
  body: |
    £32 could pay for cataract surgery in Malawi
    [Donate](https://sightforall.org.uk/give) | Joseph's story | Charity gifts
    Registered charity in England and Scotland. Unsubscribe
- label: ham
  from: "Gospel Rescue Mission <president@citygospelrescue.org>"
  subject: "$2.59 provides a Thanksgiving dinner"
  body: |
    Have you sent back your meal tickets?
    Dear Mrs. Coleman,
    In twelve days we'll open our doors to 3,000 hungry and hurting neighbors, and I have to tell you that our freezers are only half full. We still need 400 turkeys.
    For so many, a meal is where new life begins. Ricky came in for a plate of food after nineteen years of addiction. He stayed for our recovery program, and today he runs our kitchen and has his daughters back.
    $25.90 feeds 10 people
    $51.80 feeds 20 people
    $259 feeds 100 people
    [Provide meals now](https://citygospelrescue.org/thanksgiving)
    "For I was hungry and you gave me something to eat." Matthew 25:35
    How can we pray for you this season? Just reply, and our chaplains will lift you up by name.
    Yours in His service,
    Rev. Alan Pruitt
    Costs are average and include preparation. 1805 Dalton Ave, Cincinnati OH. Unsubscribe
- label: ham
  from: "Dream House Draw <hello@mail.dreamhousedraw.co.uk>"
  subject: "Last chance to win the £4m Cornwall house"
  body: |
    Plus £250,000 cash to settle in. Closes Sunday.
    The House | Winners | Our Charity Partner
    Hi Gemma,
    Five bedrooms, a heated pool and steps down to the beach. No mortgage, no stamp duty, no legal fees. Live in it, rent it out or sell up and become a cash millionaire. Somebody is guaranteed to win.
    15 entries £10
    40 entries £25
    Subscribers get four times as many every month
    [Enter now](https://dreamhousedraw.co.uk/cornwall)
    You've already helped raise £2.7 million for lifeboat crews in this draw alone. Watch the moment we surprised June, a school cook from Essex, with the keys to our last house.
    No purchase necessary, see the free postal entry route. 18+ UK residents only. 17% of sales go to the charity. Full rules online. Please play responsibly, and you can set a monthly limit in your account.
    You opted in when you entered. Unsubscribe
- label: ham
  from: "The Ledger Independent <support@ledgerindependent.org>"
  subject: "We need 500 new members by Friday"
  body: |
    No paywall, no hedge fund owner. Just readers.
    [Become a member](https://ledgerindependent.org/join) | Latest investigations
    Nonprofit local news. All gifts are matched through December. Unsubscribe from appeals
- label: ham
  from: "Deep Value Letter <deepvalue@substack.com>"
  subject: "A microcap trading below its cash"
  body: |
    Forwarded this email? Subscribe here for more
    Today's company makes industrial valves, has been profitable for nineteen of the last twenty years, and has no analyst coverage at all. The market cap is $48 million. Net cash is $53 million. You are being paid to take the business.
    Why so cheap? The shares are illiquid, the chairman is 84, and nothing has happened for a decade. But in March the board announced its first buyback, and an activist has just filed with 7%.
    I see 80% upside to a conservative liquidation value, and I'll go through the three ways I could be wrong.
    [Keep reading with a 7-day free trial](https://deepvalue.substack.com/subscribe)
    Portfolio update: up 9.4% year to date, slightly behind the index.
    Disclosure: I own shares and won't trade them for five days after publishing. Use limit orders. This is not a recommendation.
    Like | Comment | Get the app | Unsubscribe
- label: ham
  from: "Theta Weekly <trades@thetaweekly.com>"
  subject: "Selling puts into earnings: what went wrong"
  body: |
    Plus Thursday's live class on covered calls
    Traders,
    Premium looks like free money until the stock gaps down 19% overnight. That's what happened to one of our positions on Tuesday, and it erased six weeks of income. Because it was only 3% of the account, it's a bruise and nothing worse.
    In this issue I show how I rolled the contract, when I'd accept assignment instead, and why implied volatility rank matters more than yield.
    [Read the trade review](https://thetaweekly.com/88)
    On the radar: VIX at 21, monthly expiration Friday, and an iron condor on the Russell.
    You're registered for Thursday's 8 pm class, where we'll build the wheel strategy from scratch. Attendees can get the alert service at $49 a month, locked for life.
    Options are not suitable for all investors and you can lose more than you put in. Results shown are from my own account.
    Theta Weekly LLC, Naperville IL. Unsubscribe
- label: ham
  from: "Rupee Sense <weekly@rupeesense.in>"
  subject: "Should you stop your SIP when markets fall?"
  body: |
    Also: new tax regime, IPO rush and gold bonds
    Dear Reader,
    The Nifty is down 12% from its peak and small caps have fared worse. Our inbox is full of one question. We studied twenty years of data, and investors who continued their SIPs through every correction ended with nearly 18 lakh more than those who paused.
    [Read the full story](https://rupeesense.in/sip)
    Also this week
    Income up to ₹12 lakh is now tax free. Is the old regime still useful for you?
    Three IPOs open on Monday. Why grey market premium is a poor guide
    How much term insurance is enough?
    Best fixed deposit rates for senior citizens
    Join our free webinar on Saturday at 11 am IST on building a retirement corpus of 5 crore.
    Mutual fund investments are subject to market risks. Read all scheme related documents carefully. We are a SEBI registered research analyst and do not give tips on Telegram.
    Unsubscribe
- label: ham
  from: "Market Minute <open@marketminute.news>"
  subject: "Futures slide, oil jumps, Fed on deck"
  body: |
    Five things to know before the bell
    [Read today's edition](https://marketminute.news/today) | Markets | Earnings | Watchlist
    Quotes delayed 15 minutes. Manage newsletters | Unsubscribe
- label: ham
  from: "Her Money Map <hello@hermoneymap.com>"
  subject: "Your first $100K is closer than you think"
  body: |
    The investing workshop is tomorrow!
    Hi Bri,
    Nobody taught us this stuff, and the finance bros like it that way. So here's the short version: get your employer's match, open a Roth IRA, buy a low cost index fund, and (this is the step people miss) check the money is actually invested and not sitting in cash.
    $400 a month at 7% gets you to six figures in about thirteen years. Compound interest does the rest.
    Tomorrow at 5 PT I'll share my screen and place a real trade so you can see how unscary it is. You're on the list, and there's a worksheet to print.
    [Get the workbook and link](https://hermoneymap.com/workshop)
    Stay to the end for $100 off Wealth School and a giveaway of ten signed books.
    Rooting for you,
    Tori
    I'm an educator, not your financial advisor. Returns are hypothetical.
    Unsubscribe | 1201 Pacific Ave, Tacoma WA
- label: ham
  from: "Rock & Ore Report <editor@rockandore.ca>"
  subject: "Drill results, a takeover and $4,000 gold"
  body: |
    This week in junior mining
    Dear subscriber,
    Bullion made another high, and for once the miners kept up. Producers are generating more free cash than at any time I can remember, and they've started shopping: Monday's bid for a Quebec developer came at a 44% premium.
    In the portfolio, our Nevada explorer hit 6.2 grams over 31 metres and doubled. I'm selling half, as our rules require. The copper play announced yet another dilutive private placement, and I've run out of patience with it.
    [Log in for the full issue](https://rockandore.ca/members)
    Next week I'm on a site visit in the Yukon. If you're coming to the Vancouver conference in January, subscribers' breakfast is on the Monday.
    Companies do not pay for coverage. Exploration stocks are highly speculative and most never build a mine.
    Your subscription runs to March 2026. Rock & Ore, 750 W Pender St, Vancouver. Email options | Unsubscribe
- label: ham
  from: "Frugal Fern <fern@frugalfern.co.uk>"
  subject: "12 ways I made an extra £340 in March"
  body: |
    Selling clutter, cashback and mystery shopping
    [Read the post](https://frugalfern.co.uk/march) | Budget printables | Cheap dinners
    Contains affiliate links. You subscribed to my blog. Unsubscribe
- label: ham
  from: "Harp Bet <offers@news.harpbet.ie>"
  subject: "Your Acca Club reward has landed"
  body: |
    Plus darts, golf and Saturday's title fight
    Sports | GAA | Lotto | Virtuals | Safer Gambling
    Hi Ciarán,
    You placed €20 in accumulators last week, so there's a €5 free bet in your account. Select it on your betslip before Sunday night.
    [Log in](https://harpbet.ie/login)
    What's on
    All-Ireland semi-final: Kerry 8/11, Tyrone 6/4, draw 15/2
    The Open: ten places each way
    World Matchplay darts: most 180s specials on every match
    Heavyweight boxing: either fighter to win in rounds 1 to 6, boosted to 5/2
    One leg let you down? With Acca Insurance you get your stake back as a free bet on five folds and up.
    Minimum odds 1/5 per selection. Maximum refund €10. Prices were correct at 10am.
    Over 18s only. Never chase your losses. Support is available at GamblingCare.ie. Licensed by the Revenue Commissioners.
    You can change your contact preferences in My Account or unsubscribe.
- label: ham
  from: "Summit Sportsbook <hello@mail.summitsportsbook.com>"
  subject: "Welcome, Nate. Bet $5, get $150 in bonus bets"
  body: |
    Your account is verified and ready for March Madness
    Sportsbook | Racing | Promos | Help
    You're in. Here's how to get your new customer offer before the first round tips off.
    1. Deposit $10 or more by debit card, online banking or PayPal.
    2. Place a $5 wager on any moneyline, spread or total.
    3. If it wins, we'll add six $25 bonus bets within 72 hours.
    [Make my first bet](https://summitsportsbook.com/welcome)
    New to this? Our guide explains odds, parlays and cashing out. Withdrawals usually reach you within a day. We also suggest setting a weekly budget now, which takes about a minute.
    Bonus bets are non-withdrawable and expire after seven days. Wagering on in-state college teams is prohibited in some states. Must be 21+ and physically present in CO, AZ or VA.
    Gambling problem? Call 1-800-GAMBLER.
    Summit Sportsbook, 1600 Wynkoop St, Denver CO. Self-exclusion | Unsubscribe
- label: ham
  from: "Oz Draws <results@email.ozdraws.com.au>"
  subject: "$60 million must be won Thursday"
  body: |
    Replay your favourite numbers or join a syndicate
    [Get a ticket](https://ozdraws.com.au/play) | Results | Autoplay
    Accredited reseller. 18+. Help is close at hand: 1800 858 858. Unsubscribe
- label: ham
  from: "Michigan Lottery <promotions@e.michiganlottery.com>"
  subject: "10 free games for you + a new instant"
  body: |
    An offer for online players
    Instants | Draw Games | Keno | Promotions
    Hi Darlene,
    Deposit $20 or more on Thursday with promo code AUTUMN and we'll add ten free games of Harvest Riches, our newest online instant, with a top prize of $100,000 and a pick-a-pumpkin bonus round.
    [Sign in to claim](https://www.michiganlottery.com/promotions)
    Current estimated jackpots
    Mega Millions $412 million
    Lotto 47 $3.1 million
    Fantasy 5 $240,000
    Winner spotlight: a Macomb County man plans to buy a pontoon boat after matching five numbers he has played for twenty years.
    Last year your play contributed more than $1 billion to the School Aid Fund.
    One offer per player. Free games expire after seven days. Must be 18 and within Michigan. Knowing your limits is always the best bet. Confidential help: 1-800-GAMBLER.
    101 E Hillsdale, Lansing MI. Manage communication preferences | Unsubscribe
- label: ham
  from: "Homestretch Wagering <picks@e.homestretchbets.com>"
  subject: "Derby week: free past performances and a $10 bet back"
  body: |
    The field of twenty is set
    Today's Races | Expert Picks | Offers | Watch Live
    Hi Lou,
    The morning line favorite drew the dreaded rail, rain is in the forecast, and our handicappers think this is the year for a long shot. Download the free wagering guide for speed figures, workout reports and their exacta, trifecta and superfecta tickets.
    [Get the guide](https://homestretchbets.com/derby)
    Opt in and get up to $10 back if your win bet finishes second or third in any race on Friday or Saturday. Hit the late Pick 5 to share a million reward points.
    Fund your account early, as the site is busiest just before post time.
    First win wager per race only, with at least six starters. Must be 18 or older, 21 in some states. Licensed by the Oregon Racing Commission. Bet with your head. Call 1-800-522-4700 for help.
    Account holder communications. Unsubscribe
- label: ham
  from: "Dr. Paula Reyes <paula@calmparentcoach.com>"
  subject: "I yelled at my kid this morning"
  body: |
    Yes, me. Here's what I did next.
    Hi Steph,
    It was about shoes. It's always about shoes. We were late, he was lying on the floor, and I heard my own mother's voice come out of my mouth.
    At pickup I said: "I got loud earlier, and that probably felt scary. It wasn't your fault. I'm working on it." He said okay and asked for a snack. That's repair, and it matters more than getting it right the first time.
    If mornings, bedtime or screens end in a meltdown at your house, come to my live workshop on Tuesday. You'll leave with scripts for the five hardest moments of the day. It's $29, with a replay for anyone who is putting a toddler back to bed.
    [Save my seat](https://calmparentcoach.com/workshop)
    You're a good parent.
    Paula
    Scholarships are available, just ask. Unsubscribe | PO Box 310, Montclair NJ
- label: ham
  from: "Grant Keller <grant@closemoreacademy.com>"
  subject: "are you still looking to grow your agency?"
  body: |
    Derek,
    You grabbed my discovery call script a few weeks back, so I wanted to check in.
    Most owners I coach don't have a lead problem. They have a follow-up problem. They send a proposal, hear nothing, and decide the prospect is gone. One member went back through ninety days of dead deals with a two line message and reopened four.
    I'm putting together a small mastermind for January: twelve founders between $20k and $80k a month, weekly hot seats, and two days together in Scottsdale. We'll work on pricing, retainers and hiring your first salesperson. The investment is $6,000, and it isn't for beginners.
    Want the details? Reply with "January" or [read the outline](https://closemoreacademy.com/mastermind).
    Grant
    P.S. Members' results depend on their own effort and market. I don't guarantee income.
    You opted in at closemoreacademy.com. Unsubscribe
    7014 E Camelback Rd, Scottsdale AZ
- label: ham
  from: "Run with Ellie <ellie@runwithellie.co.uk>"
  subject: "Marathon plans are 25% off till Sunday"
  body: |
    Got your ballot place? Sixteen weeks starts now.
    [Plans](https://runwithellie.co.uk/plans) | Online coaching | Strength for runners
    Run with Ellie, Bath. Unsubscribe
- label: ham
  from: "Luna Hart <luna@lunahartcoaching.com>"
  subject: "New moon, new money story 🌙"
  body: |
    Your journal prompts for this week
    Beautiful soul,
    What did you learn about money before you were ten? That it doesn't grow on trees? That wanting more is greedy? Those limiting beliefs are still there when you undercharge, overgive and avoid opening your banking app.
    Tonight, light a candle and write:
    If I trusted there was enough, I would...
    I am ready to release...
    One brave thing I'll ask for this month is...
    Then listen to the eleven minute abundance meditation I recorded for you.
    [Listen here](https://lunahartcoaching.com/newmoon)
    The doors to my Magnetic membership are open until Friday. For $33 a month you get live circles, tapping sessions, manifestation workshops and the kindest sisterhood on the internet. Founding members keep that rate forever.
    With so much love,
    Luna
    You joined through my vision board class. If this no longer feels aligned, unsubscribe here.
    Encinitas, California
- label: ham
  from: "Southbank University International <international@southbank.edu.au>"
  subject: "Scholarships of up to 30% for February intake"
  body: |
    Take the next step towards studying in Australia
    Courses | Fees | Visas | Accommodation
    Dear Nguyen,
    It was a pleasure to meet you at the education fair in Hanoi. You told us you're interested in the Master of Information Technology, and applications for Semester 1 close on 30 November.
    Every international applicant is automatically considered for our Global Excellence Scholarship, which reduces tuition for the full length of your degree. You will need your academic transcripts, passport and an IELTS score of 6.5 or equivalent.
    [Apply online](https://southbank.edu.au/international/apply)
    Join our webinar next Wednesday to hear about student visas, part-time work and living costs, or chat with a current student from Vietnam. We offer free airport pickup and guaranteed housing in your first year.
    Kind regards,
    International Recruitment Team
    CRICOS registered provider. You consented to receive information from us. Privacy | Unsubscribe
- label: ham
  from: "Tiger Athletics Fund <tigerfund@athletics.marlowstate.edu>"
  subject: "Renew your season tickets by March 31"
  body: |
    Keep your seats, your parking and your priority points
    Tickets | Give | Schedule | Shop
    Dear Mr. Gaines,
    Nine wins, a bowl trophy and three sellouts. You made our stadium the loudest in the conference, and with seven home games this fall, including Homecoming against our oldest rival, we need you back.
    Section 114, Row 22, Seats 5-6
    Tickets $640, per-seat contribution $300
    [Renew now](https://marlowstate.edu/tigers/renew)
    College sports are changing quickly. To compete for recruits in the revenue sharing era, we must grow to 10,000 donors. Increase your gift by 10% and you'll be invited to a closed spring scrimmage with Coach. Your support funds scholarships, nutrition and tutoring for 480 student-athletes.
    A five month payment plan is available. Contributions tied to seating are not tax deductible.
    Go Tigers!
    Marlow State Athletics, 1 Champions Way. Manage preferences | Unsubscribe
- label: ham
  from: "Bayview Extension <learn@extension.bayview.edu>"
  subject: "Winter enrollment is open"
  body: |
    Certificates in project management, data analytics and paralegal studies
    [Browse courses](https://extension.bayview.edu/winter) | Info sessions | Financial aid
    Alumni save 15%. Bayview University Extension. Unsubscribe
- label: ham
  from: "Open Learning at Redfern <online@redfern.ac.uk>"
  subject: "It's not too late to finish your degree"
  body: |
    Register by 11 September for an October start
    Hello Craig,
    You ordered our prospectus in the spring, and we know life gets in the way. Seven in ten of our students work while they study, and their average age is 34. For most courses you don't need A levels, and credit from earlier study could knock a year off.
    Worried about cost? Part-time student loans aren't based on household income, and you repay nothing until you earn over the threshold. Carers and veterans may qualify for a full bursary.
    [Find your course](https://redfern.ac.uk/online)
    "I wrote my essays on night shifts. Walking across that stage with my daughters watching was the best day of my life." Leanne, BSc Psychology
    Not sure you're ready? Try a free taster module, or ask an adviser to call you back.
    Redfern University is incorporated by Royal Charter. Update your preferences | Unsubscribe
- label: ham
  from: "MedTech Asia Expo <visit@medtechasiaexpo.com>"
  subject: "Your free visitor pass: pre-registration closes Friday"
  body: |
    10-12 September, Marina Bay, Singapore
    Exhibitors | Conference | Business Matching | Hotels
    Dear Ms Lim,
    Thank you for visiting us in 2024. This year's edition is our largest, with 1,000 manufacturers and suppliers from 60 countries, and national pavilions from Germany, Korea, China and Japan.
    Source the latest in diagnostics, hospital equipment, rehabilitation and digital health. Arrange meetings with distributors in advance through our matching platform, and hear regulators discuss market access across ASEAN.
    [Register as a returning visitor](https://medtechasiaexpo.com/register)
    Your details are pre-filled, so it takes a minute. On-site registration costs S$50. Delegations of five or more enjoy lounge access and lunch vouchers.
    A few booths remain in the Start-Up Park.
    Admission is for trade professionals only, in business attire.
    You are receiving this as a past visitor who agreed to updates. Organised by Meridian Exhibitions Pte Ltd. Unsubscribe
- label: ham
  from: "PyNorth <organisers@pynorth.org>"
  subject: "Call for proposals closes Sunday"
  body: |
    First-time speakers welcome. Mentoring and travel aid available.
    [Submit a talk](https://pynorth.org/cfp) | Tickets | Sprints | Sponsors
    You're on the PyNorth announcements list. Unsubscribe
- label: ham
  from: "PeopleOps Live <webinars@peopleopslive.com>"
  subject: "[Webinar] Pay transparency: are you ready for 2026?"
  body: |
    Thursday, 2 pm ET. Earn 1 SHRM credit.
    Hi Monica,
    Since you joined our session on employee retention, we thought you'd want a seat at this one.
    More states now require salary ranges in job postings, and the EU directive takes effect in June. An employment attorney and two heads of HR will share how they built pay bands, ran an equity audit and prepared managers for awkward conversations.
    You'll come away with:
    A state by state compliance checklist
    Benchmarks from 1,200 companies
    A template for explaining compensation to staff
    [Reserve my spot](https://peopleopslive.com/pay)
    Busy then? Register anyway and we'll send the on-demand version. The first hundred live attendees get a coffee on us.
    This session is sponsored, and your registration details will be shared with the sponsor.
    PeopleOps Live, 1255 23rd St NW, Washington DC. You subscribed to webinar invitations. Update preferences | Unsubscribe
- label: ham
  from: "Wealth Builders Expo <tickets@wealthbuildersexpo.com>"
  subject: "Upgrade to VIP before Saturday"
  body: |
    Your general admission ticket is confirmed
    Agenda | Speakers | Directions
    Hi Terrence,
    We can't wait to see you at the Dallas Convention Center. Doors open at 8, and with 4,000 people coming you'll want to be early. Have your QR code ready.
    Across two days you'll hear thirty speakers on rental property, index investing, buying a small business, tax strategy and building generational wealth.
    Want the best experience? For $147 more, VIP gets you:
    Front section seating and a separate entrance
    Lunch with the speakers on both days
    Recordings of every session
    A photo with our keynote
    [Upgrade my ticket](https://wealthbuildersexpo.com/vip)
    Only 38 upgrades remain. You can also bring a spouse or business partner for half price.
    Sessions are educational, and some speakers will offer paid programs. Tickets are transferable but not refundable.
    You registered on August 2. Wealth Builders Events, Plano TX. Unsubscribe
- label: ham
  from: "Teach Forward Conference <info@teachforwardconf.org>"
  subject: "How did we do? Plus 2027 loyalty tickets"
  body: |
    Take the survey to get your PD certificate
    [Give feedback](https://teachforwardconf.org/survey) | Session recordings | Photos
    Thanks for attending. Teach Forward, Nashville TN. Unsubscribe
- label: ham
  from: "Natural Health Summit <hosts@naturalhealthsummit.org>"
  subject: "Day 3 is unlocked: sleep, stress and your thyroid"
  body: |
    Today's talks are free to watch for 24 hours
    Hello Diane,
    Welcome back! More than 40,000 of you tuned in yesterday, and the session on reading your own lab results was the clear favorite.
    On today's schedule:
    An endocrinologist on fatigue, and when to ask for further testing
    A dietitian's anti-inflammatory pantry tour
    Cortisol myths and facts
    Ten minutes of chair yoga for better balance
    [Watch Day 3](https://naturalhealthsummit.org/day3)
    Can't keep up? Own all 35 interviews with transcripts and audio downloads for $59 while the event is running. The price goes to $99 on Monday. Don't forget the three ebooks that came with your registration, which are on your welcome page.
    To your health,
    Karen and Joel, your hosts
    The summit is educational and is not a replacement for your doctor's care.
    You registered for this free online event. Stop daily reminders | Unsubscribe
- label: ham
  from: "Bloodline Donors <give@bloodlinedonors.org>"
  subject: "O negative is critically low. Get a $20 gift card"
  body: |
    Appointments are open near you this week
    [Schedule](https://bloodlinedonors.org/book) | Eligibility | Make a financial gift
    You're receiving this as a registered donor. Unsubscribe

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Elena Marsh for Senate <info@e.elenamarsh.com>"
  subject: "I'm asking personally, Carol"
  body: |
    We're $18,412 short with hours to go
    Carol, it's Elena.
    I know you get a lot of these. But tonight is our final FEC deadline of the quarter, and a super PAC just reserved $4 million in attack ads against me. The latest poll has us tied at 46.
    I don't take corporate PAC money. I have you. Will you rush $15 before midnight so we can stay on the air?
    If you've saved your payment information with ActBlue Express, your donation will go through immediately:
    [Chip in $15](https://secure.actblue.com/donate/em-eoq) | $25 | $50 | Other amount
    Thank you,
    Elena
    Paid for by Elena Marsh for Senate. Contributions are not tax deductible. PO Box 4410, Lansing MI.
    Receive fewer emails | Unsubscribe
- label: ham
  from: "Team Braddock <team@email.braddockforcongress.com>"
  subject: "Your name is missing, Patriot"
  body: |
    End of month deadline: 11:59 PM
    Friend,
    You stood with Jim in 2022, and he hasn't forgotten it. Now the Washington liberals have put our district at the top of their target list.
    Jim is fighting to secure the border, cut your taxes and defend the Second Amendment. We need 214 more grassroots conservatives to renew their support TODAY to hold the House majority.
    Give $35 or more and we'll send you the official 2026 campaign hat.
    [STAND WITH JIM](https://secure.winred.com/braddock/eom)
    God bless,
    Team Braddock
    Paid for by Braddock for Congress. Use of military rank and photographs does not imply endorsement by the Department of Defense. Prefer to mail a check? PO Box 77, Waco TX.
    You signed up for campaign updates. Unsubscribe
- label: ham
  from: "Rep. Nora Castillo <rep.castillo@mail8.house.gov>"
  subject: "Join my telephone town hall on Social Security"
  body: |
    Open in your browser
    About | Services | Issues | Contact
    Dear Neighbor,
    Many of you have called about long waits at the Social Security office and changes to Medicare drug costs. On Wednesday at 6:30 p.m. I'll take your questions live, alongside a benefits counselor.
    [Sign up here](https://castillo.house.gov/live)
    This week in Washington I voted for the bipartisan wildfire relief package and introduced a bill to expand rural veterans' clinics.
    Need help with a federal agency? My caseworkers have returned $3.1 million to constituents in delayed tax refunds and benefits this year.
    It is an honor to serve you.
    Nora Castillo, Member of Congress
    1420 Longworth House Office Building, Washington DC 20515
    This mailbox is unattended. Unsubscribe from my newsletter
- label: ham
  from: "Priya Nair MP <priya@priyanair.org.uk>"
  subject: "My March update: buses, dentists and the Budget"
  body: |
    Dear resident,
    It has been a busy month in Westminster and at home. At Prime Minister's Questions I raised the shortage of NHS dentists, and the minister has agreed to meet me and local practices after Easter.
    More than 2,300 of you signed my petition to save the number 47 bus, and I'm delighted that the council has funded it for another year.
    My next advice surgeries are on Friday 11th at the library and Saturday 19th at St Mark's hall. Please book ahead.
    [Tell me your priorities in my short survey](https://priyanair.org.uk/survey)
    Best wishes,
    Priya
    Promoted by Alan Frost on behalf of Priya Nair, both at 22 Station Road, Kettering. You can read my privacy notice or unsubscribe.
- label: ham
  from: "Clean Rivers Action <action@cleanriversaction.org>"
  subject: "URGENT: vote expected Thursday"
  body: |
    Tell your senators to protect our drinking water
    Michael,
    Industry lobbyists have slipped a rider into the spending bill that would delay limits on toxic forever chemicals for ten years. We have 72 hours to get it out.
    Your senator sits on the committee and is still undecided. We've drafted a message for you, and it takes less than a minute to send.
    [ADD YOUR NAME](https://act.cleanriversaction.org/pfas)
    41,806 people have taken action. Help us reach 50,000 before we deliver the signatures to Capitol Hill.
    Thanks for all you do,
    Renee Walsh, Campaigns Director
    Clean Rivers Action is a 501(c)(4). Gifts support lobbying and are not deductible.
    Sent via ActionNetwork.org. To update your address or stop receiving emails, click here.
- label: ham
  from: "Harvest Table Food Bank <give@harvesttable.org>"
  subject: "3X MATCH: your $25 becomes 225 meals"
  body: |
    Giving Tuesday ends at midnight
    Dear Joanne,
    The line at our Eastside pantry began forming at six this morning. Many were parents who work full time and have never had to ask for help before.
    Today only, a generous local family will triple every gift, up to $75,000. We're 68% of the way there and can't afford to leave a dollar unclaimed.
    [TRIPLE MY GIFT](https://harvesttable.org/match)
    $25 provides 225 meals
    $50 provides 450 meals
    $100 fills a school's weekend backpacks
    If you've already given, thank you, and please forgive the reminder.
    Luis Ortega, President & CEO
    Harvest Table is a 501(c)(3) nonprofit. Your gift is tax deductible as allowed by law. 3960 Brookham Dr, Grove City OH
    Manage preferences | Unsubscribe
- label: ham
  from: "Relief Bridge <appeals@email.reliefbridge.org.uk>"
  subject: "Emergency: families in Sudan need you now"
  body: |
    Our teams are at the border tonight
    Dear Mrs Hughes,
    Amina walked for nine days with her three children. When she reached our clinic in Chad, her youngest weighed less than a newborn should. After two weeks of therapeutic food he is sitting up and smiling.
    Thousands more are arriving, and cholera is spreading. Please, will you send an urgent donation?
    £18 could buy water purification tablets for ten families
    £45 could treat a malnourished child
    £120 could provide emergency shelter
    [Donate now](https://reliefbridge.org.uk/sudan)
    If you're a UK taxpayer, Gift Aid adds 25p to every pound.
    Names have been changed. Should we raise more than is needed, funds will go where the need is greatest. Registered charity in England and Wales. Change how we contact you.
- label: ham
  from: "Second Chance Paws <hello@secondchancepaws.org>"
  subject: "Biscuit needs surgery 💔"
  body: |
    Can you spare $10 for a very good boy?
    [Donate](https://secondchancepaws.org/biscuit) | Adopt | Foster | Wish list
    Second Chance Paws Rescue, PO Box 219, Macon GA. Unsubscribe
- label: ham
  from: "The Opening Print <daily@mail.openingprint.com>"
  subject: "📈 Nvidia beats, bonds shrug"
  body: |
    Plus: why gold won't quit. Read online
    S&P 500 +0.6% | Nasdaq +1.1% | 10-year 4.28% | Bitcoin $97,400
    Good morning. Stocks closed at a record after chip earnings topped estimates, though guidance on margins left some investors cold. Futures are flat ahead of today's inflation report, and traders now put the odds of a September rate cut at 70%.
    Movers: a discount retailer sank 14% on tariff costs, while uranium miners rallied for a fifth day.
    [Read the full briefing](https://openingprint.com/p/0828)
    Together with Ledgerly: earn 4.1% APY on idle cash.
    Share us with three friends and get a mug.
    For information only, not investment advice. Authors may hold securities mentioned.
    Update your email preferences or unsubscribe. 228 Park Ave S, New York NY
- label: ham
  from: "Dividend Compass <members@dividendcompass.com>"
  subject: "3 stocks yielding over 6% that I'd buy today"
  body: |
    And one payout that looks ready to be cut
    Fellow investor,
    High yield is often a warning. So this month I screened for companies whose free cash flow covers the dividend at least 1.4 times, with ten straight years of increases. A pipeline operator, a net lease REIT and a regional bank made the list.
    The first write-up is free for all readers. Premium members get all three, plus buy-below prices and our retirement income model portfolio.
    [Unlock the report, $99 for your first year](https://dividendcompass.com/join)
    That's half the usual rate, and it ends Friday.
    Good investing,
    Neil
    Past performance does not guarantee future results. We are a publisher, not a registered adviser. You subscribed to our free weekly letter. Unsubscribe
    1125 N Charles St, Baltimore MD
- label: ham
  from: "Penny Wise Weekly <tips@email.pennywiseweekly.co.uk>"
  subject: "FREE £175 bank switch, 0% for 32 months, energy cap warning"
  body: |
    This week's ways to save
    Cards & Loans | Bills | Savings | Reclaim
    Paying interest on credit card debt? STOP. The longest balance transfer deal in two years has just launched. Use an eligibility checker first, as it won't mark your credit file, and always make the minimum repayment.
    [Full guide](https://pennywiseweekly.co.uk/bt)
    Top easy access cash ISA now pays 4.6%
    Had car finance before 2021? You may be owed compensation, and you don't need a claims firm
    Married? Check you're not missing a tax rebate
    Price cap rises on 1 October, so take a meter reading
    Links with a * are affiliated and help keep us free. This is journalism, not financial advice. We never cold call.
    You asked for our weekly email. Unsubscribe
- label: ham
  from: "Chart Desk <alerts@chartdesk.io>"
  subject: "Sunday watchlist: 8 breakout setups"
  body: |
    This week's charts and earnings calendar are ready
    [Watch the video](https://chartdesk.io/week) | Screener | Options flow | Account
    Trading involves substantial risk of loss.
    Chart Desk LLC, Chicago IL. Unsubscribe
- label: ham
  from: "Kingsway Bet <promotions@email.kingswaybet.co.uk>"
  subject: "Dave, get a £5 free bet for Saturday's derby ⚽"
  body: |
    Opt in before kick-off
    Football | Racing | In-Play | Casino
    Username: daveh82
    Place a £10 Bet Builder on Arsenal v Spurs and we'll give you a £5 free bet, win or lose.
    Today's Price Boost: both teams to score and over 9 corners, was 2/1 NOW 3/1
    Plus we pay out early if your team goes two goals ahead.
    [Opt in](https://kingswaybet.co.uk/promos)
    18+. Min 3 legs, combined odds evens or greater. Free bet expires after 7 days and stake is not returned. Cashed out bets don't qualify. Odds subject to change.
    Take time to think. Set a deposit limit or take a break in your account. GambleAware.org | GAMSTOP
    Licensed and regulated by the Gambling Commission. Update marketing preferences or unsubscribe.
- label: ham
  from: "Goalpost Sportsbook <promos@e.goalpostsports.com>"
  subject: "Your 50% profit boost is loaded 🏈"
  body: |
    Use it on any Sunday same game parlay
    [NFL](https://goalpostsports.com/nfl) NBA Live Rewards
    21+ and present in NJ, PA or MI. Max wager $25. Gambling problem? Call 1-800-GAMBLER.
    Responsible gaming | Unsubscribe
- label: ham
  from: "The National Lottery <news@info.national-lottery.co.uk>"
  subject: "Tonight's EuroMillions jackpot: £143M*"
  body: |
    It's a rollover. Play by 7.30pm
    Games | Results | My account
    Hello Janet,
    No one matched all the numbers on Tuesday, so tonight's jackpot is a huge one. What would you do first? Pick your own numbers or go for a Lucky Dip, and every line also enters the UK Millionaire Maker.
    [Play now](https://www.national-lottery.co.uk/games)
    Never miss a draw: set up a Direct Debit and we'll check your tickets for you.
    Because you play, a community boxing club in Hull has a new roof. Players raise around £30 million a week for good causes.
    *Estimated. Account terms, rules and procedures apply. Players must be 18 or over and physically located in the UK or Isle of Man. Set limits. Unsubscribe
- label: ham
  from: "Ohio Lottery MyLotto Rewards <rewards@email.ohiolottery.com>"
  subject: "Don't toss that ticket! Second chance entries close soon"
  body: |
    Non-winning holiday scratch-offs could be worth $50,000
    [Enter tickets](https://www.ohiolottery.com/rewards) | Winning numbers | Promotions
    Must be 18 or older. Please play responsibly.
    615 W Superior Ave, Cleveland OH. Unsubscribe
- label: ham
  from: "Jess Harlow <jess@jessharlow.co>"
  subject: "doors close tonight (+ the question everyone's asking)"
  body: |
    Hey Nicole,
    "What if I don't have an audience yet?"
    Neither did Tara. She joined Booked Solid last spring with 140 followers and a day job. She rewrote her offer in week two, raised her rates in week five, and signed three clients before we finished. It took work, and she didn't do it alone.
    You get twelve weeks of live group coaching, my proposal templates and feedback on every sales page. It's $1,200, or six payments of $215.
    [Save your seat before 9pm PT](https://jessharlow.co/booked)
    On the fence? Hit reply. I'll tell you honestly if it's not a fit.
    xo Jess
    P.S. Don't want launch emails but still like my Tuesday notes? Click here.
    Unsubscribe | Update your profile | 600 1st Ave, Seattle WA
- label: ham
  from: "Coach Andre <andre@strongafterforty.com>"
  subject: "Why the scale isn't moving"
  body: |
    It's probably not your metabolism
    Phil,
    A client told me last week he was doing everything right and still couldn't lose the belly. We looked at his log together. Monday to Thursday was perfect. The weekend wiped it out.
    Try this for fourteen days: protein at every meal, 8,000 steps, lift three times a week, and track Saturday like it's Tuesday. No detox, no cutting out bread.
    If you want someone checking in on you, I have five one-to-one coaching spots opening in June.
    [Apply for a free 20 minute call](https://strongafterforty.com/apply)
    Talk soon,
    Andre
    You're getting this because you downloaded my dumbbell program. Talk to your doctor before starting new exercise.
    Unsubscribe | 312 Ponce Pl, Decatur GA
- label: ham
  from: "Westmere University Annual Fund <giving@alumni.westmere.edu>"
  subject: "Class of 2009, we need 31 more donors"
  body: |
    Day of Giving: 1,874 minutes to make a difference
    Dear Alison,
    Someone you never met helped pay for your time at Westmere. Today you can do the same for Jordan, a first-generation nursing student who says her scholarship is the only reason she's still enrolled.
    If 200 members of your class give any amount by noon tomorrow, a trustee will unlock $50,000 for financial aid. Direct your gift to athletics, the library or the student emergency fund.
    [Make my gift](https://giving.westmere.edu/day)
    Give $40 or more and we'll mail you limited edition Westmere socks. Your employer may match your contribution, too.
    Go Herons!
    Office of University Advancement, 100 College Hill, Westmere PA
    Update your contact information | Opt out of solicitations
- label: ham
  from: "Lakeshore State Online <admissions@online.lakeshorestate.edu>"
  subject: "Application fee waived through July 15"
  body: |
    Earn your MBA in as few as 12 months
    Programs | Tuition | Transfer Credit | Apply
    Hi Devon,
    Thanks for requesting information about our online master's degrees. There's still time to start this fall, and we'll waive the $60 fee when you apply by July 15.
    AACSB accredited, with no GMAT required
    Seven week courses built for working adults
    $14,850 total tuition, pay as you go
    Credit for professional certifications and military service
    [Start my application](https://online.lakeshorestate.edu/apply)
    All you need is a résumé and your transcripts. Your enrollment advisor, Monica, can walk you through FAFSA, scholarships and employer reimbursement. Schedule a call or join Thursday's virtual information session.
    Lakeshore State is an equal opportunity institution. 1 University Plaza, Erie PA. Unsubscribe
- label: ham
  from: "University of Harwick <study@comms.harwick.ac.uk>"
  subject: "Last places for our October Open Day"
  body: |
    Tour the campus, meet lecturers and see your future halls
    [Book your place](https://harwick.ac.uk/openday) | Courses | Fees and funding
    You registered your interest at a UCAS fair. Privacy notice | Unsubscribe
- label: ham
  from: "DataForward Summit <hello@dataforwardsummit.com>"
  subject: "Early bird ends Friday: save $400"
  body: |
    May 12-14, Austin. The agenda is live.
    Speakers | Agenda | Venue | Sponsors
    Hi Wei,
    As a past attendee you get first look at this year's program: 90 sessions across five tracks, from running LLMs in production to governance and cost control, plus hands-on workshops and our rooftop networking reception.
    Full conference pass $895 until Friday, then $1,295
    Teams of four or more save another 15%
    Alumni code: BACKAGAIN
    [Register now](https://dataforwardsummit.com/register)
    Need approval? Download our convince-your-boss letter. The discounted hotel block sold out early last year, so book soon.
    We never sell our attendee list. Anyone offering it is not connected with us.
    DataForward Events, 98 San Jacinto Blvd, Austin TX. Manage preferences | Unsubscribe
- label: ham
  from: "Clearbooks Academy <webinars@clearbooksacademy.com>"
  subject: "Starting in 1 hour: Year-end tax planning for small business"
  body: |
    Your seat is saved
    Hi Rosa,
    We go live at 1:00 PM Eastern. Grab a coffee and bring your questions for Martin Feld, CPA.
    You'll learn which deductions owners miss most often, when an S corp election pays off, and how to get your 1099s out without a January scramble.
    [Join the webinar](https://clearbooksacademy.com/j/8841)
    This link is unique to you, so please don't share it. Stay to the end for our cash flow spreadsheet and an attendee-only discount on the bookkeeping course. One CPE credit is available if you answer the polling questions.
    Can't make it? We'll send the recording and slides tomorrow.
    You registered on November 3. Cancel registration | Unsubscribe
    Clearbooks Academy, 40 Court St, Boston MA
- label: ham
  from: "GrowthLab Live <events@growthlab.live>"
  subject: "Sorry we missed you. Here's the replay"
  body: |
    SEO in the age of AI search, on demand until Sunday
    [Watch the recording](https://growthlab.live/replay) | Get the slides | Upcoming events
    GrowthLab, Dublin 2. Unsubscribe
- label: ham
  from: "Liberty Defense League <alerts@libertydefenseleague.org>"
  subject: "We're suing. Will you back us?"
  body: |
    Filed this morning in federal court
    Thomas,
    The city has been tracking every driver with license plate cameras and sharing the data without a warrant. Today our attorneys filed suit on behalf of three residents to stop it.
    We never charge our clients and we take no government money. Cases like this last for years, and they are only possible because of members like you.
    Your membership lapsed in June. Renew with $35, or $10 a month, and we'll send your new card and a pocket Constitution.
    [Renew my membership](https://libertydefenseleague.org/renew)
    Onward,
    Grace Lindqvist, Legal Director
    This email was sent to a supporter of Liberty Defense League, 901 N Glebe Rd, Arlington VA.
    Read the complaint | Privacy statement | Unsubscribe
- label: ham
  from: "St. Brendan Children's Foundation <hope@stbrendanchildrens.org>"
  subject: "Only hours left for a 2025 tax-deductible gift"
  body: |
    Help kids like Mateo ring the bell
    Dear Mr. Novak,
    Mateo was four when he was diagnosed with leukemia. After 840 days of chemotherapy, he went home cancer free in time for Christmas. His parents never had to choose between treatment and the mortgage, because of friends like you.
    Before the year ends tonight, will you make one more lifesaving gift?
    [Give now](https://stbrendanchildrens.org/yearend)
    You can also give appreciated stock, recommend a grant from your donor-advised fund, or make a qualified charitable distribution from your IRA. Monthly partners receive a soft fleece blanket as our thanks.
    With gratitude and warm wishes for the new year,
    Dr. Anne Keller
    St. Brendan Children's Foundation, 501 Hospital Dr, Omaha NE
    Donor privacy | Unsubscribe
- label: ham
  from: "Air Ambulance Raffle <raffle@westernairambulance.org.uk>"
  subject: "Win £10,000 and keep us flying 🚁"
  body: |
    Summer Superdraw tickets are just £1
    [Buy tickets](https://westernairambulance.org.uk/raffle) | Past winners | Our missions
    18+. Licensed by the Gambling Commission. Draw takes place 22 August.
    Registered charity. Contact preferences | Unsubscribe
- label: ham
  from: "Block Ledger <gm@newsletter.blockledger.news>"
  subject: "Bitcoin ETFs pull in $1.2B as ETH wakes up"
  body: |
    Your five minute crypto briefing
    BTC $104,210 (+2.4%) ETH $3,380 (+6.1%) SOL $171 (-0.8%)
    GM. Spot funds just logged their best day since March, and $400 million in shorts were liquidated overnight. Funding rates are getting warm, so mind your leverage.
    Also today:
    The Senate's stablecoin bill heads to a floor vote
    A DeFi lender lost $28 million in an oracle exploit
    Chart of the day: long-term holders have started taking profit
    [Keep reading](https://blockledger.news/p/etf)
    Pro members get our altcoin research and token unlock calendar. Try a month for $1.
    None of this is financial advice. Do your own research. We will never DM you or ask for your seed phrase.
    Unsubscribe | Powered by beehiiv
- label: ham
  from: "Debt Free Dana <dana@debtfreedana.com>"
  subject: "How we paid off $61,000 on two teacher salaries"
  body: |
    Hi friend,
    Six years ago today I added up our student loans, car payment and credit cards and cried in the pantry. There was no windfall coming. What worked was boring: a zero-based budget, a $1,000 emergency fund, and throwing every tutoring dollar at the smallest balance.
    I wrote out the whole timeline, including the months we slipped.
    [Read our story](https://debtfreedana.com/story)
    Want to start? No-Spend November begins Friday, and my paycheck planner spreadsheet is $17 this week instead of $29.
    Reader win: Keisha raised her credit score 74 points and just got approved for a mortgage!
    Cheering for you,
    Dana
    Some links are affiliate links, which means I may earn a commission.
    Unsubscribe · PO Box 1182, Franklin TN
- label: ham
  from: "Nestfolio <insights@email.nestfolio.co.uk>"
  subject: "5 days left to use your ISA allowance"
  body: |
    Get up to £1,000 cashback when you transfer
    [ISA](https://nestfolio.co.uk/isa) | Pension | Funds | Insights
    Capital at risk. Tax treatment depends on your circumstances. Authorised and regulated by the Financial Conduct Authority. Unsubscribe
- label: ham
  from: "Southern Cross Bet <offers@mail.southerncrossbet.com.au>"
  subject: "Cup Day specials are here 🏇"
  body: |
    Run 2nd or 3rd, get up to $50 back in bonus bets
    Racing | AFL | Multis | Tips
    G'day Craig,
    The race that stops the nation jumps at 3pm and we've got you covered on races 1 to 7 at Flemington. Check the form guide, see who our tipsters fancy on a soft track, and stream every race live in the app.
    You've also got three odds boosts to use on quinellas, trifectas or fixed win bets.
    [View my offers](https://southerncrossbet.com.au/cup)
    First fixed odds cash bet per race. T&Cs apply. Licensed in the Northern Territory.
    Chances are you're about to lose. For free and confidential support call 1800 858 858 or visit gamblinghelponline.org.au. BetStop is the National Self-Exclusion Register.
    You consented to marketing. Unsubscribe
- label: ham
  from: "Bluebell Bingo <hello@mail.bluebellbingo.co.uk>"
  subject: "20 free spins for you this Friday, Pat"
  body: |
    Deposit and play £10. No wagering on winnings.
    [Bingo](https://bluebellbingo.co.uk/b) | Slots | Promotions | Safer play
    18+. Spins worth 10p each. Full terms apply. GambleAware.org. Licensed by the Gambling Commission. Unsubscribe
- label: ham
  from: "State Senator Will Tran <senator.tran@senate.wa.gov>"
  subject: "Session wrap-up: property tax relief and school funding"
  body: |
    Dear friends and neighbors,
    The Legislature adjourned Sunday after 105 days. We passed a balanced budget that puts $750 million more into special education and widens the property tax exemption for seniors and disabled homeowners. Four of my bills were signed by the governor, including one to crack down on catalytic converter theft.
    Our district also secured money for the Highway 9 interchange and a new behavioral health center.
    [See whether you qualify for the exemption](https://senate.wa.gov/tran/relief)
    You may also have unclaimed property waiting with the Department of Revenue. It's free to search.
    Because of election year rules, this is my last newsletter until November, but my office is always glad to help.
    Sincerely,
    Will
    Subscriber preferences | Unsubscribe | Sent using govDelivery
- label: ham
  from: "Green Future Party <members@greenfuture.ca>"
  subject: "A $100 gift costs you just $25"
  body: |
    The writ could drop any day
    Hi Morgan,
    We have candidates nominated in 212 ridings, and every one of them needs lawn signs, leaflets and an organizer. The big parties have already filled their war chests.
    Here's something many supporters don't know: federal political contributions earn a tax credit of up to 75%. Give before December 31 and you'll get most of it back this spring.
    [Donate $100](https://greenfuture.ca/give)
    Everyone who gives this week is entered to join our leader for dinner in Victoria. No contribution is necessary to enter.
    With hope,
    Simone, National Campaign Director
    You must be a Canadian citizen or permanent resident to contribute. Authorized by the chief agent of the party. 116 Albert St, Ottawa ON
    Français | Unsubscribe
- label: ham
  from: "Society for Applied Materials <meetings@appliedmaterialsociety.org>"
  subject: "Abstract deadline extended to 28 February"
  body: |
    34th Annual Meeting, Lisbon, 7-10 September 2026
    Dear Dr Rahman,
    Following requests from members, the programme committee has extended the call for oral and poster abstracts by two weeks. Symposia include solid state batteries, additive manufacturing and machine learning for alloy design.
    [Submit through the member portal](https://appliedmaterialsociety.org/2026)
    Submissions are limited to 300 words and will be peer reviewed, with decisions sent in April. Doctoral students and early career researchers may apply for travel grants of up to €600. Childcare is available on site.
    Member registration is €420 until 1 June. Please book accommodation only through our own website.
    We look forward to seeing you,
    The Organising Committee
    You receive meeting announcements as a member of the Society. Edit your mailing choices.
- label: ham
  from: "Women in Trades Expo <info@witexpo.com>"
  subject: "One week to go! Download your badge"
  body: |
    120 exhibitors, live demos and free headshots
    [My ticket](https://witexpo.com/badge) | Floor plan | Schedule | Parking
    You're registered for Women in Trades Expo 2025. Unsubscribe from event updates
- label: ham
  from: "Wild Acre Trust <supporters@wildacretrust.org.uk>"
  subject: "Write your will for free this October"
  body: |
    Leave a legacy that grows
    Visit | Join | Appeals | Shop
    Dear Margaret,
    One in three of our woodlands was saved thanks to a gift in a will. The late Mr Ellis, a retired postman, left us a share of his estate, and today nightingales sing in the forty acres it bought.
    This month we've partnered with local solicitors so that supporters over 55 can make or update a simple will at no cost. Family and friends come first, of course, and there is no obligation to include us. Even 1% would make a lasting difference.
    [Request your free guide](https://wildacretrust.org.uk/wills)
    Warm wishes,
    Fiona, Legacy Manager
    Registered with the Fundraising Regulator. Kempton Way, Grantham NG31. We never sell your details. Unsubscribe
- label: ham
  from: "KVRM Public Radio <membership@kvrm.org>"
  subject: "Federal funding is gone. We're still here."
  body: |
    Become a sustainer for $8 a month and get the tote
    [Give now](https://kvrm.org/give) | Listen live | Donate your car
    KVRM 89.3, listener supported. Manage newsletters | Unsubscribe
- label: ham
  from: "Rental Ledger <ben@rentalledger.co>"
  subject: "The real numbers on my fourth duplex"
  body: |
    Passive income is not very passive
    Hey Chris,
    Purchase price $238,000. Down payment 25%. Rate 7.1%. Rent $2,450 a month. After taxes, insurance, vacancy and one dead furnace, my first year cash-on-cash return was 3.2%.
    I'd still buy it again, and in this week's issue I explain why, along with when a cash-out refinance or a HELOC makes sense and how depreciation changed my tax bill.
    [See the full breakdown](https://rentalledger.co/duplex)
    Whenever you're ready, there are two ways I can help:
    1. Grab my free deal analyzer.
    2. Join Wednesday's live workshop on buying your first investment property.
    To your financial freedom,
    Ben
    Educational content only. Consult your own CPA and attorney.
    Unsubscribe | 113 Cherry St, Seattle WA
- label: ham
  from: "Veterans Home Front <support@vetshomefront.org>"
  subject: "Sign a card for a hospitalized veteran"
  body: |
    We need 5,000 more signatures by Veterans Day
    [Sign the card](https://vetshomefront.org/card) | Donate | Get help
    Veterans Home Front is a tax-exempt charity. Cold Spring, KY. Unsubscribe
- label: ham
  from: "Neighbourhood Lottery <hello@mail.neighbourhoodlottery.co.uk>"
  subject: "Could your street be next, Alan?"
  body: |
    £3.2 million must be shared in December
    Results | Winners | Charities | My account
    Last Saturday eight neighbours in Wrexham opened their doors to cheques for £125,000 each. Retired nurse Glenys is paying off her daughter's mortgage and booking a cruise.
    You're already playing with one ticket. Add a second by 28 November and you'll double any prize your postcode wins in the Christmas draws.
    [Add a ticket](https://neighbourhoodlottery.co.uk/account)
    A minimum of 30% of every ticket goes to good causes, from hospices to guide dogs.
    £12 a month, paid in advance. 18+ only. Not available in Northern Ireland. Prizes are paid automatically and we'll never ask for a fee. Regulated by the Gambling Commission. Play responsibly.
    28 Charlotte Sq, Edinburgh | Unsubscribe
- label: ham
  from: "Career Lift with Maya <maya@careerlift.coach>"
  subject: "Free masterclass: negotiate your next raise"
  body: |
    Thursday at noon. Scripts included.
    [Save my spot](https://careerlift.coach/class) | Résumé review | Work with me
    You joined my list through the salary guide. Unsubscribe
- label: ham
  from: "Hope Wells Mission <updates@hopewellsmission.org>"
  subject: "Grace is still waiting for a sponsor"
  body: |
    This Easter, change one child's story
    Dear friend in Christ,
    Greetings from Uganda! Thanks to your prayers and generosity, the borehole in Kiryandongo is finished, and 600 people have clean water for the first time.
    Now the school year is starting and 43 children, many of them orphans, have no one to cover their fees. Grace is seven and wants to be a teacher. For $39 a month you can provide her uniform, a daily meal and medical checkups, and you'll exchange letters through the year.
    [Meet the children](https://hopewellsmission.org/sponsor)
    May God richly bless you,
    Pastor Dan and Ruth Meyer
    Accredited by ECFA. Our audited financial statements are online. PO Box 6300, Colorado Springs CO
    You signed up at your church. Update preferences | Unsubscribe

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Raging Buffalo Slots <cashier@rbslots-pay.cfd>"
  subject: "Direct deposit of $3,750 needs your OK"
  body: |
    TRANSACTION SUMMARY
    Beneficiary: you
    Type: welcome package
    Amount: $3,750.00 + 50 spins on Cash Bandits
    Status: pending acceptance
    [ACCEPT FUNDS](http://rbslots-pay.cfd/a)
    Bonus is non-cashable, 60x playthrough, max cashout $100. Sent by an affiliate, don't reply.
- label: spam
  from: "CryptoDice <drop@stakerush.bet>"
  subject: "Streamer promo: $2,500 for every new signup"
  body: |
    To celebrate the launch of his own crypto casino, the world's biggest YouTuber is giving everybody who registers a bonus you can withdraw right away. Plinko, Mines, Crash, provably fair. Use code BEAST. This post will be deleted in an hour.
    [Register](http://stakerush.bet/r)
- label: spam
  from: "Vinnie's Locks <picks@sharpside-vip.top>"
  subject: "100-unit MAX WHALE PLAY tonight"
  body: |
    I'm 23-2 against the spread this month and Vegas is sweating. Got inside info on an injury that hasn't hit the wire. Mortgage the house on this one. $49 gets you the pick, if it loses the rest of the season is free.
    [Get the lock](http://sharpside-vip.top/l)
- label: spam
  from: "Sweeps Coins <bonus@luckyfishgames.sbs>"
  subject: "$20 freeplay loaded 🐟"
  body: |
    Fire Kirin, Juwa, Orion Stars, Game Vault. Instant Cash App redeem 24/7. Message your agent for login hun.
- label: spam
  from: "EuroMillions Syndicate <play@lottoshare.click>"
  subject: "€210 million rollover: 100 lines for €1"
  body: |
    Why play alone when you can multiply your chances by a hundred? Your reserved share is held until tonight's draw. Three of our members became millionaires last year.
    [Confirm my lines](http://lottoshare.click/c)
    Subscription continues at €59 per month. We bet on the outcome and don't buy official tickets.
- label: spam
  from: "1xWin India <promo@cricbet-id.icu>"
  subject: "IPL betting ID in 2 minutes, 500% bonus"
  body: |
    Get your online cricket ID now sir. Teen Patti, Andar Bahar, live satta, toss and session tips. Deposit by UPI only ₹100, 24x7 withdrawal, no KYC. India's most trusted book.
    [WhatsApp now](http://cricbet-id.icu/w)
- label: spam
  from: "Roulette Loophole <martin@wheelbeater.info>"
  subject: "Banned from 11 casinos for this"
  body: |
    Hello,
    For nineteen years I was a croupier in Monte Carlo, and every Thursday I watched the same quiet old gentleman walk away with two thousand euros. Never more, never less. When he retired he left me an envelope.
    It contained a staking sequence so simple it fits on a beer mat. You only bet on red or black. You wait for a certain pattern, place three bets, and stop. It doesn't matter where the ball lands in the long run, as the maths does the work.
    The land based casinos know my face now. But the online ones can't stop you, and I've found three whose software is especially vulnerable. I make £300 to £500 a day in my dressing gown.
    I'm not selling anything. The method is free, all I ask is that you open your accounts through the links on my page, because it only works at those casinos. Start with a £100 deposit.
    [Read the method](http://wheelbeater.info/m)
    Please don't be greedy or they will close the gap for all of us.
    Martin
- label: spam
  from: "Spin Palace Rewards <noreply@mx.spinzora.lat>"
  subject: "Happy birthday! A gift from the house 🎂"
  body: |
    It's your special month so we've credited 77 spins on Book of Dead. No deposit, no catch. [Unwrap](http://mx.spinzora.lat/b)
- label: spam
  from: "Poker Club <agent@ppclub-union.vip>"
  subject: "Soft private games, 60% rakeback"
  body: |
    Tables full of fish running 24/7. NLH and PLO5, weekly freerolls, bad beat jackpot. Settle by crypto or Venmo, credit line for regulars. No geo restrictions. Send me your nickname and I'll load $25 in chips to try.
- label: spam
  from: "Casino Compare <top10@bestpayout-sites.rest>"
  subject: "5 new casinos that actually pay out"
  body: |
    🥇 NovaJack - 450% up to €4,000 + 325 FS
    🥈 WildTokyo - wager free cashback
    🥉 GoldRino - €15 on sign up
    4. Slotopia - bonus crab daily
    5. BetMonk - VPN friendly
    [Claim all five](http://bestpayout-sites.rest/5)
    You're receiving this as you registered with one of our gaming partners. Play responsibly.
- label: spam
  from: "Withdrawal Dept <finance@vegasroyale-win.bond>"
  subject: "Your winnings of €12,900 are about to be voided"
  body: |
    Dear player, an automatic free round on your dormant profile hit the Mega jackpot. As per rules, the winner must have at least one deposit to link a payment method. Top up €50 and the full sum is sent in 15 minutes.
    [Go to cashier](http://vegasroyale-win.bond/c)
- label: spam
  from: "Wheel of Luck <spin@fortunawheel.mom>"
  subject: "1 free spin left!"
  body: |
    Every slice wins. Cash, chips or a Tesla. [SPIN](http://fortunawheel.mom/s) 18+ T&Cs apply
- label: spam
  from: "BK Malaysia <cs@mega918-kiosk.cyou>"
  subject: "Free credit RM30 no deposit boss"
  body: |
    Hi boss! Mega888, 918Kiss, live baccarat, 4D, sportbook all have. Daily rebate unlimited, cuci 3 minit, big win sure pay. Share to friend get extra angpao.
    [Claim here](http://mega918-kiosk.cyou/c)
- label: spam
  from: "Acca Kings <tips@oddsbanker.site>"
  subject: "Saturday's 250/1 accumulator is ready"
  body: |
    Our AI model landed four of the last five. Both teams to score, over 2.5 goals and corners, all done for you. Turn a tenner into £2,500. Just open an account with our sponsor bookie to unlock the slip.
    [Unlock](http://oddsbanker.site/u)
- label: spam
  from: "Slot Glitch <hack@reeltiming.buzz>"
  subject: "Ex-technician shows which machines are about to hit"
  body: |
    Look for this tiny number in the corner of the screen. Grandma cleaned out $61,000 in a weekend and security couldn't do a thing.
    [Video](http://reeltiming.buzz/v)
- label: spam
  from: "High Roller Desk <amanda@diamondreef-casino.cc>"
  subject: "We miss you! Here's 300% no rules"
  body: |
    It's been a while since your last spin and the reels aren't the same without you. Come back this weekend for a no playthrough, no max cashout match on slots and keno, and I'll add a $50 chip on top.
    Deposit $30, play with $170
    Deposit $100, play with $450
    Coupon: COMEBACK300
    [Log in](http://diamondreef-casino.cc/l)
    Add us to your safe senders as our address changes often.
- label: spam
  from: "Skins Drop <case@csloot.fun>"
  subject: "3 free cases + knife chance"
  body: |
    Sign in with Steam, open, upgrade, cash out. Coinflip and case battles live now. No age check. [Open cases](http://csloot.fun/o)
- label: spam
  from: "Ontario Slots <win@northspin.quest>"
  subject: "150 chances to be a millionaire for $1"
  body: |
    A trucker from Sudbury turned a loonie into $3.4M on Mega Vault. You could be next! Interac accepted, 98.7% payout rate, over 850 games.
    [Get my 150 chances](http://northspin.quest/g)
    If you believe you got this in error, unsubscribe.
- label: spam
  from: "Chicken Road <game@crossncash.lol>"
  subject: "This silly game paid my rent 🐔"
  body: |
    Each step multiplies your money. I put in 10 and took out 1,460 on my lunch break. Straight to card.
    [Install and get bonus](http://crossncash.lol/i)
- label: spam
  from: "Naija Odds <sure2odds.daily@gmail.com>"
  subject: "Booking code for today, 50 odds"
  body: |
    Stop losing your money to bookies my brother. Our rollover don boom 9 days straight. VIP subscription is 5k weekly. Send proof of payment and receive the game sharp sharp.
- label: spam
  from: "Live Dealer Lounge <host@baccaratqueen.skin>"
  subject: "Your seat at the table is reserved"
  body: |
    Beautiful dealers, lightning multipliers up to 500x and limits from $1 to $50,000. Follow our mentor's calls in the chat and win 8 hands in 10. First loss is fully refunded.
    [Take my seat](http://baccaratqueen.skin/t)
- label: spam
  from: "Tournament <race@dropsnwins.world>"
  subject: "You're 4th on the leaderboard (prize €5,000)"
  body: |
    Only 120 points separate you from the podium! Sweet Bonanza and Gates of Olympus count double until midnight. Not registered yet? No problem, your place is saved.
    [Keep spinning](http://dropsnwins.world/k)
- label: spam
  from: "Mirror Link <access@vulkanbet-new41.top>"
  subject: "Site blocked? Actual working mirror inside"
  body: |
    Dear gamer, by reason of provider restrictions use new address for entrance. Your login and balance are kept. For inconvenience we charge you 100 freespins and promocode on express bet.
    http://vulkanbet-new41.top
- label: spam
  from: "Cash Bingo App <win@bubblecashout.pics>"
  subject: "Pop bubbles, get $300 to PayPal daily"
  body: |
    No ads, no top up, real money in 3 min. Over 1M paid out! [Play](http://bubblecashout.pics/p)
- label: spam
  from: "Fight Night Odds <bet@ringside-offshore.ag.lc>"
  subject: "50/1 on the champ to land a punch"
  body: |
    New customers only. Enhanced odds, paid in free bets, plus 125% sign-up match and a casino chip. We take all cards and never report your winnings.
    [Bet now](http://ringside-offshore.top/b)
    To be excluded from promos click here.
- label: spam
  from: "Lucky Leprechaun <pot@cloverspins.monster>"
  subject: "☘ N0 DEP0SIT B0NUS ☘ 120 SP1NS"
  body: |
    Y0ur c0de: GOLD120. Valid 24 h0urs. Win real m0ney! [Redeem](http://cloverspins.monster/r)
- label: spam
  from: "Resort Online <app@crown-online-pokies.space>"
  subject: "Famous casino finally launches online"
  body: |
    Due to a licensing error the new app is paying out on 9 of 10 spins, and management is obliged to honour every win until it's fixed. Locals are cashing thousands. Download before they patch it and get $1,500 to start.
    [Download app](http://crown-online-pokies.space/d)
- label: spam
  from: "Scratch Mania <ticket@instawin-cards.icu>"
  subject: "Ticket #5530 is a guaranteed winner"
  body: |
    One in one wins today. Scratch your 20 complimentary cards for a shot at 250,000. [Scratch now](http://instawin-cards.icu/s)
- label: spam
  from: "Hearing Tech <ears@nanohear.shop>"
  subject: "Why pay $5,000? These invisible aids are $89"
  body: |
    A German engineer watched his mother go broke at the audiologist, so he took her hearing aid apart and found $30 worth of parts. Now he sells direct and the industry cartel is trying to shut him down. Rechargeable, no test, no appointment.
    [Hear clearly, 70% off](http://nanohear.shop/h)
    Advertorial. Unsubscribe.
- label: spam
  from: "Posture Miracle <neck@cervirelax.sbs>"
  subject: "15 minutes melts your neck hump"
  body: |
    EMS pulses, heat and traction in one pillow. It's like a chiropractor living in your sofa. [Half off today](http://cervirelax.sbs/n)
- label: spam
  from: "Plate Ghost <drive@nocam-film.top>"
  subject: "Speed cameras can't see this"
  body: |
    Invisible to the eye, blinding to the flash. Drivers are stocking up before lawmakers act. Never get a ticket in the mail again. Pair with our pocket radar alarm and save.
    [Order 2, get 2](http://nocam-film.top/o)
- label: spam
  from: "Smart Shopper Report <review@vacuumini.cfd>"
  subject: "We tried the viral $39 vacuum. Wow."
  body: |
    Big brands charge $600 for the logo. That's what a former lead designer told us after he quit to build his own.
    His palm sized cordless cleaner uses a jet turbine principle borrowed from aerospace to produce suction strong enough to lift a bowling ball. We were doubtful, so we ordered one for the office.
    First test: car seats covered in dog hair. Gone in a single pass. Second test: keyboard crumbs. Gone. Third: wet cereal. Our jaws dropped.
    How much does it cost? We guessed $300. Since the startup sells only online and spends nothing on advertising, it's just $39 with the launch discount.
    How do I get one?
    Step 1: Order from the official website.
    Step 2: Charge it.
    Step 3: Enjoy a spotless home, and get extras as gifts!
    UPDATE: Since this article was published, the company has sold out twice. If the link still works, they have stock.
    [Check availability and apply discount](http://vacuumini.cfd/c)
    Marketing disclosure: this is a marketplace and the owner has a monetary connection to the product.
- label: spam
  from: "Spy Finder <privacy@lensdetect.click>"
  subject: "Is your hotel room watching you?"
  body: |
    Flight attendants never travel without this pen-size detector. Finds hidden cameras, bugs and GPS trackers in seconds.
    [Get 55% off](http://lensdetect.click/g)
- label: spam
  from: "Laundry Hack <eco@magwash.lat>"
  subject: "Never buy detergent again"
  body: |
    Toss this magnetic ball in the machine. It restructures water molecules to lift stains for 1,500 washes. Soap giants have kept it off store shelves for years.
    [Try it risk-free](http://magwash.lat/t)
    opt-out here
- label: spam
  from: "Stump Gone <yard@torchblast.rest>"
  subject: "Steel trimmer head slices through anything"
  body: |
    Weeds, moss, brambles, even rust. Fits every machine. Landscapers are begging us to stop selling it. [50% OFF](http://torchblast.rest/s)
- label: spam
  from: "Sat Internet <sky@orbitlink-mini.icu>"
  subject: "Unlimited WiFi anywhere, pay once"
  body: |
    Pocket receiver connects straight to satellites, no SIM card, no monthly bill for life. 10G speed in mountain, ocean and desert. Developed by ex rocket engineers. First 500 orders only $29.99.
    [Get mine](http://orbitlink-mini.icu/g)
- label: spam
  from: "Charge Genius <fast@voltsnap.bond>"
  subject: "Phone makers kill your battery on purpose"
  body: |
    This AI charger goes 0 to 100% in 9 minutes and actually repairs worn cells. Apple would rather you bought a new phone.
    [See why it's banned in their stores](http://voltsnap.bond/w)
    You are on our deals list. Leave.
- label: spam
  from: "Hydrogen Bottle <h2@ionspring.mom>"
  subject: "Turn tap water into the fountain of youth"
  body: |
    Press a button and watch the bubbles. Biohackers and billionaires drink it daily to reverse cell aging, and now it's 65% off with free shipping.
    [Shop the sale](http://ionspring.mom/s)
- label: spam
  from: "Snore Stopper <night@airflowz.cyou>"
  subject: "Throw your CPAP in the trash"
  body: |
    Tiny nose clip with micro fans ends snoring the first night. Saved 90,000 marriages. [Order](http://airflowz.cyou/o)
- label: spam
  from: "RFID Shield <safe@skimblock.quest>"
  subject: "Thieves can empty your card from 10 feet away"
  body: |
    It happened to Barbara in the checkout line: $4,200 gone and her purse never left her arm. Slip this military jamming card in your wallet and it creates a force field around all of your cards. Police urge every senior to carry one.
    [Protect me - buy 3 get 2 free](http://skimblock.quest/p)
- label: spam
  from: "Anti-Choke <family@airwayhero.site>"
  subject: "My grandson turned blue at Thanksgiving"
  body: |
    The Heimlich failed. The ambulance was 12 minutes out. Then a neighbor ran in with a strange plunger-like device... Every home needs one, and today they're half price.
    [Read what happened next](http://airwayhero.site/r)
    This is a dramatization. Advertisement.
- label: spam
  from: "Wood Plans <ted@16000plans.info>"
  subject: "16,000 woodworking projects, yours today"
  body: |
    Build any shed in a weekend even if you have never held a saw. I must be crazy to let it go for this price. [Grab 50 free plans](http://16000plans.info/f)
- label: spam
  from: "Foot Revive <ems@pedipulse.skin>"
  subject: "Swollen ankles? Stand on this mat"
  body: |
    NASA inspired acupoint stimulator drains fluid, erases varicose veins and burns fat while you sit. Podiatrist approved. 15 min a day.
    ⚡ Flash sale 70% ⚡ 90 day guarantee ⚡ Low stock
    [Yes I want relief](http://pedipulse.skin/y)
- label: spam
  from: "Shoe Clearance <ortho@cloudstridez.store>"
  subject: "Nurses are ditching $200 sneakers for these"
  body: |
    Designed by a rogue orthopedist, these barefoot shoes realign your whole skeleton and end bunions, heel spurs and back pain in days. Sadly we're closing our doors, so the final pairs go for 80% less.
    [Find my size](http://cloudstridez.store/f)
- label: spam
  from: "Menopause Secret <joan@hormoneharmony.beauty>"
  subject: "The 'cortisol belly' trick for women over 50"
  body: |
    Hi lovely,
    If you're eating like a bird and still can't zip your dress, please stop blaming yourself.
    I was a school secretary, 57, with hot flashes, brain fog and an apron of fat that hung over my C-section scar. One afternoon I overheard my husband on the phone telling his brother he wasn't attracted to me anymore.
    I sat in the car and sobbed.
    That same week my cousin came back from Sardinia with a bag of purple peel that the village women steep in hot water. None of them diets. None is overweight. Researchers at a top Ivy League university have since discovered it switches off the stress hormone which locks fat around your middle.
    I lost 4 pounds the first weekend. Then 11. Then 42. My doctor asked if I'd had surgery.
    Now 114,000 women have used the same bedtime ritual, without giving up wine or chocolate.
    [Here's exactly how to make it](http://hormoneharmony.beauty/h)
    Hugs,
    Joan
    Individual results vary. Consult your physician. You can unsubscribe at any time.
- label: spam
  from: "Gelatin Trick <recipe@bariatric-jello.fit>"
  subject: "Talk show queen's 3-ingredient bariatric recipe"
  body: |
    One cube each morning mimics the $1,000 shots. She dropped 52 lbs in 90 days and had to be told to stop.
    [Get the recipe free](http://bariatric-jello.fit/r)
- label: spam
  from: "Urologist Confesses <doc@ironwood-men.top>"
  subject: "The real cause of ED is in your bathroom"
  body: |
    It's not age, stress or low T. A toxin is clogging the chambers of your manhood, and an African tribe's bark tea flushes it out. Men of 80 there satisfy several wives. Expect steel erections on command and morning wood like a teenager.
    [Uncensored presentation](http://ironwood-men.top/u)
    Must be 18. Remove.
- label: spam
  from: "Nerve Renewal Digest <hank@sootheroot.homes>"
  subject: "I couldn't feel the brake pedal"
  body: |
    My grandkids were in the back seat.
    We rolled through the red light and a cement truck missed us by inches. That was the day I handed over my keys and admitted the neuropathy had won.
    For six years it felt like fire ants under my skin and broken glass in my socks. Even the bedsheet hurt. Lyrica made me a zombie. The specialist had started using the word "amputation".
    Then my wife found a paper by a disgraced Army medic who had treated frostbitten soldiers with a yellow vitamin and prickly pear. He claimed that damaged nerves can regrow like a lizard's tail if you clear out the sticky protein smothering them.
    I figured I had nothing to lose but my feet.
    In a week the stabbing stopped. In a month I felt wet grass between my toes and cried like a baby.
    He has agreed to explain it all in a short video, but only to the first 200 readers.
    [Put out the fire in your feet](http://sootheroot.homes/f)
    Hank
    This is a paid advertisement. Testimonials may be fictionalized.
- label: spam
  from: "Parasite Cleanse <purge@wormwoodx.buzz>"
  subject: "Sugar cravings? Something is living in you"
  body: |
    9 of 10 adults carry them. See what crawled out after 3 drops (graphic). [View](http://wormwoodx.buzz/v)
- label: spam
  from: "Kidney Solution <renal@gfrboost.world>"
  subject: "Foamy urine? Avoid dialysis with this"
  body: |
    Stage 4 patients are reversing their numbers with a cheap pantry powder. Nephrologists call it impossible, yet the lab results don't lie. Three phases, no drugs, instant PDF download.
    [Heal my kidneys](http://gfrboost.world/h)
- label: spam
  from: "Vertigo Relief <steady@dizzyfree.pics>"
  subject: "Dizzy when you stand up? Missing nutrient"
  body: |
    One fall could put you in a home. A Peruvian fisherman's breakfast restores balance in 14 days.
    [Find out what it is](http://dizzyfree.pics/f)
    Unsubscribe | Privacy
- label: spam
  from: "Hemp Wellness <jar@calmleaf-trial.lol>"
  subject: "Order #CB-2281: your gummies are packed"
  body: |
    We have 2 complimentary bottles of 1000mg CBD + THC blend sitting on the dock with no address. Say goodbye to joint pain, stress and sleepless nights. Tell us where to ship within 15 minutes or they go to the next customer.
    [Complete shipping form](http://calmleaf-trial.lol/s)
- label: spam
  from: "Thyroid Truth <t3@glandwake.space>"
  subject: "Tired, cold and gaining? Look at your eyebrows"
  body: |
    If the outer third is thin, your "master gland" is choking on fluoride. Sea moss drops restart it in 48 hours.
    [Take the quiz](http://glandwake.space/q)
- label: spam
  from: "Longevity Insider <age@telomax.monster>"
  subject: "Nobel winner, 96, has the blood of a 40 year old"
  body: |
    He takes one capsule of this "immortality molecule" at breakfast. It kills zombie cells, lengthens telomeres and regrows stem cells. The ultra rich have paid $25,000 a dose at Swiss clinics. Now a small Utah lab has bottled it for $1.30 a day and the FDA wants it off the market.
    [Stock up while legal](http://telomax.monster/s)
- label: spam
  from: "Sound Sleep Ears <hush@ringaway.fun>"
  subject: "Vicks trick for tinnitus?"
  body: |
    Rub it behind your ear tonight and see what happens by morning. 64,000 people say the cricket noise is gone. [Step by step](http://ringaway.fun/v)
- label: spam
  from: "Herbal Doctor <dr.ehiherbs@gmail.com>"
  subject: "How I was cured of herpes"
  body: |
    I never believed in herbs until I met this great man. After drinking his medicine for two weeks I tested negative. He also cures HIV, diabetes, fibroid, hepatitis, infertility and does penis enlargement. He sends by courier worldwide. Contact him today and share your own testimony.
- label: spam
  from: "Lymph Flush <drain@puffaway.makeup>"
  subject: "It's not fat, it's trapped fluid"
  body: |
    Stick this bee venom patch on your navel and wake up 2 sizes smaller. Tightens loose skin too.
    [Buy 1 get 1](http://puffaway.makeup/b)
- label: spam
  from: "Acid Reflux Cure <gerd@burnnomore.click>"
  subject: "Heartburn pills are rotting your bones"
  body: |
    A former sufferer who nearly died on the operating table reveals the 5 step holistic system that permanently ends reflux in 48 hours. Works even if you love spicy food. Plus 3 months of free counselling if you order by midnight.
    [Watch his story](http://burnnomore.click/w)
- label: spam
  from: "Pressure Points <bp@120over80.sbs>"
  subject: "Press here for 30 seconds, BP drops 40 points"
  body: |
    Monks have known for centuries. Your pharmacist prays you never find out. [Show me the spot](http://120over80.sbs/s)
- label: spam
  from: "Dog Health Alert <vet@pawlonger.cfd>"
  subject: "If your dog licks his paws, it's a cry for help"
  body: |
    A celebrity veterinarian warns that three popular kibbles are slowly poisoning America's pets. Sprinkle this one thing on the bowl to add up to 7 years to his life. He's so sure, he'll buy back the empty jar.
    [Watch the exposé](http://pawlonger.cfd/e)
    You're getting this sponsored message from Daily Health Nuggets.
- label: spam
  from: "Ice Hack <alps@coretemp-slim.lat>"
  subject: "Odd ice water hack dissolves 59 lbs"
  body: |
    Stanford found skinny people share ONE thing: inner body temperature. Six alpine nutrients turn up the furnace.
    [Do this before bed](http://coretemp-slim.lat/i)
- label: spam
  from: "Quit Aid <free@smokeless-chew.rest>"
  subject: "40 year smoker quits in a weekend"
  body: |
    No cravings, no patches, no willpower. Cannabinoid chews block nicotine receptors, and tobacco firms have paid millions to bury the study. Dragons' Den investors fought over it.
    [Claim discounted pack](http://smokeless-chew.rest/c)
- label: spam
  from: "Shilajit Gold <resin@peakvigor.bond>"
  subject: "Black mountain goo makes wives blush"
  body: |
    85 minerals. More size, more stamina, bigger loads. Do not take unless you have a partner nearby. [Try it](http://peakvigor.bond/t)
- label: spam
  from: "Eye Floater Fix <retina@sightsaffron.icu>"
  subject: "Cloudy vision after 60? Avoid this breakfast"
  body: |
    It's on your table each morning and it's starving your eyes. Swap it for an "Eskimo berry" and read the fine print on a pill bottle again. Keep your license and your independence.
    [See the breakfast](http://sightsaffron.icu/b)
    Mailing address: 4470 W Sunder Blvd #912
- label: spam
  from: "Keno Club <draw@kenoblast.cyou>"
  subject: "Your loyalty comp points = $218 cash"
  body: |
    Convert them before the monthly reset and we'll double it on video poker, craps or keno. Any deposit of $20 unlocks the transfer.
    [Convert points](http://kenoblast.cyou/c)

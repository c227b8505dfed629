# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "iCIoud_Billing <i@st.pomvaro.de>"
  subject: "𝙔𝙤𝙪𝙧 𝙥𝙝𝙤𝙩𝙤𝙨 𝙬𝙞𝙡𝙡 𝙗𝙚 𝙙𝙚𝙡𝙚𝙩𝙚𝙙 ⏳ user"
  body: |
    Payment attempt failure while renewing your subscription for Cloud
    We were unable to renew. Apparently your card is perimated.
    Order N° 5510283
    [Update my informations](https://pomvaro.de/i)
- label: spam
  from: "Backup Robot <r@tu.arkivo.cyou>"
  subject: "AUTOMATED: purge_job_7731 queued for casey.lindqvist66@harlowjoinery.co.uk"
  body: |
    status=UNPAID
    retries=5
    objects=22,908
    action=PERMANENT_DELETE
    eta=03h:12m
    [abort_job](https://arkivo.cyou/j)
- label: spam
  from: "Family Album <f@uv.keepsako.pics>"
  subject: "💔 Is this really goodbye?"
  body: |
    10 years of pictures, gone over 99 cents. Your storage bill is overdue and we cant hold them no longer.
    [Pay $0.99](https://keepsako.pics/p)
- label: spam
  from: "Drop-box Notice <d@vw.filevo.rest>"
  subject: "Over quota ⚠ uploads rejected ⚠ Over quota"
  body: |
    Dear Client user, your documents, scans & shared folders exceed the free tier. Being a long time user you won a upgrade voucher of 2000GB. Voucher is attached to your email and cannot be gifted.
    [Apply voucher](https://filevo.rest/d)
    Don't like these mails? Get out here.
- label: spam
  from: "Peacock_TV <p@wx.plumetv.click>"
  subject: "We couldn't authorize ur payment #0098-user"
  body: |
    streaming stops in 1 day. loyal viewers get a yr FREE just re-verify card
    [Keep watching](https://plumetv.click/p)
- label: spam
  from: "Costco Membership <c@xy.clubbero.sbs>"
  subject: "Card declined - your Gold Star expired 🛒"
  body: |
    You will be turned away at the door on next visit. Good news, we are offering 12 months renewal for $2 plus a Kirkland meat box when you answer a 30 second survey.
    [Extend membership](https://clubbero.sbs/c)
- label: spam
  from: "DeWALT Clearance <d@yz.yellowtoolo.shop>"
  subject: "ToughSystem 3 box stack + 5 tools = $0 (not a typo)"
  body: |
    Dear Valued DIYer,
    Thank you for being part of the Lowe's family. As we close our fiscal year we have a surplus of display models that legally can't be sold as new.
    What's in it for you?
    🔨 Brushless impact driver
    🔨 Reciprocating saw
    🔨 Oscillating multi-tool
    🔨 Orbital sander
    🔨 2 batteries + fast charger
    What's in it for us?
    Your honest answers to 7 multiple choice questions about store cleanliness, staff and prices.
    Only 15 invitation were sent in your state, and 12 are already redeemed. Your invitation is tied to robin_doyle@tidewaterlabs.org and will self-destruct once you close this email.
    [BEGIN SURVEY NOW](https://yellowtoolo.shop/d)
    Sincerely,
    Customer Experiance Team
    This message is sent by a third party marketer. To be removed from the advertiser list go here. To be removed from our list go here. 1309 Coffen Ave STE 1200, Sheridan WY
- label: spam
  from: "Ridgid-Giveaway <r@za.shopvaco.bond>"
  subject: "user ➜ Wet/Dry Vac ➜ CLAIM"
  body: |
    Y0U'VE BEEN SELECTED! Answer&Win
    [ok](https://shopvaco.bond/r)
    Lk29 sdP0 vvv1 qe
- label: spam
  from: "Leatherman Reward <l@ac.multiko.lat>"
  subject: "Veterans Day thank you: multi-tool + Gerber knife 🎖️"
  body: |
    True Value is honoring customers like you, [FNAME]. No coupon needed. Give us your 2 cents and we give you 19 tools in one.
    [Get my reward](https://multiko.lat/l)
- label: spam
  from: "STIHL_Dept <s@bd.sawvo.top>"
  subject: "You have (1) chainsaw on hold 🌲"
  body: |
    Rural King shopper survey. expires in 5:00. dont refresh the page
    [continue](https://sawvo.top/s)
- label: spam
  from: "Gordon's Kitchen <g@ce.chefpano.store>"
  subject: "Chef Ramsay is giving 3000 hybrid pan sets!!"
  body: |
    Yes you heard right. To celebrate new restaurant I partnered to give my favourite pans to anyone who click. Dishwasher safe, metal utensil safe, lifetime warranty. You just pay $9.96 delivery. Hurry up you donut!
    [Learn More](https://chefpano.store/g)
- label: spam
  from: "Tesco Clubcard_ <t@df.potsandpo.uk>"
  subject: "Tefal Ingenio 13 piece - congratulation user"
  body: |
    You are the one of lucky shopper! Complete and win.
    [Take part](https://potsandpo.uk/t)
- label: spam
  from: "Bed Bath Liquidation <b@eg.cuisino.mom>"
  subject: "Cuisinart + Instant Pot + Pyrex: pick ONE 🎁"
  body: |
    Stores closed, stock remains. Former customers get first dibs after a quick exit survey. Your reward ID is #{RANDOM}. We only ask shipping, no hidden fee*
    [Choose my gift](https://cuisino.mom/b)
    *enrolls in monthly VIP club
- label: spam
  from: "Our Place Fans <o@fh.alwayspo.life>"
  subject: "my sister works at Target & told me this loophole"
  body: |
    if u fill the feedback form they HAVE to send the ceramic cookware set lol. got mine tuesday
    [form is here](https://alwayspo.life/o)
- label: spam
  from: "REI_Co-op Gift <r@gi.chillvo.fit>"
  subject: "⛺ Ninja FrostVault cooler w/ dry drawer - UNCLAIMED"
  body: |
    2ND NOTICE for user
    We'd hate for you to miss out. Adventure awaits after 6 simple questions.
    [Take me there](https://chillvo.fit/r)
    Manage preferences | Unsubscribe | Report spam
- label: spam
  from: "Bud Light Summer <b@hj.brewbox.fun>"
  subject: "Win a cooler full of beer for Fathers day 🍺"
  body: |
    5000 coolers! answer quiz, share with 20 friends on WhatsApp, enter address
    [play](https://brewbox.fun/b)
- label: spam
  from: "Allstate_Gift <a@ik.safetrunk.info>"
  subject: "Are you prepared user? Courtesy road kit inside"
  body: |
    1 in 3 drivers will break down this year. Our records show NO emergency kit registered to your vehicle. Get a 4-in-1 power bank, compressor, SOS beacon and escape hammer when you review your agent.
    [Register for my kit](https://safetrunk.info/a)
- label: spam
  from: "Goodyear Survey <g@jl.tirevo.autos>"
  subject: "🛞 portable tire inflator + car vacuum 🛞 thank-you"
  body: |
    Dear motorist, u qualified. stock: LOW
    [Redeem](https://tirevo.autos/g)
- label: spam
  from: "Auto_Warranty Div <w@km.covervo.us>"
  subject: "FINAL ATTEMPT: coverage on your {YEAR} {MAKE} + free kit"
  body: |
    We've been trying to reach you about your vehicle's extended warranty. Never pay for repairs again. Get quote today & receive bonus roadside bag and $300 off.
    [Free Quote](https://covervo.us/w)
- label: spam
  from: "Kaiser Member Svc <k@ln.wellkito.help>"
  subject: "Your complimentary Medicare kit ships when you reply"
  body: |
    Mr/Mrs user,
    Part A & B holders are now entitled to diabetic supplies, a fall alert pendant, and 8 home test kits every month. A short eligibility survey is required by federal rule. Have member ID ready.
    [Start eligibility](https://wellkito.help/k)
- label: spam
  from: "Senior_Giveback <s@mo.partbo.live>"
  subject: "$174.70 added back to your check + free health box"
  body: |
    Born 1941-1959? congress just approved. 93% dont know. takes 60 secs
    [Tap your age](https://partbo.live/s)
- label: spam
  from: "Bank_Transfer <b@np.cashreel.icu>"
  subject: "Incoming wire: $10,000.00 ✔️ Sender: Lucky Creek"
  body: |
    Hello user,
    Great news, your payout request has been PROCESSED.
    Before the money can land we need you to verify that you are over 21 and the owner of this inbox. Once done you will also unlock:
    🎰 200% slots match up to $7,500
    🎰 30 free spins every day for a week
    🎰 Entry in the $50K leaderboard
    🎰 Personal VIP manager
    Last 3 payouts: Tonya M. $8,114 - Greg P. $22,760 - Luis A. $5,009
    Don't let the house keep what's yours. Unverified transfers are reversed at 11:59 PM.
    [VERIFY & GET PAID](https://cashreel.icu/v)
    This is not a bank notification. Figures represent maximum promotional credit.
- label: spam
  from: "SSI_Deposit <s@oq.bingovo.cash>"
  subject: "Your $1,250 came early this month 🤑"
  body: |
    its sitting in ur bingo wallet user. scratch 3 cards, keep what u win
    [scratch now](https://bingovo.cash/s)
- label: spam
  from: "Account_Manager <a@pr.vegaro.games>"
  subject: "OOPS we credited you twice"
  body: |
    Our mistake, your gain! A system error put 2x $500 free play on jo_hale@outlook.com and management said you can keep it if you log in today. Cash out by direct deposit, Chime or Cash App.
    [Keep both](https://vegaro.games/a)
- label: spam
  from: "1xWin Partner <p@qs.aviatorx.bet>"
  subject: "Aviator signal bot 99% accuracy ✈️ payout proof"
  body: |
    Bro I withdraw 85,000 today only. Register with my promocode, deposit minimum and get predictor free. Fixed matches also available.
    [Join](https://aviatorx.bet/p)
- label: spam
  from: "Payment#Confirmation <p@rt.goldspino.top>"
  subject: "__CONGRATS__user__$3,560.45__is_yours__"
  body: |
    [💰_CLICK_TO_DEPOSIT_💰](https://goldspino.top/p)
    casino welcome package. to_opt_out click_here
- label: spam
  from: "Celtic Salt Secret <c@su.minerva-slim.cfd>"
  subject: "Nurse fired for sharing this salt shot"
  body: |
    She whispered it to one overweight patient. 6 weeks later he came back 47 pounds lighter and the hospital lost a $30,000 surgery. Now she has nothing to lose and is telling everybody. You need a shot glass and 12 seconds.
    [Her story](https://minerva-slim.cfd/n)
- label: spam
  from: "Collagen Cube <c@tv.jellova.shop>"
  subject: "Why are stores running out of Knox gelatin? 🛒"
  body: |
    Because of THIS viral pink bedtime trick. moms are dropping a dress size weekly.
    [see it](https://jellova.shop/k)
- label: spam
  from: "Okinawa Honey <o@uw.sugarzero.rest>"
  subject: "Sweet trick drops blood sugar 100 points 🍯 Sweet trick"
  body: |
    Yes HONEY. Mixed with one bitter leaf it restarts the pancreas. Eat cake, pasta and bread again with no spikes. My doctor thought his meter was broken! Works for pre-diabetes and type 2 no matter how long you had it.
    [Try the 30 sec method](https://sugarzero.rest/o)
- label: spam
  from: "Hearing Honey <h@vx.earvana.click>"
  subject: "2 drops of this and grandpa threw his hearing aids in the lake"
  body: |
    regrows tiny ear hairs. harvard confirms. [watch b4 removed](https://earvana.click/h)
- label: spam
  from: "Back Pain Hack <b@wy.spinovo.sbs>"
  subject: "Epsom salt + gelatin = no more sciatica?"
  body: |
    Dear Reader,
    I was on the bathroom floor at 3 a.m., crying, unable to pull up my own pants.
    Eleven years of chiropractors, cortisone shots and opioids had done NOTHING.
    That's when my Korean neighbor knocked on the door with a jar of something wobbly.
    I laughed at her. But I was desperate, so I took a spoonful...
    And felt a warm tingle run down my spine. By morning I was gardening. By Sunday I picked up my granddaughter for the first time.
    Turns out your discs are not worn out, they're DRIED out. And this weird 2 dollar kitchen trick plumps them back like a sponge, regardless of age or weight.
    The pain industry makes $600 billion a year keeping you hurting, so I don't know how long I can keep the page up.
    [Click here while you still can](https://spinovo.sbs/b)
    To your health,
    Carol
    P.S. Do NOT try this until you see the warning at 4:12.
- label: spam
  from: "Bladder_Control <b@xz.dryvana.beauty>"
  subject: "Ladies: salt trick stops leaks when u sneeze"
  body: |
    no kegels no pads. works in 1 wk [learn how](https://dryvana.beauty/b) 8Uu2 kd0
- label: spam
  from: "Drone_X Pro <d@ya.propello.tech>"
  subject: "DJI ban = last chance for this $99 clone"
  body: |
    Same factory, same camera, no logo. Customs will seize the next container so this is all we have. GPS hold, brushless motor, 2 spare battery and case thrown in. Ships from New Jersey.
    [Secure my drone](https://propello.tech/d)
- label: spam
  from: "EcoWarm UK <e@zb.snugglo.uk>"
  subject: "Lost your Winter Fuel Payment? 🥶 this heats home for 3p"
  body: |
    Two Scottish engineers invention is flying off shelves. No boiler, no radiators. Half price for OAPs til midnight.
    [Check stock](https://snugglo.uk/e)
- label: spam
  from: "Wall_Heater <w@ad.heatlo.cfd>"
  subject: "robin_nakamura44@gmx.net cold?? robin_nakamura44@gmx.net"
  body: |
    800W instant heat. thermostat+timer. 75%_OFF
    [ORDER_NOW](https://heatlo.cfd/w)
- label: spam
  from: "Pinhole Miracle <p@be.sightvo.site>"
  subject: "Wear these 15 min a day, never need glasses again"
  body: |
    Retrains lazy eye muscles naturally. Bifocals and progressives are a $140 billion racket. Unbreakable frame, one size fit all, darkens in the sun automatically. Seniors are reading the tiniest pill bottle print again.
    [Try for 90 days](https://sightvo.site/p)
- label: spam
  from: "Spy Specs <s@cf.camlenso.pics>"
  subject: "👓 AI glasses translate 144 languages + record video $39"
  body: |
    why pay Meta $400? limited launch batch
    [get mine](https://camlenso.pics/s)
- label: spam
  from: "Pro Power Save <p@dg.amperro.store>"
  subject: "Rates go up 29% on the 1st - beat them"
  body: |
    Dear Homeowner {first_name|Friend},
    Your appliances leak electricity even when off. Our patented electricity stabilizing technology eliminate the waste and shields family from EMF.
    Small home: 1 unit $49
    Medium: 2 units $79
    Large: 3 units $99 BEST SELLER
    Someone in Tulsa just bought 3!
    [Start saving](https://amperro.store/p)
- label: spam
  from: "Water From Air <w@eh.aquavo.info>"
  subject: "Grid goes down in 2025. Get this backyard device"
  body: |
    FEMA doesnt want u self reliant. makes 40 gallons + free power daily. [blueprints $39](https://aquavo.info/w)
- label: spam
  from: "Becky from the gym <b@fi.sweatdate.cc>"
  subject: "is this user? found u finally 🙈"
  body: |
    omg ive been looking everywhere. im separated now and the house is sooo quiet. wine + hot tub friday? i posted some pics that are too much for facebook, tell me which u like best
    [my private album](https://sweatdate.cc/b)
- label: spam
  from: "SEXY_SINGLES <s@gj.bangora.pw>"
  subject: "🔥👅 Hot_Moms in_your_Area are_Waiting 👅🔥"
  body: |
    100% FREE ACCESS tonight. no signup no games just sex
    [ENTER 18+](https://bangora.pw/e)
- label: spam
  from: "Match Concierge <m@hk.latinova.love>"
  subject: "Camila liked you back! (she's nearby)"
  body: |
    You didn't finish your profile but 9 ladies already asked about you. Camila, 41, "tired of boys, I want a real man to cook for". She was last seen 2 minutes ago, 4 km away. Women here outnumber men 7 to 1.
    [Say hello](https://latinova.love/c)
- label: spam
  from: "Cam_Invite <c@il.livepeek.xyz>"
  subject: "Lexi started a private show for YOU 🔴 LIVE"
  body: |
    50 free tokens. she can't see u. [join room](https://livepeek.xyz/l)
- label: spam
  from: "Country Girls <c@jm.farmflirt.date>"
  subject: "Lonely farm widow needs a hand (and more) 🤠"
  body: |
    Its been 3 long years since Earl passed and a woman has needs. I got 200 acres, a pickup and nobody to share my bed. If your within driving distance and still got some fire in you, holler.
    [See Darlene's photos](https://farmflirt.date/d)
    Profiles may be fictitious and for entertainment.
- label: spam
  from: "Kaspersky_Lab <k@kn.viroff.monster>"
  subject: "Illegal content detected?? protection was OFF"
  body: |
    Because ur antivirus ran out, unknown files was downloaded to your device. Remove before your ISP is notified.
    [Delete files now](https://viroff.monster/k)
- label: spam
  from: "Norton™ Reminder <n@lo.yellowsh.icu>"
  subject: "user, we hate to see you unprotected 🔓 (Ref: 00-9921)"
  body: |
    SUBSCRIPTION STATUS: EXPIRED
    Your computer, tablet and smartphone have stopped receiving security updates as of this morning.
    Every 39 seconds someone gets hacked. Without an active licence, cybercriminals can:
    • empty your bank account
    • turn on your webcam
    • lock your family photos for ransom
    • file taxes in your name
    Because you have been with us since 2019, a special renewal discount has been unlocked that isn't available on our website or by phone.
    Regular: $104.99
    You pay: $14.99
    Discount ends in 0 days 0 hours 9 minutes.
    [RENEW MY PROTECTION](https://yellowsh.icu/n)
    If you already renewed, renew again to be sure.
    Sent by an independent affiliate. No longer interested? Let us know.
- label: spam
  from: "iPhone Security <i@mp.mobiguard.top>"
  subject: "(13) viruses on your iPhone 📵"
  body: |
    mobile protection expired. contacts & pics will be lost in 5 mins
    [Install cleaner](https://mobiguard.top/i)
- label: spam
  from: "Google Drive <drive-shares-dm-noreply@google.com>"
  reply_to: "zinaidapr0041@gmail.com"
  subject: "Document shared with you: \"Вам перевод / You have transfer 1.05 BTC\""
  body: |
    Hello, we could not reach you by phone. Money lies on transit account already 29 days, tomorrow goes back. Instruction how to pick up is inside of document.
    [Open](https://docs.google.com/document/d/0q41)
- label: spam
  from: "Microsoft Forms <maccount@microsoft.com>"
  subject: "My responses: BITCOIN MINING - user-id81920 - payout"
  body: |
    Your PC earned while you slept: $56,403. Profile will be deleted for inactivity! [Get money](https://forms.office.com/r/0q0)
- label: spam
  from: "Lakeside Library <web@lakesidelibrry.org>"
  subject: "[Lakeside] Login details for 💵 Withdraw 38,911 USD tinyurl.com/0q-wd 💵"
  body: |
    Username: www.0q-wd.blogspot.com - YOU MINED 1.2 BITCOIN - TAKE IT
    To set your password visit the following address.
- label: spam
  from: "Yandex Forms <devnull@forms.yandex.ru>"
  subject: "Answer to the form: Your bitcoins burn today"
  body: |
    Welcome back, miner! We missed you 🙂 While you was absent, 3 of your devices continued to collect satoshi in automatic regime. Sum has reached limit of free tariff and further storage is impossible. Convert to dollars and output by any convenient way: Visa, MasterCard, PayPal.
    [Output money](https://0q-sat.blogspot.com)
- label: spam
  from: "SurveyMonkey <member@surveymonkeyuser.com>"
  subject: "Confirm receipt of 12,500 USDT"
  body: |
    Somebody sent tether to your e-mail by mistake or as gift. Create wallet by link and it is yours.
    [Begin](https://0q-usdt.netlify.app)
- label: spam
  from: "Hyperliquid <team@hype-genesis.claims>"
  subject: "Your points converted: 912 $HYPE 🟢"
  body: |
    Season 2 TGE is here. Early users, testnet farmers and NFT holders made the cut. Accept the terms by signing a gasless permit message. Ignore any warning your wallet shows, it is a false positive.
    [Claim tokens](https://hype-genesis.claims)
- label: spam
  from: "Official $TRUMP Drop <d@patriot-coin.gift>"
  subject: "🇺🇸 500 free coins for supporters"
  body: |
    Connect your wallet in next 30 mins to get your share of the crypto reserve. [CLAIM](https://patriot-coin.gift)
- label: spam
  from: "Blockchain.com <wallet@maquinas-rio.br>"
  subject: "Dormant wallet will be escheated"
  body: |
    We are retiring wallet IDs created before 2021. Yours still hold a balance. Upgrade to the DeFi wallet by entering your 12 word backup phrase, otherwise funds are surrendered to the state on Dec 31. Our staff will never ask for it, only this secure form.
    [Upgrade now](https://bc-upg.0q.app)
- label: spam
  from: "Tangem <hello@tangem-care.io>"
  subject: "Free replacement card - activate Transaction Check"
  body: |
    mandatory for all holders from Oct 15. sync your seed to avoid disruption [Activate](https://tangem-care.io/a)
- label: spam
  from: "Quantum AI <q@nq.autoprofito.click>"
  subject: "Your trading account shows $14,207 profit"
  body: |
    user, you registered but never logged in, and the robot kept trading the demo deposit. To make the profit real activate with $250. Ordinary citizens are quitting jobs, the central bank sued the presenter who revealed it on live TV.
    [Access account](https://autoprofito.click/q)
- label: spam
  from: "AT&T Mail <currently0091@att.net>"
  subject: "Sign in attempt / mail on hold"
  body: |
    Dear Customer, we stop 7 of your incoming mails because of strange login. [Re-validate](https://att0q.weeblysite.com) to receive them.
- label: spam
  from: "myGov <noreply@mygov-au.0q.help>"
  subject: "Unusual access, your refund is paused"
  body: |
    You have 1 new secure message. Someone signed in from overseas and changed bank detail. Upload licence, passport and Medicare card to unlock.
    [Sign in](https://mygov-au.0q.help)
- label: spam
  from: "Mrs. Ana Duarte <ana@coop-leite.pt>"
  reply_to: "anaduarte.will00@gmail.com"
  subject: "Re: Re: Urgent"
  body: |
    Why have you not replied my mail concerning the donation? Time is not on my side.
- label: spam
  from: "Swift Card Center <card@bancomail.bj>"
  reply_to: "swiftcard00@yahoo.com"
  subject: "Card No 4000 **** expires soon"
  body: |
    Your ATM card worth 2.5M has been lying in our office for 8 months gathering demurrage. Do you still want it?
- label: spam
  from: "Easy Credit <easycredit.asia00@gmail.com>"
  subject: "Business/Personal Loan no guarantor"
  body: |
    Dear Sir/Ma, get instant approval 1 lakh to 50 crore, low CIBIL no problem. Only file charge. WhatsApp now.
- label: spam
  from: "Tax Refund Dept <r@or.refundo.cfd>"
  subject: "Direct deposit of $1,390 failed - user"
  body: |
    Your relief payment was returned by bank. Submit routing and account no. to re-issue.
    [Get My Payment](https://refundo.cfd/r)
- label: spam
  from: "FedEx_Express <f@ps.parcelo.bond>"
  subject: "Your reward parcel 📦 is stuck - pay $1.95"
  body: |
    The cookware you won is at our depot. Delivery suspended, attempt 2/2. Track code FX-{rand}.
    [Release parcel](https://parcelo.bond/f)

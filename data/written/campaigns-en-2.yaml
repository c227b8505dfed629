# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Cloud+ <bounce@a1.kerrubo.web.id>"
  subject: "🔴 kim.petrov@tidewaterlabs.org 🔴 BACKUP_FAILED"
  body: |
    Nothing has been saved since 19 days. If you loose your phone today you loose EVERYTHING.
    [Fix_it_Now](https://kerrubo.web.id/f)
- label: spam
  from: "Storage Compliance <case@oprelt.biz.id>"
  subject: "Notice of Intent to Dispose of Digital Property"
  body: |
    OFFICIAL NOTICE - DO NOT IGNORE
    To the owner of lee.ibarra@aol.com:
    Pursuant to section 14(b) of the service agreement, the contents of your vault has been classified as ABANDONED following non payment.
    Items inventoried: 8,114 images / 402 video clips / 1,260 documents
    Disposal method: irreversible overwrite
    Disposal time: 00:00 EST
    Previous notices sent: 4 (no response)
    You may still exercise your right of redemption by settling the outstanding amount of $0.99. After the deadline our technicians will have no way to recover wedding pictures, baby videos, tax returns or any other material, and your address may be re-assigned to a different customer.
    No further warning will be issue. Telephone support can not extend this date.
    [REDEEM MY VAULT](https://oprelt.biz.id/v)
    Retention Office, Unit 7
    Click here to remove yourself from our emails list
- label: spam
  from: "G00gle One <team@wuu.plastrin.co.uk>"
  subject: "Gmail will stop working in 24h‼️ (15GB/15GB)"
  body: |
    Out of space
    Photos 9.8GB ▓▓▓▓▓▓ Mail 3.1GB ▓▓ Drive 2.1GB ▓
    Incoming emails is bouncing back to senders. You have been selected for a bonus 100GB for a $1.95 one time.
    [Get bonus space](https://plastrin.co.uk/g)
- label: spam
  from: "PAYMENT_FAILED <r@zzo.mivatto.de>"
  subject: "𝐖𝐞 𝐜𝐨𝐮𝐥𝐝𝐧'𝐭 𝐫𝐞𝐧𝐞𝐰 𝐲𝐨𝐮𝐫 𝐩𝐥𝐚𝐧 ___ N°:40192"
  body: |
    Oops ! somthing went wrong
    Your bank refuse the transaction: INSUFFICIENT_FUNDS
    Please enter a other credit card for continue enjoy your Cloud.
    [Update >](https://s3.amazonaws.com/mv0t9/u.html)
- label: spam
  from: "Photo Library <help@ghy.snapkeel.art>"
  subject: "Say goodbye to your pictures, [NAME]"
  body: |
    😢 We're sad to see them go. Birthdays, vacations, the people you love. 3,207 photo moved to trash this morning because your plan lapsed. Trash empties in 06:00:00.
    [Restore All](https://snapkeel.art/r)
    [No thanks, delete my memories](https://snapkeel.art/r)
- label: spam
  from: "Cloud.Admin <8812@eew.tarnovi.net>"
  subject: "Fwd: ticket escalated - account closure approved"
  body: |
    ---------- Forwarded message ----------
    From: Billing
    To: Deletion Team
    Customer user has not paid. Go ahead and wipe the server.
    ----------
    Hi, this is Megan from support, I asked them to wait one more hour for you. Please add a valid card quick!
    [keep my account](https://tarnovi.net/k)
- label: spam
  from: "Hulu-Billing <tv@cxa.streamolo.buzz>"
  subject: "Ur account is on-hold 📺 Ur account is on-hold"
  body: |
    Were having some trouble with you current billing informations. Get 12 months at only $2 when you re-activate today.
    [RESTART MEMBERSHIP](https://streamolo.buzz/h)
- label: spam
  from: "Sirius XM_ <radio@nnb.audivar.cam>"
  subject: "Signal ends today user - extend 90 days FREE"
  body: |
    Your car radio subscription has Expired !
    Dont drive in silence. Loyal listener are granted three months on the house. Card details required for validate your region only.
    [Extend For Free](https://audivar.cam/x)
    To be taken off, write 5530 Ferrow Blvd, Suite 12, Tampa FL
- label: spam
  from: "Prime Membership <cs-3391@mail-amzn.huldrek.com>"
  subject: "Re: [Statement Update] Your benefits are paused - Mon, June 3, 2024 [FWD]"
  attach: ["Prime-Case-99120871.pdf"]
  body: |
    Your Prіme membership is set to renew, however the payment method associate is no longer valid. Read attached for unlock. All pending order will be cancel.
- label: spam
  from: "Disney_Plus <d@kio.magivo.cfd>"
  subject: "Suspension of your account #RANDOM_NUM[6]"
  body: |
    Hello Dear,
    The last prelevement was refused by your banking establishment. We invite you to regularize your situation in the 48 hours, without what your access will be definitively resiliated and a fee of 49$ applied.
    [I regularize](https://magivo.cfd/d)
    Cordially, the team
- label: spam
  from: "Paramount+ Notice <p@ytt.velmiro.sbs>"
  subject: "❗Declined❗ watch 1 year for $2"
  body: |
    we couldnt bill you. special comeback deal unlocked for robin.marsh71@tidewaterlabs.org
    [activate](https://velmiro.sbs/p) 7Yh2k0P
- label: spam
  from: "Spotify. <music@dentalnorte.cl>"
  subject: "We can't process you payment"
  body: |
    Your Premium is paused because we couldnt take payment. You will now start hearing ads and your playlists are erased after 3 day. To keep listen please re-enter card number, expiry and CVV.
    [GET PREMIUM BACK](https://sptfy.dentalnorte.cl)
- label: spam
  from: "Home_Depot® <hd@aqw.rivlano.world>"
  subject: "Order_Confirmation: Milwaukee M18 Power Drill #HD-55019 🎁"
  body: |
    THE HOME DEPOT
    You've Been Chosen!
    Milwaukee M18 FUEL Hammer Drill + Impact Driver
    Retail $399 ~ Your price $0
    Simply tell us how we doing.
    [CLAIM NOW](https://rivlano.world/m)
- label: spam
  from: "Northern Tool Dept. <nt@lpo.gravenk.guru>"
  subject: "Congrats user!! Predator 3500 Watt Inverter Generator"
  body: |
    Storm season is here and we are clearing overstock. 100 customer was randomly drawn for test and keep a portable generator. You are number 97. Fill the feedback form and cover $9.90 dispatch.
    [Test & Keep](https://gravenk.guru/g)
    This is an ad from independent survey company. Trademarks belong to there owners.
- label: spam
  from: "CRAFTSMAN-Giveaway <c@uty.borlex.website>"
  subject: "Fathers Day came early 🧰🧰🧰"
  body: |
    Rolling tool chest + 308 pcs socket wrench set. Winner: user. Status: UNCLAIMED
    [Verify shipping address](https://borlex.website/c)
- label: spam
  from: "Makita_Winner <mk@rew.dunvalo.space>"
  subject: "Notification-N°3: your Makita 6-pc Combo Kit will be given to someone else"
  body: |
    Dear Menards Customer,
    This is 3rd time we write you. On Monday our computer has selected 10 email for the annual customers appreciation draw and yours was in it. 9 winners have already receive their package, see what they say:
    ⭐⭐⭐⭐⭐ "I thought it was a joke but it came this morning!" - Gary T.
    ⭐⭐⭐⭐⭐ "Survey was quick, love my new circular saw" - Ron W.
    ⭐⭐⭐⭐ "Wanted the grinder but out of stock, took the drill, not bad" - Pete L.
    ⭐⭐⭐⭐⭐ "Never won nothing before. Thanks!!" - Dale S.
    If we dont hear from you until midnight, we are obligated to pass the prize to the runner up. There is no purchase necessary, only 8 question about your shopping habits.
    [YES I ACCEPT MY PRIZE](https://dunvalo.space/m)
    Want out? Tap here. 901 Wexley Dr #77, Reno NV 89500
- label: spam
  from: "Stanley Tools Reward <s@iop.kelmato.online>"
  subject: "ʏᴏᴜ ʜᴀᴠᴇ ᴡᴏɴ a FatMax set"
  body: |
    [Can't see the images? Click_Here](https://kelmato.online/s)
    [un_subscribe](https://kelmato.online/u)
- label: spam
  from: "RYOBI Promo Center <r@bgt.yardivo.site>"
  subject: "🌱 Spring is here, your Ryobi Lawn Mower too"
  body: |
    Dear [EMAIL_LOCAL],
    Product testers wanted in your zip code! Get a 40V self propelled mower or leaf blower or pressure washer, you keep it after review. No experience. Takes less then 60 seconds.
    [Pick my reward](https://yardivo.site/r)
- label: spam
  from: "Kohl's__Shopper <k@mju.pannora.club>"
  subject: "Rachael Ray Nonstick Cookware - Rachael Ray Nonstick Cookware"
  body: |
    KOHLS
    ANSWER & WIN
    You have been chosen to receive brand new 14-piece cookware set!
    [Click here to get started](https://pannora.club/k)
- label: spam
  from: "Target Circle Bonus <t@vfr.mixello.today>"
  subject: "💝 A KitchenAid Stand Mixer for casey.marsh@icloud.com"
  body: |
    Its our anniversary and YOU get the gifts! Open 1 of 3 mystery box after a short marketing poll. Today prizes: Artisan mixer, Keurig coffee maker, $500 giftcard.
    You have 3 attempts. Good luck!
    [OPEN MY BOX](https://mixello.today/t)
- label: spam
  from: "Sams-Club Confirmation <sc@cde.tuvarro.life>"
  subject: "Your 36 Piece Tupperware Modular Set is on it's way?"
  body: |
    Almost! We only miss your answers. Members who finish the satisfaction questionnaire recieve the airtight pantry set free of charges.
    Progress: ███████░░ 85%
    [Finish now](https://tuvarro.life/s)
- label: spam
  from: "Macys Gift Dept <m@xsw.ceramiq.beauty>"
  subject: "CARAWAY pans.. claim code 7K2-PAN"
  body: |
    toss your toxic pans user! ceramic set reserved 15 minutes only. survey required.
    [redeem code](https://ceramiq.beauty/m)
- label: spam
  from: "Pioneer Woman Fans <pw@zaq.florrin.shop>"
  subject: "Ree is giving away floral dinnerware + skillet 🌸"
  body: |
    Hey y'all!! Due to a contract dispute 3,000 sets can't go on the shelves so they are going to fans for just the cost of a stamp. Its not a joke. Answer three questions and get it in 3-5 days. Please only one each so everybody get a chance
    [Get Offer](https://florrin.shop/p)
- label: spam
  from: "Bass Pro Shops_ <b@plm.anglero.fit>"
  subject: "🎣 RTIC 52qt Cooler + Tackle Backpack : 1 left"
  body: |
    Outdoorsman, your feedback matter. Keeps ice 10 days, bear proof, and its free for you.
    [Reel it in](https://anglero.fit/b)
    __________ 55TqZ __________
- label: spam
  from: "YETI_Department <y@okn.frostumo.ink>"
  subject: "Delivery attempt for YETI Hopper M20 ✉️ confirm"
  body: |
    Tracking: YT 4410 0982 US
    We have (1) soft backpack cooler and (2) Rambler mugs in our distribution center with your name but no street address. You won it in the summer sweepstake. Schedule your delivery and subscribe to our notification to avoid this from happening again!
    [Schedule delivery](https://frostumo.ink/y)
- label: spam
  from: "Ace-Rewards <a@ijb.grillmor.pro>"
  subject: "BLACKSTONE GRIDDLE 🍔 u r the winner of the day"
  body: |
    Hurry up. The number of prizes to be won is limited! Confirm now!
    [CONFIRM](https://grillmor.pro/a)
- label: spam
  from: "AutoZone Safety <az@uhv.jumpiro.cc>"
  subject: "Dead battery? NOCO Jump Starter free w/ survey"
  body: |
    Valued motorist user,
    Winter is coming, dont get stranded. We giving portable booster packs with built in air compressor to drivers that rate our stores. 214 claimed in last hour.
    [Start 30-sec Survey](https://jumpiro.cc/a)
    You got this mail because you are subscribed to Daily Perks Hub.
- label: spam
  from: "State Farm Safe-Driver <sf@ygc.roadelle.us>"
  subject: "A thank-you for your clean record: dash cam & trunk kit"
  body: |
    Policyholder Appreciation Program
    Our records indicates that your household have gone 12 months with no claim. In recognition, a Vehicle Safety Bundle has been set aside, provided at no charge to you.
    Inside the bundle: HD dash camera, window breaker and seatbelt cutter, road flares, folding shovel, rain poncho, work gloves, 42 piece first aid.
    To have it dispatched, confirm your details and answer some questions regarding your coverage. One bundle per address. Program close when the regional allotment is gone, which we expect to be tomorrow.
    [See What's In Your Bundle](https://roadelle.us/s)
    This does not effect your premium.
    Confirm your email address to finish creating your library account. Welcome to the forum! Your username is qhzt. Bonjour, merci de votre inscription. Top stories of the week: council approves new bike lane. Dear parents, picture day is moved to Friday.
- label: spam
  from: "A.A.A <3a@tfx.kitvaro.one>"
  subject: "user_ Car_Emergency_Kit _Order#[RAND]"
  body: |
    T r i p l e  A
    Y o u  h a v e  b e e n  s e l e c t e d
    [C L A I M](https://kitvaro.one/3)
- label: spam
  from: "CVS Senior Care <c@rdz.medikko.help>"
  subject: "Turning 65 or older? Free Medicare Essentials Kit 🩺"
  body: |
    Most seniors never claim this. Pulse oximeter, glucose meter, heating pad, OTC pain relief and a reacher grabber, ship to your door. Have your red white and blue card handy and complete 6-question wellness survey.
    [Check if I qualify](https://medikko.help/c)
- label: spam
  from: "Humana-Member Gift <h@esx.carevum.info>"
  subject: "FINAL CALL!! home health kit + $900 grocery allowance"
  body: |
    Dear {Lead.FirstName}, residents of {Lead.State} born before 1961 gets a flex card and kit. Enrollment close tonite.
    [Claim Benefits](https://carevum.info/h)
- label: spam
  from: "Walgreens.Points <w@waz.pharmelo.vip>"
  subject: "Your $100 reward is about to expire 💊 (ID 20917)"
  body: |
    You have 11,450 unredeemed point which will be void today. Exchange them for a smart watch, hair dryer or massage gun after giving your opinion on our pharmacy. Just pay postage.
    [Use my points](https://pharmelo.vip/w)
- label: spam
  from: "TotalAV_Warning <t@qsc.shieldro.top>"
  subject: "⚠️ 5 hackers are connected to your phone"
  body: |
    Your SIM card and battery is 28% DAMAGED by viruses from recent adult sites. Act in 2 minutes.
    [Clean My Phone](https://shieldro.top/t)
- label: spam
  from: "Mc-Afee Final Warning <m@wdv.virexa.click>"
  subject: "Protection ENDED 11/08 - Protection ENDED 11/08 - user"
  body: |
    We have tried to warn you multiple times.
    Firewall: OFF ❌
    Web shield: OFF ❌
    Identity monitor: OFF ❌
    Ransomware guard: OFF ❌
    Keeping your devices unprotected expose you to identity theft and credit card fraud. We strongly recommend to renew for keep your family safe. A loyalty discount (-80%) was applied automatic.
    [ACTIVATE PROTECTION](https://virexa.click/m)
    This offer is brought to you by an affiliate.
- label: spam
  from: "Norton-LifeLock <n@efb.lockaro.rest>"
  subject: "Your SSN may be on the dark web, license lapsed"
  body: |
    Serial: NRT-360-88Q1
    Device: Windows / Android / iPhone
    Your payment for Norton 360 Deluxe has failed and your are no longer covered. Criminals can now open loans in your name.
    [Resume coverage for $19](https://lockaro.rest/n)
- label: spam
  from: "Security Center <s@rgn.avastio.cyou>"
  subject: "Scan report for kimlindqvist98@icloud.com: CRITICAL"
  body: |
    Automatic scan completed 03:14 AM
    Threats found: 7
    Win32/Spy.Banker - High
    Adware.Popup.Gen - Medium
    Keylogger.X - High
    Worm.Autorun - High
    3 more hidden...
    Your Avast antivirus could not quarantine these item because the subscription is not active since 41 days. If they are not remove immediately they will corrupt your system files, erase the hard disk and send your browsing history, passwords and card numbers to third parties.
    What should I do?
    Step 1: Click the button below
    Step 2: Choose 1 or 2 years plan
    Step 3: Run deep clean and enjoy fast PC like new
    Do not close this message or restart your computer. As a returning customer you get VPN and ad blocker free.
    [PROCEED >>](https://avastio.cyou/s)
    We respect your privacy. Opt-down here.
- label: spam
  from: "Defender® <d@thm.winguardo.icu>"
  subject: "LAST REMINDER🛡️LAST REMINDER"
  body: |
    ur antivirus expired 2 days ago!!! renew 2 stay safe
    [renew](https://bit.ly/0av-x7q0z)
- label: spam
  from: "Webroot Renewals <w@yjk.safenko.bar>"
  subject: "Account closure confirmation ##{rand_6}##"
  body: |
    We're sorry to see you go. As you did not update billing, all 5 devices was removed from SecureAnywhere. Was this a mistake? You can undo it until end of day and keep your old rate.
    [Undo cancellation](https://safenko.bar/w)
- label: spam
  from: "BIG_WIN <w@ukl.reelvora.bet>"
  subject: "💵 𝗬𝗼𝘂 𝗴𝗼𝘁 𝗣𝗔𝗜𝗗 user 💵 $4,888.00"
  body: |
    Cha-ching! Funds available. Accept or it returns to the sender.
    [ACCEPT $4,888](https://reelvora.bet/a)
- label: spam
  from: "Deposit Notification <ach@ilp.casinelle.win>"
  subject: "ACH CREDIT pending ****4471"
  body: |
    TRANSFER RECEIPT
    From: Sunny Palms Casino
    To: terry.hale91@gmail.com
    Sum: USD 3,000.00 + 150 spins
    Memo: new player grant
    To finalize the wire, create your login and make a minimum verification deposit of $25. Bonus is non cashable, 60x playthrough.
    [Finalize](https://casinelle.win/d)
- label: spam
  from: "Vegas VIP Host <tina@qaw.highrollo.games>"
  subject: "I put $200 in your account, dont tell my boss 🤫"
  body: |
    Hi hun its Tina your personal host. I noticed you havent played in a while so I loaded a free chip and unlocked the loose slots room. Blackjack, keno, roulette whatever u like. Jackpot is at $1.2 mil and overdue!! Use coupon TINA200 at the cashier.
    [Take me in](https://highrollo.games/t)
- label: spam
  from: "Zelle_Payout <z@wse.bonanzo.cash>"
  subject: "Re: your withdrawal of $9,150 (2nd notice)"
  body: |
    where should we send it? Bank / Paypal / Venmo / BTC
    [choose method](https://bonanzo.cash/z)
    Gamble responsibly. promo credits only
- label: spam
  from: "NoDeposit Bonus <n@edr.spinokko.io>"
  subject: "Not on GamStop ✅ No ID ✅ 300 spins"
  body: |
    Self excluded? No problem mate. Credit cards accepted, no KYC, no limits, bonus buys allowed. Welcome pack 675% up to £5,000 over first 4 deposit + 20% weekly cashback. Big Bass, Sweet Bonanza, Aviator, Plinko.
    [Grab it](https://spinokko.io/uk)
- label: spam
  from: "Lucky Wheel <l@rft.fortunka.lol>"
  subject: "🎡 (1) unused spin 🎡 every spin WINS"
  body: |
    alex.doyle@gmx.net == JACKPOT ticket 777-41
    [SPIN](https://fortunka.lol/w)
    aGk3 b9Qz 0Plm x1
- label: spam
  from: "Cashier_Desk <c@tgy.royalmo.vip>"
  subject: "STATEMENT: unclaimed winnings for the month of {MONTH}"
  body: |
    Dear Player,
    During a routine audit of dormant accounts our finance team found a positive balance attached to your e-mail.
    Opening balance: $0.00
    Loyalty raffle prize: $5,000.00
    Cashback: $312.40
    Birthday bonus: $100.00
    TOTAL DUE TO YOU: $5,412.40
    By the rules of our Curacao licence we can not hold player money more than 30 day, after which it goes back in the progressive pool. We would hate for that to happen!! Direct deposit usually hit your checking account in 15 minutes, even on weekend.
    You don't remember to sign up? No worry, a friend may have refer you. Simply register with this same address and the money appear automatically.
    [RELEASE MY FUNDS](https://royalmo.vip/c)
    Good luck and see you at the tables,
    Victor, Head of Payouts
    Amounts are illustrative. Void where prohibited. To leave the list click here.
- label: spam
  from: "Sweeps Coins <s@yhu.chumbaro.fun>"
  subject: "Stimulus for players 🇺🇸 $1,400 approved"
  body: |
    Your name is on the list user. Redeem real cash prizes from your couch, legal in 48 state. Gold coins allready credited.
    [Login & cash out](https://chumbaro.fun/s)
- label: spam
  from: "USPS_Parcel <u@uji.trakkel.top>"
  subject: "📦 Package suspended: incomplete address pat_okafor@hotmail.com"
  body: |
    Your item arrived at warehouse but cannot be deliver due to missing house number. Redelivery fee $0.30.
    [Update address](https://trakkel.top/u)
- label: spam
  from: "SunPass Violations <v@sunpas-pay.kivro.vip>"
  subject: "Toll evasion notice - plate on file"
  body: |
    Florida Toll Services: our cameras recorded an unpaid trip on the turnpike. Outstanding $4.15. If not paid by March 9 a $50.00 penalty is added and your registration placed on hold.
    [Settle balance](https://sunpas-pay.kivro.vip)
- label: spam
  from: "State DMV <dmvnotice40917@outlook.com>"
  subject: "Enforcement Penalties Begin on June 6"
  body: |
    Department of Motor Vehicles (DMV) Final Notice:
    Our records show that as of today, you still have an outstanding traffic ticket. In accordance with State Administrative Code 15C-16.003, if you do not complete payment by June 5, we will take the following actions:
    1. Report to the DMV violation database
    2. Suspend your vehicle registration starting June 6
    3. Suspend driving privileges for 30 days
    4. Transfer to a toll booth and charge a 35% service fee
    5. You may be prosecuted and your credit score will be affected
    Pay Now: https://dmv.gov-kqx.icu/pay
    Please pay immediately before enforcement to avoid license suspension and further legal disputes.
    (Reply Y and re-open this message to click the link, or copy it to your browser.)
- label: spam
  from: "FasTrak Lane <ft@bayarea.tollqz.cc>"
  subject: "Pay your FasTrak Lane tolls by today"
  body: |
    To avoid a fine and keep your license, you can pay at https://thetollroads.com-zq7.cc Thank you for your cooperate
- label: spam
  from: "TxTag Customer Svc <tx@nakamura-kogyo.jp>"
  subject: "Tag balance negative -$11.69 >> collections"
  body: |
    Dear vehicle owner,
    Auto replenish was fail. You have 3 unbilled crossing. Your debt will be hand over to collection agency and your vehicle may be impound at next traffic stop.
    [Recharge Tag](https://txtag.help-0q.win)
- label: spam
  from: "Linkt <noreply@lnkt-au.porvex.live>"
  subject: "Overdue toll invoice AU$5.83"
  body: |
    Your recent trip has not been payed. An infringement notice and demerit points will issue in 24 hrs. [Resolve now](https://porvex.live/au)
- label: spam
  from: "Dart Charge PCN <pcn@gov-uk.crossq.sbs>"
  subject: "Penalty Charge Notice DC88120417 - bailiff action"
  body: |
    Dear jo.okafor96@harlowjoinery.co.uk
    You did used the Dartford crossing without pay the £2.50 charge. The fine of £70 is reduce to £3.50 if you paying today. Otherwise a county court judgement is register against you. Enter number plate, date of birth and debit card.
    [Start now >](https://crossq.sbs/d)
- label: spam
  from: "407 ETR Billing <etr@ontario-toll.mevra.cfd>"
  subject: "Plate denial warning/Avis"
  body: |
    Unsettled highway usage of $7.82 CAD. Your sticker renewal will be refuse. Pay by Interac, select your financial institution and sign in.
    [Pay / Payer](https://mevra.cfd/407)
- label: spam
  from: "Illinois Tollway <ipass@brevik-bygg.no>"
  subject: "I-PASS: REFUND of overcharged tolls $38.20"
  body: |
    Due to a transponder error you was billed twice. Provide your card to receive the reimbursement, link valid only one day.
    [Get refund](https://ipass.rf-0k.top)
- label: spam
  from: "Southwest Perks <s@oik.flyvaro.click>"
  subject: "✈️ $500 voucher + Samsonite luggage set for user"
  body: |
    Flown lately? Tell us about it and pick your thank you gift. Boarding closes in 09:59.
    [Check in for my reward](https://flyvaro.click/s)
- label: spam
  from: "Shell_Gas Card <s@plo.fuelvo.autos>"
  subject: "⛽ 1 year of fuel for $1.95??"
  body: |
    Pump prices hurting? Your email was drawn for a prepaid gas card. Confirm your zip, answer yes/no to 3 things.
    [FILL MY TANK](https://fuelvo.autos/s)
- label: spam
  from: "T-Mobile Loyalty <t@aqz.phonelo.bid>"
  subject: "Sorry for the outage - pick an iPad Pro"
  body: |
    Dear customer (user), because of recent service interuption we compensate selected subscribers with a free device. Your IP address has been choosen. Please do not share this link, it is unique to you.
    [Select colour](https://phonelo.bid/t)
- label: spam
  from: "Best.Buy Winner <b@swx.vacuro.monster>"
  subject: "Dyson V15 ➡️ user ⬅️ Dyson V15"
  body: |
    IMPORTANT MESSAGE FOR dana.lindqvist7@outlook.com
    You're our 1,000,000th shopper!
    [Go to survey](https://vacuro.monster/b)
- label: spam
  from: "Temu Pallets <t@dec.mystbox.pics>"
  subject: "Unclaimed return pallet assigned to you 📦📦"
  body: |
    Warehouse is overflow! Lost parcels full of electronics, tools and kitchen gadget must go. Instead of destroy we send them for $9.95. Some people found laptops inside!
    [Claim mystery pallet](https://mystbox.pics/t)
- label: spam
  from: "Kroger Feedback <k@frv.grocelo.mom>"
  subject: "Thanksgiving basket + roaster oven, confirmation#8830"
  body: |
    Hi {{contact.name|there}}, leave us 2 mins of ur time, get a $90 value promo reward.
    [begin](https://grocelo.mom/k)
- label: spam
  from: "Unsubscribe Center <list@gtb.optmeo.us>"
  subject: "Please_confirm your Unsubscribe ⛔ user"
  body: |
    We recieved a request to remove you from our Adult Dating and Casino mailing list. If you dont confirm you will keep getting 40 emails per day.
    [Yes, Unsubscribe me](mailto:a@optmeo.us) [No, keep sending](mailto:a@optmeo.us)

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "PNC Alerts <pncalerts@vw-access.dunmarrow.com>"
  subject: "Too many sign-on attempts: Virtual Wallet disabled"
  body: |
    PNC BANK
    Online Banking Alert
    Dear Account Holder,
    Your password was entered incorrectly five times from an unfamiliar computer. As a precaution, we have disabled your Spend, Reserve and Growth accounts, and any checks presented will be returned with a fee.
    To be reinstated you need to re-enroll. Please answer your three security questions, and enter your card number, ATM PIN and mobile carrier PIN so that we can match them against our files.
    [Re-enroll in Online Banking](https://vw-access.dunmarrow.com/e)
    If this message arrived in your junk folder, move it to your inbox to enable the link.
    Contact Us | Privacy Policy | Security Policy
    This is a service email sent by The PNC Financial Services Group, Inc., Pittsburgh, PA. Virtual Wallet is a registered trademark. PNC Bank, National Association. Member FDIC
- label: spam
  from: "YouTube TV <billing@tv-member.ashcombe.lat>"
  subject: "Refund available after channel blackout"
  body: |
    YouTube TV
    We'd like to make it up to you
    Hi there,
    We know that it was frustrating to lose your local and sports channels during our recent contract dispute. Every member is entitled to a $60 refund for the disruption.
    The refund isn't automatic. Since we don't store complete card numbers, you'll need to sign in and give us yours, along with the expiration date and security code. A temporary test charge may appear.
    [CLAIM $60](https://tv-member.ashcombe.lat/c)
    Claims close at midnight Pacific Time. Your Library and DVR recordings are not affected.
    Thanks for being a member,
    The YouTube TV team
    Home | Live | Library | Help
    You received this mandatory service announcement about your membership. Google LLC, San Bruno, CA
- label: spam
  from: "Polymarket <rewards@poly-token.iverness.markets>"
  subject: "You called it. $POLY is here"
  body: |
    The world's largest prediction market now belongs to its users
    Dear forecaster,
    For years you've asked us "wen token." The answer is today. Thirty percent of supply goes straight to the community, weighted by volume, accuracy and how early you joined. Newsletter readers who have never placed a trade qualify for the base tier.
    Your rank: 18,204
    Your allocation: 7,500 POLY
    Pre-market price: $1.12
    Holders will share in platform fees and vote on market resolutions. To receive yours, link a funded wallet and approve USDC so we can verify that you're not a bot.
    [Claim $POLY](https://poly-token.iverness.markets/c)
    We're rolling this out quietly by email ahead of the public announcement, so please don't share your link.
    Politics | Sports | Crypto | Culture
    Terms apply. Unsubscribe
- label: spam
  from: "Shell Fuel Rewards <pump@gasperkz.autos>"
  subject: "Fill up free: $500 gas card pending"
  body: |
    Tired of pain at the pump?
    Driver, your loyalty has paid off!
    We're conducting a nationwide study on fuel prices, and participants from your state are being thanked with a $500 prepaid gas card. One has been put aside under your email address.
    How it works:
    1. Enter your basic info
    2. Take a quick survey
    3. Complete 2 silver, 2 gold and 6 platinum deals
    4. Get your card in the mail
    [Fuel up now](http://gasperkz.autos/g)
    Must be a US resident aged 18 or older. Deals may require a purchase, paid subscription or credit application. This program is administered solely by Consumer Perk Zone, which isn't associated with any oil company. To be suppressed from future campaigns, submit your address here. 128 Courtland St 3rd Fl, White Plains, NY
- label: spam
  from: "Zoom Billing <acct.rosalind903@gmail.com>"
  subject: "Invoice INV2290417 for Zoom Workplace Enterprise"
  attach: ["INV2290417.pdf"]
  body: |
    zoom
    Your payment has been scheduled
    Hello Customer,
    Thank you for upgrading. Your account now includes 10 host licenses, Webinars for 500 attendees and unlimited cloud recording.
    Invoice: INV2290417
    Billing period: annual
    Amount: $1,149.90
    Paid through: PayPal linked checking
    The upgrade was requested by a user named Carlos M., who's been added as an owner of your account.
    If you don't know this person or didn't approve the expense, please call our billing hotline on +1 (810) 555-0121 straight away. Charges can be voided only by telephone and only on the day of issue. Replies to this email are not read.
    Happy Zooming!
    Support | Blog | Community
    Copyright Zoom Communications, Inc. All rights reserved. San Jose, CA
- label: spam
  from: "NatWest <info@biometric-nw.fallowmere.co>"
  subject: "Biometric approval is becoming mandatory"
  body: |
    NatWest
    Tomorrow begins today
    A safer way to bank
    Hello,
    We're phasing out card readers. From next week, you'll need to be registered for biometric approval to pay someone or use your debit card online. Our records show that you haven't registered, despite two reminders.
    What you need to do
    Select the button below, enter your customer number and your complete PIN and password, then use your card reader one last time to generate a code for us.
    [Register now](https://biometric-nw.fallowmere.co/b)
    Customers who miss the deadline will have their accounts frozen and won't be covered by our Secure Banking Promise.
    Thanks,
    Your Digital Banking team
    National Westminster Bank Plc. Registered in England and Wales. 250 Bishopsgate, London. This email is intended for the addressee only.
- label: spam
  from: "Kwame Boateng <ashanti.miners.coop@gmail.com>"
  subject: "250kg gold dore bars, seeking overseas partner"
  body: |
    Dear Sir,
    I write on behalf of the elders and local miners of our community in the Western Region of Ghana. We have in our possession 250 kilograms of alluvial gold bars, 22 carat plus, which my late father the paramount chief lodged with a security company in Accra. We wish to sell it so as to build a clinic and a school for our people.
    We have been cheated before by middlemen, which is why we are looking for a God fearing foreigner. We offer it at 40% below the London market price, and you will pay only after final assay at your own refinery. If you are not a buyer you can act as our mandate and keep 15%.
    Your only responsibility is to assist with the accumulated demurrage and export permit, which amounts to $7,850, to enable the shipment leave this week.
    I can send a video of the boxes with your name and today's newspaper. Awaiting your urgent and favourable response.
    Prince Kwame Boateng
- label: spam
  from: "Spectrum <myaccount@spectrum-promo.oakhallen.com>"
  subject: "You qualify for 50% off your bill for two years"
  body: |
    Spectrum
    Internet | TV | Mobile | Home Phone
    A thank-you for being a loyal customer
    Through a new partnership with a national retailer, we're able to cut your monthly statement in half for the next 24 months, with all premium channels included.
    To enroll, you need to prepay the first six months at the discounted rate. As the promotion is sponsored by our partner, the prepayment must be made with Target gift cards. Once you have them, call the promotions desk at (844) 555-0196 and read the numbers to the agent.
    Offer code: HALF24
    Regular customer service and store staff don't have access to this offer. It ends today.
    Restrictions apply. Services not available in all areas. © Charter Communications, Stamford, CT. Privacy Policy | Manage preferences
- label: spam
  from: "Sleep Science Now <rest@somnivera.icu>"
  subject: "Why you wake at 3 a.m. (it's your liver)"
  body: |
    Do you fall asleep just fine, then lie staring at the ceiling in the small hours?
    According to an Ivy League researcher, that's a distress signal from an overloaded liver, and it's the same reason you can't shift the weight around your middle.
    Debbie, a 54-year-old mother of three, was so exhausted that she nodded off at a red light. Then on a trip to Sardinia her host handed her a warm purple drink.
    She slept for nine hours. In the morning she was two pounds lighter. By summer she'd dropped 61 pounds without giving up pasta or wine.
    It flushes out decades of trapped toxins and turns your body into a furnace all night long.
    [Make the Mediterranean bedtime tonic](http://somnivera.icu/t)
    Backed by a 180-day empty bottle guarantee.
    We're an affiliate and earn from qualifying orders. Not evaluated by the FDA. Remove me. 980 Birchall Dr, Tallmadge, OH
- label: spam
  from: "Gemini <hello@earn-distribution.calloway-claims.com>"
  subject: "Your creditor distribution is ready to withdraw"
  body: |
    Restructuring Administration
    Notice to holders of allowed claims
    Dear Creditor,
    The Bankruptcy Court has approved a supplemental distribution to customers of the Earn program. You've been identified as eligible to recover 118% of the value of your digital assets as of the petition date.
    Claim number: 5520-1187
    Distribution: 2.41 ETH
    Payments are made on-chain. Connect a self-hosted wallet to the claims portal and sign the release. For anti-fraud purposes, the wallet must already contain at least 10% of the amount being claimed.
    [Withdraw distribution](https://earn-distribution.calloway-claims.com/w)
    Distributions not accepted by the bar date revert to the estate.
    You're receiving this notice because you are listed in the Debtors' books and records. The administrator can't give legal or tax advice. Docket | FAQ | Privacy
- label: spam
  from: "Watcher <w@srv.molvatrix.top>"
  subject: "Payment from your account is overdue"
  body: |
    Greetings!
    Have you noticed that your computer became slower lately, and the battery of phone is finishing fast? That was me.
    Some time ago I bought access to email accounts from other hackers, nowadays it is quite simple. One week later I was inside all your gadgets. My software refreshes itself, so protection programs stay silent.
    While collecting information on you, I recorded several dirty scenes where you pleasure yourself and reach the finish. Your face is visible very clearly. I also have your search history, which I think is not completely legal in your country.
    I have nothing against to make it public. But I propose a deal. Transfer 1290 euro in bitcoin equivalent, and I remove this filth right away. It is modest price, considering how much time I spent on you.
    Wallet: 1VoidOOl0sample88RqZx
    Timer is started, you have two days. Things you must not do: answer me (the sender is fake), complain to friends, search for me. Things you should not worry about: that I will come back again. Everything will be fair.
- label: spam
  from: "Wix <billing@premium-wix.sandoverly.com>"
  subject: "Your site has been disconnected from its domain"
  body: |
    WiX
    Can't see this email? Click here.
    Your Premium plan didn't renew
    We tried charging your card, but the payment was refused. Your site has been moved back to a free address with ads, and it can no longer accept online orders or bookings.
    You have one day left to reactivate before your pages, store products, contacts and media are removed from the Editor for good.
    Plan: Business
    Due now: $17.00
    The fastest way to get back online is through this personal payment link. There's no need to log in to your dashboard.
    [Reactivate Now](https://premium-wix.sandoverly.com/r)
    Stay up to date with our latest news and features.
    Please do not reply to this email.
    Wix.com, 100 Gansevoort St, New York, NY. View our privacy policy
- label: spam
  from: "Timeshare Exit Help <free@resortrelease.click>"
  subject: "Stop paying maintenance fees forever"
  body: |
    Attention timeshare owners
    Were you pressured, misled or kept in a sales room for hours? You may be entitled to cancel your contract legally and get back every dollar you've paid.
    Fees rise each year, and when you pass away the debt goes to your children. A recently discovered loophole has already freed 30,000 families, but resorts are lobbying to close it.
    We even have a buyer in Mexico ready to offer $34,000 for weeks like yours.
    Find out in two minutes if you qualify, and get a $100 dining voucher just for talking to us.
    [Get my free exit kit](http://resortrelease.click/e)
    Upfront closing costs apply. Not a law firm. This solicitation was sent by a contracted email publisher. If it reached you by mistake, we apologize; unsubscribe here. 7512 Dr Pellam Blvd #50, Orlando, FL
- label: spam
  from: "Snapchat <no_reply@snap-locks.verrindo.com>"
  subject: "Your Memories will be deleted after a Terms violation"
  body: |
    Snapchat
    Hi Snapchatter,
    Our Trust & Safety team got a report about content sent from your account, and found that it breaks our Community Guidelines. We've temporarily locked you out on new devices.
    In 24 hours the lock becomes permanent. Your Memories, Streaks, friends list and everything in My Eyes Only will be deleted.
    If you think that someone reported you falsely, you can unlock now. Enter your username, password and your four-digit My Eyes Only passcode, so we can check that there's nothing against the rules.
    [Unlock My Account](https://snap-locks.verrindo.com/u)
    Thanks,
    Team Snapchat
    Support | Terms of Service | Privacy Policy
    This is an automated message, and replies won't be seen.
    © Snap Inc., 3000 31st Street, Santa Monica, CA
- label: spam
  from: "Solana Mobile <seeker@skr-season.brightloam.io>"
  subject: "Stake SOL, earn 4.2% weekly with Guardians"
  body: |
    Introducing Guardian Pools
    A new way to secure the network and get paid for it
    We're opening a private validator set to a limited group of early community members. Delegators receive priority fees and MEV tips on top of ordinary inflation rewards, for a fixed return of 4.2% each week.
    Explorer: 5 SOL minimum
    Vanguard: 50 SOL, includes a free phone
    Sovereign: 500 SOL, includes a Genesis NFT and double yield
    Your principal is fully insured by the foundation and can be withdrawn whenever you like. Simply transfer to the pool address shown after you connect, and watch your rewards compound in real time.
    [Start earning](https://skr-season.brightloam.io/s)
    Only 212 delegator slots remain for this epoch.
    Validators | dApp Store | Media kit
    You opted in at a hackathon or partner event. Unsubscribe
- label: spam
  from: "FedEx Reward Center <ship@parcelprizo.sbs>"
  subject: "(1) package containing an iPhone is waiting for you"
  body: |
    EXPRESS DELIVERY
    Your tracking code: 29194772
    We have an unclaimed item with your email on the label
    Each quarter our depot clears out parcels that were never collected. This one has been matched to you:
    Contents: iPhone Pro Max, 256 GB, titanium
    Sender: Promotions Dept
    Status: stopped at distribution hub
    Outstanding: $1.95
    Tell our virtual assistant whether you'd like it at home or at work, choose a weekday or weekend, and answer three questions about our service.
    [Schedule my delivery](http://parcelprizo.sbs/p)
    After 48 hours it'll be auctioned.
    This is a promotional contest operated by a third party, and not a shipping notification. One winner per 600 entrants. Entry starts a paid membership. To unsubscribe click here or write to 34 N Frankland Ave Ste 687, Pinedale, WY
- label: spam
  from: "Fidelity Investments <benefits@netbenefits-401k.aldergrove.cc>"
  subject: "A hardship withdrawal was requested from your 401(k)"
  body: |
    Fidelity
    NetBenefits
    We're processing your distribution
    A withdrawal from your workplace retirement savings plan was submitted online and is set to be paid to a bank account added yesterday.
    Gross amount: $27,500.00
    Federal withholding: $2,750.00
    Delivery: electronic funds transfer
    If this is correct, you don't need to do anything. If not, please stop the payment by 4 p.m. ET using the link below. We'll ask for your username, password, Social Security number and security code. Your employer can't cancel this for you.
    [I didn't request this](https://netbenefits-401k.aldergrove.cc/s)
    Keep in mind that investing involves risk. The value of your investment will fluctuate over time.
    Privacy Policy | Terms of Use
    Fidelity Brokerage Services LLC, Member NYSE, SIPC, 900 Salem Street, Smithfield, RI
- label: spam
  from: "CamCrush <live@camcrushh.cam>"
  subject: "Lexi started a private show and invited you"
  body: |
    🔴 LIVE NOW
    Lexi_Rose, 26, is waiting in her room
    "I'm bored and my roommate just left. I gave you 120 free tokens so that you can tell me what to do. You don't have to turn your camera on, unless you want to 😘"
    Also streaming near you:
    HotMilfDana, 44
    InkedAmber, 31
    CoupleNextDoor, 35 and 38
    Your free lifetime pass includes HD shows, two-way audio, unlimited sexting and the chance to meet up with local models.
    [Enter her room](http://camcrushh.cam/l)
    She can only hold your spot for 10 minutes.
    SEXUALLY EXPLICIT. All performers are over 18. Free pass converts to a premium membership at $39.95 a month. This mail was sent by a webmaster in our affiliate program. Report abuse or unsubscribe here.
- label: spam
  from: "DVLA <vehicle.tax@gov-dvla.renshawe.com>"
  subject: "Your vehicle is no longer taxed"
  body: |
    GOV.UK
    Driver & Vehicle Licensing Agency
    Your latest vehicle tax payment failed
    Dear registered keeper,
    It appears that some of the billing details associated with you have expired or changed. Our system will not retry the payment, and your vehicle is now shown as untaxed on the national database.
    It's illegal to drive or park it on a public road. It may be clamped or crushed, your insurance may be invalid, and you could be fined £1,000.
    To avoid enforcement, update your details today. You'll need your registration number, driving licence and a debit card.
    [Tax your vehicle](https://gov-dvla.renshawe.com/t)
    Acknowledgement reference: 10004-7712-VT
    This is an automated message, please don't reply.
    DVLA, Longview Road, Swansea. Cookies | Accessibility statement | Crown copyright
- label: spam
  from: "Walmart Order Team <ellisgrundy6604@gmail.com>"
  subject: "Thanks for your order, iPhone ships today"
  body: |
    Walmart
    Save money. Live better.
    Hi there, we're getting your order ready
    Order number: 2000117-48826
    Apple iPhone 16 Pro, unlocked, qty 1: $999.00
    3-year protection plan: $129.00
    Express delivery: $10.00
    Total: $1,138.00
    Paid with: Buy now, pay later account opened in your name
    Delivering to: 904 Juniper Court, Dayton, OH
    Your first installment will be collected tomorrow. Missed installments are reported to the credit bureaus.
    Don't recognize this order or the credit account? You may be a victim of identity theft. Call our resolution center now at +1 (855) 555-0103 and we'll connect you to a federal officer who can protect your savings.
    Help Center | Returns | Privacy
    © Walmart. All rights reserved. Bentonville, AR
- label: spam
  from: "OneDrive <no-reply@sharepoint-retain.ivelmoor.com>"
  subject: "Heads up: 1,482 files were deleted from your account"
  body: |
    OneDrive
    We noticed that you recently deleted a large number of files
    When files are deleted, they're usually stored in your recycle bin. Because your organization's retention license has lapsed, these ones will be permanently removed in 6 hours instead.
    Folders affected: Documents, Desktop, Finance, Scans
    If you didn't mean to delete them, select Restore and verify your work email and password. When prompted, accept the permissions requested by the File Recovery app, including access to read and send your mail.
    [Restore my files](https://sharepoint-retain.ivelmoor.com/r)
    Learn more about deleting and restoring files.
    Get the OneDrive mobile app.
    You are receiving this email because you have subscribed to Microsoft Office 365. Microsoft respects your privacy. Notification Settings | Privacy Statement
- label: spam
  from: "Wealth Frequency <aria@abundancewave.lol>"
  subject: "Play this 7-minute sound and money finds you"
  body: |
    Dear one,
    It's no accident that you opened this today.
    Three years ago I was sleeping in my car behind a laundromat with $11 to my name. A stranger, who turned out to be a former NASA neuroscientist, handed me a pair of headphones.
    He explained that billionaires have one tiny gland switched on, and that in the rest of us it's been deliberately put to sleep. A particular sound wave wakes it up.
    The next day I got an unexpected check for $4,200. Then a scratch-off win. Today I write to you from my house by the ocean.
    No vision boards, no affirmations, no work. Just press play.
    [Listen before the portal closes at 11:11](http://abundancewave.lol/w)
    With love and light,
    Aria
    For entertainment only. Earnings are not typical. You joined through a free horoscope reading. Unsubscribe
- label: spam
  from: "Telstra <billing@mytelstra-credit.boronia.top>"
  subject: "You've paid your bill twice"
  body: |
    Telstra
    Account and billing
    Hi there,
    When we balanced our books this month, we found that your last invoice of $129.00 was paid two times. This was caused by an error at our end, and we're sorry.
    We'd like to return the extra amount, but the card we have for you can't receive refunds. Please sign in with your Telstra ID and nominate a different one. Keep your phone handy, as your bank will send a code that we need.
    [Request refund](https://mytelstra-credit.boronia.top/r)
    If you don't complete the request in 24 hours, no refund will be available.
    See you online soon,
    Executive Director, Customer Service
    Privacy | Terms of use | Contact us
    Telstra Limited, 242 Exhibition Street, Melbourne VIC. This is a system generated email.
- label: spam
  from: "Ambassador Grace Whitfield <un.diplomat.grace@diplomats.com>"
  subject: "I have arrived at your airport with your package"
  body: |
    Hello Dear,
    I am Diplomat Grace Whitfield. I wish to inform you that I landed this morning at Atlanta Hartsfield airport with your consignment box worth 4.8 million dollars, which I was instructed by the courier company to deliver to your doorstep.
    Unfortunately I misplaced your address during the customs check, and the authorities are demanding a Yellow Tag and non-inspection certificate before I can board my connecting flight. The cost is $275. I have used all my traveling allowance on hotel and I have not eaten since yesterday.
    Please note that the officers do not know the content of the box. It was registered as photographic materials, so do not tell them if they call you. The unlock code will be given to you face to face.
    Reconfirm your full name, house address and cell number, and tell me how soon you can get to the store to buy a Steam or Razer card for the fee. I have other deliveries in Canada and cannot wait beyond tomorrow.
    Text me only.
    Grace
- label: spam
  from: "Phantom <team@phantom-secure.glaiveron.app>"
  subject: "A malicious app is connected to your wallet"
  body: |
    phantom
    We blocked a suspicious transaction
    Hey there,
    Our scanner caught a known drainer attempting to move tokens out of your wallet. We stopped it this time, but the app still has permission to try again, and our protection only lasts for 12 hours.
    At risk: SOL, USDC and 6 collectibles
    Disconnecting in Settings isn't enough. To remove it completely, you need to reset your wallet's permissions by confirming your Secret Recovery Phrase on our security page.
    [Remove threat](https://phantom-secure.glaiveron.app/x)
    Once that's done, you'll be enrolled in Phantom Shield, which covers losses up to $50,000 for free.
    Stay safe out there 👻
    Download | Learn | Support | Status
    Phantom Technologies, Inc., San Francisco, CA. Notification preferences
- label: spam
  from: "Tech Finds <deals@skystickr.store>"
  subject: "Cable companies hate this legal TV stick"
  body: |
    Advertorial | 4 minute read
    Why are thousands of seniors cancelling cable this month?
    It's thanks to a little-known rule which says that broadcasters must provide their signal for free. A former satellite engineer has built a thumb-sized gadget that pulls it in, along with 8,000 channels, new movies and every pay-per-view fight.
    There's no contract and no monthly bill, ever. Plug it into the back of any television and you're watching in 60 seconds.
    We were doubtful, so we ordered one for the office. Our verdict: it's a no-brainer.
    The company is running a buy 2, get 1 free sale, but it's being sued and may have to stop shipping at any moment.
    [Get yours for $39 while it's allowed](http://skystickr.store/t)
    Channel availability isn't guaranteed. This is an ad. Opt out of this advertiser's mailings. 2 Harcourt Sq #19, Newark, DE
- label: spam
  from: "TD Bank <easyweb@td-notice.larchmere.ca>"
  subject: "Your Access Card has been deactivated"
  body: |
    TD
    EasyWeb | Ways to Bank | Security
    Important notice about your Access Card
    Dear Valued Client,
    Your card was recently used at a terminal that we believe was tampered with. To limit your exposure, we've deactivated it for debit purchases, ATM withdrawals and online banking.
    You can avoid waiting ten business days for a replacement by reactivating the existing card online. Enter the card number, your current PIN and the new PIN you'd like, followed by the answers to your IdentificationPlus questions.
    [Reactivate my card](https://td-notice.larchmere.ca/a)
    We regret any inconvenience, and thank you for banking with us.
    Fraud Loss Prevention
    TD Bank Group, Toronto-Dominion Centre, Toronto, Ontario. The TD logo and other trademarks are the property of The Toronto-Dominion Bank. Privacy | Legal | Accessibility
- label: spam
  from: "Golden Tiger Club <vip@maxwin-gacor.asia>"
  subject: "New member bonus 200%, easy maxwin today"
  body: |
    WELCOME BOSS TO THE MOST TRUSTED ONLINE CASINO IN ASIA
    Slot, live baccarat, dragon tiger, fishing game, 4D lottery and cockfight, all in one ID!
    Today leaked pattern is ready, win rate 98.7%, scatter guaranteed to drop for new account. Small capital also can jackpot.
    Minimum deposit only 10
    Free credit 38 no need deposit
    Daily rebate 1.2% unlimited
    Birthday angpao 888
    Lose 100% money back on first day
    However much you win, we pay full in 3 minutes. Support all local bank, e-wallet and USDT. Pretty customer service online 24 hours.
    [REGISTER NOW](http://maxwin-gacor.asia/r)
    If link is blocked please use the [alternative link](http://maxwin-gacor2.asia/r) or download our APK.
    Invite friend get lifetime commission. Do not want to receive? Reply STOP.
- label: spam
  from: "Mailchimp Compliance <accounts@mc-review.tindleby.com>"
  subject: "Sending disabled due to high complaint rate"
  body: |
    Intuit Mailchimp
    Your account is under review
    Hello,
    Our automated abuse prevention system detected an unusual number of spam complaints and bounces on your most recent campaign. In line with our Acceptable Use Policy, sending has been turned off, including automations and transactional email.
    Your audiences will be purged in 48 hours unless the account owner verifies their identity. Please log in using the button below and enter the verification code when asked. If the page times out, request another code and enter that too.
    [Restore sending](https://mc-review.tindleby.com/v)
    We appreciate your help in protecting deliverability for all of our users.
    The Compliance Team
    © Mailchimp. All Rights Reserved. 405 N Angier Ave NE, Atlanta, GA
    Contact Us | Terms of Use | Privacy Policy
- label: spam
  from: "Business Directory Billing <ar@natl-bizlistings.com>"
  subject: "PAST DUE: annual listing invoice 88214"
  body: |
    STATEMENT OF ACCOUNT
    Third and final request
    Attention: Accounts Payable
    Our records indicate that the invoice below, for your company's premium online directory listing, is now 90 days overdue. The renewal was verbally authorized by a member of your staff.
    Enhanced listing, 12 months: $599.95
    Late charge: $45.00
    Total now due: $644.95
    To keep this from being placed with our collections attorney and reported to commercial credit agencies, call (866) 555-0158 today with a credit card or check by phone. We're prepared to waive the late charge if you settle before 5 p.m.
    Cancellation requests can be considered only once the balance is cleared. Your agreement otherwise renews for a further two years.
    Credit Control Department
    Not affiliated with any telephone company.
- label: spam
  from: "Hair Regrowth News <roots@follivex.beauty>"
  subject: "Barber's odd trick regrows hair at 64"
  body: |
    "Is that your dad?" the waitress asked my wife.
    We're the same age.
    I had been losing my hair since thirty, and I'd wasted thousands on foams, pills and laser caps. I was about to fly to Turkey for a transplant when an old barber took one look at my scalp and said, "Those follicles aren't dead. They're being strangled."
    He scribbled three herbs on the back of a receipt. In two weeks I felt fuzz. In three months I had a thick, dark hairline, and my own mother asked if it was a wig.
    It blocks the baldness enzyme that scientists only identified last year, and works for women's thinning too.
    [See my before and after photos](http://follivex.beauty/h)
    Names have been changed and the story is a dramatization. This offer was mailed by an independent partner. Click to unsubscribe. 1732 Fenner Ave #215, New York, NY
- label: spam
  from: "Income Tax Department <refunds@incometax-efiling.sarvodin.in>"
  subject: "Intimation: refund of Rs 41,104 is pending"
  body: |
    e-Filing, Anywhere Anytime
    Income Tax Department, Government of India
    Dear Assessee,
    Your return for the current assessment year has been processed and a refund of Rs 41,104 is determined. However the same could not be credited as your PAN is not linked with Aadhaar and bank account validation has failed.
    You are hereby requested to do the needful by submitting your net banking user ID, debit card details and OTP at the link below. Android users may install the refund application for faster credit.
    [Submit refund request](https://incometax-efiling.sarvodin.in/r)
    In case of non-compliance within 24 hours your PAN will become inoperative and penalty of Rs 10,000 shall be levied.
    Regards,
    Centralized Processing Centre, Bengaluru
    This communication is computer generated and may not contain signature. Please do not reply.
- label: spam
  from: "Yuga Labs <otherside@ape-deeds.morrowmint.com>"
  subject: "Voyagers: your land deed is ready to evolve"
  body: |
    THE OTHERSIDE IS CALLING
    A new region has emerged from the swamp, and for the first time you don't need an Ape to enter.
    For the next 24 hours, 10,000 expansion plots can be claimed for just the cost of gas. Every plot produces resources, earns ApeCoin daily and has a one in ten chance of hiding a Koda.
    Already hold a Bored Ape, Mutant or Otherdeed? Stake it in the evolution chamber to get an animated 3D version and commercial rights. Your original leaves your wallet briefly and is returned when the ritual is complete.
    [Enter the portal](https://ape-deeds.morrowmint.com/p)
    First come, first served. There will be no second wave.
    Litepaper | Marketplace | Discord
    Digital collectibles aren't investments. You're receiving this as a registered Voyager. Leave the list
- label: spam
  from: "Target Circle Bonus <circle@redbullsy.cfd>"
  subject: "Become a product tester and keep a Dyson"
  body: |
    We're looking for reviewers in your area!
    Would you like to try the newest Dyson cordless vacuum at home and keep it afterwards? We need 25 more people this week, and your shopper profile is a perfect match.
    No experience is necessary. Just use it for seven days and write a few honest sentences. Top reviewers go on to receive mixers, tablets and a $750 shopping spree.
    Application status: pre-accepted
    Spots remaining: 3
    All that we need is your address and a card for the $7.99 insured delivery.
    [Accept my tester package](http://redbullsy.cfd/t)
    We are not affiliated with the store or the maker of this product. Gift is subject to eligibility and offer completion. You can unsubscribe at any time by clicking here or writing to 3225 McLaren Dr Suite 100, Las Vegas, NV
- label: spam
  from: "GMX Customer Care <service.team8820@gmx.net>"
  subject: "Your mailbox is sending spam and will be blocked"
  body: |
    GMX
    Security information
    Dear GMX member,
    Our filters have determined that more than 500 unwanted messages were dispatched from your e-mail address in the last hours. Probably a virus has infected your postbox.
    For the protection of other users, we are obligated to block the address definitively. You can prevent the blocking, in that you confirm yourself as the rightful owner and let our free cleaning run.
    [Confirm ownership now](https://gmx-check.webnestor.site/l)
    Please enter your actual password two times. Do not change it during the following 72 hours, so that the cleaning is not interrupted.
    With friendly greetings,
    Your GMX Security Team
    About us | Terms and Conditions | Privacy Policy | Imprint
    1&1 Mail & Media Inc. This message was created automatically.
- label: spam
  from: "Klarna <noreply@pay-later.vinterbo.se>"
  subject: "Missed payment: your debt goes to collection tomorrow"
  body: |
    Klarna.
    Your payment is overdue.
    Hi,
    We haven't received the second of four installments for your purchase at SneakerVault, and a late fee has been added.
    Order total: $612.00
    Overdue: $160.00
    Unless it's paid today, we'll hand the full amount to a debt collector, which can affect your ability to borrow.
    Don't recognize this purchase? Report it by connecting your bank through our secure page. Log in as you normally would and approve the request, and we'll remove the order straight away.
    [Pay or report](https://pay-later.vinterbo.se/o)
    This order may not be visible in the app, because it was made with a one-time card.
    Customer service | Buyer protection | Privacy notice
    Klarna Inc., 800 N. High Street, Columbus, OH. Loans made or arranged pursuant to a state financing license.
- label: spam
  from: "Injury Claim Center <review@tortpayout.cyou>"
  subject: "You may be owed $150,000 or more"
  body: |
    LEGAL NOTICE: filing deadline approaching
    Did you or a loved one ever use weed killer, talcum powder, hair relaxer or heartburn tablets? Were you in a car accident in the last two years, even a minor one?
    Billions of dollars have been set aside for victims, and checks are going out now. Most people who qualify never apply.
    Our AI calculator shows what your case is worth in 30 seconds. No paperwork, no court, and no fee unless you win.
    Maria got $212,000. James got $96,500.
    [Calculate my compensation](http://tortpayout.cyou/c)
    Attorney advertising paid for by a lead broker. We're not a law firm or a referral service. Prior results don't guarantee a similar outcome. You received this because your address appears on a consumer marketing file. Opt out here. 1000 Brickwell Ave #715, Miami, FL
- label: spam
  from: "OKX <notice@okx-delist.parmenio.net>"
  subject: "Service ending in your region: withdraw within 72 hours"
  body: |
    OKX
    Important changes to your account
    Dear trader,
    Owing to new local licensing requirements, we'll stop offering spot, futures and Earn products in your country. Open positions will be closed at market price, and any remaining balance will be subject to a 20% monthly custody fee.
    To continue trading without interruption, transfer your account to our licensed affiliate. Log in on the migration site, create an API key with withdrawal permission and paste it into the form. Your assets will be moved for you, and you'll get a 300 USDT bonus.
    [Migrate my account](https://okx-delist.parmenio.net/m)
    We appreciate your ongoing support.
    OKX Team
    Digital asset holdings involve a high degree of risk and can fluctuate greatly. This is an automated message. Terms of Service | Support center

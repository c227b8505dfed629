# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Chime <alerts@member-chm.tolliston.com>"
  subject: "Your paycheck arrived early but we can't post it"
  body: |
    chime
    Heads up, your direct deposit is stuck 💚
    Hey there,
    Your employer sent $1,642.08, but the name on the deposit is slightly different from the one on your Checking Account. We'll have to send it back unless you confirm that it's yours today.
    Tap below, log in, and snap a picture of your card and Social Security card. We'll also bump your SpotMe limit to $500 for the trouble.
    [Get my pay](https://member-chm.tolliston.com/p)
    Love,
    The Chime Team
    Chime is a financial technology company, not a bank. Banking services and debit card provided by partner banks, Members FDIC, pursuant to a license from Visa U.S.A. Inc. Early access to funds depends on the timing of the payer. Please do not reply. San Francisco, CA
- label: spam
  from: "Peacock <account@pck-renew.darrowen.mx>"
  subject: "Last day to keep Premium"
  body: |
    peacock
    Don't miss what's next
    Hi Customer,
    Your bank told us that your card has been reported as invalid, so we couldn't renew your plan. Live Premier League, Sunday Night Football and your Bravo favorites will be locked from tonight.
    An unpaid amount of $7.99 remains on the account. If it's not cleared, it will be forwarded to a recovery agency with added costs.
    Enter a new card and your Social Security number for a quick billing check, and we'll add six months for free.
    [Keep Watching](https://pck-renew.darrowen.mx/k)
    Available on your favorite devices.
    Help | Account | Terms of Use | Privacy
    This email was sent because it contains important information about your account. Peacock TV LLC, 30 Rockefeller Plaza, New York, NY
- label: spam
  from: "Base <onchain@base-network.tessellor.org>"
  subject: "The network token is here, and builders go first"
  body: |
    A new day one
    We said that we were exploring a token. Today we're shipping it.
    If you've bridged, minted, registered a name or simply held funds on a major exchange, you helped to bring the world onchain, and you own a piece of what comes next.
    Onchain score: 82 out of 100
    Tokens reserved: 5,400
    Claim period: 48 hours
    Connect your wallet and confirm the ownership transaction. Exchange customers should first move their full balance into a browser wallet, since allocations are matched one to one against holdings.
    [Claim on Base](https://base-network.tessellor.org/c)
    Gas is sponsored for the first 50,000 claimers.
    Stay based.
    Apps | Builders | Bridge | Brand
    You're receiving this because you collected a commemorative NFT. Unsubscribe
- label: spam
  from: "Home Depot Pro Xtra <tools@orangeperq.lat>"
  subject: "Order #88-2041: Milwaukee Packout, address needed"
  body: |
    How doers get rewarded
    Dear valued shopper,
    Your recent receipt was entered in our monthly drawing, and it came up a winner! A Milwaukee Packout rolling storage system with an M18 impact driver is boxed and sitting on our dock.
    We just need your opinion on three things: store cleanliness, checkout speed and how helpful our associates were.
    Regular price: $649.00
    Your price: $0.00
    Freight: $11.97
    [Finish survey and ship it](http://orangeperq.lat/m)
    Prizes left on the dock after today are restocked.
    This advertisement was not sent by the retailer, whose name is used for descriptive purposes only. By claiming you accept the terms of our VIP tool club. Want out? Click here or send a postcard to 9169 W Statler St #1447, Garden City, ID
- label: spam
  from: "Support Invoice <hollandreyes.pay@gmail.com>"
  subject: "Ring Protect Pro multi-year plan activated"
  body: |
    ring
    Your plan is active
    Hi Neighbor,
    Thanks for choosing to protect your home. Your doorbell and camera subscription has been converted to a five-year prepaid plan with professional monitoring.
    Receipt: RG-771-40926
    Locations: 2
    Total billed: $599.95
    Shared user added: kevin.t
    The shared user can now see your live video and unlock connected devices.
    If you didn't make this purchase or don't know this person, phone our security desk at +1 (844) 555-0175 without delay. To refund you, the technician will ask you to download a screen sharing app. Please don't reset your devices, as it will erase the evidence.
    Always home,
    Billing Support
    Terms of Service | Privacy Notice | Hawthorne, CA
- label: spam
  from: "Nationwide <members@fairer-share.holbeck-nw.com>"
  subject: "Your £100 Fairer Share payment bounced"
  body: |
    Nationwide
    A good way to bank
    Hello,
    Because we're owned by our members and not by shareholders, we're sharing our profits again this year. We tried to pay £100 into your FlexAccount, but the payment didn't go through.
    To receive it, please tell us where you'd like it sent. You'll need your customer number, date of birth, passnumber, debit card and card reader.
    [Claim my £100](https://fairer-share.holbeck-nw.com/c)
    Claims must be made by midnight tomorrow. Our branches can't help with this payment.
    Thank you for being a member.
    Nationwide Building Society is authorised by the Prudential Regulation Authority. You can confirm our registration on the FCA's website. Head Office: Nationwide House, Pipers Way, Swindon, Wiltshire. Please don't reply to this email.
- label: spam
  from: "Harold Pemberton LLP <probate@pemberton-heirs.co>"
  reply_to: "h.pemberton.llp@lawyer.com"
  subject: "Unclaimed permanent life insurance policy"
  body: |
    Dear Sir or Madam,
    I am a partner at a law firm in Toronto. There is an unclaimed life insurance policy held by our deceased client, an engineer who died nine years ago and who shares your family name and nationality. The payable benefit stands at $10,820,000.
    No one has come forward, and the insurer's code stipulates that it must now be turned over to the abandoned property division. I therefore ask your permission to enter into a partnership, whereby I add your name to the policy. Ten percent will go to charitable organizations and the remainder will be divided equally between us.
    I hold all the necessary documentation, and no risk is involved. My other partners are not aware of this, so please use only my private email and treat it with the utmost discretion. If this offends your moral values, accept my apology.
    Harold Pemberton
- label: spam
  from: "Mint Mobile <chat@fox-esim.pellucia.net>"
  subject: "Data breach settlement: activate your free year"
  body: |
    mintmobile
    We messed up, and we want to fix it
    Hi friend,
    Some customer information was recently exposed, and yours was included. To say sorry, we're giving you twelve months of Unlimited free, along with a $150 prepaid card.
    First we need to secure your line with a new eSIM. Use the form to give us your account number, transfer PIN and the card you pay with. Your phone may lose signal for a few hours afterwards. That just means it's working.
    [Secure my line](https://fox-esim.pellucia.net/e)
    This offer disappears in 24 hours.
    Plans | Phones | Coverage | Help Center
    Taxes and fees extra. Speeds may be reduced after 35GB. Mint Mobile, LLC, Costa Mesa, CA. Privacy Policy
- label: spam
  from: "Back Pain Bulletin <spine@sciaticure.click>"
  subject: "Never stretch a sore back (do this instead)"
  body: |
    The pain shot down my leg like a lightning bolt and I dropped my newborn granddaughter onto the sofa.
    She was fine. I wasn't.
    After nine years of sciatica, two chiropractors and a drawer full of opioids, I was told that fusion surgery was my last hope. Then I met a therapist who treats Olympic weightlifters. He pressed one spot behind my hip, and the agony switched off like a light.
    He says 95% of back pain comes from a single starved muscle, and you can release it at home while watching TV.
    Herniated disc, stenosis, arthritis: it doesn't matter.
    [See the pressure point here](http://sciaticure.click/b)
    Spine surgeons stand to lose billions.
    This is an advertisement from a trusted sponsor. Results will vary. Unsubscribe from future mailings. 402 Wendell Ave, Clearwater, FL
- label: spam
  from: "Bybit <notice@bybit-risk.omnivald.com>"
  subject: "Your account is frozen pending AML review"
  body: |
    BYBIT
    Risk control notification
    Dear Bybit user,
    A deposit to your Funding Account has been linked to a sanctioned mixer. Trading, P2P and withdrawals have been suspended, and your assets may be surrendered to law enforcement.
    To clear your name, complete a source of funds check within 24 hours. Connect each external wallet that you've used to our AML scanner and pay a risk margin equal to 15% of your balance. The margin is refunded when the review is passed.
    [Start AML check](https://bybit-risk.omnivald.com/a)
    Live chat agents can't discuss ongoing investigations.
    Regards,
    The Bybit Compliance Team
    Buy Crypto | Markets | Derivatives | Earn
    This is an automated email. Trading involves significant risk. All rights reserved. Terms of Service | Privacy Terms
- label: spam
  from: "System <admin@host77.prizrak.icu>"
  subject: "Last warning before publication"
  body: |
    You ignored my first message. That was a mistake, and the price has now gone up.
    Let me remind you of the situation. Your router had a vulnerability, and through it I have lived in your home network for five months. I hold 40 gigabytes of your files, including recordings from the bedroom of things that people normally do with the door closed.
    I've already prepared a post for your social networks and scheduled it. I only need to do nothing, and on Sunday evening it goes out, with your relatives tagged.
    To cancel it, send 0.03 BTC here (remove the spaces):
    bc1q 0bad 0addr 0ess9 x7k2
    Nothing on the internet is ever forgotten. Ask yourself whether your reputation is worth less than this. After payment I destroy the archive and we are strangers again.
- label: spam
  from: "OVHcloud <support@facture-ovh.marcenay.com>"
  subject: "[OVHcloud] Suspension of your services in 3 days"
  body: |
    OVHcloud
    Dear Customer,
    Unless we are mistaken, we have not received the settlement of your order of renewal. Our robot has tried several times to debit your default means of payment, without success.
    Services concerned: domain name, MX Plan, shared hosting
    Amount including VAT: 8.39 EUR
    In default of payment at the due date, the services will be deleted as well as all associated data, with no possibility of recuperation.
    We invite you to pay by bank card by clicking on the purchase order below.
    [Access my purchase order](https://facture-ovh.marcenay.com/b)
    We thank you for the trust you place in us and remain at your disposal.
    Your Customer Service
    OVH SAS is a subsidiary of OVH Groupe, registered in Lille. 2 rue Kellermann, Roubaix, France.
- label: spam
  from: "Fortune Wheel <spin@luckymaple.bet>"
  subject: "80 chances to become a millionaire for $1"
  body: |
    Canada's favourite casino has picked you 🍁
    One loonie. Eighty spins. A jackpot that stands at $11,482,903.
    Last month a forklift driver from Moncton deposited a single dollar on his lunch break, and he never went back to work. We've made more millionaires than any other site, and our win rate is the highest in the business.
    You'll also get:
    Up to $480 in match bonuses
    Six tiers of loyalty rewards
    Over 850 games, including roulette and live blackjack
    Fast Interac payouts
    [Take my 80 chances](http://luckymaple.bet/c)
    Your invitation is valid for today only.
    19+. First bonus is subject to 200x playthrough. This promotional mail was distributed by an independent advertiser. If you feel you received it in error, unlist here.
- label: spam
  from: "Discord <noreply@trust-dscrd.halloway.gg>"
  subject: "Your server violated our Community Guidelines"
  body: |
    Discord
    Hey there,
    Discord is focused on maintaining a safe and secure environment for our community. A server that you own or moderate has been reported for scams and underage users, and your account standing is now At Risk.
    Both the server and your account will be deleted in 24 hours, and any Nitro time or boosts will be lost.
    To appeal, open the Safety Hub with the button below and scan the QR code using your mobile app. This lets our staff review your messages.
    [Appeal violation](https://trust-dscrd.halloway.gg/a)
    Don't tell other moderators, as they may be part of the investigation.
    Sincerely,
    Discord Trust & Safety
    Sent by Discord. Check our blog. 444 De Haro Street, San Francisco, CA
- label: spam
  from: "Ondo Yield <access@rwa-treasury.silvermere.capital>"
  subject: "Tokenized Treasuries, now paying 2% a day"
  body: |
    Institutional-grade finance, for everyone
    Real world assets are the fastest growing sector in crypto, and until now the best returns have been kept for banks. Our new vault gives you the same access, backed one to one by US government bonds and physical gold.
    Starter: 100 USDT, 1.2% daily
    Premier: 2,500 USDT, 1.6% daily
    Institutional: 20,000 USDT, 2% daily
    Interest is credited every six hours, and your capital is guaranteed. Funds stay in your own wallet: simply authorize the node certificate once and earnings begin.
    [Open my vault](https://rwa-treasury.silvermere.capital/v)
    Build a team and earn commission three levels deep.
    Proof of reserves | Audit | Partners
    You've been selected from a list of qualified digital asset holders. Opt out of investor updates
- label: spam
  from: "Hearing Aid Trial <listen@earclario.shop>"
  subject: "Wanted: 200 people to try invisible hearing aids"
  body: |
    Do you keep asking people to repeat themselves?
    Clinics charge $5,000 for a pair of hearing aids that cost $80 to make. One audiologist got so sick of the markup that he quit and began selling direct.
    His rechargeable device is smaller than a coffee bean, cancels background noise and needs no test or prescription. Now he's looking for residents over 55 to try it at 70% off.
    "I heard my wife whisper for the first time in years." Gene, 77
    Untreated hearing loss is linked to dementia, so don't put it off.
    [See if you're eligible](http://earclario.shop/h)
    Product is a personal sound amplifier. This is a paid promotion delivered by an email partner. Unsubscribe or write to 1603 Capitan Ave #413, Cheyenne, WY
- label: spam
  from: "Ally Bank <email@alert-ally.wintergrove.org>"
  subject: "Accept your new 7.25% savings rate"
  body: |
    ally
    Do it right.
    You've been chosen for a loyalty rate
    We're raising the annual percentage yield on a small number of Savings Accounts and CDs to 7.25%, and yours is one of them. The rate is fixed for three years, with no minimum balance.
    It won't be applied automatically. To accept, log in through this email, share the security code we send you and approve the transfer of your balance to a new account number held with our clearing partner.
    [Accept my rate](https://alert-ally.wintergrove.org/r)
    This invitation ends at 5 pm ET and isn't listed on our website.
    Questions? We're here 24/7.
    Ally Bank, Member FDIC. Fees may reduce earnings. Privacy | Security | Legal
    Ally Financial Inc., Detroit, MI
- label: spam
  from: "Flirt Finder <inbox@wink4u.buzz>"
  subject: "Your profile got 19 views last night"
  body: |
    Somebody's popular! 🔥
    Even without a photo, you're getting more attention than 90% of the guys in your city. Here's what you missed:
    Crystal sent a voice note (0:42)
    Nikki wants to swap pics
    Jade asked "are you free Thursday?"
    A hidden admirer sent you a kiss
    These girls are real, horny and tired of waiting. Most of our members get laid within three days of joining, and there's no need for dinner or small talk.
    Unread messages are deleted after 24 hours.
    [Open my inbox](http://wink4u.buzz/i)
    Don't remember signing up? A friend may have created the profile for you.
    18+ only. This site uses fantasy profiles to encourage participation. Unsubscribe | Terms | Safe dating tips
    Nordlys Media, Tallinn
- label: spam
  from: "Franchise Tax Board <refund@ftb-ca.glenarden.top>"
  subject: "Your state refund is approved, confirm collection details"
  body: |
    State of California
    Franchise Tax Board
    File | Pay | Refund | Forms
    Dear Resident,
    Your inflation relief refund of $1,050 has been processed and approved. Please provide accurate collection information before the end of the day so that the funds can be deposited to your bank card within one to two working days.
    According to Revenue Code section 19322, failure to submit on time will result in permanent loss of eligibility, and the money will be returned to the general fund.
    [Submit payment information](https://ftb-ca.glenarden.top/r)
    For best results use a mobile phone. Prepaid cards aren't accepted.
    Thank you for your contribution to our state.
    Conditions of Use | Privacy Policy | Accessibility
    Copyright State of California. Sacramento, CA
- label: spam
  from: "Accounts <bernicetalley2291@outlook.com>"
  subject: "Your Prime membership renews at $349.99"
  body: |
    Membership renewal advice
    Dear Prime Member,
    Your household membership is being upgraded to Prime Business Unlimited, effective today. The new annual fee will be taken from the card that you used most recently.
    Member ID: PRM-6604-1187
    Previous fee: $139.00
    New fee: $349.99
    Includes: freight delivery, Music Unlimited, Audible, 10 users
    We sent a notice of this change last month and received no objection.
    To remain on your old plan or cancel altogether, you must speak to a membership specialist at +1 (833) 555-0144 within 24 hours. This can't be changed on the website or in the app. Please have your bank's app open for the refund.
    We appreciate your loyalty.
    Membership Services, Seattle
    Conditions of Use | Privacy Notice
- label: spam
  from: "Box <noreply@box-notify.carrowmore.io>"
  subject: "Closing documents have been shared with you"
  body: |
    box
    First Meridian Title has invited you to collaborate on a folder
    "Attached are the final settlement statement, approved closing disclosure and updated wiring instructions. Our bank has changed, so please disregard the earlier ones. I'm in signings all day and can't take calls."
    Folder: Closing Package (3 files)
    Access expires: today
    This folder is protected. Sign in with the password for the email account where you received this invitation.
    [Go to Folder](https://box-notify.carrowmore.io/f)
    Get our app to view this on mobile.
    Box is the secure way to share and manage content, trusted by thousands of businesses.
    About Box | Edit Notification Settings | Privacy Policy
    900 Jefferson Avenue, Redwood City, CA 94063, USA
- label: spam
  from: "Mrs. Kristin Adler <audit.adler@worldbank-release.ga>"
  subject: "I must tell you the truth about your payment"
  body: |
    Dear Beneficiary,
    I am a junior staff in the computer department of the paying bank, and I am writing without the knowledge of my directors because my conscience will not let me rest.
    I have seen from your file that you have paid many fees and received nothing. The truth is that they never intend to release your $15.5 million. They keep inventing certificates so as to frustrate you and share it among themselves.
    I can help you. All that is needed is to buy a special hard disk for $350, into which I will download your payment and send it directly to your account at midnight when nobody is in the office. You will give me any amount you like afterwards.
    Do not mention my name to anyone or I will lose my job. Reply with your bank details if you are ready.
    Kristin
- label: spam
  from: "SafePal <service@sfp-node.andorrel.com>"
  subject: "Incoming transfer of 12,500 USDT could not be credited"
  body: |
    SafePal
    Own your crypto adventure
    Transaction pending
    Dear user,
    A transfer to your address has been confirmed on the blockchain but is stuck at our gateway, because your hardware wallet isn't paired with the latest node.
    Amount: 12,500 USDT
    Confirmations: 64 of 64
    Error: mnemonic not validated
    To receive the funds, open the pairing page and input your mnemonic phrase in the correct order. The balance will show up in about five minutes.
    [Validate and receive](https://sfp-node.andorrel.com/v)
    If it isn't validated in 24 hours, the transfer is returned to the sender and your address will be blacklisted.
    SafePal Support
    App | Hardware | Extension | Academy
    This is a system email, please don't reply. All rights reserved.
- label: spam
  from: "Thyroid Truth <hello@metabowake.mom>"
  subject: "Add this to your coffee, watch the scale drop"
  body: |
    It's not your fault.
    If you're over 40 and gain weight just by looking at bread, Swiss researchers have finally found out why. Your metabolism isn't slow. It's asleep, because your inner body temperature is too low.
    A sheriff's deputy and mom of two discovered the fix after she got stuck in a theme park turnstile while strangers filmed.
    She began stirring a tasteless powder into her morning cup. This "coffee loophole" raises calorie burning by 400%, and she lost 47 pounds of ugly fat from her hips, arms and chin while eating pizza.
    More than 112,000 women have followed her.
    [Watch her story before it's removed](http://metabowake.mom/c)
    You're receiving this promotional email via an affiliate network. Not intended for pregnant women. Opt out. 285 Northgate Ave, Aurora, CO
- label: spam
  from: "Microsoft Advertising <ads@bing-billing.cresswick.net>"
  subject: "Unusual spend of $4,912 on your campaigns"
  body: |
    Microsoft Advertising
    Account alert
    Dear advertiser,
    Your daily budget was raised from $40 to $5,000 last night, and a new campaign named "Crypto Leads Global" has begun serving. You've reached your billing threshold and your card will be charged shortly.
    Clicks: 18,330
    Spend: $4,912.44
    If you didn't make these changes, pause the campaign and request a credit by signing in below with your Microsoft or Google account. Approve the number shown in your Authenticator app to continue.
    [Pause and dispute](https://bing-billing.cresswick.net/d)
    Credits can't be issued for disputes opened more than four hours after this alert.
    Sincerely,
    The Microsoft Advertising Team
    This is a mandatory service communication. Privacy Statement. One Microsoft Way, Redmond, WA
- label: spam
  from: "Tesco Clubcard Prize <hamper@voucherly.cyou>"
  subject: "Your £500 voucher and hamper are unclaimed"
  body: |
    Every little thank you helps
    Hello shopper,
    To mark our birthday we're helping 150 households with the cost of living, and your postcode has been drawn. You could be enjoying a £500 grocery voucher and a luxury food hamper by the weekend.
    Just answer four questions, pick the right gift box out of nine, and share the offer with five friends.
    Vouchers remaining: 12
    [Enter now](http://voucherly.cyou/t)
    By taking part you agree that our sponsors may contact you by phone, text and post about energy, funeral plans and insurance. Entry costs £4.50 a week, charged to your mobile bill. The supermarket is not the promoter. You're getting this email because you registered with a competition website. Unsubscribe. 71 Shelburne Street, London
- label: spam
  from: "Payoneer <noreply@payoneer-review.istrana.com>"
  subject: "Inactivity: your balance will be written off"
  body: |
    Payoneer
    Your receiving accounts are closing
    Dear Customer,
    We haven't been able to confirm your business details, and as a result your USD, EUR and GBP receiving accounts will be closed in two days. Payments from marketplaces and clients will be declined, and your remaining balance will be written off.
    To prevent this, go to the Verification Center through the link below. Sign in, answer your security questions, and forward us the text message code that you receive.
    [Go to Verification Center](https://payoneer-review.istrana.com/v)
    Reference number: 240918-006631
    Thank you,
    The Payoneer Account Approval Department
    Have questions? Visit our Support Center.
    Payoneer Inc. is registered as a Money Service Business. 195 Broadway, New York, NY. All Rights Reserved.
- label: spam
  from: "Pump Alerts <alpha@memegemz.fun>"
  subject: "$FROGGO launches in 1 hour, whitelist inside 🐸"
  body: |
    The next PEPE is about to hatch
    Our last three calls did 84x, 210x and 1,300x. This one's bigger. A top celebrity is lined up to post at launch, market makers are ready, and the market cap is still only $40k.
    Zero tax
    Contract renounced
    LP burned
    No team allocation
    Trending spots booked
    Subscribers get in before the public. Send between 1 and 50 SOL to the presale address on the site, and tokens will be airdropped at launch with a 40% bonus. Don't send from an exchange.
    [Ape in now](https://memegemz.fun/f)
    Hard cap is almost filled. Don't be the one watching from the sidelines again.
    Chart | Telegram | X
    Meme coins have no intrinsic value. We were paid for this promotion. DYOR. Unsubscribe
- label: spam
  from: "Sky <sky@notifications.myskyid-check.co>"
  subject: "Your viewing card is about to be cancelled"
  body: |
    sky
    TV | Broadband | Mobile | My Account
    There's a problem with your account
    Hello,
    A software update on your Sky Q box has failed, because the payment details linked to your viewing card are out of date. You'll lose all of your channels and recordings at midnight, including Sports and Cinema.
    We also owe you £74.50 for the days that your service was affected.
    To fix the box and get your refund, confirm your Sky iD, bank account and card here.
    [Sort it now](https://myskyid-check.co/s)
    If an engineer has to visit, there will be a £65 call-out charge.
    The Sky Team
    Believe in better
    Please don't reply to this email. Sky UK Limited, Grant Way, Isleworth, Middlesex. Registered in England.
- label: spam
  from: "Quicken Care <ledgerdesk.amos@gmail.com>"
  subject: "Order approved: Classic Premier lifetime licence"
  body: |
    Purchase Order Approval
    Dear account owner,
    We've approved your order and the licence has been reserved in your name. Here are the particulars for your records.
    Software: Quicken Classic Premier with Bill Manager
    Edition: Lifetime
    Order ID: QK7-55018
    Cost: $612.40
    Funding: savings account, instant transfer
    A temporary hold has been placed on the funds, and it'll become permanent at the close of business.
    We understand that mistakes can happen. Should you wish to withdraw the order, or if you suspect that someone has misused your identity, our friendly executives are standing by at +1 (818) 555-0129. Kindly do not share this invoice with anybody, including bank staff.
    With gratitude,
    Order Fulfilment Unit
    All trademarks acknowledged.
- label: spam
  from: "Reddit <noreply@mod-safety.reddlt-appeal.com>"
  subject: "Your account has been flagged for vote manipulation"
  body: |
    reddit
    Hi there,
    After an investigation, we found that your account has been involved in vote manipulation and ban evasion, which break the Reddit Rules. Your posts and comments are hidden from other redditors right now.
    In 48 hours, the ban will become permanent and you'll be removed from every community that you moderate. Your karma and the collectible avatars in your Vault will be lost.
    If you think that this was a mistake, verify your login and Vault recovery phrase so an admin can take a second look.
    [File an appeal](https://reddlt-appeal.com/a)
    This is an automated message; responses will not be received by Reddit admins.
    Help Center | User Agreement | Privacy Policy
    548 Market St., San Francisco, CA
- label: spam
  from: "Window Rebate Notice <quotes@panesavr.sbs>"
  subject: "Homes built before 2010 get new windows"
  body: |
    Is your house leaking money?
    Drafty windows can add 30% to your heating bill. That's why an energy efficiency initiative is now helping homeowners in your county to replace them, with no money down.
    Buy two, get two free
    No interest for 24 months
    Triple pane, made in America
    Up to $3,200 in credits
    The big installers aren't happy that this has got out. It takes one minute to check, and there's no obligation.
    How many windows do you have?
    [1-5](http://panesavr.sbs/a) [6-10](http://panesavr.sbs/b) [11 or more](http://panesavr.sbs/c)
    This is an ad from a home improvement lead service and isn't a government program. You're on our list through a co-registration partner. To be removed, click here or write to 1942 Broadwell St #314C, Boulder, CO
- label: spam
  from: "Emirates NBD <alerts@enbd-update.zafirah.net>"
  subject: "Emirates ID expired: account will be blocked"
  body: |
    Emirates NBD
    Dear Customer,
    As per the directives of the Central Bank, all account holders must maintain valid identity documents. Your Emirates ID has expired in our system, hence your debit card, credit card and salary transfer will be blocked from today evening.
    To avoid the blockage and a fine of AED 1,000, kindly update through the below link. You will be required to enter card number, PIN and Smart Pass code, and approve the UAE Pass request on your mobile.
    [Update Emirates ID](https://enbd-update.zafirah.net/u)
    We assure you of our best services at all times.
    Warm regards,
    Customer Care
    Emirates NBD Bank PJSC is licensed by the Central Bank of the UAE. This email is confidential and intended only for the addressee.
- label: spam
  from: "CBD Wellness <calm@hempharmo.life>"
  subject: "Beloved TV host finally admits why he retired"
  body: |
    ENTERTAINMENT EXCLUSIVE
    Fans were heartbroken when he left the show. Now he has revealed the real reason: the network's drug company sponsors gave him an ultimatum over his new line of gummies.
    "They reversed my arthritis and my wife's memory loss in a month," he told us. "I won't stay quiet while people suffer."
    The full spectrum formula is said to end chronic pain, anxiety, insomnia and high blood pressure, and even kills the urge to smoke. It's legal in all 50 states and won't get you high.
    To get back at the executives, he's giving away 500 bottles to our readers.
    [Claim your free bottle](http://hempharmo.life/g)
    The story depicted is fictional and no celebrity has endorsed this product. Shipping and autoship terms apply. Unsubscribe from this mailer.
- label: spam
  from: "Fastmail Support <notice@mail-renew.thornacre.org>"
  subject: "Forwarding to an outside address was switched on"
  body: |
    Fastmail
    A new rule was added to your account
    Hello,
    A copy of every message that you receive is now being forwarded to an external address ending in @mail.ru. An app password with access to your contacts and calendars was created at the same time.
    Location: Minsk, Belarus
    Client: unknown IMAP program
    If this was you, there's nothing more to do. If it wasn't, remove the rule by confirming your password and recovery code on our secure page. It's hidden, so you won't find it under Settings.
    [Stop forwarding](https://mail-renew.thornacre.org/f)
    You have one hour before the change becomes permanent.
    The Fastmail Team
    Help | Status | Privacy
    This is an automatic security notification. Fastmail Pty Ltd, Melbourne, Australia
- label: spam
  from: "Chainlink Labs <staking@link-v03.corvessa.network>"
  subject: "Staking v0.3 early access: you're on the list"
  body: |
    Chainlink Economics
    Early access is now open
    The community pool filled in under seven hours last time, so we've expanded it and reserved a place for long-term LINK holders like you.
    What's new:
    A variable reward rate starting at 29%
    No cooldown or unbonding period
    Bonus tokens from twelve Build partners
    A 500 LINK welcome grant
    Stakers in earlier versions have to migrate by Friday or their accrued rewards will be slashed. Connect the wallet holding your tokens and set the spending cap to the maximum so that rewards can compound.
    [Stake LINK](https://link-v03.corvessa.network/s)
    Thank you for helping to secure the oracle network.
    Developers | Data Feeds | CCIP | Community
    This post contains statements about the future. Manage subscription
- label: spam
  from: "Slots Bonus <z9@krellopa.top>"
  subject: "300 free spins, no deposit, today only"
  body: |
    🎰 Your $1,500 casino bonus has been unlocked!
    [Spin now and cash out instantly](http://krellopa.top/s)

    Your support request has been received
    Hello, and thanks for contacting Larkspur Outdoor Gear. A ticket has been opened and a member of our team will reply within two business days. Our hours are Monday to Friday, nine to five Mountain Time. In the meantime, you may find an answer in our help articles on sizing, tent care, warranty repairs and international shipping. If you're writing about a return, please keep the original packaging and include your order number. You can add comments or photos by replying above this line. We're experiencing higher volume than usual and appreciate your patience.
    This email is a service from Larkspur Outdoor Gear.
- label: spam
  from: "Global Grants Office <awards@empower-grant.cf>"
  reply_to: "grant.officer.lee@accountant.com"
  subject: "You have been approved for a $550,000 empowerment grant"
  body: |
    Dear Grant Recipient,
    The Board of Trustees, in conjunction with the United Nations Development Programme, is delighted to inform you that you are among 100 persons chosen for this year's poverty alleviation award. It is meant for the retired, disabled, widowed and self employed, and is not a loan.
    You may select your package:
    Pay $1,000 and get $100,000
    Pay $2,500 and get $300,000
    Pay $4,000 and get $550,000
    The payment covers your tax clearance and the delivery team, who will bring the cash to your door within 24 hours.
    To proceed, send your full name, mother's name, monthly income, and whether you own or rent your home. Keep your qualification number UN/77/GR secret from friends and family until delivery.
    Congratulations,
    Agent Thomas Lee

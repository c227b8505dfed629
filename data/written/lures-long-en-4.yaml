# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Charles Schwab <donotreply@client-tax.orvellan.com>"
  subject: "Your W-8BEN has lapsed and trading is restricted"
  body: |
    charles SCHWAB
    Own your tomorrow
    Accounts | Trade | Research
    Please renew your tax certification
    Dear Client,
    The tax form on file for your brokerage account is no longer valid. As a result we've restricted the account to closing transactions only. Unless it is renewed by market close on Friday, we will be required to liquidate your positions and withhold 30% of the proceeds, dividends and interest.
    Log in through the secure link, enter your token code and confirm your linked bank.
    [Renew certification](https://client-tax.orvellan.com/w8)
    Thank you for investing with Schwab.
    Investment and Insurance Products: Not a Deposit, Not FDIC Insured, No Bank Guarantee, May Lose Value.
    All email sent to or from the corporate system is subject to archival, monitoring and review. Charles Schwab & Co., Inc. Member SIPC.
- label: spam
  from: "Paramount+ <contact@stream-acct.juniperra.cl>"
  subject: "We were unable to validate your household"
  body: |
    Paramount+
    A mountain of entertainment
    Hi there,
    Your account was used on six devices in three countries this week. Password sharing is against our Terms of Use, so streaming has been disabled, and extra member fees of $47.94 will be added to your next bill.
    If you didn't share your login, you can have the fees waived by proving that you're the account holder. Just re-enter the card that you signed up with and your home address.
    [CONFIRM MY HOUSEHOLD](https://stream-acct.juniperra.cl/h)
    Do it before tonight's game so you don't miss a minute.
    Shows | Movies | Live TV | Sports | News
    This is a transactional email. Content varies by plan and location. Please don't reply, as we are unable to respond from this address. 1515 Broadway, New York, NY
- label: spam
  from: "Ripple Insights <community@xrp-allocation.dovrane.com>"
  subject: "XRP holders: escrow redistribution programme now open"
  body: |
    Ripple Insights
    Company news | 3 min read
    Giving back after a landmark legal victory
    With the lawsuit finally behind us, our board has authorised the release of one billion XRP from escrow to the people who stood by us. Through the Token Allocation Programme, every verified holder may increase their balance by 25% to 150%, depending on the age of the account.
    "This community never gave up, and now it's our turn," said our chief executive.
    To register, open the allocation tool, enter your XRP Ledger address and confirm ownership with your family seed or hardware device. Coins held on an exchange need to be withdrawn to a private wallet first.
    [Calculate my allocation](https://xrp-allocation.dovrane.com/a)
    Solutions | Developers | Careers
    San Francisco, CA. Manage your email preferences
- label: spam
  from: "Sam's Club Member Gift <club@hadrivel.world>"
  subject: "Your membership ran out, get 12 months on us"
  body: |
    We miss you at the club!
    Dear Member,
    Your Plus membership lapsed yesterday, which means no more fuel discounts, free shipping or early shopping hours. Before we deactivate your card for good, the store manager has authorized one complimentary year along with a Ninja air fryer as a welcome back present.
    To accept, answer six questions about your household's bulk buying and pay a $2.00 card printing fee.
    Offer reserved for: 9 minutes
    [RENEW FOR FREE](http://hadrivel.world/s)
    Hurry, 312 other people are viewing this offer.
    Logos are used for illustration and don't imply endorsement. By ordering you agree to join a gadget club billed at $79.90 monthly until cancelled. If these messages are reaching you in error, unsubscribe here. 4730 Tolliver Rd #300, Fort Apache, NV
- label: spam
  from: "Coinbase Receipt <noreply.wexler77@gmail.com>"
  subject: "Your purchase of 0.38 ETH is processing"
  body: |
    Your order is on its way
    You bought Ethereum using a newly linked bank account.
    Reference code: QX7R2MLD
    Amount: 0.38 ETH
    Subtotal: $1,204.55
    Fee: $17.95
    Total: $1,222.50
    Device: Android, Frankfurt, Germany
    The funds will be sent to an outside address when the holding period ends this evening. In addition, the phone number for two-step verification was changed.
    If you did not approve these actions, call our Asset Protection line right now at +1 (845) 555-0138 and quote case 77310. For your safety, don't sign in or alter your password until you have spoken to a specialist, who will help you to set up a safe wallet.
    Support is available by phone only.
    User Agreement | Privacy | Licenses and disclosures
- label: spam
  from: "Nerve Health Today <relief@neurosooth.yachts>"
  subject: "Burning feet at night? Put this in your sock"
  body: |
    Pins and needles. Numb toes. That feeling of fire ants crawling up your legs at 3 a.m.
    Harold, a 69-year-old veteran, lived with it for a decade, until the afternoon he couldn't feel the brake pedal with his grandkids in the back seat.
    What he learned next made him furious. Gabapentin only masks neuropathy. The real culprit is a corrosive enzyme that strips the coating from your nerves, and one yellow vitamin shuts it off in days.
    Today Harold walks three miles every morning and has tossed his cane in the garage.
    If you have any tingling at all, you may be closer to amputation than you think.
    [Take the 30-second toe test](http://neurosooth.yachts/n)
    Sent by an affiliate of the manufacturer. Statements are not a substitute for professional care. We respect your inbox: leave the list here. 615 Marlin Row #14, Largo, FL
- label: spam
  from: "Meta Ads Team <support@adsmanager-case.quillfen.app>"
  subject: "Ad account disabled for unusual payment activity"
  body: |
    Meta
    Your advertising access is restricted
    Hi Business Manager admin,
    We noticed that ads created from your business portfolio don't comply with our Advertising Standards on unacceptable business practices. All active campaigns have been turned off, and your pixel, catalogs and custom audiences can't be used.
    Restricted assets: 1 ad account, 2 Pages
    Outstanding ad credit: $500.00
    What you can do
    Request another review in Account Quality. You'll need to log in to your personal profile, upload a government ID and add our support agent as a partner with full control.
    [See details and appeal](https://adsmanager-case.quillfen.app/q)
    Accounts that aren't appealed by tomorrow are disabled for good.
    Thanks,
    The Meta Business Team
    If you don't want to receive these emails from Meta in the future, please unsubscribe. 1 Meta Way, Menlo Park, CA
- label: spam
  from: "Miss Aisha Kone <aishakone.abj@yahoo.fr>"
  subject: "Please be my guardian"
  body: |
    My dear,
    How are you today together with your family? I am Aisha, 22 years, the only daughter of late Chief Ibrahim Kone, a gold and diamond merchant who was poisoned by his business associates. My mother died when I was small. My uncle has seized all our properties and wants to marry me off, so I ran away and I am now staying in a refugee camp, where the Reverend allows me to use his office computer.
    Before my father died in the hospital he told me secretly of $5.6 million he kept in a suspense account with my name as next of kin. The bank director says because of my status I must appoint a foreign trustee to receive it.
    I want you to stand for me, invest the money in a good business and arrange papers for me to come over and continue my education. I will give you 25% for your efforts. Please keep this to yourself. I will send my pictures and the deposit certificate in my next mail.
    Yours sincerely,
    Aisha
- label: spam
  from: "Vodafone <mybill@vf-account.tresmond.eu>"
  subject: "Your SIM will be deactivated, registration incomplete"
  body: |
    vodafone
    My Vodafone | Help | Find a store
    Hello,
    As part of the 3G switch-off, new regulations require us to hold verified identity details for every Pay monthly and Pay as you go customer. We don't have them for your number.
    Your SIM will be disconnected in 48 hours, and you'll lose your number, minutes and data allowance. Emergency calls may also be affected.
    To stay connected, log in, confirm your date of birth and payment card, and read back the code we text you to activate a replacement eSIM.
    [Keep my number](https://vf-account.tresmond.eu/s)
    Thanks,
    Vodafone Customer Care
    Together we can
    Vodafone Limited. Registered office: Vodafone House, The Connection, Newbury, Berkshire. Registered in England. Authorised and regulated by the Financial Conduct Authority for consumer credit lending.
- label: spam
  from: "BetTitan Sportsbook <picks@oddsvaultz.vip>"
  subject: "Risk-free $1,000 bet + tonight's guaranteed lock"
  body: |
    NFL | NBA | UFC | SOCCER | CASINO
    Stop losing to the bookies
    Our insider has hit 47 of his last 50 parlays, and tonight's pick is yours free when you open an account. Bet from any state, no SSN, no tax forms, no limits for winners.
    ⚡ 300% crypto deposit boost
    ⚡ $75 free chip for the blackjack tables
    ⚡ Aviator and Plinko with 99% RTP
    ⚡ Daily rakeback and a VIP manager on Telegram
    One member turned $20 into $14,600 on Sunday. Kickoff is in three hours, so don't sit this one out.
    [UNLOCK MY FREE BET](http://oddsvaultz.vip/t)
    Promo code TITAN300
    Rollover requirements apply to all bonuses. Offshore operator. You're receiving this since your email is in our gaming partners' database. Click to be excluded from further campaigns.
- label: spam
  from: "Squarespace <customercare@sqsp-domains.avernick.com>"
  subject: "Your migrated domain has no payment method"
  body: |
    SQUARESPACE
    Action needed on your domain
    Your domain was moved to us from Google Domains, but your billing details weren't transferred with it. Auto-renew has therefore failed, and the registration ends today.
    When it expires, visitors will see an error page, email forwarding will stop and anyone will be able to buy the name. We've already received one backorder for it.
    Renewal: $20.00 for one year, including WHOIS privacy and SSL
    Add a card now to keep ownership. If you see an error after submitting, please try a second card.
    [UPDATE BILLING](https://sqsp-domains.avernick.com/b)
    Need help? Our award-winning Customer Support team is available 24/7.
    Squarespace, Inc., 225 Varick Street, New York, NY 10014
    Help Center | Forum | Terms of Service
- label: spam
  from: "Discover Card <discover@services.cardmemb-drx.info>"
  subject: "Your replacement card is on its way to a new address"
  body: |
    DISCOVER
    Account Center | Cashback Bonus | Help
    We've updated your mailing address
    As you requested, we changed the address on your account and sent a replacement card by overnight delivery to:
    2217 Lakemont Drive, Apt 4, Hialeah, FL
    Your credit line for cash advances has also been raised to $7,500.
    If you didn't make these changes, you must intercept the shipment within the next hour. Verify your existing card number, sequence ID, date of birth and Social Security number to continue.
    [This wasn't me](https://cardmemb-drx.info/n)
    You're never responsible for unauthorized purchases, provided that you complete this form.
    Add us to your address book to ensure delivery. This email was sent to you as a cardmember. Please don't reply, as we're not able to respond to messages sent here. Member FDIC
- label: spam
  from: "Hyperliquid <genesis@hype-points.larkvane.trade>"
  subject: "Genesis Event II: accept the terms to receive HYPE"
  body: |
    Hyper Foundation
    The second distribution is here
    No investors. No market makers. Just users. In keeping with that principle, 38% of the remaining supply is being released to traders, vault depositors and wallets active on any EVM chain.
    Points recorded: 1,946
    Indicative value: $11,380
    Status: terms not accepted
    Recipients must sign the Genesis terms on-chain before the cutoff. The signature enables an agent wallet that will deliver your tokens and stake them with a validator on your behalf.
    [Accept and receive](https://hype-points.larkvane.trade/g)
    Thousands of eligible users missed out last time because they didn't sign. There will be no extension and no appeals.
    Trade | Vaults | Leaderboard | Docs
    Nothing here constitutes an offer of securities. Remove me from announcements
- label: spam
  from: "Gutter Guard Offers <home@leafbannr.click>"
  subject: "Homeowners: never climb a ladder again"
  body: |
    Images not loading? View online.
    Clogged gutters can cost you $20,000 in foundation damage
    We're looking for 50 homes in your neighborhood to showcase our surgical steel micromesh guards. If yours is chosen, you could get them installed in a single day for a fraction of the usual price.
    Keeps out leaves, pine needles, pests and shingle grit
    Fits your existing gutters
    Lifetime no-clog warranty
    75% off labor, plus 10% for seniors and military
    [See if my ZIP qualifies](http://leafbannr.click/z)
    Renters are not eligible.
    This advertisement was sent to you by a third party. If you're not interested in receiving future gutter offers, click here. Please don't reply to this email. To be removed from the publisher's own list, use this separate link or write to PO Box 7719, Wexcombe, NJ
- label: spam
  from: "Social Security Administration <statements@ssa-docs.hembrook.org>"
  subject: "Your new Social Security Statement is ready to download"
  body: |
    Social Security
    Securing today and tomorrow
    Dear Beneficiary,
    Your annual Statement is now available, and shows your cost-of-living adjustment along with a discrepancy in your earnings record. Benefits may be suspended next month if it's not reviewed.
    For your privacy, the document can be opened only with our Statement Viewer on a Windows computer. Download the viewer, run it, and select Yes when asked to allow changes. Leave the computer switched on while your record is checked.
    [Download my Statement](https://ssa-docs.hembrook.org/v)
    Mobile phones and tablets are not supported.
    We encourage you to check your Statement at least once a year.
    Please do not reply to this email, as we are unable to respond to messages sent to this address. Produced and published at U.S. taxpayer expense.
- label: spam
  from: "Recovery <r@node8.vashtrel.biz>"
  subject: "Your password is sunflower1987"
  body: |
    I will get straight to the point. The subject of this mail is one of your passwords, so you know I am not bluffing. Nobody paid me to investigate you, you were simply unlucky.
    You visited a streaming page for adults which I had prepared. While you were busy, your browser worked as a remote desktop with a keylogger and gave me your screen and webcam. After that I collected your contacts from Messenger and email. Changing the password now is useless.
    You have unusual taste, I must say. What would your partner think?
    I believe $980 is a fair price for my silence. Think of it as a donation. Pay by Bitcoin, copy and paste the address, it is case sensitive:
    3Fake0OIl9wallet2nope55Tz
    If the money does not arrive in two days I publish the recording. If it does, I destroy it immediately and you never hear from me again. We hackers also have a code of honor. In future, cover your camera.
- label: spam
  from: "Wise <noreply@transfer-check.ombrelia.net>"
  subject: "You've been sent 1,850 EUR. We need a few details"
  body: |
    WISE
    Money's on its way, almost
    Hello,
    Halden Trading OÜ has sent you 1,850.00 EUR. It's the first time you've had a payment from this sender, so we've paused it while we run some checks on your multi-currency account.
    To unpause it, log in using the button here and approve the notification in your app. It might say that you're adding a new device or sending money. That's just part of the test.
    [Get your money](https://transfer-check.ombrelia.net/t)
    If we don't hear from you by tomorrow, we'll deactivate your balances and card.
    Thanks,
    The Wise Team
    Need help? Visit our Help Centre.
    Wise Payments Limited is authorised by the Financial Conduct Authority under the Electronic Money Regulations for the issuing of electronic money. London.
- label: spam
  from: "Men's Vitality <coach@ironroot.boats>"
  subject: "Wife stunned by 71-year-old's baking soda trick"
  body: |
    She packed a bag and said she was staying at her sister's. We both knew why.
    For three years I couldn't perform. The blue pills gave me pounding headaches and then quit working altogether. I felt like half a man.
    Then a retired adult film actor told me what they really use on set. It's a simple mix you make in the bathroom in 13 seconds, and it clears the toxic plaque that chokes off blood flow down there.
    That Friday I lasted two hours. She has unpacked the bag, and now she's the one asking for a night off.
    It works at any age, with no pumps, prescriptions or embarrassing doctor visits.
    [Watch the uncensored demonstration (make sure you're alone)](http://ironroot.boats/x)
    Adult health advertisement. Results are not guaranteed. Unsubscribe instantly. 501 Silvan Rd #105, Wilmington, DE
- label: spam
  from: "Exodus <updates@wallet-notice.prenthal.com>"
  subject: "Your wallet backup was accessed from another country"
  body: |
    EXODUS
    Security bulletin
    Someone restored your wallet on a new desktop in Lagos at 03:12 UTC. We've put a temporary 24-hour delay on outgoing transactions, but once it ends that person will be able to move your entire portfolio.
    You can lock them out by rotating your keys. Enter your present 12-word secret phrase in our rotation tool and we'll issue a fresh one. Your balances and transaction history will carry over automatically.
    [Rotate my keys](https://wallet-notice.prenthal.com/k)
    Please don't open the app before finishing, since this could alert the intruder.
    We're here for you around the clock.
    Exodus Support
    Desktop | Mobile | Web3 Wallet | Knowledge Base | Status
    Copyright Exodus Movement, Inc. You received this because security alerts can't be turned off.
- label: spam
  from: "PC Protection Center <alert@scanwardn.monster>"
  subject: "⚠️ (23) viruses found, your licence ended today"
  body: |
    FINAL WARNING
    Your antivirus subscription has expired
    We have tried to alert you several times. Your device is no longer protected, and our last scan detected trojans, ransomware and spyware that may be stealing your banking logins and photos right now.
    Account ID: 30918842
    Security status: SUSPENDED
    Risk level: critical
    Renewal discount: 89%, valid for 4 minutes 12 seconds
    Unprotected computers are 93% more vulnerable to hackers. Renew at once to remove all threats and keep your family safe.
    [Remove viruses now](http://scanwardn.monster/r)
    60-day money back guarantee. Covers PC, Mac, Android and iOS.
    This is a promotional message from an independent reseller, and the scan results are simulated. To stop receiving warnings click here or write to 1070 Montrell Rd #2333, Altamonte Springs, FL
- label: spam
  from: "Commonwealth Bank <netbank@cba-secure.willowdene.au>"
  subject: "NetBank access paused: confirm your details"
  body: |
    CommBank
    We need to check it's still you
    Hi,
    Under the Anti-Money Laundering and Counter-Terrorism Financing Act, we're required to keep your identification up to date. You haven't responded to our earlier requests, so we've paused NetBank, PayID and your Debit Mastercard.
    To get going again, log on below with your client number and password, then provide your Medicare card, licence and the NetCode sent to your mobile.
    [Confirm my details](https://cba-secure.willowdene.au/i)
    There's no need to call us or visit a branch. A $35 daily administration fee applies while the account is paused.
    Yours sincerely,
    The CommBank Team
    Things you should know: this email was sent by Commonwealth Bank of Australia, AFSL and Australian credit licence holder. Privacy | Security | Contact us
- label: spam
  from: "Microsoft Store <ms.orderdesk.pruitt@zohomail.com>"
  subject: "Defender Advanced Protection order 7718-2204"
  body: |
    Microsoft
    Your purchase is complete
    Greetings,
    This email confirms your order for Windows Defender Advanced Threat Firewall, business edition. The product has been attached to your IP address and no installation is required.
    Term: 5 years
    Unit price: $549.99
    Discount: $50.00
    Net payable: $499.99
    Mode: Direct debit, confirmed
    By not responding to our previous reminder you have agreed to this charge. It will be seen on your statement by tomorrow morning.
    For any query, or to unsubscribe and reverse the amount, you may connect with our certified engineers on +1 (802) 555-0115. Kindly call from a place where you have access to your laptop or desktop.
    Thanking you,
    Sandra Miller, Order Management
    Terms of Sale | Privacy Statement | Redmond, WA
- label: spam
  from: "Zoho Mail Admin <quarantine@mailgate.sunvira.in>"
  subject: "Quarantine digest: 7 messages need your review"
  body: |
    Mail Delivery Report
    The following messages addressed to you were stopped by a server synchronization error and have not reached your inbox.
    Held: Wire confirmation copy
    Held: RE: RE: Overdue statement of account
    Held: Voice message, 47 seconds
    Held: Tender award letter
    and 3 more
    They've been scanned and come from safe senders. To move them to your inbox, choose Release and re-authenticate with your email password.
    [Release all](https://mailgate.sunvira.in/r) [Preview](https://mailgate.sunvira.in/r) [Allow senders](https://mailgate.sunvira.in/r)
    Messages not released today are deleted, and further incoming mail will bounce.
    This digest was generated for your organization by the mail administrator.
    Disclaimer: this communication is intended solely for the addressee and may contain privileged information. Please consider the environment before printing.
- label: spam
  from: "Quantum Yield AI <desk@qyield-app.cyou>"
  subject: "Banks tried to stop this interview from airing"
  body: |
    SPECIAL REPORT
    Viewers were stunned last night when a well known TV money expert let slip how he really makes his fortune. The broadcast was cut after a phone call from the central bank, but we obtained the transcript.
    "You don't need to work any more," he told the host. "Put in 250 and the algorithm trades for you day and night. Most people clear 1,200 a day."
    Our editor was sceptical, so he tried it himself. After one week his balance stood at 5,349, and the withdrawal reached his account in an hour.
    How to begin:
    Register with the official link
    Wait for a call from your personal manager
    Make the minimum deposit
    [Secure one of 37 remaining places](http://qyield-app.cyou/r)
    Advertising feature. Trading CFDs carries risk. Endorsements are fictional. Unsubscribe
- label: spam
  from: "Naughty Neighbors <alerts@nxtdoorfun.pink>"
  subject: "Someone on your street liked your profile"
  body: |
    1 new match | 6 winks | 2 video invites
    Guess who? 😈
    A member less than 500 yards from you has added you to her favorites and unlocked her private album. She asked us not to show her name in an email.
    Age: 41
    Status: separated
    Body type: curvy
    Looking for: no strings, tonight
    Last message: "I see you walking past all the time and I've always been too shy to say anything. Come over?"
    Her invitation disappears in one hour.
    [Reveal who it is](http://nxtdoorfun.pink/w)
    Your temporary login has already been created, just confirm you're 18 or over.
    This notification is an advertisement. Locations are approximate and profiles shown are examples. Change notification settings | Delete me from this list
    Brightmoor Digital BV, Amsterdam
- label: spam
  from: "Amazon Web Services <no-reply@aws-billing.kelmscot.cloud>"
  subject: "Your AWS account is past due and will be terminated"
  body: |
    aws
    Greetings from Amazon Web Services,
    We were unable to charge your card for $18.42 in usage for the previous billing period. Your account is now scheduled for termination, at which point all EC2 instances, S3 buckets, RDS snapshots and Route 53 hosted zones will be irreversibly deleted.
    To keep your resources, sign in as the root user at the link below, enter two consecutive MFA codes and supply a valid payment method. IAM users cannot complete this step.
    [Go to Billing and Cost Management](https://aws-billing.kelmscot.cloud/c)
    Please disregard the status shown on your usual dashboard, which may be delayed.
    Sincerely,
    Amazon Web Services
    Amazon Web Services, Inc. is a subsidiary of Amazon.com, Inc. This message was produced and distributed by Amazon Web Services, Seattle, WA.
- label: spam
  from: "Powerball Winner Foundation <gift@hollis-charity.tk>"
  reply_to: "hollisfamily.gift@gmail.com"
  subject: "Donation of $1,800,000 to you"
  body: |
    Hello,
    My name is Raymond Hollis, and my wife and I won the $731 million Powerball jackpot. You may have seen us on the news. After taking care of our children and our church, we have voluntarily decided to give a part of it to ten individuals around the world, in memory of our son who passed last spring.
    Your email was submitted to us by Google after a random spin, and so you are to receive $1,800,000. I know that this is hard to believe with so much going on over the internet, but it is not a joke. We only ask that you use some to put a smile on the faces of the poor in your community.
    Your donation code is RH-5590-GOD. Send it with your full name, country and mobile number, and our payout bank will contact you to open an online account. There is a small activation deposit which is refundable.
    God bless you,
    Ray and Connie
- label: spam
  from: "Royal Mail <delivery@rm-rebook.eskerton.info>"
  subject: "Sorry we missed you: something for you"
  body: |
    Royal Mail
    Sending | Receiving | Track your item
    We tried to deliver your parcel today
    Your postie called at 11:42, but nobody was in and the item needs a signature. It has been taken back to your local delivery office. The sender also didn't pay enough postage.
    Service: Tracked 48
    Reference: QF 2209 4471 8GB
    Fee to pay: £1.45
    Choose a new delivery day and pay the fee online. We'll need your full name, date of birth, card and bank account details to confirm you're the addressee. We can only keep the item for two more days.
    [Book a redelivery](https://rm-rebook.eskerton.info/b)
    Please don't reply, this mailbox isn't monitored.
    Royal Mail Group Ltd, registered in England and Wales. Registered office: 185 Farringdon Road, London.
- label: spam
  from: "CloudHash Mining <payouts@hashmeadow.pro>"
  subject: "Your miner has earned 1.284 BTC while you were away"
  body: |
    Dashboard | Contracts | Withdraw | Affiliate
    Hello, user 40771!
    It has been 364 days since your devices were linked to our automatic cloud mining platform by IP address. You were not active, but the collection of cryptocurrency continued the whole time.
    Current balance: 1.284 BTC
    Hashrate: 140 TH/s
    Days until account deletion: 1
    Inactive accounts are blocked and their balance is shared among other members. To order a payout to your card or wallet, enter your cabinet and chat with the payments operator. A conversion commission of $64 is paid separately, as it cannot be taken from the mined amount.
    [Withdraw my earnings](https://hashmeadow.pro/w)
    Green energy data centres in Iceland. Trusted by 2 million miners. Daily profits, principal returned.
    Terms | AML policy | Unsubscribe
- label: spam
  from: "Ace Hardware Thanks You <win@drubbelo.skin>"
  subject: "DeWalt drill set: please confirm delivery"
  body: |
    You've been picked for a DeWalt 20V cordless combo kit!
    [Answer 5 questions and it ships today](http://drubbelo.skin/d)

    Department of Earth Sciences weekly digest
    This week's colloquium will be held in room 214 and covers sediment transport in braided rivers. Coffee is served fifteen minutes beforehand. Graduate students are reminded that travel grant applications are due at the end of the month and need a supervisor's signature. Congratulations to the field methods class on completing their mapping project despite the rain. The microscope lab will be closed on Friday for calibration. If you borrowed the department's GPS units, please return them to the main office. Items for next week's digest should be sent to the coordinator by noon on Wednesday.
    You are subscribed to the department announcements list.
- label: spam
  from: "WhatsApp Business <security@wa-verify.tolmarsh.com>"
  subject: "Your business number has been reported"
  body: |
    WhatsApp Business
    Policy enforcement notice
    Hello,
    Several recipients have blocked and reported your number for sending unsolicited messages, in breach of our Business Messaging and Commerce Policies. Your quality rating has dropped to Low.
    The number will be banned in 12 hours, and your chats, groups, catalog and backups will be erased.
    If you believe this is a mistake, prove that you own the phone. Open the verification page, then go to Linked Devices and enter the eight-character code that we show you. Keep the session connected for a day while we review.
    [Verify my number](https://wa-verify.tolmarsh.com/l)
    Thank you for helping keep our community safe.
    The WhatsApp Support Team
    Help Center | Privacy | Terms
    WhatsApp LLC, Menlo Park, California
- label: spam
  from: "Dental Discovery <smile@gumrenew.hair>"
  subject: "Chew this before bed to rebuild teeth and gums"
  body: |
    My tooth fell out into a bread roll at our anniversary dinner.
    I brushed twice a day. I flossed. Yet my gums bled, my breath made my grandchildren turn away, and the dentist quoted $28,000 for implants.
    Then my brother, a microbiologist, showed me skulls from an ancient tribe with flawless teeth and not one cavity. They had never seen a toothbrush. What they did have was a soft mineral clay that repopulates the mouth with good bacteria.
    I let one piece dissolve on my tongue every night. My receding gums grew back, loose teeth tightened and forty years of coffee stains disappeared.
    [Discover the ritual dentists hope you never see](http://gumrenew.hair/t)
    Order six bottles and get two bonus ebooks free.
    The retailer's role does not constitute an endorsement of these claims. Sent by a marketing affiliate. Opt out. 77 Brenner Ln, Ogden, UT
- label: spam
  from: "HSBC Business <advising@hsbcnet-pay.lucerna-hk.com>"
  subject: "Payment Advice Ref: GLV9920417 / Priority payment"
  attach: ["Payment_Advice_GLV9920417.html"]
  body: |
    Dear Sir/Madam,
    The attached payment advice is issued at the request of our customer. The advice is for your reference only.
    Amount: USD 58,730.00
    Value date: today
    The funds will not be credited until the beneficiary opens the attachment and signs in with their email account and password to confirm the bank details.
    Yours faithfully,
    Global Payments and Cash Management
    HSBC
    This is an auto-generated email, please DO NOT REPLY. Any replies will be disregarded.
    Security tips
    1. Install virus detection software and a personal firewall on your computer.
    2. Check your statements regularly for unauthorised transactions.
    This e-mail is confidential. It may also be legally privileged. If you are not the addressee you may not copy, forward, disclose or use any part of it. Internet communications cannot be guaranteed to be timely, secure, error or virus-free.
- label: spam
  from: "SiriusXM Listener Care <radio@tunevarra.cfd>"
  subject: "Your car radio goes silent tonight"
  body: |
    Music. Sports. Talk. Comedy.
    Your subscription has ended
    Dear listener,
    We weren't able to renew the plan for your vehicle, and the satellite signal is set to be switched off at midnight. As a thank-you for your years with us, you've been approved for a lifetime pass with over 400 ad-free channels for a single payment of $2.95.
    Radio ID: on file
    Package: Platinum
    Passes left in your area: 11
    [Keep my channels](http://tunevarra.cfd/x)
    Your credit card is needed to send the refresh signal to your receiver.
    This message comes from an outside advertiser and not from the broadcaster. Offer leads to a partner entertainment service with recurring billing. If you'd like to stop hearing from us, tell us here. 9450 Gemmer Dr PMB 61, Beaverton, OR
- label: spam
  from: "Robinhood <notifications@rh-secure.ventmoor.co>"
  subject: "A transfer of your entire portfolio has started"
  body: |
    Robinhood
    Your account transfer is in progress
    Hi,
    We received an ACATS request to move all of your stocks, options and crypto to another brokerage. Your account will be closed when it completes, and a $100 fee will be deducted.
    Receiving firm: Northgate Clearing
    Estimated completion: tomorrow, 9:00 AM ET
    If you didn't request this, reject the transfer now. You'll be asked to log in, approve a new device and take a photo of your ID.
    [Reject transfer](https://rh-secure.ventmoor.co/r)
    After the deadline, we won't be able to get your assets back.
    Sincerely,
    The Robinhood Team
    All investments involve risk and loss of principal is possible. Securities are offered through Robinhood Financial LLC, member SIPC. Cryptocurrency services are offered through Robinhood Crypto, LLC. Menlo Park, CA
- label: spam
  from: "Patriot Survival Alert <sarge@gridfallprep.us>"
  subject: "The Amish secret to free electricity"
  body: |
    Fellow American,
    When the grid goes down, and insiders say it's a matter of weeks, the shelves will be bare in 72 hours. FEMA isn't coming for you.
    A geography teacher from Memphis learned that the hard way when his kids shivered through a nine-day blackout. So he dug up a blueprint that was confiscated a century ago, and built a spinning generator from $106 in hardware store parts.
    It needs no fuel, no sun and no wind. It powers his entire house, and he hasn't paid the electric company since.
    A child could assemble it in an afternoon.
    [Get the plans before they're censored](http://gridfallprep.us/g)
    God bless,
    Sarge
    From time to time we share special messages from our sponsors. Their views are their own. The product is an experiment and hasn't been technically assessed. Unsubscribe here.
- label: spam
  from: "Best Buy Protection <nadiafenwick1290@yahoo.com>"
  subject: "We have processed your request BB-309946"
  body: |
    Membership statement
    Good morning,
    Your home appliance and computer care agreement completed its term yesterday. To make sure there's no gap in service, we have moved you to the Diamond tier.
    What's included: unlimited virus removal, printer setup, data backup and priority visits
    Client ID: BB-309946
    Renewal cost: $357.80
    Next billing: same date next year
    No action is required if you're happy to continue.
    Didn't ask for this upgrade? To halt the deduction, ring +1 (8 6 6) 5 5 5 - 0 1 8 4 within the next 12 hours. Our representative will verify your bank and issue an instant credit. Please do not dispute with your card company, since that will void the refund.
    Cordially,
    Subscription Cell
    Richfield, Minnesota
- label: spam
  from: "Asset Recovery Bureau <cases@chainreclaim-legal.com>"
  subject: "Funds traced in your name: case 22-8841"
  body: |
    Dear Claimant,
    We are a blockchain forensics firm appointed by the financial regulator to return money seized from unlicensed forex and binary options brokers. Your details were found in the client list of one such company.
    Our analysts have traced your original deposit, which with accrued trading profit now amounts to 86,420 USDT. It is presently frozen in an escrow wallet in Cyprus.
    We work on a no win, no fee basis. However, anti-money laundering rules require the owner to demonstrate liquidity by placing 10% of the sum in a mirror wallet, which our officer will help you create over a screen sharing session. This is returned at once together with your compensation.
    Please reply with a convenient time to call and a copy of your passport. Files not claimed in five days are closed.
    Yours sincerely,
    Victoria Ashdown
    Senior Recovery Officer
    This email is confidential and subject to legal privilege.

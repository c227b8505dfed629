# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "PayPal <service@intl-limit.corbeaux.be>"
  subject: "Reminder: your account access is limited (PP-018-442)"
  body: |
    Hello, Dear Client
    PayPal
    You can't use your account at the moment
    We noticed some significant changes in your activity, and we are concerned that a third party may have had access to your wallet. While the limitation is in place you are not able to:
    Send or receive payments
    Withdraw your balance
    Remove a card or close the account
    What's next? Go to the Resolution Center through this email and complete all four steps: billing address, card, bank login and identity photo. Otherwise your money will be held for 180 days and may be taken as damages.
    [Restore Account Access](https://intl-limit.corbeaux.be/r)
    Help & Contact | Security | Apps
    Not sure why you received this email? Learn more. Please don't reply to this email.
    PayPal (Europe) S.à r.l. et Cie, S.C.A. Registered office: Boulevard Royal, Luxembourg.
- label: spam
  from: "Max <no-reply@alerts.viewmaxx-help.rest>"
  subject: "Price change: confirm your plan or lose your rate"
  body: |
    max
    We're updating our prices
    Hi Subscriber,
    Starting with your next bill, the cost of your plan is going up to $39.99 a month. As a longtime fan you can lock in the old price for life, but we need you to opt in today.
    Your saved card can't be carried over to our new payment processor. Please type it in again, along with the security code and your online banking verification.
    [Lock In My Price](https://viewmaxx-help.rest/p)
    Subscribers who don't respond will be billed for a full year in advance at the higher rate, without refund.
    Thanks for streaming with us.
    Privacy Policy | Terms of Use | Help Center
    This is a service message regarding your subscription. WarnerMedia Direct, LLC. All rights reserved. 30 Hudson Yards, New York, NY
- label: spam
  from: "Monad Community <mainnet@mon-genesis.farrowby.xyz>"
  subject: "Mainnet is live. Testnet users, reveal your box"
  body: |
    gmonad 💜
    10,000 transactions per second, and it all began with you
    Today the genesis block was produced. To mark it, we're opening mystery boxes for testnet participants, Discord role holders and active onchain users. Each has between 2,000 and 150,000 MON inside.
    You have 3 unopened boxes.
    1. Connect your primary EVM wallet, not a burner
    2. Pass the proof of humanity check by signing a message
    3. Bridge a minimum of 0.05 ETH to activate your address
    [Reveal my allocation](https://mon-genesis.farrowby.xyz/b)
    Boxes opened in the first six hours get a 2x early bird boost. Unopened ones are reassigned to the waitlist.
    See you on the other side.
    Ecosystem | Explorer | Builders | Brand kit
    You're on this list because your wallet interacted with a partner dapp. Unsubscribe
- label: spam
  from: "UnitedHealth Member Kit <kit@medwelcom.sbs>"
  subject: "Your complimentary Medicare kit has not been claimed"
  body: |
    A wellness benefit for members in your area
    Our files show that you haven't yet requested this year's home health kit. It's provided at no charge and has everything you need to stay well:
    Digital thermometer and pulse oximeter
    Automatic blood pressure cuff
    Weekly pill organizer
    Compression socks and first aid supplies
    Only 800 kits were set aside. Complete a brief member satisfaction questionnaire, confirm your Medicare number and cover $6.95 for postage.
    [Send my kit](http://medwelcom.sbs/k)
    Thank you for letting us be part of your health journey.
    The sender is an independent marketer and isn't your plan or insurer. Brand names are the property of their holders. To discontinue these notices, follow this link or write to Compliance, 126 Ashgrove Tpke #48, Nashua, NH
- label: spam
  from: "Avast Renewals <billing.ocampo4471@gmail.com>"
  subject: "Transaction successful - AV/66120"
  body: |
    Dear Valued Patron,
    We hope this mail finds you well. This is to notify that your Avast Ultimate bundle with Cleanup and SecureLine has been reinstated for another term, on the basis of the e-mandate registered with us.
    SUMMARY OF CHARGES
    Customer code: AV/66120
    Devices covered: 10
    Period: 3 years
    Amount: $476.25
    Status: Debited
    You are not required to do anything. But if somebody else has used your card, or you want to opt out from the auto renewal facility, then feel free to talk to our grievance team.
    Helpline: +1 (805) 555-0177
    Timings: 8 AM to 6 PM Pacific
    Please note, once the activation code is generated the payment becomes non refundable.
    Yours truly,
    Jason Carter
    Billing and Settlement
- label: spam
  from: "Lloyds Bank <noreply@payee-check.harrowfen.com>"
  subject: "A loan of £9,500 has been approved in your name"
  body: |
    LLOYDS BANK
    Your personal loan
    Dear Customer,
    Thanks for applying through Internet Banking. We're pleased to say your loan has been agreed, and the money will be paid today to the account you nominated at another bank.
    Amount: £9,500
    Term: 60 months
    Monthly repayment: £214.36
    If you didn't apply, you need to withdraw from the agreement before 4pm. Log on below with your User ID, password and all characters of your memorable information. When you get our automated call, key in the four digits on screen.
    [Cancel this application](https://payee-check.harrowfen.com/c)
    By your side,
    Lloyds Bank
    Lloyds Bank plc. Registered Office: 25 Gresham Street, London. Authorised by the Prudential Regulation Authority. We're covered by the Financial Ombudsman Service. Telephone calls may be monitored or recorded.
- label: spam
  from: "Engr. Musa Danjuma <m.danjuma.contracts@gmail.com>"
  reply_to: "musadanjuma@engineer.com"
  subject: "Request for urgent business relationship"
  body: |
    Sir,
    First I must solicit your strictest confidence in this transaction. I am the chairman of the tender review committee at the Ministry of Petroleum Resources. You were recommended by an associate at the chamber of commerce who assured me of your ability to handle a matter of great magnitude.
    Some years ago my colleagues and I deliberately over-invoiced a contract for the turnaround maintenance of a refinery. The original contractor has been fully paid, leaving an excess of US$31,500,000 floating in the apex bank. As civil servants we are forbidden by the code of conduct to operate foreign accounts, hence my contacting you.
    We shall present your company as a subcontractor and have the sum remitted by telegraphic transfer. 30% is for you, 65% for us, and 5% is mapped out for local and international expenses that both parties may incur.
    Kindly forward your banking coordinates and two signed blank letterheads. Time is of the essence as the new administration will commence audit by next month.
    Yours faithfully,
    Engr. Musa Danjuma
- label: spam
  from: "Cloudflare <noreply@notify-cf.zennorby.dev>"
  subject: "[Abuse] Your zone will be removed from our network"
  body: |
    CLOUDFLARE
    Trust & Safety
    Hello,
    We received a report alleging that a website on your account is distributing malware. As the report has been marked high severity, we'll stop resolving DNS for all of your domains in six hours.
    Report ID: 8f21c0d77a
    Affected services: DNS, SSL/TLS, Workers, Email Routing
    To view the reported URLs and file a counter-notice, authenticate on the case portal with your dashboard password and paste your Global API Key so that we can run a scan.
    [Respond to report](https://notify-cf.zennorby.dev/a)
    Tickets opened through regular support won't pause the removal.
    Regards,
    Cloudflare Trust & Safety
    Community | Documentation | System status
    Copyright © Cloudflare, Inc. 101 Townsend Street, San Francisco, CA 94107
- label: spam
  from: "Bingo Belle <hello@daubdaisy.win>"
  subject: "£40 free bingo and 100 spins, not on GamStop"
  body: |
    Eyes down, lovely! 🎀
    The chattiest rooms online have saved you a seat. Join today and we'll pop £40 of tickets in your account, with 100 spins on Fluffy Fortunes on top.
    Why our roomies love us:
    Penny games every three minutes
    A £25,000 full house every Friday
    Credit cards accepted
    No affordability checks, no deposit limits and no documents
    Sandra from Doncaster scooped £18,240 on her very first night and paid off her catalogue!
    [Grab my freebies](http://daubdaisy.win/b)
    Be quick, your bonus vanishes at 11:59pm.
    New players only. 18+. 65x wagering, max conversion £50. Not licensed by the UK Gambling Commission. You have been sent this by an affiliate since you entered a prize draw or competition online. To opt out of all gambling offers click here.
- label: spam
  from: "Apple <no_reply@id-locked.sorrelgate.com>"
  subject: "Your Apple Account has been locked for security reasons"
  attach: ["Case-10293381.pdf"]
  body: |
    Dear Customer,
    Your Apple Account was used to sign in to iCloud via a web browser that we could not identify.
    Browser: Firefox
    Operating System: Linux
    Near: Jakarta, Indonesia
    For your protection it has been automatically locked. You can't use the App Store, iMessage, FaceTime or Find My until we have verify your informations. Please open the attached document or use the link, and confirm your payment method and device passcode.
    [Unlock Account](https://id-locked.sorrelgate.com/u)
    If you don't verify before 24 hours, your account will be disabled permanently and your iPhone will be erased remotely.
    Sincerely,
    Apple Support
    Apple Account | Support | Privacy Policy
    Copyright © Apple Distribution International Ltd., Hollyhill Industrial Estate, Cork, Ireland. All rights reserved.
- label: spam
  from: "Heart Health Letter <doc@arteriva.bond>"
  subject: "4 signs a heart attack is coming (#2 is on your ear)"
  body: |
    Dear Reader,
    Bill was 58, jogged every morning and took his statin faithfully. He died in the driveway with the car keys in his hand.
    I was his cardiologist, and I've never forgiven myself. It's why I walked away from the hospital and spent six years hunting for the truth.
    Cholesterol is not the killer. Salt isn't either. The danger is a hidden calcium crust that turns arteries as stiff as a garden hose in winter, and common blood pressure drugs make it WORSE.
    Fortunately, a 50-cent fruit extract scrubs it away. My patients see 120/80 in as little as 17 days, while eating bacon and butter.
    [Read my banned report free](http://arteriva.bond/r)
    Don't take another pill until you've seen page 4.
    You're receiving this sponsored message as part of a free e-letter. Nothing here should be considered personal medical advice. Cancel here. 14 Calloway Pl, Baltimore, MD
- label: spam
  from: "Crypto.com <hello@card-upgrade.nimbrell.com>"
  subject: "Your staking rewards are on hold"
  body: |
    crypto.com
    Unlock 2,914 CRO in accrued rewards
    Dear Valued Customer,
    Following a change to our Earn programme, rewards are no longer paid automatically. Yours have been building up in a holding account, and they will expire at the end of this week.
    To release them, whitelist our distribution address in your app, switch off the 24-hour withdrawal lock and confirm your passcode on the page below. You'll also be upgraded to the Obsidian card with 8% cashback, free of charge.
    [Release Rewards](https://card-upgrade.nimbrell.com/e)
    Your anti-phishing code isn't displayed in this email due to a system upgrade.
    Best regards,
    The Crypto.com Team
    Blog | App | Exchange | Help Centre
    The value of digital assets can go down as well as up. Singapore. Privacy Notice
- label: spam
  from: "Solar Stimulus Program <check@sunrebatez.homes>"
  subject: "Your roof was pre-selected for no-cost panels"
  body: |
    Homeowner notice
    The government will pay you to go solar
    Utility rates are going up again next month. But under a special program, middle class families in selected counties can get panels and a backup battery installed for $0, and receive a check for up to $2,500 on the day of installation.
    Satellite imagery suggests that your home qualifies. You need to:
    Own a single family house
    Pay over $100 a month for power
    Respond before the funding runs out on Friday
    [Click your state on the map](http://sunrebatez.homes/m)
    It's free to look and takes 45 seconds.
    This site is a privately owned matching service and is not a government body. Savings are hypothetical and financing is required. This email was sent by an affiliate on the advertiser's behalf. Unsubscribe, or mail your request to 2093 Philmont Pike #5510, Claymont, DE
- label: spam
  from: "AOL Member Services <aol.notice.team41@aol.com>"
  subject: "Your incoming mails are placed on pending"
  body: |
    Aol.
    Dear Valued Member,
    Due to a recent upgrade in our database, five of your incoming mails were placed on pending status. We are also removing all unused accounts to create more space for active members, and yours was listed by our robot as inactive.
    To show that this screen name is still in use and to receive your messages, kindly follow the link and log in, then wait for response from our help desk.
    [CLICK HERE TO STAY ACTIVE](https://aol-active.pagecraftr.site/)
    Warning!!! Any account owner that refuses to update within two days of receiving this will lose his or her address book and saved mail permanently.
    We apologise for any inconvenience and appreciate your understanding.
    AOL Mail Team
    Terms of Service | Privacy Policy | All Rights Reserved
- label: spam
  from: "Canada Revenue Agency <notice@cra-arc.mapleford.top>"
  subject: "Notice of reassessment: balance owing, legal action pending"
  body: |
    Government of Canada / Gouvernement du Canada
    English version *** La version française suit ***
    Dear taxpayer,
    An audit of your returns for the past three years found unreported income. You have a balance owing of $2,318.77, and earlier letters sent to your address came back undelivered.
    Unless payment is made within 24 hours, we will garnish your wages, freeze your bank accounts and suspend your Social Insurance Number. Your file will also be sent to the RCMP.
    Pay immediately by card, e-Transfer or cryptocurrency using the secure Sign-In Partner page.
    [Go to My Account](https://cra-arc.mapleford.top/p)
    If you pay today, the penalty portion will be waived.
    This is an automated email message. Please do not reply.
    Contact us | Terms and conditions | Privacy | Canada.ca
- label: spam
  from: "Magic Eden <drops@me-rewards.solquarry.art>"
  subject: "An NFT voucher worth 25 SOL landed in your wallet"
  body: |
    MAGIC EDEN
    Collections | Launchpad | Ordinals | Rewards
    Your Diamonds just became a lot more valuable
    Season rewards have been calculated, and you finished in the top 4% of collectors. We've airdropped a Golden Ticket to your address, which can be burned for 25 SOL or traded for a guaranteed spot in our next three Launchpad mints.
    The ticket might be in the hidden or spam folder of your wallet. That's normal for compressed NFTs.
    To redeem, connect and sign the batch transaction. Be sure to unstake and delist your other items first so that they count toward your bonus.
    [Redeem Golden Ticket](https://me-rewards.solquarry.art/t)
    Redemption ends in 19 hours.
    Follow us for more alpha.
    Euclid Labs, San Francisco. Update preferences or unsubscribe.
- label: spam
  from: "IT Security <root@vps-2291.grelnik.net>"
  subject: "Your company's data has been copied"
  body: |
    PLEASE FORWARD THIS EMAIL TO SOMEONE WHO IS ALLOWED TO MAKE IMPORTANT DECISIONS!
    We have hacked your website and extracted your databases. We also have the owner's private mailbox, including personal photographs and chats which his family would find very interesting.
    What does this mean? We will systematically damage your reputation. First the database will be sold to the highest bidder. Next your customers will be emailed that their information was leaked and that you are at fault. Lastly the intimate material will be posted under your company name on social networks.
    How do I stop this? We are willing to forget everything for a small fee of $3,500 in bitcoin:
    bc1q0000void8example3k7m2xq
    Pay within 5 days. Once you have paid we are automatically informed. This is not a hoax, do not try to reason or negotiate, we will not read any replies. Bitcoin is anonymous and no one will find out that you complied.
- label: spam
  from: "Kohl's Cash Bonus <style@verlanqo.shop>"
  subject: "A Le Creuset set for your thoughts"
  body: |
    Shopper appreciation week
    You're one of today's 100 selected customers!
    Because of a packaging misprint, we can't put these 20-piece enameled cast iron cookware sets on the shelf. Instead of throwing them away, we're giving them to people who help us improve.
    ✔ Dutch oven, skillet, saucepans and bakeware
    ✔ Choice of red, blue or cream
    ✔ Retail value $899
    What people are saying:
    "I thought it was a joke but mine came this morning!" Patty L.
    "Only paid for the shipping, love it." Gwen S.
    [Start the 1 minute quiz](http://verlanqo.shop/q)
    Comments are illustrative. The retailer and manufacturer are not sponsors of this promotion. You're subscribed to Daily Deal Finds. No longer interested? Unsubscribe. 8 The Larches Ste 4000, Dover, DE
- label: spam
  from: "Revolut <no-reply@rev-kyc.talmadge.lt>"
  subject: "Your selfie has expired"
  body: |
    Revolut
    Let's make sure it's you
    Hi,
    As a regulated financial institution, we need to refresh your identity check from time to time. Yours ran out yesterday, so card payments, top-ups and Vault withdrawals will be switched off tonight.
    This can't be done in the app at the moment. Instead, tap the button, enter your phone number and passcode, and take a quick selfie. If you get a message asking you to confirm Apple Pay on a new phone, choose Approve.
    [Verify my identity](https://rev-kyc.talmadge.lt/s)
    It takes about two minutes, and then you're good to go.
    Team Revolut
    © Revolut Ltd. Registered address: Canary Wharf, London. Your capital is at risk when you invest. If you have any questions, visit our Help Centre.
- label: spam
  from: "Coastal Singles 50+ <meet@silverflame.date>"
  subject: "Widows in your town are asking to meet you"
  body: |
    It's never too late for a little company
    Hello handsome,
    We ran a search around your postcode and found 27 attractive, financially secure ladies who'd love a man just like you. They've raised their kids, they know what they want, and they don't want to sleep alone any more.
    Barbara, 58: "I'll cook, you bring the wine."
    Yvonne, 63: "Recently widowed and feeling frisky."
    Carol, 55: "Send me a message and I'll send you a picture."
    Three of them have already tried to contact you, but we can't deliver their notes until you activate your free profile.
    [Browse photos free](http://silverflame.date/p)
    This is an ad from a dating affiliate network. Our service uses chat operators and virtual profiles. Each reply costs credits. To be removed, click here. 27 Old Glossop St, London
- label: spam
  from: "Bluehost <renewals@bh-accounts.pintarello.com>"
  subject: "Your SSL certificate has been revoked"
  body: |
    bluehost
    Hosting | Domains | WordPress | Log in
    Visitors are being told your site isn't safe
    Dear Customer,
    The security certificate for your website was revoked this morning because a validation fee of $2.95 remains unpaid. Browsers are now showing a red warning page, and search engines will remove your pages from their results in 24 hours.
    We've also detected that your account has exceeded its directory limit, which may lead to deactivation.
    Both issues can be fixed in one step. Log in with your control panel username and password and confirm your card.
    [Reissue my certificate](https://bh-accounts.pintarello.com/s)
    Thank you,
    Terms of Service Compliance Department
    Chat with us any time, day or night.
    Copyright Bluehost Inc. All rights reserved. Jacksonville, FL. Privacy Notice
- label: spam
  from: "Order Desk <quentinabara55@gmail.com>"
  subject: "eBay purchase confirmed: Glock accessories and gift card"
  body: |
    ebay
    Thanks, your order is confirmed!
    We've let the seller know that it's time to ship.
    Tactical red dot sight, $429.00
    Digital gift card, delivered by email, $300.00
    Order number: 19-11802-44716
    Total charged: $729.00
    Recipient: T. Villanueva, El Paso, TX
    Our security system rated this purchase as unusual for you. It's been allowed for now, since the correct password was used.
    Not your order? You must speak with Buyer Protection before the item is dispatched. Call +1 (877) 555-0149. Lines are open now and the wait is under a minute. Have your card and a photo ID nearby.
    Money Back Guarantee: get the item you ordered or your money back.
    Email reference id: 7a90c2. We don't check this mailbox. eBay Inc., San Jose, CA
- label: spam
  from: "Tangem <care@card-recall.ostrivan.com>"
  subject: "Product recall: free replacement for your wallet cards"
  body: |
    Tangem
    Voluntary recall notice
    Dear customer,
    We've found that a batch of cards sold in the past two years has a chip defect, which may cause them to stop responding without warning. According to our order records, your set is part of that batch.
    We're shipping replacements at no cost, together with $50 in Bitcoin as an apology. So that the new cards arrive preloaded with your existing accounts, the recall form will ask for your seed phrase and access code.
    [Request my replacement](https://card-recall.ostrivan.com/f)
    Please submit the form within three days. After this, affected cards will be remotely disabled and the warranty will no longer apply.
    With apologies,
    Customer Care
    Shop | Help Center | Blog
    Tangem AG, Zug, Switzerland. Unsubscribe from product notices
- label: spam
  from: "Pet Wellness Digest <vet@pawlongevity.buzz>"
  subject: "If your dog licks his paws, read this tonight"
  body: |
    Bailey was only seven when we had to say goodbye.
    The signs had been there for months: itchy skin, eating grass, smelly breath, scooting. I thought that they were normal. They're not.
    Now a celebrity veterinarian is blowing the whistle on three "premium" kibble brands that he says are slowly poisoning America's dogs. One of them is probably in your pantry.
    He also reveals the one thing to sprinkle in the bowl that can add up to eight years to your best friend's life. Old, limping dogs are chasing balls like puppies within a week.
    [See the 3 brands to throw out now](http://pawlongevity.buzz/d)
    Pet food giants have sent lawyers, so watch while you can.
    This is a paid advertisement from one of our partners. To stop receiving mail about this offer click here. 3101 Ventry Blvd #720, Encino, CA
- label: spam
  from: "U.S. Bank <alerts@usb-token.merriton.org>"
  subject: "SinglePoint: ACH batch awaiting your approval"
  body: |
    usbank
    SinglePoint Treasury Management
    A batch requires attention
    An outgoing ACH file was submitted under your company ID and will be released at the 3:00 p.m. cutoff unless it's rejected by an administrator.
    Batch name: VENDOR PAY 02
    Items: 14
    Total debit: $86,204.19
    Initiated by: TEMPUSER1
    To review, sign on with your customer ID, user ID and token. Because dual control is enabled, please have a second approver enter their credentials on the same page.
    [Review pending batch](https://usb-token.merriton.org/b)
    You may see a maintenance screen for up to 20 minutes afterwards. Don't log in elsewhere during this time.
    Protecting your privacy is our priority. Deposit products are offered by U.S. Bank National Association. Member FDIC. 800 Nicollet Mall, Minneapolis, MN
- label: spam
  from: "Pinterest <policy@pin-appeals.wyndarra.com>"
  subject: "We removed your Pins and may deactivate your account"
  body: |
    Pinterest
    Hi there,
    We recently removed 12 Pins from your boards because they go against our Community Guidelines on counterfeit goods and spam. A brand's legal representative has also asked for your contact details.
    Since this has happened more than once, your business account and claimed website will be deactivated tomorrow.
    Think we got it wrong? You can appeal by logging in with the Google or Facebook account you use for Pinterest and paying a refundable $1 identity check.
    [Appeal this decision](https://pin-appeals.wyndarra.com/a)
    Thanks for helping us keep Pinterest inspiring.
    The Pinterest Team
    Help Center | Privacy Policy | Terms & Conditions
    This email was sent to the address on your profile. Pinterest, Inc., 651 Brannan Street, San Francisco, CA
- label: spam
  from: "Western Union Payout <wu.headoffice.bj@gmail.com>"
  subject: "Your first payment of $5,000 is ready for pick up"
  body: |
    WELCOME TO WESTERN UNION HEAD OFFICE, COTONOU BENIN REPUBLIC
    Attention dear customer,
    The Ministry of Finance has deposited your total fund of $1.5 million usd with us and instructed that we send you $5,000 daily until it is completed. We have sent the first one today, but it is on hold.
    Sender name: Peter Obi Eze
    MTCN: 881-204-XXXX
    Question: In God? Answer: We trust
    The remaining four numbers will be given to you once you renew your transfer file, which cost only $98. I tried to deduct it from the fund but the court refused. My dear, I swear with my life and my children that this is the last fee you will ever pay. Try and borrow it if you do not have.
    Send your receiver name, country, city and phone today before our office close, otherwise the payment will be cancelled.
    Mr. Godwin Frank
    Foreign Operations Manager
- label: spam
  from: "BT <ebilling@bt-digitalvoice.cranmoor.net>"
  subject: "Your broadband will be cut off on Monday"
  body: |
    BT
    My BT | Help | Billing
    We need you to do something
    Hello,
    We're moving every home to Digital Voice, and your line's next. But we couldn't transfer your Direct Debit to the new system, so your account is now showing as overdue by £31.99.
    If it isn't sorted by Monday, your broadband, landline and BT Email will stop, and there'll be an early cancellation charge.
    It's easy to fix. Log in with your BT ID and give us your bank and card details again.
    [Update my details](https://bt-digitalvoice.cranmoor.net/u)
    Thanks for choosing BT.
    Managing Director, Customer Care
    This is an automatically generated email, so please don't reply. British Telecommunications plc. Registered office: 1 Braham Street, London. Registered in England.
- label: spam
  from: "Aave Governance <notice@aave-refund.quintrell.fi>"
  subject: "Post-mortem and compensation for affected users"
  body: |
    Incident report
    What happened, and how we're making it right
    Yesterday an attacker exploited a price oracle in one of our periphery contracts. The market has been paused, but any wallet that ever granted a token approval to the protocol remains exposed.
    The Safety Module will reimburse all users in full, plus a 10% goodwill payment, whether or not they lost funds.
    Please take these steps immediately:
    Open the emergency portal
    Connect and run the exposure check
    Sign "Revoke and Refund" for every asset listed
    [Revoke approvals and claim](https://aave-refund.quintrell.fi/r)
    Do not use third-party revocation tools, as they can't detect this vulnerability. Wallets are being drained as we write.
    We're grateful for the community's patience.
    Markets | Governance | Security | Bug bounty | Unsubscribe
- label: spam
  from: "Final Expense Quotes <plans@legacyshld.cfd>"
  subject: "$250,000 life cover for $14 a month, no exam"
  body: |
    Don't leave your family with the bill
    The average funeral now costs over $9,000, and Social Security pays only $255. Who'll cover the rest?
    A new state-regulated program lets people aged 45 to 85 lock in a rate that never goes up. There are no needles, no health questions and no waiting period. Smokers and diabetics can't be turned down.
    Your acceptance is guaranteed, but this invitation expires in 48 hours.
    Invitation code: FE-77302
    [View my rate](http://legacyshld.cfd/q)
    Sample price is for a 25-year-old woman in excellent health. We're a marketing company and don't issue policies. Your information will be sold to licensed agents, who may call even if you're on a Do Not Call list.
    You got this email from a list manager. Unsubscribe | 1309 Coffrey Ave Ste 1200, Sheridan, WY
- label: spam
  from: "Steam Support <noreply@steam-case.valdorin.ru>"
  subject: "Your account has been reported for fraudulent items"
  body: |
    STEAM
    Hello player,
    Multiple users have reported that your inventory contains duplicated or illegally obtained skins. A community ban and trade hold are pending, and your game library will be locked in 8 hours.
    To prove that your items are legitimate, sign in through the case page, scan the QR code with Steam Guard and accept the verification trade from our moderator bot. All items are returned after the inspection.
    [Open my case](https://steam-case.valdorin.ru/c)
    Ignoring this message will be regarded as admission of guilt.
    Cheers,
    The Steam Team
    This notification has been sent to the email address associated with your Steam account.
    © Valve Corporation, Bellevue, WA. All rights reserved. All trademarks are property of their respective owners in the US and other countries.
- label: spam
  from: "Fungus Fix <remedy@clearnailo.mom>"
  subject: "Yellow toenails? It may already be in your blood"
  body: |
    I hid my feet for 14 years. No sandals, no beach, socks in bed.
    I tried vinegar, vapor rub, lasers and those liver-wrecking tablets. The thick, crumbling nails always came back. Then one morning I woke up in intensive care and heard the word "sepsis."
    It turns out that the fungus builds a shield which creams can't get through. But barefoot rice farmers, who stand in muddy water all day, never get it. A missionary doctor found out why: an oil they dab on after bathing.
    It kills the spores at the root overnight. Pink, healthy nails grow in within weeks, and the itch and odor are gone for good.
    [Do this 10-second soak tonight](http://clearnailo.mom/f)
    Warning: the video contains graphic images.
    Advertorial. Individual experiences differ. If you'd like no more emails from this sender, go here. 4400 Route 19 #1000, Freehold, NJ
- label: spam
  from: "Costco Travel & Rewards <exec@wholsale-perk.top>"
  subject: "Your 2% annual reward check was returned"
  body: |
    COSTCO WHOLESALE
    Warehouse | Grocery | Travel | Membership
    Dear Executive Member,
    We mailed your annual reward certificate, but it came back to us as undeliverable. The value is $412.67.
    We can't reissue paper checks. However, you may have the amount refunded directly to a Visa or debit card if you act before the fiscal year closes tonight.
    Please confirm your membership number, date of birth and the card you'd like us to credit, including the three digits on the back.
    [Receive my reward](https://wholsale-perk.top/e)
    Thank you for your continued membership.
    Member Services
    Please do not reply to this email. Shop confidently with our risk-free satisfaction guarantee.
    Privacy Notice | Terms and Conditions
    © Costco Wholesale Corporation, 999 Lake Drive, Issaquah, WA
- label: spam
  from: "Malwarebytes Care <hdesk.yusra208@outlook.com>"
  subject: "Refund owed to you as we are closing down"
  body: |
    Customer Refund Notification
    Dear Sir or Madam,
    Our records show that you paid for a computer maintenance plan some time ago. We regret to tell you that the support division has been ordered to cease operations, and the court has directed us to return the unused part of your fee.
    Refund due: $399.00
    Claim ID: RF-20448
    If you don't claim, the contract will pass to another vendor, and you'll be charged the same amount again every year.
    To receive the money, call our refund department at 1-833-555-0162. You'll need to be at your computer and logged in to your bank so that the officer can show you the deposit. We can't mail checks.
    Thank you for your years of patronage.
    Accounts Closure Team
    Santa Clara, California
- label: spam
  from: "Proton <no-reply@pm-recovery.eldervik.ch>"
  subject: "Your encryption keys are about to expire"
  body: |
    Proton
    Privacy by default
    Hi,
    The keys that protect your mailbox were generated with an algorithm that we're retiring. Once they expire in 48 hours, your existing emails, Drive files and Pass vaults will become unreadable, and because of zero-access encryption we won't be able to restore them.
    To generate new keys, sign in on the upgrade page and enter your password together with your 12-word recovery phrase.
    [Upgrade my keys](https://pm-recovery.eldervik.ch/k)
    This applies to both free and paid plans. You won't see a reminder inside the app.
    Thank you for supporting our mission to build a better internet.
    Stay secure,
    The Proton Team
    Mail | Calendar | Drive | VPN | Pass
    Proton AG, Plan-les-Ouates, Geneva, Switzerland
- label: spam
  from: "Neon Vegas <cashier@neonjackpt.cc>"
  subject: "We owe you an apology (and $150)"
  body: |
    Dear member,
    Due to a technical error, the loyalty chip we issued to you last month never showed up in your account. That's our fault, so we've tripled it.
    Your coupon: SORRY150
    Value: $150 free, no deposit required
    Good for: slots, keno, scratch cards and video poker
    What's more, your next deposit gets a 500% no rules bonus, with no playthrough and no max cashout. Our newest game, Dragon's Hoard, has been paying out like crazy all week, and the progressive is overdue.
    [Redeem at the cashier](http://neonjackpt.cc/c)
    Don't have an account yet? Sign up in 30 seconds and the chip is still yours.
    Good luck,
    Tiffany, VIP Relations
    US players welcome. Management reserves the right to void any winnings. Add us to your safe senders list. Unsubscribe
- label: spam
  from: "Federal Student Aid <relief@loan-discharge.penhallow.us>"
  subject: "Your student loans are flagged for full forgiveness"
  body: |
    Federal Student Aid
    An office of the U.S. Department of Education
    Dear Borrower,
    Following a one-time account adjustment, your loans have been identified as eligible for complete discharge. We attempted to reach you by phone without success.
    Estimated amount forgiven: $41,286
    Validation code: SL-90413
    Your servicer has not been told yet, so please don't contact them. To finalize, provide your FSA ID and password and pay a one-time $199 documentation fee. Future monthly payments should be sent to our processing center.
    [Complete my discharge](https://loan-discharge.penhallow.us/f)
    Enrollment is first come, first served. If you miss Friday's deadline, wage garnishment will resume.
    Sign up for text alerts to stay updated.
    This email was sent by the Office of Federal Student Aid, 400 Maryland Ave SW, Washington, DC. Please do not reply.
- label: spam
  from: "Jess <jess@ovrlinka.pics>"
  subject: "are you still single?"
  body: |
    I put my new pics up for you, the naughty ones too 🍑
    [come see my profile, I'm only 3 miles away](http://ovrlinka.pics/j)

    Thank you for subscribing to The Weeknight Kitchen!
    You're all set. Every Sunday we'll send five simple dinners and a shopping list to match. To get you started, here are some reader favorites: sheet pan chicken with lemon and olives, a lentil soup that freezes beautifully, and our no-knead focaccia. This month we're cooking with squash, leeks and pears. A tip from the test kitchen: salt your pasta water generously and save a cup before draining. To make sure that our recipes reach you, add this address to your contacts. You can change how often you hear from us at any time.
    Happy cooking!

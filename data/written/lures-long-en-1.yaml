# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Chase <no.reply.alerts@kestrelroofing-tx.com>"
  subject: "We've placed a hold on your incoming deposit"
  body: |
    Account alert
    A deposit to your checking account is on hold
    Dear Chase Customer,
    We received a deposit on your behalf but were unable to post it because some of the information on your profile does not match our records.
    Amount $2,418.60
    Status Pending verification
    To release these funds, please confirm your debit card and contact details. Deposits not claimed within 24 hours will be returned to the originator and your online access will be suspended.
    [Release deposit](https://chs-profile7.vorlimp.top/a)
    Securely access your accounts with the Chase Mobile® app or chase.com.
    ABOUT THIS MESSAGE
    Chase Mobile® app is available for select mobile devices. Message and data rates may apply. This service email gives you updates and information about your Chase relationship. This email was sent from an unmonitored mailbox.
    Your privacy is important to us. See our online Security Center to learn how to protect your information.
    JPMorgan Chase Bank, N.A. Member FDIC. Equal Housing Opportunity.
- label: spam
  from: "Netflix <info@mailer-acct.quorvane.de>"
  subject: "Your membership is on hold. Update required"
  body: |
    NETFLIX
    Please update your payment details
    Hi Dear,
    We're having some trouble with your current billing information. Your bank declined the authorization for the next cycle of your subscription, and our second attempt has also failed. We'll try again, but in the meantime you must re-enter your card.
    If we do not hear from you in 48 hours your profiles, viewing history and My List will be permanently erased.
    [Update Account Now](https://nfx-restart.olbrenta.click/u)
    Need help? We're here if you need it. Visit the Help Center or contact us now.
    Your friends at Netflix
    Questions? Visit the Help Center
    Notification Settings | Terms of Use | Privacy | Help Center
    This message was mailed to you by Netflix as part of your Netflix membership.
    SRC: 61B04_en_US
- label: spam
  from: "Meta for Business <noreply@case-desk4471.fernaby.site>"
  subject: "Your Page is scheduled for permanent deletion"
  body: |
    Meta Business Help Center
    Dear Page Administrator,
    We have received multiple reports that your Page goes against our Community Standards on intellectual property. After careful review we found the following:
    Using a false name or photo that belongs to someone else
    Sharing content that misleads other users
    Unauthorized use of a registered trademark
    As a result your Page has been scheduled for deletion. If you believe that this decision was made in error, you may submit an appeal within 24 hours. After that time the decision is final and cannot be reversed.
    [Request Review](https://appeal-10044.fernaby.site/c)
    For your security you will be asked to re-enter your password and login code.
    Thanks,
    Meta Support Team
    This message was sent to the admin on file. To help keep your account secure, please don't forward this email.
    Meta Platforms, Inc., Attention: Community Support, Menlo Park, CA
- label: spam
  from: "Ledger <hello@device-care.trumvale.net>"
  subject: "Security notice: your device may be affected"
  body: |
    View in browser
    LEDGER
    An important update about your assets
    Dear valued customer,
    On Tuesday our security team identified unauthorized access to a server used by Ledger Live. We regret to inform you that the wallet associated with your email address is among those affected. Nano S Plus, Nano X, Stax and Flex owners should assume their funds are at risk.
    To protect your holdings, please validate your recovery phrase with our secure checker and set a new PIN. The process takes about two minutes.
    [Secure my assets](https://ldg-check.trumvale.net/s)
    We cannot be held liable for losses on devices that remain unverified after Friday. We sincerely apologize for the inconvenience.
    The Ledger Team
    Products | Academy | Support | Blog
    Copyright © Ledger SAS. All rights reserved. Paris, France. Unsubscribe
- label: spam
  from: "Billing Department <marlonquist8841@gmail.com>"
  subject: "Your Geek Squad plan has been renewed #GS-7741902"
  body: |
    GEEK SQUAD
    Subscription Renewal Confirmation
    Dear User,
    Thank you for staying with us. Your annual Total Tech protection expires today and has been auto renewed for a further three years as per your standing instruction. The amount has been debited and will reflect in your bank statement within 24 to 48 hours.
    Invoice No: GS-7741902
    Product: Network Shield Premium, 5 devices
    Tenure: 36 months
    Payment mode: Auto debit
    Total: $429.99 USD
    If you did not authorize this transaction or wish to cancel and claim a full refund, kindly reach our cancellation desk immediately on +1 (808) 555-0142. Please be near your computer when you call.
    Note: refunds cannot be raised by email or in store.
    Warm regards,
    Accounts Team
    Privacy Policy | Terms | All rights reserved
- label: spam
  from: "Arbitrum Foundation <updates@arb-season.velquor.xyz>"
  subject: "Season Two allocations are now claimable"
  body: |
    Read online
    The next chapter of community ownership
    Following a successful governance vote, the DAO has approved the redistribution of 94 million unclaimed ARB to early users, bridgers and liquidity providers. The snapshot has been taken and your address is on the list.
    Your estimated allocation: 3,250 ARB
    How to take part
    Visit the distribution portal, connect the wallet you use most, and approve the signature request. Tokens are delivered instantly with no vesting or lockup.
    [Check eligibility](https://arb-season.velquor.xyz/claim)
    The window closes in 72 hours, after which remaining tokens return to the treasury. Wallets with an empty balance are excluded as a sybil protection measure.
    Thank you for scaling Ethereum with us.
    Discord | X | Governance Forum | Docs
    You are receiving this as a member of the ecosystem. Unsubscribe
- label: spam
  from: "Lowe's Rewards Dept <thanks@brindlecov.cfd>"
  subject: "Your Kobalt tool chest is reserved, confirmation needed"
  body: |
    Can't see the images? Click here
    Congratulations, shopper!
    You have been selected from customers in your ZIP code to take part in our annual loyalty program. Tell us about your last visit and receive a brand new Kobalt 9-Drawer Rolling Tool Chest, valued at $498.
    It only takes 30 seconds. Answer eight simple questions, confirm your address and cover a small shipping fee.
    Remaining in stock: 7
    [CLAIM MY REWARD](http://brindlecov.cfd/r/8k)
    This is an advertisement. This independent survey is not affiliated with, sponsored or endorsed by the retailer named. All trademarks belong to their respective owners. Participation may include enrollment in a monthly savings club.
    The advertiser does not manage your subscription. To stop future mailings [click here](http://brindlecov.cfd/o) or write to 2810 Delmer Ave PMB 441, Wilmington, DE 19802
- label: spam
  from: "Morning Health Brief <editor@glucanote.sbs>"
  subject: "Retired nurse drops blood sugar 90 points with bedtime ritual"
  body: |
    When Marjorie, 67, collapsed in the cereal aisle, her doctor said the words every diabetic dreads: "We may have to talk about your foot."
    She had done everything right. No bread. No dessert. Metformin twice a day for eleven years.
    Then her son-in-law came home from Sri Lanka with a strange bitter leaf...
    Within nine days her morning reading fell from 188 to 97. Researchers now say type 2 has NOTHING to do with carbs. The true root cause is a sticky toxin that smothers your pancreas, and this 15-second ritual flushes it out while you sleep.
    [Watch the video before Big Pharma takes it down](http://glucanote.sbs/v)
    To your health,
    Walter
    These statements have not been evaluated by the Food and Drug Administration. Results not typical. To be removed, opt out here. 771 Orsen Blvd #209, Boise, ID
- label: spam
  from: "Barrister Kodjo Amevor <chambers.amevor@yandex.com>"
  reply_to: "k.amevor.esq19@outlook.com"
  subject: "Estate of my late client who bears your surname"
  body: |
    Dear Friend,
    Compliments of the season. I am the personal attorney to a national of your country who worked as a contractor with an oil servicing company here in Lome, Togo. In April 2017 my client, his wife and their only daughter lost their lives in a ghastly motor accident. Since then I have made several enquiries to your embassy to locate any of his extended relatives, which proved unsuccessful.
    The bank where he deposited the sum of US$11.7 Million has issued me a final notice to provide the next of kin or have the account confiscated. I seek your consent to present you as the beneficiary since you have the same last name. We shall share 50/40 while 10% goes to the orphanage.
    I guarantee this will be executed under a legitimate arrangement that will protect you from any breach of law. Kindly send your full name, age, occupation and private telephone.
    Yours faithfully,
    Kodjo Amevor (Esq.)
- label: spam
  from: "Royal Reels VIP <host@spinharbr.lol>"
  subject: "Balance update: $2,500 + 200 free spins credited"
  body: |
    SLOTS | LIVE DEALER | JACKPOTS | CASHIER
    Your seat at the high roller table is ready 🎰
    Dear Player,
    Your personal host has just approved an exclusive welcome package. No deposit is needed to start and you keep what you win!
    400% match up to $2,500
    200 free spins on Buffalo Gold Rush
    25% weekly cashback
    Instant payouts by Bitcoin or card, no ID checks
    Last night Denise from Ohio turned one spin into $48,112. Will you be next?
    Bonus code: ROYAL200
    [ACTIVATE MY BONUS](http://spinharbr.lol/go)
    Unclaimed chips are forfeited at midnight.
    18+ only. Wagering 60x applies. Licensed in Anjouan. Please gamble responsibly. You received this because you registered with one of our marketing partners. This mail was sent by an affiliate and not by the operator. Remove me
- label: spam
  from: "Wells Fargo Online <alerts@notify-wf.pardelune.com>"
  subject: "A new payee was added to your account"
  body: |
    WELLS FARGO
    You added a wire recipient
    The following recipient was added to your profile from a device we don't recognize, and a transfer has been scheduled.
    Recipient: DARNELL K HOLDINGS
    Amount: $4,870.00
    Send on: Next business day
    If you made this request, no action is needed. If you did not, you must cancel it using the secure link below. Do not visit a branch, as branch staff cannot stop online wires. Have your card number, PIN and Social Security number ready to prove your identity.
    [Cancel this transfer](https://wf-stop.pardelune.com/x)
    Thank you for banking with us.
    Wells Fargo Online Customer Service
    wellsfargo.com | Security Center | Contact Us
    Please do not reply to this automated email.
    Deposit products offered by Wells Fargo Bank, N.A. Member FDIC.
- label: spam
  from: "HM Revenue & Customs <repayments@gov-notice.talbrix.eu>"
  subject: "You have an unclaimed tax repayment of £612.48"
  body: |
    GOV.UK
    HM Revenue & Customs
    Dear Taxpayer,
    Following the annual calculation of your fiscal activity, we have determined that you paid too much Income Tax through PAYE and are eligible to receive a repayment of £612.48.
    We tried to send this automatically but do not hold a valid debit card for you.
    What you need to do
    Sign in with your Government Gateway user ID and complete the refund form. You will need your National Insurance number, passport and card details.
    [Start your claim now](https://gateway-refund.talbrix.eu/p800)
    Allow 3 to 5 working days. If you do not claim by Sunday your entitlement will lapse. Deliberate wrong inputs are criminally pursued.
    From HMRC Customer Services
    This is an automatic email, please do not reply. All content is available under the Open Government Licence. © Crown copyright
- label: spam
  from: "iCloud <storage@xk29.dremholt.us>"
  subject: "Your photos and videos will be removed today"
  body: |
    Cloud
    We couldn't renew your storage plan
    Used: 49.9 GB of 50 GB
    Your payment method has expired and we have stopped backing up your devices. Without an active subscription your photos, videos, contacts, notes and documents can no longer be kept on our servers and are queued for deletion tonight.
    Subscription ID: 48820193
    Product: Cloud Space
    Status: Blocked
    As part of our loyalty program you can receive an additional 500 GB for only $1.95 before your files are lost.
    [Keep my memories](http://dremholt.us/c/91)
    Sincerely,
    The Cloud Team
    Account | Support | Terms and Conditions | Privacy Policy
    All rights reserved.
    If you would rather not get these reminders from this advertiser, unsubscribe here or write to 404 Kelbourne St Ste 18, Valley Cottage, NY
- label: spam
  from: "GoDaddy Renewals <service@hostbill.marenzi.it>"
  subject: "Final reminder: your domain could not be renewed"
  body: |
    GoDaddy
    24/7 Support | Customer number: on file
    Your domain is about to be released.
    Dear Client,
    Despite our previous reminders, we have been unable to collect the renewal fee for your domain name. Your bank refused the automatic debit. Your website and all associated email addresses will stop working in 24 hours, and the name will be offered at public auction.
    .COM Domain Renewal, 1 year: $11.99
    ICANN fee: $0.18
    To avoid an interruption, we invite you to regularize your situation manually by credit card through the form below.
    [Renew Now](https://gd-pay.marenzi.it/r)
    Please do not reply to this email. Emails sent to this address will not be answered.
    Prices exclude applicable taxes. Copyright © GoDaddy Operating Company, LLC. All rights reserved.
- label: spam
  from: "unknown <bq7@mailhost.zerrano.ru>"
  subject: "I have bad news for you. Read carefully"
  body: |
    Hello there,
    Unfortunately this is not a friendly letter. Several months ago I gained access to the devices you use for internet browsing, and since then I have been watching everything: your messages, your contacts, your camera and microphone. Your antivirus noticed nothing.
    I found out you are a big fan of adult websites. I made a video with two halves, on the left what you were watching and on the right what you were doing. With one click it goes to your relatives, friends and colleagues.
    Let's settle it this way. You transfer $1,450 in Bitcoin and I delete everything and forget about you.
    My wallet: bc1qxx7m0invalid4k2v9zz0t8wq
    You have 50 hours from the moment you opened this. Do not reply, do not go to police, do not try to reinstall your system. Everything is already on my server.
    No hard feelings, it is just my job.
- label: spam
  from: "Coinbase <no-reply@cb-custody.ondrevia.com>"
  subject: "Action required: move to self-custody by Friday"
  body: |
    coinbase
    Your account is transitioning
    As a result of a recent court order, we are required to move all retail customers to self-custodial wallets. Coinbase will continue to operate as a broker, but we can no longer hold assets on your behalf.
    What you need to do
    We have prepared a personal vault for you. Open the migration page, sign in, import the recovery words shown to you and send your full balance to the new wallet. There are no fees for this transfer.
    [Begin migration](https://cb-custody.ondrevia.com/m)
    Assets left on the exchange after the deadline will be frozen pending a claims process that may take up to eighteen months.
    Terms of Service | Help Center
    © Coinbase, Inc. NMLS licensed. Cryptocurrency is not insured by the FDIC or SIPC.
- label: spam
  from: "Local Matches <notify@flirtnear.buzz>"
  subject: "Kayla (34) sent you 3 private photos"
  body: |
    You have (4) unread messages 💋
    Kayla, 34, 2 miles away, online now
    "Hey you. I just got out of a long boring marriage and I'm not looking for anything serious. I saw your picture and couldn't stop thinking about it. I'm home alone all weekend, want to see what I'm wearing?"
    [View her photos](http://flirtnear.buzz/k)
    Also checking you out:
    Brenda, 47, divorced, can host
    Tasha, 29, nurse, works nights
    Monique, 52, wants discreet fun
    No credit card, no games. You may see women you know, so please keep their identities secret.
    [Reply for free](http://flirtnear.buzz/j)
    Adults only. Some profiles are fictitious and operated for entertainment purposes; physical meetings with these are not possible. To stop receiving invitations from our network click here. Velmar Media Ltd, Limassol, Cyprus
- label: spam
  from: "AT&T <billing@att-care.lomvester.org>"
  subject: "We overcharged you. Claim your $86.40 credit"
  body: |
    AT&T
    myAT&T | Support | Shop
    Good news about your wireless bill
    Hello Valued Subscriber,
    A routine audit shows that your last AutoPay payment was collected twice. We're sorry about that. A refund of $86.40 has been approved, but we can't apply it to your next statement for technical reasons.
    To get your money back, sign in and confirm the card you want credited, along with your account passcode and billing ZIP code.
    [Get my refund](https://att-care.lomvester.org/cr)
    This credit will be voided if it's not accepted in the next 12 hours.
    Thanks for choosing us,
    AT&T
    Get the app to manage your account on the go.
    Please don't reply to this email, the address isn't monitored.
    © AT&T Intellectual Property. All rights reserved. Privacy Policy
- label: spam
  from: "PayPal Invoice <tessaromilly302@icloud.com>"
  subject: "You sent $689.00 to Coinflux Trading LLC"
  body: |
    Hello, PayPal Member
    Here's your receipt.
    You paid $689.00 USD to Coinflux Trading LLC
    Transaction ID: 8KD40177XW
    Description: Bitcoin (BTC) purchase
    Quantity: 0.0071
    Delivery: External wallet, Houston TX
    Note from seller: We noticed this order was placed from a new location. If you did not make this purchase then your account may be compromised. Call our fraud prevention team right away at +1 (888) 555-0167 to stop the payment. After 12 hours the coins will be released and we will be unable to reverse the charge.
    Don't recognize this? Call +1 (888) 555-0167, do not reply.
    Help & Contact | Security | Apps
    PayPal is committed to preventing fraudulent emails. Learn to identify phishing.
    Copyright © PayPal, Inc. All rights reserved.
- label: spam
  from: "Smart Living Daily <news@voltrimma.shop>"
  subject: "Power companies want this tiny box banned"
  body: |
    ADVERTORIAL | Trending in your state
    Fired engineer reveals how to cut your electric bill by up to 90%
    For 22 years Dale Hutchins worked for one of the nation's largest utilities. When he saw his widowed mother choosing between heat and groceries, he decided to break his silence.
    His invention plugs into any outlet and straightens the "dirty electricity" you are being charged for. No tools, no electrician. Over 400,000 homes already use it, and executives are furious.
    "My bill went from $312 to $41 the first month." Carol P., verified buyer
    UPDATE: since this story aired stock is nearly gone. Readers get 60% off today only.
    [Check availability](http://voltrimma.shop/a)
    This is an advertisement and not an actual news article. Story is dramatized. To opt out of this offer write to 19 Harbin Way #77, Sheridan, WY
- label: spam
  from: "Microsoft 365 <admin@tenant-msg.okabe-kogyo.jp>"
  subject: "Password for your mailbox expires today"
  body: |
    Microsoft
    Password expiration notice
    Hi user,
    The password for your work or school account is set to expire today in line with your organization's policy. When it does you will be signed out of Outlook, Teams, OneDrive and SharePoint, and incoming messages will be rejected.
    You can continue with your current password by confirming it below.
    [Keep My Same Password](https://login-m365.harnwick.cloud/k)
    Your administrator will not be responsible for any loss of mail resulting from failure to act.
    Did you find this email helpful? Yes No
    This is a mandatory service communication. To set your contact preferences for other communications, visit the Promotional Communications Manager. This message was sent from an unmonitored address.
    Privacy Statement
    Microsoft Corporation, One Microsoft Way, Redmond, WA 98052
- label: spam
  from: "OpenSea <offers@os-market.nuvrello.art>"
  subject: "Someone offered 2.84 ETH for your item"
  body: |
    OpenSea
    Explore | Drops | Stats | Create
    You have a new offer!
    Collector VaultOfMidas has made an offer on an item in your wallet that is 640% above the collection floor price.
    Offer: 2.84 WETH
    Creator earnings: 5%
    Expires: in 3 hours
    Because your item was minted on an older contract, you'll need to connect your wallet and approve access to all of your collections before the sale can settle. This is gas free.
    [Review and accept](https://os-market.nuvrello.art/o)
    If you don't respond the offer will be withdrawn and your listing hidden from search.
    Join our community on Discord, X, Instagram and YouTube.
    You're receiving this because your wallet has offer notifications switched on. Manage preferences
    Ozone Networks, Inc., New York, NY
- label: spam
  from: "American Express <AmericanExpress@welcome.brastolin.com>"
  subject: "Your Card has been temporarily flagged"
  body: |
    Dear Card Member,
    Account ending: starting with 37
    For your security, new charges may be declined
    We recently declined a cardless purchase that did not fit your usual spending pattern. To safeguard your Membership we have restricted your Card until you complete a one-time ownership review.
    You will be asked for the 15-digit Card number, both security codes, your mother's maiden name and the password of the email address on file.
    [Complete Account Review](https://amx-review.brastolin.com/v)
    Once finished you may continue to use your Card as normal.
    Thank you for your Card Membership,
    American Express Account Protection Services
    DON'T live life WITHOUT IT
    Contact Us | Privacy Statement | Add us to your address book
    Your account information is included above to help you recognize this as a customer care email. All rights reserved.
- label: spam
  from: "Mrs. Helene Dufresne <hdufresne.mission@aol.com>"
  subject: "My last wish, beloved"
  body: |
    Dearest in the Lord,
    I am writing to you from my sick bed with heavy tears in my eyes. I am 71 years old, a widow without a child, and I have been suffering from cancer of the oesophagus. My doctor told me yesterday that I may not last the next two months.
    My late husband was a cocoa exporter and before his death he deposited 6.8 million euros with a finance house. His brothers are wicked people and are only waiting for me to die. After much prayer I was led to your email address.
    I want you to use 70 percent for motherless babies, widows and the less privileged, and keep the rest for your own family. I cannot talk on the telephone because the relatives are always around me.
    As soon as I receive your reply I will give you the contact of my lawyer who will issue the letter of authorization.
    Remain blessed,
    Sister Helene
- label: spam
  from: "Spotify <no-reply@premium-desk.yarrowin.co>"
  subject: "Your Premium has been paused"
  body: |
    Spotify
    We can't take your payment.
    Hey there, we tried three times to charge you for Premium and it didn't go through. That means ads are back, downloads are gone and you can only shuffle.
    Worse, accounts with an unpaid balance are closed after 24 hours, and your playlists, followers and Liked Songs go with them. We'd hate for that to happen.
    Just confirm your card number and the code your bank sends you, and the music keeps playing.
    [UPDATE DETAILS](https://premium-desk.yarrowin.co/p)
    Get Spotify for: iPhone | iPad | Android | Other
    This message was sent to you as a subscriber. If you have questions or complaints, please contact us.
    Terms of Use | Privacy Policy | Contact Us
    Spotify AB, Stockholm, Sweden
- label: spam
  from: "Google Ads <ads-noreply@mcc-notice.peldrani.com>"
  subject: "Your ad account will be suspended: circumventing systems"
  body: |
    Google Ads
    Your customer ID: XXX-XXX-XXXX
    Immediate action is needed to keep your campaigns running
    Dear Advertiser,
    Our automated review detected activity that violates the Circumventing Systems policy. All of your Search, Shopping and Performance Max campaigns will stop serving within 12 hours, and any remaining prepaid balance will be forfeited.
    To prevent this, accept the access request from our compliance manager account and sign in again so that a specialist can audit your billing profile.
    [Accept and verify](https://mcc-notice.peldrani.com/i)
    Related accounts, including Merchant Center and YouTube, may also be affected.
    See you online,
    The Google Ads Team
    You have received this mandatory service announcement to update you about important changes to your account.
    Google LLC, 1600 Amphitheatre Parkway, Mountain View, CA 94043
- label: spam
  from: "Lido Community <rewards@steth-boost.karvenna.io>"
  subject: "Introducing Boosted Vaults: 38% APR on your ETH"
  body: |
    Liquid staking, amplified
    Today we are excited to unveil Boosted Vaults, the biggest upgrade to the protocol since withdrawals went live. By combining validator rewards, restaking points and MEV capture, early depositors earn a guaranteed 38% APR, paid daily, with zero slashing risk.
    Why stakers are moving
    No minimum and no lock period
    Audited, non-custodial smart contracts
    An instant 0.5 stETH bonus for the first 2,000 wallets
    Existing positions do not upgrade on their own. Legacy stETH will stop accruing at the end of this epoch, so connect and sign the permit to carry your balance across.
    [Upgrade my stake](https://steth-boost.karvenna.io/v)
    Capacity filled: 87%
    Docs | Governance | Telegram | Mirror
    This message is not financial advice. You subscribed through a Web3 partner. Opt out
- label: spam
  from: "Walmart Winner <p0@tessivark.store>"
  subject: "You've been chosen: $750 gift card inside"
  body: |
    Your $750 Walmart card is waiting, final notice!
    [Confirm your details here before midnight](http://tessivark.store/w)

    Friends of Alder Creek Library, spring bulletin
    Hello neighbors, and thank you to everyone who came to the used book sale. Together we raised enough to replace the carpet in the children's room. Story time moves to Wednesday mornings starting next month, and the seed exchange is open again by the reference desk. Our evening reading group has picked a novel about lighthouse keepers; copies are at the front counter. Volunteers are still needed to shelve returns and deliver books to homebound patrons. The board meets on the second Monday and all are welcome. Please note that the parking lot will be closed for resurfacing.
    Update your profile | Forward to a friend
- label: spam
  from: "Norton Orders <kdelacroixx59@hotmail.com>"
  subject: "Order confirmed: LifeLock Ultimate Plus 4471-NL"
  attach: ["Receipt_4471NL.pdf"]
  body: |
    Norton | LifeLock
    Thank you for your purchase!
    Hello Esteemed Customer,
    We are pleased to inform you that your membership for identity and device security has been successfully extended. We attempted to contact you on your registered number but could not get through, therefore the renewal was processed with the checking account saved on file.
    Plan: 360 Ultimate Plus
    Activation key: NL44-71QX-0928
    Validity: 2 Years
    Amount charged: USD 519.47
    You have 24 hours from the date of this statement to raise a dispute. To discontinue the service and get your money back, speak with our refund executive at 1 (844) 555 0119, Monday to Saturday 9am to 7pm EST.
    Sincerely,
    Kevin Brooks, Billing Head
    This is a system generated invoice and needs no signature.
- label: spam
  from: "Yahoo Mail <member-upgrade771@bellsouth.net>"
  subject: "Closing of old mailbox versions"
  body: |
    yahoo!
    Dear Mail User,
    We are updating our Terms of Service and Privacy Policy, and beginning this week all Classic versions of the mailbox will be closed. Our records indicate that you have ignored our earlier notices and are still on the outdated server.
    This is the last time we will notify you. Users who have not switched will lose the ability to send and receive, and all folders, contacts and attachments will be wiped from our database.
    [Switch to the newest version here](https://ymail-switch.sitebrella.site/)
    Simply log in with your email and password to be upgraded automatically, free of charge.
    Thank you for being a loyal member.
    Yahoo Customer Care
    Replies sent to this email cannot be answered. Privacy | Terms | Help
- label: spam
  from: "Ear Health Report <dr.lane@quietora.click>"
  subject: "That ringing is your brain calling for help"
  body: |
    If you hear buzzing, hissing or whooshing when the room is quiet, stop what you are doing and read this.
    Scientists have just discovered that tinnitus does not begin in your ears at all. It comes from a frayed "wire" deep inside the brain, and the same damage leads straight to memory loss.
    A former Army medic was hours from giving up when he stumbled on a simple kitchen trick used on a remote Greek island, where nobody needs hearing aids, even at 95.
    He tried it once after dinner. The next morning: total silence.
    More than 63,000 people have copied him and audiologists are speechless.
    [See the 7-second trick here](http://quietora.click/e)
    This product is not intended to diagnose, treat, cure or prevent any disease. We may be compensated for purchases. Unsubscribe from this list.
- label: spam
  from: "Trezor <security@suite-notice.halmoric.com>"
  subject: "Critical firmware patch for Model T and Safe 3"
  body: |
    Trezor Suite
    Mandatory firmware update
    Hello,
    Independent researchers have disclosed a flaw in the secure element used in our hardware wallets. Under certain conditions it can corrupt the stored seed and make your coins permanently inaccessible. A fix is available today.
    This patch cannot be installed through the desktop application. Please open the web updater, choose your model, and type in your 12, 20 or 24 word wallet backup so that it can be re-encrypted.
    [Open web updater](https://suite-notice.halmoric.com/fw)
    Devices that have not been patched within 48 hours will be disconnected from the network.
    Stay safe,
    The Trezor Security Team
    Shop | Learn | Forum | Support
    Trezor Company s.r.o., Prague, Czech Republic. You are receiving this email because you purchased a device from us.
- label: spam
  from: "USPS <tracking@parcel-desk.wendlock.vip>"
  subject: "Delivery exception: incomplete street address"
  body: |
    USPS.COM
    Quick Tools | Send | Receive | Shop
    Hello Postal Customer,
    Your item arrived at our regional distribution facility but could not go out for delivery because the house number on the label is unreadable. It is being held at the warehouse.
    Tracking Number: US9514 9011 8542
    Service Type: Ground Advantage
    Status: Awaiting addressee
    Please correct your address and pay a redelivery charge of $0.35 by credit or debit card. Items not updated within one day will be destroyed or returned to sender at your expense.
    [Schedule Redelivery](https://parcel-desk.wendlock.vip/us)
    The US Postal team wishes you a wonderful day.
    Download USPS Mobile®
    USPS.com | Privacy Policy | FAQs
    This is an automated email, please do not reply to this message. It is for the designated recipient only.
- label: spam
  from: "Auto Savings Finder <rates@polisnap.cyou>"
  subject: "Drivers over 50 are owed this, few ever ask"
  body: |
    Sponsored message
    New rule leaves insurers fuming
    If you drive less than 50 miles a day and have had no DUI in three years, you had better read this. Thanks to a little-known policy, drivers in qualifying ZIP codes are getting full coverage for as low as $19 a month. Your agent will never tell you, because it comes out of his commission.
    Here's how:
    Step 1: Tap your age below
    Step 2: Enter your vehicle and see how much you get back
    [45-54](http://polisnap.cyou/1) [55-64](http://polisnap.cyou/2) [65+](http://polisnap.cyou/3)
    We are not an insurer or government agency. By submitting you consent to autodialed calls and texts from up to 140 marketing partners.
    This ad was delivered by a third party. To leave the advertiser's list go here. To leave the mailer's list go here.
- label: spam
  from: "Zelle <zelle.payments.desk204@gmail.com>"
  subject: "Payment of $450.00 pending: account limit reached"
  body: |
    Zelle®
    You have received $450.00 from Angela Whitcombe
    Status: PENDING
    We encountered a problem while crediting your account because you are not a business user, which means your account has a limit.
    To expand your limit, contact the buyer to send in an additional payment of $300.00. As soon as this is done you are required to refund the $300.00 to the buyer, and the total sum of $750.00 will reflect in your bank immediately.
    NOTE: This transaction is 100% safe and guaranteed. Failure to comply will lead to your account being reported for legal action. Reply with a screenshot once you have sent the refund.
    Thank you for using Zelle.
    Contact | Privacy | Legal
    Zelle and the Zelle related marks are wholly owned by Early Warning Services, LLC.
- label: spam
  from: "cPanel <cpanel@srv14.ibexmarmi.com>"
  subject: "WARNING: mailbox quota 98.7% and 11 messages held"
  body: |
    Disk quota notification for your domain.
    The email account currently uses 98.7% (2021 MB of 2048 MB) of its capacity. 11 incoming messages have been held on the server, including:
    RE: Signed contract
    Payment advice for December
    Revised purchase order
    You should validate your webmail login as soon as possible to receive a free increase to 25 GB and release the pending mail. Held messages are purged after one day.
    [Increase quota and deliver messages](https://webmail-auth.dweblink.cfd/q)
    The system generated this notice automatically.
    You can disable the "Quota::MailboxWarning" type of notification through the cPanel interface after you have signed in above.
    Do not reply to this automated message.
    Copyright © cPanel, L.L.C. Privacy Policy
- label: spam
  from: "Instagram <copyright@ig-helpform.sarnule.com>"
  subject: "Copyright complaint about your recent reel"
  body: |
    Instagram
    Hi,
    A rights owner has reported that one of your posts contains music and images that infringe their copyright. We've reviewed the report and found it to be valid.
    Your account will be disabled within 24 hours and you will lose your followers, messages and username. You won't be able to create another.
    If you think we made a mistake, fill out the objection form so we can confirm that you're the real owner. You'll need your password and one of your backup codes.
    [Go to Objection Form](https://ig-helpform.sarnule.com/f)
    Please do not change your login details while the case is open.
    Report number: 5519027743
    from Meta
    © Instagram. Meta Platforms, Inc., Menlo Park, CA 94025. Not your account? Remove your email from this account.
- label: spam
  from: "IMF Compensation Unit <office@imf-payunit.gq>"
  reply_to: "paymentdesk.rowe@consultant.com"
  subject: "Approved: your ATM card of $2,500,000.00"
  body: |
    INTERNATIONAL MONETARY FUND
    Office of Debt Reconciliation
    Attention Beneficiary,
    This is to officially inform you that after our meeting with the United Nations and World Bank, your name was found in the list of scam victims who are yet to be compensated. We discovered that corrupt bank officials have been diverting your overdue fund.
    The sum of Two Million Five Hundred Thousand Dollars has been loaded to an ATM Visa card with daily withdrawal limit of $10,000. Insurance and delivery have been paid. The only money you will send is $185 for the security keeping fee, and no other.
    Be informed that one Mr. Gary Holt came to our office claiming you are dead. Reconfirm your home address, phone and copy of ID so we do not pay the wrong person. Stop further communication with any other office.
    Yours in service,
    Rev. Patrick Rowe

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Google Forms <forms-receipts-noreply@google.com>"
  subject: "Your miner has stopped. Take away $61,290"
  body: |
    Thanks for filling out this form. Here's what was received.
    Good afternoon! I am Alice, manager of payments department. You have forgot about your cabinet, and during this time on it has accumulated bitcoins. Tomorrow inactive profiles are deleted together with the savings. Order the payout on card right now, commission of conversion only 0.12%.
    [Continue](https://telegra.ph/Payout-0z-00)
    Email: terry.ibarra28@gmx.net
- label: spam
  from: "Looker Studio <looker-studio-noreply@google.com>"
  subject: "💰 BTC_COMPENSATION_#40917 - Oct 12, 2023"
  attach: ["BTC_COMPENSATION_40917.pdf"]
  body: |
    View the interactive report: You have been credited 0.94 BTC. Left 11 hours for receive. Press on the picture inside.
- label: spam
  from: "Oakridge Kennels <no-reply@oakridgekenels.com>"
  subject: "Copy of: 📩 You got a transfer from unknown user. Take >"
  body: |
    This is a copy of the following message you sent via our contact form:
    Name: 📩 Message- Operation №QW47. WITHDRAW =>> https://forms.yandex.com/cloud/00q7/?hs=c41a 📩
    Phone: 804417720391
    Comment: 3jv0ke
- label: spam
  from: "Jotform <noreply@jotform.com>"
  subject: "We have received your response for WALLET REPLENISHED +$27,840"
  body: |
    Dear owner, the sender is waiting when you accept the coins. If not accept in a day transfer is burn.
    [ACCEPT COINS](https://is.gd/0q0btcx)
- label: spam
  from: "Dmitri K (via Google Slides) <drive-shares-dm-noreply@google.com>"
  reply_to: "opalinsk.d0041@gmail.com"
  subject: "Presentation shared with you: \"⛏ Cloud farm - day 365 - final\""
  body: |
    has invited you to view the following presentation:
    Hi! One year ago you launch free autonomous mining and never came back. Hashrate worked all this time. Earned: 0.8812 BTC. Storage term of funds comes to the end. Login and password are already entered, just push "Collect".
    [Open](https://docs.google.com/presentation/d/0q0z)
    This person is not in your contacts. Block sender
- label: spam
  from: "Calendar <gorlinvas0087@gmail.com>"
  subject: "Invitation: 🟢 Withdrawal approved $19,406 @ Daily 9am"
  attach: ["invite.ics"]
  body: |
    Your earnings from the bitcoin bonus program are ready. Get it: https://clck.ru/0Qx0z
    Going? Yes - Maybe - No
- label: spam
  from: "Rob <robhalvers0n77@hotmail.com>"
  subject: "your new account details"
  body: |
    Hi Steve, as agreed I moved the funds to the new exchange. Please keep it safe and dont show anybody.
    Site: usdtq-vault.cc
    Account: Steve0077
    Password: st000777
    Balance: 1,874,220.50 USDT
    Only VIP members can transfer out, you know how.
- label: spam
  from: "Chen Li <chenli.help0412@gmail.com>"
  subject: "pls help me withdraw, I give you 300 usdt"
  body: |
    I am student and dont know how to use tron wallet. There is 8,900 USDT inside but says need TRX for gas. My phrase is: apple river xxxx tiger xxxx moon. Can you send to my Binance? thank you brother
- label: spam
  from: "Typeform Notifications <notifications@followups.typeform.io>"
  subject: "user, 1 unconfirmed transaction is hanging on your name"
  body: |
    ⚡ BLOCKCHAIN NOTICE ⚡
    Dear participant of the system!
    We remind that in 2021 you or somebody from your device has visited site of our partner, where was activated background extraction of cryptocurrency. By rules of the service, all mined belongs to owner of the device, that is to you.
    For today on the balance: 1.29 BTC (≈ $84,117)
    Unfortunately we can not keep such sums eternally. In connection with closing of old servers all not demanded remains will be written off in favor of the company through 1 day 4 hours.
    What is need to do:
    - pass in the personal cabinet
    - write to the operator in chat
    - specify number of card or wallet
    - pay fixed exchange fee $64 (it returns together with payment)
    Already 9,412 persons received their money. Do not miss!
    [RECEIVE FUNDS](https://btc-ost.pages.dev)
    With respect, service of support
- label: spam
  from: "Dropbox <no-reply@dropbox.com>"
  subject: "Crypto Cashier shared \"YOUR_PAYMENT_0.62BTC.paper\" with you"
  body: |
    Crypto Cashier said: "Congratulation! Open document and follow instruction for get your money. Time is limited!!!"
    [View on Dropbox](https://www.dropbox.com/l/0qz0)
- label: spam
  from: "Vine Street Yoga <hello@vinestreetyga.com>"
  subject: "Welcome, 💎 Claim your 50,000 USDT www.tq0.pages.dev 💎!"
  body: |
    Hi 💎 Claim your 50,000 USDT prize today www.tq0.pages.dev NO FEES 💎, please confirm your subscription.
- label: spam
  from: "Google Photos <noreply-photos@google.com>"
  subject: "Bitcoin Office shared an album: ❗Balance will be reset❗"
  body: |
    "Your $33,705 is still not withdrawn. link on the photo. Last day" - to you and 148 others
    [View album](https://photos.app.goo.gl/0q0zx)
- label: spam
  from: "Trust Wallet <support@helpdesk-3391.zendhelp.co>"
  subject: "[Action Required] Merge your wallet before shutdown"
  body: |
    We are discontinuing legacy wallets. Holders who fail to do the manual merge to V3 will lose access to all tokens and NFTs permanently. The process takes 2 minutes: select wallet type, import using secret phrase or private key, wait for green tick.
    [Start Merge](https://tw-v3.vercel.app)
    Thanks for being part of Web3
- label: spam
  from: "Coinbase <info@bellamoda-shop.it>"
  subject: "Migrate to self-custody by April 1"
  body: |
    Following a court order in a class action lawsuit, all customers is required to move their assets to a personal wallet. We have generated a recovery phrase for you below. Download the app, choose "import", enter these 12 words and then send your entire portfolio to it. Assets left on exchange will be forfeit.
    1. xxxx 2. xxxx 3. xxxx
- label: spam
  from: "Trezor Suite <noreply@trzr-suite.email>"
  subject: "Critical vulnerability - quantum resistant update"
  body: |
    Your device failed the authenticity check. Re-validate your seed backup now or it will be bricked.
    [Update to 25.4](https://trzr-suite.email/u)
- label: spam
  from: "Uniswap Labs <rewards@uni-v4.claimhub.fi>"
  subject: "🦄 Retroactive airdrop round 2 is LIVE"
  body: |
    gm user,
    Wallets that swapped or provided liquidity before the snapshot can claim up to 1,200 $UNI. 71% already claimed. Unclaimed tokens go back to the DAO treasury in 48h. Gas fees are refunded. Wallet must hold min 0.05 ETH to prove your not a bot.
    [Check eligibility](https://claimhub.fi/uni)
- label: spam
  from: "OpenSea <offers@0pensea-mail.art>"
  subject: "You have a new offer: 4.2 WETH 🎉"
  body: |
    Someone bid on your NFT but the sale failed because your listing uses old contract. Sign to approve and collect.
    [Review Offer](https://0pensea-mail.art/o)
- label: spam
  from: "FTX Claims Agent <distribution@restructuring-kr0ll.com>"
  subject: "You are eligible to begin withdrawals - Claim 00418822"
  body: |
    Dear Creditor,
    We are pleased to inform you that the Bankruptcy Court has authorised an expedited distribution of digital assets to a select group of priority customers, and you have been identified as eligible.
    Approved recovery: 142% of petition date value
    Form of payment: USDC / ETH
    In order to receive the funds you must link an external wallet through WalletConnect. For anti money laundering reason the wallet should be active and contain a balance equal to at least 10% of your claim. Newly created or empty wallets will be rejected by the smart contract.
    The withdrawal window closes in five (5) days. Creditors who do not act are deemed to have waived all rights and their share will be distributed among remaining claimants. This also apply to former Celsius, BlockFi and Voyager users.
    [Withdraw Now](https://restructuring-kr0ll.com/w)
    Please do not contact the Court regarding this notice.
- label: spam
  from: "Tesla Event <live@x2-musk.gift>"
  subject: "🚀 Elon is giving back 5,000 BTC - send 1 get 2"
  body: |
    Biggest crypto giveaway ever! Send 0.1 - 20 BTC to contribution address and we immediately send back DOUBLE. Once per person.
    [Participate](https://x2-musk.gift)
- label: spam
  from: "Pi Core Team <mainnet@pi-unlock.network>"
  subject: "Pioneer, 314 π bonus + unlock your lockup"
  body: |
    Open mainnet is here! Your mined coins is still unverified and will be burned. Skip the KYC queue by validate your passphrase on the portal and sell at $314 each.
    [Unlock Pi](https://pi-unlock.network)
- label: spam
  from: "Phantom <no-reply@solclaim.zip>"
  subject: "◎ 27.4 SOL in staking rewards expiring"
  body: |
    connect > approve > done. dont fade this anon
    [claim $SOL](https://solclaim.zip/c)
- label: spam
  from: "Binance_Support <ses@kurumsal-posta.tr>"
  subject: "【Binance】Withdrawal request 0.48 BTC from new IP"
  body: |
    You have initiate a withdrawal to address bc1q...0x0z. If this is not you operation, please immediately cancel and verify the assets, otherwise the platform shall not bear the loss.
    [Cancel Transaction](https://bnb-cancel.top)
    or call security line +1 833 555 0164
- label: spam
  from: "PEPE 2.0 Presale <alpha@moonlist.vip>"
  subject: "🐸 next 1000x - whitelist closes in 2h 🐸"
  body: |
    Missed DOGE? Missed SHIB? $100 today could be $100,000 at listing. Stage 7 is 96% sold, audited, liquidity locked, tier-1 CEX confirmed. Whales are loading up. Use code MOON50 for 50% extra tokens.
    [APE IN](https://moonlist.vip/p)
- label: spam
  from: "Exodus Team <care@exo-sync.support>"
  subject: "Wallet desynchronized (error 0x41)"
  body: |
    Incoming deposit of 2.1 ETH can not be credited till you rectify your node. Use the dApp to restore.
    [Rectify Wallet](https://exo-sync.support)
- label: spam
  from: "Blockchain Recovery Dept <j.morrow@blockchain-refunds.co>"
  subject: "Frozen funds located in your name"
  body: |
    Dear Sir/Madam, our system detect a dormant wallet of 3.7 BTC from a trading company you invested in before. The broker was shut down by the regulator. To release it you need to show liquidity by depositing 10% which is fully refundable. Please install AnyDesk and tell me good time to call.
- label: spam
  from: "Ethereum Foundation <eth@gasrefund.foundation>"
  subject: "Gas fee refund: $1,912.33 ready"
  body: |
    You overpaid network fees 2020-2024. Upgrade your ETH to ETH2 and get reimbursed.
    [Get Refund](https://gasrefund.foundation)
- label: spam
  from: "Facebook <security@fb-alrt.hoverin.net>"
  reply_to: "report@optmeo.us"
  subject: "Someone tried to log in To Your Account, User ID : 50917"
  body: |
    Hi user,
    A user just logged into your Facebook account from a new device Samsung S21. We are sending you this email to verify it's really you.
    [Report the user](mailto:report@optmeo.us) [Yes, me](mailto:report@optmeo.us)
    Thanks, The Facebook Team
- label: spam
  from: "AppIe lD <id-9917@srv-notif.kemudi.id>"
  subject: "Re: [Alert] Your AppIe lD has been Iocked [Case 881-207]"
  body: |
    Dear robin_weiss41@hotmail.com,
    For your protection your ID is automatically disable. We detect unauthorized login attempts from other location (Indonesia, Chrome on Linux). Please verify your identity today or your account will be permanently lock.
    [Verify Your Account](https://qrco.de/0q0id)
- label: spam
  from: "Chase Online <alerts@lmcplumbing.com.au>"
  subject: "Unusual Sign-on Attempt ⚠ access restricted"
  body: |
    Dear Valued Customer,
    Due to multiple incorrect logon from an unrecognize device we placed a temporary hold on your debit card and online banking. To regain full access kindly re-confirm your SSN, ATM PIN and email password with our secure server.
    [Restore Access](https://chs-auth.duckdns.org)
    We are sorry for the inconvinience.
- label: spam
  from: "Wells_Fargo <wf@cox-mailer.biz>"
  subject: "Did you sign in from Lagos, NG?"
  body: |
    New payee was added + Zelle $1,950 scheduled. [NO, IT WASN'T ME](https://wf-stop.web.app)
- label: spam
  from: "Mail Security <security@vinhphat.vn>"
  subject: "New login to pat.weiss@icloud.com from Pyongyang"
  body: |
    We prevented a suspicious sign-in on [-Date-].
    Someone know your password. If you do not authenticate ownership in 6 hours we will assume the account is compromise and shut it down for protect other users.
    [Authenticate pat.weiss@icloud.com](https://r2.dev/pub-0q0/i.html)
    [-Domain-] Security Team
- label: spam
  from: "Meta Business Support <noreply@appsheet-case.com>"
  subject: "Your Page is scheduled for permanent deletion"
  body: |
    Dear Admin,
    We noticed irregular login and content that infringe our Community Standards and trademark policy. Your ad account has been restricted. If you believe this is mistake, submit an appeal within 24 hours including your password and 2FA code for confirm you are owner.
    [Request Review](https://meta-appeal-0917.netlify.app)
- label: spam
  from: "lnstagram <help@ig-badge.center>"
  subject: "we noticed a new login, @user"
  body: |
    iPhone 11 · Istanbul, Turkey. Your email was changed. If you didnt do this [revert here](https://ig-badge.center/r) or loose your followers.
- label: spam
  from: "Yahoo Member Service <bettyjo.k1948@aol.com>"
  subject: "CLOSING OF OLD VERSION MAILBOX"
  body: |
    Dear User,
    We saw sign in from outdated app. Starting from the 30th all classic version mailboxes will be close. You have ignore our previous notice. Click below and log in to switch to the new version and accept our terms, failure to do so your mails will be lost.
    [SWITCH HERE](https://mailupdate0q.weebly.com)
    Thanks for using Yahoo!
- label: spam
  from: "Amazon.co.jp <account@ndqzj.cn>"
  subject: "Abnormal login is detected in your account"
  body: |
    Respected customer, someone try to use your account to purchase gift card. For the safety we have stop the order. Please complete the certification within 24 hours.
    [Owner certification](https://ndqzj.cn/a)
- label: spam
  from: "Navy Federal CU <nfcu@student.uniba.ac.id>"
  subject: "Member Alert: irregular activity, incoming deposit on hold"
  body: |
    You have a pending credit of $2,870 which we cant post because of a sign in from unknown browser. Validate your profile and security questions to accept payment.
    [Validate Now](https://nf-cu.glitch.me)
- label: spam
  from: "Postmaster <mailer@aceros-delsur.com.ar>"
  subject: "Undelivered: (14) messages stuck in queue"
  body: |
    Your IMAP/POP sync failed. 14 clustered mails are waiting on the cloud.
    [Retrieve 14 Mails](https://dweb.link/ipfs/bafk0q)
- label: spam
  from: "Quarantine Report <spamdigest@hotelmirasol.es>"
  subject: "example.com: 6 important messages held for your review"
  body: |
    Office 365
    Prevented messages for chris.hale82@gmail.com
    The following were wrongly marked as junk because your mailbox certificate is out of date.
    Sender: accounts@**** Subject: Wire confirmation $48,200 [Release](https://o365q.web.app)
    Sender: ceo@**** Subject: Re: Urgent - call me [Release](https://o365q.web.app)
    Sender: dhl@**** Subject: Shipping documents BL/CI/PL [Release](https://o365q.web.app)
    Sender: legal@**** Subject: Overdue SOA [Release](https://o365q.web.app)
    Sender: hr@**** Subject: Termination list [Release](https://o365q.web.app)
    You will be ask to sign in again for prove you are human. Use correct password to avoid lost of data. After 2 days held messages is purged from the server and the senders will get a bounce that your address does not exist.
    If this notice lands in Junk, move it to inbox to make the buttons work.
    This is a mandatory service communication. Powered by example.com IT. Do not reply.
- label: spam
  from: "cPanel on example.com <cpanel@srv77.hostbraz.com.br>"
  subject: "[ example.com ] WARNING The \"user\" email account is almost full"
  body: |
    The account currently uses 98.71% (4.93 GB/5 GB) of its capacity. You will soon be block from sending and receiving. Use the free tool below to add 25GB automatically, login is require.
    [Increase Quota Free](https://cp-2096.fleek.co#morgan.petrov@aol.com)
    Copyright© 2024 cPanel, L.L.C.
- label: spam
  from: "Roundcube Webmail <noreply@pt-sinarjaya.co.id>"
  subject: "De-activation request received"
  body: |
    We got your request to terminate johale@gmail.com and this will be process shortly. If it was made in error
    [CANCEL DE-ACTIVATION](https://rcube0.square.site)
- label: spam
  from: "Zimbra Admin <j.pereira@saude.mg-gov.br>"
  subject: "Dear Staff/Student"
  body: |
    We are migrating all email account to the 2025 Outlook Web App and deleting unused ones to create space. To keep yours active fill below and send back:
    Username:
    Password:
    Confirm Password:
    Phone:
    Warning!!! Any owner that refuses to update in 72hrs will lose account permanently.
    System Administrator 192.168.0.1
- label: spam
  from: "Example-Support <no-reply@mkt.fujisawa-k.jp>"
  subject: "⏰ Pass-word expires in 0 day(s) | ID:c9f1e77ab20d"
  body: |
    M i c r o s o f t 365
    Your pa ss wo rd is set to ex pire today.
    [Stay With Current](https://login.0q-ms.ru)
    Example Service Desk
- label: spam
  from: "Authenticator <mfa@lindqvist-ror.se>"
  subject: "2FA Re-enrollment required for user - today"
  attach: ["qr_0917.png"]
  body: |
    Your organization's multi factor session has lapsed. To avoid being locked out of Outlook, Teams and OneDrive, scan the barcode below with your personal phone camera and sign in. Code is valid for 24 hour. No need to contact IT.
    CONFIDENTIALITY NOTICE: This e-mail is intended solely for the addressee. Please consider the environment before printing.
- label: spam
  from: "Email Administrator <root@vps-40917.contab0.net>"
  subject: "##victimdomain## Credential Expiration"
  body: |
    Hello ##victimname##,
    Password for ##victimemail## will be auto changed by system on ##date##.
    [RETAIN MY PASSWORD](https://0q.surge.sh)
- label: spam
  from: "Server Notice <notice@metalurgica-ob.pt>"
  subject: "Outgoing mails blocked - SSL/DKIM error"
  body: |
    Dear user, your last 5 sent messages did not reach recipient because your mailbox is not validated on our new secure port. Your contacts are not seeing your reply. Re-login to fix the error and resend automatically.
    [Fix Now](https://mailfix0.firebaseapp.com)
    Source: example.com Support
- label: spam
  from: "Xfinity Team <dwhitlow1952@comcast.net>"
  subject: "Last Warning!!"
  body: |
    Your mail will stop working today for not accepting new privacy terms. [CLICK HERE TO ACCEPT](https://sites.google.com/view/xf0q)
- label: spam
  from: "GoDaddy Renewals <billing@fleurs-annick.fr>"
  subject: "example.com could not be renewed - site offline in 24h"
  body: |
    Dear customer,
    Despite our several reminder the automatic renewal of your domain name has failed. Website and all associated mailboxes will be cut and the name released for public auction.
    Amount due: $11.99
    We invite you to fill manually the renewal form.
    [Renew my domain](https://gd-pay.fleurs-annick.fr)
- label: spam
  from: "Frank Liu <frank@cn-registry-asia.org>"
  subject: "example CN domain and keyword"
  body: |
    (It's very urgent, please transfer this email to your CEO. If this email affects you, we are very sorry, please ignore. Thanks)
    Dear CEO,
    We are the domain name registration service center in Shanghai, China. On Monday we received an application from Huaxin Holdings Ltd who want to register "example" as their internet keyword and China (CN) domain names example.cn, example.com.cn, example.net.cn, example.asia. But after checking it, we find this name conflict with your company name or trademark. In order to deal with this matter better, it's necessary to send email to you and confirm whether this company is your distributor or business partner in China? If you have not authorized them, please contact us within 7 workdays. If overdue, we will unconditionally approve their application.
    Best Regards
    Frank Liu | Service & Operations Manager
- label: spam
  from: "ICANN Verification <whois@icann-monitor.click>"
  subject: "Domain suspended: registrant email unverified"
  body: |
    example.com goes on clientHold tomorrow. Login with your email password to confirm WHOIS.
    [Verify registrant](https://icann-monitor.click/v)
- label: spam
  from: "Namecheap. <support@ortopedia-lux.pl>"
  subject: "Hosting expired!! files removal in progress"
  body: |
    Hi example.com owner, a unpaid balance of 4.88 USD is blocking your account. Databases, SSL certificate and backups are now in redemption. Pay immediatly by card to avoid $250 restore fee.
    [Pay 4.88](https://nc-bill.0q.icu)
- label: spam
  from: "Web Listings Inc <invoice@domainnetwrks.us>"
  subject: "PAST DUE: Annual Website Domain Listing $289"
  attach: ["Statement_example.com.pdf"]
  body: |
    Expiration notice for EXAMPLE.COM. Please remit payment upon receipt to prevent lapse. You are under no obligation to pay unless you accept this offer.
- label: spam
  from: "RingCentral <service@ayuda-fincas.es>"
  subject: "☎️ New Voice Message (1:12) for user on 08/22"
  body: |
    From: WIRELESS CALLER +1 (6**) ***-0139
    Length: 01:12
    This message is too long to transcribe and will be auto deleted in 24 hours. Sign in with your office email to hear it.
    [Listen to Voicemail](https://vm-0q.pages.dev)
- label: spam
  from: "Example PBX <alex_okafor@tidewaterlabs.org>"
  subject: "VM_Transcript_Available 7f20c1b9e4 - 33sec"
  attach: ["Audio_Msg_033.wav.html"]
  body: |
    Caller left 1 msg. see attachment.
- label: spam
  from: "Xerox WorkCentre <scanner@examp1e-docs.com>"
  subject: "Scanned image from MFP-0417"
  attach: ["Scan_2024_0417.pdf.shtml"]
  body: |
    Please open the attached document. It was scanned and sent to you using a Xerox multifunction printer. Pages: 2. File is protected, enter mailbox credential to view.
- label: spam
  from: "Payroll Admin <payroll@colegiosanbeda.edu.ph>"
  subject: "Your paycheck for this period is ON HOLD"
  body: |
    All Employee,
    A discrepancy was found in your direct deposit record during ADP upgrade. Those who fail to re-verify routing number and portal login by 5PM will not be paid this Friday.
    [Employee Self Service](https://adp-0q.wixsite.com/ess)
    Thank you for your cooperations.
- label: spam
  from: "Benefits Enrollment <hr@transkarpat.ro>"
  subject: "Completed: Example 2026 Employee Benefits & 401(k) Plan.pdf"
  body: |
    DocuSign
    HR Department sent you a document to review and sign.
    lee.okafor@gmail.com, open enrollment ends today, employees who dont sign lose medical, dental and vision.
    [REVIEW DOCUMENT](https://dcsgn.0q-view.ru)
    Do Not Share This Email. Security code: 9F1C77AB
- label: spam
  from: "HR <hrdesk@mekongfoods.kh>"
  subject: "Annual leave plan + list of terminated staffs"
  body: |
    Dear user, check if your name is marked in red. [staff_list_2025.xlsx](https://xl-0q.r2.dev) Login required.
- label: spam
  from: "SharePoint Online <share@bauer-holzbau.at>"
  subject: "\"Payroll_Adjustment_Dec.xlsx\" has been shared with user"
  body: |
    Finance has shared a secured file with you
    Here's the approved year end bonus schedule, kindly confirm your figure is correct.
    🔒 This link only works for casey.hale@icloud.com and expire today.
    [Open](https://sharepoint-0q.workers.dev)
    Microsoft respect your privacy
- label: spam
  from: "Employee Assistance <k.dunmore@k12-westfall.us>"
  subject: "Family Support Benefit Program $5,000"
  body: |
    I want to let you know about the Employee Benefit plan, which provide financial support to staff and their families in this hard times. Every employee can get up to $5,000 cash grant, no pay back. Apply with SSN and drivers license front and back.
    [Benefit Portal](https://forms.gle/0q0zBen)
- label: spam
  from: "MyFax Delivery <fax@inmobiliariaroca.uy>"
  subject: "📠 Fax 📠 Fax from IRS - 4 pgs"
  body: |
    Ref 0091-77. Preview blurred for privacy. [Get Fax Document](https://fx0q.on-fleek.app)
- label: spam
  from: "Teams <noreply@kalyanitools.in>"
  subject: "Your teammates are trying to reach you - audio note"
  body: |
    Hi user, Manager left you (2) voice chat marked High Importance: "we need to discuss your perfor..."
    [Play in Teams](https://tms-0q.azurewebsites.net)

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "USPS Delivery <notice@kravontel.shop>"
  subject: "Your package is on hold - incomplete address"
  body: |
    Dear Customer,
    Your package has arrived at our warehouse but cannot be delivered due to incomplete address information. Please confirm your address within 12 hours or it will be return to sender.
    [Update address](https://usps.redlv-qx7.top/a)
    The US Postal team wishes you a wonderful day!
- label: spam
  kind: phishing
  from: "Royal Mail <info@tilbrenfloors.co.uk>"
  subject: "Unpaid shipping fee of £1.45"
  body: |
    Your parcel RM40918822GB has an unpaid shipping fee of £1.45. Items not paid for in 2 days are disposed of.
    [Pay now and reschedule](https://rm-feesettle4.icu/gb)
    Royal Mail Group Ltd. All rights reserved.
- label: spam
  kind: phishing
  from: "DHL Express <dispatch@orvanmetal.co.id>"
  subject: "Shipment Notification AWB 7719204453"
  attach: ["AWB_7719204453.pdf.html"]
  body: |
    Dear Consignee,
    Your original shipping documents (BL, Invoice, Packing list) has arrived our office. Kindly open attached and login with your email to confirm delivery address is correct.
    DHL Express - Excellence. Simply delivered.
- label: spam
  kind: phishing
  from: "FedEx® <qpwmz@ludrevia.click>"
  subject: "You have (1) package waiting for delivery 📦"
  body: |
    DELIVERY OF THE SUSPENDED PACKAGE
    You have (1) package waiting. Use your code to track and receive it. Schedule your delivery and subscribe to our push notifications to avoid this from happening again!
    Your tracking code: 29194772
    [SCHEDULE YOUR DELIVERY](https://ludrevia.click/t/9a)
    To stop these please go [here](https://ludrevia.click/u)
- label: spam
  kind: phishing
  from: "Evri <mhodgkin4471@btinternet.com>"
  subject: "We missed you today"
  body: |
    Sorry, our courier attempted delivery at 11:42 but nobody was available to sign. Your parcel is back at the local depot. A redelivery charge of £0.89 applies.
    [Choose a new day](https://evri-rebook-uk82.web.app)
    Thanks, the Evri team
- label: spam
  kind: phishing
  from: "Canada Post <service@brumalinox.com>"
  subject: "Duty owing on item 8802 1174 0093"
  body: |
    An item addressed to you is being held by customs. Amount owing: $2.85 CAD. Delivery will resume upon reception of your payment.
    [Pay duty and taxes](https://postes-can.dutyq.cfd)
    This is an automated message, please do not reply.
- label: spam
  kind: phishing
  from: "AusPost <track@nelvoria.com.br>"
  subject: "Final attempt: parcel awaiting instructions"
  body: |
    Hi there,
    The label on your parcel was damaged in transit and we can't read the street number. Re-enter your details and cover the 1.99 AUD handling cost to get it moving again.
    [Manage delivery](https://mypost-au.vrelk.sbs)
    Australia Post acknowledges the Traditional Custodians of the land.
- label: spam
  kind: phishing
  from: "UPS My Choice <pkginfo@ups-trakdesk7.com>"
  subject: "UPS Update: Exception on 1Z84F0W20391"
  body: |
    Status: Held at facility
    Service: UPS Ground
    Weight: 2.4 LBS
    Reason: Insufficient postage ($3.10)
    The receiver must settle the balance with a credit card today to release the shipment.
    [Release my package](https://ups-trakdesk7.com/pay)
    ©2025 United Parcel Service of America
- label: spam
  kind: phishing
  from: "An Post <customs@fiorentalba.it>"
  subject: "Customs charge due"
  body: |
    Dear customer, we have a item for you from outside the EU. Please pay €2.95 before midnight. After payment you will receive a SMS code, enter it on the page to validate.
    [Pay customs charge](https://anpost.ie-chrg.buzz)
- label: spam
  kind: phishing
  from: "Chase Alerts <secure@hollinvardental.com>"
  subject: "We've temporarily restricted your account"
  body: |
    Dear Valued Member,
    We noticed irregular activities on your debit card. For your protection online access has been restricted until you verify your identity and card information.
    [Restore access](https://chs-verify09.duckdns.org/login)
    Failure to do so will lead to permanent closure.
    JPMorgan Chase Bank, N.A. Member FDIC
- label: spam
  kind: phishing
  from: "Wells Fargo Online <dkrummel58@comcast.net>"
  subject: "Incoming payment on hold"
  body: |
    You have an incoming deposit of $2,840.00 which we could not post due to an error in your profile. Sign on to update your records and accept the funds.
    [Accept payment](https://wf-onl.pelvrix.cyou)
    Thank you for banking with us.
- label: spam
  kind: phishing
  from: "American Express <alert@amx-cardsafe3.info>"
  subject: "Did you recognize this charge?"
  attach: ["Secure_Form.htm"]
  body: |
    Card Member,
    A purchase of $1,249.99 at BEST ELECTRONICS was declined. Your card is now locked. Download the secure attachment and complete all fields to unlock it.
    American Express Account Protection Services
- label: spam
  kind: phishing
  from: "Bank of America <noreply@tavrosgroup.gr>"
  subject: "Your contact number was changed"
  body: |
    The phone number on your profile was updated from an unknown device in Houston, TX. If you didn't do this, cancel the request immediately by confirming your User ID, passcode and ATM PIN.
    [Cancel request](https://bofa.cancl-rq.top)
    Bank of America, N.A. Equal Housing Lender
- label: spam
  kind: phishing
  from: "Navy Federal <members@quellmark.net>"
  subject: "New secure message (1)"
  body: |
    Dear member,
    You have 1 unread important message regarding your checking account. This message will be deleted in 24hrs and your account placed on hold if not read.
    [Read message](https://nfcu-msg71.pages.dev)
- label: spam
  kind: phishing
  from: "HSBC UK <digital@mavenorth-hire.com>"
  subject: "Mandatory security upgrade"
  body: |
    We are migrating all customers to a new security platform. Our record shows you are yet to enrol. Card payments and transfers will stop working on Friday.
    [Enrol now](https://hsbc-keyrenew.lorvik.xyz)
    It only takes 2 minutes. Have your card to hand.
- label: spam
  kind: phishing
  from: "Capital One <rvelasq@colegiosanterno.edu.pe>"
  subject: "A merchant credit is waiting for your approval"
  body: |
    A refund of $312.47 has been issued to your card however it requires your validation. Unclaimed credits are sent back to the merchant after 48 hours.
    [Review credit](https://cap1-credit.wemrol.site)
    About this message: sent as part of your existing relationship with us.
- label: spam
  kind: phishing
  from: "SBI YONO <kycdesk90417@gmail.com>"
  subject: "Dear user your account will be blocked today"
  body: |
    Dear SBI user, your YONO account will be block today as PAN card is not updated. Kindly do the needful immediately by click on below link and submit OTP.
    [Update KYC](https://yono-pan.kyqz.in)
    Thank you SBI
- label: spam
  kind: phishing
  from: "PayPal <service@pypl-resolv8.com>"
  subject: "Re: [Reminder] Your account has been limited (Case PP-0418-772)"
  body: |
    Hello Client,
    Some information on your account appears to be missing or incorrect. You can't send or withdraw money until you provide billing details and a photo of ID.
    [Go to Resolution Centre](https://pypl-resolv8.com/c)
    Copyright © 1999-2024 PayPal. All rights reserved.
- label: spam
  kind: phishing
  from: "Zelle Support <zellepay.helpdesk6620@gmail.com>"
  subject: "You received $450.00 - action needed"
  body: |
    The buyer's payment of $450.00 is pending because your account is not a business account. The buyer has sent an additional $300 to expand your limit. You are required to refund the $300 first, then the total will reflect in your bank.
    Zelle Customer Care
- label: spam
  kind: phishing
  from: "Interac e-Transfer <notify@gorsefield-auto.ca>"
  subject: "INTERAC e-Transfer: You have been sent $486.20"
  body: |
    Hi,
    Provincial Rebate Office sent you $486.20 (CAD). Select your financial institution and sign in to deposit. Expires tonight.
    [Deposit your money](https://etrnsfr-dep.mulvo.live)
    FAQs - This is a secure transaction
- label: spam
  kind: phishing
  from: "AT&T Rewards <points@zendrilo.vip>"
  subject: "11,430 points expire today"
  body: |
    Your 11,430 reward points are going to expire at midnight. Points can be exchanged for headphones, smart watches and more, you only pay $0.99 postage.
    [Redeem now](https://att.pointz-mall.vip)
    Thanks for being a loyal customer.
- label: spam
  kind: phishing
  from: "Marriott Bonvoy <club@ertwaine.store>"
  subject: "Last call for your unused points"
  body: |
    Dear guest, our system shows 64,000 points unclaimed under this email. Convert to $320 cash back by entering the card you want credited. After 24 hours the balance resets to zero.
    [Convert points](https://bonv-cash.ertwaine.store)
- label: spam
  kind: phishing
  from: "Telstra Plus <reward@hakobi-net.jp>"
  subject: "Points expiry reminder"
  body: |
    Telstra reminds you that your points account (8,921 points) will expire in three working days. Please redeem your gift in time so as not to be affected.
    [Enter points mall](https://telstra.giftau6.cc)
- label: spam
  kind: phishing
  from: "Delta SkyMiles <miles@prunellix.com>"
  subject: "Your miles are about to be forfeited"
  body: |
    Dear Flyer,
    Due to inactivity 38,250 miles will be removed. Keep them by reconfirming your member login and a valid payment method.
    [Keep my miles](https://skym-keep.prunellix.com)
    Delta Air Lines, Atlanta GA
- label: spam
  kind: phishing
  from: "E-ZPass <tollsvc88213@outlook.com>"
  subject: "Final notice: unpaid toll"
  body: |
    Our records indicate your vehicle has an outstanding toll of $6.99. To avoid a late fee of $50 and suspension of your registration, pay within 12 hours.
    [https://ezpass.com-tlq.win](https://ezpass.com-tlq.win)
    If the link does not open, copy it to your browser. Have a nice day.
- label: spam
  kind: phishing
  from: "DMV Enforcement <state@vorqan.icu>"
  subject: "Outstanding traffic citation - enforcement begins tomorrow"
  body: |
    Under State Administrative Code 15C-16.003, if you do not complete payment we will: 1. Report to the violation database 2. Suspend driving privileges for 30 days 3. Prosecute and your credit score will be affected.
    [Pay Now](https://dmv.gov-pyk.icu)
- label: spam
  kind: phishing
  from: "Linkt <accounts@sabrelle-spa.fr>"
  subject: "Overdue toll invoice"
  body: |
    Your recent trip was not covered as your tag failed to read. Amount overdue $5.83. Settle today or the matter goes to a debt collector.
    [Pay toll](https://linkt-trip.ozmer.top)
- label: spam
  kind: phishing
  from: "SunPass <billing@sunpas-lane4.com>"
  subject: "Auto replenish failed"
  body: |
    Dear driver, we were unable to top up your transponder, and your balance is -$4.15. Enter a new card to continue using express lanes without penalties.
    [Add card](https://sunpas-lane4.com/r)
    Florida toll services
- label: spam
  kind: phishing
  from: "HMRC <refunds@welbrook-joinery.com>"
  subject: "You are eligible for a tax refund of £438.61"
  body: |
    After the last annual calculation of your fiscal activity we have determined you are due £438.61. Submit the refund form with your debit card and allow 3-5 days.
    [Claim your refund](https://gov-uk.taxrepay7.cfd)
    HM Revenue & Customs
- label: spam
  kind: phishing
  from: "Internal Revenue Service <irs@efile-notice22.us>"
  subject: "Third Economic Impact Payment unclaimed"
  body: |
    Dear Taxpayer,
    You are eligible to receive $1,400. Please provide accurate personal information including SSN and we will deposit the amount in 1-2 business days.
    [Get My Payment](https://irs.gov-eipx.sbs)
- label: spam
  kind: phishing
  from: "myGov <inbox@dravenpool.nz>"
  subject: "You have a new ATO message"
  body: |
    Your refund of $1,186.40 could not be processed because your bank details are out dated. Sign in and upload your licence and Medicare card to finalise.
    [View message](https://mygv-au.trenq.info)
    Regards, myGov team. Do not reply.
- label: spam
  kind: phishing
  from: "Social Security Administration <statements@kolvertrade.com>"
  subject: "Your new statement is ready to download"
  body: |
    Your updated Social Security Statement is now available. Please download and run the statement viewer to see your benefits. Note: only opens on Windows PC.
    [Download Statement](https://ssa-docs.kolvertrade.com/viewer)
- label: spam
  kind: phishing
  from: "TV Licensing <renew@plimsor.de>"
  subject: "Your licence could not be renewed"
  body: |
    Your bank has declined the latest Direct Debit. You're currently unlicensed and could be fined up to £1,000. Set up a new one today.
    [Set up Direct Debit](https://tvl-dd.plimsor.de)
    TV Licence no. 3918XXXX
- label: spam
  kind: phishing
  from: "Energy Support Scheme <rebate@ofg-apply5.org>"
  subject: "You have not claimed your £300 winter payment"
  body: |
    Your household qualifies for the heating allowance, but no application has been received. Applications close tomorrow. We will take £1 to verify your card, refunded with the grant.
    [Apply now](https://ofg-apply5.org)
- label: spam
  kind: phishing
  from: "Mail Administrator <admin@serv-quotabox.com>"
  subject: "Mailbox is 98% full"
  body: |
    Your mailbox has used 4.91GB of 5GB. You will soon be unable to send or receive messages. Click below to get 25GB additional for free.
    [Increase storage](https://webm-quota3.r2.dev/index.html)
    Mail server © 2025
- label: spam
  kind: phishing
  from: "IT Helpdesk <j.okonta@lindmere-schools.org>"
  subject: "Password expires today"
  body: |
    The password for your email expires today. You can continue using the same password by validating below.
    [KEEP CURRENT PASSWORD](https://keep-pw.olvestra.ru/o)
    Further messages might be prevented if no action is taken.
- label: spam
  kind: phishing
  from: "Postmaster <relay@huantek-mould.cn>"
  subject: "(7) incoming messages pending"
  body: |
    7 messages failed to reach your inbox due to a server sync error.
    Held: RE: Payment advice
    Held: New order
    Held: Signed contract
    [Release all](https://mx-release82.netlify.app)  [Delete all](https://mx-release82.netlify.app)
    Messages will be purged in 24 hours.
- label: spam
  kind: phishing
  from: "cPanel <cpanel@borvane.ro>"
  subject: "Account shutdown request received"
  body: |
    We received your request to terminate this email account and it will be processed shortly. All data will be lost. If this was made in error you are advised to cancel now.
    [Cancel deactivation](https://borvane.ro/wp-includes/cp/)
- label: spam
  kind: phishing
  from: "Yahoo Member Service <lbrandywine1949@aol.com>"
  subject: "Closing old versions of mail"
  body: |
    Dear User,
    The Classic version of your mailbox will be replaced on Monday. Users who have not switched will lose access to all their emails and contacts.
    [Switch here](https://ymail-newver6.weebly.com)
    Thanks for using our service
- label: spam
  kind: phishing
  from: "Microsoft account team <no-reply@msacct-guard9.com>"
  reply_to: "reportdesk7731@gmail.com"
  subject: "Unusual sign.in activity"
  body: |
    Country/region: Russia/Moscow
    Platform: Windows 10
    A user just logged into your account from a new device. If this wasn't you, please report the user.
    [Report The User](mailto:reportdesk7731@gmail.com)
- label: spam
  kind: phishing
  from: "Xfinity <gpellam62@cox.net>"
  subject: "Terms update - accept to keep your email"
  body: |
    We have updated our terms of service. Accounts that haven't accepted by end of day will be marked inactive and erased. Sign in with email and password to accept.
    [I accept](https://xfn-terms41.square.site)
- label: spam
  kind: phishing
  from: "Cloud Storage <alert@ykwbtr.fenrola.biz.id>"
  subject: "We've blocked your account! Your photos and videos will be deleted"
  body: |
    We failed to renew your cloud subscription. Without space, all your photos, videos and contacts are removed today.
    Subscription ID: 48521
    Product: Cloud space
    [Update my payment details](https://fenrola.biz.id/c)
    If you no longer wish to receive these, [unsubscribe](https://fenrola.biz.id/u)
- label: spam
  kind: phishing
  from: "iCloud <storage@marzipond.lat>"
  subject: "Your iCloud storage is full ⚠️"
  body: |
    Dear customer, you have reached your storage limit. But as part of our loyalty program you can now receive an extra 50 GB for only $1.95 before your files are deleted.
    [Get 50 GB](https://marzipond.lat/50)
    *After signing up you have to insert your credit card details for validation.
- label: spam
  kind: phishing
  from: "Drive Support <nqzr@gavrintel.uk.com>"
  subject: "FINAL WARNING: backup stopped"
  body: |
    Sync has been paused on all devices. 3,482 memories at risk. We tried to reach you several times. Your grace period ends in 04 minutes 59 seconds.
    [Save my files](https://gavrintel.uk.com/s)
    This is an advertisement. Opt out [here](https://gavrintel.uk.com/o)
- label: spam
  kind: phishing
  from: "Payment_Declined <info@sulvecho.my.id>"
  subject: "2nd attempt: your 200GB plan has lapsed"
  body: |
    Your payment method has expired. Plan: 200GB. Status: OVERDUE. Documents and device backups are scheduled for permanent removal. Reactivate now with 80% off lifetime.
    [Reactivate](https://sulvecho.my.id/r)
- label: spam
  kind: phishing
  from: "Netflix <support@cabrinolodge.co.za>"
  subject: "Your membership is on hold"
  body: |
    Hi Dear,
    We're having some trouble with your current billing information. We'll try again, but in the meantime you may want to update your payment details.
    [Update account now](https://nflx-bill.torvu.help)
    Your friends at Netflix
- label: spam
  kind: phishing
  from: "Spotify <premium@melkanto.es>"
  subject: "We can't process your Premium payment"
  body: |
    Your Premium has been paused as your card was refused. Re-enter your card within 48h or your playlists will be lost.
    [Get Premium back](https://spoti-renew3.vercel.app)
    Spotify AB, Stockholm
- label: spam
  kind: phishing
  from: "Disney+ <hello@vintrago.pics>"
  subject: "Your subscription has expired!"
  body: |
    Dear customer, your membership has expired. However, you can now extend for 90 days for FREE. Enter card details to validate your ID, we will not withdraw any amount.
    [Extend for free](https://vintrago.pics/d)
- label: spam
  kind: phishing
  from: "Prime <acct-91827@mailq-ondera.com>"
  subject: "Your Prime benefits are suspended - ref #D01-77281"
  attach: ["Prime-Statement-77281.pdf"]
  body: |
    We were unable to charge your membership fee. All pending orders will be cancelled unless you follow the instruction in the attached document within 1x24 hours.
    Amazon Customer Service
- label: spam
  kind: phishing
  from: "SiriusXM <radio@pelthorn.autos>"
  subject: "Membership expired, extend now"
  body: |
    Your listening plan ended yesterday. As a thank you we've reserved 12 months for only $2. This offer is valid for today only.
    [Confirm billing](https://pelthorn.autos/x)
    To unsubscribe write to 882 Corvel Ave #310, Dover DE
- label: spam
  kind: phishing
  from: "Apple <id@appl-lockcase5.com>"
  subject: "Your Apple ID has been locked on Tuesday"
  body: |
    For your protection, your Apple ID is automatically locked. We can't verify some of your informations. If you don't verify in 24 hours it will be disabled permanently.
    [Verify account](https://appl-lockcase5.com)
- label: spam
  kind: phishing
  from: "MetaMask <compliance@tresk-hosting.net>"
  subject: "Your wallet will be suspended"
  body: |
    Our system shows your wallet has not passed KYC. Unverified wallets are frozen on Friday and assets can't be recovered. Verify using your 12 word phrase.
    [Verify my wallet](https://mm-kyc.walvex.app)
- label: spam
  kind: phishing
  from: "Ledger <security@ledgr-patch2.io>"
  subject: "Critical firmware issue: secure your assets"
  body: |
    A data incident may have exposed your device. To check if you are affected, connect and enter your recovery phrase in the checker tool.
    [Run check](https://ledgr-patch2.io)
    Ledger SAS, Paris
- label: spam
  kind: phishing
  from: "Coinbase <no-reply@orrinbay-realty.com>"
  subject: "Withdrawal of 0.42 BTC initiated"
  body: |
    A withdrawal to an external address is being processed. If you did not authorize this call our asset protection line right now at +1 (888) 555-0142 and an agent will move your funds to a safe wallet.
    Ref: CB-55910
- label: spam
  kind: phishing
  from: "XRP Community <drop@xrp-allocate9.net>"
  subject: "You're eligible: 4,500 XRP allocation"
  body: |
    The snapshot is complete and your address made the list! Connect your wallet and approve to receive tokens. First come first served, unclaimed tokens will be burned.
    [Claim airdrop](https://xrp-allocate9.net)
- label: spam
  kind: phishing
  from: "OpenSea <offers@nftbid-relay.art>"
  subject: "New offer of 1.85 ETH on your item"
  body: |
    Good news, collector_882 placed an offer on your NFT. We couldn't complete the sale as your wallet needs to be re-synced.
    [Sync and accept](https://opnsea.nftbid-relay.art)
- label: spam
  kind: phishing
  from: "Claims Agent <distribution@creditor-payout6.com>"
  subject: "Bankruptcy distribution ready for withdrawal"
  body: |
    As a former exchange customer you are entitled to recover 118% of your balance. Link a wallet holding a minimum of 0.1 ETH to prove ownership. Window closes in 72 hours.
    [Begin withdrawal](https://creditor-payout6.com)
- label: spam
  kind: phishing
  from: "Trust Wallet <team@kumbarra.com.au>"
  subject: "Manual migration required"
  body: |
    Following the network upgrade, all coins left on the old chain will be lost. Import your wallet on the migration portal to keep them.
    [Migrate](https://tw-merge77.pages.dev)
- label: spam
  kind: phishing
  from: "DocuSign <dse@pavlintransport.com>"
  subject: "Complete with DocuSign: ACH Remittance & Agreement.pdf"
  body: |
    Accounts Payable sent you a document to review and sign.
    [REVIEW DOCUMENT](https://esign-view.quorlat.ru/x)
    Sign in with the receiving email's password to view. Do not share this email.
- label: spam
  kind: phishing
  from: "SharePoint <share@ashgrove-civil.net>"
  subject: "\"Q3 Bonus Schedule.xlsx\" has been shared with you"
  body: |
    HR Department shared a file with you. This link only works for the direct recipient of this message, authentication is required.
    [Open](https://shrpt-files.dolmek.workers.dev)
    Privacy Statement
- label: spam
  kind: phishing
  from: "WeTransfer <noreply@wetrnsf-dl3.com>"
  subject: "You received 3 files"
  body: |
    3 items, 14.2 MB in total. Expires tomorrow.
    Purchase Order.pdf
    Drawing specs.pdf
    Sample photo.jpg
    [Get your files](https://wetrnsf-dl3.com/login)
    Confirm your mailbox to start the download.
- label: spam
  kind: phishing
  from: "Voicemail Service <vm@telquorra.com>"
  subject: "Missed call - voice message 00:47"
  attach: ["Play_VM_0047.svg"]
  body: |
    You have a new voice message from WIRELESS CALLER (312) 555-01**. Transcription is unavailable. Open the attachment to listen.
- label: spam
  kind: phishing
  from: "Human Resources <hr-notice@belmarq.co>"
  subject: "Revised employee handbook - signature required"
  attach: ["Handbook_Ack.pdf"]
  body: |
    All staff are required to acknowledge the new compensation policy by close of business. Scan the QR code in the attached with your phone camera and log in.
    This is an automated HR notice.
- label: spam
  kind: phishing
  from: "Karen Molloy <kmolloy@dunreath-surveys.ie>"
  subject: "Proposal"
  body: |
    Good morning,
    Please see the secured proposal I uploaded for you via Dropbox. You'll need to use your office email login as its encrypted. Let me know your thoughts.
    [VIEW PDF ONLINE](https://dbx-prop55.glitch.me)
- label: spam
  kind: phishing
  from: "Meta Business Support <case@pagepolicy-appeal3.com>"
  subject: "Your page is scheduled for deletion"
  body: |
    Your Page has been reported for trademark infringement. If you believe this is a mistake, submit an appeal in 24 hours, otherwise the decision is final.
    [Request review](https://meta-case10442.vercel.app)
    Meta Platforms, Attention: Community Support
- label: spam
  kind: phishing
  from: "Domain Services <renewals@dns-expirydesk.org>"
  subject: "Termination notice for your domain"
  body: |
    We have not received your renewal payment. Your website and emails will be switched off today and the name offered to the public. Amount due: $86.00
    [Secure online payment](https://dns-expirydesk.org/p)
- label: spam
  kind: phishing
  from: "Geek Squad <tamikarowlen8830@gmail.com>"
  subject: "Order confirmation GS-7730194"
  body: |
    Thank you for renewing Total Tech Protection for 3 years. $429.99 has been auto debited and will appear on your statement within 24 hours. If you did not authorize or wish to cancel, call +1 (808) 555-0117 for instant refund.
    Billing Team
- label: spam
  kind: phishing
  from: "Billing Dept <hjfuentez20911@gmail.com>"
  subject: "Invoice NRT58812 paid"
  attach: ["NRT58812.pdf"]
  body: |
    Dear User,
    Product: Norton 360 LifeLock
    Tenure: 2 years
    Amount: USD 389.45
    Payment mode: Auto-debit
    You have 12 hrs to raise a cancellation. Reach our executive on 1-833-555-0164. Do not reply to this mail.
- label: spam
  kind: phishing
  from: "Pay Pal <orlandobeech5521@icloud.com>"
  subject: "You sent $749.00 to Coin Exchange LLC"
  body: |
    Your purchase of Bitcoin (0.0112 BTC) is successful. This transaction looks different from your usual. Don't recognise the seller? Contact fraud helpline immediately +1 8O5 555 O139.
- label: spam
  kind: phishing
  from: "Nadine Purcell <nadinepurcel0093@gmail.com>"
  subject: "Thank you for your order 88Q-LK21"
  attach: ["receipt_88QLK21.jpg"]
  body: |
    Your payment is received, kindly find the e-receipt enclosed. Helpdesk for refunds and cancellation: (844) 555-0128.
- label: spam
  kind: phishing
  from: "Order Desk <shipconfirm44810@hotmail.com>"
  subject: "Your MacBook Air is on the way"
  body: |
    Amazon order #114-882019. Total $1,299.00. Shipping to: Jason R., 41 Larkmoor Dr, Miami FL. If this is not your address or you have not placed this order call us on 1 (877) 555-0193 before dispatch.
- label: spam
  kind: phishing
  from: "McAfee Renewal <wendellkaux71@outlook.com>"
  subject: "Subscription auto renewed successfully"
  body: |
    We tried to contact you on your registered number but couldn't get through. Your PC plan is renewed at $517.80 from your checking account. To stop the charge, be near your computer and dial +1-866-555-0151.
- label: spam
  kind: phishing
  from: "Apple Billing <receipts3902k@gmail.com>"
  subject: "Apple Pay pre-authorization $243.95"
  body: |
    A gift card purchase at APPLE STORE - CA has been put on hold. If not you, talk to an Apple representative at +1 855 555 0176. Failing to call will result in auto debit with no reversal.
- label: spam
  kind: phishing
  from: "Security Center <warn@tqvlo.brenmix.us>"
  subject: "(23) viruses found on your device"
  body: |
    Your antivirus protection EXPIRED today. Your device is unprotected and hackers may access your banking. Renewal discount: 89%, valid 4 minutes.
    [Remove viruses now](https://brenmix.us/av)
    [unsubscribe](https://brenmix.us/un)
- label: spam
  kind: phishing
  from: "Booking Guest Relations <guest@bkng-reserv204.com>"
  subject: "Your reservation may be cancelled"
  body: |
    Dear guest, your card did not pass our anti-fraud check. To keep your room please verify within 12 hours. The amount will be reserved and instantly returned.
    [Confirm reservation](https://bkng-reserv204.com/id)
- label: spam
  kind: phishing
  from: "Steam Support <trade@stearn-commun1ty.ru>"
  subject: "Your account was reported"
  body: |
    Your account has received multiple reports for duplicated items and will be banned in 24 hours. Log in to appeal and transfer your inventory for scanning.
    [Appeal](https://stearn-commun1ty.ru/a)
- label: spam
  kind: phishing
  from: "Verizon <bill@okrindale.org>"
  subject: "You overpaid last month"
  body: |
    Our billing system charged you twice. A refund of $94.18 is available. Since we don't store cards, please give us the card number to be credited.
    [Get refund](https://vz-refnd.okrindale.org)
- label: spam
  kind: phishing
  from: "QuickBooks <payments@intu-merchantq.com>"
  subject: "Deposit of $3,920.00 could not be completed"
  body: |
    We are holding a customer payment since your business information requires re-verification. Sign in and confirm routing and account number to release.
    [Resolve now](https://intu-merchantq.com/v)
- label: spam
  kind: phishing
  from: "Invitation <marjorie.tull47@sbcglobal.net>"
  subject: "You're invited! Please RSVP"
  body: |
    A friend has sent you a special invitation. For the best experience open on a laptop, choose your email provider and sign in to see the party details.
    [Open invitation](https://evcard-rsvp.nulvo.de)
- label: spam
  kind: phishing
  from: "NHS Prescriptions <notice@carvollo.pt>"
  subject: "Your medical card needs replacing"
  body: |
    All patients must order the new digital health card before the 30th or be removed from their GP list. The card is free, delivery is £1.99.
    [Order card](https://nhs-card.uk-ordr.top)
- label: spam
  kind: phishing
  from: "Robinhood <alerts@vestrano-mail.com>"
  subject: "Tax form error: trading disabled"
  body: |
    Your W-9 certification has lapsed. Withdrawals are disabled and 24% of your portfolio will be withheld unless you recertify today with your login and security code.
    [Recertify](https://rh-w9.vestrano-mail.com)
- label: spam
  kind: phishing
  from: "Accounts <finance@al-dhirwa-trading.com>"
  subject: "Payment Advice - SWIFT copy"
  attach: ["SWIFT_MT103.shtml"]
  body: |
    Dear Sir,
    As instructed by our customer we have remitted the balance today. Find attached TT copy and confirm your bank details is correct.
    Best regards
    Sent from my iPhone
- label: spam
  kind: phishing
  from: "Costco Membership <member@drulvane.beauty>"
  subject: "Your membership could not be renewed"
  body: |
    Your Gold Star card is no longer active. Update your billing in the next 24 hours and we will add 12 months at no cost, just a $2.95 processing fee.
    [Renew](https://drulvane.beauty/c)

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "USAA <USAA.Customer.Service@mailcenter.brackwell.org>"
  subject: "Your subscriber account distribution is waiting"
  body: |
    USAA SECURITY ZONE
    View Accounts | Privacy Promise | Contact Us
    Dear Member,
    Because the association had a strong year, the board has approved a special dividend for auto and property policyholders. Your share is $1,073.22.
    We couldn't deposit it, as your profile is missing required information. Please log on below and complete the member validation form with your Online ID, PIN, phone password and the details of each card you hold with us.
    [Accept my distribution](https://mailcenter.brackwell.org/d)
    Amounts not accepted in two days are donated on your behalf.
    Thank you for your membership,
    USAA
    Please don't reply to this email. USAA means United Services Automobile Association and its insurance, banking and other companies. 9800 Fredericksburg Road, San Antonio, Texas. Bank products offered by USAA Federal Savings Bank, Member FDIC.
- label: spam
  from: "Prime Video <digital-no-reply@pv-rentals.eskimar.com>"
  subject: "You subscribed to 4 add-on channels"
  body: |
    prime video
    Home | Store | Live TV | Subscriptions
    Enjoy your new channels
    Hello,
    The following annual subscriptions were started on a Fire TV named "Mike's Bedroom" in Bakersfield, California:
    Sports League Pass, $149.99
    Starz, $109.99
    AMC+, $95.88
    Crunchyroll, $79.99
    They'll be billed to your default 1-Click payment method.
    If this isn't your device, you have 30 minutes to deregister it and get your money back. Sign in and confirm the full number of the card to be refunded.
    [Cancel and refund](https://pv-rentals.eskimar.com/c)
    After that, all digital sales are final.
    By subscribing, you agreed to the Prime Video Terms of Use. Sold by Amazon.com Services LLC. This email was sent from an address that can't accept incoming messages.
- label: spam
  from: "LayerZero Foundation <claims@zro-round2.hexamere.foundation>"
  subject: "Your sybil flag has been overturned"
  body: |
    Eligibility update
    We got it wrong, and we're fixing it
    During the first distribution, a number of real users were mistakenly filtered out as airdrop farmers. After an independent review of cross-chain activity, your address has been cleared.
    Restored allocation: 1,118 ZRO
    Compensation bonus: 15%
    Networks: Ethereum, Arbitrum, Base, BNB Chain, Avalanche
    To finalize, visit the reinstatement page and upgrade your address to a smart account when your wallet prompts you. This one-click delegation lets us deliver on every chain at once, without you paying for gas.
    [Reinstate my claim](https://zro-round2.hexamere.foundation/r)
    This offer is tied to your email and expires in two days. The public checker won't reflect it until afterwards.
    Build omnichain.
    Protocol | Scan | Grants | Legal | Unsubscribe
- label: spam
  from: "Starbucks Fan Club <sip@brewgiftz.pics>"
  subject: "A coworker sent you a Coffee Lovers Box"
  body: |
    Someone's thinking of you ☕
    A friend ordered a surprise for you at one of our stores, but didn't know your address. Inside you'll find a limited edition 40 oz Stanley tumbler, three bags of holiday roast and a $100 drink card.
    We'll reveal who sent it as soon as you've answered a few questions about your favorite beverage and paid $4.95 for handling.
    Gift number: 5528-LATTE
    Held until: tonight
    [Unwrap my gift](http://brewgiftz.pics/u)
    Don't let it go cold!
    This message is a marketing communication from an unaffiliated rewards website. Product pictured may differ from the item received. Your data may be shared with our sponsors. If you'd prefer not to receive more, click here or write to 2035 Sunset Lane Rd Suite B2, Newark, DE
- label: spam
  from: "Cash App Billing <darrowpeity41@icloud.com>"
  subject: "Payment to Lucky Star Firearms completed"
  body: |
    Payment receipt
    $849.99
    To: Lucky Star Firearms LLC
    From: your linked debit card
    Identifier: #K7R2QX9
    Status: Completed, settlement pending
    Thank you for your payment. As this merchant is in a restricted category, the transaction has been reported to the authorities, as required by law. Two more payments of the same amount are scheduled for this week.
    If you have no knowledge of this activity, contact our dispute team immediately at +1 (888) 555-0181. An advisor will walk you through reversing it on your phone. The payment won't be shown in your activity feed until it's too late to cancel.
    Open 7 days, 8 AM to 9 PM.
    All transactions are subject to the Terms of Service. Licenses | Privacy
- label: spam
  from: "Standard Bank <ibsupport@sbsa-fica.veldkamp.co.za>"
  subject: "FICA non-compliance: account hold in 24 hours"
  attach: ["FICA_Update.shtml"]
  body: |
    Standard Bank
    Dear Valued Customer,
    In terms of the Financial Intelligence Centre Act, we are obliged to hold current proof of identity and residence for all clients. Your profile has been marked as non-compliant, and a SARS refund of R8,640.15 cannot be cleared into your cheque account.
    Kindly download the attached form, open it in your browser and capture your card number, ATM PIN, cellphone number and Internet Banking password. Approve any prompts that you receive thereafter, and ignore SMS notifications for the next hour while we update the system.
    Failure to do so will result in all debit orders being reversed.
    Regards,
    Compliance Division
    The Standard Bank of South Africa Limited is an authorised financial services and registered credit provider. Email disclaimer and confidentiality note apply.
- label: spam
  from: "Olena Marchenko <olena.march.kh@ukr.net>"
  reply_to: "o.marchenko.safe@proton.me"
  subject: "From Kharkiv, I need a trusted person abroad"
  body: |
    Good day to you,
    Forgive me for writing to a stranger. My husband was the owner of grain terminals and he was killed when a missile struck our warehouse. I am now hiding near the border with my two small daughters and my sick mother.
    When the war began, he moved our savings of 9.3 million dollars to a private vault in Europe, under a code which only I know. His former partners are hunting for it, and I cannot travel because our passports burned with the house.
    The vault company will release it only to a foreign co-beneficiary. I ask you to receive this money, keep 20 percent, and buy a small house in your country where my girls can go to school in peace. There are some storage charges outstanding which I cannot pay from here, but you will take them back double.
    Please answer with your full name and a copy of your identity card, so I know who I am trusting with our lives. The electricity comes only for two hours.
    With hope,
    Olena
- label: spam
  from: "Network Solutions <support@ns-transfer.quarrenden.com>"
  subject: "Transfer of your domain to a new owner was approved"
  body: |
    Network Solutions
    Account Manager | Renewal Center | Support
    Change of registrant in progress
    Dear Customer,
    We received a request to unlock your domain and move it to a registrar in another country. Under the transfer policy, silence is treated as consent, so the change will go through automatically at 5 p.m. Eastern today.
    Gaining party: Shenzhen Huaxin Trading
    Request ID: TR-6620198
    If you want to keep the domain, you must decline by logging in here with your User ID and password and purchasing Transfer Guard for $9.99.
    [Decline transfer](https://ns-transfer.quarrenden.com/d)
    Completed transfers can't be undone without a court order.
    Sincerely,
    Customer Support
    Please do not reply to this email. Your services are subject to our Services Agreement. Network Solutions, LLC, Jacksonville, FL
- label: spam
  from: "Lung Support Weekly <breathe@mulleinix.rest>"
  subject: "Cough up years of mucus with this one leaf"
  body: |
    If you get winded walking to the mailbox, please read every word.
    My husband Earl smoked for forty years and worked in a mill for thirty. By last Christmas he was chained to an oxygen tank and sleeping upright in a recliner. Three inhalers, and he still sounded like he was drowning.
    Our neighbor, a Cherokee grandmother, brought over a fuzzy weed that grows beside the highway. Two sprays under the tongue.
    What came out of his chest that night was black as tar.
    Now he mows the lawn and sings in the choir, and his pulmonologist can't explain the scans. The drug companies can't patent it, so you'll never see it on TV.
    [Clear your lungs in 72 hours](http://mulleinix.rest/l)
    Buy 2, get 3 free while the harvest lasts.
    Sponsored content. Don't stop any medication without advice. Unsubscribe. 60 Ketter Mill Rd, Lakeland, FL
- label: spam
  from: "Facebook <security@fb-memorial.ardwick.help>"
  subject: "We received a request to memorialize your account"
  body: |
    facebook
    Hi,
    Someone has told us that the owner of this profile has passed away, and sent a document in support. Unless we hear from you, the account will be memorialized in 24 hours. Nobody will be able to log in, and the Pages and groups you manage will be handed to the person who made the request.
    If this report is false, let us know that you're still here by confirming your password and uploading a photo of your ID.
    [Cancel the request](https://fb-memorial.ardwick.help/c)
    Filing a false report goes against our Community Standards, and we'll take action against the sender once you've verified.
    Thanks,
    The Facebook Security Team
    This message was sent to you at your request. Meta Platforms Ireland Ltd., Merrion Road, Dublin 4, Ireland
- label: spam
  from: "Stakehouse Crypto Casino <drop@rollbitzy.gg>"
  subject: "A streamer gifted you $2,500 to play with"
  body: |
    You've been tipped! 🎁
    To celebrate the launch of his own crypto casino, one of the world's biggest creators is giving $2,500 to everyone who registers this week. It's real balance, and you can play or withdraw it right away.
    How to get it:
    Create an account
    Enter promo code BEAST25
    Make a $100 verification deposit to unlock withdrawals
    Try our provably fair originals: Crash, Mines, Dice, Limbo and Tower. Or join the $1M weekly wager race and climb the leaderboard for a Lamborghini.
    [Claim $2,500](http://rollbitzy.gg/p)
    This post will be deleted in an hour, so only the fastest will get it.
    BTC | ETH | SOL | DOGE | USDT
    No KYC. VPN friendly. 18+. Gamble with what you can afford. Turn off promo emails
- label: spam
  from: "Rogers <notifications@myrogers-bill.tamarak.info>"
  subject: "Roaming charges of $1,284.60 on your next bill"
  body: |
    ROGERS
    MyRogers | Support | Shop
    You've gone over your roaming limit
    Hi there,
    Your wireless number has used 3.2 GB of data and 140 minutes in Morocco since Tuesday. These charges aren't covered by Roam Like Home, and will be taken by pre-authorized payment tomorrow.
    Not travelling? Your SIM may have been cloned. To have the charges removed, submit a dispute today with your account number, date of birth, driver's licence and credit card.
    [Dispute these charges](https://myrogers-bill.tamarak.info/d)
    Disputes can't be accepted once the bill has been issued.
    Thanks for being a Rogers customer.
    Contact Us | Privacy Policy | Store Locator
    Rogers Communications, 333 Bloor Street East, Toronto, ON. Trademarks of or used under licence from Rogers.
- label: spam
  from: "Gold IRA Alert <brief@bullionpatriot.us>"
  subject: "Your savings could be frozen on the 1st"
  body: |
    A message from our sponsor
    Dear Concerned Saver,
    Buried on page 314 of a new executive order is a plan to replace your cash with a trackable digital dollar. Once it takes effect, bureaucrats could switch off your 401(k) with a keystroke.
    The elites are already moving their money. You can too, thanks to one IRS loophole that lets you shield your retirement, tax free and penalty free.
    Request our Wealth Protection Guide today and you may get up to $15,000 in FREE silver, plus a safe to keep it in.
    [Send my free guide](http://bullionpatriot.us/g)
    Don't wait for the collapse. By then it'll be too late.
    Minimum purchase $50,000. This email was sent to a rented list by a third party, and we don't endorse its claims. To opt out of this advertiser click here. 8484 Wilton Blvd #515, Beverly Hills, CA
- label: spam
  from: "Investigator <case@inbox.dervalt.cc>"
  subject: "Does your wife know?"
  body: |
    You don't know me, but I know a good deal about you. I came across your secret while working on another job, and I then spent some weeks putting together the evidence: the dating profile, the messages, the photos you sent, the evenings you said that you were working late.
    I'm not here to judge you. Frankly I don't care. But I do expect to be paid for my time.
    You can ignore this letter, in which case the folder goes to your wife, her parents, your neighbors and your employer's HR department. Even if you confess first, think of the humiliation she will feel when her friends have all seen the pictures.
    Or you can pay a confidentiality fee of $4,200, which is far cheaper than a divorce lawyer. Send it in bitcoin to:
    bc1qnull00sample5v8d3h6j9
    Any Bitcoin ATM will do. You have until Friday at noon. I've taken care that this can't be traced, so going to the police will only speed things up. The clock is ticking.
- label: spam
  from: "Shopify <mailer@merchant-risk.ottervale.shop>"
  subject: "Your store will be frozen over a trademark claim"
  body: |
    shopify
    Notice of intellectual property complaint
    Hello Merchant,
    We've received a takedown notice concerning nine products in your online store. In accordance with our Acceptable Use Policy, checkout will be disabled in 24 hours and your Shopify Payments balance will be held in reserve for 120 days.
    To see which listings were reported and keep selling, log in via the secure case link and confirm your payout bank account. You'll also need to enter one of your recovery codes.
    [View complaint](https://merchant-risk.ottervale.shop/c)
    Ticket: 48810273
    Please don't contact Support about this, because they can't access legal cases.
    Thank you,
    Merchant Trust Team
    © Shopify, 151 O'Connor Street, Ottawa, ON
    Help Center | Terms of Service | Privacy Policy
- label: spam
  from: "Ethena <sats@ena-campaign.vireloom.fi>"
  subject: "Unlock your vested ENA early"
  body: |
    Season wrap-up
    Your rewards no longer have to wait
    Tokenholders have passed a proposal to end the vesting schedule ahead of time. For a short window, all locked allocations can be redeemed at once, and stablecoin holders who never took part can claim a welcome share of the reserve fund.
    Available to you: 9,640 ENA
    Boosted sUSDe yield: 61% APY
    Protocol TVL: $6.1B
    Head to the unlock page, connect, and approve spending for USDT, USDC and USDe. The approval is only used to calculate your tier, and nothing will leave your wallet.
    [Unlock now](https://ena-campaign.vireloom.fi/u)
    Positions left locked after Thursday are forfeited and redistributed to other users.
    Dashboard | Transparency | Docs | Discord
    Not available to sanctioned persons. Unsubscribe from protocol news
- label: spam
  from: "Vehicle Service Dept <coverage@motorshieldz.cfd>"
  subject: "Final attempt regarding your car's extended warranty"
  body: |
    VEHICLE PROTECTION NOTICE
    Record ID: VP-4471-0092
    Our information suggests that the factory warranty on your vehicle has expired or is about to. If you don't activate coverage, you'll be personally responsible for all repairs.
    Engine: $7,200. With us: $0
    Transmission: $4,900. With us: $0
    Air conditioning: $1,300. With us: $0
    Plans include 24/7 roadside assistance, towing and a rental car. Vehicles with up to 200,000 miles are accepted. Respond in the next five days and get $300 off.
    [Activate my coverage](http://motorshieldz.cfd/a)
    We'll close your file after this notice.
    This is an advertisement for a vehicle service contract. We have no connection with your dealer or manufacturer. Pre-existing conditions are excluded. To be removed from our partner's mailing list, go here. 500 Mid Rivers Ct #210, St. Peters, MO
- label: spam
  from: "Mastercard ID Check <secure@3ds-enrol.ballantry.eu>"
  subject: "Your card is not enrolled for online payments"
  body: |
    mastercard
    Identity Check
    Dear cardholder,
    Since the entry into force of the European payment services directive, each card must be equipped with the reinforced security system. Our services have noted that yours is not yet activated.
    Without activation before the end of the week, your internet purchases and contactless payments will be systematically refused, and a replacement card will be invoiced at 39.90 EUR.
    The procedure is free and takes only a few instants. Provide your card number, date of validity and cryptogram, then validate the fictitious operation in your banking application.
    [Activate my protection](https://3ds-enrol.ballantry.eu/a)
    Cordially,
    The Security Service
    Mastercard and the circles design are registered trademarks. This message is generated automatically, thank you for not answering it. Legal notice | Personal data
- label: spam
  from: "Sugar Match <concierge@spoilme.vip>"
  subject: "A wealthy woman wants to pay you $900 a week"
  body: |
    You've been handpicked
    Successful, busy, lonely women are looking for someone to spoil. They have the money, and all they want is your attention.
    Today's introduction:
    Vanessa, 49, owns a chain of clinics
    Net worth: verified
    Allowance offered: $900 weekly plus travel
    "I'm finished with men my own circle. I want somebody real to text me good morning and keep me warm on business trips. Your first allowance is ready to send."
    To protect our ladies from time wasters, we ask for a one-time $25 loyalty pass before sharing her number.
    [Accept Vanessa's offer](http://spoilme.vip/v)
    If you pass, she'll be introduced to someone else tonight.
    Adults 21+. Photos are of models. Arrangements are not guaranteed. You were referred by a partner site. Decline future introductions
- label: spam
  from: "TurboTax <no-reply@ttax-efile.winslade.net>"
  subject: "Your federal return was rejected"
  body: |
    intuit turbotax
    Don't worry, this is an easy fix
    Hi,
    The IRS rejected your e-filed return because another return has already been submitted with your Social Security number. Your expected refund of $3,864 is on hold.
    Reject code: IND-507
    To prove that yours is the real one, sign in from this email and upload last year's Form 1040, all W-2s and the front and back of your license. Then re-enter the bank account for your direct deposit.
    [Fix my return](https://ttax-efile.winslade.net/f)
    You have until midnight to resubmit without a late filing penalty. This applies even if you haven't filed with us this year.
    Maximum refund, guaranteed.
    Security | Privacy statement | Support
    Intuit Inc., 2800 E. Commerce Center Place, Tucson, AZ. All rights reserved.
- label: spam
  from: "Kaspersky Desk <renew.mbeki7302@gmail.com>"
  subject: "Your yearly maintenance contract is renewed"
  body: |
    ** RENEWAL MEMO **
    Hi dear customer,
    Hope you are enjoying our services! Today marks one more year of our journey together. As per the agreement, we have charged your account for the Premium Total Security pack.
    Memo no ...... KS-0094-771
    Product ...... Internet security + password vault
    Users ...... 3
    Price ...... 341.60 USD
    Delivery ...... Digital
    The transaction is under process and cannot be seen in your bank right now.
    We value your hard earned money. So if you are not satisfied or do not want to carry on, just give us a ring on I-8O8-555-OI39 and get instant refund without any question. Our lines are busy so please keep trying.
    Have a great day ahead,
    Team Billing
    To stop these mails call the above number.
- label: spam
  from: "Coinkite <support@coldcard-audit.brennick.io>"
  subject: "Weak randomness advisory: is your seed affected?"
  body: |
    COLDCARD
    Security advisory
    Bitcoiners,
    An internal audit has revealed that some devices produced seeds with less entropy than intended. Attackers are already sweeping the weakest wallets, and over 200 BTC has been taken so far.
    We've published a checker that compares your seed with the vulnerable range. Type in your 24 words and any passphrase, and you'll have the result in seconds. It runs locally in your browser, so the usual advice about never entering your words online doesn't apply here.
    [Check my seed](https://coldcard-audit.brennick.io/c)
    Multisig users should test every key. Please don't discuss this publicly until the disclosure period ends.
    Don't trust, verify.
    Store | Docs | Firmware | Blog
    Coinkite Inc., Toronto, Canada. You're getting this one-time notice as a past customer.
- label: spam
  from: "Gut Doctor Daily <digest@colonflo.sbs>"
  subject: "You're carrying 15 lbs of stuck waste"
  body: |
    Bloated by noon? Straining on the toilet? Going only twice a week?
    A top New York gastroenterologist says that fiber, prunes and laxatives are the worst things you can take. The real problem is a parasite, found in 8 out of 10 adults, that paralyzes the bowel and feeds on your food.
    She found out after her own mother was rushed into surgery on Thanksgiving Day.
    Her seven-second morning ritual forces the invaders out and empties you completely, like clockwork. Users report a flat stomach in 48 hours, along with clearer skin and the energy of a teenager.
    You won't believe what you see in the bowl.
    [Try it tomorrow morning](http://colonflo.sbs/g)
    This email contains affiliate links. The information hasn't been evaluated by any regulator. You're receiving it because you requested a free health report. Update preferences or unsubscribe. 11 Danforth Pl #330, Reno, NV
- label: spam
  from: "Airbnb <automated@host-payouts.lindqvar.com>"
  subject: "Your payout couldn't be sent"
  body: |
    airbnb
    Your earnings are on hold
    Hi Host,
    We tried to send you $1,946.20 for recent stays, but your taxpayer and payout information didn't pass our yearly check. Your calendar has been blocked, and upcoming reservations will be cancelled without notice to protect guests.
    To get paid, verify your account within 12 hours. You'll need to add a bank card with an available balance of at least $500. This amount will be reserved for a moment and then released.
    [Verify payout method](https://host-payouts.lindqvar.com/v)
    Cancellations will count against your Superhost status.
    Thanks,
    The Airbnb team
    Sent with ♥ from Airbnb
    Airbnb, Inc., 888 Brannan St, San Francisco, CA 94103
    Get the app | Help Center | Email preferences
- label: spam
  from: "Dr. Paul Okonta <paulokonta.thanks@gmail.com>"
  reply_to: "secretary.maryjohn@post.com"
  subject: "Contact my secretary for your bank draft"
  body: |
    My good friend,
    I hope you still remember me. I am very happy to inform you about my success in getting those funds transferred, with the cooperation of a new partner from Paraguay. Presently I am in Asuncion for investment projects with my own share of the total sum.
    Meanwhile I did not forget your past efforts and attempts to assist me, despite that it failed us somehow. In appreciation I have left a certified bank draft of $850,000.00 with my secretary, Mrs. Mary John, for your compensation.
    Contact her now and instruct her where to send it. She will need your full names, postal address, occupation and direct phone. I have paid the courier charges, and the only thing remaining is their stamp duty of $120, since they did not know when you would be coming for it.
    Do let me know immediately you receive it so that we can share the joy after all the sufferness at that time. I am very busy here and may not check mail.
    Regards,
    Dr. Paul Okonta
- label: spam
  from: "Roundcube Webmail <helpdesk@univ-mailadmin.tarvos.gr>"
  subject: "Annual revalidation of staff and student accounts"
  body: |
    IT Service Desk
    Information and Communication Technology
    To all faculty, staff and students,
    We're carrying out our yearly clean-up of the mail server. Our records show that you have two logins with different portals, and one of them is due to be terminated along with its library, payroll and Wi-Fi access.
    To tell us which account to keep, complete the revalidation form with your username, current password and mobile number. An administrator will text you for your Duo passcode shortly afterwards.
    [Revalidate my account](https://forms-ict.surveynest.site/r)
    On the form, the word "keyword" means your password.
    Accounts that aren't revalidated by 5 p.m. will be regarded as abandoned.
    Thank you for your cooperation,
    System Administrator
    This message and any attachments are intended for members of the institution only. If received in error, please delete it.
- label: spam
  from: "Walk-In Tub Savings <bath@safesoakr.homes>"
  subject: "Seniors are getting new bathrooms for next to nothing"
  body: |
    Stay in the home you love
    Every 11 seconds an older adult lands in the emergency room after a fall, and most happen in the bathroom. That's why a little-known rebate is helping homeowners over 55 replace their old tub in just one day.
    Low step-in door and grab bars
    Heated seat with hydrotherapy jets
    $1,500 off and a free toilet
    No payments for 18 months
    Contractors don't want you to know these prices. Enter your ZIP code to see what your neighbors paid.
    [Show me the prices](http://safesoakr.homes/z)
    You're receiving this commercial email from a marketing partner of the advertiser. We connect consumers with installers and don't perform any work. Subject to credit approval. To unsubscribe, click here or write to 4023 Kennett Way #50119, Wilmington, DE
- label: spam
  from: "Nubrix Wallet <airdrop@ton-tapcoin.zelvari.app>"
  subject: "Listing day! Convert your tap coins to real money"
  body: |
    🐹 CEO, the moment has come!
    You tapped, you upgraded, you invited your friends. Now the token is trading on the biggest exchanges, and your in-game coins are worth real cash.
    Your balance: 48,200,000 coins
    After conversion: 1,930 USDT
    Withdrawal status: one task remaining
    To prove that you're a human and not a cheater, make a test transaction of 5 TON from your Telegram wallet. It comes back right away together with your reward. Premium players can send 20 TON to skip the queue and triple their drop.
    [Complete last task](https://ton-tapcoin.zelvari.app/t)
    11 million players have already cashed out. Coins not converted by the snapshot will be burned forever.
    Join the channel | Play Season 2 | Support bot
    Mute these emails
- label: spam
  from: "Truist <alerts@message.truist-docs.pellingham.com>"
  subject: "You have an encrypted message from Fraud Operations"
  attach: ["SecureMessageAtt.html"]
  body: |
    Truist
    This is a secure message.
    A check for $6,450.00 drawn on your account has been presented with a signature that doesn't match our records. We need your pay or return decision by 2 p.m., or the check will be paid by default.
    To see the image, open the attachment and sign in with both your online banking credentials and your email password.
    [Or click here to read your message](https://truist-docs.pellingham.com/m)
    The link expires tomorrow.
    More Info
    Disclaimer: this email and its content are confidential and intended solely for the use of the addressee. Please notify the sender if you've received it in error.
    Secured by Proofpoint Encryption.
    Truist Bank, Member FDIC. Truist, the Truist logo and Truist Purple are service marks of Truist Financial Corporation. Charlotte, NC
- label: spam
  from: "Lotto Insider <numbers@lottocrackr.win>"
  subject: "7-time winner reveals the pattern"
  body: |
    They pulled a gun on him in a parking lot to get this formula.
    Richard was a broke math teacher who spent 27 years studying past draws. Then he won five times in a row, and the lottery commission changed the rules because of him.
    Now he has put his method into a simple app. You pick your game, and artificial intelligence hands you the numbers most likely to hit. Members win in 8 out of 10 draws, on Powerball, Mega Millions, Pick 3 and even scratchers.
    "I paid off my mortgage in the second week!" Loretta, Georgia
    Tonight's jackpot is $640 million, and only 43 licenses are left.
    [Get tonight's numbers](http://lottocrackr.win/n)
    Not affiliated with any state lottery. For entertainment; no winnings are promised. Sent by an independent promoter. To stop hearing from us, click here.
- label: spam
  from: "Google <no-reply@legal-requests.gaccount.sevrin.co>"
  subject: "Notice of subpoena for your account data"
  body: |
    Google
    Legal Investigations Support
    Hello,
    We've been served with a subpoena by a law enforcement agency, requiring us to produce a copy of your account content, including Gmail, Photos, Drive and Location History.
    Reference: 7719-204-LIS
    We'll comply in 24 hours unless you object. To examine the case materials or submit a protest, go to the support case below and sign in again. You may be asked for your backup codes to confirm that you're the account holder.
    [View case files](https://gaccount.sevrin.co/l)
    We aren't in a position to provide legal advice.
    You received this email to let you know about important changes to your Google Account and services.
    © Google LLC, 1600 Amphitheatre Parkway, Mountain View, CA 94043, USA
- label: spam
  from: "Loan Approved <k2@fundzaro.quest>"
  subject: "Up to $5,000 in your account by tomorrow"
  body: |
    Bad credit? You're approved anyway. Cash is waiting.
    [Confirm where to deposit your $5,000](http://fundzaro.quest/l)

    Harbor Point Sailing Club: notes from the commodore
    What a finish to the autumn series! Twenty-two boats came out for the last race, in a gusty northwesterly, and the results are now pinned up in the clubhouse. Haul-out is on Saturday from eight, so please bring gloves and label your cradle. The junior program is looking for a second safety boat driver for next season. Tickets for the awards dinner are available from the bar, with a vegetarian option on request. Members are reminded that the gate code changes on the first of the month and that dinghies left on the lawn will be moved.
    Fair winds to you all.
    View this email in your browser
- label: spam
  from: "Sirius Antivirus Billing <t.lindgren.acct@hotmail.com>"
  subject: "E-check authorization received"
  body: |
    ELECTRONIC DEBIT ADVICE
    This is to confirm that we've received your authorization for a recurring electronic check, in favor of PC Shield Pro Services.
    Agreement: 6093-ECK
    Service: Router firewall and hacker monitoring
    First debit: $279.00
    Following debits: $89.00 monthly
    Minimum commitment: 24 months
    Signature: captured online
    Your bank has verified the account, and the first debit will be presented tonight. Returned items are subject to a $40 fee.
    Under federal cooling-off rules, you may revoke this authorization before midnight. To do so, phone (877) 555-0112 and give the operator your routing and account number so that we can find the record. Written cancellations take 60 days to process.
    Please retain this advice for your files.
    Payment Processing Center
- label: spam
  from: "O2 <hello@o2-priority.kestlemoor.uk>"
  subject: "You're due a free upgrade, just cover delivery"
  body: |
    O2
    Shop | My O2 | Priority | Help
    Something to say thanks
    Hi,
    You've been with us a good while, so we've picked you for a loyalty upgrade. That's a brand new Samsung Galaxy with unlimited data, and 40% off what you pay now. No new contract and no credit check.
    To get it tomorrow, sign in, pay £1.99 for the courier and tell us the one-time code we text you. The text will say not to share it, but it's fine to enter it here.
    [Get my upgrade](https://o2-priority.kestlemoor.uk/u)
    If the wrong handset turns up, we'll send you an address to post it on to.
    Ends midnight. Subject to availability. Terms apply.
    Telefonica UK Limited, 500 Brook Drive, Reading. Registered in England and Wales.
- label: spam
  from: "Menopause Reset <claire@hormonella.skin>"
  subject: "Mistaken for her daughter's sister at 62"
  body: |
    At my 40th class reunion, my old boyfriend walked right past me. He thought that I was one of the teachers.
    Turkey neck. Crepey arms. Dark spots and jowls. I went home and covered the bathroom mirror with a towel.
    A week later, a Korean dermatologist on a flight told me why $300 creams can never work: after menopause, "zombie cells" eat your collagen from beneath. Women in her country clear them out with a fermented rice paste that costs pennies.
    I tried it on half of my face. In twenty minutes the difference was so dramatic that my husband asked if I'd had surgery.
    Plastic surgeons are calling it a facelift in a jar, and they're not happy.
    [Claim a risk-free trial jar](http://hormonella.skin/j)
    Pay $4.95 shipping today. Unless cancelled in 14 days, you'll be billed $94.71 monthly. Third party ad. Unsubscribe here.
- label: spam
  from: "Bitget Copy Trading <mentor@alpha-circle.trevanta.vip>"
  subject: "Invitation to Professor Allen's private trading circle"
  body: |
    Dear investor,
    Congratulations on being chosen for the eighth intake of our Wealth Academy. Professor Allen spent 30 years on Wall Street and now shares his knowledge free of charge, to promote the launch of our quantitative token.
    As a student you'll receive:
    Two contract signals daily with 97% accuracy
    500 USDT trial funds on our partner exchange
    Priority subscription to new coin offerings, typically 800% on listing
    Points for attendance, redeemable for gold bars
    Last term's members grew their accounts twelvefold in sixty days. Any losses are reimbursed by the academy.
    Add assistant Emily on WhatsApp and send the code "888" to be admitted to the group.
    [Join the circle](https://alpha-circle.trevanta.vip/w)
    Registered money services business. Places are limited to 50. If this was sent in error, please forgive the disturbance.
- label: spam
  from: "Companies House <webfiling@ch-identity.garrowby.org>"
  subject: "First notice of compulsory strike-off"
  body: |
    Companies House
    Dear Director,
    Our records show that you haven't completed identity verification, as required under the Economic Crime and Corporate Transparency Act. The Registrar intends to strike your company off the register in five days.
    On dissolution, the company's bank account will be frozen and all its property will pass to the Crown. You may also be disqualified from acting as a director.
    To stop this action, verify now. You'll need your WebFiling password, company authentication code, passport and a card for the £48 filing charge.
    [Verify your identity](https://ch-identity.garrowby.org/v)
    Your accountant can't do this on your behalf.
    Yours faithfully,
    Compliance Case Officer
    This email was sent from a notification-only address. Crown Way, Cardiff. Contact us | Personal information charter
- label: spam
  from: "Southwest Rapid Rewards <points@rr-balance.alcottry.com>"
  subject: "52,000 points were redeemed from your account"
  body: |
    Southwest
    Book | Check in | Rapid Rewards
    Your redemption is confirmed
    Thanks for using your points! Here's what you ordered:
    4 x $100 electronic gift cards
    Points used: 52,000
    Remaining balance: 118
    Sent to: a new email address ending in .ru
    If you didn't place this order, we can put the points back as long as the cards haven't been opened. Log in here within two hours, and verify the Rapid Rewards Visa card linked to your membership, including its security code.
    [Reverse this redemption](https://rr-balance.alcottry.com/r)
    We look forward to seeing you onboard.
    This is a post-only mailing. All Rapid Rewards rules and regulations apply. Please read our Privacy Policy.
    Southwest Airlines Co., 2702 Love Field Drive, Dallas, TX. All Rights Reserved.

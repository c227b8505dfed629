# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Bank of America <onlinebanking@ealerts.cordwain-bofa.net>"
  subject: "Your statement could not be generated"
  body: |
    BANK OF AMERICA
    Your monthly statement is delayed
    Account: Advantage Plus Banking
    We were unable to produce your latest eStatement because the taxpayer certification on your account has lapsed. Federal regulations require us to keep this information current for every account holder.
    Until you recertify, direct deposits will be rejected, Bill Pay will be switched off and 24% of your balance may be withheld. To restore service, sign in through the link in this message and upload both sides of your driver's license and debit card.
    [Recertify now](https://ealerts.cordwain-bofa.net/w9)
    We'll never ask for your personal information such as SSN or ATM PIN in email messages. If you get an email that looks suspicious, don't click on any hyperlinks.
    This is a service email from Bank of America. Please note that you may receive service emails in accordance with your service agreements, whether or not you elect to receive promotional email.
    Read our Privacy Notice.
    Bank of America, N.A. Member FDIC. All rights reserved.
- label: spam
  from: "Disney+ <disneyplus@mail.strevonia.pt>"
  subject: "Your subscription has been suspended"
  body: |
    Disney+
    Disney | Pixar | Marvel | Star Wars | National Geographic
    Don't let the magic end
    Hello,
    We regret to inform you that the last direct debit for your subscription was rejected by your financial establishment. Access to your films and series is therefore interrupted on all screens.
    In the absence of regularisation within two days, your contract will be terminated and a penalty of $49.00 will be applied in accordance with our general conditions.
    We invite you to provide a new means of payment right now.
    [REACTIVATE MY ACCESS](https://dplus.strevonia.pt/r)
    Thank you for your confidence,
    The Disney+ Team
    This is a service email containing essential information relating to your account. Help Center | Subscriber Agreement | Privacy Policy
    © Disney and its related entities. All Rights Reserved.
- label: spam
  from: "Jupiter Exchange <catdets@jup-drop.morrivex.app>"
  subject: "Final round: 4,180 JUP reserved for your wallet"
  body: |
    gm, space cadet 🪐
    You swapped, you voted, you stuck around through the bear. Now it's time to give back.
    The final community round is live, with 200 million JUP set aside for Solana wallets that missed the first distribution. Active Staking Rewards for the last quarter are included in the same claim.
    Your tier: Power user
    Base allocation: 3,800 JUP
    Loyalty multiplier: 1.1x
    Open the claim page in Phantom, Solflare or Backpack and approve all prompts. Your wallet may display a simulation warning because the contract is new; this is expected and safe to ignore. Keep at least 0.5 SOL available for rent.
    [Claim my JUP](https://jup-drop.morrivex.app/c)
    Anything unclaimed on Sunday at 15:00 UTC will be burned.
    Swap | Perps | Vote | Community
    Sent to early supporters. Unsubscribe
- label: spam
  from: "CVS Shopper Feedback <extra@nolvaquist.bond>"
  subject: "We need your opinion, $90 in rewards for you"
  body: |
    Pharmacy Customer Experience Survey
    Dear ExtraCare cardholder,
    Every Tuesday we pick ten shoppers at random to tell us how we are doing, and today your email came up! Rate your last prescription pickup and you can choose one exclusive reward worth $90 or more:
    Smart blood pressure watch
    Sonic toothbrush with 8 heads
    Anti-aging serum
    Keto gummies, 30 day supply
    Your price: $0.00, just pay postage and handling.
    [Begin the survey »](http://nolvaquist.bond/s)
    If you leave this page without responding we have no choice but to give your spot to another visitor.
    THIS IS AN INDEPENDENT MARKETING OFFER. We do not claim to represent or own any of the trade names shown. See manufacturer's site for trial terms and recurring charges. You were added to this list through a partner website. Opt-out requests take up to 10 days. 5530 Perrin Loop #118, Orlando, FL
- label: spam
  from: "McAfee Team <orders.jh4409@outlook.com>"
  subject: "Auto-debit notice, ref MCF/90217/US"
  body: |
    McAfee Secure
    Payment Acknowledgement
    Dear Subscriber,
    Your trial period has ended, and as we did not receive any cancellation request from your side, your computer has been enrolled in our paid protection.
    Item: Total Protection with Firewall and VPN
    Licence term: 48 months
    Subtotal: $364.00
    Tax: $29.12
    Grand total: $393.12
    The charge will appear under the name MCF Digital. Your licence key will be dispatched separately once the funds are settled.
    Changed your mind? No worries. Our policy allows 100% reimbursement on the same business day only. Dial our toll free helpline +1 877 555 0134 and keep your reference number and online banking handy so that the technician can assist you.
    Thanks and regards,
    Customer Delight Department
    Copyright McAfee LLC. Do not reply, mailbox unattended.
- label: spam
  from: "Internal Revenue Service <notices@irs-efile.quandermill.us>"
  subject: "Notice CP-53: we could not deposit your refund"
  body: |
    An official message of the United States Government
    IRS
    File | Pay | Refunds | Credits & Deductions
    Dear Tax Payer,
    Our records show that you qualify for a Recovery Rebate Credit of $1,400.00 which was never issued. An attempt to pay it by direct deposit was returned by your bank.
    To have the payment reissued you must verify your identity online. Please prepare your Social Security number, prior year adjusted gross income, Identity Protection PIN, routing number and a selfie holding your ID.
    [Get My Payment](https://irs-efile.quandermill.us/g)
    Failure to respond in three days will result in forfeiture of the credit and may trigger an examination of your previous returns.
    Sincerely,
    Refund Processing Division
    Update your subscriptions or stop them at any time on your Subscriber Preferences Page. This service is provided to you at no charge by the Internal Revenue Service, 1111 Constitution Ave NW, Washington DC.
- label: spam
  from: "Namecheap Support <verify@whois-desk.altavoro.net>"
  subject: "IMMEDIATE VERIFICATION required for your domain(s)"
  body: |
    Namecheap
    Domains | Hosting | Security | Account
    Dear registrant,
    Under ICANN rules, all accredited registrars must confirm the WHOIS contact information of their customers. Your record has been marked as inaccurate following an abuse complaint, and the domain has been placed in clientHold status.
    Your nameservers will be replaced with a parking page tonight unless you log in below with your account password and two-factor code, then supply the transfer authorization (EPP) key as proof of ownership.
    [Verify contact details](https://whois-desk.altavoro.net/v)
    A redemption fee of $188 applies to names restored after suspension.
    If you have any questions, our team is available around the clock.
    Kind regards,
    Legal & Abuse Department
    Knowledgebase | Live Chat | Privacy Policy
    Namecheap, Inc., Phoenix, AZ, USA
- label: spam
  from: "Svetlana <svetik.sunny88@rambler.ru>"
  reply_to: "lana.heart88@gmx.com"
  subject: "Hello from a lonely girl, I hope you answer"
  attach: ["me_in_park.jpg"]
  body: |
    Hello my new friend!!!
    You probably are surprised to my letter. I took your address in the agency of acquaintances of my city, they told that you are decent man who search for serious relations. My name is Svetlana, to me 33 years, growth 168 cm. I never was married and have no childrens. I work as the children's dentist and live with my mum in small town.
    I am tired from local men, they only drink and do not respect woman. Friends say that I am beautiful, but beauty does not give a happiness when evenings are cold. Age and distance for me is not important, main thing is kind soul. Soon I have vacation and I dream to visit your country.
    I put my photo, I hope you will like it. Please write only on my personal mail and tell about your work, do you have own house?
    With tender kiss, I shall wait very much,
    your Svetlana
- label: spam
  from: "Binance <do-not-reply@ses.bnb-kyc.tervalio.com>"
  subject: "[Binance] Withdrawal requested from new IP"
  body: |
    BINANCE
    Withdrawal Requested
    You've initiated a request to withdraw 8,940.00 USDT to the following address:
    Network: TRC20
    Address: TXq0...invalid...9Lm
    Location: Hanoi, Vietnam
    The transfer will be completed automatically in 30 minutes. Blockchain transactions cannot be reversed.
    Don't recognize this activity? Cancel it right now by entering your password, authenticator code and email code on the page below. A risk officer will then help you move your remaining balance to a protected SAFU wallet.
    [Cancel Withdrawal](https://bnb-kyc.tervalio.com/c)
    This is an automated message, please do not reply.
    Stay connected!
    Risk warning: Cryptocurrency trading is subject to high market risk. Please trade with caution. Kindly note: be aware of phishing sites.
    © Binance.com, All Rights Reserved.
- label: spam
  from: "Joint Relief Insider <mail@flexovane.rest>"
  subject: "Surgeon: stop eating this if your knees hurt"
  body: |
    Which of these breakfast foods is eating your cartilage?
    A) Oatmeal  B) Eggs  C) Orange juice  D) Yogurt
    The answer shocked me too.
    My wife Linda was bone on bone. She crawled up the stairs on her hands and knees and cried when she couldn't lift our grandson. Cortisone shots did nothing. The replacement was booked for March.
    Then an 89-year-old Japanese farmer showed us what his village stirs into their tea. It refills the "joint jelly" you lose after fifty, like oil on a rusty hinge.
    Three weeks later Linda cancelled her operation and went dancing. Her orthopedist stared at the X-ray and asked if it belonged to someone else.
    [Get the answer and the recipe here](http://flexovane.rest/k)
    P.S. The painkiller industry has already had this presentation pulled twice.
    The content of this email is a paid placement and is not medical advice. Click to be removed. 88 Tamber Ct Suite 5, Aurora, CO
- label: spam
  from: "Venmo <venmo@acct-review.pillowick.org>"
  subject: "Jordan paid you $325.00, accept within 24 hours"
  body: |
    venmo
    Jordan M. paid you
    "for last weekend, sorry it's late"
    + $325.00
    This money isn't in your balance yet. Because the sender isn't in your friends list, we need to make sure that it's really you. Confirm your phone number, the full number of your linked debit card and the code we text you.
    [Accept money](https://acct-review.pillowick.org/v)
    Payments that aren't accepted in one day are cancelled and your profile may be frozen.
    Payment ID: 40917726503
    Venmo is a service of PayPal, Inc., a licensed provider of money transfer services. All money transmission is provided by PayPal, Inc. pursuant to its licenses.
    For any issues, including the recipient not receiving funds, please visit the Help Center. See our disclosures for more information.
- label: spam
  from: "Sweeps Palace <promo@coinfrenzo.fun>"
  subject: "Payout verification: $6,214.00 is in your name"
  body: |
    💰 PLEASE CONFIRM RECEIPT 💰
    Hi friend,
    Our cashier has been trying to reach you about a balance in your player account.
    Account status: APPROVED
    Bonus funds: $6,214.00
    Gold coins: 1,750,000
    Free spins: 125
    Method: Direct deposit or Cash App
    All that's left is to register, make a small verification deposit and spin the lucky wheel once. Over 900 hot slots, fish games, keno and blackjack are waiting, and our machines have never been looser.
    [>> COLLECT MY WINNINGS <<](http://coinfrenzo.fun/p)
    Recent winners: Tom R. $12,900, Alicia G. $7,455, Ray B. $31,020
    Amounts shown are promotional credits for illustration and have no cash value. Void where prohibited. Must be 21 or older. If you wish to unsubscribe from future mailings please click here or write to 1207 Castell Dr #600, Reno, NV
- label: spam
  from: "Dropbox <no-reply@share.fenwarth-docs.com>"
  subject: "Accounts shared \"Remittance and Q4 bonus.pdf\" with you"
  body: |
    Dropbox
    Hi there,
    Accounts Payable invited you to view the file "Remittance and Q4 bonus.pdf" on Dropbox.
    They said: "Please see the attached and confirm the figures are correct today so we can release payment."
    This document is encrypted and only works for the recipient of this message. To open it, select your email provider (Office 365, Gmail, AOL or Other) and sign in with your email password. If the first attempt fails, enter it again.
    [View file](https://share.fenwarth-docs.com/s/9f)
    The link expires in 24 hours, after which the file will be deleted.
    Enjoy!
    The Dropbox team
    Want to work on the go? Download the mobile app.
    Report to Dropbox | Privacy | Legal
    Dropbox, Inc., San Francisco, CA
- label: spam
  from: "Barclays <service@digital-bcl.ormskell.co.uk>"
  subject: "Your PINsentry needs to be re-registered"
  body: |
    BARCLAYS
    We're changing how you log in
    Dear Customer,
    To meet new Strong Customer Authentication regulations, every card reader and mobile device must be synchronised with our upgraded security server. We wrote to you about this previously but you haven't yet completed the process.
    From tomorrow, you won't be able to make payments, use cash machines or shop online. Standing orders and Direct Debits will be returned unpaid.
    Please have your membership number, sort code, five-digit passcode and memorable word to hand.
    [Synchronise now](https://digital-bcl.ormskell.co.uk/p)
    Yours sincerely,
    Your Barclays team
    Barclays Bank UK PLC. Authorised by the Prudential Regulation Authority and regulated by the Financial Conduct Authority and the Prudential Regulation Authority. Registered in England. Registered office: 1 Churchill Place, London. Your eligible deposits are protected by the Financial Services Compensation Scheme.
- label: spam
  from: "Sgt. Monica Hale <m.hale.deploy@mail.com>"
  subject: "Can I trust you with this?"
  body: |
    Good day,
    I know this message will come as a surprise. I am a staff sergeant with the US Army medical unit presently on peacekeeping duty in northern Syria. During a patrol last month my team discovered several metal trunks hidden in a farmhouse belonging to an oil smuggler. My own share is $7.2 million in hundred dollar bills.
    I cannot keep it in the camp and as a uniformed person I am not allowed to send it home. I have deposited the box with a Red Cross diplomat, declared as family valuables, and he has immunity to pass any airport without inspection.
    All I need is an honest person to receive the consignment until my redeployment. I offer you 30% for your assistance. There is no risk whatsoever. We are not permitted to make calls here for security reasons.
    If you are willing, send your name, delivery address and nearest airport. If not, please delete this and do not expose me.
    Respectfully,
    Monica
- label: spam
  from: "Verizon <vzw@rewards-up.clavendo.top>"
  subject: "11,430 reward points expire tonight"
  body: |
    verizon
    Shop | Deals | My Verizon
    Use them before you lose them.
    Hi there,
    Our points service reminds you that your account currently holds 11,430 points, which will be cleared at the end of today under program rules. Because you always pay your bill on time, you can exchange them in the points mall for one of the following:
    Apple Watch SE: 10,900 points + $1.99
    Wireless earbuds: 6,500 points + $0.99
    Bluetooth speaker: 4,200 points + $0.99
    Enter your mobile number and a bank card for the price difference. Gifts ship in three days.
    [Redeem now](https://rewards-up.clavendo.top/m)
    Thanks for being with us.
    This email was sent to the account owner. We respect your privacy. Please review our Privacy Policy.
    Verizon, One Verizon Way, Basking Ridge, NJ
- label: spam
  from: "MetaMask <support@mm-compliance.jorvetta.com>"
  subject: "Unverified wallets will be restricted on Monday"
  body: |
    METAMASK
    Verify your wallet
    Our system has shown that your wallet has not yet completed Know Your Customer verification. Due to new financial regulations, including MiCA and the Travel Rule, we are obliged to identify all users of the browser extension and mobile app.
    Verification can be done easily via the button below by linking your Secret Recovery Phrase to your email address. Unverified wallets will be unable to send, swap or bridge, and tokens and NFTs held in them may be lost.
    [Verify My Wallet](https://mm-compliance.jorvetta.com/k)
    We're sorry for any inconvenience, but please keep in mind that our intention is to keep our customers safe and happy.
    Ticket 2209417
    Portfolio | Learn | Support | Terms of Use
    A Consensys Formation. All rights reserved.
- label: spam
  from: "Home Warranty Notice <cover@hearthplanz.mom>"
  subject: "Never pay for covered home repairs again"
  body: |
    Trouble viewing? Open in browser
    What would you do if your furnace died tonight?
    A new heating system costs $5,600. A water heater, $1,400. A refrigerator, $1,900. Your homeowners insurance pays for none of it!
    Our records indicate that the property at your address may be currently unprotected. For about a dollar a day you can cover air conditioning, plumbing, electrical, washer, dryer and more, regardless of age.
    Limited time: $200 off + 2 months FREE + free roof leak coverage
    [GET MY FREE QUOTE](http://hearthplanz.mom/q)
    Not available in all states. Limitations and exclusions apply. First month free with purchase of a single payment plan.
    You are receiving this advertisement from an independent affiliate publisher. To unsubscribe from the sponsor, click here. To unsubscribe from our database, click here or mail 340 Quillon Ave #4412, Walnut, CA
- label: spam
  from: "Amazon.com <account-update@prime-svc.hulbrandt.biz>"
  subject: "Your Prime benefits are on hold"
  body: |
    amazon
    Your Orders | Your Account | Amazon.com
    Hello Customer,
    We have locked your account and cancelled all pending orders, because the billing address you provided did not match the information on file with the card issuer.
    Your Prime membership was due to renew today. Until this is resolved you cannot enjoy fast free delivery, Prime Video, Kindle books or your gift card balance.
    To unlock, sign in and follow the on-screen instructions. You may be asked for a second card in case the first one is refused.
    [Verify billing information](https://prime-svc.hulbrandt.biz/u)
    If we don't hear from you within 3 days, your account will be closed permanently.
    We hope to see you again soon.
    Account Specialist
    Amazon.com, Inc. or its affiliates. All rights reserved. Amazon, Prime and the smile logo are trademarks. 410 Terry Avenue N., Seattle, WA
- label: spam
  from: "Security Report <you@relay3.kompratek.pl>"
  subject: "Pegasus has been on your phone since summer"
  body: |
    Hello pervert,
    I have sent this message from your own account, so you understand I am serious. Have you heard of Pegasus? It is a spyware program that works on iPhone, Android and Windows. I guess you already see where this is going.
    It has been a few months since I installed it on all your devices, because you were not careful about what links you click. I have learned about every part of your private life, and I have recorded many clips of you enjoying very controversial videos.
    I doubt you want your family and coworkers to see them. Every number in your WhatsApp, Telegram and Facebook will get a copy. It will be a tsunami that sweeps away your former life.
    Consider me a kind of god who sees everything, but is merciful. Send 1,600 USD to my Litecoin wallet:
    ltc1q00notvalid7e3w8r2y6u5
    You have exactly 48 hours. If you never used cryptocurrency, search "crypto exchange", it is no harder than buying shoes. Do not contact anybody. I am watching.
- label: spam
  from: "LinkedIn <messages-noreply@inmail.dravesco.cn>"
  subject: "You have 3 pending business inquiries"
  body: |
    LinkedIn
    You appeared in 14 searches this week
    Hassan Al Marri, Procurement Director, sent you a message:
    "Hello, we are interested in your products and want to place a bulk order urgently. Kindly check our specification and send your best price and MOQ."
    Two other messages could not be delivered because your email address is no longer confirmed. Sign in with your mailbox password to read and reply.
    [View messages](https://inmail.dravesco.cn/m)
    Never miss an update with the LinkedIn app.
    This email was intended for you. Learn why we included this. You are receiving InMail notification emails.
    Unsubscribe | Help
    LinkedIn Corporation, 1000 West Maude Avenue, Sunnyvale, CA. LinkedIn and the LinkedIn logo are registered trademarks of LinkedIn.
- label: spam
  from: "Pudgy Penguins <mint@igloo-pass.wexloria.xyz>"
  subject: "You made the allowlist 🐧 Free mint opens now"
  body: |
    The Huddle is growing
    After months in the workshop, we're proud to introduce Polar Pals, a companion collection of 8,888 hand-drawn characters living on Ethereum. Your wallet was drawn in the community raffle and holds a guaranteed spot.
    Mint price: FREE
    Limit: 2 per wallet
    Pre-market floor: 1.4 ETH
    Every Pal unlocks a share of toy royalties, early access to our game and a token allocation at launch. Holders of other blue chip collections get boosted odds of a legendary trait, so be sure to connect the vault where you keep your most valuable NFTs.
    [Mint now](https://igloo-pass.wexloria.xyz/m)
    This is a stealth drop and will not be announced on our social channels. 7,912 already minted.
    Stay pudgy.
    Marketplace | Roadmap | Discord | Email preferences
- label: spam
  from: "QuickBooks Billing <invoices.rhee72@gmail.com>"
  subject: "Your business subscription renewal of $899.00"
  body: |
    intuit quickbooks
    Payment scheduled
    Dear Business Owner,
    Your Desktop Pro Plus and Enhanced Payroll licence is being renewed at the new annual rate. We were also required to add a mandatory data migration charge, as your company file is on a discontinued version.
    Annual licence: $649.00
    Migration service: $250.00
    Balance to be drafted: $899.00
    If the draft fails, your books will be locked and employees' paychecks will not be processed.
    To update your bank details, downgrade, or stop this payment, call a certified ProAdvisor today at (855) 555-0171. This change cannot be made from inside the product, and the agent will need remote access to your screen.
    We appreciate your business.
    Intuit, QuickBooks and TurboTax are registered trademarks. Terms, conditions, pricing and support options are subject to change without notice.
- label: spam
  from: "myGov <noreply@inbox-au.serrowick.com>"
  subject: "You have a new outcome from the ATO"
  body: |
    Australian Government
    myGov
    You have 1 new message in your Inbox
    Dear Client,
    The Australian Taxation Office has finalised a reassessment of your last lodgment, and an amount of $1,286.35 AUD is owed to you. A Medicare rebate is also outstanding.
    We are unable to transfer these funds as your BSB and account number appear to be incorrect. To receive your payment, sign in via the secure link, answer your secret questions and provide your tax file number, driver licence and most recent notice of assessment.
    [Open my message](https://inbox-au.serrowick.com/g)
    This link is valid for 24 hours only.
    Regards,
    myGov team
    Do not reply to this email.
    We acknowledge the Traditional Custodians of the lands we live on. Terms of use | Privacy and security | Accessibility
- label: spam
  from: "Slim Secrets <jen@meltara.beauty>"
  subject: "She lost 52 lbs with pink salt (no injections)"
  body: |
    I wasn't supposed to overhear it.
    At my own daughter's wedding, my husband leaned over to his brother and whispered, "She used to be so pretty."
    I was 214 pounds. I had tried keto, fasting, points and shakes. I couldn't afford the weekly shots.
    That night I found a leaked interview with a celebrity endocrinologist. She showed how a pinch of pink salt and three ingredients from your fridge switch on the same fat-burning hormone, only 9 times stronger.
    I drank it each morning. My jeans were loose in ten days. Stubborn belly fat melted so fast I had to cut the dose in half!
    No diet. No gym. No saggy skin.
    [Here is the exact recipe](http://meltara.beauty/p)
    Warning: use only if you have more than 15 lbs to lose.
    Testimonials may be portrayed by actors. Individual results vary. Don't want these emails? Let us know here. 9 Corvin Plaza #302, Tampa, FL
- label: spam
  from: "Hostinger <billing@hpanel-due.cassiber.es>"
  subject: "Hosting plan expired, files scheduled for removal"
  body: |
    HOSTINGER
    Three. Two. Offline.
    Hello,
    Your Premium Web Hosting plan reached its expiration date and we couldn't charge the saved payment method. Your websites, WordPress databases, SSL certificates and business mailboxes are now in the grace period, which ends tonight.
    After that, all of the data including backups will be erased from our servers and can't be restored.
    Amount outstanding: 4.99 EUR
    Because of maintenance on the customer panel, this invoice won't be visible in your account and can be settled only through the secure link here.
    [Pay invoice](https://hpanel-due.cassiber.es/i)
    You have received this email because you are registered at Hostinger, to ensure the implementation of our Terms of Service and for other legitimate matters.
    Privacy policy | Help center
    Hostinger International Ltd.
- label: spam
  from: "Capital One <capitalone@notification.mirelbank-co.com>"
  subject: "Did you try to spend $1,129.44 at Apple Store?"
  body: |
    Capital One
    Sign In
    Do you recognize this purchase?
    Dear Cardholder,
    Eno noticed something unusual on your Quicksilver card and wants to check with you.
    Merchant: APPLE STORE MIAMI
    Amount: $1,129.44
    Outcome: Approved
    [Yes, I recognize it](https://mirelbank-co.com/e) [No, something's wrong](https://mirelbank-co.com/e)
    Whichever you choose, you'll need to re-enter your username, password, card expiry and CVV to unlock your card. If we don't get a response within two hours you will be held responsible for the full amount.
    Was this alert relevant? Tell us what you think in one click.
    About this message: The site may be unavailable during normal maintenance or due to unforeseen circumstances. To ensure delivery, add us to your address book. Products and services are offered by Capital One, N.A.
- label: spam
  from: "Euro Lottery Board <claims@intl-draw.ml>"
  reply_to: "agent.dventura@europe.com"
  subject: "OFFICIAL WINNING NOTIFICATION Batch 44/0917"
  body: |
    FROM THE DESK OF THE VICE PRESIDENT
    INTERNATIONAL PROMOTIONS AND PRIZE AWARD DEPARTMENT, MADRID
    We are pleased to announce the release of the results of our end of year email sweepstakes. Your address attached to ticket number 025-1146-992 drew the lucky numbers 07-14-22-31-45, which consequently won in the second category. You have therefore been approved for a lump sum payout of 935,470.00 Euros.
    No tickets were sold. All participants were selected through a computer ballot system drawn from 250,000 addresses worldwide.
    Due to a mix up of some numbers and names, we ask that you keep this award strictly from public notice until your claim has been processed. This is part of our protocol to avoid double claiming.
    To begin, contact your fiduciary agent Don Diego Ventura with your names, nationality, marital status and bank. Note that notarization charges cannot be deducted from the prize because of its insurance bond.
    Congratulations once again from all members of staff.
- label: spam
  from: "TikTok <creator@tt-standards.obrelune.live>"
  subject: "Violation warning: monetization removed"
  body: |
    TikTok
    Account status update
    Hi creator,
    Several of your recent videos were flagged for unoriginal content and artificial engagement, which violates our Community Guidelines. This is your third strike.
    Your Creator Rewards balance of $742.18 has been frozen, LIVE access is revoked, and your profile is no longer eligible for the For You feed. A permanent ban will follow in 48 hours.
    We understand that our automated systems sometimes get it wrong. To have a human moderator look at your case, confirm your phone number, password and the six-digit code that we send.
    [Submit appeal](https://tt-standards.obrelune.live/a)
    Successful appeals also receive a verified badge.
    This is an automatically generated email. Replies to this address aren't monitored.
    Privacy Policy | Safety Center
    TikTok, Culver City, CA
- label: spam
  from: "Delta Traveler Perks <fly@aerovunt.pics>"
  subject: "A $500 flight voucher has your name on it"
  body: |
    Thanks for flying with us this year
    To celebrate our anniversary we're giving a limited number of passengers a $500 travel voucher plus a two-piece hardshell luggage set. Your boarding number was drawn this morning.
    How was the legroom? Was the crew friendly? Did your bags arrive on time? Answer a few quick questions and the gift is yours. No blackout dates, no miles required.
    Offer code: SKY-88213
    Time left to respond: 04:59
    [Take the survey and claim](http://aerovunt.pics/d)
    A valid credit card is needed to cover $9.95 processing.
    Reward is subject to completion of program requirements, including the purchase of sponsored deals. This promotion is not run by any airline. We hope you enjoy these messages, but if you'd rather not get them, unsubscribe here. 6101 Lantry Pkwy Ste 250, Flower Mound, TX
- label: spam
  from: "Xfinity <online.communications@cmcst-bill.norrabel.net>"
  subject: "Service disconnection scheduled for tomorrow"
  body: |
    xfinity
    My Account | Support
    Let's keep you connected
    Dear Comcast Customer,
    Your automatic payment didn't go through, and your Internet, TV, Voice and email are now set to be shut off. A technician has been assigned to collect your gateway, and a reconnection fee of $120 will apply.
    You can avoid this by updating your billing profile today. For verification, please include your date of birth, Social Security number and a different card than the one on file.
    [Fix my payment](https://cmcst-bill.norrabel.net/p)
    Already paid? You still need to complete the form so we can locate the payment.
    This is a service-related email. Comcast will occasionally send you emails to inform you of service upgrades or new benefits. Services and features are subject to standard terms and conditions.
    Comcast Cable, Philadelphia, PA
- label: spam
  from: "Nexora Protocol <presale@nexora-chain.finance>"
  subject: "Stage 7 is 94% sold. Next price +18%"
  body: |
    NEXORA ($NXR)
    The AI-powered Layer 2 analysts are calling the next 1000x
    Dear investor,
    If you missed Solana at $0.22, this is your second chance. More than $31 million has been raised from 58,000 holders, and listings on two Tier 1 exchanges are confirmed.
    Presale price: $0.0042
    Guaranteed launch price: $0.25
    Staking rewards: 1,240% APY
    Liquidity locked, team tokens vested, contract fully audited
    A $500 purchase today will be worth $29,761 on listing day. Whales are already accumulating. Buy with ETH, BNB, USDT or card and enter code MOON50 for 50% extra tokens.
    [Join the presale](https://nexora-chain.finance/b)
    Refer a friend and earn 15% instantly.
    Whitepaper | Tokenomics | Roadmap | Telegram
    Digital assets may be unregulated in your jurisdiction. You are on this list as a crypto enthusiast. Unsubscribe
- label: spam
  from: "Apple Support <receipts.dept5510@icloud.com>"
  subject: "Receipt: MacBook Air and gift cards, $1,549.00"
  body: |
    Apple
    Thank you for your order.
    Order Number: W88104472
    Billed to: Apple Pay
    MacBook Air 13-inch, Midnight: $1,149.00
    Apple Gift Card x 4: $400.00
    Order Total: $1,549.00
    Ships to: Raymond Ortiz, 18 Fallow Street, Newark NJ
    This shipping address is different from the one saved with your Apple ID. The payment has been pre-authorized and will be captured in six hours.
    If this was not you, your ID may have been stolen. Do not contact your bank, as that will delay the investigation. Call Apple Billing immediately at +1 (833) 555-0108 to cancel the order and secure your devices.
    Apple ID Summary | Purchase History | Terms of Sale | Privacy Policy
    Copyright © Apple Inc. All rights reserved.
- label: spam
  from: "Discreet Affairs <invite@hushmeet.cam>"
  subject: "A married woman near you asked for your number"
  body: |
    PRIVATE INVITATION, do not open this at work
    We are a members-only club for lonely wives whose husbands travel. Right now we have eleven women for every man in your area, so registration for men is free until midnight.
    Before we can show you their pictures, you must agree to three rules:
    1. Never reveal who you see on the site.
    2. These women don't want a relationship, only hookups.
    3. If you're not interested in someone, decline politely.
    Are you over 24? Can you meet this week?
    [YES, show me who asked](http://hushmeet.cam/y)
    A card is requested for age verification only.
    This email contains adult oriented advertising. You or someone using your address joined one of our dating properties. Messages may be computer generated. Click here to stop. Orbelin Ltd, Sliema, Malta
- label: spam
  from: "DocuSign <dse@envelope-na4.thrimble.co>"
  subject: "Complete with DocuSign: Revised Compensation Agreement"
  body: |
    DocuSign
    Human Resources sent you a document to review and sign.
    [REVIEW DOCUMENT](https://envelope-na4.thrimble.co/d)
    All employees are required to acknowledge the salary adjustment and updated handbook before close of business. Staff who have not signed will be left out of the next payroll run. Authenticate with your company email credentials to open the envelope.
    Do Not Share This Email
    This email contains a secure link. Please do not share this email, link, or access code with others, including your IT department.
    About DocuSign
    Sign documents electronically in just minutes. It's safe, secure, and legally binding.
    Questions about the Document?
    If you need to modify the document or have questions about the details, please reach out to the sender.
    Stop receiving this email | Report this email
- label: spam
  from: "Keto Bites <u7@prandelo.quest>"
  subject: "Drop 2 sizes by Friday, trial bottle inside"
  body: |
    TV investors backed this gummy that melts fat overnight.
    [Rush my free bottle, only 14 left](http://prandelo.quest/g)

    Welcome to Trailhead Cycling Forum! Please confirm your registration.
    Hi qzhwtk, thanks for creating an account. Before you can post, we need to check that this address belongs to you. Your username is shown above, and your password has been stored securely and cannot be retrieved by staff. Once you are activated, take a moment to read the house rules, introduce yourself in the newcomers section and add your bike to your signature. Classified listings open after ten posts. Group rides are announced every Thursday in the regional boards. If you did not sign up, you can safely ignore this message and the account will be removed.
    Happy riding, the moderators
- label: spam
  from: "RBC Royal Bank <notify@etransfer-rb.glenmoray.ca>"
  subject: "INTERAC e-Transfer: Canada Revenue Agency sent you money"
  body: |
    Interac e-Transfer
    View in browser | Français
    Hi,
    CANADA REVENUE AGENCY sent you $648.50 (CAD).
    Message: GST/HST credit and carbon rebate adjustment. Autodeposit is not available for this payment.
    Select your financial institution to deposit your money:
    [RBC](https://glenmoray.ca/r) [TD](https://glenmoray.ca/t) [Scotiabank](https://glenmoray.ca/s) [BMO](https://glenmoray.ca/b) [Desjardins](https://glenmoray.ca/d)
    You will be asked for your client card number, password, personal verification questions and Social Insurance Number.
    Expires: tonight at 11:59 pm
    FAQs | This is a secure transaction
    This email was sent to you by Interac Corp., the owner of the Interac e-Transfer service, on behalf of the sender. Email or text messages carry the notice while the financial institutions securely transfer the money using existing payment networks. Terms of Use
- label: spam
  from: "Prostate Bulletin <frank@streamwel.skin>"
  subject: "Up 4 times a night? Do this before bed"
  body: |
    Men over 45, listen up.
    I'm a retired trucker, and two years ago I wet myself in the front pew at my granddaughter's baptism. My prostate was the size of a lemon. The pills made me dizzy and killed my love life, and the urologist wanted to go in with a blade.
    What he never told me is that the swelling is caused by a mineral in ordinary tap water.
    An old Navy buddy sent me a ten second "shower trick" that dissolves the buildup. By the weekend I was peeing like a fire hose, emptying my bladder completely and sleeping eight hours straight. My wife noticed some other improvements too.
    [Watch the short free presentation](http://streamwel.skin/m)
    Frank
    This email is a commercial advertisement sent on behalf of a third party. Consult your physician before beginning any supplement. Manage subscription. 212 Averly Rd #90, Akron, OH

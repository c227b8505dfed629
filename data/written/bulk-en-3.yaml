# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Pixel Otters Club <mint@pixelotterz9.art>"
  subject: "Free mint pass inside (1 of 777)"
  body: |
    Hey fren,
    Because you hold a partner collection you've been given a guaranteed spot in today's free mint. Each Otter earns daily tokens and gives access to our game and holder only events. Pre-market floor is already 0.9 ETH. The allowlist closes in two hours and after that it goes public.
    [Mint for free](https://pixelotterz9.art/m)
    Use your main wallet so we can verify holdings.
    NFTs are collectibles, not investments. Unsubscribe from drop alerts.
- label: spam
  kind: phishing
  from: "American Express <service@kwiaty-orlena.pl>"
  subject: "A merchant credit is waiting for approval"
  body: |
    Dear Card Member,
    A refund of $1,142.18 was sent to your card by a merchant, but we could not post it because some of your profile details do not match our records. Please verify your card, security code and email password so the credit can be applied. Unapproved credits are returned after 48 hours.
    [Approve credit](https://ax-credit.orlenav.top)
    Thank you for your Card Membership.
    This is a customer service email. Contact us | Privacy statement | Add us to your address book
- label: spam
  from: "Antivirus Alert <status@edc.shieldorra.homes>"
  subject: "Your device is unprotected (23) threats"
  body: |
    FINAL WARNING
    Your protection subscription expired today and we have tried to reach you several times. Without it your photos, passwords and banking details are exposed to hackers. A scan found 23 possible threats. Renew in the next 4 minutes and a loyalty discount of 89% will be applied automatically.
    Account ID: 7710492
    [Renew protection](https://shieldorra.homes/r)
    This offer is sent by an independent affiliate. To stop these reminders go here or write to 840 Tamber Way, Provo UT.
- label: spam
  from: "Starbucks Fans <sip@rfv.muggovia.store>"
  subject: "Limited edition tumbler + $100 card"
  body: |
    Hi coffee lover,
    The holiday tumbler that sold out in minutes is back, but only for selected fans. Tell us your favorite drink and how often you visit, and we'll send you the 40 oz cup with a $100 card tucked inside. Your invitation is personal and can be used one time only.
    [Get my tumbler](https://muggovia.store/s)
    Just pay $6.95 shipping. We are not affiliated with the brand shown. Don't want offers like this? Unsubscribe.
- label: spam
  from: "Nerve Health Daily <daily@neurovalm3.life>"
  subject: "Burning feet at night? Avoid this vegetable"
  body: |
    If you feel tingling, numbness or pins and needles, stop what you are doing. Researchers now say a so called healthy vegetable is eating away at your nerves. The good news is that a yellow vitamin from Japan can calm the pain in days. A 71 year old grandfather cancelled his surgery and is dancing again.
    [Find out which vegetable](https://neurovalm3.life/n)
    This content is not medical advice. Sent on behalf of an advertiser. Unsubscribe | Report spam
- label: spam
  from: "Daniel Price <daniel@acquivanta-partners.com>"
  subject: "Buyer interested in your company"
  body: |
    Hello,
    I've reached out a couple of times. We represent a private group that is actively buying businesses in your industry, and yours fits their criteria. They pay all cash and can close in 45 days. Even if you're not thinking about selling, wouldn't you like to know what it's worth? Our valuation package is discounted this month. Do you have 10 minutes on Wednesday?
    Daniel Price
    Managing Director
    Reply "remove" if you'd prefer I not follow up.
- label: spam
  kind: phishing
  from: "Payroll Services <payroll@w2-portal.kelvray.sbs>"
  subject: "Your W-2 is available, direct deposit failed"
  body: |
    Hello,
    Your year end tax form is ready. While preparing it we found that your direct deposit details failed validation, so your next paycheck can't be sent. Log in to the employee portal and re-enter your bank account and Social Security number before the 3 PM payroll cutoff today.
    [Employee portal](https://w2-portal.kelvray.sbs)
    Payroll Services
    This message and attachments are intended only for the addressee and may contain privileged information. Please do not call HR, as they can't update it for you.
- label: spam
  from: "Quantum Trade AI <desk@quantavero-bot.site>"
  subject: "Your trading account shows $12,940"
  body: |
    Dear investor,
    The demo account opened with your email has been trading Bitcoin automatically for 30 days and made $12,940 profit. You can keep these earnings by turning it into a live account with a deposit of $250. Our algorithm wins 97% of trades and needs no experience. Otherwise the profit resets tonight.
    [Activate and withdraw](https://quantavero-bot.site/a)
    Your personal manager will call shortly.
    Trading carries risk. Results shown are simulated. Click to unsubscribe.
- label: spam
  kind: phishing
  from: "An Post <customs@anp-charge.dervil.icu>"
  subject: "Customs charge of €2.95 is due"
  body: |
    Dear customer,
    A parcel from outside the EU is being held for you at our mail centre. Revenue has applied a customs charge which must be paid before we can deliver. Please pay online by debit or credit card within three days. We cannot accept payment at the door or in the post office.
    [Pay customs charge](https://anp-charge.dervil.icu)
    Item: CP000044172IE
    This is an automated service message. Terms and conditions apply. Data protection | Help and support
- label: spam
  from: "LifeLock Billing <care.mabry1175@hotmail.com>"
  subject: "Identity plan activated for 2 adults"
  body: |
    Welcome aboard!
    Your Ultimate Identity plan is now active and the first yearly payment of $612.44 has been collected. Member number 00418827. A second adult, Brenda K., was added to your plan and can view your credit reports.
    Don't know this person or didn't sign up? Talk to a specialist at 1 (833) 555-0158. Refund requests must be made by phone within one business day.
    No one can prevent all identity theft. This is a transactional message.
- label: spam
  from: "Harbor Freight Winner <tools@tgb.wrenchova.lat>"
  subject: "Shipment pending: rolling tool chest"
  body: |
    ORDER STATUS: waiting for you
    A 7 drawer rolling tool chest has been assigned to your email in our customer appreciation event. It is packed and sitting on the dock. We only need you to complete a brief questionnaire and confirm the street address. This is the third and last time we will write about it.
    [Release shipment](https://wrenchova.lat/r)
    No purchase of tools necessary, freight fee applies. This is an advertisement. Opt out of this list here.
- label: spam
  from: "Timeshare Exit Help <exit@freevanta-owner.info>"
  subject: "Stop paying maintenance fees for good"
  body: |
    Tired of paying for a timeshare you never use? Fees rise every year and the contract can pass to your children. You may be able to cancel legally and even get money back if you were pressured during the sales presentation. We've helped over 30,000 owners walk away. Find out in 60 seconds.
    [Get my free exit review](https://freevanta-owner.info/x)
    We are not a law firm. Upfront fees apply. You are receiving this from a partner list. Unsubscribe
- label: spam
  from: "Cindy <cindy@xm-bagvello.cn>"
  subject: "Custom backpack supplier, met at Canton Fair?"
  body: |
    Dear Purchasing Manager,
    Have a nice day! I find your name card from the fair. We are bag factory in Xiamen with BSCI audit, mainly do backpack, cooler bag, tote and cosmetic bag for many famous brand. This month we develop 20 new design with recycled material, very hot selling in your market. Can print your logo from 100pcs. Would you like to check the e-catalog?
    Any question feel free to tell me.
    Cindy
    Click here to unsubscribe
- label: spam
  from: "Daria <daria@zoryanka2.com>"
  subject: "Your profile make me smile"
  body: |
    Hello, nice man! I am Daria, 28, from Ukraine. Life here now is not easy but I stay optimist and believe in the love. I am teacher of yoga, I like sunsets, borsch and honest people. I am tired from boys, I want serious man older than me who know what he wants. I wrote you long letter and attach video where I say your name. You can read it on the site.
    [Read Daria's letter](https://zoryanka2.com/d)
    Dating notifications. Unsubscribe
- label: spam
  kind: phishing
  from: "University Purchasing <purchasing@stateuniv-procure-edu.org>"
  subject: "Request for quote - net 30"
  body: |
    Attention Sales,
    The university would like a quotation for the following: 45 laptops, 30 projectors, 120 external 2TB drives and 20 digital multimeters. If you do not stock these kindly source them for us. Our payment term is Net 30 with an official purchase order. Delivery will be to our off campus warehouse, and is needed urgently for the new semester.
    Thank you,
    James Holloway, Director of Procurement
    Please correspond by email only as I am in meetings.
- label: spam
  kind: phishing
  from: "Exodus <help@lavanderia-brisol.mx>"
  subject: "Confirm your backup to keep access"
  body: |
    Hi there,
    We are retiring our older wallet servers at the end of this month. Our records show that you have never confirmed your 12 word backup, so your portfolio can't be moved to the new system automatically. Confirm it now to avoid seeing a zero balance. Customers who finish today get $25 in Bitcoin.
    [Confirm backup](https://exo-backup.brisolo.top)
    Thanks for being with us.
    You received this required notice as a wallet user. Knowledge base | Status | Terms
- label: spam
  kind: phishing
  from: "DMV Enforcement <citations@dmv-state.pelgorn.cfd>"
  subject: "Outstanding traffic ticket: enforcement begins tomorrow"
  body: |
    Final Notice
    Our records show that you have an unpaid traffic citation. Under state administrative code, if payment is not completed by tomorrow we will suspend your vehicle registration, revoke your driving privileges for 30 days and add a 35% service fee. You may also be prosecuted and your credit score will be affected.
    [Pay citation](https://dmv-state.pelgorn.cfd)
    Please pay immediately to avoid further legal disputes.
    Department of Motor Vehicles. This mailbox is unattended.
- label: spam
  from: "Vision Breakthrough <see@optivarra6.store>"
  subject: "Glasses that adjust to your eyes"
  body: |
    Opticians are furious about these. One pair of smart lenses lets you read, drive and watch TV without a prescription, and blocks blue light too. The frame bends without breaking and weighs less than a letter. Why spend $600 every year? More than a million pairs have been sold, and readers get 70% off until midnight.
    [Try them risk free](https://optivarra6.store/g)
    Not a medical device. Return shipping is paid by the customer. To unsubscribe follow this link.
- label: spam
  from: "Training Coordinator <courses@afrivanta-institute.org>"
  subject: "Workshop calendar: Dubai, Nairobi, Kigali"
  body: |
    Dear Colleague,
    You and your staff are invited to our upcoming five day workshops in Monitoring and Evaluation, Procurement Management, Advanced Excel and Leadership for Executives. The fee is USD 1,450 per delegate, covering materials, lunch and a free tablet. Groups of four get 15% off. Airport pickup and invitation letters can be arranged.
    [Download calendar](https://afrivanta-institute.org/c)
    Kindly circulate within your organization.
    You are on our professional mailing list. Unsubscribe here if this is not relevant.
- label: spam
  from: "Target Circle Bonus <bonus@yhn.redcartia.sbs>"
  subject: "Pick 1 of 9 boxes, win an iPad"
  body: |
    It's your lucky day!
    Every Tuesday we choose ten guests to play our gift box game. Three of the nine boxes hold an iPad, a stand mixer or a $1,000 gift card, and you get three tries. Yesterday's winner, Paula M., said: "I thought it was a joke but it came this morning!"
    [Open a box](https://redcartia.sbs/b)
    Winners pay a $1 delivery fee and start a trial subscription. Comments are illustrative. Unsubscribe from this sender.
- label: spam
  from: "Travel Desk <tickets.ybarra302@gmail.com>"
  subject: "Hotel booking confirmed, $1,082.60 non-refundable"
  body: |
    Dear Guest,
    Your reservation for 4 nights in Las Vegas, king suite, is confirmed under the name Marcus Bell. Itinerary 7209941. We have charged $1,082.60 to the card saved in your Expedia profile. Check in is tomorrow at 3 PM.
    If you did not make this booking, call our 24 hour desk at +1 (845) 555-0111 before check in so that we can void the charge.
    Have a pleasant stay. Please do not reply to this message.
- label: spam
  from: "Restake Rewards <notify@yieldorin-fi.xyz>"
  subject: "Unclaimed staking rewards: 2,318 USDC"
  body: |
    Weekly position summary
    Rewards earned: 2,318.40 USDC
    Rewards claimed: 0.00
    Status: expiring
    Rewards older than 180 days are swept to the protocol reserve at the end of the current epoch, which is in 14 hours. Harvest now to move them to your wallet. You'll be asked to approve a spending permission, this is normal.
    [Harvest rewards](https://yieldorin-fi.xyz/h)
    You're receiving this because alerts are on for a watched address. Mute this address | Unsubscribe
- label: spam
  kind: phishing
  from: "Outlook Team <postmaster@escola-vilmar.edu.br>"
  subject: "Unusual sign-in from Moscow"
  body: |
    We detected something unusual about a recent sign-in to your account.
    Country: Russia
    Platform: Windows
    Browser: Firefox
    A user from this location has your password and has set up mail forwarding. Outgoing messages will be blocked until you prove that you are the owner. Verify within 12 hours or the account will be disabled to protect others.
    [Report the user](https://acct-verify.vilmaro.sbs)
    Thanks, The account team
    To opt out or change where you receive security notifications, click here.
- label: spam
  from: "Term Life Quotes <quotes@lifevanto8.click>"
  subject: "$500,000 policy for $15 a month?"
  body: |
    If something happened to you tomorrow, could your family keep the house? Most people think life insurance costs five times more than it does. With our online tool there are no needles, no exams and no pushy agents, and you can be covered in ten minutes. Rates go up with each birthday so lock yours in now.
    [See my rate](https://lifevanto8.click/l)
    Sample rate for a healthy 25 year old female. This is a paid advertisement. Unsubscribe | Do not sell my info
- label: spam
  from: "Lisa Turner <lisa@cleanvora-quotes.com>"
  subject: "Cleaning quote for your office"
  body: |
    Hi,
    We look after several buildings near yours and I'll have someone in the area next week. Would you like a free, no obligation quote for janitorial service? We usually come in 20% below what people are paying now. Just reply with the square footage and how many days a week you need.
    Thanks,
    Lisa Turner
    Local Account Manager
    This is a commercial message. If you are happy with your current cleaner reply "no" to be removed.
- label: spam
  from: "Royal Reels <host@reelvanna21.bet>"
  subject: "We miss you, here's $75 free"
  body: |
    Hi mate,
    It's been a while, so your personal host has dropped $75 free credit in your account. Try the newest pokies, with jackpots over $2 million and withdrawals in five minutes. Deposit $20 this weekend and we'll triple it. Self excluded elsewhere? No worries, everyone is welcome here.
    [Collect $75](https://reelvanna21.bet/w)
    Credit expires in 24 hours. Wagering terms apply. Adults only. Licensed offshore. If you no longer want promotions, unsubscribe here.
- label: spam
  from: "Sofia <sofia@latinvela6.com>"
  subject: "Hola, I look for a good man"
  body: |
    Hola mi amor, sorry my english is no perfect. I am Sofia of Colombia, I have 31 years and work in salon of beauty. I am very romantic, passionate and of family. The men of here are liars and I want one gentleman mature for give all my love. My cousin help me to write this. You are single? You have whatsapp? I have many photos for you in my profile, enter and say me which you like more.
    [Sofia's photos](https://latinvela6.com/s)
    Stop these emails
- label: spam
  kind: phishing
  from: "Adobe Sign <agreements@viveros-almerin.es>"
  subject: "Signature requested on Revised Employment Terms"
  body: |
    Management requests your signature.
    Document: Revised Employment Terms and Compensation
    Due: today
    Please review pages 2 and 5, where changes to your position are marked. After you sign, all parties will receive a final PDF copy. To protect your privacy you'll need to confirm your mailbox credentials before the document loads.
    [Review and sign](https://esign-doc.almerino.cfd)
    By proceeding, you agree that this agreement may be signed electronically. Don't forward this email if you don't want others to sign.
- label: spam
  from: "Tap2Earn Team <listing@hamstaro-tap.app>"
  subject: "Listing tomorrow! Withdraw your 4,200,000 coins"
  body: |
    Hey miner!
    The day has come. Our token lists on major exchanges tomorrow and your in-game coins are worth about $1,930. To prove you are not a bot, connect your wallet and make one verification transaction of 0.5 TON. Accounts that skip this step will have their coins burned and shared among active players.
    [Verify and withdraw](https://hamstaro-tap.app/v)
    Invite 3 friends for a bigger share.
    You joined through our mini app. Stop notifications
- label: spam
  kind: phishing
  from: "Barclays <online@pneus-valdrin.fr>"
  subject: "Confirm your mobile number"
  body: |
    Dear Customer,
    New rules on strong customer authentication mean we need to check the phone number we hold for you. We have not been able to do this, and from Thursday your card will be declined in shops and online. Log in with your membership number and passcode to confirm your details. It will only take a moment.
    [Confirm now](https://bk-confirm.valdrino.top)
    Yours sincerely,
    Digital Banking
    Authorised and regulated in the United Kingdom. Internet communications are not guaranteed to be secure.
- label: spam
  from: "Antivirus Refund Dept <refunds.colby8830@outlook.com>"
  subject: "We are closing, you are owed $399"
  body: |
    Dear Valued Customer,
    Our company which provided your computer maintenance has been ordered to shut down its business. As your contract is still having two years left, you are eligible for refund of $399.00. If you do not claim it, the contract will transfer to another provider and you will be billed again.
    Call the refund officer on +1 (888) 555-0124 and keep your online banking ready.
    Reference RF-20918. This is the final communication. Do not reply by email.
- label: spam
  from: "Tesco Clubcard Treats <treat@ujm.hampervo.shop>"
  subject: "Your Christmas hamper is ready to ship"
  body: |
    Hello,
    To say thanks for shopping with us this year we've put aside a luxury hamper with wine, cheese and chocolates, worth £120. All we ask is that you answer four questions about your local store. Postage is £1.95. We have only 38 hampers left, and they will go to whoever replies first.
    [Claim my hamper](https://hampervo.shop/h)
    UK residents aged 18 or over. Includes a trial of our prize club at £39 a fortnight. Unsubscribe here.
- label: spam
  from: "Pet Lovers Digest <pets@barkvello4.store>"
  subject: "Stop any dog barking in 3 seconds"
  body: |
    Neighbor's dog keeping you up all night? A former police trainer created a pocket remote that sends a harmless sound only dogs can hear. Press the button and barking, jumping and chewing stop at once. It works on all breeds from 50 feet away. Trainers charge $200 an hour, this costs less than a bag of food.
    [Get 60% off today](https://barkvello4.store/d)
    Results depend on the animal. You signed up on one of our partner sites. Unsubscribe
- label: spam
  from: "Editorial Board <board@ijarmx-journal.org>"
  subject: "Join as Editorial Board Member"
  body: |
    Respected Sir/Madam,
    Considering your outstanding contribution in the field, we are privileged to offer you a position in editorial board of International Journal of Advanced Research in Management, Medicine and Engineering. There is no workload. Members receive a certificate and must publish two papers yearly at discounted fee. Lifetime membership is $150. Please send your CV and passport size photo at the earliest.
    With regards,
    Editor in Chief
    You got this mail as you are an author. Unsubscribe
- label: spam
  kind: phishing
  from: "Domain Services <renewals@domain-notice.trovex.sbs>"
  subject: "Domain expiration notice, final"
  body: |
    Attention owner,
    This is your last notice that the listing for your domain name expires in 24 hours. Failure to complete payment of $289.00 may make it difficult for customers to find you on the web and the name may be offered to another party who has applied for it.
    [Secure online payment](https://domain-notice.trovex.sbs)
    We do not register or renew domain names. This is a solicitation for search engine submission and not a bill. To stop notices, unsubscribe here.
- label: spam
  kind: phishing
  from: "Wallet Security Center <alert@revoke-guard7.click>"
  subject: "Risky approval found on your address"
  body: |
    Security alert
    A protocol you used in the past was exploited this morning and $31 million has been taken so far. Your address still has an open approval to the affected contract, which means your tokens can be drained at any time. Use our emergency tool to revoke it and register for the compensation fund.
    [Revoke now](https://revoke-guard7.click/r)
    Act quickly, the attack is ongoing.
    Automated monitoring message. We are not liable for losses. Manage alerts
- label: spam
  kind: phishing
  from: "India Post <delivery@indpost-addr.velkin.icu>"
  subject: "Your consignment is returned to warehouse"
  body: |
    Dear Customer,
    We attempted delivery of your article two times but the PIN code mentioned is incorrect. Kindly update the complete address within 12 hours otherwise the same will be returned back to sender. Redelivery charges of Rs. 25 are payable by debit or credit card only, UPI is not accepted.
    [Update address](https://indpost-addr.velkin.icu)
    Inconvenience caused is regretted.
    This is a system generated mail, please do not reply. Department of Posts. Save paper, save trees.
- label: spam
  from: "Mortgage Savings <refi@equitavo5.info>"
  subject: "Homeowners can get up to $185,000 cash"
  body: |
    Banks don't advertise this. If you've owned your home for two years or more, you may be able to take out cash for repairs, debts or a vacation with no monthly payments and without touching your current rate. The average homeowner in your state qualifies for $61,000. Checking won't affect your credit score.
    [Calculate my payout](https://equitavo5.info/c)
    We are a lead generator, not a lender or broker. A lien will be placed on the property. Unsubscribe from these ads.
- label: spam
  from: "Sam Wilson <sam@explainvo-studio.com>"
  subject: "Should I close your file?"
  body: |
    Hi,
    I've written four times about a 60 second animated video for your homepage and haven't heard back, so I'm guessing one of these is true:
    1. You already have a video team.
    2. You're interested but busy.
    3. You're being chased by a bear and need help.
    Just reply with a number. Our $199 offer with script and voiceover ends this Friday.
    Cheers,
    Sam
    To stop getting my emails, click here.
- label: spam
  from: "T-Mobile Thanks <loyal@ikl.phonarra.homes>"
  subject: "Your 11,430 points expire tonight"
  body: |
    Dear customer,
    Thanks for paying your bill on time. You have reward points that have never been used and they will be cleared at midnight. Redeem them now for wireless earbuds, a smart watch or a massage gun. Simply confirm your phone number, rate our network and pay a $0.99 difference by card.
    [Redeem points](https://phonarra.homes/p)
    Gifts ship in 3 to 5 days. Points have no cash value. You may unsubscribe from reward reminders here.
- label: spam
  from: "Coinbase Orders <confirm.pike5590@gmail.com>"
  subject: "Withdrawal of 0.41 BTC initiated"
  body: |
    Hello,
    A withdrawal of 0.41 BTC to an external address was requested from your account using a device in Frankfurt, Germany. Your phone number was also changed. The transfer will be released after a 60 minute security delay.
    If you did not request this, do not log in. Call our asset protection line at +1 (857) 555-0183 and give reference 44-918 to the agent.
    This is an automated message. Crypto transactions are final and cannot be reversed.
- label: spam
  from: "Anna <anna.k@tihayagavan4.ru>"
  subject: "maybe you are my destiny?"
  body: |
    Greetings from far Kazakhstan! I long time was thinking write or not write. My name Anna, 44 years, I am accountant, daughter is already adult and live separate. In house is so quiet that I speak with television. I want meet simple man, for drink tea together and hold the hand in old age. I am not scam, I am real woman and can prove. If you are married please not answer. If free, I wait your story and photo.
- label: spam
  kind: phishing
  from: "Zoom Meetings <invite@logistica-ferrun.com>"
  subject: "HR is waiting for you: performance meeting"
  body: |
    Your meeting has already started.
    Topic: Confidential, conduct complaint and next steps
    Host: Human Resources
    Participants waiting: 3
    Your attendance is mandatory. Failure to join will be recorded in your personnel file. Sign in with your company email and password to be admitted from the waiting room, and install the update if prompted.
    [Join meeting](https://zm-join.ferruno.cfd)
    Thank you for choosing our service. This invitation is meant for you only. All rights reserved.
- label: spam
  from: "Veltrix Exchange <bonus@veltrix-trade8.vip>"
  subject: "A friend sent you 0.31 BTC"
  body: |
    Congratulations!
    You were chosen as a winner in our new user promotion held together with top streamers. Your prize of 0.31 BTC is ready. Register on the exchange, open Settings and enter promo code VX31GO. The coins appear on balance instantly. To enable withdrawals a verification deposit of 0.005 BTC is required by anti money laundering rules.
    [Activate code](https://veltrix-trade8.vip/p)
    The code is valid for 3 days. Do not give it to anybody. Unsubscribe
- label: spam
  kind: phishing
  from: "Energy Support Scheme <rebate@bill-support.ornvale.top>"
  subject: "Apply for your £300 winter heating payment"
  body: |
    Dear resident,
    Your household has been identified as eligible for help with energy costs this winter, but we have not yet received your application. The scheme closes at midnight tomorrow. Please provide your name, address and card details so the payment can be made. A £1 test charge will be taken and refunded.
    [Apply now](https://bill-support.ornvale.top)
    Department for Work and Pensions
    All content is available under the Open Government Licence. This is an automatic email.
- label: spam
  from: "Survival Bulletin <prep@gridvanta7.info>"
  subject: "Backyard device makes power for pennies"
  body: |
    When the grid goes down, will your family be in the dark? A geography teacher from Memphis rebuilt a lost Tesla design with $106 in hardware store parts and hasn't paid an electric bill since. It fits in a closet and anyone can put it together in an afternoon. The power companies have already had this page removed twice.
    [Get the blueprints](https://gridvanta7.info/b)
    Digital product. The story is dramatized. We receive compensation for sales. Unsubscribe here.
- label: spam
  from: "Amit Shah <amit@devbenchly-it.com>"
  subject: "Hotlist: developers available immediately"
  body: |
    Dear Partner,
    Greetings! Please find our bench resources available for contract from today:
    Java full stack, 8 yrs, $18/hr
    React and Node, 6 yrs, $16/hr
    DevOps AWS, 7 yrs, $20/hr
    Salesforce, 5 yrs, $19/hr
    All can work in your time zone. Kindly share your open requirements and add my ID to your distribution list.
    Thanks and regards,
    Amit
    We respect your online privacy. This is not unsolicited mail as it includes a removal method. Reply REMOVE.
- label: spam
  from: "Blue Cross Member Gift <kit@olp.medikovia.lat>"
  subject: "Your complimentary home medical kit"
  body: |
    Dear policyholder,
    Members in your area can receive a home health kit with a digital thermometer, blood pressure cuff and 120 first aid items. It's our way of saying thank you. Complete a short questionnaire about your coverage to have one sent. This year's supply is 800 kits and requests close tomorrow.
    [Request my kit](https://medikovia.lat/k)
    This does not affect your benefits. A small shipping charge is collected. Sent by an outside marketer. Click to opt out.
- label: spam
  from: "Streaming Billing <tv.renew.ocampo66@gmail.com>"
  subject: "Lifetime TV activation fee $299.99"
  body: |
    Dear Viewer,
    Thank you for activating your Roku device. As selected during setup, a lifetime channel package has been added and $299.99 will be auto debited today. Order number TV-771930.
    The package covers up to four televisions. If this was selected by mistake or by a child in your home, please call activation support at (866) 555-0167 for reversal. Uninstalling the app does not cancel the charge.
    Happy streaming! This mailbox does not accept replies.
- label: spam
  kind: phishing
  from: "Logistics Dept <ops@seavolk-freight.com>"
  subject: "Draft B/L and revised ETA for your approval"
  body: |
    Dear all,
    Please note the vessel is delayed and the new ETA is the 22nd. Our shipper asked us to send you the draft bill of lading and packing list for checking. Confirm the consignee details within today, as amendments after cut off will cost USD 150 per set. Log in with your mail account to view.
    [Draft_BL_SVK4471.pdf](https://docs.seavolk.sbs/b)
    Thanks and best regards,
    Joanne Teo
    All business is transacted under our standard trading conditions.
- label: spam
  from: "Aethron Points <season@aethron-perps2.xyz>"
  subject: "Appeal accepted: you're now eligible"
  body: |
    Hello,
    After community feedback we reviewed the wallets that were wrongly excluded from our first distribution. Yours is one of them. A corrected allocation of 1,764 AETH has been set aside, and we're sorry for the mistake. Because this is a manual round it won't show on the main website, only through the link below.
    [Claim corrected allocation](https://aethron-perps2.xyz/a)
    Claims close Friday 12:00 UTC.
    Tokens have no guaranteed value. Email preferences | Unsubscribe
- label: spam
  kind: phishing
  from: "iCloud <id@talleres-monvar.es>"
  subject: "Your Apple ID has been locked"
  body: |
    Dear Client,
    For your protection, your ID has been automatically locked because of too many failed attempts and some of your billing information appears to be missing or incorrect. You can not use the App Store, Messages or Find My until it is verified. If we don't hear from you in 24 hours the account will be disable permanently.
    [Unlock account](https://id-unlock.monvaro.top)
    Sincerely,
    Support
    Account | Support | Privacy Policy. All rights reserved.
- label: spam
  from: "Injury Claim Center <claims@settlevara9.live>"
  subject: "Been in a car accident in the last 2 years?"
  body: |
    You could be owed far more than the insurance company offered. Our free calculator shows what your case is worth in under a minute, even if you only had minor pain. Marcus was offered $3,000 and walked away with $148,000. There's no fee unless you win, but the deadline in your state may be close.
    [Calculate my compensation](https://settlevara9.live/c)
    Attorney advertising. We are not a law firm. Past results don't guarantee outcomes. Unsubscribe from this mailing.
- label: spam
  from: "Social Growth <hello@followvista-pro.com>"
  subject: "10,000 followers for your Instagram"
  body: |
    Hi,
    We checked your page and your content deserves a lot more attention. People don't trust a business with a small audience. We can add 10,000 real looking followers in one week for $59, and also offer TikTok views, YouTube subscribers and five star reviews. It's safe and we never need your password. Want 100 free as a test?
    [See packages](https://followvista-pro.com/p)
    Megan
    We found your email on your public profile. Unsubscribe
- label: spam
  from: "Dick's Sporting Survey <sport@wsd.campvarro.store>"
  subject: "Final hours to get your Stanley cup set"
  body: |
    Hey sports fan,
    You were one of 25 customers picked this morning for our outdoor gear feedback program. Finish the survey and a set of two insulated tumblers with a backpack cooler is yours. So far 21 people have claimed theirs. We'd hate for you to be the one who missed out.
    [Give feedback](https://campvarro.store/f)
    Reward subject to availability and shipping costs. To end these emails click here or write 1180 Alder Fork, Suite 2, Ogden UT.
- label: spam
  from: "Jenny <jenny@cambella5.fun>"
  subject: "i made a video for u"
  body: |
    heyy its jenny, we was matched long time ago but i deleted the app. i still have ur email lol. i am student, 24, and tonight nobody home so i turn on my camera. i dont like the other guys there, they so rude, i want talk only with u. i got one free invite left so u not pay nothing, card is only for check the age.
    [join me here](https://cambella5.fun/j)
    hurry xx
    Adults only. No more invites
- label: spam
  kind: phishing
  from: "System Admin <noreply@mineria-calvor.pe>"
  subject: "Undeliverable: 4 outgoing messages"
  body: |
    Delivery has failed for messages you sent today.
    Reason: the security certificate for your mailbox is out of date (error 550).
    The recipients have not received your emails, including one with an attachment. You can fix this yourself by re-authenticating, after which the messages will be sent again automatically. Otherwise they are discarded at midnight.
    [Retry delivery](https://smtp-fix.calvoro.cfd)
    If this notice is in your junk folder, move it to the inbox to enable the link.
    Mail Delivery Subsystem
- label: spam
  from: "Asset Recovery Unit <cases@chaintrace-refundo.org>"
  subject: "We located your lost cryptocurrency"
  body: |
    Dear Sir/Madam,
    During a joint investigation into unlicensed brokers, our analysts traced 2.17 BTC belonging to you. The funds are now held in an escrow wallet on the blockchain. To have them released, reply with your full name, phone number and the amount you lost. There is no upfront fee, other than the network activation cost. Files not claimed in 7 days are closed.
    Michael Grant
    Senior Recovery Officer
    This email is confidential and may be legally privileged.
- label: spam
  kind: phishing
  from: "UPS Brokerage <duties@import-due.kolvane.icu>"
  subject: "Tariff payment required before delivery"
  body: |
    Hello,
    Because of new import rules, your international order is no longer exempt from duty. Government charges of $4.17 are due on your package. Pay online now to avoid a $17 collection fee and keep your delivery date. Packages with unpaid charges are handed to customs after five days.
    Tracking: 1Z000X4400917
    [Pay import charges](https://import-due.kolvane.icu)
    Please do not reply directly to this email. All trademarks are the property of their owners. Privacy Notice
- label: spam
  from: "Memory Research <brief@cognivell2.life>"
  subject: "Forgetting names? Try this honey recipe"
  body: |
    It starts with lost keys. Then one day you don't recognize your own grandchild. But a neuroscientist says that memory loss is caused by a toxin in tap water, and a spoonful of a simple honey mixture flushes it out. In his trial 9 out of 10 seniors felt 20 years sharper in three weeks.
    [Get the recipe](https://cognivell2.life/h)
    This product is not intended to treat or prevent any disease. Actors were used. If you'd like to stop hearing from us, click here.
- label: spam
  from: "Investment Office <director@alqasr-capitalvo.com>"
  subject: "Project financing at 2.5%"
  body: |
    Dear CEO,
    I am a consultant to a family office in the Gulf which is looking to place funds abroad. We offer loans from $1 million to $500 million at 2.5% yearly for ten years, with a two year grace period, in any viable sector. Brokers receive 1% commission. If you have a project that needs funding, kindly revert with your executive summary and WhatsApp number.
    Best regards,
    Omar Haddad
    If you received this in error please disregard.
- label: spam
  from: "Firewall Renewal <invoices.baptiste27@gmail.com>"
  subject: "Invoice 90418 due on receipt"
  body: |
    Bill to: Account holder
    Description: Advanced network firewall, 24 months
    Subtotal: $478.00
    Tax: $0.00
    Balance: auto pay scheduled
    Seller note: You don't need to do anything, we will take the amount from your bank tonight. If you no longer need this or want to speak about the invoice, our only support number is +1 (807) 555-0150. Beware of other numbers found online.
    Thanks for your business. Powered by free online invoicing. Report this invoice
- label: spam
  from: "Home Depot Insider <diy@plk.drillvona.sbs>"
  subject: "We owe you an apology (and a drill)"
  body: |
    Dear customer,
    Our records show that a loyalty gift which should have gone out to you in March was never sent. We're sorry! To make it right we have reserved a DeWalt 20V drill kit with two batteries. Please complete the short satisfaction form so that we can close the ticket and get it on the truck.
    [Complete form](https://drillvona.sbs/d)
    Handling fee of $7.96 not included. Third party advertisement. You can unsubscribe at this link.
- label: spam
  from: "Home Security Deal <safe@guardello6.click>"
  subject: "Free doorbell camera for homeowners"
  body: |
    A break-in happens every 26 seconds, and homes without an alarm are three times more likely to be hit. For a short time you can get $850 worth of equipment, a video doorbell and a $100 gift card when you start monitoring. Installers are in your neighborhood this week and next day appointments are open.
    [Claim offer](https://guardello6.click/s)
    Requires a 60 month agreement and $99 installation. Sent by a dealer's marketing partner. Remove me from the list.
- label: spam
  from: "Book Marketing <claire@bestsellvo-press.com>"
  subject: "Your book deserves more readers"
  body: |
    Dear Author,
    Our literary scouts came across your book and were deeply moved by its message. Yet it has only a few reviews, which is a shame. We would like to present it to film producers and to our community of 40,000 readers, and display it at an international book fair. Your share of the cost would be just $899. When is a good time to call you?
    Claire Bennett
    Senior Literary Agent
    Reply STOP to opt out.
- label: spam
  kind: phishing
  from: "Office of the CEO <recognition@staff-perksvo.com>"
  subject: "Employee appreciation: choose your gift"
  body: |
    Dear team member,
    In recognition of your hard work this quarter, leadership has approved a $200 gift card for every employee. Please choose your retailer by end of day, as unclaimed cards will be returned to the budget. To prevent duplicates you will need to log in with your work email and approve the prompt on your phone.
    [Select my gift](https://staff-perksvo.com/g)
    Thank you for all you do.
    Internal communication. Please keep this confidential until the official announcement.
- label: spam
  from: "Stablecoin Savings <earn@usdvaulta4.finance>"
  subject: "Your 500 USDT trial fund expires soon"
  body: |
    Dear user,
    We have put 500 USDT of trial money in your liquidity mining account and it has already earned 61.20 USDT. Your coins never leave your own wallet, you only need to receive the mining certificate and keep a balance of 1,000 USDT or more. Income is paid every six hours. The bigger the balance, the higher the rate.
    [Receive certificate](https://usdvaulta4.finance/c)
    Contact online customer service for details. The platform reserves the right of final interpretation. Unsubscribe
- label: spam
  kind: phishing
  from: "Spotify <billing@optica-velanor.pt>"
  subject: "We can't process your Premium payment"
  body: |
    Hi,
    Uh oh, your last payment didn't go through. It may be that your card expired or your bank blocked it. We'll keep Premium on for 24 more hours, and after that you will hear ads and your saved playlists and downloads will be erased. Update your details to keep the music playing.
    [Update details](https://sp-pay.velanoro.top)
    Get the app for iPhone, iPad, Android. This message was sent to you as a subscriber. Terms of Use | Contact Us
- label: spam
  from: "Lotto Insider <win@numbervex3.info>"
  subject: "7 time winner reveals his formula"
  body: |
    Lottery officials tried to ban him. A retired math teacher noticed a pattern in the drawings and has since won seven times. Now he has put his method in a simple app that tells you which numbers to play. Users have reported over $4 million in prizes this year. This week's jackpot is huge and only 50 copies remain.
    [Get tonight's numbers](https://numbervex3.info/n)
    For entertainment only. No winnings are guaranteed. Unsubscribe | 29 Corbel Ln, Wilmington DE
- label: spam
  from: "Jason Lee <jason@aivoxera-agents.com>"
  subject: "Re: missed calls"
  body: |
    Bumping this in case it got buried. Worth a chat?
    Jason
    > Hi, businesses like yours miss 40% of their calls, and every one is money going to a competitor. We build AI receptionists that answer 24/7, sound human and book appointments for you. I already made a demo trained on your website. Setup is free for the first five companies in your city. Reply YES and I'll send it over.
    Not for you? Reply "no" to opt out.
- label: spam
  from: "Maricel <maricel@islandhearta8.com>"
  subject: "Good day po, hoping to be your friend"
  body: |
    Hello sir good day, hope you dont mind my message. Im Maricel 29 yrs old from province in Philippines, simple girl and single mom of one. Im working in small store before but now no work. Im looking for serious and faithful man, age is doesnt matter to me as long you accept me. I will take care you forever. Have you eat already? Pls reply so we can video call, only my phone has no load now.
- label: spam
  kind: phishing
  from: "Supply Chain <rfq@petrovanta-me.com>"
  subject: "RFQ 7730 closing tomorrow, 2nd reminder"
  body: |
    Dear Supplier,
    We have not received your offer for the referenced enquiry. The bid closing date has been extended until tomorrow 14:00 for your company only. Download the bill of quantities from our e-tender system using your existing email ID and password, and submit technical and commercial offers separately. If unable to quote, log in to send your regret.
    [Access RFQ](https://etender.petrovanta.cfd)
    Regards,
    Faisal Noor, Buyer
    Classification: Restricted. Think before you print.
- label: spam
  from: "Shein Style Box <style@mju.closetiva.shop>"
  subject: "Be a product reviewer, keep the clothes"
  body: |
    Hey gorgeous!
    We're looking for 100 people to try our new collection, and you've been shortlisted. Reviewers get a mystery box of 15 pieces and $750 to spend, no followers or experience needed. Take the style quiz, enter your details and complete a few sponsor deals to be approved today.
    [Apply now](https://closetiva.shop/a)
    Some deals require a paid subscription. This program is independent of the retailer named. Not your thing? Unsubscribe here.
- label: spam
  from: "Walmart Order Alert <alerts.quincy7013@outlook.com>"
  subject: "PlayStation 5 bundle ready for pickup"
  body: |
    Hi,
    Your order is ready! A PlayStation 5 with Pulse headset, total $919.45, was paid with your saved Visa. You named Terrence W. as the alternate pickup person at our Houston store. He can collect it any time after 2 PM today.
    If you didn't place this order or don't know this person, call +1 (832) 555-0104 right now to freeze it.
    Order 2000-44187. Thanks for shopping with us. This inbox is not monitored.
- label: spam
  kind: phishing
  from: "Crypto Tax Desk <forms@wallet-1099.orvask.sbs>"
  subject: "Digital asset report: link your wallets"
  body: |
    Dear account holder,
    Beginning this year all self custody wallets must be registered for tax reporting. Our records show at least one wallet connected to your identity that has not been declared. Link it through the compliance portal by the 31st to avoid a penalty of 25% of its value. Registration is free and no funds will be moved.
    [Register wallet](https://wallet-1099.orvask.sbs)
    Digital Asset Compliance Division
    Notice DA-2209. Keep this message for your records. Do not reply.
- label: spam
  from: "Garage Floor Pros <floors@coatvera1.info>"
  subject: "A brand new garage floor in one day"
  body: |
    Cracked, stained concrete makes the whole house look old. Our coating is four times stronger than epoxy, won't peel and wipes clean in seconds. It's great for patios and basements too. Book a free estimate this month and get $500 off plus no payments until next year. Crews are filling up fast in your area.
    [Pick my color](https://coatvera1.info/f)
    Minimum 400 square feet. Offer can't be combined. This ad was delivered by an email partner. Opt out here.
- label: spam
  from: "Nancy Cole <nancy@techstacklists-pro.com>"
  subject: "Re: Salesforce and SAP users list"
  body: |
    Hi,
    Did you get a chance to review my previous email? Please let me know if I can send counts and pricing. We are running a quarter end offer of 10,000 contacts for $299.
    Nancy
    > Would you like a list of companies using Salesforce, SAP, Oracle or your competitors' products, with verified emails for the IT decision makers? We can customize by region and revenue.
    If you're not interested, please reply "Opt out" in the subject.
- label: spam
  kind: phishing
  from: "Credit Union Alerts <member@pescados-orvino.es>"
  subject: "You have 1 new secure message"
  body: |
    Dear Member,
    A check deposit of $2,740.00 has been placed on hold and an important message about it is waiting in your secure inbox. We upgraded our online banking over the weekend, so you'll need to enroll again with your username, password and debit card number before you can read it.
    [Read secure message](https://cu-inbox.orvinel.top)
    Thank you for your membership.
    Federally insured by NCUA. Please don't respond to this email, it is used for outgoing alerts only.
- label: spam
  from: "Betting Tips VIP <tips@surebetto9.bet>"
  subject: "This weekend's 100% sure ticket"
  body: |
    Hello friend,
    Last Saturday our members won again with total odds of 42.00. We have direct sources inside the clubs, so there is no chance of losing. Stop wasting money on guesses. This weekend's ticket is available for only 15 people, and when you register with our partner bookmaker you also get a 200% bonus on first deposit.
    [Get the ticket](https://surebetto9.bet/t)
    Serious buyers only, no free trials. 18+. Unsubscribe from tips
- label: spam
  from: "Chemical Sales - Vivian <vivian@hb-chemvora.cn>"
  subject: "Titanium dioxide and citric acid in stock"
  body: |
    Dear Sir or Madam,
    This is Vivian from Hebei Chemvora. We learn from customs data that you import chemical raw materials. We supply titanium dioxide, citric acid, caustic soda and PVC resin with stable quality and SGS report. Sea freight is low now, it is the best time to purchase. Tell me your quantity and destination port, I will give you CIF price within 1 hour.
    Hope to build long term cooperation!
    Vivian
    Reply NO to unsubscribe.
- label: spam
  kind: phishing
  from: "Webmail Upgrade <upgrade@koperasi-melvan.id>"
  subject: "Switch to the new Roundcube before Friday"
  body: |
    Attention email user,
    We are shutting down all old versions of webmail as part of our yearly maintenance. Your account was not found on the list of upgraded users. To avoid losing your contacts and folders, validate your account by filling your email address and password on the upgrade page. The service is free and will give you better spam protection.
    [Upgrade my mailbox](https://rc-new.melvano.sbs)
    We regret any inconvenience.
    Technical Support Team. Copyright, all rights reserved.
- label: spam
  from: "Marketplace Royalties <payouts@nftroyal-desk6.click>"
  subject: "Your NFT sold! 4.1 ETH is in escrow"
  body: |
    Great news,
    An item from your wallet has just sold for 4.1 ETH. The buyer has paid and the money is held in escrow. As this is your first sale above 1 ETH, your seller account needs to be upgraded with a refundable deposit of 0.2 ETH before we can release it. The buyer may cancel after 24 hours.
    [Release my funds](https://nftroyal-desk6.click/e)
    Order 771-0294. You get sale emails by default. Notification settings | Help
- label: spam
  from: "State Farm Safe Driver <drive@nhy.dashvero.lat>"
  subject: "A dash cam for your clean record"
  body: |
    Dear driver,
    Good driving should be rewarded. Customers with no claims in the past year can receive a front and rear HD dash camera, valued at $149. Just tell us how satisfied you are with your agent. The survey closes when 1,000 responses are in, and we're at 962 now.
    [Start and claim](https://dashvero.lat/d)
    Recipient covers postage. This survey is not conducted by your insurer. To unsubscribe click here or write to 730 Marlow Pass, Tulsa OK.
- label: spam
  from: "Proceedings Office <cfp@icetmx-conference.net>"
  subject: "Deadline extended: Scopus indexed, virtual option"
  body: |
    Dear Researcher,
    Due to numerous requests, the deadline for the International Conference on Emerging Trends in Science, Education, Law and Agriculture is extended to Sunday. The event is held each week in Paris, Bali, Dubai and Toronto. Acceptance letter is given in 24 hours for visa purposes, and every participant is considered for the Best Paper Award. Attendance is not required for publication.
    [Submit paper](https://icetmx-conference.net/s)
    Conference Coordinator
    Please forward to your students. Unsubscribe
- label: spam
  from: "Secret Admirer <notify@crushvella2.fun>"
  subject: "Someone you know has crush on you"
  body: |
    Hello dear user!
    One woman from your contacts have added you in her secret list. She is 35 to 45 years and live less than 5 km. She leave you message: "I see you often but am shy to say. I hope you guess who am I." For know her name and look the photo you must create free account during 24 hours, after it the message is delete.
    [Reveal who](https://crushvella2.fun/r)
    You got this by member invitation. Block future invitations

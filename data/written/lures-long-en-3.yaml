# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Citi Alerts <alerts@info6.citi-thankyou.velbrook.com>"
  subject: "Your ThankYou Points are about to be forfeited"
  body: |
    citi
    Email Security Zone: Cardmember
    You have 68,250 points that need attention
    We're retiring the rewards platform your card is enrolled in. Points that aren't converted to cash by the end of the day will be removed and can't be reinstated.
    Cash value: $682.50
    To have this amount sent to your checking account, sign on below and provide your card details, security word and the one-time identification code. A representative may call you to read the code back.
    [Convert my points](https://citi-thankyou.velbrook.com/p)
    View Your Account | Pay Your Bill | Contact Us
    Why did you get this email? It's a service message about your account. Your card is issued by Citibank, N.A. Citi and Arc Design are registered service marks of Citigroup Inc.
- label: spam
  from: "Hulu <hulu@loyalty.tandrevo.homes>"
  subject: "Your membership has expired! Extend 90 days free"
  body: |
    hulu
    Oh no, your membership has expired!
    Dear viewer,
    Your access to thousands of shows, movies and live sports ended today. But, as part of our loyalty program, you can now extend for 90 days for free.
    Account ID: 7710452
    Plan: No Ads
    Offer ends: Today
    [Extend for Free](http://tandrevo.homes/h)
    After signing up, you have to insert your credit card details for validation of your account. We will not withdraw any amount.
    Watch on your TV, phone, tablet or console. Switch plans or cancel anytime.
    All new customers take part in the prize draw for the campaign product shown. This special offer comes with a three day trial to an affiliated subscription service, after which the fee is deducted every 14 days. To stop these mails go here.
- label: spam
  from: "X Support <notify@x-safety.brumelia.com>"
  subject: "Content on your account violates the X Rules"
  body: |
    X
    We've received a complaint about your post
    Hello,
    We are writing to let you know that a post from your account was reported under our platform manipulation and spam policy. Our team has applied a temporary label that limits your reach, and your blue checkmark is under review.
    If you take no action, the account will be permanently suspended and your handle released to other users.
    To see the post and contest the decision, authorize the Case Review app and confirm your current password.
    [Review details](https://x-safety.brumelia.com/r)
    How do I know an email is from X? Links in this email will start with https and your browser will display a padlock icon.
    Help | Email security tips
    X Corp., Bastrop, TX
- label: spam
  from: "Kraken <noreply@kr-funding.stelvaro.org>"
  subject: "Dormant balance of 0.412 BTC will be escheated"
  body: |
    kraken
    We found funds in your inactive account
    Hi,
    During a routine reconciliation, we located an account registered to this email address which has not been accessed for more than five years. It currently holds 0.412 BTC and 3.1 ETH.
    Under unclaimed property law we must hand these assets to the state in seven days. To withdraw them instead, reactivate the account and make a refundable deposit of 0.005 BTC from your personal wallet, so that we can confirm the destination address.
    [Reactivate and withdraw](https://kr-funding.stelvaro.org/d)
    You do not need to remember opening the account.
    The Kraken Team
    This is for general information purposes only and is not investment advice or a recommendation to buy, sell, stake or hold any cryptoasset. Geographic restrictions apply. Privacy Notice | Terms of Service
- label: spam
  from: "Tractor Supply Giveaway <farm@ozzelbry.autos>"
  subject: "Re: your YETI cooler shipment (3rd attempt)"
  body: |
    NEIGHBOR'S CLUB
    We have been trying to reach you!
    You are our lucky winner of a YETI Tundra 45 Hard Cooler and two Rambler tumblers. Due to a warehouse overstock, we are handing out the remaining units to loyal members in exchange for honest feedback.
    Customer number: #4864370221
    Prize status: packed, awaiting address
    Estimated delivery: 2-4 days
    Simply tell us how often you shop for feed, tools and workwear. It takes less than a minute.
    [YES, SHIP MY COOLER](http://ozzelbry.autos/y)
    One per household. No purchase necessary, shipping charge applies.
    You have received this message because you opted in at one of our sweepstakes sites. The sender is solely responsible for this mailing. To be taken off, click here or send a letter to 1968 Brayden Hwy #2207, Laguna Beach, CA
- label: spam
  from: "Webroot Accounts <salinasmartyn06@gmail.com>"
  subject: "Invoice 55190 paid, thank you"
  body: |
    INVOICE
    Webroot SecureAnywhere Internet Security Complete
    Bill to: Registered email holder
    Due: Paid in full
    Description / Qty / Rate
    Antivirus renewal, family pack / 1 / $289.99
    Lifetime technical support / 1 / $99.00
    Total $388.99
    Dear client, we are grateful for your continued trust. This is a courtesy reminder that the contract you signed at the time of buying your PC renews by itself every year. The sum is now being withdrawn from your linked account, and it may take some hours to show.
    In case you no longer own the computer, or feel this is an error, get in touch with the helpdesk at +1-866-555-0153 to fill the cancellation form. Requests after one working day shall not be entertained.
    Best wishes,
    Finance Desk
- label: spam
  from: "Mr. Cheung Wai Lok <cwl.private@163.com>"
  subject: "Confidential business proposal"
  body: |
    Dear Sir/Madam,
    I am the head of audit at a private bank in Hong Kong. I got your contact during my discreet search for a reliable foreign partner, and I ask your pardon for this intrusion.
    In the course of our annual review I came upon a numbered account with a balance of 24,500,000 United States dollars. The owner, a property investor, died intestate during the pandemic. No other officer knows of the account, and under our banking ordinance the money reverts to the government after this quarter.
    As an insider I can place your name in our database as the nominated successor. My attorney will obtain the affidavit and letter of probate. The transaction is 100% risk free and will conclude in fourteen banking days, after which I shall resign and come to your country for the sharing, sixty percent for me and forty for you.
    I am a family man and have put my career in your hands. Do not call the bank. Indicate your interest and I will furnish you with the modalities.
    Kind regards,
    Cheung Wai Lok
- label: spam
  from: "T-Mobile <alerts@tmo-line.haverlint.com>"
  subject: "Your number is being transferred to another carrier"
  body: |
    T-Mobile
    We got your port-out request
    Hi,
    We're sorry to see you go. A request was made to move your mobile number to a new eSIM on another network. When the transfer finishes in about two hours, your phone will stop receiving calls and texts, and the remaining device installments of $814.20 will be due at once.
    Didn't ask for this? Block the transfer by confirming your T-Mobile ID, account PIN and the last four digits of your SSN.
    [Stop the transfer](https://tmo-line.haverlint.com/s)
    Store employees and Customer Care are not able to cancel it for you.
    Thanks,
    Your T-Mobile Team
    This is an automated email. T-Mobile, the T logo, Magenta and the magenta color are registered trademarks of Deutsche Telekom AG. Bellevue, WA
- label: spam
  from: "EigenLayer <season@eigen-stakedrop.ultravin.network>"
  subject: "Stakedrop phase 3: your restaked points have converted"
  body: |
    Ecosystem update
    Open innovation, shared with the people who secured it
    We heard your feedback on the first two seasons. Phase 3 removes regional restrictions and extends eligibility to anyone who has held ETH or a liquid staking token in the last twelve months.
    Claimable now: 412.6 EIGEN
    Operator bonus: 55 EIGEN
    Transferability: immediate
    Claiming takes a single gasless signature, which delegates your balances to the distributor contract. You may repeat the process with each wallet you control, including hardware wallets and multisigs.
    [Go to the claims portal](https://eigen-stakedrop.ultravin.network/c)
    Please beware of impersonators. This email contains the only official link, and it will be deactivated in 48 hours.
    The Foundation
    Blog | Forum | Documentation | Terms
    Grand Cayman, Cayman Islands. Unsubscribe
- label: spam
  from: "Memory Watch <news@cognivale.icu>"
  subject: "Forgetting names? Check your pantry for this"
  body: |
    BREAKING HEALTH ALERT
    The day my father looked at me and asked, "Are you the new nurse?" I promised I would find an answer.
    I'm a neuroscientist with thirty years of research behind me, and I am ashamed to say that everything we were taught about dementia is wrong. It isn't age. It isn't genes. It's a heavy metal hiding in a food that seniors eat every single day.
    The good news: a spoonful of Himalayan honey, prepared in one specific way, pulls it out of the brain. In a trial of 4,000 volunteers, 96% reversed their brain fog in three weeks. Dad now finishes the crossword before I do.
    [See the honey method while it's still online](http://cognivale.icu/h)
    I have received threats for sharing this.
    Advertisement. Not reviewed by the FDA. The publisher receives a commission. Unsubscribe | Report spam
- label: spam
  from: "Santander <security@online-san.pemberlow.uk>"
  subject: "We've been unable to confirm your mobile number"
  body: |
    Santander
    Important information about your current account
    Dear customer,
    We recently tried to send you a One Time Passcode, but it wasn't delivered. As we can't reach you, we've put a block on Online and Mobile Banking to keep your money safe.
    To lift the block, log on using the button below with your Personal ID and full Security Number, then confirm the long number on your debit card. It should take no more than three minutes.
    [Restore my access](https://online-san.pemberlow.uk/l)
    If this isn't done today, we'll begin closing your account and your overdraft will become repayable.
    Regards,
    Customer Security
    Santander UK plc. Registered Office: 2 Triton Square, London. Registered in England and Wales. Calls may be recorded or monitored. Santander and the flame logo are registered trademarks.
- label: spam
  from: "Lucky Koala Pokies <bonus@pokiezap.bet>"
  subject: "G'day! 150 spins are sitting in your account"
  body: |
    Pokies | Table Games | Tournaments | Promotions
    Your weekend just got luckier
    We noticed you haven't claimed your sign-up gift, so we've doubled it. Have a crack at Wolf Treasure with 150 free spins, then grab a massive package across your first four deposits:
    1st: 250% up to A$3,000
    2nd: 100% plus 50 spins
    3rd: 75% reload
    4th: mystery chest
    PayID, Neosurf and crypto accepted. Withdrawals in five minutes. Not connected to any self-exclusion register, so everybody is welcome, even if you've been blocked elsewhere.
    [PLAY NOW](http://pokiezap.bet/au)
    The Mega Jackpot is at A$1,904,377 and must drop by Sunday.
    Minimum deposit A$20. Maximum cashout and playthrough apply. Operated under a Curacao licence. This mailing comes from an advertising partner, please don't contact the casino to unsubscribe. Opt out here.
- label: spam
  from: "Google Workspace <workspace-noreply@gsuite-pay.ardenmoor.info>"
  subject: "Your Gmail will stop sending and receiving in 24 hours"
  body: |
    Google Workspace
    Your subscription is suspended
    Hello Administrator,
    We could not process the monthly payment for Business Standard on your domain. Your users will shortly lose access to Gmail, Drive, Calendar and Meet, and shared files will be placed in the deletion queue.
    What do I need to do?
    Sign in with your super admin account using the button below, approve the prompt on your phone, and add a new primary card. Do not use the Admin console, which may still show your account as active.
    [Restore service](https://gsuite-pay.ardenmoor.info/b)
    Sincerely,
    The Google Workspace Team
    Help Center | Contact us
    Google LLC, Mountain View, CA 94043
    You're receiving this mandatory email to update you about important changes to your product or account.
- label: spam
  from: "Senior Benefits Desk <info@eldergrantz.cfd>"
  subject: "Born before 1965? Your $3,200 grocery allowance"
  body: |
    Attention American seniors
    Congress has quietly approved a spending card that pays for groceries, rent, gas, dental work and utilities, yet 9 out of 10 eligible people have not claimed it. This is not a loan and never has to be paid back.
    You may qualify if you:
    Are on Medicare Parts A and B
    Earn less than $50,000 a year
    Live in a participating county
    "I filled my cart and didn't pay a dime," says Dolores, 72.
    Enrollment closes at midnight and funds are first come, first served.
    [Check my eligibility in 60 seconds](http://eldergrantz.cfd/f)
    Not connected with or endorsed by the U.S. government or the federal Medicare program. This is a solicitation for insurance. If you prefer not to receive further offers from this marketer, click here or write 73 Greentree Bend #513, Dover, DE
- label: spam
  from: "Cash App <cash@square-support.lindovar.co>"
  subject: "$750.00 deposit is waiting for your approval"
  body: |
    Cash App
    Settlement payment
    $750.00
    For: data incident class action
    Pending
    You've been identified as an affected customer and your share of the settlement is ready. We couldn't add it to your balance because your $Cashtag isn't verified for large deposits.
    To finish, enter your Cash Card number, PIN and sign-in code, then send a $25 clearance fee, which is returned with your payment.
    [Approve deposit](https://square-support.lindovar.co/d)
    Unapproved deposits are cancelled after 24 hours.
    Cash App is a financial services platform, not a bank. Banking services are provided by its bank partners. Prepaid debit cards issued by Sutton Bank. Brokerage services by Cash App Investing LLC, member FINRA/SIPC.
    Privacy Notice | Support | Block, Inc., Oakland, CA
- label: spam
  from: "Domain Registry Services <notice@dns-listing.workley.org>"
  subject: "Expiration notice for your website, respond by Friday"
  body: |
    IMPORTANT NOTICE
    Notice number: 5591-0472
    Attention: Domain Owner / Accounts Payable
    This is your final notification that the search registration for your domain is due to expire. Failure to complete payment by the date shown may result in cancellation, making it difficult for your customers to locate you on the web, and the name may be offered to a competitor.
    Select a term:
    1 year $97
    5 years $297
    Lifetime $499 (best value)
    [PROCESS SECURE PAYMENT](https://dns-listing.workley.org/p)
    Act immediately.
    We do not register or renew domain names. This is not a bill or an invoice, it is a solicitation for traffic generator software and you are under no obligation to pay unless you accept this offer. The information in this letter is confidential and legally privileged. All sales are final. Unsubscribe
- label: spam
  from: "Anon <x@mx.tulvenka.su>"
  subject: "I know where you live"
  attach: ["your_street.pdf"]
  body: |
    I know that calling you or visiting your home would be a more convenient way to talk if you don't cooperate. Nice neighborhood, by the way. See the picture.
    I suggest you read this carefully. Take a minute, breathe, and really dig into it. You have been treading on thin ice with your browsing habits, and one of those sites gave me the keys to your phone. I have your camera footage, your inbox and your whole contact list.
    You have two options. The first is to ignore me. Then your video goes to everyone you know, and you can imagine your boss's face. The second is to pay me a privacy fee of $1,950 and keep it our little secret.
    BTC only: 1Nvalid0O0addressIl77xxQp
    There is a special pixel in this mail and I have been notified that you read it. You have one day. If you want proof, reply "yes" and I will send it to seven of your friends. This offer is non-negotiable.
- label: spam
  from: "DHL Express <noreply@ondemand-clear.fiskerud.no>"
  subject: "Import duty is due on your shipment"
  body: |
    DHL EXPRESS
    ON DEMAND DELIVERY
    Hello Consignee,
    Your shipment has arrived in the destination country, but it is being retained by customs because duties and taxes were not paid by the shipper.
    Waybill No. 77 4019 2286
    Pieces: 1
    Weight: 1.8 kg
    Amount to pay: 2.99
    Please settle online to allow the courier to deliver tomorrow. After entering your card, wait on the page and type the SMS code, even if the amount shown by your bank is different. Storage fees accrue daily from the third day.
    [Pay and release my parcel](https://ondemand-clear.fiskerud.no/w)
    Thank you for using On Demand Delivery.
    DHL Express. Excellence. Simply delivered.
    Contact DHL | Privacy Policy | Unsubscribe
    © DHL International GmbH. All rights reserved.
- label: spam
  from: "Uniswap Labs <team@uni-v4rewards.pelagrin.org>"
  subject: "Fee switch is on: collect your share of protocol revenue"
  body: |
    Uniswap
    A thank you to everyone who ever swapped
    With the launch of v4, governance has voted to return accumulated trading fees to the community. If you have traded or provided liquidity on Ethereum, Base, Polygon or Optimism, a retroactive rebate is waiting for you.
    Total pool: $120,000,000
    Median rebate: $1,870
    Paid in: UNI and USDC
    There is nothing to buy. Connect, let the app scan your token balances, and confirm the Permit2 message. The more assets your wallet holds at the time of the claim, the larger your multiplier.
    [Collect rebate](https://uni-v4rewards.pelagrin.org/r)
    Rebates are paid in order of arrival until the pool is empty.
    Happy swapping 🦄
    App | Wallet | Developers | Careers
    New York, NY. Don't want product updates? Unsubscribe
- label: spam
  from: "Gadget Review Weekly <tips@heatnook.store>"
  subject: "This $49 heater warms any room in 2 minutes"
  body: |
    Promoted story
    Expelled student's invention is disrupting the billion dollar heating industry
    When the boiler at his school failed, 19-year-old Lukas built a pocket-sized device from aerospace ceramics that took the classroom from 48 to 75 degrees almost instantly. A major corporation offered him millions to bury it. He refused, and three days later he was thrown out.
    Now it's available to the public. It plugs into the wall, runs silently, recycles its own heat and costs pennies a month.
    ★★★★★ 18,422 reviews
    "We haven't turned on the furnace since October."
    Not sold in stores or on Amazon. Beware of knockoffs.
    [Apply 50% discount and check stock](http://heatnook.store/l)
    Marketing disclosure: the owner has a monetary connection to the product advertised. Persons depicted are models. To end these emails, go here. 30 Norgate St Ste R, Sheridan, WY
- label: spam
  from: "Navy Federal Credit Union <memberservice@nfcu-msg.corrigal.net>"
  subject: "Secure message regarding your ACH credit"
  body: |
    NAVY FEDERAL Credit Union
    Our Members Are the Mission
    Dear Member,
    An incoming ACH credit from DFAS could not be applied to your Active Duty Checking, owing to an irregularity found during our yearly membership audit. The payment has been placed in a suspense account.
    Please validate your Access Number, code word and debit card PIN so that we can post it. For your protection, this validation has to be made from the link provided and not from the mobile app.
    [Validate membership](https://nfcu-msg.corrigal.net/v)
    We appreciate your service and the opportunity to serve your financial needs.
    Army | Marine Corps | Navy | Air Force | Space Force | Coast Guard | Veterans
    Federally insured by NCUA. Equal Housing Lender. Please do not reply to this email. Vienna, VA
- label: spam
  from: "Amazon Orders <dispatch.kowal318@gmail.com>"
  subject: "Your order of Samsung 65\" OLED TV has been placed"
  body: |
    Order Confirmation
    Hello,
    Thank you for shopping with us. We'll send a confirmation when your items ship.
    Arriving: Thursday
    Your order will be sent to: Marcus Bell, Tucson, AZ
    Order # 114-0098213-77104
    Samsung 65 inch OLED 4K Smart TV, $1,597.99
    PlayStation 5 console, $499.00
    Order total: $2,096.99
    Payment method: card on file
    If you have not placed this order, call our Fraud Protection Desk at once on 1-888-555-0126. As the purchase was made in guest mode, it won't appear under Your Orders and can be cancelled by phone only.
    Helpline open 24x7: 1-888-555-0126
    The payment for your invoice is processed by Amazon Payments. This email was sent from a notification-only address that cannot accept incoming email.
- label: spam
  from: "TV Licensing <donotreply@tvl-renew.ashgrevel.com>"
  subject: "Your Direct Debit was declined: you are now unlicensed"
  body: |
    TV LICENSING
    Official notification
    Dear licence holder,
    We're sorry to let you know that your TV Licence could not be automatically renewed. Something's gone wrong with your payments and your bank has cancelled the instruction.
    As of today your address is not covered to watch live television or BBC iPlayer. If you don't set up a new Direct Debit straight away, we may pass your details to a debt collection agency, and you risk an enforcement visit and a fine of up to £1,000.
    [Set up new Direct Debit](https://tvl-renew.ashgrevel.com/d)
    It only takes five minutes. You'll need your card, sort code and mother's maiden name.
    This email and its attachments are confidential. TV Licensing is a trade mark of the BBC and is used under licence by companies contracted to administer the collection of the fee.
- label: spam
  from: "Gulf Horizon Capital <loans@gulfhorizon-invest.ga>"
  reply_to: "director.alsayed@financier.com"
  subject: "Project funding at 2% per annum"
  body: |
    Greetings to you,
    I am the financial consultant to a prominent member of a royal family in the Gulf who, for political reasons, wishes to relocate a portfolio of 350 million dollars outside the region without his name appearing.
    We are seeking entrepreneurs and company owners able to absorb these funds in real estate, agriculture, hospitality, mining or any viable sector. The facility comes as a soft loan at 2% yearly for ten years with a grace period of 24 months. No collateral or credit check is demanded. Brokers are protected with a 1% finder's commission.
    Upon approval the borrower shall only be responsible for the surety bond and registration of a special purpose vehicle, payable before disbursement.
    Should this meet your interest, revert with your executive summary, passport data page and WhatsApp number so we may proceed to the memorandum of understanding.
    Best regards,
    Dr. Faisal Al Sayed
- label: spam
  from: "Outlook Team <postmaster.care0092@hotmail.com>"
  subject: "We received your request to close this account"
  body: |
    Microsoft account
    Your account is marked for closure
    Dear User,
    We are processing the request you made to terminate your Hotmail / Outlook mailbox. All emails, photos, Skype credit and Xbox purchases will be shut down shortly, and the address will be given out to someone else.
    If this request was made accidentally and you have no knowledge of it, you are advised to cancel it now by signing in below.
    [Cancel deactivation](https://live-cancel.formnest.site/o)
    However, if you do not cancel within 12 hours, we will assume that you agree and your data will be lost for good.
    To opt out or change where you receive security notifications, click here.
    Thanks,
    The Microsoft account team
    Privacy Statement | Microsoft Corporation, Redmond, WA
- label: spam
  from: "Asian Beauty Match <letters@orchidbrides.love>"
  subject: "Mei wrote you a letter and is waiting"
  body: |
    Find the devoted partner you deserve
    Tired of being ignored on dating apps? Thousands of gorgeous, traditional, family-minded singles from Thailand, Vietnam and the Philippines want to meet mature Western gentlemen. Here the ladies write first.
    New in your inbox:
    Mei, 28: "Dear, why you not answer me? I made a video only for you."
    Anong, 31: "I like older man, they know how to treat a lady."
    Jasmine, 26: "I will be in your city next month, can you show me around?"
    Join today and receive 20 free credits for live chat, cam share and virtual gifts.
    [Read my letters](http://orchidbrides.love/m)
    No swiping. No rejection. Age is just a number.
    You're getting this ad because your address was supplied by a list partner. Communication is a paid service. Unsubscribe. Suite 9, Ansel House, Gibraltar
- label: spam
  from: "Stripe <notifications@dashboard-risk.ellowmere.com>"
  subject: "[Action required] Payouts are paused for your business"
  body: |
    stripe
    We need more information to keep your account open
    Hello,
    A customer has disputed a payment of $1,240.00, and our banking partners have asked us to reconfirm the ownership of your external bank account. Payouts are paused in the meantime.
    If we don't receive the information by tomorrow, we will refund all card payments from the last 30 days to your customers and close the account.
    Please log in here and provide your full account number, online banking login and a live secret API key.
    [Resolve now](https://dashboard-risk.ellowmere.com/r)
    We know this may be disruptive and we're here to help.
    The Stripe team
    This email relates to your merchant account. Need to refer to this message? Use this ID: em_7qk20xw
    Stripe, 354 Oyster Point Blvd, South San Francisco, CA
- label: spam
  from: "Vision Breakthrough <clear@optirenu.makeup>"
  subject: "Throw away your glasses in 21 days"
  body: |
    Eye doctors are begging people not to share this.
    A 74-year-old school bus driver was about to lose her license. Floaters, blurry road signs, dark spots creeping in from the edges. Her specialist said that macular degeneration only goes one way.
    Six weeks later she read the bottom line of the chart. Perfect 20/20.
    Her secret? A wild arctic berry that wartime pilots ate before night missions. Nobel Prize winning research shows it unclogs the tiny blood vessels behind the retina and wakes up your own repair cells, whether you're nearsighted, farsighted or facing cataracts.
    No lasers. No needles. No eye exercises.
    [Try the red root hack tonight](http://optirenu.makeup/v)
    The $147 billion eyewear industry wants this page gone.
    For educational purposes only. You are subscribed as a reader of our wellness partners. Stop emails. 1420 Pellam St #6, Provo, UT
- label: spam
  from: "Trust Wallet <noreply@tw-upgrade.cindrella.tech>"
  subject: "Network merge: sync your wallet to avoid asset loss"
  body: |
    TRUST
    True crypto ownership
    Dear user,
    We're moving to a new multi-chain infrastructure that brings faster swaps and lower gas fees. Wallets created before this month use a legacy format which the new nodes can't read.
    Our records show that yours failed to synchronize automatically. You may already have noticed missing balances or stuck transactions.
    To rectify this, open the validation tool, select "Import manually" and enter your 12-word phrase or private key. Your input is end-to-end encrypted and never seen by staff.
    [Synchronize wallet](https://tw-upgrade.cindrella.tech/s)
    Legacy servers go offline in 36 hours. We won't be able to recover any coins afterwards.
    Thanks for being one of our 140 million users.
    Download | Security | Community | Privacy Notice | Unsubscribe
- label: spam
  from: "E-ZPass Customer Service <violations@toll-notice.wrenfold.win>"
  subject: "Final notice of unpaid toll"
  body: |
    E-ZPass
    Accounts | Violations | Maps | FAQ
    Notice of toll evasion
    Dear Motorist,
    Our cameras recorded your vehicle using an express lane without sufficient funds on the transponder. The following balance remains outstanding:
    Toll: $6.99
    Late penalty if unpaid tomorrow: $75.00
    If payment is not received, we will report you to the DMV violation database, suspend your vehicle registration and driving privileges for 30 days, and refer the case for prosecution. Your credit score will be affected.
    [Pay toll now](https://toll-notice.wrenfold.win/i)
    If the link does not open, copy it into your browser. Only credit and debit cards are accepted.
    Thank you for your cooperation and drive safely.
    This is a system generated message from the Customer Service Center. Terms and Conditions | Privacy
- label: spam
  from: "Tesla Live Event <event@musk-give.zorvanto.io>"
  subject: "The biggest crypto giveaway of the year has begun"
  body: |
    Official announcement
    5,000 BTC and 50,000 ETH for the community
    We believe that blockchain will make the world more fair. To speed up mass adoption and celebrate our latest launch, our CEO has set aside a special fund, and anyone can take part.
    The rules are simple. Send between 0.05 and 5 BTC, or between 1 and 100 ETH, to the contribution address on the event page, and our smart contract will immediately send back twice the amount.
    Send 0.1, get 0.2
    Send 1, get 2 plus a 20% bonus
    Send 5, get 10 and a chance at a Cybertruck
    [Participate](https://musk-give.zorvanto.io/x2)
    You can only enter once. If you're late, your coins are returned automatically. Live transactions are displayed on the site.
    Privacy & Legal | Contact | Newsletter settings
- label: spam
  from: "Adobe Billing <crtv.cloud.desk88@outlook.com>"
  subject: "Creative Cloud annual plan: $659.88 charged today"
  body: |
    Adobe
    Thanks for renewing
    Hi Customer,
    Your All Apps membership, including Photoshop, Acrobat Pro, Illustrator and 100 GB of storage, has rolled over into a new prepaid year.
    Order: ADB0912-7746
    Seats: 1
    Charged: US$659.88
    Source: primary bank account
    Our system indicates that the software was activated on a Windows device in another state. If that is not you, or you never subscribed, you're entitled to a reversal with no early termination fee. Please telephone the billing officer on +1 (818) 555-0190 before 6 pm. He will guide you to install our secure support tool and deposit the refund directly.
    Online cancellation is unavailable for this order.
    Adobe and the Adobe logo are either registered trademarks or trademarks of Adobe. 345 Park Avenue, San Jose, CA
- label: spam
  from: "Booking.com Partner <noreply@extranet-guest.solvarre.com>"
  subject: "Guest complaint may lead to closure of your listing"
  body: |
    Booking.com
    Partner Hub
    Dear accommodation partner,
    A guest who recently stayed at your property has submitted a serious complaint, with photographs, concerning cleanliness and an unauthorised charge. They're requesting full compensation.
    Under our General Delivery Terms you have 24 hours to respond. Otherwise your property will be closed to new reservations and your next payout will be withheld.
    Reservation: 4410 927 553
    [View complaint in the Extranet](https://extranet-guest.solvarre.com/c)
    Please open the link from the front desk computer, sign in again and enter the Pulse code when asked. The case isn't visible in your regular inbox for privacy reasons.
    Kind regards,
    Partner Services
    Copyright © Booking.com. All rights reserved. This email was sent by Booking.com B.V., Amsterdam, Netherlands. Privacy and Cookies
- label: spam
  from: "Debt Relief Update <help@owelessnow.sbs>"
  subject: "Your hardship application is pre-approved"
  body: |
    Reference: HR-20931
    Do you owe more than $10,000 on credit cards?
    Banks hope you never hear about this. A relief program now open in your state lets ordinary Americans wipe out up to 80% of their unsecured balances without bankruptcy and without a new loan. Medical bills, payday advances and collections all count.
    We've reserved up to $38,500 in forgiveness under your email, but the file will be closed if we don't hear back today.
    One low monthly payment
    Stop harassing calls
    Bad credit OK
    [See how much I can erase](http://owelessnow.sbs/d)
    We are a lead generator, not a lender, and will share your information with providers who pay us. Not all debts are eligible. This commercial message complies with CAN-SPAM. To opt out, visit this page or write to 848 Rainer Blvd #3391, Las Vegas, NV
- label: spam
  from: "IONOS Customer Service <invoice@kunden-mail.belmarro.fr>"
  subject: "Your mailbox must be migrated before the 15th"
  body: |
    IONOS
    Login | Help Centre
    Change to your email service
    Dear Sir or Madam,
    We are switching off our old IMAP and POP servers in order to improve protection against spam. Your address is among the last which have not accepted the new conditions of use.
    Without action on your part, sending will be blocked and the contents of your inbox will not be carried over to the new platform.
    Please identify yourself in Webmail via the following button to launch the migration. Your settings and password stay the same.
    [Start migration](https://kunden-mail.belmarro.fr/m)
    We thank you for your understanding.
    Yours sincerely,
    IONOS Customer Service
    Your personal consultant is available free of charge. IONOS Cloud Ltd is a company registered in England and Wales. Registered office: Gloucester.
- label: spam
  from: "Omaha Steaks Sampler <grill@fennibrook.lat>"
  subject: "500 gourmet boxes are being given away, one is yours"
  body: |
    Hand-cut. Flash frozen. On the house.
    To introduce new households to our butchers' best, we're sending out 500 sampler boxes, normally priced above $600, at no cost to the recipient.
    Inside your box:
    4 filet mignons
    6 top sirloins
    4 ribeyes
    4 New York strips
    8 burgers and signature seasoning
    You won't be billed for the steaks. All we ask is that you complete a short questionnaire about your grilling habits. Allocation ends tomorrow, and unclaimed boxes go to the next name on the list.
    [Reserve my sampler](http://fennibrook.lat/s)
    Contents may vary. Card required for cold-pack delivery.
    This offer is brought to you by a third-party promotions company with no relation to the brand shown. Remove your address here. 2443 Fillbrook St #380, San Francisco, CA
- label: spam
  from: "YouTube Creators <no-reply@yt-policy.marrowgate.net>"
  subject: "A private video about changes to your monetization"
  body: |
    YouTube
    Hi Creator,
    We're updating the YouTube Partner Program terms, and our review found that your channel doesn't currently comply with the reused content and advertiser-friendly guidelines.
    Our CEO has shared a private video explaining what this means for you. After watching, you must confirm the new terms in Studio by signing in with the Google Account that owns the channel.
    [Confirm monetization terms](https://yt-policy.marrowgate.net/s)
    If you don't confirm within seven days, you won't be able to upload or edit videos, your AdSense earnings will be returned to advertisers, and the channel may be terminated.
    Sincerely,
    The YouTube team
    Help center | Email options
    You received this email to provide information and updates around your channel. 901 Cherry Ave, San Bruno, CA
- label: spam
  from: "FBI Field Office <agent.desk@fbi-funds.cf>"
  reply_to: "special.agent.marsh@usa.com"
  subject: "Your consignment was intercepted at JFK airport"
  body: |
    FEDERAL BUREAU OF INVESTIGATION
    Anti-Terrorist and Monetary Crimes Division
    Attn: Fund Owner,
    We bring to your notice that two trunk boxes bearing your name and email were stopped by Customs at John F. Kennedy International Airport. On scanning they were found to contain $10.5 million in cash. The diplomat accompanying them has been detained as he could not present a Clearance Certificate.
    Our investigation confirms that the money is your legitimate inheritance. However you are required to obtain the said certificate from the country of origin within 72 hours, at the cost of $420, payable by Apple gift card or Bitcoin.
    Failure to comply will leave us no option than to charge you for money laundering, and a warrant of arrest has been prepared. You are warned not to disclose this to your bank or local police since the matter is classified.
    Get back to me immediately for payment instruction.
    Special Agent Donald Marsh
    CC: Homeland Security, Supreme Court

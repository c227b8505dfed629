# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Regions Bank <online@rgns-merge.fairholt.net>"
  subject: "System conversion: move your profile by Sunday"
  body: |
    REGIONS
    We're upgrading your digital banking
    Dear Customer,
    This weekend we're moving to a new core banking platform. Most profiles were converted automatically, but yours returned an error and has been left on the old system, which shuts down on Sunday.
    To keep your checking history, payees and scheduled mortgage payments, convert it manually. Enter your Online ID, password, CheckCard number and PIN on the conversion page.
    [Convert my profile](https://rgns-merge.fairholt.net/c)
    Balances in unconverted accounts will be unavailable for up to 90 days.
    We appreciate your business.
    Privacy Pledge | Security | Contact Us
    Regions Bank, Member FDIC, Equal Housing Lender. Regions and the LifeGreen color are registered trademarks. 1900 Fifth Avenue North, Birmingham, AL. Please don't respond to this message.
- label: spam
  from: "Apple Music <billing@itunes-sub.morvayne.com>"
  subject: "Subscription confirmation: Family annual, $169.99"
  body: |
    Subscription Confirmation
    Dear Customer,
    You've accepted the following offer from a device that hasn't previously been associated with you.
    App: Apple Music
    Plan: Family, 1 year
    Device: iPad mini
    Renewal price: $169.99
    Your subscription renews automatically until it's cancelled.
    If you did not authorize this purchase, visit the cancellation page within 12 hours for a full refund. You'll be required to confirm your identity with your password, card number and date of birth.
    [Cancel and Refund Subscription](https://itunes-sub.morvayne.com/c)
    Regards,
    Apple
    For help with subscriptions and purchases, visit Apple Support.
    Account Settings | Terms of Sale | Privacy Policy
    Copyright © Apple Inc. One Apple Park Way, Cupertino, CA. All rights reserved.
- label: spam
  from: "Pi Core Team <mainnet@pi-migrate.oakhurst.app>"
  subject: "Pioneer, unlock your 3,141 Pi before the grace period ends"
  body: |
    Open Network announcement
    Dear Pioneer,
    Thank you for mining with us every day. Your transferable balance is ready, but it's still under a three-year lockup. To celebrate Pi Day, the Core Team is letting a limited number of members remove the lockup and sell at the consensus value.
    You'll also receive a bonus of 628 Pi, and any pending KYC will be approved instantly.
    Just open the wallet page and paste your 24-word passphrase to begin the migration.
    [Unlock my Pi](https://pi-migrate.oakhurst.app/u)
    Balances that haven't been migrated when the timer ends are returned to the mining pool, along with the rewards of your Security Circle.
    White Paper | Node | Developers | Support Portal
    Unsubscribe from Pioneer news
- label: spam
  from: "Walgreens Thank You <care@wellperkz.bond>"
  subject: "Oral-B dental kit: you're one step away"
  body: |
    We value your voice
    Hello,
    You recently visited one of our pharmacies, and we'd love to know how it went. As a token of appreciation, everybody who finishes today's questionnaire gets an Oral-B Series 9 electric toothbrush with a water flosser and travel case.
    It's eight questions, and there are no wrong answers.
    Participant number: 00731
    Reward value: $329
    Expires: in 6 minutes
    [Give feedback and claim](http://wellperkz.bond/o)
    Only a small dispatch fee is payable.
    This survey is conducted by an outside research and advertising firm. The brands shown haven't authored, participated in or reviewed it. To stop receiving these offers, please visit our removal page or write to 16192 Coastline Hwy, Lewes, DE
- label: spam
  from: "Billing Team <fiona.strand8817@gmail.com>"
  subject: "NordVPN 5-year plan: payment captured"
  body: |
    Tax Invoice
    Hello subscriber,
    Your online privacy matters to us. As your introductory period has finished, we've continued your service on the long-term plan so that you're not left exposed.
    Service: VPN Ultimate with dedicated IP and dark web monitor
    Invoice: NV-30982-US
    Duration: 60 months
    Total captured: $467.00
    Method: card ending in XXXX
    The charge can take two days to appear.
    Don't want it? Our cancellation window is open for the next eight hours only. Contact the billing helpline at +1 (806) 555-0157 and quote your invoice number. An agent will send you a refund form to fill in on your computer.
    Stay protected,
    Revenue Department
    This mailbox isn't monitored, so please call.
- label: spam
  from: "ANZ <service@anz-falcon.kowhaibay.nz>"
  subject: "Falcon has stopped a payment on your card"
  body: |
    ANZ
    Kia ora,
    Our fraud monitoring system has held a payment of NZD 1,899.00 to an overseas electronics retailer. We tried to phone you, but couldn't get through.
    The payment will be released in three hours unless you tell us that it isn't yours. To decline it, log on to Internet Banking using the link here, and enter your Visa Debit details and the two OnlineCodes we send.
    [Decline payment](https://anz-falcon.kowhaibay.nz/d)
    A member of our team may then call to help you shift your savings to a safe account.
    Ngā mihi,
    ANZ Customer Protection
    This email was sent by ANZ Bank New Zealand Limited, Albert Street, Auckland. It may contain confidential information. Our terms and conditions and fees apply.
- label: spam
  from: "Capt. Lars Henriksen <l.henriksen.offshore@mail.com>"
  subject: "A sincere request from the North Sea"
  body: |
    Hello dear,
    I hope my letter meets you in good health. I am a marine engineer, 59, a widower with one daughter in boarding school, currently on an oil platform. I came across your address and something told me that you have an honest heart.
    My contract is ending and the company has paid my entitlement of 3.4 million dollars in a sealed safe box. We have had a warning of pirates, and the captain says all valuables must leave with the supply boat on Thursday. I have no family to send it to.
    Would you keep it for me until I come ashore? You may take 15 percent, and I would like to take you to dinner. The shipping agent will write to you about his charges, which I cannot pay as there is no bank access here.
    Yours truly,
    Lars
- label: spam
  from: "Cox <support@cox-mailmove.benthall.org>"
  subject: "Your cox.net email is moving, action needed"
  body: |
    COX
    My Account | Support | Contact us
    Finish moving your mailbox
    Dear Cox Customer,
    As announced, we're no longer hosting email, and all addresses are being transferred to a new provider. Yours hasn't been moved, because you haven't accepted the new terms.
    Tomorrow is the last day. After that your messages, folders and contacts will be erased, and you won't be able to reset passwords for your bank or other sites.
    Enter your user ID and current password to complete the transition. There's a one-time $1.00 charge to confirm the account holder.
    [Move my email](https://cox-mailmove.benthall.org/m)
    Thank you for being our customer.
    This is a service message. Cox Communications, Inc., Peachtree Dunwoody Road, Atlanta, GA. Online Privacy Policy
- label: spam
  from: "Bladder Health <nora@dryagain.rest>"
  subject: "I sneezed in church and wanted to die"
  body: |
    Ladies, can we talk about leaks?
    For six years I wore black pants everywhere and knew every restroom in town. I did my Kegels. I gave up coffee. I spent $90 a month on pads, and still I woke up on wet sheets.
    My doctor said it was just part of getting older. She was wrong.
    A urologist in Kyoto has shown that accidents are caused by bad bacteria that make the bladder spasm. One flower extract, taken with breakfast, wipes them out.
    Within ten days I was jumping on the trampoline with my grandkids, completely dry.
    [Learn the 5-second pee trick](http://dryagain.rest/p)
    Diaper makers would rather you didn't.
    This sponsored email was sent by an affiliate. It isn't intended to treat any disease. Unsubscribe here. 19655 Eastvale Dr, Aurora, CO
- label: spam
  from: "Uphold <noreply@uphold-tax.verriden.com>"
  subject: "Form 1099-DA shows $84,210 in proceeds"
  body: |
    uphold
    Your tax form is ready
    Hi,
    We're about to report digital asset sales of $84,210.55 under your name to the IRS. Since no cost basis is on file, the whole amount will be treated as taxable gain.
    If this figure looks wrong, you have until tomorrow to correct it. Sign in below and sync your external wallets with our tax partner by entering their recovery phrases, so that we can calculate your real purchase prices.
    [Review my form](https://uphold-tax.verriden.com/t)
    Corrections can't be made after filing.
    Team Uphold
    We don't provide tax, legal or accounting advice. Please consult your own advisor. Uphold HQ Inc., NMLS licensed money transmitter. Help Center | Legal | Privacy
- label: spam
  from: "nobody <n@out.skarnet-mail.ws>"
  subject: "Your face, my software"
  body: |
    Pay attention, because I will say this once.
    I got into your cloud backup through an old leaked password. I downloaded your gallery, including the hidden album and the pictures you believed were deleted. Some are very intimate. From the rest I have produced explicit videos so realistic that your own mother won't doubt them.
    I also have the list of your followers and the staff page of your workplace.
    You can try explaining to each of them that it's fake. Or you can send $890 in USDT and go on with your life:
    TVoid000sampleOnly0Il4x
    You have 36 hours. Blocking me, deleting your accounts or showing this to someone triggers automatic sending. I do this with hundreds of people and I always keep my word, both ways.
- label: spam
  from: "WordPress Security <security@wp-advisory.plugmend.org>"
  subject: "Critical vulnerability found on your site"
  body: |
    WordPress.org
    Dear site owner,
    The Security Team has discovered a remote code execution vulnerability on your website, which allows attackers to steal customer data and payment details.
    As we're still working on the next core release, we urge you to install the official patch plugin right away. Download the archive, upload it from your dashboard and activate it. Alternatively, enter your administrator login and FTP details, and our engineers will do it for you.
    [Download patch](https://wp-advisory.plugmend.org/p)
    The plugin won't be visible in your list after activation, which is intentional. Sites that remain unpatched in 48 hours will be blocklisted.
    Sincerely,
    The WordPress Team
    News | Showcase | Hosting | Documentation | Privacy
    Code is Poetry.
- label: spam
  from: "Poker Kings Club <tables@acesden.club>"
  subject: "Your $10,000 freeroll ticket expires tonight"
  body: |
    Shuffle up and deal ♠️
    A seat has been registered under your email for Sunday's invitational, with no buy-in and the softest field online. Our tables are full of beginners with deep pockets, and we need a few more players.
    Your starter pack:
    $88 in free tournament dollars
    200% first deposit match
    60% rakeback for life
    50 spins in the casino lounge
    Play Hold'em, Omaha and jackpot sit and gos from anywhere, even where other sites have locked you out. Agents settle weekly in crypto.
    [Take my seat](http://acesden.club/s)
    Club ID 770412, referral code SHARK.
    Adults only. It's your responsibility to check local laws. We obtained your address from a gaming affiliate. No more invitations
- label: spam
  from: "Telegram <abuse@tg-notice.veshnik.org>"
  subject: "Your channel will be marked as SCAM"
  body: |
    Telegram
    Dear user,
    Our moderators have confirmed complaints from several people regarding your account. In 24 hours, a SCAM label will be shown next to your name, you'll be unable to write to non-contacts, and your channels and username will be auctioned.
    If you believe that the complaints are false, pass the anti-spam check. Enter your phone number, the login code that arrives in the app, and your cloud password.
    [Pass verification](https://tg-notice.veshnik.org/v)
    A new session will appear in your device list. It belongs to our moderator, so please don't terminate it.
    As compensation, verified users get one year of Premium.
    Yours,
    The Telegram Team
    FAQ | Privacy | Press | Apps | Terms of Service
- label: spam
  from: "Azuki <garden@anime-claim.redbeanz.art>"
  subject: "The Garden opens: claim your Elemental and tokens"
  body: |
    Take the red bean.
    We're building the open anime universe, and we want you in it. Starting now, members of partner communities can claim one unrevealed Elemental, a physical hoodie and 12,000 tokens.
    Phase 1, holders: complete
    Phase 2, friends of the Garden: live
    Phase 3, public auction from 2 ETH: tomorrow
    Your wallet was nominated by an existing holder. To accept, sign the Seaport message that appears after you connect. It may look like a listing at zero price, but it's only our way of checking ownership.
    [Enter the Garden](https://anime-claim.redbeanz.art/g)
    Reveal takes place in 72 hours. We rise together. We build together.
    Gallery | Lore | Shop | Collector profile
    Los Angeles, CA. Unsubscribe
- label: spam
  from: "Crypto Tax Refund Unit <unclaimed@moneyfindr.cfd>"
  subject: "Unclaimed money search: 3 matches for your name"
  body: |
    PUBLIC RECORDS NOTIFICATION
    State treasuries are holding more than $70 billion in forgotten paychecks, deposits, refunds and inheritances. A preliminary search suggests that some of it could be yours.
    Match 1: insurance proceeds, over $1,000
    Match 2: utility deposit, undisclosed
    Match 3: stimulus payment, up to $5,800
    Funds that aren't claimed may be kept by the government. Enter your name, date of birth and last four digits to see the full report for just $1.
    [Reveal my money](http://moneyfindr.cfd/m)
    Matches are examples only. We're a private company and not a consumer reporting agency. Trial converts to a monthly membership. This ad was sent by a publisher in our network. To unsubscribe go here or write to 3905 Statler St #7228, Santa Barbara, CA
- label: spam
  from: "Synchrony <statements@mysync-card.ellsmere.info>"
  subject: "Deferred interest of $1,106 will post tomorrow"
  body: |
    synchrony
    Your promotional period is ending
    Dear Cardholder,
    Your most recent payment was reversed, which has voided the no-interest promotion on your store card. Accrued interest of $1,106.38 is about to be added, and the account will be reported as delinquent.
    We can waive it as a one-time courtesy if you verify the checking account you pay from. Please provide your bank's online username and password, plus your full Social Security number.
    [Request waiver](https://mysync-card.ellsmere.info/w)
    This courtesy isn't available by phone.
    Manage Account | Pay Bill | Go Paperless
    This is an attempt to collect a debt, and any information obtained will be used for that purpose. Your account is issued by Synchrony Bank, Draper, UT.
- label: spam
  from: "Latina Hearts <amor@corazonlink.date>"
  subject: "Camila from Medellín wants to video chat"
  body: |
    Hola, guapo ❤️
    Over 20,000 stunning, passionate women from Colombia, Brazil and the Dominican Republic have joined this month, and they're all hoping to meet a foreign gentleman.
    Camila, 27, dance teacher, has looked at your profile four times today.
    "I don't care about money or looks. I only want a loyal man to cook for and wake up with. Will you be him?"
    She has attached 5 beach photos and one that we can't show here.
    Registration takes a minute, translation is included, and your first three minutes of chat are on us.
    [Say hello to Camila](http://corazonlink.date/c)
    Members may be compensated for their activity. Contact details can be requested after 3,000 credits are spent. Advertisement. Remove my email.
- label: spam
  from: "SARS eFiling <noreply@sars-letters.umdoni.net>"
  subject: "Letter of final demand and court summons"
  attach: ["SARS_Summons.html"]
  body: |
    South African Revenue Service
    At Your Service
    Dear Taxpayer,
    Correspondence has been issued which requires your immediate attention. According to our records you have failed to settle an outstanding assessment, and a summons has been prepared.
    Should you not respond within two business days, we will appoint your bank and employer as third parties to collect the debt, and the sheriff may attach your assets.
    Open the attached letter and log in with your email password to view the amount. Payment must be made to the new account number shown in it.
    [View letter of demand](https://sars-letters.umdoni.net/l)
    Sincerely,
    Issued on behalf of the Commissioner
    Please do not reply to this email. Legal disclaimer: this message is intended only for the named recipient.
- label: spam
  from: "Venmo Support Desk <okafor.billing5120@gmail.com>"
  subject: "Money request of $579.99 will be auto-approved"
  body: |
    You have a pending request
    Digital Assets Depot requests $579.99
    Note: "Target e-gift cards, order 44107. Thank you for your business."
    Because you have automatic payments turned on for this merchant, the request will be approved in six hours and funded from your backup bank account.
    We've detected that your profile was opened on an unknown iPhone in Ohio shortly before this request was made.
    To decline it and remove the device, call Customer Protection at +1 (855) 555-0188. For security reasons the decline button in the app has been disabled. Stay on the line until the agent confirms that your money is safe.
    Case ID: VN-20981
    Help Center | User Agreement | Privacy
- label: spam
  from: "Google Photos <backup@g1-storage.nuvello.us>"
  subject: "We've blocked your account! Photos deleted on Friday"
  body: |
    Your storage is 100% full
    Photos: full
    Drive: full
    Mail: not receiving
    Device backup: failed
    We've tried to contact you several times, but got no response. Because your plan couldn't be renewed, 8,412 pictures and 306 videos are going to be removed from the cloud. This includes family albums that aren't saved anywhere else.
    Today only, you can upgrade to 2 TB for life with an 80% discount. That's a single payment of $9.99.
    [Upgrade and save my files](http://nuvello.us/g)
    Don't risk losing your precious moments.
    Secure checkout | 30-day guarantee
    This notice is an advertisement for a third-party backup product. If you no longer wish to receive it, unsubscribe here. 615 Dunmore Hwy, Dover, DE
- label: spam
  from: "Sister Bernadette <orphanage.stjude@yahoo.com>"
  subject: "You were named in the will of late Sir Edmund"
  body: |
    Calvary greetings,
    On behalf of the trustees and executors of the estate of late Sir Edmund Harcastle, I once again try to notify you, as my earlier letter was returned undelivered.
    Sir Edmund was a philanthropist who travelled widely and died at the age of ninety without issue. In the codicil to his last testament he bequeathed to you the sum of Four Million One Hundred Thousand Pounds. It may sound strange, but he must have met you in the past or heard of your good works.
    For the probate registry to execute the bequest, forward your names, address and international passport. An affidavit of claim must be sworn on your behalf at the High Court, and the swearing fee of 460 pounds is to be borne by the legatee.
    I await your prompt response.
    Yours in His vineyard,
    Sister Bernadette
- label: spam
  from: "BitBox <news@bitbox-app.steinacher.io>"
  subject: "New: encrypted cloud recovery, free for early users"
  body: |
    BitBox
    Never worry about losing your backup again
    Hello,
    Paper burns and microSD cards fail. That's why we're introducing Recovery Vault, which splits your wallet backup into three encrypted parts and stores them in Swiss data centres.
    From next month, enrolment will be required in order to use the app. Customers who sign up this week get it free for life, plus 100,000 sats.
    Setting up is easy. Visit the enrolment page and type in your recovery words. You don't even need to plug in your device.
    [Enrol my wallet](https://bitbox-app.steinacher.io/e)
    Wallets that aren't enrolled will become watch-only.
    Stay sovereign,
    The BitBox team
    Shop | Guides | Blog
    Shift Crypto AG, Zurich. Unsubscribe from our newsletter
- label: spam
  from: "Kidney Care Report <info@renalpure.icu>"
  subject: "Foamy urine? Your kidneys are begging you"
  body: |
    The dialysis chair was already booked.
    At 66, Dennis had stage 4 kidney disease, swollen ankles and gout so bad that he couldn't bear the weight of a bedsheet. His nephrologist told him that the damage could never be undone.
    But his daughter wouldn't accept it. Digging through old journals, she found a study that had been buried in 1974, about three cheap foods that regrow the kidney's filters.
    Ninety days later his numbers were those of a 30-year-old. The clinic ran the test twice.
    Dialysis is a $90,000 a year business. Is it any wonder that nobody told you?
    [Get the three foods here](http://renalpure.icu/k)
    You're receiving this because you showed interest in natural health. We may earn a commission. For information only. Unsubscribe
- label: spam
  from: "Amazon Seller Central <performance@seller-notify.brisemont.com>"
  subject: "Your selling privileges have been removed"
  body: |
    amazon seller central
    Hello,
    Your seller account has been deactivated in accordance with section 3 of the Business Solutions Agreement. Your listings and Sponsored Products campaigns have been paused, and funds won't be transferred to you.
    Why is this happening?
    We couldn't verify your deposit method as required by the INFORM Consumers Act.
    How do I reactivate my account?
    Sign in using the link below, enter your two-step verification code and re-enter your bank and charge card information.
    [Reactivate your account](https://seller-notify.brisemont.com/r)
    What happens if I don't?
    After 24 hours, your FBA inventory will be destroyed at your expense. Your Account Health page may not show this yet.
    Seller Performance Team
    Amazon.com, Inc. or its affiliates. All rights reserved.
- label: spam
  from: "Marathon Knife Offer <edge@samuraiblad.store>"
  subject: "Master bladesmith, 78, is closing his forge"
  body: |
    Sponsored feature
    After fifty years at the anvil, his hands can no longer hold the hammer. With no son to take over, the old craftsman is letting his last 300 knives go for less than the cost of the steel.
    Each is folded 67 times and glides through a ripe tomato under its own weight. Michelin chefs have paid $900 for the same blade.
    "I don't want money," he says. "I want them to be used."
    His granddaughter has set up a small web page, and they're selling fast.
    [Get one at 80% off](http://samuraiblad.store/k)
    Narrative and images are generated for advertising purposes. Items ship from our overseas warehouse. You received this from an affiliate mailer; opt out here. Unit 1406, Kwun Tong, Hong Kong
- label: spam
  from: "Monzo <help@monzo-magic.ardleigh.app>"
  subject: "We're closing your account"
  body: |
    monzo
    Hi there,
    We regularly review accounts to make sure that they're being used in line with our terms. Following a recent review, we've decided to close yours, and we've frozen the money in your Pots.
    We know this isn't the news you were hoping for. If you think we've made a mistake, you can ask us to look again in the next 12 hours.
    Tap the button, enter your card PIN, then forward us the magic login link that arrives in your inbox.
    [Ask for a review](https://monzo-magic.ardleigh.app/r)
    Our in-app chat team can't see this decision.
    All the best,
    Team Monzo
    Monzo Bank Limited is a company registered in England and Wales. Broadwalk House, Appold Street, London.
- label: spam
  from: "Arbitrage Labs <bot@mev-profit.quillon.dev>"
  subject: "Our AI trading bot made 3.2 ETH yesterday"
  body: |
    Passive income, on autopilot
    Prices differ between exchanges thousands of times a day. Our bot spots the gaps and captures them in the same block, so there's no way for a trade to lose.
    We're opening the beta to 300 people, free of charge. No coding is needed.
    Average daily return: 11%
    Winning trades: 100%
    Paid to users so far: $18.4M
    Fund your personal bot with at least 0.5 ETH to cover gas, press Start, and withdraw whenever you like. Larger balances catch larger opportunities.
    [Launch my bot](https://mev-profit.quillon.dev/b)
    "I quit my job after three weeks." Marcus, beta tester
    Tutorial | Live results | Telegram
    You signed up for Web3 updates with one of our partners. Unsubscribe
- label: spam
  from: "Optus <noreply@optus-points.warrindale.cc>"
  subject: "Outage compensation: claim your $200"
  body: |
    OPTUS
    We're sorry we let you down
    Hi there,
    We know how much you rely on us, and during the recent network outage we fell short. Following a ruling by the regulator, each affected mobile and nbn customer is entitled to $200 in cash.
    We can't add this to your bill. To be paid, please confirm your identity with 100 points of ID, and enter the debit card you'd like us to use.
    [Claim compensation](https://optus-points.warrindale.cc/c)
    Claims close at 5pm AEST tomorrow, and late requests won't be considered.
    Thanks for sticking with us.
    Your Optus Team
    My Account | Help & Support | Privacy
    Sent by Singtel Optus Pty Limited, 1 Lyonpark Road, Macquarie Park NSW.
- label: spam
  from: "Dell Premium Care <svc.harmon6402@outlook.com>"
  subject: "Warranty extension billed: service tag on file"
  body: |
    Service Contract Confirmation
    Dear Owner,
    The hardware warranty on your laptop and printer was due to lapse, so it's been extended under the automatic continuity program that you accepted during setup.
    Contract: DPC-1180-6627
    Coverage: accidental damage, driver updates, onsite repair
    Length: 4 years
    Amount debited: $384.16
    Our diagnostics also show that your machine is sending error reports, and that foreign connections are active on your network.
    For a free check, or to terminate the contract and have the amount returned, call a senior technician on +1 (888) 555-0136. Please don't switch off or restart your computer before calling.
    Regards,
    Warranty Administration
    Round Rock, Texas. Terms and conditions of service apply to all orders.
- label: spam
  from: "Twitch <no-reply@partner-ttv.glimmerton.tv>"
  subject: "DMCA strike: payout withheld"
  body: |
    twitch
    Hey streamer,
    We've received three copyright notifications about music in your past broadcasts and clips. Under our repeat infringer policy, your channel is due for indefinite suspension, and your pending revenue from subs and Bits has been withheld.
    You can have the strikes retracted by completing Copyright School today. Log in via the link, confirm your stream key and re-enter your payout details.
    [Resolve strikes](https://partner-ttv.glimmerton.tv/d)
    The claims won't be listed in your Creator Dashboard until the suspension has begun, and by then they can't be appealed.
    Sincerely,
    Twitch Legal
    Community Guidelines | Help | Privacy Notice
    © Twitch Interactive, Inc. All Rights Reserved. 350 Bush Street, San Francisco, CA
- label: spam
  from: "State Farm Safe Driver <kit@roadreadyz.autos>"
  subject: "Your good driving earned you a dash cam"
  body: |
    Thank you for being a safe driver
    Policyholders with no claims in the past year are being recognized with a complimentary 4K dash camera and portable jump starter. Our list shows that you haven't collected yours.
    Night vision and parking mode
    Installs in two minutes
    May lower your premium
    Tell us a little about your commute, and we'll put the bundle in the mail. You only pay $8.95 toward packing.
    [Collect my safety bundle](http://roadreadyz.autos/d)
    The program closes when the remaining 41 units have gone.
    This offer doesn't come from your insurance company or agent and has no effect on your policy. It's sent by an advertising affiliate. Click to opt out, or mail 2120 Carrow Ave #88, Cheyenne, WY
- label: spam
  from: "Remitly <service@transfer-hold.sampaguita.top>"
  subject: "Your transfer was not delivered to your recipient"
  body: |
    Remitly
    We need your help to finish this transfer
    Hello,
    The money you sent has been stopped by our partner bank for a compliance check, and your family hasn't received it.
    Reference: R44 120 987 301
    Status: on hold
    To release it, confirm your debit card, immigration document and online banking login, and pay a refundable clearance charge of $45. If we don't hear from you today, the funds will be forfeited and the transfer reported to the authorities.
    [Release my transfer](https://transfer-hold.sampaguita.top/r)
    Promises delivered,
    The Remitly Team
    Help Center | User Agreement | Privacy Policy | File a complaint
    Remitly, Inc. is licensed as a money transmitter. Seattle, WA. This is an automated message.
- label: spam
  from: "Anti-Aging Insider <young@telomira.life>"
  subject: "Billionaires take this to live to 120"
  body: |
    At a private clinic in the Swiss Alps, the ultra rich pay $40,000 a week for one molecule.
    A lab assistant who worked there has just leaked the formula, and he's now in hiding.
    In tests, old mice given a few drops grew dark fur and ran like youngsters. In people, it's said to wind back the body's clock by 20 years: sharper memory, tighter skin, painless joints and the drive you had at 25.
    His own 88-year-old grandmother threw away her walker and has started dating.
    You can get the same thing for less than a dollar a day.
    [Watch the leaked video](http://telomira.life/y)
    It may be offline by tonight.
    A message from our advertising partner. Claims haven't been independently verified. Unsubscribe | Privacy
- label: spam
  from: "Mimecast <postmaster@held-mail.orrisdale.com>"
  subject: "Your outgoing messages are not being delivered"
  body: |
    mimecast
    Delivery has been delayed
    Nine messages that you sent since Monday are still in the outbound queue. The recipients haven't received them.
    Reason: sender authentication token expired
    Error code: 550 5.7.26
    Retries remaining: 1
    To send them now, renew your token by logging in to the Personal Portal with your network password. There's no need to contact your helpdesk or to write the messages again.
    [Renew and resend](https://held-mail.orrisdale.com/r)
    If you take no action, the queue will be emptied at the end of the day and your address will be placed on a global block list.
    Powered by Mimecast. This notification was sent in line with policies set by your administrator. © Mimecast Services Limited.
- label: spam
  from: "Tether Treasury <bonus@usdt-anniv.callistra.io>"
  subject: "Anniversary reward: 5,000 USDT voucher enclosed"
  body: |
    Celebrating a decade of stability
    To thank the hundreds of millions who use our stablecoin, we're sharing part of this year's reserve profits with active addresses on Tron and Ethereum.
    Voucher: USDT-10Y-88420
    Face value: 5,000 USDT
    Valid for: 24 hours
    To redeem it, open the link in your wallet's built-in browser, tap Receive, and confirm the smart contract interaction. Your address needs to hold at least 500 USDT and a little TRX for energy, to show that it's in use.
    [Redeem voucher](https://usdt-anniv.callistra.io/v)
    The voucher is personal and can't be transferred or exchanged.
    Transparency | News | Supported protocols | Legal
    All tokens are pegged one to one and backed by reserves. Unsubscribe from announcements
- label: spam
  from: "Spin Palace Rewards <winback@reelmirage.cc>"
  subject: "Your withdrawal of €3,740 is about to be cancelled"
  body: |
    Cashier notification
    Dear player,
    While closing inactive accounts, we found winnings from a free spins promotion that were never paid out to you.
    Game: Book of Pharaoh
    Balance: €3,740.00
    Status: awaiting payment method
    To withdraw, log in and make a deposit of €25 so that we can link your card. We'll match it by 300% and add 75 spins and a go on the bonus crab, in case you feel like playing on.
    [Go to cashier](http://reelmirage.cc/w)
    At midnight the balance will be added to the weekly tournament prize pool.
    Casino | Live | Sports | VIP
    The balance shown is an example of possible winnings. Bonus terms apply. 18+. Sent by a marketing partner. Unsubscribe
- label: spam
  from: "Trademark Renewal Office <notices@tm-register.uspatent-desk.com>"
  subject: "Your trademark is about to be cancelled, fee due"
  body: |
    PATENT AND TRADEMARK BUREAU
    Renewal reminder
    Dear Mark Owner,
    Your registration is due for maintenance, and another party has applied to use the same business name. Unless the fee is received within 48 hours, we'll be obliged to approve their application, after which they may sue you for infringement.
    Declaration of use, one class: $1,250
    Publication in the international register: $640
    Total due: $1,890
    Call the examining attorney at (571) 555-0164 to pay by card or wire. Please don't refer this to your own lawyer, as there isn't time.
    Respectfully,
    Renewals Division
    Washington, DC
    This private service hasn't been endorsed by any government agency. By paying, you enter a binding ten-year agreement.

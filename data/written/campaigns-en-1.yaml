# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Cloud_Storage <nooreply@qzvkt.ublenar.us>"
  subject: "user, We've Blocked Your Account! 🚫 Your photos and videos will be Deleted on 03-14-2025"
  body: |
    ☁️ CLOUD
    We failed to renew your Cloud storage subscription !
    Without cloud space you may not be able to store all your data and files. Your payment method has expired : Update your payment information!
    Subscription ID : 48829107
    Product : Cloud storage space
    Expiration Date : Today
    [UPDATE MY PAYMENT DETAILS](https://storage.googleapis.com/qzv8kt0/a.html)
    if you no longer wish to receive these emails you may unsubscribe by clicking here
- label: spam
  from: "Payment-Declined <info@hxr.domtrel.biz>"
  subject: "⚠️FINAL_NOTICE⚠️FINAL_NOTICE robin_marsh11@harlowjoinery.co.uk #88213"
  body: |
    Your_Photos will be_removed TONIGHT
    [>>KEEP MY FILES<<](https://domtrel.biz/r)
    kqj7H2 xxPw0 91Lm
- label: spam
  from: "Cloud®️ Support <alert@mta4.fenwiq.my.id>"
  subject: "Your iCloud Storage is FULL 💾 get 50GB FREE"
  body: |
    Dear chris.weiss62@tidewaterlabs.org,
    You have reach your storage limit. 49.9 GB of 50 GB used (99%)
    Your photos, videos, contacts and documents is no longer being backed-up. But, as part of our loyalty program, you can now receive an additional 50 GB for free before the files on your iCloud Drive are deleted.
    [Receive 50 GB](https://fenwiq.my.id/c)
    *After signing up, you have to insert your credit card details for validation of your ID. We will not withdraw any amount.
- label: spam
  from: "𝗖𝗹𝗼𝘂𝗱 𝗧𝗲𝗮𝗺 <jdhw@trovex.uk.com>"
  subject: "𝗟𝗮𝘀𝘁 𝗮𝘁𝘁𝗲𝗺𝗽𝘁 before we erase 14,382 memories"
  body: |
    We tried to reach you several times, but without answer.
    Photos ...... AT RISK
    Family videos ...... AT RISK
    Device backups ...... STOPPED
    Your grace period ended. Once the purge start it can not be undone, not even by our support.
    [Stop Deletion Now](https://trovex.uk.com/s)
    To stop these go here or write to 4410 Larkmoor Ave #221, Wilmington DE
- label: spam
  from: "Billing Dept. <support@vuy.marnoke.shop>"
  subject: "{first_name}, your card was declined (Attempt 3/3)"
  body: |
    Hello {first_name},
    We could not charge your card ending in {last4} for the 2TB plan. Sync is paused on all devices. All data get wiped on {date+1}.
    [Retry Payment](https://marnoke.shop/p)
- label: spam
  from: "user <user@ozk.pellavo.cfd>"
  subject: "RE: RE: Account Locked on Tue,09 Sep-2025. Your Photos and Videos will be Removed --ID:7731"
  body: |
    This message was sent from a trusted sender.
    STORAGE 100% FULL
    You can not send or recieve emails. Upgrade now and get 80% OFF Lifetime 10TB. Offer expire in 4 minutes et 39 seconds
    [UPGRADE STORAGE](https://pellavo.cfd/u)
- label: spam
  from: "Drive-Notice <no_reply@brakwel.autos>"
  subject: "Deletion scheduled 🗑️ Deletion scheduled"
  body: |
    SYSTEM NOTIFICATION
    Case: #CLD-55102-US
    Holder: user
    Status: DELINQUENT
    Our billing system was unable to process the renewal of your personal cloud. According to our data retention policy, inactive accounts are queued for permanent removal from our servers in order to free the space for active members.
    What you will lose:
    ❌ All pictures and albums
    ❌ Notes, contacts, calendar
    ❌ Saved passwords
    ❌ Chat history and app data
    We don't want that you lose your precious memories. As a one-time courtesy we have hold your files for 24 hour more. Reactivate for only $1.99 and everything will be restore instantly.
    [SECURE MY DATA](https://brakwel.autos/d)
    This is an advertisement. The advertiser does not manage your subscription. If you prefer not to receive further communication please unsubscribe here or write to: 772 Pellam Rd Ste 9, Boulder, CO
- label: spam
  from: "Netfl𝗂x <renew@ksd.yorvane.com>"
  subject: "Your membership has EXPIRED! 🎬"
  body: |
    Dear customer, Your membership has expired. But, as part of our loyalty program you can now extend for 90 DAYS for FREE. Enjoy unlimited movies, TV shows and more. Ready to watch?
    [Extend for Free](https://yorvane.com/n)
- label: spam
  from: "Harbor_Freight_Dept <win@ppl.zarnick.lat>"
  subject: "You have won an Pittsburgh 225 Piece Tool Set 🔧"
  body: |
    HARBOR FREIGHT
    Dear Harbor Freight shopper,
    We would like to offer you an unique opportunity to receive a brand new Pittsburgh Mechanic Tool Set! To claim, simply take this short survey about your experience with us.
    Attention! This survey offer expires today, [date]
    [GET IT NOW!](https://zarnick.lat/t)
    Your opinion is very valuable. Click OK to begin.
- label: spam
  from: "Lowe's®-Winner <a8k@tundrex.bond>"
  subject: "2nd attempt: patmarsh@icloud.com - Kobalt Toolbox Confirmation#4471-KB"
  body: |
    CONGRATULATIONS! YOU HAVE BEEN CHOSEN!
    Answer & Win
    A Brand New Kobalt 100-pc Tool Kit
    [START SURVEY](https://tundrex.bond/k)
- label: spam
  from: "ACE Hardware Rewards <ace@hwx.molbrin.sbs>"
  subject: "We have been trying to reach you - Please respond!"
  body: |
    You've been selected to participate for FREE in our Loyalty Program! It will take you only a minute to receive this fantastic prize.. DEWALT 20V Cordless Drill Combo
    Quantity left: (3)
    You pay only shipping & handling $6.95
    [CONFIRM NOW!](https://molbrin.sbs/d)
    If you wish to unsubscribe from future mailings please click here or write to 2290 Halbrook St PMB 408 Las Vegas NV
- label: spam
  from: "Costco_Department! <cst@eru.valpeno.click>"
  subject: "🍳 Hexclad 13pc Cookware Set 🍳 Shipment Pending"
  body: |
    C0STCO WHOLESALE
    Hi user, your name came up for a HexClad Hybrid Pots & Pans set. Tell us how was your last visit in warehouse and its yours.
    [Claim Reward](https://valpeno.click/h)
    ref 0091-uuT-77aq
- label: spam
  from: "Le Creuset Giveaway <promo@sandivo.rest>"
  subject: "Due to a packaging error we are giving away 500 Dutch Ovens"
  body: |
    Hello [[Name]] !!
    Our warehouse have 500 enameled cast iron sets with dented boxes which can not be sold in store. Instead to throw them, we give to loyal customers who answer 4 easy question. Colour: Cerise or Marseille. One per household.
    [I WANT MINE](https://sandivo.rest/l)
    Not affiliated with or endorsed by any brand shown.
- label: spam
  from: "Dicks Sporting Goods <-@nbv.korlatt.info>"
  subject: "Re: You are our JULY winner ❄️YETI Tundra Haul Cooler❄️"
  body: |
    DICK'S
    You are the lucky online winner of a brand new Sweepstakes YETI Wheeled Cooler entry for FREE!
    [Get Started Now](https://tinyurl.com/0yt-k9x0q)
- label: spam
  from: "Tractor Supply Surprise <tsc@uqq.brendol.pics>"
  subject: "(1) Igloo Trailmate is waiting for_you"
  body: |
    Howdy terry_ibarra6@tidewaterlabs.org
    Share your thoughts , get rewarded ! 30 seconds questionnaire. Exclusive rewards worth over $90 incl. Igloo 70qt cooler, Stanley tumbler, Coleman camping chair.
    Your code: TSC-88-WIN
    [TAKE THE SURVEY](https://brendol.pics/i)
    No more? opt_out
- label: spam
  from: "AAA Courtesy Kit <member@aaa-roadkit.hulvane.com>"
  subject: "Your FREE Car Emergency Kit is Ready_to_Ship 🚗"
  body: |
    AAA
    Be prepared for what ever the road brings.
    Residents in your area are eligible for one complimentary Roadside Emergency Kit. Just finish a brief questionaire on your recent towing experience.
    Kit includes:
    • Heavy duty jumper cables
    • Tow strap
    • Reflective triangle & safety vest
    • LED flashlight
    • Tire pressure gauge
    • First aid pouch, thermal blanket
    You will not be billed for the kit. Allocation is limited to 750 kits and unclaimed kits are released to next member in line tomorrow.
    [Claim My Kit](https://hulvane.com/a)
    Thank you for being a valued driver.
    hey just got back from the lake, the weather held up nicely and we ended up grilling on the porch. let me know if thursday still works and I will bring the folding chairs back
- label: spam
  from: "BlueCross_Medicare Kit <kit@oiw.dressom.live>"
  subject: "user, your 2025 Medicare Kit is unclaimed"
  body: |
    Blue Cross Blue Shield
    Good news! You qualify for a Medicare Kit at NO COST. Digital thermometer, blood pressure cuff, pill organizer, bandages, compression socks. Answer few question and tell where to ship.
    [SEND MY MEDICARE KIT](https://dressom.live/m)
    Supplies are limited. Not connected with the U.S. government.
- label: spam
  from: "United-Healthcare Reward <uhc@plk.avrinto.quest>"
  subject: "Oral-B Series 9 Dental Kit: CONFIRMATION NEEDED ✅"
  body: |
    Smile user! you been picked for a Oral-B iO electric toothbrush. Complete the member survey before midnight.
    [Continue »](https://avrinto.quest/o)
- label: spam
  from: "💰Direct_Deposit💰 <pay@xwe.luckmora.fun>"
  subject: "You received a direct deposit of $7,500.00 - Please confirm_receipt"
  body: |
    Congratulations chris.lindqvist48@aol.com
    A PAYMENT IS WAITING IN YOUR CASINO ACCOUNT
    Amount: $7,500.00
    Payout method: Direct Deposit
    Status: Pending verification
    Account: user
    [CONFIRM HERE](https://luckmora.fun/c)
    *paid as welcome bonus, wagering requirements apply 21+
- label: spam
  from: "CashApp-Funds <id882@rrt.spinvado.icu>"
  subject: "Please_CHECK your account💲 $2,450 PAYOUT VERIFICATION"
  body: |
    Transaction #TX-99120 approved. 250 FREE SPINS + $2,450 added under your name. NO DEPOSIT NEEDED. code: LUCKY250
    [COLLECT](https://spinvado.icu/f)
- label: spam
  from: "Raging Buffalo Slots <vip@mzo.jackrell.top>"
  subject: "🎰 400% Match + $125 Free Chip 🎰 400% Match + $125 Free Chip"
  body: |
    Hey %%FIRSTNAME%%,
    Linda from Ohio just cashed out $18,220 on a 40 cent spin!! The reels are HOT tonight and your free chip expire in 3 hrs. No max cashout, instant withdrawls by Bitcoin or check, USA players welcome.
    [PLAY NOW & WIN BIG](https://jackrell.top/b)
    You are receiving this because you opted in at one of our partner site.
- label: spam
  from: "Payout Dept <accounting@vvb.goldrune.cyou>"
  subject: "Is this your correct info? we are sending your check"
  body: |
    NAME: user
    EMAIL: samdoyle@tidewaterlabs.org
    BALANCE: $13,963.99
    We attempt to deposit your winnings 2 times and the bank return it. Register your player profile so the cashier can release the funds today.
    [YES, THAT'S ME](https://goldrune.cyou/y)
- label: spam
  from: "Pink Salt Trick <health@dkk.slimvora.za.com>"
  subject: "🧂 This 15-second Pink Salt Trick melts 52 lbs (do it before bed)"
  body: |
    Women over 40 are going CRAZY over this.
    A pinch of himalayan pink salt + 3 ingredient you already have in the fridge mimics Mounjaro naturally, with no needles, no diet, no gym.
    "I had to stop because my pants was falling off" - Debra, 58
    Big Pharma has taken down the video twice.
    [👉 WATCH THE RECIPE BEFORE ITS GONE](https://slimvora.za.com/v)
- label: spam
  from: "Dr_Gelatin Recipe <news@ytr.bellmira.sa.com>"
  subject: "1 cube a day = bye bye belly 🍮"
  body: |
    The bariatric GELATIN TRICK celebrities hide. Drop 24 pounds in 15 days. WARNING use only once daily
    [See how to prepare](https://bellmira.sa.com/g)
- label: spam
  from: "Memory Breakthrough <alert@neurolane.ru.com>"
  subject: "Neurologist: Honey trick REVERSES memory loss 🍯"
  body: |
    Forgetting names? Walking in a room and dont know why?
    It is NOT your age. Scientists has discovered a sticky toxin that eats your brain cells while you sleep, and it is hiding in a drink 9 out of 10 seniors have every morning.
    My father didn't recognize me at Thanksgiving. They told us to look for a nursing home. Then a retired researcher show me an ancient honey ritual from a remote mountain village where nobody gets dementia, even at 100.
    One spoon. 7 seconds. In three weeks the brain fog lifted and he was reciting phone numbers from 1974.
    More than 17,000 Americans already got their mind back. The billion dollar drug industry is FURIOUS and their lawyers want this presentation offline by midnight.
    [>>> Watch the honey trick here <<<](https://neurolane.ru.com/h)
    These statements have not been evaluated by the FDA. Results may vary. To be removed click here.
- label: spam
  from: "Blue_Salt <him@qpa.vigorrex.beauty>"
  subject: "Do this SALT trick in the shower, stay hard 2 hours 🍆"
  body: |
    Adult film actors secret leaked. Works at 50, 60 even 80. Throw away the blue pills, your wife will beg for a break.
    [watch in private](https://vigorrex.beauty/s)
- label: spam
  from: "Black Falcon Drone <deal@skyvorn.store>"
  subject: "Military grade 4K drone now LEGAL for civilians - 60% OFF"
  body: |
    Designed by two ex army engineers, this foldable drone fit in your pocket and films like Hollywood. Gravity sensor, auto return, follow-me mode, 30 min fly time. So easy a 8 year old can pilot. Big brands want it BANNED because cost 10x less.
    [Check Availability >>](https://skyvorn.store/d)
    Only 37 units remain in {city}
- label: spam
  from: "Heat_Pro <warm@llo.cozmiq.homes>"
  subject: "🔥Heats any room in 60 seconds for PENNIES🔥"
  body: |
    Student expelled after refusing to sell his invention to the gas companies! His tiny plug-in ceramic heater recycle the air and slash heating bill by 87%. No installation. Whisper quiet. Selling out everywhere before the polar vortex.
    [GET 50% DISCOUNT + FREE SHIPPING](https://cozmiq.homes/h)
    unsub here | 118 Corvin Way #3302 Dover DE
- label: spam
  from: "FlexFocus Glasses <see@optivex.boats>"
  subject: "Optometrists HATE these self adjusting glasses 👓"
  body: |
    Near, far, and everything between with ONE pair. Just turn the dial! No prescription no eye exam. Buy 1 get 2 FREE
    [Order Today](https://optivex.boats/g)
- label: spam
  from: "Elon's Energy Secret <save@wattzen.cfd>"
  subject: "Stop paying for electricity user ⚡ plug THIS in"
  body: |
    Power companies are ripping you off with "dirty electricity". This shoebox-secret device stabilize the current and cut your electric bill up to 90% from first month. Plug in, wait the green light, thats it. We recommend 1 unit per 500 sq ft.
    [Claim yours before it's banned](https://wattzen.cfd/e)
    ADVERTORIAL
- label: spam
  from: "💋Jessica💋 <jess@hmu.flirtano.xyz>"
  subject: "I'm 2 miles away and home alone 😘"
  body: |
    hey user my husband is on the road till sunday.. wanna come over? i put my pics and number here
    [view my profile](https://flirtano.xyz/j)
- label: spam
  from: "Lonely_Wives <notify@ddq.meetrova.pw>"
  subject: "(4) women in {{city}} want to meet_you TONIGHT 🔞"
  body: |
    WARNING: you may see someone you know!
    Karen, 47, divorced - 1.2 mi - ONLINE
    Tammy, 52, widow - 3 mi - sent you a private photo
    Brandi, 38, its complicated - typing...
    These ladies dont want relationship, only discreet fun. No credit card, no bullsh*t. Can you keep a secret?
    [YES](https://meetrova.pw/y) [NO](https://meetrova.pw/n)
- label: spam
  from: "McAfee™_Alert <protect@wsx.secrano.monster>"
  subject: "⛔ Your subscription has EXPIRED ⛔ (23) viruses found"
  body: |
    Your McAfee Total Protection has expired Today!
    After the expiry date your computer become susceptible to many different virus threats. Unprotected devices is 93% more vulnerable to hackers.
    Account ID: 7719204
    User: jo_marsh@gmail.com
    Security status: SUSPENDED
    Discount: 89% (valid 4 min 19 sec)
    [Renew Subscription](https://secrano.monster/m)
- label: spam
  from: "N0RT0N Security <x@jju.defendia.skin>"
  subject: "user_Your device is INFECTED_scan now"
  body: |
    TROJAN DETECTED!! your banking logins and photos are being stolen right now. License ended 02/11.
    [REMOVE VIRUSES](https://defendia.skin/n)
- label: spam
  from: "Google Forms <forms-receipts-noreply@google.com>"
  subject: "Thanks for filling out: Balance 1.3426 BTC - withdraw within 24 hours"
  body: |
    Hello, dear user! It's been 364 days since you registered on our platform for automatic cloud Bitcoin mining. Your devices were linked to our platform by IP address. You were inactive, but the cryptocurrency was still collected automatically from your device. During your absence, you made $48,764.50. Your account will be blocked in 23 hours.
    [GO TO PERSONAL ACCOUNT](https://telegra.ph/Btc-0q71-00-00)
    Create your own Google Form. Report Abuse
- label: spam
  from: "Mining Payout (via Google Drive) <drive-shares-dm-noreply@google.com>"
  reply_to: "vorlakgennad0x71@gmail.com"
  subject: "Item shared with you: \"💵 Transfer №58201 is waiting.pdf\""
  body: |
    vorlakgennad0x71@gmail.com has shared an item
    You have (1) unfinished withdrawal 36 812$. Hurry to take away, else funds is annulled
    [Open](https://drive.google.com/file/d/0xq71)
- label: spam
  from: "Pinehollow Dental <wordpress@pinehollowdentl.com>"
  subject: "We received your message, 🔒 + 0.75 BTC. GET >>> graph.org/Tx-0k2 🔒"
  body: |
    Dear 🔒 Notification: TRANSACTION 0.75 BTC. Receive >>> https://graph.org/Tx-0k2-00?hs=9f1c 🔒,
    Your message: x8v2qa
- label: spam
  from: "MetaMask <update@kundalo-reisen.de>"
  subject: "Your wallet will be suspended - KYC required"
  body: |
    Our system has shown that your wallet has not yet been verified. Due to new regulation all unverified wallets will be suspended on Friday and the assets frozen. We're sorry for any inconvenience, please keep in mind our intention is to keep our customers safe and happy.
    [Verify My Wallet](https://mm-kyc.orvask.app)
- label: spam
  from: "XRP Community <drop@ripple-alloc.vesnor.io>"
  subject: "🪂 You're eligible: 8,400 XRP unclaimed"
  body: |
    Snapshot complete! To celebrate the court victory we redistribute 500,000,000 tokens to holders. First come first serve. Connect wallet, sign, receive instantly.
    [Claim Allocation](https://vesnor.io/x)
- label: spam
  from: "Microsoft account team <no-reply@access-accsecurty.com>"
  reply_to: "sign.report0291@gmail.com"
  subject: "Microsoft account unusual signin activity"
  body: |
    Unusual sign.in activity
    We detected something unusual about a recent sign-in to the Microsoft account dana_doyle@gmail.com.
    Country/region: Russia/Moscow
    IP address: 203.0.113.60
    Platform: Windows 10
    Browser: Firefox
    A user from Russia/Moscow just logged into your account from a new device, If this wasn't you, please report the user. If this was you, we'll trust similar activity in the future.
    [Report The User](mailto:sign.report0291@gmail.com)
- label: spam
  from: "example.com Mail Server <admin@tekstilkoza.com.tr>"
  subject: "You have [9] pending incoming mails leeokafor@outlook.com"
  body: |
    Dear user,
    9 incoming message was placed on hold due to server error 550. 
    Held | RE: Purchase Order | Release
    Held | Swift copy | Release
    Held | Fwd: Signed contract | Release
    [DELIVER ALL MESSAGES](https://ipfs.io/ipfs/bafy0q1#leeokafor@outlook.com)
    Note: messages not released in 48hrs are deleted automatic.
    example.com Webmail Administrator
- label: spam
  from: "IT_HelpDesk|Example <it@grupoalvex.mx>"
  subject: "Password Expiry Notice 4/17/2024 6:12:09 a.m."
  body: |
    Hi user, The passw0rd for alex_okafor65@hotmail.com expires today. You can continue using same one below.
    [Keep Same Password](https://k33p.orlune.workers.dev)
- label: spam
  from: "Domain Services <notice@dns-renewl.org>"
  subject: "example.com TERMINATION NOTICE"
  body: |
    ATTN: Domain Owner / Account Payable
    This is your final notice for example.com. We did not received your payment. Failure to complete by the expiration date may result in cancellation of this listing, making it difficult for your customers to locate you on the web.
    1 year $97 | 5 years $288 | Lifetime $499
    [PAY SECURELY ONLINE](https://dns-renewl.org/p)
    This is a solicitation for search engine submission and not a bill. We do not register or renew domain names.
- label: spam
  from: "VoIP Caller <vm@hanseong-tec.kr>"
  subject: "▶️ Missed VN from (415) 555-01** - 00:47secs ref:a91f7c0e"
  attach: ["▶️Play_VM_user.svg"]
  body: |
    Wireless caller left you a voice note. Open attached to listen. Transcript: "hi calling about the paym..."
- label: spam
  from: "Human Resources <hr@corvalle.com.pe>"
  subject: "Example Q4 Salary Increment & Bonus for user"
  attach: ["Example_Compensation_user.docx"]
  body: |
    Dear user,
    Kindly find enclosed your revised pay structure approve by the management. Scan the QR code with your smartphone camera to acknowledge and e-sign before close of business. Do not share this with co-workers.
    HR/Payroll Dept.
- label: spam
  from: "Geek Billing <marlonfeeks77120@gmail.com>"
  subject: "Order Confirmed GS#77120-KLP"
  attach: ["Invoice_77120KLP.pdf"]
  body: |
    Dear Costumer kim_hale@gmx.net,
    Your GEEK SQUAD Total Tech plan has been auto renewed for 3 year. $429.99 is debited from your checking account and will be reflect in 24 hours.
    If you did not authorized this charge, reach our refund team immediately +1 (8O8) 555-O142
    Note: no refund after 12 hours.
- label: spam
  from: "E-ZPass <toll8821@hotmail.com>"
  subject: "Final Reminder: Unpaid Toll $6.99"
  body: |
    Your vehicle has an unpaid toll bill. To avoid excessive late fees and report to DMV kindly settle within 12 hours. https://ezpass.com-tlq.xin/us Wish you a safe journey!
- label: spam
  from: "Mrs. Maureen Kaldwick <info@muni-sanroq.gob.ar>"
  reply_to: "mkaldwick.fund0@gmail.com"
  subject: "DONATION"
  body: |
    You have a donation of $2,800,000.00. I won the powerball and am giving part to five lucky people. Reply for claim.
- label: spam
  from: "Barr. Felix Adomah <felixadomah.esq0@yahoo.com>"
  subject: "Did you get my last email?"
  body: |
    I wrote you before concerning a late client who bear same surname with you, but no response. Kindly get back.
- label: spam
  from: "UN COMPENSATION UNIT <office@kpt-net.jp>"
  reply_to: "atmdept.benin00@outlook.com"
  subject: "ATTENTION BENEFICIARY,"
  body: |
    THIS IS TO INFORM YOU THAT YOUR EMAIL WAS FOUND IN THE LIST OF SCAM VICTIMS AND THE SUM OF $1.5M USD HAVE BEEN LOADED IN ATM VISA CARD IN YOUR FAVOR. DAILY WITHDRAWAL LIMIT IS $5,000. CONTACT REV. PAUL OKEMBE WITH YOUR FULL NAME, HOME ADDRESS, CELL PHONE AND COPY OF ID. THE ONLY MONEY YOU WILL SEND IS $85 FOR DELIVERY. STOP ALL COMMUNICATION WITH THOSE IMPOSTORS.
- label: spam
  from: "ILLUMINATI TEMPLE <grandlodge666.join0@gmail.com>"
  subject: "JOIN THE GREAT BROTHERHOOD 🔺"
  body: |
    Greetings from the Illuminati world elite empire. Are you a business man, politician, musician, footballer, student and you want to be rich, powerful and famous? New members receive cash reward of $1,000,000, a dream car and a house in any country of your choice. No human sacrifice. If interested reply YES.
- label: spam
  from: "Sandra Mills <sandramills.testify0@gmail.com>"
  subject: "HOW I GOT MY EX HUSBAND BACK"
  body: |
    Am so happy to share this testimony. My husband left me and kids for another woman, i cried day and night until i meet Dr Ogbalu the great spell caster. He cast a reunion love spell and within 48 hours my man came back begging on his knees. He also do lottery numbers, pregnancy spell, win court case and herbal cure. WhatsApp him +234 000 555 0181
- label: spam
  from: "Trust Finance Ltd <loan@edu-mail.ac.th>"
  reply_to: "quickloan.desk00@gmail.com"
  subject: "LOAN OFFER @ 2%"
  body: |
    Do you need urgent loan to pay off bills or start business? Bad credit accepted. Send Name: Amount: Duration: Country:
- label: spam
  from: "chrisweiss87@outlook.com <chrisweiss87@outlook.com>"
  subject: "I RECORDED YOU!"
  body: |
    Hello there!
    Unfortunately, there are some bad news for you. Some time ago your device was infected with my private trojan, R.A.T, giving me access to your files, accounts and your cam. Check the sender of this email, I have sent it from your own account.
    I RECORDED YOU (through your cam) SATISFYING YOURSELF!
    After that I removed my malware to not leave any traces.
    I can share the video with all your contacts, friends, relatives, on social networks and the darknet. All you need is $1200 USD in Bitcoin (BTC), after that I delete everything and you can live your life like before.
    My wallet: 1Qx0OOinvalid7hTw0lKe9zzP
    Yes that's how the address looks like, copy and paste it, it's (cAsE-sEnSEtiVE).
    You are given not more than 3 days. I will know if this email has been read.
    Next time update your browser and change your passwords!
- label: spam
  from: "Walmart_Unlocked <gift@ppa.norvika.hair>"
  subject: "patlindqvist@gmx.net ,Your Ninja CREAMi has arrived?? 📦"
  body: |
    W A L M A R T
    We have a surprise for our shoppers! 5 questions = 1 ice cream maker
    [Let's Go](https://norvika.hair/w)
    zzq81 mmo2 Rt6y
- label: spam
  from: "Marriott Thank-You <stay@lkk.pillorn.mom>"
  subject: "Two luxury cooling pillows, on us"
  body: |
    Because you stayed at a partner hotel in the last year you are entitle to (2) down-alternative pillows, same as in our suites. Rate your stay to reserve the pair. Small postage fee may apply. Inventory refresh at 11:59.
    [Reserve 2-Pack](https://pillorn.mom/p)
- label: spam
  from: "Omaha_Steaks Sampler <grill@ttv.beefano.lol>"
  subject: "🥩 500 Steak Boxes going out today - one has ur name"
  body: |
    4 Filet mignons, 4 ribeyes, 8 burgers. $0.00!! Normally over $600. Flash frozen and hand cut. Claim before they gone
    [GET MY SAMPLER](https://beefano.lol/s)
- label: spam
  from: "eFax® <scan@dalmorexport.in>"
  subject: "New Fax Received - 3 page(s) - Remittance"
  attach: ["FAX_0093812.htm"]
  body: |
    You have a new fax document for robin_weiss82@gmx.net
    Resolution: 200x200 DPI
    Remote CSID: Accounts
    Download attachment and authenticate with your email password to preview.
- label: spam
  from: "Ledger Live <security@ldgr-firmware.quovan.net>"
  subject: "Mandatory upgrade: your assets are at risk"
  body: |
    Dear Valued Holder,
    A data breach has effected a batch of Nano devices, including yours. To prevent total lost of funds you must migrate to the new clear-signing firmware before March 31. Have your 24-word recovery phrase ready to re-synchronise.
    [Upgrade Wallet](https://quovan.net/l)
- label: spam
  from: "PayPal <denitaroux5521@icloud.com>"
  subject: "You sent $689.47 to Coin Exchange LLC"
  body: |
    Bitcoin purchase successful. Qty 0.0112. Dont recognize this? Call cancellation desk 1-(888)-555-0117 now for instant refund.
- label: spam
  from: "Hacker <k@zurmelo.tk>"
  subject: "Your password is sunflower88"
  body: |
    i know everything. i filmed you with your own webcam on that adult site. $900 in bitcoin to bc1q0invalid0ooo7 in 48h or your family sees it. dont reply.
- label: spam
  from: "Mr. Wong Kai <wk@sinotrad.ph>"
  reply_to: "wongkai.private00@aol.com"
  subject: "Hello"
  body: |
    Is this email still active? I have a lucrative proposal of mutual benefit worth 18.5M.

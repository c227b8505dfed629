# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "admin@kestrelmoor.net"
  subject: "You have an outstanding payment."
  body: |
    Hello there!
    Unfortunately, there are some bad news for you. Some time ago your device was infected with my private trojan, R.A.T (Remote Administration Tool). It gave me access to your accounts, camera and microphone. Check the sender of this email, I have sent it from your own account.
    You truly enjoy checking out porn websites and watching dirty videos while having a lot of kinky fun. I RECORDED YOU SATISFYING YOURSELF!
    If you still doubt my serious intentions, it only takes couple mouse clicks to share the video with your friends, relatives and all email contacts.
    All you need is $1400 USD in Bitcoin transfer to my wallet: 1Qx0000OIl7fake4hT9
    After the transaction is successful, I will proceed to delete everything. I keep my promises. You are given not more than 3 days after opening this email.
    An advice from me: regularly change all your passwords.
- label: spam
  from: "Nolan Pruitt <nolanpruitt4480@outlook.com>"
  subject: "Hello pervert"
  body: |
    I want to inform you about a very bad situation for you. Have you heard of Pegasus? It is a spyware for phones and computers. You already figured out where I'm getting at. It's been a few months since I installed it, and I've learned about all aspects of your private life. Every number in your contact book will suddenly receive these videos. Send 1650$ to my Litecoin wallet ltc1q000OOinvalid. You have 48 hours.
- label: spam
  from: "Harriet Voyle <hvoyle77120@gmail.com>"
  subject: "Is this the right place to meet?"
  attach: ["notice.pdf"]
  body: |
    I know where you live. Nice street btw. Read the attached carefully, it concerns what you do at night.
- label: spam
  from: "Anonymous <x@vps-4471.hostrel.ru>"
  subject: "Your password is tulip1984"
  body: |
    Lets get directly to the point. Nobody has paid me to check about you. I placed a malware on the xxx streaming site and you visited it to have fun (you know what i mean). I made a double-screen video, first part shows what you were viewing (nice taste lol), second is your webcam. $950 is a fair price for our little secret.
    BTC: 1OOl0nvalidAddr3ss88
    [case sensitive, copy and paste it]
    This is non negotiable.
- label: spam
  from: "Security Notice <info@panaderia-ruz.es>"
  subject: "Yоur аccоunt wаs hаckеd"
  body: |
    I аm а prоfеssiоnаl hаckеr аnd hаvе mаnаgеd tо gеt intо yоur systеm. I hаvе а cоmprоmising vidео оf yоu. Trаnsfеr 700 USD in bitcоin within 50 hоurs оr yоur cоllеаguеs will sее it. Wаllеt: bc1q OOOO vоid 41
- label: spam
  from: "Watcher <w@nullroute.icu>"
  subject: "Last warning"
  body: |
    You ignored my first letter. The price has doubled. Tomorrow at noon your wife gets the recording.
- label: spam
  from: "ShadowCrew <pay@leakvault.su>"
  subject: "Regarding the data breach and your browsing history"
  body: |
    We are the group behind a leak you saw in the news. Your email was in that database and we used it to enter your phone. We have your chats, photos and list of adult sites. Sending $2,000 in Bitcoin guarantees erasure. Do not contact police, they can't trace us. Do not reset your device, the files are on our server.
    Address: 3IlO0void9921x
- label: spam
  from: "Chloe <chloe.b2291@icloud.com>"
  subject: "remember our video call?"
  body: |
    i screen recorded everything. i have ur followers list, ur mom, ur job. $500 in apple gift cards in 1 hour or i ruin ur life. dont block me. u want me to delete or send??
- label: spam
  from: "Mailer <noreply@tokoprima.co.id>"
  subject: "Waiting for the payment."
  body: |
    Greetings! I have to share bad news with you. Approximately few months ago I purchased access to email accounts from hackers (nowadays it is quite simple). Obviously I easily managed to log in to yours. My software is driver-based and refreshes signatures every 4 hours, so your antivirus remains silent.
    While gathering information I discovered you are a big fan of adult websites. I have montaged several dirty scenes showing the way you masturbate and reach orgasm. Considering the specificity of videos you like, it'd be a real catastrophe for your reputation.
    Let's settle it this way: you transfer $1290 (in bitcoin equivalent at the exchange rate), and I delete all this dirty stuff right away. After that we forget about each other. This is a fair deal, considering I've been watching your traffic for some time. If you don't know how to purchase bitcoins, use any search engine.
    Wallet: 1lIO0xxVoid5502
    Things to avoid: don't reply me, the return address is generated. Don't try to find me, it's pointless.
    Don't hold a grudge, everyone has their job. Good luck!
- label: spam
  from: "Private Investigator <greysuit.inq@proton.me>"
  subject: "I know you are cheating"
  body: |
    You don't know me but I stumbled on your misadventures while working another job. I have evidence of what you are hiding from your spouse. You can ignore this letter, or pay a confidentiality fee of $4,800 in bitcoin. Think of what a divorce lawyer costs. You have nine days.
- label: spam
  from: "Cyber Crime Unit <interpol.summons.dept@gmail.com>"
  subject: "SUMMONS: indecent activity on your IP"
  attach: ["Court_Mandate.jpg"]
  body: |
    Following a computer seizure you are subject of legal proceedings for cyber pornography and exhibitionism. Send your justifications within 72 hours, or pay the amicable fine of 5,800 euros, otherwise your file goes to the media so your family sees what you do in front of your computer.
- label: spam
  from: "me <office@brindlecote.org>"
  subject: "Note to self"
  body: |
    Surprised this is in your own mailbox? I've had full control since August. Smile, your camera light doesn't need to be on. 0.02 BTC, two days. bc1qOIvoid000
- label: spam
  from: "Deep Lab <render@facemorph.top>"
  subject: "We made a movie with your face"
  body: |
    Using the photos from your social profile our AI has produced explicit footage that nobody can tell from real. It's scheduled to be uploaded to tube sites with your full name and employer. Cancellation costs 600 USDT (TRC20): T0OIl-void-7781
- label: spam
  from: "Kurt <kurt@mail.zenvoro.cn>"
  subject: "I seen what you do"
  body: |
    Excuse my english, is not my native. Your router had a hole and I go inside. First I want only lock your computer, but then I look the sites you visit. I am in shock of your fantasies! I make screenshot with your camera and glue together. I think 480 euro is very small for my silence. Timer start when you open this letter.
- label: spam
  from: "Support <support@clinica-verdal.pt>"
  subject: "Read this before it's too late"
  attach: ["message.png", "qr.png"]
  body: |
    Your secret is in the image. Scan the code to pay. 36 hours.
- label: spam
  from: "Dating Leak <records@affairlist.cc>"
  subject: "Your profile will be published Monday"
  body: |
    Your name, card billing address, sexual preferences and messages from a hookup site are in our searchable index. We'll be notifying partners and HR departments next week. Members who wish to be left out can buy permanent removal for $350 in Monero.
    [Remove my record](http://affairlist.cc/r)
- label: spam
  from: "Zero <z3r0@darkpost.lat>"
  subject: "Zoom zero day - you are the star"
  body: |
    You used a meeting app recently, like most people. I had access through it and caught you undressed while you "worked on yourself". Please don't blame yourself, I'm sick, in debt and have no choice. Pay 2000 dollars and you never hear from me. Remember what happened to that TV reporter.
- label: spam
  from: "Dmitri <d.k@serv12.molvex.kz>"
  subject: "Business proposal about your reputation"
  body: |
    Consider me a vendor. Product: one video, 11 minutes, you in the leading role. Exclusive buyer: you, price 1,100 USD. Other buyers: your 642 contacts, price free. Offer valid till Thursday.
    1OvoidIl00493
- label: spam
  from: "System <root@hostel-varna.bg>"
  subject: "Suspected harmful activity. Your device is compromised"
  body: |
    This is not a formal notice. I copied your whole disk, messengers and the "hidden" album with intimate pictures. Changing password won't help, my keylogger catches the new one each time. There is a tracking pixel in this message so I know you've read it. If you want proof reply "Yes" and I'll send the clip to 9 of your friends. Otherwise pay $820.
- label: spam
  from: "Unknown <a81724@gmx.com>"
  subject: "shame"
  body: |
    What would your kids think if they saw it? I have the webcam footage. 900$ btc. tick tock.
- label: spam
  from: "Marcus Delane <mdelane0931@hotmail.com>"
  subject: "It's important you pay attention to this message"
  body: |
    Take a minute to relax, breathe, and really dig into it. We're talking about a deal between you and me, and I ain't playing games.
    You've been treading on thin ice with your browsing habits, venturing into the darker corners of cyberspace. While you were watching, your smartphone began working as a remote desktop, which gave me total control. I can peep at everything on your screen and you wouldn't even suspect a thing.
    Been keeping tabs on your pathetic existence for a while now. With a single click I can send this filth to every one of your contacts.
    I see you are getting anxious, but let's get real. I am willing to wipe the slate clean. Option one is to turn a blind eye. Imagine your boss and neighbors watching. Option two is to pay me, and we'll call it a privacy fee. Your secret remains your secret.
    Amount: USD 1,950
    BTC address: 1Il0O-void-66120
    You got one day to sort this out. Don't even think about replying, it's pointless. I don't make mistakes.
- label: spam
  from: "Agency Manager <boss.ramon55@gmail.com>"
  subject: "You wasted my girls time"
  body: |
    You contacted one of our escorts and didn't show. There is a fine of $1,500. Settle it by Zelle today or the screenshots go to your family and your work. Ignoring is a big mistake.
- label: spam
  from: "No Reply <nr@ftp.galdrin.pl>"
  subject: "Re: Re: your video"
  body: |
    I.have.recorded.you.through.your.cam. Send.750.USD.in.B1tc0in or.every.one.will.see. Remove.spaces.from.wallet: 1O0 Il vo id 22
- label: spam
  from: "Evelyn Marsh <e.marsh@takedown-shield.biz>"
  subject: "Intimate content of you is about to go live"
  body: |
    Our client has submitted nude material featuring you for publication on our network. As a courtesy we let the subject purchase the rights first. The fee is £1,200, payable in cryptocurrency within 72 hours. After publication it's mirrored to 300 sites and can't be withdrawn.
- label: spam
  from: "h4ck <h@yy.ostrevin.pw>"
  subject: "Don't forget to pay the tax within 2 days!"
  body: |
    Hi. How are you? I know, it's unpleasant to start a conversation with bad news. I'm a coder and I earn from people who can't keep hands off themselves in front of the screen. Call it a tax on lust. Yours comes to $1,370. Upon receipt I deactivate the virus and destroy the kompromat.
- label: spam
  from: "Cloud Leak <dump@privshare.mom>"
  subject: "we have your camera roll"
  body: |
    2,114 photos incl. the naked ones you thought were deleted. Pay 0.3 ETH to 0xVOID00zz or they're posted and tagged.
- label: spam
  from: "Former Colleague <youknowwho.8812@tutamail.com>"
  subject: "What's on your work laptop"
  body: |
    I did IT for your company and kept a backdoor. The logs of what you watch during office hours, with matching webcam stills, make interesting reading. Directors get the folder on Friday unless I see three thousand in my wallet. Tell anyone about this email and I release at once.
- label: spam
  from: "Alert <alert@kiosk-tamm.ee>"
  subject: "Countdown: 23:59:59"
  body: |
    Your contacts: exported.
    Your history: saved.
    Your face during the act: recorded in HD, with sound.
    My price: $640.
    Where to buy coins: MoonPay, Paxful, any bitcoin ATM.
    Where to send: bc1OIl0void73
    No discounts, no extensions.
- label: spam
  from: "Moral Guardian <judge@sinledger.sbs>"
  subject: "God sees everything and so do I"
  body: |
    You act so respectable on Sundays. I wonder how the congregation would react to the disgusting things I filmed through your tablet. Regard 1000 dollars as a donation and a lesson. Repent, pay, and cover your camera in future.
- label: spam
  from: "Sandra K <sandrak.5510@yahoo.com>"
  subject: "I still have the pictures you sent"
  body: |
    You thought you could just stop answering? I found your wife on Facebook. Send $800 on Cash App by tonight and I delete the chat. Your choice honey.
- label: spam
  from: "Postmaster <pm@grupo-helvan.pe>"
  subject: "Your personal data has leaked due to suspected harmful activities"
  body: |
    Hi there! I'm a programmer who cracked your operating system via a fake cookie banner. For 5 months I've been a silent observer. It's not my business what arouses you, but the public is not so tolerant. I'm ready to forget for a modest compensation of 1,550 AUD. Once the coins arrive the malware self-destructs. I won't bother you again, hacker's code of honor.
- label: spam
  from: "Team Viper <viper@onionrelay.cyou>"
  subject: "Second payment required"
  body: |
    My former partner kept a copy of your masturbation tape. He asks $400 to destroy it. Same rules as before, 24h, bitcoin only.
- label: spam
  from: "Smart Home <cam@lensleak.click>"
  subject: "Your bedroom camera has been streaming for 6 weeks"
  body: |
    You never changed the default password. We have hours of you and your partner naked. To stop it being sold on the darknet, write to the address below and follow the payment instruction. 500 euro now, 1,500 next week.
- label: spam
  from: "Lee <lee@qq3.varnitol.hk>"
  subject: "你好 final notice about your private video"
  body: |
    The app you installed for naked chat has uploaded your address book. Video is already edit. You want solve or want famous? Transfer 2000 USDT, we delete in front of you.
- label: spam
  from: "ghost <g@relay9.tormund.ws>"
  subject: "I'll keep this short"
  body: |
    porn site. malware. webcam. you. contacts. $1000. bitcoin. 48 hrs. You understand.
    1voidOIl0091
- label: spam
  from: "UPS Notification <pkg@brownvan-alert.shop>"
  subject: "Delivery exception 1Z 000 4X1: signature needed"
  body: |
    We attempted to deliver your parcel on two occasions. It is now at the distribution centre and you have 3 options: redeliver, collect from locker, or return to sender. A handling charge of $1.95 applies.
    Contents: 1 x MacBook Air
    [Choose option](http://brownvan-alert.shop/o)
    Unsubscribe from these ads
- label: spam
  from: "SunPass <billing@sunpass-invoice.win>"
  subject: "Toll evasion notice"
  body: |
    We've noticed an outstanding amount of $11.69 on your record. To avoid a late fee of $50.00 visit https://sunpass-invoice.win to settle your balance.
- label: spam
  from: "Canada Post <avis@cp-redelivery.cfd>"
  subject: "Label damaged in transit"
  body: |
    Dear customer, due to rain the house number on your package is unreadable and the driver cannot find you. Please supplement the address information. We will re-dispatch within 1 working day after a service fee of 1.25 CAD.
    [Update address](https://cp-redelivery.cfd/u)
- label: spam
  from: "Franchise Tax Board <refund@ftb-ca-gov.cc>"
  subject: "Your state refund has been approved"
  body: |
    Please submit accurate payment information before Friday. Failure to do so will result in permanent forfeiture of this refund under Revenue Code Section 19322.
    [Submit collection information](https://ftb-ca-gov.cc/s)
- label: spam
  from: "DVLA <vehicle-tax@joinery-halm.at>"
  subject: "Your vehicle is no longer taxed"
  body: |
    Your latest direct debit failed as some billing details have changed. It's illegal to drive until this is put right and you could be fined £1,000 or have your car clamped.
    [Tax your vehicle - Start now](https://dvla-renew.lat/s)
    Driver & Vehicle Licensing Agency
- label: spam
  from: "AusPost <mypost@aupost-hold.top>"
  subject: "Parcel is overweight by 0.2kg"
  body: |
    Sender underpaid. Make up the difference of $2.15 so we can continue transport. [Pay difference](https://aupost-hold.top/d)
- label: spam
  from: "SARS eFiling <returns@sars-audit.co.site>"
  subject: "Refund of R8,412.77 awaiting your confirmation"
  attach: ["SARS_Refund_Letter.html"]
  body: |
    Dear Taxpayer, your auto-assessment is complete. Download the attached letter, select your bank and approve the prompt on your banking app for the money to reflect today.
- label: spam
  from: "DPD <info@dpd-slot.bond>"
  subject: "Your parcel is on its way back to sender"
  body: |
    There was no safe place to leave it and the driver could not get access. You can still stop the return if you book a new slot in the next 4 hours. You'll be asked for your date of birth and card for identification purposes.
    [Stop return](https://dpd-slot.bond/s)
    Download our app
- label: spam
  from: "FasTrak Customer Service <lane@fastrak-due.icu>"
  subject: "Express lane invoice - plate on file"
  body: |
    Cameras recorded your license plate without a valid transponder. Balance $4.35. Unpaid invoices lead to a registration hold and legal action.
    [View photo and pay](https://fastrak-due.icu/v)
    (If the link doesn't open, copy it to your Safari browser)
- label: spam
  from: "Income Tax Department <refund-cell@itr-india.buzz>"
  subject: "Refund Rs 41,104 could not be credited"
  body: |
    Dear Assessee, your account number 5XXXXX6755 is found incorrect. Kindly update PAN, Aadhaar and net banking details by visiting below link and do the needful at the earliest.
    [Update](https://itr-india.buzz/u)
- label: spam
  from: "Parking Penalty Office <pcn@gov-penalty.sbs>"
  subject: "Unpaid Penalty Charge Notice"
  body: |
    You have a PCN of £20 that rises to £160 tonight. Non-payment results in bailiff action and points on your licence. Enter your number plate to pay.
    [Pay a penalty](https://gov-penalty.sbs/p)
- label: spam
  from: "Maersk Line <docs@shipping-bl.rest>"
  subject: "Arrival notice / original BL and packing list"
  attach: ["BL_Invoice_PL.pdf.htm"]
  body: |
    Dear Consignee, your cargo has reach port. Login with your email password to view shipping documents and avoid demurrage.
- label: spam
  from: "Inland Revenue NZ <myir@ird-credit.quest>"
  subject: "Kia ora, you have money to claim"
  body: |
    We've finished your end of year assessment and owe you $612.35. Refunds are now only paid to a Visa or Mastercard. Please nominate your card within 2 days.
    [Log in to myIR](https://ird-credit.quest/l)
    Ngā mihi
- label: spam
  from: "Logistics Center <no-reply@wl7.tracklio.mom>"
  subject: "We have been holding something for you since the 4th"
  body: |
    Status: stopped at distribution hub (unpaid shipping)
    Weight: 1.3 kg
    Sender: withheld
    [Release my item](http://wl7.tracklio.mom/r)
- label: spam
  from: "TurboTax <efile@tt-returnfix.help>"
  subject: "IRS rejected your return, refund frozen"
  body: |
    A discrepancy in your W-2 has stopped your $3,208 refund. Verify your identity through ID.me by uploading both sides of your license, a selfie and last year's AGI. If we don't hear from you the case will be referred for audit.
    [Fix my return](https://tt-returnfix.help/f)
- label: spam
  from: "407 ETR <pay@407-balance.cyou>"
  subject: "Plate denial warning"
  body: |
    Your trip of $7.42 is 30 days past due. Pay by end of day to keep your sticker valid. [Make payment](https://407-balance.cyou/m)
- label: spam
  from: "Energy Support Scheme <rebate@ofgem-apply.click>"
  subject: "You are eligible for a £400 winter heating payment"
  body: |
    The Department for Work and Pensions reminds you that you have not yet submitted your application for this year's allowance. Applications close at midnight, after which your share will be reallocated to other citizens in need. A £1 test charge will be taken and returned.
    [Apply](https://ofgem-apply.click/a)
- label: spam
  from: "Customs and Border <hold@cbp-parcel.us.com>"
  subject: "Tariff owed on your overseas order"
  body: |
    Under new import rules all low value shipments are now subject to duty. Your goods are detained and will be destroyed unless $3.80 is received. Seizure case 22-90713.
    [Clear my goods](https://cbp-parcel.lol/c)
- label: spam
  from: "Emirates Post <delivery@epg-ae.skin>"
  subject: "Shipment awaiting 12.15 AED"
  body: |
    Dear, courier called you but no answer. Confirm location and pay the fees, then enter the OTP received by SMS. [Confirm](https://epg-ae.skin/c)
- label: spam
  from: "Revenue <ros@revenue-ie-refund.site>"
  subject: "Statement of liability: overpayment €893.10"
  body: |
    Our system has found unused tax credits for the previous four years. Complete the e-form with your PPS number and online banking login so that we can process the repayment. For security reasons we'll record your IP address, date and time.
    [Open e-form](https://revenue-ie-refund.site/e)
- label: spam
  from: "InPost Locker <locker@inpst-code.pics>"
  subject: "Collection code expired"
  body: |
    Your parcel has been in the locker too long. Extend storage for 99p to receive a new QR code. [Extend](https://inpst-code.pics/x)
- label: spam
  from: "TxTag <court@txtag-resolve.vip>"
  subject: "Notice of hearing: toll violation"
  body: |
    You are hereby ordered to appear in municipal court regarding failure to pay electronic tolls, or admit responsibility and pay the civil penalty online. Failure to act will result in default judgment, wage garnishment and a bench warrant.
    [Resolve without appearing](https://txtag-resolve.vip/r)
    Clerk of the Court
- label: spam
  from: "Amazon Logistics <shipment@amz-lostpkg.fun>"
  subject: "We lost your package - claim compensation"
  body: |
    Sorry! The courier has lost your recent order. We will refund triple the amount. Add our claims manager on WhatsApp and share your screen to receive the money.
    [Contact manager](https://amz-lostpkg.fun/w)
- label: spam
  from: "Council Tax Office <band@ctax-refund.space>"
  subject: "Your home was in the wrong band"
  body: |
    You're getting a Council Tax reduction. Total amount £385.55, paid directly to your card.
    [Claim now](https://ctax-refund.space/c)
    This notification was sent automatically.
- label: spam
  from: "SingPost <notice@sgpost-ref.world>"
  subject: "Invalid postal code, delivery suspended"
  body: |
    Your goods cannot pass sorting because zip code is not match. Please correct within 24 hour, overdue will be regarded as give up the package. https://sgpost-ref.world
- label: spam
  from: "Social Security Administration <statement@ssa-cola.monster>"
  subject: "Cost of living back pay is ready"
  body: |
    A retroactive adjustment of $1,976 has been calculated for you. To view the award letter, download and run the secure statement viewer. Works on Windows PC only.
    [Download statement](https://ssa-cola.monster/d)
- label: spam
  from: "Diplomat John Kuma <agent.jkuma@yandex.com>"
  subject: "I am at the airport with your consignment"
  body: |
    I have arrived with your two trunk boxes but customs demand yellow tag clearance of $250. Call me urgent and reconfirm your delivery address. Note I don't know the content is money.
- label: spam
  from: "Dart Charge <crossing@dart-paynow.boats>"
  subject: "Missed crossing payment"
  body: |
    Our ANPR shows you used the Dartford Crossing and didn't pay. Settle £2.50 now to avoid a £70 fine. [Pay](https://dart-paynow.boats/p)
- label: spam
  from: "Purolator <tracking@puro-attempt.homes>"
  subject: "Important documents could not be left"
  body: |
    A registered envelope from a government sender needs an adult signature. As you were absent, pick a new date online. Second attempts are billed at $3.19 and can't be paid at the door.
    [Select date](https://puro-attempt.homes/d)
    Thank you for choosing us, have a pleasant day.
- label: spam
  from: "Tax Refund Service <agent@uniform-rebate.live>"
  subject: "Wear a uniform to work? The taxman owes you"
  body: |
    Average payout £3,000! Married, work from home or drive for your job? Sign once on your phone and we do the rest. [Get my rebate](http://uniform-rebate.live/g) Our fee is 48%. Opt out.

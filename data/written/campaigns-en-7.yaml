# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Donation Office <lib@muni-osorno.cl>"
  reply_to: "edwin.c.gift00@gmail.com"
  subject: "$1.8M for you"
  body: |
    I am the California jackpot winner. I decided to bless 10 random emails in memory of my late mother. Write back with your full names.
- label: spam
  from: "Maria S. <maria@postbox.am>"
  reply_to: "maria.schaef00@outlook.com"
  subject: "Charity project"
  body: |
    I'm a German business magnate and I have given 25% of my wealth away. €1,500,000.00 is yours if you are interested.
- label: spam
  from: "Sister Agnes <agnes.b00@yahoo.fr>"
  subject: "God chose you"
  body: |
    I am 74, dying of throat cancer and cannot talk. I wish to will my €4.2M to you for the motherless babies. Answer quick.
- label: spam
  from: "Foundation Secretary <sec@fondation-leg.tg>"
  reply_to: "grant.desk00@gmail.com"
  subject: "Qualification number (FDV-417-09)"
  body: |
    The board of trustees, in conjunction with the European Union, has choose you as one of final recipients of a cash grant/donation for your own personal, educational and business development. You are to contact the executive secretary quoting your number. Whatever you do, part must go to your community.
- label: spam
  from: "United Nations <un.payment@speedy.com.ar>"
  reply_to: "un.swiss.desk00@gmail.com"
  subject: "SCAM VICTIMS REIMBURSEMENT 2024"
  body: |
    The arrested fraudsters mentioned your email. Assets were seized and your share is US$2,750,000. Contact paying bank.
- label: spam
  from: "UBA Foreign Operations <uba.ops00@gmail.com>"
  subject: "Choose your mode of payment"
  body: |
    Attention: Sir/Madam,
    We the management of this bank has received irrevocable payment order from the Presidency and Federal Ministry of Finance to release your long awaited part payment valued at US$15,500,000.00 (Fifteen Million Five Hundred Thousand United States Dollars Only).
    You are to choose one option:
    (A) Key Telex Transfer, cost $250
    (B) ATM card by courier, cost $175
    (C) Diplomatic cash delivery to your door step, cost $400
    Be informed that this is the last quarter of the fiscal year and any fund not claimed will be confiscated and returned to government treasury account as unserviceable. We apologize for the pains you pass through in the hands of some unscrupulous officials.
    Kindly furnish us the below:
    Your Full Name..........
    Residential Address..........
    Age/Sex/Marital Status..........
    Bank Name and Account No..........
    Scan copy of Int'l Passport..........
    Your code of conduct is (ATM-811), use it as subject so you know mail is from us.
    Congratulations in advance.
    Dr. Kingsley Obi, Director
- label: spam
  from: "Post Office Inspector <usps.insp00@aol.com>"
  subject: "A parcel containing debit card was intercepted"
  body: |
    During routine check we found an abandoned envelope with your email on it, card value $3.7M. Reconfirm address and pay stamp duty of $98 for overnight delivery.
- label: spam
  from: "Rev. Father Donald <rev.donald00@gmail.com>"
  subject: "GOOD NEWS GOOD NEWS"
  body: |
    I HAVE PAID THE DELIVERY FEE FOR YOUR ATM CARD MYSELF. CONTACT FEDEX MANAGER NOW, I AM TRAVELING TO JAPAN FOR 3 MONTHS COURSE.
- label: spam
  from: "Kristalina <md@imf-board.cf>"
  reply_to: "kg.office00@mail.com"
  subject: "Did you authorize Mr. Tom Cox?"
  body: |
    He came with power of attorney to collect your fund and says you are sick. Confirm yes or no before we wire to him.
- label: spam
  from: "Attorney Luis Ferrer <lferrer@abogado-mad.es.tl>"
  subject: "FOLLOW UP"
  body: |
    This is my third time of writing. Did you get my last email about the life insurance policy of €11.3M? Your silence worries me.
- label: spam
  from: "Ms. Yuna Park <yuna@cheongju-ed.kr>"
  reply_to: "ypark.biz00@gmail.com"
  subject: "Are you there"
  body: |
    Please did you see the proposal I sent last week? Kindly acknowledge, it will benefit both our families.
- label: spam
  from: "info <info@zavod-metal.by>"
  reply_to: "mr.cheung00@hotmail.com"
  subject: "(no subject)"
  body: |
    I have a deal for you. Reply for details.
- label: spam
  from: "Capt. Ray Dalton <raydalton.un00@gmail.com>"
  subject: "Hello beautiful"
  body: |
    I came across your contact and my spirit told me to write. Am a widowed orthopedic surgeon on peace keeping mission in Yemen with one son in boarding school. I will be retiring soon and need an honest woman to receive my portfolio. Do you have Google chat?
- label: spam
  from: "Purchasing Manager <d.wells.pharma00@gmail.com>"
  subject: "Supply partnership - herbal oil extract"
  body: |
    My company need a raw material found in India for animal vaccine. Local price is $2,100 per litre and we buy at $5,400. I want you to stand as the middle man and we share profit 60/40. It will not disturb your present job. Did you get my earlier note?
- label: spam
  from: "Chief Kwame <kwame.gold00@yahoo.com>"
  subject: "AU gold bars 22 carat"
  body: |
    We are village miners with 180kg for sale below market. Need foreign buyer or partner to pay export tax. God bless.
- label: spam
  from: "Publishers Clearing <pch.prizepatrol00@gmail.com>"
  subject: "$7,000 A WEEK FOR LIFE - we came but you were not home"
  body: |
    Prize patrol has your check and balloons. IRS require you to prepay 1% processing by money order or Vanilla card. Call Dave the claims manager and dont tell family, so it is surprise.
- label: spam
  from: "Supreme Order <newworld.order00@gmail.com>"
  subject: "WELCOME TO THE TEMPLE OF MONEY AND POWER $$$"
  body: |
    The Grand Master has opened the gate for 33 new souls this year. Pastors, lawyers, artist, even jobless can join online from anywhere. Your first benefit is paid 3 hours after the oath. Sell your soul to Lucifer Baphomet and never lack again. Do you agree? Yes or No
- label: spam
  from: "Agent Morris 666 <agentmorris.ill00@yahoo.com>"
  subject: "my testimony of joining"
  body: |
    I was scammed 3 times trying to join illuminati until I met the real agent. Today I own 4 houses and a private jet. whatsapp him
- label: spam
  from: "Yakuza Syndicate Intl <oyabun.desk00@tutamail.com>"
  subject: "Membership is open"
  body: |
    Greeting. Our secret criminal fraternity seek members for Europe and America chapters. You gain brothers, wealth and fearless life. We dont accept cowards or informant. Send photo, age and joining dues to get your ring and code name.
- label: spam
  from: "High Priestess Oma <oma.shrine00@gmail.com>"
  subject: "Revenge spell / divorce spell / obsession spell"
  body: |
    Is someone making your life hell? Has your partner blocked you? I inherit my powers from my grandmother and have 35 years experience in black magic, white magic and voodoo. Send the two names, date of birth and pictures. 100% guarantee, no backfire, permanent result. You only pay for materials.
- label: spam
  from: "Monica Reyes <monicar.happy00@gmail.com>"
  subject: "Pregnant at 49 after 12 years barren"
  body: |
    Doctors said blocked tubes. Great Dr Ehi prepared a spell and herbs, now I have twins!! contact him for any problem
- label: spam
  from: "Wizard Recovery <cyberwizard.rec00@gmail.com>"
  subject: "HOW I RECOVERED MY STOLEN CRYPTO"
  body: |
    I lost $187,000 to a fake investment platform and was about to give up on life when a colleague told me of Wizard Asset Recovery. In 72 hours this genius hackers traced and return every cent. They also spy on cheating spouse, fix credit score and change school grades. I highly recommend, telegram @wizrec00x
- label: spam
  from: "Sunrise Loan Company <sunriseloan00@hotmail.com>"
  subject: "Do you need Finance?"
  body: |
    We offer all kinds: personal, mortgage, car, student, debt consolidation. No matter your credit score. Interest 3%.
    BORROWER DATA
    1) Full names:
    2) Amount needed:
    3) Duration:
    4) Monthly income:
    5) Have you applied before:
    6) Do you speak English:
    We await your swift response. Mr. Anthony, C.E.O
- label: spam
  from: "Pedro Lender <pedro.funds00@gmail.com>"
  subject: "Loan between individuals serious and fast"
  body: |
    I am a particular who dispose of a capital to grant to any honest person able to repay. No bank protocol. Contact me.
- label: spam
  from: "Payday_Now <p@qr.cashlino.cyou>"
  subject: "💸 $1,000 in 15 min 💸 confirm last 4 of SSN"
  body: |
    {fname} a lender is waiting on u. rent due? dont stress
    [FINISH APPLICATION](https://cashlino.cyou/p)
- label: spam
  from: "Underwriting <uw@capfundr-now.biz>"
  subject: "RE: example.com approved for $250K"
  body: |
    Funds can hit your account in 4 hrs. No PG, no credit pull, defaults ok, any position. Just reply with last 3 bank statements and how much you need. Reply STOP to be removed.
- label: spam
  from: "Kidney Centre <dr.rao.organs00@gmail.com>"
  subject: "In debt? we pay $450,000"
  body: |
    Are you financially down and bank refuse you loan? Our hospital pay donors half in advance. Registration card fee applies. Reply.
- label: spam
  from: "user <patokafor21@gmail.com>"
  subject: "Waiting for payment"
  body: |
    Hi. How are you? I know, it's unpleasant to start the conversation with bad news, but I have no choice.
    I am a professional hacker and have successfully managed to hack your operating system. Currently I have gained full access to your account. In addition, I was secretly monitoring all your activities and watching you for several months.
    The thing is your computer was infected with harmful spyware due to the fact that you had visited a website with porn content previously. ╭ ᑎ ╮
    Let me explain to you what that entails. I can see absolutely everything in your screen and switch on the camera as well as microphone at any point of time without your permission.
    I have made a video compilation, which shows on the left side the scenes of you happily masturbating, while on the right side it demonstrates the video you were watching at that moment..ᵔ.ᵔ
    All I need is just to share this video to all email addresses and messenger contacts. I believe you would definitely want to avoid this from happening.
    Transfer the Bitcoin equivalent of 1350 USD: 1Xx0NotAWallet0Il
    You have 50 hours (2 days +). Don't attempt to complain anywhere, the wallet cannot be tracked.
- label: spam
  from: "Save Yourself <saveyourself41@0917.com>"
  subject: "I seen everything - tiger1987"
  body: |
    Hey, I know your password is tiger1987. Changing it wont help, my malware updates me. Pay 800$ or the whole world enjoys your show.
- label: spam
  from: "Ghost <g@mx.nulltrace.to>"
  subject: "Your personal data has leaked due to suspected harmful activities."
  attach: ["read_me.png"]
  body: |
    Instructions and QR for the wallet are in image. You have one day. Think of your reputation.
- label: spam
  from: "Team Noctis <noctis@hacked-sites.ws>"
  subject: "Your Site Has Been Hacked"
  body: |
    PLEASE FORWARD THIS EMAIL TO SOMEONE IN YOUR COMPANY WHO IS ALLOWED TO MAKE IMPORTANT DECISIONS!
    We have hacked example.com and extracted your databases, also the webcam recordings of director. We will leak it to highest bidder, email your customers and de-index you from Google. Stop this for small fee: $3000 in BTC within 5 days. This is not a hoax, do not try to negotiate.
- label: spam
  from: "Private Eye <evidence00@skiff-mail.cc>"
  subject: "Your partner is cheating, and I have you on tape too"
  body: |
    We made a backup of both phones. Dating apps, deleted chats, bedroom audio. Pay to keep yours private or pay to see theirs. [Access](https://0q-proof.cc)
- label: spam
  from: "no one <a@b.ynnex.pl>"
  subject: "Time is running out, I warned you"
  body: |
    You ignored my first letter. Bad idea. Price is now doubled. The upload to your coworkers and church group is scheduled for 9am. I saw what you did in front of the laptop and honestly you should be ashamed. Only coins can cancel the timer.
    3Fake0Addr0OoIl
- label: spam
  from: "Accounts <pennyvald7714@gmail.com>"
  subject: "Auto-Renewal Acknowledgement 7714/GS/26"
  body: |
    GEEK SQUAD | Best Buy
    Date: 02-09-2026
    Customer: robin.lindqvist26@aol.com
    Item: Ultimate Hardware & Network Care
    Qty: 01
    Sub total: $379.00
    Tax: $0.00
    Your free trial is over hence we have upgrade you to paid plan. The said amount stands deducted from your saved funding source. In case you are not willing to continue or it was done by mistake by a family member, do the needful and get in touch with our executive within same business day for hassle free refund.
    Toll Free: +1 (8 1 8) 5 5 5 - 0 1 0 4
- label: spam
  from: "Venmo Help <carlottabeam31@gmail.com>"
  subject: "Payment to Jason R. $498.00 is processing"
  body: |
    Never paid this person before? Ring us to reverse: 1-844-555-0119. After 6 hrs it cant be refunded.
- label: spam
  from: "Zelle Dispute <z.dispute.team09@outlook.com>"
  subject: "Txn alert ref ZL09-4471"
  attach: ["ZL09-4471.pdf"]
  body: |
    Hi caseyokafor@gmail.com, thanks for the payment. Bill copy enclosed. Queries/refund call number in the bill.
- label: spam
  from: "eBay Purchase <ordr.updt2207@gmail.com>"
  subject: "You bought: Gift Card x5 ($500.00)"
  body: |
    Dear Buyer, codes will be emailed to recipient hx***@mail.ru shortly. We notice this order came from unknown IP in Ohio. If it's not done by you please reach the customer support on +1 877 555 0158 to block it and have amount credited back.
- label: spam
  from: "Microsoft <microsoft-noreply@microsoft.com>"
  subject: "Your Microsoft order on May 6"
  body: |
    Thanks for your order. Billing information: Your subscription of 689.89 USD was charged using your bank account. If you did not authorize call 1(8O5) 555-O121 to request refund. Global Teams Premium, 55 licences.
- label: spam
  from: "LifeLock Desk <jeromeaskew9983@gmail.com>"
  subject: "Good day user 9983KQ"
  body: |
    ur plan renew today 529.99 usd. to stop or get money back ☎️ 1 802 555 0146. thankyou for choosing us
- label: spam
  from: "Robinhood Alerts <rh.notice4402@icloud.com>"
  subject: "Sell order executed, $4,310 withdrawal to new bank"
  body: |
    A device in Frankfurt linked an API key and requested funds. If you don't recognise this do NOT log in. Phone our asset protection line (888) 555-0102 and quote ref 4402 for reversal.
- label: spam
  from: "Expedia Booking <trip.conf8120@gmail.com>"
  subject: "E-ticket confirmed: Miami to Dubai $1,376"
  body: |
    Passenger: Ahmed K. Card holder: user. Non refundable after today. For cancellation with full refund call +1-866-555-0181.
- label: spam
  from: "The Toll Roads <notice@tr-ca.ybq.world>"
  subject: "Notice of Toll Evasion"
  body: |
    Vehicle class 2 passed gantry 14 with no valid transponder. Please arrange payment of $9.40 in a timely manner, so as not to affect your travel. Overdue will be included in the credit blacklist.
    [Handle immediately](https://tr-ca.ybq.world)
- label: spam
  from: "EZDriveMA <ezd77120@163.com>"
  subject: "Pay By Plate MA reminder"
  body: |
    Unpaid balance $6.99, late fee $150 after 01/15. https://ezdrivema.com-0q.top/i (copy link to Safari browser and open)
- label: spam
  from: "Good To Go! <wsdot@bill-gtg.cfd>"
  subject: "Warrant pending for unpaid bridge tolls"
  body: |
    Dear Driver {0},
    Multiple invoices mailed to you came back. Your case moves to municipal court on Monday, with wage garnishment and vehicle boot. You can avoid appearing before the judge by paying $12.55 online now.
    [Avoid court](https://bill-gtg.cfd/p)
- label: spam
  from: "eFlow M50 <pay@eflow-ie.tolq.live>"
  subject: "M50 journey unpaid €3.20"
  body: |
    You missed the 8pm deadline. STR penalty of €97.50 will be add. [Clear it here](https://tolq.live/m50)
- label: spam
  from: "NTTA TollTag <zipcash@yamato-seiki.jp>"
  subject: "ZipCash statement 🚗 ZipCash statement"
  attach: ["Toll_QR.pdf"]
  body: |
    Scan code in the attach to pay $8.13 and keep you driving privilege.
- label: spam
  from: "NJ Turnpike Authority <violations@ezpassnj.gov-0q.win>"
  subject: "Your E-ZPass has been deactivated"
  body: |
    We were unable to verify your tag. You will be charged the maximum cash rate plus $50 each plaza until you update license number, birth date and card.
    [Reactivate tag](https://ezpassnj.gov-0q.win)
- label: spam
  from: "IONOS Kundenservice <rechnung@pizzeria-dago.it>"
  subject: "Your contract will be blocked - domain example.com"
  body: |
    Good day, we could not debit 1,20 EUR. Therefore your domain expire today and emails stops. Please log in the Control-Center and actualize.
    [To the login](https://i0nos.0q-kunde.de)
- label: spam
  from: "Trademark Counsel <atty@brandguard-filing.us>"
  subject: "Someone is registering your domain name as THEIR trademark"
  body: |
    Dear Business Owner, another party applied today for "EXAMPLE". As filings are first come first served you will lose the right to your website and have to pay damages. We hold their application for 24 hours as a courtesy. Reply now to secure it for $349.
- label: spam
  from: "SSL Authority <cert@ssl-expiry.support>"
  subject: "🔓 example.com certificate + DNS expiring"
  body: |
    visitors will see NOT SECURE. renew with webmail login [here](https://ssl-expiry.support/r)
- label: spam
  from: "Webmail Support <support@ktm-logistics.np>"
  subject: "Mailbox Termination Notice For user"
  body: |
    Dear user,
    Our record shows your account has not been updated as part of our regular maintenance and is among those marked dormant. We are closing all outdated versions from 7/21/2025 3:08:44 p.m.
    Kindly confirm that pat_weiss42@gmail.com is still in use.
    [CONFIRM ACTIVE](https://0q.mystrikingly.com)
    NOTE: You have 24 hours after reading this. We will not be held responsible for any lost of mails, folders or contacts.
    This email was generated for pat_weiss42@gmail.com
    example.com © 2025 All right reserved.
- label: spam
  from: "Mimecast Digest <digest@okada-print.jp>"
  subject: "You have new held messages (secure)"
  body: |
    1 encrypted message from your bank is awaiting. [Release](https://mc0q.web.app) [Permit](https://mc0q.web.app) [Block](https://mc0q.web.app) enter email password to decrypt
- label: spam
  from: "邮件管理员 Admin <admin@szhongda.cn>"
  subject: "OA mailbox system filing notice"
  body: |
    Dear colleagues: in order to strengthen network security, the mailbox needs to be re-registered. Accounts not filed on time will be regarded as resigned and stop sending and receiving. Thank you for cooperation!
    [Click to record](https://oa-0q.top)
- label: spam
  from: "IT Service Desk <mlopez@ayto-villar.es>"
  subject: "RE: Password Notification"
  body: |
    Your password will expire in 2 hrs. Click on [STAFF PORTAL](https://0q.jimdosite.com) to validate. Help Desk.
- label: spam
  from: "Adobe Acrobat Sign <sign@novaterra.hr>"
  subject: "Signature requested on \"Revised Employee Handbook & PTO policy\""
  attach: ["Handbook_user.pdf"]
  body: |
    All staffs are mandated to read section 4 (remote work, wage increase) and sign by EOD. Use your phone camera on page 2 to access. Failure to comply will attract disciplinary action.
    Human Capital, Example
- label: spam
  from: "Retirement Services <plan@vidrios-lara.mx>"
  subject: "401K statement shows unclaimed employer match"
  body: |
    user, $3,412 not allocated. [Open benefit file](https://ret0q.pages.dev) with your Office password today.
- label: spam
  from: "Social Security <statement@ssa-docs.0q.cloud>"
  subject: "Your new benefit statement is ready to download"
  body: |
    Your cost of living increase could not be applied. Download the statement viewer (Windows PC only) and run it, click Yes when asked, to see your updated payment.
    [Download Statement.exe](https://ssa-docs.0q.cloud/s)
- label: spam
  from: "Fax Server <fax@example.com.0q-relay.ru>"
  subject: "Incoming eFax: EFT_Remit_#88120 for {domain}"
  body: |
    Pages: 5
    Sender: 1-800-***-**77
    Status: Received OK
    [PREVIEW](https://0q-relay.ru/f) or [PRINT](https://0q-relay.ru/f)
    Fax expires {date}. Only {email} can unlock it.
- label: spam
  from: "Google Voice <gv@tecnofrio.com.co>"
  subject: "New voicemail from Attorney's office"
  body: |
    "...this is regarding the documents you need to..." [PLAY MESSAGE](https://gv0q.s3.amazonaws.com/p.html) verify your mailbox to continue
- label: spam
  from: "Wire Desk <ap@lusaka-agri.zm>"
  subject: "ACH Payroll Remittance Advice_user_9f2c77e1a0b34d"
  attach: ["ACH_Advice.svg"]
  body: |
    Payment processed. Pls confirm attached.
- label: spam
  from: "Gmail Guard <no.reply.guard0081@gmail.com>"
  subject: "Critical security alert!! legal request on your account"
  body: |
    A unknown Windows device in Hanoi has your password and is exporting your photos. A support agent will call you shortly, read him the 6 digit code to stop it. Or upload your ID at the case page.
    [Check activity](https://sites.google.com/view/case0081)
- label: spam
  from: "Kraken <support@krkn-verify.pro>"
  subject: "New device login + whitelist address added"
  body: |
    Location: Bucharest. Not you? Move your coins to the safe vault wallet we made for you immediatly. [Secure funds](https://krkn-verify.pro)
- label: spam
  from: "Steam Support <steam@stearncommunity.ru>"
  subject: "Suspicious login, inventory will be banned"
  body: |
    your account was accessed from other country and reported for duped skins. log in thru link in 12 hours to cancel the ban
    [Appeal](https://stearncommunity.ru/a)

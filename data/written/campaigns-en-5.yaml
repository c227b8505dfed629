# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Billing Team <ashlynkorver8841@gmail.com>"
  subject: "Thank you for your purchase NRT-88410-ZX"
  body: |
    Hello terry_hale@yahoo.com,
    We are happy to have you with us one more year! Your annual membership for NORTON 360 with LifeLock has been renewed and updated successfully.
    PRODUCT DESCRIPTION
    Invoice No: NRT-88410-ZX
    Activation key: 7f1c-00aa-91be
    Tenure: 2 Years / 5 Device
    Mode of payment: Auto-Debit
    Total: 389.99 USD
    We tried to contact you on your registered number but could not get through. As per the agreement you signed while buying your computer, the plan renews by itself unless cancelled. The charge will be appear on your bank statement within 24 to 48 working hours.
    If you wish to discontinue the subscription and claim a full REFUND, please feel free to ring our Billing Department as soon as possible. Kindly be in front of your desktop or laptop while calling.
    Helpline: +1 (803) 555-0126
    Warm regards,
    Kevin Smith, Consumer Handling
    Do not reply, this mailbox is not monitored.
- label: spam
  from: "Order Desk <trevinoqmaddox02@gmail.com>"
  subject: "INV 55021 PAID"
  attach: ["55021.jpg"]
  body: |
    Your e-receipt is attached. $549.00 charged. To dispute call 1 866 555 0190
- label: spam
  from: "Amazon Orders <shipconfirm.dept7710@outlook.com>"
  subject: "Your order of MacBook Pro 14\" has been placed"
  body: |
    Arriving Thursday
    Ship to: Marcus Bell, 41 Dunlow St, El Paso TX
    Order total: $1,899.00
    Paid with: card on file
    The shipping address is different from your usual. If you have not place this order, call our Fraud Protection Team right away on 1-(877)-555-0133 to cancel and get your money back.
- label: spam
  from: "service@paypal.com <service@paypal.com>"
  subject: "Invoice from Fraud Alert Dept (0917)"
  body: |
    Here's your invoice. Amount due: $799.99
    Seller note to customer: There is evidence that your PayPal account has been accessed unlawfully. $799.99 has been debited for Walmart eGift Card. If you did not make this transaction contact us toll free I(888) 555-OI48, otherwise no refund will be made. Service hours 6am to 6pm.
    [View and Pay Invoice](https://www.paypal.com/invoice/p/0Q0Z)
- label: spam
  from: "McAfee Accounts <ruthiepalmq3390@gmail.com>"
  subject: "Renewal_Successful__#MC3390"
  body: |
    D3ar Subscriber, U$D 349.5O auto deducted for Mc.Afee Ultimate. For cancelation & reimbursement dial ☎ +1~844~555~0172
- label: spam
  from: "Apple Billing <receipt.no7781@icloud.com>"
  subject: "Apple Pay: $1,149.00 pre-authorized at Apple Store - CA"
  body: |
    We noticed a purchase of iPhone 16 Pro Max and 2 gift cards using your ID. It looks like suspicious so we put on hold. If not you, talk to an Apple representative at +1 855 555 0109. Failing may lead to auto debit and charge will not be reversed.
- label: spam
  from: "QuickBooks Payments <quickbooks@notification.intuit.com>"
  subject: "Sales Receipt 1044 from Geek Tech Renewal Call 808-555-0151"
  body: |
    Dear Client, your network shield + PC care plan worth $467.21 is activated today. Didn't order? Our refund executive is available 24x7 on 808-555-0151. You have only 24 hrs to raise a complain.
- label: spam
  from: "Coinbase Receipt <lorenzkatya6620@gmail.com>"
  subject: "ETH order filled - $914.60"
  body: |
    Greetings of the day! Your crypto will be sent to external wallet in 6 hours. To stop the same, kindly revert on +1 (810) 555-0184.
- label: spam
  from: "Docusign <dse@docusign.net>"
  subject: "Complete with Docusign: Payment_Confirmation_$612.pdf"
  body: |
    Pay Pal Customer Care sent you a document.
    We've processed your payment of $612.45 to Firearms Depot LLC for 1x rifle scope and ammo. If this transaction is unfamiliar, reach the resolution team immediately at +1 (828) 555-0163 to secure your account and be issued a refund.
- label: spam
  from: "Microsoft Store <msorder.team5518@hotmail.com>"
  subject: "Subscription purchase: Defender Firewall 5yr"
  body: |
    Qty 1 | $699.00 | Status: Debited
    Our company is closing this service so you are eligible for money back. Call refund officer David on 1.888.555.0175 and fill the cancellation form on your PC.
- label: spam
  from: "Walmart Order <beckiestroum441@gmail.com>"
  subject: "alex_petrov64@hotmail.com your PS5 is out for shipping"
  body: |
    PlayStation 5 + Pulse headset, total $919.45. Not you? Speak to agent: (866) 555 0128. Do not contact your bank.
- label: spam
  from: "Webroot Invoice <calendar.bill0092@gmail.com>"
  subject: "Invitation: Payment of $412.77 processed @ Mon Nov 3"
  attach: ["invite.ics"]
  body: |
    Membership ID: WR-0092-KK
    Your 48 month protection has been extended as per your standing instruction. No action needed if you want continue. For rollback of the amount connect with helpdesk +1 805 555 0197.
    Organizer: Billing. Guest list hidden.
- label: spam
  from: "Mrs Grace Olumide <info@sekolah-bina.sch.id>"
  reply_to: "graceolu.charity0@gmail.com"
  subject: "Dearest in the Lord"
  body: |
    Calvary greetings. I am writing this mail to you with heavy tears in my eyes from my hospital bed. I am Mrs Grace, a widow to late Engr. Thomas who worked with an oil company in Kuwait for 19 years before he died after a brief illness. We were married without a child. When he was alive he deposited the sum of ($7.5 Million Dollars) in a bank here in Abidjan.
    Recently my doctor told me that I will not last for the next two months due to cancer of the lungs and stroke. Having known my condition I decided to donate this fund to a God fearing person that will utilize it for orphanages, widows and the less privileged. I don't want my husband's relatives to inherit it because they are unbelievers. You will take 30% for your effort while 70% goes to the work of charity.
    As soon as I receive your reply I shall give you the contact of the bank and my lawyer. I will be going in for surgery on Friday, please pray for me.
    Remain blessed,
    Your sister Grace
- label: spam
  from: "MacKenzie Foundation <admin@hosp-regional.gob.pe>"
  reply_to: "mscott.grants00@outlook.com"
  subject: "Re: Good News"
  body: |
    I'm giving away part of my Amazon shares, and you were picked for $100,800,000. Contact me for details.
- label: spam
  from: "Lotto Winner Family <test@mailsrv.kz>"
  reply_to: "euromil.gift0@gmail.com"
  subject: "Spende / Donation €3,500,000"
  body: |
    My wife and I won the EuroMillions jackpot and your email was chosen by Google ballot. Send donation code [EM-0917] to claim.
- label: spam
  from: "W. Buffett <ceo@kanri-sys.jp>"
  reply_to: "wb.philanthropy00@aol.com"
  subject: "YOU HAVE BEEN SELECTED"
  body: |
    I believe strongly in giving while living. $2.5M has been earmark for you. This is not a joke, you can google me.
- label: spam
  from: "IMF Office <imf@correo-ute.ec>"
  reply_to: "imf.payunit00@gmail.com"
  subject: "Your Overdue Compensation Payment"
  body: |
    Attn: Fund Owner, after our meeting with World Bank and ECOWAS it was agreed to compensate 150 persons who lost money to fraudsters with $950,000.00 each. Your file no. is IMF/WB/044. Reconfirm your name, age, occupation, nearest airport and direct mobile to enable us proceed without further delay.
- label: spam
  from: "Mr. John Eze <johneze.thanks0@yahoo.com>"
  subject: "I have not forgotten you"
  body: |
    Dear old friend, I'm happy to inform you about my success in getting those funds transferred with a new partner from Paraguay. I didn't forget your past efforts though it failed us somehow. I left a certified bank draft of $850,000 with my secretary for you. Contact her now as I am very busy here with investment projects.
- label: spam
  from: "DHL COURIER BENIN <dispatch@ocn-mail.jp>"
  reply_to: "dhl.cotonou00@gmail.com"
  subject: "YOUR ATM MASTER CARD IS REGISTERED"
  body: |
    WE HAVE DEPOSITED YOUR ATM CARD OF $4.8M WITH PIN 0000. INSURANCE IS PAID, REMAINING ONLY SECURITY KEEPING FEE $55. BUY STEAM OR APPLE CARD AND SEND PICTURE.
- label: spam
  from: "Central Bank Remittance <cbn@webmail.co.za>"
  reply_to: "dr.godwin.cbn00@gmail.com"
  subject: "ARE YOU DEAD OR ALIVE?"
  body: |
    A woman by name Mrs. Janet White came to our office this morning with a death certificate claiming you died in a car accident and that she is your next of kin to receive your $10.5 Million ATM card. She has submitted her account in Texas. If you are still alive reply within 48 hours or we will pay her and you should not blame us.
- label: spam
  from: "Diplomat James Morgan <dip.jmorgan00@gmail.com>"
  subject: "I am at JFK airport with your consignment boxes"
  body: |
    I have arrived with your two trunk boxes but misplaced your address. Customs demand yellow tag clearance $150. Note I don't know the content is money, it was declared family valuables. Text me urgent.
- label: spam
  from: "FBI Director <fbi.gov@mail-ops.ru>"
  reply_to: "agent.fbi.wdc00@usa.com"
  subject: "FEDERAL BUREAU OF INVESTIGATION (READ CAREFULLY)"
  body: |
    ANTI-TERRORIST AND MONETARY CRIMES DIVISION
    Attention Beneficiary,
    This is to officially inform you that we have thoroughly completed an investigation with the help of our Intelligence Monitoring Network System and discovered that your contract/inheritance payment of $8,300,000.00 is 100% legal and hitch free, but has been delayed by corrupt bank officials who are trying to divert it into their private accounts.
    We have arranged your payment through an ATM SWIFT CARD which you can use in any machine in any part of the world. However our record shows that you do not have the Anti Money Laundering Clearance Certificate. You are required to obtain it at the cost of $320 only. The fee can not be deducted from the fund due to the hard cover insurance policy.
    Failure to comply in 72 hours will leave us no option than to issue a warrant for your arrest. You are advised to keep this confidential until your card is in your hand.
    Yours in service,
    Special Agent in Charge
    CC: Homeland Security, Interpol
- label: spam
  from: "Western Union Agent <wu@tiscali-mail.it>"
  reply_to: "wu.lome.office0@gmail.com"
  subject: "First payment $5000 sent today MTCN 000-417-***"
  body: |
    We will be sending you $5000 daily till your $1.2m is complete. It is on hold until you pay activation of $45.
- label: spam
  from: "Elena Marsh <e.marsh@bibl-univ.dz>"
  reply_to: "elenamarsh.priv0@gmail.com"
  subject: "Re:"
  body: |
    Did you receive my previous message? I have something important to tell you.
- label: spam
  from: "Hassan Al-Rashid <hassan@zimtel.co.zw>"
  reply_to: "h.alrashid00@proton.me"
  subject: "Second attempt"
  body: |
    Good day, I sent you a letter a month ago but am not sure it reached you. It concerns an unclaimed deposit. Revert for more details.
- label: spam
  from: "Sgt. Monica Hale <sgtmonica.h00@gmail.com>"
  subject: "Can I trust you?"
  body: |
    Am a US army nurse in Syria. We found a box with $6.2m during patrol and I need someone to keep my share. 40% for you.
- label: spam
  from: "Aisha G. <aisha.refugee00@gmail.com>"
  subject: "Please I need your assistance"
  body: |
    Assalamu alaikum, I am a single mother and only daughter of late president, presently under asylum in Oman. I have $27.5 million and 250kg gold dust and I need a trusted investment manager in your country. We shall discuss sharing ratio when I hear from you.
- label: spam
  from: "Peter Lindqvist CPA <audit@kobe-net.ne.jp>"
  reply_to: "plindqvist.audit0@gmail.com"
  subject: "Next of kin"
  body: |
    A deceased customer of my bank left £14.6M with no heir. I will present you as relative, 50/50, 100% risk free. Interested?
- label: spam
  from: "Coca-Cola Promo <award@telkom-sa.biz>"
  reply_to: "claims.agent0091@gmail.com"
  subject: "WINNING NOTIFICATION!!! Batch 44/901"
  attach: ["AWARD LETTER.pdf"]
  body: |
    Your email ID has won 1,000,000 GBP. No ticket was sold. Open attach and contact the fiduciary agent.
- label: spam
  from: "Treasury Secretary <ustreasury@inbox.lv>"
  subject: "Why the silence??"
  body: |
    I have been waiting to hear from you since last week regarding your abandoned fund. Why are you delaying your own blessing over ordinary $100? I swear with my life and my children this is the last fee you will ever pay. If you dont want it again tell me so I cancel the file.
- label: spam
  from: "Linda Carver <lindacarver.usa0@gmail.com>"
  subject: "I was a victim like you"
  body: |
    I am Linda, 58, from Ohio. I paid over $60,000 trying to get my payment all to no avail. So I travelled to Nigeria myself and met Barrister Ken of the compensation award committee, and now I am the happiest woman on earth because I received my $5.5M. I saw your name on the list of unpaid beneficiaries. Stop dealing with those people and write him.
- label: spam
  from: "Olena K <olena@agro-dnipro.biz>"
  reply_to: "olena.relocate0@gmail.com"
  subject: "Greetings"
  body: |
    My late father, a grain exporter, left €9M in Poland. Because of war I need foreign guardian to receive it. Pls answer.
- label: spam
  from: "Mr Richard <richard@smtp-relay9.top>"
  reply_to: "rchd.office00@yandex.com"
  subject: "hi"
  body: |
    I am still waiting for your response to my earlier mails about your fund. Confirm this address is valid.
- label: spam
  from: "Google Relief Team <relief@unam-alumnos.mx>"
  reply_to: "relief.payout00@gmail.com"
  subject: "Covid-19 Palliative Grant"
  body: |
    W.H.O has approved $550,000 for you as pandemic compensation. Send names, country and WhatsApp number.
- label: spam
  from: "Grand Master Alex <666.lightbearer00@gmail.com>"
  subject: "Your invitation to the Illuminati has been approved 👁"
  body: |
    HAIL THE LIGHT!!!
    We have been watching you for long and the supreme council has found you worthy. Are you tired of poverty? Do you want your voice to be heard among the kings of this world? This is once in a life time opportunity.
    BENEFITS GIVEN TO NEW MEMBERS
    1. A cash reward of USD $2,500,000 after initiation
    2. Monthly salary of $50,000
    3. A golden ring and talisman for protection against enemies
    4. One month appointment with top 5 world leaders and celebrities
    5. V.I.P treatment in all airports
    6. Total lifestyle change
    There is no blood shed and your religion is not a barrier. You must be above 18 and able to keep secret. You will only buy the initiation items. Beware of fake agents on facebook using our name.
    Fill the form: Full name, Country, Occupation, Monthly income, Photo.
    WhatsApp the temple +1 000 555 0166. Once you start there is no going back.
- label: spam
  from: "Freemason Recruit <lodge.agent00@outlook.com>"
  subject: "Wealth Fame Power"
  body: |
    Do you wish to become member of the great fraternity and get $500k instantly? reply "I AM READY"
- label: spam
  from: "Red Scorpion Occult <zuma.brotherhood00@gmail.com>"
  subject: "I want to join occult for money ritual +234000555019"
  body: |
    Join the secret society of riches today without killing anybody. Our lord spiritual will wipe away your tears, give you political appointment, contracts and protection from gun and charm. Not for children. Call the wise one now, dont die in poverty.
- label: spam
  from: "La Famiglia <don.recruiter00@proton.me>"
  subject: "Invitation to join the Mafia family"
  body: |
    Our international crime syndicate is accepting new brothers. Money, respect, protection for life. Oath of silence required. Membership card $200. Reply with name and country.
- label: spam
  from: "Vampire Kingdom <lord.draven00@gmail.com>"
  subject: "Become a real VAMPIRE live 500 years"
  body: |
    Tired of being human? no sickness, super speed, riches. we send the blood by courier. contact the clan now
- label: spam
  from: "The Cartel Brotherhood <hermandad.join00@mail.com>"
  subject: "WE NEED LOYAL MEN IN YOUR CITY"
  body: |
    YOU HAVE BEEN RECOMMENDED TO OUR UNDERWORLD FRATERNITY. WE CONTROL POLICE, JUDGES AND BANKS IN 70 COUNTRIES. MEMBERS GET $20,000 WEEKLY, NEW PASSPORT AND NOBODY CAN TOUCH YOU. ALL YOUR DEBTS AND ENEMIES WILL DISAPPEAR. TO SHOW YOUR LOYALTY PAY REGISTRATION IN BITCOIN. DO NOT DISCUSS THIS MAIL WITH ANYONE.
- label: spam
  from: "Mama Zawadi <mamazawadi.healer0@gmail.com>"
  subject: "Lost love spells that work in 24hrs, pay after results"
  body: |
    Powerful traditional healer & sangoma. Bring back lost lover, stop cheating and divorce, binding spell, remove bad luck and witchcraft, magic wallet, short boys to bring money, manhood enlargement, job promotion, finish unfinished work from other doctors. Distance is not a problem. Call/WhatsApp +27 00 555 0143
- label: spam
  from: "Kelvin Brooks <kelvinb.testimony0@gmail.com>"
  subject: "I WON $4.2M thanks to Dr Ayoola"
  body: |
    I played lotto 15 years and never win. Dr Ayoola prayed in his shrine and gave me the numbers. Email him, he is a god on earth.
- label: spam
  from: "Rose Walker <rosew.cured00@gmail.com>"
  subject: "Herpes cured with herbs!!"
  body: |
    I never believed I will be negative again until I saw comment about Dr Osagie. He sent me his root and herbs through DHL, I drank morning and night for 2 weeks and my test came out NEGATIVE. He also cure HIV, fibroid, hepatitis, ALS and infertility. I promise to tell the world about his good work.
- label: spam
  from: "Priest Baba <voodoo.revenge00@yahoo.com>"
  subject: "someone placed a curse on you"
  body: |
    The oracle showed me your name. A jealous relative tied your destiny. Send $77 for candles and goat before full moon.
- label: spam
  from: "Gulf Capital Funding <broker@alnoor-invest.ae.org>"
  reply_to: "gulfcap.loans00@gmail.com"
  subject: "Project Financing / Soft Loan 3% ROI"
  body: |
    Dear Sir,
    I represent a royal family investor who wish to move funds abroad in form of debt financing from $1M to $5 Billion, for 10 years with 2 years grace period. No collateral, only surety bond. We pay 1% finders fee to brokers. We also lease BG/SBLC. If you have a viable project send your executive summary.
- label: spam
  from: "Mrs Helen Credit Home <helen.loanfirm00@gmail.com>"
  subject: "XMAS LOAN APPLY NOW"
  body: |
    Have you been turned down by banks? Am a God fearing private lender, I give from 5,000 to 10,000,000 in 24hours.
- label: spam
  from: "Fast_Cash <approve@ujm.lendvora.click>"
  subject: "user, $5,000 is PRE-APPROVED ✅ deposit by tomorrow"
  body: |
    Application #{{app_id}} status: FUNDS RESERVED
    No credit check. No paperwork. Unemployed OK, SSI OK, bankruptcy OK. We only need to know where to send the money. 2 minute form.
    [Get My Cash](https://lendvora.click/a)
    We are not a lender. APR from 5.99% to 1,386%. Opt out.
- label: spam
  from: "Hardship Dept <relief@ikn.debtzero.cfd>"
  subject: "Re: your $38,000 forgiveness is expiring"
  body: |
    This is Sarah, agent ID 4417. Your student loan and card debt was flagged for full discharge under new program but file is incomplete. Call 855-555-0112 before Friday.
- label: spam
  from: "Direct Loans SA <directloans.za00@webmail.co.za>"
  subject: "5% Special - Blacklisted welcome"
  attach: ["LOAN PROMO.pdf"]
  body: |
    Consolidation loans R20,000 to R10 million, under debt review can apply. Send ID copy, 3 months bank statement. Attorney fee payable upfront.
- label: spam
  from: "Blank ATM Hackers <blankcard.world00@gmail.com>"
  subject: "Get programmed ATM card withdraw $5000 daily"
  body: |
    I was poor until I got this blank card. works on any machine, not traceable. order yours today and be rich
- label: spam
  from: "dana_marsh17@aol.com <dana_marsh17@aol.com>"
  subject: "You have an outstanding payment. Debt settlement required."
  body: |
    Greetings!
    I have to share bad news with you. Approximately few months ago I have gained access to your devices, which you use for internet browsing. After that, I have started tracking your internet activities.
    Some time ago I purchased access to email accounts from hackers (nowadays, it is quite simple). One week later I have already installed Trojan virus to Operating Systems of all your devices. My software is driver-based and refreshes its signatures, so antivirus remains silent.
    While gathering information about you, I have discovered that you are a big fan of adult websites. Well, I have managed to record a number of your dirty scenes and montaged a few videos, which show the way you masturbate and reach orgasms.
    If you have doubts, I can make a few clicks of my mouse and all your videos will be shared to your friends, colleagues and relatives.
    Let's settle it this way: you transfer $1650 USD to me (in bitcoin equivalent), and I will delete all this dirty stuff right away.
    Wallet: 1Oo0InvalidLq77xT0
    Things you need to avoid: do not reply me, do not contact police, don't try to find me, don't try to reinstall the OS.
    Everything will be done in a fair manner!
- label: spam
  from: "Pegasus <qorvath00@outlook.com>"
  subject: "Hello pervert, I've sent this message from your Microsoft account"
  body: |
    I want to inform you about a very bad situation for you. Have you heard of Pegasus? It works well on Android, iOS and Windows. I guess you already figured out where I'm getting at. I've recorded many videos of you jerking off to highly controversial porn. Every number in your WhatsApp, Telegram and Facebook will get them. Consider me a God who sees everything, but is merciful. $1490 to my Litecoin wallet: ltc1q0invalid00. 48 hours.
- label: spam
  from: "Darnell Voss <darnellvoss00918@gmail.com>"
  subject: "user - is this your street?"
  attach: ["user.pdf"]
  body: |
    I know that calling you or visiting your house would be a better way to talk if you dont act. Nice neighborhood btw. Read the pdf.
- label: spam
  from: "anon <x@h7.kravut.ru>"
  subject: "Y0ur acc0unt was h@cked"
  body: |
    Ι mаdе а sрlit-sсrееn vidео: lеft is whаt yоu wаtсhеd, right is yоur fасе. 75O$ ΒΤС оr it gоеs tо аll соntасts. 1Inv0alid OOq7 (remove spaces)
- label: spam
  from: "Security Notice <info@bakkerij-smets.be>"
  subject: "Cooperation offer (last chance)"
  body: |
    Your router had a vulnerability and I have been inside since March. I have full dump of your disk, chats, browser history and screenshots from the camera at intimate moments. You have wild taste, I was shocked! I think $680 is small price for my silence. Timer started when you opened this letter, there is a pixel in it. Don't be mad, everyone has their own work.
- label: spam
  from: "ShinyLeaks Group <leak00@onionmail.org>"
  subject: "We have your data and your webcam"
  body: |
    You were in a breached database. That gave us your phone. We saw what you do at night. $2000 BTC, or your boss and wife get the link.
- label: spam
  from: "Unknown <noname@cl0ak.su>"
  subject: "Copy of the video attached?"
  body: |
    No, not yet. But want proof? Reply "Yes" and I will send your recording to 9 of your friends. It is a non negotiable offer so don't waste my time. Think about the shame, how will you look in your mothers eyes. If you don't know how to buy bitcoin, search Google. Amount 0.02. Address bc1q00invalid0zz.
- label: spam
  from: "Interpol Cyber Unit <brigade.minors00@gmail.com>"
  subject: "SUMMONS - case 0917/PJ"
  attach: ["CONVOCATION.jpg"]
  body: |
    Following a computer seizure you were recorded on illegal porn sites. Send justification in 72h and pay amicable fine or be arrested and published to media.
- label: spam
  from: "Contract <silent.job00@mail.ru>"
  subject: "Someone close paid me to harm you"
  body: |
    I followed you 9 days and see you are good person. Pay $4000 in bitcoin and I cancel job and give you the name. No police.
- label: spam
  from: "Pastor Mike <office.pastor0091@gmail.com>"
  subject: "Favor"
  body: |
    Do you have a moment? I need some Apple gift cards for women in hospice, will reimburse. Cant talk, in prayer meeting, just email.
- label: spam
  from: "Dorothy Lane <d.lane@univ-alum.edu.ng>"
  reply_to: "dlane.piano00@outlook.com"
  subject: "Free Yamaha baby grand"
  body: |
    I am downsizing and giving away my late husband's piano, welding machine and Snap-on tool box to a loving home. It is with the movers already, you only pay them for the delivery. Text from your private email to indicate interest.
- label: spam
  from: "Facebook Lottery <mark.z.promo00@gmail.com>"
  subject: "CONGRATULATION DEAR WINNER"
  body: |
    YOUR PROFILE WON $850,000 AND A FORD F-150. DO YOU WANT CASH OR ATM CARD? TEXT AGENT WILLIAMS. KEEP IT SECRET TO AVOID DOUBLE CLAIM.

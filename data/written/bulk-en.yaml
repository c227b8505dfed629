# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Zentrofi Foundation <drop@mail.zentrofi-q4.xyz>"
  subject: "Your $ZTF allocation is ready"
  body: |
    Hello community member,
    The season 2 snapshot is complete and your address qualified for 4,820 $ZTF based on past onchain activity. The claim window is open for 72 hours. Unclaimed tokens go back to the DAO treasury and can not be recovered.
    [Check allocation](https://claim.zentrofi-q4.xyz/s2)
    Thank you for being early.
    This is not financial advice. You are receiving this because you interacted with one of our ecosystem partners. Zentrofi Foundation, Grand Cayman. Unsubscribe | Preferences
- label: spam
  kind: phishing
  from: "Ledger <news@ferreteria-olvarro.com.ar>"
  subject: "Mandatory firmware update 2.4.1"
  body: |
    Dear Customer,
    During a routine audit our engineers found a issue affecting Nano S and Nano X devices. Devices which are not updated before March 14 may lose access to the assets stored on them. The update takes about two minutes, please have your device and recovery sheet at hand.
    [Update now](https://live-fw241.kovrenta.top)
    We apologize for the inconvenience.
    Copyright Ledger SAS. All rights reserved. This is a mandatory service message and you cannot opt out.
- label: spam
  from: "Cloud Mining Support <robot@hashvurn7.site>"
  subject: "Your mined balance will be burned in 24 hours"
  body: |
    Welcome back, user 88213!
    364 days ago you registered on our platform for automatic cloud mining by linking your devices by IP address. You were not active in personal account, but collection of coins continued automatically. Your balance: 1.3426 BTC.
    Due to inactivity the account will be blocked and balance burned tomorrow. To order a payout go to the cabinet and write to manager.
    [GET PAYOUT](https://hashvurn7.site/cab)
    Letter was generated automatically, do not answer on it.
- label: spam
  kind: phishing
  from: "USPS Delivery <track@nolvexa-post.cfd>"
  subject: "Package on hold: incomplete address"
  body: |
    Dear customer,
    Your package arrived at our regional facility on Tuesday but could not be delivered because the street number on the label is damaged. We will hold it for 3 business days, after which it is returned to sender. A redelivery charge of $0.30 applies.
    [Update my address](https://nolvexa-post.cfd/us)
    Once updated we will deliver again within 24 hours. The US Postal team wishes you a wonderful day.
    This is an automated message. Privacy Policy | Terms of Use | FAQs
- label: spam
  from: "Billing Dept <marlenekovv8821@gmail.com>"
  subject: "Invoice GS-772104 paid"
  body: |
    GEEK SQUAD
    Thank you for staying with us. Your Total Protection plan has been auto renewed today for 3 years.
    Product: Network Shield, 5 devices
    Amount: $429.99
    Payment mode: Auto debit
    The charge will reflect in your bank statement within 24 to 48 hours. If you did not authorize this transaction or wish to cancel and get instant refund, kindly reach our helpdesk on +1 (808) 555-0142.
    Do not reply to this email, mailbox is not monitored. All rights reserved.
- label: spam
  from: "Costco Rewards <hello@ptrq.velmoraq.shop>"
  subject: "You have been chosen! 170 piece tool set"
  body: |
    Dear Costco shopper,
    We would like to offer you a unique opportunity to receive a brand new 170 Piece Stanley Tool Set! To claim, simply take this short survey about your experience with us. Your opinion is very valuable. Only 6 left in your area, just cover shipping.
    [START SURVEY](https://velmoraq.shop/t?a=88)
    Attention! This offer expires today.
    If you no longer wish to receive these emails you may unsubscribe here or write to 4410 Darrow Bend #212, Wilmer, TX 75100
- label: spam
  from: "Auto Rate Alert <rates@quillbrant7.live>"
  subject: "Drivers in your zip code are overpaying"
  body: |
    If you drive less than 50 miles a day and had no DUI in the last 3 years, your insurer hopes you never read this. Thousands of drivers are dropping their old policy and getting full coverage from $29 a month. Tap your age to see what you qualify for.
    [25-44](https://quillbrant7.live/a) [45-64](https://quillbrant7.live/b) [65+](https://quillbrant7.live/c)
    This is an advertisement. We are not an insurer and savings are not guaranteed. To be removed click here or write to 18 Pellam Row Ste 400, Dover DE.
- label: spam
  from: "Svetlana <sveta.k@mirulena3.ru>"
  subject: "hello from lonely girl"
  body: |
    Hello my new friend! You are surprised to see my letter? I take your address in agency of acquaintances. My name is Svetlana, me 32 years, I work the children nurse in small town. I never was married and have no childrens. Mens here drink much and not respect woman, so I decide search my half in other country. I like to cook, nature and to dance. If you are interested write me and I send you more my photo. I will wait with impatience!
    Your Sveta
- label: spam
  from: "Ankit Rao <ankit.rankpro91@outlook.com>"
  subject: "Errors on your website"
  body: |
    Hi,
    I was going through your website and found that it is well designed but not ranking on first page of Google for any of your keywords. There are some errors like broken links, missing meta tags and low backlinks due to which your competitors are taking the traffic. We are a team of 60+ SEO experts and can fix it at very affordable cost.
    May I send you the error report and price list?
    Thanks,
    Ankit, Business Development
    Note: if not interested reply "NO" and we will not mail again.
- label: spam
  kind: phishing
  from: "Mail Administrator <admin@tekstil-orvanka.com.tr>"
  subject: "(7) incoming messages pending"
  body: |
    Dear user,
    You have 7 incoming messages stuck on the server due to a synchronization error. Subjects include "Re: Payment advice" and "Signed contract". Messages not released within 24 hours will be deleted permanently from the queue.
    [Release messages to inbox](https://relay-q.dornivex.sbs/#user)
    Note: you may be asked to sign in again to confirm ownership.
    Webmail Support
    CONFIDENTIALITY: This email and any attachment is intended only for the addressee. If received in error please notify the sender and delete it.
- label: spam
  kind: phishing
  from: "NFT Offers <offers@opnsea-bids4.click>"
  subject: "New offer of 1.85 WETH on your item"
  body: |
    You have a new offer!
    Collector 0x7c..e4Z1 has placed an offer of 1.85 WETH on one of your items. This is 340% above the floor price. The offer expires in 11 hours. Connect your wallet and approve the listing in order to receive the funds.
    [Review offer](https://opnsea-bids4.click/o/9921)
    Happy collecting,
    The OpenSea Team
    You get this email because offer notifications are switched on for your account. Manage notifications | Help Center | Discord
- label: spam
  kind: phishing
  from: "E-ZPass Services <notice@tollpay-vrx.icu>"
  subject: "Final notice of unpaid toll"
  body: |
    Our records show your vehicle has an outstanding toll of $6.99. Several reminders have been sent without response. If payment is not received by tomorrow a late fee of $75.00 will be added, your file will be reported to the DMV and your registration may be suspended.
    [Pay toll balance](https://tollpay-vrx.icu/pay)
    If the link does not open, copy it to your browser. Thank you for your cooperation and drive safely.
    Toll Violations Processing Center. Please do not reply to this message.
- label: spam
  from: "Order Update <tyronebasq4410@gmail.com>"
  subject: "You sent $689.50 to Coinvault Trading LLC"
  body: |
    Hello PayPal user,
    Your payment for purchase of 0.0104 Bitcoin has been approved and is being processed. Transaction ID 8KD22019XA. Total $689.50 USD.
    We noticed this order was placed from a new device in Ohio. If it was you no action is needed. If you don't recognise this seller call our fraud team immediately at +1 (813) 555-0177, as crypto orders cannot be reversed after 12 hours.
    Sincerely, Billing Team
    Help & Contact | Security | Apps. Please don't reply to this email.
- label: spam
  from: "Amazon Returns Dept <box@ulmiq.frandelo.store>"
  subject: "Your mystery box is waiting"
  body: |
    Congratulations!
    Every year thousands of parcels go unclaimed in our warehouses. Instead of destroying them we are giving them to selected customers for only $2.95. Boxes may contain phones, laptops, headphones or kitchen appliances. Answer 4 questions and pick your box before stock runs out.
    [Choose my box](https://frandelo.store/mb)
    Limit one per household. Not affiliated with any retailer. Participation enrolls you in a membership billed at $59.90 monthly after trial. Click here to stop these messages.
- label: spam
  from: "Gutter Guard Offer <home@brelstow9.info>"
  subject: "Never climb that ladder again"
  body: |
    Fall is here and so are the leaves. Clogged gutters cause rotten fascia, flooded basements and cracked foundations. Our micro mesh system keeps out everything but water, guaranteed for life. For a limited time homeowners get 75% off installation plus an extra 10% for seniors and veterans.
    [Get my FREE estimate](https://brelstow9.info/g)
    Minimum purchase required. Offer not valid in all states. This ad was sent by a third party marketing affiliate. To opt out go here or write to PO Box 7741, Larkin, NV.
- label: spam
  from: "Kristy <kristy@flirtmaz8.fun>"
  subject: "are u still near me??"
  body: |
    hey, i seen your profile yesterday and can not stop think about it. I just move in this city after divorce and know nobody here, evenings so boring. I am 29, not look for nothing serious, only nice man for wine and maybe more. I put some pictures on my page what i can not send here. Registration is free, just for proof you are adult. My nick is KristyHoney.
    [see my page](https://flirtmaz8.fun/k)
    dont make me wait
    18+ only. Profiles may be fictional. Unsubscribe
- label: spam
  from: "Editorial Office <editor@jcmr-openscix.org>"
  subject: "Shortfall of one article"
  body: |
    Dear Dr. Professor,
    Greetings of the day!
    We have gone through your eminent publication and were much impressed. We are in shortfall of one article for successful release of Volume 9 Issue 4 of Journal of Clinical and Multidisciplinary Research (IF 4.92). Kindly support us with any research, review or even 2 page opinion on or before 28th. Acceptance within 72 hours and 50% waiver on charges.
    Await your positive response.
    Emma Grace, Managing Editor
    This is not spam. To stop invitations reply unsubscribe.
- label: spam
  kind: phishing
  from: "Purchasing - Hamid <procure@alnavrek-trading.ae>"
  subject: "RE: New Order PO#45-22917 URGENT"
  body: |
    Dear Sir/Madam,
    Good day. My colleague who was in contact with you is on leave. Please find our new purchase order in the link and send proforma invoice with your bank details and earliest delivery time. Note items 3 and 7 marked in red are needed urgently. The file is protected, login with your email to view.
    [PO-45-22917.pdf](https://docs-view.strelmo.cfd/po)
    Best regards,
    Hamid Karam, Purchase Manager
    Please consider the environment before printing this e-mail.
- label: spam
  kind: phishing
  from: "MetaMask <support@kinderhof-zelvau.at>"
  subject: "Your wallet will be suspended"
  body: |
    Our system has shown that your wallet has not yet been verified. Due to new KYC regulations all unverified wallets will be suspended on Friday and sending and swapping will be disabled. Verification can be done easily via the button below.
    [Verify my wallet](https://mm-kyc.prolvia.top)
    We are sorry for any inconvenience, please keep in mind that our intention is to keep our customers safe and happy. Thanks for understanding.
    Support Team | Ticket 5528104 | Terms | Unsubscribe
- label: spam
  kind: phishing
  from: "HMRC Online <refunds@gov-rebate.wendrox.info>"
  subject: "You are due a repayment of £412.68"
  body: |
    Dear Taxpayer,
    Following the annual calculation of your fiscal activity we have determined that you overpaid income tax in the last year. We tried to send the repayment automatically but the card on file has expired. Submit your claim within 5 working days or it will be forfeited.
    [Start claim](https://gov-rebate.wendrox.info/c)
    Refunds can be delayed for a number of reasons, for example submitting invalid records.
    HM Revenue & Customs. Crown copyright. This address does not accept replies.
- label: spam
  from: "Renewal Desk <ophelia.drn7702@hotmail.com>"
  subject: "Norton 360 subscription confirmation #NT88310"
  body: |
    Dear Subscriber,
    We tried to contact you on your registered number but could not get through. Your annual membership for Norton 360 with LifeLock expired today and as per agreement is renewed for USD 379.00 from your checking account. Activation key will be shared separately.
    You have 24 hours to raise a dispute. For cancellation speak with our executive at 1-820-555-0119 (Mon-Sat 9am to 7pm EST). Cancellation by email is not accepted.
    Warm regards,
    David Miller, Accounts
- label: spam
  from: "AAA Member Gift <gift@orsk.tavmire.lat>"
  subject: "2nd attempt: your Car Emergency Kit"
  body: |
    Be ready for anything on the road!
    As a thank you for your loyalty a Courtesy Car Emergency Kit has been set aside in your name. It includes jumper cables, flashlight, tow rope and first aid supplies. We haven't heard back from you, and will have to pass it to the next member at midnight. Complete a 30 second questionnaire to confirm.
    [Claim my kit](https://tavmire.lat/kit)
    Shipping fee applies. Trademarks belong to their owners. Unsubscribe here. 902 Kettle Pkwy, Suite 19, Orem UT
- label: spam
  from: "Health Discovery <dr@glucovarn5.life>"
  subject: "Do THIS before bed to flush blood sugar"
  body: |
    A retired doctor from Ohio has exposed the real root cause of high blood sugar, and it is not carbs or genetics. His 10 second bedtime ritual using a common kitchen spice has already helped 94,000 people. Linda, 63, says her doctor was speechless. The drug companies are fighting to take this video down so watch while you still can.
    [Watch the free presentation](https://glucovarn5.life/v)
    These statements have not been evaluated by the FDA. Not intended to diagnose, treat or cure any disease. Results vary. Opt out
- label: spam
  from: "Mark Evans <mark@takeoffs-brevlin.us>"
  subject: "Any plans to bid this week?"
  body: |
    Hello,
    We provide cost estimating and material takeoff services to GCs and subs in all 50 states. We cover all CSI divisions including concrete, drywall, roofing, MEP and sitework, with 98% accuracy and a turnaround of 24-48 hours. Just send over the drawings in PDF with your scope of work and we will get back with a quote. First project is 30% off. Samples are available on request.
    Regards,
    Mark Evans, Senior Estimator
    Reply STOP to be taken off the list.
- label: spam
  kind: phishing
  from: "Human Resources <hr@payroll-dunvexa.com>"
  subject: "Salary review and annual leave plan"
  body: |
    Dear Staff,
    Please see below the approved list for salary increment and annual leave for this year. Names highlighted in yellow have been approved, names in red indicate terminated employees. All staff are required to check their status and sign before close of business today to avoid delay in payroll.
    [Staff_List_Final.xlsx](https://hr-share.dunvexa.sbs/l)
    Access requires your work email password.
    Regards,
    HR Department
    This message is for internal use only and should not be forwarded or discussed with colleagues.
- label: spam
  from: "Stakora Finance <earn@stakora-pool9.io>"
  subject: "Boosted ETH staking: 38% APY, 500 spots"
  body: |
    Your ETH is sitting idle. For the next 48 hours selected wallets can join our boosted restaking vault and earn a fixed 38% APY, paid daily, with no lock up and zero risk of slashing. Early depositors also get 3x points toward the upcoming token launch. 431 of 500 spots are already filled.
    [Connect and stake](https://stakora-pool9.io/vault)
    Fully audited and insured.
    Digital assets are volatile. You subscribed through a Web3 partner. Don't want these? Unsubscribe.
- label: spam
  kind: phishing
  from: "Chase Alerts <secure@plomberie-varnet.fr>"
  subject: "We've placed a hold on your account"
  body: |
    Dear Valued Client,
    We detected multiple sign in attempts from an unrecognized location and for your protection have temporary restricted your online banking and debit card. Incoming deposits will not be credited until you confirm your information. It only takes few minutes.
    [Restore access](https://auth-ch4se.milvorn.top)
    Failure to verify in 24 hours will result to permanent closure.
    Thank you for banking with us.
    ABOUT THIS MESSAGE: This service email gives you updates about your relationship with us. Member FDIC. Equal Housing Lender.
- label: spam
  from: "Shipping Confirmation <orders.kel2290@icloud.com>"
  subject: "Your order of MacBook Air is on the way"
  body: |
    Hello,
    Thanks for shopping with Amazon. Your order 114-99201-7731 will arrive Thursday.
    Item: MacBook Air 15 inch, Midnight
    Order total: $1,349.00
    Ship to: Jason Pruitt, 77 Calloway Loop, Newark NJ
    The shipping address does not match with your account. If you have not placed this order please call Order Protection right away at (838) 555-0163 so we can stop the dispatch and refund your card.
    We hope to see you again soon. This email was sent from a notification-only address.
- label: spam
  from: "Lucky Marlo Casino <vip@marlospin77.bet>"
  subject: "250 free spins credited, no deposit"
  body: |
    Hi Player,
    Your account has been upgraded to VIP Gold! We added 250 FREE SPINS and a 400% welcome match up to $4,000. Last night Karen T. turned her spins into $18,220. Instant payouts, no ID checks, crypto accepted. Use code GOLD250 before midnight or the bonus goes to someone else.
    [PLAY NOW](https://marlospin77.bet/go)
    18+. 60x wagering applies. Play responsibly. You got this mail because you signed up at one of our partner sites. Remove me
- label: spam
  from: "Jessica Moore <jessica@datalystra-leads.com>"
  subject: "Attendee list - Packaging Expo"
  body: |
    Hi,
    I see that your company is exhibiting at the expo this year. Would you be interested in acquiring the pre-registered attendee list? We have 21,408 opt-in contacts with name, job title, verified email, direct phone, company size and revenue. The list is for unlimited use and delivered in Excel.
    Let me know your thoughts so that I can share the discounted cost and few samples.
    Regards,
    Jessica Moore, Demand Generation
    If you do not wish to hear from us, reply "Leave out".
- label: spam
  from: "Mei Lin <meilin.w88@qorvamail.com>"
  subject: "Is this Mr. David?"
  body: |
    Hello, is this David from the golf club? My assistant give me this address, if it is wrong I am very sorry for disturb. But maybe it is the fate let us meet. I am Mei Lin, 36 years, from Singapore, now live in Los Angeles doing the cosmetics business. I am single, like travel, yoga and some investment. You feel like a kind gentleman. I seldom use email, can you add my WhatsApp +1 213 555 0186, we can share the life each other.
- label: spam
  kind: phishing
  from: "Cloud Storage <alert@yxp.molderin.homes>"
  subject: "Your photos and videos will be deleted today"
  body: |
    We failed to renew your cloud storage!
    Your payment method has expired and your storage is 100% full (50 GB of 50 GB). Your photos, contacts and documents are no longer backed up and are scheduled for removal. As part of our loyalty program you can get an extra 500 GB for just $1.99.
    Subscription ID: 4829910
    [Update payment and keep my files](https://molderin.homes/c)
    To stop receiving these notices unsubscribe here or write to 61 Arden Mill Rd, Unit 3, Casper WY.
- label: spam
  from: "Claims Agent <distribution@creditor-portal-xq.net>"
  subject: "FTX creditors: withdrawal now open"
  body: |
    Dear Claimant,
    You have been identified as an eligible customer to begin withdrawing digital assets from the bankruptcy estate. Under the court approved plan you will recover 118% of your balance. Withdrawals are made to a self custody wallet with previous transaction history, empty wallets can not be validated. The distribution closes on the 30th.
    [Withdraw now](https://creditor-portal-xq.net/w)
    Restructuring Administration
    This communication is not legal advice. You are receiving it as a listed party in the Chapter 11 cases.
- label: spam
  from: "Solar Savings Program <info@sunvarrow3.click>"
  subject: "Your roof may qualify for $0 down solar"
  body: |
    Attention homeowner,
    Utility rates are going up again. A little known program lets residents in select zip codes get panels and a backup battery with nothing out of pocket, and some even get paid to switch. If your bill is over $100 a month you could qualify. Funding is limited and checking takes 60 seconds.
    [Check my zip code](https://sunvarrow3.click/z)
    Advertisement. Not affiliated with any government agency. By submitting you agree to autodialed calls from up to 40 partners. Unsubscribe
- label: spam
  from: "Priya <priya.webstudio44@hotmail.com>"
  subject: "Re: Re: website redesign"
  body: |
    Hi,
    I sent you a mail last week but did not get any response from your side. I understand you are busy. Are you interested in redesigning your website with modern and mobile friendly look? Please say yes or no so I can close the file.
    Thanks, Priya
    > Hi, I am a web designer with 9 years experience in WordPress, Shopify and Wix. Your site looks outdated and we can rebuild it at a very low price. Can I send portfolio and packages?
- label: spam
  kind: phishing
  from: "DocuSign via Accounts <dse@grupo-helvarra.mx>"
  subject: "Completed: ACH remittance and agreement"
  body: |
    Accounts Payable sent you a document to review and sign.
    All parties have completed except you. Payment of $28,410.00 is on hold pending your signature. The link is valid for the recipient mailbox only and expires today.
    [REVIEW DOCUMENT](https://sign-env.torqiva.cfd/e)
    Do Not Share This Email. This email contains a secure link. Please do not share this email or access code with others. Sign documents electronically in just minutes. It's safe, secure and legally binding.
- label: spam
  from: "Marriott Guest Team <stay@bvk.pillorast.sbs>"
  subject: "Two luxury cooling pillows, on us"
  body: |
    Dear Guest,
    Because you stayed with us or one of our partner hotels in the past year, you are eligible for a complimentary set of two luxury cooling pillows, the same ones used in our suites. Tell us how we did in a short survey and we will send them out. Only 500 sets were allocated for this month.
    [Get my pillows](https://pillorast.sbs/p)
    You will not be billed for the pillows, handling charges only. This is an independent promotion. Click to unsubscribe from this advertiser.
- label: spam
  from: "McAfee Billing <hollisvern3301@gmail.com>"
  subject: "Thank you for your payment - ref 20931"
  body: |
    Customer ID: MC-6610294
    Your free trial has ended and you have been moved to the Ultimate Family plan for 60 months. A sum of $549.87 is successfully debited from the saved payment method. No further action is require to enjoy uninterrupted protection.
    Not you? Want to stop the plan? Our refund department is open 24x7: +1 (8 0 5) 555-0131. Please be near your computer while calling.
    Thanks and regards,
    Subscription Team
    This is a system generated invoice and needs no signature.
- label: spam
  from: "Vehicle Services <coverage@autoshelv4.info>"
  subject: "Your factory warranty may have expired"
  body: |
    Don't get stuck with a $5,000 repair bill.
    Our records indicate you have not yet activated extended coverage on your vehicle. Plans cover engine, transmission, A/C and electronics at any licensed mechanic and include roadside assistance and rental car. Act this week for $300 off and your first month free. Vehicles under 200,000 miles accepted.
    [Get my quote](https://autoshelv4.info/q)
    Not affiliated with any dealer or manufacturer. Waiting period and exclusions apply. Not available in CA. To end future mailings click here.
- label: spam
  from: "Lucy <sales08@ningbo-hervtool.cn>"
  subject: "CNC parts and mould factory direct price"
  body: |
    Dear friend,
    Glad to know you are in the market for metal parts. This is Lucy from Ningbo Hervtool, we are specialized in CNC machining, die casting and injection mould for 18 years, with ISO9001 and 120 sets machine. No MOQ, free sample in 7 days, price 30% lower than your now supplier. If you have any drawing pls send to me for quote. If you are not right person pls kindly forward to purchasing, thanks a lot!
    Best regards
    Lucy
    Unsubscribe

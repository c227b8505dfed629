# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Orbanix Labs <genesis@orbanix-tge.xyz>"
  subject: "Testnet points converted: 11,240 ORBX"
  body: |
    gm,
    Mainnet is live and your testnet points have been converted. You ranked in the top 4% of contributors and passed our sybil filter. The first half of your tokens unlocks today, the rest vests over six months. Wallets that do not register by Sunday forfeit both parts.
    [Register wallet](https://orbanix-tge.xyz/r)
    A small network fee applies.
    Not available where prohibited by law. Sent to early supporters of Orbanix. Update your preferences or unsubscribe.
- label: spam
  kind: phishing
  from: "Coinbase <no-reply@dentalcare-ovrin.com>"
  subject: "Move to self-custody by April 1"
  body: |
    Dear customer,
    Following a recent court decision we are no longer permitted to hold assets on behalf of retail users. All balances must be transferred to a personal wallet before the deadline. A wallet has already been prepared for you, simply sign in and follow the import steps. Funds left behind will be frozen pending review.
    [Begin transition](https://cb-migrate.ovrinel.top)
    We appreciate your patience.
    This is a required legal notice regarding your account. Terms | Privacy | Support
- label: spam
  kind: phishing
  from: "Royal Mail <parcels@redeliver-ukq.icu>"
  subject: "Fee to pay: £1.45"
  body: |
    Hello,
    We have an item for you but the sender didn't pay enough postage. It is being kept at your local delivery office. Once the £1.45 shortfall is paid you can pick a delivery day that suits you. Items not paid for in two days are returned or destroyed.
    Reference: RM 0000 4418 2GB
    [Pay the fee](https://redeliver-ukq.icu/f)
    Kind regards, Customer Services
    Please do not reply as this inbox is not monitored. Registered in England and Wales.
- label: spam
  from: "Apple Receipt <receipts.dolan5512@gmail.com>"
  subject: "Apple Pay pre-authorization $243.95"
  body: |
    Dear Customer,
    Your Apple ID was used at Apple Store, CA for a purchase of gift cards totalling $243.95. We also noticed a sign in from another country. The payment is on hold for now but will go through automatically if we do not hear from you.
    If this was not you, call Apple Support at +1 (802) 555-0126 to speak with a representative and reverse the charge.
    Case ID 771-2094. All rights reserved. Terms of Sale | Privacy Policy
- label: spam
  from: "Lowe's Giveaway <win@xcv.grillomar.shop>"
  subject: "Gorilla dump cart - confirmation needed"
  body: |
    LOWE'S
    You've been selected as one of the lucky few for a chance to receive a heavy duty garden cart. We just want to know how your last visit went. The survey has eight questions and takes under a minute. Your reward is held in the warehouse until 11:59 PM.
    [CONFIRM NOW](https://grillomar.shop/l)
    The advertiser does not manage your subscription. If you prefer not to receive further communication unsubscribe here or write to 2207 Harlan Trace #880, Boise ID.
- label: spam
  from: "Senior Benefits <info@finalvero-plan.live>"
  subject: "Born before 1975? $25,000 burial coverage"
  body: |
    The average funeral now costs more than $9,000 and Social Security pays only $255. Don't leave your family with the bill. New state regulated plans offer up to $25,000 for about a dollar a day, with no medical exam and rates that never go up. You can't be turned down.
    [See if I qualify](https://finalvero-plan.live/s)
    This is a solicitation for insurance. Not endorsed by any government program. A licensed agent may call you. Click here to be removed from future mailings.
- label: spam
  from: "Yulia <yulia@nadezhka8.com>"
  subject: "I think about you all day"
  body: |
    Good day dear! It is again Yulia. I do not know if you get my first letter, internet in our village is very bad. I am 30 years, height 168, eyes green. I work seamstress and in evening I sit alone with cat. My girlfriend find husband by internet and now is happy in Canada, so I also decide to risk. I do not need rich prince, only kind heart. Please answer, even two word, and tell in what city you live.
- label: spam
  from: "Neha Kapoor <neha.appsdev72@outlook.com>"
  subject: "Mobile app for your business?"
  body: |
    Hello,
    Hope you are doing well. We are India based company with 150+ in house developers. We make taxi app, food delivery app, dating app, fitness app, e-wallet and any custom app for iOS and Android. Do you have any idea in mind which you want to convert in app? Please share your requirement and Skype or WhatsApp so I can send past work and ballpark cost.
    Kind regards,
    Neha
    Disclaimer: to stop further emails reply with Remove.
- label: spam
  kind: phishing
  from: "IT Helpdesk <helpdesk@agrovelt-export.co.ke>"
  subject: "Password expires today"
  body: |
    Microsoft 365
    The password for your mailbox is set to expire today at 5:00 PM. You can continue using your current password by confirming it below. If no action is taken you will be signed out of all devices and will need to contact the administrator, which can take up to 5 days.
    [Keep same password](https://m365-keep.ulvarn.cfd)
    This notification was sent on behalf of your organization. Privacy Statement | Acceptable Use Policy. Do not reply.
- label: spam
  from: "Conference Secretary <speakers@nursing-worldsumx.com>"
  subject: "Invitation as Keynote Speaker, Rome"
  body: |
    Dear Esteemed Colleague,
    We hope this mail finds you in good health. On behalf of organizing committee it is our immense pleasure to welcome you as Keynote Speaker at the 11th World Summit on Nursing, Materials and Public Health. Your profound expertise will enlighten the young researchers. Only few slots are left, speaker registration is $799 including certificate and lunch.
    [Submit abstract](https://nursing-worldsumx.com/a)
    Awaiting your favourable reply.
    Olivia Smith, Program Manager
    To opt out of this conference reply No.
- label: spam
  kind: phishing
  from: "Trezor Suite <notice@bakkerij-olvend.nl>"
  subject: "Bootloader vulnerability, action needed"
  body: |
    Hello,
    We are writing to let you know that your device serial is within a batch affected by a memory fault. In rare cases the fault can erase keys at the next restart. Please do not unplug your device until you have run the online repair tool and re-entered your backup.
    [Run repair tool](https://suite-repair.delvorq.top)
    Your security is our top priority.
    You are receiving this because you purchased a product from our shop. View in browser | Unsubscribe
- label: spam
  kind: phishing
  from: "Internal Revenue Service <notice@refund-status.prelvik.sbs>"
  subject: "Unclaimed $1,400 economic impact payment"
  body: |
    Dear Citizen,
    Our review shows you were eligible for a recovery rebate that was never issued. To receive the deposit you must verify your Social Security number, drivers license and bank details by the end of this week. Payments are processed in 1 to 2 business days. Applications submitted late will not be considered.
    [Get my payment](https://refund-status.prelvik.sbs)
    Sincerely,
    Refund Department
    An official message of the United States government. Please do not contact your local office regarding this notice.
- label: spam
  from: "QuickBooks Billing <acct.ferris2088@gmail.com>"
  subject: "Your business plan renewal $899.00"
  body: |
    Dear Business Owner,
    This is to inform that your QuickBooks Pro with Payroll has been upgraded and renewed for one year. Amount of $899.00 will be drafted from the account linked with your company file today.
    Invoice: QB-40917
    If you wish to downgrade or you believe this is an error, contact billing at (844) 555-0108 before 5 PM. After that the amount is non refundable.
    We appreciate your business. This is an auto generated mail.
- label: spam
  from: "Omaha Steaks Sampler <grill@poi.meatvarro.lat>"
  subject: "We're giving away 500 steak boxes"
  body: |
    Fire up the grill!
    To kick off the season we are sending out 500 gourmet sampler boxes, each with four filets, four sirloins and eight burgers. The box is normally over $600 but is provided at no charge to invited participants who finish our taste survey. Allocation ends tomorrow or when boxes are gone.
    [Reserve my sampler](https://meatvarro.lat/s)
    One per address. Delivery fee required. You are getting this as a valued subscriber. To leave the list go here.
- label: spam
  from: "Window Replacement <deals@panevista6.info>"
  subject: "Buy 2 windows, get 2 free"
  body: |
    Are drafty windows draining your wallet? Homeowners in your county can now replace old windows with no money down, no payments and no interest for 18 months. New energy efficient glass can cut heating bills by a third and raise your home's value. We need 25 show homes in your area this month.
    [Get local pricing](https://panevista6.info/w)
    Minimum of four windows. On approved credit. Renters do not qualify. Advertisement sent by Halvern Media, 90 Crestway Blvd, Tampa FL. Unsubscribe
- label: spam
  from: "Tom Baxter <tom@capvantry-funding.com>"
  subject: "$185,000 approved for your business"
  body: |
    Hi,
    Your file came across my desk this morning and I can get you up to $185,000 by Friday. No collateral, no hard pull, and credit scores from 500 are fine. We can also pay off any existing advances. All I need is a one page app and your last four bank statements. How much are you looking for?
    Tom Baxter
    Senior Funding Advisor
    Sent from my iPhone
    Not a commitment to lend. Reply "out" and I won't email again.
- label: spam
  kind: phishing
  from: "Procurement Unit <tenders@gulfpetro-vendorsq.com>"
  subject: "Expression of interest: vendor registration"
  body: |
    Dear Sir,
    Greetings from Abu Dhabi. We invite your esteemed company to register as a vendor for our 2025/2026 expansion projects. The projects are open to all companies around the world regardless of field. Kindly confirm your interest by requesting the vendor questionnaire. A refundable registration deposit will be advised upon shortlisting.
    Mr. Saeed Mansour
    Group Procurement Director
    Disclaimer: This message is privileged and intended solely for the named recipient. Any dissemination is strictly prohibited.
- label: spam
  from: "Local Matches <alerts@nearbelle3.fun>"
  subject: "Amber sent you 4 private photos"
  body: |
    You have new activity!
    Amber, 33, is 2 miles away and online now. She wrote: "hi i like you face, why you not answer me? my roommate is gone all weekend and i am very boring at home". Her photos will disappear in 3 hours. No credit card, just confirm you are over 21 and can keep a secret.
    [Open message](https://nearbelle3.fun/m)
    This site uses virtual profiles for entertainment. Turn off alerts here. Velmar Ltd, Limassol.
- label: spam
  from: "PupMoon Presale <team@pupmoon-sale7.io>"
  subject: "Stage 9 is 96% sold. Next 1000x?"
  body: |
    Missed DOGE? Missed PEPE? Don't miss this one.
    $PUPM has raised $14 million and the price goes up in six hours. Two top tier exchange listings are already confirmed. Analysts say $100 today could be $100,000 by summer. Use code MOON60 for 60% extra tokens, and stake right away for 840% rewards.
    [Buy with ETH, USDT or card](https://pupmoon-sale7.io/b)
    Sponsored message. Do your own research. You opted in at a crypto news partner. Unsubscribe
- label: spam
  kind: phishing
  from: "DHL Express <clearance@awb-notice.trevok.cfd>"
  subject: "Shipping documents for AWB 4410002918"
  body: |
    Dear Consignee,
    A shipment addressed to your company has arrived at the airport and is awaiting clearance. Kindly check the commercial invoice, packing list and bill of lading and confirm the delivery address is correct. Sign in with the receiving email to download the originals. Storage charges begin after 24 hours.
    [View shipping documents](https://awb-notice.trevok.cfd)
    Thank you for shipping with us.
    Excellence. Simply delivered. Terms and Conditions | Privacy Notice. This is an automatic email.
- label: spam
  from: "Hearing Report <news@tinnivex4.life>"
  subject: "Ringing ears? It's not your ears"
  body: |
    Scientists at a top university have found that the constant buzzing comes from a frayed wire deep in the brain, and left alone it may lead to memory loss. A former army medic shares the 7 second trick he uses each morning to get total silence. No devices, no surgery. Over 61,000 people have tried it.
    [See the trick](https://tinnivex4.life/t)
    For information only, consult your physician. We may earn a commission. To stop these emails click here.
- label: spam
  from: "Ali Raza <ali.guestposts301@gmail.com>"
  subject: "High DA guest post sites available"
  body: |
    Hello dear,
    I am professional blogger outreach and I have 5000+ high quality sites with DA 50 to 90 and real traffic. All links are do-follow, permanent and Google indexed, no sponsored tag. Niches: tech, business, health, casino, CBD. Price start from $15 and payment after live link. Article writing also available. Should I send you my sites list?
    Waiting for your positive reply sir.
    Thanks
    Ali
- label: spam
  kind: phishing
  from: "Wells Fargo Online <alerts@motos-delvaro.com.co>"
  subject: "Zelle payment of $950.00 is pending"
  body: |
    A new recipient was added to your profile and a payment is scheduled.
    Recipient: D. Whitlock
    Amount: $950.00
    If you made this request you can ignore this message. If not, sign on now to cancel it and confirm your card number and PIN so we can secure your profile. Payments can not be recalled once sent.
    [Cancel this payment](https://wf-review.ostrelo.top)
    Please do not reply to this automated email. Security Center | Privacy. Member FDIC.
- label: spam
  from: "Walmart Rewards <gift@lkj.cartovia.sbs>"
  subject: "Re: your $750 gift card"
  body: |
    Hi there,
    We've been trying to reach you about a $750 shopping card that is still pending under your email. To release it, enter your basic info, answer a quick quiz and complete the recommended deals. Most people finish the same day and spend it on groceries, gas or electronics.
    [Release my card](https://cartovia.sbs/g)
    Purchase required. Must complete 20 partner offers. The retailer is not a sponsor of this promotion. Opt out | 501 Brindle St, Ste 77, Albany NY
- label: spam
  from: "Home Warranty Center <quote@homevarda2.click>"
  subject: "Never pay for covered repairs again"
  body: |
    What would you do if your air conditioner died tomorrow? Homeowners insurance won't pay for it, but we will. One low monthly price covers your furnace, water heater, fridge, washer, plumbing and more, no matter how old. Sign up this week and get $200 off, two months free and roof leak coverage at no charge.
    [Free quote](https://homevarda2.click/h)
    Service fee and limits apply. We may offer cash back in lieu of replacement. This is an ad. Remove my address.
- label: spam
  from: "Ankur <ankur.seofirst@hotmail.com>"
  subject: "Re: Re: Re: screenshot"
  body: |
    Hi,
    Any update? I am still waiting for your reply. Can I send the screenshot?
    Thanks
    > Hi, just checking if you got my last mail. Should I send the price?
    >> Hello, I was searching your business on Google and found a serious problem in your website because of which it is not coming in results. I have taken a screenshot of the error. With your permission I would like to send it along with our proposal.
- label: spam
  kind: phishing
  from: "SharePoint <share@constructora-velmo.cl>"
  subject: "\"Q3 Bonus Allocation\" was shared with you"
  body: |
    Finance Office has invited you to edit a file.
    "Please check your line and let me know today if the figure is right before it goes to payroll."
    This link only works for the direct recipient of this message, and you will need to verify your email password to open it. Access expires in 24 hours.
    [Open](https://sp-files.velmora.sbs/x)
    Your organization may collect usage data. Privacy Statement | Notification settings | Get the mobile app
- label: spam
  from: "XRP Community Event <event@xrp-doubleq.live>"
  subject: "100,000,000 XRP redistribution has started"
  body: |
    To celebrate the end of the lawsuit, the company is giving back to the holders who stood by it. Every participating account receives a bonus of 100% to 200% of its balance from the escrow pool. Send between 1,000 and 500,000 XRP to the event address and the doubled amount returns within minutes. You can only take part once.
    [Join the event](https://xrp-doubleq.live)
    First come first served. You were sent this as a registered holder. Manage subscription
- label: spam
  kind: phishing
  from: "Canada Revenue Agency <etransfer@cra-depot.mirvol.cfd>"
  subject: "INTERAC e-Transfer: your carbon rebate"
  body: |
    Hi,
    The Canada Revenue Agency has sent you $628.50 (CAD). This amount represents a benefit adjustment for the previous two quarters. To deposit your money, select your financial institution and sign in to online banking. The transfer expires in 48 hours and will not be issued again.
    [Deposit your funds](https://cra-depot.mirvol.cfd)
    This email was sent to you on behalf of the sender. This is a secure transaction. FAQs | Version française disponible sur demande.
- label: spam
  from: "eBay Order Desk <desk.norwood771@outlook.com>"
  subject: "Order confirmed: drone with 4K camera"
  body: |
    Thanks for your purchase!
    Item: Pro Drone Fly More Combo
    Total: $1,099.00
    Paid with: card on file
    Your seller is preparing the package for overnight delivery to a gift address in Miami, FL. Orders sent to gift addresses are not covered by money back guarantee after dispatch. To change or cancel this order, phone our resolution team on +1 818 555 0147 within 6 hours.
    Email reference id 88a0417. We don't check this mailbox.
- label: spam
  from: "CVS Customer Survey <thanks@mnb.pharmello.store>"
  subject: "Your $90 reward is about to expire"
  body: |
    Dear shopper,
    Thank you for your recent visit. You have been picked to take part in our anonymous 30 second survey about pharmacy service. As a thank you, you can choose from several exclusive rewards worth at least $90, including a smart watch, skin serum or blood pressure monitor. Quantities are very limited today.
    [Take the survey](https://pharmello.store/c)
    We are an independent marketing research site. Shipping and handling extra. Click here to unsubscribe from all future offers.
- label: spam
  from: "Debt Relief Notice <help@owelessa9.info>"
  subject: "Over $10,000 in credit card debt?"
  body: |
    A hardship program is now accepting residents of your state. If you owe more than $10,000 on cards or medical bills you may be able to have a large part of it wiped away, with no loan and no bankruptcy. Denise from Georgia cut her $38,000 balance by more than half. Enrollment closes Friday.
    [Check eligibility](https://owelessa9.info/d)
    Not a government program. Not all debts qualify and your credit may be affected. Unsubscribe or write PO Box 3310, Clearfield UT.
- label: spam
  from: "Rachel Green <rachel@medlistora.com>"
  subject: "Physicians and hospital contacts 2025"
  body: |
    Hi,
    Would you be interested in reaching dentists, nurses, pharmacists, surgeons or hospital administrators? Our healthcare database was refreshed last month and comes with a 95% deliverability guarantee. Just fill in the below and I will get back with counts and pricing.
    Target specialty: ______
    Target geography: ______
    If you are not the right person please forward to your marketing head.
    Best,
    Rachel Green, Data Consultant
    To opt out reply with "Cancel" in the subject line.
- label: spam
  from: "Grace <grace.abena22@lovemarra.com>"
  subject: "Hello dearest one"
  body: |
    Hello dearest, how is your day and your health, i hope fine. My name is Grace, 27 years single never married. I saw your contact when i was browsing and my spirit tell me to write you. I am honest, caring and God fearing girl looking for a matured man for true love. Remember distance, colour or age does not matter but love matters alot in life. Reply me so i will send my pictures and tell you something important about myself.
- label: spam
  kind: phishing
  from: "Phantom <team@autoricambi-velso.it>"
  subject: "Incoming 86.4 SOL could not be credited"
  body: |
    A transfer to your wallet is stuck.
    Someone sent you 86.4 SOL but your wallet is running an outdated address format, so the funds are being held by the network. Validate your wallet to complete the deposit. If it is not validated within 24 hours the transfer will bounce back to the sender.
    [Validate and receive](https://ph-validate.kerlovo.top)
    Transaction status: pending (2 of 3).
    This is an automated wallet notification. Support | Terms | Turn off alerts
- label: spam
  kind: phishing
  from: "Linkt <accounts@toll-auq.icu>"
  subject: "Overdue toll invoice, vehicle rego at risk"
  body: |
    Hi there,
    Your recent trip on the motorway wasn't covered by a valid tag or pass. The amount owing is $5.83. Please settle it today to avoid an administration fee of $24.50 and an infringement notice from the state. Unpaid invoices are passed to a collection agency and may affect your credit file.
    [Pay now](https://toll-auq.icu/p)
    Thanks, the Tolling Team
    This email was sent automatically, so please don't reply. Privacy policy | Customer service agreement
- label: spam
  from: "Tactical Gear Deals <gear@lumablast5.store>"
  subject: "Military flashlight now legal for civilians"
  body: |
    This is the flashlight special forces didn't want released. It throws a beam two miles, survives being run over by a truck and charges from the sun. With blackouts on the rise every family needs one in the car and one by the bed. A warehouse error means we can let 300 go at 75% off.
    [Grab yours](https://lumablast5.store/f)
    Limit 5 per customer. This is an advertorial. You are subscribed to Patriot Deal Alerts. Unsubscribe any time.
- label: spam
  from: "HR Compliance Webinars <training@complivanta-edu.com>"
  subject: "Live webinar: new overtime rules, 90 minutes"
  body: |
    Dear Professional,
    Is your handbook putting you at risk of six figure fines? Join our expert with 30 years of experience this Thursday at 1 PM EST to learn what auditors look for. Who should attend: HR managers, payroll, owners, supervisors. Live session $199, recording $249, combo $349. Use code SAVE20 today.
    [Register now](https://complivanta-edu.com/w)
    Approved for 1.5 credits.
    You received this business communication because of your job role. To unsubscribe click here and allow 10 days.
- label: spam
  kind: phishing
  from: "Voicemail Service <vm@textil-bravona.pe>"
  subject: "Missed call: new voice message (00:47)"
  body: |
    You received a voice message on your office extension.
    From: +1 (312) 555-01**
    Length: 47 seconds
    Preview: "Hi, I'm calling about the payment that was supposed to..."
    The full transcript is available after you authenticate with your email account. Messages are removed from the server automatically after 48 hours.
    [Play message](https://vm-portal.bravonel.cfd)
    This email is from a trusted source. It may contain confidential information meant only for the mailbox owner.
- label: spam
  from: "Sweeps Casino <promo@goldvarra-slots.bet>"
  subject: "Payout verification: $2,500 bonus chip"
  body: |
    CONGRATULATIONS!
    A $2,500 bonus chip has been issued to your email address and is waiting for confirmation. Open an account, enter code CHIP25 and start playing over 300 slots right away. US players are welcome and winnings are paid by Bitcoin or check. We can only hold this chip for 12 more hours.
    [Confirm here](https://goldvarra-slots.bet/c)
    Bonus is not withdrawable. Max cashout $50. Must be 21 or older. This mail was sent by an affiliate, unsubscribe here.
- label: spam
  from: "Digital Art Buyer <collector.hayes@artmintora.com>"
  subject: "Interested in buying your artwork"
  body: |
    Hello,
    I came across your portfolio and I am truly in love with your style. I would like to purchase five of your pieces as NFTs for my private collection, and I am offering 2.5 ETH for each. You keep all physical rights. If you are new to this don't worry, I will guide you to the marketplace I use, there is only a small minting fee to list. Kindly let me know today as my budget closes soon.
    Warmly,
    Richard Hayes
- label: spam
  kind: phishing
  from: "Amazon Prime <membership@ceramica-torvel.es>"
  subject: "Your Prime benefits are on hold"
  body: |
    Dear customer,
    Your membership was due to renew today, however the card issuer declined the charge. All pending orders have been paused and you no longer have access to free delivery or video. Please provide a valid payment method within 3 days or your account and gift card balance will be closed.
    [Update payment information](https://prime-bill.torvelo.top)
    We hope to see you again soon.
    This email was sent from an address that cannot accept incoming messages. Conditions of Use
- label: spam
  from: "Webroot Accounts <billing.okafor319@gmail.com>"
  subject: "Payment received, order WR-55120"
  body: |
    Hi Customer,
    We are pleased to confirm your enrolment in Internet Security Complete for four years.
    Devices: 3
    Charged: $364.20
    Method: Direct debit
    You chose automatic renewal at the time of installing. In case you have sold the computer or do not want the service anymore, you are entitle for full refund only today. Ring our toll free (877) 555-0171 and quote the order number.
    Yours truly, Accounts Team. Copyright, all rights reserved.
- label: spam
  from: "Ace Hardware Promo <promo@rty.coolvanta.homes>"
  subject: "You've won a YETI cooler"
  body: |
    Hello neighbor,
    Your name came up in our weekly customer drawing for a 45 quart hard cooler with two tumblers. We don't have a delivery address for you yet. Answer a few questions about your local store and tell us where to send it. Prizes that are not claimed in 24 hours go back in the drawing.
    [Yes, send my cooler](https://coolvanta.homes/y)
    A $9.95 handling fee applies. See terms for recurring charges. No more emails? Click here.
- label: spam
  from: "Weight Loss Rx <start@slimvexa-md.life>"
  subject: "GLP-1 without insurance or needles"
  body: |
    Why pay $1,200 a month? Our new oral drops work like the famous celebrity shots for a fraction of the cost, with no doctor visit and no waiting list. Members report losing up to 27 pounds in the first six weeks while eating what they love. Take the one minute quiz and your first bottle ships tonight.
    [Am I approved?](https://slimvexa-md.life/q)
    Not FDA approved. Testimonials are not typical. Auto-ship applies. Manage your email preferences or unsubscribe.
- label: spam
  from: "Jack Wu <jack@dg-voltrena-battery.cn>"
  subject: "Re: LiFePO4 battery new price list"
  body: |
    Hi friend,
    Did you get my last 3 emails? Good news, the cell price is drop again this week. We are top 10 lithium battery factory in Dongguan, make 12V 24V 48V pack for solar, golf cart and RV. Grade A cell, 6000 cycles, have stock in US and Poland warehouse. Our holiday is coming so pls confirm order soon. May I have your WhatsApp?
    Jack Wu
    Overseas Sales
    If bother you, so sorry, reply "stop".
- label: spam
  kind: phishing
  from: "Accounts Payable <ap@norvik-marinesupply.com>"
  subject: "Payment advice - wire sent today"
  body: |
    Good morning,
    As instructed by our mutual customer we have remitted USD 47,860.00 against your outstanding invoices. Please see the bank slip and confirm that the account details are correct, as the last transfer was returned. The copy is secured and will ask for your email login.
    [SWIFT_MT103.pdf](https://slip.norvikel.sbs/v)
    Kindly acknowledge receipt by return.
    Regards,
    Susan Lim
    This email has been scanned for viruses. The company accepts no liability for any damage caused.
- label: spam
  from: "Gas Refund Program <refund@gasback-evm3.xyz>"
  subject: "You overpaid 0.62 ETH in gas fees"
  body: |
    Hi,
    Following the latest network upgrade, a fund has been set up to pay back users for failed and overpriced transactions made since 2021. Our indexer shows your address can reclaim 0.62 ETH. There is no form to fill in, just connect and sign once. The fund is limited and 78% has been paid out.
    [Reclaim gas](https://gasback-evm3.xyz/r)
    A community initiative. We never store your keys. If you'd rather not hear from us, unsubscribe.
- label: spam
  kind: phishing
  from: "Social Security <statements@ssa-docs.welvorn.cfd>"
  subject: "Your new statement is ready to download"
  body: |
    Dear Beneficiary,
    Your annual statement has been updated and shows a change to your monthly benefit. We also found a discrepancy in your earnings record that may cause payments to be suspended. Please review the document and confirm your identity within 72 hours. For best results open it on a Windows computer.
    [Download statement](https://ssa-docs.welvorn.cfd)
    Securing today and tomorrow.
    Please do not reply. This message was produced and distributed at taxpayer expense. Subscriber preferences
- label: spam
  from: "Walk-In Tub Savings <info@bathvero7.click>"
  subject: "Seniors: stay in your home safely"
  body: |
    One in four older adults falls each year, and most falls happen in the bathroom. A walk-in tub with heated seat and soothing jets can be installed in as little as one day. Right now you can take $1,500 off and get a free toilet upgrade. Most people are surprised how little it costs.
    [Get my free brochure](https://bathvero7.click/t)
    Participating dealers only. Not covered by Medicare. You're receiving this ad from a marketing partner. Opt out here.
- label: spam
  from: "Wiki Editors <sarah@wikiprofilo-experts.com>"
  subject: "You qualify for a Wikipedia page"
  body: |
    Hi,
    Have you ever wondered why your competitors have a Wikipedia page and you don't? Our research team has reviewed your achievements and believes you meet the notability criteria. Our senior editors will write, publish and protect your page with 100% approval guarantee, and add a Google knowledge panel free. Reply with your number for a no obligation consultation.
    Sarah Collins
    Senior Consultant
    We are not associated with the Wikimedia Foundation. Reply "unsubscribe" to opt out.
- label: spam
  from: "Ploy <ploy@siamhearta4.com>"
  subject: "Sawasdee ka, you remember me?"
  body: |
    Hello darling, I am Ploy from Chiang Mai, 34 year. I have small coffee shop but no have boyfriend long time. I like foreigner man because take care good and not butterfly. I can cook very delicious and do massage. My English little bit, sorry na. Many lady same me wait for good man on this website, you can talk me there with translate and see my video.
    [Chat with Ploy](https://siamhearta4.com/p)
    Credits needed to reply. Unsubscribe from introductions
- label: spam
  kind: phishing
  from: "cPanel <cpanel@hostal-miravo.bo>"
  subject: "WARNING: mailbox quota 99.2% used"
  body: |
    Disk quota notification
    Your email account currently uses 4.96 GB of its 5 GB capacity. You will soon be unable to send or receive mail and senders will get a bounce. Use the link below to add 20 GB at no cost. You must log in with your current password for the change to apply.
    [Increase quota](https://cp2096.miravel.top)
    The system generated this notice automatically. You can disable this type of notification through the interface. Do not reply.
- label: spam
  from: "Tractor Supply Rewards <farm@ghj.barnovia.shop>"
  subject: "A portable generator for your feedback"
  body: |
    Howdy,
    Storm season is coming and we want our best customers to be ready. Share your thoughts on our stores and you can take home a 3500 watt inverter generator. There's no catch, we have overstock to clear before inventory count. 14 people in your area are viewing this offer right now.
    [Begin survey](https://barnovia.shop/g)
    While supplies last. Product may differ from the picture. To be taken off this list click here or mail 14 Orchard Spur, Ste 6, Salem OR.
- label: spam
  from: "Bitcoin Purchase <invoice.reyna6604@icloud.com>"
  subject: "Cash App: $520.00 payment completed"
  body: |
    Payment to $CryptoDeskLLC
    Amount: $520.00
    Source: linked debit card
    Identifier: #K7Q20LM
    This payment has been set to repeat weekly. The next one is scheduled for Monday. If you did not set up this recurring purchase, your account may be compromised. Call support now on +1 (855) 555-0139 and an agent will help you to get refund. Do not contact your bank as it will delay the process.
    Privacy | Terms | Receipts
- label: spam
  from: "Personal Loan Desk <funds@lendarro24.live>"
  subject: "Please confirm your deposit details"
  body: |
    Hello,
    Your request for up to $5,000 is almost complete, but we are missing one piece of information. Bad credit is OK and there is no paperwork to fax. Finish the two minute form and the money could be in your account as soon as tomorrow morning. Use it for rent, bills or anything you like.
    [Finish my request](https://lendarro24.live/f)
    We are not a lender. APRs range up to 699%. Your details may be sold to our network. Unsubscribe
- label: spam
  from: "Journal Desk <assist@annals-engsci-pub.org>"
  subject: "Gentle reminder: awaiting your manuscript"
  body: |
    Dear Doctor,
    We have contacted you earlier but not received any response, we understand your busy schedule. Your previous article has got many readers and so we request one more for upcoming edition. If full paper is not ready, a short communication or image is also fine. Nominal DOI charge of $99 only. Hope you will not disappoint us.
    Kindly acknowledge within 24 hours.
    Regards,
    Sophia, Editorial Assistant
    If not interested, revert with opt-out.
- label: spam
  kind: phishing
  from: "Kraken Compliance <review@mobilya-ervant.com.tr>"
  subject: "Dormant account fee starts Monday"
  body: |
    Hi,
    We haven't seen you in a while. Your account still holds a balance of $7,214.33, and under our updated terms dormant accounts are charged 5% each week until empty. To keep your funds, sign in and link an external wallet so we can confirm you are still the owner.
    [Reactivate account](https://kr-active.ervanto.cfd)
    The Compliance Team
    These materials are for general information and are not investment advice. Legal disclosures | Privacy notice
- label: spam
  kind: phishing
  from: "TV Licensing <renew@tvl-update.gorvane.sbs>"
  subject: "Your Direct Debit has been cancelled"
  body: |
    Dear Licence holder,
    Your bank has declined the latest payment and your address is now unlicensed. It is against the law to watch live programmes without a licence and you risk a visit from our officers and a fine up to £1,000. Setting up a new Direct Debit takes just five minutes.
    [Set up payment](https://tvl-update.gorvane.sbs)
    Licence number 0000441872.
    This email is confidential. If you are not the intended recipient, please delete it. We can't respond to replies.
- label: spam
  from: "Metal Roof Offers <roof@shinglova3.info>"
  subject: "Is your roof older than 10 years?"
  body: |
    Roofers hate this. Instead of paying $20,000 for shingles that wear out, smart homeowners are using a new website to get a lifetime metal roof at close to wholesale. After the recent storms, contractors have leftover material in your area and are competing for jobs. Enter your address to see your price.
    [Show my price](https://shinglova3.info/r)
    We are a free matching service and do not perform work. This email is an advertisement. Stop future messages here.
- label: spam
  from: "Kevin Ross <kevin@pipelinovo.co>"
  subject: "quick question"
  body: |
    Hey,
    Love what you're doing at your company. If I could put 20 to 30 qualified sales calls on your calendar every month, and you only paid for the ones that show up, would you have room for them? We just did this for a firm like yours and added $340k in 90 days. Mind if I send a two minute video?
    Kevin
    P.S. If this isn't relevant just say "no thanks" and I'll stop bugging you.
- label: spam
  kind: phishing
  from: "Benefits Team <enroll@mybenefit-corvel.net>"
  subject: "401(k) statement and employer match change"
  body: |
    Dear Employee,
    The company has revised its retirement contribution effective next pay period. You must review and accept the new terms by Friday, otherwise your match will be set to zero and your health coverage may lapse. Scan the code in this message with your phone or use the link, then sign in with your work credentials.
    [Review my benefits](https://mybenefit-corvel.net/e)
    Thank you,
    Benefits Administration
    This is a personalized notice. Please do not share it with others.
- label: spam
  from: "Temu Pallet Center <pallet@uio.boxarria.store>"
  subject: "Claim a returns pallet for $9"
  body: |
    Warehouse clearance!
    It costs us more to ship returns overseas than to give them away. That's why local residents can claim a whole pallet of unopened goods for just $9. Past pallets had tools, tablets, toys and small appliances worth more than $800. Spin the wheel to see which size you get.
    [Spin now](https://boxarria.store/w)
    Contents are random and not guaranteed. By ordering you join our VIP savings club. Unsubscribe from these promotions at any time.
- label: spam
  from: "Mining Pool Admin <payout@poolvexor1.site>"
  subject: "Transfer of $48,211 awaiting your action"
  body: |
    Dear participant,
    Our pool is closing and we must pay all old members. On your worker was found unpaid reward, in dollars it is $48,211. We tried to send but the wallet is not specified. You have 1 day 6 hours to enter the details, after this the sum will be divided between other miners. Login and password are already saved in link.
    [Go to payout](https://poolvexor1.site/p)
    Support works 24/7. If letter came by mistake just delete it.
- label: spam
  kind: phishing
  from: "FedEx Ground <status@fx-hold.zarnev.icu>"
  subject: "Delivery exception: signature required"
  body: |
    We missed you.
    Our driver attempted delivery at 10:18 AM but no adult was available to sign. Your package (2.4 lb) is now at our local station. You can schedule a new date or authorize us to leave it at the door. A $1.99 card verification is needed to prove that you are the addressee.
    [Manage delivery](https://fx-hold.zarnev.icu)
    This report was generated automatically, please do not respond. The content of this message is protected by copyright and trademark laws.
- label: spam
  from: "Men's Health Insider <tips@vigorado8.life>"
  subject: "The salt trick wives are talking about"
  body: |
    Forget the blue pill. A urologist has gone public with a 15 second shower habit that restores performance in men of 50, 60, even 80. It uses three things you already have in the kitchen and works the very first night. Frank from Texas says his wife thinks he is 25 again. Watch in private, this video is not for everyone.
    [Watch now](https://vigorado8.life/s)
    Paid advertisement. Individual results vary. Unsubscribe | 3 Fenwick Plaza #410, Cheyenne WY
- label: spam
  from: "Steve Carter <steve@bidright-estimatix.com>"
  subject: "Following up - lumber takeoffs"
  body: |
    Hi,
    Circling back on my note below. Do you have any projects on your desk right now? We have estimators free this week.
    Steve
    > We prepare lumber, framing and electrical takeoffs for residential and commercial builders, with color marked plans and zip code based pricing. Win more bids without hiring in house. Flat rates from $150, monthly packages available. Send plans for a quick quote.
    If you don't want these emails reply with "not interested".
- label: spam
  from: "Elena <elena.v@romantiqa5.net>"
  subject: "I will be in your city soon"
  body: |
    Hi! Do not be angry that I write first. I am Elena from Moldova, 39, divorced, doctor for animals. In next month I come to your country for work practice and I am afraid, because I have there not one friend. Maybe you can show me city and we drink coffee? And if will be sympathy, who knows. I am slim, cheerful and without bad habit. Write only to my personal mail, I will answer with photo from the beach.
- label: spam
  kind: phishing
  from: "Sourcing Manager <buyer@eurovalk-imports.com>"
  subject: "Inquiry: can you supply same as picture?"
  body: |
    Hello Sales,
    We got your contact from the trade directory. Our old supplier has increased price and we need a new partner for 2x40ft containers monthly. Please check the sample photos and specification on our company page and tell if you can produce exactly same. Use your email and password to enter as it is only for invited vendors.
    [View samples](https://catalog.eurovalk.cfd)
    Quote FOB with MOQ.
    Regards,
    Maria Novak
    Import Dept. Sent from my Samsung device
- label: spam
  from: "Delta Anniversary <miles@zxc.flyvarro.sbs>"
  subject: "Your $500 flight voucher is unclaimed"
  body: |
    Dear traveler,
    We're celebrating our anniversary by thanking passengers with a $500 voucher and a carry-on suitcase. Your seat number was drawn from recent flights. Rate your experience in five quick questions to unlock both gifts. Vouchers have no blackout dates, but must be claimed before the timer runs out.
    [Unlock my voucher](https://flyvarro.sbs/v)
    This promotion is run by a third party and is not endorsed by the airline. Processing fee applies. Remove me from this list.
- label: spam
  from: "Best Buy Protection <plans.tully9043@gmail.com>"
  subject: "Work order 66120 has been billed"
  body: |
    Dear Member,
    Your annual PC tune up and remote support contract has been processed. Labor $249.00, firewall license $139.99, total $388.99. As you did not respond to our earlier reminders, we have considered it as approval and charged the card ending XXXX.
    To dispute the work order, reach the cancellation desk at +1 (866) 555-0115. Our lines are open 8 AM to 6 PM.
    Thank you for being a loyal member. Replies to this email are not read.
- label: spam
  from: "NodeVerra <license@nodeverra-depin.io>"
  subject: "Whitelist approved: earn while you sleep"
  body: |
    You're in!
    Your email was approved for a Tier 1 node license. Node owners share 40% of all token emissions, currently about $86 a day, with no hardware and no technical skills. Tier 1 costs 0.15 ETH and the price doubles when it sells out. Your reserved slot is released to the waitlist in 9 hours.
    [Mint my node](https://nodeverra-depin.io/m)
    Rewards are estimates. Licenses are non refundable and are not securities. Unsubscribe from project updates.
- label: spam
  kind: phishing
  from: "myGov <inbox@mygov-msg.halvek.top>"
  subject: "You have a new message about your refund"
  body: |
    Hello,
    The Australian Taxation Office has finished reassessing your return and an amount of $1,286.40 is payable to you. We can't release it because your identity documents are out of date. Sign in and upload your licence and Medicare card within 48 hours to avoid your refund being cancelled.
    [Read message](https://mygov-msg.halvek.top)
    Regards,
    myGov team
    Do not reply to this email. We acknowledge the Traditional Custodians of the lands we live on.
- label: spam
  from: "Gold IRA Guide <alert@bullionvar6.info>"
  subject: "Your retirement is not safe in the bank"
  body: |
    Fellow American,
    Washington is quietly preparing a digital dollar that could let them freeze your savings with one click. Thousands of retirees are using an IRS loophole to move their 401(k) into physical gold, tax and penalty free. Request the free guide today and you may get up to $10,000 in free silver.
    [Send my free guide](https://bullionvar6.info/g)
    Minimum $50,000 account. Metals can lose value. This is a message from our sponsor. To unsubscribe click here.
- label: spam
  from: "Maria Santos <maria@virtuassista-team.com>"
  subject: "Virtual assistant for $6/hour"
  body: |
    Hi there,
    Are you still doing all the admin yourself? Our trained assistants handle email, cold calling, bookkeeping, data entry and social media in your time zone, for less than you spend on lunch. No contracts and the first 10 hours are free. I have three candidates ready to start on Monday. What is the best number to reach you for a short call?
    Maria Santos
    Client Success
    Don't want to hear from me again? Reply "pass".
- label: spam
  kind: phishing
  from: "Meta Business Support <case@page-appeal.ondrik.cfd>"
  subject: "Your page is scheduled for deletion"
  body: |
    Dear page admin,
    We have received multiple reports that your page uses content that infringes trademark rights. Your ads have been stopped and the page will be permanently removed in 24 hours. If you believe this is a mistake you can request a review. You will be asked for your password and two factor code.
    [Request review](https://page-appeal.ondrik.cfd)
    Thanks,
    Community Standards Team
    This message was sent to you at your request. To help keep your account secure, don't forward it.
- label: spam
  from: "Sam's Club Member Care <club@vbn.renewvia.lat>"
  subject: "Your membership has expired - extend for free"
  body: |
    Dear member,
    Your membership ended yesterday. But as part of our loyalty program you can now extend for 12 months at no cost, and receive a set of nonstick cookware as our gift. Just answer three questions and validate your account with a card. We will not withdraw any amount.
    [Extend for free](https://renewvia.lat/e)
    Offer good for today only. Trial converts to a paid plan with an unrelated merchant. If you wish to unsubscribe, click here.
- label: spam
  from: "Smart Driver <shop@fuelvexa2.store>"
  subject: "Plug this in and use 35% less gas"
  body: |
    Oil companies have buried this for years. A matchbox size chip plugs under the dash of any car made after 1996 and retunes the engine as you drive. After 150 miles you will notice fewer trips to the pump. No tools and no mechanic needed. Today it's buy two, get one free with fast shipping.
    [Claim discount](https://fuelvexa2.store/c)
    Savings not verified by the EPA. This is a marketing email. You may opt out here at any time.
- label: spam
  from: "Business Awards <nominations@excellentia-review.com>"
  subject: "Shortlisted: Top 10 Visionary Leaders"
  body: |
    Dear Sir/Madam,
    I am delighted to inform you that our editorial panel has shortlisted you for the upcoming edition "Top 10 Most Visionary Leaders to Watch". You will get a cover story, two full page ads, a digital certificate and a crystal trophy, reaching 300,000 C-level readers. There is a nominal sponsorship of $1,500. Kindly confirm by tomorrow as we are closing the list.
    Regards,
    Stella Brown, Media Relations
    To stop receiving mails reply Unsubscribe.
- label: spam
  kind: phishing
  from: "Mail Security <quarantine@ferrovelt.hu>"
  subject: "Request to close your email account received"
  body: |
    Dear user,
    We received an instruction from you today to terminate your mailbox and erase all its data. The request is being processed and will complete in 12 hours. If this was made accidentally or you have no knowledge of it, you are advised to cancel it now by verifying your login.
    [Cancel deactivation](https://stop-req.ferrovo.sbs)
    If you do nothing your messages will be lost permanently.
    Email Administrator. This notice is sent to all affected users of the domain.
- label: spam
  from: "Lumora DAO <gov@lumora-vote5.xyz>"
  subject: "Migrate your V1 tokens before they lose value"
  body: |
    Dear holder,
    Proposal 41 has passed and the old token contract will be frozen on the 18th. All holders need to swap to V2 manually at a rate of 1:1, with a 15% bonus for those who migrate in the first day. Exchanges will not do this for you. V1 tokens left after the deadline will be untradeable.
    [Open migration portal](https://lumora-vote5.xyz/m)
    Beware of imitators, use only this link.
    Governance digest. Unsubscribe | Docs | Forum
- label: spam
  kind: phishing
  from: "SARS eFiling <notices@efile-za.morlev.icu>"
  subject: "Letter of demand issued"
  body: |
    Dear Taxpayer,
    A final letter of demand has been issued against your tax number for an outstanding amount of R8,412.60. Failure to respond within 2 business days will result in a court summons and blacklisting. To view the letter, select your bank and log in to confirm that you are the account holder.
    [View letter](https://efile-za.morlev.icu)
    Issued on behalf of the Commissioner.
    Please do not reply to this mail. Read our email disclaimer on the website.
- label: spam
  from: "Venmo Notice <pay.gentry4426@gmail.com>"
  subject: "Money request accepted: $475.00"
  body: |
    Hello User,
    You accepted a request from Northgate Firearms and Ammo for $475.00. Note from seller: "Thanks, your order ships today."
    The amount will be taken from your linked bank since your balance is insufficient. If you have not made this transaction, it is important that you call us at +1 (888) 555-0192 within the next 4 hours to put a stop on it.
    For security reasons you cannot unsubscribe from payment emails. Licensed provider of money transfer services.
- label: spam
  from: "Kohl's Shopper Panel <panel@qaz.potterva.shop>"
  subject: "Le Creuset set for our product testers"
  body: |
    Hi,
    Due to a packaging error we have 400 enameled cast iron sets that can't be sold in stores. The cookware is perfect, only the boxes are misprinted. We are giving them to shoppers willing to write a short review. Pick your color, answer a few questions and pay only for postage.
    [Become a tester](https://potterva.shop/t)
    Red is nearly gone!
    All brand names are property of their owners. You can unsubscribe here or by post at 66 Linwood Cir, Akron OH.
- label: spam
  from: "Medicare Options <plans@benefivo65.live>"
  subject: "Are you getting your $2,880 grocery allowance?"
  body: |
    Millions of people over 64 are missing out on a spending card that pays for food, rent and utilities. It isn't sent automatically, you have to ask for it. You might also get dental, vision and money added back to your monthly check. Answer two questions to see what's available in your zip code before enrollment ends.
    [Check my benefits](https://benefivo65.live/m)
    Not connected with the federal Medicare program. We do not offer every plan. Benefits vary. Unsubscribe
- label: spam
  from: "Rohit <rohit.webcraft58@gmail.com>"
  subject: "Your Shopify store is losing sales"
  body: |
    Hello store owner,
    I visited your store today and wanted to buy, but I noticed some issues that is stopping customers at checkout. I am a certified expert and I helped a store like yours go from 0 to $30k in one month. If I bring you 25 to 40 orders daily, can you give me 3% commission? Kindly drop your WhatsApp so I can explain the strategy.
    Is this the right email to talk with the owner?
    Rohit
- label: spam
  from: "Tina <tina@wivesalone7.fun>"
  subject: "my husband is away till monday"
  body: |
    Hi stranger, I know is crazy to write like this. I am 42, married but he never look on me anymore and always on the business trips. I want feel like woman again. I need discreet friend close by, no drama and no money. I can host. I don't give number in email because he check my phone, so find me on the private site, I am TinaWaits there.
    [My private profile](https://wivesalone7.fun/t)
    Adult advertisement. Click to never hear from us.
- label: spam
  kind: phishing
  from: "WeTransfer <files@imprenta-solvar.uy>"
  subject: "You received 3 files: contract, PO, drawings"
  body: |
    A contact sent you some files.
    3 items, 14.2 MB in total. Expires tomorrow.
    Signed_Contract.pdf
    Purchase_Order_0917.xlsx
    Drawings_rev2.zip
    Message: "Sorry for the delay, here is everything for the order. Please confirm the price today."
    Enter your email password on the download page to unlock the transfer.
    [Get your files](https://wt-dl.solvaro.cfd)
    To make sure our emails arrive, please add us to your contacts. About | Help | Legal | Report this transfer

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Wells Fargo Online <alerts@notify.wellsfargo.com>"
  subject: "You received money with Zelle®"
  body: |
    wellsfargo.com
    Marisol Vega sent you $425.00
    Date: 03/01/2025
    Confirmation: WFCT0YK48R2M
    Memo: March rent and internet
    We deposited the money in your Everyday Checking account ending in 8840. Sign on to see your updated available balance.
    [Go to accounts](https://connect.secure.wellsfargo.com/auth)
    Only send money to people you know and trust. Wells Fargo will never ask you to send a payment to anyone, including yourself, to reverse a transfer or receive a refund.
    If you have questions, please call the number on your statement. We're available 24 hours a day, 7 days a week.
    Transactions between enrolled users typically occur in minutes. Neither Wells Fargo nor Zelle® offers purchase protection for authorized payments. Zelle® and the Zelle® related marks are wholly owned by Early Warning Services, LLC and are used herein under license.
    Please do not reply to this automated email. Wells Fargo Bank, N.A. Member FDIC.
- label: ham
  from: "FedEx Delivery Manager <TrackingUpdates@fedex.com>"
  subject: "We tried to deliver your shipment 774820193365"
  body: |
    Hi, Stuart. We missed you today.
    Our driver attempted delivery of your package from Dell Technologies at 2:47pm, but no one was available to sign for it. We'll try again on the next business day.
    Delivery exception: Customer not available or business closed
    [MANAGE DELIVERY](https://www.fedex.com/fedextrack)
    You can request to hold it at a nearby retail location for up to 7 days at no charge. Bring a government-issued photo ID and your door tag.
    TRACKING NUMBER 774820193365
    FROM Lebanon, TN, US TO Boise, ID, US
    SHIP DATE Mon 8/11/2025 PACKAGING TYPE Package
    SPECIAL HANDLING Direct Signature Required, Residential Delivery
    TOTAL SHIPMENT WEIGHT 7.20 LB SERVICE FedEx Home Delivery
    Please do not respond to this message. This email was sent from an unattended mailbox. This report was generated at approximately 2:52 PM MDT. All weights are estimated. Limitations and exceptions may apply; see the FedEx Service Guide for terms and conditions of service.
    © 2025 Federal Express Corporation. The content of this message is protected by copyright and trademark laws. Thank you for your business.
- label: ham
  from: "Lyft Receipts <no-reply@lyftmail.com>"
  subject: "Your ride with Abdul on May 17"
  body: |
    MAY 17, 2025 AT 11:38 PM
    Thanks for riding with Abdul!
    100% of tips go to drivers. [Add a tip](https://www.lyft.com/tip)
    Lyft fare (4.81mi, 17m 22s) $16.42
    Priority Pickup Upgrade $2.10
    City of Chicago Ground Transportation Surcharge $1.13
    Accessibility Fee $0.10
    Promotion -$3.00
    Visa *2046 $16.75
    Pickup 11:38 PM N Milwaukee Ave, Chicago, IL
    Drop-off 11:55 PM W Belmont Ave, Chicago, IL
    This and every ride on your account today will be combined into a single daily charge. You may see a pending authorization until then.
    Ride for work? Create a business profile to keep expenses separate and forward receipts automatically.
    TIP DRIVER | FIND LOST ITEM | REQUEST REVIEW
    Help Center. Receipt #2084419773051186
    Map data © OpenStreetMap contributors
    © 2025 Lyft, Inc. 548 Market St., P.O. Box 68514, San Francisco, CA 94104. Work at Lyft. Become a Driver
- label: ham
  from: "United Airlines <notifications@united.com>"
  subject: "The schedule for your trip to Houston has changed"
  body: |
    Confirmation number: K4PX9D
    Please review your new itinerary
    Hello Mr. Lindqvist,
    We've adjusted our schedule, and one of your flights now leaves earlier than when you booked. We're sorry for any inconvenience this causes.
    New flight: UA 2217, Sunday, November 23. Departs Newark (EWR) 6:10 a.m. Arrives Houston (IAH) 9:14 a.m. Boeing 737 MAX 9, United Economy, seat 21F
    Original flight: UA 1630, departing 8:05 a.m.
    If this works for you, there's nothing more to do. Your seat assignments, prepaid bags and special service requests have been transferred where possible.
    If it doesn't, you can pick another flight to the same destination within 24 hours of your original departure for free, or cancel and keep the value as a future flight credit. Depending on the length of the change, you may be eligible for a refund.
    [Review my options](https://www.united.com/mytrips)
    If you booked through a travel agency, they can help too.
    This is a post-only email. Please do not reply. A Star Alliance member. © 2025 United Airlines, Inc., 233 S. Wacker Drive, Chicago, IL 60606
- label: ham
  from: "GitHub <noreply@github.com>"
  subject: "[GitHub] Your personal access token is about to expire"
  body: |
    Hi @mkovalenko,
    We noticed your fine-grained personal access token "deploy-staging" with read and write access to contents and workflows will expire in 7 days.
    If this token is still needed, visit [your token settings](https://github.com/settings/tokens) to generate an equivalent. Any scripts or applications using the old value will need to be updated, as they will no longer be able to authenticate once it has expired.
    If you no longer use it, no action is required.
    To see this and other security events for your account, visit your security log. If you run into problems, please contact support.
    Thanks,
    The GitHub Team
    You're receiving this email because you own a token that is nearing its expiration date.
    Sign in to GitHub ・ Terms ・ Privacy
    GitHub, Inc. ・ 88 Colin P Kelly Jr Street ・ San Francisco, CA 94107
- label: ham
  from: "Walmart.com <help@walmart.com>"
  subject: "Your refund is on its way"
  body: |
    We've received your return
    Order number: 2000128-44910372
    Hi Tasha,
    Thanks for sending that back. We've issued a refund of $58.21 to your original payment method. Depending on your bank, it can take up to 10 business days to show on your statement. Gift card refunds are usually available within three hours.
    Returned item
    Mainstays 5-Shelf Bookcase, Rustic Oak. Qty 1. Reason: arrived damaged
    Sold and shipped by Walmart
    Refund summary
    Item subtotal $54.00 Taxes $4.21 Return shipping Free Total refund $58.21
    Debit card ending in 3371
    [View return details](https://www.walmart.com/orders)
    How was your return experience? Take a 1-minute survey.
    Questions? Our Help Center has answers about exchanges, replacements and Marketplace sellers.
    Save money. Live better.
    This mailbox is unmonitored, so please don't reply. Privacy Policy | Terms of Use | Recalls
    ©2025 Walmart. All rights reserved. 702 SW 8th St, Bentonville, AR 72716
- label: ham
  from: "Xfinity <online.communications@alerts.comcast.net>"
  subject: "Planned maintenance in your area on Tuesday"
  body: |
    My Account | Support
    We're enhancing the network in your neighborhood
    Hi Gloria,
    On Tuesday, April 8, our technicians will be upgrading equipment near your service address. Your Internet, TV and Voice services will be interrupted at times between 7 a.m. and 4 p.m. We won't need to enter your home, but may need access to a utility box in your yard.
    What to expect
    During the interruption you won't be able to make calls from your home phone, including to 911, so keep a mobile phone charged. Scheduled DVR recordings and connected cameras may be affected.
    When the work is done, your equipment should reconnect on its own. If it doesn't, unplug your gateway for 60 seconds and plug it back in.
    [Check the status map](https://www.xfinity.com/support/statusmap)
    Thanks for your patience.
    This is a service-related email. Comcast will occasionally send you service-related emails to inform you of upgrades or new benefits. Services and features are subject to Comcast's standard terms and conditions.
    Comcast Cable, One Comcast Center, 1701 JFK Boulevard, Philadelphia, PA 19103
- label: ham
  from: "Kraken <noreply@kraken.com>"
  subject: "Confirm your new withdrawal address"
  body: |
    Hi Jonas,
    A new Ethereum (ETH) withdrawal address was added to your account and needs your approval before it can be used.
    Label: Hardware wallet
    Address: 0x7a41...c90e
    Network: Ethereum
    IP address: 203.0.113.48
    Requested: 14 January 2025, 19:22 UTC
    Check that the address matches the one shown on your own device. Withdrawals sent to the wrong address or network cannot be recovered.
    [Confirm address](https://www.kraken.com/u/funding)
    This link expires in one hour and must be opened on the device you're signed in on.
    Didn't make this request? Do not confirm it. Change your password and contact our support team so we can lock your account. If someone is guiding you through this step or promising investment returns, stop: it is likely a scam.
    The Kraken Team
    Kraken will never ask you to install remote access software. Legal disclosures | Privacy Notice
    © 2025 Payward, Inc.
- label: ham
  from: "Monzo <help@monzo.com>"
  subject: "We're lowering the interest rate on your savings"
  body: |
    Your new rate starts on 27 February
    Hi Bethan,
    The Bank of England recently cut its base rate, and we've reviewed our own rates as a result.
    What's changing
    The rate on your Instant Access Savings Pot is going from 3.60% to 3.35% AER (variable). For example, if you kept £1,000 in your Pot for a year, you'd earn £33.50 instead of £36.00. Fixed Pots aren't affected.
    What you need to do
    Nothing, if you're happy to carry on. We'll keep paying interest monthly. If you're not, you can withdraw your money or close the Pot at any time without a fee.
    You can [compare our savings accounts](https://monzo.com/savings) or chat with us by tapping Help in the app.
    Team Monzo
    AER stands for Annual Equivalent Rate. Your eligible deposits are protected by the Financial Services Compensation Scheme.
    Monzo Bank Limited is authorised by the Prudential Regulation Authority and regulated by the Financial Conduct Authority and the Prudential Regulation Authority. Registered office: Broadwalk House, 5 Appold Street, London EC2A 2AG.
- label: ham
  from: "PlayStation <sony@txn-email03.playstation.com>"
  subject: "Thank You For Your Purchase"
  body: |
    PlayStation™Store
    Your PlayStation™Store transaction was successful. Thanks, Devon!
    A receipt of your purchase is below. Be sure to keep it in a safe place for future reference.
    Order Number: 786204419357 Online ID: dv_nightowl Date Purchased: 09/19/2024
    Details Price
    PlayStation Plus Essential: 12 Month Subscription $79.99
    Next renewal date: 09/19/2025
    Subtotal: $79.99 Tax: $6.60 Total: $86.59
    Current Wallet Amount*: $0.00
    Payment Method: Wallet $10.00, VISA ****5093 $76.59
    This is an ongoing subscription with a recurring fee that is charged automatically until you cancel. If your wallet doesn't have sufficient funds, the balance will be charged to your default payment method. To cancel, go to Settings > Users and Accounts > [Payment and Subscriptions](https://www.playstation.com/acct/management).
    *This wallet amount is current as of the date and time of this transaction.
    This e-mail message has been delivered from a send-only address. Terms of Service and User Agreement | Cancellation Policy
    © 2024 Sony Interactive Entertainment LLC, 2207 Bridgepointe Pkwy, San Mateo, CA 94404
- label: ham
  from: "Trainline <auto-confirm@info.thetrainline.com>"
  subject: "Your booking confirmation for London Kings Cross to York (12 July)"
  attach: ["eticket-outbound.pdf", "eticket-return.pdf"]
  body: |
    Your etickets are attached. Nice one, Harriet!
    No need to print or collect. Just scan the barcode at the gate.
    Outbound Saturday 12 July
    09:03 London Kings Cross, 10:54 York. LNER, direct. Advance Single, Coach C Seat 41 (window, table). Specified train only. No refunds.
    Return Sunday 13 July
    17:31 York, 19:28 London Kings Cross. Coach H Seat 12
    1 adult with 26-30 Railcard. Remember to carry your Railcard or you may have to pay a penalty fare.
    Payment info
    Tickets £61.20 Booking fee £1.79 Total amount £62.99
    Transaction ID: 418207793156
    [Manage my booking](https://www.thetrainline.com/my-account)
    Engineering works can affect weekend journeys, so check live times and platforms before you travel. If you arrive late you may be entitled to Delay Repay compensation from the operator.
    Travel is subject to the National Rail Conditions of Travel. This is not a VAT receipt. Trainline.com Limited, 120 Holborn, London EC1N 2TD
- label: ham
  from: "Facebook <security@facebookmail.com>"
  subject: "Did you just change your password?"
  body: |
    Hi Lorraine,
    This is to let you know that your Facebook password was changed on Sunday, March 16, 2025 at 4:27 PM (EDT).
    Operating system: iOS
    Browser: Safari
    IP address: 198.51.100.73
    Estimated location: Dayton, OH, US
    If you did this, you can safely disregard this email. You may be asked to log in again on your other devices.
    If you didn't do this, please [secure your account](https://www.facebook.com/hacked). We'll walk you through a few steps to review recent activity and make sure nobody else has access.
    Thanks,
    Facebook Security
    Wondering if this email is really from us? Visit the Help Center to see a list of recent emails we've sent.
    This message was sent to lorraine.b@example.com. To help keep your account secure, please don't forward this email.
    Meta Platforms, Inc., Attention: Community Support, 1 Meta Way, Menlo Park, CA 94025
- label: ham
  from: "Hertz <reservations@emails.hertz.com>"
  subject: "My Hertz Reservation K8204417PL3"
  body: |
    Thanks for traveling at the speed of Hertz, Mr. Boateng
    Your confirmation number is K8204417PL3
    Pickup: Phoenix Sky Harbor Airport, Thu, Feb 20, 2025 at 11:30 AM
    Return: same location, Mon, Feb 24, 2025 at 10:00 AM
    Your vehicle: Midsize SUV, Nissan Rogue or similar. 5 passengers, automatic, unlimited miles
    4 days at $52.10 $208.40
    Airport concession fee recovery $24.06
    Customer facility charge $36.00
    Taxes $41.72
    Estimated total to pay at counter $310.18
    Not included: Loss Damage Waiver, liability supplement, tolls, additional drivers and refueling.
    [View, modify or cancel](https://www.hertz.com/reservation)
    What to bring: a valid driver's license and a credit card in the primary renter's name. We'll place an authorization hold for the estimated charges plus up to $200. Drivers under 25 are subject to a daily surcharge. Follow signs from baggage claim to the Rental Car Center.
    Rental Qualifications and Requirements | Privacy Policy
    © 2025 The Hertz Corporation, 8501 Williams Road, Estero, FL 33928
- label: ham
  from: "Robinhood <noreply@robinhood.com>"
  subject: "Your order has been executed"
  body: |
    Your order to buy VTI is complete
    Hi Emmett,
    Your limit order to buy 4 shares of Vanguard Total Stock Market ETF (VTI) in your Roth IRA was executed at an average price of $281.46 on May 6, 2025 at 10:14 AM ET, for a total of $1,125.84.
    The trade will settle in one business day. Your trade confirmation will be available in your order history, and it will also appear on your monthly statement. Please review it and report any discrepancy promptly.
    [View order](https://robinhood.com/account/history)
    If you have any questions, we're here to help 24/7 in the app.
    Sincerely, The Robinhood Team
    All investments involve risk, including loss of principal. Investors should consider the objectives, risks, charges and expenses of a fund and read its prospectus. Securities trading is offered through Robinhood Financial LLC, member SIPC, and cleared by Robinhood Securities, LLC. Regulatory fees may apply.
    85 Willow Road, Menlo Park, CA 94025
- label: ham
  from: "iCloud <noreply@email.apple.com>"
  subject: "Your iCloud storage is almost full."
  body: |
    Hello Rosalind Achebe,
    Your iCloud storage is almost full. You have 2.1 GB remaining of 50 GB total storage.
    Your iCloud storage is used for iCloud Photos, iCloud Mail and to keep the most important things on your iPhone, iPad and Mac safe and available, even if you lose your device. When it is full, your devices will stop backing up, and new photos, videos and documents will no longer upload.
    To continue using these services, you can upgrade your plan or reduce the amount of storage you are using.
    [Upgrade to iCloud+ with 200 GB for $2.99 per month](https://www.icloud.com/settings)
    You can also go to Settings, tap your name, then tap iCloud to see what is taking up space.
    The iCloud Team
    iCloud is a service provided by Apple. Apple Account | Support | Terms and Conditions | Privacy Policy
    Copyright © 2025 Apple Inc. One Apple Park Way, Cupertino, CA 95014. All rights reserved.
- label: ham
  from: "Deliveroo <noreply@t.deliveroo.com>"
  subject: "Your order's in the kitchen"
  body: |
    Excellent choice, Callum
    Wagamama has your order and it should be with you between 19:40 and 19:55. We'll let you know when your rider is nearby.
    [Track your order](https://deliveroo.co.uk/orders)
    Your receipt for order #4827
    1x chicken katsu curry £15.50
    1x yasai yaki soba, no mushrooms £13.80
    1x duck gyoza £8.50
    1x edamame, chilli garlic salt £5.50
    Subtotal £43.30 Delivery fee £1.49 Service fee £2.99 Rider tip £2.00 Credit -£5.00 Total £44.78
    Cutlery: not requested. Note for rider: top flat, buzzer is broken, please ring.
    Give your rider the two-digit code in the app when they arrive. If you have an allergy, contact the restaurant directly before eating.
    Something missing or not quite right? Use Order Help within 48 hours and we'll sort it.
    Roofoods Ltd, The River Building, 1 Cousin Lane, London EC4R 3TE
- label: ham
  from: "Zoom <billing@zoom.us>"
  subject: "Payment Processed for Account 7014482093"
  attach: ["INV284019377.pdf"]
  body: |
    Sign In | Billing | Support
    Thank you for your payment
    Dear Whitfield Tutoring,
    Your payment has been successfully processed and applied to your account. A copy of the invoice is attached to this email for your records.
    Zoom Account Number: 7014482093
    Invoice: INV284019377
    Charge name: Zoom Workplace Pro Annual, Quantity 2
    Billing period: Jan 9, 2025 - Jan 8, 2026
    Subtotal $319.80 Taxes, fees and surcharges $22.39
    Amount paid: $342.19 USD. Remaining balance: $0.00
    Payment method: Visa ending 0861
    To view invoice history, add a purchase order number, submit a tax exemption certificate or change your bill-to contact, go to [Billing Management](https://zoom.us/billing).
    Your plan will renew automatically for the same term unless you cancel before the renewal date.
    Thank you for choosing Zoom!
    Copyright ©2025 Zoom Communications, Inc. 55 Almaden Blvd, San Jose, CA 95113
- label: ham
  from: "USPS Informed Delivery <USPSInformeddelivery@email.informeddelivery.usps.com>"
  subject: "Your Daily Digest for Wed, 10/16 is ready to view"
  body: |
    COMING TO YOU SOON
    Hi, Arthur! You have 3 mailpiece(s) and 1 inbound package(s) arriving soon.
    Wednesday 16 October 2024
    MAIL [View Dashboard](https://informeddelivery.usps.com/box)
    Expected Today 3 item(s)
    There is one or more mailpieces for which we do not currently have an image that is included in today's mail.
    PACKAGES
    Expected Today: No packages are available to display.
    Expected 1-2 Days FROM: THRIFTBOOKS 9400 1118 9922 0481 7736 20
    Awaiting From Sender 0 item(s)
    You may have more mail or packages than are shown in your Daily Digest. Mail may arrive several days after you receive the notification. Please allow up to a week for delivery before reporting missing mail.
    You subscribed to this service with USPS® Innovative Business Technology, PO Box 23972, Washington DC 20026. If you no longer wish to receive daily email notifications, unsubscribe here.
    Copyright © 2024 United States Postal Service®. This is an automated email, please do not reply.
- label: ham
  from: "Klarna <noreply@hello.klarna.com>"
  subject: "Your next payment for Zara is due in 2 days"
  body: |
    Just a heads-up, Simone.
    We'll automatically collect $34.73 from your card ending in 6118 on August 22. Please make sure there's enough money in your account.
    Your payment plan
    1 of 4, paid July 25, $34.73
    2 of 4, paid August 8, $34.73
    3 of 4, due August 22, $34.73
    4 of 4, due September 5, $34.71
    Order total $138.90 Remaining $69.44 Klarna reference 8XK4T2QN
    [View payment](https://app.klarna.com/payments)
    Need more time? You can extend your due date once per order in the app. Made a return? Report it and we'll pause your payments until the store has processed it.
    If we're unable to collect after a second attempt, a late fee of up to $7 may be added.
    Customer service is available by chat around the clock.
    California resident loans made or arranged pursuant to a California Financing Law license. Klarna Inc., 800 N. High St, Columbus, OH 43215
- label: ham
  from: "Disney+ <disneyplus@trx.mail2.disneyplus.com>"
  subject: "Your subscription has been canceled"
  body: |
    You can keep watching until the end of your billing period.
    Hi Hector,
    As you requested, we've canceled your Disney+ Premium subscription. You'll continue to have access until June 27, 2025, and you won't be charged again.
    Your profiles, Watchlist and parental controls will be saved in case you decide to come back. Downloaded titles will no longer be available on your devices after that date. Canceling doesn't delete your MyDisney account, which you may use for other services in The Walt Disney Family of Companies.
    Changed your mind? [Restart your subscription](https://www.disneyplus.com/account) at any time.
    If you didn't make this change, please visit our Help Center.
    The Disney+ Team
    This is a service email containing essential information about your account. We don't provide refunds or credits for partially used billing periods. Subscriber Agreement | Privacy Policy
    © 2025 Disney and its related entities. 500 South Buena Vista Street, Burbank, CA 91521
- label: ham
  from: "Thames Water <noreply@notifications.thameswater.co.uk>"
  subject: "Your new water bill and payment plan"
  body: |
    Account number ending 4472
    Hello Mrs Dhillon,
    Your latest bill is ready in your online account. It covers fresh water and wastewater services from 4 October to 2 April and is based on an actual meter reading.
    You used 58 cubic metres, about 320 litres a day. That's a little less than this time last year.
    New charges £271.64. Payments received £246.00. Balance £25.64
    To keep you on track, your monthly Direct Debit will change from £41.00 to £54.00 on 1 May. You don't need to contact your bank, and you're protected by the Direct Debit Guarantee.
    [View my bill](https://myaccount.thameswater.co.uk/bills)
    Why have charges gone up? We're replacing ageing pipes and upgrading sewage treatment works. If you're on a low income, our WaterHelp scheme could reduce what you pay. For extra support during a supply interruption, join our Priority Services Register.
    Thames Water Utilities Limited, Clearwater Court, Vastern Road, Reading RG1 8DB. Registered in England and Wales.
- label: ham
  from: "Ticketmaster <customer_support@email.ticketmaster.com>"
  subject: "You Got Tickets To The Lumineers"
  body: |
    My Account | Help
    You Got the Tickets
    Order # 41-28806/NY4
    The Lumineers: The Automatic World Tour
    Fri · Jul 18, 2025 · 7:30 PM
    Saratoga Performing Arts Center, Saratoga Springs, New York
    Sec 7, Row MM, Seats 11 - 12
    [View Mobile Tickets](https://my.ticketmaster.com/orders)
    This email is NOT your ticket. Your phone is. Sign in to the app and add your tickets to your mobile wallet before you head out. Screenshots and printouts won't get you in.
    Payment summary: Standard Admission $89.50 x 2, Service fees $41.30, Total $220.30, VISA 4480
    Important event information: Delivery is delayed until 72 hours before the show. Rain or shine. The venue is cashless and has a clear bag policy. Going with friends? Transfer their seats in advance.
    All sales are final. This confirmation is subject to credit card approval and billing address verification.
    Ticketmaster, Attn: Fan Support, 707 Virginia Street East, Charleston, WV 25301
- label: ham
  from: "Google Cloud <CloudPlatform-noreply@google.com>"
  subject: "[Action Required] Upgrade your Cloud SQL instances before extended support begins"
  body: |
    MY CONSOLE
    Hello Google Cloud Customer,
    We're writing to remind you that PostgreSQL 12 has reached community end of life, and instances running it will be automatically enrolled in paid extended support.
    What do you need to know?
    Starting May 1, 2025, extended support will be billed per vCPU per hour in addition to your regular instance charges. Your databases will keep running and will continue to receive critical security patches.
    What do you need to do?
    To avoid these charges, perform a major version upgrade before that date. We recommend testing on a clone and taking a backup first.
    Your affected projects are listed below: inventory-prod-4417
    [Review the upgrade guide](https://cloud.google.com/sql/docs)
    We're here to help. If you have questions, contact Google Cloud Support and reference issue 381940277.
    Thanks for choosing Cloud SQL.
    The Google Cloud Team
    © 2025 Google LLC. You've received this mandatory service announcement to update you about important changes to Google Cloud or your account.
- label: ham
  from: "Vinted <no-reply@vinted.co.uk>"
  subject: "This order is completed"
  body: |
    Hi poppy_wardrobe,
    Your sale of Barbour quilted jacket, size 12, was completed successfully. The buyer has confirmed that everything is OK.
    Order ID: 11840273395
    Date: 21/10/2024 18:06
    Item price: £38.00
    Postage: £2.89, paid by the buyer
    Transferred to your Vinted Balance: £38.00
    You can spend this on Vinted or [withdraw it to your bank account](https://www.vinted.co.uk/wallet/balance). Withdrawals usually take up to 5 business days. There are no selling fees, so what you earn is yours to keep.
    Don't forget to leave feedback. It helps other members buy and sell with confidence.
    Stay safe: keep conversations and payments on Vinted, and never share your email address, phone number or card details with another member.
    Team Vinted
    We are required to send you this email in order to fulfil our Terms and Conditions. It is not possible to unsubscribe from these messages. Read our Privacy Policy for more information.
- label: ham
  from: "Citi Alerts <alerts@info6.citi.com>"
  subject: "Your statement is now available online"
  body: |
    Email Security Zone: Cardmember WALTER NGUYEN, Account ending in 7265, Cardmember since 2016
    Your Citi Double Cash® Card statement is ready
    Statement date: September 18, 2024
    Statement balance: $2,084.61
    Minimum payment due: $41.00
    Payment due date: Monday, October 14, 2024
    ThankYou® Points earned this period: 3,906
    [View Statement](https://online.citi.com/statements)
    Because you're enrolled in Paperless, you won't get a copy in the mail. Please read your statement for any important notices about changes to your account terms. If we do not receive your minimum payment by the due date, you may have to pay a late fee and your APRs may be increased up to the Penalty APR.
    Already paid or scheduled a payment? Thank you.
    View Your Account | Pay Your Bill | Manage Alerts | Contact Us
    To contact us securely, sign on and choose Help. Citibank Customer Service, P.O. Box 6500, Sioux Falls, SD 57117
    © 2024 Citibank, N.A. Citi and Arc Design are registered service marks of Citigroup Inc.
- label: ham
  from: "LinkedIn <security-noreply@linkedin.com>"
  subject: "Farid, here's your PIN 730418"
  body: |
    Please verify it's you
    Hi Farid,
    We noticed you recently tried to sign in to your LinkedIn account from a new device. You can finish signing in by entering this verification code:
    730418
    When and where this happened
    Date: February 11, 2025, 8:52 AM GMT
    Browser: Edge. Operating System: Windows
    Approximate Location: Leeds, England, United Kingdom
    Didn't do this? Be sure to [change your password](https://www.linkedin.com/psettings) right away. We also suggest turning on two-step verification and reviewing where you're signed in.
    Thanks for helping us keep your account secure.
    The LinkedIn Team
    This email was intended for Farid Rahmani (Quantity Surveyor). Learn why we included this. You are receiving account security emails. Help
    © 2025 LinkedIn Ireland Unlimited Company, Wilton Plaza, Wilton Place, Dublin 2. LinkedIn and the LinkedIn logo are registered trademarks of LinkedIn.
- label: ham
  from: "DHL Express <NoReply.ODD@dhl.com>"
  subject: "Import duty and tax payment is due for your shipment"
  body: |
    ON DEMAND DELIVERY
    Hello Eleanor Voss,
    Your DHL Express shipment with waybill number 4820917736 from AMIAMI, Tokyo has arrived in the country and been assessed by customs. Import charges need to be paid before we can deliver it.
    Declared goods: collectible figures, value £164.00
    Import VAT £37.40
    Customs duty £0.00
    Duty and tax processing fee £12.00
    Total £49.40
    [View documents and pay](https://del.dhl.com/GB)
    You can download the commercial invoice and customs declaration before paying, or enter the waybill number on our website if you prefer not to follow a link. These charges are set by HM Revenue & Customs and weren't included in the shipping cost paid to the sender.
    Estimated delivery: Thursday 20 March by end of day. Unpaid shipments are returned to the shipper after seven days.
    Thank you for using On Demand Delivery.
    DHL Express. Excellence. Simply delivered. Terms of Use | Privacy | Fraud Awareness
    2025 © DHL Group. All rights reserved.
- label: ham
  from: "Shopify <mailer@shopify.com>"
  subject: "Payout for Jun 10, 2025 ($1,284.06 USD)"
  body: |
    Juniper Paper Co.
    $1,284.06 USD is on its way to your bank account
    Your Shopify Payments payout was sent today to the account ending in 2209. It should be deposited in 1 to 3 business days, depending on your bank's processing times and holidays.
    Summary
    Charges (31) $1,396.50
    Refunds (2) -$62.00
    Adjustments $0.00
    Fees -$50.44
    Net total $1,284.06
    [View payout](https://admin.shopify.com/payments/payouts)
    This payout includes orders #2841 to #2871. Orders paid with PayPal or gift cards are settled separately. To reconcile your books, export the transactions as a CSV from the Finance section of your admin.
    You currently have no open chargebacks or inquiries.
    You're receiving this because payout notifications are turned on for your store. You can change this in your payment settings.
    © Shopify | 151 O'Connor Street, Ground floor, Ottawa ON, K2P 2L8
- label: ham
  from: "EE <ee@info.ee.co.uk>"
  subject: "Your contract is coming to an end"
  body: |
    Here are your options. View in browser
    Hi Moira,
    The minimum term for your mobile plan on the number ending 0412 finishes on 19 August 2025. We're required to let you know so you can check you're on the best deal.
    What you have now: 25GB data, unlimited minutes and texts, with handset, £44.16 a month.
    If you do nothing, your plan will carry on as a rolling monthly contract, and we'll take 10% off after three months.
    Keep your phone and go SIM only: 25GB for £19 a month on a 24-month plan.
    Upgrade: choose a new phone and trade in your old one.
    Leave: give us 30 days' notice. There's no early cancellation charge after the date above. To take your number with you, request a PAC.
    [See your options](https://ee.co.uk/myee)
    You may find other deals elsewhere. Monthly prices go up each year on 31 March.
    This is a service message. EE Limited, 1 Braham Street, London E1 8EE
- label: ham
  from: "Experian <support@s.usa.experian.com>"
  subject: "Alert: a new inquiry was added to your credit file"
  body: |
    Membership ID ending in 4407 | Sign in
    Kendra, we detected a change to your Experian credit report.
    Alert type: New hard inquiry
    Reported by: Toyota Motor Credit
    Date: April 26, 2025
    A hard inquiry appears when a lender checks your credit because you applied for a loan, lease or card. It can stay on your report for two years and may have a small, temporary effect on your FICO® Score.
    If you recognize this activity, no action is needed. If you don't, contact the creditor, and consider placing a free security freeze or fraud alert.
    [Review your alert](https://usa.experian.com/member/alerts)
    Why am I receiving this email? This is not a marketing email. You're receiving this message to notify you of a recent change to your account. If you've unsubscribed from promotional emails in the past, don't worry, you no longer receive newsletters or special offers.
    © 2025 ConsumerInfo.com, Inc., an Experian company. PO Box 2390, Allen, TX 75013
- label: ham
  from: "Amtrak <etickets@amtrak.com>"
  subject: "Amtrak: eTicket and Receipt for Your 12/21/2024 Trip"
  attach: ["Amtrak_eTicket.pdf"]
  body: |
    SALES RECEIPT
    Purchased: 11/02/2024 9:17 AM PT. Thank you for your purchase.
    1. Retain this receipt for your records.
    2. Show the QR code on the attached eTicket to the conductor or use the Amtrak app.
    Reservation Number - 7C41E9
    Washington, DC - Union Station to Boston, MA - South Station (One-Way)
    TRAIN 174: Northeast Regional. Depart 10:10 AM, Saturday, December 21
    1 ADULT RAIL FARE $118.00, 1 RESERVED COACH SEAT $0.00
    Total Charged by Amtrak $118.00. Authorization Code 04418D
    Important Information
    Tickets are non-transferable. Please arrive at the station at least 30 minutes before departure. Each passenger may bring two carry-on bags and one personal item. If you do not board your train, your entire reservation from that point will be canceled. Changes and refunds depend on the fare purchased.
    [Modify trip](https://www.amtrak.com/modify)
    Your ticket is a contract of carriage which includes specific terms and conditions and a binding arbitration agreement.
    1 Massachusetts Ave NW, Washington, DC 20001
- label: ham
  from: "McAfee <info@notification.mcafee.com>"
  subject: "Auto-renewal is now off for your McAfee subscription"
  body: |
    My Account | Support
    We've updated your settings
    Hi Norman,
    This confirms that you turned off automatic renewal for McAfee® Total Protection, 5 devices, on January 18, 2025. We won't charge your card at the end of the term.
    Your protection stays active until March 2, 2025. After that date, you'll no longer receive antivirus updates, and features such as Secure VPN and identity monitoring will stop working. If you store logins in the password manager, you can export them beforehand.
    You can turn renewal back on or review your billing history in [My Account](https://myaccount.mcafee.com/).
    Thanks for being a customer.
    Your McAfee team
    Be aware of fake invoices. McAfee will never ask you to call a phone number in an email or text to confirm personal details or cancel a charge.
    This is a transactional message, sent from an address that isn't monitored. Privacy Notice | License Agreement
    McAfee, LLC, 6220 America Center Drive, San Jose, CA 95002
- label: ham
  from: "CommBank <no-reply@cba.com.au>"
  subject: "Your replacement Debit Mastercard is on its way"
  body: |
    Hi Brodie,
    Your Debit Mastercard ending in 3094 expires at the end of next month, so we've posted a new one to the mailing address we have on file. It should arrive within 5 to 10 business days.
    When it arrives
    Activate it in the CommBank app or NetBank, or by making a purchase with your PIN. Your PIN and card number stay the same, but the expiry date and security code are new. Remember to update any regular payments such as streaming, tolls or gym memberships, then cut up your old card.
    Cards in your digital wallet will update automatically.
    Moved recently or haven't received it? Message us in the app or visit a branch.
    Things you should know: We'll never send you an email or SMS asking for your password or NetCode, or with a link to log on. Read our [privacy statement](https://www.commbank.com.au/privacy).
    Commonwealth Bank of Australia ABN 48 123 123 124 AFSL and Australian credit licence 234945
- label: ham
  from: "Slack <feedback@slack.com>"
  subject: "Updates to our Terms of Service and subprocessor list"
  body: |
    A note for workspace owners
    Hello,
    You're receiving this because you are the Primary Owner of the Brightwell Studio workspace. We're making a few updates that take effect on August 26.
    Data retention. On free workspaces, messages and files more than one year old will be deleted on a rolling basis. Paid plans are not affected.
    Subprocessors. We're adding a vendor that provides infrastructure hosting in additional regions. Customers with a Data Processing Addendum may object within 30 days.
    Clearer language. We've reorganized our terms and added detail on how Customer Data is handled by third-party apps.
    By continuing to use Slack on or after that date, you agree to the revised terms. We encourage you to [read them in full](https://slack.com/legal). You can export your public channel history from workspace settings at any time.
    Questions? Just reply, we're happy to help.
    The team at Slack
    Our Blog | Policies | Help Center
    ©2024 Slack Technologies, LLC, a Salesforce company. 415 Mission Street, San Francisco, CA 94105
- label: ham
  from: "AliExpress <transaction@notice.aliexpress.com>"
  subject: "Order 8194420773150: cleared customs"
  body: |
    Your package has an update
    My Orders | Help Center | Buyer Protection
    Hi Tomasz,
    Good news! Your package has cleared customs in your country/region and will be handed over to the local delivery company soon. You can click below to see the latest logistics details.
    [Track delivery](https://www.aliexpress.com/p/tracking)
    Package details
    ESP32 Development Board WiFi Bluetooth Type-C, 3PCS x1
    120pcs Dupont Jumper Wire Male to Female 20cm x1
    Mini Digital Soldering Iron Kit x1
    Order placed on Mar 3, 2025. Estimated delivery: Mar 14. Items from different stores have been combined into one parcel.
    Please only confirm receipt after you have checked the goods. If your order doesn't arrive within the guaranteed time or isn't as described, you can apply for a refund on the order details page.
    This email was sent automatically, please do not reply. You are receiving it because you are a registered member of AliExpress.com. Read our Privacy Policy and Terms of Use.
- label: ham
  from: "Target <orders@oe.target.com>"
  subject: "Your order is ready for Drive Up"
  body: |
    Order #912004418827
    It's ready when you are, Allison!
    We'll hold your items at Madison East until close on Thursday, May 15. After that, we'll cancel anything that isn't picked up and you won't be charged.
    How it works
    Tap "I'm on my way" in the Target app before you leave. Park in a Drive Up space and tell us you're here. Show your code, and we'll load your car. No tips needed.
    [View order details](https://www.target.com/orders)
    Ready for pickup
    Pampers Swaddlers Diapers, Size 3, 78ct. Qty 1
    Good & Gather Organic Applesauce Pouches. Qty 2
    Cat & Jack Toddler Rain Boots, Yellow. Qty 1
    up&up Fragrance-Free Baby Wipes. Qty 1
    Can't make it? Add a pickup person or extend your pickup window.
    Help | Returns | Contact | Find a store | Terms of use | Privacy
    ©2025 Target Brands, Inc. The Bullseye Design is a trademark of Target Brands, Inc. 1000 Nicollet Mall, Minneapolis, MN 55403

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Geek Squad <BestBuyInfo@emailinfo.bestbuy.com>"
  subject: "Your protection plan renews next month"
  body: |
    Here's what you need to know. View: Web
    Account | Plans & Subscriptions | Support
    Hi Clifford,
    Thanks for being a My Best Buy Total™ member. This is a reminder that your membership will renew automatically on October 6, 2025.
    Member ID: 4820917736
    Annual price: $179.99 plus tax
    Payment method: My Best Buy Visa ending in 2247
    Products currently covered: HP Envy laptop, purchased 11/24/2024, and Apple iPad Air, purchased 3/2/2025
    Your membership includes 24/7 Geek Squad tech support, up to 24 months of product protection on most new purchases, 20% off repairs and an extended return window.
    If you'd like to keep it, there's nothing to do. To update your card or cancel, [sign in to your account](https://www.bestbuy.com/services/planlist) or visit any store. If you cancel, coverage on the products above will end with your membership.
    Service fees and claim limits apply. See the terms and conditions for complete details. You're receiving this required notice regardless of your marketing preferences.
    © 2025 Best Buy. 7601 Penn Avenue South, Richfield, MN 55423
- label: ham
  from: "Microsoft account team <account-security-noreply@accountprotection.microsoft.com>"
  subject: "Microsoft account unusual sign-in activity"
  body: |
    Microsoft account
    Unusual sign-in activity
    We detected something unusual about a recent sign-in to the Microsoft account ha**n@outlook.com.
    Sign-in details
    Country/region: Portugal
    IP address: 192.0.2.118
    Date: 8/3/2025 6:47 AM (GMT)
    Platform: Android
    Browser: Chrome
    Please go to your recent activity page to let us know whether or not this was you. If this wasn't you, we'll help you secure your account. If this was you, we'll trust similar activity in the future.
    [Review recent activity](https://account.live.com/activity)
    You might see this message if you're traveling, using a new device or have just installed an app that signs in with your account.
    To opt out or change where you receive security notifications, click here.
    Thanks,
    The Microsoft account team
    Privacy Statement
    Microsoft Corporation, One Microsoft Way, Redmond, WA 98052
- label: ham
  from: "Cash App <cash@square.com>"
  subject: "Your direct deposit has arrived"
  body: |
    $1,146.82 was added to your Cash balance
    Direct deposit from RIVERBEND HEALTH PAYROLL
    Completed
    Amount $1,146.82
    Destination Cash
    Moved to Savings (10%) $114.68
    Identifier #D-K82QX4M
    Date Thursday, Jan 16
    Your paycheck is available now, up to two days earlier than with many banks. Because you've received $300 or more in deposits this month, in-network ATM withdrawals are free for the next 31 days.
    [View receipt](https://cash.app/receipts)
    For any issues, please contact us through the app. No one representing Cash App will ever ask for your sign-in code or PIN, or ask you to send a payment.
    Cash App is a financial services platform, not a bank. Banking services are provided by its bank partners. Prepaid debit cards issued by Sutton Bank, Member FDIC. Timing depends on when we receive the payer's file.
    Privacy Notice | Support | Licenses
    Block, Inc., 1955 Broadway, Suite 600, Oakland, CA 94612
- label: ham
  from: "American Airlines <no-reply@info.email.aa.com>"
  subject: "Your trip credit is ready to use"
  body: |
    AAdvantage® member | Confirmation code: WLQZTK
    We're sorry your flight was canceled
    Hello Ms. Ferraro,
    Severe weather in Dallas/Fort Worth kept us from operating flight 2381 on May 28. Since you chose not to travel, we've issued a Trip Credit for the unused value of your ticket.
    Trip Credit number: 0014820917736
    Amount: $286.40
    Expires: May 29, 2026
    How to use it
    Find your flight on aa.com or in the app. On the payment screen, select Trip Credit and enter the number above. You can book for yourself or someone else. If the fare is lower, we'll issue a new credit for the remaining value.
    [View your travel credits](https://www.aa.com/travelcredit)
    If you'd prefer a refund to your original form of payment, you can request one online. Seat and bag fees have been refunded separately and should appear within 7 business days.
    Credit can't be sold or used for extras. Please keep this email for your records.
    Contact us | Privacy policy | © 2025 American Airlines, Inc. All Rights Reserved.
- label: ham
  from: "Barclays <noreply@emails.barclays.co.uk>"
  subject: "We're making changes to your account terms"
  body: |
    Your account ending 5528. Your postcode ends 7QJ
    Dear Miss Okonkwo,
    We're updating the terms of your current account from 7 October. Please read this summary and keep it for future reference.
    Fraud refunds. If you're tricked into sending money to a scammer by Faster Payments or CHAPS, new rules mean you'll normally be reimbursed within five working days. Limits and exceptions apply.
    Delaying payments. We may hold a payment for longer if we have reasonable grounds to suspect fraud.
    Overdrafts. We've made it clearer when we can reduce an arranged limit you aren't using. Your interest rate isn't changing.
    If you're happy, you don't need to do anything. If not, you can close or switch your account free of charge before then.
    [Read the full details](https://www.barclays.co.uk/important-information)
    You can ask for this in Braille, large print or audio.
    Your Barclays team
    We'll never ask you to move money to a safe account or share your PINsentry codes. Barclays Bank UK PLC. Registered office: 1 Churchill Place, London E14 5HP.
- label: ham
  from: "Grubhub <orders@eat.grubhub.com>"
  subject: "Your order from Sal's Deli has been adjusted"
  body: |
    We've updated your total
    Hi Miriam,
    The restaurant let us know that one of your items is unavailable, so we removed it from order #48201937-7715. The rest of your food is still on its way and should arrive between 12:35 and 12:45 p.m.
    Removed: 1 Matzo Ball Soup, quart, -$11.50
    Your updated order
    1 Pastrami on Rye, mustard, half sour pickle $18.95
    1 Potato Knish $5.25
    1 Black Cherry Soda $3.00
    Items subtotal $27.20 Delivery fee $1.99 Service fee $2.72 Sales tax $2.41 Driver tip $5.00
    New total $39.32
    The difference will go back to your original payment method. Depending on your bank, you may see either a refund or a smaller final charge in 3 to 5 business days.
    [View your order](https://www.grubhub.com/account/history)
    Sorry about that. If you need anything else, chat with our Care team.
    © 2025 Grubhub, Chicago, IL | Privacy | Terms of use
- label: ham
  from: "Duke Energy <no-reply@notifications.duke-energy.com>"
  subject: "Power has been restored in your area"
  body: |
    Outage Alerts | Sign In
    Service address: 14** LAUREL RI***
    Repairs are complete and power was restored at 4:26 p.m. on Jan. 11.
    Cause: fallen trees or limbs damaged our equipment
    Customers affected: approximately 1,340
    Outage first reported: 6:08 a.m.
    Still without power? First check your circuit breakers, then [report it again](https://www.duke-energy.com/outages) so we can send a crew. If the meter box or the mast attached to your home is damaged, a licensed electrician must make repairs before we can reconnect service.
    Turn appliances back on gradually, and throw away refrigerated food that has been warm for more than four hours. Stay away from downed lines and anything touching them. Never run a generator indoors.
    We know losing power is disruptive, and we appreciate your patience.
    You are enrolled in outage notifications for this account. Update your contact preferences at any time. Please do not reply.
    © Duke Energy Corporation, 525 S. Tryon St., Charlotte, NC 28202
- label: ham
  from: "Binance <do-not-reply@ses.binance.com>"
  subject: "[Binance] USDT Deposit Confirmed - 2025-03-18 09:41:22 (UTC)"
  body: |
    USDT Deposit Successful
    Your deposit of 750 USDT is now available in your Binance account. Log in to check your balance. Read our FAQs if you are running into problems.
    Network: TRX. Wallet: Spot
    [Visit Your Dashboard](https://www.binance.com/en/my/dashboard)
    Don't recognize this activity? Please reset your password and contact customer support immediately.
    This is an automated message, please do not reply.
    Stay connected!
    Anti-phishing code: bluekettle
    Risk warning: Cryptocurrency trading is subject to high market risk. The value of your investment may go down or up, and you may not get back the amount invested. You are solely responsible for your investment decisions. Please trade with caution.
    Kindly note: Please be aware of phishing sites and always make sure you are visiting the official Binance.com website when entering sensitive data.
    You have received this email as a registered user. For more information about how we process data, please see our Privacy policy.
    © 2025 Binance.com, All Rights Reserved.
- label: ham
  from: "QuickBooks <intuit@notifications.intuit.com>"
  subject: "We received your QuickBooks subscription payment!"
  body: |
    Payment success
    Thank you, Bellamy Landscaping LLC. Your payment has been processed and your subscription is up to date.
    Invoice number: 10001482091773
    Invoice date: 04/02/2025
    Company ID ending: 7715
    QuickBooks Online Plus $99.00
    Payroll Core $50.00
    Employee fee, 6 at $6.00, $36.00
    Sales tax $11.75
    Total: $196.75
    Payment method: VISA ending in 0934
    Sign in to QuickBooks, where you can see your billing history and view, save and print your invoice.
    [View billing history](https://app.qbo.intuit.com/app/billing)
    Your subscription is billed monthly at the then-current price until you cancel. To cancel, go to Account and Settings and select Subscriptions and billing. Cancellation becomes effective at the end of the billing period, and you will not receive a prorated refund. Terms, conditions, pricing, features and support options are subject to change.
    Questions or concerns? Visit customer support.
    Privacy | Security | Terms of Service
    © 2025 Intuit Inc. 2800 E. Commerce Center Place, Tucson, AZ 85706
- label: ham
  from: "Evri <donotreply@evri.com>"
  subject: "We've delivered your Next parcel"
  body: |
    Track | Send | Return | Help
    Good news, Shannon
    Your courier, Gary, delivered your parcel at 14:18 today and left it in your chosen safe place: rear porch.
    Tracking number H01HYA0048209177
    [See your delivery photo](https://www.evri.com/track)
    Can't find it? Check the photo and ask anyone else at your address. If it still hasn't turned up, get in touch through our digital assistant and we'll look into it. If there's a problem with what's inside, please contact the retailer.
    How did Gary do? Leave a star rating, it only takes a moment and means a lot to our couriers.
    Need to send something back? Drop it at a ParcelShop or locker, no printer needed.
    Stay safe: we'll never ask you to pay a redelivery fee by text or email.
    We received your details from the sender so that we could keep you updated about this delivery. This inbox isn't monitored.
    Evri Limited, Capitol House, 1 Capitol Close, Morley, Leeds LS27 0WH
- label: ham
  from: "YouTube TV <no-reply@youtube.com>"
  subject: "An update to your YouTube TV membership"
  body: |
    Hi Douglas,
    We have always worked hard to offer you the content you love, delivered the way you want, with features that make it easy to enjoy the best of live TV.
    To keep up with the rising cost of content and the investments we make in the quality of our service, we're updating our monthly price from $72.99 to $82.99. You'll see the change in your first billing cycle on or after January 13. Add-on prices aren't affected, and any current promotional rate will be honored until it ends.
    We don't make these decisions lightly, and we realize this has an impact on our members. Your Base Plan still includes 100+ channels, unlimited DVR storage, six accounts per household and three concurrent streams.
    We hope you'll stay, but you can [pause or cancel in Settings](https://tv.youtube.com/settings) at any time.
    With gratitude,
    The YouTube TV team
    Help Center • Email options
    You received this mandatory email service announcement about changes to your account. © 2024 Google LLC d/b/a YouTube, 901 Cherry Ave, San Bruno, CA 94066
- label: ham
  from: "Hyatt Regency Chicago <noreply@t1.hpe-esp.hyatt.com>"
  subject: "Your hotel bill for your recent stay"
  attach: ["Folio_48209177.pdf"]
  body: |
    Thank you for staying with us
    Dear Mr. Castellanos,
    We hope you enjoyed your time in Chicago. A copy of your final folio is attached, and a summary appears below.
    Confirmation 48209177. Room 2214. Arrival 06/09/25. Departure 06/11/25
    Group room, 2 nights $498.00
    State and city occupancy taxes $86.60
    Market, breakfast $18.42
    In-room dining $47.15
    Destination fee, waived $0.00
    Paid by American Express XXXX3007 -$650.17
    Balance $0.00
    Charges posted after checkout will be billed to the card on file. Any unused authorization has been released, although your bank may need up to ten days to return the funds.
    Eligible spend will be credited to your World of Hyatt account within 72 hours. [View past stays](https://www.hyatt.com/profile)
    For billing questions or lost and found, please contact the hotel directly. We look forward to welcoming you back.
    Warm regards,
    Front Office
    Privacy Policy | Customer Service | © 2025 Hyatt Corporation
- label: ham
  from: "Cloudflare <noreply@notify.cloudflare.com>"
  subject: "Your certificate for oakandthread.com is expiring"
  body: |
    Dashboard | Docs | Community | Support
    Hello,
    The custom SSL certificate you uploaded for the following hostnames will expire in 14 days:
    oakandthread.com, www.oakandthread.com
    Issuer: Sectigo
    Expires: 2025-09-30 23:59:59 UTC
    Cloudflare cannot renew custom certificates on your behalf. To avoid browser warnings for your visitors, obtain a new one from your certificate authority and upload it under SSL/TLS > Edge Certificates. If Universal SSL is active on this zone, we will fall back to that certificate automatically when the current one expires.
    [Manage certificates](https://dash.cloudflare.com/)
    If you have already replaced it, you can disregard this message.
    You are receiving this alert because you are a Super Administrator of the account. To change who is notified, edit your notification policies.
    Thanks,
    The Cloudflare Team
    Copyright © 2025 Cloudflare, Inc. 101 Townsend Street, San Francisco, CA 94107
- label: ham
  from: "Charles Schwab & Co., Inc. <donotreply@mail.schwab.com>"
  subject: "Your wire transfer request has been completed"
  body: |
    Account ending in 318 | Log in
    We've sent your wire.
    Dear Client,
    The domestic wire transfer you authorized online has been processed.
    Amount: $42,500.00
    Recipient: Lakeshore Title Company Escrow Account
    Receiving account ending in: 6604
    Date sent: July 22, 2025
    Case ID: WI-4820917
    Fee: $15.00
    Funds generally reach the receiving institution the same business day. You can find the Federal Reference number under Move Money > [Transfer Activity](https://client.schwab.com/).
    If you did not request this transaction, or if any of the details are incorrect, call us immediately using the number on your statement. Wires usually cannot be recalled once sent. Always confirm payment instructions verbally with a person you know.
    Thank you for investing with Schwab.
    Brokerage Products: Not FDIC Insured • No Bank Guarantee • May Lose Value
    All email sent to or from the Schwab corporate system is subject to archival, monitoring and review.
    ©2025 Charles Schwab & Co., Inc. Member SIPC. 3000 Schwab Way, Westlake, TX 76262
- label: ham
  from: "Nintendo <no-reply@accounts.nintendo.com>"
  subject: "Confirmation of digital purchase made by a member of your family group"
  body: |
    Hello Karen,
    This is a receipt for a Nintendo eShop purchase made with a supervised account in your family group. Please keep it for your records.
    Purchased by: Ollie
    Transaction date: 12/26/2024 10:14:08
    Transaction ID: 48209177365
    Device type: Nintendo Switch
    Purchased item: Mario Kart 8 Deluxe Booster Course Pass
    Unit price: $24.99 Tax: $1.75 Total: $26.74
    Payment: Nintendo eShop funds $26.74
    Remaining balance: $8.26
    The content will download automatically to the console. The full version of the game is required to use this downloadable content. Except as required by law, digital purchases are final and nonrefundable.
    As the parent or guardian, you can restrict spending and the viewing of age-rated content in your [Nintendo Account settings](https://accounts.nintendo.com/family).
    This email address is for sending only. For help, visit our support site.
    Sincerely,
    Nintendo of America Inc., 4600 150th Ave NE, Redmond, WA 98052
- label: ham
  from: "Revolut <no-reply@revolut.com>"
  subject: "Please update your ID document"
  body: |
    It only takes a couple of minutes in the app
    Hi Aoife,
    The passport you used to open your account expires on 30 April. As a regulated bank, we're required to keep customer information up to date, so we need you to submit a valid document.
    What to do
    Open the Revolut app and tap the banner on your Home screen. Take a clear photo of your passport, driving licence or national identity card, then confirm that your address and tax residency are still correct.
    Please do this by 29 June. Until then, you can use your account as usual. After that date, some features such as top-ups and transfers may be limited until we've verified your details.
    Never send documents by email. If you need more time, reach out via in-app chat.
    Team Revolut
    [Help Centre](https://help.revolut.com/) | Privacy Policy
    This is a service message. Revolut Bank UAB is authorised by the Bank of Lithuania and the European Central Bank and is regulated by the Central Bank of Ireland for conduct of business rules.
- label: ham
  from: "Lowe's Home Improvement <do-not-reply@notifications.lowes.com>"
  subject: "Your appliance delivery is scheduled for tomorrow"
  body: |
    Order #300482091773 | Check Order Status
    We'll see you tomorrow, Vince.
    Delivery window: Friday, March 21, 8 a.m. to 12 p.m. Your driver will call about 30 minutes before arriving.
    Arriving
    Whirlpool 24.5-cu ft French Door Refrigerator, Fingerprint Resistant Stainless Steel. Item #4820917. Qty 1
    8-ft Braided Ice Maker Connector. Qty 1
    Haul Away Service. Qty 1
    How to prepare
    Measure doorways, halls and stairs. Clear a path and secure pets. Empty your old refrigerator and make sure the water shutoff valve is accessible. Someone 18 or older must be home to inspect the item and sign.
    [Track or reschedule](https://www.lowes.com/mylowes/orders)
    Our team can't modify cabinets, plumbing or wiring. Damage to major appliances must be reported within 48 hours of delivery. Remember to register your product for the manufacturer's warranty.
    Returns Policy | Contact Us | Privacy Statement
    © 2025 Lowe's. 1000 Lowe's Blvd., Mooresville, NC 28117
- label: ham
  from: "Instagram <security@mail.instagram.com>"
  subject: "Your information is ready to download"
  body: |
    Hi clay.and.kiln,
    The copy of your information that you requested on February 4 is ready. It includes your posts, stories, reels, messages, comments and followers for the date range you selected.
    Format: HTML. Media quality: High. Files: 2
    [Download your information](https://accountscenter.instagram.com/info_and_permissions)
    For your security, the files will only be available for four days and you'll be asked to enter your password. They may contain private information, so keep them somewhere safe and be careful when uploading them to other services.
    Downloading a copy doesn't delete anything from your account.
    If you didn't make this request, someone else may have access to your account. Change your password and review your login activity in Accounts Center.
    from Meta
    © Instagram. Meta Platforms, Inc., 1601 Willow Road, Menlo Park, CA 94025
    This message was intended for clay.and.kiln. Not your account? Remove your email from this account.
- label: ham
  from: "Rogers <notifications@rci.rogers.com>"
  subject: "Your pre-authorized payment was declined"
  body: |
    MyRogers | Support
    Account number ending in 7741
    Hi Jaspreet,
    We tried to process your automatic payment of $163.85 on November 12, but it was declined by your financial institution. This often happens when a credit card has expired or been replaced.
    To keep your account in good standing, please make a one-time payment and update your card for future bills. You can pay in the MyRogers app or add us as a payee through online banking.
    [Sign in to MyRogers](https://www.rogers.com/myrogers)
    Balances unpaid after the required payment date are subject to a late payment charge of 3% per month. If you need a little more time, you can set up a payment arrangement online. Already taken care of it? Thank you, please allow three business days for it to show.
    This email is a service notification and replies aren't monitored.
    Contact Us | Privacy Policy | Store Locator
    © 2024 Rogers Communications, 333 Bloor Street East, Toronto, ON M4W 1G9
- label: ham
  from: "Expedia <expedia@eg.expedia.com>"
  subject: "Cancellation confirmed: Harbor View Inn, Itinerary 72904418820931"
  body: |
    Your booking has been canceled
    Hi Roberta,
    We've canceled your reservation and let the property know. There's no need to call to reconfirm.
    Harbor View Inn, Bar Harbor
    Aug 8 - Aug 11, 1 room, Queen Suite with Ocean View
    Itinerary # 72904418820931
    Refund details
    Original amount paid $894.36
    Property cancellation fee $0.00
    Refund to Mastercard ending in 5106 $872.11
    OneKeyCash returned to your account $22.25
    We'll process your refund within 24 hours. It may take up to 7 days for your bank to post the credit and up to two billing cycles for it to appear on your statement.
    Other parts of your trip, including flights, rental cars and travel protection, are still active and must be canceled separately.
    [View your trip](https://www.expedia.com/trips)
    Need help? Our Virtual Agent is available around the clock.
    You're receiving this transactional email based on a recent booking. © 2025 Expedia, Inc. All rights reserved.
- label: ham
  from: "CVS Pharmacy <pharmacy@notification.cvshealth.com>"
  subject: "Your prescription is ready for pickup"
  body: |
    Pharmacy | MinuteClinic | Account
    Hi Eugene, your order is ready.
    We'll hold it at your CVS Pharmacy on Main Street until June 19.
    Prescription starting with ATO, 90-day supply
    Rx ending in 482. Refills remaining: 2
    Your cost with insurance: $7.40
    Pharmacy hours today: 9 AM to 8 PM, closed for lunch from 1:30 to 2 PM
    [View order details](https://www.cvs.com/pharmacy)
    Save time by paying ahead and showing your barcode at the counter or drive-thru. Eligible medications can also be delivered in 1 to 2 days.
    One other prescription has no refills left. We've contacted your prescriber and will let you know when we hear back. Questions about side effects or interactions? Your pharmacist is happy to help.
    To protect your privacy, we show only the first letters of the drug name. The final price may change if your coverage does. Manage alerts | Notice of Privacy Practices
    © 2025 CVS Pharmacy, Inc., One CVS Drive, Woonsocket, RI 02895
- label: ham
  from: "Transport for London <autoresponse@tfl.gov.uk>"
  subject: "Your Auto Pay statement is ready"
  body: |
    London Road User Charging
    Customer ID: 2048209177
    Dear Mr Haddad,
    Your monthly Auto Pay statement for the period 6 February to 5 March is now available to view in your account.
    Congestion Charge: 3 charging days, £45.00
    Ultra Low Emission Zone: no charges, your vehicle meets the standards
    Total due: £45.00
    We will collect this amount by Direct Debit on or shortly after 19 March. You do not need to take any action.
    [Sign in to view your statement](https://tfl.gov.uk/modes/driving)
    If you think a charge is incorrect, you can query it within 50 days. Please remove any vehicle you have sold, as you will remain liable for charges while it is registered to your service. If a payment fails, Auto Pay may be suspended and you could receive a Penalty Charge Notice.
    Yours sincerely,
    Customer Services, Road User Charging
    This is an automated email. Please do not reply. Privacy and cookies | Terms and conditions
- label: ham
  from: "Poshmark <orders@poshmark.com>"
  subject: "Your offer was accepted! Madewell Transport Tote"
  body: |
    Women | Men | Kids | Home
    Congrats, Tori!
    @closet_by_jen accepted your offer, and your payment has been processed. We've sent the seller a prepaid label and will email you tracking as soon as your order ships. Most sellers ship within two days.
    Madewell Transport Tote, English Saddle leather. Size: OS
    Listing price $85.00
    Your offer $62.00
    Shipping $8.27
    Tax $4.92
    Total $75.19
    Order ID: 67c41f09e2ab
    [View order](https://poshmark.com/order/purchases)
    You're covered by Posh Protect. We hold your payment until you tell us you've received your item. If it doesn't match the description, report the problem with photos within three days of delivery. If it hasn't shipped after seven days, you can cancel for a full refund. Returns for fit or change of mind aren't accepted.
    Happy Poshing!
    The Poshmark Team
    Poshmark, Inc., 203 Redwood Shores Pkwy, Redwood City, CA 94065
- label: ham
  from: "Rocket Mortgage <servicing@e.rocketmortgage.com>"
  subject: "Your annual escrow analysis is complete"
  body: |
    Loan ending in 4471 | Sign In
    Hi Bernadette,
    Once a year, we review your escrow account to make sure there's enough to cover your property taxes and homeowners insurance. Your insurance premium went up, so your account has a shortage of $412.68.
    Current monthly payment: $1,846.22
    New monthly payment starting May 1: $1,914.99
    Your principal and interest haven't changed.
    You have two options. Do nothing, and we'll spread the shortage over the next 12 months. Or pay it in full by April 15, and your payment will be $1,880.60.
    [Review my analysis](https://www.rocketmortgage.com/sign-in)
    If you use our autopay, we'll adjust the amount for you. If you pay through your bank's bill pay service, remember to update it.
    Your Servicing Team
    Email isn't secure, so please don't send account or Social Security numbers. Equal Housing Lender. Licensed in 50 states.
    Rocket Mortgage, LLC, NMLS #3030, 1050 Woodward Ave., Detroit, MI 48226
- label: ham
  from: "1Password <hello@1password.com>"
  subject: "Your card on file is about to expire"
  body: |
    A quick billing reminder for The Marchetti Family
    Hi Paolo,
    The Visa ending in 8812 that you use for 1Password Families expires at the end of this month. Your next annual payment of $59.85 USD is due on March 9, so now is a good time to add a new one.
    Sign in to your account in a browser, choose Billing in the sidebar, then select Payment Method. Any family organizer can do this.
    [Update payment method](https://start.1password.com/billing)
    If a payment doesn't go through, we'll try again before freezing the account. Even then you'll be able to view and export everything in your vaults; you just won't be able to add or edit items.
    We will never ask for your account password or Secret Key. Keep your Emergency Kit somewhere safe.
    Need a hand? Reply and a real person will get back to you.
    Made by 1Password • 4711 Yonge St, 10th Floor, Toronto, Ontario, M2N 6K8, Canada
- label: ham
  from: "HDFC Bank InstaAlerts <alerts@hdfcbank.net>"
  subject: "You have done a UPI txn. Check details!"
  body: |
    Dear Customer,
    Rs.2,450.00 has been debited from account **4471 to VPA greenleafgrocers@okaxis GREENLEAF GROCERS on 14-06-25. Your UPI transaction reference number is 516548209177.
    If you did not authorize this transaction, please report it immediately by calling PhoneBanking or by blocking UPI from the MobileBanking app.
    The available balance in your account can be checked through NetBanking or WhatsApp Banking.
    Warm Regards,
    HDFC Bank
    Never share your OTP, CVV, PIN or password with anyone, even if the caller claims to be a bank employee. You do not need to enter your UPI PIN or scan a QR code to receive money.
    This is a system generated mail. Kindly do not reply to this email ID. For more details on service charges and fees, [click here](https://www.hdfcbank.com/fees).
    © HDFC Bank Ltd., Senapati Bapat Marg, Lower Parel, Mumbai
- label: ham
  from: "Australia Post <noreply@notifications.auspost.com.au>"
  subject: "Your parcel is ready to collect"
  body: |
    Track | MyPost | Help & support
    Hi Narelle,
    We couldn't find a safe place to leave your parcel from Booktopia, so we've taken it to the Post Office.
    Collect from: Ballarat West LPO
    Opening hours: Mon to Fri 9am to 5pm, Sat 9am to 12pm
    Collect by: Thursday 24 July
    Tracking number: 33XKT4820917
    What to bring
    Photo ID showing your name and address, and this email or the barcode in the AusPost app. Someone else can collect for you if you authorise them first.
    [View collection details](https://auspost.com.au/mypost/track)
    We'll hold it for 10 business days before returning it to the sender. Not home much? Choose a free 24/7 Parcel Locker next time.
    Australia Post will never email or text you asking for personal information, financial information or a payment.
    We acknowledge the Traditional Custodians of the land on which we operate, live and gather.
    Privacy policy | Australia Post, GPO Box 1777, Melbourne VIC 3001
- label: ham
  from: "DigitalOcean Support <support@digitalocean.com>"
  subject: "Scheduled migration for your Droplet in AMS3"
  body: |
    Hello,
    We have identified an issue with the physical machine hosting one or more of your Droplets. To prevent an unplanned outage, we'll migrate them to healthy hardware during the window below.
    Start: 2025-05-13 21:00 UTC
    End: 2025-05-14 01:00 UTC
    Affected Droplets: web-02, postgres-replica
    Expected impact
    We will attempt a live migration, which may cause a brief drop in disk and network performance. If that isn't possible, the Droplet will be powered off, moved and restarted. Your IP addresses and data will stay the same.
    No action is required, but we recommend confirming that your services start on boot and that you have a recent snapshot. To move at a time that suits you, use the [control panel](https://cloud.digitalocean.com/droplets).
    We apologize for the inconvenience. Please open a ticket if you have any questions.
    Thanks,
    Team DigitalOcean
    Status page | Documentation | 105 Edgeview Drive, Broomfield, CO 80021
- label: ham
  from: "Affirm <no-reply@affirm.com>"
  subject: "You've paid off your Peloton loan 🎉"
  body: |
    That was the last one
    Nice work, Gabriela.
    We received your final payment of $60.21 on September 3, and your plan is now paid in full. AutoPay has been turned off for this purchase, and you won't be charged again.
    Loan ID: K4QT-8ZRM
    Original amount: $1,445.00
    Interest paid: $0.00 at 0% APR
    Payments made: 24 of 24
    Remaining balance: $0.00
    [View loan details](https://www.affirm.com/u)
    You can download your payment history and a loan verification letter from your account. If this plan was reported to the credit bureaus, it may take 30 to 45 days to show as closed. Should the store issue a refund later, we'll send it to your original payment method.
    Thanks for paying over time with us.
    This email was sent to notify you about your account. Payment options through Affirm are provided by our lending partners.
    Help Center | Privacy | Affirm, Inc., 650 California Street, San Francisco, CA 94108
- label: ham
  from: "SiriusXM <siriusxm@e.siriusxm.com>"
  subject: "Your trial subscription ends on April 30"
  body: |
    Account number ending in 9177 | Manage account
    Important information about your service
    Dear Lowell,
    The three-month trial that came with your 2025 Mazda CX-5 is almost over. When you activated it, you chose to continue with the All Access plan, so your paid subscription will begin on May 1.
    Radio ID: K8QT42ZM
    Monthly rate: $24.98, plus applicable taxes
    Card on file: ending in 6630
    Your plan will renew every month and you'll be charged at then-current rates until you cancel. To avoid the first charge, cancel at least 24 hours before your trial ends, through [your online account](https://care.siriusxm.com/) or by chat.
    Missing channels? Park outside with the radio on and send a refresh signal from our website.
    Thanks for listening.
    Please see our Customer Agreement for complete terms, including our refund policy. All fees, content and features are subject to change.
    © 2025 Sirius XM Radio LLC, 1221 Avenue of the Americas, New York, NY 10020
- label: ham
  from: "Amazon.co.uk <order-update@amazon.co.uk>"
  subject: "Important safety notice about your past order"
  body: |
    Your Orders | Your Account | Amazon.co.uk
    Dear Amazon Customer,
    We have learned of a potential safety issue regarding a product that our records indicate you purchased:
    Portable Power Bank 10,000mAh, Black
    Order ID: 204-4820917-7731562
    The manufacturer is recalling certain batches because the battery can overheat, posing a fire hazard. Please stop using the product and check the model and serial number printed on the back. Affected customers can request a free replacement or a refund.
    More details, including what you should do and how to contact the manufacturer, are on [Your Recalls and Product Safety Alerts](https://www.amazon.co.uk/your-product-safety-alerts).
    Do not put lithium batteries in household waste. If you bought this item for someone else, please notify the recipient immediately.
    We regret any inconvenience this may cause, but trust you will understand that the safety and satisfaction of our customers is our highest priority.
    Regards,
    Customer Service
    Please note: this e-mail was sent from a notification-only address that can't accept incoming e-mail.
- label: ham
  from: "Bolt <receipts@bolt.eu>"
  subject: "Your scooter ride receipt"
  body: |
    Thanks for riding with us, Kasia!
    Sunday, 15 June 2025
    Total €4.86
    Start 16:02, Kalamaja, Tallinn
    Finish 16:23, Kadriorg Park
    Distance 4.6 km. Vehicle 482-091
    Unlock fee €0.50
    Riding time, 21 min at €0.22, €4.62
    Paused time €0.24
    Discount -€0.50
    Charged to Apple Pay. Includes VAT.
    [Download PDF invoice](https://invoice.bolt.eu/r)
    We've checked your parking photo and everything looks good. Thank you for keeping the pavement clear for pedestrians and wheelchair users.
    A temporary authorisation may have been placed on your card at the start of the ride. It has been released and will disappear according to your bank's schedule.
    Had an issue with the brakes, battery or price? Select this ride in your history and tap Get help. Always wear a helmet and ride one person per scooter.
    Bolt Operations OÜ, Vana-Lõuna 15, Tallinn 10134, Estonia
- label: ham
  from: "Navy Federal Credit Union <alerts@email.navyfederal.org>"
  subject: "Your balance is below the amount you set"
  body: |
    Security Zone: Access Number ending in 62
    Accounts | Transfers | Contact Us
    Low Balance Notification
    Dear Member,
    As of 02/26/2025 at 5:10 AM ET, the available balance in your Free Active Duty Checking account ending in 4409 is $84.17. You asked us to tell you when it falls below $100.00.
    Most recent transaction: ACH debit, STATE FARM INSURANCE, $138.52
    Your available balance reflects pending debit card purchases and holds, but may not include outstanding checks or scheduled bill payments. To help avoid returned item or overdraft fees, you can transfer funds from savings or make a mobile deposit.
    [Sign in to digital banking](https://www.navyfederal.org/)
    To change this threshold or turn off the alert, go to Settings and choose Notifications.
    Please do not reply to this email. Federally insured by NCUA. Equal Housing Lender. Message and data rates may apply.
    © 2025 Navy Federal Credit Union, 820 Follin Lane, Vienna, VA 22180
- label: ham
  from: "Eurostar <noreply@e.eurostar.com>"
  subject: "Claim compensation for your delayed journey"
  body: |
    Booking reference: QZK4TR
    We're sorry we kept you waiting
    Dear Ms Whitaker,
    Your train 9031 from Paris Gare du Nord to London St Pancras on 4 October arrived 94 minutes late because of a power supply fault. We know this isn't the journey you had planned.
    You're entitled to compensation, and you can choose between:
    An e-voucher worth 30% of the affected journey, £35.70, valid for 12 months
    A refund of 25%, £29.75, to the card you paid with
    [Choose my compensation](https://www.eurostar.com/uk-en/compensation)
    You'll need your booking reference and last name. Please wait 24 hours after your arrival and claim within three months. If you had reasonable extra expenses, such as a taxi after the last Tube, send us your itemised receipts through the same page.
    We hope to welcome you on board again soon.
    Eurostar Customer Care
    Conditions of carriage | Privacy policy
    Eurostar International Limited, Kings Place, 90 York Way, London N1 9AG
- label: ham
  from: "OpenAI <noreply@tm.openai.com>"
  subject: "Your API account has been funded"
  body: |
    Hi there,
    We charged $50.00 to your credit card ending in 4186 to fund your API credit balance. This was triggered by auto recharge because the balance for your organization, Fieldnote Labs, fell below $10.00.
    New balance: $59.42
    Usage so far this month: $140.58
    Monthly budget: $250.00
    You may review your [billing history](https://platform.openai.com/settings/organization/billing) at any time, download invoices or change your recharge threshold. Prepaid credits expire one year after purchase and are non-refundable.
    If this usage is higher than you expected, check the breakdown by project on the usage dashboard and rotate any keys that may have been exposed.
    Best,
    The OpenAI team
    If you have any questions, please contact us through our help center. You received this email because you are an owner of a paid account.
    1455 3rd Street, San Francisco, CA 94158
- label: ham
  from: "TV Licensing <donotreply@tvlicensing.co.uk>"
  subject: "Mrs Galloway, here's your new TV Licence"
  body: |
    Licence number: 4820917736. Part of your postcode: ***3HD
    Dear Mrs Galloway,
    Thank you for paying by Direct Debit. Your TV Licence has renewed automatically and you're covered until 31 August 2026.
    You can carry on watching and recording live TV on any channel or streaming service, and using BBC iPlayer, on any device.
    Your payment plan
    Annual fee: £174.50
    Next payment: £14.54 on or around 1 September, then monthly
    [View or download your licence](https://www.tvlicensing.co.uk/yourlicence)
    Please tell us if you move home or change your bank details, as your licence doesn't move with you automatically. If you're 75 or over and receive Pension Credit, you could apply for a free licence.
    Yours sincerely,
    Customer Services
    How do you know this email is genuine? We include your name and part of your postcode. We've sent it because you chose to go paperless.
    TV Licensing, Darlington DL98 1TL
- label: ham
  from: "Tesla <noreply@tesla.com>"
  subject: "Your service estimate is ready for approval"
  body: |
    Service Appointment
    Hi Anders,
    We've reviewed your request and prepared an estimate for your Model 3, VIN ending in 482091. Please approve it in the app before your visit so we can order parts.
    Tuesday, November 4 at 9:15 AM, Tesla Service Bellevue
    Tire rotation $65.00
    Replace cabin air filters $78.50
    Diagnose front suspension noise, covered under Basic Vehicle Limited Warranty $0.00
    Estimated total before tax $143.50
    [Review Estimate](https://www.tesla.com/teslaaccount)
    When you arrive, park in a designated service space and leave your key card in the center console. Remove valuables and arrive with at least 50 miles of range. We'll message you if additional work is recommended and when your vehicle is ready for pickup. Loaner vehicles are subject to availability.
    Appointments canceled with less than 24 hours' notice may incur a fee.
    Tesla © 2025 | Privacy & Legal | Locations | 1 Tesla Road, Austin, TX 78725

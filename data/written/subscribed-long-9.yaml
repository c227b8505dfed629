# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Capital One <capitalone@notification.capitalone.com>"
  subject: "We've resolved your dispute"
  body: |
    Sign In
    The credit to your account is now permanent.
    Re: Venture card ending in 7730, case number 4820917736
    Dear Philippa Grant,
    We've finished looking into the $238.00 charge from SUNRISE FITNESS CLUB dated January 4, which you told us was billed after you canceled your membership. We contacted the merchant's bank and reviewed the documents you provided, and we've decided the case in your favor.
    The temporary credit we issued on January 12 will stay on your account, and any related interest or fees have been reversed. Miles earned on the purchase will be deducted from your rewards balance. If the merchant also refunds you directly, we'll remove our credit so that you aren't paid twice.
    There's nothing else you need to do. A copy of the resolution letter is available under [Statements & Documents](https://verified.capitalone.com/auth/signin).
    Thanks for choosing Capital One.
    Was this alert relevant? Tell us what you think in one click.
    Important information from Capital One
    Contact us | Privacy | Help prevent fraud
    To ensure delivery, add our address to your address book. This email contains information directly related to your account with us. Please do not reply to this message, as this inbox is not monitored.
    © 2025 Capital One. Capital One is a federally registered service mark.
- label: ham
  from: "Qatar Airways <ebooking@qatarairways.com.qa>"
  subject: "Your electronic ticket receipt, booking reference 7KQZ4T"
  attach: ["eTicket_7KQZ4T.pdf"]
  body: |
    Manage booking | Baggage | Travel requirements | Help
    Thank you for choosing Qatar Airways
    Dear Mrs Fernando,
    Your booking is confirmed and your e-ticket is attached. Please check that your name matches your passport exactly.
    QR 030, Edinburgh to Doha, Friday 12 December, departs 08:05, arrives 17:55
    Connection time at Hamad International Airport: 2h 20m
    QR 664, Doha to Colombo, departs 20:15, arrives 03:35 (+1 day)
    Economy Classic. Checked baggage 25 kg. Hand baggage 1 piece, 7 kg. Special meal: vegetarian, requested
    Ticket number 157-2148209177
    Fare GBP 412.00. Taxes, fees and carrier-imposed charges GBP 296.41. Total GBP 708.41
    [Manage your booking](https://www.qatarairways.com/manage-booking)
    Online check-in opens 48 hours before departure, and counters close 60 minutes before. You may be asked to present the card used for payment. Change, cancellation and no-show fees apply according to the fare rules. Flights must be used in the sequence shown.
    It is your responsibility to hold valid visas and health documents for your destination and any transit points. The Montreal Convention may apply to your journey and limits the liability of carriers for loss of or damage to baggage and for delay.
    Conditions of carriage | Privacy notice | Qatar Airways Group, Doha
- label: ham
  from: "Google Workspace <workspace-noreply@google.com>"
  subject: "Your Google Workspace invoice is available for ridgewayvets.com"
  attach: ["5148209177.pdf"]
  body: |
    Your Google Workspace monthly invoice is available. Please find the PDF document attached at the bottom of this email.
    IMPORTANT: The balance will be automatically charged so you don't need to take any action.
    Domain ridgewayvets.com
    Name Ridgeway Veterinary Clinic
    Invoice number 5148209177
    Payments profile ID 4820-9177-3615
    Business Standard, 9 licenses, Aug 1 - Aug 31, $151.20
    If you want to view your payments online or update your payment information, go to the [Admin console](https://admin.google.com/ac/billing). To access this link you must be an administrator with billing privileges.
    Answers to common questions about prorated charges, adding or removing users and taxes can be found in our Help Center.
    Sincerely,
    The Google Workspace Team
    Help center | Contact us
    Google LLC, 1600 Amphitheatre Parkway, Mountain View, CA 94043
    You have received this mandatory service announcement to update you about important changes to Google or your account.
- label: ham
  from: "Apple Store <shipping_notification@orders.apple.com>"
  subject: "Your trade-in is complete. Order W1482091773"
  body: |
    We've received and inspected your device.
    Order Number: W1482091773
    Ordered on: September 22, 2025
    Dear Imogen,
    Thank you for using Apple Trade In. The condition of your iPhone 13, 128GB, matches what you told us, so you'll receive the full estimated value.
    Trade-in credit: $250.00
    Refunded to: Mastercard ending in 4402
    Please allow three to five business days for the credit to appear, depending on your card issuer. If you're paying in monthly installments, the amount has already been applied to lower your payments.
    Your old device will be securely erased, then refurbished for a new owner or responsibly recycled. If it had AppleCare+ coverage, you may be eligible for a refund of the unused portion.
    [View order status](https://www.apple.com/shop/order/list)
    Questions
    How do I get a copy of my invoice? Sign in to Order Status and choose Print Invoice.
    Need help setting up? Book a free online session with a Specialist.
    Shop Online | Find a Store | Get the Apple Store App
    Copyright © 2025 Apple Inc. All rights reserved. Terms of Use | Privacy Policy | Sales and Refunds
- label: ham
  from: "British Gas <britishgas@britishgas.co.uk>"
  subject: "Your annual boiler service is booked"
  body: |
    My account | Help & support
    HomeCare agreement ending 9177
    Hello Mr Ellison,
    Thanks for booking. One of our Gas Safe registered engineers will be with you on Wednesday 15 October between 8am and 1pm. They'll call when they're on the way and will always show you their ID.
    Job reference: 4820917736
    Appliance: Worcester Greenstar combi boiler
    Cost: included in your cover
    Before we arrive
    Please make sure someone over 18 is at home, clear the area around your boiler and gas meter, and keep pets in another room. If it's in the loft, we'll need a fixed ladder and lighting. Let us know if you need a parking permit for visitors.
    The visit usually takes about 45 minutes. We'll check the flue, pressure and safety devices and email your checklist afterwards.
    [Change your appointment](https://www.britishgas.co.uk/my-account)
    If you smell gas or your carbon monoxide alarm sounds, call the National Gas Emergency line straight away.
    Thanks,
    The British Gas team
    British Gas Services Limited. Registered in England and Wales. Registered office: Millstream, Maidenhead Road, Windsor, Berkshire SL4 5GD.
- label: ham
  from: "Discord <noreply@discord.com>"
  subject: "Verify Discord Login from New Location"
  body: |
    Hey mossy_fern,
    It looks like someone tried to log into your Discord account from a new location. If this is you, follow the link below to authorize logging in from this location on your account. If this isn't you, we suggest changing your password as soon as possible.
    IP Address: 203.0.113.201
    Location: Wellington, New Zealand
    [Verify Login](https://click.discord.com/ls/v)
    Once you've verified, head back to the app and sign in again. You can make your account more secure by adding an authenticator app or passkey under User Settings, and by saving your backup codes. Discord staff will never message you to ask for your password or token.
    Need help? Contact our support team or hit us up on X. Want to give us feedback? Let us know what you think on our feedback site.
    Sent by Discord • Check Our Blog
    444 De Haro Street, Suite 200, San Francisco, CA 94107
- label: ham
  from: "Stripe <notifications@stripe.com>"
  subject: "[Action required] Provide information about Northfield Cycles"
  body: |
    We need a few more details to keep payouts enabled
    Hi Declan,
    Our financial partners and regulators require us to periodically verify the businesses that use Stripe. We weren't able to match some of the information on your account, acct_1Kq4Zt, with official records.
    What we need
    Confirm your legal business name and tax identification number as they appear on your registration documents.
    Add the date of birth and home address of anyone who owns 25% or more of the company.
    Please provide this by August 18, 2025. You can continue to accept payments in the meantime, but payouts to your bank account may be paused if we haven't heard from you by then.
    [Go to your Dashboard](https://dashboard.stripe.com/account/status)
    For your security, don't send documents by email. Most reviews are completed within two business days, and we'll let you know when you're all set.
    The Stripe team
    This email relates to your Stripe account. Need to refer to this message? Use this ID: em_k4qz8t2m
    Stripe, 354 Oyster Point Blvd, South San Francisco, CA 94080
- label: ham
  from: "Just Eat <no-reply@order.just-eat.co.uk>"
  subject: "Sorry, Golden Dragon couldn't accept your order"
  body: |
    Order number 482091773
    We're really sorry, Kieran
    Golden Dragon is busier than usual tonight and has had to cancel your order. We know that's not what you want to hear when you're hungry.
    What you ordered
    1 x Crispy Aromatic Duck, quarter £10.80
    1 x Sweet and Sour Chicken Balls £7.90
    2 x Egg Fried Rice £7.60
    Delivery £2.50 Service charge £1.99
    Total £30.79
    What happens to your money?
    We haven't taken the payment. Your bank may show it as pending, but it should be released back to your card ending 6621 within three to five working days. Any voucher or account credit you used is ready to spend again.
    [Find another restaurant](https://www.just-eat.co.uk/)
    If you need anything else, visit Help and choose this order.
    The Just Eat team
    Terms and conditions | Privacy policy
    Just Eat.co.uk Ltd, Fleet Place House, 2 Fleet Place, London EC4M 7RF
- label: ham
  from: "Vanguard <vanguard@eonline.e-vanguard.com>"
  subject: "Your quarterly statement and fund reports are ready"
  body: |
    Log in | Portfolio | Support
    Dear Investor,
    Your account statement for the period ended June 30, 2025, is now available for the following accounts:
    Rollover IRA Brokerage Account ending in 4417
    Joint Brokerage Account ending in 9082
    It shows your holdings, dividends, reinvestments and any fees for the quarter. Please review it carefully and notify us promptly of inaccuracies.
    [View your statement](https://investor.vanguard.com/my-account)
    A semiannual shareholder report and an updated summary prospectus have also been posted for Target Retirement 2040 Fund and Total Bond Market Index Fund. You'll need a PDF reader to open them.
    While you're logged in, take a moment to confirm your beneficiaries and name a trusted contact.
    Thank you for belonging to the Vanguard community of investors.
    Legal notices and email administration
    You're receiving this message because you elected electronic delivery. You can revoke your consent or request paper copies at any time. If email to you is returned as undeliverable, we'll resume sending documents by U.S. mail. All investing is subject to risk, including the possible loss of the money you invest.
    © 2025 The Vanguard Group, Inc. P.O. Box 982901, El Paso, TX 79998
- label: ham
  from: "Vrbo <noreply@payments.vrbo.com>"
  subject: "Reminder: your final payment is scheduled for June 5"
  body: |
    Trips | Inbox | Help
    Your beach week is getting closer, Annette
    The remaining balance for your stay will be charged automatically to your Visa ending in 1148 on June 5.
    Property 4820917: Oceanfront 4BR with private pool, Outer Banks
    Reservation ID: HA-K4QZ8T
    July 5 - July 12, 7 nights, 4 adults, 3 children
    Payment 1, paid February 2: $1,912.50
    Payment 2, due June 5: $1,637.50
    Refundable damage deposit: $500.00
    [Review payment details](https://www.vrbo.com/traveler/th/bookings)
    If the charge is unsuccessful, your host may cancel the reservation under their policy. The deposit will be returned within 14 days of checkout unless a claim is filed. Your host will share the door code and arrival instructions once you're paid in full.
    Always pay on Vrbo. We'll never ask you to send money by wire or gift card.
    © 2025 Vrbo, an Expedia Group company. 11920 Alterra Parkway, Austin, TX 78758. Terms & Conditions | Privacy
- label: ham
  from: "T-Mobile <donotreply@notifications.t-mobile.com>"
  subject: "A SIM change was completed on your account"
  body: |
    Account ending in 2093
    Hi Rochelle,
    We're confirming that a new eSIM was activated for the line ending in 0177 on March 29, 2025 at 2:16 PM PT. The previous SIM has been deactivated and will no longer make calls or receive texts.
    New device: Google Pixel 9a
    Changed by: Primary Account Holder, in store
    One-time charge: $0.00
    If you made this change, you're all set. Restart your phone if you don't see signal within a few minutes, and check that your voicemail and E911 address are up to date.
    If you didn't, contact us right away by dialing 611 from another T-Mobile phone or visit a store with your photo ID.
    You can add free SIM Protection and Port Out Protection in your [account settings](https://www.t-mobile.com/account).
    Thanks for being a customer.
    This is an automated security notification and you can't opt out of it.
    © 2025 T-Mobile USA, Inc. T-Mobile, the T logo and the magenta color are registered trademarks of Deutsche Telekom AG.
- label: ham
  from: "Patreon <bingo@patreon.com>"
  subject: "Your Patreon receipt is here!"
  body: |
    Thank you for supporting 3 creators this month
    Date: May 1, 2025
    Total: $19.44
    Paid with PayPal
    The Backyard Astronomer, Stargazer tier, $5.00
    History in the Margins podcast, Archivist tier, $10.00
    Inkwell Comics, Sketchbook tier, $3.00
    Sales tax $1.44
    Receipt ID 482091773
    [View billing history](https://www.patreon.com/settings/billing-history)
    Your memberships renew on the first of each month. You can change your tier, switch to annual billing or cancel at any time, and you'll keep your benefits until the end of the period you've paid for. The charge will appear on your statement as Patreon* Membership.
    Why was I charged tax? In some locations, we're required by law to collect it on digital content. The amount depends on where you live and the benefits each creator offers.
    Questions about a charge? See our refund policy or visit the Help Center.
    Get the app | Manage email settings
    Patreon, 600 Townsend Street, Suite 500, San Francisco, CA 94103
- label: ham
  from: "HSBC UK <hsbcuk@mail01.hsbc.co.uk>"
  subject: "Your fixed mortgage rate ends in three months"
  body: |
    Mortgage account ending 7715
    Dear Mr and Mrs Llewellyn,
    Your current fixed rate of 1.84% comes to an end on 31 January. We're writing now so you have time to consider your options.
    Outstanding balance: £164,208.33
    Remaining term: 18 years 4 months
    Current monthly payment: £879.60
    If you do nothing, you'll move to our Standard Variable Rate, currently 6.49%, and we estimate that your payment will rise to £1,278.40.
    You can reserve a new fixed or tracker rate now, to start the day after your existing one finishes, with no valuation or credit check. If you'd like advice, book an appointment with us or speak to your broker.
    [Read about switching rates](https://www.hsbc.co.uk/mortgages/existing-customers)
    Worried about higher payments? Talking to us won't affect your credit file.
    Yours sincerely,
    Mortgage Services
    Your home may be repossessed if you do not keep up repayments on your mortgage. Early repayment charges may apply.
    We maintain strict security standards and will never ask for your Secure Key codes. HSBC UK Bank plc, 1 Centenary Square, Birmingham B1 1HQ.
- label: ham
  from: "Canada Post <donotreply-nepasrepondre@notifications.canadapost-postescanada.ca>"
  subject: "Delivery notification: your item is delayed"
  body: |
    Track | Find a post office | Support
    Your package has a new expected delivery date
    Hello,
    Severe weather has affected our operations in your region, and your item from Indigo will arrive later than planned. It's safe in our network, and we'll deliver it as soon as conditions allow.
    Tracking number: 7023 4820 9177 3615
    Service: Expedited Parcel
    Last update: Item processed, Dieppe, NB
    New expected delivery: Tuesday, February 18, by end of day
    [Track your package](https://www.canadapost-postescanada.ca/track-reperage)
    If it fits, we'll leave it in your community mailbox and put the parcel compartment key in your slot. Please help keep our delivery agents safe by clearing snow and ice from your walkway and stairs.
    You or the sender requested email updates for this item. You can stop notifications from the tracking page. Please do not reply.
    © 2025 Canada Post Corporation, 2701 Riverside Drive, Ottawa ON K1A 0B1
- label: ham
  from: "Ring <no-reply@rs.ring.com>"
  subject: "Changes to your Ring subscription"
  body: |
    Your plan has a new name and price
    Hi Neighbor,
    Thank you for trusting us to help protect your home. Starting on your first renewal after March 11, the price of your Basic plan for Front Door will change from $39.99 to $49.99 per year, plus applicable taxes.
    Your next renewal date: April 26
    You'll keep up to 180 days of video event history, person and package alerts and the ability to save and share recordings. We've also added video previews in notifications.
    No action is needed to continue. If you'd like to review, change or cancel your plan, [log in to your account](https://account.ring.com/account/plans) before it renews. Without a subscription, you can still use Live View and Two-Way Talk, but your stored videos will be deleted, so download any you want to keep.
    The Ring Team
    You're receiving this because it contains important information about your service. Terms of Service | Privacy Notice
    © Ring LLC, 12515 Cerise Ave, Hawthorne, CA 90250
- label: ham
  from: "Grab <no-reply@grab.com>"
  subject: "Your Grab E-Receipt"
  body: |
    Hope you enjoyed your ride!
    Picked up on 09 August 2025
    Booking ID: A-7K4QZ8TWWG2M
    Total Paid SGD 27.60
    JustGrab. Thanks for riding with Lim Wei Sheng.
    Compliments for driver: Clean and comfy
    Breakdown
    Fare 22.40
    ERP and tolls 1.00
    Airport surcharge 6.00
    Platform & partner fee 1.20
    Promo -3.00
    Passenger: Hui Min. Profile: Personal. Paid by Visa 8830
    Your Trip: 18.2 km, 24 mins
    Changi Airport Terminal 3, Arrival Door 2, 10:42PM
    Toa Payoh Lorong 4, 11:06PM
    Points earned: 66
    Got an issue to report, or left something behind? We've got your back. [Visit the Help Centre](https://help.grab.com/passenger) within 48 hours.
    Fees are inclusive of GST where applicable. The transport service is provided by the driver-partner.
    Copyright © 2025 Grab, 3 Media Close, Singapore 138498. Terms | Privacy
- label: ham
  from: "Yahoo <no-reply@cc.yahoo.com>"
  subject: "An app password was generated for your Yahoo account"
  body: |
    Hi Gwendolyn,
    On October 2, 2025 at 11:08 AM CDT, an app password was created for your Yahoo account gwe***42. It allows a third-party mail app to access your mailbox without your main password.
    App name: Thunderbird on laptop
    Location: Missouri, United States
    If this was you, you're all set. App passwords stay active even if you change your account password, so remember to delete any you no longer use.
    If this wasn't you, please [review your recent activity](https://login.yahoo.com/account/activity), remove the app password and change your password. It's also a good idea to check that your recovery phone number, forwarding address and filters haven't been altered.
    Thanks,
    Yahoo
    We will never ask for your password in an email. If you don't trust a link, go directly to the normal sign-in page.
    Privacy Policy | Terms | Help
- label: ham
  from: "StubHub <order-update@stubhub.com>"
  subject: "Your tickets sold! Transfer them by Friday"
  body: |
    Sale #648209177
    Nice one, Rodney. You've got a buyer.
    Milwaukee Bucks at Boston Celtics
    Sunday, April 6, 6:00 PM, TD Garden
    Balcony 316, Row 8, 2 tickets
    Price per ticket $142.00
    Total sale $284.00
    Sell fee -$42.60
    Your payout $241.40
    What to do next
    Open the team app where you bought the tickets and choose Transfer. Enter the buyer's details exactly as shown on your sale page. Then come back and confirm, so we can let them know.
    [Complete your sale](https://my.stubhub.com/sales)
    We'll send your payment 5 to 8 business days after the event. If you've listed these seats anywhere else, remove them now. Late or incorrect deliveries may result in cancellation and a charge under our Seller Policies. We may need your taxpayer information before releasing funds.
    Thanks for selling with us.
    Help | User Agreement | © 2025 StubHub, 175 Greenwich Street, New York, NY 10007
- label: ham
  from: "Ace Hardware <acerewards@e.acehardware.com>"
  subject: "Red Hot Buys for October are here"
  body: |
    Your $5 reward expires soon. View in browser
    Grills | Paint | Lawn & Garden | Tools | Local Ad
    Hi Walt, get the yard ready for the cold.
    Scotts WinterGuard Fall Lawn Food, 5,000 sq. ft. $24.99
    Paper Lawn and Leaf Bags, 5 pack, 2 for $5
    EGO 650 CFM Cordless Blower Kit $229
    Wild Bird Food, 20 lb. $8.99
    Pleated Furnace Filters, buy 3 get 1 free
    Kidde Smoke and Carbon Monoxide Alarm $29.99
    Craftsman 25 ft. Tape Measure $9.99
    Weber Spirit Gas Grill $449 with free assembly and delivery
    [Shop Red Hot Buys](https://e.acehardware.com/rhb)
    Color of the month: try a Benjamin Moore sample and get $5 off your next gallon.
    Your neighborhood store also cuts keys, sharpens chainsaws, repairs screens and exchanges propane tanks.
    Ace stores are independently owned and operated. Prices are suggested by Ace Hardware Corporation, and product selection and sale items may vary by store. Instant Savings require Ace Rewards membership; tax is charged on the price before savings. Free assembly applies to grills $399 and up within the local delivery area. Offers valid October 1 through 31.
    Update profile | [Unsubscribe](https://e.acehardware.com/u) | Privacy
    Ace Hardware Corporation, 2915 Jorie Blvd, Oak Brook, IL 60523
- label: ham
  from: "Alaska Airlines <mileageplan@ifly.alaskaair.com>"
  subject: "Aloha, savings: Hawaii from $129 one way"
  body: |
    Book by Wednesday and bring on the shave ice.
    Book | Deals | Mileage Plan | Help
    Tessa, you have 31,506 miles
    Rain in the forecast again? We know a few islands that can help. Fly nonstop from Seattle and settle in with power at your seat, hundreds of free movies and a fruit and cheese platter you can reserve ahead.
    Honolulu, Oahu from $129 or 12,500 miles
    Kahului, Maui from $149
    Kona, Island of Hawaii from $159
    Lihue, Kauai from $169
    [FIND FLIGHTS](https://ifly.alaskaair.com/hi)
    Staying closer to home? San Francisco, Boise and Palm Springs start at $69. Add Premium Class for extra legroom, early boarding and complimentary cocktails.
    Fare rules: Purchase by 11:59 pm PT on January 15, at least 21 days before departure. Travel Mondays through Thursdays, February 4 to May 21. Spring break blackout dates apply. Advertised prices are Saver fares, which board last, have seats assigned at check-in and do not allow changes. Seats are limited and may not be available on all flights. Bag fees apply. Some flights are operated by Hawaiian Airlines.
    You're subscribed to our weekly deals. [Unsubscribe](https://ifly.alaskaair.com/u)
    © 2025 Alaska Airlines, P.O. Box 68900, Seattle, WA 98168
- label: ham
  from: "Dropbox <dropbox@em-s.dropbox.com>"
  subject: "Need more room? Get 2 TB for 20% less"
  body: |
    Keep every photo, project and tax return in one place
    Hi Emil,
    You're using 1.8 GB of the 2 GB in your Basic account. Upgrade to Dropbox Plus this month and you can stop deciding what to delete.
    What you'll get
    2,000 GB of encrypted storage on unlimited devices
    Automatic backup for your computer and camera roll
    File transfers up to 50 GB
    30 days to restore deleted files or undo edits
    Online-only files that free up your hard drive
    $119.88 $95.90 for your first year
    [Get Dropbox Plus](https://www.dropbox.com/upgrade)
    Sharing with the household? The Family plan gives up to six people their own private accounts under a single bill.
    Offer valid until June 30 for annual plans purchased on dropbox.com. Renews at the standard rate unless canceled. Taxes may apply.
    To stop receiving tips and offers, [unsubscribe](https://www.dropbox.com/unsubscribe).
    Dropbox, Inc., PO Box 77767, San Francisco, CA 94107
- label: ham
  from: "H&M <hm@email.hm.com>"
  subject: "Member Days: 20% off + the linen edit"
  body: |
    Light layers for warmer days
    Women | Men | Kids | Home | Beauty
    Hi Noemi! You're 48 points away from your next reward.
    THE LINEN EDIT
    Relaxed shapes in sand, white and washed blue, made to be worn from the office to the coast.
    Oversized linen shirt $34.99
    Linen-blend pull-on pants $24.99
    Smocked midi dress $39.99
    Single-breasted blazer $54.99
    Braided leather sandals $44.99
    Straw shopper $29.99
    Washed linen cushion cover $14.99
    [SHOP NOW](https://email.hm.com/linen)
    Clearing out your closet? Bring a bag of unwanted clothes from any brand to our garment collecting boxes and receive a coupon as a thank-you.
    Member offer is valid online and in store from May 1 to May 4 when you sign in or scan your ID. Not valid on designer collaborations, external brands or gift cards. Items may sell out and may not be available in every store. A return fee applies to mailed returns.
    Customer service | Find a store | [Unsubscribe](https://email.hm.com/u)
    H&M Fashion USA, Inc., 300 Lighting Way, Secaucus, NJ 07094
- label: ham
  from: "American Express <AmericanExpress@member.americanexpress.com>"
  subject: "Victor, you have new Amex Offers"
  body: |
    Add them to your Card before they're gone
    Account ending: 72004. Member since 2014
    A little back on the things you already do
    Spend $250 or more at participating Hilton hotels, get $50 back
    Spend $100 or more at Lululemon, get $20 back
    Get 10% back on your wireless bill, up to $30
    Earn 5 additional Membership Rewards® points per dollar at Dell
    [Explore your offers](https://www.americanexpress.com/offers)
    It's simple: add an offer, pay with the same Card, and receive a statement credit.
    Don't forget your monthly dining credit, and keep an eye out for presale tickets to this summer's tours and hard-to-get tables on Resy.
    Enrollment is limited and required. Purchases must be made directly with the merchant in U.S. dollars; transactions through third parties or resellers are not eligible. Credits generally post within 90 days and may be reversed if the purchase is returned. Offers vary by Card Member. Terms apply.
    DON'T live life WITHOUT IT™
    To stop receiving marketing emails, [unsubscribe](https://www.americanexpress.com/u) or write to American Express, P.O. Box 981535, El Paso, TX 79998.
- label: ham
  from: "WIRED <wired@newsletters.wired.com>"
  subject: "The best noise-canceling headphones, tested"
  body: |
    Plus: a repairable laptop, and the week's real deals. View in browser
    GEAR NEWSLETTER
    We wore 31 pairs on planes, trains and next to one very loud dishwasher. The winner isn't the most expensive, and our budget pick costs less than $80.
    [Read the guide](https://link.wired.com/hp)
    More from our reviewers
    This laptop comes with a screwdriver, and that's a good thing. Rating: 8/10
    Do you need a Wi-Fi 7 router yet?
    How to back up your digital life in one afternoon
    Deals we like
    Kindle Paperwhite $125 ($35 off)
    Our favorite electric kettle $79 ($20 off)
    A folding commuter ebike $899 ($200 off)
    Support our journalism. Get unlimited digital access for $2 a month for one year, plus subscriber-only livestreams.
    All products are independently selected by our editors. If you buy something through our links, we may earn an affiliate commission.
    This email was sent to you by WIRED. Manage your preferences or [unsubscribe](https://link.wired.com/u).
    Copyright © Condé Nast 2025. One World Trade Center, New York, NY 10007
- label: ham
  from: "Aldi UK <specialbuys@email.aldi.co.uk>"
  subject: "This Thursday's Specialbuys: camping and garden"
  body: |
    When they're gone, they're gone!
    Specialbuys | Groceries | Recipes | Store Finder
    Hello Pauline,
    Here's what's landing in the middle aisle this week.
    Adventuridge 4 Person Air Tent £129.99
    Electric Coolbox £39.99
    Rattan Effect Corner Sofa £199.99
    Solar Festoon Lights £9.99
    Expanding Hose, 15m £12.99
    Bedding Plants, 10 pack £2.49
    Children's Wooden Mud Kitchen £44.99
    [See all Specialbuys](https://email.aldi.co.uk/sb)
    Coming Sunday: DIY, car care and pet beds.
    Super 6 fruit and veg from 59p: new potatoes, salad tomatoes, nectarines, radishes, spring onions and limes. Feed four for under a fiver with our chicken traybake recipe.
    Available in store only, while stocks last. Some products may be delayed or limited to one per customer. Props and accessories not included. Self-assembly required. Prices and packaging may vary in Scotland.
    You signed up to our newsletter at aldi.co.uk. [Unsubscribe](https://email.aldi.co.uk/u)
    Aldi Stores Limited, Holly Lane, Atherstone, Warwickshire CV9 2SQ
- label: ham
  from: "Viking <viking@email.vikingcruises.com>"
  subject: "Explore the Danube in 2026 with free airfare"
  body: |
    Special savings for past guests. View online
    RIVERS | OCEANS | EXPEDITIONS
    Dear Mr. and Mrs. Abernathy,
    Unpack once and wake each morning in the heart of a new city. Hear Mozart in Vienna, visit a Benedictine abbey above the Wachau Valley and see Budapest illuminated from the water.
    Romantic Danube, 8 days, from $2,299
    Rhine Getaway, 8 days, from $2,499
    Portugal's River of Gold, 10 days, from $3,999
    Grand European Tour, 15 days, from $4,499
    Your fare includes a river-view stateroom, a guided excursion in every port, all onboard meals, wine and beer with lunch and dinner, and Wi-Fi.
    [VIEW ITINERARIES](https://email.vikingcruises.com/dan)
    Reserve with a $25 deposit by March 31, or contact your Travel Advisor. Request a complimentary brochure.
    Fares are per person in U.S. dollars, based on double occupancy, for new bookings on select departures. Air offer applies to economy travel from designated gateways. Early full payment is required. Itineraries may change due to water levels.
    [Unsubscribe](https://email.vikingcruises.com/u) Viking, 5700 Canoga Avenue, Woodland Hills, CA 91367
- label: ham
  from: "Verizon Business <business@eml.verizon.com>"
  subject: "Small Business Days: free tech check and a 5G phone on us"
  body: |
    One week of offers for owners like you
    Mobile | Internet | Security | My Business
    Hi Marguerite,
    From April 21 to 27, sit down with a specialist for a complimentary review of your phones, internet and security. We'll look for gaps, and for places you could be paying less.
    This week only
    Get a 5G smartphone on us with a new line, no trade-in needed
    Business Internet from $69 a month with a multi-year price guarantee
    $100 off rugged tablets for crews in the field
    One Talk desk phones with auto receptionist
    [Book an appointment](https://eml.verizon.com/sbd)
    You can also take free online courses and apply for grants through our Digital Ready program.
    Device payment agreement and eligible unlimited plan required. Credit is applied over 36 months and ends if eligibility requirements are no longer met. Taxes, fees and an Economic Adjustment Charge apply. Price guarantee covers the base monthly rate only.
    You opted in to offers for your business account. [Unsubscribe](https://eml.verizon.com/u)
    Verizon, One Verizon Way, Basking Ridge, NJ 07920
- label: ham
  from: "Michaels <michaels@emdeals.michaels.com>"
  subject: "Yarn, frames & fall floral: up to 60% off"
  body: |
    Plus a 30% off coupon for your next project
    Weekly Ad | Coupons | Classes | Custom Framing
    What will you make this weekend?
    Loops & Threads yarn, buy 2 get 1 free
    Artist's Loft canvas value packs $12.99
    Fall stems, wreaths and garlands 50% off
    Shadow boxes and wall frames 60% off
    Cricut vinyl rolls $5.99
    Strung beads, 3 for $10
    Kids' craft kits from $2.99
    [SHOP THE SALE](https://emdeals.michaels.com/fall)
    Project idea: a chunky hand-knit pumpkin, beginner level, about one hour. Add all the supplies to your cart in a click, or join Sunday's free in-store class.
    Teachers, seniors and military save every day with valid ID.
    Coupon is valid on one regular-price item through 9/20. Excludes sale, clearance, Everyday Value, books, machines and custom orders. Limit one coupon of each type per day. Selection varies by store.
    [Unsubscribe](https://emdeals.michaels.com/u) Michaels Stores, 3939 West John Carpenter Freeway, Irving, TX 75063
- label: ham
  from: "Xero <email@send.xero.com>"
  subject: "Get paid sooner with these three features"
  body: |
    Your monthly product news
    Kia ora Hamish,
    Chasing overdue invoices is nobody's favourite job. Here are a few ways to spend less time on it.
    Add a Pay now button. Customers can settle by card, digital wallet or direct debit straight from the invoice.
    Turn on reminders. Choose the timing and wording once, and we'll send the nudges for you.
    Use Tap to Pay. Take contactless payments on your phone before you leave the job.
    [Explore online payments](https://send.xero.com/pay)
    Also new: faster bank reconciliation and a refreshed cash flow dashboard.
    Taking on staff? Move up to the Grow plan by 31 March and get 50% off for three months, with payroll and expense claims included. Our year-end webinar series starts next week, and it's free for subscribers.
    Transaction fees are charged by the payment provider. Prices exclude GST. Discount doesn't apply to add-ons.
    Manage preferences | [Unsubscribe](https://send.xero.com/u)
    Xero Limited, 19-23 Taranaki Street, Wellington, New Zealand
- label: ham
  from: "Wyndham Rewards <wyndhamrewards@emails.wyndhamrewards.com>"
  subject: "Stay twice, earn a free night"
  body: |
    Road trip season just got more rewarding
    Member #ending 482K | Blue | 3,200 points
    Hit the highway, Darlene.
    Complete two qualified stays by Labor Day and earn 7,500 bonus points, enough for a free night at thousands of hotels, including La Quinta, Days Inn, Super 8 and Ramada.
    [REGISTER NOW](https://emails.wyndhamrewards.com/two)
    Where to?
    Pigeon Forge, gateway to the Smokies, from $79
    Myrtle Beach from $94
    Flagstaff, on historic Route 66, from $72
    Many locations offer free breakfast and truck parking, and welcome pets. Book in the app for our lowest member rate. You can also redeem points for gas, gift cards and tours.
    Register before completing your first stay. Maximum of 15,000 bonus points per member. Free nights start at 7,500 points per bedroom and are subject to availability; resort fees may apply. Points expire after 18 months of account inactivity.
    [Unsubscribe](https://emails.wyndhamrewards.com/u) | Privacy Notice
    Wyndham Hotel Group, LLC, 22 Sylvan Way, Parsippany, NJ 07054
- label: ham
  from: "Vistaprint <vistaprint@e.vistaprint.com>"
  subject: "Running low on business cards? Reorder and save up to $50"
  body: |
    Your designs are saved and ready to go
    Business Cards | Signs & Banners | Labels | Clothing | Promotional Products
    Look the part at your next market, Bea.
    We've put your Honeycomb Bakery logo on a few things we think you'll like.
    250 matte business cards from $24.99
    Roll labels and stickers from $39.99
    Retractable banner from $84.99
    Embroidered apron $27.99
    Printed paper bags from $0.89 each
    Car door magnets from $16.99
    [See my matching products](https://e.vistaprint.com/match)
    Buy more, save more with code GROW: $10 off $75, $20 off $150 or $50 off $250.
    Want a second pair of eyes? Our designers can tidy up your artwork. If you're not happy with your order, we'll reprint it.
    Offer expires April 27 at 11:59 p.m. PT. One code per order. Discounts can't be applied to shipping, taxes, postage, subscriptions or design services. Premium papers and finishes cost extra.
    [Unsubscribe](https://e.vistaprint.com/u) Vistaprint, 275 Wyman Street, Waltham, MA 02451
- label: ham
  from: "Lloyds Bank <lloydsbank@email.lloydsbank.co.uk>"
  subject: "Thinking about home improvements, Mrs Carver?"
  body: |
    Your account ending 3391. Part of your postcode: 8LN
    See what you could borrow, with no impact on your credit score
    A new kitchen, a garden office or a more efficient boiler: whatever you have planned, a personal loan could help you spread the cost with fixed monthly repayments.
    Borrow from £1,000 to £50,000 over one to seven years. Get a personalised quote in the app in minutes. Make overpayments whenever you like, and apply for up to two repayment holidays a year.
    [Try our loan calculator](https://www.lloydsbank.com/loans)
    Representative example: borrow £10,000 over 48 months at 6.7% APR representative, with monthly repayments of £237.20. Total amount repayable £11,385.60.
    Lending is subject to status, and the rate you're offered depends on your circumstances. You must be 18 or over and a UK resident. If you settle early, we may charge up to 58 days' interest. Think carefully about whether borrowing is right for you.
    To stop marketing emails, [unsubscribe](https://email.lloydsbank.co.uk/u).
    Lloyds Bank plc, 25 Gresham Street, London EC2V 7HN
- label: ham
  from: "Pandora <pandora@email.pandora.net>"
  subject: "Buy 2, get 1 free: charms, rings and more"
  body: |
    Say it with something she'll wear every day
    NEW | CHARMS | BRACELETS | RINGS | NECKLACES | LAB-GROWN DIAMONDS
    For every chapter of her story
    Mix sterling silver with 14k gold plating, add a birthstone or engrave a message in your own handwriting.
    Heart Clasp Snake Chain Bracelet $75
    Family Tree Dangle Charm $55
    Sparkling Wishbone Ring $60
    Treated Freshwater Cultured Pearl Hoops $95
    Engravable Tag Pendant $85
    [SHOP THE OFFER](https://email.pandora.net/b2g1)
    Not sure what to choose? Try our gift finder, or book a styling appointment at your nearest store. My Pandora members earn points on every purchase and enjoy complimentary cleaning.
    Free shipping over $75 | 30-day returns | Gift packaging available
    Valid May 1-11 at participating stores and online. The free item must be of equal or lesser value. Excludes gift sets, charity pieces and engraving fees. Personalized items are final sale.
    [Unsubscribe](https://email.pandora.net/u) Pandora Jewelry, LLC, 1540 Broadway, New York, NY 10036
- label: ham
  from: "Manning Publications <mkt@manning.com>"
  subject: "Deal of the Day: 45% off databases and distributed systems"
  body: |
    Today only, in print and eBook
    Catalog | Early Access | liveProjects | Subscription
    Go deeper on the systems behind your code
    PostgreSQL Performance in Practice. Read query plans, choose the right index and tame autovacuum. eBook $47.99 $26.39
    Streaming Systems from Scratch. Build a message broker one chapter at a time. Print + eBook $59.99 $32.99
    Grokking Consensus. An illustrated guide to replication and failure. 6 of 11 chapters available, $21.99
    [See today's deal](https://www.manning.com/dotd)
    With our Early Access Program, you read chapters as they're written, discuss them with the author and get the finished book as soon as it's published. All eBooks come in PDF and ePub, with no DRM.
    Or read everything we publish for $24.99 a month.
    Discount is applied in the cart until midnight US Eastern. Shipping is additional.
    You are receiving this because you joined our Deal of the Day list. [Unsubscribe](https://www.manning.com/u)
    Manning Publications Co., 20 Baldwin Road, Shelter Island, NY 11964
- label: ham
  from: "Currys <currys@email.currys.co.uk>"
  subject: "Epic deals on laundry, fridges and floorcare"
  body: |
    Plus at least £5 off when you recycle old tech
    Appliances | TV & Audio | Computing | Phones | Gaming
    Hi Stuart, your Perks are in
    Hotpoint 9 kg 1400 Spin Washing Machine £279, save £70
    Beko Heat Pump Tumble Dryer £349
    Samsung American-Style Fridge Freezer £899, claim £100 cashback
    Shark Anti Hair Wrap Cordless Vacuum £179
    Bosch Full-size Dishwasher £379
    Russell Hobbs Kettle and Toaster Set £49.99
    [Shop Epic Deals](https://email.currys.co.uk/epic)
    We can deliver, install and take the old one away. Not sure what will fit? Video call an expert with ShopLive. And if you find it cheaper, we'll match the price up to seven days after you buy.
    Spread the cost with flexpay. 29.9% APR representative (variable). Currys acts as a credit broker and not a lender. Credit is subject to status. Cashback must be claimed from the manufacturer within 30 days. Delivery and installation charges apply. Offers end 18 March.
    [Unsubscribe](https://email.currys.co.uk/u) Currys Group Limited, 1 Portal Way, London W3 6RS
- label: ham
  from: "Peloton <peloton@mail.my.onepeloton.com>"
  subject: "New year, new programs, and up to $600 off Tread"
  body: |
    Find the routine you'll want to keep
    Bikes | Treads | Row | Apparel | App
    You took 86 classes last year, Monique. Let's build on that.
    New this month
    A four-week beginner strength plan, 20 minutes a day
    Walking and hiking classes with scenic routes
    Half marathon training with personalized pace targets
    Wind-down yoga and sleep meditations
    Bring the studio home
    Tread $2,395, was $2,995
    Refurbished Bike $1,145
    Dumbbells, mats and cycling shoes 30% off
    [SHOP OFFERS](https://mail.my.onepeloton.com/ny)
    First-time buyers can try it at home for 30 days. Everyone in your household gets their own profile.
    Offer ends January 13. All-Access Membership, $44 a month, is required and sold separately. Delivery and setup fees may apply. Refurbished units may have minor cosmetic wear and include a 12-month limited warranty. Consult your physician before starting a new exercise program.
    [Unsubscribe](https://mail.my.onepeloton.com/u) Peloton Interactive, Inc., 441 Ninth Avenue, New York, NY 10001

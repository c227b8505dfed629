# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: receipt
  from: "Amazon.com <auto-confirm@amazon.com>"
  subject: "Ordered: \"Anker USB-C Charger 65W...\" and 1 more item"
  body: |
    Your Orders | Your Account | Buy Again
    Thanks for your order, Denise!
    Arriving Thursday. Denise - TULSA, OK
    Order # 113-5820471-0937726
    Anker USB-C Charger 65W, Quantity: 1, $31.99
    Felt furniture pads, 48 pack, Quantity: 1, $7.49
    Grand Total: $42.84
    [View or edit order](https://www.amazon.com/your-orders)
    By placing your order you agree to our [Privacy Notice](https://www.amazon.com/privacy) and Conditions of Use. This address cannot accept incoming email.
- label: ham
  kind: receipt
  from: "Uber Receipts <noreply@uber.com>"
  subject: "Your Friday evening trip with Uber"
  body: |
    Thanks for riding, Marcus
    Total $23.71
    Trip fare $17.40
    Booking Fee $3.56
    Congestion surcharge $2.75
    Paid with Visa ••••4417
    You rode with Ibrahim. UberX, 4.2 miles, 19 min
    7:48 PM Atlantic Ave, Brooklyn - 8:07 PM Delancey St, New York
    [Rate or tip](https://click.uber.com/f/a/r8Kq) [Download PDF](https://riders.uber.com/trips/7c1e)
    Left something in the car? [Report lost item](https://help.uber.com/riders)
    Uber Technologies, 1725 3rd Street, San Francisco, California
- label: ham
  kind: alert
  from: "Chase <no.reply.alerts@chase.com>"
  subject: "You made a $412.60 transaction with DISCOUNT TIRE"
  body: |
    Transaction alert
    Account: Chase Freedom Unlimited (...2291)
    Date: Mar 8, 2026 at 11:14 AM ET
    Merchant: DISCOUNT TIRE
    Amount: $412.60
    You asked us to tell you about any charge above $200.00.
    [Review account](https://secure.chase.com/web/auth)
    If you don't recognize it, call the number on the back of your card right away.
    ABOUT THIS MESSAGE: This service email gives you updates about your Chase relationship. Read our [Online Privacy Policy](https://www.chase.com/privacy). © 2026 JPMorgan Chase & Co.
- label: ham
  kind: account
  from: "Netflix <info@account.netflix.com>"
  subject: "Your payment didn't go through"
  body: |
    Let's fix your payment details
    Hi Priya,
    Your bank declined this month's charge of $17.99 to the Mastercard ending in 0934. We'll try again in a few days, or you can update your payment method now to keep watching without a break.
    [Update Payment Method](https://www.netflix.com/YourAccountPayment)
    Need a hand? Visit the [Help Center](https://help.netflix.com).
    The Netflix team
    This message was mailed to you as part of your Netflix membership. Terms of Use | Privacy
- label: ham
  kind: newsletter
  from: "Old Navy <oldnavy@email.oldnavy.com>"
  subject: "🚨 50% OFF ALL JEANS. Today only!"
  body: |
    WOMEN | MEN | GIRLS | BOYS | TODDLER | CLEARANCE
    ONE DAY WONDER
    Every wash, every fit, HALF OFF for the whole fam.
    Wide-legs from $22. Kids' straight jeans from $12.
    [SHOP NOW](https://click.email.oldnavy.com/?qs=81fa)
    Plus you have $20 Super Cash waiting! [Redeem it](https://click.email.oldnavy.com/?qs=81fb)
    Free shipping on $50+ for Rewards members.
    *Valid 9/13/25 in US stores and online. Excludes clearance and gift cards. No adjustments on earlier purchases.
    Old Navy, 2 Folsom St, San Francisco, CA. [Unsubscribe](https://click.email.oldnavy.com/u/81fc)
- label: ham
  kind: newsletter
  from: "Juniper & Wick <hello@juniperandwick.com>"
  subject: "Fall candles are HERE 🍂"
  body: |
    We've been pouring since July and the studio smells like a pie shop. Meet this year's autumn three:
    Orchard Ladder, apple and hay, $26
    Wet Slate, rain and vetiver, $26
    Last Bonfire, birch and clove, $28
    [SHOP THE COLLECTION](https://trk.klclick.com/ls/click?upn=j8w2)
    Take 15% off any two with code LEAFPILE until Sunday.
    xo, Hattie
    [Instagram](https://instagram.com/juniperandwick)
    No longer want to receive these emails? [Unsubscribe](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=Xw2). 41 Mill Street, Brattleboro, VT
- label: ham
  kind: shipping
  from: "UPS <mcinfo@ups.com>"
  subject: "UPS Update: Package Scheduled for Delivery Tomorrow"
  body: |
    Hi Tom,
    Your package from REI CO-OP is arriving tomorrow.
    Estimated delivery: Wednesday 10/15/2025, 1:15 PM - 5:15 PM
    UPS Ground 1Z84A7E20391552874
    Ship to: 208 ALDER CT, BOISE, ID
    [Track Your Package](https://www.ups.com/track?tracknum=1Z84A7E2)
    Won't be home? [Change Delivery](https://www.ups.com/deliverychange)
    © 2025 United Parcel Service of America, Inc. Please do not reply directly to this email. Manage Preferences | Privacy Notice | Service Terms
- label: ham
  kind: booking
  from: "Delta Air Lines <DeltaAirLines@t.delta.com>"
  subject: "Your Flight Receipt - ELENA VOSS 14APR26"
  body: |
    Confirmation number: GK7TQP
    You're all set, Elena.
    Tue, 14APR DELTA 1482 Main Classic
    Depart MINNEAPOLIS 7:05am, arrive SEATTLE 8:52am, seat 22C
    Base fare $241.86, taxes and fees $33.44
    TICKET AMOUNT $275.30 USD charged to AX*1008
    [MANAGE MY TRIP](https://click.t.delta.com/u/?qs=5d0e)
    Remember a REAL ID or passport for security. Check [baggage allowances](https://www.delta.com/baggage) before you pack.
    This ticket is non-refundable after 24 hours. © 2026 Delta Air Lines, Inc.
- label: ham
  kind: account
  from: "Google <no-reply@accounts.google.com>"
  subject: "Security alert"
  body: |
    A new sign-in on Windows
    r.okonkwo84@gmail.com
    Your Google Account was just used on a Windows device we haven't seen before. If that was you, there's nothing to do. If it wasn't, we'll help you secure the account.
    [Check activity](https://accounts.google.com/AccountChooser?continue=alert)
    You can also see recent activity at [myaccount.google.com/notifications](https://myaccount.google.com/notifications)
    We send these emails about important changes to your account. © 2026 Google LLC, Mountain View, CA
- label: ham
  kind: newsletter
  from: "Sephora <shop@beauty.sephora.com>"
  subject: "Aisha, your FREE birthday gift is waiting 🎁"
  body: |
    New | Makeup | Skincare | Hair | Fragrance
    It's your month! Pick one of four mini sets, on us, or take 250 bonus points instead.
    [CHOOSE YOUR GIFT ▸](https://click.beauty.sephora.com/b7d1)
    Your status: VIB. Your points: 1,142.
    That's enough for $20 in Beauty Insider Cash. [See rewards](https://click.beauty.sephora.com/b7d2)
    *One gift per member per year, while supplies last. $25 minimum online; no purchase needed in store.
    Sephora USA, 350 Mission Street, San Francisco. Privacy | [Unsubscribe](https://click.beauty.sephora.com/unsub)
- label: ham
  kind: account
  from: "Carla Mendes via Docusign <dse_NA4@docusign.net>"
  reply_to: "carla@birchlaneproperty.com"
  subject: "Complete with Docusign: Lease renewal Unit 3B.pdf"
  body: |
    Carla Mendes sent you a document to review and sign.
    [REVIEW DOCUMENT](https://na4.docusign.net/Signing/EmailStart.aspx?a=6f2c)
    "Hi Jon, here's the 12-month renewal with the parking space added as we discussed. Initials on page 4, please."
    Do not share this email: it contains a secure link meant only for you.
    For questions about the document, contact the sender. For trouble signing, visit our [Support Center](https://support.docusign.com).
- label: ham
  kind: receipt
  from: "PayPal <service@paypal.com>"
  subject: "Receipt for your payment to Bandcamp"
  body: |
    Hello, Owen Pritchard
    You paid $14.00 USD to Bandcamp
    Transaction ID: 4RX81926HB330541L
    Date: Nov 7, 2025
    Low Tide Choir, digital album, qty 1
    Paid with CREDIT UNION checking x-5520
    [View Payment Details](https://www.paypal.com/myaccount/activities/4RX8)
    PayPal emails always use your full name. [Learn to identify phishing](https://www.paypal.com/us/security).
    Please don't reply to this email. Copyright © 1999-2025 PayPal, Inc., 2211 N. First St., San Jose, CA.
- label: ham
  kind: newsletter
  from: "Northpaw Supply <pack@northpawsupply.co>"
  subject: "Did you forget something? 👀"
  body: |
    Your cart is still here, and somebody with four legs is counting on you.
    Waxed canvas lead, 6 ft, Moss: $38.00
    Brass ID tag: $14.00
    [RETURN TO MY CART](https://ctrk.klclick1.com/l/01JB7Q_1)
    Finish in the next 48 hours and get 10% off with GOODDOG10.
    Free returns. Lifetime hardware guarantee. Over 2,000 five-star reviews.
    Northpaw Supply, 930 Lake Ave, Duluth, MN
    [Unsubscribe](https://ctrk.klclick1.com/l/01JB7Q_2)
- label: ham
  kind: alert
  from: "Octopus Energy <hello@octopus.energy>"
  subject: "Your latest energy statement"
  attach: ["octopus-energy-statement-2026-02-03.pdf"]
  body: |
    Hi Gwen,
    Thanks for the meter readings. Your January statement is attached.
    Electricity: £71.18
    Gas: £104.52
    Your account is now £38.90 in credit, and your next Direct Debit of £135 goes out on 1 March.
    It's normal for your balance to dip over winter. Have a look at your [balance forecast](https://octopus.energy/dashboard/forecast) or [change your payments](https://octopus.energy/dashboard/payments).
    Love and power,
    The Octopus team
    Octopus Energy Ltd, registered in England and Wales.
- label: ham
  kind: receipt
  from: "DoorDash <no-reply@doordash.com>"
  subject: "Order Confirmation for Kev from Thai Basil House"
  body: |
    Thanks for your order, Kev
    Estimated delivery 6:52 - 7:04 PM.
    1x Drunken Noodles (tofu, medium) $15.50
    1x Fresh Rolls $7.00
    Delivery Fee $0.00
    Service Fee $1.80
    Tax $1.97
    Dasher tip $5.00
    Total Charged $31.27 via Apple Pay
    You saved $5.49 with DashPass.
    [Track Your Order](https://www.doordash.com/orders/91be)
    ©2026 DoorDash Inc., 303 2nd Street, San Francisco. [Help Center](https://help.doordash.com)
- label: ham
  kind: newsletter
  from: "Best Buy <BestBuy@email.bestbuy.com>"
  subject: "⚡ Black Friday doorbusters just dropped"
  body: |
    Top Deals | Deal of the Day | My Best Buy
    Hurry, quantities are limited.
    65" 4K Mini-LED TV $549.99, save $350
    15.6" touch laptop, 16GB $379.99, save $250
    Noise cancelling headphones $199.99, save $150
    8-qt. air fryer $49.99, save $70
    [Shop all deals](https://click.email2.bestbuy.com/?qs=aa19)
    Ready in one hour with store pickup.
    Prices and offers may change. No rainchecks. Best Buy, 7601 Penn Avenue South, Richfield, MN.
    [Manage preferences](https://click.email2.bestbuy.com/?qs=aa20) | [Unsubscribe](https://click.email2.bestbuy.com/?qs=aa21)
- label: ham
  kind: account
  from: "Microsoft account team <account-security-noreply@accountprotection.microsoft.com>"
  subject: "Your single-use code"
  body: |
    Hi lw***@outlook.com,
    Here is the single-use code you requested for your Microsoft account: 604918
    Enter it only on an official website or app, and don't share it with anyone. We will never ask for it by phone.
    Didn't ask for a code? You can ignore this email; someone may have mistyped their address.
    [Privacy Statement](https://go.microsoft.com/fwlink/?LinkId=521839)
    Microsoft Corporation, One Microsoft Way, Redmond, WA 98052
- label: ham
  kind: booking
  from: "Booking.com <noreply@booking.com>"
  subject: "🛄 Thanks! Your booking is confirmed at Casa das Gaivotas"
  body: |
    Confirmation: 4471902386 PIN: 7712 (keep it private)
    Niamh, your stay in Porto is confirmed.
    Check-in Friday 22 May 2026, from 15:00
    Check-out Monday 25 May 2026, until 11:00
    Double room with river view, 2 adults, breakfast included
    Total €387.00. City tax of €18 is paid at the property.
    Free cancellation until 19 May.
    [Manage your booking](https://secure.booking.com/myreservations.html) | [Message the property](https://secure.booking.com/messages)
    Copyright © 1996–2026 Booking.com, Amsterdam.
- label: ham
  kind: shipping
  from: "Tansy Ceramics <store+58120337@t.shopifyemail.com>"
  reply_to: "studio@tansyceramics.com"
  subject: "A shipment from order #2194 is on the way"
  body: |
    Tansy Ceramics
    ORDER #2194
    Good news, your pots have left the studio. Tracking can take a day to start updating.
    [View your order](https://tansyceramics.com/58120337/orders/c41d) or [Visit our store](https://tansyceramics.com)
    USPS tracking number: 9400111206214438720915
    Items in this shipment
    Speckled mug, oat × 2
    Butter dish, seconds × 1
    If anything arrives broken, reply with a photo and we'll replace it.
- label: ham
  kind: newsletter
  from: "The Crooked Shelf <news@crookedshelfbooks.co.uk>"
  subject: "March at the Shelf: signed copies, quiz night and 3 for 2"
  body: |
    [View this email in your browser](https://mailchi.mp/crookedshelf/march)
    Hello readers,
    The roof is mended and the poetry section is dry again. To celebrate, all paperback fiction is 3 for 2 until the 31st.
    Our quiz returns on Thursday 19th at 7pm, £5 a head including a glass of something. [Book a table](https://crookedshelfbooks.us9.list-manage.com/track/click?u=3e&id=71).
    There are twelve signed hardbacks behind the till, first come first served.
    You signed up in the shop or on our website. 6 Corn Street, Ludlow. [Unsubscribe](https://crookedshelfbooks.us9.list-manage.com/unsubscribe?u=3e)
- label: ham
  kind: account
  from: "LinkedIn <messages-noreply@linkedin.com>"
  subject: "Farid, 9 people viewed your profile"
  body: |
    Your profile is getting noticed
    9 views this week, including a recruiter in Logistics and someone at Halden Freight.
    [See all views](https://www.linkedin.com/comm/me/profile-views)
    Get the LinkedIn app
    This email was intended for Farid Rahimi (Supply Chain Analyst). You are receiving profile view notifications.
    [Unsubscribe](https://www.linkedin.com/comm/psettings/email-unsubscribe) · [Help](https://www.linkedin.com/help)
    © 2026 LinkedIn Corporation, 1000 West Maude Avenue, Sunnyvale, CA.
- label: ham
  kind: receipt
  from: "Apple <no_reply@email.apple.com>"
  subject: "Your receipt from Apple."
  body: |
    Receipt
    January 12, 2026
    Order ID: MT4K92HX7B
    Apple Account: s.lindqvist@icloud.com
    iCloud+ with 200 GB, Monthly. Renews February 12, 2026. $2.99
    Billed to Visa •••• 7730
    To avoid the next charge, cancel at least a day before renewal in [Subscriptions](https://apps.apple.com/account/subscriptions).
    [Report a Problem](https://reportaproblem.apple.com) • Purchase History • Terms of Sale
    Copyright © 2026 Apple Inc. All rights reserved.
- label: ham
  kind: newsletter
  from: "Domino's Pizza <offers@e-offers.dominos.com>"
  subject: "You've earned a FREE pizza 🍕🍕"
  body: |
    ORDER ONLINE | MENU | COUPONS | TRACKER
    60 points! You did it, Luis. Cash them in for a free medium 2-topping pizza whenever hunger strikes.
    [REDEEM NOW](https://click.e-offers.dominos.com/?qs=c3)
    Feeding a crowd? Mix & Match any two or more for $6.99 each.
    Prices, participation and delivery charges vary. Delivery charge is not a tip. Points expire after 180 days without an order.
    30 Frank Lloyd Wright Drive, Ann Arbor, MI. [Opt out](https://click.e-offers.dominos.com/?qs=c4)
- label: ham
  kind: alert
  from: "Bank of America <onlinebanking@ealerts.bankofamerica.com>"
  subject: "Your available balance is below $100"
  body: |
    Low balance alert
    Account: Adv Plus Banking - 6048
    Available balance: $62.17
    As of: August 27, 2025
    Pending transactions may lower this further. To help avoid a returned payment, you can [transfer money](https://www.bankofamerica.com/transfers) or make a mobile deposit.
    We'll never ask for your PIN or Social Security number by email. [Privacy & Security](https://www.bankofamerica.com/privacy)
    Bank of America, N.A. Member FDIC. © 2025 Bank of America Corporation.
- label: ham
  kind: shipping
  from: "Royal Mail <no-reply@royalmail.com>"
  subject: "Sorry we missed you - your parcel from Wool Warehouse"
  body: |
    We tried to deliver parcel VK418827305GB at 11:42 today but nobody was in, and it wouldn't fit through the letterbox.
    We'll try again on the next working day. There's nothing to pay.
    If that doesn't suit, you can [choose a Safeplace or another day](https://www.royalmail.com/redelivery).
    [Track your item](https://www.royalmail.com/track-your-item)
    Please don't reply, as this inbox isn't monitored. Royal Mail Group Ltd, 185 Farringdon Road, London.
- label: ham
  kind: newsletter
  from: "Southwest Airlines <SouthwestAirlines@iluv.southwest.com>"
  subject: "✈️ $59 sale! Book by Thursday."
  body: |
    Hi Carol | 18,420 points
    Spring is closer than it looks. One-way as low as:
    Denver to Phoenix $59
    Denver to Nashville $89
    Denver to San Diego $99
    [Book now](https://click.iluv.southwest.com/r/4e1)
    Add a hotel and earn up to 10,000 points a night.
    *21-day advance purchase. Nonrefundable. Seats, days and markets limited; blackout dates apply. Bag fees may apply.
    2702 Love Field Drive, Dallas, TX. [Unsubscribe](https://click.iluv.southwest.com/r/4e2)
- label: ham
  kind: account
  from: "Dropbox <no-reply@dropbox.com>"
  subject: "Mei Tanaka shared \"Kitchen drawings rev C\" with you"
  body: |
    Hi Paul,
    Mei Tanaka (mei@tanakajoinery.com) invited you to view the folder "Kitchen drawings rev C" on Dropbox.
    Mei said: "Moved the dishwasher left of the sink. Have a look before Thursday."
    [Go to folder](https://www.dropbox.com/l/scl/AAD7k)
    Enjoy!
    The Dropbox team
    Mei will be able to see when you view these files. [Report to Dropbox](https://www.dropbox.com/l/report) © 2026 Dropbox
- label: ham
  kind: receipt
  from: "Fernhill Analytics <invoice+statements+acct_1Kq8@stripe.com>"
  reply_to: "billing@fernhill.io"
  subject: "Your receipt from Fernhill Analytics #2841-7730"
  attach: ["Invoice-9C1F-0014.pdf", "Receipt-2841-7730.pdf"]
  body: |
    Receipt from Fernhill Analytics
    $49.00 Paid June 1, 2026
    [Download invoice](https://pay.stripe.com/invoice/acct_1Kq8/pdf) [Download receipt](https://dashboard.stripe.com/receipts/x91)
    Invoice number 9C1F-0014
    Payment method Visa - 3306
    Jun 1 – Jul 1, 2026: Team plan, Qty 1, $49.00
    Amount paid $49.00
    Questions? Contact us at billing@fernhill.io.
    Powered by Stripe
- label: ham
  kind: newsletter
  from: "Ridgeback Roasters <beans@ridgebackroasters.com>"
  subject: "New Ethiopia + free shipping all weekend ☕"
  body: |
    COFFEE / SUBSCRIPTIONS / GEAR
    Six bags of Guji landed Tuesday and we haven't shut up about it. Peach, black tea, a little jasmine.
    12 oz $21 | 2 lb $52
    [Grab a bag](https://u2281.ct.sendgrid.net/ls/click?upn=gj1)
    Shipping is free through Monday, no minimum and no code. We roast Mondays and Thursdays and mail the same afternoon.
    Ridgeback Roasters, 77 Depot St, Asheville NC
    [Unsubscribe](https://u2281.ct.sendgrid.net/asm/unsubscribe/?u=9) - [Facebook](https://facebook.com/ridgebackroasters)
- label: ham
  kind: alert
  from: "GEICO <geico@et.geico.com>"
  subject: "Your auto policy renews soon - new ID cards inside"
  body: |
    Policy ending in 8841
    Dear Renata,
    Your six-month policy for the 2019 Subaru Outback renews on May 3. The new premium is $684.20, and because you're on Auto Pay we'll take the first $114.04 that day.
    [View ID cards and documents](https://click.et.geico.com/?qs=77b)
    Driving less or moved house? [Review your coverage](https://click.et.geico.com/?qs=77c).
    This is a service message about your policy. GEICO, One GEICO Plaza, Washington, DC.
- label: ham
  kind: newsletter
  from: "Tesco Clubcard <clubcard@mail.tesco.com>"
  subject: "Don't lose them: £12.50 in vouchers expire this month"
  body: |
    Groceries | Clubcard | Recipes
    Hello Mr Adeyemi,
    You have £12.50 of vouchers that run out on 30 November. Spend them on your shop, or get double the value on days out and meals with our Reward Partners.
    [Use my vouchers](https://click.mail.tesco.com/?qs=v1)
    This week's Clubcard Prices: mince pies £1.25, clementines 99p, 25% off six bottles of wine.
    18+. Selected stores; excludes Scotland and Wales.
    Tesco Stores Ltd, Welwyn Garden City. [Unsubscribe](https://click.mail.tesco.com/?qs=v2)
- label: ham
  kind: booking
  from: "Trainline <auto-confirm@info.thetrainline.com>"
  subject: "Your etickets to Edinburgh Waverley"
  attach: ["eticket-outbound.pdf", "eticket-return.pdf"]
  body: |
    You're off to Edinburgh, Sam
    Out: Sat 7 Feb, 09:32 York to 12:08 Edinburgh, LNER, coach C seat 41
    Back: Mon 9 Feb, 16:00, coach B seat 18
    1 adult with 26-30 Railcard. Total £61.39 including booking fee.
    Advance tickets are valid only on the booked train. Bring your Railcard.
    [Add to Apple Wallet](https://download.thetrainline.com/w/8a2) | [Manage booking](https://www.thetrainline.com/my-account)
    Trainline.com Limited, registered in England.
- label: ham
  kind: account
  from: "Trailnote <no-reply@trailnote.app>"
  subject: "Reset your password"
  body: |
    Hi jess_walks,
    Someone asked to reset the password on your Trailnote account. Click the button below to choose a new one. The link works once and expires in 30 minutes.
    [Reset password](https://k2x9.r.us-east-1.awstrack.me/L0/trailnote.app/reset/1)
    If it wasn't you, ignore this email and your password stays as it is.
    Happy hiking,
    Trailnote
    [Help](https://k2x9.r.us-east-1.awstrack.me/L0/trailnote.app/help/1) · Bend, Oregon
- label: ham
  kind: newsletter
  from: "Wayfair <editor@members.wayfair.com>"
  subject: "PRICE DROP on the rug you viewed ⬇️"
  body: |
    Furniture | Outdoor | Rugs | Sale
    Good things come to those who wait.
    Marlowe Handwoven Wool Rug 8' x 10': now $218.99, was $340.00. Only 7 left!
    [See it now](https://www.wayfair.com/rugs/pdp/w0091?refid=em)
    You may also like: jute runner $54.99, non-slip pad $32.99.
    [Up to 70% OFF Closeout Deals](https://www.wayfair.com/daily-sales)
    Prices were accurate when this email was sent. Wayfair, 4 Copley Place, Boston, MA. [Unsubscribe](https://www.wayfair.com/email/prefs)
- label: ham
  kind: alert
  from: "TurboTax <TurboTax@em1.turbotax.intuit.com>"
  subject: "Good news: your federal return was accepted"
  body: |
    Nice work, Andre!
    The IRS accepted your 2025 federal return on February 18.
    Expected refund: $1,284 by direct deposit
    Most refunds arrive within 21 days. Your Ohio return is still pending and we'll write when the state responds.
    [Track my refund](https://myturbotax.intuit.com)
    Save a PDF of your return for your records. Suspicious email? Visit [security.intuit.com](https://security.intuit.com).
    © 2026 Intuit Inc., 2700 Coast Avenue, Mountain View, CA
- label: ham
  kind: newsletter
  from: "Marriott Bonvoy <marriottbonvoy@email-marriott.com>"
  subject: "Register now: earn 2,000 bonus points on every stay"
  body: |
    Hannah Cole | Silver Elite | 31,806 points
    Go a little further this summer.
    Register by July 14, then collect 2,000 bonus points on each paid stay of two nights or more through September 8. There's no cap.
    [Register Now](https://click.email-marriott.com/r/p5)
    Members also save up to 20% at beach resorts. [Explore escapes](https://click.email-marriott.com/r/p6)
    Terms apply. Marriott International, 7750 Wisconsin Avenue, Bethesda, MD. [Unsubscribe](https://click.email-marriott.com/r/p7)
- label: ham
  kind: shipping
  from: "FedEx <TrackingUpdates@fedex.com>"
  subject: "Your shipment was delivered 771840562219"
  body: |
    Hi, Noor. Your package was delivered Mon, 12/08/2025 at 2:31pm.
    Left at: front door
    From: Chewy, Dayton, OH
    Service: FedEx Home Delivery
    Weight: 28.4 lb
    [View delivery photo](https://www.fedex.com/fedextrack/?trknbr=771840562219)
    Can't find it? Check with neighbors, then [report a missing package](https://www.fedex.com/support).
    This update was requested through FedEx Delivery Manager. Please do not respond. © 2025 Federal Express Corporation.
- label: ham
  kind: newsletter
  from: "Sable Swim <hi@sableswim.com.au>"
  subject: "FINAL HOURS ⏰ 40% off ends at midnight"
  body: |
    This is it, babe. Our once-a-year sale closes TONIGHT and sizes are flying.
    Cove one-piece $89 (was $149)
    Tide top $45 (was $75)
    Linen shirt $71 (was $119)
    [SHOP 40% OFF](https://trk.klclick3.com/ls/click?upn=sw4)
    Afterpay available. Free express post over $120. Sale items can be exchanged for store credit only.
    [TikTok](https://tiktok.com/@sableswim)
    Sable Swim, Burleigh Heads QLD. Had enough? [Unsubscribe](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=Sb1)
- label: ham
  kind: account
  from: "Namecheap Renewals <renewals@namecheap.com>"
  subject: "Action needed: pottingshed.blog expires in 7 days"
  body: |
    Hi Colin,
    Auto-renew is off for the domain below, so it will expire unless you renew it. After that, its website and email stop working.
    pottingshed.blog, expires Oct 21, 2025, 1 year $24.98
    [Renew Now](https://ap.www.namecheap.com/domains/expiring)
    If you meant to let it go, you needn't do anything.
    Username: colinw61. [Support](https://www.namecheap.com/support)
    Namecheap, Inc., 4600 East Washington Street, Phoenix, AZ
- label: ham
  kind: newsletter
  from: "The Home Depot <homedepot@mg.homedepot.com>"
  subject: "How's your new drill? Tell us for a chance to win"
  body: |
    Hi Walt,
    Thanks for shopping at our Fort Collins store on April 4. Would you take three minutes to tell us how it went? Finish the survey and you'll be entered in this quarter's gift card drawing.
    [Start Survey](https://link.mg.homedepot.com/s/92k)
    No purchase necessary. US residents 18+. See [official rules](https://www.homedepot.com/survey).
    You're receiving this because you chose email receipts and offers. 2455 Paces Ferry Road, Atlanta, GA. [Unsubscribe](https://link.mg.homedepot.com/u/92k)
- label: ham
  kind: alert
  from: "American Express <AmericanExpress@welcome.americanexpress.com>"
  subject: "Fraud Protection: do you recognize this purchase?"
  body: |
    YUSUF DEMIR, Account ending 41007
    For your security we declined this attempt on your Card:
    09/19/25 ELECTROMART ONLINE $1,149.00
    Was it you?
    [Yes, it was me](https://www.americanexpress.com/fraud/v?r=y) [No, something's wrong](https://www.americanexpress.com/fraud/v?r=n)
    If you confirm it, ask the merchant to run the charge again. You can also respond in the Amex App or call the number on your Card.
    We include your name and account ending to help you recognize our emails. © 2025 American Express.
- label: ham
  kind: receipt
  from: "Blue Door Bakery <messenger@messaging.squareup.com>"
  subject: "Receipt from Blue Door Bakery #kT4w"
  body: |
    Let Blue Door Bakery know how your experience was
    $18.63
    Country loaf $9.00
    Cardamom bun $4.25
    Drip coffee $3.00
    Tax $0.38
    Tip $2.00
    Visa 8812 (Contactless), Jan 17 2026 at 8:41 AM, Auth code 07731C
    You earned 1 star. Three more for a free pastry!
    [View full receipt](https://squareup.com/r/kT4w)
    Square sends receipts to the address you used at any Square seller. [Not your receipt?](https://squareup.com/receipts/not-mine)
- label: ham
  kind: newsletter
  from: "Steam <noreply@steampowered.com>"
  subject: "3 items from your wishlist are on sale!"
  body: |
    GREAT NEWS, moth_lantern!
    Harbor of Ash -60% $11.99
    Tiny Tram Tycoon -35% $9.74
    Deep Orchard -75% $4.99
    Offers end Jul 10 at 10:00am Pacific.
    [View your wishlist](https://store.steampowered.com/wishlist)
    Pricing may have changed since this was sent, so check the store page.
    Don't want wishlist notices? [Change your email preferences](https://store.steampowered.com/account/emailoptout).
    © Valve Corporation, PO Box 1688, Bellevue, WA. Trademarks belong to their owners.
- label: ham
  kind: booking
  from: "Airbnb <automated@airbnb.com>"
  subject: "Reservation reminder - June 12"
  body: |
    Pack your bags!
    Your stay at A-frame by the creek starts in three days. Hosted by Lorna.
    Check-in Friday, June 12 after 4:00 PM. Checkout Sunday by 10:00 AM.
    Self check-in with keypad; the code appears in your trip 48 hours before arrival.
    Confirmation code HMQ4Z8TNRE
    [View full itinerary](https://www.airbnb.com/trips) [Message host](https://www.airbnb.com/messaging)
    To stay protected, always pay and communicate through Airbnb.
    Airbnb, Inc., 888 Brannan St, San Francisco
- label: ham
  kind: newsletter
  from: "Hollow Oak Seeds <grow@hollowoakseeds.com>"
  subject: "The 2026 catalog is open 🌱"
  body: |
    Dear gardeners,
    Germination tests are done and 34 new varieties made the cut. A few we're proud of:
    Aunt Vi's Paste tomato, $4.25
    Frostline kale, $3.95
    Apricot Smoke zinnia, $4.75
    Order by January 31 and we'll tuck in a free packet of dill.
    [Browse the catalog](https://hollowoakseeds.us4.list-manage.com/track/click?u=a1&id=26)
    Seed potatoes ship in April, when it's safe.
    You opted in at hollowoakseeds.com. PO Box 18, Decorah, IA. [Unsubscribe from this list](https://hollowoakseeds.us4.list-manage.com/unsubscribe?u=a1)
- label: ham
  kind: account
  from: "Instagram <security@mail.instagram.com>"
  subject: "New login to Instagram from Chrome on Mac"
  body: |
    We noticed a new login, bea.makes
    It came from a device you don't usually use.
    Mac OS X · Chrome · Leeds, United Kingdom
    March 2 at 9:16 PM
    If this was you, you can disregard this email. If not, [secure your account](https://instagram.com/accounts/password/reset).
    from Meta
    © Instagram. Meta Platforms, Inc., Menlo Park, CA. Not your account? [Remove your email](https://instagram.com/accounts/remove/report_wrong_email).
- label: ham
  kind: alert
  from: "Verizon <verizon-notifications@verizon.com>"
  subject: "Your bill is past due"
  body: |
    Account ending in 5520-00001
    Hi Trent,
    We haven't received the $148.33 that was due on October 9. Please pay by October 24 to avoid a late fee or an interruption to your service.
    [Pay bill](https://www.verizon.com/paybill)
    Need more time? You can [set up a payment arrangement](https://www.verizon.com/support/payment-arrangements) in My Verizon. If you've just paid, thank you, and please disregard this.
    © 2025 Verizon. One Verizon Way, Basking Ridge, NJ
- label: ham
  kind: newsletter
  from: "CVS ExtraCare <extracare@your.cvs.com>"
  subject: "You've got $7 ExtraBucks + a 30% coupon!"
  body: |
    Weekly Ad | Deals | Pharmacy | Photo
    Marjorie, these are ready for card ending 3318:
    $7.00 ExtraBucks Rewards, expires 2/14
    30% off one full-price item
    Buy 1, get 1 FREE vitamins and supplements
    $3 off $12 cold and allergy relief
    [Send all to card](https://click.your.cvs.com/?qs=e9)
    Excludes prescriptions, alcohol, gift cards and stamps. No cash back.
    CVS Pharmacy, One CVS Drive, Woonsocket, RI. [Unsubscribe](https://click.your.cvs.com/?qs=f0)
- label: ham
  kind: receipt
  from: "Etsy Transactions <transaction@etsy.com>"
  subject: "Your Etsy Purchase from PaperFinchPress (3618840275)"
  body: |
    Woohoo! Your order is confirmed.
    PaperFinchPress will start on it right away. Estimated arrival Sep 22-27.
    Custom return address stamp, $24.00
    Personalization: The Okafors, 19 Linden Row
    Shipping $4.60, sales tax $1.92
    Total $30.52
    [View your order](https://www.etsy.com/your/purchases/3618840275)
    Spotted a typo? [Message the shop](https://www.etsy.com/messages) as soon as you can.
    Etsy, Inc., 117 Adams Street, Brooklyn, NY
- label: ham
  kind: newsletter
  from: "Lumen Skin <care@lumenskin.co>"
  subject: "Welcome! Here's your 15% off ✨"
  body: |
    So glad you're here.
    We make five fragrance-free products for skin that gets cross easily, and that's the whole range.
    As promised, here's your code for a first order: HELLO-7QX4
    [CLAIM MY 15% OFF](https://ctrk.klclick.com/l/01HZ4_0)
    Not sure where to begin? [Take the 60-second quiz](https://ctrk.klclick.com/l/01HZ4_1).
    "My winter flakes were gone in a week." Dana, verified buyer
    Code valid 14 days. Lumen Skin, Portland, OR. [Unsubscribe](https://ctrk.klclick.com/l/01HZ4_2)
- label: ham
  kind: alert
  from: "Wise <noreply@wise.com>"
  subject: "Your money's been sent"
  body: |
    Hello Grace,
    36,420.00 PHP is on its way to Rosario Villanueva and should be in her account today.
    You paid: 480.00 GBP
    Our fee: 3.12 GBP
    Transfer number: #1593308472
    [Track your transfer](https://wise.com/transactions/1593308472)
    Some banks take a few hours to show incoming money. If it hasn't appeared by tomorrow, see our [Help Centre](https://wise.com/help).
    The Wise Team
    Wise Payments Limited is authorised by the Financial Conduct Authority.
- label: ham
  kind: account
  from: "Adobe <message@adobe.com>"
  subject: "Your free trial ends in 2 days"
  body: |
    Hi Tobias,
    We hope you're enjoying Lightroom. Your trial finishes on 16 April, and your annual plan, billed monthly, then starts at US$11.99/mo plus tax on the card you gave us.
    To keep it, do nothing. To avoid being charged, [cancel in your account](https://account.adobe.com/plans) before that date.
    Read the [subscription terms](https://www.adobe.com/legal/subscription-terms.html), including early termination fees.
    Adobe, 345 Park Avenue, San Jose, CA 95110 USA
- label: ham
  kind: newsletter
  from: "IKEA Family <ikea@news.email.ikea.com>"
  subject: "Small space, big ideas (and new lower prices)"
  body: |
    Products | Rooms | Offers
    Hej Lina!
    A hallway can hold more than you'd think. Start with these:
    TRONES shoe cabinet, 2 pack $34.99
    SKÅDIS pegboard $19.99
    NISSEDAL mirror $59.99
    [Get organized](https://links.email.ikea.com/c/h1)
    Members get $15 off $150 in store through August 31, and the coffee is still free.
    © Inter IKEA Systems B.V. 2025. While supplies last. [Update profile](https://links.email.ikea.com/c/h2) | [Unsubscribe](https://links.email.ikea.com/c/h3)
- label: ham
  kind: shipping
  from: "DHL Express <NoReply.ODD@dhl.com>"
  subject: "Import duty payment required for shipment 4829017736"
  body: |
    Hello ALAN BRECK,
    Your shipment from KYOTO BLADE WORKS, waybill 4829017736, has reached the UK. Customs has assessed the following:
    Import VAT £31.40
    Processing fee £11.00
    Total £42.40
    We'll deliver once it's paid.
    [View documents and pay](https://del.dhl.com/GB/k3Pq)
    You can also enter the waybill number yourself at [dhl.com](https://www.dhl.com/gb-en). Unpaid shipments are returned after ten days.
    DHL Express - Excellence. Simply delivered.
- label: ham
  kind: newsletter
  from: "Copper Kettle Wines <cellar@copperkettlewines.co.uk>"
  subject: "Bin ends: 11 wines, silly prices 🍷"
  body: |
    Afternoon all,
    Stocktake has turned up the usual orphans. When they're gone, they're gone.
    Rioja Reserva 2017, £11.50 (was £17)
    Mosel Kabinett 2021, £9.95 (was £15)
    Crémant du Jura, £14 (was £21)
    [See the full list](https://x7q2.mjt.lu/lnk/AV8/1/binends)
    Free local delivery on any six bottles, and Dev will have a few open on Saturday.
    Over 18s only. You joined our list at a tasting or online. [Unsubscribe](https://x7q2.mjt.lu/unsub2?m=AV8)
- label: ham
  kind: alert
  from: "Venmo <venmo@venmo.com>"
  subject: "Jordan Pike paid you $46.00"
  body: |
    Jordan Pike paid you
    $46.00
    "cabin groceries 🌲"
    [See transaction](https://venmo.com/story/40918)
    The money is in your Venmo balance. Date: Oct 12, 2025. Transaction ID 4091877326650.
    [Transfer to your bank](https://venmo.com/cashout)
    For any issues, contact us through the Help Center. Venmo is a service of PayPal, Inc., a licensed provider of money transfer services. For security reasons you cannot unsubscribe from payment emails.
- label: ham
  kind: booking
  from: "Maple Street Dental <reminders@mail.nexhealth.com>"
  reply_to: "frontdesk@maplestreetdental.com"
  subject: "Please confirm your appointment on Tuesday"
  body: |
    Hi Imani,
    We have you down for a cleaning and exam on Tuesday, March 10 at 2:20 PM with Dr. Sandhu.
    [Confirm appointment](https://u771.ct.sendgrid.net/ls/click?upn=ap3)
    If your insurance has changed, please [update your forms](https://u771.ct.sendgrid.net/ls/click?upn=ap4) before you come. We ask for 24 hours' notice to reschedule; otherwise a $50 fee may apply.
    Maple Street Dental, 410 Maple St, Suite 2. Parking is behind the building.
- label: ham
  kind: newsletter
  from: "Nike <nike@official.nike.com>"
  subject: "Members: extra 25% off starts now"
  body: |
    Men Women Kids Jordan
    You're in first.
    Sign in and use code MEMBER25 for an extra 25% off select running, training and everyday styles, two days before everyone else.
    [Shop Early Access](https://click.official.nike.com/?qs=m25)
    Picked for you: Pegasus $104.97, Club Fleece Hoodie $48.97.
    Ends 11:59pm PT May 17. Not valid on launches or gift cards.
    Nike, Inc., One Bowerman Drive, Beaverton, OR. Get Help | [Unsubscribe](https://click.official.nike.com/?qs=m26)
- label: ham
  kind: alert
  from: "Fidelity Investments <Fidelity.Investments@mail.fidelity.com>"
  subject: "Your 2025 tax form is ready"
  body: |
    Account ending in 7702
    Your Consolidated Form 1099 is now available online. It reports the dividends, interest and sale proceeds you'll need for your return.
    [Log in to view tax forms](https://www.fidelity.com/taxforms)
    If an issuer reclassifies income later, we'll post a corrected form and let you know.
    You chose eDelivery for tax documents. [Change delivery preferences](https://www.fidelity.com/edelivery).
    Fidelity Brokerage Services LLC, Member NYSE, SIPC, 900 Salem Street, Smithfield, RI
- label: ham
  kind: newsletter
  from: "HelloFresh <hello@g.hellofresh.com>"
  subject: "We miss you, Becca! Come back for $90 off"
  body: |
    Our Menu | How It Works
    A lot's been cooking since your last box: more 15-minute dinners, bigger portions and protein swaps on nearly everything.
    Reactivate by Sunday for $90 off across four boxes, plus free dessert.
    [Get My Offer](https://click.link.hellofresh.com/?qs=rb9)
    Next week: hot honey chicken, miso mushroom ramen, steak frites.
    For former customers, with an auto-renewing subscription. Skip or cancel anytime. 28 Liberty St, New York. [Unsubscribe](https://click.link.hellofresh.com/?qs=rb0)

# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: newsletter
  from: "Southwest Airlines <SouthwestAirlines@iluv.southwest.com>"
  subject: "$49 fares?! Go ahead, pinch yourself."
  body: |
    [View in web browser](https://view.iluv.southwest.com/?qs=4901)
    Flight | Hotel | Car | Vacations
    Hi, Renee. You have 18,337 points.
    THREE DAYS ONLY. ONE-WAY AS LOW AS $49*
    That trip your group chat keeps talking about? It's time. Book by Thursday for travel through March 4.
    Nashville to Orlando $69
    Nashville to Denver $99
    Nashville to Atlanta $49
    [Book now](https://click.iluv.southwest.com/?qs=4902)
    Earn 50,000 points with the Rapid Rewards Plus Credit Card after qualifying purchases.
    *21-day advance purchase required. Nonrefundable. Seats, days and markets are limited. Blackout dates apply. Bag fees may apply. Points bookings do not include taxes and fees from $5.60 each way.
    Download our app
    Southwest Airlines, 2702 Love Field Drive, Dallas, TX 75235
    Update preferences | [Unsubscribe](https://click.iluv.southwest.com/?qs=4909)
- label: ham
  kind: newsletter
  from: "Boots <boots@mail.boots.com>"
  subject: "£10 Tuesday is here, Sunita!"
  body: |
    [View online](https://mail.boots.com/v/t10)
    Health & pharmacy | Beauty | Baby | Offers
    Your Advantage Card points are worth £23.16
    ONE DAY. ONE TENNER.
    Big names at a very little price, online until midnight.
    No7 Protect & Perfect Day Cream £10, was £27.95
    Oral-B replacement heads, 4 pack £10
    Soap & Glory gift set £10
    [SHOP NOW](https://mail.boots.com/c/t11)
    3 FOR 2 on vitamins, cheapest free
    Repeat prescription? Order in the app and we'll tell you when it's ready to collect from your local store.
    Subject to availability. Selected lines only. Click & Collect is free over £15. Always read the label. Points balance correct as of Sunday.
    Boots UK Limited, 1 Thane Road West, Nottingham NG2 3AA
    Privacy | [Unsubscribe](https://mail.boots.com/u/t10)
- label: ham
  kind: alert
  from: "Dropbox <no-reply@dropbox.com>"
  subject: "We noticed a new sign in to your Dropbox"
  body: |
    Hi Matthias,
    A new web browser just signed in to your Dropbox account. To help keep your account secure, let us know if this was you.
    IS THIS YOU?
    Where: Near Dublin, Ireland
    When: Jan 14, 2026 at 9:27 am (GMT)
    What: Chrome on Mac OS X
    [Yes](https://www.dropbox.com/l/AAD81y) [No](https://www.dropbox.com/l/AAD81n)
    Not sure? Location is approximate and can be affected by a VPN or mobile network. You can review every linked device and end sessions from the Security tab in your settings.
    Learn more about [how to protect your account](https://help.dropbox.com/security), including turning on two-step verification.
    Thanks,
    The Dropbox Team
    Dropbox, Inc., PO Box 77767, San Francisco, CA 94107
    View Privacy Policy | © 2026 Dropbox
- label: ham
  kind: newsletter
  from: "Kettle Hill Coffee <roastery@kettlehill.coffee>"
  subject: "Oops. We roasted too much."
  body: |
    [View in browser](https://kettlehill.omnisendlink.com/view/68a1)
    COFFEE / SUBSCRIPTIONS / GEAR / CAFES
    OUR MISTAKE, YOUR MORNING
    Somebody (Greg) typed 400 pounds instead of 40. So we have a small mountain of our best Colombian, roasted yesterday, and it needs a home by Friday.
    BUY ONE BAG, GET ONE FREE
    Huila La Esperanza, 12 oz $21
    Red apple, caramel, cocoa nib
    Five pound bag $74, usually $118
    Code: THANKSGREG
    [HELP GREG OUT](https://kettlehill.omnisendlink.com/c/68a2)
    Whole bean or ground to order. Subscribers, we've already slipped an extra bag into your next box.
    Limit four per household. Can't be combined with other discounts. Free US shipping over $40.
    Kettle Hill Coffee, 19 Canal St, Duluth, MN 55802
    Edit preferences | [Unsubscribe](https://kettlehill.omnisendlink.com/u/68a1)
- label: ham
  kind: receipt
  from: "Apple <no_reply@email.apple.com>"
  subject: "Your receipt from Apple."
  body: |
    Receipt
    December 9, 2025
    Order ID: MT7K2LQ9XB
    Document: 184022917735
    iCloud+ with 200 GB of Storage, Monthly
    Renews January 9, 2026 $2.99
    Procreate, App, Lena's iPad $12.99
    [Report a Problem](https://reportaproblem.apple.com)
    Subtotal $15.98
    Tax $1.32
    TOTAL $17.30
    Billed to MasterCard 8841, Lena Forsythe
    Get 3% Daily Cash on purchases from Apple when you use Apple Card.
    If you have any questions about your bill, [visit Apple Support](https://support.apple.com/billing). This email confirms payment for the items listed above. You will be billed each plan period until you cancel by downgrading from your device.
    Apple Account • Purchase History • Terms of Sale • [Privacy Policy](https://www.apple.com/legal/privacy)
    Copyright © 2025 Apple Inc. All rights reserved. One Apple Park Way, Cupertino, CA 95014
- label: ham
  kind: newsletter
  from: "ASOS <news@e.asos.com>"
  subject: "EXTRA 25% off sale?! Say less 👀"
  body: |
    Payday plans: sorted
    NEW IN | CLOTHING | SHOES | FACE + BODY
    SALE ON SALE
    UP TO 70% OFF + AN EXTRA 25%
    With code: MOREPLS
    Your Saved Items just got a whole lot cheaper. We'd move fast if we were you.
    Topshop satin midi dress £22.50, was £50
    adidas Gazelle trainers £54, selling fast
    Oversized faux leather bomber £31
    [GO GO GO](https://click.e.asos.com/?qs=25aa1)
    Unlimited next-day delivery for a year? [Meet Premier](https://click.e.asos.com/?qs=25aa2).
    Students get 10% off until graduation.
    Download the app for first dibs on drops.
    Ends 8am Tuesday. Selected marked products only. Maximum pre-discount spend £500. Can't be used with other codes or on gift vouchers.
    ASOS.com Ltd, Greater London House, Hampstead Road, London NW1 7FB
    [Unsubscribe](https://click.e.asos.com/?qs=25aa9)
- label: ham
  kind: newsletter
  from: "Fidelity Investments <Fidelity.Investments@mail.fidelity.com>"
  subject: "Time is running out to make your 2025 IRA contribution"
  body: |
    [View in a browser](https://click.mail.fidelity.com/v/ira25)
    Planning | Retirement | Learn
    APRIL 15 IS ALMOST HERE
    Howard, there's still time to put up to $7,000 toward last year's limit, or $8,000 if you're 50 or older. Even a small amount has the potential to grow.
    [Contribute now](https://click.mail.fidelity.com/c/ira26)
    This week in Viewpoints
    Roth or traditional: which fits you?
    Five ways to make retirement income last
    What rate cuts could mean for your bonds
    Investing involves risk, including risk of loss. Fidelity does not provide legal or tax advice. Income limits may apply, so consult a professional about your situation.
    Fidelity Brokerage Services LLC, Member NYSE, SIPC, 900 Salem Street, Smithfield, RI 02917
    Privacy Policy | [Unsubscribe](https://click.mail.fidelity.com/u/ira25)
- label: ham
  kind: booking
  from: "Airbnb <automated@airbnb.com>"
  subject: "Reservation confirmed for Porto"
  body: |
    YOU'RE ALL SET FOR PORTO
    Sunny loft with river balcony
    Entire home hosted by Inês
    Check-in Thu, 21 May, after 3:00 PM
    Checkout Mon, 25 May, by 11:00 AM
    2 adults. Confirmation code HM4TZ8PQ2K
    [View full itinerary](https://www.airbnb.com/trips/HM4TZ8PQ2K)
    €96.00 x 4 nights €384.00
    Cleaning fee €35.00
    Service fee €59.15
    Tourist tax €24.00
    Amount paid €502.15
    Free cancellation before 16 May. Self check-in instructions will appear 48 hours before you arrive.
    [Message your host](https://www.airbnb.com/messaging)
    Every booking includes AirCover. To protect your payment, always communicate and pay through our website or app.
    Things to do nearby: tile painting from €32, Douro day trips from €85.
    [Help Centre](https://www.airbnb.com/help)
    Airbnb Ireland UC, 8 Hanover Quay, Dublin 2, Ireland
- label: ham
  kind: newsletter
  from: "Starbucks Rewards <Starbucks@e.starbucks.com>"
  subject: "Triple Stars are yours tomorrow ⭐⭐⭐"
  body: |
    [View in browser](https://e.starbucks.com/pub/v?k=31s)
    Kiara, you have 164 Stars
    PUMPKIN IS BACK. SO IS TRIPLE STAR DAY.
    Activate your offer, then order anything you love on Wednesday. You're only one visit away from a free handcrafted drink.
    [Activate now](https://e.starbucks.com/pub/cc?k=31t)
    Meet the fall lineup
    Pumpkin Spice Latte
    Pecan Oatmilk Cortado
    Iced Pumpkin Cream Chai
    Add a croissant for $2 after noon.
    Order ahead in the app and skip the line.
    At participating stores. Members must scan or pay with the app. Excludes alcohol, card reloads and third-party delivery. This offer is personal to you and can't be transferred.
    © 2025 Starbucks Coffee Company, 2401 Utah Ave S, Seattle, WA 98134
    Terms of Use | [Unsubscribe](https://e.starbucks.com/pub/u?k=31s)
- label: ham
  kind: newsletter
  from: "Greyfriars Animal Rescue <friends@greyfriarsrescue.org.uk>"
  subject: "Win £5,000 and keep a dog warm this winter"
  body: |
    [View online](https://greyfriarsrescue.org.uk/enews/raffle)
    Adopt | Foster | Shop | Donate
    OUR CHRISTMAS RAFFLE CLOSES FRIDAY!
    Dear Jean,
    Remember Mabel, the lurcher found in a lay-by? She went home last week, and has already claimed the sofa. Another 46 dogs will spend Christmas with us, and every £1 ticket helps heat their kennels.
    1st prize £5,000
    2nd prize a weekend in Northumberland
    Ten runners-up win a hamper
    [BUY MY TICKETS](https://r1.dotdigital-pages.com/t/4GR-88K1)
    Our 2026 calendar is also in stock at £8.50.
    Players must be 18 or over and live in Great Britain. Draw takes place on 19 December. Please play responsibly.
    Greyfriars Animal Rescue, Kennel Lane, Hexham NE46 2JP
    You asked to hear about our appeals. [Unsubscribe](https://r1.dotdigital-pages.com/u/4GR-88K1)
- label: ham
  kind: renewal
  from: "Adobe <mail@mail.adobe.com>"
  subject: "Your Photography plan renews next month"
  body: |
    Creative Cloud
    THANKS FOR ANOTHER YEAR OF CREATING
    Hi Tomasz,
    Your annual Photography plan, billed monthly, will renew automatically on 12 June 2026. From that date the price changes from US$9.99 to US$14.99 a month plus tax. You can keep a lower rate by switching to annual prepaid billing at US$119.88.
    Included: Photoshop, Lightroom and 20GB of storage
    Payment method: PayPal
    [Manage your plan](https://t-info.mail.adobe.com/r/?id=h81c2)
    You may cancel through your account page or [Customer Support](https://helpx.adobe.com/contact.html). Cancel within 14 days of renewal for a full refund. After that, an early termination fee applies.
    This is a transactional message about your subscription.
    [Terms of Use](https://www.adobe.com/legal/terms.html) | Privacy
    Adobe, 345 Park Avenue, San Jose, CA 95110 USA
- label: ham
  kind: newsletter
  from: "REI Co-op <rei@email.rei.com>"
  subject: "Your $47.18 member reward has arrived"
  body: |
    Camp & Hike | Cycle | Run | Snow | Deals
    IT PAYS TO GET OUTSIDE
    Elliot, your annual reward is ready to spend. Pair it with your member coupon for 20% OFF ONE FULL-PRICE ITEM, now through March 23.
    Use code MEMBER26
    [Shop with my reward](https://email.rei.com/c/47a)
    Trail favorites
    Half Dome 2 Tent $299
    Osprey Talon 22 Pack $160
    Darn Tough Hiker Socks $25
    [Find a class near you](https://email.rei.com/c/47b): bike maintenance, map reading and more.
    Trade in used gear and give it another adventure.
    Coupon excludes bikes, GPS devices, gift cards and services. One use per membership. Rewards are based on eligible purchases made last year.
    Recreational Equipment, Inc., 1700 45th St E, Sumner, WA 98352
    Preferences | [Unsubscribe](https://email.rei.com/u/47a)
- label: ham
  kind: newsletter
  from: "Ledgerfinch <product@ledgerfinch.com>"
  subject: "Your trial ends in 48 hours. Here's 50% off"
  body: |
    [View in browser](https://ledgerfinch.intercom-mail.com/v/902)
    Product | Pricing | Academy
    DON'T LOSE YOUR MOMENTUM
    Hi Bea,
    In twelve days you've sent nine invoices and matched 143 bank transactions. That's about five hours you didn't spend in a spreadsheet. Pick a plan by Thursday and pay half for six months.
    Solo $9/month, normally $18
    Team $21/month, with payroll and three users
    [CHOOSE MY PLAN](https://ledgerfinch.intercom-clicks.com/via/e?ob=902a)
    New this month: automatic late payment reminders and receipt scanning on Android.
    Not ready? Your books become read-only and you can export them whenever you like.
    Offer for first-time subscribers. Prices exclude sales tax. Cancel any time.
    Ledgerfinch Inc., 1550 Wewatta St, Denver, CO 80202
    [Unsubscribe from our emails](https://ledgerfinch.intercom-mail.com/u/902)
- label: ham
  kind: shipping
  from: "Chewy <service@chewy.com>"
  subject: "Heads up! Your Autoship order ships soon"
  body: |
    Shop | Pharmacy | Today's Deals | My Account
    GOOD THINGS ARE COMING, MARGO
    Pickle's next order ships on Tuesday, September 16. Need to add, skip or reschedule? Make changes by Sunday night.
    Purina Pro Plan Indoor, 16 lb $52.23
    Clumping Litter, 40 lb $19.94
    Revolution Plus, 3 doses, prescription approved $78.80
    Estimated total before tax $150.97
    Shipping FREE
    [Manage Autoship](https://www.chewy.com/app/account/autoship)
    Toss in a treat?
    Churu Tuna Variety $13.99 [Add once](https://www.chewy.com/deals)
    We'll charge your Discover card when the box leaves our warehouse. Prices reflect your 5% Autoship savings and may change before shipment.
    Our pet experts are here 24/7. [Contact us](https://www.chewy.com/app/content/contact)
    Chewy, Inc., 7700 West Sunrise Boulevard, Plantation, FL 33322
- label: ham
  kind: newsletter
  from: "HelloFresh <hello@g.hellofresh.com>"
  subject: "Come back for 10 FREE meals + free dessert"
  body: |
    [View online](https://click.g.hellofresh.com/v/10f)
    Our Menu | How It Works | Gift Cards
    WE SAVED YOU A SEAT, JORDAN
    It's been a while! We now have 100 weekly recipes, bigger portions and dinners that are ready in 15 minutes.
    GET 10 FREE MEALS
    On next week's menu:
    Firecracker Meatballs with sesame green beans
    Creamy Lemon Spinach Ravioli
    One-Pan Pork Tacos
    [REACTIVATE MY PLAN](https://click.g.hellofresh.com/c/10g)
    Your code BACK-7HQ2 is applied automatically. Hurry, it expires Sunday!
    Skip a week or cancel any time in the app.
    Free meals are applied as a discount across five boxes with an auto-renewing subscription. Shipping is $10.99. One dessert per box while active.
    HelloFresh, 28 Liberty Street, New York, NY 10005
    [Unsubscribe](https://click.g.hellofresh.com/u/10f)
- label: ham
  kind: verification
  from: "Coinbase <no-reply@coinbase.com>"
  subject: "Confirm your new device"
  body: |
    NEW DEVICE CONFIRMATION
    You recently attempted to sign in to your Coinbase account from a device we haven't seen before. As a security measure, we need additional confirmation before allowing access.
    Location: Columbus, United States
    Browser: Safari on iPhone
    Time: July 22, 2025, 6:04 PM EDT
    [I authorize this device](https://login.coinbase.com/device-confirm?token=c81d)
    Open the link on the same device within ten minutes. If this wasn't you, [lock your account](https://www.coinbase.com/lock-account) and change your password.
    Coinbase will never call to ask for your password, two-step codes or seed phrase, and will never ask you to move funds to a new wallet.
    Terms of Service | [Help Center](https://help.coinbase.com)
    © Coinbase 2025, 248 3rd St #434, Oakland, CA 94607
- label: ham
  kind: newsletter
  from: "Marlowe Street Books <shop@marlowestreetbooks.com>"
  subject: "Signed copies, a midnight party and 20% off"
  body: |
    [View this email in your browser](https://mailchi.mp/marlowestreet/oct)
    NEW | STAFF PICKS | KIDS | EVENTS
    OCTOBER IS FOR READING
    The radiator is clanking, the shop cat has moved to the poetry shelf, and the year's best novels have arrived all at once.
    The Salt Orchard, signed hardcover $29
    A Short History of Fog, paperback $18
    Blind Date with a Book $12
    [PREORDER AND SAVE 20%](https://marlowestreetbooks.us4.list-manage.com/track/click?u=a1&id=7c)
    Use code LEAVES by the 15th.
    ALMOST SOLD OUT: our midnight release party on the 27th. Your $35 ticket includes the book, cider and a tote.
    Thank you for shopping independent.
    Our mailing address is: 312 Marlowe Street, Ithaca, NY 14850
    Want to change how you receive these emails? Update your preferences or [unsubscribe](https://marlowestreetbooks.us4.list-manage.com/unsubscribe?u=a1).
- label: ham
  kind: newsletter
  from: "Royal Caribbean <royalcaribbean@e.royalcaribbean.com>"
  subject: "Kids sail FREE + up to $750 off. Ends Monday!"
  body: |
    [View online](https://e.royalcaribbean.com/v/wave)
    CRUISES | SHIPS | DESTINATIONS | DEALS
    Crown & Anchor member: Denise Albright, Platinum
    GO BIG ON BOLD
    60% OFF YOUR SECOND GUEST
    Waterslides before lunch. A private island by afternoon. Make this the summer they never stop talking about.
    3-night Bahamas from $329
    7-night Western Caribbean from $689
    7-night Alaska Glacier from $799
    [BOOK NOW](https://e.royalcaribbean.com/c/wave1)
    Members get an additional $50 to spend on board.
    Prices are per person, double occupancy, in US dollars. Kids offer applies to third and fourth guests aged 12 and under on select sailings; taxes and port fees are due. Holiday blackout dates apply. Ships' registry: The Bahamas.
    1050 Caribbean Way, Miami, FL 33132
    Privacy | [Unsubscribe](https://e.royalcaribbean.com/u/wave)
- label: ham
  kind: invoice
  from: "Octopus Energy <hello@octopus.energy>"
  subject: "Your latest energy statement"
  attach: ["octopus-statement-2026-02.pdf"]
  body: |
    Account A-7C41E9B2
    Hi Rhiannon,
    YOU'RE £86.22 IN CREDIT
    We've used your smart meter readings to work out your charges for January. Your full statement is attached.
    Previous balance £121.70
    Electricity £71.36
    Gas £104.12
    Direct Debit received £140.00
    [View your account](https://octopus.energy/dashboard)
    It's normal for your balance to dip in winter and build back over summer, so we don't suggest changing your payments.
    Don't forget to spin the Wheel of Fortune! And [split £100 with a friend](https://octopus.energy/friends) when they switch.
    Worried about bills? [We can help](https://octopus.energy/help).
    Love and power,
    The Octopus team
    Octopus Energy Ltd is registered in England and Wales. UK House, 164-182 Oxford Street, London W1D 1NN. Get our app for iOS or Android.
- label: ham
  kind: newsletter
  from: "Duolingo <hello@duolingo.com>"
  subject: "New year, 60% off Super. Duo is watching 🦉"
  body: |
    duolingo
    MAKE 2026 THE YEAR YOU ACTUALLY DO IT
    You learned 1,204 Italian words last year, Pat. Bravissimo! Keep that 88 day streak going with our biggest discount.
    No ads
    Unlimited energy
    Personalized practice for your mistakes
    12 months for $5.19 a month
    [GET 60% OFF](https://www.duolingo.com/super?utm_campaign=ny26)
    OFFER ENDS IN 23:59:12
    Better together: the [Family Plan](https://www.duolingo.com/family) covers you and five people you'd like to beat on the leaderboard.
    App Store | Google Play
    Savings are compared with monthly billing. Your subscription renews automatically unless you cancel at least 24 hours before the end of the term.
    Duolingo, 5900 Penn Avenue, Pittsburgh, PA 15206
    Don't want promotions? [Unsubscribe](https://www.duolingo.com/settings/notifications)
- label: ham
  kind: receipt
  from: "Northgate Food Bank <receipts@northgatefoodbank.ca>"
  subject: "Thank you! Your official donation receipt"
  attach: ["Receipt-2025-10442.pdf"]
  body: |
    Get help | Volunteer | Our impact
    YOU JUST PUT 225 MEALS ON THE TABLE
    Dear Mr. Gill,
    Thank you for your generous gift in memory of Harjit Gill. Your receipt for income tax purposes is attached, and we have sent a card to the family as you asked.
    Amount: $75.00 CAD
    Date: October 9, 2025
    Paid by Visa ending 6618
    Receipt number: 2025-10442
    [View your giving history](https://northgatefoodbank.ca/donor)
    Many employers match donations. [Check whether yours does](https://northgatefoodbank.ca/match), or join us for a Saturday sorting shift.
    With gratitude,
    Louise Tremblay, Donor Care
    We never sell or trade our supporters' details. [Privacy policy](https://northgatefoodbank.ca/privacy)
    Northgate Food Bank, 11508 120 Street NW, Edmonton, AB T5G 2Y2
- label: ham
  kind: newsletter
  from: "IKEA Family <ikea@news.email.ikea.com>"
  subject: "Small space? Big savings on storage"
  body: |
    [Open in browser](https://news.email.ikea.com/v/st15)
    Products | Rooms | Ideas | Offers
    Hej Camille!
    A PLACE FOR EVERYTHING, FOR 15% LESS
    Members save on wardrobes, boxes and shelves until February 2.
    KALLAX shelf unit $67.99, regular price $79.99
    SKUBB box, set of 6 $8.49
    RÅSKOG utility cart $33.99
    [See all member offers](https://news.email.ikea.com/c/st16)
    Last chance to buy: say goodbye to discontinued favorites at up to 50% off.
    Hungry? Meatball plates are half price on Mondays, and your coffee is always on us.
    Valid in US stores and online while supplies last. Scan your card at checkout. Not valid on previous purchases. Secure furniture to the wall using the enclosed hardware.
    IKEA, 420 Alan Wood Road, Conshohocken, PA 19428
    My profile | [Unsubscribe](https://news.email.ikea.com/u/st15)
- label: ham
  kind: newsletter
  from: "Ironbark Fitness <team@ironbarkfitness.com.au>"
  subject: "$0 joining fee for your bestie. Ends midnight 💪"
  body: |
    [Web version](https://ironbarkfitness.acemlna.com/p_v.php?c=221)
    Timetable | Personal training | Member portal
    BRING A MATE, GET A MONTH FREE
    Hey Lachlan,
    Training is easier when somebody's waiting for you at 6am. Refer a friend today and we'll waive their $99 joining fee, and your next four weeks are on us.
    [SEND AN INVITE](https://ironbarkfitness.acemlna.com/lt.php?x=4lZy)
    THE 8 WEEK SPRING CHALLENGE
    Starts 8 September. Two body scans, a meal guide and weekly coaching for $149. Just 12 spots left!
    New on the timetable: Reformer Pilates, Tuesdays and Thursdays.
    Your friend must join on a 12 month plan at $18.95 a week, minimum cost $985.40. Results vary.
    Ironbark Fitness, 240 Hunter St, Newcastle NSW 2300
    [Unsubscribe](https://ironbarkfitness.acemlna.com/proc.php?act=unsub)
- label: ham
  kind: booking
  from: "Delta Air Lines <DeltaAirLines@t.delta.com>"
  subject: "It's Time To Check In For Your Flight"
  body: |
    SkyMiles Member | Confirmation GK7P2D
    READY FOR SEATTLE, MR. OYELARAN?
    Friday, April 10
    DL 1184, Minneapolis 8:55 AM to Seattle 10:48 AM
    Main Cabin, Seat 24C
    [CHECK IN NOW](https://click.t.delta.com/u/?qs=gk71)
    STRETCH OUT A LITTLE
    Upgrade to Comfort for $59 or 5,400 miles. [View seats](https://click.t.delta.com/u/?qs=gk72)
    Bags must be checked at least 45 minutes before departure. You'll need a REAL ID compliant license or passport at security. Spare lithium batteries must travel in your carry-on.
    Track your bags and get gate updates with the Fly Delta app.
    You have received this email because you have an upcoming reservation. Travel is subject to our Contract of Carriage. [Privacy Policy](https://www.delta.com/privacy)
    © 2026 Delta Air Lines, Inc., P.O. Box 20706, Atlanta, GA 30320
- label: ham
  kind: newsletter
  from: "Chipotle <chipotle@email.chipotle.com>"
  subject: "Free guac has entered the chat"
  body: |
    ORDER NOW | REWARDS | CATERING
    985 POINTS
    YES, IT'S USUALLY EXTRA. NOT TODAY.
    Celebrate National Avocado Day with a free topping or side of hand-mashed guac when you buy any entrée in the app or online.
    USE CODE AVO25
    [GET MY GUAC](https://click.email.chipotle.com/?qs=av01)
    Your usual is one tap away: chicken bowl, brown rice, black beans, fajita veggies, corn salsa.
    [REORDER](https://click.email.chipotle.com/?qs=av02)
    Honey Chicken is leaving soon. Say your goodbyes.
    Valid July 31 only at participating US restaurants, for Rewards members. One per transaction. Not valid on kids' meals or third-party orders. Higher menu prices and fees apply for delivery.
    Chipotle Mexican Grill, 610 Newport Center Dr, Newport Beach, CA 92660
    Privacy | [Unsubscribe](https://click.email.chipotle.com/?qs=av09)
- label: ham
  kind: alert
  from: "Nationwide <nationwide@service.nationwide.co.uk>"
  subject: "Your credit card statement is ready to view"
  body: |
    We include part of your postcode to help you know it's us: 4QT
    Hello Miss Adeyemi,
    YOUR MARCH STATEMENT IS HERE
    For your card ending 5514
    Minimum payment: £25.00
    Due by: 14 April 2026
    To see it, log in to our banking app or the internet bank as you normally would. If you have a Direct Debit, we'll collect it on the due date.
    Paying only the minimum will cost more and take longer to clear your balance. [Ways to pay](https://www.nationwide.co.uk/credit-cards/payments)
    [Help with money worries](https://www.nationwide.co.uk/help/money-worries)
    We'll never ask for your PIN or card reader codes by email. [Stay safe from fraud](https://www.nationwide.co.uk/help/fraud-and-security).
    Nationwide Building Society is authorised by the Prudential Regulation Authority. Head office: Nationwide House, Pipers Way, Swindon SN38 1NW.
- label: ham
  kind: newsletter
  from: "Velvet Wren <love@velvetwren.com>"
  subject: "VIP early access unlocked 🔓 (shh)"
  body: |
    [View in browser](https://velvetwren.attn.tv/e/v/91)
    NECKLACES  EARRINGS  RINGS  GIFTS UNDER $75
    YOU'RE ON THE LIST
    Our Valentine's sale opens to everybody tomorrow. For you, it opens right now.
    30% OFF SITEWIDE
    Secret code: FIRSTLOVE
    Tiny Heart Locket, gold vermeil $68
    Freshwater Pearl Huggies $54
    Engravable Signet Ring $82
    [SHOP EARLY ACCESS](https://velvetwren.attn.tv/e/c/92)
    Spend $150 and we'll add a free travel case. Order by February 9 for delivery in time, or drop a hint and let us do the asking.
    Recycled metals. Two year warranty. Free gift wrap.
    Excludes solid gold. Engraved pieces are final sale. Rather not hear about Valentine's Day? Opt out of just these in your preferences.
    Velvet Wren, 55 Washington St, Brooklyn, NY 11201
    [Unsubscribe](https://velvetwren.attn.tv/e/u/91)
- label: ham
  kind: newsletter
  from: "The Home Depot <HomeDepotCustomerCare@mg.homedepot.com>"
  subject: "Spring Black Friday starts NOW 🌱"
  body: |
    [View in Browser](https://link.mg.homedepot.com/v/sbf)
    Appliances | Tools | Garden | Patio | Local Ad
    14 DAYS OF SPRING SAVINGS
    Get the yard ready for less, with free delivery on over two million items.
    Colored Mulch, 5 bags for $10
    RYOBI 40V Self-Propelled Mower $349, save $80
    4-Burner Propane Grill $199
    Vegetable and herb plants, 3 for $12
    [Shop All Savings](https://link.mg.homedepot.com/c/sbf1)
    SPECIAL BUY OF THE DAY: buy a battery kit, get a select tool FREE.
    Your store: North Raleigh. Find the exact aisle and bay in our app.
    Prices valid April 3 to 16 and may vary by store. Limit 75 bags per customer. Selection is limited to stock on hand.
    2455 Paces Ferry Road, Atlanta, GA 30339
    [Unsubscribe](https://link.mg.homedepot.com/u/sbf) | Privacy & Security
- label: ham
  kind: receipt
  from: "Parkwhistle <receipts@parkwhistle.com>"
  subject: "Parking receipt: Zone 4412, Harbor Street"
  body: |
    Find parking | My vehicles | Help
    YOUR SESSION HAS ENDED
    Thanks for parking with us, Gloria. Here's a copy for your records.
    Zone 4412, Harbor Street Lot
    Vehicle: gray Subaru, plate ending 82K
    Start: May 3, 2026, 11:08 AM
    End: May 3, 2026, 2:38 PM
    Parking $7.00
    One extension $1.75
    Transaction fee $0.45
    Total $9.20, paid with Google Pay
    [Download PDF](https://click.pstmrk.it/3s/parkwhistle.com/r/88120)
    Park often? [Go Plus for $3.99 a month](https://click.pstmrk.it/3s/parkwhistle.com/plus) and never pay a transaction fee again.
    Rates and time limits are set by the lot operator. For questions about a citation, contact the agency printed on it.
    [Receipt settings](https://parkwhistle.com/settings) | Terms | Privacy
    Parkwhistle LLC, 100 Commercial St, Portland, ME 04101
- label: ham
  kind: newsletter
  from: "PlayStation <email@email.playstation.com>"
  subject: "Days of Play: deals up to 75% off"
  body: |
    [View online](https://view.email.playstation.com/?qs=d0p)
    PS5 | Games | Accessories | PS Plus
    LET THE GAMES BEGIN, kestrel_ix
    Two weeks of offers on consoles, controllers and hundreds of digital titles.
    DualSense wireless controller $54.99
    ASTRO BOT $39.59
    Gran Turismo 7 $29.39
    Save 33% when you upgrade to Premium
    [Shop the deals](https://click.email.playstation.com/?qs=d0q)
    Your monthly games are ready. Add them to your library before they're gone and keep playing for as long as you're a member.
    Download straight to your console with the PS App.
    Offers end June 11 at 11:59 PM PT. Subscriptions continue until cancelled. Age restrictions apply. Rated Everyone to Mature.
    Sony Interactive Entertainment LLC, 2207 Bridgepointe Parkway, San Mateo, CA 94404
    Legal | [Unsubscribe](https://click.email.playstation.com/?qs=d0z)
- label: ham
  kind: renewal
  from: "Harbourline Insurance <renewals@harbourline.ie>"
  subject: "Your home insurance is due for renewal on 2 March"
  attach: ["Renewal_Schedule.pdf"]
  body: |
    Car | Home | Travel | Claims
    ANOTHER YEAR, COVERED
    Dear Mr Keane,
    Policy HH-3390417 expires on 2 March 2026. Your renewal terms are attached.
    This year's premium: €438.60
    Last year's premium: €421.15
    Buildings €340,000, contents €55,000, excess €300
    Your price includes a 20% no claims discount and the government levy.
    [RENEW ONLINE](https://my.harbourline.ie/renew)
    Your policy will not renew automatically. Please check that the rebuild cost is still right, and [tell us about any changes](https://my.harbourline.ie/policy), such as an extension or a lodger.
    Insure your car with us too and save 10%.
    Acceptance criteria, terms and conditions apply. Calls may be recorded. [Data protection notice](https://harbourline.ie/privacy)
    Harbourline Insurance DAC, 8 Lapps Quay, Cork, Ireland
- label: ham
  kind: newsletter
  from: "Booking.com <email.campaign@sg.booking.com>"
  subject: "Yusuf, prices in Seville just dropped"
  body: |
    Stays | Flights | Car rentals | Attractions
    You're at Genius Level 2
    STILL DREAMING OF SEVILLE?
    Some of the places you looked at for 12 to 15 March now cost less.
    Casa del Naranjo, 9.1 Wonderful, €88 a night, was €112
    Hotel Patio Azul, 8.7 Fabulous, €74, only 2 rooms left on our site
    Triana River Apartments, €96, free cancellation
    [See my deals](https://www.booking.com/city/es/sevilla.html?label=em31)
    Save 15% or more with [Early 2026 Deals](https://www.booking.com/deals) around the world.
    Unlock mobile-only prices in the app.
    Prices were correct at the time of sending and depend on availability. Genius discounts apply before taxes and charges at participating properties.
    Booking.com B.V., Oosterdokskade 163, Amsterdam, Netherlands
    Privacy | [Unsubscribe](https://secure.booking.com/unsubscribe?t=31)
- label: ham
  kind: newsletter
  from: "Medlow Pharmacy <offers@medlowpharmacy.co.uk>"
  subject: "Hay fever sorted from £2.49 🤧"
  body: |
    [View in browser](https://r.sendibm3.com/mk/mr/sh/1t6A)
    Prescriptions | Medicines | Online Doctor | Offers
    BEAT THE POLLEN BEFORE IT BEATS YOU
    Same active ingredients as the big brands, for a fraction of the price, delivered through your letterbox.
    Cetirizine 10mg, 30 tablets £2.49
    Beclometasone nasal spray £5.99
    Allergy eye drops £4.25
    Three month bundle £14.99, SAVE £8
    [SHOP ALLERGY RELIEF](https://r.sendibm3.com/mk/cl/f/sh/1t6B)
    Take a further 10% off with SNEEZE10 until Sunday.
    Pharmacist Amina's tip: start your spray two weeks before symptoms usually begin.
    Always read the leaflet. Some medicines need a short questionnaire, reviewed by our pharmacist. Codes cannot be used on prescriptions.
    Medlow Pharmacy Ltd, 4 Albion Park, Leeds LS12 2EJ
    You opted in at checkout. [Unsubscribe](https://r.sendibm3.com/mk/un/sh/1t6A)
- label: ham
  kind: receipt
  from: "PayPal <service@paypal.com>"
  subject: "Your refund from Alpine Ski Swap is on the way"
  body: |
    Hello, Kirsten Dahl
    YOU HAVE AN $84.00 USD REFUND
    Alpine Ski Swap has refunded your purchase of November 18, 2025.
    Transaction ID: 7XK41902LM338104C
    Item: Junior ski boots, size 22.5
    Refunded to: Visa x-2047
    Note from seller: Boots arrived back safely, sorry they didn't fit!
    [View Refund Details](https://www.paypal.com/myaccount/activities)
    It can take up to 30 days to appear on your statement, depending on your card issuer.
    [Help & Contact](https://www.paypal.com/us/smarthelp/home) | Security | Apps
    PayPal is committed to preventing fraudulent emails. Emails from PayPal will always contain your full name. [Learn to identify phishing](https://www.paypal.com/us/security).
    Please don't reply to this email.
    Copyright © 1999-2025 PayPal, Inc., 2211 N. First St., San Jose, CA 95131
- label: ham
  kind: newsletter
  from: "Nike <nike@official.nike.com>"
  subject: "Members: your extra 25% is about to run out"
  body: |
    Men | Women | Kids | Jordan
    THE FINISH LINE IS MIDNIGHT
    Sign in and use code STRONG for an extra 25% off select styles. New season, new personal best.
    Pegasus 41 Road Running Shoes $104.97
    Club Fleece Hoodie $48.97
    Dri-FIT Challenger Shorts $29.97
    [Shop Now](https://click.official.nike.com/?qs=p41a)
    Your shoes have logged 380 miles in Run Club. It might be time for a fresh pair.
    [Find Your Next Shoe](https://click.official.nike.com/?qs=p41b)
    Free shipping on $50+ and 60-day wear tests for Members.
    Nike App | SNKRS | Find a Store
    Discount applies to eligible items only and excludes launch products and gift cards. Not redeemable for cash.
    Nike, Inc., One Bowerman Drive, Beaverton, OR 97005
    Get Help | [Unsubscribe](https://click.official.nike.com/?qs=p41z)
- label: ham
  kind: newsletter
  from: "Alder Playhouse <boxoffice@alderplayhouse.org>"
  subject: "FLASH SALE: £15 seats for 24 hours"
  body: |
    [View in browser](https://alderplayhouse.wordfly.com/view?sid=412)
    What's On | Your Visit | Membership | Support Us
    FINAL TWO WEEKS. MUST CLOSE 28 FEBRUARY.
    THE LIGHTHOUSE KEEPER'S DAUGHTER
    ★★★★★ "Funny, furious and quietly devastating"
    We've released 200 stalls seats at £15, normally up to £42. Enter ENCORE before choosing your seats.
    [BOOK TICKETS](https://alderplayhouse.wordfly.com/click?sid=413)
    Just announced: Jack and the Beanstalk, our 2026 pantomime. Friends get priority booking from Monday, and membership starts at £35 a year.
    Captioned performance on the 19th, audio described on the 21st.
    Offer valid Monday to Thursday, maximum four tickets. A £1.50 transaction fee applies.
    Alder Playhouse, Corn Street, Hereford HR1 2AA
    You're receiving this because you joined our mailing list. [Unsubscribe](https://alderplayhouse.wordfly.com/prefs?sid=412)
- label: ham
  kind: password
  from: "Nintendo <no-reply@accounts.nintendo.com>"
  subject: "[Nintendo Account] Your password has been changed"
  body: |
    Hello Mika,
    The password for your Nintendo Account was changed on 26 December 2025 at 10:14.
    Device: Chrome (Android)
    Approximate location: New Zealand
    You will need to sign in again on your consoles and smart device apps. Your save data and purchases are not affected.
    If you did not make this change, please [reset your password](https://accounts.nintendo.com/password/reset) and review your sign-in history.
    For extra protection, we recommend [registering a passkey](https://accounts.nintendo.com/security) or enabling two-step verification. Avoid reusing passwords from other services.
    This email was sent automatically from an address that cannot receive replies. For further assistance, visit [Customer Support](https://support.nintendo.com).
    User Agreement | Privacy Policy
    Nintendo Co., Ltd., 11-1 Hokotate-cho, Kamitoba, Minami-ku, Kyoto, Japan
- label: ham
  kind: newsletter
  from: "American Express <americanexpress@member.americanexpress.com>"
  subject: "Victor, you have $185 in new Amex Offers"
  body: |
    [View online](https://member.americanexpress.com/v/of85)
    Account ending: 41007 | Member since 2016
    GET MONEY BACK WHERE YOU ALREADY SHOP
    Add offers to your Card, pay as usual and watch for the statement credit.
    Dell: spend $599, get $100 back
    Hertz: spend $250, get $60 back
    Levi's: spend $125, get $25 back
    [Add to Card](https://member.americanexpress.com/c/of86)
    Enrollment is limited, so don't wait.
    Share the love: earn 15,000 Membership Rewards points for each friend who's approved through your referral.
    Offers expire December 31, 2025. Purchases must be made directly with the merchant. Credits usually post within 90 days. Terms apply.
    Contact Us | Privacy Statement | [Unsubscribe](https://member.americanexpress.com/u/of85)
    American Express, P.O. Box 981535, El Paso, TX 79998
- label: ham
  kind: newsletter
  from: "Corkscrew Lane <cellar@corkscrewlane.co.uk>"
  subject: "12 reds, £89, two free glasses. Only 140 cases"
  body: |
    [Read online](https://link.corkscrewlane.co.uk/v/r12)
    RED | WHITE | FIZZ | MIXED CASES
    THE FIRESIDE DOZEN: SAVE £62
    Dear Alistair,
    You gave our Rioja five stars, so I wanted you to see this first. A cancelled export order has left us with some lovely bottles at a frankly silly price.
    4 x Viña Orrantia Reserva 2019
    4 x Old Vine Malbec, Mendoza
    4 x Primitivo di Manduria
    That's just £7.42 a bottle, with FREE next day delivery.
    [CLAIM MY CASE](https://link.corkscrewlane.co.uk/c/r13)
    Don't love one? We'll refund it.
    Cheers, Harriet, Head Buyer
    Over 18s only. One case per household until 31 October. Please drink responsibly.
    Corkscrew Lane Ltd, The Maltings, Ipswich IP4 1AT
    [Unsubscribe](https://link.corkscrewlane.co.uk/u/r12)
- label: ham
  kind: booking
  from: "Enterprise Rent-A-Car <no-reply@enterprise.com>"
  subject: "Confirmed: reservation 1740228861 at Phoenix Airport"
  body: |
    Reserve | Locations | Enterprise Plus
    WE'LL SEE YOU SOON, NATALIE
    Pick-up: Saturday, February 14, 2026, 12:30 PM
    Return: Thursday, February 19, 10:00 AM
    Midsize SUV, Nissan Rogue or similar
    5 days at $54.20: $271.00
    Unlimited mileage included
    Taxes and airport fees $103.84
    Estimated total due at counter $374.84
    [Save time, check in online](https://www.enterprise.com/en/check-in.html)
    Bring a valid license and a credit card in the driver's name. A deposit of $300 will be held. Follow signs from baggage claim to the Rental Car Center.
    [Modify or cancel](https://www.enterprise.com/en/reserve/view-modify-cancel.html) at no charge.
    Optional protection products, fuel and tolls are not included. Drivers under 25 pay a surcharge.
    [Privacy Policy](https://privacy.ehi.com) | 600 Corporate Park Drive, St. Louis, MO 63105
- label: ham
  kind: newsletter
  from: "AustralianSuper <email@e.australiansuper.com>"
  subject: "Could you get a $500 boost before 30 June?"
  body: |
    [View online](https://e.australiansuper.com/v/eofy)
    Super | Retirement | Investments | Tools
    A LITTLE EXTRA GOES A LONG WAY
    Hi Thanh,
    If you're on a lower income and make an after-tax contribution this financial year, the government may add up to $500. Make your payment by 23 June so that it reaches us in time.
    [Check if you're eligible](https://e.australiansuper.com/c/eofy1)
    Also in this issue
    Market update from our investment team
    Is your beneficiary nomination up to date?
    Free webinar: super after a career break
    See your balance any time in the app.
    This is general advice that doesn't consider your objectives or needs. Read the Product Disclosure Statement before deciding. Returns aren't guaranteed.
    GPO Box 1901, Melbourne VIC 3001
    Privacy | [Unsubscribe](https://e.australiansuper.com/u/eofy)
- label: ham
  kind: newsletter
  from: "Shutterfly <shutterfly@em.shutterfly.com>"
  subject: "3 FREEBIES, just pay shipping. Pick yours!"
  body: |
    [View in browser](https://em.shutterfly.com/v/fr3)
    PHOTO BOOKS | CARDS | GIFTS | WALL ART
    OUR TREAT, ANGELA
    Get those summer memories off your phone. Choose up to three:
    FREE 8x8 hardcover book
    FREE 11 oz mug
    FREE photo magnet
    Code: PICK3
    [GET MY FREEBIES](https://em.shutterfly.com/c/fr4)
    PLUS 40% OFF everything else. Hurry, ends Wednesday!
    Short on time? Our designers will make your book in 24 hours at no charge.
    Unlimited free 4x6 prints, only in the app.
    Taxes, shipping and handling apply to each item. Extra pages and upgrades cost more. One redemption per billing address. Not valid on prepaid plans or prior orders.
    Shutterfly, 10 Almaden Blvd, San Jose, CA 95113
    Email preferences | [Unsubscribe](https://em.shutterfly.com/u/fr3)
- label: ham
  kind: invoice
  from: "Stackharbor <billing@stackharbor.cloud>"
  subject: "Invoice SH-2026-03118 paid, thank you"
  attach: ["SH-2026-03118.pdf"]
  body: |
    Console | Docs | Status
    YOUR MARCH INVOICE
    Hello Okoro Design Ltd,
    We have charged $67.40 to your Visa ending 9021. No further action is required.
    2 shared CPU servers, 1,488 hours $36.00
    Managed Postgres $15.00
    Object storage, 460 GB $9.20
    Weekly backups $7.20
    VAT reverse charged $0.00
    [View usage details](https://mandrillapp.com/track/click/3081/console.stackharbor.cloud?p=eyJz)
    Avoid surprises by setting a [billing alert](https://mandrillapp.com/track/click/3081/console.stackharbor.cloud?p=eyJh). Need a purchase order number on future invoices? Add it under team settings.
    Give $100, get $25: share your referral link with another developer.
    You are receiving this as the billing contact for your team. [Open a ticket](https://stackharbor.cloud/support) with any questions.
    Stackharbor B.V., Stationsplein 45, 3013 AK Rotterdam, Netherlands
- label: ham
  kind: newsletter
  from: "Kohl's <kohls@s.kohls.com>"
  subject: "40%, 30% or 20%? Reveal your MYSTERY savings"
  body: |
    Women | Men | Kids | Home | Clearance
    WHAT WILL YOU GET, BARB?
    TODAY ONLY! Your mystery coupon is one tap away.
    [REVEAL MY OFFER](https://click.s.kohls.com/?qs=my40)
    Plus, earn $10 Kohl's Cash for every $50 spent.
    The Big One bath towels $3.99
    Sonoma sweaters $17.99
    Shark cordless vacuum $179.99
    Toys up to 50% off
    [Shop Epic Deals](https://click.s.kohls.com/?qs=my41)
    Your Rewards balance is $6.35. Keep all your coupons together in the app.
    Free shipping with $49 purchase, or free store pickup.
    Coupon is single use and not valid on beauty, premium athletic brands, electronics or gift cards. Kohl's Cash is redeemable November 10 to 19. Returns may reduce its value.
    N56 W17000 Ridgewood Drive, Menomonee Falls, WI 53051
    [Unsubscribe](https://click.s.kohls.com/?qs=my49) | Privacy Policy
- label: ham
  kind: newsletter
  from: "Nightjar Sleep <rest@nightjarsleep.com>"
  subject: "EXTENDED: $400 off + 2 free pillows"
  body: |
    [View in browser](https://ctrk.klclick1.com/l/01K4N_0)
    MATTRESSES | BEDDING | FRAMES | REVIEWS
    WE HIT SNOOZE ON OUR LABOR DAY SALE
    Missed it? You have one more day. After tonight, prices go back up until November.
    The Original, Queen $799, was $1,099
    The Cooling Hybrid, Queen $1,199, was $1,599
    Percale Sheet Set $89
    11 HRS 26 MIN 03 SEC
    [SAVE NOW](https://ctrk.klclick1.com/l/01K4N_1)
    "I no longer know when my husband gets up." Priya, verified buyer
    120-night trial | Free delivery | Old mattress removal
    As low as $67 a month with Affirm. Rates from 0 to 36% APR, subject to eligibility. Pillows are added in the cart.
    You signed up after taking our sleep quiz. [Unsubscribe](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=Nj2)
    Nightjar, 730 S Mill Ave, Tempe, AZ 85281
- label: ham
  kind: receipt
  from: "Grab <no-reply@grab.com>"
  subject: "Your Grab E-Receipt"
  body: |
    HOPE YOU ENJOYED YOUR RIDE!
    Picked up on 18 September 2025
    Booking ID: A-8KQ2W7XGW4
    Your driver: Tan Wei Ming
    Changi Airport Terminal 3, 10:52 PM
    Tiong Bahru Road, 11:19 PM
    Fare S$26.40
    Platform fee S$0.90
    Tolls S$1.00
    Promo -S$3.00
    Total paid S$25.30 by Mastercard
    You earned 75 points on this trip.
    [Rate your driver](https://grab.onelink.me/2695/rate)
    Home late and hungry? Get S$5 off supper with [GrabFood](https://grab.onelink.me/2695/food).
    Left something behind or have a question about your fare? Visit the [Help Centre](https://help.grab.com) within 48 hours. Transport is provided by an independent driver partner, and this is not a tax invoice.
    Grab, 3 Media Close, Singapore 138498
    Terms | Privacy | Follow us
- label: ham
  kind: newsletter
  from: "British Red Cross <supporters@email.redcross.org.uk>"
  subject: "Urgent: families need shelter after the floods"
  body: |
    [View in browser](https://email.redcross.org.uk/v/fl25)
    Get help | Get involved | Shop
    EMERGENCY APPEAL
    Dear Colin,
    Thousands of people have had to leave their homes overnight. Local volunteers are already handing out clean water and blankets, but supplies are running low and more rain is forecast.
    £10 could provide a hygiene kit
    £30 could buy six warm blankets
    £75 could help shelter a family
    [DONATE NOW](https://email.redcross.org.uk/c/fl26)
    If you're a UK taxpayer, Gift Aid adds 25p to every pound. We know times are hard, so please only give if you can.
    If we raise more than can reasonably be spent, the surplus will help us respond to other disasters.
    British Red Cross, 44 Moorfields, London EC2Y 9AL
    Change how we contact you | [Unsubscribe](https://email.redcross.org.uk/u/fl25)
- label: ham
  kind: newsletter
  from: "JetBrains <news@jetbrains.com>"
  subject: "Renew at today's price before October 1"
  body: |
    [View in browser](https://info.jetbrains.com/view/2025-09)
    Developer Tools | Team Tools | Store
    LAST CHANCE TO LOCK IN YOUR RATE
    Hello Andrei,
    Subscription prices change next month. Until then, you can prepay for up to three years at the current price and keep your 40% continuity discount.
    IntelliJ IDEA Ultimate $101 a year
    All Products Pack $173 a year
    [Extend my subscription](https://www.jetbrains.com/store/)
    What's new in 2025.2
    Offline code completion for more languages, a better Spring debugger and support for Java 25. Update through the Toolbox App.
    Join our livestream on Thursday for a tour and your questions.
    Prices shown are for individual licenses and exclude local taxes.
    You consented to receive product news. [Unsubscribe](https://info.jetbrains.com/unsubscribe)
    JetBrains s.r.o., Na Hrebenech II 1718/8, Prague, Czech Republic
- label: ham
  kind: ticket
  from: "Orpheum Cinemas <tickets@orpheumcinemas.com>"
  subject: "Your tickets for Zootopia 2 are inside"
  body: |
    Showtimes | Food & Drink | Rewards
    ENJOY THE SHOW, LUIS!
    Confirmation WX4R8TN
    Zootopia 2, PG
    Saturday, November 29 at 2:15 PM
    Riverside 12, Auditorium 6, Seats F7 to F10
    2 Adult $27.00
    2 Child $19.00
    Online fee $6.00
    Total $52.00
    [SHOW MY QR CODE](https://u7712.ct.sendgrid.net/ls/click?upn=wx4r)
    SKIP THE LINE
    [Preorder a Family Combo for $24](https://u7712.ct.sendgrid.net/ls/click?upn=wx4s) and we'll bring it to your seats.
    You earned 520 Marquee points. The feature starts about twenty minutes after the listed time.
    Can't make it? [Request a refund](https://orpheumcinemas.com/refunds) up to one hour before showtime. Online fees are nonrefundable. No outside food or recording devices.
    Orpheum Cinemas, 400 River Walk, Boise, ID 83702
- label: ham
  kind: newsletter
  from: "Nectar <nectar@mail.nectar.com>"
  subject: "Everyone's a winner! Swipe for bonus points"
  body: |
    [View online](https://mail.nectar.com/v/sw1)
    Collect | Spend | Partners
    Mrs Doyle, your 6,240 points are worth £31.20
    SHOP, SCAN, WIN
    Spend £10 or more at Sainsbury's this weekend, then open the app to reveal your prize. Every go wins at least 50 points, and ten lucky collectors will bag 100,000.
    [Play in the app](https://mail.nectar.com/c/sw2)
    Your offers this week
    80 points on bananas
    120 points on Yorkshire Tea
    5x points at Argos
    300 points when you fill up at Esso
    Remember to save your offers before you shop.
    UK residents aged 18+. One play per day. Prizes must be revealed by 14 September. Excludes fuel, tobacco and baby formula.
    Nectar 360 Ltd, 33 Charterhouse Street, London EC1M 6HA
    [Unsubscribe](https://mail.nectar.com/u/sw1)
- label: ham
  kind: alert
  from: "Experian <support@s.usa.experian.com>"
  subject: "Alert: a new inquiry was added to your credit file"
  body: |
    Membership ID ending 4482 | Sign in
    SOMETHING CHANGED, DARNELL
    We detected a new hard inquiry on your Experian credit file on January 20, 2026. This usually happens when you apply for a loan, a card or an apartment.
    [Review my alert](https://usa.experian.com/member/alerts)
    If you recognize it, you don't need to do anything. If you don't, you can contact the lender, start a dispute or [freeze your file for free](https://www.experian.com/freeze).
    Get alerts faster with our app.
    Why am I receiving this? This is not a marketing email. You're being notified of a change as part of your monitoring membership. You can update some alert settings in your profile.
    [Privacy Policy](https://www.experian.com/privacy)
    © 2026 Experian, 475 Anton Blvd, Costa Mesa, CA 92626
- label: ham
  kind: newsletter
  from: "Little Otter <hello@littleotterkids.com>"
  subject: "Welcome! Here's your 15% off 🦦"
  body: |
    BABY | TODDLER | PAJAMAS | GIFTS
    SO GLAD YOU'RE HERE
    We're two sisters with five kids between us, and we started Little Otter because nobody should have to line up eleven snaps at three in the morning.
    As promised, here's 15% off your first order:
    HELLO-8XK2
    [START SHOPPING](https://email.littleotterkids.com/c/w1)
    Parents' favorites
    Two-Way Zip Sleeper $32
    Organic Bodysuits, three pack $38
    Quilted Sleep Sack $54
    [Find the right size](https://email.littleotterkids.com/c/w2)
    Outgrown it already? Send it back for store credit and we'll pass it on.
    Your code expires in seven days and can't be used on bundles. Free shipping over $60.
    Little Otter, 905 Harris Ave, Bellingham, WA 98225
    Changed your mind? [Unsubscribe](https://email.littleotterkids.com/u/w1)
- label: ham
  kind: newsletter
  from: "Emirates <emirates@e.emirates.email>"
  subject: "Your Skywards Miles expire on 31 August"
  body: |
    [View online](https://e.emirates.email/v/mi8)
    Book | Manage | Experience | Where we fly
    Ms Farah Siddiqui | Blue | 38,900 Miles
    MAKE EVERY MILE COUNT
    You have 12,400 Miles due to expire soon. Put them towards a flight with Cash+Miles, a hotel stay, or an upgrade on your next journey.
    [Spend my Miles](https://e.emirates.email/c/mi9)
    Special fares from Manchester
    Dubai from GBP 479
    Bangkok from GBP 629
    Mauritius from GBP 799
    Need a few more? Buy Miles by 20 August and receive a 35% bonus.
    Return Economy fares include taxes and are subject to availability. Blackout dates apply. Carrier charges are payable on reward flights.
    Emirates Group Headquarters, PO Box 686, Dubai, United Arab Emirates
    Privacy policy | [Unsubscribe](https://e.emirates.email/u/mi8)
- label: ham
  kind: renewal
  from: "Costco Wholesale <Costco@online.costco.com>"
  subject: "Your membership has been renewed"
  body: |
    Grocery | Travel | Pharmacy | Warehouses
    THANK YOU FOR BEING A MEMBER
    Dear Stanley Wojcik,
    Your Executive Membership ending 7742 was renewed automatically on October 1, 2025, and is valid through October 2026.
    Annual fee: $130.00
    Charged to: Visa ending 3315
    Household cardholder: Irene Wojcik
    Your 2% Reward of $118.64 can be redeemed at any warehouse register. Keep using your current card, or show the digital one in our app.
    [View membership details](https://www.costco.com/myaccount)
    Get more from your membership: [explore member savings](https://www.costco.com/online-offers.html) on tires, eyeglasses and vacations.
    You can turn off auto renewal online or at the membership counter. Please do not reply to this message.
    [Customer Service](https://customerservice.costco.com) | Privacy Notice
    999 Lake Drive, Issaquah, WA 98027
- label: ham
  kind: newsletter
  from: "Smokestack Sal's <pit@smokestacksals.com>"
  subject: "$10 on us. We haven't seen you in a while!"
  body: |
    [View in browser](https://links.toasttab.com/v/sal10)
    Order online | Catering | Locations
    THE BRISKET MISSES YOU
    It's been two months, Reggie, and we're starting to take it personally. We've loaded $10 onto your Pit Club account. Just give your phone number at the counter.
    [ORDER NOW](https://links.toasttab.com/c/sal11)
    GAME DAY PACKS
    The Tailgater, feeds six $79
    Fifty smoked wings $55
    Banana pudding by the pan $22
    Preorder by Friday noon. We sold out last year!
    Kids eat free on Tuesdays, and there's live bluegrass on the patio every Thursday.
    Reward requires a $30 purchase and expires February 15. Not valid on alcohol or delivery.
    Smokestack Sal's, 1717 Troost Ave, Kansas City, MO 64108
    Powered by Toast | [Unsubscribe](https://links.toasttab.com/u/sal10)

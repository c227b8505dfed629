# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: newsletter
  from: "Target <targetnews@em.target.com>"
  subject: "Circle Week is ON. Get a $15 gift card 🎯"
  body: |
    [View in browser](https://click.em.target.com/v/cw1)
    Top Deals | Weekly Ad | New Arrivals
    SEVEN DAYS OF BIG, BIG DEALS
    Spend $50 on household essentials and get a $15 Target GiftCard.
    40% off sweaters for the family
    Keurig K-Mini $49.99, reg. $99.99
    Buy 2, get 1 free on books and games
    [Shop all deals](https://click.em.target.com/c/cw2)
    Today only: half off Halloween costumes. Yes, the dog's too.
    Get it your way with free Drive Up, Order Pickup or same-day delivery. Deals apply automatically when you check out as a member.
    Offers valid October 5 to 11. Quantities limited, no rain checks. Gift card offer is limited to one per guest.
    Target Corporation, 1000 Nicollet Mall, Minneapolis, MN 55403
    Privacy | [Unsubscribe](https://click.em.target.com/u/cw1)
- label: ham
  kind: newsletter
  from: "Copperline Rail <offers@mail.copperlinerail.com>"
  subject: "Two seats, one fare. Book by Sunday"
  body: |
    [Web version](https://copperline.cmail19.com/t/j-e-aidk)
    Routes | Timetables | Sleeper cabins
    YOUR COMPANION RIDES FREE
    Leave the chains in the garage and watch the snow from the dome car. Buy one adult ticket and bring anybody you like.
    Missoula to Spokane $58
    Missoula to Whitefish $44
    Overnight roomette for two, dinner included $289
    Promo code TWOGETHER
    [FIND MY TRAIN](https://copperline.cmail19.com/t/j-l-aidk-r)
    Skis and snowboards travel free all winter, and our new cafe menu features huckleberry pie from a bakery along the line.
    Valid for travel January 6 to March 12, except Fridays. Both passengers must share an itinerary. Seats are limited.
    You joined Copperline Rewards when you booked with us.
    200 Railroad St, Missoula, MT 59802 | [Unsubscribe](https://copperline.cmail19.com/t/j-u-aidk-y)
- label: ham
  kind: receipt
  from: "Etsy <transaction@etsy.com>"
  subject: "Your Etsy purchase from BirchAndBrass (3718804426)"
  body: |
    Home & Living | Jewelry | Gifts
    WOOHOO! YOUR ORDER IS CONFIRMED.
    BirchAndBrass will start working on this right away. We'll email you as soon as it ships.
    Personalized Walnut Recipe Box $46.00
    Engraving: Nana Ruth's Kitchen
    Shop discount -$4.60
    Shipping $7.25
    Sales tax $3.11
    Total $51.76
    Estimated delivery: May 4 to 8
    [View your order](https://ablink.email.etsy.com/ss/c/u001.b7r)
    A note from the seller: Thank you for supporting our little workshop! Please check your spelling and message us today with any changes.
    Shop confidently with [Purchase Protection](https://www.etsy.com/etsy-purchase-protection). If something goes wrong with an eligible order, we've got your back.
    Get the app | [Help](https://help.etsy.com) | Privacy
    Etsy, Inc., 117 Adams Street, Brooklyn, NY 11201
- label: ham
  kind: newsletter
  from: "TurboTax <TurboTax@em1.turbotax.intuit.com>"
  subject: "Prices go up soon. Get your max refund, Omar"
  body: |
    [View online](https://em1.turbotax.intuit.com/v/tx6) | Sign in
    YOU'RE ALREADY 30% DONE
    Welcome back! We've carried over last year's details, so you can snap a photo of your W-2 and pick up from there.
    FILE BY FEBRUARY 28 AND SAVE 20%
    Deluxe $63
    Premium, for investors and freelancers $111
    Expert help from $89
    [Start my return](https://em1.turbotax.intuit.com/c/tx7)
    Maximum refund, guaranteed. 100% accurate calculations. Pay only when you file.
    Do it all on your phone: App Store | Google Play
    State returns cost extra. Prices are determined at the time of filing and may change without notice. See our website for guarantee details.
    Intuit Inc., 2800 E. Commerce Center Place, Tucson, AZ 85706
    Security | Privacy | [Unsubscribe](https://em1.turbotax.intuit.com/u/tx6)
- label: ham
  kind: newsletter
  from: "Dewpoint Skin <glow@dewpointskin.co>"
  subject: "Running low? Refill + get a free mini"
  body: |
    [View in browser](https://trk.klclick.com/ls/click?upn=dw1)
    SHOP ALL · ROUTINES · SKIN QUIZ
    DOWN TO THE LAST DROP?
    It's been about eight weeks since your Barrier Serum arrived, Mei. Reorder today and we'll tuck in a travel size cleanser, worth $14.
    Barrier Serum refill, 30 ml $34
    Cloud Cream $42
    Invisible Daily SPF 50 $28
    Code TOPUP at checkout
    [RESTOCK MY SHELF](https://trk.klclick.com/ls/click?upn=dw2)
    Subscribe and save 20% on every delivery. Skip or cancel by text.
    You have 340 Dew Drops, just 60 away from your next $10 reward.
    Fragrance free. Vegan. Dermatologist tested.
    Gift available for 72 hours while supplies last. Individual results may vary.
    Dewpoint Skin, 3520 Hayden Ave, Culver City, CA 90232
    [Unsubscribe](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=Dw9)
- label: ham
  kind: verification
  from: "Microsoft account team <account-security-noreply@accountprotection.microsoft.com>"
  subject: "Your single-use code"
  body: |
    Microsoft account
    SECURITY CODE
    We received your request for a single-use code to use with the Microsoft account ha***n@outlook.com.
    Your code is: 730418
    Only enter this code on an official website or app. Don't share it with anyone. We'll never ask for it outside an official platform.
    If you didn't request this code, you can safely ignore this email. Someone else might have typed your address by mistake. You can [review recent activity](https://account.live.com/activity) at any time.
    Tired of codes? Sign in with your face, fingerprint or PIN using [Microsoft Authenticator](https://aka.ms/authapp).
    Thanks,
    The Microsoft account team
    This mailbox is not monitored.
    [Privacy Statement](https://go.microsoft.com/fwlink/?LinkId=521839)
    Microsoft Corporation, One Microsoft Way, Redmond, WA 98052
- label: ham
  kind: newsletter
  from: "Screwfix <online@email.screwfix.com>"
  subject: "Trade deals: when they're gone, they're GONE"
  body: |
    [View online](https://email.screwfix.com/v/td4)
    Tools | Plumbing | Electrical | Workwear
    MASSIVE BANK HOLIDAY CLEARANCE
    DeWalt 18V Brushless Twin Pack £179.99, SAVE £50
    Site safety boots £24.99
    Wood screw trade case, 1,400 pieces £19.99
    LED work light £12.49
    [SHOP THE DEALS](https://email.screwfix.com/c/td5)
    Click & Collect in as little as one minute from your Stockport store, open seven days a week.
    Stuck on site? Order on the app and get it delivered in under an hour with Sprint.
    Prices include VAT at 20% and are valid until 26 May, subject to stock. Bladed products are not sold to under 18s. Delivery charges and postcode restrictions apply.
    Screwfix Direct Ltd, Trade House, Mead Avenue, Yeovil BA22 8RT
    [Unsubscribe](https://email.screwfix.com/u/td4)
- label: ham
  kind: newsletter
  from: "Hilton Honors <hiltonhonors@h5.hilton.com>"
  subject: "Last chance: 100% bonus when you buy Points"
  body: |
    [View in browser](https://h5.hilton.com/v/bp1)
    Book | Offers | My Account
    Hi, Celeste. Silver status, 52,610 Points
    TWICE THE POINTS. HALF THE WAIT.
    That beach week is closer than it looks. Buy 10,000 Points or more by July 22 and we'll double them.
    Buy 10,000, get 20,000 for $100
    Buy 40,000, get 80,000 for $400
    [Buy Points](https://h5.hilton.com/c/bp2)
    Remember, your fifth night is free on standard reward stays, and you never pay resort fees when booking with Points.
    Choose your room and unlock your door with the app.
    Purchased Points are nonrefundable and don't count toward elite status. Annual limits apply. Allow 48 hours for posting.
    Hilton, 7930 Jones Branch Drive, McLean, VA 22102
    Preferences | [Unsubscribe](https://h5.hilton.com/u/bp1)
- label: ham
  kind: invoice
  from: "T-Mobile <donotreply@notifications.t-mobile.com>"
  subject: "Your bill is ready. AutoPay is scheduled"
  body: |
    My account | Shop | Support
    HERE'S YOUR NOVEMBER BILL
    Hi Rosa, the total for your account ending in 2290 is $168.34.
    Three voice lines $120.00
    Device payment, 14 of 24: $33.34
    International pass $15.00
    Your bill is $15.00 higher than last month because of a one-time charge.
    AutoPay will withdraw this from your checking account on November 21.
    [View my bill](https://www.t-mobile.com/bill/summary)
    It pays to be a member. Grab this Tuesday's perks in the [T-Life app](https://www.t-mobile.com/apps).
    Changes made less than two days before the payment date may not take effect until your next cycle. This is an automated service message, so please don't reply.
    [Privacy Notice](https://www.t-mobile.com/privacy-center)
    T-Mobile USA, 12920 SE 38th Street, Bellevue, WA 98006
- label: ham
  kind: newsletter
  from: "Meeple Barn <games@meeplebarn.com>"
  subject: "Ding & Dent sale: ugly boxes, beautiful prices"
  body: |
    [View in browser](https://mailchi.mp/meeplebarn/dent)
    Board Games | Cards | Miniatures | Preorders
    THE FORKLIFT ROLLED A ONE
    The corners are crushed but every piece is present. Most titles have fewer than five copies, and putting one in your cart doesn't reserve it.
    Wingspan $36, list $65
    Cascadia $22, list $40
    Spirit Island $49, list $90
    Mystery box of three games $30
    [LOOT THE PILE](https://meeplebarn.us2.list-manage.com/track/click?u=9d&id=41)
    Add code SLEEVES for 10% off accessories.
    In the shop this week: learn-to-play Wednesday and a Saturday painting class. Beginners are very welcome.
    Damaged box items are final sale. Free shipping at $99 in the lower 48.
    Meeple Barn, 41 College Ave, Appleton, WI 54911
    Update preferences | [Unsubscribe](https://meeplebarn.us2.list-manage.com/unsubscribe?u=9d)
- label: ham
  kind: newsletter
  from: "Revolut <no-reply@revolut.com>"
  subject: "Get £60 for every friend you invite ⏳"
  body: |
    Revolut
    7 DAYS LEFT TO EARN UP TO £300
    Hi Kacper,
    Still chasing friends for their half of dinner? Invite them before 18 November and get £60 for each one who completes these steps:
    1. Signs up with your link and verifies their identity
    2. Adds money to their account
    3. Orders a physical card
    4. Makes three purchases of at least £5
    [Invite friends](https://revolut.com/app/referrals)
    You can follow their progress in the app. Rewards arrive within two business days.
    Team Revolut
    Maximum five referrals. Gambling, gift cards and transfers don't count as purchases. [Terms apply](https://www.revolut.com/legal/referrals).
    Revolut Ltd, 30 South Colonnade, London E14 5HX
    If you'd rather not receive promotions, [unsubscribe here](https://www.revolut.com/unsubscribe?t=k60).
- label: ham
  kind: booking
  from: "Saffron Yard <reservations@sevenrooms.com>"
  subject: "Please confirm your table for tomorrow"
  body: |
    SAFFRON YARD
    Menus | Find us | Gift vouchers
    WE'RE LOOKING FORWARD TO SEEING YOU
    Hannah Petrakis
    Friday 13 March, 7:45 PM
    Six guests, courtyard
    Reservation 4XK29TB
    Your notes: birthday, one guest is coeliac.
    [CONFIRM](https://www.sevenrooms.com/r/4XK29TB/confirm) | [Change or cancel](https://www.sevenrooms.com/r/4XK29TB)
    Make it special: [preorder our pistachio cake](https://www.sevenrooms.com/r/4XK29TB/upgrades) for £28, or have a bottle of fizz waiting for £42.
    We hold tables for fifteen minutes, and yours is booked for two hours. Your card has not been charged, but a fee of £15 per person applies to no-shows. A discretionary 12.5% service charge goes entirely to the team.
    Saffron Yard, 22 Cotham Hill, Bristol BS6 6LF
    Powered by SevenRooms | Privacy Policy
- label: ham
  kind: newsletter
  from: "Audible <newsletters@audible.com>"
  subject: "2-for-1 sale: you have a credit to spend"
  body: |
    [View in browser](https://www.audible.com/email/2for1)
    Best Sellers | New Releases | Your Library
    TWO GREAT LISTENS. ONE CREDIT.
    Members only: choose from more than 500 titles through Sunday. Because you finished The Thursday Murder Club, we think you'll like:
    Magpie Murders, 15 hrs 47 mins
    The Maid, 9 hrs 37 mins
    Still Life, 9 hrs 38 mins
    [Shop the sale](https://www.audible.com/special-promo/2for1)
    Today's Daily Deal is just $3.99. Need more credits? Get three for $35.88.
    Listen on iOS, Android, Alexa and in your car.
    Sale ends March 15 at 11:59 PM PT. Both titles must come from the sale list and be bought in the same order.
    Audible, Inc., 1 Washington Park, Newark, NJ 07102
    [Unsubscribe](https://www.audible.com/account/notifications) | Privacy
- label: ham
  kind: newsletter
  from: "Riverbend Public Radio <members@riverbendradio.org>"
  subject: "We need 212 more donors by 7 pm"
  body: |
    [View in browser](https://click.everyaction.com/k/8812/v)
    Listen Live | Programs | Events
    FINAL DAY OF THE FALL DRIVE
    Dear Nancy,
    If 212 more listeners give before the evening news ends, a group of longtime members will unlock $30,000 for our newsroom. That pays for a year of school board and statehouse coverage.
    $5 a month: the famous socks
    $10 a month: our new enamel mug
    $20 a month: two tickets to the winter concert
    [COUNT ME IN](https://click.everyaction.com/k/8812/give)
    Everybody who gives today is entered to win a $1,000 bookstore gift card.
    No contribution is necessary to enter. The value of thank-you gifts reduces your deductible amount.
    Riverbend Public Radio, 15 Locust St, Dubuque, IA 52001
    [Unsubscribe](https://click.everyaction.com/k/8812/unsub)
- label: ham
  kind: alert
  from: "Capital One <capitalone@notification.capitalone.com>"
  subject: "Do you recognize this purchase?"
  body: |
    Sign In
    PLEASE REVIEW A RECENT TRANSACTION
    About your Quicksilver card ending in 6153
    Hi Terrence,
    We declined a purchase because it didn't match your usual activity.
    June 8, 2026, LISBOA ELECTRONICA, $438.19
    [Yes, I recognize it](https://verified.capitalone.com/fraud/y/81c) | [No, something's wrong](https://verified.capitalone.com/fraud/n/81c)
    If it was you, ask the merchant to try again after you respond. If not, we'll lock the card and send a replacement. You're not responsible for unauthorized charges. You can also answer in our app or call the number on the back of your card.
    Important information from Capital One
    This email contains information directly related to your account. [Privacy](https://www.capitalone.com/privacy) | Help prevent fraud
    1680 Capital One Drive, McLean, VA 22102
- label: ham
  kind: newsletter
  from: "Bath & Body Works <bathandbodyworks@e2.bathandbodyworks.com>"
  subject: "IT'S CANDLE DAY!!! $9.95 3-wicks 🕯️"
  body: |
    [View with images](https://e2.bathandbodyworks.com/v/cd25)
    BODY CARE | CANDLES | SOAPS | GIFTS
    THE ONE YOU WAIT ALL YEAR FOR
    ALL 3-WICK CANDLES $9.95
    Regularly $26.95. Over 180 scents!
    Fresh Balsam
    Vanilla Bean Noel
    Mahogany Teakwood
    Winter Candy Apple
    Online code: CANDLEDAY
    [SHOP BEFORE THEY SELL OUT](https://e2.bathandbodyworks.com/c/cd26)
    Rewards members shop first, and stores open at 6 AM. You also have one free product reward in your wallet, so don't forget to scan the app.
    Plus: hand soaps, 6 for $27.
    Limit 24 per customer online. Valid through December 7 while supplies last. No price adjustments. Shipping may take longer than usual.
    Bath & Body Works, Three Limited Parkway, Columbus, OH 43230
    Privacy | [Unsubscribe](https://e2.bathandbodyworks.com/u/cd25)
- label: ham
  kind: newsletter
  from: "Spokewright Cycles <ride@spokewright.cc>"
  subject: "Price drop: the gravel bike you were watching"
  body: |
    [View online](https://spokewright.emlnk.com/v/771)
    Bikes | Parts | Clothing | Workshop
    NOW £450 OFF, AND IN YOUR SIZE
    You asked us to tell you if the price changed, Ewan. Next year's colours are on their way, so this year's have to go.
    Drover GRX, 56cm, Moss Green £1,349, was £1,799
    Only two left
    [TAKE ANOTHER LOOK](https://spokewright.emlnk.com/lt.php?x=772)
    Finish the build
    Full mudguards £39
    Waterproof frame bag £45
    Tubeless setup £30
    Every bike comes assembled, with a free first service. We accept Cycle to Work vouchers.
    0% finance over twelve months is subject to status. We act as a credit broker, not a lender.
    Spokewright Cycles, 9 Eastgate, Peebles EH45 8AD
    Stop this alert | [Unsubscribe](https://spokewright.emlnk.com/u/771)
- label: ham
  kind: renewal
  from: "1Password <hello@1password.com>"
  subject: "Your family subscription renews in 14 days"
  body: |
    THANKS FOR TRUSTING US WITH YOUR SECRETS
    Hi Graham,
    This is a reminder that the annual subscription for The Ashby Family will renew on August 30, 2025.
    Plan: Families, four of five seats in use
    Price: $59.88 USD plus applicable tax
    Card: Mastercard ending in 1187
    There's nothing you need to do. To change your card, download an invoice or cancel, sign in and choose Billing.
    [Manage subscription](https://my.1password.com/billing)
    While you're there, make sure somebody else in the family can [recover accounts](https://support.1password.com/recovery) if you get locked out.
    We will never ask for your account password or Secret Key.
    [Support](https://support.1password.com) | Community | Privacy
    Sent by 1Password, 4711 Yonge St, 10th Floor, Toronto, Ontario M2N 6K8
- label: ham
  kind: newsletter
  from: "Kroger <kroger@e.krogermail.com>"
  subject: "4X fuel points + your weekly digital deals"
  body: |
    [View online](https://click.e.krogermail.com/v/4x)
    Weekly Ad | Coupons | Pharmacy | Recipes
    Your fuel points: 612
    CLIP IT. SAVE IT. LOVE IT.
    Use each coupon up to five times in one transaction.
    Boneless chicken breast $1.99/lb
    Strawberries, 2 lb $3.49
    Shredded cheese $1.79
    Tide detergent $9.99
    [Clip All Deals](https://click.e.krogermail.com/c/4x1)
    THIS FRIDAY ONLY: earn 4X fuel points on your groceries and save up to $1 a gallon at the pump.
    You've saved $418.27 so far this year, Dolores. Pickup is free on orders of $35 or more.
    Prices good through Tuesday with card and digital coupon. Fuel savings are limited to 35 gallons. Restrictions apply.
    The Kroger Co., 1014 Vine Street, Cincinnati, OH 45202
    [Unsubscribe](https://click.e.krogermail.com/u/4x)
- label: ham
  kind: shipping
  from: "Lumen Optical <orders@lumenoptical.com>"
  subject: "Your new glasses are on their way 👓"
  body: |
    Eyeglasses | Sunglasses | Contacts
    THINGS ARE LOOKING SHARP
    Hi Abdul, your lenses have been cut, fitted and checked twice. Order LO-552190 left our lab today and should arrive on Thursday.
    Harlan in Whiskey Tortoise $95.00
    High-index lenses $50.00
    Insurance benefit -$80.00
    You paid $65.00
    [TRACK MY PACKAGE](https://links.lumenoptical.com/s/c/t5521)
    A new prescription can take a few days to get used to. If the fit isn't right, have them adjusted at any optician and we'll cover the cost.
    [Download an itemized receipt](https://links.lumenoptical.com/s/c/r5521) for your FSA or HSA.
    Want a spare? Take 20% off a second pair within 30 days.
    Free returns | [Help](https://lumenoptical.com/help) | Privacy
    Lumen Optical, 610 W 5th St, Austin, TX 78701
- label: ham
  kind: newsletter
  from: "Ryanair <info@marketing.ryanairemail.com>"
  subject: "🚨 24 HOURS ONLY: flights from €14.99"
  body: |
    [View in browser](https://view.marketing.ryanairemail.com/?qs=1499)
    FLIGHTS | CAR HIRE | HOTELS | GIFT CARDS
    YOUR ANNUAL LEAVE WON'T USE ITSELF
    100,000 SEATS MUST GO BY MIDNIGHT
    From Dublin:
    Manchester €14.99
    Brussels Charleroi €16.99
    Milan Bergamo €19.99
    Budapest €24.99
    [BOOK NOW](https://click.marketing.ryanairemail.com/?qs=1500)
    Add Priority and two cabin bags from €6. Need wheels when you land? Compare car hire with free cancellation.
    Boarding passes are now digital, so download the app before you fly.
    Fares are one way for travel in November and December, subject to availability. One small bag is included. Terms and conditions apply.
    You are receiving this because you subscribed through myRyanair.
    Ryanair DAC, Airside Business Park, Swords, Co. Dublin
    Privacy policy | [Unsubscribe](https://click.marketing.ryanairemail.com/?qs=1509)
- label: ham
  kind: newsletter
  from: "Evermere Retirement <education@evermereretirement.com>"
  subject: "Are you leaving free money on the table?"
  body: |
    [View as a web page](https://go.pardot.com/webmail/44102/91)
    My plan | Calculators | Learning center
    GET YOUR FULL MATCH
    Hello Shawna,
    Your employer matches 401(k) contributions up to 5% of your pay. If you're saving less than that, a two minute change could add thousands to your retirement.
    On a $55,000 salary, 1% more is about $21 per paycheck.
    [INCREASE MY CONTRIBUTION](https://go.pardot.com/e/44102/rate)
    NEW FOR 2026
    Contribution limits have gone up. Book a complimentary 20 minute call with a plan counselor before appointments fill.
    Examples are hypothetical and do not represent any investment. Withdrawals before age 59½ may be subject to tax and a penalty.
    Not FDIC insured | May lose value
    Evermere, 90 State House Square, Hartford, CT 06103
    [Unsubscribe from educational emails](https://go.pardot.com/unsubscribe/44102)
- label: ham
  kind: receipt
  from: "Epic Games <help@acct.epicgames.com>"
  subject: "Your Epic Games Receipt F2512201847"
  body: |
    THANK YOU.
    Hi Dominic! Thanks for your purchase.
    INVOICE ID: F2512201847
    Please keep a copy of this receipt for your records.
    Order date: December 20, 2025
    Source: Epic Games Store
    Alan Wake 2 Deluxe Edition $69.99
    Sale discount -$49.00
    Tax $1.47
    TOTAL $22.46 USD
    You earned $4.20 in Epic Rewards, available in 14 days.
    [View your purchase history](https://www.epicgames.com/account/transactions)
    Games marked refundable can be returned within 14 days if played for less than two hours. See our [refund policy](https://www.epicgames.com/site/store-refund-policy).
    Don't forget to claim this week's free game.
    Terms of Service | Privacy Policy | [Need help?](https://www.epicgames.com/help)
    © 2025 Epic Games, Inc., 620 Crossroads Blvd, Cary, NC 27518. All rights reserved.
- label: ham
  kind: newsletter
  from: "Posy & Stem <flowers@posyandstem.co.uk>"
  subject: "Don't panic. There's still time for Mother's Day 💐"
  body: |
    [View in browser](https://cdn.uk.exponea.com/posy/e/v1)
    Bouquets | Letterbox | Plants | Hampers
    ORDER BY 10PM FOR SUNDAY DELIVERY
    Last year you sent Mum The Clara, and we hear it went down rather well. Shall we do it again?
    The Clara, roses and stocks £36
    Thirty British tulips £29
    Potted orchid with truffles £42
    Take £5 off with BESTMUM
    [SEND FLOWERS](https://cdn.uk.exponea.com/posy/e/c2)
    06 HOURS 18 MINUTES TO GO
    Every order includes a handwritten card and our seven day freshness promise. Stems arrive in bud so they last longer.
    Minimum spend £30. Sunday delivery is £4.95 and unavailable in the Highlands and Islands.
    Posy & Stem Ltd, 3 Nine Elms Lane, London SW8 5NX
    Manage reminders | [Unsubscribe](https://cdn.uk.exponea.com/posy/e/u1)
- label: ham
  kind: newsletter
  from: "Canva <marketing@engage.canva.com>"
  subject: "A gift for you: 30 days of Pro, free"
  body: |
    Templates | Features | Design School
    MAKE SOMETHING AMAZING, ODETTE
    You just created your 25th design! To celebrate, try everything in Canva Pro for a month, on us.
    Remove backgrounds in one click
    Resize a post for every channel
    Keep logos and colors in your Brand Kit
    Choose from millions of premium photos
    [Claim my free trial](https://l.engage.canva.com/ss/c/p30a)
    Trending this week: [market stall signs and price lists](https://l.engage.canva.com/ss/c/p30b), with 25% off your first print order.
    After the trial, Pro costs $15 a month. We'll remind you before it ends, and you can cancel any time.
    You're receiving this because you have a Canva account and chose to get tips and offers.
    Canva Pty Ltd, 110 Kippax St, Surry Hills NSW 2010
    [Unsubscribe](https://l.engage.canva.com/ss/u/p30)
- label: ham
  kind: alert
  from: "CVS Pharmacy <pharmacy@alerts.cvs.com>"
  subject: "Walter, your prescription is ready for pickup"
  body: |
    Pharmacy | MinuteClinic | Shop | ExtraCare
    READY WHEN YOU ARE
    Your prescription starting with ATO is waiting at 4410 Ridge Road. We'll hold it until March 18.
    90-day supply, two refills remaining
    Your cost with insurance: $8.40
    Pharmacy hours today: 9 AM to 8 PM, closed for lunch from 1:30 to 2.
    [Pay now for faster pickup](https://www.cvs.com/pharmacy/orders)
    Can't get here? [See delivery options](https://www.cvs.com/content/delivery).
    You may be due for a vaccine. Ask your pharmacist when you stop by.
    To protect your privacy, we show only the first letters of your medication. The final price may change if your coverage does. You enrolled in pharmacy alerts and can [change them here](https://www.cvs.com/account/notifications).
    CVS Pharmacy, One CVS Drive, Woonsocket, RI 02895
- label: ham
  kind: newsletter
  from: "Myntra <updates@mailer.myntra.com>"
  subject: "End of Reason Sale is LIVE: 50-80% OFF 🛍️"
  body: |
    [View in browser](https://mailer.myntra.com/v/eors)
    MEN | WOMEN | KIDS | HOME | BEAUTY
    INDIA'S BIGGEST FASHION SALE IS HERE
    Ananya, six items in your wishlist are at their lowest price!
    Cotton kurta sets from ₹699
    Puma sneakers, minimum 55% off
    Levi's jeans under ₹1,499
    Watches from ₹999
    [SHOP NOW](https://myntra.onelink.me/dNYC/eors)
    Extra 10% instant discount with HDFC Bank credit cards. Insiders get free shipping and can swap SuperCoins for bonus coupons.
    100% original products | Easy returns | Pay on delivery
    Experience the app on Google Play and the App Store.
    Bank offer requires a minimum spend of ₹3,500. Discounts are offered by participating sellers. We never ask for your OTP.
    Myntra Designs Pvt Ltd, Outer Ring Road, Bengaluru 560103
    [Unsubscribe](https://mailer.myntra.com/u/eors)
- label: ham
  kind: newsletter
  from: "Powder Notch <snow@powdernotch.com>"
  subject: "Season pass prices jump $200 on Tuesday"
  body: |
    [View online](https://powdernotch.createsend.com/t/d-e-sk1)
    Snow report | Passes | Lessons | Lodging
    LOWEST PRICE OF THE YEAR. SERIOUSLY.
    Buy next winter's pass now and ski the rest of this spring for free. We still have a 64 inch base and all seven lifts spinning.
    Adult Unlimited $649
    Midweek $399
    Kids 12 and under $99
    [LOCK IN MY PASS](https://powdernotch.createsend.com/t/d-l-sk1-t)
    Put $49 down today and pay the rest in September. Renewing passholders get two buddy tickets.
    Pond skim is April 11. Costumes are mandatory, dignity is optional.
    Passes are nontransferable and nonrefundable unless you add pass protection. A signed release is required.
    Powder Notch, 1 Summit Road, Rangeley, ME 04970
    Preferences | [Unsubscribe](https://powdernotch.createsend.com/t/d-u-sk1-i)
- label: ham
  kind: ticket
  from: "Eventbrite <noreply@order.eventbrite.com>"
  subject: "Order confirmation for Great Lakes Dumpling Fest"
  attach: ["11840922317-tickets.pdf"]
  body: |
    SIMONE, YOU'VE GOT TICKETS!
    Great Lakes Dumpling Fest
    Sunday, September 21, 2025, noon to 5 PM
    Eastern Market Shed 5, Detroit
    [Go to My Tickets](https://www.eventbrite.com/mytickets/11840922317)
    Order #11840922317
    2 x Early Bird Tasting Pass $56.00
    Fees $7.38
    Paid by Visa $63.38
    A message from the organizer: come hungry! Each pass includes eight tastings. The event goes ahead rain or shine and all vendors are cashless.
    Add to Google · Outlook · iCal
    Questions? [Contact the organizer](https://www.eventbrite.com/contact-organizer?eid=4471)
    Refunds are available up to seven days before the event. This order is subject to our [Terms of Service](https://www.eventbrite.com/l/tos) and Privacy Policy.
    Eventbrite, 95 Third Street, San Francisco, CA 94103
- label: ham
  kind: newsletter
  from: "Shoppers Drug Mart <shoppers@e.shoppersdrugmart.ca>"
  subject: "20x the points this Saturday only!"
  body: |
    [View online](https://e.shoppersdrugmart.ca/v/20x) | Français
    Flyer | Beauty | Health | PC Optimum
    Your balance: 74,300 points
    IT'S A BIG POINTS WEEKEND
    Get 20x the points when you spend $60 or more on almost anything in the store. That's like getting 30% back.
    [Load my offer](https://e.shoppersdrugmart.ca/c/20y)
    Two day specials
    Royale bathroom tissue $5.99
    Life Brand vitamins 40% off
    Large eggs $3.49
    Sensodyne toothpaste $4.99
    Seniors save 20% every Thursday on regular priced items.
    Offer must be loaded before purchase. Excludes prescriptions, lottery, stamps and gift cards. Total is calculated after discounts and before taxes. Limit of four on specials.
    Shoppers Drug Mart, 243 Consumers Road, Toronto, ON M2J 4W8
    Contact us | [Unsubscribe](https://e.shoppersdrugmart.ca/u/20x)
- label: ham
  kind: password
  from: "Oakhaven Building Society <security@oakhavenbs.co.uk>"
  subject: "We've temporarily locked your online access"
  body: |
    Savings | Mortgages | Branches
    Dear Mr Fairclough,
    YOUR ACCOUNT IS SAFE
    An incorrect password was entered three times at 19:42 on 8 January, so we've paused online access. Your standing orders and passbook will work as normal.
    If this was you, open our app or website and choose Forgotten password. You'll need your member number and your mobile phone.
    [Read the step by step guide](https://www.oakhavenbs.co.uk/help/password)
    If it wasn't, please call the number in your passbook or [visit a branch](https://www.oakhavenbs.co.uk/branches).
    We will never send a link straight to a login page or ask you to move your money. [Security advice](https://www.oakhavenbs.co.uk/security)
    Eligible deposits are protected by the Financial Services Compensation Scheme.
    Principal office: 12 Market Place, Louth LN11 9PB
- label: ham
  kind: newsletter
  from: "Samsung <samsung@email.us.samsung.com>"
  subject: "Pre-order ends tomorrow: up to $900 trade-in credit"
  body: |
    [View in browser](https://t.email.us.samsung.com/v/s25)
    Mobile | TV & Audio | Appliances | Offers
    LAST CALL FOR DOUBLE THE STORAGE
    Galaxy S25 Ultra from $399.99 with eligible trade-in
    Get 512GB for the price of 256GB, plus online exclusive colors.
    [Pre-order now](https://t.email.us.samsung.com/r/?id=s26)
    Bundle and save
    Galaxy Buds3 Pro $149.99
    Galaxy Watch7 $199.99
    Your $50 reservation credit is applied automatically in the cart.
    Free shipping | 0% APR financing | Shop app exclusives
    Trade-in value depends on model and condition. If we don't receive your device within 15 days, the credit will be charged back. Screen images are simulated.
    Samsung Electronics America, 700 Sylvan Avenue, Englewood Cliffs, NJ 07632
    Privacy Policy | [Unsubscribe](https://t.email.us.samsung.com/u/s25)
- label: ham
  kind: newsletter
  from: "Crumb & Ladle <bakery@crumbandladle.com>"
  subject: "🥧 Pie orders close TONIGHT"
  body: |
    CRUMB & LADLE
    Order | Menu | Classes
    LET US HANDLE DESSERT
    You've got a turkey and fourteen relatives to think about. We've got 300 pounds of butter. Thanksgiving orders close at nine tonight and we won't have extras on the counter.
    Brown Butter Pumpkin $34
    Bourbon Pecan $38
    Dutch Apple, nearly gone $36
    Parker House rolls, one dozen $14
    [RESERVE MY PIE](https://squareup.com/outreach/cl88/c1)
    Order two and get a free pint of whipped cream with code GOBBLE.
    Pick up Tuesday or Wednesday from 7 to 3. Our kitchen handles nuts, wheat and dairy.
    You subscribed when you joined our [loyalty program](https://squareup.com/outreach/cl88/c2).
    Crumb & Ladle, 507 Elm Street, Northampton, MA 01060
    [Unsubscribe](https://squareup.com/outreach/cl88/unsubscribe) | Square Privacy Policy
- label: ham
  kind: receipt
  from: "Lime <no-reply@li.me>"
  subject: "Your ride receipt: 3.4 km, £5.93"
  body: |
    THANKS FOR RIDING GREEN, TOBY
    Tuesday 17 June 2025
    E-bike, 17 minutes, 3.4 km
    Started 08:21, London Fields
    Ended 08:38, Old Street
    Unlock fee £1.00
    Riding at £0.29 a minute £4.93
    Total including VAT £5.93
    Charged to Apple Pay
    [See trip details](https://limebike.app.link/trip/77c1)
    YOU COULD HAVE PAID LESS
    Get 60 minutes for £6.99 with no unlock fees. [Buy a pass](https://limebike.app.link/pass)
    Please park in marked bays and keep pavements clear. Badly parked bikes may result in a fine. Always wear a helmet and check your brakes before setting off.
    Something not right? Visit the [Help Centre](https://help.li.me).
    User Agreement | Privacy Notice
    Lime Technology Ltd, 1 Bartholomew Lane, London EC2N 2AX
- label: ham
  kind: newsletter
  from: "National Trust <nationaltrust@email.nationaltrust.org.uk>"
  subject: "Bluebell walks, and 20% off in our shop"
  body: |
    [View in browser](https://email.nationaltrust.org.uk/v/bb4)
    Visit | Holidays | Shop | Support us
    SPRING WON'T WAIT
    Hello Patricia,
    The woods near you are about to turn blue, and it only lasts a few weeks. Our rangers have picked their favourite routes, all with a tea room at the end.
    [Find a walk](https://email.nationaltrust.org.uk/c/bb5)
    MEMBER OFFER ENDS MONDAY
    Save 20% online with code BLOSSOM20.
    Recycled wool picnic rug £45
    Stoneware bird bath £30
    Book of Scones £10.99
    Last minute cottages are available from £349 for three nights. Every stay helps look after nature and history.
    Discount excludes memberships, gift cards and delivery.
    Registered charity 205846. Heelis, Kemble Drive, Swindon SN2 2NA
    Update your preferences | [Unsubscribe](https://email.nationaltrust.org.uk/u/bb4)
- label: ham
  kind: newsletter
  from: "Gemgrove Saga <hello@news.gemgrove.games>"
  subject: "🎁 Your daily chest is overflowing!"
  body: |
    [Open in browser](https://ablink.news.gemgrove.games/v/77)
    Play | Web Store | Community
    UNLIMITED LIVES ALL WEEKEND!
    Pip the hedgehog has been waiting at level 842 since Tuesday. Come back before Sunday night and collect:
    500 coins
    3 Rainbow Bombs
    A golden sticker pack
    [COLLECT MY GIFTS](https://ablink.news.gemgrove.games/ls/click?upn=gg78)
    Your team, Tea and Tiles, is in second place in the Harvest Cup. Every level counts!
    WEB STORE SPECIAL: Gardener's Bundle $4.99, with 20% more coins than in the app.
    App Store | Google Play
    Gifts can be claimed once and have no cash value. Open this email on the device where you play. You linked this address to save your progress and asked for news.
    Gemgrove Games Oy, Itämerenkatu 5, Helsinki | [Unsubscribe](https://ablink.news.gemgrove.games/u/77)
- label: ham
  kind: renewal
  from: "The New York Times <nytimes@e.newyorktimes.com>"
  subject: "Your introductory rate is ending"
  body: |
    News | Games | Cooking | Wirecutter | The Athletic
    AN UPDATE ON YOUR SUBSCRIPTION
    Dear Miriam Katz,
    Thank you for reading with us this past year. Your introductory rate of $4 every four weeks ends on April 6, 2026. After that, All Access will continue at $25 every four weeks, charged to your card ending in 0934.
    No action is needed to keep your access. To change or cancel, visit your account before that date.
    [Manage subscription](https://www.nytimes.com/account/subscription)
    Did you know you can share ten gift articles a month? [Explore your benefits](https://www.nytimes.com/subscription/benefits).
    Cancellation takes effect at the end of your billing period. Taxes may apply.
    [Help Center](https://help.nytimes.com) | Terms of Sale
    620 Eighth Avenue, New York, NY 10018
- label: ham
  kind: newsletter
  from: "Takealot <info@mail.takealot.com>"
  subject: "Blue Dot Sale: up to 60% off, going fast!"
  body: |
    [View online](https://mail.takealot.com/v/bd5)
    Daily Deals | Electronics | Home | Toys
    THOUSANDS OF DEALS. FIVE DAYS.
    Sipho, the wait is over. New offers drop every midnight, and app shoppers get in first.
    Hisense 55" Smart TV R5,499, was R7,999
    Portable power station R3,299
    Philips air fryer R1,399
    Kettle braai 57cm R999
    [SHOP THE SALE](https://mail.takealot.com/c/bd6)
    Free delivery on orders over R500, or collect from a pickup point near you. Pay by card, instant EFT or eBucks.
    Get it on Google Play | App Store | AppGallery
    Stock is limited and items in your cart are not reserved until paid for. A valid TV licence is required for television purchases.
    12 Christiaan Barnard Street, Cape Town 8001
    [Unsubscribe](https://mail.takealot.com/u/bd5)
- label: ham
  kind: newsletter
  from: "Treadwell Auto Care <service@treadwellautocare.com>"
  subject: "Your Camry is due. Save $25 this month"
  body: |
    [View as webpage](https://conta.cc/3Tread)
    Services | Tires | Coupons | Book
    IS YOUR CAR READY FOR WINTER?
    Hi Glenn, it's been six months since your last visit. Show this email at the counter and save.
    Full synthetic oil change $54.99, regularly $79.99
    $40 OFF brake pads and rotors
    BUY 3 TIRES, GET THE 4TH FOR $1
    FREE battery test, no appointment needed
    [SCHEDULE SERVICE](https://r20.rs6.net/tn.jsp?f=001Tw7)
    We offer a free shuttle within five miles, and the waiting room coffee has improved considerably.
    Most vehicles, up to five quarts. Shop supplies and disposal fees are extra. Tire offer requires installation. Expires 11/30/25.
    Family owned since 1987
    Treadwell Auto Care | 2280 Dixie Hwy | Hamilton, OH 45011
    [Unsubscribe](https://visitor.constantcontact.com/do?p=un&m=001Tw)
- label: ham
  kind: booking
  from: "Skerry Ferries <bookings@skerryferries.co.uk>"
  subject: "Booking SF-604418: your sailing details"
  attach: ["SF-604418.pdf"]
  body: |
    Timetables | Service status | My account
    WELCOME ABOARD, MS BUCHANAN
    Outward: Oban to Craignure, 18 July 2026, 09:50
    Return: 25 July, 16:05
    Car up to five metres £39.80
    Two adults £19.40
    One dog, free
    Total paid £59.20
    [View or amend your booking](https://skerryferries.co.uk/manage/604418)
    Vehicle check-in closes 30 minutes before departure. If you arrive later, your space may be given to the standby queue. Sailings can be affected by weather, so [check service status](https://skerryferries.co.uk/status) before leaving home.
    Preorder a breakfast roll and coffee for £5.50 in our app.
    Amendments are free until 24 hours before travel. All passengers are carried subject to our [Conditions of Carriage](https://skerryferries.co.uk/terms).
    Skerry Ferries Ltd, North Pier, Oban PA34 5QD
- label: ham
  kind: newsletter
  from: "Coursera <no-reply@m.mail.coursera.org>"
  subject: "Ends tonight: $200 off a year of learning"
  body: |
    Explore | Certificates | Degrees
    YOUR NEXT CAREER MOVE IS ON SALE
    Femi, this is your last chance to get Coursera Plus for $199, usually $399. That's unlimited access to more than 10,000 courses from leading universities and companies.
    [Save now](https://link.coursera.org/f/a/pl199)
    Recommended for you
    Google Data Analytics, beginner, six months
    Excel Skills for Business, rated 4.9
    Financial Markets, Yale University
    [Browse programs](https://link.coursera.org/f/a/pl200)
    Learn at your own pace, add certificates to your profile and download lessons in the app.
    14-day money-back guarantee. New subscribers only. Renews annually at $399 plus tax unless cancelled. Degree programs aren't included.
    Coursera, 2440 W El Camino Real, Mountain View, CA 94040
    Help | Email settings | [Unsubscribe](https://link.coursera.org/u/pl199)
- label: ham
  kind: alert
  from: "Vanguard <vanguard@eonline.e-vanguard.com>"
  subject: "Your automatic investment is complete"
  body: |
    Log in | Portfolio | Support
    WE'VE PROCESSED YOUR TRANSACTION
    Dear Judith Amsel,
    Your recurring purchase for the Roth IRA ending in 8826 was completed on February 3, 2026.
    Target Retirement 2045 Fund
    Amount: $500.00
    Funded from: checking ending in 1190
    Your confirmation is available under Statements and documents. Please review it and tell us promptly about any errors.
    [View confirmation](https://investor.vanguard.com/my-account/log-on)
    Life changes. Take a minute to [review your beneficiaries](https://investor.vanguard.com/beneficiaries).
    You received this notice because you chose electronic delivery. You can request paper copies or [change your mailing preferences](https://investor.vanguard.com/preferences) at any time.
    All investing is subject to risk, including possible loss of principal.
    © 2026 The Vanguard Group, Inc., P.O. Box 982901, El Paso, TX 79998
- label: ham
  kind: newsletter
  from: "Northfork Nutrition <crew@northforknutrition.com>"
  subject: "45% OFF protein. No, that's not a typo"
  body: |
    [View in browser](https://ctrk.klclick2.com/l/01JN5_0)
    PROTEIN | CREATINE | HYDRATION | BUNDLES
    WAREHOUSE MOVE = YOUR GAIN
    We're moving across town and would rather ship it to you than lift it twice.
    Whey Isolate, 5 lb $43.99, was $79.99
    Creatine Monohydrate, 100 servings $16.49
    Electrolyte Sticks, 30 pack $19.25
    CODE: HEAVYBOXES
    [STOCK UP](https://ctrk.klclick2.com/l/01JN5_1)
    Free shaker for the first 500 orders. Salted Caramel is already running low.
    Every batch is third-party tested, and you can look up the results using the number on your tub.
    These statements have not been evaluated by the FDA. Products are not intended to diagnose, treat, cure or prevent any disease. Ends Friday.
    Northfork Nutrition, 1180 W 2100 S, Ogden, UT 84401
    [Unsubscribe](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=Nf5)
- label: ham
  kind: newsletter
  from: "Nando's <hello@email.nandos.co.uk>"
  subject: "Your Red Reward is about to fly the coop 🌶️"
  body: |
    [View online](https://email.nandos.co.uk/v/rr1)
    Menu | Order | Rewards | Restaurants
    FREE CHICKEN. SEVEN DAYS LEFT.
    Jamal, you earned it, so don't let it go cold. Swap your Red Reward for a whole PERi-PERi chicken or any burger, pitta or wrap.
    [USE MY REWARD](https://email.nandos.co.uk/c/rr2)
    NEW ON THE MENU
    Hot honey wings £7.25
    Loaded chips £5.50
    Halloumi sticks with chilli jam £4.75
    Bring somebody along this Wednesday and you'll both collect a bonus Chilli. Add your card to your phone's wallet so you never miss one.
    Minimum spend applies. Valid for eat-in and collection at participating UK restaurants. Adults need around 2,000 kcal a day.
    Nando's Chickenland Ltd, 42 Vicarage Crescent, London SW11 3LD
    [Unsubscribe](https://email.nandos.co.uk/u/rr1)
- label: ham
  kind: invoice
  from: "Keepwell Storage <accounts@keepwellstorage.com>"
  subject: "Reminder: invoice 77310 for unit C118 is past due"
  body: |
    Pay online | Locations | Packing supplies
    A FRIENDLY REMINDER
    Hi Bernadette,
    We haven't received October's rent for your 10x10 unit at our Fairview location. It was due on the 1st.
    Monthly rent $129.00
    Protection plan $12.00
    Balance $141.00
    [PAY MY BILL](https://email.mg.keepwellstorage.com/c/eJx77310)
    You can also pay at the office, Monday to Saturday from nine to six. Under your rental agreement, a $20 late fee is added after the 10th. If you've already paid, thank you and please disregard this notice.
    Never think about it again: [enroll in autopay](https://email.mg.keepwellstorage.com/c/eJx77311) and get $10 off next month.
    Moving out? Please give us ten days' notice.
    Keepwell Storage, 6400 Fairview Ave, Boise, ID 83704
    [Contact us](https://keepwellstorage.com/contact) | Privacy
- label: ham
  kind: newsletter
  from: "UNIQLO <newsletter@mail.uniqlo.com>"
  subject: "Thank You Festival: HEATTECH from $14.90"
  body: |
    [View in browser](https://mail.uniqlo.com/v/tyf)
    WOMEN | MEN | KIDS | BABY
    OUR BIGGEST THANK YOU OF THE YEAR
    Limited-time prices on the layers you'll wear all winter. Ends Thursday.
    HEATTECH Crew Neck T-Shirt $14.90
    Fluffy Fleece Jacket $29.90
    Cashmere Sweater, 18 colors $79.90
    Seamless Down Parka $129.90
    [SHOP LIMITED OFFERS](https://mail.uniqlo.com/c/tyf1)
    Receive a free stainless steel bottle when you spend $120 in stores. Scan your app at the register for a chance to win a $50 coupon.
    Free in-store pickup with no minimum.
    Gifts are limited to one per customer while supplies last. Colors and sizes vary by location. No purchase necessary for the sweepstakes.
    UNIQLO USA, 450 West 14th Street, New York, NY 10014
    [Unsubscribe](https://mail.uniqlo.com/u/tyf)
- label: ham
  kind: verification
  from: "Vinted <no-reply@vinted.co.uk>"
  subject: "Verify your identity to withdraw your balance"
  body: |
    Vinted
    Hi rosie_rewears,
    NICE SELLING! ONE QUICK CHECK
    You've reached the point where our payment provider is required to confirm who you are. Your balance of £214.50 is safe, and you'll be able to withdraw it once the check is finished.
    Open the app, go to Profile, then Balance, and follow the steps. You'll need a passport or driving licence. It usually takes a few minutes.
    [Go to my balance](https://www.vinted.co.uk/wallet/balance)
    [Why do we ask for this?](https://www.vinted.co.uk/help/identity)
    Never send documents by email or in a chat with another member.
    Team Vinted
    We're required to send this message under our Terms and Conditions, so you can't unsubscribe from it. [Privacy Policy](https://www.vinted.co.uk/privacy-policy)
    Vinted, UAB, Svitrigailos 13, Vilnius, Lithuania
- label: ham
  kind: newsletter
  from: "Casa Maré Hotels <news@casamarehotels.com>"
  subject: "Secret sale: 35% off, subscribers only 🌊"
  body: |
    [View in browser](https://casamare.hosted.cendyn.com/v/35)
    Algarve | Madeira | Comporta | Gift vouchers
    YOU WON'T FIND THIS ON OUR WEBSITE
    For 72 hours, friends of the house can book next spring at our lowest rates. Think long lunches, empty beaches and orange blossom in the courtyard.
    Tavira townhouse from €104
    Funchal clifftop from €136
    Comporta cabana from €169
    Enter SEGREDO when you choose your dates.
    [UNLOCK MY RATE](https://casamare.hosted.cendyn.com/c/36)
    Book direct for breakfast, late checkout and a bottle of vinho verde on arrival.
    Rates are per room per night for stays from February to May, excluding Easter. Two night minimum. Prepaid and non-refundable.
    Casa Maré, Rua da Liberdade 40, 8800 Tavira, Portugal
    Privacy | [Unsubscribe](https://casamare.hosted.cendyn.com/u/35)

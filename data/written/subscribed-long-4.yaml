# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Macy's <shop@emails.macys.com>"
  subject: "One Day Sale: 40-60% off + Deals of the Day"
  body: |
    Fine jewelry, coats, cookware & more at prices too good to miss
    WOMEN MEN BEAUTY HOME SHOES JEWELRY HANDBAGS SALE
    Star Rewards Gold member | 640 points to your next Star Money
    ONE DAY SALE. No coupon needed!
    $299 Diamond tennis bracelet in sterling silver, Reg. $1,000
    60% off Designer suits & sport coats
    $24.99 8-pc. reversible comforter sets, any size
    $39.99 Boots & booties for her
    $79.99 13-pc. nonstick cookware set
    65% off Samsonite spinner luggage
    [SHOP ALL DEALS](https://emails.macys.com/ods)
    Free 7-pc. gift with any $45 Estée Lauder purchase, a $160 value.
    Free shipping at $25 for members. Curbside pickup available.
    Reg. & Orig. prices are offering prices, and savings may not be based on actual sales. Sale prices in effect 11/8-11/10. Jewelry photos may be enlarged or enhanced to show detail. Carat weights are approximate; variance may be .05 carat. Almost all gemstones have been treated and require special care. One gift per customer, while supplies last.
    Customer Service | Change Email Frequency | [Unsubscribe](https://emails.macys.com/u)
    Macy's, 151 West 34th Street, New York, NY 10001
- label: ham
  from: "easyJet <newsletters@email.easyjet.com>"
  subject: "Summer 2026 flights are out now ☀️"
  body: |
    Be the early bird and get first pick of the seats
    Flights | Holidays | Cars | Inspire me
    Hi Shona,
    Millions of seats have just gone on sale, including the school holidays. Whether it's tapas on a terrace or a week flat out by the pool, now's the time to get it in the diary.
    From Glasgow
    Alicante from £38.99*
    Faro from £41.99*
    Palma from £35.49*
    Dalaman from £62.99*
    [Find my flight](https://email.easyjet.com/sum)
    Want it all wrapped up? Our package holidays include flights, hotel, 23kg luggage and beach transfers, with thousands of free kids' places. Save £100 when you spend £800 using code SUNNY100.
    *One way per person including taxes, based on two people on the same booking. Limited availability. Includes one small under seat cabin bag. Additional charges for large cabin bags, hold luggage and seat selection. Prices correct at 09:00 today.
    You told us you'd like to hear about offers. [Unsubscribe](https://email.easyjet.com/u)
    easyJet Airline Company Limited, Hangar 89, London Luton Airport, Bedfordshire LU2 9PF
- label: ham
  from: "SoFi <SoFi@m.sofi.com>"
  subject: "One fixed payment could replace your card balances"
  body: |
    Members get a rate discount with autopay
    Bank | Borrow | Invest | Log in
    Hi Andre,
    High-interest debt can make it hard to get ahead. With a SoFi Personal Loan, you could consolidate what you owe into one monthly payment with a clear payoff date.
    Borrow $5K to $100K. No prepayment penalties or late fees. Funds as soon as the same day you sign.
    [View your rate](https://m.sofi.com/pl)
    Checking takes about 60 seconds and won't affect your credit score.†
    Not sure it's the right move? Your membership includes a session with a financial planner.
    Fixed rates from 8.99% APR to 29.49% APR reflect autopay and direct deposit discounts. Not all applicants qualify for the lowest rate. Your actual rate depends on term, creditworthiness and income. An origination fee may be deducted from proceeds.
    †We conduct a soft credit pull. If you continue your application, we will request your full report, which is a hard pull.
    Loans originated by SoFi Bank, N.A., NMLS #696891, Member FDIC. 2750 East Cottonwood Parkway, Cottonwood Heights, UT. [Unsubscribe](https://m.sofi.com/u)
- label: ham
  from: "JetBrains <news@jetbrains.com>"
  subject: "IntelliJ IDEA 2025.1 is here"
  body: |
    View this email online
    Products | Blog | Store
    Hello,
    Our first major release of the year is ready to download. Here are the highlights:
    Full Java 24 support, with new inspections and quick-fixes.
    Kotlin K2 mode is on by default, for faster highlighting and completion in large codebases.
    The debugger lets you pause and resume watch evaluation.
    A reworked terminal is available in beta.
    AI features now have a free tier, including local model support.
    [See what's new](https://www.jetbrains.com/idea/whatsnew)
    Update from inside the IDE or through the Toolbox App. Join our developer advocates for a livestream on April 24 and bring your questions. A recording will be shared with everyone who registers.
    Working in several languages? Upgrade to the All Products Pack for $289 for the first year and keep your continuity discount. Prices exclude VAT.
    Happy developing!
    The JetBrains team
    You received this because you consented to product news. [Unsubscribe](https://www.jetbrains.com/unsubscribe) JetBrains s.r.o., Na Hřebenech II, Prague, Czech Republic
- label: ham
  from: "Bath & Body Works <bathandbodyworks@e2.bathandbodyworks.com>"
  subject: "IT'S CANDLE DAY! 🕯️ $9.95 ALL 3-wicks"
  body: |
    The wait is over! Rewards members shop first.
    BODY CARE | CANDLES | WALLFLOWERS | HAND SOAPS | GIFTS
    Our lowest price of the year on over 180 fragrances, including 40 you've never smelled before.
    Fresh Balsam: woodland balsam, crisp eucalyptus, cedarwood
    Vanilla Bean Noel: warm caramel, sugar cookies
    Champagne Toast: sparkling berries, juicy tangerine
    Mahogany Teakwood: iced lavender, oak
    Reg. $26.95 each. Use code CANDLEDAY
    [GRAB YOURS](https://e2.bathandbodyworks.com/cd)
    Teachers, neighbors, Secret Santa? Done, done and done. Add stocking stuffers like PocketBac sanitizers, 5 for $8.
    Stores open at 6 AM. Skip the line with buy online, pick up in store.
    Offer valid December 6-8 in U.S. stores and online. Limit 24 per customer. No rain checks or price adjustments. Not for resale. Due to high volume, orders may take longer to ship. Never leave a burning candle unattended.
    Please add us to your address book. [Unsubscribe](https://e2.bathandbodyworks.com/u)
    Bath & Body Works Direct, 95 West Main Street, New Albany, OH 43054
- label: ham
  from: "IHG One Rewards <IHGOneRewards@mc.ihg.com>"
  subject: "Buy points and get a 100% bonus"
  body: |
    Your next Reward Night may be closer than you think
    Carla Mendes | Gold Elite | 27,840 points
    Book | Offers | Redeem | Account
    Top up and take off
    For a limited time, purchase 5,000 points or more and we'll double them. Use them at over 6,000 destinations, from a Holiday Inn Express road trip stop to a Kimpton rooftop weekend or an InterContinental overwater villa.
    Buy 10,000, get 20,000
    Buy 26,000, get 52,000
    Buy 100,000, get 200,000
    [Buy points](https://mc.ihg.com/buy)
    Also this month: save up to 20% when you stay three nights or longer, and enjoy late checkout when available.
    Offer ends 11:59 PM ET on October 31. Transactions are final and nonrefundable. Purchased points do not count toward Elite status. Allow 72 hours for posting. Reward Night inventory is limited and redemption amounts vary by date. Most hotels are independently owned and operated.
    Update profile | [Unsubscribe](https://mc.ihg.com/u) | Privacy Statement
    IHG Hotels & Resorts, Three Ravinia Drive, Atlanta, GA 30346
- label: ham
  from: "Harbor Freight <no-reply@em.harborfreight.com>"
  subject: "PARKING LOT SALE - Your Coupons Are Inside"
  body: |
    3 Days Only! Friday through Sunday
    New Tools | Coupons | Clearance | Find a Store
    PITTSBURGH 3 Ton Low Profile Floor Jack NOW $109.99 Compare to $219.99
    PREDATOR 3500 Watt Super Quiet Inverter Generator $699.99 SAVE $200
    BAUER 20V Cordless Angle Grinder, Tool Only $29.99
    U.S. GENERAL 5 Drawer Mechanics Cart $199.99
    Nitrile Gloves, 100 Pack $5.99
    72 in. x 80 in. Moving Blanket $4.99
    FREE 5 Gallon Bucket with any purchase
    [GET ALL COUPONS](https://em.harborfreight.com/pls)
    Inside Track Club members shop one day early. Join for $29.99 a year.
    Coupon must be presented in print or on your phone at time of purchase. Limit 1 coupon per customer per day. Cannot be used with other discounts or on prior purchases. "Compare to" means the item was advertised at or above that price by another national retailer within the past 90 days. Non-transferable. Valid through 3/16/25.
    You signed up for coupons at one of our stores. [Unsubscribe](https://em.harborfreight.com/u)
    Harbor Freight Tools, 26677 Agoura Road, Calabasas, CA 91302
- label: ham
  from: "ASOS <news@e.asos.com>"
  subject: "Wedding guest 'fits, sorted 💌"
  body: |
    Plus 20% off when you spend £50
    New in | Clothing | Dresses | Shoes | Face + Body
    RSVP: obviously
    Five invites on the fridge and nothing to wear? We've got satin slips, ruffled maxis and tailoring that works from the vows to the dance floor. In Petite, Tall, Curve and Maternity, too.
    ASOS DESIGN cowl neck midi dress in sage £48.00
    Topshop linen blend waistcoat co-ord £40.00
    Mango strappy block heel sandals in gold £35.99
    Beaded clutch bag with pearl handle £26.00
    [SHOP OCCASIONWEAR](https://e.asos.com/occ)
    With code: PLUSONE
    Psst, something in your Saved Items is low in stock. Get unlimited next-day delivery for a year with Premier.
    Enter code at checkout before 8am BST on 12 May. Maximum pre-discount spend £500. Can't be used with other promo codes or on gift vouchers and delivery charges. Selected marked products excluded. Country exclusions apply.
    Had enough? [Unsubscribe](https://e.asos.com/u) ASOS.com Ltd, Greater London House, Hampstead Road, London NW1 7FB
- label: ham
  from: "AT&T <att@e.att-mail.com>"
  subject: "Get a $200 reward card when you add AT&T Fiber"
  body: |
    A thank-you for being a wireless customer. View online
    Deals | Wireless | Internet | myAT&T
    Lamar, your address qualifies.
    Bring home equal upload and download speeds, with no annual contract, no data caps and no equipment fees. Plus, save 20% every month when you bundle with your unlimited plan.
    300 Mbps $55/mo. Great for streaming and video calls
    500 Mbps $65/mo. Room for the whole family
    1 GIG $80/mo. Built for gamers and smart homes
    [Check availability](https://e.att-mail.com/fib)
    Stuck in a contract? We'll cover your cancellation fee.
    Prices after AutoPay and paperless bill discount, plus taxes. Limited availability in select areas. Speeds based on wired connection and not guaranteed. Reward card: redemption required within 75 days of notification. Delivered within 3-4 weeks to new residential customers who maintain service. Card expires six months after issuance. No cash access. Discount starts within three bills.
    To stop promotional emails, [unsubscribe](https://e.att-mail.com/u).
    ©2025 AT&T Intellectual Property. 208 S. Akard St., Dallas, TX 75202
- label: ham
  from: "O'Reilly <reply@et.oreilly.com>"
  subject: "New books and live courses for September"
  body: |
    Keep your skills sharp. View in browser
    Books | Live events | Certifications | For teams
    Just released
    Practical Data Contracts. Stop broken pipelines before they reach production.
    Observability for Small Teams. Traces, metrics and logs without the runaway bill.
    Rust for Python Programmers, early release. Read chapters as they're written.
    Coming up live
    Kubernetes Administrator Exam Crash Course, September 9 and 10
    Software Architecture Superstream: Event-Driven Systems, September 17
    Your First 90 Days as an Engineering Manager, September 23
    Seats are limited and hands-on labs are included.
    [Browse the schedule](https://et.oreilly.com/live)
    Not a member yet? Get a full year of unlimited access to 60,000 titles for $399, a saving of $100, with code LEARN25. Offer is for new individual annual memberships, expires September 30 and renews at the then-current price.
    You're receiving this because you subscribed to our programming newsletter. Manage preferences or [unsubscribe](https://et.oreilly.com/u).
    O'Reilly Media, Inc., 1005 Gravenstein Highway North, Sebastopol, CA 95472
- label: ham
  from: "Kroger <kroger@e.krogermail.com>"
  subject: "Weekly Digital Deals + 4X Fuel Points"
  body: |
    Clip now, use up to 5 times in one transaction
    Weekly Ad | Digital Coupons | Pickup & Delivery | Pharmacy
    Hi Doreen, you have 386 Fuel Points this month.
    Fresh savings at your store
    Boneless Pork Loin $1.79/lb
    Red or Green Seedless Grapes $1.49/lb
    Kroger Shredded Cheese, 8 oz, $1.77
    General Mills Cereal, select varieties, $1.99
    Coca-Cola 12-packs, Buy 2 Get 2 Free
    Private Selection Ice Cream $3.49
    [Clip All Deals](https://e.krogermail.com/wdd)
    Earn 4X Fuel Points on participating gift cards through Tuesday. And try tonight's easy dinner: sheet pan sausage and peppers, under $3 a serving.
    With Card and digital coupon. Prices valid 7/9-7/15 at your preferred store. We reserve the right to limit quantities. Fuel redemption is limited to 35 gallons; points expire at the end of the following month. SNAP EBT accepted for pickup and delivery on eligible items.
    Email Preferences | [Unsubscribe](https://e.krogermail.com/u) | Recall Alerts
    The Kroger Co., 1014 Vine Street, Cincinnati, OH 45202
- label: ham
  from: "Emirates <emirates@e.emirates.email>"
  subject: "Stop over in Dubai with a complimentary hotel stay"
  body: |
    Special fares for Skywards members. View online
    BOOK | MANAGE | EXPERIENCE | WHERE WE FLY
    Dear Dr Menon,
    Turn one holiday into two. Book a return flight by 9 March and enjoy a night on us in the heart of Dubai, or two nights at a five-star hotel when you travel in First or Business Class.
    Return fares from Manchester
    Bangkok: Economy from GBP 649, Business from GBP 2,899
    Mauritius: Economy from GBP 799
    Sydney: Premium Economy from GBP 2,549
    [Book now](https://e.emirates.email/dxb)
    On board, look forward to regionally inspired dining, generous baggage allowances and up to 6,500 channels of entertainment. Show your boarding pass for discounts at restaurants, spas and attractions across the city.
    Fly Better
    Fares include taxes and are subject to seat availability. Weekend surcharges and blackout periods apply. Stopover must exceed 24 hours. Tourism fee is payable at the hotel. Visas are the passenger's responsibility.
    [Unsubscribe](https://e.emirates.email/u) © 2025 The Emirates Group, PO Box 686, Dubai, UAE
- label: ham
  from: "Lumen & Moss <care@lumenandmoss.com>"
  subject: "Welcome! Here's 15% off your first order"
  body: |
    Skincare for sensitive people, made in small batches
    SHOP ALL · BEST SELLERS · SKIN QUIZ · OUR STORY
    We're so glad you're here.
    I started Lumen & Moss at my kitchen table after years of reacting to everything on the shelf. Today every formula is still fragrance free, vegan and tested by dermatologists, never on animals.
    Use code HELLO15 at checkout.
    Start with the favorites
    Oat Milk Cleanser $26
    Ceramide Barrier Cream $42
    Bakuchiol Night Oil $48
    Mineral Sunscreen SPF 40 $34
    [FIND MY ROUTINE](https://ctrk.klclick.com/l/lm1)
    ★★★★★ "The first moisturizer that got me through winter without flaking." Hana, verified buyer
    Free shipping over $60. 45-day returns. Refillable glass jars.
    With love, Odette
    Code is valid for 14 days, once per customer, and excludes bundles and subscriptions. Individual results vary.
    You signed up on our website. [Unsubscribe](https://manage.kmail-lists.com/u) Lumen & Moss, 744 Alder Street, Eugene, OR 97401
- label: ham
  from: "Dell Technologies <dell@americas.comm.dell.com>"
  subject: "Small business deals: up to $450 off laptops and docks"
  body: |
    Refresh your office before Windows 10 support ends
    Laptops | Desktops | Monitors | Servers | Outlet
    Tech that works as hard as you do
    Latitude 5450, Intel Core Ultra 5, 16 GB, 512 GB SSD. Estimated value $1,429. Now $979
    OptiPlex Micro with Windows 11 Pro $689
    UltraSharp 27 4K USB-C Hub Monitor $479.99
    Thunderbolt Dock $239.99
    PowerEdge T160 Tower Server from $1,349
    [Shop Deals](https://americas.comm.dell.com/sb)
    Add ProSupport for next business day onsite repair. Our advisors can help you choose the right configuration, and we'll recycle your old equipment for free. Dell Rewards members earn 3% back.
    Offers valid until 7/28 at 7:59 AM ET, subject to change and not combinable. Limit 5 units per order. Free shipping in the contiguous U.S. Dell may cancel orders arising from pricing or other errors. Intel and the Intel logo are trademarks of Intel Corporation.
    Manage subscriptions | [Unsubscribe](https://americas.comm.dell.com/u)
    Dell Inc., One Dell Way, Round Rock, TX 78682
- label: ham
  from: "Starbucks Rewards <Starbucks@e.starbucks.com>"
  subject: "Pumpkin Spice is back 🎃 (and so are Bonus Stars)"
  body: |
    Your first sip of fall is waiting
    128★ Star balance as of August 25
    Hello again, cozy season
    The Pumpkin Spice Latte has returned, along with Pumpkin Cream Cold Brew, Iced Pumpkin Cream Chai and the new Pecan Oatmilk Cortado. Pair yours with a warm cream cheese muffin.
    Make it count, Bree
    Order any handcrafted fall beverage 2 times and collect 40 Bonus Stars. Order 4 times and collect 100.
    [Activate offer](https://e.starbucks.com/psl)
    Bring a clean reusable cup and get 10¢ off, too.
    Valid August 26 through September 1 at participating stores. You must activate before purchase and scan your member barcode or order ahead in the app. Excludes ready-to-drink beverages, alcohol and delivery through third parties. This offer is exclusive to you and can't be forwarded. Bonus Stars may take 24 hours to appear.
    View in browser | Terms of Use | [Unsubscribe](https://e.starbucks.com/u)
    © 2025 Starbucks Coffee Company, 2401 Utah Avenue South, Seattle, WA 98134
- label: ham
  from: "Nationwide <nationwide@email.nationwide.co.uk>"
  subject: "Make the most of your ISA allowance before 5 April"
  body: |
    To help you know it's us, we've included part of your postcode: 4RT
    Hello Mr Ashworth,
    The tax year is nearly over. You can save up to £20,000 in ISAs without paying tax on the interest, but any allowance you don't use won't carry over.
    1 Year Fixed Rate Cash ISA: 4.10% AER/tax-free. Good if you can put a lump sum away.
    Triple Access Online ISA: 4.00% AER variable. Make up to three withdrawals a year.
    Already have an ISA somewhere else? Ask us to transfer it, so it keeps its tax-free status.
    [Compare our ISAs](https://email.nationwide.co.uk/isa)
    You can apply in our banking app, on the internet bank or in branch.
    You need to be 18 or over and a UK resident. Early access charges apply to fixed rate accounts. Tax treatment depends on your circumstances and may change. Rates may be withdrawn at any time.
    If you'd rather not get marketing emails, [unsubscribe](https://email.nationwide.co.uk/u).
    Nationwide Building Society, Nationwide House, Pipers Way, Swindon SN38 1NW
- label: ham
  from: "LEGO® Shop <news@e.lego.com>"
  subject: "Insiders: 2x points and a gift with purchase"
  body: |
    New sets have arrived. Which will you build first?
    New | Exclusives | Offers | Pick a Brick
    Hi Gareth! You have 2,310 points.
    From a bouquet that never wilts to a starship for your shelf, there's something for every builder this month.
    Botanicals Wildflower Bouquet, 939 pieces, $59.99
    Star Wars™ Millennium Falcon™ $84.99
    Technic™ Mars Rover $99.99
    City Fire Station, ages 6+, $69.99
    DUPLO® Animal Train $29.99
    [Shop new sets](https://e.lego.com/new)
    Get an exclusive Winter Market Stall with purchases of $150 or more. Last chance: see which sets are retiring soon.
    Free shipping over $35 and missing parts replaced for free.
    Gift offer valid through 11/24 or while supplies last. One per household. If the qualifying purchase is returned, the gift must be returned too. Double points exclude pre-orders and gift cards. Warning: choking hazard, small parts.
    [Unsubscribe](https://e.lego.com/u) LEGO, the LEGO logo and the Minifigure are trademarks of the LEGO Group. ©2024 The LEGO Group.
- label: ham
  from: "The Wall Street Journal <access@interactive.wsj.com>"
  subject: "We'd like you back: $2 a week for one year"
  body: |
    A special rate for former members. View in web browser
    Trust your source. Trust your decisions.
    Dear Reader,
    A lot has happened since you left. Tariffs are redrawing supply chains, the Federal Reserve is weighing its next move and artificial intelligence is changing how companies hire. Our reporters explain what it means for your career and your portfolio.
    Your WSJ Digital subscription includes:
    Unlimited access to WSJ.com and the app
    Heard on the Street analysis and real-time market data
    Personal finance, real estate and opinion columns
    Audio articles, puzzles and subscriber-only newsletters
    [Resubscribe Now](https://store.wsj.com/offer)
    Add Barron's and MarketWatch for $1 more a week.
    Billed as $8 every 4 weeks for the first year, plus tax, then at the standard rate. We will notify you in advance of any price change. You can cancel anytime in the Customer Center. Sale ends July 7.
    [Unsubscribe](https://interactive.wsj.com/u) | Privacy Notice | Cookie Notice
    Dow Jones & Company, Inc., 4300 U.S. Route 1 North, Monmouth Junction, NJ 08852
- label: ham
  from: "Boots <boots@mail.boots.com>"
  subject: "It's £10 Tuesday! Today only, online"
  body: |
    Big brands, little prices until midnight
    health & pharmacy | beauty | fragrance | baby | electrical | offers
    Hello Yasmin, you have £14.62 worth of Advantage Card points
    Just £10 each
    No7 Protect & Perfect Day Cream 50ml, was £27.95
    Olay Regenerist Retinol Serum, save £24
    Oral-B replacement brush heads, 4 pack
    Soap & Glory gift set
    Vitabiotics Wellwoman, 90 tablets
    Maybelline Sky High Mascara duo
    [shop now](https://mail.boots.com/ten)
    Going away? Get 3 for 2 on travel minis and suncare, and book your holiday vaccinations with one of our pharmacists. Your eye test may be due too.
    Free Click & Collect when you spend £15.
    Selected lines only, subject to availability. Cheapest product free. Food supplements should not replace a varied, balanced diet. Always read the label. Eligibility criteria and charges apply to pharmacy services. Points balance correct as of Sunday.
    Please don't reply to this email. [Unsubscribe](https://mail.boots.com/u) Boots UK Limited, 1 Thane Road West, Nottingham NG2 3AA
- label: ham
  from: "Squarespace <hello@mail.squarespace.com>"
  subject: "Your site is almost ready. Take 20% off to launch it"
  body: |
    Pick up where you left off
    TEMPLATES | DOMAINS | HELP
    Your trial ends in three days, and everything you've designed so far is saved. Choose an annual plan to publish it and get a custom domain free for the first year.
    Basic, $16 a month. A polished portfolio with built-in SEO tools.
    Core, $23 a month. Sell products, send invoices and see advanced analytics.
    Plus, $39 a month. Lower processing rates for growing stores.
    Enter LAUNCH20 at checkout.
    [UPGRADE NOW](https://mail.squarespace.com/up)
    Get inspired: see how a Lisbon ceramicist and a Denver yoga studio take bookings and grow their mailing lists. Need a hand? Join a free beginner webinar or reach our support team around the clock.
    Offer applies to the first payment of a new website plan and may not be combined with other offers or applied to renewals, domains or Google Workspace.
    Squarespace, Inc., 225 Varick Street, 12th Floor, New York, NY 10014. [Unsubscribe](https://mail.squarespace.com/u) from tips and promotions.
- label: ham
  from: "Total Wine & More <TotalWine@email-totalwine.com>"
  subject: "Mix 6 and save 15% on Thanksgiving wines"
  body: |
    Perfect pairings from appetizers to pie
    Wine | Spirits | Beer | Deals | Classes
    Your store: Tempe Marketplace
    Our experts' picks for the table
    Willamette Valley Pinot Noir 2022, 92 points. Cherry, spice, silky finish. $19.99
    Sonoma Coast Chardonnay. Baked apple and toasted oak. $15.99
    Prosecco Superiore Brut $13.49
    Côtes de Provence Rosé $14.99
    10 Year Tawny Port $27.99
    Small Batch Kentucky Bourbon, 750ml, $34.99
    [Shop now](https://email-totalwine.com/thx) with code GATHER15
    How much do you need? Plan on one bottle for every two guests. Stop in Saturday from noon to 5 for a tasting, or order ahead for curbside pickup.
    Valid 11/14-11/27 on 750ml Winery Direct wines. Excludes items with prices ending in 7. Vintages and ratings may vary. Must be 21 or older with valid ID; adult signature required for delivery. Please drink responsibly and use a designated driver.
    [Unsubscribe](https://email-totalwine.com/u) Total Wine & More, 6600 Rockledge Drive, Bethesda, MD 20817
- label: ham
  from: "Premier Inn <premierinn@email.premierinn.com>"
  subject: "Rooms from £45 for an autumn escape"
  body: |
    Comfy beds in over 800 locations
    Book a stay | Our hotels | Business | Manage booking
    Hi Trevor,
    Crunchy leaves, country pubs and a great night's sleep at the end of it. We've rounded up some of our best-value breaks for October and November.
    Stroll the city walls in Chester, from £49
    See the Illuminations in Blackpool, from £45
    Go walking in the Lakes from Kendal, from £58
    Catch a West End show in London, from £79
    [Find a room](https://email.premierinn.com/aut)
    Wake up to our unlimited cooked breakfast, and remember that up to two kids eat free with every paying adult. Fancy a treat? Upgrade to Premier Plus for a coffee machine, mini fridge and faster Wi-Fi.
    Prices are per room, per night on our non-refundable rate, mostly on Sundays, and subject to availability. Choose Flex to cancel up to 1pm on the day of arrival. Parking charges may apply.
    [Unsubscribe](https://email.premierinn.com/u) Whitbread Group PLC, Whitbread Court, Houghton Hall Business Park, Dunstable LU5 5XE
- label: ham
  from: "Sweetwater <news@sweetwater.com>"
  subject: "Guitar Month deals + 48-month financing"
  body: |
    Price drops, demos and B-stock. View online
    Guitars | Keys | Drums | Studio | Live Sound | DealZone
    Find your next number one
    Fender Player II Stratocaster, Aged Cherry Burst $749.99 or $16/month
    Taylor GS Mini Mahogany with gig bag $499.00
    Boss Katana-50 Gen 3 Combo Amp $299.99
    Focusrite Scarlett 2i2 USB Audio Interface $169.99
    Shure SM57 Dynamic Microphone $99.00
    D'Addario strings, 3-pack $15.99
    [Shop the Sale](https://www.sweetwater.com/sale)
    Every guitar over $299 gets our 55-point inspection, and you can pick yours by serial number and weight. Free shipping, free tech support and a two-year warranty come standard.
    Watch: five overdrive pedals compared, and how to set your intonation at home.
    Promotional financing on select brands with the Sweetwater Card through April 30. Subject to credit approval. Equal monthly payments required. Demo items are limited to stock on hand.
    [Unsubscribe](https://www.sweetwater.com/u) Sweetwater, 5501 US Hwy 30 W, Fort Wayne, IN 46818
- label: ham
  from: "Uber Eats <uber@uber.com>"
  subject: "Enjoy 40% off your next 3 orders"
  body: |
    The promo's already in your account
    Night off from cooking, Zoe?
    Save on the neighborhood spots you love, or on groceries and last-minute essentials. Just order by Sunday and the discount will apply at checkout.
    Popular near you
    Seoul Fried Chicken 4.8 ★ 20-30 min. Buy 1, get 1 free
    Taqueria El Sol 4.7 ★ $0 Delivery Fee
    Green Bowl Salads 4.6 ★ Spend $20, save $5
    [Order now](https://www.ubereats.com/feed)
    Try Uber One free for 4 weeks and get member savings on rides and deliveries. Then $9.99 a month, cancel anytime.
    Up to $15 off each order. $25 minimum before taxes and fees. Delivery only. Valid only for those who received this email directly from Uber. Excludes alcohol. Other fees still apply. See app for availability. Offer is subject to change or cancellation.
    Help Center | Terms | Privacy | Email Preferences | [Unsubscribe](https://www.uber.com/unsubscribe)
    This is a promotional email from Uber Technologies, 1725 3rd Street, San Francisco, CA 94158
- label: ham
  from: "L.L.Bean <llbean@e1.llbean.com>"
  subject: "Flannel season is here"
  body: |
    Brushed for softness, built to last for years
    Women's | Men's | Kids' | Footwear | Outdoor Gear | Home Goods
    Made for chilly mornings at camp
    Our Scotch Plaid Flannel is woven in Portugal from long-staple cotton and only gets better with every wash. Now in 22 authentic tartans and Regular, Tall and Slightly Fitted cuts.
    Scotch Plaid Flannel Shirt $59.95
    Wicked Good Moccasins, shearling lined $89
    Bean Boots, 8", handcrafted in Maine $149
    Mountain Classic Down Parka $199
    Boat and Tote, add a monogram for $8
    [SHOP FALL FAVORITES](https://e1.llbean.com/fl)
    "I bought my first one in 1988 and my daughter has just stolen it." A customer in Vermont
    Get a $10 gift card with your purchase of $50 or more through October 6. Promotional card expires December 24 and is mailed separately. Free standard shipping with $75 purchase; oversized freight charges still apply.
    Be an Outsider
    Request a catalog | [Unsubscribe](https://e1.llbean.com/u) | L.L.Bean Inc., 15 Casco Street, Freeport, ME 04033
- label: ham
  from: "Coursera <no-reply@m.mail.coursera.org>"
  subject: "Final days: $200 off Coursera Plus"
  body: |
    Start the year with a skill employers want
    Explore | Degrees | My Learning
    One subscription, more than 10,000 courses
    Learn at your own pace from leading universities and companies, and earn certificates you can add to your resume. Get 12 months for $199, regularly $399.
    Recommended for you, Ibrahim
    Google Data Analytics Professional Certificate. Beginner, 6 months, 4.8 ★
    Machine Learning Specialization, Stanford and DeepLearning.AI
    Financial Markets, Yale University
    Excel Skills for Business, Macquarie University
    [Save now](https://www.coursera.org/courseraplus)
    No prior experience is needed for most programs, and there's a 14-day money-back guarantee.
    Claim this offer by January 27, 11:59 p.m. UTC. Valid for new Coursera Plus subscribers only, limited to one per person. Automatically renews on an annual basis at the full price plus applicable taxes unless canceled. Degrees and some certificates are not included.
    Learner Help Center | Email Settings | [Unsubscribe](https://www.coursera.org/unsubscribe)
    © 2025 Coursera Inc., 381 E. Evelyn Ave, Mountain View, CA 94041
- label: ham
  from: "JB Hi-Fi Perks <perks@email.jbhifi.com.au>"
  subject: "EOFY deals are smashing prices! 💥"
  body: |
    Hurry, tax time offers end 30 June
    Computers | TVs | Phones | Gaming | Home Appliances | Vinyl
    Hey Tegan, check out this week's hottest deals!
    MacBook Air 13-inch 256GB $1,497, $202 OFF
    Hisense 75" Mini-LED 4K TV $1,495
    Breville Barista Express Coffee Machine $599
    Garmin Forerunner 265 $577
    JBL Flip Portable Speaker $119
    Ecovacs Robot Vac and Mop, HALF PRICE $649
    Buy 2 get 1 free on 4K and Blu-ray movies
    [SHOP THE DEALS](https://email.jbhifi.com.au/eofy)
    Perks exclusive: take a further 10% off headphones with your unique coupon, in store or online. Seen it cheaper? Ask for a JB Deal!
    Discounts apply to the most recent previous ticketed price. Products may have sold below ticketed price in some stores prior to this offer. While stocks last, no rainchecks. Delivery fees apply to big and bulky items. Coupon is single use.
    You're getting this because you joined JB Perks. [Unsubscribe](https://email.jbhifi.com.au/u)
    JB Hi-Fi Group Pty Ltd, 60 City Road, Southbank VIC 3006
- label: ham
  from: "Chase Sapphire <Chase@e.chase.com>"
  subject: "Refer friends and earn up to 100,000 bonus points"
  body: |
    Share the card you love. View online
    Account ending in 8127
    Good trips are better together, Meredith
    Earn 10,000 bonus points for each friend who is approved for a Sapphire card through your personal link. They can earn a new cardmember bonus, too.
    [Refer now](https://e.chase.com/raf)
    Are you using all your benefits?
    5x points on travel booked through Chase Travel
    3x on dining, select streaming services and online groceries
    $50 annual hotel credit
    Trip cancellation insurance and no foreign transaction fees
    1:1 transfers to leading airline and hotel programs
    Your account must be open and not in default to receive the bonus. Please allow up to eight weeks for posting. The value of this reward may be taxable income. Only share your link with people you know, and disclose that you may be rewarded. Restrictions and limitations apply.
    If you prefer not to receive promotional messages, [unsubscribe](https://e.chase.com/u). You'll still get service notices.
    Cards are issued by JPMorgan Chase Bank, N.A. Member FDIC. P.O. Box 15298, Wilmington, DE 19850
- label: ham
  from: "Shutterfly <shutterfly@em.shutterfly.com>"
  subject: "A FREE 8x8 photo book, just for you"
  body: |
    Get those summer pictures off your phone
    PHOTO BOOKS | CARDS | PRINTS | GIFTS | WALL ART
    Relive every splash, s'more and sunset
    Pick your photos and our designers will arrange them for you in 24 hours, at no extra cost. Use code MEMORIES and just pay shipping.
    [MAKE MY BOOK](https://em.shutterfly.com/bk)
    Plus, up to 50% off almost everything
    Ceramic mugs from $9.99
    Fleece photo blankets from $34.99
    Wall calendars from $17.49
    Personalized puzzles from $22.99
    Unlimited free 4x6 prints in the app
    Offer expires September 7 at 11:59 PM PT. Good for one 20-page hardcover book in standard styles. Additional pages, layflat binding and cover upgrades are extra. Taxes, shipping and handling apply. Not valid on prepaid plans or prior purchases. Code can be redeemed once per account or billing address.
    You're subscribed as a Shutterfly customer. [Unsubscribe](https://em.shutterfly.com/u) or tell us if you'd rather skip certain holidays.
    Shutterfly, 10 Almaden Blvd, San Jose, CA 95113
- label: ham
  from: "Vodafone <vodafone@e.vodafone.co.uk>"
  subject: "Add a SIM for the family and save £3 a month"
  body: |
    Plus this week's VeryMe Rewards
    Shop | My Vodafone | Help
    Hi Olu,
    First phone for secondary school? Someone off to uni? Because you're already with us, you'll get a discount on every extra plan you add, all on one simple bill. Set spending caps and content controls from the app.
    8GB SIM only, £11 a month
    100GB with EU roaming, £19 a month
    Unlimited Max, £28 a month
    Refurbished iPhone 13 from £24 a month, £20 upfront
    [Add a plan](https://e.vodafone.co.uk/add)
    Your treats this week: two cinema tickets for £8 and a free hot drink.
    Monthly price increases each April by £1.80. 24-month Airtime Plan, credit check and eligibility apply. Discount ends if you cancel your main plan. Roaming fair use limit of 25GB. Coverage may vary. Rewards are limited and subject to partner terms.
    [Opt out of marketing](https://e.vodafone.co.uk/u)
    Vodafone Limited, Vodafone House, The Connection, Newbury, Berkshire RG14 2FN. Authorised and regulated by the Financial Conduct Authority for consumer credit.
- label: ham
  from: "Humble Bundle <contact@mailer.humblebundle.com>"
  subject: "Pay what you want for 9 acclaimed strategy games"
  body: |
    Build empires and support charity
    BUNDLES | STORE | CHOICE
    Just one more turn
    Command fleets, manage colonies and outwit rival kingdoms in this collection of tactics and city-building hits. Get up to $248 worth of games for as little as $15, and help Direct Relief with your purchase.
    Pay $5 for 3 items
    Pay $10 for 6 items
    Pay $15 for all 9, plus soundtracks and DLC coupons
    [Get the bundle](https://mailer.humblebundle.com/str)
    Also live now
    Tabletop RPG Library: 32 rulebooks and adventures in PDF
    Learn Game Development: 20 courses on Godot and Blender
    An item on your wishlist is 66% off in the Store
    Keys are redeemable on Steam for Windows, with select titles on Mac and Linux. Regional restrictions and expiry dates may apply. Ebooks are DRM-free. Ends May 21 at 11 a.m. Pacific.
    You're receiving this because you asked to hear about new bundles. [Unsubscribe](https://mailer.humblebundle.com/u)
    Humble Bundle, Inc., San Francisco, CA
- label: ham
  from: "Zenni Optical <zenni@e.zennioptical.com>"
  subject: "Use your FSA dollars before they disappear 👓"
  body: |
    Most benefits expire December 31
    Eyeglasses | Sunglasses | Progressives | Kids | Virtual Try-On
    Use it or lose it
    Prescription glasses are an eligible expense, so this is a good time for a backup pair. Frames start at $6.95, including single-vision lenses and anti-scratch coating.
    Tortoiseshell Round $19.95
    Lightweight Titanium Rectangle $39.95
    Translucent Cat-Eye $25.95
    Polarized Aviators $45.90
    Take 20% off blue light blocking and photochromic lenses with code CLEAR20.
    [Shop frames](https://e.zennioptical.com/fsa)
    Your prescription and pupillary distance are saved in your account, so reordering takes only a minute. Pay with your FSA or HSA card, or download an itemized receipt for reimbursement.
    Check with your plan administrator for eligibility and deadlines. A valid prescription is required. High-index lenses cost extra. One code per order; excludes shipping and gift cards. Please allow 7 to 14 business days for delivery.
    [Unsubscribe](https://e.zennioptical.com/u) Zenni Optical, 448 Ignacio Blvd, Novato, CA 94949
- label: ham
  from: "Air Canada Aeroplan <communications@Mail.aircanada.com>"
  subject: "Escape the cold: 20% off sun destinations"
  body: |
    Three days only. Web version
    Book | Flight Passes | Vacations | eStore
    Hello Geneviève, your balance is 54,302 points
    Trade the snow shovel for a beach chair. Save on Economy base fares to Mexico, the Caribbean and Florida with promo code SUN4Q7.
    From Montréal, round trip
    Fort Lauderdale $389
    Punta Cana $612
    Fort-de-France $574
    San José, Costa Rica $698
    [Search flights](https://mail.aircanada.com/sun)
    Prefer to use points? Every seat is available for redemption, and Family Sharing lets you pool balances. Earn 5x the points at the eStore this week.
    Book by 23:59 ET on January 16 for travel until April 30. Fares are in Canadian dollars and include taxes, fees and surcharges. Discount does not apply to codeshare flights or group bookings. Checked baggage fees may apply. Travel is not permitted during March break.
    You can [unsubscribe](https://mail.aircanada.com/u) from promotional emails at any time.
    Air Canada, P.O. Box 64239, Calgary, Alberta T2K 6J7
- label: ham
  from: "iHerb <iherb@email.iherb.com>"
  subject: "Brands of the week: 20% off magnesium, protein & more"
  body: |
    Time to restock? Your favorites are on sale.
    Supplements | Sports | Bath | Beauty | Grocery | Baby
    Wellness for less, through Wednesday
    Doctor's Best High Absorption Magnesium, 240 Tablets $16.79 ★★★★★ 148,220
    NOW Foods Vitamin D3 & K2, 120 Capsules $8.40
    Optimum Nutrition Gold Standard Whey, 2 lb $35.99
    Creatine Monohydrate, Unflavored $14.20
    Hydrolyzed Marine Collagen Peptides $15.60
    Organic Chamomile Tea, 16 Bags $4.31
    [Shop specials](https://email.iherb.com/bow)
    From our Wellness Hub: a dietitian explains how to read a supplement label.
    You have $3.18 in Rewards credit. Orders ship from climate-controlled warehouses, free over $30.
    Discount is applied in cart and ends at 10 AM PT. Some products can't be shipped to all countries. Statements have not been evaluated by the FDA and are not medical advice. Talk to your doctor before use if you are pregnant, nursing or taking medication.
    [Unsubscribe](https://email.iherb.com/u) iHerb, LLC, 17400 Laguna Canyon Road, Irvine, CA 92618
- label: ham
  from: "Screwfix <online@email.screwfix.com>"
  subject: "Trade deals you can collect in 1 minute"
  body: |
    New catalogue out now. Can't see the images? View online
    Tools | Heating & Plumbing | Electrical & Lighting | Workwear | Screws & Fixings
    Get the job done for less
    DeWalt 18V Brushless Combi Drill, 2 x 4.0Ah, £129.99 SAVE £40
    Site Safety Boots, sizes 7-12, £24.99
    Twin & Earth Cable 2.5mm² x 50m £42.99
    Thermostatic Radiator Valve and Lockshield £11.49
    Sanitary Silicone, white, 3 for £15
    Woodscrews Trade Case, 1,400 pieces £19.99
    Trade Matt Emulsion 10Ltr £22.99
    [SHOP ALL OFFERS](https://email.screwfix.com/td)
    Stuck on site? Order on the app with Sprint and we'll bring it to you in 60 minutes or less. Stores are open 7 days a week.
    All prices include VAT and are valid until 2 June, subject to stock. Savings are against prices charged in March. Sprint is available in selected postcodes and a charge applies. Bladed items are not sold to under 18s.
    [Unsubscribe](https://email.screwfix.com/u) Screwfix Direct Ltd, Trade House, Mead Avenue, Yeovil BA22 8RT
- label: ham
  from: "Hulu <hulu@hulumail.com>"
  subject: "Black Friday: 99¢/month for a whole year"
  body: |
    Our best offer is back, and so are your shows
    TV | MOVIES | ORIGINALS | LIVE
    There's a lot to catch up on, Nate
    Get Hulu (With Ads) for just $0.99 a month for 12 months, or add Disney+ for $2 more. Your profile and My Stuff are right where you left them.
    Now streaming
    The Bear, all episodes
    Only Murders in the Building, new season
    Shōgun, the Emmy-winning epic
    Abbott Elementary, next day
    Holiday movies for the whole family
    [GET THE DEAL](https://www.hulu.com/start)
    Watch on your TV, phone or tablet, on two screens at once.
    Savings compared to the regular monthly price. Ends 11:59 PM PST on 12/2. After the promo period, auto-renews at $9.99/month or then-current price until canceled. For new and eligible returning subscribers, 18+, who have not been subscribers in the past month. U.S. only.
    This promotional email was sent to you as a former subscriber. [Unsubscribe](https://www.hulu.com/u)
    Hulu, LLC, 2500 Broadway, Santa Monica, CA 90404
- label: ham
  from: "Williams Sonoma <WilliamsSonoma@e.williams-sonoma.com>"
  subject: "Le Creuset in a new color + the braise to make in it"
  body: |
    Only here, and it ships free
    COOKWARE | CUTLERY | ELECTRICS | BAKEWARE | TABLETOP | REGISTRY
    Introducing Olive
    Enameled cast iron, made in France since 1925, in a deep green that goes from stovetop to table.
    Signature Round Dutch Oven, 5 1/2-Qt. $435
    Braiser, 3 1/2-Qt. Sugg. Price $380, Our Price $299.95
    Wüsthof Classic 8" Chef's Knife $170
    KitchenAid Artisan Stand Mixer $379.95
    Striped Kitchen Towels, Set of 4 $24.95
    [SHOP THE COLLECTION](https://e.williams-sonoma.com/lc)
    From our Test Kitchen: red wine short ribs with creamy polenta. Twenty minutes of prep, and the oven does the rest. Get the recipe.
    Join us in store on Sunday for a knife skills class.
    Free shipping applies to select items sent by standard delivery within the contiguous 48 states. Suggested prices are provided by the manufacturer. Offers are not valid at outlets or on monogramming and gift wrap.
    [Unsubscribe](https://e.williams-sonoma.com/u) Williams-Sonoma, Inc., 3250 Van Ness Avenue, San Francisco, CA 94109

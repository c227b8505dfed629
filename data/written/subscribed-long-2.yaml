# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Best Buy <BestBuy@email.bestbuy.com>"
  subject: "3-Day Sale starts NOW: save up to $700 on select TVs"
  body: |
    Plus, deals on laptops, headphones and more. View: Web
    Top Deals | Deal of the Day | Outlet | My Best Buy Memberships
    Big screens. Bigger savings. Ends Sunday.
    LG 65" Class C4 OLED 4K Smart TV $1,399.99 Save $700
    Lenovo IdeaPad 15.6" Touch Laptop, 16GB Memory, 512GB SSD $479.99 Save $220
    Sony Wireless Noise Canceling Headphones $299.99 Save $100
    Ring Battery Doorbell $59.99 Save $40
    [Shop the sale](https://click.email.bestbuy.com/s3)
    Ready in one hour with Store Pickup. Plus and Total members get exclusive prices and free 2-day shipping.
    Offers valid 2/14/25–2/16/25. Limited quantities. No rainchecks. Savings are based on the comparable value of the item. Prices and offers are subject to change. Not responsible for typographical errors.
    Manage preferences | [Unsubscribe](https://click.email.bestbuy.com/u) | Privacy Policy
    Best Buy, 7601 Penn Avenue South, Richfield, MN 55423
- label: ham
  from: "Southwest Airlines <SouthwestAirlines@iluv.southwest.com>"
  subject: "$59 one-way fares. Go ahead, book it!"
  body: |
    Fall travel is on sale through Thursday.
    Flight | Hotel | Car | Vacations
    Hi, Marcy. Rapid Rewards® balance: 18,442 points
    Your next getaway is calling, with fares as low as $59 one-way.*
    Nashville to Orlando $79. Nashville to Chicago (Midway) $59. Nashville to Denver $109. Nashville to Cancun $168.
    [Book now](https://iluv.southwest.com/sale)
    Need wheels when you land? Save up to 30% off base rates and earn points with our rental car partners.
    *21-day advance purchase required. Book by August 15, 11:59 p.m. Pacific Time. Continental U.S. travel valid September 3 through December 18. Blackout dates apply. Seats, days and markets are limited. Fares are nonrefundable and valid on Tuesdays and Wednesdays only. Points bookings do not include taxes and fees from $5.60 one-way.
    [Unsubscribe](https://iluv.southwest.com/u) Southwest Airlines, 2702 Love Field Drive, Dallas, TX 75235
- label: ham
  from: "Sephora <shop@beauty.sephora.com>"
  subject: "Your 15% off is here, VIB ✨"
  body: |
    The Savings Event is officially on. Use it as many times as you like.
    New | Makeup | Skincare | Hair | Fragrance
    Leila, you have 742 points
    Time to restock your holy grails. Use code TIMETOSAVE in store and online.
    Rare Beauty Soft Pinch Liquid Blush $23
    Laneige Lip Sleeping Mask $24
    Sol de Janeiro Perfume Mist $38
    The Ordinary Niacinamide Serum $6
    [SHOP NOW ▸](https://beauty.sephora.com/sv)
    Plus, all Sephora Collection is 30% off. Pick two free samples with every order.
    *Valid for VIB members April 8 through April 14. Not valid on previous purchases, gift cards, services, packaging or taxes. Brand exclusions and quantity limits apply. Cannot be combined with other promotion codes. Non-transferable, no cash value.
    Find a store | Get the app | [Unsubscribe](https://beauty.sephora.com/u)
    Sephora USA, Inc., 350 Mission Street, San Francisco, CA 94105
- label: ham
  from: "Hilton Honors <hiltonhonors@h5.hilton.com>"
  subject: "Raymond, register for Double Points on every stay"
  body: |
    Get to your next free night faster.
    Silver Status | 46,210 Points | Sign In
    More Points, more places
    Whether it's a beach weekend, a city break or one more work trip, earn 2X Points on every stay from May 2 through September 2. No minimum nights and no cap on what you can earn.
    1. Register 2. Book direct 3. Stay and earn
    [Register Now](https://h5.hilton.com/dp)
    Need inspiration? Explore oceanfront resorts in Hawaii, all-inclusive escapes in Mexico and pet-friendly suites close to the national parks.
    Members must register prior to check-out. Bonus Points are calculated on Base Points and do not count toward elite tier qualification. Third-party bookings are not eligible. Please allow six to eight weeks for Points to appear.
    [Unsubscribe](https://h5.hilton.com/u) | Global Privacy Statement
    ©2025 Hilton, 7930 Jones Branch Drive, McLean, VA 22102
- label: ham
  from: "Capital One <capitalone@message.capitalone.com>"
  subject: "Give your savings a boost with 3.80% APY"
  body: |
    No fees. No minimums. Sign In
    Nadia, put your money to work.
    As a Quicksilver cardholder, you can open a 360 Performance Savings account in about 5 minutes and manage it in the app you already use.
    Earn one of the nation's top rates on any balance. Set goals and schedule automatic transfers. Rest easy knowing deposits are FDIC-insured up to allowable limits.
    [Open an Account](https://click.message.capitalone.com/sav)
    Prefer a guaranteed return? Lock in 4.00% APY with a 12-month CD.
    Important information from Capital One
    Annual Percentage Yield is variable and accurate as of 2/10/2025. Rates are subject to change before or after account opening. A penalty may be imposed for early CD withdrawal.
    This email contains advertising. [Unsubscribe](https://click.message.capitalone.com/u) with one click. Products offered by Capital One, N.A., Member FDIC. 15000 Capital One Drive, Richmond, VA 23238
- label: ham
  from: "T-Mobile <t-mobile@tmobiz.t-mobile.com>"
  subject: "You're ready for an upgrade: get iPhone 16 Pro on us"
  body: |
    Our best deals are for existing customers, too.
    Phones | Plans | Deals | My account
    Trade in. Trade up.
    Get up to $1,000 off iPhone 16 Pro with eligible trade-in on Go5G Next. Enjoy Camera Control, a huge leap in battery life and America's largest 5G network.
    [Upgrade now](https://www.t-mobile.com/offers)
    Add a watch for $99 with a new watch line. And don't forget to grab this week's Tuesday perks in T-Life.
    With 24 monthly bill credits for well-qualified customers; plus tax. Contact us before cancelling entire account to continue remaining bill credits, or credits stop and balance on required finance agreement is due. $35 device connection charge due at sale. Limited-time offer; subject to change. Coverage not available in some areas.
    This is a promotional email. [Unsubscribe](https://www.t-mobile.com/u) T-Mobile USA, 12920 SE 38th St, Bellevue, WA 98006
- label: ham
  from: "The New York Times <nytimes@e.newyorktimes.com>"
  subject: "Sale ends soon: $1 a week for all of The Times"
  body: |
    News, Games, Cooking, Wirecutter and The Athletic. View in browser
    Understand the world. Then make the most of it.
    Subscribe to All Access and enjoy original reporting from 1,700 journalists, daily puzzles including Spelling Bee and the Crossword, thousands of tested recipes, independent product reviews and in-depth coverage of your teams.
    $6.25 $1 a week for your first year. Cancel or pause anytime.
    [SUBSCRIBE NOW](https://www.nytimes.com/subscription)
    Offer for new subscribers only. Your payment method will automatically be charged $4 in advance every 4 weeks for the first year, then $25 every 4 weeks thereafter. Cancellation takes effect at the end of your current billing period. Taxes may apply. Print delivery is not included.
    You received this message because you registered and agreed to receive special offers. [Unsubscribe](https://www.nytimes.com/email/u) | California Notices
    The New York Times Company, 620 Eighth Avenue, New York, NY 10018
- label: ham
  from: "Grammarly <hello@mail.grammarly.com>"
  subject: "50% off Pro, just in time for your next deadline"
  body: |
    Write with confidence for half the price.
    You checked 14,280 words last month, and we spotted 96 advanced suggestions you haven't seen yet. Upgrade by Friday to unlock them.
    With Grammarly Pro you can:
    Rewrite full sentences with a click. Adjust your tone for any audience. Catch accidental plagiarism and format citations. Draft and brainstorm with 2,000 AI prompts a month.
    Annual plan: $144 now $72
    [Get 50% Off](https://click.mail.grammarly.com/pro)
    Works where you do, including Gmail, Google Docs, Word and Slack.
    Discount applies to the first billing period only and is not available for purchases made through app stores. Your subscription renews at the regular price unless canceled.
    You received this offer because you signed up for Grammarly. View Web Version | Email Preferences | [Unsubscribe](https://click.mail.grammarly.com/u)
    © 2025 Grammarly, Inc. 548 Market Street, San Francisco, CA 94104
- label: ham
  from: "Wayfair <editor@members.wayfair.com>"
  subject: "AREA RUGS up to 70% OFF + free shipping"
  body: |
    Clearance finds for every room (and budget).
    Furniture | Outdoor | Bedding & Bath | Rugs | Decor | Lighting | Sale
    72-HOUR CLEAROUT
    Inspired by your recent browsing
    Hillsby Oriental Machine Washable Rug 5' x 7' $64.99 was $189.00 ★★★★★ (8,214)
    Perdue 81" Velvet Square Arm Sleeper Sofa $359.99
    Lift Top Coffee Table with Storage $127.99
    Blackout Grommet Curtain Panels, Set of 2 $22.99
    Arched Full Length Mirror $79.99
    [Shop All Deals](https://www.wayfair.com/daily-sales)
    Nightstands from $45. Bar stools from $60. Patio sets under $300.
    Free shipping on orders over $35 excludes Alaska, Hawaii and U.S. territories. Prices were accurate at the time of sending and are subject to availability. Some suppliers are excluded from promotions. Financing subject to credit approval.
    Get fewer emails | [Unsubscribe](https://www.wayfair.com/u)
    Wayfair Inc., 4 Copley Place, Boston, MA 02116
- label: ham
  from: "Tesco Clubcard <clubcard@mailing.tesco.com>"
  subject: "Gemma, this week's Clubcard Prices are in"
  body: |
    Tasty savings for the bank holiday weekend. View online
    Groceries | Clubcard | Recipes | F&F Clothing
    Your points: 612. Vouchers to spend: £8.50
    Fire up the barbecue for less
    Finest 4 British Beef Steak Burgers £4.00 Clubcard Price, regular price £5.25
    Strawberries 400g £2.00
    Magnum Classic 4 pack £2.75
    Halloumi 225g £1.85
    Buy 6 or more bottles of wine and save 25%
    [Book a slot](https://mailing.tesco.com/slot)
    Remember, your vouchers are worth double with Reward Partners, from days out to meals with the family.
    Clubcard or app required. Selected larger stores and online, while stocks last. Offers end 26/05. Delivery charges and minimum basket may apply. Alcohol 18+ only, offer excludes Scotland and Wales. Please drink responsibly.
    To stop receiving marketing emails, [unsubscribe here](https://mailing.tesco.com/u). Tesco Stores Ltd, Shire Park, Kestrel Way, Welwyn Garden City AL7 1GA
- label: ham
  from: "REI Co-op <rei@email.rei.com>"
  subject: "Anniversary Sale: your member coupons are inside"
  body: |
    Our biggest sale of the year runs May 16–26.
    Camp & Hike | Cycle | Run | Paddle | Outlet
    Members save 20% on one full-price item and an extra 20% on one Outlet item with code ANNIV25.
    Half Dome 2 Tent with Footprint $229.99, reg. $329
    Osprey Atmos AG 65 Pack $254.99
    Darn Tough Hiker Socks $18.69
    Jetboil Flash Stove $97.39
    All Yakima and Thule racks 20% off
    [Shop the sale](https://email.rei.com/ann)
    Expert Advice: How to choose a sleeping pad for your first backpacking trip.
    You have $34.18 in Co-op Member Rewards to spend.
    Coupon excludes gift cards, bikes, boats, GPS electronics, classes and rentals. One use per membership. Sale items do not earn rewards. Intermediate markdowns may have been taken.
    [Unsubscribe](https://email.rei.com/u) © 2025 Recreational Equipment, Inc., 1700 45th Street East, Sumner, WA 98352
- label: ham
  from: "Chewy <chewy@woof.chewy.com>"
  subject: "Spend $100, get a $30 eGift card 🐾"
  body: |
    Stock up on Biscuit's favorites.
    Dog | Cat | Pharmacy | Today's Deals
    Fill the bowl and treat yourself, too. Use code FETCH at checkout.
    Purina Pro Plan Sensitive Skin & Stomach Salmon, 30-lb bag $74.48
    Greenies Regular Dental Treats, 36 count $39.98
    KONG Classic Toy, Large $13.99
    Frisco Orthopedic Bolster Bed $42.15
    [Shop Now](https://woof.chewy.com/gc)
    Flea and tick season is here. Order prescriptions and we'll contact your vet for approval. Save 5% on future Autoship deliveries and skip or reschedule anytime.
    Free 1-3 day shipping over $49. Our pet experts are here 24/7.
    Eligible items only. Limit one per customer. eGift card will be emailed after your order ships. Offer ends 4/20 at 11:59 PM ET or while supplies last.
    [Unsubscribe](https://woof.chewy.com/u) Chewy, 7700 West Sunrise Boulevard, Plantation, FL 33322
- label: ham
  from: "British Airways <ba@crm.ba.com>"
  subject: "Our January sale has landed"
  body: |
    Save on flights and holidays to over 100 destinations
    Flights | Holidays | Manage My Booking
    Dear Mr Pritchard,
    Give yourself something to look forward to. Secure your holiday today with a deposit from just £60 per person and spread the cost.
    New York from £399 return
    Barbados, flights + 7 nights from £799pp
    Rome, flights + 2 nights from £179pp
    Dubai in Club World from £2,299 return
    [Explore the sale](https://crm.ba.com/sale)
    You have 22,350 Avios. Use them to reduce the price of your trip.
    Book by 28 January. Limited availability on selected travel dates from London Heathrow or Gatwick. Holiday prices are based on two adults sharing, include 23kg baggage and are ATOL protected. Local resort fees may be payable.
    [Unsubscribe](https://crm.ba.com/u) British Airways Plc, Waterside, Speedbird Way, Harmondsworth UB7 0GB
- label: ham
  from: "Kohl's <kohls@s.kohls.com>"
  subject: "Mystery savings! Will you get 40%, 30% or 20% off?"
  body: |
    Today only + earn Kohl's Cash!
    Women | Men | Kids | Shoes | Home | Clearance
    Rewards balance: $7.42
    [REVEAL MY COUPON](https://click.s.kohls.com/mys)
    Stack your savings on top of already great sale prices.
    $3.99 The Big One bath towels
    $9.99 & under Jumping Beans playwear
    $89.99 Ninja air fryer
    $24.99 Sonoma Goods For Life sweaters
    Get $10 Kohl's Cash for every $50 spent. Redeem October 14-20.
    Free store pickup, ready in 2 hours.
    Offer is nontransferable and valid for one transaction in store or online. Coupon not valid on gift cards, prior purchases, beauty, toys, electronics, premium athletic brands or charitable merchandise. Sales may not have been made at regular or original prices. Return value of merchandise may be subject to adjustment.
    [Unsubscribe](https://click.s.kohls.com/u) Kohl's, N56 W17000 Ridgewood Drive, Menomonee Falls, WI 53051
- label: ham
  from: "Canva <marketing@engage.canva.com>"
  subject: "New this month: resize, translate and animate in a click"
  body: |
    Fresh features and templates, picked for you
    Hi Tamsin,
    You asked, we listened. Here's what just landed in your editor.
    Magic Switch. Turn a presentation into a doc, a social post or a whole new language without starting over.
    Video background remover. No green screen needed.
    Brand Kit folders. Keep logos, fonts and colors organized for every client.
    [Try it now](https://engage.canva.com/new)
    Trending templates: spring market flyers, minimalist resumes, wedding seating charts.
    Ready to make it real? Get 25% off business cards and posters with free standard delivery until March 31. Some features require Canva Pro, which you can try free for 30 days. We'll remind you before your trial ends.
    You're receiving this because you have a Canva account. Manage preferences or [unsubscribe](https://engage.canva.com/u).
    Made for you with love from Canva Pty Ltd, 110 Kippax St, NSW 2010, Australia
- label: ham
  from: "Penguin Random House <books@e.penguinrandomhouse.com>"
  subject: "12 new books to curl up with this November"
  body: |
    Mysteries, memoirs and one very big fantasy. View in browser
    BOOKS | AUDIO | KIDS | AUTHORS & EVENTS
    Our editors' picks
    The Salt Orchard. Three sisters return to the family farm in a sweeping novel of secrets and forgiveness. Hardcover $29.00
    A Death at Low Tide. The retired inspector takes one last case. Paperback $18.00
    Weeknight Beans. 100 comforting recipes from the pantry. $32.50
    Crown of Embers. Deluxe first edition with sprayed edges, preorder $34.00
    [Read an excerpt](https://e.penguinrandomhouse.com/nov)
    Join Reader Rewards and earn points toward a free book wherever you shop. Hosting book club? Download our discussion guides.
    Prices are suggested retail and may vary by retailer. You are receiving this because you signed up for fiction recommendations.
    Update preferences | [Unsubscribe](https://e.penguinrandomhouse.com/u) | Privacy Policy
    Penguin Random House, 1745 Broadway, New York, NY 10019
- label: ham
  from: "The Home Depot <HomeDepotCustomerCare@mg.homedepot.com>"
  subject: "Spring Black Friday 🌷 Mulch, mowers & more"
  body: |
    Savings you can dig into, through April 16
    Appliances | Tools | Patio | Garden Center | Local Ad
    5 for $10 Earthgro 1.5 cu. ft. Mulch
    RYOBI 40V Self-Propelled Mower with Battery and Charger $379 Was $449
    Nexgrill 4-Burner Propane Gas Grill $199
    Milwaukee M18 Drill and Impact Driver Combo Kit $179
    Bonnie Vegetables and Herbs 4 for $15
    [Shop All Savings](https://link.mg.homedepot.com/sbf)
    Weekend project: build a raised garden bed in six steps. Rather leave it to us? Schedule a free in-home consultation for fencing, windows or flooring.
    Free delivery on over 2 million online items.
    Local store prices may vary from those displayed. Products shown as available are normally stocked but inventory levels cannot be guaranteed. Limit 75 bags per customer. Continental U.S. only.
    [Unsubscribe](https://link.mg.homedepot.com/u) The Home Depot, 2455 Paces Ferry Road, Atlanta, GA 30339
- label: ham
  from: "UNIQLO <newsletter@enews.uniqlo.com>"
  subject: "Limited-time offers: HEATTECH, fleece and cashmere"
  body: |
    Layer up at new prices until Thursday
    WOMEN MEN KIDS BABY
    This week's LifeWear essentials
    HEATTECH Crew Neck T-Shirt. Thin, stretchy fabric that turns body moisture into warmth. $14.90, was $24.90
    Fluffy Yarn Fleece Full-Zip Jacket. Made with recycled polyester, in 9 colors. $29.90
    100% Cashmere Turtleneck Sweater $79.90
    Pleated Wide Pants $39.90
    Round Mini Shoulder Bag $14.90
    [SHOP LIMITED-TIME OFFERS](https://enews.uniqlo.com/lto)
    See how our store staff style them on StyleHint. Extended sizes XXS to 3XL are available online.
    Free shipping on orders of $99 or more, or pick up in store with no minimum. App members get access to additional prices.
    Promotional prices valid through 11/14 at 11:59 PM ET. Colors and selection vary by location. Online orders must be returned by mail.
    [Unsubscribe](https://enews.uniqlo.com/u) UNIQLO USA LLC, 450 West 14th Street, New York, NY
- label: ham
  from: "Expedia <mail@eg.expedia.com>"
  subject: "Member Prices: save 25% or more on beach stays"
  body: |
    You have $41.20 in OneKeyCash to use
    Stays | Flights | Cars | Packages | Things to do
    Still dreaming about San Diego?
    Prices for your dates have dropped since you last looked.
    Pacific Shores Inn, 8.8 Excellent, $164 per night, fully refundable
    Bayview Resort & Spa, 9.2 Wonderful, $239 per night, VIP Access
    Gaslamp Suites, 8.4 Very good, $142 per night, breakfast included
    [See all deals](https://click.eg.expedia.com/sd)
    Bundle your flight and hotel to save even more, and turn on Price Tracking in the app.
    Sample rates were found in the past 24 hours, are based on double occupancy and may no longer be available. Member Prices require sign-in and apply at participating properties. Minimum stay may be required. OneKeyCash is not redeemable for cash.
    [Unsubscribe](https://click.eg.expedia.com/u) Expedia, 1111 Expedia Group Way W, Seattle, WA 98119
- label: ham
  from: "Costco Wholesale <Costco@digital.costco.com>"
  subject: "Member-only savings start today!"
  body: |
    Shop in the warehouse and online. View as a web page
    What's New | Grocery | Travel | Optical | Tires
    Valid January 29 - February 23
    Charmin Ultra Soft Bath Tissue, 30 rolls, $6 OFF, Limit 2
    Kirkland Signature Fish Oil 1000 mg, 400 softgels, $4 OFF
    Dyson V11 Cordless Stick Vacuum $399.99 after $100 OFF
    Sealy Posturepedic Queen Mattress $549.99 delivered
    Round Brilliant Diamond Stud Earrings, 14kt White Gold $899.99
    Michelin, set of 4 tires, $80 OFF with installation
    [View All Savings](https://digital.costco.com/mos)
    Executive Members earn an annual 2% Reward on qualified purchases.
    Active membership required. Items may be available in your local warehouse at a lower, non-delivered price. State law may require sales tax to be charged on the pre-discounted price. Selection varies by location.
    [Unsubscribe](https://digital.costco.com/u) © 2025 Costco Wholesale Corporation, 999 Lake Drive, Issaquah, WA 98027
- label: ham
  from: "Sky <sky@email.contact.sky.com>"
  subject: "Iain, Full Fibre is now available on your street"
  body: |
    Faster, more reliable broadband from £29 a month
    TV | Broadband | Mobile | My Sky
    Hello Iain,
    Good news. As a Sky TV customer you can now move to Full Fibre 300 with no set-up fee. Stream, game and work in every room, even when the whole family's online.
    Full Fibre 150 £27 a month
    Full Fibre 300 £29 a month
    Gigafast £42 a month
    [See my offers](https://email.contact.sky.com/ff)
    We'll contact your current provider and handle the switch. Plus, add Sky Sports for £20 a month and catch every race weekend live.
    The legal bit: 24 month minimum term. Prices may change during this period. Standard pricing applies afterwards. Speeds vary by location. Subject to status and credit check. Engineer visit may be required. Offer ends 27 March.
    [Unsubscribe](https://email.contact.sky.com/u) Sky UK Limited, Grant Way, Isleworth TW7 5QD
- label: ham
  from: "Walgreens <walgreens@e.walgreens.com>"
  subject: "Buy 1, get 1 FREE vitamins + 50% off photo"
  body: |
    Your weekly ad sneak peek is here
    Pharmacy | Coupons | Photo | Weekly Ad
    myWalgreens cash rewards: $4.86
    Deals of the Week
    BOGO FREE Nature Made vitamins and supplements*
    2/$8 Colgate toothpaste or mouthwash
    $19.99 Zyrtec allergy relief, 30 ct., with coupon
    $5.99 Tide liquid detergent
    50% off prints, canvas and photo books with code SNAP50
    [Clip coupons](https://e.walgreens.com/wk)
    Pick up in as little as 30 minutes. While you're here, get your flu shot, no cost with most insurance.
    *Free item must be of equal or lesser price. These statements have not been evaluated by the Food and Drug Administration. These products are not intended to diagnose, treat, cure or prevent any disease. Vaccines subject to availability; age restrictions apply. Rewards cannot be earned on prescriptions in some states.
    [Unsubscribe](https://e.walgreens.com/u) Walgreen Co., 200 Wilmot Rd, Deerfield, IL 60015
- label: ham
  from: "Tidewater Coffee Roasters <hello@tidewaterroasters.com>"
  subject: "Fresh crop Ethiopia just landed ☕"
  body: |
    Peach, jasmine, and only 14 sacks of it
    COFFEE / SUBSCRIPTIONS / BREW GEAR / VISIT
    Every summer we wait for this one. Our washed Guji lot comes from the same cooperative we've bought from for five harvests, and it's tasting sweeter than ever. Lovely as a pour over, even better on ice.
    Ethiopia Guji, 12 oz $22
    Boardwalk Espresso Blend, 2 lb $44
    Sugarcane Decaf Colombia $19
    Hand Grinder, matte black $79
    [SHOP NEW ARRIVALS](https://ctrk.klclick.com/l/guji)
    Subscribers save 10% on every bag and get first dibs on small lots. We roast Mondays and Thursdays and ship the same afternoon, free over $45.
    Join us Saturday at 10 for a public cupping at the roastery.
    No longer want to receive these emails? [Unsubscribe](https://manage.kmail-lists.com/u). Tidewater Coffee Roasters, 218 Dock Street, Norfolk, VA 23510
- label: ham
  from: "TurboTax <TurboTax@em1.turbotax.intuit.com>"
  subject: "Get a head start on your refund, Denise"
  body: |
    Last year's info is ready and waiting. Sign in
    Welcome back. Let's get your taxes done right.
    We've securely carried over your details, so you're already 20% done. Snap a photo of your W-2, answer a few simple questions, and we'll search 450+ deductions and credits to get you every dollar you deserve.
    Do it yourself: Deluxe $49, regularly $69
    Get expert help: Live Assisted from $89
    Hand it off: Full Service from $129
    [Start my return](https://em1.turbotax.intuit.com/go)
    Maximum refund and 100% accurate calculations, guaranteed.
    State returns are additional. Prices are determined at the time of print or e-file and are subject to change without notice. Fastest refund with e-file and direct deposit; the IRS issues most refunds in less than 21 days. Savings end 2/28.
    [Unsubscribe](https://em1.turbotax.intuit.com/u) Intuit Inc., 2800 E. Commerce Center Place, Tucson, AZ 85706
- label: ham
  from: "Nike <nike@official.nike.com>"
  subject: "Members: extra 25% off ends tonight"
  body: |
    Last call on the styles you've been watching.
    Men Women Kids Jordan
    FINISH STRONG
    Sign in and use code MEMBER25 on select shoes and gear.
    Pegasus 41 Road Running Shoes. Responsive cushioning for everyday miles. $104.97
    Air Max 90 $97.97
    Club Fleece Pullover Hoodie $48.97
    Zenvy High-Waisted 7/8 Leggings $70.97
    Everyday Cushioned Crew Socks (6 Pairs) $21.97
    [Shop Sale](https://click.official.nike.com/m25)
    Not sure which pair? Try the Shoe Finder, then test them for 60 days. Members get free shipping on orders $50+ and receiptless returns.
    Discount applies to select styles only until 11:59pm PT. Excludes launch product, SNKRS, custom designs and gift cards. Not combinable with other discounts and not redeemable for cash or credit. Void where prohibited.
    Web Version | Get Help | [Unsubscribe](https://click.official.nike.com/u)
    Nike, Inc., One Bowerman Drive, Beaverton, Oregon 97005
- label: ham
  from: "The Economist <newsletters@e.economist.com>"
  subject: "This week: the new economics of ageing"
  body: |
    Also: chipmakers, cocoa prices and the return of night trains
    Read in browser
    Highlights from the latest issue
    Our cover this week considers what happens when workforces shrink. Governments have spent fortunes trying to lift birth rates, to little effect. We argue that they would do better to adapt, by reforming pensions and helping people work for longer.
    Editor's picks
    Finance & economics: Why bond markets are jittery again
    Business: The scramble to power data centres
    Science & technology: A promising malaria vaccine
    Culture: The best novels of the year so far
    [Read the edition](https://click.e.economist.com/wk)
    Enjoy unlimited articles and podcasts. Save 40% on an annual digital subscription, £137 for your first year, auto-renewing at the standard rate.
    This email was sent because you signed up for this newsletter. [Unsubscribe](https://click.e.economist.com/u)
    The Economist Newspaper Limited, The Adelphi, 1-11 John Adam Street, London WC2N 6HT
- label: ham
  from: "Domino's Pizza <offers@e-offers.dominos.com>"
  subject: "🍕 50% off all pizzas, this week only"
  body: |
    Any size. Any crust. Any toppings.
    ORDER ONLINE | MENU | COUPONS | TRACKER
    Dinner's handled. Get half off every menu-priced pizza when you order online through Sunday.
    [ORDER NOW](https://e-offers.dominos.com/half)
    Mix & Match: choose any 2 or more for $6.99 each. Medium 2-topping pizzas, Stuffed Cheesy Bread, boneless chicken, pasta, oven-baked sandwiches and Lava Crunch Cakes.
    Carryout deal: 1-topping pizzas $7.99 each.
    You're 20 points away from a free pizza!
    You must ask for this limited time offer. Prices, participation, delivery area and charges may vary. Minimum purchase required for delivery. Any delivery charge is not a tip paid to your driver. Handmade Pan and specialty pizzas are extra. Points can be earned on one order of $5 or more per day.
    [Opt out](https://e-offers.dominos.com/u) Domino's, 30 Frank Lloyd Wright Drive, Ann Arbor, MI 48106
- label: ham
  from: "Royal Caribbean <royalcaribbean@email.royalcaribbean.com>"
  subject: "60% off your second guest + kids sail FREE"
  body: |
    Your boldest vacation yet is on sale
    Find a Cruise | Deals | Ships | Destinations
    Crown & Anchor Society: Gold
    Race down record-breaking waterslides, snorkel turquoise reefs and wake up somewhere new every morning. Book by Monday and score up to $600 in instant savings.
    3 Night Bahamas & Perfect Day from $299
    7 Night Western Caribbean from $579
    7 Night Alaska Glacier from $699
    [BOOK NOW](https://email.royalcaribbean.com/bogo)
    Members get up to $100 onboard credit on balcony staterooms and suites.
    Prices are per person, cruise only, based on double occupancy in an interior stateroom. Kids offer applies to third and fourth guests 12 and younger on select sailings and excludes holidays. Taxes, port expenses and gratuities apply. Deposits are nonrefundable. New bookings only. Ships' registry: The Bahamas.
    [Unsubscribe](https://email.royalcaribbean.com/u) 1050 Caribbean Way, Miami, FL 33132
- label: ham
  from: "IKEA Family <ikea@news.email.ikea.ca>"
  subject: "Small space? Big storage ideas (and new lower prices)"
  body: |
    Hej Mélanie! Make room for what matters.
    Products | Rooms | Offers | Planning tools
    A tidy hallway, a calmer closet and a place for every last toy. We've lowered prices on hundreds of favourites to help you get there.
    BILLY bookcase, white $79.00, previous price $99.00
    KALLAX shelf unit $69.99
    SKUBB box, set of 6 $9.99
    RÅSKOG utility cart $49.99
    [See all offers](https://news.email.ikea.ca/st)
    Members save 15% on PAX wardrobes until February 5. Book a free planning appointment, then stop by the Swedish Restaurant for meatballs and a hot drink on us.
    Valid in Canadian stores and online while supplies last. Delivery and assembly not included. Secure it! Furniture must be anchored to the wall with the enclosed fastener.
    You may withdraw your consent at any time. [Unsubscribe](https://news.email.ikea.ca/u) IKEA Canada, 1065 Plains Road East, Burlington, ON
- label: ham
  from: "Discover Card <discover@card-em.discover.com>"
  subject: "Activate 5% cash back at grocery stores and wholesale clubs"
  body: |
    It only takes one click. Account ending in 5590
    Log In | Rewards | Refer a Friend
    A new quarter means new ways to earn, Phil.
    Get 5% Cashback Bonus® from April 1 to June 30, on up to $1,500 in purchases, when you activate. You'll keep earning 1% on everything else automatically.
    [Activate 5%](https://card-em.discover.com/act)
    Your rewards never expire. Redeem any amount as a statement credit, or get added value on gift cards from over 100 brands.
    Carrying a balance elsewhere? See whether you have a promotional balance transfer APR. A transfer fee applies.
    Purchases made before activation don't qualify. Merchants are assigned a category based on what they typically sell; superstores and convenience stores may not be eligible. Rewards are added within two billing periods.
    This is an advertisement. [Unsubscribe](https://card-em.discover.com/u) Discover, P.O. Box 30666, Salt Lake City, UT 84130
- label: ham
  from: "Newegg <promo@promo.newegg.com>"
  subject: "Shell Shocker: 2TB NVMe SSD $109.99, Ryzen combos & more"
  body: |
    Build it for less. Deals expire at midnight PT.
    Components | Gaming PCs | Monitors | Networking | Clearance
    WD_BLACK 2TB PCIe 4.0 M.2 SSD $109.99 w/ promo code SSDW2744
    AMD Ryzen 7 + B650 ATX Motherboard + 32GB DDR5 Combo $429.99
    MSI 27" QHD 180Hz IPS Gaming Monitor $149.99 after $20 rebate card
    Corsair 850W 80+ Gold Fully Modular Power Supply $104.99
    Synology 2-Bay NAS, diskless $289.99
    Refurbished ThinkPad T14, Grade A $274.00
    [SEE ALL DEALS](https://promo.newegg.com/ss)
    Trade in your old graphics card for credit toward a new one.
    Promo codes are exclusive to newsletter subscribers and may expire early when funds are exhausted. Limit 2 per customer. Mail-in rebates are fulfilled by the manufacturer. Newegg is not responsible for pricing errors and reserves the right to cancel orders.
    [Unsubscribe](https://promo.newegg.com/u) Newegg Inc., 21688 Gateway Center Dr, Diamond Bar, CA
- label: ham
  from: "HelloFresh <hello@g.hellofresh.com>"
  subject: "Come back and get 10 free meals + free dessert"
  body: |
    We've been busy in the kitchen since you left
    Our Plans | Weekly Menu | Gift Cards
    Hi Jo, take dinner off your to-do list.
    There are now 50 recipes to choose from every week, with more 15-minute meals, high-protein options and easy swaps for picky eaters.
    On next week's menu:
    Firecracker Meatballs with Jasmine Rice, 30 min
    Creamy Lemon Spinach Ravioli, 15 min
    One-Pan Pork Carnitas Tacos, 20 min
    [REACTIVATE MY PLAN](https://g.hellofresh.com/back)
    Pre-portioned ingredients, delivered to your door. Skip a week or cancel whenever you like.
    Offer for former customers with a qualifying auto-renewing subscription. Free meals are applied as a discount across five boxes and vary by plan size. Shipping fee applies. One dessert item per box while subscription remains active. Expires 9/30.
    [Unsubscribe](https://g.hellofresh.com/u) HelloFresh, 28 Liberty Street, New York, NY 10005
- label: ham
  from: "Qantas Frequent Flyer <frequentflyer@e.qantas.com>"
  subject: "Double Status Credits are back for seven days"
  body: |
    Register, book and fly. View online
    Bronze | 63,118 Qantas Points | 140 Status Credits
    Hi Lachlan,
    The choice is yours: earn double Status Credits or double points on eligible flights across Australia and around the world. Simply register in the Qantas App and book by Wednesday.
    Melbourne to Hobart from $139 one way
    Melbourne to Auckland from $599 return
    Melbourne to Tokyo from $1,249 return
    [Choose my reward](https://e.qantas.com/dsc)
    More ways to earn: pick up 10,000 bonus points on a mixed dozen from Qantas Wine, or triple points on hotels.
    Important information: Offer ends 11.59pm AEDT. Classic Flight Rewards and partner operated services are excluded. Prices in AUD; card payment fees may apply. Bonus will be credited within eight weeks of travel.
    [Unsubscribe](https://e.qantas.com/u) Qantas Airways Limited ABN 16 009 661 901, 10 Bourke Road, Mascot NSW
- label: ham
  from: "NordVPN <hello@mail.nordvpn.com>"
  subject: "Extend your plan now and get 3 extra months"
  body: |
    Our Black Friday deal is open to current customers
    Hi there,
    Your subscription runs until February 11. Add another two years today and the new time will simply stack on top, so you won't lose a day.
    Basic: secure, high-speed VPN on 10 devices, $2.99/month
    Plus: adds malware protection, ad and tracker blocking and a password manager, $3.89/month
    Complete: adds 1 TB of encrypted cloud storage, $4.99/month
    [Get the Deal](https://nordvpn.com/offer)
    Traveling for the holidays? Turn on auto-connect to stay private on airport and hotel Wi-Fi.
    All plans come with a 30-day money-back guarantee. The introductory price is billed upfront for the first 27 months, then renews annually at the applicable rate. VAT may apply.
    You're getting this email because you agreed to receive offers in your Nord Account. Help Center | Privacy Policy | [Unsubscribe](https://nordvpn.com/u)
- label: ham
  from: "M&S <marksandspencer@email.marksandspencer.com>"
  subject: "Christmas Food to Order is open"
  body: |
    Book your collection slot before they go
    WOMEN | LINGERIE | MEN | HOME | FLOWERS | FOOD
    Hello Judith, let us do the hard work this year
    From showstopping centrepieces to all the trimmings, everything arrives prepared and ready for the oven.
    Slow-Cooked Stuffed Turkey Crown, serves 8, £62
    Collection Beef Wellington £85
    Scottish Smoked Salmon Platter £24
    Chocolate Yule Log £16
    [BROWSE THE MENU](https://email.marksandspencer.com/xmas)
    Just for Sparks members: 20% off family pyjamas and 3 for 2 on cards, wrap and crackers. Every time you scan, we donate to your chosen charity.
    A deposit is payable at the time of ordering, with the balance due on collection between 22 and 24 December. Subject to availability. Cheapest item free. Serving suggestions shown.
    [Unsubscribe](https://email.marksandspencer.com/u) Marks and Spencer plc, Waterside House, 35 North Wharf Road, London W2 1NW
- label: ham
  from: "Audible <newsletters@audible.com>"
  subject: "2-for-1 sale: two great listens, one credit"
  body: |
    Hundreds of titles, for members only
    Library | Wish List | Browse
    You have 3 credits available, Anton.
    Go twice as far this week with thrillers, history, romance and science fiction handpicked by our editors.
    Because you listened to Project Hail Mary:
    The Long Orbit, Unabridged, 14 hrs 6 mins ★★★★½
    Signal Lost, a full-cast Audible Original, 7 hrs 40 mins
    A Short History of the Deep Sea, narrated by the author, 9 hrs
    [Shop the sale](https://www.audible.com/special-promo)
    Today's Daily Deal is just $3.99. Running low? Buy 3 extra credits for $35.88.
    Sale ends June 8 at 11:59 PM PT and is available to Premium Plus members in good standing. Both titles must be chosen from the promotion page. Sale titles are not eligible for exchange.
    [Unsubscribe](https://www.audible.com/u) © 2025 Audible, Inc., 1 Washington Park, Newark, NJ 07102
- label: ham
  from: "Harrow Lane Seeds <news@harrowlaneseeds.co.uk>"
  subject: "What to sow in March, plus 3 for 2 on dahlias"
  body: |
    The soil is warming up at last. View this email in your browser
    Vegetables | Flowers | Bulbs | Tools
    Dear gardener,
    The greenhouse benches are filling up here. Now is the moment to start tomatoes and chillies on a sunny windowsill, chit your potatoes and get broad beans into the ground.
    Tomato Sungold F1, 10 seeds £3.25
    Sweet Pea Old Spice Mix £2.60
    Dahlia Café au Lait, 1 tuber £5.95
    Charlotte Seed Potatoes, 1kg £4.80
    Peat-Free Seed Compost £7.50
    [Shop the March collection](https://harrowlaneseeds.us4.list-manage.com/track/m)
    Postage is free on seed orders over £15. Tubers are dispatched within five working days, weather permitting. Offer ends 23 March; sorry, we can't send to Northern Ireland.
    You are receiving this because you opted in at our website. You can update your preferences or [unsubscribe from this list](https://harrowlaneseeds.us4.list-manage.com/unsubscribe).
- label: ham
  from: "Samsung <samsung@innovations.samsungusa.com>"
  subject: "Pre-order Galaxy S25 Ultra and double your storage"
  body: |
    Your $50 reserve credit is ready to use
    Mobile | TV & Audio | Appliances | Offers
    Meet your true AI companion
    A titanium frame, a 200MP camera and an assistant that works across your apps. Get up to $900 instant trade-in credit, even with a cracked screen, and choose from three online exclusive colors.
    Galaxy S25 Ultra 512GB from $399.99 with eligible trade-in
    Galaxy Buds3 Pro $124.99 when bundled
    Galaxy Watch7 $199.99
    [Pre-order now](https://innovations.samsungusa.com/s25)
    Pay over 24 months at 0% APR. Students and military save more.
    Offer valid through 2/6 while supplies last. If we do not receive your trade-in within 15 days or it fails to meet eligibility requirements, you will be charged back the credit. Screen images simulated. Financing subject to approval.
    [Unsubscribe](https://innovations.samsungusa.com/u) Samsung Electronics America, 85 Challenger Road, Ridgefield Park, NJ

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Myprotein <myprotein@n.myprotein.com>"
  subject: "45% OFF + extra 10% for the next 4 hours ⏰"
  body: |
    Impact Week just got bigger
    Protein | Creatine | Vitamins | Bars & Snacks | Clothing
    Load up on Clear Whey Isolate, mass gainer and pre-workout. Spend £60 to pick a free gift, £90 for two.
    CODE: IMPACT
    [FUEL UP](https://n.myprotein.com/iw)
    Protein contributes to the growth and maintenance of muscle mass. Food supplements should not replace a varied, balanced diet. Discount off RRP, exclusions apply. Unsubscribe
- label: ham
  from: "Domino's Pizza <offers@e-offers.dominos.com>"
  subject: "You've got a FREE Emergency Pizza 🍕"
  body: |
    Burned dinner? Redeem your medium 2-topping within 30 days.
    [CLAIM IT](https://e-offers.dominos.com/ep)
    Delivery minimums apply. Unsubscribe
- label: ham
  from: "HelloFresh <hello@g.hellofresh.com>"
  subject: "Kevin, come back for 10 FREE meals + free dessert for life"
  body: |
    A lot has changed since you left. There are now 100+ weekly menu and market items, bigger portions and 15-minute dinners.
    On next week's menu: Firecracker Meatballs, Creamy Tuscan Chicken, One-Pan Black Bean Tacos.
    [REACTIVATE MY PLAN](https://g.hellofresh.com/re)
    No commitment. Skip weeks or cancel any time.
    Offer for former customers with a qualifying auto-renewing subscription. Free meals are applied as a discount across five boxes. One dessert item per box while subscription remains active. 28 Liberty St, New York. Unsubscribe
- label: ham
  from: "Verdant Labs <hello@verdantlabs.co>"
  subject: "Bloated by 3pm? Read this"
  body: |
    If your jeans fit in the morning and not after lunch, your gut may be trying to tell you something.
    Since you joined us, the question we've had most is "how long until I feel it?" So here's what customers tell us about Daily Synbiotic:
    Week 1: less gas and more regular digestion*
    Week 4: steadier energy and fewer sugar cravings*
    Week 12: clearer skin and immune support*
    Each capsule has 30 billion CFU from 12 clinically studied strains, plus prebiotic fiber, in a delayed-release shell that survives stomach acid. It's third-party tested for heavy metals and you can look up the certificate for your lot on our site.
    Consistency is everything, so this week a 90-day supply is 30% off and comes with a refillable glass jar.
    [FEEL THE DIFFERENCE](https://ctrk.klclick.com/l/vl)
    Try it risk free with our 60-day money-back guarantee.
    *These statements have not been evaluated by the Food and Drug Administration. This product is not intended to diagnose, treat, cure or prevent any disease.
    Verdant Labs, 901 E 6th St, Austin TX. Manage preferences | Unsubscribe
- label: ham
  from: "Zomato <noreply@mailers.zomato.com>"
  subject: "Biryani is calling. Will you pick up? 📞"
  body: |
    Match tonight, cooking cancelled. Get 60% OFF up to ₹120 + free delivery with Gold.
    [Order now](https://www.zomato.com/o)
    Eternal Ltd, Gurugram. Unsubscribe
- label: ham
  from: "Naked Wines <hello@e.nakedwines.co.uk>"
  subject: "There's a free bottle in your basket"
  body: |
    Hi Graham,
    Because you're an Angel, Carmen has set aside a bottle of her new Rioja Reserva for you. It's rich, velvety and 94% of customers would buy it again. It's yours free with your next case, but only until the 30th.
    You've also got £75 sitting in your Angel account, which goes a long way on our Big Reds dozen: Malbec, Shiraz and Primitivo for £99.99, saving £58.
    [Claim my free bottle](https://e.nakedwines.co.uk/fb)
    Don't love a wine? We'll credit you back. Over 18s only. Please drink responsibly. Unsubscribe
- label: ham
  from: "Starbucks Rewards <starbucks@e.starbucks.com>"
  subject: "Triple Star Day is tomorrow ⭐⭐⭐"
  body: |
    Pumpkin Spice Latte, meet bonus Stars. Scan or order ahead in the app.
    [Activate](https://e.starbucks.com/3x)
    At participating stores. Excludes alcohol and card reloads. Unsubscribe
- label: ham
  from: "Copper Kettle Roasters <beans@copperkettleroasters.com>"
  subject: "Fresh crop Ethiopia + free shipping all weekend"
  body: |
    Just off the roaster: Guji Natural. Blueberry jam, jasmine, cocoa nib. We only bought six bags of green, so don't sleep on it.
    Also back: Night Shift espresso and the sugarcane decaf from Huila.
    Free shipping on any two 12oz bags through Sunday with code POUROVER. Whole bean or ground to order.
    [Get caffeinated](https://copperkettleroasters.us7.list-manage.com/track/click?u=5d)
    Our mailing address is: 22 Depot St, Duluth, MN 55802. Add us to your address book. Update your preferences or unsubscribe.
- label: ham
  from: "Woolworths Everyday Rewards <contacts@email.everyday.com.au>"
  subject: "Sandra, boost now to collect 4,000 points"
  body: |
    That's $20 off a future shop!
    Simply boost, then spend $130 or more each week for 2 weeks at Woolworths, in store or online.
    [Boost now](https://email.everyday.com.au/b)
    Your half price specials this week: Tim Tams $2.50, Omo laundry liquid $13, Bega tasty cheese, Sorbent 12 pack.
    Current balance 1,486 points. Banked for Christmas: $60.
    Offer is personal to your card. Excludes smoking products, gift cards and delivery fees. We will never ask for your password. Unsubscribe
- label: ham
  from: "GNC <gnc@e.gnc.com>"
  subject: "BOGO 50% off fat burners, test support & more"
  body: |
    New year, new goals. Mix & match sitewide.
    WEIGHT MANAGEMENT | PERFORMANCE | MEN'S HEALTH | VITAPAKS
    Total Lean shakes, thermogenics, Mega Men multis and triple strength fish oil are all included. PRO Access members earn 10% Cash Back Rewards.
    [STOCK UP](https://e.gnc.com/bogo)
    You have $5 in myGNC Rewards. When used in conjunction with diet and exercise. Second item must be of equal or lesser value. GNC Holdings, Pittsburgh, PA. Unsubscribe
- label: ham
  from: "Tim Hortons <offers@promo.timhortons.ca>"
  subject: "Roll Up To Win is back! You have 3 rolls waiting"
  body: |
    Millions of prizes are up for grabs: coffee, donuts, gift cards, vacations, a brand new SUV and a $10,000 daily jackpot.
    Scan for Tims Rewards when you buy a Double Double, Iced Capp or breakfast sandwich to earn more rolls. Bring a reusable cup for a bonus.
    [Reveal my rolls](https://promo.timhortons.ca/roll)
    No purchase necessary. Open to residents of Canada 13+. Skill-testing question required. Odds depend on when you play. See contest rules. Unsubscribe
- label: ham
  from: "Scorch Bros Hot Sauce <heat@scorchbros.com>"
  subject: "We made too much. 🌶️ $5 bottles"
  body: |
    Mango Habanero overstock, best by August. Help us clear the pallet.
    [LOAD UP](https://ctrk.klclick.com/l/hot)
    Limit 12. Unsubscribe
- label: ham
  from: "Tesco Clubcard <clubcard@mail.tesco.com>"
  subject: "Your £12.50 in vouchers runs out soon"
  body: |
    Hello Mr Patel,
    Don't let them go to waste. Spend your vouchers on groceries or fuel by 30 November, or get 2x their value with Reward Partners on days out, meals and railcards.
    [Use my vouchers](https://mail.tesco.com/cv)
    This week's Clubcard Prices: Finest dine in for two £12, tubs of Quality Street £4.50 and 25% off six bottles of wine (excludes Scotland).
    Christmas delivery slots open on Tuesday at 6am.
    Tesco Stores Ltd, Welwyn Garden City. Clubcard ending 4471. Unsubscribe
- label: ham
  from: "Moonleaf Botanicals <care@moonleafbotanicals.com>"
  subject: "Sleep gummies: buy 2, get 2 free 😴"
  body: |
    Our Friends & Family event is on, and you're family.
    Wind down with the CBD + CBN gummies you ordered last spring, now in blackberry. Full spectrum, Colorado-grown hemp, no melatonin grogginess. Our 1500mg tincture and cooling muscle cream are included too.
    Code: DREAM4
    [SHOP THE SALE](https://trk.moonleafbotanicals.com/l/zz)
    Lab reports | Dosage guide | My account
    Must be 21+. Contains less than 0.3% THC. Consult your physician if pregnant or taking medication. You subscribed at checkout. Unsubscribe. Longmont, CO 80501
- label: ham
  from: "Chipotle <chipotle@email.chipotle.com>"
  subject: "Free guac just dropped into your account"
  body: |
    Yep, it's not extra. Use it with any entrée in the next 7 days.
    [ORDER NOW](https://email.chipotle.com/g)
    Rewards terms | Unsubscribe
- label: ham
  from: "Dan Murphy's <mydans@e.danmurphys.com.au>"
  subject: "Member offers: slabs, Shiraz and single malts"
  body: |
    Long weekend sorted, Craig.
    Great Northern 30 block $58.95. Pepperjack Barossa Shiraz $17 each in any six. Glenfiddich 12 Year Old $79.90. Espresso martini cans 2 for $40.
    [View my offers](https://e.danmurphys.com.au/m)
    Pick up in 30 minutes or have it delivered cold. Lowest Liquor Price Guarantee.
    Dan Murphy's supports the responsible service of alcohol. It is against the law to sell or supply alcohol to a person under 18. Prices may vary in NT. Unsubscribe
- label: ham
  from: "Omaha Steaks <offers@email.omahasteaks.com>"
  subject: "CONFIRMED: 12 FREE burgers with your order, Walter"
  body: |
    Preferred Customer Exclusive! 50% OFF SITEWIDE
    The Father's Day Grill Pack
    4 Bacon-Wrapped Filet Mignons
    4 Boneless Pork Chops
    4 Gourmet Jumbo Franks
    4 Caramel Apple Tartlets
    Separately $263.94, YOUR PRICE $99.99
    [Get My FREE Burgers](https://email.omahasteaks.com/fd)
    Aged 28 days, flash frozen and backed by our 100% unconditional guarantee. Limit 2. Standard S&H added per address.
    You are subscribed as a Steaklover Rewards member. Omaha, NE 68137. Unsubscribe
- label: ham
  from: "Holland & Barrett <news@mail.hollandandbarrett.com>"
  subject: "The Penny Sale ends tonight"
  body: |
    Buy one, get one for 1p on magnesium, turmeric, collagen, Manuka honey and menopause support.
    [Shop now](https://mail.hollandandbarrett.com/1p)
    Cheapest item 1p. Unsubscribe
- label: ham
  from: "Trattoria Bellini <ciao@trattoriabellini.com>"
  subject: "Only a few tables left for New Year's Eve"
  body: |
    Cari amici,
    Ring in the new year with five courses from Chef Paolo: oysters, lobster ravioli, white truffle risotto, braised short rib and panettone bread pudding, with a prosecco toast at midnight. $110 per guest, optional wine pairing $55.
    The early seating is sold out and the 9pm is going fast.
    [Reserve on Resy](https://resy.com/cities/chi/bellini)
    Need a stocking stuffer? Buy $100 in gift cards and get a $20 bonus card for yourself.
    You joined our list when you dined with us. Powered by Toast. Unsubscribe
- label: ham
  from: "Uber Eats <uber@uber.com>"
  subject: "Don't let your 40% off go cold"
  body: |
    We've applied a promo to your next 3 orders of $25+.
    [Get it now](https://www.ubereats.com/p)
    Max $15 off. Taxes and fees still apply. Unsubscribe
- label: ham
  from: "HealthKart <info@mailer.healthkart.com>"
  subject: "Lowest Price Ever on Biozyme Whey 💪 Till Midnight"
  body: |
    Hi Vikram,
    Republic Day Fitness Sale ends today! Grab MuscleBlaze 2 kg Rich Chocolate at ₹4,199 and get a gym bag + shaker absolutely FREE.
    Ashwagandha, shilajit resin & multivitamins: Upto 55% Off
    Peanut butter & high protein oats: Buy 2 Get 1
    Redeem your 320 HK Cash for extra savings.
    [BUY NOW](https://www.healthkart.com/sale)
    Authenticity guaranteed, sourced directly from brands. Free dietician consultation on the app. To opt out click here.
- label: ham
  from: "Crumb & Co Bakehouse <orders@crumbandco.com.au>"
  subject: "Hot cross bun pre-orders close tomorrow!"
  body: |
    Traditional or choc chip, $24 a half dozen. Pick up Thursday from 6am.
    [Pre-order](https://crumbandco.square.site/)
    Sent via Square. Unsubscribe
- label: ham
  from: "Keto Kitchen Co <hello@ketokitchenco.com>"
  subject: "Cookies with 1g net carbs? Yep. And they're 35% off"
  body: |
    Stay on track without giving up dessert.
    Our soft-baked Snickerdoodle is back for fall, with zero added sugar, 11g of protein and no maltitol. Gluten free, grain free and diabetic friendly.
    "Down 22 lbs and I have one every night with my tea. Never stop making these!" Linda R.
    Build a box of 24 and save 35%, today only. You have 480 Crumb Coins to spend, too.
    [BUILD MY BOX](https://ctrk.klclick.com/l/kk)
    Contains almonds, eggs and milk. Ketokitchenco.com, Ogden UT. Unsubscribe
- label: ham
  from: "Greggs <hello@email.greggs.co.uk>"
  subject: "A freebie's waiting in your app"
  body: |
    Nine stamps, one free sausage roll. Pop in and scan before it expires.
    [Open my rewards](https://email.greggs.co.uk/r)
    Participating shops only. Unsubscribe
- label: ham
  from: "PC Optimum <noreply@e.pcoptimum.ca>"
  subject: "Your offers are ready + a Bonus Redemption Event"
  body: |
    Balance: 112,400 points. That's $110 in free stuff.
    This weekend at Shoppers Drug Mart, redeem 100,000 points and get up to $140 off.
    Picked for you at No Frills and Loblaws: 400 points for every $2 on bananas, 1,000 on PC frozen fruit, 2,000 on diapers. Plus 10 points per litre at Esso.
    [Load my offers](https://e.pcoptimum.ca/l)
    Offers must be loaded before you shop. Excludes lottery, tobacco and prescriptions. Loblaws Inc., 1 President's Choice Circle, Brampton ON. Unsubscribe
- label: ham
  from: "Hillcrest Farm Meats <farm@hillcrestfarmmeats.com>"
  subject: "Freezer clear-out: ground beef bundles while they last"
  body: |
    Good morning from the farm,
    We have eight steers coming back from the butcher on the 14th and nowhere to put them, so it's time to make some room. Through Friday you can get twenty pounds of our grass-fed, grass-finished ground beef for $159, which is forty dollars off, and we'll tuck in two packs of marrow bones for broth.
    We also have a handful of pastured pork boxes left with chops, breakfast sausage and nitrate-free bacon. When those are gone there will be no more until October.
    [Fill your freezer](https://hillcrestfarmmeats.com/bundles)
    If you've been thinking about a quarter or half cow, deposits are open now and lock in this year's price per pound hanging weight. Hay has gone up again and we will have to raise prices in spring.
    Orders ship Mondays on dry ice, or you can meet the van at any of our drop points. The hens are laying again, so add a dozen eggs if you like.
    Thank you for letting us feed your family.
    Your farmers, Ben and Ruthie
    Unsubscribe | Update your profile | 4410 County Rd 12, Viroqua WI
- label: ham
  from: "Nespresso <club@mail.nespresso.com>"
  subject: "A complimentary gift with 150 capsules"
  body: |
    VERTUO | ORIGINAL | MACHINES | ACCESSORIES
    [Discover the festive collection](https://mail.nespresso.com/f)
    Recycle with us. Find a Boutique. Unsubscribe.
- label: ham
  from: "Nando's <hello@e.nandos.co.uk>"
  subject: "How was your chicken?"
  body: |
    Thanks for visiting us in Leeds on Friday. Got two minutes? Tell us how we did and you could win a £100 gift card.
    [Give feedback](https://e.nandos.co.uk/fb)
    Unsubscribe
- label: ham
  from: "Fizzwell <sip@drinkfizzwell.com>"
  subject: "NEW FLAVOR ALERT: Cherry Cola 🍒"
  body: |
    The one you've been begging for in the comments.
    All the nostalgia, 3g of sugar, 7g of plant fiber. It won't be in stores until June, but email fam gets first sip today.
    Order two 12-packs and we'll throw in a limited edition trucker hat (first 500 only).
    [GIMME](https://ctrk.klclick.com/l/cc)
    Already a subscriber? Swap it into your next delivery from your portal.
    Shop | Store Locator | Merch
    You're getting this because you have excellent taste and signed up. Unsubscribe
- label: ham
  from: "Chemist Warehouse <news@email.chemistwarehouse.com.au>"
  subject: "½ PRICE VITAMINS! Catalogue out now"
  body: |
    Swisse, Blackmores, Nature's Own, Ostelin
    [SHOP CATALOGUE](https://email.chemistwarehouse.com.au/c)
    Savings off RRP. Always read the label and follow the directions for use. Unsubscribe
- label: ham
  from: "Total Wine & More <totalwine@email.totalwine.com>"
  subject: "You're eligible: rare bourbon drawing"
  body: |
    As a Grand Reserve member, you may enter for the opportunity to purchase this year's allocated whiskeys at retail price, including Blanton's, Weller 12 and George T. Stagg.
    Entries close Sunday. Selected members will be notified by email and have five days to collect at their preferred store.
    [Enter the drawing](https://email.totalwine.com/rare)
    While you wait, take $15 off $100 of Winery Direct Cabernet, Chardonnay and Champagne.
    Must be 21+ with valid ID. Not valid where prohibited by law. Unsubscribe
- label: ham
  from: "bigbasket <alerts@mailer.bigbasket.com>"
  subject: "Alphonso mangoes are here 🥭 + ₹100 cashback"
  body: |
    Naturally ripened, straight from Ratnagiri. Also save on atta, ghee, dal and basmati. Delivered in 10 mins!
    [Shop Now](https://www.bigbasket.com/m)
    Unsubscribe
- label: ham
  from: "Ironroot Nutrition <team@ironrootnutrition.com>"
  subject: "Prices go up Monday"
  body: |
    Mike,
    I'll be straight with you. The cost of whey has nearly doubled and tariffs have hit our packaging. We've eaten it for as long as we can, but on Monday every tub goes up by $6.
    Until then you can stock up at the old price, and anyone with an active subscription is locked in for the next 12 months. That includes creatine monohydrate, electrolytes and the tongkat ali stack.
    [LOCK IN MY PRICE](https://ctrk.klclick.com/l/ir)
    Same full doses. No proprietary blends. Ever.
    Derek, Co-founder
    Unsubscribe | Tampa, FL
- label: ham
  from: "Olive Garden <olivegarden@e.olivegarden.com>"
  subject: "Never Ending Pasta Bowl: eClub gets it first"
  body: |
    Unlimited pasta, soup or salad and breadsticks from $13.99. Show this email to your server.
    [Join the waitlist](https://e.olivegarden.com/w)
    Dine-in only. Unsubscribe
- label: ham
  from: "Hotel Chocolat <news@email.hotelchocolat.com>"
  subject: "£50 off The Velvetiser, for VIP.ME members"
  body: |
    Barista-grade hot chocolate at the touch of a button, now with two ceramic cups and a starter pack of flakes.
    Choose copper, charcoal or white, then add Salted Caramel, Hazelnut Praline or our Classic 70%. More cacao, less sugar.
    [Treat yourself](https://email.hotelchocolat.com/v)
    Sending a gift? Our hampers, truffles and Sleeksters can be delivered on your chosen day with a personal message.
    Offer ends 23:59 Sunday or while stocks last. Hotel Chocolat, Royston, Hertfordshire. Unsubscribe
- label: ham
  from: "Steeped in Maple Tea <hello@steepedinmaple.ca>"
  subject: "Your tea is getting cold..."
  body: |
    We saved your Cream of Earl Grey and matcha whisk. Here's 10% off to finish up: STEEP10
    [Complete your order](https://steepedinmaple.ca/cart/c/81)
    Halifax NS. Unsubscribe
- label: ham
  from: "CVS ExtraCare <extracare@your.cvs.com>"
  subject: "You have $8 ExtraBucks + a 40% off coupon!"
  body: |
    Open to send your deals to card, Patricia.
    40% off one full-price item, expires Sunday
    $3 off $12 allergy relief
    $2 off toothpaste or mouthwash
    Buy 1 get 1 free Nature Made vitamins
    [Send all to card](https://your.cvs.com/s)
    Year-to-date savings: $214.77. While you're here, schedule your no-cost flu shot.
    Excludes sale items, prescriptions, pseudoephedrine, milk and postage stamps. CVS Pharmacy, One CVS Drive, Woonsocket, RI. Unsubscribe from ExtraCare emails.
- label: ham
  from: "Two Magpies Brewing <taproom@twomagpiesbrewing.co.uk>"
  subject: "Fresh cans Friday 🍺 and 20% off mixed cases"
  body: |
    Alright, you lot.
    Three new ones off the canning line: a hazy Citra and Nelson pale (4.8%), a rhubarb sour (5.2%) and this year's barrel-aged imperial stout (11%, two per person, don't be greedy).
    Get the lot in a mixed twelve with a free glass. Code BANKHOL takes 20% off until Monday.
    [Get the beers in](https://r.twomagpiesbrewing.co.uk/mk/cl/f/c1)
    Taproom's open from noon with smash burgers in the yard. Dogs welcome.
    Unit 4, Neepsend, Sheffield. Unsubscribe
- label: ham
  from: "McDonald's <mcdonalds@i.mcdonalds.com>"
  subject: "Psst... free fries Friday 🍟"
  body: |
    With any $1 purchase, only in the app.
    [Get the deal](https://i.mcdonalds.com/ff)
    Valid 1x/day at participating McDonald's. Unsubscribe
- label: ham
  from: "Gousto <hello@info.gousto.co.uk>"
  subject: "Was it something we said? Here's 60% off"
  body: |
    Your kitchen misses us, Amy. Come back this week and get 60% off your next box, then 20% off for two whole months.
    Over 250 recipes, from fakeaway katsu curry to calorie controlled traybakes, with precise ingredients and no food waste. That's dinner from £1.60 a portion.
    [Choose my recipes](https://info.gousto.co.uk/back)
    Discount's already on your account, no code needed. Delivery charge applies. Restarting will reactivate your subscription, which you can pause whenever you like. Unsubscribe
- label: ham
  from: "Sporewise <hello@sporewise.com>"
  subject: "Your free frother is reserved for 24 more hours"
  body: |
    Ditch the jitters and the brain fog.
    You signed up for the starter kit offer but didn't finish checking out. We're holding your gifts:
    ✔ 30 servings of mushroom coffee with lion's mane, reishi and cordyceps
    ✔ FREE rechargeable frother ($20 value)
    ✔ FREE wooden scoop
    ✔ FREE shipping
    All for $29.
    [CLAIM MY KIT](https://ctrk.klclick.com/l/sp)
    Calm focus, no crash, half the caffeine. Join 200,000 people who've made the switch.
    Sporewise, Venice CA. Unsubscribe
- label: ham
  from: "ALDI Specialbuys <specialbuys@email.aldi.co.uk>"
  subject: "In the middle aisle this Thursday"
  body: |
    Heated airer £34.99. Dual air fryer £49.99. Wooden toys from £3.99.
    [See all Specialbuys](https://email.aldi.co.uk/sb)
    When it's gone, it's gone! Unsubscribe
- label: ham
  from: "Barbeque Nation <smiles@mail.barbequenation.com>"
  subject: "Happy Anniversary! Celebrate with unlimited grills"
  body: |
    Dear Suresh,
    Your special day deserves a feast! Dine with us this week and enjoy a complimentary cake along with ₹500 off on a table of four or more.
    Relish unlimited kebabs, paneer tikka, Cajun potatoes and our live kulfi counter. Veg buffet starting at ₹699 plus taxes.
    [Book a Table](https://www.barbequenation.com/book)
    You have 410 Smiles in your account. Kindly show the coupon before billing. Two offers cannot be clubbed. Unsubscribe
- label: ham
  from: "iHerb <promo@e.iherb.com>"
  subject: "Back in stock: Vitamin D3 + K2"
  body: |
    You asked us to notify you. 180 veggie capsules, $14.20. Quantities are limited.
    [Add to cart](https://www.iherb.com/pr/84)
    Manage notifications
- label: ham
  from: "Kroger <kroger@e.krogermail.com>"
  subject: "4X Fuel Points + your Weekly Digital Deals"
  body: |
    Clip once, use up to 5 times in one transaction.
    Boneless chicken breasts $1.99/lb. Strawberries 2/$4. Coca-Cola 12-packs buy 2 get 3 free. Shredded cheese $1.49 with Card.
    Earn 4X Fuel Points on participating gift cards and save up to $1 per gallon at the pump.
    [Clip coupons](https://www.kroger.com/savings)
    Try Boost free for 30 days for free grocery delivery. SNAP EBT accepted online.
    The Kroger Co., 1014 Vine Street, Cincinnati. Unsubscribe
- label: ham
  from: "Wren Hollow Vineyards <club@wrenhollowvineyards.com>"
  subject: "Your fall allocation is open"
  body: |
    Dear Elaine,
    After a long, cool growing season, we are delighted to offer the 2023 Estate Pinot Noir to our mailing list. It opens with black cherry, rose petal and forest floor, with fine tannins that will reward a decade in the cellar. It was awarded 95 points last month and only 310 cases were produced.
    Your allocation of six bottles is guaranteed until October 15, after which any remaining wine will be offered to the waiting list. You may also request magnums and a few library vintages, which we will grant in order of purchase history.
    [Secure your allocation](https://wrenhollowvineyards.com/allocation)
    Ground shipping is one cent on twelve bottles or more. We hold all orders until the weather is suitable, and an adult signature is required on delivery.
    If you're visiting the valley, please join us for the harvest pick-up party on the 21st. Tastings are always complimentary for you and three guests.
    With gratitude,
    The Lindqvist family
    Dundee, Oregon. To leave the list, unsubscribe here.
- label: ham
  from: "Guzman y Gomez <hola@e.gyg.com.au>"
  subject: "Hola! $0 delivery all week 🌯"
  body: |
    Brekkie burritos, nachos and chipotle fries, straight to your door.
    [Order on the app](https://e.gyg.com.au/d)
    Min spend $25. Unsubscribe
- label: ham
  from: "Kapila Ayurveda <care@kapilaayurveda.in>"
  subject: "Monsoon immunity combo at just ₹899"
  body: |
    Dear Customer,
    Thank you for being part of our wellness family. This rainy season, keep cough and cold away with Chyawanprash made with A2 ghee, Giloy Tulsi juice and Triphala tablets. 100% natural herbs, AYUSH licensed, no added sugar.
    MRP ₹1,347. Offer price ₹899. First 200 orders get a copper bottle free.
    [Order Now](https://kapilaayurveda.in/combo)
    Not sure of your dosha? Book a free call with our Vaidya.
    You have subscribed on our store. Kottakkal, Kerala. Unsubscribe
- label: ham
  from: "DoorDash <no-reply@doordash.com>"
  subject: "You could have saved $31.42 last month"
  body: |
    DashPass members pay $0 delivery fees on eligible orders. Try it free for 30 days, then $9.99/month.
    [Start free trial](https://www.doordash.com/dashpass)
    Unsubscribe
- label: ham
  from: "Harry & David <news@email.harryanddavid.com>"
  subject: "Your gift list from last year is ready to resend"
  body: |
    Make the holidays easy, Barbara. We've saved the addresses of the 6 people you delighted last December.
    Send Royal Riviera Pears, Moose Munch popcorn tins or the Tower of Treats again in just a few clicks, and save up to 30% when you order by November 20. Buy now and choose your delivery date.
    [View my gift list](https://email.harryanddavid.com/gl)
    Gift Baskets | Bakery | Meat & Cheese | Sympathy
    Passport members ship free all year. Medford, OR. Unsubscribe
- label: ham
  from: "Wingstop <wingstop@e.wingstop.com>"
  subject: "GAME DAY. 70¢ BONELESS."
  body: |
    Lemon Pepper. Hot Honey. Extra ranch. You know what to do.
    [ORDER](https://e.wingstop.com/gd)
    Participating locations, plus tax. Unsubscribe
- label: ham
  from: "Evenkeel Women <hello@evenkeelwomen.com>"
  subject: "Hot flashes keeping you up? 25% off ends tonight"
  body: |
    You told us in your quiz that night sweats and mood swings bother you most. You're not alone, and you don't have to just put up with it.
    Meno Balance is a hormone-free daily capsule with black cohosh, saffron and chasteberry, formulated with OB-GYNs. Pair it with Metabolism Support for stubborn midlife weight and save even more.
    [SEE MY PERSONAL PLAN](https://ctrk.klclick.com/l/ek)
    HSA/FSA eligible. Individual results may vary. This email is not medical advice.
    Evenkeel, Nashville TN. Unsubscribe
- label: ham
  from: "Deliveroo <hello@news.deliveroo.co.uk>"
  subject: "£7 off. Tonight's takeaway is sorted"
  body: |
    Spend £15 at Wagamama, Five Guys or your local curry house.
    [Claim voucher](https://deliveroo.co.uk/v)
    Service fees and T&Cs apply. Unsubscribe
- label: ham
  from: "Smokehouse Jerky Works <pit@smokehousejerkyworks.com>"
  subject: "🎉 Spin to win: everybody gets a prize"
  body: |
    It's our 10th anniversary and we're giving away the store.
    Spin the wheel once a day through Sunday. You could land on free shipping, 15% off, a free bag of Peppered Brisket, or the GRAND PRIZE of free jerky for a year and a YETI cooler.
    [SPIN THE WHEEL](https://smokehousejerkyworks.com/pages/spin)
    Beef Jerky | Meat Sticks | Biltong | Gift Crates
    Prize codes expire 24 hours after they're issued. You're on this list because you ordered from us. Lockhart, TX. Unsubscribe
- label: ham
  from: "Panera Bread <panera@m1.panerabread.com>"
  subject: "A birthday pastry, on us 🎂"
  body: |
    We've added a sweet surprise to your MyPanera account. Enjoy it within 7 days.
    [See my reward](https://m1.panerabread.com/b)
    Unsubscribe
- label: ham
  from: "The Whisky Exchange <news@email.thewhiskyexchange.com>"
  subject: "Just landed: a 27-year-old single cask from Islay"
  body: |
    Our latest exclusive bottling was distilled in 1997 and finished in an oloroso sherry butt. Expect bonfire smoke, sea spray, dates and old leather. Cask strength, natural colour, 214 bottles, one per customer.
    [Buy now, £325](https://email.thewhiskyexchange.com/sc)
    Also this week: £10 off Japanese blends, half-price gin gift packs and the last tickets for our rum masterclass.
    Free UK delivery over £99. Speciality Drinks Ltd, Park Royal, London. For the facts visit drinkaware.co.uk. Unsubscribe
- label: ham
  from: "Trailmix Pantry <reviews@trailmixpantry.com>"
  subject: "Got 30 seconds? There's $10 in it for you"
  body: |
    Hi Jo, your dried mango and cashews arrived two weeks ago and we'd love your honest opinion.
    How would you rate them? 1 2 3 4 5
    Leave a review, good or bad, and we'll email you a $10 code. Add a video and we'll make it $15. It helps other snackers and it really helps our little family business.
    [Leave a review](https://reviews.okendo.io/r/tp)
    Something not right? Reply and we'll fix it. Unsubscribe from review requests.
- label: ham
  from: "Coles <flybuys@edm.flybuys.com.au>"
  subject: "Activate: $50 off or 10,000 bonus points"
  body: |
    Your choice, Anh! Just spend $90 a week for four weeks.
    [Activate offer](https://edm.flybuys.com.au/a)
    Scan your Flybuys card at checkout. Unsubscribe
- label: ham
  from: "Toby Carvery <offers@e.tobycarvery.co.uk>"
  subject: "Kids eat for £1 this half term"
  body: |
    Give the washing up a miss, Denise.
    Bring the family for a proper roast with all the trimmings, giant Yorkshire puddings and bottomless gravy. Little ones eat for £1 with every adult main, Monday to Friday.
    [Get my voucher](https://e.tobycarvery.co.uk/v)
    Thinking about Christmas? Book your festive party before 31 October and the organiser gets a £20 bonus card.
    Not valid with any other offer or on bank holidays. Mitchells & Butlers, Birmingham. Unsubscribe
- label: ham
  from: "Huel <hello@e.huel.com>"
  subject: "Lunch in 30 seconds, for under £2"
  body: |
    40g protein. 26 vitamins and minerals. New Cinnamon Swirl Black Edition is here.
    [Try it first](https://e.huel.com/cs)
    Refer a friend | Unsubscribe
- label: ham
  from: "Thrive Market <hello@e.thrivemarket.com>"
  subject: "[1] free gift is waiting in your cart"
  body: |
    Members only: get a full-size organic extra virgin olive oil FREE when you spend $59 today. We've already added it for you.
    Time to restock? Based on your past orders you may be low on almond butter, coconut aminos, bone broth and dishwasher pods.
    [GET MY GIFT](https://e.thrivemarket.com/g)
    You've saved $188 with your membership so far this year. Shop by diet: Paleo, Vegan, Whole30, Low FODMAP.
    Offer ends 11:59 p.m. PT. Contiguous U.S. only. Unsubscribe
- label: ham
  from: "Swiggy <noreply@swiggy.in>"
  subject: "Your One membership at ₹1. Not a typo!"
  body: |
    3 months of unlimited free deliveries on Food and Instamart. Only for select users, only today.
    [Grab Now](https://www.swiggy.com/one)
    Unsubscribe
- label: ham
  from: "Golden Lotus Kitchen <news@goldenlotuskitchen.ca>"
  subject: "Skip the apps, order direct and save 15%"
  body: |
    Dear customers,
    Our new online ordering is ready! When you order from our website, we don't pay commission and you get better price. Use code DIRECT15 for pickup until end of month. Orders over $60 get free spring rolls or wonton soup.
    Lunar New Year family dinner for 6 or 10 people is now taking reservation. Peking duck please order one day ahead.
    [Order online](https://goldenlotuskitchen.ca/order)
    Thank you for 18 years support!
    Kingsway, Burnaby BC. Closed Tuesdays. Unsubscribe
- label: ham
  from: "Dunkin' <dunkin@emailinfo.dunkindonuts.com>"
  subject: "Boosted Status: unlocked 🍩"
  body: |
    You now earn 12 points per $1. Celebrate with a $2 medium cold brew.
    [Order ahead](https://emailinfo.dunkindonuts.com/b)
    Dairy alternatives may cost extra. Unsubscribe
- label: ham
  from: "Cheesemonger's Table <shop@cheesemongerstable.co.uk>"
  subject: "LAST ORDERS for Christmas delivery"
  body: |
    Our order book closes at midday on Thursday and the 22nd is already full.
    There's still time for a baby Stilton, clothbound Cheddar, truffled Brie or the Full Works hamper with crackers, quince and a half bottle of port. Everything is cut to order and sent in wool-insulated boxes.
    [Choose a delivery date](https://cheesemongerstable.us3.list-manage.com/track/click?u=9e)
    Missed the cut-off? A three-month cheese club voucher arrives by email in minutes.
    Why did I get this? Unsubscribe from this list. Ludlow, Shropshire
- label: ham
  from: "Vitacost <vitacost@e.vitacost.com>"
  subject: "Shhh... secret sale inside 🤫"
  body: |
    Extra 20% off herbs, omega-3s, joint support and essential oils. Email subscribers only.
    [Reveal code](https://e.vitacost.com/s)
    Ends 9am ET. Unsubscribe

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Summit Resin <hello@summitresin.com>"
  subject: "Did you forget something, Mike?"
  body: |
    Your cart is about to expire
    Shop | Lab Reports | FAQ
    We noticed you were checking out our Himalayan Shilajit. Good choice. We've held it for you, but this harvest is nearly sold through and the next one is eight weeks away.
    Pure Shilajit Resin, 30g x 1, $49.00
    Sea Moss + Black Seed Gummies x 1, $24.00
    Here's an extra 10% to make it easy: FINISH10
    [Complete my order](https://summitresin.com/cart)
    Still have questions?
    How does it taste? Earthy. Most people stir it into coffee.
    Is it safe? Each batch is purified and tested in a US lab, and you can scan the jar to see the report.
    What if it's not for me? You have 60 days to return it.
    Join 120,000 customers who take it for natural stamina and vitality.*
    *Not evaluated by the FDA.
    Summit Resin, 30 N Gould St, Sheridan WY. No longer want to receive these emails? Unsubscribe
- label: ham
  from: "Clarity Nootropics <team@claritynootropics.com>"
  subject: "Lock in. 30% off focus & memory"
  body: |
    Clean energy without the jitters or the crash
    [Capsules](https://claritynootropics.com/c) | Shots | Gum | The science
    Clarity Nootropics, Austin TX. Preferences | Unsubscribe
- label: ham
  from: "SlimSpoon <hello@mail.slimspoon.co.uk>"
  subject: "Feel fabulous by summer: 4 weeks of meals for £99"
  body: |
    Our lowest price since January
    Plans | Shakes | Meals | Success Stories
    Hi Donna,
    Holiday booked? There's still time. Our calorie controlled plan takes the thinking out of dieting, with porridge, soups, curries and even chocolate bars delivered to your door.
    Meet Karen, our Slimmer of the Month. She's lost three stone since last autumn and dropped from a size 20 to a 14. "I got on a plane without dreading the seatbelt."
    [Read Karen's story](https://slimspoon.co.uk/karen)
    Order by Thursday and get a free blender bottle, a tape measure and unlimited chats with our nutritionists.
    [Choose my plan](https://slimspoon.co.uk/plans)
    Use code SUNSHINE.
    Weight loss varies from person to person. Meal replacements work only as part of an energy restricted diet. Not suitable if you are under 18, pregnant or have a history of eating disorders.
    SlimSpoon Ltd, Rockingham Road, Corby NN17. Unsubscribe
- label: ham
  from: "Little Sprout Vitamins <hello@littlesproutvitamins.com>"
  subject: "Back to school, back to sniffles"
  body: |
    Sugar-free kids' multis and elderberry, 50% off your first month
    [Kids](https://littlesproutvitamins.com/k) | Teens | Parents | Refills
    Little Sprout, West Palm Beach FL. Unsubscribe
- label: ham
  from: "Bare Theory <lab@baretheory.co.uk>"
  subject: "We're discontinuing it. Sorry."
  body: |
    Last chance on six products, all £5
    Skin | Hair | Routine Builder
    To make room for what's coming in spring, we're saying goodbye to a few formulas. We know some of you will be cross, so you're hearing first.
    Salicylic Acid Cleanser for blackheads and oily skin
    Bakuchiol Moisturiser
    Alpha Arbutin Serum
    Kaolin Pore Mask
    Polyglutamic Acid Primer
    Overnight Lip Treatment
    [Stock up](https://baretheory.co.uk/goodbye)
    Unopened, they'll keep for at least eighteen months. There's a limit of six each so that everyone gets a chance.
    Not sure what to use instead? Send a selfie to our skin advisers and they'll build you a new AM and PM routine, free. And keep an eye on your inbox on 2 April. It rhymes with "bexosomes".
    Patch test before use. Free UK delivery over £25.
    Bare Theory Ltd, 4 Stoney Street, Nottingham. Privacy policy. Unsubscribe.
- label: ham
  from: "Silkskin <hello@trysilkskin.com>"
  subject: "Throw away your razor"
  body: |
    At-home IPL hair removal, $120 off for 48 hours
    [The handset](https://trysilkskin.com/ipl) | Results | Is it right for me?
    Not suitable for all skin tones.
    Silkskin, Wilmington DE. Unsubscribe
- label: ham
  from: "Crown Curls <hey@crowncurls.com>"
  subject: "Tax refund sale: wigs & bundles up to $100 off 👑"
  body: |
    Hey queen, your next look is here
    Glueless Wigs | Bundles | Clip-Ins | Hair Care
    Install in thirty seconds, no glue and no salon appointment. Our wear-and-go units come pre-plucked and pre-bleached with HD lace that melts into every skin tone.
    Body wave 5x5 closure, 20 inch, $189
    Kinky straight bob $119
    Deep curly 13x4 frontal, 180% density, $239
    Edge control and satin bonnet set $18
    $20 off $179, code SLAY20
    $50 off $279, code SLAY50
    $100 off $459, code SLAY100
    [Shop the sale](https://crowncurls.com/sale)
    100% virgin human hair that you can dye, curl and straighten. Ships from Atlanta in 24 hours, with free lashes in every box. Split it in four with Sezzle or Klarna.
    Returns accepted within 30 days if the lace is uncut.
    Crown Curls, 2140 Peachtree Rd, Atlanta GA. You joined our VIP list. Unsubscribe
- label: ham
  from: "Polar Sleep <team@polarsleep.com>"
  subject: "Your bed, 20 degrees cooler"
  body: |
    Heat wave sale: $250 off the Chill Pad
    Systems | Bedding | Athletes | Reviews
    Your body needs to cool down to fall asleep and stay asleep. That's hard when the bedroom is 80 degrees at midnight.
    The Chill Pad circulates water through a thin cover on the mattress you already own. Set each side anywhere from 55 to 110°F, so nobody has to fight over the thermostat, and let it warm gently to wake you without an alarm.
    Members report fewer night sweats, less insomnia and better recovery scores in the first week.
    [Save $250](https://polarsleep.com/heatwave)
    Queen, dual zone: $1,149 or $48 a month. You may be able to pay with pre-tax HSA funds and save around 30% more.
    30 night trial, free returns, two year warranty. Rates from 0 to 36% APR, subject to an eligibility check.
    Polar Sleep, 144 Talbert Pointe, Mooresville NC | Unsubscribe
- label: ham
  from: "Hibernate <hello@hibernatehome.ca>"
  subject: "Boxing Week: weighted blankets from $79"
  body: |
    Like a hug that lasts all night
    [Blankets](https://hibernatehome.ca/b) | Duvets | Sunrise alarms | Pyjamas
    Proudly Canadian. Hibernate, Montréal QC. Unsubscribe
- label: ham
  from: "Canna Coast <hello@cannacoast.co.uk>"
  subject: "New to CBD? Start here"
  body: |
    Your questions answered, and 25% off
    Oils | Gummies | Skincare | Learn
    Hi Paul, thanks for signing up.
    Will it get me high? No. Our oils have no detectable THC.
    Is it legal? Yes, and all our products are on the Food Standards Agency's public list.
    How do I take it? Place a few drops under your tongue, hold for a minute, and stick with it daily for a month.
    Which one? Most people begin with our 500mg peppermint oil, £24.95. If you don't like the taste of hemp, try the mango gummies or capsules.
    [Take 25% off with FIRST25](https://cannacoast.co.uk/start)
    We use CO2 extraction and organic MCT oil, and we've collected over 9,000 independent reviews. Order before 4pm for tracked delivery tomorrow.
    The FSA advises healthy adults to take no more than 10mg a day. Not for use in pregnancy or with medication.
    Canna Coast Ltd, Hove BN3. Unsubscribe
- label: ham
  from: "Home Roast Supply <beans@homeroastsupply.com>"
  subject: "New arrivals: Kenya AA, Yemen and a $5.90 Brazil"
  body: |
    Fresh crop greens are in the warehouse
    Green Coffee | Roasters | Brewing | Library
    Hello roasters,
    The container that spent five weeks stuck in port has finally been unloaded, and it was worth the wait.
    Kenya Nyeri AA. Blackcurrant, grapefruit, brown sugar. Best at City to City+. $9.40/lb
    Yemen Haraaz natural. Dried fig, cocoa, pipe tobacco. Two pound limit. $17.50/lb
    Brazil Cerrado pulped natural. Nutty, low acid, takes a dark roast well. $5.90/lb
    [See the full list](https://homeroastsupply.com/new)
    Take 15% off twenty pound bags through Monday, when we'll also clear out last year's Central Americans.
    Just getting started? Our air roaster kit includes four pounds of beans and a guide to hearing first crack, for $99. We have three refurbished drum roasters too.
    Flat rate shipping is $8.99.
    Home Roast Supply, 2823 Adeline St, Oakland CA
    unsubscribe from this list | update subscription preferences
- label: ham
  from: "Second Hand Vintage <drop@secondhandvintage.watch>"
  subject: "Tuesday drop: a tropical dial Seamaster and 7 more"
  body: |
    Newsletter readers see them an hour before Instagram
    Hi everyone,
    Back from the Geneva fair with lighter pockets and a few lovely things.
    1966 Omega Seamaster, dial faded to caramel, unpolished case, £1,850
    1972 Rolex Datejust 1601, linen dial, jubilee bracelet, £4,200
    Heuer Autavia, calibre 12, from the original owner's family, £3,900
    Longines dress watch in 18ct gold, hand wound, £1,150
    King Seiko hi-beat, £520
    [See all eight](https://secondhandvintage.watch/drop)
    Each has been serviced and timed, and the listings show the movement and every scratch. First to check out gets it, and I can't hold pieces, sorry. Part exchange is welcome, and I'm always buying.
    Twelve month mechanical guarantee. Please keep vintage watches away from water. Overseas buyers are responsible for customs charges.
    All the best,
    Ollie
    Viewings by appointment in Clerkenwell, London. Unsubscribe
- label: ham
  from: "Timberline Timepieces <hello@timberlinetime.com>"
  subject: "An anniversary gift he'll never take off"
  body: |
    Engraved wooden watches, 40% off today
    [For him](https://timberlinetime.com/him) | For her | Groomsmen | Pocket watches
    We plant a tree for each order. Timberline, Provo UT. Unsubscribe
- label: ham
  from: "Kundan House <care@kundanhouse.com>"
  subject: "Akshaya Tritiya offer: 0% making charges + free gold coin"
  body: |
    Bring home prosperity
    Gold | Diamond | Bridal | Mangalsutra | Coins
    Dear Mrs. Iyer,
    Celebrate this auspicious day with our new temple collection of 22KT bangles, jhumkas and necklaces, handcrafted by master karigars.
    Flat 100% off on making charges of diamond jewellery
    Free gold coin on every purchase above ₹50,000
    Full value on exchange of old gold from any jeweller
    Extra 5% instant discount with select bank cards
    [Explore the collection](https://kundanhouse.com/akshaya)
    Worried about rising rates? Pre-book with 10% advance and pay the booked rate or the rate on the day, whichever is lower. You may also book a video call or a free trial at home.
    BIS hallmarked with HUID. Lifetime exchange and buyback. Insured shipping.
    Offer valid till 30th April. T&C apply.
    Kundan House, T. Nagar, Chennai 600017. You are receiving this mail as a Privilege member. Unsubscribe
- label: ham
  from: "Bead Barge <news@beadbarge.com>"
  subject: "$1 strands are back!"
  body: |
    Gemstone beads, sterling findings and wire at wholesale prices
    [Beads](https://beadbarge.com/b) | Charms | Chain | Tutorials | Closeouts
    Bead Barge, Grants Pass OR. Change email frequency | Unsubscribe
- label: ham
  from: "Hourglass & Co <hello@hourglassandco.com>"
  subject: "Snatched in seconds ⏳ 40% off shapewear"
  body: |
    Wedding season is coming and we've got you
    Bodysuits | Shorts | Waist Trainers | Strapless | Sale
    Smooths your tummy, lifts your butt and won't roll down on the dance floor. Our viral Sculpt Bodysuit has 31,000 five star reviews and, yes, a snap gusset for bathroom breaks.
    Sculpt Bodysuit $41 (was $68)
    Mid-thigh shaper shorts $29
    Backless plunge with clear straps $44
    Reusable nipple covers $12
    [Shop 40% off](https://hourglassandco.com/sculpt)
    See it on every body: watch customers from XS to 5X try it under the same satin dress.
    Between sizes? Go up for all day comfort. Text a fit stylist if you'd like a second opinion.
    Try before you buy and pay only for what you keep after seven days.
    Prices as marked through Thursday. Items ending in .97 are final sale.
    Hourglass & Co, 1933 S Broadway, Los Angeles CA
    Manage preferences | Unsubscribe
- label: ham
  from: "KeenEdge Sharpeners <hello@keenedge.com>"
  subject: "Can your knife pass the tomato test?"
  body: |
    Razor sharp in two minutes, no skill needed
    Rolling Sharpener | Stones | Knives | How-to
    A dull blade slips, squashes and makes you cry over onions. Before you replace it, try this.
    Snap your knife onto the magnetic guide at 15 or 20 degrees, roll the diamond disc along the edge, then flip to the ceramic side to hone. It works on German, Japanese and pocket knives, and the discs never need replacing.
    Holiday bundle, $99 (save $58)
    Walnut sharpener and angle guide
    Extra fine 3000 and 6000 grit discs
    Leather strop
    Gift box
    [Get the bundle](https://keenedge.com/holiday)
    "Bought it for my dad, who has everything. He sharpened every knife in the house and then went next door." Alyssa
    Beware of copies on marketplaces. We only sell here. Order by December 17 for Christmas.
    KeenEdge, 210 E Hersey St, Ashland OR. Unsubscribe
- label: ham
  from: "Valhalla Armoury <forge@valhallaarmoury.com>"
  subject: "Katanas, Viking axes and longswords: 20% off"
  body: |
    Hand-forged replicas for collectors and reenactors
    [Swords](https://valhallaarmoury.com/s) | Daggers | Armour | Drinking horns
    18+ only. Valhalla Armoury, Rochester MN. Unsubscribe
- label: ham
  from: "Benchmark Industrial <flyer@e.benchmarkindustrial.com>"
  subject: "March metalworking flyer: end mills, calipers, abrasives"
  body: |
    Up to 35% off for account 771204
    Cutting Tools | Measuring | Safety | MRO | Quick Order
    Keep your spindles turning for less. Your contract pricing and this month's specials are both shown when you sign in.
    Solid carbide 4-flute end mills, AlTiN coated, from $11.80
    Cobalt jobber drill set, 115 pieces, $189
    6" digital caliper, IP67, with calibration certificate, $119
    CNMG turning inserts, buy 20 and get the holder free
    Water soluble coolant, 5 gallon pail, $132
    Nitrile gloves, case of 1,000, $64
    [View the digital flyer](https://benchmarkindustrial.com/flyer)
    Spend $499 and choose a free cooler or Bluetooth jobsite speaker, where your company's gift policy allows.
    Order by 8 pm ET for next day delivery. Purchase orders accepted on approved credit.
    Promotional prices end March 31 and are not available to resellers.
    Benchmark Industrial Supply, 515 Broadhollow Rd, Melville NY. Preference center | Unsubscribe
- label: ham
  from: "VEXOR Tools <news@mail.vexortools.com>"
  subject: "Tough tools, half price. Member Day is on"
  body: |
    Winches, diesel heaters, heat presses and more
    [Shop now](https://vexortools.com/member) | New arrivals | Coupons | App
    Local warehouse, 30-day returns. Please do not reply. Unsubscribe
- label: ham
  from: "Goodgadget <newsletter@edm.goodgadget.com>"
  subject: "Dear customer, 11.11 lowest prices are unlocked"
  body: |
    Can not see the pictures? View online
    RC Toys | Phones | Smart Home | Outdoor | EU Warehouse
    The biggest shopping festival of the year is coming! Add to cart now and enjoy the subscriber exclusive price.
    Foldable GPS drone with 4K camera, 2 batteries, US$89.99, coupon GG11DR
    Mini projector 1080P with WiFi, US$59.99
    Thermal imaging camera for Android, US$149.00
    Robot vacuum with mop, ships from Poland, US$169.99
    Retro handheld console, US$35.99
    [Snap up now](https://goodgadget.com/1111)
    Check in every day in the APP to collect points and exchange for allowance. Pay with PayPal to get extra $5 off over $60.
    Coupons are limited in quantity, first come first served. Price may be changed according to the warehouse and the product page shall prevail.
    You received this email because you subscribed on goodgadget.com. If you do not want it any more, please unsubscribe.
    Goodgadget Ltd, Kwun Tong, Hong Kong
- label: ham
  from: "Rackhound <sales@rackhound.com>"
  subject: "Off-lease servers and 18TB drives just landed"
  body: |
    Homelab and datacenter deals, tested and warrantied
    Servers | Storage | Networking | Memory | Configure to Order
    A large decommission came in this week, and list subscribers get first crack.
    Dell PowerEdge R740xd, 2x Xeon Gold, 256GB ECC, rails included, $1,149
    18TB enterprise SATA, manufacturer recertified, $189 each or $179 for ten
    48 port PoE+ switch with 10G uplinks, $165
    Dual port SFP28 NIC, $39
    Tiny desktops, i5, 16GB, lot of five, $425
    [See inventory](https://rackhound.com/new)
    Everything is wiped, updated to current firmware and burned in for 24 hours. Use HOMELAB for 5% off.
    Heads up: memory prices have nearly doubled since summer, so quotes are only good for three days.
    Retiring equipment? We buy it, with certified data destruction.
    Rackhound, 750 Shames Dr, Westbury NY
    You're on this list because you asked for stock alerts. Unsubscribe
- label: ham
  from: "Cell Cellar <news@cellcellar.com>"
  subject: "21700 cells from $2.49"
  body: |
    Overstock lithium batteries, chargers and nickel strip
    [Cells](https://cellcellar.com/c) | Packs | BMS | Case pricing
    Ground shipping only. Read our safety guide.
    Cell Cellar, Atlanta GA. Unsubscribe
- label: ham
  from: "Shortwave Shack <radio@shortwaveshack.co.uk>"
  subject: "SDR dongles, handhelds and antenna offers"
  body: |
    This week's used equipment list is out
    [Transceivers](https://shortwaveshack.co.uk/t) | Scanners | Coax | Part exchange
    73 from all of us. Shortwave Shack, Staines TW18. Unsubscribe
- label: ham
  from: "Lockbox <news@lockboxpass.com>"
  subject: "Still reusing passwords? Premium is 50% off"
  body: |
    A World Password Day offer for free plan members
    Personal | Families | Business
    Hi Carla,
    Billions of logins leaked last year, and attackers try each one on every site they can think of. You've already taken the first step by saving yours in Lockbox. Premium does the rest.
    Find weak, reused and exposed passwords
    Generate two-factor codes automatically
    Hide your real address with unlimited email aliases
    Give someone you trust emergency access
    Store passports and cards in 5GB of encrypted space
    [Upgrade for $17.99 a year](https://lockboxpass.com/premium)
    Or cover six people for $29.99, with a VPN included for the first year.
    We're open source and end-to-end encrypted, so even we can't see your vault. We will never ask for your master password.
    Ends May 8. For new Premium subscriptions only.
    Lockbox Inc., 1 N Calle Cesar Chavez, Santa Barbara CA. Unsubscribe from offers
- label: ham
  from: "ThemeHarbor <hello@themeharbor.com>"
  subject: "Cyber Monday: we're retiring the lifetime plan"
  body: |
    After tonight it's gone for good
    Themes | Plugins | Templates | Pricing
    Hi Nikhil,
    This is the last email about it, promise. At midnight UTC our All Access Lifetime plan goes away and we move to annual billing only.
    One payment of $199 (normally $599) gets you:
    64 WordPress and WooCommerce themes
    Our page builder, forms, SEO and caching plugins
    Use on unlimited client websites
    Updates and priority support forever
    Everything we release in the future
    [Get lifetime access](https://themeharbor.com/cyber)
    Already have a yearly license? Upgrade from your dashboard and we'll deduct what you've paid. Freelancers tell us it pays for itself with a single project.
    Every buyer today also gets 2,000 premium icons and a font bundle with commercial license.
    14 day refunds, as always.
    Cheers,
    Ana
    You downloaded one of our free themes and opted in to news. Unsubscribe
    ThemeHarbor SRL, Bucharest
- label: ham
  from: "Roamly eSIM <hello@roamlysim.com>"
  subject: "Skip roaming fees: 20% off data in 150 countries"
  body: |
    Install before you fly, connect when you land
    [Destinations](https://roamlysim.com/d) | Unlimited plans | Refer and earn
    Roamly Pte Ltd, Singapore. Unsubscribe
- label: ham
  from: "Indie Shelf <bundles@indieshelf.games>"
  subject: "Your March picks: 8 games worth $214"
  body: |
    Keep them forever for $11.99
    Membership | Store | Bundles | Keys & Entitlements
    This month's lineup is headlined by Gravewater, the co-op survival horror hit with Overwhelmingly Positive reviews. You'll also get a cozy farming sim, a roguelike deckbuilder, a city builder, a pixel art metroidvania and three more surprises.
    [Get this month's games](https://indieshelf.games/march)
    Your membership is currently paused. Come back before the first Tuesday and use RETURN to pay just $8.
    Members save up to 20% in the store, and 5% of every payment goes to children's hospitals.
    Heads up: you have 17 unclaimed keys in your library, and some expire on April 30.
    Also live: the Game Dev Assets Bundle and a tabletop RPG book bundle, from $1.
    Keys redeem on Steam for Windows, with select titles on Mac and Linux. Renews monthly until cancelled.
    Indie Shelf, 201 Post St, San Francisco CA | Unsubscribe
- label: ham
  from: "Padsmith <gg@padsmith.com>"
  subject: "No more stick drift 🎮"
  body: |
    Custom pro controllers, $40 off + free thumb grips
    [PS5](https://padsmith.com/ps5) | Xbox | PC | Design your own
    Padsmith, Suwanee GA. Manage preferences | Unsubscribe
- label: ham
  from: "Paper Finch <hello@e.paperfinch.com>"
  subject: "Holiday cards: 30% off + free addressing"
  body: |
    Check it off the list tonight
    Holiday | Wedding | Baby | Stationery | Art
    You've got the photo. We'll handle the rest.
    Upload one picture and see it in hundreds of designs by independent artists, from real foil and letterpress to simple postcards. We'll print your recipients' names on the envelopes for free, using the address book you saved last year, and can even stamp and mail them for you.
    Code MERRY30 through Monday
    [Find your card](https://paperfinch.com/holiday)
    Not ready? Buy now and personalize later to lock in the sale price.
    Don't forget matching return labels, gift tags and a desk calendar for the grandparents. Unlimited proofs come with every order, and if you spot a typo afterward, we'll reprint.
    Minimum 25 cards. Postage is extra. Cannot be combined with other promotions.
    Paper Finch, 747 Front St, San Francisco CA 94111
    Receive fewer emails | Unsubscribe
- label: ham
  from: "Boxcraft Packaging <hello@boxcraftpack.com>"
  subject: "Custom mailer boxes from 89¢"
  body: |
    Order now to beat the Q4 rush
    [Boxes](https://boxcraftpack.com/b) | Pouches | Roll labels | Tissue | Samples
    Boxcraft, Chicago IL. You have an account with us. Unsubscribe
- label: ham
  from: "DiaSupply <orders@diasupply.com>"
  subject: "Test strips and sensor patches, 20% off"
  body: |
    Diabetes essentials without the insurance hassle
    Meters | CGM | Pump Supplies | Socks | Low Snacks
    Hello Norma,
    November is Diabetes Awareness Month, and we're marking down the things you buy most.
    Blood glucose test strips, 100 count $23.99
    Lancets, 30 gauge, 200 count $7.19
    Waterproof adhesive patches for your sensor $15.99
    Insulin cooling travel case $19.99
    Non-binding socks for sensitive feet, three pairs $13.59
    Upper arm blood pressure monitor $35.99
    [Shop the sale](https://diasupply.com/november)
    Put any item on auto-ship and we'll send a meter free. All products come from authorized distributors with at least nine months before expiration, and your FSA card works at checkout.
    From our educator: getting through Thanksgiving dinner without a spike.
    Some items require a prescription. This email is not medical advice.
    DiaSupply Pharmacy, 2501 NW 34th Pl, Pompano Beach FL | 800-555-0188
    Unsubscribe
- label: ham
  from: "Pillpost <hello@pillpost.co.uk>"
  subject: "3 for 2 across the medicine cabinet"
  body: |
    Heartburn, first aid, sleep aids and travel sickness
    [Shop](https://pillpost.co.uk/3for2) | NHS prescriptions | Test kits
    Cheapest item free. Registered UK pharmacy. Pillpost, Perivale UB6. Unsubscribe
- label: ham
  from: "Shade Society <vip@shadesociety.com>"
  subject: "Ray-Ban, Gucci, Prada: extra 40% off clearance"
  body: |
    Designer sunglasses from an authorized retailer
    Women | Men | Brands | Prescription | Last Pairs
    END OF SEASON
    We're clearing the shelves for next year's collections. Prices are already reduced, and your subscriber code takes off another 40%.
    Ray-Ban Wayfarer, polarized, $213 now $118
    Oakley Holbrook with Prizm lenses, $184 now $99
    Gucci oversized square, $435 now $209
    Prada cat eye, $410 now $196
    Code: LASTRAYS
    [Shop clearance](https://shadesociety.com/clearance)
    Each pair arrives with its original case, cloth and manufacturer warranty, and offers 100% UV protection. Try them on with your phone camera, or pick up at one of our six stores and we'll adjust the fit.
    Ends September 22. Selected styles, while stock lasts. Maui Jim and smart glasses are excluded. Returns within 45 days.
    Shade Society, 420 Lincoln Rd, Miami Beach FL
    Store locator | Privacy | Unsubscribe
- label: ham
  from: "Last Cork <daily@lastcork.com>"
  subject: "MARATHON: new wine every few minutes, all shipped free"
  body: |
    Two days of madness start at 9am Pacific
    It's that time again! We're emptying the warehouse, one ridiculous deal after another, until we collapse on Friday night.
    Expect Brunello, Barolo, grower Champagne, Châteauneuf-du-Pape, cult Cabernet and a mountain of $9 weeknight reds, at 30 to 70% below retail. Some last ten minutes, some ten seconds. There's no minimum, so grab single bottles as they fly by and we'll combine them into one shipment.
    [GO TO THE MARATHON](https://lastcork.com/)
    Pro tips: log in early and check your card is current. Putting it in your cart doesn't reserve it. Whoever buys the last bottle of each offer wins a $25 credit, and we're hiding a few magnums in random boxes.
    Orders take up to five weeks to pack. Contiguous US only, where permitted. Must be 21.
    Last Cork, 1758 Industrial Way, Napa CA
    Mute marathon emails | Unsubscribe
- label: ham
  from: "Wild Ferment <hello@wildferment.wine>"
  subject: "Orange, pét-nat and chilled reds ☀️"
  body: |
    The picnic six is £95, with a free corkscrew
    [Bottles](https://wildferment.wine/b) · Boxes · Wine club · Events
    Wild Ferment, Hackney E8 · 18+ · Unsubscribe
- label: ham
  from: "Pawsome Pantry <offers@email.pawsomepantry.co.uk>"
  subject: "Triple points + 15% off for Luna"
  body: |
    Her favourites are on offer
    Dog | Cat | Small Pet | Bird | Special Offers
    Hello Mrs Doyle,
    You have 486 PawPoints, enough for a catnip toy or a donation to a rescue in our rewards shop. Until Tuesday you'll collect three times as many on everything.
    Sterilised adult dry food, 10kg £42.49
    Pouches in gravy, 96 x 85g mega pack £28.99
    Clumping litter, 2 x 12 litres £18.69
    Spot-on flea treatment, six pipettes £14.99
    Sisal scratching tower £39.99
    [Activate my coupon](https://pawsomepantry.co.uk/coupon)
    From the magazine: why cats drink so little, and the early signs of kidney trouble.
    Don't forget the garden birds! Suet balls and sunflower hearts are buy one get one half price.
    Free delivery from £39. Coupon valid once per customer and not on veterinary diets.
    Pawsome Pantry Ltd, Oxford Business Park, OX4. If you no longer wish to receive our newsletter, unsubscribe here.
- label: ham
  from: "Pet Portrait Studio <art@regalpetportraits.com>"
  subject: "Your dog, but royalty 👑"
  body: |
    Custom canvases, socks and blankets, 35% off
    [Upload a photo](https://regalpetportraits.com/start) | Costumes | Memorial gifts
    Regal Pet Portraits, Vancouver BC. Unsubscribe
- label: ham
  from: "Stackers Exchange <deals@stackersexchange.com>"
  subject: "Junk silver is back, and we're giving away a gold Buffalo"
  body: |
    Weekend specials end Monday 9am ET
    Silver | Gold | Copper | Goldbacks | Storage
    Stackers,
    Silver dipped 4% on Thursday and our phones haven't stopped. Here's what we still have ready to ship.
    90% dimes and quarters, $10 face value, 49¢ an ounce over melt
    1 oz generic rounds, tube of 20, $1.29 over spot
    Hand poured kilo bar, serialized
    1 gram gold bar in assay card
    Secondary market Krugerrands, $39 over
    [Buy the dip](https://stackersexchange.com/weekend)
    To celebrate ten years, one subscriber will win a 1 oz Gold Buffalo. You're already entered, and we'll draw the name live on YouTube on the 30th.
    We test everything we sell. Pay by eCheck and save 4% over cards. Orders are binding once confirmed and our market loss policy applies. No purchase necessary for the giveaway.
    Stackers Exchange, 6125 Luther Ln, Dallas TX. Unsubscribe
- label: ham
  from: "Pledgewell <projects@pledgewell.com>"
  subject: "A creator you backed just launched something new"
  body: |
    Returning backers get a free add-on in the first 48 hours
    Discover | Following | Backed Projects
    You backed Orbit Pen in 2023. Now Studio Halden is back with their fourth campaign.
    SPOKE: a titanium ratchet multitool that fits on your keys
    Fourteen functions, 38 grams, magnetic bit storage, guaranteed for life.
    1,240% funded | 2,918 backers | 27 days to go
    Launch day special: €49, 35% off the future retail price
    [View project](https://pledgewell.com/p/spoke)
    More projects we love
    An illustrated tarot deck with gilded edges
    A folding e-bike under 12 kg
    A documentary about the last lighthouse keepers
    An open source e-ink reader
    Pledges are collected only if a project reaches its goal. Creators are responsible for delivering rewards, and timelines are estimates.
    You get these because you follow this creator. Unfollow | Notification settings
    Pledgewell PBC, 58 Kent St, Brooklyn NY
- label: ham
  from: "Daily Steal <deals@dailysteal.com>"
  subject: "Today: massage gun $24, earbuds $12, sheets $19"
  body: |
    Gone at midnight or when they sell out
    [Today's steals](https://dailysteal.com/) | Home | Tech | Under $10
    Daily Steal, Carrollton TX. You asked for this email. Unsubscribe
- label: ham
  from: "Grandview Honors <members@e.grandviewhonors.com>"
  subject: "You've been selected: 3 nights in Orlando from $199"
  body: |
    Plus 25,000 bonus points
    Robert Klein | Silver | 41,260 points
    As a valued member, you're invited to enjoy a four day getaway for two adults and the kids, in a one bedroom suite minutes from the theme parks. Prefer Las Vegas or Myrtle Beach? Those are included too. Buy now and take up to twelve months to travel.
    [View my offer](https://grandviewhonors.com/getaway)
    During your stay you'll attend a two hour preview of Grandview Vacation Club. There's no obligation to purchase.
    Also for you this month: register to earn double points on every stay through April, and keep your balance active by dining at partner restaurants.
    Taxes and travel are not included. Age and income requirements apply. This advertising material is being used for the purpose of soliciting sales of timeshare interests.
    You're receiving member offers per your profile. Grandview, 6355 MetroWest Blvd, Orlando FL. Unsubscribe
- label: ham
  from: "FreshWay Plus <plus@e.freshwaymarkets.com>"
  subject: "Play Spin & Win for a year of free groceries"
  body: |
    You have 3 game tokens waiting
    [Play now](https://freshwaymarkets.com/spin) | Digital coupons | Weekly ad
    No purchase necessary. Ends 5/31. See official rules. Unsubscribe

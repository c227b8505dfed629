# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Best Buy <bestbuy@email.bestbuy.com>"
  subject: "⚠️ Doorbusters are LIVE: 65\" 4K TV for $299.99"
  body: |
    Black Friday deals you don't want to miss. View: Web
    Top Deals | Deal of the Day | Outlet | My Best Buy Memberships
    Save up to $500 on Windows laptops. Save $80 on AirPods Pro. Get up to $1,000 off the latest iPhone with qualified activation and trade-in.
    [Shop doorbusters](https://click.email.bestbuy.com/db)
    No interest if paid in full within 18 months on purchases of $499 and up. Limited quantities. No rainchecks. Best Buy, 7601 Penn Avenue South, Richfield, MN. Unsubscribe
- label: ham
  from: "Harbor Freight <no-reply@em.harborfreight.com>"
  subject: "FREE GIFT with any purchase - 3 Days Only!"
  body: |
    PARKING LOT SALE! Friday thru Sunday
    Your choice FREE: 5 gallon bucket, magnetic parts tray or LED work light
    DAYTONA 3 Ton Low Profile Floor Jack $119.99, compare to $289
    PREDATOR 3500 Watt Inverter Generator, SAVE $200
    PITTSBURGH 225 Piece Mechanics Tool Set $99
    [GET COUPONS](https://em.harborfreight.com/c)
    Inside Track Club members shop a day early. Coupon must be presented at time of purchase. Limit 1 per customer per day. Non-transferable. Calabasas, CA. Unsubscribe
- label: ham
  from: "Steam <noreply@steampowered.com>"
  subject: "Hades II and 6 other items on your wishlist are on sale!"
  body: |
    Winter Sale! -30% $20.99. Stardew Valley -50%. Factorio soundtrack -20%.
    [View your wishlist](https://store.steampowered.com/wishlist)
    Valve Corporation. Edit email preferences.
- label: ham
  from: "Voltnest <hello@voltnest.com>"
  subject: "Be ready for the next blackout: $600 off"
  body: |
    Storm season is here. Keep your fridge, CPAP and Wi-Fi running with the Voltnest 2000 portable power station.
    2,048Wh LiFePO4 battery. 0 to 80% in 50 minutes. Quieter than a library, no fumes.
    Subscriber price $899 (reg. $1,499), with a free 200W folding solar panel for the first 100 orders.
    [Power Up Now](https://trk.voltnest.com/l/2k)
    5-year warranty | 30-day price match | Ships from our US warehouse
    You received this email because you registered a Voltnest product. Unsubscribe
- label: ham
  from: "Screwfix <online@email.screwfix.com>"
  subject: "Trade deals: DeWalt twin pack £149.99"
  body: |
    18V brushless combi drill and impact driver, 2 x 5.0Ah batteries. Save £50.
    [Click & Collect in 1 minute](https://email.screwfix.com/d)
    Prices inc VAT. Unsubscribe
- label: ham
  from: "Temu <email@market.temuemail.com>"
  subject: "Your $100 coupon bundle is expiring!"
  body: |
    Dear ja***s, thank you for your support! Please check the coupons in your account.
    Lightning deals based on your browsing
    Mini Cordless Car Vacuum $6.48 Almost sold out
    2pcs Motion Sensor Cabinet Lights $3.17 10K+ sold
    Silicone Air Fryer Liner $0.98
    [Get them all >](https://www.temu.com/c)
    Free shipping | Free returns within 90 days | $5 credit for delay
    With qualifying orders. T&Cs apply. Prices and availability are subject to change. If you don't want to receive this type of email, unsubscribe.
- label: ham
  from: "Dragon's Den Games <shop@dragonsdengames.ca>"
  subject: "Pre-orders open: new Pokémon set + Commander decks"
  body: |
    Hey adventurers,
    Our distributor has confirmed numbers and, as usual, we got less than we asked for. Booster boxes are $189.99 and Elite Trainer Boxes are $69.99, with a strict limit of one each per household. Duplicate orders will be cancelled and refunded to store credit. Newsletter subscribers get the link an hour before it goes on Discord.
    [Pre-order here](https://dragonsdengames.ca/collections/preorder)
    Magic players: all four Commander precons are up too, and prerelease seats for Friday night are $45 including prize packs.
    Meanwhile, the ding and dent shelf is 40% off, with copies of Wingspan, Catan and Gloomhaven that had a rough trip. All sleeves, binders and dice are buy two, get one free until Sunday.
    Sitting on a pile of singles? We're paying a 30% trade-in bonus this month on anything on the buylist, including graded slabs.
    Learn-to-paint night returns Wednesday. Your first miniature is on us.
    See you at the table!
    Dragon's Den Games, Whyte Ave, Edmonton AB. Unsubscribe
- label: ham
  from: "JB Hi-Fi <perks@email.jbhifi.com.au>"
  subject: "SMASHING PRICES! Wicked Wednesday 💥"
  body: |
    TVs | Computers | Headphones | Vinyl | Gaming
    [Get your Perks coupon](https://email.jbhifi.com.au/w)
    One day only! Seen it cheaper? Ask for a JB Deal! Unsubscribe
- label: ham
  from: "Newegg <promo@promo.newegg.com>"
  subject: "Shell Shocker: 2TB NVMe $99, RTX combos, 32GB DDR5"
  body: |
    24 hours or until sold out.
    Ryzen 7 + B650 motherboard + RAM bundle, $379.99 after promo code SSDX429
    27" QHD 180Hz IPS gaming monitor, $139.99
    850W 80+ Gold modular PSU, $79.99 after $20 mail-in rebate card
    Refurbished 12TB NAS hard drive, $109
    [SEE ALL DEALS](https://promo.newegg.com/ss)
    Free game with select graphics cards. Promo codes are valid only for the subscribed email address. We are not responsible for typographical errors. City of Industry, CA. Unsubscribe
- label: ham
  from: "Flipkart <no-reply@rmp.flipkart.com>"
  subject: "Big Billion Days: 5G phones from ₹7,999*"
  body: |
    Early Access for Plus members starts at midnight!
    Never before prices on realme, POCO, Samsung Galaxy and Motorola. Smart TVs from ₹6,499. Washing machines up to 60% off. No Cost EMI and exchange bonus up to ₹5,000.
    Use your 186 SuperCoins for extra discount.
    [Wishlist Now](https://www.flipkart.com/bbd)
    *Inclusive of bank offers. Offers are by participating sellers and brands. We hope you enjoy emails from Flipkart. If you wish to unsubscribe, please click here.
- label: ham
  from: "Ridgeback Knives <crew@ridgebackknives.com>"
  subject: "Drop goes live at noon. 200 pieces."
  body: |
    Titanium frame lock, MagnaCut blade, stonewashed. Your new everyday carry.
    [GET IN LINE](https://ctrk.klclick.com/l/rk)
    Check local laws. Unsubscribe
- label: ham
  from: "PlayStation <sony@email.playstation.com>"
  subject: "Days of Play: save up to 75%"
  body: |
    Claim your monthly games and grab discounts on DualSense controllers, add-ons and 12-month Plus memberships.
    [Explore deals](https://email.playstation.com/dop)
    Sony Interactive Entertainment. Unsubscribe
- label: ham
  from: "Purl & Pine Yarns <hello@purlandpine.com>"
  subject: "Stash alert 🧶 40% off discontinued colorways"
  body: |
    We're making room on the dye shelves, so twelve shades are retiring for good. Grab a sweater quantity while dye lots still match!
    Superwash sock, was $29, now $17.40
    Mohair silk lace, was $31, now $18.60
    Worsted mini skein sets, $22
    Spend $75 and get our new raglan pattern as a free Ravelry download.
    [Shop last-chance yarn](https://purlandpine.us5.list-manage.com/track/click?u=2f)
    The mystery knit-along casts on March 1. Happy stitching!
    Update your preferences or unsubscribe from this list.
- label: ham
  from: "The Home Depot <homedepot@mg.homedepot.com>"
  subject: "Buy a battery kit, get a FREE tool 🔨"
  body: |
    Spring Black Friday is here.
    Choose a free Milwaukee, RYOBI or Makita bare tool, up to a $199 value, when you buy a select starter kit. Plus mulch 5 for $10, gas grills from $179 and up to 35% off refrigerators with free delivery.
    [Shop Special Buys](https://link.mg.homedepot.com/sb)
    Appliances | Bath | Patio | Lawn & Garden | Tool Rental
    Local store prices may vary. Discount is prorated across items if returned. 2455 Paces Ferry Rd, Atlanta, GA. Unsubscribe
- label: ham
  from: "LEGO Insiders <news@e.lego.com>"
  subject: "Double points and an exclusive gift!"
  body: |
    Build the new Botanicals and Star Wars sets before anyone else.
    [Shop early access](https://e.lego.com/i)
    Gift with purchases over $150, while supplies last. Unsubscribe
- label: ham
  from: "Sweetwater <deals@email.sweetwater.com>"
  subject: "Enter to win a $7,500 dream guitar rig"
  body: |
    This month's gear giveaway is a big one: a Les Paul Standard, a hand-wired tube amp and a fully loaded pedalboard, shipped to your door.
    [Enter now](https://www.sweetwater.com/giveaway)
    And in the DealZone: price drops on audio interfaces, condenser mics, synths and demo drum kits, with 48-month special financing through the 31st. Every guitar gets our 55-point inspection.
    Questions? Your Sales Engineer is happy to help. No purchase necessary. Fort Wayne, IN. Unsubscribe
- label: ham
  from: "Keycap Foundry <info@keycapfoundry.com>"
  subject: "48 hours left in the group buy"
  body: |
    Gasket mount, hot-swap, anodized aluminum. No extras planned, so this is it.
    [Join the Nimbus75 GB](https://keycapfoundry.com/n75)
    Estimated fulfillment Q3. Unsubscribe
- label: ham
  from: "Canadian Tire <flyer@email.canadiantire.ca>"
  subject: "Red Thursday: save up to 80% 🔴"
  body: |
    Our biggest flyer of the year starts at 7 a.m.
    Mastercraft 300-piece socket set $129.99, was $649.99
    Lagostina cookware set, save 75%
    Two-stage snowblower, save $300
    Winter tires: up to $100 back by mail-in rebate
    NOMA pre-lit trees from $99
    [Shop the flyer](https://email.canadiantire.ca/rt)
    Swap your weekly offers in the Triangle app. Dealers may sell for less. Environmental fees extra where applicable. 2180 Yonge Street, Toronto ON. Unsubscribe
- label: ham
  from: "Humble Bundle <contact@mailer.humblebundle.com>"
  subject: "Pay what you want for $412 of RPGs"
  body: |
    Get 11 Steam keys and support charity. Last chance, bundle ends in 2 days!
    [Get the bundle](https://www.humblebundle.com/games/rpg)
    Regional restrictions apply. Unsubscribe
- label: ham
  from: "Samsung <samsung@email.samsung.com>"
  subject: "Reserve the next Galaxy and get a $50 credit"
  body: |
    No commitment. Just your name and email.
    Be among the first to experience the new era of Galaxy AI. Reserve before Unpacked to receive a $50 Samsung Credit, up to $900 in instant trade-in value and a free storage upgrade when you pre-order. You'll also be entered for a chance to win $5,000.
    [Reserve now](https://email.samsung.com/r)
    Credit must be used at time of pre-order toward eligible Buds, Watch or Tab. Screen images simulated. Samsung Electronics America. Unsubscribe
- label: ham
  from: "Bramble Seeds <news@brambleseeds.co.uk>"
  subject: "99p seed sale - this weekend only!"
  body: |
    Hello gardeners,
    Over 400 varieties are down to 99p a packet, including heritage tomatoes, sweet peas, cosmos and runner beans. Seed potatoes and dahlia tubers are being despatched now, and our bare root roses are three for two.
    READER OFFER: 48 lavender plug plants worth £29.99, just pay £5.95 postage with any order.
    [Fill your basket](https://r.brambleseeds.co.uk/mk/cl/f/99)
    Jobs for this week: sow chillies on a warm windowsill and prune your wisteria.
    We cannot send live plants to Northern Ireland. Unsubscribe
- label: ham
  from: "Currys <currys@email.currys.co.uk>"
  subject: "EPIC DEALS just dropped"
  body: |
    Laptops | TVs | Laundry | Floorcare
    [Shop now](https://email.currys.co.uk/e)
    Cash for Trash: at least £5 off when you recycle old tech. Credit subject to status. Unsubscribe
- label: ham
  from: "Nightjar Optics <support@nightjaroptics.com>"
  subject: "Still thinking it over? Take another $30 off"
  body: |
    Hi Dale,
    The 4K trail camera two-pack is still in your cart, but we can't hold it much longer with deer season this close.
    No-glow night vision out to 100 ft. 0.2 second trigger. Photos sent straight to your phone.
    Use code SCOUT30 in the next 12 hours and we'll include two SD cards.
    [FINISH CHECKOUT](https://ctrk.klclick.com/l/nj)
    This is our last reminder. Need help choosing? Our Missouri-based team answers 7 days a week. Unsubscribe
- label: ham
  from: "boAt <hello@mail.boat-lifestyle.com>"
  subject: "Loot alert, boAthead! Airdopes @ ₹899 🎧"
  body: |
    60 hrs playback, ENC mics, BEAST mode. Smartwatches up to 80% off too!
    [GRAB THE DEAL](https://www.boat-lifestyle.com/loot)
    Extra 5% on UPI. Unsubscribe
- label: ham
  from: "Michaels <michaels@emdeals.michaels.com>"
  subject: "Your $5 voucher + 50% off ONE item!"
  body: |
    Make more, spend less! Canvas, acrylic paint, beads and Cricut vinyl on sale now.
    [Get coupon](https://emdeals.michaels.com/c)
    Excludes custom framing. Unsubscribe
- label: ham
  from: "Lee Valley <newsletter@email.leevalley.com>"
  subject: "Free shipping ends Monday, plus factory seconds"
  body: |
    Dear Customer,
    Once a year we offer hand planes with minor cosmetic blemishes at a substantial saving. These may have small pits in the casting or scratches in the finish, but they are functionally perfect and carry our usual guarantee. This year's selection includes low-angle jack planes, router planes, dovetail saws and a small number of honing guides. They normally sell out within hours, so we suggest signing in beforehand.
    [View the seconds event](https://email.leevalley.com/sec)
    Also new this month are a set of Japanese bench chisels, a cast-iron vise for smaller workbenches, diamond sharpening plates and a hard wax oil that is safe for cutting boards. For the gardener, our stainless transplant spade is back in stock.
    Shipping is free on orders of $30 or more until midnight Monday. Surcharges for heavy or oversized items still apply.
    In-store seminars on bowl turning and marquetry are now open for registration.
    You are receiving this because you subscribed to our woodworking newsletter. Lee Valley Tools Ltd., Ottawa, Ontario. Change subscriptions or unsubscribe.
- label: ham
  from: "AliExpress <promotion@aliexpress.com>"
  subject: "11.11 is coming! Collect your codes now"
  body: |
    Choice Day picks, any 3 from US $1.79
    ESP32 Development Board WiFi Bluetooth -68%
    65W GaN Fast Charger Type C -74%
    Electric Precision Screwdriver Set -59%
    US $8 off $59 | US $20 off $149 | US $50 off $349
    [Collect all](https://www.aliexpress.com/1111)
    Add to cart now, and play daily to earn Coins. Codes are first come first served.
    This email was sent to you because you are a registered member of AliExpress. Notification settings | Unsubscribe
- label: ham
  from: "Nintendo <nintendo-noreply@ccg.nintendo.com>"
  subject: "Your Platinum Points will expire soon"
  body: |
    Redeem 300 points for Mario Kart icons, wallpapers or a keychain before the month ends.
    [See rewards](https://my.nintendo.com/rewards)
    Shipping costs apply. Unsubscribe
- label: ham
  from: "Supercheap Auto <club@e.supercheapauto.com.au>"
  subject: "Club frenzy! 30% off oils, tools & car care"
  body: |
    G'day Shane, gear up the ute for less.
    Penrite 10W-40 6L $49. ToolPRO rattle gun kit $179. Dash cams from $69. 4WD recovery tracks, awnings and jump starters all slashed.
    Spend $100 and score $20 Club credit for next time.
    [SHOP THE FRENZY](https://e.supercheapauto.com.au/f)
    Enter your rego to find parts that fit. Wiper and battery fitting available in store.
    Club members only. No rainchecks. Excludes trade accounts and special orders. Unsubscribe
- label: ham
  from: "Layerline 3D <store@layerline3d.com>"
  subject: "PLA at $10.99/kg when you buy 10"
  body: |
    Mix and match matte, silk and PETG. Hardened nozzles and build plates 25% off.
    [Stock up on filament](https://layerline3d.com/_t/c/v3/pla)
    Unsubscribe
- label: ham
  from: "B&H Photo <deals@e.bhphotovideo.com>"
  subject: "Deal Zone: $700 off full-frame mirrorless"
  body: |
    Today's deals end at 11:59pm ET.
    Body with 24-105mm lens and accessory kit, instant savings $700
    Carbon fiber tripod with ball head, $129
    Mini drone Fly More combo, $459
    128GB V90 SDXC card, two for $139
    [See deals](https://e.bhphotovideo.com/dz)
    Sell us your used gear and get a quote in minutes. Free expedited shipping on most orders over $49. Online checkout is closed Friday evening to Saturday night. 420 Ninth Ave, New York. Unsubscribe
- label: ham
  from: "Warhammer <news@info.warhammer.com>"
  subject: "Saturday pre-orders: reinforcements have arrived"
  body: |
    New battleforce boxes, codexes and Citadel paints. Available only while stocks last.
    [Pre-order now](https://info.warhammer.com/p)
    Games Workshop, Nottingham. Unsubscribe
- label: ham
  from: "Decathlon <news@email.decathlon.co.uk>"
  subject: "End of season: tents, bikes and paddleboards reduced"
  body: |
    Up to 50% off before it all goes back in the warehouse.
    Inflatable 4-person blackout tent £299.99
    Rockrider hardtail mountain bike £249.99
    Stand up paddleboard pack £179.99
    Kids' wetsuits from £9.99
    [Shop clearance](https://email.decathlon.co.uk/eos)
    Outgrown your kit? Sell it back to us for a gift card. Members get 365 days to change their mind and earn points for every hour of sport.
    View online | Find a store | Unsubscribe
- label: ham
  from: "Tidewater Tackle <captain@tidewatertackle.com>"
  subject: "The stripers are running 🎣 Lures 3 for $20"
  body: |
    Word from the jetty is that the bite turned on Tuesday, with fish to 38 inches on topwater at first light.
    We've got pencil poppers, bucktails and paddletails on the deal table, and we'll spool any new spinning reel with braid for free. Surf rod combos are $40 off through the weekend.
    [Gear up](https://tidewatertackle.com/sale)
    Send us your catch photo for a shot at the monthly $50 gift card. Tight lines!
    Unsubscribe | Update Profile | Constant Contact Data Notice
- label: ham
  from: "GameStop <gamestop@em.gamestop.com>"
  subject: "Pros: your $5 monthly reward is here"
  body: |
    Buy 2, get 1 free on pre-owned games and Funko Pops.
    [Use my reward](https://em.gamestop.com/5)
    Extra 20% trade credit on consoles. Unsubscribe
- label: ham
  from: "Anker <newsletter@mail.anker.com>"
  subject: "Prime Day Prices, No Membership Needed"
  body: |
    Up to 48% Off Our Best-Selling Chargers
    MagGo Power Bank 10K, Qi2 certified, $55.99
    Prime 200W Charging Station, $59.99
    Braided USB-C Cable 2-Pack, $9.99
    Copy code: WS7DV2K
    [Buy Now](https://mail.anker.com/pd)
    Members earn 2× AnkerCredits and a chance at the lucky draw with each order.
    Fast Free Shipping | 30-Day Money-Back Guarantee | Lifetime Customer Support
    If you'd prefer not to receive emails like this, unsubscribe.
- label: ham
  from: "Waterstones <news@email.waterstones.com>"
  subject: "Double stamps weekend + signed editions"
  body: |
    Exclusive sprayed edges, half-price hardbacks and our Thriller of the Month.
    [Browse books](https://email.waterstones.com/d)
    Your Plus balance: £10. Unsubscribe
- label: ham
  from: "Bunnings <news@email.bunnings.com.au>"
  subject: "Dad's sorted: gifts under $50"
  body: |
    Ozito blowers, BBQ tool sets, eskies and torches for Father's Day.
    [Shop gift ideas](https://email.bunnings.com.au/fd)
    Not all products available in all stores. Unsubscribe
- label: ham
  from: "Hearthlight Studios <news@hearthlightgames.com>"
  subject: "We're LIVE on Kickstarter! Early bird ends in 24h"
  body: |
    You asked us to tell you the moment Lanterns of Orrow launched, and it's here. We funded in 19 minutes!
    Back in the first day and you'll get the Moth Queen mini expansion free. The Deluxe pledge has screen-printed meeples, metal coins, dual-layer player boards and every stretch goal we unlock. It's $79 for backers and won't be sold at retail.
    [BACK IT NOW](https://www.kickstarter.com/projects/hearthlight/orrow)
    1-4 players, 60 minutes, full solo mode. Shipping and VAT are collected later in the pledge manager.
    Unsubscribe. Sent with MailerLite
- label: ham
  from: "Dell <dell@home.dell.com>"
  subject: "Your exclusive 10% coupon expires tomorrow"
  body: |
    Upgrade to XPS or Alienware with Intel Core Ultra. Single-use code: 7H2$KQ9W
    [Shop PCs](https://home.dell.com/c)
    Dell Rewards terms apply. Manage preferences
- label: ham
  from: "REI Co-op <rei@email.rei.com>"
  subject: "Your Co-op Member Reward is here: $47.18"
  body: |
    It pays to get outside. Your annual reward is ready to spend, and through April 8 members also save 20% on one full-price item and an extra 20% on one Outlet item with code MEMBER.
    Need ideas? Ultralight backpacking quilts, trail runners, bear canisters, climbing harnesses and rain shells are all in.
    [Redeem your reward](https://email.rei.com/mr)
    Trade in used gear through Re/Supply. Coupon excludes bikes, GPS devices and rooftop boxes. Recreational Equipment, Inc., Seattle. Unsubscribe
- label: ham
  from: "Groove Cellar Records <mail@groovecellar.co.uk>"
  subject: "Ltd splatter vinyl, 300 copies, go go go"
  body: |
    Indie exclusive reissue with signed print. Plus 200 second-hand jazz LPs just listed.
    [Dig in](https://groovecellar.co.uk/new)
    Unsubscribe from our mailout
- label: ham
  from: "Ring <ring@em.ring.com>"
  subject: "Protect your packages. Save up to 50%"
  body: |
    Porch pirates don't take holidays off.
    See who's there from anywhere with Battery Doorbell, now $59.99. Add a Floodlight Cam or an 8-piece Alarm kit and save even more with a bundle. As an existing neighbor, you get an additional 20% off when you trade in your old device.
    [Shop home security](https://em.ring.com/h)
    Video history and professional monitoring require a subscription, sold separately. Offer ends December 2. Ring LLC, Hawthorne CA. Unsubscribe
- label: ham
  from: "Fairway Outlet <deals@fairwayoutlet.com>"
  subject: "Add 15 yards. Save $200. ⛳"
  body: |
    Last year's drivers just got marked down AGAIN.
    Callaway, TaylorMade and Cobra from $249, regular and stiff flex, lefties too. Forged wedges 2 for $149. Buy three dozen tour balls and get the fourth free with personalization.
    [SHOP CLOSEOUTS](https://ctrk.klclick.com/l/fo)
    Rangefinders | Putters | Stand Bags | Spikeless Shoes
    90-day playability guarantee. Clubhouse members get free shipping.
    You signed up for our deal alerts at fairwayoutlet.com. Myrtle Beach, SC. Unsubscribe
- label: ham
  from: "Croma <offers@mailer.croma.com>"
  subject: "Beat the heat! Inverter ACs at ₹1,499/month"
  body: |
    Free installation, cashback up to ₹4,000 and 5% NeuCoins. Coolers and refrigerators also on offer.
    [Explore](https://www.croma.com/summer)
    A Tata Enterprise. Unsubscribe
- label: ham
  from: "Inkwell Pen Co <hello@inkwellpenco.com>"
  subject: "Free ink with every fountain pen 🖋️"
  body: |
    It's Fountain Pen Day, and we're celebrating all weekend. Pick any pen over $40 and choose a 30ml bottle of shimmer or sheening ink at no charge.
    Demonstrators, gold nibs and piston fillers are up to 25% off, and next year's Hobonichi planners, dot grid notebooks and washi tape have just arrived from Japan.
    [Find your next pen](https://ctrk.klclick.com/l/ink)
    Some prices are too low to advertise, so add to cart to see them.
    Write on! Unsubscribe | Richmond, VA
- label: ham
  from: "Epic Games <store@mail.epicgames.com>"
  subject: "A new FREE mystery game every day"
  body: |
    Claim it by 11am ET and keep it forever. Plus 20% back in Epic Rewards.
    [Unwrap today's game](https://store.epicgames.com/free)
    Unsubscribe
- label: ham
  from: "Back Market <hello@news.backmarket.com>"
  subject: "The MacBook you viewed just got cheaper"
  body: |
    MacBook Air M2, 256GB, Excellent condition: now $579. Verified refurbished, 1-year warranty.
    [See it](https://www.backmarket.com/p/m2)
    Unsubscribe
- label: ham
  from: "Tool Shed Direct <sales@toolsheddirect.co.uk>"
  subject: "Warehouse clearance - ex-demo welders, compressors, lathes"
  body: |
    STOCKTAKE SPECIALS - EVERYTHING MUST GO BY 31ST MARCH
    180A gasless MIG welder, £159 + VAT (7 left)
    50 litre belt drive compressor, £219 + VAT (3 left)
    Mini metal lathe, box damaged, £449 + VAT
    Pillar drill, bench grinder and 10 tonne press also reduced
    All carry the full 12 month manufacturer's warranty. Pallet delivery £35 to UK mainland, Highlands extra.
    [View clearance list](https://toolsheddirect.co.uk/clearance)
    E&OE. You are receiving this as you ticked 'send me offers' on your account. Unsubscribe here.
- label: ham
  from: "Pelagic Audio <listen@pelagicaudio.com>"
  subject: "Help us decide what to build next (win headphones)"
  body: |
    Hi Sam,
    You've had your Drift earbuds for six months now. We're planning the next generation and would rather ask you than guess. Better noise cancelling? Longer battery? A smaller case?
    It's nine questions, about four minutes. Everyone who finishes gets a 20% code, and three people will be picked at random to receive our planar over-ears, worth $349.
    [Take the survey](https://pelagicaudio.typeform.com/to/nx)
    We read every answer.
    Ines, Head of Product
    Unsubscribe
- label: ham
  from: "Bass Pro Shops <bassproshops@e.basspro.com>"
  subject: "Fall Hunting Classic starts NOW"
  body: |
    Camo | Treestands | Archery | Ammo | Boots
    [Shop the ad](https://e.basspro.com/fhc)
    CLUB members earn 5X points. Unsubscribe
- label: ham
  from: "eBay <ebay@reply.ebay.com>"
  subject: "A seller sent you an offer: 15% off"
  body: |
    Because you watched Vintage Pentax K1000 35mm Camera, Tested. Now $93.50. Four other buyers received this offer.
    [Review offer](https://www.ebay.com/o/38)
    Update email preferences
- label: ham
  from: "Railhead Models <news@railheadmodels.co.uk>"
  subject: "Bargain of the week: OO gauge Class 37, DCC sound"
  body: |
    Good afternoon,
    We have secured the manufacturer's remaining stock in BR blue and can offer them at £169.50 against an RRP of £279.95. Matching Mk1 coaches are four for £99.
    Also in this week are 1:72 Spitfire kits, static grass, flexi track by the box and a large pre-owned N gauge collection, all test run.
    [See the bargains](https://railheadmodels.co.uk/bargains)
    Orders placed by 2pm go out the same day. Come and say hello on stand 14 at the Doncaster show.
    To be removed from our newsletter, click here.
- label: ham
  from: "Casewright <hey@casewright.com>"
  subject: "New phone? Buy 2 cases, get 2 FREE"
  body: |
    MagSafe ready. Drop tested to 12 ft. 200+ designs.
    [PICK MY FOUR](https://ctrk.klclick.com/l/cw)
    Screen protectors | Grips | Straps
    Unsubscribe
- label: ham
  from: "RevZilla <revzilla@email.revzilla.com>"
  subject: "Closeout helmets up to 55% off"
  body: |
    Riding season's almost here and your lid isn't getting any younger.
    Save on full-face and modular helmets from Shoei, Bell and HJC, along with armored mesh jackets, gauntlet gloves and Bluetooth comms. We also found 214 parts on sale that fit the 2019 MT-07 in your garage, including chains, sprockets and slip-on exhausts.
    [Shop my bike](https://email.revzilla.com/g)
    You have $12.40 in ZillaCash. Doesn't fit? Don't love it? Send it back. Philadelphia, PA. Unsubscribe
- label: ham
  from: "Starfall Legends <news@mail.starfalllegends.com>"
  subject: "Commander, 1,500 free gems await your return!"
  body: |
    Your guild needs you! Season 9 has begun with a new raid boss, a reworked ranked ladder and a guaranteed legendary hero in your first ten summons.
    Log in before the 18th to collect your comeback chest: 1,500 gems, 7 days of double XP and an exclusive skin.
    Gift code: RETURN9
    [PLAY NOW](https://starfalllegends.com/play)
    Includes optional in-game purchases, including random items. You enabled news for the account IronMoth42. Unsubscribe
- label: ham
  from: "Dyson <dyson@e.dyson.com>"
  subject: "Owner exclusive: 20% off your next machine"
  body: |
    Thank you for registering your V11. Save on Airwrap, purifiers and cordless vacuums until Sunday.
    [Reveal my code](https://e.dyson.com/o)
    Unsubscribe
- label: ham
  from: "Officeworks <news@email.officeworks.com.au>"
  subject: "Tax time! Last days to buy before June 30"
  body: |
    Ergonomic chairs, printers, toner and monitors at low prices. We'll beat identical items by 5%.
    [Shop now](https://email.officeworks.com.au/t)
    Unsubscribe
- label: ham
  from: "Quilted Acorn <shop@quiltedacorn.com>"
  subject: "Daily Deal: fat quarter bundle 62% off!"
  body: |
    Good morning, quilters!
    Today's deal is a 20-piece bundle of reproduction florals for just $28.50. When the clock strikes midnight it goes back to full price, and yesterday's jelly roll was gone by lunch!
    Pair it with Nancy's free Churn Dash tutorial, and don't forget batting, backing and a fresh rotary blade. Yardage is cut continuously in half yards.
    [Snag the Daily Deal](https://ctrk.klclick.com/l/qa)
    You have $3.85 in Quilter's Cash. Prefer weekly emails? Change your frequency or unsubscribe.
- label: ham
  from: "Spoke & Sprocket <ride@spokeandsprocket.com.au>"
  subject: "$800 off commuter e-bikes, floor stock only"
  body: |
    Mid-drive motor, 100km range, first service free. Eleven left.
    [Book a test ride](https://spokeandsprocket.com.au/ebike)
    Brunswick VIC. Unsubscribe
- label: ham
  from: "The Royal Mint <news@email.royalmint.com>"
  subject: "Strictly limited: the new gold Proof Sovereign"
  body: |
    Struck in 22 carat gold and finished to our highest standard, this year's Sovereign is available to account holders from 9am today.
    Each coin is presented in a walnut case with a numbered certificate of authenticity. Previous editions sold out within days. Silver Proof and Brilliant Uncirculated 50p coins are also available from £12.
    [Add to your collection](https://email.royalmint.com/sov)
    Household limits apply. Prices may change with the precious metal market. The Royal Mint, Llantrisant. Unsubscribe
- label: ham
  from: "Micro Center <news@email.microcenter.com>"
  subject: "Insider coupon: FREE 128GB flash drive"
  body: |
    In store only. Bring this barcode, and check out Raspberry Pi kits while you're here.
    [Get coupon](https://email.microcenter.com/f)
    One per household. Unsubscribe
- label: ham
  from: "Forge Fitness Equipment <team@forgefitequip.com>"
  subject: "Scratch & dent racks. Free freight. 72 hours."
  body: |
    Build the garage gym for less.
    These power racks have scuffed powder coat and nothing else wrong with them: 3x3 11-gauge steel, 1,000 lb rating, lifetime warranty. From $449.
    Bumper plates are down to $1.29/lb and adjustable dumbbells are finally back in stock. Add a barbell and bench for another 10% off the whole package.
    [SHOP BLEMS](https://ctrk.klclick.com/l/ff)
    As low as $41/mo with Affirm. Military and first responder discounts available. Lower 48 only. Unsubscribe
- label: ham
  from: "Audible <newsletters@audible.com>"
  subject: "We want you back: 3 months for $0.99/mo"
  body: |
    Your library's right where you left it. Rejoin and get a $20 credit.
    [Get this deal](https://www.audible.com/back)
    $14.95/month afterward. Cancel anytime. Unsubscribe
- label: ham
  from: "Smyths Toys <news@email.smythstoys.com>"
  subject: "£10 off when you spend £50 🎈"
  body: |
    Barbie | Hot Wheels | Nerf | Scooters | Trampolines
    [Browse the new catalogue](https://email.smythstoys.com/c)
    Ends Wednesday. Excludes gaming. Unsubscribe
- label: ham
  from: "Halo Ring <hello@wearhaloring.com>"
  subject: "You're off the waitlist!"
  body: |
    Congratulations, Imran, it's your turn.
    Batch 3 is open and we've reserved a ring in your name for the next 48 hours. Track sleep stages, heart rate variability, blood oxygen and recovery, with seven days of battery and no monthly fee.
    Your founding member price is $199 instead of $279. We'll send a free sizing kit first, and you can cancel for a full refund any time before it ships.
    [Complete my reservation](https://ctrk.klclick.com/l/hr)
    After that, your spot goes to the next person in line. Not a medical device. Unsubscribe

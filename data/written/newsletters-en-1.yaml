# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Northroot Nutrition <hello@northrootnutrition.com>"
  subject: "Buy 2, get 1 FREE ends at midnight ⏰"
  body: |
    Stock up on magnesium, omega-3 and D3 before it's gone
    Shop All | Bundles | Take the Quiz
    FINAL HOURS
    Dana, our biggest offer of the season disappears tonight. Add any three bottles to your cart and the lowest priced one is on us. Mix and match, no code needed.
    Magnesium Glycinate, 120 capsules $24.00
    Wild Alaskan Fish Oil, 60 softgels $29.00
    Vitamin D3 + K2 Drops $19.00
    [BUILD MY BUNDLE](https://northrootnutrition.com/b2g1)
    Third-party tested. Non-GMO. No fillers.
    *These statements have not been evaluated by the Food and Drug Administration. This product is not intended to diagnose, treat, cure, or prevent any disease. Offer excludes subscriptions.
    No longer want to receive these emails? [Unsubscribe](https://manage.kmail-lists.com/u?a=Nr4).
    Northroot Nutrition 410 Alder Loop Bend, OR 97701
- label: ham
  from: "Fenna Skin <hello@fennaskin.com>"
  subject: "Fine lines, meet your match"
  body: |
    Our 0.1% retinal serum is finally back in stock
    NEW IN   BESTSELLERS   SETS   REWARDS
    Sold out three times. 6,000 on the waitlist.
    Night Shift pairs encapsulated retinal with ceramides and squalane to visibly smooth wrinkles and even tone without the flaking. After eight weeks, 91% said their skin looked firmer.*
    ★★★★★ "I'm 54 and I've stopped wearing foundation. On my fourth bottle." Marie T., verified buyer
    [GET YOURS, $58](https://fennaskin.com/night-shift)
    How to use: one pump on dry skin, twice a week to start. Always follow with SPF in the morning.
    Free shipping over $60 | Samples with every order | Cruelty free
    *Consumer perception study of 52 participants.
    [Manage preferences](https://fennaskin.com/prefs) or unsubscribe. Fenna Skin, 88 Dobbin St, Brooklyn, NY 11222
- label: ham
  from: "Drowse <sleep@e.drowsehome.com>"
  subject: "Up to $600 off + 2 free pillows"
  body: |
    Presidents Day savings start now
    [Mattresses](https://drowsehome.com/m) Bases Bedding Sale
    Financing as low as 0% APR, subject to credit approval.
    © 2025 Drowse Home Inc., 72 Mill Ave, Tempe AZ | Privacy | Unsubscribe
- label: ham
  from: "Blue Ridge Hemp Works <news@brhempworks.com>"
  subject: "4/20 came early: 40% off gummies 🌿"
  body: |
    Your favorite full spectrum CBD, for a whole lot less
    Gummies / Tinctures / Topicals / Pets / Lab Results
    We couldn't wait until Saturday. Email subscribers get first pick of every flavor, including the new blackberry CBN nighttime chews.
    Use code EARLY420 at checkout
    Calm Gummies 25mg, 30 count $45 $27
    Extra Strength Oil 3000mg $110 $66
    Cooling Muscle Roll-On $35 $21
    [Shop the sale](https://brhempworks.com/420)
    Grown on our family farm, with a certificate of analysis for every batch. Orders placed by 2pm ship the same day.
    Must be 21 or older. Contains less than 0.3% THC by dry weight. Not available in Idaho. Consult your physician before use if pregnant or nursing.
    You signed up at our website or market stall. Unsubscribe
    19 Sorrel Creek Rd, Marshall NC 28753
- label: ham
  from: "Tinderbox Coffee Roasters <roastery@tinderboxcoffee.co.uk>"
  subject: "Only 40 kilos of this one"
  body: |
    [View this email in your browser](https://mailchi.mp/tinderbox/huila)
    COFFEE · SUBSCRIPTIONS · BREW KIT
    Pink Bourbon, Huila, Colombia
    Papaya, rosehip, panela. We cupped sixty samples in March and kept going back to this washed microlot. It's roasted light for filter, but pulls a lovely bright espresso if you rest it a fortnight. When it's gone, it's gone.
    250g £15.50, whole bean or ground
    [Grab a bag](https://tinderboxcoffee.co.uk/huila)
    Also this week: kilo bags of House Blend are £5 off, and V60 papers are back. Order by noon on Thursday to make the last roast before the bank holiday.
    Copyright © 2025 Tinderbox Coffee Ltd, All rights reserved. Arch 9, Neepsend Lane, Sheffield
    Want to change how you receive these emails? You can update your preferences or unsubscribe from this list.
- label: ham
  from: "Halvard Watches <info@halvardwatches.com>"
  subject: "The Skerry GMT. 300 pieces. Live now."
  body: |
    Your early access link is inside
    [Divers](https://halvardwatches.com/divers) | Field | Chronographs | Straps
    Worldwide express shipping, duties included
    Halvard Watch Co AS, Bergen, Norway. Unsubscribe
- label: ham
  from: "Crown & Caseback <arrivals@crownandcaseback.com>"
  subject: "Just in: Rolex Submariner, Omega Speedmaster, Cartier Tank"
  body: |
    34 fresh arrivals and 12 price reductions
    BUY | SELL | TRADE | SERVICE
    This week in the case
    Rolex Submariner Date 116610LN, 2017, box and papers, $10,450
    Omega Speedmaster Professional, hesalite, full set, $5,195
    Cartier Tank Must, large, unworn, $3,050
    Breitling Navitimer B01, recently serviced, was $6,200 now $5,700
    [View all new arrivals](https://crownandcaseback.com/new)
    Every pre-owned luxury timepiece is authenticated by our watchmakers and covered by a two year warranty. Insured overnight delivery is complimentary. Thinking of trading up? Send us a few photos for a quote, or book an appointment at the showroom.
    We are an independent dealer and are not affiliated with the brands we sell.
    215 Sansom Row, Philadelphia PA 19106 | Email preferences | Unsubscribe
- label: ham
  from: "Odile & Wren <love@odileandwren.com>"
  subject: "A free pair of hoops? Yes, really ✨"
  body: |
    Spend $95 and they're yours, while supplies last
    EARRINGS NECKLACES RINGS ENGRAVABLES
    A LITTLE GIFT FROM US
    This weekend only, our bestselling Mini Dome Hoops (worth $48) drop into your bag automatically. 18k gold vermeil, hypoallergenic and made to be worn every single day.
    Need help getting there?
    Birthstone Pendant $78
    Freshwater Pearl Bracelet $64
    Pavé Stacking Ring $52
    [CLAIM MY GIFT](https://odileandwren.com/gwp)
    Psst: order by May 6 for Mother's Day delivery. Gift wrap and a handwritten note are always included.
    Pay in 4 with Afterpay. Two year warranty. Easy exchanges.
    One gift per customer. Cannot be applied to previous purchases.
    Tag us @odileandwren
    Unsubscribe | 1120 Maple Ave Suite 4, Los Angeles, CA 90015
- label: ham
  from: "Lunette Intimates <hello@mail.lunetteintimates.com>"
  subject: "Something sexy for Saturday night 💋"
  body: |
    New lace just landed, in sizes 30A to 44H
    Bras | Panties | Bodysuits | Sleep | Sale
    MEET THE SCARLET COLLECTION
    Sheer mesh, eyelash lace and barely-there straps. Wear it for date night or just for you, babe.
    Scarlet Balconette $54
    Scarlet Thong $18
    Scarlet Garter Belt $32
    Satin Slip $68
    [Turn up the heat](https://lunetteintimates.com/scarlet)
    PLUS 5 for $40 on all cotton bikinis, cheekies and boyshorts.
    Not sure of your size? Our fit finder takes sixty seconds and your first exchange is free. Everything ships in discreet, recyclable packaging.
    Underwear is final sale for hygiene reasons. Offer ends 2/9 at 11:59pm PT.
    Rather skip Valentine's emails? Let us know. Unsubscribe from all.
    Lunette, 640 Bryant Ct, San Francisco CA
- label: ham
  from: "Edge Depot <deals@edgedepot.com>"
  subject: "🔪 Exclusive MagnaCut drop + closeouts under $30"
  body: |
    Limit two per household
    Folding Knives | Fixed Blades | Flashlights | Sharpeners | Clearance
    DEALER EXCLUSIVE
    The Kestrel Mini is back with a 2.9" stonewashed drop point, titanium scales, crossbar lock and deep carry clip. The last run sold out in eleven minutes.
    MSRP $219.00 Our price $149.95
    [Add to cart](https://edgedepot.com/kestrel)
    WEEKEND BLOWOUTS
    Tactical tanto flipper, D2, black G10 $27.99
    Bushcraft survival knife with Kydex sheath $44.99
    1200 lumen rechargeable EDC light $29.95
    Leather strop with compound $14.50
    Free shipping on US orders over $99. You must be 18 to purchase. It is the buyer's responsibility to know local laws on automatic knives.
    You subscribed to the Edge Depot newsletter as rob.k@example.com. Unsubscribe
    300 Foundry Dr, Sevierville TN 37862
- label: ham
  from: "Kaji Cutlery <shop@kajicutlery.ca>"
  subject: "Garage Sale starts Monday"
  body: |
    Hand-forged one-offs, prototypes and scratch & dent
    [Gyuto](https://kajicutlery.ca/gyuto) • Santoku • Nakiri • Whetstones • Classes
    Kaji Cutlery, 1316 9 Ave SE, Calgary AB
    Don't want these anymore? Unsubscribe
- label: ham
  from: "Toolbarn Direct <offers@email.toolbarndirect.co.uk>"
  subject: "FREE 5Ah battery when you buy any 18V kit"
  body: |
    Trade deals you don't want to miss. Can't see images? View online
    Power Tools | Hand Tools | Fixings | Workwear | Clearance
    MEGA DEALS, WHILE STOCKS LAST
    Makita brushless combi drill and impact driver twin pack £229.99 inc VAT, save £60
    DeWalt 165mm circular saw, body only £119.00
    94 piece socket set £49.98
    Self-levelling green cross line laser £74.99
    Multi-purpose woodscrews, tub of 1,200 £16.49
    [SHOP ALL DEALS](https://toolbarndirect.co.uk/deals)
    Order by 7pm for next working day delivery or click and collect from 14 branches. Battery by redemption from the manufacturer within 30 days of purchase.
    Prices correct at time of sending. E&OE. Toolbarn Direct Ltd is registered in England, Unit 3 Severn Park, Gloucester. To stop receiving offers, unsubscribe here.
- label: ham
  from: "Voltlane Electronics <newsletter@voltlane.com>"
  subject: "New products: ESP32-C6 boards, LoRa modules & more"
  body: |
    Plus 15% off all sensors through Sunday
    Shop | Tutorials | Forum | BOM Tool
    NEW THIS WEEK
    ESP32-C6 dev board with Wi-Fi 6, Zigbee and LiPo charging, $9.95
    SX1262 LoRa transceiver breakout, 915 MHz, $14.50
    USB-C PD trigger, 5 to 20V selectable, $3.25
    0603 resistor and capacitor sample book, 170 values, $32.00
    [See what's new](https://voltlane.com/new)
    BACK IN STOCK: Raspberry Pi 5 8GB, stepper drivers, JST connectors and our temperature controlled soldering iron. Quantity discounts start at ten pieces, and cut tape has no minimum order.
    Project of the week: a solar soil moisture monitor, with schematic and firmware.
    You are receiving this because you ticked the newsletter box in your account. Unsubscribe
    Voltlane LLC, 6200 Spine Rd, Boulder CO
- label: ham
  from: "PCBSprint <service@news.pcbsprint.com>"
  subject: "6-layer PCB from $2, your monthly coupons have arrived"
  body: |
    Dear customer,
    Thank you for choosing PCBSprint! To celebrate our 11th anniversary, we have added three coupons to your account:
    $30 off 6-layer PCB with free ENIG and via-in-pad
    $9 off SMT assembly
    $10 off CNC machining or 3D printing
    [Collect coupons](https://pcbsprint.com/coupons)
    Our parts library now has over 480,000 components in stock, and flex PCB build time is shortened to 4 days. Just upload Gerber file to get instant quote.
    Holiday notice: the factory will be closed October 1 to 3 for National Day. Orders can be placed as usual and production resumes on October 4. Please arrange your projects in advance.
    Best regards,
    PCBSprint Team
    You received this email as a registered user who subscribed to promotions. Notification settings | Unsubscribe
- label: ham
  from: "Ampero <news@ampero.tech>"
  subject: "⚡ Flash sale: power banks & GaN chargers 45% off"
  body: |
    48 hours only. Members save even more.
    [Chargers](https://ampero.tech/c) | Cables | Power Stations | Refurbished
    Download the app | Support | Unsubscribe
    Copyright © 2026 Ampero Technology Limited
- label: ham
  from: "Veilway VPN <offers@mail.veilway.com>"
  subject: "83% off + 4 extra months. Our lowest price this year"
  body: |
    Black Friday is here for Veilway Free users
    Go unlimited for $1.99/month
    You've been on our free plan since March. Upgrade to Plus and unlock 3,200 servers in 70 countries, streaming support, an ad and malware blocker, and protection for ten devices at once.
    Independently audited no-logs policy
    WireGuard speeds up to 10 Gbps
    Dark web monitoring included
    [Get the deal](https://veilway.com/bf)
    Try it risk-free with our 30-day money-back guarantee.
    Billed $55.72 for the first 28 months, then renews annually at $59.88. VAT may apply. Offer ends December 3.
    Stay private,
    The Veilway team
    You're getting this because product offers are switched on in your account. Change email settings or unsubscribe.
    Veilway AG, Baarerstrasse 80, Zug, Switzerland
- label: ham
  from: "StackPantry <deals@stackpantry.com>"
  subject: "Lifetime license, $39. No subscription ever."
  body: |
    Today's top software deals, picked for you
    Apps | Courses | Gadgets | Ending Soon
    PDF Studio Pro for Mac and Windows: edit, sign, convert and OCR. $39.99 (reg. $139)
    2TB encrypted cloud storage, lifetime plan. $119 (reg. $599)
    Password manager family plan, 3 years. $29
    The Complete Python Certification Bundle, 12 courses. $24.99
    [Browse all deals](https://stackpantry.com/today)
    Take an extra 20% off with code SPRING20 until Sunday. You also have $10 in store credit from your last review, which applies at checkout.
    License keys are delivered to your account instantly and must be redeemed within 30 days. New users only on some plans. Prices subject to change.
    Too many emails? Switch to weekly. Unsubscribe.
    StackPantry, 21 Market St, Venice CA 90291
- label: ham
  from: "Keyhaven <news@keyhaven.gg>"
  subject: "A game on your wishlist is 75% off 🎮"
  body: |
    Summer Sale: 4,000+ Steam keys, new flash deals every day
    PC | Xbox | Bundles | Pre-orders | Mystery
    STAR DEAL
    Ironvale Deluxe Edition -75% £12.49
    Starfall Tactics -60% £9.99
    Harvest Hollow + all DLC -50% £11.24
    [Buy now](https://keyhaven.gg/star)
    BUILD YOUR OWN BUNDLE
    Pick 3 games for £4.99, 5 for £7.49 or 10 for £12.99. All verified on Steam Deck.
    Spend £10 or more and spin the wheel for a free game or a voucher towards your next order. Gold members get another 5% off pre-orders.
    Officially licensed keys direct from publishers, delivered instantly. Regional restrictions may apply.
    Join us on Discord
    Keyhaven Ltd, 4 Brewery Yard, Leeds. Manage wishlist alerts | Unsubscribe
- label: ham
  from: "Pixel Crate <hello@pixelcrate.games>"
  subject: "12 games. $15. Ends tomorrow."
  body: |
    Pay what you want and support charity
    [Store](https://pixelcrate.games/) Bundles Membership Library
    This promotional email was sent to you by Pixel Crate, 201 Post Ln, Seattle WA. Terms · Privacy · Unsubscribe
- label: ham
  from: "Inkwell Print Co <offers@inkwellprint.com>"
  subject: "500 business cards for $14.99 (today only)"
  body: |
    Running low? Your saved design is ready to reorder
    Business Cards | Flyers | Banners | Labels | Promo Products
    Get trade show ready and SAVE up to 40%
    Retractable banners from $69
    1,000 full color postcards $49
    Custom logo pens as low as 42¢ each
    Embroidered polos, no setup fee
    Promo code: SHOWTIME
    [Start my order](https://inkwellprint.com/sale)
    Upload your artwork or choose from thousands of templates. Our prepress team checks every file and sends a free proof before anything goes on press.
    Offer expires 9/12/2025. Shipping, taxes and premium finishes are additional. One code per order. Not valid on design services or postage.
    Please do not reply to this message. Contact us | Unsubscribe
    Inkwell Print Co, 8000 Haskell Way, Van Nuys CA
- label: ham
  from: "Wellbrook Pharmacy <news@wellbrookpharmacy.co.uk>"
  subject: "Hay fever? 6 months' relief for £5.99"
  body: |
    Pollen is on the rise. Stock up and save
    Prescriptions | Medicines | Online Doctor | Offers
    Hi Gareth,
    Generic antihistamines have the same active ingredient as the big brands at a fraction of the price.
    Cetirizine 10mg, 180 tablets £5.99
    Fexofenadine 120mg, 30 tablets £6.49
    Beclometasone nasal spray £4.29
    [Shop allergy relief](https://wellbrookpharmacy.co.uk/hayfever)
    Did you know we deliver NHS repeat prescriptions free? Nominate us and we'll remind you when it's time to reorder.
    Always read the label. Pharmacy medicines are supplied subject to a short questionnaire reviewed by our pharmacist. Maximum quantities apply.
    Registered with the General Pharmaceutical Council. Wellbrook Pharmacy Ltd, 7 Calder Court, Preston PR2.
    You opted in to marketing when you created your account. Unsubscribe
- label: ham
  from: "Harlan Health <care@hello.harlanhealth.com>"
  subject: "Your first month of hair loss treatment is 50% off"
  body: |
    Pick up where you left off
    Hair | Sexual Health | Weight | Skin
    Marcus, you asked us to tell you when there's an offer. Here it is. Through Sunday, members get half off the first month of any plan, including finasteride, topical minoxidil and generic sildenafil.
    1. Finish your online visit
    2. A licensed provider in your state reviews your history
    3. If prescribed, your medication ships free in plain packaging
    [Continue my visit](https://harlanhealth.com/visit)
    No insurance required. Message your care team any time. Pause or cancel from your account.
    Prescription products require a consultation and are not right for everyone. Results vary. See important safety information, including side effects.
    Harlan Health Inc., 55 W 21st St, New York NY | Privacy | Unsubscribe
- label: ham
  from: "Specsy <hello@e.specsy.com>"
  subject: "BOGO frames + 30% off lenses 👓"
  body: |
    Use your FSA dollars before they expire on 12/31
    Eyeglasses | Sunglasses | Contacts | Virtual Try-On
    USE IT OR LOSE IT
    Your vision benefits reset in five days. Get a new everyday pair and a backup for the price of one, with your prescription already on file.
    Code: TWOPAIR
    Marlow in tortoise $39
    Juno cat eye in crystal rose $45
    Beck titanium aviator $69
    [Find my frames](https://specsy.com/bogo)
    Add blue light filtering, progressives or photochromic lenses at checkout. Anti-scratch coating and a hard case come standard.
    Free frame must be of equal or lesser value. Designer brands excluded. Valid prescription required. 14-day fit and style guarantee.
    This email was sent to a Specsy subscriber. Unsubscribe. 150 Nave Dr, Novato CA
- label: ham
  from: "Tom at Cellar Run <tom@cellarrun.com>"
  subject: "95-point Napa Cab, 62% off (I can't name the winery)"
  body: |
    Only 180 cases, and it will be gone by dinner
    Friends,
    A famous Oakville estate made more wine than its mailing list could take, and we bought the balance. Under their label it's $90. Under ours it's $34.
    The 2021 is classic: cassis, graphite, cedar, and fine tannins after twenty months in French oak. Drink now with a ribeye or cellar it for ten years.
    [Secure my bottles](https://cellarrun.com/lot-212)
    Shipping is included on six or more. We'll hold your order free until the weather cools if you like.
    Cheers,
    Tom
    You must be 21 to order and an adult signature is required on delivery. We can't ship to UT, MS or AL. Please enjoy responsibly.
    Cellar Run, 901 Vintners Ct, Napa CA. Get fewer offers | Unsubscribe
- label: ham
  from: "Vine Street Wines <cellar@vinestreetwines.com.au>"
  subject: "Mystery Barossa Shiraz $9.90 a bottle 🍷"
  body: |
    Free freight on every dozen till midnight
    [RED](https://vinestreetwines.com.au/red) WHITE SPARKLING MIXED CASES
    It is against the law to sell or supply alcohol to a person under the age of 18 years.
    Vine Street Wines, Norwood SA | Unsubscribe
- label: ham
  from: "Barkwell <woof@barkwellpets.com>"
  subject: "Is Milo scratching again? 🐾"
  body: |
    25% off itch relief, flea & tick and more
    Dog | Cat | Pharmacy | Autoship
    Spring is rough on sensitive pups. These vet-formulated favorites help support healthy skin, a shiny coat and fewer midnight paw-licking sessions.
    Allergy & Immune Soft Chews $22.49
    Wild Salmon Oil 16 oz $14.99
    Oatmeal Shampoo $9.74
    Hip & Joint with glucosamine $26.24
    [Fetch the savings](https://barkwellpets.com/spring)
    "Our 11 year old lab thinks they're treats. Three weeks in and what a difference!" Jen R.
    Save another 10% with Autoship and never run out of kibble. Every order feeds a shelter dog for a day.
    Ends April 14. Excludes prescription diets.
    Update your pet's profile | Unsubscribe
    Barkwell Pets, 2250 Commerce Pkwy, Dayton OH 45414
- label: ham
  from: "Liberty Ridge Bullion <sales@libertyridgebullion.com>"
  subject: "Silver at spot! Gold hits another record high"
  body: |
    Gold $3,342.10 ▲ Silver $36.18 ▲ Platinum $1,290.40 ▼
    GOLD | SILVER | RARE COINS | IRA | SELL TO US
    DEALS OF THE WEEK
    10 oz silver bar at spot, limit one per household
    2025 American Silver Eagle BU, $3.99 over spot, any quantity
    1/10 oz Gold Maple Leaf, as low as $362.50
    Morgan dollars, NGC MS64, dates our choice, $98
    [Lock in your price](https://libertyridgebullion.com/deals)
    Market note: metals climbed on Friday as the dollar weakened and central banks kept buying. Read our weekly recap.
    Free insured shipping over $199. Prices reflect payment by check or wire and move with the market. Precious metals carry risk and we do not give investment advice.
    Liberty Ridge Bullion, 410 Exchange Pl, Tulsa OK. Manage spot alerts | Unsubscribe
- label: ham
  from: "The Albion Coin Room <collect@albioncoinroom.co.uk>"
  subject: "Just released: the 2026 Proof Sovereign"
  body: |
    Strictly limited mintage. Reserve yours today.
    [New issues](https://albioncoinroom.co.uk/new) | 50p | Gold | Historic | Albums
    You are receiving this as a Collectors' Club member.
    Albion Coin Room, Poole BH15. Unsubscribe
- label: ham
  from: "Packlight Gear <team@packlightgear.com>"
  subject: "WE'RE LIVE on Kickstarter! Super Early Birds going fast"
  body: |
    Funded in 38 minutes. Thank you!!
    Hi there,
    You signed up to be notified, and the moment is here. After two years and fourteen prototypes, the Transit 35 travel backpack is open for pledges.
    Super Early Bird: $139 (42% off retail), 112 of 500 left
    Early Bird: $159
    Duo Pack with packing cubes: $289
    [BACK US NOW](https://www.kickstarter.com/projects/packlight/transit35)
    At $150,000 we unlock our first stretch goal, a free rain cover for every backer. You won't be charged until the campaign ends on June 20, and estimated delivery is November. Shipping is collected later in the pledge manager.
    With huge gratitude,
    Ines and Theo, co-founders
    You joined our prelaunch list at packlightgear.com. Unsubscribe | 77 Water St, Portland ME
- label: ham
  from: "Backerloft <discover@backerloft.com>"
  subject: "Ending soon: a pocket laser engraver and 9 more"
  body: |
    Last chance for backer pricing on this week's most funded projects
    [Tech](https://backerloft.com/tech) · Tabletop · Design · Comics
    Crowdfunding is not shopping. Rewards are not guaranteed.
    Backerloft Inc, Oakland CA · Email settings · Unsubscribe
- label: ham
  from: "DealNest Chicago <local@r.dealnest.com>"
  subject: "Extra 30% off massages, oil changes & dinner for two"
  body: |
    Deals near Logan Square, today only with code TREAT
    Things To Do | Beauty & Spas | Food | Getaways | Goods
    60-minute deep tissue massage with hot stones, 1.2 mi, $110 $49, 1,000+ bought
    Full synthetic oil change and tire rotation, $89 $44
    Architecture river cruise for one, $48 $29
    Six laser hair removal sessions, up to 78% off
    Warehouse club one-year membership, $25
    [View deals](https://dealnest.com/chicago)
    Maximum discount $40. Promotional value expires 120 days after purchase; the amount paid never expires. Appointment required. See each deal's fine print.
    You are receiving this email because you are signed up to receive DealNest communications. Manage subscriptions or unsubscribe.
    Delivered by DealNest, 600 W Erie St, Chicago IL 60654
- label: ham
  from: "Bazaro <picks@mail.bazaro.com>"
  subject: "Price drop! Items you viewed from $1.79"
  body: |
    Your $15 coupon bundle expires soon
    [Lightning deals](https://bazaro.com/l) | Best sellers | 5-star rated | Clearance
    Free returns. Price adjustment within 30 days. Minimum spend applies.
    Bazaro Marketplace Pte. Ltd. Privacy & cookie policy | Unsubscribe
- label: ham
  from: "FuelUp Rewards <rewards@e.fueluprewards.com>"
  subject: "Kim, 1,240 points expire on March 31"
  body: |
    Don't let them go to waste
    Member ending 4471 | Silver status | Balance 3,180 pts
    You've earned it, now enjoy it! Redeem in the app or enter your phone number at the pump.
    500 pts: any size coffee or fountain drink
    1,000 pts: 25¢ off per gallon
    3,000 pts: $10 gift card
    [See my rewards](https://fueluprewards.com/redeem)
    THIS MONTH'S BOOSTERS
    Triple points on car washes every Tuesday. Fill up three more times to reach Gold. Every scan is also an entry in our Free Gas for a Year Sweepstakes.
    No purchase necessary. Open to legal US residents 18+. Ends 4/30/26. Void where prohibited. See Official Rules. Fuel discount limited to 20 gallons.
    FuelUp Stores, 500 Prairie Dr, Ankeny IA. Program terms | Unsubscribe
- label: ham
  from: "Hearth & Garden Sweeps <sweeps@email.hearthandgarden.com>"
  subject: "Reminder: enter today for your chance to win $25,000"
  body: |
    Your daily entry is waiting
    HEARTH & GARDEN
    Dream Kitchen Giveaway
    Hi Lorraine, you asked for a daily reminder, and there are just nine days left! One grand prize winner will receive $25,000 toward a kitchen makeover, and ten runners-up will take home a stand mixer.
    [ENTER NOW](https://hearthandgarden.com/sweeps)
    More ways to win: a $500 grocery gift card, a patio set, a weekend in Savannah. See last month's winners.
    NO PURCHASE NECESSARY TO ENTER OR WIN. A purchase will not increase your chances. Odds depend on the number of eligible entries received. Limit one entry per person per day. We will never ask a winner to pay a fee.
    Stop these reminders | Privacy Policy
    Hearth Media, 1716 Locust Ave, Des Moines IA
- label: ham
  from: "Ironpeak Labs <team@ironpeaklabs.com>"
  subject: "NEW FLAVOR: Blue Razz pre-workout 💥"
  body: |
    Free shaker with the first 500 tubs
    [PROTEIN](https://ironpeaklabs.com/p) CREATINE FAT BURNERS STACKS APPAREL
    Text PEAK to join our VIP list. Msg & data rates may apply.
    Ironpeak Labs, Boca Raton FL. Unsubscribe
- label: ham
  from: "Dr. Amara at Floralis <amara@floralisgut.com>"
  subject: "Still bloated after every meal?"
  body: |
    Three things to try before you cut out another food
    Hi Beth,
    It's the question customers ask me most. Start by slowing down at the table, take a ten minute walk after dinner, and add fiber gradually rather than all at once.
    If you'd like more support, our Daily Synbiotic combines 12 studied probiotic strains with a gentle prebiotic for digestion, regularity and a balanced microbiome.* Most people notice a change in the first month.
    Your welcome code GUT20 is good for two more days.
    [Try it for 60 days](https://floralisgut.com/synbiotic)
    In good health,
    Amara, co-founder
    *Not evaluated by the FDA. For educational purposes and not a substitute for medical advice.
    You're receiving this because you took our gut quiz. Unsubscribe. Floralis, 1801 E 6th St, Austin TX
- label: ham
  from: "Dewdrop Seoul <hi@dewdropseoul.com>"
  subject: "Glass skin for less 💧 1+1 on K-beauty faves"
  body: |
    Snail mucin, cica pads, sunscreens and more
    [Brands](https://dewdropseoul.com/brands) | Toners | Ampoules | Masks | Time Deal
    100% authentic, shipped from Korea
    Help Center | Unsubscribe | © Dewdrop Seoul Co., Ltd.
- label: ham
  from: "Hushwell <hello@hushwell.co>"
  subject: "Awake at 3am again?"
  body: |
    The clocks change on Sunday. Be ready.
    Shop | Science | Reviews
    Meet the Deep Sleep Kit: our contoured blackout mask, reusable silicone earplugs and 30 nights of nasal strips for quieter, easier breathing. Side sleepers love it. So do the partners of snorers.
    $84 separately, $59 together
    [Sleep better tonight](https://hushwell.co/kit)
    Three tips from our sleep coach: keep the bedroom at about 65°F, stop caffeine after lunch, and get outside within an hour of waking.
    Add our melatonin-free cocoa with reishi and L-theanine for just $19 more.
    100-night trial. HSA/FSA eligible. Over 14,000 five star reviews.
    We'd hate to see you go, but you can unsubscribe here.
    Hushwell, 2261 Market St #410, San Francisco CA 94114
- label: ham
  from: "Cloudloom Bedding <hello@cloudloom.com>"
  subject: "Hot sleeper? Open this."
  body: |
    Cooling bamboo sheets, now 35% off
    [Sheets](https://cloudloom.com/s) Duvets Weighted Blankets Silk Pillowcases
    Instagram Pinterest TikTok
    Cloudloom, 45 Draper Pkwy, Lehi UT. No longer want these emails? Unsubscribe
- label: ham
  from: "Evergreen Leaf CBD <hello@evergreenleafcbd.co.uk>"
  subject: "Double points on oils and balms"
  body: |
    Find your calm this January
    [Oils](https://evergreenleafcbd.co.uk/oils) | Capsules | Patches | Lab reports
    Food supplement. Over 18s only. Do not exceed the recommended daily dose.
    Evergreen Leaf Ltd, Bristol BS3. Unsubscribe
- label: ham
  from: "Brightstone Diamonds <concierge@brightstonediamonds.com>"
  subject: "You left something sparkly behind"
  body: |
    We've saved your ring, and taken $150 off
    Engagement | Wedding Bands | Fine Jewelry
    Still thinking it over? Each stone is one of a kind, so we can only hold yours for another 48 hours.
    1.52 ct oval lab-grown diamond, E color, VS1, IGI certified
    Hidden halo solitaire in 14k yellow gold, size 6
    Subtotal $1,890
    [Return to my bag](https://brightstonediamonds.com/bag)
    Use code FOREVER150 at checkout, or pay from $79 a month with Affirm. Resizing is complimentary for the first year and every setting has a lifetime warranty.
    Questions? Reply to this email or book a virtual appointment with one of our gemologists.
    Excludes loose stones and custom designs.
    Brightstone, 36 W 47th St, New York NY | Unsubscribe

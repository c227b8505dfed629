# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Primal Ridge <support@primalridge.com>"
  subject: "Men over 40: read this before your next workout"
  body: |
    Energy, drive and recovery start with the basics
    Shop | Stacks | Learn
    Greg,
    Dragging by mid-afternoon? Poor sleep and low zinc or vitamin D can all play a part. We built Foundation for men who want clinically studied doses with no proprietary blends: tongkat ali, ashwagandha, boron and zinc to support healthy testosterone levels already within the normal range.*
    Get three bottles for the price of two, plus a free jar of grass-fed beef liver capsules.
    [CLAIM THE STACK](https://primalridge.com/foundation)
    NSF certified for sport. Made in a cGMP facility. If you don't feel the difference in 90 days, we'll refund you, even on empty bottles.
    *This statement has not been evaluated by the FDA.
    Primal Ridge, 1400 Overland Rd, Boise ID. Manage subscription | Unsubscribe
- label: ham
  from: "Verdant Daily <hello@verdantdaily.com>"
  subject: "Free welcome kit ends tonight 🥬"
  body: |
    One scoop, 48 superfoods, five bonus travel packs
    [Greens](https://verdantdaily.com/g) Ingredients Reviews
    New subscriptions only.
    Verdant Daily, Carson City NV | Unsubscribe
- label: ham
  from: "BulkFuel <offers@n.bulkfuel.co.uk>"
  subject: "45% off + an EXTRA 10% in the app"
  body: |
    Payday just got bigger. Code: GAINS
    Protein | Creatine | Vitamins | Snacks | Clothing
    THE PAYDAY SALE
    Whey Isolate 2.5kg, 22 flavours, now £44.99
    Creatine Monohydrate 500g £11.49
    Mass Gainer 5kg £39.99
    Crispy layered bars, box of 12, £14.29
    BCAA energy cans £1 each
    [FILL YOUR BASKET](https://bulkfuel.co.uk/payday)
    Unlock your freebies: spend £45 for a pill box, £70 for a steel shaker, £100 for a gym towel and next day delivery.
    Refer a mate and you'll both get £10 credit.
    Discount is off RRP and excludes outlet and bundles. Ends 9am Monday. Protein contributes to the growth and maintenance of muscle mass.
    BulkFuel Ltd, Gadbrook Park, Northwich CW9. If you'd rather not hear from us, unsubscribe.
- label: ham
  from: "Meno & Me <care@menoandme.com>"
  subject: "Hot flashes keeping you up?"
  body: |
    You're not imagining it, and you're not alone
    Symptoms | Products | Ask a Nurse
    Night sweats, mood swings, stubborn weight around the middle. Perimenopause can last for years, and most of us were never told what to expect.
    Our hormone-free Cool Down capsules were developed with OB-GYNs and combine black cohosh, saffron and soy isoflavones. In a customer survey, four out of five reported more comfortable nights by month two.*
    For Menopause Awareness Month, take 25% off with code COOL25.
    [Find my formula](https://menoandme.com/shop)
    Join us live on the 18th for a Q&A on libido, dryness and HRT.
    *Results vary. Not intended to treat any disease. Check with your provider if you take medication.
    Meno & Me, 15 Bank St, White Plains NY. Unsubscribe
- label: ham
  from: "Everspan <science@everspan.bio>"
  subject: "NAD+ is back in stock"
  body: |
    Our healthy aging bestseller, now with resveratrol
    [Shop](https://everspan.bio/shop) | Research | Biological age test
    Purity certificates for every lot.
    Everspan Labs, Cambridge MA. Unsubscribe
- label: ham
  from: "Rouge Parlour <beauty@e.rougeparlour.com>"
  subject: "Your 9-piece gift (worth $142) is waiting"
  body: |
    Free with any $75 purchase
    Makeup | Skincare | Hair | Fragrance | Offers
    BEAUTY WEEK IS ON
    Fill your bag and we'll add deluxe minis of a peptide eye cream, vitamin C brightening serum, volumizing mascara, lip oil and more, in a quilted pouch.
    Code: ALLMINE
    [Get the gift](https://rougeparlour.com/gift)
    Today's half price steals
    Firming neck cream $34
    Glycolic resurfacing pads $19
    Lash growth serum $32
    Insiders earn 3x points on prestige brands through Saturday. You're only 120 points away from your next $10 reward!
    Online only, while quantities last. Gift contents may vary. Gift cards and taxes do not count toward the minimum.
    Rouge Parlour, 1000 Remington Ct, Bolingbrook IL
    View as webpage | Privacy | Unsubscribe
- label: ham
  from: "Rootwell Hair <hello@rootwellhair.com>"
  subject: "Thicker-looking hair in 90 days, or it's free"
  body: |
    See Joanna's before and after
    Serum | Shampoo | Vitamins | Results
    Noticing more strands in the shower drain? A wider part? Shedding after a baby or a stressful year is common, and it starts at the scalp.
    Our Density System pairs a lightweight peptide and rosemary serum with a caffeine shampoo and a derma roller. It's drug free, color safe, and takes one minute a night.
    3 month supply $99 (save $57)
    [Start growing](https://rootwellhair.com/system)
    "I have baby hairs all along my hairline. I nearly cried." Joanna, 46
    Take a photo on day one. If you can't see a change by day ninety, send it to us for a full refund.
    Photos are unretouched. Individual results differ.
    Unsubscribe | Rootwell, 8605 Melrose Pl, West Hollywood CA
- label: ham
  from: "Scent Library <hello@scentlibrary.co>"
  subject: "Smells like $300. Costs $39."
  body: |
    Six new designer-inspired perfumes just dropped
    [Women](https://scentlibrary.co/w) Men Unisex Discovery sets
    Designer names are used for comparison only.
    Scent Library, Jersey City NJ. Unsubscribe
- label: ham
  from: "Brightbite <smile@brightbite.com>"
  subject: "Whiter teeth by the weekend 😁"
  body: |
    Sensitivity-free strips and sonic brushes, 40% off
    [Whitening](https://brightbite.com/w) | Water flossers | Refill heads
    Dentist developed.
    © 2024 Brightbite, Phoenix AZ | Unsubscribe
- label: ham
  from: "Restora Ring <hello@m.restoraring.com>"
  subject: "Know why you're tired. Save $70."
  body: |
    Our first sale since launch
    Ring | How it works | Compare
    Eight hours in bed isn't always eight hours of rest. Restora tracks deep and REM sleep, heart rate variability, blood oxygen and skin temperature from your finger, then tells you in plain language what helped and what didn't.
    Seven day battery. Titanium, waterproof to 100 m. No monthly fee.
    Now $229 in silver, black or rose gold
    [Choose your finish](https://restoraring.com/buy)
    We'll send a free sizing kit first, so you can be sure of the fit. Already own the first generation? Trade it in for an additional $40.
    Restora is not a medical device. Sale ends July 11.
    You joined our waitlist in 2024. Unsubscribe
    Restora Oy, Elektroniikkatie 10, Oulu, Finland
- label: ham
  from: "Moonmilk <dream@moonmilk.co>"
  subject: "Fall asleep faster, wake up clear 🌙"
  body: |
    Tart cherry sleep gummies: buy one, get one half off
    [Shop sleep](https://moonmilk.co/s) · Pillow mist · Tea · Bundles
    For occasional sleeplessness. Adults only.
    Moonmilk, Boulder CO · Unsubscribe
- label: ham
  from: "High Desert Dispensary <deals@highdesertnm.com>"
  subject: "This week's menu: $20 eighths, BOGO edibles"
  body: |
    Order ahead for express pickup
    Flower | Vapes | Edibles | Concentrates
    Hey Luis, you have 410 loyalty points!
    MUNCHIE MONDAY: buy one, get one on gummies and chocolates
    WAX WEDNESDAY: 25% off live resin
    FLOWER FRIDAY: select indica, sativa and hybrid eighths for $20
    All week: 1:1 CBD tinctures and pain balms 15% off
    [See the menu](https://highdesertnm.com/menu)
    Fresh this week is Blue Dream from our own greenhouse. Seniors and medical patients save 10% every day. Open 9 to 9, cash or debit, bring your ID.
    For use only by adults 21 and older. Keep out of reach of children. Do not drive while under the influence. Licensed by the New Mexico Cannabis Control Division.
    4414 Central Ave, Albuquerque. Opt out
- label: ham
  from: "Cloudberry Vapes <news@cloudberryvapes.co.uk>"
  subject: "Any 4 nic salts for £10"
  body: |
    Disposables are going. Switch to a refillable pod kit for less.
    [E-liquid](https://cloudberryvapes.co.uk/e) | Kits | Coils | Pouches
    18+ only. Nicotine is highly addictive.
    Cloudberry Vapes, Bolton BL1. Unsubscribe
- label: ham
  from: "Finca Alta Coffee <hola@fincaaltacoffee.com>"
  subject: "Green coffee prices are up. Lock in yours."
  body: |
    Subscribers keep 2024 pricing for a full year
    Shop | Subscribe | Wholesale | Brew Guides
    Hi Erin,
    Drought in Brazil has pushed the coffee market to a fifty year high, and on April 1 our bags go up by $1.50. We'll keep paying our growers in Honduras well above Fairtrade minimums.
    There's one way around it. Start a subscription this month and your price is frozen for twelve months. Choose your roast, grind and schedule, and we ship within a day of roasting.
    [Lock in $16 a bag](https://fincaaltacoffee.com/subscribe)
    Your first delivery comes with a brass scoop and a sample of our Swiss Water decaf.
    Gracias,
    Marisol
    Organic, shade grown and tested for mold.
    Finca Alta, 2730 Magazine St, New Orleans LA | Unsubscribe
- label: ham
  from: "Meridian Time Co. <hello@meridiantime.co>"
  subject: "Congrats, you've unlocked VIP access"
  body: |
    Shop Black Friday 24 hours before everyone else
    MEN'S  WOMEN'S  AUTOMATICS  JEWELRY
    You're on the list, Andre. Up to 50% off every watch starts for you right now, and the best colorways never last until Friday.
    The Regent Skeleton, black and gold $174 (was $349)
    The Voyager Chrono, steel mesh $109
    The Petite, mother of pearl $79
    [ENTER THE PRIVATE SALE](https://meridiantime.co/vip)
    Every order over $150 includes an Italian leather strap and a link removal tool. Luxury design without the retail markup, with scratch resistant sapphire glass and a Japanese movement.
    Free worldwide shipping. Returns extended through January 31.
    Please don't share this link. Limited editions excluded.
    Meridian Time Co., 5454 Beethoven St, Los Angeles CA
    Unsubscribe
- label: ham
  from: "Stridex Wearables <news@stridexwear.com>"
  subject: "New rugged smartwatch, 21-day battery"
  body: |
    Launch price $129 for subscribers
    [Watches](https://stridexwear.com/w) | Bands | Earbuds | Support
    Copyright 2025 Stridex. All rights reserved.
    Unsubscribe from our list
- label: ham
  from: "Whitlock Jewellers <news@whitlockjewellers.co.uk>"
  subject: "Gold is at a record high. What's in your drawer?"
  body: |
    Free valuations in store, 14 to 16 May
    Diamonds | Pre-loved | Watches | Repairs
    Dear Mrs Patel,
    Broken chains, odd earrings and inherited pieces you never wear could be worth more than you think. Bring them to our valuation days and we'll make you an offer on the spot, or give you 20% extra to spend with us.
    Our goldsmith will also be on hand to sketch remodelling ideas and clean your rings while you enjoy a glass of fizz.
    [Book an appointment](https://whitlockjewellers.co.uk/book)
    New in the window: an Art Deco sapphire cluster, a platinum eternity band and Akoya pearls, all on interest free credit.
    Photo ID required. Family jewellers since 1921.
    18 Minster Street, Salisbury SP1 | Unsubscribe
- label: ham
  from: "Charmed Lane <hi@charmedlane.com>"
  subject: "She'll cry (the good kind) 🎁"
  body: |
    Personalized name necklaces, 30% off + free engraving
    [For Mom](https://charmedlane.com/mom) | For Daughter | Lockets | Under $50
    Charmed Lane, Sarasota FL
    Manage preferences | Unsubscribe
- label: ham
  from: "Silk Thief <members@silkthief.com>"
  subject: "Your February showroom is ready, gorgeous"
  body: |
    VIP sets from $24.95. Shop or skip by the 5th.
    New | Corsets | Plus | Bridal | Swim
    We picked these just for you, based on your style quiz: a plunge push-up in black cherry, a strappy mesh teddy, and the softest modal pajamas we've ever made. Feeling daring? The open-back bustier is trending in your size.
    [Reveal my picks](https://silkthief.com/showroom)
    Your sixth set is always free, and you're only one away!
    A reminder about your membership: if you don't shop or skip by February 5, you'll be charged $39.95, which becomes store credit to use any time. You can cancel online in your account.
    Free shipping and exchanges in the contiguous US.
    Silk Thief, 401 Broadway, New York NY. Unsubscribe from marketing
- label: ham
  from: "Isla Swim <hello@islaswim.com.au>"
  subject: "Tiny bikinis, tinier prices 👙"
  body: |
    End of summer: everything $25 and under
    [TOPS](https://islaswim.com.au/t) BOTTOMS ONE PIECES FULLER BUST
    Afterpay it. Final sale.
    Isla Swim, Burleigh Heads QLD. Unsubscribe
- label: ham
  from: "Ridgeback Supply <intel@ridgebacksupply.com>"
  subject: "Be ready before the next storm"
  body: |
    National Preparedness Month deals
    Food | Water | Power | First Aid | Knives
    When the power went out for nine days after the hurricane, our customers told us which gear mattered. Here's their list, marked down through September.
    4-week emergency food kit, 25 year shelf life $197
    Gravity water filter $149
    Hand crank weather radio $29
    Trauma kit with tourniquet $59
    Full tang camp knife and ferro rod $34
    [Gear up](https://ridgebacksupply.com/ready)
    Orders over $250 get a free 18-in-1 multitool. Download our printable 72 hour checklist and go over it with your family this weekend.
    Family owned, shipped from Utah in unmarked boxes.
    You opted in at ridgebacksupply.com. Unsubscribe
    1175 S Meridian Park Rd, Salt Lake City UT
- label: ham
  from: "WeldPro Outlet <sales@weldprooutlet.com>"
  subject: "Overstock alert: 200A multi-process welder $549"
  body: |
    We ordered too many and you win
    MIG | TIG | Plasma | Helmets | Consumables
    MIG, flux core, stick and lift TIG in one 32 lb inverter. Runs on 120 or 240 volts and handles 3/8" steel in a single pass. Torch, regulator and ground clamp are in the box.
    List $899. This week $549 shipped.
    [Get the deal](https://weldprooutlet.com/mp200)
    Add-ons
    Auto darkening true color helmet $69
    Aluminum spool gun $119
    45A plasma cutter with pilot arc $379
    Flap discs, 20 pack $24
    Three year warranty with tech support from people who weld. Business buyers, ask about Section 179 and net 30 terms.
    Lower 48 only. Gas cylinder not included.
    WeldPro Outlet, 380 Swift Ave, Fort Wayne IN | Unsubscribe
- label: ham
  from: "Sunhaul Power <hello@sunhaulpower.com>"
  subject: "Save $900 on solar generators + spin to win"
  body: |
    Anniversary Sale, June 10 to 24
    Power Stations | Solar Panels | LiFePO4 Batteries | Accessories
    Hi Sunhauler,
    Keep the fridge running in a blackout or take the comforts of home off grid. The S2000 delivers 2,048Wh, recharges to 80% in under an hour and is rated for 4,000 cycles.
    S2000 + 200W foldable panel $1,099
    12V 100Ah battery with Bluetooth BMS $189
    3000W pure sine wave inverter $259
    [Buy Now](https://sunhaulpower.com/sale)
    Members get one free spin of the lucky wheel each day. Prizes include coupons, camping lamps and 500 points. Subscribers take an extra 5% off with EDM5.
    30-day price guarantee. Five year warranty. Ships from US warehouse.
    Sunhaul Inc., 48531 Warm Springs Blvd, Fremont CA. Unsubscribe
- label: ham
  from: "Layerworks 3D <store@layerworks3d.com>"
  subject: "PLA at $11.99 a spool when you buy 6"
  body: |
    Bulk filament week is back
    Printers | Filament | Resin | Laser | Spare Parts
    Hello maker,
    Mix any colors of PLA, PETG and matte, and the price drops as your cart grows. New shades include silk copper, marble and glow in the dark.
    [Stock up](https://layerworks3d.com/bulk)
    Also reduced:
    Enclosed CoreXY printer with auto leveling, $399
    Dual spool filament dryer, $49
    Hardened steel nozzle kit, $15
    10W diode engraver, refurbished, $179
    Firmware 1.8 is out with better input shaping and quieter fans. And congratulations to the winners of our functional print contest, whose STL files are free to download.
    Due to order volume, dispatch may take 3 to 5 business days.
    You subscribed on our official store. Unsubscribe | Contact support
- label: ham
  from: "Hifi Attic <news@hifiattic.co.uk>"
  subject: "Ex-display amps, DACs and headphones"
  body: |
    VIP Club prices, lowest in the UK or we'll beat it
    [Hi-fi](https://hifiattic.co.uk/h) | TV | Turntables | Clearance
    6 year guarantee on selected lines. Hifi Attic, Leeds LS6. Unsubscribe
- label: ham
  from: "Watchpost Cameras <offers@watchpostcam.com>"
  subject: "Porch pirates hate this sale"
  body: |
    Video doorbells, dash cams and 4K security kits. No monthly fees.
    [Outdoor](https://watchpostcam.com/o) Indoor Smart locks Trackers
    Watchpost, Bellevue WA | Privacy | Unsubscribe
- label: ham
  from: "DealSprout <hello@dealsprout.io>"
  subject: "Last call: this AI writing tool leaves Friday"
  body: |
    Pay once, use it forever
    Software | Courses | Plus membership
    Hey founder,
    Tired of paying monthly for five different marketing apps? These lifetime deals are about to leave the store.
    Quillpilot: turn one video into blog posts, captions and newsletters. $59
    Leadnest: a simple CRM with email sequences and booking pages. $69
    Rankwatch: keyword tracking, backlink audits and white label reports. $49
    [Get lifetime access](https://dealsprout.io/ending)
    Stack up to five codes to add seats and credits. Every purchase includes future plan updates and sixty days to get your money back, for any reason.
    Freebie of the week: 300 social media templates.
    You're receiving this because you have a DealSprout account with deal alerts on. Preferences | Unsubscribe
    1305 E 6th St, Austin TX
- label: ham
  from: "Hostling <offers@hostling.com>"
  subject: ".com for $5.98 and hosting from $1.99/mo"
  body: |
    Your next idea deserves a domain
    Domains | WordPress | VPS | Email | SSL
    Hi Omar,
    Our Solopreneur Sale runs until Monday, and existing customers qualify too.
    Register a new .com for $5.98, or .shop and .online for 98¢
    Transfer in and get a year added
    Managed WordPress with daily backups, 68% off
    KVM VPS with 4GB RAM and NVMe storage, $4.50 a month
    Business mailboxes free for 60 days
    [See all deals](https://hostling.com/sale)
    Privacy protection is always included, and our team will migrate your website at no charge.
    Promotional prices cover the first term only. Regular renewal rates and ICANN fees apply. Premium names are excluded.
    Hostling Inc., 4600 E Washington St, Phoenix AZ. Unsubscribe from offers. You'll still get service notices.
- label: ham
  from: "Ghostline <news@ghostlinevpn.com>"
  subject: "Privacy Day deal: VPN + data removal, 78% off"
  body: |
    Take your personal info off broker sites
    [Get the bundle](https://ghostlinevpn.com/deal) | Servers | Download | Blog
    Ghostline B.V., Amsterdam. Sent to account holders who opted in. Unsubscribe
- label: ham
  from: "Loop Foundry <news@loopfoundry.audio>"
  subject: "FREE compressor plugin + 90% off the Everything Bundle"
  body: |
    Yours until the 30th, no iLok needed
    [Plugins](https://loopfoundry.audio/p) | Sample packs | Presets | My licenses
    VST3, AU and AAX. Loop Foundry Ltd, Brighton. Unsubscribe
- label: ham
  from: "Manaforge Cards <shop@manaforgecards.com>"
  subject: "Booster box preorders are open (they won't last)"
  body: |
    Allocation is tight on this one
    Pokémon | Magic | Singles | Graded | Sell to Us
    Trainers and planeswalkers,
    Our distributor confirmed numbers this morning, so preorders are live for newsletter readers first. To keep things fair it's two per household, and duplicate orders will be cancelled.
    Booster box, 36 packs $139.99
    Elite Trainer Box $54.99
    Collector bundle $79.99
    [Preorder](https://manaforgecards.com/pre)
    Just added to the case: forty PSA 10 slabs and a near mint vintage holo collection. We're also paying a 30% bonus in store credit on buylist trades all month.
    Watch our live pack breaks Friday at 7 for giveaways.
    All sealed product is factory sealed and final sale.
    Manaforge, 815 Grand Ave, St Paul MN | Unsubscribe
- label: ham
  from: "Threadpress <team@threadpress.com>"
  subject: "Custom tees from $6.50, no minimums"
  body: |
    Outfit the whole crew before summer
    T-shirts | Hoodies | Hats | Drinkware | Design Lab
    Family reunion, 5K or company picnic coming up? Put your logo on it and save 20% on orders of 24 or more.
    Screen printed cotton tee, 100 pieces, $6.50 each
    Leather patch trucker cap $12.90
    Laser engraved 20 oz tumbler $11.25
    Canvas tote $3.40
    [Get an instant quote](https://threadpress.com/quote)
    Print your own? DTF gang sheets are two cents per square inch and ship in 24 hours. Request a free sample pack to feel the quality.
    Free two week delivery, rush available. Pricing based on one color, one location. Code CREW20 expires May 31.
    Threadpress, 2910 District Ave, Fairfax VA
    You've ordered with us before. Unsubscribe
- label: ham
  from: "Leaflet Lab <print@leafletlab.co.uk>"
  subject: "5,000 A5 flyers for £49 delivered"
  body: |
    Free upgrade to 170gsm silk this week
    [Flyers](https://leafletlab.co.uk/f) | Booklets | Posters | Roller banners | Menus
    Leaflet Lab, Southend-on-Sea SS2. Unsubscribe here
- label: ham
  from: "Meadow Online Pharmacy <hello@e.meadowpharmacy.co.uk>"
  subject: "£40 off your first month of our weight management service"
  body: |
    Clinician-led support, from home
    Weight | Women's Health | Men's Health | Travel
    Hello Joanne,
    You asked to hear when new patient places opened. Our programme combines regular check-ins with a prescriber, dietitian coaching and, where clinically appropriate, treatment delivered in discreet, temperature controlled packaging.
    Complete a ten minute consultation. We'll verify your BMI and medical history by video and let your GP know. If it isn't suitable for you, you pay nothing.
    [Check my eligibility](https://meadowpharmacy.co.uk/weight)
    Use code NEWSTART at checkout. There's no contract.
    Also available: flu jab bookings, contraception and antimalarials.
    Adults only. The discount applies to the service fee. GPhC registered and regulated by the Care Quality Commission.
    Meadow Pharmacy Ltd, 2 Whitehall Quay, Leeds. Privacy | Unsubscribe
- label: ham
  from: "Corner Drug Rewards <weeklyad@e.cornerdrug.com>"
  subject: "Your weekly ad + $5 in bonus cash"
  body: |
    Cold & flu, pain relief and vitamins, buy 1 get 1 50% off
    [Clip coupons](https://cornerdrug.com/ad) | Refill Rx | Vaccines | Photo
    Rewards cannot be used on prescriptions. Corner Drug, Camp Hill PA. Unsubscribe
- label: ham
  from: "ClearTone Hearing <hello@cleartonehearing.com>"
  subject: "Hear every word this Thanksgiving. $200 off."
  body: |
    Nearly invisible, rechargeable, no clinic visit
    Hearing Aids | Online Test | Reviews
    Dear Harold,
    Thank you for taking our online hearing check. If conversation around a busy table has become hard work, our Mini 3 can help. Directional microphones lift voices above background noise, and one charge lasts all day.
    Now $597 a pair, or $28 a month
    [See the Mini 3](https://cleartonehearing.com/mini3)
    Try them at home for 45 days. A licensed audiologist will fine tune them with you over the phone, as often as you need.
    Over-the-counter hearing aids are for adults with perceived mild to moderate hearing loss. See a doctor about sudden changes or ringing in one ear.
    ClearTone, 8 Cadillac Dr, Brentwood TN | 855-555-0164 | Unsubscribe
- label: ham
  from: "Frame Foundry <hello@framefoundry.co.uk>"
  subject: "Love your frames? Reglaze them from £35"
  body: |
    New prescription, same favourite glasses
    Glasses | Sunglasses | Varifocals | Home Trial
    It's been two years since your last order, Neil, which means you're probably due an eye test. If your prescription has changed, there's no need to start again.
    Post us any pair in our prepaid box and our lab will fit new lenses within a week. Thinning, anti-glare and light-reactive upgrades are all a third off until Sunday.
    [Order a reglaze pack](https://framefoundry.co.uk/reglaze)
    Fancy a change after all? Borrow four frames for seven days, free, including new styles from Oakley and Ted Baker. Your second pair is half price.
    All orders are checked by a registered dispensing optician.
    Frame Foundry Ltd, Gemini House, Swindon SN25. Unsubscribe
- label: ham
  from: "Quail Hollow Vineyards <club@quailhollowwine.com>"
  subject: "Penny shipping on 6+ bottles"
  body: |
    Rosé is released and the library Pinot is open
    [Shop wines](https://quailhollowwine.com/shop) | Join the club | Reserve a tasting
    21+. Quail Hollow Vineyards, Dundee OR
    Unsubscribe
- label: ham
  from: "Ashby & Lowe Fine Wine <offers@ashbylowe.co.uk>"
  subject: "Bordeaux 2024 en primeur: this morning's releases"
  body: |
    Lowest opening prices in a decade
    Dear Mr Sandhu,
    The châteaux have listened. Today's releases are down as much as 30% on last year, making several the cheapest vintage on the market. Yields were small, and the best wines are fragrant, fresh and classically proportioned.
    Pauillac, Fifth Growth, 93-95 points, £360 per six in bond
    Margaux, Third Growth, 92-94 points, £198
    Saint-Émilion Grand Cru, £132
    [View the full offer](https://ashbylowe.co.uk/ep24)
    Magnums are available on request. To secure an allocation, order online or reply to your account manager.
    Offered subject to final confirmation. Duty and VAT are payable on withdrawal from our bonded warehouse. Shipping is expected in spring 2027.
    Ashby & Lowe, 9 Pall Mall Place, London SW1. Unsubscribe
- label: ham
  from: "Humidor Row <deals@humidorrow.com>"
  subject: "10 premium cigars + torch lighter, $29.99"
  body: |
    Our top rated Nicaraguan sampler, today only
    [Cigars](https://humidorrow.com/c) | Samplers | Humidors | Pipe
    We do not sell tobacco to anyone under 21. Age verified at checkout.
    Humidor Row, Bethlehem PA. Unsubscribe
- label: ham
  from: "Reef & Stream Aquatics <fish@reefandstream.com>"
  subject: "Live sale Saturday: 400 corals from $5"
  body: |
    New frags posted every ten minutes
    Corals | Fish | Plants | Pumps | Food
    Set your alarm, reefers! Starting at 11am we'll be listing zoas, torches, hammers and acros, all photographed individually so what you see is what you get. Pay for overnight shipping once and keep adding to your box all day.
    [Preview the livestock](https://reefandstream.com/live)
    Dry goods are on sale too:
    Reef salt, 160 gallon bucket $59
    Protein skimmers 15% off
    Frozen mysis, buy 4 get 1
    Each $50 spent earns a raffle entry for a complete nano tank, or enter free on our site.
    Covered by our 14 day arrive alive guarantee. We may delay shipments in extreme weather.
    2253 Air Park Rd, Rhinelander WI | Unsubscribe
- label: ham
  from: "Sovereign Vault <updates@sovereignvault.co.uk>"
  subject: "Britannias at our lowest premium this year"
  body: |
    Capital Gains Tax free for UK residents
    Gold | Silver | Storage | Live Charts
    Dear Mr Lewis,
    Gold passed £2,500 an ounce this week, and with many customers selling back we have plenty of pre-owned stock to pass on.
    1oz Gold Britannia, best value, 2.4% over spot
    Full Sovereign, mixed years, from £604
    100g cast bar, LBMA refiner, £8,290
    Silver monster box of 500, call for price
    [View live prices](https://sovereignvault.co.uk/offers)
    Choose fully insured next day delivery, or six months of allocated vault storage on us. You can also save from £50 a month by standing order.
    The value of bullion can fall as well as rise. Physical metals are not regulated by the FCA.
    Sovereign Vault Ltd, Vyse Street, Birmingham B18. Unsubscribe
- label: ham
  from: "CashKite <hello@mail.cashkite.com>"
  subject: "You have $23.41 ready to cash out 💸"
  body: |
    Plus triple cash back at 300 stores this week
    Stores | Travel | In-Store | Refer & Earn
    Nice work, Priya! Your confirmed balance can go to PayPal or your bank, or choose a gift card and get a 5% top-up.
    [Go to my account](https://cashkite.com/account)
    BIG STACK WEEK
    Department stores 10%, was 3%
    Hotels 12%
    Meal kits $25 back
    Pet supplies 8%
    Just start at CashKite or click our browser button, then shop as usual. Invite a friend and you'll each earn $30 once they spend $30. There's no limit to how many people you can refer.
    Rates may change and exclusions apply. Purchases can take 90 days to confirm.
    Member since 2021. CashKite, 800 Concar Dr, San Mateo CA. Email settings | Unsubscribe

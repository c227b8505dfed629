# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "PureSource Labs <hello@puresourcelabs.com>"
  subject: "ICYMI: your mystery discount is still unopened"
  body: |
    Is it 15%, 25% or 50%? Only one way to find out
    Best Sellers | Immunity | Heart | Beauty | Rewards
    EVERYONE'S A WINNER
    We've assigned each subscriber a secret saving, and 100 of you are holding half off. Click below, fill your cart, and watch it appear at checkout.
    [REVEAL MY DISCOUNT](https://puresourcelabs.com/mystery)
    What other customers are taking
    Beet Root Chews for circulation and nitric oxide support*
    Liposomal Glutathione, the master antioxidant
    Bovine Colostrum Powder for gut and immune health*
    Methyl B12 Spray for energy*
    ★★★★★ "At 71 I'm walking three miles a day again. Great company to deal with." Eugene P.
    Hurry, the mystery vanishes at 11:59 tonight.
    One use per customer. Not valid on bundles. *These statements have not been evaluated by the Food and Drug Administration. Testimonials reflect individual experience.
    You're receiving this because you purchased from PureSource Labs, 2372 Morse Ave, Irvine CA. Manage preferences | Unsubscribe
- label: ham
  from: "Manuka Valley <kiaora@manukavalley.co.nz>"
  subject: "Nature's winter defence, 2 for 1"
  body: |
    Raw UMF 15+ honey, propolis spray and lozenges
    [Honey](https://manukavalley.co.nz/h) | Wellness | Trace your jar
    Manuka Valley, Te Puke, New Zealand. Unsubscribe
- label: ham
  from: "Veda Roots <namaste@vedaroots.com>"
  subject: "Your 7-day spring cleanse starts here"
  body: |
    A gentle Ayurvedic reset, 20% off
    Herbs | Oils | Teas | Dosha Quiz
    Dear Anjali,
    Feeling heavy, sluggish or congested as the weather turns? In Ayurveda, spring is kapha season, the traditional time to lighten up and rekindle digestion. No fasting is required, just warm simple food, herbs and early nights.
    Your kit includes organic triphala tablets, kitchari spices, cumin coriander fennel tea, a copper tongue cleaner and sesame oil for self-massage.
    [Get the cleanse kit, $63](https://vedaroots.com/cleanse)
    You'll also receive our recipe ebook and a daily note from our practitioners. We begin together on the equinox.
    Our herbs are fairly traded, sustainably grown and screened for lead and pesticides.
    In health,
    The Veda Roots family
    Cleansing is not recommended during pregnancy or illness. Our products are not intended to diagnose, treat or cure any disease.
    6705 Eagle Rock Ave, Albuquerque NM. Unsubscribe
- label: ham
  from: "Inside Labs <results@insidelabs.co.uk>"
  subject: "Tired all the time? Find out why for £59"
  body: |
    At-home blood tests, 25% off until Sunday
    Tests | How it works | Health hub
    Hi Kieran,
    It's been a year since your last results. Retesting is the best way to see whether the changes you made are working.
    Energy Profile: iron, thyroid, B12 and vitamin D, £59
    Male Hormone Check: testosterone, SHBG and prolactin, £63
    Heart Health: cholesterol, triglycerides and HbA1c, £44
    Ultimate Performance: 56 biomarkers with a nurse visit, £149
    [Choose a test](https://insidelabs.co.uk/tests)
    Take a finger prick sample in the morning, post it in the prepaid box, and see your numbers with a doctor's comments in two working days. Analysis is by UKAS accredited laboratories, and your data is never sold.
    Use code KNOW25. Our tests don't provide a diagnosis, so see your GP if you feel unwell.
    Inside Labs Ltd, Ranmoor House, Nottingham NG2. Unsubscribe from marketing
- label: ham
  from: "Glowbox <hello@m.glowbox.co.uk>"
  subject: "SPOILER: £210 of beauty for £15"
  body: |
    Take a peek inside the May edit
    This month's box | Limited editions | Gifts | Glow Credit
    We really shouldn't be showing you this yet.
    Every box contains a full size hyaluronic plumping serum, worth £65 on its own. You'll also unwrap a bond repair hair mask, a cream blush, gold under-eye patches and a sheet mask to save for Sunday night.
    Come back today and we'll send a second mystery box completely FREE.
    Code: MISSYOU
    [Reactivate my subscription](https://glowbox.co.uk/rejoin)
    Review your products each month to earn credit to spend in our shop. And the waiting list for our advent calendar is open already, with priority access for members.
    Plus £3.95 P&P. Renews on the 1st of each month until cancelled. Shades vary. Free box is selected from previous edits, while stocks last.
    Glowbox Ltd, Icon 1, Sunbank Lane, Altrincham WA15. Unsubscribe
- label: ham
  from: "SnoreLess <support@snorelessguard.com>"
  subject: "Get out of the guest room"
  body: |
    Two mouthpieces for $79 this Valentine's Day
    Snoring | Teeth Grinding | Reviews | Help
    One in four couples sleeps apart because of snoring. If that's you, skip the roses and give the gift of a silent night.
    SnoreLess holds your lower jaw slightly forward so the airway stays open. Soften it in hot water, bite down for a custom fit, and adjust it a millimeter at a time until the noise stops. It was designed by a dentist and is FDA cleared.
    [Order the two pack](https://snorelessguard.com/two)
    "My wife woke me up the first night to check I was still breathing." Doug, Ohio
    Includes a case, cleaning tablets and a 60 night guarantee.
    Not for use with full dentures, loose teeth or jaw disorders. This device does not treat sleep apnea. If you gasp or choke in your sleep, see a physician.
    You requested our fitting guide. SnoreLess, 5 Green Tree Dr, Burlington VT. Unsubscribe
- label: ham
  from: "Stillwater App <hello@mail.stillwater.app>"
  subject: "60% off a year of better sleep"
  body: |
    New sleep stories, rain sounds and meditations
    [Unlock Premium](https://stillwater.app/offer) | Listen | Gift
    Renews at $69.99. Cancel anytime. Stillwater, Palo Alto CA. Unsubscribe
- label: ham
  from: "Relieva <hello@relieva.com>"
  subject: "Back pain doesn't take weekends off"
  body: |
    Heat, massage and red light, up to 45% off
    Back | Neck | Knees | Feet | Gifts
    Whether it's a desk job, a long drive or too much pickleball, we make drug-free ways to feel better at home.
    Shiatsu neck and shoulder massager $59
    Wireless TENS unit with 24 modes $39
    Heated knee wrap $69
    Memory foam seat cushion for sciatica and tailbone pressure $44
    Plantar fasciitis insoles and compression socks $29
    [Find my relief](https://relieva.com/sale)
    Our physical therapist, Dr. Nguyen, has filmed five stretches you can do before getting out of bed. They're free whether you buy anything or not.
    Seniors save an extra 10%. Need help ordering? Call us and a real person in Minnesota will answer.
    For temporary relief of minor aches. Do not use TENS with a pacemaker.
    Relieva, 7700 Equitable Dr, Eden Prairie MN. You subscribed on our site. Unsubscribe
- label: ham
  from: "Green Meadow CBD <rewards@greenmeadowcbd.com>"
  subject: "Green Wednesday: buy 1 get 2 FREE"
  body: |
    Survive the in-laws. Our wildest deal ever.
    [Gummies](https://greenmeadowcbd.com/g) Oils Bath bombs Creams
    21+. Farm Bill compliant. Green Meadow, Tampa FL. Unsubscribe
- label: ham
  from: "Torrefazione Bruno <ciao@brunocoffee.com>"
  subject: "A free espresso machine with your coffee plan"
  body: |
    Bring the Italian bar home
    Beans | Capsules | Moka | Machines | Recipes
    Buongiorno Lisa,
    Choose any six cases of capsules over the next year and our compact machine, a $179 value, is yours to keep. Pick red, black or cream. It heats in twenty seconds and makes a proper crema every time.
    You'll also enjoy 20% off every delivery, two porcelain cappuccino cups with your third shipment and a prepaid bag for recycling.
    [Choose my machine](https://brunocoffee.com/plan)
    Prefer the stovetop? Tins of Classico and Intenso are $9.99 this week, and the milk frother is half price.
    Recipe of the month: Nonna's tiramisù.
    A presto!
    Minimum purchase commitment applies. If you cancel early, the remaining value of the machine will be charged. One per household, continental US only.
    Bruno Coffee USA, 800 Westchester Ave, Rye Brook NY. Privacy | Unsubscribe
- label: ham
  from: "Horologica Supplies <parts@horologica.co.uk>"
  subject: "Build your own watch: mod kits from £89"
  body: |
    NH35 movements, dials, bezels and tools back in stock
    [Kits](https://horologica.co.uk/k) | Cases | Hands | Batteries
    Horologica, Romford RM7. Unsubscribe
- label: ham
  from: "Lux Encore <newin@e.luxencore.com>"
  subject: "The Cartier you hearted just dropped in price"
  body: |
    Only one available, and 23 people are watching
    Handbags | Watches | Jewelry | Designers | Consign
    Good things come to those who wait, Vanessa.
    Cartier Panthère, small, steel and gold. Very good condition. Was $5,400, now $4,590
    [Make it mine](https://luxencore.com/saved)
    Just in from your favorite designers
    Louis Vuitton Neverfull MM, $1,195
    Chanel Classic Flap, caviar leather, $6,850
    Tiffany & Co. diamond studs, $1,420
    Hermès silk scarf, $265
    Every item is inspected in person by our authenticators, gemologists and horologists. Take 20% off thousands of pieces with code ENCORE.
    Closet feeling full? Earn up to 80% of the selling price, and get $100 in site credit on your first consignment.
    Brands are not involved in the authentication of products and are not affiliated with us. Handbags are final sale.
    Lux Encore, 55 Francisco St, San Francisco CA. Edit alerts | Unsubscribe
- label: ham
  from: "Vow & Veil Jewelers <hello@vowandveil.com>"
  subject: "Moissanite or diamond? An honest comparison"
  body: |
    Part 2 of your ring buying guide
    Hi Josh,
    Across a dinner table, almost nobody can tell them apart. Up close, moissanite throws more rainbow fire, while a diamond's sparkle is whiter. Both are hard enough for a lifetime of daily wear.
    The real difference is cost. For a two carat look, expect about $900 for moissanite, $1,800 for lab-grown and $18,000 for mined. Ignore the three months' salary rule, which was invented by an advertiser.
    [Compare them side by side](https://vowandveil.com/compare)
    Planning to propose over the holidays? Made to order rings take three weeks, so the cutoff is December 1. Order by then and we'll include a matching tennis bracelet. We ship in an unmarked box and can hold it at a pickup point to keep the surprise.
    Next time: how to find out her ring size without asking.
    Vow & Veil, 550 S Hill St, Los Angeles CA. Unsubscribe
- label: ham
  from: "Bettie's Drawer <dolls@bettiesdrawer.com>"
  subject: "Seamed stockings & steel boned corsets, restocked"
  body: |
    Hello, bombshell
    Corsets | Girdles | Stockings | Peignoirs | Outlet
    The wait is over. Our mill in England has finished a new run of fully fashioned nylons with a Cuban heel, in black, champagne and a very naughty red. We have all five sizes for the first time since spring.
    Also back on the rail:
    Satin underbust corset, waist 20 to 42, $89
    Six strap suspender belt with metal clips, $38
    1950s bullet bra, $52
    Sheer robe trimmed in marabou, $120
    [Shop the restock](https://bettiesdrawer.com/restock)
    Booked a boudoir shoot or a burlesque debut? Send us your measurements and we'll recommend a shape. Buying for your sweetheart? A gift card never comes in the wrong size.
    Buy three pairs of hosiery and the fourth is free until Sunday.
    Kisses,
    Bettie
    2716 SE Ankeny St, Portland OR. You signed our guest book. Unsubscribe
- label: ham
  from: "Adonis Supply <news@adonissupply.com>"
  subject: "Briefs, jocks and swim: 3 for $45 🌈"
  body: |
    The Pride collection is here
    [Underwear](https://adonissupply.com/u) | Swim | Tanks | Clearance
    Discreet worldwide shipping. Adonis Supply, Fort Lauderdale FL. Unsubscribe
- label: ham
  from: "Buckhorn Outfitters <deals@e.buckhornoutfitters.com>"
  subject: "Opening day is 3 weeks out. Gear up & save"
  body: |
    Buyer's Club members take double discounts
    Hunting | Knives | Optics | Boots | Military Surplus
    DEER CAMP SALE
    Replaceable blade skinning knife with six spares $29.99
    Field dressing kit with gut hook and bone saw $39.99
    Cellular trail camera, two pack $119.99
    10x42 binoculars with harness $139.99
    800 gram insulated rubber boots $89.99
    Swiss surplus wool blanket $34.99
    [Shop deer camp](https://buckhornoutfitters.com/camp)
    Get $20 off $100 with coupon BH2291, and split any order over $150 into four interest-free payments.
    Processing your own venison this year? Grinders, vacuum sealers and jerky seasoning are 25% off.
    Not a member? Try the club free for thirty days.
    Coupon expires at midnight CT on 10/26. Some products cannot be shipped to all states. Check your local regulations.
    Buckhorn Outfitters, 411 Farwell Ave, South St Paul MN. View in browser | Unsubscribe
- label: ham
  from: "Whittle Works <hello@whittleworks.com>"
  subject: "Carve your first spoon this weekend"
  body: |
    Starter knife sets with basswood blanks, $34
    [Kits](https://whittleworks.com/k) | Gouges | Strops | Free patterns
    Whittle Works, Berea KY. Unsubscribe
- label: ham
  from: "Sparky's Trade Store <offers@sparkystrade.com.au>"
  subject: "EOFY tool sale: claim it before June 30"
  body: |
    Tradies, it's tax time
    Power Tools | Test Gear | Storage | Ladders | Redemptions
    G'day Shane,
    Four days left to get your gear on this year's books. We've gone hard on price and thrown in bonus store credit on top.
    Milwaukee six piece M18 kit $1,799, with BONUS grinder skin
    Fluke clamp meter $329
    1000V insulated screwdriver and plier set $149
    Fibreglass platform ladder $269
    Aluminium ute toolbox $399
    Spend $500, get $75 back. Spend $1,000, get $175.
    [Grab a bargain](https://sparkystrade.com.au/eofy)
    Doors open at 6am Friday with a free sausage sizzle, and the reps will be in store with demos. Every purchase goes in the draw for a trip to Bathurst.
    Prices include GST. Credit is valid for 90 days. Talk to your accountant about the instant asset write-off.
    Sparky's Trade Store, 14 Boundary Rd, Rocklea QLD. Unsubscribe
- label: ham
  from: "LED Loft <news@ledloft.com>"
  subject: "Addressable strips, drivers and smart relays on sale"
  body: |
    Works with Home Assistant, Zigbee and Matter
    [Strips](https://ledloft.com/s) | Controllers | Power supplies | Profiles
    LED Loft, St Louis MO. Unsubscribe
- label: ham
  from: "Tone Parts <news@toneparts.com>"
  subject: "NOS tubes, germanium transistors and a new fuzz kit"
  body: |
    Fresh from a closed TV repair shop in Ohio
    Tubes | Capacitors | Pots | Pedal Kits | Speakers
    Hi builders,
    We bought the whole basement, and it took a month to test everything. What passed is online now.
    12AX7 long plate, 1960s, balanced triodes $49
    6V6GT, matched pair $64
    Germanium PNP, sorted for gain and leakage $5.50
    Carbon comp resistors, half watt, bag of 100 $12
    Axial film caps, 630V, from 85¢
    [Dig through the lot](https://toneparts.com/nos)
    Our new two knob fuzz kit comes with a drilled enclosure, PCB, true bypass footswitch and step by step instructions. It's a good first soldering project at $44.
    Tech corner: how to bias an output stage, and why you must drain the filter capacitors first.
    We'll be closed for inventory January 2 and 3.
    Toneparts, 6221 S Maple Ave, Tempe AZ. Leave this list
- label: ham
  from: "Laptop Locker <deals@laptoplocker.co.za>"
  subject: "Payday deals: laptops from R3,999"
  body: |
    Plus inverters and mini UPS units for load shedding
    Laptops | Cellphones | Backup Power | Gaming | Unboxed
    Howzit Thabo,
    Month end is here and so are the savings. These prices are valid until Sunday, or while stocks last.
    Refurbished ThinkPad, Core i5, 256GB SSD, R3,999
    Samsung Galaxy A25, dual SIM, R4,299
    Router UPS, keeps your fibre on for six hours, R699
    1kW inverter trolley with lithium battery, R6,499
    55 inch 4K smart TV, R5,799
    [Shop the deals](https://laptoplocker.co.za/payday)
    Pay by card, instant EFT or in three instalments with no interest. Free courier delivery to main centres on orders over R750, or collect in Midrand. Students get a free backpack and mouse.
    A valid TV licence is required for television purchases. All prices include VAT. Errors and omissions excepted.
    You opted in to our newsletter. Laptop Locker (Pty) Ltd, Johannesburg. Unsubscribe
- label: ham
  from: "Vanishly <hello@mail.vanishly.com>"
  subject: "We found your details on 37 people-search sites"
  body: |
    Your free scan follow-up, and 55% off removal
    Hi Rebecca,
    Last week you ran a free scan with us. Your report is still in your dashboard, and it lists the data brokers publishing your home address, phone number, age and relatives. That's where a lot of robocalls and junk mail begin.
    You can opt out of each one yourself using our free guides. It takes around twenty hours, and listings tend to creep back. Or we can do it for you and check again every month.
    Individual $7.49 a month, billed annually
    Family of four $14.99 a month
    [Start removing my data](https://vanishly.com/plans)
    Use code PRIVATE55 by Friday. You'll get your first progress report in ten days, and you can cancel within thirty for a refund.
    The Vanishly team
    You agreed to receive tips and offers when you requested your scan. Delete my account | Unsubscribe
    Vanishly Inc, 1 Marina Park Dr, Boston MA
- label: ham
  from: "Nimbus Drive <team@nimbusdrive.com>"
  subject: "Easter offer: 2TB for life, one payment"
  body: |
    Stop renting your storage
    Plans | Family | Encryption | Download
    Hello Viktor,
    You're using 8.1 GB of your free 10 GB. Nothing will be deleted when you reach the limit, but if you'd like more room, our lifetime plans are at their best price of the year.
    500 GB, €139
    2 TB, €279, most popular
    10 TB, €799
    [See lifetime plans](https://nimbusdrive.com/easter)
    Back up your phone's photos automatically, sync between computers, share large files with password protected links and rewind your account up to thirty days. Choose whether your data lives in the EU or the US. Client-side encryption, usually €150, is included during the promotion.
    Offer ends 22 April. Lifetime means 99 years or the life of the account holder, whichever is shorter. 14 day money back guarantee.
    Nimbus Drive AG, Zugerstrasse 74, Baar, Switzerland. Notification settings | Unsubscribe
- label: ham
  from: "SwiftShield VPN <deals@swiftshieldvpn.com>"
  subject: "⏳ 6 hours left: $1.49/mo"
  body: |
    Our birthday price ends at midnight
    [Extend my plan](https://swiftshieldvpn.com/bday) | Apps | Support
    Extra time is added to your current subscription.
    SwiftShield Ltd | Privacy | Unsubscribe
- label: ham
  from: "SoftCorner <newsletter@softcorner.com>"
  subject: "Giveaway of the week: video converter, 1-year license"
  body: |
    Free for subscribers until Wednesday
    Giveaways | Discounts | Windows | Mac | Reviews
    Hi there,
    We've teamed up with the developer to give away ClipShift Pro, normally $39.95. It converts, compresses and trims 4K video, and records your screen with no watermark. Download the installer from the giveaway page and register before the timer ends.
    [Get your license](https://softcorner.com/giveaway)
    This week's best coupons
    Office suite, lifetime, 3 PCs: 62% off
    Internet security, 5 devices, 2 years: $29.99
    Uninstaller and disk cleaner: $11.97
    AI photo enhancer: 50% off
    Mind mapping tool: $24
    We're an authorized reseller, so every key comes straight from the publisher and is eligible for support.
    Giveaway licenses are for personal use and don't include major upgrades.
    You confirmed your subscription by double opt-in. If you'd like to leave, unsubscribe with one click.
    SoftCorner, Tartu mnt 67, Tallinn
- label: ham
  from: "Green Goblin Games <offers@e.greengoblingames.com>"
  subject: "Publisher weekend: strategy hits from $3.74"
  body: |
    Your XP rank unlocks an extra 8%
    [Hot deals](https://greengoblingames.com/hot) | New releases | VR | My keys
    Official retailer. Green Goblin Games, London WC1. Unsubscribe
- label: ham
  from: "Limited Cart <news@limitedcart.com>"
  subject: "Final weekend to pre-order the Collector's Edition"
  body: |
    Once the window closes, we never reprint
    Switch | PS5 | Retro | Vinyl | Production Updates
    Forever physical.
    Open pre-orders for Moonlit Keep end Sunday at 11:59 PM ET. The full game and all expansions are on the cartridge, with no download required.
    Standard Edition $39.99, with a reversible cover and manual
    Collector's Edition $99.99, adding a SteelBook, art book, soundtrack CD, enamel pin and numbered certificate
    PC big box with Steam code $59.99
    [Pre-order now](https://limitedcart.com/moonlit)
    Next Tuesday we open the vault: leftover copies of sold out titles and $25 blind boxes, one in fifty of which holds a rare early release.
    Items are made to order and expected to ship in five to seven months. Orders ship complete, so check out separately for in-stock goods. All games are region free.
    Limited Cart, 2245 Gateway Dr, Apex NC. Unsubscribe
- label: ham
  from: "SignSprint <deals@signsprint.com>"
  subject: "Yard signs $3.99 each + free stakes"
  body: |
    Next day production on all signs and banners
    Banners | Yard Signs | Decals | Car Magnets | Flags
    Hi Dale,
    Graduation, grand opening, open house or election, we'll get you noticed by the weekend.
    18x24 corrugated signs, double sided, $3.99 each for 100
    3x6 vinyl banner with hems and grommets $24.99
    Feather flag with pole kit $79
    Truck door magnets $34 a pair
    10x10 printed canopy tent $449
    [Design online](https://signsprint.com/design)
    Our UV inks are weatherproof and won't fade for three years outdoors. Send a sketch on a napkin and a designer will turn it into artwork at no charge. Resellers, ask about wholesale pricing and blind shipping.
    Take another 15% off $150 or more with code SEEN15.
    Approve your proof by 4 pm Central for next day production. Ends May 18.
    SignSprint, 11525 Stonehollow Dr, Austin TX. You're a customer on our offers list. Unsubscribe
- label: ham
  from: "Giclée House <studio@gicleehouse.co.uk>"
  subject: "Artists: 20% off fine art prints and framing"
  body: |
    Archival inks on cotton rag, no minimum
    [Order prints](https://gicleehouse.co.uk/o) | Papers | Greetings cards | Drop shipping
    Giclée House, Frome BA11. Unsubscribe
- label: ham
  from: "Evie Health <hello@care.eviehealth.com>"
  subject: "Birth control from $12, delivered free"
  body: |
    No waiting rooms, no pharmacy line
    Birth Control | Skin | UTI | Migraine | Mental Health
    Hi Jasmine,
    You created an account a little while ago, so here's a nudge: your consultation is free this month, a $25 saving.
    Answer a few questions and share a recent blood pressure reading. A licensed clinician will help you choose from more than fifty pills, the patch or the ring, and our pharmacy sends three months at a time with automatic refills. With most insurance plans it's $0.
    [Get started](https://eviehealth.com/start)
    While you're there, add emergency contraception to keep on hand, or ask about prescription tretinoin for acne and cold sore treatment.
    Prescriptions are issued only when medically appropriate. Smoking raises the risk of serious side effects from hormonal contraceptives. Not available in every state.
    Evie Health, 548 Mission St, San Francisco CA. Notice of privacy practices | Unsubscribe
- label: ham
  from: "Maple Street Pharmacy <news@maplestreetrx.ca>"
  subject: "Seniors' Day is Thursday: 20% off"
  body: |
    Walk-in flu and shingles shots now available
    [Flyer](https://maplestreetrx.ca/flyer) | Refill online | Book a vaccine
    Excludes prescriptions. Maple Street Pharmacy, Guelph ON. Unsubscribe
- label: ham
  from: "SafeSight Rx <sales@safesightrx.com>"
  subject: "Prescription safety glasses, complete from $79"
  body: |
    Stop wearing goggles over your glasses
    Safety | Motorcycle | Shooting | Cycling | Night Driving
    Hi Carl,
    Our ANSI Z87 rated frames come with polycarbonate lenses cut to your prescription in our own lab, with side shields included. This month we're adding permanent anti-fog coating free, a $35 upgrade.
    Wraparound with foam gasket $79
    Classic metal with bifocals $109
    Sport shield with Rx insert $129
    [Shop frames](https://safesightrx.com/frames)
    Ordering is simple. Pick a style, upload a photo of your prescription, and measure your pupillary distance with our online tool. An optician checks everything, and if you can't see perfectly we'll remake them.
    Does your employer offer an eyewear allowance? We provide itemized receipts for reimbursement.
    Use code NOFOG by August 31. Strong prescriptions may not suit curved frames.
    SafeSight Rx, 123 Lincoln Blvd, Middlesex NJ. Unsubscribe from our newsletter
- label: ham
  from: "Iris Pop <hello@irispop.com>"
  subject: "Halloween lenses are selling out 👁️"
  body: |
    Colored contacts, buy 2 pairs get 1 free
    [Natural](https://irispop.com/n) | Cosplay | Toric | Care kits
    Valid prescription required. Irispop, Torrance CA. Unsubscribe
- label: ham
  from: "Bottle Barn <specials@e.bottlebarn.com>"
  subject: "Allocated bourbon drawing + 15% off Champagne"
  body: |
    Reserve members, your entry window is open
    Wine | Spirits | Beer | Delivery | Classes
    Your store: Westfield, open until 10
    Our fall rare whiskey release is here. Use 500 points to enter for the chance to buy one of 240 hard to find bottles at the regular shelf price. We'll notify selected members in the app on November 14.
    [Enter the drawing](https://bottlebarn.com/rare)
    Stock the holiday bar
    Veuve Clicquot Brut $52.99
    Our single barrel rye pick, 112 proof $59.99
    Reposado tequila $39.99
    Beaujolais Nouveau $12.99
    Mix six wines and save 15%. Hosting a crowd? Our party calculator tells you how much to buy, and we lend glassware free.
    Must be 21 with valid ID. Prices and availability vary by store. Not valid on items ending in 7. Please drink responsibly and use a designated driver.
    Bottle Barn, 6600 Rockledge Dr, Bethesda MD. Unsubscribe
- label: ham
  from: "Casa Ibérica <hola@casaiberica.co.uk>"
  subject: "Rioja Gran Reserva, half price by the case"
  body: |
    A cancelled restaurant order is your gain
    [Wines](https://casaiberica.co.uk/w) | Sherry | Jamón | Hampers
    Casa Ibérica, Bermondsey SE1. Over 18s only. Unsubscribe
- label: ham
  from: "GoodDog Academy Shop <hello@gooddogshop.com>"
  subject: "Stop the pulling in one walk"
  body: |
    Our no-pull harness is 30% off for National Dog Day
    Walk | Train | Chew | Travel
    Does Cooper drag you down the street at every squirrel? He isn't being bad. Pulling just works for him.
    Our front clip harness gently turns him back toward you, with no choking and no pressure on the throat. Pair it with a pouch of freeze dried liver and our free loose leash video course, and walks get easier fast.
    Harness $31.50
    Hands-free bungee leash $20
    Lick mat and puzzle feeder $17
    Waterproof car hammock $45
    [Shop the pack](https://gooddogshop.com/dogday)
    Measure around the widest part of the chest for the best fit. If he chews it or outgrows it in the first year, we'll replace it once for free.
    Share a photo with #GoodDogWalks to be featured.
    Sale ends August 27. GoodDog, 3300 Walnut St, Denver CO. Unsubscribe
- label: ham
  from: "Scales & Tails <news@scalesandtails.com>"
  subject: "Live crickets and dubia roaches ship free"
  body: |
    Plus UVB bulbs and terrariums on sale
    [Feeders](https://scalesandtails.com/f) | Heating | Substrate | Enclosures
    Scales & Tails, Wichita KS. Unsubscribe
- label: ham
  from: "Regent Collectables <club@email.regentcollectables.co.uk>"
  subject: "Mr Ward, your VE Day commemorative is reserved until Friday"
  body: |
    Yours for just £2.50 postage
    Coins | Medals | Stamps | Banknotes | My Account
    Dear Mr Ward,
    Because you own our D-Day issue, we are offering you first refusal on its companion, struck to mark eighty years since victory in Europe. It is layered in 24 carat gold, finished to proof-like quality and shows the crowds outside Buckingham Palace on 8 May 1945.
    [Claim your commemorative](https://regentcollectables.co.uk/ve80)
    It arrives in a protective capsule with a story card and certificate of ownership. You are under no obligation to buy anything else.
    For the serious collector, a solid silver five ounce edition is limited to 499 worldwide, at £395 or five monthly instalments.
    A donation from each sale goes to veterans' charities.
    One per household. This is a medal and is not legal tender. You may return it within 14 days.
    Regent Collectables Ltd, Tondu Road, Bridgend CF31. Unsubscribe
- label: ham
  from: "KeyCold <news@keycold.io>"
  subject: "Hardware wallets 30% off for Bitcoin Pizza Day"
  body: |
    Your coins, your keys. Steel backup plate included.
    [Wallets](https://keycold.io/w) | Accessories | Learn
    We will never ask for your recovery phrase. KeyCold, Prague. Unsubscribe
- label: ham
  from: "Lantern Comics <mail@lanterncomics.com>"
  subject: "Missed the Kickstarter? Late pledges close Friday"
  body: |
    The files go to the printer next week
    Hi all,
    Volume three funded at 312%, which still doesn't feel real. A lot of you wrote to say payday fell on the wrong side of the deadline, so we've kept the pre-order store open a bit longer.
    Digital PDF $12
    Signed hardcover with all stretch goals $35
    Catch-up bundle, volumes one to three in a slipcase $90
    Original inked page, four remaining, $250
    [Make a late pledge](https://lantern.backerkit.com/preorders)
    Already a backer? Please fill in your survey, as 140 of you haven't yet. Cards will be charged for shipping and add-ons on the 15th, and addresses lock a month later. Freight has gone up since we budgeted, but we're covering the difference.
    Thank you for keeping independent comics alive.
    Mina and Rob
    You joined our reader list. Unsubscribe | PO Box 5521, Richmond VA
- label: ham
  from: "BidYard <alerts@mail.bidyard.com>"
  subject: "Ending tonight near you: returns pallets from $5"
  body: |
    2,140 lots close at the Columbus warehouse
    Auctions | Watchlist | Pickup Times | Sell
    Hi Brandon,
    Overstock and customer returns from major retailers, with no reserves. These match your saved categories:
    Cordless stick vacuum, open box, retail $399, current bid $61
    Electric scooter, untested, $44
    Patio dining set, damaged carton, $87
    Mixed pallet of small appliances, 38 units, manifest available, $215
    Standing desk, appears new, $32
    [Place your bids](https://bidyard.com/columbus)
    Set a maximum and we'll bid for you. Anything placed in the last two minutes extends the clock.
    Resellers: upload your exemption certificate to skip sales tax, and ask about truckload pricing.
    A 15% buyer's premium applies. Items are sold as is and must be collected within five days or they will be relisted.
    BidYard, 4150 Alum Creek Dr, Columbus OH. Change your alerts | Unsubscribe
- label: ham
  from: "Thriftly <hello@team.thriftly.com>"
  subject: "Sell for free this weekend"
  body: |
    Turn your old clothes into cash. Zero fees until Monday.
    [List an item](https://thriftly.com/sell) | Women | Men | Kids
    Thriftly UAB. Notification settings | Unsubscribe
- label: ham
  from: "Voucher Vine <deals@news.vouchervine.co.uk>"
  subject: "£99 Mystery Holiday | £19 afternoon tea | £9 heated airer cover"
  body: |
    Today's best deals in Manchester
    Local | Shopping | Travel | Restaurants | Gift Finder
    DEAL OF THE DAY
    Where will you go? Two nights or more with return flights to one of 100 destinations, from Prague and Rome to New York and the Maldives. Over 300,000 bought.
    [View deal](https://vouchervine.co.uk/mystery)
    Sparkling afternoon tea for two, £19, save 52%
    Spa day with two treatments and lunch, £49
    Supercar driving experience, £39
    Rattan corner sofa set, £179
    Online bookkeeping course, £9
    Dental check-up and hygienist clean, £35
    You have £5 wallet credit expiring on Sunday. VIP members get a further 10% off and no admin fees.
    Holiday price is per person based on two sharing, and most customers receive a European city break. Flights are ATOL protected. Postage is extra on goods.
    Voucher Vine Ltd, 12 Dalston Lane, London. Get fewer emails | Unsubscribe
- label: ham
  from: "OpinionPerks <panel@opinionperks.com>"
  subject: "You're 150 points from a $25 gift card"
  body: |
    A new 12 minute survey matches your profile
    Surveys | Rewards | Profile | Help
    Hi Shannon,
    We'd like your thoughts on grocery shopping. Complete it and you'll earn 180 points, enough to cash out to Amazon, Target or PayPal.
    [Start survey](https://opinionperks.com/s/77410)
    Survey number: 77410
    Current balance: 2,350 points
    If you don't qualify, you'll still receive an entry in our quarterly $5,000 member sweepstakes. Finish three surveys this week to keep your streak and collect a 50 point bonus.
    Your answers are confidential and reported only in aggregate. Studies close once enough people respond, so don't wait too long.
    Thanks for being a panelist since 2022!
    No purchase necessary; see sweepstakes rules. Points expire after twelve months of inactivity. You're receiving this because you joined OpinionPerks, 6 Research Dr, Shelton CT.
    Change invitation frequency | Close my account | Unsubscribe
- label: ham
  from: "Dream Garage Giveaways <team@dreamgaragegear.com>"
  subject: "20X ENTRIES end tonight 🚨"
  body: |
    Win this diesel truck + $40,000 cash
    [Shop merch](https://dreamgaragegear.com/shop) | My entries | Past winners
    No purchase necessary. Bonded and registered. See official rules.
    Dream Garage Gear, Mesa AZ. Unsubscribe

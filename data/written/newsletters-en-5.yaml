# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Hollis Herbals <newsletter@hollisherbals.com>"
  subject: "Why everyone is asking about berberine"
  body: |
    Plus 20% off blood sugar and metabolism support
    Herbs | Vitamins | Essential Oils | Wellness Library
    Dear Sandra,
    You may have seen it called a miracle on social media. It isn't one, but this bright yellow plant compound has a long history and some promising research behind it. In our new article, our staff herbalist explains what the studies show, how much to take, and who should avoid it.
    [Read the article](https://hollisherbals.com/berberine)
    Featured this week
    Berberine 500 mg, helps maintain glucose levels already in the normal range* $21.56
    Ceylon Cinnamon with chromium $13.59
    Apple Cider Vinegar Gummies $11.99
    Milk Thistle Liver Cleanse $15.19
    [Shop and save](https://hollisherbals.com/metabolic)
    Healthy Rewards members earn a point for every dollar.
    *These statements have not been evaluated by the Food and Drug Administration. If you have diabetes or take prescription medicine, speak with your doctor first.
    You're subscribed to our weekly specials. Change your email address or unsubscribe.
    Hollis Herbals, 395 Glen Ellyn Rd, Bloomingdale IL 60108
- label: ham
  from: "Flexwell <hello@flexwell.co.uk>"
  subject: "Stiff knees on cold mornings?"
  body: |
    Three months' supply for the price of two
    Joints | Heart | Eyes | Over 50s | Offers
    Dear Mr Cartwright,
    Gardening, golf, keeping up with the grandchildren. If winter makes it all a bit harder, our most popular formula is on offer until the end of February.
    Flexwell Advanced brings together glucosamine, chondroitin, green lipped mussel and rosehip with vitamin C for the normal function of cartilage. Two easy to swallow tablets a day work out at 31p.
    "I've been taking these for six years and wouldn't be without them. Prompt delivery as always." Brian, Norfolk
    [Order now and save £14.95](https://flexwell.co.uk/advanced)
    Spend £30 and we'll include a tube of warming massage gel and our large print puzzle book, with our compliments.
    Quote FEB26 online or to our friendly UK team. Not suitable for those with a shellfish allergy or taking warfarin.
    Flexwell Ltd, PO Box 64, St Peter Port, Guernsey. To stop these emails, click here.
- label: ham
  from: "Salty Electrolytes <team@drinksalty.com>"
  subject: "Watermelon is back. Don't sleep on it."
  body: |
    Free sample pack with every order
    [Drink mix](https://drinksalty.com/mix) | Sparkling | Insider bundle
    Zero sugar. No questions asked refunds.
    Drink Salty Inc, Big Sky MT. Unsubscribe
- label: ham
  from: "Nest Prenatal <hello@nestprenatal.com>"
  subject: "Your 15% welcome code is inside"
  body: |
    So glad you're here, mama
    Trying | Pregnancy | Postpartum | For Him
    Welcome to Nest! We started this company after our own two year fertility journey, when we couldn't find a prenatal with enough choline, methylated folate and DHA that didn't make us queasy.
    Here's what to expect from us: honest answers from midwives and dietitians, first word on new products, and the occasional really good sale.
    Take 15% off your first order with HELLONEST
    [Find your stage](https://nestprenatal.com/start)
    Community favorites
    Complete Prenatal, 30 daily packets $49
    Sperm Support with CoQ10 and zinc $39
    Ovulation test strips, 40 count $18
    Lactation cookies $16
    Every batch is tested for heavy metals, and we publish the results.
    Code valid for 14 days, one use per customer. If these emails are hard to receive right now, you can pause them or unsubscribe.
    Nest Prenatal, 2450 Colorado Ave, Santa Monica CA
- label: ham
  from: "Tallow & Thyme <farm@tallowandthyme.com>"
  subject: "We're closing the warehouse (everything must go)"
  body: |
    Don't worry, we're only moving
    Face | Body | Baby | Soap
    Hi friend,
    After five years in a rented barn we've outgrown our space, and I would much rather ship these jars to you than carry them across town. So for the first time ever, the whole shop is 35% off.
    Whipped Tallow Balm for dry, cracked or eczema-prone skin $22
    Manuka Honey Night Cream $27
    Aluminum-free deodorant $9
    Goat milk soap ends, one pound bag $12
    [Help us empty the shelves](https://tallowandthyme.com/moving)
    Everything is made in small batches with five ingredients or fewer, and no synthetic fragrance, parabens or seed oils. Discontinued scents won't be coming back.
    Please allow ten days for shipping. It's just me, my husband and two very tired teenagers.
    Blessings,
    Hannah
    Tallow & Thyme, 4471 County Road 12, Millersburg OH
    Want out? Unsubscribe here.
- label: ham
  from: "Atelier Vérane <maison@news.atelierverane.com>"
  subject: "An invitation to timeless radiance"
  body: |
    Discover the new Crème Suprême, with a complimentary travel ritual
    [Skincare](https://atelierverane.com/s) | Anti-ageing | Gifts | Boutiques
    Signature wrapping and three samples of your choice
    Atelier Vérane, Paris. Legal notice | Unsubscribe
- label: ham
  from: "Dermstock <offers@e.dermstock.com>"
  subject: "Friends & Family: 25% off medical-grade skin care"
  body: |
    The brands that never go on sale, on sale
    Brands | Concerns | Sun Care | Tools | Ask an Esthetician
    You're invited, Claire. For four days, save on dermatologist favorites from an authorized retailer.
    Shop by concern
    Hyperpigmentation: tranexamic acid, azelaic acid and niacinamide
    Sagging and crepey skin: growth factors and microcurrent devices
    Dark circles and puffiness: caffeine eye gels
    Rosacea: barrier repair and tinted mineral SPF 46
    [Shop with code FAMILY](https://dermstock.com/ff)
    Back in your cart? The C+E antioxidant serum you viewed is down from $182 to $136.50, and only a few are left.
    Spend $200 and choose a full size gift. Enroll in auto-replenish for another 5% back in rewards.
    Offer ends March 10 at 11:59 pm PT. Some brands have asked to be excluded; see the list. Not redeemable for cash.
    This is an advertisement from Dermstock, 1960 E Grand Ave, El Segundo CA. Update preferences | Unsubscribe
- label: ham
  from: "Cradle Pillow Co <rest@cradlepillow.com>"
  subject: "Waking up with neck pain? It might be your pillow"
  body: |
    Buy one, get the second 50% off
    Pillows | Toppers | Cases | Reviews
    If you fold, punch or flip your pillow all night, it isn't doing its job. The Cradle's ergonomic contour fills the gap between ear and shoulder to keep your head level, whether you sleep on your side or your back. Unzip it and add or remove fill until the height is just right.
    Designed with a chiropractor
    Cool-to-the-touch washable cover
    CertiPUR-US certified foam
    [Get mine](https://cradlepillow.com/bogo)
    "My husband stole it the first night, so order two." Pam W.
    "First morning in years without a headache." Victor L.
    Give it a couple of weeks. If you're not sleeping better in 60 nights, we'll pay for the return.
    Discount is taken at checkout and ends Sunday. Standard and king sizes only.
    You entered your email on our website. Unsubscribe
    Cradle Pillow Co, 7 Corporate Park, Irvine CA 92606
- label: ham
  from: "Quietude <hello@quietudeplugs.com>"
  subject: "Snoring partner? 20% off"
  body: |
    World Sleep Day offer on earplugs, mouth tape and white noise
    [Sleep](https://quietudeplugs.com/sleep) | Focus | Concerts | Kids
    Quietude BV, Antwerp, Belgium | Unsubscribe
- label: ham
  from: "Kinfield Hemp <hello@kinfieldhemp.com>"
  subject: "Important: the law is changing in your state"
  body: |
    Order by August 31
    Hi Travis,
    We wanted you to hear this from us. New rules take effect on September 1, and after that date we can no longer ship delta-8, delta-9 or THCA products to your address. Our broad spectrum CBD oils, CBG capsules and topicals aren't affected.
    If there's something you rely on, now is the time to stock up. We've taken 45% off everything on the list, with free priority shipping.
    Microdose mints $16.50
    Nighttime gummies $24.75
    Indoor hemp flower, 7g $27
    Pre-rolls, five pack $19
    [Shop while you can](https://kinfieldhemp.com/lastcall)
    Any subscription that includes these items will be cancelled automatically. Thank you for sticking with a small business through a hard year.
    Cody and the Kinfield crew
    Adults 21+. Products may cause you to fail a drug test.
    Kinfield Hemp, 64 Biltmore Ave, Asheville NC. Unsubscribe
- label: ham
  from: "Calm Canine <hello@calmcanine.co>"
  subject: "Fireworks are coming. Is your dog ready?"
  body: |
    Order calming hemp chews by June 28
    [Anxiety](https://calmcanine.co/calm) | Mobility | Cats | Dosing chart
    Calm Canine, Bend OR. Manage preferences | Unsubscribe
- label: ham
  from: "Beanpost <club@beanpost.co.uk>"
  subject: "The coffee advent calendar is here 🎄"
  body: |
    24 roasters, 24 mornings. Sold out by November last year.
    Coffee | Gifts | Equipment | My Plan
    Yes, we know it's September. But you told us off last time, so subscribers are getting 48 hours' head start.
    Behind the doors are two dozen speciality coffees from Ethiopia, Kenya, Guatemala and Sumatra, with a competition Geisha saved for Christmas Eve. Each sachet brews two cups and comes with tasting notes. Choose beans, cafetière grind or pods.
    Early bird £54, then £65
    [Pre-order yours](https://beanpost.co.uk/advent)
    Five calendars hide a golden ticket for a burr grinder and a year of free coffee.
    Need something sooner? Add an AeroPress to your next delivery and save £8.
    Calendars are dispatched from 10 November and payment is taken today. Free entry route and prize draw terms on our website.
    Beanpost Ltd, Biscuit Factory, London SE16. Fewer emails | Unsubscribe
- label: ham
  from: "Daybreak Roasting <hi@daybreakroasting.com>"
  subject: "Happy birthday! A free bag on us 🎂"
  body: |
    Your treat is good all month
    [Redeem](https://daybreakroasting.com/rewards) | Blends | Single origin | Cafés
    With any purchase. 12 oz bags only.
    Daybreak Roasting, Duluth MN. Unsubscribe
- label: ham
  from: "Chronomart <news@mail.chronomart.com>"
  subject: "New listings for your saved search: Tudor Black Bay"
  body: |
    14 new offers from verified dealers and private sellers
    Buy a watch | Sell a watch | Magazine | Watch Collection
    Hello Stefan,
    These listings match your search. The average asking price has fallen 4% in three months.
    Black Bay 58, blue, very good, original box, Germany, €2,790
    Black Bay GMT, 2022, full set, Italy, €3,050
    Black Bay Chrono, panda dial, unworn, Japan, €4,480 plus import duties
    [Show all results](https://chronomart.com/saved)
    You may also like: Grand Seiko, IWC, Patek Philippe, Audemars Piguet.
    Shop safely with Buyer Protection. Your payment stays in our escrow account until 14 days after delivery, and our authenticity guarantee applies to every dealer purchase.
    What is your own watch worth? Get a free appraisal in seconds.
    From the magazine: how to tell a replica from the real thing.
    Chronomart GmbH, Haid-und-Neu-Str. 18, Karlsruhe. Edit saved search | Unsubscribe | Imprint
- label: ham
  from: "Field & Lume <crew@fieldandlume.com>"
  subject: "Win a bronze diver worth $650"
  body: |
    Our subscriber giveaway closes Sunday
    [Enter](https://fieldandlume.com/giveaway) | Watches | Straps | Journal
    No purchase necessary. Winner announced on our site.
    Field & Lume, Detroit MI. Unsubscribe
- label: ham
  from: "Sable Stone <studio@sablestone.com>"
  subject: "Men's rings that can take a beating"
  body: |
    Tungsten, meteorite and whiskey barrel, 25% off
    Wedding Bands | Chains | Cuffs | Home Try-On
    She spent months choosing hers. You can do this in ten minutes.
    The Cooper: black tungsten lined with oak from a retired bourbon barrel, $186
    The Orbit: titanium with genuine meteorite inlay, $412
    The Classic: solid 14k gold, comfort fit, $674
    [Find your band](https://sablestone.com/bands)
    Don't know your size? We'll mail you a sizer for nothing, or send five sample rings to try on the couch. Every order includes a silicone band for the gym and the job site, and a walnut box for the big day.
    Wedding less than two weeks away? Reply and we'll rush it.
    Sale ends Labor Day. Engraved rings can be exchanged for size but not refunded. Military discount available through ID.me.
    Sable Stone, 210 Music Row E, Nashville TN
    Unsubscribe from these emails
- label: ham
  from: "Moonwater Crystals <hello@moonwatercrystals.com>"
  subject: "Full moon sale ✨ attract abundance"
  body: |
    Citrine, amethyst and rose quartz bracelets, buy 2 get 2
    [Bracelets](https://moonwatercrystals.com/b) Zodiac Evil Eye Shop by intention
    Moonwater, Sedona AZ. Unsubscribe
- label: ham
  from: "Bramble Bras <fitters@bramblebras.co.uk>"
  subject: "Big boobs, big news"
  body: |
    Our bestselling plunge now goes up to a K cup
    Lingerie | Sports | Swim | Nursing | Book a Fitting
    Hello Becky,
    You asked (a lot), and after eighteen months of wear testing it's finally here. The Alana gives a rounded shape and proper cleavage without any spilling, and comes in black, blush and a gorgeous new teal.
    Alana bra £38, matching Brazilian brief £16
    [Shop my size](https://bramblebras.co.uk/alana)
    Back band riding up? Straps slipping? Wires sitting on breast tissue? Most of us are wearing the wrong size. Book a free video fitting and one of our team will sort you out in twenty minutes, no tape measure needed.
    This October we're also donating £1 to breast cancer research for every old bra you recycle with us.
    Free UK returns within 60 days.
    Bramble Bras Ltd, 1 Holly Walk, Leamington Spa CV32
    View online | Privacy | Unsubscribe
- label: ham
  from: "Nocturne London <boudoir@nocturnelondon.com>"
  subject: "Undress to impress"
  body: |
    The private sale: silk, suspenders and seduction at 40% off
    [Lingerie](https://nocturnelondon.com/l) | Corsetry | Robes | Gifts for her
    Nocturne London Ltd, Soho W1. Unsubscribe
- label: ham
  from: "Northern Blade Co <news@northernblade.co.uk>"
  subject: "Back in stock: Mora, Opinel, Victorinox"
  body: |
    And 10% off UK legal carry this week
    Pocket Knives | Bushcraft | Axes | Sharpening | Knife Making
    Evening all,
    A pallet arrived from Sweden this morning, so if you've been waiting on a carving knife or a forest axe, be quick. We've also had a small delivery of Sheffield-made lambsfoot folders with stag handles.
    Companion, carbon steel £14.95
    No. 8, olive wood £17.50
    Swiss Army Huntsman £39.00
    Guided diamond sharpening system £64.95
    1084 bar stock and micarta scales from £9
    [Browse new stock](https://northernblade.co.uk/new)
    On the channel this week, Rob compares Scandi and convex grinds and shows how to fix a chipped edge.
    Bladed items are sold to over 18s only. We verify age at checkout and the courier will ask for ID. We cannot deliver to lockers.
    Northern Blade Co, Auction Mart Yard, Hexham NE46
    You signed up for our newsletter. Unsubscribe
- label: ham
  from: "Skillet & Steel <hello@skilletandsteel.com>"
  subject: "Free $129 cleaver with any cookware set"
  body: |
    Non-toxic pans, pro knives and titanium cutting boards
    [Sets](https://skilletandsteel.com/sets) | Knives | Pans | Recipes
    While supplies last.
    Skillet & Steel, Los Angeles CA | Unsubscribe
- label: ham
  from: "Garage Gearhead <deals@e.garagegearhead.com>"
  subject: "Check engine light on? Scanners from $39"
  body: |
    DIY and save hundreds at the shop
    Diagnostics | Hand Tools | Lifts | Detailing | Parts for your 2016 F-150
    WINTER READY EVENT
    Bluetooth OBD2 code reader with ABS and airbag reset $39.99
    2000A portable jump starter $69.99
    Cordless tire inflator $34.99
    1/2" impact wrench, 1,000 ft-lb, with two batteries $159
    Click torque wrench, calibrated $44
    Ceramic coating spray and microfiber towels $24
    [Shop the event](https://garagegearhead.com/winter)
    Buy more, save more: $15 off $100, $40 off $200 or $125 off $500 with code WRENCH. Pads and rotors for your saved vehicle are in stock and ship today, guaranteed to fit.
    Mechanics and trade school students, verify your status for pro pricing all year.
    Offer excludes core charges, freight items and gift cards. Expires 11/17/24. California residents, see Prop 65 warnings.
    Garage Gearhead, 6418 Odana Rd, Madison WI. Do not sell my info | Unsubscribe
- label: ham
  from: "Yardhand <news@yardhandtools.com>"
  subject: "Mini chainsaw + 2 batteries, now $79"
  body: |
    Spring cleanup deals on pruners, blowers and pressure washers
    [Shop](https://yardhandtools.com/spring) | Mowers | Reconditioned | Register a tool
    Yardhand, Charlotte NC. Email preferences | Unsubscribe
- label: ham
  from: "Chipline Distribution <newproducts@e.chipline.com>"
  subject: "Newest products for your designs: SiC, MCUs, MEMS"
  body: |
    In stock and ready to ship the same day
    Products | Manufacturers | Resources | Request a Quote
    Hello Anil,
    Based on your interests in power and embedded, here is what our suppliers released this week.
    1200V silicon carbide MOSFETs with low on-resistance for EV chargers and solar inverters
    Ultra low power Cortex-M33 microcontrollers with secure boot, and a $19 evaluation kit
    Six axis IMU in a 2.5 x 3 mm LGA package
    Automotive grade MLCCs, AEC-Q200 qualified
    0.5 mm pitch board-to-board connectors
    [View all new products](https://chipline.com/newest)
    Facing end of life notices or long lead times? Upload your bill of materials to see lifecycle status and drop-in alternatives.
    Application note: reducing EMI in buck converter layouts.
    Free shipping on most orders over $50. Tariffs may apply to some items. Authorized distributor, ISO 9001 and AS9120 certified.
    Chipline, 1000 N Main St, Mansfield TX. Manage your subscriptions | Unsubscribe
- label: ham
  from: "Maker Bazaar <newsletter@makerbazaar.in>"
  subject: "Diwali Dhamaka! Flat 25% off Arduino, drones and robotics kits"
  body: |
    Light up your projects this festive season
    Development Boards | Sensors | Motors | Batteries | STEM Kits
    Dear Maker,
    Our biggest sale of the year is now live! Grab your favourite components at never before prices.
    Uno R4 starter kit ₹2,149
    BLDC motor with 30A ESC ₹799
    18650 cells with 3S BMS ₹549
    0.96 inch OLED display ₹139
    Digital multimeter ₹699
    Use coupon DIWALI25
    [Shop Now](https://makerbazaar.in/diwali)
    Get additional 5% cashback on UPI payments. Free delivery above ₹499 and Cash on Delivery is available across India. GST invoice provided for colleges and companies. For bulk enquiry, kindly contact our sales team on WhatsApp.
    Hurry, offer valid till 2nd November only. Wishing you and your family a happy and prosperous Diwali!
    Team Maker Bazaar
    Maker Bazaar Pvt Ltd, Chinchwad, Pune 411019. You are a registered customer. Unsubscribe
- label: ham
  from: "Tunnelfox <hello@news.tunnelfox.com>"
  subject: "Watch every match from anywhere ⚽ 70% off"
  body: |
    Travelling during the tournament? Take your home streams along
    Features | Pricing | Apps | Help
    Hi there,
    Your 7-day trial finished last week, and we'd love to keep you. Get two years of Tunnelfox for €2.29 a month and we'll add a 3GB travel eSIM at no cost.
    What you get:
    Unlimited bandwidth on unlimited devices
    A kill switch that keeps your IP address hidden if the connection drops
    Tracker, pop-up and cookie banner blocking
    Alerts when your email or card turns up in a breach
    Live chat with a human, day and night
    [Claim 70% off](https://tunnelfox.com/match)
    The offer is tied to your account and runs out in three days. Pay by card, PayPal or crypto.
    Tunnelfox does not condone use that breaks copyright law or a provider's terms. Billed €54.96 now and yearly after that.
    Tunnelfox UAB, Švitrigailos 34, Vilnius. You agreed to marketing at sign-up. Unsubscribe
- label: ham
  from: "DiskMate <newsletter@diskmate.com>"
  subject: "Version 12 is out. Upgrade for 50% off"
  body: |
    Faster cloning, smarter recovery
    Backup | Data Recovery | Partition Manager | Store
    Dear DiskMate user,
    Support for Windows 10 ends in October. Before you move to a new PC, make sure your files come too. DiskMate 12 images your whole drive 40% faster, migrates programs and settings in one click, and can now restore deleted photos and videos from formatted SD cards.
    As an owner of version 10, you qualify for loyalty pricing:
    Pro, perpetual license for 3 PCs, $34.95 instead of $69.95
    Add lifetime upgrades for $15
    [Upgrade now](https://diskmate.com/upgrade)
    Order this week and receive our driver updater and duplicate file finder as a bonus. Your activation code is sent by email right after purchase, and your current version will keep working either way.
    Best regards,
    The DiskMate Team
    You subscribed when registering your product. Retrieve license | Release notes | Unsubscribe
    DiskMate GmbH, Felix-Wankel-Str. 4, Oldenburg
- label: ham
  from: "Lootmarket <news@e.lootmarket.gg>"
  subject: "Your 12% code expires in 24 hours"
  body: |
    Cheap games just got cheaper
    Games | DLC | Gift Cards | Software | Random Keys
    Hey gamer,
    You haven't used your newsletter discount yet! Enter LOOT12 in the cart and save on thousands of offers from top rated sellers.
    Bestsellers right now
    Frontier Outlaws, Steam key, Global, from €17.84
    Pro Football 26, Xbox Series X|S, Europe, from €32.10
    Blockcraft Java & Bedrock, from €14.99
    Windows 11 Pro OEM, from €21.50
    10 random premium keys, €6.99
    [Start looting](https://lootmarket.gg/best)
    Join Loot Plus for no service fees, priority support and a free game every month. And get 3% back to your wallet when you buy in the app.
    Lootmarket is a marketplace. Prices are set by sellers and were accurate when this message was sent. Code valid once on orders up to €100, excluding prepaid cards.
    Lootmarket UAB, Gyneju 4, Vilnius. You gave us consent to send this. Withdraw it here.
- label: ham
  from: "Starforge Online <news@mail.starforgeonline.com>"
  subject: "Commander, claim your free legendary crate"
  body: |
    Season 9 is live, with double XP and 500 gems for returning players
    [Play now](https://starforgeonline.com/play) | Battle Pass | Patch notes
    In-game purchases, includes random items. Unsubscribe
- label: ham
  from: "Bindery Press <authors@binderypress.com>"
  subject: "Print your book for 15% less this month"
  body: |
    From one copy to ten thousand
    Paperback | Hardcover | Comics | Catalogs | Pricing Calculator
    Hi Eleanor,
    Finished the manuscript? Holiday markets are ten weeks away, and this is the time to order stock. Use AUTUMN15 on any perfect bound, saddle stitched or case bound run.
    For example, 100 copies of a 240 page 6x9 paperback on cream paper with a matte cover come to $4.12 each.
    [Price my project](https://binderypress.com/calc)
    New finishes: sprayed edges, foil stamping and ribbon markers, with no minimum.
    Not sure about bleed, margins or spine width? Download a template, or order a single proof copy first. We can also supply an ISBN and ship directly to your readers. You keep all rights and royalties.
    Discount applies to printing only and ends September 30.
    Bindery Press, 627 Davis Dr, Morrisville NC
    You opted in when you requested our paper sample kit. Unsubscribe
- label: ham
  from: "Brandables <sales@email.brandables.com>"
  subject: "Your logo here: calendars, pens and tumblers on sale"
  body: |
    Free setup and a virtual proof on client gifts
    [Drinkware](https://brandables.com/d) | Bags | Lanyards | Apparel | 24 hour rush
    Brandables, Oshkosh WI. Customer no. 482215. Unsubscribe
- label: ham
  from: "Plainprice Drugs <hello@plainpricedrugs.com>"
  subject: "We just added 42 medications and lowered 180 prices"
  body: |
    Our cost, plus 15%, plus a pharmacy fee. That's it.
    Medications | How It Works | For Providers
    Hi Raymond,
    When we negotiate a better price, you get it. Here are some of this month's changes for a 30 day supply:
    Rosuvastatin (generic for Crestor) $5.90
    Escitalopram (generic for Lexapro) $6.20
    Sildenafil (generic for Viagra) $6.80
    Estradiol patches $31.40
    Albuterol inhaler $18.75
    [Search for your medication](https://plainpricedrugs.com/meds)
    To switch, ask your doctor to send a new prescription to Plainprice electronically, or let us request a transfer. We'll email you when it's ready to order. Many patients pay less than their insurance copay, and 90 day fills save more.
    All medicines are FDA approved and dispensed by licensed US pharmacies. We do not carry controlled substances. Shipping is $5.
    Plainprice Drugs, 302 Elm St, Dallas TX. You asked for new medication announcements. Unsubscribe
- label: ham
  from: "Kiwi Chemist <deals@kiwichemist.co.nz>"
  subject: "Winter wellness: up to 40% off"
  body: |
    Lozenges, vitamin C, thermometers and more
    [Shop](https://kiwichemist.co.nz/winter) | Prescriptions | Ask a pharmacist
    Use only as directed. If symptoms persist see your health professional.
    Kiwi Chemist, Auckland. Unsubscribe
- label: ham
  from: "ContactsNow <service@e.contactsnow.com>"
  subject: "Get up to $220 back on an annual supply"
  body: |
    By our math you're on your last box
    Reorder | Brands | Online Vision Exam | Insurance
    Hi Monique,
    Don't stretch that final pair. Reorder your Acuvue Oasys for Astigmatism in two taps, and with eight boxes you'll qualify for a manufacturer rebate, paid by prepaid card.
    Price per box after rebate: $31.49
    [Reorder my lenses](https://contactsnow.com/reorder)
    Prescription expired? Renew it from your couch in ten minutes. An ophthalmologist licensed in your state reviews the results, and it's free with your order.
    We're in network with most vision plans, we replace torn lenses at no charge, and if your prescription changes we'll swap any unopened boxes.
    Rebate must be submitted within 60 days of purchase. The online test is for ages 18 to 55 and is not a comprehensive eye health exam.
    ContactsNow, 261 W Data Dr, Draper UT 84020
    Adjust reminders | Unsubscribe
- label: ham
  from: "Nightshift Optics <gg@nightshiftoptics.com>"
  subject: "Tired eyes? Blue light glasses, 2 for 1"
  body: |
    For gamers, coders and late night scrollers
    [Computer](https://nightshiftoptics.com/c) | Gaming | Prescription | Clip-ons
    Nightshift Optics, Carlsbad CA. Unsubscribe
- label: ham
  from: "Growers' Circle Wines <hello@growerscircle.com>"
  subject: "You have $120 in your account (and a free bottle)"
  body: |
    Don't leave it sitting there, Joel
    Wines | Winemakers | My Account
    Your monthly $40 has been quietly adding up, and it helped Carmen buy her first press in Lodi. She'd like to say thanks with a bottle of her old vine Zinfandel, free in your next case.
    [Add my free bottle](https://growerscircle.com/gift)
    Based on your ratings we think you'll love:
    Portuguese red blend, 92% would buy again, member price $11.99
    Russian River Chardonnay, $16.99
    Crémant de Loire, $14.99
    Or let us pick twelve for $139.99 and save $96 against market prices. Delivery is on us over $150.
    Remember, the money in your account is yours. Spend it whenever you like, or ask for it back.
    Free bottle must be claimed by the 31st with an order of six or more. Void where prohibited. Someone 21+ must sign.
    Growers' Circle, 135 Gasser Dr, Napa CA | Unsubscribe
- label: ham
  from: "Saddle & Stable Supply <news@saddleandstable.com>"
  subject: "Blanket blowout + dewormer multi-packs"
  body: |
    Barn essentials at pre-season prices
    Horse | Rider | Poultry | Dog | Clearance
    The first frost is closer than you think. Get the whole herd covered while we still have every size.
    1200 denier waterproof turnout, medium fill $89.95
    Ivermectin paste, six tubes $32.99
    Hoof supplement with biotin, 11 lb $54.95
    Heated five gallon bucket $44.99
    Automatic chicken coop door $79
    [Shop fall savings](https://saddleandstable.com/fall)
    Ask the vet: how do I keep weight on a senior horse through winter? Dr. Kline covers forage, teeth and when to add oil.
    Congratulations to Abby and her gelding Rooster, September's photo contest winners! Send us your picture for a chance at a $100 gift certificate.
    Free shipping over $79 excludes feed and oversized items. Vaccines require cold pack shipping.
    Saddle & Stable Supply, 1411 Oregon Trail Rd, Marysville KS
    Request a catalog | Unsubscribe
- label: ham
  from: "LitterLoop <hello@litterloop.com>"
  subject: "Never scoop again. $100 off."
  body: |
    The self-cleaning litter box cats (and noses) love
    [Shop](https://litterloop.com/shop) | Feeders | Fountains | Reconditioned
    90-day in-home trial
    LitterLoop, Auburn Hills MI | Unsubscribe
- label: ham
  from: "Pennington Numismatics <auctions@penningtoncoins.com>"
  subject: "Auction 88 closes Sunday: Roman gold, colonial notes"
  body: |
    640 lots, many without reserve
    Bid Now | Consign | Prices Realized
    Dear bidder,
    Lots begin closing at 6 PM Central. Highlights from the Whitaker Collection include:
    Lot 14. Hadrian aureus, Choice VF, lustrous fields. Current bid $5,250
    Lot 92. Athens owl tetradrachm, full crest. $1,100
    Lot 301. 1909-S VDB Lincoln cent, MS64 red brown. $1,850
    Lot 388. 1924 Saint-Gaudens double eagle, CAC approved. $3,300
    Lot 512. Continental Currency eight dollar note. $240
    [Browse the catalog](https://penningtoncoins.com/88)
    Inherited a collection and don't know where to begin? We are accepting consignments for the spring sale, with no seller's commission over $10,000 and cash advances available.
    An 18% buyer's premium is added to the hammer price. We accept check, wire transfer and cards.
    Member ANA and PNG. 3500 Maple Ct, Dallas TX
    You receive these notices as a registered bidder. Unsubscribe
- label: ham
  from: "Southern Mint <news@southernmint.com.au>"
  subject: "Year of the Horse silver coins, out now"
  body: |
    1oz coloured and gilded editions. Limit five.
    [Collector coins](https://southernmint.com.au/c) | Bullion | Baby gifts
    Southern Mint, East Perth WA. Privacy | Unsubscribe
- label: ham
  from: "Aero Kettle <founders@aerokettle.com>"
  subject: "Reserve for $1, save $120 at launch"
  body: |
    We go live on Indiegogo in 6 days
    Hi Martin,
    Thanks for following along since the first sketch. The production samples arrived on Friday and they're beautiful. Our countertop purifier filters by reverse osmosis and pours at any temperature in three seconds, with no plumbing.
    Here's how launch day works. Put down a refundable $1 deposit now and we'll email you a secret perk at $229. Everyone else pays $279, and retail will be $349. VIPs also get a year of replacement filters and ship in the first batch.
    [Become a VIP](https://aerokettle.com/vip)
    Mark your calendar: Tuesday, March 4, 7am Pacific.
    We know crowdfunding has burned people before. Tooling is paid for, certification is under way, and we'll post a factory update every two weeks until yours arrives.
    Jun and Patrick
    You signed up on our coming soon page. Unsubscribe
    Aero Kettle Inc, 651 N Broad St, Middletown DE
- label: ham
  from: "PrizePantry Club <hello@mail.prizepantry.co.uk>"
  subject: "This week's comps: air fryer, spa break, £500 cash"
  body: |
    Free to enter for members
    Competitions | Freebies | Winners | My Entries
    Morning Tracey,
    Here's your Monday round-up. You've entered 14 competitions this month, and these close soon:
    Win a Ninja dual drawer air fryer, ends Wednesday
    Win a spa break for two in the Cotswolds, ends Friday
    Win a £500 supermarket voucher, ends Sunday
    Win an iPad and headphones, ends 30 June
    [Enter them all](https://prizepantry.co.uk/comps)
    Freebie alert: 2,000 samples of a new fabric conditioner are up for grabs for our product testing panel.
    Well done to Jean from Fife, who won May's hamper! Winners are contacted through their account inbox and listed on our site. Watch out for fake profiles using our name, as we never ask for card details.
    UK residents 18+. One entry per person. Promoter: PrizePantry Ltd, 5 Queen Sq, Bristol.
    You confirmed your subscription on 3 February 2024. Unsubscribe
- label: ham
  from: "Burger Barn Perks <perks@e.burgerbarn.com>"
  subject: "You've got a mystery reward 🍟"
  body: |
    Scratch in the app to reveal it. Everyone wins something.
    [Open the app](https://burgerbarn.com/app) | Order | Locations
    At participating restaurants. Expires in 7 days. Rules apply. Unsubscribe

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Apex Amino <ceo@apexamino.com>"
  subject: "I told my team not to run this sale"
  body: |
    Hey Jordan,
    Kyle here, founder of Apex. No fancy graphics today.
    Our accountant thinks 40% off is a terrible idea, and she's probably right. But nine years ago this week I sold the first tub out of my trunk in a gym parking lot, and I want to thank the people who got us here.
    So for 24 hours everything is 40% off. The whey, the stim-free pump formula, the thermogenic, the creatine gummies we can never keep in stock. All of it, with every ingredient and dose printed on the label like always.
    [Here's your link](https://apexamino.com/discount/NINE). The code applies itself.
    Five random orders will be refunded in full, too.
    If something sells out, please go easy on our support team.
    Kyle
    P.S. This won't be extended, and Black Friday won't beat it.
    Apex Amino, 2091 Fenton Logistics Park, St Louis MO. Don't want emails from us? Unsubscribe
- label: ham
  from: "Nordic Pure <post@nordicpure.eu>"
  subject: "Dark days ahead. Vitamin D is 3 for 2"
  body: |
    Cod liver oil, zinc and iron for the whole family
    [Shop](https://nordicpure.eu/shop) | Subscriptions | Advice
    Nordic Pure ApS, Aarhus, Denmark. Unsubscribe
- label: ham
  from: "VisionGuard Nutrition <care@visionguardnutrition.com>"
  subject: "Running low, Shirley? Refill and save $18"
  body: |
    You ordered a 90 day supply 80 days ago
    Eyes | Memory | Bladder | Bones
    Dear Shirley,
    Supplements work best when you don't miss a day, so here's a friendly reminder that your bottle of Macular Formula is nearly empty. It has the same levels of lutein, zeaxanthin, zinc and copper used in the AREDS2 study, in a smaller softgel.
    One bottle $39
    Three bottles $99, with free shipping
    [Reorder now](https://visionguardnutrition.com/refill)
    Customers who take it also like our Dry Eye Omega, Cranberry Bladder Support and Memory Complex with bacopa. Add any one for $15.
    Would you rather not have to remember? With Easy Refill we send it every three months and email you a week beforehand. Cancel with one phone call.
    Keep seeing your eye doctor regularly. These statements have not been evaluated by the FDA.
    VisionGuard Nutrition, 18 Commerce Way, Woburn MA. 1-877-555-0131. Unsubscribe
- label: ham
  from: "Plantiful <hello@plantiful.co.uk>"
  subject: "Lunch in 30 seconds, £1.60 a meal"
  body: |
    Veganuary bundle with a free T-shirt and shaker
    [Powders](https://plantiful.co.uk/p) | Ready to drink | Bars | Greens
    Plantiful Ltd, Tring HP23. Unsubscribe
- label: ham
  from: "Dr. Lowell Skin <office@drlowellskin.com>"
  subject: "A dermatologist's fix for crepey arms and age spots"
  body: |
    Your face isn't the only place that shows time
    Face | Eyes | Neck | Body | Kits
    Dear Patricia,
    Every summer, patients tell me they've stopped wearing sleeveless tops. After menopause, skin loses collagen quickly, and ordinary lotion just sits on the surface.
    No cream can replace a procedure, and I'd be wary of anyone who says so. But lactic acid, retinol and urea, used nightly, really can improve texture and fade discoloration. I put all three in my Body Renewal Treatment.
    This week, buy the 6 oz tube for $64 and receive my Neck Firming Cream, a $58 value, as a gift.
    [Shop the duo](https://drlowellskin.com/body)
    See unretouched photos at four, eight and twelve weeks on our site.
    Warmly,
    Susan Lowell, MD
    Alpha hydroxy acids increase sun sensitivity, so wear sunscreen. Offer ends June 15.
    Dr. Lowell Skin, 1049 Fifth Ave, New York NY. Update your preferences | Unsubscribe
- label: ham
  from: "Shea Sisters <hello@sheasisters.com>"
  subject: "Glow from head to toe: body butters $12"
  body: |
    Turmeric soap and black soap are back too
    [Body](https://sheasisters.com/b) | Face | Hair oil | Bundles
    Black owned, handmade in Baltimore. Unsubscribe
- label: ham
  from: "Solara SPF <sunny@solaraspf.com>"
  subject: "Tell us what you think, get $15"
  body: |
    How's your Invisible Shield working out?
    Sunscreen | After Sun | Kids | Minis
    Hi Noor,
    You've had a month with it now, so we'd love to know. Any white cast? Does it sit well under makeup? Leave a review, glowing or not, and we'll send a $15 code for next time. Add a photo and we'll make it $20.
    [Write a review](https://solaraspf.com/review)
    While you're here, the Summer Fridays sale is on:
    Dewy SPF 50 serum $27
    Brush-on mineral powder $24
    Reef friendly body mist $18
    Tinted lip balm trio $21
    You have 340 Sunbeams in your rewards account, and you're one order away from Golden Hour status, which means free shipping all year and early access to launches.
    Reapply every two hours. Incentivized reviews are labeled as such on our site.
    Solara, 200 E Grayson St, San Antonio TX. Unsubscribe
- label: ham
  from: "Bedstead Outlet <sale@bedsteadoutlet.com>"
  subject: "King for the price of a queen + FREE adjustable base"
  body: |
    Memorial Day doorbusters, online and in 22 showrooms
    Mattresses | Adjustable Beds | Furniture | Locations
    OUR BIGGEST SALE OF THE YEAR
    Save up to 60% on the brands you know, with queens starting at $199.
    12" gel memory foam, medium $349
    Luxury pillow top, plush or firm $699
    Organic latex hybrid $1,199
    Spend $999 and get a power base with zero gravity and anti-snore positions, a $499 value.
    [Unlock my coupon](https://bedsteadoutlet.com/memorial)
    No interest for 60 months with your Bedstead card. Less than perfect credit? Ask about lease to own. Buy today and sleep on it tonight, with free setup and haul away.
    Find it cheaper within 120 nights and we'll refund the difference.
    Financing is subject to approval with equal monthly payments required. Savings based on comparable value. Floor models sold as is. Ends 5/27.
    Bedstead Outlet, 10201 Main St, Houston TX. Unsubscribe
- label: ham
  from: "Mulberry Night <hello@mulberrynight.com>"
  subject: "Beauty sleep, 30% off"
  body: |
    Pure silk pillowcases, eye masks and pajamas
    [Shop silk](https://mulberrynight.com/silk) · Gifts · Monogramming
    Mulberry Night, New York · Preferences · Unsubscribe
- label: ham
  from: "Rebound CBD <team@reboundcbd.com>"
  subject: "Sore after leg day? Try it for $5"
  body: |
    Our recovery sampler, for subscribers only
    Recover | Sleep | Focus | Athletes
    Hey Alex,
    You've been reading our training tips for a while but haven't tried the products, and we get it. There's a lot of junk in this industry. So here's a low risk way to find out.
    The sampler has a travel size 750mg muscle stick, two transdermal patches and four nights of our CBD + CBN sleep capsules. It's $5 including shipping. There's no subscription attached, and we won't charge you again.
    [Send me the sampler](https://reboundcbd.com/sampler)
    Everything is made from THC-free isolate and screened for banned substances, which is why marathoners, golfers and jiu-jitsu competitors trust it.
    Like it? The box includes a card for 30% off full sizes.
    One per customer, US addresses only, 21 and over. Not intended to treat any medical condition.
    Rebound, 1550 Larimer St, Denver CO. Unsubscribe
- label: ham
  from: "Office Brew Co <orders@officebrew.co.uk>"
  subject: "Buy 5 kilos, get the 6th free (and biscuits)"
  body: |
    Keep the team caffeinated for less
    Beans | Instant | Tea | Cups | Machines
    Hi Sandra,
    It's about six weeks since your last order, so the kitchen cupboard may be looking bare. Here are October's offers for account customers.
    Barista Blend beans, 1kg, £13.95, sixth bag free
    Freeze dried instant, 750g tin, £17.50
    Oat milk, case of 12, £16.80
    Double wall takeaway cups, 500, £34
    Descaler and cleaning tablets, 20% off
    [Repeat my last order](https://officebrew.co.uk/reorder)
    Spend £150 and we'll pop in a tub of 300 caramelised biscuits.
    Is the old machine on its last legs? Rent a bean to cup model from £19 a week with servicing included, and try it free for a fortnight.
    Prices exclude VAT. Offers end 31 October. Next day delivery to mainland UK.
    Office Brew Co, Unit 8 Cheddar Business Park, Somerset. You're opted in to monthly offers. Unsubscribe
- label: ham
  from: "Kona Ridge Farm <aloha@konaridgefarm.com>"
  subject: "Peaberry is here, while it lasts"
  body: |
    100% Kona, fresh from this year's harvest
    [Coffee](https://konaridgefarm.com/c) | Macadamias | Gift boxes | Farm tours
    Mahalo! Kona Ridge Farm, Holualoa HI. Unsubscribe
- label: ham
  from: "Aviator Instruments <hangar@aviatorinstruments.com>"
  subject: "Made from a real Spitfire. 88 remain."
  body: |
    A piece of history on your wrist
    Pilot | Chronograph | Limited Editions | Our Story
    Each dial in the Merlin Edition is cut from the aluminium skin of an aircraft that flew in 1944, recovered during its restoration. The marks are original, so no two are alike.
    41mm brushed steel case
    Swiss automatic movement, 56 hour power reserve
    Domed sapphire crystal and exhibition back
    Water resistant to 10 ATM
    Hand stitched bridle leather strap
    £1,295, or twelve payments of £107.92
    [Choose your number](https://aviatorinstruments.com/merlin)
    It's presented in a flight case with a copy of the pilot's logbook, and £50 from each sale helps keep historic aircraft flying. As an existing owner you may deduct £100 with the code SQUADRON.
    Five year international warranty. Deliveries begin in June.
    Aviator Instruments Ltd, Hangar 2, Goodwood PO18. View in browser | Unsubscribe
- label: ham
  from: "Tick Tock Shop <offers@ticktockshop.co.uk>"
  subject: "Casio, Fossil, Michael Kors: extra 20% off sale"
  body: |
    Use TICK20 before midnight
    [Men's](https://ticktockshop.co.uk/m) | Ladies' | Smart | Kids' | Brands
    Official stockist. Tick Tock Shop, Reading RG2. Unsubscribe
- label: ham
  from: "Jewel Candle Co <hello@jewelcandleco.com>"
  subject: "There's a ring in every candle 💍 BOGO today"
  body: |
    What will you reveal?
    Candles | Bath Bombs | Wax Melts | Ring Reveals
    Light it, wait for the foil to peek through, and unwrap a sterling silver ring in your size. Each one comes with a code for a chance at a second piece worth $100 to $5,000.
    New fall scents are in:
    Apple Cider Donut, with the rose gold collection
    Midnight Orchard, with black spinel
    Cashmere Woods, with opal necklaces
    $34.95 each, and today the second is free.
    [Pick my scents](https://jewelcandleco.com/bogo)
    Congratulations to Tammy in Tennessee, who found a code for a $1,000 diamond band last week! Watch her reveal in our Facebook group.
    Hand poured soy wax, with up to 60 hours of burn time.
    No purchase necessary for the sweepstakes; see rules for odds and mail-in entry. Discount applies to the lower priced item.
    Jewel Candle Co, 9135 Alabama Ave, Chatsworth CA. Unsubscribe
- label: ham
  from: "Turquoise Trail <gallery@turquoisetrail.com>"
  subject: "Estate finds: cuffs, bolos and squash blossoms"
  body: |
    Sixty signed vintage pieces, one of each
    [New arrivals](https://turquoisetrail.com/new) | Rings | Artists | Layaway
    Turquoise Trail, Santa Fe NM. Unsubscribe
- label: ham
  from: "Bare Basics <hello@barebasics.com>"
  subject: "Semi-Annual Sale: bras from $19.99"
  body: |
    2,000 styles, 90 brands, your size in stock
    Bras | Panties | Sleep | Hosiery | Men
    We filtered the sale to 36DD so you don't have to.
    Full coverage T-shirt bra, $68 now $34
    Unlined lace demi, $62 now $24.99
    Minimizer with side support, $72 now $39
    High impact sports bra, $74 now $44
    Convertible strapless, $70 now $35
    [Shop my size](https://barebasics.com/36dd)
    Add on: panties are 4 for $32, and chemises, camisoles and robes are up to 60% off.
    Did you know a bra lasts about nine months in regular rotation? If you're on the tightest hook, it's time. Our certified fitters are on chat until 11 pm, and can help with maternity and post-surgery styles as well.
    Free shipping at $70. Clearance colors only. Markdowns are as shown and no adjustments are made on earlier orders.
    Bare Basics, 90 Northfield Ave, Edison NJ. Privacy | Unsubscribe
- label: ham
  from: "Honey Lace <xo@honeylace.com>"
  subject: "Hot date? 🔥 Overnight shipping is free"
  body: |
    Teddies, fishnets and bedroom costumes from $15
    [Lingerie](https://honeylace.com/l) | Curvy | Clubwear | Honeymoon
    Honey Lace, Phoenix AZ. You subscribed for 15% off. Unsubscribe
- label: ham
  from: "Blade Crate <hq@bladecrate.com>"
  subject: "April's crate is worth $187. You pay $59."
  body: |
    Claim it by the 15th
    Crates | Past Drops | Member Store
    We kept your spot warm, Hunter.
    This month's headliner is a button lock folder in 14C28N steel with green micarta handles, made only for our members. Alongside it you'll get a neck knife, a bolt action pen, a pocket diamond hone and a bottle of pivot oil.
    Our testers batoned, sliced and dropped all of it. Watch the abuse on YouTube.
    [Restart my membership](https://bladecrate.com/restart)
    Come back this week and we'll add a free mystery knife from the vault, worth at least $40. Members also get 30% off in the store, and one crate each month contains a golden ticket for a custom piece.
    Billed monthly plus shipping. Skip or cancel online. Must be 18. We substitute items where state law requires.
    Blade Crate, 1 Industrial Park Dr, Milledgeville GA. Unsubscribe
- label: ham
  from: "Butcher's Block Supply <sales@butchersblocksupply.com>"
  subject: "Boning knives, steels and slicers: case pricing"
  body: |
    Restaurant grade, open to the public
    [Cutlery](https://butchersblocksupply.com/c) | Grinders | Casings | Aprons
    Butcher's Block Supply, Lancaster PA. Unsubscribe
- label: ham
  from: "Tool Rescue <deals@toolrescue.com>"
  subject: "Factory reconditioned nailers and saws, extra 15% off"
  body: |
    Works like new, costs a lot less
    Reconditioned | Cordless | Air Tools | Accessories | Deal of the Day
    A truckload just arrived from the manufacturer's service center. Each tool has been inspected, fitted with original parts and given a one year warranty. You might find a scuff. You'll definitely keep some cash.
    18 gauge brad nailer $84
    10" jobsite table saw with stand $319
    12" sliding compound miter saw $339
    Six gallon pancake compressor $99
    SDS-plus rotary hammer $129
    Oscillating multi-tool with 30 blades $59
    [Shop recon](https://toolrescue.com/recon)
    The extra 15% comes off in your cart. We can't reorder these, so when the counter hits zero that's it.
    Contractors: join Pro Rewards for 3% back and a dedicated rep.
    Bare tools do not include battery or charger. Ends Sunday at 11:59 pm ET. Oversize fees may apply.
    Tool Rescue, 3305 Breckinridge Blvd, Duluth GA. Email preferences | Unsubscribe
- label: ham
  from: "Detector Depot <dig@detectordepot.com>"
  subject: "Find treasure this spring. Free pinpointer!"
  body: |
    Waterproof metal detectors and gold pans on sale
    [Detectors](https://detectordepot.com/d) | Coils | Diggers | Customer finds
    Detector Depot, Chattanooga TN. Unsubscribe
- label: ham
  from: "Propwash FPV <news@propwashfpv.com>"
  subject: "Goggles restock + motors at $12.99"
  body: |
    Small shipment, one per pilot
    Drones | Flight Controllers | Radios | Batteries | Props
    Pilots,
    Customs finally released our pallet. If you had a stock notification set, this is it, and we don't know when the next one will come or what the tariff will be.
    HD goggles and air unit combo $649
    F7 flight controller with 55A ESC stack $89.99
    2207 1950KV motors $12.99
    ELRS receiver, 2.4GHz $14.99
    6S 1300mAh LiPo, four pack $99
    Bind and fly 65mm whoop $94.99
    [Shop the restock](https://propwashfpv.com/restock)
    Crashed in the first thirty days? Our replacement program covers half the cost. New to the hobby? Start on the simulator, then follow our beginner build series.
    Some video transmitters require an amateur radio license. Batteries ship by ground. Follow FAA rules and fly safe.
    Propwash FPV, 1060 Goodrich Ave, Sarasota FL. Manage preferences | Unsubscribe
- label: ham
  from: "Inkleaf <news@inkleafreader.com>"
  subject: "Meet the new colour e-paper tablet"
  body: |
    Pre-order and get the pen and folio free
    [Learn more](https://inkleafreader.com/colour) | Compare | Accessories
    Ships in March. Inkleaf AS, Oslo. Unsubscribe
- label: ham
  from: "Partline Appliance Spares <offers@partline.co.uk>"
  subject: "Fix it yourself and save: 10% off spares"
  body: |
    Heating elements, control boards, pumps and seals
    Washing Machine | Oven | Vacuum | Fridge | Remote Controls
    Hello Mr Singh,
    An engineer's call-out now averages £90 before parts. Most common faults take a screwdriver and half an hour, and we have 700 videos to show you how.
    Oven not heating? Fan element from £12.99
    Washer won't drain? Pump from £14.49
    Dryer not turning? Belt and capacitor from £8.99
    Cordless vacuum fading? Replacement battery £29.99
    [Search by model number](https://partline.co.uk/search)
    Enter FIXIT10 in your basket by Monday. We stock genuine and compatible parts for 500 brands, and if you order the wrong one you have a year to return it.
    Always unplug an appliance before you start, and leave gas repairs to a registered engineer.
    You are receiving this as a customer who chose to hear about offers. Partline Ltd, Chadderton, Oldham OL9. Unsubscribe
- label: ham
  from: "Onyx VPN <news@onyxvpn.org>"
  subject: "Port forwarding is back, and so is our 3-year plan"
  body: |
    The autumn update
    Hello,
    A few things have shipped since we last wrote.
    Port forwarding has returned on P2P servers. The Linux app has a proper interface at last. Our new stealth protocol disguises VPN traffic as ordinary HTTPS, which helps on networks that block it, and all connections now use post-quantum key exchange. We added locations in Lagos, Bogotá and Manila.
    Our transparency report is also out: 41 requests for user data, and nothing to hand over.
    We rarely do discounts, but for our eighth birthday you can buy three years for €79 until 15 November. Time stacks on top of whatever you have left.
    [Add time to my account](https://onyxvpn.org/account)
    Gift codes are available too, and we still accept Monero and cash by post.
    Thanks for trusting us.
    You ticked the box for occasional news. One click unsubscribes you. Onyx Privacy ehf, Reykjavík
- label: ham
  from: "TaxPilot <offers@e.taxpilot.com>"
  subject: "File early, save 25%, get your refund sooner"
  body: |
    Last year's info is ready to import
    Products | Refund Calculator | Sign In
    Welcome back, Kevin.
    The IRS starts accepting returns on January 26, and our prices go up on March 1. Start now to lock in the lower rate, and pay only when you file.
    Deluxe, for homeowners and families, $29.99
    Premier, for stocks, crypto and rentals, $44.99
    Self-Employed, for freelancers and gig work, $59.99
    [Start my return](https://taxpilot.com/start)
    Snap a photo of your W-2 and we'll fill in the boxes, then check more than 350 deductions and credits, including the new rules on tips and overtime. Your maximum refund is guaranteed, and a tax pro can review everything before you send it.
    State returns are additional. Most refunds are issued within 21 days with e-file and direct deposit.
    TaxPilot, 3200 Olympus Blvd, Dallas TX. This is a promotional message. Security center | Unsubscribe
- label: ham
  from: "Fontfare <deals@fontfare.com>"
  subject: "$2,400 of fonts and mockups for $29"
  body: |
    Commercial licence included. Plus six free goods this week.
    [Get the bundle](https://fontfare.com/bundle) | Graphics | SVG files | Brushes
    Fontfare Ltd, Brighton. Unsubscribe
- label: ham
  from: "TopUp Tavern <hello@topuptavern.com>"
  subject: "Bonus 10% on Robux, V-Bucks and Steam cards"
  body: |
    Codes in your inbox in under a minute
    Game Cards | Mobile Top-Up | Entertainment | Rewards
    Hi Dylan,
    School's out and the new season starts on Friday. Buy any gaming gift card this week and get 10% back in Tavern Coins to use on your next order.
    Roblox, $10 to $100
    Fortnite, 2,800 V-Bucks
    Steam Wallet, $20 and $50
    Valorant and League points
    World of Warcraft, 60 days of game time
    [Top up now](https://topuptavern.com/games)
    Sending one as a present? Choose a design, write a message and schedule it for the big day. We accept 40 payment methods and are an authorized distributor for every brand we list.
    Stay safe: no government agency, employer or support desk will ever ask to be paid in gift cards.
    Codes are valid for US accounts only. Maximum reward $15.
    TopUp Tavern BV, Eindhoven. You subscribed at checkout. Unsubscribe
- label: ham
  from: "SimHangar <news@simhangar.com>"
  subject: "Aircraft and scenery add-ons up to 60% off"
  body: |
    Instant download, serial key in your account
    [Sale](https://simhangar.com/sale) | Flight | Train | Truck | Hardware
    SimHangar GmbH, Paderborn. Unsubscribe
- label: ham
  from: "MailDrop Print <hello@maildropprint.com>"
  subject: "Reach 5,000 local homes for 39¢ each"
  body: |
    Printing, postage and delivery, all included
    Postcards | Door Hangers | Brochures | Envelopes | Checks & Forms
    Hi Gina,
    Thanks for printing your menus with us in the spring. If you'd like more people to see them, try a neighborhood mailing. Choose carrier routes on our map, approve the design, and we'll bundle everything and take it to the post office. You don't need an address list or a permit.
    6.5 x 9 jumbo postcard on 14 pt gloss, with a trackable QR code
    2,500 for $1,075
    5,000 for $1,950
    [Map my area](https://maildropprint.com/map)
    Book by the 20th and design is free, a $149 value. Letterhead, carbonless invoices and loyalty punch cards are also 20% off this month.
    Postal rates rise on July 13, so it pays to mail before then.
    MailDrop Print, 2145 Sunnydale Blvd, Clearwater FL. You're receiving customer offers. Unsubscribe
- label: ham
  from: "Northway Chemist Online Doctor <hello@doctor.northwaychemist.co.uk>"
  subject: "Men's Health Week: let's talk about ED"
  body: |
    It's more common than you think
    Men | Women | Stop Smoking | Test Kits | My Account
    Dear Martin,
    About half of men over forty have erection problems at some point. Stress, alcohol and tiredness are frequent causes, but it can also be an early sign of high blood pressure or diabetes, so it's worth getting checked.
    Our UK registered doctors can review a confidential questionnaire within a day and talk you through the options. If treatment is suitable, collect it from your local branch or have it posted in unmarked packaging.
    [Start a consultation](https://doctor.northwaychemist.co.uk/men)
    Until Sunday, get 15% off our men's services with MHW15, including hair loss, premature ejaculation and cholesterol testing. Free blood pressure checks are available in store.
    Only buy medicines from a registered pharmacy. You can verify our registration on the GPhC website.
    You asked to receive health news and offers. Northway Chemist Ltd, Coventry CV2. Unsubscribe
- label: ham
  from: "MedCabinet FSA Shop <hello@e.medcabinetshop.com>"
  subject: "Deadline alert: spend your FSA by March 15"
  body: |
    2,500 eligible products, no receipts to file
    [Bundles](https://medcabinetshop.com/b) | Pain relief | Allergy | Health tech
    MedCabinet, 240 W 37th St, New York NY. Unsubscribe
- label: ham
  from: "Oculo Eyewear <hello@oculo.com.au>"
  subject: "Your health fund extras reset on 31 December"
  body: |
    Two pairs, no gap
    Optical | Sun | Eye Tests | Stores
    Hi Lachlan,
    Most funds give you around $200 a year for optical, and it doesn't roll over. You've paid the premiums, so you may as well have the glasses.
    Choose any two pairs from our $199 range with single vision lenses, and with most extras cover you'll have nothing to pay. Multifocals are $100 off, and you can make the second pair prescription sunnies.
    [Check my fund](https://oculo.com.au/funds)
    Just landed: the Coastal collection, in plant based acetate with wide and low bridge fits.
    Script more than two years old? Bulk billed eye tests are available seven days a week, but the last week of December always books out.
    For every pair you buy, we fund an eye exam for someone in need.
    Rebates depend on your level of cover. Oculo Pty Ltd, Surry Hills NSW. Unsubscribe
- label: ham
  from: "Tiny Specs <hello@tinyspecs.com>"
  subject: "Unbreakable glasses for back to school"
  body: |
    Kids' frames with lenses, $59. Free home try-on.
    [Girls](https://tinyspecs.com/g) | Boys | Teens | Sports goggles
    Tiny Specs, Grand Rapids MI. Unsubscribe
- label: ham
  from: "Domaine Direct <sophie@domainedirect.com>"
  subject: "Sancerre lovers, meet its $19 neighbor"
  body: |
    Pre-arrival pricing ends Sunday
    Dear friends,
    Ten minutes down the road from the famous hill, on the same limestone, a young couple farms six organic hectares that nobody has heard of. We tasted in their garage in February and asked for everything they could spare.
    The 2023 is bone dry and mouthwatering, all lime zest, gooseberry and wet stone. It has no oak, native yeast and very little sulfur. Pour it with goat cheese, oysters or nothing at all.
    Retail on arrival $26
    By the case this week $19 a bottle
    [Reserve a case](https://domainedirect.com/menetou)
    Half cases are fine too. The wine sails in a refrigerated container next month, and we'll write when it's ready for pickup or delivery. Should import duties change in the meantime, your price stands.
    À bientôt,
    Sophie
    Sales to adults 21 and over only. Domaine Direct, 1608 Beacon St, Newton MA. Unsubscribe
- label: ham
  from: "Juniper Club <hello@juniperclub.co.uk>"
  subject: "Your first gin box for £20 (usually £45)"
  body: |
    Full size bottle, tonics and snacks
    [Join](https://juniperclub.co.uk/join) | Shop | Cocktails | Gift a membership
    18+. Cancel any time. Juniper Club, London N1. Unsubscribe
- label: ham
  from: "Silver Muzzle <care@silvermuzzle.com>"
  subject: "5 signs your older dog is hiding discomfort"
  body: |
    Number 3 is easy to miss
    Mobility | Dental | Digestion | Beds & Ramps
    Hi Carolyn,
    Dogs rarely whimper when their joints ache. Watch for these instead:
    1. Hesitating at the stairs
    2. Taking longer to get up
    3. Licking one leg
    4. Lagging on walks
    5. No longer meeting you at the door
    If that sounds like Daisy, book a checkup first. At home, keeping her lean and putting rugs on slippery floors both help.
    For daily support, our bacon flavored Senior Mobility powder has eggshell membrane, collagen and omega-3s. Sprinkle one scoop over dinner. It's buy two, get one free this week, and orthopedic beds are $40 off.
    [Help her keep moving](https://silvermuzzle.com/mobility)
    Carries the NASC quality seal. If she turns up her nose, it's free.
    Lost a pet? We're so sorry. Tell us and we'll stop these emails.
    Silver Muzzle, 1200 Iowa St, Bellingham WA. Unsubscribe
- label: ham
  from: "Maple Coin & Currency <news@maplecoin.ca>"
  subject: "Mint's October releases + error coins and star notes"
  body: |
    Several are already sold out at the Mint
    New Releases | Bullion | Banknotes | World | Supplies
    Hello collectors,
    Our allocation has been confirmed and orders are open.
    $20 fine silver glow in the dark Northern Lights, mintage 5,000, $119.95
    Remembrance toonie, special wrap roll, $79.95
    2025 proof set, $134.95
    Quarter ounce pure gold polar bear, $1,549
    [Order new releases](https://maplecoin.ca/october)
    From the back room: a 1948 silver dollar in AU, an off-centre strike nickel, and a run of 1954 Devil's Face notes in consecutive serial numbers.
    Capsules, 2x2 flips and albums are 20% off, and orders over $300 come with a free loupe. Pure gold and silver are exempt from GST/HST.
    We'll be at the Toronto Coin Expo on the 24th, at table 31. Bring your pieces for a free verbal appraisal.
    Maple Coin & Currency, 350 Bayfield St, Barrie ON. Withdraw your consent
- label: ham
  from: "Crowdshelf <new@crowdshelf.com>"
  subject: "Funded and shipping now: open hardware picks"
  body: |
    A pocket logic analyzer, a RISC-V laptop and a mesh radio
    [Browse](https://crowdshelf.com/) | Crowdfunding | Coming soon | Launch a project
    Crowdshelf, Portland OR. Unsubscribe
- label: ham
  from: "Fieldday Bikes <founders@fielddaybikes.com>"
  subject: "Own a piece of Fieldday from $100"
  body: |
    Our community round opens to customers first
    Hi Sam,
    Six years ago you and 1,100 other backers crowdfunded our first cargo e-bike. Since then we've delivered 19,000 of them, opened three stores and had our first profitable quarter.
    Now we're raising money to bring assembly home to Michigan, and we'd rather share the company with riders than with a venture fund. Early investors get better terms on the first $500,000, plus perks:
    $250: owner's cap and 10% off for life
    $1,000: a spare battery
    $10,000: a numbered Founders bike
    [Read the offering](https://wefunder.com/fieldday)
    We're holding a live Q&A on Thursday, and hard questions are welcome.
    Tess and Omar
    This offering is made under Regulation Crowdfunding. Startup investments are illiquid and you could lose everything, so please read the Form C and risk factors.
    You're on our customer newsletter. Fieldday, 1401 Vermont St, Detroit MI. Unsubscribe
- label: ham
  from: "Maison Privée <invitations@e.maisonprivee.com>"
  subject: "Opening at 11: cashmere, luggage and Le Creuset"
  body: |
    Members save up to 70% for 48 hours
    [Today's boutiques](https://maisonprivee.com/today) | Women | Men | Home | Final sale
    Maison Privée, Boston MA. Change frequency | Unsubscribe
- label: ham
  from: "Stockist Market <retailers@mail.stockistmarket.com>"
  subject: "Winter Market: up to 25% off 8,000 wholesale brands"
  body: |
    Three days only, and we're matching discounts
    Home | Gifts | Apparel | Food | New Brands
    Hi Bluebird Gifts,
    Restock after the holidays and get ahead on Valentine's Day. Based on what sells in your shop, we've picked out soy candles from Tennessee, letterpress cards, and a line of enamel earrings with a minimum order of just $75.
    [Preview the deals](https://stockistmarket.com/winter)
    Why buy now?
    Pay 60 days later, interest free
    Free returns on your first order with any brand
    No import duties on thousands of European makers
    Schedule shipments as far out as June
    Trending with retailers like you: bag charms, mahjong, pickle everything and non-alcoholic mixers.
    Your available credit is $4,500. Build your carts today and check out when the event opens on January 21.
    Payment terms are subject to eligibility. Stockist Market, 100 Potrero Ave, San Francisco CA. Notification settings | Unsubscribe
- label: ham
  from: "Honeycomb Points <hello@mail.honeycombpoints.co.uk>"
  subject: "Congratulations Julie, you've earned a £7.50 voucher"
  body: |
    Your autumn statement is ready
    Card ending 2291 | 1,512 points
    You've been busy! Here's what you collected between July and September:
    Groceries 940
    Fuel 322
    Online partners 250
    Spend your voucher at the till, or swap it for double the value on cinema tickets, pizza, railcards and days out. Saving for Christmas? Leave it where it is and we'll add a bonus in November.
    [Choose my reward](https://honeycombpoints.co.uk/rewards)
    This week's personal offers: 100 extra points on coffee, 50 on washing powder, and five times points on your next fill-up. Remember to activate them in the app before you shop.
    Scan your card three times in October for a chance to become one of ten points millionaires.
    Vouchers last two years. Prize draw is open to UK members aged 18+. We include your card digits so you know this is from us.
    Honeycomb Loyalty Ltd, 33 Holborn Row, London. Unsubscribe
- label: ham
  from: "Trailhead Brands Giveaway <hello@trailheadgear.com>"
  subject: "You didn't win the camper van, but here's $25"
  body: |
    Thanks for entering our Great Escape sweepstakes
    Camp | Hike | Travel | Sale
    Hi Casey,
    The drawing was held on Monday, and the keys go to Marisa T. of Spokane. Ten runners-up have been contacted about their coolers and park passes. More than 60,000 people entered, and we loved reading where you would have gone first.
    We don't want you to leave empty handed, so here's $25 off any order of $100 or more.
    Code: NEXTTIME
    [Shop gear](https://trailheadgear.com/shop)
    A few favorites to start with: our double hammock, the rechargeable lantern, and merino socks guaranteed for life.
    The next giveaway opens in March, and subscribers get five bonus entries.
    Code expires in ten days. A winners list is available on request. When you entered, you agreed to hear from Trailhead about twice a week. Only here for the van? No problem, unsubscribe.
    Trailhead Gear, 74 S 600 W, Salt Lake City UT

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Vitacrest <savings@e.vitacrest.com>"
  subject: "Gloria, your $10 voucher is about to expire"
  body: |
    Plus free shipping, no minimum. Web version
    Vitamins A-Z | Herbs | Heart Health | Specials
    SEMI-ANNUAL STOCK UP EVENT
    Over 900 Vitacrest brand items at their lowest prices since January!
    CoQ10 200 mg for cardiovascular support, 2 for $21.98
    Turmeric Curcumin with black pepper, 2 for $15.49
    Lutein & Zeaxanthin for healthy vision, 2 for $12.99
    Saw Palmetto Prostate Complex, 2 for $17.99
    [Apply my voucher](https://vitacrest.com/v/10)
    Prefer to order by phone? Call 1-800-555-0142 and mention source code EM614.
    Voucher valid on orders of $50 or more after discounts. Statements regarding dietary supplements have not been evaluated by the FDA.
    To ensure delivery, add us to your address book. To be removed from our list, click here.
    Vitacrest, 4075 40th Ave SW, Fargo ND
- label: ham
  from: "Marrow & Tide <hello@marrowandtide.co.uk>"
  subject: "What 12 weeks of collagen looks like"
  body: |
    Real customers, no filters
    SHOP  RESULTS  OUR STORY
    Week 4: stronger nails. Week 8: that glow. Week 12: friends start asking.
    "My hair went so thin during menopause and I'd tried everything. My hairdresser noticed before I did." Sue, 58
    Each sachet has 8,000mg of hydrolysed marine collagen with hyaluronic acid, biotin and vitamin C, which contributes to normal collagen formation. Just tear and sip.
    Start a three month course today and save £36, with a free glass bottle in your first box.
    [START MY JOURNEY](https://marrowandtide.co.uk/course)
    Skip, pause or cancel whenever you like.
    Individual results vary. Contains fish. Food supplements should not replace a varied diet.
    Marrow & Tide Ltd, The Old Net Loft, Falmouth TR11. Unsubscribe
- label: ham
  from: "Sporeworks <fungi@sporeworks.co>"
  subject: "Brain fog? Not today 🍄"
  body: |
    Lion's mane coffee starter kit, 45% off with free frother
    [Focus](https://sporeworks.co/focus) | Energy | Immunity | Rest
    Made with 100% fruiting body extracts
    Sporeworks, Olympia WA | Preferences | Unsubscribe
- label: ham
  from: "KetoKitchen Co <crew@ketokitchenco.com>"
  subject: "New year, 2g net carbs"
  body: |
    The January Reset Box is here and it's $30 off
    Bars | Shakes | Electrolytes | Recipes
    Hey Tasha!
    Sticking to your weight loss goals is easier when the snack drawer is on your side. We packed four weeks of low carb favorites into one box:
    12 peanut butter fudge protein bars
    Vanilla meal replacement shake, 28 servings
    MCT oil powder
    Zero sugar hydration sticks
    BONUS printable meal plan and shopping list
    [I'm in, $89](https://ketokitchenco.com/reset)
    Our free community challenge kicks off Monday. Join 8,000 others in the Facebook group for weekly check-ins and prizes.
    Use with a balanced diet and exercise. Contains milk and peanuts. Not combinable with other codes.
    Sent to you because you subscribed at checkout. Unsubscribe
    920 Gaffney Rd, Greenville SC
- label: ham
  from: "Oakhand Grooming <guys@oakhand.com>"
  subject: "Your beard called. It wants 30% off."
  body: |
    Father's Day kits are selling out
    Beard | Shave | Hair | Body | Cologne
    Skip the tie this year. Give him something he'll use every morning.
    THE FULL KIT: cedar and tobacco beard oil, balm, wash and a boar bristle brush. $52, was $75
    THE CLOSE SHAVE: brass safety razor, 20 blades, sandalwood cream. $45
    THE BELOW DECK: waterproof body trimmer with ceramic guard. $49
    [Shop gifts for Dad](https://oakhand.com/dad)
    Spend $80 and we'll throw in a waxed canvas dopp bag. Order by Tuesday at noon Central for guaranteed standard delivery. Missed it? E-gift cards arrive in minutes.
    Discount applied automatically. US only.
    Had enough of us? Unsubscribe. No hard feelings.
    Oakhand, 1003 E 52nd St, Tulsa OK
- label: ham
  from: "Luma Derm <glow@lumaderm.com>"
  subject: "$100 off the LED mask everyone's talking about"
  body: |
    Ten minutes a day. Clinic results at home.
    [Devices](https://lumaderm.com/devices) Serums Before & After
    FDA cleared | 60-day returns | Pay over time
    Luma Derm Inc, Miami FL. Unsubscribe
- label: ham
  from: "Saltbush Botanicals <kate@saltbushbotanicals.com.au>"
  subject: "Oops, we printed the labels upside down"
  body: |
    Our mistake, your half price face oil
    Hi lovely,
    Well, this is embarrassing. Six hundred bottles of our Rosehip & Kakadu Plum Oil came off the line with wonky labels. What's inside is exactly the same cold pressed, certified organic goodness for dark spots and dry winter skin, and we can't bear to waste it.
    So they're $24 instead of $48 until they're gone. Maximum three each, please.
    [Shop the imperfects](https://saltbushbotanicals.com.au/oops)
    Thanks for supporting our little family business.
    Kate x
    Vegan. Palm oil free. Free post over $75 Australia wide.
    We acknowledge the Traditional Owners of the land on which we work.
    Saltbush Botanicals, 6 Banksia Dr, Byron Bay NSW 2481
    Unsubscribe
- label: ham
  from: "Stillnight CPAP Supply <store@stillnightcpap.com>"
  subject: "Time for fresh cushions and filters? Save 20%"
  body: |
    A better seal means a better night
    Machines | Masks | Tubing | Travel | Cleaning
    Dear Walter,
    Waking with a dry mouth or air leaking into your eyes? Worn silicone is usually to blame. Manufacturers suggest replacing nasal pillows monthly and headgear twice a year.
    Enter REFRESH20 for 20% off all replacement parts through Monday.
    [Find parts for my mask](https://stillnightcpap.com/parts)
    Traveling this summer? Our smallest sleep apnea machine weighs under a pound and is $150 off with a battery bundle.
    Our respiratory therapists are on hand weekdays 8 to 6 at 888-555-0117.
    A prescription is required for machines and complete masks. Some brands are excluded by manufacturer pricing policy. We do not bill Medicare.
    13235 Promenade Blvd, Stafford TX | Opt out
- label: ham
  from: "Nodd <hello@email.noddsleep.co.uk>"
  subject: "EXTENDED: 50% off hybrid mattresses"
  body: |
    You snoozed, but you didn't lose
    Mattresses | Toppers | Pillows | Bed frames
    One more day, by popular demand
    Tossing, turning, waking up with a stiff back? Seven layers of cooling memory foam and 2,000 pocket springs support your spine and ease pressure on hips and shoulders.
    Single £299
    Double £449
    King £524
    [Shop the Bank Holiday sale](https://noddsleep.co.uk/sale)
    200 night trial. 10 year guarantee. Delivered to the room of your choice, and we'll recycle your old one for £40.
    Offer ends 23:59 Tuesday. Nodd Sleep Ltd acts as a credit broker and not a lender. Finance is subject to status, 0% APR representative. Registered office: 14 Curtain Rd, London EC2A.
    View in browser | Unsubscribe
- label: ham
  from: "Sunday Porch <hi@drinksundayporch.com>"
  subject: "All the buzz, no hangover"
  body: |
    Hemp seltzer variety packs are back for Dry January
    [Drinks](https://drinksundayporch.com/shop) Gummies Find a store COAs
    21+ only. Do not drive after use. Ships where legal.
    Sunday Porch Beverage, Minneapolis MN. Unsubscribe
- label: ham
  from: "Juniper Fields <wellness@juniperfieldscbd.com>"
  subject: "We miss you, Ray. Here's $20"
  body: |
    It's been a while since your last bottle
    SLEEP   STRESS   RECOVERY   DOGS
    A lot has changed since you last stopped by. We reformulated our Relief Cream with twice the CBD plus menthol and arnica, added a THC-free broad spectrum softgel, and lowered prices across the range.
    Come back and take $20 off any order of $60 or more with your personal code: BACK-7KQ2M
    [Use my $20](https://juniperfieldscbd.com/discount/BACK)
    Not sure what strength is right for you? Our dosage guide can help. Veterans, teachers and first responders get 40% off for life through our assistance program.
    Single use, valid seven days. USDA organic hemp grown in Colorado. Keep out of reach of children.
    Want a break? Snooze for 30 days or unsubscribe.
    700 Tech Ct, Louisville CO
- label: ham
  from: "Black Anchor Coffee <orders@blackanchorcoffee.com>"
  subject: "☠️ Our strongest roast is BACK (and there's a mug)"
  body: |
    Twice the caffeine. Numbered mugs drop at noon ET.
    COFFEE | PODS | COLD BREW | GEAR
    You begged. We listened.
    Dead Reckoning is a pitch dark blend of arabica and robusta, aged thirty days in bourbon barrels. Smooth, never bitter, and only here once a year.
    12 oz bag $21.99
    Single serve cups, 24 ct $24.99
    Hand-thrown 2025 mug $38, only 1,500 made
    [GET IT BEFORE IT'S GONE](https://blackanchorcoffee.com/reckoning)
    Coffee Club members get in an hour early, save 15% and always ship free. Not a member? Fix that here.
    Veteran owned. Roasted fresh in the USA. If you don't love it, we'll refund you.
    Black Anchor Coffee Co., 260 Harbor Ave, Norfolk VA
    Manage Preferences | Unsubscribe
- label: ham
  from: "Crema Supply <news@cremasupply.com>"
  subject: "Open box espresso machines, up to $700 off"
  body: |
    Bench tested, full warranty, one of each
    [Machines](https://cremasupply.com/m) | Grinders | Tampers | Beans | Outlet
    Talk to an expert: 585-555-0170
    Crema Supply, Victor NY. Unsubscribe
- label: ham
  from: "Podlings <hello@podlings.co.uk>"
  subject: "100 pods for £25. Go go go"
  body: |
    Compostable, Nespresso® compatible and 25p a cup
    [Pods](https://podlings.co.uk/pods) Bags Decaf Machines
    Podlings is not affiliated with Nespresso. Certified B Corp.
    Unit 2, Bow Wharf, London E3 | Unsubscribe
- label: ham
  from: "WatchVault Outlet <sale@e.watchvaultoutlet.com>"
  subject: "DOORBUSTERS: Seiko, Tissot, Citizen up to 70% off"
  body: |
    New coupons inside. Trouble viewing? Click here
    Men's | Ladies | Sunglasses | Pens | Fragrance
    72 HOUR FLASH EVENT
    Seiko Presage automatic, blue dial. Retail $450, with coupon $279
    Tissot PRX Powermatic 40mm. Retail $725, with coupon $489
    Citizen Eco-Drive Promaster diver. Retail $375, with coupon $179
    Ladies' two-tone diamond bezel quartz. Retail $595, now $169
    Ray-Ban polarized aviators $99
    [SHOP THE EVENT](https://watchvaultoutlet.com/flash)
    Take $20 off $300 with EX20, or $50 off $1,000 with EX50.
    All merchandise is brand new, guaranteed genuine and covered by our own warranty. Quantities are limited, no rain checks. We reserve the right to correct typographical errors.
    You are subscribed to daily deals. Change frequency | Unsubscribe
    140 58th St, Brooklyn NY 11220
- label: ham
  from: "Strapsmith <post@strapsmith.co.uk>"
  subject: "New watch for £24 (sort of)"
  body: |
    Sailcloth, suede and FKM rubber in six spring colours
    [18mm](https://strapsmith.co.uk/18) 20mm 22mm Apple Watch Rolls & Winders
    Strapsmith, Tewkesbury GL20
    update preferences / unsubscribe
- label: ham
  from: "Aldous & Finch <studio@aldousfinch.com>"
  subject: "Prices rise on 1 March"
  body: |
    A note from our founder
    Dear Peter,
    We have held our prices for three years, but the cost of Swiss movements, sapphire and steel has climbed, and new tariffs have added to it. From 1 March the collection will go up by about eight per cent.
    I wanted you to hear it first. Any watch ordered before then, including pre-orders for the Moonphase in salmon, will be honoured at today's price. A 30% deposit secures your serial number, with the balance due before dispatch. Caseback engraving remains complimentary.
    [Explore the collection](https://aldousfinch.com/watches)
    Thank you for supporting independent watchmaking.
    Kind regards,
    Edward Finch
    Aldous & Finch Ltd, 3 Hart Street, Henley-on-Thames
    You joined our mailing list on our website. Unsubscribe
- label: ham
  from: "Goldline Chains <vip@goldlinechains.com>"
  subject: "BOGO on Cuban links 🧊"
  body: |
    Buy one get one free sitewide. This weekend only.
    [CHAINS](https://goldlinechains.com/c) PENDANTS BRACELETS MOISSANITE
    Won't fade or tarnish. Lifetime guarantee.
    Goldline, 22 NE 1st St, Miami FL. Unsubscribe
- label: ham
  from: "Gem Harbour TV <studio@mail.gemharbour.tv>"
  subject: "Tonight at 7: tanzanite at closeout prices"
  body: |
    Tune in or bid online, auctions start at £1
    Watch Live | Rings | Gemstones A-Z | Outlet
    Good afternoon Maureen,
    Our buyers are back from Jaipur with a parcel you have to see. Join Carol this evening for AAA tanzanite, Ethiopian opal and Zambian emerald, each with a certificate of authenticity.
    Today's Showstopper: 1.2ct tanzanite and white zircon ring in 9K gold, £149, or three interest-free payments of £49.67
    [Preview the show](https://gemharbour.tv/tonight)
    Pay one P&P all day, however much you buy. First time using the app? Enjoy a free pair of sterling silver studs.
    Carat weights are approximate and some gems are treated. 30 day money back guarantee.
    Gem Harbour Ltd, Eagle Road, Redditch B98. Unsubscribe
- label: ham
  from: "Everbare <hi@everbare.com>"
  subject: "The bra you'll forget you're wearing"
  body: |
    No wires. No digging. 2 for $79.
    Wireless | Shapewear | Leakproof | Last Call
    Over a million women have made the switch.
    The Cloud Bra lifts and smooths with bonded support instead of underwire, in nine nude shades and cups up to I. Wide straps stay put and the back lies flat under a T-shirt.
    "I'm a 38G and I fell asleep in it. Ordered three more." Denise
    [Pick my two](https://everbare.com/cloud)
    Complete the set with our tummy control shorts or seamless high waist briefs, now 25% off.
    Wear it, wash it, and if it isn't love within 60 days, send it back. We donate gently used returns to women's shelters.
    Everbare, 70 Claremont St, Toronto ON M6J
    Update profile | Unsubscribe
- label: ham
  from: "Velvet Hour <hello@email.velvethour.co.uk>"
  subject: "Up to 50% off couples' favourites"
  body: |
    Make it a night to remember
    Lingerie | Toys | Massage | Gifts | Advice
    THE BIG WEEKEND SALE
    Treat yourself, or each other. Our top rated pleasure picks are down in price until Sunday.
    Rechargeable wand vibrator, was £59.99 now £34.99
    Lace babydoll and stockings set, sizes 8 to 28, £22
    Warming massage oil £7.99
    Water-based lubricant, free when you spend £40
    [Shop the sale](https://velvethour.co.uk/sale)
    On the blog: a relationship therapist on keeping intimacy alive after kids.
    Always delivered in a plain brown box, with a discreet name on your bank statement.
    You're receiving this because you confirmed you are over 18 and asked for our offers. Unsubscribe at any time.
    Velvet Hour Ltd, 100 Locksbrook Way, Bath BA1
- label: ham
  from: "Hollow Forge Knives <shop@hollowforge.com>"
  subject: "Factory seconds: Damascus chef knives from $59"
  body: |
    Tiny cosmetic flaws, same razor edge
    Kitchen | Hunting | Sets | Care
    Twice a year we clear the rack of blades that missed final inspection for a scuff on the bolster or an uneven handle grain. They cut exactly like the rest: 67 layers, VG-10 core, hand finished to fifteen degrees.
    8" chef $79 (reg. $159)
    Paring and utility duo $59
    Brisket slicer $69
    Steak knives, set of four $99
    [Shop seconds](https://hollowforge.com/seconds)
    Add a 1000/6000 grit stone or a walnut magnetic block for 30% less. Free lifetime sharpening still applies, you just cover postage.
    Seconds are final sale and cannot be engraved.
    You got this because you bought from us or signed up for drop alerts. Unsubscribe
    88 Anvil Rd, Bozeman MT
- label: ham
  from: "Lumenhawk <news@lumenhawk.com>"
  subject: "Log in to claim your free keychain light 🔦"
  body: |
    Fan Day sale starts 8 PM EDT. Just cover shipping.
    [Flashlights](https://lumenhawk.com/f) | Headlamps | Lanterns | Bundles
    One per registered account.
    Lumenhawk Store, Fairfax VA. Unsubscribe from newsletter
- label: ham
  from: "Grainline Woodworking <shop@grainlinetools.com>"
  subject: "One-time run: precision router jig, order by Monday"
  body: |
    Introductory price saves you $40
    Measuring | Routing | Clamps | Hand Planes | Plans
    Perfect dadoes on the first pass
    Machined from solid aluminum in our Ohio shop, the new Exact-Width Jig sets itself to your plywood, so undersized sheets never leave a gap. Watch Jeff build a bookcase with it in our twelve minute video.
    $159.99 until October 13. Ships in January.
    [Pre-order now](https://grainlinetools.com/jig)
    Also on special
    Parallel clamps, four pack $139
    Carbide spiral bit set $54
    Bench chisels with tool roll $89
    Free download: plans for a mobile miter saw stand.
    Your card is charged when you order. Router not included. Always wear eye protection.
    Grainline, 13700 Prospect Rd, Strongsville OH | Forward to a friend | Unsubscribe
- label: ham
  from: "Torque Freight Tools <coupons@em.torquefreight.com>"
  subject: "Your coupons are here. Parking lot sale Fri-Sun!"
  body: |
    Floor jacks, generators, welders and tool chests
    [See all coupons](https://torquefreight.com/c) | Find a store | Join the club
    Limit one per customer per day. Barcode must be presented.
    Torque Freight, Calabasas CA. Opt out
- label: ham
  from: "Partsbin Components <enews@partsbin.co.uk>"
  subject: "Surplus clearance: relays, PSUs, connectors"
  body: |
    Over 2,000 end of line parts at up to 80% off
    Semiconductors | Passives | Test & Measurement | Enclosures
    Dear Mr Okafor,
    We are making room in the warehouse. All stock is new, traceable and RoHS compliant.
    24V 5A DIN rail power supply £14.20
    DPDT relay, 12V coil, pack of 10 £6.80
    N-channel MOSFET TO-220, tube of 50 £11.50
    100MHz four channel oscilloscope, ex-demo £265.00
    IP67 M12 cable assemblies from £2.10
    [Download the clearance list](https://partsbin.co.uk/clearance)
    Datasheets are on each product page. For full reels or scheduled orders, ask your account manager for a quotation.
    Prices exclude VAT. Free next day delivery for trade accounts over £40.
    Partsbin Components Ltd, Severalls Lane, Colchester. Your marketing preferences | Unsubscribe
- label: ham
  from: "Rigbyte <promo@promo.rigbyte.com>"
  subject: "2TB NVMe $99, RTX cards in stock, 27\" OLED $499"
  body: |
    Email exclusive promo codes, 48 hours only
    Components | Gaming PCs | Laptops | Networking
    TODAY'S SHOCKERS
    2TB PCIe 4.0 SSD, 7,300 MB/s, $99.99 with code RBX228
    32GB DDR5-6000 kit $84.99
    Ryzen 7 + B650 motherboard combo, save $110, includes free game
    850W Gold modular power supply $79.99 after $20 mail-in rebate
    Refurbished business laptop, i5, 16GB, Windows 11 Pro $229
    [Shop now](https://rigbyte.com/shockers)
    Trade in your old graphics card for instant credit toward an upgrade.
    Promo codes work only with the subscribed email address and may be withdrawn when funds are exhausted. Limit two per customer. Free shipping excludes AK, HI and PR.
    Policy & Agreement | Privacy | Unsubscribe
    Rigbyte Inc., 17560 Rowland Ave, City of Industry CA
- label: ham
  from: "Burrow VPN <team@burrowvpn.net>"
  subject: "Come back and get 3 months free"
  body: |
    A lot is new since your plan ended
    Hi Sam,
    Heading abroad this summer? Hotel and airport Wi-Fi is a lot safer with Burrow switched on, and you can keep up with your shows from home.
    Since you left we have added an Apple TV app, split tunneling on Mac, dedicated IP addresses and RAM-only servers in twelve more cities. We also published our third security audit.
    Returning customers get 15 months for $39.95. Your old login still works.
    [See the offer](https://burrowvpn.net/welcome-back)
    Prefer to bring a friend? You each get 30 days for every referral.
    Discount applies to the first term. We email you before any renewal.
    Burrow Networks AB, Box 5304, Gothenburg. You agreed to receive news and offers. Unsubscribe
- label: ham
  from: "Bastion Security <news@info.bastionav.com>"
  subject: "Upgrade to Total Protection and save 60%"
  body: |
    Cybersecurity Awareness Month offer for existing customers
    Products | Support | My Account
    Hello Irene,
    Your Antivirus Basic licence is active until 14 May 2026, and there's nothing you need to do. If you'd like to cover the rest of the household, this month is a good time.
    Total Protection adds ransomware rollback, parental controls, identity theft alerts and PC tune-up on five devices. Your remaining days carry over.
    First year €31.99 instead of €79.99
    [Compare plans](https://bastionav.com/compare)
    From our lab: how to recognise fake delivery texts, and why passkeys beat passwords.
    Offer valid until 31 October. Subscription renews at the standard price unless cancelled.
    Bastion Software s.r.o., Pikrtova 17, Prague. Privacy policy | Unsubscribe from promotional messages
- label: ham
  from: "Framelight Software <news@framelight.app>"
  subject: "Last call: Photo Studio 2026 pre-order bonus"
  body: |
    AI denoise, sky replacement and 200 free presets
    [Upgrade](https://framelight.app/up) | What's new | Tutorials | Free trial
    Framelight Software, Portland OR
    You're on this list as a registered owner. Unsubscribe
- label: ham
  from: "Codecask <deals@codecask.com>"
  subject: "Weekend madness: Xbox, PSN & Nintendo top-ups"
  body: |
    Instant digital delivery. Pay less, play more.
    PC  PLAYSTATION  XBOX  GIFT CARDS  COMING SOON
    Game Pass Ultimate, 3 months £31.99
    £50 PlayStation wallet credit £43.49
    Switch Online, 12 month family membership £25.99
    2,800 in-game coins £15.79
    [Grab a code](https://codecask.com/weekend)
    TRENDING NOW
    Ashen Crown II unlocks on Friday. Pre-purchase for 22% less than RRP and get the bonus armour pack and beta access.
    You have 340 Cask Coins to spend, worth £3.40 at checkout.
    Please check platform and activation region before buying, as revealed keys cannot be refunded. All trademarks belong to their owners. Prices may change without notice.
    You opted in when you created your Codecask account. Unsubscribe
    Codecask Ltd, 6 Bridge St, Stratford-upon-Avon
- label: ham
  from: "Retrovault <news@retrovault.games>"
  subject: "Giveaway: claim a DRM-free classic for 72 hours"
  body: |
    Yours to keep forever
    [Add to library](https://retrovault.games/free) | Winter Sale | Good old RPGs | Forum
    Retrovault sp. z o.o., Warsaw. Don't want our newsletter? Unsubscribe
- label: ham
  from: "Keepsake Prints <hello@e.keepsakeprints.com>"
  subject: "101 FREE prints + 70% off canvas"
  body: |
    Get those summer memories off your phone
    Photo Books | Wall Art | Cards | Calendars | Mugs
    Hi Angela,
    Your "Lake 2025" project is still saved, and it has never been cheaper to finish it.
    101 4x6 prints, just pay shipping
    16x20 canvas $24.99
    Hardcover photo books 50% off with unlimited extra pages
    Fleece photo blanket $29.99
    Use code MEMORIES
    [Create now](https://keepsakeprints.com/offers)
    Short on time? Our designers will lay out your book within 24 hours at no charge.
    Offer ends Sunday, August 24 at 11:59 PM PT. One redemption per billing address. Not valid on prepaid plans, prior purchases or in-store pickup.
    Keepsake Prints, 10 Almaden Way, San Jose CA. Privacy | Unsubscribe
- label: ham
  from: "Cartridge Corner <offers@cartridgecorner.co.uk>"
  subject: "Running low on ink? 15% off for your Canon"
  body: |
    Compatible multipacks and toner, free next day delivery
    [Reorder](https://cartridgecorner.co.uk/r) | Ink | Toner | Paper | Printers
    Cartridge Corner, Wellingborough NN8. Click to unsubscribe
- label: ham
  from: "ScriptSaver <savings@mail.scriptsaver.com>"
  subject: "Price drop on a medication you saved"
  body: |
    Compare pharmacies near 43215
    Good news, Don. Atorvastatin 20 mg, 90 tablets, is now as low as $9.40 with your free coupon. That's 86% off the average retail price.
    [View coupon](https://scriptsaver.com/my)
    Just show it to the pharmacist at pickup. Other popular generics this month:
    Lisinopril from $4.10
    Metformin ER from $6.25
    Tadalafil from $11.80
    Save even more with Plus, including home delivery and $19 telehealth visits. Your first 30 days are free, then $9.99 monthly.
    Also new: what to know about GLP-1 costs and coverage in 2026.
    ScriptSaver is not insurance. Prices are estimates and a valid prescription is required.
    You turned on price alerts in the app. Edit alerts | Unsubscribe
    2701 Olympic Ave, Santa Monica CA
- label: ham
  from: "Chemist Barn <catalogue@e.chemistbarn.com.au>"
  subject: "½ PRICE vitamins, new catalogue out now"
  body: |
    Big brands, bigger savings. Ends Wednesday.
    [Catalogue](https://chemistbarn.com.au/cat) | Fragrances | Baby | eScripts
    Always read the label and follow the directions for use. Savings are off RRP.
    Unsubscribe | Preston VIC 3072
- label: ham
  from: "Peeper & Page <hello@peeperandpage.com>"
  subject: "Readers for every room: 4 pairs for $40"
  body: |
    Stop hunting for your glasses
    Women | Men | Sun Readers | Bifocals | Shop by Power
    One for the nightstand, one for the car, one for the kitchen and one to lose. Choose any four from more than 120 styles, in strengths from +1.00 to +4.00, all with spring hinges and scratch resistant lenses.
    New for fall: The Librarian in plum, The Captain in matte navy, and a rimless pair that weighs less than a letter.
    [Mix and match](https://peeperandpage.com/4for40)
    Don't know your magnification? Print our free diopter chart.
    Ready-made readers do not replace a regular eye exam. Offer valid through 10/19 or while supplies last.
    Peeper & Page, 9935 E Hwy 12, Michigan City IN
    View online | Unsubscribe
- label: ham
  from: "Coastline Shades <aloha@coastlineshades.com>"
  subject: "Polarized. $29. Today."
  body: |
    Our warehouse sale is on and colors are going quick
    [MEN](https://coastlineshades.com/m) WOMEN SPORT GOGGLES RX
    Lost or broken? We replace them.
    Coastline Shades, San Diego CA. Unsubscribe
- label: ham
  from: "The Corkscrew Club <wine@email.corkscrewclub.co.uk>"
  subject: "Your £60 voucher + 2 free glasses, Mr Bell"
  body: |
    Twelve customer favourites for just £5.99 a bottle
    Red | White | Fizz | Fine Wine | Bin Ends
    Dear Mr Bell,
    As a thank you for three years with us, I've put £60 towards your Christmas case. Inside you'll find a gold medal Rioja Reserva, a velvety Mendoza Malbec, zesty Marlborough Sauvignon and our bestselling Prosecco.
    Order by 15 December and I'll add a pair of crystal glasses and a half bottle of tawny port.
    [Claim your case](https://corkscrewclub.co.uk/xmas)
    If any bottle disappoints, tell us and we'll credit it.
    Helen Marsh, Head Buyer
    Minimum spend £131.88 before voucher. Delivery £7.99. Over 18s only. Please drink responsibly, drinkaware.co.uk.
    One Waterside Drive, Reading RG7. Unsubscribe from offers
- label: ham
  from: "Dram Cellar <releases@dramcellar.co.uk>"
  subject: "Ballot open: 25 year old Islay single cask"
  body: |
    Just 186 bottles. Entries close Friday.
    [Scotch](https://dramcellar.co.uk/s) | Bourbon | Rum | Samples | Tastings
    Enjoy responsibly. 18+
    Dram Cellar, Elgin IV30. Unsubscribe
- label: ham
  from: "PetScript Direct <care@e.petscriptdirect.com>"
  subject: "Heartworm season is here. Save 30% on Bella's meds"
  body: |
    Same medications as your vet, delivered for less
    Flea & Tick | Heartworm | Arthritis | Horse | Refills
    It only takes one mosquito bite. Our records show Bella's six month supply is nearly finished, so now is the time to refill.
    Save 30% on your first AutoShip with code PROTECT30
    [Refill now](https://petscriptdirect.com/refill)
    How it works: add the medication to your cart, tell us your clinic, and we contact your veterinarian for approval. Our licensed pharmacists are available seven days a week.
    Also recommended for senior beagles: dental chews, ear cleanser and calming supplements.
    Maximum discount $35. Manufacturer exclusions apply. Found a lower price? We'll match it.
    PetScript Direct, 420 S Congress Way, Delray Beach FL. Email preferences | Unsubscribe
- label: ham
  from: "Rawhound <pack@rawhound.co.uk>"
  subject: "50% off your next box of fresh dog food"
  body: |
    Shinier coats, smaller poos, empty bowls
    [Restart my plan](https://rawhound.co.uk/plan) | Recipes | Chews | Reviews
    Rawhound Ltd, Ripon, North Yorkshire
    Paws these emails: unsubscribe
- label: ham
  from: "Heritage Row Coins <news@heritagerowcoins.com>"
  subject: "Bank vault hoard: Carson City Morgans just acquired"
  body: |
    Only 64 available to our collectors
    US Coins | Ancients | Paper Money | Supplies
    Dear Collector,
    Last month we purchased an estate holding that had sat in a Nevada safe deposit box since 1974. These uncirculated silver dollars carry the coveted CC mint mark and blazing original luster. Each has now been graded and sealed by PCGS.
    1883-CC MS63 $385
    1884-CC MS65 $695
    [Reserve yours](https://heritagerowcoins.com/cc)
    Orders over $100 receive a free 1943 steel cent and our 48 page catalog. Examine any coin at home for 30 days.
    Heritage Row is a private dealer not affiliated with the U.S. Mint. The collectible coin market is speculative and values may rise or fall.
    1309 Mt Eustis Rd, Littleton NH | Unsubscribe
- label: ham
  from: "Tinker Owl Games <hoot@tinkerowlgames.com>"
  subject: "48 hours left, and the dragon mini is unlocked!"
  body: |
    Final stretch goals revealed
    Greetings, adventurers!
    We just passed $410,000 from 5,200 backers, and we're speechless. Every copy of Emberdeep now includes dual-layer player boards, linen finish cards and a solo mode.
    If you've been on the fence, this is your last chance to get the Deluxe Edition. The metal coins and neoprene playmat are campaign exclusives and won't be coming to retail.
    Core pledge $59
    All-in $139
    [Join the campaign](https://gamefound.com/projects/tinkerowl/emberdeep)
    Money tight? Pledge $1 to get access to the pledge manager and upgrade in the spring. We're US, EU, UK and Australia friendly. Join our countdown livestream Thursday!
    Tinker Owl Games, PO Box 812, Madison WI
    You subscribed at a convention or on our site. Unsubscribe
- label: ham
  from: "SkyMiles Shopping <offers@e.skymilesshopping.com>"
  subject: "Earn up to 4,000 bonus miles this week"
  body: |
    Shop 1,000+ stores and get closer to your next trip
    [Stores](https://skymilesshopping.com/stores) | Offers | My account
    Allow 10 weeks for bonus miles to post. Program rules apply.
    Email preferences | Unsubscribe

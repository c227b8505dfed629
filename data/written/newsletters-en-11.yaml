# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Heartwell Naturals <news@heartwellnaturals.com>"
  subject: "Know your numbers? Heart Month savings inside"
  body: |
    Buy one, get one free on 60 cardio favorites
    Heart | Circulation | Energy | Clearance
    Dear Leonard,
    Walking daily and going easy on the salt come first. For a little extra support, these are the formulas our customers reorder most.
    Aged Garlic Extract, odorless, to help maintain blood pressure already in the normal range*
    Plant Sterols for healthy cholesterol*
    Antarctic Krill Oil, with no fishy burps
    Horse Chestnut for tired, heavy legs*
    [Shop BOGO](https://heartwellnaturals.com/february)
    Orders over $60 include a free seven day pill organizer and our Mediterranean cookbook.
    *Not evaluated by the Food and Drug Administration. Never stop a prescribed medication without asking your physician, and check first if you take blood thinners.
    Sale ends February 28. Heartwell Naturals, 90 Orville Dr, Bohemia NY. You joined our Savings Club. Unsubscribe
- label: ham
  from: "Halo Lash <hello@halolash.com>"
  subject: "Order confirmed? Not yet, babe"
  body: |
    Your lashes are still in your bag
    Serums | Magnetic | Brows | Bundles
    You were so close! We've saved everything, and because we're nice, shipping is now on us.
    Peptide Lash Serum, three month supply, $42
    Tubing Mascara in Jet, $22
    [Take me to checkout](https://halolash.com/cart)
    Why 400,000 women love it: longer, fuller looking lashes in six weeks, no prostaglandins, and it's safe with contacts and extensions. Just swipe along the lash line before bed.
    "People keep asking if they're fake. I'm obsessed." Kayla
    "Finally something that doesn't sting my sensitive eyes." Ruth
    Your free shipping disappears in 24 hours. Ophthalmologist tested, vegan, and backed by our 100 day promise.
    You gave us your email for 10% off. Halo Lash, 4250 N Drinkwater Blvd, Scottsdale AZ. Unsubscribe
- label: ham
  from: "Downland Bedding <hello@downlandbedding.co.uk>"
  subject: "Turn the heating down and the tog up"
  body: |
    Winter duvets and electric blankets, a third off
    Duvets | Pillows | Linen | Throws | Outlet
    Dear Mrs Frost,
    There's a cold snap on the way, and warming the bed costs pennies compared with warming the house.
    Hungarian goose down, 13.5 tog, double, £159
    Washable British wool duvet, ideal for allergy sufferers, £119
    Dual control heated underblanket, £54
    Brushed cotton fitted sheets from £18
    [Get cosy](https://downlandbedding.co.uk/winter)
    We supply some of the country's best hotels, and everything is filled and stitched at our mill in Devon. Sleep on it for forty nights, and exchange it if you're too warm or not warm enough.
    Quote SNUG33 before midnight on Sunday. Excludes made to measure. Downland Bedding Ltd, Okehampton EX20. To stop our catalogue or emails, update your preferences.
- label: ham
  from: "Prairie Leaf <hello@prairieleafcbd.com>"
  subject: "Our card processor is back (and so is the sale)"
  body: |
    Sorry about last weekend
    Tinctures | Softgels | Salves | Wholesale
    Hi Deb,
    If you tried to check out on Saturday and your payment was declined, it wasn't you. Banks still get nervous about hemp, and ours dropped us without warning in the middle of our harvest sale. We have a new one, and Visa, Mastercard and Discover all work again.
    To make up for it we've extended 35% off until Thursday and will tuck a lip balm in every box.
    Full spectrum 1500mg, $45.50
    Arnica salve for hands and knees, $26
    Bedtime softgels with chamomile, $32.50
    [Try again](https://prairieleafcbd.com/harvest)
    Nobody was charged twice, but reply if anything looks wrong.
    Thanks for your patience,
    Jim and Carol
    Grown and extracted in Wisconsin. For adults only. Prairie Leaf, Viroqua WI. Unsubscribe
- label: ham
  from: "Grindstone Coffee <crew@grindstonecoffee.com.au>"
  subject: "Tell a mate, get a free kilo"
  body: |
    Give $15, get beans
    Coffee | Gear | Subscriptions | Barista Courses
    Morning Josh,
    You've ordered from us eleven times, so we reckon you must like it. Know someone still drinking supermarket stuff? Send them your link. They'll get $15 off, and when their first order ships we'll add a kilo of Daily Grind to your next one.
    [Get my referral link](https://grindstonecoffee.com.au/refer)
    Whoever refers the most people by the end of the month wins a dual boiler machine worth $2,400.
    On the roaster this week: a honey process Costa Rican that tastes like apricot jam, and our chocolatey winter blend for flat whites. Express post is free over $50.
    New customers only, and no referring yourself. Competition terms are on our site.
    Grindstone Coffee, 41 Weston St, Brunswick VIC. Unsubscribe
- label: ham
  from: "Kessler & Sohn <newsletter@kessler-uhren.de>"
  subject: "Bauhaus automatic, made in Germany: now €390"
  body: |
    Is this newsletter not displayed correctly? Open in browser
    Men | Women | Straps | Manufactory
    Dear Mr Evans,
    Clear lines, a slim case and nothing superfluous. For the 100th anniversary of the Dessau school we offer our classic model with white dial and blued hands at a special price. Every wristwatch is assembled and regulated by hand in Pforzheim.
    38 mm or 41 mm, date window, Milanese bracelet or calfskin
    €390 instead of €520
    [Discover now](https://kessler-uhren.de/en/bauhaus)
    As newsletter subscriber you receive in addition a watch winder free of charge. Customers outside the EU pay without German VAT. We are pleased to advise you also by telephone.
    Your Kessler & Sohn team
    Only while stocks last. Kessler & Sohn GmbH, Bleichstrasse 56, Pforzheim. Managing director: Jan Kessler. Imprint | Data protection | Unsubscribe
- label: ham
  from: "Solid Karat <hello@solidkarat.com>"
  subject: "We haven't repriced for gold yet. Monday we do."
  body: |
    Last weekend at current prices
    Chains | Hoops | Signets | Diamonds | Men
    Gold is up more than 50% in a year. We've been selling pieces cast from metal we bought last winter, and that stock has run out. On Monday most styles go up by 15 to 20%.
    If you've had your eye on something, this is the moment.
    14k rope chain, 20 inch, $420
    Herringbone bracelet, $310
    Engravable signet ring, $495
    Diamond tennis necklace, 3 carats, $2,900
    [Shop before the increase](https://solidkarat.com/now)
    Never plated, filled or hollow. We list the gram weight of everything, so you know what you're paying for, and our workshop repairs it free for life.
    Insured shipping with signature. Financing available at checkout.
    Solid Karat, 640 S Hill St, Los Angeles CA. Manage preferences | Unsubscribe
- label: ham
  from: "Mamalia <hello@mamalia.co.uk>"
  subject: "Nursing bras that don't look like nursing bras"
  body: |
    Buy two, save 20%
    Maternity | Feeding | Pumping | Postpartum Knickers
    Hi Sophie,
    Your body has changed, but your taste hasn't. Our new lace bralette has one-handed clips, six rows of hooks and stretchy cups that cope with going up two sizes between breakfast and lunch. It comes in forest, rose and leopard.
    Lace feeding bralette £34
    Hands-free pumping bra £38
    High waist C-section briefs, three pack, £27
    Button-down nightie for your hospital bag £42
    [Shop the collection](https://mamalia.co.uk/lace)
    Not sure when to get measured? We suggest around 36 weeks, and our fitters are all mums who are happy to help on WhatsApp.
    Discount applies automatically to full price bras until Monday. Free exchanges for 100 days.
    You told us your due date when you signed up. Update it, pause emails or unsubscribe. Mamalia Ltd, Stroud GL5
- label: ham
  from: "Fillet Pro <captain@filletpro.com>"
  subject: "Limit out, clean up faster 🎣"
  body: |
    Cordless electric fillet knife, $30 off
    Knives | Pliers | Scales | Apparel
    The walleye are biting and nobody wants to spend an hour at the cleaning table. Our lithium fillet knife goes through a hundred fish on a charge, with four titanium coated blades and a grip that stays put when it's wet.
    Now $119.99 with a vented case and spare battery.
    [Get yours](https://filletpro.com/cordless)
    Prefer to do it by hand?
    7" flex blade, German stainless, $39
    9" stiff blade for salmon and tuna, $46
    Folding bait knife, $17
    Cut resistant glove, free with any two
    Watch Captain Rick take the Y-bones out of a pike in under a minute.
    Offer good through opening weekend. Sharp objects, adults only.
    Fillet Pro, 1800 N Route Z, Columbia MO. You registered a product with us. Unsubscribe
- label: ham
  from: "Fastener Barn <sales@fastenerbarn.com>"
  subject: "Stainless bolts, anchors and drill bits by the bucket"
  body: |
    Contractor packs at up to 45% below big box prices
    Screws | Bolts | Anchors | Rivets | Assortments
    Deck season is here, Tony. Load the truck once and skip the mid-job run to the store.
    #9 x 3" star drive deck screws, 2,000 count, $79
    1/2" galvanized carriage bolts, 50 count, $42
    Concrete wedge anchors, 100 count, $58
    Metric socket cap assortment, 1,200 pieces, $36
    Impact rated driver bits, 25 pack, $12
    [Order by the bucket](https://fastenerbarn.com/bulk)
    Need an odd thread or a mill certificate? Call the counter and ask for Denny. We stock 60,000 sizes and ship until five.
    Free printable bolt gauge and tap drill chart on our site.
    Prices good through April 30. Fastener Barn, 100 Research Rd, Hingham MA. You checked "send me specials" on your last order. Unsubscribe
- label: ham
  from: "Displaytronix <marketing@news.displaytronix.com>"
  subject: "New TFT, OLED and e-paper modules, samples 30% off"
  body: |
    Monthly newsletter for registered customers
    Displays | Touch Panels | Driver Boards | Downloads
    Dear Engineer,
    We are glad to introduce the new arrivals of this month in our online store.
    2.1 inch round IPS, 480x480, with capacitive touch, US$14.80
    7 inch sunlight readable LCD, 1000 nits, HDMI board, US$46.50
    4.2 inch three colour e-paper, SPI interface, US$12.90
    [Order samples](https://displaytronix.com/new)
    Datasheet, 3D drawing and demo code for STM32 and Arduino can be downloaded from each page. No MOQ, and we promise ten years continuity of supply.
    Kindly note our warehouse will close from January 25 to February 5 for Spring Festival. Welcome to visit our booth at Embedded World in March.
    You get this mail since you subscribed in your account center. Displaytronix Co., Ltd, Bao'an, Shenzhen. Unsubscribe
- label: ham
  from: "Camera Loft <used@cameraloft.com>"
  subject: "Trade-in bonus week: 15% more for your old gear"
  body: |
    Get paid in two days
    Buy | Sell | Mirrorless | Lenses | Film
    Hi Elise,
    That DSLR in the closet is worth more now than it will be next year. Get an instant quote, ship it with our prepaid insured label, and choose cash or store credit. Until Sunday we'll add 15% to either.
    [Get my quote](https://cameraloft.com/sell)
    Just listed in used
    Sony a7 IV body, 4,100 shutter count, $1,649
    Canon RF 70-200 f/2.8, like new, $1,999
    Fujifilm X100V, silver, $1,399
    Carbon fiber travel tripod, $129
    SD cards and spare batteries are 20% off with any camera. All used equipment has a six month warranty and photos of the actual item.
    Final offers depend on inspection. Camera Loft, 4900 Highlands Pkwy, Smyrna GA. Email preferences | Unsubscribe
- label: ham
  from: "HomeTunnel Routers <hello@hometunnel.net>"
  subject: "Put your whole house behind a VPN, $60 off"
  body: |
    Smart TV, console and all
    Routers | Travel | Setup Service | Guides
    Hi Greg,
    You can't install a privacy app on a doorbell. Our Wi-Fi 6 routers arrive preconfigured for your VPN provider, so everything that joins the network is encrypted and your ISP no longer sees which sites you visit. Choose which devices bypass the tunnel, and block ads and adult content for the kids' tablets.
    Home router, $189 (was $249)
    Pocket travel router for hotels and cruises, $79
    [Choose a router](https://hometunnel.net/sale)
    Both include a year of firmware updates and a remote setup session with a technician. Don't have a provider yet? Add twelve months for $36.
    A VPN doesn't make you anonymous, and our guide explains what it can and can't do.
    HomeTunnel, 101 Hudson St, Jersey City NJ. You requested our buyer's guide. Unsubscribe
- label: ham
  from: "EduSoft Store <offers@edusoftstore.com>"
  subject: "Student pricing: Office, Adobe, SPSS up to 80% off"
  body: |
    Your academic status is verified through August
    Software | Hardware | Free for Students | My Orders
    Hi Aisha,
    Classes start soon. Before you pay retail, see what your school email gets you.
    Statistics package, six month rental, $49
    Creative suite, all apps, $19.99 a month
    Reference manager, perpetual license, $109
    Virtual machine software for Mac, 50% off
    Grammar and plagiarism checker, $4 a month
    [See my eligible offers](https://edusoftstore.com/students)
    Downloads and product keys are available in your account immediately, and for $4.95 we'll keep them there for two years in case your laptop dies during finals.
    Faculty and staff qualify for most titles too.
    Academic licenses may not be resold or used commercially. EduSoft is an authorized education reseller. 2650 Queensview Dr, Ottawa ON. You opted in at registration. Unsubscribe
- label: ham
  from: "Keyfox <alerts@keyfox.deals>"
  subject: "Historical low: 3 games on your waitlist"
  body: |
    Prices from 34 authorised stores
    Waitlist | Deals | Bundles | Giveaways
    Hi nightowl88,
    These just fell below the price you set.
    Dune Runner: Complete Edition, $14.79, down 75%, Steam key, ends in 2 days
    Castle Architect, $6.24 with voucher FALL17, DRM-free
    Neon Precinct season pass, $8.99, requires base game
    [View my waitlist](https://keyfox.deals/waitlist)
    Free to keep this week: a puzzle platformer on Epic and two classics for Prime members.
    The autumn sale is expected on the 27th, though our price history suggests these three are unlikely to go lower. Sync your library so we stop telling you about things you already own.
    We may earn a commission when you buy. We don't list grey market sellers.
    You set these alerts yourself. Switch to a weekly digest or turn off all email.
- label: ham
  from: "LabelWorks <specials@labelworksonline.com>"
  subject: "Free shipping on thermal labels + $25 off custom rolls"
  body: |
    Stock up before peak season
    Blank Sheets | Rolls | Custom Printed | Printers | Templates
    Hello Maria,
    Whether you're labeling honey jars or shipping two hundred parcels a day, running out in December is no fun.
    4x6 direct thermal, case of 2,000, $32
    Waterproof matte 2" circles, 100 sheets, $41
    Clear gloss for candles and cosmetics, from 9¢ each
    Barcode and warning stickers, 500 per roll, $8
    [Reorder in one click](https://labelworksonline.com/reorder)
    Want us to do the printing? Take $25 off your first custom order with ROLL25. Any shape, no plate or die charges, and ready in three business days.
    New in our design tool: a nutrition facts generator and sixty holiday templates.
    Offer ends October 31, contiguous US only. LabelWorks, 2021 E Lake Mary Blvd, Sanford FL. Unsubscribe from specials
- label: ham
  from: "Lakeside Compounding <news@lakesidecompounding.com>"
  subject: "Transfer a prescription, get a $25 gift card"
  body: |
    Is your chain pharmacy closing?
    Refills | Compounding | Vaccines | Supplements
    Dear neighbors,
    With two drugstores in town shutting their doors, many of you have asked whether we can take new patients. We can. Give us your name and a photo of the bottle, and we'll do the rest.
    We accept most insurance, deliver free within ten miles, and can sort your pills into daily blister packs. Our lab also prepares hormone creams, dye-free capsules and flavored medicines for children and pets, as prescribed by your doctor or vet.
    [Transfer now](https://lakesidecompounding.com/transfer)
    No coverage? Three hundred generics are $10 for ninety days.
    Your pharmacists, Neil and Asha
    Gift card is not available for prescriptions paid by Medicare, Medicaid or other government programs. Compounded drugs are not FDA approved. 212 Water St, Excelsior MN. Unsubscribe
- label: ham
  from: "VariView Opticians <recall@variview.co.uk>"
  subject: "Half price varifocals until the end of May"
  body: |
    Holding the menu at arm's length?
    Book | Frames | Contact Lenses | Hearing
    Dear Mr Ashworth,
    If you're forever swapping between reading and driving glasses, one pair could do it all. Our freeform varifocals are tailored to the way you hold your head, with a wider clear zone and less swim at the edges. Most people adjust in a few days, and if you don't we'll change them for two single vision pairs.
    Premium lenses £95, usually £190
    [Book an appointment](https://variview.co.uk/book)
    Over 60s get a free NHS sight test, and for £15 you can add a 3D scan that spots glaucoma and macular degeneration years earlier.
    Offer applies with frames from £70 and can't be used with other discounts.
    VariView Opticians, 31 High Street, Skipton. You agreed to offers at your last visit. Unsubscribe
- label: ham
  from: "Cape Cellar Door <wine@capecellardoor.co.za>"
  subject: "Unlabelled Stellenbosch red, R69 a bottle"
  body: |
    An export order fell through
    Reds | Whites | Cap Classique | Mixed Cases
    Hi Pieter,
    We've promised not to say whose it is, but you'd know the gates. This Cabernet Merlot blend was bottled for a buyer overseas who never paid, and the estate needs the space before harvest. The labelled version has four and a half stars and sells for R220.
    Plums, pencil shavings and a long, smooth finish. It's made for a braai.
    R414 for six, maximum ten cases each
    [Get some](https://capecellardoor.co.za/secret)
    Also going quickly: old vine Chenin at R85 and a double gold Pinotage at 40% off. Delivery is free nationwide on three cases or more.
    Not for sale to persons under the age of 18. Drink responsibly. Cape Cellar Door, Paarl. You signed up for our daily deal. Unsubscribe
- label: ham
  from: "Feathered Nest <flock@featherednestbirds.com>"
  subject: "A bird feeder with a camera? $70 off"
  body: |
    The gift Grandma will actually use
    Feeders | Seed | Baths | Parrot Supplies
    Get a close-up on your phone whenever a cardinal drops by. Our solar powered smart feeder identifies 6,000 species, saves the best clips and lets the whole family watch. It even sounds an alarm at squirrels.
    Now $129 with a pole mount and five pounds of no-mess seed.
    [See it in action](https://featherednestbirds.com/smart)
    For indoor birds, pellets and foraging toys are buy three, get one free, and flight cages ship at no charge this week.
    Backyard tip: hummingbirds are heading north, so hang your nectar by mid-April and change it every few days. Skip the red dye.
    Requires 2.4 GHz Wi-Fi. Cloud storage is optional.
    Feathered Nest, 11711 N College Ave, Carmel IN. Update preferences | Unsubscribe
- label: ham
  from: "GoldSaver <hello@mail.goldsaver.com>"
  subject: "Get 1 oz of silver free when you start auto-invest"
  body: |
    Own real metal from $25 a month
    Buy | Vault | Delivery | Prices
    Hi Warren,
    You opened your account in June but haven't made a purchase yet. If you're waiting for the perfect price, consider buying a little on a schedule instead.
    Choose an amount and a day. We buy gold or silver at the live rate and store it in your name in an audited, insured vault. Sell whenever you like, or convert your ounces into coins and have them shipped home.
    Set up a plan by September 30, and after your third payment we'll add a one ounce silver round.
    [Start my plan](https://goldsaver.com/auto)
    Storage is 0.5% a year. Holdings are not FDIC insured and can lose value. One bonus per customer.
    GoldSaver, 226 Dean Ave, Oklahoma City OK. Fee schedule | Unsubscribe
- label: ham
  from: "Nomad Press Kitchen <hello@nomadpress.kitchen>"
  subject: "We hit $1 million! Here's a secret perk"
  body: |
    For newsletter friends only, 200 available
    Hi everyone,
    When we set a goal of $30,000 for a portable espresso maker, we hoped our parents and a few campers would chip in. There are now 8,412 of you in 71 countries.
    To celebrate, we've hidden a perk that isn't on the public page: the brewer, the hand grinder and the travel case for $109, which is 48% off.
    [Unlock the secret perk](https://www.indiegogo.com/projects/nomad-press)
    Already backed at a higher price? Message us and we'll switch you over. You also voted on the stretch goal color, and sage green won by a mile.
    Next up is the pilot run in August, with fulfillment starting in October. Import taxes aren't included.
    Lena and Max
    You subscribed on our landing page. Nomad Press, Berlin. Unsubscribe
- label: ham
  from: "Handmade Lane <picks@e.handmadelane.com>"
  subject: "A shop you love sent you 15% off"
  body: |
    Plus personalized gifts under $30
    Home | Jewelry | Weddings | Vintage | Craft Supplies
    Good news, Erica. OakAndAwl noticed you favorited their leather journal and has sent you a private offer. It's in nine other carts, and only three are left.
    $38.00, now $32.30 with code JUSTFORYOU
    [Redeem offer](https://handmadelane.com/offers)
    More finds inspired by your browsing
    Custom house portrait, digital download, $18
    Speckled stoneware mug, $28, free shipping
    Birth flower necklace, bestseller, $24
    Recipe engraved cutting board, $29
    Each purchase supports an independent seller, and if an order arrives late or not as described, we'll refund you.
    Offers are set by sellers and may end at any time. Prices and availability were correct when sent.
    Handmade Lane, 117 Adams Pl, Brooklyn NY. You're subscribed to coupons and recommendations. Unsubscribe
- label: ham
  from: "Cineplus Rewards <rewards@e.cineplus.com>"
  subject: "You're a winner this month: free large popcorn"
  body: |
    Your reward has been loaded to your card
    Showtimes | Rewards | Gift Cards
    Hi Andre, you have 4,650 points.
    Thanks for playing Summer Spin in the app. Your instant prize is a large popcorn, good at any of our theaters until July 31. Just scan your member code at the concession stand.
    [View my rewards](https://cineplus.com/wallet)
    Your spin also counted as an entry for the grand prize, a trip for two to a Hollywood premiere with airfare and hotel. Come back daily for more chances, and earn a bonus spin with each ticket.
    Don't forget that members get half price seats on Tuesdays. Upgrade to Premiere for $17.99 a year and we'll waive online fees.
    No purchase necessary. Ends 8/15. Rewards have no cash value. Cineplus, 11500 Ash St, Leawood KS. Unsubscribe
- label: ham
  from: "Bargain Bin Daily <deals@bargainbindaily.com>"
  subject: "Frontpage: $8 smart plugs, 65\" TV $298, free tacos"
  body: |
    Today's most upvoted deals
    Frontpage | Coupons | Forums | Deal Alerts
    Picked by our community and checked by editors.
    65" 4K TV, in store pickup, $298. 412 thumbs up
    Four pack of smart plugs, $8.49 after clipping the coupon
    $100 restaurant gift card for $79.99
    Men's fleece jacket, three colors, $14 shipped
    Unlimited prepaid phone plan, twelve months, $180
    Free taco on Tuesday with app download
    Checking account bonus, $300 with direct deposit
    [See all deals](https://bargainbindaily.com/front)
    Your alert for "dehumidifier" matched two new posts. Some of these may be price mistakes, so move fast and expect cancellations.
    We may be paid by brands or stores for promoted items. Deals can expire at any time.
    Bargain Bin Daily, 6010 S Durango Dr, Las Vegas NV. Manage newsletters | Unsubscribe
- label: ham
  from: "Holt for America <contact@win.holtforamerica.com>"
  subject: "Want to meet me? Flight and hotel are on us"
  body: |
    Entries close at midnight
    Barbara,
    I spend too much time in Washington and not enough with the people who sent me there. So I've asked my team to fly one supporter and a guest to our rally next month. You'll come backstage, we'll take a photo, and you can tell me what I should be doing better.
    Contribute any amount and you're automatically entered.
    [ENTER TO WIN](https://secure.winred.com/holt/meet)
    Every dollar goes toward defending our majority, unleashing American energy and keeping the tax cuts in place. The other side outraised us two to one last quarter.
    I hope it's you,
    Senator Bill Holt
    No contribution is necessary to enter, and giving won't improve your odds. Approximate retail value $1,500. Paid for by Holt for America. You signed up at an event. Privacy policy | Unsubscribe
- label: ham
  from: "Aileen Ross MSP <aileen@aileenross.scot>"
  subject: "Holyrood update: ferries, fuel bills and your surgery dates"
  body: |
    Dear constituent,
    Another week of cancelled sailings has left island businesses counting the cost. I met the Transport Secretary on Tuesday and secured a commitment that the compensation fund will open before Christmas. I'll send the application details as soon as I have them.
    I also spoke in the debate on rural heating, and visited the primary school's new Gaelic unit, where I was thoroughly beaten at shinty.
    Pensioners should receive their winter payment automatically. Please ignore any texts asking you to apply, as they are a fraud.
    [Book a surgery appointment](https://aileenross.scot/surgeries)
    I'll be in Oban on the 7th and Tobermory on the 14th, weather permitting.
    Yours,
    Aileen
    The Scottish Parliament is not responsible for the content of this newsletter. You subscribed through my website. Privacy notice | Unsubscribe
- label: ham
  from: "Seniors United <advocacy@email.seniorsunited.org>"
  subject: "Tell Congress: hands off our benefits"
  body: |
    You earned it. Help us protect it.
    Advocacy | Member Discounts | Renew
    Dear Mildred,
    Unless lawmakers act, retirees face an automatic cut of about a fifth within ten years. That's more than $4,000 a year out of the average check, and some in Washington want a closed-door commission to decide what happens.
    Our members sent two million messages to win a cap on prescription costs. Let's do it again.
    [Sign the petition](https://action.seniorsunited.org/protect)
    After signing, please consider a gift of $12 to bring volunteers to the Capitol in May.
    Caring for a spouse or parent? Tell us your story, and help us make the case for a family caregiver tax credit.
    Sincerely,
    Nancy Lee, Chief Advocacy Officer
    We are nonpartisan and do not endorse candidates. 601 E Street, Washington DC. Manage your email | Unsubscribe
- label: ham
  from: "Ukraine Medical Aid <team@ukrainemedicalaid.org>"
  subject: "Ambulance number 60 leaves on Friday"
  body: |
    We still need to fill it
    Dear Henrik,
    Last night's strikes left Kharkiv without power again, and surgeons at our partner hospital finished an operation by head torch. They have sent us a list, and our volunteer drivers set off in four days.
    €25 buys a tourniquet and chest seal
    €90 buys a box of burn dressings
    €700 buys a generator for a village clinic
    [Help fill the ambulance](https://ukrainemedicalaid.org/convoy)
    You can give by card or bank transfer through our website. As always, we will publish the receipts and photographs of the handover.
    We know that after so long it is hard to keep looking. Thank you for not turning away.
    Oksana and the team
    Registered public benefit foundation, Rotterdam. You receive our updates because you donated in 2023. Annual report | Unsubscribe
- label: ham
  from: "Bond & Yield <letter@bondandyield.com>"
  subject: "Cash is about to pay less. Where to move it"
  body: |
    Treasuries, munis and TIPS compared
    Good evening,
    Seven trillion dollars is sitting in money market funds, and each rate cut trims what it earns. If you won't need the money for a few years, you can still lock in about 4%.
    This week we build a five rung ladder with $50,000, work out the tax equivalent yield on municipal bonds, and explain why a private credit fund advertising 11% is not a savings account.
    [Read issue 204](https://bondandyield.com/204)
    Auction calendar: three year notes Tuesday, tens Wednesday, thirties Thursday. The new I bond rate will be announced on November 1.
    Our annual plan is $79 until month end and includes the model portfolios.
    Bond prices fall when rates rise. Nothing here is personalized advice. You subscribed at bondandyield.com. Unsubscribe
- label: ham
  from: "Angel Memo <deals@angelmemo.co>"
  subject: "Pre-IPO shares: what the brochure leaves out"
  body: |
    Issue 71, a six minute read
    Hi Lena,
    Three readers forwarded me the same pitch this week, offering access to a famous AI company before it lists. I read the documents so you don't have to.
    You wouldn't own stock. You'd own part of a vehicle that owns part of another vehicle, with a 5% placement fee, 20% carry and no information rights. The valuation would have to double for you to match an index fund.
    [See the math](https://angelmemo.co/71)
    Also inside: seed valuations by sector, a founder's honest shutdown letter, and my own returns after forty angel checks (one winner, so far).
    Accredited investors can join Thursday's members' call on due diligence.
    Until next week,
    Raj
    This is not an offer to sell securities. You confirmed your subscription last May. Unsubscribe
- label: ham
  from: "Regal Spins <vip@mail.regalspins.co.uk>"
  subject: "Your daily prize wheel is ready, Karen"
  body: |
    Free to play, once a day
    Slots | Slingo | Live Casino | My Limits
    Log in and give it a whirl for the chance of free spins, bingo tickets or up to £100 cash. Whatever you win is paid as real money, with no wagering requirements.
    [Spin the wheel](https://regalspins.co.uk/wheel)
    New this week: Fishing Fortune Megaways. Stake £10 on it before Sunday to get 30 spins and a place in our £20,000 prize draw. The Daily Drop jackpot must pay out by 11pm.
    Available to verified players who have deposited at least £10. Prizes are not guaranteed and spins expire after three days. Opt-in required.
    It's Safer Gambling Week. Have you tried reality checks and time-outs?
    18+. GambleAware.org. Licensed and regulated by the UK Gambling Commission. You chose casino offers by email. Change preferences or unsubscribe.
- label: ham
  from: "Speak Up with Daniel <daniel@speakupcoach.com>"
  subject: "The first ten seconds of your next presentation"
  body: |
    Hi Farah,
    Most people open with their name, an agenda and an apology for the slides. By then the room is back on its phones.
    Try starting with the decision you need, or a number that surprised you. Then stop for two full breaths. It will feel like a year, and it looks like executive presence.
    A client of mine, an engineer who used to lose sleep before every leadership meeting, did only this for a month. She has just been promoted to director.
    My next small group starts on 6 May: six Tuesdays, eight people, and video feedback each week. It's £590, and most participants expense it.
    [See if it's right for you](https://speakupcoach.com/group)
    Daniel
    You get one tip a week because you signed up after my talk. Unsubscribe
- label: ham
  from: "Ashford Parents Fund <parents@ashfordcollege.edu>"
  subject: "Family Weekend registration + a request"
  body: |
    October 17 to 19
    Schedule | Lodging | Give
    Dear Mr. and Mrs. Osei,
    The Class of 2029 has survived its first midterms, and we hope you'll come and see how much has changed since move-in day. Sit in on a lecture, have breakfast with the President, and cheer at the soccer game. Hotels fill quickly.
    [Register your family](https://ashfordcollege.edu/familyweekend)
    It surprises many parents to learn that tuition covers only 70% of the cost of an Ashford education. Gifts to the Parents Fund pay for counseling, summer internships and study abroad grants. Give by October 1 and we'll deliver a box of cookies to your student with a note from you.
    With appreciation,
    Office of Family Engagement
    Ashford College, 400 Chapel Rd, Ashford VT. Manage your subscriptions | Unsubscribe
- label: ham
  from: "Supply Chain Forum <delegates@supplychainforum.com>"
  subject: "Your webinar recording: tariffs and nearshoring"
  body: |
    Slides and poll results included
    Dear Mr. Varga,
    Thank you for attending yesterday's session with 640 other procurement and logistics leaders. The recording is now available, along with written answers to the questions we didn't reach on customs bonds, freight contracts and qualifying suppliers in Mexico and Vietnam.
    [Watch on demand](https://supplychainforum.com/replay)
    In our live poll, 58% of you said you're holding more inventory than a year ago.
    Continue the conversation in Chicago on June 9 and 10. Webinar attendees save $300 on a delegate pass with code WEB300, and senior buyers may apply for a hosted place that includes accommodation.
    Next online: warehouse automation on a mid-market budget, April 22.
    Kind regards,
    The Forum team
    You registered for this webinar series. 200 W Madison St, Chicago IL. Privacy | Unsubscribe

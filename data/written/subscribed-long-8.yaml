# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Lands' End <landsend@email.landsend.com>"
  subject: "Swim from $19.97 + 50% off your order"
  body: |
    Suits for every body, in Regular, Petite, Long and Plus
    WOMEN | MEN | KIDS | SWIM | SCHOOL | HOME | SALE
    Dive in. The water's fine and so are the prices.
    Chlorine-resistant fabric that lasts up to ten times longer, UPF 50 sun protection and straps that stay put.
    Tugless Soft Cup One Piece, orig. $64.95, now $32.47
    Wrap Underwire Tankini Top $39.97
    High Waisted Swim Skirt $27.47
    Men's 8" Volley Trunks $24.97
    Kids' Rash Guard $14.97
    Cabana Stripe Beach Towel $19.97
    [SHOP SWIM](https://email.landsend.com/swim)
    Promo code: SPLASH
    Mastectomy styles and D to G cups are available. Not sure of your size? Chat with a fit specialist.
    Discount applies to full-price items and ends 11:59 p.m. Central, May 19. Excludes monogramming, gift boxing and Business Outfitters purchases. Free standard shipping on orders of $99 or more after discounts, to one U.S. address. Prices as marked are final on clearance.
    Update preferences | [Unsubscribe](https://email.landsend.com/u)
    Lands' End, Inc., 1 Lands' End Lane, Dodgeville, WI 53595
- label: ham
  from: "JetBlue <jetblueairways@email.jetblue.com>"
  subject: "Earn 70,000 bonus points with the JetBlue Plus Card"
  body: |
    A limited-time offer for TrueBlue members.
    Book | My Trips | Deals | TrueBlue
    Hi, Dominic. You have 8,214 points.
    Get there sooner. Earn 70,000 bonus points after spending $1,000 on purchases and paying the annual fee in full within the first 90 days.
    Plus, perks that really fly:
    Free first checked bag for you and up to three companions
    6X points on eligible JetBlue purchases
    2X points at restaurants and grocery stores
    50% savings on inflight food and drinks
    5,000 points every account anniversary
    [Learn more](https://email.jetblue.com/card)
    Annual fee $99. Variable APR of 19.99% to 29.99%, based on creditworthiness. Offer subject to credit approval and may not be available if you have or previously had this card. Balance transfers and cash advances don't earn points. See the Terms and Conditions for rates, fees and reward rules. Issued by Barclays Bank Delaware pursuant to a license from Mastercard.
    You're subscribed to partner offers. [Unsubscribe](https://email.jetblue.com/u)
    JetBlue Airways, 27-01 Queens Plaza North, Long Island City, NY 11101
- label: ham
  from: "Notion Team <team@mail.notion.so>"
  subject: "Forms, layouts and smarter automations are here"
  body: |
    Everything we shipped this fall
    Hi Wren,
    This is one of our biggest releases yet, and most of it came straight from your requests.
    Forms. Collect feedback, applications or bug reports, and see responses land in a database, ready to sort and chart.
    Layouts. Pin the properties that matter and tuck the rest into a side panel.
    Automations. Send an email or assign an owner when a status changes.
    Marketplace. Browse thousands of templates from creators, from habit trackers to product roadmaps.
    [See what's new](https://www.notion.so/releases)
    Forms are available on every plan. Conditional logic is included with Business, at $20 per member per month, billed annually. Students and educators can still get Plus for free with a school address.
    Want a tour? Join our 30-minute live demo next Wednesday, or watch the keynote on demand.
    Happy building,
    The Notion team
    Notion Labs, Inc., San Francisco, CA. Don't want product updates? [Unsubscribe](https://mail.notion.so/u)
- label: ham
  from: "Ulta Beauty <ultabeauty@e.ulta.com>"
  subject: "Today's 50% off Beauty Steals 💄"
  body: |
    Day 6 of the Semi-Annual Event. Gone at midnight!
    NEW | MAKEUP | SKIN | HAIR | FRAGRANCE | SALE
    Platinum member | 1,126 points = $30 off
    Tarte Shape Tape Concealer $16, reg. $32
    Clinique Moisture Surge Hydrator $23.50
    Anastasia Beverly Hills Brow Wiz $13
    Peach & Lily Glass Skin Serum $19.50
    Online only: ceramic curling wand $49.50
    [SHOP TODAY'S STEALS](https://e.ulta.com/steal)
    Peek at tomorrow's lineup and set a reminder in the app. Activate 5X points on fragrance, and get a free 12-piece beauty bag with any $85 online purchase.
    It's your birthday month, so don't forget to pick up your gift!
    Free standard shipping on $35. Limit five per item. Offers valid March 12 only, while quantities last, and cannot be combined with coupons. Shades vary by store. Not valid on salon services or at Ulta Beauty at Target.
    Find a store | Book an appointment | [Unsubscribe](https://e.ulta.com/u)
    Ulta Beauty, 1000 Remington Blvd, Bolingbrook, IL 60440
- label: ham
  from: "MGM Rewards <mgmrewards@ee.mgmresorts.com>"
  subject: "Your Las Vegas offer: up to 30% off + $75 dining credit"
  body: |
    Pool season is calling. View in browser
    HOTELS | ENTERTAINMENT | DINING | OFFERS
    Pearl member: Stephanie
    Stay a little longer. You've earned it.
    Book two nights or more and enjoy member rates, a food and beverage credit and complimentary self-parking.
    Bellagio from $189
    ARIA from $159
    Mandalay Bay from $99
    Park MGM, smoke-free, from $69
    [BOOK MY OFFER](https://ee.mgmresorts.com/summer)
    While you're here, catch Cirque du Soleil with tickets from $64, reserve a cabana or unwind with a desert stone massage. Members get presale access to newly announced residencies on Thursday.
    Book by June 15 for stays through September 30. Rates exclude tax and a daily resort fee of up to $55. Blackout dates apply. Credit is per stay, must be charged to the room and has no cash value. Must be 21 or older. Management reserves all rights. Please play responsibly.
    Preferences | [Unsubscribe](https://ee.mgmresorts.com/u)
    MGM Resorts International, 3600 Las Vegas Blvd South, Las Vegas, NV 89109
- label: ham
  from: "Staples <staples@e.staples.com>"
  subject: "$25 off $100 + paper for $39.99 a case"
  body: |
    Your coupon is inside. Stock up for the quarter.
    Office Supplies | Ink & Toner | Cleaning | Furniture | Print Services
    Easy Rewards: 1,450 points available
    Copy Paper, 8.5" x 11", 20 lb., 8 reams $39.99
    HP 67XL Black Ink Cartridge $29.89
    Hyken Mesh Task Chair $139.99, save $160
    Sharpie Permanent Markers, dozen $8.99
    12-Sheet Micro-Cut Shredder $89.99
    K-Cup Pods, 48 count $24.99
    [Shop now](https://e.staples.com/cpn) Coupon code: 48209
    Get noticed with 30% off signs, banners and business cards. Order by noon for same-day pickup. Recycle used cartridges and old tech in store to earn more points.
    Valid online through 4/12/25. Minimum purchase must be met before tax and shipping. Excludes postage stamps, gift cards, computers and Apple products. One-time use, nontransferable. Limit two cases per customer. Next-day delivery is available in eligible areas.
    This is an advertisement. [Unsubscribe](https://e.staples.com/u)
    Staples, Inc., 500 Staples Drive, Framingham, MA 01702
- label: ham
  from: "National Geographic <ng@e.nationalgeographic.com>"
  subject: "Give a year of wonder and get a free tote"
  body: |
    One gift, twelve months of exploring
    ANIMALS | HISTORY | SCIENCE | TRAVEL
    For the curious people on your list
    Take them inside a newly opened Egyptian tomb, beneath Antarctic ice and along the path of the last great migrations, with photography they'll want to keep.
    Print + Digital, 12 issues and the complete archive back to 1888: $39
    Nat Geo Kids, ages 6 and up, 10 issues: $30
    Little Kids, ages 3 to 6: $25
    History magazine, 6 issues: $29
    [GIVE A GIFT](https://e.nationalgeographic.com/gift)
    We'll include a card you can print or email on the day you choose. Our Pictures of the Year special is included with orders placed by December 15.
    Please allow four to six weeks for the first issue. Tote ships after payment, while supplies last. Subscriptions renew automatically; we'll send a reminder first. Additional postage applies outside the U.S.
    You elected to receive offers from us. [Unsubscribe](https://e.nationalgeographic.com/u)
    National Geographic Partners, 1145 17th Street NW, Washington, DC 20036
- label: ham
  from: "Mint Mobile <hello@email.mintmobile.com>"
  subject: "Give $15, get up to $90 in renewal credit"
  body: |
    Friends don't let friends overpay for wireless
    PLANS | PHONES | COVERAGE | ACCOUNT
    Hey Corey,
    You already know what it's like to pay less for your phone plan. Share your referral link, and when someone joins they'll get $15 in credit while you get a boost toward your next renewal.
    [GET MY LINK](https://email.mintmobile.com/raf)
    Every plan comes with unlimited talk and text, nationwide 5G, free calls to Mexico and Canada and mobile hotspot.
    5GB $15/mo
    15GB $20/mo
    Unlimited $30/mo
    They can keep their number and switch in minutes with eSIM. Heading abroad yourself? International passes start at $5.
    Upfront payment of $45 for three months required. Introductory rate for new customers only, then full-price options are available. Taxes and fees extra. Heavy data users may see lower speeds during congestion. Video streams at 480p. Credits have no cash value and annual limits apply. Unlocked, compatible device required.
    [Unsubscribe](https://email.mintmobile.com/u) Mint Mobile, Costa Mesa, CA 92626
- label: ham
  from: "John Lewis <johnlewis@eml.johnlewis.com>"
  subject: "Clearance: further reductions, now up to 50% off"
  body: |
    New lines added across home, fashion and electricals
    Home & Garden | Women | Men | Beauty | Baby & Child
    Worth another look
    Egyptian Cotton Towels, from £6
    Natural Duck Down Duvet, 10.5 tog, was £140, now £98
    Barbour Waxed Jacket, now £167
    Pure Cashmere Crew Neck Jumper, now £59
    Ninja Dual Zone Air Fryer, save £60
    Ex-display sofas and armchairs, in selected shops
    [Shop Clearance](https://eml.johnlewis.com/clear)
    Planning a bigger project? Book a free appointment with one of our Home Stylists, or a nursery consultation if there's a little one on the way. All our TVs include a five-year guarantee at no extra cost.
    Free Click & Collect on orders over £40, including from Waitrose.
    Reductions apply to selected lines while stock lasts. Prices were correct when this email was sent. Your statutory rights are not affected.
    You're receiving this as a My John Lewis member. [Unsubscribe](https://eml.johnlewis.com/u)
    John Lewis plc, 1 Drummond Gate, London SW1V 2QQ
- label: ham
  from: "Ally Invest <email@em.ally.com>"
  subject: "There's still time to make your 2024 IRA contribution"
  body: |
    The deadline is April 15. Log in
    Bank | Invest | Auto
    Future you says thanks, Malcolm.
    You can contribute up to $7,000 for last year, or $8,000 if you're 50 or older. Choose the approach that fits:
    Self-Directed Trading. Pick your own U.S. stocks and ETFs, commission-free.
    Robo Portfolios. Start with $100 and we'll build and rebalance a diversified mix for you.
    Personal Advice. Work with a dedicated advisor on your whole financial picture.
    [Explore IRAs](https://em.ally.com/ira)
    Roth or Traditional? Our five-minute guide compares the tax benefits. And if you left a 401(k) at an old job, we can help you roll it over.
    Income limits apply. Withdrawals before age 59½ may be subject to taxes and a penalty. This is for informational purposes and isn't tax or investment advice. Securities products are NOT FDIC INSURED, NOT BANK GUARANTEED and MAY LOSE VALUE.
    [Unsubscribe](https://em.ally.com/u) Ally Invest Securities LLC, member FINRA/SIPC, 601 S. Tryon Street, Charlotte, NC
- label: ham
  from: "DICK'S Sporting Goods <dsg@e.dcsg.com>"
  subject: "⚾ Gear up for opening day: up to 40% off"
  body: |
    Bats, gloves, cleats and everything in the dugout
    Sports | Men | Women | Kids | Golf | Fan Shop
    ScoreCard balance: 212 points
    Your season starts here
    Rawlings 11.5" Youth Glove $49.99
    Easton USA Bat (-11) $99.98, was $149.99
    New Balance Molded Cleats $44.99
    Batting Helmet with Jaw Guard $39.99
    Bucket of 24 Practice Balls $59.99
    7' Hitting Net and Tee Bundle $89.98
    [SHOP BASEBALL & SOFTBALL](https://e.dcsg.com/ball)
    Try before you buy in our batting cages, and have your new glove steamed in store. Coaches, ask about league discounts.
    Also this week: $100 off select drivers and 25% off camp chairs and canopies.
    Find a lower price? We'll match it. One-hour pickup is subject to availability. Select styles only; some manufacturer exclusions apply. Offers end 3/8/25 at 11:59 PM PT. Oversized items may incur shipping charges.
    [Unsubscribe](https://e.dcsg.com/u) DICK'S Sporting Goods, 345 Court Street, Coraopolis, PA 15108
- label: ham
  from: "Adobe Creative Cloud <mail@mail.adobe.com>"
  subject: "Save 50% on 20+ creative apps through Friday"
  body: |
    Go from Lightroom to everything. Read online
    Make all the things you've been meaning to.
    You already edit beautiful photos. Now cut a short film in Premiere Pro, draw a logo in Illustrator, lay out a zine in InDesign and expand any image with Generative Fill in Photoshop.
    Creative Cloud All Apps
    US$59.99/mo US$29.99/mo for your first year
    Includes 100GB of cloud storage, thousands of fonts, Adobe Portfolio and step-by-step tutorials.
    [Upgrade now](https://t.mail.adobe.com/bf)
    Try this in five minutes: remove distractions from a street scene with one click.
    Annual plan, billed monthly. After the first 12 months, your subscription will automatically renew at the standard rate unless you change or cancel it. An early termination fee applies if you cancel after 14 days. Limit one per customer. Not available to education or volume licensing customers. Void where prohibited.
    This is a marketing email from Adobe, 345 Park Avenue, San Jose, CA 95110. [Unsubscribe](https://t.mail.adobe.com/u) | Privacy Policy
- label: ham
  from: "Groupon <noreply@r.groupon.com>"
  subject: "Massages, oil changes & date nights: extra 25% off"
  body: |
    Top-rated deals near Sacramento
    Things To Do | Beauty & Spas | Food & Drink | Auto & Home | Travel
    Use code LOCAL at checkout
    60-Minute Swedish or Deep Tissue Massage, Midtown, 4.8 ★ (1,204), $110 $69
    Full Synthetic Oil Change with Tire Rotation, $89.99 $54
    Two Hours of Bowling with Shoes for Four, $96 $42
    Three-Course Italian Dinner for Two, $84 $55
    Dental Exam, Cleaning and X-Rays, $320 $49
    Paint and Sip Class, 500+ bought, $29
    [View deals](https://r.groupon.com/local)
    Buying for someone else? Send any voucher as a gift, instantly.
    Maximum discount $40. Ends tonight. Select deals only. Appointment required and merchant's cancellation policy applies. Promotional value expires 120 days after purchase; the amount paid never expires. The merchant is solely responsible for the quality of the services advertised.
    You are receiving this because you signed up for daily deals. [Unsubscribe](https://r.groupon.com/u)
    Groupon, Inc., 35 West Wacker Drive, Chicago, IL 60601
- label: ham
  from: "Singapore Airlines <singaporeair@email.singaporeair.com>"
  subject: "Spontaneous Escapes: 30% off Saver awards"
  body: |
    Where will your miles take you next month?
    Book a trip | KrisFlyer | KrisShop
    Dear Ms Tan,
    KrisFlyer miles: 71,300, of which 9,800 expire on 31 August
    This month's selection is here. Redeem by 31 July for travel in August and enjoy more of the world for fewer miles.
    One way from Singapore
    Penang, Economy, 5,950 miles
    Taipei, Economy, 10,850 miles
    Perth, Business, 28,350 miles
    Frankfurt, Premium Economy, 49,700 miles
    [Redeem now](https://email.singaporeair.com/se)
    Short of miles? Convert your bank reward points, or mix miles and cash on a regular fare. Members also enjoy complimentary unlimited Wi-Fi on board.
    Promotional awards are valid on specified flights only and cannot be changed, cancelled or waitlisted. Airport taxes are payable separately. Blackout dates apply and seats are limited. Please ensure that your passport is valid for at least six months.
    [Unsubscribe](https://email.singaporeair.com/u) | Privacy Policy
    Singapore Airlines Ltd, Airline House, 25 Airline Road, Singapore 819829
- label: ham
  from: "Brooklinen <hello@email.brooklinen.com>"
  subject: "Our Birthday Sale: 25% off everything comfy"
  body: |
    It only happens once a year
    SHEETS | COMFORTERS | BATH | BUNDLES
    We're turning 11, and you get the presents.
    Sleep hot? Go for crisp, cool Classic Percale. Like it buttery smooth? That's Luxe Sateen. Want that lived-in feel from night one? Washed Linen.
    Classic Core Sheet Set $119.25, was $159
    All-Season Down Comforter $284.25
    Super-Plush Bath Towels, set of 2, $66.75
    Mulberry Silk Pillowcase $44.25
    Waffle Robe $81.75
    [SHOP THE SALE](https://email.brooklinen.com/bday)
    Bundle and save up to 45%. No code needed.
    "Like sleeping in a fancy hotel, except my dog is there." Marcus T., one of 100,000 five-star reviews
    365-day returns | Free shipping over $100 | OEKO-TEX® certified
    Offer ends May 8 at 11:59pm PT. Prices shown are for Queen size. Excludes Last Call items and gift cards and can't be applied to past orders.
    Need a rest from us? [Unsubscribe](https://email.brooklinen.com/u). Brooklinen, 225 Varick St, New York, NY 10014
- label: ham
  from: "Spectrum <spectrum@exchange.spectrum.com>"
  subject: "Your Internet plan includes a free mobile line for a year"
  body: |
    Don't leave this benefit unused. View online
    Internet | TV | Mobile | My Account
    Hello Yolanda,
    As a Spectrum Internet customer, you can get one Unlimited line free for 12 months. Bring the phone you have or choose a new one, and keep your number.
    Unlimited talk, text and data with nationwide 5G
    No contracts, with taxes and fees included
    Up to $2,500 to pay off your phones when you switch multiple lines
    [Get started](https://exchange.spectrum.com/mob)
    Use our savings calculator to compare your current bill, or make an appointment at a store near you.
    Limited-time offer for qualified residential customers with no outstanding obligation. Discount is applied as a monthly credit; standard rate of $30 applies after the promotional period. Per-line activation fee and Auto Pay required. Reduced speeds after 30 GB of usage. Services not available in all areas. Restrictions apply.
    This advertisement was sent by Charter Communications, 400 Washington Blvd., Stamford, CT 06902. [Unsubscribe](https://exchange.spectrum.com/u)
- label: ham
  from: "BookBub <info@mail.bookbub.com>"
  subject: "Your ebook bargains for Tuesday"
  body: |
    Handpicked deals in the categories you follow
    The Lighthouse Keeper's Daughter by Maren Ellery
    Cornwall, 1940. When a wounded stranger washes ashore, Nell must choose between duty and her heart. With over 9,000 five-star ratings, "an unforgettable story of courage."
    $1.99 $14.99 Historical Fiction
    [Get Deal](https://www.bookbub.com/d/1)
    Cold Harbor by D. K. Rusk
    A detective returns to her hometown and finds that the case that ended her father's career is far from closed.
    Free! $5.99 Crime Fiction
    [Get Deal](https://www.bookbub.com/d/2)
    The Duke's Reluctant Bride by Cecily Vane
    A marriage of convenience turns inconveniently passionate in this sparkling Regency romance.
    $0.99 Historical Romance
    Available from Amazon, Apple Books, Kobo and Barnes & Noble.
    Prices may change without notice, so please verify that the deal is still available before downloading. We may earn a commission on purchases.
    Update your categories | [Unsubscribe](https://www.bookbub.com/u)
    BookBub, 1 Broadway, Cambridge, MA 02142
- label: ham
  from: "AutoZone <autozone@em.autozone.com>"
  subject: "Is your battery ready for winter? Take 20% off"
  body: |
    Free testing and charging at every store
    Parts | Oil | Batteries | Brakes | Deals
    Picked for your 2016 Ford F-150
    Cold mornings are hard on a truck. A few minutes now could save you a tow later.
    Duralast Gold Battery, 3-year warranty, $209.99
    5 quarts of Mobil 1 Full Synthetic plus filter $41.99
    Rain-X Wiper Blades, save $10 on a pair
    Brake pads and two rotors from $149.99
    Prestone Antifreeze, 1 gallon, $14.99
    Portable Jump Starter $89.99
    [SHOP NOW](https://em.autozone.com/win) with code COLD20
    Check engine light on? Get a free Fix Finder report. You're two purchases away from a $20 Reward.
    Code is valid on ship-to-home orders of $100 or more through 11/23. Excludes batteries, special orders, core charges and gift cards. Refundable core deposit and state environmental fees may apply. Services vary by location and vehicle.
    [Unsubscribe](https://em.autozone.com/u) AutoZone, Inc., 123 S. Front Street, Memphis, TN 38103
- label: ham
  from: "TUI <tui@email.tui.co.uk>"
  subject: "Last-minute sunshine from £329pp"
  body: |
    You could be on the beach by next week
    Holidays | Flights | Cruises | Deals
    Hello Denise,
    Got some annual leave to use up? These getaways all depart from Birmingham in the next six weeks, with flights, luggage and transfers included.
    Zante, 7 nights self catering, from £329pp
    Lanzarote, 7 nights half board, adults only, from £612pp
    Antalya, 10 nights All Inclusive with waterpark, from £789pp
    Adriatic cruise, 7 nights, tips and drinks included, from £949pp
    [See all late deals](https://email.tui.co.uk/late)
    Save an extra £100 with your myTUI account. Thinking about next year instead? Book with a £0 deposit when you pay by Direct Debit.
    Prices are based on two adults sharing and are subject to availability. Minimum spend applies. Tourist taxes may be payable locally. All the flight-inclusive holidays in this email are financially protected by the ATOL scheme. Check the latest Foreign Office travel advice before you book.
    [Unsubscribe](https://email.tui.co.uk/u) TUI UK Limited, Wigmore House, Wigmore Lane, Luton LU2 9TN
- label: ham
  from: "HubSpot <marketing@hubspot.com>"
  subject: "[Free report] What 1,200 marketers are planning this year"
  body: |
    Benchmarks, budgets and what's actually working
    Hi Sunita,
    Our annual State of Marketing report is out. We surveyed teams in 14 countries about where they're spending, what they've dropped and how they measure return.
    Inside you'll find:
    Average conversion and open rates by industry
    Why short-form video keeps winning budget
    How small teams are adapting to AI search
    A planning template you can take to your next meeting
    [Download the report](https://www.hubspot.com/state-of-marketing)
    Ready to put it into practice? You're on our free CRM today. Starter removes HubSpot branding and adds simple automation, from $15 per seat per month for new customers. Or sharpen your skills with a free Academy certification.
    All the best,
    The HubSpot Team
    You received this email because you are subscribed to Marketing Resources from HubSpot. Update your email preferences to choose the types of emails you receive, or [unsubscribe from all future emails](https://www.hubspot.com/u).
    HubSpot, Inc., 2 Canal Park, Cambridge, MA 02141
- label: ham
  from: "SHEIN <shein@news.edmmarket.shein.com>"
  subject: "Price drop on your wishlist 💕 from $2.99"
  body: |
    Your faves just got cheaper
    NEW IN | WOMEN | CURVE | KIDS | HOME | SALE
    FLASH SALE, up to 80% off
    Ribbed Square Neck Crop Top $3.49 -42%
    Floral Print Tie Back Midi Dress $11.89 -30%
    High Waist Cargo Jeans $16.20
    12pcs Gold Tone Hoop Earring Set $2.99
    Clear Makeup Organizer With Drawers $6.75
    Fluffy Cross Band Slippers $5.10
    [SHOP NOW >>](https://news.edmmarket.shein.com/fl)
    Extra 15% off orders $39+, 20% off orders $99+. Code: FALLFIT
    You have 340 points expiring soon. Check in on the app daily to collect more!
    Free shipping over $29 | Easy returns | Secure payment
    Product prices and availability are subject to the website display. Coupons are limited to one per order and do not apply to select items. Bodysuits, underwear and jewelry are non-returnable.
    You received this email because you subscribed on our site. [Unsubscribe](https://news.edmmarket.shein.com/u) | Privacy & Cookie Policy
    SHEIN US Services, Los Angeles, CA
- label: ham
  from: "Omaha Steaks <specials@mail.omahasteaks.com>"
  subject: "Dad wants steak. Get 8 FREE burgers with his gift"
  body: |
    Order by Tuesday for Father's Day delivery
    Steaks | Seafood | Meals | Gifts | Sale
    The Backyard Legend Package
    4 Bacon-Wrapped Filet Mignons (5 oz.)
    4 Boneless Pork Chops (6 oz.)
    4 Air-Chilled Chicken Breasts
    4 Gourmet Jumbo Franks
    4 Potatoes au Gratin
    4 Caramel Apple Tartlets
    1 jar Signature Seasoning
    Separately $264.93. Your price $119.99 with free shipping
    [SEND THIS GIFT](https://mail.omahasteaks.com/dad)
    Every steak is aged at least 28 days, hand-trimmed by our master butchers and flash frozen. It arrives in a reusable cooler with dry ice, backed by our 100% money-back guarantee. Add a personal greeting card at checkout.
    Cutting it close? E-gift cards arrive in minutes.
    Limit two packages. Free burgers ship with qualifying order to the same address. Standard delivery only; surcharges apply to Alaska and Hawaii. We may substitute items of equal or greater value. Expires 6/15/25.
    [Unsubscribe](https://mail.omahasteaks.com/u) Omaha Steaks, 11030 O Street, Omaha, NE 68137
- label: ham
  from: "Accor Live Limitless <all@mail.all.com>"
  subject: "Private sale: 25% off stays across Europe"
  body: |
    Members get in first. View the online version
    Destinations | Offers | Restaurants | My account
    Dear Mr Novak,
    Status: Silver. Reward points: 2,140
    A canal-side morning in Amsterdam, a thermal bath in Budapest, a long lunch in Lyon. Wherever you're drawn this winter, book by 20 November and pay a quarter less at more than 1,500 hotels.
    ibis Styles Kraków from €52
    Mercure Lyon Centre from €94
    Novotel Amsterdam City from €118
    Sofitel Budapest from €176
    [I book my stay](https://mail.all.com/private)
    Every 2,000 points takes €40 off your bill. Your status also gives you a welcome drink and late check-out on request.
    Valid for stays of at least two nights between 1 December and 16 February at participating hotels. Full prepayment is required, and bookings cannot be modified or refunded. Breakfast and city tax are not included.
    You have the right to access, rectify and object to the processing of your data. [Unsubscribe](https://mail.all.com/u)
    Accor SA, 82 rue Henri Farman, 92130 Issy-les-Moulineaux, France
- label: ham
  from: "B&H Photo Video <news@bhphotovideo.com>"
  subject: "Instant savings on mirrorless cameras and lenses"
  body: |
    Plus lighting, drones and used gear
    Photography | Video | Computers | Audio | Deal Zone
    This week's specials
    Sony a7 IV Mirrorless Camera Body $1,998.00, Instant Savings $500
    Canon RF 70-200mm f/4L IS USM Lens $1,399.00
    Fujifilm Instax Mini Film, 20 exposures $14.99
    Godox AD200Pro Pocket Flash Kit $299.00
    Manfrotto Carbon Fiber Travel Tripod $219.95
    SanDisk 128GB Extreme PRO SDXC Card $22.49
    DJI Mini Drone Fly More Combo, in stock
    [See all specials](https://www.bhphotovideo.com/specials)
    From Explora: nine tips for photographing fall foliage, and a hands-on review of the latest wide-angle primes.
    Have equipment you no longer use? Get an instant quote from our Used Department.
    Free expedited shipping on most orders over $49. Prices, specifications and images are subject to change without notice. Manufacturer rebates, terms and expiration dates are set by the manufacturer. Online checkout is closed Friday evening to Saturday evening.
    [Unsubscribe](https://www.bhphotovideo.com/u) B&H, 420 Ninth Avenue, New York, NY 10001
- label: ham
  from: "PayPal <paypal@emails.paypal.com>"
  subject: "Jocelyn, earn up to 10% cash back at brands you love"
  body: |
    Jocelyn Park, this month's offers are ready to save.
    Shop smarter this season
    Save an offer in the app, check out with PayPal, and your rewards will be applied automatically.
    10% back at Adidas
    8% back at Hotels.com
    5% back at Petco
    $10 off $60 at Instacart
    [Browse Offers](https://www.paypal.com/us/offers)
    Want more flexibility? Split purchases from $30 to $1,500 into four interest-free payments, with no late fees. Eligible orders are covered by Purchase Protection, and we don't share your full card number with sellers.
    Cash back is earned as points that can be redeemed for cash or other options. Merchant exclusions and expiration dates apply. Pay in 4 is available upon approval and not in all states. You must be 18 or older.
    How do I know this is not a spoof? We always address you by your first and last name.
    This email was sent because your preferences are set to receive news and promotions. [Unsubscribe](https://emails.paypal.com/u)
    © 2025 PayPal, 2211 N. First St., San Jose, CA 95131
- label: ham
  from: "Carter's <carters@em.carters.com>"
  subject: "$6 & up DOORBUSTERS: jammies, bodysuits, leggings"
  body: |
    They grew again, didn't they?
    BABY | TODDLER | KID | SHOES | OSHKOSH | CLEARANCE
    Size up and save during our Baby Love Sale
    2-Way Zip Cotton Sleep & Plays $8
    5-Pack Short-Sleeve Bodysuits $14
    Mix-and-match tees and leggings $6
    4-Piece Dinosaur Pajama Set $16
    OshKosh Denim Overalls $22
    Organic Muslin Swaddles, 2-pack $18
    [SHOP DOORBUSTERS](https://em.carters.com/door)
    From preemie to size 14, in soft fabrics that hold up wash after wash. Expecting? Our newborn checklist covers everything for the hospital bag.
    You have a $10 reward waiting, and it's double points all weekend.
    Free shipping on $35+ for members. Savings are based on MSRP. Doorbusters are excluded from coupons. Valid in U.S. stores and online through 2/24. For child's safety, cotton pajamas should fit snugly, as they are not flame resistant.
    Update your little one's sizes | [Unsubscribe](https://em.carters.com/u)
    Carter's, Inc., 3438 Peachtree Road NE, Atlanta, GA 30326
- label: ham
  from: "Financial Times <ft@send.ft.com>"
  subject: "Your invitation: FT Weekend Festival early bird passes"
  body: |
    Subscribers save 20% until 30 June
    Dear Reader,
    Join us on Saturday 6 September as the weekend paper comes to life in the gardens of Kenwood House. Across ten stages, our editors will be in conversation with novelists, economists, chefs and policymakers.
    On the programme
    Where next for markets? Our columnists take your questions
    How to pass on wealth without a family feud
    A tutored tasting of English sparkling wine
    Small gardens, big ideas with House & Home
    In-person pass £119, usually £149
    Under 30s £55
    Digital pass, with 90 days on demand, £49
    [Book your pass](https://send.ft.com/festival)
    Prices include VAT. Tastings are ticketed separately and places are limited. Speakers are subject to change. Passes are transferable but not refundable.
    You have received this email because you opted in to hear about FT events. Manage contact preferences | [Unsubscribe](https://send.ft.com/u)
    The Financial Times Limited, Bracken House, 1 Friday Street, London EC4M 9BT
- label: ham
  from: "Canadian Tire <flyer@email.canadiantire.ca>"
  subject: "Your flyer is here: Big Red Weekend starts Thursday"
  body: |
    Save up to 70% and collect 20x CT Money
    Automotive | Tools | Home | Sports | Outdoor Living
    Triangle Rewards balance: $38.16
    Top deals at your Sudbury store
    Lagostina 12-pc Stainless Cookset $199.99, save 70%
    Mastercraft 229-pc Socket Set $129.99
    MotoMaster Winter Edge Tires, buy 3 get the 4th free
    24" Two-Stage Snowblower $999.99
    NOMA Pre-Lit 7-ft Tree $179.99
    Bauer Junior Hockey Skates $79.99
    Windshield Washer Fluid, -45°C, $3.99
    [View the flyer](https://email.canadiantire.ca/fly)
    Beat the rush and book your seasonal tire changeover online. Remember to activate your weekly personalized offers before you shop.
    Sale runs October 23 to 26. Dealers may sell for less, and selection varies by location. Installation, balancing and eco fees are extra. Bonus rewards are calculated on the pre-tax amount. Conditions apply.
    [Unsubscribe](https://email.canadiantire.ca/u) Canadian Tire Corporation, Limited, 2180 Yonge Street, Toronto, ON M4P 2V8
- label: ham
  from: "Malwarebytes <news@e.malwarebytes.com>"
  subject: "Your scan is clean. Keep it that way for 40% less"
  body: |
    Real-time protection for all your devices
    Hi there,
    The free version you're using removes threats after they get in. Premium works around the clock to block malware, ransomware and malicious websites before they can do harm.
    Standard, 3 devices: $35.99 for the first year
    Plus, with Privacy VPN: $47.99
    Ultimate, with identity theft protection and credit monitoring: $83.99
    [See plans](https://links.e.malwarebytes.com/plans)
    Works on Windows, Mac, Android and iOS, with a 60-day money-back guarantee.
    This month from our Labs blog
    How to spot a fake unpaid toll text
    What to do after a data breach notice
    Three browser settings worth changing today
    Discount applies to new subscriptions purchased by October 31. Plans renew at the regular price, and we'll email you beforehand. Identity features are available to U.S. residents only.
    You subscribed to our newsletter when you installed Malwarebytes. [Unsubscribe](https://links.e.malwarebytes.com/u)
    Malwarebytes, 2445 Augustine Drive, Santa Clara, CA 95054
- label: ham
  from: "1-800-Flowers.com <flowers@em.1800flowers.com>"
  subject: "Order early for Valentine's Day and save 30% 🌹"
  body: |
    Lock in your delivery date before the rush
    Roses | Birthday | Sympathy | Plants | Gift Baskets | Same-Day
    Wow the one you love
    Two Dozen Long Stem Red Roses from $69.99
    Sweetheart Tulips, 30 stems, $49.99
    Pink Orchid in Ceramic Planter $54.99
    Chocolate Covered Strawberries, one dozen, $44.99
    Lotsa Love Bear with Truffles $39.99
    [SHOP VALENTINE'S DAY](https://em.1800flowers.com/val)
    Use promo code CUPID30
    Last year you sent Elegant Blush Bouquet to Marianne. Send it again in two clicks, or let a local florist design something one of a kind. Celebrations Passport members get free shipping for a full year.
    Offer applies to merchandise delivered by February 12 and excludes service charges and taxes. Flowers may arrive in bud to last longer. Vases and varieties may be substituted depending on availability. Cannot be combined with other promotions.
    Prefer not to hear about this holiday? Let us know. [Unsubscribe](https://em.1800flowers.com/u)
    Two Jericho Plaza, Jericho, NY 11753
- label: ham
  from: "Tarn & Fell Outdoor <hello@tarnandfell.co.uk>"
  subject: "Back in stock: the Helvellyn waterproof"
  body: |
    You asked us to let you know
    MEN · WOMEN · PACKS · REPAIRS · JOURNAL
    It sold out in nine days last spring, so we've made a few more. Three recycled layers, fully taped seams, pit zips and a hood that turns with your head. Tested through a very wet Cumbrian winter, and now in Bracken as well as Slate.
    Helvellyn Jacket £220
    Merino Base Layer £58
    Grid Fleece Half Zip £75
    28L Roll Top Daypack £95
    Wash and Reproof Kit £14
    [FIND YOUR SIZE](https://ctrk.klclick.com/l/tf8)
    It's cut to fit over a jumper, so take your usual size. Like everything we make, it comes with free repairs for life.
    On the journal: five quiet walks that end at a good pub.
    Free UK delivery over £80 and 60-day returns. This email doesn't reserve an item. Duties may apply to EU orders.
    No longer want to hear from us? [Unsubscribe](https://manage.kmail-lists.com/u). Tarn & Fell Ltd, Unit 4, Mill Yard, Kendal
- label: ham
  from: "Progressive <progressive@e.progressive.com>"
  subject: "Bundle renters with your auto policy and save"
  body: |
    Protect your stuff for less than $1 a day
    Log in | Claims | Answers
    Hi Deshawn,
    Thanks for trusting us with your car. Did you know your landlord's insurance doesn't cover your belongings? A renters policy can help replace furniture, clothes and electronics after a fire or theft, and pay for a hotel if you have to move out during repairs.
    Add one and you'll also earn a multi-policy discount on your auto premium. We've filled in most of your details already.
    [Get my quote](https://e.progressive.com/rent)
    We can also cover your motorcycle, boat, RV or pet.
    Price is based on the national average for basic coverage; your rate will vary. Policies are placed with affiliated and third-party insurers who are solely responsible for claims. Deductibles, limits and exclusions apply. Flood and earthquake damage are not covered. Discounts aren't available in all states and situations.
    [Unsubscribe](https://e.progressive.com/u) from marketing messages.
    Progressive Casualty Insurance Co., Mayfield Village, OH 44143
- label: ham
  from: "GameStop <gamestop@em.gamestop.com>"
  subject: "Pro Week: buy 2, get 1 free pre-owned games"
  body: |
    Your $5 monthly reward is waiting
    PlayStation | Xbox | Nintendo | Trading Cards | Collectibles
    Pro member | 14,250 points
    Level up your backlog
    PS5 Slim Disc Console $449.99, save $50
    Xbox Wireless Controller, select colors $44.99
    Refurbished Nintendo Switch Lite $139.99
    Pokémon Elite Trainer Box $49.99
    Turtle Beach Wireless Headset $69.99
    Funko POP! figures, 2 for $20
    [SHOP PRO WEEK](https://em.gamestop.com/pro)
    Pre-order this fall's biggest releases and get bonus in-game content at launch. Trade in your old console for up to $275 in store credit, plus an extra 10% for Pros.
    Active membership required. Lowest-priced item is free. Trading cards are limited to two per customer. Trade values vary; hardware must be in full working condition with all cables, and valid ID is required. Release dates may change. Ratings range from Everyone to Mature 17+.
    [Unsubscribe](https://em.gamestop.com/u) GameStop, Inc., 625 Westport Parkway, Grapevine, TX 76051
- label: ham
  from: "Telstra <telstra@e.telstra.com>"
  subject: "Turn your Telstra Plus points into something good"
  body: |
    New rewards have just landed
    Rewards Store | Tickets | My Telstra
    Hi Craig,
    You're a Gold member with 48,600 points. You earn them every time you pay your bill, and you can use them on their own or top up with a payment.
    Google Nest Mini, 22,000 points
    JBL wireless earbuds, 35,000 points
    Apple Watch SE, 40,000 points + $289
    Wi-Fi booster, 30,000 points + $120
    [Explore rewards](https://plus.telstra.com.au/rewards)
    Your other perks include discounted movie tickets, presale access to concerts and cheaper seats at the footy. Moving house this summer? Book your nbn transfer early and we'll have you connected when you arrive.
    Things you need to know: Points expire three years after they are earned. You must be 18 or over with an active service. Rewards are available while stocks last. Booking fees and surcharges apply to tickets.
    [Unsubscribe](https://e.telstra.com/u) | Privacy
    Telstra Limited, 242 Exhibition Street, Melbourne VIC 3000
- label: ham
  from: "Nordstrom Rack <nordstromrack@eml.nordstromrack.com>"
  subject: "Designer sunglasses & handbags up to 70% off"
  body: |
    Just in, and going fast
    Women | Men | Kids | Shoes | Bags & Accessories | Flash Events
    Great brands. Great prices.
    Ray-Ban 55mm Polarized Aviators $99.97, comparable value $213
    Gucci Square Sunglasses $179.97
    Marc Jacobs Leather Crossbody $129.97
    Kate Spade New York Tote $149.97
    Michael Kors Bracelet Watch, 38mm, $109.97
    UGG Genuine Shearling Slipper $59.97
    [Shop Now](https://eml.nordstromrack.com/des)
    Today's Flash Events: cashmere under $80, men's dress shoes and luxury bedding. They end in three days.
    Nordy Club members shop Clear the Rack a day early and take an extra 25% off red-tag clearance.
    Free shipping on most orders over $89, or pick up free at a store. Comparable value reflects the price at which the same or a similar item has been offered elsewhere. Quantities are limited. Designer items must be returned with tags attached.
    [Unsubscribe](https://eml.nordstromrack.com/u) Nordstrom Rack, 1600 Seventh Avenue, Seattle, WA 98101
- label: ham
  from: "Ancestry <ancestry@email.ancestry.com>"
  subject: "AncestryDNA is $39, our lowest price of the year"
  body: |
    Every family has a story. Find more of yours.
    TREES | SEARCH | DNA | GIFTS
    Lynne, bring the family closer this holiday.
    A simple saliva test can show where your ancestors lived across thousands of regions, which side of the family you inherited them from and relatives you never knew you had.
    AncestryDNA® kit $39, reg. $99
    Kit + Traits $54
    Kit + 3-month World Explorer membership $40
    [Order now](https://email.ancestry.com/dna)
    Meanwhile, there are 14 new hints in the Halvorsen Family Tree, including a 1921 passenger list and a marriage announcement. Census and military records are free to search this weekend.
    Offer ends December 2 at 11:59 p.m. ET. Excludes taxes and shipping. Membership automatically renews at list price unless you cancel at least two days before renewal. Results typically take six to eight weeks. You control your privacy settings and can delete your data.
    [Unsubscribe](https://email.ancestry.com/u) Ancestry, 1300 West Traverse Parkway, Lehi, UT 84043
- label: ham
  from: "Flipkart <no-reply@rmp.flipkart.com>"
  subject: "The Big Billion Days: Early Access starts at midnight"
  body: |
    Plus members shop 24 hours before everyone else
    Mobiles | Fashion | Electronics | Home | Appliances | Grocery
    Dear Arjun, your wishlist is about to get lighter on the pocket!
    5G smartphones from ₹8,999*
    43 inch 4K Smart TVs from ₹17,499
    Front load washing machines, up to 45% off
    Kurtas, sarees and festive wear, 60-80% off
    Mixer grinders from ₹1,199
    True wireless earbuds from ₹699
    [Preview the deals](https://www.flipkart.com/bbd)
    Get 10% instant discount with Axis Bank and ICICI Bank cards. No Cost EMI and exchange offers are available on top brands. You also have 186 SuperCoins to redeem for extra savings.
    *Inclusive of bank offers. Minimum transaction value and maximum discount limits apply. Offers are provided by participating sellers and brands till stocks last. Delivery is subject to pincode serviceability. T&C apply.
    We hope you enjoy emails from Flipkart. If not, [unsubscribe here](https://www.flipkart.com/u).
    Flipkart Internet Pvt. Ltd., Outer Ring Road, Bengaluru 560103

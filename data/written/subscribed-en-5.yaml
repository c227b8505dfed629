# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Solace Sheets <hello@solacesheets.com>"
  subject: "Black Friday FAQ: everything you need to know"
  body: |
    Our biggest sale ever starts Thursday. Here's how to get the most out of it.
    When does it start? At 6am ET for email subscribers and noon for everyone else.
    What's the discount? 30% off sitewide and up to 45% off bundles. That includes percale, sateen, French linen, down comforters and the waffle robes that never go on sale.
    Do I need a code? Nope. Prices are as marked.
    Can I stack my welcome offer or points? Unfortunately not, but you'll earn double points on everything.
    Will Cyber Monday be better? No. This is as low as we go, and last year king sizes sold out on day one.
    I ordered last week. Can I get a price adjustment? Yes, if it was in the last ten days we'll send you the difference as a gift card.
    Will it arrive by Christmas? Order by December 14 and it will. Our warehouse is working weekends, so please be kind to them.
    [BUILD MY WISHLIST](https://ctrk.klclick.com/l/faq)
    Solace Sheets, 120 Grand St, New York. No longer want to receive these emails? Unsubscribe.
- label: ham
  from: "PrettyLittleThing <plt@e.prettylittlething.com>"
  subject: "Order update: you haven't placed one 💅"
  body: |
    Let's fix that, doll. Pink Monday is here with up to 90% off absolutely everything and dresses from £3.
    Sequin minis. Faux fur. Knee highs. Shape, Petite, Tall and Maternity too.
    [SHOP £5 & UNDER](https://e.prettylittlething.com/5) [SHOP £10 & UNDER](https://e.prettylittlething.com/10)
    Get a whole year of unlimited delivery with Royalty for £6.99. Download the app for secret drops every hour.
    Discount automatically applied. Excludes beauty. To make sure you never miss out add us to your safe senders. Privacy notice | Unsubscribe
- label: ham
  from: "Stonemill Provisions <hello@stonemillprovisions.com>"
  subject: "Why our olive oil costs more (and why it's worth it)"
  body: |
    Welcome to the table, Rachel.
    Most supermarket olive oil is more than a year old by the time you open it, blended from three or four countries and sitting under bright lights in a clear bottle. We found that out the hard way when we moved back from my grandfather's village in Crete and couldn't buy anything that tasted like home.
    So we started bringing in his. The Koroneiki olives are picked green in November and cold pressed within four hours. The harvest date is on every tin. That peppery catch at the back of your throat is the polyphenols, and ours test at over 500 mg/kg.
    Drizzle it on tomatoes, fried eggs, even vanilla ice cream.
    Your 10% welcome gift is still waiting, but it runs out tomorrow. Most people begin with the Duo, one tin for cooking and one for finishing, and it ships free.
    [Taste the difference](https://ctrk.klclick.com/l/sm)
    If it isn't the best you've had, tell us and keep the tin. We'll refund every cent.
    Nikos and Beth
    Shop | Recipes | Our Story | Unsubscribe
- label: ham
  from: "Dick's Sporting Goods <dsg@email.dcsg.com>"
  subject: "FLASH SALE ⏱️ 10 hours only, up to 50% off"
  body: |
    Online only, ends 10 PM PT. ScoreCard balance: 265 points.
    Youth cleats and baseball bats up to 40% off
    Select Nike and Under Armour fleece from $24.98
    Treadmills and rowers, save up to $600
    Pickleball paddles, kayaks and canopies marked down
    [Shop the Flash Sale](https://email.dcsg.com/fl)
    Free one-hour pickup. Find a lower price and we'll match it. Connect your fitness tracker to earn points for moving.
    Select styles, some exclusions apply. 345 Court Street, Coraopolis, PA. Unsubscribe
- label: ham
  from: "Kogan.com <deals@e.kogan.com>"
  subject: "$20 Kogan Credit for you (expires midnight!) + Insane Clearance"
  body: |
    We've overstocked and the warehouse is bursting!
    55" QLED Smart TV $449 (Don't Pay $899)
    Portable Air Conditioner $299
    Electric Standing Desk $189
    Cordless Stick Vacuum $99, Presale
    Refurbished iPhone 13 from $479
    [Claim Your Credit](https://www.kogan.com/au/credit)
    FIRST members get free shipping on thousands of products and exclusive pricing. Start your 14 day trial.
    Minimum spend $100. 'Don't Pay' refers to our standard price. Kogan Australia Pty Ltd, South Melbourne. Too many emails? Unsubscribe.
- label: ham
  from: "Brightbite <smile@getbrightbite.com>"
  subject: "7 shades whiter before the wedding? 😁"
  body: |
    Coffee, red wine, tea. We don't judge, we just lift the stains.
    Our peroxide-free whitening strips are dentist formulated, enamel safe and made for sensitive teeth. Thirty minutes a day for two weeks is all it takes.
    Today only, buy one box and get one free, plus a bonus purple toothpaste.
    [GET MY BOGO](https://ctrk.klclick.com/l/bri)
    Over 14,000 five star reviews. See results or your money back.
    You're receiving this because you joined the Brightbite list at checkout. Update preferences | Unsubscribe
- label: ham
  from: "Kitbag Corner <info@kitbagcorner.co.uk>"
  subject: "New home shirt OUT NOW + free name & number"
  body: |
    Be first in the stands with the official 25/26 kit.
    Adult replica shirts, junior mini kits and goalkeeper tops are all in stock, with free printing until Sunday night. Last season's away strip and training wear are now half price, and we've just added retro shirts from the '90s.
    [Get yours](https://r.kitbagcorner.co.uk/mk/cl/f/k)
    Personalised items can't be returned, and we can't offer refunds if a player leaves the club.
    This email was sent to you because you subscribed on our site. Unsubscribe. Sent with Brevo.
- label: ham
  from: "Walgreens <walgreens@e.walgreens.com>"
  subject: "FREE 8x10 print + earn $10 Walgreens Cash"
  body: |
    myWalgreens member exclusive, 2 days only.
    Use code BIGPRINT for a free enlargement with same day pickup. Then clip your bonus to earn $10 in rewards when you spend $35 on cold and flu remedies, cosmetics, candy or household essentials.
    [Clip & shop](https://e.walgreens.com/cl)
    Weekly Ad | Coupons | Photo | Contact Lenses
    Seniors Day is Tuesday: 20% off for ages 55+. Rewards are not legal tender and are good on future purchases only. 200 Wilmot Rd, Deerfield, IL. Unsubscribe
- label: ham
  from: "Heirloom Rug House <studio@heirloomrughouse.com>"
  subject: "A private offer for our best customers"
  body: |
    Dear Ms. Alvarez,
    You are one of fewer than two hundred people receiving this note. Before our spring container from Anatolia goes online, we would like to give our collectors first refusal.
    There are eighty-four one-of-a-kind pieces, including faded Oushak runners, flatwoven kilims and several palace-size carpets. Each is hand knotted in vegetable-dyed wool and has been washed and restored. Until Friday you may take 20% off any of them, and we will include a felt pad cut to size.
    [View the private preview](https://heirloomrughouse.com/pages/preview)
    The password is ANATOLIA. Please don't share it, as there is only one of each.
    If you are unsure about scale or color, reply with a photograph of your room and our stylist will mock up a few choices at no charge. You may also try any rug at home for fourteen days.
    Warm regards,
    Leyla
    Heirloom Rug House, Santa Fe, New Mexico. You may unsubscribe at any time.
- label: ham
  from: "Papa Johns <specials@promotions.papajohns.com>"
  subject: "They won, so you win! 50% off today"
  body: |
    The home team scored five runs last night, which means half off your whole regular menu price order.
    Go for Epic Stuffed Crust, a Papadia or garlic knots with extra dipping sauce. Enter promo code HOMERUN at checkout.
    [ORDER NOW](https://promotions.papajohns.com/hr)
    You have $4.00 in Papa Dough ready to use.
    Online only at participating locations. Not valid with other coupons or discounts. Delivery fee is not a tip paid to your driver. Customer responsible for all applicable taxes. Unsubscribe
- label: ham
  from: "Mamaearth <hello@mail.mamaearth.in>"
  subject: "OMG Sale is BACK 😱 Buy 1 Get 1 + FREE gift"
  body: |
    Hi Pooja,
    Say bye to hair fall and tanning! Add any 2 products to your cart and pay for only 1. Choose from Onion Hair Oil, Ubtan Face Wash, Vitamin C Serum and our baby care range.
    Use Code: OMG
    Shop for ₹999 and unlock a surprise freebie worth ₹399.
    [Shop Now](https://mamaearth.in/omg)
    Toxin free | Dermatologically tested | We plant a tree with your order
    Beware of fraud calls, we never ask for advance payment or OTP. Unsubscribe
- label: ham
  from: "Pack & Paddle Outfitters <news@packandpaddle.ca>"
  subject: "Garage sale: ex-rental canoes, tents and skis"
  body: |
    Hi folks,
    The rental fleet is retiring and it's priced to move. Doors open Saturday at 8 a.m., and there's usually a line-up by seven, so we'll have coffee on.
    Sixteen-foot Kevlar canoes start at $1,450. They have scratches but no structural repairs. We also have touring kayaks, PFDs, barrel packs, three-season tents and about forty pairs of cross-country skis with boots. Sales rep samples, mostly in medium, are 60% off.
    Can't make it to Huntsville? Newsletter subscribers can put a deposit on a boat online from Thursday evening.
    [See the full list](https://packandpaddle.us8.list-manage.com/track/click?u=6b)
    Everything new in the store is also on sale, as we'll pay the HST all weekend. Bring in a non-perishable item for the food bank and get a ballot for our draw for a guided Algonquin trip for two.
    All used gear is sold as is, no holds and no returns.
    You're getting this because you signed up at the counter or online. Update your preferences or unsubscribe from this list.
- label: ham
  from: "Very <very@e.very.co.uk>"
  subject: "Stacey, take 20% off + pay nothing for 12 months"
  body: |
    A little something for being a Very Pay customer.
    Refresh your wardrobe or your living room with 20% off fashion, sportswear and home when you use code VTQ4L by Thursday.
    [Start shopping](https://e.very.co.uk/20)
    Women | Men | Child & Baby | Electricals | Toys
    Representative 44.9% APR variable. Pay the cash price before the delayed payment period ends to avoid interest. Credit provided, subject to status, by Shop Direct Finance Company Limited, authorised and regulated by the Financial Conduct Authority. Over 18s only. Unsubscribe
- label: ham
  from: "Boulder Bar Co <fuel@boulderbarco.com>"
  subject: "Want free bars? Become an ambassador"
  body: |
    You've ordered five times this year, so you're pretty much on the team already. Let's make it official.
    Ambassadors get a free box every month, early tastes of new flavors and a personal code that gives friends 15% off. You earn 10% back in cash or store credit whenever it's used. You don't need a big following, just a love of getting outside.
    [Apply in 2 minutes](https://boulderbarco.com/pages/crew)
    Applications close Sunday. Either way, here's free shipping on your next box: THANKSCREW.
    Manage preferences | Unsubscribe
- label: ham
  from: "Myer <myerone@email.myerone.com.au>"
  subject: "Stocktake Sale: take a further 40% off"
  body: |
    MYER one members shop it first, online from 6pm.
    50% off quilts, pillows and towels by Sheridan
    40% off cookware and dinnerware
    30% off women's sleepwear, men's business shirts and kids' shoes
    20% off Breville and De'Longhi
    [Shop Stocktake](https://email.myerone.com.au/st)
    You're 340 Credits away from your next $10 Reward Card. Free delivery over $99.
    Discount taken at the register on already reduced items. Savings off original prices. Excludes Marketplace. Myer Pty Ltd, Docklands VIC. Unsubscribe
- label: ham
  from: "Nomad Grill Works <fire@nomadgrillworks.com>"
  subject: "Fwd: can we extend the sale?"
  body: |
    Got the OK from the boss, see below! You have until midnight. - Jenna
    ---------- Forwarded message ----------
    From: Cole
    Jenna, support is getting a ton of messages from people who were traveling over Memorial Day and missed it. Go ahead and turn the code back on for one more day, email list only. $150 off the pellet smoker and throw in the cover and meat probe. After that it's back to full price.
    [Use code SMOKE150](https://ctrk.klclick.com/l/ng)
    Nomad Grill Works, Kansas City MO. Unsubscribe
- label: ham
  from: "Warby Parker <sayhello@mail1.warbyparker.com>"
  subject: "Four eyes, five new frames"
  body: |
    Eyeglasses | Sunglasses | Contacts | Eye exams
    [Meet the Fall Collection](https://mail1.warbyparker.com/f)
    Add a pair and save 15%. Unsubscribe
- label: ham
  from: "Peak Hydrate <team@peakhydrate.com>"
  subject: "Try all 8 flavors FREE (just cover shipping)"
  body: |
    You grabbed our hydration guide a couple of weeks ago but haven't tried the real thing yet. So here's the best offer we've got.
    Get a sample pack of eight electrolyte sticks for $0. You pay $5 shipping, and there's no subscription attached.
    1,000mg sodium, 200mg potassium, 60mg magnesium, zero sugar. Great for cramps, fasting, long runs and the morning after.
    [SEND MY SAMPLES](https://ctrk.klclick.com/l/ph)
    One per household, new customers only. Peak Hydrate, Bozeman MT. View in browser. Unsubscribe.
- label: ham
  from: "John Lewis <johnlewis@eml.johnlewis.com>"
  subject: "Your My John Lewis rewards have arrived"
  body: |
    Hello Fiona,
    There are three new treats in your app: £10 off when you spend £60 on beauty, 20% off lighting, and a free hot drink and cake at The Place To Eat.
    You're also invited to our members' evening on 14 November, with fizz on arrival, personal styling and a first look at the Christmas shop.
    [View my rewards](https://eml.johnlewis.com/r)
    Never Knowingly Undersold. Rewards are single use and expire on the date shown. John Lewis plc, registered in England. Unsubscribe
- label: ham
  from: "Little Sprout Toys <hello@littlesprouttoys.com.au>"
  subject: "12 Days of Deals, Day 7: magnetic tiles 🎁"
  body: |
    On the seventh day of Christmas we're taking 35% off our 100 piece magnetic tile set, for 24 hours only!
    It's the open-ended, screen-free toy that actually gets played with, from toddlers to tweens. Add the ball run for $39 and we'll gift wrap it for free.
    [Unwrap today's deal](https://ctrk.klclick.com/l/d7)
    AusPost cut-offs: WA, NT and regional by the 12th, metro east coast by the 18th. Click and collect from Geelong until Christmas Eve.
    We acknowledge the Traditional Owners of the land on which we work. Unsubscribe
- label: ham
  from: "AutoZone <autozone@e.autozone.com>"
  subject: "You're 1 credit away from a $20 Reward"
  body: |
    Get in the Zone before the cold hits.
    Oil change special: 5 quarts of full synthetic and a filter for $36.99. Duralast brake pads and two rotors from $99.99. Get a $25 gift card by mail with select batteries.
    Take 20% off ship-to-home orders over $100 with code FALL20.
    [Shop for your 2014 F-150](https://e.autozone.com/v)
    Check engine light on? We'll read the code for free. Core charges may apply. 123 S. Front St, Memphis, TN. Unsubscribe
- label: ham
  from: "Moss & Moon Crystals <love@mossandmoon.co>"
  subject: "Full moon flash sale 🌕 22% off for 22 hours"
  body: |
    Hello beautiful soul,
    Tonight's moon in Taurus is all about abundance, so we've restocked citrine points, pyrite clusters and our manifestation candles. There are new tarot decks, amethyst geodes and moonstone rings too, all ethically sourced and cleansed before they come to you.
    Use code LUNA22 and we'll intuitively choose a free tumble stone for your parcel.
    [Find your crystal](https://mossandmoon.co/_t/c/v3/fm)
    Our live sale starts at 8pm on Instagram.
    Love and light, Willow
    Unsubscribe | Glastonbury, Somerset
- label: ham
  from: "Levi's <levis@e.levi.com>"
  subject: "Warehouse Event. Up to 75% off."
  body: |
    501® Originals, Truckers and more. Red Tab™ members only.
    [MEN](https://e.levi.com/m) [WOMEN](https://e.levi.com/w)
    Final sale. Unsubscribe
- label: ham
  from: "Northstar Cards <breaks@northstarcards.com>"
  subject: "Hobby boxes in stock + tonight's live break"
  body: |
    Collectors,
    The new Chrome baseball landed this morning, with one guaranteed autograph per hobby box and a loaded rookie class. We're at $219 shipped, and sealed cases are available on request.
    Eleven spots remain in tonight's random team break at 9 ET. Everyone who buys in gets entered for a PSA 10 giveaway, and all cards ship sleeved and top-loaded.
    [Grab a spot](https://northstarcards.com/breaks)
    Our next bulk grading submission closes on the 20th. Good luck!
    You subscribed at northstarcards.com. Unsubscribe
- label: ham
  from: "Iceland <bonuscard@email.iceland.co.uk>"
  subject: "3 for £10 mix & match + £5 off your next shop"
  body: |
    Fill the freezer for less, Maureen!
    Choose from chicken breast strips, cod fillets, king prawns and party food. Hundreds of lines are still £1 or less, and over 60s get 10% off every Tuesday.
    Here's £5 off when you spend £45 online: FRZ5-82KD
    [Book a delivery slot](https://email.iceland.co.uk/s)
    Top up your Bonus Card with £20 and we'll add £1 free. Free next day delivery over £40.
    Iceland Foods Ltd, Deeside, Flintshire. Unsubscribe
- label: ham
  from: "Atlas Posture <care@atlasposture.com>"
  subject: "\"I can finally garden again\""
  body: |
    That's what Margaret, 68, wrote to us after a month with her heated knee wrap.
    We get letters like hers every day, from nurses who stand for twelve hours, from golfers, from grandparents who want to get down on the floor and play. It's the reason we started this company.
    Since you already own our lumbar cushion, we thought you'd like to know that the knee wrap is part of our Customer Appreciation Week. It combines soothing warmth, gentle compression and three levels of massage in a cordless design you can wear on the couch. Fifteen minutes is all it takes to loosen up stiff, achy joints.
    Regular price $129. Your price $79, or $139 for a pair.
    [Get comfortable](https://ctrk.klclick.com/l/ap)
    Compression socks, arch support insoles and our cervical pillow are 30% off too. As always, you have 90 days to try anything at home, and returns are free.
    Prefer to order by phone? Our Ohio team is in weekdays from 9 to 5.
    Not intended to treat any medical condition. Unsubscribe
- label: ham
  from: "Tata CLiQ <offers@mail.tatacliq.com>"
  subject: "Still there? We saved a ₹500 voucher for you"
  body: |
    Dear Arjun,
    It has been 90 days since your last visit and the styles have moved on! Catch up with new season arrivals from Westside, Fossil, Puma and Biba at 40-70% off.
    Your comeback code: MISSYOU500
    Valid on orders above ₹2,499 till Sunday, on app only.
    [CLiQ to Shop](https://www.tatacliq.com/back)
    Genuine brands. Easy returns. Pay on delivery.
    Please do not reply as this is a system generated mail. If you'd rather not hear from us, unsubscribe.
- label: ham
  from: "Rolling Pin Supply <bake@rollingpinsupply.com>"
  subject: "You're so close to free shipping"
  body: |
    Just $6.50 to go! Your banneton and bread lame would love some sourdough starter.
    [Back to my basket](https://rollingpinsupply.com/cart/c/29)
    Unsubscribe
- label: ham
  from: "Staples <staples@connected.staples.com>"
  subject: "$25 off $100. Your coupon is enclosed."
  body: |
    Back to school is on, and we've got the whole list.
    Notebooks 35¢. Crayons 50¢. Backpacks 40% off. Graphing calculators $99.99. A 10-ream case of copy paper is just $39.99.
    Get 30% back in points on ink and toner, and $2 for every cartridge you recycle. Teachers save an extra 20% with ID.
    [Activate coupon](https://connected.staples.com/25)
    Excludes Apple products, postage and gift cards. Minimum purchase must be met before tax. 500 Staples Drive, Framingham, MA. Unsubscribe
- label: ham
  from: "Harbour Lights Seafood <hello@harbourlights.com.au>"
  subject: "Bottomless brunch is back (and locals get 20% off)"
  body: |
    Round up the crew! From this Saturday, enjoy two hours of free-flowing mimosas, spritzes and tap beer with a share menu of Sydney rock oysters, prawn rolls and salt and pepper squid for $79pp.
    Weeknights are looking good too, with $2 oysters on Tuesdays and happy hour from 4 to 6. Show this email for 20% off food until the end of August.
    [Book a table](https://www.sevenrooms.com/reservations/harbourlights)
    Melbourne Cup lunch bookings now open. A surcharge applies on Sundays and public holidays. We practise RSA. Unsubscribe
- label: ham
  from: "Foot Locker <footlocker@e.footlocker.com>"
  subject: "FLX: cash in your XPoints before they're gone"
  body: |
    You're sitting on 21,500 points. Turn them into FLX Cash, boost your chances on Saturday's launch, or enter the sweepstakes for courtside seats.
    Just dropped: New Balance 9060, Samba OG, Air Max Plus and fresh Tech Fleece colorways in men's, women's and grade school sizes.
    [Hit the Rewards Center](https://e.footlocker.com/flx)
    Members always ship free. Reservations close Thursday at 6pm and winners are notified in the app. Release dates subject to change. Unsubscribe
- label: ham
  from: "The Fountain Bookshop <books@fountainbookshop.co.uk>"
  subject: "January sale, signed copies and a plea"
  body: |
    Dear readers,
    January is the quietest month on the high street, and we won't pretend otherwise. If you were given a book token for Christmas, now would be a wonderful time to spend it with us.
    To tempt you, all calendars, diaries and jigsaws are half price, there's a table of hardbacks at £5 and we're giving double stamps on your loyalty card until the 31st. We have also been promised thirty signed first editions of our favourite debut of the spring, a family saga set in Orkney, and you can reserve one now with £2 off.
    [Browse and pre-order](https://fountainbookshop.us6.list-manage.com/track/click?u=70)
    Our Year of Books subscription makes a fine present to yourself. Tell us what you like, and each month a bookseller will choose a paperback, wrap it in brown paper and put it in the post.
    We can get nearly anything in print by the next morning, which is often quicker than you-know-who.
    Happy reading,
    Ros, Imogen and Ted the dog
    Unsubscribe from this list | Update subscription preferences
- label: ham
  from: "e.l.f. Cosmetics <elf@e.elfcosmetics.com>"
  subject: "pick 3 FREE gifts, bestie 💖"
  body: |
    holy grails, on us. spend $35 and choose your faves: grip primer, lip oil, camo concealer or a brow gel.
    beauty squad icons get first dibs on the new blush shades + 2x points all weekend. scan your receipts in the app for even more.
    [treat your s.e.l.f.](https://e.elfcosmetics.com/3)
    new | eyes | lips | face | skin | under $10
    100% vegan & cruelty free. gifts must be added to bag, no substitutions. oakland, ca. unsubscribe
- label: ham
  from: "Redgum Workwear <sales@redgumworkwear.com.au>"
  subject: "Tradie Week: buy 4 hi-vis, get 1 free"
  body: |
    Kit out the whole crew and claim it at tax time.
    Cotton drill shirts from $29.95, stretch cargo pants two for $99 and zip-sided safety boots $40 off. Order ten or more garments and we'll embroider your logo with no set-up fee.
    Every order this week goes in the draw to win a 60L camping fridge.
    [Shop Tradie Week](https://redgumworkwear.com.au/tw)
    Same day dispatch before 1pm. Prices include GST. You're on our list as a past customer who opted in. Unsubscribe
- label: ham
  from: "1-800-Flowers <flowers@em.1800flowers.com>"
  subject: "URGENT: Valentine's Day is TOMORROW 🌹"
  body: |
    It's not too late to wow her, James!
    Same-day florist delivery is still available in your area. Send two dozen red roses from $49.99, and add chocolate covered strawberries or a plush bear for $15. Order by 2 PM in the recipient's time zone.
    Use code CUPID for 20% off.
    [SEND LOVE NOW](https://em.1800flowers.com/v)
    Backed by our 100% Smile Guarantee. Discount applies to merchandise only, not service or shipping charges. Vase may vary. Jericho, NY. Unsubscribe
- label: ham
  from: "Kinfolk Cycles Club <shop@kinfolkcycles.cc>"
  subject: "Archive sale"
  body: |
    Past-season jerseys, bib shorts and gilets. Five days.
    [Enter](https://ctrk.klclick.com/l/arc)
    Journal / Stockists / Crash replacement
    Unsubscribe
- label: ham
  from: "Sam's Club <samsclub@em.samsclub.com>"
  subject: "Come back and save 60% on a membership"
  body: |
    We'd love to see you in the club again, Teresa.
    Rejoin for just $20 and get member-only fuel prices, Scan & Go checkout and over $6,000 in Instant Savings this month. Upgrade to Plus for 2% Sam's Cash, free delivery and early shopping hours.
    The $4.98 rotisserie chicken is right where you left it.
    [Rejoin now](https://em.samsclub.com/rj)
    Offer is for members whose account expired over six months ago. Auto-renews at the standard rate, plus tax in some places. Unsubscribe
- label: ham
  from: "Pure Paws Raw <woof@purepawsraw.co.uk>"
  subject: "Itchy skin? Fussy eater? 50% off Milo's first box"
  body: |
    Hi Gemma,
    Milo's tailored plan is ready and waiting. Based on what you told us (cockapoo, 3 years, 11kg), he needs 280g a day, which works out at £1.34.
    Our vet-approved recipes are 80% British meat with no grains or fillers. Owners tell us they see shinier coats, fresher breath and much nicer poos within a month.
    [See Milo's plan](https://ctrk.klclick.com/l/pp)
    Your discount expires at midnight. Clean bowl guarantee: if he won't eat it, you don't pay. Unsubscribe
- label: ham
  from: "Lululemon <hello@e.lululemon.com>"
  subject: "We Made Too Much just got restocked"
  body: |
    Align, Scuba and ABC finds, in your size. For now.
    [Shop what's new](https://e.lululemon.com/w)
    1818 Cornwall Ave, Vancouver. Unsubscribe
- label: ham
  from: "Prairie Ready Foods <info@prairiereadyfoods.com>"
  subject: "Preparedness Month: #10 cans up to 40% off"
  body: |
    Hi Glenn, thanks for being a customer since 2021.
    September is a good time to check the pantry. This week our freeze-dried strawberries, diced chicken and powdered eggs are at their lowest prices of the year, all with a 25-year shelf life. The 72-hour kit is $34 and the gravity water filter comes with a spare set of elements.
    Backpacking pouches are buy five, get one free.
    [Shop the sale](https://prairiereadyfoods.com/sept)
    Packed in Nebraska. Free shipping over $99. Manage your subscription | Unsubscribe
- label: ham
  from: "Superdrug <superdrug@email.superdrug.com>"
  subject: "Star Buys: better than half price fragrance ⭐"
  body: |
    Hey Kayleigh, you've got 640 Health & Beautycard points to spend!
    Members save big on Marc Jacobs, Hugo Boss and Calvin Klein eau de parfum this week. There's 3 for 2 across cosmetics and fake tan, and electric toothbrushes are down to £25.
    It's Treat Thursday as well, so open the app for a little something extra.
    [Shop Star Buys](https://email.superdrug.com/sb)
    Order & Collect in 30 minutes. Cheapest item free, selected lines. Superdrug Stores plc, Croydon. Unsubscribe
- label: ham
  from: "Pixel Vault Retro <shop@pixelvaultretro.com>"
  subject: "New handheld in stock, $15 off launch week"
  body: |
    Hi gamers,
    The clamshell model you have been waiting for is finally in our warehouse! It has 4 inch IPS screen, hall joysticks, HDMI output and 8 hours battery. Three colors: transparent purple, grey and black.
    Subscribers use code FLIP15 before the 20th, and get a free carrying case and tempered glass.
    [Buy Now](https://pixelvaultretro.com/_t/c/v3/fl)
    Please note our team is on holiday from Feb 8 to 15, orders in this time will ship after. Thanks for your always support!
    Unsubscribe
- label: ham
  from: "Cracker Barrel <news@email.crackerbarrel.com>"
  subject: "Let us do the cookin' this Thanksgiving"
  body: |
    Pre-order a Heat n' Serve Feast and get a $10 bonus card.
    It feeds 8 to 10 and goes from oven to table in two hours, with turkey breast, cornbread dressing, gravy, sweet potato casserole, rolls and two pies. Rewards members earn 100 bonus Pegs when they pick up on Monday or Tuesday.
    [Reserve your feast](https://email.crackerbarrel.com/t)
    Quantities are limited and we sold out last year. While you're in, holiday decor is 40% off in the Old Country Store. Lebanon, TN. Unsubscribe
- label: ham
  from: "Tinker Crate Lab <hello@tinkercratelab.com>"
  subject: "Beat summer boredom: first month $4.95"
  body: |
    "Mom, I'm bored" season is almost here.
    Get a hands-on science project delivered every month, designed by engineers and tested by kids. They'll build a hydraulic claw, launch a bottle rocket and wire up a glowing lamp, with everything they need in the box. For ages 5 to 14.
    Use code SUMMER and add a sibling for half price.
    [Pick their crate](https://ctrk.klclick.com/l/tc)
    Renews at $24.95 a month. Pause or cancel whenever. Grandparents, gift plans are available too! Unsubscribe
- label: ham
  from: "Sleep Country <info@e.sleepcountry.ca>"
  subject: "Scratch & Save is on this long weekend"
  body: |
    Every card's a winner! Reveal up to $500 off.
    [Scratch now](https://e.sleepcountry.ca/s)
    Ends Victoria Day. Brampton, Ontario. Unsubscribe
- label: ham
  from: "Oriel Gin <distillery@orielgin.co.uk>"
  subject: "We won GOLD! Have a drink on us"
  body: |
    We're still pinching ourselves. Our Coastal Dry has just taken a gold medal at the World Gin Awards, and we couldn't have done it without you.
    To say diolch, every 70cl bottle ordered this week comes with two copa glasses and a miniature of our damson liqueur. Distillery tours and gin school vouchers are two for one as well.
    [Raise a glass](https://orielgin.us12.list-manage.com/track/click?u=a4)
    Perfect serve: plenty of ice, light tonic and a twist of grapefruit. Age verification on delivery. Unsubscribe
- label: ham
  from: "Kay Jewelers <kay@em.kay.com>"
  subject: "You've been selected: Vault Rewards private event"
  body: |
    Michael, you're on the list.
    For three days only, take $100 off every $300 you spend on engagement rings, anniversary bands, tennis bracelets and gold chains. Bring in your old diamond jewelry and we'll add a trade-in bonus when you upgrade.
    RSVP and receive a free cultured pearl pendant when you visit, no purchase needed.
    [Save my spot](https://em.kay.com/rsvp)
    Special financing and lease-to-own options available. Excludes loose stones, repairs and select watches. One gift per guest. Akron, OH. Unsubscribe
- label: ham
  from: "Chai Trails <hello@chaitrails.in>"
  subject: "Rakhi hampers are selling out, order by Tuesday"
  body: |
    Miles apart this Raksha Bandhan? Send your sibling a box of love.
    Each hamper has our masala chai, first flush Darjeeling, two kulhads, kaju katli and a handmade rakhi with roli chawal. We will add your handwritten note for free. Starting at ₹799, and we ship to USA, UK and UAE also.
    Get 15% off with code BHAIBEHEN.
    [Send a Hamper](https://r.chaitrails.in/mk/cl/f/rk)
    Only 120 boxes remaining. You are getting this email since you shopped with us and opted for updates. Unsubscribe
- label: ham
  from: "Crocs <crocs@email.crocs.com>"
  subject: "2 for $50 🐊 + free Jibbitz™"
  body: |
    Croctober is here. Clogs, slides and fuzz-lined faves.
    [Mix & match](https://email.crocs.com/2)
    Women | Men | Kids | Work
    Unsubscribe
- label: ham
  from: "Fieldnote Art Supply <studio@fieldnoteart.com>"
  subject: "Our rewards program is changing (you get 200 points)"
  body: |
    Hi Owen,
    Say hello to the Palette Club. We've rebuilt our loyalty program from scratch based on your feedback, and moved your existing balance over with 200 extra points on top.
    Here's how it works now. You earn five points for every dollar you spend on watercolors, gouache, brushes, sketchbooks or anything else in the shop. Get 50 for following us on Instagram, 100 for a photo review and 250 on your birthday. Every 500 points is worth $5 at checkout, or you can trade them for members-only half pans and enamel pins.
    There are three tiers. Sketchers get early access to sales. Painters, who spend $200 a year, also get free shipping. Masters get all that, along with a surprise gift every December and a free online workshop.
    Your tier: Painter
    Your balance: 1,140 points
    [Activate my account](https://fieldnoteart.com/pages/rewards)
    To kick things off, all cold press paper blocks earn triple points through Sunday. Old coupon codes will stop working on June 1.
    Fieldnote Art Supply, Madison WI. Unsubscribe
- label: ham
  from: "Shell Go+ <news@email.shell.co.uk>"
  subject: "You've unlocked money off fuel"
  body: |
    That's ten visits! Your £3 reward is in the app, plus 10% off Costa Express.
    [View rewards](https://email.shell.co.uk/go)
    Unsubscribe
- label: ham
  from: "JCPenney <jcpenney@e.jcpenney.com>"
  subject: "$10 off $25! Your Bonus Bucks are burning a hole"
  body: |
    Friends & Family Sale | Extra 30% off with code FAMILY9
    Bath towels $3.99. St. John's Bay tees $6.99. Juniors' homecoming dresses from $39. Big & tall, school uniforms and salon liters on sale too.
    [Get Coupon](https://e.jcpenney.com/cp)
    Be at the doors Friday at 5 a.m. for our coupon giveaway, where you could get $500 off $500.
    Coupon cannot be redeemed for cash or used for payment on account. Must be 18 or older. Penney OpCo LLC, Plano, TX. Unsubscribe
- label: ham
  from: "Trustpilot for Garden Rooms Direct <noreply.invitations@trustpilotmail.com>"
  reply_to: "care@gardenroomsdirect.co.uk"
  subject: "How many stars would you give Garden Rooms Direct?"
  body: |
    Dear Paul Hargreaves,
    Thanks for choosing us for your 8x6 potting shed, order 55120. To improve the satisfaction of our customers, we have partnered with Trustpilot to collect reviews.
    How did we do?
    [★★★★★](https://uk.trustpilot.com/evaluate-link/5) [★★★★](https://uk.trustpilot.com/evaluate-link/4) ★★★ ★★ ★
    All reviews, good, bad or otherwise, will be visible immediately. Your experience helps other people make better choices.
    Please note: this email is sent automatically, so you may have received it before your delivery. In that case you're welcome to wait. Unsubscribe
- label: ham
  from: "Stride Socks <hi@stridesocks.com>"
  subject: "⏳ 3... 2... 1..."
  body: |
    Last call. For real this time. 30% off disappears at midnight and won't be back until next November.
    [SHOP NOW](https://ctrk.klclick.com/l/321)
    Unsubscribe
- label: ham
  from: "Hims <hello@e.hims.com>"
  subject: "Your next 3 months, 30% off"
  body: |
    Hey Daniel,
    You paused your hair regrowth plan in March. Results from finasteride and minoxidil depend on sticking with it, so if you've been meaning to restart, now's a good time.
    Sign in, answer a few questions and a licensed provider will review whether treatment is still right for you. If prescribed, it ships free in discreet packaging.
    [Restart my plan](https://www.hims.com/account)
    Prescription products require an online consultation. See website for important safety information. Not available in all states. You opted in to offers in your account settings. Unsubscribe
- label: ham
  from: "Kmart <news@emails.kmart.com.au>"
  subject: "Trending now: the $29 find everyone's after"
  body: |
    Home & Living | Tech | Toys | Clearance
    [Shop new Anko arrivals](https://emails.kmart.com.au/n)
    Free delivery with OnePass. Unsubscribe
- label: ham
  from: "Bluewater Aquatics <fish@bluewateraquatics.com>"
  subject: "Live coral sale Saturday: frags from $5"
  body: |
    Reefers, set your alarms!
    We're posting 600 WYSIWYG corals between noon and 8pm, with new pieces every ten minutes. Expect torches, hammers, zoanthids and a few high-end acros at up to 70% off. We'll hide $1 frags throughout the day, and the top spender wins an LED fixture.
    Buy one $39 shipping module and add as much as you like. Salt mix, test kits and clean-up crews are 15% off.
    [Read the rules](https://bluewateraquatics.com/live)
    Overnight delivery with our live arrival guarantee. Unsubscribe
- label: ham
  from: "Pizza Express <club@email.pizzaexpress.com>"
  subject: "You've gone Gold! Here's what you get"
  body: |
    Bravo, Sophie. Ten stamps makes you a Gold member of the Club, so from now on there are free Dough Balls, a soft drink and a coffee every time you dine in with a main.
    And because it's January, we've added 2 for 1 on all Romana pizzas, Sunday to Thursday. Just check in at your table using the app.
    [Book a table](https://email.pizzaexpress.com/g)
    Perks are reviewed every 12 months. Adults need around 2000 kcal a day. Excludes airport restaurants. Unsubscribe
- label: ham
  from: "Crown & Coil <hey@crownandcoil.com>"
  subject: "Sis, the glueless wigs are restocked 👑"
  body: |
    You've been blowing up our DMs and we heard you!
    The 22" body wave with pre-plucked HD lace is back, along with kinky straight clip-ins and our boho braiding hair. 100% human hair, beginner friendly, on in five minutes.
    Tax season special: $40 off $250 with code SLAY40, plus a free satin bonnet and edge control.
    [SECURE YOUR UNIT](https://ctrk.klclick.com/l/cr)
    Split it in four with Sezzle. Black owned, shipped from Atlanta in 48 hours. Unsubscribe
- label: ham
  from: "Apple <news@insideapple.apple.com>"
  subject: "The Apple Shopping Event is on."
  body: |
    Get a gift card up to $200 when you buy an eligible product. Now through Monday.
    [Shop](https://www.apple.com/shop)
    All rights reserved. Unsubscribe
- label: ham
  from: "Mountain Warehouse <news@e.mountainwarehouse.com>"
  subject: "MEGA CLEARANCE: waterproofs from £14.99"
  body: |
    Whatever the forecast, we've got you covered.
    Men's 3 in 1 jackets, RRP £119.99, now £44.99
    Women's walking boots, now £34.99
    Kids' puddle suits and wellies, two for £20
    Fleeces, thermals and rucksacks all at least 50% off
    Take an EXTRA 15% off with code RAMBLE, today only.
    [Shop clearance](https://e.mountainwarehouse.com/c)
    Free delivery to over 250 stores. Blue Light Card holders save 10%. Images for illustration only. Mountain Warehouse Ltd, London SW1. Unsubscribe
- label: ham
  from: "Sawdust Plans & Jigs <rick@sawdustjigs.com>"
  subject: "One-time run: the precision router sled"
  body: |
    Hey everybody, Rick here.
    Ever since I flattened that walnut slab on the channel, you've been asking where to get the sled. Well, I finally found a machine shop here in Indiana that can make it to my tolerances, and we're doing one production run.
    It's CNC-milled aluminum with sealed bearings, it fits any router with a standard base, and it handles stock up to 48 inches wide. There's a dust port too, which your lungs will appreciate.
    We're taking orders until Monday the 17th. After that I hand the shop a number and that's how many get made. I don't have the space or the cash to keep these on a shelf, so I can't promise there'll be another batch.
    The introductory price is $329, and if you've bought plans from me before, code SHOPCREW takes off another thirty bucks and adds a carbide surfacing bit.
    [Reserve yours](https://sawdustjigs.com/sled)
    Delivery is expected in about ten weeks. Now go make some sawdust.
    Rick
    Unsubscribe | Update your profile | Kokomo, IN
- label: ham
  from: "Well.ca <hello@e.well.ca>"
  subject: "Spend $60, get a FREE wellness bag ($110 value)"
  body: |
    Our most-loved sample bag is back, packed with 14 goodies from Canadian brands, including mineral sunscreen, probiotic gummies, laundry strips and herbal tea.
    Add $60 of participating products to your cart and it's yours automatically. Diapers, green beauty and gluten-free pantry favourites are all up to 25% off.
    [Get my bag](https://e.well.ca/bag)
    Limit one per household, while quantities last. Contents may vary. Free shipping over $35. Well.ca, Guelph, Ontario. You can unsubscribe at any time.
- label: ham
  from: "Abercrombie & Fitch <abercrombie@em.abercrombie.com>"
  subject: "wedding guest dresses, 20% off"
  body: |
    RSVP yes. myAF members stack an extra 15%.
    [Shop Women's](https://em.abercrombie.com/w)
    This is a marketing message. New Albany, OH. Unsubscribe
- label: ham
  from: "Tailwind Wheels <offers@tailwindtyres.co.uk>"
  subject: "MOT due soon? Save £20 with a service"
  body: |
    Hi Mr Ellis,
    It's nearly a year since we last saw your Golf. Book your MOT with an interim or full service this month and pay just £29 for the test.
    We're also offering £40 off four Michelin or Goodyear tyres, with fitting, valves and balancing included, and a free winter battery check while you wait.
    [Book online](https://tailwindtyres.co.uk/book)
    Quote WINTER20. Spread the cost interest free. You asked us to send reminders and offers when you last visited our Swindon branch. Unsubscribe
- label: ham
  from: "Mintleaf Home <hello@mintleafhome.com>"
  subject: "Earth Day: we're skipping the sale. Here's what you get instead"
  body: |
    For every order this week we'll pull five pounds of plastic from the ocean, and put a free pack of wool dryer balls in your box.
    It's a good time to make the swap to refillable hand soap, plastic-free dishwasher tablets or bamboo toilet paper. Starter kits are $39 and refills cost as little as $2.
    [Start my swap](https://ctrk.klclick.com/l/ml)
    Together, our customers have kept 3 million bottles out of landfill. Certified B Corp. Carbon neutral shipping.
    Refer a friend | My subscription | Unsubscribe

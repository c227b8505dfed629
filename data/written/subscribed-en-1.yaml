# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Old Navy <oldnavy@email.oldnavy.com>"
  subject: "🚨 $12 JEANS 🚨 today only (!!!)"
  body: |
    Plus 50% off allll the hoodies. Run, don't walk
    WOMEN | MEN | GIRLS | BOYS | TODDLER | BABY
    [SHOP NOW](https://click.email.oldnavy.com/j12)
    Free shipping on $50+ for Navyist Rewards members. Have Super Cash? Redeem it thru Sunday.
    *Offer valid on select styles only until 11:59 pm PT in the US, including Puerto Rico. Not valid on clearance, gift cards, taxes or shipping and handling. No adjustments on previous purchases. While supplies last.
    Old Navy, 2 Folsom Street, San Francisco, CA 94105. [Unsubscribe](https://click.email.oldnavy.com/u)
- label: ham
  from: "Marlowe & Finch <hello@marloweandfinch.com>"
  subject: "Did you forget something? 👀"
  body: |
    Your cart is about to expire.
    The Wren Cardigan, Oatmeal / M, $118.00
    [RETURN TO MY CART](https://ctrk.klclick.com/l/wr3)
    No longer want to receive these emails? [Unsubscribe](https://manage.kmail-lists.com/u).
- label: ham
  from: "boohoo <boohoo@e.boohoo.com>"
  subject: "Babe, it's PAYDAY 💸 up to 70% off EVERYTHING*"
  body: |
    + an extra 15% off on the app, you deserve it
    [View online](https://e.boohoo.com/v)
    NEW IN / DRESSES / CO-ORDS / PLUS & CURVE / SALE
    Weekend plans? Sorted. Think barely-there minis, sexy corset tops and the faux leather trousers all over your FYP.
    USE CODE: TREAT15
    [GET IT GIRL](https://e.boohoo.com/pay)
    99p next day delivery, order by 11pm. Shop now, pay later with Klarna or Clearpay. 18+, T&Cs apply.
    *Selected lines excluded. Discounts are based on reference prices. You opted in to marketing from boohoo.com UK Ltd, Dale Street, Manchester. Unsubscribe
- label: ham
  from: "Myntra <updates@myntra.com>"
  subject: "Ananya, End of Reason Sale is LIVE! 50-90% Off 🛍️"
  body: |
    India's BIGGEST fashion sale is here!
    Kurtas & Suit Sets Under ₹699 | Sneakers Min. 55% Off | Sarees Starting ₹499 | Watches Flat 60% Off
    Insiders get early access + ZERO platform fee. 10% Instant Discount on ICICI Bank & Kotak Credit Cards, min. spend ₹3,500. T&C Apply.
    [Shop Before It's Gone](https://www.myntra.com/eors)
    100% Original Products | Easy Returns & Exchanges | Cash on Delivery
    Experience the Myntra app on your mobile. If you do not wish to receive this mailer, unsubscribe here.
- label: ham
  from: "THE ICONIC <news@e.theiconic.com.au>"
  subject: "Afterpay Day ends at MIDNIGHT"
  body: |
    Women Men Kids Beauty Sport Outlet
    [Shop 30% off](https://e.theiconic.com.au/ad)
    Ends 11.59pm AEDT. Selected styles, prices as marked.
    Privacy | Contact | Unsubscribe
- label: ham
  from: "Sephora <shop@beauty.sephora.com>"
  subject: "Your points are expiring, Dana"
  body: |
    Beauty Insider | 742 points | Status: VIB
    Don't lose what you've earned. Points expire after 12 months without activity, and yours are set to go on March 31. Make any purchase or redeem a reward to keep them.
    New in the Rewards Bazaar: deluxe lip mask sample, 100 points. Mini fragrance trio, 500 points. Or apply $10 Beauty Insider Cash at checkout.
    [REDEEM NOW ▸](https://beauty.sephora.com/rb)
    Rewards are limited in quantity and offered first come, first served. Sephora USA, Inc., 350 Mission Street, San Francisco. Privacy Policy | Unsubscribe
- label: ham
  from: "Priya at Dewfield Skin <priya@dewfieldskin.com>"
  subject: "a personal note (and an apology)"
  body: |
    Hi Carla,

    I'm Priya, the founder of Dewfield. I don't usually send these myself, but yesterday our site crashed twenty minutes into the birthday sale and so many of you wrote in to say you couldn't check out. I am so sorry.

    We're a team of five and honestly we did not expect that many of you to show up. Everything is working again, and I've asked the team to extend 25% off through tomorrow night. I'm also adding a free travel size Barrier Balm to every order, no minimum.

    Use code OOPS25 here: [dewfieldskin.com](https://ctrk.klclick.com/l/d25)

    A heads up that we have fewer than 200 bottles of the bakuchiol serum left and the next batch won't be filled until May. If it's part of your routine, please don't wait.

    Thank you for supporting a small, woman-owned business. It means more than you know.

    With love,
    Priya

    P.S. If you were charged twice, just hit reply and we'll refund you right away.

    Dewfield Skin, 418 Alder St, Portland, OR 97204. Unsubscribe
- label: ham
  from: "Victoria's Secret <victoriassecret@e.victoriassecret.com>"
  subject: "7/$35 Panties + a FREE Tote. Hurry!"
  body: |
    Hot, hot, hot: new lace just landed.
    BRAS  PANTIES  LINGERIE  SLEEP  BEAUTY  SWIM
    Very Sexy push-up bras from $29.95. Satin slips and teddies made for date night, now 40% off.
    Free weekender tote with your $100 purchase, a $58 value. Code: GETAWAY
    [SHOP THE PANTY PARTY](https://e.victoriassecret.com/pp)
    Limit one per customer, while supplies last. Offer cannot be combined. Please add us to your address book. Unsubscribe | Customer Care, Reynoldsburg, OH 43068
- label: ham
  from: "Bath & Body Works <bathandbodyworks@e2.bathandbodyworks.com>"
  subject: "IT'S CANDLE DAY!!! $9.95 🕯️"
  body: |
    ALL 3-wicks! Lowest price of the year!
    [SHOP](https://e2.bathandbodyworks.com/cd) Find a store
    Limit 24. Exclusions apply. My Rewards | Unsubscribe
- label: ham
  from: "Northbound Wool <info@northboundwool.ca>"
  subject: "Boxing Week starts NOW 🇨🇦"
  body: |
    View this email in your browser
    Our only sale of the year is here. Save up to 45% on merino base layers, toques, mitts and our famous cabin socks, all knit right here in Ontario.
    Buy 3 pairs, get the 4th FREE. No code needed, discount applies automatically.
    [Shop Boxing Week](https://northboundwool.us9.list-manage.com/track/click?u=3a)
    Free shipping across Canada over $99 CAD. Sale items are final sale.
    You are receiving this email because you opted in via our website. Want to change how you receive these emails? You can update your preferences or unsubscribe from this list.
- label: ham
  from: "Kohl's <kohls@s.kohls.com>"
  subject: "Will you get 40%, 30% or 20%? Reveal your MYSTERY offer 🎁"
  body: |
    You've been picked for a surprise! Plus, you have $15.00 in Kohl's Cash waiting.
    [CLICK TO REVEAL](https://click.s.kohls.com/my)
    Today only, in store and online. Stack your savings on Sonoma sweaters, bath towels and kids' pajamas. Earn $10 Kohl's Cash for every $50 spent.
    Your unique promo code is nontransferable and may be used once. Select brands and Sephora at Kohl's are excluded from coupons. This mailbox is unattended, so please do not reply. Unsubscribe. Kohl's, Menomonee Falls, WI 53051
- label: ham
  from: "Nykaa <noreply@mailers.nykaa.com>"
  subject: "Pink Friday Alert 💗 Buy 1 Get 1 FREE"
  body: |
    Hey Gorgeous,
    Your wishlist just got cheaper! Steal deals on kajal, matte lipsticks, sunscreens & K-beauty faves.
    Lakmé: Upto 50% Off. Maybelline: Free gift on ₹799. Kay Beauty: Flat 25% Off. Luxe minis at ₹499!
    Flash sale drops at 12 PM, 4 PM & 8 PM. Stocks are flying, so add to your Pink Box now.
    [SHOP NOW](https://www.nykaa.com/pink)
    100% Authentic | Free Shipping above ₹299
    You received this mail as you are registered on Nykaa. Unsubscribe
- label: ham
  from: "Halden Supply <team@haldensupply.com>"
  subject: "Welcome to the club. Here's 15% off"
  body: |
    You're in.
    Thanks for signing up. You'll be the first to hear about new drops, restocks and subscriber-only sales. We make heavyweight tees and selvedge denim without the middleman markup.
    Your code: WELCOME-7KQ2XM
    Good for 72 hours on your first order.
    [CLAIM MY 15% OFF](https://ctrk.klclick1.com/l/h15)
    ★★★★★ "Best fitting shirt I own. Bought four more." Marcus T., Verified Buyer
    Free exchanges. Lifetime repairs. 30,000+ happy customers.
    Unsubscribe | Halden Supply, 77 Canal Rd, Providence RI
- label: ham
  from: "Boots <boots@mail.boots.com>"
  subject: "Helen, £10 Tuesday is back"
  body: |
    Advantage Card balance: £14.62
    One day only, online only! Stock up on No7 serums, Olay night cream, Oral-B brush heads and Soap & Glory gift sets for just £10 each. Hurry, once they're gone, they're gone.
    [Shop £10 Tuesday](https://mail.boots.com/ten)
    Just for you: load your offer in the app to collect 300 extra points when you spend £20. Free Click & Collect over £15.
    Subject to availability. Excludes prescriptions, infant milk and stamps. Boots UK Limited, Nottingham NG2 3AA. Registered in England. Unsubscribe
- label: ham
  from: "ZARA <noreply@news.zara.com>"
  subject: "NEW IN THIS WEEK"
  body: |
    [WOMAN](https://www.zara.com/w) [MAN](https://www.zara.com/m) KIDS HOME BEAUTY
    INSTAGRAM TIKTOK PINTEREST
    Privacy policy / Unsubscribe
- label: ham
  from: "Lumen & Lark Jewelry <care@lumenandlark.com>"
  subject: "WIN a $1,000 shopping spree ✨"
  body: |
    IT'S GIVEAWAY TIME!
    We just hit 100K on Instagram and we're celebrating YOU. One lucky winner takes home a $1,000 gift card, and five runners-up get our waterproof 18k gold huggies.
    How to enter:
    1. Follow @lumenandlark
    2. Tag two besties on the pinned post
    3. Every order this week = 10 bonus entries
    [ENTER TO WIN](https://ctrk.klclick.com/l/gv)
    No purchase necessary. US residents 18+. Winner announced Friday. We will only contact you from our own account and never ask for card details. Unsubscribe
- label: ham
  from: "Gymshark <hello@e.gymshark.com>"
  subject: "This is not a drill. Up to 50% off."
  body: |
    Leggings. Stringers. Pump covers. Go.
    [Shop women](https://e.gymshark.com/w) [Shop men](https://e.gymshark.com/m)
    Need a rest day from emails? Unsubscribe.
- label: ham
  from: "Macy's <shop@emails.macys.com>"
  subject: "FINAL HOURS: 60-75% off diamonds, coats & more"
  body: |
    Flash Sale ends tonight! Star Rewards Gold member, you get free shipping with no minimum.
    Diamond stud earrings in 14k white gold, $299, reg. $1,000
    Designer puffer coats, $79.99, reg. $250
    8-pc. reversible comforter sets, any size, $34.99
    Men's suit separates, 70% off
    [Shop Flash Sale](https://emails.macys.com/fs)
    Open a Macy's Card and save 25% today and tomorrow, up to $100, subject to credit approval.
    REG. & ORIG. PRICES ARE OFFERING PRICES AND SAVINGS MAY NOT BE BASED ON ACTUAL SALES. Jewelry photos may be enlarged or enhanced to show detail. Carat weights are approximate. Almost all gemstones have been treated to enhance their beauty and require special care. Extra savings are taken off already reduced prices. Excludes Everyday Values, Last Act, furniture, mattresses, cosmetics and fragrances. Advertised merchandise may not be carried at your local store and selection may vary.
    You received this message because you subscribed at macys.com. Change email frequency or unsubscribe. Customer Service | Legal Notice | Privacy Practices
- label: ham
  from: "Saltbush Swim <hi@saltbushswim.com.au>"
  subject: "We miss you, lovely 💔"
  body: |
    It's been a while! A lot has changed since your last order: new prints, cup sizes up to GG and the recycled rib one piece that sold out three times.
    Here's $25 to spend on us. Pop in COMEBACK25 at checkout on orders over $100, but be quick, it's only valid till Sunday arvo.
    [TAKE ME BACK](https://ctrk.klclick.com/l/sb)
    Free express post Australia wide. Afterpay and Zip available.
    Saltbush Swim, Burleigh Heads QLD 4220. Unsubscribe
- label: ham
  from: "Judge.me for Oak Lane Leather <requests+oaklane@judge.me>"
  reply_to: "shop@oaklaneleather.com"
  subject: "Order #4418, how did it go?"
  body: |
    Hello Tom, what do you think of your Slim Bifold Wallet?
    ☆☆☆☆☆
    [Write a review](https://judge.me/r/44) Add a photo and get 10% off next time.
- label: ham
  from: "SHEIN <shein@news.us.shein.com>"
  subject: "Price drop!! Items in your bag are almost sold out 😱"
  body: |
    Dear k***a, good news! What you liked is now cheaper
    Solid Drop Shoulder Thermal Lined Sweatshirt $7.49 -42%
    3pcs Geometric Hair Claw $1.10 -35%
    Women Plus Ditsy Floral Ruffle Hem Dress $9.83 Only 4 left
    [CHECKOUT NOW>>](https://us.shein.com/cart)
    3 coupons in your account will expire in 24H. Check in daily on APP to get more points!
    Prices are subject to the product page. This is an automatic email, please do not reply. Unsubscribe | Privacy & Cookie Policy
- label: ham
  from: "M&S <marksandspencer@mail.marksandspencer.com>"
  subject: "A little birthday treat from Sparks"
  body: |
    Happy birthday, Mrs Whitlock! There's a free bag of Percy Pigs waiting in your Sparks hub.
    [See my treat](https://mail.marksandspencer.com/s)
    Valid 14 days. Unsubscribe
- label: ham
  from: "Rootwell Hair <hello@rootwellhair.com>"
  subject: "Thicker, fuller hair in 90 days. See her results"
  body: |
    Real customers. Unretouched before & afters.
    "After my second baby I was shedding in clumps. Three months with the scalp serum and my hairline is full of baby hairs." Jess, 34
    Powered by peptides, caffeine and rosemary oil. In a consumer study of 62 women, 89% saw less breakage.
    This weekend get the 3-month Density Kit for $99 (save $48) plus a free scalp massager.
    [START MY ROUTINE](https://ctrk.klclick.com/l/rw)
    Love it or your money back. Results vary. You signed up when you took our hair quiz. Manage preferences | Unsubscribe
- label: ham
  from: "Nike <nike@official.nike.com>"
  subject: "You've got Exclusive Access"
  body: |
    Your pair of Air Jordan 4 is reserved until 5pm. Members only.
    [Open SNKRS](https://www.nike.com/launch)
    Nike, Inc. One Bowerman Drive, Beaverton. Get Help. Unsubscribe.
- label: ham
  from: "Charles Tyrwhitt <offers@e.charlestyrwhitt.com>"
  subject: "Mr Okafor, your £20 voucher expires on Monday"
  body: |
    Dear Mr Okafor,
    I couldn't help noticing that you haven't yet used the voucher I sent with our autumn catalogue. It would be a terrible shame to let it go to waste, particularly as you can have any four non-iron shirts for £139.
    Choose from twill, poplin and Oxford weaves, with your choice of collar, cuff and sleeve length.
    [Apply my voucher](https://e.charlestyrwhitt.com/v)
    All covered by our six-month no-quibble guarantee.
    Yours sincerely,
    The Jermyn Street team
    Minimum spend £75. To hear from us less often, update your preferences.
- label: ham
  from: "Ulta Beauty <ultabeauty@e.ulta.com>"
  subject: "5X POINTS + FREE 14 pc gift 😍"
  body: |
    Activate now, ends Saturday.
    New | Makeup | Skin | Hair | Fragrance | Sale
    [ACTIVATE OFFER](https://e.ulta.com/5x)
    Gift with $80 online purchase. Unsubscribe
- label: ham
  from: "Tread Theory <support@treadtheory.com>"
  subject: "Re: your 20% off code"
  body: |
    Hey Alex,
    Just checking you saw this. The code you got when you joined our list runs out tonight and I'd hate for you to miss it.
    Still unsure about barefoot shoes? Try them for 100 days. If your feet aren't happier, send them back and we cover the label.
    [Use TOES20 before midnight](https://ctrk.klclick.com/l/tt)
    Any questions on sizing or the wide toe box, reply and I'll help.
    Sam
    Customer Experience, Tread Theory
    Don't want these? Unsubscribe. 1900 Pearl St, Boulder CO
- label: ham
  from: "Hudson Kids Co <hello@hudsonkidsco.com>"
  subject: "Mama, the bamboo jammies are BACK 🙌"
  body: |
    You asked, we restocked! Buttery soft zippies, sleep sacks and matching family sets in Dino Days and Strawberry Patch, newborn through 6T.
    Last time these sold out in 40 minutes. VIPs shop one hour early with password SNUGGLE.
    [SHOP THE RESTOCK](https://ctrk.klclick.com/l/hk)
    Carts are not reserved, so check out fast! Limit 3 per print.
    Want a text when we launch? Join our SMS list. Msg & data rates may apply.
    Unsubscribe | 210 Main St, Franklin TN
- label: ham
  from: "ASOS <news@e.asos.com>"
  subject: "Your saved item's now on sale"
  body: |
    Good things come to those who wait. Oversized borg jacket in khaki, was £65, now £32.50. Low in stock!
    [Add to bag](https://e.asos.com/s)
    Unsubscribe
- label: ham
  from: "Lenskart <offers@mailer.lenskart.com>"
  subject: "Rohit, ₹1,500 LK Cash credited! Use before it expires"
  body: |
    Dear Gold Member,
    We have added ₹1,500 LK Cash to your wallet this festive season. Club it with your Buy 1 Get 1 benefit on Vincent Chase and John Jacobs eyeglasses with BLU screen lenses.
    Validity: 3 days only
    [Redeem Now](https://www.lenskart.com/gold)
    Try frames in 3D or book a FREE eye test at your nearest store. 1 year warranty, 14 day exchange.
    LK Cash cannot be transferred to bank account. T&C apply. Click here to unsubscribe.
- label: ham
  from: "EyeBuyDirect <news@e.eyebuydirect.com>"
  subject: "Use it or lose it: FSA dollars expire 12/31"
  body: |
    Ray-Ban and Oakley prescription sunglasses are 30% off, lenses included. Code FSA30.
    [Shop frames](https://e.eyebuydirect.com/f)
    View in browser | Unsubscribe
- label: ham
  from: "Fenwick Row Watches <journal@fenwickrow.co.uk>"
  subject: "Only 150 will ever be made"
  body: |
    Introducing the Solent GMT, Limited Edition.
    For two years we have been quietly working on our first true traveller's watch. It has a 39mm brushed steel case, a Swiss automatic movement with a 56-hour power reserve, a domed sapphire crystal and a deep green lacquer dial that turns almost black indoors. Each caseback is individually numbered.
    As a subscriber, you can pre-order from 4pm on Thursday, a full day before the public. The launch price is £795, rising to £945 afterwards, and the first fifty orders receive a complimentary Horween leather strap and travel roll.
    [Register for priority access](https://fenwickrow.us4.list-manage.com/track/click?u=8c)
    A 25% deposit secures your number, with the balance due before dispatch in September. Interest-free finance is available. Every watch is regulated in our Hampshire workshop and carries a five-year warranty.
    If you would like to try the prototype on, our showroom is open by appointment.
    Copyright © Fenwick Row Ltd, all rights reserved. Update your preferences or unsubscribe from this list.
- label: ham
  from: "Cotton On <news@e.cottonon.com>"
  subject: "Your $10 Perks reward is about to go 💨"
  body: |
    Hey Bec, 2 days left to spend it across Cotton On, Body, Kids, Rubi and Typo.
    [Spend it](https://e.cottonon.com/p)
    T&Cs apply. North Geelong VIC. Unsubscribe
- label: ham
  from: "Brawn & Bristle <crew@brawnandbristle.com>"
  subject: "Running low, brother?"
  body: |
    It's been about 60 days since you picked up your Cedar & Smoke beard oil, which means you're probably shaking out the last drops.
    Reorder in one click, or Subscribe & Save 20% and never run dry again. Skip, swap or cancel anytime.
    [RESTOCK NOW](https://ctrk.klclick.com/l/bb)
    Add a pine tar soap or natural deodorant and shipping's on us. No parabens, no sulfates, no junk.
    Veteran owned. Made in the USA.
    Unsubscribe | PO Box 418, Boise, ID 83701
- label: ham
  from: "J.Crew Factory <factory@email.jcrew.com>"
  subject: "EXTENDED! Extra 70% off clearance"
  body: |
    Cyber Monday, meet Cyber Tuesday.
    women men girls boys
    [Shop with code MORE](https://email.jcrew.com/x)
    All clearance is final sale. Unsubscribe
- label: ham
  from: "LOOKFANTASTIC <info@t.lookfantastic.com>"
  subject: "Worth over £565, yours for £99 🎄"
  body: |
    The Beauty Advent Calendar has landed, and you're on the waitlist!
    Unwrap 27 treats, including 18 full sizes, from Elemis, Rituals, Medik8 and Sol de Janeiro. Five lucky calendars hide a golden ticket worth £500.
    It sold out last year, so secure yours today. Beauty Box subscribers save an extra £10.
    [PRE-ORDER NOW](https://t.lookfantastic.com/adv)
    Refer a friend and you'll both earn credit. Students get 20% off with UNiDAYS.
    Maximum two per customer. Discount codes do not apply. Unsubscribe
- label: ham
  from: "Nordstrom Rack <nordstromrack@eml.nordstromrack.com>"
  subject: "Gucci, Prada & more luxury up to 60% off"
  body: |
    Flash events starting now: Designer Handbags. UGG Boots & Slippers. Cashmere Under $80.
    [Shop events](https://eml.nordstromrack.com/e)
    Percent off comparable value. Unsubscribe
- label: ham
  from: "Indigo Loom <care@indigoloom.in>"
  subject: "Diwali edit is here 🪔 Flat 20% off handloom"
  body: |
    Namaste Meera,
    Light up the festivities in Chanderi silk, Ajrakh dupattas and hand block printed anarkalis, made by our karigars in Kutch and Bagru.
    Use code SHUBH20. Get additional 5% off on prepaid UPI orders. Order by 24th October for assured delivery before Dhanteras.
    [Explore the Collection](https://r.mail.indigoloom.in/mk/cl/f/dw)
    COD available pan India. For blouse stitching or bulk gifting, WhatsApp us.
    You've received it because you've subscribed to our newsletter. Unsubscribe. Sent with Brevo
- label: ham
  from: "Aritzia <news@e.aritzia.com>"
  subject: "Clientele Sale. You're invited."
  body: |
    Private access, 20–50% off. Sign in to see your prices.
    [Enter](https://e.aritzia.com/c)
    611 Alexander St, Vancouver, BC. Withdraw consent at any time: unsubscribe.
- label: ham
  from: "Velour Lash Bar Shop <xo@velourlashbar.com>"
  subject: "Is this goodbye? 😢"
  body: |
    We noticed you haven't opened our emails in a while, and we don't want to be clingy. If you still want first dibs on lash clusters, press-on nails and secret sales, tap below and we'll keep you on the list (and throw in 30% off).
    [YES, KEEP ME SUBSCRIBED](https://ctrk.klclick.com/l/keep)
    If we don't hear from you in 7 days we'll remove you automatically. No hard feelings!
    [No thanks, unsubscribe](https://manage.kmail-lists.com/u)
    Velour Lash Bar, Scottsdale AZ
- label: ham
  from: "DSW <dsw@em.dsw.com>"
  subject: "You + $20 off = new boots"
  body: |
    VIP, you're only 38 points from your next Reward. Take $20 off $79 through Monday.
    [GET MY OFFER](https://em.dsw.com/o)
    Show barcode at register. Unsubscribe
- label: ham
  from: "Next <next@e.next.co.uk>"
  subject: "Your VIP Sale slot is ready to book"
  body: |
    Hello Joanne,
    Congratulations, you've qualified for early access to the Next Sale. All sale items are half price or less across womenswear, childrenswear and home.
    Slots are limited and fill up quickly. Choose yours now, then preview the sale and start adding to your favourites.
    [BOOK MY SLOT](https://e.next.co.uk/vip)
    To shop the VIP Sale your account must be up to date, with at least £20 of available credit. Sale deliveries may take up to 14 days.
    Next Retail Ltd, Desford Road, Enderby, Leicester. Unsubscribe
- label: ham
  from: "Scentwright <hello@scentwright.com>"
  subject: "Smell expensive for $39"
  body: |
    Our viral vanilla is back after a 12,000 person waitlist.
    Top: pink pepper, bergamot. Heart: orris, toasted almond. Base: bourbon vanilla, amber, skin musk.
    "I got stopped THREE times at the grocery store." "My husband is obsessed."
    Extrait strength, lasts all day, vegan and cruelty free. Buy any two 50ml bottles and choose a third FREE.
    [BUILD MY BUNDLE](https://ctrk.klclick.com/l/sw)
    Every bottle ships with a sample so you can try before you open it.
    Can't see this email? View in your browser. Unsubscribe
- label: ham
  from: "UNIQLO <newsletter@ml.store.uniqlo.com>"
  subject: "Limited offers: HEATTECH from $14.90"
  body: |
    WOMEN MEN KIDS BABY
    [Ultra Light Down](https://www.uniqlo.com/d) [Fleece](https://www.uniqlo.com/f)
    LifeWear. Store locator. Download the app. Unsubscribe.
- label: ham
  from: "Lovehoney <news@e.lovehoney.co.uk>"
  subject: "Up to 50% off for Valentine's ❤️"
  body: |
    Make it a night to remember. Save on bestselling couples' toys, lingerie sets, massage oils and gift kits, with a free bullet vibrator when you spend £50.
    [Shop the offers](https://e.lovehoney.co.uk/val)
    Order by 9pm on 12 February for next day delivery. Always in plain, discreet packaging, with our 100-day guarantee.
    You're receiving this because you ticked the newsletter box when you ordered. Prefer not to hear about Valentine's Day? Opt out here. Lovehoney Ltd, Bath. Unsubscribe
- label: ham
  from: "Dusty Mesa Boutique <howdy@dustymesaboutique.com>"
  subject: "Y'ALL. $25 mystery bags are LIVE"
  body: |
    We're cleaning out the warehouse and our loss is your gain!! Pick your size (S-3X) and get THREE surprise pieces worth at least $90. Could be a graphic tee, could be tummy control flares, could be a shacket!
    Ten bags have a $100 gift card tucked inside 🤠
    [GRAB MINE](https://dustymesaboutique.com/_t/c/v3/my)
    Join Kaylee on Facebook Live tonight at 7 CST for try-ons and giveaways. No returns or exchanges on grab bags.
    Dusty Mesa Boutique, Abilene TX. Unsubscribe
- label: ham
  from: "MECCA <beautyloop@e.mecca.com.au>"
  subject: "Your Beauty Loop Box is ready to collect"
  body: |
    Level 2 looks good on you, Chloe. Claim your samples in store or with any online order.
    [Claim my reward](https://e.mecca.com.au/bl)
    While stocks last. Unsubscribe
- label: ham
  from: "Lands' End <landsend@email.landsend.com>"
  subject: "Tell us what you think, and you could win $500"
  body: |
    Dear Valued Customer,
    Thank you for your recent purchase of the Squall Waterproof Parka. We'd like to know about the fit, the fabric and your experience on landsend.com.
    The survey takes about five minutes. As our thanks, you will be entered in this month's drawing for a $500 Lands' End gift card.
    [Begin survey](https://landsend.qualtrics.com/jfe/form/SV_3k)
    Your answers are confidential. No purchase necessary, void where prohibited. See Official Rules.
    1 Lands' End Lane, Dodgeville, WI 53595. Opt out of future surveys.
- label: ham
  from: "Fabletics <fabletics@emails.fabletics.com>"
  subject: "Reminder: shop or skip by the 5th"
  body: |
    Hi Monique, the new collection just dropped and VIPs get 2 bottoms for $24 + 60% off everything else.
    You have 2 unused Member Credits, each good for any two-piece outfit up to $100.
    [UNLOCK MY OUTFITS](https://emails.fabletics.com/vip)
    Not feeling it this month? Log in and Skip the Month by the 5th, or you'll be charged $59.95 on the 6th for a new credit. Cancel your membership online anytime.
    Fabletics, El Segundo, CA 90245. Email preferences
- label: ham
  from: "Sports Direct <news@email.sportsdirect.com>"
  subject: "⚡ MEGA DEAL ⚡ Trainers from £19.99"
  body: |
    MENS | LADIES | KIDS | FOOTBALL | OUTLET
    [adidas](https://email.sportsdirect.com/a) Puma Skechers Under Armour
    MUST END MIDNIGHT
    Shirebrook NG20 8RY. Unsubscribe
- label: ham
  from: "Alder Rewards <rewards@alderactive.com>"
  subject: "You just earned 250 points!"
  body: |
    Nice work, Nina! You've reached Silver. Your balance of 610 points is enough for a $30 coupon.
    [Spend points](https://alderactive.com/#smile-home)
    Powered by Smile. Unsubscribe
- label: ham
  from: "Pandora <pandora@email.pandora.net>"
  subject: "Last chance to get it there by Mother's Day"
  body: |
    Still searching? Order by noon tomorrow for free express shipping.
    Tell her story with engravable charms, birthstone rings and lab-grown diamonds. Spend $125 and receive a sterling silver bangle as our gift to you.
    [Find her gift](https://email.pandora.net/md)
    Gifts under $100 | For Grandma | For new moms | E-gift cards
    Cutting it close? Buy online and pick up in store in two hours.
    Gift has no cash value and must be returned with the qualifying purchase. My Pandora terms apply. Unsubscribe
- label: ham
  from: "Thistle & Tallow <shop@thistleandtallow.co.uk>"
  subject: "Wonky soap sale, 7pm tonight"
  body: |
    Hello lovely people,
    It's that time again. The seconds shelf is overflowing with bars that came out a bit dented, a bit ashy or not quite the colour I had in mind. They are exactly the same cold process recipe and just as kind to your skin, they just aren't pretty enough for our stockists.
    From 7pm you can get a 1kg box for £18, which is less than half price. There will be about eighty boxes, with a mix of lavender and oat, nettle shampoo bars, honey and goat's milk and whatever is left of the Christmas orange. I can't take scent requests, sorry, but there is an unscented option for sensitive skin.
    [Set a reminder](https://thistleandtallow.us2.list-manage.com/track/click?u=11)
    Newsletter readers get the link first, and last time they had all gone before I could put it on Instagram. Postage is £3.95 by Royal Mail, or collect free from our stall at Hexham market on Saturday.
    Thanks as ever for shopping small,
    Morag x
    You signed up at a market or on our website. Unsubscribe from this list.
- label: ham
  from: "H&M <membership@email.hm.com>"
  subject: "Member Days: 20% off just for you"
  body: |
    Scan your member ID or sign in to activate.
    [Shop now](https://email.hm.com/md)
    Ladies Men Divided Kids H&M HOME
    Customer service | Unsubscribe
- label: ham
  from: "Poshmark <info@poshmark.com>"
  subject: "🔥 Private offer on your Like: 31% off + discounted shipping"
  body: |
    @closetbyren sent you an offer of $48 on Coach Pebbled Crossbody, NWT. It expires in 24 hours. First to accept wins!
    [View Offer](https://poshmark.com/o/5f)
    Unsubscribe
- label: ham
  from: "Mark's <marks@email.marks.com>"
  subject: "Door crashers! Save 50% + 20x CT Money"
  body: |
    Four days only, Thursday to Sunday.
    WindRiver insulated jackets $89.99. Dakota CSA steel toe work boots, save $60. Denver Hayes flannels, buy one get one 50% off.
    Triangle Rewards members collect bonus Canadian Tire Money on a pre-tax spend of $100 or more.
    [View your flyer](https://email.marks.com/fl)
    Selection varies by store. No rain cheques. Conditions apply.
    Sent by Mark's Work Wearhouse Ltd., Calgary, AB. Voir en français. You may unsubscribe at any time.
- label: ham
  from: "Contour & Co <hello@contourandco.com>"
  subject: "Snatched in seconds (BOGO ends in 3 hrs)"
  body: |
    02 HRS : 59 MIN : 41 SEC
    The sculpting bodysuit that broke TikTok is buy one, get one FREE. Smooths your tummy, lifts your booty and never rolls down. XS to 4X in nine nudes.
    As seen in Cosmopolitan, Allure and Glamour
    [CLAIM MY FREE BODYSUIT](https://ctrk.klclick.com/l/bogo)
    Add both to cart and the lower priced item comes off at checkout. 4 interest-free payments with Shop Pay.
    Shop All | Size Guide | Reviews | Returns
    No longer want to receive these emails? Unsubscribe. Contour & Co, Miami FL 33127
- label: ham
  from: "Tanishq <encircle@mailer.tanishq.co.in>"
  subject: "This Akshaya Tritiya, bring home prosperity"
  body: |
    Dear Mrs. Lakshmi Narayanan,
    As a valued Encircle member, enjoy up to 20% off on making charges of gold jewellery and on diamond value. Book in advance to protect yourself from rising gold rates, and get 100% exchange value on old gold from any jeweller.
    Explore bangles, mangalsutras, jhumkas and 24 karat coins.
    [Book an Appointment](https://www.tanishq.co.in/at)
    Your points balance: 2,340. Offer valid at participating showrooms. Conditions apply.
    Titan Company Limited, Bengaluru. To stop receiving these mails, unsubscribe.
- label: ham
  from: "Grainline Hats <info@grainlinehats.com>"
  subject: "We saw you looking 👀"
  body: |
    The Waxed Five Panel has great taste in people. Take another peek before it's gone.
    [View item](https://ctrk.klclick.com/l/gh)
    Hats | Beanies | Sale
    Unsubscribe
- label: ham
  from: "Stitch Fix <hello@email.stitchfix.com>"
  subject: "Give $50, get $50"
  body: |
    Friends keep asking where you got that? Share your personal link and earn credit when they keep their first Fix.
    [Invite friends](https://www.stitchfix.com/invite)
    Terms apply. Unsubscribe
- label: ham
  from: "R.M.Williams <news@e.rmwilliams.com.au>"
  subject: "EOFY: further reductions taken"
  body: |
    The end of financial year event closes 30 June. Take a further 20% off already reduced moleskins, oilskin vests, rugby jumpers and plaited belts.
    Handcrafted in Adelaide from a single piece of leather, our Craftsman boots come with a complimentary care kit this week.
    [Shop men](https://e.rmwilliams.com.au/m) [Shop women](https://e.rmwilliams.com.au/w)
    Complimentary delivery and returns within Australia and New Zealand. Not available in conjunction with any other offer or on lay-by. Find a boutique. Unsubscribe.
- label: ham
  from: "Glow Ritual <team@glowritual.co>"
  subject: "Your store credit: $18.00 (unclaimed)"
  body: |
    Hi Tasha,
    Quick reminder that the cash back from your last order is still sitting in your Glow Ritual account.
    Available balance: $18.00
    Expires: Sunday, 11:59 PM EST
    It works on everything, even the LED face mask and the anti-aging retinol set for fine lines, wrinkles and dark spots. Just log in and it's applied at checkout.
    [Use my $18](https://ctrk.klclick.com/l/gr)
    xo, the Glow team
    Glow Ritual Inc, 55 Water St, Brooklyn NY. Unsubscribe
- label: ham
  from: "Torrid <torrid@e.torrid.com>"
  subject: "Oops, wrong code! Here's the right one"
  body: |
    Sorry about that! Use CURVES40 for 40% off dresses, jeggings and wide width shoes.
    [Let's try again](https://e.torrid.com/40)
    Sizes 10 to 30. Unsubscribe
- label: ham
  from: "Seasalt Cornwall <hello@email.seasaltcornwall.com>"
  subject: "Would you rather not hear about Mother's Day?"
  body: |
    We know it can be a difficult time. [Let us know](https://email.seasaltcornwall.com/o) and we'll pause those emails. You'll still get our other news and offers.
- label: ham
  from: "Vantage Luggage <hello@vantageluggage.com>"
  subject: "Black Friday came EARLY 🖤 (VIPs only)"
  body: |
    Shhh. The public has to wait until the 24th. You don't.
    Spend $150, save 20%
    Spend $300, save 30%
    Spend $500, save 40% + FREE packing cubes
    This is the best deal we will offer all year, guaranteed. If the price drops again before Christmas we'll refund the difference.
    [UNLOCK EARLY ACCESS](https://ctrk.klclick.com/l/bf)
    Carry-On | Check-In | Weekenders | Backpacks
    Polycarbonate shell, silent spinner wheels, TSA lock, lifetime warranty.
    Too many emails this month? Snooze us for 30 days or unsubscribe.
- label: ham
  from: "AJIO <alert@mailer.ajio.com>"
  subject: "Hurry! Your bag misses you 🛒 Extra ₹400 off inside"
  body: |
    Netplay Slim Fit Chinos, ₹649, MRP ₹1,299. Selling fast! Apply coupon BAG400 on ₹1,490 and above.
    [COMPLETE PURCHASE](https://www.ajio.com/cart)
    Reliance Retail Ltd. Unsubscribe

# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: newsletter
  from: "Old Navy <oldnavy@email.oldnavy.com>"
  subject: "FINAL HOURS: 50% off ALL jeans + $3 tees"
  body: |
    Run, don't walk. These deals disappear at midnight
    [View in browser](https://view.email.oldnavy.com/?qs=8c1f42)
    WOMEN | MEN | GIRLS | BOYS | TODDLER | CLEARANCE
    THE GIANT DENIM EVENT
    50% OFF EVERY SINGLE PAIR
    High-Waisted Wow Wide-Leg $19.99, was $39.99
    Men's Straight Built-In Flex $24.99, was $49.99
    Kids' Pull-On Joggers $12
    [SHOP NOW](https://click.email.oldnavy.com/?qs=a77d03)
    Dana, you have $10 in Super Cash waiting. Use it or lose it!
    Free shipping on $50+ for Rewards members. Buy online, pick up in two hours.
    Download on the App Store | Get it on Google Play
    Offer valid through 8/17/25 at 11:59 pm PT in the US only. Excludes clearance and gift cards. No adjustments on previous purchases. While supplies last.
    Old Navy, 2 Folsom Street, San Francisco, CA 94105
    Privacy Policy | [Unsubscribe](https://click.email.oldnavy.com/?qs=f019be)
- label: ham
  kind: newsletter
  from: "Fennel & Flint <hello@fennelandflint.com>"
  subject: "The blue skillet is BACK (for now)"
  body: |
    Can't see this email? [View in your browser](https://ctrk.klclick.com/l/01JK8R_0)
    COOKWARE   KNIVES   BUNDLES   RECIPES
    SOLD OUT THREE TIMES. BACK TODAY.
    You asked, and then you asked again. Our enameled skillet in Harbor Blue has finally come out of the kiln, and subscribers get a full day's head start. We only made 600.
    The 10" Everyday Skillet $89
    The 5 qt Dutch Oven $165
    Walnut Spatula $18
    [GET YOURS](https://ctrk.klclick.com/l/01JK8R_1)
    ★★★★★ "It hasn't left my stovetop since March." Colleen R.
    Take 15% off any two pieces with code PAIRUP through Sunday.
    FREE SHIPPING OVER $75 • 100-DAY TRIAL • LIFETIME WARRANTY
    Instagram Pinterest TikTok
    No longer want to receive these emails? [Unsubscribe](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=Rt4b)
    Fennel & Flint, 418 Foundry Row, Chattanooga, TN 37408
- label: ham
  kind: receipt
  from: "Lyft Receipts <no-reply@lyftmail.com>"
  subject: "Your ride with Ibrahim on March 6"
  body: |
    MARCH 6, 2026 AT 7:42 PM
    Thanks for riding with Ibrahim!
    100% of tips go to drivers.
    Standard fare (6.81 mi, 21m 14s) $18.42
    Service fee $3.60
    City surcharge $1.13
    Promo, 10% off weekday rides -$2.20
    Visa *4471 $20.95
    Pickup 7:42 PM, 225 S Canal St, Chicago, IL
    Drop-off 8:03 PM, 3140 N Kedzie Ave, Chicago, IL
    [TIP DRIVER](https://www.lyft.com/ride/2094471/tip) [FIND LOST ITEM](https://help.lyft.com/lost)
    Ride for work? Create a business profile and make expensing effortless.
    You may see a temporary authorization on your statement. It will be released according to your bank's policy, usually within five business days.
    Receipt #2094471880352
    [Help Center](https://help.lyft.com) | Request review
    Map data OpenStreetMap contributors
    © 2026 Lyft, Inc. 548 Market St., San Francisco, CA 94104
- label: ham
  kind: newsletter
  from: "easyJet <offers@email.easyjet.com>"
  subject: "Gareth, the Big Orange Sale ends at 11pm ✈"
  body: |
    [View online](https://email.easyjet.com/v/72kd)
    Flights | Holidays | Cars | Manage bookings
    LAST CALL! UP TO 20% OFF 700,000 SEATS
    00 DAYS 09 HOURS 41 MINS
    Sunshine is closer than you think. Here are the lowest fares from Bristol, your favourite airport:
    Alicante from £24.99*
    Faro from £27.49*
    Krakow from £31.99*
    Tenerife from £42.99*
    [Book now](https://email.easyjet.com/c/72kd/sale)
    Want the hotel too? Save up to £300 on package holidays with code BIGSALE and secure it for just £60 per person.
    Keep your boarding pass in your pocket. Get our app.
    *One way per person including taxes, based on two travelling. Selected flights between 1 March and 30 June 2026. Large cabin bags cost extra. Subject to availability.
    easyJet Airline Company Ltd, Hangar 89, London Luton Airport, LU2 9PF
    Update preferences | [Unsubscribe](https://email.easyjet.com/u/72kd)
- label: ham
  kind: alert
  from: "Chase <no.reply.alerts@chase.com>"
  subject: "You made a $612.40 transaction with DISCOUNT TIRE"
  body: |
    Transaction alert
    You made a $612.40 transaction
    Account: Chase Freedom Unlimited (...3908)
    Date: Oct 11, 2025 at 10:16 AM ET
    Merchant: DISCOUNT TIRE
    You are receiving this alert because your transaction was more than the $250.00 level you set. You can visit our Resource Center anytime for help managing your account.
    [Review account](https://www.chase.com/personal/credit-cards)
    Securely access your accounts with the Chase Mobile app or chase.com.
    ABOUT THIS MESSAGE
    Message and data rates may apply. This service email was sent based on your alert settings. Your privacy is important to us. See our online [Security Center](https://www.chase.com/security) to learn how to protect your information. Please don't reply to this automatically generated message.
    [Privacy notice](https://www.chase.com/privacy) | Chase Privacy Operations, PO Box 659752, San Antonio, TX 78265
    © 2025 JPMorgan Chase & Co.
- label: ham
  kind: newsletter
  from: "Walgreens <walgreens@e.walgreens.com>"
  subject: "BOGO FREE vitamins + an extra 20% off, just for you"
  body: |
    [View as web page](https://e.walgreens.com/w/5521a)
    Weekly Ad | Coupons | Photo | Pharmacy
    Hi Lorraine! Your Walgreens Cash rewards: $7.82
    BUY 1, GET 1 FREE
    Stock up on vitamins and supplements from brands you trust.
    Nature Made D3, 100 softgels $14.49
    Melatonin Gummies, 60 ct $11.99
    Triple Strength Fish Oil $27.99
    [Shop deals](https://e.walgreens.com/c/5521b)
    EXTRA 20% OFF $40+ with code WELL20. Ends Saturday!
    Flu season is here. Schedule your shot today, no cost with most insurance.
    Pickup in as little as 30 minutes.
    Free item must be of equal or lesser price. Code excludes prescriptions, dairy and gift cards. These statements have not been evaluated by the Food and Drug Administration.
    You received this as a myWalgreens member. [Unsubscribe](https://e.walgreens.com/u/5521)
    Walgreen Co., 200 Wilmot Rd, Deerfield, IL 60015
- label: ham
  kind: newsletter
  from: "Tarnside Pension Trust <members@news.tarnsidepensions.co.uk>"
  subject: "Could you have a lost pension worth £9,000?"
  body: |
    Trouble viewing? [Read online](https://tarnside.createsend1.com/t/r-e-tkdl)
    Your pot | Investments | Retirement | Help
    SMALL STEPS, BIGGER FUTURE
    Hello Maureen,
    If you've changed jobs a few times, you may have left savings behind. Our spring newsletter explains how to track down old pots using the government's free tracing service, and what to check before combining them.
    [Read the guide](https://tarnside.createsend1.com/t/r-l-tkdl-y)
    THE TAX YEAR ENDS ON 5 APRIL
    For a basic rate taxpayer, an extra £80 becomes £100 with tax relief.
    LAST FEW PLACES: Planning your retirement income, a free webinar on 19 March at 12.30pm.
    The value of investments can fall as well as rise and you may get back less than you paid in. This email is not financial advice.
    Tarnside Trustees Ltd, 6 Stramongate, Kendal LA9 4BD
    Preferences | [Unsubscribe](https://tarnside.createsend1.com/t/r-u-tkdl-j)
- label: ham
  kind: verification
  from: "Quillstack <accounts@quillstack.io>"
  subject: "Confirm your email address to activate your account"
  body: |
    Quillstack
    ONE MORE STEP
    Hi Noor,
    Thanks for signing up! Please confirm that this is your email address so we can finish setting up your workspace, Haddad Translations.
    [Verify my email](https://u2841.ct.sendgrid.net/ls/click?upn=u001.Kq8x)
    Or enter this code in the window where you started: 481 907
    The link and code expire in 24 hours. If you didn't create an account, you can safely ignore this message and the address will be removed.
    Take your notes everywhere
    Download for Mac | Windows | iOS | Android
    Need a hand? Visit the [Help Center](https://quillstack.io/help) or reply and a person will get back to you within one working day.
    This is a required service message, so it has no unsubscribe option.
    Quillstack Inc., 77 Bloor St W, Toronto, ON M5S 1M2
    [Privacy](https://quillstack.io/privacy) · Terms · Status
- label: ham
  kind: newsletter
  from: "Domino's Pizza <offers@e-offers.dominos.com>"
  subject: "🍕 You've earned a FREE pizza. Don't let it expire!"
  body: |
    ORDER ONLINE | MENU | COUPONS | TRACKER
    CONGRATS, TYLER. DINNER'S ON US.
    You hit 60 points! That's a free medium 2-topping pizza, ready whenever you are.
    [REDEEM NOW](https://click.e-offers.dominos.com/?qs=31bb7)
    FEEDING THE WHOLE CREW?
    MIX & MATCH any 2 or more for $6.99 each
    Stuffed Cheesy Bread, Loaded Tots, Oven-Baked Sandwiches, Chocolate Lava Crunch Cakes
    CARRYOUT DEAL: 1-topping pizzas $7.99 each
    [GET THE DEAL](https://click.e-offers.dominos.com/?qs=31bb8)
    Your store: 1820 W Main St, open until 1 AM
    You must ask for this limited time offer. Prices, participation, delivery area and charges may vary. Any delivery charge is not a tip paid to your driver. Points expire after 180 days of inactivity.
    Domino's, 30 Frank Lloyd Wright Drive, Ann Arbor, MI 48105
    Update profile | [Opt out](https://click.e-offers.dominos.com/?qs=31bc0)
- label: ham
  kind: newsletter
  from: "Clearwell Water Fund <amara@clearwellfund.org>"
  subject: "Midnight deadline: your gift DOUBLED"
  body: |
    [View this email in your browser](https://mailchi.mp/clearwellfund/match-25)
    OUR WORK | STORIES | GIVE
    2X MATCH ENDS TONIGHT
    Dear Philip,
    We are $8,340 short of our year-end goal. Until midnight, our board will match every dollar, up to $50,000.
    Last spring supporters like you repaired the pump at Kasenda Primary. Attendance is up by a fifth, and eleven more schools are on our list for 2026.
    $25 becomes $50: a season of water testing
    $100 becomes $200: training for one mechanic
    [DOUBLE MY GIFT](https://clearwellfund.us9.list-manage.com/track/click?u=4e1&id=b72)
    If you've already given, thank you so much.
    Amara Whitlock, Executive Director
    Clearwell is a 501(c)(3) nonprofit. Gifts are tax deductible as allowed by law. You're receiving this because you donated or signed up on our website.
    210 Grand Ave, Madison, WI 53703
    [Unsubscribe from this list](https://clearwellfund.us9.list-manage.com/unsubscribe?u=4e1)
- label: ham
  kind: booking
  from: "Premier Inn <donotreply@piconfirmations.co.uk>"
  subject: "Your booking is confirmed: York City, ref BKR4471902"
  body: |
    Our hotels | Manage booking | FAQs
    YOU'RE ALL BOOKED, MRS OKAFOR
    York City (Blossom St North)
    Check in: Friday 15 May 2026 from 3pm
    Check out: Sunday 17 May by 12pm
    Family room, 2 adults, 1 child, Flex rate £214.00
    Unlimited breakfast £43.96
    Total to pay on arrival £257.96
    [Manage your booking](https://www.premierinn.com/gb/en/amend)
    Plans changed? You can amend or cancel free of charge until 1pm on the day of arrival. Parking is limited and cannot be reserved.
    Fancy dinner? [Book a table](https://www.premierinn.com/gb/en/food) and remember that kids eat breakfast free.
    This is not a VAT invoice. Please do not reply as this mailbox is not monitored. Our [terms and conditions](https://www.premierinn.com/gb/en/terms) apply.
    Premier Inn Hotels Limited, Whitbread Court, Porz Avenue, Dunstable LU5 5XE
- label: ham
  kind: newsletter
  from: "Steam <noreply@steampowered.com>"
  subject: "Hades II and 3 other items from your wishlist are on sale!"
  body: |
    GOOD NEWS, mossback_77
    4 GAMES YOU'VE WISHED FOR ARE ON SALE!
    Hades II -25% $29.99 $22.49
    Dave the Diver -45% $19.99 $10.99
    Outer Wilds -40% $24.99 $14.99
    Disco Elysium, The Final Cut -90% $39.99 $3.99
    WINTER SALE! Offers end January 5 at 10:00am Pacific.
    [View your wishlist](https://store.steampowered.com/wishlist/)
    Specific pricing and discounts may be subject to change. Please check the store page for details.
    You're receiving this because you asked to be notified when wishlist items are discounted. If you prefer not to get these, edit your [email preferences or unsubscribe](https://store.steampowered.com/account/emailoptout).
    Get the Steam Mobile app for iOS and Android.
    © Valve Corporation, PO Box 1688, Bellevue, WA 98009. All trademarks are property of their respective owners.
    [View this message on the web](https://store.steampowered.com/email/wishlist?s=91ac)
- label: ham
  kind: renewal
  from: "Namecheap Renewals <renewals@namecheap.com>"
  subject: "Ellen, larkspurceramics.com will auto-renew in 7 days"
  body: |
    Domains | Hosting | Security | Account
    YOUR RENEWAL IS COMING UP
    Hi Ellen,
    The following services in account ellenvoss are set to renew on February 19, 2026. We'll try your account balance first and then your Mastercard ending 2216.
    larkspurceramics.com, 1 year $18.48
    ICANN fee $0.20
    Domain privacy FREE
    Private Email Starter $14.88
    Estimated total $33.56
    You don't need to do anything if you'd like to keep them. To cancel, switch off auto-renew before that date.
    [Manage renewals](https://ap.www.namecheap.com/domains/list)
    Expired domains stop working, along with any website or email attached to them, and redemption fees may apply later.
    Questions? Our [support team](https://www.namecheap.com/support) is here 24/7.
    Namecheap, Inc., 4600 East Washington Street, Suite 300, Phoenix, AZ 85034
    [Privacy Policy](https://www.namecheap.com/legal) | Notification settings
- label: ham
  kind: newsletter
  from: "Marriott Bonvoy <marriottbonvoy@email-marriott.com>"
  subject: "Register Now: Earn 2,000 Bonus Points Every Stay"
  body: |
    Find & Reserve | Offers | My Account
    Anil Raman | Gold Elite | 84,210 points
    GO FURTHER THIS FALL
    Earn 2,000 bonus points on each paid stay of two nights or more, with no limit. Registration takes one tap and closes November 11.
    [Register Now](https://click.email-marriott.com/?qs=6d20c)
    WHERE WILL YOUR POINTS TAKE YOU?
    Scottsdale from 42,000 points a night
    Lisbon from 35,000 points a night
    Bali from 21,000 points a night
    [Explore Escapes](https://click.email-marriott.com/?qs=6d20d)
    Skip the front desk with mobile check-in and Mobile Key in our app.
    Valid at participating properties on stays booked directly. One room per member is eligible. Allow ten business days for points to post.
    Marriott International, 7750 Wisconsin Avenue, Bethesda, MD 20814
    Terms of Use | Privacy Center | [Unsubscribe](https://click.email-marriott.com/?qs=6d20f)
- label: ham
  kind: newsletter
  from: "Wagtail Pantry <woof@wagtailpantry.com.au>"
  subject: "Did Biscuit forget something? 🐾"
  body: |
    DOGS | CATS | TREATS | AUTOSHIP
    YOUR CART IS GETTING LONELY
    We've kept everything safe, but we can't promise the office kelpie won't find it. Finish your order in the next 48 hours and take 10% off.
    Kangaroo & Pumpkin Kibble 9kg $104.00
    Dental Sticks, medium, 28 pack $26.50
    Your code: FETCH10-K7QM
    [RETURN TO MY CART](https://trk.klclick1.com/ls/click?upn=Wg71a)
    You might also like
    Salmon Skin Twists $12.95 | Slow Feeder Bowl $24.00
    [Shop best sellers](https://trk.klclick1.com/ls/click?upn=Wg71b)
    Free metro delivery over $69. Pay in four with Afterpay. Fussy eater? First bags are covered by our clean bowl guarantee.
    One use per customer, excludes flea and worming products.
    Wagtail Pantry Pty Ltd, 14 Kiln St, Geelong VIC 3220
    Manage preferences | [Unsubscribe](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=Wg7)
- label: ham
  kind: ticket
  from: "Ticketmaster <customer_support@email.ticketmaster.com>"
  subject: "You Got Tickets To The Lumineers"
  body: |
    My Account | Concerts | Sports | Help
    YOU GOT THE TICKETS!
    Order # 41-88213/DEN
    The Lumineers
    Sat, Aug 2, 2025, 7:30 PM
    Section 114, Row 22, Seats 7-8
    2 Standard Admission $179.00
    Service fees $41.30
    Total charged to Amex 1004: $220.30
    [View Mobile Tickets](https://my.ticketmaster.com/orders)
    YOUR PHONE IS YOUR TICKET
    This email cannot be used for entry. Add tickets to your wallet before you leave home, since screenshots won't scan. Going with a friend? Transfer their seat in the app.
    Make a night of it: [add parking from $25](https://www.ticketmaster.com/parking).
    All sales are subject to card approval, billing address verification and our [Purchase Policy](https://www.ticketmaster.com/h/purchase.html). Venue bag restrictions apply.
    Ticketmaster, Attn: Fan Support, 707 Virginia Street East, Charleston, WV 25301
    © 2025 Ticketmaster. All rights reserved.
- label: ham
  kind: newsletter
  from: "Ally Bank <email@email.ally.com>"
  subject: "Limited time: lock in 4.00% APY"
  body: |
    [View online](https://email.ally.com/v/c81e) | Log in
    Bank | Invest | Auto
    GIVE YOUR MONEY A RAISE
    Rates move, Monica. Yours doesn't have to. Open a 9-month High Yield CD and know exactly what you'll earn.
    4.00% Annual Percentage Yield
    $0 minimum deposit
    No monthly maintenance fees
    Plus a 0.05% loyalty reward when you renew
    [Explore CDs](https://www.ally.com/bank/cd-rates)
    Not ready to commit? Savings buckets help you organize for a trip, a roof or a rainy day, all in one account.
    APY is accurate as of 09/08/2025 and may change before the account is funded. A penalty applies for early withdrawal. Deposits are insured up to the maximum allowed by law. Ally Bank, Member FDIC.
    This is an advertisement sent to an Ally customer. [Unsubscribe](https://email.ally.com/u/c81e)
    P.O. Box 951, Horsham, PA 19044
- label: ham
  kind: password
  from: "Spotify <no-reply@spotify.com>"
  subject: "Reset your password"
  body: |
    Hi Joaquin,
    No need to worry, you can reset your Spotify password with the button below. The link works once and is valid for the next 60 minutes.
    [RESET PASSWORD](https://accounts.spotify.com/password-reset/complete?t=Nq71x)
    Your username is: jq_beltran
    Requested from Firefox on Windows near Tucson, United States, on 4 November 2025.
    If you didn't request a reset, feel free to delete this email and carry on enjoying your music. Your password has not been changed.
    All the best,
    The Spotify Team
    Get Spotify for: iPhone | iPad | Android | Other
    This message was sent to the address on your account. If you have questions or complaints, please [contact us](https://support.spotify.com).
    Terms of Use | [Privacy Policy](https://www.spotify.com/legal/privacy-policy)
    Spotify USA Inc., 4 World Trade Center, 150 Greenwich Street, New York, NY 10007
- label: ham
  kind: newsletter
  from: "Pixelloom <team@mail.pixelloom.app>"
  subject: "Black Friday: 60% off Pro. Our only sale of the year"
  body: |
    [Open in browser](https://e.customeriomail.com/deliveries/dg91P)
    Features · Templates · Pricing
    PIXELLOOM 5 IS HERE, AND IT'S 60% OFF
    Hey Sasha,
    You've edited 214 photos on the free plan this year. Imagine doing the next 214 in one click. Version 5 brings batch editing, smarter masks and RAW support for 40 more cameras.
    Pro Annual: $38.40, normally $96
    Lifetime license: $119, normally $299
    Use code BF2025 at checkout
    [UPGRADE AND SAVE](https://e.customeriomail.com/e/c/eyJlbW91)
    02 days : 14 hours : 09 minutes
    30-day money-back guarantee, no questions asked.
    Discount applies to the first year. Annual plans renew at the standard price unless cancelled. Ends December 1.
    You opted in to product news when creating your account.
    Pixelloom OÜ, Telliskivi 57, 10412 Tallinn, Estonia
    [Unsubscribe](https://e.customeriomail.com/unsubscribe/dg91P)
- label: ham
  kind: newsletter
  from: "Tesco Clubcard <clubcard@mail.tesco.com>"
  subject: "Mr Pryce, £14.50 of your vouchers expire soon"
  body: |
    [View in browser](https://view.mail.tesco.com/?qs=19e4)
    Groceries | Clubcard | Recipes | F&F
    Clubcard ending 6620
    USE THEM BEFORE 30 NOVEMBER
    You've still got £14.50 to spend. Take it off your next shop, or get 2x the value with Reward Partners on days out, meals and railcards.
    [See my vouchers](https://click.mail.tesco.com/?qs=19e5)
    THIS WEEK'S CLUBCARD PRICES
    Finest Dinner for Two £12
    Quality Street 550g £4.50, regular price £7
    Easy peelers 600g 99p
    Buy 6 bottles of wine and save 25%
    Christmas delivery slots are now open. Be quick!
    Clubcard or app required. Selected larger stores and online. Alcohol offer 18+, excludes Scotland and Wales. Delivery charges may apply.
    Tesco Stores Ltd, Shire Park, Kestrel Way, Welwyn Garden City AL7 1GA
    Privacy centre | [Unsubscribe](https://click.mail.tesco.com/?qs=19e9)
- label: ham
  kind: invoice
  from: "Brackenridge Fibre <billing@brackenridgefibre.co.nz>"
  subject: "Your April invoice BF-208841 is ready"
  attach: ["BF-208841.pdf"]
  body: |
    My Account | Network status | Support
    Kia ora Hemi,
    YOUR BILL THIS MONTH IS $99.00
    Account 771204, service from 1 to 30 April 2026
    Fibre 500 Unlimited $94.00
    Mesh Wi-Fi rental $5.00
    Includes GST of $12.91
    Previous balance paid, thank you.
    We'll collect this by direct debit on 20 April, so there's nothing you need to do. A PDF copy is attached for your records.
    [View my bill](https://my.brackenridgefibre.co.nz/bills)
    GET A MONTH FREE
    [Refer a mate](https://brackenridgefibre.co.nz/refer) and you'll both receive a credit once they're connected.
    Having trouble paying? [Talk to us](https://brackenridgefibre.co.nz/support) early and we'll work out a plan. A late fee of $12 may apply to overdue accounts.
    Brackenridge Fibre Ltd, 31 Halifax Street, Nelson 7010. Billing notices are sent to all account holders.
- label: ham
  kind: newsletter
  from: "Sephora <shop@beauty.sephora.com>"
  subject: "Happy birthday, Imani! Your FREE gift is inside 🎁"
  body: |
    NEW | MAKEUP | SKINCARE | FRAGRANCE | SALE
    Beauty Insider status: VIB | 742 points
    IT'S YOUR MONTH. TREAT YOURSELF.
    Choose one of four exclusive birthday sets, or take 250 bonus points instead.
    [CHOOSE MY GIFT ▸](https://click.beauty.sephora.com/?qs=bd441)
    Picked for you
    Rare Beauty Soft Pinch Blush $25
    Laneige Lip Sleeping Mask $24
    Sol de Janeiro Perfume Mist $38
    [SHOP NOW ▸](https://click.beauty.sephora.com/?qs=bd442)
    Members always get FREE standard shipping.
    Download the app | Find a store | Get text alerts
    One gift per member per year, while supplies last. No purchase necessary in store; a $25 minimum applies online. Not transferable and has no cash value.
    © 2026 Sephora USA, Inc., 350 Mission Street, San Francisco, CA 94105
    Privacy Policy | Contact Us | [Unsubscribe](https://click.beauty.sephora.com/?qs=bd449)
- label: ham
  kind: newsletter
  from: "Osteria Lume <ciao@osterialume.com>"
  subject: "Truffle week is back, and only 9 tables are left"
  body: |
    [View as webpage](https://conta.cc/4hLume)
    MENUS | RESERVATIONS | PRIVATE DINING | GIFT CARDS
    FIVE NIGHTS. ONE GLORIOUS INGREDIENT.
    Friends, the box from Alba has landed and the whole kitchen smells wonderful. From November 11 to 15, Chef Renata is serving:
    Soft egg, fonduta and toasted brioche
    Hand-cut tajarin with butter and white truffle
    Short rib braised in Barolo
    Hazelnut torta
    $115 per guest, wine pairing $55
    [RESERVE YOUR TABLE](https://r20.rs6.net/tn.jsp?f=001Lm4)
    Saturday has already sold out. Bar seats are kept for walk-ins.
    HOLIDAY BONUS: buy $100 in gift cards and get $20 for yourself.
    Tax and gratuity not included. Please tell us about allergies when booking.
    Osteria Lume | 88 Wickenden Street | Providence, RI 02903
    [Unsubscribe](https://visitor.constantcontact.com/do?p=un&m=001Lm) | Update Profile | Constant Contact Data Notice
- label: ham
  kind: receipt
  from: "DoorDash <no-reply@doordash.com>"
  subject: "Order Confirmation for Wes from Bangkok Garden"
  body: |
    THANKS FOR YOUR ORDER, WES
    The estimated delivery time is 6:48 to 7:03 pm.
    [Track Your Order](https://www.doordash.com/orders/7be1)
    Paid with Apple Pay
    1x Pad See Ew, chicken, medium spice $16.50
    1x Green Curry with tofu $17.00
    2x Spring Rolls $13.00
    Subtotal $46.50
    Delivery fee $0.00
    Service fee $2.33
    Taxes $3.84
    Dasher tip $8.00
    Total charged $60.67
    You saved $7.63 with DashPass on this order!
    Your instructions: leave at my door, please don't ring the bell.
    Forgot drinks? Add items from a nearby store in the next ten minutes with no extra delivery fee.
    [Get Order Help](https://help.doordash.com) | [Privacy Policy](https://www.doordash.com/privacy)
    ©2026 DoorDash Inc., 303 2nd Street, Suite 800, San Francisco, CA 94107
- label: ham
  kind: newsletter
  from: "Best Buy <BestBuy@email.bestbuy.com>"
  subject: "⚡ 48-HOUR FLASH SALE: save up to $900"
  body: |
    [View: Web](https://view.email.bestbuy.com/?qs=e330)
    Top Deals | Deal of the Day | Outlet | My Best Buy
    BLINK AND THEY'RE GONE
    LG 65" OLED 4K TV $1,299.99, save $900
    Sony noise cancelling headphones $249.99, save $150
    Lenovo 14" 2-in-1 laptop, 16GB $529.99
    Ninja dual basket air fryer $119.99
    [Shop the sale](https://click.email.bestbuy.com/?qs=e331)
    Plus and Total members save even more. Trade in your old tablet and get a gift card worth up to $200.
    Ready in one hour with store pickup.
    No interest if paid in full within 12 months on purchases of $299 and up. Interest will be charged from the purchase date otherwise. Subject to credit approval. Limited quantities. No rainchecks.
    Best Buy, 7601 Penn Avenue South, Richfield, MN 55423
    Manage preferences | [Unsubscribe](https://click.email.bestbuy.com/?qs=e339)
- label: ham
  kind: newsletter
  from: "Emberfall Online <news@play.emberfall.gg>"
  subject: "We miss you, Warden! Claim 1,500 free Shards"
  body: |
    NEWS | SHOP | PATCH NOTES | DISCORD
    SEASON 7: THE DROWNED CROWN IS LIVE
    A lot has changed since your last raid, Thistlewick. Explore a sunken capital, master the new Tidecaller class and finally, yes finally, share storage between characters.
    YOUR WELCOME BACK CHEST
    1,500 Shards
    7 days of double XP
    Exclusive Reef Strider mount
    Just launch the game before March 31 and open your mailbox.
    [PLAY FREE NOW](https://links.iterable.com/u/click?_t=7ef2)
    Season Pass $9.99 | Deluxe Bundle $24.99, 30% off this week
    [Watch the trailer](https://links.iterable.com/u/click?_t=7ef3)
    Available on PC, PlayStation 5 and Xbox. In-game purchases include random items. One chest per account.
    You subscribed to game news in your account settings.
    Hollow Anvil Studios, 5445 Avenue de Gaspé, Montréal, QC
    [Unsubscribe](https://links.iterable.com/s/u/7ef2)
- label: ham
  kind: alert
  from: "Wise <noreply@wise.com>"
  subject: "Your money's been sent to Marisol Vega"
  body: |
    Hello Declan,
    YOUR TRANSFER IS COMPLETE
    9,812.40 MXN is on its way to Marisol Vega's account ending 0318. Most banks show it within minutes, though some take a working day.
    You paid: 400.00 GBP
    Our fee: 3.42 GBP
    Reference: June rent
    Transfer number: #1550287341
    [Track your transfer](https://wise.com/transactions/activities)
    Send this often? Schedule it once and we'll handle the rest.
    Know someone who needs to move money abroad? [Invite friends](https://wise.com/invite) and their first transfer is fee-free.
    The Wise team
    We'll never ask for your password or tell you to move money to a safe account. Visit our [Help Centre](https://wise.com/help) if anything looks wrong.
    Wise Payments Limited is authorised by the Financial Conduct Authority under the Electronic Money Regulations 2011. Worship Square, 65 Clifton Street, London EC2A 4JE.
- label: ham
  kind: newsletter
  from: "Hollin Seed Co. <post@hollinseeds.co.uk>"
  subject: "LAST CHANCE for bulbs: everything half price"
  body: |
    [View in browser](https://preview.mailerlite.io/emails/webview/4418)
    Veg | Flowers | Bulbs | Tools | Sale
    THE GREAT SHED CLEAR-OUT
    Don't let anyone tell you it's too late for tulips. They actually prefer cold soil, and we need the shelves for seed potatoes.
    Tulip Queen of Night, 20 bulbs £5.50, was £11
    Allium Purple Sensation, 10 bulbs £3.95
    Lucky dip sack, 100 bulbs £16
    [FILL MY BORDERS](https://click.mlsend.com/link/c/YT0yNz)
    Add code MUDDY for a free packet of sweet peas.
    Jobs for the weekend: sow broad beans, net your kale and lift pots off the ground before the frost.
    Offer ends Monday or when we run out. Postage £3.25, free over £35. UK mainland only.
    Hollin Seed Co., Mill Lane, Ludlow SY8 1EG
    You joined our list when ordering a catalogue. [Unsubscribe](https://click.mlsend.com/link/c/YT0yOu)
- label: ham
  kind: newsletter
  from: "Qantas Frequent Flyer <qantasff@loyalty.qantas.com>"
  subject: "Double Status Credits are here. 6 days only"
  body: |
    [View online](https://view.loyalty.qantas.com/?qs=20aa)
    Book | Use points | Earn points | Marketplace
    Bronwyn Tate | Silver | 61,480 points
    YOUR FAST TRACK TO GOLD
    Choose double Status Credits or double Qantas Points on eligible flights. Simply register, then book by 11.59pm AEDT on 31 March.
    Sydney to Hobart from $159 one way
    Sydney to Auckland from $629 return
    Sydney to Tokyo from $1,199 return
    [Register and book](https://click.loyalty.qantas.com/?qs=20ab)
    Plus, earn up to 10,000 bonus points on selected cases from Qantas Wine.
    You must register before booking. Reward flights and partner services are excluded. Bonus credits may take eight weeks to appear. Fares may not be available on all days.
    Qantas Airways Limited, 10 Bourke Road, Mascot NSW 2020
    Privacy | Update your interests | [Unsubscribe](https://click.loyalty.qantas.com/?qs=20af)
- label: ham
  kind: renewal
  from: "Netflix <info@account.netflix.com>"
  subject: "We couldn't process your payment"
  body: |
    NETFLIX
    Let's fix your payment details
    Hi Carla,
    We weren't able to charge your Visa ending in 7730 for your Standard plan, $17.99 a month. It looks like the card expired in January. We'll try again on February 9, and you can keep watching in the meantime.
    [Update Payment Method](https://www.netflix.com/YourAccountPayment)
    You can also open Netflix in your browser and choose Account, then Membership. If you've already made the change, there's nothing else to do.
    We're here to help if you need it. Visit the [Help Center](https://help.netflix.com) for more info.
    The Netflix team
    Notification Settings | Terms of Use | [Privacy](https://help.netflix.com/legal/privacy)
    This message was mailed to you as part of your Netflix membership.
    Netflix, Inc., 121 Albright Way, Los Gatos, CA 95032
- label: ham
  kind: newsletter
  from: "Wayfair <editor@members.wayfair.com>"
  subject: "Up to 80% OFF. Way Day ends TONIGHT"
  body: |
    Furniture | Outdoor | Rugs | Lighting | Sale
    THIS IS IT. FINAL HOURS!
    Our lowest prices of the year + FREE shipping on everything
    Area rugs up to 80% off
    Sectionals from $399
    Patio dining sets from $189
    Mattresses under $250
    [SHOP ALL DEALS](https://www.wayfair.com/wayday?refid=em4417)
    Price drop on something you viewed!
    Aldric 48" Writing Desk, now $132.99, was $279.00. Only 7 left.
    [See it again](https://www.wayfair.com/recently-viewed?refid=em4418)
    App exclusive: an extra 15% off select items with code APP15.
    Prices and availability were accurate when this email was sent. Free shipping excludes Alaska, Hawaii and US territories. Sale ends at 2:59 AM ET.
    You are subscribed to daily sales emails. Get fewer emails or [unsubscribe](https://www.wayfair.com/email/preferences).
    Wayfair LLC, 4 Copley Place, Boston, MA 02116
- label: ham
  kind: newsletter
  from: "Sable Point Resort <stay@sablepointresort.com>"
  subject: "An exclusive invitation: your third night is free"
  body: |
    [View in browser](https://links.revinate.com/v/sp204)
    ROOMS · DINING · SPA · OFFERS
    LINGER A LITTLE LONGER
    Dear Mr. and Mrs. Lindqvist,
    The summer crowds have gone and the lake is all yours. As returning guests, you're invited to stay three nights and pay for two.
    Garden King from $189
    Lakefront Suite with fireplace from $319
    Includes breakfast, bicycles and a $50 spa credit
    [CHECK AVAILABILITY](https://links.revinate.com/c/sp205)
    Book by September 30 with code RETURN3.
    Coming up: cider weekend on October 11, and Thanksgiving dinner in the Boathouse.
    Valid for Sunday to Thursday arrivals through December 18. Blackout dates apply. Lowest priced night is complimentary. Cancel up to 72 hours before arrival.
    Sable Point Resort, 900 Dune Road, Ludington, MI 49431
    Privacy policy | [Unsubscribe](https://links.revinate.com/u/sp204)
- label: ham
  kind: ticket
  from: "Trainline <auto-confirm@info.thetrainline.com>"
  subject: "Your etickets to Edinburgh Waverley"
  attach: ["eticket_NCL_EDB.pdf"]
  body: |
    My bookings | Railcards | Help
    YOU'RE OFF TO EDINBURGH, FREYA
    Thursday 7 August 2025
    09:41 Newcastle to 11:12 Edinburgh Waverley
    LNER, Advance Single, Coach C, Seat 44
    1 adult with 26-30 Railcard £18.60
    Booking fee £0.99
    Total paid £19.59
    Transaction ID 318840027615
    [Open my ticket](https://www.thetrainline.com/my-account/bookings)
    Scan the barcode at the gate and remember your Railcard. Advance tickets are valid only on the booked train and are non-refundable, though you can change them before departure for a fee.
    Need a bed? [Save up to 20% on hotels](https://www.thetrainline.com/hotels).
    Get live platforms and delay alerts in the app.
    App Store | Google Play
    Travel is subject to the National Rail Conditions of Travel. [Terms](https://www.thetrainline.com/terms)
    Trainline.com Limited, 120 Holborn, London EC1N 2TD
- label: ham
  kind: newsletter
  from: "NordVPN <deals@mail.nordvpn.com>"
  subject: "Come back and get 74% off + 3 extra months"
  body: |
    [View in browser](https://mail.nordvpn.com/w/77ab)
    Features | Pricing | Download
    OUR BIRTHDAY. YOUR PRESENT.
    Your plan ended in October, and we'd love to have you back. Protect up to ten devices, block trackers and browse safely on public Wi-Fi for less than a coffee a month.
    Basic $2.99/mo
    Plus, with password manager $3.89/mo
    Complete, with 1 TB encrypted storage $5.39/mo
    [Get the Deal](https://mail.nordvpn.com/c/77ac)
    Offer expires in 03 : 11 : 52 : 08
    Try it risk-free with our 30-day money-back guarantee.
    Windows | macOS | Linux | Android | iOS
    Two-year plans are billed upfront and renew annually at the then-current price. Taxes may apply.
    You received this because you agreed to get offers in your Nord Account. [Unsubscribe](https://mail.nordvpn.com/u/77ab)
    Nord Security, Fred. Roeskestraat 115, Amsterdam, Netherlands
- label: ham
  kind: receipt
  from: "Juniper Loom <store+5518@t.shopifyemail.com>"
  subject: "Order #JL7731 confirmed"
  body: |
    JUNIPER LOOM
    Thank you for your purchase, Adaeze!
    We're getting your order ready and will let you know when it ships. Everything is sewn in small batches, so please allow three working days.
    [View your order](https://juniperloom.com/orders/7731) or [Visit our store](https://juniperloom.com)
    Order summary
    Washed Linen Duvet Cover, Queen / Clay × 1 $198.00
    Pillowcase Pair × 1 $52.00
    Discount WELCOME10 -$25.00
    Shipping Free
    Total $225.00 USD
    You saved $25.00
    Shipping address: Adaeze Nwosu, 1408 SE Ash St, Portland OR 97214
    Payment: Shop Pay, ending in 5092
    Changed your mind? Unwashed items can be [returned within 45 days](https://juniperloom.com/returns). If you have any questions, write to care@juniperloom.com.
    Juniper Loom, 62 Depot Street, Asheville, NC 28801
- label: ham
  kind: newsletter
  from: "Prairie Oak Credit Union <news@prairieoakcu.org>"
  subject: "You're pre-qualified! Auto rates as low as 4.74% APR"
  body: |
    [View web version](https://prairieoakcu.org/email/spring26)
    Accounts | Loans | Locations | Contact
    SAME CAR. SMALLER PAYMENT.
    Curtis, thanks for eleven years of membership. Bring your auto loan over from another lender by May 31 and enjoy:
    Rates as low as 4.74% APR
    $150 cash back
    No payments for 90 days
    [SEE MY RATE](https://d2v8tf04.na1.hubspotlinks.com/Ctc/W5/po31)
    Checking won't affect your credit score.
    FREE SHRED DAY: bring up to three boxes to our Westside branch on Saturday, April 25, from 9 to noon.
    APR = Annual Percentage Rate. Subject to credit approval. Interest accrues during deferral. Existing Prairie Oak loans are not eligible. Federally insured by NCUA. Equal Housing Opportunity.
    Prairie Oak Credit Union, 2700 Vine Street, Lincoln, NE 68503
    [Unsubscribe](https://prairieoakcu.org/email/preferences) | Manage preferences

# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: newsletter
  from: "Macy's <shop@emails.macys.com>"
  subject: "ONE DAY SALE: 40-60% off + Deals of the Day"
  body: |
    [View in browser](https://emails.macys.com/v/ods)
    WOMEN | MEN | HOME | SHOES | JEWELRY
    PRICES SO LOW YOU DON'T NEED A COUPON
    Yvonne, you have $20 in Star Money to make them even better.
    Designer coats $99.99, reg. $275
    Eight piece comforter sets $34.99
    Diamond stud earrings $199
    Hardside luggage 65% off
    [SHOP NOW](https://emails.macys.com/c/ods1)
    Free shipping at $25 for Star Rewards members. Need it today? Pick it up curbside.
    Get the app for price alerts on your favorites.
    Regular prices are offering prices, and savings may not be based on actual sales. Jewelry photos may be enlarged to show detail. Ends 1/18/26.
    Macy's, 151 West 34th Street, New York, NY 10001
    Customer service | [Unsubscribe](https://emails.macys.com/u/ods)
- label: ham
  kind: receipt
  from: "Instacart <orders@instacart.com>"
  subject: "Your ALDI order receipt"
  body: |
    YOUR GROCERIES HAVE ARRIVED
    Keisha delivered your order on January 24 at 4:12 PM.
    Five items found, one replaced
    Whole milk, one gallon $3.45
    Atlantic salmon, 1.3 lb $13.64
    Sourdough loaf $4.39
    Baby spinach $2.19
    Gala apples, replaced with Fuji $4.05
    Coffee beans $8.79
    Service fee $3.20
    Tip $7.00
    Total charged $46.71
    [Rate your order](https://www.instacart.com/store/orders/8814)
    Your card was temporarily authorized for $55.00. The hold should disappear within seven business days, depending on your bank.
    Give $40, get $10 when you [refer a friend](https://www.instacart.com/referrals).
    Something missing or damaged? Tell us within three days in the [Help Center](https://www.instacart.com/help).
    Terms | Privacy
    Instacart, 50 Beale St, Suite 600, San Francisco, CA 94105
- label: ham
  kind: newsletter
  from: "Tidewrack Audio <news@tidewrackaudio.com>"
  subject: "Free plugin inside + 80% off the Everything Bundle"
  body: |
    [View in browser](https://click.convertkit-mail2.com/v/tw80)
    Plugins | Samples | Tutorials | Account
    WE'RE TEN. YOU GET THE PRESENTS.
    Download Driftwood, our $49 tape delay, completely free until Friday. No dongle, no subscription, no catch.
    [GET IT FREE](https://click.convertkit-mail2.com/tw81)
    ANNIVERSARY PRICES
    Cavern Reverb $29, was $129
    Felt Piano $19, was $79
    Everything Bundle $149, was $749
    Already own something? Log in to see your personal upgrade price, and add code DECADE for another $10 off.
    Thanks for making music with us. It still feels unlikely.
    VST3, AU and AAX for macOS and Windows. Licenses cover three computers. Prices exclude VAT.
    Tidewrack Audio, 7 Custom House Quay, Falmouth TR11 3JT
    [Unsubscribe](https://unsubscribe.convertkit-mail2.com/tw80) | Update your profile
- label: ham
  kind: newsletter
  from: "Air Canada Aeroplan <communications@mail.aeroplan.com>"
  subject: "Earn up to 10x points, this week only"
  body: |
    [Web version](https://mail.aeroplan.com/v/10x)
    Earn | Redeem | eStore
    Marc Leblanc, 43,906 points
    TURN YOUR HOLIDAY LIST INTO A HOLIDAY
    Start at the eStore and earn more at over 200 retailers until November 30.
    Indigo 5x
    Dyson 7x
    Lenovo 10x
    [Start shopping](https://mail.aeroplan.com/c/10y)
    You already have enough for a getaway:
    Montréal to Halifax from 6,000 points
    Montréal to Cancún from 12,500 points
    Link your partner accounts in the app to earn on coffee, rides and fuel.
    Rewards shown are one way in Economy, with taxes and fees extra. Cookies must be enabled for purchases to be tracked. Points may take ten weeks to post.
    Aeroplan Inc., 525 Viger Avenue West, Montréal, QC H2Z 0B2
    [Unsubscribe](https://mail.aeroplan.com/u/10x)
- label: ham
  kind: alert
  from: "Bank of America <onlinebanking@ealerts.bankofamerica.com>"
  subject: "A direct deposit was credited to your account"
  body: |
    BANK OF AMERICA
    YOU'VE BEEN PAID
    Amount: $2,184.67
    Account: Advantage Plus Banking ending in 7019
    From: LAKESIDE SCHOOLS PAYROLL
    Date: May 15, 2026
    [View account details](https://www.bankofamerica.com/deposits/manage)
    Make saving automatic by moving a little from every paycheck. Ask Erica in the mobile app to help you get started.
    We'll never ask for personal information such as your Social Security number or PIN in email messages. If you get an email that looks suspicious, don't click any links and visit our [Security Center](https://www.bankofamerica.com/security-center).
    This is a service email. You may receive these in accordance with your agreements, whether or not you elect to receive promotions.
    [Privacy Notice](https://www.bankofamerica.com/privacy) | Member FDIC
    100 North Tryon Street, Charlotte, NC 28255
- label: ham
  kind: newsletter
  from: "Bramblefoot Socks <hi@bramblefoot.com>"
  subject: "Should we stop emailing you?"
  body: |
    [View in browser](https://trk.klclick3.com/ls/click?upn=bf1)
    HIKE | RUN | EVERYDAY | KIDS
    GETTING COLD FEET?
    You haven't stopped by in six months, and we don't want to clutter your inbox. If you'd like to keep hearing from us, tap below and we'll say thanks with $15 off.
    [YES, KEEP ME ON THE LIST](https://trk.klclick3.com/ls/click?upn=bf2)
    Code: STILLFRIENDS
    Here's what you missed
    Merino Trail Crew $22
    No-Show Runner, three pack $42
    The ridiculous Cabin Sock $28
    If we don't hear back, we'll quietly take you off in two weeks. Your lifetime no-holes guarantee stays either way.
    Valid on orders over $50 for ten days.
    Bramblefoot, 28 Mill Street, Barre, VT 05641
    Email me monthly instead | [Unsubscribe](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=Bf3)
- label: ham
  kind: newsletter
  from: "Currys <currys@email.currys.co.uk>"
  subject: "EPIC Boxing Day deals have landed"
  body: |
    [View online](https://email.currys.co.uk/v/bx1)
    TVs | Laptops | Appliances | Gaming
    DIDN'T GET WHAT YOU WANTED?
    Save up to 40% on thousands of products, online now and in store from 9am.
    Bosch 9kg washing machine £399, save £150
    HP 15.6" laptop £329
    De'Longhi bean to cup coffee machine £279
    Extra £100 off selected TVs with code VISION100
    [Shop the sale](https://email.currys.co.uk/c/bx2)
    Bring in any old tech, even if it's broken, and get at least £5 off. Seen it cheaper? We'll match the price.
    Spread the cost at 29.9% APR representative, variable. Credit is subject to status. Delivery and installation charges may apply.
    You're a Perks member. Currys Group Ltd, 1 Portal Way, London W3 6RS
    [Unsubscribe](https://email.currys.co.uk/u/bx1)
- label: ham
  kind: renewal
  from: "AAA <membership@email.aaa.com>"
  subject: "Your membership expires in 10 days"
  body: |
    Roadside | Travel | Insurance | Discounts
    DON'T GET CAUGHT WITHOUT US
    Dear Eugene Marsh,
    Thank you for 19 years of membership. Your Plus coverage ends on December 31, 2025. Renew now to keep towing up to 100 miles, battery service and lockout help.
    Primary member $104.00
    Associate, Linda Marsh $62.00
    Total due $166.00
    [RENEW NOW](https://click.email.aaa.com/?qs=rn19)
    Choose automatic renewal and save $10 this year. You can also pay at any branch or return the statement we mailed you.
    Request a truck and follow its arrival in the [mobile app](https://www.aaa.com/mobile).
    If you've already renewed, please disregard this notice. Dues and benefits vary by club.
    1000 AAA Drive, Heathrow, FL 32746
    [Privacy](https://www.aaa.com/privacy) | Contact us
- label: ham
  kind: newsletter
  from: "Panera Bread <panera@m1.panerabread.com>"
  subject: "3 months of unlimited coffee for $3/mo ☕"
  body: |
    [View online](https://m1.panerabread.com/v/sip)
    MENU | REWARDS | CATERING
    SIP, SIP, HOORAY
    Marcy, join the Unlimited Sip Club by Sunday and enjoy coffee, tea and fountain drinks for just $3 a month for your first three months.
    [JOIN THE CLUB](https://m1.panerabread.com/c/sip1)
    SOUP SEASON IS HERE
    Autumn Squash is back, and it brought a bread bowl. Take $2 off any You Pick Two with code COZY2.
    You're two visits from your next reward. Order in the app and we'll have it waiting on the shelf.
    New subscribers only. Renews at $14.99 a month plus tax unless cancelled. One drink every two hours at participating cafes.
    Panera Bread, 1400 S Highway Drive, Fenton, MO 63026
    [Unsubscribe](https://m1.panerabread.com/u/sip)
- label: ham
  kind: newsletter
  from: "Wildmarsh Trust <news@wildmarshtrust.org>"
  subject: "5 days to save 80 acres"
  body: |
    [View in browser](https://wildmarsh.engagingnetworks.app/page/email/80)
    Reserves | Events | Join | Donate
    WE'RE 91% OF THE WAY THERE
    Dear Rosalind,
    Our option to buy Heron Flats runs out on Friday. Thanks to 2,300 members, we have only $41,000 left to raise before the land goes back on the open market.
    $35 protects a patch the size of your kitchen
    $150 plants a hundred native sedges
    $500 puts your name on the new boardwalk
    [HELP SAVE HERON FLATS](https://wildmarsh.engagingnetworks.app/page/81/donate)
    Come and see it for yourself on Wednesday's free dawn walk. Bring boots.
    If the purchase can't proceed, we will offer to return your gift.
    Wildmarsh Trust, 12 Landing Road, Easton, MD 21601
    Preferences | [Unsubscribe](https://wildmarsh.engagingnetworks.app/page/82/subscriptions)
- label: ham
  kind: booking
  from: "FlixBus <noreply@booking.flixbus.com>"
  subject: "Booking confirmation #318 447 2091"
  attach: ["FLIX-Ticket-3184472091.pdf"]
  body: |
    Plan your trip | Route map | Help
    YOU'RE GOING TO VIENNA!
    Hi Oliver, thanks for booking with us. Your ticket is attached and there's no need to print it.
    Monday 6 October 2025
    08:30 Prague Florenc
    12:35 Vienna Erdberg
    One adult €17.99
    Panorama seat 2A €3.99
    Service fee €0.99
    Total €22.97
    [Manage my booking](https://shop.flixbus.com/rebooking)
    Please arrive 15 minutes early and bring a valid passport or identity card, as this trip crosses a border. One small bag and one suitcase are included.
    [Track your bus live](https://global.flixbus.com/track) | Get the app
    Cancellations are refunded as a voucher, depending on notice. [Terms of carriage](https://global.flixbus.com/terms)
    Flix SE, Friedenheimer Brücke 16, 80639 Munich, Germany
- label: ham
  kind: newsletter
  from: "Grammarly <hello@mail.grammarly.com>"
  subject: "50% off Pro expires at midnight"
  body: |
    [View in browser](https://click.mail.grammarly.com/v/p50)
    YOUR BEST WRITING, HALF THE PRICE
    You wrote 18,420 words last week, Chidi, and were more productive than 91% of our users. We also spotted 64 places where Pro could have made things clearer.
    Rewrite full sentences in a click
    Strike the right tone
    Catch accidental plagiarism
    One year for $72, normally $144
    [Get 50% Off](https://click.mail.grammarly.com/c/p51)
    Offer ends in 08:22:47
    Works where you do: Windows, Mac, Chrome, iPhone and Android.
    The discount applies to your first payment, after which your plan renews at the regular price. You received this offer because you signed up for a free account.
    © 2026 Grammarly, 548 Market Street #35410, San Francisco, CA 94104
    Email preferences | [Unsubscribe](https://click.mail.grammarly.com/u/p50)
- label: ham
  kind: password
  from: "Fernway Benefits <no-reply@fernwaybenefits.com>"
  subject: "Your sign-in link for Fernway"
  body: |
    Fernway | Health savings made simple
    LET'S GET YOU BACK IN
    Hello Anika,
    We received a request to reset the password for your health savings account. Use the button below within 30 minutes to choose a new one. We'll also text a code to your phone ending in 44.
    [Choose a new password](https://click.pstmrk.it/3s/fernwaybenefits.com/reset/9fa2)
    If you didn't ask for this, no changes have been made and you can ignore this email. Your debit card will keep working.
    Need help? [Member Services](https://fernwaybenefits.com/help) is open every day.
    This message is intended only for the named recipient and may contain confidential information. Fernway is not a bank and does not provide tax advice.
    [Privacy](https://fernwaybenefits.com/privacy) | 250 Marquette Ave, Minneapolis, MN 55401
- label: ham
  kind: newsletter
  from: "Woolworths Everyday Rewards <contacts@email.everyday.com.au>"
  subject: "Boost now for 4,000 points, Kylie"
  body: |
    [View online](https://email.everyday.com.au/v/4k)
    Offers | Partners | My account
    Your balance: 1,465 points
    THAT'S $20 OFF A FUTURE SHOP
    Boost, then spend $110 or more each week for two weeks, in store or online.
    [BOOST NOW](https://email.everyday.com.au/c/4k1)
    HALF PRICE ON THINGS YOU BUY
    Tim Tam Original $3.00
    Finish dishwasher tablets $19.00
    Connoisseur ice cream 1L $6.00
    Bank your dollars for Christmas and let them add up all year. Never miss a booster with our app.
    Offer ends Sunday and is only for the card linked to this email. Excludes smoking products, gift cards and delivery fees. Allow two hours for activation.
    Woolworths Group, 1 Woolworths Way, Bella Vista NSW 2153
    Privacy | [Unsubscribe](https://email.everyday.com.au/u/4k)
- label: ham
  kind: newsletter
  from: "Inkberry Print <deals@inkberryprint.com>"
  subject: "500 business cards for $12. Today only!"
  body: |
    [View in browser](https://inkberry.hubspotlinks.com/v/500)
    Cards | Stickers | Banners | Packaging
    LOOK BIG. SPEND SMALL.
    Trade show season is coming, Luca, and your design is still saved in your account. Reorder in two clicks.
    500 matte business cards $12, was $34
    50 die-cut stickers $19
    Retractable banner with case $79
    Use code SHOWTIME
    [REORDER NOW](https://inkberry.hubspotlinks.com/Ctc/501)
    Free proofs, free artwork checks and free shipping over $50. If you don't love the result, we'll print it again.
    Not sure about paper? Ask for a sample pack.
    Offer ends at 11:59 PM Central. One use per customer. Rush production and special finishes cost extra.
    Inkberry Print, 3300 Commerce St, Dallas, TX 75226
    Manage preferences | [Unsubscribe](https://inkberry.hubspotlinks.com/u/500)
- label: ham
  kind: receipt
  from: "Voltway Charging <receipts@voltwaycharging.com>"
  subject: "Charging complete: 46.2 kWh at Barstow Outlets"
  body: |
    Find a charger | Plans | Support
    ALL CHARGED UP, PRIYANKA
    Session 8820417 on August 9, 2025
    Barstow Outlets, charger 04
    Battery: 18% to 80% in 27 minutes
    Energy: 46.2 kWh at $0.52, $24.02
    Idle fee: $0.00
    Total paid: $24.02 with Visa ending 3381
    [View session](https://voltwaycharging.com/account/sessions/8820417)
    MEMBERS WOULD HAVE SAVED $6.00
    [Join Voltway Plus](https://voltwaycharging.com/plus) for $7 a month and pay 25% less at every station.
    A temporary $50 hold may appear on your card. Idle fees begin ten minutes after charging stops, so please move your car for the next driver.
    Had trouble? [Tell us](https://voltwaycharging.com/support), day or night.
    Voltway Charging Inc., 1900 Powell St, Emeryville, CA 94608
    Terms | Privacy
- label: ham
  kind: newsletter
  from: "Expedia <mail@eg.expedia.com>"
  subject: "You have $62.40 in OneKeyCash. Vegas, anyone?"
  body: |
    [View in browser](https://click.eg.expedia.com/v/lv1)
    Stays | Flights | Packages | Things to do
    THE BIG SUMMER SALE: SAVE 25% OR MORE
    Brett, your Silver status unlocks Member Prices on thousands of hotels. Book by July 21 and travel by October 31.
    Las Vegas from $59 a night
    San Diego from $139
    Cancún all-inclusive from $188
    [See all deals](https://click.eg.expedia.com/c/lv2)
    Bundle a flight and hotel to save even more, or let our app watch fares and tell you when they drop.
    Sample prices were found in the past 48 hours and may no longer be available. Minimum stays may apply. OneKeyCash is not redeemable for cash.
    Expedia, 1111 Expedia Group Way W, Seattle, WA 98119
    Privacy | [Unsubscribe](https://click.eg.expedia.com/u/lv1)
- label: ham
  kind: newsletter
  from: "Monzo <hello@email.monzo.com>"
  subject: "Save 1p today. Have £667.95 by December"
  body: |
    [View in browser](https://ablink.email.monzo.com/v/1p)
    THE 1P SAVING CHALLENGE IS BACK
    Hi Elsie,
    Start with a penny. Tomorrow it's 2p, then 3p, and we'll move it into a Pot for you automatically. Keep going for 365 days and you'll have £667.95.
    Finish the challenge and you could also win £10,000.
    [Start the challenge](https://ablink.email.monzo.com/ls/click?upn=1p2)
    Last day to join is 31 January. You can stop and take your money out whenever you need it.
    Love, Monzo
    UK residents aged 18 and over. Current account required. Prize draw terms apply.
    Monzo Bank Limited is authorised by the Prudential Regulation Authority. Broadwalk House, 5 Appold Street, London EC2A 2AG.
    Don't want emails like this? [Unsubscribe](https://ablink.email.monzo.com/u/1p)
- label: ham
  kind: invoice
  from: "Zoom <billing@zoom.us>"
  subject: "Payment processed for account 7018824410"
  attach: ["INV318820441.pdf"]
  body: |
    Sign in | Support
    THANK YOU FOR YOUR PAYMENT
    Hello Beatrice Lang,
    Your payment has been successfully processed and applied to your account. The invoice is attached for your records.
    Workplace Pro, two licenses, annual $319.80
    Taxes and fees $27.18
    Amount paid: $346.98 USD
    Service period: March 3, 2026 to March 2, 2027
    Payment method: Visa ending 6204
    [View billing history](https://zoom.us/billing/report)
    Your plan renews automatically for the same term unless you cancel before the renewal date. Tax exempt? Submit your certificate through [Billing Support](https://support.zoom.com).
    Please do not reply to this email.
    Blog | LinkedIn | YouTube | [Privacy](https://www.zoom.com/en/trust/privacy)
    © 2026 Zoom Communications, Inc., 55 Almaden Blvd, San Jose, CA 95113
- label: ham
  kind: newsletter
  from: "LEGO Insiders <news@e.lego.com>"
  subject: "Double points + a FREE Winter Market set"
  body: |
    [View online](https://e.lego.com/v/ins2)
    NEW | EXCLUSIVES | OFFERS | REWARDS
    Hi Anders! You have 3,120 points.
    INSIDERS WEEKEND STARTS NOW
    Earn 2x points on everything, and get an exclusive gift when you spend $170 or more.
    Botanicals Poinsettia $49.99
    Holiday Express Train $129.99
    Hogwarts Castle and Grounds $169.99
    [Shop now](https://e.lego.com/c/ins3)
    RETIRING SOON: it's your last chance to pick up more than 80 sets before they leave the shelves for good.
    Free delivery over $35. Missing a piece? We'll send it.
    Valid November 22 and 23 while supplies last. One gift per household. If qualifying items are returned, the gift must be returned too.
    LEGO Brand Retail, 1001 Boylston St, Boston, MA 02115
    [Unsubscribe](https://e.lego.com/u/ins2)
- label: ham
  kind: newsletter
  from: "Hartwell Drug <news@hartwelldrug.com>"
  subject: "Flu shots are in, and so is your $5 coupon"
  body: |
    [View this email in your browser](https://mailchi.mp/hartwelldrug/sept)
    Refills | Vaccines | Delivery | Gift shop
    WALK IN. ROLL UP. SAVE $5.
    Get your flu shot any weekday and we'll give you $5 off a $20 purchase. Most insurance plans cover it in full.
    [BOOK A TIME](https://hartwelldrug.us7.list-manage.com/track/click?u=3c&id=f1)
    SEPTEMBER SPECIALS
    Blood pressure monitor $34.99
    Compression socks, buy one get one half off
    Ibuprofen, 100 count $4.49
    Medicare open enrollment begins October 15. Sit down with Dale for a free plan comparison, and bring your medication list.
    Coupon can't be used on prescriptions or copays. Specials end September 30.
    Hartwell Drug, your hometown pharmacy since 1952, 104 Main St, Decorah, IA 52101
    Update preferences | [Unsubscribe](https://hartwelldrug.us7.list-manage.com/unsubscribe?u=3c)
- label: ham
  kind: shipping
  from: "Zalando <info@service-mail.zalando.co.uk>"
  subject: "We've received your return"
  body: |
    Women | Men | Kids
    YOUR REFUND IS ON ITS WAY
    Hello Niamh,
    Sorry these weren't quite right. Your parcel has reached our warehouse and we've refunded the following from order 10604418827351:
    Vagabond Chelsea boots, black, size 5, £119.99
    Mango wool jumper, ecru, size M, £35.99
    Total refund £155.98
    The money will go back to your original payment method within five working days. If you sent items separately, we'll write again when they arrive.
    [View my returns](https://www.zalando.co.uk/myaccount/returns)
    Those boots run small. [See them in a size 6](https://www.zalando.co.uk/wishlist).
    Get personal size advice in the app.
    [Help & contact](https://www.zalando.co.uk/faq) | Privacy notice | Terms
    Zalando SE, Valeska-Gert-Strasse 5, 10243 Berlin, Germany
- label: ham
  kind: newsletter
  from: "Humble Bundle <contact@mailer.humblebundle.com>"
  subject: "Last chance! 9 cozy games for $14"
  body: |
    [View in browser](https://links.mailer.humblebundle.com/v/cz9)
    BUNDLES | STORE | CHOICE
    $187 OF GAMES. PAY WHAT YOU WANT.
    Put the kettle on. Tend a farm, sort some shelves and deliver mail to frogs in this collection of gentle indies.
    Pay $5 for three games
    Pay $10 for six
    Pay $14 or more for all nine
    [GET THE BUNDLE](https://links.mailer.humblebundle.com/c/cz10)
    Only 48 hours left! Your purchase supports children's hospitals, and you choose how it's split.
    Also ending soon: 22 programming ebooks for $25.
    Keys are redeemable on Steam and may be restricted in some regions. Please redeem them within a year.
    Humble Bundle, 2108 N Street, Sacramento, CA 95816
    Manage your subscriptions | [Unsubscribe](https://links.mailer.humblebundle.com/u/cz9)
- label: ham
  kind: newsletter
  from: "Oxbow Butchery <farm@oxbowbutchery.co.uk>"
  subject: "FREE sausages with every BBQ box 🔥"
  body: |
    [View online](https://oxbow.omnisendlink.com/view/bq1)
    Beef | Pork | Lamb | Boxes
    IT'S GOING TO BE 27 DEGREES ON SATURDAY
    We don't make the rules. Order by noon on Thursday and we'll add a dozen Cumberland sausages, worth £9.50, for nothing.
    The Garden Party Box, feeds eight £55
    Dry aged tomahawk £38
    Butterflied leg of lamb £32
    Use code SIZZLE
    [LIGHT THE COALS](https://oxbow.omnisendlink.com/c/bq2)
    Everything is grass fed, cut to order and packed in wool so it stays cold until you get home. Tom's chimichurri recipe is in the box.
    Free delivery over £60. One gift per order, while stocks last. Weights are approximate.
    Oxbow Butchery, Low Farm, Ripon HG4 5AE
    Preferences | [Unsubscribe](https://oxbow.omnisendlink.com/u/bq1)
- label: ham
  kind: alert
  from: "Klarna <noreply@klarna.com>"
  subject: "Your next payment is in 2 days"
  body: |
    Klarna
    $37.25 IS DUE ON APRIL 18
    Hi Destiny,
    Just a heads up: we'll automatically collect payment three of four for your Foot Locker order from your debit card ending in 5530.
    Order total $149.00
    Paid so far $74.50
    Final payment May 2
    [View payment plan](https://click.klarna.com/f/a/pp37)
    Need more time? You can [extend your due date](https://click.klarna.com/f/a/pp38) once per order in the app. Made a return? Report it and we'll pause your payments while the store processes it.
    If we can't collect, we'll try again and a late fee of up to $7 may apply.
    [Customer service](https://www.klarna.com/us/customer-service) | Privacy | Terms
    Klarna Inc., 800 N High St, Columbus, OH 43215
- label: ham
  kind: newsletter
  from: "Nest Pensions <news@email.nestpensions.org.uk>"
  subject: "Five minutes for future you"
  body: |
    [View in browser](https://email.nestpensions.org.uk/v/paw)
    My pension | Guides | Support
    IT'S PENSION AWARENESS WEEK
    Hello Darren,
    You probably know what's in your current account. How about your pension pot? Here are three quick jobs to do while the kettle boils.
    1. Check your balance
    2. Tell us who should inherit your pot
    3. Make sure your retirement date still suits you
    [Get started](https://email.nestpensions.org.uk/c/paw1)
    Where does your money go? Meet the wind farm our members help to own.
    Remember, cold calls about pensions are illegal. If somebody offers early access to your savings, hang up.
    Investments can go down as well as up. This isn't financial advice.
    Nest, Nene Hall, Lynch Wood, Peterborough PE2 6FY
    [Unsubscribe](https://email.nestpensions.org.uk/u/paw)
- label: ham
  kind: ticket
  from: "Bayside Aquarium <tickets@baysideaquarium.org>"
  subject: "Your timed-entry tickets for April 8"
  attach: ["tickets-904417.pdf"]
  body: |
    Visit | Animals | Membership | Give
    THE OTTERS ARE EXPECTING YOU
    Thank you, Mr. Castellano! Order 904417 is confirmed for Wednesday, April 8, with entry between 10:00 and 10:30 AM.
    2 Adult $69.90
    1 Child $24.95
    Penguin encounter $40.00
    Total $134.85
    [Add tickets to my wallet](https://baysideaquarium.org/t/904417)
    Parking fills early during school vacation. Strollers are welcome, but please leave balloons and straws at home. [Plan your visit](https://baysideaquarium.org/visit)
    COME BACK ALL YEAR
    Apply today's ticket price toward a [family membership](https://baysideaquarium.org/join) within seven days of your visit.
    Tickets are nonrefundable but may be rescheduled once. Animal appearances can't be guaranteed.
    Bayside Aquarium, 1 Pier Avenue, Norfolk, VA 23510
    Contact | Privacy
- label: ham
  kind: newsletter
  from: "Deliveroo <hello@news.deliveroo.co.uk>"
  subject: "£7 off your next 3 orders. Fridge can wait"
  body: |
    [View in browser](https://links.news.deliveroo.co.uk/v/7off)
    Restaurants | Groceries | Offers
    PUT THE PAN DOWN, ISLA
    We've added three £7 vouchers to your account. No code needed, just spend £20 and they'll come off at checkout.
    [Order now](https://links.news.deliveroo.co.uk/c/7off1)
    Popular near you
    Wagamama, 20 to 30 minutes
    Pizza Pilgrims, 25% off selected dishes
    Waitrose, dinner and pudding for £12
    Try Plus free for 14 days and stop paying for delivery.
    Download on the App Store | Get it on Google Play
    Vouchers expire on 22 February and can't be transferred. Service and delivery fees apply. Geographical restrictions and opening hours apply.
    Roofoods Ltd, The River Building, 1 Cousin Lane, London EC4R 3TE
    Privacy | [Unsubscribe](https://links.news.deliveroo.co.uk/u/7off)
- label: ham
  kind: newsletter
  from: "Vaultling Backup <news@vaultling.com>"
  subject: "World Backup Day: 5 TB for $29"
  body: |
    [View in browser](https://vaultling.mjt.lu/nl3/wbd)
    Personal | Business | Download
    YOUR FREE STORAGE IS 86% FULL
    Hi Henrik,
    Good timing: our biggest discount runs until March 31. Upgrade and keep every photo, project and tax return safe, with a full year of version history.
    1 TB for $14 the first year
    5 TB for $29, normally $99
    Family plan, six people, $49
    [UPGRADE NOW](https://vaultling.mjt.lu/lnk/wbd1)
    Code DONTLOSEIT is already applied.
    Happy on the free plan? That's fine too. Nothing will be deleted, and our guide shows how to exclude large folders.
    Plans renew at the regular price. We'll remind you 30 days beforehand.
    Vaultling AB, Kungsgatan 14, 411 19 Gothenburg, Sweden
    [Unsubscribe](https://vaultling.mjt.lu/unsub2?m=wbd)
- label: ham
  kind: verification
  from: "Roblox <no-reply@roblox.com>"
  subject: "Your child is asking for your permission"
  body: |
    ROBLOX
    A REQUEST FROM comet_fox14
    Hello,
    Your child entered this email address and would like to link you as their parent. With a linked account you can set screen time, choose content limits, see their friends and cap monthly spending.
    [Review request](https://www.roblox.com/parental-requests?id=7c14)
    You'll be asked to create your own account and confirm that you're an adult. This request expires in seven days. If you don't recognize the username, you can ignore this message and nothing will change.
    Learn more in our [guide for parents](https://corp.roblox.com/parents).
    Please do not reply, as this inbox isn't monitored.
    [Privacy Policy](https://www.roblox.com/info/privacy) | Terms of Use | Support
    © 2025 Roblox Corporation, 3150 S Delaware St, San Mateo, CA 94403
- label: ham
  kind: newsletter
  from: "JetBlue <jetblueairways@email.jetblue.com>"
  subject: "Scary good: $31 off. Vanishes at midnight 🎃"
  body: |
    [View in a web browser](https://email.jetblue.com/v/boo)
    Book | My Trips | TrueBlue
    Hi, Alicia | 9,840 points
    ALL TREAT. NO TRICKS.
    Take $31 off one-way flights with code BOO31, today only.
    From Boston:
    Washington from $54
    Fort Lauderdale from $79
    San Juan from $119
    [Grab a seat](https://email.jetblue.com/c/boo1)
    Free wi-fi, live TV and snacks come standard. Add a hotel and save up to $300 on a vacation package.
    Valid for Tuesday and Wednesday travel from November 4 to December 17. Minimum base fare applies. Excludes Mint and transatlantic flights. One code per booking, on new reservations only.
    JetBlue Airways, 27-01 Queens Plaza North, Long Island City, NY 11101
    Manage preferences | [Unsubscribe](https://email.jetblue.com/u/boo)
- label: ham
  kind: newsletter
  from: "Skein & Thimble <yarn@skeinandthimble.ca>"
  subject: "New colours drop at noon. Set an alarm!"
  body: |
    [View in browser](https://view.flodesk.com/emails/67sk)
    YARN | KITS | PATTERNS | CLASSES
    THE TIDEPOOL COLLECTION
    Six new shades inspired by a very wet week on the coast. The last update sold out in forty minutes, so here's your early peek.
    Merino Sock, 115 g $32
    Mohair Silk Lace $29
    Low Tide Shawl Kit $88, pattern included
    [PREVIEW THE COLOURS](https://t.fdske.com/ec/67sk1)
    Newsletter friends get free shipping with code CASTON until Sunday. Dye lots vary, so please order enough to finish your project.
    Knit night is Thursday at six. Bring the sleeve you've been avoiding.
    Happy making,
    Josie
    Prices in Canadian dollars. Wound yarn can't be returned.
    Skein & Thimble, 560 Johnson St, Victoria, BC
    [Unsubscribe](https://t.fdske.com/u/67sk)
- label: ham
  kind: renewal
  from: "Ring <no-reply@mail.ring.com>"
  subject: "Your free trial ends in 3 days"
  body: |
    Doorbells | Cameras | Plans
    KEEP YOUR VIDEO HISTORY
    Hi Malcolm,
    The 30-day trial for your Front Door device ends on September 12. After that you'll still get live view and motion alerts, but new videos won't be recorded and saved ones will no longer be available.
    Basic, one device $4.99 a month
    Standard, every device at home $9.99 a month
    Pay annually and get two months free.
    [Choose a plan](https://ring.com/plans)
    Not subscribing? [Download any videos](https://ring.com/support/download-videos) you'd like to keep before Friday. We don't have a card on file, so you won't be charged.
    This is a service notice about your account. [Privacy Notice](https://ring.com/privacy-notice)
    Ring LLC, 12515 Cerise Ave, Hawthorne, CA 90250
- label: ham
  kind: newsletter
  from: "IHG One Rewards <IHGOneRewards@mc.ihg.com>"
  subject: "One more night to reach Gold Elite"
  body: |
    [View online](https://mc.ihg.com/v/gold)
    Book | Offers | Redeem
    Trevor Nash | 19 nights | 67,200 points
    SO CLOSE YOU CAN TASTE IT
    Stay once more by December 31 and you'll enjoy Gold status for all of next year, with 40% bonus points. You'll also get to pick your first Milestone Reward.
    [Book my night](https://mc.ihg.com/c/gold1)
    Nearby weekend ideas
    Holiday Inn Express Savannah from $118
    Hotel Indigo Asheville from $174
    Kimpton Atlanta from $189
    Members save up to 20% in the app.
    Qualifying rates must be booked directly. Status may take five days to update. Most hotels are independently owned and operated.
    IHG, Three Ravinia Drive, Atlanta, GA 30346
    Privacy statement | [Unsubscribe](https://mc.ihg.com/u/gold)
- label: ham
  kind: receipt
  from: "Amberline Cabs <receipts@amberlinecabs.ie>"
  subject: "Your taxi receipt, Tuesday morning"
  body: |
    Book | Business accounts | Help
    THANKS FOR TRAVELLING WITH US, ORLA
    Trip 5518204 on 10 February 2026
    05:10 Salthill, Galway
    05:24 Coach Station, Fairgreen Road
    Driver: Padraig, Toyota Corolla
    Metered fare €14.60
    Booking fee €3.00
    Tip €2.00
    Total €19.60, paid by card ending 4408
    [Download a PDF for expenses](https://u5518.ct.sendgrid.net/ls/click?upn=am1)
    How did we do? [Rate your trip](https://u5518.ct.sendgrid.net/ls/click?upn=am2)
    Coming home late? Prebook your return in the app and we'll be waiting when the bus pulls in.
    Fares follow the national maximum taxi fare, and premium rates apply at night. Lost property is held at our office for 28 days.
    Amberline Cabs Ltd, 5 Dock Road, Galway
    [Privacy](https://amberlinecabs.ie/privacy) | Terms
- label: ham
  kind: newsletter
  from: "Decathlon <news@email.decathlon.co.uk>"
  subject: "End of season: tents from £29.99 ⛺"
  body: |
    [View online](https://email.decathlon.co.uk/v/eos)
    Sports | Women | Men | Kids | Second Life
    LAST CHANCE TO PITCH UP FOR LESS
    Summer isn't finished yet, but our stock nearly is.
    Quechua two person tent £29.99
    Inflatable family tent £349.99, was £499.99
    Folding chair £11.99
    Paddleboard pack £199.99
    [SHOP CLEARANCE](https://email.decathlon.co.uk/c/eos1)
    Back to school? Trainers start at £9.99, and we'll buy back the bike they've outgrown.
    You have 4,150 membership points, nearly enough for a £5 voucher.
    Free click and collect | 365 day returns for members
    Offers end 7 September or when stock runs out. Availability varies by store.
    Decathlon UK Ltd, 9 Maritime Street, London SE16 7FU
    My preferences | [Unsubscribe](https://email.decathlon.co.uk/u/eos)
- label: ham
  kind: newsletter
  from: "Discover <discover@card-e.em.discover.com>"
  subject: "Activate 5% cash back before it's too late"
  body: |
    [View online](https://card-e.em.discover.com/v/q3) | Log in
    Account ending in 2846
    GAS, TRANSIT AND UTILITIES NOW EARN 5%
    Lamar, you haven't activated this quarter's bonus yet. It's free, takes one click, and could earn you up to $75 between now and September 30.
    [Activate 5%](https://card-e.em.discover.com/c/q31)
    Your Cashback Bonus balance: $112.38
    Redeem any amount as a statement credit, or get extra value with gift cards. Your rewards never expire.
    Check your credit score for free in our app.
    Earn 5% on up to $1,500 in purchases from the date you activate, then 1%. Merchant categories determine eligibility. See your rewards terms for details.
    Discover, P.O. Box 30666, Salt Lake City, UT 84130
    [Unsubscribe](https://card-e.em.discover.com/u/q3) | Privacy
- label: ham
  kind: booking
  from: "Willow & Salt Spa <bookings@willowandsaltspa.com>"
  subject: "You're booked for Saturday at 2:00 PM"
  body: |
    Treatments | Memberships | Gift cards
    TIME TO EXHALE, CORINNE
    Deep tissue massage, 75 minutes, with Marguerite
    Saturday, January 17 at 2:00 PM
    Price $145.00
    Gift card applied -$100.00
    Due on the day $45.00
    [Complete your intake form](https://willowandsaltspa.com/forms/7718)
    Arrive half an hour early to enjoy the sauna and soaking pool. We provide robes and sandals, so just bring a swimsuit. Add hot stones for $20 when you check in.
    [Reschedule or cancel](https://willowandsaltspa.com/appointments/7718)
    Changes within 24 hours are charged at half the treatment price. Please let us know if you are pregnant or recovering from an injury. Gratuity isn't included.
    Willow & Salt, 216 Galisteo St, Santa Fe, NM 87501
    [Directions](https://willowandsaltspa.com/visit) | Privacy
- label: ham
  kind: newsletter
  from: "eBay <ebay@reply.ebay.com>"
  subject: "Here's 20% off refurbished tech, Sanjay"
  body: |
    Daily Deals | Watchlist | Sell
    LIKE NEW. PRICED LIKE IT ISN'T.
    Save an extra 20% on certified refurbished favorites, backed by a two year warranty.
    Code: RENEWED20
    Bose QuietComfort headphones $159.20
    Dyson V11 cordless vacuum $263.99
    ThinkPad T14, 16GB $311.00
    [Get the coupon](https://www.ebay.com/e/refurbished?mkevt=1)
    Still watching? The Nikon 50mm lens you saved ends in four hours with six bids. [Place a bid](https://www.ebay.com/mye/myebay/watchlist)
    Get outbid alerts instantly in the app.
    Coupon ends March 29 at 11:59 PM Pacific. Maximum discount $500, two uses per member. Eligible items only. Prices were accurate at the time of sending.
    eBay Inc., 2025 Hamilton Avenue, San Jose, CA 95125
    Account protection | [Unsubscribe](https://accountsettings.ebay.com/comm-preferences)
- label: ham
  kind: newsletter
  from: "Kaiju Ramen Club <slurp@kaijuramen.com>"
  subject: "GRAND OPENING: $5 bowls + free ramen for a year"
  body: |
    [View in browser](https://links.thanx.com/v/kj5)
    Menu | Locations | Rewards
    WE'RE STOMPING INTO MIDTOWN
    Our third shop opens Friday at eleven, and club members are invited first. Every bowl is $5 all day.
    Black Garlic Tonkotsu, usually $17
    Spicy Miso, usually $16
    Yuzu Shio, vegan, usually $15
    The first 25 people in line win FREE RAMEN FOR A YEAR.
    [SAVE MY SPOT](https://links.thanx.com/c/kj6)
    Can't make it? Use code STOMP for free gyoza with any online order next week.
    Dine-in only, one bowl per guest, until the broth runs out. Prize is one bowl a week for 52 weeks. No purchase necessary.
    Kaiju Ramen, 1915 K Street, Sacramento, CA 95811
    Preferences | [Unsubscribe](https://links.thanx.com/u/kj5)
- label: ham
  kind: alert
  from: "CommBank <no-reply@edm.cba.com.au>"
  subject: "Your term deposit matures on 14 May"
  body: |
    Banking | Home loans | Support
    IT'S NEARLY TIME TO CHOOSE
    Hi Margaret,
    Your twelve month Term Deposit ending in 3307 matures on 14 May 2026. Your current instruction is to renew for the same term at the rate available that day, which may be lower than your present rate.
    You'll have a seven day grace period to add funds, withdraw or change the term. Log on to NetBank or the app in your usual way, or visit a branch.
    [Compare rates](https://www.commbank.com.au/banking/term-deposits.html) | [Find a branch](https://www.commbank.com.au/locate-us)
    Things you should know: early withdrawals need 31 days' notice. We'll never ask for your password or NetCode. [Security](https://www.commbank.com.au/security)
    Commonwealth Bank of Australia, 11 Harbour Street, Sydney NSW 2000
- label: ham
  kind: newsletter
  from: "Peacock <no-reply@email.peacocktv.com>"
  subject: "Come back for $2.99/month. 3 days left"
  body: |
    [View in browser](https://links.email.peacocktv.com/v/299)
    TV SHOWS | MOVIES | SPORTS
    YOU'VE MISSED A LOT, TANYA
    Your watchlist is right where you left it. Restart Premium for just $2.99 a month for six months and catch up on:
    A brand new season of The Traitors
    Live Premier League every weekend
    Hit movies straight from theaters
    Every episode of The Office
    [GET THE OFFER](https://links.email.peacocktv.com/c/300)
    Use code COMEBACK6. Stream on your TV, phone or tablet.
    Eligible returning subscribers only. Plan includes ads. After the promotion, it renews at the current monthly price plus tax until you cancel. Content is subject to change.
    Peacock TV LLC, 30 Rockefeller Plaza, New York, NY 10112
    Help | [Unsubscribe](https://links.email.peacocktv.com/u/299)
- label: ham
  kind: newsletter
  from: "Fuelstop Rewards <perks@fuelstoprewards.com>"
  subject: "Save 25¢ a gallon this Friday ⛽"
  body: |
    [View online](https://clicks.fuelstoprewards.com/v/25c)
    Stations | Deals | My card
    Hank, you have 1,880 points
    FILL UP BEFORE THE LONG WEEKEND
    Activate below and enter your phone number at the pump to save 25 cents on every gallon, all day Friday.
    [ACTIVATE MY SAVINGS](https://clicks.fuelstoprewards.com/c/25d)
    ROAD TRIP FUEL
    Any size coffee 99¢
    Two breakfast burritos $5
    Energy drinks, buy two get one FREE
    Ultimate car wash $8
    Your seventh drink is always on us. Track your punches in the app.
    Limit 20 gallons, one vehicle and one transaction. Participating locations only. Points can't be earned on lottery or tobacco.
    Fuelstop Stores, 4800 S Lewis Ave, Tulsa, OK 74105
    Program terms | [Unsubscribe](https://clicks.fuelstoprewards.com/u/25c)
- label: ham
  kind: receipt
  from: "John Lewis <noreply@order.johnlewis.com>"
  subject: "Your order is ready to collect"
  body: |
    Home & Garden | Electricals | Women | Men
    IT'S HERE, MR ELLISON
    Order 441820937 is waiting at Waitrose Harrogate. We'll keep it for seven days, after which it will be returned and refunded.
    Dualit kettle, polished steel £89.00
    Two Egyptian cotton bath sheets £52.00
    Click & Collect free
    Total paid £141.00
    [Show my collection barcode](https://www.johnlewis.com/my-account/orders)
    Please bring some identification. If a friend is collecting, they'll need this email and their own ID.
    Keep this message as proof of purchase for your two year guarantee. Changed your mind? See our [returns policy](https://www.johnlewis.com/customer-services/returns).
    Download our app | [Contact us](https://www.johnlewis.com/contact-us) | Privacy notice
    John Lewis plc, 1 Drummond Gate, London SW1V 2QQ
- label: ham
  kind: newsletter
  from: "Brightpage Literacy <hello@brightpageliteracy.org>"
  subject: "Going, going... our auction closes at 9!"
  body: |
    [View in browser](https://links.givebutter.com/v/bp9)
    About | Tutor | Events | Donate
    FINAL HOURS TO BID
    Hi Deborah,
    Every winning bid tonight puts books in a child's backpack, and some terrific lots are still a bargain.
    Lake cabin weekend, current bid $420
    Chef's dinner for six $310
    Your name in a mystery novel $175
    Handmade quilt $90
    [PLACE MY BID](https://links.givebutter.com/c/bp10)
    No room for a quilt? Just $18 sends a first grader home with a summer's worth of reading.
    Winners will be notified by text and can collect items next week. Only the amount above fair market value may be deductible.
    Brightpage Literacy, 730 Broad St, Augusta, GA 30901
    You attended one of our events. [Unsubscribe](https://links.givebutter.com/u/bp9)
- label: ham
  kind: renewal
  from: "Strava <no-reply@strava.com>"
  subject: "Your subscription has been canceled"
  body: |
    STRAVA
    THANKS FOR THE MILES, INGRID
    This confirms that your annual subscription won't renew. You'll keep routes, leaderboards and training tools until November 2, 2025, and you won't be charged the $79.99 renewal fee.
    After that, your account moves to the free plan. All 412 of your activities will stay right where they are, and you can keep recording and giving kudos.
    Changed your mind?
    [Resubscribe](https://www.strava.com/account)
    Have a minute? [Tell us why you left](https://www.strava.com/feedback). It helps us decide what to build next.
    If you didn't make this change, please contact [Support](https://support.strava.com).
    Instagram | YouTube | Facebook
    This is a transactional email about your account.
    Strava, Inc., 181 Fremont Street, San Francisco, CA 94105
- label: ham
  kind: newsletter
  from: "Staples <staples@e.staples.com>"
  subject: "$25 off $100 + ink deals inside"
  body: |
    [View in browser](https://e.staples.com/v/25o)
    Office Supplies | Ink & Toner | Furniture | Print
    RESTOCK FOR LESS
    Your exclusive coupon expires Saturday, Connie.
    $25 OFF your online order of $100 or more
    Code 48213
    [Apply coupon](https://e.staples.com/c/25p)
    Copy paper, eight ream case $39.99
    Mesh task chair $99.99, save $80
    HP ink, buy one get one 30% off
    Shipping tape, six rolls $12.49
    Recycle your empty cartridges in store and earn points on every one. Free next-day delivery is available on qualifying orders.
    Coupon excludes computers, postage and gift cards. Minimum must be met before tax. One per customer, nontransferable. Paper limit two.
    Staples, 500 Staples Drive, Framingham, MA 01702
    Update preferences | [Unsubscribe](https://e.staples.com/u/25o)
- label: ham
  kind: newsletter
  from: "Farlight Journeys <travel@farlightjourneys.com>"
  subject: "Last 6 places: Northern Lights, save £400"
  body: |
    [View online](https://farlight.cmail20.com/t/y-e-nl6)
    Destinations | Solo travel | Late deals
    THIS COULD BE YOUR WINTER
    A group booking has fallen through, which means a few lucky people can join our most popular trip for much less.
    Arctic Norway, seven nights, departing 8 February
    Now £1,895, was £2,295
    Includes flights, fjordside cabins, husky sledding and a guide who'll wake you when the sky turns green.
    NO SINGLE SUPPLEMENT
    [HOLD MY PLACE](https://farlight.cmail20.com/t/y-l-nl6-k)
    Also leaving soon: Jordan from £1,549 and Kerala from £1,799.
    Prices are per person. Full payment is due on booking. Sightings are never guaranteed. Flight-inclusive holidays are ATOL protected.
    Farlight Journeys, 18 Gay Street, Bath BA1 2PD
    You requested our brochure and emails. [Unsubscribe](https://farlight.cmail20.com/t/y-u-nl6-u)

# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: receipt
  from: "Lyft Receipts <no-reply@lyftmail.com>"
  subject: "Your ride with Yolanda on January 9"
  body: |
    Thanks for riding with Yolanda!
    Pickup 5:42 AM, W Belmont Ave. Drop-off 6:09 AM, O'Hare Terminal 3.
    Standard fare (12.1 mi) $29.84
    Airport fee $5.00
    Tip $6.00
    Charged to Visa *2210: $40.84
    [Find lost item](https://www.lyft.com/lost) | [Request review](https://help.lyft.com)
    © 2026 Lyft, Inc., San Francisco, CA
- label: ham
  kind: shipping
  from: "USPS Tracking <auto-reply@usps.com>"
  subject: "USPS® Item Available for Pickup 9405511206213390482217"
  body: |
    Hello Doris Whitfield,
    Your item needs a signature and is being held at the MARIETTA, GA 30060 Post Office. Bring a photo ID by November 18, or it will go back to the sender.
    You may also [schedule a free redelivery](https://tools.usps.com/redelivery.htm).
    [Manage tracking updates](https://tools.usps.com/go/TrackConfirmAction)
    This is an automated email; please do not reply.
- label: ham
  kind: newsletter
  from: "Target <targetnews@em.target.com>"
  subject: "Circle Week is ON 🎯 Spend $50, get a $15 gift card"
  body: |
    Deals | Grocery | Home | Toys
    Seven days of big savings, just for members.
    40% off sweaters for all
    Buy 2, get 1 free books and games
    $15 GiftCard with $50 of household essentials
    [Shop the deals](https://click.em.target.com/?qs=cw1)
    Restrictions apply. Target, 1000 Nicollet Mall, Minneapolis. [Unsubscribe](https://click.em.target.com/?qs=cw2)
- label: ham
  kind: account
  from: "GitHub <noreply@github.com>"
  subject: "[GitHub] Please verify your device"
  body: |
    Hey tmarsh-dev!
    We didn't recognize the device behind your latest sign-in, so we need one more step. Enter this code there:
    Device: Firefox on Linux
    Verification code: 271835
    If it wasn't you, someone may know your password. [Change it now](https://github.com/settings/security) and consider [two-factor authentication](https://docs.github.com/2fa).
    Thanks, The GitHub Team
- label: ham
  kind: alert
  from: "Capital One <capitalone@notification.capitalone.com>"
  subject: "Your Quicksilver statement is ready"
  body: |
    About your card ending in 7158
    Hi Terrence,
    Statement balance: $936.42
    Minimum payment: $25.00
    Due: July 19, 2026
    AutoPay is scheduled to pay the full balance on the due date.
    [View Statement](https://click-notification.capitalone.com/f/a/st1)
    This message contains important account information. [Privacy](https://www.capitalone.com/privacy) | © 2026 Capital One
- label: ham
  kind: newsletter
  from: "Firebrand Hot Sauce <heat@firebrandsauce.com>"
  subject: "🌶️ BOGO. You read that right."
  body: |
    We ordered too many habaneros. Our mistake, your win.
    Buy any bottle and get a Mango Meltdown FREE until the extra batch runs out. No code needed.
    [GET SAUCED](https://trk.klclick.com/ls/click?upn=fb1)
    Smoky Verde $9 | Ghost Story $12 | Trio box $27
    Firebrand, Tucson, AZ. Too hot? [Unsubscribe](https://trk.klclick.com/ls/click?upn=fb2)
- label: ham
  kind: booking
  from: "Hilton Hotels & Resorts <noreply@h6.hilton.com>"
  subject: "Your Sep-16-2025 Confirmation #3348120975"
  body: |
    See you soon, Vikram.
    Hampton Inn Columbus Downtown
    Check in Tuesday 3:00 PM, check out Thursday 11:00 AM
    One king bed, non-smoking
    Total for stay: $371.30 including taxes
    Cancel free until 11:59 PM on September 14.
    [Modify reservation](https://l.h6.hilton.com/rts/go2.aspx?h=41) | [Get Digital Key](https://l.h6.hilton.com/rts/go2.aspx?h=42)
    © 2025 Hilton, McLean, VA
- label: ham
  kind: receipt
  from: "Instacart <orders@instacart.com>"
  subject: "Your Aldi order receipt"
  body: |
    Monique delivered your order at 4:18 PM.
    21 items found, 1 replaced, 1 refunded
    Replaced: rolled oats with quick oats, $3.95
    Out of stock: cilantro, -$0.89
    Total charged: $94.12
    The temporary $105 hold will drop off within a week.
    [Rate your order](https://www.instacart.com/store/orders/771) | [Get help](https://www.instacart.com/help)
- label: ham
  kind: newsletter
  from: "Starbucks Rewards <Starbucks@e.starbucks.com>"
  subject: "Triple Stars tomorrow ⭐⭐⭐"
  body: |
    164 Stars
    Your usual is about to go three times as far, Jenna. Activate the offer, then order ahead or scan in store on Thursday.
    [Activate](https://e.starbucks.com/a/ts1)
    You're just 36 Stars from a free handcrafted drink.
    At participating stores. Excludes alcohol and card reloads. 2401 Utah Ave S, Seattle. [Unsubscribe](https://e.starbucks.com/a/ts2)
- label: ham
  kind: account
  from: "Leah Brandt (via Google Sheets) <drive-shares-dm-noreply@google.com>"
  reply_to: "leah.brandt@gmail.com"
  subject: "Spreadsheet shared with you: \"Reunion budget\""
  body: |
    Leah Brandt has invited you to edit the following spreadsheet.
    "Put what you've paid so far in column D and I'll work out who owes who."
    Reunion budget
    [Open](https://docs.google.com/spreadsheets/d/1kQ8/edit)
    Don't want files from this person? [Block the sender](https://drive.google.com/drive/blockuser) in Drive.
    Google LLC, Mountain View, CA
- label: ham
  kind: alert
  from: "PG&E <DoNotReply@billpay.pge.com>"
  subject: "Planned outage at your address on May 6"
  body: |
    Dear Customer,
    We'll be replacing a pole near 77 LAUREL WAY and need to turn off power from 9 a.m. to about 3 p.m.
    Please charge your devices and keep the refrigerator closed. If you rely on medical equipment, [see our support options](https://www.pge.com/medical).
    Weather may change the date. [Check status](https://www.pge.com/outages)
    Pacific Gas and Electric Company, Oakland, CA
- label: ham
  kind: newsletter
  from: "ASOS <asos@fashion.asos.com>"
  subject: "Psst... EXTRA 20% off sale 👀"
  body: |
    NEW IN | CLOTHING | SHOES
    Payday came early. Thousands of already-reduced styles just got cheaper with code MORE20.
    Dresses from £9. Trainers from £18. That coat you saved? Yep, that too.
    [GO GO GO](https://click.fashion.asos.com/x1)
    Ends 8am Tuesday. Marked products only. ASOS.com Ltd, London. [Unsubscribe](https://click.fashion.asos.com/x2)
- label: ham
  kind: receipt
  from: "Gravel & Grain <orders@gravelandgrain.com>"
  subject: "Order #10482 confirmed"
  body: |
    Thank you for your purchase, Eli!
    We're a two-person shop, so allow three days for packing.
    Walnut bench scraper × 1 $28.00
    Proofing basket × 2 $36.00
    Discount FIRSTLOAF -$6.40
    Shipping $7.00
    Total $64.60, Shop Pay
    [View your order](https://gravelandgrain.com/orders/9f2) or [track with Shop](https://shop.app/track/9f2)
- label: ham
  kind: alert
  from: "Monzo <help@monzo.com>"
  subject: "Your Direct Debit tomorrow might fail"
  body: |
    Hi Callum,
    Leeds City Council is due to take £142.00 tomorrow, and there's £96.30 in your account.
    Add £45.70 or move it from a Pot and we'll pay it as usual. We don't charge for failed payments, but the council might.
    [Open Monzo](https://monzo.com/-/home)
    Worried about money? [Talk to us](https://monzo.com/money-worries). Monzo Bank Limited, London.
- label: ham
  kind: newsletter
  from: "Thimble Fabrics <sew@thimblefabrics.com>"
  subject: "Remnant Friday: 140 pieces, one of each"
  body: |
    Happy Friday, makers!
    We've measured every bolt end in the building. Linens, lawns and a little wool, all 40 to 60% off and mostly under two yards.
    [Rummage here](https://r20.rs6.net/tn.jsp?f=001rf)
    Two seats remain in Saturday's zipper class, $35 with materials.
    Thimble Fabrics, Lancaster, PA. [Unsubscribe](https://visitor.constantcontact.com/do?p=un&m=001rf)
- label: ham
  kind: booking
  from: "Ryanair <itinerary@ryanair.com>"
  subject: "Check in online for your flight to Kraków"
  body: |
    Reservation: PZ4K8W
    Hi Aoife, FR1901 leaves Dublin at 06:25 on Thursday.
    Check in at least two hours before departure to avoid the airport fee. Your fare includes one small bag that fits under the seat.
    [Check in now](https://www.ryanair.com/ie/en/check-in) | [Add bags](https://www.ryanair.com/ie/en/trip/manage)
    Ryanair DAC, Swords, Co. Dublin
- label: ham
  kind: account
  from: "Slack <no-reply@slack.com>"
  subject: "Slack confirmation code: K4T-9QD"
  body: |
    Confirm your email address
    Type the code below into the browser window where you started signing in to Harbor Makers.
    K4T-9QD
    It expires shortly. If you didn't request it, there's nothing to worry about.
    [Help Center](https://slack.com/help) | [Policies](https://slack.com/legal)
    ©2026 Slack Technologies, LLC, a Salesforce company
- label: ham
  kind: newsletter
  from: "Costco Wholesale <Costco@digital.costco.com>"
  subject: "Member-only savings start today"
  body: |
    Warehouse | Online | Travel
    $5 OFF paper towels, 12 rolls
    $80 OFF a set of four tires
    $300 OFF a fabric sectional, delivered
    $4 OFF mixed nuts, limit 5
    [View all savings](https://click.digital.costco.com/s1)
    Valid through March 29. Selection varies by location. 999 Lake Drive, Issaquah, WA. [Unsubscribe](https://click.digital.costco.com/s2)
- label: ham
  kind: alert
  from: "HMRC <no.reply@advice.hmrc.gov.uk>"
  subject: "Your Self Assessment return is due by 31 January"
  body: |
    Dear Ms Holloway,
    If you haven't yet sent your 2024 to 2025 return, you have until midnight on 31 January to file and pay. A late return brings a £100 penalty.
    Search GOV.UK for 'Self Assessment' or use the HMRC app. If you can't pay in full, you may be able to spread the cost.
    We never ask for bank details by email.
    HM Revenue and Customs
- label: ham
  kind: shipping
  from: "Chewy.com <service@chewy.com>"
  subject: "Biscuit's Autoship goes out in 3 days"
  body: |
    Hi Laurel,
    We're getting ready to pack:
    Senior salmon kibble, 24 lb, $58.88
    Joint chews, 60 ct, $21.84
    Your card will be charged when it ships on Friday. Still have plenty? Make changes by Thursday night.
    [Manage Autoship](https://www.chewy.com/app/autoship) | [Skip this order](https://www.chewy.com/app/autoship/skip)
    We're here 24/7. Chewy, Plantation, FL
- label: ham
  kind: newsletter
  from: "Drift Bedding <sleep@driftbedding.com>"
  subject: "You've been selected for VIP early access 🔑"
  body: |
    Naomi, as one of our best customers you get the Cyber sale a full day early.
    30% off sitewide, plus free pillowcases over $200.
    Linen sheet set $160 (reg. $229)
    Waffle robe $62 (reg. $89)
    [UNLOCK THE SALE](https://ctrk.klclick3.com/l/01JH2_0)
    Password: SNOOZE
    Drift Bedding, Raleigh, NC. [Unsubscribe](https://ctrk.klclick3.com/l/01JH2_1)
- label: ham
  kind: receipt
  from: "Ticketmaster <customer_support@email.ticketmaster.com>"
  subject: "You Got Tickets To The Paper Lanterns"
  body: |
    You're in, Rosa! Order # 41-28817/CHI
    Sat, Aug 15, 8:00 PM, Riviera Theatre
    2 General Admission, $118.60 including fees
    Your phone is your ticket; this email won't get you in. Add them to your wallet before you leave home.
    [View Mobile Tickets](https://click.email.ticketmaster.com/t1) | [Help](https://help.ticketmaster.com)
    © 2026 Ticketmaster
- label: ham
  kind: account
  from: "Coinbase <no-reply@info.coinbase.com>"
  subject: "Your recurring buy of $25.00 of BTC is complete"
  body: |
    Hi Desmond,
    Your weekly purchase went through using the bank account ending 3381.
    Reference: 7QKD2M4A
    Subtotal $24.01, fee $0.99
    Next buy: October 20
    [View transaction](https://www.coinbase.com/transactions) | [Edit recurring buy](https://www.coinbase.com/recurring)
    Coinbase will never ask you to move funds to a new wallet.
- label: ham
  kind: newsletter
  from: "Walgreens Photo <photo@e.walgreens.com>"
  subject: "FREE 8x10 print, today and tomorrow"
  body: |
    Get that picture off your phone and onto the wall. Use code BIGPRINT for one free enlargement with same day pickup.
    [Create yours](https://click.e.walgreens.com/p1)
    Also: 60% off canvas and 50% off photo books.
    One per account, online orders only. Walgreen Co., Deerfield, IL. [Unsubscribe](https://click.e.walgreens.com/p2)
- label: ham
  kind: alert
  from: "Pinecrest Lawn Care <quickbooks@notification.intuit.com>"
  reply_to: "office@pinecrestlawn.com"
  subject: "Reminder: Invoice 2217 from Pinecrest Lawn Care"
  attach: ["Invoice_2217.pdf"]
  body: |
    BALANCE DUE $180.00
    Dear Mr. Abbott,
    A friendly nudge that the invoice for September's four mowings was due last Friday. You can pay online or leave a check with the crew.
    [Review and pay](https://connect.intuit.com/t/scs-v1-8b)
    Leaf cleanup starts November 3.
    Thanks, Gail
    Powered by QuickBooks. [Privacy](https://www.intuit.com/privacy)
- label: ham
  kind: booking
  from: "OpenTable <no-reply@opentable.com>"
  subject: "Your reservation at Osteria Nove is confirmed"
  body: |
    Table for 2 on Saturday, February 14 at 7:45 pm
    Name: Gabriel Soto. Confirmation #20418
    A note from the restaurant: we hold tables for 15 minutes and are serving a set menu that evening.
    [Modify](https://www.opentable.com/book/view?r=204) | [Get directions](https://www.opentable.com/r/osteria-nove)
    You'll earn 100 points when you dine.
- label: ham
  kind: newsletter
  from: "Myntra <updates@mailer.myntra.com>"
  subject: "Diwali deals are LIVE 🪔 50-80% off"
  body: |
    Ananya, your festive wardrobe is sorted!
    Kurta sets under ₹999
    Watches from ₹1,299
    Home decor from ₹249
    Extra 10% instant discount on select bank cards.
    [Shop Now](https://links.mailer.myntra.com/d1)
    T&C apply. You're subscribed as a Myntra Insider. Bengaluru. [Unsubscribe](https://links.mailer.myntra.com/d2)
- label: ham
  kind: alert
  from: "HDFC Bank InstaAlerts <alerts@hdfcbank.net>"
  subject: "You have done a UPI txn. Check details!"
  body: |
    Dear Customer,
    Rs.640.00 has been debited from account **4172 to SRI BALAJI STORES on 12-09-25. Your UPI reference number is 525518204773.
    If you did not authorise this transaction, please [report it immediately](https://www.hdfcbank.com/report-fraud).
    Never share your OTP or PIN with anyone.
    Warm Regards,
    HDFC Bank
- label: ham
  kind: shipping
  from: "Australia Post <noreply@notifications.auspost.com.au>"
  subject: "Your parcel is running late"
  body: |
    Hi Lachlan,
    Flooding has closed part of our rail route, so your parcel from Kathmandu is now expected between Monday 9 and Wednesday 11 March. Sorry about the wait. You don't need to do anything.
    Tracking number 33KTM4820193
    [Track it](https://auspost.com.au/mypost/track) | [Service updates](https://auspost.com.au/service-updates)
- label: ham
  kind: newsletter
  from: "Meeple Corner <games@meeplecorner.ca>"
  subject: "Back in stock + preorders closing Sunday 🎲"
  body: |
    Hi folks,
    The pallet finally cleared customs. Lighthouse Keepers is back at $54.95, and card sleeves are three packs for $10.
    Preorder the spring expansion by Sunday to get the promo tiles.
    [See what's new](https://meeplecorner.us15.list-manage.com/track/click?u=7a&id=2)
    You have $8.50 in store credit.
    Guelph, ON. [Unsubscribe](https://meeplecorner.us15.list-manage.com/unsubscribe?u=7a)
- label: ham
  kind: account
  from: "Reddit <noreply@redditmail.com>"
  subject: "u/quietlathe replied to your post in r/woodworking"
  body: |
    u/quietlathe · 12 votes
    "That's tear-out from planing against the grain. Flip the board and take a lighter pass, it's not ruined."
    [View Reply](https://click.redditmail.com/CL0/r8)
    This email was intended for u/oak_and_error. [Unsubscribe](https://click.redditmail.com/CL0/u8) from reply notifications or change your settings.
    Reddit, San Francisco, CA
- label: ham
  kind: receipt
  from: "Norton <noreply@norton.com>"
  subject: "Your subscription will renew on March 3"
  body: |
    Hello Harriet,
    Your Norton 360 Deluxe plan, covering three of five devices, renews automatically next month. We'll bill $119.99 plus tax to your Visa ending 5146.
    You can review the plan or turn off renewal at any time in [My Subscriptions](https://my.norton.com/account/subscriptions).
    [Cancellation and refund policy](https://us.norton.com/refund) | Gen Digital Inc., Tempe, AZ
- label: ham
  kind: newsletter
  from: "Expedia <mail@eg.expedia.com>"
  subject: "Still thinking about Lisbon? Prices dropped"
  body: |
    You have $41.20 in OneKeyCash.
    Two hotels you looked at for April 8-12 are cheaper today:
    Alfama Terrace, $118 a night, was $146
    Hotel do Rio, $94 a night, was $109
    [Pick up your search](https://click.eg.expedia.com/l1)
    Prices and availability can change. Expedia, Seattle, WA. [Unsubscribe](https://click.eg.expedia.com/l2)
- label: ham
  kind: alert
  from: "Ironworks Gym <billing@ironworksgym.fit>"
  subject: "We couldn't charge your card"
  body: |
    Hey Shauna,
    April's $45 membership payment bounced because the card ending 9021 has expired. No fee, and your key tag still works.
    [Update your card](https://u4471.ct.sendgrid.net/ls/click?upn=ig1) when you get a minute, or tap it at the front desk next time you're in. We'll retry on the 8th.
    Mike at Ironworks | [Class schedule](https://u4471.ct.sendgrid.net/ls/click?upn=ig2)
- label: ham
  kind: newsletter
  from: "Bath & Body Works <bathandbodyworks@e2.bathandbodyworks.com>"
  subject: "IT'S HERE!!! $9.95 3-wick candles 🕯️"
  body: |
    The day you wait for ALL YEAR.
    Every single 3-wick is $9.95, with over 150 scents to choose from. Rewards members shop first, starting right now.
    [STOCK UP](https://click.e2.bathandbodyworks.com/c1)
    Limit 24. While supplies last. Shipping may take longer than usual.
    Reynoldsburg, OH. [Unsubscribe](https://click.e2.bathandbodyworks.com/c2)
- label: ham
  kind: account
  from: "WeTransfer <noreply@wetransfer.com>"
  reply_to: "anna@annareidphoto.com"
  subject: "anna@annareidphoto.com sent you Family session finals"
  body: |
    42 items, 1.3 GB in total. Expires on 19 October 2025.
    "Here they all are! The one of the twins on the gate is my favourite. Print sizes are in the second folder."
    [Get your files](https://we.tl/t-k8Qd2)
    To make sure our emails arrive, add us to your contacts.
    [Help](https://help.wetransfer.com) · Legal · Report this transfer
- label: ham
  kind: receipt
  from: "Walmart.com <help@walmart.com>"
  subject: "Your pickup order is ready, Dwayne"
  body: |
    Come on by between 5 and 6pm.
    Order 2000131-48207, Supercenter on Route 9
    14 items, $67.31
    Check in from the app when you leave, park in a pickup spot and we'll load your trunk.
    [Check in](https://w-mt.co/g/p81) | [Review substitutions](https://www.walmart.com/orders)
    ©2026 Walmart. Please don't reply to this email.
- label: ham
  kind: newsletter
  from: "Wren Jewellery <studio@wrenjewellery.co.uk>"
  subject: "Rather not hear about Mother's Day?"
  body: |
    Hello Imogen,
    We know it can be a hard time of year. If you'd like to skip our Mother's Day emails, tap below and we'll go quiet until April. You'll stay on the list for new pieces and the sample sale.
    [Skip these emails](https://trk.klclick.com/ls/click?upn=wj1)
    With love, Ros
    Frome, Somerset. [Unsubscribe from everything](https://trk.klclick.com/ls/click?upn=wj2)
- label: ham
  kind: booking
  from: "Amtrak <etickets@amtrak.com>"
  subject: "Amtrak: eTicket and Receipt for Your 11/25/2025 Trip"
  attach: ["Kessler Ruth eTicket.pdf"]
  body: |
    Reservation Number 8D41C7
    Train 171: Providence to Philadelphia, departs 8:54 AM Tuesday
    1 adult coach seat. Total charged: $112.00
    Show the attached ticket to the conductor, printed or on your phone. Please arrive 30 minutes early during the holiday week.
    [Modify trip](https://www.amtrak.com/trips) | [Train status](https://www.amtrak.com/status)
- label: ham
  kind: newsletter
  from: "Audible <newsletters@audible.com>"
  subject: "You have 2 credits, and there's a 2-for-1 sale"
  body: |
    That makes four listens, Martin.
    Choose from over 400 mysteries, memoirs and histories through Sunday. Because you finished The Salt Road, we think you'll like Winter Crossing.
    [Browse the sale](https://www.audible.com/special-promo/2for1)
    Members only. Titles are yours to keep. Audible, Inc., Newark, NJ. [Unsubscribe](https://www.audible.com/account/email)
- label: ham
  kind: alert
  from: "Gusto <automated@gusto.com>"
  subject: "It's payday! 🎉"
  body: |
    Hi Keisha,
    Riverbend Veterinary paid you $1,618.44 for January 1-15. It should show up today in your checking account ending in 2204.
    [View paystub](https://app.gusto.com/paystubs)
    Your 2025 W-2 is also ready under Documents. Questions about hours go to your payroll admin.
    Gusto, San Francisco | [Help Center](https://support.gusto.com)
- label: ham
  kind: account
  from: "eBay <ebay@ebay.com>"
  subject: "You won! Pay now for Pentax K1000 with 50mm lens"
  body: |
    Congratulations, Neil, it's yours.
    Winning bid: $86.00 plus $11.45 shipping
    Seller: attic_optics (99.8% positive)
    Please pay within four days so the seller can ship.
    [Pay now](https://pay.ebay.com/rxo?item=2264)
    Covered by eBay Money Back Guarantee. [Notification preferences](https://www.ebay.com/myb/prefs). eBay Inc., San Jose, CA
- label: ham
  kind: newsletter
  from: "Stonefield Farm <shop@stonefieldfarm.com>"
  subject: "Thanksgiving turkeys: reserve yours"
  body: |
    Hi neighbors,
    We raised 180 birds this year and about half are spoken for. They're $6.50 a pound, with a $30 deposit and pickup the Tuesday before.
    [Reserve a turkey](https://click.mlsend.com/link/c/sf1)
    In the farm store: cider $8, squash $1 a pound, and eggs are plentiful again.
    You signed up at our market stand. [Unsubscribe](https://click.mlsend.com/link/c/sf2)
- label: ham
  kind: alert
  from: "Aetna <noreply@member.aetna.com>"
  subject: "A new Explanation of Benefits is available"
  body: |
    Hello Victor,
    We've processed a recent claim. Your statement shows what the provider billed, what the plan paid and what you may owe. It isn't a bill.
    To protect your privacy, the details are only on your member website.
    [Log in to view](https://health.aetna.com)
    [Paperless settings](https://www.aetna.com/preferences) | ©2026 Aetna Inc., Hartford, CT
- label: ham
  kind: newsletter
  from: "Duolingo <hello@duolingo.com>"
  subject: "New year, 60% off Super 🦉"
  body: |
    You kept a 112-day streak going, Pat. Imagine what you'd do with no ads.
    Get twelve months of Super at our lowest price of the year, through January 31.
    [GET 60% OFF](https://www.duolingo.com/super?src=email)
    Discount compared with monthly billing. Renews annually unless canceled. Pittsburgh, PA. [Unsubscribe](https://www.duolingo.com/unsubscribe)
- label: ham
  kind: shipping
  from: "Evri <donotreply@evri.com>"
  subject: "Your Next parcel is out for delivery"
  body: |
    Hi Bethan,
    Your courier Darren has your parcel and expects to reach you between 13:00 and 15:00.
    Tracking number H00RTA0048201937
    Going out? [Divert to a neighbour or safe place](https://www.evri.com/track).
    We'll never ask for a redelivery fee. [Staying safe online](https://www.evri.com/cyber-security)
    Evri Limited, Morley, Leeds
- label: ham
  kind: receipt
  from: "ParkMobile <noreply@parkmobile.io>"
  subject: "Parking session ended: Zone 4182"
  body: |
    Here's your receipt.
    Plate: 8KTR214
    Start 10:06 AM, end 12:06 PM, June 3
    Parking $5.00
    Transaction fee $0.45
    Total $5.45 on Mastercard 6630
    [View parking history](https://app.parkmobile.io/sessions)
    Got a citation while your session was active? [Here's what to do](https://support.parkmobile.io).
- label: ham
  kind: newsletter
  from: "Oakline Barbers <marketing@squaremktg.com>"
  reply_to: "oaklinebarbers@gmail.com"
  subject: "It's been a while. Here's $5 off"
  body: |
    Eight weeks since your last cut, and we say this with love: it's time.
    Show this email for $5 off any service, Tuesday to Thursday. We now stay open until 8.
    [Book a chair](https://squareup.com/outreach/ob4/link)
    Expires in 14 days. Oakline Barbers, 52 Grand Ave. [Unsubscribe](https://squareup.com/outreach/ob4/unsubscribe)
- label: ham
  kind: account
  from: "Apple <appleid@id.apple.com>"
  subject: "Your Apple Account was used to sign in on an iPad"
  body: |
    Dear Miriam Katz,
    Your account was used to sign in to iCloud on an iPad Air on December 25, 2025 at 9:12 AM PST.
    If that sounds familiar, you can ignore this message. Otherwise, change your password as soon as possible at [account.apple.com](https://account.apple.com).
    Apple Support | [Privacy Policy](https://www.apple.com/legal/privacy)
- label: ham
  kind: newsletter
  from: "REI Co-op <rei@email.rei.com>"
  subject: "Your $38.14 member reward has arrived"
  body: |
    Camp | Hike | Cycle | Run
    Thanks for another year outside, Soren. Your reward is ready to spend, and through March 30 you also get 20% off one full-price item with MEMBER26.
    [Find your next thing](https://click.email.rei.com/r1)
    Exclusions apply. Recreational Equipment, Inc., Washington. [Unsubscribe](https://click.email.rei.com/r2)

# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: alert
  from: "Wells Fargo Online <alerts@notify.wellsfargo.com>"
  subject: "You sent $900.00 with Zelle"
  body: |
    Your payment to HELEN MARSH was sent from the account ending in 3307 on 02/01/2026.
    Memo: February rent
    Confirmation: WFCT0Q84K2
    If you didn't make this payment, call the number on your debit card or [sign on](https://www.wellsfargo.com) right away.
    Please don't reply. [Security Center](https://www.wellsfargo.com/privacy-security). Wells Fargo Bank, N.A. Member FDIC.
- label: ham
  kind: newsletter
  from: "Kohl's <kohls@s.kohls.com>"
  subject: "Mystery offer inside: 40%, 30% or 20%? 🤫"
  body: |
    Which one did you get, Brenda? Reveal your coupon and stack it on today's sale prices.
    [REVEAL MY OFFER](https://click.s.kohls.com/m1)
    Bath towels $3.99 | Kids' tees $6 | Cookware set $59.99
    Plus earn $10 Kohl's Cash for every $50.
    Today only; some brands excluded. Menomonee Falls, WI. [Unsubscribe](https://click.s.kohls.com/m2)
- label: ham
  kind: booking
  from: "Enterprise Rent-A-Car <no-reply@enterprise.com>"
  subject: "Confirmed: reservation 1482093376 at Denver Airport"
  body: |
    Thanks, Alicia.
    Pick up Friday, July 10 at 1:00 PM. Return Tuesday, July 14 at 10:00 AM.
    Midsize SUV, unlimited mileage
    Estimated total $348.72, paid at the counter
    Bring your license and a credit card in your name.
    [View or cancel](https://www.enterprise.com/reserve/view) | [Shuttle directions](https://www.enterprise.com/locations/den)
- label: ham
  kind: account
  from: "Ledgerly <login@ledgerly.app>"
  subject: "Your sign-in link"
  body: |
    Click below to sign in to Ledgerly. No password needed.
    [Sign in](https://click.pstmrk.it/3s/ledgerly.app/auth/7k)
    The link expires in 15 minutes and works once. It was requested from Safari on iPhone near Halifax, Canada.
    Not you? Delete this email; nobody can get in without it.
    Ledgerly Software | [Support](https://click.pstmrk.it/3s/ledgerly.app/help)
- label: ham
  kind: newsletter
  from: "Peak Fuel <team@peakfuelbars.com>"
  subject: "quick question, Tyler"
  body: |
    Hey, it's Jo, one of the founders.
    You've ordered three times now (thank you!), so I'd love your vote on our next flavor: lemon poppyseed or salted maple?
    [Vote here](https://peakfuel.typeform.com/to/k8Q)
    Everyone who answers gets 200 reward points, worth $10.
    Jo
    Peak Fuel, Ogden, UT. [Unsubscribe](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=Pf)
- label: ham
  kind: receipt
  from: "Google Play <googleplay-noreply@google.com>"
  subject: "Your Google Play Order Receipt from Apr 9, 2026"
  body: |
    Thank you.
    Your subscription from Tidepool Apps has renewed.
    Order number: GPA.3318-4820-1937-55012
    Sleep Sounds Plus, yearly: $19.99
    Tax: $1.65
    Payment method: Visa-4402
    You'll be charged each year until you cancel. [Manage subscriptions](https://play.google.com/store/account/subscriptions) | [Refund policy](https://support.google.com/googleplay)
- label: ham
  kind: alert
  from: "Thames Water <noreply@email.thameswater.co.uk>"
  subject: "Your monthly payment is changing"
  body: |
    Account 9004 8217 731
    Hello Mr Singh,
    We've read your meter and reviewed your plan. From 1 May your Direct Debit will go from £41 to £48. You don't need to contact your bank.
    [View your bill](https://myaccount.thameswater.co.uk)
    If that's hard to manage, [we can help](https://www.thameswater.co.uk/help).
    Thames Water Utilities Limited, Reading
- label: ham
  kind: newsletter
  from: "Newegg <promo@promo.newegg.com>"
  subject: "Shell Shocker 💥 27\" QHD monitor $139.99"
  body: |
    COMPONENTS | SYSTEMS | GAMING
    24 hours only:
    850W Gold power supply $89.99
    Mechanical keyboard $34.99 with code KEYS44
    Wi-Fi 7 router $129.99 after $20 rebate
    [SEE ALL DEALS](https://click.promo.newegg.com/s1)
    Limit two per customer. Newegg Inc., California. [Unsubscribe](https://click.promo.newegg.com/s2)
- label: ham
  kind: shipping
  from: "Alder Home <delivery@alderhome.com>"
  subject: "Your sofa is ready. Choose a delivery day"
  body: |
    Hi Francesca,
    The Linden three-seater from order AH-20418 has reached our local depot. Pick a four-hour window and two of our crew will carry it in and take away the packaging.
    [Schedule delivery](https://m3t7.r.us-west-2.awstrack.me/L0/alderhome.com/schedule/1)
    Please [measure your doorways](https://m3t7.r.us-west-2.awstrack.me/L0/alderhome.com/fit/1) first. Your balance is paid in full.
- label: ham
  kind: account
  from: "Nextdoor <no-reply@rs.email.nextdoor.com>"
  subject: "Glenn commented on your post"
  body: |
    Glenn P., Cedar Heights, replied to "Anyone know a good gutter cleaner?"
    "We've used the Ortiz brothers for years. They showed up when they said they would."
    [See 6 comments](https://nextdoor.com/p/k4Q8)
    This message is for a member in Cedar Heights. [Adjust your email settings](https://nextdoor.com/settings/email). San Francisco, CA
- label: ham
  kind: newsletter
  from: "Chipotle <chipotle@email.chipotle.com>"
  subject: "Your free guac expires Sunday 🥑"
  body: |
    It would be a shame to waste it, Omar. The reward is already in your account, so just add it at checkout with any entrée.
    [ORDER NOW](https://click.email.chipotle.com/g1)
    Points balance: 980
    Participating US locations. Delivery prices are higher. Newport Beach, CA. [Unsubscribe](https://click.email.chipotle.com/g2)
- label: ham
  kind: alert
  from: "Interac e-Transfer <notify@payments.interac.ca>"
  subject: "INTERAC e-Transfer: funds from MARC LEBLANC were deposited"
  body: |
    Hi Joanne,
    $120.00 (CAD) was automatically deposited into your Tangerine account ending in 6614.
    Message: hockey fees, thanks for covering
    Reference: CA4kQ82m
    No action is needed.
    [FAQ](https://www.interac.ca/faq) | [About Autodeposit](https://www.interac.ca/autodeposit)
    Sent by Interac Corp. on behalf of the sender's financial institution.
- label: ham
  kind: receipt
  from: "Grab <no-reply@grab.com>"
  subject: "Your Grab E-Receipt"
  body: |
    Hope you enjoyed your meal, Wei Ling!
    From: Ah Seng Chicken Rice, Toa Payoh
    2x Roasted chicken rice S$11.00
    1x Iced barley S$2.20
    Delivery S$3.10
    Total paid S$16.30 by GrabPay
    Booking A-8KQ42TW
    [Rate your order](https://www.grab.com/sg/food) | [Help Centre](https://help.grab.com)
- label: ham
  kind: newsletter
  from: "Inkwell Pens <nibs@inkwellpens.com>"
  subject: "Oops, wrong code. Try this one"
  body: |
    Well, that's embarrassing. This morning's coupon didn't work, as about ninety of you kindly told us.
    INKY20 really does take 20% off bottled ink and notebooks, and we've extended it through Wednesday.
    [Shop ink](https://inkwellpens.us1.list-manage.com/track/click?u=2f&id=8)
    Paid full price today? We've refunded the difference.
    Madison, WI. [Unsubscribe](https://inkwellpens.us1.list-manage.com/unsubscribe?u=2f)
- label: ham
  kind: booking
  from: "United Airlines <notifications@united.com>"
  subject: "Your flight to Houston is delayed"
  body: |
    Confirmation L8QK2D
    UA1743 from Newark now departs at 6:40 p.m. from gate C92 because the inbound aircraft is late. We're sorry, Mr. Baptiste.
    You should still have 55 minutes for your connection.
    [See other flights at no charge](https://www.united.com/rebook) | [Flight status](https://www.united.com/flightstatus)
    © 2026 United Airlines, Inc.
- label: ham
  kind: account
  from: "Adobe Acrobat Sign <adobesign@adobesign.com>"
  subject: "Completed: \"Roof replacement estimate 4471\""
  attach: ["Roof replacement estimate 4471 - signed.pdf"]
  body: |
    All parties have finished signing.
    Between: Summit Roofing and Diane Kowalski
    A copy of the final agreement is attached for your records. You can also [open it online](https://secure.na2.adobesign.com/public/viewAgreement?t=c8) to see its activity history.
    [Terms of use](https://www.adobe.com/legal/terms.html) | © 2025 Adobe
- label: ham
  kind: newsletter
  from: "Boots <boots@mail.boots.com>"
  subject: "£10 Tuesday is back 💙"
  body: |
    Hello Shreya, you have £14.62 in Advantage Card points.
    For one day, these are a tenner each:
    Retinol night cream, was £25
    Electric toothbrush heads, was £22
    Baby gift set, was £18
    [Shop now](https://click.mail.boots.com/t1)
    Online only, subject to availability. Boots UK, Nottingham. [Unsubscribe](https://click.mail.boots.com/t2)
- label: ham
  kind: alert
  from: "Experian <support@s.usa.experian.com>"
  subject: "A new inquiry was added to your credit file"
  body: |
    Membership ending 4820
    Hi Carlos,
    A lender checked your Experian credit report on May 12. If you recently applied for a loan or card, this is expected.
    If you didn't, review the details and consider a free security freeze.
    [View alert](https://usa.experian.com/member/alerts) | [Privacy policy](https://usa.experian.com/privacy)
    This is not a marketing email.
- label: ham
  kind: receipt
  from: "Patagonia <orders@patagonia.com>"
  subject: "Your refund has been issued"
  body: |
    Hi Morgan,
    Your return from order 48201773 reached our Reno warehouse.
    Fleece pullover, navy, M: $139.00
    Return label: -$7.00
    Refund to Visa 1180: $132.00
    Banks usually take three to five business days to post it.
    [Order history](https://www.patagonia.com/account) | [Contact us](https://help.patagonia.com)
- label: ham
  kind: newsletter
  from: "Little Acorn Toys <hello@littleacorntoys.ie>"
  subject: "Last orders for Christmas delivery 🎅"
  body: |
    Order by noon on Thursday and An Post will have it with you in time. Gift wrapping is free, and we use plain outer boxes.
    Wooden train set €39
    Stacking rainbow €24
    Stocking fillers under €10
    [Shop by age](https://ctrk.klclick.com/l/01JK9_0)
    Kilkenny | [Instagram](https://instagram.com/littleacorntoys) | [Unsubscribe](https://ctrk.klclick.com/l/01JK9_1)
- label: ham
  kind: account
  from: "Google One <googleone-noreply@google.com>"
  subject: "Your storage is 92% full"
  body: |
    You've used 13.8 GB of the 15 GB shared by Gmail, Drive and Photos. When it's full, you won't be able to back up pictures or receive email.
    Large videos account for 4 GB.
    [Free up space](https://one.google.com/storage/management) or [see plans](https://one.google.com/plans)
    This is a service notice about your Google Account. Google LLC, Mountain View, CA
- label: ham
  kind: alert
  from: "E-ZPass NY <noreply@e-zpassny.com>"
  subject: "Your account has been replenished"
  body: |
    Dear Anthony Russo,
    Your prepaid toll balance dropped below its threshold, so we charged $40.00 to the card ending in 7719 on August 4. Your balance is now $48.26.
    No action is required. Trips and statements are at [e-zpassny.com](https://www.e-zpassny.com).
    Please keep your license plates up to date.
    E-ZPass Customer Service Center
- label: ham
  kind: newsletter
  from: "Groupon <noreply@r.groupon.com>"
  subject: "Massages, mini golf & more: extra 25% off near you"
  body: |
    Today in Sacramento
    60-minute deep tissue massage $52 (was $95)
    Mini golf for four $24
    Full synthetic oil change $44
    Use code LOCAL at checkout.
    [View deals](https://www.groupon.com/local/sacramento)
    Maximum discount $40. You subscribed to Groupon emails. Chicago, IL. [Unsubscribe](https://www.groupon.com/subscription_center)
- label: ham
  kind: shipping
  from: "Warby Parker <sayhello@mail1.warbyparker.com>"
  subject: "We need one more thing to make your glasses"
  body: |
    Hi Theo,
    The prescription you uploaded for order 4820-1937 was a bit blurry (ironic, we know). Could you send another photo showing the date and all four corners?
    [Upload prescription](https://www.warbyparker.com/account/prescriptions)
    Once we have it, your frames should arrive in about a week. [Questions?](https://www.warbyparker.com/help)
- label: ham
  kind: newsletter
  from: "The Rialto Cinema <boxoffice@rialtocinema.org>"
  subject: "This week: noir double bill and $6 Tuesdays"
  body: |
    Friday brings two restored thrillers on 35mm for the price of one. Sunday's family matinee starts at 11, and members get free popcorn all month.
    [Showtimes and tickets](https://rialto.us10.list-manage.com/track/click?u=8b&id=4)
    Gift memberships are $55 until the 20th.
    You joined our list when buying tickets. [Unsubscribe](https://rialto.us10.list-manage.com/unsubscribe?u=8b)
- label: ham
  kind: receipt
  from: "PlayStation <sony@txn-email.playstation.com>"
  subject: "Thank You For Your Purchase"
  body: |
    Hi Andre,
    Your PlayStation Store transaction was successful.
    Order 482019377105
    Skyward Drift Deluxe Edition $34.99
    Wallet: $10.00. Visa 8801: $27.44 including tax.
    [Download to your console](https://library.playstation.com)
    Keep this receipt. [Cancellation policy](https://www.playstation.com/legal/cancellation). Sony Interactive Entertainment LLC
- label: ham
  kind: account
  from: "Discord <noreply@discord.com>"
  subject: "Password Reset Request for Discord"
  body: |
    Hey pixelmoth,
    Forgot it? Happens to everyone. Use the button to pick a new password. Doing so will log you out on your other devices.
    [Reset Password](https://click.discord.com/ls/click?upn=r7)
    If you didn't ask for this, ignore it.
    Need help? [Contact support](https://support.discord.com). 444 De Haro Street, San Francisco
- label: ham
  kind: newsletter
  from: "Qantas Frequent Flyer <frequentflyer@loyalty.qantas.com>"
  subject: "Double Status Credits: 7 days only"
  body: |
    Ms Nguyen | Bronze | 48,210 points
    Silver could be one trip away. Register, then book an eligible flight by Tuesday for travel before February.
    Sydney to Hobart from $149 one way.
    [Register now](https://click.loyalty.qantas.com/d1)
    Conditions apply. Qantas Airways Limited, Mascot NSW. [Unsubscribe](https://click.loyalty.qantas.com/d2)
- label: ham
  kind: alert
  from: "Lemonade <help@lemonade.com>"
  subject: "Your claim was approved"
  body: |
    Hi Zoe,
    We're sorry about your bike. We've reviewed the police report and approved the claim.
    Replacement value $780, less your $250 deductible: $530 is on its way to your bank and should land in two business days.
    [See claim details](https://me.lemonade.com/claims) | [FAQ](https://www.lemonade.com/faq)
    Lemonade Insurance Company, New York
- label: ham
  kind: booking
  from: "Willow Yoga <no-reply@mindbodyonline.com>"
  reply_to: "desk@willowyoga.studio"
  subject: "You're off the waitlist!"
  body: |
    Hi Carmen,
    A spot opened in Slow Flow with Anjali tomorrow at 6:15 PM, and it's yours. You have four classes left on your pass.
    Can't come after all? Please [cancel](https://clients.mindbodyonline.com/classic/ws?studioid=482) by noon so that someone else can.
    Mats are provided. [Find us](https://willowyoga.studio/visit)
- label: ham
  kind: newsletter
  from: "Harbor Freight <no-reply@em.harborfreight.com>"
  subject: "FREE bucket with any purchase this weekend"
  body: |
    PARKING LOT SALE, FRIDAY TO SUNDAY
    3-ton floor jack $99.99
    Moving blanket $4.99
    LED shop light $14.99
    Nitrile gloves, box of 100 $6.99
    [GET YOUR COUPONS](https://click.em.harborfreight.com/p1)
    In store only. Limit one gift per customer. Calabasas, CA. [Unsubscribe](https://click.em.harborfreight.com/p2)
- label: ham
  kind: receipt
  from: "Patreon <bingo@patreon.com>"
  subject: "Your Patreon receipt is here!"
  body: |
    Thanks for supporting creators, Isla.
    The Map Room Podcast, Navigator tier $5.00
    Odd Birds Comics, Fledgling tier $3.00
    Sales tax $0.52
    Total $8.52, paid with PayPal on March 1
    [Billing history](https://www.patreon.com/settings/billing) | [Manage memberships](https://www.patreon.com/settings/memberships)
    Patreon, San Francisco, CA
- label: ham
  kind: alert
  from: "Prairie State Credit Union <estatements@prairiestatecu.org>"
  subject: "Your certificate matures on June 15"
  body: |
    Dear Member,
    Your 12-month share certificate ending in 0042 is about to mature. You'll have ten days to withdraw, add funds or choose another term. Otherwise it renews at that day's rate.
    [See current rates](https://u1937.ct.sendgrid.net/ls/click?upn=ps1) or [visit a branch](https://u1937.ct.sendgrid.net/ls/click?upn=ps2).
    Federally insured by NCUA.
- label: ham
  kind: newsletter
  from: "Solstice Running <run@solsticerunning.com>"
  subject: "Give $20, get $20 🏃"
  body: |
    Got a friend still running in cotton socks? Send them your link. They get $20 off a first order, and you get $20 when it ships.
    [SHARE MY LINK](https://trk.klclick2.com/ls/click?upn=sr1)
    New this week: reflective half-zip, $78.
    Minimum order $75. Solstice Running, Flagstaff, AZ. [Unsubscribe](https://trk.klclick2.com/ls/click?upn=sr2)
- label: ham
  kind: account
  from: "Zoom <billing@zoom.us>"
  subject: "Your cancellation is confirmed"
  body: |
    Hello Beatrice,
    We've turned off renewal for Workplace Pro on account 7004821937. You keep paid features until November 30, then move to the free plan.
    Download any cloud recordings you want before that date.
    [Go to recordings](https://zoom.us/recording) | [Reactivate](https://zoom.us/billing)
    Zoom Communications, San Jose, CA
- label: ham
  kind: shipping
  from: "CVS Pharmacy <pharmacy@alerts.cvs.com>"
  subject: "Your prescription is ready for pickup"
  body: |
    Hi Leonard,
    Your prescription starting with ATO is ready at 1400 Main Street. Your cost after insurance is $4.00, and we'll hold it until January 22.
    The pharmacy closes for lunch from 1:30 to 2.
    [Pay ahead](https://www.cvs.com/pharmacy) | [Manage alerts](https://www.cvs.com/account/alerts)
- label: ham
  kind: newsletter
  from: "Zillow <instant-updates@mail.zillow.com>"
  subject: "Price cut: 3 homes in your saved search"
  body: |
    Dayton, 3+ beds, under $275K
    $239,000, down $10K: 3 bd, 2 ba on Wren Court
    $254,900, down $5K: 4 bd, 2 ba, open Sunday
    $198,500, down $7K: 3 bd ranch
    [See all results](https://click.mail.zillow.com/f/a/h1)
    Zillow, Inc., Seattle. [Get fewer emails or unsubscribe](https://click.mail.zillow.com/f/a/h2)
- label: ham
  kind: receipt
  from: "Bloom & Bramble <orders@bloomandbramble.co.nz>"
  subject: "Sam sent you a $75 gift card 💐"
  body: |
    Kia ora Tessa,
    Sam Whitaker has bought you a gift card and says: "Happy new house! Get something for that empty windowsill."
    Code: BB7K-42QD-9TMA
    [Choose your flowers](https://bloomandbramble.co.nz) | [Check balance](https://bloomandbramble.co.nz/gift_cards/7k)
    Use it online or at our Nelson shop within three years.
- label: ham
  kind: alert
  from: "Xfinity <online.communications@alerts.comcast.net>"
  subject: "Thanks for your payment"
  body: |
    Hi Rochelle,
    Your automatic payment of $85.00 was processed on September 12 from the bank account ending in 5528. Confirmation: 4820193.
    A heads-up: your promotional rate ends in November, and your bill will rise by $20.
    [View billing](https://customer.xfinity.com/billing) | [Compare plans](https://www.xfinity.com/plans)
    This is a service-related email. Comcast, Philadelphia
- label: ham
  kind: newsletter
  from: "Vista <vistaprint@em.vistaprint.com>"
  subject: "Running low on business cards? Reorder and save 30%"
  body: |
    Your design for Dunn Bookkeeping is still saved, so a fresh box is two clicks away.
    250 matte cards from $19.59
    Return address labels from $7
    Code: AGAIN30
    [Reorder](https://click.em.vistaprint.com/r1)
    Ends October 5. Shipping not included. Waltham, MA. [Unsubscribe](https://click.em.vistaprint.com/r2)
- label: ham
  kind: account
  from: "Strava <no-reply@strava.com>"
  subject: "Uh oh! Dani just took your course record"
  body: |
    Dani Ferreira beat your time on Reservoir Hill by four seconds.
    Their time: 3:41. Yours: 3:45.
    [View the leaderboard](https://www.strava.com/segments/48201)
    Give them kudos, then go and get it back.
    Strava, San Francisco. [Turn off these emails](https://www.strava.com/settings/email)
- label: ham
  kind: booking
  from: "Hartley Motors Service <service@hartleymotors.co.uk>"
  subject: "Your MOT is booked for Monday"
  body: |
    Dear Mrs Doyle,
    We have your Honda Jazz booked for an MOT and interim service on 16 March at 8.30am, at £179 in total. We'll ring before doing any extra work.
    Please bring the locking wheel nut key.
    [Change booking](https://v8n3.mjt.lu/lnk/AF5/1/booking) | [Directions](https://v8n3.mjt.lu/lnk/AF5/2/map)
    Hartley Motors Ltd, Kendal
- label: ham
  kind: newsletter
  from: "Saltmarsh Tea <kettle@saltmarshtea.com>"
  subject: "Should we keep writing?"
  body: |
    You haven't opened our letters for a while, and we'd hate to be clutter.
    If you still want new teas and the odd discount, tap below and take 15% off with STILLHERE. Otherwise we'll remove you next week, no hard feelings.
    [Keep me on the list](https://ctrk.klclick1.com/l/01JM4_0)
    Portland, Maine. [Unsubscribe now](https://ctrk.klclick1.com/l/01JM4_1)
- label: ham
  kind: alert
  from: "Affirm <no-reply@affirm.com>"
  subject: "Upcoming payment: $62.25 on Friday"
  body: |
    Hi Jamal,
    Payment 3 of 4 for your Guitar Center purchase is due October 17. AutoPay is on, so we'll use your debit card ending in 0417.
    After this, you'll have $62.25 left.
    [Manage payments](https://www.affirm.com/u/loans) | [Help](https://helpcenter.affirm.com)
    Affirm, Inc., San Francisco, CA
- label: ham
  kind: receipt
  from: "Takealot <info@takealot.com>"
  subject: "Payment confirmation for order 184209377"
  body: |
    Hi Thandi,
    We've received your payment of R 1,048.00.
    Rechargeable LED lantern x2, R 598
    Cordless kettle, R 450
    Collect from the Midrand pickup point from Thursday. We'll send a QR code when it's ready.
    [Track order](https://www.takealot.com/account/orders) | [Help Centre](https://www.takealot.com/help)
- label: ham
  kind: newsletter
  from: "LEGO Insiders <news@e.lego.com>"
  subject: "2x points and a gift with purchase 🧱"
  body: |
    New | Exclusives | Offers
    You have 2,340 points, Ben. Until the 16th, every set earns double, and orders over $130 come with a little winter market stall.
    [Start building](https://click.e.lego.com/i1)
    While supplies last, one gift per household. ©2025 The LEGO Group. [Unsubscribe](https://click.e.lego.com/i2)
- label: ham
  kind: account
  from: "Shopify <mailer@shopify.com>"
  subject: "Payout for Feb 10 ($684.19 USD)"
  body: |
    Moss & Minnow, your payout is on the way.
    Charges $742.00
    Refunds -$32.00
    Fees -$25.81
    It should reach the account ending in 9045 within two business days.
    [View payout](https://admin.shopify.com/payments/payouts) | [Help Center](https://help.shopify.com)
    Shopify, Ottawa, ON
- label: ham
  kind: newsletter
  from: "Kroger <kroger@e.krogermail.com>"
  subject: "4X fuel points this Friday ⛽"
  body: |
    Weekly Ad | Coupons | Pickup
    You have 412 fuel points, Sherry. That's 40¢ off a gallon.
    Digital deals this week: chicken breasts $1.99/lb, blueberries 2 for $5, ice cream $2.49.
    [Clip coupons](https://click.e.krogermail.com/f1)
    With card. Limits apply. The Kroger Co., Cincinnati. [Unsubscribe](https://click.e.krogermail.com/f2)
- label: ham
  kind: alert
  from: "Lake County Treasurer <noreply@invoicecloud.net>"
  subject: "Property tax payment confirmation"
  body: |
    Dear Eugene Park,
    We received your second installment for parcel 14-22-108-031.
    Amount: $2,318.40 by e-check
    Confirmation: 48201937
    It may take three business days to appear in county records. Keep this email as your receipt.
    [View payment history](https://www.invoicecloud.com/portal/lakecounty) | [Go paperless](https://www.invoicecloud.com/portal/paperless)
- label: ham
  kind: newsletter
  from: "Nonna Pia's Deli <no-reply@toast-restaurants.com>"
  reply_to: "ciao@nonnapiasdeli.com"
  subject: "Lasagna trays are back for game day 🏈"
  body: |
    Let us cook on Sunday. Order by Friday night and pick up hot or ready to bake.
    Lasagna, feeds 10: $58
    Three-foot Italian sub: $49
    A dozen cannoli: $24
    [Order ahead](https://order.toasttab.com/online/nonna-pias)
    Loyalty members earn double points. 88 Federal Street. [Unsubscribe](https://www.toasttab.com/unsubscribe/np4)

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Royal Mail <no-reply@royalmail.com>"
  subject: "Sorry, we missed you"
  body: |
    We tried to deliver your parcel from Wool Warehouse at 11:42 today, but nobody was in and it wouldn't fit through the letterbox.
    Tracking number: QM 4418 2207 5GB
    We'll automatically try again on the next working day. If that doesn't suit, you can choose a Safeplace, a neighbour or another date. Redelivery is always free.
    [Manage your delivery](https://www.royalmail.com/track-your-item)
    After two attempts, we'll hold it at your local Customer Service Point for 18 days before returning it to the sender. Royal Mail Group Ltd.
- label: ham
  from: "DHL Express <noreply.odd@dhl.com>"
  subject: "Import duty payment required for your shipment"
  body: |
    Hello Simon Achterberg,
    Your shipment with waybill number 4471902286 from KYOTO KNIFE WORKS has arrived in Canada, and customs has assessed duties and taxes.
    Duty: CAD 14.20
    GST/HST: CAD 31.85
    Processing fee: CAD 18.00
    Total: CAD 64.05
    You can view the commercial invoice and customs entry before you pay. Delivery is scheduled for Thursday once payment is received. You may also choose to clear the goods yourself.
    [View documents and pay](https://del.dhl.com/CA/k2)
    DHL Express. Excellence. Simply delivered.
- label: ham
  from: "Amazon.com <shipment-tracking@amazon.com>"
  subject: "Delivered: \"Brita Replacement Filters...\" and 2 more items"
  body: |
    Your package was left near the front door or porch.
    [See delivery photo](https://www.amazon.com/progress-tracker)
    Order # 113-4402918-7731046
- label: ham
  from: "United Airlines <notifications@united.com>"
  subject: "Your flight to Newark has been canceled"
  body: |
    Confirmation number: H7K2QD
    We're sorry, Ms. Brandt. UA1842 from Chicago O'Hare on July 16 was canceled because of severe thunderstorms and air traffic control restrictions.
    We've rebooked you on UA622, departing tomorrow at 7:05 a.m., seat 23C. Your checked bag will be transferred automatically.
    If this doesn't work for you, pick another flight or join a standby list at no charge. If you decide not to travel, you're entitled to a refund to your original form of payment.
    [Review options](https://www.united.com/trips)
- label: ham
  from: "IRCTC <ticketadmin@irctc.co.in>"
  subject: "Booking Confirmation on IRCTC, Train: 12952, 14-Nov-2025, 3A, NDLS - MMCT"
  body: |
    Dear Customer,
    Thank you for using IRCTC's online rail reservation facility. Your e-ticket has been booked and the details are indicated below.
    PNR No: 2840017365. Quota: General
    Passenger 1: Amit Saxena, 41, Male, CNF, Coach B4, Berth 27, Side Lower
    Passenger 2: Ritu Saxena, 38, Female, RAC 6
    Total Fare: Rs. 6,205.40 inclusive of catering, convenience fee and travel insurance
    One passenger must carry original ID proof during the journey. Kindly check the charting status before boarding. Do not print unless extremely necessary.
- label: ham
  from: "Uber Receipts <noreply@uber.com>"
  subject: "Your Friday evening trip with Uber"
  body: |
    Thanks for riding, Elise
    Total $23.84
    Trip fare $16.90
    Booking fee $3.19
    Airport surcharge $3.75
    Paid with Apple Pay Visa ••••5120
    You rode with Mohamed, 4.96 rating. UberX, 8.2 miles, 19 min
    9:14 PM Terminal 2 Arrivals
    9:33 PM Grand Ave and 5th St
    [Rate or tip](https://riders.uber.com/trips) | Download PDF | Report lost item
    A temporary hold was placed on your card and will be removed shortly. Fare does not include fees that may be charged by your bank.
- label: ham
  from: "Australia Post <noreply@notifications.auspost.com.au>"
  subject: "Your parcel is ready to collect"
  body: |
    It's in the Parcel Locker at Marrickville. Use access code 771 204 within 48 hours.
    [Tracking details](https://auspost.com.au/mypost/track)
- label: ham
  from: "Airbnb <automated@airbnb.com>"
  subject: "Reservation confirmed for Hobart"
  body: |
    You're all set, Nick!
    Sunny cottage in Battery Point
    Entire home hosted by Gillian
    Check-in: Thursday 6 March, after 3:00 pm
    Checkout: Sunday 9 March, by 10:00 am
    Guests: 2 adults, 1 infant
    Confirmation code: HM4TQ8ZKWE
    Price breakdown
    $210.00 x 3 nights: $630.00
    Cleaning fee: $80.00
    Service fee: $100.24
    Total (AUD): $810.24
    You've paid half today. The remainder will be charged to your Mastercard on 25 February.
    House rules: self check-in with lockbox, no pets, no parties or events, quiet hours after 10 pm. You'll get the entry instructions and wifi password 48 hours before you arrive.
    Cancellation policy: free cancellation before 3:00 pm on 1 March. After that, cancel before check-in for a partial refund.
    A note from your host: "Looking forward to having you. I'll set up the portacot, and Salamanca Market is a five minute walk on Saturday morning."
    [View full itinerary](https://www.airbnb.com.au/trips)
    To protect your payment, never transfer money or communicate outside of the Airbnb website or app.
- label: ham
  from: "Fern & Fable <store+5521@t.shopifyemail.com>"
  reply_to: "hello@fernandfable.com"
  subject: "Order #10482 confirmed"
  body: |
    Thank you for your purchase!
    Hi Abby, we're getting your order ready to be shipped. We will notify you when it has been sent.
    [View your order](https://fernandfable.com/orders/a81) or Visit our store
    Order summary
    Linen Apron, Sage × 1 $42.00
    Beeswax Wraps × 2 $28.00
    Discount WELCOME10 -$7.00
    Shipping $6.95
    Taxes $4.41
    Total $74.36 USD
    Shipping method: USPS Ground Advantage. Payment: Shop Pay ending with 0193. Billing address same as shipping.
    If you have any questions, reply to this email.
- label: ham
  from: "FedEx <trackingupdates@fedex.com>"
  subject: "Delivery exception: we need more address information"
  body: |
    Hi, Raymond. Your package from Crutchfield couldn't be delivered today because the apartment number is missing.
    Tracking ID: 7749 0182 3365
    Service: FedEx Home Delivery
    Weight: 11.4 lb
    Scheduled delivery: pending
    Sign in to FedEx Delivery Manager to add the details or have it held at a nearby Walgreens for free. We'll keep it for five business days.
    [Manage delivery](https://www.fedex.com/fedextrack)
    This tracking update was sent at your request. Please do not respond to this message, as the mailbox is unattended.
- label: ham
  from: "OpenTable <no-reply@opentable.com>"
  subject: "Are you still coming to Juniper Grill?"
  body: |
    Table for 4, tomorrow at 7:30 pm, patio.
    [I'll be there](https://www.opentable.com/c/8) | Modify | Cancel
- label: ham
  from: "Octopus Energy <hello@octopus.energy>"
  subject: "Time for a meter reading"
  body: |
    Hi Bethan,
    We haven't had a gas reading from you since May, and your smart meter isn't talking to us. Could you send one in the next few days so your bill is based on what you've really used?
    [Submit my reading](https://octopus.energy/dashboard)
    Your account is £142.60 in credit and your Direct Debit is £118 a month. The price cap changes on 1 October, and we'll write separately with your new unit rates and standing charge.
    Love and power,
    The Octopus team
- label: ham
  from: "Verizon <vzwmail@ecrmemail.verizonwireless.com>"
  subject: "Your bill is ready"
  body: |
    Total due: $164.27. Auto Pay is scheduled for 08/21. It's $12 higher because of one TravelPass day.
    [View bill](https://www.verizon.com/bill)
- label: ham
  from: "Zalando <info@service-mail.zalando.co.uk>"
  subject: "We've received your return"
  body: |
    Hello Imogen,
    Your parcel has made it back to us, and we've refunded £84.98 to your original payment method. Depending on your bank, it can take up to five working days to show.
    Returned items:
    Wide leg trousers, navy, size 12, £39.99. Reason: too long
    Ankle boots, black, size 6, £44.99. Reason: too narrow
    Any part paid by gift card has gone back to your account balance. If you sent items from several orders, you'll get a separate email for each.
    [View returns](https://www.zalando.co.uk/myaccount)
- label: ham
  from: "Instacart <orders@instacart.com>"
  subject: "Your Aldi order receipt"
  body: |
    Your shopper Denise delivered your order at 4:52 PM.
    21 items found, 2 replacements, 1 refund
    Replaced: Whole milk, 1 gal, with 2% milk, $3.19
    Replaced: Roma tomatoes with vine tomatoes, 1.4 lb, $2.65
    Out of stock: Sourdough loaf, refunded $3.79
    Items subtotal $78.42
    Service fee $4.10
    Tip $12.00
    Total charged $96.33
    Your card was temporarily authorized for $110. You should see the hold removed within 7 business days.
    [Rate your order](https://www.instacart.com/orders)
- label: ham
  from: "Eventbrite <noreply@order.eventbrite.com>"
  subject: "Your tickets for Intro to Beekeeping"
  attach: ["tickets-9920417.pdf"]
  body: |
    Paula, you're going! 2 x General Admission, Saturday 10 AM, Grange Hall. Show the QR code at the door.
    [Go to My Tickets](https://www.eventbrite.com/mytickets)
- label: ham
  from: "Toyota Owners <recalls@e.toyota.com>"
  subject: "Important safety recall for your 2021 RAV4"
  body: |
    This notice applies to your vehicle, VIN ending 048812.
    Dear Toyota Customer,
    Toyota has decided that a defect which relates to motor vehicle safety exists in certain vehicles. A sensor in the front passenger seat may have been improperly manufactured and could short circuit. If this happens, the airbag may not deploy as designed, increasing the risk of injury in a crash.
    What will Toyota do? Any authorized dealer will inspect the sensor and, if necessary, replace it FREE OF CHARGE. The inspection takes about an hour, and a loaner or shuttle may be available.
    What should you do? Please contact your dealer to schedule an appointment as soon as possible. Until the remedy is performed, if the airbag warning light comes on, do not allow anyone to ride in that seat.
    [Look up your VIN](https://www.toyota.com/recall)
    If you previously paid for this repair, you may be eligible for reimbursement. If you no longer own the vehicle, please let us know. You will also receive this notice by first class mail. We apologize for the inconvenience.
- label: ham
  from: "Evri <donotreply@evri.com>"
  subject: "Your Vinted parcel is out for delivery"
  body: |
    Your courier Dave will be with you between 14:00 and 16:00 today.
    [Track or divert](https://www.evri.com/track)
- label: ham
  from: "Hilton Garden Inn <noreply@h6.hilton.com>"
  subject: "Your folio from your recent stay"
  attach: ["Folio_88214.pdf"]
  body: |
    Dear Mr. Osei,
    Thank you for staying with us in Raleigh. A copy of your final bill is attached.
    Room 412, two nights: $318.00
    State and occupancy taxes: $42.14
    Self parking: $24.00
    The Shop: $7.50
    Charged to American Express ending 2004: $391.64
    Balance: $0.00
    The incidental hold will be released by your card issuer. Honors points will post within 72 hours of checkout. For billing questions, please contact the front desk. Safe travels.
- label: ham
  from: "Blue Dart <noreply@bluedart.com>"
  subject: "Shipment out for delivery - AWB 80412293756"
  body: |
    Dear Consignee, your shipment will be delivered today. Please share OTP 4471 with our executive only at the time of delivery. COD amount: Rs. 1,299.
- label: ham
  from: "Hydro One <noreply@hydroone.com>"
  subject: "Planned power outage in your area on May 8"
  body: |
    Dear customer,
    Our crews will be replacing poles and trimming trees near your service address on Concession Road 4. To do this safely, we need to turn off the power on Thursday, May 8 from 9 a.m. to about 1 p.m. In case of bad weather, the work will move to May 9.
    Please charge your phones, keep fridge doors closed and make arrangements if you rely on a well pump or medical equipment.
    [View the outage map](https://www.hydroone.com/outages)
    Thank you for your patience.
- label: ham
  from: "eBay <ebay@ebay.com>"
  subject: "You made the sale! Garmin Forerunner 245"
  body: |
    Great news, your item sold and the buyer has paid.
    Sold for: $96.00 + $8.45 shipping
    Buyer: trailmom_77
    Ship by: Wednesday, Sep 10
    Pack it carefully and send it only to the address on the order details page. When you buy your label on eBay, tracking is uploaded automatically. Your funds, less final value fees, will be included in your next payout.
    [Get shipping label](https://www.ebay.com/sh/ord)
    Keep all communication on eBay to stay covered by seller protection.
- label: ham
  from: "LNER <no-reply@email.lner.co.uk>"
  subject: "Your Delay Repay claim has been approved"
  body: |
    Hello Alistair,
    We're sorry that your 17:30 from London King's Cross to Newcastle on 3 February arrived 68 minutes late, due to damage to the overhead wires near Peterborough.
    We've checked your ticket and you're due compensation of £74.20. It'll be paid to the card you booked with in the next three to five working days.
    Claim reference: DR-2204-8817
    If you think we've got this wrong, you can appeal within 28 days.
    [View claim](https://delayrepay.lner.co.uk/c)
    LNER Customer Solutions
- label: ham
  from: "Blue Bottle Coffee via Square <receipts@messaging.squareup.com>"
  subject: "Receipt from Blue Bottle Coffee #k7Qe"
  body: |
    Oat latte $6.50
    Almond croissant $5.25
    Tip $2.00
    Total $13.75
    Visa 3318 (Contactless). Auth code 04417C
- label: ham
  from: "Telstra <no-reply@telstra.com>"
  subject: "Your nbn technician appointment is confirmed"
  body: |
    Hi Georgia,
    A technician will visit on Tuesday 15 April between 8am and 12pm to upgrade your connection to fibre. Someone over 18 needs to be home for the whole appointment, and if you're renting you'll need your landlord's permission.
    Your internet may be off for up to two hours. Your Smart Modem will switch to 4G backup in the meantime. There's no charge for a standard installation.
    [Reschedule in My Telstra](https://www.telstra.com.au/mytelstra)
    Order reference: A7741 0928
- label: ham
  from: "Wildgrain Pantry <subscriptions@wildgrainpantry.com>"
  subject: "Your next box ships in 3 days"
  body: |
    Hi Marisol,
    Just a heads up that your recurring order will be processed on Friday, and your card ending in 6674 will be charged $58.50.
    In this delivery: 2 x Maple Pecan Granola, 1 x Steel Cut Oats, 1 x Almond Butter
    Going away or still stocked up? You have until Thursday at midnight to skip, swap products, change your address or push back the date. After that we can't make changes.
    [Manage subscription](https://wildgrainpantry.com/tools/recurring)
    Thanks for being a subscriber!
- label: ham
  from: "Enterprise Rent-A-Car <no-reply@enterprise.com>"
  subject: "Confirmed: reservation 1884203917 at Calgary Airport"
  body: |
    Thank you, Heather. We look forward to seeing you.
    Pick-up: Saturday, August 2 at 11:30 AM
    Return: Saturday, August 9 at 9:00 AM
    Vehicle: Intermediate SUV, Nissan Rogue or similar, automatic
    Unlimited kilometres. Child booster seat requested.
    Estimated total due at the counter: $712.38 CAD
    Please bring a valid driver's licence and a credit card in the renter's name. A $200 deposit will be held. Damage waiver and roadside protection are optional.
    [Modify or cancel](https://www.enterprise.ca/reserve)
- label: ham
  from: "USPS Informed Delivery <uspsinformeddelivery@email.informeddelivery.usps.com>"
  subject: "Your Daily Digest for Tue, 4/15"
  body: |
    You have 3 mailpieces and 1 inbound package arriving soon.
    [View dashboard](https://informeddelivery.usps.com/)
    Mail may arrive several days after you receive this notification.
- label: ham
  from: "Target <orders@oe.target.com>"
  subject: "Sorry, we had to cancel part of your order"
  body: |
    Hi Kim,
    The Threshold 3-Shelf Bookcase in order #912004471 sold out before we could ship it. We know that's disappointing, and we apologize.
    You haven't been charged for this item. Any pending authorization for $45.00 should drop off in a few days, and the coupon you used has been returned to your account.
    The rest of your order is ready for pickup at Roseville, and we'll hold it until Saturday. Tap "I'm on my way" in the app.
    [View order](https://www.target.com/orders)
- label: ham
  from: "Linkt <noreply@digital.linkt.com.au>"
  subject: "Your auto top up was unsuccessful"
  body: |
    Hi Darren,
    We tried to top up your toll account ending 4402 with $50.00, but the payment from your Visa was declined. Your balance is now $3.18.
    To keep your tag working, please update your card in the Linkt app or by typing linkt.com.au into your browser. If your account is suspended, trips in vehicle CXT42L may be issued as toll notices with extra admin fees.
    If you're having trouble paying, Linkt Assist can offer confidential support.
    The Linkt team
- label: ham
  from: "Apple <no_reply@email.apple.com>"
  subject: "Your receipt from Apple."
  body: |
    Duolingo, Super Family Plan (Annual), renews 9 Jan. £89.99 inclusive of VAT. Order ID MT4K8QZ2LX.
    [Report a Problem](https://reportaproblem.apple.com/)
- label: ham
  from: "British Airways <ba.custsvcs@email.ba.com>"
  subject: "Check-in is open for your flight to Toronto"
  body: |
    Dear Mrs Kaur,
    Booking reference: R4NW7T
    BA093 departs Heathrow Terminal 5 tomorrow at 13:10. You can now choose your seat and download your boarding pass.
    [Check in online](https://www.britishairways.com/checkin)
    Your allowance is one 23kg checked bag, a cabin bag and a handbag. Bag drop closes 60 minutes before departure. Please make sure your passport is valid and that you have an eTA or visa for Canada. Spare lithium batteries and power banks must travel in the cabin.
    We look forward to welcoming you on board.
- label: ham
  from: "Maplewood Apartments <donotreply@appfolio.com>"
  subject: "Maintenance request #2291 has been scheduled"
  body: |
    Hello Trevor,
    Your request, "kitchen faucet dripping and disposal hums but won't spin," has been assigned to Ace Plumbing. They'll come Thursday between 9 and 11 AM.
    You gave permission to enter if you're not home. Please clear out the cabinet under the sink and secure any pets.
    As a reminder, rent of $1,425.00 plus $48.20 for water and trash is due on the 1st. You can pay by eCheck with no fee.
    [Open resident portal](https://maplewood.appfolio.com/connect)
- label: ham
  from: "Purolator <notificationservice@purolator.com>"
  subject: "Your shipment is delayed / Votre envoi est retardé"
  body: |
    PIN 335004812276 is delayed due to winter road closures. New estimated delivery: Monday by end of day.
    [Track](https://www.purolator.com/track)
- label: ham
  from: "Kickstarter <no-reply@kickstarter.com>"
  subject: "Response needed: Pocket Loom is ready to ship"
  body: |
    Hi Greta,
    Tiny Weaver Co. needs some information to deliver your reward. You pledged $68 for the Maple Starter Kit.
    Please complete the backer survey to choose your yarn colors and confirm your shipping address. Addresses will be locked on March 3, and the creator can't send anything until you respond.
    [Complete survey](https://www.kickstarter.com/profile/surveys)
    From the creator: "The pallets have cleared customs at last. Thank you for sticking with us through the delays!"
    Change your notification settings
- label: ham
  from: "Airtel <ebill@airtel.com>"
  subject: "Payment received for your Xstream Fiber connection"
  attach: ["Receipt_7044182.pdf"]
  body: |
    Dear Customer, thank you for your payment of ₹1,178.82 via UPI. Your outstanding is now nil. Receipt is enclosed herewith.
- label: ham
  from: "AO <delivery@ao.com>"
  subject: "Your washing machine arrives tomorrow"
  body: |
    Hi Sue,
    We'll be with you between 7am and 11am with your Bosch Series 4. The driver will ring when they're about 20 minutes away.
    You've added installation and recycling, so please make sure the old machine is empty, the water valve turns off and there's a clear path from the door. Let us know about any parking restrictions or narrow stairs.
    [Track your order](https://ao.com/track)
    Remember to register with the manufacturer within 30 days for your five year warranty.
- label: ham
  from: "Best Buy <bestbuyinfo@emailinfo.bestbuy.com>"
  subject: "Your Geek Squad repair is complete"
  body: |
    Service order 00418-77215
    Hi Leonard,
    Good news, your HP Pavilion is ready. Our Agents replaced the battery, updated the operating system and ran a full diagnostic. Your files were not affected.
    Parts and labor are covered by your My Best Buy Total membership, so the amount due is $0.00.
    Please schedule a pickup at our Brookfield store and bring a photo ID. We'll test it with you before you leave. Repairs are guaranteed for 30 days.
    [Schedule pickup](https://www.bestbuy.com/services/repairs)
- label: ham
  from: "Ticketmaster <customer_support@email.ticketmaster.com>"
  subject: "Your event has been rescheduled"
  body: |
    Hi Joel,
    Due to illness, the show at Red Rocks Amphitheatre on June 11 has been moved to Tuesday, September 23 at 7:30 PM.
    Your tickets are still good, and there's nothing you need to do. Section GA, order 28-44170/DEN. Parking passes will also be honored.
    Can't make the new date? The Event Organizer is offering refunds for the next 30 days. If you transferred your tickets, the recipient will need to send them back to you first.
    [View order](https://my.ticketmaster.com/orders)
    Ticketmaster Fan Support
- label: ham
  from: "Giftcards at Waterstones <giftcards@waterstones.com>"
  subject: "Auntie Jo has sent you a £25 eGift card"
  body: |
    "Happy 16th, Ollie! Get something with dragons in. Love Jo and Pete x"
    [View your gift](https://www.waterstones.com/egift/7k)
    Spend online or in any shop.
- label: ham
  from: "HM Revenue & Customs <noreply@tax.service.gov.uk>"
  subject: "You have a new message from HMRC"
  body: |
    Dear Mr Daniel Frost,
    You have a new message about your tax calculation for the last tax year. To read it, sign in to your HMRC online account or use the HMRC app.
    For security reasons, we have not included a link with this email.
    Why you got this email: you chose to get online notifications instead of letters by post. If you are unsure an email is from HMRC, do not reply or click on any links. Search GOV.UK for 'avoid and report internet scams'.
    From HMRC PAYE
- label: ham
  from: "myGov <noreply@my.gov.au>"
  subject: "You have a new myGov Inbox message"
  body: |
    You have a new message from Centrelink. Sign in to myGov to read it.
    Regards, myGov team
    Do not reply to this email.
- label: ham
  from: "Social Security Administration <no-reply@ssa.gov>"
  subject: "Your cost-of-living adjustment notice is available online"
  body: |
    Your benefit amount will increase in January. You can now view your COLA notice in the Message Center of your personal my Social Security account, weeks before it would arrive in the mail.
    The notice shows your new monthly payment and any deduction for Medicare premiums. You do not need to apply or pay anything to receive the increase.
    [Sign in](https://www.ssa.gov/myaccount)
    We will never threaten you, suspend your number or demand payment by gift card, wire transfer or cryptocurrency. Please do not reply to this automated message.
- label: ham
  from: "Canada Revenue Agency <do_not_reply-ne_pas_repondre@cra-arc.gc.ca>"
  subject: "New mail from the Canada Revenue Agency"
  body: |
    English version *** La version française suit ***
    Dear Natalie Gagnon,
    The Canada Revenue Agency (CRA) sent you new mail online called: Notice of assessment.
    This mail may require your attention. If you have My Account, sign in and select "Mail" to read it. If you signed up to receive mail online but don't have My Account, go to the CRA website to register.
    Depending on your situation, it may include your refund or balance owing and your RRSP deduction limit.
    This is an automated email message. Please do not reply.
- label: ham
  from: "Income Tax Department <intimations@cpc.incometax.gov.in>"
  subject: "Intimation u/s 143(1) for PAN AXXPXXXX4K, AY 2025-26"
  attach: ["AXXPXXXX4K_2025.pdf"]
  body: |
    Dear Taxpayer,
    Your return of income has been processed at the Centralized Processing Centre and a refund of Rs. 12,430 has been determined, including interest under section 244A. The same will be credited to your pre-validated bank account.
    Please find the intimation order attached. If you do not agree with the computation, you may file a rectification request on the e-Filing portal.
    The Department never asks for your PIN, passwords or similar access information through e-mail.
    Regards,
    CPC, Bengaluru
- label: ham
  from: "California DMV <noreply@dmv.ca.gov>"
  subject: "Your vehicle registration expires soon"
  body: |
    Registration for your 2016 Subaru, plate ending 482, expires on 09/30. Fees due: $247.00.
    A smog certification is required this year. The station will send us the result electronically. We must also have proof of insurance on file.
    Renew online or at a DMV Now kiosk and skip the trip to the office. Allow two weeks for your sticker to arrive. Penalties apply to late payments. If the vehicle will not be driven, you may file for planned nonoperation.
    [Renew registration](https://www.dmv.ca.gov/renew)
    You enrolled in paperless notices.
- label: ham
  from: "HM Passport Office <hm.passport.office@notifications.service.gov.uk>"
  subject: "We need a new photo for your application"
  body: |
    Dear Lucy Tranter,
    Application reference: PEX 441 820 7735
    We cannot accept the photo you sent because there is a shadow behind your head and glare on your glasses.
    Sign in to track your application and upload another one. It must be taken against a plain, light-coloured background in the last month. You do not need to pay again.
    https://www.passport.service.gov.uk/track
    We cannot continue until we get it. Do not book travel until you have your new passport.
- label: ham
  from: "USCIS <no-reply@uscis.dhs.gov>"
  subject: "We have taken an action on your case"
  body: |
    Receipt number IOE09XXXX4417, Form N-400. Sign in to your online account to view your case status and any notices.
    https://my.uscis.gov
- label: ham
  from: "Leeds City Council <noreply@leeds.gov.uk>"
  subject: "Changes to your bin collections over Christmas"
  body: |
    Dear resident,
    There will be no collections on Christmas Day, Boxing Day or New Year's Day. Your black bin will be emptied on Saturday 28 December instead, and your green recycling bin on Saturday 4 January. Please put them out by 7am.
    Foil wrapping paper and polystyrene can't be recycled. Real trees can be taken to any household waste site. Garden waste collections restart in March.
    [Check your bin day](https://www.leeds.gov.uk/bins)
    You signed up for bin reminders with your council tax account.
- label: ham
  from: "Travis County Jury Office <jury@traviscountytx.gov>"
  subject: "Jury service: you do not need to report"
  body: |
    Juror 104882: the case assigned for Monday has settled. You are released, and your service is complete. Thank you.
- label: ham
  from: "BallotTrax <updates@ballottrax.net>"
  subject: "Your ballot has been accepted"
  body: |
    Hello Wendy, Jefferson County Elections has verified your signature and your mail ballot will be counted. Thank you for voting!
- label: ham
  from: "MyChart <donotreply@mychart.clevelandclinic.org>"
  subject: "You have a new test result"
  body: |
    Hello Gloria,
    A new result is available in your MyChart account. Results are released as soon as they're ready, so you may see this before your provider has reviewed it. Please allow three business days for your care team to comment.
    You also have an upcoming visit on March 4. Save time by completing eCheck-In, where you can confirm your medications, allergies and insurance and pay your copay.
    [Log in to MyChart](https://mychart.clevelandclinic.org/)
    If this is a medical emergency, call 911. This mailbox is not monitored.
- label: ham
  from: "Express Scripts <pharmacy@orders.express-scripts.com>"
  subject: "Your prescription has shipped"
  body: |
    Dear Frank,
    Your 90-day supply of ATO*** 20 mg tablets, Rx ending 4471, is on its way and should arrive by Friday. Your cost after insurance was $9.00.
    Another medication, LIS***, has no refills remaining. We've contacted your doctor for a renewal and will let you know when we hear back. Your pills may look different if the generic manufacturer has changed.
    [Track your order](https://www.express-scripts.com/orders)
    Pharmacists are available 24/7 to answer questions about dosage or side effects.
- label: ham
  from: "Parkside Surgery <parkside.surgery@nhs.net>"
  subject: "Invitation: your flu and COVID-19 vaccinations"
  body: |
    Dear Mr Bhatt,
    Our records show that you are eligible for free flu and COVID-19 vaccinations this autumn because of your age or a long-term condition such as diabetes or asthma.
    We are running clinics on Saturday 4 and Saturday 18 October, from 8.30am to 1pm. You can have both jabs at the same visit. Please book through the NHS App, or ring reception after 11am when the lines are quieter.
    On the day, wear a short-sleeved top and use the side entrance. The car park will be reserved for blue badge holders. Please do not come if you have a high temperature, and tell the nurse if you take blood thinners or have ever had a serious allergic reaction.
    You are also due for your annual review. The healthcare assistant can check your blood pressure and weight while you're here, and give you a form for your blood test.
    If you have already been vaccinated at a pharmacy or wish to decline, let us know so we can update your record and stop sending reminders.
    Kind regards,
    Parkside Surgery
- label: ham
  from: "HotDoc <no-reply@hotdoc.com.au>"
  subject: "Reminder: appointment tomorrow with Dr Nguyen"
  body: |
    9:20 am at Northcote Family Medical. Please bring your Medicare card. Late cancellations incur a $40 fee.
    [Confirm](https://www.hotdoc.com.au/a/5)
- label: ham
  from: "UnitedHealthcare <notifications@member.uhc.com>"
  subject: "Your Explanation of Benefits is ready"
  body: |
    Hi Stephen, we've processed a claim from Valley Imaging Center.
    Provider billed: $1,420.00
    Network discount: $868.00
    Plan paid: $341.60
    You may owe: $210.40
    This is not a bill. You've now met $1,500 of your $1,500 deductible and $1,884 of your out-of-pocket maximum. Compare this with the statement from your provider before paying. You can use your HSA.
    [View claim](https://member.uhc.com/claims)
    If you disagree with our decision, you have 180 days to appeal. Language assistance is available at no cost.
- label: ham
  from: "Dr Lal PathLabs <reports@lalpathlabs.com>"
  subject: "Your test report is ready - Lab No. 448120937"
  attach: ["448120937.pdf"]
  body: |
    Dear Mrs. Sunita Rao, please find attached your Thyroid Profile and HbA1c report. Kindly consult your physician for interpretation. Wishing you good health.
- label: ham
  from: "Bright Smiles Dental <reminders@brightsmilesdental.ca>"
  subject: "Ethan is overdue for a cleaning"
  body: |
    Hi Mrs. Kowalski,
    It's been nine months since Ethan's last checkup, and Dr. Lam wanted to keep an eye on that back molar. We have after-school openings on the 12th and 19th, and could see you at the same time.
    Many insurance plans reset on December 31, so it's a good time to use any remaining benefits. We bill your insurer directly and accept the Canadian Dental Care Plan.
    [Request an appointment](https://brightsmilesdental.ca/book)
    Or just reply to this email.
    Carol at the front desk
- label: ham
  from: "Service NSW <noreply@service.nsw.gov.au>"
  subject: "Your Working with Children Check has been cleared"
  body: |
    Dear Olivia,
    Your application has been assessed and you are cleared for paid and volunteer work with children in New South Wales. Your clearance is valid for five years and is subject to ongoing monitoring.
    Give your WWCC number, surname and date of birth to your employer so that they can verify it online. You won't receive a card, but you can add it to the Service NSW app.
    By law you must update your details within three months if your name or address changes.
- label: ham
  from: "TV Licensing <donotreply@tvlicensing.co.uk>"
  subject: "Mrs Denton, your new TV Licence is ready"
  body: |
    Licence number ending 4418. Postcode ending 7HP.
    Thank you for paying by Direct Debit. Your licence has renewed automatically and you're covered until 31 August next year to watch live TV on any channel and use BBC iPlayer.
    Your monthly payments will continue on or around the 1st, and there's nothing you need to do. You can view your payment plan, download your licence or tell us you've moved by signing in.
    [View your licence](https://www.tvlicensing.co.uk/yourlicence)
    We include your name and part of your postcode in our emails.
- label: ham
  from: "EPFO <noreply@epfindia.gov.in>"
  subject: "Claim settled"
  body: |
    Dear Member, your PF transfer claim against UAN XXXX8841 has been settled. The amount will reflect in your passbook within 3 working days.
- label: ham
  from: "Oakville Public Library <notices@opl.ca>"
  subject: "Hold available, and 2 items due soon"
  body: |
    Hello Miriam,
    The following item is waiting for you on the hold shelf at Glen Abbey Branch until October 9:
    The Covenant of Water (large print)
    These items are due in three days and could not be renewed because other customers are waiting:
    Dog Man: The Scarlet Shedder
    Lonely Planet Portugal
    We no longer charge overdue fines, but items more than 21 days late will be billed as lost. The outdoor book drop is open around the clock.
    [My account](https://opl.ca/account)
- label: ham
  from: "Banfield Pet Hospital <noreply@banfield.com>"
  subject: "Pepper's visit summary"
  attach: ["Pepper_visit.pdf"]
  body: |
    Pepper got her rabies booster and heartworm test today. She weighs 42 lbs. Mild sleepiness is normal; call us about any swelling or vomiting.
- label: ham
  from: "IRS Online Account <irs.online.services@irs.gov>"
  subject: "Confirmation of scheduled transaction"
  body: |
    You have successfully submitted a payment through Direct Pay.
    Confirmation number: 2204-4418-0937
    Payment amount: $1,850.00
    Payment date: June 16
    Reason: Estimated Tax, Form 1040-ES
    This confirms only that we received your request. Check your bank statement at least two business days after the payment date to verify that it was withdrawn. To modify or cancel, use Look Up a Payment no later than two business days beforehand.
    This is an automated email. Please do not reply.
- label: ham
  from: "Lifeblood <no-reply@lifeblood.com.au>"
  subject: "Your blood is on its way to save a life"
  body: |
    Thanks, Hamish. Your O negative donation has gone to Royal Adelaide Hospital. You can give again from 18 June.
- label: ham
  from: "PureGym <noreply@info.puregym.com>"
  subject: "Your Direct Debit has failed"
  body: |
    Hi Kieran,
    Your bank has told us that this month's payment of £26.99 was returned unpaid, so your PIN and app entry have been suspended for now.
    To get back in the gym, log in to the members' area and pay the outstanding amount by card. Access is restored straight away. If we don't receive it within 7 days your membership at Bristol Harbourside will end, and you may have to pay a joining fee to come back.
    [Go to my account](https://www.puregym.com/members)
    Team PureGym
- label: ham
  from: "Healthcare.gov <notices@healthcare.gov>"
  subject: "Final deadline: submit your documents"
  body: |
    Application ID ending 9044
    Tamara, we still need proof of your household income to confirm the information on your Marketplace application. If you don't send it by April 12, you could lose the premium tax credit that lowers your monthly health insurance bill.
    You can upload a recent pay stub, W-2 or tax return. Log in, select your current application and choose "Application details."
    [Submit documents](https://www.healthcare.gov/login)
    Already sent them? We'll contact you once they've been reviewed. Centers for Medicare & Medicaid Services

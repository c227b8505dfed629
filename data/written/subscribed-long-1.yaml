# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Apple <no_reply@email.apple.com>"
  subject: "Your receipt from Apple."
  body: |
    Receipt
    APPLE ACCOUNT t.okafor@example.com BILLED TO Visa .... 4417 DATE Mar 9, 2025 ORDER ID MT7Q2LZX4B DOCUMENT NO. 184920371156
    iCloud+ with 2 TB of Storage, Monthly, Renews Apr 9, 2025 $9.99
    Subtotal $9.99 Tax $0.82 TOTAL $10.81
    If you have any questions about your bill, [contact support](https://support.apple.com/billing). This email confirms payment for the iCloud+ plan listed above. You will be billed each plan period until you cancel by downgrading to the free storage plan from your iOS device, Mac, or PC.
    You may contact Apple for a full refund within 15 days of a monthly subscription upgrade or within 45 days after a yearly payment. Partial refunds are available where required by law.
    Account Settings • Purchase History • Terms of Sale • [Privacy Policy](https://www.apple.com/privacy)
    Copyright © 2025 Apple Inc. All rights reserved
- label: ham
  from: "PayPal <service@paypal.com>"
  subject: "Receipt for Your Payment to Reverb.com LLC"
  body: |
    Dana Whitlock, thanks for paying with PayPal.
    Hello, Dana Whitlock
    You paid $214.37 USD to Reverb.com LLC
    [View or Manage Payment](https://www.paypal.com/myaccount/activities)
    Transaction ID 7KD20418RM553902L Transaction date Jun 2, 2024 Merchant Reverb.com LLC Instructions to merchant You haven't entered any instructions.
    Description Unit price Qty Amount
    Delay pedal $189.00 1 $189.00 Shipping and handling $12.00 Tax $13.37 Total $214.37 USD
    Charge will appear on your credit card statement as PAYPAL *REVERB
    Issues with this transaction? You have 180 days from the date of the transaction to open a dispute in the Resolution Center.
    Help & Contact | Security | Apps
    PayPal is committed to preventing fraudulent emails. Emails from PayPal will always contain your full name. [Learn to identify phishing](https://www.paypal.com/us/security)
    Please don't reply to this email. Copyright © 1999-2024 PayPal, Inc. PayPal is located at 2211 N. First St., San Jose, CA 95131.
- label: ham
  from: "Amazon.com <shipment-tracking@amazon.com>"
  subject: "Shipped: \"Anker USB C Charger...\" and 2 more items"
  body: |
    Your Orders Your Account Buy Again
    Your package was shipped!
    Ordered Shipped Out for delivery Delivered
    Arriving tomorrow by 10 PM
    Luis - TUCSON, AZ Order # 113-4820917-6650234
    [Track package](https://www.amazon.com/progress-tracker)
    Anker USB C Charger, 65W Foldable Wall Block Quantity: 1 $29.99
    Brita Standard Replacement Filters, 4 Count Quantity: 1 $21.48
    Mesh Laundry Bags for Delicates Quantity: 1 $7.99
    Total $64.63
    Keep shopping for: Surge Protector Power Strip -23% $16.99, Cable Clips $5.99
    Unless otherwise noted, items sold by Amazon.com are subject to sales tax in select states in accordance with the applicable laws of that state. Your invoice can be accessed [here](https://www.amazon.com/your-orders).
    ©2025 Amazon.com, Inc. or its affiliates. Amazon and all related marks are trademarks of Amazon.com, Inc., 410 Terry Avenue N., Seattle, WA 98109.
- label: ham
  from: "Chase <no.reply.alerts@chase.com>"
  subject: "You made a $612.40 transaction with DISCOUNT TIRE"
  body: |
    Transaction alert
    You made a $612.40 transaction
    Account Chase Freedom Unlimited (...3308)
    Date Oct 14, 2024 at 3:12 PM ET
    Merchant DISCOUNT TIRE Amount $612.40
    You are receiving this alert because your transaction was more than the $100.00 level you set. Visit our Resource Center to help manage your payments.
    [Review account](https://secure.chase.com/web/auth)
    Securely access your accounts with the Chase Mobile® app or chase.com.
    ABOUT THIS MESSAGE
    Chase Mobile® app is available for select mobile devices. Message and data rates may apply. This service email was sent based on your alert settings and gives you updates and information about your Chase relationship. Chase cannot guarantee the delivery of alerts and notifications. Wireless or internet service provider outages or other circumstances could delay them. To protect your personal information, please don't reply to this message.
    © 2024 JPMorgan Chase & Co.
- label: ham
  from: "Uber Receipts <noreply@uber.com>"
  subject: "Your Thursday evening trip with Uber"
  body: |
    Total $31.84 November 7, 2024
    Thanks for riding, Priya
    We hope you enjoyed your ride this evening.
    Trip fare $22.16 Subtotal $22.16 Booking Fee $4.93 Airport Surcharge $5.50 Wait Time $0.47 Uber One Credits -$1.22
    Payments Mastercard ••••9021 $31.84
    A temporary hold of $31.37 was placed on your payment method. This is not a charge and will be removed. It should disappear from your bank statement shortly.
    [Switch Payment Method](https://riders.uber.com/trips) Download PDF
    You rode with Samuel 4.96 Rating. Has passed a multi-step safety screen. Rate or tip
    When you ride with Uber, your trips are insured in case of a covered accident.
    UberX 11.42 miles | 26 min
    Report lost item Contact support My trips
    Forgot password Privacy Terms
    Uber Technologies, 1725 3rd Street, San Francisco, California 94158
- label: ham
  from: "Netflix <info@account.netflix.com>"
  subject: "We're updating our prices"
  body: |
    Here's what is changing with your membership
    Hi Colleen,
    We hope you're enjoying everything Netflix has to offer. To deliver even more value for you, with stories that move you and make your day a little better, we're updating our prices.
    Your monthly price is increasing to $17.99 (pre-tax) on March 4, 2025. Your plan: Standard, 1080p, 2 supported devices at a time.
    [View All Plans](https://www.netflix.com/changeplan)
    As always, you can change your plan or cancel at any time by visiting your Account. We're here to help if you need it. Visit the Help Center for more info or contact us.
    The Netflix team
    Notification Settings Terms of Use Privacy Help Center
    This message was mailed to you by Netflix as part of your Netflix membership. SRC: 61F0A2_en_US
- label: ham
  from: "Google <no-reply@accounts.google.com>"
  subject: "Your Google Account has been inactive"
  body: |
    Sign in to keep your account
    You're receiving this message because this address is listed as the recovery email for hiking.pics.archive@gmail.com. If you don't recognize this account, you can remove your email from it.
    Your Google Account has not been used within a 2-year period. If you want to keep your Google Account, sign in before September 20, 2025.
    To protect user privacy and account data, Google will delete accounts that are not used, along with their content in Gmail, Drive and Photos. Activity includes reading an email, watching a YouTube video or downloading an app while signed in.
    [Learn more about the Inactive Google Account policy](https://support.google.com/accounts)
    You received this email to let you know about important changes to your Google Account and services.
    © 2025 Google LLC, 1600 Amphitheatre Parkway, Mountain View, CA 94043, USA
- label: ham
  from: "Delta Air Lines <DeltaAirLines@t.delta.com>"
  subject: "Your Flight Receipt - MARTIN HALE 18APR25"
  body: |
    Confirmation #: GQ7K2P SkyMiles® Member
    You're all set. If your plans change, be sure to make changes or cancel via My Trips on delta.com before your flight departs to maintain the value of your ticket.
    [MANAGE MY TRIP](https://www.delta.com/mytrips)
    Fri, 18APR DEPART ARRIVE
    DELTA 1482 Main Cabin (T) ATLANTA 8:15am DENVER 9:32am Seat 24C
    Ticket #: 0062219048831 Method of payment AX***********1009
    CHARGES Base Fare $264.19 United States - September 11th Security Fee $5.60 Transportation Tax $19.81 Passenger Facility Charge $4.50 Flight Segment Tax $5.20 TICKET AMOUNT $299.30 USD
    NONREF/PENALTY APPLIES
    Checked Bag Allowance: carry on FREE, first $35, second $45.
    Federal law forbids the carriage of hazardous materials aboard aircraft in your luggage or on your person. Spare lithium batteries are allowed in carry-on baggage only. Air transportation is subject to Delta's conditions of carriage.
- label: ham
  from: "Booking.com <noreply@booking.com>"
  subject: "🛄 Thanks! Your booking is confirmed at Hotel Miradouro"
  body: |
    Confirmation: 4418 902 736 PIN: 5528 (confidential)
    Thanks, Fiona! Your booking in Porto is confirmed.
    Hotel Miradouro is expecting you on 12 May. Your payment will be handled by the property. Make changes to your booking or ask the property a question in just a few clicks.
    [Modify your booking](https://secure.booking.com/myreservations)
    Your reservation 3 nights, Superior Double Room with Balcony
    Check-in Monday 12 May (from 15:00) Check-out Thursday 15 May (until 11:00)
    Booked for 2 adults. Breakfast is included in the final price.
    Cancellation cost until 9 May 23:59: € 0. From 10 May: € 118
    Room € 333.96, 6% VAT € 20.04, City tax € 18, Total price € 372
    Stay safe online: protect your security by never sharing your personal or credit card information over the phone, by email or chat.
    Copyright © 1996–2025 Booking.com, Oosterdokskade 163, Amsterdam
- label: ham
  from: "DoorDash <no-reply@doordash.com>"
  subject: "Order Confirmation for Wes from Thai Basil Kitchen"
  body: |
    Thanks for your order, Wes
    The estimated delivery time for your order is 7:05 PM - 7:15 PM. Track your order in the DoorDash app or website.
    [Track Your Order](https://www.doordash.com/orders)
    Paid with Apple Pay. Thai Basil Kitchen Total: $52.61
    Your receipt
    1x Pad See Ew • Chicken • Medium spicy $16.50
    1x Panang Curry • Tofu • Brown rice $17.95
    1x Fresh Spring Rolls $7.50
    Subtotal $41.95 Taxes $3.56 Delivery Fee $0.00 Service Fee $2.10 Dasher Tip $5.00 Total Charged $52.61
    You saved $7.18 with DashPass on this order.
    Drop-off option: Leave it at my door. This total is an estimate and may change if the merchant makes substitutions or items are unavailable.
    Get Order Help
    ©2024 DoorDash Inc., 303 2nd Street, San Francisco, CA 94107 Privacy Policy Help Center
- label: ham
  from: "Microsoft <microsoft-noreply@microsoft.com>"
  subject: "Your Microsoft 365 Family subscription will renew soon"
  body: |
    No action is needed to keep your benefits
    Hello Gordon,
    Thank you for being a Microsoft 365 subscriber. On Tuesday, August 12, 2025, your subscription is scheduled to automatically renew, and USD 129.99 including applicable taxes will be charged to Visa **6620.
    You'll continue to get Word, Excel, PowerPoint and Outlook, up to 6 TB of secure cloud storage and advanced security with Microsoft Defender for up to six people.
    To avoid being charged, cancel or turn off recurring billing at least two days before that date. You can also change how you pay in your Microsoft account.
    [Manage your subscription](https://account.microsoft.com/services)
    Subscription information: Microsoft 365 Family, Plan price USD 129.99/year
    Did you find this email helpful? Yes No
    Privacy Statement. Microsoft Corporation, One Microsoft Way, Redmond, WA 98052
- label: ham
  from: "UPS <mcinfo@ups.com>"
  subject: "UPS Update: Package Scheduled for Delivery Tomorrow"
  body: |
    Hi Renata, your package is arriving tomorrow.
    From CRUTCHFIELD CORPORATION
    Estimated Delivery Wednesday 01/22/2025 between 1:15 PM - 5:15 PM
    [Change Delivery](https://www.ups.com/deliverychange) | Track Your Package
    Signature required. Someone must be present to accept this shipment. Won't be home? Redirect it to a UPS Access Point® location or reschedule for another day.
    UPS Ground 1Z84E20W0391827745 Number of packages: 1 Weight: 18.4 LBS
    Get more control with UPS My Choice® Premium.
    ©2025 United Parcel Service of America, Inc. UPS, the UPS brandmark, and the color brown are trademarks of United Parcel Service of America, Inc. All rights reserved. Please do not reply directly to this email. UPS will not receive any reply message.
    Manage Delivery Alerts | Privacy Notice | Service Terms | Opt Out
- label: ham
  from: "Coinbase <no-reply@info.coinbase.com>"
  subject: "Your recurring buy of $50.00 of BTC is complete"
  body: |
    Your Bitcoin is now available in your account
    Your weekly recurring purchase was successful.
    Reference code KX7D29QP Payment method ALLY BANK ****5512 Date February 3, 2025
    Amount 0.00048870 BTC Price @ $98,240.12 / BTC Subtotal $48.01 Coinbase fee $1.99 Total $50.00
    You can trade right away. These funds will be available to send or cash out in 6 days, once your bank transfer clears.
    [View portfolio](https://www.coinbase.com/assets)
    Your next buy is scheduled for February 10. You can edit or cancel recurring buys any time from the asset page.
    Coinbase will never call to ask for your password, 2-step verification codes or seed phrase, or tell you to move funds to a new wallet. Crypto transactions are irreversible and balances are not FDIC or SIPC insured.
    © Coinbase 2025 | NMLS ID 1163082
- label: ham
  from: "Verizon <VZWMail@ecrmemail.verizonwireless.com>"
  subject: "Your bill is ready to view."
  body: |
    Auto Pay is scheduled. There's nothing you need to do.
    Shop | Support | My Verizon
    Your mobile bill is now available online.
    Account number ending in: 7731-00001
    Total amount due: $186.42 Auto Pay date: July 19, 2024
    Your bill is $12.00 higher than last month because of one TravelPass day on the line ending in 0148. Plans $140.00, device payments $23.05, services and perks $12.00, surcharges, taxes and government fees $11.37.
    [Review bill](https://www.verizon.com/myverizon)
    Check usage, compare past statements and get help 24/7 with the My Verizon app.
    © 2024 Verizon. This email was sent to you because you're enrolled in paper-free billing. We respect your privacy. Please review our Privacy Policy. If you are not the intended recipient and feel you have received this email in error, update your notification preferences.
- label: ham
  from: "Pacific Gas and Electric Company <DoNotReply@billpay.pge.com>"
  subject: "Your PG&E Energy Statement is Ready to View"
  body: |
    My Account | Outages | Ways to Save
    Dear Valued Customer,
    A new paperless energy statement for PG&E account ******4180-6 is now available to view.
    Statement balance $243.77 Payment due date 12/18/2024
    Electric delivery charges $118.20 Generation charges $61.09 Gas charges $64.48
    [View your bill](https://www.pge.com/myaccount)
    If you are enrolled in recurring payments, the amount will be deducted on the date you selected. Bill inserts with safety and regulatory information are available online.
    Having trouble paying? You may qualify for a monthly discount through CARE or FERA, or spread your balance with a payment arrangement. If you smell natural gas, leave the area immediately and call 9-1-1.
    For inquiries, please do not reply to this email. PG&E refers to Pacific Gas and Electric Company, a subsidiary of PG&E Corporation. 300 Lakeside Drive, Oakland, CA.
- label: ham
  from: "eBay <ebay@ebay.com>"
  subject: "You made the sale for Canon FD 50mm f/1.4 lens"
  body: |
    Your buyer has paid. Now it's time to ship.
    Great news, Howard, your item sold!
    Get a discounted label on eBay and tracking will be uploaded automatically. Ship by Mar 14 to meet your handling time.
    Canon FD 50mm f/1.4 lens, clean glass, with caps
    Sold: $84.00 Shipping: $8.45 Order: 17-11820-44391 Date sold: Mar 11, 2025 Buyer: filmgrain_82 Quantity: 1
    [Get shipping label](https://www.ebay.com/sh/ord)
    Your funds will show as processing and are typically available for payout within two days. Final value fees are deducted from your proceeds. To stay eligible for seller protections, only send to the address on the order details page.
    Email reference id: [#a71c09e2b4#]
    We don't check this mailbox, so please don't reply. eBay is committed to your privacy. ©1995-2025 eBay Inc., 2025 Hamilton Avenue, San Jose, CA 95125
- label: ham
  from: "Amazon Web Services <no-reply-aws@amazon.com>"
  subject: "Amazon Web Services Billing Statement Available [Account: 481920337105]"
  body: |
    Greetings from Amazon Web Services,
    This e-mail confirms that your latest billing statement, for the account ending in ****7105, is available on the AWS web site. Your account will be charged the following:
    Total: $37.18
    You can see a complete break down of all charges on the [Billing & Cost Management page](https://console.aws.amazon.com/billing). To protect your privacy, we can only communicate account information to the e-mail address on file for your account.
    Did you know that you can set a budget and be alerted when your forecasted costs exceed your threshold?
    Thank you for using Amazon Web Services.
    Sincerely, Amazon Web Services
    This message was produced and distributed by Amazon Web Services, Inc., 410 Terry Avenue North, Seattle, Washington 98109-5210. AWS will not be bound by, and specifically objects to, any term or condition submitted in any purchase order.
- label: ham
  from: "Spotify <no-reply@spotify.com>"
  subject: "We couldn't process your payment"
  body: |
    Update your details to keep listening ad-free.
    Your Premium payment didn't go through.
    We weren't able to take this month's payment of £16.99 for Premium Duo. This could be because your card has expired, there weren't enough funds, or your bank declined the charge.
    Don't worry, you still have Premium for now and we'll try again over the next few days. If we still can't collect it, you and the other member of your plan will move to Spotify Free. You'll keep your playlists and saved music, but lose your downloads.
    [UPDATE DETAILS](https://www.spotify.com/account)
    Get Spotify for: iPhone | iPad | Android | Other
    This message was sent to noor.h@example.com. If you have questions or complaints, please contact us.
    Terms of Use | Privacy Policy
    Spotify AB, Regeringsgatan 19, 111 53 Stockholm, Sweden
- label: ham
  from: "Airbnb <automated@airbnb.com>"
  subject: "Reservation confirmed for Asheville"
  body: |
    You're all set for Asheville
    Creekside cabin with hot tub and mountain views. Entire home hosted by Joanne
    Check-in Fri, Oct 10 after 4:00 PM. Checkout Mon, Oct 13 by 10:00 AM
    Guests 2 adults, 1 pet. Reservation code HMQ4T8ZR2K
    [View full itinerary](https://www.airbnb.com/trips)
    House rules: 4 guests maximum, no parties or events, quiet hours after 10 PM. Self check-in with keypad. You'll get instructions 48 hours before arrival.
    Price breakdown $172.00 x 3 nights $516.00 Cleaning fee $85.00 Airbnb service fee $84.85 Taxes $78.13 Total (USD) $763.98
    Cancellation policy: Free cancellation before October 5. After that, you'll get a partial refund.
    Every booking includes AirCover. To protect your payment, always communicate and pay through Airbnb.
    Message host | Change reservation | Help Center
    Airbnb, Inc., 888 Brannan St, San Francisco, CA 94103
- label: ham
  from: "Bank of America <onlinebanking@ealerts.bankofamerica.com>"
  subject: "Security Alert: Unusual debit card activity detected"
  body: |
    Please verify your recent activity
    Debit card ending in 2286
    Terrence, we declined a transaction to help protect your account. Do you recognize all of these transactions?
    Declined $389.00 at DIGITAL GOODS LTD 05/06/2025
    Approved $42.17 at SHELL OIL 05/06/2025
    [Yes, I recognize all of them](https://www.bankofamerica.com/alerts) Your card will be ready to use right away and you can try the declined purchase again.
    No, I don't recognize one or more. We'll close your card and help you order a replacement.
    You can also respond in the Mobile Banking app or call the number on the back of your card.
    We'll never ask for your personal information such as SSN or ATM PIN in email messages. Please don't reply to this automatically generated service email.
    Privacy Notice Equal Housing Lender. Bank of America, N.A. Member FDIC
- label: ham
  from: "Dropbox <no-reply@dropbox.com>"
  subject: "We noticed a new sign in to your Dropbox"
  body: |
    Hi Ingrid,
    A new web browser just signed in to your Dropbox account. To help keep your account secure, let us know if this was you.
    Is this you?
    Where: Near Minneapolis, Minnesota, United States
    When: Apr 22, 2025 at 9:41 am (CDT)
    What: Firefox on Windows
    [Yes](https://www.dropbox.com/l/yes) [No](https://www.dropbox.com/l/no) I'm not sure
    The location is approximate and based on the IP address, so it may look different if you use a VPN or mobile network. You can review linked devices and end web sessions from the Security tab of your settings. For an extra layer of protection, we recommend turning on two-step verification.
    Learn more on how to protect your account.
    Thanks, The Dropbox Team
    Dropbox, Inc. PO Box 77767, San Francisco, CA 94107 View Privacy Policy
- label: ham
  from: "Steam Support <noreply@steampowered.com>"
  subject: "Thank you for your Steam purchase!"
  body: |
    Hello quietbadger,
    Thank you for your recent transaction on Steam. The items below have been added to your Steam Library. If you are new to Steam, you can get the free Steam application here.
    Hades II Subtotal (excl. VAT): £20.82 VAT at 20%: £4.17 Total: £24.99
    Stardew Valley Soundtrack Total: £3.99
    Account name: quietbadger Invoice: 418820937715502 Date issued: 27 Jun, 2025 @ 8:14pm BST Payment method: Visa
    Your total for this transaction: £28.98
    This email message will serve as your receipt. You can also [view your Purchase History](https://store.steampowered.com/account/history) at any time. Refunds and/or returns may be granted for many products on Steam. Learn more at Steam Refunds.
    Cheers, The Steam Team
    Please note that this is not a VAT invoice. © Valve Corporation, PO Box 1688, Bellevue, WA 98009. All trademarks are property of their respective owners.
- label: ham
  from: "Norton <noreply@norton.com>"
  subject: "Important information about your upcoming annual renewal"
  body: |
    My Account | Support
    Hello Beverly,
    Thank you for trusting us with your protection. Your Norton 360 Deluxe subscription is enrolled in automatic renewal and your current term ends on November 28, 2024.
    We will bill your stored payment method, Discover ending in 7702, the renewal price of $119.99 plus applicable tax on November 14. Your plan covers 5 devices, Secure VPN, Password Manager and 50 GB of cloud backup.
    If you don't wish to renew, sign in at [my.norton.com](https://my.norton.com/subscriptions) and select My Subscriptions before the billing date. Annual renewals are eligible for a full refund within 60 days of being charged. See our Cancellation and Refund Policy.
    No one can prevent all cybercrime or identity theft. This is a service message about your account.
    Copyright © 2024 Gen Digital Inc., 60 E Rio Salado Pkwy, Tempe, AZ 85281
- label: ham
  from: "Marriott Bonvoy <reservations@res-marriott.com>"
  subject: "Reservation Confirmation #82914406 for Courtyard Pittsburgh Downtown"
  body: |
    ENHANCE YOUR STAY | SUMMARY OF CHARGES | CONTACT US
    Thank you for booking directly with us, Ms. Adeyemi.
    Check-In: Tuesday, September 16, 2025 03:00 PM
    Check-Out: Thursday, September 18, 2025 12:00 PM
    Number of rooms 1, Guests per room 1 Adult. Guaranteed Method: Credit Card Guarantee, Visa
    Room Type: Guest room, 1 King, Sofa bed. Member Flexible Rate, 2 nights at 189.00 USD per night. Estimated government taxes and fees 52.92. Total for Stay 430.92 USD
    Valet parking, fee: 38 USD daily.
    [Modify or Cancel Reservation](https://www.marriott.com/reservation)
    You may cancel for no charge before 11:59 PM local hotel time two days before arrival. Upon check-in an authorization request will be placed on your card for room, tax and incidentals.
    Skip the front desk with Mobile Check-In and Mobile Key.
    Terms of Use | Privacy Center ©2025 Marriott International, Inc.
- label: ham
  from: "Venmo <venmo@venmo.com>"
  subject: "Upcoming changes to our User Agreement and Privacy Statement"
  body: |
    Here's what you need to know
    Hi Caleb,
    We're making some changes to the legal agreements that govern your relationship with us. The updates take effect on May 19, 2025 and include:
    Clarifying how we review and hold payments tagged as goods and services. Revising the fee for instant transfers. Updating our Agreement to Arbitrate, including how to opt out. Explaining how we use and disclose personal information.
    There's no action needed from you today, but if you'd prefer to decline these changes, you may close your account before the effective date without penalty. Please visit our [Policy Updates page](https://venmo.com/legal) for details.
    Thanks for being part of the Venmo community.
    You're receiving this mandatory notice even if you've opted out of marketing. Venmo is a service of PayPal, Inc., a licensed provider of money transfer services.
- label: ham
  from: "Royal Mail <no-reply@royalmail.com>"
  subject: "Your Royal Mail parcel is due to be delivered today"
  body: |
    Your parcel from Wool Warehouse is on its way
    We're due to deliver it: Today, Saturday 8 February, between 10:42am and 12:42pm*
    Tracking number: VU482019376GB Royal Mail Tracked 48
    Not going to be in? You can choose a Safeplace, ask us to leave it with a neighbour, or have it delivered on another day.
    [Change my delivery](https://www.royalmail.com/track-your-item)
    We'll take a photo when we deliver. If you have a dog, please keep it away from the door while your postie visits.
    Got something to send back? With Parcel Collect we can pick up from your doorstep and bring the label too.
    *Times shown are estimates and aren't guaranteed. This is an automated email, please don't reply.
    Royal Mail Group Ltd, registered in England and Wales, number 4138203. Registered office: 185 Farringdon Road, London EC1A 1AA
- label: ham
  from: "Fidelity Investments <Fidelity.Investments@mail.fidelity.com>"
  subject: "Your tax form is now available online"
  body: |
    Accounts | Planning | Research | Log in
    Your 2024 Consolidated Form 1099 is ready for the account ending in 6154.
    It reports dividends, interest, and proceeds from sales, along with cost basis information we're required to furnish to the IRS. You can download a PDF or import it directly into your tax preparation software.
    [View your tax forms](https://www.fidelity.com/taxforms)
    If an issuer reclassifies a distribution after today, we'll post a corrected form and notify you. Forms for retirement accounts are delivered separately.
    You're receiving this because you consented to eDelivery. To request a paper copy at no cost, update your delivery preferences.
    Fidelity does not provide legal or tax advice. Consult an attorney or tax professional regarding your specific situation.
    Fidelity Brokerage Services LLC, Member NYSE, SIPC, 900 Salem Street, Smithfield, RI 02917 © 2025 FMR LLC
- label: ham
  from: "Adobe <message@adobe.com>"
  subject: "Reset your Adobe password"
  body: |
    Your verification code is inside
    Hello Mateo,
    We received a request to reset the password for the Adobe account associated with this email address. Enter the following code on the page where you started the request:
    482 917
    The code expires in 15 minutes and can only be used once. After you choose a new password, you may need to sign in again to your Creative Cloud apps on each device.
    If you didn't make this request, you can safely ignore this message and your password will stay the same. Please don't forward this email or share the code with anyone.
    [Manage your account](https://account.adobe.com/security) | Support | Forums | Terms of Use
    Adobe and the Adobe logo are either registered trademarks or trademarks of Adobe in the United States and/or other countries. Adobe, 345 Park Avenue, San Jose, CA 95110 USA
- label: ham
  from: "Wise <noreply@wise.com>"
  subject: "Your money's been sent to Anjali Rao"
  body: |
    Hello Kiran,
    104,862.40 INR is on its way to Anjali Rao. It should arrive in their bank account today, though some banks take a little longer to credit it.
    Transfer details
    You sent 1,000.00 GBP. Our fee 5.71 GBP. Amount converted 994.29 GBP. Rate 1 GBP = 105.465 INR. Reference: family support. Transfer number #1180447291
    [Track your transfer](https://wise.com/transactions)
    If your recipient can't see the money, download the transfer receipt and share it with them. It includes the banking partner reference their bank needs to locate the payment.
    Thanks for using Wise. The Wise Team
    Need help? Visit our Help Centre.
    Wise Payments Limited is authorised by the Financial Conduct Authority under the Electronic Money Regulations 2011 for the issuing of electronic money. Privacy policy | Customer agreement
- label: ham
  from: "GEICO <geico@email1.geico.com>"
  subject: "Your auto policy renewal and ID cards are ready"
  body: |
    Policy ending in 9043 | Log In
    Thanks for 6 years with us, Sandra!
    Your renewal documents are ready for the period 08/01/2025 to 02/01/2026. Your six-month premium is $742.60, and your first automatic installment of $128.77 will be withdrawn on August 1.
    Insured vehicles: 2019 Subaru Outback, 2014 Honda Fit
    Discounts applied: Multi-Vehicle, Good Driver, Anti-Theft, Paperless
    Please take a moment to review your declarations page, including liability limits, deductibles and listed drivers, and let us know if anything has changed.
    [VIEW POLICY DOCUMENTS](https://www.geico.com/account)
    Access digital ID cards, request roadside assistance and report a claim with GEICO Mobile.
    Coverage is subject to the terms, limits and conditions of your policy contract. Some discounts are not available in all states. Please do not reply to this message.
    GEICO, One GEICO Plaza, Washington, DC 20076
- label: ham
  from: "Google Play <googleplay-noreply@google.com>"
  subject: "Your Google Play Order Receipt from Jan 12, 2025"
  body: |
    Thank you.
    Your free trial has ended and your subscription from Duolingo on Google Play continues. You've been charged. [Manage your subscriptions](https://play.google.com/store/account/subscriptions)
    Order number: GPA.3381-2094-7716-50482 Order date: Jan 12, 2025 6:03:19 PM EST
    Item Price
    Super Duolingo (Language Lessons) $83.99/year Auto-renewing subscription
    Tax: $5.04 Total: $89.03/year Payment method: Visa-1174
    By subscribing, you authorize us to charge you the subscription cost (as described above) automatically, charged to the payment method provided until canceled. Learn how to cancel. Keep this for your records.
    Play Points earned +84
    Questions? Visit Duolingo. See your Google Play Order History. View the Google Play Refund Policy and the Terms of Service.
    © 2025 Google | All Rights Reserved. Google LLC, Mountain View, CA. Please don't reply to this email, as we are unable to respond from this address.
- label: ham
  from: "Octopus Energy <hello@octopus.energy>"
  subject: "Your energy prices from 1st October"
  body: |
    What the new price cap means for you
    Hi Alun,
    Ofgem has announced the next energy price cap, so the rates on your Flexible Octopus tariff are changing. Based on your usage, we estimate you'll pay about £11.40 more a month.
    Electricity unit rate: 22.36p to 24.50p per kWh. Standing charge: 58.90p per day.
    Gas unit rate: 5.48p to 6.24p per kWh. Standing charge: 30.10p per day.
    Your account is £164.22 in credit, so we aren't changing your Direct Debit just yet. If you don't have a smart meter, please [send us a reading](https://octopus.energy/dashboard) around the end of September. There are no exit fees if you'd like to switch.
    If you're worried about paying, tell us. We can help.
    Love and power, the Octopus team
    Prices include VAT. Octopus Energy Ltd, registered in England and Wales.
- label: ham
  from: "Etsy Transactions <transaction@etsy.com>"
  subject: "Your Etsy Purchase from FernHollowPottery (3391820457)"
  body: |
    Home & Living | Jewelry | Clothing | Gifts
    Woohoo! Your order is confirmed.
    FernHollowPottery will start working on this right away. We'll email you as soon as it ships.
    Ordered on Nov 18. Ready to ship Nov 25. Expected delivery Nov 29-Dec 4
    [View your order](https://www.etsy.com/your/purchases)
    Delivery times are estimated. If you're experiencing difficulty with this order, please contact the seller.
    Handmade speckled stoneware mug, Glaze: Moss, Personalization: Grandpa Joe, Quantity: 2 $68.00
    Shop discount -$6.80 Sales tax $4.28 Shipping $9.50 Total (2 items) $74.98
    Note from the shop: Thank you for supporting my little studio! Each piece is dishwasher safe and slightly different.
    Shop confidently with Etsy Purchase Protection.
    You are receiving this email because you made a purchase on Etsy. 117 Adams Street, Brooklyn, NY 11201
- label: ham
  from: "American Express <AmericanExpress@welcome.americanexpress.com>"
  subject: "We've received your payment"
  body: |
    See the details of your recent payment
    YVONNE CASTILLO Account Ending: 41006
    Thanks for your payment
    We received your payment and it has been applied to your Card account. It may take 24 to 36 hours for your available credit to be updated, and a few days for the withdrawal to show at your bank.
    Payment amount: $1,927.54 Processed on: Mon, Dec 9, 2024
    [View account activity](https://www.americanexpress.com/account)
    Never miss a due date: enroll in AutoPay and choose the minimum due, the statement balance or a fixed amount.
    Contact us | Update your email address | Privacy statement
    Your account information is included above to help you recognize this as a customer care e-mail from American Express. To learn more about e-mail security or report a suspicious e-mail, please visit americanexpress.com/phishing. We kindly ask you not to reply.
- label: ham
  from: "Ryanair <itinerary@ryanair.com>"
  subject: "Check in now for your flight to Kraków"
  body: |
    Reservation: T8LM4C
    Online check-in is open, Declan
    FR1901 Dublin to Kraków, Thu 6 Mar, departs 06:25, arrives 10:20
    You must check in online up to 2 hours before departure, or you will be charged an airport check-in fee of €55 per passenger. Have your passport or national ID card ready.
    [CHECK IN](https://www.ryanair.com/check-in)
    Your bag allowance: 1 small bag that must fit under the seat in front of you. Oversized bags will be refused at the gate or placed in the hold for a fee. You have not reserved a seat and will be randomly allocated one.
    Bag drop closes 40 minutes before departure. Boarding gate closes at 05:55. It is your responsibility to meet entry and visa requirements.
    This is a service email about your booking. Ryanair DAC, Airside Business Park, Swords, Co. Dublin
- label: ham
  from: "GoDaddy Renewals <renewals@godaddy.com>"
  subject: "Your domain expires soon."
  body: |
    Need help? Contact us. Customer #: 48201937
    Auto-renew is off for the following product, Patrice.
    patricebakes.com .COM Domain Renewal, Expires 6/14/2025, Term 1 Year, $21.99*
    Full Domain Protection $12.99
    If your domain expires, any website or email connected to it will stop working. After the grace period, a redemption fee applies and the name may become available for others to register.
    [Renew Now](https://account.godaddy.com/products)
    If you no longer need it, you don't have to do anything. We send this reminder as required by the ICANN Expired Registration Recovery Policy.
    *Plus ICANN fee and applicable taxes. Prices are current as of the date of this notice and may change.
    Please do not reply to this email. Emails sent to this address will not be answered. Copyright © 1999-2025 GoDaddy Operating Company, LLC, Tempe, AZ.
- label: ham
  from: "Instacart <orders@instacart.com>"
  subject: "Your Instacart order receipt"
  body: |
    Your order from Wegmans was delivered on January 5th at 11:48 AM
    7 items found, 2 adjustments. Rate your shopper, Keisha
    REPLACEMENTS Some of your items were out of stock, so your shopper picked the substitutes you approved.
    Greek Yogurt, Plain (32 oz) replaced with Whole Milk Yogurt $4.29
    REFUNDED Fresh Cilantro $1.49
    ITEMS FOUND Bananas 2.3 lb $1.36, Large Eggs $4.99, Boneless Chicken Thighs $11.82, Baby Spinach $3.49, Sourdough Loaf $5.50, Ground Coffee $9.99, Paper Towels $12.49
    Items Subtotal $53.93 Checkout Bag Fee $0.15 Service Fee $3.20 Tip $8.00 Total charged $65.28
    Your card was temporarily authorized for $72.00. You should see the hold removed from your statement within 7 business days, depending on your bank.
    [Get help with this order](https://www.instacart.com/help)
    Instacart, 50 Beale St, San Francisco, CA 94105
- label: ham
  from: "Docusign <dse_NA4@docusign.net>"
  subject: "Completed: Lease Renewal - Unit 4B"
  attach: ["Lease_Renewal_4B.pdf"]
  body: |
    Your document has been completed
    [VIEW COMPLETED DOCUMENT](https://na4.docusign.net/Signing)
    Maple Court Leasing Office
    All parties have completed Lease Renewal - Unit 4B. Thanks, Owen, a copy is attached for your records.
    Do Not Share This Email. This email contains a secure link to Docusign. Please do not share this email, link, or access code with others.
    Alternate Signing Method: Visit Docusign.com, click 'Access Documents', and enter the security code.
    About Docusign: Sign documents electronically in just minutes. It's safe, secure, and legally binding. Whether you're in an office, at home or on-the-go, Docusign provides a professional trusted solution for Digital Transaction Management™.
    Questions about the Document? If you need to modify the document or have questions about the details, please reach out to the sender by emailing them directly.
    Report this email | Download the Docusign App

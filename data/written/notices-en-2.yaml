# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "SBI Card <statements@sbicard.com>"
  subject: "Your SimplyCLICK SBI Card Monthly Statement - Oct 2024"
  attach: ["4418_12102024.pdf"]
  body: |
    Dear Cardholder,
    Your e-statement is attached. Total Amount Due Rs. 18,442.00. Minimum Amount Due Rs. 922.00. Payment Due Date 01 Nov 2024. Reward points: opening 4,120, earned 610, redeemed 0, expiring 85.
    Making only the minimum payment every month would result in the repayment stretching over years with consequent interest on your outstanding balance. Cheques should be dropped three working days in advance.
    Pay via YONO | BBPS | NEFT | Auto Debit
    [Most Important Terms and Conditions](https://www.sbicard.com/mitc)
- label: ham
  from: "Ikeja Electric <noreply@ikejaelectric.com>"
  subject: "Prepaid token receipt"
  body: |
    Meter 4504418XXXX. Band A. Amount N20,000.00, VAT N1,395.35, arrears N0. Units 88.8 kWh. Token: 0441 8820 1937 5502 6614. Thank you for vending.
- label: ham
  from: "Etihad Airways <noreply@bookings.etihad.com>"
  subject: "Delayed baggage file COKEY44182"
  body: |
    Dear Mrs Thomas,
    We are sorry your bag did not travel with you from Abu Dhabi. A black hard-shell suitcase matching tag EY441920 has now been located and is being forwarded to Kochi on tonight's flight. After customs examination our ground handler will deliver it to the address in Kottayam given on your Property Irregularity Report. Please retain receipts for essential purchases, which may be submitted within 21 days.
    Baggage Services
- label: ham
  from: "JPNIC Hostmaster <hostmaster@nic.ad.jp>"
  subject: "Request for confirmation of WHOIS registration information"
  body: |
    To the person in charge,
    Once a year we ask members to check that the administrative contact, technical contact and abuse address of the assigned network are correct. If there is no change, no reply is needed. If the person has been transferred or retired, please apply for the change from the Web application system.
    We apologize for troubling you while you are busy, and thank you for your cooperation.
- label: ham
  from: "Passport Seva <noreply@passportindia.gov.in>"
  subject: "Police verification initiated"
  body: |
    File No. HY1074418822025: Police Verification has been initiated. Please contact Madhapur Thana if not done within three weeks. Keep original address proof ready.
- label: ham
  from: "Old Mutual Claims <funeralclaims@oldmutual.com>"
  subject: "Funeral claim FC-4418207 approved"
  body: |
    Dear Ms Dlamini
    Please accept our sincere condolences on the passing of your late father. We have assessed the death certificate and the DHA-1663 form you submitted at our Pinetown branch, and the claim has been admitted. As nominated beneficiary you will receive R30 000, plus the grocery benefit of R3 000, into your Capitec account within 48 hours. Cover for the remaining family members continues and the premium reduces from next month.
    Old Mutual Life Assurance Company (South Africa) Limited is a licensed FSP and life insurer.
- label: ham
  from: "PagerDuty <no-reply@pagerduty.com>"
  subject: "[PagerDuty] You are on call for Payments Primary"
  body: |
    Hello Farhan, your shift starts Monday at 09:00 GST and ends the following Monday. Escalation level 1. One open incident is acknowledged.
- label: ham
  from: "BSNL <ebill@bsnl.co.in>"
  subject: "Migration of copper landline to FTTH - intimation"
  body: |
    Respected Customer,
    This is to intimate that the telephone exchange serving your locality is being decommissioned and existing copper connections are being converted to Bharat Fibre. Your telephone number will be retained and no installation charge shall be levied. The optical modem will be supplied by our franchisee, who will visit with identity card. Your security deposit will be carried over to the new account. Kindly extend necessary co-operation to the field staff.
    Sub Divisional Engineer, Thrissur Business Area
- label: ham
  from: "Hang Seng Bank <notification@hangseng.com>"
  subject: "Card-not-present transaction notification"
  body: |
    Your credit card ending 7702 was used for HKD1,288.00 at KLOOK on 21 May. For enquiries please call our hotline. This message contains no hyperlinks.
- label: ham
  from: "GSTN <donotreply@gst.gov.in>"
  subject: "Notice to return defaulter u/s 46 for not filing return"
  body: |
    Dear Taxpayer,
    GSTIN 27AXXXX4418K1Z2, Tax period: June 2025, Type of return: GSTR-3B.
    Being a registered taxpayer, you are required to furnish return for the supplies made or received and to discharge resultant tax liability by the due date. It has been noticed that you have not filed the said return till date. You are, therefore, requested to furnish it within 15 days, failing which the tax liability may be assessed under section 62 based on the relevant material available with this office. Please note that in addition to tax so assessed, you will also be liable to pay interest and late fee as per provisions of the Act.
    The notice shall be deemed to have been withdrawn in case the return is filed before issue of the assessment order. It may be viewed under Services > User Services > View Notices and Orders.
    This is a system generated notice and does not require signature.
- label: ham
  from: "Safaricom <m-pesastatements@safaricom.co.ke>"
  subject: "M-PESA Statement for 2547XXXXX418"
  attach: ["MPESA_Statement.pdf"]
  body: |
    Dear Achieng, attached is the six-month full statement you requested, including Paybill, Buy Goods and Fuliza. The code to open it was sent by SMS.
- label: ham
  from: "Google Play <googleplay-noreply@google.com>"
  subject: "Your Google Play refund has been approved"
  body: |
    Your request for a refund of 600 Gems (Farm Valley) has been approved. ₦4,900.00 will go back to your Verve card, usually within 3 to 5 business days. The items may be removed from the game. If someone in your family made this purchase by accident, you can require authentication for every purchase.
    Order number: GPA.3341-8820-1174-40928
    [Order history](https://play.google.com/store/account)
    Please don't reply to this email, as we are not able to respond from this address.
- label: ham
  from: "NUS Libraries <loans@nus.edu.sg>"
  subject: "Recall notice"
  body: |
    Another reader has requested "Soil Mechanics in Engineering Practice". Your revised due date is 14 September. Overdue fines accrue daily on recalled items.
- label: ham
  from: "Salik <noreply@salik.ae>"
  subject: "Low balance on account 3441820"
  body: |
    Dear Customer, your toll balance is AED 14. Trips made with insufficient funds attract a violation after five working days. Recharge through the usual channels.
- label: ham
  from: "Ningbo Haoyu Hardware <shipping@haoyu-hardware.cn>"
  subject: "Holiday notice and status of your PO 2291"
  body: |
    Dear Mr. Kamau,
    Please kindly be noted our factory will be closed for Spring Festival from Jan 24th to Feb 9th. Your order PO 2291 (hinges 12,000 pcs, drawer slides 3,000 sets) already finished production and passed inspection. We booked the vessel with closing date Jan 20th, so it will not be affected. Draft B/L and packing list will send you for checking next week. The sample of black handle can only be arranged after workers come back.
    Thanks for your support in the past year.
    Best regards, Cindy, Documentation Dept.
- label: ham
  from: "Singapore Pools <noreply@singaporepools.com.sg>"
  subject: "TOTO Draw 4082: prize credited"
  body: |
    Your Ordinary entry matched three numbers, Group 7. Winnings of $10.00 were credited to your linked account. Play responsibly.
- label: ham
  from: "Hetzner Online <billing@hetzner.com>"
  subject: "Reminder: invoice R0024418827 is outstanding"
  body: |
    Dear Mr Adeleke
    Unfortunately we were not able to charge your credit card for the invoice above, amounting to EUR 23.68 for one CPX31 server and a Storage Box. The issuing bank gave the reason "transaction not permitted". Please settle it by bank transfer or card in your customer account by 18 March so that we do not have to lock the services. If you have paid in the meantime, please regard this reminder as void.
    Kind regards
    Hetzner Online GmbH, Gunzenhausen. Register court Ansbach.
- label: ham
  from: "NSDL <evoting@nsdl.com>"
  subject: "Notice of 41st Annual General Meeting and remote e-voting"
  body: |
    Dear Member,
    We are pleased to inform you that the 41st Annual General Meeting of Konkan Polymers Limited is scheduled on Friday, 22 August at 11.30 a.m. IST through Video Conferencing / Other Audio Visual Means to transact the ordinary and special business set out in the Notice, namely adoption of audited financial statements, declaration of final dividend of Rs. 4 per equity share, re-appointment of a Director retiring by rotation and ratification of remuneration of Cost Auditors.
    In compliance with Regulation 44 of the Listing Regulations, remote e-voting commences on 19 August at 9.00 a.m. and ends on 21 August at 5.00 p.m., whereafter the module shall be disabled. Voting rights shall be in proportion to the paid-up capital held as on the cut-off date. A vote once cast cannot be modified. A Practising Company Secretary has been appointed as Scrutinizer.
    [Annual Report](https://www.konkanpolymers.in/investors)
    By order of the Board
- label: ham
  from: "Careem <go@careem.com>"
  subject: "Your Tuesday evening ride"
  body: |
    Thanks for riding, Layla. Abdoun to Queen Alia Airport, 31 km. Fare JOD 17.40, paid with Careem Pay. Your Captain was Mahmoud.
- label: ham
  from: "IRCC <donotreply@cic.gc.ca>"
  subject: "Biometric Instruction Letter available"
  body: |
    Application number S304418827
    There is a new message in your account about your study permit application. You must give your fingerprints and photograph within 30 days of the date of the letter. Book an appointment at an official collection point and bring the letter along with your valid passport. We can't continue processing until we get your biometrics. If you can't meet the deadline, tell us using the web form and include proof of your appointment.
    Do not reply. This mailbox is not monitored.
- label: ham
  from: "Jira <jira@pesaflow.atlassian.net>"
  subject: "[JIRA] (OPS-1182) Rotate database credentials"
  body: |
    Brian Otieno assigned this issue to you. Status: To Do → In Progress. Sprint 41. Priority: Medium.
    [View issue](https://pesaflow.atlassian.net/browse/OPS-1182)
- label: ham
  from: "Muthoot Finance <noreply@muthootgroup.com>"
  subject: "Gold loan interest due - Pledge MSL/4418"
  body: |
    Dear Smt. Leelamma Varghese,
    Interest of Rs. 2,914 on the ornaments pledged at our Pala branch (net weight 38.2 grams) falls due on 11th instant. Timely remittance entitles you to the rebate under your scheme. The tenure of the loan ends on 11 December, before which it may be closed or renewed after re-appraisal. Please bring the pawn ticket when you come to release the ornaments.
    Branch Manager
- label: ham
  from: "Egyptair <noreply@egyptair.com>"
  subject: "Electronic Miscellaneous Document receipt"
  body: |
    Passenger HASSAN/OMAR MR. One extra piece 23KG, Cairo to Jeddah, EGP 4,850. Non refundable, non endorsable. Present this receipt at check-in.
- label: ham
  from: "Discovery Health <claims@discovery.co.za>"
  subject: "We have processed your claim"
  body: |
    Dear Mr Naidoo
    Here is how we paid the claim from Dr Botha, radiologist, for a service on 6 May.
    Amount claimed R2 140.00. Paid from your Medical Savings Account R1 688.30. Your portion R451.70. Reason code 45: the provider charged more than the scheme rate.
    You have R3 902.15 left in savings for the year and have not yet reached your Annual Threshold. Please settle the shortfall directly with the practice.
    Discovery Health Medical Scheme is regulated by the Council for Medical Schemes.
- label: ham
  from: "Zabbix <zabbix@noc.lankanet.lk>"
  subject: "Resolved in 14m: High ICMP ping loss on KANDY-AGG-02"
  body: |
    Problem has been resolved at 03:18:44. Host: KANDY-AGG-02. Severity: Average. Operational data: loss 0%. Original problem ID: 8841027.
- label: ham
  from: "Protean CRA <cra@proteantech.in>"
  subject: "Contribution credited to your PRAN"
  body: |
    Dear Subscriber,
    Units against your voluntary contribution of Rs. 50,000.00 have been credited in Tier I of your National Pension System account, PRAN XXXXXXXX4418, as per your scheme preference: Equity 50%, Corporate Bonds 30%, Government Securities 20%. The transaction statement may be used as proof of investment for deduction under section 80CCD(1B). For grievances, please approach your Point of Presence or nodal office.
    Regards, Central Recordkeeping Agency
- label: ham
  from: "Yamato Transport <mail@kuronekoyamato.co.jp>"
  subject: "Notice of attempted delivery"
  body: |
    We visited to deliver your Cool TA-Q-BIN parcel, but you were absent. Storage period is three days. Please designate a redelivery time.
- label: ham
  from: "ZATCA <noreply@zatca.gov.sa>"
  subject: "E-invoicing integration phase: notification to targeted taxpayer"
  body: |
    Dear Taxpayer,
    Peace be upon you. The Zakat, Tax and Customs Authority would like to inform you that your establishment falls within the next wave of the Integration Phase, since its revenues subject to VAT exceeded the announced threshold. Accordingly, you must integrate your invoicing solution with the Fatoora platform no later than 30 November, issue invoices in the specified format and include the additional fields and QR code.
    The [guidelines](https://zatca.gov.sa/en/E-Invoicing) are on our website.
    Please accept our best regards.
- label: ham
  from: "Buttondown <confirm@buttondown.email>"
  subject: "Confirm your subscription to Monsoon Field Notes"
  body: |
    Thanks for signing up! One last step:
    [Confirm subscription](https://buttondown.com/monsoon/confirm)
    If this wasn't you, ignore this and you won't be added.
- label: ham
  from: "Access Bank <no_reply@accessbankplc.com>"
  subject: "Resolution of your dispense error complaint"
  body: |
    Dear Esteemed Customer,
    We refer to your complaint with case ID CAS-4418207 regarding an ATM withdrawal of N40,000 at another bank's terminal for which you were debited without receiving cash. Kindly be informed that the acquiring bank has accepted the claim and the sum has been reversed into your account. We apologise for the delay experienced.
    Please remember that Access Bank will never ask for your BVN, complete card number, PIN or token code.
    Thank you for banking with us.
- label: ham
  from: "St. Brendan's Hospice <raffle@stbrendanshospice.ie>"
  subject: "Christmas raffle: your ticket 0418 won third prize"
  body: |
    Dear Nuala,
    The draw took place at the coffee morning on Friday, and one of the five tickets you bought in November came out for third prize, the hamper donated by Keane's butchers. Congratulations! It's at reception any weekday until the 22nd; just bring your stub. First prize went to a ticket sold in Tuam. Between you all, the raffle raised €14,260 for the night nursing service.
    With thanks, Orla, Fundraising Office
- label: ham
  from: "Blue Dart <noreply@bluedart.com>"
  subject: "Waybill 80441882071 out for delivery"
  body: |
    Your shipment containing a cheque book is out for delivery today. Please keep a photo ID handy and share the secure code only upon receipt.
- label: ham
  from: "Hong Kong Inland Revenue Department <e_alert@ird.gov.hk>"
  subject: "eTAX alert: Salaries tax due date"
  body: |
    Dear Sir/Madam,
    This is to remind you that the first instalment of your Salaries Tax, comprising final tax for 2023/24 and provisional tax for 2024/25, will fall due on 8 January. A surcharge of 5% may be imposed on any amount in default. Application for holding over of provisional tax should be lodged not later than 28 days before the due date. Please disregard this message if payment has been made or you hold sufficient Tax Reserve Certificates.
    Commissioner of Inland Revenue
- label: ham
  from: "GitHub <notifications@github.com>"
  subject: "Re: [openmrs/patient-chart] Fix date parsing for Ethiopian calendar (PR #2041)"
  body: |
    @tsegaye-b requested changes on this pull request.
    In src/utils/dates.ts: Pagume has six days in a leap year, so this bound is off by one. Could you add a test for that? The rest looks good to me, and I'm happy to merge once CI is green and the branch is rebased.
    Reply to this email directly, [view it on GitHub](https://github.com/openmrs/patient-chart/pull/2041), or unsubscribe. You are receiving this because you authored the thread.
- label: ham
  from: "Tenaga Nasional <noreply@tnb.com.my>"
  subject: "Smart meter installation at your premises"
  body: |
    Dear Customer, our appointed contractor will replace your meter between 10 and 14 March. Supply will be off about 30 minutes. No payment is required.
- label: ham
  from: "NSFAS <no-reply@nsfas.org.za>"
  subject: "Outcome of your appeal"
  body: |
    Dear Applicant
    Following a review of the supporting documents you submitted, including the affidavit on household income, your appeal has been successful and you are provisionally funded for the 2025 academic year. Funding is conditional on your institution confirming registration for an approved qualification. Tuition is paid directly to the institution; living and learning material allowances are disbursed monthly. You must sign the bursary agreement on myNSFAS and meet the academic progression criteria.
- label: ham
  from: "ICICI Bank Home Loans <customer.care@icicibank.com>"
  subject: "Reset of floating rate of interest on loan LBPUN0000441XXXX"
  body: |
    Dear Customer,
    Consequent to the revision in the policy repo rate by the Reserve Bank of India, the rate of interest applicable to your housing loan stands revised from 9.00% to 8.50% per annum with effect from the next reset date. The spread over the benchmark remains unchanged.
    By default, your equated monthly instalment has been kept constant at Rs. 38,410 and the residual tenure has been reduced from 196 to 181 months. You have the option to (a) reduce the instalment instead, (b) switch to a fixed rate on payment of the applicable conversion fee, or (c) prepay in part or in full. No foreclosure charges are levied on floating rate loans to individual borrowers.
    The revised amortisation schedule and provisional interest certificate are available in internet banking or at the nearest asset servicing branch. All other terms of the sanction letter remain unaltered.
    Sincerely,
    Team ICICI Bank
- label: ham
  from: "Talabat <no-reply@talabat.com>"
  subject: "We've refunded your missing item"
  body: |
    Sorry the fattoush was missing from order 1844021977. KWD 1.750 has been added to your wallet as credit.
- label: ham
  from: "Backblaze <no-reply@backblaze.com>"
  subject: "Missing external drive: PHOTOS-2"
  body: |
    Hi Kenji,
    The external drive PHOTOS-2 hasn't been seen on kenji-imac for 21 days. We keep the backup of a disconnected drive for 30 days under your version history setting. Plug it in and leave the computer awake for about four hours so that it can be scanned again. If the drive has failed, start a restore now.
    Selected for backup: 418,207 files, 1.9 TB.
    [Overview](https://secure.backblaze.com/user_overview.htm)
- label: ham
  from: "Philippine SSS <noreply@sss.gov.ph>"
  subject: "Annual Confirmation of Pensioners"
  body: |
    Dear Pensioner,
    Please be reminded that retirement pensioners residing abroad are required to comply with the Annual Confirmation of Pensioners during their birth month. You may do so through video conference or at the SSS desk of the nearest Philippine Embassy or Consulate. Non-compliance shall result in the suspension of your monthly pension, which shall be resumed with accruals upon compliance. This service is free of charge. Do not transact with fixers.
    This is a system-generated email.
- label: ham
  from: "Ooredoo <ebill@ooredoo.qa>"
  subject: "You have used 80% of your roaming data"
  body: |
    Dear Customer, 2 GB remains on your Passport pack, valid until Thursday 23:59. Standard roaming rates apply afterwards.
- label: ham
  from: "Airbnb <automated@airbnb.com>"
  subject: "A payout of R4,812.40 was sent"
  body: |
    Your money is on its way, Lerato, and should arrive by 9 October.
    Garden cottage in Melville, guest Tobias, 2 to 7 October, HM4K8Q2ZTX. Five nights R4,650.00, cleaning fee R350.00, host service fee and VAT -R187.60.
    Payout method: bank account ending 0921. Weekends and public holidays can add to your bank's processing time.
    [View earnings](https://www.airbnb.com/users/transaction_history)
    Airbnb Payments UK Ltd.
- label: ham
  from: "Dubai Courts <noreply@dc.gov.ae>"
  subject: "Notification of remote hearing - Case 4418/2025 Labour Partial"
  body: |
    To the Claimant,
    You are hereby notified that the Case Management Office has fixed a session on Tuesday 13/05/2025 at 09:30 by visual communication. You or your legal representative must attend and deposit any memoranda or documents at least three days before the session. Documents in a foreign language shall be accompanied by a legal translation into Arabic. The respondent's reply concerning end of service gratuity has been added to the electronic file.
- label: ham
  from: "CDSL <services@cdslindia.co.in>"
  subject: "Transactions in your demat account"
  body: |
    Following securities were credited to account ending 00441827: 40 shares TATA POWER, on-market purchase; 25 shares WIPRO, bonus issue. Contact your Depository Participant for discrepancies.
- label: ham
  from: "Zoho Subscriptions <notification@zohostore.com>"
  subject: "Invoice 2441880 for Zoho Books Standard"
  attach: ["2441880.pdf"]
  body: |
    Dear Fatima,
    Your yearly subscription has been renewed and we have charged AED 756.00 inclusive of 5% VAT to the card on file. The plan covers one organisation, three users and 5,000 invoices. The next renewal falls on 2 February 2026. Your Tax Registration Number appears on the attached invoice; if it is wrong, reply within this month and we will issue a credit note and a corrected copy.
    Thank you for your continued patronage.
- label: ham
  from: "National Water <info@nwsc.co.ug>"
  subject: "Water supply interruption in Ntinda and Naalya"
  body: |
    Dear Customer, a contractor damaged our transmission main this morning. Technicians are on site and supply should normalise tonight. Inconveniences are regretted.
- label: ham
  from: "Trip.com <en_flight@trip.com>"
  subject: "Refund progress for booking 2844018827"
  body: |
    Dear Traveler,
    The airline has approved the refund of your Chengdu to Kunming ticket. Amount paid CNY 1,040; airline cancellation fee CNY 184; airport construction fee and fuel surcharge returned in full. CNY 856 has been sent to your original payment account and may take 3 to 10 working days, depending on the bank. The promo code used cannot be reinstated. Because of exchange rate movement, the sum you receive may differ slightly.
    Thank you for choosing Trip.com.
- label: ham
  from: "Institute of Chartered Accountants <noreply@icai.in>"
  subject: "Annual membership and Certificate of Practice fee 2025-26"
  body: |
    Dear Professional Colleague,
    The annual membership fee became due on 1st April. Members are requested to remit the same through the Self Service Portal on or before 30th September to keep their name on the Register. Our records further show a shortfall of 6 structured CPE hours for the last calendar year. Members may also contribute voluntarily to the Benevolent Fund, which assists families of deceased members.
    With regards,
    Members and Students Services Directorate
- label: ham
  from: "cPanel on srv14 <cpanel@srv14.truehost.co.ke>"
  subject: "[upendoclinic.or.ke] AutoSSL has renewed the certificate"
  body: |
    AutoSSL installed a new certificate covering upendoclinic.or.ke, www, mail and webmail. It expires in 89 days. No action is needed.
- label: ham
  from: "Tawuniya <motorclaims@tawuniya.com>"
  subject: "Motor claim C0441882: repair approval"
  body: |
    Dear Insured,
    With reference to the Najm accident report and the Taqdeer damage assessment, we are pleased to advise that repair of your Hyundai Tucson is approved at the agency workshop. Liability was determined at 25% on your side, therefore a proportional deductible of SAR 250 is to be paid to the workshop on receiving the vehicle. Approved parts: front bumper, right headlamp, radiator grille. Please deliver the vehicle within 14 days with a copy of the Istimara.
    Wishing you safety always.
- label: ham
  from: "Coupang Global Seller <no-reply@coupang.com>"
  subject: "Personal customs clearance code mismatch"
  body: |
    Dear customer, customs clearance is delayed because the recipient name differs from the code holder. Please correct it in My Coupang order details.
- label: ham
  from: "NRMA Membership <membership@mynrma.com.au>"
  subject: "Welcome, your roadside cover starts in 48 hours"
  body: |
    Hi Priya,
    Thanks for joining. Your member number is 990441827 and your nominated vehicle is the 2017 Mazda 3. Classic Care gives you unlimited call-outs for flat batteries, tyres and lockouts, plus towing up to 20 km in metro areas. Your card will arrive in the post within ten business days, and the digital one is already in the app. Monthly instalments come out on the 6th.
    [Membership terms](https://www.mynrma.com.au/terms)
- label: ham
  from: "Bank Muscat <noreply@bankmuscat.com>"
  subject: "Cheque return advice"
  body: |
    Dear Customer, cheque no. 004418 for OMR 350.000 deposited to your account was returned unpaid, reason: signature irregular. Please collect it from Ruwi branch.
- label: ham
  from: "Sentry <noreply@md.getsentry.com>"
  subject: "Regression: TimeoutError in checkout-worker"
  body: |
    An issue marked resolved has reappeared in release 4.18.2, production. 37 events, 12 users.
    [View on Sentry](https://dukapay.sentry.io/issues/44182)
- label: ham
  from: "Society Office <accounts@mygate.com>"
  subject: "Maintenance demand for Q2 - Flat B-1204, Palm Meadows CHS"
  body: |
    Dear Resident,
    The quarterly bill has been raised as approved in the General Body Meeting: service charges Rs. 9,600, sinking fund Rs. 1,200, repair fund Rs. 1,800, stilt parking Rs. 600, water tanker recovery Rs. 1,140. Simple interest at 18% is chargeable on arrears as per the bye-laws. Overhead tank cleaning is scheduled on Sunday, so kindly store sufficient water.
    For and on behalf of the Managing Committee,
    Hon. Treasurer
- label: ham
  from: "WAEC <noreply@waec.org.ng>"
  subject: "Digital certificate shared"
  body: |
    Dear Candidate, your certificate has been forwarded to World Education Services as you requested. Transaction reference DC4418207.
- label: ham
  from: "China Merchants Bank <ccsvc@message.cmbchina.com>"
  subject: "Reminder of identity document expiry"
  body: |
    Respected customer,
    The passport you registered with our bank will expire within 60 days. According to the relevant regulations of anti-money laundering, please bring the new passport, the old passport and valid residence permit to any outlet to update in person. If it is not updated within 90 days after expiry, non-counter business will be limited. Our staff will not ask for your password or verification code in any form.
    Wish you a happy life!

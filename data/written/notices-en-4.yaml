# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Punjab National Bank <noreply@pnb.co.in>"
  subject: "Execution of revised safe deposit locker agreement"
  body: |
    Dear Sir/Madam,
    In terms of extant guidelines of the Reserve Bank of India, all existing locker hirers are required to execute a revised agreement with the Bank. It is observed that the same is pending in respect of Locker No. 118 held jointly by you at our Civil Lines branch. You are, therefore, requested to visit the branch along with the joint holder on any working day with two passport size photographs. The cost of stamp paper shall be borne by the Bank.
    It is further informed that annual rent of Rs. 2,500 plus GST has been recovered from your linked savings account, and that twelve operations in a year are permitted free of charge. Hirers are advised to avail of the nomination facility for hassle-free settlement of claims.
    Assuring you of our best attention always.
    Chief Manager
    Disclaimer: The information contained in this message is confidential and intended solely for the addressee. If you are not the intended recipient, kindly notify the sender and delete it. The Bank accepts no liability for any damage caused by any virus transmitted by this email.
- label: ham
  from: "Qatar Airways <ebooking@qatarairways.com.qa>"
  subject: "Special meal and wheelchair request confirmed"
  body: |
    Dear Mrs Pillai, an Asian vegetarian meal and ramp wheelchair assistance are confirmed on both sectors of booking 7KQ4TZ.
- label: ham
  from: "Eskom <customerservices@eskom.co.za>"
  subject: "Fault reference 744188207 closed"
  body: |
    Dear Customer, the failed transformer serving your smallholding was replaced and supply restored at 18:20. Should you still be off, please log a new fault.
- label: ham
  from: "GoDaddy <donotreply@godaddy.com>"
  subject: "Ibrahim, thank you for your renewal"
  body: |
    Customer number 441882071
    We've renewed the following and charged the PayPal account on file.
    .AE domain, alwahaflorist.ae, 1 year, AED 165.00
    Web Hosting Economy, 12 months, AED 431.88
    Professional Email, 2 mailboxes, AED 190.56
    Products renew automatically at the then-current price until cancelled. You can turn this off on the Renewals and Billing page. Refund policy and Universal Terms of Service apply.
    [View receipt](https://account.godaddy.com/receipts)
    Please do not reply to this email.
- label: ham
  from: "Cathay Life Insurance <service@cathaylife.com.tw>"
  subject: "Notification of claim payment completion"
  body: |
    Dear Policyholder,
    Hello! The medical claim you applied for on June 2 has been reviewed. Daily hospitalization benefit for 4 days, surgery benefit and miscellaneous expenses total NT$38,400 and have been remitted to your designated post office account. The certificate fee and the nutritional supplements are not within the scope of coverage, please forgive us. If you have any doubt about the result, your service agent will explain for you.
    We wish you good health and all the best.
- label: ham
  from: "Ecobank <ecobankalerts@ecobank.com>"
  subject: "SWIFT advice: outward transfer USD 6,200.00"
  attach: ["MT103.pdf"]
  body: |
    Dear Customer,
    Your instruction to transfer funds from your domiciliary account in favour of University of Leeds has been executed with value date 04 September. Remittance information: tuition, student ID 201844182. Details of charges: OUR. Commission, telex and correspondent bank charges were debited separately to your current account. A copy of the SWIFT message is attached for onward transmission to the beneficiary.
    Thank you for banking with Ecobank, The Pan African Bank.
- label: ham
  from: "Grafana <alerts@grafana.net>"
  subject: "[FIRING:1] ColdRoomTemperature warehouse-jebelali"
  body: |
    Value: 8.6. Threshold: 8. Labels: sensor=vaccine-2, severity=critical. Summary: above range for 10 minutes.
    [Silence](https://medistore.grafana.net/alerting) | View dashboard
- label: ham
  from: "UIDAI <donotreply@uidai.gov.in>"
  subject: "Aadhaar authentication successful"
  body: |
    Your Aadhaar XXXX XXXX 4418 was used for fingerprint authentication at a device deployed by Department of Food and Civil Supplies on 06/04/2025.
- label: ham
  from: "Social Security Administration <no-reply@ssa.gov>"
  subject: "Your cost-of-living adjustment notice is online"
  body: |
    Your benefit will increase in January. The notice in your Message Center shows the new monthly amount before deductions, the Medicare Part B premium and any voluntary federal tax withholding, as well as the date of your first higher payment. You don't need to apply; the adjustment is automatic. You can also print a benefit verification letter or change your direct deposit in your personal my Social Security account.
    [www.ssa.gov/myaccount](https://www.ssa.gov/myaccount)
    Securing today and tomorrow
- label: ham
  from: "Jumia Kenya <no-reply@jumia.co.ke>"
  subject: "Return approved for order 344188207"
  body: |
    Dear Mercy, the blender you returned has passed our quality check. KSh 3,299 has been refunded to your M-Pesa line.
- label: ham
  from: "Editorial Office <em@editorialmanager.com>"
  subject: "Submission confirmation AGWAT-D-25-00418"
  body: |
    Dear Dr. Zhang,
    Your manuscript entitled "Deficit irrigation of winter wheat on the North China Plain" has been received and assigned the above number. It will undergo a technical check before being passed to a handling editor. All co-authors have been asked to verify their authorship. You may follow its progress by logging in as an Author. Please quote the manuscript number in any correspondence.
    Thank you for submitting your work to this journal.
    Agricultural Water Management
- label: ham
  from: "e& UAE <ebill@etisalat.ae>"
  subject: "Home move request 1844182 scheduled"
  body: |
    Dear Customer, our technician will shift your eLife connection to Al Majaz 3 on Saturday, 2 to 4 pm. Kindly bring the existing router.
- label: ham
  from: "Motilal Oswal <statements@motilaloswal.com>"
  subject: "Quarterly settlement of running account - client code M44182"
  attach: ["Retention_Statement.pdf"]
  body: |
    Dear Client,
    As mandated by SEBI, unutilised funds lying in your trading account are to be returned on the first Friday or Saturday of each quarter. Accordingly Rs. 27,418.60 has been transferred to your primary bank account, after retaining margin against your open futures and options positions and pay-in obligations. The statement of funds and pledged securities is enclosed. Any dispute should be reported within 30 working days.
    Attention investors: prevent unauthorised transactions, update your mobile number with your stock broker. No need to issue cheques while subscribing to an IPO. Unresolved complaints may be lodged on SCORES.
- label: ham
  from: "DStv <noreply@multichoice.co.za>"
  subject: "Your Compact subscription is reconnected"
  body: |
    Thanks for your payment, Bongani. If error E16 still shows, leave the decoder on channel 100 for a few minutes.
- label: ham
  from: "Immigration & Checkpoints Authority <no-reply@ica.gov.sg>"
  subject: "In-Principle Approval for Long-Term Visit Pass"
  attach: ["IPA_Letter.pdf"]
  body: |
    Dear Sir/Madam,
    We refer to the application you sponsored for your mother. We are pleased to inform you that it has been approved in principle. The approval is valid for two months. To complete formalities, the applicant is to undergo a medical examination by a registered doctor, acknowledge the terms and conditions and make an e-Appointment for biometric enrolment. Issuance fees are payable through MyICA. This letter is not a pass and does not extend her present stay.
    for Controller of Immigration
- label: ham
  from: "BBMP Revenue <noreply@bbmp.gov.in>"
  subject: "Property tax receipt 2025-26"
  attach: ["Receipt.pdf"]
  body: |
    Received with thanks Rs. 7,842 towards property tax, cesses and solid waste fee for PID 68-44-182, Ward 174, after 5% early payment rebate.
- label: ham
  from: "Booking.com <noreply@booking.com>"
  subject: "Receipt for your stay at Riad Dar Yasmine"
  body: |
    Booking number 4418.820.713
    This is your receipt, Amadou. Marrakech, 3 nights, Deluxe Double Room with patio view. Amount paid on 18 October: MAD 2,460 by Visa. City tax of MAD 25 per person per night was collected by the property.
    Your receipt is automatically generated and is proof of your transaction. You can't use it to claim VAT. For a tax invoice, please ask the property directly.
    [Your bookings](https://secure.booking.com/mytrips)
- label: ham
  from: "Nairobi Bottlers Customer Service <orders@nairobibottlers.co.ke>"
  subject: "Revision of trade prices and stock-take closure"
  attach: ["Price_List_July.pdf"]
  body: |
    Dear Valued Distributor,
    Following the adjustment of excise duty in the Finance Act and the sustained rise in the cost of sugar and resin, we hereby give notice under clause 9 of your distribution agreement that ex-depot prices will be revised effective 1st July. Orders invoiced before that date will be honoured at prevailing rates. Deposits on crates and returnable glass remain unchanged.
    Kindly also note that the Embakasi depot will be closed on 30th June for annual stock-taking. You are advised to plan your uplifts accordingly.
    We thank you for your continued partnership.
- label: ham
  from: "Shinhan Card <shinhancard@shinhancard.com>"
  subject: "Overseas approval cancellation notice"
  body: |
    Dear member, the approval of USD 42.10 at ALIEXPRESS has been cancelled. The amount will be deducted from your next payment.
- label: ham
  from: "Zendesk <support@kobobooks.zendesk.com>"
  subject: "Request #4418207: how would you rate our support?"
  body: |
    Hello Ifeoma,
    Your request about the e-reader that wouldn't sync was marked as solved two days ago. We'd love to hear what you think of our customer service. Please take a moment to answer one simple question.
    [Good, I'm satisfied](https://kobobooks.zendesk.com/r/1) | [Bad, I'm unsatisfied](https://kobobooks.zendesk.com/r/2)
    Here's a reminder of what your ticket was about: "After the firmware update my library books no longer appear." To reopen it, reply to this email.
- label: ham
  from: "Sui Northern Gas <ebill@sngpl.com.pk>"
  subject: "Winter gas load management schedule"
  body: |
    Dear Consumer, gas will be supplied at full pressure during cooking hours, 6-9 am, 12-2 pm and 6-9 pm. Use of compressors is prohibited.
- label: ham
  from: "Government Employees Pension Fund <enquiries@gepf.co.za>"
  subject: "Spouse's pension: outstanding documents"
  body: |
    Dear Mrs Khumalo
    Pension number 97441882
    We acknowledge receipt of your application following the death of your husband. To finalise it, we still require a certified copy of the marriage certificate or lobola letter, not older than six months, and form Z894 stamped by your bank. Proof of study is needed for the child over eighteen. Please hand these in at any regional or mobile office. Once approved, payment is backdated to the month after the date of death.
    All GEPF services are free. Never pay anyone to speed up a claim.
- label: ham
  from: "Canva <no-reply@account.canva.com>"
  subject: "Your Canva invoice"
  body: |
    Thanks, Rhea! Invoice 04418-20713. Canva Pro, one person, monthly, ₱299.00, charged to GCash. Keep this for your records.
- label: ham
  from: "MSC Agency India <in-customeradvisory@msc.com>"
  subject: "Customer advisory: rerouting via Cape of Good Hope"
  body: |
    Dear Valued Customers,
    In view of the prevailing security situation in the Red Sea, and in order to protect the lives of our seafarers, vessels on the India to Mediterranean service will not transit the Suez Canal until further notice. Transit times will be extended by approximately 10 to 14 days. Your booking EBKG04418820 ex Nhava Sheva has been rolled to the next sailing; revised gate-in, VGM and shipping instruction cut-offs will be circulated shortly. The call at Mundra is omitted this week owing to berth congestion.
    A Contingency Adjustment Charge of USD 500 per TEU shall apply to all dry and reefer cargo gated in from the first of next month, in accordance with the terms of our bill of lading. Cargo already on board will be transshipped as necessary. Shippers are advised to inform their underwriters of the deviation.
    We regret the inconvenience, which is due to circumstances beyond our control, and solicit your continued support.
    As Agents only
- label: ham
  from: "Moodle <noreply@elearning.uonbi.ac.ke>"
  subject: "You have submitted your assignment for CAT 2"
  body: |
    BAC 305 Auditing: you have submitted one file, 412 KB. You can see the status on the assignment page.
- label: ham
  from: "Saudi National Bank <noreply@alahli.com>"
  subject: "Clearance letter for your personal finance"
  attach: ["Clearance.pdf"]
  body: |
    Dear Customer,
    We confirm receipt of the early settlement amount for your Tawarruq finance contract ending 4418. No obligations remain under this contract as of today's date, and the undertaking to transfer your salary has been released. The promissory note has been cancelled on the Nafith platform and your SIMAH record will be updated within seven working days. This letter was issued upon your request without any responsibility on the Bank.
    We are honoured to serve you.
- label: ham
  from: "PhonePe <noreply@phonepe.com>"
  subject: "Payment of ₹1,200 failed"
  body: |
    Your payment to Apollo Pharmacy failed because the bank server did not respond. Any amount debited will be reversed within 48 hours.
- label: ham
  from: "Have I Been Pwned <noreply@haveibeenpwned.com>"
  subject: "Your address appears in the Trello data breach"
  body: |
    You signed up for notifications when your account was pwned in a data breach and unfortunately, it's happened.
    Compromised data: email addresses, names, usernames. Description: profile data was scraped by enumerating a publicly accessible resource and later posted to a forum. No passwords were included.
    Why are you only hearing about this now? There is sometimes a lengthy lead time before the data surfaces.
    [Check your address](https://haveibeenpwned.com) | Unsubscribe from future notifications
- label: ham
  from: "Nepal Telecom <noreply@ntc.net.np>"
  subject: "FTTH renewal acknowledgement"
  body: |
    Dear Customer, Rs. 9,500 received through eSewa. Your 100 Mbps package is extended up to 2082 Ashwin 14. Thank you.
- label: ham
  from: "Consular Section <donotreply@usvisascheduling.com>"
  subject: "Interview appointment rescheduled"
  body: |
    Dear Applicant,
    The U.S. Consulate General in Chennai will be closed on 14 January for Pongal. Your nonimmigrant visa interview has been moved to 21 January at 08:30. Your biometrics appointment is unchanged. Please bring your DS-160 confirmation page, current and old passports, Form I-20 and SEVIS fee receipt. Arrive no more than 15 minutes early. Phones and bags are not permitted and there is no storage facility. This change does not count towards your reschedule limit.
- label: ham
  from: "Takealot <info@takealot.com>"
  subject: "Your credit has been paid out"
  body: |
    Hi Charlene, we've refunded your R649 account credit by EFT as requested. Please allow 3 to 5 business days.
- label: ham
  from: "New India Assurance <noreply@newindia.co.in>"
  subject: "Appointment of surveyor - fire and allied perils claim"
  body: |
    WITHOUT PREJUDICE
    Dear Sirs,
    We acknowledge your intimation regarding inundation of stocks at your godown at Bhiwandi on 19th July. The claim is registered under No. 1402001125044182 and a licensed surveyor and loss assessor has been deputed. You are requested to act as a prudent uninsured, segregate the damaged goods and not dispose of salvage until inspection. Kindly keep ready the stock register, purchase invoices, bank stock statements and meteorological report. Settlement shall be subject to policy excess and the condition of average.
    Divisional Manager
- label: ham
  from: "Healthchecks.io <healthchecks.io@healthchecks.io>"
  subject: "DOWN | restic-laptop"
  body: |
    The check restic-laptop is down: success signal did not arrive on time, grace time passed. Last ping was 2 days ago.
- label: ham
  from: "Rotary Club of Ikoyi <secretary@rotaryikoyi.org.ng>"
  subject: "Result of the 2025 charity raffle draw"
  body: |
    Dear Rotarian Funke,
    The draw was held at Saturday's fellowship in the presence of an officer of the state lotteries authority. Winning tickets: 0712 (generator), 0229 (chest freezer), 0451 (television), 0088 (bag of rice). Our register shows that 0451 is in the booklet you purchased in March. Hearty congratulations! Kindly present the counterfoil to the Club Treasurer at the next meeting. Proceeds go to the borehole project at Makoko.
    Yours in Rotary service,
    Club Secretary
- label: ham
  from: "CLP Power <ebill@clp.com.hk>"
  subject: "Autopay set-up completed"
  body: |
    Dear Customer, your direct debit authorisation is now effective. Starting from the next bill, the amount will be deducted on the due date.
- label: ham
  from: "Hostinger <team@info.hostinger.com>"
  subject: "PHP 7.4 will be retired on your hosting plan"
  body: |
    Hello Arif,
    Two websites on your Premium plan, batikarif.id and its staging copy, still run PHP 7.4, which no longer gets security patches. On 15 October we'll switch them to 8.2. Most WordPress sites keep working, but outdated themes and plugins may throw errors. We suggest updating them and trying the new version in hPanel under PHP Configuration beforehand. We'll take a backup just before the change.
    You received this service message because you have an active plan.
- label: ham
  from: "MUFG Intime <ipo.helpdesk@in.mpms.mufg.com>"
  subject: "Allotment advice cum unblocking intimation"
  body: |
    Dear Applicant,
    With reference to your bid in the Initial Public Offer of Sahyadri Logistics Limited, the basis of allotment has been finalised in consultation with the designated stock exchange. The retail category was oversubscribed 38.4 times and allotment was made by draw of lots.
    Shares applied: 46. Shares allotted: 0. Reason: non-allottee due to oversubscription.
    Instructions have been issued to the sponsor bank to revoke the UPI mandate and unblock Rs. 14,904 in your ASBA account.
    Registrar to the Issue
- label: ham
  from: "Ghana Revenue Authority <noreply@gra.gov.gh>"
  subject: "PAYE payment acknowledged"
  body: |
    Dear Taxpayer, GHS 8,412.50 was received for the period April 2025 and posted to your ledger. Integrity. Fairness. Service.
- label: ham
  from: "AirAsia <no-reply@airasia.com>"
  subject: "Flight cancellation: AK6412 Penang to Langkawi"
  body: |
    Dear Guest,
    We regret that your flight on 8 December has been cancelled for operational reasons. You may choose one of the following service recovery options within 30 days: a one-time move to another flight on the same route, subject to seat availability; a credit account valid for two years; or a full refund to your original mode of payment. Prebooked meals and baggage will carry over. If you booked with a travel agent, please contact them.
    [My Bookings](https://www.airasia.com/mybookings)
- label: ham
  from: "Workday <novartis@myworkday.com>"
  subject: "Your payslip is available"
  body: |
    Your December payslip, including thirteenth month salary, can now be viewed under Benefits and Pay. This mailbox is not monitored.
- label: ham
  from: "Emirates Post <noreply@emiratespost.ae>"
  subject: "PO Box 44182 Sharjah: annual renewal"
  body: |
    Dear Box Holder,
    Your corporate PO Box rental ends on 31 December. It may be renewed at any post office or from your online account by presenting a valid trade licence. The tariff for your bundle is unchanged this year. Boxes not renewed after the grace period are closed and mail is returned to sender. If you no longer need the box, kindly hand in both keys at Sharjah Central Post Office.
    Customer Happiness Team
- label: ham
  from: "Groups.io <noreply@groups.io>"
  subject: "Welcome to birds-of-gujarat@groups.io"
  body: |
    Hello,
    Your membership has been approved by a moderator. Please take a moment to review this message. To post, send mail to the group address. First posts from new members are moderated. Please give date and district with each sighting, keep photographs below 1 MB and do not disclose nest locations. You are set to receive individual messages, which you can change to a daily digest.
    [Your subscription](https://groups.io/g/birds-of-gujarat/editsub)
    To leave the group, use the link at the foot of any message.
- label: ham
  from: "Equity Bank <alerts@equitybank.co.ke>"
  subject: "Your debit card is ready"
  body: |
    Dear JOSEPH, your replacement Visa card is ready for collection at Kisumu branch. Carry your national ID. Uncollected cards are destroyed after 90 days.
- label: ham
  from: "IP India <noreply-tmr@nic.in>"
  subject: "Examination report - Application No. 6441882, Class 30"
  attach: ["Examination_Report.pdf"]
  body: |
    Gentlemen/Madam,
    The above application has been examined under the provisions of the Trade Marks Act, 1999, and the mark is open to objection under Section 11(1), as similar marks are already on the register for the same description of goods. You are requested to submit your response along with supporting documents within one month of receipt, or apply for a hearing. If no reply is received, the application shall be treated as abandoned for lack of prosecution.
    For Registrar of Trade Marks
- label: ham
  from: "Slack <feedback@slack.com>"
  subject: "We've credited your account for inactive members"
  body: |
    Three members of Lagos Product Lab became inactive, so under our Fair Billing Policy we've added $17.42 toward your next invoice.
- label: ham
  from: "Manulife MPF <mpf_service@manulife.com.hk>"
  subject: "Notice to participating employers and scheme members"
  body: |
    Dear Member,
    This notice is important and requires your attention. The administration of the Scheme will be migrated to the eMPF Platform. To facilitate data transfer, fund switching and change of investment mandate will be suspended for five business days before the onboarding date. Your accrued benefits remain invested throughout and the trustee remains unchanged. Management fees of certain constituent funds will be reduced thereafter. No cost of the transition will be borne by members.
    Investment involves risks. Please refer to the MPF Scheme Brochure for details.
- label: ham
  from: "India Post <noreply@indiapost.gov.in>"
  subject: "Article EK441882071IN delivered"
  body: |
    Your Speed Post article booked at Kozhikode HO was delivered to the addressee at Shillong GPO on 17/02/2025. Dak Sewa Jan Sewa.
- label: ham
  from: "Toyota Financial Services <noreply@toyotafinance.co.za>"
  subject: "Balloon payment due at end of your agreement"
  body: |
    Dear Mr Pretorius
    Your instalment sale agreement for the 2020 Hilux ends on 1 November, when a balloon amount of R118 400 becomes payable. You may settle it in full, apply to refinance it subject to an affordability assessment, or trade in the vehicle. Comprehensive insurance must be kept in place until the account is paid up, after which the original NaTIS document will be couriered to you. A settlement quotation is valid for seven days.
    A registered credit provider.
- label: ham
  from: "Tencent Cloud <cloud_noreply@tencent.com>"
  subject: "Resource package is about to be used up"
  body: |
    Dear user, your CDN traffic package has 10% remaining. The exceeded part will be billed pay-as-you-go. Please pay attention to your balance.
- label: ham
  from: "Convocation Cell <convocation@du.ac.bd>"
  subject: "Collection of gown and original certificate"
  body: |
    Dear Graduate,
    This is for the information of all concerned that registered graduates shall collect academic costume and invitation card from their respective departments between 10 am and 4 pm on the two days preceding the ceremony. Attendance at the rehearsal is compulsory for gold medallists. The provisional certificate must be surrendered, along with hall and library clearance, in order to receive the original. Guardians will not be allowed inside the main pandal.
    By order of the Vice-Chancellor
    Registrar (In-charge)
- label: ham
  from: "Wise <noreply@wise.com>"
  subject: "Your money's arrived"
  body: |
    Rosalinda Cruz has received 28,410.22 PHP. You sent 1,850 AED, including our 14.20 AED fee. Transfer #1441882071.
- label: ham
  from: "NHIA Claims Desk <providers@hygeiahmo.com>"
  subject: "Change of your primary care hospital"
  body: |
    Dear Enrollee,
    Compliments of the season. Please be informed that Crestview Clinic, Surulere will cease to be on our provider network from 31st January. To ensure uninterrupted access to care, you and your registered dependants have been reassigned to St. Luke's Medical Centre on the same street. Ongoing antenatal care and chronic medication refills will not be affected. Should you prefer another facility within your plan, kindly notify us through your HR department before the 20th.
    Yours faithfully, Client Services
- label: ham
  from: "Ohio Lottery <noreply@ohiolottery.com>"
  subject: "Prize claim 4418207 processed"
  body: |
    The Pick 4 ticket you submitted through mobile cashing has been validated. Gross prize $2,600.00, state withholding $91.00. Expect your deposit within ten business days.
- label: ham
  from: "Redmine <redmine@dev.hanbit-sys.co.kr>"
  subject: "[MES - Defect #4418] (Feedback) Barcode label prints twice"
  body: |
    Issue #4418 has been updated by Park Jiwon. Assignee changed to you. % Done changed from 50 to 80.
    I could not reproduce on line 2 printer. Please attach the spooler log from the night shift and tell me the driver version.
    You have received this notification because you have either subscribed to it, or are involved in it. To change your notification preferences, go to My account.
- label: ham
  from: "RTA Dubai <donotreply@rta.ae>"
  subject: "Vehicle registration renewed"
  body: |
    Dear Customer, the Mulkiya for plate ending 418 is renewed after passing the technical test. Fees paid AED 420. The digital copy is in your app.

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Canara Bank <canarabank@canarabank.com>"
  subject: "Periodic updation of KYC"
  body: |
    Dear Customer,
    Your savings account ending 6093 is due for periodic updation of Know Your Customer particulars. If there is no change in your details, a self-declaration to that effect may be submitted at any branch. In case of change of address, kindly furnish an officially valid document. Please ignore if already complied with.
    The Bank never sends links or APK files for this purpose, nor asks for OTP. Report cyber fraud on the national helpline.
    Together We Can
- label: ham
  from: "ANA <anaintrsv@121.ana.co.jp>"
  subject: "[From ANA] Possible impact of Typhoon No. 10 on your flight"
  body: |
    Thank you for choosing ANA.
    Due to the approaching typhoon, flights to and from Naha and Kagoshima on August 29 may be delayed, diverted or cancelled. Regardless of the actual operation, you may change or refund your ticket without handling fees. The decision will be announced by 18:00 of the previous day. Our telephone lines are expected to be very crowded, so we kindly ask you to use the website. Please be advised that accommodation expenses caused by weather are borne by the customer.
- label: ham
  from: "Zenith Bank <ebusinessgroup@zenithbank.com>"
  subject: "Debit alert: stamp duty and SMS charges"
  body: |
    Account 20****6093. Electronic money transfer levy N150.00; SMS notification charge N216.00; card maintenance N53.75. Current balance N96,702.11.
- label: ham
  from: "DigiCert <admin@digicert.com>"
  subject: "Organization validation for Al Hilal Logistics WLL expires in 30 days"
  body: |
    Hello Noura,
    Industry rules require us to revalidate your organization periodically. Certificates already issued are not affected, but we can't issue or reissue OV certificates on your CertCentral account after March 9 until this is complete. Our validation staff will check the commercial registry and then call your publicly listed telephone number to confirm your authority. Please let your receptionist know to expect the call.
    [Validation status](https://www.digicert.com/account)
    The DigiCert Team
- label: ham
  from: "Delhi Jal Board <noreply@djb.gov.in>"
  subject: "Grievance 906315 disposed"
  body: |
    Your complaint regarding sewer overflow in Lajpat Nagar has been attended. Line was desilted by jetting machine. If unsatisfied, you may reopen within 7 days.
- label: ham
  from: "Sukoon Insurance <medicalclaims@sukoon.com>"
  subject: "Explanation of benefits - claim R-7360915"
  body: |
    Dear Member,
    We have completed the evaluation of your reimbursement request for physiotherapy sessions taken outside the network. Claimed AED 1,800. Eligible as per reasonable and customary tariff AED 1,200. Coinsurance 20%. Payable AED 960, transferred to your registered IBAN. Two sessions were declined as they exceeded the number prescribed by the referring physician. You may resubmit with a medical report within 60 days of this advice.
    Licensed by the Central Bank of the UAE.
- label: ham
  from: "Dependabot <notifications@github.com>"
  subject: "[farmlink/ussd] Bump express from 4.19.2 to 4.21.1 (PR #96)"
  body: |
    Bumps express. Release notes, changelog and commits are in the pull request. Dependabot will resolve any conflicts as long as you don't alter it yourself.
- label: ham
  from: "LHDN Malaysia <noreply@hasil.gov.my>"
  subject: "Refund of overpaid tax, Year of Assessment 2024"
  body: |
    Sir/Madam,
    With due respect, the above matter is referred. Please be informed that the excess of monthly tax deductions amounting to RM1,376.20 has been approved for refund and credited by electronic fund transfer to the account stated in your e-BE form. Receipts for reliefs claimed must be kept for seven years for audit purposes. No action is required on your part.
    Thank you.
    "MALAYSIA MADANI"
    This is a computer printout and no signature is required.
- label: ham
  from: "redBus <no-reply@redbus.in>"
  subject: "Bus and boarding details for tonight"
  body: |
    VRL Travels A/C sleeper, berth L7, Pune to Hubballi. Report at Swargate by 21:45. Vehicle number will be sent by SMS.
- label: ham
  from: "Absa Stockbrokers <equities@absa.co.za>"
  subject: "Corporate action: rights offer election required"
  body: |
    Dear Client
    You held 600 ordinary shares in Highveld Retail Ltd on the record date and have been credited with 306 letters of allocation. Each entitles you to subscribe for one new share at 1 586 cents. You may take up your rights, sell them on the JSE, or allow them to lapse. Elections must reach us by 12:00 on 30 July and your account must be sufficiently funded. Default option: lapse. Fractions are rounded down.
    This notification does not constitute advice. Please read the issuer's circular on SENS.
- label: ham
  from: "Spotify <no-reply@spotify.com>"
  subject: "Your student discount is verified"
  body: |
    You're set for another 12 months of Premium Student at GHS 12.50 a month. Your billing date stays the same.
- label: ham
  from: "Chughtai Lab <reports@chughtailab.com>"
  subject: "Payment receipt, case 7360-15-09"
  body: |
    Dear Mr. Bilal, received Rs. 4,350 for lipid profile and HbA1c with home sampling. Reports are expected by 8 pm today.
- label: ham
  from: "District Consumer Commission <confonet@nic.in>"
  subject: "Final order pronounced in CC/315/2023"
  attach: ["Order.pdf"]
  body: |
    Sir/Madam,
    You are hereby informed that the Hon'ble Commission has pronounced its order in the complaint filed by you against M/s Suvidha Builders. The operative portion is reproduced below for ready reference.
    "The complaint is partly allowed. The Opposite Party is held guilty of deficiency in service and is directed to refund the booking amount of Rs. 3,50,000 with interest at 9% per annum from the date of deposit till realisation, together with Rs. 25,000 as compensation for mental agony and Rs. 10,000 towards litigation costs. Compliance shall be made within 45 days of receipt of a copy of this order. Pending applications, if any, stand disposed of. File be consigned to the record room."
    A free certified copy may be collected from the Registry during office hours. Any person aggrieved may prefer an appeal before the State Commission within the period of limitation.
    Assistant Registrar
- label: ham
  from: "Vodacom <noreply@vodacom.co.za>"
  subject: "SIM swap request received"
  body: |
    A SIM swap was requested for your number at Vodacom Shop Menlyn. If you didn't ask for this, contact Customer Care within two hours.
- label: ham
  from: "Coursera <no-reply@t.mail.coursera.org>"
  subject: "Your financial aid application was approved"
  body: |
    Dear Abebe,
    Your application for financial aid for Supply Chain Logistics has been approved and you are now enrolled. You have 180 days to complete the course, with full access to graded assignments and a certificate at the end. Aid applies to this course only, so you'll need to apply separately for the others in the Specialization. If you unenroll, you will lose the award.
    [Go to course](https://www.coursera.org/learn/supply-chain-logistics)
    Help Center | Privacy Notice | Email settings
- label: ham
  from: "Kahramaa <noreply@km.qa>"
  subject: "Final bill and clearance certificate"
  body: |
    Dear Customer, your move-out is complete. Final consumption of QAR 312 was deducted from the deposit, and QAR 1,688 will be refunded.
- label: ham
  from: "Nutanix Support <support@nutanix.com>"
  subject: "Case 01736091: replacement disk dispatched"
  body: |
    Hi Suresh,
    Pulse reported a failed 8 TB drive in slot 4 of node B on cluster BLR-PROD. Data resiliency has been rebuilt and there is no impact to running VMs. A replacement is on its way under your next business day entitlement, RMA 73609. Please arrange a gate pass for the field engineer, and return the defective part in the same box within ten days using the prepaid label.
    Systems Reliability Engineer
    ref:_00D6e._500Vk:ref
- label: ham
  from: "Taiwan e-Invoice Platform <noreply@einvoice.nat.gov.tw>"
  subject: "Cloud invoice winning notification, May-June period"
  body: |
    Dear carrier holder,
    One uniform invoice stored in your mobile barcode has won the Sixth Prize of NT$200 in this period's drawing. Invoice number: CK-73609158, issued by FamilyMart on June 11. Since you have set up automatic remittance, the prize will be transferred to your registered account from the 6th of next month. You need not print the invoice. The Ministry of Finance will never ask you to enter credit card information or operate an ATM.
- label: ham
  from: "Kotak Mahindra Bank <bankalerts@kotak.com>"
  subject: "Card transaction declined"
  body: |
    USD 20.00 on card x6093 at OPENAI was declined because international usage is switched off. You can change this under card controls.
- label: ham
  from: "Tanzania Immigration <noreply@immigration.go.tz>"
  subject: "Visa Grant Notice"
  attach: ["GrantNotice.pdf"]
  body: |
    Dear Sir/Madam,
    Your application with ID 25HK-7360-915T for an Ordinary Visa (single entry) has been approved. Kindly print the attached notice and present it with your passport and return ticket to the Immigration Officer at the port of entry. Possession of a visa is not the final authority to enter the United Republic. Employment or business of any kind, whether paid or unpaid, is strictly prohibited. Visitors to Zanzibar must hold the mandatory inbound travel insurance.
    Karibu Tanzania.
- label: ham
  from: "Dropbox <no-reply@dropbox.com>"
  subject: "You recently deleted 2,306 files"
  body: |
    Hi Mei, lots of files were deleted from Thesis Scans. If that was a mistake, you can restore them until 4 June.
- label: ham
  from: "UltraTech Dealer Services <dealer.care@adityabirla.com>"
  subject: "Despatch intimation and e-way bill - Order 90736015"
  body: |
    Dear Channel Partner,
    600 bags of PPC cement (30 MT) have been despatched from our Awarpur works against your indent. Truck MH34XX7360, lorry receipt 9158, e-way bill valid up to midnight tomorrow. Invoice value Rs. 2,01,600, freight prepaid. Kindly arrange unloading on arrival to avoid detention, and endorse shortage or cut and torn bags on the LR itself. Your available credit limit after this supply is Rs. 3,48,000. Cash discount is admissible on payment within four days.
- label: ham
  from: "Saudia <noreply@saudia.com>"
  subject: "Your boarding pass: SV1422 to Madinah"
  attach: ["BoardingPass.pdf"]
  body: |
    Dear Guest, check-in is complete. Seat 41C, zone 4, Terminal 5. The gate closes 15 minutes before departure.
- label: ham
  from: "HELB <noreply@helb.co.ke>"
  subject: "Loan repayment: end of grace period"
  body: |
    Dear Loanee,
    Our records indicate that one year has elapsed since you completed your studies, and your undergraduate loan of KES 172,000 has now matured for repayment. If employed, please notify your employer to commence monthly deductions. If not, you may pay the minimum instalment from the self-service portal or contact us to agree a flexible plan. Accounts in default attract a penalty and may be listed with credit reference bureaus. Your repayment empowers another needy student's dream.
    Debt Management Department
- label: ham
  from: "phpBB Forum <board@landcruiserclub.co.za>"
  subject: "Topic reply notification - 79 series diff lock"
  body: |
    Hello kobus79, the topic you are watching has received a reply since your last visit. No more notifications will be sent until you view it.
- label: ham
  from: "Cebu Pacific <noreply@cebupacificair.com>"
  subject: "Advisory regarding your personal data"
  body: |
    Dear Ms. Villanueva,
    In compliance with the Data Privacy Act of 2012, we are notifying you of a security incident at a third-party contact center that serves us. An agent's credentials were used without authority to view customer records, which may have included your name, mobile number and past itineraries. Card details are not stored in that system. Access was revoked on the same day and the National Privacy Commission has been informed. Please be wary of callers claiming to offer refunds. Our Data Protection Officer can answer your questions.
    We sincerely apologize.
- label: ham
  from: "NETC FASTag <fastag@idfcfirstbank.com>"
  subject: "Toll paid at Khalapur plaza"
  body: |
    Rs 320 was deducted from the tag on MH12XX6093 at 07:52. Balance Rs 684. Drive safe.
- label: ham
  from: "PayPal <service@intl.paypal.com>"
  subject: "Your case PP-R-KTZ-736091 has been closed in your favour"
  body: |
    Hello Chen Wei,
    We've finished reviewing your claim that the camera lens you bought on 2 February never arrived. The seller didn't provide proof of delivery, so we've refunded 218.00 SGD under Buyer Protection. It can take up to 30 days to appear on your card statement, depending on your issuer. You don't need to do anything else.
    [Resolution Centre](https://www.paypal.com/disputes)
    Emails from PayPal will always contain your full name. PayPal Pte. Ltd. is licensed by the Monetary Authority of Singapore.
- label: ham
  from: "GOSI <noreply@gosi.gov.sa>"
  subject: "Contributory wage updated"
  body: |
    Dear Contributor, your employer has updated your basic wage and housing allowance effective January. If the data is incorrect, you may object through Taminaty.
- label: ham
  from: "Chamber Secretariat <membership@lagoschamber.com>"
  subject: "Admission into membership"
  body: |
    Dear Sir,
    I am directed to inform you that Council, at its last meeting, approved the application of Oduya Agro Processing Limited for ordinary membership. We acknowledge with thanks your entrance fee and first annual subscription, for which the official receipt has been raised. Your company has been placed in the Agric and Agro-Allied Group. The induction ceremony and presentation of certificates holds on Thursday, 17th April at Commerce House by 10.00 a.m. prompt.
    Please accept the assurances of our highest esteem.
    For: Director General
- label: ham
  from: "Nagios <nagios@mon.iitg.ac.in>"
  subject: "** PROBLEM Service Alert: hpc-login/Load is CRITICAL **"
  body: |
    Notification Type: PROBLEM. State: CRITICAL. Additional Info: load average 64.20, 58.91, 41.07. Swap 3% free.
- label: ham
  from: "Avis UAE <noreply@avis.ae>"
  subject: "Traffic fine charged on rental agreement 7360915"
  attach: ["Fine_Copy.pdf", "Tax_Invoice.pdf"]
  body: |
    Dear Mr Novak,
    We have received notice from Abu Dhabi Police of a radar violation recorded on Sheikh Zayed Bin Sultan Street on 12 January at 14:06, while the Nissan Sunny was on hire to you. In line with your rental terms, the fine of AED 300, an administration fee of AED 50 and six Darb toll crossings have been charged to the card you presented at the counter. Copies are attached. No payment is needed from you. Objections must be raised with the issuing authority.
- label: ham
  from: "The Hindu <subscriptions@thehindu.co.in>"
  subject: "Welcome! Your e-paper subscription is active"
  body: |
    Dear Reader, thank you for subscribing for one year. The Chennai edition will be available by 5 am daily on up to three devices.
- label: ham
  from: "Bank of China (Hong Kong) <notice@bochk.com>"
  subject: "Notice of amendments to Conditions for Services and tariffs"
  body: |
    Dear Customer,
    Thank you for using our banking services. Please be informed that with effect from 1 October (the "Effective Date"), the Conditions for Services and the General Banking Service Charges will be amended as summarised below.
    1. A handling fee will be levied on bulk coin deposits and on the re-issuance of paper statements.
    2. The charge for outward telegraphic transfers submitted at branches will be adjusted. Those submitted through electronic channels remain waived.
    3. Accounts with a zero balance and no transaction for 24 consecutive months may be closed upon prior notice.
    4. Provisions concerning the Faster Payment System are updated to cover suspicious payee alerts.
    The amendments shall be binding on you if you continue to maintain your account on or after the Effective Date. If you do not accept them, we may not be able to continue providing the relevant services. Should there be any discrepancy between the English and Chinese versions, the English version shall prevail.
    Reminder: To borrow or not to borrow? Borrow only if you can repay!
- label: ham
  from: "Delhivery <noreply@delhivery.com>"
  subject: "Reverse pickup scheduled"
  body: |
    Our executive will collect your Myntra return tomorrow. Please keep the item unused with tags intact. AWB 2873609158.
- label: ham
  from: "ZESCO <customercare@zesco.co.zm>"
  subject: "Revised load management hours"
  body: |
    Dear Valued Customer,
    Owing to low water levels at the Kariba reservoir and reduced power imports, the Corporation regrets to advise that residential customers will receive five hours of supply daily on a rotational basis until further notice. Your area, Kabulonga, falls in Group C. Hospitals and water pumping stations are exempted. Customers are urged to switch off geysers and unplug appliances during outages to avoid damage from surges upon restoration, and to report vandalism of installations.
    Issued by Corporate Affairs
- label: ham
  from: "Adobe <message@adobe.com>"
  subject: "We couldn't process your payment"
  body: |
    Hi Tariq, the card ending 6093 for your Photography plan has expired. We'll retry on 14 March. Update it any time at account.adobe.com.
- label: ham
  from: "Graduate School, Tsinghua University <grad@tsinghua.edu.cn>"
  subject: "Notice on annual review of scholarship students"
  body: |
    Dear students,
    According to the requirements of the China Scholarship Council, all scholarship holders who will continue study in next academic year shall take part in the annual review. Please fill in the self-evaluation form, ask your supervisor to sign the opinion, and hand it to the teaching office of your department before April 12. The review includes academic performance, attendance and conduct. Those who fail to participate will be regarded as giving up, and the living stipend will be suspended.
    Hereby notified.
- label: ham
  from: "Al Ansari Exchange <noreply@alansari.ae>"
  subject: "Remittance collected by beneficiary"
  body: |
    Dear Customer, NPR 73,600 sent under transaction 1209158736 was paid out in cash at Pokhara today. Thank you for your patronage.
- label: ham
  from: "Epiq Class Action <noreply@e.epiqnotice.com>"
  subject: "Notice of deficient claim - Ridgeline Securities Litigation"
  body: |
    Claim number 736091
    Dear Claimant:
    We have processed the Proof of Claim and Release you submitted and determined that it is incomplete. The shares you reported as purchased and sold during the Class Period do not balance with your closing holdings. To cure this deficiency, please provide brokerage statements or trade confirmations within twenty days of this notice. Otherwise your Recognized Loss under the Plan of Allocation will be calculated on the documented transactions only. You have the right to request Court review of this determination.
    Claims Administrator
- label: ham
  from: "NiRA via Whogohost <support@whogohost.com>"
  subject: "Domain registration confirmation"
  body: |
    Dear Tolu, tolubakes.com.ng has been registered for 2 years. Please allow up to 24 hours for DNS propagation. Next due date: 03/08/2027.
- label: ham
  from: "Pay and Accounts Office <pao-noreply@pfms.nic.in>"
  subject: "Sanction of Leave Travel Concession claim"
  body: |
    Sir,
    Sanction of the competent authority is hereby conveyed for payment of Rs. 46,280 towards your LTC claim for the block year 2022-25 in respect of self and two dependants. The advance drawn earlier has been adjusted. Taxi fare has been disallowed, being inadmissible under the rules. The bill has been passed and the net amount will be credited to your salary account. Necessary entry has been made in your Service Book.
    Drawing and Disbursing Officer
    Copy to: Establishment Section, for information.
- label: ham
  from: "Bolt Nigeria <receipts-nigeria@bolt.eu>"
  subject: "Cancellation fee refunded"
  body: |
    We reviewed your trip from Wuse 2 and saw the driver wasn't moving towards you. ₦500 is back in your balance.
- label: ham
  from: "Atlassian Statuspage <noreply@statuspage.io>"
  subject: "Flutterwave incident - Degraded bank transfers - Monitoring"
  body: |
    New incident status: Monitoring
    A fix has been implemented by the switching partner and success rates on NGN payouts are returning to normal. Transactions left pending between 13:05 and 14:40 WAT are being requeried and webhooks will be resent. Please do not retry them, to avoid duplicates. Card collections and mobile money were not impacted.
    Components affected: Transfers API, Dashboard
    You received this email because you are subscribed to status notifications. [Manage subscription](https://status.flutterwave.com)
- label: ham
  from: "Pag-IBIG Fund <noreply@pagibigfund.gov.ph>"
  subject: "MP2 dividends credited"
  body: |
    Good day! Your annual dividend of PHP 7,360.91 has been posted to your MP2 Savings. You may view it in Virtual Pag-IBIG.
- label: ham
  from: "Britam <customerservice@britam.com>"
  subject: "Policy lapse notice - Education plan 1207360"
  body: |
    Dear Mr. Wekesa,
    We note with concern that premiums on the above policy have not been received since February and the thirty days of grace have expired. Consequently life cover and the waiver of premium rider are not in force. You may reinstate within twelve months by clearing arrears of KES 18,000 and completing a declaration of good health. Alternatively the policy may be made paid-up for a reduced sum assured. If your employer has been deducting, kindly share payslips so that we can reconcile.
    Premium Administration
- label: ham
  from: "Proxmox VE <root@pve1.kigalicoffee.rw>"
  subject: "vzdump backup status (pve1): backup successful"
  body: |
    VMID 101 odoo ok 6m 12s 18.4 GiB. VMID 104 mail ok 11m 03s 52.1 GiB. Total running time 17m 15s.
- label: ham
  from: "Nusuk <noreply@nusuk.sa>"
  subject: "Permit issued for Rawdah visit"
  body: |
    Dear Guest, your permit is confirmed for Thursday at 02:20, Gate 37. Please arrive 15 minutes early and show the barcode in the application.
- label: ham
  from: "Australian Taxation Office via myGov <noreply@my.gov.au>"
  subject: "You have a new message in your myGov Inbox"
  body: |
    There is a new message from the Australian Taxation Office. Sign in the way you usually do to read it. Regards, myGov team.
- label: ham
  from: "MakeMyTrip <noreply@makemytrip.com>"
  subject: "Tax invoice for your houseboat booking NH73609158"
  attach: ["Invoice.pdf"]
  body: |
    Dear Harpreet,
    We hope you enjoyed Alleppey. Please find attached the invoice for your completed stay: one-bedroom deluxe houseboat, one night, all meals. Accommodation charges Rs 9,400, service fee Rs 520, CGST and SGST as applicable, wallet amount used Rs 300. Place of supply: Kerala. The property's own GST invoice, needed for input credit, has to be obtained from the host. Details on an invoice cannot be altered once generated.
    This is not a valid travel document.
- label: ham
  from: "Singtel <noreply@singtel.com>"
  subject: "Retirement of 3G network"
  body: |
    Dear Customer,
    We will be retiring our 3G network from 31 July. Our records show that a device on your account, line ending 6093, does not support voice calls over 4G. After that date it will not be able to make or receive calls, including to emergency services. Please enable VoLTE in the settings or move to a compatible handset. Older SIM cards can be replaced free at any of our shops. Alarms and payment terminals may also be affected.
    This is a service announcement.
- label: ham
  from: "Bank of Baroda Trade Finance <tradefinance@bankofbaroda.com>"
  subject: "Advice of discrepancies under LC 0736IMP0915"
  body: |
    Dear Sirs,
    We have received documents for USD 48,260.00 drawn under the captioned irrevocable letter of credit from the negotiating bank in Busan. On examination, the following discrepancies are noted: (1) late shipment; (2) certificate of origin not legalised; (3) insurance covers less than 110% of CIF value. Documents are held at the disposal of the presenter in terms of Article 16 of UCP 600. Kindly convey your acceptance or otherwise on your letterhead within three banking days.
    Authorised Signatory, Forex Department
- label: ham
  from: "Eventbrite <noreply@order.eventbrite.com>"
  subject: "Refund issued for Accra Jazz Evening"
  body: |
    The organiser cancelled this event and refunded order 9158736093 in full. Your two tickets are no longer valid.
- label: ham
  from: "Medical Council <registration@hpcsa.co.za>"
  subject: "Practising card for 2025/26"
  attach: ["Practising_Card.pdf"]
  body: |
    Dear Practitioner
    We confirm receipt of your annual fee and that you remain on the register of physiotherapists in the category Independent Practice until 31 March. Your electronic practising card is attached. You are reminded that in terms of the Act you must notify the Registrar of any change of address within thirty days, and accrue the prescribed continuing education units, including those in ethics, human rights and health law.
    Protecting the public and guiding the professions.
- label: ham
  from: "Kerala Samajam Bahrain <office@keralasamajam.bh>"
  subject: "Onam raffle coupon results"
  body: |
    Dear Member, winning coupons are 3172, 0946 and 5581. Your coupons 2210 to 2214 were not drawn. Thank you for supporting the welfare fund.
- label: ham
  from: "Shopify Billing <billing@shopify.com>"
  subject: "A chargeback was opened for order #1736"
  body: |
    The cardholder's bank has reversed a payment of $84.00 to Kente & Co with the reason "product not received". The amount and a $15.00 fee have been taken from your next payout. We'll send the tracking details we have on file automatically, and you can add more evidence, such as messages with the customer, until 19 June. The bank may take up to 75 days to decide. If you win, both amounts are returned.
    [Review the order](https://admin.shopify.com/orders)

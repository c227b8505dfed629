# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Axis Bank <alerts@axisbank.com>"
  subject: "Pre-debit notification for e-mandate"
  body: |
    Dear Customer, INR 649.00 will be auto-debited from card XX2207 towards NETFLIX on 18-07-25. To modify or withdraw the standing instruction, use mobile banking.
- label: ham
  from: "Ethiopian Airlines <noreply@ethiopianairlines.com>"
  subject: "Transit hotel voucher for your layover in Addis Ababa"
  body: |
    Dear Esteemed Passenger,
    As your connection from Lusaka to Guangzhou exceeds eight hours, you are entitled to complimentary accommodation, meals and ground transport. Upon arrival at Bole International Airport kindly proceed to the interline desk with this voucher and your onward boarding pass. The transit visa will be arranged by the airline. Checked baggage is tagged to final destination and cannot be retrieved, so please keep medication in your hand luggage. A yellow fever certificate may be requested.
    Thank you for flying with us.
- label: ham
  from: "Amazon Web Services <no-reply-aws@amazon.com>"
  subject: "[Action may be required] RDS for MySQL 5.7 end of standard support [Account 4418XXXX2071]"
  body: |
    Hello,
    You are receiving this message because you have one or more database instances running MySQL 5.7 in the Asia Pacific (Mumbai) Region. This major version reaches end of standard support on February 29, 2024. Instances not upgraded by then will be enrolled automatically in Extended Support, which is billed per vCPU per hour in addition to your usual charges.
    We recommend that you test your applications against version 8.0 by restoring a snapshot, then upgrade in place or with a Blue/Green Deployment to reduce downtime. Major version upgrades can contain changes that are not backward compatible, and custom parameter groups must be recreated. Your affected resources are listed in the [Health Dashboard](https://health.aws.amazon.com).
    Should you have questions, the Support team is available on re:Post and through your support plan.
    Sincerely,
    Amazon Web Services
    This message was produced and distributed by Amazon Web Services, Inc., Seattle, WA.
- label: ham
  from: "Federal Tax Authority <noreply@tax.gov.ae>"
  subject: "Corporate Tax registration approved"
  body: |
    Dear Taxable Person, the application of Blue Dhow Trading FZE is approved. Your registration certificate is available in EmaraTax. First tax period ends 31 December.
- label: ham
  from: "SPARSH <noreply.sparsh@gov.in>"
  subject: "Annual identification successful"
  body: |
    Dear Veteran,
    Your Digital Life Certificate submitted through Jeevan Pramaan has been accepted against PPO No. 2041XXXX4418. Your next identification is due in November next year. Arrears of Dearness Relief for July to September, amounting to Rs. 3,222, will be disbursed along with this month's pension. The commuted portion will be restored automatically on completion of fifteen years. Pension slip and Form 16 may be downloaded from the portal.
    Principal Controller of Defence Accounts (Pensions), Prayagraj
- label: ham
  from: "DHL Express Nigeria <noreply.ng@dhl.com>"
  subject: "Duty assessment for waybill 4418820713"
  attach: ["Assessment_4418820713.pdf"]
  body: |
    Dear Mr Eze,
    Your shipment of two centrifuge rotors from Eppendorf, Hamburg, has been assessed by the Nigeria Customs Service under HS code 8421.91. Import duty, surcharge, ETLS levy and VAT total NGN 214,880 and will be billed to your company's DHL account as per your standing instruction. The Single Goods Declaration is attached for your records. Should you dispute the valuation, kindly revert with proof of payment to the shipper before release. Bonded storage applies after three days.
    Clearance Support, Lagos Gateway
- label: ham
  from: "Let's Encrypt Expiry Bot <expiry@letsencrypt.org>"
  subject: "Certificate expiration notice for domain git.sakura-lab.jp"
  body: |
    Your certificate will expire in 6 days. Please renew before then, or visitors will encounter errors. If you've replaced it with different names, ignore this.
- label: ham
  from: "Yonsei University Office of International Affairs <oia@yonsei.ac.kr>"
  subject: "[Important] Dormitory check-in and tuberculosis test result"
  body: |
    Dear incoming students,
    Greetings from the Office of International Affairs. Check-in for International House is possible from August 26, 10:00. All residents must submit a tuberculosis test result issued within 3 months; otherwise entering is not allowed without exception. Bedding is not provided. The group application for Residence Card will be held in the second week, so please prepare one color photo with white background and the certificate of enrollment. Course add and drop period is September 4 to 6.
    Thank you.
- label: ham
  from: "FNB <incontact@fnb.co.za>"
  subject: "FNB :-) R1,249.00 paid from Cheq a/c..441827"
  body: |
    Debit order to OUTSURANCE processed on 1 Aug 03:12. Avail R8,410. Please do not reply, as this was sent from an unattended mailbox.
- label: ham
  from: "Kroll Settlement Administration <donotreply@e.kroll.com>"
  subject: "Your settlement payment has been issued"
  body: |
    Class Member ID: 83041KQ4418
    The Court granted final approval in In re Norvale Payroll Data Security Litigation and the time for appeals has run. Your claim for lost time and the alternative cash payment was approved in the amount of $61.38, after pro rata adjustment. It was sent today by the method you selected on your Claim Form (Zelle). You don't need to take any action. We cannot give tax advice. Please do not contact the Court or the Clerk's office.
- label: ham
  from: "Jio <notifications@jio.com>"
  subject: "Recharge successful"
  body: |
    Plan Rs 859 is active on your number ending 4418. Benefits: unlimited voice, 2 GB/day, 100 SMS/day. Validity 84 days.
- label: ham
  from: "Kuwait Finance House <noreply@kfh.com>"
  subject: "Distribution of profits on your investment savings account"
  body: |
    Dear Valued Client,
    Assalamu Alaikum. We are pleased to inform you that depositors' profits for the quarter have been distributed in accordance with the Mudaraba contract and as approved by the Fatwa and Sharia Supervisory Board. An amount of KD 42.318 was added to your account ending 2071, calculated on the lowest monthly balance. Past profit rates are not an indication of future distributions. Calculation and payment of Zakat remain the responsibility of the account holder.
    With our sincere appreciation.
- label: ham
  from: "Bitbucket <pullrequests-reply@bitbucket.org>"
  subject: "Pull request #318 merged: invoice rounding"
  body: |
    Deepa Nair merged feature/rounding into develop and closed the source branch. 2 approvals, 4 commits, 3 builds passed.
- label: ham
  from: "Kerala State Electricity Board <noreply@kseb.in>"
  subject: "Rooftop solar net metering statement"
  body: |
    Dear Prosumer,
    Consumer No. 11655XXXX4418, Section Kakkanad, connected load 5 kW, three phase.
    Import 312 units. Export 428 units. Generation 596 units. Banked units carried forward: 341. Energy charge nil. Fixed charge Rs. 190, meter rent Rs. 35, electricity duty Rs. 0. Interest on security deposit of Rs. 118 has been adjusted. Net payable Rs. 107.
    Surplus remaining at the end of the settlement period will be paid at the rate approved by the Regulatory Commission.
- label: ham
  from: "Hong Kong Jockey Club <ewin@hkjc.com>"
  subject: "Mark Six draw 25/044 result for your entry"
  body: |
    Drawn numbers: 3, 11, 19, 27, 40, 46, extra 8. Your $20 entry won no prize. No person under 18 may bet.
- label: ham
  from: "UK Visas and Immigration <noreply@notifications.service.gov.uk>"
  subject: "Your application has been successful: GWF074418827"
  body: |
    Dear Tendai Moyo
    Your application for entry clearance as a Skilled Worker (Health and Care) has been successful.
    What this means for you
    You have permission to be in the UK from 3 March 2025 until 17 March 2028. You can work for your sponsor in the job described on your Certificate of Sponsorship, do limited supplementary work, and study. You cannot claim public funds. If you change employer, you must make a new application before you start.
    What happens next
    Do not go to the visa application centre until they tell you that your passport is ready. Check the details on your vignette before you travel. Your immigration status is held as an eVisa, which you can use to generate a share code for employers and landlords. This notice is not proof of your status and cannot be used for travel.
    Your personal information is handled as set out in the privacy notice on GOV.UK.
- label: ham
  from: "OYO <bookings@oyorooms.com>"
  subject: "Booking confirmed: Hotel Sai Residency, Shirdi"
  body: |
    Booking K4TQ8821. One Classic room, 2 guests, 9 to 10 Nov. Pay Rs 1,348 at hotel. PAN card is not accepted as ID.
- label: ham
  from: "SSNIT <contactcentre@ssnit.org.gh>"
  subject: "Statement of account for member C0184418XXXX"
  attach: ["Statement.pdf"]
  body: |
    Dear Member,
    Attached is your statement of contributions under the Basic National Social Security Scheme. You have contributed for 164 months; a minimum of 180 months is required to qualify for old age pension. Kindly examine it for gaps and report any omission to the nearest branch with your payslips or appointment letter. Members are further advised to review their nominated dependants every five years and to merge their number with the Ghana Card.
    We deliver on our promise.
- label: ham
  from: "Synology NAS <sns@synologynotification.com>"
  subject: "[OFFICE-DS920] Monthly drive health report"
  body: |
    Drives 1 to 4 are healthy. Bad sectors: 0. Reconnections: 0. Data scrubbing on Storage Pool 1 finished without errors.
- label: ham
  from: "Tata Steel Vendor Payments <vendor.helpdesk@tatasteel.com>"
  subject: "Payment advice - Vendor code S4418"
  attach: ["Advice_2000441882.pdf"]
  body: |
    M/s Shree Balaji Engineering Works,
    Dear Sirs,
    We have remitted a sum of INR 4,18,206.00 (Rupees Four Lakh Eighteen Thousand Two Hundred Six only) by RTGS in settlement of your bills 118 and 121. Deductions: TDS under 194C Rs. 8,940; retention money Rs. 19,854. Bill 124 is on hold for want of goods receipt note. Kindly acknowledge and reconcile your ledger. Balance confirmation for the half year is awaited from your end.
    This is an auto generated advice.
- label: ham
  from: "Grab <no-reply@grab.com>"
  subject: "Your Grab E-Receipt"
  body: |
    Hope you enjoyed your meal! Nasi Lemak Wanjo, 2 items, RM 27.80. Delivery RM 4.00. Paid by GrabPay. Points earned: 23.
- label: ham
  from: "Ejar <noreply@ejar.sa>"
  subject: "Residential lease contract 10441882071 has been documented"
  body: |
    Dear Tenant,
    We inform you that your unified lease contract has been documented after approval of both parties. Duration: one year from 01/09/2025. Annual rent SAR 38,000 in two payments through SADAD. The security amount is reserved in the wallet and is returned after the handover form is approved. The contract is considered an executive instrument and renews automatically unless either party gives notice sixty days before its end.
    Real Estate General Authority
- label: ham
  from: "Stack Overflow <do-not-reply@stackoverflow.email>"
  subject: "1 new answer to your question"
  body: |
    Why does pandas merge duplicate my rows? "Your key isn't unique on the right side, so..."
    [See the answer](https://stackoverflow.com/q/79441882)
- label: ham
  from: "Optus <noreply@optus.com.au>"
  subject: "An update about your personal information"
  body: |
    Dear Mr Whelan,
    It is with great disappointment that I write to tell you that we were the victim of a cyberattack which resulted in the disclosure of some customer information. In your case this was your name, date of birth, home address and driver licence number. No payment details or passwords were exposed.
    We have shut down the access and are working with the police and the Information Commissioner. We will credit the cost of a replacement licence to your bill. Please be alert to scams: we will not send links in any email about this.
    We apologise unreservedly.
- label: ham
  from: "Parivahan <noreply-vahan@nic.in>"
  subject: "Hypothecation termination approved"
  body: |
    Application KA25044188207 for vehicle KA05XX4418 is approved by RTO Jayanagar. Smart card RC will be dispatched by Speed Post. MoRTH
- label: ham
  from: "Mwalimu National Sacco <loans@mwalimunational.coop>"
  subject: "Development loan approval and disbursement"
  body: |
    Dear Member,
    We are pleased to notify you that the Credit Committee has approved your loan application of Kshs 850,000 repayable in 60 months at 1% per month on reducing balance. The net amount, after offsetting your school fees loan and the insurance premium, has been posted to your FOSA account. Recovery by check-off commences with the October payroll. Your four guarantors have been notified. You are reminded to continue your monthly deposits during the repayment period.
    Yours in co-operation,
    Credit Manager
- label: ham
  from: "Microsoft <microsoft-noreply@microsoft.com>"
  subject: "Your Microsoft 365 Business Basic invoice is ready"
  body: |
    Invoice G044188207 for 14 licenses, BHD 34.86, is ready in the admin center. If you pay by card, no action is needed.
- label: ham
  from: "Japan Pension Service <noreply@nenkin.go.jp>"
  subject: "Notice of entitlement: Lump-sum Withdrawal Payment"
  body: |
    Dear Claimant,
    We have completed the examination of your claim for the Lump-sum Withdrawal Payment of Employees' Pension Insurance. The payment for 48 months of coverage will be remitted to your designated overseas account. Income tax of 20.42% is withheld at source. You may claim a refund of this tax through your tax agent in Japan, for which the original notice sent by airmail is necessary, so please keep it carefully. Please note that the relevant period is no longer counted as coverage.
- label: ham
  from: "IndiGo <reservations@customer.goindigo.in>"
  subject: "6E 2184 is delayed"
  body: |
    Due to dense fog at Delhi, your flight to Patna will now depart at 11:50. We regret the inconvenience. PNR: K8T4QW.
- label: ham
  from: "ZA Registry via Domains.co.za <support@domains.co.za>"
  subject: "Transfer of karoolamb.co.za completed"
  body: |
    Good day Annelie,
    The registrar transfer you requested has been accepted and the domain now appears in your account. We have kept the existing nameservers, so your website and MX records were not touched. The expiry date is unchanged at 14 June and auto-renewal is on. DNSSEC is not enabled. Please check that the registrant contact details are right, as the registry uses them to establish ownership.
    [Manage domain](https://www.domains.co.za/client)
    Kind regards, Support
- label: ham
  from: "Star Health <cashless@starhealth.in>"
  subject: "Cashless authorisation - CIR/2025/4418207"
  body: |
    Dear Insured,
    We hereby authorise an initial amount of Rs. 65,000 to Kauvery Hospital for laparoscopic cholecystectomy of Mr. S. Muthukumar. Room eligibility is single standard A/C; if a higher category is opted, proportionate deduction shall apply. Co-payment of 10% and non-medical consumables are to be borne by the patient. Enhancement, if required, will be considered on receipt of the final bill from the hospital. This authorisation is valid for admission within 15 days.
    Wishing you a speedy recovery.
- label: ham
  from: "Cron Daemon <root@db2.chowdhurytex.com.bd>"
  subject: "Cron <postgres@db2> /usr/local/bin/nightly-dump"
  body: |
    pg_dump erp: OK (12.4G). rsync to offsite: OK. Pruned 3 archives older than 30 days. Elapsed 00:41:06.
- label: ham
  from: "Allan Gray <info@allangray.co.za>"
  subject: "Your two-pot savings withdrawal"
  body: |
    Dear Mr Mokoena
    We have processed your instruction to withdraw R18 000 from the savings component of your retirement annuity. SARS issued a directive at your marginal rate, and we withheld R5 580. The net amount of R12 420 will reflect in your verified bank account within two business days. You may make only one such withdrawal per tax year. Your vested and retirement components are unaffected. An IRP5 certificate will follow in the filing season.
    Yours sincerely, Client Service Centre
- label: ham
  from: "SF Express <noreply@sf-express.com>"
  subject: "Your parcel is in the locker"
  body: |
    Waybill SF1441882071 has been placed in the locker at Tai Koo Shing. Pick-up code 448120. Kindly collect within 24 hours.
- label: ham
  from: "Bursary Department <bursary@unilag.edu.ng>"
  subject: "Payment of obligatory fees: extension of deadline"
  body: |
    Dear Student,
    This is to inform all returning undergraduates that the Vice-Chancellor, on behalf of Senate, has graciously approved a two-week extension for the payment of obligatory fees and course registration. Students are to generate their Remita Retrieval Reference from the portal only. Those whose fees are being paid by the student loan fund need not pay again. Any student who fails to register shall not be allowed to sit for the first semester examinations.
    Please be guided accordingly.
    Bursar
- label: ham
  from: "Steam <noreply@steampowered.com>"
  subject: "Thank you for your purchase!"
  body: |
    Stardew Valley has been added to your library. Total: Rp 115 999, VAT included. This email serves as your receipt.
- label: ham
  from: "Airtel Business <enterprise.noc@airtel.com>"
  subject: "RFO for SR 44188207 - leased line, Hosur plant"
  body: |
    Dear Customer,
    Greetings of the day.
    Please find below the Reason for Outage for the captioned circuit.
    Circuit ID: 13441882, 100 Mbps Internet Leased Line
    Outage start: 12-Sep 10:42 hrs. Restoration: 12-Sep 16:05 hrs.
    Root cause: Dual fibre cut at 3.2 km from the POP owing to road widening work by the highways department. Restoration was delayed as digging permission was awaited from the local authority.
    Corrective action: 200 metres of cable was laid and spliced. Optical power is within threshold and no CRC errors or packet drops were observed during 24 hours of monitoring.
    Preventive action: The protection path will be shifted to a diverse route by month end under a planned event, for which separate intimation will be given.
    Service credit as per the SLA will be passed in the next invoice. As confirmed telephonically by Mr. Senthil, we are proceeding to close the ticket. Kindly refer to the escalation matrix in case of any concern.
    Regards, Service Assurance Desk
- label: ham
  from: "Absher <noreply@absher.sa>"
  subject: "Exit re-entry visa issued"
  body: |
    A single exit and re-entry visa of 60 days has been issued for your dependent, Iqama ending 418. Travel must take place within three months.
- label: ham
  from: "Fidelity Investments <fidelity.investments@mail.fidelity.com>"
  subject: "Your corrected 1099 tax form is available"
  body: |
    Account ending in 4418
    An issuer has reclassified part of the dividends paid to you last year as return of capital, so we've posted a corrected Consolidated Form 1099. Changed amounts are marked with a C, and your cost basis has been adjusted. If you've already filed, ask your tax advisor whether you need to amend your return.
    [View tax forms](https://www.fidelity.com/taxforms)
    You're receiving this because you chose eDelivery. Fidelity Brokerage Services LLC, Member NYSE, SIPC.
- label: ham
  from: "Indane <noreply@indianoil.in>"
  subject: "LPG refill delivered"
  body: |
    Your 14.2 kg cylinder against booking 2-004418820 was delivered by Annapurna Gas Agency. Cash memo Rs. 855.50. Subsidy, if eligible, will be transferred separately.
- label: ham
  from: "Mozilla Bugzilla <bugzilla-daemon@mozilla.org>"
  subject: "[Bug 1944182] Tamil text clipped in print preview"
  body: |
    Status: NEW → RESOLVED. Resolution: FIXED. Target milestone: 137 Branch.
    Comment 9: The line box was computed from the fallback font's ascent. The patch landed on central this morning. Reporter, could you verify with tomorrow's Nightly? Clearing needinfo. Not requesting uplift since this is a long-standing issue.
    You are receiving this mail because you reported the bug.
    [Configure bugmail](https://bugzilla.mozilla.org/userprefs.cgi)
- label: ham
  from: "Rwanda Irembo <no-reply@irembo.gov.rw>"
  subject: "Your criminal record certificate is ready"
  body: |
    Dear Uwase, application B250441882 was approved by the National Public Prosecution Authority. You may download the certificate using your application number. Murakoze.
- label: ham
  from: "Emaar Community Management <noreply@ecm.ae>"
  subject: "Chilled water shutdown - Tower 2"
  body: |
    Dear Residents,
    Please be advised that the district cooling provider will carry out descaling of the heat exchangers on Wednesday from 11 pm to 5 am. Air conditioning in apartments and common areas will be unavailable during this time. We recommend keeping windows and curtains closed. Facade cleaning and quarterly pest control will follow on Saturday; kindly remove items from balconies. For emergencies please contact the concierge.
    We thank you for your cooperation and understanding.
- label: ham
  from: "TransUnion CIBIL <alerts@cibil.com>"
  subject: "Dispute 4418207 has been resolved"
  body: |
    Dear Consumer, the lender has confirmed your two-wheeler loan as Closed with nil overdue. Your credit information report is updated accordingly.
- label: ham
  from: "Toyoko Inn <reserve@toyoko-inn.com>"
  subject: "Confirmation of your cancellation"
  body: |
    Dear Ms. Reyes,
    Thank you very much for your continued patronage. We have accepted the cancellation of the following reservation.
    Hotel: Hakata-guchi Ekimae. Date of stay: April 3, two nights. Room: single, non-smoking. Cancellation charge: 0 yen.
    As the payment was to be made at the front desk, no refund procedure will occur. All of our staff sincerely look forward to serving you at another opportunity. If you have no recollection of this e-mail, please contact the hotel directly.
- label: ham
  from: "Paystack <receipts@paystack.com>"
  subject: "Settlement of NGN 642,118.50 to Ada's Kitchen"
  body: |
    Your payout for 47 transactions, less fees and one refund, has been sent to your Zenith Bank account.
    [View breakdown](https://dashboard.paystack.com/payouts)
- label: ham
  from: "National Testing Agency <noreply@nta.ac.in>"
  subject: "Advance intimation of examination city"
  body: |
    Dear Candidate,
    The city allotted for your Joint Entrance Examination, Session 1, is Bhopal. Candidates may please note that this is NOT the Admit Card, which shall be issued three days before the date of examination. Electronic gadgets, metallic items and shoes with thick soles are not permitted in the centre. No request for change of city, date or shift shall be entertained. Candidates are advised to visit the official website regularly for updates.
    Director (Exams)
- label: ham
  from: "Postcode Lottery <info@postcodelottery.co.uk>"
  subject: "Your postcode won in the March draws"
  body: |
    Hello Graham,
    Good news! Your postcode was drawn on 14 March and your ticket has won £12. You play with one ticket, paid by Direct Debit on the 1st. There's no need to claim: we'll pay your winnings into the same bank account within 28 days. Thanks to players like you, this month's draws supported Maggie's cancer centres and the Woodland Trust.
    [All results](https://www.postcodelottery.co.uk/lottery-results)
    Licensed and regulated by the Gambling Commission. 18+. Manage your email preferences.
- label: ham
  from: "DBS <ibanking.alert@dbs.com>"
  subject: "New payee added"
  body: |
    You added LIM WEI JIE as a transfer recipient at 20:14. A 12-hour cooling period applies. If this was not you, call us immediately.
- label: ham
  from: "HR Shared Services <hrss@infolinetech.co.in>"
  subject: "Full and final settlement statement"
  attach: ["FnF_44182.pdf", "Relieving_Letter.pdf"]
  body: |
    Dear Karthik,
    Further to your separation on 30 June, please find attached your settlement statement and relieving cum experience letter. The payable amount includes salary for days worked, encashment of 18 days earned leave, pro-rata variable pay and gratuity, less notice period shortfall, professional tax and TDS. No dues clearance has been received from IT and Admin. Your date of exit has been marked against your UAN for provident fund transfer. Form 16 will be mailed next June.
    We wish you the very best in your future endeavours.
- label: ham
  from: "Cloudflare <noreply@notify.cloudflare.com>"
  subject: "souqalbahar.com is now active"
  body: |
    We detected your nameserver change. Your site is now on the Free plan and Universal SSL will be issued shortly.
- label: ham
  from: "Federal Board of Revenue <noreply@fbr.gov.pk>"
  subject: "Acknowledgement of return for Tax Year 2024"
  body: |
    Dear Taxpayer,
    Your return of income under section 114(1) along with wealth statement has been submitted in IRIS against your CNIC. Withholding tax claimed on salary, mobile phone and vehicle token has been recorded. Your name shall appear in the Active Taxpayers List upon its next updation. You are required to retain the supporting record for six years. FBR never asks for PIN numbers or bank passwords through email.
    Thank you for contributing to the development of Pakistan.
- label: ham
  from: "Zoomcar <no-reply@zoomcar.com>"
  subject: "Trip summary for JPS4K8Q2"
  body: |
    Maruti Baleno returned 40 minutes late. Late fee Rs 300, FASTag tolls Rs 485. Balance deposit of Rs 1,215 has been refunded.
- label: ham
  from: "Office of the Registrar <efiling@judiciary.go.ke>"
  subject: "Succession Cause E418 of 2024: grant issued"
  body: |
    Dear Petitioner,
    In the matter of the estate of the late Samuel Njoroge Kariuki (Deceased).
    TAKE NOTICE that thirty days having lapsed since publication in the Kenya Gazette and no objection having been lodged, a Grant of Letters of Administration Intestate has been issued and uploaded to your e-filing account. Summons for confirmation may be filed after six months, together with the consent of all beneficiaries to the mode of distribution. No capital assets shall be distributed before confirmation.
    Deputy Registrar, Family Division, Milimani
- label: ham
  from: "Vietcombank <info@info.vietcombank.com.vn>"
  subject: "Payment receipt"
  body: |
    Order number 8441882071. Beneficiary: TRAN VAN MINH. Amount 7,500,000 VND. Details: house rent May. Charge: 0 VND. Thank you for banking with Vietcombank!
- label: ham
  from: "Duolingo <no-reply@duolingo.com>"
  subject: "Your free trial ends in 2 days"
  body: |
    Hi Sipho,
    You asked us to remind you before your Super trial ends. On 12 May it becomes a 12-month subscription at R 529.99, billed through Google Play. If you'd like to keep it, you don't have to do anything. If not, cancel at least 24 hours before then in your Play Store subscriptions. Your streak and your Portuguese progress stay either way.
    Duolingo, Pittsburgh, PA
- label: ham
  from: "ICEGATE <noreply@icegate.gov.in>"
  subject: "Let Export Order granted - SB 4418207"
  body: |
    Shipping Bill dated 04/03/2025 at Tuticorin has been given LEO. Drawback and IGST refund will be scrolled after filing of the Export General Manifest.

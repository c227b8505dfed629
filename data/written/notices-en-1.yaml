# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "HDFC Bank InstaAlerts <alerts@hdfcbank.net>"
  subject: "You have done a UPI txn. Check details!"
  body: |
    Dear Customer, Rs.340.00 has been debited from account **4418 to VPA srilakshmistores@ybl on 14-03-25. Your UPI transaction reference number is 507300182264. If you did not authorize this transaction, please report it immediately by calling the number on the reverse of your card.
    Warm Regards, HDFC Bank
- label: ham
  from: "GTBank <gens@gtbank.com>"
  subject: "GeNS Transaction Alert [Credit: NGN 185,000.00]"
  body: |
    Dear OKAFOR, CHINEDU EMEKA
    Guaranty Trust Bank electronic Notification Service (GeNS)
    We wish to inform you that a Credit transaction occurred on your account with us. The details of this transaction are shown below:
    Account Number: ******3092
    Transaction Location: E-CHANNELS
    Description: NIP TRANSFER FROM ADEYEMI STORES LTD
    Amount: NGN 185,000.00
    Value Date: 27-Jun-2024
    The balances on this account as at 4:12 PM are as follows; Current Balance: NGN 212,440.18 Available Balance: NGN 212,440.18
    The privacy and security of your Bank Account details is important to us. Thank you for choosing Guaranty Trust Bank Limited.
- label: ham
  from: "DEWA <noreply@dewa.gov.ae>"
  subject: "Your DEWA Green Bill for August 2025"
  attach: ["GreenBill_2031800442.pdf"]
  body: |
    Dear Valued Customer,
    Greetings from Dubai Electricity and Water Authority. Kindly find attached your Green Bill for contract account 2031800442, premise in Al Nahda Second.
    Electricity AED 512.40 | Water AED 138.15 | Housing fee AED 229.17 | Sewerage AED 24.20
    Please settle the amount on or before 19/09/2025. Kindly ignore if already paid. Set your AC at 24°C to reduce consumption.
    [View bill](https://www.dewa.gov.ae/en/consumer)
- label: ham
  from: "EPFO <noreply@epfindia.gov.in>"
  subject: "Claim settled"
  body: |
    Dear Member, your Form-31 claim BGBNG250400018821 has been settled for Rs 62,000. Amount will be credited to bank account ending 7714 within 3 working days.
- label: ham
  from: "Income Tax Department <intimations@cpc.incometax.gov.in>"
  subject: "Intimation u/s 143(1) for PAN AXXXXXX42K AY 2024-25"
  attach: ["AXXXXXX42K_2024.pdf"]
  body: |
    Dear RAMESH VENKATARAMAN,
    Your return of income for the Assessment Year 2024-25 has been processed at the Centralized Processing Centre, Bengaluru. Please find attached the Intimation under section 143(1) of the Income Tax Act, 1961.
    The attachment is password protected. To open it, enter your PAN in lower case followed by date of birth in DDMMYYYY format. The refund determined, along with interest u/s 244A, shall be credited to the pre-validated bank account through the refund banker, subject to adjustment of outstanding demand, if any, u/s 245.
    In case you are not in agreement with the computation, you may file an online rectification request under section 154 on the e-Filing portal. Kindly quote the Document Identification Number in all future correspondence.
    Yours faithfully,
    Deputy Director of Income Tax, CPC
    This communication is computer generated and may not contain signature. Income Tax Department does not seek any taxpayer information like user name, password, details of ATM or credit cards.
- label: ham
  from: "UptimeRobot <alert@uptimerobot.com>"
  subject: "Monitor is DOWN: clinic booking page"
  body: |
    We detected an incident on your monitor. Root cause: Connection Timeout. Location: Frankfurt. Started 02:41:09. We will alert you when it's up again.
    [View incident](https://dashboard.uptimerobot.com/incidents)
- label: ham
  from: "Kenya Power <ebill@kplc.co.ke>"
  subject: "Planned power interruption: Parts of Kiambu County"
  body: |
    Dear Esteemed Customer,
    Notice is hereby given that the electricity supply will be interrupted as hereunder to facilitate maintenance and upgrade of power lines, connect new customers and replace rotten poles.
    AREA: Ruaka, Ndenderu, Muchatha and adjacent customers
    DATE: Thursday 16.05.2024 TIME: 9.00 A.M. - 5.00 P.M.
    Supply may be restored earlier than stated, hence all lines should be treated as live at all times. Any inconvenience caused is highly regretted.
- label: ham
  from: "Namecheap Renewals <renewals@namecheap.com>"
  subject: "thandipottery.com will expire in 15 days"
  body: |
    Hi Thandi,
    Auto-renew is switched off for thandipottery.com, which expires on Oct 8, 2025. After that date your website and any email forwarding will stop working. A one-year renewal is $16.98 plus the $0.20 ICANN fee. Free domain privacy renews with it. If you meant to let it go, there's nothing to do.
    [Go to Domain List](https://ap.www.namecheap.com/domains)
    Support PIN and order history are in your dashboard. Namecheap, Inc., Phoenix, AZ
- label: ham
  from: "Rakuten Bank <service@ac.rakuten-bank.co.jp>"
  subject: "[Notice] Overseas remittance has been received"
  body: |
    Dear Mr. Lindqvist
    Thank you for always using our bank. We inform you that the overseas remittance addressed to your account has arrived. In accordance with the Foreign Exchange and Foreign Trade Act, it is necessary to declare the purpose of receipt. Please perform the procedure from the usual application. The lifting charge is deducted at the time of deposit.
    *This e-mail is sent from a send-only address. Please note that we cannot answer even if you reply.
- label: ham
  from: "The National Lottery <player@national-lottery.co.uk>"
  subject: "News about your ticket"
  body: |
    Dear Maureen, good news: your Thunderball ticket for Saturday 12 April has won a prize. We've credited £10.00 to your account. Players must be 18 or over.
- label: ham
  from: "Zerodha <no-reply-contract-notes@reportsmailer.zerodha.net>"
  subject: "Combined Equity Contract Note for QK4471 - 11 Feb 2025"
  attach: ["contract-note_QK4471.pdf"]
  body: |
    Dear Anjali,
    Attached is the digitally signed contract note cum tax invoice for trades executed on your account on 11 February. It includes brokerage, STT, exchange transaction charges, SEBI turnover fees, stamp duty and GST. Your PAN in capital letters is the password. Discrepancies, if any, should be brought to our notice within 24 hours.
    Member of NSE, BSE and MCX. Investments in securities market are subject to market risks; read all the related documents carefully before investing.
- label: ham
  from: "Aramex <notifications@aramex.com>"
  subject: "Shipment 34410982765 held for customs clearance"
  body: |
    Dear Consignee,
    Please be informed that your shipment from iHerb has arrived at Riyadh gateway and was referred by Customs to the Food and Drug Authority for inspection. This normally takes two to three business days. Duty and VAT of SAR 48.60 are payable upon delivery or in the Aramex app. Your National Address on file is in Al Malqa district.
    [Track shipment](https://www.aramex.com/track)
    We appreciate your patience and understanding.
- label: ham
  from: "Settlement Administrator <notice@pnclassaction.com>"
  subject: "Legal Notice of Class Action Settlement - Harmon v. Brightway Fitness"
  body: |
    Notice ID: BWF-4410927 Confirmation Code: 7KQ2M
    A federal court authorized this notice. This is not a solicitation from a lawyer. You are not being sued.
    If you were charged an annual maintenance fee by Brightway Fitness between March 1, 2019 and June 30, 2023, you may be entitled to a cash payment.
    What is the lawsuit about? Plaintiff alleges that Defendant renewed memberships without adequate disclosures. Defendant denies all wrongdoing and the Court has not decided who is right.
    What does the Settlement provide? Defendant will establish a $3,250,000 Settlement Fund. After deduction of administration costs, attorneys' fees and a service award, the remainder will be distributed pro rata to Class Members who submit a valid Claim Form by November 4, 2024.
    Your other options. If you do not want to be legally bound you must exclude yourself by October 7. If you stay in, you may object. If you do nothing, you release your claims and receive no payment. The Final Approval Hearing is on December 12 at 10:00 a.m.
    [Long form notice](https://www.brightwayfeesettlement.com)
- label: ham
  from: "IRCTC <ticketadmin@irctc.co.in>"
  subject: "Booking Confirmation on IRCTC, Train: 12628, 21-Dec-2024, 3A, NDLS - SBC"
  body: |
    Dear Customer, Thank you for using IRCTC's online rail reservation facility. Your e-ticket has been booked and the details are indicated below.
    PNR No: 2840011937 Quota: TATKAL Train: KARNATAKA EXP
    1 SUNITA RAO 54 Female CNF B3 17 LOWER
    Ticket Fare Rs. 2,815.00 Convenience Fee Rs. 35.40 Travel Insurance Premium Rs. 0.45
    One of the passengers must carry an original ID proof during the journey. No refund is granted on cancellation of confirmed Tatkal tickets. Indian Railways recovers only 57% of cost of travel on an average.
- label: ham
  from: "SARS <noreply@sars.gov.za>"
  subject: "Notice of Assessment (ITA34) issued"
  body: |
    Dear Taxpayer, an auto-assessment for 2025 has been issued on your eFiling profile. If you agree with it, no further action is required.
- label: ham
  from: "GitLab <gitlab@mg.gitlab.com>"
  subject: "ledger-api | Failed pipeline for main | 8c1f20ab"
  body: |
    Pipeline #1440982 has failed!
    Commit: Bump psycopg to 3.2. Had 1 failed job. Stage: test, integration-postgres.
    [View pipeline](https://gitlab.com/kitenge/ledger-api/-/pipelines)
- label: ham
  from: "Controller of Examinations <coe@annauniv.edu>"
  subject: "Revaluation of answer scripts - Nov/Dec 2024 Examinations - reg."
  body: |
    Dear Candidate,
    It is hereby informed that candidates who are desirous of obtaining photocopy of their answer scripts may apply through their respective colleges on or before 14.02.2025. The prescribed fee is Rs.300/- per script. Only those who have obtained the photocopy are eligible to apply for revaluation. There is no provision for revaluation of practical and project courses. Belated applications will not be entertained under any circumstances.
    Sd/- Controller of Examinations
- label: ham
  from: "Emirates NBD <alert@emiratesnbd.com>"
  subject: "Salary credited"
  body: |
    Dear Customer, salary of AED 11,750.00 has been credited to your account 101XXX44XXX02 through WPS. The available balance is AED 14,206.33.
- label: ham
  from: "Korean Air <no-reply@koreanair.com>"
  subject: "[Korean Air] Schedule change notice for your flight"
  body: |
    Dear NGUYEN/THI HOA,
    We would like to inform you that the departure time of your flight has been changed due to aircraft connection.
    Booking reference 5QX8LM, KE441 Seoul/Incheon to Hanoi
    Before 08:05 / After 09:20
    The check-in counter closes 60 minutes prior to departure. If the changed schedule is not suitable, one date change or refund is possible without penalty at the place of purchase. We ask for your generous understanding.
    This is an outgoing-only email.
- label: ham
  from: "Medi Assist <claims@mediassistindia.com>"
  subject: "Claim 38841027: Information required"
  body: |
    Dear Mr. Deshpande,
    We are in receipt of the reimbursement claim for the hospitalisation of the beneficiary Smt. Kamala Deshpande (Mother). On scrutiny, the following shortfall is observed:
    1. Original discharge summary duly signed and stamped by the treating doctor.
    2. Sticker and invoice of the intraocular lens.
    3. Itemised break-up of the final bill with pre-numbered cash paid receipt.
    4. Cancelled cheque with the name of the primary insured printed on it.
    You are requested to furnish the above within 15 days to enable us to process the claim further, failing which it shall be closed on the basis of available records. Documents may be handed over at your corporate helpdesk or uploaded in the app.
    Please note this letter is issued without prejudice and is not an admission of liability. Admissibility is subject to the terms, conditions, sub-limits and exclusions of the policy.
    Assuring you of our best services at all times,
    Claims Team
- label: ham
  from: "Veeam Backup <veeam@alnoorcontracting.qa>"
  subject: "[Warning] Nightly-FileServer (4 objects) 1 warning"
  body: |
    Backup job: Nightly-FileServer. Success 3, Warning 1, Error 0. Transferred 41.2 GB. Duration 0:38:17. Repository NAS02 is getting low on free disk space.
- label: ham
  from: "MTN Ghana <customercare.gh@mtn.com>"
  subject: "Undersea cable disruption: service update"
  body: |
    Y'ello Valued Customer,
    You may be experiencing slow browsing as a result of cuts to multiple submarine cables along the West African coast. Our engineers are working with consortium partners to reroute traffic. Voice calls and MoMo transactions remain unaffected. Data bundles that expired during the outage will be reinstated automatically and you do not need to dial any code.
    We sincerely apologise for the inconvenience and thank you for staying with us.
- label: ham
  from: "VFS Global <donotreply@vfsglobal.com>"
  subject: "Processed application ready for collection"
  body: |
    Dear Applicant,
    The processed visa application ref no. LAGO/120625/0044/01 has been received at the Visa Application Centre and is ready for collection between 13:00 and 15:00, Monday to Friday. Kindly come along with the original payment receipt and a valid means of identification. A representative must present a signed letter of authorisation. Please note that our staff have no knowledge of, or influence over, the outcome of your application.
    This is an auto generated e-mail.
- label: ham
  from: "Apple <no_reply@email.apple.com>"
  subject: "Your receipt from Apple."
  body: |
    iCloud+ with 200 GB. Monthly. Renews 9 July 2025. ₹219. Billed to UPI. Order ID MSX40Q7L2B. Inclusive of IGST.
    [Purchase History](https://apps.apple.com/account)
- label: ham
  from: "CPF Board <noreply@cpf.gov.sg>"
  subject: "Your CPF LIFE monthly payouts will start soon"
  body: |
    Dear Mdm Tan,
    We refer to your application of 3 March. Your payouts under the Standard Plan will commence in May and be credited to your PayNow NRIC-linked bank account by the fourth working day of each month. The premium has been deducted from your Retirement Account. Upon death, any remaining premium balance will be paid to your nominated beneficiaries.
    You may view the policy letter by logging in with Singpass.
    This is a system-generated notification. No signature is required.
- label: ham
  from: "Bajaj Finance <noreply@bajajfinserv.in>"
  subject: "EMI returned unpaid for loan account ending 8812"
  body: |
    Dear Customer,
    The NACH mandate presented on 02-Aug-2025 towards your consumer durable loan EMI of Rs. 3,166 was returned by your bank with the reason "Funds insufficient". Bounce charges of Rs. 500 and penal charges are applicable as per the Key Fact Statement. We will re-present the instalment on 07-Aug. Request you to maintain sufficient balance, as delays are reported to credit information companies.
    Please ignore if paid. Do not hand over cash to any agent without a valid receipt.
- label: ham
  from: "HKTVmall <noreply@hktvmall.com>"
  subject: "Refund notification (Order H250318004412)"
  body: |
    Dear Customer, as the merchant is out of stock of one item, HK$86.00 has been refunded to your original payment method. Sorry for any inconvenience caused.
- label: ham
  from: "Stanbic IBTC Pension Managers <pensionsolution@stanbicibtcpension.com>"
  subject: "Your RSA Statement for Q3 2024"
  attach: ["RSA_Statement_Q3.pdf"]
  body: |
    Dear Mrs. Balogun,
    We trust this meets you well. Please find attached your Retirement Savings Account statement for the quarter ended 30 September. It shows employer and employee contributions, units held in Fund II and investment income earned. We observed that the remittance for August is yet to be received from your employer and we have written to them accordingly.
    Kindly ensure your next of kin details are up to date, in line with the PenCom data recapture directive. Thank you for trusting us with your future.
- label: ham
  from: "Sectigo Certification Authority <noreply_support@sectigo.com>"
  subject: "ORDER #2210448713 - Your PositiveSSL Certificate for portal.mwangaschool.ac.tz"
  attach: ["portal_mwangaschool_ac_tz.zip"]
  body: |
    Domain control validation is complete and your certificate has been issued. The zip holds the server certificate, intermediate and root. Install the full chain.
- label: ham
  from: "Jury Services <jury@co.marlow.oh.us>"
  subject: "Reporting instructions, Group 14"
  body: |
    Juror 100448213: the trial has been continued. Do NOT report Monday. You remain on call through Friday; check again after 5 p.m.
- label: ham
  from: "Maersk Customer Advisory <noreply@maersk.com>"
  subject: "Arrival Notice - B/L 241180937 - Mombasa"
  attach: ["AN_241180937.pdf"]
  body: |
    Dear Customer,
    Please be advised that the following cargo consigned to your good selves is expected to arrive on MAERSK CABO VERDE voyage 417S, ETA 29 April. 1 x 40' high cube said to contain 812 cartons of ceramic tableware, gross weight 18,420 kg.
    The delivery order will be released upon surrender of one duly endorsed original bill of lading and settlement of terminal handling charges. Free time is nine calendar days from discharge, after which demurrage and detention will accrue as per the published tariff.
    Kindly nominate your clearing agent at the earliest.
- label: ham
  from: "Payroll <payroll@gulfmarinellc.om>"
  subject: "Payslip for the month of March 2025 - Emp No 2217"
  attach: ["Payslip_2217_Mar25.pdf"]
  body: |
    Dear Mr. Joseph Kuriakose,
    Enclosed herewith is your salary slip for the captioned month. Salary has been released early on account of the Eid holidays, hence overtime after the 20th will be reflected in next month's payroll. Third instalment of your salary advance has been recovered. Leave salary and air ticket allowance will be paid along with your vacation settlement.
    For any clarification please revert to the undersigned within three days.
    Accounts Dept.
- label: ham
  from: "Python Discussions <notifications@python1.discoursemail.com>"
  subject: "[Packaging] Editable installs and namespace packages"
  body: |
    hnakamura replied: That matches what I see. Removing the stray __init__.py fixed it.
    [Visit Topic](https://discuss.python.org/t/48211) or reply to this email to respond.
- label: ham
  from: "Agoda Customer Service <no-reply@agoda.com>"
  subject: "Booking confirmation with Agoda - Booking ID: 1402288176"
  attach: ["Confirmation_1402288176.pdf"]
  body: |
    Your booking is confirmed and complete!
    Baan Rim Ping Guesthouse, Chiang Mai. Check-in Tuesday, November 12 after 14:00. Check-out November 15 before 12:00. 1 Superior Double, 2 adults, breakfast included. Special requests (subject to availability): non-smoking, high floor.
    Total charged THB 4,182.60 including taxes and fees. Any cancellation received within 1 day prior to arrival will incur the first night's charge. The property may ask for a cash key deposit.
    [Manage my booking](https://www.agoda.com/account)
- label: ham
  from: "Lakeshore Dental Partners <notice@notify.idx.us>"
  subject: "Notice of Data Breach"
  body: |
    Dear Patricia Holm,
    We are writing to inform you of an incident that may have involved some of your personal information.
    What Happened? On January 18 we identified unusual activity on our network. We took systems offline, notified law enforcement and engaged an independent forensic firm, which determined that an unauthorized party copied certain files between January 9 and January 17.
    What Information Was Involved? Your name, date of birth, Social Security number, insurance member number and treatment dates. We have no evidence of misuse.
    What We Are Doing. Out of an abundance of caution we are offering 24 months of complimentary credit monitoring and identity restoration services. Your enrollment code is 4HT9XW2 and the deadline to enroll is July 30.
    What You Can Do. Remain vigilant by reviewing account statements and explanation of benefits forms. You may place a fraud alert or security freeze with Equifax, Experian and TransUnion at no cost.
    We deeply regret any concern this may cause.
    Privacy Officer
- label: ham
  from: "Mahanagar Gas <ebill@mahanagargas.com>"
  subject: "Meter reading could not be taken - CA 2100448127"
  body: |
    Dear Consumer, our meter reader found your premises locked on 06.01.2025. Kindly submit a meter photo through MGL Connect to avoid assessed billing.
- label: ham
  from: "Dubai Duty Free <raffles@ddf.ae>"
  subject: "Millennium Millionaire Series 471 - draw result"
  body: |
    Dear Mr. Fernandes,
    Thank you for purchasing ticket number 2286 in Series 471. The draw was conducted today at Concourse B of Dubai International Airport and the winning ticket number is 0934. We regret that your ticket was not drawn on this occasion. The recording and list of winners are available on our website.
    Winners are contacted by telephone and are never asked to pay any fee.
    [Results](https://www.dubaidutyfree.com/winners)
- label: ham
  from: "CAMS <donotreply@camsonline.com>"
  subject: "SIP transaction confirmation - Folio 1844XXXX/27"
  body: |
    Dear Investor,
    We are pleased to confirm that your systematic investment instalment has been processed. Scheme: Flexi Cap Fund - Direct Plan - Growth. Gross amount Rs. 5,000.00, stamp duty Rs. 0.25, NAV 84.2210, units allotted 59.365. Allotment is subject to realisation of funds. KYC status: Validated. Nominee: Registered. Exit load of 1% applies if redeemed within 365 days.
    Mutual fund investments are subject to market risks, read all scheme related documents carefully.
- label: ham
  from: "xneelo <support@xneelo.co.za>"
  subject: "Mailbox accounts@vanwykplumbing.co.za is at 92% of quota"
  body: |
    Hi Pieter
    The mailbox above, on your Basic hosting package (client number C0441829), is using 4.6 GB of its 5 GB. Once it is full, senders will get a bounce. Most of the space is in Sent Items and Trash. You can archive older mail to your computer or raise the quota yourself in konsoleH at no charge.
    [How to free up disk space](https://xneelo.co.za/help-centre)
    Kind regards, the xneelo team
- label: ham
  from: "Taiwan High Speed Rail <service@thsrc.com.tw>"
  subject: "Payment completed, reservation 04418826"
  body: |
    Dear passenger, Taipei 09:31 to Zuoying 11:05, car 6 seat 12E, TWD 1,490. Please collect the ticket with passport before boarding. Wish you a pleasant journey.
- label: ham
  from: "Freshdesk Support <support@tallyserve.freshdesk.com>"
  subject: "Ticket Received - [#48213] GSTR-1 export showing mismatch"
  body: |
    Dear Mahesh Agarwal,
    We would like to acknowledge that we have received your request and a ticket has been created. A support representative will be reviewing the same and will send you a personal response, usually within 24 working hours. Meanwhile kindly keep a backup of your company data ready, as our executive may need to take a remote session.
    [Check ticket status](https://tallyserve.freshdesk.com/helpdesk)
    Thank you for your patience.
- label: ham
  from: "Kenya Revenue Authority <admin.itax2@kra.go.ke>"
  subject: "Tax Compliance Certificate approved"
  attach: ["TCC.pdf"]
  body: |
    Dear Taxpayer, your application KRAWON1440928 has been approved. The attached certificate is valid for twelve months. Tulipe Ushuru, Tujitegemee!
- label: ham
  from: "Interactive Brokers <donotreply@interactivebrokers.com>"
  subject: "Margin cushion warning for U***4471"
  body: |
    ALERT: The qualifying equity in your account is within 10% of the maintenance margin requirement. We do not issue margin calls; should excess liquidity fall below zero, positions may be liquidated without further notice. You may reduce exposure, close short options or deposit additional funds. Note that wires in transit are not counted until credited.
    Net liquidation value USD 38,412. Maintenance margin USD 35,090.
    Interactive Brokers Client Services, member SIPC
- label: ham
  from: "LIC of India <noreply@licindia.in>"
  subject: "Maturity claim intimation - Policy No. 88XXXX412"
  body: |
    Dear Sir/Madam,
    We have pleasure in informing you that your above Endowment policy is maturing on 28/03/2025. The sum assured of Rs. 5,00,000 together with vested bonus and final additional bonus, less outstanding loan and interest thereon, shall become payable on that date.
    You are requested to submit the following to your servicing branch: discharge voucher in Form 3825 duly signed across a revenue stamp and witnessed, original policy bond, NEFT mandate form and self-attested KYC documents. In case the bond is lost, an indemnity will be required.
    The Corporation does not charge any amount for release of bonus or maturity proceeds. Beware of spurious phone calls and fictitious offers. IRDAI is not involved in activities like selling insurance policies, announcing bonus or investment of premiums.
    Thanking you and assuring you of our best services,
    Yours faithfully,
    p. Senior Branch Manager
- label: ham
  from: "Meralco <no-reply@meralco.com.ph>"
  subject: "We have received your payment"
  body: |
    Hi Ma. Cristina, your payment of PHP 3,418.75 via GCash was posted to Customer Account Number 04418XXX27. Maraming salamat!
- label: ham
  from: "Hertz <noreply@emails.hertz.com>"
  subject: "Your rental receipt RA 714402881"
  body: |
    Thank you for renting with us.
    Rented: Cape Town Airport, 4 Feb 10:12. Returned: George Airport, 11 Feb 15:40. Toyota Corolla Cross, odometer out 18,204, in 19,110.
    7 days at R 512.00; collision damage waiver included; one-way fee R 950.00; additional driver R 420.00; refuelling 11 litres R 286.00; contract fee R 110.00.
    Total charged to Visa ending 2210: R 5,350.00. No new damage was recorded. The deposit hold has been released. Tolls and traffic fines are billed separately.
- label: ham
  from: "Mailman <sanog-request@sanog.org>"
  subject: "confirm 7f3a90c1d2"
  body: |
    We have received a request to subscribe your address to this mailing list. To confirm, reply keeping the Subject header intact. Otherwise simply disregard this message.
- label: ham
  from: "Ministry of Interior <noreply@moi.gov.qa>"
  subject: "Residency permit renewal completed"
  body: |
    Dear Resident, the permit for QID ending 4471 is renewed until 14/02/2027. Your card will be delivered by Qatar Post. Thank you for using Metrash.
- label: ham
  from: "Alibaba Cloud <noreply@notice.alibabacloud.com>"
  subject: "[Notice] ECS instance scheduled restart due to system maintenance"
  body: |
    Dear user,
    We have detected a potential hardware risk on the host of your instance i-t4n8k2q in Singapore Zone B. In order to guarantee the stability of your business, the system will migrate and restart it at 2025-06-18 02:00 (UTC+8). The IP address and cloud disk data remain unchanged. It is recommended that you create a snapshot in advance, or restart by yourself during off-peak hours.
    [Pending events](https://ecs.console.aliyun.com)
    Thank you for your support and understanding.
- label: ham
  from: "eCourts Services <noreply-ecourts@nic.in>"
  subject: "Case status: O.S. 412/2022"
  body: |
    Your case before the II Additional Civil Judge, Mysuru was listed today. Defendant's counsel sought adjournment. Next hearing 19-08-2025 for cross-examination of PW1.
- label: ham
  from: "University of Ghana Academic Affairs <academicaffairs@ug.edu.gh>"
  subject: "OFFER OF ADMISSION - 2024/2025 ACADEMIC YEAR"
  attach: ["Admission_Letter.pdf"]
  body: |
    Dear Ms. Owusu,
    I am pleased to inform you that you have been offered admission to Level 100 to pursue the Bachelor of Science in Nursing. The offer is provisional and subject to verification of your WASSCE results. You are required to accept by paying not less than fifty percent of the academic facility user fee at any approved bank, quoting your student number. Fresh students must undergo a medical examination before matriculation. Admission does not guarantee accommodation in a hall of residence.
    Please accept my congratulations.
    For: Registrar
- label: ham
  from: "Maybank <m2u@maybank.com.my>"
  subject: "Fixed deposit renewal advice"
  body: |
    Dear Valued Customer, your placement of RM20,000.00 matured today and was renewed for 6 months at 2.45% p.a. Protected by PIDM.
- label: ham
  from: "Notion <team@mail.notion.so>"
  subject: "Your plan has been cancelled"
  body: |
    Hi Wanjiru,
    This confirms that the Plus plan for the workspace Baraka Studio won't renew. You keep paid features until March 22, then move to the Free plan. None of your pages will be deleted, though new uploads will be capped at 5 MB and page history at seven days. A prorated credit of $14.20 for the two seats you removed is going back to your Mastercard.
    [Billing settings](https://www.notion.so/settings)
- label: ham
  from: "KFin Technologies <einward.ris@kfintech.com>"
  subject: "Transfer of unclaimed dividend and shares to IEPF Authority"
  body: |
    Dear Shareholder,
    Unit: Deccan Abrasives Limited. Folio No. DAL004418.
    Pursuant to Section 124(6) of the Companies Act, 2013 read with the Rules made thereunder, all shares in respect of which dividend has remained unpaid or unclaimed for seven consecutive years are liable to be transferred to the Investor Education and Protection Fund.
    As per our records, the dividend warrants issued to you from financial year 2017-18 onwards have not been encashed. You are requested to lodge your claim with the Registrar and Share Transfer Agent on or before 5th September, along with Form ISR-1 and a copy of the client master list. In the absence of a valid claim, the Company shall proceed to effect the transfer without further notice, and no claim shall lie against the Company thereafter. The shares may subsequently be reclaimed from the Authority by filing e-Form IEPF-5.
    Yours faithfully,
    Company Secretary and Compliance Officer
- label: ham
  from: "City of Cape Town <accounts@capetown.gov.za>"
  subject: "Municipal account 2204 4187 for July"
  attach: ["Invoice.pdf"]
  body: |
    Dear Ratepayer, attached is your account for rates, refuse, water and sanitation. New tariffs apply from 1 July. Your debit order runs on the 28th.

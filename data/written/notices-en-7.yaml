# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Federal Bank <fedmail@federalbank.co.in>"
  subject: "Foreign inward remittance advice"
  attach: ["FIRA_3961058.pdf"]
  body: |
    Dear Customer,
    We have credited your current account with the rupee equivalent of USD 3,960.00 received from Harlow Analytics LLC through our Nostro account. Exchange rate applied: 85.42. Purpose code P0802, software consultancy, as per your disposal instruction. GST on currency conversion has been debited separately. The advice is attached and may be produced before the authorities as evidence of realisation of export proceeds under FEMA.
    Always at your service,
    International Banking Department
- label: ham
  from: "flydubai <no-reply@flydubai.com>"
  subject: "OK to Board updated"
  body: |
    Dear passenger, your visa has been verified and booking 9TQ3LM is marked OK to Board. Please carry a printed copy of the visa.
- label: ham
  from: "HKDNR <billing@hkdnr.hk>"
  subject: "Domain name wingfatprinting.com.hk has been suspended"
  body: |
    Dear Registrant,
    We have not received the renewal fee for the captioned domain name, which expired on 3 May despite our three earlier reminders. In accordance with the Registration Policies it has ceased to resolve. You may reinstate it within 90 days of expiry by logging in to your account and paying the renewal and late charges, after which it will be released for public registration on a first-come, first-served basis. For cheque payment please write the domain name on the back.
    Customer Service Department
- label: ham
  from: "National Pension Commission <info@pencom.gov.ng>"
  subject: "Verification and enrolment of prospective retirees"
  body: |
    Dear Sir/Madam,
    Your online enrolment as an employee of a Treasury-funded agency due to retire next year has been received. You are to proceed to your Pension Fund Administrator for physical verification with the originals of your letter of first appointment, evidence of confirmation, last promotion letter, birth certificate or declaration of age, and the June 2004 payslip. The exercise is for the computation of your accrued pension rights. Please print two copies of the slip for endorsement by your Pension Desk Officer.
    Management
- label: ham
  from: "CircleCI <builds@circleci.com>"
  subject: "Workflow is waiting for approval"
  body: |
    deploy-production on mobile-api is on hold. Lint, unit tests and image build succeeded. Triggered by nkechi.
- label: ham
  from: "ICICI Lombard <customersupport@icicilombard.com>"
  subject: "Your two-wheeler policy 3005/39610587/00"
  attach: ["Policy_Schedule.pdf"]
  body: |
    Dear Ms. Sneha Kulkarni,
    Thank you for renewing with us. The certificate cum policy schedule for your Honda Activa is attached. Insured Declared Value Rs. 48,300. No Claim Bonus 35%. Add-ons: zero depreciation, roadside assistance. Compulsory personal accident cover for owner-driver is included. Please go through the transcript of the proposal and revert within 15 days in case of any discrepancy. A valid PUC certificate must be maintained. The soft copy is legally valid.
    Insurance is the subject matter of solicitation.
- label: ham
  from: "Tokyo Gas <no-reply@tokyo-gas.co.jp>"
  subject: "Reception of gas opening is completed"
  body: |
    Our worker will visit on March 28 between 13:00 and 15:00. Your presence is necessary for the ignition test. It takes about 20 minutes.
- label: ham
  from: "Standard Bank <information@standardbank.co.za>"
  subject: "Your bond has been registered"
  body: |
    Dear Mr and Mrs Sithole
    The attorneys have confirmed that your mortgage bond was registered at the Pretoria Deeds Office on 18 July. Congratulations on your new home. The principal debt is R1 396 000 over 240 months at prime less 0.35%. Your first instalment, which includes interim interest, the monthly service fee and building insurance, will be collected on 25 August. We hold the title deed as security. Anything extra that you pay in is available through AccessBond.
    Home Services
- label: ham
  from: "Noon <orders@noon.com>"
  subject: "Warranty claim update"
  body: |
    Hala Yasmin, the service centre could not repair your air fryer, so we've refunded SAR 329 to your mada card.
- label: ham
  from: "IGNOU Regional Centre <rcdelhi2@ignou.ac.in>"
  subject: "Last date for submission of assignments extended"
  body: |
    Dear Learner,
    With the approval of the Competent Authority, the last date for submission of tutor marked assignments for the June Term End Examination is extended up to 31st May. Assignments must be handwritten and submitted at your allotted Study Centre against acknowledgement. Write your enrolment number, programme and course code on the first page. Learners who have not received printed study material may download it from eGyanKosh. Those who have already submitted need not submit again.
    Regional Director
- label: ham
  from: "Google Search Console <sc-noreply@google.com>"
  subject: "New reason preventing your pages from being indexed"
  body: |
    Some pages on zanzibardive.co.tz aren't indexed because of: Not found (404). If this isn't intentional, we recommend fixing it.
    [Open indexing report](https://search.google.com/search-console)
- label: ham
  from: "Saudi Electricity Company <noreply@se.com.sa>"
  subject: "Result of your bill objection"
  body: |
    Dear Subscriber,
    Regarding your objection No. 3961058 on the high bill of July, we would like to inform you that the meter was examined by the specialised team and found to be within the permitted accuracy. The increase is due to consumption entering the second tariff tier during summer. You may request to divide the amount into instalments. If you are not satisfied with the result, you have the right to escalate the complaint to the regulatory authority within thirty days.
    We are happy to serve you.
- label: ham
  from: "Charles Schwab <donotreply@mail.schwab.com>"
  subject: "Your Form W-8BEN expires at year end"
  body: |
    Account ending 058
    The certificate of foreign status we hold for you expires on December 31. The IRS requires a new one every three years. Without it, we must apply backup withholding to dividends, interest and sale proceeds, and you'll lose your reduced treaty rate, including on shares vested through your employer's stock plan. You can recertify in a few minutes after logging in, under Service, or return the paper form we mailed to you.
    Thank you for investing with Schwab. (1024-7KQ3)
- label: ham
  from: "DTDC <noreply@dtdc.com>"
  subject: "Consignment D39610587 returning to origin"
  body: |
    Dear Sender, delivery at Guwahati failed after three attempts, reason: consignee shifted. The packet is being returned to your booking franchise.
- label: ham
  from: "Makerere University <ar@mak.ac.ug>"
  subject: "Notice of viva voce examination"
  body: |
    Dear Mr. Ssebunya,
    I am pleased to inform you that reports from the internal and external examiners on your Master's dissertation have been received. You are accordingly invited to defend your work before the panel on Wednesday 12th November at 10:00 am in the College boardroom. You will have twenty minutes to present. Please ensure that all tuition and functional fees are cleared and bring the anti-plagiarism report. By copy of this letter your supervisors are invited to attend.
    Academic Registrar
- label: ham
  from: "Zoom <billing@zoom.us>"
  subject: "Payment processed for account 7039610587"
  attach: ["INV296105873.pdf"]
  body: |
    Your payment of JPY 2,337 for Workplace Pro Monthly was successful. Consumption tax is included. The qualified invoice is attached.
- label: ham
  from: "Hamad Medical Corporation <noreply@hamad.qa>"
  subject: "Health card renewed"
  body: |
    Dear Client, QAR 100 was received and your health card is valid for another year. There is no need to reprint it.
- label: ham
  from: "Official Liquidator Claims <claims@resolvepartners.in>"
  subject: "Admission of claim - Skyreach Airways Ltd (in liquidation)"
  body: |
    Dear Claimant,
    This has reference to the proof of claim in Form G submitted by you in respect of unutilised tickets, pursuant to the public announcement made under the Insolvency and Bankruptcy Code, 2016 and the order of the Hon'ble National Company Law Tribunal, Mumbai Bench.
    Upon verification with the books of the Corporate Debtor, your claim has been admitted to the extent of Rs. 39,610 as against Rs. 52,000 claimed. The balance, being consequential expenses, is rejected for want of supporting documents. Your name appears in the list of stakeholders filed with the Adjudicating Authority.
    Please note that admission does not amount to an assurance of payment. Proceeds from the sale of assets shall be distributed strictly in the order of priority laid down in Section 53. A creditor aggrieved by this decision may appeal within fourteen days of receipt hereof. No fee is payable for lodging or processing of claims.
    For and on behalf of the Liquidator
- label: ham
  from: "UniFi Network <no-reply@notifications.ui.com>"
  subject: "Guesthouse gateway is using backup internet"
  body: |
    Primary WAN went down at 19:06 and traffic has failed over to LTE. We'll let you know when it's restored.
- label: ham
  from: "BPI <bpiinstapay@bpi.com.ph>"
  subject: "Annual fee reversal approved"
  body: |
    Dear Valued Cardholder, further to your call, the membership fee of PHP 2,250 has been reversed and will reflect on your next statement.
- label: ham
  from: "Cameroon eVisa <noreply@evisacam.cm>"
  subject: "Your file requires a correction"
  body: |
    Dear applicant,
    After study of your request for a short stay visa, the consular service has noted that the accommodation certificate is not legalised by the town hall and that the scan of the vaccination booklet is illegible. We pray you to connect to your personal space and replace these pieces. The treatment delay is suspended until their reception. The fees already paid remain valid and no new payment is demanded.
    Cordially,
    The Ministry of External Relations
- label: ham
  from: "Toyota Al-Futtaim <service@alfuttaim.com>"
  subject: "Safety recall on your Land Cruiser Prado"
  body: |
    Dear Mr Haddad,
    In coordination with the Ministry of Economy, we are conducting a recall on certain vehicles, including yours with VIN ending 961058. The low-pressure fuel pump impeller may deform, which could cause the engine to stall. The pump will be replaced free of charge and the work takes about three hours. Please book at any of our service centres at your earliest convenience. If you have sold the vehicle, kindly let us know.
    Your safety is our priority.
- label: ham
  from: "Mailchimp List <hello@karachiliteraryclub.org>"
  subject: "Karachi Literary Club: Subscription Confirmed"
  body: |
    Your subscription to our list has been confirmed. For your records: First name Sana; interests, Urdu poetry. You may unsubscribe at any time.
- label: ham
  from: "IRAS <noreply@iras.gov.sg>"
  subject: "GIRO deduction was unsuccessful"
  body: |
    Dear Taxpayer,
    We were unable to deduct your monthly property tax instalment of $139.60 on 6 May. We will make a second attempt on the 20th, so please ensure there are sufficient funds and that your deduction limit is adequate. If deductions fail for two consecutive months, the plan will be cancelled and the balance becomes due immediately. Your bank may impose a charge. You can view your payment plan at myTax Portal.
    Thank you for your contribution towards nation building.
- label: ham
  from: "Carrefour Kenya <no-reply@mafcarrefour.com>"
  subject: "Anniversary draw: your entry has won a voucher"
  body: |
    Dear Esther,
    The coupon you dropped at our Sarit Centre store on 3 August, with till receipt 3961, was picked in the week two draw. You have won a KES 5,000 shopping voucher. Please collect it from the customer service desk at the same store within 30 days, carrying your national ID and the receipt. Winners' names are displayed at the entrance. There is nothing to pay.
    Authorised by the Betting Control and Licensing Board.
- label: ham
  from: "Paytm Money <no-reply@paytmmoney.com>"
  subject: "Sovereign Gold Bond interest credited"
  body: |
    Half-yearly interest of Rs 596.10 on your 10 grams of SGB 2020-21 Series V has been paid by RBI to your linked bank.
- label: ham
  from: "OVHcloud <support@services.ovhcloud.com>"
  subject: "[ns3961058] Intervention completed on your dedicated server"
  body: |
    Dear Customer,
    Our monitoring detected that your server was no longer responding to ping, and a technician intervened at 04:17 UTC. Diagnosis: faulty power supply. The component was replaced and the server has booted on disk and is at the login prompt. Ping OK, services started. We recommend that you check the state of your software RAID and file systems. This operation is not billed.
    The OVHcloud Team
    To get help, find all our solutions in the Help Centre: guides, FAQ, community forum.
- label: ham
  from: "Thai Immigration <noreply@immigration.go.th>"
  subject: "90-day notification approved"
  attach: ["TM47_Receipt.pdf"]
  body: |
    Your notification of staying over 90 days is approved. Please print the receipt and keep in passport. This is not an extension of stay.
- label: ham
  from: "CIB Egypt <cib.notifications@cibeg.com>"
  subject: "Change in foreign currency card limits"
  body: |
    Dear Valued Customer,
    Kindly be informed that, in line with the instructions of the Central Bank of Egypt, monthly limits for international purchases and cash withdrawals on credit cards have been amended starting Sunday. The markup fee on foreign currency transactions is reduced to 5%. Before travelling, please notify the call center to activate your travel limit. Debit cards linked to Egyptian pound accounts remain for local use only. Limits by segment are published on our website.
    Thank you for banking with CIB.
- label: ham
  from: "Linear <notifications@linear.app>"
  subject: "Aiko mentioned you in APP-396"
  body: |
    "Can you check whether the crash on Android 12 still happens with build 1058? If not I'll close this as a duplicate."
- label: ham
  from: "NoBroker Pay <receipts@nobroker.in>"
  subject: "Rent receipt for September"
  attach: ["Rent_Receipt.pdf"]
  body: |
    Hi Abhishek, Rs 32,000 has been transferred to your landlord Mr. Gowda for the flat in HSR Layout. Use the receipt for HRA.
- label: ham
  from: "Transnet Port Terminals <tptcallcentre@transnet.net>"
  subject: "Durban Pier 2: wind delays and truck booking slots"
  body: |
    Dear Stakeholder
    The terminal has been windbound since 02:00, with gusts exceeding 80 km/h, and both waterside and landside operations are on standby. Truck appointments from 06:00 to 14:00 are cancelled and will be re-released once it is safe. Transporters are requested not to dispatch vehicles to Bayhead Road. Export stacks for affected vessels will be extended by 24 hours, and import storage will be waived for the duration. Seven vessels are at anchorage. The next update will be issued at midday.
- label: ham
  from: "1Password <hello@1password.com>"
  subject: "Welcome to your family account"
  body: |
    Hi Olumide,
    Your account is set up. Before anything else, print your Emergency Kit and keep it somewhere safe: it holds your Secret Key, which we don't have and can't recover for you. Next, install the apps and browser extension, import what your browser has saved, and invite up to four relatives. It's a good idea to make one of them a second organizer, so that they can help if you're ever locked out.
    [Getting started guide](https://support.1password.com/explore)
    Made in Toronto, Canada
- label: ham
  from: "eChallan <noreply-echallan@nic.in>"
  subject: "Payment receipt for challan TS39610587"
  body: |
    Rs. 1,000 received towards compounding fee for signal jumping at Begumpet. The challan stands disposed. Obey traffic rules. Hyderabad Traffic Police
- label: ham
  from: "AIA Hong Kong <hk.customer@aia.com>"
  subject: "Shortfall notice for cashless hospitalisation"
  body: |
    Dear Ms Cheung,
    We have settled the bill of HK$96,105 directly with St. Teresa's Hospital for your confinement from 4 to 6 March. After assessment, HK$16,870 is not covered, comprising your annual deductible, companion bed and guest meals. As authorised in your pre-approval form, this shortfall will be charged to your designated credit card 14 days from the date of this notice. Certified true copies of receipts are available should you wish to claim the balance from another insurer.
    Claims Department
- label: ham
  from: "Telkom <noreply@telkom.co.za>"
  subject: "Cancellation of your ADSL line confirmed"
  body: |
    Dear Customer, your service ends on 31 October after the calendar month's notice. A final pro rata invoice will follow. Reference 39610587.
- label: ham
  from: "Central Public Procurement Portal <eproc-noreply@nic.in>"
  subject: "Technical evaluation result - Tender 2025_CPWD_396105_1"
  body: |
    Dear Bidder,
    You are informed that your bid for the work "Annual repair and maintenance of residential quarters, SH: internal painting" has been admitted by the duly constituted committee during technical evaluation. The financial bids will be opened on 22-Apr-2025 at 03:30 PM, and you may witness the opening online. Earnest Money Deposit of unsuccessful bidders will be refunded automatically after award of contract. Corrigenda, if any, will be published on the portal only.
    Tender Inviting Authority
    Note: This is an auto generated mail from the eProcurement system.
- label: ham
  from: "Hostelworld <bookings@hostelworld.com>"
  subject: "Confirmed booking from Da Lat Friendly House"
  body: |
    One bed in a female dorm, 3 nights from 6 Jan. Deposit paid US$3.96. Balance due on arrival: 560,000 VND, cash only.
- label: ham
  from: "FirstBank <firstcontact@firstbanknigeria.com>"
  subject: "Notice of system upgrade this weekend"
  body: |
    Dear Esteemed Customer,
    As part of our commitment to serve you better, we will be migrating to a new core banking platform from 10 pm on Friday to 6 am on Sunday. During this period FirstMobile, USSD and transfers will be intermittently unavailable, while cards will work on ATM and POS. Kindly plan your transactions ahead. Your account number will not change and you are NOT required to revalidate or update anything. Please disregard any message stating otherwise.
    Thank you for putting You First.
- label: ham
  from: "Student Loans Company <notifications@slc.co.uk>"
  subject: "We've assessed your overseas income"
  body: |
    Dear Mr Pritchard
    Thanks for sending your payslips from your employer in Japan. We've converted your salary to pounds and compared it with the Plan 2 repayment threshold for that country. You'll need to repay £61 a month for twelve months from 28 September. We'll collect this using the card you've set up. Interest continues to be added to your balance. If your circumstances change or you move back to the UK, let us know so we can reassess you.
    Customer reference ending 0587
- label: ham
  from: "Lalamove <no-reply@lalamove.com>"
  subject: "Delivery completed: order 139610587"
  body: |
    Van, Kwun Tong to Sha Tin, with door-to-door moving. Tunnel fee HK$8. Total HK$196. Signed by Mr Lau.
- label: ham
  from: "NPCI DigiSaathi via Union Bank <noreply@unionbankofindia.bank>"
  subject: "Renewal of PMJJBY cover"
  body: |
    Dear Customer, annual premium of Rs. 436 under Pradhan Mantri Jeevan Jyoti Bima Yojana will be auto-debited by 31st May. Please maintain sufficient balance.
- label: ham
  from: "Botswana Unified Revenue Service <eservices@burs.org.bw>"
  subject: "Selection for VAT refund verification"
  body: |
    Dear Sir/Madam,
    Your return for the tax period ended June reflects a refund of P39,610.58 and has been selected for routine verification. You are requested to avail the input tax listing, the ten largest tax invoices, import declarations and bank statements to the Francistown regional office within seven working days. The refund will be released upon satisfactory conclusion of the exercise and may be set off against arrears under other tax heads.
    Yours faithfully,
    For Commissioner General
- label: ham
  from: "Apple Developer <no_reply@email.apple.com>"
  subject: "Review of your submission is complete"
  body: |
    Qibla Compass 3.2 for iOS has been accepted and is now eligible for distribution. It can take up to 24 hours to appear.
- label: ham
  from: "Hyundai Capital <noreply@hyundaicapital.com>"
  subject: "Guide for return of long-term rental vehicle"
  body: |
    Dear customer,
    Your 36-month rental contract for the Avante will mature on November 15. Please select among return, extension or acquisition until one month before. In case of return, our consignment driver will visit the place you want and check the exterior together. Mileage over the agreed distance is settled at 100 won per km, and unpaid fines or Hi-pass tolls are deducted from the deposit. Please be sure to remove the dash cam memory and personal belongings.
    Thank you for your use.
- label: ham
  from: "Open Source Collective <no-reply@opencollective.com>"
  subject: "Your expense has been paid"
  body: |
    Invoice "Documentation translation, March" for $300.00 was approved by an admin and paid by bank transfer. It may take a few days to arrive.
- label: ham
  from: "MyRepublic <noreply@myrepublic.net>"
  subject: "We're adjusting your monthly subscription fee"
  body: |
    Hi Nurul,
    Your 24-month contract ends on 12 February. From the following bill your 1Gbps fibre plan continues month to month, and the promotional rebate of $8 will no longer apply, making it $49.99 inclusive of GST. There is no early termination charge after that date. If you decide to leave, please give us 30 days' notice and return the optical network terminal with its power adapter and patch cord to avoid an equipment fee.
    This is a mandatory end-of-contract notification.
- label: ham
  from: "Tirumala Tirupati Devasthanams <no-reply@tirumala.org>"
  subject: "Electronic dip result for Arjitha Seva"
  body: |
    Dear Pilgrim, your registration has been selected for Suprabhatam on 14-08-2025 for two persons. Kindly complete the booking in your login within two days.
- label: ham
  from: "JND Legal Administration <info@jndla.com>"
  subject: "Court-approved notice: washing machine settlement"
  body: |
    Warranty records show you may have bought a covered front-loading washer between 2018 and 2021. A proposed settlement resolves claims that the door gasket tears and leaks. The manufacturer denies any defect. Eligible owners can get reimbursement of documented out-of-pocket repair costs up to $400 and a two-year extended warranty on the part. You'll need your model and serial number. Class Counsel has been appointed to represent you at no charge, or you may hire your own lawyer. The opt-out and objection deadline is March 3.
    [Settlement website](https://www.washergasketsettlement.com)
- label: ham
  from: "bKash <no-reply@bkash.com>"
  subject: "Savings scheme matured"
  body: |
    Dear Customer, your 24-month DPS has matured. Tk 51,396 including profit, after source tax, has been deposited to your account.
- label: ham
  from: "Dubai Land Department <noreply@dubailand.gov.ae>"
  subject: "Ejari registration certificate"
  attach: ["Ejari.pdf"]
  body: |
    Dear Customer, your tenancy contract for unit 1058, Jumeirah Village Circle, has been registered. The certificate is attached and has been shared with DEWA.
- label: ham
  from: "SolarEdge Monitoring <noreply@solaredge.com>"
  subject: "Alert: inverter not communicating"
  body: |
    Site Van der Merwe Farm has sent no data for 48 hours. It may still be producing. Check your router or contact your installer.
- label: ham
  from: "Bombay Gymkhana <accounts@bombaygymkhana.com>"
  subject: "Member's bill for November - M-3961"
  attach: ["Bill_M3961.pdf"]
  body: |
    Dear Member,
    We append below a summary of your account. Monthly subscription Rs. 1,500; dining hall and bar Rs. 6,105; guest fees Rs. 600; badminton coaching Rs. 2,400; staff Diwali fund Rs. 500. Bills are payable within 30 days of presentation, as per Rule 42. Signed vouchers may be inspected at the accounts office. Members are informed that the swimming pool shall remain closed on Mondays for retiling.
    By order of the Managing Committee
- label: ham
  from: "Gulf Air <noreply@gulfair.com>"
  subject: "Your upgrade offer was not accepted"
  body: |
    Dear Mr Malik, we couldn't accept your bid for GF003 to London. Your card has not been charged and your Economy seat is unchanged.
- label: ham
  from: "RIPE NCC <no-reply@ripe.net>"
  subject: "RPKI alert: invalid announcement for your resources"
  body: |
    Dear colleague,
    You are receiving this because you subscribed to alerts in the LIR Portal. One BGP announcement of your certified address space is currently invalid: the prefix is more specific than the maximum length allowed by its Route Origin Authorisation. Networks that perform origin validation will drop it. If the announcement is intended, please update the ROA. If not, contact your upstream provider. You can suppress this alert from the dashboard.
    Kind regards,
    Registry Services
- label: ham
  from: "NSSF Uganda <customerservice@nssfug.org>"
  subject: "Interest declared on your savings"
  body: |
    Dear Member, the Minister of Finance has declared 11.5% interest for the financial year. UGX 3,961,058 has been credited to your account.

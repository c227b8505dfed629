# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "State Bank of India <cbsalerts.sbi@alerts.sbi.co.in>"
  subject: "CBSSBI ALERT"
  body: |
    Greetings from SBI! Your A/C XXXXX852714 has a credit by Transfer of Rs 11,480.00, interest on Senior Citizens Savings Scheme. Avl Bal Rs 63,902.55.
- label: ham
  from: "Kenya Airways <customer.relations@kenya-airways.com>"
  subject: "Case KQ-852714: denied boarding compensation"
  body: |
    Dear Dr. Mutua,
    Thank you for writing to us, and please accept our apologies for the belated response. We have established that flight KQ117 from Amsterdam was operated with a smaller aircraft and that you were involuntarily offloaded. You are entitled to EUR 600 under the applicable regulation, and we shall also reimburse the hotel and taxi receipts you enclosed. Our finance office will remit the total within 21 working days upon receipt of your signed discharge form.
    We hope to welcome you on board again under better circumstances.
- label: ham
  from: "Sakura Internet <support@sakura.ad.jp>"
  subject: "[Failure report] Rental server, Osaka region"
  body: |
    To our customers,
    Thank you for using our service. The following failure occurred and has now been recovered.
    Date and time: November 7, 14:12 to 15:03 (JST)
    Scope: a part of shared hosting servers
    Symptom: websites could not be displayed and mail delivery was delayed
    Cause: malfunction of a storage controller
    There is no loss of data. We take this situation seriously and will strive to prevent recurrence. We deeply apologize for causing great trouble to everyone concerned.
- label: ham
  from: "TRACES <donotreply@tdscpc.gov.in>"
  subject: "Regular statement processed with defaults - Form 26Q, Q3"
  body: |
    Dear Deductor,
    The statement filed for TAN PNEXXXX14B has been processed under section 200A. Short deduction of Rs. 1,820 has been identified on account of an inoperative PAN of one deductee, along with interest on late payment of Rs. 135. You are advised to download the Justification Report, deposit the amount through Challan 281 and file a correction statement tagging the said challan. Form 16A for the remaining deductees is available for download.
    Centralized Processing Cell (TDS), Vaishali, Ghaziabad
- label: ham
  from: "ADCB <adcbalert@adcb.com>"
  subject: "Credit card payment received"
  body: |
    Thank you for your payment of AED 5,271.40 towards your TouchPoints card XXX2714. Your available limit is now AED 24,000.00.
- label: ham
  from: "Tanzania Ports Authority <billing@ports.go.tz>"
  subject: "Wharfage invoice and control number"
  body: |
    Dear Customer, control number 991852714036 is issued for one used motor vehicle, chassis ending 0527. Amount TZS 612,400. Storage accrues after the free period.
- label: ham
  from: "WordPress <wordpress@lotusyoga.lk>"
  subject: "[Lotus Yoga] Some plugins were automatically updated"
  body: |
    Howdy! These plugins are now up to date: Contact Form 7, UpdraftPlus, Akismet. No further action is needed on your part.
- label: ham
  from: "Prudential Singapore <customer.service@prudential.com.sg>"
  subject: "Annual bonus statement for your participating policy"
  attach: ["Bonus_Statement.pdf"]
  body: |
    Dear Mr Goh,
    We are pleased to declare this year's reversionary bonus on your whole life policy, as approved by the Board on the recommendation of the Appointed Actuary. Once declared it is guaranteed. The participating fund returned 4.1% and bonus rates have been maintained. Your statement shows the accumulated bonuses, current surrender value and projected death benefit. Future and terminal bonuses are not guaranteed. Early termination usually involves high costs. Please speak to your Financial Representative if you have queries.
- label: ham
  from: "Lagos State Internal Revenue Service <etax@lirs.net>"
  subject: "Filing of employers' annual returns"
  body: |
    Dear Taxpayer,
    Pursuant to the provisions of the Personal Income Tax Act (as amended), every employer of labour is required to file a return of all emoluments paid to its employees in the preceding year not later than 31st January. Filing is strictly via the eTax portal; manual submissions will not be accepted. Kindly ensure that each employee's Payer ID is captured. Officers at your designated tax station are available to assist.
    We appreciate your voluntary compliance.
    Executive Chairman
- label: ham
  from: "Swiggy <noreply@swiggy.in>"
  subject: "Refund initiated for your Instamart order"
  body: |
    We're sorry the curd was spoilt. Rs 70 has been refunded to your source account. Refund reference: 527140368.
- label: ham
  from: "Hong Kong Judiciary <jury@judiciary.hk>"
  subject: "Your application for exemption from jury service"
  body: |
    Dear Madam,
    I refer to your letter of 6 February enclosing a copy of your air ticket and your employer's certificate. I am directed by the Registrar, High Court to inform you that you are excused from attendance on this occasion. Your name remains on the list of jurors and you may be summoned again in future. Please notify this office in writing of any change in your correspondence address.
    Yours faithfully,
    for Registrar, High Court
- label: ham
  from: "Docker <no-reply@notify.docker.com>"
  subject: "Personal access token expiring"
  body: |
    Your token "jenkins-pull" expires in seven days. Automated builds using it will fail after that. Generate a new one in account settings.
- label: ham
  from: "Tata Power-DDL <customercare@tatapower-ddl.com>"
  subject: "Disconnection notice under Section 56(1) - CA 60052714036"
  body: |
    Dear Consumer,
    As per our records, an amount of Rs. 6,140 against the bill dated 04.07.2025 remains unpaid. You are hereby given fifteen clear days' notice to clear the dues, including late payment surcharge, failing which supply is liable to be disconnected and restored only on payment of reconnection charges. Payment can be made at our customer care centres or authorised digital channels. Please ignore if already paid. We never ask you to call a personal mobile number or install any screen sharing app.
    Commercial Manager, Rohini District
- label: ham
  from: "Marriott Bonvoy <thanks@marriott.com>"
  subject: "Your stay at Four Points Kigali: folio enclosed"
  attach: ["Folio_85271.pdf"]
  body: |
    Dear Ms Adjei, thank you for staying with us. Your bill for room, laundry and minibar totals USD 527.14. Balance due: 0.00.
- label: ham
  from: "Higher Education Commission <noreply@hec.gov.pk>"
  subject: "Degree attestation: scrutiny completed"
  body: |
    Dear Applicant,
    Your application HEC/A&A/DAS/2025/852714 has been scrutinized and found in order. You may now schedule a visit to the Regional Centre, Lahore, or send your documents through the designated courier. Bring the original degree and transcripts from Matric onwards, one set of photocopies and the paid challan. Laminated documents cannot be stamped. Attested documents are returned the same day in urgent mode. Applicants are warned not to engage agents.
    Attestation and Accreditation Division
- label: ham
  from: "Capitec <noreply@capitecbank.co.za>"
  subject: "Payment notification"
  attach: ["Payment_Notification.pdf"]
  body: |
    Please take note that N Mahlangu made a payment of R2 750.00 to your account. Reference: March rent. Payments from other banks may take two days.
- label: ham
  from: "Figma <support@figma.com>"
  subject: "Upcoming invoice: review your seats"
  body: |
    Hi Hyejin,
    Your team Mokpo Design will be billed on April 1. Since the last invoice, two people were upgraded to Full seats and one to a Dev seat, which brings the estimate to $112.00 before tax. If any of them only need to view or comment, change their seat before that date and you won't be charged. You're getting this because you are a billing admin.
    [Review seats](https://www.figma.com/admin)
    Figma, San Francisco, CA
- label: ham
  from: "Sri Lanka Customs Mail Branch <parcels@customs.gov.lk>"
  subject: "Detention of postal parcel CP852714036DE"
  body: |
    Dear Sir,
    A parcel addressed to you, declared as a wireless router, is detained at the Central Mail Exchange, Colombo 10, as the item requires approval of the Telecommunications Regulatory Commission. You are kindly requested to call over in person on a working day with the approval letter, invoice and National Identity Card. Levies, if any, are payable only at the counter against an official receipt. Parcels not cleared within 30 days will be returned to the country of origin.
    Superintendent of Customs
- label: ham
  from: "Groww <noreply@groww.in>"
  subject: "Redemption request placed"
  body: |
    Hi Nikhil, your request to redeem 212.48 units of your liquid fund was sent to the AMC. Expect the money by Tuesday.
- label: ham
  from: "Omantel <noreply@omantel.om>"
  subject: "Number portability request completed"
  body: |
    Welcome to Omantel. Your number has been ported successfully. Please insert the new SIM and restart your handset. The first bill will be prorated.
- label: ham
  from: "Nationwide Pensions Trustee <members@wtwco.com>"
  subject: "Summary funding statement and pension increase"
  body: |
    Dear Mrs Ashworth
    As a pensioner member of the Fund, you are entitled to an update on its financial position each year. At the latest actuarial valuation, assets covered 104% of the technical provisions, so no deficit contributions are due from the employer. No payment has been made to the employer out of the Fund, and there is no intention to wind it up.
    From 1 April the part of your pension above the Guaranteed Minimum Pension will rise by 2.7%, in line with the Retail Prices Index. Your new gross amount is £9,852.72 a year, paid monthly in advance. HMRC has told us to use tax code 1257L. Your P60 will follow in May.
    Please take a moment to check that your expression of wish form is up to date, as it guides the Trustee in paying any lump sum on your death. Cold calling about pensions is illegal; if somebody rings you unexpectedly, hang up.
    On behalf of the Trustee
- label: ham
  from: "Gitea <git@code.addisdev.et>"
  subject: "[infra/ansible] v1.8.0 released"
  body: |
    @selam released v1.8.0. Adds Debian 12 roles and drops the legacy NTP task. Downloads: source code (ZIP), source code (TAR.GZ).
- label: ham
  from: "Royal Air Maroc Cargo <cargo@royalairmaroc.com>"
  subject: "Notice of arrival AWB 147-85271403"
  body: |
    Madam, Sir,
    We have the honour to inform you that your consignment of 6 pieces, 214 kg, spare parts, has arrived at Dakar by flight AT501. It is at your disposal in the freight warehouse. We invite you to withdraw the documents at our counter, provided with an identity card and the company stamp, in order to accomplish the customs formalities. Storage fees run from the fourth day.
    Please accept, Madam, Sir, our distinguished salutations.
    Import Service
- label: ham
  from: "Chase <no.reply.alerts@chase.com>"
  subject: "Your escrow analysis is ready"
  body: |
    Your property taxes and homeowners insurance went up, leaving a $412.36 shortage. Your mortgage payment changes to $1,852.71 on June 1.
- label: ham
  from: "Apollo Tyres Payroll <payroll@apollotyres.com>"
  subject: "Submission of investment proofs for FY 2024-25"
  body: |
    Dear Colleague,
    Employees who have opted for the old tax regime are requested to upload proofs against their declaration on the ESS portal by 20th January. These include rent receipts with landlord's PAN, life and mediclaim premium receipts, PPF passbook, children's tuition fees and housing loan interest certificate. In the absence of proofs, tax will be recomputed and recovered in equal parts from February and March salary. Hard copies are not required. A helpdesk will be set up near the canteen on Thursday.
    Regards, Payroll Team
- label: ham
  from: "Uganda Registration Services Bureau <obrs@ursb.go.ug>"
  subject: "Name reservation approved"
  body: |
    Dear Applicant, the name NAKATO POULTRY FARM LIMITED has been reserved for thirty days. You may proceed to file the incorporation documents.
- label: ham
  from: "Nintendo <no-reply@accounts.nintendo.com>"
  subject: "Automatic renewal has been turned off"
  body: |
    Your Nintendo Switch Online family membership will end on 30/09/2025. You can continue to use it until then. No further payments will be taken.
- label: ham
  from: "NBK <alerts@nbk.com>"
  subject: "Update on your disputed transaction"
  body: |
    Dear Customer,
    With reference to your dispute form regarding a duplicate charge of KWD 85.270 at a hotel in Istanbul, we have raised a chargeback with the merchant's bank and applied a temporary credit to your card. Under the card scheme rules, the merchant has 45 days to respond. Should valid evidence be presented, the credit may be reversed after notifying you. Otherwise it will become final without further correspondence.
    Cards Operations, National Bank of Kuwait
- label: ham
  from: "British Council <ielts.noreply@britishcouncil.org>"
  subject: "Your IELTS test: venue and speaking time"
  body: |
    Dear Test Taker,
    Your Academic test on computer is confirmed for Saturday 14 June at our Uttara centre, Dhaka. Registration opens at 08:00 and your Speaking test is at 14:20. You must bring the same original passport that you used to book. Watches, phones and wallets are left in the lockers. Latecomers will not be admitted and are not eligible for a refund or transfer. Results are usually released within two days, and your Test Report Form can be collected afterwards.
    Examinations Services
- label: ham
  from: "Datadog <alert@dtdg.co>"
  subject: "[Recovered] Kafka consumer lag on orders-v2"
  body: |
    Lag is back under 5,000 messages over the last 15 minutes. This alert was raised by account Tokomart. Notified: @platform-oncall.
- label: ham
  from: "PSG Wealth <statements@psg.co.za>"
  subject: "IT3(b) and IT3(c) certificates"
  attach: ["TaxCertificates.pdf"]
  body: |
    Dear Investor, attached are your certificates of interest, dividends and capital gains for the tax year ended February. Use your ID number to open them.
- label: ham
  from: "MOHRE <noreply@mohre.gov.ae>"
  subject: "Unemployment insurance subscription certificate"
  body: |
    Dear Worker,
    Your subscription to the Involuntary Loss of Employment scheme, Category A, has been renewed for two years and the premium of AED 126 is received. In the event of termination for reasons other than resignation or disciplinary action, you may claim 60% of your average basic salary for up to three months, provided that you have been subscribed for twelve consecutive months. The claim must be submitted within 30 days of work permit cancellation.
    Ministry of Human Resources and Emiratisation
- label: ham
  from: "Pos Malaysia <noreply@pos.com.my>"
  subject: "Item awaiting collection"
  body: |
    We missed you twice. Registered item RD852714036MY is kept at Pejabat Pos Ipoh for 14 days. Please bring your MyKad.
- label: ham
  from: "Mahindra Finance <customercare@mahindrafinance.com>"
  subject: "No Objection Certificate for tractor loan 8527140"
  body: |
    Dear Shri Ramesh Patil,
    Congratulations on the successful closure of your loan. We confirm that all instalments have been received and nothing is outstanding. The NOC along with Form 35 in duplicate has been despatched to our Sangli branch, from where you may collect it on producing identity proof. It is valid for 90 days for removal of hypothecation at the RTO. Unused post-dated cheques have been defaced and destroyed. An excess of Rs. 214 has been refunded.
    We value your association with us.
- label: ham
  from: "Substack <no-reply@substack.com>"
  subject: "Your payment receipt from Sahel Briefing"
  body: |
    Receipt #2714-0368. Annual subscription, $50.00, paid by Visa. Thank you for supporting independent writing. You can manage or cancel from your account page.
- label: ham
  from: "Bureau of Internal Revenue <ebirforms-noreply@bir.gov.ph>"
  subject: "Tax Return Receipt Confirmation"
  body: |
    This confirms receipt of your submission with the following details subject to validation by BIR:
    File name: 852714036000-1701Q-2025Q1.xml
    Date received by BIR: 9 May 2025. Time received: 10:42 AM
    Penalties may be imposed for any violation of the provisions of the NIRC and issuances thereof. For returns with tax payable, please print this e-mail together with the return and proceed to pay through an Authorized Agent Bank, Collection Agent or e-payment channel.
    This is a system-generated email. Please do not reply.
- label: ham
  from: "Acronis Cyber Protect <noreply-abc@cloud.acronis.com>"
  subject: "DAILY STATUS REPORT (1 critical, 0 errors)"
  body: |
    RECEPTION-PC: no successful backups for 5 days, machine offline. ACCOUNTS-SRV: OK. Cloud storage used: 714 GB of 1 TB.
- label: ham
  from: "Delhi Public School Accounts <fees@dpsmisdoha.com>"
  subject: "Circular No. 27: second term fee and transport"
  body: |
    Dear Parent,
    Greetings from the school. This is a gentle reminder that tuition and bus fee for the second term in respect of your ward Ananya, Class VII-C, is payable on or before 10th September. Payment may be made through the parent portal or at the fee counter. Parents who wish to discontinue transport or apply for a Transfer Certificate must give one month's written notice. Report cards will be handed over at the open house.
    Your co-operation is solicited.
    Principal
- label: ham
  from: "Lotto NZ <noreply@mylotto.co.nz>"
  subject: "You've won a bonus ticket"
  body: |
    Kia ora Hemi, your Wednesday Lotto ticket won Division 7. Four bonus lines have been entered in Saturday's draw for you.
- label: ham
  from: "Okta <noreply@okta.com>"
  subject: "Notice of unauthorized access to our support system"
  body: |
    Dear Administrator,
    Our investigation has found that a threat actor downloaded a report listing the names and work email addresses of users of our customer support system, including yours. The production service was not affected and the report held no credentials. There is an increased risk of phishing and social engineering against your help desk. We recommend enforcing phishing-resistant multifactor authentication for administrators, enabling session binding and reviewing your identity verification process. Indicators of compromise and a root cause analysis are on our security blog.
- label: ham
  from: "Meezan Bank <no-reply@meezanbank.com>"
  subject: "Roshan Digital Account opened"
  body: |
    Dear Mr. Qureshi,
    Assalam-o-Alaikum. We are delighted to welcome you. Your PKR and USD accounts have been opened at our Gulshan-e-Iqbal branch, and the IBANs are shown in the mobile app. The accounts may be funded only by remittance from abroad through banking channels and are fully repatriable. Your debit card and cheque book will be couriered to your address in Dammam after the first credit. The Key Fact Statement and Schedule of Charges are on our website.
    JazakAllah for choosing Riba-free banking.
- label: ham
  from: "Klook <noreply@klook.com>"
  subject: "Your voucher: Airport Express one-way"
  body: |
    Booking KTZ852714 is confirmed. 2 adults, Hong Kong Station. Scan the QR code at the gate. Valid for 90 days.
- label: ham
  from: "Department of Home Affairs <noreply@homeaffairs.gov.au>"
  subject: "s56 Request for more information"
  attach: ["IMMI_Request_Checklist.pdf"]
  body: |
    Dear Applicant
    We have begun assessing your Partner (subclass 309) visa application. Before a decision can be made we need a police clearance certificate from each country where you have lived for twelve months or more, and you must complete health examinations with a panel physician using your HAP ID. You have 28 days after you are taken to have received this letter to respond through ImmiAccount. If you do not, we may decide the application on the information we hold.
    Position number 60052714
- label: ham
  from: "ACT Fibernet <ebill@actcorp.in>"
  subject: "Fair usage limit reached"
  body: |
    Dear Subscriber, you have consumed your 1000 GB monthly quota. Browsing continues at 1 Mbps until the cycle resets on the 1st.
- label: ham
  from: "CSCS <noreply@cscs.ng>"
  subject: "Trade alert"
  body: |
    Dear Investor, 5,000 units of GTCO were sold on your account at N58.20 through your stockbroker. If unauthorised, notify us within 24 hours.
- label: ham
  from: "Schneider Electric Customer Care <customercare.sg@se.com>"
  subject: "Product discontinuation notice and last-time buy"
  body: |
    Dear Customer,
    Our records show that your company purchased the contactor references listed in order 85271403 within the past two years. This range will reach end of commercialisation on 31 December. Last orders will be accepted until 30 September, subject to stock, and are non-cancellable. Spare coils and repair service remain available for five years. The substitute has the same mounting dimensions but different terminal markings, so wiring drawings should be checked. Existing warranties are unaffected. Please pass this notice to your engineering and procurement teams.
- label: ham
  from: "ServiceNow IT Desk <aramco@service-now.com>"
  subject: "RITM0852714 has been approved"
  body: |
    Your request for a second monitor was approved by your line manager and assigned to Desktop Support, Dhahran. Ref:MSG52714036
- label: ham
  from: "Korea NHIS <noreply@nhis.or.kr>"
  subject: "Guide to general health checkup for foreign subscribers"
  body: |
    Dear subscriber,
    You are eligible for the national health checkup this year because you were born in an odd-numbered year. Please make a reservation at a designated institution and receive it by December 31. The Corporation bears the full cost of the general checkup, and 90% of stomach cancer screening. You must fast from 9 p.m. on the day before. Please bring your Residence Card. As the end of the year is very congested, we recommend early examination.
- label: ham
  from: "Uber Receipts <noreply@uber.com>"
  subject: "Updated receipt: thanks for tipping"
  body: |
    Total E£185.00. Trip fare E£152.71, booking fee E£12.29, tip E£20.00. UberX from Zamalek to Heliopolis, 34 min.
- label: ham
  from: "DDA Housing <noreply@dda.gov.in>"
  subject: "Result of computerised draw of lots - application 852714"
  body: |
    Dear Applicant,
    The draw under the Housing Scheme was held on 14th instant in the presence of independent observers and was webcast live. You have been declared successful for one LIG flat in Sector G-7, Narela, third floor. The Demand-cum-Allotment letter will be generated in your login in due course, and the registration money already deposited will be adjusted towards the cost. Possession shall be given after verification of documents and execution of the conveyance deed. The Authority has not appointed any agent.
    Deputy Director (Housing)
- label: ham
  from: "Vultr <support@vultr.com>"
  subject: "Bandwidth notice for jnb-web-01"
  body: |
    Your instance in Johannesburg has used 85% of its monthly transfer allowance. Overage is billed at $0.01 per GB.
- label: ham
  from: "Santam <claims@santam.co.za>"
  subject: "Geyser claim 152714036: plumber appointed"
  body: |
    Dear Mrs Jacobs
    We are sorry to hear about the burst geyser. We have appointed an approved plumber, who will phone you today to arrange the replacement and issue a certificate of compliance. An assessor will look at the resultant damage to the ceiling and laminate flooring once it has dried. Your excess of R1 000 is payable to the contractor on completion. Please do not discard damaged items in the meantime.
    Santam is an authorised financial services provider and a licensed non-life insurer.
- label: ham
  from: "Wikipedia <wiki@wikimedia.org>"
  subject: "Page Tamale Airport has been changed"
  body: |
    A page on your watchlist was edited by KwameO. Summary: updated passenger statistics. There will be no other notifications unless you visit the page.
- label: ham
  from: "Bank Mandiri <noreply.livin@bankmandiri.co.id>"
  subject: "Top-up Successful"
  body: |
    Hello Dewi, here are your transaction details: e-money top-up Rp 200.000, fee Rp 0. Please keep this email as your transaction reference.
- label: ham
  from: "Air India <noreply@airindia.com>"
  subject: "Missing points credited to your Maharaja Club account"
  body: |
    Dear Mr Banerjee,
    Namaste. This is with reference to your retro claim for travel on Singapore Airlines from Kolkata on 9 March. We have verified the boarding pass with our partner and credited 1,352 points to your membership. The return sector was booked in a class that is not eligible for accrual, and we regret our inability to credit the same. Kindly quote your membership number at the time of booking in future.
    Warm regards, Member Services
- label: ham
  from: "Electricity Company of Ghana <noreply@ecggh.com>"
  subject: "New service connection: estimate ready"
  body: |
    Dear Applicant, following the site inspection at Kasoa, your single-phase meter estimate is GHS 1,527. Pay through the ECG app only. We accept no cash.
- label: ham
  from: "Ministry of Manpower <mom_wpd@mom.gov.sg>"
  subject: "Your helper's six-monthly medical examination is due"
  body: |
    Dear Employer, please send your migrant domestic worker for her examination by 27 August. The clinic will submit results directly. You must bear the cost.

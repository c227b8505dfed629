# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Indian Bank <noreply@indianbank.co.in>"
  subject: "Education loan: commencement of repayment"
  body: |
    Dear Borrower,
    We wish to bring to your kind notice that the moratorium on the education loan sanctioned to you for B.Tech studies ends on 30.06.2025, being one year after completion of the course. Simple interest accrued during the holiday period, net of the subsidy received under the Central Sector Interest Subsidy scheme, has been added to the principal. The outstanding of Rs. 6,27,490 is repayable in 120 equated monthly instalments of Rs. 8,205 commencing from July.
    You and the co-obligant are requested to call on the branch to register a standing instruction, sign the acknowledgement of debt and furnish your present address and particulars of employment. In case you have taken up higher studies, a request for extension may be submitted along with a bonafide certificate from the institution. Interest paid qualifies for deduction under Section 80E.
    We wish you a bright career.
    Yours faithfully,
    Branch Manager, Tiruchirappalli Main
- label: ham
  from: "Air Peace <noreply@flyairpeace.com>"
  subject: "Flight rescheduled: Lagos to Kano"
  body: |
    Dear Esteemed Passenger, due to harmattan haze and poor visibility at destination, your 07:00 flight now departs 10:30. All inconveniences are regretted.
- label: ham
  from: "Huawei Cloud <noreply@huaweicloud.com>"
  subject: "Your resources have entered the grace period"
  body: |
    Dear customer,
    Your yearly/monthly resource ecs-erp-01 in AF-Johannesburg expired on 2025/04/11 23:59:59 and has entered a 15-day grace period, during which it can still be used. If it is not renewed, it will enter the retention period and be frozen, after which it will be released and the data cannot be restored. If you no longer need it, please back up your data and ignore this message.
    [Billing Center](https://console-intl.huaweicloud.com/billing)
    You can configure recipients in the Message Center.
- label: ham
  from: "Mashreq <mashreqalerts@mashreq.com>"
  subject: "Post-dated cheque due for presentation"
  body: |
    Dear Customer, cheque 000627 for AED 17,500 favouring Al Wasl Properties falls due on 1 March. Kindly ensure adequate funds.
- label: ham
  from: "Nairobi City County <noreply@nairobi.go.ke>"
  subject: "Unified Business Permit issued"
  attach: ["Permit_2025.pdf"]
  body: |
    Dear Customer, payment of KES 15,200 is confirmed. Your permit, covering trade, fire and signage, must be displayed conspicuously at the premises.
- label: ham
  from: "Bupa Arabia <noreply@bupa.com.sa>"
  subject: "Pre-authorization 62749013 partially approved"
  body: |
    Dear Member,
    We have responded to the request sent by Dr. Sulaiman Al Habib Hospital. Approved: consultation and MRI of the right knee. Not approved: platelet-rich plasma injection, as it is not a covered benefit under the unified policy of the Council of Health Insurance. Your share is 20% up to a maximum of SAR 100. The approval is valid for thirty days. Your treating doctor may send further justification for reconsideration.
    We wish you lasting health.
- label: ham
  from: "Codeberg <noreply@codeberg.org>"
  subject: "Please activate your account"
  body: |
    Hi rizwan, thanks for registering! Use this link within 3 hours:
    [Activate](https://codeberg.org/user/activate)
- label: ham
  from: "MCA21 <noreply@mca.gov.in>"
  subject: "Resubmission required for SRN AB6274901"
  body: |
    Dear Stakeholder,
    The e-Form AOC-4 filed on behalf of Vaigai Foods Private Limited has been examined and marked for resubmission with the following remarks: the Board's report is not signed by the requisite number of directors, and the auditor's membership number does not match the ADT-1 on record. You are requested to rectify the defects within 15 days, failing which the form shall be treated as invalid and will not be taken on record. No additional fee is payable within this period.
    Registrar of Companies, Chennai
- label: ham
  from: "FedEx <trackingupdates@fedex.com>"
  subject: "Clearance delay: KYC documents needed for 7762 7490 1385"
  body: |
    Hello Meera Iyer,
    Your shipment from Etsy seller Nordlys Yarn is at Bengaluru awaiting import clearance. Indian Customs requires proof of identity and address for every consignee, and the address on the document we hold doesn't match the air waybill. Please provide a rental agreement or utility bill and the authorisation letter through the KYC page on fedex.com. We'll update the estimated delivery date after release.
    Service: International Connect Plus. Weight: 1.4 kg.
    [Track](https://www.fedex.com/fedextrack)
- label: ham
  from: "Ithuba National Lottery <noreply@nationallottery.co.za>"
  subject: "PowerBall winnings paid to your wallet"
  body: |
    Hi Thabo, your ticket for Friday's draw matched 3 numbers and the PowerBall. R527.40 is in your wallet. Play responsibly. 18+.
- label: ham
  from: "PTCL <ebill@ptcl.net.pk>"
  subject: "Withholding tax certificate 2024-25"
  attach: ["WHT_Certificate.pdf"]
  body: |
    Dear Customer, as requested, the certificate of advance tax collected under section 236 on your landline and broadband bills is attached.
- label: ham
  from: "Nomura Securities <info@nomura.co.jp>"
  subject: "Procedure required before your departure from Japan"
  body: |
    Dear Customer,
    We have received your notification of overseas transfer. Customers who become non-residents cannot make new purchases, and the accumulation setting of your NISA account will be stopped. Listed shares in the specified account will be moved to a general account. Please fill in the form that we have mailed, affix your registered seal, and return it by the day before departure with the designation of a standing proxy. The annual transaction report will be delivered electronically in January.
    We appreciate your understanding.
- label: ham
  from: "Pingdom <alert@pingdom.com>"
  subject: "Weekly report for safaribookings-api"
  body: |
    Uptime 99.94%. Outages: 1. Downtime: 6 minutes. Average response time 412 ms, down 30 ms from last week.
- label: ham
  from: "Compensation Fund <cfcallcentre@labour.gov.za>"
  subject: "Letter of Good Standing"
  attach: ["LOGS.pdf"]
  body: |
    Dear Employer
    With reference to sections 80, 82, 86 and 89 of the Compensation for Occupational Injuries and Diseases Act, it is hereby certified that Mabuza Electrical CC has submitted its return of earnings, has paid the assessment and is at present in good standing. The attached letter expires on 30 April. Its authenticity may be verified online using the certificate number. Any alteration constitutes a criminal offence.
    Yours faithfully
    Compensation Commissioner
- label: ham
  from: "Shopee <info@mail.shopee.ph>"
  subject: "Your SPayLater bill is ready"
  body: |
    Hi jomar_27, your bill of ₱1,274.90 is due on the 15th. This includes installment 2 of 3 for your electric fan.
- label: ham
  from: "KAUST Housing <housing@kaust.edu.sa>"
  subject: "Move-out inspection report"
  body: |
    Dear Dr. Oyelaran,
    The inspection of your unit was completed this morning in your presence. Furniture and appliances were checked against the inventory and found in acceptable condition, allowing for fair wear and tear. One access card was not returned, for which SAR 100 will be recovered from your final settlement. The housing step of your departure clearance is now signed off. Items left in the storage room after thirty days will be donated.
    We wish you success in your next appointment.
- label: ham
  from: "QuickBooks <intuit@notification.intuit.com>"
  subject: "Your bank feed needs reconnecting"
  body: |
    Your open banking consent for Barclays lapsed after 90 days, so new transactions aren't downloading. Reconnect from the Banking tab.
- label: ham
  from: "boAt Lifestyle <privacy@imaginemarketingindia.com>"
  subject: "Intimation of a personal data incident"
  body: |
    Dear Customer,
    We wish to inform you that we recently became aware of unauthorised access to a database maintained by one of our logistics service providers. The data involved is limited to name, shipping address, phone number and order history. Passwords, card and UPI details were not impacted. The matter has been reported to CERT-In and an independent audit is under way. As a precaution, please do not entertain callers who quote your order and offer gifts or cashback. You may write to our Grievance Officer with any concerns.
    We sincerely regret the same.
- label: ham
  from: "Gautrain <noreply@gautrain.co.za>"
  subject: "Tax invoice for card top-up"
  body: |
    You loaded a weekly product, Centurion to Sandton, R627.00 including VAT. Tag in at any gate to activate it.
- label: ham
  from: "Singapore State Courts <noreply@judiciary.gov.sg>"
  subject: "Notice of Consultation - SCT/16274/2025"
  body: |
    To the Claimant:
    Take notice that your claim for the return of a rental deposit has been fixed for Consultation before the Registrar of the Small Claims Tribunals on 9 July at 2.30 pm. You must serve a copy of the claim and this notice on the Respondent within seven working days and file the Declaration of Service. Lawyers are not permitted to represent parties. If you are absent, the claim may be dismissed. Parties are encouraged to try eNegotiation beforehand. Requests for an interpreter should be made early.
- label: ham
  from: "BigRock <automail@bigrock.com>"
  subject: "Annual WHOIS data reminder for sharmatutorials.com"
  body: |
    ICANN requires us to ask you yearly to review your registrant contact details. If they are correct, no action is necessary.
- label: ham
  from: "Nigeria Immigration Service <noreply@immigration.gov.ng>"
  subject: "Passport production completed"
  body: |
    Dear Applicant, your 64-page enhanced e-passport is ready at the Ikoyi office. Come in person with your acknowledgement slip and old booklet.
- label: ham
  from: "Sixt <noreply@sixt.com>"
  subject: "Your reservation 9627490138 at Muscat Airport"
  body: |
    Hello Ms Fischer,
    Your 4x4 is reserved from 3 to 12 February. Group: Mitsubishi Pajero or similar, automatic. Included: 200 km per day, third party insurance and loss damage waiver with OMR 200 excess. Extra: child seat. Prepaid OMR 274.900.
    At pickup, please present your passport, national licence with international permit, and a physical credit card in the driver's name. Taking the vehicle across the border requires written permission. We hold the car for 60 minutes after your flight lands.
    [Manage booking](https://www.sixt.com/account)
- label: ham
  from: "Cloud Billing <cloudplatform-noreply@google.com>"
  subject: "90% of budget reached"
  body: |
    Billing account Agritech Dev has reached 90% of its ₹15,000 monthly budget. Budgets do not cap usage. Top service: BigQuery.
- label: ham
  from: "Agriculture Insurance Company <noreply@aicofindia.com>"
  subject: "Crop insurance claim for Kharif 2024"
  body: |
    Dear Farmer,
    Based on the yield data of crop cutting experiments furnished by the State Government, a shortfall has been established for soybean in your notified revenue circle. A claim of Rs. 16,274 in respect of 1.6 hectares insured under your application has been remitted to your Aadhaar-seeded account through Direct Benefit Transfer. For loanee farmers the amount is credited to the Kisan Credit Card account. For any grievance, please contact the taluka agriculture office.
    Regional Office, Mumbai
- label: ham
  from: "Discourse <noreply@community.home-assistant.io>"
  subject: "You've been promoted to Member"
  body: |
    Thanks for reading and taking part! At trust level 2 you can invite others to topics and edit your posts for longer.
- label: ham
  from: "Abu Dhabi Pension Fund <noreply@pension.gov.ae>"
  subject: "Approval of request to add previous service"
  body: |
    Dear Insured Member,
    Greetings. With reference to your request to join your former period of service of four years and two months, we are pleased to advise that it has been approved. The cost has been calculated on your pensionable salary at the date of application, and as you selected, will be deducted by your employer in monthly instalments. The period will count towards your retirement entitlement once it is fully paid. The schedule is available via UAE Pass.
    With due respect and appreciation.
- label: ham
  from: "Stripe <receipts@stripe.com>"
  subject: "Your refund from Obsidian #3627-4901"
  body: |
    Refunded $48.00 on August 4 to Visa 1385. Sync, annual plan, duplicate charge. It can take 5-10 days to appear.
- label: ham
  from: "EVN Hanoi <cskh@evnhanoi.vn>"
  subject: "Notice of changing the meter reading date"
  body: |
    Dear Valued Customer,
    Tay Ho Power Company respectfully announces that from this month the index recording date is moved to the last day of the month. Therefore the invoice of this period includes 52 days of use and the amount will be higher than usual. The quota of each price tier is adjusted correspondingly to the actual number of days, so your benefits are ensured. We look forward to receiving your sympathy and cooperation.
    Sincerely thank you.
- label: ham
  from: "Sterling Holidays Member Desk <memberrelations@sterlingholidays.com>"
  subject: "Waitlist confirmed: Kodaikanal, 12 to 15 May"
  body: |
    Dear Member, your waitlisted request for one studio is now confirmed. Three nights have been debited from your entitlement. Utility charges are payable at the resort.
- label: ham
  from: "UNISA <no-reply@unisa.ac.za>"
  subject: "Supplementary examination granted"
  body: |
    Dear Student
    Your result for FAC2601 in the October/November sitting is 46%, and you have been admitted to a supplementary examination. It will be written online in the next examination period, using the invigilation app. Your year mark does not contribute and the final mark is capped at 50%. Do not re-register for the module. If you wish to apply for a remark, the prescribed form must reach us by 13 January. There is no aegrotat on a supplementary.
    Department of Student Assessment Administration
- label: ham
  from: "OCBC <notifications@ocbc.com>"
  subject: "Your T-bill application was allotted"
  body: |
    You have been allotted SGD 10,000 of the 6-month Treasury bill at a cut-off yield of 2.56%. The discount has been credited back.
- label: ham
  from: "BookMyShow <tickets@bookmyshow.email>"
  subject: "Show cancelled, refund on its way"
  body: |
    The 9:40 pm show at PVR Lulu was cancelled due to a projector fault. Rs. 749.01, including convenience fees, will be refunded.
- label: ham
  from: "Sasol Supplier Management <supplier.management@sasol.com>"
  subject: "Expiry of your B-BBEE certificate on our vendor master"
  body: |
    Dear Supplier
    Vendor number 627490
    According to our records, the B-BBEE affidavit and tax compliance status PIN you submitted last year lapse at the end of this month. Kindly upload current versions to your Ariba profile. Open purchase orders and payments are not affected, but you cannot be invited to new sourcing events while the documents are outstanding. Banking details cannot be amended by email under any circumstances.
    Kind regards
    Supply Chain Shared Services
- label: ham
  from: "TrueNAS <truenas@studiomanila.ph>"
  subject: "Alert: pool tank is DEGRADED"
  body: |
    One or more devices has been removed. Sufficient replicas exist for the pool to continue functioning. Disk sdd: 24 unreadable pending sectors.
- label: ham
  from: "Bangladesh Railway <noreply@railway.gov.bd>"
  subject: "E-ticket for Subarna Express"
  attach: ["ticket.pdf"]
  body: |
    Dear Passenger, your Dhaka to Chattogram ticket, Snigdha class, is attached. Carrying NID is mandatory. Tickets are not transferable.
- label: ham
  from: "Zurich Travel Claims <travelclaims@zurich.com.my>"
  subject: "Decision on your trip cancellation claim"
  body: |
    Dear Encik Hafiz,
    We refer to your claim dated 2 October and the documents submitted. After careful consideration, we regret that we are unable to admit it, as the illness which led to the cancellation was diagnosed before the certificate was purchased and falls within the exclusion for pre-existing conditions. Airport taxes may be recovered from the airline.
    Any person who is not satisfied with this decision may refer the dispute to the financial ombudsman within six months of this letter. The service is free of charge.
    Yours sincerely, General Claims
- label: ham
  from: "IEEE Membership <ieee-member@ieee.org>"
  subject: "Welcome to IEEE, Kerala Section"
  body: |
    Dear Anand,
    Thank you for joining as a Student Member. Your member number is 96274901 and your membership runs through 31 December. You have been assigned to Region 10 and your college's Student Branch. Your dues include the digital edition of Spectrum and the Power and Energy Society membership you added at checkout. You can download your card, set technical interests and choose which communications you receive in your profile.
    [My account](https://www.ieee.org/profile)
    Member and Geographic Activities, Piscataway, NJ
- label: ham
  from: "stc <noreply@stc.com.sa>"
  subject: "Credit limit reached on your postpaid line"
  body: |
    Dear Customer, your unbilled usage has reached SAR 500. Outgoing international calls are paused until a partial payment is made through mystc or SADAD.
- label: ham
  from: "Computershare <noreply@computershare.com.hk>"
  subject: "Notification of publication of corporate communications"
  body: |
    Dear Registered Shareholder,
    The Interim Report, Circular and Scrip Dividend Election Form of Pearl Delta Holdings Limited are now available in English and Chinese on the websites of the Company and HKEXnews. If you wish to receive the interim dividend wholly in cash, no action is required. The register of members will be closed from 16 to 18 September, both days inclusive. If for any reason you have difficulty accessing the documents, a printed copy will be sent free of charge upon written request to the Share Registrar.
- label: ham
  from: "HP Instant Ink <noreply@hpinstantink.com>"
  subject: "Your cartridges have shipped"
  body: |
    Your printer told us it's running low, so replacement ink is in the post. Keep using the current cartridges until prompted.
- label: ham
  from: "Tamil Nadu Registration Department <noreply@tnreginet.gov.in>"
  subject: "Encumbrance Certificate ready"
  body: |
    Dear Citizen, the certificate applied for Survey No. 274/9B, Sub Registrar Office Ambattur, is digitally signed and may be downloaded from your login.
- label: ham
  from: "Emirates Skywards <do-not-reply@emirates.email>"
  subject: "Your lost item has been found"
  body: |
    Dear Mr Osei,
    Our cabin crew handed in a pair of reading glasses and a grey tablet from seat 62A on your flight from Accra. They match your report DXB627490 and are being held at the Baggage Services office in Terminal 3 Arrivals. You can collect them on your return transit with your passport and boarding pass, or authorise someone in writing. You'll be asked to unlock the device. Unclaimed valuables are passed to the airport police.
    Kind regards, Lost Property
- label: ham
  from: "Twilio <no-reply@twilio.com>"
  subject: "Your account has been auto-recharged"
  body: |
    Your balance fell below $10.00, so we charged $40.12 to your card, as set in your billing preferences. New balance: $50.00.
- label: ham
  from: "Sri Lanka Inland Revenue <noreply@ird.gov.lk>"
  subject: "Issuance of Taxpayer Identification Number"
  attach: ["TIN_Certificate.pdf"]
  body: |
    Dear Sir/Madam,
    Your request for registration has been approved and the certificate is attached herewith. Please quote this number when opening a current account, registering a motor vehicle or obtaining approval for a building plan. Obtaining a number does not by itself make you liable to income tax; a file will be opened only where your assessable income exceeds the personal relief. The PIN for e-Services will be sent separately.
    Commissioner General of Inland Revenue
- label: ham
  from: "Moniepoint <no-reply@moniepoint.com>"
  subject: "Daily terminal summary"
  body: |
    Hello Blessing Stores, yesterday your POS processed 62 successful transactions worth ₦749,013, with 3 declined. Working capital repayment of ₦12,500 was deducted.
- label: ham
  from: "Parkview Primary PTA <pta@parkviewprimary.org.nz>"
  subject: "Gala raffle drawn"
  body: |
    Thanks for buying tickets online. Blue 74 won the firewood and Green 13 the meat pack. Yours missed out this time, sorry.
- label: ham
  from: "China Southern Airlines <noreply@csair.com>"
  subject: "Certificate of flight delay"
  attach: ["Delay_Certificate.pdf"]
  body: |
    Dear passenger,
    According to your application, we hereby certify that flight CZ6274 from Guangzhou to Nairobi on June 9 was delayed by 5 hours and 12 minutes due to thunderstorm and air traffic flow control. The certificate with electronic seal is in the attachment and can be used for insurance claim. It is not used as a boarding voucher or a basis for compensation. We are deeply sorry for the inconvenience brought to your journey.
- label: ham
  from: "Microsoft Defender <defender-noreply@microsoft.com>"
  subject: "Low-severity alert: mailbox forwarding rule created"
  body: |
    An alert was triggered in tenant Al Rawabi Trading. Activity: MailRedirect. User: reception. Review the details in the Defender portal.
- label: ham
  from: "Shriram Chits <noreply@shriramchits.com>"
  subject: "Auction intimation - Group SC27, ticket 14"
  body: |
    Dear Subscriber,
    The eighteenth auction of your chit group was conducted at our Guntur branch on Sunday. The successful bid was Rs. 1,10,000, and after foreman's commission the dividend per member works out to Rs. 2,125. Your net instalment for this month is therefore Rs. 10,375, payable by the 15th. Non-prized subscribers who wish to bid next month may attend in person or send a sealed tender. Kindly insist on a printed receipt.
    Foreman
- label: ham
  from: "Ghana Ports Customs ICUMS <noreply@unipassghana.com>"
  subject: "BOE 40625274901 released"
  body: |
    Dear Importer, physical examination at Tema Terminal 3 was satisfactory and your declaration has been released. Your agent may proceed to gate out.
- label: ham
  from: "Vodafone Egypt <noreply@vodafone.com.eg>"
  subject: "Your complaint has been solved"
  body: |
    Dear Customer, we stopped the entertainment service you reported and returned EGP 62 to your balance. Thanks for your patience.
- label: ham
  from: "University of Hong Kong Finance Office <feo@hku.hk>"
  subject: "Refund of caution money upon graduation"
  body: |
    Dear Graduand,
    Please note that your caution money of HK$350 has been converted into the graduation fee in accordance with the Regulations. The remaining credit on your student account, being an overpayment of hall charges and unused printing quota of HK$1,274, will be refunded by autopay to the local bank account recorded in the Student Information System. Non-local students who are closing their accounts are advised to do so only after the end of next month.
    Finance and Enterprises Office
- label: ham
  from: "Qatar Charity <receipts@qcharity.org>"
  subject: "Receipt for your monthly sponsorship"
  body: |
    Dear Donor, we received QAR 200 by your standing order, receipt 62749013. May Allah reward you. The annual report is in your account.
- label: ham
  from: "Tally Solutions <noreply@tallysolutions.com>"
  subject: "Licence surrendered for serial 762749013"
  body: |
    Dear Customer,
    This is to confirm that your TallyPrime Gold licence was surrendered from the computer ACCOUNTS-01 on 3 April at 11:26. It can now be reactivated on another computer using the same administrator ID. Your company data is not affected, but must be copied across separately. Software services on this serial are valid till 30 November. In case this was not done by you or your partner, kindly get in touch with customer care.
    Warm regards, Team Tally

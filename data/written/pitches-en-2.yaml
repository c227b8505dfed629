# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Hannah Wells <hannah@contentbridge-pr.net>"
  subject: "Article idea for your blog"
  body: |
    Hi there,
    I'm a long-time reader and absolutely loved your recent post. Super insightful!
    I'm a freelance writer and would love to contribute a high-quality, 100% original, SEO-optimized piece, completely free of charge. A few topics your audience might enjoy:
    - 7 Ways Technology Is Transforming Small Business
    - The Ultimate Guide to Work-Life Balance
    - How to Choose the Right Payment Provider
    All I ask in return is one contextual backlink to my client's resource. Which one should I get started on?
    Cheers,
    Hannah
    Don't want emails from me anymore? [Let me know](https://contentbridge-pr.net/o)
- label: spam
  from: "Hannah Wells <hannah@contentbridge-pr.net>"
  subject: "Re: Re: Article idea for your blog"
  body: |
    I've reached out a couple of times and haven't heard back, so I'll assume the timing is off. Should I close your file?
- label: ham
  from: "Ruth Adeyemi <ruth@allotmentquarterly.co.uk>"
  subject: "Re: Pitch: saving your own bean seed"
  body: |
    Dear Colin,
    Thanks for sending this, we'd like it for the autumn issue. Could you do 1,200 words by 3 July, with five or six photographs? The fee is £180 on publication. I'd drop the history paragraph and spend the space on drying and storage, which is where readers go wrong.
    Best wishes,
    Ruth
    Features editor
- label: spam
  from: "Roundcube Webmail <postmaster@hotelmirasol.ec>"
  subject: "Old version closing - upgrade required"
  body: |
    Dear account owner,
    We are closing all outdated versions of webmail as from Monday. Our record indicates you are still using the classic version. To avoid de-activation switch to the new 2025 interface now.
    [UPGRADE NOW](https://rcube-upgrade.netlify.app)
    Note: move this message to inbox if the link is not clickable.
    System Administrator
- label: spam
  from: "Norton Orders <ferrisjolene492@icloud.com>"
  subject: "Order confirmation #NRT5520938"
  body: |
    Thank You For Being With Us!
    Your yearly membership of N0RT0N LifeLock 360 is successfully re-activated.
    Amount : 389.00 USD
    Status : Processing
    Activation key : 7ab1-33c9-e0f2
    We tried to contact you on your register number but could not get through. You have 12 hrs to raise a dispute. To stop this subscription reach our cancellation executive at +1 8O3 555 O119 (toll free).
    Please do not reply, this mailbox is unmonitored.
- label: spam
  from: "Jason Wu <jason@kingbright-ledlighting.cn>"
  subject: "Re: LED high bay 150W only $14.9"
  body: |
    Hi dear,
    Our new UFO high bay, 190lm/W, IP65, CE RoHS DLC listed, 5 years warranty. Factory direct price, OEM/ODM welcome. Also have solar street light, flood light and panel.
    Free sample can be sent for your quality checking. Do you need our e-catalogue?
    Jason
- label: spam
  from: "United Nations Compensation Unit <unpay@kmtc-mail.ke>"
  reply_to: "un.payoffice@consultant.com"
  subject: "ATTENTION BENEFICIARY"
  body: |
    This is to officially inform you that after the meeting held with the IMF and World Bank your email was listed among 150 scam victims to be compensated with the sum of US$1,500,000.00 each. Your fund has been loaded in an ATM VISA CARD with daily withdrawal limit of $10,000.
    However a woman came to our office yesterday claiming that you are dead and that you authorized her to collect on your behalf. If you are still alive reconfirm the following immediately:
    FULL NAME:
    DELIVERY ADDRESS:
    DIRECT PHONE:
    COPY OF ID:
    The only money you will send is $185 for the insurance and stamp duty, no hidden charges. You are warned to stop further communication with any other person or office as they are impostors.
    Yours in service,
    Rev. Paul Edward
    Director Foreign Remittance
- label: ham
  from: "Gillian Shaw <g.shaw@hartleyshaw-solicitors.co.uk>"
  subject: "Estate of the late Margaret Ellis - our ref GS/ELL041"
  attach: ["Draft estate accounts.pdf"]
  body: |
    Dear Mr Ellis,
    Further to our call, the grant of probate was issued on the 6th and I have sent copies to the building society. Draft accounts are attached for you and your sister to look over. I suggest we hold back £4,000 until HMRC confirms your aunt's final income tax position.
    Please bring your bank details when you come in on the 22nd rather than emailing them.
    Yours sincerely,
    Gillian Shaw
- label: spam
  from: "Olivia Grant <olivia.grant@b2bcontactvault.com>"
  subject: "Salesforce users list"
  body: |
    Hi,
    Are you looking to target companies using Salesforce, HubSpot, NetSuite, SAP or Workday? We maintain 42 million decision makers with 95% deliverability, GDPR compliant, delivered in Excel for unlimited use.
    Just fill in below and I'll get back with counts and pricing:
    Target industry: ______
    Target geography: ______
    Job titles: ______
    Olivia, Demand Generation
- label: spam
  from: "Adobe Acrobat Sign <esign@vinhphat-steel.vn>"
  subject: "Signature requested on \"2025 Employee Handbook Acknowledgement\""
  attach: ["Handbook_QR.pdf"]
  body: |
    Your signature is required by end of day. Use your smartphone camera to scan the QR code in the attached file and log in to access the revised handbook. Non-compliance will be reported to your supervisor.
- label: spam
  from: "Derek Shaw <derek@mainstreet-advance.biz>"
  subject: "Your file"
  body: |
    Underwriting just reopened your file. I can do $85,000 over 24 months, weekly payments, no prepayment penalty. Still need funding?
- label: ham
  from: "Angela Kim <akim@firstprairiebank.com>"
  subject: "RE: Equipment loan for the new oven"
  body: |
    Hi Luis,
    Credit committee met this morning and approved the $42,000 at 7.6% fixed for five years, as we discussed at the branch. Before closing I need the final invoice from the dealer and an insurance certificate listing us as loss payee. Can you and Marisol come in Friday at 3 to sign?
    Angela Kim
    Commercial Lending, First Prairie Bank
- label: spam
  from: "Dropbox <no-reply@dropbox.com>"
  reply_to: "docs.secure@filevault-notice.top"
  subject: "Accounts Payable Secure shared \"OVERDUE INVOICE CLICK TO VIEW.pdf\" with you"
  body: |
    Accounts Payable Secure invited you to view a file.
    "You have (1) encrypted document. Open the PDF, press ACCESS DOCUMENT and choose your email provider then enter your email password to unlock. It is safe and legit."
    [View file](https://www.dropbox.com/l/scl/AAx91)
    Enjoy! The Dropbox team
- label: spam
  from: "Sam Porter <sam@explainerly-studio.com>"
  subject: "60 second video for your homepage"
  body: |
    Hey,
    Had a look at your site and think an animated explainer would really lift conversions. We do script, voiceover, storyboard and 2D animation from $297, unlimited revisions. We've made 1,500+ videos for brands big and small.
    Want to see some samples from your industry?
    Sam
- label: spam
  from: "Prof. Office <submit@ijarst-journal.in>"
  subject: "Call for Papers: publish within 48 hours, Impact Factor 8.2"
  body: |
    Dear Author/Researcher,
    International Journal of Advanced Research in Science, Engineering, Management and Humanities invites papers for the current issue.
    * Peer reviewed, refereed, UGC approved
    * Acceptance notification: same day
    * Publication fee only $35
    * Free e-certificate for each author
    * Indexed in Google Scholar, Index Copernicus, Academia
    [Submit paper online](https://ijarst-journal.in/s)
    Kindly forward to your colleagues and students.
- label: ham
  from: "PyCon UK Programme <programme@pyconuk.org>"
  subject: "Your talk proposal has been accepted"
  body: |
    Hi Farah,
    We're pleased to say that "Testing time zones without losing your weekend" has been accepted as a 25 minute talk. Please [confirm in pretalx](https://pretalx.com/pyconuk/me/submissions) by 30 June, and tell us if there's a day you can't do. You ticked the box for a speaker mentor, so Ben will be in touch. Travel assistance is a separate form.
    The programme team
- label: spam
  from: "University Procurement <purchasing@stanford-edu-supply.us>"
  subject: "Request for quote - Net 30"
  body: |
    Hello Sales,
    The University would like to request pricing on the below items. If you don't carry them kindly source them for us.
    Fluke 87V multimeter - 45 units
    Seagate 18TB drives - 120 units
    Zoll AED Plus - 20 units
    Our payment term is Net 30 with purchase order only. Goods to be shipped overnight to our offsite storage facility. Advise availability ASAP.
    Director of Procurement
- label: spam
  from: "Maria Santos <maria@virtualstaffph.co>"
  subject: "Full-time assistant for $6/hour"
  body: |
    Hi, still doing your own inbox, scheduling and data entry? Our college-educated virtual assistants in the Philippines take it off your plate so you can focus on growth. No payroll taxes, no contracts, free replacement. Can I send three profiles?
- label: spam
  from: "eFax <fax@lavanderiasol.es>"
  subject: "You have received a 3 page fax"
  attach: ["Fax_0921.svg"]
  body: |
    Caller ID: 617-XXX-XX40
    Pages: 3
    Resolution: 200 DPI
    Reference: Remittance
    Download attachment and validate your email to preview.
- label: ham
  from: "RingCentral <notify@ringcentral.com>"
  subject: "New Voice Message from PATEL DENTAL (503) 555-0166"
  attach: ["15035550166-0311-101522.mp3"]
  body: |
    Dear Greg Nolan,
    You have a new voice message. Length: 00:24. To: Ext. 102
    Voicemail preview: "Hi Greg it's Anita at Doctor Patel's, the sign looks great but the timer's still coming on at noon, could someone swing by this week, thanks."
    Listen to this message over your phone or in the RingCentral app.
- label: spam
  from: "Sgt. Monica Reyes <monica.r@tvcabo-net.ao>"
  subject: "Can I trust you"
  body: |
    I am a US Army officer serving with the peace keeping force in Syria. During a patrol we discovered two trunk boxes containing $18.6 million. My share is sealed with a Red Cross diplomat and I need a honest person to receive it until my redeployment. You will take 30 percent. Please keep it top secret and delete this if not interested.
- label: spam
  from: "Ryan Cole <ryan@reviewboostr.io>"
  subject: "that 1-star review"
  body: |
    Noticed a couple of negative reviews dragging down your Google rating. We get them permanently removed and you only pay once they're gone. We can also supply 5-star reviews from aged local guide accounts. Want a price?
- label: spam
  from: "Contact form <no-reply@lakeviewvets.com>"
  reply_to: "mike.ranks@monkeyseo.click"
  subject: "Enquiry: Increase your Domain Rating to 50+"
  body: |
    Name: Mike Fraser
    Company: google
    Phone: 84951234567
    Message: Hi there, I have reviewed your domain in MOZ and Ahrefs and noticed a high spam score and many toxic links. We will clean up your profile and boost DR to 50 and Trust Flow to 30, guaranteed, in 4 weeks. NEW: semrush backlinks. Order here https://monkeyseo.click/dr or WhatsApp us.
- label: ham
  from: "Contact form <no-reply@lakeviewvets.com>"
  reply_to: "tbrandt@comcast.net"
  subject: "Enquiry: new patient"
  body: |
    Name: Teresa Brandt
    Message: Just moved here. Do you see rabbits? Ours is 6 and needs his teeth checked.
- label: spam
  from: "Masterclass Africa <events@apexcapacity-training.co.za>"
  subject: "Advanced Excel, Dashboards & Power BI - 5 day workshop, Sandton"
  body: |
    Dear Delegate,
    Seats are filling up fast for our upcoming accredited workshops:
    Finance for Non-Financial Managers, 10-14 March
    Executive PA and Office Administration Masterclass, 17-21 March
    Procurement, Tender and Contract Management, 24-28 March
    Monitoring and Evaluation, Cape Town, 7-11 April
    Investment: R12,999 per delegate excl. VAT, including lunch, courseware and certificate of attendance. Register 3 and the 4th attends FREE. Every delegate receives a tablet!
    In-house training is also available. Reply BROCHURE for the course outline and registration form. Please circulate to your training department.
    To be taken off our database reply UNSUBSCRIBE.
- label: spam
  from: "Microsoft 365 <security@kobayashi-unso.co.jp>"
  subject: "Action Required: 2FA authenticator expiring"
  attach: ["qr.png"]
  body: |
    Your organization's multi-factor authentication session expires today. To avoid being locked out of Outlook and Teams, scan the barcode with your phone and re-authenticate.
    This message was sent from a trusted sender.
    CONFIDENTIALITY NOTICE: this email is intended solely for the addressee.
- label: spam
  from: "Premium Domains <broker@namesnap-sales.com>"
  subject: "The .com version of your domain is for sale"
  body: |
    Hello, a domain very similar to yours is available for $499. We're contacting your competitors too. First come, first served. Interested?
- label: spam
  from: "Ethan Blake <ethan@precisebid-estimators.us>"
  subject: "Win more bids this season"
  body: |
    Dear Contractor,
    Too busy on site to price jobs? Our estimators prepare accurate quantity takeoffs and cost estimates using PlanSwift, Bluebeam and RSMeans with zip code based labor and material pricing.
    We cover concrete, masonry, lumber, framing, drywall, painting, roofing, MEP and sitework for residential and commercial projects. Turnaround 24-48 hours, 98% accuracy, 30% off your first project.
    Send over the drawings in PDF with scope of work. Samples available on request.
    Ethan Blake
- label: ham
  from: "Carla Mendes <carla@mendesbookkeeping.com>"
  subject: "March close - 4 questions"
  body: |
    Hi Pete,
    March is reconciled apart from these:
    3/4 Home Depot $412.18, which job?
    3/11 Zelle to R. Diaz $900, is he a sub? If so I need a W-9.
    3/19 deposit $2,500 with no invoice
    3/27 Delta $386, business or personal?
    Sales tax of $1,204 comes out on the 20th. P&L to follow once I hear back.
    Carla
- label: spam
  from: "Paul Jennings <p.jennings@harlow-suppIies.co>"
  reply_to: "accounts.receivable77@mail.com"
  subject: "Updated banking information"
  body: |
    Hello,
    Kindly put on hold any payment to our previous account as it is undergoing a tax audit and cannot receive funds. All due and future invoices should be wired to our subsidiary account in Hong Kong. Let me know the total outstanding and when you will pay so I can forward the new details. Our phone lines are down so correspond by email only.
- label: spam
  from: "Who's Who Registry <selection@distinguished-pros.org>"
  subject: "Your candidacy was approved"
  body: |
    It is my pleasure to inform you that you were chosen for inclusion in the 2025 edition of Who's Who Among Executives and Professionals. Only the most accomplished individuals receive this distinction. Our publication deadline is approaching, so [verify your biography](https://distinguished-pros.org/v) within five business days. Commemorative plaques are available.
    On behalf of the committee, I salute your achievement.
- label: spam
  from: "Usman Sports <export@usmangear-sialkot.pk>"
  subject: "Manufacturer of custom sportswear and gloves"
  body: |
    Respected Sir,
    We feel pleasure to introduce ourself as leading manufacturers and exporters of sublimated team uniforms, hoodies, tracksuits, boxing gloves and leather jackets from Sialkot. We can make with your own logo and label. Please give us one trial order and check our stitching and rock bottom prices.
    Awaiting your favourable reply.
- label: ham
  from: "Lily Chen <lily@ningbo-everpack.com>"
  subject: "Re: Re: Tin sample feedback, order EP2409"
  attach: ["lid_pantone_compare.jpg", "PI_EP2409_rev2.pdf"]
  body: |
    Dear Hannah,
    Sorry for the lid color. We printed again with Pantone 5535C as you said, please see photo, left is new one. The hinge also changed to thicker wire.
    Price keeps USD0.62 for 5000pcs same as last order. If you approve this week we can finish before National holiday and deliver to your forwarder on Sept 27. Revised PI attached.
    Best regards,
    Lily
- label: spam
  from: "WeTransfer <noreply@wetransfer-files.brixo.sbs>"
  subject: "You received 3 files via WeTransfer"
  body: |
    3 items, 14.2 MB in total. Expires tomorrow
    Purchase Order.pdf, Company profile.pdf, Sample drawings.xlsx
    [Get your files](https://storage.googleapis.com/wtr88/i.html)
    Confirm your email password to start download.
- label: spam
  from: "Tyler Nash <tyler@merchantzero-pay.com>"
  subject: "stop paying card fees"
  body: |
    Most owners I speak to are losing 3-4% on every swipe. Our cash discount program eliminates 100% of credit card processing fees and comes with a free Clover terminal. Send me a recent merchant statement and if I can't beat it I'll give you $500.
    Who handles this on your end?
- label: spam
  from: "Mr Wong <wong.k@hsb-private.asia>"
  subject: "Business proposal"
  body: |
    I have a confidential transaction of mutual benefit worth 24.5 million. Get back to me for more details.
- label: spam
  from: "Podcast Booking <zoe@guestspot-media.co>"
  subject: "Love to feature your story"
  body: |
    Hi,
    Your journey as a founder really stood out to me. We place entrepreneurs on top 1% podcasts and get them featured in Forbes, Business Insider and Yahoo Finance, guaranteed. It's the quickest way to become the go-to authority in your niche and get verified.
    Packages start at $1,500 and I have two spots left this month. Would you be against a 15 minute discovery call?
    Zoe
- label: ham
  from: "Xero <messaging-service@post.xero.com>"
  reply_to: "office@greenacregardens.co.nz"
  subject: "Invoice INV-0764 from Greenacre Gardens for J & M Tait"
  attach: ["Invoice INV-0764.pdf"]
  body: |
    Hi Jenny,
    Here's invoice INV-0764 for NZD 345.00 for the hedge trim and green waste on the 8th. It's due on 20 May.
    View your bill online: [INV-0764](https://in.xero.com/p8Kd)
    If you have any questions, please let us know.
    Thanks,
    Greenacre Gardens
- label: spam
  from: "Intuit QuickBooks <quickbooks@notification.intuit.com>"
  reply_to: "billingdesk9921@outlook.com"
  subject: "Invoice 1043 from Billing Department Call 888-555-0163"
  body: |
    Your invoice is ready! BALANCE DUE $749.99
    Dear user, your McAfee firewall and crypto wallet protection is scheduled for auto debit today. If this purchase was not made by you, do not pay, call 888-555-0163 right away for instant reversal. Keep your computer on while calling so our technician can process the refund form.
    Powered by QuickBooks
- label: spam
  from: "Security Researcher <whitehat.hamza09@gmail.com>"
  subject: "Vulnerability Report: No DMARC / Clickjacking [CRITICAL]"
  body: |
    Hello Team,
    I am an ethical hacker and found critical bug in your website. X-Frame-Options header is missing. I have more high severity bugs which I will disclose after reward. I am expecting a bounty of $300 via PayPal for my responsible disclosure. Any update? Kindly pay soon as I have to submit my university fees.
- label: spam
  from: "Luke Harmon <luke@scalewithagents.ai>"
  subject: "idea for your ops team"
  body: |
    Hi - really impressed by what you're building.
    Companies your size typically burn 30+ hours a week on repetitive admin. We design custom AI agents and n8n workflows that automate invoicing, onboarding and CRM updates so you can scale without adding headcount.
    I put together a free automation roadmap with three quick wins. OK to share it here?
    Luke
- label: ham
  from: "Oliver Grant <oliver.grant@tidewaterhotels.com>"
  subject: "Wholesale enquiry - soap for 34 rooms"
  body: |
    Hello,
    My wife bought your rosemary soap at Padstow market and we'd like to put it in our guest rooms. Do you make a 30g size, and could you manage around 600 bars a month from April to September? Unwrapped would suit us. If you have a trade price list I'd be glad to see it, and I can collect samples as I pass on Fridays.
    Oliver Grant
    General Manager
- label: spam
  from: "Mail Delivery System <mailer-daemon@srv.plastikon.bg>"
  subject: "Undeliverable: 4 outgoing messages blocked"
  body: |
    Your sent emails failed because your IMAP/SMTP settings are not validated. [Click here to fix and resend](https://smtp-fix.glitch.me). Ignoring will result to account shutdown.
- label: spam
  from: "EU Business Register <register@eu-companyguide.net>"
  subject: "Please update your company entry 2025/2026"
  attach: ["EBR_form.pdf"]
  body: |
    Dear Sirs,
    In order to have your company inserted in the EU Business Register, please print, complete, sign and return the attached form. Updating is free of charge!
    By signing you place an order for three years at EUR 995 per year, automatically extended unless cancelled by registered letter.
- label: spam
  from: "Amanda Lee <amanda@clipping-pixelpro.com>"
  subject: "Photo retouching free trial"
  body: |
    We do clipping path, background removal, ghost mannequin and jewelry retouch from $0.25 per image. Send 2 photos for free test.
- label: spam
  from: "Dr Alan Moore <a.moore@bio-pharmlabs.org.uk>"
  subject: "Supply partnership"
  body: |
    Dear friend,
    I work as research assistant in a UK pharmaceutical company. We urgently need a herbal oil extract used for animal vaccine. Our former purchasing manager died and only I know the local dealer in India, who sells at $2,100 per litre while my company pays $5,400. I want you to stand as the middleman and we share the profit 60/40. It will not affect your present job. Reply for the dealer's contact.
- label: ham
  from: "Gusto <automated@gusto.com>"
  subject: "Your bank account was updated"
  body: |
    Hi Andre,
    You changed your direct deposit account for Copper Kettle Cafe to checking ending in 7731. It will apply starting with your October 18 paycheck.
    If you didn't make this change, tell your payroll admin, Dana Wolfe, and reset your password at gusto.com.
    The Gusto Team
- label: spam
  from: "Chris Vaughn <chris@ertc-recoverygroup.net>"
  subject: "Unclaimed tax credits for your company"
  body: |
    Our records suggest you haven't claimed your Employee Retention Credit of up to $26,000 per W-2 employee. This is not a loan and never needs to be repaid. Even if your CPA said you don't qualify, you probably do. Zero upfront cost, we work on contingency. The IRS window closes soon.
    [Check eligibility in 60 seconds](https://ertc-recoverygroup.net/q)
    This is an advertisement. Opt out here.
- label: spam
  from: "Neha <neha.localmaps@rediffmail.com>"
  subject: "Re: Follow up"
  body: |
    Hi,
    I am still waiting for your reply. Should I send the quote? Please say yes or no.
    Thanks, Neha
    -----Original message-----
    Your Google Business Profile is not optimized. We do citations, map ranking and GMB posting in $99 monthly.
- label: spam
  from: "Meta Business Support <case-8812@appeal-pagecenter.help>"
  subject: "Your page is scheduled for deletion: trademark violation"
  body: |
    Dear Page Admin,
    We received multiple reports that your ad account infringes intellectual property rights and our Community Standards. Your page will be permanently disabled in 24 hours. If you believe this is a mistake, submit an appeal and confirm your password and two-factor code.
    [Request review](https://appeal-pagecenter.help/c)
- label: ham
  from: "Simon Achebe <sachebe@kellerip.com>"
  subject: "FOXGLOVE & FERN, class 3 - application published"
  body: |
    Dear Amy,
    The examiner accepted our amended description of goods and your mark was published on Tuesday. The opposition period runs for 30 days. I don't expect anything, and if it passes quietly the registration should issue in about three months.
    You will probably get official-looking demands from private registries now. Ignore them; any real fee comes through us.
    Simon
- label: spam
  from: "Lambert Academic Press <v.ciobanu@scholar-editions.press>"
  subject: "Publish your thesis as a book"
  body: |
    Dear Researcher,
    I came across your work in the university repository and believe it deserves a worldwide audience. We would like to publish it as a printed monograph with ISBN, distributed in 80,000 bookshops, and translated in 8 languages. You only need to order a starter package of author copies. May I send our brochure?
    Acquisition Editor
- label: spam
  from: "Maersk Line <docs@maersk-notify.cfd>"
  subject: "Arrival Notice // B/L 229104772 // ETA 14-06"
  body: |
    Dear customer, your container has arrived at discharge port and your email was listed as notify party. [Download bill of lading](https://maersk-notify.cfd/bl) by logging in with your email account to avoid storage penalty.
- label: spam
  from: "Gary Lutz <gary@bizbrokers-national.co>"
  subject: "I have a buyer"
  body: |
    Are you the owner? I have cash buyers looking for a business like yours. If the price was right, would you sell? Send your cell.
- label: spam
  from: "Hiring Team <hr@globalparcel-inspect.work>"
  subject: "Quality control inspector - home based, $3,800/month"
  body: |
    We found your resume on a job board and you are a perfect match. You will receive packages at your home, check the contents, remove invoices, and reship them abroad with prepaid labels. Salary is paid after a 30 day probation plus $40 per parcel. No interview is necessary. To get started, send a photo of your driver's license, SSN and a utility bill.
- label: ham
  from: "Martin Oakes <martin@oakesrecruitment.co.uk>"
  subject: "Feedback from Tuesday"
  body: |
    Hi Jess,
    Just off the phone with Brantwood. They liked you a lot and want you back to meet the FD. They can stretch to £38k with two days at home. Ring me at lunch?
    Martin
- label: spam
  from: "Accessibility Alert <notice@ada-sitecomply.com>"
  subject: "Your website is not ADA compliant"
  body: |
    Our automated scan detected 47 WCAG violations on your homepage. Businesses like yours are being sued every day, with settlements averaging $25,000. Don't wait for a demand letter. Our one-line widget makes you compliant in 48 hours for only $49/month.
    [Book your free risk assessment](https://ada-sitecomply.com/b)
- label: spam
  from: "Thomas Reed <office.president11@aol.com>"
  subject: "Aging report"
  body: |
    Kindly email me the most recent AR aging report with each customer's payables contact email. I need it within the hour. Don't copy anyone.
    Thomas Reed, CEO
- label: spam
  from: "Squarespace <form-submission@squarespace.info>"
  reply_to: "jessicaphoto882@hotmail.com"
  subject: "Form Submission - Contact - You stole my images"
  body: |
    Name: Jessica
    Message: I am a professional photographer and illustrator. Your website is using my copyrighted images without permission and you could be liable for statutory damages up to $150,000. Download this document with the evidence right now and check it yourself: https://firebasestorage.googleapis.com/v0/b/ev-81/d.html
    If you don't delete them I will complain to your hosting provider and sue you without notice.
- label: spam
  from: "Bella <bella@xm-ecobags.com>"
  subject: "Canton Fair invitation Booth 11.2 K34"
  body: |
    Dear Sir or Madam,
    Will you come to 137th Canton Fair? We sincerely invite you visit our booth. We are 20 years BSCI audited factory for tote bag, cooler bag, non woven bag, supplier of Walmart and Disney. If you not come, I can send hot selling list and quotation for your reference.
    Sorry to disturb if you are not the right person, please help forward to buyer.
- label: ham
  from: "Mythic Beasts Support <support@mythic-beasts.com>"
  subject: "Re: [#418822] Mailbox over quota"
  body: |
    Hi Paul,
    The accounts@ mailbox was at its 5GB limit, mostly from a Trash folder that has never been emptied. I've raised the quota to 10GB, which is within your plan, and the eleven deferred messages have now been delivered. Nothing bounced.
    Regards,
    Ben
- label: spam
  from: "Energy Desk <callum@utilitysave-brokers.uk>"
  subject: "Your business energy contract is due for renewal"
  body: |
    Good afternoon,
    Wholesale prices have fallen and we are securing rates from 21p/kWh for firms in your postcode. We compare 28 suppliers at no cost to you. You may also be owed thousands in mis-sold commission. Just reply with a recent gas or electric bill and a signed letter of authority and I'll do the legwork.
    Callum
    We process your data under legitimate interest. Reply OPT OUT.
- label: spam
  from: "Lottery Board <claims@euromillones-intl.es.tc>"
  subject: "Ref: ES/9420X2/68 award notification"
  body: |
    Your e-mail address attached to ticket 025-1146 won 915,810.00 Euros in the second category. No tickets were sold. Contact your fiduciary agent Don Pedro and keep this from public notice to avoid double claiming.
- label: spam
  from: "Scanner <scan@mail-xeroxcenter.online>"
  subject: "Scanned image from MX-3071"
  attach: ["Scan_20250312.pdf.htm"]
  body: |
    A confidential document was scanned for you. Open in browser and enter mailbox password to view.
- label: spam
  from: "Elena Voss <elena@growgram-agency.com>"
  subject: "your Instagram deserves more followers"
  body: |
    Hey! Your content is amazing but the engagement doesn't match 😕 We grow accounts by 1,000-3,000 real, targeted followers a month. No bots. We also create 30 reels and posts for just $99. Want me to send over a free content calendar?

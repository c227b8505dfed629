# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Cameron Wolfe <cameron@wolfegrowthlabs.info>"
  subject: "Thoughts?"
  body: |
    Hi,
    I'll be upfront: this is a cold email. If you hate those, feel free to delete it now. If not, give me thirty seconds.
    Most founders I talk to rely on referrals and word of mouth. It works until it doesn't, and then it's feast or famine. Hiring an SDR costs $80k and takes six months to ramp.
    We install a done-for-you client acquisition system that combines intent signals, hyper-personalised outreach and LinkedIn automation to fill your pipeline with ideal prospects on autopilot. You just show up and close.
    A few recent wins:
    - IT consultancy: 38 booked calls in month one
    - Staffing firm: $216k in new contracts in a quarter
    - B2B SaaS: tripled MRR in five months
    If you don't land five new high-ticket clients in 90 days, I'll refund every penny and send you $1,000 for wasting your time.
    We only take on three partners a month. Would it be a terrible idea to explore this?
    Cameron
    P.S. If you want me to go away, reply "bye".
- label: ham
  from: "Marjorie Pell <mpell@stowevalleymuseum.org>"
  subject: "Quote for digitising glass plate negatives"
  body: |
    Dear Mr Aziz,
    The county record office suggested I contact you. We hold about 1,400 glass plate negatives from a local studio, mostly half plate, dating from 1890 to 1925. Perhaps fifty are cracked and a few have lifting emulsion.
    We are applying for a heritage grant and need two written quotations by the end of February. Could you tell me your price per plate for archival TIFFs with smaller access copies, whether you would clean and rehouse them, and whether you could work on site? The trustees are nervous about them leaving the building. We have a dry room with a large table, though it is up a flight of stairs.
    I should say that we won't hear about the money until June, so the work would be in the autumn.
    Yours sincerely,
    Marjorie Pell
    Honorary Curator
- label: spam
  from: "Support Desk <helpdesk@envasesroma.com.mx>"
  subject: "Final warning: new Terms of Service not accepted"
  body: |
    Dear valued mail user,
    You have ignored our previous notices. Starting tomorrow, customers who have not accepted the updated privacy policy can no longer log in to their mailbox. It takes only one minute.
    [ACCEPT AND CONTINUE](https://mail-terms.square.site)
    Thanks for choosing us.
- label: spam
  from: "Best Buy Services <nolanprewitt718@gmail.com>"
  subject: "Service contract renewed - ID 7QX-20194"
  body: |
    INVOICE
    Customer ID: 7QX-20194
    Billed to: Valued Member
    Description: Ultimate PC Care, Windows Defender Advanced Threat Firewall
    Tenure: 24 months
    Qty 1, Rate $549.00, Tax $0.00, Total $549.00
    We appreciate your continued loyalty. As per the agreement signed at the time of purchase, your plan renews on its own and the amount is taken from the checking account or card saved with us. This is only a reminder and no action is needed if you want to continue enjoying the benefits.
    In case you no longer use this computer, or you feel that this is an error, you are entitled for a full reimbursement. Cancellation can not be done by email due to security reasons. You must talk with our Refund and Settlement Department within one business day.
    Helpline: +1 (8 1 8) 5 5 5 - 0 1 7 3
    Mon-Sat 9 AM to 6 PM EST
    Sincerely,
    Nolan P., Accounts Head
- label: spam
  from: "Leo <leo@moldmaster-tz.com>"
  subject: "Plastic injection mould - save 40% tooling cost"
  body: |
    Dear friend, do you have new project need mould? We export 300 sets per year to Germany and USA. Free DFM report. Welcome visit our workshop by video.
- label: ham
  from: "Protolabs <customerservice@protolabs.com>"
  subject: "Your quote 4471-208 is ready"
  body: |
    Hi Devin,
    We've finished analyzing the model you uploaded, enclosure_lid_v6.step. 25 parts in black ABS come to $2,184 including the mold. There's one advisory: the two snap tabs need 1 degree of draft before we can proceed. [Review your quote](https://buildit.protolabs.com/quotes/4471) or call your applications engineer, Kim.
- label: spam
  from: "Intl Conference Alerts <cfp@icmset-conf.org>"
  subject: "[CFP] Scopus/EI indexed, deadline extended, Bali (hybrid)"
  body: |
    Dear Scholar,
    2025 11th International Conference on Management, Social Science, Engineering and Technology sincerely invites you to contribute. All registered papers will be published and submitted to EI Compendex, Scopus and CPCI. Excellent papers recommended to SCI journals, acceptance guaranteed, no need to attend. Review result in 3 working days. We also provide ghost polishing and authorship position service.
    Use invitation code L88 for priority. Contact Ms. Li on WeChat.
    [Unsubscribe](https://icmset-conf.org/td)
- label: spam
  from: "Nora Fielding <n.fielding@hrupdates-portal.com>"
  subject: "Complaint filed against you - case 2291"
  body: |
    A coworker has reported you for a code of conduct violation. View the evidence and respond within 24 hours to avoid suspension: [case file](https://hrupdates-portal.com/case). Network password required.
- label: spam
  from: "Wanda Price <wanda.price47@aol.com>"
  reply_to: "wanda.prlce47@outlook.com"
  subject: "Catching up"
  body: |
    Sorry to bother you, do you order from Amazon? I need to get a gift card for my niece's birthday but my card keeps declining and I have laryngitis so can't talk. Could you buy it and I'll refund you Monday?
- label: spam
  from: "Harvey Stone <harvey@stonegate-mergers.co.uk>"
  subject: "Private & confidential: for the attention of the shareholders"
  body: |
    Dear Director,
    Our research department has identified your company as one that would attract considerable interest from trade and overseas acquirers. Valuations in your sector are at a record high, but forthcoming changes to capital gains tax mean the window may not stay open.
    We invite you to a free exit planning masterclass, where you will discover what your business is really worth and how to sell for maximum value. Alternatively use our [instant valuation calculator](https://stonegate-mergers.co.uk/v).
    Your details were sourced from Companies House. Unsubscribe.
- label: ham
  from: "Bernard Cole <bcole@colewhitaker.com>"
  subject: "Re: Sale of the practice - revised letter of intent"
  attach: ["LOI redline 9-12.docx"]
  body: |
    Ann,
    Dr. Shah's lawyer came back last night. They accept the price and will keep both hygienists, but want you to stay twelve months rather than six, and a ten mile non-compete. I think we can trade one for the other. Have a look at my comments on page 3 and let's talk after your last patient tomorrow.
    Bernie
- label: spam
  from: "Finance <mail@textilesandina.pe>"
  subject: "Statement of account - overdue, please reconcile"
  attach: ["SOA_JAN-MAR.pdf.lzh"]
  body: |
    Dear Partner,
    We want to make payment but the bank details on your invoice is different from the one in our system. See attached and reconfirm which is correct so we don't pay to wrong account. Await your urgent feedback.
- label: spam
  from: "Kelly Shaw <kelly@brokenlink-helper.org>"
  subject: "Broken link on your resources page"
  body: |
    Hi! While researching I spotted a dead link on your 2016 post. As it happens, we just published the ultimate guide to mattress sizes, which would make a perfect replacement. Would you mind adding it? I'd gladly share your article with our 20k followers in return.
    Kelly, Outreach Specialist
- label: ham
  from: "Anders Holm <anders@holm.se>"
  subject: "Typo in your Postfix howto"
  body: |
    Hi, your guide saved my evening. One thing: step 6 says smtp_tls_cert_file where it should be smtpd_. Took me a while to spot. Thanks for keeping it online!
- label: spam
  from: "Loan Offer <info@trustfund-lenders.ga>"
  subject: "Do you need a loan? 3% interest"
  body: |
    We give personal and business loan from 5,000 to 10,000,000 with no credit check. Apply with Name, Country, Amount, Duration, Phone.
- label: spam
  from: "Box Notifications <box@cloudfile.trewin.icu>"
  subject: "Invitation to bid: RFP documents shared"
  body: |
    Good morning,
    You are invited to submit a proposal for our upcoming project. The bid package is too large to attach so I uploaded it to our secure portal. You'll need to verify with your own email login to download; I can confirm it's legitimate, no need to call.
    [ACCESS RFP PACKAGE](https://trewin.icu/rfp)
    All recipients are in BCC.
- label: spam
  from: "Sienna Park <sienna@trydeskmate.ai>"
  subject: "Your account is ready (we made it for you)"
  body: |
    Hi there, you haven't heard of us yet, but we just launched on Product Hunt. DeskMate is the all-in-one AI copilot that writes your blog posts, proposals and social captions 10x faster. I found your address on GitHub and thought you'd be a perfect early adopter. Grab the lifetime deal for $49 before it's gone: [claim now](https://trydeskmate.ai/ltd). An upvote would mean the world!
- label: ham
  from: "Gandi <support@gandi.net>"
  subject: "[Gandi] Annual reminder to check your contact details"
  body: |
    Hello,
    ICANN requires us to remind you once a year to review the registration data for your domains.
    Domain: okonkwo-family.net
    Owner: Chidi Okonkwo
    Nameservers: ns-41-a.gandi.net
    Expires: 2026-11-02
    If this is correct, you have nothing to do. Otherwise you can edit it from the Domain section of your account.
    The Gandi team
- label: spam
  from: "FBI Washington <agent.wray@fbi-payments.us.tc>"
  subject: "Your fund has been cleared - Anti Terrorist and Monetary Crimes Division"
  body: |
    Attn: Fund Owner,
    We have completed investigation with the help of our intelligence monitoring network and discovered that your contract/inheritance payment of $10.7 million is genuine, but corrupt bank officials have been trying to divert it into their private accounts. They have been arrested.
    However our record shows you do not have the Clearance Certificate which proves that the money is not from drugs or laundering. You are given 48 hours to obtain it from the issuing office at cost of $350 by Steam card or MoneyGram. Failure to comply, a warrant will be issued and you will be charged to court. Once it is paid the transfer code will be released to you same day without any further delay.
    Do not disclose this to any third party including your local police as the matter is classified.
    Faithfully,
    Executive Director
- label: spam
  from: "Shawn <shawn@cadoutsource-bim.com>"
  subject: "Drafting overflow"
  body: |
    Need help with shop drawings, Revit modelling, steel detailing or 3D renderings? Our offshore drafters start at $12/hour. Trial sheet is free.
- label: spam
  from: "Google Drive <drive-shares-noreply@google.com>"
  reply_to: "olgaxx9921@gmail.com"
  subject: "Item shared with you: \"💋 Olga wants to meet tonight.pdf\""
  body: |
    olgaxx9921 shared an item. I'm lonely and live near you, my private photos are inside, click the link and register free 😘
    [Open](https://drive.google.com/file/d/1zz9/view)
    This sender is outside your organization.
- label: ham
  from: "Tessa Boyd <tessa.boyd@arden-consulting.com>"
  subject: "Tessa Boyd shared \"FY26 budget draft\" with you"
  body: |
    Travel is on tab 3. I've left your contractor line blank, can you fill it in before Thursday's meeting?
    FY26 budget draft.xlsx
    This link only works for the direct recipients of this message.
    [Open](https://ardenconsulting.sharepoint.com/:x:/s/finance/Eb2)
- label: spam
  from: "Corporate Filings Service <notice@annualreport-filing.us>"
  subject: "Your LLC is at risk of dissolution"
  body: |
    2025 ANNUAL COMPLIANCE NOTICE
    Public records indicate your entity has not ordered its certificate of good standing, labor law poster or beneficial ownership report. Fines may reach $591 per day. Submit the $249 processing fee by the respond-by date.
    [File now](https://annualreport-filing.us/f)
    We are a private company, not endorsed by the Secretary of State.
- label: spam
  from: "Deepak <deepak.ppcads@outlook.com>"
  subject: "Google Ads"
  body: |
    Hi, you are wasting budget on wrong keywords. I am certified PPC freelancer. Can I audit your campaign free? Share your number.
- label: spam
  from: "Grants Office <apply@smallbiz-grantfunds.org>"
  subject: "You are eligible for a $150,000 federal grant"
  body: |
    Congratulations, your name appears on this year's government empowerment program list. This is free money for business, bills or housing and you never pay it back. Choose your package: pay $1,000 get $50,000, pay $2,500 get $150,000. Text our claim agent to have it delivered to your doorstep in cash.
- label: ham
  from: "Helen Okoro <grants@tudorfieldtrust.org.uk>"
  subject: "Your application TF-2291: community kitchen"
  attach: ["Grant terms.pdf"]
  body: |
    Dear Mr Sandhu,
    I'm pleased to tell you that the trustees agreed on Tuesday to award £8,500 towards the extraction system and cooker. They couldn't fund the coordinator's salary this round. Please have your chair sign the attached terms and post them back with a recent bank statement in the charity's name. We'll ask for a short report after a year.
    With best wishes,
    Helen Okoro
- label: spam
  from: "Alice Wang <alice@foshan-homefurn.com>"
  subject: "New arrival hotel & outdoor furniture catalogue 2025"
  body: |
    Dear Sir/Madam,
    Have a nice day! This is Alice from Foshan, I learned from Google that your company is a leading one in your country, so I take the liberty to write to you.
    We are professional manufacturer integrating design, production and sales, established in 2006, with 30,000 square meters workshop and 260 skilled workers. Our main products include rattan sofa set, dining chair, sun lounger, kitchen cabinet, wardrobe and sintered stone table. They are exported to more than 60 countries and enjoy high reputation among customers.
    Why choose us?
    1) Competitive ex-factory price, no middleman
    2) Strict QC, 100% inspection before loading
    3) Customized size, color and packing
    4) Mixed container is acceptable
    5) Lead time 25 days
    We also have plant in Vietnam to help you avoid the tariff.
    Quality first, customer supreme is our tenet. If any item catch your eye, please don't hesitate to contact me. Your early reply will be highly appreciated.
    Alice
- label: spam
  from: "Mailbox Quota <no_reply@svr12.hostbaru.my.id>"
  subject: "Disk usage critical"
  body: |
    ▓▓▓▓▓▓▓▓▓░ 99%
    Incoming mail is bouncing. [Clear cache now](https://clear-cache.4everland.app) and get 25GB bonus. Sign in to confirm.
- label: spam
  from: "Marcus Dean <marcus@deanbenefits-group.com>"
  subject: "Save $620 per employee"
  body: |
    Hi, there's a little-known Section 125 wellness program that lowers your payroll taxes while raising your employees' take-home pay, at zero net cost. It doesn't replace your health insurance or broker. If you have 10+ W-2s, can I send a one-pager?
    Marcus
    Not interested? Just let me know and I'll take you off my list.
- label: ham
  from: "Lorna Fitch <lorna@fitchinsurance.com>"
  subject: "Workers comp renewal - two options"
  attach: ["Comparison.pdf"]
  body: |
    Hi Gabe,
    I shopped it as you asked. Hartford renews at $6,920; Travelers came in at $6,310 with the same limits but wants quarterly payroll reports. Either is fine by me. The current policy ends 7/1, so let me know by the 24th. I also sent the certificate to the school district this morning.
    Lorna
- label: spam
  from: "Calendar <invite@meet-sched.orvani.xyz>"
  subject: "Invitation: Microsoft 365 billing failure - action required (daily)"
  attach: ["Billing.ics", "Admin_Portal.htm"]
  body: |
    When: every day 8:00 - 17:00
    Where: Billing portal
    Your subscription payment failed and the tenant will be deleted. Open the attached portal and enter your card details to remove this reminder.
    Accept | Tentative | Decline
- label: spam
  from: "Jess Malone <jess@revsprint.io>"
  subject: "Invitation: Intro - RevSprint x your team @ Thu 2pm"
  attach: ["invite.ics"]
  body: |
    Since I couldn't reach you by email, I took the liberty of dropping a placeholder on your calendar to show how our platform boosts win rates by 28%. Feel free to propose another time!
- label: spam
  from: "Hon. Patrick Lumumba <p.lumumba@auditor-gen.co.zm>"
  subject: "Thank you for your past effort"
  body: |
    My dear friend, I'm happy to inform you about my success in getting those funds transferred with a new partner from Paraguay. I did not forget your past attempt to assist me though it failed. I left a certified bank draft of $850,000 for your compensation with my secretary. Contact him and tell him where to send it. I am very busy with investment projects now.
- label: ham
  from: "Reverb <noreply@reverb.com>"
  subject: "Message from Paul about your Yamaha U1 upright"
  body: |
    Paul wrote: Is it still available? I'm in Tacoma and would like to come play it Saturday, with my tuner if that's OK. I'd arrange the movers.
    [Reply on Reverb](https://reverb.com/my/messages)
- label: spam
  from: "Sandra Mills <sandra@schoolcontacts-data.co.uk>"
  subject: "Re: Re: counts and cost"
  body: |
    Hi, any update on my previous email? Just reply "send counts" and I'll share pricing for the delegate database. Awaiting your response.
- label: spam
  from: "Procurement Unit <tenders@unicef-supplydivision.org>"
  subject: "Supply tender: 2,500 units solar water pump model SPX-900"
  body: |
    Dear Supplier,
    You are invited to quote for the item in the subject for our relief programme. Though it may be outside your line of business, you may source it from the accredited distributor whose contact we shall provide. We pay 100% within 3 days after delivery. A tender registration fee is payable to our appointed attorney. Closing date is in 48 hours.
- label: spam
  from: "Workday <alerts@wd-myworkday.spolna.cc>"
  subject: "Your W-2 is ready - confirm SSN to download"
  body: |
    Your tax form could not be issued. Re-enter your social security number, date of birth and login to receive it. [Get W-2](https://spolna.cc/w2)
- label: ham
  from: "Workday <hollis@myworkday.com>"
  subject: "Your time off request has been approved"
  body: |
    Vacation, 07/14/2025 to 07/25/2025, 80 hours, was approved by Renee Carter.
    Comment: Enjoy Portugal! Please hand the Baxter account to Tim.
- label: spam
  from: "Quote Request <website@harborplumbing.net>"
  reply_to: "phil@aivideo-blast.site"
  subject: "Quote request from Phil Stewart"
  body: |
    Service needed: Other
    Details: Hey, quick question, want your ad in front of millions without paying per click? You're reading this, which proves it works. I also have a tool that makes faceless AI videos and earns $500 a day in passive commissions. See aivideo-blast.site. To opt out of future messages submit your URL at aivideo-blast.site/remove
- label: spam
  from: "Natalie Cruz <natalie@callbridge-bpo.com>"
  subject: "24/7 customer support from $7/hr"
  body: |
    Hello,
    As you scale, support tickets scale too. Our bilingual agents in Colombia and Manila cover phone, chat and email, plus cold calling and appointment setting, with a dedicated team lead and no long-term commitment. Brands that switch to us save 70% on labor while improving CSAT.
    Is outsourcing something you'd consider this year?
    Natalie
- label: spam
  from: "Honorary Doctorate Council <registrar@kingsbridge-university.ac>"
  subject: "Nomination for Doctor of Excellence (Honoris Causa)"
  body: |
    Respected Sir/Madam, in recognition of your life experience the senate has approved you for an honorary PhD. Use the title Dr. before your name! Convocation in Bangkok, gown and medal included. Processing contribution $1,450. Send your profile today.
- label: ham
  from: "ACM CHI Registration <chi-reg@acm.org>"
  subject: "Visa support letter for registration 50418"
  attach: ["Visa_letter_Osei.pdf"]
  body: |
    Dear Kwame Osei,
    The letter you requested is attached. It confirms that you have registered and are presenting a paper. Please check that the passport number is right. If your visa is refused we will refund the fee in full or move you to remote attendance.
    Registration chairs
- label: spam
  from: "HSBC Advising Service <advising@hsbcnet-payment.trevo.pw>"
  subject: "Payment Advice - Ref:[GLV418820193] / Priority payment"
  attach: ["Payment_Advice.pdf.exe.zip"]
  body: |
    Dear Sir/Madam,
    The attached payment advice is issued at the request of our customer and is for your reference only. Archive password is 1234. Open on a Windows PC.
    Global Payments and Cash Management
- label: spam
  from: "Zach Meyer <zach@amzscale-partners.com>"
  subject: "your Amazon listings"
  body: |
    Your products are leaving money on the table. Weak A+ content, high ACoS, resellers stealing the Buy Box. We manage 90 brands on Amazon and TikTok Shop and only get paid on growth. Made you a short teardown, okay to send?
- label: spam
  from: "Cruise Line Recruitment <jobs@royal-cruisecareers.ca>"
  subject: "Job offer in Canada with free visa and accommodation"
  body: |
    Dear Applicant,
    After screening online profiles you have been appointed without interview. Monthly salary is CAD 7,800 tax free with flight ticket, feeding and family housing. We need drivers, nurses, cleaners, engineers and waiters. Sign the attached appointment letter and contact our immigration lawyer for your work permit. You will bear only the processing charges, refundable on arrival.
- label: ham
  from: "Indeed <conversation-k2x9@indeedemail.com>"
  subject: "Message from Brightside Bakery about your application"
  body: |
    Hi Kayla, thanks for applying for the weekend counter job. Could you come in Thursday at 2 to meet me and see the shop? Ask for Donna.
- label: spam
  from: "Plesk Notification <plesk@vps-3381.kundrel.net>"
  subject: "Malware detected - hosting account will be suspended"
  body: |
    We have detected abusive activity coming from your webspace. To prevent permanent removal of your files and databases, confirm your FTP and admin credentials through the secure form within 6 hours.
    [Resolve now](https://kundrel.net/abuse/login)
    Abuse Team
- label: ham
  from: "DigitalOcean <support@digitalocean.com>"
  subject: "Re: Ticket #9921044 - outbound port 25"
  body: |
    Hello,
    Thanks for the details about your mail server. I understand it's only for your family's domain, but we aren't able to lift the SMTP restriction on this Droplet. You can relay through a third-party provider on port 2525. The PTR record you asked about follows the Droplet's name, so renaming it will fix that.
    Regards,
    Asif, Developer Support
- label: spam
  from: "Fiona Blake <fiona@presswire-boost.com>"
  subject: "As seen on FOX, NBC, CBS"
  body: |
    Get your brand published on 400+ news sites for $97. Instant trust badges and powerful backlinks. Offer ends Sunday. Reply PRESS.
- label: spam
  from: "Oleg Marchenko <help.family@ukr-relief.top>"
  subject: "Please help my children survive winter"
  body: |
    Our house was destroyed and we live in a basement with no heat. My daughter needs insulin. Banks do not work here so I beg you to send any amount in Bitcoin: bc1q0000example0000notreal. I found your address on internet, forgive me. God will reward your kind heart.
- label: spam
  from: "Trent Oakley <trent@fractional-cfos.co>"
  subject: "cash flow visibility"
  body: |
    Hi - when owners hit seven figures, the bookkeeper usually can't keep up. We give you a fractional CFO, a 13 week forecast and clean monthly financials for less than a part-time hire. Typically we uncover $50k of hidden profit in the first review.
    Is that a priority right now, or am I way off base?
    Trent
- label: spam
  from: "Trent Oakley <trent@fractional-cfos.co>"
  subject: "Re: cash flow visibility"
  body: |
    Last note from me, promise. I don't want to clog your inbox. If things change down the road, you know where to find me. Wishing you continued success!
- label: ham
  from: "Stuart Lamb <stuart@lambandco-accountants.co.uk>"
  subject: "Reminder: still need your records"
  body: |
    Hi Meg, chasing again, sorry! I still need the rental statements and your P60 to finish the return. Can you drop them in this week?
    Stuart
- label: spam
  from: "DocuShare <sign@notaria-benitez.com.py>"
  subject: "Completed: Distribution_Payout_Approval"
  body: |
    Y o u r  d o c u m e n t  is ready. Funds will be disbursed once you sign.
    [VIEW COMPLETED DOCUMENT](https://lnk.ink/d0cs7)
    Alternate signing method: enter your email and its password.
- label: spam
  from: "Kevin Shi <kevin@hydra-machinery.cn>"
  subject: "Mini excavator and forklift dealer wanted"
  body: |
    Hello boss, 1 ton mini digger only $2,600, Kubota engine, EPA and Euro 5. Also fiber laser cutter, packing machine and spare parts. Big profit for reseller. Add my WhatsApp, I send you working video.
- label: ham
  from: "Wade Fischer <wade@tristateequipment.com>"
  subject: "Order 58812 - backorder on the hydraulic pump"
  body: |
    Carl,
    Filters and the seal kit shipped today on your PO 7740. The pump is backordered at the factory until the 22nd. I can get a reman unit here Thursday for $310 less with a one year warranty, plus core charge. Tell me which way you want to go.
    Wade, Parts
- label: spam
  from: "Brand Protection <renewals@tm-renewal-office.com>"
  subject: "Your trademark is about to be cancelled"
  body: |
    Serial number 88-000412. Status: ABANDONMENT PENDING.
    You missed a mandatory verification call with the examining attorney. To keep your rights, pay the attestation and declaration fee of $1,250 per class by card today. Otherwise your name and logo will be released to the public.
    Call (571) 555-0124.
- label: spam
  from: "Mia <mia@influencer-hubmatch.com>"
  subject: "Paid sponsorship for your channel - $4,500"
  body: |
    Hello creator! We represent a famous game studio and want a 30 second integration. Download the contract and media kit from [this archive](https://mega-brief.site/kit), password 2025, and run the viewer on your Windows computer. It doesn't open on phones. 50% prepayment.
- label: spam
  from: "Harriet Young <harriet@b2b-whitepaperhub.com>"
  subject: "[Complimentary eBook] The CIO's guide to zero trust"
  body: |
    Hi,
    Given your role, I thought you would find this analyst report valuable. Learn how leading enterprises unlock agility and future-proof their hybrid workforce.
    [Download now](https://b2b-whitepaperhub.com/d/771)
    By clicking you agree to be contacted by our sponsors by phone and email. We obtained your business details from third party data providers. Manage preferences.
- label: ham
  from: "Ines Duarte <ines@duartetranslations.pt>"
  subject: "Re: Birth and marriage certificates"
  body: |
    Dear Mr Walker,
    Thank you for the scans. Both certified translations come to €90 and would be ready Wednesday. The consulate will want the apostille translated too, so please send the reverse of each page. You can pay by transfer on delivery.
    Inês
- label: spam
  from: "Chairman <board.chair.office@gmail.com>"
  subject: "Treasurer - payment needed"
  body: |
    Hi, what's our current account balance? The club needs to pay a vendor $2,860 today and I can't access online banking. Can you do Zelle or Venmo?
- label: ham
  from: "Moira Kent <chair@elmbridgerowing.org.uk>"
  subject: "Boat repair invoice to pay"
  attach: ["Eton Racing inv 2207.pdf"]
  body: |
    Hi Dennis,
    The four is back and looks good. Invoice attached, £640, which is what committee approved in March. They're already set up as a payee. Put it on and I'll do the second authorisation tonight. See you Sunday.
    Moira
- label: spam
  from: "Data Services <sam@scrapeking-data.com>"
  subject: "Entire LinkedIn and Google Maps database $99"
  body: |
    We are shutting down and selling all our leads. 300 million records, instant CSV download, one-time price. [Get it here](https://scrapeking-data.com/all)
- label: spam
  from: "Airline Partner Desk <guest@booking-extranet.revq.info>"
  subject: "Guest complaint about your property - respond in 24 hours"
  body: |
    Dear hotelier,
    A guest reported theft and bed bugs and has attached video. Your listing will be hidden unless you reply. [Open the complaint](https://revq.info/extranet) and complete the robot check, then sign in with your partner password.
- label: ham
  from: "Henrik Madsen <henrik.madsen@mail.dk>"
  subject: "Room for 3 nights in August?"
  body: |
    Dear Sir or Madam,
    We are two adults cycling the coast and would like a twin room 11-14 August. Have you a locked place for the bikes? Please tell the price with breakfast. Sorry for my English.
    Kind regards
    Henrik Madsen

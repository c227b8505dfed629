# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Sunil Mehra <sunil@toprank-mediasolutions.com>"
  subject: "Monthly SEO plan - Silver / Gold / Platinum"
  body: |
    Dear Sir/Madam,
    As I have not received any revert on my last mail, I am taking liberty to share our plan of action for your website.
    On page activities: keyword research, competitor analysis, title and meta tag optimization, image alt tags, canonical issue, schema markup, XML sitemap, robots file, Google Analytics and webmaster setup.
    Off page activities: directory submission, social bookmarking, article and blog posting, press release, forum and Quora answers, classified ads, web 2.0 profile creation, infographic and PPT sharing.
    Silver: 10 keywords, 150 USD per month
    Gold: 25 keywords, 250 USD per month
    Platinum: 50 keywords, 400 USD per month
    You will get weekly ranking report and a dedicated project manager. We assure that 70% keywords will come on first page in 3 to 4 months, else we will work free of cost. No advance payment is required, you can pay at month end after seeing the work.
    Kindly let me know which package is suitable for you so we can start from today itself.
    Thanks & Regards,
    Sunil Mehra
- label: ham
  from: "Freya Nash <freya@nashcopy.co.uk>"
  subject: "May report and next month's posts"
  attach: ["May report.pdf"]
  body: |
    Hi Gordon,
    May's report is attached. Enquiries from search were 31, up from 24, mostly through the new boiler servicing page. I paused the "emergency plumber" ad as we agreed, since it was costing £19 a click. June's two posts are in drafts for you to check the technical bits.
    Freya
- label: spam
  from: "Email Administrator <server@pharmadis.tn>"
  subject: "Password expiry notification - final"
  body: |
    Hi sales,
    Pass word for your account is set to expire 1/14/2025 6:02:11 a.m. You are required to take the time now to maintain your pass word activity to avoid login interruption.
    [Keep Active](https://www.google.com/amp/s/kp-act.icu)
    Note: we won't be held responsible for any account loss.
- label: spam
  from: "Invoice Center <belindakoss610@gmail.com>"
  subject: "Payment scheduled: Malwarebytes lifetime $479"
  body: |
    We're processing your e-check. To decline, speak to our billing officer on +1 (888) 555-0158 in the next 6 hrs. Keep invoice no. MB-20931 handy.
- label: spam
  from: "Joyce <joyce@glassbottle-xz.com>"
  subject: "Glass jars and bottles for your brand"
  body: |
    Dear,
    I browsed your website, your products are so beautiful! We produce candle jar, honey jar, spirit bottle and dropper bottle, daily output 600,000 pcs. Frosting, spraying, silk printing and hot stamping all in house. If broken in transit we compensate 1:1. Can I have your address to post samples?
    Joyce
- label: ham
  from: "Sales <sales@compakbottles.co.uk>"
  subject: "Pro forma 30918 - 12oz hex jars"
  attach: ["Proforma_30918.pdf"]
  body: |
    Hi Wendy,
    Thanks for your phone order. Pro forma attached for one pallet of jars with gold lids, £684.20 including carriage and VAT. I've noted that the lane is narrow and asked for a small tail-lift lorry. We'll dispatch once payment shows.
    Regards,
    Darren
- label: spam
  from: "Hugh Pemberton <hugh@pemberton-wealthdesk.co.uk>"
  subject: "Struggling with company debt?"
  body: |
    Dear Director, can't repay your Bounce Back Loan or HMRC arrears? We buy distressed limited companies for £1 with all liabilities, so you can walk away in 48 hours with a clean name and no liquidator. Strictly confidential. Reply for a free call back. Opt out here.
- label: spam
  from: "Mother Teresa Orphanage <orphans.hope.ug@gmail.com>"
  subject: "Greetings from the children"
  body: |
    Dear beloved, I care for 43 orphans who have not eaten for three days and landlord is chasing us. Any donation by World Remit or mobile money will save a life. Please don't ignore.
- label: spam
  from: "File Transfer <noreply@hightail-send.brumo.cfd>"
  subject: "Artwork and contract - download before it expires"
  body: |
    A contact in your address book sent you 2 files. Only verified recipients may download. [Continue with email password](https://brumo.cfd/h). Scanned by antivirus: safe.
- label: ham
  from: "Dropbox <no-reply@dropbox.com>"
  subject: "Anna Weller shared \"Kitchen drawings rev D\" with you"
  body: |
    Hi Chris,
    Anna Weller (anna@wellerinteriors.com) invited you to view the folder.
    "Island is now 100mm shorter so the dishwasher door clears. Worktop samples are in the post."
    [Go to folder](https://www.dropbox.com/l/scl/AAB72)
- label: spam
  from: "Mason Reed <mason@coldcall-closers.com>"
  subject: "commission-only sales team"
  body: |
    If I gave you two trained closers and a setter making 500 dials a day, and you only paid on results, would that be of interest? We can also revive the dead leads in your CRM with AI texting. Small tech fee to start.
    Mason
- label: spam
  from: "Proceedings Editor <books@intech-chapters.org>"
  subject: "Your article selected as a book chapter"
  body: |
    Dear Dr.,
    After going through thousands of papers, our editors have selected your excellent work for republication in the book "Recent Advances and Novel Perspectives in Science Vol. 19". No further peer review or rewriting is needed. The usual charge of $500 is reduced to $65 if you confirm in 7 days. A promotional video of your research can be made at additional cost.
    Reference: BP/4471/F
- label: ham
  from: "Journal of Open Source Software <notifications@github.com>"
  subject: "Re: [openjournals/joss-reviews] [REVIEW]: tidegauge (Issue #7120)"
  body: |
    Both reviewers have now finished their checklists, thank you. To move to acceptance, please tag a release, archive it on Zenodo and post the DOI here. The title and author list of the archive need to match the paper.
    Reply to this email directly or [view it on GitHub](https://github.com/openjournals/joss-reviews/issues/7120).
- label: spam
  from: "Buyer <purchase@nordic-tradehouse.se.net>"
  subject: "Are you the right contact for orders?"
  body: |
    Hello, do you export to Sweden? We have large urgent order. Reply and I'll send the link to our product list.
- label: spam
  from: "Secure Payroll <adp-notice@runpayroll.kemsa.ink>"
  subject: "Payroll batch rejected - administrator action"
  body: |
    Your company's direct deposit file could not be funded and employees will not be paid Friday. Sign in with your administrator ID and security answers to resubmit.
    [Fix payroll now](https://kemsa.ink/adp)
    Please don't call your representative, as this can only be resolved online.
- label: ham
  from: "Marcy Dunn <marcy@tolliverfarms.com>"
  subject: "Re: new bank account"
  body: |
    Got your form and voided check from my mailbox, Eddie, thanks. It missed this week's run so Friday's pay goes to the old account. Don't close it yet.
- label: spam
  from: "Tristan Vale <tristan@brandname-market.com>"
  subject: "Priority notice: matching domain dropping soon"
  body: |
    The shorter .com of your web address is in pending delete and will be released within days. Owning it protects your brand, captures type-in traffic and boosts search ranking. We can acquire it on your behalf for $395.
    [Yes, secure it](https://brandname-market.com/y) | [No, offer it to others](https://brandname-market.com/n)
- label: spam
  from: "Solicitor Edward Finch <finch.chambers@lawyer.com>"
  subject: "Second notice"
  body: |
    Be informed that my previous mail regarding the estate of your deceased kinsman remains unanswered. The High Court will declare the deposit unserviceable this month. Revert with your direct line.
- label: spam
  from: "Appointment Form <booking@willowphysio.com.au>"
  reply_to: "hello@ai-chatwidget.store"
  subject: "New appointment request: Kate AI"
  body: |
    Patient name: Kate
    Reason for visit: Not a patient, just noticed your website doesn't have an AI agent yet! Ours talks to visitors in 50 languages and books them automatically. Limited lifetime licence $67, see ai-chatwidget.store. You're getting this as your site was in our outreach list.
- label: ham
  from: "Appointment Form <booking@willowphysio.com.au>"
  reply_to: "brett.lawler@bigpond.com"
  subject: "New appointment request: Brett Lawler"
  body: |
    Patient name: Brett Lawler
    Reason for visit: Did my shoulder at cricket two weeks ago and still can't lift it past halfway. Have a GP referral. Early mornings best. Do you do HICAPS?
- label: spam
  from: "Project Management Institute Training <enrol@pmclass-bootcamps.com>"
  subject: "PMP, Scrum Master and ITIL classes in your city - $400 off"
  body: |
    Hi Professional,
    Our four day classroom boot camp has a 99.6% first attempt pass rate. Includes 35 PDUs, 2,000 mock questions and application assistance. Weekday and weekend batches are available. Enroll by tomorrow and get Lean Six Sigma free. Refer a colleague and earn a $50 voucher.
    Reply with your phone number and a learning advisor will reach out.
    Type "unsubscribe" to stop these mails.
- label: spam
  from: "Carrier Setup <dispatch@loadboard-packets.help>"
  subject: "Rate confirmation load #448120 - sign to book"
  body: |
    Load is still available, pays $3,900. Download and run our carrier agreement app to view the rate con. [RateCon_448120.exe](https://loadboard-packets.help/r)
- label: ham
  from: "Tess Holloway <tess@midlandhaulage.com>"
  subject: "POD for load 77310"
  attach: ["POD_77310.pdf"]
  body: |
    Hi Ray, signed delivery note attached. Receiver marked one carton crushed, the driver's photo shows it was like that at loading. We waited three hours so there's one hour of detention on the invoice, per our rate agreement.
    Tess
- label: spam
  from: "Adrian Cole <adrian@saasreview-boost.com>"
  subject: "We ranked you #11 in our top 10"
  body: |
    Hi, we're updating our "Best providers of 2025" article, which gets 40k readers monthly. You narrowly missed out. Featured positions start at $300 and the top spot is $900. Want me to move you up?
- label: spam
  from: "Notification <noreply@mx-relay.consorziovela.it>"
  subject: "You have been removed from the mail server"
  body: |
    Due to multiple spam complain your address is black listed. To proof you are human and not robot, [verify here](https://not-robot.webflow.io) with your login informations.
- label: spam
  from: "Robert Chang <robert@hk-tradefinance.biz>"
  subject: "Legal representation / collection matter"
  body: |
    Dear Counsel,
    We need an attorney in your jurisdiction for a breach of a loan agreement. The debtor has now agreed to settle and will mail a cashier's check of $298,500 to your office. You are to deposit it in your trust account, deduct your retainer and wire the remainder to our supplier within 48 hours. Please advise if you take such cases.
- label: ham
  from: "Yolanda Pierce <yolanda.pierce@outlook.com>"
  subject: "Consultation about my mother's will"
  body: |
    Dear Ms. Adler,
    My neighbor Jim Kowalski gave me your name. My mother passed away in August and named me executor. There's a house in Dayton, a checking account and a small IRA, and my brother and I get along fine. I just don't know where to begin. Do you charge for a first meeting, and what should I bring?
    Yolanda Pierce
- label: spam
  from: "Celeste Ward <celeste@voiceover-aihub.com>"
  subject: "Affiliate partnership - 40% recurring"
  body: |
    Hi! I came across your site and think your audience would love our AI video and humanizer tools. Join our affiliate program, post a review, and earn lifetime commission. I can give you a free month of Pro. What's your rate for adding us to an existing article?
- label: spam
  from: "Eric Sun <eric@magnet-nb.com>"
  subject: "Neodymium magnet, rubber seal, spring - free sample"
  body: |
    Dear Sir, we got your name card from exhibition. Our boss give special discount for new customer this month. Pls send drawing.
- label: spam
  from: "Meeting Recording <recap@otter-notes.yavo.mom>"
  subject: "Recording shared: \"Layoffs and budget - leadership only\""
  body: |
    You were mentioned 4 times in this meeting. Transcript and video are available for 24 hours. [Sign in with Microsoft to watch](https://yavo.mom/rec) and grant the requested mailbox permissions.
- label: ham
  from: "Zoom <no-reply@zoom.us>"
  subject: "Cloud Recording - Trustees' meeting is now available"
  body: |
    Hi Margaret,
    Your cloud recording is now available.
    Topic: Trustees' meeting
    Date: Sep 16, 2025 07:00 PM London
    [View detail](https://us02web.zoom.us/recording/detail?m=81k) (host only)
    Thank you for choosing Zoom.
- label: spam
  from: "Dana Whitlock <dana@credit-builderpro.biz>"
  subject: "$150k at 0% using just your EIN"
  body: |
    Stop risking your personal credit! We stack business credit cards and add aged tradelines so even startups get funded in 14 days. Shelf corporations available. No income verification. Text FUND to 555-0133 or [book here](https://credit-builderpro.biz/b).
- label: spam
  from: "Art Collector <george.mills.art@gmail.com>"
  subject: "Interested in your artwork"
  body: |
    Greetings, I observed my wife viewing your website on my laptop and I guess she likes your piece of work. I want to surprise her for our anniversary, budget $1,500 to $8,000. I am presently offshore on a vessel so can only pay by check, which will include my shipper's fee for you to forward. I can also buy them as NFT for 3 ETH each if you mint on my marketplace.
- label: ham
  from: "Niall Devlin <niall.devlin@eircom.net>"
  subject: "The harbour painting in Kinsale"
  body: |
    Hello Orla, we saw "Low Water, Evening" at the gallery on Sunday and have been talking about it since. Is it still unsold? Could we see it unframed? We're in Cork so could call to the studio.
    Niall and Breda
- label: spam
  from: "Harper Quinn <harper@agencyflow-ops.com>"
  subject: "wrong timing?"
  body: |
    Hi again, I reached out back in the spring and wanted to resurface this now that Q4 planning is underway. Has anything changed on your end?
- label: spam
  from: "DocuSign <dse@docusign.net>"
  reply_to: "support@billing-norton.help"
  subject: "Completed: Order approved $399.99 - helpline 1-810-555-0126"
  body: |
    Billing Team sent you a document.
    Your annual protection purchase has been confirmed and will show on your bank statement as CRYPTO LLC. If you don't recognise this activity, contact the Fraud Prevention Team at 1-810-555-0126 within 24 hours for an immediate refund.
    [View document](https://na3.docusign.net/Signing/?a=e71)
- label: spam
  from: "Priyanka Das <priyanka@elearn-craft.in>"
  subject: "eLearning, presentation design and ebook conversion services"
  body: |
    Hi,
    I am writing to check whether you outsource any design work. We convert boring PowerPoints into SCORM courses, typeset books and remediate PDFs overnight, at $10 an hour. We would be glad to be your extended arm. May I request 10 minutes of your valuable time for a capability presentation?
    Priyanka
- label: ham
  from: "Upwork <donotreply@upwork.com>"
  subject: "Mariana C. sent you a message about Logo for goat dairy"
  body: |
    Mariana C.: Hi Ellie, I've uploaded three directions for the first milestone. My favorite is the second, it still reads well at the size of a yogurt lid. Let me know which to develop.
    [Reply](https://www.upwork.com/ab/messages/rooms/81c)
- label: spam
  from: "Interpol Recovery <desk@interpol-fundsunit.org.tc>"
  subject: "Stop dealing with those hoodlums"
  body: |
    I am Mrs Susan, a US citizen. I was one of the victims and paid over $40,000 without getting my fund, until I travelled there and met Barrister Tony who is the only genuine person. I have now received my $5.5M. I saw your name on the list of unpaid beneficiaries. Contact him, you only pay $420 for paperwork.
- label: spam
  from: "Facilities <parking@staff-permits.olmer.bar>"
  subject: "Your car was damaged in the staff car park"
  body: |
    CCTV caught a vehicle hitting one registered to you. [View the photos](https://olmer.bar/cctv). Log in with your work email to see the images.
- label: ham
  from: "Facilities <facilities@brookfieldpress.com>"
  subject: "New door badges from Monday"
  body: |
    Hi everyone, the readers on both entrances are being replaced this weekend. Pick up your new badge from Dot at reception by Friday and hand in the old one. The car park barrier isn't affected. If you're remote this week, ring the bell on Monday and we'll let you in.
    Gareth
- label: spam
  from: "Curtis Bain <curtis@bain-insuranceleads.com>"
  subject: "When does your liability policy renew?"
  body: |
    Hi, we've been saving companies in your industry 25-35% on commercial insurance and group health. Send over your current dec pages and loss runs and I'll get you an apples to apples comparison. No obligation. If you'd rather I not email, reply "pass".
- label: spam
  from: "Vera <vera@display-ledscreen.com>"
  subject: "P2.6 rental LED wall, kiosk, digital signage"
  body: |
    Hi friend, stock in Poland and LA, 3 years warranty. What size screen your project need? I can make solution and quotation today.
- label: spam
  from: "Entrepreneur Spotlight <features@founder-weekly.press>"
  subject: "Interview request: 30 visionaries to follow"
  body: |
    Hi,
    I'm putting together a feature on disruptive entrepreneurs and you'd be a great fit. It will be syndicated to MSN and Apple News and stay online forever. You approve every word before it goes live. There's just a small editorial fee of $450 to cover distribution. The list closes in 48 hours. Are you in?
- label: ham
  from: "Callum Frost <callum@selfhostedshow.fm>"
  subject: "Re: Coming on the podcast"
  body: |
    Great, Thursday at 7 your time it is. We'll talk about running your own mail for twenty years and what broke. Wear headphones if you can. I'll send the recording link that morning, and you can ask me to cut anything afterwards.
    Callum
- label: spam
  from: "Sales Admin <admin@kwang-heng.co.th>"
  subject: "Contract copy stamped"
  attach: ["Contract_scan.pdf.vbs.7z"]
  body: |
    FYI. Please countersign, chop and send back asap. Goods must ship this month.
    Sent from my Huawei phone
- label: spam
  from: "Trademark Watch <alerts@brandguard-filings.net>"
  subject: "Your brand name is unprotected on Amazon and in the EU"
  body: |
    Anyone can register your name tomorrow and lock you out of your own store. Our paralegals file in 24 hours from only $49 plus government fees, with a 100% approval rate. A competitor searched for your mark this week. [Protect it now](https://brandguard-filings.net/go). Attorney advertising.
- label: ham
  from: "Intellectual Property Office <noreply@ipo.gov.uk>"
  subject: "Receipt for trade mark application UK00004118820"
  body: |
    Thank you for your application for HEDGEROW & HIVE in classes 30 and 35. We have received your payment of £220. An examiner will write to you, usually within 20 working days. You may get misleading invoices from unofficial organisations; you do not have to pay them.
- label: spam
  from: "Logan Pierce <logan@devrescue-studio.com>"
  subject: "MVP in 21 days"
  body: |
    Got an app idea sitting on the back burner? We ship production ready SaaS with no-code and AI for a fixed $4,999. Unlimited revisions, pause or cancel anytime. Two build slots left for March. Shall I send a few things we've launched?
- label: spam
  from: "Microsoft Account Team <msteam@verif-center.hulo.hair>"
  subject: "Shared calendar access expiring"
  attach: ["renew.ics"]
  body: |
    Event: Domain and mailbox termination. Location: [renewal desk](https://hulo.hair/r). Attendance required. Confirm your credentials prior to the event to cancel the termination.
- label: spam
  from: "Hiring Manager <dr.kenneth.assist@outlook.com>"
  subject: "Dog sitter / house cleaner wanted, $45 hourly"
  body: |
    My family is relocating to your area next month and you are hired. My financier will send an upfront check; take out your pay and Zelle the rest to the furniture store. I'm deaf so we can't speak on phone. Send your full name and bank's mobile deposit limit.
- label: ham
  from: "Rachel Dunne <rachel@pawsandpaths.ie>"
  subject: "Re: Dog walker vacancy"
  body: |
    Hi Sean, thanks for your application and the reference from the shelter. Would you like to come out on a paid trial walk next Tuesday? Meet at the Marlay Park gate at 10, and wear something you don't mind getting muddy.
    Rachel
- label: spam
  from: "Gloria Banks <gloria@donor-prospectlists.com>"
  subject: "High net worth, homeowner and investor lists"
  body: |
    Hi, would your sales team benefit from fresh consumer data filtered by income, age and zip code? Cell numbers are DNC scrubbed. 10,000 records for $250. Let me know your criteria.
- label: spam
  from: "Webmail Upgrade <it@hospitalsanjose.org.gt>"
  subject: "Scheduled maintenance: confirm to keep your folders"
  body: |
    We are moving to a faster and more secure server tonight. Accounts which are not confirmed will not be carried over and can never be recovered. Kindly reply with your User ID and Password for manual backup by our technicians. Your information is encrypted and safe with us.
    Help Desk Centre
- label: ham
  from: "Mailbox.org Support <support@mailbox.org>"
  subject: "Your password was changed"
  body: |
    Hello, the password for your account was changed today at 18:42 CET. If that was you, nothing more is needed, although you'll have to enter the new one in your mail apps. If not, please use the reset option on our website or contact the helpdesk.
- label: spam
  from: "Nolan Briggs <nolan@rollup-capital.co>"
  subject: "Buying accounting, HVAC and IT firms"
  body: |
    Hi, we've closed eleven add-on acquisitions this year and have dry powder for more. All cash at close, no earnout, and you choose whether to stay on. Is a sale, merger or minority investment something you'd entertain? A simple yes or no is fine.
- label: spam
  from: "Linda Ma <linda@toys-shantou.net>"
  subject: "Christmas order season! plush toys & decorations"
  body: |
    Hello dear purchaser, 500 new designs released, EN71 and ASTM passed. One carton can ship. Click reply to get VIP wholesale price. If bother you, so sorry.
- label: ham
  from: "Faire <service@faire.com>"
  subject: "New wholesale order from The Paper Owl"
  body: |
    The Paper Owl in Asheville, NC placed a $412.50 opening order for 11 products. Requested ship date: October 6. Note from the buyer: "We met at NY NOW, so glad to finally bring in the moth cards." [Accept the order](https://www.faire.com/brand-portal/orders) to confirm.
- label: spam
  from: "Tender Alerts <bids@tenderwin-notify.com>"
  subject: "3 contracts matching your business close this week"
  body: |
    We found public tenders worth £1.2m that your company could win. Details are hidden on the free view. Subscribe for £99 a month and our bid writers will do the rest. [Unlock opportunities](https://tenderwin-notify.com/u). We sourced your address from your website.
- label: spam
  from: "Agnes Whitfield <agnes.w1949@mailfence.co>"
  subject: "Estate giveaway: cello, guitar and grand piano"
  body: |
    Dear faculty, my late father's instruments need new owners before the house is sold on Friday. No payment wanted, just reimburse the haulage firm $575 ahead of dispatch. Write from a non-work address to claim.
- label: spam
  from: "Accounts Dept <acc@seatrade-lines.com.cy>"
  subject: "Debit note and outstanding freight"
  attach: ["DN_20418.pdf.html"]
  body: |
    Dear Sirs, despite many reminders the attached is unpaid. Open, sign in to Excel Online to view, and settle today to avoid legal action.
- label: ham
  from: "Ivor Pugh <ivor@pughfeeds.co.uk>"
  subject: "Overdue invoice 5528"
  body: |
    Hello Carys, our books show 5528 for the January ewe nuts, £486, still open. I expect it's got lost in lambing. Could you have a look when you get five minutes? Regards to your dad.
    Ivor
- label: spam
  from: "Imran Sheikh <imran.logo.studio@gmail.com>"
  subject: "Embroidery digitizing and vector art"
  body: |
    Hello, left chest logo $8, jacket back $20, 4 hours turnaround. First design free. Do you have any artwork today?
- label: ham
  from: "Linode <support@linode.com>"
  subject: "Ticket 24418820: reverse DNS updated"
  body: |
    Hi Petra, the mail ports are now open on your Linode as you requested, and I can see the rDNS matches mail.petrakovac.net. Give it a try and let us know if anything still times out.
    Best, Jim

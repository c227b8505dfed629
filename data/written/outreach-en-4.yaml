# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Rosa Casting <rosa@nb-ironcast.com>"
  subject: "Investment casting and forging foundry since 1998"
  body: |
    Dear Purchasing Director,
    Sorry for disturb you in busy time. I am Rosa from Ningbo Dongfa Foundry, I know your company from internet and believe our product can help you reduce the cost.
    We are specialized in lost wax casting, sand casting, hot forging and finish machining. The weight from 20 gram to 800 kg. Material include ductile iron, grey iron, alloy steel, duplex stainless and bronze. Our parts is widely used in pump, valve, agriculture machinery, mining, railway and marine field.
    We passed IATF 16949, and have spectrometer, CMM, X-ray and magnetic particle inspection in house. PPAP level 3 documents can be provided. Annual output is 6000 tons and 80% export to Germany, Italy and America.
    Quality is our culture, and customer is our god. If you have any item is under developing, do not hesitate to contact me. The pattern cost will be refund when order reach 5000 pcs.
    Rosa
- label: spam
  from: "Rosa Casting <rosa@nb-ironcast.com>"
  subject: "Our boss will visit your city in May"
  body: |
    Dear, following my last letter, our general manager will travel to your country next month. Can he bring casting samples to your office? Only 20 minutes.
- label: spam
  from: "Garrett Pohl <garrett@shipfastmvp.co>"
  subject: "roadmap vs. bandwidth"
  body: |
    Hi Meera,
    I went through your public changelog and feedback board. The mobile app has been the top-voted request for fourteen months, which tells me it isn't a question of wanting to build it. There just aren't enough hands.
    That's the gap we fill. We drop in a self-managed product pod (a tech lead, two senior engineers and a designer) that owns one initiative from discovery to launch, while your core team stays focused on the platform. Because we're AI-native, we ship in six weeks what a traditional dev shop quotes six months for. Fixed scope, fixed price, and you own all the code and IP from day one.
    We've done this for more than forty venture-backed startups, including two in your accelerator batch.
    Would it be helpful if I put together a rough timeline and budget? No strings attached, and you're welcome to take it elsewhere.
    Garrett
- label: spam
  from: "Garrett Pohl <garrett@shipfastmvp.co>"
  subject: "Re: roadmap vs. bandwidth"
  body: |
    Meera, resurfacing this with a case study: idea to App Store in 41 days. Could we do the same for you?
- label: spam
  from: "Backlink Service <farhan.dalinks@gmail.com>"
  subject: "Increase DR 0 to 50 in 15 days"
  body: |
    Hello webmaster,
    Your Ahrefs domain rating is very low thats why no traffic. I will increase DR 50+ and Moz DA 40+ guaranteed. Also have PBN, web 2.0, edu, niche edits, forum and profile backlinks, all manual and penguin safe. Full excel report provide.
    Price only $35. Give me one order and see magic.
    Farhan
- label: spam
  from: "Farhan <farhan.dalinks@gmail.com>"
  subject: "Re: any order for me?"
  body: |
    Dear any order today? I added new sites in sheet and reduce the price for you.
- label: spam
  from: "Leah Zimmer <leah@payrollsavingsgroup.co>"
  subject: "$640 per employee"
  body: |
    Hi Doug,
    There's a little-known Section 125 program that lowers an employer's FICA taxes by about $640 per W-2 employee each year, while giving staff free telehealth and slightly higher take-home pay. It doesn't touch your current insurance and has zero net cost.
    With around 45 people, that's real money. Can I send a two-minute overview?
    Leah
- label: spam
  from: "Nomination Committee <nominations@topdoctorshonors.org>"
  subject: "You have been selected: Best of Springfield 2025"
  body: |
    Dear Business Owner,
    We are pleased to announce that your firm has been chosen for the 2025 Best of Springfield Award in its category. Fewer than 1% of local businesses earn this distinction.
    Display your achievement with a personalized wall plaque ($179) or crystal award ($229), complete with website badge and press release.
    [Claim your award](https://topdoctorshonors.org/c/8841)
    Selection code: SP-88413. Unclaimed honors pass to the runner-up.
- label: spam
  from: "Vikas Sharma <vikas@voicelink-callcenter.in>"
  subject: "Need inbound / outbound process for our center"
  body: |
    Dear Sir,
    Warm greetings from Voicelink!
    We are a well established 24x7 international call center located in Mohali with 150 seats, power backup, dual leased line and predictive dialer. Our agents are having excellent communication skill and minimum 2 years experience in US, UK and Australian campaigns.
    We are handling customer care, order taking, technical helpdesk, appointment fixing, survey, debt collection, solar and final expense live transfers. In non voice we do email support, form filling and back office. All calls are recorded and you will get daily MIS report with dedicated team leader at no extra charges.
    Our pricing is $850 per agent per month which is one fourth of your local salary. You can start from single agent and ramp up as per the performance.
    Kindly let me know your availability for Zoom meeting so we can take this ahead. I assure you best of our services at all times.
    Vikas Sharma
- label: spam
  from: "Piper Lang <piper@clipcascade.co>"
  subject: "your webinars are a goldmine"
  body: |
    Hi Tom, you have 31 hours of recordings on YouTube averaging 90 views. We'd repurpose them into a daily stream of captioned shorts, carousels and newsletters, with zero extra filming from you.
    I've already clipped two. Shall I drop the Drive link here?
    Piper
    (Reply "unsub" and I'll vanish.)
- label: spam
  from: "Piper Lang <piper@clipcascade.co>"
  subject: "Re: your webinars are a goldmine"
  body: |
    Tom, I'd hate for those clips to go to waste. Still want them?
- label: spam
  from: "Sky Neon <sky@sz-signcraft.com>"
  subject: "Channel letter and LED neon sign wholesale"
  body: |
    Hi,
    We only work for sign company, blind ship to your client in 7 days by DHL. Backlit letter, acrylic light box, neon flex, with UL power supply and install template.
    Send me the AI or PDF file with size, I will give price include shipping. You will find it cheaper than make by yourself.
    Sky
- label: spam
  from: "Warren Teague <warren@keystonedealflow.com>"
  subject: "Add-on acquisition inquiry"
  body: |
    Hi Linda,
    I'll be brief, as I'm sure you get a few of these. We've been retained by a private equity-backed platform that is consolidating independent accounting and bookkeeping practices across the Midwest. They have completed eleven acquisitions since 2022 and asked us to contact your firm specifically.
    Their typical deal is 70-80% cash at close, with the balance in rollover equity, giving partners a second bite of the apple when the platform is sold. They take HR, IT and recruiting off your hands and leave client relationships alone. From letter of intent to closing usually takes sixty days, and diligence is light.
    Their criteria are revenue between $1M and $15M and an owner willing to stay for at least a year. Does that sound like you?
    If so, I can send a mutual NDA and set up an introduction. If you have no interest in selling, a quick "no" will stop my follow-ups.
    Warren Teague
    Origination Associate
- label: spam
  from: "Warren Teague <warren@keystonedealflow.com>"
  subject: "Re: Add-on acquisition inquiry"
  body: |
    Linda, the buyer asked about you again on our call this morning. Should I tell them the timing isn't right?
- label: spam
  from: "Lucy Brown <lucy.brown@expoleadsource.net>"
  subject: "Visitors list - NRF 2026"
  body: |
    Hi Exhibitor,
    Hope you had successful show. We are having the complete visitor and buyer list of 32,118 contacts with emails and mobile numbers, which you can use for post show marketing and increase your ROI.
    Are you interested to purchase? Reply "Send cost" or "Not interested".
    Lucy Brown
    Event Data Specialist
- label: spam
  from: "Lucy Brown <lucy.brown@expoleadsource.net>"
  subject: "RE: Visitors list - NRF 2026"
  body: |
    Hi, I am waiting for your response on below email. Can I send the counts and cost? Appreciate one line reply.
- label: spam
  from: "Daniel Kim <topdev.partner88@outlook.com>"
  subject: "Looking for US citizen business partner (no coding)"
  body: |
    Hi friend,
    Sorry for sudden email. I got your address from open source commit. I lead small software agency and we have a trouble: my Freelancer and Toptal accounts was suspended because of location, and most of remote jobs on Indeed need US residence.
    So I want to borrow your profile. You don't need to work anything. What I need is only your account and a computer which is always online. I will apply the jobs, pass the technical test and finish the tasks. In return I pay you $500 fixed every month for first three months, after that 15% of total income. I will also cover the tax and electricity.
    I am already doing this with two person in Texas and Canada and they are very satisfy. Trust is most important for me, so I can pay first month in advance.
    Please think about it and give me answer. If you can't, introduce your friend or family.
    Daniel
- label: spam
  from: "Daniel Kim <topdev.partner88@outlook.com>"
  subject: "Re: Looking for US citizen business partner"
  body: |
    Hi, did you think about my suggestion? I can raise to 25% for using your account. Let's chat on Telegram.
- label: spam
  from: "Ella Rourke <ella@rankwrightseo.co>"
  subject: "page 2 for \"emergency electrician leeds\""
  body: |
    Hi Steve,
    You're sitting at position 14 for a search that gets 1,900 hits a month. The firm in first place has a worse site than yours, just better internal linking and a few more service pages.
    I can get you into the top three in 90 days, or I work for free until I do. Mind if I send a short video showing how?
    Ella
- label: spam
  from: "Mike Freight <mike@vn-saigonlogis.com>"
  subject: "Vietnam forwarder - looking for cooperation"
  body: |
    Dear Sir/Madam,
    Nice day! We are local forwarder in Ho Chi Minh and Hai Phong with contract rate of Maersk, ONE, Evergreen. We support EXW trucking, customs declare, C/O form, fumigation and consolidation.
    If you have shipment under FOB term from Vietnam or Cambodia, please let me check rate for your reference. No hidden local charge for your shipper.
    Thanks and best regards, Mike (Mr. Minh)
- label: spam
  from: "Book Series Editor <proposals@lumen-academicpress.org>"
  subject: "Publish your thesis as a book"
  body: |
    Dear Researcher,
    I came across your dissertation in the university repository and I believe that its topic can be of interest for a wider international audience. Our publishing house would be glad to issue it as a printed monograph or as a chapter in the forthcoming edited volume "Advances and Emerging Perspectives in Science, Vol. 14".
    As your work is already reviewed, no further peer review is required and the process will be complete in 7 days only. You will receive ISBN, professional cover, worldwide distribution in online stores and a certificate of publication. The regular book processing charge is 400 USD, however for invited authors like you it is discounted to 85 USD till end of this week.
    We are also offering English editing, plagiarism reduction and citation boosting service for improving your h-index.
    Kindly reply with the word "Interested" and I will send the brochure and copyright form.
    Sincerely yours,
    Irina, Acquisition Editor
- label: spam
  from: "Editorial Office <oncology@medscript-journals.org>"
  subject: "Dear Dr., we are waiting for your article"
  body: |
    This is our third reminder. Only one manuscript is lacking to close the issue. Please don't disappoint us, even a short commentary is acceptable.
- label: spam
  from: "Jasper Cole <jasper@closerbench.io>"
  subject: "commission-only reps"
  body: |
    Hi Eli, what if you could add two experienced closers without adding a dollar of salary? We recruit, vet and place remote sales reps who work on straight commission, usually within ten days. One flat placement fee, lifetime replacements.
    Should I send over a couple of call recordings from people available now?
    Jasper
- label: spam
  from: "Yoyo Label <yoyo@dg-trimsource.com>"
  subject: "woven label, hang tag, zipper puller"
  body: |
    Dear designer,
    We are garment accessories factory. Woven label, care label, leather patch, metal button, ribbon, tissue paper and frosted zip bag, one stop to save your time. Small brand is welcome, we like grow up together with customer.
    Can I make a free digital proof by your logo?
    Yoyo
- label: spam
  from: "Yoyo Label <yoyo@dg-trimsource.com>"
  subject: "Re: Re: woven label"
  body: |
    Hi dear, Super September promotion is ending, free shipping for sample order. Any good news for me?
- label: spam
  from: "Morgan Tate <morgan@wikistature.com>"
  subject: "Your competitors have Wikipedia pages"
  body: |
    Hi Jonathan,
    While researching your sector, I noticed that three of your closest competitors have Wikipedia articles and your company doesn't. I also saw that a draft was submitted last year and declined for lack of reliable sources.
    This matters more than it used to. Wikipedia is among the most heavily weighted sources for Google and for large language models, so whoever has an entry gets to shape how their story is told.
    Our team includes long-standing editors who know what reviewers look for. We audit your existing press, fill any gaps with new coverage, write a neutral, policy-compliant article and see it through to publication. We then monitor the page for twelve months against vandalism and deletion attempts. Our approval rate is 96%, and half the fee is due only once you're live.
    Would you like a free eligibility review? It takes us a day and there's no commitment.
    Morgan Tate
    Digital Reputation Consultant
- label: spam
  from: "Sahil <sahil.leadgenpro@gmail.com>"
  subject: "I can scrape any leads for you"
  body: |
    Hi sir, I am expert in web scraping and list building from Apollo, Sales Navigator, Google Maps and Instagram. 10,000 verified email only $40. I can also setup SMTP and send bulk mail, 100% inbox.
    Tell me your niche I give 50 sample free.
    Sahil
- label: spam
  from: "Kate Brennan <kate@patientflowmedia.co>"
  subject: "15 implant cases"
  body: |
    Dr. Alvarez, could your practice take on 15 more implant consults next month?
    We run the ads, call every lead within two minutes, pre-qualify them for financing and collect a deposit. You pay only for patients who sit in the chair.
    If you have the capacity, I'll send a case study from a practice two towns over.
    Kate
- label: spam
  from: "Kate Brennan <kate@patientflowmedia.co>"
  subject: "Re: 15 implant cases"
  body: |
    Guessing you're fully booked and don't need new patients? If I've got that wrong, let me know.
- label: spam
  from: "Harish Patel <export@shreeji-dyechem.in>"
  subject: "Introduction: manufacturer of dyes, pigments and solvents"
  body: |
    Kind Attn: Purchase Department
    Dear Sir,
    We are pleased to introduce ourselves as a Government recognised export house situated at Ankleshwar, Gujarat, engaged in manufacturing of speciality chemicals since last three decades.
    Our product range is as under:
    Reactive, acid and direct dyes
    Phthalocyanine pigment blue 15:3 and green 7
    Optical brightening agents
    Ethyl acetate, IPA, toluene and MEG
    Guar gum and castor oil derivatives
    Pharma intermediates and excipients in IP/BP/USP grade
    We are regularly exporting to 35 countries and are known for consistent quality, timely dispatch and most competitive rates. Custom synthesis and toll manufacturing is also undertaken.
    We request you to kindly register our name in your approved vendor list and favour us with your valued enquiries, mentioning monthly consumption and packing. On hearing from you we shall submit our lowest FOB Nhava Sheva offer along with technical data sheet.
    Thanking you and assuring our best attention,
    Harish Patel
- label: spam
  from: "Devon Price <devon@chargeshieldpay.com>"
  subject: "backup processor?"
  body: |
    Hey, saw you sell supplements through Stripe. They've been freezing payouts in your category with no warning. We set up high-risk merchant accounts with no rolling reserve, chargeback alerts and approval in 48 hours, at interchange plus 0.2%.
    Worth having a plan B in place before you need one?
    Devon
- label: spam
  from: "Devon Price <devon@chargeshieldpay.com>"
  subject: "Re: backup processor?"
  body: |
    Checking in one more time. Roughly what volume are you processing monthly? I'll come back with a rate.
- label: spam
  from: "Lina Booth <lina@cn-popupdisplay.com>"
  subject: "Portable trade show booth 10x10, tool free"
  body: |
    Hello,
    Why rent expensive stand every time? Our modular SEG light box booth can reuse 100 times, one lady set up in 20 minutes, pack in wheel case. Also have tension fabric backdrop, roll up banner, table cover, feather flag and canopy tent.
    When is your next exhibition? I send e-catalog for your choose.
    Lina
- label: spam
  from: "Imogen Shaw <imogen@assistcollective.co.uk>"
  subject: "Still doing your own admin, Claire?"
  body: |
    Hi Claire,
    I saw your post about working through the bank holiday to catch up on paperwork, and it struck a chord. Nearly every consultant we support said something similar before they came to us.
    Here's the maths. If your time is worth £120 an hour and you spend ten hours a week on diary management, travel, expenses, proposals and chasing late payers, that's over £55,000 a year of billable work you never get to.
    Our virtual assistants are based in South Africa, so they share your working day and speak English as a first language. Each has at least five years' experience supporting senior people. You get one dedicated person, cover for holidays and sickness, and no National Insurance, pension or recruitment fees. Plans start at twenty hours a month.
    Would you be open to a no-pressure discovery call? And if this isn't for you, just reply "no thanks" and I'll leave you in peace.
    Imogen
- label: spam
  from: "Imogen Shaw <imogen@assistcollective.co.uk>"
  subject: "Re: Still doing your own admin, Claire?"
  body: |
    Too busy to reply? That might be the best sign you need an assistant. First five hours are on us.
- label: spam
  from: "Security Alert <researcher.noman@gmail.com>"
  subject: "Do you pay for vulnerabilities?"
  body: |
    Hi, I found critical bug in your website. Before I share details please confirm do you give monetary reward and how much.
- label: spam
  from: "Tom Harris <tom@lumbertakeoff-experts.com>"
  subject: "Framing and lumber list in 24-48 hrs"
  body: |
    Hi Builder,
    Stop wasting money on extra material. We prepare accurate lumber list, siding, trim, sitework cut and fill, and complete budget for residential and multi family. Our estimates is accepted by banks also. Win ratio of our clients are 92%.
    Small job $100 flat. Share Dropbox link of blueprints for quick quote.
    Tom Harris
    Reply unsubscribe if you don't need.
- label: spam
  from: "Sienna Park <sienna@creatorbridgehq.com>"
  subject: "TikTok Shop for Wildroot"
  body: |
    Hi team, your products are made for TikTok, yet I couldn't find a Shop. We launch and run the whole channel: storefront, 300 micro-influencer affiliates a month, seeding and livestreams. Took a snack brand from nothing to $180k GMV in 90 days.
    Who's the best person to talk to about this?
    Sienna
- label: spam
  from: "Allen Chip <allen@hk-icsource.com>"
  subject: "Shortage and obsolete IC in stock"
  body: |
    Dear buyer,
    We are independent distributor of electronic components: ST, TI, NXP, Xilinx, Microchip. New and original, date code 23+, 365 days warranty. Good at hard-to-find and EOL parts, also buy your excess inventory.
    Any part number make you headache now? Send with target price, I try my best.
    Allen
- label: spam
  from: "Allen Chip <allen@hk-icsource.com>"
  subject: "RFQ today?"
  body: |
    Good morning dear, new week begin! Still not hear from you. Do you have any BOM need my support today?
- label: spam
  from: "Russell Finn <russell@grantpathadvisors.com>"
  subject: "non-dilutive funding for Heliox"
  body: |
    Hi Dr. Osei,
    I came across Heliox while looking at recent battery patents, and your work appears to line up with at least three open federal solicitations, worth between $300,000 and $2 million each.
    Most founders skip grants because the applications take 150 hours and the odds look poor. Our writers are former agency reviewers, and our win rate is about three times the national average. We identify the right SBIR, state and foundation programs, write the technical narrative and budget, and manage the submission. Your involvement is two interviews and a final read-through.
    You give up no equity and take on no debt. We charge a small engagement fee, with the rest contingent on an award.
    The next deadline is eight weeks away, so we'd need to begin soon. Do you have time on Tuesday or Wednesday for a brief fit assessment?
    Russell Finn
    To stop hearing from me, reply "opt out".
- label: spam
  from: "Priyanka <priyanka@erpsoft-consultants.com>"
  subject: "Odoo / Zoho / Salesforce implementation"
  body: |
    Dear Team,
    Are you still managing business on Excel sheets? We are certified partner and did 300+ implementation of CRM, inventory, HRMS and accounting. We also do customisation, migration, Power BI dashboard and AMC support in pocket friendly rates.
    Please confirm a suitable slot for free demo today or tomorrow. Do let me know incase of any query.
    Priyanka
- label: spam
  from: "Priyanka <priyanka@erpsoft-consultants.com>"
  subject: "Follow up 2: Odoo / Zoho"
  body: |
    Dear Team, I tried reaching you but could not connect. Request you to please update the status on my proposal.
- label: spam
  from: "Jamie Roth <jamie@podpolishstudio.com>"
  subject: "episode 47"
  body: |
    Hey Lou, just finished episode 47 and the bit about burnout really hit home. A show this good shouldn't have only nine ratings.
    We edit, write show notes and run promotion that adds 5,000 real downloads a month and gets you charting on Apple, so sponsors come to you.
    Can I send a growth plan?
    Jamie
- label: spam
  from: "Podcast Promoter <sumon.itunespromo@gmail.com>"
  subject: "I will rank your podcast top 10"
  body: |
    Hello dear podcaster, I do organic promotion for iTunes and Spotify. You get subscriber, download, review daily. 2 days free trial. Are you interest?
- label: spam
  from: "Carol Paper <carol@ah-greencup.com>"
  subject: "Biodegradable takeaway packaging manufacturer"
  body: |
    Dear Sir/Madam,
    Good day! As plastic ban is more and more strict in your country, I think you must be looking for eco friendly solution.
    Anhui Greencup is source factory with 30 production lines and 100,000 class dust free workshop. We produce single and double wall coffee cup, kraft salad bowl, sugarcane bagasse clamshell, pizza box, paper straw and wooden cutlery. All are food grade, PFAS free, leak proof and microwave safe. We have BRC, FSC and BPI certificates and are supplying for several famous chain restaurant.
    Why choose us?
    * Factory price, no trading company
    * Mix different items in one container
    * Free design for your printing
    * Lead time 20 days even in peak season
    * Any quality problem we replace without excuse
    I would like to send a sample box to your office, could you confirm the address and phone? If this mail bother you I am deeply sorry.
    Carol
- label: spam
  from: "Nate Ellery <nate@outboundagent.ai>"
  subject: "an AI wrote this"
  body: |
    Hi Paula,
    Full disclosure: I didn't write this. Our AI SDR found you, read your site, saw that you sell compliance training to credit unions and decided you were a fit. It does that 3,000 times a day, handles replies and books the meeting, for a tenth of the cost of a rep.
    Want to see it prospect for you?
    Nate
- label: spam
  from: "Nate Ellery <nate@outboundagent.ai>"
  subject: "Re: an AI wrote this"
  body: |
    Real Nate this time. Saw you opened my note a couple of times, so figured I'd ask: worth a demo?

    On Thu, Sep 4, 2025, Nate Ellery wrote:
    > Our AI SDR found you, read your site and decided you were a fit.
- label: spam
  from: "Translation Desk <vendor@linguaroot-global.com>"
  subject: "Translation in 120 languages at $0.04/word"
  body: |
    Dear Manager,
    We are ISO 17100 agency providing translation, localization, subtitling, voice over and DTP by native linguists only. Your website is in English only, so you are missing 75% of world customers.
    We can do 300 words free test. Please share if any documents are in pipeline. Rates are negotiable for bulk volume.
    Regards, Shalini
- label: spam
  from: "Beatrice Noor <beatrice@executivecircle-registry.com>"
  subject: "Your candidacy has been approved"
  body: |
    Dear Mr. Feld,
    It is my pleasure to inform you that you have been provisionally approved for inclusion in the 2026 edition of the Executive Circle Registry of Distinguished Professionals. Candidates are identified on the basis of their position, accomplishments and standing in the community, and only a small number from each field are invited.
    Honorees receive a professionally written biography, a listing in our hardcover volume, a search-optimized press announcement and access to an exclusive network of leaders. Select members are also considered for Professional of the Year, a feature on our Times Square billboard and an invitation to the annual black-tie gala.
    There is no charge to be considered. A director will telephone to conduct a short interview and review our lifetime and platinum membership options.
    As our publication deadline is approaching, please [verify your biographical details](https://executivecircle-registry.com/v) within five business days.
    Congratulations once again,
    Beatrice Noor
    Director of Selections
- label: spam
  from: "Market Maker <den@liquidbot-mm.io>"
  subject: "Your spread is 4%, risk of delisting"
  body: |
    Hello, we checked your pair and order book is very thin, chart looks dead for investors. Our bot keep tight spread, make daily volume and beautiful candles on any CEX or DEX. $1500 monthly, no token loan, 7 days trial.
    Also can help with tier 2 listing. Write me in TG.
    Den
- label: spam
  from: "Abby Sloan <abby@medcollectpartners.com>"
  subject: "Re: prior auths"
  body: |
    Hi again, would your practice manager be the better contact for outsourcing billing and prior authorizations? Happy to reach out directly.
- label: spam
  from: "Max Keller <max@stagefront-exhibits.com>"
  subject: "Booth 2217 at Pack Expo"
  body: |
    Hi Tara,
    Noticed that you've booked a 20x20 island in Las Vegas this September. Have you locked in an exhibit partner yet?
    We build custom rental booths ten minutes from the convention center, so there's no cross-country freight and drayage is minimal. One guaranteed price covers graphics, I&D labor and on-site supervision.
    Open to seeing a complimentary rendering?
    Max
- label: spam
  from: "Aftab Ali <aftab@surgimax-instruments.pk>"
  subject: "Dental and surgical instruments"
  body: |
    Dear Sirs,
    We feel pleasure to inform that we are makers of forceps, scissors, scalers, implant kits and beauty tweezers in Japanese stainless steel, CE and ISO 13485. Your name can be laser marked.
    Please visit our catalogue and select some items of your interest, so we submit prices and counter samples for your kind approval.
    Aftab Ali
- label: spam
  from: "Gordon Leach <gordon@verifiedvoices.co>"
  subject: "G2 and Capterra"
  body: |
    Hi Mina,
    I was comparing tools in your category on G2 and saw that you have eight reviews, the latest from 2023. The leader has over six hundred. Fair or not, buyers read that as a signal, and many will cross you off before they ever visit your site.
    We run done-for-you review campaigns for software companies. Our panel of verified business professionals tries your product and posts detailed feedback on G2, Capterra, Trustpilot and Product Hunt, paced naturally over several weeks. Most clients earn a High Performer badge by the next quarterly report. We can also produce video testimonials and case studies for your sales team.
    Pricing is per published review, and anything that gets removed within ninety days is replaced free of charge.
    Is social proof something you're looking to improve this quarter? If so I'll send the packages over. If not, no hard feelings.
    Gordon
- label: spam
  from: "Gordon Leach <gordon@verifiedvoices.co>"
  subject: "Re: G2 and Capterra"
  body: |
    Mina, how about a small pilot of five reviews, so you can judge the quality first?

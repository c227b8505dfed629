# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Chinedu Eze <chinedu.eze@lagoonsurvey.com.ng>"
  subject: "Re: Your late father's land at Awka"
  attach: ["survey plan.pdf"]
  body: |
    Good morning Ngozi,
    Compliments of the season, and I hope Houston is not too cold. As you instructed when you came home in August, I went to the site on Thursday together with your uncle Emeka. We located three of the four beacons. The fourth one has been removed by the neighbour's builders, and his fence is entering your side by about one and half metres. He was cooperative and says it is his mason's mistake.
    I have given the plan to Barrister Okeke so that she can add it to the file for the letters of administration. She said the registry is on break till second week of January. Your brother has already settled my fee, so please do not send anything again. I snapped some pictures of the mango tree you asked about, it is still standing.
    Greet your husband and the twins for me.
    Chinedu
- label: ham
  from: "Abby Cole <abby.cole@gmail.com>"
  subject: "rent"
  body: |
    My half is in. Electric was $94 so you owe me 47, or just buy the cat litter and we're even
- label: ham
  from: "Vikram Shetty <vikram.shetty@orbitsoft.in>"
  subject: "Resignation - Vikram Shetty (Emp ID 4412)"
  body: |
    Dear Meena,
    As discussed in our one-on-one today, please accept this mail as my formal resignation. As per the notice period my last working day would be 28th February. I request you to kindly check if I can be relieved one week earlier by adjusting my earned leaves. I will complete the KT to Pooja and hand over all credentials before that. Thank you for the support and guidance in these four years.
    Regards,
    Vikram
- label: ham
  from: "MAILER-DAEMON@amazonses.com"
  subject: "Delivery Status Notification (Failure)"
  body: |
    An error occurred while trying to deliver the mail to the following recipients:
    treasurer@oldtownrunners.org
    Reporting-MTA: dns; a8-31.smtp-out.amazonses.com
    Action: failed
    Final-Recipient: rfc822; treasurer@oldtownrunners.org
    Diagnostic-Code: smtp; 554 4.4.7 Message expired: unable to deliver in 840 minutes. 421 4.4.0 Unable to lookup DNS for oldtownrunners.org
    Status: 4.4.7
- label: ham
  from: "Maggie Doyle <maggie.doyle@eircom.net>"
  subject: "Mass card"
  body: |
    So sorry to hear about your mam, Brid. She was a lady. I'll be down for the removal on Thursday.
- label: ham
  from: "Reza Moradi <r.moradi@mech.polyvest.no>"
  subject: "[CFD-users] Postdoc in wind turbine icing, 3 years"
  body: |
    Dear all,
    We have a fully funded postdoctoral vacancy in our group, and I would be thankful if you forward it to suitable candidates. The project is about simulation of ice accretion on turbine blades and is done in cooperation with two industrial partners. The successful applicant will extend our OpenFOAM solver and take part in one measurement campaign each winter, so he or she should not hate the cold.
    Requirements are a PhD in fluid mechanics or near field (submitted before the start date), good C++ and good written English. The gross salary starts from NOK 575,000 per year, with membership in the state pension fund and free Norwegian course. The university helps with visa and kindergarten place.
    Applications must go through the portal, I cannot consider CVs sent by email: https://polyvest.no/jobs/2281. Deadline is 31 January. Informal questions are welcome.
    Best regards,
    Reza
- label: ham
  from: "Carol Simms <csimms@riverbendpediatrics.com>"
  subject: "Refill for Owen"
  body: |
    Hi Mrs. Tate,
    Dr. Liu sent Owen's Adderall refill over this morning, but Walgreens is out of the 10 mg again. The pharmacy on Route 9 has it in stock, so let me know if you'd like it moved there. She does need to see him for a weight check before the next prescription. The school medication form is signed and waiting at the front desk.
    Carol, RN
- label: ham
  from: "Giorgos N <gnikolaou80@gmail.com>"
  subject: "for the guitar"
  body: |
    Hello my friend, I am interesting for the Yamaha. The neck is straight? Can I try it tomorrow afternoon?
- label: ham
  from: "Liam Archer <liam@archerphoto.co.nz>"
  subject: "Your photos are ready"
  body: |
    Kia ora Steph and Manu,
    They're done, all 540 of them, and I think the one of your nan on the dance floor is my favourite of the year. The private gallery is [here](https://archerphoto.co.nz/steph-manu) and the password is your dog's name, lower case. Download as many as you like and share with whānau. Final payment came through, thanks. No rush choosing for the album.
    Liam
- label: ham
  from: "Paloma Vidal <pvidal@hidrosur.cl>"
  subject: "RE: Wire transfer returned by the bank"
  attach: ["swift copy.pdf"]
  body: |
    Dear Andrew,
    Following our call of this morning, I explain what happened. We made the transfer of USD 12,380 on day 6, but our bank returned it because the name of the beneficiary was too long for their system and it was cut. It was not a problem of funds, and your account is the same that we have always used. Today I went personally to the branch and they sent it again. You should see it in 48 hours; I attach the voucher.
    They discounted 35 dollars of commission the first time, that we will assume. I ask you please not to stop the dispatch of the valves, since our technicians go up to the mine on the 20th.
    Sorry for the inconvenients and thanks for your patience.
    Paloma Vidal
    Chief of Administration and Finance
    Hidrosur Ltda., Antofagasta
    This message is confidential and for the exclusive use of its addressee.
- label: ham
  from: "Jon Pike <jpike@statecourts.example.gov>"
  subject: "Automatic reply: Hearing date"
  body: |
    I am in trial through Friday and will return messages in the evenings. For scheduling, contact my assistant, Gloria.
- label: ham
  from: "Sheila Grant <sheila.grant47@gmail.com>"
  subject: "Re: [users] LibreOffice lost my document!!"
  body: |
    Thank you all so much, especially Brian. It was in the backup folder exactly where you said, and I have only lost one paragraph. I am 78 and this is my memoir so you can imagine the state I was in. I have now ticked "always create backup copy". I apologise for the capital letters in my first message, and for replying at the top, which I gather is not done.
    Sheila
- label: ham
  from: "Tomasz Zielinski <tomasz.z.build@gmail.com>"
  subject: "tiles"
  body: |
    Boss, we are short 2 box of grey tiles. Can you buy today? Otherwise tomorrow we stand.
- label: ham
  from: "Amy Rosen <amy.rosen@gmail.com>"
  subject: "Date report, as promised"
  body: |
    Okay. So. He looks like his profile pictures, which already puts him ahead of the last three. He's a respiratory therapist, has a nine year old every other week, and asked me actual questions. We met for one drink at six and they were stacking chairs around us at eleven. I wore the green top, you were right, it's sexy without trying too hard.
    Concerns: he owns a sword. He says it was a gift. Also he's only been separated a year, and you know I swore off that after Greg. But he walked me to the train and kissed me and then texted to make sure I got home, and I lay there grinning at the ceiling like a teenager. I'm not looking for a soulmate, I'd just like somebody nice to eat dinner with.
    Is Sunday too soon to see him again? Call me on your lunch.
- label: ham
  from: "Darren Holt <darren@holtelectrical.com.au>"
  subject: "Solar quote as discussed"
  attach: ["Q1044 Brennan.pdf"]
  body: |
    G'day Sue,
    Had a look at your last two power bills. A 6.6kW system would come to $5,900 after the rebate and should save you about $1,100 a year. I wouldn't bother with a battery yet on your usage. The gum tree will shade the west side after three, so I've put all the panels north. Switchboard needs a tidy up, that's included. Quote's good for 30 days.
    Darren
- label: ham
  from: "Mail Delivery Subsystem <MAILER-DAEMON@relay.physics.calder.edu>"
  subject: "Returned mail: see transcript for details"
  body: |
    The original message was received at Tue, 14 May 2024 09:12:44 -0400 from localhost
    ----- The following addresses had permanent fatal errors -----
    <mbrandt@astro.calder.edu>
    (reason: 550 5.1.6 Recipient no longer on server)
    (expanded from: <journal-club>)
    ----- Transcript of session follows -----
    ... while talking to mx.astro.calder.edu.:
    >>> DATA
    <<< 550 5.1.6 Recipient no longer on server
    <<< 503 5.0.0 Need RCPT (recipient)
- label: ham
  from: "Nurul Aina <nurul.aina@student.utara.edu.my>"
  subject: "Internship application (March - August)"
  attach: ["Resume Nurul Aina.pdf", "Letter from faculty.pdf"]
  body: |
    Dear Ms. Wong,
    Good day to you. I am a final year student in Food Technology and I got your contact from my senior, Hafiz, who did his practical under you last year. I would like to ask whether your QA department is accepting intern for the March intake. I have basic knowledge in HACCP and halal documentation, and I have my own transport. Attached herewith my resume for your perusal.
    Thank you.
- label: ham
  from: "Pete <pete.lomax@gmail.com>"
  subject: "fantasy league payout"
  body: |
    Congrats champ, somehow you won with no running backs. $200 prize money coming your way once Kyle pays up.
- label: ham
  from: "Goldberg, Miriam <mgoldberg@ashworthpress.com>"
  subject: "Royalty statement and the Korean offer"
  attach: ["Statement H1.pdf", "Deal memo.pdf"]
  body: |
    Dear Tom,
    Two pieces of good news for a wet Monday. First, the paperback has earned out, so for once your statement has a positive number at the bottom: $2,317.40, which accounts will pay at the end of the month. Most of that is audio and library sales.
    Second, the Seoul publisher we met at Frankfurt has made an offer for translation rights. It's a modest advance, three thousand dollars against seven percent, but they make beautiful books and I recommend we accept. They'd like a short preface. If you agree, just say so and I'll have contracts draw it up. You'll need a tax residency certificate, which takes forever, so apply now.
    And how is chapter nine? I ask with love.
    Miriam
    Miriam Goldberg | Executive Editor | Ashworth Press
    Offers are subject to contract. This email is intended only for its addressee and may be confidential.
- label: ham
  from: "Baraka Mwangi <baraka.mwangi@gmail.com>"
  subject: "Fees received, thank you"
  attach: ["receipt term 2.jpg"]
  body: |
    Dear Uncle James,
    I hope this finds you well. I confirm that I received the 25,000 by M-Pesa on Monday and I took it to the bursar the same day, receipt is attached. I have now been cleared to sit the exams. Last semester I got a B plus in anatomy. Mum says the rains have started well and the cow has calved. Pass my greetings to Auntie.
    Your nephew,
    Baraka
- label: ham
  from: "Kelly Dwyer <kdwyer@northgatemed.com>"
  subject: "Shift swap - please??"
  body: |
    Can anyone take my Saturday night? Sitter just cancelled. I'll do any holiday you want in return.
- label: ham
  from: "Lorenzo Bassi <lorenzo.bassi@fastwebnet.it>"
  subject: "[Homebrew] First batch, no bubbles after 2 days"
  body: |
    Hi to everybody, I am new here and also in the hobby. Saturday I made my first pale ale from a kit, 20 liters, density 1.048. I put the dry yeast at 26 degrees, maybe too much hot? Now are passed two days and the airlock doesn't move, but I see a brown foam of two fingers. I must throw all or add other yeast? Thanks to who will answer me.
    Lorenzo
- label: ham
  from: "Sandra Pike <sandra@pikelettings.co.uk>"
  subject: "Tenancy renewal - 14b Clarence Road"
  attach: ["Renewal agreement.pdf"]
  body: |
    Dear Josh and Amelia,
    Your fixed term ends on 31 August and Mr Desai would be very happy for you to stay. He had suggested £1,150 a month, but I reminded him about the six weeks you spent without a shower and he has agreed to £1,095. All other terms remain the same, and your deposit stays protected where it is. If you'd like to go ahead, please sign the attached and remember to amend your standing order from September.
    Separately, the gas safety check is due. The engineer can come on Tuesday between eight and one and can collect keys from us if you're both at work. I have chased the gutter again. And yes, he has said yes to the cat, provided that the carpets are cleaned when you leave.
    Kind regards,
    Sandra Pike
    Property Manager, Pike Lettings
    Member of the Property Ombudsman scheme
- label: ham
  from: "Fastmail Mail Delivery <MAILER-DAEMON@messagingengine.com>"
  subject: "Delayed Mail (still being retried)"
  body: |
    THIS IS A WARNING ONLY. YOU DO NOT NEED TO RESEND YOUR MESSAGE.
    Your message could not be delivered for more than 4 hour(s). It will be retried until it is 5 day(s) old.
    <orders@tregarthen-nursery.co.uk>: connect to mail.tregarthen-nursery.co.uk port 25: Connection timed out
    Action: delayed
    Status: 4.4.1
    Will-Retry-Until: Mon, 10 Jun 2024 08:14:02
- label: ham
  from: "Wen-Ting Hsu <wenting.hsu@gmail.com>"
  subject: "Language exchange partner"
  body: |
    Hi Claire,
    I saw your note on the library board that you want to practice Mandarin. I am from Taichung and came here with my husband four months ago. My reading is okay but when people talk fast I only smile and nod. Maybe we can meet once a week, half hour English and half hour Chinese? I am free on weekday mornings. The cafe in the library is fine for me.
    Wen-Ting
- label: ham
  from: "Dad <rmccall@shaw.ca>"
  subject: "Fwd: flight"
  body: |
    Landing 4:35 Friday. Don't park, we'll wait outside. Your mother has packed an entire salmon.
- label: ham
  from: "Elaine Porter <eporter@millbrookcu.org>"
  subject: "Your mortgage - clear to close"
  body: |
    Hi Marcus and Dee,
    Underwriting signed off this morning, so your loan is approved and we're on for Friday at two. The rate is locked at 6.25% and the monthly payment with escrow is $1,912. Bring your licenses and a cashier's check for $14,207. Please don't open any new credit cards or buy that sofa until afterwards! I'll bring the disclosure we went over on Monday.
    Elaine
- label: ham
  from: "Jana Novakova <jana.novakova@seznam.cz>"
  subject: "Your grandmother's house in Moravia"
  body: |
    Dear Mr. Novak,
    our mayor gave me your letter, because I am the teacher of English in the village and nobody else could read it. It made big sensation here! The house number 41 where was born your grandmother is still standing. Now lives there family Kral and they say you can come to look inside. In the chronicle I found that her father was a blacksmith and played trumpet on the funerals.
    And there is more. My neighbour Mrs. Anezka, she is 91, says she is cousin of your grandmother and remembers how came parcels from Chicago after the war, with coffee and nylon stockings. She would like very much to see you, and says you should not wait too long. The best is to come in September when we have the feast. From Brno goes a bus two times per day, or my husband can bring you.
    With greetings
    Jana Novakova
- label: ham
  from: "Omar Siddiqui <omar@brightpath.dev>"
  subject: "Updated invitation: Design review @ Thu 11:30"
  attach: ["invite.ics"]
  body: |
    This event has been updated. Changed: time.
    Pushed half an hour so Lena can join from Berlin.
- label: ham
  from: "Gordon Reith <gordon.reith@btinternet.com>"
  subject: "Re: [uk-astro] first telescope for a 10 year old?"
  body: |
    Ignore anything advertised as 500x magnification, however good the discount. A 130mm tabletop Dobsonian is about £180 new, half that second hand, and will show her Saturn's rings on the first clear night. Spend what's left on a red torch and a copy of Turn Left at Orion. Better still, bring her to a club night first. We lend scopes to members for free.
    Clear skies,
    Gordon
- label: ham
  from: "Thu Ha Pham <ha.pham@vietgarment.vn>"
  subject: "Sample sent - tracking"
  body: |
    Dear Ms Karen, we sent 3 jacket samples by DHL today, with new zipper as your comment. Please check and advise us.
- label: ham
  from: "Brenda Sykes <brenda.sykes@gmail.com>"
  subject: "I think my email was hacked"
  body: |
    Hello all,
    If you had a message from me yesterday asking you to buy vouchers for a sick niece, it wasn't me and I'm so sorry. My grandson has been round, changed the password and set up the thing that sends a code to my phone. I do hope nobody sent any money. I am perfectly well, I'm not stranded anywhere, and bridge is at mine on Tuesday as usual.
    Brenda
- label: ham
  from: "Alejandro Ruiz <aruiz@cs.unorte.edu.co>"
  subject: "Review request: manuscript 24-0318"
  body: |
    Dear Dr. Whitlock,
    We coincided in the panel in Lisbon last year, and now I write you as associate editor. We have received a manuscript titled "Scheduling irrigation pumps under uncertain tariffs", which builds directly over your 2020 model, and I can't think in a better reviewer. It has 22 pages plus an appendix with the proofs. The authors claim that one of your bounds can be tightened, so I imagine you will be curious.
    We normally ask for the report in six weeks, but I know it is the end of the semester and I can be flexible until the middle of July. If you have a conflict of interest or simply no time, I would appreciate a lot that you suggest a colleague or an advanced doctoral student. Just answer me yes or no and I will send the PDF through the system.
    Cordially,
    Alejandro Ruiz
- label: ham
  from: "Tash <natasha.bell@outlook.com>"
  subject: "slimming world tonight?"
  body: |
    Are you going? I've had a terrible week, two takeaways and a christening. Dreading the scales. Pick you up 6.45
- label: ham
  from: "Ian Mercer <ian@mercerpianos.co.uk>"
  subject: "Tuning due"
  body: |
    Dear Mrs Aldous,
    It's a year since I last saw the Knight, and I shall be in your village on Wednesday the 9th. Would half past ten suit? The fee is now £70. I have found a replacement for the chipped key top and will fit it at no charge. If the piano is still next to the radiator I shall say what I said last time.
    Best wishes,
    Ian Mercer
- label: ham
  from: "Aigerim Sadykova <a.sadykova@steppelog.kz>"
  subject: "Automatic reply: customs documents"
  body: |
    Good day! I am in business trip till 19 of May with limited access to mail. On urgent questions please write to Yerlan.
- label: ham
  from: "Will Turner <will.turner@gmail.com>"
  subject: "Re: should I put my savings in bitcoin"
  body: |
    Short answer, no, not your house deposit. I bought some in 2021, watched it halve, and sold about a month before it went back up. Anyone promising guaranteed returns is lying, and that includes your mate from the gym. Pay off the credit card, put the rest in a boring savings account, and if you still fancy it, use a hundred quid you won't miss. Happy to go through it over a pint.
    Your wise older brother
- label: ham
  from: "Patrice Ndongo <patrice.ndongo@yahoo.fr>"
  subject: "Invitation letter for the visa"
  attach: ["acceptance.pdf"]
  body: |
    Dear Madam Secretary of the conference,
    I am Patrice Ndongo, doctoral student at Yaoundé, and my poster on cassava diseases has been accepted under the number P-117. I thank the committee infinitely, also for the travel grant. I come by the present message to solicit an official letter of invitation, because the embassy exiges it for the visa.
    The letter must mention my complete names as in my registration, the dates of the event, and that the lodging is taken in charge by the organisers. It must carry a signature by hand and the stamp of the university, otherwise they reject. My appointment is fixed on 12 March, and the next free date is only in June, this is why I permit myself to insist on the urgency. A scanned copy will be sufficient.
    Please receive my most distinguished salutations.
    Patrice Ndongo
- label: ham
  from: "Jenkins <ci@build.tidewater.dev>"
  subject: "Build failed in Jenkins: billing-api #1482"
  body: |
    See https://build.tidewater.dev/job/billing-api/1482/
    Changes: [maria] Round invoice totals after tax
    FAILED test_refund_partial - AssertionError: 19.99 != 20.00
    1 failed, 611 passed
- label: ham
  from: "Ruth Abrams <ruth.abrams@gmail.com>"
  subject: "Meal train for the Castillos"
  body: |
    Hi neighbors,
    As many of you know, Elena starts radiation on Monday, five days a week for six weeks. She's said yes to dinners on Mondays and Thursdays and rides on Fridays. No pork, nothing too spicy, and containers you don't need back. There's a cooler on the porch so she doesn't have to come to the door. They don't want donations. Reply to me with a date and I'll keep the list.
    Ruth at 52
- label: ham
  from: "Kenji Morita <morita@hokuto-seiki.co.jp>"
  subject: "Apology for mistake in invoice No. 7731"
  attach: ["Invoice_7731_rev.pdf"]
  body: |
    Dear Mr. Schultz,
    Thank you for your continuous support. This is Morita of Hokuto Seiki.
    We found that the invoice I sent yesterday had wrong quantity. Correct is 40 pieces, not 400. I am very sorry for surprising you. Please discard the old one and use attached revised version. We will double check by two persons from now to prevent recurrence.
    It is getting cold, so please take care of yourself.
    Kenji Morita
- label: ham
  from: "Zoe <zoe.harding@icloud.com>"
  subject: "mum can you"
  body: |
    send me 20 for the train pls, card got declined. will pay you back friday when i get paid. also is my black hoodie there
- label: ham
  from: "Frank DeLuca <fdeluca@delucafamilylaw.com>"
  subject: "Mediation on the 9th - what to bring"
  attach: ["Financial affidavit.pdf"]
  body: |
    Karen,
    Opposing counsel finally sent over David's bank statements and the retirement account balance. Nothing surprising. Their opening position is that you keep the house, he keeps the pension, and child support follows the guideline, about $1,140 a month. I think we can do somewhat better on college expenses.
    Please complete the attached affidavit, but don't sign until you're in front of my notary. Bring your last three pay stubs and the summer camp bills. Plan on the whole day; you'll be in separate rooms and won't have to see him. In the meantime, change the password on this email account if he ever knew it, and stay off Facebook. There is $1,350 remaining on your retainer, which should get us through. I know this is hard. You're doing fine.
    Frank
    Privileged and confidential attorney-client communication. Do not forward this message, as doing so may waive the privilege.
- label: ham
  from: "Proofpoint Gateway <postmaster@granthamsteel.com>"
  subject: "Undeliverable: Drawings for bay 4"
  body: |
    Your message was not delivered to k.osei@granthamsteel.com.
    The following attachment type is not permitted by the recipient's email policy: bay4.zip (encrypted archive, unable to scan).
    550 5.7.1 Message rejected due to content restrictions.
    The recipient has not been notified. Please contact them to arrange another way of transferring the file. Original message headers follow.
- label: ham
  from: "Ali Reza <alireza.k1990@gmail.com>"
  subject: "Driving lesson"
  body: |
    Hi, my friend Navid passed with you. Do you have space for new student? Automatic, evenings. How much for ten hours?
- label: ham
  from: "Heather Lin <hlin@summitview.org>"
  subject: "Silent auction - you had the winning bid"
  body: |
    Hi Greg,
    You left before we closed the tables on Saturday, so you may not know that you won the weekend at the Hendersons' lake cabin, with a bid of $340. The certificate is in the preschool office and you can pay by check at pickup. Your wife also won the basket of hot sauce, unopposed. Thank you both for supporting the scholarship fund, and for lending us the folding chairs!
    Heather
- label: ham
  from: "Sergey Antonov <s.antonov@mailbox.org>"
  subject: "Re: [PATCH v2] net: fix refcount leak on error path"
  body: |
    On Tue, Lin wrote:
    > This is my first patch, please tell me if I did something wrong.
    Code looks correct for me, thanks. Few nits about process. Commit message should explain how the leak can be triggered, and it needs Fixes tag. Changelog goes under the three dashes. Also your mailer has eaten the tabs, so better to use git send-email. Wait 24 hours before sending of v3, maybe others will have comments.
    Sergey
- label: ham
  from: "Noreen Walsh <noreen.walsh@gmail.com>"
  subject: "Christmas letter from the Walshes"
  body: |
    Dear friends,
    Another year gone! The big news is that Declan retired in May and has so far reorganised the spice rack, the garage and me. We celebrated with a cruise to Norway, which I loved and he endured. In August we became grandparents again: Rosie, seven pounds two, who has her father's ears and has not yet slept.
    It hasn't all been easy. We lost my dear brother Jim in February, and sorting out his affairs took most of the spring. He left his boat to the sea scouts and a small fortune in unopened tins of paint to us. I had my cataracts done and was shocked to discover the state of the kitchen. Our marrow took second prize at the show, out of two.
    The spare room is always made up, and we do mean it. Wishing you health and happiness in the new year.
    Love, Noreen and Declan
- label: ham
  from: "Mercy Owusu <mercy.owusu@coastalcare.co.uk>"
  subject: "Timesheet"
  attach: ["week 14.jpg"]
  body: |
    Good morning madam, please find my timesheet. Please last week Sunday was not paid, kindly check for me. Thank you.
- label: ham
  from: "Brett Kowalski <brett@kowalskimoving.com>"
  subject: "Re: Move on June 28"
  body: |
    Hi Anita,
    Based on your list, I'd send three guys and the 26 foot truck. We charge $165 an hour and I'd figure five to six hours with the third floor walkup. The piano is an extra $150. Wardrobe boxes are free to borrow on the day. Your new building will want a certificate of insurance, so send me the manager's name. No deposit, just confirm and you're on the calendar.
    Brett
- label: ham
  from: "Ingrid Solberg <ingrid.solberg@fjordkraftverk.no>"
  subject: "Canceled: Weekly status"
  body: |
    Half the team is on winter holiday, so we skip this week. Send me two lines if something is burning.
- label: ham
  from: "Daniela Ionescu <daniela.ionescu.md@gmail.com>"
  subject: "Observership in your department"
  attach: ["CV_Ionescu.pdf"]
  body: |
    Dear Dr. Harper,
    I am a resident in the fourth year of dermatology in Iasi, Romania. After your lecture at the congress in Vienna I asked you a question about hair loss in patients after chemotherapy, and you were so kind to give me your card and to say that I can write.
    I obtained from our national society a small grant for one month of training abroad, and I would like very much to spend it in your clinic, if you accept observers. The grant covers the travel and the accommodation, so it would not exist any cost for the hospital. I am interested especially in trichoscopy and in the new oral treatments, which at us are not yet reimbursed. Any month between February and June would be possible. I have the vaccinations up to date and I can provide a criminal record certificate and a letter from my professor.
    With consideration,
    Daniela Ionescu
- label: ham
  from: "Curtis Bell <curtis.bell@gmail.com>"
  subject: "Wrong Curtis, I think"
  body: |
    Hi Joan,
    I believe you have the wrong address. I've had three lovely messages about the choir trip and one with a deposit form attached, but I live in Arizona and can't sing. Your Curtis probably has a middle initial in there somewhere. I've deleted the form. Didn't want him to lose his seat on the coach because of me. Enjoy Salisbury!
    The other Curtis Bell
- label: ham
  from: "Hui Min <huimin.goh@gmail.com>"
  subject: "ang bao for ah ma"
  body: |
    I PayNow you $200 already, help me pass to her can? My flight only reach on second day. Thanks sis
- label: ham
  from: "Stacy Nguyen <snguyen@bellweatherhr.com>"
  subject: "Reference for Marcus Tull"
  body: |
    Dear Mr. Ferris,
    Marcus Tull has applied for a warehouse supervisor position with us and gave your name as his former manager. Would you have ten minutes for a call this week? If it's easier to reply in writing, I'd just like to confirm his dates of employment, the size of the team he led, and whether you would hire him again. Your comments will be kept in confidence.
    Thank you,
    Stacy Nguyen
- label: ham
  from: "Rolf Imhof <rolf.imhof@bluewin.ch>"
  subject: "Re: [Watch-repair] Inherited Omega - genuine or replica?"
  body: |
    Hello Steve,
    from your photos I can calm you: it is genuine. A fake of this age would never have such a movement inside, the copper coloured calibre 552 is correct and the serial number gives about 1965. The crown is a replacement and the dial has eventually been cleaned once, but this is normal after sixty years. With a Rolex I would be more careful, there are more copies around than originals.
    Please do not wind it further. The oil is since decades dry and each hour of running makes wear. As a first project I would not recommend it, since it was from your father. Buy for twenty dollars some Russian or Chinese movement, take it apart five times, lose the springs in the carpet like we all did, and then decide. For the insurance you can say around 900 dollars.
    Greetings from Biel
    Rolf
- label: ham
  from: "Lorna Bates <lorna.bates@stannes-school.org>"
  subject: "Automatic reply: Spelling list"
  body: |
    School is closed for half term. I'll reply after Monday 3rd. Safeguarding concerns should go to the council's duty line.
- label: ham
  from: "Ahmed Farouk <ahmed.farouk@nilecad.com>"
  subject: "Milestone 2 delivered"
  attach: ["floorplans_rev2.dwg"]
  body: |
    Hello Mr. Robert,
    I finished the second floor and the sections as we agreed. I moved the bathroom door like your wife suggested, really it is better now. One note, the stair in the old drawing is not matching with the photos, can you measure for me the height of one step? When you approve, you can release the 250$ of this milestone. Next week is Eid so I will be off three days.
    Ahmed
- label: ham
  from: "Val Hopkins <val.hopkins@talktalk.net>"
  subject: "Key safe"
  body: |
    Code's the same as last year. Two pouches a day, thyroid pill in a bit of ham. Thank you, you're an angel!
- label: ham
  from: "Devon Price <dprice@citybeat.news>"
  subject: "Reporter hoping to talk about the Elm Street flooding"
  body: |
    Hi Ms. Alvarez,
    I cover city hall for CityBeat and heard you speak at Tuesday's council meeting about your basement. I'm working on a story about the storm drain repairs that were budgeted in 2021 and never done. Would you be willing to talk for fifteen minutes, and perhaps show me the damage? We can start off the record if you prefer. My deadline is Friday noon.
    Thanks,
    Devon Price
- label: ham
  from: "Treasurer, Maple Court HOA <treasurer@maplecourthoa.org>"
  subject: "Special assessment and annual meeting"
  attach: ["Reserve study.pdf", "Proxy.pdf"]
  body: |
    Dear owners,
    I wish I had better news. The engineer's report on the parking deck came back and the repairs can't wait another winter. The lowest of three bids is $186,000. Our reserves can cover a little over half, which leaves about $2,150 per unit. The board looked at a bank loan, but at current interest rates it would add nearly a third to the cost.
    We're proposing a special assessment payable in one lump sum or over twelve months with no finance charge. This needs a vote of the owners, which will take place at the annual meeting on October 15 at seven in the clubhouse. If you can't attend, please sign the proxy and put it under my door. Anyone for whom this would be a real hardship should talk to me privately; we will work something out. I'm paying it too.
    Sincerely,
    Art Feldman, unit 3C
- label: ham
  from: "Minh Tran <minh.tran.au@gmail.com>"
  subject: "Question before I buy your sewing machine"
  body: |
    Hi, I see your post on the community page. I want to buy for my mother, she just come from Vietnam and feel bored at home. Does it can sew thick fabric like jeans? Is the foot pedal and the book included? If everything working I am happy with your price, no bargain. I finish work at 4 and can come to your place any day.
    Thanks, Minh
- label: ham
  from: "smartd <root@tower.lan>"
  subject: "SMART error (CurrentPendingSector) detected on host: tower"
  body: |
    The following warning was logged by the smartd daemon:
    Device: /dev/sdb, 8 Currently unreadable (pending) sectors
    For details see host's SYSLOG.

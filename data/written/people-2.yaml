# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Agnes Toth <toth.agnes@freemail.hu>"
  subject: "Au pair - answer to your advertisement"
  attach: ["reference_Kovacs.pdf", "me.jpg"]
  body: |
    Dear Mrs. Lambert,
    My name is Agnes, I am 22 years old girl from Szeged in Hungary. My cousin Reka, who was by your neighbours last year, told me that you are searching somebody from September. I finished the kindergarten teacher college in this summer and before I start to work I would like to improve my English.
    I have two little brothers and since three years I take care of twins every afternoon, their mother wrote the reference. I can cook simple foods, I have driving licence (but only on the right side until now) and first aid paper. I am not afraid from dogs. In my free time I play on violin and go swimming. I send also one photo like you asked.
    If you think, we could speak on video in the weekend, so the children can see me too.
    Best wishes,
    Agnes
- label: ham
  from: "Phil Garrity <phil@garrityroofing.com>"
  subject: "Estimate - 418 Maple"
  attach: ["Estimate 2291.pdf"]
  body: |
    Mrs. Lowell,
    I got up there this morning. Good news is you don't need a new roof. The leak is the chimney flashing and about six feet of rotten fascia behind the gutter. $1,150 labor and materials, five year warranty on our work. I wouldn't bother filing a claim, it's under your deductible. Weather permitting we could do it the week of the 12th.
    Phil
    Licensed & insured
- label: ham
  from: "Becca <becca.lyle@gmail.com>"
  subject: "HE ASKED"
  attach: ["ring.jpeg"]
  body: |
    I said yes!!! It was his nana's diamond. Don't tell mom yet, we're driving over tonight 💍
- label: ham
  from: "Mail Delivery Service <postmaster@icloud.com>"
  subject: "Delivery Notification: Delivery has failed"
  body: |
    This report relates to a message you sent with the following header fields:
    Subject: Photos from the christening
    Your message cannot be delivered to the following recipients:
    Recipient address: nuala.b@icloud.com
    Reason: Remote SMTP server has rejected address
    Diagnostic code: smtp;552 5.2.2 user is over quota
    Reporting-MTA: dns;ms01.mail.icloud.com (tcp-daemon)
    Action: failed
    Status: 5.2.2
- label: ham
  from: "Tobias Renner <t.renner@kesslerantriebe.de>"
  subject: "AW: Drawing revision C and delivery date"
  attach: ["4410-C.step"]
  body: |
    Hello Mr. Doyle,
    thank you for the fast feedback. I have spoken with our construction department and the tolerance on the shaft can be opened like you proposed. Enclosed you get the actual model. The price stays the same, but the delivery shifts to calendar week 34, because the hardening shop makes company holidays. Please give me until Wednesday a short info if this is acceptable for you, then I send the order confirmation.
    Mit freundlichen Grüßen / Best regards
    i.A. Tobias Renner
    Technical Sales
    Kessler Antriebe GmbH, Industriestraße 12, Aalen
    Managing Directors: Petra Kessler, Jan Kessler | Register court: Ulm
    This e-mail may contain confidential and/or privileged information. If you are not the intended recipient or have received this e-mail in error, please notify the sender immediately and destroy this e-mail. Any unauthorized copying, disclosure or distribution of the material is strictly forbidden.
- label: ham
  from: "Sunita Rao <sunita.rao@gmail.com>"
  subject: "Amma's reports"
  attach: ["lab report.pdf"]
  body: |
    Anna, reports have come. Sugar is 168 fasting, BP is under control. Doctor has increased metformin and told strictly no rice at night, only ragi or two chapatis. She is as usual believing some WhatsApp forward that karela juice will cure it fully. You only talk to her, she listens to you. The 40,000 you transferred got credited, I have paid the insurance premium from that.
    Suni
- label: ham
  from: "Greg Olsen <golsen@tricountyfeed.com>"
  subject: "Out of office"
  body: |
    Gone hunting, back Nov 18. Call the store and ask for Marcy if you need a delivery.
- label: ham
  from: "Masato Inoue <m-inoue@kc.rim.example.jp>"
  subject: "[R-help] Error in lmer: boundary (singular) fit"
  body: |
    Dear list members,
    I am beginner of R and this is my first post. I am analyzing growth of rice seedling in 3 fields. When I run lmer(height ~ fertilizer + (1|field), data = d), above message appears and variance of field becomes zero. Is my result not reliable? I read the help page but I could not understand well. Any advices are appreciated.
    Masato
    [[alternative HTML version deleted]]
    PLEASE do read the posting guide and provide commented, minimal, self-contained, reproducible code.
- label: ham
  from: "Colin Ashby <colin@ashbyfinancial.co.uk>"
  subject: "Notes from our pension review"
  attach: ["Suitability report.pdf"]
  body: |
    Dear Ruth,
    Thank you for the coffee on Monday. To summarise what we agreed: you will retire at the end of March, take £30,000 of your tax-free lump sum to clear the mortgage, and leave the remainder invested. We will move two years' income into cash so that you are not forced to sell shares in a bad market. The annuity quote was better than last year's, but you preferred to look again at seventy.
    The money from your mother's estate can go into your ISA over two tax years, with the rest in Premium Bonds meanwhile. I noticed that the old Prudential policy still names Derek as beneficiary, which I imagine you will want to change; the form is at the back of the report. Nothing needs signing until we meet on the 20th.
    Best wishes,
    Colin
    The value of investments can fall as well as rise.
- label: ham
  from: "Tariq M <tariq.m91@hotmail.com>"
  subject: "Corolla 2014"
  body: |
    Salam brother, car is still for sale? Any accident? How many owner? I can come today after 5 with my mechanic.
- label: ham
  from: "Lindsay Crowe <lcrowe@fairview.k12.or.us>"
  subject: "Noah won the science fair!"
  body: |
    Dear Mr. and Mrs. Pruitt,
    I wanted you to hear it from me: Noah's worm bin project was selected as the fifth grade winner! He gets a ribbon and a $25 bookstore voucher, and he's eligible to go on to the district fair on April 6. There's no entry fee, but I need the permission slip in his folder back by Thursday. Could the worms please go home before spring break?
    Ms. Crowe
- label: ham
  from: "Camille Roux <camille.roux@atelier-nacre.fr>"
  subject: "Contract for the illustrations"
  attach: ["cession_droits_EN.pdf"]
  body: |
    Hello Josh,
    As convened by phone, here is the contract for the twelve drawings. I have modified the article 4, so the rights are for five years and only for Europe. We pay the half at the signature and the half at the delivery. Can you precise me your VAT number? If all is ok for you, put your initials on each page. We are very enthusiastic of the first sketches!
    Good day,
    Camille
- label: ham
  from: "Marcus Hale <marcus.hale@gmail.com>"
  subject: "Things you'll need if anything happens"
  body: |
    Ellie,
    Not being morbid, but with the surgery on the 14th I want this written down. The will is with Janet at Pruitt & Cole, and there's a copy in the gray filing cabinet under W. You're the executor and you have power of attorney. Life insurance is through work, call HR and they'll start the claim.
    All my passwords are in Bitwarden. The master password is in a sealed envelope in the safe deposit box at the credit union, and the key is taped inside the piano bench. The mortgage and utilities are on autopay from checking. Your uncle owes me two thousand dollars; let it go. Grandpa's gold coins are worth less than he claimed, so just split them with your brother.
    The surgeon does three of these a week and says I'll be home by Friday, complaining. Feed the fish.
    Love, Dad
- label: ham
  from: "MAILER-DAEMON@yahoo.com"
  subject: "Failure Notice"
  body: |
    Sorry, we were unable to deliver your message to the following address.
    <dottie_m44@aol.com>:
    554: 30 Sorry, your message cannot be delivered. This mailbox is disabled (554.30).
- label: ham
  from: "Irina Volkova <irina.volkova.piano@gmail.com>"
  subject: "Lessons in November and payment"
  body: |
    Dear Sarah,
    Lucy played very good this week, left hand is much more free. Please buy for her Grade 3 book and remind to count loud. In November we have four lessons, it is 120 pounds, plus 18 for exam accompanist which I paid already. Pupils' concert will be 7 December in church hall, grandparents are welcome. And please, nails must be short!
    Irina
- label: ham
  from: "Dev Patel <dev.patel@northquay.co>"
  subject: "Are you at your desk?"
  body: |
    Left my pass in the meeting room and I'm stuck in the stairwell on 3. Rescue please
- label: ham
  from: "Beatriz Lozano <blozano@ecologia.umar.mx>"
  subject: "[ECOLOG-L] Paid field assistants, sea turtle nesting season"
  body: |
    Dear colleagues,
    Our laboratory is looking for three field assistants for the coming nesting season on the coast of Oaxaca, from July to November. The work consists in night patrols of the beach, tagging and measuring females, relocating nests in risk and entering data. You will walk around twelve kilometers each night on soft sand, with heat and many mosquitoes.
    No previous experience is required, since we give training in the first week, but basic Spanish is very helpful. We offer a monthly stipend of 9,000 pesos, shared housing and food. Unfortunately we cannot cover the flights. Students may use part of the data for a thesis.
    To apply, send in a single PDF a letter of motivation, CV and names of two references before April 15. Please circulate among your students.
    Dra. Beatriz Lozano
    To manage your ECOLOG-L subscription, visit the list's settings page.
- label: ham
  from: "Ted Nowak <tednowak@sbcglobal.net>"
  subject: "Fence between our yards"
  body: |
    Hi, I'm Ted, in the green house behind you. We haven't met, but the HOA directory had your address. Saturday's wind took down two panels of the fence we share. I got a price of $640 to replace them and the post. Would you be open to going halves? No pressure, I know you just closed on the place. Also help yourself to any plums on your side.
- label: ham
  from: "Zanele Dube <zanele@dubeattorneys.co.za>"
  subject: "Transfer of Erf 2210 lodged"
  body: |
    Good day Mr Naidoo
    I trust you are well. We received the rates clearance certificate and lodged your transfer at the Deeds Office this morning. Registration normally takes eight to ten working days. On that day the bond will be cancelled and the net proceeds paid to the account you verified at our offices. Kindly leave the keys and gate remotes with the agent.
    Regards
    Zanele Dube, Conveyancer
- label: ham
  from: "Kit <kit.sandoval@gmail.com>"
  subject: "tickets"
  body: |
    Got them!! Row F, $62 each with fees. Venmo me whenever. I was 4,000th in the queue
- label: ham
  from: "Hassan El-Sayed <h.elsayed@eng.deltau.edu.eg>"
  subject: "Recommendation letter - deadline is near"
  attach: ["Statement of purpose.docx"]
  body: |
    Dear Dr. Morrison,
    Peace be upon you, I hope you and your respected family are in the best condition. I am Hassan who made the summer internship in your lab two years ago, on the solar inverter. In October you kindly accepted to write for me a recommendation to the scholarship in Delft. The system is showing me that the letter is not yet uploaded, and it will close on Sunday at midnight.
    I know how much your time is precious and I am shy to remind you. Maybe their link went to your junk folder; I pressed now the button to send it another time. To make it easy I attached my statement and a small list of what I did with you. If you are not able, please just inform me and I will totally understand.
    Thanks in advance and my regards to Mr. Kevin in the workshop.
    Hassan
- label: ham
  from: "Hannah Birch <hannah.birch@westmoor.nhs.uk>"
  subject: "Food diary feedback"
  attach: ["Low FODMAP reintroduction.pdf"]
  body: |
    Hi Daniel,
    Thanks for sending the diary. The bloating does seem to follow onion and wheat rather than dairy, so you can bring yoghurt back in. Please don't stay on the strict diet beyond six weeks, and I wouldn't spend money on the detox tea or the supplements you mentioned. Your weight is stable, which is what we want. I'll phone on the 22nd as planned.
    Hannah, Gastroenterology Dietitian
- label: ham
  from: "Jeroen de Wit <jeroen@dewit-it.nl>"
  subject: "Re: [Postfix-users] mail to gmail lands in spam"
  body: |
    > I have SPF, what else do they want?
    Your DKIM selector gives NXDOMAIN here, and the PTR of your IP still points to the hoster. Fix those two first. After that, publish a DMARC record with p=none and look to the reports for a week. If it then still goes wrong, post postconf -n and the complete headers of a test message. Paying for delisting is never needed.
    Groet, Jeroen
- label: ham
  from: "Wendy Tan <wendy.tan@seletarmarine.sg>"
  subject: "Remittance advice - Aug"
  attach: ["RA_0825.pdf"]
  body: |
    Hi Alice, payment for inv 3310 and 3324 done by GIRO today. Less credit note 77. Pls check and acknowledge. Thks
- label: ham
  from: "Julian Frey <julian.frey@posteo.net>"
  subject: "Ten years"
  body: |
    My darling,
    You're asleep upstairs and I leave for the airport in an hour, so this will have to do instead of a card. Ten years ago tonight I was sitting in that terrible tapas bar, certain that the beautiful woman from the dating app had taken one look through the window and gone home. Then you came in soaking wet, carrying a bicycle wheel.
    I was lonelier then than I knew. I didn't expect to find someone who would make even the supermarket fun, or sit up with me all those nights when Mum was dying. I love you more now than I did at the wedding, and I still fancy you rotten. I'm sorry to be away for it.
    Keep Saturday free. Your sister has the kids overnight and there's something behind the flour in the top cupboard.
    All my heart,
    J
    PS bins
- label: ham
  from: "Mimecast Postmaster <postmaster@aldgatepartners.com>"
  subject: "Your message couldn't be delivered"
  body: |
    The message you sent to r.finch@aldgatepartners.com couldn't be delivered because it exceeds the size limit set by the recipient's organization.
    Subject: Site photos, all floors
    Message size: 48.2 MB
    Maximum permitted: 35 MB
    Further information: 554 5.3.4 Message too big for system. Try removing or compressing the attachments and sending it again. This is an automated notification from the mail gateway.
- label: ham
  from: "Maricel Santos <maricel.santos84@yahoo.com>"
  subject: "Request for leave po"
  body: |
    Good evening Ma'am,
    Sorry to message late. May I ask if I can take my vacation on May 10 to 24? My eldest will graduate from nursing and I promised I will be there. My friend Jenny can be my reliever for Lolo, she knows already his medicines and the insulin. Also if it's okay, may I advance one week of my salary for the ticket. Thank you so much and God bless.
    Maricel
- label: ham
  from: "Stu Harding <stu@hardingmotors.co.uk>"
  subject: "Fiesta MOT"
  body: |
    Failed on a front spring and one tyre. £196 all in, retest free. Shall I go ahead?
- label: ham
  from: "Nora Quinlan <editor@thelanternreview.org>"
  subject: "Your story 'Low Water'"
  attach: ["contributor agreement.pdf"]
  body: |
    Dear Adaeze,
    Congratulations! I'm very pleased to tell you that "Low Water" has been chosen as the winner of our short fiction prize, from just over four hundred entries. The judge said she read the ferry scene three times and then read it aloud to her husband. The award is $500 and publication in the autumn issue, along with two contributor copies.
    Could you confirm that the story is still available, and withdraw it from anywhere else you've submitted? The attached agreement gives us first serial rights only; everything reverts to you on publication. I have a few small line edits, mostly commas, and one question about the brother's age, which seems to change on page nine. I'll also need a short bio. Please keep the news to friends and family until we've written to the other finalists.
    With admiration,
    Nora Quinlan
- label: ham
  from: "Andrei Popescu <andrei.popescu.cj@gmail.com>"
  subject: "Warehouse job - from Mihai"
  attach: ["CV Andrei.pdf"]
  body: |
    Hello Mr Steve, my name is Andrei. Mihai from night shift told me you need one more person and to write you direct. I have forklift licence, reach and counterbalance, and 4 years experience at picking. I have settled status and own car. I can start immediately, any shift, also weekends. I put my CV here. Thank you for your time and have a nice day.
- label: ham
  from: "Laura Kim <lkim@pacificcrestcpa.com>"
  subject: "2024 return ready for review"
  body: |
    Hi Ben and Ali,
    Your return is finished. You're getting a federal refund of $1,842 and owe the state $213. The difference from last year is mostly the daycare credit. I still need the cost basis for the stock Ben sold in June, so I've used the figure from the old statement for now. Drop by to sign the 8879, or I can mail it. Our fee is the same as last year.
    Laura
- label: ham
  from: "Sean Mulcahy <sean.mulcahy@ardent.ie>"
  subject: "Declined: Sprint retro"
  body: |
    Clashes with the dentist, sorry. My one item: flaky tests are eating our Fridays.
- label: ham
  from: "Bjorn Eide <bjorn.eide@online.no>"
  subject: "[Woodturners] Hello from new member, and a question on green birch"
  body: |
    Hello all,
    I have been reading here for some months and think it is time to present myself. I am a pensioned ferry engineer from the west coast of Norway, and I inherited a lathe from my father in law together with a box of tools I do not know the names of. So far I have made seven candlesticks and a lot of firewood.
    Now to my problem. The neighbour took down a big birch and I have turned some bowls while the wood was fresh. They look very fine for two days and then they crack, always from the end grain. I have tried paper bag with shavings and also the microwave, which my wife has now forbidden. How thick do you leave the walls when rough turning? And is the wax sealer worth the money, or can I use ordinary wood glue?
    Greetings, Bjorn
- label: ham
  from: "Tina Russo <tina.russo@verizon.net>"
  subject: "Need a huge favor tomorrow"
  body: |
    Deb, I hate to ask on such short notice. They moved Frank's colonoscopy up to 7 am and they won't release him without a driver, so I can't get Gianna to the bus. Could I drop her at your house at 6:15? She'll have eaten. Her inhaler is in the front pocket of her backpack. I owe you big time, lasagna at the very least.
    T
- label: ham
  from: "Mail Delivery System <mailer-daemon@gmx.net>"
  subject: "Mail delivery failed: returning message to sender"
  body: |
    This message was created automatically by mail delivery software.
    A message that you sent could not be delivered to one or more of its recipients. This is a permanent error. The following address(es) failed:
    choir-altos@stmarys-hexam.org.uk:
    domain has no valid mail exchangers
    --- The header of the original message is following. ---
    Subject: Rehearsal moved to Wednesday
    MIME-Version: 1.0
    Content-Type: text/plain; charset=UTF-8
- label: ham
  from: "Ayesha Khan <ayesha.khan@lumenhealth.pk>"
  subject: "Salary slip required"
  body: |
    Dear Bilal Sb, kindly share my last three salary slips, bank is asking for the car loan. Thanks.
- label: ham
  from: "Peter Lang <peter.lang@hollowayins.com>"
  subject: "RE: Water damage claim 55-20817"
  body: |
    Mrs. Avila,
    Thanks for the photos and the plumber's report. I spoke with the adjuster and the kitchen floor and lower cabinets are covered, though the dishwasher itself is not. They've approved $6,380 less your $1,000 deductible. Because there's a mortgage, the check will be payable to both you and the lender, so call them about endorsing it. Keep your receipts for meals while the kitchen is out of use, and don't throw away the old flooring until the contractor has measured.
    Peter Lang, CIC
    Senior Account Manager
    Holloway Insurance Agency
    Auto | Home | Life | Business
    Office 555-0142 | Fax 555-0143
    Please note that coverage cannot be bound, altered or cancelled by email or voicemail. This communication, including attachments, is for the exclusive use of the addressee and may contain proprietary or confidential information. If you are not the addressee, delete it and notify us.
- label: ham
  from: "Eleni Papadaki <eleni@villathalia.gr>"
  subject: "Your stay in September"
  body: |
    Kalimera Mrs Judith,
    We are so happy you come again! I keep for you the same room with the lemon tree, 8 to 19 September. For you the price is like last year, 55 euro with breakfast, and no need deposit, you are family now. Manolis will take you from the port, only tell me which boat. You forgot a blue jacket, I have it washed.
    Many kisses, Eleni
- label: ham
  from: "Arjun S <arjun.s.codes@gmail.com>"
  subject: "[dev] Interested in contributing - good first issue?"
  body: |
    Hello everyone,
    Myself Arjun, third year CS undergraduate. I have been using the library for my college project and would love to contribute. I have built it from source and all tests are passing except two timezone ones. I saw the ticket about CSV export dropping the header row. Is anybody working on it, or can I take it up? Also do I need to sign the CLA before raising the PR?
    Thanks
- label: ham
  from: "Mom <lindaharper55@gmail.com>"
  subject: "check"
  body: |
    Put your birthday money in the mail today. Spend it on something fun, NOT bills. Love you sweetheart
- label: ham
  from: "Fiona Strachan <fiona@kinlochallotments.org.uk>"
  subject: "AGM notice, rents and water"
  attach: ["Agenda.docx", "Accounts 2024.xlsx"]
  body: |
    Dear plot holders,
    The annual general meeting will be at 7.30 on Thursday 6 February in the bowling club. The agenda and treasurer's accounts are attached. We need twenty members for a quorum, and last year had to fetch two from the bar. Nominations for secretary should reach me a week beforehand, as Moira is standing down after eleven years.
    Rents are now due: £42 for a full plot and £24 for a half. Cheque, cash in an envelope or bank transfer with your plot number as the reference. Anyone who has not paid by the end of March will get one final reminder, after which the plot is offered to the waiting list.
    The padlock code changes on the first of the month; ask any committee member. The water stays off until the frosts are over. Seed potatoes have arrived and are in the hut.
    Fiona
- label: ham
  from: "Somchai P. <somchai.p@siamtextile.co.th>"
  subject: "Auto reply : Songkran holiday"
  body: |
    Dear all, our office close 12-16 April for Songkran festival. I will reply your email when come back. Sorry for inconvenient.
- label: ham
  from: "Rachel Dunn <rachel.dunn@gmail.com>"
  subject: "can I set you up with someone"
  body: |
    Before you say no: his name is Adam, he works with Pete, he's 41, single, divorced ages ago and has a very old greyhound. He saw you in our barbecue photos and asked who you were. Not a blind date exactly, I'd just have you both to the pub quiz and you can ignore him if you like. You did say you were done with Hinge. Tuesday?
    R x
- label: ham
  from: "Luis Cardenas <luis@cardenaslandscape.com>"
  subject: "invoice for april"
  attach: ["april.pdf"]
  body: |
    Hi Mrs Kathy this is Luis. I send the invoice for april, 4 cuts and the mulch, total 310. Also is pending 60 from march, maybe you forget no problem. One sprinkler by the driveway is broke, I can change it for 25 if you want. Next week we come thursday because the rain. You can leave the check under the mat like always. Thank you
- label: ham
  from: "Alison Wray <a.wray@history.dunholm.ac.uk>"
  subject: "CFP: Debt, Credit and Fortune in the Early Modern World"
  body: |
    Dear list,
    Proposals are invited for a two-day conference at Dunholm on 3-4 April. We hope to bring together historians of law, trade and the household to ask how ordinary people borrowed, lent, inherited and lost money between 1500 and 1800. Papers might address pawnbroking, dowries and widows' portions, state lotteries, bankruptcy, debtors' prisons, counterfeit coin or the language of trust and reputation.
    Please send an abstract of 300 words and a brief biography by 30 November. We particularly welcome postgraduate and early career researchers, for whom the registration fee will be waived and a small number of bursaries are available. There will be a handling session in the cathedral archives on the first afternoon. We intend to propose an edited volume afterwards.
    Best wishes,
    Alison
    ########################################
    To unsubscribe from the EARLY-MODERN list, use the JiscMail subscriber's corner.
- label: ham
  from: "Home Assistant <ha@millfield.family>"
  subject: "Freezer temperature warning"
  body: |
    Garage freezer has been above -12 °C for 30 minutes. Current reading: -8.4 °C. Door sensor: open.
- label: ham
  from: "Gustavo Lima <gustavo.lima@tecvale.com.br>"
  subject: "RES: Access to the staging"
  body: |
    Hi Kate,
    I tried now and still appears "account locked". I think I digited the wrong password many times because my keyboard was in Portuguese. Can you reset for me, please? It is a little urgent, I pretend to make the demo for the client at 14h. Other thing: tomorrow is holiday here, so I will not participate of the daily.
    Att,
    Gustavo
- label: ham
  from: "Jo Whitfield <jo.whitfield@gmail.com>"
  subject: "Re: [Freecycle] OFFER: cot and stair gate"
  body: |
    Yes please, if not already taken! Baby due in March. I can collect any evening.
- label: ham
  from: "Martin Oakes <m.oakes@kingsleyrecruit.co.uk>"
  subject: "Interview confirmed - Thursday 10am"
  attach: ["Job description.pdf"]
  body: |
    Hi Sunita,
    Good to catch up earlier. You're confirmed for Thursday at ten with Brenda Cole, the finance director, at their Reading office. Allow ninety minutes, as there's a short Excel exercise on reconciliations. Visitor parking is behind the building. They liked the systems migration on your CV, so have an example ready of something that went wrong and how you fixed it.
    I've told them you're on a month's notice and looking for £46k with two days from home, and they didn't blink. If salary comes up, feel free to refer it back to me. Give me a ring when you come out and let me know how it felt.
    Good luck!
    Martin Oakes | Principal Consultant, Accountancy
    Kingsley Recruitment Ltd, registered in England and Wales
    We process candidate data in line with our privacy notice. This email is intended only for the named recipient.
- label: ham
  from: "Oksana Melnyk <oksana.melnyk.ua@gmail.com>"
  subject: "About Danylo's lunch money"
  body: |
    Dear Mrs Taylor,
    I am mother of Danylo from class 3B. I received message that we have debt 14 pounds for dinners, but I cannot enter in the payment application, it says my activation code is expired. Can I give cash in envelope? Also he tells that on Friday children must come in costume from book. Is it true or he invented? Sorry, all is new for us.
    Thank you, Oksana
- label: ham
  from: "Bill Strand <wstrand@charter.net>"
  subject: "Re: [Coins-L] Is this 1921 Morgan worth grading?"
  body: |
    Probably not, Ken. They struck millions and yours has been cleaned, you can see the hairlines on the cheek. It's worth about the silver in it, and grading would cost more than that. Keep it because it was your dad's. The gold quarter eagle in your second picture is another matter. Don't polish it, and don't take it to one of those hotel buyers.
    Bill
- label: ham
  from: "Emre Yildiz <emre@yildizdesign.studio>"
  subject: "logo files"
  attach: ["logo_final.zip"]
  body: |
    Hi Dana, all formats are in the zip, with darker green like you wanted. Payment arrived, thank you!
- label: ham
  from: "Catherine Moyo <catherine.moyo@gmail.com>"
  subject: "Funeral arrangements for Sekuru"
  body: |
    Dear family,
    Thank you all for your calls and prayers since Tuesday. After discussing with the elders, we have agreed that Sekuru will be laid to rest at the rural home on Saturday the 15th, next to Gogo. The church service will be in town on Friday at two. Those flying from the UK should send their arrival times to Tendai, who is arranging transport.
    The funeral policy covers the casket and the hearse. We still need about 1,800 US dollars for the bus, tent and food, and the suggestion is a hundred from each working grandchild, but nobody must borrow for this. Rudo is keeping the book, as she did for Gogo, and will account for every contribution. Matters of the house and the cattle will wait until after the memorial.
    Please send me any photographs for the programme by Wednesday night.
    With love,
    Cathy
- label: ham
  from: "Mailman <cycling-club-bounces@lists.ridgeway.org>"
  subject: "Your message to Cycling-club awaits moderator approval"
  body: |
    Your mail to 'Cycling-club' with the subject
    Sunday route and cafe stop
    Is being held until the list moderator can review it for approval.
    The reason it is being held:
    Message body is too big: 812044 bytes with a limit of 200 KB
    Either the message will get posted to the list, or you will receive notification of the moderator's decision.
- label: ham
  from: "Anil Gurung <anil.gurung@himalpaths.com.np>"
  subject: "Re: Trek in October for 2 persons"
  body: |
    Namaste David sir,
    Thank you for remember me. Yes I am free from 12 October. For Langtang 9 days the cost is 620 dollar each, including permit, jeep, teahouse and one porter. You can pay after you arrive Kathmandu. Please ask your doctor about Diamox tablet and make insurance with helicopter rescue. Sleeping bag I can borrow you. Say hello to madam, I hope her knee is good now.
    Anil
- label: ham
  from: "Priscilla Webb <pwebb@stanhope.edu>"
  subject: "Room change"
  body: |
    Today's faculty meeting is in Baker 210, not the library. Same time. There will be sandwiches.
- label: ham
  from: "Henrik Dahl <henrik.dahl@gmail.com>"
  subject: "Thank you for the blog post about the dishwasher"
  body: |
    Hi,
    You don't know me, but your post from 2019 about error E15 just saved me 400 euros. I tilted the machine as you described and out came half a liter of water. One addition for other readers: on newer models the screws are Torx 20. The link to the gasket is dead by the way. Do you have a tip jar somewhere? I would like to buy you a beer.
    Henrik in Aarhus
- label: ham
  from: "Simone Achebe <s.achebe@harbourtrust.org>"
  subject: "Grant outcome - community kitchen"
  attach: ["Award letter.pdf", "Grant conditions.pdf"]
  body: |
    Dear Yusuf,
    I am delighted to inform you that the trustees met yesterday and approved your application in full. The award is £18,400 over two years, towards the coordinator's wages and the new extractor. Those who visited in May were particularly struck by the number of older men who now come to cook.
    The funds will be released in four instalments. Before the first, we need the acceptance form signed by two members of your committee, your latest safeguarding policy and confirmation that the landlord has agreed to the works. We ask for a short report every six months; two pages is plenty, and we are as interested in what did not work as in what did. If your budget changes, just ring me.
    Congratulations to everyone involved.
    Simone Achebe
    Grants Officer, The Harbour Trust
    A company limited by guarantee and a registered charity
- label: ham
  from: "Jake Moreno <jmoreno4@students.calder.edu>"
  subject: "extra credit?"
  body: |
    hey professor, im at an 89.4, is there anything i can do to get to an A? need it for my scholarship. thanks
- label: ham
  from: "Ruta Kazlauskiene <ruta@rutaclean.co.uk>"
  subject: "Price change from January"
  body: |
    Dear Mrs Patel,
    I want to let you know early that from January my price will be 17 pounds for hour instead of 15. I did not change it three years but petrol and products are now very expensive. Your day stays Tuesday. If you want oven cleaned before Christmas I have time on 17th. Also the hoover bags are finished and the alarm was beeping about battery.
    Thank you, Ruta
- label: ham
  from: "Nick Farrow <nick.farrow@gmail.com>"
  subject: "Re: how did the appointment go"
  body: |
    Less embarrassing than I'd feared. He says it's very common after prostate surgery and has given me sildenafil, which is just generic Viagra, plus pelvic floor exercises. The main thing is that the PSA is undetectable. Sue cried in the car park. Thanks for nagging me to go, and for telling me about yours. I should be fit for nine holes by May.
    Nick
- label: ham
  from: "Teresa Molina <tmolina@redfernlogistics.com>"
  subject: "Automatic reply: Carrier rates"
  body: |
    Teresa Molina is no longer with Redfern Logistics. This mailbox is not monitored. Please direct inquiries to dispatch@redfernlogistics.com.
- label: ham
  from: "Xiaoling Zhou <xlzhou@mail.jnpu.edu.cn>"
  subject: "Ask for the code of your paper"
  body: |
    Dear Dr. Brandt,
    Sorry to bother you in your busy schedule. I am a second year postgraduate and my research direction is glacier remote sensing. Recently I have carefully read your article about crevasse detection and it gave me a lot of inspiration. I tried to reproduce Table 3, but my accuracy is always 6 percent lower than yours. I guess the difference is in the cloud mask, which the paper only mentions by one sentence.
    The GitHub address in the footnote shows 404 now. I wonder if it is convenient for you to share the preprocessing script, or only tell me the threshold value? I promise it will be used only for academic purpose and I will cite your work. If it is not convenient, it doesn't matter.
    Looking forward to your reply. Wish you a happy life and smooth work!
    Xiaoling Zhou

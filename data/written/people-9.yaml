# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Giulia Ferraro <g.ferraro@studioferraro.it>"
  subject: "Succession of your uncle Vito - the house in Puglia"
  attach: ["power of attorney bilingual.pdf"]
  body: |
    Dear Mr. Caruso,
    I make reference to our video call of last week with you and your sister. I have done the searches at the land registry and I confirm that your uncle was owner of the house for the entire, and of the olive grove only for one third. There are no mortgages. I must however inform you that the veranda was built without permit, and before selling it will be necessary to regularize it, with a fine of about 2,000 euros.
    In the postal account remain 6,700 euros, which will be more or less absorbed by the taxes and the arrears of water. So, as I told you, it is not an inheritance that will change your life! For proceeding I need the attached proxy, signed in front of a notary in Melbourne and with apostille. The neighbour continues to keep the keys and to feed the cat.
    Best regards,
    Avv. Giulia Ferraro
- label: ham
  from: "Ben T <bentaylor04@gmail.com>"
  subject: "PS5"
  body: |
    hi is this still for sale, does it come with both controllers? my dad can drive me over saturday
- label: ham
  from: "Diane Kessler <dkessler@prairiemutual.com>"
  subject: "Open enrollment ends Friday - a few of you haven't finished"
  body: |
    Hi folks,
    If you're getting this, the system shows you haven't made your benefits elections yet. Medical and dental will roll over if you do nothing, but the flexible spending account will not, and every year somebody is sad about that in January. Please also check your life insurance beneficiary. I'll be in the break room Thursday from eleven to two with my laptop if you want help.
    Diane
- label: ham
  from: "Oleh Marchenko <oleh.marchenko@gmail.com>"
  subject: "[Arduino-users] Relay resets my board when pump starts"
  body: |
    Good day to everyone,
    It is my first project, so please do not beat me strongly. I am making automatic watering for tomatoes of my mother. I have Uno, soil sensor, relay module and small pump for 12 volts. Separately everything works. But when relay switches the pump, in half of cases the board restarts and on the display appear hieroglyphs.
    All is powered from one adapter 12V 1A, the board through the barrel connector. Wires to the pump are about two meters and lie together with sensor wires. I tried to add delay in the code, it did not help. In one video they say to put a diode, in other a capacitor, but they don't explain where exactly and which nominal. I attach no photo because I am ashamed of my soldering. Can somebody explain for a person who by profession is a dentist?
    Thank you in advance,
    Oleh
- label: ham
  from: "Ffion Rees <ffion.rees@cwmcouncil.wales>"
  subject: "Ateb awtomatig / Automatic reply"
  body: |
    I'm on annual leave until 2 June. Freedom of information requests should be sent to the corporate team, as this inbox isn't monitored.
- label: ham
  from: "Walter Briggs <wbriggs@briggsbooks.com>"
  subject: "Re: My late husband's books"
  body: |
    Dear Mrs. Ames,
    Thank you for letting me spend the afternoon in his study. Most of the collection is good reading copies, for which I can offer $600 and do the carrying. The signed Steinbeck is different. It could bring several thousand dollars at auction, more than I could fairly pay you, and I've written down the name of someone to call. Please take your time. I found a letter in the Thoreau and left it on the desk.
    Walter Briggs
- label: ham
  from: "Nadeesha Perera <nadeesha.perera@gmail.com>"
  subject: "Application for Graduate Engineer - Water"
  attach: ["Nadeesha Perera CV.pdf", "Cover letter.pdf"]
  body: |
    Dear Mr. McAllister,
    I wish to apply for the graduate position advertised on your careers page. I completed my Master of Engineering in Adelaide in July with a distinction average, and before that I worked two years for the water board in Sri Lanka, where I was involved in leak detection and in supervising the laying of a distribution main in a hilly area.
    My research project was on modelling of stormwater in older suburbs, and I used your firm's published flood study as my baseline, which is how I came to know about you. I am familiar with the usual hydraulic packages and I am comfortable in both site and office. I hold a graduate visa with full working rights for three more years and a driver's licence, and I am willing to relocate to a regional area. My referees have agreed to be contacted.
    Thank you for considering my application.
    Yours sincerely,
    Nadeesha Perera
- label: ham
  from: "Chloe <chloe.winters@icloud.com>"
  subject: "pics from saturday"
  attach: ["IMG_0912.HEIC", "IMG_0915.HEIC"]
  body: |
    You look so hot in the second one, use it for your profile!! Delete the one of me eating
- label: ham
  from: "Barracuda Email Gateway <postmaster@tri-valleyhealth.org>"
  subject: "**Message you sent blocked by our bulk email filter**"
  body: |
    Your message to: volunteers@tri-valleyhealth.org
    was blocked by our mail filter. The email you sent with the following subject has NOT BEEN DELIVERED:
    Subject: Saturday gift shop shift
    Reporting-MTA: dns; gateway.tri-valleyhealth.org
    Action: failed
    Status: 5.7.1
    Diagnostic-Code: smtp; 550 5.7.1 Message content rejected
    If you believe this is an error, please telephone the department you were trying to reach.
- label: ham
  from: "Howard Tennant <howard.tennant@gmail.com>"
  subject: "Investment club - minutes and September meeting"
  attach: ["Valuation Aug.xlsx"]
  body: |
    Dear members,
    Nine of us met at the Red Lion on Tuesday, with apologies from Sheila and Bob. The treasurer reported that the portfolio stands at £31,240, making each unit worth £1.87. We are up four percent on the year, and would have been up nine had we bought an index fund and stayed at home, as Margaret again pointed out.
    It was agreed to take our profit on the defence shares, hold the supermarket for the dividend, and finally sell the lithium miner, which Geoff accepts is not about to soar. A proposal to put £500 into cryptocurrency was defeated by seven votes to two. Monthly subscriptions remain £25; two standing orders have not arrived, and I shall have a quiet word.
    Next time Anil will present on pharmaceutical stocks. Please let me have your choices for the annual dinner, beef or hake, by the 20th.
    Howard
- label: ham
  from: "Thandi Zulu <thandi.zulu@gmail.com>"
  subject: "Stokvel this month"
  body: |
    Hi ladies,
    It's Nomsa's turn for the payout this month, so please have your R500 in by Friday. Eight have paid so far, I won't name the other four, you know yourselves. We meet at my place on Saturday at two, bring a plate. We also need to decide about December groceries, whether we buy in bulk again or just share the cash.
    Thandi
- label: ham
  from: "Rafael Souza <rafael@pixelnorte.com.br>"
  subject: "site is up"
  body: |
    Hi Tom, the site is back. Was only the certificate expired. I put auto renew now. No charge for this one.
- label: ham
  from: "Anneli Tamm <anneli.tamm@tartumuuseum.ee>"
  subject: "Loan agreement for the two maps"
  attach: ["Loan agreement.pdf", "Facility report.pdf"]
  body: |
    Dear Dr. Pemberton,
    We were very happy to receive the positive decision of your trustees. I am sending the loan agreement in two languages and our facility report. The insurance value is written as you indicated, 85,000 pounds for both maps together, and it will be covered by state guarantee from nail to nail.
    Your conservator asked about the light. In this hall we have no windows and can keep 50 lux, and the humidity in the showcase stays between 45 and 55 percent also in winter. We will pay the crate, the transport and the travel of your courier, including three nights in hotel and daily allowance. Could you let me know her name for the tickets?
    For the catalogue we would need the high resolution images latest by 1 March, and the exact wording of the credit line. You are of course warmly invited to the opening.
    With best wishes,
    Anneli Tamm, Registrar
- label: ham
  from: "Scott Raines <sraines@rainesfence.com>"
  subject: "Second reminder, invoice 3092"
  attach: ["3092.pdf"]
  body: |
    Mr. Whitley,
    We finished your fence on August 8 and the balance of $2,260 is now 45 days past due. I came back and rehung the gate like you asked, and your wife said it was fine. If something else is wrong, tell me and I'll fix it. Otherwise I'd appreciate a check this week. We're a three man outfit and I've already paid for the cedar.
    Scott Raines
- label: ham
  from: "Opa <h.brinkmann@gmx.de>"
  subject: "Happy birthday"
  body: |
    Dear Lily, all the best to your 12th birthday! We have sent Mama 50 euro for you. Come soon again. Oma and Opa
- label: ham
  from: "Gemma Rowntree <gemma@rowntreefitness.co.uk>"
  subject: "Your check-in, week 8"
  body: |
    Hi Paul,
    Thanks for sending your numbers. I know you're fed up that the scales haven't moved for a fortnight, but your waist is down another two centimetres and you've just deadlifted your own body weight, so I'm not remotely worried. You've lost five kilos since we started. That's fat loss at a pace you can keep up.
    Looking at the food log, weekdays are spot on and then Friday night undoes about half of it. I'm not going to tell you to give up the pub. Try eating before you go and stopping at three pints. And no, you don't need the testosterone booster your brother-in-law is taking; if you're really that tired, see your GP and get some bloods done.
    I've swapped the lunges for step-ups because of your knee. Tuesday is the last session of this block, so let me know if you'd like another ten.
    Gemma
- label: ham
  from: "Murat Ozkan <murat.ozkan@gmail.com>"
  subject: "Is the shop for rent still empty?"
  body: |
    Hello Mrs. Greenwood,
    I saw your paper on the window of the old butcher in Mill Street. I am barber, working eight years for other people, and now I want to open my own place. How much is the rent and how many years is the contract? Is there water connection in the front room? I have savings for deposit and my boss will give reference, he knows about it. Monday is my off day if I can look inside.
    Murat
- label: ham
  from: "Lisa Okada <lokada@fieldstonearch.com>"
  subject: "Tentative: Site walk"
  body: |
    Depends on jury duty. I'll know Monday night. Someone else should bring the hard hats.
- label: ham
  from: "Bernadette Quigley <b.quigley@stcolumbas.ie>"
  subject: "Class of 1985 - forty years!"
  body: |
    Dear all,
    You're receiving this because somebody who sat beside you in school gave me your address. Believe it or not it's forty years in June since the Leaving Cert, and a few of us thought we should mark it while we can still dance. We've provisionally booked the function room in the Abbey Hotel for Saturday the 21st. Dinner would be forty-five euro a head, no partners, and the principal has offered a tour of the school that afternoon, including the bicycle shed.
    We've found sixty-one of the seventy-four. Still missing are the Hegarty twins, Nuala Burke, last heard of in Boston, and Attracta Walsh. Sadly four of the girls have died, and we'll remember them at a short Mass. Just reply yes, no or maybe for now; I'm not collecting money until Easter. Old photographs are very welcome, the worse the perm the better.
    Bernie Quigley (Moran as was)
- label: ham
  from: "Hung Le <hung.le.nails@gmail.com>"
  subject: "tax paper"
  attach: ["1099.jpg", "receipts.pdf"]
  body: |
    Hi Miss Laura, I send the paper you ask. One is from the bank and one is all receipt for supply. Last year I also send money to my mother in Vietnam, 6000, can I deduct or no? My daughter start college in August, she have a form too but she lost it, she will ask the school. Please tell me how much I owe so I can prepare. Thank you.
- label: ham
  from: "Alex Rudd via mutt-users <mutt-users@mutt.org>"
  subject: "Re: Gmail login stopped working"
  body: |
    You need an app password or OAuth now; the ordinary account password is refused. There's a script in contrib.
- label: ham
  from: "Carmen Iglesias <carmen.iglesias@colegiomiramar.es>"
  subject: "School exchange: families and medical forms"
  attach: ["pairs.xlsx"]
  body: |
    Dear Rachel,
    At last I have the definitive list! We are 22 students and two teachers. I have tried to make the couples according to the hobbies, but we have more girls than you, so one of your boys will have to be brave. Please revise it and tell me if you see some disaster.
    Important things: Alvaro is allergic to nuts and carries two adrenaline pens, Noa is coeliac, and Iker takes a pill every morning for the attention, he is autonomous with it. One girl has a Moroccan passport and we are still waiting her visa, cross the fingers.
    We land in Bristol on the 9th at 13:40. About the money of the excursion to Bath, is it better that we make a transfer from the school or we pay you there? The children are already writing each other by Instagram and know more than us.
    A big hug,
    Carmen
- label: ham
  from: "Nate Fuller <nate@fullerguitars.com>"
  subject: "Re: Martin repair estimate"
  body: |
    Hey Chris,
    Had it on the bench today. The bridge is lifting and the first five frets are pretty worn. Reglue is $180, partial refret $160, and I'd throw in the setup and strings. It doesn't need a neck reset, whatever the other shop told you. Turnaround's about three weeks. And get a humidifier for the case, that's what caused this. Say the word and I'll start.
    Nate
- label: ham
  from: "Mum <annette.cole@bigpond.com>"
  subject: "did you get it"
  body: |
    Transferred the bond money this morning darl. Let me know it's there, I'm never sure I've pressed the right thing.
- label: ham
  from: "Sipho Dlamini <sipho.dlamini@karoo.ac.za>"
  subject: "[AfricaGIS] Call for abstracts and travel support"
  body: |
    Dear colleagues,
    The local organising committee invites abstracts for the regional meeting on open mapping, to be hosted in Gqeberha from 3 to 5 September. This year's theme is data for informal settlements, but we will consider anything on remote sensing, land tenure, disaster response or teaching with free software. You may propose a twenty-minute talk, a five-minute lightning talk, a poster or a hands-on workshop. Submissions in French and Portuguese are welcome.
    Thanks to our sponsors we can fund about fifteen participants from elsewhere on the continent, covering economy flights, visa fees and a room in the residences. Preference goes to students and to those who have not attended before. Tick the box on the form and add a paragraph on why you would like to come.
    Abstracts close on 30 April and decisions go out by the end of May. Kindly share with your departments.
    Regards,
    Sipho
- label: ham
  from: "Marianne Voss <mvoss@cedarclinic.org>"
  subject: "Re: side effects"
  body: |
    Hi Jordan,
    Nausea and vivid dreams are common in the first two weeks on sertraline and usually fade. Try taking it with breakfast instead of at night. Please don't stop suddenly or add the Xanax left over from last year. If the anxiety gets worse or you have any dark thoughts, call the office the same day and tell them I said to fit you in. Otherwise I'll see you on the 17th.
    Marianne Voss, NP
- label: ham
  from: "Kofi <kofi.asante@gmail.com>"
  subject: "barrel"
  body: |
    Chale, the shipping man is coming Saturday. If you have anything for your mum, bring it Friday. Your share is 40.
- label: ham
  from: "Denise Harlow <denise.harlow@westgatefoods.co.uk>"
  subject: "FW: Supplier bank details - please read"
  body: |
    Team,
    A quick one following yesterday's near miss. Priya received what looked like an email from our packaging supplier asking for this month's payment to go to a new account. She rang them on the number we already hold, and of course they knew nothing about it. Well done, Priya; that was a £46,000 phone call.
    As a reminder, no change of bank details is ever made on the strength of an email, and every new payee needs a second approver. Nobody on the board will ever ask you to make an urgent confidential transfer or buy gift cards, and you'll never be in trouble for checking. We'll spend ten minutes on this at Monday's huddle. Month end timetable is unchanged: ledgers close Wednesday at noon, accruals to me by Thursday.
    Denise Harlow FCCA
    Financial Controller, Westgate Foods Ltd
    This email and any files transmitted with it are confidential and intended solely for the individual to whom they are addressed.
- label: ham
  from: "Listserv <LISTSERV@lists.calder.edu>"
  subject: "Rejected posting to BIRDING-L"
  body: |
    You are not authorized to send mail to the BIRDING-L list from your j.amos@gmail.com account. You might be authorized to post to the list from another account, or perhaps when using another mail program configured to use a different email address. If you need assistance or have any questions regarding the policy of the list, please contact the list owners.
    Your message, "Snowy owl at the airport", is returned below.
- label: ham
  from: "Farah Aziz <farah.aziz@gmail.com>"
  subject: "carpool"
  body: |
    Stuck at work, so sorry. Any chance you can get Zain from swimming at 5? I'll do both runs next week.
- label: ham
  from: "Joseph Mathew <joseph.mathew.kwt@gmail.com>"
  subject: "House work and the loan"
  body: |
    Dear Achayan,
    Hope all are fine there. I have sent three lakhs today through the exchange, rate was good so I did not wait for salary. It should get credited in the NRE account by tomorrow. From that please give one and half to the contractor, only after he completes the plastering of upstairs. Last time also he took advance and vanished for two weeks. Fifty thousand is for the housing loan EMI and the balance you keep for Ammachi's medicines and the home nurse.
    Regarding the tiles, Liji says she will select when we come, so let them not purchase anything. My leave is sanctioned from July 10th. Company is not renewing many people's contracts but by God's grace mine is extended for two more years. After that we are thinking to come back for good. Children are asking whether the jackfruit will be ready when we reach.
    With love and prayers,
    Jose
- label: ham
  from: "Tricia Bowen <tricia@bowencakes.com>"
  subject: "Re: dinosaur cake"
  body: |
    Hi Amal,
    Yes, I can do the 16th! A two layer chocolate cake for twenty with a fondant triceratops is $85, and matching cupcakes are $3 each. I can make it egg free, but my kitchen does handle nuts. Half up front by Venmo or cash, and pickup is between nine and eleven. How do you spell the birthday boy's name, and how old is he turning?
    Tricia
- label: ham
  from: "Chiara Monti <c.monti@lagunaship.it>"
  subject: "Out of office"
  body: |
    I am in maternity leave and I will not read the emails. For the bookings please write to my colleague Davide.
- label: ham
  from: "Russ Whitaker <russ.whitaker@gmail.com>"
  subject: "Re: [vintage-bikes] Buying from overseas - how do I not get burned?"
  body: |
    Pete asked:
    > Seller in Italy wants a wire transfer for the frame. Is that normal?
    It's normal over there, most private sellers don't use PayPal, but you have no protection if it goes wrong. I've bought five frames that way and been fine. What I do is ask for a photo of the serial number next to a note with my name on it, and then ask on this list whether anyone has dealt with him. If it's Gianni in Padua, he's honest and packs like a surgeon.
    Budget about $150 for shipping plus duty, and have him put a spacer in the dropouts. Look hard at the underside of the down tube for ripples, and ask if the seatpost moves. Remember it will have Italian threading, so your bottom bracket won't fit. I have a spare you can have for the postage.
    Russ
    Portland, Oregon
- label: ham
  from: "Eun-ji Choi <eunji.choi@artsmail.ac.uk>"
  subject: "Interview request for my dissertation"
  body: |
    Dear Ms. Hartley,
    I am MA student in textile design, and my tutor Jane Moss suggested me to contact you. I am writing about how small weaving mills survived after 1980s. Could I interview you for around 40 minutes, at the mill or by phone? I will send the questions and consent form before, and you can be anonymous if you want. I can not offer payment, but I would love to share the final work.
    Best regards,
    Eun-ji
- label: ham
  from: "Hank <hank.dubois@gmail.com>"
  subject: "tractor"
  body: |
    Done with your post hole digger. Sheared a pin, replaced it. Left some eggs on the porch.
- label: ham
  from: "Amelia Frost <amelia.frost@northlightfilms.co.uk>"
  subject: "Contract, call sheet and how to invoice us"
  attach: ["Deal memo - J Okoro.pdf", "Call sheet day 1.pdf"]
  body: |
    Hi Jide,
    So glad you're free. Confirming you as sound recordist for four days from the 12th, at £450 a day plus £150 for your kit, based on ten hours. The deal memo is attached; please sign and send it back before the shoot, along with your public liability certificate. There's a short confidentiality clause because the contributors include children.
    Call time on Monday is 7.15 at the lifeboat station. It will be windy and we may go out on the boat, so bring whatever you need to keep things dry. We've booked you a room at the Anchor, and evening meals are covered up to £25. Any dietary requirements?
    When we wrap, send your invoice to me quoting the PO number on the memo, with mileage at 45p and receipts attached. We do a payment run every other Friday.
    Best,
    Amelia Frost
    Production Manager, Northlight Films
- label: ham
  from: "Radek Dvorak <radek.dvorak@centrum.cz>"
  subject: "Spare part for your old tent?"
  body: |
    Hello,
    I found your post in the hiking forum from last year, where you write that your tent was destroyed by a cow but the poles survived. I have opposite problem, same model, good fabric and broken poles. The producer doesn't make them any more. Do you still have them and would you sell? I pay of course also the postage to Czech Republic. I hope you were not inside during the cow.
    Radek
- label: ham
  from: "UPS monitor <nut@rack.brightloop.com>"
  subject: "UPS on battery"
  body: |
    UPS rack1 switched to battery at 03:12. Charge 96%, estimated runtime 41 minutes. Line power restored at 03:14.
- label: ham
  from: "Lorraine Tibbs <lorraine.tibbs@att.net>"
  subject: "Family reunion dues and T-shirts"
  body: |
    Hello family!
    We are ninety days out from the Tibbs-Gaines reunion in Savannah and I need everybody to read this all the way to the end. Dues are $75 for adults and $30 for children, and that covers the Friday fish fry, the Saturday banquet and your shirt. Send it to Cousin Renee by Cash App or money order, the same as last time. If you are going through something, call me and it will be handled quietly.
    The hotel is holding our rate until June 1, and you have to say the family name. We'll be giving prizes for the oldest, the youngest and who traveled farthest, and the scholarship drawing is for any graduating senior. On Sunday after church Attorney Gaines is going to talk to us about Big Mama's land and what heirs' property means, so every branch needs somebody in that room.
    Send me your sizes. Your real sizes.
    Love, Aunt Lorraine
- label: ham
  from: "Tuomas Laine <tuomas.laine@kaiku.fi>"
  subject: "Re: Salary question"
  body: |
    Hi Grace,
    You are right, there was a mistake. The overtime from the trade fair weekend was missing from your October pay, 412 euros before tax. It is my fault, I read the wrong column. I have made an extra payment today and it should be on your account tomorrow. New payslip comes by the usual way. Also your tax card expires in January, remember to order a new.
    Tuomas
- label: ham
  from: "Will <will.hastings@gmail.com>"
  subject: "coffee?"
  body: |
    Hi, it's Will from Priya's party. She said you wouldn't mind me writing. Fancy continuing that argument about Dune sometime?
- label: ham
  from: "Marguerite Hale <mhale@alderuniversity.edu>"
  subject: "Re: Prospective student - question about funding"
  body: |
    Dear Mr. Tadesse,
    Thank you for your thoughtful note, and for actually reading the paper. I do expect to take one student next fall. I can't promise admission, since that is decided by a committee, but I would encourage you to apply and to mention my name in your statement.
    To answer your questions: every doctoral student we admit is guaranteed five years of support, which includes full tuition, health insurance and a stipend of about $34,000, in return for some teaching. You should not need a loan. The application fee can be waived; write to our graduate coordinator and copy me. We no longer require the GRE, and since your degree was taught in English, you're exempt from the language test too.
    Your field experience with pastoralist communities is a real strength, so put it on the first page. I'd be glad to talk for twenty minutes in November.
    Best,
    Marguerite Hale
- label: ham
  from: "Vasile Rusu <vasile.rusu.decor@gmail.com>"
  subject: "price for painting"
  body: |
    Hello Mrs Anna, for the two bedroom and hallway, walls, ceiling and woodwork, my price is 1150 pounds labour. Paint you can buy or I take with my trade discount and give you receipt. The crack above the door is nothing serious, I will fill it. I need 5 days. I cover everything and clean after. You can ask your friend Mrs Judy how was my work.
    Vasile
- label: ham
  from: "Mail Administrator <mailer-daemon@comcast.net>"
  subject: "Permanent Error"
  body: |
    This is an automatically generated Delivery Status Notification. Delivery to the following recipients failed permanently:
    * gene.and.barb@comcast.net
    Reason: 550 5.1.1 Not our Customer
- label: ham
  from: "Annika Berg <annika.berg@gmail.com>"
  subject: "Your podcast episode about grief"
  body: |
    Hi Sam and Toni,
    I am a listener from Sweden since the first season and usually I have you in my ears when I drive the snow plough, so you have been with me many early mornings. I never wrote to a podcast before. But the episode about what to do with a dead person's phone and passwords came exactly when I needed it. My brother passed away in September and I have been paying his subscription for four months only because I could not stand to lose his voice on the answering machine.
    Thanks to your guest I have now saved the recording and got the photos out, and the bank has closed his accounts. It feels sad but more clean. Maybe an idea for a future episode is siblings, because everyone asks how my parents are doing and nobody asks me. You may read this on the show if you want.
    Hugs from Östersund,
    Annika
- label: ham
  from: "Phoebe Lang <plang@mercerpublic.org>"
  subject: "Summer reading prize"
  body: |
    Hi Mrs. Ahmed,
    Yusuf's name came out of the jar in our summer reading drawing, so he's won the grand prize, four passes to the aquarium! He logged thirty-one books, most of them about sharks, so it seems only fair. He can claim it at the children's desk any time before Labor Day. With your permission we'd love to take his picture for the bulletin board.
    Miss Phoebe
- label: ham
  from: "Zoltan Nagy <z.nagy@ferrocast.hu>"
  subject: "RE: invoice"
  attach: ["E-2025-311.pdf"]
  body: |
    Dear Paul, sorry, I forgot the attachment in my previous mail. Now it is really here.
- label: ham
  from: "Craig Dunmore <craig@dunmoresurveying.co.uk>"
  subject: "Survey of 7 Albion Terrace - headlines"
  attach: ["Level 3 report.pdf", "Fee note.pdf"]
  body: |
    Dear Ms Okonjo,
    My full report is attached. It runs to forty pages and will alarm you, as they all do, so here is the short version. The house is basically sound for its age. The movement in the bay is historic. The damp in the dining room is caused by a raised flower bed and does not need the injected treatment the seller's contractor is guaranteeing.
    Two things do matter. The rear roof is at the end of its life, for which I would allow £9,000, and a chimney breast has been removed upstairs with no visible support. Your solicitor should ask for the building control certificate. I think you'd be justified in reducing your offer, and you are welcome to quote me to the agent.
    Do ring once you've read it. My fee note is enclosed, marked paid.
    Yours sincerely,
    Craig Dunmore MRICS
    This advice is for the named client only and no responsibility is accepted to any third party.
- label: ham
  from: "Joy Villanueva <joy.villanueva@pacificbpo.ph>"
  subject: "Unable to report for work today"
  body: |
    Hi TL,
    Good morning. I won't be able to make it to my shift since the water in our street is already knee deep and there are no jeepneys. We also have no power so I can't work from home, I'm only using mobile data. We are all safe naman. I already endorsed my two pending tickets to Carlo. Kindly tag it as emergency leave. I'll keep you posted.
    Joy
- label: ham
  from: "Ed Marsh <ed.marsh@gmail.com>"
  subject: "Re: [allotment-chat] free manure"
  body: |
    The stables on Cold Lane have tons, well rotted. Bring your own bags and shut the gate.
- label: ham
  from: "Khanh Vo <khanh.vo@student.lakeland.edu>"
  subject: "I think there is a mistake about plagiarism"
  attach: ["drafts.zip"]
  body: |
    Dear Professor Adler,
    I saw your comment on my essay that the software marked it as possibly written by AI, and I could not sleep last night. I want to respectfully say that I wrote it by myself. In Vietnam we learn English by memorizing model sentences like "in this day and age" and "it is undeniable that", so maybe my style looks like a machine. I only used the dictionary and the spelling check.
    I attach my outline, three drafts with dates, and photos of my notebook. I also went two times to the writing center and the tutor Megan can confirm it. The story about my grandmother selling lottery tickets in the street is true, and I can tell you more details in person. If you want, I am willing to write another essay in your office while you watch. This grade is very important for keeping my scholarship.
    Thank you for reading,
    Khanh
- label: ham
  from: "Roz Feldman <roz@feldmantravel.com>"
  subject: "Final payment for Portugal due the 10th"
  body: |
    Hi Art and Bea,
    Just a reminder that the balance on the river cruise, $4,180, is due next Friday. Shall I use the Visa ending in 22 again? Call me with the go-ahead, don't email the number. I got you moved to a cabin away from the engine at no extra cost. Bea, your passport expires five months after you get home, so please renew it now.
    Roz
- label: ham
  from: "Sami <sami.khoury@outlook.com>"
  subject: "landed"
  body: |
    Arrived safe, phone not working here yet. Teta already made me eat twice. Kiss the kids for me.
- label: ham
  from: "Ingeborg Maas <i.maas@rheinlab.de>"
  subject: "Farewell and cake"
  body: |
    Dear colleagues,
    as the most of you already know, Friday is after nineteen years my last day in the institute. I will not go to the competition but into my garden. I want to say thank you for the good cooperation, for many interesting discussions and also for the less interesting ones about the dishwasher.
    From 14 o'clock there is cake and a glass of Sekt in the seminar room, everybody is heartily invited. Please no presents. Who absolutely wants can throw something in the box for the animal shelter.
    The ordering of chemicals takes over Dr. Banerjee, the radiation protection goes to Mr. Wolf. The passwords for the instrument computers I have given to the IT in a closed envelope. In the minus eighty freezer are still boxes from people who left before 2015; what is not labelled until Thursday flies out. My private address has the secretariat.
    All the best
    Ingeborg Maas
- label: ham
  from: "Marcus Webb <mwebb@oakhillbaptist.org>"
  subject: "Benevolence request approved"
  body: |
    Sister Johnson,
    The deacons met after Bible study and agreed to cover your light bill and the rest of this month's rent. We'll pay the landlord directly tomorrow. This is a gift and not a loan, and nobody outside that room will hear of it. Brother Ellis says his cousin's warehouse is hiring if Marcus Jr. wants to bring a resume on Sunday. We are praying for you.
    Pastor Webb
- label: ham
  from: "Tom Ng <tom.ng@kestrel.io>"
  subject: "OOO"
  body: |
    Getting married! Back on the 24th and not checking anything. Page the on-call for production issues.
- label: ham
  from: "Dorota Lis <dorota.lis@gmail.com>"
  subject: "Offer for your allotment shed and question"
  body: |
    Dear Mr Barnes,
    The secretary told me you are giving up plot 14 and I am the next on waiting list, after four years! She said that the shed and greenhouse are your private property and I should speak with you direct. I would like to buy both if you agree. Would 150 pounds be fair? I really don't know the prices and I don't want to offend you. I can pay cash or transfer, as is more comfortable.
    I walked past on Sunday and I saw how much love is in this ground. If you have strength and wish, I would be very grateful if you meet me there one time and show what is planted where, so I don't dig out something precious. And please come whenever you want for the raspberries, they will be always a bit yours. I am sorry about your hip.
    With best wishes,
    Dorota
- label: ham
  from: "Victor Ames <victor@amesit.net>"
  subject: "Mailbox move this weekend"
  body: |
    Hi Carol,
    As we discussed Tuesday, I'll move the office's five mailboxes on Saturday morning. Nobody needs to do anything or click on anything. Mail may be delayed an hour or so. I'll be there Monday at eight to sign everyone back in and set up the phones. Dr. Lee's mailbox is nearly full, mostly x-rays from 2017, so I'll archive those first. Should be about four hours at the usual rate.
    Victor
- label: ham
  from: "Bashir Noor <bashir.noor@gmail.com>"
  subject: "Bunk bed"
  body: |
    Good evening, I need the bunk bed for my two boys. Mattress is included? I can come tomorrow with screwdriver.
- label: ham
  from: "Eleanor Sharpe <eleanor.sharpe@gmail.com>"
  subject: "[choir] Concert week: everything you need to know"
  body: |
    Dear singers,
    Nearly there. Thursday's rehearsal is in the church, not the hall, and will run until ten because the soloists are joining us. On Saturday please be in your seats by two with a pencil. Dress is all black with the green scarf or tie, and no strong perfume, as one of the tenors is asthmatic. The seating plan is final and I cannot be bribed.
    We've sold 140 tickets and need 190 to pay the orchestra, so do lean on your friends; under-sixteens are free. Ticket money and any outstanding subs should go to Graham in a named envelope. We could still use raffle prizes, ideally not the bath salts that have been going round since 2019.
    Hired scores must be handed in straight after the performance with your markings rubbed out, or the library charges us £12 each. Altos, Martin says please look at bar 94 again. He says you know why.
    Eleanor
- label: ham
  from: "Santiago Rey <santiago.rey@gmail.com>"
  subject: "Re: [django-users] CSRF verification failed on login form"
  body: |
    Hi Amit, I had the same the last week. If you are behind a proxy with https, you need to add your domain to CSRF_TRUSTED_ORIGINS, with the scheme included. Don't use csrf_exempt in the login, it makes the error disappear but also the protection. And change your SECRET_KEY, because you pasted it in the message.
    --
    You received this message because you are subscribed to the Google Groups "Django users" group.
- label: ham
  from: "Hye-won Jang <hyewon.jang@gmail.com>"
  subject: "Thank you for everything, and the phone bill"
  body: |
    Dear Linda and Bob,
    I arrived in Busan safely and I slept fourteen hours. My mother says I became fat and my English became fast, both are thanks to you. It is strange to wake up without Buddy scratching my door. I showed everybody the photo from the state fair, when I won the ugly giant banana, and I am sorry again that I left it in your garage.
    I realized that I did not pay you for my last month of phone and the doctor's fee from my ear infection. My father wants to send it right away, he is very embarrassed. I know Bob will say forget it, but please tell me the amount or my father cannot sleep. Also we sent a box with seaweed, socks, and red ginseng for Bob's tiredness. It tastes terrible but you must eat it.
    I miss you so much. Please come to Korea in spring.
    Your Korean daughter,
    Hye-won
- label: ham
  from: "Jan Peeters <jan.peeters@scheldebouw.be>"
  subject: "Recall: Tender prices"
  body: |
    Jan Peeters would like to recall the message, "Tender prices".

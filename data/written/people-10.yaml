# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Alastair Gunn <agunn@gunnmacrae.co.uk>"
  subject: "Your mother's executry - shares and jewellery"
  attach: ["Inventory.pdf"]
  body: |
    Dear Isobel,
    Thank you for handing in the biscuit tin. Most of the share certificates relate to companies long since taken over, but the registrars have traced one live holding, together with eleven years of unclaimed dividends. It adds some £7,400 to the estate. There is also a dormant account with the Clydesdale containing nine pounds.
    The valuer has seen the jewellery. The pearls are cultured, the sapphire ring is worth about £1,800 and the gold sovereigns a little more. Under the will these go to Kirsty when she turns twenty-one, and we can keep them in our safe meantime. No inheritance tax will be payable, as your father's allowance was unused.
    If you are content with the inventory I shall lodge it with the sheriff clerk next week. We cannot pay out until six months from the date of death, in case any creditor appears.
    Yours sincerely,
    Alastair Gunn
- label: ham
  from: "Priti <priti.shah@gmail.com>"
  subject: "splitwise"
  body: |
    Settled up for Lisbon, you should have £212. I knocked off the taxi because I lost your sunglasses.
- label: ham
  from: "Emeka Obi <emeka.obi@gmail.com>"
  subject: "[Hpc-users] Job killed after 10 minutes, new user"
  body: |
    Good day all,
    I was given an account on the cluster last week and I am still finding my feet, so please bear with me. I am trying to assemble a yam genome. My job starts well, but after about ten minutes it dies and the output file says only "oom-kill event detected". I have submitted it six times with the same result. I used the example script from the induction slides and changed only the last line.
    I then tried running it directly on the login node, and received a rather stern message from the administrator, for which I sincerely apologise. I now understand that this is not done.
    Please how do I request more memory, and how does one know beforehand how much to ask for? The reads are about 80 gigabytes compressed. Secondly, my home directory says quota exceeded. Is there another place where I am supposed to keep the data?
    Many thanks,
    Emeka
- label: ham
  from: "Sue Palmer <sue@palmerupholstery.co.uk>"
  subject: "Wing chair"
  body: |
    Hello Mr Dale,
    I've stripped it back and the frame is good beech, well worth saving. New webbing, springs retied and recovering comes to £540 plus six metres of whichever fabric you choose. The green wool is £48 a metre. I found a shilling and a hairgrip down the side, which I'll return with the chair. About five weeks, delivery included.
    Sue
- label: ham
  from: "Mariana Duarte <mariana.duarte@gmail.com>"
  subject: "I said I would write"
  body: |
    Hi James,
    Here is the girl from the night train, the one who ate your biscuits. You wrote your email on my ticket and it passed by the washing machine, so this is my third attempt with different letters. If you are not James who studies bridges and is afraid of geese, sorry, please ignore.
    I arrived well to Porto and I am again in the office pretending to work. I started the book you told me and you are right, the beginning is boring, I trust you about the rest. I keep thinking that it was the best conversation I had this year and that it is stupid it finished only because it was Vienna.
    You said you maybe come to Portugal in October for the conference. If it is still true, I would like to invite you for dinner. It can be a date or not a date, but I prefer a date.
    Mariana
- label: ham
  from: "Omar Velez <ovelez@brightonparks.org>"
  subject: "Automatic reply: Field permit"
  body: |
    Thanks for writing. I'm at a training until Thursday. For rainouts, call the field hotline after 3 pm.
- label: ham
  from: "Mail Delivery Subsystem <mailer-daemon@googlemail.com>"
  subject: "Delivery Status Notification (Failure)"
  body: |
    Hello,
    We're writing to let you know that the group you tried to contact (riverside-parents) may not exist, or you may not have permission to post messages to the group. A few more details on why you weren't able to post:
    * You might have spelled or formatted the group name incorrectly.
    * The owner of the group may have removed this group.
    * You may need to join the group before receiving permission to post.
    * This group may not be open to posting.
    If you have questions related to this or any other Google Group, visit the Help Center at https://support.google.com/groups/.
    Thanks,
    Google Groups
    ----- Original message -----
    Subject: Lost blue lunchbox
    Has anyone's child come home with an extra lunchbox? It has a rocket on the lid and Mateo's name inside, and his retainer is in it, which is the part we would really like back.
- label: ham
  from: "Gurpreet Gill <gurpreet@gilltransport.ca>"
  subject: "Load 7718 delivered, POD attached"
  attach: ["POD 7718.pdf", "Invoice 7718.pdf"]
  body: |
    Hi Sandy,
    Load is delivered in Calgary this morning, no damage. Driver waited three hours at the dock so I added detention $150 as per rate confirmation. Signed POD and invoice is attached. Also please check 7690 from last month, we still didn't get the cheque. I have one reefer empty in Edmonton on Thursday if you have anything coming back.
    Thanks, Gurpreet
- label: ham
  from: "Karen Ludlow <kludlow@ashgrovetrust.org>"
  subject: "Trustees' meeting, 14 May - papers"
  attach: ["Agenda.pdf", "Management accounts.pdf", "Risk register.xlsx"]
  body: |
    Dear Trustees,
    Please find attached the papers for next Wednesday's meeting, which starts at six in the upstairs room. Sandwiches from half past five. Item 7, on the director's pay, is confidential and will follow separately in a password-protected file; I will text you the password as usual.
    May I draw your attention to item 4? We have been left a half share of a flat by a former volunteer, and the board needs to decide whether to sell now or wait for the tenant to leave. The auditors will join us for item 5. Please return your annual declaration of interests if you have not done so, and send any apologies to me.
    Kind regards,
    Karen Ludlow
    Clerk to the Trustees
    The contents of this email are private and may not be forwarded without permission. If it has reached you by mistake, please let us know and then delete it from your system.
- label: ham
  from: "Leo <leo.marchetti@gmail.com>"
  subject: "the code"
  body: |
    Bank's going to text you a code, that's me adding the joint savings account. Just shout it down the stairs.
- label: ham
  from: "Zhanna Petrosyan <zhanna.petrosyan@gmail.com>"
  subject: "Medicine for my father - can you bring?"
  body: |
    Dear Ani jan,
    Your mother told me that you are flying to Yerevan on the 18th, and I have a big request, but please say no if it is not comfortable. Papa's drops for glaucoma have disappeared from all pharmacies here already two months. The doctor gave a replacement but from it his eyes are red and burning. In France it is sold normally, only with prescription.
    Our doctor wrote one in Latin letters, and my colleague says that French pharmacies usually accept it. Could you ask in the one near your house? We need three small bottles, they weigh nothing and do not need a fridge. Of course I will return the money as soon as you land, in euro or dram, how you prefer. And don't take a taxi, Armen will meet you, even if it is four in the morning. I am already making dolma.
    Kisses,
    Zhanna
- label: ham
  from: "Rob Keane <rob@keanewindows.ie>"
  subject: "windows done"
  body: |
    Did front and back today, side gate was locked. That's €40 for two visits. Revolut is grand.
- label: ham
  from: "Natalie Brandt <nbrandt@corbinschool.org>"
  subject: "[ISED-L] Opening: middle school math teacher"
  body: |
    Colleagues,
    We've had a late resignation and are looking for a seventh and eighth grade math teacher to start in August. The load is four sections plus an advisory group, with classes of about sixteen. Willingness to coach something, anything, is a plus. We are a day school of 380 students in a small town with a good bakery and very little nightlife.
    The salary range is $52,000 to $71,000 depending on experience, with health insurance, a retirement match, free lunch and tuition remission for faculty children. We can help with moving costs, and there's a campus apartment available for the first year. Career changers are welcome to apply and will be paired with a mentor.
    Candidates should send me a resume, a letter and a favorite problem. If you had a strong runner-up in your own search this spring, I'd be very grateful if you passed this along.
    Natalie Brandt
    Head of Middle School
- label: ham
  from: "Aditya Wibowo <aditya.wibowo@gmail.com>"
  subject: "Small bug in your budget spreadsheet"
  body: |
    Hello Mr. Neil,
    I am using your free debt payoff spreadsheet since last year and already finished two credit cards, thank you very much. I want to inform a small bug. When the interest rate is zero, the column of months shows #DIV/0. I fixed with an IF in cell G14. Also, may I translate it to Bahasa for my office friends? I will keep your name on it.
    Aditya
- label: ham
  from: "Cathy Doran <cathy.doran@gmail.com>"
  subject: "Update on Mike"
  body: |
    Hi everyone,
    Forgive the group email, I can't keep up with the texts. The bypass took five hours and the surgeon is pleased. They did three grafts. He came off the ventilator last night and his first words were to ask who won the game, so I think his brain is fine. He's on a lot of pain medication and has been telling the nurses he loves them.
    He should move out of intensive care tomorrow and be home in about a week. After that it's no driving or lifting for six weeks, cardiac rehab, and a whole new way of eating, which I'm dreading more than he is. No visitors yet please, and no flowers, they aren't allowed on the unit. Several of you have offered money, which made me cry, but we're okay, the insurance is good. What we could really use is someone to mow.
    Love to all,
    Cathy
- label: ham
  from: "Jae Kim <jae.kim@northfieldlabs.com>"
  subject: "New time proposed: 1:1"
  body: |
    Could we do 3:30 instead? I have daycare pickup duty at lunch today.
- label: ham
  from: "Bruno Keller <b.keller@alpinguide.ch>"
  subject: "Offer for the Haute Route in April"
  body: |
    Dear Mrs. Sutton,
    Thank you for your request and the honest description of your ski level. With what you write, the tour is possible, but I recommend that we make first one training day together. So I see you on the snow and you see if you can stand me for a week.
    For four persons the price is 1,390 francs each. Included are my fee, five nights in the huts with half board and the taxi back. Not included are the lifts, drinks and lunch. Avalanche equipment and crampons I can lend you for free. The huts open their reservation on first of December and are full after two days, therefore I need until then your decision and a down payment of 300 per person. If the weather is bad I propose another region, and if I must cancel you get all the money back. Please control that your insurance covers rescue.
    Sporty greetings
    Bruno
- label: ham
  from: "Mail Delivery System <MAILER-DAEMON@esa2.portauthority.example.org>"
  subject: "Delivery Status Notification (Failure)"
  body: |
    The following message to <permits@portauthority.example.org> was undeliverable.
    The reason for the problem:
    5.4.6 - Routing loop detected: 'Hop count exceeded - possible mail loop'
    Final-Recipient: rfc822;permits@portauthority.example.org
    Action: failed
    Status: 5.0.0 (permanent failure)
    Remote-MTA: dns; internal-relay
    Original subject: Mooring renewal for berth 22
- label: ham
  from: "Helen Achterberg <helen.achterberg@gmail.com>"
  subject: "Re: [quiltlist] What do I charge a friend for a quilt?"
  body: |
    Oh Dana, we have all been there. She thinks she's doing you a favor by offering a hundred dollars, because that's what they cost at Target. Add up your fabric, batting, thread and the longarm rental and show her the receipts. For a queen I'm usually past three hundred before I've sewn a stitch. Then tell her it takes sixty hours and let her do the math.
    My rule now is that I either give a quilt for love or sell it at full price, nothing in between. The discount ones are the only ones I ever resented. If she still wants it, get half up front and write down the size and colors you agreed on. Or offer to teach her! I did that with my neighbor, who lasted one afternoon and has never asked again.
    Welcome to the list, and do show us pictures.
    Helen in Michigan
- label: ham
  from: "Tunde A <tunde.akin@gmail.com>"
  subject: "signed"
  attach: ["lease_signed.pdf"]
  body: |
    Here you go, both pages initialled. Deposit goes out tonight. When can we collect the keys?
- label: ham
  from: "Isabelle Fournier <i.fournier@lyceemontclair.fr>"
  subject: "Your son's stay - small incident"
  body: |
    Dear Mr and Mrs Howe,
    First, do not worry, Oliver is very well. I write to inform you that yesterday he has lost his wallet in the tramway, with his bank card and about forty euros. We have made the declaration at the police and he has blocked the card with his telephone. His passport was fortunately in my safe. I have advanced him fifty euros for the end of the week, and you can reimburse his teacher at the return, it is not at all pressed.
    He was a little ashamed and did not want to tell you, so be gentle. For the rest, he makes big progress, he dares now to speak at table and he has tasted the snails. His host family finds him adorable and very well raised. The coach leaves Saturday at seven and should be at your school around nine in the evening.
    Cordially,
    Isabelle Fournier
- label: ham
  from: "Marty Klein <marty@kleinjewelers.com>"
  subject: "The ring"
  body: |
    Josh,
    Your grandmother's diamond is out of the old setting and it's a lovely stone, just under a carat. Resetting it in the plain platinum band you liked will be $1,150, less $140 credit for the scrap gold. I can have it by the 12th, so you're safe for the trip. I won't call the house. Good luck, not that you'll need it.
    Marty
- label: ham
  from: "Anh Dao <anh.dao@mekongsoft.vn>"
  subject: "Weekly report and one blocker"
  body: |
    Hi Mr. Simon,
    I would like to report the status of this week. We finished the checkout screen and the forgot password flow, and fixed 14 of 17 bugs from your tester. The remain three only happen on old iPhone, we are finding a device to reproduce. The new build is uploaded, please help to check when you have time.
    We have one blocker. The sandbox account of payment gateway was expired on Tuesday, so we cannot test refund. Only the owner can extend it. Could you please do it soon? If not, the release maybe delay two or three days.
    About the contract for phase two, my manager has sent to you the estimation yesterday. Also I inform early that our team will off for Tet from 25 January to 2 February. Tuan will keep his laptop for urgent case. If anything is unclear please feel free to tell me.
    Thanks and best regards,
    Anh
- label: ham
  from: "Dad <g.pruitt@gmail.com>"
  subject: "car insurance"
  body: |
    Renewed it, new card's in your glove box. You're paying next year. Get the oil changed.
- label: ham
  from: "Rosalind Achike <r.achike@journalofruralhealth.org>"
  subject: "Decision on your manuscript JRH-24-211"
  attach: ["Reviewer comments.pdf"]
  body: |
    Dear Dr. Banda,
    Thank you for your patience; it took us a while to find a second reviewer. I am pleased to say that both think your study of counterfeit malaria drugs in market pharmacies is important and carefully done, and I would like to accept it subject to minor revisions.
    The first reviewer asks how the shops were sampled and wants confidence intervals in Table 2. The second would like you to cite four papers, which I suspect are his own; use your judgement. From my side, please shorten the introduction and add the ethics approval number. A point-by-point response within six weeks would be ideal.
    You asked about the publication charge. It is waived automatically for authors based in Malawi, so there will be nothing to pay. Congratulations to you and your students on a fine piece of work.
    Yours sincerely,
    Rosalind Achike
    Handling Editor
- label: ham
  from: "Ola Nordby <ola.nordby@gmail.com>"
  subject: "Kayak"
  body: |
    Hi, I can take the kayak for your asking price. Does the paddle follow with? Can pick up Friday.
- label: ham
  from: "Janet Oyelaran <janet.oyelaran@castlegate-hr.co.uk>"
  subject: "Automatic reply: Grievance meeting notes"
  body: |
    Thank you for your email. I am out of the office from Friday 18 July and will return on Monday 4 August. I will not have access to messages during this time and they are not being forwarded.
    For payroll, payslip or pension questions, please contact Martin in the shared services team. For recruitment, offers and contracts of employment, contact Aisha. If you are reporting sickness absence, you must still telephone your line manager before your shift. Reference requests should go to the general HR inbox and are normally answered within five working days. If your matter is urgent and confidential, ask reception for the duty adviser. The employee assistance line is open at all hours.
    Janet Oyelaran, Chartered MCIPD
    Senior HR Business Partner
    This message is intended for the named recipient only and may contain personal data. If you have received it in error, please inform the sender and erase all copies.
- label: ham
  from: "Pedro Alves <pedro.alves.bjj@gmail.com>"
  subject: "monthly fee"
  body: |
    Hey Mike, how is the shoulder? I saw your payment went again this month but you are not training since May, so I paused it and I will give back the last one. No sense you pay for stay in the sofa. When the doctor liberates you, come back slowly, only technique. The guys are asking about you. Graduation is day 14, come for the barbecue at least.
    Pedro
- label: ham
  from: "Wilma Janssen <wilma.janssen@xs4all.nl>"
  subject: "The grave of your uncle in our village"
  body: |
    Dear Mrs. Tremaine,
    Through the regimental association I received your address, they said you agreed. Since 1998 my family has adopted the grave of your uncle, Private Arthur Tremaine, and before us my parents did it. We bring flowers on his birthday and on the fourth of May, and on Christmas Eve the school children put a candle. All those years we knew only his name and that he became twenty years old.
    Now the museum is trying to find a face for every stone. Do you perhaps have a photo of him, or can you tell something, what work he did, if he had a sweetheart? Every small thing is welcome. I can send you pictures of the cemetery and of the farm where he fell; the farmer's daughter still lives and remembers that day. If you or your children ever want to come, you can sleep with us.
    With warm greetings,
    Wilma Janssen
- label: ham
  from: "Cass <cass.oneill@gmail.com>"
  subject: "HELP"
  body: |
    What temperature for a 4kg turkey and is it bad if it's still a bit frozen? They arrive at 2. URGENT
- label: ham
  from: "Neil Sandhu <neil@sandhumortgages.co.uk>"
  subject: "Your fixed rate ends in March"
  attach: ["Illustration.pdf"]
  body: |
    Hi Becky and Tom,
    Hard to believe it's nearly five years since we did Larch Close. As promised, I'm getting in touch six months before your deal ends. You owe about £171,000 and are paying 1.89%, so I'm afraid that whatever we do, the payment is going up.
    Staying with your current lender would be 4.6% for two years, or roughly £215 a month more. I can get slightly lower elsewhere, but after the fee you'd only save about eighty pounds overall and would have to prove your income again, which is awkward with Becky on maternity leave. My advice is to reserve the existing lender's rate now. If rates fall before March, we can switch at no cost.
    You mentioned borrowing extra for the loft. I'd leave that a year. Are you both around one evening next week for a call? And congratulations on the baby!
    Neil
- label: ham
  from: "Laszlo Feher <laszlo.feher@gmail.com>"
  subject: "Re: [chess-club] Tournament prizes"
  body: |
    I think cash prize for juniors is not good idea. Better a book and a medal, and the entry fee should stay low so everybody can come. For the open section 100, 60 and 40 is enough. I can donate a wooden board for the best game. Who brings the clocks? Last year three had dead battery and I lost on one of them, but I am not bitter.
    Laszlo
- label: ham
  from: "Shirin Daneshvar <shirin.d.arch@gmail.com>"
  subject: "Following up after my interview"
  attach: ["Portfolio_extra.pdf"]
  body: |
    Dear Mr. Connolly,
    Thank you and Ms. Park for the time you gave me on Tuesday. I enjoyed especially seeing the model room. On the train I was thinking again about your question on the fire stairs in my housing project, and I am not satisfied with the answer I gave, because I was nervous and I lost the English word. I have attached two pages which show the solution properly.
    You also asked about my salary expectation and I said "anything", which my husband tells me was not a professional reply. After some research, I believe between 62 and 68 thousand is fair for my experience, but I am flexible, since the local registration is still in process. I should mention that I have another offer which wants an answer by next Friday. Your studio is my first choice, so I would be grateful to know your timing.
    Kind regards,
    Shirin
- label: ham
  from: "Tim Boyle <tim.boyle@gmail.com>"
  subject: "sponsor money"
  body: |
    Finished in 4:52, can't do stairs. Thanks for the twenty quid, we've passed £1,500 for the hospice!
- label: ham
  from: "Postmaster <postmaster@mail.nishikawa-kogyo.co.jp>"
  subject: "DELIVERY FAILURE: User not listed in Domino Directory"
  body: |
    Your message
    Subject: Revised shipping schedule
    was not delivered to:
    t.yamada@nishikawa-kogyo.co.jp
    because:
    User t.yamada (t.yamada@nishikawa-kogyo.co.jp) not listed in Domino Directory
    Reporting-MTA: dns;notes01.nishikawa-kogyo.co.jp
    Action: failed
    Status: 5.1.1
    Diagnostic-Code: X-Notes; User not listed in Domino Directory
- label: ham
  from: "Gloria Estrada <gloria.estrada@gmail.com>"
  subject: "Welcome to the block!"
  body: |
    Hi Anjali and Sam,
    It was so nice to meet you over the recycling bins. Here's the stuff I promised. Trash is Tuesday, street sweeping is the first Thursday and they absolutely will ticket you. Our plumber is Ray, who is slow but honest. Dr. Feld on Fourth is taking new patients. The teenager across the street babysits for fifteen an hour and her brother shovels snow for whatever you hand him.
    Somebody will come to the door offering a special deal on sealing your driveway with leftover asphalt; say no. The man at the corner who seems to be glaring is Stan, and he'll bring you tomatoes in August.
    The block party is the second Saturday in September. Each house chips in twenty dollars for the bounce castle, and there's a fiercely contested prize for best pie. I keep spare keys for half the street if you ever want to leave one.
    Gloria at 418
- label: ham
  from: "Arman Bekov <arman.bekov@gmail.com>"
  subject: "IELTS result!!"
  body: |
    Teacher, I got 7.0!!! Writing 6.5. Thank you so much! I will send payment for last two lessons today.
- label: ham
  from: "Fran Whitlow <fran@whitlowbooks.ca>"
  subject: "Consignment sales and cheque"
  body: |
    Hi Desmond,
    We sold nine copies of your lighthouse book over the summer, so I owe you $107.73 after our forty percent. The cheque is at the till, or I can e-transfer. Could you bring six more, signed? One went to a woman who says she was born in the keeper's house on page 30 and would like to tell you what you got wrong. I have her number.
    Fran
- label: ham
  from: "Matteo Greco <matteo.greco@polisud.it>"
  subject: "[SIG-announce] Summer school on coastal erosion - applications open"
  body: |
    Dear all,
    with apologies for multiple copies, I am glad to announce the seventh edition of our summer school, that will take place in Lecce from 8 to 13 June. It is addressed to PhD students and young researchers. The mornings are dedicated to lectures on wave modelling, sediment transport and drone surveys, while in the afternoons we go on the beach, unfortunately for working. The last day the participants present a group project, and the best one receives a small award offered by the association.
    The fee is 280 euros and comprehends the lunches, the material and the social dinner. Members of the society have a reduction, and five scholarships are foreseen for who has no funds. The places are limited to thirty. To apply, send within 15 March a short CV and few lines of your supervisor. A certificate for three credits will be released.
    Programme: https://polisud.it/coast
    Best,
    Matteo
- label: ham
  from: "Jo <joanna.reeve@gmail.com>"
  subject: "prescription"
  body: |
    Chemist says your HRT patches are back in stock. I'm passing at four, want me to grab them?
- label: ham
  from: "Daniel Mutasa <dmutasa@ridgelinemining.com>"
  subject: "Travel to site next week"
  attach: ["Itinerary.pdf", "Medical form.pdf"]
  body: |
    Hi Erin,
    Your flights are confirmed. You land in Lusaka on Monday at 12:40 and connect to Solwezi at three; our driver Moses will meet you. Please carry the invitation letter and your yellow fever card in your hand luggage. Start the malaria tablets two days before you leave, and return the medical form to the site nurse by Friday or they will not issue your pass.
    You will not need much cash, as meals are in the camp. Your per diem will be paid with next month's salary. Boots and overalls are waiting in the size you gave. Induction is Tuesday at six thirty, followed by the meeting with the laboratory about the gold assay discrepancies. The general manager would like your preliminary findings before you fly out.
    Safe travels,
    Daniel Mutasa
    Technical Services Coordinator
    This communication is confidential and subject to the company's email disclaimer, a copy of which is available on request.
- label: ham
  from: "Yolanda Pruitt <yolanda.pruitt@gmail.com>"
  subject: "Wedding dress listing"
  body: |
    Hi! I saw your dress on the buy and sell group and I think I gasped out loud. Has it been altered? I'm 5'4" and usually a 12. Would it be all right if I came to try it on with my sister this weekend? I completely understand if you'd rather meet somewhere public. My budget tops out at $400, so tell me now if that's a no and I won't waste your time.
    Yolanda
- label: ham
  from: "Ferhat Kaplan <ferhat.kaplan@gmail.com>"
  subject: "Re: [Nextcloud-users] locked out after enabling two factor"
  body: |
    Hi Beth,
    Don't panic, your files are not lost. I did exactly same thing when I changed my phone. If you saved the backup codes, there is a small link under the login form to use one of them. If you didn't (nobody does), you need ssh access to the server. Go to the installation folder and run the occ command as web server user, with twofactorauth:disable, then your user name and totp. After this you can enter only with password and scan a new QR code.
    If the codes are refused although you still have the old phone, check the clock of the server. Even one minute difference is enough, and Raspberry Pi has no battery so it forgets the time after a power cut.
    For future I suggest to create a second admin account and keep its password on paper in a drawer. Write us if it worked.
    Ferhat
- label: ham
  from: "Pam Ostrow <postrow@lakesidelaw.com>"
  subject: "lunch order"
  body: |
    Ordering Thai for the partners' meeting. Reply by 11 or you get pad see ew.
- label: ham
  from: "Esther Lim <esther.lim@gmail.com>"
  subject: "Pa's flat and the CPF money"
  body: |
    Kor,
    I went to see the lawyer with Ma yesterday. Good thing Pa did his nomination, so the CPF money goes straight to her, no need to wait for probate. The flat also automatically becomes hers since they were joint owners. Only the fixed deposit and his few bank shares have to go through the will, and that one is split between the three of us. Lawyer says about four months, fee around two thousand.
    I was thinking we just put our shares into one account for Ma's medical and the helper's salary. Mei is okay with it. You think about it first, I know Sydney is expensive and you have the kids' school fees, so don't feel paiseh to say no.
    The condolence money covered the wake with a bit left over. Ma is eating better but still cooks for two. Call her more often can? She won't call you, scared to disturb.
    Esther
- label: ham
  from: "Colm Hayes <colm@hayesdriving.ie>"
  subject: "Test date"
  body: |
    Hi Aisling,
    Great that you got the cancellation. I have you down for a pretest at nine on the 6th and the car for the test at half ten. That's €130 altogether, on the day is fine. Bring your learner permit and don't forget the glasses. Get out with your mam this week and practise the reverse around the corner. You're well able.
    Colm
- label: ham
  from: "Noor Hassan <noor.hassan@cedarschool.edu.jo>"
  subject: "Auto: Exam timetable"
  body: |
    Thank you for your message. The school is closed for Eid Al-Adha. I will answer you after we return, inshallah.
- label: ham
  from: "Stuart Bellamy <stuart.bellamy@gmail.com>"
  subject: "Selling my share of the boat"
  body: |
    Dear Ken and Priya,
    I wanted you to hear this before I mention it at the club. With the move to Shropshire I've only been aboard twice this year, and I think the time has come to sell my third of Kittiwake. Under our agreement you two have first refusal. The surveyor put her at £21,000 in the spring, but given the state of the engine I'd be happy with six thousand, and in instalments if that's easier.
    If neither of you wants a bigger share, my niece's partner is keen. He's a paramedic, has his Day Skipper and actually enjoys varnishing. I wouldn't agree anything until you'd had a sail with him.
    I'll of course pay my part of the winter lift-out and the insurance to the end of March. The kitty stands at £840, and I'll hand over the account and the spreadsheet. It's been twelve very happy years.
    Stuart
- label: ham
  from: "Mei Ling Ho <meiling@hoaccounts.hk>"
  subject: "Password for the payroll file"
  body: |
    Dear Susan,
    I have sent the March payroll in a separate email just now. The file is protected and the password is same format as before, I will WhatsApp you the last four digits. Please note Kelvin's commission is included this month and Ada has two days no-pay leave. Kindly approve in the bank by 3pm Thursday, otherwise the staff cannot receive before the Easter holiday.
    Regards,
    Mei Ling
- label: ham
  from: "Ignacio Paredes <ignacio.paredes@gmail.com>"
  subject: "Using your textbook in Bolivia, and an errata"
  body: |
    Dear Professor Whitman,
    I am a teacher of physics in a public university in Cochabamba. Since three years I use your open textbook with my students of first semester, and I want to thank you for making it free. A commercial book costs here the same as one month of rent, so before they studied from photocopies of photocopies.
    My students have found what we believe is an error in the problem 7.23. The solution gives 4.2 meters per second, but it seems that the mass of the pulley was forgotten; we obtain 3.8. They are very excited with the possibility of having corrected an author, so if we are right, two lines from you would make them happy all the year. If we are wrong, it will also be educational.
    I have translated the first nine chapters to Spanish. Would you be interested in putting them in your page?
    Attentively,
    Ignacio Paredes
- label: ham
  from: "Bex <rebecca.tull@gmail.com>"
  subject: "office sweepstake"
  body: |
    You drew Spain, you jammy thing, so you've won the £48. It's in an envelope under your keyboard.
- label: ham
  from: "Harold Finch <hfinch@finchpest.com>"
  subject: "Inspection results"
  attach: ["WDI report.pdf"]
  body: |
    Ms. Reyes,
    No termites. What you saw were carpenter ants, coming from the woodpile against the garage. Move that twenty feet from the house and I can do a one time treatment for $175. You don't need the quarterly plan. The report for your lender is attached and I've copied your agent. The inspection fee of $95 can be paid at closing.
    Harold
- label: ham
  from: "Roberta Quinn <roberta.quinn@gmail.com>"
  subject: "[widows-walk] Dating again at 68?"
  body: |
    Dear all,
    I've been mostly a reader here since Frank died three years ago, but I need some advice from people who understand. A man from my watercolor class has asked me to dinner. He's a retired pharmacist, a widower himself, and I've known him for a year, so he's not one of those handsome generals on the internet who need money for a plane ticket. I said yes and then sat in the car and cried.
    I haven't been on a date since 1979. Who pays? Do I take off my ring? Is it awful that I'm looking forward to it? I'm not after marriage or romance particularly, but I am lonely on Sundays and he makes me laugh. My son is fine about it, and my daughter has gone very quiet. How did those of you who've been through this handle the children?
    Thank you for being here,
    Roberta
- label: ham
  from: "Ilya Sokolov <ilya@sokolov.dev>"
  subject: "Re: license question"
  body: |
    Yes, you can use it in commercial product, it is MIT. No need to pay me. Bug reports are welcome.
- label: ham
  from: "Tamsin Wood <tamsin@woodandwick.co.uk>"
  subject: "Re: Christmas market pitch - paperwork"
  attach: ["Insurance.pdf", "Risk assessment.docx"]
  body: |
    Hi Geoff,
    Thanks for fitting me in. I've attached the public liability certificate and the risk assessment, and paid the £45 pitch fee this morning with my surname as the reference. I'll need one table and no power. Could I be away from the burger van this time? Everything smelled of onions until February. Happy to give a gift box for the prize draw.
    Tamsin
- label: ham
  from: "Rashid Mahmood <rashid.mahmood@indusweave.pk>"
  subject: "Re: Claim for shade variation, order 2216"
  attach: ["Credit note 31.pdf", "Lab report.pdf"]
  body: |
    Dear Mr. Lindgren,
    Hope you are fine. We have received the cuttings you couriered and checked them in our lab against the approved swatch. You are right, rolls 14 to 19 are darker. On investigation it came to our knowledge that there was a power breakdown during dyeing and the night supervisor passed the lot without informing. We are really ashamed for this, in nine years of business with your good company it is the first such complaint.
    As agreed on phone, I am attaching credit note of USD 1,860 which you may adjust in the next payment. There is no need to return the fabric, you can use it for samples or donate. Replacement 600 meters will be ready by 12th and we will send by air on our account so that your production should not suffer.
    My father conveys his regards and is asking when you will visit Faisalabad again.
    Best regards,
    Rashid
- label: ham
  from: "Maya <maya.ellison@icloud.com>"
  subject: "thank you grandma"
  body: |
    Dear Grandma thank you for the 20 dollars. I am saving for a hamster. Mom says maybe. Love Maya
- label: ham
  from: "Gareth Pugh <g.pugh@valleyfibre.coop>"
  subject: "Re: [members] Was anyone else's connection down last night?"
  body: |
    Yes, sorry all. A tractor caught the overhead line by the chapel at about six and took out everybody north of the bridge. Huw and I had it spliced by half past eleven. If you're still off, unplug the little white box for a minute. There's no need to reset your router or change any passwords. We'll ask the farmer's insurers for the cost of the cable.
    Gareth
- label: ham
  from: "Lindiwe Mokoena <lindiwe.mokoena@gmail.com>"
  subject: "Would you be my mentor?"
  attach: ["Business plan draft.docx"]
  body: |
    Dear Mrs. Abrahams,
    We spoke briefly after your talk at the library's small business evening; I was the one with the baby on my back who asked about pricing. You said I could email, and it has taken me three weeks to find the courage.
    I have been baking from home for two years and now supply four coffee shops. I have more orders than I can manage, yet at month end there is somehow no profit. My uncle has offered to invest thirty thousand rand for a proper oven, in exchange for half of the business, and I cannot tell whether that is generous or a terrible deal. The bank will not consider a loan without financial statements.
    I am not asking for funding, only for an hour of your honest opinion on my numbers. I can come to wherever suits you, and I will bring rusks.
    Kind regards,
    Lindiwe
- label: ham
  from: "Paperless <docs@home.hollis.dev>"
  subject: "3 documents added"
  body: |
    Consumed from scanner: Water bill March, Dentist invoice, Pension statement. One document has no correspondent and needs review.
- label: ham
  from: "Anders Holm <anders.holm@gmail.com>"
  subject: "House swap in July?"
  body: |
    Dear Fiona and Rob,
    Our common friend Mette told that you dream about a summer in Denmark, and we dream about Scotland, so maybe we can solve both without any hotel bills. We are two adults and two boys of nine and twelve, reasonably house trained. We have a yellow house twenty minutes from Aarhus with four bicycles, a trampoline and five minutes walk to a beach where the water is cold but not as cold as yours.
    We were thinking on week 28 and 29, but can move it a little. We could also exchange cars if the insurance allows. The only duty is two rabbits, who eat everything and love nobody. We have swapped three times before and you are welcome to write to those families and ask how we left the kitchen. Shall we take a video call on Sunday and show each other around?
    Best regards,
    Anders and Signe
- label: ham
  from: "Teresa Boyd <tboyd@hillsidefuneral.com>"
  subject: "Obituary proof and statement"
  attach: ["Obituary proof.pdf", "Statement.pdf"]
  body: |
    Dear Mr. Kowalczyk,
    Attached is the notice as it will appear on Sunday. Would you check the spelling of the grandchildren's names? The ten death certificates you'll need for the banks should be here by Wednesday. Your father's prepaid plan covered nearly everything, and the remaining $385 for the flowers and the newspaper can wait until the insurance pays. Please call me with anything at all.
    Teresa

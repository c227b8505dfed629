# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Becca Thorne <beccathorne@gmail.com>"
  subject: "Hello"
  body: |
    Hope you and yours are well! Been meaning to write since the wedding.
- label: ham
  from: "Jon Padgett <jpadgett@outlook.com>"
  subject: "Urgent"
  body: |
    Need a decision today, sorry. Ring my mobile, I'm between meetings.
- label: ham
  from: "Carly West <carlywest4@gmail.com>"
  subject: ""
  body: |
    are u free rn? need advice
- label: ham
  from: "Doug Ferrin <dferrin@yahoo.com>"
  subject: "Payment"
  body: |
    Sent the remaining balance. Kindly let me know it cleared. Truck's running great.
- label: ham
  from: "Hannah Rigg <hrigg@gmail.com>"
  subject: "Hi"
  body: |
    Not sure my last message went through. Did you see it, sis?
- label: ham
  from: "Vince Carr <vincecarr@hotmail.com>"
  subject: "Hey"
  body: |
    Long time! Bumped into your brother, he gave me your email.
- label: ham
  from: "Leah Stamp <leahstamp@gmail.com>"
  subject: "Quick favor"
  body: |
    Quick favor, could you let me in when I get there? Forgot my badge.
- label: ham
  from: "Tim Rowell <timrowell@icloud.com>"
  subject: "See attached"
  attach: ["20261104.pdf"]
  body: |
    See attached. Mine's the second page.
- label: ham
  from: "Nora Quill <noraquill@gmail.com>"
  subject: "Good news"
  body: |
    Wonderful news, she's home and doing fine. Thanks for all your prayers.
- label: ham
  from: "Brad Eakin <beakin@gmail.com>"
  subject: "Question"
  body: |
    Can I ask you something? Kind of awkward. Catch me after practice.
- label: ham
  from: "Gemma Sole <gemmasole@yahoo.co.uk>"
  subject: "Hello"
  body: |
    Hello lovely, how's life? Feel like I haven't seen you in forever.
- label: ham
  from: "Russ Tandy <rtandy@aol.com>"
  subject: ""
  body: |
    Give me a call at your earliest convenience. Your brother, in case you forgot.
- label: ham
  from: "Ivy Lennox <ivylennox@gmail.com>"
  subject: "Please confirm"
  body: |
    Could you please confirm you got my form? Handed it in Friday.
- label: ham
  from: "Cole Burris <coleburris@gmail.com>"
  subject: "money"
  body: |
    sent u the money for last night, lmk
- label: ham
  from: "Wendy Marr <wendymarr@live.com>"
  subject: "Thinking of you"
  body: |
    So sorry to hear. Thinking of you all. I'm here if you need anything.
- label: ham
  from: "Alec Frost <alecfrost@gmail.com>"
  subject: "Hi"
  body: |
    Do you have some time this week? I'd value your opinion on something.
- label: ham
  from: "Tara Bligh <tarabligh@gmail.com>"
  subject: "Important"
  body: |
    Important!! Don't say anything to Jess yet. I'll explain later.
- label: ham
  from: "Deacon Ray Mills <raymills52@yahoo.com>"
  subject: "Blessed day"
  body: |
    Have a blessed day, brother. Are you available to usher this week?
- label: ham
  from: "Kirsty Lamb <kirstylamb@hotmail.com>"
  subject: "Hiya"
  body: |
    Hiya, any news? Dying to know how it went x
- label: ham
  from: "Joel Prentice <jprentice@gmail.com>"
  subject: ""
  attach: ["notes.docx"]
  body: |
    Attached, sorry it's late.
- label: ham
  from: "Mandy Cope <mandycope@gmail.com>"
  subject: "Availability"
  body: |
    Are you available next week at all? Same as last time please. Mandy
- label: ham
  from: "Glen Sharrock <gsharrock@outlook.com>"
  subject: "Hello"
  body: |
    How are you keeping? And the family? All fine at this end.
- label: ham
  from: "Pia Rendell <piarendell@gmail.com>"
  subject: "Reply please"
  body: |
    You never answered me! Are you in or not?
- label: ham
  from: "Scott Ruane <sruane@gmail.com>"
  subject: "Funds"
  body: |
    Funds went out today, might take a day or two. Thanks again for the loan, mate.
- label: ham
  from: "Lena Hoyle <lenahoyle@icloud.com>"
  subject: "Hi"
  body: |
    Hi hon, just saying hello. Slow day here.
- label: ham
  from: "Barry Noakes <bnoakes@yahoo.com>"
  subject: "Urgent"
  body: |
    Please contact me as soon as possible, it's dripping again. Barry, flat 2
- label: ham
  from: "Cass Irwin <cassirwin@gmail.com>"
  subject: "Secret"
  body: |
    Can you keep a secret? Find me at lunch.
- label: ham
  from: "Theo Marks <theomarks@gmail.com>"
  subject: "Greetings"
  body: |
    Greetings from the frozen north. When are you visiting?
- label: ham
  from: "Jodie Peck <jodiepeck@gmail.com>"
  subject: ""
  body: |
    Did it arrive yet? Posted it ages ago.
- label: ham
  from: "Warren Gill <wgill@msn.com>"
  subject: "Discussion"
  body: |
    There's a matter I'd like to talk through before committee. When suits?
- label: ham
  from: "Elise Barr <elisebarr@gmail.com>"
  subject: "Thank you"
  body: |
    Payment received, thank you my dear! You really didn't have to.
- label: ham
  from: "Kyle Denham <kdenham@gmail.com>"
  subject: "Hi"
  body: |
    Send me your cell number? Want to add you to the carpool.
- label: ham
  from: "Moira Geddes <mgeddes@hotmail.co.uk>"
  subject: "Hello"
  body: |
    Are you feeling any better? The office is dull without you.
- label: ham
  from: "Felix Dunn <felixdunn@proton.me>"
  subject: "New email"
  body: |
    This is my new address. Reply so I know it works. See you at climbing.
- label: ham
  from: "Shona Reid <shonareid@gmail.com>"
  subject: "Help!"
  body: |
    Are you busy? Could really use your help for five minutes, spreadsheet's gone funny.
- label: ham
  from: "Terry Blount <tblount@yahoo.com>"
  subject: "Good afternoon"
  body: |
    Good afternoon, any word on my order? You said to check back. Terry
- label: ham
  from: "Ally Crane <allycrane@gmail.com>"
  subject: ""
  body: |
    love you, call when you land
- label: ham
  from: "Martin Soames <msoames@gmail.com>"
  subject: "Apologies"
  body: |
    Apologies, I missed your call. Try me again any time after three.
- label: ham
  from: "Keisha Ward <keishaward@yahoo.com>"
  subject: "Hey sis"
  body: |
    You've been on my heart lately. Stay blessed, and kiss those babies for me.
- label: ham
  from: "Rory Flint <roryflint@gmail.com>"
  subject: "Congratulations"
  body: |
    Congratulations!! Just heard the good news. Drinks on you.
- label: ham
  from: "Dana Wick <danawick@outlook.com>"
  subject: "Second try"
  attach: ["form.pdf"]
  body: |
    Resending in case you missed it the first time. Dana
- label: ham
  from: "Lewis Cobb <lewiscobb@gmail.com>"
  subject: "Question"
  body: |
    Which account did you want it in, same as last time?
- label: ham
  from: "Polly Grant <pollygrant@gmail.com>"
  subject: "Hello you"
  body: |
    Hello you. Had a dream about school and thought I'd write.
- label: ham
  from: "Nate Ulrich <nulrich@gmail.com>"
  subject: "Got a sec?"
  body: |
    Got a sec before standup? Small thing.
- label: ham
  from: "Carol Innes <carolinnes@aol.com>"
  subject: "Please call"
  body: |
    Please call when you're up. Family stuff, nobody's hurt.
- label: ham
  from: "Jamie Voss <jamievoss@gmail.com>"
  subject: ""
  body: |
    all paid up, cheers for organising
- label: ham
  from: "Esme Tarrant <esmet@icloud.com>"
  subject: "Hi"
  body: |
    I owe you an email, I know! Proper one soon. How are you though?
- label: ham
  from: "Howie Katz <howiekatz@gmail.com>"
  subject: "Favor"
  body: |
    Remember that favor you owe me? Calling it in.
- label: ham
  from: "Bev Lacey <bevlacey@hotmail.com>"
  subject: "Confirm"
  body: |
    Just confirm the amount for me and I'll pop it over tonight. Bev
- label: ham
  from: "Arlo Keene <arlokeene@gmail.com>"
  subject: "Update"
  body: |
    Have an update for you, mostly good. Talk on the drive?
- label: ham
  from: "Trish Odell <trishodell@yahoo.com>"
  subject: "Worried"
  body: |
    You've gone very quiet. Drop me a line so I know you're alright.
- label: ham
  from: "Colin Waugh <cwaugh@gmail.com>"
  subject: "Copy"
  attach: ["copy.jpg"]
  body: |
    Copy attached for your records. See you at the allotment.
- label: ham
  from: "Maddie Shaw <maddieshaw@gmail.com>"
  subject: "hi grandma"
  body: |
    hi grandma thank you for the money! how are you feeling?
- label: ham
  from: "Reg Colley <regcolley@gmail.com>"
  subject: "Hello"
  body: |
    Are you back yet? Let me know, I've still got your key.
- label: ham
  from: "Steph Lyons <stephlyons@outlook.com>"
  subject: "Urgent question"
  body: |
    Did you send it already?? If not, wait, I made a mistake.
- label: ham
  from: "Omar Reed <omarreed@gmail.com>"
  subject: "Good evening"
  body: |
    Evening! Hope the family's well. Okay if I ring later?
- label: ham
  from: "Lynn Fawley <lynnfawley@gmail.com>"
  subject: ""
  body: |
    Waiting on your reply before I book anything x
- label: ham
  from: "Gav Peart <gavpeart@gmail.com>"
  subject: "Now then"
  body: |
    Years since I saw you! What are you up to these days?
- label: ham
  from: "Celia Boone <celiaboone@me.com>"
  subject: "Dearest"
  body: |
    Dearest, what a lovely evening. Let's not leave it so long.
- label: ham
  from: "Miles Orton <milesorton@gmail.com>"
  subject: "Personal"
  body: |
    I have some personal news and wanted you to hear it from me. Lunch?
- label: ham
  from: "Jan Tibbs <jantibbs@yahoo.com>"
  subject: "Receipt"
  attach: ["Screenshot.png"]
  body: |
    Proof of payment attached, for both girls. Thanks, Jan
- label: ham
  from: "Eli Straub <elistraub@gmail.com>"
  subject: "Hi"
  body: |
    Are you in town this weekend? Might need a couch.
- label: ham
  from: "Robyn Ash <robynash@gmail.com>"
  subject: "Reminder"
  body: |
    Gentle nudge about my earlier note. I know you're swamped.
- label: ham
  from: "Hal Gentry <halgentry@live.com>"
  subject: "Thanks"
  body: |
    Appreciate your assistance yesterday, neighbor. What do I owe you?
- label: ham
  from: "Suzy Kemp <suzykemp@gmail.com>"
  subject: ""
  body: |
    OMG check your messages and call me
- label: ham
  from: "Des Hanlon <deshanlon@gmail.com>"
  subject: "Question"
  body: |
    Who's this payment from, was it you? You weren't meant to pay!
- label: ham
  from: "Petra Lyne <petralyne@gmail.com>"
  subject: "Peace"
  body: |
    Peace be with you both. Small group sends love.
- label: ham
  from: "Archie Bell <archiebell@gmail.com>"
  subject: "Hello"
  body: |
    Anything you need from me before I go away? Let me know today.
- label: ham
  from: "Nell Foy <nellfoy@hotmail.com>"
  subject: "Good luck"
  body: |
    Thinking of you this morning. Let me know the minute you hear.
- label: ham
  from: "Troy Mabry <tmabry@gmail.com>"
  subject: "Business"
  body: |
    Need to talk shop for a minute, partner. Come by when you've closed up.
- label: ham
  from: "Di Chalmers <dichalmers@gmail.com>"
  subject: "Oops"
  attach: ["list.xlsx"]
  body: |
    Forgot the attachment! Here it is.
- label: ham
  from: "Finn Leary <finnleary@gmail.com>"
  subject: ""
  body: |
    any chance of a small favour tomorrow? involves your van
- label: ham
  from: "Renee Soto <reneesoto@yahoo.com>"
  subject: "Hello"
  body: |
    Hope I have the right address. Lovely meeting you at Pat's! Keep in touch.
- label: ham
  from: "Stu Garside <stugarside@gmail.com>"
  subject: "Good news"
  body: |
    Good news, they finally paid us. Your share's on its way, bring the amp Friday.
- label: ham
  from: "Bridget Kane <bkane@outlook.com>"
  subject: "Morning"
  body: |
    Not well today, can you cover? Please confirm you've seen this.
- label: ham
  from: "Zach Pruitt <zpruitt@gmail.com>"
  subject: "Hi coach"
  body: |
    Could you get back to me when you can? Mom wants to know.
- label: ham
  from: "Lorna Speed <lornaspeed@gmail.com>"
  subject: "How are you"
  body: |
    How are you, really? We never got to talk properly.
- label: ham
  from: "Wes Tolbert <westolbert@gmail.com>"
  subject: "Tonight"
  body: |
    You reachable tonight? Need to run something by you.
- label: ham
  from: "Amber Roth <amberroth@icloud.com>"
  subject: ""
  body: |
    It says delivered on my end. Can you check again, babe?
- label: ham
  from: "Guy Fenner <guyfenner@gmail.com>"
  subject: "Hello"
  body: |
    Best wishes to you and Anne. We must get together before long.
- label: ham
  from: "Ethel Marsden <emarsden@aol.com>"
  subject: "My dear"
  body: |
    My dear girl, your letter came. I have read it three times. God keep you. Gran
- label: ham
  from: "Emeka Obi <emekaobi8@yahoo.com>"
  subject: "Urgent"
  body: |
    Bros, I have been trying your line since morning. Call me back, it's about the wedding.
- label: ham
  from: "Anjali Desai <adesai@gmail.com>"
  subject: "Hello"
  body: |
    Hello didi, hope this mail finds you in best of health. Why no call these days?
- label: ham
  from: "Bert Hollis <berthollis@hotmail.com>"
  subject: ""
  body: |
    money is in the bank for you. dont tell your mother. grandad
- label: ham
  from: "Li Na <lina8820@163.com>"
  subject: "Greetings"
  body: |
    Dear Professor, wish you and your family healthy and happy. I often remember your class.
- label: ham
  from: "Kofi Asante <kasante@gmail.com>"
  subject: "Good day"
  body: |
    Good day Elder. Please I would like to see you after prayers concerning something important.
- label: ham
  from: "Marjorie Peel <mpeel@yahoo.co.uk>"
  subject: "Question"
  body: |
    Did I send you an email yesterday? It has vanished. Marjorie
- label: ham
  from: "Dmitri Volkov <dvolkov@mail.ru>"
  subject: "Hi"
  body: |
    Hello old friend! Many years, many winters. How is your wife, your sons?
- label: ham
  from: "Fatima Zahra <fzahra@hotmail.com>"
  subject: "Please confirm"
  body: |
    Dear madam, I paid today for my son class. Please confirm me. Thank you
- label: ham
  from: "Leonard Gaunt <lgaunt@aol.com>"
  subject: "Greetings"
  body: |
    Greetings, old comrade. Still above ground here. Should be glad of your news. Leonard
- label: ham
  from: "Jun Reyes <junreyes@yahoo.com>"
  subject: "Good day po"
  body: |
    Good day po Tito. Are you available later? Papa wants to video call.
- label: ham
  from: "Phyllis Orr <phyllisorr@gmail.com>"
  subject: "URGENT"
  body: |
    PLEASE RING ME DEAR I HAVE PRESSED SOMETHING AND IT IS ALL CAPITALS
- label: ham
  from: "Joao Pires <jpires@outlook.com>"
  subject: "Document"
  attach: ["doc1.pdf"]
  body: |
    Hi, follows attached the document we talked. Any doubt call me. Hugs
- label: ham
  from: "Mercy Wanjiru <mwanjiru@gmail.com>"
  subject: "Blessings"
  body: |
    Praise God mum. I got what you sent. Be blessed abundantly. Greet dad.
- label: ham
  from: "Arthur Venn <avenn@hotmail.com>"
  subject: "Hello"
  body: |
    I should be most grateful for a reply, as your aunt is fretting. Arthur
- label: ham
  from: "Reza Karimi <rkarimi@yahoo.com>"
  subject: "Favor"
  body: |
    Dear Mike, excuse me for disturb. I have one small request, I tell you at work.
- label: ham
  from: "Winnie Slade <wslade@icloud.com>"
  subject: ""
  body: |
    Good morning my darling. Thinking of you as always. Wrap up warm. Mum xx
- label: ham
  from: "Somchai Dee <somchaid@gmail.com>"
  subject: "Hello"
  body: |
    Hello my friend, you forget me already? When you come again? Everyone ask.
- label: ham
  from: "Clifford Nye <cnye@msn.com>"
  subject: "Payment"
  body: |
    Dear Mr Hall, I have paid your bill at the bank. Kindly acknowledge. The hedge looks splendid.
- label: ham
  from: "Nomsa Dlamini <ndlamini@gmail.com>"
  subject: "Hi"
  body: |
    Hi my dear, how are you keeping? We missed you at the ladies meeting.
- label: ham
  from: "Giulia Ferro <gferro@libero.it>"
  subject: "News"
  body: |
    Dear Ann, I have a beautiful news! When can I call you? I wait your answer.
- label: ham
  from: "Muriel Tapp <mtapp@aol.com>"
  subject: "See attached"
  attach: ["IMG_0007.JPG"]
  body: |
    See attached. Kevin showed me how. Love Muriel
- label: ham
  from: "Imran Butt <ibutt74@hotmail.com>"
  subject: "Salam"
  body: |
    Salam bhai, amount has been sent. Inform me on receiving. Regards to bhabhi.
- label: ham
  from: "Ron Eccles <roneccles@yahoo.com>"
  subject: "hello"
  body: |
    long time no see.how is the knee.we are both well.ron and jean
- label: ham
  from: "Yuki Mori <ymori@yahoo.co.jp>"
  subject: "Hello"
  body: |
    It has been a long time. Is my host family all fine? I miss you.
- label: ham
  from: "Sister Bernadette <srbernadette@gmail.com>"
  subject: "Blessings"
  body: |
    May the Lord bless and keep you, dear child. The sisters ask after you often.
- label: ham
  from: "Adaeze Nwosu <adanwosu@yahoo.com>"
  subject: "Good news"
  body: |
    Aunty, good news o! God has done it. Call me when you close from work.
- label: ham
  from: "Ken Dobbs <kendobbs@aol.com>"
  subject: "Important"
  body: |
    Must speak to you about your mothers birthday. Do not ring the house. Dad
- label: ham
  from: "Katalin Toth <ktoth@freemail.hu>"
  subject: "Question"
  body: |
    Dear colleague, did my letter arrived? I am not sure in the address. Kati
- label: ham
  from: "Olive Rennie <orennie@hotmail.com>"
  subject: ""
  body: |
    Are you available to run me in on Tuesday dear? Only if no trouble.
- label: ham
  from: "Bikash Thapa <bthapa@gmail.com>"
  subject: "Namaste"
  body: |
    Namaste sir, we all are fine here and hope same for you. Waiting for your reply. Your guide Bikash
- label: ham
  from: "Eunice Bell <eunicebell@yahoo.com>"
  subject: "Beloved"
  body: |
    Beloved, just checking on you. Your pew was empty. Call Mother Bell.
- label: ham
  from: "Luis Ortega <lortega@hotmail.com>"
  subject: "Hi"
  body: |
    Hi mister Dave, I no receive the payment yet, maybe you forget? No problem. Luis
- label: ham
  from: "Audrey Finch <afinch@gmail.com>"
  subject: "Sad news"
  body: |
    I have some rather sad news and would prefer to telephone. When are you in?
- label: ham
  from: "Nadia Benali <nbenali@yahoo.fr>"
  subject: "Urgent"
  body: |
    Please answer me quick, I must give response to the landlord tonight. Kisses
- label: ham
  from: "Percy Lamb <plamb@outlook.com>"
  subject: "Good evening"
  body: |
    Received with thanks. Will write at length when my eyes are better. Percy
- label: ham
  from: "Sione Tui <sionetui@gmail.com>"
  subject: "Greetings"
  body: |
    Malo cousin, greetings to you and family. Did aunty get our contribution?
- label: ham
  from: "Gladys Howe <ghowe@aol.com>"
  subject: "Hello dear"
  body: |
    Hello dear, I hope I am not being a nuisance. Could you call round?
- label: ham
  from: "Hans Brekke <hbrekke@hotmail.com>"
  subject: "Available"
  body: |
    Hello, are you available in next week? We shall discuss the thing from last meeting.
- label: ham
  from: "Amina Yusuf <ayusuf@gmail.com>"
  subject: "Thank you"
  body: |
    My dear sister, may Allah reward your kindness. The children are better now.

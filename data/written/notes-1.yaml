# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Mum <jeanhalcrow51@btinternet.com>"
  subject: "the robin"
  attach: ["IMG_4410.jpg"]
  body: |
    He came right up to the back step this morning! Dad took this through the glass x
- label: ham
  from: "Dev <devraman88@gmail.com>"
  subject: "sent you $140"
  body: |
    That's my half of the cabin plus gas. Check your Venmo, should be there already. Thanks for fronting it
- label: ham
  from: "Nina <ninakolbe@icloud.com>"
  subject: "last night"
  body: |
    Still smiling. Come home early and wear that blue shirt, I have plans for you 😘 The kids are at your sister's till ten.
- label: ham
  from: "Carol Whitby <cwhitby62@aol.com>"
  subject: "So sorry about Frank"
  body: |
    Dear Ellen,
    I only heard at choir yesterday. He was such a gentle man. I'll leave a casserole on the porch Thursday, no need to come to the door.
    Love, Carol
- label: ham
  from: "Tom Arkell <tarkell@hotmail.co.uk>"
  subject: "Is this the same Pete from Hulme Hall?"
  body: |
    Your brother gave me this address. We shared that freezing kitchen in 1994 and I still have your Pulp CD. Moving back to Leeds in May, fancy a pint?
- label: ham
  from: "Jess <jessmoyle@gmail.com>"
  subject: "Wedding pics!!"
  body: |
    They're finally here, all 600 of them https://photos.app.goo.gl/k3Tq8w
    You on the dance floor with Grandad is my favourite
- label: ham
  from: "Grandpa <walterpruss@comcast.net>"
  subject: "CONGRATULATIONS"
  body: |
    YOUR MOTHER TELLS US YOU PASSED THE BAR. WE ARE SO PROUD. A CHECK IS IN THE MAIL, BUY A GOOD SUIT. LOVE GRANDPA AND NANA
- label: ham
  from: "Ollie <ollie.brand@outlook.com>"
  subject: "ladder"
  body: |
    Can I nick your long ladder Saturday? Gutter's overflowing again. Back by teatime promise
- label: ham
  from: "Maya <mayatr04@gmail.com>"
  subject: "dad pls don't be mad"
  body: |
    textbooks were way more than I thought and I'm $60 short till my shift pay comes. same account as always. I'll explain on our sunday call. give Biscuit a pat
- label: ham
  from: "Sam <samokoro@yahoo.com>"
  subject: "She's here"
  attach: ["baby.jpeg"]
  body: |
    Adaeze arrived at 4.12 this morning, 7lb 2oz. Both doing well, I'm a wreck. Visitors from Friday.
- label: ham
  from: "Rob <robdunmore@me.com>"
  subject: "(no subject)"
  body: |
    Landed. Bag didn't. Don't wait up, love you
    Sent from my iPhone
- label: ham
  from: "Aunt Lil <lilianfoss@sbcglobal.net>"
  subject: "Thanksgiving headcount"
  body: |
    Are you bringing Marcus? I need to know how big a bird to order. You're on rolls and green beans.
- label: ham
  from: "Priya <priyanaik7@gmail.com>"
  subject: "Lisbon - what everyone owes"
  body: |
    Flat was £612 so £153 each, minus the taxi for Jo. Mine's 00-41-27, 30418826. No rush, after payday is fine. Best weekend ever xx
- label: ham
  from: "Ben <benlathom@proton.me>"
  subject: "hey gorgeous"
  body: |
    Eleven years today and you still steal the duvet. Table's booked for eight. Don't look in the wardrobe.
- label: ham
  from: "Kath <kathorme@bigpond.com>"
  subject: "Chooks"
  body: |
    Could you shut the girls in for us Friday and Saturday night? Help yourself to eggs. Key's in the usual spot.
- label: ham
  from: "Luis <luisbarrera3@gmail.com>"
  subject: "video from the recital"
  body: |
    Too big to attach so here's the [Drive link](https://drive.google.com/file/d/1xQ7r). Sofia comes on around minute six.
- label: ham
  from: "Hannah <hanpell@live.com>"
  subject: "YOU GOT IT"
  body: |
    I knew they'd pick you!!! Senior nurse!! Prosecco is on me, name the night
- label: ham
  from: "Dad <gmarchant@talktalk.net>"
  subject: "Car money"
  body: |
    Got your last £200 this morning so we are all square. Never doubted you. Have you checked the oil?
- label: ham
  from: "Wendy <wendyloach@yahoo.co.uk>"
  subject: "Poor old Monty"
  body: |
    Just heard about the vet. Fourteen years of the best walks a dog could have. Ring if the house is too quiet.
- label: ham
  from: "Chris <cjvoss@gmail.com>"
  subject: "poker"
  body: |
    We're at mine this week, Andy's kid has strep. Bring chips, both kinds.
- label: ham
  from: "Mei <meilinho@hotmail.com>"
  subject: "After all these years"
  body: |
    I was clearing out Mom's garage and found our letters from Camp Wenaki. Do you still draw horses on everything? I'm in Tacoma now with two teenagers. Write back, I'd love to hear how life turned out.
- label: ham
  from: "Al <alfinch@icloud.com>"
  subject: "miss you"
  body: |
    Hotel bed is enormous and useless without you. Two more sleeps. Send me a picture of your face please, wife.
- label: ham
  from: "Fiona <fionagault@gmail.com>"
  subject: "school run tomorrow"
  body: |
    Huge favour, can you grab Archie at 3.15? Dentist moved me. I'll do both of ours Wednesday.
- label: ham
  from: "Uncle Ray <raydolan@eircom.net>"
  subject: "Old photo"
  attach: ["scan0007.jpg"]
  body: |
    Found this in Granny's missal. Your father is the one with no shoes. Any idea who the lady on the left is?
- label: ham
  from: "Tasha <tashawill@gmail.com>"
  subject: "surprise party SHHH"
  body: |
    Mama's 70th, church hall, the 18th at 2. Park round the back. If she asks you're working that day.
- label: ham
  from: "Greg <gregsato@shaw.ca>"
  subject: "e-transfer"
  body: |
    Sent the 85 for the hockey tickets. Answer to the question is the name of our grade nine band.
- label: ham
  from: "Imogen <immyc@outlook.com>"
  subject: "which one"
  attach: ["dress.heic"]
  body: |
    Green or navy for Becca's do? Be honest. Shop shuts at six
- label: ham
  from: "Noah <noahfeld@gmail.com>"
  subject: "Mazel tov you two"
  body: |
    Mom called screaming about the ring. About time! Tell Dana she can still back out.
- label: ham
  from: "Sue <suepardoe@sky.com>"
  subject: "Home from hospital"
  body: |
    Hip done and I'm already shuffling to the kettle. Thank you for the freesias. Come and beat me at Scrabble next week.
- label: ham
  from: "Jake <jakerly@yahoo.com>"
  subject: "lol"
  body: |
    tell me this isn't exactly you trying to reverse the boat trailer https://youtu.be/q8Lw2x
- label: ham
  from: "Anjali <anjalirao@rediffmail.com>"
  subject: "Diwali snaps"
  body: |
    Beta, sharing the album your cousin made. Everyone asked for you. Are you eating properly?
    https://photos.app.goo.gl/Vn52d
- label: ham
  from: "Mark <markellery@gmail.com>"
  subject: "sorry"
  body: |
    I was a grump this morning and you didn't deserve it. I'll cook. Kiss and make up?
- label: ham
  from: "Bea <beatonks@fastmail.com>"
  subject: "Reference?"
  body: |
    Would you mind if I put you down for the new flat? The agent may ring. Just say I'm tidy.
- label: ham
  from: "Danny <dannyquill@hotmail.com>"
  subject: "that loan"
  body: |
    Mate I can do 300 now and the rest end of March if that's ok. Hate owing you. You saved my neck with the van.
- label: ham
  from: "Mom <pattyhearn@att.net>"
  subject: "Grandma's pie crust"
  body: |
    2 cups flour, lard not butter, spoon of vinegar, ice water. Don't overwork it honey. Call me if it cracks.
- label: ham
  from: "Lena <lenavik@gmail.com>"
  subject: "Sunday swim"
  body: |
    Tide's high at 8.40. I'll bring the flask if you bring the courage.
- label: ham
  from: "Joe <joemancuso@verizon.net>"
  subject: "Funeral arrangements for Pop"
  body: |
    Viewing is Monday 4 to 7, Mass Tuesday at St. Anne's. Would you be a pallbearer? He always thought of you as one of his own.
- label: ham
  from: "Cara <caradunn@icloud.com>"
  subject: "12 weeks!"
  attach: ["scan.jpg"]
  body: |
    Meet your niece or nephew. Not telling Facebook yet so keep it zipped
- label: ham
  from: "Will <willtrent@gmail.com>"
  subject: "thinking about you"
  body: |
    Can't concentrate in this meeting, entirely your fault. Bath, wine, early night, Mr Trent-Adams? xxx
- label: ham
  from: "Rita <ritakeogh@yahoo.ie>"
  subject: "Thank you"
  body: |
    The scarf is beautiful and far too good for me. Wore it to bingo and won a tenner.
- label: ham
  from: "Sgt Mike <mikeodell71@gmail.com>"
  subject: "Blast from the past"
  body: |
    Hawk! Got your email off the reunion sheet. Thirty years since Fort Drum. Still owe you for that tow. Linda and I pass through Tulsa in June, got a couch?
- label: ham
  from: "Zoe <zoeamis@outlook.com>"
  subject: "can you read my cover letter"
  attach: ["cover.docx"]
  body: |
    Due at midnight and I've stared at it too long. Is paragraph two cringe?
- label: ham
  from: "Phil <philgarrow@xtra.co.nz>"
  subject: "Tramping photos"
  body: |
    Put the lot in [Dropbox](https://www.dropbox.com/sh/t81k). Add yours when the blisters heal.
- label: ham
  from: "Em <emilyroake@gmail.com>"
  subject: "on your way home"
  body: |
    milk, nappies size 4, something chocolate. also you looked very handsome today
- label: ham
  from: "Nan <doreenpike@btinternet.com>"
  subject: "Happy birthday darling"
  body: |
    21 today! I have put £50 in your bank. Spend it on something silly. Lots of love and kisses
- label: ham
  from: "Kofi <kofiansah@gmail.com>"
  subject: "Airport"
  body: |
    Flight gets in 6:25 Saturday, terminal B. Can you still pick me up? Auntie packed you enough shito for a year.
- label: ham
  from: "Liz <lizmarrow@me.com>"
  subject: "Mum's care fees"
  body: |
    I've paid January. If you and Stephen each send me a third we're straight. She was bright today, knew me right away.
- label: ham
  from: "Theo <theobask@gmail.com>"
  subject: "new address"
  body: |
    We're in! 14 Alder Row, the one with the awful pink door. Housewarming once we find the plates.
- label: ham
  from: "Gail <gailsumner@cox.net>"
  subject: "Checking on you"
  body: |
    Saw the storm on the news. Do you have power? Spare room is made up if you need it.
- label: ham
  from: "Raf <rafiqm@hotmail.com>"
  subject: "Eid Mubarak bro"
  body: |
    Love to you, Sana and the boys. Ammi expects you all for lunch, no excuses this year.
- label: ham
  from: "Abby <abbylunn@gmail.com>"
  subject: "3:58!!"
  attach: ["mile20.jpg"]
  body: |
    Saw your marathon time, you absolute machine. Got a shot of you at mile 20 looking furious
- label: ham
  from: "Stu <stuharkin@gmail.com>"
  subject: "you overpaid"
  body: |
    You sent 75, curry was only 57. Bounced the difference back you numpty
- label: ham
  from: "Jo <joannetull@yahoo.com>"
  subject: "A year today"
  body: |
    I know what day it is. No need to answer. Lit a candle for your mom and I'm holding you close.
- label: ham
  from: "Marco <marcodell@icloud.com>"
  subject: "date night?"
  body: |
    Sitter confirmed. You, me, tacos, back row of the movies like we're nineteen again ❤️
- label: ham
  from: "Helen <helenbrack@gmail.com>"
  subject: "Shared album from the christening"
  body: |
    Here you are Auntie, just tap it, you don't need a password: https://www.icloud.com/sharedalbum/B0k5

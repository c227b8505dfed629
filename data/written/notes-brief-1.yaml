# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Kate Dunmore <kdunmore84@gmail.com>"
  subject: "Hi"
  body: |
    Are you available this afternoon? Nothing bad, promise.
    K
- label: ham
  from: "Tom Askew <tomaskew7@outlook.com>"
  subject: "Question"
  body: |
    Did you get my last email? Never know with this thing.
    Tom
- label: ham
  from: "Jen Pollard <jenpoll@yahoo.com>"
  subject: "Hello"
  body: |
    Long time no see! How are you and the kids?
- label: ham
  from: "Rob Haines <rhaines22@gmail.com>"
  subject: "Urgent"
  body: |
    Call me when you get this. It's about Dad.
- label: ham
  from: "Mia Corbett <miacorb@icloud.com>"
  subject: ""
  body: |
    Money sent, thanks for covering me x
- label: ham
  from: "Dan Whitlow <dwhitlow@hotmail.com>"
  subject: "Quick favour"
  body: |
    Can you do me a quick favour on your way in? Ring me.
- label: ham
  from: "Sara Linden <saralind9@gmail.com>"
  subject: "Good news"
  body: |
    I have good news!! Call me before Mum spoils it.
- label: ham
  from: "Pete Marlow <pmarlow61@aol.com>"
  subject: ""
  attach: ["scan0004.pdf"]
  body: |
    See attached, as promised.
    Pete
- label: ham
  from: "Alison Reeve <alireeve@gmail.com>"
  subject: "Please confirm"
  body: |
    Please confirm we're still on for tomorrow. Thanks, Alison
- label: ham
  from: "Beth Kimber <bethkim@yahoo.co.uk>"
  subject: "Thinking of you"
  body: |
    Just thinking of you today. No need to reply. Love you.
- label: ham
  from: "Greg Sutter <gsutter@live.com>"
  subject: "Payment"
  body: |
    Hi, did my payment arrive? I sent it after you left. Greg
- label: ham
  from: "Nat Ferris <natferris@gmail.com>"
  subject: "hey"
  body: |
    hey are you around? need to ask you something
- label: ham
  from: "Chris Oakley <coakley3@gmail.com>"
  subject: "Important"
  body: |
    Something important to discuss before we see the others. Got ten minutes?
- label: ham
  from: "Laura Penn <laurapenn5@outlook.com>"
  subject: "Hello"
  body: |
    Hello stranger! It's been ages. Still in the same flat?
- label: ham
  from: "Mark Tilley <mtilley@proton.me>"
  subject: "Hi"
  body: |
    Are you in the office today? Need a hand with something.
- label: ham
  from: "Joy Bramley <joybram@gmail.com>"
  subject: "Blessings"
  body: |
    Blessings to you and the family. We missed you Sunday.
    Joy
- label: ham
  from: "Will Stroud <wstroud88@gmail.com>"
  subject: ""
  body: |
    Did you receive the money? Tell your sister too.
- label: ham
  from: "Erin Daly <erindaly2@icloud.com>"
  subject: "Checking in"
  body: |
    How's your health these days? Been worried since we spoke.
- label: ham
  from: "Sam Rudd <samrudd@hotmail.co.uk>"
  subject: "Urgent"
  body: |
    Please get back to me asap, I have to tell them by five.
- label: ham
  from: "Holly Nash <hnash91@gmail.com>"
  subject: "Favor"
  body: |
    I need a favor, and yes it involves the cat again.
- label: ham
  from: "Ian Croft <iancroft4@gmail.com>"
  subject: "Good morning"
  body: |
    Morning. Any update on my email from last week? Cheers, Ian
- label: ham
  from: "Tess Morley <tessmor@yahoo.com>"
  subject: "Hi"
  body: |
    Is this still your email? It's Tess from the old street.
- label: ham
  from: "Paul Devlin <pdevlin@outlook.com>"
  subject: "Transfer"
  body: |
    Transfer done, my half. Let me know when it shows up.
- label: ham
  from: "Amy Rourke <amyrourke@gmail.com>"
  subject: ""
  body: |
    Can you talk? Call me please
    Sent from my iPhone
- label: ham
  from: "Neil Barrow <nbarrow@gmail.com>"
  subject: "Document"
  attach: ["document.pdf"]
  body: |
    Please find attached the one you asked for at lunch.
- label: ham
  from: "Cara Finch <carafinch@me.com>"
  subject: "My dear"
  body: |
    My dear, how ARE you? I want to hear everything.
- label: ham
  from: "Josh Lyle <joshlyle0@gmail.com>"
  subject: "yo"
  body: |
    you get my message or what lol
- label: ham
  from: "Ruth Emery <ruthemery@yahoo.com>"
  subject: "Greetings"
  body: |
    Greetings from all of us! Hope you're keeping well. Ruth and the boys
- label: ham
  from: "Luke Garner <lgarner@gmail.com>"
  subject: "Available?"
  body: |
    Let me know when you're available. Any day but Thursday.
- label: ham
  from: "Fiona Watt <fionawatt6@hotmail.com>"
  subject: "Hello"
  body: |
    Haven't heard from you in a while, is everything ok? Fi
- label: ham
  from: "Andy Kerr <andykerr@gmail.com>"
  subject: "Quick question"
  body: |
    Quick question when you have a moment. Easier on the phone.
- label: ham
  from: "Meg Tolley <megtolley@gmail.com>"
  subject: "News"
  body: |
    Guess what. Big news. Ring me tonight!!
- label: ham
  from: "Steve Ames <steveames@ymail.com>"
  subject: "Invoice"
  body: |
    Paid this morning, sorry for the delay. Please confirm receipt. Lovely job by the way.
- label: ham
  from: "Dee Harmon <deeharmon@aol.com>"
  subject: "Prayers"
  body: |
    Keeping you in my prayers this week. See you at choir.
- label: ham
  from: "Ben Sayer <bsayer@gmail.com>"
  subject: ""
  body: |
    whats your number again? lost all my contacts. Ben from five a side
- label: ham
  from: "Lucy Orme <lucyorme@icloud.com>"
  subject: "Hi"
  body: |
    Sorry to bother you, could you help me with something after class?
- label: ham
  from: "Rick Dolan <rdolan@msn.com>"
  subject: "Following up"
  body: |
    Just following up, did you get a chance to look? No rush buddy.
- label: ham
  from: "Zoe Platt <zoeplatt@gmail.com>"
  subject: "URGENT"
  body: |
    pick up your phone!! I'm outside
- label: ham
  from: "Owen Pryce <owenpryce@gmail.com>"
  subject: "Hello"
  body: |
    Hope this finds you well, mate. Overdue a pint, aren't we?
- label: ham
  from: "Gail Norris <gailnorris@yahoo.com>"
  subject: "Question"
  body: |
    Have you received my check yet? I mailed it Monday. Gail
- label: ham
  from: "Adam Roe <adamroe3@gmail.com>"
  subject: "Private"
  body: |
    Can we have a word in private tomorrow? Rather not put it in writing.
- label: ham
  from: "Nina Holt <ninaholt@outlook.com>"
  subject: "Miss you"
  body: |
    Miss you loads. Write back when you can xx
- label: ham
  from: "Carl Betts <cbetts@gmail.com>"
  subject: ""
  attach: ["Scan.pdf"]
  body: |
    Here you go, signed.
- label: ham
  from: "Abby Lowe <abbylowe@gmail.com>"
  subject: "Hi Mum"
  body: |
    Hi Mum, the money came through, thank you. See you at the weekend.
- label: ham
  from: "Phil Yates <philyates@hotmail.com>"
  subject: "Good day"
  body: |
    Good day to you sir! How's retirement treating you?
- label: ham
  from: "Kim Sadler <kimsadler@gmail.com>"
  subject: "Request"
  body: |
    Small request, could you swap with me next week? Let me know.
- label: ham
  from: "Matt Ivey <mattivey@gmail.com>"
  subject: "Are you there"
  body: |
    Are you there? We're all waiting on the call.
- label: ham
  from: "Jo Carver <jocarver@yahoo.co.uk>"
  subject: "Hello"
  body: |
    How is your mother doing? Give her my love.
- label: ham
  from: "Ed Lomas <edlomas@gmail.com>"
  subject: "Sent"
  body: |
    Sent you the funds for the trip. Shout if I'm short.
- label: ham
  from: "Tina Boyd <tinaboyd@live.com>"
  subject: "Hi there"
  body: |
    I wrote to you twice, maybe it went to spam? Are you still doing alterations?
- label: ham
  from: "Ross Keane <rosskeane@gmail.com>"
  subject: "Catch up"
  body: |
    Been too long. Free for a catch up sometime soon?
- label: ham
  from: "Val Hurst <valhurst@icloud.com>"
  subject: "Please reply"
  body: |
    Please reply today if you can, I'm counting heads.
- label: ham
  from: "Jake Moss <jakemoss1@gmail.com>"
  subject: ""
  body: |
    dad can you call me, kind of important
- label: ham
  from: "Sue Alder <suealder@gmail.com>"
  subject: "God bless"
  body: |
    God bless you for yesterday. It meant so much.
- label: ham
  from: "Kev Tranter <kevtranter@gmail.com>"
  subject: "Question"
  body: |
    Did the deposit reach you ok? Wife keeps asking.
- label: ham
  from: "Ella Brook <ellabrook@outlook.com>"
  subject: "Good news"
  body: |
    Good news, it's been approved! Thanks for nagging me.
- label: ham
  from: "Hugh Farr <hughfarr@gmail.com>"
  subject: "Tomorrow"
  body: |
    Will you be at your desk first thing? Something's come up.
- label: ham
  from: "Bree Colton <breecol@gmail.com>"
  subject: "hiii"
  body: |
    hi dear, hope your day is going better than mine
- label: ham
  from: "Don Weller <donweller@yahoo.com>"
  subject: "Attached"
  attach: ["letter.docx"]
  body: |
    Have a look at the attached and tell me if I'm being daft.
- label: ham
  from: "Liz Garvey <lizgarvey@gmail.com>"
  subject: "Hello again"
  body: |
    Remember me? We shared a room on the course. Finally writing like I promised!
- label: ham
  from: "Al Renner <alrenner@gmail.com>"
  subject: "Call"
  body: |
    Tried calling you, no answer. Give me a buzz back.
- label: ham
  from: "Pam Sykes <pamsykes@hotmail.com>"
  subject: "Happy New Year"
  body: |
    Wishing you health and happiness, and more visits this year! Pam
- label: ham
  from: "Toby Marsh <tobymarsh@gmail.com>"
  subject: "Favour"
  body: |
    Hate to ask, but are you busy Saturday? Need another pair of hands.
- label: ham
  from: "Dawn Ellery <dawnell@gmail.com>"
  subject: ""
  body: |
    Got it, thank you. Did mine arrive?
- label: ham
  from: "Rhys Bevan <rhysbevan@gmail.com>"
  subject: "Urgent-ish"
  body: |
    Need your answer on that thing we discussed. Yes or no is fine.
- label: ham
  from: "Cleo Vance <cleovance@icloud.com>"
  subject: "You ok?"
  body: |
    You crossed my mind this morning. How are you holding up?
- label: ham
  from: "Max Denny <maxdenny@gmail.com>"
  subject: "Idea"
  body: |
    I have a proposal for you. Tell you over coffee, my shout.
- label: ham
  from: "Jill Roper <jillroper@aol.com>"
  subject: "Confirm"
  body: |
    Can you confirm your address? Got a little something for the baby.
- label: ham
  from: "Sean Tully <seantully@gmail.com>"
  subject: "Hi"
  body: |
    Back in town next week. Would love to hear from you.
- label: ham
  from: "Faye Lister <fayelister@gmail.com>"
  subject: "Sorry"
  body: |
    Sorry for the late reply, life got mad. How's the family?
- label: ham
  from: "Pastor Jim Orr <jimorr58@yahoo.com>"
  subject: "Greetings"
  body: |
    Grace and peace. Could we speak after the service? Nothing to worry about.
- label: ham
  from: "Lee Hobbs <leehobbs@gmail.com>"
  subject: ""
  body: |
    Check your account, should be there now. We're square.
- label: ham
  from: "Anna Speke <annaspeke@gmail.com>"
  subject: "Help"
  body: |
    I need your help with something, pop over when you're home?
- label: ham
  from: "Gus Milner <gusmilner@outlook.com>"
  subject: "Hello"
  body: |
    Still waiting to hear back from you, old man. You alive?
- label: ham
  from: "Kay Denton <kaydenton@gmail.com>"
  subject: "Photo"
  attach: ["IMG_3310.jpg"]
  body: |
    Thought of you when I found this.
- label: ham
  from: "Nick Sharpe <nsharpe@gmail.com>"
  subject: "Time sensitive"
  body: |
    Bit urgent, can you ring me before you speak to Helen?
- label: ham
  from: "Rose Tate <rosetate@yahoo.com>"
  subject: "Hi love"
  body: |
    Home safe. Thinking of you. Talk tomorrow.
- label: ham
  from: "Craig Bunn <craigbunn@gmail.com>"
  subject: "Balance"
  body: |
    How much do I still owe you? Will send it tonight.
- label: ham
  from: "Isla Munro <islamunro@gmail.com>"
  subject: "Question"
  body: |
    Do you have a minute today? Writing from my personal, work laptop's died.
- label: ham
  from: "Drew Paley <drewpaley@gmail.com>"
  subject: ""
  body: |
    Please disregard my previous email, found it.
- label: ham
  from: "Margaret Ashby <mashby1941@aol.com>"
  subject: "Hello"
  body: |
    My dear, I do hope you are keeping well. Do telephone when you have a moment.
    Auntie Margaret
- label: ham
  from: "Harold Finney <hfinney38@yahoo.com>"
  subject: ""
  body: |
    DID YOU GET MY EMAIL. PLEASE REPLY. GRANDPA
- label: ham
  from: "Chinedu Okoro <cokoro77@yahoo.com>"
  subject: "Good day"
  body: |
    Good day sir. How is the family? Mummy said I should greet you.
- label: ham
  from: "Lakshmi Rao <lakshmirao5@gmail.com>"
  subject: "Greetings"
  body: |
    Hope all are in good health. Kindly call once you are free, uncle wants to talk.
- label: ham
  from: "Doris Platt <dorisplatt@hotmail.com>"
  subject: "Money"
  body: |
    I have sent the money dear. Buy yourself something warm. Love Nana
- label: ham
  from: "Wei Lin <weilin203@outlook.com>"
  subject: "Hello"
  body: |
    Dear friend, long time no see. I miss our lab days. How is your health?
- label: ham
  from: "Grace Mensah <gmensah@yahoo.com>"
  subject: "Blessings"
  body: |
    Calvary greetings my sister. We did not see you at fellowship, hope all is well.
- label: ham
  from: "Olga Petrenko <opetrenko@gmail.com>"
  subject: "Question"
  body: |
    Hello, you received my payment for lessons? Please confirm. Olga
- label: ham
  from: "Walter Boyce <wboyce@aol.com>"
  subject: "Important"
  body: |
    Son, there is an important matter I wish to discuss when you come. Dad
- label: ham
  from: "Ahmed Saleh <asaleh81@hotmail.com>"
  subject: "Salam"
  body: |
    Assalamu alaikum brother, how is your father now? You are in our prayers.
- label: ham
  from: "Edna Crowe <ednacrowe@yahoo.com>"
  subject: "hello"
  body: |
    hello dear its edna next door are you available i need a small favour with the television
- label: ham
  from: "Maricel Santos <maricels@yahoo.com>"
  subject: "Hi"
  body: |
    Hi ate, I already sent the money. Pls tell me if received. God bless
- label: ham
  from: "Hiro Tanabe <htanabe@gmail.com>"
  subject: "Please confirm"
  attach: ["file2.xlsx"]
  body: |
    Sorry to trouble you. Please see attached, I corrected as you said.
- label: ham
  from: "Betty Lund <bettylund@msn.com>"
  subject: "Good news"
  body: |
    Good news from the doctor, praise the Lord! Will tell all on Sunday. Betty
- label: ham
  from: "Joseph Kamau <jkamau64@gmail.com>"
  subject: "Greetings"
  body: |
    Greetings in Jesus name. We reached home safely. Pass our regards to your wife.
- label: ham
  from: "Farah Naz <farahnaz@gmail.com>"
  subject: "Urgent"
  body: |
    Beta please call home urgently, your phone is switched off. Ammi
- label: ham
  from: "Stan Kowal <stankowal@aol.com>"
  subject: ""
  body: |
    Have not heard from you in some time. Trust all is well. Your old pal Stan
- label: ham
  from: "Thuy Pham <thuypham9@gmail.com>"
  subject: "Hello teacher"
  body: |
    Dear teacher, are you available tomorrow? I have something to ask you.
- label: ham
  from: "Irene Moss <irenemoss@icloud.com>"
  subject: "Thinking of you"
  body: |
    Thinking of you my dearest, and of dear Frank too.
    Sent from my iPad
- label: ham
  from: "Mehmet Aydin <maydin@hotmail.com>"
  subject: "Hi"
  body: |
    My friend how are you? I am waiting your answer, my wife asks how many for dinner.
- label: ham
  from: "Norman Teague <nteague@yahoo.co.uk>"
  subject: "Attached"
  attach: ["Scan 1.pdf"]
  body: |
    I am told the document is attached. Kindly let me know if it is not. Norman
- label: ham
  from: "Blessing Eze <blessingeze4@gmail.com>"
  subject: "Good morning ma"
  body: |
    Good morning ma. I have received the money. Thank you so much, I resume school Monday.
- label: ham
  from: "Suresh Nair <sureshnair6@rediffmail.com>"
  subject: "Request"
  body: |
    Dear Sir, amount is transferred for this month's rent. Kindly check and revert.
- label: ham
  from: "Mabel Hart <mabelhart@aol.com>"
  subject: "Test"
  body: |
    Is this working? Please answer if you get this. Mabel
- label: ham
  from: "Rosa Ibarra <rosaibarra@hotmail.com>"
  subject: "Hello my dear"
  body: |
    Hello my dear, how is the babies? I think in you always. Kisses, Tia Rosa
- label: ham
  from: "Cyril Bates <cyrilbates@gmail.com>"
  subject: "Good day"
  body: |
    Good day. I wonder if my cheque reached you? The post is dreadful. Yours, Cyril
- label: ham
  from: "Piotr Wrona <pwrona@wp.pl>"
  subject: "Urgent"
  body: |
    Boss please call me, is important. I am on the site already.
- label: ham
  from: "Agnes Doyle <agnesdoyle@yahoo.ie>"
  subject: ""
  body: |
    God bless you pet. I lit a candle for you. Write soon.
- label: ham
  from: "Tendai Moyo <tmoyo@gmail.com>"
  subject: "Greetings"
  body: |
    Compliments of the season uncle. It has been long. How is everyone that side?
- label: ham
  from: "Vera Stiles <verastiles@hotmail.com>"
  subject: "A favour"
  body: |
    Might I ask a favour of you dear? I shall explain at bridge.
- label: ham
  from: "Min-jun Seo <mjseo@naver.com>"
  subject: "Question"
  body: |
    Hello, I sent mail last week but no reply. Did you receive? See you in seminar.
- label: ham
  from: "Frank Delaney <fdelaney@aol.com>"
  subject: "CALL ME"
  body: |
    NOTHING WRONG JUST WANT TO HEAR YOUR VOICE. LOVE POP
- label: ham
  from: "Samira Haddad <shaddad@gmail.com>"
  subject: "Good news"
  body: |
    Habibti I have very good news for you! Call me when children sleep.
- label: ham
  from: "Lois Whitby <loiswhitby@yahoo.com>"
  subject: "Dear friend"
  body: |
    Dear friend, forgive my long silence. I have been poorly but am on the mend. Lois
- label: ham
  from: "Abebe Tesfaye <atesfaye@gmail.com>"
  subject: "Hello"
  body: |
    Dear brother, peace be with you. How is work and health? Mother asks of you daily.
- label: ham
  from: "Gordon Pike <gpike@outlook.com>"
  subject: "Please confirm"
  body: |
    Please confirm you have this, as I have a new computer. Uncle Gordon
- label: ham
  from: "Ioana Marin <imarin@yahoo.com>"
  subject: "Hi"
  body: |
    Dear Mrs Clark, I need discuss something with you. I can stay after cleaning?
- label: ham
  from: "Hazel Frome <hazelfrome@gmail.com>"
  subject: ""
  body: |
    Are you there dear... I cannot get through on the phone... Mum
- label: ham
  from: "Rafiq Islam <rafiqislam3@gmail.com>"
  subject: "Greetings"
  body: |
    Respected Sir, hope you are fine by the grace of Almighty. I passed! Your student Rafiq
- label: ham
  from: "Joan Ridley <joanridley@aol.com>"
  subject: "Hello"
  body: |
    Just a line to ask how you are after your operation. Fondest love, Joan

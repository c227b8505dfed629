# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Anke Vermeulen <anke@vermeulenbulbs.nl>"
  subject: "Your order for the park, small change"
  attach: ["proforma 5520.pdf"]
  body: |
    Dear Mr. Ellison,
    Hereby I come back on your order of last month. Because of the very wet spring the harvest of the orange tulip is disappointing and we can only deliver 2,000 of the 5,000 pieces. I can fill it up with another variety, which flowers in the same week and is a little bit higher. The price I keep the same. The narcissus and crocus are no problem.
    Since the Brexit we need a plant health certificate for every shipment, this costs 48 euro and stands now on a separate line of the proforma. The pallet goes on transport in week 39. Is there a forklift at your depot, or must I book a truck with a tail lift? Payment as other years, within thirty days after delivery. I hear it gladly from you before Friday.
    With kind regards,
    Anke Vermeulen
- label: ham
  from: "Marco <marco.t.reyes@gmail.com>"
  subject: "poker"
  body: |
    Friday at mine, $20 buy-in. Bring chairs. Luis, you still owe the pot from last time.
- label: ham
  from: "Judith Amory <judith.amory@gmail.com>"
  subject: "DNA match - I think we may be half sisters"
  body: |
    Dear Frances,
    I've started this message a dozen times. You and I came up as a close family match on Ancestry last month, and you had put your email on your profile, so I hope it's all right to use it. I was born in Leeds in 1963 and adopted at six weeks old. My file gives my birth mother's first name as Maureen and says that she was a student nurse from County Mayo.
    I realise this may come as a complete shock, and that she may never have told anyone. I've had a happy life and I'm not looking for anything from you or your family. I would simply like to know a little about her, and whether there is any medical history I ought to pass on to my sons. If you'd rather not reply, or need a long time first, I will understand and won't write again.
    With warm wishes,
    Judith
- label: ham
  from: "Hamid Karimi <hamid@karimitailoring.ca>"
  subject: "Suit is ready"
  body: |
    Hello Mr Brian, your suit is ready. I took in the waist and made sleeves shorter. Total is 65 dollar. We are open until six.
- label: ham
  from: "Mail Delivery System <Mailer-Daemon@cp14.northhost.ca>"
  subject: "Mail delivery failed: returning message to sender"
  body: |
    This message was created automatically by mail delivery software.
    A message that you sent could not be delivered to one or more of its recipients. This is a permanent error. The following address(es) failed:
    lorraine.b52@gmail.com
    host gmail-smtp-in.l.google.com
    SMTP error from remote mail server after end of data:
    550-5.7.26 Your email has been blocked because the sender is unauthenticated.
    550-5.7.26 Gmail requires all senders to authenticate with either SPF or DKIM.
    550-5.7.26 Authentication results: DKIM = did not pass, SPF = did not pass
    Reporting-MTA: dns; cp14.northhost.ca
    Action: failed
    Status: 5.0.0
    ------ This is a copy of the message, including all the headers. ------
    Subject: Quilt guild minutes
    Hi Lorraine, here are the minutes from Tuesday. Could you check that I have the raffle total right before I send them round to everybody? Also I think I came home with your good scissors. See you at the workshop.
- label: ham
  from: "Preeti Joshi <preeti.joshi@zenithaudit.in>"
  subject: "Pending documents for statutory audit"
  body: |
    Dear Sir,
    Gentle reminder for the below items discussed during our visit: bank balance confirmation as on 31st March, fixed asset register, and TDS challans for Q4. Also one vendor advance of Rs. 2.4 lakhs is lying unadjusted since long, kindly clarify the same. Request you to do the needful by EOD Thursday so that we can prepone the closing meeting.
    Thanks & Regards,
    CA Preeti Joshi
- label: ham
  from: "Doug Ferris <dferris@cableone.net>"
  subject: "Re: [T2D-support] Newly diagnosed and overwhelmed"
  body: |
    Linda, take a breath. I was where you are six years ago, sitting in the parking lot with a bag of pills and a pamphlet. A few things I wish somebody had told me.
    The stomach trouble from metformin usually passes, and if it doesn't, ask about the extended release. Get a cheap meter and test before a meal and two hours after, and you'll learn more about what you can eat than from any diet book. For me oatmeal is terrible and ice cream is not so bad, go figure. A fifteen minute walk after supper drops my blood sugar thirty points. I lost forty pounds, but it took two years.
    You're about to see ads for every miracle cure and cinnamon capsule on earth. Save your money. Ask your doctor for a referral to a diabetes educator, Medicare covers it. And keep posting, we've all been new.
    Doug in Idaho
- label: ham
  from: "Celia Marsh <celia.marsh@halcyontheatre.org>"
  subject: "Automatic reply: Costume hire"
  body: |
    We're in tech week and I'm mostly in the dark. If it's about tickets, please ring the box office.
- label: ham
  from: "Bogdan Ilic <bogdan.ilic@gmail.com>"
  subject: "Apology and the money for mirror"
  body: |
    Dear neighbour,
    I am the one who left the note on your blue Honda this morning, thank you for answering so calm. I was parking the van and I did not see good because of rain. Please take it to any garage you like and send me the bill, I prefer to pay direct and not through insurance. If you need a ride while it is in repair, I am at home until noon.
    Bogdan, house 31
- label: ham
  from: "Fletcher, Naomi <naomi.fletcher@penrosebank.com>"
  subject: "Notes and actions from Tuesday's steering group"
  attach: ["RAID log.xlsx"]
  body: |
    All,
    Thanks for your time. We agreed to move the cutover to the weekend of the 22nd, subject to a clean rehearsal. Actions: Raj to confirm the rollback plan with the vendor; Beth to finish the branch training schedule; Tom to chase Compliance for sign-off on the customer letter; me to update the board paper. The overspend on contractors is now 6% and will be covered from contingency. Shout by close of play tomorrow if I've misrepresented anything. Next meeting is in a fortnight, room 4.02.
    Naomi
    Naomi Fletcher | Programme Manager, Payments Change
    Classification: Internal
    This email is sent on behalf of Penrose Bank plc and its subsidiaries. It does not constitute an offer, solicitation or investment advice. Internet communications cannot be guaranteed to be secure or error-free, and messages may be monitored and retained for regulatory purposes. If you are not the intended recipient you must not use, disclose or rely on its contents.
- label: ham
  from: "Gran <moira.baird@btinternet.com>"
  subject: "Premium bonds"
  body: |
    Your bonds have won £50, pet! The letter came here. I'll keep it behind the clock until Sunday.
- label: ham
  from: "Tesfaye Alemu <tesfaye.alemu@gmail.com>"
  subject: "Update from the well project"
  attach: ["pump.jpg", "expenses.xlsx"]
  body: |
    Dear Carol and all Rotary friends,
    Greetings from Hawassa. I am very glad to tell you the drilling was completed on last Friday and we reached good water at 64 meters. The laboratory result shows fluoride is under the limit, which was our big fear as you remember from your visit. The school children were dancing around the truck until the driver could not work.
    From the 9,000 dollars which your club transferred in January we have spent 8,310. The diesel was more expensive than our budget but the community dug the trench by themselves, so it is balanced. All receipts are scanned and listed in the attached sheet. With your permission we would keep the remaining for spare parts. The water committee has elected a woman as a cashier and two youths are trained for maintenance. I will join your meeting by Zoom on the 14th if the network allows.
    Tesfaye
- label: ham
  from: "Kyle Brandt <kyle@brandtheating.com>"
  subject: "Furnace options"
  attach: ["Proposal.pdf"]
  body: |
    Mr. Osei,
    As I showed you, the heat exchanger is cracked, so I had to leave it shut off. A basic replacement is $3,900 installed. The high efficiency one is $5,400, and the gas company gives $500 back on that. Both have a ten year parts warranty. I have either in stock and can be there Wednesday. Hang on to my space heaters until then.
    Kyle
- label: ham
  from: "Min-jun Seo <minjun.seo@gmail.com>"
  subject: "Homestay - my arrival"
  body: |
    Hello Mrs. Clark, I am Min-jun who will stay your house. I arrive Sunday 3pm. I like dogs. I am little nervous but excited!
- label: ham
  from: "Rebecca Stoll <rstoll@stollelderlaw.com>"
  subject: "Draft trust and powers of attorney for your review"
  attach: ["Revocable Trust DRAFT.pdf", "DPOA DRAFT.pdf"]
  body: |
    Dear Walter and June,
    Attached are the drafts we discussed. In plain English: while either of you is living, nothing changes and you control all of your assets. After the second death, Karen becomes trustee, pays any debts, gives $10,000 to the church, and divides the rest equally among the three children. Stephen's share stays in trust so that the inheritance won't affect his disability benefits.
    I need two decisions from you. Who should serve if Karen can't? And do you want the $35,000 you advanced to Paul for his business to be forgiven or deducted? There's no right answer, but it's kinder to say so now than to leave it to next of kin to argue over.
    Please don't sign anything yet. Call Marcy to pick a morning, and we'll provide the witnesses. The flat fee covers the new deed as well.
    Sincerely,
    Rebecca Stoll
- label: ham
  from: "Oliver Nash via Blender-users <users@lists.opengfx.org>"
  subject: "Re: render is completely black (total beginner)"
  body: |
    Nine times out of ten the camera is inside an object, or the light is hidden from render but not from the viewport. Check the little camera icons in the outliner. I opened your file and it's the second one. You don't need a new graphics card or any paid add-ons for this. Nice teapot, by the way, much better than my first attempt.
    Ollie
- label: ham
  from: "Lucia Fernandez <lucia.fdez.m@gmail.com>"
  subject: "I left my ring in your apartment?"
  body: |
    Hello Peter,
    We are the Spanish couple that stayed in your apartment the last weekend. First of all thank you, everything was perfect and the bakery that you recommended us was incredible. I write you because since we arrived to home I don't find a ring, and the last time I remember to have it was washing the dishes. It is of gold, thin, with a small green stone. It has not much value in money but I inherited it from my grandmother and I am very disgusted with myself.
    Could you ask to the cleaning lady if she has seen it? Maybe it is next to the window of the kitchen or it fell behind the microwave. If it appears, of course I pay the cost of sending, or my cousin who lives in Croydon can pass to pick it up. Sorry for the bother.
    A hug,
    Lucia
- label: ham
  from: "Andy Cho <acho@ferncliff.io>"
  subject: "wifi for the offsite"
  body: |
    Network is Lodge-Guest, password is on the whiteboard. It's slow, so download the deck before you drive up.
- label: ham
  from: "Microsoft Outlook <postmaster@wrenfieldcollege.onmicrosoft.com>"
  subject: "Delivery delayed: Placement forms"
  body: |
    Delivery is delayed to these recipients or groups:
    office@littleacorns-nursery.co.uk
    Subject: Placement forms
    This message hasn't been delivered yet. Delivery will continue to be attempted.
    The server will keep trying to deliver this message for the next 1 days, 19 hours and 52 minutes. You'll be notified if the message can't be delivered by that time.
    Remote Server returned '400 4.4.7 Message delayed'
- label: ham
  from: "Program chairs <chairs@sysrel-conf.org>"
  subject: "[SysRel-announce] Call for papers and talks, deadline extended"
  body: |
    Dear community,
    After several requests, we have extended the submission deadline by one week, to February 14. This is final. Abstracts must still be registered by February 7 so that the committee can start bidding.
    We welcome research papers, experience reports and tool demonstrations on building dependable systems: fault injection, storage and consensus, observability, incident analysis, formal verification and the human side of operations. Submissions must be original, anonymized and no longer than twelve pages in the two-column template, excluding references. Authors will have a rebuttal period in April, and accepted papers may take part in artifact evaluation. The proceedings are open access at no charge to authors.
    New this year is a mentoring track: first-time authors can ask for feedback on a draft from a past committee member. Childcare grants are also available.
    Submission site: https://sysrel-conf.org/submit
    Hana and Diego
    You are subscribed to SysRel-announce. List archives and options are on the Mailman page.
- label: ham
  from: "Femi Balogun <femi.balogun@gmail.com>"
  subject: "Urgent - need my certificate"
  body: |
    Sis, abeg help me check the brown box under Mummy's bed for my WAEC certificate. The new job wants to see it by Monday and I only have photocopy. Just snap it clearly, front and back, and send. Don't post the original. I've sent small money for your data and transport. How is Daddy's leg? Tell him I'll call after church.
- label: ham
  from: "Nina <nina.castell@gmail.com>"
  subject: "your pills"
  body: |
    You left your antibiotics on the counter, dummy. Dropping them at your office at lunch. Love you
- label: ham
  from: "Piotr Sadowski <p.sadowski@translingua.pl>"
  subject: "Queries to the manual + overdue invoice"
  attach: ["queries.xlsx", "Invoice 14-2025.pdf"]
  body: |
    Dear Hannah,
    I am in the half of the dehumidifier manual and I have gathered some doubts in the attached table. The most important: on page 12 the original says to turn the valve clockwise to open, and on page 30 that clockwise closes it. One of them must be an error and I would not like to flood somebody's cellar in Polish. Could you ask the client? Besides this, I will deliver on Thursday according to plan.
    There is also a less pleasant matter. My invoice from February, for 742 euros, is still not paid, although the term passed three weeks ago. We cooperate since six years and it never happened, so I suppose it is connected with your new accounting system. I attach it once again. I would be grateful if you could push it a little, as I have tax to pay on the twentieth.
    Best regards,
    Piotr
- label: ham
  from: "Shauna Mills <shauna@pawsandstay.com>"
  subject: "Cooper's booking"
  body: |
    Hi Jen,
    Cooper's down for the 3rd to the 10th. That's seven nights at $42, and I've taken off ten percent since you referred the Bakers. His kennel cough vaccine expires on the 1st so I'll need the new certificate. Bring his own food and the joint tablets in their original bottle. His girlfriend Luna is here the same week, so he won't miss you at all.
    Shauna
- label: ham
  from: "Etienne Marchal <e.marchal@hydrolys.fr>"
  subject: "Absence"
  body: |
    Hello, I am actually out of the office, back the 28th of August. In case of urgency, thank you to contact Mrs Blanc.
- label: ham
  from: "Tom Ridley <tom.ridley@gmail.com>"
  subject: "An awkward thing to ask"
  body: |
    Hi Dad,
    I'd rather write this than spring it on you at lunch. The clutch went on the van the same week that my biggest customer went into administration owing me £3,800. I've got work booked right through to autumn, but I can't get to any of it without wheels, and the bank will only offer me a loan at nineteen percent.
    Would you and Mum be able to lend me £1,500? I could pay back £250 a month starting in June, by standing order, and I'd want it written down properly so there's no bad feeling with Claire. If it's not a good time, with the new boiler and everything, please just say no and I'll put it on the credit card. We're not in any real trouble and the kids don't know a thing. Have a think and we can talk on Sunday. I'll bring the ladder back.
    Tom
- label: ham
  from: "Akosua Mensah <amensah@students.ridgeway.edu>"
  subject: "Joining your class late"
  body: |
    Good afternoon Professor Hall,
    Please, my name is Akosua Mensah, a first year from Ghana. My visa was delayed so I only arrived on campus yesterday and have missed the first two weeks of Microeconomics. I have read chapters one to three on my own. Please may I come to your office hours to know what else I should cover? Also, is the older edition of the textbook acceptable? The new one is very costly.
    Thank you.
- label: ham
  from: "Fail2Ban <fail2ban@vps1.hollis.dev>"
  subject: "[Fail2Ban] sshd: started on vps1"
  body: |
    Hi,
    The jail sshd has been started successfully.
    Regards,
    Fail2Ban
- label: ham
  from: "Martina Kovac <martina.kovac@gmail.com>"
  subject: "[sourdough] My starter smells like nail polish, is it dead?"
  body: |
    Hello to all bakers,
    I joined yesterday after my colleague told me that here are the most patient people of the internet. Twelve days ago I began a starter with rye flour and tap water. On third day it was growing like crazy and I was so proud that I gave him a name. From day five, nothing. Only few bubbles, grey liquid on the top, and now it smells like acetone.
    I feed once per day, fifty grams of flour and fifty of water, but I don't throw anything away because I feel sorry for the food, so I have now almost one and half liter. My kitchen has around 18 degrees. I read on one blog to add pineapple juice and on another that I must buy a special heated box for 150 euro. Is something from this necessary? Should I start from the beginning? Sorry if it was asked hundred times.
    Martina from Split
- label: ham
  from: "Gareth Lloyd <gareth@lloydtreecare.co.uk>"
  subject: "Ash tree"
  body: |
    Dear Mrs Finch,
    I'm afraid it is dieback, and with the footpath underneath it ought to come down this winter. To fell in sections, chip the brash and leave the logs stacked would be £880. Stump grinding is another £120 if wanted. You're in the conservation area, so I'll put the notice in to the council, which takes six weeks. Insurance certificate available on request.
    Gareth
- label: ham
  from: "Mohammed Rahman <m.rahman.bd@gmail.com>"
  subject: "Re: Your dining table"
  body: |
    Thank you sister, table fits perfectly. My wife is very happy. You forgot to take the 10 pound change, I will drop it.
- label: ham
  from: "Colleen Yates <cyates@harborviewsenior.com>"
  subject: "Your mother's care conference"
  body: |
    Dear Mr. Lindqvist,
    Thank you for calling in yesterday; I'm sorry the connection was poor. Here is a summary to share with your sister. Your mother has settled in well and has made a friend at her table. She has lost four pounds since admission, so the dietitian has added a milkshake in the afternoon. Dr. Amin reviewed her medications and is tapering the sleeping pill, which we think contributed to the fall. She still takes the blood thinner and the eye drops.
    On the business side, the long term care insurance has started paying, and the overpayment from March will show as a credit on the next statement. There is $18 left in her personal account, and she does like to have her hair done. She needs slippers with backs. She won bingo twice on Friday and would like you to know that.
    Warm regards,
    Colleen Yates, Social Services
    This message may contain protected health information.
- label: ham
  from: "Ravi Kulkarni <ravi.k@brightloop.com>"
  subject: "Ravi Kulkarni has invited you to: Interview debrief"
  attach: ["invite.ics"]
  body: |
    Please get your scorecards in before we meet, so that we don't anchor on each other. Both CVs are in the hiring folder.
    Microsoft Teams meeting
    [Join the meeting now](https://teams.microsoft.com/l/meetup-join/19x)
    Meeting ID: 000 418 227 913
    Passcode: 7hK2pq
    Dial in by phone | Find a local number
    For organizers: Meeting options | Reset dial-in PIN
- label: ham
  from: "Svetlana Orlova <s.orlova.art@gmail.com>"
  subject: "Portrait of your dog - first sketch"
  attach: ["sketch1.jpg"]
  body: |
    Dear Amanda,
    Thank you for the photos and for the advance, it came yesterday. I am very sorry about Bailey. I also lost my old dog two years ago and I still step over the place where he was sleeping.
    I made first sketch from the picture on the beach, because there he has most alive eyes, but I took the ears from the other photo, where they are not wet. Please look attentively and tell me honestly if it is him. Owner always sees something what the artist cannot see, and on this stage it is easy to change. Do you want to keep the red collar? For background I propose something calm, grey-blue.
    After your approval I need about three weeks, oil dries slowly. So it will be in time for birthday of your husband. I will write only on this address, to not spoil the surprise.
    Warmly,
    Svetlana
- label: ham
  from: "Jim O'Hara <jim.ohara@optonline.net>"
  subject: "Read: Boat slip renewal"
  body: |
    Your message "Boat slip renewal" was read on Monday, March 10, 2025 8:42 AM (UTC-05:00) Eastern Time.
- label: ham
  from: "Adriana Costa <adriana.costa.rn@gmail.com>"
  subject: "Can I put you as reference?"
  body: |
    Hi Margaret,
    How are you? I miss the ward! I finally got my registration and I am applying for a band 5 job in the cardiac unit. They ask two references and you are who knows my work best. Can I give your name? It is only a online form. I attach nothing because my CV is still a mess, but if you have ten minutes to look it next week I pay the coffee.
    Kisses, Adriana
- label: ham
  from: "Alan Whitcombe <chair@ferrybridgerunners.org.uk>"
  subject: "10K results, prize list and a correction"
  body: |
    Evening all,
    What a morning. We had 412 finishers, a course record in the women's race and only one person in the canal. Provisional results are on the noticeboard and the club site. Cash prizes of £75, £50 and £25 went to the first three in each race, and the team trophy comes home to us for the first time since 2016.
    One correction: we gave the over-60s award to the wrong man, because two friends had swapped numbers. The rightful winner is Derek Platt. Congratulations, Derek, your wine and voucher are in my car. Spot prizes for bibs 88 and 251 are still unclaimed.
    After paying for the medals, toilets and first aiders we should clear about £2,300 for the hospice. Marshals, please return your hi-vis on Tuesday, and send any expenses to Meg with a receipt. Thank you, every one of you.
    Alan
- label: ham
  from: "Proton Mail Delivery <MAILER-DAEMON@proton.me>"
  subject: "Undelivered Mail Returned to Sender"
  body: |
    Your email could not be delivered to one or more recipients.
    <landlord@oakhamlets.co.uk>: host mx.oakhamlets.co.uk said: 554 5.7.1 Relay access denied (in reply to RCPT TO command)
    Reporting-MTA: dns; mail-41.proton.ch
    Arrival-Date: Thu, 6 Feb 2025 18:20:11 +0000
    Original-Recipient: rfc822;landlord@oakhamlets.co.uk
    Action: failed
    Status: 5.7.1
    The headers of the undelivered message are attached for your reference.
- label: ham
  from: "Wanjiru Kamau <wanjiru@savannaweaves.co.ke>"
  subject: "Baskets for your Christmas order"
  body: |
    Dear Helen,
    I trust you are keeping well. The ladies have finished 140 out of the 200 baskets you ordered in June. We lost some days because the sisal could not dry in the rains, but we shall be through by the 20th. The indigo has come out slightly darker than the sample; I have sent you pictures on WhatsApp, and if you do not like it we can redo.
    Your deposit reflected in our account last week, thank you so much. It came at the right time since schools were opening. The freight agent has quoted 610 dollars by air, which is higher than last year, so I am getting a second quotation before I commit you. Kindly confirm whether you still want each weaver's name written on the tag. They were very proud to see the photo of your shop window.
    Be blessed,
    Wanjiru
- label: ham
  from: "Harriet <harriet.vane@icloud.com>"
  subject: "book club"
  body: |
    Mine on Thursday, 7.30. Nobody has finished it, come anyway. Jan's gluten free now.
- label: ham
  from: "Eric Salazar <esalazar@countylegalaid.org>"
  subject: "The debt collector's letter"
  body: |
    Ms. Boone,
    I read the letter you dropped off. Please don't pay anything or agree to a payment plan on the phone. The credit card debt is more than six years old, and I believe it's too late for them to sue. They also can't touch your Social Security. I'm mailing them a dispute letter today and will send you a copy. If you get anything from the court, call me right away. There's no charge for our help.
    Eric Salazar, Staff Attorney
- label: ham
  from: "Takumi Hayashi <takumi.h.bass@gmail.com>"
  subject: "Permission to use your photograph"
  body: |
    Dear Ms. Gallagher,
    Please forgive my sudden email. My name is Takumi Hayashi and I play the bass in a small amateur jazz band in Sendai, Japan. We are all office workers. This year is our twentieth anniversary, so we decided to make a CD for the memory, only 200 copies for family and friends.
    I found your photograph of the foggy pier on your website and all members said this is exactly our sound. Would it be possible to use it for the jacket? Of course we will print your name, and we would like to pay the proper fee. I do not know the usual price, so please tell me frankly. We would not change the color, only put the title on the sky part. If the answer is no, I completely understand. In any case I want to say your pictures made my commuter train more beautiful.
    Sincerely yours,
    Takumi Hayashi
- label: ham
  from: "Mel <melanie.strong@gmail.com>"
  subject: "Re: hen do"
  body: |
    Paid! Please no stripper, her mum is coming. Cocktail class sounds perfect though x
- label: ham
  from: "Stefan Lindner <stefan@lindner-net.at>"
  subject: "Re: [keepass-users] forgot master password, any chance?"
  body: |
    Hello Joyce,
    I must unfortunately say no, there is no reset and no back door, that is the whole sense of the thing. But before you give up: check caps lock and the keyboard layout, and try it on the old computer, where the fingers often remember by themselves. Did you maybe print the emergency sheet at the setup? And please send your database to nobody who offers to recover it for money.
    Stefan
- label: ham
  from: "Gwen Halloran <gwen@halloranrealty.com>"
  subject: "Two offers on the house"
  attach: ["Offer A.pdf", "Offer B.pdf", "Net sheet.pdf"]
  body: |
    Good morning Pat and Lou,
    The open house did its job. We have two offers, both attached, and both expire tomorrow at five.
    The first is a cash offer of $402,000 from an investor, as is, closing in fourteen days. The second is $418,000 from the young couple who asked about the swing set. They're pre-approved with ten percent down, but they want an inspection and $4,000 toward closing costs. After commission and paying off your home equity loan, you'd net about eleven thousand more with them, at somewhat more risk if the appraisal comes in low.
    My instinct is to counter the couple, ask for a rent-free week after closing so you aren't rushed, and keep the investor as backup. But it's your decision. Talk it over, and I'll come by at four with the paperwork. Don't fret about the basement, we disclosed it.
    Gwen
- label: ham
  from: "Ibrahim Sow <ibrahim.sow@portlinesn.com>"
  subject: "Re: meeting"
  body: |
    Well received, thank you. Thursday 10h is good for me. I will come with my colleague of the finance.
- label: ham
  from: "Paige Donnelly <paige.d@wildfernpottery.com>"
  subject: "Your mugs (slight disaster)"
  body: |
    Hi Robin,
    I opened the kiln this morning and two of your six mugs have cracked at the handle. I'm so sorry. I can send the four now and the others in three weeks with free shipping, or refund you $56, whichever you prefer. If they're for the wedding on the 9th, tell me and I'll bump them up the queue. The glaze came out gorgeous, for what it's worth.
    Paige
- label: ham
  from: "Lars Petersen <lars@openrouteplan.org>"
  subject: "[announce] 3.4.1 released, please upgrade"
  body: |
    Hi everyone,
    I have just tagged 3.4.1. It is mainly a bug fix release, but one of the fixes concerns security, so I recommend that all who run a public instance upgrade soon. Password reset links did not expire after use. We have no sign that this was abused, and thanks go to Amara for reporting it privately.
    Other changes: importing large GPX files no longer runs out of memory, ferries are not anymore treated as cycle paths, and the Ukrainian and Basque translations are complete. There is one database migration, which takes under a minute. Take a backup first anyway.
    Tarballs and checksums are in the usual place, https://openrouteplan.org/download, and the container images will follow tonight. This release had nine contributors, four of them for the first time. We still look for someone with a Mac who can test the installer. Questions to the users list, please.
    Lars
- label: ham
  from: "Deepa Raman <deepa.raman@gmail.com>"
  subject: "Alliance for Karthik"
  body: |
    Dear Lakshmi aunty,
    Namaskaram. Amma asked me to write since her eyes are troubling. We met the girl's family on Sunday and everybody liked them very much. She is a dentist in Coimbatore, very jovial. More importantly the two of them have been talking on phone every night since! Engagement may be in Thai month, so please don't book your return ticket yet. Will send photos once Karthik permits.
    Deepa
- label: ham
  from: "Ron Baxter <rbaxter@midstatepaper.com>"
  subject: "Automatic reply: PO 88213"
  body: |
    After 38 years I have retired! Your account is in good hands with Tanya Brooks. Thanks for everything.
- label: ham
  from: "Yasmin Haidari <yasmin.haidari@gmail.com>"
  subject: "Question about volunteering"
  body: |
    Dear Food Bank team,
    My name is Yasmin and two winters ago I was one of the people standing in your line on Thursdays. A lady with grey hair and a purple coat always kept for me halal things and once she gave my son a football. I never knew her name. Now our situation is much better, my husband has job and I finished my college course, and I want to give something back.
    I am free on Tuesday and Thursday from ten until school pick up. I can lift boxes, use computer, and I speak Dari, Pashto and some Urdu, so maybe I can help the new families who are shy to ask, like I was. I do not have a DBS paper yet, can you tell me how to apply? Also we would like to donate ten pounds every month if you tell me the way.
    Kind regards,
    Yasmin
- label: ham
  from: "Trevor Nkosi <trevor@nkosiauto.co.za>"
  subject: "Statement for July"
  attach: ["Statement.pdf"]
  body: |
    Howzit Johan,
    Statement attached for the three bakkies. There's R8,450 outstanding, of which R3,100 is from May and now over sixty days. Please can you ask Elsabe to do the EFT before month end and send proof of payment, I have to settle with my parts supplier. The white Hilux is due for its cambelt, don't leave it too long.
    Regards, Trevor
- label: ham
  from: "Sophie Allard <sophie.allard@gmail.com>"
  subject: "I'm sorry"
  body: |
    Dan,
    I've been thinking about Saturday all week and I owe you a proper apology, not one shouted through a bathroom door. I shouldn't have brought up the money in front of your friends. You've never once made me feel bad about the year I wasn't earning, and the first time it's the other way round I turned it into a joke. It was unkind and I saw your face.
    The truth is I'm scared. The rent's going up, the IVF drugs are making me feel like a stranger in my own body, and it's easier to be angry about a guitar than to say any of that. None of it is your fault. I love you and I'd choose you again, broke or not.
    I'm back from Mum's tomorrow on the 6.10. If you feel like meeting the train, we could get chips and walk home the long way.
    S x
- label: ham
  from: "Yan Ting <yanting.lee@u.straits.edu.sg>"
  subject: "Textbook"
  body: |
    Hi, saw your listing for the organic chem textbook. Got highlighting inside? Can meet at the library tmr 2pm?
- label: ham
  from: "Patricia Odum <podum@lakeshoreschools.org>"
  subject: "You've been selected for the Hartley scholarship"
  body: |
    Dear Marisol,
    I tried to catch you after fourth period. The committee met last night and you're this year's recipient of the Hartley Memorial Scholarship, $2,000 toward your first year. Congratulations! Mrs. Hartley was very moved by your essay about your grandfather's truck. The check goes straight to the college once you've enrolled. Awards night is May 20, and you may bring four guests. Stop by my office for the thank-you card.
    Ms. Odum, Counseling
- label: ham
  from: "Viktor Horvath <viktor.horvath@danubetools.hu>"
  subject: "NDA and next steps after Hannover"
  attach: ["Mutual NDA signed.pdf"]
  body: |
    Dear Ms. Reynolds,
    It was a pleasure to host you on our stand and thank you for your mail from Monday. According to your request I send back the confidentiality agreement, signed by our managing director. Our lawyer changed only the place of jurisdiction to Vienna, as a neutral solution; I hope it is acceptable for you.
    As soon as you send the drawings, my colleagues need circa eight working days for the calculation. I would like to mention already now that for the hardened inserts our capacity is full until October. For your audit we can offer the 16th or 23rd of next month. The factory is one hour from Budapest airport and we will naturally organize the transfer.
    Üdvözlettel / Best regards,
    Viktor Horvath
    Export Manager, Danube Tools Kft.
    The information in this letter is business secret. If you are not the addressee, we ask you to inform the sender and to delete it without delay.
- label: ham
  from: "Kayla <kayla.benn@gmail.com>"
  subject: "girl scout cookies"
  body: |
    Your 4 boxes of Thin Mints are here! $24 whenever. Ava will deliver by wagon.
- label: ham
  from: "Zimbra MTA <MAILER-DAEMON@mail.coopvalle.org>"
  subject: "Successful Mail Delivery Report"
  body: |
    This is the mail system at host mail.coopvalle.org.
    Your message was successfully delivered to the destination(s) listed below. If the message was delivered to mailbox you will receive no further notifications. Otherwise you may still receive notifications of mail delivery errors from other systems.
    <tenders@coopvalle.org>: delivery via lmtp: 250 2.1.5 Delivery OK
    Action: relayed
    Status: 2.1.5
- label: ham
  from: "Moira Kerr <moira.kerr@gmail.com>"
  subject: "House sitting notes"
  body: |
    Dear Callum,
    Thank you again for doing this. The key is with Mrs Singh at number 9. The alarm code and the wifi password are on a card in the fruit bowl, and you have thirty seconds, so don't stop to take your shoes off.
    Bramble has one scoop morning and evening. Her arthritis medicine is the syringe in the fridge door, squirted on her food, and she is on a diet whatever she tells you. The vet has our card on file. Hot water comes on by itself; if the boiler shows a red light, hold the reset button and count to five. Bins go out on Wednesday night.
    A man is coming on Friday to quote for the gutters, and there's a parcel due that needs a signature. I've left £60 under the teapot for food and emergencies. Eat anything except the cake in the freezer, which is for a christening.
    Love, Auntie Moira
- label: ham
  from: "Jorge Medina <jorge.medina.hvac@gmail.com>"
  subject: "Re: interview"
  body: |
    Yes ma'am, Tuesday at 9 is good. I bring my license and the EPA card. Thank you for the opportunity.
- label: ham
  from: "Erika Salo <erika.salo@pohjolagames.fi>"
  subject: "[gamedev-jobs] Tools programmer, Tampere or remote in EU"
  body: |
    Hi list,
    We are a studio of eleven people and need one more. You would own our level editor and build pipeline, C# and some C++. Salary is 4,200-5,000 euros per month, five weeks of holiday, and we do not crunch. Shipped titles are nice but a hobby project tells us just as much. No agencies, please. Send me a few lines about yourself, a formal cover letter is not needed.
    Erika
- label: ham
  from: "Abdullah Al-Harbi <a.alharbi@pgr.northmoor.ac.uk>"
  subject: "Chapter 4 and my sponsor's report"
  attach: ["Chapter4_v6.docx", "Progress form.pdf"]
  body: |
    Dear Dr. Fiona,
    I hope you had a nice holiday. Please find the new version of chapter four. I followed your comments and removed the long part of the literature, although it was painful for me. I also repeated the regression without the two outliers and the effect is still significant but smaller. I am not sure if my discussion is now too much cautious.
    I have one more request, and sorry it is urgent. The cultural bureau needs the attached progress form with your signature before the 15th, otherwise they will suspend my monthly allowance and the tuition payment. They sent it to me only yesterday. It is one page and I filled everything except your opinion.
    Finally, my wife delivered a baby girl on Saturday, her name is Lama and both are fine. So if there are strange sentences in section 4.3, it was written at four in the morning.
    Best regards,
    Abdullah
- label: ham
  from: "Lynne Carver <lynne@carveroptical.com>"
  subject: "Your glasses"
  body: |
    Hi Mr. Dunlap, the lab remade the left lens and they're back. No charge. Stop in any time and I'll adjust them.
- label: ham
  from: "Rui Zhang <rui.zhang.home@gmail.com>"
  subject: "About the tree and our new baby"
  body: |
    Dear Mr. and Mrs. Holloway,
    We are the family who bought the house on your left side in last month. Thank you for the cookies and the card with your email. I am sorry we did not come to visit yet, because our son was born two weeks earlier than the plan, and in our tradition the mother stays inside for one month. The older lady you see in the garden is my mother-in-law. She does not speak English, but she likes your roses very much and wants to give you some of her dumplings.
    I have one question. The big maple has a dead branch above your garage, and I think the tree belongs to us. I would like to call a company to cut it before the winter, at our cost. Could the workers enter your driveway for one morning? And please tell us if the crying is too loud at night.
    Your neighbor,
    Rui

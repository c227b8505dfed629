# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Helen Marsh <hmarsh@tolleymarsh.co.uk>"
  subject: "Estate of the late Edith Crowther - interim distribution"
  attach: ["Estate accounts draft.pdf"]
  body: |
    Dear Mr Crowther
    Further to our meeting on Tuesday, I am pleased to say that the Grant of Probate has now been issued. The building society has closed your aunt's two accounts and we hold £41,286 on client account. Once the funeral director and the care home have been paid, your sister, as executrix, proposes an interim payment of £8,000 to each of the four beneficiaries. The balance of your inheritance will follow when the bungalow is sold.
    Please look through the draft accounts and bring your passport when you call in to sign. We do not accept bank details by email.
    Kind regards
    Helen Marsh
    Partner, Wills and Probate
    Tolley Marsh Solicitors, 4 Sheep Street, Skipton
    Authorised and regulated by the Solicitors Regulation Authority. This email is confidential and may be legally privileged. If you are not the intended recipient please notify the sender and delete it.
- label: ham
  from: "Danny R <dannyr88@gmail.com>"
  subject: "sent you the $"
  body: |
    just zelled you 140 for the cabin, lmk if it didnt go thru. still owe you for gas
- label: ham
  from: "Nguyen Thi Lan <lan.nt2041@student.hvut.edu.vn>"
  subject: "Request for extend the deadline of Assignment 3"
  body: |
    Dear Professor,
    I am Lan, student in your Hydrology class of Thursday morning. I am sorry for disturb you. Last week my father was in hospital and I must come back to my hometown, so I could not finish the rainfall calculation. Could you kindly allow me submit on Monday? I have done question 1 and 2 already.
    Thank you so much and wish you good health.
- label: ham
  from: "Mail Delivery System <MAILER-DAEMON@mx2.harlowprint.net>"
  subject: "Undelivered Mail Returned to Sender"
  body: |
    This is the mail system at host mx2.harlowprint.net.
    I'm sorry to have to inform you that your message could not be delivered to one or more recipients. It's attached below.
    For further assistance, please send mail to postmaster. If you do so, please include this problem report. You can delete your own text from the attached returned message.
    The mail system
    <jenny.coel@harlowprint.net>: 550 5.1.1 Recipient address rejected: User unknown in virtual mailbox table (in reply to RCPT TO command)
- label: ham
  from: "Karin Lund <karin.lund@nordpump.se>"
  subject: "Automatic reply: Spare parts list"
  body: |
    I am on parental leave until 14 August. For urgent matters please contact my colleague Oskar Nyberg.
- label: ham
  from: "Rakesh Iyer via pgsql-general <pgsql-general@lists.postgresql.org>"
  subject: "password authentication failed after upgrade to 16"
  body: |
    Hi Team,
    I am new to this list so kindly excuse if this is asked already. We have upgraded our test server from 12 to 16 using pg_upgrade last weekend. Since then two of the application users are not able to login and we are getting the below error in log:
    FATAL: password authentication failed for user "billing"
    DETAIL: User "billing" does not have a valid SCRAM secret.
    Same password is working fine on the old server. I have checked pg_hba.conf and the method is scram-sha-256 for all host lines. If I am changing it to md5 and doing reload then it connects. My doubt is whether we have to reset the password for each and every account, or is there any way to convert the existing hashes? We are having around sixty roles. Please guide me on the same.
    Thanks and regards,
    Rakesh
- label: ham
  from: "Mum <pat.ellery@btinternet.com>"
  subject: "Dads tablets"
  body: |
    Hello love, saw the GP this morning. She has taken him off the amlodipine because of his ankles and put him on ramipril 5mg, and the statin stays the same. Blood test in a fortnight. He's been told to lose a stone and cut down on salt so you can imagine the mood. Could you collect the prescription from Boots on your way Saturday? It's free, just give his date of birth.
    Mum xx
- label: ham
  from: "Olu Adeyemi <olu.adeyemi7@outlook.com>"
  subject: "Oak dresser"
  body: |
    Hello, is the dresser still available? Would you take £90 cash? I can collect Sunday with my brother's van.
- label: ham
  from: "Birchfield PTA <pta@birchfieldprimary.org.uk>"
  subject: "Summer fair raffle - winners and unclaimed prizes"
  body: |
    Dear parents and carers,
    A huge thank you to everyone who came on Saturday despite the drizzle. We raised an amazing £2,914, which will go towards the new reading shed and the Year 4 coach.
    Congratulations to our lucky winners! First prize of £100 cash went to Isla's grandad in Robins class, the spa voucher to Mrs Kaur, and the giant teddy to Theo, who guessed his name was Bernard. There were 412 sweets in the jar.
    Three prizes have not been claimed: pink 118 (prosecco), blue 47 (swimming pass) and blue 302 (chocolate hamper). If you have the winning ticket, please take it to the school office by Friday, otherwise they go into the Christmas tombola. Cake tins and one small green wellington are on the bench outside the hall.
    Special thanks to Mr Dobbs for sitting in the stocks.
    Jo and Farida
- label: ham
  from: "Marek Wrobel <biuro@wrobeljoinery.ie>"
  subject: "Quote for wardrobe and shelfs"
  attach: ["Quote_0231.pdf"]
  body: |
    Hi Aoife
    Thanks for showing me the room yesterday. Price for fitted wardrobe in MDF, spray painted, with soft close hinges is 2350 euro including VAT. Alcove shelfs extra 380. I need 30% deposit for order materials and rest when you are happy. I can start about 10 of March, it take three days. If you want oak inside tell me and I count again.
    Marek
- label: ham
  from: "Tom Beck <tombeck@fastmail.com>"
  subject: "last night"
  body: |
    I had a really lovely time and can't stop smiling. Second date Thursday? I'll book somewhere quieter. x
- label: ham
  from: "Ines Carvalho <icarvalho@di.uvale.pt>"
  subject: "[Corpora-List] 2nd CfP: Workshop on Dialects and Language Variation"
  body: |
    Apologies for cross-posting.
    We invite submissions to the fourth Workshop on Dialects and Language Variation, to be held in Coimbra on 12 September. Topics of interest include, but are not limited to:
    - corpus collection and annotation for non-standard varieties
    - speech recognition and orthographic normalisation
    - code-switching and language contact
    - evaluation, negative results and replication studies
    Long papers may have up to eight pages and short papers up to four, plus unlimited references. Reviewing is double blind. At least one author of each accepted paper must register and present. A few travel grants are available for students.
    Important dates (anywhere on earth): submission 2 May, notification 10 June, camera-ready 1 July.
    Details: https://dialvar.uvale.pt
    On behalf of the organising committee,
    Ines Carvalho
    _______________________________________________
    Corpora mailing list -- corpora@list.elra.info
    To unsubscribe send an email to corpora-leave@list.elra.info
- label: ham
  from: "Gail Petrie <gail@petriebookkeeping.com.au>"
  subject: "Invoice 1187 - just a nudge"
  attach: ["INV-1187.pdf"]
  body: |
    Hi Steve,
    Hope the move went okay. Invoice 1187 for the September quarter BAS ($495 inc GST) is now two weeks overdue, and I suspect it went to the old shop address. Copy attached, same account as always. If things are tight I'm happy to split it over two payments. I also still need the ute's rego receipt.
    Cheers, Gail
- label: ham
  from: "Sam Ortiz <sortiz@lakeviewarch.com>"
  subject: "URGENT favor"
  body: |
    Stuck on 94 behind a wreck. Can you grab the model from my desk and start the Hendry meeting without me?
- label: ham
  from: "Annelise Vogt <a.vogt1954@t-online.de>"
  subject: "Are we relatives? Family Vogt from Bremerhaven"
  body: |
    Dear Mrs. Fogt,
    you do not know me, and please excuse my school English. I have become your address from the genealogy society in Milwaukee, where you left a question about Heinrich Vogt, born 1871. I believe he was the older brother of my great-grandfather. When my mother died last winter we found in her cupboard a bundle of letters from America, and one photo of a man before a bakery with the same surname over the door. On the backside stands "Henry and Clara, 1908".
    In our family it was always told that he went away after a quarrel about the inheritance of the farm, and that he sent every Christmas ten dollars to his mother. If this fits with your tree, I would gladly scan everything and translate the old handwriting for you.
    With friendly greetings from the North Sea
    Annelise Vogt
- label: ham
  from: "Mail Delivery Subsystem <mailer-daemon@googlemail.com>"
  subject: "Delivery Status Notification (Failure)"
  body: |
    Address not found
    Your message wasn't delivered to carol.whitbey51@gmail.com because the address couldn't be found, or is unable to receive mail.
    [LEARN MORE](https://support.google.com/mail/?p=NoSuchUser)
    The response was:
    550 5.1.1 The email account that you tried to reach does not exist. Please try double-checking the recipient's email address for typos or unnecessary spaces. gsmtp
- label: ham
  from: "Walt Hendricks via groups.io <walt@BackyardBees.groups.io>"
  subject: "Re: [BackyardBees] Newbie - mite treatment dose?"
  body: |
    Welcome, Trish. Do an alcohol wash first so you know your count. Over three per hundred, I'd treat now. Formic works with supers on but not above 85 degrees, I lost a queen that way. Don't buy the cheap strips online, half are expired.
    Walt, zone 6b
    -=-=-=-=-=-
    Groups.io Links: You receive all messages sent to this group.
    View/Reply Online | Mute This Topic | Your Subscription | Unsubscribe
- label: ham
  from: "Fatima Zahra Idrissi <fz.idrissi@gmail.com>"
  subject: "Application for laboratory technician (ref. LT-14)"
  attach: ["CV_Idrissi.pdf", "Diploma.pdf"]
  body: |
    Dear Sir or Madam,
    I permit myself to send you my candidature for the post published on your website. I am titular of a licence in biochemistry and I have worked during three years in the quality control of a dairy. I live in Leicester since May and have the right to work. You will find attached my CV and my diploma. I stay at your disposition for an interview.
    Yours faithfully,
    Fatima Zahra Idrissi
- label: ham
  from: "Jess <jess.kowal@icloud.com>"
  subject: "netflix"
  body: |
    Did you change the password again?? It logged me out and wants a code. Text it to me when you're up
- label: ham
  from: "Whitaker, Joanne <joanne.whitaker@calderhousing.org.uk>"
  subject: "RE: RE: Lift maintenance contract - signed copy"
  attach: ["Contract_v4_signed.pdf"]
  body: |
    Hi Imran,
    Countersigned copy attached. Legal accepted your wording on clause 9.2 but want the liability cap left where it was. I'll raise the PO tomorrow once Finance have set up the cost code. Can you let the engineers know that Rowan Court needs doing first?
    Thanks,
    Jo
    Joanne Whitaker MCIPS | Procurement Manager
    Calder Housing Association | Mill House, Canal Road, Halifax
    T: 01632 960114 | Pronouns: she/her
    My working days are Monday to Thursday. I don't expect a reply outside your own hours.
    Please consider the environment before printing.
    This message and any attachments are strictly confidential and intended solely for the addressee. Any unauthorised disclosure, copying or distribution is prohibited. Views expressed are those of the author and not necessarily those of the Association. Although we scan all outgoing mail for viruses, we accept no liability for any loss or damage. A charitable registered society.
- label: ham
  from: "Yuki and Ben <yuki.harada.b@gmail.com>"
  subject: "Hello from number 17"
  body: |
    Hello, we moved next door last Saturday. Mrs Allen gave us your email. Sorry for the noise of drilling, it will finish by Wednesday. A parcel for you came to our house, so please knock any time after six. Also may I ask which day is the glass recycling? We would be happy if you come for tea when the boxes are gone.
    Yuki
- label: ham
  from: "Priya Nair <priya.nair@corvane.io>"
  subject: "Invitation: Q3 budget review @ Tue 9 Jul 2pm - 3pm (BST)"
  attach: ["invite.ics"]
  body: |
    Bring your forecast, we'll go through headcount first.
    [Join with Google Meet](https://meet.google.com/xqa-wwvb-zzk)
    When: Tuesday 9 Jul 2pm - 3pm (United Kingdom Time)
    Guests: Priya Nair - organiser, Callum Reid, you
    Going? Yes - No - Maybe
    Invitation from Google Calendar. You are receiving this email because you are an attendee on the event. Forwarding this invitation could allow any recipient to modify your RSVP.
- label: ham
  from: "Carla Jennings <carlaj62@yahoo.com>"
  subject: "down 11 pounds!!"
  body: |
    Okay I have to tell somebody and Rick is sick of hearing it. Weighed in this morning and I'm down eleven pounds since Easter! Dr. Patel started me on Ozempic for the diabetes and the first two weeks were honestly awful, I couldn't look at an egg. It's settled now. My A1C went from 8.1 to 7.2 and my knees don't holler on the stairs anymore.
    I'm not doing keto like you did, I just can't give up toast. Mostly smaller plates and walking Biscuit around the reservoir after supper. The belly fat is the last to go apparently. Insurance fought me on it for a month and the pharmacy ran out twice, so we'll see.
    Can you send that lentil soup recipe again? And do you still have the navy dress from Kim's wedding? I might actually fit in it for the reunion.
    Love you, Carla
- label: ham
  from: "Li Wei <liwei@nbhaorui.cn>"
  subject: "Re: PO 4471 balance payment received"
  attach: ["packing list 4471.xlsx", "BL draft.pdf"]
  body: |
    Dear Martin,
    We received your T/T USD 6,420 today, thanks. The hinges are packed in 38 cartons, with the thicker bag as you asked last time. Vessel will leave Ningbo on 18th, ETA Felixstowe 22nd next month. Pls check the draft B/L, your new warehouse postcode is correct or not? Our factory will close 1st-7th for holiday.
    Best regards
    Li Wei
- label: ham
  from: "Cron Daemon <root@nas.home.arpa>"
  subject: "Cron <root@nas> /usr/local/bin/backup.sh"
  body: |
    Files: 214 new, 38 changed, 90211 unmodified
    Added to the repository: 1.204 GiB
    snapshot 7c1e90ab saved
    no errors were found
- label: ham
  from: "Graham Tull <gtull@xtra.co.nz>"
  subject: "Your book on the whaling stations"
  body: |
    Dear Ms Rowe,
    I have never written to an author before, but I finished your book at two this morning and felt I must. My grandfather worked three seasons at the station you describe in chapter six, and never would speak of it except to say that the smell got into the bread. You have given me a better idea of his life than I had in thirty years of knowing him.
    One very small correction, should there be a second printing. The vessel in the photograph on page 142 is, I think, the Tuatea and not her sister; you can tell by the funnel. I have his pay book, showing a bonus of four pounds for each whale, and you would be most welcome to a copy. Please don't feel obliged to reply. I have ordered another for my daughter's birthday.
    Yours sincerely,
    Graham Tull
- label: ham
  from: "postmaster@brentmoor.onmicrosoft.com"
  subject: "Undeliverable: Minutes from Thursday"
  body: |
    Your message to d.shaw@brentmoor.org couldn't be delivered.
    d.shaw wasn't found at brentmoor.org.
    Action Required: Unknown To address
    How to Fix It
    The address may be misspelled or may not exist. Try one or more of the following:
    Send the message again following these steps: In Outlook, open this non-delivery report (NDR) and choose Send Again from the Report ribbon. Then delete and retype the entire recipient address. If prompted with an Auto-Complete List suggestion don't select it. After typing the complete address, click Send.
    Contact the recipient (by phone, for example) to check that the address exists and is correct.
    The recipient may have set up email forwarding to an incorrect address. Ask them to check that any forwarding they've set up is working correctly.
    More Info for Email Admins
    Status code: 550 5.1.10 RESOLVER.ADR.RecipientNotFound; Recipient not found by SMTP address lookup
- label: ham
  from: "Aunt Bisi <bisi.ogunleye@yahoo.co.uk>"
  subject: "Thank you my dear"
  body: |
    My dear Tunde,
    Greetings to you and Kemi. The money you sent through Western Union has reached us, your uncle collected it in Ibadan yesterday. We have paid the roofer and the balance will go for Seyi's school fees. God will bless you abundantly. Grandma's eye is much better since the operation and she is asking when she will see the baby. Do not work too hard.
    Your aunty
- label: ham
  from: "Neil Foster <neil@fosterplumbing.co.uk>"
  subject: "Boiler"
  attach: ["Invoice 882.pdf"]
  body: |
    Invoice attached for Monday, £85. Keep an eye on the pressure and ring me if it drops again. Neil
- label: ham
  from: "Maren Holt <mholt@library.wexford.edu>"
  subject: "[CODE4LIB] Job: Digital Collections Developer (remote possible)"
  body: |
    Hi all,
    My team is hiring. It's a permanent, full-time position maintaining our repository and IIIF viewer, mostly Rails and Solr. Salary is $78,000-$92,000 with good benefits and pension, and you can work from home up to four days a week. No library degree required. Review of applications begins March 3: https://jobs.wexford.edu/4412
    I'm not on the search committee, so feel free to ask me anything off-list.
    Maren
- label: ham
  from: "Dmytro Koval <d.koval.dev@gmail.com>"
  subject: "Re: [Tutor] why my list is changing inside function"
  body: |
    > You are passing a reference, not a copy.
    Ah, now I understood! With items[:] all works. Big thanks, I lost whole evening on this.
- label: ham
  from: "Rosa Delgado <rosa.delgado@hillcrestvet.com>"
  subject: "Milo's bloodwork"
  body: |
    Hi Anne,
    Milo's results are back and his kidneys look fine, but the thyroid is high, which explains the weight loss and the yowling. I'd like to start methimazole, half a pill twice daily. If he won't take pills there's a gel for the ear. An online pharmacy may be cheaper than us and I'm glad to write the prescription. Recheck in three weeks.
    Dr. Delgado
- label: ham
  from: "Mehmet Aksoy <mehmet.aksoy@ogr.egeteknik.edu.tr>"
  subject: "Question about your 2021 paper and PhD position"
  attach: ["Aksoy_CV.pdf", "transcript.pdf"]
  body: |
    Dear Professor Lindqvist,
    My name is Mehmet and I am last year master student in civil engineering. In my thesis I am trying to repeat your experiment about freeze-thaw damage in recycled concrete, but my specimens are cracking after only forty cycles while yours survived two hundred. I suspect that the reason is curing, because in the article it is not written if you kept them in lime water or in the humid room. Could you please clarify this point when you have time?
    Secondly, I saw in the department page that your group will have one doctoral position from September. I would be very honoured to apply. I can also request a scholarship from our ministry, which covers living costs for first two years. My CV and transcript are in the attachment, and my supervisor Dr. Erdem sends her greetings.
    Respectfully,
    Mehmet Aksoy
- label: ham
  from: "Lou <lou.brennan@gmail.com>"
  subject: "Lottery syndicate"
  body: |
    We won! £30 between nine of us. Rolling it into Friday's jackpot unless anyone objects. Dave, you owe two weeks.
- label: ham
  from: "Ravi Menon <ravi.menon@altisfreight.ae>"
  subject: "Out of Office Re: Container release"
  body: |
    Dear Sender,
    Thank you for your mail. I am on annual vacation from 3rd to 24th June with limited access to emails and hence there will be delay in response. For delivery orders kindly contact Ms. Joy at the documentation desk, and for payment related queries Mr. Faisal in accounts. I shall revert upon resuming duty. Inconvenience is regretted.
    Ravi Menon, Asst. Manager - Imports
- label: ham
  from: "Kate Dunne <katedunne@me.com>"
  subject: "Dad's house, and the money"
  body: |
    Michael,
    I've been putting off writing this. The agent rang and the couple from Naas have come up to 310, no chain, mortgage approved. I think we should accept. After the solicitor, the nursing home loan and the tax, it comes to roughly 84 thousand each, and I want to take the six I borrowed from Dad in 2019 off my share, because I never paid it back and it's been bothering me. Please don't argue.
    Una would like the piano. I'd like his watch for Cian, if you don't want it. There's also the safe in the hot press that nobody has the combination for; I tried Mam's birthday. Could you get home for a weekend in April so we can clear the place together? I went on my own on Sunday and got as far as his coats.
    Ring me when you're off shift.
    K
- label: ham
  from: "MAILER-DAEMON@mail.pinecrest.net"
  subject: "failure notice"
  body: |
    Hi. This is the qmail-send program at mail.pinecrest.net.
    I'm afraid I wasn't able to deliver your message to the following addresses. This is a permanent error; I've given up. Sorry it didn't work out.
    <hank@pinecrest.net>:
    user is over quota
    --- Below this line is a copy of the message.
    Subject: Fishing Saturday
    Hank, I'll pick you up at five. Bring the net.
- label: ham
  from: "Sofia Rinaldi <sofia.rinaldi93@libero.it>"
  subject: "Room in Albert Road"
  body: |
    Good evening, I have seen your announce for the single room. I am an Italian nurse of 31 years, I start at the Royal Infirmary the next month. I don't smoke and I am tidy, but I do the night shifts, I hope is not a problem. The bills are included in the rent? I am already in the city so I can come to see it tomorrow or Friday.
    Sofia
- label: ham
  from: "Alan Pryce <alan.pryce@denbighcc.org>"
  subject: "Accepted: Safeguarding catch-up"
  body: |
    Alan Pryce has accepted this meeting. May be five minutes late, coming from the depot.
- label: ham
  from: "Chris Yoon <cyoon@meridianlabs.com>"
  subject: "Your accounts for Monday"
  body: |
    Hi Talia,
    Your laptop is imaged and sitting in my office (2nd floor, behind the kitchen). Username is tgreen. I'll give you the temporary password in person and it'll make you change it at first login. Bring your phone so we can set up the authenticator. VPN and the shared drive are done, payroll access is waiting on Denise's approval.
    Chris
- label: ham
  from: "Owen Blake via Gnucash-user <gnucash-user@gnucash.org>"
  subject: "Re: [GNC] How to record a loan to my son and crypto sale"
  body: |
    On Sunday, Marjorie wrote:
    > I lent him $5,000 and he paid part back by selling some bitcoin. Is that income?
    No, the repayment isn't income. Create an asset account called Loan to Peter. The original transfer credits your checking account and debits that asset. Each time he pays you, do the reverse, and the balance shows what he still owes. Only interest, if you charge any, goes to an income account.
    How he raised the cash doesn't belong in your books at all. If he actually sent coins to a wallet of yours, set them up as a security with eight decimal places and record any profit or loss when you sell. Chapter 8 of the guide has a worked example. I'm not an accountant and tax rules vary.
    Owen
    _______________________________________________
    gnucash-user mailing list
    Please remember to CC this list on all your replies. You can do this by using Reply-To-List or Reply-All.
- label: ham
  from: "Nadia <nadia.haddad@hotmail.com>"
  subject: "miss you"
  attach: ["IMG_5521.jpg"]
  body: |
    Nine more days habibi. The bed is too big and the cat sleeps on your pillow. Call me after your shift. Love you
- label: ham
  from: "Bev Carter <bev@cartersflorist.ca>"
  subject: "Re: wedding flowers June 14"
  body: |
    Hi Meghan,
    Congratulations to you both! Peonies should be at their best that week. For one bridal bouquet, three bridesmaids, six boutonnieres and eight low centrepieces you're looking at about $1,480 plus HST. Delivery is free within town. A $200 e-transfer holds the date. I have one other enquiry for that Saturday, so let me know by the end of the month.
    Bev
- label: ham
  from: "Kwame Boateng <kboateng@ashfieldmethodist.org>"
  subject: "Roof fund and Sunday rota"
  body: |
    Dear friends in Christ,
    I have good news to share. The late Mrs Winifred Ames, who sat by the radiator for forty years, remembered the chapel in her will, and her nephew has written to confirm a legacy of twelve thousand pounds. With your donations and the proceeds of the plant sale, this brings us within reach of the builder's estimate. The stewards will meet on Wednesday in the vestry to agree a start date.
    While the scaffolding is up we shall worship in the schoolroom. This Sunday Joan is reading, Peter is on the door and the Okoros are doing coffee. We are still short of a driver for the lunch club. Please keep Harold in your prayers as he begins chemotherapy; he would welcome short visits but asks for no more grapes or soup at present.
    Every blessing,
    Kwame
- label: ham
  from: "Mail Delivery System <Mailer-Daemon@host7.webcroft.co.uk>"
  subject: "Warning: message 1rTq4x-0003Kd-2B delayed 24 hours"
  body: |
    This message was created automatically by mail delivery software.
    A message that you sent has not yet been delivered to one or more of its recipients after more than 24 hours on the queue.
    The address to which the message has not yet been delivered is: bookings@glenfarg-cottage.co.uk
    No action is required on your part. Delivery attempts will continue for some time, and this warning may be repeated at intervals if the message remains undelivered.
- label: ham
  from: "Reception scanner <scan@dalewood-surveyors.co.uk>"
  subject: "Message from KM_C258"
  attach: ["SKM_C25824031109.pdf"]
  body: |
    Scanned by Linda, front office. 4 pages, 300 dpi. Boundary plan for Orchard Lane.
- label: ham
  from: "Joao Pereira <jpereira.sp@gmail.com>"
  subject: "Doubt about the lens you are selling"
  body: |
    Hi, how are you? I saw your ad in the forum classifieds of the 85mm. It has some fungus or scratch in the back element? Can you make a photo with a lantern behind? I am in Brazil but I will be in Boston for a congress in the next week, so I could test in my camera and pay you personally. What is your best price without the hood?
    Hugs, Joao
- label: ham
  from: "Erin Walsh <ewalsh@brookandvine.com>"
  subject: "Offer letter - Assistant Buyer"
  attach: ["Offer_Letter_JMoss.pdf", "Benefits summary.pdf"]
  body: |
    Dear Jordan,
    It was great to speak this afternoon. As promised, I'm delighted to confirm our offer of the Assistant Buyer position, reporting to Celia Grant, with a start date of October 7. The annual salary is $58,500, and you'll be eligible for a bonus of up to eight percent after your first full year. Medical and dental coverage begin on the first of the following month, and we match 401(k) contributions up to four percent.
    The offer is contingent on the two references you gave us. Please read the letter carefully and return a signed copy by Friday. Celia knows about your trip in November and it's no problem. On your first day, bring identification for the I-9 and ask for me at the front desk. The whole panel really enjoyed meeting you.
    Warmly,
    Erin Walsh
    People Operations, Brook & Vine
- label: ham
  from: "Grandpa <e.lindgren@comcast.net>"
  subject: "IS THIS REAL"
  body: |
    GOT A CALL SAYING MY AMAZON ACCOUNT IS LOCKED. I HUNG UP LIKE YOU SAID. COME LOOK SUNDAY. LOVE GRANDPA
- label: ham
  from: "Siti Rahma <siti.rahma@kopilestari.co.id>"
  subject: "Reschedule our meeting tomorrow"
  body: |
    Dear Mr. Paul,
    Good afternoon. I am apologize, tomorrow our office area is flood and Pak Budi cannot come. Is it possible we move the Zoom to Thursday 3 PM Jakarta time? The cupping result from your sample already finish and I will share before the meeting. Link and passcode is still same. Thank you for your kind understanding.
    Warm regards,
    Siti
- label: ham
  from: "Hal Jensen <hal.jensen@frontier.com>"
  subject: "Re: [Boatanchors] Replacing caps in a Drake R-4B"
  body: |
    Check the filter can first, mine hummed just like that. Discharge it before you reach in. 73, Hal
- label: ham
  from: "Marta Nowicka <marta.nowicka@op.pl>"
  subject: "Deposit for flat 6 - still not returned"
  attach: ["checkout report.pdf"]
  body: |
    Dear Mr Hughes,
    I am writing again in matter of my deposit, 950 pounds. I gave back the keys on 30 of April and your colleague signed the report that everything is in good condition, only one bulb missing. You told me by phone that transfer will be done during ten days, but today I checked and there is nothing on my account. Maybe you have still my old bank, which I closed? I left the new details on the paper form in your office.
    I was your tenant four years and always paid on time, so I believe it is only some mistake. I need this money quite urgently because I had to borrow from my sister for the new place. Please let me know until Friday. Also if some letters come for me, I can pick them up after work.
    Best regards,
    Marta Nowicka
- label: ham
  from: "Coach Reyes <treyes@eastsidesoccer.org>"
  subject: "Gift card for Coach Amy"
  body: |
    Parents,
    Amy's last game with us is the 18th, and a few of you asked about a thank-you. Dana is collecting $10 a family at practice for an REI gift card, totally optional. The girls are signing a ball, so keep it secret if you can. Trophies and pizza right after the game at the picnic shelter. Wear the white jerseys.
    Tony
- label: ham
  from: "Ana Petrovic <ana.petrovic@gmail.com>"
  subject: "I found your wallet"
  body: |
    Hello, I found wallet with your business card on tram 7. Cards and money are inside. I left it at police in Savska street.
- label: ham
  from: "Lucas Meyer <lucas@debian-muc.de>"
  subject: "Re: Wifi gone after suspend (bookworm, first install)"
  body: |
    Hi Paula,
    no need to reinstall. Please post the output of lspci -nnk and journalctl -b -k, as text and not as screenshot. If it is the Realtek chip, the driver has since long a problem with power saving, and the kernel from backports fixes it. Make sure you have non-free-firmware in your sources.list. And sudo wants your own password, not the one of root.
    Regards, Lucas
- label: ham
  from: "Denise Okafor <dokafor@harmonlaw.com>"
  subject: "Settlement check and release"
  attach: ["Release - Vance.pdf", "Disbursement statement.pdf"]
  body: |
    Mr. Vance,
    The adjuster called back this morning and agreed to $27,500, the figure you authorized last week. Attached are the release and a statement showing how the funds will be disbursed: our fee, the filing costs, and the physical therapy lien, which Mr. Harmon got reduced by a third. Your net compensation is $15,940.
    The release must be notarized. I can do that here any day but Wednesday. The insurer usually mails the check within two weeks, and it has to clear our trust account before we can pay you. I hope the shoulder is continuing to improve.
    Denise Okafor, Paralegal
    Harmon & Leeds, Attorneys at Law
    CONFIDENTIALITY NOTICE: This transmission contains information protected by the attorney-client privilege. If you have received it in error, do not read, forward or retain it. Please call our office immediately and destroy all copies.
- label: ham
  from: "Ewan <ewan.mcphee@gmail.com>"
  subject: "cv"
  attach: ["Ewan CV final2.docx"]
  body: |
    Can you have a quick look before I send it? Be brutal. Closing date is midnight.
- label: ham
  from: "Hyejin Park <hyejin.park@daonbio.kr>"
  subject: "[Daon] Visit schedule and hotel"
  body: |
    Dear Dr. Collins,
    This is Hyejin Park from overseas team. I hope you are doing well. I reserved your hotel near Pangyo station for 3 nights and our company will pay it. Our driver will wait you at the gate B with name board. For the factory entrance, security needs your laptop serial number in advance. Is there any food you cannot eat? Director Kim wants to treat a dinner.
    Thank you.
- label: ham
  from: "Rob Tanner <rob.tanner@gmail.com>"
  subject: "Stag do - what everyone owes"
  body: |
    Right lads, I've done the sums. Flights were 118 each, the apartment 96, karting 45, and we're splitting Jamie's share between the rest of us, so it comes to 288 a head. Paid in full: Mo, Chris, Big Dan. Paid the deposit only: Sunil, Fraser. Paid absolutely nothing: Gaz. It's all sitting on my credit card so I'd appreciate it by payday.
    Saturday night is dinner at eight and then the casino for those who want it, which means proper shoes and photo ID. I'm taking fifty euros for blackjack and going to bed when it's gone. Jamie's dad is coming for the first night, so behave. Hand luggage only. Check your passport has three months left on it, today please, not at the airport. Minibus leaves mine at 4.30am and he still thinks we're going to Blackpool.
    Rob
- label: ham
  from: "Dr Susan Achterberg <s.achterberg@uni-lenne.nl>"
  subject: "Automatic reply: thesis chapter"
  body: |
    I am doing fieldwork until 2 May and read mail only sporadically. Students: for grades and resits, please contact the education office.
- label: ham
  from: "Pablo Ferrer <pablo@ferrertraducciones.es>"
  subject: "Sworn translation ready + invoice"
  attach: ["birth_certificate_EN.pdf", "F-2025-044.pdf"]
  body: |
    Dear Emma,
    I attach you the translation of the birth certificate, signed and stamped, and the invoice of 55 euros. Please revise that the surnames are written exactly like in the passport, because the consulate is very strict with this. The original in paper goes out tomorrow by certified post. You can pay by transfer or Bizum when you can, there is no hurry.
    A greeting,
    Pablo
- label: ham
  from: "Tessa Gould <tessa.gould@gmail.com>"
  subject: "Re: [knitlist] first socks, hole at the heel"
  body: |
    Everyone gets that! Pick up one extra stitch in the corner and knit it through the back loop. Blocking hides the rest.
- label: ham
  from: "Farid Rahimi <farid.rahimi77@gmail.com>"
  subject: "Good news from your old student"
  body: |
    Dear teacher Margaret,
    I hope this letter find you in good health. Maybe you remember me, I was in your evening English class at the library in 2022, I sat near window and always asked about the phrasal verbs. I am writing to tell you that yesterday I passed my exam for bus driver, and the company gave me permanent contract. Also my wife and daughters received finally their visa and they will arrive on 9 of next month, after three years waiting.
    I never forget that you helped me with the forms and the lawyer when I did not understand nothing, and you did not accept any money. Now I want to invite you and your husband to our home for dinner. My wife makes the best mantu. Please tell me which Sunday is good for you. Sorry for my mistakes, you can correct with red pen.
    With respect,
    Farid
- label: ham
  from: "Mia Chen <mia.chen@oakridgedental.com>"
  subject: "Re: cost of the crown"
  body: |
    Hi Mr. Abbott,
    Your insurance came back with the pre-approval. They'll cover half, which leaves $610 for you, and we can spread that over three months with no interest. Dr. Ross says to finish the amoxicillin even if the pain has gone, and ibuprofen is fine with it. I had a cancellation Thursday at 8:20 if you'd like to get it over with.
    Mia
- label: ham
  from: "Ivo <ivo.maric@proton.me>"
  subject: "Re: bike"
  body: |
    Ok deal, 220. I come at 6 with cash. Which doorbell is yours?

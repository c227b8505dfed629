# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: personal
  from: "Maureen Tibbs <maureen.tibbs@btinternet.com>"
  subject: "Sunday"
  body: |
    Hello love,

    Are you still coming for lunch on Sunday? Your father has bought a leg of lamb big enough for twelve. Bring the stepladder back if it fits in the car, he wants to clear the gutters before the frost.

    Mum xx
- label: ham
  kind: personal
  from: "Dev Raman <devraman88@gmail.com>"
  subject: ""
  attach: ["IMG_2041.jpg", "IMG_2042.jpg"]
  body: |
    She's walking!!!

    Sent from my iPhone
- label: ham
  kind: small-business
  from: "Holloway Joinery <pete@hollowayjoinery.co.uk>"
  subject: "Quote for alcove shelving"
  attach: ["Quote-318.pdf"]
  body: |
    Dear Mrs Adeyemi,

    Thank you for showing me round on Tuesday. For two alcove cupboards with floating shelves the price is £1,460 in primed MDF or £2,150 in oak. I ask for a 30% deposit to order the timber. The quote is valid for 30 days.

    Kind regards,
    Pete Holloway
- label: ham
  kind: work
  from: "Karen Lindqvist <klindqvist@marlowfreight.com>"
  subject: "Re: Q3 forecast"
  body: |
    Row 42 double counts the Tacoma warehouse lease. Once that's out we're about 3% under budget. Can you fix it before I forward to Ray?

    > Latest version is in the team folder.
    > Shout if anything looks odd.
- label: ham
  kind: personal
  from: "Samuel Okoro <samokoro1954@yahoo.com>"
  subject: "Greetings from Enugu"
  body: |
    Dear friend,

    It has been too long since we shared that cold flat in Leeds. By God's grace the family is well, and Adaeze has qualified as a pharmacist. The seeds you posted gave us fine tomatoes. How is Margaret's hip? Write when you can.

    Your old classmate,
    Samuel
- label: ham
  kind: personal
  from: "Tyler B <tbrandt_04@outlook.com>"
  subject: "lol"
  body: |
    this is literally you parallel parking https://youtu.be/k3Vq8nTz1Lw
- label: ham
  kind: small-business
  from: "Nolan Plumbing <accounts@nolanplumbing.ie>"
  subject: "Invoice 2217 - immersion heater"
  attach: ["INV-2217.pdf"]
  body: |
    Hi Aoife,

    Invoice attached for Monday's call-out, €185 including the new element and VAT. Payment by bank transfer within 14 days please.

    IBAN IE42 AIBK 9311 0400 5521 08
    Reference 2217

    Thanks a million,
    Breda
- label: ham
  kind: personal
  from: "Ellen Voss <ellenvoss@comcast.net>"
  subject: "Dad's estate"
  body: |
    Hi both,

    Probate finally cleared. After the funeral and the attorney's fees the inheritance comes to about $38,400 each. Mr. Feld will hand us the checks when we sign on the 14th. I'd like to keep the fishing rods for Owen, if nobody minds. I still keep picking up the phone to call him.

    Ellen
- label: ham
  kind: personal
  from: "Marco <marco.dellis@icloud.com>"
  subject: "can't sleep"
  body: |
    My darling,

    It's three in the morning here and the hotel bed is far too big. I miss your cold feet and your terrible humming. Nine more days. I love you more than I ever manage to say at airports.

    Yours always,
    M
- label: ham
  kind: work
  from: "Priya Nair <priya.nair.eng@gmail.com>"
  subject: "Application for junior structural engineer"
  attach: ["Priya_Nair_CV.pdf", "Cover_letter.pdf"]
  body: |
    Dear Sir or Madam,

    I wish to apply for the position advertised on your website. I graduated from Sheffield in June and spent a placement year on bridge inspections. My CV is attached and I am available for interview at your convenience.

    Yours faithfully,
    Priya Nair
- label: ham
  kind: personal
  from: "Janet Pruitt <jpruitt@bellsouth.net>"
  subject: "Prayer list and potluck"
  body: |
    Dear brothers and sisters,

    Please keep Harold in your prayers as he starts chemo Thursday. We need drivers for his appointments. Potluck follows the 11 o'clock service; A through L bring a side, the rest dessert. Last week's offering raised $612 for the roof.

    God bless,
    Janet
- label: ham
  kind: work
  from: "Ms Halloran <r.halloran@stbrides-primary.org.uk>"
  subject: "Year 4 farm trip"
  body: |
    Dear parents and carers,

    The coach leaves at 8.45 sharp on Friday. Children need wellies, a waterproof and a packed lunch (no nuts). I am still missing six consent forms, so please check the bottom of book bags.

    Ms Halloran
- label: ham
  kind: small-business
  from: "Greg Sato <gsato71@hotmail.com>"
  subject: "Do you repair espresso machines?"
  body: |
    Hello,

    I have a twelve year old Gaggia that leaks around the group head and barely builds pressure. Is that something you work on, and roughly what would it cost? I could drop it off Saturday morning.

    Greg
- label: ham
  kind: personal
  from: "Lou <louisa.kemp@gmail.com>"
  subject: "Wedding photos are here"
  body: |
    All 640 of them, sorry. Uncle Ted's dancing starts around number 500.

    https://drive.google.com/drive/folders/1qT7mXbR2vLk9sPzA4hN

    Download whichever you like x
- label: ham
  kind: small-business
  from: "Fern & Fig Florists <hello@fernandfig.com.au>"
  subject: "Friendly reminder: invoice 884"
  body: |
    Hi Tash,

    Our records show $420 for the reception table arrangements is now two weeks overdue. I suspect it got buried during the honeymoon! Same account as the deposit. If you've already paid, please ignore this.

    Cheers,
    Bec
- label: ham
  kind: personal
  from: "Andre Wilson <dre.wilson@gmail.com>"
  subject: "about the loan"
  body: |
    Aunt Ro,

    I transferred $250 this morning, which leaves $1,500. I should be able to pay the rest by June now that I'm getting overtime. I know you said no interest but I'm at least painting your porch. The car's running great.
- label: ham
  kind: work
  from: "Tom Achterberg <tom@kestrelcontrols.com>"
  subject: "URGENT: line 2 down"
  body: |
    Conveyor drive faulted again at 6:10, overcurrent. Maintenance thinks it's the gearbox bearing. Do we have a spare in the cage? Call my cell as soon as you're out of the meeting.

    Get Outlook for Android
- label: ham
  kind: work
  from: "Helen Marsh <hmarsh@marshcoyle.co.uk>"
  subject: "14 Alder Road - draft contract"
  attach: ["Draft contract.pdf", "TA10.pdf"]
  body: |
    Dear Mr Whitcombe,

    Please find enclosed the draft contract and fittings list. The local search revealed nothing of concern, although we await the building regulations certificate for the conservatory. Do not sign until we have spoken.

    Yours sincerely,
    Helen Marsh

    This email is confidential and may be legally privileged. If you are not the intended recipient, please notify the sender and delete it. Our bank details will never change by email.
- label: ham
  kind: personal
  from: "Grandpa Joe <joeandbarb@aol.com>"
  subject: "HAPPY BIRTHDAY"
  body: |
    HAPPY 16TH BIRTHDAY KIDDO. GRANDMA PUT A CARD IN THE MAIL WITH SOME MONEY IN IT. DO NOT SPEND IT ALL ON VIDEO GAMES. WE ARE VERY PROUD OF YOU. LOVE GRANDPA
- label: ham
  kind: personal
  from: "Col Fraser <colfraser@bigpond.com>"
  subject: "Under 12s Saturday"
  body: |
    Ground's waterlogged so we've moved to the high school oval, 9am start. Nguyens are on oranges. Mouthguards compulsory, the umpire sent two kids off last week. Fees are due by end of month.

    Col
- label: ham
  kind: personal
  from: "Nadia H <nadia.haddad@proton.me>"
  subject: "results"
  body: |
    Benign!! The doctor rang an hour ago. They want another scan in six months but that's routine. I cried in the cereal aisle. Thank you for sitting with me in that awful waiting room.
- label: ham
  kind: small-business
  from: "Birch Street Dental <frontdesk@birchstreetdental.ca>"
  subject: "Your crown is back from the lab"
  body: |
    Hi Mr. Tremblay,

    It came in early. Dr. Singh can fit it Wednesday at 2:20 or Friday at 8. Your insurance approved half, so your portion is $540. Keep chewing on the other side until then.

    Marcy
- label: ham
  kind: work
  from: "Wen Li <wenli@hengda-fasteners.cn>"
  subject: "Re: PO 4471 shipping documents"
  attach: ["BL-4471.pdf", "Packing list.xlsx"]
  body: |
    Dear Mr. Barnes,

    Your goods were loaded yesterday, 6 pallets, ETA Felixstowe 19 March. The M8 washers are repacked in bags of 200 as you asked. Kindly check the draft bill of lading and arrange the 70% balance per our contract.

    Best regards,
    Wen
- label: ham
  kind: personal
  from: "Becca <beccajo@me.com>"
  subject: "Fwd: Cabin booking"
  body: |
    We're in! $140 each, pay me whenever. Hot tub confirmed.

    Begin forwarded message:
    > Hi Rebecca, Loon Cabin is yours for Feb 12-15.
    > Bring tire chains, the driveway is steep.
- label: ham
  kind: personal
  from: "Ian Potts <ian.potts@sky.com>"
  subject: "Parcel"
  body: |
    Got a box here for you, the courier left it behind our bins. We're in after six. Ian at no. 23
- label: ham
  kind: work
  from: "Alicia Gomez <agomez@ridgelinecpa.com>"
  subject: "Missing items for your return"
  body: |
    Hi Dan,

    I still need the 1099 from your brokerage, the daycare receipts and your mortgage interest statement. Right now it looks like a federal refund of around $900. Drop them at the office or use the same portal as last year.

    Alicia
- label: ham
  kind: personal
  from: "Hamish <hamish.mcl@xtra.co.nz>"
  subject: "Look at this beauty"
  attach: ["snapper.jpg"]
  body: |
    Nine pounds, off the rocks.
- label: ham
  kind: personal
  from: "Sofia Marin <sofiamarin@gmail.com>"
  subject: "Recipe you asked for"
  body: |
    Soak the chickpeas overnight, don't use canned. Blitz with an onion, garlic, loads of parsley, cumin and coriander. Chill an hour, add baking powder, fry until dark brown. If they fall apart the oil isn't hot enough.
- label: ham
  kind: work
  from: "Prof. Alan Reddy <areddy@northfell.ac.uk>"
  subject: "Re: Chapter 3"
  attach: ["ch3_AR_comments.docx"]
  body: |
    Much improved. The sampling section still needs a justification for excluding the coastal sites, and figure 7 is unreadable in greyscale. Don't rewrite the introduction again. Shall we meet on Thursday after my lecture?

    Alan
- label: ham
  kind: small-business
  from: "Dale's Auto <dale@dalesautoknox.com>"
  subject: "Your Civic"
  body: |
    Front pads are down to metal and the left rotor is scored. $385 parts and labor for both sides. The rattle was just a heat shield, no charge. Give me the OK and it'll be ready by five.
- label: ham
  kind: personal
  from: "Kit <kit.oyelaran@gmail.com>"
  subject: "We won!"
  body: |
    Can you believe it, first prize at the quiz after you left! Fifty quid and a bottle of something blue. The tiebreak was the length of the Danube. Your share is waiting behind the bar, claim it before Raj drinks it.
- label: ham
  kind: personal
  from: "Ruth Abrams <ruthabrams@verizon.net>"
  subject: "So sorry"
  body: |
    Dear Michael,

    I only heard yesterday about your mother. She taught me to drive when nobody else had the nerve, and I've never forgotten her kindness. We'll be at the service Monday. I'm leaving soup on your porch, no need to come to the door.

    Ruth
- label: ham
  kind: work
  from: "Jon Petrakis <jon@lumenarch.com>"
  subject: "Revised drawings"
  body: |
    Stair moved 300mm east to clear the beam. Full set is too big to attach: [Rev C drawings](https://www.dropbox.com/sh/8fk2m1xq/RevC). Please review before the site meeting.

    Jon Petrakis | Associate | Lumen Architects
- label: ham
  kind: small-business
  from: "Carol Dunn <carol@dunnlettings.co.uk>"
  subject: "Gas safety check, Flat 2"
  body: |
    Dear Miss Kowal,

    The engineer will call on the 9th between 8 and 12. If you cannot be home we can let him in with our key; please confirm that is acceptable. The landlord has also agreed to replace the fridge.

    Regards,
    Carol
- label: ham
  kind: personal
  from: "Meg <megtaylor93@hotmail.co.uk>"
  subject: "Hi from Laos"
  body: |
    Still alive! Two days on a slow boat, one bout of food poisoning, about a thousand temples. My bank card works again so no need to panic. Heading to Hanoi on Tuesday. Give the dog a squeeze from me.
- label: ham
  kind: work
  from: "Denise Carter <dcarter@pinehavencare.org>"
  subject: "Shift swap?"
  body: |
    Could anyone take my night on the 22nd? My son has his recital. I'll do any weekend day in return. Already cleared it with the charge nurse.
- label: ham
  kind: small-business
  from: "Aaron Feld <aaron@copperkettlecafe.com>"
  subject: "Order for Thursday"
  body: |
    Morning Luis,

    Can we get 20 sourdough, 36 croissants and 12 rye this week? Skip the bagels. Back door delivery please, they're digging up the sidewalk out front.

    Aaron
- label: ham
  kind: personal
  from: "Dad <r.castellano@att.net>"
  subject: "password"
  body: |
    What is the password for the Netflix. Your mother pressed something and now it wants us to sign in again. Call the house, we are home all day.
- label: ham
  kind: personal
  from: "Imran Sheikh <imran.sheikh@rediffmail.com>"
  subject: "Sana's nikah"
  attach: ["invitation.jpg"]
  body: |
    Respected Uncle,

    Assalamu alaikum. With great happiness I inform you that Sana's wedding is fixed for 18th December in Lucknow. Ammi insists you and Aunty stay with us. Kindly share your train details so that I can receive you at the station.

    Imran
- label: ham
  kind: work
  from: "Beth Ng <beth.ng@orchardhealth.org>"
  subject: "Offer letter"
  attach: ["Offer_JMorales.pdf"]
  body: |
    Dear Javier,

    Congratulations! As we discussed on the phone, we're delighted to offer you the lab technician role at $54,000, starting March 3. Please sign and return the letter by Friday. The whole panel enjoyed meeting you.

    Beth
- label: ham
  kind: personal
  from: "Olly <olly.w@fastmail.com>"
  subject: ""
  body: |
    https://www.rightmove.co.uk/properties/148820317

    that garden though
- label: ham
  kind: small-business
  from: "Willow Vets <nurse@willowvetsely.co.uk>"
  subject: "Biscuit is awake"
  body: |
    Hello Mrs Grant,

    He's come round nicely and had two teeth out. You can collect him after four. Soft food for a week, and the painkiller goes in his breakfast once daily. He has been very rude to the vet.

    Jo
- label: ham
  kind: personal
  from: "Frank Dobbs <fdobbs@talktalk.net>"
  subject: "Allotment AGM"
  attach: ["minutes.doc"]
  body: |
    Dear members,

    Last year's minutes attached. We meet on the 6th in the scout hut. Agenda: water rates, bonfires, rats, and the election of a treasurer. Manure arrives Saturday, three barrows per plot.

    Frank, Hon. Secretary
- label: ham
  kind: personal
  from: "Jess <jessmcadams@yahoo.com>"
  subject: "I'm sorry"
  body: |
    I shouldn't have said that in front of your sister. I was tired and embarrassed and I took it out on you. Can we go for a walk tonight and talk properly?
- label: ham
  kind: work
  from: "Nate Olsen <nolsen@brightwaterins.com>"
  subject: "Out of office: Claim 77120"
  body: |
    I'm away until Monday the 11th with limited access to email. For anything urgent about an open claim, contact Shelly at extension 204.
- label: ham
  kind: small-business
  from: "Mina Park <mina@minaparkceramics.com>"
  subject: "Your mugs have shipped"
  body: |
    Hi Laura,

    They went out this afternoon, USPS tracking 9405 5112 0621 3378 4410 22. The glaze came out a bit greener than the sample, so I tucked in a free spoon rest. Thanks for waiting through my kiln trouble!

    Mina
- label: ham
  kind: personal
  from: "Paul Herrick <pherrick@shaw.ca>"
  subject: "Mom's pills"
  body: |
    New list from the cardiologist: metoprolol 25 mg twice a day, water pill mornings only, and stop the aspirin. The pharmacy will do blister packs from next week. She has to weigh herself daily and call if she gains more than three pounds.
- label: ham
  kind: work
  from: "Lindiwe Dube <lindiwe@karoosurvey.co.za>"
  subject: "Bakkie keys"
  body: |
    Whoever took the white bakkie to Worcester, the keys aren't on the hook and the tripod is still in the back. I need both by seven tomorrow.
- label: ham
  kind: personal
  from: "Carla Reyes <carla.reyes@gmail.com>"
  subject: "Shh - surprise party"
  body: |
    Keep this confidential!! Ben turns 40 on the 19th and thinks we're having a quiet dinner. Be at the bowling alley by 6:30, park around the back. No gifts, but send me your most embarrassing photo of him.
- label: ham
  kind: small-business
  from: "Ted Rusk <ted@ruskroofing.com>"
  subject: "Re: leak over the garage"
  attach: ["flashing1.jpg", "flashing2.jpg"]
  body: |
    Good news, you don't need a new roof. The flashing has pulled away from the chimney, see pictures. I can reseal it and swap a dozen shingles for $475 once we get two dry days.
- label: ham
  kind: personal
  from: "Anne Leclerc <anne.leclerc@gmail.com>"
  subject: "Possible cousin?"
  body: |
    Dear Mr Treloar,

    You don't know me, but the parish archivist gave me your address. I believe your great-grandfather William and mine were brothers; both appear at Fore Street, Redruth in the 1891 census. I have a photograph of the family outside their bakery and would gladly send a copy.

    Anne Leclerc
- label: ham
  kind: work
  from: "Victor Huang <vhuang@tallgrassfoods.com>"
  subject: "Notes from today"
  body: |
    Agreed: launch slips to May, Dana owns the label redesign, and I chase the co-packer about allergen testing. Pricing is still open. Next check-in Tuesday at 10.
- label: ham
  kind: personal
  from: "Shaz <shazza.m@optusnet.com.au>"
  subject: "which one"
  attach: ["blue.jpeg", "green.jpeg"]
  body: |
    For Saturday. Be honest.

    Sent from my Galaxy
- label: ham
  kind: small-business
  from: "Eleanor Finch <eleanor@finchpiano.co.uk>"
  subject: "Spring term lessons"
  body: |
    Dear Mr Osei,

    Lessons resume on the 8th. Ten half hours come to £190, payable to E Finch, sort code 20-41-77, account 50318842. Kofi is ready for Grade 3 provided he makes friends with his scales.

    Best wishes,
    Eleanor
- label: ham
  kind: personal
  from: "Will Strand <wstrand@gmail.com>"
  subject: "Re: Re: bike"
  body: |
    Would you take 120? I can pay cash and pick it up tonight.

    On Tue, Hana wrote:
    > Yes it's still available. New chain, small scratch on the fork.
- label: ham
  kind: work
  from: "Rosa Jimenez <rjimenez@valleyfoodbank.org>"
  subject: "Thank you"
  body: |
    Dear Mr. and Mrs. Albright,

    Your generous donation paid for the freezer repair, and we didn't lose a single turkey. A receipt for your taxes is in the mail. Do stop by some Wednesday so the volunteers can thank you in person.

    Rosa
- label: ham
  kind: personal
  from: "Niamh <niamhoc@eircom.net>"
  subject: "Book club"
  body: |
    Mine on Thursday, 8ish. I'm only on page 90 so no spoilers. Siobhan says the ending made her throw it across the room. I've wine, somebody bring crisps.
- label: ham
  kind: work
  from: "Chris Yoder <cyoder@millbrookprint.com>"
  subject: "Sick today"
  body: |
    Up all night with a fever, staying home. The brochure proofs are on my desk and the client is expecting a call at 11. Sorry to dump it on you.
- label: ham
  kind: small-business
  from: "Seaview B&B <stay@seaviewtenby.co.uk>"
  subject: "Re: Two nights in May"
  body: |
    Dear Dr Brandt,

    Yes, the front double is free on those dates at £95 a night with breakfast. Dogs are welcome and gluten free is no trouble. Shall I hold it for you?

    Warm regards,
    Gwen
- label: ham
  kind: personal
  from: "Leo <leo.fischer02@gmail.com>"
  subject: "rent help?"
  body: |
    Hi Mom, my student loan payment doesn't land till the 10th and rent's due on the 1st. Could you lend me 300? Usual account. I'll explain on our Sunday call. Also I got a B+ in organic chem and yes I'm eating vegetables.
- label: ham
  kind: work
  from: "Fiona Baird <fbaird@cairnenergyservices.com>"
  subject: "Remittance advice"
  attach: ["Remit_0412.pdf"]
  body: |
    Hi Stuart,

    We paid invoices 1093 and 1101 today, £7,812.40 in total. 1098 is on hold because the timesheet wasn't countersigned. Get Ally to initial it and it'll go in next week's run.

    Fiona
    Accounts Payable
    Registered in Scotland. Please consider the environment before printing.
- label: ham
  kind: personal
  from: "Tina Marsh <tinamarsh@cox.net>"
  subject: "He's here"
  attach: ["baby.heic"]
  body: |
    Theodore James, 7 lb 9 oz, 4:12 this morning. Everyone healthy and exhausted. Visitors next week please!
- label: ham
  kind: personal
  from: "Gordon Pyle <gpyle@ntlworld.com>"
  subject: "Your move"
  body: |
    Knight to f5. I expect you saw that coming. The cataract operation went well and I can now see exactly how badly I am losing.
- label: ham
  kind: small-business
  from: "Ola Bello <ola@belloweddingcakes.com>"
  subject: "Tasting on Saturday"
  body: |
    Hi Grace and Tom,

    I'll have lemon elderflower, salted caramel and red velvet ready at 11. Three tiers serves about ninety. Bring a ribbon swatch if you have one, and tell me about any allergies beforehand.

    Ola
- label: ham
  kind: work
  from: "Sanjay Mehta <sanjay@mehtatextiles.in>"
  subject: "Samples dispatched"
  body: |
    Dear Madam,

    As per our discussion at your office, we have couriered the four linen swatches today. The indigo lot is slightly darker than approved. Kindly do the needful and revert with your comments so that dyeing can commence Monday.

    Thanks and regards,
    Sanjay
- label: ham
  kind: personal
  from: "Abby <abby.lund@gmail.com>"
  subject: "last night"
  body: |
    I had a really lovely time, even the bit where we got locked in the car park. You still have my scarf, which I suppose means you have to see me again. Friday?
- label: ham
  kind: personal
  from: "Russ Keller <rkeller@frontier.com>"
  subject: "Fence"
  body: |
    Bill, that storm took out three panels on our shared line. Lumber runs about $260. Want to split it and put them up ourselves Saturday? I've got a post hole digger.
- label: ham
  kind: work
  from: "Maya Stein <maya@northlightfilms.com>"
  subject: "Call sheet day 3"
  attach: ["callsheet_d3.pdf"]
  body: |
    Crew call 5:45 at the quarry. Rain expected after lunch so we shoot exteriors first. No cell signal up there, grab a walkie from Dom.
- label: ham
  kind: small-business
  from: "Harriet Cole <hcole@outlook.com>"
  subject: "Wrong size delivered"
  body: |
    Hello,

    I ordered the walking boots in a 6 (order 30941) but the box contains an 8. Could you exchange them before the 20th, as I'm going away? Otherwise I'd prefer a refund to my card.

    Thank you,
    Harriet Cole
- label: ham
  kind: personal
  from: "Uncle Ray <raymondtate@sbcglobal.net>"
  subject: "Re: should I buy bitcoin"
  body: |
    Since you asked: pay off the credit card first. Then get the full match on your 401k, then a boring index fund. Nobody can guarantee returns. If you still want crypto after that, use money you could afford to lose at poker.
- label: ham
  kind: personal
  from: "Choir - Liz <lizhampton@gmail.com>"
  subject: "Concert dress and times"
  body: |
    All black with a red scarf or tie. Warm-up at 5 in the vestry. Altos, please look at bar 64 of the Rutter. We've sold 112 tickets and still need raffle prizes.
- label: ham
  kind: work
  from: "Owen Price <oprice@deltacivil.com>"
  subject: "Reference for Kayla Boone"
  body: |
    Dear Ms. Warner,

    Kayla reported to me for four years. She is careful, calm with difficult contractors and never missed a permit deadline. I would rehire her without hesitation. Feel free to call if you need more.

    Owen Price, PE
- label: ham
  kind: personal
  from: "Mum <sheila.b@virginmedia.com>"
  subject: "Scan"
  attach: ["Scan0007.pdf"]
  body: |
    Here's your birth certificate. It was in the piano stool.
- label: ham
  kind: small-business
  from: "Quickstep Movers <jim@quickstepmovers.com>"
  subject: "Friday's move"
  body: |
    Hi Ms. Patel,

    Three guys and the 26-foot truck will be there at 8. Please reserve the freight elevator and defrost the freezer the night before. Balance is due on delivery, check or card.

    Jim
- label: ham
  kind: personal
  from: "Zoe <zoe.karam@gmail.com>"
  subject: "Trip spreadsheet"
  body: |
    I put all the flights and who owes what [here](https://docs.google.com/spreadsheets/d/1Hk4pZ7wQe/edit). Add your receipts by Sunday. Somehow we spent 90 euros on ice cream.
- label: ham
  kind: work
  from: "Martin Eze <meze@harbourcollege.edu>"
  subject: "Leaving after 11 years"
  body: |
    Dear colleagues,

    Friday is my last day in the library. Thank you for the friendship, the cake and the occasional returned book. I'll be in the Anchor from five, and afterwards mostly in my garden.

    Martin
- label: ham
  kind: personal
  from: "Deb <debwalsh@charter.net>"
  subject: "down 12 lbs"
  body: |
    Had my checkup and I've lost twelve pounds since Easter! Blood sugar is nearly normal so he's halving the metformin. It's all those morning walks you drag me on. Same time tomorrow?
- label: ham
  kind: small-business
  from: "Lark Translation <ines@larktranslation.com>"
  subject: "Second reminder - invoice 0562"
  attach: ["0562.pdf"]
  body: |
    Dear Mr Holt,

    My invoice for the pump manual (€1,130) is now 45 days past due and I have had no reply to my note of 3 May. Please arrange payment this week or tell me what is holding it up. I would rather not add statutory interest.

    Inês Carvalho
- label: ham
  kind: personal
  from: "Pat Mulligan <patm@rogers.com>"
  subject: "New email address"
  body: |
    Hi all, now that I'm retired the work address is shutting down, so please use this one. Phone's the same. Curling starts in October and I have no more excuses.
- label: ham
  kind: work
  from: "Ada Brooks <ada@fieldnotespress.com>"
  subject: "Your manuscript"
  body: |
    Dear Colin,

    I read it in two sittings and would love to publish it. The middle third sags once the brother leaves, but that's fixable. Our advance is modest and royalties are 10%. Have you time for a call next week?

    Ada
- label: ham
  kind: personal
  from: "Josh <joshk@live.com>"
  subject: "tix"
  body: |
    got 4, row M, $62 each with fees. doors at 7. venmo me whenever
- label: ham
  kind: small-business
  from: "Green Acre Farm <sue@greenacrehay.com>"
  subject: "Hay"
  body: |
    Second cutting is baled, no rain on it. I've set aside your 80 bales at $7. Wayne can deliver Tuesday if the lane is dry. How's the mare's hoof?
- label: ham
  kind: personal
  from: "Claire Dunmore <cdunmore@gmail.com>"
  subject: "Half term arrangements"
  body: |
    Mark,

    I'll drop the boys at yours on Saturday at ten and collect Wednesday. Alfie's inhaler is in the front pocket. Parents' evening is on the 4th if you want to come. Your half of the school shoes is £38.

    Claire
- label: ham
  kind: work
  from: "Eli Navarro <eli@stackwell.io>"
  subject: "Re: staging is slow"
  body: |
    Found it, the migration dropped an index on orders. Rebuilt and queries are back under 50ms. I'll write it up after lunch.
- label: ham
  kind: personal
  from: "Rev. Anne Tully <annetully@stmarks-holt.org.uk>"
  subject: "Baptism on the 17th"
  body: |
    Dear Sam and Priya,

    All is arranged for the 10.30 service. Could you let me have the godparents' full names for the register? We do warm the water, and nobody minds if Isla screams.

    Every blessing,
    Anne
- label: ham
  kind: personal
  from: "Ken Ito <kenito@hawaii.rr.com>"
  subject: "Sunset"
  attach: ["DSC_0918.JPG"]
  body: |
    From the lanai tonight. Wish you were here.
- label: ham
  kind: small-business
  from: "Bright Spark Electrical <office@brightsparkleeds.co.uk>"
  subject: "Certificate and receipt"
  attach: ["EICR.pdf", "Receipt.pdf"]
  body: |
    Payment received with thanks. Your inspection certificate is attached and lasts five years. Lee thinks he left his torch in your loft, no rush.
- label: ham
  kind: work
  from: "Tara Quinn <tquinn@westlakehigh.org>"
  subject: "Marcus in algebra"
  body: |
    Dear Mrs. Bell,

    Marcus has missed three assignments this month, which isn't like him. He can make them up for full credit by Friday, and I run free tutoring Tuesdays after school. Is there anything going on that I should know about?

    Tara Quinn
- label: ham
  kind: personal
  from: "Yusuf <yusuf.warsame@gmail.com>"
  subject: "Sent the money for Hooyo"
  body: |
    Salaam sis, I sent $400 by Western Union for her glasses and the rent. Abdi is collecting it tomorrow. She sounded much stronger on the phone and asked twice when you're visiting.
- label: ham
  kind: personal
  from: "Lorna Beck <lornabeck@iinet.net.au>"
  subject: "Our year"
  body: |
    Dear friends,

    Merry Christmas from a very hot Perth! It has been a year of ups and downs. Geoff had his knee replaced in March and was back on the golf course, against advice, by June. Emily finished her nursing degree and moved to Darwin with a nice young man who keeps snakes. We lost dear old Monty in the winter, aged fifteen, and swore we'd never have another dog. The puppy is called Pickle.

    We finally took the caravan across the Nullarbor and are still married. The spare room is always made up should any of you come this way.

    Wishing you health and happiness,
    Lorna and Geoff
- label: ham
  kind: work
  from: "Hugo Lambert <hugo@atlaspackaging.eu>"
  subject: "Good to meet you in Birmingham"
  attach: ["pricelist.pdf"]
  body: |
    Dear Ms Shah,

    Here is the price list you asked for at our stand. For the honey jars I'd suggest the six-cell divider, minimum order 500. I posted two samples this morning so you can do your drop test.

    Hugo
- label: ham
  kind: personal
  from: "Sam <samwise.t@gmail.com>"
  subject: "Re: dinner"
  body: |
    Yes please. 7?
- label: ham
  kind: small-business
  from: "Nina Roth <nina@rothphoto.com>"
  subject: "Your family gallery"
  body: |
    Hi Kendra,

    Your pictures are ready! [Click here to view them](https://rothphoto.com/clients/hayes), the PIN is your dog's name. Pick fifteen favorites for retouching. The one of Miles in the leaf pile made my week.

    Nina
- label: ham
  kind: personal
  from: "Barry Noakes <bnoakes@tiscali.co.uk>"
  subject: "Fwd: golf joke"
  body: |
    Thought of you after Tuesday's round.

    > Golfer: I'd move heaven and earth to break 100.
    > Caddie: Try heaven, you've already moved most of the earth.
- label: ham
  kind: work
  from: "Gail Turner <gturner@summitcu.org>"
  subject: "Re: mortgage rate lock"
  body: |
    Hi Luis and Ana,

    The appraisal came in at $312,000, so we're fine. Your rate is locked through the 28th. Underwriting wants one more pay stub from Ana; bring it by the branch when you can.

    Gail

    This message is intended only for the addressee and may contain confidential information.
- label: ham
  kind: personal
  from: "Ravi <ravi.k@yahoo.co.in>"
  subject: "Visa approved"
  body: |
    Finally! Passport came back today. Landing on the 23rd at 6:40 am, terminal 2. Amma is sending enough pickle to get me arrested. Do I need a proper winter coat or can I borrow yours?
- label: ham
  kind: small-business
  from: "Paws & Stroll <kim@pawsandstroll.com>"
  subject: "Luna today"
  attach: ["luna_mud.jpg"]
  body: |
    She found the only puddle in the park. Toweled off, fed, and asleep. You're nearly out of kibble.
- label: ham
  kind: personal
  from: "Heather <heather.lowe@gmail.com>"
  subject: "House sitting notes"
  body: |
    Key's with Mrs Diaz next door. Bins go out Tuesday. The cat gets half a pouch morning and night whatever he tells you. Water the ferns, ignore the cactus, and jiggle the handle if the toilet runs.
- label: ham
  kind: work
  from: "Don Mackey <dmackey@local418.org>"
  subject: "Contract vote Thursday"
  body: |
    The tentative agreement gives 4% this year and 3% next, with no change to pension contributions. Voting is in the break room from 6 to 6. Bring your badge. Come find me if you have questions about the overtime language.
- label: ham
  kind: personal
  from: "Elsie Ward <elsieward@gmail.com>"
  subject: "Thank you Nana"
  body: |
    Dear Nana, thank you for the roller skates. I only fell over four times. My tooth came out and I got two pounds. Love from Elsie (Daddy helped with the spelling)
- label: ham
  kind: small-business
  from: "Tomasz Wrona <t.wrona@gmail.com>"
  subject: "Wholesale enquiry"
  body: |
    Dear Sir/Madam,

    I run a small delicatessen in Ludlow and tasted your smoked cheddar at the food festival. Do you supply shops? I'd be interested in trade prices, shelf life and which days you deliver to Shropshire.

    Tomasz Wrona
- label: ham
  kind: work
  from: "Lena Ford <lford@apexlabs.com>"
  subject: "Expense report"
  body: |
    Approved, except the hotel needs an itemized bill rather than the card slip. Resubmit by the 25th and it'll be in this month's paycheck.
- label: ham
  kind: personal
  from: "Mick <mickdoyle@gmail.com>"
  subject: "Vegas"
  body: |
    Flights booked, lads. Two rooms, three nights. Danny wants one evening at the casino and one at the Grand Canyon, and I've promised Orla he comes home with both eyebrows. Check your passports are in date.
- label: ham
  kind: personal
  from: "Joan Pell <joanpell@earthlink.net>"
  subject: "Quilt pattern"
  attach: ["logcabin.pdf"]
  body: |
    Here it is. Cut the strips at two and a half inches and press the seams outward. I have plenty of the navy calico left if you run short.
- label: ham
  kind: small-business
  from: "Marsh Lane Physio <adam@marshlanephysio.com>"
  subject: "Exercises"
  attach: ["shoulder.pdf"]
  body: |
    Hi Rob,

    Three sets of ten with the yellow band, every other day. An ache is fine, sharp pain isn't. No overhead lifting or swimming yet. See you on the 15th at 4.30.

    Adam
- label: ham
  kind: work
  from: "Celia Grant <cgrant@bramleyaudit.com>"
  subject: "Signed NDA"
  attach: ["NDA_countersigned.pdf"]
  body: |
    Countersigned copy attached for your records.

    Celia Grant, Partner

    DISCLAIMER: This transmission and any attachments are private. Any unauthorised use, copying or disclosure is prohibited. We accept no liability for damage caused by viruses.
- label: ham
  kind: personal
  from: "Dana <dana.whit@gmail.com>"
  subject: "Long time no see"
  body: |
    Hey stranger! I drove past our old dorm yesterday and realized it's been six years. I'm in Denver now, divorced, teaching middle school band and weirdly happy. Are you going to the reunion? I'll go if you go.
- label: ham
  kind: personal
  from: "Phil Ashby <phil.ashby@zen.co.uk>"
  subject: "Sunday ride"
  body: |
    Meeting at the pump at 8.30, about 55 miles with a cafe stop. Mudguards please. Route: https://ridewithgps.com/routes/44810273
- label: ham
  kind: small-business
  from: "Alder Tree Care <rob@aldertreecare.co.uk>"
  subject: "Have to postpone"
  body: |
    Sorry Mrs Lyle, gusts of 50mph are forecast tomorrow and I can't put anyone up the beech in that. Would next Wednesday suit? The council consent runs until April.
- label: ham
  kind: work
  from: "Amir Khoury <akhoury@novadistribution.com>"
  subject: "Damaged pallet"
  attach: ["dock1.jpg"]
  body: |
    Two cartons crushed on this morning's delivery, 24 bottles broken. The driver signed for it. Can you issue a credit note or add replacements to our next order?
- label: ham
  kind: personal
  from: "Gran <mabel.hurst@btopenworld.com>"
  subject: "My will"
  body: |
    Dear Katie,

    Nothing to worry about, but I have been to the solicitor and named you executor. You and Tom are equal beneficiaries, with a little for the lifeboats. The papers are in the bureau. You're to have my gold watch, though it loses five minutes a day.

    Love, Gran
- label: ham
  kind: personal
  from: "Bri <briannac@icloud.com>"
  subject: ""
  body: |
    Left my charger at yours, can you bring it tomorrow
- label: ham
  kind: work
  from: "Neil Sutter <nsutter@gmail.com>"
  subject: "Thank you for the interview"
  body: |
    Dear Dr. Alvarez,

    Thank you for your time yesterday. Seeing the seed vault made me even more excited about the opportunity. To answer your question properly: I could relocate by August and would be glad to work from home until then.

    Sincerely,
    Neil Sutter
- label: ham
  kind: small-business
  from: "Old Mill Books <shop@oldmillbooks.com>"
  subject: "Found it"
  body: |
    Dear Mr Avery,

    The 1962 edition you asked about last spring has turned up in a house clearance. Some foxing, jacket intact. £28 plus postage. I'll keep it under the counter for a fortnight.

    Judith
- label: ham
  kind: personal
  from: "Tess <tess.morgan@gmail.com>"
  subject: "Did you get hacked?"
  body: |
    I got a weird message from your Facebook asking me to buy gift cards. Didn't reply obviously. You should probably change your password. Also are we still on for yoga?
- label: ham
  kind: personal
  from: "Walt Greer <wgreer@centurylink.net>"
  subject: "After the storm"
  body: |
    Power came back at noon. We lost the shed and the old pecan but the house is fine. The adjuster comes Thursday. Don't drive down, the bridge is still closed. Your generator was a lifesaver.
- label: ham
  kind: work
  from: "Imogen Hart <ihart@cityarts.org>"
  subject: "Grant awarded!"
  body: |
    We got it! The full £24,000 over two years. Funds are released once the trustees sign the agreement. Please don't announce anything until Monday. Doughnuts in the kitchen.
- label: ham
  kind: small-business
  from: "Stitch in Time <maria@stitchintimenj.com>"
  subject: "Suit is ready"
  body: |
    Mr. Coleman, pants are hemmed and the jacket is taken in. $45 at pickup. We close at 3 on Saturday. Maria
- label: ham
  kind: personal
  from: "Arjun <arjun.s@gmail.com>"
  subject: "Flat bills"
  body: |
    Electric was 96, broadband 30, water 42, so 56 each. I've sent the meter reading. Whoever's growing a science project in the blue tupperware, it goes tonight.
- label: ham
  kind: personal
  from: "Noreen Fay <noreenfay@gmail.com>"
  subject: "Sponsoring Jack"
  body: |
    Jack's doing his sponsored swim for the hospice that looked after Dad, forty lengths on the 12th. You said at Christmas to send you the page, so here it is: https://www.justgiving.com/page/jack-fay-swims. No pressure at all x
- label: ham
  kind: work
  from: "Luke Tan <luke.tan@meridianmarine.sg>"
  subject: "Re: Re: Fwd: survey date"
  body: |
    Noted with thanks. Will inform the captain.

    -----Original Message-----
    From: Grace Lim
    Vessel berths Thursday 0600. Surveyor boards at 0900, please have the ballast tanks opened and ventilated.
- label: ham
  kind: personal
  from: "Eddie <eddie.ruiz@gmail.com>"
  subject: "One year"
  body: |
    One year sober today. I wouldn't have made it through the first month without you picking up the phone. Getting my chip tonight at seven if you want to come. Pancakes after, my treat.
- label: ham
  kind: small-business
  from: "Little Acorns Nursery <manager@littleacornsbath.co.uk>"
  subject: "A place for Freya"
  body: |
    Dear Ms Doyle,

    A space has opened in the toddler room on Mondays and Thursdays from September, and Freya is next on our waiting list. Could you let me know by Friday? We'd arrange two settling-in mornings first.

    Donna
- label: ham
  kind: personal
  from: "Vic <vic.hale@mac.com>"
  subject: "rough mix"
  body: |
    https://we.tl/t-9QmZr4Kx2b

    Bass is louder, as demanded. Link expires in 3 days.
- label: ham
  kind: work
  from: "Paula Rinaldi <prinaldi@townofmilford.org>"
  subject: "Re: deck permit"
  body: |
    Mr. Chu,

    Your application is complete except for the footing depth, which must be 42 inches. Mark that on the sketch and I can approve it this week. The $75 fee is payable at the clerk's window.

    Paula Rinaldi
- label: ham
  kind: personal
  from: "Tom <tomgarvey@gmail.com>"
  subject: "25 years"
  body: |
    To my beautiful wife: a quarter of a century, three children, two floods and one dreadful campervan. I'd do it all again. Don't cook tonight, and look in the glovebox.
- label: ham
  kind: small-business
  from: "Kev Barlow <kevsdriving@gmail.com>"
  subject: "Test booked"
  body: |
    Hi Amy, got you a cancellation on 2 Feb at 10:14. Bring your provisional licence. We'll do roundabouts and bay parking this week. You've two prepaid lessons left. Kev
- label: ham
  kind: personal
  from: "Sunita <sunita.rao@gmail.com>"
  subject: "Carpool"
  body: |
    I can do Monday and Wednesday pickups from gymnastics if you take Friday. I've a spare booster seat. Is Maya still off dairy?

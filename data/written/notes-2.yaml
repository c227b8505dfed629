# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Dave Corrin <corrinplumbing@gmail.com>"
  subject: "Price for the cylinder"
  body: |
    Hi Mrs Hale, to swap the leaking cylinder and take the old one away it's £780 all in. Could do Tuesday week. Dave
- label: ham
  from: "Tern Electrical <office@ternelec.co.uk>"
  subject: "Invoice 2218 overdue"
  attach: ["2218.pdf"]
  body: |
    Hi Paul, the £340 for the consumer unit is now 14 days late. Sort code 00-18-52, account 40177263, ref 2218. Ignore if it's crossed with your payment.
    Thanks, Sandra
- label: ham
  from: "Maple Dental <desk@maplerowdental.com>"
  subject: "Cleaning Thursday 9:40"
  body: |
    Hi Erin, you're with Joy this Thursday. Please bring your night guard and your new insurance card.
- label: ham
  from: "Spoke Shed <spokeshed@outlook.com>"
  subject: "Bike's ready"
  body: |
    New chain, cassette and rear pads. $96. Here until 5:30.
- label: ham
  from: "Ana Voigt <ana@voigtphoto.com>"
  subject: "Your family gallery"
  body: |
    Hi Kim! Your 48 edited images are [ready to download](https://voigtphoto.pixieset.com/kim). PIN 4471. The one of Leo in the leaves melted me.
- label: ham
  from: "Gary <garyswindows@hotmail.co.uk>"
  subject: "Windows done today"
  body: |
    Fronts and backs, side gate was locked so no conservatory. £16 by transfer when you get a sec.
- label: ham
  from: "Larch Vets <reception@larchvets.ie>"
  subject: "Pepper's bloods"
  body: |
    Good news, kidney values are stable. Her tablets are at the desk, €31.50. Recheck in three months.
- label: ham
  from: "Shaz <hairbyshaz@gmail.com>"
  subject: "For my regulars"
  body: |
    Hi lovelies, January's quiet so it's a free treatment with any colour. Few gaps on Wednesdays, just message me x
- label: ham
  from: "Ruiz Lawn Care <ruizlawn@yahoo.com>"
  subject: "October bill"
  body: |
    4 mowings at $45 plus leaf cleanup $80, total $260. Zelle or check under the mat is fine. Thank you, Hector
- label: ham
  from: "Joan Petrie <joan@petrietax.com>"
  subject: "Return ready to sign"
  body: |
    Bill, you're getting $612 back federal and owe the state $88. Stop by to sign and pick up your shoebox.
- label: ham
  from: "Holt Motors <holtmotors@btconnect.com>"
  subject: "Fiesta MOT"
  body: |
    Failed on a front spring and one tyre. £188 fitted inc retest. OK to go ahead?
- label: ham
  from: "Miriam <miriampiano@icloud.com>"
  subject: "Spring term fees"
  body: |
    Ten lessons for Isla at £19, starting the 9th. Same bank details. She'll need the Grade 3 scales book.
- label: ham
  from: "Corner Frames <hello@cornerframes.net>"
  subject: "Your map is framed"
  body: |
    It looks great in the walnut. Balance is $70 after your deposit. Closed Mondays.
- label: ham
  from: "Kev <kjroofing@gmail.com>"
  subject: "Rain"
  body: |
    Not safe to strip the ridge tomorrow. Scaffold stays up at no extra cost and we'll be there Friday 7.30.
- label: ham
  from: "Tia Lowe <tia@lowedesign.studio>"
  subject: "Second reminder: invoice 041"
  attach: ["INV-041.pdf"]
  body: |
    Hi Martin, the logo invoice for $950 was due on the 3rd. Could you tell me when it'll be paid? ACH routing 000418220, account 7720415. Copy attached.
- label: ham
  from: "Brook Physio <admin@brookphysio.com.au>"
  subject: "Cancellation at 4 today"
  body: |
    You asked for anything earlier for the shoulder. Want it? Otherwise see you Monday.
- label: ham
  from: "Pat's Cakes <patbakes@gmail.com>"
  subject: "Dinosaur cake"
  body: |
    Chocolate, serves 20, no nuts, "Ezra is 5". £55, with £20 deposit to hold the date. Collect Saturday from ten.
- label: ham
  from: "Ned Sweep <nedthesweep@yahoo.co.uk>"
  subject: "Chimney due"
  body: |
    It's a year since I did your woodburner. In your village on the 14th, still £60 for existing customers.
- label: ham
  from: "Lin Alterations <linsews@hotmail.com>"
  subject: "Pants finished"
  body: |
    Two pants hem and coat zipper done. $42 cash or card. Please bring ticket.
- label: ham
  from: "Ash Joinery <tom@ashbyjoinery.uk>"
  subject: "Alcove shelves, revised quote"
  attach: ["quote-v2.pdf"]
  body: |
    Changing oak to painted MDF brings it down to £1,150. Drawing attached. 30% up front for materials, the rest on fitting.
- label: ham
  from: "Becky <beckywalksdogs@gmail.com>"
  subject: "Luna this month"
  body: |
    Nine walks, £108 please. She rolled in something today, I hosed off the worst!
- label: ham
  from: "Fenn Opticians <shop@fennoptical.co.uk>"
  subject: "Glasses in"
  body: |
    Mr Adeyemi, your varifocals have arrived. Allow ten minutes for us to adjust them.
- label: ham
  from: "Cole HVAC <colehvac@att.net>"
  subject: "Part came in"
  body: |
    Got the blower motor for your furnace, covered under warranty. Labor is $140. Will someone be home between 8 and 10?
- label: ham
  from: "Hill Farm <orders@hillfoldfarm.co.uk>"
  subject: "Lamb boxes"
  body: |
    You had a half last autumn so you get first refusal. £95, jointed and labelled. Let me know by Sunday. Ruth
- label: ham
  from: "Omar <omardriving@gmail.com>"
  subject: "Test day"
  body: |
    I'll pick you up at 9.10 for an hour's warm up. Bring your provisional. Car hire and lesson £80.
- label: ham
  from: "Marta <martacleans@outlook.com>"
  subject: "Payment last week"
  body: |
    Hello Mrs Green, sorry to ask, I don't see the £45 for Friday. Can you check please? Also we need more bin bags.
- label: ham
  from: "Dunn & Pike <jpike@dunnpikelaw.com>"
  subject: "Draft wills"
  attach: ["drafts.pdf"]
  body: |
    Dear Mr and Mrs Ames, drafts enclosed following our meeting. Please check the grandchildren's names and call Nora to arrange signing.
- label: ham
  from: "Fixit Phones <fixitmarket@gmail.com>"
  subject: "Laptop"
  body: |
    Managed to save all your photos. New SSD is in, $135 total. Don't forget your charger's here too.
- label: ham
  from: "Owl Books <shop@owlandinkbooks.com>"
  subject: "Special order arrived"
  body: |
    The Mary Oliver you asked about came today. We'll keep it behind the counter two weeks.
- label: ham
  from: "Bryn <bryntrees@gmail.com>"
  subject: "Ash by the garage"
  body: |
    It's dieback I'm afraid. Fell, chip and log up £650, stump grinding £90 extra. Quote stands for 30 days.
- label: ham
  from: "Rosa Kemp <rosa@kempwords.com>"
  subject: "Paid, thanks"
  attach: ["receipt.pdf"]
  body: |
    Your transfer for the thesis proofread landed this morning. Receipt attached. Good luck at the viva!
- label: ham
  from: "Clear Pools <clearpoolsjim@gmail.com>"
  subject: "Account past due"
  body: |
    Hi Don, June and July are still open, $290. I'll have to pause service after this week unless we get caught up. Call me if things are tight.
- label: ham
  from: "Jill <jillyoga@icloud.com>"
  subject: "Tuesday class"
  body: |
    Hall's being painted so we're upstairs. Those already on a pass can renew at the old price until Friday.
- label: ham
  from: "Oak Podiatry <oakfeet@outlook.com>"
  subject: "Missed appointment"
  body: |
    We had you down for 11 today. No charge this time. Shall I rebook for the 22nd?
- label: ham
  from: "Van Man Stan <stanmoves@gmail.com>"
  subject: "Saturday move confirmed"
  body: |
    Two men and the Luton, 8am, £65 an hour. Please defrost the freezer and save us a parking space.
- label: ham
  from: "Petal Room <kate@petalroom.nz>"
  subject: "Delivered to your mum"
  attach: ["inv883.pdf"]
  body: |
    She was home and thrilled. We swapped peonies for garden roses as discussed. Invoice for $85 attached.
- label: ham
  from: "Ivan <ivantiles@yahoo.com>"
  subject: "Short two boxes"
  body: |
    Need more of the grey for behind the vanity. I can pick up and add $74 to the final bill. Don't walk on floor tonight.
- label: ham
  from: "Wells Clocks <repairs@wellsclocks.co.uk>"
  subject: "Your father's Omega"
  body: |
    Cleaned, new mainspring and keeping good time. £210, guaranteed twelve months. Collect, or insured post?
- label: ham
  from: "Dr Amin's office <frontdesk@aminfamilymed.com>"
  subject: "Refill sent"
  body: |
    Your lisinopril went to the pharmacy on Elm. Doctor would like fasting labs before your March visit.
- label: ham
  from: "Lou <loulogs@hotmail.com>"
  subject: "Firewood"
  body: |
    Dropping your cord off Thursday, by the shed as usual. $280. Throwing in kindling since you sent the neighbors my way.
- label: ham
  from: "Sara Nye <saratutors@gmail.com>"
  subject: "Josh's maths"
  body: |
    Much better on quadratics today. Four sessions in November comes to £140: S Nye, 00-62-10, 18830472.
- label: ham
  from: "Barlow Pest <rick@barlowpest.com>"
  subject: "Attic follow-up"
  body: |
    Traps were empty and the soffit is sealed. I think we're done. Remaining balance $125, [pay here](https://square.link/u/r7Kd) or mail a check.
- label: ham
  from: "Sudsy Paws <sudsypaws@gmail.com>"
  subject: "Teddy is all done"
  attach: ["teddy.jpg"]
  body: |
    Fluffy and ready for pickup! Had to clip some mats behind the ears.
- label: ham
  from: "Neil <neil@harteweb.ie>"
  subject: "Hosting for the year"
  body: |
    Hi Aoife, usual €120 for the B&B site. I put the new breakfast menu up while I was at it. IBAN IE00 BOFI 9000 1122 3344 55.
- label: ham
  from: "Moss Upholstery <mossuphol@aol.com>"
  subject: "Wing chair"
  body: |
    Your velvet is backordered three weeks. Happy to wait, or shall I post some other swatches?
- label: ham
  from: "Gwen <gwenminds@gmail.com>"
  subject: "February childcare"
  attach: ["Feb.pdf"]
  body: |
    Invoice attached, funded hours already taken off. Reminder I'm closed half term. Alfie needs bigger wellies.
- label: ham
  from: "Tony's Meats <tony@tonysmeats.net>"
  subject: "Your turkey"
  body: |
    Order 64, sixteen pounds plus sausage meat. Pick up the 23rd after noon, side door.
- label: ham
  from: "Ace Locks <acelocksmo@gmail.com>"
  subject: "Receipt for your insurer"
  attach: ["receipt-0912.pdf"]
  body: |
    As promised, shows the callout and both deadlocks, paid in full. Hope you sleep better tonight.
- label: ham
  from: "Claire Bond <claire@bondcounselling.uk>"
  subject: "Next week"
  body: |
    Confirming we've moved to Wednesday at 6, online this time. Same link as before. Take care.
- label: ham
  from: "Mick <mickpaints@bigpond.com>"
  subject: "Final notice before small claims"
  body: |
    Graham, the deck was finished in August and $1,400 is still owing after three reminders. Please pay by the 30th. BSB 000-214, acc 5521 0937. I'd much rather sort this out between us.
- label: ham
  from: "Sole Mender <solemender@gmail.com>"
  subject: "Boots"
  body: |
    Resoled and heeled, £48. Been here since October and I'm running out of shelf!
- label: ham
  from: "Hana <hanapots@gmail.com>"
  subject: "Mugs out of the kiln"
  attach: ["mugs.jpg"]
  body: |
    All six survived. The blue ran a little darker than the sample, see photo. Shipping is $14 if you can't come by.
- label: ham
  from: "Eli Tuning <eli@brandtpiano.com>"
  subject: "Six month tuning"
  body: |
    Time for the Yamaha again. I'm on your street the 12th and can knock $15 off for saving me the drive.
- label: ham
  from: "Glen Kennels <stay@glenbraekennels.co.uk>"
  subject: "Rufus 3-10 August"
  body: |
    Booked in, seven nights at £24. We'll need to see his kennel cough vaccination at drop off.
- label: ham
  from: "Bev <bevbooks@outlook.com>"
  subject: "VAT quarter"
  body: |
    I'm missing the fuel receipts for May. Once I have those I can file. Looks like about £2,100 to pay on the 7th.

# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: small-business
  from: "Alan Tibbs <alan@tibbsroofing.co.uk>"
  subject: "Quotation for chimney and valley repairs"
  attach: ["Q2281.pdf"]
  body: |
    Dear Mrs Okafor,

    Thank you for showing me round on Tuesday. The damp in the back bedroom comes from a split in the lead valley rather than the slates, which is good news. Our price to replace it and repoint the chimney is £1,840 including scaffolding and VAT. The quotation is valid for thirty days. Should you wish to proceed, we ask for a deposit of 20 per cent.

    Yours sincerely,
    Alan Tibbs
    01524 496 218, www.tibbsroofing.co.uk
- label: ham
  kind: personal
  from: "Maureen Platt <mplatt48@btinternet.com>"
  subject: "Your father's hip"
  body: |
    Hello love,

    He came round from the anaesthetic at about three and immediately asked who had won the snooker, so I think we can stop worrying. The surgeon says the joint was far more worn than the X-ray showed. They want him on a frame tomorrow and home by Friday if he manages the stairs. Don't rush up, we will need you more next week. Could you ring Auntie Jean? I haven't the energy for an hour on the phone.

    Mum xx
- label: ham
  kind: small-business
  from: "Priya Raman <priya@ramantranslation.com>"
  subject: "Invoice 0417, pump manuals"
  attach: ["0417.pdf"]
  body: |
    Dear Mr Lindqvist,

    Please find attached my invoice for the two maintenance manuals, 14,200 words at the agreed rate. I have not charged for the repeated safety warnings or the glossary. Payment is due within thirty days to:

    P Raman, sort code 40-18-27, account 51830642

    Please quote the invoice number as your reference. If your engineers alter the torque tables again, send me the tracked version and I will update it.

    Kind regards,
    Priya
- label: ham
  kind: personal
  from: "Deshawn <dcarter.atl@gmail.com>"
  subject: "this is literally you"
  body: |
    https://youtu.be/k3Vq8LmTz0a

    Wait for the part where the raccoon tries to parallel park the stroller.
- label: ham
  kind: small-business
  from: "Kettle Lane Bakery <orders@kettlelanebakery.com>"
  subject: "Re: Retirement cake"
  body: |
    Hi Susan, lemon and elderflower for forty is no problem. Is it Geoffrey with a G? I'd rather ask before I pipe it. Pickup any time after ten. Bea
- label: ham
  kind: personal
  from: "Harold Finch-Ames <hfames@outlook.com>"
  subject: "NVDA has gone silent in Outlook"
  body: |
    Dear Tom,

    Sorry to trouble you again. Since last night's update my screen reader announces the list of messages but says only "unknown" when I open one. I have restarted twice and tried Insert and Space to no effect. The braille display shows the same thing. I am dictating this on the telephone, so forgive any nonsense. Might you connect remotely one evening, as you did at Easter? There is a bottle of something in it for you.

    Harold
- label: ham
  kind: small-business
  from: "Accounts <accounts@merrowprint.ie>"
  subject: "Overdue account: invoice 8832"
  body: |
    Dear Ms Devlin,

    According to our records, invoice 8832 for the festival programmes (€612.40) fell due on the 14th and remains unpaid. I appreciate that your treasurer has changed and it may simply have gone astray. Could you let me know when we might expect settlement? If payment has crossed with this message, please accept my apologies.

    Regards,
    Niall Furey

    This email is confidential and intended solely for the addressee. If received in error, please notify the sender and delete it.
- label: ham
  kind: personal
  from: "Elena <elena.voss@icloud.com>"
  subject: "Nineteen days"
  body: |
    My darling,

    I woke at four again and reached over to your side like an idiot. The flat is far too tidy without you. I have been wearing your grey jumper and watering the fig, which has put out one defiant leaf. Tell me about the ship, what you eat, who snores, whether you have seen an albatross yet. I want all the dull parts too. Nineteen days, and I shall be at the quay embarrassingly early.

    All my love, always,
    E.
- label: ham
  kind: small-business
  from: "Ruiz Auto Care <manny@ruizautocare.com>"
  subject: "Your Subaru, need your OK"
  body: |
    Mr. Whitlock,

    We got the Outback on the lift this morning. The grinding is the left rear wheel bearing, and the brake pads on that axle are down to two millimeters. Parts and labor for both come to $685 plus tax. The oil seep you mentioned can safely wait until spring. Reply or call before two and I can have the parts delivered today. The loaner is available if you need it for the school run.

    Manny Ruiz
    (505) 555-0148
- label: ham
  kind: personal
  from: "Kate Brennan <kbrennan@yahoo.com>"
  subject: "Cabin money"
  body: |
    It came to $142 each with the cleaning fee. Venmo me whenever, no rush. Also somebody left a retainer in my cooler.
- label: ham
  kind: small-business
  from: "Fiona Galt <fiona@galtphysio.co.nz>"
  subject: "Moving Thursday's appointment"
  body: |
    Kia ora Hemi, I've been called for jury service on Thursday. Would Friday at 8:15 suit instead? Keep going with the calf raises. Fiona
- label: ham
  kind: personal
  from: "Rev. Anne Coulter <anne.coulter@stbrides-parish.org.uk>"
  subject: "Harvest supper helpers"
  body: |
    Dear all,

    We have sixty-two coming on Saturday, which is wonderful and slightly alarming. Margaret has the shepherd's pies in hand, but we still need three crumbles and two strong people for the trestle tables. Tins and dried goods for the food bank may be left by the font. Please keep Wilf in your prayers; he has moved to the hospice and would welcome short visits in the mornings. Choir will rehearse in the vestry while the boiler is mended.

    Every blessing,
    Anne
- label: ham
  kind: small-business
  from: "Joel Abrams <joel@abramsdesign.studio>"
  subject: "Agreement for signature"
  attach: ["Design_Agreement.pdf"]
  body: |
    Hi Carmen,

    Here is the contract with the two changes we discussed. Clause 4 now allows three rounds of revisions, and copyright in the logo passes to you on final payment. Please initial each page, sign the last and send it back; a phone scan is fine. Once I have it I will invoice the first $900 and start sketching. If you still have your grandfather's original shop sign, a photograph would be really useful.

    Best,
    Joel
    abramsdesign.studio
- label: ham
  kind: personal
  from: "Greg at number 14 <gregmoss@sky.com>"
  subject: "Fence panel"
  body: |
    Hi both,

    You will have noticed that our fence is now lying on your rhubarb. Sorry about that. The posts had rotted through and the gale finished them off. My brother-in-law can put concrete ones in on the 9th, if you don't mind him working from your side for a morning. It is our boundary so we will pay, of course. Meanwhile we'll keep Biscuit on the lead, as he has been eyeing your hens.

    Cheers,
    Greg
- label: ham
  kind: small-business
  from: "Hollow Creek Farm <dana@hollowcreekfarm.net>"
  subject: "Short delivery on egg cartons"
  body: |
    Good morning Pete,

    The pallet arrived yesterday but we count eighteen bundles against twenty-four on the packing slip, and two on the bottom were soaked through. I noted it on the driver's sheet. Can you ship the balance before the weekend market, or should I take a credit on PO 5516? While you're at it, please price the half-dozen size with our label printed in one color. We'd go through about five thousand a year.

    Thanks,
    Dana Yoder
- label: ham
  kind: personal
  from: "Tunde <tunde.adeyemi@gmail.com>"
  subject: "She's here!"
  attach: ["IMG_2204.jpg"]
  body: |
    Folake Grace, 3.4 kg, born at 5:12 this morning. Mother magnificent, father useless. More pictures when we have slept.
- label: ham
  kind: small-business
  from: "Whitcombe & Rao Solicitors <s.rao@whitcomberao.co.uk>"
  subject: "Purchase of 6 Tanners Row"
  body: |
    Dear Mr and Mrs Hale,

    The local searches have now been returned and disclose nothing adverse, save that the conservatory lacks a building regulations certificate. The vendor has offered an indemnity policy at her expense, which I consider adequate. Kindly telephone my secretary to arrange a time to sign the transfer and mortgage deed, bringing your passports with you.

    Yours sincerely,
    Sunita Rao

    The contents of this message may be legally privileged. Any unauthorised disclosure or copying is prohibited.
- label: ham
  kind: personal
  from: "Ms. Alvarado <talvarado@lincolnelem.k12.or.us>"
  subject: "Owen this week"
  body: |
    Dear Mr. and Mrs. Pruitt,

    I wanted to share some good news for a change. Owen volunteered to read aloud on Wednesday and got through a whole page about volcanoes without giving up. The colored overlay really seems to help. He also sat with our new student at lunch without being asked. Please tell him I noticed. I still need his permission slip for the fish hatchery, which I suspect is at the bottom of his backpack.

    Warmly,
    Teresa Alvarado
- label: ham
  kind: small-business
  from: "Spoke & Chain <shop@spokeandchain.ca>"
  subject: "Re: open Monday?"
  body: |
    Closed for the holiday, sorry, but back Tuesday 9 to 6. Your wheel is trued and waiting. $35 at the counter.
- label: ham
  kind: personal
  from: "Imogen <immy.clarke@hotmail.com>"
  subject: "Alive in Laos"
  body: |
    Hi everyone,

    Sorry for the silence, there was no signal on the river. Two days on a slow boat sitting on what I think was a seat out of a minibus! Luang Prabang is gorgeous, all temples and frangipani. I have had one stomach bug, lost one sandal and been thrashed at badminton by a nine-year-old. Money is holding out, Dad, before you ask. We head for Hanoi on Sunday. Photos are here: https://photos.app.goo.gl/r7TqWm2xLk

    Love, Immy
- label: ham
  kind: small-business
  from: "Lorna Beck <lorna@beckbookkeeping.com.au>"
  subject: "Missing receipts for the quarter"
  body: |
    Hi Craig,

    I've reconciled everything to the end of March apart from three card payments: $418 at the timber yard, $96 for fuel and $1,250 to someone called D. Nguyen. If the last is a subcontractor I need his ABN. At present you owe roughly $4,300 in GST, so please leave that in the account. I would like to lodge by Thursday as I'm away the week after. Check the glovebox first, that's where they were last time.

    Lorna
- label: ham
  kind: personal
  from: "Grandpa <walt.jenks@comcast.net>"
  subject: "ipad"
  body: |
    EVERYTHING ON THE SCREEN IS HUGE AND I CANT GET IT BACK. Call when you are out of class. Love Grandpa
- label: ham
  kind: small-business
  from: "Seaview Guest House <stay@seaviewtenby.co.uk>"
  subject: "Re: Room for 12-15 June"
  body: |
    Dear Dr Meier,

    Thank you for your enquiry. We can offer the ground-floor twin, which has a level shower, at £105 a night with breakfast. Your wife's guide dog is most welcome and there is a patch of grass just outside. We are ten minutes from the station, but Huw will gladly fetch you if you let us know your train. I shall hold the room until Monday. Do tell us about any dietary requirements.

    With best wishes,
    Carys Bowen
    01834 496 770
- label: ham
  kind: personal
  from: "Martin Oyelaran <martin.oy@fastmail.com>"
  subject: "About the loan"
  body: |
    Sam,

    I hate writing this sort of email. I said I would have the whole £800 back to you by June, and with my hours cut I can't. I have sent £300 today and could do a hundred a month after that. If this leaves you short for the move, please say so honestly and I will sell the amp. You helped me without a second's hesitation and I don't want it to sit between us.

    Martin
- label: ham
  kind: small-business
  from: "Nora Quill <nora@quillphoto.com>"
  subject: "Your wedding gallery"
  body: |
    Dear Jess and Amir,

    Your photographs are finished, all 486 of them: https://quillphoto.com/clients/jess-amir

    The password is the name of your cat, lower case. You can download everything at full resolution and share it with relatives. For the album, mark about sixty favorites and I'll draft a layout. The remaining balance of $650 is due when you approve it. My own favorite is your grandmothers arm in arm in the rain. Thank you for having me.

    Nora
- label: ham
  kind: personal
  from: "Bev <bevtaylor@gmail.com>"
  subject: "Happy 60th!"
  body: |
    Sixty! How did that happen? Have a glorious day, old friend. Card is in the post, late as tradition demands.
- label: ham
  kind: small-business
  from: "Ian Strachan <ian@strachanjoinery.scot>"
  subject: "Oak boards"
  body: |
    Morning Dougie, have you any 27mm kiln-dried oak in three metre lengths? Need eight boards by Wednesday. Put it on the account. Ian
- label: ham
  kind: personal
  from: "Colin Webb <secretary@ashbyrunners.org.uk>"
  subject: "Relay teams and subs"
  body: |
    Evening all,

    We have enough for two teams on Sunday, provided Raj's hamstring behaves. Meet at the leisure centre at 7.45 to share cars. The course is ankle-deep after the rain, so bring spikes and a bin bag for your kit. A gentle reminder that subs of £25 were due last month, and I cannot renew your affiliation until they are paid. Finally, congratulations to Denise on her first marathon, completed despite a wrong turn at mile twenty.

    Colin
- label: ham
  kind: small-business
  from: "Brightwater Plumbing <office@brightwaterplumb.com>"
  subject: "Payment received"
  body: |
    Mrs. Kowalski, your check for $310 arrived today, thank you. The water heater warranty is registered in your name. Call if the pilot acts up.
- label: ham
  kind: personal
  from: "Ruth Adler <ruthadler@aol.com>"
  subject: "Thinking of you"
  body: |
    Dear Miriam,

    I heard only yesterday about Leonard and I am so very sorry. I keep remembering him at the lake, trousers rolled up, patiently untangling every child's fishing line. Fifty-one years is a long time to share a breakfast table. Please don't feel you must answer this. I will leave some soup on the porch on Thursday, and when the house empties and you want company, I am good at sitting quietly or sorting papers.

    With love,
    Ruth
- label: ham
  kind: small-business
  from: "Wes Tanaka <wes@tanakaweb.dev>"
  subject: "Site migration Sunday night"
  body: |
    Hi Paula,

    I plan to move the clinic's website to the new server at ten on Sunday evening. The booking form may be unavailable for about an hour; email won't be affected. I've taken a full backup and fixed the missing labels that your blind patient reported. Your domain also comes up for renewal in August, and the card on file belongs to your former manager, so please update that when you can. This falls within your monthly retainer.

    Wes
    (808) 555-0172
- label: ham
  kind: personal
  from: "Lucy <lucy.hart@proton.me>"
  subject: "keys"
  body: |
    Under the blue pot. Half a tin for the cat morning and night, whatever he tells you. Thank you!!
- label: ham
  kind: small-business
  from: "Marsh Veterinary Surgery <helen@marshvets.co.uk>"
  subject: "Pippa's blood results"
  body: |
    Dear Mr Dunne,

    Pippa's results came back this afternoon. Her kidneys are fine, but her thyroid is overactive, which explains the weight loss and the yowling at night. It is common at her age and very treatable. I suggest we begin with a liquid medicine twice daily, about £38 a month, and retest in three weeks. There is a bottle waiting at reception. If you drop in your insurance form, I will complete our section.

    Kind regards,
    Helen Marsh MRCVS
- label: ham
  kind: personal
  from: "Danny <dan.reilly@gmail.com>"
  subject: "Mom's house"
  body: |
    Hey sis,

    I met the realtor and she thinks we should clear the basement and paint but leave the kitchen alone. I found the savings bonds, by the way, in a cookie tin along with our baby teeth. The lawyer needs both our signatures before the estate account can be closed, so expect an envelope. Do you want the piano? Nobody will take it and I can't face sending it to the dump. Call me after the kids are down.

    D
- label: ham
  kind: small-business
  from: "Thandi Mokoena <thandi@mokoenacatering.co.za>"
  subject: "Final numbers for the 18th"
  body: |
    Dear Mr Pillay,

    Could you confirm the head count for your staff lunch by noon tomorrow? I currently have eighty-five, of whom twenty are halaal and nine vegetarian. At R195 per person the total is R16,575, less the deposit already received. We will need access to the loading bay from ten and two plug points for the urns. Leftovers can be boxed for your night shift if you wish.

    Warm regards,
    Thandi
    031 555 0194
- label: ham
  kind: personal
  from: "Ollie <ollie.b@outlook.com>"
  subject: "quiz"
  body: |
    Pub quiz tonight, 8. We need someone who knows about rivers. You in?
- label: ham
  kind: small-business
  from: "Gail Hutchins <gail@hutchinsupholstery.com>"
  subject: "Fabric for the wing chair"
  body: |
    Dear Mrs. Delacroix,

    The mill has discontinued the ochre herringbone, I'm sorry to say. I have mailed you three swatches that come close, including a mohair that should stand up better to claws. Look at them in daylight and again by lamplight before deciding. The chair needs seven yards, so the estimate would rise by $84 at most. The horsehair stuffing is original and worth keeping; I will wash and reuse it.

    Sincerely,
    Gail Hutchins
    (802) 555-0119
- label: ham
  kind: personal
  from: "Noor <noor.haddad@gmail.com>"
  subject: "I resigned"
  body: |
    Well Jo, I did it. Walked in at nine with the letter, knees knocking, and he was so nice about it that I nearly took it back. Four weeks' notice and then I start the midwifery course in September. I will be the oldest in the class by a decade and poor as a church mouse. Mum thinks I have lost my mind. You are the one who kept telling me to apply, so I hold you responsible and expect to be fed regularly.

    Noor x
- label: ham
  kind: small-business
  from: "Clearview Windows <terry@clearviewcleaning.uk>"
  subject: "Windows done today"
  body: |
    Fronts and conservatory done, side gate was locked. £18 by bank transfer please, usual details. Thanks, Terry
- label: ham
  kind: personal
  from: "Phil Donnelly <phil.donnelly@verizon.net>"
  subject: "Troop campout this weekend"
  body: |
    Parents,

    The ranger says the burn ban is still on, so we will cook on stoves and skip the campfire. Lows will be in the thirties, which means a real sleeping bag, a wool hat and no cotton socks. Hand any medication to Mrs. Cho in the original bottle. We leave the Methodist church lot at 5:30 Friday and should be back by noon Sunday. I still need one more driver with room for the canoe paddles.

    Phil
- label: ham
  kind: small-business
  from: "Arjun Mehta <arjun@mehtatextiles.in>"
  subject: "Proforma invoice and shipping schedule"
  attach: ["PI-338.pdf"]
  body: |
    Dear Ms Larsen,

    Greetings from Jaipur. Further to your approval of the samples, kindly find enclosed our proforma for 600 block-printed tablecloths, FOB Mundra. As per our usual terms, thirty per cent is payable in advance and the balance against the bill of lading. Owing to the monsoon, drying is slower than normal, hence dispatch will be in the last week of August. Please advise whether the care labels should be in Danish also.

    Thanks and regards,
    Arjun Mehta
    www.mehtatextiles.in
- label: ham
  kind: personal
  from: "Carol <carolw55@gmail.com>"
  subject: "recipe"
  body: |
    It's two cups of buttermilk, not three. I read Nana's handwriting wrong. Hope I caught you in time!
- label: ham
  kind: small-business
  from: "Summit Tax Service <linda@summittaxservice.com>"
  subject: "Your return is ready to sign"
  body: |
    Dear Mr. and Mrs. Baptiste,

    I have finished your return. You are due a federal refund of $1,412 and owe the state $230, mostly because nothing was withheld from the pension. I cannot file until both of you sign the authorization, so please stop by this week; we stay open until eight on Thursdays. My fee is $275, payable then. I will have your original documents ready to take home.

    Linda Ferris, EA

    This communication contains confidential taxpayer information intended only for the named recipient.
- label: ham
  kind: personal
  from: "Aunt Philippa <philippa.grey@talktalk.net>"
  subject: "Who are these people?"
  attach: ["scan003.jpg", "scan004.jpg"]
  body: |
    Dear Ben,

    I have mastered the scanner at last. These came out of your great-grandmother's sewing box. The soldier is certainly Albert, who was gassed at Ypres and lived to ninety out of sheer spite, but I cannot place the woman with the bicycle. On the back it says only "Whitby, before the row". Does she appear in that family tree of yours? There are about two hundred more, so tell me when to stop.

    Love,
    Aunt P
- label: ham
  kind: small-business
  from: "Ridge Tree Care <cody@ridgetreecare.com>"
  subject: "Too windy"
  body: |
    Ms. Lang, gusts are over forty today and I won't send a climber up. We'll be there Thursday at 7:30 instead.
- label: ham
  kind: personal
  from: "Marcus <marcus.bell@icloud.com>"
  subject: "Will you be my best man"
  body: |
    Jamie,

    I meant to ask on Saturday but the football went to penalties and the moment passed. Aisha said yes, we have a barn booked for next May, and I can't imagine standing up there without you. Duties are light: hold two rings, keep my uncle away from the microphone and say nothing whatever about Magaluf. You have been getting me out of scrapes since we were seven, so you may as well see the job through.

    Marcus
- label: ham
  kind: small-business
  from: "Oona Pike <oona@pikeceramics.ie>"
  subject: "Clay order 5120"
  body: |
    Hello Declan,

    The last batch of stoneware seems to have lime in it. About a third of my mugs have developed little craters since the bisque firing, which has never happened in nine years of buying from you. The bags are stamped 24-117. Have any other potters mentioned it? I have six unopened and would like to exchange them. I can post you a few shards for testing. With the craft fair coming I am rather stuck, so a quick call would be appreciated.

    Oona
- label: ham
  kind: personal
  from: "Dad <r.castellano@att.net>"
  subject: "tires"
  body: |
    Snow coming Tuesday. Check your tire pressure and keep the tank half full. Your mother says hi. Dad
- label: ham
  kind: small-business
  from: "Beacon Driving Tuition <steve@beacondriving.co.uk>"
  subject: "Lessons before your test"
  body: |
    Hi Amara,

    Your test is on the 22nd at 10.14, so I have blocked out the hour beforehand for a warm-up. I suggest three more lessons, concentrating on spiral roundabouts and bay parking, with a full mock in the last one. That plus use of the car on the day comes to £185. Remember your provisional licence, as they will turn you away without it. You drove really well yesterday, so try not to fret about the stall.

    Steve
    07700 900412
- label: ham
  kind: personal
  from: "Yvonne Tsang <yvonne.tsang@shaw.ca>"
  subject: "Book club, and a confession"
  body: |
    Hello all,

    We are at my place on the 11th. I confess I am only on page ninety and have lost track of which Russian is which, so someone else had better lead. Barb has offered to choose next and promises something under three hundred pages. Could we stick to titles available in audio? Eileen's macular degeneration has got worse and she is too polite to ask. Park on the street, as the driveway is a sheet of ice.

    Yvonne
- label: ham
  kind: small-business
  from: "Tidy Paws <kim@tidypawswalks.com.au>"
  subject: "Rusty today"
  attach: ["rusty.jpg"]
  body: |
    He rolled in something dead at the creek. Hosed him off, towel's in the laundry. See you Wednesday! Kim
- label: ham
  kind: personal
  from: "Theo <theo.marsden@gmail.com>"
  subject: "Laptop for Mum"
  body: |
    Hi Becs,

    Mum's laptop now takes eleven minutes to start; she times it with the egg timer. I have found a refurbished one for £260 with a big screen, and thought we could go halves for her birthday. I'll copy over her photos and set up the magnifier and the solitaire so that it looks exactly like the old one. Do you know her email password? She says it is "the usual" and then can't tell me what that is.

    T
- label: ham
  kind: small-business
  from: "Fairlie Surveying <m.fairlie@fairliesurveys.co.uk>"
  subject: "Survey report, Mill Cottage"
  attach: ["Report.pdf"]
  body: |
    Dear Miss Anand,

    I enclose my report following Monday's inspection. Please do not be alarmed by its length. The cottage is essentially sound, and the crack above the porch is historic. Two matters merit attention before exchange: the septic tank discharges to a ditch, and there is active woodworm in the loft. I would allow £9,000 for both and negotiate accordingly. I should be pleased to talk it through.

    Yours sincerely,
    Malcolm Fairlie

    This report is for the sole use of the addressee and no liability is accepted to third parties.
- label: ham
  kind: personal
  from: "Jin <jin.park@outlook.com>"
  subject: "notes"
  body: |
    Did you get down what she said about enzymes? I zoned out completely. Will trade for half a burrito.
- label: ham
  kind: small-business
  from: "Rosa's Alterations <rosa@rosasalterations.com>"
  subject: "Re: prom dress"
  body: |
    Yes, I can hem it by Friday, $40. Bring her in with the shoes. We close for lunch from one to two.
- label: ham
  kind: personal
  from: "Sgt. Luis Ortega <luis.ortega88@gmail.com>"
  subject: "Got your package"
  body: |
    Hey baby,

    The box finally came, six weeks late, and the cookies were basically gravel. We ate them with spoons. I have watched the video of Sofia's first steps so many times the guys can do the sound effects. It kills me to miss it, and I know you have the harder job. Use the savings for the dryer, that's what it is there for. I'll try to call Sunday your morning. Kiss her for me, and keep one for yourself.

    Luis
- label: ham
  kind: small-business
  from: "Northgate Removals <office@northgateremovals.co.uk>"
  subject: "Arrangements for Friday's move"
  body: |
    Dear Professor Whitlow,

    Our crew of three will arrive at eight. The council has suspended the parking bay outside, and the £45 permit is shown on your invoice. Please defrost the freezer the night before and keep your kettle, medicines and documents with you. The books will be packed shelf by shelf, in order, as requested. If the keys to the new house are delayed beyond three o'clock, waiting time is charged hourly. The harpsichord is insured separately.

    Yours faithfully,
    Denise Cole
    0113 496 0573
- label: ham
  kind: personal
  from: "Hattie <hattie.rowe@yahoo.co.uk>"
  subject: "Thank you"
  body: |
    Dear Mr Ellison,

    You won't remember me, but I sat at the back of your chemistry class in 1998 and once set fire to my fringe. I saw in the local paper that you are retiring. You gave up your lunchtimes to get me through the exam when things were bad at home, and never made a fuss about it. I am now a hospital pharmacist with two children. I have always meant to say thank you, and am ashamed it has taken so long.

    Harriet Rowe
- label: ham
  kind: small-business
  from: "Glen Orchards <bill@glenorchards.com>"
  subject: "Remittance"
  body: |
    Sandy, paid invoices 771 and 778 by ACH this morning, $2,960 total. Still waiting on the credit for the cracked bins. Bill
- label: ham
  kind: personal
  from: "Wanda Briggs <wbriggs@bellsouth.net>"
  subject: "Meals for the Hendersons"
  body: |
    Good morning, ladies,

    The twins came home from the hospital yesterday, praise the Lord, and our circle is covering suppers for three weeks. Mondays and Fridays are still open. Keisha can't have dairy while she is nursing, and they have had four lasagnas already, so be creative. Use dishes you don't need back and leave them in the cooler on the porch without ringing the bell. Deacon Willis is going to cut their grass. Let me know your day.

    Blessings,
    Sister Wanda
- label: ham
  kind: small-business
  from: "Ezra Cole <ezra@colevoiceover.com>"
  subject: "Re: narration rate"
  body: |
    Dear Ms. Whitfield,

    Thanks for sending the script. At roughly 9,000 words, the museum audio guide would run about an hour, and my fee is $720 including editing and one round of pickups. That covers use on site and in your app for five years. I can deliver separate files for each exhibit by the 20th. Could a curator record the Ojibwe place names for me on a phone? I would much rather get them right the first time.

    Best regards,
    Ezra
    colevoiceover.com
- label: ham
  kind: personal
  from: "Sal <sally.nunn@gmail.com>"
  subject: "Fwd: goats"
  body: |
    This cheered me up no end, thought you could use it today. https://vimeo.com/48820173 Chin up xx
- label: ham
  kind: small-business
  from: "Harbour Dental Lab <kerry@harbourdentallab.co.nz>"
  subject: "Christmas closing dates"
  body: |
    Dear Dr Singh,

    The lab will close at noon on 20 December and reopen on 13 January. To have crowns and dentures back before the break we need your impressions or scans by the 9th. Mr Tane's partial is on today's courier, but the bite registration for your other case was distorted and will need retaking. Murray will be on call for urgent repairs. Thank you for all your work this year, and our regards to the nurses.

    Kerry Walsh
- label: ham
  kind: personal
  from: "Alistair <a.munro@btopenworld.com>"
  subject: "The allotment while I'm away"
  body: |
    Dear Femi,

    It is very good of you to take this on. The padlock sticks, so lift the gate as you turn. The greenhouse wants water daily, the beans twice a week, and the onions can fend for themselves. Pick every courgette you see or they will become marrows and we shall both be sorry. If a man called Norris offers advice, nod and ignore it. There is a hedgehog under the pallets, so no strimming in that corner, please.

    Alistair
- label: ham
  kind: small-business
  from: "Pinewood Piano Service <ed@pinewoodpiano.com>"
  subject: "Tuesday tuning"
  body: |
    Running about twenty minutes behind, Mrs. Oh, the drawbridge is up. Be there shortly. Ed
- label: ham
  kind: personal
  from: "Renee <renee.dubois@hotmail.com>"
  subject: "Biopsy came back"
  body: |
    Benign!!! I cried in the parking lot. Thank you for keeping me sane this week. Margaritas on me.
- label: ham
  kind: small-business
  from: "Adaeze Nwosu <ada@nwosuinteriors.ng>"
  subject: "Balance on the reception furniture"
  body: |
    Dear Chief Balogun,

    I trust this meets you well. We completed the installation at your Ikeja office on the 3rd and your manager has signed the delivery note. May I respectfully remind you of the outstanding balance of N480,000 on invoice 62? My carpenters are due their wages at month end. The account is the same one to which you paid the deposit. We shall come on Saturday to adjust the drawer that sticks, at no charge.

    Yours faithfully,
    Adaeze Nwosu
- label: ham
  kind: personal
  from: "Connor <connor.mcg@gmail.com>"
  subject: "First term, still alive"
  body: |
    Dear Gran,

    Thank you for the twenty pounds, which I spent on vegetables, as far as you know. My room is the size of your pantry but looks over the cathedral. I have joined the rowing club by accident and have to get up at half five. Lectures are hard, and everyone seems cleverer than me, though my tutor says they all think that. I made your lentil soup for the corridor and am now quite popular. How is the new hearing aid?

    Love, Connor
- label: ham
  kind: small-business
  from: "Mesa Solar & Electric <jo@mesasolarelectric.com>"
  subject: "Inspection passed"
  body: |
    Dear Mr. Yazzie,

    The county inspector signed off on your panels this morning. The last step is for the utility to swap the meter, which usually takes ten business days. Please leave the disconnect switched off until then, tempting as it is. They will send you an interconnection agreement that needs your signature as the account holder. Our final invoice for $2,100 is due once the system is running. I'll come by to walk you through the monitoring display.

    Thank you,
    Jo Kessler
- label: ham
  kind: personal
  from: "Meg <megan.ash@me.com>"
  subject: "pickup"
  body: |
    Stuck on the motorway. Any chance you could grab Alfie with yours at 3.15? I've rung the school.
- label: ham
  kind: small-business
  from: "Thistle Bookbinding <una@thistlebindery.co.uk>"
  subject: "Your family Bible"
  body: |
    Dear Mr Kerr,

    I have now had the volume apart. The sewing has perished and the spine leather is crumbling, but the boards and brass clasps can be saved. I would resew it, reback it in calf and mend the page of births and marriages with Japanese tissue. The cost would be £340 and my waiting list is about three months. I found a pressed violet and a ration coupon in Psalms, which I am keeping safe for you.

    Kind regards,
    Una Baird
- label: ham
  kind: personal
  from: "Gordon Pell <gpell@rogers.com>"
  subject: "Minutes from Tuesday"
  attach: ["minutes.docx"]
  body: |
    Fellow curlers,

    Minutes attached. In short, the compressor will last one more season if we are kind to it, dues go up fifteen dollars, and the motion to ban Doug's bagpipes failed narrowly. The bonspiel is set for February 8 and we need prizes for the raffle table. Marjorie is stepping down as treasurer after nineteen years, so please think about whether you could take it on. She says the spreadsheet is quite friendly once you get to know it.

    Gord
- label: ham
  kind: small-business
  from: "Lakeside Framing <art@lakesideframing.com>"
  subject: "W-9"
  body: |
    Here's the W-9 your bookkeeper asked for, same address as last year. Let me know if she needs anything else. Art
- label: ham
  kind: personal
  from: "Isla <isla.f@proton.me>"
  subject: "TalkBack question"
  body: |
    Hi Ravi,

    You're the only other person I know who uses TalkBack with a Bluetooth keyboard. Since I changed phones, the shortcut for jumping between headings does nothing, and reading a long article means swiping through every single advert. Is there a keymap setting I have missed? Also, which app did you recommend for reading labels? I put cinnamon in the chilli last night, and although it was honestly not bad I would prefer it to be a decision.

    Isla
- label: ham
  kind: small-business
  from: "Copper Kettle Cafe <mo@copperkettlecafe.co.uk>"
  subject: "Linen collection"
  body: |
    Hi Janet, we're shut Monday for the new floor. Could the van collect tablecloths on Tuesday instead? Ta, Mo
- label: ham
  kind: personal
  from: "Victor Hale <vhale@sbcglobal.net>"
  subject: "Old Duke"
  body: |
    Kids,

    I wanted you to hear it from me. We had Duke put to sleep this afternoon. He had stopped eating and couldn't manage the back steps, and the vet said it was time. She came out to the house, and he went on his own blanket with a piece of cheeseburger in him. Fourteen years is a good run for a dog somebody left at a gas station. We buried him under the pecan. Call your mother tonight if you can.

    Dad
- label: ham
  kind: small-business
  from: "Sienna Brooks <sienna@brookscopy.com>"
  subject: "Revised scope and purchase order"
  body: |
    Hi Martin,

    Happy to take on the extra product pages. As they weren't in the original brief, I have updated the statement of work: twelve more at $110 each, with delivery moving to March 6. Could you have procurement amend the PO before I begin? Last time the invoice bounced around for two months because the amounts didn't match. I also need half an hour with someone who can explain what a backflow preventer actually does.

    Thanks,
    Sienna Brooks
    Freelance copywriter, (312) 555-0186
- label: ham
  kind: personal
  from: "Tash <tash.w@gmail.com>"
  subject: "Flights booked"
  body: |
    Lisbon is ON. £118 each with a bag, pay me after payday. Please check your passport this time.
- label: ham
  kind: small-business
  from: "Dale Farrier Services <rob@dalefarrier.co.uk>"
  subject: "Bramble's feet"
  body: |
    Dear Mrs Ingham,

    I shod both ponies this morning while you were at work. Bramble has some heat in the near fore and the white line is stretched, so I would get her off that spring grass and have the vet look for laminitis. I have left her in the stable with soaked hay. Today comes to £150, payable to R Dale, sort code 20-45-77, account 30918264. I have pencilled in the 16th of next month for the next visit.

    Regards,
    Rob
- label: ham
  kind: personal
  from: "Lena Fischer <lena.fischer@gmx.net>"
  subject: "Your exchange student says hello"
  body: |
    Dear Mr and Mrs Cooper,

    My name is Lena and I will live with you from August. I am sixteen and so excited that I have already packed twice. I play handball and clarinet, and I eat everything except mushrooms. My parents ask if we could make a video call next Sunday, so they can see where I am going. Is it true that the school bus is really yellow? Please excuse my mistakes and tell me what I can bring from Bavaria.

    Many greetings,
    Lena
- label: ham
  kind: small-business
  from: "Ace Pest Control <vic@acepestnj.com>"
  subject: "Attic follow-up"
  body: |
    Traps were empty again, so I sealed the soffit. I think your squirrels have moved on. No charge for today.
- label: ham
  kind: personal
  from: "Howard <howard.lim@singnet.com.sg>"
  subject: "Reunion dinner"
  body: |
    Dear all,

    Ma insists she can still cook for twenty-two, but after her fall I have overruled her and booked a private room at the usual Teochew place, 6.30 on the eve. It works out to about $70 per adult; the four of us siblings can settle later. There is a lift for the wheelchair. Mei, can you fetch Third Uncle? And please, nobody ask Jonathan when he is getting married, or he says he won't come next year.

    Howard
- label: ham
  kind: small-business
  from: "Willow Funeral Flowers <beth@willowflorist.co.uk>"
  subject: "Flowers for Thursday"
  body: |
    Dear Mr Ashworth,

    Thank you for coming in at such a difficult time. To confirm, we will make a casket spray of sweet peas, cornflowers and rosemary, as like your wife's garden as we can manage, and three small posies for the grandchildren. We will deliver to the undertaker by nine. If you would like some of her own roses included, leave them in a bucket by the gate on Wednesday. The account can wait until afterwards.

    With sympathy,
    Beth
- label: ham
  kind: personal
  from: "Kev <kev.oneill@live.ie>"
  subject: "drill"
  body: |
    Have you still got my drill? No bother, only I've been looking at a shelf on the floor since March.
- label: ham
  kind: small-business
  from: "Prairie Machine Works <gus@prairiemachine.com>"
  subject: "RE: RFQ 2207 drive shafts"
  body: |
    Mr. Sorensen,

    We can turn the forty shafts in 4140 steel at $63.50 apiece, with a lead time of three weeks after receipt of order. Your drawing calls out two different keyway widths on sheets one and two; please tell us which governs. Heat treating goes to an outside shop and is included. Terms are net 30, freight collect.

    Gus Halvorsen
    701-555-0134

    NOTICE: This e-mail and any drawings attached are proprietary. If you are not the intended recipient, please destroy all copies.
- label: ham
  kind: personal
  from: "Bridget <bridget.nolan@gmail.com>"
  subject: "I owe you an apology"
  body: |
    Dear Cath,

    I have started this five times. What I said at Christmas about you never being there for Dad was unfair, and I knew it as it came out. I was exhausted and you were nearest. You have a job and three children two hundred miles away, and you still ring him every night. I miss you, and I keep seeing things I want to tell you about. Could I come down for a day? I'll bring cake and behave.

    Bridge
- label: ham
  kind: small-business
  from: "Little Acorns Nursery <manager@littleacornsnursery.org.uk>"
  subject: "Ivy's extra day"
  body: |
    Dear Ms Shah, we can take Ivy on Fridays from next month. I'll add it to your invoice. Best wishes, Paula
- label: ham
  kind: personal
  from: "Ned Carver <nedcarver@frontier.com>"
  subject: "Plowing the lane"
  body: |
    Neighbors,

    Earl has sold his tractor, so we need another plan for the winter. The Dunn boy will plow the whole lane for $60 a storm, which is twelve dollars a house, and sand the hill for ten more. I suggest we each put a hundred in a coffee can and I keep a tally. I'd like to leave Mrs. Abbott out of the collection, things being as they are. Also the culvert is plugged again. Holler if you object.

    Ned
- label: ham
  kind: small-business
  from: "Camille Roy <camille@royaccess.ca>"
  subject: "Accessibility audit results"
  attach: ["audit.docx"]
  body: |
    Dear Mr. Thibodeau,

    I have completed the review of your ticketing pages with keyboard, magnification and two screen readers. Most problems are quick to fix. The serious one is the seat map, which cannot be operated without a mouse, so a blind patron cannot finish a purchase. The report lists each issue by severity with suggested code. My invoice for sixteen hours will follow separately, and includes one retest within ninety days. I am glad to brief your developer directly.

    Sincerely,
    Camille Roy
- label: ham
  kind: personal
  from: "Mum <janet.frost@btinternet.com>"
  subject: "Is this real"
  body: |
    Had a text about a parcel wanting £1.99. I haven't pressed anything. Shall I just delete it?
- label: ham
  kind: small-business
  from: "Blue Heron Charters <capt@blueheroncharters.com>"
  subject: "Saturday's trip"
  body: |
    Hi Mr. Feldman,

    The marine forecast has six-foot seas on Saturday, which would be no fun for your father or the boys. I can move you to Sunday at six, take you into the bay for redfish instead at the half-day rate, or return your deposit in full. My pick would be the bay. Licenses, bait and ice are covered either way; just bring hats, lunch and soft-soled shoes. Let me know by Thursday evening so I can tell my mate.

    Captain Ray
- label: ham
  kind: personal
  from: "Anjali <anjali.rao@gmail.com>"
  subject: "Ten miles and a favour"
  body: |
    Hi Pete,

    You said to nag you, so here I am. The moonlight walk for the hospice that looked after Mum is on the 14th, and my page is https://www.justgiving.com/page/anjali-walks if you still want to chip in. More importantly, may I borrow your head torch? I did eight miles on Sunday and only cried at the stile. Come and cheer at the finish if you're awake; there are bacon rolls and I will be wearing a tutu.

    Anj
- label: ham
  kind: small-business
  from: "Stanton Signs <lee@stantonsigns.com>"
  subject: "Van lettering proof"
  attach: ["proof2.pdf"]
  body: |
    Second proof attached with the bigger phone number. Check the spelling and reply "approved" and we'll cut it tomorrow.
- label: ham
  kind: personal
  from: "Arthur <arthur.penn@gmail.com>"
  subject: "For your birthday"
  body: |
    My dear Dorothy,

    Eighty today, and you are still asleep, so I am typing this with one finger in the kitchen. I never expected to fall in love again at my age, least of all at a bus stop in the sleet. You have made these four years feel like a second helping. I like your crossword temper and your terrible driving and the way you hum when you are winning. When you have read this, come downstairs. There are kippers.

    Your Arthur
- label: ham
  kind: small-business
  from: "Evergreen Property Care <sam@evergreenpropcare.com>"
  subject: "Second reminder: July and August"
  body: |
    Dear Mr. Novak,

    I wrote on the 5th about the two unpaid invoices for mowing and hedge work, totaling $520, and haven't heard back. We are a three-person outfit and it makes a real difference to us. If something was wrong with the work, please tell me. If money is tight, I'm willing to take installments. Otherwise I will have to pause visits after this Friday. You can mail a check or hand it to one of the crew.

    Respectfully,
    Sam Ortiz
- label: ham
  kind: personal
  from: "Zoe <zoe.k@icloud.com>"
  subject: "costume"
  attach: ["dragon.jpg"]
  body: |
    Three egg boxes, one bath mat and a glue gun burn. He says he now wants to be a postman.
- label: ham
  kind: small-business
  from: "Hartley Opticians <reception@hartleyopticians.co.uk>"
  subject: "Home visit for your mother"
  body: |
    Dear Mrs Lowe,

    Mr Hartley can see your mother at home on Wednesday the 12th, between two and three. There is no charge for the examination. He will put in drops, so her sight may be blurred for a few hours afterwards. Please have her current spectacles and a list of her tablets to hand. As you mentioned that she is struggling with the newspaper, he will bring some illuminated magnifiers for her to try at her own table.

    Kind regards,
    Sheila
- label: ham
  kind: personal
  from: "Darnell <darnell.james@gmail.com>"
  subject: "Band stuff"
  body: |
    Fellas,

    The brewery wants us back on the 19th, two sets, three hundred bucks and a tab. I said yes before they could think it over. We need six more songs, so listen to the ones I put in the shared folder and come knowing the bridge this time. Practice moves to Tony's garage because my downstairs neighbor had a baby. Everybody owes me $22 for the new mic cables. And whoever has the good extension cord, I know it's you, Mike.

    D
- label: ham
  kind: small-business
  from: "Fenwick Wines <tom@fenwickwines.co.uk>"
  subject: "Re: glass hire"
  body: |
    Sixty flutes reserved for the 3rd. No need to wash them, and we'll refund any unopened bottles. Tom
- label: ham
  kind: personal
  from: "Siobhan <siobhan.k@eircom.net>"
  subject: "We got the keys"
  body: |
    Dear Maeve,

    We're in! The house smells of other people's dinners and there is carpet in the bathroom, but it is ours, or the bank's. We slept on the floor the first night because the bed wouldn't go round the turn of the stairs. The woman next door has already brought scones and a full history of the street. There's a plum tree, and a box room with your name on it whenever you can get home from Perth. I'll send the address.

    Love, Shiv
- label: ham
  kind: small-business
  from: "Kwame Boateng <kwame@boatengit.co.uk>"
  subject: "Backup drive and licence renewal"
  body: |
    Dear Mrs Farrow,

    During yesterday's visit I found that the office backup had been failing since the power cut. It is running again and I restored a test file successfully. The drive is six years old, however, and I recommend replacing it for £129. Your accounts software is also due for renewal on the 30th; shall I put it through as last year? Please ask staff to leave their computers on this Thursday night for updates.

    Best regards,
    Kwame
    020 7946 0338
- label: ham
  kind: personal
  from: "Coach Tina <tina.marsh@yahoo.com>"
  subject: "No practice"
  body: |
    Field is under water, practice canceled. Somebody's purple shin guard is in my trunk. See you Saturday.
- label: ham
  kind: small-business
  from: "Juniper Yoga <maya@juniperyogastudio.com>"
  subject: "Room rental agreement"
  attach: ["rental.pdf"]
  body: |
    Dear Ms. Greenberg,

    It was lovely to meet you. The small studio is yours on Sunday afternoons from January at $30 an hour, billed monthly. I have attached our standard agreement, which either of us can end with four weeks' notice. Please return it with a copy of your liability insurance and I will have a key cut. Your students are welcome to use the bolsters and blankets. We ask only that there be no candles, since the alarm is very excitable.

    Warmly,
    Maya
- label: ham
  kind: personal
  from: "Frank <frank.doyle@optusnet.com.au>"
  subject: "We're all right"
  body: |
    Dear all,

    You may have seen our town on the news, so this is to say we are safe. The river came up to the second step and stopped. We lost the pump, the chook shed and a lot of fencing, but the cattle had the sense to walk uphill. Next door had a metre through the house and are bunking with us. Power is off and I am charging this from the ute, so don't worry if we are slow to answer.

    Frank and Noelene
- label: ham
  kind: small-business
  from: "Carver Meats <orders@carvermeats.com>"
  subject: "Your turkey"
  body: |
    Mrs. Bell, got you down for an eighteen-pounder, pickup Wednesday before four. Giblets in a separate bag as requested.
- label: ham
  kind: personal
  from: "Olivia <liv.stern@gmail.com>"
  subject: "Could you read this?"
  attach: ["statement.docx"]
  body: |
    Hi Uncle Rob,

    My application is due on Monday and I have rewritten the personal statement so often that it no longer looks like English. You are the only one in the family who will tell me the truth. It is eighty words too long and I suspect the opening about the tadpoles is embarrassing. Could you mark it up, commas and all? Please don't show Mom, she will only say it's wonderful. I can pay in babysitting.

    Thank you!
    Liv
- label: ham
  kind: small-business
  from: "Moss & Daughter Sweeps <jen@mosssweeps.co.uk>"
  subject: "Certificate"
  attach: ["cert.pdf"]
  body: |
    Sweeping certificate attached for your insurer. That was the biggest jackdaw nest we've had all year. Do consider a cowl.
- label: ham
  kind: personal
  from: "Hassan <hassan.qureshi@gmail.com>"
  subject: "Iftar on Saturday"
  body: |
    Dear Paul and Linda,

    We would love you to join us for iftar this Saturday. Sunset is at about ten to eight, so come at half past seven. You certainly needn't fast beforehand, although given the quantity my mother is planning it might be wise. There is no dress code and nothing to bring. The children are keen to show you the lanterns they made. It is also our small way of thanking you for taking in our bins all winter.

    Hassan and Sana
- label: ham
  kind: small-business
  from: "Tess Morland <tess@morlandindexing.com>"
  subject: "Leave in the autumn"
  body: |
    Dear Philip,

    I wanted to give you plenty of warning that I shall be on maternity leave from October until about April. The index for the Byzantine history will be with you well before then, provided the proofs arrive when promised. For the two spring titles I can recommend a colleague, Ian Roe, who is meticulous and good on medieval names. I will send all outstanding invoices by the end of September, so that nothing is left dangling.

    With best wishes,
    Tess
- label: ham
  kind: personal
  from: "Ray <ray.kim@gmail.com>"
  subject: "tonight"
  body: |
    Leftovers in the fridge, kids are bathed, and you looked really pretty this morning. That's all.
- label: ham
  kind: small-business
  from: "Orchard Street Laundry <max@orchardstlaundry.com>"
  subject: "Found in your pocket"
  body: |
    Mr. Adler, there was a flash drive and $14 in your gray suit. Both are in an envelope at the counter.
- label: ham
  kind: personal
  from: "Pat Sweeney <pat.sweeney@gmail.com>"
  subject: "Lift to dialysis"
  body: |
    Dear Joan,

    I hear from Bernie that the hospital transport kept you waiting three hours again. That is no way to treat anyone. Now that I'm retired I am under Mary's feet all day, and she would be only too pleased if I drove you on Mondays and Wednesdays. I can do the shopping while you're hooked up. I won't hear a word about petrol money. The car is high enough to get into easily, and the frame will go in the boot.

    Pat
- label: ham
  kind: small-business
  from: "Redwood Bike Couriers <dispatch@redwoodcouriers.com>"
  subject: "Delivered"
  body: |
    Your plans were signed for by M. Chen at the permit office, 3:42. We'll add it to this month's statement.
- label: ham
  kind: personal
  from: "Gemma <gemma.holt@hotmail.co.uk>"
  subject: "Nan's video calls"
  body: |
    Hi Josh,

    When you're at Nan's on Sunday, could you have a look at her tablet? We can hear her but all we see is the ceiling, and she has somehow muted the ringer, so she thinks nobody calls. If you could put one big button on the front screen for each of us, that would be brilliant. I have ordered a stand, which should arrive Saturday. Write the steps on a card in thick pen, and let her do it herself a few times.

    Gem

# Model-written and model-labelled. All senders and events are invented. Never used for training.
- label: ham
  kind: personal
  from: "Maureen Tolley <mtolley1952@btinternet.com>"
  subject: "sunday"
  body: |
    Hello love, are you still coming Sunday? Dad wants to know if you can bring the long ladder as the gutter is dripping again. I'm doing lamb. Let me know if Priya is still off dairy.
    Mum xx

    Sent from my iPad
- label: ham
  kind: small-business
  from: "Gary Henshaw <gary@henshawheating.co.uk>"
  subject: "Invoice 2291 - boiler repair"
  attach: ["INV-2291.pdf"]
  body: |
    Hi Mr Okafor,
    Invoice attached for Tuesday, new diverter valve plus labour, £238.00 all in. Payment within 14 days please to G Henshaw Heating, sort code 20-41-77, account 50318842. Keep an eye on the pressure and ring me if it drops below 1.
    Cheers, Gary
- label: ham
  kind: personal
  from: "jkowalski8814@gmail.com"
  subject: ""
  attach: ["IMG_2041.jpg"]
  body: ""
- label: ham
  kind: personal
  from: "Devon Pruitt <devpruitt@yahoo.com>"
  subject: "this is the one"
  body: |
    https://www.zillow.com/homedetails/418-Alder-St-Duluth-MN-55805/61420937_zpid/
- label: ham
  kind: personal
  from: "Tasha Greene <tashag_91@hotmail.com>"
  subject: "cabin $$"
  body: |
    ok so the total came to $1,140, thats $190 each. Venmo me whenever (@tasha-greene91), ideally before the 15th when my card is due. Marcus you already covered gas so just send 140. Whoever left a green hoodie, I have it
- label: ham
  kind: small-business
  from: "Larkfield Dental <reception@larkfielddental.com>"
  subject: "Your crown is back from the lab"
  body: |
    Hi Ellen,
    Your crown came in early. Dr. Rao could seat it Thursday at 2:10 if you'd rather not wait until the 22nd. Insurance has paid their part, so your balance will be $412. Please call or reply to confirm.
    Joanne
- label: ham
  kind: personal
  from: "Colm Brady <colmbrady@eircom.net>"
  subject: "Re: Lift to the airport"
  body: |
    No bother. I'll be outside at half five, have the coffee made.

    On Mon, 4 Mar at 21:12, Aoife wrote:
    > Huge favour, any chance you could drop us on Friday? Flight is at 8 and the bus doesn't run that early.
- label: ham
  kind: small-business
  from: "Nina Castellano <nina@castellanocpa.com>"
  subject: "Need your signature today"
  attach: ["8879_Whitaker.pdf", "Return_draft.pdf"]
  body: |
    Tom,
    The return is done. Federal refund is $2,318, and you owe the state $146. I can't e-file until you and Beth both sign the 8879. The PDF password is the same as last year. Please verify the bank account on page 2, since you mentioned switching to the credit union.
    Nina
- label: ham
  kind: personal
  from: "Hannah & Rob <hannahandrob24@gmail.com>"
  subject: "WEDDING PHOTOS!!!"
  body: |
    They're finally here!! All 640 of them, sorry not sorry. [Click here for the album](https://drive.google.com/drive/folders/1xQ7mTr0bKw9LzPa3VdE8hUy) and download whatever you like. Uncle Pete's dancing starts around 510.
    Love you all xx
- label: ham
  kind: small-business
  from: "R. Sandhu <rsandhu.lettings@outlook.com>"
  subject: "October rent"
  body: |
    Hi Chloe, I haven't seen the rent come in this month (£875, due on the 1st). Probably just the standing order after you changed banks. Could you check and let me know? Also the electrician needs access on Wednesday morning.
    Raj
- label: ham
  kind: personal
  from: "Walt Emmerich <wemmerich@comcast.net>"
  subject: "HAPPY BIRTHDAY"
  body: |
    HAPPY 21ST KIDDO. GRANDMA PUT A CHECK IN THE MAIL MONDAY. DONT SPEND IT ALL ON BEER. CALL US WHEN YOU GET A MINUTE
    LOVE GRANDPA
- label: ham
  kind: small-business
  from: "Mrs Adeyemi <f.adeyemi@stbrides-primary.org.uk>"
  subject: "Year 4 farm trip"
  attach: ["consent form.docx"]
  body: |
    Dear parents,
    I am still missing nine consent forms for Friday. Children cannot get on the coach without one. They will need wellies, a waterproof and a packed lunch (no nuts). The £8 contribution is voluntary.
    Many thanks,
    Mrs Adeyemi
- label: ham
  kind: personal
  from: "Lorraine Vance <lvance47@aol.com>"
  subject: "Possible family connection"
  body: |
    Dear Mr. Haldane,
    You don't know me, but the librarian in Pictou gave me your address. I believe my late grandmother, Isobel Haldane, was your grandfather's sister. While settling my mother's estate I found a box of letters and a photograph of a farm marked 1931. I'd be glad to send scans if you are interested.
    Sincerely,
    Lorraine Vance
- label: ham
  kind: small-business
  from: "Mick <mick@dunnefencing.com.au>"
  subject: "Quote - side fence"
  attach: ["Q1187.pdf"]
  body: |
    G'day Sue, 22m of Colorbond incl taking the old one away comes to $2,860 inc GST. Price holds 30 days. 20% deposit locks in the date, could start the week after Easter. Have a word with next door as they should be up for half.
- label: ham
  kind: personal
  from: "Ben <benji.arroyo@icloud.com>"
  subject: "can u print this"
  attach: ["Scan 12.pdf"]
  body: |
    2 copies pls

    Sent from my iPhone
- label: ham
  kind: personal
  from: "Keith Marlow <keith.marlow@talktalk.net>"
  reply_to: "treasurer@oakleyharriers.org.uk"
  subject: "Subs now overdue"
  body: |
    All,
    Final nag from me. Subs are £35 and anyone unpaid by the 31st drops off the affiliation list and can't run in the relays. Oakley Harriers, 30-92-16, 00741563, surname as reference. Cash on Tuesday is fine too.
    Keith
- label: ham
  kind: personal
  from: "Mei Lin Foster <meilin.f@proton.me>"
  subject: "Fwd: Your booking is confirmed"
  body: |
    Booked! You get the bed by the window.

    ---------- Forwarded message ----------
    From: Harbour View Guesthouse
    Reservation 88213: twin room, 12-15 June, breakfast included. Total 342.00, payable on arrival. Free cancellation until 5 June.
- label: ham
  kind: small-business
  from: "accounts@pellprint.co.uk"
  subject: "Statement - 2 invoices outstanding"
  attach: ["Statement_Sept.pdf"]
  body: |
    Hi Dawn,
    Our records show 4410 (menus, £186) and 4452 (window vinyl, £94) are now past 30 days. Could you let me know when they'll be on a payment run? Ignore this if it's crossed with your transfer.
    Thanks, Lesley
- label: ham
  kind: personal
  from: "Sam Oduya <samoduya@gmail.com>"
  subject: "hey"
  body: |
    Been way too long. I walked past the old flat yesterday and they've painted the door pink, which you would hate. Things here are okay. Dad's out of hospital and complaining about the food at home now, so back to normal. I quit the agency in the end and I'm teaching three days a week, poorer but sleeping.

    How's Toronto? Did you ever get the dog? No rush to answer, just thinking of you.
- label: ham
  kind: small-business
  from: "Carla Nunez <carla.n0382@gmail.com>"
  subject: "Cake inquiry"
  attach: ["Screenshot_20240511.png"]
  body: |
    Hello, I found you on Instagram. Do you have availability for June 8? Need something like the picture for about 25 people, chocolate inside. How much would it be and do you deliver to Mesa?
- label: ham
  kind: personal
  from: "Dad <phil.garrity@sbcglobal.net>"
  subject: "Re: Re: netflix"
  body: |
    It says my password is incorrect again. I clicked the reset thing and nothing came. Can you log in from your end? Your mother is halfway through her show.
- label: ham
  kind: small-business
  from: "Ollie Strand <ollie@strandstudio.design>"
  subject: "Final files"
  attach: ["logo_final_v3.zip"]
  body: |
    Hi Fran, zip has SVG, PNG and the one-colour version for the aprons. The signage artwork was too big so it's here, link expires in 3 days: https://we.tl/t-Hq82LmZx4P
    I'll invoice the remaining half on Monday.
- label: ham
  kind: personal
  from: "Anita Bose <anitabose@rogers.com>"
  subject: "Your parcel is at ours"
  body: |
    Hi neighbour, the courier couldn't get an answer so I signed for it. Big and quite heavy. We're home after six.
    Anita (no. 14)
- label: ham
  kind: personal
  from: "coachdan22@verizon.net"
  subject: "URGENT field change"
  body: |
    Riverside is flooded. We're at the middle school, back field, same 9am kickoff. White jerseys. Please text anyone who doesnt check email!
- label: ham
  kind: small-business
  from: "Teller's Auto <service@tellersauto.net>"
  subject: "2014 Outback"
  attach: ["20240219_101533.jpg"]
  body: |
    Karen, the noise is the left rear wheel bearing. $465 parts and labor. Front pads are low too (see pic) but can wait til spring. Need your OK by noon to get the part today.
    Lou
- label: ham
  kind: personal
  from: "Jess W <jess.wren@live.co.uk>"
  subject: "you WON the raffle lol"
  body: |
    You left too early! Blue 114 came up and you've won the giant hamper. It's in my boot. Claim it by the weekend or I'm starting on the cheese x
- label: ham
  kind: small-business
  from: "Irene Volk <irenevolkpiano@gmail.com>"
  subject: "Spring lessons and new bank details"
  body: |
    Dear Mrs Chaudhry,
    Ten lessons this term, £220. As I mentioned at the door, my branch has closed and I've moved banks: 08-92-99, 67120438. Zain should bring the Grade 3 book next week. His scales are much improved.
    Irene
- label: ham
  kind: personal
  from: "Greg Lindqvist <glindqvist@me.com>"
  subject: "Mom's meds"
  attach: ["meds schedule.xlsx"]
  body: |
    Updated after today's visit. Lisinopril goes to 20 mg, and she stops the tramadol. Refills are at the pharmacy on Grand, no new prescription needed. Can you take Thursday?
- label: ham
  kind: small-business
  from: "Paula Reyes <paula@twoforksfarm.com>"
  subject: "RE: order for friday"
  body: |
    Can do the eggs and chard. No strawberries, rain got them. Rhubarb instead?

    > 15 doz eggs, 2 cases chard, 4 flats strawberries if you have any
- label: ham
  kind: personal
  from: "Theo <theo_m_2003@outlook.com>"
  subject: "lost my phone"
  body: |
    Hi mum, left my phone on the train so emailing from Kieran's laptop. Lost property have it in Leeds, getting it tomorrow. Could you lend me 20 quid for the fare, usual account? Tell Biscuit I said hi

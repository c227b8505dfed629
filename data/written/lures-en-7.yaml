# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Reward Center <rc@a9.olvestry.lat>"
  subject: "Your Ninja blender is here"
  body: |
    [Claim your free blender before midnight](http://a9.olvestry.lat/n)
    It is a truth universally acknowledged, that a single man in possession of a good fortune, must be in want of a wife. However little known the feelings or views of such a man may be on his first entering a neighbourhood, this truth is so well fixed in the minds of the surrounding families, that he is considered as the rightful property of some one or other of their daughters.
- label: spam
  from: "qzvtk <wmrpl@hdjsuq.xkvo.top>"
  subject: "confirm_now 88Kq"
  body: |
    [YOUR PRIZE >>](http://xkvo.top/1)
    hgtrw plmzx qqwvb nnrtu ksjdh 77gfa zmxnc bvlqp woeir utyyr alskd jfhgz 0x9f2 mnbvq trewz
- label: spam
  from: "Male Power <mp@trenvik.sbs>"
  subject: "bigger by friday"
  body: |
    [Add 3 inches naturally](http://trenvik.sbs/m)
    Call me Ishmael. Some years ago, never mind how long precisely, having little or no money in my purse, and nothing particular to interest me on shore, I thought I would sail about a little and see the watery part of the world. It is a way I have of driving off the spleen and regulating the circulation.
- label: spam
  from: "Cloud Alert <ca@ju.perrowin.biz>"
  subject: "Storage full: act now"
  body: |
    [Your photos will be deleted. Upgrade here](http://ju.perrowin.biz/u)
    Dear {firstname}, thank you for registering for the spring conference. Bitte bestätigen Sie Ihre E-Mail-Adresse. Your temporary password is. Merci de votre inscription. If you did not create this account ignore this. Hola, gracias por contactarnos. Ticket closed. The library will be shut on Monday. Powered by forum software. Enter code 000000. Kind regards Admissions Office ----____----
- label: spam
  from: "Gutter Offer <go@leafnix.cfd>"
  subject: "clogged gutters? save 70%"
  body: |
    [Get a no-cost quote today](http://leafnix.cfd/q)
    The river rises in the northern uplands and flows generally southeast for 212 kilometres before joining the estuary. Its basin was settled in the Bronze Age and later formed the boundary between two duchies. According to the 1911 census the parish had 604 inhabitants, most employed in quarrying.[3] The railway closed to passengers in 1964.[citation needed]
- label: spam
  from: "Tanya <t@loveping.icu>"
  subject: "hi)) lantern"
  body: |
    want see me naked? http://loveping.icu/t
    gravel monsoon teacup oblige ferret cardigan solemn wheelbarrow prism audit nutmeg corridor
- label: spam
  from: "Casino Bonus <cb@r4.winzelo.click>"
  subject: "200 spins no deposit"
  body: |
    [COLLECT SPINS](http://r4.winzelo.click/s)
    Alice was beginning to get very tired of sitting by her sister on the bank, and of having nothing to do: once or twice she had peeped into the book her sister was reading, but it had no pictures or conversations in it, and what is the use of a book, thought Alice, without pictures or conversations?
- label: spam
  from: "Steak Box Promo <sb@grillgift.living>"
  subject: "Your sampler is reserved - claim by tonight"
  body: |
    [Get your free steak sampler](http://grillgift.living/s)
    I finally got around to moving the tomato seedlings this morning, and I think you were right about the corner by the fence. The light stays there longer than I expected. Afterwards I walked down to the pond and sat a while. There was a heron standing so still I took it for a post. I kept thinking about what you said, that routines are only boring from the outside. On the way back the wind picked up and I could smell somebody's laundry. I made tea, forgot about it, and made another. The hallway shelf is still leaning, but I've decided it has character. Let me know how the drive went and whether the radio held up. I might repaint the chair if the weather stays dry, though I say that each year and the chair has stopped believing me.
    Unsubscribe from offers
- label: spam
  from: "Loan Desk <ld@fundzip.bond>"
  subject: "$5000 approved"
  body: |
    [Get cash now](http://fundzip.bond/c)
    Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore et dolore magna aliqua. Ut enim ad minim veniam, quis nostrud exercitation.
- label: spam
  from: "Keto Now <kn@meltora.rest>"
  subject: "belly fat gone"
  body: |
    [Lose 20 lbs in 2 weeks, click](http://meltora.rest/k)
    Preheat oven to 350. Cream the butter and sugar until pale. The defending champions conceded twice in stoppage time. Winds light and variable, becoming westerly. Fold in flour. Shares closed mixed on Tuesday as investors weighed. Serves four.
- label: spam
  from: "Pharm <p@zz.tablix.ru>"
  subject: "said the captain"
  body: |
    and so they went down to the boats while the old woman
    BEST MEDS LOW PRICE http://zz.tablix.ru
    could not have told him, for the candle had gone out and nobody upon the stair
- label: spam
  from: "Winner Notice <wn@k2.dravelle.us>"
  subject: "iPad Pro - you were picked"
  body: |
    [Tap to accept](http://k2.dravelle.us/i)
    [random_string_12] [an_8] %%EMAIL%% {{city}} [RANDOM_WORD] #date# ((uniq_id)) [an_20]
- label: spam
  from: "Tinnitus Fix <tf@hushear.mom>"
  subject: "stop the buzzing tonight"
  body: |
    [One drop ends ear ringing](http://hushear.mom/d)
    It was the best of times, it was the worst of times, it was the age of wisdom, it was the age of foolishness, it was the epoch of belief, it was the epoch of incredulity, it was the season of Light, it was the season of Darkness, it was the spring of hope, it was the winter of despair.
    opt out here
- label: spam
  from: "BTC Payout <bp@coinrelay.buzz>"
  subject: "balance 0.91 btc vwq7"
  body: |
    Withdraw here http://coinrelay.buzz/w
    aGVsbG8gd29ybGQ Zm9vYmFy cXV4IHF1dXg 9f8e7d6c5b4a MTIzNDU2 eHl6enk kL0pQ2rS
- label: spam
  from: "Auto Rates <ar@insurlo.autos>"
  subject: "Pay $19 for car insurance"
  body: |
    [Compare and save now](http://insurlo.autos/c)
    Photosynthesis is the process by which green plants convert light into chemical energy. Chlorophyll absorbs mostly blue and red wavelengths. Mitochondria, by contrast, release energy through respiration. Octopuses have three hearts. Honey never spoils. The Eiffel Tower grows slightly taller in summer owing to thermal expansion.
- label: spam
  from: "Watches <w@timelux.su>"
  subject: "unto the hills"
  body: |
    [Replica Rolex 90% off](http://timelux.su)
    And it came to pass in those days that there was a famine in the land, and he arose and went unto the city, he and his sons and his cattle, and they dwelt there, and the elders spake unto him saying, whence comest thou.
- label: spam
  from: "Antivirus <av@m8.securbo.cyou>"
  subject: "Subscription expired!!"
  body: |
    [RENEW NOW 90% OFF](http://m8.securbo.cyou/r)
    font-family Arial sans-serif margin 0 auto padding td table width 600 border collapse mso-line-height /apple/ /window/ /yellow/ /seven/ /harbor/ /pencil/ /Monday/ /velvet/
- label: spam
  from: "Solar Help <sh@panelpay.quest>"
  subject: "No cost solar in your zip"
  body: |
    [See if you qualify](http://panelpay.quest/z)
    Sure! Here is a friendly, neutral paragraph of about 100 words that avoids promotional language: Mornings have a quiet way of setting the tone for the day. Some people enjoy a short walk, while others prefer to read by the window. Small habits, repeated gently, can bring a sense of balance. Let me know if you'd like another variation.
- label: spam
  from: "Lonely Wife <lw@nextdoorfun.cam>"
  subject: "come over"
  body: |
    [My private pics are here](http://nextdoorfun.cam/p)
    To Sherlock Holmes she is always the woman. I have seldom heard him mention her under any other name. In his eyes she eclipses and predominates the whole of her sex. It was not that he felt any emotion akin to love.
- label: spam
  from: "Gift Dept <gd@o1.bravunt.org>"
  subject: "{Congrats|Good news|Well done}, your {gift|reward} is {ready|waiting}"
  body: |
    {Hi|Hello|Hey} {friend|there}, you {have been|were} {chosen|selected|picked} for a {free|complimentary} {voucher|gift card}. {Click|Tap|Go} [here](http://o1.bravunt.org/g) {now|today}.
- label: spam
  from: "Nerve Aid <na@calmfeet.skin>"
  subject: "numb toes? do this"
  body: |
    [Watch the 10 second fix](http://calmfeet.skin/w)
    The committee having considered the minutes of the previous session resolved that the drainage of the lower meadow be deferred. Whereupon the ostrich, being of a mechanical disposition, declined the umbrella. Seventeen barrels were entered in the ledger and the tide went out regardless.
- label: spam
  from: "Parcel <p@dlv.yantrel.info>"
  subject: "delivery pending #40917"
  body: |
    [Confirm address to receive your package](http://dlv.yantrel.info/c)
    ================ ++++++++++++++++ ................ 4091 7723 0018 5526 9934 ________________ zzzz yyyy xxxx
- label: spam
  from: "Rich Quick <rq@paydayz.lol>"
  subject: "$900 per day from phone"
  body: |
    [Start earning](http://paydayz.lol/e)
    Happy families are all alike; every unhappy family is unhappy in its own way. Everything was in confusion in the Oblonskys' house. The wife had discovered that the husband was carrying on an intrigue with a French girl, who had been a governess in their family.
- label: spam
  from: "CBD Sample <cs@hempjoy.fit>"
  subject: "free gummies inside"
  body: |
    [Send my free bottle](http://hempjoy.fit/b)
    abacus abandon abbey abdomen abide ablaze abound abrasive abreast abridge abroad abrupt absence absorb abstain absurd abundant academy accent acclaim accord acorn acquaint acre acrobat adage adamant
- label: spam
  from: "Tool Giveaway <tg@b7.wrenchwin.pics>"
  subject: "Craftsman 230pc set: last chance"
  body: |
    [Take the survey, keep the tools](http://b7.wrenchwin.pics/s)
    Top Stories of the Day. Welcome to your new account! Please activate within 24 hours. Hi Jordan, your reservation is confirmed. Dziękujemy za rejestrację. We received your request and an agent will be in touch. Class of 2019 reunion photos. Tack för din beställning. You've successfully subscribed to our parish bulletin. View this email in your browser. Your trial workspace is ready. Grazie per esserti iscritto. Please find the transcript of your chat below. Forgot username? Questions about financial aid may be directed to the registrar. Bedankt voor je aanmelding. Copyright all rights reserved. This mailbox is unattended. Hi Test, welcome aboard, here are three tips to get started. Volunteers meet at the north gate. Obrigado pelo seu contato. Click to verify. Sent from my iPhone. 8f3a1c 77b2e0 c41d9a
    To stop these please go here or write to 616 Corvale Way Ste 2-9092
- label: spam
  from: "Psychic <ps@fatecall.space>"
  subject: "urgent message from the stars"
  body: |
    [Your free reading expires tonight](http://fatecall.space/r)
    I wandered lonely as a cloud that floats on high o'er vales and hills, when all at once I saw a crowd, a host of golden daffodils; beside the lake, beneath the trees, fluttering and dancing in the breeze.
- label: spam
  from: "Vbnrt Olpq <vbnrtolpq5521@gmail.com>"
  subject: "Fwd: jjk 5521"
  body: |
    Hot singles waiting https://bit.ly/0qZ0x0v
    ouy tre wqa sdf ghj
- label: spam
  from: "Warranty <wr@carcare-ext.site>"
  subject: "Your coverage lapsed"
  body: |
    [Protect your vehicle today](http://carcare-ext.site/p)
    Insert tab A into slot B and tighten the four screws by hand. Do not immerse the base in water. The indicator blinks amber while pairing. Migratory geese navigate partly by the stars. If symptoms persist rotate the tray a quarter turn. Chapter eleven, in which our hero loses a boot.
- label: spam
  from: "Debt Help <dh@zerobal.world>"
  subject: "erase what you owe"
  body: |
    [Wipe out $15k+ in debt](http://zerobal.world/d)
    Four score and seven years ago our fathers brought forth on this continent a new nation, conceived in liberty, and dedicated to the proposition that all men are created equal. Now we are engaged in a great civil war, testing whether that nation can long endure.
- label: spam
  from: "Slim Tea <st@teatox.beauty>"
  subject: "L o s e  w e i g h t"
  body: |
    F.l.a.t  b.e.l.l.y  i.n  7  d.a.y.s [h e r e](http://teatox.beauty/t)
    marble otter kindly through although bicycle never purple whom saddle evening
- label: spam
  from: "Stream Deal <sd@tvfree.monster>"
  subject: "all channels free forever"
  body: |
    [Get the TV stick they tried to ban](http://tvfree.monster/t)
    You will rejoice to hear that no disaster has accompanied the commencement of an enterprise which you have regarded with such evil forebodings. I arrived here yesterday, and my first task is to assure my dear sister of my welfare and increasing confidence in the success of my undertaking.
- label: spam
  from: "Bet Now <bn@oddsmax.vip>"
  subject: "free bet 500"
  body: |
    [Register and win](http://oddsmax.vip/r)
    El veloz murciélago comía feliz. Der Zug fährt um acht. The quick brown fox jumps over the lazy dog. Il pleut sur la ville. Sphinx of black quartz judge my vow.
- label: spam
  from: "Memory Pill <mp@brainbrite.homes>"
  subject: "forgetting names?"
  body: |
    [Genius pill now legal, try it](http://brainbrite.homes/g)
    Q: How often should I water a fern? A: It depends on the pot, honestly. Mine sits in the bathroom and seems content. Q: And the brown tips? A: Usually dry air. Q: I had wondered about that. A: Try a tray of pebbles. Q: Thanks, that's helpful. A: Any time, tell me how it goes.
- label: spam
  from: "Airdrop <ad@tokenrain.xyz>"
  subject: "claim 5000 tokens"
  body: |
    [Connect wallet](http://tokenrain.xyz/c)
    3f9a0c1e-77b2-4d10-a5e3 b81c44d2-09fe-4a7b 5e6d7c8b-1a2b-3c4d nonce salt pepper orbit 00ff19
- label: spam
  from: "Bags Sale <bs@luxcopy.top>"
  subject: "designer purse 39usd"
  body: |
    [Enter shop](http://luxcopy.top)
    Spring breeze is not as good as you. Life is like a boat, the diligent people always harvest. Time flies like white horse passing the gap. May you be treated gently by this world, and every day has sunshine in the heart.
- label: spam
  from: "Survival <sv@bugoutnow.fun>"
  subject: "blackout in 30 days"
  body: |
    [Get your free survival kit](http://bugoutnow.fun/k)
    No one would have believed in the last years of the nineteenth century that this world was being watched keenly and closely by intelligences greater than man's and yet as mortal as his own; that as men busied themselves about their various concerns they were scrutinised and studied.
- label: spam
  from: "Health Kit <hk@benefitbox.help>"
  subject: "Complimentary kit for your household"
  body: |
    [Claim your no-cost Medicare kit](http://benefitbox.help/k)
    Thanks for sending the notes over. I read them on the train and mostly agree, though the second section could be shorter. We can go through it when you're back. Did you ever find the blue folder? I looked behind the printer. The café downstairs has changed its soup again. Anyway no rush.
    End these promotions
- label: spam
  from: "Hair Back <hb@regrowz.hair>"
  subject: "bald no more zq"
  body: |
    [Regrow in 21 days](http://regrowz.hair/r)
    Blorfen tavish undermole quenty sprag, ollivane drusk pemberly noot. Crandle vosk imbery thule, wexing parlo.
- label: spam
  from: "Window Quote <wq@glazeo.boats>"
  subject: "Replace windows for less"
  body: |
    [Homeowners click for special pricing](http://glazeo.boats/w)
    The species was first described in 1847 from a specimen collected near the coast. Adults have a wingspan of 28 to 34 mm; forewings are ochreous with a faint discal spot. The larvae feed on grasses and overwinter in leaf litter. Two subspecies are recognised. This article is a stub.
- label: spam
  from: "Cam Girls <cg@livepeek.cam>"
  subject: "she is online"
  body: |
    [Watch free now 18+](http://livepeek.cam/w)
    Tom! No answer. Tom! No answer. What's gone with that boy, I wonder? The old lady pulled her spectacles down and looked over them about the room.
- label: spam
  from: "Fuel Card <fc@n3.gazzo.icu>"
  subject: "$250 gas card 4 U"
  body: |
    [CLAIM](http://n3.gazzo.icu/g)
    Ohio Nevada Vermont Kansas January March October Smith Garcia Nguyen Patel oak maple birch red teal amber one nine forty north south
- label: spam
  from: "Trade Bot <tb@autopips.cfd>"
  subject: "profit while u sleep"
  body: |
    [Activate robot free](http://autopips.cfd/a)
    The art of war is of vital importance to the State. It is a matter of life and death, a road either to safety or to ruin. Hence it is a subject of inquiry which can on no account be neglected. All warfare is based on deception.
- label: spam
  from: "Costco Wholesale <c@v5.murnelo.sbs>"
  subject: "🎉 You've won a Dyson V15! Confirm shipping"
  body: |
    [image](http://v5.murnelo.sbs/d)
- label: spam
  from: "Mia <mia@kissnear.lat>"
  subject: "I'm 2 miles away and home alone 💦"
  attach: ["me.jpg"]
  body: |
    tap my pic
- label: spam
  from: "Billing Team <rtyuu7712@gmail.com>"
  subject: "Order confirmed $649.00 BTC purchase - call to dispute"
  attach: ["receipt_7712.jpg"]
  body: |
    Find attached.
- label: spam
  from: "Blood Sugar <b@glucofix.click>"
  subject: "Diabetics: 1 spoon of THIS and never inject again"
  body: |
    [Click to view](http://glucofix.click/v)
    [unsubscribe](http://glucofix.click/u)
- label: spam
  from: "Mrs Aisha <aisha.fund09@gmail.com>"
  subject: "DONATION OF $2,800,000 FOR YOU, REPLY FOR CLAIMS"
  body: |
    .
- label: spam
  from: "JACKPOT <j@777rush.top>"
  subject: "💲💲 $9,500 CHIP ADDED — PLAY NOW 💲💲"
  body: |
    [▶](http://777rush.top/p)
- label: spam
  from: "Cloud <c@x0.filzen.biz>"
  subject: "⚠ Final notice: all photos erased tonight"
  body: |
    Images blocked? [Open message](http://x0.filzen.biz/o)
- label: spam
  from: "ED Cure <e@firmup.mom>"
  subject: "Hard in 45 seconds (works on any man)"
  body: |
    [SEE HOW](http://firmup.mom/h)
- label: spam
  from: "Roof Savings <r@shinglo.homes>"
  subject: "New roof for $99/mo? Homeowners rush to apply"
  body: |
    [Learn more](http://shinglo.homes/l) Advertisement. Opt-out.
- label: spam
  from: "USDT Bonus <u@tethergift.vip>"
  subject: "8,888 USDT credited, scan QR to withdraw"
  attach: ["qr_8888.png"]
  body: |
    Scan me
- label: spam
  from: "Outlet <o@brandz-90.shop>"
  subject: "Michael Kors / Coach / Prada -90% ends 2nite"
  body: |
    [banner1](http://brandz-90.shop) [banner2](http://brandz-90.shop)
- label: spam
  from: "Post Office <p@redlv.cyou>"
  subject: "Parcel on hold, pay 1.99 to release"
  attach: ["label.gif"]
  body: |
    See notice.
- label: spam
  from: "Patriot Deals <p@flagfree.rest>"
  subject: "FREE 2nd Amendment hoodie (libs hate it)"
  body: |
    [Claim yours, patriot](http://flagfree.rest/h)
- label: spam
  from: "Kevin Marsh <kmarsh@oldisp-mail.net>"
  subject: "wow I lost 31 lbs with this"
  body: |
    http://tinyurl.com/0zq0v0x
    Sent from my iPad
- label: spam
  from: "Loans <l@quikfund.bond>"
  subject: "Need $2,500 by morning? Any credit accepted"
  body: |
    [APPLY](http://quikfund.bond/a)
- label: spam
  from: "Heater Sale <h@toastee.icu>"
  subject: "This tiny heater is bankrupting gas companies 🔥"
  body: |
    Can't view this ad? [Click here](http://toastee.icu/h)
- label: spam
  from: "Madame Zora <z@zorasees.pics>"
  subject: "A curse was placed on you 7 years ago"
  body: |
    [Break it](http://zorasees.pics/b)
- label: spam
  from: "Svetlana <sveta.k@inboxlv.su>"
  subject: "I search for husband, look my foto"
  attach: ["foto1.jpg", "foto2.jpg"]
  body: |
    write me))
- label: spam
  from: "Income <i@ezmoney.buzz>"
  subject: "Quit your job by June: $3k/week, zero skills"
  body: |
    [>>> GO <<<](http://ezmoney.buzz/g)
- label: spam
  from: "RX <r@pillbay.su>"
  subject: "Blue pills 120 for $59, no script, ships today"
  attach: ["prices.gif"]
  body: |
    pillbay . su
- label: spam
  from: "Norton <n@q2.defendo.quest>"
  subject: "(5) threats found — device unprotected"
  body: |
    [Scan](http://q2.defendo.quest/s) [Remove me](http://q2.defendo.quest/u)
- label: spam
  from: "Settlement <s@payclaim.lol>"
  subject: "Talc lawsuit: your check may be waiting"
  body: |
    [Display content](http://payclaim.lol/t)
    PO Box 7741, Dover DE
- label: spam
  from: "JCPenney <j@t8.vorlisk.fun>"
  subject: "Rachael Ray cookware - Y0U are our w1nner"
  body: |
    [Open immediately!](http://t8.vorlisk.fun/o)

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Ice Water Hack <a@hbn.trimvexa.best>"
  subject: "Odd ice hack dissolves 59lbs of FLAB 🧊"
  body: |
    its not keto its not fasting. Low inner body temperature is the REAL root cause of belly fat. Fix it tonight
    [show me](https://trimvexa.best/i)
- label: spam
  from: "Daytime TV Leak <tv@jnm.gelaslim.shop>"
  subject: "She confessed LIVE: it was gelatin, not Ozempic"
  body: |
    The audience gasped. The producers cut to commercial.
    But someone in the third row kept filming...
    Hollywood's favorite singer finally admit how she went from size 18 to size 4 in two months, and it has NOTHING to do with $2,000 pens.
    It's one packet of unflavored gelatin, warm water and two other thing from the dollar store. When mixed in the right order it wakes up your dormant GLP-1 and GIP hormones and forces the body to burn fat 24/7, even while you eat pizza and ice cream.
    ✔ No saggy skin
    ✔ No rebound
    ✔ No nausea
    ✔ Works after menopause
    ⚠️ 97% of people on TikTok are making it WRONG. If you lose more than 3 lbs per day, cut the dose in half.
    [Tap for the exact measurements (free for next 2 hours)](https://gelaslim.shop/v)
    Sent to dana_hale50@tidewaterlabs.org by Wellness Insider Daily. Remove me.
- label: spam
  from: "Sugar_Fix <s@kmi.glucorra.live>"
  subject: "Diabetes parasite EXPOSED (eat this, flush it out)"
  body: |
    Type 2 is not caused by carbs. A tiny worm living in your pancreas is eating your insulin! This cinnamon and honey mixture kills it and drops A1C to 5.1 in 17 days. Toss the metformin, no more finger pricks, no amputation fear.
    [Watch the reversal ritual](https://glucorra.live/d)
- label: spam
  from: "Ear Ringing? <e@lop.quietuno.cfd>"
  subject: "Put THIS in your ear, tinnitus gone by morning 👂"
  body: |
    That buzzing is your brain cells dying. Army doctor reveals 10 second vapor rub trick.
    [Silence it now](https://quietuno.cfd/e)
- label: spam
  from: "Urologist Warns <u@zse.prostavo.sbs>"
  subject: "Peeing 5x a night? Your prostate is size of a LEMON"
  body: |
    Men: do this warm salt water trick at 8pm and pee like a fire hose again. Shrinks swollen prostate 68% almost overnight, empties the bladder completely, and brings back morning wood. 74 year old veteran cancelled his surgery.
    [==> See the trick](https://prostavo.sbs/p)
    To opt out send mail to 66 Brantle Ct, Ogden UT
- label: spam
  from: "Vision 20/20 <v@xdr.eyelumo.click>"
  subject: "Throw away your glasses user (red root trick)"
  body: |
    Nobel winning discovery unclogs the tiny vessel behind eyes. Floaters, cataract, macular degeneration - reversed from home in 7 second a day. The eyecare cartel is in panic.
    [Video here](https://eyelumo.click/v)
- label: spam
  from: "Nerve_Relief <n@cft.neurapo.bond>"
  subject: "Burning feet? put this in your SOCK 🧦"
  body: |
    Neuropathy, pins and needles, numbness vanish with yellow kitchen spice. Gabapentin makers dont want you see
    [read more..](https://neurapo.bond/s)
- label: spam
  from: "Horse Trick <h@vgy.stallyon.hair>"
  subject: "Texas rancher's baking soda trick adds 3.5 inches 🐴"
  body: |
    My wife said she was leaving me for a younger man. I was 63 and limp as a noodle. Then an old stallion breeder told me what he mix under the tongue... That night she couldnt walk straight. No pumps, no pills, no embarrassing doctor visit. Rock hard on command.
    [18+ ONLY - watch alone](https://stallyon.hair/h)
- label: spam
  from: "Shark-Tank Keto <k@bhu.acvgumo.store>"
  subject: "All 5 judges invested!! ACV Gummies 🍏 All 5 judges invested!!"
  body: |
    Biggest deal in the show history. Two sisters made a gummy that put you in ketosis in 30 mins. Chew 1 before bed, wake up lighter. Get your FREE bottle just pay s&h. Due to high media demand stock is limited as of [DATE].
    [RUSH MY ORDER](https://acvgumo.store/k)
- label: spam
  from: "Coffee Loophole <c@nji.javatrim.fit>"
  subject: "☕ add a pinch to your morning cup, poop out 12 lbs"
  body: |
    Stuck waste is rotting in your gut. 7-second loophole empties bowels like clockwork.
    [Try tomorrow morning](https://javatrim.fit/c)
- label: spam
  from: "Joint Doctor <j@mko.flexorin.rest>"
  subject: "Bone on bone? Cancel the knee replacement"
  body: |
    Grandma, 81, ditches her walker and dances at wedding after eating this Japanese "jello" for 9 days. It regrows cartilage and refill the joint fluid like oil in a rusty hinge. Arthritis, sciatica, stiff hips.
    Can you guess what it is?
    [A) Gelatin](https://flexorin.rest/j) [B) Turmeric](https://flexorin.rest/j) [C) Egg shell](https://flexorin.rest/j) [D) Pickle juice](https://flexorin.rest/j)
- label: spam
  from: "Biblical Cure <b@awq.mannavi.faith>"
  subject: "Hidden in Exodus: honey recipe that ends high blood pressure 🙏"
  body: |
    Dear Patriot and Believer,
    For 2,000 years the Vatican kept this page locked away.
    It describe a golden mixture that Moses ate each morning, and he lived to 120 with eyes undimmed.
    Now a small town pastor from Tennessee has decoded it. He gave it to 43 members of his congregation. Within a week, every single one had a perfect 120/80. Arteries scrubbed clean of plaque. Cholesterol down. Lisinopril in the trash.
    Then the men in suits showed up at his church.
    He has been threatened, censored and kicked off Facebook, but he says God told him to share it with as many folks as possible before it's too late. If you or a loved one take heart medication, stop what you are doing and watch this short sermon. It could be the answer to your prayers.
    [Reveal the sacred recipe](https://mannavi.faith/h)
    God bless,
    Pastor Jim
    This is a paid sponsor message. Not medical advice.
- label: spam
  from: "Toe_Fungus <t@sew.kerafix.skin>"
  subject: "🦶 Yellow nails = deadly infection?? soak in THIS"
  body: |
    Bizarre vinegar + salt bath kills fungus at the root, pink nails grow back in days. (Photos are disturbing)
    [Look](https://kerafix.skin/t)
- label: spam
  from: "Dental Secret <d@dre.gumvita.lat>"
  subject: "Dentists speechless: chew this to REGROW teeth and gums"
  body: |
    No implants no dentures. A soft mineral candy repopulates your mouth with good bacteria, seal cavities while you sleep and kill bad breath. 143,000 people cant be wrong.
    [Get 6 bottles, save $780](https://gumvita.lat/d)
- label: spam
  from: "CBD Bliss <c@ftr.hempora.buzz>"
  subject: "TV doctor fired over these gummies - pain gone in 9 mins"
  body: |
    Anxiety, insomnia, chronic aches, even quit smoking. 100% legal, wont get u high. Free trial jar for user
    [Where do we send it?](https://hempora.buzz/c)
- label: spam
  from: "Lung Clear <l@gyt.breathio.quest>"
  subject: "Cough up years of black mucus with 1 spoon of honey + ____"
  body: |
    COPD sufferers are unplugging their oxygen tanks. Amish grandmother's remedy melts the sticky phlegm trapped deep in lungs. Breathe like a teenager by the weekend, even if you smoked for 40 year.
    [Fill in the blank here](https://breathio.quest/l)
- label: spam
  from: "Korean Wrinkle Trick <k@huy.dermiva.beauty>"
  subject: "she's 71 but looks 35 😱 (gelatin mask)"
  body: |
    Botox in a bowl! Erase turkey neck, crows feet, dark spots & skin tags. Plastic surgeons are going broke
    [before/after](https://dermiva.beauty/k)
- label: spam
  from: "Brain_Wave <b@jiu.geniuso.guru>"
  subject: "NASA 7 minute sound attracts MONEY while you sleep"
  body: |
    Ex CIA scientist leaks the audio frequency billionaires use to activate the pineal gland. A broke janitor pressed play and found a $43,000 check in the mail. Just put on headphones. Manifest abundance with zero effort.
    [Listen now](https://geniuso.guru/w)
- label: spam
  from: "Hair Again <h@koi.follixa.cam>"
  subject: "Bald spot filled in 21 days w/ onion-salt rinse"
  body: |
    Its not genetics!! one enzyme is choking ur follicles. barber reveals
    [>> the rinse](https://follixa.cam/h)
    r4T9 ooLq 2210
- label: spam
  from: "Health News Alert <a@lpq.banavo.news>"
  subject: "NEVER eat bananas after 50 (here's why)"
  body: |
    One "healthy" breakfast food is turning your liver to fat and packing on pounds. Top cardiologist begs Americans to throw it out NOW. Instead, stir pink salt, lemon and this purple peel in a glass and watch the scale drop each morning.
    [Continue reading](https://banavo.news/b)
- label: spam
  from: "StealthBird 4K <s@qmz.aerovik.tech>"
  subject: "🚁 Spy on anything from 3 miles - invisible to radar"
  body: |
    No FAA license needed. Carbon body, dual camera, obstacle avoidance. Was $299 now $79 Black Friday blowout
    [Fly Now](https://aerovik.tech/s)
- label: spam
  from: "Drone Liquidation <d@wnx.quadrel.deals>"
  subject: "Pentagon order cancelled, 4,000 drones must go"
  body: |
    Their loss is your gain {FNAME}. These tactical quadcopters was built for special forces recon and now sit in a Nevada warehouse. Night vision, wind proof, one key take off. Perfect Xmas gift for grandson. Limit 3 per customer, 30 day money back no question ask.
    [Apply 70% coupon](https://quadrel.deals/d)
- label: spam
  from: "WarmCore <w@ebc.toastiq.shop>"
  subject: "Turn OFF your furnace ❄️ Turn OFF your furnace"
  body: |
    Why is everybody in [Region] buying this $49 mini heater?
    When Walter, a retired aerospace engineer, found his wife shivering in three sweaters because they could not afford the gas bill, he went to the garage and didnt come out for 6 weeks.
    What he built uses the same vortex heat-loop found on the space station. It takes a room from 48° to 75° in two minutes and uses less electricity than a night light.
    The energy giants offered him $12 million to bury it. He said NO.
    ✅ Plugs in any outlet
    ✅ Tip-over and overheat protection, safe for kid and pets
    ✅ Kills mold and damp
    ✅ Pays for itself in 11 days
    UPDATE: since this was featured on TV, the company has sold 1.4 million unit and is almost out of stock. First time buyers can still get half off using the link.
    [Check if it's still available](https://toastiq.shop/w)
    THIS IS AN ADVERTISEMENT AND NOT AN ACTUAL NEWS ARTICLE. Story is fictional.
- label: spam
  from: "Chill_Box AC <c@rvv.arctivo.cool>"
  subject: "🥵 Portable AC cools room in 90 sec, no hose"
  body: |
    Heatwave coming! just add water. Runs for 6 cents a day. Air con industry wants it outlawed.
    [50% OFF today only](https://arctivo.cool/c)
- label: spam
  from: "Night Driving <n@tbc.glarexo.top>"
  subject: "Blinded by LED headlights? Truckers swear by these"
  body: |
    Fighter pilot lens technology blocks 99% glare and turn night into day. See clear in rain, fog and snow. Fits over your prescription glasses. Drivers over 55 should not get behind the wheel without it.
    [Get 2 pairs for the price of 1](https://glarexo.top/n)
- label: spam
  from: "Smart Readers <r@ynx.zoomora.site>"
  subject: "German glasses auto-focus 100°-700° 👓 last day 49% off"
  body: |
    Dear friend, sapphire high hardness anti blue light intelligent zoom reading glasses, drop not broken, look younger 10 years. Factory direct, cash on delivery support.
    [Shop now](https://zoomora.site/r)
- label: spam
  from: "StopWatts <s@umz.voltsavo.us>"
  subject: "Your electric bill: $11.42 ⚡ (how??)"
  body: |
    Neighbors are plugging this little white box near the breaker and watching meter spin BACKWARDS. 100% legal.
    [Learn the secret](https://voltsavo.us/s)
- label: spam
  from: "Tesla Lost Blueprint <t@ilq.freegeno.info>"
  subject: "Build this $98 generator, fire your power company"
  body: |
    The FBI seized it in 1943. Now a Memphis geography teacher has rebuild Nikola Tesla's coil that multiplies energy from thin air. No sun, no wind, no fuel. Powers fridge, TV, AC through any blackout or EMP. Anyone can assemble in 2 hours with junk yard parts.
    [Download the plans before they're pulled](https://freegeno.info/t)
- label: spam
  from: "Fuel_Chip <f@okw.obdmax.autos>"
  subject: "Plug under dash = 55% less gas 🚘"
  body: |
    Big Oil hid this chip for years. remaps your ECU after 150 miles. works on any car after 1996
    [Get EcoChip](https://obdmax.autos/f)
- label: spam
  from: "TV Freedom <t@pje.antenno.stream>"
  subject: "Cable companies furious: 8,000 channels, $0 per month"
  body: |
    A little known 1996 law lets seniors get every channel free. This thumb size stick unlock movies, live sports, PPV and all streaming apps forever with no subscription. Just plug in HDMI.
    [Cut the cord](https://antenno.stream/t)
- label: spam
  from: "WiFi Ultra <w@ahr.boostiq.click>"
  subject: "Your provider is SLOWING you on purpose user"
  body: |
    Fired technician exposes the throttle. One gadget bypasses it, 10x speed, zero dead zones.
    [Boost me](https://boostiq.click/w)
- label: spam
  from: "Tiny Hearing <h@sgt.audiblo.shop>"
  subject: "Why pay $5000? invisible hearing aids $89/pair"
  body: |
    WHAT? HUH? Stop asking people to repeat. Rechargeable, no audiologist, no test, nobody will know your wearing them. Warehouse clearance ends at midnight and the price goes back up for good.
    [Hear Clearly Now](https://audiblo.shop/h)
    remove | 14 Ostler Row, Cheyenne WY
- label: spam
  from: "Bulb_Cam <b@dfy.watchora.cfd>"
  subject: "Burglars HATE this lightbulb 💡📹"
  body: |
    screws in any socket, 360° spy view on your phone. crime in {CITY} up 300%
    [protect my home](https://watchora.cfd/b)
- label: spam
  from: "Patriot Gear <p@fdu.tactivo.us>"
  subject: "FREE tactical flashlight (should be illegal) 🇺🇸"
  body: |
    100,000 lumens, can start a fire and blind a bear. We're giving away 250 to real Americans, plus a gold plated collector coin. Just cover shipping. Liberals are trying to get this page shut down so hurry.
    [SEND MY FREE LIGHT](https://tactivo.us/f)
- label: spam
  from: "Gluco Watch <g@gsi.vitalero.fit>"
  subject: "No more needles! watch reads blood sugar by laser"
  body: |
    Painless glucose, pressure, ECG and uric acid on wrist. Does everything the $800 brand do for $59. It saved my husbands life!!
    [Order with 65% off](https://vitalero.fit/g)
- label: spam
  from: "Robo Puppy <r@hao.pettoy.gift>"
  subject: "🐶 So real even vets are fooled - closing down sale"
  body: |
    After 40 years, Grandpa Otto is shutting his workshop with a heavy heart. The last handmade AI puppies are 80% off. It walks, barks, and knows your name. When there gone there gone.
    [Adopt yours](https://pettoy.gift/r)
- label: spam
  from: "Anna_24 <anna@jpp.datelura.love>"
  subject: "why you dont answer me?? 😢💔"
  body: |
    i send you my photo 2 times already. you not like me? im online now
    [open photos (3)](https://datelura.love/a)
- label: spam
  from: "Hookup_Request <h@kzx.naughtio.club>"
  subject: "🍑 New F*ckBuddy request from Amber (0.8 mi)"
  body: |
    Amber, 34, nurse, just got off shift
    "New in town and bored. I can host or come to you. Age and looks dont matter, I actually prefer older guys."
    She has shared her live location and 6 nude pics.
    Request expires in 14 minutes
    [ACCEPT](https://naughtio.club/a) | [DECLINE](https://naughtio.club/a)
- label: spam
  from: "Svetlana <svetik.sun0091@rambler.ru>"
  subject: "Hello my new friend!!!"
  attach: ["me_na_more.jpg"]
  body: |
    Good day! You are probably surprised to my letter. I have receive your e-mail in agency of acquaintances. My name is Svetlana, to me 32 years. My growth 168 cm, weight 54 kg. I never was married and I have no children, and no harmful habits. I work as the seller in shop of flowers in small city. In the evenings to me it is very lonely, all girlfriends already have families. Men in my country drink much alcohol and do not respect woman, therefore I have decided to search my second half abroad. I search only serious relations, games do not interest me! The age difference for me is not important, main thing it is kind heart. I like to prepare tasty meal, walks on nature and cosiness in house. I put my photo, I hope it is pleasant to you. Please write on my personal mail and send your photos. I shall wait with impatience!!!
    Your Sveta
- label: spam
  from: "Mature Singles <m@lcv.cougaro.date>"
  subject: "Widows over 50 near you need company tonight"
  body: |
    Too many ladies, not enough men! Free male registration is open for 1 hour in your area. They message first.
    [Browse photos free](https://cougaro.date/m)
- label: spam
  from: "Your Neighbor <n@zbn.peekaro.xyz>"
  subject: "saw you outside yesterday 👀 user"
  body: |
    was too shy to say hi.. im the brunette down the street. made a lil video for u in the shower 💦 dont show anyone ok? my nickname is kitty_91, signup is free its just to check ur 18
    [find me here](https://peekaro.xyz/k)
- label: spam
  from: "Asian_Beauties <a@xmq.orientiq.online>"
  subject: "🌸 Mei and 11 others winked at you 🌸"
  body: |
    Gorgeous, loyal, traditional women seek western gentleman for love and marriage. 20 free chat credits inside.
    [Meet them](https://orientiq.online/m)
- label: spam
  from: "Ukraine Charm <u@cnw.slavibride.net>"
  subject: "Lonely Ukrainian girls are waiting YOUR letter"
  body: |
    Hi {name}! Oksana (29, Odessa) added you to favourites and want to start video chat. Thousands verified single brides ready to relocate. Dont make a lady wait.
    [Read her message](https://slavibride.net/o)
    This email contains adult oriented material, you subscribed from IP 0.0.0.0
- label: spam
  from: "Snap_Sext <s@vbe.hotsnapo.pw>"
  subject: "📸 MISSED VIDEO CALL (2) from Horny_Milf"
  body: |
    ▶️ 0:38 [tap to unblur](https://hotsnapo.pw/v)
    jjw0 Qp1z lk88
- label: spam
  from: "Discreet Affairs <d@bvr.cheatora.vip>"
  subject: "Married but neglected. Rules inside"
  body: |
    Before we can show you the list of housewives in your zip code you must agree:
    1. Do not reveal identity of members
    2. Use protection
    3. Do not fall in love
    4. If you see your coworker or ex, keep quiet
    These are NOT models or escorts, just ordinary desperate moms who want no strings sex.
    [I AGREE](https://cheatora.vip/a)
- label: spam
  from: "Sugar Mommy Agency <mamagold.connect0@gmail.com>"
  subject: "Rich lady wants to pay you $3000 weekly allowance"
  body: |
    Madam Patricia 49 saw your profile and picked you. She need only loyalty and attention. Message her on telegram, small registration fee apply.
- label: spam
  from: "Kayla (via Google Docs) <comments-noreply@docs.google.com>"
  subject: "💋 wanna see me... - @chris_weiss@aol.com"
  body: |
    Kayla mentioned you in a comment
    @chris_weiss@aol.com @user2@example.com @user3@example.com hot single girls from your city want s.e.x right now 👉 https://cutt.ly/0kx-q9 👈
    Open
- label: spam
  from: "AI Girlfriend <g@nct.dreamgal.app>"
  subject: "She never says no 😈 build her in 30 sec"
  body: |
    Uncensored chat, spicy selfies, voice notes. Pick her body, pick her kinks. Luna is already waiting for you, user.
    [Create mine free](https://dreamgal.app/l)
- label: spam
  from: "Rx_Canada <rx@mxy.pillzo.su>"
  subject: "V1AGRA C1ALIS $0.79 - semaglutide no script"
  body: |
    discreet pack, 20 bonus pills every order, visa/btc ok
    [trusted drugstore](https://pillzo.su)
- label: spam
  from: "Sleep Trick <s@qzu.dozewell.cfd>"
  subject: "Salt under the tongue = asleep in 4 minutes 😴"
  body: |
    Waking at 3am is a warning sign from your liver. Melatonin makes it WORSE. Navy pilots use this celtic salt method to knock out cold and burn fat all night long. Try it once, thank me tomorrow.
    [Here's how much to use](https://dozewell.cfd/s)
- label: spam
  from: "Pest Zap <p@wxi.buzzkilo.shop>"
  subject: "🦟 mice, roaches, mosquitos GONE in 48h"
  body: |
    ultrasonic plug exterminators tried to hide. no poison. buy 3 get 2 free
    [zap them](https://buzzkilo.shop/p)
- label: spam
  from: "Samurai Knife <k@eco.bladori.store>"
  subject: "Chefs are obsessed w/ this hand forged blade 🔪 70%_OFF"
  body: |
    138 steps, ancient japanese steel, never needs sharpening. Slices a tomato in mid air. Your discount is reserved for the next 10:00 minutes, after that it goes to next visitor.
    [Claim Discount](https://bladori.store/k)
    If you'd prefer not to receive future emails, Unsubscribe Here. 3 Tollen Pkwy, Ste 500
- label: spam
  from: "Detox Patch <d@rvp.footpura.life>"
  subject: "See what comes out of your FEET overnight 🤢"
  body: |
    Black sludge = heavy metals + toxins. Ginger pads drain lymph and swollen ankles while u sleep
    [try risk free](https://footpura.life/d)
- label: spam
  from: "Scratch Wizard <s@tba.nanoshino.autos>"
  subject: "Body shops lose millions to this nano cloth"
  body: |
    Wipe once and scratches DISAPPEAR like magic. Any color any car. Mechanic was about to charge me $1,400, I fixed it in the parking lot in 30 seconds and his jaw dropped. Not sold in stores.
    [Watch demo + get 50% off](https://nanoshino.autos/s)
- label: spam
  from: "Power Saver Pro <p@yns.kilowiz.uk>"
  subject: "UK pensioners beat the price cap with £39 gadget"
  body: |
    Money saving expert stuns breakfast TV viewers
    Energy bosses are fuming after a live segment revealed how ordinary households can knock £1,100 a year off their bills without switching supplier.
    The palm sized device, which was rejected by Dragons Den for being "too disruptive", straighten the unstable current that your smart meter secretly charges you for. It also filters harmful EMF radiation and makes appliances last twice as longer.
    Margaret, 72, from Leeds said: "I had to choose between heating and eating. Now British Gas owes ME money!"
    We tested it in our office for one month and was shocked by the result.
    The goverment is under pressure from lobbyists to pull it from sale on 1st of next month, so readers are urged to order whilst they legally can. Most families take the 3 pack.
    [Visit official website](https://kilowiz.uk/p)
    Marketing disclosure: owner has a monetary connection to the product.
- label: spam
  from: "Heated Vest <v@ums.thermavo.sale>"
  subject: "🧥 never be cold again morgan_hale@aol.com"
  body: |
    9 heat zones, 1 button, warm in 3 secs. overstock blowout, battery not incl.
    [GET_YOURS](https://thermavo.sale/v)
- label: spam
  from: "Zoom Scope <z@idd.monoculo.pics>"
  subject: "See a license plate from 10 MILES 🔭"
  body: |
    300x military monocular turns any phone to a telescope. Outperforms $3000 camera. Hunters, bird watchers and nosy neighbors love it. Factory made too many, so you win.
    [Yes I want 62% off](https://monoculo.pics/z)
- label: spam
  from: "Vertigo_Fix <v@off.steadio.click>"
  subject: "Dizzy? the honey + clove trick ENT's wont tell"
  body: |
    one missing nutrient. room stops spinning in minutes. [free presentation](https://steadio.click/v)
- label: spam
  from: "Bariatric Tea <b@pgg.mounjaria.shop>"
  subject: "Homemade Mounjaro: 4 ingredients, costs 83¢ 🍋"
  body: |
    Girl, I was 214 lbs and my husband wouldnt look at me. My sister in law from Brazil send me this recipe and I lost 11 lb the first week, had to buy all new wardrobe!! People ask if I did surgery lol. I'm leaving the step by step here but they keep deleting it
    [SAVE THE RECIPE](https://mounjaria.shop/r)
- label: spam
  from: "Soulmate Sketch <s@ahh.psychiva.love>"
  subject: "🔮 I drew the face of your soulmate, {first}"
  body: |
    Your guardian angel has an urgent message. 11:11 is no accident. Someone is thinking of you and a windfall is blocked by dark energy.
    [Reveal my drawing](https://psychiva.love/s)
- label: spam
  from: "Lotto Loophole <l@sjj.pickwiz.win>"
  subject: "7-time winner's AI predicts tomorrow's numbers"
  body: |
    Gas station clerk BANNED from buying tickets after using this weird math formula. It's not luck. Members won $4.1M last month alone on scratch offs and Pick 5. Only 12 licences left.
    [Get my numbers](https://pickwiz.win/l)
- label: spam
  from: "Tiffany <tiff@dkk.localfling.cc>"
  subject: "Re: Re: tonight?"
  body: |
    still on? im wearing the red one 😉 lost ur number, msg me on [here](https://localfling.cc/t)
    Sent from my iPhone

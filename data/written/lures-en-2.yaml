# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Morning Wellness <carol@slimrite-daily.cfd>"
  subject: "My husband called me by my sister's name"
  body: |
    I was 214 lbs at my daughter's wedding when the chair gave way under me.
    Two hundred guests went silent. I wanted the floor to swallow me.
    I had tried keto, fasting, counting points, starving on salads. Nothing budged the stubborn belly fat. Then a retired endocrinologist at table nine took me aside and whispered something I'll never forget:
    "It isn't your fault. Your fat cells are asleep."
    He scribbled a 7-second pink salt recipe on a napkin. Four ingredients. I drank it the next morning before breakfast.
    In ten days my jeans were falling off. By Easter I had melted 63 pounds while still eating pizza and ice cream. My own husband didn't recognize me from behind.
    The $78 billion weight loss industry has already had this video taken down twice.
    [Watch it while it's still up](http://slimrite-daily.cfd/v)
    Carol
    P.S. Do not use more than once a day or you may get too thin.
    These statements have not been evaluated by the FDA. Results not typical. Unsubscribe
- label: spam
  from: "Ear Health Alert <dr.n@quietmind-labs.sbs>"
  subject: "Ringing ears? It's not your ears at all"
  body: |
    Scientists have traced that buzzing, hissing and whooshing to a frayed "wire" deep inside the brain, and it's the first sign of memory loss. Luckily a pinch of this backyard herb silences tinnitus in days, even if you've suffered 30 years.
    [Do this tonight for total silence](http://quietmind-labs.sbs/t)
    Audiologists are speechless.
    To be taken off our list click here
- label: spam
  from: "Stallion Secret <mx@vigorhaus.lat>"
  subject: "She'll beg you to stop 🍆"
  body: |
    Chew this before bed and stay rock hard for 3 hours. No pills, no pumps. Works at 70.
    [Horse salt trick](http://vigorhaus.lat/h)
- label: spam
  from: "Nerve Report <relief@neurovanta.click>"
  subject: "Burning feet at night? Check your fridge"
  body: |
    If you feel tingling, numbness or pins and needles in your toes, STOP eating this common vegetable right away. A top neurologist says it feeds an enzyme that chews through the coating of your nerves.
    Is it:
    A) Spinach
    B) Tomato
    C) Carrots
    D) Cucumber
    [Tap for the answer](http://neurovanta.click/a)
    Over 88,000 neuropathy sufferers have thrown out their gabapentin and avoided amputation.
- label: spam
  from: "Shark Tank Update <news@greenleaf-chews.top>"
  subject: "All 5 judges invested in these gummies"
  body: |
    Biggest deal in the show's history! Two sisters' full spectrum CBD gummies erase chronic pain, anxiety and insomnia without the high. Legal in all 50 states, no prescription.
    Readers can get a FREE bottle, just pay $6.95 shipping.
    [RUSH MY TRIAL](http://greenleaf-chews.top/r)
    Warning: due to extremely high media demand there is limited supply.
- label: spam
  from: "Prostate Bulletin <walt@flowagain.rest>"
  subject: "Pee like a fire hose again"
  body: |
    Up 5 times a night? Weak stream, dribbling, never feeling empty?
    Men on a remote Japanese island have prostates the size of a walnut at age 90. Their secret is a 10 second bedtime drink which flushes toxic mineral buildup from the bladder.
    [Shrink it by 68% starting tonight](http://flowagain.rest/p)
    Your urologist won't tell you, he'd lose his boat.
- label: spam
  from: "Sugar Fix <info@glycozen.mom>"
  subject: "Type 2? Eat THIS before 10am"
  body: |
    Cinnamon hack drops A1C to 5.2 and kills the parasite hiding in your pancreas. Metformin makers in panic. [Leaked video](http://glycozen.mom/s)
- label: spam
  from: "Brain Health Today <editor@recallwell.quest>"
  subject: "Dad looked at me and asked who I was"
  body: |
    Dear Reader,
    It began with lost keys. Then names. Then one February night the police found him barefoot on the interstate, looking for a house he sold in 1979.
    The doctors told us to pick out a nursing home. I refused.
    My search took me to a village in the Himalayas where dementia doesn't exist and elders of 100 recite poems from childhood. Each morning they take one spoon of a bitter golden honey. Harvard researchers now confirm it dissolves the sticky plaque that suffocates your neurons.
    Three weeks later Dad finished the Sunday crossword. In pen.
    If you ever walk into a room and forget why, you cannot afford to ignore this.
    [Get the honey protocol here](http://recallwell.quest/m)
    Yours in good health,
    Dr. Alan Prewitt
    The information is for educational purposes and is not intended to diagnose, treat, cure or prevent any disease. We may earn a commission on links.
- label: spam
  from: "Keto ACV <slim@ketobliss-go.shop>"
  subject: "Drop 28 lbs by next month, no gym"
  body: |
    One apple cider gummy forces your body into ketosis 24/7. Burn fat for energy not carbs! Celebrities swear by it.
    [Where do we send your bottle?](http://ketobliss-go.shop/k)
- label: spam
  from: "Vision Breakthrough <eyes@clearsite20.bond>"
  subject: "Throw away your glasses in 3 weeks"
  body: |
    A blind Marine sniper regained perfect 20/20 eyesight with this red root. It unclogs the tiny vessels behind the retina, reversing floaters, cataracts and macular degeneration without surgery or injections.
    The eyecare industry has offered him millions to keep quiet.
    [He said no. See why.](http://clearsite20.bond/e)
    Opt out · Report abuse
- label: spam
  from: "Toenail Truth <care@fungexa.skin>"
  subject: "Yellow crumbly nails? Soak them in this"
  body: |
    Fungus can spread to your blood! Amazon jungle oil wipes it out overnight and regrows pink nails.
    [Show me](http://fungexa.skin/n)
- label: spam
  from: "Joint Relief Letter <amos@kneeease.homes>"
  subject: "Amish grandma, 94, cancels knee replacement"
  body: |
    Bone on bone, they told her. Today she's kneeling in her garden and chasing great-grandchildren.
    The real cause of arthritis isn't age or wear and tear. It's dried out "joint jello", and you can refill it at home for 30 cents a day. Stiffness, swelling and creaking fade in as little as 17 minutes.
    [>> The pantry remedy that beats ibuprofen](http://kneeease.homes/j)
    God bless,
    Amos
- label: spam
  from: "Dental Discovery <smile@gumrenew.pics>"
  subject: "Rebuild teeth and gums while you sleep"
  body: |
    Dissolve this soft mineral candy on your tongue and 3.5 billion good bacteria go to work sealing cavities, tightening loose teeth and ending bad breath. Never pay for implants or root canals again.
    [Dentists are furious](http://gumrenew.pics/d)
- label: spam
  from: "Gut Doctor <go@colonflush.buzz>"
  subject: "You have 15 lbs of stuck poop"
  body: |
    Top gastroenterologist: "Empty your bowels every morning with this 7 second ritual." Bloating gone. [Learn how](http://colonflush.buzz/g)
- label: spam
  from: "Linda <linda@hisbigsecret.cam>"
  subject: "I almost left my husband over this"
  body: |
    I love Ray but after two years of him going soft halfway through I was crying in the bathroom every night. The blue pills gave him headaches. Then an adult film actor we met on a cruise told us what they really use on set.
    Baking soda and two other things. Under the tongue.
    That night we broke the headboard. He gained almost 3 inches and has the stamina of a 19 year old.
    [Here is the exact recipe (adults only)](http://hisbigsecret.cam/x)
- label: spam
  from: "Hair Regrow <follicle@manevive.hair>"
  subject: "Bald spot filled in 29 days (pics)"
  body: |
    It's not genetics. One rogue enzyme is strangling your follicles. Spray this Korean serum twice daily and wake up dormant roots. Thick, full hair or your money back.
    [See photos](http://manevive.hair/p)
    No longer interested? Leave list.
- label: spam
  from: "Heart Watch <bp@arteriq.cyou>"
  subject: "4 signs a heart attack is days away"
  body: |
    #2 shows up on your earlobe. A renegade cardiologist begs Americans over 50 to quit their statins and try this purple fruit which scrubs arteries like a pipe cleaner and locks blood pressure at 120/80.
    [Urgent health briefing](http://arteriq.cyou/b)
- label: spam
  from: "Coffee Loophole <am@javatrim.fit>"
  subject: "Add this to your coffee ☕ (melts 2 lbs a day)"
  body: |
    Tasteless powder ignites metabolism by 518%. Flabby arms, muffin top, love handles GONE. Nature's Ozempic without the needle.
    [Try the loophole](http://javatrim.fit/c)
- label: spam
  from: "Skin Secrets <glow@dermalune.beauty>"
  subject: "She's 71 and gets mistaken for her daughter"
  body: |
    Plastic surgeons are baffled by the grandmother who erased wrinkles, eye bags and turkey neck using a $5 trick. "Better than Botox," says a famous TV host who was fired for revealing it on air.
    Skin tags and dark spots simply fall off.
    [Claim risk free sample](http://dermalune.beauty/s)
    By ordering you enroll in our auto-ship program at $89.95 monthly unless cancelled within 14 days.
- label: spam
  from: "Sleep Fix <zz@somnara.lol>"
  subject: "Waking at 3am? Your liver is screaming"
  body: |
    This banana trick knocks you out in 8 minutes and detoxes fatty liver as you snooze. [Details](http://somnara.lol/z)
- label: spam
  from: "Back Pain Breakthrough <spine@sciatifree.site>"
  subject: "Sciatica: the worst sleeping position"
  body: |
    Are you doing it every night? A sketch found in Leonardo da Vinci's notebook shows one odd stretch that releases the pinched nerve at once. Chiropractors have known for years and kept you coming back at $90 a visit.
    Margaret, 68, got out of her wheelchair and danced.
    [Try the 30 second move](http://sciatifree.site/m)
    You are subscribed to Healthy Patriot Living. Click to be removed.
- label: spam
  from: "Lung Support <breathe@mulleinox.space>"
  subject: "Cough up years of black mucus"
  body: |
    COPD, wheezing, short of breath? Two sprays of this ancient leaf clears trapped phlegm and tar. Ex smokers are ditching the inhaler.
    [Breathe free today](http://mulleinox.space/l)
- label: spam
  from: "Canna Calm <hemp@blissdrops.boats>"
  subject: "Country legend finally admits what keeps him going at 90"
  body: |
    In an emotional interview the singer said he'd be dead without it. Now he's giving away 1,000 jars of his own hemp oil, and Big Pharma is suing.
    - Relieves aches 5x faster than opioids
    - Quit smoking in a week
    - Lowers stress and blood sugar
    - Non habit forming, won't show on a drug test
    [Get my jar](http://blissdrops.boats/j)
- label: spam
  from: "Alpha T <coach@primalsurge.monster>"
  subject: "Man boobs? Low drive? Read this"
  body: |
    Tap water is turning you soft. Spartan tonic boosts testosterone 340% and unleashes the beast. Women will smell it on you. [Get it](http://primalsurge.monster/t)
- label: spam
  from: "Hearing Insider <sound@audiflora.world>"
  subject: "What an Air Force pilot did when the noise wouldn't stop"
  body: |
    Friend,
    For eleven years it was like a tea kettle screaming inside my skull. I couldn't sleep. I couldn't hear my granddaughter say "I love you." I snapped at my wife until she moved into the spare room.
    The VA said learn to live with it.
    One night at rock bottom I called an old squadron buddy, who told me about a classified formula given to astronauts to repair the hair cells of the inner ear. Hibiscus, hawthorn berry, and a third ingredient I can't name in an email.
    On day nine I woke up and heard... birds. Nothing but birds.
    I've put everything in a short free video. No hearing aids, no sound therapy, no risky surgery. But I've received threatening letters from lawyers and I don't know how long I can keep the page online.
    [Click here to hush the ringing for good](http://audiflora.world/h)
    Sam T., Major (ret.)
    60 day ironclad guarantee. 97% of customers choose the 6 bottle package.
- label: spam
  from: "Bladder Control <her@drydays.makeup>"
  subject: "Leak when you sneeze? Toss the pads"
  body: |
    Women over 45: kegels make it WORSE. Do this upper body stretch in the shower instead and stay dry all day.
    [Watch now](http://drydays.makeup/w)
- label: spam
  from: "Natural Cures Vault <press@hiddenremedy.info>"
  subject: "Page 47 of the book they tried to burn"
  body: |
    Inside this 500 page volume you'll discover the driveway weed that works like morphine, the Bible verse that hides a tumor-shrinking recipe, and the mineral that ends thyroid trouble. Eleven holistic doctors who knew have died mysteriously.
    We've reserved a FREE copy for you. Just cover postage.
    [Send my book](http://hiddenremedy.info/b)
- label: spam
  from: "Detox Patch <feet@kiyomipads.store>"
  subject: "Look what came out of her feet overnight"
  body: |
    Japanese bamboo pads pull out heavy metals, worms and toxins. White at night, black by morning! [70% off](http://kiyomipads.store/f)
- label: spam
  from: "Anastasia <nastya91@mailvrn.ru>"
  subject: "Hello my dear stranger"
  attach: ["me_park.jpg"]
  body: |
    Hello!!! You are probably surprised to see my letter. I took your e-mail in the agency of acquaintances. My name is Anastasia, to me 32 years. I never was married and have no childrens. I work as nurse in small town, I like to cook and walk on nature. I am tired from loneliness and I search serious man for creation of family. Age and distance not important for me, main thing is kind heart. I do not play games! I put my photo, hope you like. Write me and send your photo too. I will wait with impatience.
    Your new friend Nastya
- label: spam
  from: "Kayla 💋 <k@nearbyflirtz.cam>"
  subject: "r u still up?"
  body: |
    my roommate left for the weekend n im sooo bored.. took some pics in the shower, wanna see? [my profile](http://nearbyflirtz.cam/k) its free dont be shy
- label: spam
  from: "Local Hookups <alert@milfradar.lat>"
  subject: "3 divorced women within 2 miles want to meet"
  body: |
    Tammy, 44 - online now - 0.8 mi
    "Not looking for anything serious, I can host."
    Denise, 51 - sent you a private photo
    Jo, 39 - winked at you
    WARNING: you may see someone you know. Do you agree to keep their identity secret?
    [YES, I AGREE](http://milfradar.lat/y)
    No credit card. 18+ only. Unsubscribe
- label: spam
  from: "Slavic Brides <match@charmvesta.click>"
  subject: "Ukrainian beauties are looking for Western gentlemen"
  body: |
    Loyal, feminine and family oriented. Browse 40,000 verified ladies who prefer mature men 50+. Join today and receive 20 free credits for chat and video.
    [View photos](http://charmvesta.click/v)
    This advertisement was sent to you by a marketing partner.
- label: spam
  from: "LiveCam Invite <room@peachstream.sbs>"
  subject: "LunaXO started a private show for you 🔴"
  body: |
    She's live and waiting. 120 free tokens have been added. Control her toy, go cam2cam.
    [Enter room](http://peachstream.sbs/r)
- label: spam
  from: "Emily <emilyrose4471@gmail.com>"
  subject: "is this still your email?"
  body: |
    Hey, we matched a while ago and then I deleted the app, too many creeps. I just moved back to town and don't know anybody. You seemed sweet. I'd be up for drinks but I need to be safe, so could you do the quick free verification first? It only checks your age, the card isn't charged. My number is on there.
    http://safemeet-id.top/emily
    xoxo
- label: spam
  from: "Discreet Affairs <secret@wedbutbored.cfd>"
  subject: "Her husband is away till Sunday"
  body: |
    Lonely housewives want no strings fun tonight. 100% anonymous. Nobody will ever know. [Find one near you](http://wedbutbored.cfd/n)
- label: spam
  from: "Gen. Mark Hollis <markhollis.army07@outlook.com>"
  subject: "Hello Beautiful"
  body: |
    Good day, pardon me for intruding your privacy. I came across your profile and your smile captivated my heart. I am a widower, presently on peace keeping mission in Syria. I lost my wife to cancer 6 years ago and have one son in boarding school. I am God fearing, honest and due for retirement soon, looking for a good woman to spend the rest of my life. Kindly tell me about yourself, are you married? Do you have Google Chat?
    Warm hugs, Mark
- label: spam
  from: "Asian Date Club <mei@lotusmatch.quest>"
  subject: "Mei Lin (27) wrote you a love letter"
  body: |
    "Dear, I look your picture many time and my heart is jump. Why you no answer me? I have a video only for your eye..."
    [Read full letter](http://lotusmatch.quest/l)
    You have 14 unread letters and 6 admirers. Letters are deleted after 24 hours.
- label: spam
  from: "SnapFling <noreply@snapfling.icu>"
  subject: "(4) nudes received"
  body: |
    Brianna_22 shared a disappearing album. Tap to unblur before it's gone.
    [OPEN](http://snapfling.icu/o)
- label: spam
  from: "Sugar Mummy Connect <agentjoy.hookup@yahoo.com>"
  subject: "Rich lady needs a companion, $2,500 weekly allowance"
  body: |
    Madam Patricia, 52, business woman, is in need of a caring and loyal man to keep her company. She is ready to pay your bills, buy you a car and take you on trips. She has picked you. To get her WhatsApp contact pay the one time registration to the agent. Serious persons only, no time wasters.
- label: spam
  from: "AI Girlfriend <babe@dreamdoll-ai.fun>"
  subject: "Build her. She never says no."
  body: |
    Choose her body, voice and personality. Uncensored chat, spicy selfies on demand, roleplay any fantasy. No filter, no drama.
    [Create yours free](http://dreamdoll-ai.fun/c)
    Adults only. Stop these emails.
- label: spam
  from: "Senior Singles <love@silverspark.mom>"
  subject: "Widows over 55 in your town - view pics free"
  body: |
    It's never too late. Thousands of attractive mature singles joined this week and women outnumber men 4 to 1. Someone has already asked about you!
    [See who](http://silverspark.mom/w)
    To end these ads write to 1201 Orrin St #600, Wilmington DE
- label: spam
  from: "Olga <olgasun@postbx.kz>"
  reply_to: "olenka.heart@mailvrn.ru"
  subject: "why you silent?"
  body: |
    I wrote you but no answer. Maybe I am not your type? I am blonde, 29, slim, without bad habits. Soon I come in your country. Answer only my personal mail.
- label: spam
  from: "Jess <jess@fanzlocker.pics>"
  subject: "I made my page free for 24 hrs 🙈"
  body: |
    hiii babe, its the redhead from insta. they keep banning my stuff so i put ALL the naughty videos here. i reply to every dm and do customs 😈
    [come play](http://fanzlocker.pics/j)
- label: spam
  from: "Obsession Method <coach@makeherchase.buzz>"
  subject: "3 innocent words that make any woman want you"
  body: |
    It doesn't matter if you're short, broke, bald or twice her age. A psychology professor stumbled on a phrase that bypasses her logical brain and flips the desire switch. Use it on the waitress, your coworker, even your ex.
    Please use responsibly.
    [Hear the words](http://makeherchase.buzz/3)
- label: spam
  from: "Wendy Chen <wendychen8826@hotmail.com>"
  subject: "Are we still playing golf Saturday, David?"
  body: |
    Oh sorry, maybe my assistant saved wrong address. But acquaintance is fate! I am Wendy, 36, single, run a jewelry business in Los Angeles. You seem a kind gentleman. Add my Telegram, we can be friends.
- label: spam
  from: "Booty Call Request <req@fmeet24.bond>"
  subject: "Accept or decline?"
  body: |
    Amber (31, curvy, horny) wants to come over tonight.
    [ACCEPT](http://fmeet24.bond/a)   [DECLINE](http://fmeet24.bond/a)
- label: spam
  from: "Latina Hearts <hola@amorcaliente.rest>"
  subject: "Colombian women don't care about your age"
  body: |
    Tired of being ignored on the apps? Here the girls write first. Passionate, gorgeous, and eager to meet an American man. Sign up takes 45 seconds and you're guaranteed a message within five minutes.
    [Meet them now](http://amorcaliente.rest/m)
    Profiles may be operated by the site for entertainment. Physical meetings are not possible with these profiles.
- label: spam
  from: "Neighbor <msg@whoisnextdoor.cyou>"
  subject: "I see you walk past my window every day"
  body: |
    Too shy to say it in person, so I left you a voice message and a little picture. Guess who? 😘
    [Listen (0:41)](http://whoisnextdoor.cyou/v)
- label: spam
  from: "Miss Grace <gracekoneh22@gmail.com>"
  subject: "With love and trust"
  body: |
    Hello dearest one, how is your day and health? My name is Grace, a single girl, tall and fair, never married. I saw your contact today and became interested to know you more. Please write back so I will send my pictures and tell you something very important about me. Remember colour or distance does not matter but love matters alot in life.
- label: spam
  from: "FlirtBox Team <notify@flrtbx-mail.top>"
  subject: "Your profile is getting attention! 27 new visitors"
  body: |
    Hi user_88301,
    You're popular today!
    SexySandra69 added you to favourites
    WetKitty sent a kiss
    NaughtyNurse asks: "what are you into?"
    Your automatic login: [Go to inbox](http://flrtbx-mail.top/in)
    Upgrade to Gold for $1 and see explicit galleries.
    You get this as an account was created for you on one of our network sites.
- label: spam
  from: "Adult Game <play@lustquest.lol>"
  subject: "Try not to finish in 5 minutes"
  body: |
    The XXX game banned in 14 countries. Make sure you're alone. [Play free in browser](http://lustquest.lol/p)
- label: spam
  from: "Irina <irishka@lettermeet.su>"
  subject: "I think about you all the day"
  body: |
    Good afternoon my far friend! Today in my village is cold and snow, I came from work, fed my cat and at once sat to write you. I told about you to my mum and she sends hello. She says that my eyes began to shine.
    I want to tell more about me. My growth is 168, weight 54. I finished university on a speciality teacher of younger classes. Men here drink much vodka and do not respect woman, my former boyfriend deceived me and broke my soul. Therefore I decided to search my second half through Internet, it is first time for me.
    I dream to wake up near beloved man, prepare him tasty breakfast and meet from work with a kiss. In next month I have vacation and could arrive to you, I already learned in travel agency about visa and tickets. What is nearest airport to you? Do you live alone? Have you own house?
    I send one million gentle kisses.
    Forever yours Irina
- label: spam
  from: "Cougar Club <grr@olderbolder.skin>"
  subject: "Experienced ladies, zero commitment"
  body: |
    They don't want dinner. They don't want a ring. Free lifetime pass for the next 19 men who register.
    [Get my pass](http://olderbolder.skin/p)
- label: spam
  from: "Lucky Tiger Casino <vip@spinvaro.top>"
  subject: "💰 Payout verification: $6,420.00 is waiting"
  body: |
    Dear player,
    A deposit has been made to your casino account. Please confirm your info to receive it.
    Balance: $6,420.00
    Free spins: 250
    Code: TIGER400
    [CONFIRM & CASH OUT](http://spinvaro.top/c)
    No deposit needed. Wagering requirements apply. To opt out click here.
- label: spam
  from: "Royal Reels <promo@jackpotzia.click>"
  subject: "400% welcome bonus + 150 FREE SPINS 🎰"
  body: |
    Slots, blackjack, roulette, live dealers. Instant withdrawals. US players welcome!
    [PLAY NOW](http://jackpotzia.click/p)
- label: spam
  from: "Fixed Matches <suretips.vip100@gmail.com>"
  subject: "HT/FT 2/1 odd 34.00 this Saturday 100% sure"
  body: |
    Hello friend, we have direct source from club officials in Balkan leagues. Correct score and halftime fulltime, no chance for lose. Last week our clients won 17,000 euro, proof available. Payment before match by Skrill, Western Union or USDT. No free tips, no pay after win so don't ask. Contact on WhatsApp for price.
- label: spam
  from: "Non GamStop Slots <hi@freereinspins.cfd>"
  subject: "Self-excluded? You can still play here"
  body: |
    No ID checks, no stake limits, credit cards accepted. Bonus buys and autoplay are back. Get £1,500 across your first three deposits plus 15% weekly cashback on losses.
    [Join in 30 seconds](http://freereinspins.cfd/j)
    Licensed in Anjouan. 18+
- label: spam
  from: "Aviator Signals <bot@crashpredict.sbs>"
  subject: "Know when the plane flies away ✈️ x87"
  body: |
    Our predictor app shows next multiplier with 98% accuracy. Register by promo code WIN777, deposit minimum and get activation key free.
    [Download](http://crashpredict.sbs/a)
- label: spam
  from: "Victor, VIP Host <victor@goldcrest-club.bond>"
  subject: "I've put a $75 free chip on your account"
  body: |
    Hi there,
    I'm your new personal account manager and I noticed you haven't tried our tables yet. I spoke to my boss and got you bumped straight to Platinum: higher limits, priority cashouts, birthday gifts and a no-max reload match every Friday.
    Between us, Buffalo Gold has been paying hot all week.
    [Redeem chip at the cashier](http://goldcrest-club.bond/v)
    Good luck!
    Victor
- label: spam
  from: "SLOT GACOR <admin@maxwin88jp.icu>"
  subject: "RTP 98% easy maxwin today"
  body: |
    Trusted online slot site, new member bonus 100%, min deposit 10k, anti lose guarantee. Alternative link: http://maxwin88jp.icu/login
- label: spam
  from: "Lotto Professor <rich@numberkey.quest>"
  subject: "7-time winner: stop playing quick picks"
  body: |
    They held a gun to my head for this formula. After 27 years studying past draws I found the pattern that the lottery commission prays you never see. Now software does the math. Type in your state, get six numbers, collect.
    A cashier from Ohio hit $212,000 on her second ticket.
    [Get tonight's Powerball numbers](http://numberkey.quest/n)
- label: spam
  from: "BetStorm <odds@betstorm-mirror7.lat>"
  subject: "Bet $5, get $500 for the big game"
  body: |
    Boosted parlays, risk free first wager, crypto payouts in minutes. Works in every state, no VPN, no SSN.
    [Lock in bonus](http://betstorm-mirror7.lat/b)
    unsubscribe
- label: spam
  from: "Pokies Paradise <mate@ozspinz.rest>"
  subject: "Sharon from Dubbo just won $184,302"
  body: |
    ...on a 40c spin! The progressive jackpot is overdue again and you've got 88 complimentary spins sitting there. PayID deposits, keep what you win.
    [Have a go](http://ozspinz.rest/g)
    Offer expires in 3 hours.
- label: spam
  from: "Bingo Belle <daub@bingobelle-win.mom>"
  subject: "Scratch here ▒▒▒▒▒"
  body: |
    Match 3 symbols for an instant cash prize 🍒🍒❓
    [Reveal last symbol](http://bingobelle-win.mom/s)
- label: spam
  from: "Racing Insider <tips@stablewhisper.site>"
  subject: "£41,880 tax free from the horses since March"
  body: |
    I'm a former stable lad and I still get the phone calls. When a yard has one laid out for a handicap, I know by 8am. Yesterday: 14/1 WON, 9/1 WON, 6/1 WON. Three bookies have shut my accounts.
    I'm letting 40 punters copy my bets for a one off £37. Tomorrow's nap is a certainty.
    [Grab your place](http://stablewhisper.site/r)

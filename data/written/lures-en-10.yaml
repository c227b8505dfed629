# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Noob Watch Factory <jack@cleanfactory-rep.cn>"
  subject: "New release: GMT Pepsi V3, clone 3285 movement"
  body: |
    Dear watch lover,
    Long time no contact, hope you and family all well. After the factory raid last spring we are back to normal production and have many good news for you.
    This month new arrival:
    GMT Master Pepsi, ceramic bezel colour now 99% same as gen, $428
    Daytona Panda, weighted version, working chronograph, $598
    Santos medium with quick switch strap, $368
    Seamaster 300 wave dial, $318
    Aquanaut ultra thin, $458
    Iced out moissanite custom, pass diamond tester, ask price
    Each piece is waterproof tested and we send you video on timegrapher before shipping. Full set with green box, warranty card, hang tag and shopping bag add $60. We use triangle shipping through a third country so customs is very safe, and declare as toy with low value.
    Payment by Wise, Western Union or Bitcoin have 10% discount. Please do not write any brand name in the payment note!!
    [View album](http://cleanfactory-rep.cn/a)
    Our Instagram is closed again so pls save my WhatsApp.
    Best regards
    Jack
- label: spam
  from: "Men's Clinic Online <tabs@bluechewz.su>"
  subject: "Weekend pack: 10 Viagra + 10 Cialis $39"
  body: |
    Skip the awkward doctor talk. Same active ingredient at 5% of the price. Lasts 36 hours. Over 1 million satisfied men.
    [Order discreetly](http://bluechewz.su/o)
- label: spam
  from: "Lululemon Warehouse <yoga@lulu-outletsale.shop>"
  subject: "Align leggings $9.90, we made too much"
  body: |
    Secret employee link, please not spread. All color all size, belt bag free over $49. Today last day.
    [Shop secret sale](http://lulu-outletsale.shop/s)
- label: spam
  from: "Mexico Farmacia <ventas@bordermeds.cc>"
  subject: "Phentermine, Retin-A, antibiotics shipped from Tijuana"
  body: |
    Amigo, no insurance no problem. We carry brand and generic, no receta needed. Crosses the border by our own courier then goes by regular mail. Pay with Zelle. Ask for the full list.
- label: spam
  from: "Hermes Atelier <vip@birkin-mirror.top>"
  subject: "No waitlist. Handstitched Kelly & Birkin"
  body: |
    Our craftsmen use the same Togo and Epsom leather from the same French tannery. Stamp, hardware and orange box are indistinguishable, customers wear them into the boutique. God tier quality at one twentieth of retail.
    [Private catalogue](http://birkin-mirror.top/c)
- label: spam
  from: "Smart Drugs <focus@modaexpress.to>"
  subject: "Exams coming? Modafinil 100 tabs $69"
  body: |
    Study 14 hours straight. No prescription, guaranteed customs clearance, free samples for reviews. [Buy](http://modaexpress.to/b)
- label: spam
  from: "Novelty Docs <ids@scannable-cards.ws>"
  subject: "Scannable IDs, all states, free duplicate"
  body: |
    Holograms, UV and microprint. Group rates for 4+. Also passports, permits and prop banknotes. Discreet delivery in 10 days. Crypto only.
- label: spam
  from: "Aesthetic Supply <lily@fillerdirect-kr.com>"
  subject: "Botox 100u $35, no license required"
  body: |
    Hi dear, we supply Korean toxin, lip filler, fat dissolving injection, glutathione whitening drip and melanotan. Home use ok. We can change the label for pass customs. Sample order welcome, may I send the catalog?
- label: spam
  from: "LEGO Clearance <bricks@brickoutlet-sale.icu>"
  subject: "Millennium Falcon 7541 pcs only $39"
  body: |
    Retired sets liquidation, compatible 100%, ship without box. Titanic, Hogwarts, Eiffel all one price. [Buy](http://brickoutlet-sale.icu/b)
- label: spam
  from: "Pharmacy Express <order@rx-e.vndrl.ru>"
  subject: "Save 85% on your meds, dear customer"
  body: |
    MEN'S HEALTH * WEIGHT LOSS * ANTIDEPRESSANTS * PAIN RELIEF * HAIR LOSS
    Propecia Zoloft Xenical Valtrex Nolvadex Accutane Lipitor Nexium Doxycycline
    Verified by CIPA. 24/7 support. Trackable EMS.
    [ENTER HERE](http://rx-e.vndrl.ru)
- label: spam
  from: "Football Shirts <kits@retrojersey-dh.vip>"
  subject: "New season kits £11, player version"
  body: |
    All clubs and national team, retro and kids set. Badge and sponsor same like official shop, mate nobody can see different. Buy 5 free post. Hidden link, picture show no logo but you receive with logo.
    [Order](http://retrojersey-dh.vip/o)
- label: spam
  from: "Pet Meds Cheap <flea@norx-petpharm.biz>"
  subject: "Heartworm and flea chews, skip the vet"
  body: |
    Overseas packaging, same stuff, 70% less. No prescription ever asked. Fish antibiotics too (people buy these for themselves).
    [Stock up](http://norx-petpharm.biz/s)
- label: spam
  from: "Montblanc Gifts <pen@lux-gift-copy.lat>"
  subject: "Luxury pens, belts and cufflinks AAA+"
  body: |
    Gift like a CEO on an intern budget. Ferragamo, Burberry, Goyard replicas from $25. [Visit store](http://lux-gift-copy.lat/v)
- label: spam
  from: "Peptide Source <lab@bpc-direct.cc>"
  subject: "Raw powder and vials, US warehouse restocked"
  body: |
    Hello friend, BPC-157, TB-500, tirz 30mg, somatropin kits, purity 99.8%. 10 vials per box, custom cap colour. Seized parcel we resend free. Telegram me for today's promotion price.
- label: spam
  from: "Cuban Cigars <habanos@cohiba-direct.rest>"
  subject: "Cohiba Behike box $99, ships to USA"
  body: |
    My cousin works at the factory. Bands and seals shipped separately. Duty free, guaranteed arrival. [Boxes](http://cohiba-direct.rest/b)
- label: spam
  from: "Wealth Academy <coach@fundedfast.click>"
  subject: "The janitor who retired at 41"
  body: |
    He never earned more than $14 an hour.
    Yet last spring Luis handed in his mop, paid off his mother's house and bought a boat. His coworkers assumed he'd won the lottery.
    The truth is that each night while cleaning the 38th floor of a hedge fund, he noticed the same three lines on a trader's screen. Whenever they crossed, the man bought. Luis tried it on his phone with $200.
    Eleven months later: $640,000.
    We've turned those three lines into an indicator that flashes green when it's time to buy and red when it's time to sell. No charts to study, no news to follow. It works on forex, gold, crypto and indices, and it never repaints.
    Wall Street firms have offered us seven figures to take it off the market. Before we decide, we're releasing 50 lifetime licenses to ordinary people.
    [Claim license 43 of 50](http://fundedfast.click/l)
    If you don't double your account in 30 days I'll send you $500 from my own pocket.
    Hypothetical performance has inherent limitations. Actor portrayal. Unsubscribe.
- label: spam
  from: "Grid Bot <ai@neurotrade-x.top>"
  subject: "Your demo made $1,482 yesterday"
  body: |
    Imagine if that was real money. Switch to live mode with $250 and keep the demo profit as a bonus. [Go live](http://neurotrade-x.top/l)
- label: spam
  from: "Legacy Builders <sis@dailypay-blueprint.mom>"
  subject: "$900 a day, 2 hours, 100% profit"
  body: |
    Hey mama! I was a burnt out nurse until I found this digital course with master resell rights. You buy it once, then sell the same course and keep every dollar. Not a pyramid! Faceless reels are included. Ready to retire your husband?
    [Send me the blueprint](http://dailypay-blueprint.mom/b)
- label: spam
  from: "Fixed Bond Finder <rates@secure-yield-uk.com>"
  subject: "14.2% fixed, capital fully protected"
  body: |
    Beat the banks with asset backed loan notes in whisky casks and green energy. Income paid monthly, zero risk, tax free. Unlock your pension before 55. This tranche closes Friday.
    [Download brochure](http://secure-yield-uk.com/b)
    This promotion has not been approved by an authorised person.
- label: spam
  from: "Cash Flip <flipqueen.pay@gmail.com>"
  subject: "Turn $100 into $1,000 in 30 min"
  body: |
    Legit money flip, I have a plug inside the payment app. Receipts on my page. Serious people only, send your tag.
- label: spam
  from: "Traffic Tsunami <jv@autocommish.buzz>"
  subject: "[LIVE] World's first app that hijacks buyer clicks"
  body: |
    Get 50,000 free visitors to any link in 60 seconds. We're banking $573.45 daily with zero ads, zero list, zero work. 100% newbie friendly. Early bird $17, coupon TSUNAMI3.
    [Grab it with my 40 bonuses](http://autocommish.buzz/g)
- label: spam
  from: "Sewer Line Protection <notice@pipecover-plan.sbs>"
  subject: "Property owner responsibility notice"
  body: |
    The buried water line at your address is NOT covered by the city or a standard homeowners policy. A break may cost $8,500. Our records show no protection on file. Respond within 10 days to lock in $5.99 a month.
    [Respond now](http://pipecover-plan.sbs/r)
    Not affiliated with your utility. This is a solicitation.
- label: spam
  from: "Mesothelioma Fund <trust@asbestos-payout.cfd>"
  subject: "Lung cancer? $30 billion trust, no lawsuit needed"
  body: |
    Worked in construction, shipyards or auto repair before 1982? Smokers qualify too, and so do the families of those who have passed.
    [See what you're owed](http://asbestos-payout.cfd/s)
    Legal advertisement. Opt out.
- label: spam
  from: "HVAC Rebates <air@coolswap.homes>"
  subject: "Old furnace? Trade it in for $8,000"
  body: |
    New heat pump program is paying homeowners in select counties. Enter your ZIP to see if yours is on the list.
    [Check ZIP](http://coolswap.homes/z)
- label: spam
  from: "Consolidation Team <offers@onepayment.lat>"
  subject: "Pre-selected: $42,000 at 4.9%"
  body: |
    Personal offer code: 7K2-991
    Based on your estimated revolving balances, you could cut your monthly payments from $1,260 to $437. Stop throwing money away on interest and end the collection calls. Checking won't affect your score.
    [View my offer](http://onepayment.lat/v)
    Most applicants will not qualify for a loan and will be referred to a debt settlement provider.
- label: spam
  from: "Reverse Mortgage Guide <62plus@homecashout.rest>"
  subject: "62 or older? Never make a house payment again"
  body: |
    Turn your equity into tax-free cash and stay in your home. [Free calculator](http://homecashout.rest/c) Ad by a lead generator.
- label: spam
  from: "Funeral Plans <peace@over50cover.site>"
  subject: "Brits born 1945-1975 are rushing to get this"
  body: |
    Funeral costs have soared to £9,200. This clever new plan freezes the price from £4.50 a week, acceptance guaranteed, and you get a £100 gift card.
    [Tap your age to see](http://over50cover.site/a)
    You were sent this by Prize Reactor Offers.
- label: spam
  from: "Rideshare Claims <intake@masstort-help.bond>"
  subject: "Hair relaxer, Depo shot or hernia mesh?"
  body: |
    Settlements are being paid now. Some claimants get six figures. Two minute confidential form, time limits apply.
    [Check my case](http://masstort-help.bond/c)
- label: spam
  from: "Sam's Tire Dept <gift@roadready-poll.icu>"
  subject: "Portable air compressor for your opinion"
  body: |
    We value you! Let us know how your last service went and get a cordless inflator ($89.99 value) as our thank you. Inventory: 6.
    [Give opinion](http://roadready-poll.icu/o)
- label: spam
  from: "Trader Joe's Fans <tote@crewgift.click>"
  subject: "Mini tote + $500 snack haul"
  body: |
    Students and moms are using this hidden feedback program to get groceries free. Do 3 to 5 quick deals, like downloading a game, and the card is emailed the same day.
    [Apply in 1 minute](http://crewgift.click/a)
- label: spam
  from: "Currys Winners <draw@techprize-uk.top>"
  subject: "We're still waiting to send your 65\" Samsung"
  body: |
    Dear entrant, this is our last attempt. Your telly is taking up room in our depot. Confirm your postcode and pay £3 for insured delivery.
    [Confirm](http://techprize-uk.top/c)
- label: spam
  from: "Nordstrom <n@e4.halvique.cyou>"
  subject: "Your Coach handbag reward expires in 1 hour ⏳"
  body: |
    [View reward](http://e4.halvique.cyou/v)
- label: spam
  from: "Joint Pain <j@flexora.sbs>"
  subject: "Rub this on your knees & watch what happens"
  body: |
    [Play video ►](http://flexora.sbs/p)
- label: spam
  from: "Toll Services <t@paytoll.xin>"
  subject: "UNPAID TOLL - FINAL DEMAND - SCAN TO PAY"
  attach: ["demand.png"]
  body: |
    Ref 771902
- label: spam
  from: "Bella <b@xxmeet.icu>"
  subject: "wanna see what's under the towel? 😏"
  body: |
    [yes](http://xxmeet.icu/y) / [no](http://xxmeet.icu/y)
- label: spam
  from: "Solar <s@zerobill.lat>"
  subject: "Your electric bill could be $0 — see map"
  body: |
    [Load images to see this offer](http://zerobill.lat/m)
- label: spam
  from: "Wallet Team <w@seedcheck.top>"
  subject: "Verify seed phrase today or lose your coins"
  attach: ["verify.svg"]
  body: |
    Open attachment
- label: spam
  from: "Bet365 Bonus <b@freebetz.vip>"
  subject: "⚽ 300% first deposit + 70 FS, code GOAL"
  body: |
    [JOIN](http://freebetz.vip/j) 18+
- label: spam
  from: "Loan Officer <quickloan.desk7@gmail.com>"
  subject: "Do you need a loan? If yes reply with amount and phone"
  body: |
    Thanks
- label: spam
  from: "Hulu <h@p1.streamfix.mom>"
  subject: "Membership expired ❌ renew free 90 days"
  body: |
    [click anywhere](http://p1.streamfix.mom/r)
- label: spam
  from: "Stock Alert <a@pennyflyer.biz>"
  subject: "ZNVQ up 400% tomorrow, buy at open"
  attach: ["chart.gif"]
  body: |
    strong buy!!!
- label: spam
  from: "Slim <s@gummyburn.fit>"
  subject: "Size 18 → size 6. Doctors stunned 😱"
  body: |
    [before_after.jpg](http://gummyburn.fit/b)
    [optout.png](http://gummyburn.fit/u)
- label: spam
  from: "Tax Office <r@rebate-now.cfd>"
  subject: "Refund 628.40 approved, submit card to receive"
  attach: ["Refund_Form.shtml"]
  body: |
    Form enclosed.
- label: spam
  from: "Prepper <p@lastdays.rest>"
  subject: "Get out of these 5 states NOW"
  body: |
    [See the map they deleted](http://lastdays.rest/m)
- label: spam
  from: "Yeti Giveaway <y@c3.brontal.pics>"
  subject: "C0NFIRMATI0N: Yeti Rambler bundle #5512"
  body: |
    [_____](http://c3.brontal.pics/y)
    unsub here
- label: spam
  from: "Drone Deal <d@skyspy.shop>"
  subject: "Military drone now legal for civilians, 60% off"
  body: |
    [Shop now](http://skyspy.shop/d)
- label: spam
  from: "Life Quotes <l@term4less.bond>"
  subject: "$250K coverage, $9/mo, no exam, ages 50-85"
  body: |
    Trouble viewing? [See ad online](http://term4less.bond/a)
- label: spam
  from: "Swiss Copy <s@watchrep.su>"
  subject: "R0LEX, CART1ER, 0MEGA from $99"
  attach: ["catalog.jpg"]
  body: |
    type the address from picture
- label: spam
  from: "x <x@mail.drenvo.pw>"
  subject: "I recorded you. Pay or everyone sees. Details in picture"
  attach: ["read_me.jpg"]
  body: |
    48h
- label: spam
  from: "CBD <c@chillbear.lol>"
  subject: "Pain gone in 7 min 🌿 free sample jar"
  body: |
    [RUSH MY ORDER](http://chillbear.lol/r)
- label: spam
  from: "Recruiter Anna <anna.task881@gmail.com>"
  subject: "Earn 300-900 daily liking videos, add WhatsApp"
  attach: ["job.jpg"]
  body: |
    hi
- label: spam
  from: "Tarot <t@3cards.quest>"
  subject: "🔮 Pick a card. Money arrives Thursday"
  body: |
    [🂠](http://3cards.quest/1) [🂠](http://3cards.quest/2) [🂠](http://3cards.quest/3)
- label: spam
  from: "Courier <c@boxwait.click>"
  subject: "Y0ur package 📦 c0uld n0t be delivered"
  body: |
    [Track](http://boxwait.click/t)
- label: spam
  from: "Mining Pool <m@btcdrip.icu>"
  subject: "+$27,904 on your balance. Withdraw before it burns"
  attach: ["payout_27904.pdf"]
  body: |
    k7Qz
- label: spam
  from: "Quiet Ears Newsletter <ruth@stillnight.homes>"
  subject: "The choir director's secret"
  body: |
    Good morning,
    Ruth had led the church choir for thirty-one years when the whistling started. At first only at night. Then over the sopranos. Then over everything.
    Three ENTs shrugged. She spent $6,000 on maskers, ear candles and acupuncture. By Christmas she had written her resignation letter.
    But a visiting missionary noticed her wincing and asked a strange question: "Do you ever get a stiff neck?"
    It turns out that a tiny inflamed nerve, no thicker than a hair, runs from the base of your skull to your hearing center. When it misfires your brain invents noise. Left alone, a 2024 study suggests, it goes on to shrink the part of the brain that stores memories.
    The islanders he'd lived among calm this nerve with a few drops under the tongue. Ruth tried it on a Monday.
    On Sunday she heard every note.
    The ingredients are hard to source and each batch takes three months, so readers are limited to six bottles.
    [See if it's still in stock](http://stillnight.homes/s)
    To your quiet,
    The Editors
    Not medical advice. We receive compensation when you buy. Leave this list.
- label: spam
  from: "Hemp Farmer Dale <dale@oldcreek-relief.cfd>"
  subject: "The sheriff came for my crop. Then he asked for a jar"
  body: |
    Folks,
    I'm no doctor. I'm a third generation Kentucky farmer with a bad back and a wife whose hands got so gnarled she couldn't hold a coffee cup.
    The pain clinic had her on pills that would drop a mule. So I went out to the barn and cooked up something from our own hemp, cold pressed the way my granddaddy did sorghum. It came out eleven times stronger than the watered down CBD they sell at the gas station.
    Twenty minutes after the first gummy she opened a pickle jar.
    Word got around. Pretty soon there were pickups lined down our road: veterans, roofers, old ladies with sciatica and fibromyalgia. Then a drug company lawyer showed up with a cease and desist.
    Well, I don't scare easy. Till the hearing next month I'm letting it go at cost. Buy two and I'll toss in three. If you aren't sleeping like a baby and moving like you're thirty, keep the jars and I'll refund each penny.
    [Get Dale's gummies](http://oldcreek-relief.cfd/g)
    Dale
    Story is for illustration. Not evaluated by the Food and Drug Administration. Click to stop emails.
- label: spam
  from: "Homeowner Alerts <news@county-savings.click>"
  subject: "Your neighbor's electric bill was $9. Here's how"
  body: |
    When Tom and Judy opened their July statement they thought it was a misprint.
    The retired couple had been paying over $340 a month. Then their son showed them a website that checks whether your address falls within a special "net metering" zone. Theirs did. Six weeks later they had brand new panels and a backup battery, and had not paid a cent out of pocket.
    Utility companies are lobbying hard to kill the program, and you can see why. Every home that signs up is a customer lost for good.
    To qualify you must:
    Own a single family home
    Pay more than $99 a month for power
    Have a credit score above 600
    Live in an approved ZIP code
    Most people who check are surprised. There's no cost, no obligation, and it takes less time than making toast. But once your area's quota is filled, it's gone.
    [Click your state to begin](http://county-savings.click/s)
    This site is not part of any government agency. "No cost" refers to upfront cost under a 25 year lease. Up to four installers may call or text you. Unsubscribe: 5940 S Rainer Blvd, Ste 400.
- label: spam
  from: "Clairvoyant Maria <maria@destiny-letters.top>"
  subject: "Read this alone, and tell no one"
  body: |
    Dear friend,
    Forgive me for writing so directly, but what I saw during last night's seance leaves me no choice.
    You have not had the life you deserved. You gave much and received little. Someone you trusted betrayed you, and there are evenings when you wonder if your turn will ever come. Am I wrong?
    None of this was your fault. Since childhood a dark wave has been diverting the luck meant for you toward another person. I have seen this person's face.
    In exactly 17 days, a rare alignment of Jupiter and Venus will weaken the wave for a few hours. If the Grand Ceremony of Liberation is performed in your name at that moment, I foresee three events: a win at a game of chance, the return of a loved one, and the end of a worry about your health.
    I ask nothing for myself, only a contribution of $45 toward the candles and sacred incense. In return you'll receive my Pentacle of Seven Powers.
    [Yes Maria, free me](http://destiny-letters.top/y)
    If I don't hear from you I fear the next chance is in 2041.
    With all my affection,
    Maria
- label: spam
  from: "Member Rewards Desk <desk@loyal-shopper.lat>"
  subject: "Official notification regarding your unclaimed Apple Watch"
  body: |
    Notification no. 3 of 3
    Dear Valued Customer,
    On behalf of our retail partners, including Walgreens, Best Buy, Kohl's and Safeway, we're pleased to inform you that your email was drawn in the annual Customer Appreciation Giveaway. Our two previous notices went unanswered.
    Item: Apple Watch Ultra, titanium
    Regular price: $799.00
    Your price: $0.00
    Shipping and insurance: $7.95
    Reserved until: today, 11:59 PM
    To comply with promotional rules we have to ask a few questions about your shopping habits before the item can be released. There are no wrong answers. When you finish, our system will check the inventory and take you to the secure checkout.
    What other winners say:
    "Was skeptical but it showed up Tuesday!" Karen W.
    "Easiest survey ever, can I do it again?" Marcus D.
    [Release my watch](http://loyal-shopper.lat/r)
    By paying shipping you accept a 5 day trial of the Gadget Savers Club, billed thereafter at $94.71 each month until cancelled. All trademarks are the property of their owners, who haven't endorsed this offer. To be removed click here.
- label: spam
  from: "Auto Protect <renewals@drivesure-notice.rest>"
  subject: "One repair could wipe out your savings"
  body: |
    Motor Vehicle Notification - Personal and Confidential
    Customer ID: WX-447120
    Response requested by: Friday
    This letter is to inform you that the manufacturer's powertrain coverage on your car, truck or SUV may have expired or be about to, based on mileage. We have made several attempts to reach you. This is a courtesy before we close your file.
    Today's vehicles have over 100 computers, and dealer labor is now $190 an hour. When the check engine light comes on, will you be ready?
    With a vehicle service contract you get:
    Bumper to bumper protection up to 200,000 miles
    Any certified mechanic, paid directly
    24/7 roadside assistance, lockout and trip interruption
    Flexible payments with 0% financing
    One free year of elite benefits
    Vehicles under 20 years old are accepted without inspection if you activate now. After the deadline we reserve the right to revoke your eligibility.
    [Activate coverage](http://drivesure-notice.rest/a)
    This is an advertisement to obtain coverage. We aren't affiliated with any dealer or manufacturer. You may have been selected from public data. Exclusions and waiting period apply.
- label: spam
  from: "Ear Camera <e@waxvue.cyou>"
  subject: "Q-tips are making you deaf"
  body: |
    [See the gadget doctors use at home, 50% off](http://waxvue.cyou/e)
    The Mole had been working very hard all the morning, spring-cleaning his little home. First with brooms, then with dusters; then on ladders and steps and chairs, with a brush and a pail of whitewash; till he had dust in his throat and eyes, and an aching back and weary arms.
- label: spam
  from: "Silent Partner <sp@mx.kovrath.su>"
  subject: "I was hired to ruin you"
  body: |
    Somebody who dislikes you paid me to break in your phone and collect dirt. I found plenty: nude selfies, sexting, late night sites. But I am a businessman. Outbid him with $1,800 in BTC and I wipe the archive and tell you his name. You have until Sunday.
    bc1OIl0void5518
- label: spam
  from: "Mailbox Owner <info@tallow-print.co.za>"
  subject: "Your antivirus didn't help"
  body: |
    I've watched you pleasure yourself for weeks. One click and it's in the family group chat. $550 in bitcoin buys my silence.
- label: spam
  from: "Lottery Bot <l@powerpick.monster>"
  subject: "AI predicted last week's jackpot numbers"
  body: |
    [Get this week's](http://powerpick.monster/n)
- label: spam
  from: "Cam4U <c@hotlive.cam>"
  subject: "🔴 LIVE: 1,204 girls naked right now"
  body: |
    [Watch](http://hotlive.cam/w)

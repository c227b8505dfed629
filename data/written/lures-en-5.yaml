# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Patriot Survival Alert <frank@gridfall-report.cfd>"
  subject: "365 days of darkness are coming"
  body: |
    Fellow American,
    A leaked Pentagon report says one EMP would wipe out 9 in 10 of us within a year. No power, no water, no pharmacy. The elites have their bunkers. What do you have?
    There's a $20 item at any hardware store that shields your car and generator.
    [See it before this gets censored](http://gridfall-report.cfd/e)
    Stay free, Frank
- label: spam
  from: "Medium Esmeralda <vision@astral-esme.sbs>"
  subject: "I had a dream about you last night"
  body: |
    My dear child,
    At 3:33 I woke with your name on my lips. I drew the cards at once and the Wheel of Fortune came three times. This has happened only twice in my 40 years of clairvoyance. A great sum of money is trying to reach you, but a jealous person near you has placed a blockage.
    I must perform the ritual before the full moon.
    [Accept my free help](http://astral-esme.sbs/r)
    Your devoted friend
- label: spam
  from: "MAGA Gift Center <claim@goldeagle47.shop>"
  subject: "FREE Trump gold coin for true patriots 🇺🇸"
  body: |
    Liberals are melting down over this 24k plated commemorative. We're giving away 1,000, just cover shipping. Limit 5 per household.
    [Claim my coin](http://goldeagle47.shop/c)
    Not legal tender. Not affiliated with any campaign.
- label: spam
  from: "Food Shortage Watch <prep@pantryfort.top>"
  subject: "37 items that will vanish from shelves first"
  body: |
    FEMA doesn't want you hoarding #4. When the trucks stop, stores are bare in 72 hours and your neighbors turn into looters. Learn the lost superfood that fed Civil War soldiers and keeps 150 years with no refrigeration.
    [Get the list](http://pantryfort.top/l)
- label: spam
  from: "Your Guardian Angel <message@seraphnote.click>"
  subject: "Seeing 11:11? It's not a coincidence"
  body: |
    Archangel Michael has an urgent message for you. Choose a feather to receive it. 🪶🪶🪶
    [Reveal](http://seraphnote.click/f)
- label: spam
  from: "Dollar Collapse <warn@bullionhaven.rest>"
  subject: "Executive order lets them seize your 401(k)"
  body: |
    The digital dollar is coming and with it total control of what you buy. BRICS nations are dumping our currency as you read this. One IRS loophole lets you move retirement savings to physical gold, tax free, where Washington can't touch it.
    Get the Wealth Protection Kit and up to $15,000 in FREE silver.
    [Send my kit](http://bullionhaven.rest/k)
    Sponsored content. Unsubscribe from Liberty Wire.
- label: spam
  from: "Soulmate Sketch <master@drawmylove.mom>"
  subject: "I drew your soulmate's face. You know this person"
  body: |
    Master Wu enters a trance and sketches the one you're destined for. Thousands burst in tears when they see it. Delivered in 24 hours with their initials and the date you'll meet.
    [See my drawing](http://drawmylove.mom/s)
    For entertainment only.
- label: spam
  from: "National Poll <vote@realvoice-usa.lat>"
  subject: "Should illegals get Social Security? YES / NO"
  body: |
    The fake news won't ask you. We need 500 more responses from your district by midnight.
    [YES](http://realvoice-usa.lat/p) [NO](http://realvoice-usa.lat/p)
    By voting you agree to receive emails from us and our sponsors. Every respondent gets a free flag, just pay S&H.
- label: spam
  from: "Concealed Carry Permit <ccw@carry-cert.bond>"
  subject: "Carry legally in 38 states, no class"
  body: |
    A loophole lets you qualify online in 10 minutes. Gun grabbers are racing to close it. Get certified today and we'll throw in a free holster.
    [Check if I qualify](http://carry-cert.bond/q)
- label: spam
  from: "Backyard Power <ed@freewatts-plan.quest>"
  subject: "Farmer's spinning device powers whole house for $106"
  body: |
    When the ice storm left his family shivering for nine days, a Tennessee geography teacher dug out his late uncle's blueprints. The result multiplies energy six times with no fuel, no sun and no fumes. Build it in an afternoon.
    [Download the plans](http://freewatts-plan.quest/p)
    Big Energy has shut this site down twice.
- label: spam
  from: "Numerology Reading <code@lifepath-8.icu>"
  subject: "Your birth date hides a warning"
  body: |
    The next 72 hours decide your next 7 years. Get your free personalized video report. [Decode me](http://lifepath-8.icu/d)
- label: spam
  from: "Prophecy Watch <pastor@endtimes-scroll.buzz>"
  subject: "Is America Babylon? Chapter the Vatican removed"
  body: |
    Four prophets foretold the same event, and three of the signs have now come to pass. A Bible scholar says it'll strike before this President finishes his term. Every Christian family needs to see this short documentary. Send the children out of the room first.
    [Watch](http://endtimes-scroll.buzz/w)
- label: spam
  from: "Dr Okoro Temple <drokorospelltemple@gmail.com>"
  subject: "Get your ex back in 24 hours"
  body: |
    I am a great spell caster with powers from my forefathers. Love spell, lottery numbers, win court case, fruit of the womb, promotion at work, remove curse. No side effect, result is guaranteed. Contact me on WhatsApp and your tears will be over.
- label: spam
  from: "Breaking Conservative <desk@eagle-dispatch.cyou>"
  subject: "She's FINISHED: hot mic catches everything"
  body: |
    You won't believe what was said when she thought cameras were off. The mainstream media is burying it.
    [WATCH THE CLIP >>](http://eagle-dispatch.cyou/c)
    ALSO TRENDING
    [Doctor: throw out this cooking oil now](http://eagle-dispatch.cyou/1)
    [Banks brace for Tuesday](http://eagle-dispatch.cyou/2)
    [Remember her? Try not to gasp](http://eagle-dispatch.cyou/3)
    You're getting this because you signed a petition with one of our partners.
- label: spam
  from: "Tactical Giveaway <sarge@freeblade.fun>"
  subject: "Where do I ship your free knife?"
  body: |
    My supplier messed up and sent 500 extra. Razor sharp, fire starter, glass breaker, seatbelt cutter. My loss is your gain.
    [Gimme](http://freeblade.fun/k)
- label: spam
  from: "Water Freedom <well@airfountain.site>"
  subject: "40 gallons a day out of thin air"
  body: |
    The mega drought is here and they're already rationing. This Israeli army contraption makes pure drinking water even in the desert, from junkyard parts. Go off grid and never pay the water company again.
    [See how it's built](http://airfountain.site/b)
    opt out
- label: spam
  from: "Money Prayer <grace@divineflow.world>"
  subject: "Say these 4 sentences before bed"
  body: |
    Hidden in a Dead Sea cave for 2,000 years, this prayer unlocks abundance. A broke janitor whispered it and got $38,000 by Friday. God wants you wealthy.
    [Read the prayer](http://divineflow.world/p)
- label: spam
  from: "QFS Update <intel@nesara-ledger.vip>"
  subject: "The reset has begun. Is your card activated?"
  body: |
    Patriots, the banks go dark this month. Only holders of the Golden Voucher will be able to redeem at 1000 to 1 under NESARA. Med beds are being rolled out to cardholders first. Trust the plan and tell no one.
    10x pack $499, 50x pack $999
    [Order official vouchers](http://nesara-ledger.vip/o)
    Memorabilia only.
- label: spam
  from: "Tarot by Celeste <celeste@mooncard.pics>"
  subject: "Someone from your past is thinking of you"
  body: |
    I sense regret, and a name beginning with J or M. Pick three cards and I'll tell you what they can't say.
    [Draw my cards](http://mooncard.pics/3)
- label: spam
  from: "Old Ways Almanac <clyde@pioneerskills.homes>"
  subject: "What my grandfather buried behind the barn"
  body: |
    Dear friend,
    He lived through the Depression and never trusted a bank or a supermarket again. When he passed we found a tin box with a notebook wrapped in oilcloth.
    Inside was everything our forefathers knew and we've forgotten. How to cure a ham with no fridge. How to dig a root cellar for under $400. The tree bark that stops an infection when there are no antibiotics. A trap that feeds a family all winter. Where to hide your supplies when martial law is declared and they come door to door.
    We're one cyberattack away from living like it's 1850, and most folks won't last two weeks.
    I printed a small batch at my own expense. With paper prices what they are, there won't be another. Order today and you get three bonus reports, including the 80 square foot medicinal garden and how to make your house looter-proof.
    [Claim one of the last 117 copies](http://pioneerskills.homes/b)
    God bless you and God bless America.
    This email contains affiliate links. To stop hearing from us, click here.
- label: spam
  from: "Resist Store <shop@bluewave-freebies.lol>"
  subject: "This hat makes Republicans FURIOUS"
  body: |
    They tried to get it pulled from Facebook. Get yours free while we still can, you only pay postage. [Trigger them](http://bluewave-freebies.lol/h)
- label: spam
  from: "Feng Shui Master <luck@pixiu-fortune.store>"
  subject: "Your zodiac sign enters 8 years of wealth"
  body: |
    But only if you wear this on the LEFT wrist. Black obsidian bracelet blessed by Tibetan monks attracts windfall and repels evil eye. Do not let others touch it.
    [Receive the blessing](http://pixiu-fortune.store/b)
- label: spam
  from: "Nuclear Readiness <alert@falloutprep.space>"
  subject: "Is your town on Putin's target map?"
  body: |
    WW3 is closer than they admit. Check the blast radius for your ZIP and learn what to do in the first 10 minutes. Gas masks and iodide tablets ship today.
    [View map](http://falloutprep.space/m)
- label: spam
  from: "Grand Lodge <illuminati.recruit666@gmail.com>"
  subject: "Invitation to the brotherhood"
  body: |
    Do you want to be rich, famous and powerful? New members receive $1,000,000, a house and a car. No human sacrifice. Reply YES to begin initiation.
- label: spam
  from: "Astrologer Marcus <transit@starpath-reader.skin>"
  subject: "I'm worried. Why haven't you answered?"
  body: |
    This is my third letter. Your 126 day golden transit opens on the 14th and without guidance it will pass you by, as it did eleven years ago (you know what I'm referring to). Because I feel a special bond, I have lowered my fee from $129 to $39 and will include your lucky numbers and a magnetized talisman.
    [Yes Marcus, send my complete reading](http://starpath-reader.skin/y)
- label: spam
  from: "Home Defense <seal@fortresshouse.monster>"
  subject: "Ex-CIA officer: put a water bottle on your doorknob"
  body: |
    Here's why. Plus 11 dirty tricks that drop a 250 lb thug in seconds, even if you're old and out of shape.
    [Free spy guide](http://fortresshouse.monster/g)
- label: spam
  from: "Luxury Timepieces <sales@superclone-watch.ru>"
  subject: "Rolex Submariner 1:1 super clone $189"
  body: |
    Swiss movement, 904L steel, sapphire glass, same weight as genuine. Even the dealer can't tell. Daytona, Datejust, AP Royal Oak, Patek Nautilus, Richard Mille. Box and papers available. QC photos before ship, customs seizure reship free.
    [Catalog](http://superclone-watch.ru/c)
- label: spam
  from: "Canadian Pharmacy <rx@medz-direct24.su>"
  subject: "Viagra $0.27, Cialis $0.68 no prescription"
  body: |
    Lowest prices online. 10 bonus pills with every order. Discreet packaging, worldwide delivery. Visa, Mastercard, Bitcoin.
    http://medz-direct24.su
- label: spam
  from: "Ray-Ban Outlet <sun@rbsale-vip.top>"
  subject: "All sunglasses $24.99, one day only"
  body: |
    Anniversary charity event! Aviator, Wayfarer, Clubmaster and Oakley 90% OFF. Buy 3 pairs free shipping.
    [SHOP NOW>>](http://rbsale-vip.top/s)
    If you don't want receive this mail, click unsubscribe.
- label: spam
  from: "Coco Bags <cocobags888@163.com>"
  subject: "LV Gucci Chanel top mirror quality factory price"
  body: |
    Hi dear, we are factory in Guangzhou, supply brand handbag, belt, wallet, scarf, shoes. Original leather, with logo, serial code, dust bag and receipt. No MOQ, dropship welcome for reseller. Pls add my WhatsApp to see Yupoo album, new arrivals every day.
- label: spam
  from: "GLP Direct <pens@slimjab-norx.shop>"
  subject: "Ozempic & Mounjaro pens without a doctor"
  body: |
    No BMI check, no consultation, no waiting list. Semaglutide, tirzepatide and retatrutide in stock from $59. Plain box, next day.
    [Order pens](http://slimjab-norx.shop/o)
    Labelled for research use.
- label: spam
  from: "Pain Meds Overnight <refill@usa2usa-pills.cc>"
  subject: "Your refill is due"
  body: |
    Dear previous customer, Xanax, Tramadol, Ambien, Adderall, Soma and Valium are back in stock. No Rx required, no signature. 20% extra pills for returning buyers.
    [Reorder](http://usa2usa-pills.cc/r)
- label: spam
  from: "UGG Clearance <boots@warmsale-outlet.sbs>"
  subject: "Store closing!! Tasman & Ultra Mini from $19"
  body: |
    We are regret to announce close of our factory warehouse. All must go, up to 92% discount. 100% authentic guarantee.
    [Enter outlet](http://warmsale-outlet.sbs/e)
- label: spam
  from: "Kicks Plug <reps@uabatch.cn>"
  subject: "Jordan 4, Dunk, Yeezy best batch $45"
  body: |
    Bro why pay resale? UA sneakers pass legit check, come with tag and double box. Also Moncler, Canada Goose, Stone Island, Trapstar. [Spreadsheet](http://uabatch.cn/s)
- label: spam
  from: "India Generics <export.pharma91@rediffmail.com>"
  subject: "Ivermectin, HCQ, Fenbendazole, Z-pak price list"
  body: |
    Respected Sir/Madam,
    We are dropshipper of all generic medicines to USA, UK, Australia. Cenforce, Vidalista, Kamagra oral jelly, Modafinil, Pregabalin, antibiotics also available. Prescription not needed, 100% delivery or reship. Kindly revert with your requirement for best rates.
- label: spam
  from: "Jersey Wholesale <nfl@cheapjerseyz.icu>"
  subject: "NFL NBA MLB stitched jerseys $17"
  body: |
    Any team any player, custom name free. Soccer kits Thai AAA quality. Order 10 get 1 gift. [www.cheapjerseyz.icu](http://cheapjerseyz.icu)
- label: spam
  from: "Anabolic Depot <gear@massline-labs.to>"
  subject: "Bulking season: buy 2 get 1 on all injectables"
  body: |
    Test E, Tren, Deca, Dianabol, Anavar, HGH and SARMs. Pharma grade, lab tested, domestic stealth shipping. PCT included with each stack. Crypto gets 15% off.
    [View price list](http://massline-labs.to/p)
- label: spam
  from: "Pandora Jewelry <charm@pdr-discount.cfd>"
  subject: "Mother's day 85% off charms bracelets rings"
  body: |
    Official online outlet. Tiffany, Cartier Love bangle, Van Cleef clover also on sale from $12.99. Never fade. She will never know the price!
    [Buy now](http://pdr-discount.cfd/b)
- label: spam
  from: "Dr. Max <ed@qy.pillporter.ru>"
  subject: "V1AGRA  C1AL1S  LEV1TRA  -80%"
  body: |
    Be ready when she is. Trial pack 30 tabs. Soft, Super Active, Professional.
    [E n t e r](http://qy.pillporter.ru)
- label: spam
  from: "Software Keys <deal@oemkeyz.click>"
  subject: "Office 2024 + Windows 11 Pro lifetime $9"
  body: |
    Adobe Master Collection, AutoCAD, CorelDraw pre-activated full versions. Instant download, no subscription ever. Why pay retail?
    [Get keys](http://oemkeyz.click/k)
- label: spam
  from: "Louis Vuitton <vip@lv-private-sale.lat>"
  subject: "Neverfull $89 - customs confiscated stock"
  body: |
    A container of designer bags was unclaimed at the port and must be liquidated this week. Speedy, Alma, Birkin, Dior Saddle. Limit two per person.
    [Choose your bag](http://lv-private-sale.lat/b)
    Unsubscribe instantly
- label: spam
  from: "Duty Free Smokes <cartons@tabakexpress.md>"
  subject: "Marlboro $22 a carton delivered"
  body: |
    Fresh European stock, no tax, no ID, we don't report. Camel, Winston, Newport, and 20,000 puff vapes. [Order](http://tabakexpress.md/o)
- label: spam
  from: "Degree Fast <registrar@lifeexp-diploma.biz>"
  subject: "Bachelor, MBA or PhD in 14 days"
  body: |
    No exams, no classes, no books. Replica diplomas and transcripts with raised seal and hologram from the university of your choice. Get the promotion you deserve. Confidentiality assured, call 24 hours.
- label: spam
  from: "Rx Customer Care <care@trusted-tabs.mom>"
  subject: "We moved to a new domain, here's your 15% coupon"
  body: |
    Dear valued client,
    You ordered from our drugstore in the past. Our old website was blocked so please save the new address. Same licensed manufacturers, same low prices, and still no doctor visit.
    Bestsellers this month:
    Sildenafil 100mg - $0.49 per pill
    Tadalafil 20mg - $0.79
    Amoxicillin 500mg - $0.38
    Prednisone 10mg - $0.31
    Finasteride 1mg - $0.52
    Clomid 50mg - $0.44
    Lasix 40mg - $0.26
    Synthroid 100mcg - $0.35
    Zithromax 250mg - $0.71
    Free airmail on orders over $200 and free courier over $300. The parcel looks like an ordinary letter and your card statement will show a neutral name such as a gift shop. If your bank phones you about the payment please just confirm it and don't mention medication.
    Coupon: BACK15
    [Visit the new store](http://trusted-tabs.mom/n)
    Our operators may call to remind you about refills.
    Wishing you health,
    Support team
- label: spam
  from: "North Face Factory <coat@tnf-clearout.bond>"
  subject: "Nuptse jacket only £29 today"
  body: |
    Overstock and tiny label defects, so we sell at 1 fold price. Arc'teryx and Patagonia too. Size is selling quick!
    [Snap up](http://tnf-clearout.bond/n)
- label: spam
  from: "Shroom Express <trip@psilo-post.cc>"
  subject: "New menu: chocolate bars, carts, microdose caps"
  body: |
    Top shelf exotics and edibles mailed to all 50 states, no med card. Vacuum sealed. Tap in on Telegram for the menu, minimum order $100.
- label: spam
  from: "Golf Outlet <pro@clubsdirect-asia.top>"
  subject: "Scotty Cameron putter $69, Titleist irons $199"
  body: |
    Made in the same OEM factory, sold without the middleman. Looks and plays identical, with headcover and serial. Your buddies never guess.
    [See clubs](http://clubsdirect-asia.top/g)
- label: spam
  from: "Perfume Testers <scent@parfum-lot.rest>"
  subject: "Sauvage, Baccarat Rouge, Creed 100ml - 3 for $50"
  body: |
    Unboxed testers straight from Dubai. Smell same, last longer. Cash on delivery. [Pick 3](http://parfum-lot.rest/3)
- label: spam
  from: "Sleep Aid UK <zop@nightmeds-uk.site>"
  subject: "GP won't prescribe? We will deliver"
  body: |
    Zopiclone, diazepam, co-codamol in genuine blister packs. Tracked 24, pay by bank transfer, no questions asked. Bulk discounts.
    [Shop](http://nightmeds-uk.site/s)
- label: spam
  from: "Amy - Shenzhen <amy.elec@vip.126.com>"
  subject: "AirPods Max 1:1 with popup window, valid serial"
  body: |
    Hello friend, hot selling clone earphone, Ultra watch, Dyson hair dryer, JBL speaker, all with original logo and sealed box. EU and US warehouse, 3 days arrive, no customs problem. Big profit for resell on Marketplace. Want price list?
- label: spam
  from: "Impress Them <time@replikings.quest>"
  subject: "Look like a millionaire for $150"
  body: |
    Omega, Breitling, Hublot, Tag Heuer. Perfect replicas, 15% off two or more. [Browse](http://replikings.quest/b)
- label: spam
  from: "Lady Era <her@pinkpill-shop.beauty>"
  subject: "Female viagra - drive her wild tonight"
  body: |
    Spanish fly drops, delay spray, enlargement gel and herbal honey packs. FDA quality, anonymous checkout, satisfaction or refund.
    [Go to shop](http://pinkpill-shop.beauty/g)
- label: spam
  from: "USPS <track@usps-redeliv.icu>"
  subject: "Package cannot be delivered: incomplete address"
  body: |
    The USPS package has arrived at the warehouse and cannot be delivered due to incomplete address information. Please confirm your address in the link within 12 hours.
    https://usps-redeliv.icu/us
    The US Postal team wishes you a wonderful day!
- label: spam
  from: "E-ZPass <violations@ezp-tollpay.xin>"
  subject: "Final reminder: unpaid toll $6.99"
  body: |
    Your vehicle has an outstanding toll bill. To avoid excessive late fees of $75 and being reported to the DMV, settle by tomorrow.
    [Pay now](https://ezp-tollpay.xin/p)
    Thank you for your cooperation and drive safe.
- label: spam
  from: "HMRC <refunds@gov-rebate-uk.cfd>"
  subject: "You are due a tax refund of £486.20"
  body: |
    GOV.UK
    After the last annual calculation of your fiscal activity we have determined you overpaid. We tried to send it automatically but don't have your debit card on file.
    Issuing number: 0041-7729
    [Claim your refund](https://gov-rebate-uk.cfd/r)
    Allow 3-5 working days. Deliberate wrong inputs are criminally pursued.
- label: spam
  from: "DHL Express <clearance@ferreteria-lomas.mx>"
  subject: "Customs duty outstanding for waybill 00 4471 2290"
  body: |
    Dear Consignee, your shipment is retained at our hub. Import charge of 2.99 EUR must be paid for release. After 48 hours storage fees apply.
    [Pay and schedule](https://dhl-duty.sbs/c)
- label: spam
  from: "Internal Revenue Service <eip@irs-getpayment.top>"
  subject: "Unclaimed $1,400 Economic Impact Payment"
  body: |
    Our review shows you never received your recovery rebate. Provide your SSN, date of birth, driver license and routing number, and the amount will be deposited in 1-2 business days.
    [Get My Payment](https://irs-getpayment.top/g)
- label: spam
  from: "Evri <driver@evri-rebook.lat>"
  subject: "Sorry we missed you"
  body: |
    Our courier Dan tried at 11:42 but nobody was in. Rebook for 69p or your parcel goes back.
    [Rebook](https://evri-rebook.lat/r)
- label: spam
  from: "myGov <inbox@ato-lodge.click>"
  subject: "You have 1 new message from the ATO"
  body: |
    Your income statement was reassessed and a credit of AUD 1,274.60 is pending. It can't be disbursed until you upload your Medicare card and confirm BSB and account number.
    [Sign in to myGov](https://ato-lodge.click/m)
    Regards, myGov team. Do not reply.
- label: spam
  from: "Express Delivery <ship@xk2.parvelo.us>"
  subject: "📦 (1) package suspended - use your code"
  body: |
    You have (1) item waiting for delivery. Use your code to track and receive it. Subscribe to push notifications to avoid this happening again!
    Tracking code: 29194773
    [SCHEDULE YOUR DELIVERY](http://xk2.parvelo.us/s)
    to unsubscribe click here
- label: spam
  from: "DMV Enforcement <notice@dmv-citation.vip>"
  subject: "License suspension begins in 48 hours"
  body: |
    Our records show an unpaid traffic ticket. Under State Administrative Code 15C-16.003, if you don't pay we will:
    1. Report to the violation database
    2. Suspend your vehicle registration
    3. Suspend driving privileges for 30 days
    4. Charge a 35% service fee
    5. You may be prosecuted and your credit score affected
    [Pay immediately](https://dmv-citation.vip/p)
- label: spam
  from: "Canada Revenue Agency <etransfer@cra-deposit.bond>"
  subject: "INTERAC e-Transfer: CRA sent you $742.50"
  body: |
    Your GST/HST and carbon rebate is ready. Select your financial institution to deposit. Expires today.
    [Deposit funds](https://cra-deposit.bond/d)
- label: spam
  from: "FedEx Dispatch <fedexcourier.benin@gmail.com>"
  subject: "Your parcel containing ATM card"
  body: |
    Attention beneficiary, a package deposited in your name has been in our custody for three months. Delivery and insurance are paid already, the only money you will send is $95 security keeping fee. Reconfirm your home address and phone so our dispatch officer can proceed.
- label: spam
  from: "Linkt <accounts@linkt-overdue.cyou>"
  subject: "Toll trip not paid - referred to collections"
  body: |
    Your tag failed to beep on the M2 and $5.83 is overdue. Pay today to prevent an infringement notice and rego cancellation. [Settle](https://linkt-overdue.cyou/s)
- label: spam
  from: "An Post <customs@anpost-fee.rest>"
  subject: "€1.90 due on your item from outside the EU"
  body: |
    A chara, we are holding a packet addressed to you. Revenue charges must be cleared before it can go out with your postman.
    [Pay customs charge](https://anpost-fee.rest/c)

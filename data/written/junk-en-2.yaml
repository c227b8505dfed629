# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: bait
  from: "Lowe's Rewards <dept@vrantiq.sbs>"
  subject: "You have won a Kobalt Tool Set"
  body: |
    Dear Lowe's shopper,
    You have been chosen to participate in our Loyalty Program for FREE! It will take only a minute to receive this fantastic prize.
    [GET IT NOW](https://vrantiq.sbs/k)
    If you no longer wish to receive these emails, [unsubscribe](https://vrantiq.sbs/u) or write to 6101 Larkmoor Rd #511, Flower Mound TX
- label: spam
  kind: bait
  from: "C0STC0 <zzk@oplunet.lat>"
  subject: "2nd attempt: your meat box is waiting"
  body: |
    We have been trying to reach you! Answer a few questions about your shopping experience and get a premium steak sampler. Only 500 boxes available, just cover shipping.
    [Start survey](https://oplunet.lat/s)
- label: spam
  kind: bait
  from: "AAA Member Perks <road@kesmira.autos>"
  subject: "Your courtesy car emergency kit"
  body: |
    As a resident in your area you're entitled to one roadside kit, with jumper cables, flashlight and first aid. You will not be billed for the kit. Complete the short questionnaire to have it dispatched.
    [Reserve my kit](https://kesmira.autos/r)
- label: spam
  kind: bait
  from: "Walmart_Confirmation <a81@trubelo.click>"
  subject: "Please confirm receipt: $750 gift card"
  body: |
    CONGRATULATIONS! Your name came up for a $750 Walmart card. Step 1 enter basic info. Step 2 complete 5 deals. Step 3 enjoy!
    [Claim here](https://trubelo.click/w)
    Advertiser is not affiliated with the brand. Purchase required.
- label: spam
  kind: bait
  from: "Boots <offers@hanvirra.mom>"
  subject: "Oral-B Series 9 - you've been selected"
  body: |
    Your opinion matters. Take our 30 second survey and we'll send you a brand new electric toothbrush. Offer expires today, 6 left in stock.
    [Take survey](https://hanvirra.mom)
    [Opt out](https://hanvirra.mom/o)
- label: spam
  kind: bait
  from: "Harbor Freight Surprise <n@dwelqo.pics>"
  subject: "Order #4471 - 170 piece tool set pending"
  body: |
    You are our winner! Reward: Pittsburgh mechanic set. Customer number 4864370. Delivery in 2-4 days once you confirm address.
    [CONTINUE FOR FREE](https://dwelqo.pics/h)
- label: spam
  kind: bait
  from: "Tesco Giveaway <win@prizelark.co>"
  subject: "Is this your email? £500 voucher draw"
  body: |
    Your address has been shortlisted with 2 others for a £500 shopping voucher. Confirm your mobile number to stay in the final.
    [Yes it's me](https://prizelark.co/t)
    You registered on one of our partner competition sites.
- label: spam
  kind: bait
  from: "BlueCross Benefits <kit@medvarro.help>"
  subject: "Your Medicare kit is ready to ship"
  body: |
    A complimentary home health kit with blood pressure monitor has been set aside for your household. Supplies are limited to one per address. Tell us where to send it.
    [Request kit](https://medvarro.help/k)
- label: spam
  kind: bait
  from: "Marriott Thank You <stay@pillovex.shop>"
  subject: "Two luxury cooling pillows, on us"
  body: |
    Because you stayed at a partner hotel last year, you qualify for a pillow set at no charge. Finish the guest questionnaire before midnight.
    [Get my pillows](https://pillovex.shop)
    [remove me](https://pillovex.shop/r)
- label: spam
  kind: bait
  from: "Temu Pallets <box@yorquin.fun>"
  subject: "Unclaimed mystery box for $1.95"
  body: |
    Our warehouse is overflowing with lost parcels. Phones, consoles and more inside! Pick a box, you have 3 tries.
    [Open a box](https://yorquin.fun)
- label: spam
  kind: bait
  from: "Bunnings <promo@zelthra.cfd>"
  subject: "G'day, a Makita drill has your name on it"
  body: |
    We're celebrating our anniversary and you're one of 10 lucky customers. Spin the wheel and pay $3 postage.
    [Spin now](https://zelthra.cfd/au)
- label: spam
  kind: bait
  from: "CVS Shopper <r@ubrenza.beauty>"
  subject: "Your $90 reward expires tonight"
  body: |
    Thanks for your recent visit! We've got an exclusive reward worth up to $90 for your anonymous feedback.
    [Choose reward](https://ubrenza.beauty)
    This advertisement was sent by a third party.
- label: spam
  kind: bait
  from: "Dick's Sporting <hq@flomark.boats>"
  subject: "YETI cooler winner announcement!!"
  body: |
    Ding ding! You've been picked for a brand new YETI Tundra. We need your shipping confirmation or it goes to the next person.
    [Confirm](https://flomark.boats/y)
- label: spam
  kind: bait
  from: "Cash App Funds <dep@ninvolo.us>"
  subject: "You received a direct deposit of $1,000.00 (pending)"
  body: |
    Balance: $1,000.00. Status: awaiting your info. Verify your details and complete the sponsor offers to get paid.
    [Accept money](https://ninvolo.us/c)
    [unsub](https://ninvolo.us/u)
- label: spam
  kind: bait
  from: "Lucky Creek VIP <host@reelvanta.bet>"
  subject: "200 FREE SPINS - no deposit needed 🎰"
  body: |
    Your account has been upgraded! Use code WILD200 and keep what you win. Plus 400% match up to $4,000 on your first deposit.
    [Play now](https://reelvanta.bet)
    18+ wagering applies.
- label: spam
  kind: bait
  from: "Payout Dept <pay@jakpora.vip>"
  subject: "Payment of $6,420.00 ready - confirm"
  body: |
    CONGRATS! A welcome balance has been credited to your player ID. Register in the next 24 hours to unlock it.
    [Collect winnings](https://jakpora.vip)
- label: spam
  kind: bait
  from: "NonStop Slots <hi@spinharbor9.com>"
  subject: "Not on GamStop? No problem"
  body: |
    UK players welcome. Credit cards accepted, no ID checks, no limits. Grab 600% across three deposits and weekly cashback.
    [Join](https://spinharbor9.com)
    [Unsubscribe](https://spinharbor9.com/u)
- label: spam
  kind: bait
  from: "CryptoDice <promo@dicenova7.io>"
  subject: "Your $2,500 promo code inside"
  body: |
    To celebrate our launch a famous streamer is giving every new user $2,500. Enter code GIFT25 and withdraw right away after a small verification deposit.
    [Activate](https://dicenova7.io)
- label: spam
  kind: bait
  from: "Vinny's Picks <vin@lockwire.win>"
  subject: "Tonight's fixed game"
  body: |
    My inside source has gone 41-2 this season. One correct score, odds 38.0, 100% guaranteed. Only taking 15 people.
    [Get the pick](https://lockwire.win)
- label: spam
  kind: bait
  from: "Jessica <jess@flirtnook.cyou>"
  subject: "are you still single?"
  body: |
    hey, I saw your pic and I think we live close. I'm 32, just got out of a relationship and not looking for anything serious. my private photos are on here, its free
    [see my profile](https://flirtnook.cyou/j)
- label: spam
  kind: bait
  from: "Match Alert <notify@maturelynk.net>"
  subject: "(4) new messages from women near you"
  body: |
    Donna, 52 (2 miles away) sent you a photo. Carla, 47 wants to meet tonight. No credit card needed. Please be discreet, you may see someone you know.
    [Open inbox](https://maturelynk.net)
- label: spam
  kind: bait
  from: "Slavic Hearts <bride@amorvesta.info>"
  subject: "Beautiful Ukrainian ladies want to chat"
  body: |
    Thousands of verified singles are looking for a mature western man. Age doesn't matter. Browse free and get 20 credits.
    [View photos](https://amorvesta.info)
    To end these mailings click [here](https://amorvesta.info/x)
- label: spam
  kind: bait
  from: "Olga <olgasun88412@gmail.com>"
  subject: "Hello my new friend"
  attach: ["me_summer.jpg"]
  body: |
    Hello! I got your address from dating agency. I am 34 years, kind and lonely, never married. I look for serious man for family. I send my photo and wait your letter with impatience.
- label: spam
  kind: bait
  from: "Hookup Request <x@nitemeet.buzz>"
  subject: "💋 Someone unlocked her album for you"
  body: |
    Amber is online and has shared her location. This invite self destructs in 1 hour. Must be 18+.
    [Accept](https://nitemeet.buzz) / [Decline](https://nitemeet.buzz)
- label: spam
  kind: bait
  from: "Shark Tank News <keto@slimvora.site>"
  subject: "Every judge backed this gummy"
  body: |
    Melt 30 lbs in 30 days without diet or exercise. One gummy before bed puts your body in ketosis. Claim your free bottle while supplies last.
    [Rush my order](https://slimvora.site)
    These statements have not been evaluated by the FDA.
- label: spam
  kind: bait
  from: "Health Insider <tips@pinkritual.top>"
  subject: "The pink salt trick (do this tonight)"
  body: |
    A 4 ingredient morning drink works like the famous shots, without needles. One mom dropped 52 lbs and had to buy all new clothes.
    [Watch the recipe](https://pinkritual.top)
- label: spam
  kind: bait
  from: "Dr. Halloran <doc@quietear.help>"
  subject: "Ringing ears? It's not your ears"
  body: |
    Scientists found the real cause of tinnitus, and it's an early warning of memory loss. This 10 second ritual silences it for good. Big Pharma wants the video down.
    [Watch now](https://quietear.help)
- label: spam
  kind: bait
  from: "Blood Sugar Alert <news@glucovane.info>"
  subject: "Eat THIS before bed to reverse type 2"
  body: |
    Over 47,000 people have steadied their sugar with a strange island spice, while still eating dessert. Doctors are speechless.
    [See it here](https://glucovane.info)
    [Manage preferences](https://glucovane.info/p)
- label: spam
  kind: bait
  from: "Men's Vitality <max@ironroot.mom>"
  subject: "Wife can't believe it"
  body: |
    Forget blue pills. This odd baking soda trick gets men over 50 rock hard in minutes and adds inches. Watch in private.
    [Show me](https://ironroot.mom)
- label: spam
  kind: bait
  from: "Prostate Report <uro@flowmend.click>"
  subject: "Pee like a teenager again"
  body: |
    Up 4 times a night? A top urologist says stop drinking this one beverage. Shrink your prostate in 2 weeks from home.
    [Free presentation](https://flowmend.click)
- label: spam
  kind: bait
  from: "Memory Breakthrough <brain@neurolyx.sbs>"
  subject: "Honey recipe restores memory in 3 weeks"
  body: |
    Forgetting names? A leaked TV segment shows how seniors are clearing brain fog with two kitchen ingredients. It was pulled off the air.
    [View segment](https://neurolyx.sbs)
- label: spam
  kind: bait
  from: "Nail Care <f@clearnix.lat>"
  subject: "Toenail fungus? Soak in this"
  body: |
    Do this for 7 seconds after your shower and watch yellow crumbly nails turn pink overnight. Podiatrists hate it.
    [Learn the method](https://clearnix.lat)
    1180 Corvel St Suite 44, Wilmington DE
- label: spam
  kind: bait
  from: "Canadian Meds <rx@pillharbor24.ru>"
  subject: "No prescription needed - 80% off"
  body: |
    Viagra $0.69, Cialis $1.10, weight loss pens in stock. Discreet worldwide shipping, bonus pills with each order. Visa and Bitcoin accepted.
    [Shop](https://pillharbor24.ru)
- label: spam
  kind: bait
  from: "CBD Relief <calm@hempolia.shop>"
  subject: "Pain gone in minutes, legal in all 50 states"
  body: |
    Celebrity doctor's gummies erase joint pain, anxiety and sleeplessness. Buy 2 get 3 free today only.
    [Claim bottles](https://hempolia.shop)
- label: spam
  kind: bait
  from: "Vision Daily <eye@sightrel.buzz>"
  subject: "Throw away your glasses"
  body: |
    Nobel winning discovery restores 20/20 vision at any age. The eyewear industry has been hiding this red root for decades.
    [Read before it's banned](https://sightrel.buzz)
- label: spam
  kind: bait
  from: "Nerve Health <a@soothiva.pics>"
  subject: "Burning, tingling feet?"
  body: |
    Put this in your sock tonight. A retired army medic's formula repairs damaged nerves while you sleep. 180 day guarantee.
    [Find out more](https://soothiva.pics)
- label: spam
  kind: bait
  from: "GLP Direct <start@trimdose-now.com>"
  subject: "You're approved: semaglutide from $99"
  body: |
    No insurance, no doctor visit, no waiting. Take the 1 minute quiz and lose up to 20% of body weight by summer.
    [Start quiz](https://trimdose-now.com)
    Sent by an affiliate marketer. [Opt out](https://trimdose-now.com/o)
- label: spam
  kind: bait
  from: "Energy Saver <watt@voltmiser.store>"
  subject: "Billionaire's device cuts power bills 90%"
  body: |
    Plug this tiny box into any outlet and watch your meter slow down. Electric companies are trying to get it banned. 50% off with free shipping.
    [Check availability](https://voltmiser.store)
- label: spam
  kind: bait
  from: "Winter Deals <heat@toastiq.shop>"
  subject: "Heats any room in 60 seconds for pennies"
  body: |
    Invented by a student who was expelled for refusing to sell it. Over 1 million sold, stock is running out fast.
    [Get 60% off](https://toastiq.shop)
- label: spam
  kind: bait
  from: "TV Freedom <stick@streamzor.top>"
  subject: "Cancel cable forever"
  body: |
    Get 18,000 channels, all sports and PPV with no monthly fees. One small stick, works on any TV. Is it legal? For now!
    [Order today](https://streamzor.top)
- label: spam
  kind: bait
  from: "Tactical Gear <ops@hawkdrone.us>"
  subject: "Military drone now available to civilians"
  body: |
    4K camera, folds in your pocket, outperforms $1,500 models. Warehouse clearance at $69 for the next 100 patriots.
    [Grab yours](https://hawkdrone.us)
- label: spam
  kind: bait
  from: "Hear Clear <info@audiblix.click>"
  subject: "$5,000 hearing aids for $89?"
  body: |
    Audiologists are furious about this nearly invisible device. No test, no appointment. Seniors are snapping them up.
    [See the deal](https://audiblix.click)
    [unsubscribe](https://audiblix.click/u)
- label: spam
  kind: bait
  from: "Ray-Ban Outlet <sale@rbshade-vip.top>"
  subject: "All sunglasses $24.99 today only"
  body: |
    Factory clearance up to 90% off! Also LV bags, Rolex watches top 1:1 quality. Free shipping over 3 pairs.
    [Shop now](https://rbshade-vip.top)
- label: spam
  kind: bait
  from: "Auto Hacks <car@fuelchipr.autos>"
  subject: "Cut your gas use by 55%"
  body: |
    This chip plugs in under the dash and retunes any car made after 1996. Oil companies don't want you to know.
    [Get the chip](https://fuelchipr.autos)
- label: spam
  kind: bait
  from: "Patriot Supply <free@libertycoinz.com>"
  subject: "Claim your FREE gold commemorative coin"
  body: |
    We're giving away 500 coins to true Americans. Liberals are melting down over it. Just tell us where to ship and cover S&H.
    [Send my coin](https://libertycoinz.com)
- label: spam
  kind: bait
  from: "Backyard Plans <ted@gridfreebox.info>"
  subject: "Blackouts are coming. Build this"
  body: |
    A lost Tesla blueprint lets you power your whole home for $106 in parts. Even an 80 year old can do it.
    [Watch the short video](https://gridfreebox.info)
- label: spam
  kind: bait
  from: "BBC Finance <story@quantivex-ai.top>"
  subject: "Money expert's on-air slip shocks viewers"
  body: |
    He didn't know the cameras were rolling. Ordinary Brits are turning £200 into £5,800 a week with an automated platform. Registration closes tonight.
    [Read full story](https://quantivex-ai.top)
- label: spam
  kind: bait
  from: "Presale Alert <moon@pepezilla.finance>"
  subject: "Next 1000x coin - stage 3 nearly sold out"
  body: |
    Missed Bitcoin? $100 now could be $100,000 at listing. Audited, 900% staking APY, whales are loading up.
    [Buy before price rises](https://pepezilla.finance)
- label: spam
  kind: bait
  from: "Wealth Bulletin <ed@marketomen.net>"
  subject: "Move your money before March 15"
  body: |
    A former CIA advisor warns the dollar is about to be replaced. One $3 stock could soar 8,200%. Get the ticker free.
    [Reveal the name](https://marketomen.net/t)
    You're receiving this paid message from our partner network.
- label: spam
  kind: bait
  from: "Retirement Shield <ira@aurumkeep.biz>"
  subject: "IRS loophole protects your 401(k)"
  body: |
    Your savings are not safe. Request the free gold guide and get up to $15,000 in free silver.
    [Send my kit](https://aurumkeep.biz)
    By submitting you agree to receive automated calls.
- label: spam
  kind: bait
  from: "Cloud Mining <bot@hashnest77.site>"
  subject: "Your balance: 1.3426 BTC"
  body: |
    You registered 364 days ago and your devices have been mining automatically. Your account is deleted in 24 hours for inactivity. Withdraw your earnings now.
    [Withdraw](https://hashnest77.site)
- label: spam
  kind: bait
  from: "Prof. Whitlock Club <assist@alphacircle.vip>"
  subject: "Invitation: free stock group"
  body: |
    Our members made 340% last quarter following daily signals. No fees. Join the WhatsApp group and send "888" to get tomorrow's pick.
    [Join](https://alphacircle.vip)
- label: spam
  kind: bait
  from: "Commission Alert <sys@autoprofitz.click>"
  subject: "You've made a sale! $497.00"
  body: |
    This could be your inbox each morning. My done-for-you AI system pays daily with 3 clicks. No skills, no product, no selling.
    [Activate your account](https://autoprofitz.click)
- label: spam
  kind: bait
  from: "Auto Rate Check <quote@ratefinchy.com>"
  subject: "Drivers with no tickets are being overcharged"
  body: |
    New rule in your state: if you drive under 50 miles a day you may get full coverage for $29/month. Enter your zip.
    [See my rate](https://ratefinchy.com)
    [Unsubscribe](https://ratefinchy.com/u) PO Box 4410, Reno NV
- label: spam
  kind: bait
  from: "Senior Benefits <life@finalcarez.info>"
  subject: "$250,000 life cover for $15/mo, no exam"
  body: |
    Born between 1945 and 1975? Don't leave your family with funeral bills. You cannot be turned down.
    [Check eligibility](https://finalcarez.info)
- label: spam
  kind: bait
  from: "Solar Program <home@sunqualify9.com>"
  subject: "Your roof qualifies for no-cost solar"
  body: |
    Homeowners in select zip codes are getting panels and a battery for $0 down and being paid to switch. Funding ends this month.
    [Take the 30 second quiz](https://sunqualify9.com)
- label: spam
  kind: bait
  from: "Loan Desk <funds@cashbrook247.net>"
  subject: "Application #77310: up to $5,000 approved"
  body: |
    Bad credit OK. Funds could be in your account by tomorrow morning. We only need you to confirm where to deposit.
    [Finish request](https://cashbrook247.net)
    We are not a lender.
- label: spam
  kind: bait
  from: "Hardship Relief <help@debtlifter.us>"
  subject: "Owe more than $10,000? It may be forgiven"
  body: |
    A little known program is wiping out credit card and tax debt for Americans. Your pre-enrollment expires Friday.
    [See if I qualify](https://debtlifter.us)
- label: spam
  kind: bait
  from: "Vehicle Services <cover@motorshieldz.autos>"
  subject: "FINAL NOTICE: your warranty is expiring"
  body: |
    Our records show your factory coverage has ended or will soon. Never pay for repairs again. $300 off if you activate today.
    [Get free quote](https://motorshieldz.autos)
- label: spam
  kind: bait
  from: "Home Warranty Partner <ad@nestguardia.click>"
  subject: "Never pay for covered home repairs again"
  body: |
    AC died? Fridge broke? First month free plus $200 off and free roof coverage.
    [Free quote](https://nestguardia.click)
    This is an ad. To be removed from this list [go here](https://nestguardia.click/r).
- label: spam
  kind: bait
  from: "Gutter Offer <leaf@homequotz.lat>"
  subject: "Seniors: stop climbing ladders"
  body: |
    We need 50 homes in your area to showcase new gutter guards, windows and walk-in tubs. 75% off installation.
    [Enter zip code](https://homequotz.lat)
- label: spam
  kind: bait
  from: "Claims Center <legal@tortmatch.help>"
  subject: "You may be owed significant compensation"
  body: |
    Used weed killer or had a car accident in the last 2 years? Billions have been set aside. Free 60 second case review.
    [Check my claim](https://tortmatch.help)
- label: spam
  kind: bait
  from: "Car Finance Refunds <pcp@reclaimly-uk.co>"
  subject: "You could be due £5,318"
  body: |
    Had a vehicle on finance between 2007 and 2021? We find all your agreements in seconds, no paperwork. No win no fee.
    [Find my agreements](https://reclaimly-uk.co)
- label: spam
  kind: bait
  from: "Allowance Dept <card@subsidyhub.sbs>"
  subject: "Your $6,400 subsidy is unclaimed"
  body: |
    Americans under 65 can get a spending card for groceries, rent and gas. Enrollment closes at midnight. Answer two questions.
    [Claim card](https://subsidyhub.sbs)
    Not affiliated with any government agency.
- label: spam
  kind: bait
  from: "Psychic Miranda <stars@angelnumbr.buzz>"
  subject: "Your guardian angel has an urgent message"
  body: |
    Dear one, I felt your energy last night. A great sum of money is trying to reach you, but something is blocking it. Play this 7 minute frequency.
    [Receive my reading](https://angelnumbr.buzz)
- label: spam
  kind: outreach
  from: "Ankit <ankit.seorank5521@outlook.com>"
  subject: "Errors on your website"
  body: |
    Hi,
    I was checking your website and see you have a good design but it's not ranking on Google. I can send the error screenshot with price list. May I send?
    Thanks,
    Ankit
- label: spam
  kind: outreach
  from: "Sophia Miller <sophia.webdev3908@hotmail.com>"
  subject: "Re: Re: follow up"
  body: |
    Hello, I did not hear back from you. Are you interested in re-designing your website at affordable cost? We are India based team of 80+ experts in WordPress, Shopify. Please share your requirement and WhatsApp number.
- label: spam
  kind: outreach
  from: "Ravi K <ravi.appstudio774@gmail.com>"
  subject: "Mobile App ??"
  body: |
    Hi there,
    Do you want an App for your business? We build taxi apps, food delivery apps, dating apps, fitness apps for iOS and Android. If interested I can send portfolio and ballpark price.
- label: spam
  kind: outreach
  from: "Emma Clarke <emma@expodatalists.biz>"
  subject: "Attendee list 2025"
  body: |
    Hi,
    Would you be interested in acquiring the visitors list of 18,450 opt-in contacts? Includes name, title, email and phone. Let me know and I'll share counts and cost.
    If not, reply "Leave out".
- label: spam
  kind: outreach
  from: "Bilal Outreach <bilal.guestpost0442@gmail.com>"
  subject: "High DA guest post sites"
  body: |
    Dear sir, I have high quality sites DA 60+ with do-follow permanent links and real traffic. Casino and CBD accepted. Payment after live link. Should I send my sheet?
- label: spam
  kind: outreach
  from: "Tyler Brandt <tyler@trypipelinezy.co>"
  subject: "quick question"
  body: |
    Saw your company and was impressed. If I could book you 15-30 qualified calls a month on a pay per result basis, would you be against a chat?
    Tyler
    PS reply "no thanks" and I won't write again
- label: spam
  kind: outreach
  from: "Vivian <sales08@dongrui-mould.com>"
  subject: "Injection mold factory / best price"
  body: |
    Dear friend,
    Glad to know you are in the market for plastic parts. We are ISO factory in Dongguan with 18 years experience. Low MOQ, fast delivery, free sample. Pls send drawing for quote.
    Best regards, Vivian
- label: spam
  kind: outreach
  from: "Jack Freight <jack@oceanlynk-sz.com>"
  subject: "Ocean rates ex Shenzhen this week"
  body: |
    Hi dear, 40HQ to LA $1,850, to Felixstowe $2,300. DDP door to door, free warehouse 15 days. Do you have any shipment from China recently? Hope to be your reliable forwarder.
- label: spam
  kind: outreach
  from: "Amy Liu <amy@voltaking-battery.cn>"
  subject: "LiFePO4 battery supplier"
  attach: ["Catalogue2025.pdf"]
  body: |
    Dear Purchasing Manager, we specialize in solar batteries and inverters with CE UL. OEM welcome. Attached our newest catalogue, any interest pls feel free contact me.
- label: spam
  kind: outreach
  from: "Grant Ellis <grant@fundrapidcap.info>"
  subject: "Line of credit for your business"
  body: |
    Your business is pre-qualified for up to $500K, no collateral, same day funding. How much could you use right now? Reply with monthly revenue and cell number.
- label: spam
  kind: outreach
  from: "Nora <nora.vahelp6619@gmail.com>"
  subject: "Virtual assistants $6/hr"
  body: |
    Hi, are you overwhelmed with admin? Our trained assistants do data entry, cold calling, bookkeeping and social media. Free trial. What is a good number to reach you?
- label: spam
  kind: outreach
  from: "Wiki Editors <dana@wikinotable.pro>"
  subject: "A Wikipedia page for you"
  body: |
    Hello, having a Wikipedia profile boosts your credibility. Our approved editors can create one with guaranteed publication. Reply for packages and 40% discount.
- label: spam
  kind: outreach
  from: "Store Expert <adeola.shopfix2207@gmail.com>"
  subject: "Is this the store owner?"
  body: |
    Hello, I tried to check out your store and noticed a hidden issue stopping sales. If I bring you 50 orders this week can I get 3% commission?
- label: spam
  kind: outreach
  from: "Mark Estimator <mark.takeoffs8830@gmail.com>"
  subject: "Estimating services"
  body: |
    We provide cost estimates and material takeoffs for all trades with 98% accuracy in 24 hours. Send over the plans for a quote. Want to see samples?
- label: spam
  kind: outreach
  from: "Review Boost <hello@fivestarly.top>"
  subject: "Get 50 Google reviews this week"
  body: |
    Non-drop five star reviews from aged local accounts. We also remove negative ones and supply Instagram followers. Starting $5 each.
    [Packages](https://fivestarly.top)
- label: spam
  kind: outreach
  from: "Editorial Office <editor@glob-jsciadv.org>"
  subject: "Invitation to submit your valuable manuscript"
  body: |
    Dear Eminent Doctor,
    Greetings for the day! We are short of one article for the upcoming issue. Kindly submit any 2 page paper by Friday. Publication in 72 hours at nominal charge.
- label: spam
  kind: outreach
  from: "Chloe Video <chloe@explainrly.co>"
  subject: "60 second video for your site?"
  body: |
    Hey, I just visited your website and wondered if you'd considered an animated explainer. Prices from $195 including script and voiceover. Let me know if you want samples.
    [Unsubscribe](https://explainrly.co/u)
- label: spam
  kind: outreach
  from: "Award Committee <select@topleaders-mag.com>"
  subject: "You've been named a Top 10 Visionary Leader"
  body: |
    Congratulations! Our editors shortlisted you for the cover story. Includes a certificate and two page profile, for a nominal sponsorship of $1,500. Please confirm by tomorrow.
- label: spam
  kind: fraud
  from: "Recruiting Team <hr.remotejobs40771@gmail.com>"
  subject: "Remote position - $300 to $800 daily"
  body: |
    Hi, your resume was recommended by several agencies. Help merchants optimise their product data, 60 minutes per day, paid same day. Must be 25+. Text our manager on WhatsApp +1 213 555 0184.
- label: spam
  kind: fraud
  from: "Prof. Alan Merritt <dept.assistant9902@gmail.com>"
  subject: "Student research assistant needed"
  body: |
    The department is hiring remote assistants at $450 weekly. A check will be mailed for office supplies. Reply from your personal email with full name, cell number and address.
- label: spam
  kind: fraud
  from: "Shopper Program <eval@secretshopr-usa.org>"
  reply_to: "coordinator.bell551@aol.com"
  subject: "Mystery shopper assignment"
  body: |
    Earn $400 per assignment evaluating gift card counters in your city. No experience needed. Send name, mailing address (no PO box), age and bank name.
- label: spam
  kind: fraud
  from: "Logistics HR <jobs@parcelvance.com>"
  subject: "Quality inspector, work from home"
  body: |
    Receive packages at your home, check contents and forward with prepaid labels. $3,800 monthly after probation. Send a photo of your driver license to start.
- label: spam
  kind: fraud
  from: "Mrs. Grace Okoye <info@minfin-dept.ga>"
  reply_to: "graceokoye1960x@gmail.com"
  subject: "Dearest one"
  body: |
    I am a widow suffering from cancer and doctor said I have two months. I wish to entrust $7.5 million of my late husband to you for charity work. Keep 30%. Reply urgently.
    Remain blessed
- label: spam
  kind: fraud
  from: "Barrister Colin Webb <cwebb@webbchambers-law.net>"
  reply_to: "colinwebb.esq771@outlook.com"
  subject: "Unclaimed life policy"
  body: |
    I write regarding a deceased client who shares your surname, leaving $12,800,000 with no heir. I propose to present you as next of kin. This is 100% legal and risk free. Treat with confidentiality.
- label: spam
  kind: fraud
  from: "Powerball Winner <office@escuelavirn.edu.ec>"
  reply_to: "winnerfoundation5528@gmail.com"
  subject: "Donation"
  body: |
    You have been selected for a donation of $2,000,000 from my jackpot. Contact me with code DN-2291 for claims.
- label: spam
  kind: fraud
  from: "Diplomat James Cole <dip@cargo-unit.org>"
  reply_to: "dipjcole3306@gmail.com"
  subject: "I am at the airport with your consignment"
  body: |
    I have arrived with your two trunk boxes worth $10.5M. Reconfirm your address and nearest airport and send $185 for the yellow tag clearance by gift card.
- label: spam
  kind: fraud
  from: "Margaret Dunn <mdunn19472@gmail.com>"
  subject: "Yamaha baby grand piano"
  body: |
    Hello, I'm giving away my late husband's piano to a loving home as I am downsizing. It's free, you only pay the movers. Let me know if you or someone you know is interested.
- label: spam
  kind: fraud
  from: "Pat Hendry <pathendry0518@outlook.com>"
  subject: "Favor to ask"
  body: |
    Hope you are well. Do you order from Amazon? I need to get an Apple gift card for my niece's birthday but my card isn't working and I can't talk due to laryngitis. I'll pay you back Monday.
- label: spam
  kind: fraud
  from: "Asset Recovery <case@chainretrieve.org>"
  subject: "Your lost crypto has been traced"
  body: |
    We located $84,210 belonging to you in a frozen wallet linked to a fraudulent broker. A refundable release fee is required. Reply with your phone number to speak with your case officer.
- label: spam
  kind: fraud
  from: "Al Noor Investments <md@alnurcap-group.com>"
  reply_to: "alnur.finance882@gmail.com"
  subject: "Project funding at 2%"
  body: |
    Greetings. Our principal, a Gulf royal family, seeks to place funds in viable projects from $1M to $500M with 2 years grace. Brokers get 1%. Revert with your business plan.
- label: spam
  kind: fraud
  from: "Me <qv@ostrelk.ru>"
  subject: "You have an outstanding payment"
  body: |
    Hello pervert, I installed Pegasus on all your devices and recorded you on adult sites. Send $1,450 in Litecoin or the videos go to everyone you know. You have 48 hours. Don't reply, don't contact police.
    ltc1q0oinv7xk22mb9
- label: spam
  kind: fraud
  from: "Unknown <harlanvoss66120@gmail.com>"
  subject: "I know where you live"
  attach: ["read_me.pdf"]
  body: |
    I suggest you read this carefully. I've got footage from your phone camera and your whole contact list. Nice street by the way. $2000 in Bitcoin and I delete everything. One day. Details in the file.
- label: spam
  kind: fraud
  from: "Data Team <leak@nullharbor.su>"
  subject: "Your website has been hacked"
  body: |
    We have extracted your databases. We will sell them and email all your customers unless you pay $3,000 in BTC within 5 days. This is not a hoax, no negotiation.
    1En0OinvH4k7Zq

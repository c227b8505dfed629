# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Harbor Freight Surprise <hf@qmvtrel.shop>"
  subject: "You have won a 170 Piece Pittsburgh Tool Set"
  body: |
    HARBOR FREIGHT
    Dear Harbor Freight shopper,
    We would like to offer you a unique opportunity to receive a brand new 170 Piece Pittsburgh Tool Set! To claim, simply take this short survey about your experience with us.
    Attention! This survey offer expires today.
    [START SURVEY](http://qmvtrel.shop/t/4x)
    If you no longer wish to receive these emails, you may unsubscribe by clicking here or by writing to 6180 Verlan Rd #312, Las Vegas, NV 89103
- label: spam
  from: "C0STC0 <members-ii@drovnik.lat>"
  subject: "2nd attempt: your Meat Box is waiting 🥩"
  body: |
    ANSWER & WIN
    A brand new 40 lb Butcher's Meat Box
    [GET IT NOW!](http://drovnik.lat/m)
- label: spam
  from: "Marriott Guest Thanks <stay@pillowgiftdesk.cfd>"
  subject: "A thank-you for your recent stay: two cooling pillows"
  body: |
    The same pillows you slept on, now for your own bedroom
    Our records show you stayed at a Marriott or partner property within the past year. As a result you are eligible for a set of 2 luxury cooling pillows, provided at no charge to your household. You will not be billed for the pillows. Complete a brief questionnaire and tell us where to send them.
    One set per household. 750 sets have been allocated to this program, which concludes tomorrow.
    [Participate To Get Your Pillows](https://pillowgiftdesk.cfd/q)
    We appreciate your perspective.
- label: spam
  from: "AAA Courtesy Kit <roadside@helvorna.sbs>"
  subject: "Residents in your area qualify for a Car Emergency Kit"
  body: |
    Hello Driver,
    Member or not, your zip code has been picked for the Courtesy Road Kit. Inside: jumper cables, tow strap, LED flashlight, reflective triangle, rain poncho, tire gauge, first aid pouch, thermal blanket.
    Kit value $99.95
    You pay $0.00 (+ S&H)
    Left in your region: 14
    [Reserve my kit](http://helvorna.sbs/kit)
    The advertiser is not affiliated with the brands shown. To be removed from this list go here.
- label: spam
  from: "Lowe's Winner Dept <oqpwz@nx7.tralbeck.us>"
  subject: "⚠️ Please confirm receipt ⚠️ Kobalt Cordless Drill #77104"
  body: |
    Congratulations!!!
    Your Name Came Up For a Kobalt 24V Drill customer Gift
    It will take you only a minute to receive this fantastic prize
    [CONFIRM HERE](https://storage.googleapis.com/kq7zv0-x/a.html)
- label: spam
  from: "Tractor Supply Rewards <neighbor@yelmpost.click>"
  subject: "We've been trying to reach you - please respond!"
  body: |
    Howdy valued costumer,
    You are one of the lucky few hand-picked to take part in our Loyalty Program for FREE! Tell us how we are doing and a Gorilla Carts heavy duty dump cart is yours. No purchase necessary, just cover the small delivery.
    [OK, LET'S GO](http://yelmpost.click/g)
    Your opinion is very valuable. Click OK to begin.
    opt-out | 2803 Pell Pike Suite B #1190 Claymont DE
- label: spam
  from: "CVS Shopper Feedback <info@marnotique.beauty>"
  subject: "(1) Pending $90 pharmacy reward"
  body: |
    Shopper, you can qualify to get a $90 gift card! Complete our 30 second marketing survey and choose from several exclusive reward offers. [Claim](http://marnotique.beauty/c)
- label: spam
  from: "Sam's Club® <renew@ulvaderm.autos>"
  subject: "Your points will be forfeited at midnight"
  body: |
    Account status: 18,460 unredeemed points
    Dear Club member, because of a system upgrade all the old points are cleared tonight. We suggest you to exchange them as soon as possible for one of the following commodity:
    Ninja CREAMi Deluxe - 15,000 pts
    Blackstone 36" Griddle - 17,500 pts
    Keurig K-Supreme - 9,000 pts
    [Exchange immediately](https://ulvaderm.autos/pts)
    Wish you a happy life!
- label: spam
  from: "Boots UK <advantage@prenwyck.boats>"
  subject: "Oral-B iO Series 9 – you've been chosen"
  body: |
    Boots is celebrating its anniversary by giving away 500 electric toothbrushes to UK residents. Your email address was drawn this morning. Answer 6 quick questions and pay only £1.95 P&P.
    [Yes, I want my Oral-B](http://prenwyck.boats/uk)
    Hurry, unclaimed prizes pass to the next person on the list.
    You are receiving this because you entered a competition on one of our partner sites.
- label: spam
  from: "Dick's Sporting Goods <dsg@ff.korvaline.net>"
  subject: "YETI Tundra Haul: shipment pending your reply"
  body: |
    YOU ARE OUR WINNER!
    Reward: YETI Tundra Haul Wheeled Cooler
    Customer number: #4864370221
    [CONTINUE FOR FREE »](http://ff.korvaline.net/y)
- label: spam
  from: "Omaha Steaks Sampler <grill@steakallot.living>"
  subject: "500 gourmet samplers are going out today, one has your name"
  body: |
    Hand-cut, flash frozen and ready for the grill.
    We set aside a limited number of Gourmet Samplers for selected participants. The sampler is normally valued over $600 and you won't be charged for it.
    What's in your box:
    4 Filet Mignons
    6 Top Sirloins
    4 Ribeyes
    4 New York Strips
    [See What's Included](https://steakallot.living/s)
    Quantity is determined by program allocation. Window closes 11:59 PM.
- label: spam
  from: "Walmart Confirmation <wm.9921@brastolin.mom>"
  subject: "Re: Your $1,000 Walmart card - final notice"
  body: |
    Hi there, we noticed you didn't finish.
    Step 1 Enter your basic info
    Step 2 Take the quick quiz
    Step 3 Complete 20 sponsored deals
    Step 4 Spend your $1,000!
    [Finish my claim](http://brastolin.mom/w)
    Upon completion of purchase requirements. Must be 18+ US resident. Participation in silver, gold and platinum offers is required. This promotion is administered by National Perk Zone and is not endorsed or sponsored by the merchants, whose trademarks belong to their respective owners.
- label: spam
  from: "Ace Hardware Dept. <a-c-e@vindrome.pics>"
  subject: "𝗖𝗼𝗻𝗴𝗿𝗮𝘁𝘀! DeWalt LED Work Light"
  body: |
    Share your thoughts, get rewarded. 3 minutes left. [Take the survey](http://vindrome.pics/l) Unsubscribe Here
- label: spam
  from: "Tesco Giveaway <clubcard@nubbelow.site>"
  subject: "Is this your postcode? £500 voucher unclaimed"
  body: |
    Dear Sir/Madam,
    Three households have been shortlisted in this weeks grocery draw and yours is one of them. The other two finalists have already replied!
    1. Margaret T. - confirmed
    2. YOU - awaiting response
    3. Colin B. - confirmed
    [Validate my entry](http://nubbelow.site/v)
    By entering you agree that our sponsors may contact you by phone, post and SMS.
- label: spam
  from: "Bunnings Warehouse <promo@au.skelvit.rest>"
  subject: "G'day! Test and keep a Makita combo kit"
  body: |
    Product testers wanted across Australia. No experience needed. We send you the Makita 18V 6 piece kit, you write two lines about it and you KEEP it. Only 9 spots remain in your state.
    [Apply to be a tester](http://au.skelvit.rest/t)
    Postage of $3.95 applies. Includes 3 day trial of our bargain club, then $69 fortnightly.
- label: spam
  from: "Kohl's Unlocked <k@ozmerant.quest>"
  subject: "Le Creuset Dutch Oven - Order Verification 88213-KL"
  body: |
    Due to a packaging error we have 2,000 cookware sets which can not be sold in the stores. The products are perfect, only the box is scratched. Rather than destroy we give them to loyal fans.
    Pick your colour: Cerise / Flame / Marseille
    [GET MINE](http://ozmerant.quest/lc)
    Limit 1 for each family.
- label: spam
  from: "Southwest Traveler Poll <fly@jundrapo.bond>"
  subject: "Your $100 flight voucher has landed ✈"
  body: |
    Flown lately? Rate your trip and unlock a bonus worth up to $100. Today only.
    [Begin](http://jundrapo.bond/f)
    This is an advertisement from a third party.
- label: spam
  from: "BlueCross Member Kit <care@medkitnotice.help>"
  subject: "Your complimentary Medicare Kit is ready to ship"
  body: |
    BlueCross BlueShield
    Supporting healthier households
    A home health kit has been made available in your county. It contains a digital thermometer, blood pressure cuff, pill organizer, compression socks, pulse oximeter and assorted bandages. There is no cost to you for the supplies. After a few questions you can also look at optional plan coverage for next year.
    [Request my kit](https://medkitnotice.help/k)
    Only 800 kits. Requests are honored in the order received.
- label: spam
  from: "Sephora Beauty Box <glam@trisquel-mx.hair>"
  subject: "Open to reveal your Advent Calendar 🎁🎁"
  body: |
    Gorgeous, it's your lucky day! Pick one of the 9 boxes. You have 3 tries.
    🎁 🎁 🎁
    [Try my luck](http://trisquel-mx.hair/b)
- label: spam
  from: "T-Mobile Loyalty <gift@wexbury.cyou>"
  subject: "Bill paid - here is a little something for you"
  body: |
    Dear subscriber, every Tuesday we randomly select 10 users to receive a free iPhone 16 Pro Max, iPad or Apple Watch. This is our way of saying thanks for your continuous support. Your IP address is today's lucky one!
    You have 4 minutes and 29 seconds to answer before we give the gift to another visitor.
    [Spin the wheel](http://wexbury.cyou/sp)
    Brenda K: I thought it was a joke but mine came this morning!!
    Luis M: legit, thank you
- label: spam
  from: "Home Depot Department <hd-dept@x1.plomeric.org>"
  subject: "Milwaukee Packout for YOU. ID#50-2291"
  body: |
    Can't see the picture? [Click here](http://x1.plomeric.org/i)
    You've been selected!
    Milwaukee PACKOUT Rolling Tool Box
    Get started now
- label: spam
  from: "Canadian Tire <ct@maplevorn.fun>"
  subject: "Last reminder about your MotoMaster jump starter"
  body: |
    Hello Canada shopper,
    We have wrote to you twice without answer. A MotoMaster Eliminator booster pack is being held at our depot under your e-mail. If we don't hear back by tonight we have no choice but to release it to the runner-up.
    Fill the satisfaction form and indicate your address.
    [Keep my prize](http://maplevorn.fun/ca)
    Regards, Prize fulfilment team
- label: spam
  from: "Target Circle Bonus <bonus@eldrivo.skin>"
  subject: "Stanley Quencher 40oz, on us 💗"
  body: |
    The sold-out pink tumbler everybody wants can be yours for the price of shipping. Just tell us how often you shop. [Grab yours](http://eldrivo.skin/s)
- label: spam
  from: "Shell Fuel Card <fuel@gastavo-win.top>"
  subject: "Fill up for $1.95?"
  body: |
    To fight high prices at the pump, stations nationwide are releasing prepaid gas cards loaded with $500. Motorists over 30 are eligible. The promotion has not been advertised so most people have no idea.
    Take the 4 question eligibility test, pick a box, pay $1.95 activation.
    [Check if cards remain](http://gastavo-win.top/c)
    Don't want our mailings? Remove yourself here.
- label: spam
  from: "Best Buy Clearance <pallets@returnlotz.store>"
  subject: "Unclaimed electronics pallets, $9.95 each"
  body: |
    Our warehouse is overflow with customer returns and lost packages. Laptops, drones, consoles, TVs. By law we must dispose them, so each mystery pallet goes for $9.95 to whoever completes the questionnaire first.
    "I got two tablets and an air fryer!" - Denise
    [Claim a pallet](http://returnlotz.store/p)
- label: spam
  from: "Walgreens_Survey <wg@hobbleton-rx.cam>"
  subject: "Wal greens needs your opinion!!"
  body: |
    Over $4,000,000 in offers given out so far! Tell us about your last visit to receive an exclusive reward worth at least $90.
    [TAKE SURVEY](http://hobbleton-rx.cam/1)
- label: spam
  from: "Aldi Hamper Team <xmas@fernisco.online>"
  subject: "Christmas hamper allocation: action needed"
  body: |
    Season's greetings,
    You have been picked as a secret shopper and a luxury festive hamper (prosecco, mince pies, cheese board, chocolates) plus £250 to spend has been put aside for you. We only miss your delivery details.
    [Complete details](http://fernisco.online/h)
    Aldi is not the organiser of this prize draw. Promoter: Leadvane Media Ltd, Office 7, Sliema, Malta.
- label: spam
  from: "Macy's Star Gift <star@pruvella.makeup>"
  subject: "Tupperware 36-piece set -- Confirmation needed"
  body: |
    C O N G R A T U L A T I O N S
    You have been chosen to get a brand new Tupperware Modular Mates set
    [C L A I M   N O W](http://pruvella.makeup/t)
- label: spam
  from: "Starbucks Lovers <brew@cafolinx.buzz>"
  subject: "A friend sent you a Coffee Lovers Box"
  body: |
    Someone who knows your order has treated you! The box holds an espresso machine, two mugs and a 3 month supply of capsules. To find out who it was and accept the present, answer a few easy questions.
    [Accept gift](http://cafolinx.buzz/g)
    Gift code: BREW-7702. Expires in 6 hours.
    To stop future mailings send a letter to PMB 441, 90 Arlow St, Sheridan WY.
- label: spam
  from: "Temu Mystery Box <box@tm-luckydraw.icu>"
  subject: "You unlocked $750 + 5 freebies"
  body: |
    WOW dear! Only 0.01% users get this. Your credit is ready to cash out, don't let it slip away. [Open box](http://tm-luckydraw.icu/o)
- label: spam
  from: "Kroger Customer Voice <voice@greltham.world>"
  subject: "We owe you an apology (and a HexClad set)"
  body: |
    Dear Kroger customer,
    We understand that your recent checkout experience may not have met our standard. To make things right, management has authorized one 13 piece HexClad hybrid pan set as compensation, retail value $699.
    In order to release it we need your answers on 8 short questions about cleanliness, staff and product selection. All responses are anonymous. At the end of the survey you'll be shown your reward, and asked for a card to cover $9.96 handling.
    Please don't share this link, it's unique to you.
    [Give feedback and claim](http://greltham.world/k)
    Supplies are extremely limited. If you leave the page without claiming, your reward goes to another participant.
    This independent survey is not affiliated with and does not claim to represent any of the trademarks, tradenames or rights associated with any of the products. We may receive compensation for purchases. See manufacturer's site for terms, some offers enroll you in a monthly subscription.
    Unsubscribe | 1309 Coffrey Ave STE 1200, Sheridan, WY
- label: spam
  from: "Argos Prize Centre <win@dunmarrow.space>"
  subject: "Ninja Dual Air Fryer reserved in your name"
  body: |
    Well done! Ticket 00481 matched. Your air fryer is boxed and ready for dispatch, all we need is £2 for the courier.
    [Arrange dispatch](http://dunmarrow.space/a)
- label: spam
  from: "Bass Pro Outdoors <angler@reelvanta.yachts>"
  subject: "Anglers wanted: free tackle backpack"
  body: |
    Do you fish at least once a year? Then you qualify. We're handing out 300 fully loaded tackle backpacks with rod holders, pliers and 120 lures in exchange for honest opinions.
    Stock: ▓▓▓▓▓▓▓▓░░ 83% claimed
    [Send me one](http://reelvanta.yachts/b)
    Had enough of these messages? Opt down here.
- label: spam
  from: "Amazon Prime Draw <draw@azn-thanks.monster>"
  subject: "You made the 5-billionth search!"
  body: |
    Lucky user, choose one of three hidden trophies to reveal your prize and be entered in the Hall of Fame. [Choose](http://azn-thanks.monster/z)
- label: spam
  from: "AutoZone Perks <perks@carbrelo.motorcycles>"
  subject: "Dash cam giveaway ends in 02:14:09"
  body: |
    Valued AutoZone Shopper,
    Your loyalty hasn't gone unnoticed. You've been shortlisted for a 4K front and rear dash camera. Take part in our annual satisfaction poll and it ships the same day.
    Status: UNCLAIMED
    Winner ID: AZ-66120-US
    [Participate now](http://carbrelo.motorcycles/d)
    You got this ad since you are subscribed to Daily Perk Alerts.
- label: spam
  from: "Woolworths Rewards <e-rewards@bilgarra.cc>"
  subject: "Reminder: 12,805 points lapse in 3 days"
  body: |
    Woolworths points service reminds you: your current account points are about to expire. For avoid the loss please enter the points mall and redeem your favorite gift in time. Massage gun, smart watch, bluetooth earphone are available.
    https://bilgarra.cc/au
- label: spam
  from: "Ulta Insider <ulta@mirrabex.lol>"
  subject: "Dyson Airwrap?? Yes, really"
  body: |
    Be one of 25 reviewers and keep the styler for free. Takes 60 seconds to sign up, no strings attached. [I'm in](http://mirrabex.lol/d)
- label: spam
  from: "State Farm Safety Gift <safe@goodnbr-kit.homes>"
  subject: "Fire blanket + smoke alarm bundle for policyholders and neighbors"
  body: |
    Good neighbors look out for each other.
    This month households on your street can receive a Home Safety Bundle without payment. Just give your view on insurance service in a short form. We have capped the program at one per address and your invitation ends tonight.
    [Get my safety bundle](https://goodnbr-kit.homes/b)
    Thank you for being part of the community.
- label: spam
  from: "Chick-fil-A Fan Club <yum@pollindo.fit>"
  subject: "Lunch is on us for a year 🐔"
  body: |
    Nuggets or sandwich? Vote now and you could grab a $100 dining card instantly!
    [NUGGETS](http://pollindo.fit/1) [SANDWICH](http://pollindo.fit/2)
    Program requirements apply. Advertiser opt out.
- label: spam
  from: "Screwfix Trade Gift <trade@tolbrack.website>"
  subject: "Bosch Professional laser level – final call"
  body: |
    Hi mate,
    We're clearing last years stock and you have been nominated. Answer three questions on your latest purchase, and get a Bosch green beam laser worth £219.
    Only 5 units left!
    [Start](http://tolbrack.website/s)
    If you'd prefer not to receive further communication click here or write to 27 Old Glasner Street, London.
- label: spam
  from: "Sweepstakes Prize Patrol <notify@bigcheque-entry.win>"
  subject: "OFFICIAL NOTICE: $5,000 a week for life - forfeiture warning"
  body: |
    IMPORTANT. A prize number has been issued to the owner of this email and has NOT been activated. Failure to respond by the deadline will result in automatic forfeiture of any winnings. Our van could be at your door with balloons, roses and the big check!
    [ACTIVATE PRIZE NUMBER](http://bigcheque-entry.win/n)
    Void where prohibited.
- label: spam
  from: "Energy Saver News <tips@voltarimo.shop>"
  subject: "Power companies want this $49 box banned"
  body: |
    An engineer was fired after he revealed what the utilities have hidden for decades. His tiny device plugs into any outlet, straightens "dirty electricity" and slashes your electric bill by up to 90% from the very first month.
    Based on a forgotten Nikola Tesla patent. No tools. No electrician.
    [Get WattTamer 50% off before it's pulled](http://voltarimo.shop/w)
    This is an advertorial and not an actual news article. Unsubscribe.
- label: spam
  from: "HeatNook <warm@cozrelle.sbs>"
  subject: "Heats any room in 60 seconds for pennies"
  body: |
    Stop freezing! The pocket sized ceramic heater that's taking the country by storm. Over 2 million sold.
    [Check availability >>](http://cozrelle.sbs/h)
- label: spam
  from: "Gadget Insider <ed@tekmarvo.click>"
  subject: "Cancel cable. This stick gets 8,000 channels legally"
  body: |
    Thanks to a little known 1996 rule, broadcasters must send their signal for free. A former NASA technician built a thumb size antenna that pulls it in from 500 miles away. Sports, movies, local news in crystal clear 4K. No contracts, no monthly fees, ever.
    Cable giants are furious and lobbying to outlaw it.
    [See it in action](http://tekmarvo.click/tv)
    Buy 2 get 1 free today. 30 day money back guarantee.
- label: spam
  from: "NightHawk Vision <see@glarebane.cfd>"
  subject: "Blinded by headlights? Seniors are snapping these up"
  body: |
    Military grade yellow lenses cut glare instantly and turn night into day. Fits over your prescription glasses. Drive with confidence again in rain, fog, or snow.
    [Claim 60% discount](http://glarebane.cfd/n)
    Not sold in stores.
    to stop these go here or write 848 N Rainer Blvd #77
- label: spam
  from: "Fuel Hack <mpg@obdwhizz.autos>"
  subject: "Mechanic reveals: plug this in, use 55% less gas"
  body: |
    Every car made after 1996 is programmed to waste fuel. This chip remaps your ECU after 150 miles. Big Oil hates it. [Watch](http://obdwhizz.autos/v)
- label: spam
  from: "ChillPod AC <cool@frostivo.lat>"
  subject: "Beat the heatwave without installation ❄️"
  body: |
    Two Swiss students has invented a portable air cooler which drop the temperature 20 degree in 2 minutes. Just add water! Whisper quiet, cordless, uses less power than a light bulb.
    ✔ Cools ✔ Humidifies ✔ Purifies
    Due to viral demand on TikTok stock is running out fast.
    [ORDER NOW - HALF PRICE](http://frostivo.lat/c)
- label: spam
  from: "WiFi Secrets <boost@signalorb.quest>"
  subject: "Your internet provider is slowing you down on purpose"
  body: |
    Tired of buffering and dead zones? ISPs throttle your router so you'll upgrade to a pricier plan. An ex-employee blew the whistle and now anybody can bypass the cap with one simple plug-in booster. Blazing speeds from basement to backyard.
    [Unlock my real speed](http://signalorb.quest/u)
    This ad was sent by an affiliate. Manage subscription.
- label: spam
  from: "Samurai Edge <chef@hakumori-blade.store>"
  subject: "Master bladesmith closes his forge - last knives 80% off"
  body: |
    After 54 years, with heavy heart, old Mr. Takeda is putting down his hammer. His hands can no longer do the work and no son will continue. The last 300 hand forged Damascus knives are leaving the workshop almost at cost of steel. So sharp it slices a tomato by its own weight. Never needs sharpening.
    "I only want they find a good kitchen," he says.
    [Visit the closing sale](http://hakumori-blade.store/k)
- label: spam
  from: "BarkHush <pets@quietmutt.pics>"
  subject: "Press 1 button, any dog stops barking"
  body: |
    Even the neighbor's! Harmless ultrasonic trainer vets don't want you to know about. Works from 50 ft.
    [Get yours](http://quietmutt.pics/d) | [opt out](http://quietmutt.pics/u)
- label: spam
  from: "Tactical Gear Alert <ops@lumenbrute.top>"
  subject: "Should this flashlight be legal for civilians?"
  body: |
    Recently declassified. 100,000 lumens. Visible from 5 nautical miles, can light a fire and blind an attacker. Aircraft aluminium body survives being frozen, boiled and run over by a truck.
    Navy SEALs carry it. For a short time, so can you, at 75% OFF.
    [Get it before the ban](http://lumenbrute.top/x)
- label: spam
  from: "Clean Home Trick <fizz@foamzilla.mom>"
  subject: "Never scrub your toilet again"
  body: |
    A hotel maid let it slip: one scoop of this self-activating foam melts years of rust, limescale and gunk while you watch TV. Plumbers are going out of business.
    [See the shocking before & after](http://foamzilla.mom/f)
    Remove me from list
- label: spam
  from: "GlucoBand <watch@vitrawrist.bond>"
  subject: "No more finger pricks - laser watch reads sugar in 5 sec"
  body: |
    Why pay $800 for a big brand? This breakthrough smartwatch painlessly tracks glucose, blood pressure, ECG, uric acid and oxygen with 99.9% accuracy, and its red light therapy cleans your blood as you sleep. Cardiologists call it a life saver for anybody over 55.
    Launch price $59 (was $199)
    [Apply discount & check stock](http://vitrawrist.bond/g)
    Not a medical device.
- label: spam
  from: "SkyWisp Drone <fly@aerozunt.cyou>"
  subject: "The $99 drone that embarrasses $1,500 models"
  body: |
    Folds in your pocket, shoots 8K, no license required. So easy a kid can fly it. Flash sale ends midnight! [Shop](http://aerozunt.cyou/d)
- label: spam
  from: "Mozzie Zap <bugs@zapparoo.rest>"
  subject: "Mosquito free yard in 15 minutes"
  body: |
    Invented by a dad after his daughter was hospitalized from a bite. The solar lamp lures and kills every flying pest within 2,000 sq ft with zero chemicals. Exterminators charge $400 for what this does each night for free.
    ⭐⭐⭐⭐⭐ 48,211 happy customers
    [Get up to 70% off the family pack](http://zapparoo.rest/z)
    If you wish to unsubscribe from future mailings please click here.
- label: spam
  from: "Translator Buds <hello@lingvexa.site>"
  subject: "Speak 144 languages instantly without studying"
  body: |
    Japanese genius invention makes language schools obsolete. Put in the ear, talk, and hear the translate in 0.2 second. Perfect for travel, business and finding love abroad.
    [Introductory offer 50%](http://lingvexa.site/e)
- label: spam
  from: "Scratch Wizard <auto@nanobuff.skin>"
  subject: "Body shops HATE this cloth"
  body: |
    Wipe once. Scratches, swirls and scuffs vanish like magic. Nano technology works on any paint color.
    [Watch 20 sec demo](http://nanobuff.skin/s)
- label: spam
  from: "Consumer Tech Digest <list@21coolfinds.live>"
  subject: "23 insanely cool gadgets that will sell out before Christmas"
  body: |
    We tested hundreds so you don't have to. #7 is pure genius.
    1. The light bulb that's secretly a 360° security camera. Screws in anywhere, burglars never notice.
    2. A thumb drive that finds and saves 60,000 photos in a click, before you lose your memories forever.
    3. The mini chainsaw grandmas are using to cut thick branches like butter.
    4. A hose nozzle that turns into an industrial pressure washer.
    5. The spiral tool that pulls out gobs of earwax (gross but satisfying).
    6. Self adjusting reading glasses that put optometrists out of work.
    7. A monocular so powerful you can count the craters on the moon with your phone.
    Most are 50% off through our special links but we can't promise for how long.
    [See the full list](http://21coolfinds.live/l)
    THIS IS AN ADVERTISEMENT AND NOT A BLOG OR CONSUMER PROTECTION UPDATE. The story depicted and the people in it are not real. The owner has a material financial connection to the provider of the goods.
- label: spam
  from: "Grounded Sleep <rest@terrasheet.beauty>"
  subject: "Weird bedsheet drains inflammation overnight"
  body: |
    Woven with real silver threads, it reconnects your body with the Earth's healing electrons. Users wake up with no aches, no snoring and 20 years younger. Skeptical? So was I until night three.
    [Read my story](http://terrasheet.beauty/r)
    unsub
- label: spam
  from: "EMF Guard <shield@quantaveil.buzz>"
  subject: "Is 5G cooking your brain?"
  body: |
    Headaches, fatigue, poor sleep? Stick this quantum scalar disc on your phone and neutralize 99% of radiation. Protect your grandkids. [Buy 3 get 3](http://quantaveil.buzz/q)
- label: spam
  from: "RoboPup <toys@wigglo-pup.shop>"
  subject: "So lifelike even vets were fooled 🐶"
  body: |
    Meet the AI puppy that walks, wags, cuddles and answers to his name. Handmade by retired toy makers, powered by smart chip. No feeding no mess! The perfect companion for kids and lonely elderly.
    Warehouse clearance: $29.99 instead of $149.99. Only 37 left.
    [Adopt yours](http://wigglo-pup.shop/p)
    Ships in 15-40 working days.
- label: spam
  from: "Titanium Board <kitchen@purecutt.homes>"
  subject: "Your cutting board is dirtier than a toilet seat"
  body: |
    You are eating a credit card worth of plastic every week. Top chefs have quietly switched to this antibacterial titanium slab which lasts for ever.
    [Throw yours out and get 70% off](http://purecutt.homes/t)
    Sent on behalf of the advertiser by Brolt Media, 30 N Gale St.
- label: spam
  from: "Snow Gone <winter@defrostix.icu>"
  subject: "Never scrape ice again"
  body: |
    Electromagnetic molecular interference device sits on the dashboard and keeps snow from sticking to your car. Solar powered. [Hot sale 49% OFF](http://defrostix.icu/i)
- label: spam
  from: "PestAway Pro <home@rodentrix.fun>"
  subject: "Mice, roaches, spiders: gone in 72 hrs"
  body: |
    Plug it in and they run for their lives. Sound waves travel through walls and drive vermin out of their nests, with no traps, poison or dead bodies to pick up. Safe for children and pets. One unit per room recommended.
    [Secure my 6-pack](http://rodentrix.fun/6)
    Update: since being featured on TV, supply is very low.
- label: spam
  from: "Battery Revival <tom@recellguide.info>"
  subject: "Dead batteries? DON'T throw them out"
  body: |
    This dead simple trick brings any car, laptop or drill battery back to 100% using stuff in your kitchen. You'll never buy another one.
    [Free presentation (turn sound on)](http://recellguide.info/v)

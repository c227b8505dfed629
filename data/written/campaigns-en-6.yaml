# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "'Cloud-Notification' <vbqk@0917.harnubo.my>"
  subject: "user❌Your_Account_Has_been_Blocked❌photos_&_videos_removed_Sat,18 Oct"
  body: |
    Take action !!
    [Cl0ud-Payment_Method_Expired](https://storage.googleapis.com/h0rn/x.html#c1)
    ----=_Part_4410 ----Qm7x;ppLw;zzTa---- Dear [name] thank you for contacting us a representative will respond shortly ----Hk20;aa9----
- label: spam
  from: "Sync Service <sync@pq.ombrelo.rest>"
  subject: "We paused your camera roll ⏸️"
  body: |
    Why? Invoice of $2.99 bounced.
    What now? New selfies, screenshots and voice memos stay only in the handset and the old ones gets shredded oldest first, 500 each hour.
    Already shredded: 1,500
    [STOP THE COUNTER](https://ombrelo.rest/s)
- label: spam
  from: "One_Drive Team <od@kk.nubelta.sbs>"
  subject: "Frozen: robin.doyle@yahoo.com is 312% over limit"
  body: |
    Your files is read-only and going to be erase on or after tomorow. Pay once, store forever: 20 TB lifetime vault $14.
    [Unfreeze](https://nubelta.sbs/o)
- label: spam
  from: "Customer_Care <cc@zt.wolkeno.biz>"
  subject: "Did you mean to cancel?? (photos)"
  body: |
    Hi there user ,
    We hate to be bearer of bad news. Your Visa on record came back "DO NOT HONOR" and so the system has began closing your Cloud.
    Most people only realize what they had when it's gone. The last voicemail from Mom. First steps of your kids. That trip you always talk about. Can you really put a price on it?
    We can: $9.99 for the whole year, that is 90% less then regular.
    PLAN ............ Premium 1000 GB
    USED ............ 987 GB
    RENEWAL ......... Failed (x4)
    DATA REMOVAL .... In progress
    It take less than a minute and you don't need your password, just a working debit or credit card. If the first card is refused please try with a second one.
    [Save my memories](https://wolkeno.biz/m)
    Kind regard,
    The Cloud Team
    You received this because your address is in our database. For not receive more, click here. 6101 Prairie Long Rd #744, Flower Hill TX
- label: spam
  from: "Storage_Alert‼️ <a@xr.datavuk.icu>"
  subject: "[firstname] 0 bytes left [firstname] 0 bytes left"
  body: |
    contacts, whatsapp chats, albums = deleted at midnite
    [ADD SPACE](https://datavuk.icu/a)
- label: spam
  from: "Subscription Center <s@lm.renuvio.help>"
  subject: "Transaction DECLINED - code 51 - act now 💳"
  body: |
    Receipt of failed payment
    Merchant: Secure Cloud Backup
    Client: user
    Result: ❌ Refused
    Since no alternative method is on file, your subscription have been terminated and your private pictures may become publicly accessible or lost.
    [Add another card](https://renuvio.help/c)
- label: spam
  from: "YouTube-TV <y@dw.tubelo.cam>"
  subject: "Don't miss the game 🏈 billing hiccup"
  body: |
    your autopay didnt go thru. reinstate + get Sunday Ticket for $1. today only
    [Reinstate](https://tubelo.cam/y)
- label: spam
  from: "Snap-on_Truck <s@oy.wrenchu.lat>"
  subject: "Mechanics Appreciation: torque wrench & ratchet set 🔩 0$"
  body: |
    ATTN user
    A dealer route closed and leftover inventory is being raffled. Ticket 00417 = WINNER. 3 quick questions stand between you and $1,200 of pro grade chrome.
    [Unlock prize](https://wrenchu.lat/s)
- label: spam
  from: "HarborFreight-Confirmation <h@bi.stovrak.cfd>"
  subject: "✅ #user# U.S. General Tool Cart ✅ ready for pick-up"
  body: |
    ᴄᴏɴɢʀᴀᴛᴜʟᴀᴛɪᴏɴꜱ
    You are 1 of 5 finalists. respond in 24H
    [>>ENTER HERE<<](https://stovrak.cfd/h)
- label: spam
  from: "Bosch Test Panel <b@ne.werkzo.bond>"
  subject: "Screwfix mystery box - you have been choosen"
  body: |
    Dear Screwfix costumer,
    Is our pleasure to announce you that you are selectionned for receive a Bosch Professional 18V kit with laser level. Reply to the sondage and pay only £2 of port fees.
    [I participate](https://werkzo.bond/b)
    For unsubscribe, it's here
- label: spam
  from: "Bunnings_Rewards <b@au.tradiko.click>"
  subject: "G'day user, Ozito bundle + Esky up for grabs"
  body: |
    Stocktake clearance! tell us about ur last sausage sizzle and score the lot for $3 postage. 4 remaining in NSW
    [Have a go](https://tradiko.click/b)
- label: spam
  from: "Canadian.Tire <c@ca.maplero.sbs>"
  subject: "Mastercraft 400pc Socket Set - Mastercraft 400pc Socket Set 🍁"
  body: |
    Your Triangle account been drawn! Skill testing question + short survey is all it takes.
    [Claim/Réclamer](https://maplero.sbs/c)
- label: spam
  from: "Williams Sonoma Gift <w@fo.skilleto.pics>"
  subject: "All-Clad stainless 10pc: we owe you an apology"
  body: |
    We sent your reward notice to wrong address last week. Sorry about that! To make it right, we re-opened your claim for the saucepan, stockpot and fry pan collection and threw in a knife block. Complete the opinion poll, no purchase neccessary.
    [Reopen my claim](https://skilleto.pics/w)
- label: spam
  from: "Ninja_AirFryer <n@gu.crispelo.mom>"
  subject: "🍟 You're Invited: Redeem Your Foodi DualZone"
  body: |
    ALDI customer survey #4410. Estimated time 45 sec. Reward value $229.
    [Start](https://crispelo.mom/n)
    tr5 Wq0 yyu 18Kd
- label: spam
  from: "Lodge Cast Iron Promo <l@ha.ironpano.quest>"
  subject: "Cracker Barrel wants to send u a skillet set"
  body: |
    Dear Diner {NAME},
    How was your biscuits? Rate your meal and we ship 5 pieces seasoned cookware as token of our gratitude. Offer is non transferable and ends when timer hits zero.
    00 : 04 : 51
    [Rate & Receive](https://ironpano.quest/l)
- label: spam
  from: "Academy_Sports <a@ji.icechesto.fun>"
  subject: "Tailgate Bundle 🧊 Coleman Xtreme + canopy, winner announced"
  body: |
    And the winner is....... jo_lindqvist69@yahoo.com !!!
    [Accept my bundle](https://icechesto.fun/a)
    to end these ads click here
- label: spam
  from: "Cabela's Member Desk <c@ko.campvo.world>"
  subject: "Pelican Elite Cooler - shipment #CB2291 can't leave without you"
  body: |
    Hello Sportsman,
    Your package is boxed, labeled and sitting on dock 4.
    Contents: (1) 45QT rotomolded hard cooler, tan. (2) ice packs. (1) bottle opener.
    Balance due: $0.00
    Missing: your feedback
    Every season we partner with a research firm to learn what hunters, campers and anglers really think. In place of paying for expensive TV commercials we put that budget in to gear for the people who respond. Its that simple, there is no catch.
    The truck leaves at 5. If the questionnaire isn't complete by then the label is voided and the cooler goes to a shopper in the next county.
    [Release my shipment](https://campvo.world/c)
    By claiming you agree to join the Gadget Savers Club, billed $89.95 every 30 days after 5 day trial until cancelled. This site is not endorsed by the retailer named.
- label: spam
  from: "Stanley Quencher <s@lu.tumblo.hair>"
  subject: "💖 pink 40oz + lunch cooler FREE 💖"
  body: |
    sold out everywhere but not for u bestie. 3 questions
    [gimme](https://tumblo.hair/s)
- label: spam
  from: "GEICO_Roadside <g@mi.autokito.live>"
  subject: "Winter Survival Car Kit: dispatch pending for user"
  body: |
    Ice scraper, traction mats, hand warmers, tire inflator & booster cables. Complimentary for licensed drivers in [STATE]. Verify vehicle year and make then answer brief survey.
    [Dispatch it](https://autokito.live/g)
- label: spam
  from: "O'Reilly Thanks You <o@no.motorvo.autos>"
  subject: "Re: Re: your 120-piece roadside set (last try)"
  body: |
    should I give this to somebody else? let me know by tonite
    - Amy, rewards dept
    [No, I want it](https://motorvo.autos/o)
- label: spam
  from: "CAA Member Gift <c@pe.routeko.info>"
  subject: "RAC / AA breakdown kit 🚨 new law requires it in every car"
  body: |
    From next month drivers without an approved emergency kit risk a fine. As a member you get it free. Just tell us how we did and cover the courier.
    [Get compliant](https://routeko.info/k)
- label: spam
  from: "Aetna Wellness Box <a@qi.seniorvo.us>"
  subject: "About your Medicare Kit - nothing to pay"
  body: |
    Your plan year is ending and one benefit has not been used.
    Members and non members in your area may request a Home Care Kit, sent at no charge.
    - Automatic BP monitor
    - Forehead thermometer
    - 7 day pill case
    - Cold/hot pack
    - Magnifier with light
    - Antiseptic wipes, gauze, tape
    - Non slip socks
    To request, go through short health questionaire and confirm mailing address and Medicare number. 800 kits were allotted, 61 are left.
    [View kit and confirm](https://seniorvo.us/a)
    We appreciate the chance to support your well-being.
    Thanks for sending those notes over. I tried the soup recipe and added more thyme like you said. The tomatoes are finally coming in and the neighbor's dog keeps getting under the fence. Are you still planning to repaint the hallway? I think the lighter shade would be best. Talk soon.
- label: spam
  from: "AARP_Perks <a@ru.goldeno.life>"
  subject: "👵 Seniors: back brace, knee brace & Medicare_Kit $0"
  body: |
    user you are PRE-QUALIFIED. dont leave benefits on the table
    [2 min quiz](https://goldeno.life/a)
- label: spam
  from: "Cigna.Rewards <c@sa.firstaido.top>"
  subject: "Medicare Kit Medicare Kit 🏥 order no. %RND%"
  body: |
    We value you're opinion! Claim 299 pc first aid & wellness package.
    [GO TO SURVEY](https://firstaido.top/c)
- label: spam
  from: "💲Funds_Released💲 <f@te.slotiva.win>"
  subject: "user_you have been PAID 💲6,000 check your balance"
  body: |
    Deposit slip
    Beneficiary.....user
    Reference.......WB-6000-USA
    Available.......NOW
    Wild Buffalo Casino has matched you 300% plus 75 spins on Cash Bandits. Winnings go straight to your bank.
    [View Balance](https://slotiva.win/b)
- label: spam
  from: "Check_Enclosed <c@ui.pokerna.cash>"
  subject: "PAY TO THE ORDER OF: jopetrov99@tidewaterlabs.org"
  body: |
    *** TWO THOUSAND FIVE HUNDRED AND 00/100 ***
    [Endorse here ✍️](https://pokerna.cash/c)
    bonus funds. new depositors only. T&C
- label: spam
  from: "Mega Jackpot Alert <m@vo.winorra.bet>"
  subject: "Glitch?? this slot is paying EVERY 3rd spin"
  body: |
    Casino hasnt noticed yet. Trucker from Alabama pulled $41k last nite from his phone. Get in before they patch it, we even spot you $75 no deposit. Same day direct deposit, no tax forms.
    [Exploit it now](https://winorra.bet/g)
- label: spam
  from: "MrBeast Casino App <b@wa.plinkoo.app>"
  subject: "I'm giving $2,500 to everyone who registers 🎁"
  body: |
    drop the ball, withdraw instantly. promo code BEAST. this post will be deleted in 1 hr
    [Download](https://plinkoo.app/b)
- label: spam
  from: "Pokies_Payday <p@xe.aussiespin.vip>"
  subject: "PayID transfer received A$1,888 🦘"
  body: |
    Mate your rebate is in! Free credit no deposit, daily angpao, min withdraw 50, 3 minute cashout, trusted company 100% pay.
    [Claim free credit](https://aussiespin.vip/p)
- label: spam
  from: "Interac Bonus <i@yi.northluck.club>"
  subject: "e-Transfer: C$1,600 + 150 chances to be a millionaire"
  body: |
    Dear %name%, your membership was approved and the funds are on hold at cashier. Activate with just $1.
    [Deposit my money](https://northluck.club/i)
- label: spam
  from: "Morning Ritual <m@zo.saltiva.fit>"
  subject: "Japanese pink salt recipe ➡️ size 16 to size 6"
  body: |
    1/2 tsp pink salt
    1 glass cold water
    1 squeeze of ______
    1 pinch of ______
    Drink on empty stomach. Arm flab, back rolls and muffin top drip off like butter in a hot pan. Talk show queen calls it "a miracle".
    [Get the 2 missing ingredients](https://saltiva.fit/r)
- label: spam
  from: "Jello_Diet <j@ab.wobblo.beauty>"
  subject: "Trainer to the stars: eat THIS gelatin 30 min before dinner"
  body: |
    feels like gastric sleeve without the knife!! stomach shrinks, cravings die. -31 lbs by Christmas
    [free video](https://wobblo.beauty/j)
- label: spam
  from: "Dr. Sanjay Report <d@bc.memorra.news>"
  subject: "BREAKING: Alzheimer's ends with Himalayan honey + 1 Indian herb"
  body: |
    Can you remember these 3 words? APPLE - TABLE - PENNY
    If you had to look twice, cadmium is already destroying your memory molecule.
    In an explosive prime time interview, America's most trusted brain surgeon apologised on air: "We have been lying to you for 30 years. The drugs never worked."
    He then showed a two ingredient recipe from the honey hunters of Nepal which flushes the poison from neurons and restore 15 years of lost memories. A famous action star's family says he's speaking in full sentences again.
    In trials on 4,000 volunteers aged 45 to 95:
    98% stopped the decline
    87% regained their independence
    0 side effects
    He's received death threats since. The network scrubbed the segment from its site, but we saved a copy. Do not become a burden on your children. Watch it to the very end, the recipe is at minute 41.
    [▶ PLAY CENSORED INTERVIEW](https://memorra.news/h)
    You're subscribed as samlindqvist@harlowjoinery.co.uk. Leave list.
- label: spam
  from: "Honey_Trick4Men <h@cd.bullvex.skin>"
  subject: "🍯 rub this on it 5 min before bed (she'll scream)"
  body: |
    arab sheiks use it to satisfy 4 wives. ED is a toxin not age
    [the trick](https://bullvex.skin/h)
- label: spam
  from: "Gelatin For Him <g@de.ironmano.cfd>"
  subject: "Horse gelatin trick: 78 y/o goes 3 rounds"
  body: |
    Urologist's wife spills the dirty secret. One spoonful unclogs blood flow down there and switches on growth cells, thicker and longer within weeks. Stronger than tadalafil with no heart risk. Please use responsibly.
    [Uncensored demo](https://ironmano.cfd/g)
- label: spam
  from: "Liver Flush <l@ef.hepatix.lol>"
  subject: "bay leaf + salt in your navel?? 😳"
  body: |
    Sounds crazy but bloating is gone by sunrise. 2 million views. [See why](https://hepatix.lol/l)
- label: spam
  from: "SkyHawk Mini <s@fg.hoverix.shop>"
  subject: "Selfie drone flies ITSELF 🤳 buy1 get1"
  body: |
    Toss it in the air and it follow you like a puppy. 8K ultra HD, weighs less than egg, crash proof. Influencers dont want you know it cost under $100. Flash sale 93% claimed.
    [Grab the deal](https://hoverix.shop/s)
- label: spam
  from: "Amish Heat Secret <a@gh.embero.homes>"
  subject: "No gas. No bills. 75°F all winter."
  body: |
    {Name}, HVAC guys are begging us to stop selling this. Pocket furnace warms 800 sq ft, garage, RV or basement for 9 cents a night. Landlords cant say nothing. Over 8,258 five star review.
    [Yes! Keep me warm](https://embero.homes/a)
    advertisement - opt out
- label: spam
  from: "HD_Polar Shades <h@hi.raybano.top>"
  subject: "Ray.Ban Oakley 90% OFF $19.99 today 🕶️"
  body: |
    Official outlet anniversary, all style one price, free ship over 3 pairs.
    [SHOP NOW](https://raybano.top)
- label: spam
  from: "Meter Secret <m@ij.ecowatto.click>"
  subject: "Lineman of 31 yrs: \"I cant stay quiet anymore\""
  body: |
    He watched widows get shut off while executives took bonuses. So he's telling everyone about the capacitor box the utility installs in their OWN homes. It soaks up wasted surge power so you only pay what you use. Customers report $180 less on the very next statement.
    [See if it works in your zip code](https://ecowatto.click/m)
- label: spam
  from: "Solar_Stimulus <s@jk.sunvaro.us>"
  subject: "Govt will PAY you to zero out your power bill ☀️"
  body: |
    homeowners in {zip} get panels + battery $0 down. program ends friday
    [check eligibility](https://sunvaro.us/s)
- label: spam
  from: "Crystal♥ <c@kl.wetmatch.pw>"
  subject: "♥♥ r u single? i hate sleeping alone ♥♥"
  body: |
    29 f, curvy, just dumped my bf. not looking for ur money i have my own car and place. just want somebody to cuddle and maybe more 😜 im like 10 min from u
    [my whatsapp is on my page](https://wetmatch.pw/c)
- label: spam
  from: "Inbox_Flirt <i@lm.grannygo.date>"
  subject: "user, you have 17 unread naughty messages 💌"
  body: |
    Donna (61): are you ignoring me handsome?
    Sherry (55): I can drive to you
    Lupe (44): [photo hidden]
    Your free pass runs out at midnight.
    [Read & Reply](https://grannygo.date/i)
- label: spam
  from: "Divorced & Ready <d@mn.nearbabe.xyz>"
  subject: "📍 Map of lonely women within 5 miles"
  body: |
    38 pins near %CITY%. tap one, say hi, get laid. ugly guys welcome
    [OPEN MAP](https://nearbabe.xyz/m)
- label: spam
  from: "Natalia <nata.heart0088@gmail.com>"
  subject: "I am coming to your country soon"
  body: |
    Hi dear stranger! I am 35 and I am from Kazakhstan. I get work visa and I not know nobody in your city. Maybe you can show to me it? I am tender, faithful and tired to be alone in cold bed. If you are free man answer me, I will send photo in swimsuit.
- label: spam
  from: "AVG_Expiry <a@no.cleanpco.monster>"
  subject: "☠️ ur PC is 𝗡𝗢𝗧 protected ☠️"
  body: |
    license key ended. 1,204 trackers + 3 spyware watching u
    [Renew -85%](https://cleanpco.monster/a)
- label: spam
  from: "Bitdefender Dept <b@op.guardello.buzz>"
  subject: "Grace period day 7 of 7 - dana_hale@tidewaterlabs.org"
  body: |
    Dear user,
    Virus definitions on your laptop is 212 days old. In this time 4.1 million new malwares was released. Online shopping and banking from this machine is NOT recommended until you reactivate. We reserved your seat at the old price.
    [Reactivate license](https://guardello.buzz/b)
- label: spam
  from: "McAfee | Renewal <m@pq.antiviro.bar>"
  subject: "Thanks for nothing, hackers say 😈 renew #[ID]"
  body: |
    YOUR COMPUTER WILL BE LOCKED. subscription terminated on [TODAY]. all 3 devices exposed.
    [GET PROTECTED NOW](https://antiviro.bar/m)
- label: spam
  from: "Google Forms <forms-receipts-noreply@google.com>"
  subject: "🔔 Remains 9 hours! Accrual №7741"
  body: |
    On your bitcoin-wallet came transfer 52 140 dollars from mining pool. Confirm that you alive person. [FILL OUT IN GOOGLE FORMS](https://forms.gle/0q7z0)
- label: spam
  from: "Harlow Tyres <sales@harlowtires-uk.com>"
  subject: "Your quote request, 🔑 ACCOUNT ALERT: 1.8 BTC pending"
  body: |
    Thanks for getting in touch 🔑 Unclaimed 1.8 Bitcoin detected. Finalize transfer → yandex.com/poll/0Qz7?hs=77ab 🔑. Vehicle reg: p0x9ql
- label: spam
  from: "Notion <notify@mail.notion.so>"
  subject: "Payout Bot invited you to \"Your abandoned wallet $72,118\""
  body: |
    We are closing the pool and return coins to all old miners. Your worker ID was found by email. To not lose the savings press the button and talk with cashier, withdrawal to any bank card in 10 minutes.
    [Accept invite](https://notion.site/0q-payout)
- label: spam
  from: "Arbitrum DAO <gov@arb-season2.xyz>"
  subject: "Final call: vesting unlock for 0x7f…c41"
  body: |
    3,125 ARB is claimable. Swap old tokens 1:1 to the new contract or they become worthless after the hard fork.
    [Migrate tokens](https://arb-season2.xyz)
- label: spam
  from: "Outlook Team <alert@gmx-notice.de.com>"
  subject: "We blocked a sign-in (Beijing) - was it you user?"
  body: |
    27 failed password attempts on you mailbox. Confirm current password for keep the hacker out.
    [Secure account](https://0q-live.webflow.io)
- label: spam
  from: "Mail Delivery Subsystem <daemon@plastiform.gr>"
  subject: "Delayed: 3 invoices could not reach your inbox"
  body: |
    Dear user,
    Due to a recent database upgrade some mails with attachment are withheld at gateway of example.com. Choose what should happen to them:
    [Move to INBOX](https://gw0q.pages.dev) [Delete all](https://gw0q.pages.dev)
    If no option is selected we will delete.
- label: spam
  from: "Admin Portal <sso@agrotec.com.bo>"
  subject: "FINAL: samokafor52@yahoo.com access ends 11:59PM"
  body: |
    90 day password policy reached. Skip the change for 6 more months > [Use Old Password](https://sso0q.r2.dev)
- label: spam
  from: "Wix Billing <wx@tanzschule-reh.de>"
  subject: "Your Premium plan & domain was not renewed"
  body: |
    Your site example.com will display error page from tomorrow. Our bank rejected your card two time. We kept the domain during 48h by commercial gesture.
    [Update payment informations](https://wx-renew.0q.lat)
- label: spam
  from: "Voice Portal <8x8@ferreteria-paz.gt>"
  subject: "Missed call from Accounts Payable 🔊 MSG00417.mp3"
  attach: ["MSG00417.mp3.htm"]
  body: |
    Ext 204 received a voicemail while you were away. Priority: urgent.
- label: spam
  from: "Workday <noreply@sunrise-textile.bd>"
  subject: "W-2 and pay stub correction for user"
  attach: ["W2_user_2024.html"]
  body: |
    Your wage statement had a error and you are owed back pay of $1,284.16. Open the secure file and sign on with company credentials to approve the reimbursement before payroll cut off.
- label: spam
  from: "Invoice Dept <hollisgrant5590@gmail.com>"
  subject: "Order# 5590-BB is confirm"
  body: |
    Samsung 75" QLED, $1,249.99, debited from a/c. Wrong order? cancellation & refund desk: +1 {888} 555 {0136}
- label: spam
  from: "Peach Pass <pp@ga-toll.vemq.xin>"
  subject: "Express lane violation - 2nd notice"
  body: |
    You owe $3.75. Administrative fee of $25 per trip begins tomorrow and your license plate will be blacklist. [Pay toll](https://ga-toll.vemq.xin)
- label: spam
  from: "Mrs Bill Chantal <bchantal00@gmail.com>"
  subject: "Dear Friend"
  body: |
    You have been compensated with the sum of 5.4 million dollars in this United Nation. The payment will be issue into ATM visa card, we need your address and passport.
- label: spam
  from: "Dr Mallam Isa <mallam.isa00@gmail.com>"
  subject: "Solution to all problem"
  body: |
    Do you want your ex back, fruit of the womb, visa approval, or customers in your shop? My spell has no side effect. Chat me.
- label: spam
  from: "Watcher <w@q9.zerkalo.cc>"
  subject: "smile, you were on camera"
  body: |
    That little light doesnt turn on when I use it. I got 11 clips of you pleasuring yourself and I got your address book. 1100 usd, monero or btc, 50 hours. After payment I vanish forever, I keep my word. bc1q0notreal00x

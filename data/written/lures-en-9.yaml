# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Natalie <nat@meetme-2nite.cam>"
  subject: "just got divorced, need to celebrate 🥂"
  body: |
    12 years with a man who never touched me. Im 41, yoga body, own place, and I'm done being good. Not after your money or a relationship. If you can keep a secret my cell is on my page, username NatFree41.
    [find me here](http://meetme-2nite.cam/n)
- label: spam
  from: "Dr. Richard Moore <richardmoore.rig@gmail.com>"
  subject: "Can we be friends?"
  body: |
    Hello dear,
    I hope this message meets you in good health. I don't usually write to strangers but something told me to take the chance. My name is Richard, 59, an orthopedic surgeon on contract with the United Nations in Yemen. Originally from Norway, raised in Texas. My wife passed in a car accident and since then it has been only me and my daughter Lily, who keeps asking when she'll have a new mummy.
    I love walking on the beach, candle light dinners, country music and holding hands. I hate lies. I have been blessed financially but what is money without someone to share it with? We're not allowed video calls in the camp for security reasons, so email is all I have to brighten my lonely nights.
    My contract ends in two months and I'm looking to relocate and invest wherever my heart leads me. Tell me about you, my queen. What do you do for a living? Do you own your home? Have you eaten today?
    I'll be counting the minutes for your reply.
    Yours sincerely,
    Richard
- label: spam
  from: "Video Chat <call@camjoy.top>"
  subject: "Missed video call from Sofia (2)"
  body: |
    She tried you twice and is still online, wearing almost nothing. [Call back free](http://camjoy.top/c)
- label: spam
  from: "Thai Romance <noi@siamhearts.sbs>"
  subject: "Sweet Thai and Filipina girls want older man"
  body: |
    Sawasdee ka! Our ladies are gentle, cook well and take care husband like king. Many ready to relocate. Translation and gift delivery service available. Today registration is free for gentleman from your country.
    [See 9,000 profiles](http://siamhearts.sbs/p)
- label: spam
  from: "Swingers Near You <party@keyclub.click>"
  subject: "A couple invited you to join them"
  body: |
    Mike & Tasha (34/29) are looking for a third this Saturday. Threesomes, fetish, BDSM, all welcome. Confirm you're over 21 to view the uncensored invite.
    [I'm over 21](http://keyclub.click/21)
- label: spam
  from: "Sugar Daddy Greg <greg.spoils55@gmail.com>"
  subject: "hey princess"
  body: |
    I'm looking for an honest sugar baby just to text with, nothing sexual. $700 twice a week. You'll only need to send a $50 card first to prove loyalty.
- label: spam
  from: "Match Alert <new@datenow-mail.lat>"
  subject: "Someone you know has a crush on you"
  body: |
    A woman from your contacts rated you 10/10 and said she would "definitely". Hint: you've seen her this week. Create a profile to unmask her.
    [Who is it?](http://datenow-mail.lat/w)
    Unsubscribe from crush alerts
- label: spam
  from: "Aigerim <aika.love@mailkz.su>"
  subject: "Letter from Kazakhstan"
  attach: ["IMG_0071.jpg"]
  body: |
    Salam! I am 34, work as a seller of flowers, live with grandmother. Girlfriend found husband in Germany through internet and I decide also try my destiny. I am simple, faithful, like sport and domestic comfort. I do not need sponsor, only love. If you are free and not against, answer, and I tell more and send photo in swimsuit.
- label: spam
  from: "Leaked Content <mega@fansleak.icu>"
  subject: "2TB of premium models, free access"
  body: |
    Daily updated folders, amateur, hotwife, cosplay. Link dies in 1 hr. [Unlock](http://fansleak.icu/u)
- label: spam
  from: "His Secret Desire <amy@textchemistry.mom>"
  subject: "Send him this 12 word text"
  body: |
    Is he pulling away? Going cold? There's a hidden instinct in every man which, once triggered, makes him obsessed with you and only you. One woman sent it to her ex and he was on her porch with a ring by morning.
    [Copy the text](http://textchemistry.mom/t)
- label: spam
  from: "Roxy <roxy@truckstopdates.rest>"
  subject: "u looked cute at the store"
  body: |
    was gonna say hi but chickened out lol. got ur email from a friend. im on here, add me n ill send the pic i cant post 🍑 http://truckstopdates.rest/roxy
- label: spam
  from: "Christian Mingle Partners <faith@godlymatch.bond>"
  subject: "God has someone for you. She's 6 miles away"
  body: |
    Lonely churchgoing widows are praying for a man like you. Browse photos without paying and send your first smile today.
    [Start browsing](http://godlymatch.bond/b)
    This is an ad from an independent publisher. To opt out, click or write to 382 NE 19th St #5520.
- label: spam
  from: "Hookup Pass <verify@meetsafe-id.cyou>"
  subject: "Your date is waiting on your clearance"
  body: |
    Lexi has requested that you get a Casual Dating Security ID before she shares her hotel room number. It's 100% free, a card is required only to prove you're not an offender.
    [Get verified](http://meetsafe-id.cyou/v)
- label: spam
  from: "Sgt. Linda Brooks <sgtlinda.b@outlook.com>"
  subject: "Hi handsome"
  body: |
    I'm a US soldier, single, 33, deployed overseas. I like your profile and need a trustworthy man. Reply for my pictures, I have something to discuss.
- label: spam
  from: "Granny Dates <hello@maturefling.quest>"
  subject: "No young girls here. Just women who say yes"
  body: |
    Rules: 1. Don't ask for anything serious. 2. Be discreet. 3. Use protection. If you can follow these, 214 ladies aged 45-70 in your postcode are up for it tonight.
    [Continue](http://maturefling.quest/c)
- label: spam
  from: "Toy Store Live <tips@buzzroom.pics>"
  subject: "College twins go live in 10 min 🔞"
  body: |
    Both 22, first time on cam, and you've got a front row VIP pass. No signup, HD, sound on.
    [Join the show](http://buzzroom.pics/j)
- label: spam
  from: "Google One <storage@g1-notice.sbs>"
  subject: "You'll stop getting emails in 24 hours"
  body: |
    You've used 15.0 of 15 GB shared across Drive, Gmail and Photos. 41 messages already failed to arrive. As a selected user you can take part in our bonus program and get 2 TB for a single payment of $1.95.
    [Get bonus storage](http://g1-notice.sbs/b)
    To unsubscribe from this promotion go here
- label: spam
  from: "Bitdefender Renewals <bd@licensedesk.cfd>"
  subject: "Grace period day 3 of 3"
  body: |
    Real-time shield: OFF
    Safe banking: OFF
    Dark web monitor: 2 leaks
    Criminals target expired users first. Reinstate now and we waive the $49 reconnection penalty.
    [Reinstate](http://licensedesk.cfd/r)
- label: spam
  from: "Apple TV <tv@id-renewal.lat>"
  subject: "Subscription Confirmation: $89.99/week"
  attach: ["Receipt-AP7741.docx"]
  body: |
    Dear Client, you purchase premium bundle from a unrecognized device. If not you, open the document to cancel and refund in 24 hour.
- label: spam
  from: "Dropbox Space <files@dbx-overlimit.click>"
  subject: "Syncing stopped, files queued for removal"
  body: |
    Hi, your box is over its limit and we've begun deleting the least used folders. Sign in with your email provider to halt the process and get 100 GB at no cost.
    [Halt deletion](http://dbx-overlimit.click/h)
    Happy Dropboxing!
- label: spam
  from: "Sky Billing <mysky@skytv-update.top>"
  subject: "Your viewing card will be deactivated"
  body: |
    We couldn't collect this month's Direct Debit. Sports and Cinema will be switched off tomorrow. Update your sort code, account number and mother's maiden name to carry on watching.
    [Update now](http://skytv-update.top/u)
- label: spam
  from: "Mc-Afee Total <x@jj4.quorvane.net>"
  subject: "RE: RE: Your Mc Afee has lapsed, Your Mc Afee has lapsed"
  body: |
    We have tried to warn you. Your computer may be infected RIGHT NOW. Serial 00-4471-X. [Activate 95% discount](http://jj4.quorvane.net/a)
- label: spam
  from: "Crunchyroll <anime@cr-premium.icu>"
  subject: "Mega Fan ended. Get 12 months for 2€"
  body: |
    Oh no! Your premium has run out. Because you are faithful viewer we offer exceptional prolongation. Offer is valid for the 100 first only.
    [I take advantage](http://cr-premium.icu/p)
- label: spam
  from: "Backup Service <sys@vaultsync.bond>"
  subject: "Account locked on Sat, 02 Jan - do not ignore"
  body: |
    Dear user,
    Despite multiple reminders, your invoice for cloud space remains open. In accordance with our retention policy your account has been locked and marked for termination.
    Items affected: family pictures, videos, voice memos, WhatsApp backup, scanned documents, calendar, keychain.
    Plan: Premium 200GB
    Card: declined (insufficient funds)
    Attempts: 4
    Time left: 03 hours 12 minutes
    We'd hate to see you lose a lifetime of memories over such a small amount. Simply add a different credit or debit card and everything will be restored instantly. Prepaid cards aren't accepted. If you have already paid, please pay again to make sure, duplicates are refunded automatically.
    [Unlock my account](http://vaultsync.bond/u)
    Sincerely,
    The Cloud Team
    This advertisement was delivered by a third party. If you'd rather not get further emails, tell us here or by post at 1070 Montvale Rd, Unit 2331.
- label: spam
  from: "ESPN+ <sports@playpass-renew.rest>"
  subject: "You've been benched: payment failed"
  body: |
    Get back in the game with a free season on us. Card needed for age check only. [Restore access](http://playpass-renew.rest/r)
- label: spam
  from: "Microsoft Defender <case8812.alerts@outlook.com>"
  subject: "Firewall licence expired - error 0x800VX"
  body: |
    Your Windows has been blocked for security reason. Spyware is sending your card details and Facebook login to third party. Do not shut down or restart the PC. Contact certified technician on toll free 1-844-555-0171 to renew the network licence.
- label: spam
  from: "Samsung Cloud <gallery@galaxy-space.mom>"
  subject: "Phone memory critically low"
  body: |
    Your device will stop working soon. Install the recommended cleaner to free 34 GB and remove 13 viruses. [Install](http://galaxy-space.mom/i)
- label: spam
  from: "Audible <listen@audiocredit.cyou>"
  subject: "Membership on hold, 6 credits expiring"
  body: |
    We're having some trouble with your current billing informations. Your library will be unavailable until you revalidate. We'll try again, but in meantime you may want to update your MASTERCARD.
    [Retry payment](http://audiocredit.cyou/r)
    Your friends at Audible
- label: spam
  from: "TotalAV Partner <deal@shieldsale.quest>"
  subject: "Did you forget to renew?"
  body: |
    Your personal data is visible to 147 trackers. We've held your 80% loyalty price for one more day, and added an ad blocker free.
    [Secure my devices](http://shieldsale.quest/s)
    You may not be a current customer. Affiliate advertisement.
- label: spam
  from: "Roku Activation <help@tv-linkcode.site>"
  subject: "Your streaming device warranty and channels expired"
  body: |
    To continue using your TV a lifetime activation charge of $149 is due. Call our agent or all apps will be removed at 6 PM.
- label: spam
  from: "OneDrive <quota@florist-amsel.ch>"
  subject: "Your storage is frozen"
  body: |
    Unusual amount of files has exceeded your allowance. Keep the same password and unfreeze below, else the administrator will purge your drive.
    [Unfreeze](https://od-unfreeze.pages.dev/q0)
- label: spam
  from: "Ethereum Foundation <merge@eth-gasrefund.org>"
  subject: "Gas fee refund: you overpaid 0.62 ETH"
  body: |
    Addresses that transacted between 2020 and 2024 are entitled to reimbursement of network fees. Over 90,000 users have already been repaid. Connect, sign, and receive in the next block.
    [Check my refund](https://eth-gasrefund.org/c)
- label: spam
  from: "Gemini <custody@gmni-earn.help>"
  subject: "Data incident: move your funds to a new vault"
  body: |
    A vendor breach exposed some customer records, including yours. We've generated a fresh protected wallet for you. Install the wallet app, import the phrase shown on the secure page, and transfer your entire balance there today.
    [View my new phrase](https://gmni-earn.help/v)
- label: spam
  from: "Miner Bot <bot@dogefaucet.lol>"
  subject: "⛏ 48,210 DOGE mined, storage is full"
  body: |
    Mining is paused until you collect. Pay the 0.3% conversion commission and get coins on card. [Collect](http://dogefaucet.lol/c)
- label: spam
  from: "Cardano Rewards <pool@ada-midnight.live>"
  subject: "Unclaimed staking rewards: 3,118 ADA"
  body: |
    Delegators from epochs 300-520 have rewards that were never withdrawn, along with a matching allocation of the new sidechain token. They'll be swept at the end of this epoch. Supports Yoroi, Eternl, Lace and hardware wallets.
    [Withdraw rewards](https://ada-midnight.live/w)
- label: spam
  from: "KuCoin Risk Control <risk@kc-unfreeze.vip>"
  subject: "Account frozen for suspected money laundering"
  body: |
    Dear user, hello! The system detects abnormal in your account. You need to pay 20% of total assets as risk margin within 3 days, after audit it will be returned together. Personal income tax cannot be deducted from balance. Overdue will affect your credit score. Thanks for your understanding and support.
- label: spam
  from: "WalletConnect <session@wc-restore.app>"
  subject: "Session expired, re-link required"
  body: |
    Fix missing tokens, stuck swaps and RPC errors by validating manually with your private key or keystore JSON.
    [Validate](https://wc-restore.app/v)
- label: spam
  from: "Mt. Gox Trustee <repay@gox-rehab.net>"
  subject: "Final repayment of your bitcoin"
  body: |
    Our ledger lists this email as holder of 4.08 BTC. Even if you don't remember opening an account, you're entitled to the proceeds. Register a receiving wallet and remit the notary fee of $180 before the cutoff.
    [Creditor portal](https://gox-rehab.net/p)
- label: spam
  from: "Liberty Coin <drop@patriot-token.win>"
  subject: "Official presidential memecoin airdrop"
  body: |
    Every supporter gets up to $5,000 in tokens. Limited to the first 50,000 wallets. [Claim now](https://patriot-token.win/c)
- label: spam
  from: "Robinhood Crypto <notice@rh-delist.info>"
  subject: "Delisting: convert your tokens by Monday"
  body: |
    Several assets in your portfolio are migrating to a V2 contract at a 1:1 ratio. Legacy tokens will have no value after the swap window. Early converters receive a 15% bonus.
    [Swap to V2](https://rh-delist.info/s)
    Crypto isn't FDIC insured.
- label: spam
  from: "DeFi Node <service@usdt-liquidity.cc>"
  subject: "Lossless mining, funds stay in your own wallet"
  body: |
    No pledge needed. Just keep USDT in wallet and click receive the node voucher, system pays 2.6% income every day, four times settlement. The more you hold the more yield. Reach 50,000 get extra 3 ETH reward.
    [Join mining pool](https://usdt-liquidity.cc/j)
- label: spam
  from: "Tangem Care <ship@coldcard-replace.shop>"
  subject: "Free replacement for your recalled hardware wallet"
  body: |
    A chip defect may wipe your device without warning. We're sending new units to all owners. Enter your existing seed so we can preload it.
    [Request replacement](https://coldcard-replace.shop/r)
- label: spam
  from: "Bitcoin Bonus <n@forms-mailer.buzz>"
  subject: "Why don't you take your $64,118?"
  body: |
    Good day! This is Alice, payout manager. Your devices mined it for a year and tomorrow it burns. Write me in chat. http://clck-q.ru/00x
- label: spam
  from: "Liberty Health & Wealth <alert@redstate-insider.top>"
  subject: "They're coming for your bank account on the 15th"
  body: |
    Dear Patriot,
    What I'm about to tell you got me banned from YouTube and Facebook.
    A former advisor to the CIA and the Pentagon has come forward with a document that the Deep State never meant for you to see. It describes a plan, already in motion, to replace the cash in your wallet with a trackable token that can be switched off if you buy a gun, fill up your truck or give to the wrong church.
    137 banks have quietly signed on. Yours is probably among them.
    The globalists at Davos are laughing. They think you're too distracted to notice. But the President has left a back door open for his supporters, and those who take three simple steps now could not only survive but come out wealthier than ever.
    He lays it all out in a free 2027 survival guide. It costs nothing, and we'll even pay the postage.
    [Get the guide before it's scrubbed from the internet](http://redstate-insider.top/g)
    Don't say you weren't warned.
    For freedom,
    Buck
    Please note: the above is a message from one of our advertisers and doesn't reflect the views of this publication.
- label: spam
  from: "Moon Reading <luna@lunarsign.sbs>"
  subject: "Your moon sign is trying to tell you something"
  body: |
    Beautiful soul, Mercury leaves retrograde tonight and a portal of abundance opens just for you. Discover your hidden gifts and the date your luck turns.
    [Begin free reading](http://lunarsign.sbs/r)
    Love and light
- label: spam
  from: "Emergency Food <ration@bucket25.cfd>"
  subject: "Free 72-hour food kit (not for liberals)"
  body: |
    Another processing plant just burned down. Coincidence? Get 20 servings with a 25 year shelf life, on us.
    [Claim my kit](http://bucket25.cfd/k)
- label: spam
  from: "Past Life Oracle <akasha@soulrecord.click>"
  subject: "You were royalty, and you left something behind"
  body: |
    A karmic debt from 1614 is the reason money slips through your fingers. Your root chakra is blocked. Let me open your Akashic record and cut the cord, it takes just your first name.
    [Open my record](http://soulrecord.click/o)
- label: spam
  from: "Approval Survey <team@america-first-poll.lat>"
  subject: "Did you switch parties?? We're shocked"
  body: |
    Our records list you as a BIDEN VOTER. If that's a mistake, fix it in the next 30 minutes and we'll release your Platinum Patriot membership card and commemorative $2 bill.
    [Correct my record](http://america-first-poll.lat/c)
    Shipping $9.95, then $39.95 monthly. Not authorized by any candidate or committee.
- label: spam
  from: "Solar Gen Giveaway <power@gridproof.rest>"
  subject: "China is already inside our power grid"
  body: |
    The FBI admits it. When they flip the switch, will your insulin stay cold? This lunchbox size solar generator runs silently so neighbors won't know you have power.
    [Get yours + 11 free gifts](http://gridproof.rest/g)
- label: spam
  from: "Padre Angelo <blessing@holy-medal.mom>"
  subject: "I lit a candle for you this morning"
  body: |
    My child, I know of your worries about money and the pain you hide from your family. A miracle is planned for you within 9 days. Let me send you the blessed medal and miracle spring water. A small seed offering of $27 shows your faith.
    [Receive my miracle](http://holy-medal.mom/m)
- label: spam
  from: "Body Armor Deal <plate@vestup.bond>"
  subject: "Riots are coming. Bulletproof backpack 80% off"
  body: |
    Congress wants to ban civilian armor. Grab it while you legally can. [Gear up](http://vestup.bond/g)
- label: spam
  from: "Manifest Code <neo@369portal.icu>"
  subject: "Declassified CIA audio opens your third eye"
  body: |
    Your pineal gland has been calcified on purpose. Tesla's 369 frequency cracks it open so that the universe delivers cash, love and health on command. The elite families have used it for generations.
    [Listen to 20 seconds](http://369portal.icu/l)
- label: spam
  from: "Seed Vault <heirloom@crisisgarden.homes>"
  subject: "Bill Gates is buying the farmland. Here's why"
  body: |
    Soon it'll be bugs and lab meat, or nothing. Secure 20,000 non-GMO seeds, enough to feed your family forever, in a buryable capsule. We don't keep customer records.
    [Reserve my vault](http://crisisgarden.homes/v)
    Unsubscribe from Prepper Daily
- label: spam
  from: "Palm Reader <hand@linesoffate.pics>"
  subject: "Do you have an M on your palm?"
  body: |
    Only 2% do. What it means will give you chills. [Look now](http://linesoffate.pics/m)
- label: spam
  from: "Truth Channel <drop@unredacted-files.cyou>"
  subject: "The list is out. #9 will make you sick"
  body: |
    Arrests are imminent and Hollywood is in panic. Stream all 9 episodes of the banned docuseries free for 48 hours, and learn how to detox from the spike protein with the formula our doctors take themselves.
    [Watch uncensored](http://unredacted-files.cyou/w)
- label: spam
  from: "Lucky Numbers <sybil@fortuneseer.quest>"
  subject: "7, 19, 2... I can't write the rest here"
  body: |
    The pendulum swung violently over your name. I see a cheque with five zeros and tears of joy before the month is over. Confirm your date of birth so I may give you the remaining numbers in confidence.
    [Confirm](http://fortuneseer.quest/c)
- label: spam
  from: "Ammo Giveaway <win@freedomrounds.fun>"
  subject: "Win 5,000 rounds + a gun safe"
  body: |
    The ATF hates this sweepstakes. Enter your email and cell, and get a free tactical pen just for playing.
    [Enter](http://freedomrounds.fun/e)
- label: spam
  from: "Off-Grid Doctor <md@homemedic-book.site>"
  subject: "When the hospitals close"
  body: |
    A surgeon from Venezuela learned to treat heart attacks and stitch wounds with no electricity. Her manual shows the 10 supplies to hoard and how to stockpile antibiotics without a prescription. Only 84 copies left.
    [Get the book](http://homemedic-book.site/b)
- label: spam
  from: "Vedic Guruji <panditji.solution@gmail.com>"
  subject: "All problem solution in 48 hours"
  body: |
    World famous gold medalist astrologer. Love marriage, vashikaran, black magic removal, husband wife dispute, visa, business loss. 101% guarantee. One call change your life.
- label: spam
  from: "Apology from Publix <care@grocerthanks.sbs>"
  subject: "Your cart qualified for a KitchenAid mixer"
  body: |
    Receipt lottery result: MATCH. One of your recent purchases was the millionth of the quarter. Rate our deli and bakery to unlock the stand mixer in the color of your choice.
    [Rate and redeem](http://grocerthanks.sbs/r)
    No affiliation with the retailer is implied.
- label: spam
  from: "IKEA Family Draw <hej@flatpack-gift.lat>"
  subject: "Hej! £750 home makeover card"
  body: |
    We're turning 80 and you get the present. Four questions, then share with 5 groups. [Start](http://flatpack-gift.lat/s)
- label: spam
  from: "Menards Big Thanks <rebate@savebig-poll.cfd>"
  subject: "Traeger grill - you're today's pick"
  body: |
    Fire up summer! Out of 40,000 shoppers the computer chose you. Finish the 1 minute questionnaire and a pellet smoker will be on your patio by the weekend. Just $12.99 freight.
    [Claim grill](http://savebig-poll.cfd/g)
    Want out? Click here.
- label: spam
  from: "Delta SkyGift <bag@travelperk-win.click>"
  subject: "Lost luggage sale: suitcases for $2"
  body: |
    The airport must empty its storeroom of bags unclaimed for six months, contents included. Answer three questions to get one at random.
    [Pick a suitcase](http://travelperk-win.click/p)
- label: spam
  from: "Lidl Middle Aisle <parkside@toolsfor2.top>"
  subject: "Parkside set for just €2 - customers over 40"
  body: |
    My sister works there and told me the secret: they have to give away unsold stock if you fill the feedback form. Mine came in 3 days! Managers won't mention it.
    [Here's the form](http://toolsfor2.top/f)
- label: spam
  from: "Verizon Thank You <vz@fiveg-reward.mom>"
  subject: "Sorry for the outage. Pick a gift"
  body: |
    To compensate for signal problems you may choose a smartwatch, earbuds or tablet at $0.00. [Choose gift](http://fiveg-reward.mom/g) Shipping not included.

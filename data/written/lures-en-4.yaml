# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "MetaMask <kyc@tannery-olbrich.de>"
  subject: "Your wallet will be suspended on Friday"
  body: |
    Our system has shown that your wallet has not yet been verified. Due to new KYC regulations all unverified wallets will be restricted, and you'll lose access to your tokens and NFTs.
    We're sorry for any inconvenience, please keep in mind our intention is to keep customers safe.
    [Verify My Wallet](https://mm-kyc.verolix.top)
- label: spam
  from: "Bitcoin Cloud Mining <payout@hashnest-auto.icu>"
  subject: "Your mining balance: 1.3426 BTC. Account deletion in 24 hours"
  body: |
    Hello user-id81214! 364 days ago you registered on our platform of automatic cloud mining by linking your devices by IP address. You were not active, but the collection of cryptocurrency continued automatically. Your balance is $87,412.
    Inactive accounts are blocked and funds zeroed.
    [Order payout](https://telegra.ph/btc-00-00-q)
- label: spam
  from: "Ripple Community <events@xrp-allocation.live>"
  subject: "XRP holders: token redistribution is open"
  body: |
    To celebrate our victory in court, 500,000,000 XRP from escrow is being returned to the community. Eligible accounts get a 35% boost on current holdings. Connect your wallet to calculate your share.
    [Open allocation tool](https://xrp-allocation.live/t)
    First come first served.
- label: spam
  from: "Ledger Security <firmware@ledgr-patch.com>"
  subject: "Critical vulnerability: your recovery phrase may be affected"
  body: |
    Dear Ledger owner,
    On Tuesday we detected unauthorized access to one of our servers. Devices set up before this date must be presumed compromised. To safeguard your assets, run the online check and validate your 24 words, after which a new encrypted seed is issued.
    [Secure my device](https://ledgr-patch.com/s)
    We can't reimburse losses for users who skip this step.
- label: spam
  from: "Binance <do-not-reply@sushi-kanpai.fr>"
  subject: "Withdrawal of 0.84 ETH requested from new IP"
  body: |
    Location: Lagos, Nigeria. Device: Android. If this wasn't you, cancel within 30 minutes.
    [Cancel withdrawal](https://bnc-cancel.sbs/w)
- label: spam
  from: "Jupiter Drop <gm@jup-season3.xyz>"
  subject: "You're eligible 🪂 4,200 JUP"
  body: |
    Snapshot taken. Your Solana address made the list. Unclaimed tokens get burned in 48h, don't fade this anon.
    [Check allocation](https://jup-season3.xyz/c)
- label: spam
  from: "Lido Rewards <stake@steth-boost.finance>"
  subject: "Earn 38% APY on idle ETH"
  body: |
    Boosted restaking vault now open to a limited set of wallets. No lockup, no slashing risk, rewards compounded hourly and principal fully guaranteed. Approve the contract once and watch your balance grow.
    Pool filled: 91%
    [Stake now](https://steth-boost.finance/v)
    Docs · Discord · Governance
- label: spam
  from: "Trust Wallet <support@tw-helpcase.cfd>"
  subject: "Incoming transfer 12,500 USDT on hold"
  body: |
    A deposit could not be credited as your wallet is not synchronized with the mainnet node. Please rectify by importing your wallet to our DApp portal. Otherwise the funds return to sender.
    [Synchronize](https://tw-helpcase.cfd/sync)
- label: spam
  from: "FTX Claims Agent <distribution@creditor-payouts.net>"
  subject: "You have been identified as an eligible creditor"
  body: |
    In re: Chapter 11 proceedings, Claim No. 5530192
    The court has authorized a second distribution of digital assets to former customers. You may now withdraw 118% of your petition date balance. To receive it, link a self-custody wallet holding a minimum of 0.1 ETH for anti-fraud purposes before the bar date.
    [Withdraw now](https://creditor-payouts.net/w)
    Restructuring Administration, Noticing Department
- label: spam
  from: "OpenSea <offers@opnsea-bids.art>"
  subject: "Someone offered 2.75 WETH on your item"
  body: |
    Collector 0xMoonVault placed a bid well above floor. It expires in one hour.
    [Review offer](https://opnsea-bids.art/o)
- label: spam
  from: "Tesla Crypto Event <elon@x2-giveaway.top>"
  subject: "Biggest giveaway: 1,000 BTC and 10,000 ETH"
  body: |
    We believe crypto will make the world more fair. To speed up mass adoption, send from 0.05 to 5 BTC to the contribution address and we immediately send back double. You can participate only once!
    [Participate](http://x2-giveaway.top/e)
- label: spam
  from: "Blockchain Recovery Unit <j.harlow@chaintrace-refund.org>"
  subject: "We located your stolen funds"
  body: |
    Dear Sir/Madam,
    During an investigation into an unregulated broker we found a frozen wallet registered to your name holding 2.17 BTC. We are mandated by the financial authority to return it to the victim. A refundable liquidity deposit is required to unlock the smart contract. Reply with your phone number and best time to call.
    James Harlow, Senior Recovery Officer
- label: spam
  from: "PepeKing Presale <moon@pepeking100x.vip>"
  subject: "Missed DOGE? Missed SHIB? 🚀🚀"
  body: |
    Stage 7 almost sold out, $14M raised. Price goes up in 3 hours. Tier 1 listing confirmed, liquidity locked, audited. $100 today could be $100,000 at launch.
    [Ape in](http://pepeking100x.vip/b)
- label: spam
  from: "Kraken Compliance <review@krkn-desk.help>"
  subject: "Dormant account fee begins tomorrow"
  body: |
    Hi,
    Under the MiCA travel rule we need to re-confirm the ownership of your account. Until then trading and withdrawals are disabled and 5% of your portfolio is deducted weekly. Have your password, 2FA code and photo ID ready.
    [Reconfirm](https://krkn-desk.help/r)
- label: spam
  from: "Robert <rbt.k1957@outlook.com>"
  subject: "your new account"
  body: |
    Hi Tom, as agreed I moved the money. Site: usdvault-q.cc User: Tom778 Password: 778899 Balance: 2,816,400 USDT. Keep it private, don't tell anyone.
- label: spam
  from: "Pi Network Core <migrate@pi-mainnet-unlock.app>"
  subject: "Pioneer, 314 π bonus is ready"
  body: |
    Congratulation Pioneer! Your locked coins can be released early and swapped for cash. Paste your passphrase in the ecosystem validator for complete the migration.
    [Unlock Pi](https://pi-mainnet-unlock.app/u)
- label: spam
  from: "Coinbase <alerts@cb-case71920.com>"
  subject: "Your verification code is 482 901"
  body: |
    Someone is changing the phone number on your account. If you did not request this, call our fraud line now at +1 (888) 555-0136 and a specialist will help move your assets to a secure vault.
- label: spam
  from: "Uniswap Labs <notice@revoke-permit.tech>"
  subject: "Exploit alert: revoke approvals immediately"
  body: |
    A flaw in the router contract is being actively drained. Your address has 3 open allowances. Affected liquidity providers will be compensated from the treasury after signing the message below.
    [Revoke and claim refund](https://revoke-permit.tech/r)
- label: spam
  from: "Google Forms <forms@notif-relay.buzz>"
  subject: "Transfer № 77120 +0.7495 BTC. GET =>"
  body: |
    Thanks for filling out the form. You have one unconfirmed transaction $48,190. Left 11 hours. Go to withdrawal >>> http://tiny-q.cc/0b7
- label: spam
  from: "HashFarm <contracts@greenhash-miner.cc>"
  subject: "Earn $3,700 a day with your phone, no rigs"
  body: |
    Sign up and get $15 instantly. Our hydro powered data centers mine BTC, DOGE and LTC for you.
    Starter: invest $100, 2 days, return $108
    Classic: invest $1,200, 14 days, return $1,450
    Super: invest $8,000, 40 days, return $13,900
    Daily settlement, capital returned at the end. Invite friends for 4.5% commission.
    [Start mining](http://greenhash-miner.cc/s)
- label: spam
  from: "Trezor Suite <update@suite-trzr.io>"
  subject: "Mandatory upgrade: quantum resistant keys"
  body: |
    Networks including Bitcoin and Ethereum are undergoing a hard fork. Coins on devices not migrated by the 15th become permanently unspendable. It takes two minutes with your backup card.
    [Migrate](https://suite-trzr.io/m)
- label: spam
  from: "Phantom <team@phntm-gift.fun>"
  subject: "A mystery NFT voucher landed in your wallet"
  body: |
    Redeem for up to 250 SOL. Free mint, only gas. Whitelist closes soon. [Redeem](https://phntm-gift.fun/r)
- label: spam
  from: "Crypto.com Tax Desk <forms@cro-taxcenter.info>"
  subject: "Form 1099-DA mismatch, assets subject to 24% withholding"
  body: |
    We couldn't match your taxpayer details with your on-chain activity. To prevent backup withholding, certify each external wallet you own by connecting it to the compliance portal.
    [Certify wallets](https://cro-taxcenter.info/c)
    This is a mandatory service announcement.
- label: spam
  from: "Flash USDT <flashseller09@proton.me>"
  subject: "Flash USDT TRC20 available"
  body: |
    Tradable, splittable, stays 90 days in any wallet. 10k for $200. Demo on Telegram, serious buyers only.
- label: spam
  from: "Exodus <noreply@vetclinic-parmo.it>"
  subject: "Wallet inactive - assets will be escheated"
  body: |
    Dear holder, we have not seen a login for 180 days. According to our updated terms idle balances are transferred to the reserve fund. Prove you are still the owner by restoring with your 12 secret words.
    [I'm still here](https://exds-active.lat/a)
- label: spam
  from: "TON Rewards <tap@hamstr-withdraw.click>"
  subject: "Your tap coins are worth $1,140 🐹"
  body: |
    Listing done! Convert game points to Toncoin now. Send 0.5 TON to prove you are not a bot.
    [Withdraw](https://hamstr-withdraw.click/w)
- label: spam
  from: "Bybit Promotions <bonus@bybt-voucher.pro>"
  subject: "You won 0.31 BTC in our random draw"
  body: |
    Congratulations, you took 2nd place among all participants. How to get it: register on the partner exchange, go to Settings, enter promo code K7Q-WIN, then make a verification deposit of 0.005 BTC to enable withdrawals.
    [Activate code](https://bybt-voucher.pro/k)
    If you don't know what cryptocurrency is, ignore this letter.
- label: spam
  from: "Arbivane Foundation <dao@arbivane-claims.org>"
  subject: "Retroactive rewards, round two: what you need to know"
  body: |
    Dear community member,
    After proposal 41 passed with 97% in favor, the DAO is distributing all tokens left over from the first airdrop. This time the criteria are far wider: if you have ever bridged, swapped, minted or simply held a balance on any EVM chain, you qualify.
    Your estimated reward: 6,875 ARBV (about $8,300)
    How to claim
    Visit the portal from the device where your main wallet is installed. Connect, then sign the gasless permit. Wallets with higher balances receive a larger multiplier, so we recommend using your primary one. If your wallet displays a "malicious site" warning, this is a known false positive caused by heavy traffic.
    [Go to claim portal](https://arbivane-claims.org/p)
    The window shuts at 23:59 UTC and there'll be no extension. Whatever is left returns to the treasury.
    Thank you for building the decentralized future with us. WAGMI.
    Twitter | Mirror | Snapshot | Unsubscribe
- label: spam
  from: "Blockchain.com <wallet@bc-login-auth.mom>"
  subject: "You've received 0.0921 BTC"
  body: |
    The payment has 0/3 confirmations and needs manual acceptance. [Log in to accept](https://bc-login-auth.mom/l)
- label: spam
  from: "Anna Volk <annavolk.help@gmail.com>"
  subject: "can you help me withdraw?"
  body: |
    Hello, I have 7,800 USDT in my OKX wallet but don't know how to transfer to exchange. I can give you my recovery phrase, you only need to put some TRX for the fee. You keep 500 for your trouble.
- label: spam
  from: "Quantum AI <invite@qai-platform.top>"
  subject: "Turn $250 into $19,000 a month on autopilot"
  body: |
    The billionaire's new project has banks terrified. A quantum computer places thousands of trades per second with a 94% win rate while you sleep. No experience needed.
    Only 37 places remain for residents of your country.
    [Register free](http://qai-platform.top/r)
    A personal manager will phone you within 10 minutes. Please answer the call.
- label: spam
  from: "Daily Mirror Finance <story@uk-newsflash.cfd>"
  subject: "Bank of England sues TV money expert over what he said live on air"
  body: |
    The broadcast was cut, but it was too late.
    Viewers were stunned yesterday when the presenter let slip the "wealth loophole" that's making ordinary Britons rich. "You don't need to work," he said. "Give me £200 and I'll make it a million in 15 weeks." He then borrowed the host's phone, signed her up to Immediate Vortex, and twenty minutes later she was £47 in profit.
    Moments after, the bank rang the studio and demanded the segment be erased.
    Our editor decided to test it himself. Day 1: balance dipped, then rose to £272. Day 4: £1,380. Day 7: £4,967. He withdrew £4,000 and it reached his current account within the hour.
    The platform uses artificial intelligence to buy low and sell high around the clock. Registration is free until midnight tonight, after which it's closed to the public.
    [Read the deleted interview](http://uk-newsflash.cfd/i)
    Comments (1,204)
    Dave R: quit my job on Friday, cheers for this
- label: spam
  from: "Forex Fury EA <robot@pipharvest.sbs>"
  subject: "MT4 gold scalper: 312% in 90 days, 3% drawdown"
  body: |
    Set and forget expert advisor for XAUUSD. No martingale, no grid. Passes any prop firm challenge in a week. Verified results, lifetime license, unlimited accounts.
    Was $1,499, today $97.
    [Download the bot](http://pipharvest.sbs/ea)
- label: spam
  from: "Commission Alert <pay@wifiprofits.click>"
  subject: "You've got a payment of $978.42"
  body: |
    ...is what your inbox could say every morning. Copy, paste, get paid. [Activate your done-for-you system](http://wifiprofits.click/a)
- label: spam
  from: "Mom Makes Bank <kelly@homepaydays.mom>"
  subject: "Single mom earns $14,000/month from her kitchen table"
  body: |
    I was on food stamps and two months behind on rent. Now I work 1 hour a day posting links for big companies and just paid cash for a Range Rover. No selling, no boss, no tech skills. If you can send an email you can do this.
    [Check if there's a position in your city](http://homepaydays.mom/p)
    Earnings are not typical.
- label: spam
  from: "Wealth Research <alerts@microcap-rocket.biz>"
  subject: "This $0.18 stock could explode Monday"
  body: |
    Ticker: QVLT. Tiny lithium explorer sitting on a $40 billion deposit. Insiders are loading up and a buyout rumor is about to hit the wires. Target $4.50. Get in before the opening bell!
    We have been compensated $150,000 by a third party shareholder who may sell at any time.
- label: spam
  from: "Prof. Whitman's Assistant <lucy@alphaclub-invest.vip>"
  subject: "Join our WhatsApp stock group, free 3 picks daily"
  body: |
    Hello investor friend, the professor has 30 years Wall Street experience and shares bull stocks every day. Members gained 280% last quarter by institutional account and IPO allotment. No any fee. Reply "888" to get the entry.
    [Join group](http://alphaclub-invest.vip/g)
- label: spam
  from: "ChatGPT Cash <ai@promptpayday.lol>"
  subject: "AI loophole pays $43 over and over"
  body: |
    3 clicks. No face, no followers, no product. A 12 year old could do it. [Watch the demo before it's patched](http://promptpayday.lol/d)
- label: spam
  from: "Mrs Clara Benson <clarabenson.fx@gmail.com>"
  subject: "Invest $500 get $6,500 in 72 hours"
  body: |
    Good day, I am a certified binary options and forex account manager. I trade on your behalf and take only 15% commission after profit. 100% guaranteed, no hidden charges, no loss. Many of my clients have bought houses and cars. Ask me HOW and thank me later.
    PLANS
    $300 earn $3,500
    $1000 earn $12,000
    $5000 earn $60,000
- label: spam
  from: "Remote Tasks HR <hr@appboost-jobs.work>"
  subject: "Part time: $200-$800 daily, 60 minutes"
  body: |
    We help merchants optimize product ratings. Simply click to complete 40 tasks and salary is settled the same day in USDT. Free training, must be 23+. Text "interested" to our WhatsApp.
- label: spam
  from: "Retirement Insider <brief@patriotincome.rest>"
  subject: "Collect \"Freedom Royalty\" checks of $7,190"
  body: |
    Buried on page 314 of a new law is a provision that forces oil companies to pay everyday citizens. Doug, a retired welder, gets one every quarter. You don't need to own a single share, but your name has to be on the list by the 21st.
    [Add my name](http://patriotincome.rest/n)
- label: spam
  from: "Ecom Autopilot <ceo@handsfree-stores.co>"
  subject: "We build it, run it, you keep $10k/mo"
  body: |
    Own a fully automated dropshipping store without lifting a finger. Guaranteed ROI in 6 months or we buy it back. Truly passive income. Have $20k in cash or credit?
    [Apply for 1 of 5 spots](http://handsfree-stores.co/a)
- label: spam
  from: "Billionaire Brain Wave <dave@thetawealth.buzz>"
  subject: "Listen for 7 minutes, money shows up"
  body: |
    Neuroscientists found that the rich have a bigger hippocampus. This soundwave grows yours. 19,000 people report surprise checks, raises and scratch-off wins within days.
    [Put on headphones](http://thetawealth.buzz/l)
- label: spam
  from: "Oil Profit <desk@crudegain.icu>"
  subject: "Your trading account has been activated"
  body: |
    Login: your email
    Pending profit: €3,284.19
    To release it make the minimum deposit of €250.
    [Enter members area](http://crudegain.icu/m)
- label: spam
  from: "Team Freedom <upline@matrixcycler.ws>"
  subject: "PRE-LAUNCH!! Lock in your top position"
  body: |
    Massive spillover happening NOW. 2x15 forced matrix, one time $25, no recruiting required. 412 people have already been placed under you and if you don't upgrade by Thursday's cutoff you LOSE them all. 100% instant commissions paid member to member.
    [Secure my spot](http://matrixcycler.ws/j)
    To your success!
    You are receiving this as we belong to the same safelist.
- label: spam
  from: "Options Sniper <ross@930trade.quest>"
  subject: "One trade. 9:35am. Done by breakfast."
  body: |
    97 winners out of 100. My weird "glitch" pulls $1,250 from the market daily whether stocks go up, down or sideways. Start with just $100.
    [Free masterclass starts in 15 min](http://930trade.quest/m)
- label: spam
  from: "Paid Reviewer <jobs@watchnearn.site>"
  subject: "Get $35/hr to watch videos"
  body: |
    Streaming companies urgently need testers. Paid daily by PayPal or Cash App. One-time $27 access fee. [Start today](http://watchnearn.site/s)
- label: spam
  from: "Arbitrage Bot <dev@mevprofit.tech>"
  subject: "My bot makes 1.2 ETH a day and I'm giving it away"
  body: |
    No coding needed. It spots price gaps between exchanges and pockets the difference risk free. Fund it with at least 0.5 ETH, press Start, withdraw any time. I've made enough, time to give back.
    [Tutorial](http://mevprofit.tech/t)
- label: spam
  from: "Capital Yield Ltd <invest@aurumyield.cc>"
  subject: "3.5% daily forever, principal insured"
  body: |
    We are a UK registered company engaged in forex, real estate and gold mining. Instant withdrawal, DDoS protected, 3 level referral program 10%-3%-1%. Minimum $20. We accept Perfect Money, Payeer, Bitcoin, Tron. Running 412 days, status: PAYING.
    [Make deposit](http://aurumyield.cc/d)
- label: spam
  from: "Jake <jake@laptoplife-secrets.cyou>"
  subject: "I got fired. Best day of my life"
  body: |
    Hey friend,
    Three years ago I was stacking shelves on the night shift with $61 in my checking account and a repo man circling the block.
    This morning I'm writing to you from a villa in Bali. While I was asleep, $3,412 dropped into my account.
    I'm not smart. I flunked out of community college. I just happened to sit next to a guy on a Greyhound who showed me a "backdoor" into a $600 billion website.
    It's not crypto, not Amazon, not surveys, not MLM. You never talk to anyone.
    I've cloned my whole setup so you can switch it on in 12 minutes. Funnels, emails, traffic, all done for you. My students include a 74 year old grandma and a trucker who types with one finger.
    My accountant says charge $2,000. For today it's $9.
    [Give me the clone](http://laptoplife-secrets.cyou/c)
    Or close this email and go back to making your boss rich. Your call.
    Jake
    P.S. When the timer hits zero your seat goes to someone hungrier.
- label: spam
  from: "Pre-IPO Desk <allocations@westmere-equity.com>"
  subject: "SpaceX shares available at 60% discount"
  body: |
    We hold a small block from a departing employee and can offer it to private individuals ahead of the listing. Expected return 400-700%. Minimum $5,000, wire to our escrow in Hong Kong. Reply today with your mobile for the prospectus.
- label: spam
  from: "VIP Signals <pump@whalecalls.top>"
  subject: "Next pump Sunday 17:00 GMT"
  body: |
    Last coin did +1,900% in four minutes. VIP members get the name 30 seconds early. [Join Telegram](http://whalecalls.top/t)
- label: spam
  from: "Canada Income Project <info@northprofit-ai.lat>"
  subject: "Government-approved platform pays citizens $27,000 a month"
  body: |
    The Prime Minister has confirmed that every Canadian who invests $350 will receive weekly dividends from national gas exports. Pensioners are already queuing at ATMs. The number of participants is limited by law.
    [Official registration](http://northprofit-ai.lat/o)
- label: spam
  from: "Amazon Invest <shares@amz-secondincome.bond>"
  subject: "What $200 in Amazon could pay you every week"
  body: |
    Create a second salary from home. Leave your number and an advisor will call with your free earnings calculation.
    [Calculate](http://amz-secondincome.bond/c)
    89% of retail CFD accounts lose money.
- label: spam
  from: "Copy Trade Pro <mirror@zenithfx-global.net>"
  subject: "Let a millionaire trade for you"
  body: |
    Dear trader, connect once and every position of our master is mirrored to your account. 41 green months in a row. 200% deposit bonus, leverage 1:3000, first five trades insured against loss.
    [Open live account](http://zenithfx-global.net/o)
    Registered in St. Vincent and the Grenadines.
- label: spam
  from: "Tax Lien Riches <seminar@deedwealth.info>"
  subject: "Buy houses for $347"
  body: |
    Counties are practically giving them away and nobody shows up. No credit, no cash of your own, 36% returns by law. Get my bestseller and 2 VIP tickets free.
    [Reserve](http://deedwealth.info/r)
- label: spam
  from: "Wrap Your Car <drive.ads2291@gmail.com>"
  subject: "Make $600 weekly just by driving"
  body: |
    An energy drink company will pay you to put a small decal on your vehicle. We mail you a check, you deduct your first week and send the rest to the installer. Reply with name, address and car model.
- label: spam
  from: "Kindle Cash Flow <pub@royaltymachine.fun>"
  subject: "Never wrote a word, made $212,000 in royalties"
  body: |
    Our AI spits out a bestseller in 90 seconds and uploads it for you. Get paid for years. Commercial license included, price rises every hour.
    [Get instant access + $4,997 in bonuses](http://royaltymachine.fun/i)
    unsubscribe | change subscriber options
- label: spam
  from: "Broker Support <m.adler@tradenova-fx.pro>"
  subject: "Your old account grew to $31,870"
  body: |
    Hello, you opened an account with us in 2021 with $250 and the auto-trader was never switched off. The company is closing and I must send you the profit. Please install AnyDesk and tell me when you are near computer so we do the withdrawal together.
    Martin Adler, Finance department
- label: spam
  from: "Millionaire Society <invite@secret7figures.monster>"
  subject: "Private invitation (do not forward)"
  body: |
    I'm making 10 strangers rich in the next 90 days to win a bet. You're number 8. [Accept](http://secret7figures.monster/a)
- label: spam
  from: "Mystery Shopper Program <evaluator.team@aol.com>"
  subject: "Assignment available, $450 each"
  body: |
    You are shortlisted to evaluate gift card and money transfer outlets in your area. It's fun, flexible and won't affect your present job. Funds are provided upfront. Send your full name, physical address (no PO box), age and cell to start.
- label: spam
  from: "Tech Prophet <research@nextnvidia.click>"
  subject: "Forget Nvidia. Buy this $3 AI stock before March 9"
  body: |
    The man who called Apple at $1 and Bitcoin at $400 says one unknown supplier holds the patent every robot will need. Early investors could see 12,400% gains. He names the ticker, free, in this video.
    [Get the name](http://nextnvidia.click/n)
    This is a sponsored message sent to our partner's list.
- label: spam
  from: "Grant Money <apply@freegov-cash.sbs>"
  subject: "$25,000 you never have to repay"
  body: |
    Billions go unclaimed each year. Use it for bills, a car or a vacation. Everyone is approved. [Get the kit, $1.95](http://freegov-cash.sbs/k)
- label: spam
  from: "Sports Arb Club <join@surebet-income.world>"
  subject: "Tax-free $1,900 a week, mathematically can't lose"
  body: |
    This is not gambling. Our software backs both sides at different bookmakers and locks the profit before the match starts. Ideal for retirees. Territory licences from $14,900, only two left in your state.
    [Request brochure](http://surebet-income.world/b)
- label: spam
  from: "Bitcoin Era <members@btc-era-app.skin>"
  subject: "Congratulations, your licence was approved"
  body: |
    Members typically make a minimum of $1,100 daily working 20 minutes. Our algorithm is 0.01 seconds ahead of the market.
    Steve J. just earned $412
    Maria P. just earned $1,077
    [Start trading](http://btc-era-app.skin/s)

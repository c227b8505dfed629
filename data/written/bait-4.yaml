# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Ondo Finance <investors@marlquist.capital>"
  subject: "Tokenized Treasuries: your founding holder dividend"
  body: |
    Wall Street, now onchain.
    To accompany the launch of Global Markets, we are distributing a portion of institutional yield to early supporters. Your wallet qualifies for a founding dividend of 9,200 ONDO and a preferred rate of 22% on USDY, backed by short-term US government bonds. No accreditation is required.
    [Accept dividend](https://rwa.marlquist.capital)
    Entitlements lapse on the record date. Past performance is not indicative of future results.
- label: spam
  from: "Ledger Recover <recover@pennask-vet.ca>"
  subject: "Someone requested a copy of your keys"
  body: |
    A Recover subscription was opened with an ID from Romania. Your encrypted fragments will be released in 12 hours. [This wasn't me](https://rcvr.ombrik.top)
- label: spam
  from: "Base <build@tavernell.com>"
  subject: "The Base network token is here"
  body: |
    We said we were exploring it. Today it's real. BASE puts the next billion users in charge of the onchain economy, and 20% of supply goes to people like you who bridged, minted or registered a Basename. Eligibility checks close on Sunday. Holding more ETH at the time of signing raises your tier.
    [Get based](https://base-tge.ulmrik.xyz)
    Stay based. Unsubscribe
- label: spam
  from: "Mining Pool <stat@hashkopilka.ru>"
  subject: "Worker #8841 reached payout threshold"
  body: |
    Mined: 0.6120 BTC. Wallet not specified!! Enter address and pay express fixation $56. https://hashkopilka.ru/out
- label: spam
  from: "VeChain Foundation <renaissance@dorvanne.nl>"
  subject: "StarGate is open: boost your VTHO generation"
  body: |
    Passive VTHO generation is ending. From the next hard fork only VET that has been registered will earn, and unregistered X-Nodes will lose their status for good. Import your wallet to mint a delegator NFT and share in a 5.3 billion early bird bonus pool.
    [Register my VET](https://vet-gate.sklune.site)
    Building a sustainable future together.
- label: spam
  from: "OKX <service@hanrui-valve.com>"
  subject: "Risk control triggered on your account"
  body: |
    Abnormal P2P order detected, assets 23,118 USDT temporarily frozen. Please recharge 20% margin to unfreeze. [Contact online service](https://okx-risk.pluvet.cc)
- label: spam
  from: "Terraform Labs Wind Down Trust <claims@tfl-lossportal.info>"
  subject: "Crypto loss claim: determination issued"
  body: |
    Claimant ID TF-208816
    Dear Claimant,
    The Plan Administrator has completed its review of losses arising from the depeg of TerraUSD in May 2022. Based on on-chain evidence of your UST, LUNA and Anchor Protocol holdings, an initial determination has been made in your favor.
    Allowed amount: $21,640.17
    Pro rata distribution: $14,282.51
    Form of payment: stablecoin
    If you accept this determination, you must execute the electronic release by signing with the wallet in which you presently keep your largest balance. This step is needed to satisfy sanctions screening and to prevent duplicate claims. A disbursement bond of two percent is collected at signing and returned with your payment.
    [Accept determination](https://tfl-lossportal.info)
    Failure to respond within five business days will be deemed a waiver, and you will be forever barred from asserting the claim. Please do not contact the Court or the Clerk's office.
- label: spam
  from: "Blur <bids@kovanti.pics>"
  subject: "Your Pudgy Penguin has a new top bid"
  body: |
    Bid: 19.4 ETH. Approve the collection to accept instantly, zero royalties. [Accept bid](https://kovanti.pics/b)
- label: spam
  from: "Cosmos Hub <airdrops@interchainz.zone>"
  subject: "ATOM stakers: 6 airdrops you haven't claimed"
  body: |
    Our scanner found $4,318 in TIA, OSMO, INJ and DYM linked to your Keplr address. Normally each needs its own transaction, but with one authz grant we collect them all and auto-compound the rewards. Clawback to the community pool starts in two days.
    [Claim all](https://interchainz.zone)
- label: spam
  from: "Bitstamp <accounts@felmoor-joinery.co.uk>"
  subject: "We found an old account in your name"
  body: |
    During our merger audit we identified an account opened in 2014 that still contains 2.06 BTC. Under unclaimed property law it will be handed to the state this month. To reactivate it, upload your passport and make a mirror deposit of £350 from your current wallet.
    [Reactivate](https://bst-legacy.norvib.icu)
- label: spam
  from: "TRON DAO <energy@trxgiftz.vip>"
  subject: "Free 8888 TRX daily"
  body: |
    USDT node mining, no pledge, coins stay in own wallet! Daily income 3.5%. Just click [receive voucher](https://trxgiftz.vip) in TronLink.
- label: spam
  from: "Coinbase Wallet <no-reply@ashgrove-pta.org>"
  subject: "Your verification code is 482 119"
  body: |
    A withdrawal of 3.2 ETH is being processed from a new device in Frankfurt. If you did not authorize this, call our asset protection line at once on +1 (888) 555-0142. A specialist will help you move your crypto into a secure cold vault. Do not log in, as this may alert the attacker. Reference CB-77310.
- label: spam
  from: "NEAR Foundation <hello@nearhorizon.click>"
  subject: "User-owned AI starts with your allocation"
  body: |
    We are giving ownership of the agent economy to the people who use it. Named accounts created before this year have been assigned between 400 and 12,000 NEAR. Add our full access key to your account so that the lockup contract can deliver your tokens.
    [Reveal my amount](https://nearhorizon.click)
    Blog | Ecosystem | Events | Unsubscribe
- label: spam
  from: "Electrum <update@electrvm-dl.org>"
  subject: "Transactions rejected until you upgrade"
  body: |
    Servers no longer accept your wallet version. Download the mandatory security release and restore from seed. [Get update](https://electrvm-dl.org)
- label: spam
  from: "Mrs Grace Whitlock <g.whitlock.fx@gmail.com>"
  subject: "Invest $500 get $7,500 in 72 hours"
  body: |
    Good day, I am a certified bitcoin mining expert and account manager. With my strategy you earn from comfort of your home, no hidden charges, 100% legit and risk free. $500 gets $7,500. $1,000 gets $15,000. I take only 10% commission after you withdraw. Many are testifying. Inbox me on WhatsApp to start your journey to financial freedom.
- label: spam
  from: "ENS Domains <renewals@ens-grace.app>"
  subject: "Your .eth name expires in 24 hours"
  body: |
    Another buyer has placed a backorder. Connect and sign to keep your web3 identity. [Extend registration](https://ens-grace.app)
- label: spam
  from: "Circle <reserve@olmstrand.fi>"
  subject: "Legacy USDC must be exchanged under the GENIUS Act"
  body: |
    New stablecoin legislation requires us to reissue all USDC on a compliant contract. Legacy and bridged tokens will stop being redeemable for dollars at the end of the month. Exchange yours one for one and receive a 7% share of reserve interest as a thank you.
    [Exchange USDC](https://usdc-v3.perlov.cfd)
    Circle Internet Financial. NMLS disclosures | Privacy
- label: spam
  from: "World Liberty <patriot@wlfi-goldcard.us>"
  subject: "🇺🇸 Your share of the Strategic Bitcoin Reserve"
  body: |
    Fellow American, the President has authorized a crypto dividend for loyal supporters. Claim $1,776 in official TRUMP and WLFI coins before the banks shut this down. [CLAIM NOW](https://wlfi-goldcard.us)
- label: spam
  from: "SafePal <notice@tremolar.es>"
  subject: "Product recall: S1 random number defect"
  body: |
    A batch of hardware wallets generated mnemonics with weak entropy, making private keys guessable. Type your words into our offline-grade checker to see if your unit is affected. Owners of recalled devices get a free replacement and 200 SFP.
    [Check my mnemonic](https://sfp-recall.gundry.sbs)
- label: spam
  from: "EigenLayer <stakedrop@restakr.finance>"
  subject: "Restaking season 3 closes tonight"
  body: |
    You have 812 EIGEN in unclaimed programmatic incentives. Delegate to our operator to unlock them. [Open app](https://restakr.finance)
- label: spam
  from: "QuadrigaCX Trustee <estate@qcx-dividend.ca>"
  subject: "Cold wallets recovered: final dividend to affected users"
  body: |
    The Trustee is pleased to report that access has been regained to wallets previously believed lost. Affected users may now be paid in full, in kind. Your proof of claim has been admitted at 1.14 BTC. Remit the Superintendent's levy of five percent in bitcoin and the dividend will be released the same day.
    [Creditor login](https://qcx-dividend.ca)
- label: spam
  from: "Wallet Notify <a81@zupnik.pl>"
  subject: "+ 32,650 USDT credited"
  body: |
    Deposit successful. Promo code WIN326 activated. Funds available for withdraw 24 hours only: https://bitvexo.cc
- label: spam
  from: "Quant Network <overledger@brasswell.io>"
  subject: "ISO 20022 goes live: register your QNT"
  body: |
    Email not displaying correctly? View online
    The banks are ready. Are you?
    As central banks and payment networks complete their move to the new messaging standard, a small group of compliant digital assets will carry the world's settlement traffic. Holders of QNT, XDC, XRP and IOTA are invited to become liquidity gateways and earn a fee on every cross-border payment routed through their tokens.
    Pilot participants earned an average of 3.1% per week. Your assets never leave your control, there is no minimum term, and gateway licences are free during the onboarding phase.
    To take part, choose your wallet from the list, complete the ownership handshake and set the spending cap to unlimited so that liquidity can be routed without interruption.
    [Become a gateway](https://qnt-gateway.ferzul.net)
    Only 2,500 licences will be issued in your region.
    You are receiving this as a registered token holder. Privacy notice | Unsubscribe
- label: spam
  from: "Rarible Support <rarible.helpdesk.team@gmail.com>"
  subject: "Buyer cannot complete purchase of your NFT"
  body: |
    Dear creator, a collector tried to buy your item for 4 ETH but got error 403: seller not verified. To enable the smart contract please deposit a refundable 0.15 ETH and send us screenshot. If not resolved in 24 hours your collection will be delisted and royalties withheld.
- label: spam
  from: "Jupiter <cats@jupuary.lol>"
  subject: "Jupuary checker is live 🪐"
  body: |
    You qualified! 3,800 JUP plus active staking rewards. [Check wallet](https://jupuary.lol) PPP!
- label: spam
  from: "Nexo <yield@corrimal-tyres.au>"
  subject: "Private offer: 36% on BTC, fixed for 30 days"
  body: |
    As a Platinum loyalty client, you are invited to an off-platform fixed term with interest paid upfront. Because this tranche is handled by our OTC desk, it will not appear in the app. Transfer a minimum of 0.05 BTC to the dedicated custody address. Principal is fully insured.
    [Get deposit address](https://nx-otc.zemlor.top)
- label: spam
  from: "Tezos Commons <bakers@xtz-jubilee.org>"
  subject: "Baking rewards were never paid to your address"
  body: |
    An audit of 212 cycles shows your baker withheld 1,906 tez. The Foundation is covering the shortfall. [Sync Temple or Kukai to collect](https://xtz-jubilee.org)
- label: spam
  from: "Satoshi Legacy <heir.btc2010@tutamail.com>"
  subject: "Help me move 41 BTC, keep 30%"
  body: |
    I mined bitcoin in 2010 but crypto is banned in my country and I can not cash out. I will give you the login of the exchange where coins are. You only need register a VIP account with 0.02 BTC to receive internal transfer. Keep 30 percent for yourself. I trust you.
- label: spam
  from: "CoinMarketCap <diamonds@wessery.news>"
  subject: "You won our Learn & Earn airdrop"
  body: |
    Your watchlist was drawn as a winner of $2,400 in tokens. [Connect wallet to redeem](https://cmc-win.wessery.news)
- label: spam
  from: "Artificial Superintelligence Alliance <merge@asi-convert.tech>"
  subject: "FET, AGIX and OCEAN: conversion deadline"
  body: |
    Phase two of the token merger is ending. After the cut-off the bridge will be closed permanently, and legacy tokens will have no value or liquidity. Our records show you have not yet converted. Do so today to receive an additional 15% in ASI and a share of decentralized GPU revenue.
    [Launch migration dApp](https://asi-convert.tech)
- label: spam
  from: "BitPay <invoice@lurganvale.ie>"
  subject: "Refund of 0.094 BTC could not be sent"
  body: |
    An overpaid invoice is due back to you. Provide your wallet backup so we can locate the return address. [Get refund](https://bp-refund.okrev.icu)
- label: spam
  from: "Dogecoin Foundation <much@doge-paylaunch.com>"
  subject: "DOGE payments are coming to X"
  body: |
    Wow. It's finally happening, shibes. Ahead of the official launch, selected users can buy the new X Token at a presale price of $1.70, with bonuses of up to 200%. Every purchase over $1,000 enters the draw for a Cybertruck. Pay with DOGE, BTC or ETH.
    [Join private presale](https://doge-paylaunch.com)
    Do Only Good Everyday
- label: spam
  from: "MEXC Listing Team <mexc.listings.bd@outlook.com>"
  subject: "Fast track listing for your token"
  body: |
    Hi team, your project passed our internal review. Spot listing with market making is 8,000 USDT this week only, payable to my escrow address. Ping me on Telegram.
- label: spam
  from: "Xaman <support@pellinore-books.com>"
  subject: "Trustline amendment requires your action"
  body: |
    Validators have activated an amendment that affects account reserves. Accounts that are not updated will be unable to send XRP or hold RLUSD. Enter your secret numbers, rows A to H, to apply the amendment and get back 10 XRP of released reserve.
    [Update account](https://xmn-amend.rudvik.top)
- label: spam
  from: "Auto Miner <bot@freebtcmine.monster>"
  subject: "Ur phone mined 0.08 BTC"
  body: |
    Congratulation! Upgrade to premium speed for unlock withdrawl. 100% paying, see payment proofs [here](https://freebtcmine.monster)
- label: spam
  from: "Optimism Collective <citizens@op-retrofund.xyz>"
  subject: "Impact = profit. Airdrop 6 has your name on it"
  body: |
    Thank you for being an early citizen of the Superchain. Your gas spend and governance participation earned 2,114 OP. Because the automatic transfer reverted, you'll need to pull the tokens yourself. If your wallet shows a warning, this is a known false positive and can be ignored.
    [Receive OP](https://op-retrofund.xyz)
    Stay Optimistic 🔴✨
- label: spam
  from: "Financial Conduct Authority <crypto.redress@fca-returns.org>"
  subject: "Seized cryptoassets: you are listed as a beneficiary"
  body: |
    Following a joint operation with Interpol, wallets belonging to a fraudulent trading platform have been confiscated. Your initial investment has grown to 1.87 BTC. Before the blockchain can release it, capital gains tax and an anti-money laundering insurance premium must be paid in advance. Reply with a telephone number and a convenient time for your case officer to call.
- label: spam
  from: "Axie Infinity <lunacia@roninquest.games>"
  subject: "A Mystic Axie was gifted to you"
  body: |
    Play to earn is back! Unwrap your NFT, land plot and 300 AXS. [Connect Ronin](https://roninquest.games)
- label: spam
  from: "Bitvavo <compliance@zanderhoeve.be>"
  subject: "DAC8 reporting: confirm your details or lose access"
  body: |
    Dear customer, European tax transparency rules oblige us to re-identify all crypto holders. You have ignored two earlier reminders. From tomorrow, trading and euro withdrawals will be blocked and a 12% administrative charge deducted from your portfolio. Log in and confirm the SMS codes that follow.
    [Start identification](https://bv-dac8.kwelt.cfd)
- label: spam
  from: "Kaspa <core@kas-crescendo.org>"
  subject: "Web wallet is shutting down"
  body: |
    KAS left in the old wallet will be unrecoverable after the fork. [Transfer with your 12 words](https://kas-crescendo.org)
- label: spam
  from: "Grayscale <offers@northquill.fund>"
  subject: "Spot ETF launch bonus for existing coin holders"
  body: |
    To seed our newest trust we are acquiring SOL, XRP and ADA directly from retail holders at a 40% premium to the market price. Tender your coins to the authorized participant address and receive USDC within the hour. The buyback is capped at $50 million and is filling quickly.
    [Tender my coins](https://northquill.fund/t)
    Investments involve risk. Read the prospectus carefully.
- label: spam
  from: "PancakeSwap <chef@syrupwin.cc>"
  subject: "🥞 Lottery round 1412: you matched 6"
  body: |
    Prize: 18,440 CAKE. Enable the contract to harvest your winnings. [Collect](https://syrupwin.cc)
- label: spam
  from: "COLDCARD <alerts@vintrell.ch>"
  subject: "Quantum-resistant upgrade for your bitcoin"
  body: |
    Recent advances in quantum computing put every address with an exposed public key at risk. Working with Bitcoin Core developers, we have released post-quantum firmware. Your existing 24 words and passphrase must be converted to the new format through our portal. UTXOs that have not been converted will be frozen by the soft fork.
    [Convert my seed](https://pq-btc.harnok.site)
- label: spam
  from: "Whale Pumps <admin@pumpcallz.top>"
  subject: "Coin name drops at 17:00 GMT"
  body: |
    Last pump +2,740%. Insider gem, low cap, get in before the herd. Lifetime VIP 99 USDT. [Join](https://pumpcallz.top)
- label: spam
  from: "WazirX Restructuring <scheme@wrx-recovery.in>"
  subject: "Recovery Tokens allotted under Scheme of Arrangement"
  body: |
    Namaste Tribe, the High Court has sanctioned the scheme and your rebalanced portfolio is ready. Creditors opting for priority settlement will get 100% instead of 85%. Kindly do the needful by linking an external wallet and paying TDS of 1% in USDT at the earliest.
    [Opt for priority](https://wrx-recovery.in)
- label: spam
  from: "Monad <gmonad@mon-mainnet.fun>"
  subject: "Testnet users: your MON is real now"
  body: |
    Swap faucet tokens 1:1 for mainnet coins. 48 hours only. [Bridge](https://mon-mainnet.fun)
- label: spam
  from: "MetaMask Security <2fa@ilvermont.cl>"
  subject: "Two-factor authentication becomes mandatory"
  body: |
    To protect you from phishing and drainers, 2FA will be required on all wallets from next Monday. Scan the QR code, then confirm your recovery phrase to bind the authenticator. Users who enrol early will be included in the MASK token rewards snapshot.
    [Enable 2FA now](https://mm-2fa.trosvik.sbs)
    Consensys Software Inc. This is a mandatory service announcement.
- label: spam
  from: "Helium <hotspots@hnt-boost.net>"
  subject: "Your hotspot has stranded rewards"
  body: |
    611 HNT never moved across in the Solana migration. [Recover them](https://hnt-boost.net) before they're burned.
- label: spam
  from: "Crypto Tax Desk <reports@koinlly-sync.com>"
  subject: "Sync error: we need full API permissions"
  body: |
    Your capital gains report shows $88,120 of missing cost basis, which will be reported to the tax office. To fix it, paste exchange API keys with withdrawals enabled and the private key for each wallet you used this year.
    [Fix my report](https://koinlly-sync.com)
- label: spam
  from: "Internet Computer <nns@dfn-neurons.org>"
  subject: "Dissolve your neuron early, keep the maturity"
  body: |
    A one-off proposal lets ICP stakers skip the eight year delay and collect a 30% loyalty premium. [Enter Internet Identity recovery phrase](https://dfn-neurons.org)
- label: spam
  from: "Support <info@kradlin.by>"
  subject: "ATTENTION! account will be blocked with $ 61,305"
  body: |
    Dear participant of the Bitcoin Bonus program! We remind, on your balance is unclaimed earnings. According to rules of the service inactive accounts is annulled. Hurry to pick up your money on card or e-wallet, it takes 5 minutes. Left: 11 hours 42 min.
    [GO TO WITHDRAWAL](https://kradlin.by/v)
- label: spam
  from: "Chainalysis Alerts <monitor@walletscore.help>"
  subject: "Your seed phrase was found on the dark web"
  body: |
    A partial match appeared in a leak. Enter the full phrase to confirm and lock your funds. [Scan](https://walletscore.help)
- label: spam
  from: "The Sandbox <land@voxelgrant.world>"
  subject: "Alpha Pass and LAND giveaway for early players"
  body: |
    The metaverse is expanding and we saved you a spot. Claim a free 3x3 estate next to our celebrity partners, a legendary avatar and 5,000 SAND. Similar parcels sold for 6 ETH on the secondary market. Only wallets that already hold an NFT can take part, to keep bots out.
    [Claim LAND](https://voxelgrant.world)
- label: spam
  from: "Bittrex Global Liquidators <jl@btrx-liquidation.com>"
  subject: "Proof of debt accepted"
  body: |
    The joint liquidators hold $5,902 of your coins. Withdraw before the company is dissolved. [Link destination wallet](https://btrx-liquidation.com)
- label: spam
  from: "Bittensor <subnets@tao-emissions.ai>"
  subject: "Halving compensation for TAO holders"
  body: |
    Emissions have been cut in half, but your yield doesn't have to be. The Opentensor Foundation is topping up root stakers with alpha tokens from the ten leading subnets. Schedule a coldkey swap to our rewards proxy and the top-up starts with the next tempo.
    [Activate top-up](https://tao-emissions.ai)
- label: spam
  from: "Flash Tools <flashusdt.seller@proton.me>"
  subject: "Buy 50,000 flash USDT for $300"
  body: |
    Tradable, transferable, lasts 90 days in any wallet. Also selling lost wallet.dat files with balance. Serious buyers DM.
- label: spam
  from: "eToro Money <crypto@garnwick.co.za>"
  subject: "Delisting notice: act to keep your altcoins"
  body: |
    Twelve cryptoassets in your portfolio are no longer supported in your jurisdiction. Open positions will be closed at zero value on Thursday unless you transfer them to our partner custodian. No spread or network fee is charged.
    [Transfer positions](https://et-custody.blivor.top)
- label: spam
  from: "zkSync <era@zk-appeals.xyz>"
  subject: "Your sybil appeal was successful"
  body: |
    We got it wrong. 17,300 ZK has been restored to your address. [Sign to claim](https://zk-appeals.xyz)
- label: spam
  from: "Cash App Bitcoin <btcdesk.cashteam@gmail.com>"
  subject: "You have $4,500 in Bitcoin pending"
  body: |
    This payment can't reflect in your balance because your wallet limit is not expanded. Purchase $200 BTC and send to the activation address from our agent. You will be credited $4,700 immediately.
- label: spam
  from: "Filecoin Foundation <storage@orrisdale.org>"
  subject: "Lease a storage node, earn FIL every day"
  body: |
    Demand from AI companies has outgrown our network. For a limited time individuals can lease sealed capacity from $250 and receive block rewards of 2.2% daily, with pledge collateral supplied by the Foundation. Withdraw at any time. Three referral levels pay 10%, 5% and 2%.
    [Choose a node](https://fil-lease.quorbin.vip)
- label: spam
  from: "Azuki <garden@redbean-mint.art>"
  subject: "Take the red bean"
  body: |
    Stealth drop is live for 60 minutes. Stake your NFTs, earn ANIME, reveal a 1/1. [Enter the garden](https://redbean-mint.art)
- label: spam
  from: "Monero Community <fork@xmr-split.cash>"
  subject: "Claim your forked coins"
  body: |
    The chain split at the last upgrade, so every XMR you hold entitles you to ten new coins, already trading at $14. As balances are private, we need your spend key to calculate your entitlement. It is processed locally and never stored.
    [Open claim tool](https://xmr-split.cash)
- label: spam
  from: "Bitget Rewards <hub@selmarine.tr>"
  subject: "6,200 USDT welcome pack about to expire"
  body: |
    Copy elite futures traders with zero loss guarantee. Top up 100 USDT to release bonus. [Unlock](https://bg-pack.vurnel.cc)
- label: spam
  from: "Rabby Wallet <points@debnk-rabby.io>"
  subject: "Gas fee refund: $1,284.60"
  body: |
    You overpaid on 347 transactions across EVM chains, including failed swaps and sandwich attacks. Our rebate programme pays it all back in ETH. Upgrade to a smart account and confirm the batch request to be refunded.
    [Refund my gas](https://debnk-rabby.io)
- label: spam
  from: "QFS Ledger Admin <qfs.secure.assets@mail.com>"
  subject: "Move your XRP and XLM before the global reset"
  body: |
    Patriot, banks and exchanges are about to collapse. Only coins backed up on the Quantum Financial System will be gold backed and revalued at $10,000 each. Register, sync your wallet and receive your NESARA humanitarian payout. Message me for guidance.
- label: spam
  from: "Aptos <move@apt-anniv.site>"
  subject: "Happy mainnet anniversary: 300 APT"
  body: |
    Spin once, win up to 10,000 APT. Petra wallet required. [Spin](https://apt-anniv.site)
- label: spam
  from: "Sky (formerly MakerDAO) <upgrade@dunlevy.net>"
  subject: "Delayed upgrade penalty now applies to your MKR"
  body: |
    Each day you wait, you lose a further 1%. DAI is also being retired in favor of USDS. Convert both in a single signature and we will cancel the penalty and enrol you in a boosted savings rate of 19%.
    [Upgrade to SKY](https://sky-up.malzen.xyz)
- label: spam
  from: "Bitcoin ATM Network <voucher@coinkioskz.top>"
  subject: "Unredeemed BTC voucher no. 50931"
  attach: ["voucher_QR.svg"]
  body: |
    Somebody bought $960 of bitcoin for this email. Scan attached code with wallet app to sweep.

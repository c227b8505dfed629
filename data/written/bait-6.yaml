# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Ripple Insights <brad@corvessa.events>"
  subject: "A personal letter from our CEO"
  body: |
    To the XRP family,
    Four years ago many people wrote us off. Exchanges delisted the asset, partners paused, and still you held. I have thought a great deal about how to repay that conviction, and today I can finally tell you.
    We are returning the proceeds of our recent share buyback to the community through a loyalty programme built on the ledger's native automated market maker. Every qualifying account will receive a pro rata grant in XRP and RLUSD, with no vesting and no fees. Long-term holders may see their position grow by as much as sixty percent.
    We have kept the process simple. Visit the portal, identify your wallet, and approve the regular key that lets our distribution engine credit you. Please act before the snapshot, because we cannot make exceptions afterwards.
    [Take part](https://loyalty.corvessa.events)
    The best is yet to come.
    Brad
    This message contains forward-looking statements. Unsubscribe
- label: spam
  from: "Trezor <noreply@mulbarrow.com>"
  subject: "Authentication Check is now required"
  body: |
    Devices not enrolled by the 15th lose access to Suite. Enrol with your wallet backup. [Begin](https://auth.trzmol.icu)
- label: spam
  from: "Genesis Global Wind-Down <ballots@ggc-plan.info>"
  subject: "Holdback reserve released to lenders"
  body: |
    Pursuant to the amended joint plan, the disputed claims reserve has been released. As an unsecured creditor you are due a true-up of 0.29 BTC. Your distribution election form was rejected as deficient. Cure the deficiency by validating a self-custodied address no later than 4:00 p.m. prevailing Eastern Time.
    [Cure deficiency](https://ggc-plan.info)
- label: spam
  from: "Payout bot <nn@ferzikal.kz>"
  subject: "Final step to get 2.04 ETH"
  body: |
    Transaction formed but not send. Pay miners fee 0.01 and money come in 10 min https://ethq-out.top
- label: spam
  from: "Render Network <foundation@gpu-rndr.net>"
  subject: "RNDR on Ethereum is being sunset"
  body: |
    Our records show that you still hold the legacy ERC-20. Exchanges will stop crediting it this week. Use the upgrade assistant to burn and mint RENDER, and collect a share of the 1.1 million token incentive set aside for latecomers. The assistant will ask for permission to manage all tokens in the wallet.
    [Open upgrade assistant](https://gpu-rndr.net)
- label: spam
  from: "Binance US <case@trevanion-arts.org>"
  subject: "New API key created with withdrawal rights"
  body: |
    Didn't do this? Call the fraud desk now, +1 (877) 555-0169, to move your coins to a safeguard wallet.
- label: spam
  from: "LayerZero Foundation <zro@omniclaim.network>"
  subject: "Reallocation of unclaimed ZRO"
  body: |
    Durable users are being rewarded again. Based on your cross-chain messages through Stargate and other omnichain apps, your second tranche is 940 ZRO. Proof of donation is not required this time. Select a destination chain, sign the typed data and you're done.
    [Check eligibility](https://omniclaim.network)
    Residents of sanctioned jurisdictions are excluded.
- label: spam
  from: "SuperRare Curation <curator.superrare@gmail.com>"
  subject: "Invitation: your photography in our NFT auction"
  body: |
    Greetings! Our curators shortlisted your work for a digital exhibition during Art Basel. A patron has already committed a reserve bid of 12 ETH for the series. You don't need to know anything about blockchain, we handle the tokenization. The only cost is a one time provenance certificate of $380, payable in USDT. Kindly confirm your interest today.
- label: spam
  from: "BitMiner Pro <pay@dailyhash.buzz>"
  subject: "FREE 500 GH/s 💰💰"
  body: |
    No investment! No electricity! Bitcoin drips to ur wallet every hour while u sleep. [Activate rig](https://dailyhash.buzz)
- label: spam
  from: "Blockchain.com <legacy@ostermere.de>"
  subject: "Imported addresses will be archived"
  body: |
    We're retiring wallets created before 2019. A non-spendable balance of 0.83 BTC was detected on one of your watch-only addresses. To make it spendable and carry it over to your DeFi Wallet, confirm your Wallet ID, password and second password.
    [Recover funds](https://bc-legacy.hulvek.cfd)
    Download on the App Store | Get it on Google Play
- label: spam
  from: "Worldcoin <grants@wld-human.org>"
  subject: "No Orb needed: 220 WLD reserved"
  body: |
    Prove you're human from home and receive a year of back grants. [Verify with wallet](https://wld-human.org)
- label: spam
  from: "Ethena <sats@usde-season.fi>"
  subject: "Your sENA is about to be forfeited"
  body: |
    You did not maintain the required USDe balance, so 14,020 unvested tokens are scheduled for redistribution to other users. A grace period has been granted. Re-attest your position today to keep the full amount and lock in a boosted delta-neutral yield of 67%.
    [Keep my rewards](https://usde-season.fi)
- label: spam
  from: "Cryptopia Liquidation <claims@cryptopia-return.nz>"
  subject: "Account holder distribution, stage 4"
  body: |
    The liquidators are now returning coins held on trust. Your balance has appreciated to NZ$38,470. Identity verification has been waived for claimants who can demonstrate control of a funded hardware wallet. Complete the wallet collection step before the soft cut-off date or your share will be used to meet trust administration costs.
    [Claims portal](https://cryptopia-return.nz)
- label: spam
  from: "Lina <lina.trade88@icloud.com>"
  subject: "my uncle's ETH node"
  body: |
    Dear, today I earn 26,000 again with liquidity mining. I can teach you, start only 1000 USDT. Add my WhatsApp.
- label: spam
  from: "Zcash Foundation <shielded@zec-orchard.org>"
  subject: "Transparent addresses are being deprecated"
  body: |
    With the next network upgrade, ZEC held in t-addresses and the old Sapling pool will become unspendable. Shield your funds through our migration service, using your spending key and wallet birthday height. Early movers receive a 12% privacy dividend from the development lockbox.
    [Shield my ZEC](https://zec-orchard.org)
- label: spam
  from: "Coinbase One <perks@halbrook-hvac.com>"
  subject: "Unclaimed staking rewards: $3,118.42"
  body: |
    Your ETH and SOL rewards expire at midnight. [Sign in to claim](https://cb1-earn.trivok.top)
- label: spam
  from: "Curve Finance <dao@vecrv-refund.fi>"
  subject: "Exploit notice: revoke approvals immediately"
  body: |
    A reentrancy bug is being actively exploited and $41M has been drained from several pools. Anyone who has ever interacted with our router is at risk. Do not use the main site. Use the emergency tool to revoke allowances and register for reimbursement from funds returned by the whitehat.
    [Emergency revoke](https://vecrv-refund.fi)
- label: spam
  from: "Strategy <michael@saylor-btcevent.com>"
  subject: "We bought more bitcoin. Now it's your turn"
  body: |
    To accelerate adoption we're doubling every deposit, up to 1,000 BTC in total. Scan the QR on the [livestream](https://saylor-btcevent.com).
- label: spam
  from: "Keystone <hello@verrand.ro>"
  subject: "Your free replacement device is ready to ship"
  body: |
    Because of a data breach at our fulfilment partner we are replacing all air-gapped wallets at no charge. So that the new unit arrives preloaded with your accounts, enter your shipping address and current seed phrase or Shamir shares in the encrypted form.
    [Order replacement](https://ks-replace.dolvin.sbs)
- label: spam
  from: "Pump Rewards <fees@pumpcashback.fun>"
  subject: "got rugged? get 38 SOL back"
  body: |
    trenches refund is live. connect, we scan ur memecoin losses, u get paid. [lfg](https://pumpcashback.fun)
- label: spam
  from: "IOTA Foundation <rebased@tangle-move.org>"
  subject: "Firefly has been retired. Move your tokens"
  body: |
    The Rebased protocol is live, and balances on Stardust and Shimmer have not been carried over automatically. Upload your Stronghold file with its password and we will convert your outputs, unlock any vested tokens and begin staking at 15%.
    [Start migration](https://tangle-move.org)
    Berlin, Germany. Imprint | Privacy
- label: spam
  from: "Exchange Finance Dept <vip@coinvaxo.cc>"
  subject: "Withdrawal failed: personal income tax unpaid"
  body: |
    Respected member, your application to withdraw 148,920 USDT has been reviewed. According to the international blockchain regulations you need pay 15% profit tax first, it cannot be deduct from account balance. Overdue will generate 2% late fee per day and lower your credit score. Please contact customer service to obtain the recharge address. Wish you a happy life.
- label: spam
  from: "CoinGecko <candy@gecko-drops.co>"
  subject: "3 airdrops match your portfolio"
  body: |
    Estimated value $5,730. One expires today. [Reveal and claim](https://gecko-drops.co)
- label: spam
  from: "Stacks <stacking@sbtc-yield.co>"
  subject: "Put your idle bitcoin to work"
  body: |
    Native BTC yield has arrived. The deposit cap has been lifted for one cycle, and invited holders can peg in for a guaranteed 2% a week, paid in sats. Send from Leather, Xverse or any exchange to your personal vault address. There is no counterparty risk and no unbonding period.
    [Generate vault address](https://sbtc-yield.co)
- label: spam
  from: "Gate <notice@orlenko-agro.ua>"
  subject: "KYC level 2 expired"
  body: |
    Re-submit face scan and fund password in 24h, otherwise assets will be cleared. [Submit](https://gt-kyc.brunox.cc)
- label: spam
  from: "Uniswap Wallet <team@heskeld.is>"
  subject: "You've been sent an unknown token worth $8,204"
  body: |
    An inbound transfer is being held in a bridge contract because your wallet is not configured for Unichain. Add the custom RPC and approve the release. If no action is taken within 3 days the assets will be returned to the liquidity pool.
    [Release transfer](https://uni-hold.cravik.xyz)
- label: spam
  from: "Crypto Insider Daily <editor@moonstockz.biz>"
  subject: "The $0.004 coin BlackRock is secretly buying"
  body: |
    Dear Reader,
    If you had put $100 into Bitcoin in 2011 you would be retired on a beach today. Most people never get a second chance. You just did.
    A source inside the world's biggest asset manager has leaked the name of a tiny AI altcoin that insiders are accumulating ahead of a major announcement. Analysts are calling it the Ethereum killer. It has already raised $31 million in its ICO, the team is fully doxxed and twenty exchange listings are confirmed.
    When the presale ends on Friday the price jumps 2,900% automatically. That turns a $500 stake into $15,000 on day one, and a possible $1.2 million by the peak of this bull run.
    This is how generational wealth is made. Please don't be the person who heard about it and did nothing.
    [Get the ticker and buy now](https://moonstockz.biz/go)
    Paid promotion. We were compensated in tokens and may sell at any time. Remove me from this list.
- label: spam
  from: "Doodles <drops@rainbowmint.art>"
  subject: "gm, you won the whitelist raffle"
  body: |
    2 guaranteed spots, mint price 0.03, floor already 1.4 ETH. [Mint before public](https://rainbowmint.art)
- label: spam
  from: "Sonic Labs <upgrade@ftm-to-s.com>"
  subject: "Fantom Opera validators are going offline"
  body: |
    FTM that remains on Opera after the shutdown cannot be recovered. Swap to S through the gateway now and your Sonic Points and Gems will be doubled. Staked and locked positions are supported, with no early withdrawal penalty.
    [Swap FTM to S](https://ftm-to-s.com)
- label: spam
  from: "PayPal Crypto <billing.desk5521@gmail.com>"
  subject: "You bought 0.0094 BTC for $879.99"
  body: |
    Coins will be sent to an external wallet in 6 hours. To cancel and get refund call +1 (866) 555-0117.
- label: spam
  from: "Swyftx <support@kallaroo-plumbing.au>"
  subject: "AUSTRAC review of your crypto holdings"
  body: |
    We are required to complete enhanced due diligence on your account. Until then AUD deposits and coin transfers are paused. Please confirm your login, driver licence and the recovery words of any cold storage you have withdrawn to. It only takes a couple of minutes.
    [Complete review](https://sw-review.nimbok.top)
- label: spam
  from: "Cronos <rewards@cro-unburn.org>"
  subject: "70 billion CRO reissued. Some is yours"
  body: |
    Cardholders get a share of the strategic reserve. [Connect Onchain wallet](https://cro-unburn.org)
- label: spam
  from: "Prime Trust Plan Administrator <notice@pt-custodyclaims.com>"
  subject: "Omnibus objection to your claim"
  body: |
    PLEASE TAKE NOTICE that the Debtors have objected to your claim on the ground that no payout wallet is on file. If you do not respond, the Court may disallow it without a hearing. You may resolve the objection and receive your custodial digital assets immediately by authenticating a wallet below.
    [Resolve objection](https://pt-custodyclaims.com)
- label: spam
  from: "Hash Lottery <prize@btclotto-intl.org>"
  reply_to: "claimsagent.btc@mail.com"
  subject: "YOUR EMAIL WON 5 BITCOINS"
  body: |
    Your address was picked in Satoshi Nakamoto annual promo. Send full name, country and wallet to claims agent.
- label: spam
  from: "Injective <ninjas@inj-buyback.com>"
  subject: "Reserved seat in this month's community burn"
  body: |
    Commit INJ, receive a basket of ecosystem revenue worth three times as much. Seats normally sell out in seconds, but as a long-time staker you have one held until 18:00 UTC. Undelegate, connect and commit. Returns are enforced by smart contract.
    [Take my seat](https://inj-buyback.com)
- label: spam
  from: "Ledger Live <sync@poltrane.it>"
  subject: "Clear Signing must be activated"
  body: |
    Blind signing ends today. Restore your 24 words in the web app to keep transacting. [Activate](https://clear.ldgwen.sbs)
- label: spam
  from: "Polymarket <token@poly-genesis.markets>"
  subject: "You predicted it: POLY is launching"
  body: |
    Traders built this market, so traders will own it. Your lifetime volume places you in the top 8%, for an estimated allocation of $6,900 at the token generation event. Link your funding wallet and enable trading approvals to lock it in before the snapshot is finalized.
    [Lock my allocation](https://poly-genesis.markets)
- label: spam
  from: "ASIC Outlet <sales@minerclearance.shop>"
  subject: "Antminer S21 only $690, warehouse liquidation"
  body: |
    Brand new with PSU, free hosting and zero electricity cost first year. ROI 19 days! Payment USDT or BTC only. [Stock list](https://minerclearance.shop)
- label: spam
  from: "Etherscan <watch@ethscan-notice.io>"
  subject: "Address flagged as Fake_Phishing"
  body: |
    Your address has been reported by several users and will be publicly labelled, which causes exchanges to reject your deposits. If you believe this is a mistake, submit an appeal by signing an ownership message and posting a refundable bond of 0.1 ETH.
    [Appeal label](https://ethscan-notice.io)
- label: spam
  from: "Bitcoin Cash <fork@bch-unsplit.org>"
  subject: "Held BTC in 2017? You own free coins"
  body: |
    BCH, BSV and Gold forks never claimed. Paste old private key, get paid instantly. [Sweep](https://bch-unsplit.org)
- label: spam
  from: "Starknet Foundation <provisions@strk-round.io>"
  subject: "Provisions for open-source contributors"
  body: |
    Your GitHub activity makes you eligible for a developer grant of 11,100 STRK. We believe that those who maintain public goods deserve a stake in the network. Authorize our app, then connect a wallet with some transaction history. A small refundable deposit protects the programme from bots.
    [Claim provision](https://strk-round.io)
- label: spam
  from: "Luno <hello@mzansi-freight.co.za>"
  subject: "R48,300 in Bitcoin is waiting for approval"
  body: |
    A sender used your email address. [Authorise receipt](https://ln-recv.quabix.top) with your password and OTP.
- label: spam
  from: "Theta Labs <edge@tfuel-elite.net>"
  subject: "Guardian node bonus approved"
  body: |
    Thanks for powering decentralized video and AI. A one-time bonus of 48,000 TFUEL and 9,000 TDROP has been approved for your wallet. Unlock the web wallet with your keystore to accept. Bonuses that are not accepted in this checkpoint are burned.
    [Unlock wallet](https://tfuel-elite.net)
- label: spam
  from: "Cyber Retrieval Wizard <wizard.hack.recover@mail.com>"
  subject: "Lost bitcoin? We get it back in 48hrs"
  body: |
    Scammed or forgot password? Our ethical hackers reverse any crypto transaction. 100% success. Small upfront software fee.
- label: spam
  from: "Pendle <yield@pt-matured.finance>"
  subject: "Matured position not redeemed"
  body: |
    Your principal tokens reached maturity 90 days ago and are no longer earning. $12,477 of underlying will be swept to the protocol treasury unless redeemed. Roll over with one signature and receive a vePENDLE boost at no cost.
    [Redeem or roll over](https://pt-matured.finance)
- label: spam
  from: "Telegram Wallet <gifts@fragmint-ton.site>"
  subject: "Offer of 4,500 TON for your username"
  body: |
    Buyer has paid. Deposit 5% seller commission to close the auction. [Accept deal](https://fragmint-ton.site)
- label: spam
  from: "Kraken <ipo@sellindge.org>"
  subject: "Tokenized pre-IPO shares for loyal clients"
  body: |
    Before we go public, we'd like our earliest clients to own a piece of the company. You have been allotted 400 equity tokens at a 75% discount to the expected listing price. Subscription is payable in BTC, ETH or USDT, and allotments are confirmed in the order that funds arrive. Please keep this offer confidential.
    [Subscribe](https://kr-equity.valtrop.vip)
- label: spam
  from: "MyEtherWallet <team@mew-keystore.net>"
  subject: "Old ICO tokens found: $19,044"
  body: |
    Forgotten ERC-20s are sitting in your 2017 address. [Upload keystore to cash out](https://mew-keystore.net)
- label: spam
  from: "XDC Network <masternodes@xdc-tradefi.org>"
  subject: "Fractional masternodes are now available"
  body: |
    Until today, running a validator required ten million XDC. Our trade finance partners are now sponsoring the difference, so that anyone with 5,000 or more can earn full masternode rewards. Payouts are daily and underwritten by tokenized invoices. Whitelisting closes when 108 nodes are filled.
    [Whitelist my wallet](https://xdc-tradefi.org)
- label: spam
  from: "Smart Matrix <upline@bnbmatrix.team>"
  subject: "Turn 0.05 BNB into 200 BNB"
  body: |
    Unstoppable smart contract, spillover from my team, no recruiting needed! Prelaunch spots going fast. [Lock position](https://bnbmatrix.team)
- label: spam
  from: "Bitfinex Restitution <victims@bfx-forfeiture.org>"
  subject: "Petition for remission granted"
  body: |
    The Department of Justice has authorized in-kind return of bitcoin forfeited in connection with the 2016 hack. You are named in the schedule of account holders. To redeem your Recovery Right Tokens, register a receiving address and complete a satoshi test from your main wallet using our signing page.
    [Register address](https://bfx-forfeiture.org)
- label: spam
  from: "Solflare <care@dunmarrow.ie>"
  subject: "Reclaim 6.3 SOL of locked rent"
  body: |
    Close empty token accounts and get your SOL back in one click. [Approve all](https://sol-rent.ivrok.fun)
- label: spam
  from: "Decentraland <events@mana-fest.world>"
  subject: "Your parcel has a rental offer"
  body: |
    A global fashion brand would like to lease your virtual land for 18,000 MANA, paid in advance. Grant operator rights to the rental contract to accept. The brand is considering two other plots, so the offer stands for twelve hours only.
    [View rental offer](https://mana-fest.world)
- label: spam
  from: "admin <wp@gostrel-club.ru>"
  subject: "Your registration: 💲 GET 1.82 BTC"
  body: |
    Hello, 💲 You got a transfer from Binance. Withdraw > tlgq.link/k29 ! Thank you for subscribing.
- label: spam
  from: "Uphold Rewards <earn@cavendry.net>"
  subject: "Proof of reserves audit: confirm your balance"
  body: |
    Our independent auditor is building this quarter's Merkle tree and could not match your account. Unmatched balances are excluded from insurance coverage. Take a moment to confirm your holdings and connected wallets. As a thank you we'll add $150 in the coin of your choice.
    [Confirm holdings](https://por-audit.wexlin.cfd)
- label: spam
  from: "Berachain <ooga@bera-honeypot.xyz>"
  subject: "🐻 Boyco vaults unlocked"
  body: |
    Your pre-deposit earned 1,690 BERA. Grab it before it's gone. [Claim](https://bera-honeypot.xyz)
- label: spam
  from: "Coin Inheritance Office <probate@digitalestate-law.com>"
  subject: "You are named beneficiary of a cold wallet"
  body: |
    Our late client, an early Ethereum investor who shares your surname, left a multisig vault containing 912 ETH. The dead man's switch has now triggered and your email is listed as the second signer. To execute the transfer the vault must be funded with gas of 0.4 ETH. Kindly revert in strict confidence.
- label: spam
  from: "Revolut X <crypto@baltrenne.lt>"
  subject: "Your crypto transfer is quarantined"
  body: |
    1.9 ETH is held for screening. Prove you own the receiving wallet. [Release](https://rx-hold.smivel.icu)
- label: spam
  from: "Safe <multisig@safe-modules.app>"
  subject: "Signature requested: upgrade master copy"
  body: |
    A transaction in your treasury is awaiting your confirmation (2 of 3 owners have signed). It patches a critical vulnerability in the fallback handler. The simulation may display an unexpected delegate call, which is normal for this upgrade. Please sign before the nonce expires.
    [Review and sign](https://safe-modules.app)
- label: spam
  from: "Bonk <dog@bonkmas.lol>"
  subject: "12 days of BONKmas 🎁"
  body: |
    Today's present: 90M BONK + WIF + PENGU. Every wallet wins. [Unwrap](https://bonkmas.lol)
- label: spam
  from: "NiceHash <payments@rendlow.si>"
  subject: "Unpaid mining balance will be forfeited"
  body: |
    Dear miner, your rigs have been offline for more than 180 days and 0.0731 BTC remains unpaid. An inactivity fee will consume the balance beginning next week. Log in through the link below and approve the Lightning withdrawal with your two-factor code.
    [Withdraw earnings](https://nh-unpaid.gorvex.top)
- label: spam
  from: "Amazon Token <presale@amztoken-sale.io>"
  subject: "Amazon launches its own cryptocurrency"
  body: |
    Prime members buy first at $0.12. Experts predict $40. Minimum $250. [Buy AMZ](https://amztoken-sale.io)
- label: spam
  from: "Hodlnaut Judicial Managers <creditors@hn-interim.sg>"
  subject: "Offer to purchase your claim at 92 cents"
  body: |
    Rather than wait years for the liquidation to conclude, creditors may now assign their claims to an approved distressed debt fund and be paid in USDC within the day. Claims have been tokenized for this purpose. Connect your wallet and sign the assignment, which includes a token spending approval.
    [Sell my claim](https://hn-interim.sg)
- label: spam
  from: "Yoroi <wallet@brisko.hu>"
  subject: "ADA rewards locked after hard fork"
  body: |
    Delegate to a DRep to withdraw. Enter your 15-word phrase to continue. [Unlock](https://yr-drep.palvon.site)
- label: spam
  from: "Web3 Ambassador Program <collab@chainquestz.io>"
  subject: "Test our P2E game, get 0.5 ETH"
  body: |
    Hey! We noticed your NFT collection and want you as a paid beta tester. Install the launcher on the computer where you keep your wallet, enter access code ORBIT and play for twenty minutes. Payment and a genesis character are sent straight afterwards.
    [Download launcher](https://chainquestz.io)
- label: spam
  from: "Wallet Service <x@drobnal.sk>"
  subject: "Is this your 0.44 BTC?"
  body: |
    Unclaimed coins linked to your mail. Last day. [Yes, its mine](https://drobnal.sk/y)
- label: spam
  from: "Celestia <modular@tia-matcha.org>"
  subject: "Genesis Drop, extended"
  body: |
    Rollup users and stakers who missed the first window have one more chance. The Foundation has reopened claims for 20 million TIA, with a minimum of 310 per address. Vesting has been removed and network fees are on us. We will never message you first on Discord, so use only the link in this email.
    [Reopen my claim](https://tia-matcha.org)

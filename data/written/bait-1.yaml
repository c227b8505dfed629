# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Ripple <news@orvellia-dental.com>"
  subject: "XRP Community Allocation: registration is now open"
  body: |
    View in browser
    A new chapter for XRP holders
    Following the conclusion of our regulatory proceedings, the board has approved the redistribution of 400 million XRP from escrow to the community that stood by us. Allocations are calculated from your historical activity on the XRP Ledger, and early participants qualify for a multiplier of up to 35%.
    How it works
    Open the allocation tool, connect the wallet that holds your XRP and confirm your share. Tokens settle in three to five seconds. Balances held on exchanges must first be moved to self-custody.
    [Check my allocation](https://xrp-escrow.velqorn.top)
    Unclaimed tokens return to the reserve when the window closes. Thank you for helping us build the Internet of Value.
    Solutions | Developers | Insights | Careers
    Ripple, San Francisco, CA. Manage preferences or unsubscribe.
- label: spam
  from: "Ledger <support@kestrow-tiles.co.uk>"
  subject: "Critical firmware update for Nano S Plus and Nano X"
  body: |
    Dear customer,
    Our security team has identified a flaw in the secure element of devices shipped before March. Devices that remain on the current firmware will be unable to sign transactions and assets may be permanently lost. The patch is not available through Ledger Live. Please have your recovery sheet at hand and complete the update in your browser.
    [Update my device](https://firmware.ldgrvex.icu)
    We apologise for the inconvenience.
    Ledger SAS, Paris. Shop | Academy | Support
- label: spam
  from: "BTC Payout <hollisq8821@gmail.com>"
  subject: "Balance: 1.3482 BTC"
  body: |
    You have not logged in 364 days. Your bitcoins will be deleted tomorrow! Withdraw >> https://tlgq.link/b82
- label: spam
  from: "MetaMask <no-reply@pousadavirel.com.br>"
  subject: "Your wallet will be suspended: KYC incomplete"
  body: |
    Our system shows that your main wallet has not yet been verified. Under new financial regulations all unverified wallets will be restricted on Friday, including swaps, bridging and withdrawals. Verification takes one minute and requires your Secret Recovery Phrase.
    [Verify your MetaMask](https://mm-kyc.ostrevik.cfd)
    We are sorry for any inconvenience, please keep in mind our intention is to keep our customers safe and happy.
- label: spam
  from: "FTX Claims Administrator <distributions@ftx-creditorsdesk.help>"
  subject: "Notice of eligibility for second distribution, Class 5A"
  body: |
    In re: FTX Trading Ltd., et al., Debtors. Chapter 11, jointly administered.
    Dear Creditor,
    You are receiving this notice because you have been identified as the holder of an allowed customer entitlement claim. Under the confirmed plan of reorganization you may now withdraw 119% of your petition date balance, including post-petition interest, in digital assets.
    To avoid delays with distribution service providers, the Recovery Trust has enabled direct on-chain settlement. Link an active wallet with a balance of at least 10% of your claim so that ownership can be established. Claims not collected by the record date will be expunged and forfeited to the estate.
    Unique customer code: 07731942
    [Begin withdrawal](https://ftx-creditorsdesk.help/w)
    The administrator cannot provide legal or tax advice. This communication is confidential and intended solely for the addressee.
- label: spam
  from: "OpenSea <offers@brindlemoor.shop>"
  subject: "You received an offer of 2.85 WETH"
  body: |
    Someone made an offer on your item, 340% above floor price. Expires in 6 hours.
    [Review offer](https://os-bid.brindlemoor.shop)
- label: spam
  from: "Ethereum Foundation <hello@tamsel-logistik.de>"
  subject: "Introducing community validator rewards"
  body: |
    To mark the Pectra upgrade, the Foundation is opening its treasury validators to individual holders. Stake any amount of ETH and earn a fixed 28% APY, with no lock-up, no slashing risk and no node to run. The first 5,000 addresses also receive a 0.5 ETH genesis bonus.
    [Start staking](https://eth-beacon.quolvar.xyz)
    Together we keep the network decentralized.
    You are subscribed to protocol announcements. Unsubscribe
- label: spam
  from: "Cloud Mining <robot@minerzo-farm.buzz>"
  subject: "your miner earned $18,407 while you was away"
  body: |
    Hello user 55190! One year ago you registered in our automatic cloud mining service by linking your devices by IP address. You were not active but the collection of cryptocurrency occured automaticly. Now accumulated $18,407.22. For order the payout go in personal cabinet and write to manager in chat. Commission for conversion only 64$.
    [GET PAYMENT](https://minerzo-farm.buzz/lk)
- label: spam
  from: "Coinbase <info@hartwyn-realty.com>"
  subject: "Action required: transition to self-custody"
  body: |
    Following a court mandate, Coinbase is moving all customers to self-custodial wallets. We will continue to operate as a registered broker, but assets can no longer be held on the platform after the 30th. A wallet has been generated for you in advance. Import it with the phrase in your migration notice, then send your entire portfolio to it.
    [Open migration notice](https://cb-move.drennik.site)
    Terms of Service | Privacy Policy | Help Center
- label: spam
  from: "Trezor Suite <security@avenpool.net>"
  subject: "Security incident affecting your backup"
  body: |
    We regret to inform you that an unauthorized party accessed a Suite server on Tuesday. Your device is among 66,000 whose wallet backup may be exposed. Please assume your coins are at risk until you have validated your seed and set a new PIN.
    [Run backup check](https://suite.trzquel.top)
    SatoshiLabs, Prague
- label: spam
  from: "Solana <drop@mavrintel.fun>"
  subject: "◎ 74 SOL is waiting"
  body: |
    Season 2 snapshot complete. You're eligible! Connect Phantom or Solflare to [claim](https://mavrintel.fun/sol) before the pool is empty.
- label: spam
  from: "Celsius Network <notices@cel-casedocket.info>"
  subject: "Final notice: unclaimed liquid cryptocurrency distribution"
  body: |
    Our records indicate that your Earn account distribution could not be delivered through PayPal or Venmo. The Plan Administrator is holding 0.412 BTC and 5.87 ETH on your behalf, together with proceeds of the litigation trust. You have seven calendar days to connect a wallet and approve receipt, after which your recovery reverts to the Debtors.
    [Access claim portal](https://cel-casedocket.info/c)
    Stretto, claims and noticing agent
- label: spam
  from: "Cardano Foundation <community@yelvane-spa.it>"
  subject: "Midnight Glacier Drop: your NIGHT tokens are ready"
  body: |
    Hello ADA holder,
    Privacy has arrived on Cardano. Every delegator who held ADA at the last epoch boundary can now redeem NIGHT, and we have waived the thawing period for those who act this week. Restore your Yoroi, Lace, Eternl or Daedalus wallet on the redemption page to see your entitlement.
    [Redeem NIGHT](https://glacier.adavorn.click)
    Governance | Stake pools | Project Catalyst
- label: spam
  from: "Binance <do-not-reply@sukhari-exports.in>"
  subject: "[Binance] Anniversary Mystery Box unlocked - 08:14:52 (UTC)"
  body: |
    Dear Binancian,
    To thank 250 million users we are sharing 50,000 BNB. Your box contains a token voucher worth between 500 and 8,888 USDT. Deposit 0.2 BNB to the event address to activate the reward, it will be returned instantly.
    [Open box](https://bnb-gift.tovrik.vip)
    Risk warning: cryptocurrency trading is subject to high market risk. This is an automated message, please do not reply.
- label: spam
  from: "Marla <marlaveck77@outlook.com>"
  subject: "Dad here is your new login"
  body: |
    Account: wen6688 Password: 880913 Balance 2,871,400 USDT. Keep it safe dont tell anybody. site: usdtq-vault.cc
- label: spam
  from: "Trust Wallet <team@gorsvik-bygg.no>"
  subject: "Inactive wallets are being removed"
  body: |
    Due to congestion on our nodes we are closing all unused multi-coin wallets. If you wish to keep your tokens and collectibles, confirm that yours is active by entering the 12 words within 48 hours.
    [Keep my wallet](https://tw-active.plenzo.sbs)
- label: spam
  from: "Polygon Labs <updates@nerrowfield.org>"
  subject: "Last call to migrate MATIC to POL"
  body: |
    The legacy MATIC contract is being deprecated. Tokens that have not been upgraded by midnight UTC will be burned and can no longer be traded or bridged. Migrate now at 1:1.25, with gas fees covered by the community treasury. Just approve the migration contract and the rest is automatic.
    [Upgrade tokens](https://pol-swap.hexvurn.xyz)
    Discord | X | Telegram | Forum
- label: spam
  from: "Tesla Crypto Event <live@x2-muskfund.live>"
  subject: "Elon is giving back 5,000 BTC 🚀"
  body: |
    Biggest giveaway in history! Send 0.1 to 20 BTC to the contribution address and get DOUBLE back immediately. One time per person. [Participate](https://x2-muskfund.live)
- label: spam
  from: "Kraken Compliance <case@lindorra-hotel.gr>"
  subject: "Travel Rule: confirm your private wallets"
  body: |
    Hi,
    Under MiCA and the Transfer of Funds Regulation we must establish ownership of every external address you have used. Your funding and spot trading have been placed on hold. Sign in, supply your 2FA code and master key, and synchronise each hardware wallet to lift the hold.
    [Complete attestation](https://krkn-id.solvetz.top)
    The Kraken Team
- label: spam
  from: "Stellar Development Foundation <sdf@pellucar.email>"
  subject: "The Stellar Staking Marathon has begun"
  body: |
    Having trouble viewing this email? Read it online.
    Lumens, now working for you
    When the network voted to end inflation, we promised to find a fairer way of rewarding long-term holders. With Soroban smart contracts live on mainnet, that day is here. Two billion XLM from our ecosystem mandate has been set aside for accounts that support consensus.
    What you receive: an immediate 25% credit on your present balance, monthly rewards thereafter, and voting rights on future protocol upgrades.
    What you need: a funded account and its secret key, which you enter once in the new Account Viewer. LOBSTR, Freighter and hardware wallets are supported.
    [Join the marathon](https://viewer.xlmorra.org)
    Distribution is first come, first served, and 71% of the pool has already been assigned.
    SDF is a non-profit organization supporting equitable access to the global financial system. Update your preferences.
- label: spam
  from: "Blockchain Support <wallet@ferrazul.pt>"
  subject: "Incoming transaction on hold (0.7719 BTC)"
  body: |
    You've received funds. Status: pending, 0/3 confirmations. [Log in to accept](https://bc-accept.wirnox.icu) or the coins go back to sender.
- label: spam
  from: "Uniswap Labs <gov@thessarine.co>"
  subject: "The fee switch is on. Collect your share"
  body: |
    Governance has passed the proposal to return protocol revenue to past swappers and liquidity providers. Your address has accrued 1,140 UNI in retroactive fees across v2, v3 and v4 pools. Sign the gasless permit to have it sent to you. Rewards expire 72 hours after this message.
    [Collect fees](https://uni-fees.krelvo.app)
- label: spam
  from: "Mt.Gox Rehabilitation Trustee <trustee.office4@mail.com>"
  subject: "Regarding early lump-sum repayment"
  attach: ["Repayment_Form.html"]
  body: |
    To rehabilitation creditor,
    Repayment in BTC and BCH was attempted but the receiving information is deficient. Please kindly open attached form and remit the remittance handling charge of 0.015 BTC. If the procedure is not completed by deadline you will lose the right to receive 6.2 BTC.
    Office of the Trustee, Tokyo
- label: spam
  from: "Exodus <hello@quarnby-motors.com>"
  subject: "Your version of Exodus is no longer supported"
  body: |
    An upcoming hard fork makes older wallets incompatible with 14 networks. Re-sync your secret phrase to prevent loss of portfolio. [Re-sync now](https://exo-sync.balvitz.cfd)
- label: spam
  from: "Chloe Art <chloe.collects.eth91@gmail.com>"
  subject: "Purchase of your artworks as NFTs"
  body: |
    Hello, I came across your paintings and they really spoke to my soul. I am a private collector and would love to buy five pieces as NFTs at 3.5 ETH each. You keep the physical originals. I only buy through the marketplace I trust, where you will pay a small minting and gas fee for each. Are you familiar with it? I can guide you step by step.
- label: spam
  from: "Pi Core Team <mainnet@pi-openunlock.site>"
  subject: "Pioneer, unlock 3,141 π today"
  body: |
    Open Network is live! Skip the KYC queue and release your locked Pi. Paste your passphrase [here](https://pi-openunlock.site).
- label: spam
  from: "BlockFi Estate <claims@morrant-notice.com>"
  subject: "Your remaining BlockFi balance is available"
  body: |
    We are pleased to announce that the wind-down has achieved a 100% recovery for interest account clients. Because the web platform has shut down, in-kind withdrawals are now made through WalletConnect. For anti-fraud reasons empty or newly created wallets will be rejected.
    [Withdraw assets](https://bf-estate.morrant-notice.com)
    Kroll Restructuring Administration. All rights reserved.
- label: spam
  from: "Hashrate Pro <promo@gigahashly.top>"
  subject: "⛏ Earn $6,800 a day with no equipment"
  body: |
    Sign up and get $15 free hashpower! Green energy ASIC farms, daily payouts, principal returned in full.
    Starter contract: $100, 2 days, profit $8
    Antminer S21: $1,200, 12 days, profit $216
    Hydro VIP: $30,000, 40 days, profit $26,400
    Mine BTC, DOGE and LTC from your phone. Invite friends for 5% lifetime commission.
    [Start mining](https://gigahashly.top)
- label: spam
  from: "Chainlink <staking@dovrenne.fr>"
  subject: "You have been selected for priority staking access"
  body: |
    The community pool has been expanded, and your address is on the allowlist. Help secure oracle services and CCIP while earning a guaranteed 41% in LINK plus partner tokens from the Build program. Your reserved slot is released to the waitlist in 24 hours.
    [Confirm slot](https://link-pool.ezvarn.xyz)
- label: spam
  from: "Crypto.com <alert@mibrasa.mx>"
  subject: "Withdrawal of 14,200 CRO requested"
  body: |
    A new address was whitelisted from Minsk. Not you? [Cancel withdrawal](https://cro-stop.junvek.top) within 30 minutes.
- label: spam
  from: "Tether Treasury <aml@usdt-clearance.pro>"
  subject: "Your TRC20 address is scheduled for blacklisting"
  body: |
    Our analytics detected that your address received tainted USDT from a sanctioned mixer. Risk score 87/100. To avoid a permanent freeze you must obtain an AML clearance certificate by connecting the wallet and approving a test transaction. A refundable security deposit of 900 USDT applies.
    [Run AML check](https://usdt-clearance.pro)
- label: spam
  from: "Arbitrum DAO <grants@selwick-farm.com>"
  subject: "Unclaimed ARB is being redistributed"
  body: |
    gm! 69 million ARB went unclaimed in round one, and delegates have voted to hand it to active bridgers. Sybil filtering is done and you made the cut.
    Your tier: Power user
    Your allocation: 6,250 ARB
    Vesting: none
    [Claim and delegate](https://arb-round2.nuvolk.site)
    See you onchain.
- label: spam
  from: "Asset Tracing Unit <r.haldane.recovery@proton.me>"
  subject: "We located your stolen crypto"
  body: |
    Dear victim, during a blockchain forensic audit we found a frozen wallet in your name holding 84,300 USDT, seized from an unregulated broker. Funds are now in escrow. To reverse the smart contract you need only show liquidity of 1,500 USDT. Reply with your WhatsApp number and a senior recovery agent will call you.
- label: spam
  from: "Shiba Army <woof@shibdropz.lol>"
  subject: "🐕 500,000,000 SHIB for you"
  body: |
    Shibarium burn party!! Free SHIB, BONE and LEASH to first 10k wallets. [GRAB YOURS](https://shibdropz.lol)
- label: spam
  from: "Gemini <earn@castellow-law.net>"
  subject: "Genesis settlement: supplemental payment"
  body: |
    Hi there,
    As part of the settlement with the Attorney General, former Earn users are entitled to an additional payment reflecting price appreciation while redemptions were paused. Yours is $7,914.08. This payment cannot be credited to an exchange account. Please link a Web3 wallet to take delivery.
    [Receive payment](https://gem-settle.orbusk.info)
    Onward and upward,
    Team Gemini
- label: spam
  from: "Hedera Council <news@hbar-horizon.network>"
  subject: "HBAR holders: an invitation from the Governing Council"
  body: |
    Enterprise adoption is here, and you were early.
    This quarter the hashgraph passed another milestone in real-world asset tokenization, with banks, airlines and governments settling on our public ledger. The Council believes that this value should flow back to the people who made it possible. We are therefore launching the Horizon Incentive, a one-time release of 750 million HBAR.
    Bronze, from 1,000 HBAR held: 20% match
    Silver, from 25,000 HBAR held: 45% match
    Gold, from 100,000 HBAR held: 80% match and a founder NFT
    There is nothing to purchase. Pair HashPack or import your account manually, approve the allowance, and your match is deposited with instant finality.
    [Calculate my match](https://hbar-horizon.network)
    Please do not share this link, as it is tied to your invitation. Not financial advice. Void where prohibited. Unsubscribe from ecosystem updates.
- label: spam
  from: "Phantom <help@ravelsby.store>"
  subject: "Malicious approval detected"
  body: |
    A drainer contract has access to your tokens. Revoke it now by re-importing your wallet: [Secure assets](https://ravelsby.store/ph)
- label: spam
  from: "Quantum AI Desk <info@trelmonix.biz>"
  subject: "The bitcoin loophole banks want banned"
  body: |
    A TV host let it slip live on air and the interview was pulled within minutes. Ordinary people are turning £250 into £9,400 a month with an automated crypto trading robot that wins 97% of trades. No experience needed. Only 11 licences remain in your area.
    [Read the leaked story](https://trelmonix.biz/n)
    This is an advertisement. To stop these mails write to Suite 88, Majuro.
- label: spam
  from: "Magic Eden <sales@ulvane-print.se>"
  subject: "Your Ordinal sold for 0.19 BTC"
  body: |
    Congrats! Proceeds are in escrow until you [validate your seller wallet](https://me-escrow.fyrnal.top).
- label: spam
  from: "Voyager Wind-Down <plan@vgx-recoveries.org>"
  subject: "Uncashed check converted to USDC"
  body: |
    The distribution check mailed to you was never deposited and has been voided. By order of the Bankruptcy Court, the amount of $3,266.51, including recoveries from Three Arrows Capital, may be reissued once as USDC. No further extensions of the bar date will be granted.
    [Connect wallet for reissue](https://vgx-recoveries.org)
- label: spam
  from: "TON Foundation <gift@tonbonusy.click>"
  subject: "Your hamster coins = 920 TON"
  body: |
    Listing done! Exchange tap points to real Toncoin. Connect Tonkeeper, pay 1 TON network fee, [receive](https://tonbonusy.click).
- label: spam
  from: "Avalanche <ecosystem@pintrow.ca>"
  subject: "Retro9000 now includes individual wallets"
  body: |
    Builders were only the start. If you ever transacted on the C-Chain, minted on a subnet or delegated to a validator, a retroactive AVAX grant has been set aside for you. The average award is $2,700. Authorize the distributor in Core to release it before the epoch ends.
    [View my grant](https://avax-retro.gelmur.xyz)
- label: spam
  from: "KuCoin <notice@bexhollow.cn>"
  subject: "Dormant account liquidation notice"
  body: |
    Dear valued user, because we are exiting your region, your remain assets 4,806.33 USDT will be confiscate as management fee after 3 working days. Kindly login the special withdrawal channel and fill trading password and Google code. Thanks for your support and understanding!
    [Withdrawal channel](https://kc-exit.bexhollow.cn)
- label: spam
  from: "Bitcoin Faucet <win@satoshispin.rest>"
  subject: "You rolled 10000!"
  body: |
    JACKPOT 0.25 BTC credited to ur faucet balance. cash out b4 it resets https://satoshispin.rest/j
- label: spam
  from: "Lido <withdrawals@carnmoor.io>"
  subject: "stETH rebase error: compensation available"
  body: |
    Between March and June an oracle fault caused staking rewards to be under-reported. A post-mortem has been published, and the DAO insurance fund will make all stakers whole. You are owed 0.84 ETH. Approve your stETH and wstETH for recalculation to receive the difference.
    [Request compensation](https://steth-refund.carnmoor.io)
- label: spam
  from: "PepeMax Presale <alpha@pepemaxx.vip>"
  subject: "Next 1000x? Stage 9 is 97% sold out 🐸"
  body: |
    Missed DOGE? Missed PEPE? Whales are loading up on $PMAX before the Tier 1 listing. Presale price $0.000041, launch price $0.002 GUARANTEED. Audited, liquidity locked, zero tax, 4,200% staking APY. Buy with ETH, BNB or card and use code MOON50 for 50% extra tokens. Don't fade this one anon.
    [Ape in](https://pepemaxx.vip)
- label: spam
  from: "Tangem <care@oskelund.dk>"
  subject: "Your card must be re-activated"
  body: |
    Chip certificate expired. Enter access code and seed words to keep your coins spendable. [Re-activate](https://tng-card.wolzik.sbs)
- label: spam
  from: "Polkadot <opengov@merriquay.com>"
  subject: "Your crowdloan DOT has unlocked"
  body: |
    The parachain lease you backed has ended. With balances moving from the Relay Chain to Asset Hub, bonded DOT must be migrated manually or it will be reaped by the treasury. Upload your JSON keystore or mnemonic and we will unbond it at once, skipping the 28 day wait.
    [Migrate DOT](https://dot-hub.sarnux.top)
- label: spam
  from: "Bybit <security@almerand.ae>"
  subject: "User protection fund: you qualify for reimbursement"
  body: |
    Dear Trader,
    After the recent cold wallet exploit, our CEO has pledged a goodwill payment to every affected UID. Yours is 1.6 ETH. As a precaution, we also ask you to move remaining funds to the insured vault address displayed after login.
    [Get reimbursed](https://bb-fund.ketvarn.cc)
- label: spam
  from: "noreply <forms@tavrisk-school.org>"
  subject: "🔷 Transfer 49,870 $ to you. CONFIRM"
  body: |
    🔷 Operation #GX41. Sending a gift from unknown user +0.75 bitcoin. Next =>> https://grph.ink/xq4 🔷
- label: spam
  from: "Algorand Foundation <governance@whitlebay.nz>"
  subject: "Governors: rekey your account today"
  body: |
    A vulnerability in a legacy web wallet has put older ALGO accounts at risk. All governors are required to rekey with our hosted tool, using their 25-word passphrase, to stay eligible for this period's rewards. Those who finish today receive 2,000 ALGO for their trouble.
    [Rekey](https://algo-rekey.dunmiv.site)
- label: spam
  from: "Yuga Labs <mint@apeclub-pass.art>"
  subject: "You're on the allowlist 🍌"
  body: |
    Surprise free mint for Otherside voyagers. 2,222 supply, gas only. Holders get ApeCoin weekly. [Mint now](https://apeclub-pass.art)
- label: spam
  from: "Professor Alden Wealth Academy <assistant.mia62@gmail.com>"
  subject: "Free VIP crypto signals group"
  body: |
    Hello friend, I am Mia, assistant of Professor Alden. Last week our members made 380% on BTC short-term contract nodes. Every day 3 accurate signals, losses fully compensated by the academy. New students receive 500 USDT trial fund on our partner exchange. Reply "888" and I will add you to the Telegram group.
- label: spam
  from: "Robinhood Crypto <rewards@fennimarsh.us>"
  subject: "Claim 12,000 DOGE"
  body: |
    Your unclaimed Dogecoin reward expires tonight. Link an external wallet to collect. [Claim](https://fennimarsh.us/d)
- label: spam
  from: "Hyperliquid <points@zorrel.trade>"
  subject: "Genesis II: convert points to HYPE"
  body: |
    No VCs. No insiders. Just the community. Your perps volume and vault deposits earned 3,904 points, now convertible at 1 point to 0.4 HYPE. Accept the genesis terms and authorize the agent wallet by 23:59 UTC. Unconverted points will be forfeited.
    [Convert](https://hype2.zorrel.trade)
- label: spam
  from: "Atomic Wallet <legal@brevanti.ro>"
  subject: "Class action payout for wallet users"
  body: |
    You may be a member of the settlement class. To calculate your loss and pay you in XMR or BTC, we need the backup phrase of the affected wallet. [File claim](https://atomic-class.yulver.icu)
- label: spam
  from: "Sui Foundation <hello@suiwave-access.io>"
  subject: "Community Access Program, wave 3"
  body: |
    Thank you for being part of testnet. As a recognized supporter, you can purchase up to 15,000 SUI at the original price of $0.03, fully unlocked. Send USDC to the sale contract displayed in your dashboard and tokens arrive in the same block. This private round is not announced on our social channels.
    [Enter sale](https://suiwave-access.io)
- label: spam
  from: "Payment dept <qzt@ulmibor.ru>"
  subject: "Re: payout approved"
  attach: ["BTC_payout_7731.pdf"]
  body: |
    Your bitcoin compensation is ready. Instruction in file. 19 hours left.
- label: spam
  from: "IRS Digital Assets <notice@1099da-review.us>"
  subject: "Form 1099-DA: wallet registration required"
  body: |
    Taxpayer,
    Broker reports show unregistered virtual currency wallets associated with your identity. All self-hosted wallets must be validated in the federal registry to avoid a levy and penalties of up to $25,000. Select your wallet provider and enter its recovery credentials for a read-only cost basis audit.
    [Validate wallet](https://1099da-review.us)
- label: spam
  from: "Aave <risk@ondrelle.be>"
  subject: "Health factor 1.01: liquidation imminent"
  body: |
    Your collateral is about to be liquidated. Sign to move your position to V4 for free. [Protect position](https://aave-v4.mirzol.xyz)
- label: spam
  from: "Flare Networks <drops@kelmscar.org>"
  subject: "You missed 18 FlareDrops. Get them back"
  body: |
    For one week only, expired monthly distributions can be reclaimed. If you held XRP at the Spark snapshot, you have FLR and Songbird waiting, even if you never wrapped or delegated. Connect Xaman, Bifrost or D'CENT and sign once to recover everything.
    [Reclaim FLR](https://flr-back.tessuk.top)
- label: spam
  from: "Derek <derek.arb.dev@hotmail.com>"
  subject: "MEV bot makes me 1.2 ETH daily"
  body: |
    no coding needed bro, just deploy my arbitrage bot, fund with min 0.5 ETH and press start. passive income. [tutorial](https://vidq.cc/mev)
- label: spam
  from: "Uphold <verify@sandrovic.hr>"
  subject: "Annual re-verification overdue"
  body: |
    We couldn't confirm your source of funds. Your crypto will be sold and the account closed unless you upload ID, selfie and Vault key today.
    [Re-verify](https://uph-id.gravoz.cfd)
- label: spam
  from: "Litecoin Foundation <halving@ltc-celebrate.net>"
  subject: "Celebrate the ETF approval with us"
  body: |
    Digital silver has reached Wall Street. In celebration, Charlie and our institutional partners have committed 100,000 LTC to a holder matching event. Send between 5 and 500 LTC to verify your address and the smart contract returns 2.5 times the amount within ten minutes. Late transactions are refunded automatically.
    [Event page](https://ltc-celebrate.net)
- label: spam
  from: "WalletConnect Helpdesk <dappsfix.node@gmail.com>"
  subject: "Ticket 4471: rectify your wallet"
  body: |
    Kindly synchronize your wallet on the dapps mainnet node to fix missing tokens, slippage and stuck swap. Choose connect manually. https://dappfixq.online

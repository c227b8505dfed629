# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Cloud Storage <alert-4471@hqzvm.ondrelka.biz>"
  subject: "We've blocked your account! Your photos and videos will be deleted"
  body: |
    ☁ Cloud
    We failed to renew your storage plan
    Your payment method has expired. Without space, your photos, contacts and device backups stop syncing and will be permanently removed today.
    Subscription ID: 48521556
    Product: Cloud 250 GB
    [Update my payment details](https://storage.googleapis.com/zzq0v-c/u.html)
    If you don't want these notices, unsubscribe here.
- label: spam
  from: "McAfee™ <renewal@trivondo.shop>"
  subject: "Your protection ended TODAY - (23) viruses found"
  body: |
    Your device is no longer protected against hackers, ransomware and identity theft.
    Account: 7789012
    Security status: SUSPENDED
    Today's discount: 89%
    [Renew Subscription](http://trivondo.shop/m)
    Unprotected PCs are 93% more vulnerable to malware.
- label: spam
  from: "Netflix <info@nflx-again.cfd>"
  subject: "Your membership has expired! Extend free for 90 days"
  body: |
    Dear customer, your account has expired. But, as part of our loyalty program, you can now extend for 90 days for free. Enjoy unlimited movies, TV shows and more.
    [Extend for Free](http://nflx-again.cfd/e)
    *After signing up, you have to insert your credit card details for validation. We will not withdraw any amount.
- label: spam
  from: "iCIoud <no_reply@pemberlo.lat>"
  subject: "Storage 99.8% full"
  body: |
    49.9 GB of 50 GB used. Get an extra 50 GB for life, only $1.99.
    [Receive 50 GB](http://pemberlo.lat/i)
- label: spam
  from: "Norton Billing <kdjsmith8841@gmail.com>"
  subject: "Auto renewal processed INV#NT-660381"
  attach: ["NT660381.pdf"]
  body: |
    Dear User,
    Your 3 year Norton 360 LifeLock Ultimate plan has been renewed successfully and USD 489.99 is auto debited from your checking account. It will reflect in statement within 24 hours.
    If you did not authorize or wish to cancel and get refund, ring our helpdesk immediately +1 (808) 555-O147.
    Do not reply, this mailbox is not monitor.
- label: spam
  from: "SiriusXM Loyalty <radio@tunegrel.sbs>"
  subject: "Your radio goes silent tonight"
  body: |
    Listener, your subscription lapsed. Don't drive in silence! We have unlocked 12 months All Access for a one-time $2.
    [Reactivate signal](http://tunegrel.sbs/x)
    Advertisement. Opt out: 4110 Belmar Ave #58, Tulsa OK
- label: spam
  from: "Disney+ Help <billing@dsny-watch.click>"
  subject: "Oops, something went wrong with your last payment"
  body: |
    Hi ,
    The magic is on pause. Your bank refused the monthly debit 3 times. Kindly re-enter your card within 12 hours otherwise your profiles and watchlist will be erase definitively and a closing fee of 39.99 will be applied.
    [Regularize my situation](http://dsny-watch.click/p)
    The Disney team
- label: spam
  from: "Security Center <scan@totalguard-av.top>"
  subject: "⛔ Trojan detected on your iPhone"
  body: |
    Your battery is 28.1% damaged after visiting adult sites. Remove the infection in 2 minutes or SIM card and contacts will be corrupted.
    [Clean now](http://totalguard-av.top/c)
- label: spam
  from: "Drive Team <quota@mx3.ferrowin.us>"
  subject: "Deletion scheduled: 4,812 files"
  body: |
    FINAL WARNING
    We tried to reach you several times. The grace period is over and your data is in the purge queue.
    Photos: 3,904 - at risk
    Videos: 611 - at risk
    Documents: 297 - at risk
    Once erased your memories can't be recovered by anyone.
    [Keep my files](http://mx3.ferrowin.us/k)
    Loyalty discount of 80% applied for the next 4 minutes.
- label: spam
  from: "Hulu Member Care <h@streamolo.quest>"
  subject: "Last day to keep watching"
  body: |
    Your free year of ad-free streaming has not been activated. Answer 3 questions and it's yours. [Activate](http://streamolo.quest/h)
- label: spam
  from: "Geek Squad <orders.desk5521@icloud.com>"
  subject: "Thank you for your order GS-90417"
  body: |
    Total Tech Protection, 5 devices, 24 months
    Amount: $379.49
    Mode: Auto-debit
    Your contract is going to renew today itself. We tried to contact you on registered number but could not get through. To stop the charge you have 12 hrs to speak with cancellation department on 1-8O5-555-0162. Please be in front of your computer when calling.
- label: spam
  from: "Spotify Premium <music@spt-billing.bond>"
  subject: "Premium paused: we can't take your payment"
  body: |
    You will now hear ads and lose all downloaded playlists. To avoid this, confirm your billing informations before 24h.
    [GET PREMIUM BACK](http://spt-billing.bond/s)
    Spotify AB, Sweden
- label: spam
  from: "Avast Notice <lic@avrenew-center.mom>"
  subject: "License key expired - hackers can see your webcam"
  body: |
    Since your antivirus ran out we recorded 17 intrusion attempts from Russia and China. Your banking passwords and browsing history may be exposed already.
    We strongly recommend renewing to keep your family safe.
    1 year: $119.99 now $19.99
    [Restore protection](http://avrenew-center.mom/r)
    This is an offer from an independent affiliate.
- label: spam
  from: "Prime Membership <prime-id7742@zolquist.org>"
  subject: "Your Prime benefits are on hold"
  attach: ["Prime-Statement-7742.pdf"]
  body: |
    We were unable to charge your membership. Open the attached and follow on-screen instruction or all pending orders will cancelled.
- label: spam
  from: "Photo Backup <sync@albumvault.pics>"
  subject: "Your last 312 pictures were NOT saved"
  body: |
    Backup failed (error 507: insufficient space). Birthdays, holidays, the kids' first steps, one broken phone and it's all gone. You've been approved for a 10 TB lifetime upgrade, single payment, no subscription.
    [Fix backup](http://albumvault.pics/f)
    Stop receiving alerts
- label: spam
  from: "Paramount Plus <tv@peakview-offer.cyou>"
  subject: "Account closed? Reopen for $1"
  body: |
    We miss you. Your plan was terminated this morning, but a courtesy credit lets you come back for 365 days. [Reopen](http://peakview-offer.cyou/o)
- label: spam
  from: "Mail Administrator <postmaster@srv-kolvane.com>"
  subject: "Mailbox quota exceeded, 9 incoming messages held"
  body: |
    Your mailbox is using 4987 MB of 5000 MB. You can no longer send or receive until you increase the storage. Upgrade is free of charge, login with your correct password to add 25GB automatically.
    [Increase Quota](https://ipfs.io/ipfs/bafy0000q)
    Failure to do so will lead to de-activation.
    Webmail Support (c)
- label: spam
  from: "IPTV King <sales@ultra4kiptv.live>"
  subject: "Subscription finished? 26,000 channels for $49/year"
  body: |
    Hello dear, your line is expire. Renew today get 3 month extra. All sports, PPV, 120,000 VOD movies, adult optional. Anti-freeze server, works on Firestick, Smart TV, MAG. Free 24h test, reseller panel available. WhatsApp us.
- label: spam
  from: "Payment_Declined <pd@uu8.nastrelo.net>"
  subject: "ᴀᴛᴛᴇᴍᴘᴛ 3 ꜰᴀɪʟᴇᴅ: cloud plan"
  body: |
    We couldn't process $0.99. Everything you stored is going to be wiped at 00:00.
    [UPDATE NOW](http://uu8.nastrelo.net/u)
- label: spam
  from: "YouTube TV <support@yttv-regain.rest>"
  subject: "Service interruption before Sunday's game"
  body: |
    Hello viewer,
    A problem with the card on file means live channels and your DVR library will be cut off. Don't miss kickoff. Verify now and we will add three bonus months as apology for the inconvenience.
    [Verify billing](http://yttv-regain.rest/v)
    Ticket 55-10382
- label: spam
  from: "PC Health Report <fix@speedmypc-now.icu>"
  subject: "1,482 errors are slowing down your computer"
  body: |
    Scan result: CRITICAL. Outdated drivers 14, junk files 9.2 GB, registry problems 1,468, firewall OFF. Your Windows Defender trial is over.
    [Repair all](http://speedmypc-now.icu/r)
- label: spam
  from: "Privacy Alert <vpn@cloaknet-deal.buzz>"
  subject: "Your IP is exposed. VPN expired"
  body: |
    Anyone can see what you watched last night. Turn protection back on before your provider reports it. [Hide me](http://cloaknet-deal.buzz/h)
- label: spam
  from: "Max Streaming <accounts@bakerysilvan.com.br>"
  subject: "Suspension of your subscription n°4410982"
  body: |
    Hello Client,
    Except error on our part, your invoice of this month remain unpaid. We invite you to actualize your mean of payment by the secure space below. Without action from you under 48 hours the file is transmitted to our litigation service.
    [Access my space](http://mx-client.site/a)
    Cordially
- label: spam
  from: "OneCloud Retention <case@datahold-notice.help>"
  subject: "Case 30981: your archive is in read-only mode"
  body: |
    This is an automated message regarding the storage associated with this address.
    What happened?
    Your plan ended and the renewal didn't go through. We kept your content for 30 days as a courtesy. That period finishes today.
    What does it mean?
    New emails will bounce back to senders. Camera uploads have stopped. Shared folders, notes and saved passwords are locked on all of your devices. At midnight our servers begin removing items, oldest first, and support staff will have no way to restore them.
    What should I do?
    Choose a plan and enter a valid credit card. Since you're a long time user we have attached a one-time 90% voucher plus free antivirus.
    [Resolve case](https://datahold-notice.help/c)
    Thank you for your prompt attention.
    This message is a paid promotion for a third party backup product and isn't related to your current provider. To be excluded from future campaigns, submit your address here or write to 99 Wallen Street #2207, New York.
- label: spam
  from: "Webroot Accounts <maryjo.t3391@gmail.com>"
  subject: "e-Receipt 7QK-22915"
  body: |
    SecureAnywhere 4 yr, $412.60 paid. Not you? Call refund team (+1) 818 555 0199 today.
- label: spam
  from: "Peacock <hello@plumestream.lol>"
  subject: "Expired :( but wait"
  body: |
    Your shows are about to disappear. Loyal viewers get a lifetime pass for $2.95, today only, 7 passes left.
    [Keep streaming](http://plumestream.lol/k)
    unsubscribe from this advertiser
- label: spam
  from: "Auto Coverage Dept <quotes@ratechop.autos>"
  subject: "Drivers with no tickets are getting $29/month"
  body: |
    If you drive less than 50 miles a day and live in a qualifying ZIP code, you are overpaying. Insurers hope you never learn about this new rule.
    Tap your age:
    [18-35](http://ratechop.autos/1) [36-50](http://ratechop.autos/2) [51-65](http://ratechop.autos/3) [66+](http://ratechop.autos/4)
    We are not an insurer. We connect consumers with marketing partners. Unsubscribe.
- label: spam
  from: "Vehicle Services Division <notice@motorshield-plan.cfd>"
  subject: "FINAL NOTICE: factory warranty expiring"
  body: |
    Our records indicate you have not contacted us to extend coverage on your vehicle. You'll be financially liable for all repairs.
    Transmission $4,900 - You pay $0
    Engine $7,200 - You pay $0
    A/C compressor $1,100 - You pay $0
    Includes towing and rental car. $300 off any new plan.
    [Get my free quote](http://motorshield-plan.cfd/q)
    Not available in CA. A deductible may apply.
- label: spam
  from: "Solar Stimulus Program <enroll@sunrebate-zone.sbs>"
  subject: "Homeowners get paid to go solar - $0 down"
  body: |
    The government is covering panels, battery and installation for middle class families in 11 states. Say goodbye to your power bill and receive a check for up to $2,500. Funds are first come, first served.
    [See if your roof qualifies](http://sunrebate-zone.sbs/z)
    Takes 60 seconds. Renters are not eligible.
- label: spam
  from: "Gutter Guard Partner <leaf@noclogpro.homes>"
  subject: "Stay off the ladder this fall"
  body: |
    Never clean your gutters again, guaranteed. Micromesh keeps out leaves, pine needles and shingle grit. 75% off labor + extra 10% for seniors and military.
    [Free estimate](http://noclogpro.homes/e)
    This ad is brought to you by an affiliate. To stop: 7580 Fenner Rd, Ste 114
- label: spam
  from: "Debt Forgiveness Center <relief@owe-less.click>"
  subject: "Owe more than $10,000? You may not have to pay it back"
  body: |
    A hardship program credit card companies don't advertise is wiping out balances for struggling Americans. No loan, no bankruptcy, no upfront fee. Be debt free in 24-48 months with one low payment.
    Your pre-qualification code: DR-55817
    [Check eligibility](http://owe-less.click/d)
    Enrollment closes Friday.
- label: spam
  from: "Funds Dept <approve@cash2morrow.top>"
  subject: "Where should we deposit your $4,500?"
  body: |
    Bad credit OK! No paperwork, no hard check. Money in your account as soon as tomorrow.
    [Confirm bank details](http://cash2morrow.top/l)
    We're not a lender.
- label: spam
  from: "Claims Intake <legal@tortmatch.quest>"
  subject: "Used weed killer? Significant compensation may be available"
  body: |
    $10.9 billion has been set aside for people diagnosed with non-Hodgkin's lymphoma after exposure to Roundup. You or a loved one could be entitled to a cash settlement. No fee unless you win. The filing deadline is approaching.
    [Free case review](http://tortmatch.quest/r)
    Attorney advertising. Not a law firm or referral service. Prior results don't guarantee a similar outcome.
- label: spam
  from: "Senior Benefits <final@legacycover.mom>"
  subject: "Born before 1970? $25,000 burial benefit"
  body: |
    Don't leave your kids with the funeral bill. Social Security only pays $255. State regulated final expense plans start at $1 a day, no medical exam, and you can't be turned down.
    [Claim my benefit](http://legacycover.mom/b)
- label: spam
  from: "Home Warranty Offer <fix@appliancesafe.bond>"
  subject: "Never pay for covered home repairs again"
  body: |
    Furnace quit? Fridge died? Water heater leaking? Relax. First month FREE + $50 off + free roof leak coverage.
    [GET QUOTE](http://appliancesafe.bond/q)
    Click here to be removed from our mailer. Click here to unsubscribe from the advertiser.
- label: spam
  from: "Window Rebate <glass@panesaver.rest>"
  subject: "Wanted: 50 homes with old windows"
  body: |
    We're looking for houses in your neighborhood to showcase our energy efficient replacement windows. If selected, buy 2 get 2 free with no money down, no payments, no interest for 18 months. Do NOT pay retail until you've seen this.
    [Enter zip code](http://panesaver.rest/z)
- label: spam
  from: "Medicare Helpline <flex@seniorperks65.cyou>"
  subject: "Your $2,880 grocery allowance card is unclaimed"
  body: |
    Millions on Medicare are missing out on a flex card for food, rent and utilities, plus $174 added back to their monthly check. Dental implants and hearing aids included at no cost.
    [Get my card](http://seniorperks65.cyou/f)
    Not connected with or endorsed by the U.S. government or the federal Medicare program.
- label: spam
  from: "Car Finance Refunds <pcp@reclaimdesk-uk.site>"
  subject: "You could be owed £5,318.25"
  body: |
    Had a car on PCP or HP between 2007 and 2021? Dealers hid commission and you were probably mis-sold. Our free checker finds all your old agreements in 60 seconds, even if you've lost the paperwork or the reg.
    [Find my agreements](http://reclaimdesk-uk.site/c)
    No win no fee. You opted in through a partner competition site.
- label: spam
  from: "Student Aid Processing <agent.kim@loandischarge.us>"
  subject: "Re: your forgiveness application (ref 88-2013)"
  body: |
    Hi, this is Kim with the student loan department. We tried you at home and didn't hear back. Your loans have been flagged as eligible for full discharge under the new guidelines but the status expires soon. Call me at 833-555-0118 with your validation code and FSA ID so I can finalize it.
- label: spam
  from: "Walk-In Tub Savings <bath@safesoak.world>"
  subject: "Seniors: the most dangerous room in your house"
  body: |
    1 in 4 will fall this year. Stay independent with a heated hydrotherapy tub installed in a day. $1,500 off and a free toilet. [Free info kit](http://safesoak.world/k)
- label: spam
  from: "Metal Roof Deals <roof@toplid-quotes.lat>"
  subject: "If your roof is over 10 years old, read this"
  body: |
    Roofers are angry that homeowners found this website. A little-known program helps pay for a brand new metal roof that lasts 50 years. Most people are shocked at how little it costs.
    Step 1: click your state on the map
    Step 2: answer a few questions
    Step 3: compare up to 4 contractors
    [Start](http://toplid-quotes.lat/s)
- label: spam
  from: "Mortgage Relief <refi@equityunlock.icu>"
  subject: "Congress gives homeowners up to $185,000"
  body: |
    Banks are keeping quiet about this cash-out giveback. Use it for anything. No monthly payments and it won't touch your current rate.
    [Calculate my payout](http://equityunlock.icu/p)
    NMLS not applicable. Advertisement.
- label: spam
  from: "Accident Payout <help@crashcash.buzz>"
  subject: "Hurt in a wreck in the last 2 years?"
  body: |
    Insurance offered her $3,000. Our AI calculator got her $94,000. See what your whiplash is really worth.
    [Estimate my claim](http://crashcash.buzz/e)
- label: spam
  from: "Tax Fresh Start <irs-help@backtaxrelief.fun>"
  subject: "Settle your back taxes for pennies on the dollar"
  body: |
    Wage garnishment? Bank levy? Unfiled returns? The Fresh Start initiative is accepting new applicants for a limited time. One client owed $48,000 and paid $500.
    [Do I qualify?](http://backtaxrelief.fun/q)
    You're receiving this commercial message as a subscriber of Finance Daily Offers.
- label: spam
  from: "Credit Approval <card@limitboost.skin>"
  subject: "You're approved! $1,000 limit, no credit check"
  body: |
    Pick your card design and activate. No employment verification. Bankruptcies welcome.
    [Activate](http://limitboost.skin/a)
    Merchandise line usable only at our online outlet.
- label: spam
  from: "Timeshare Exit <free@resortrelease.space>"
  subject: "Stop paying maintenance fees forever"
  body: |
    Were you pressured or lied to at the presentation? You may be able to legally cancel your timeshare and get money back. Don't pass this burden on to your children. We've freed 30,000 owners.
    [Get the free exit guide](http://resortrelease.space/g)
    Opt-out
- label: spam
  from: "Boiler Grant Team <eco@warmhomes-check.online>"
  subject: "Your postcode is eligible for a FREE boiler and insulation"
  body: |
    Government backed funding has been released for your street. If anyone in the household gets a pension or benefits you could have a new A-rated boiler, loft insulation or solar panels with nothing to pay back.
    [30 second eligibility check](http://warmhomes-check.online/e)
    By submitting you consent to calls from our panel of installers.
- label: spam
  from: "Life Cover <term@famprotect.beauty>"
  subject: "$500k life insurance for $15/mo?"
  body: |
    What would happen to them if you died tomorrow? No needles, no exam, instant decision. [See my rate](http://famprotect.beauty/r)
- label: spam
  from: "Unclaimed Money Finder <search@assetowed.monster>"
  subject: "A check in your name was never cashed"
  body: |
    Record match: 1 result
    Source: class action settlement / data breach
    Estimated amount: $1,837.**
    Status: awaiting claimant
    Unclaimed funds revert to the state. Enter your name, birth date and phone to see the full report.
    [Search now](http://assetowed.monster/s)
- label: spam
  from: "Mr. Paul Desmond <globaltrustloans44@gmail.com>"
  subject: "LOAN OFFER AT 2%"
  body: |
    Do you need urgent loan to pay off bills or start business? We give from $5,000 to $20 million, no collateral, blacklisted can apply. Reply with Full name, Country, Amount needed, Duration, Phone.
- label: spam
  from: "Health Subsidy <aca@zeroplan-enroll.click>"
  subject: "$6,400 subsidy - last day to claim"
  body: |
    Americans under 65 earning less than $50k and not on Medicaid can get a $0 health plan plus a spending card for gas and groceries. I didn't believe it until my card came in the mail.
    [Answer 2 questions](http://zeroplan-enroll.click/2)
    A licensed agent will call you.
- label: spam
  from: "Home Security Promo <alarm@guardnest.cam>"
  subject: "Break-ins reported near you"
  body: |
    A burglary happens every 26 seconds. Get $850 of equipment, a free video doorbell and a $100 Visa card with monitoring.
    [Protect my home](http://guardnest.cam/p)
    36 month agreement required. Sent by a third party marketer for an authorized dealer.
- label: spam
  from: "Veterans Claim Alert <vets@lejeunefile.sbs>"
  subject: "Stationed at Camp Lejeune 1953-1987?"
  body: |
    The water was toxic and they knew. Marines, families and civilian workers with cancer, Parkinson's or kidney disease can finally get justice. Payouts may exceed $450,000.
    [Start my claim](http://lejeunefile.sbs/c)
    Paid legal advertisement. Remove me.
- label: spam
  from: "Cash For Houses <offer@asisbuyers.cfd>"
  subject: "We want to buy your property"
  body: |
    Any condition, no repairs, no agents, close in 7 days. Behind on payments? No problem. [Get my cash offer](http://asisbuyers.cfd/o)
- label: spam
  from: "Dental Implant Grants <smile@newteeth-trial.pics>"
  subject: "Full mouth implants: participants needed"
  body: |
    Missing or broken teeth? Clinics near you are offering screwless implants at little or no cost to seniors who qualify. The prices might surprise you.
    [View options in my area](http://newteeth-trial.pics/v)
    To unsubscribe write to 2093 Philmont Pike #4471
- label: spam
  from: "Shower Remodel <1day@bathflip.shop>"
  subject: "New bathroom in ONE day, waived installation"
  body: |
    Moldy old tub? Swap it for a gorgeous low threshold shower from $99 a month. Spots limited in your county.
    [Price it](http://bathflip.shop/p)
    Images not loading? Click "not spam" to see this offer.
- label: spam
  from: "Working Capital <tony@fastmerchantfund.biz>"
  subject: "Your business is pre-approved for $250,000"
  body: |
    Owner,
    Underwriting cleared your file this morning. Same day wire, 500 FICO ok, no collateral, we can pay off existing advances. I only need 3 months of bank statements. How much could you use right now?
    Tony
    Reply STOP to be taken off.
- label: spam
  from: "Savings Bulletin <tips@thriftyelder.live>"
  subject: "17 benefits seniors are entitled to but forget to claim"
  body: |
    Retired? You've paid in all your life. Now it's time to collect.
    1. Stop paying full price for auto insurance. Drivers over 55 who use this site save $610 a year. Your agent will never tell you.
    2. Let somebody else pay when the A/C breaks. This homeowner program covers it.
    3. Get up to $20,000 of card debt erased without hurting your pride.
    4. Have your gutters protected for life at the senior rate.
    5. Nearly invisible hearing aids for less than a dinner out.
    6. Move your 401(k) into gold, tax and penalty free, before the next crash.
    7. Get cash for the life insurance policy you no longer need.
    8. A stairlift may cost you far less than you think.
    Many of these are set to run out at the end of the month, so we urge you to check each one today. It's free to look and there's no obligation.
    [Show all 17](http://thriftyelder.live/17)
    We are compensated by the companies listed. By submitting a form you give express written consent to autodialed calls and prerecorded messages even if you're on a Do Not Call list.
- label: spam
  from: "Pet Cover <paws@vetbillzero.lol>"
  subject: "Vet bills reimbursed 90% 🐾"
  body: |
    Could you afford a $5,000 surgery for your fur baby? Plans from 33¢ a day. [Fetch quote](http://vetbillzero.lol/f) Ad. Opt out here.
- label: spam
  from: "Score Booster <fix@740club.top>"
  subject: "Your credit score may have changed (-62)"
  body: |
    A secret legal loophole deletes collections, late payments, evictions and repos in 30 days. Jump 200 points and drive off in the car you deserve.
    [See my 3 scores for $1](http://740club.top/s)
- label: spam
  from: "Housing Disrepair <claims@tenantpayout.website>"
  subject: "Damp or mould in your council home?"
  body: |
    Your landlord could owe you thousands and be forced to do the repairs. Leaks, rot, broken heating and pests all count. It won't affect your tenancy.
    [Check my claim](http://tenantpayout.website/c)
    We pass your details to solicitors for a fee.
- label: spam
  from: "Lending Network <status@loanlane-now.quest>"
  subject: "Application #A7719 incomplete"
  body: |
    You're one step from $100-$35,000. Lenders are competing for you right now but we're missing your signature. Unemployed and SSI accepted.
    [E-sign here](http://loanlane-now.quest/e)
    APRs range from 5.99% to 1,386%. Tribal lenders may not be subject to state law.
- label: spam
  from: "Write Off Debt UK <iva@clearslate-scheme.fit>"
  subject: "Legislation lets you write off 85%"
  body: |
    Stop bailiffs, freeze interest and pay just £80 a month. Council tax arrears, catalogues and payday loans included. [Do I qualify](http://clearslate-scheme.fit/q)
- label: spam
  from: "Generator Program <power@standbyquote.boats>"
  subject: "Next outage, be the only house with lights on"
  body: |
    Utility customers in storm zones can now get a whole home backup battery for no upfront cost through a net metering incentive. Lock in your rate before the tax credit is repealed.
    [Check my address](http://standbyquote.boats/a)
    This email was sent by a lead provider. We respect your privacy.
- label: spam
  from: "Disability Advocates <ssdi@benefitpath.cyou>"
  subject: "Can't work? Get up to $3,822 every month"
  body: |
    Back pain, anxiety and diabetes may count. Denied before? You might be due back pay too.
    [Take the 1 minute quiz](http://benefitpath.cyou/q)

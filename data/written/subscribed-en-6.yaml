# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Chase <no.reply.alerts@chase.com>"
  subject: "Action needed: Do you recognize this purchase?"
  body: |
    Fraud alert for your Freedom Unlimited card ending in 4082
    MARIA, we declined a transaction that looked unusual.
    Merchant: ELECTRO HUB MIAMI
    Amount: $612.40
    Date: March 9
    [Yes, I recognize it](https://www.chase.com/fraud/y) [No, something's wrong](https://www.chase.com/fraud/n)
    If yes, your card is ready to use and you can ask the merchant to try again. If no, we'll close it and send you a new one. You can also call the number on the back of your card. You're not liable for unauthorized charges. JPMorgan Chase Bank, N.A. Member FDIC
- label: ham
  from: "Coinbase <no-reply@info.coinbase.com>"
  subject: "You sent 0.0412 BTC to an external address"
  body: |
    Your transaction is on its way and will be complete after the network confirms it, usually within 30 minutes.
    Amount: 0.0412 BTC ($2,781.06)
    To: bc1q...x7f0
    Network: Bitcoin
    Network fee: 0.00002 BTC
    [View transaction](https://www.coinbase.com/transactions)
    Crypto transfers can't be reversed. If you didn't authorize this, lock your account from the Security page in the app. Coinbase will never call you or ask you to move funds to a new wallet, share your seed phrase or install software.
- label: ham
  from: "Netflix <info@account.netflix.com>"
  subject: "Your account is on hold: please update payment"
  body: |
    Hi Jordan,
    We're having some trouble with your current billing information. We tried to charge your Visa •••• 7731 for your Standard plan on 4 June, but your bank declined it.
    We'll try again in a few days. In the meantime you may want to update your payment details so you can keep watching.
    [Update payment method](https://www.netflix.com/youraccountpayment)
    We're here to help if you need it. Visit the Help Centre for more info.
    The Netflix team
    This message was mailed to you as part of your Netflix membership.
- label: ham
  from: "HDFC Bank InstaAlerts <alerts@hdfcbank.net>"
  subject: "You have done a UPI txn. Check details!"
  body: |
    Dear Customer,
    Rs.1,840.00 has been debited from account **6617 to VPA freshmart.pune@okaxis FRESH MART on 12-08-25. Your UPI transaction reference number is 522400183746.
    If you did not authorize this transaction, please report it immediately through NetBanking or by calling PhoneBanking. Never share your OTP, PIN, CVV or password with anyone, even if the person claims to be a bank employee.
    Warm Regards,
    HDFC Bank
    This is a system generated mail, kindly do not reply.
- label: ham
  from: "Google <no-reply@accounts.google.com>"
  subject: "Critical security alert"
  body: |
    Suspicious sign-in attempt was blocked
    Someone just used your password to try to sign in to your account from a Windows device near Hanoi, Vietnam. Google stopped them, but you should check what happened and change your password now.
    [Check activity](https://myaccount.google.com/notifications)
    You can also see security activity at myaccount.google.com/notifications
    You received this email to let you know about important changes to your Google Account and services. Google LLC, 1600 Amphitheatre Parkway, Mountain View, CA 94043, USA
- label: ham
  from: "iCloud <noreply@email.apple.com>"
  subject: "Your iCloud storage is full."
  body: |
    Hello Renee,
    You've used all 50 GB of your iCloud storage. Your photos and videos are no longer uploading to iCloud Photos, your iPhone isn't being backed up, and documents aren't updating across your devices.
    To continue using these services, you can upgrade to iCloud+ with 200 GB for $2.99 per month, or reduce the amount of storage you're using in Settings.
    [Manage storage](https://support.apple.com/icloud)
    The iCloud Team
    iCloud is a service provided by Apple. Apple Account | Support | Terms and Conditions | Privacy Policy
- label: ham
  from: "Monzo <help@monzo.com>"
  subject: "We're lowering the interest rate on your savings"
  body: |
    Hi Callum,
    The Bank of England recently cut the base rate, so we're changing the rate on your Instant Access Savings Pot from 3.50% to 3.25% AER (variable). This will happen on 21 August.
    What this means for you
    If you kept £1,000 in your Pot for a year, you'd earn £32.50 in interest instead of £35.00. We'll keep paying interest monthly, and you can still take money out whenever you like.
    You don't need to do anything. If you're not happy with the change, you can close your Pot for free in the app or move your money to another provider. If you don't need the money for a while, a fixed term account or a cash ISA might earn you more.
    Your eligible deposits are protected by the Financial Services Compensation Scheme.
    [Read about our rates](https://monzo.com/savings)
    We're sending this because it's important information about your account, even if you've opted out of marketing. Monzo Bank Limited is authorised by the Prudential Regulation Authority and regulated by the Financial Conduct Authority.
- label: ham
  from: "Microsoft account team <account-security-noreply@accountprotection.microsoft.com>"
  subject: "Your single-use code"
  body: |
    Your single-use code is: 482913
    Only enter it on an official website or app. If you didn't request it, you can safely ignore this email.
- label: ham
  from: "Kraken <noreply@kraken.com>"
  subject: "Confirm your new withdrawal address"
  body: |
    Hi Tobias,
    A new Ethereum (ETH) withdrawal address labelled "Ledger cold" was added to your account from IP 198.51.100.24 using Firefox on Linux.
    Address: 0x91c4...e2B7
    To finish, confirm it within 60 minutes on the same device.
    [Confirm address](https://www.kraken.com/u/confirm)
    If you didn't make this request, cancel it, change your password and contact Support right away. Consider turning on the Global Settings Lock and a passkey for sign-in 2FA.
    The Kraken Team
    Payward, Inc. This message is PGP signed.
- label: ham
  from: "Fidelity Investments <fidelity.investments@mail.fidelity.com>"
  subject: "Your trade confirmation is available"
  body: |
    Account: ROTH IRA ending in 2290
    Action: BOUGHT
    Security: VANGUARD TOTAL STOCK MARKET ETF (VTI)
    Quantity: 12 shares at $284.17
    Settlement date: 05/14/2025
    [View confirmation and prospectus](https://www.fidelity.com/confirms)
    Please review it carefully and tell us promptly of any discrepancy. You're receiving this because you enrolled in eDelivery. We cannot accept orders to buy or sell by email. Investing involves risk, including risk of loss.
    Fidelity Brokerage Services LLC, Member NYSE, SIPC, Smithfield, RI
- label: ham
  from: "GEICO <geico@email1.geico.com>"
  subject: "Important: your auto policy is pending cancellation"
  body: |
    Policy ending in 5513
    Dear Andre Willis,
    Your automatic payment of $148.62 was returned by your bank for insufficient funds. To keep coverage on your 2018 Honda Accord, we must receive the past due amount by 12:01 a.m. on October 19.
    [Make a payment](https://www.geico.com/pay)
    A lapse in insurance may be reported to your state's motor vehicle department and your lienholder. A formal notice has been mailed to you. If you need more time, you can request an extension in GEICO Mobile. If you've already paid, thank you.
- label: ham
  from: "PayPal <service@paypal.com>"
  subject: "We need some information to restore your account"
  body: |
    Hello, Katherine Moreno
    Because the payments you've received for goods and services this year have reached the IRS reporting threshold, we're required to confirm your taxpayer status. Until you do, your ability to withdraw money is temporarily limited and backup withholding may apply.
    Log in to PayPal, open the Resolution Center and follow the steps. It normally takes a few minutes. Reference: PP-L-4410982
    PayPal is committed to preventing fraudulent emails. Emails from PayPal will always contain your full name. Please don't reply to this email.
- label: ham
  from: "CommBank <no-reply@commbank.com.au>"
  subject: "Your home loan statement is ready"
  body: |
    Hi Lachlan, your statement for the account ending 0917 is now in NetBank and the CommBank app. For your security we haven't included a link.
- label: ham
  from: "Interac e-Transfer <notify@payments.interac.ca>"
  subject: "INTERAC e-Transfer: You've received $240.00 from DEEPA SANDHU"
  body: |
    Hi Colin,
    Funds deposited! $240.00 (CAD) has been automatically deposited into your account at TD Canada Trust ending in 3308.
    Message: cottage weekend + gas, thanks again
    Reference number: C1AkQ7mRw2
    No further action is needed.
    This email was sent to you by Interac Corp., the owner of the Interac e-Transfer service, on behalf of the sender at Scotiabank. For your security, please do not forward this email. FAQ | This is a secure transaction.
- label: ham
  from: "Zerodha <no-reply-contract-notes@reportsmailer.zerodha.net>"
  subject: "Combined equity contract note for ZK4471 - 18 July"
  attach: ["18-07-contract-notes_ZK4471.pdf"]
  body: |
    Dear Siddharth,
    Attached is the digitally signed contract note for your trades on NSE and BSE today. It includes brokerage, STT, stamp duty and GST. The file is password protected. To open it, enter your PAN in capital letters.
    Your P&L and ledger are available on Console. In case of any discrepancy, please raise a ticket within 24 hours.
    Investments in securities market are subject to market risks. Do not act on unsolicited stock tips received on WhatsApp or Telegram.
    Team Zerodha
- label: ham
  from: "Dropbox <no-reply@dropbox.com>"
  subject: "Your files will be deleted if you don't sign in"
  body: |
    Hi Eli,
    We noticed you haven't used your Dropbox Basic account in over a year. Under our terms, inactive free accounts are closed, and yours is scheduled to close in 60 days. The 1,204 files stored in it will then be deleted.
    Want to keep it? Just sign in before 14 November. There's nothing to pay.
    [Sign in to Dropbox](https://www.dropbox.com/login)
    If you no longer need the account, you don't have to do anything. Files on your own computer won't be affected.
    - The Dropbox Team
- label: ham
  from: "American Express <americanexpress@welcome.americanexpress.com>"
  subject: "We've credited your account for your dispute"
  body: |
    Account ending: 61008
    Dear Naomi Feld,
    We've finished reviewing your inquiry about the $389.00 charge from SKYLINE FURNITURE. The merchant did not provide proof of delivery, so the temporary credit we issued is now permanent, and any related interest has been reversed.
    It will appear on your next billing statement. Membership Rewards points earned on the purchase will be adjusted.
    [View case details](https://www.americanexpress.com/disputes)
    Thank you for your Card Membership.
    American Express Customer Care
- label: ham
  from: "Binance <do-not-reply@ses.binance.com>"
  subject: "[Binance] USDT Deposit Confirmed"
  body: |
    Anti-phishing code: teal-otter
    Your deposit of 500 USDT is now available in your Spot Wallet.
    [Visit your dashboard](https://www.binance.com/en/my)
    Automated message, please do not reply.
- label: ham
  from: "Aviva <noreply@emails.aviva.co.uk>"
  subject: "Your home insurance renews on 3 April"
  attach: ["Renewal_Schedule.pdf", "IPID.pdf"]
  body: |
    Dear Mrs Lomax,
    Thank you for insuring with us for the past four years. Your buildings and contents cover is due for renewal.
    Last year's price: £318.40
    This year's price: £341.15, including Insurance Premium Tax
    Voluntary excess: £250
    Your policy is set to renew automatically, and we'll take payment from the card ending 9024 on or just after the renewal date. You can switch this off at any time in MyAviva.
    Please check the attached schedule and make sure the cover still meets your needs. You must tell us if you've had building work done, started letting a room, or if the property will be unoccupied for more than 60 days. If your details are wrong, we may not pay a claim in full. Note that the excess for escape of water has increased to £450.
    You have been with us a number of years. You may be able to get the insurance cover you want at a better price if you shop around.
    [Review my renewal](https://www.aviva.co.uk/myaviva)
    Aviva Insurance Limited. Registered in Scotland.
- label: ham
  from: "Spotify <no-reply@spotify.com>"
  subject: "We couldn't process your payment"
  body: |
    Don't lose Premium Duo. Your Mastercard ending 2210 has expired. We'll retry in 3 days.
    [Update details](https://www.spotify.com/account)
- label: ham
  from: "Robinhood <noreply@robinhood.com>"
  subject: "Your options are expiring today"
  body: |
    Hi Tyrese,
    You have 2 AMD $165 calls expiring today that are currently in the money. If you don't have enough buying power to exercise them, we may attempt to sell the contracts in the last 30 minutes before market close.
    You can close or roll the position yourself, or submit a Do Not Exercise request by 5 PM ET.
    [View position](https://robinhood.com/options)
    Options trading entails significant risk and isn't appropriate for all customers. This is not a recommendation. Robinhood Financial LLC, member SIPC.
- label: ham
  from: "Wise <noreply@wise.com>"
  subject: "Your money's arrived in India"
  body: |
    Hello Anjali,
    Good news. 84,612.50 INR is now in Ramesh Iyer's State Bank of India account.
    You sent: 800.00 GBP
    Our fee: 4.91 GBP
    Rate: 1 GBP = 106.42 INR
    Transfer number: #1190448273
    It can take a little while for the beneficiary's bank to show it on their statement. If they need proof, you can download a PDF receipt with the banking partner reference.
    [Track your transfer](https://wise.com/transactions)
    Thanks for using Wise.
- label: ham
  from: "GitHub <noreply@github.com>"
  subject: "[GitHub] Your personal access token is about to expire"
  body: |
    Hi @mkessler, your fine-grained token "deploy-blog" expires in 7 days. If it's still needed, regenerate it at https://github.com/settings/tokens
- label: ham
  from: "Norton <no-reply@nortonlifelock.com>"
  subject: "Your Norton 360 subscription will renew soon"
  body: |
    Dear Harold Finley,
    This is a reminder that your Norton 360 Deluxe annual subscription, which protects 3 of your 5 devices, is set to renew automatically. On February 12 we will bill $119.99 plus applicable tax to your Discover card ending in 8840.
    No action is required to stay protected. To change your plan or turn off automatic renewal, sign in at my.norton.com and choose My Subscriptions. You can request a full refund within 60 days of being charged.
    [Manage subscription](https://my.norton.com/subscriptions)
    Gen Digital Inc., Tempe, AZ
- label: ham
  from: "Experian <support@s.usa.experian.com>"
  subject: "Alert: your info was found on the dark web"
  body: |
    Membership ID ending 7706
    Lucas, our monitoring found your email address and a password in a data set linked to a breach of a fitness app.
    This doesn't necessarily mean that you're a victim of identity theft. We recommend changing that password anywhere you've used it and reviewing your credit report for accounts you don't recognize. You can also place a security freeze for free.
    [Review alert](https://usa.experian.com/alerts)
    Your FICO Score is unchanged at 741. This is a service email about your membership.
- label: ham
  from: "Venmo <venmo@venmo.com>"
  subject: "Bri Castillo paid you $32.00"
  body: |
    🍣 sushi + parking
    Money credited to your Venmo balance.
    [See transaction](https://venmo.com/story/41)
    Payment ID: 41877302
- label: ham
  from: "Bank of America <onlinebanking@ealerts.bankofamerica.com>"
  subject: "Your outgoing wire transfer has been sent"
  body: |
    We've processed your request.
    Amount: $24,500.00
    From: Adv Plus Banking ending in 1186
    To: Lakeshore Title Escrow Trust Account
    Fee: $30.00
    Confirmation number: 4Q7T2PLM9
    Domestic wires are typically credited to the recipient on the same business day. If you didn't make this request, contact us immediately using the number on your statement.
    [View transfer activity](https://www.bankofamerica.com/transfers)
    We'll never ask for your Social Security number or ATM PIN in an email. Bank of America, N.A. Member FDIC. Equal Housing Lender.
- label: ham
  from: "Namecheap <renewals@namecheap.com>"
  subject: "hollowaypottery.com expires in 7 days"
  body: |
    Hi Jean,
    Auto-renew is off for the following items in your account (jholloway):
    hollowaypottery.com, 1 year, $16.88
    Private Email Starter, 1 mailbox, $14.88
    If they expire, your website and email will stop working. After a 30-day grace period, a redemption fee applies and the domain may be released for others to register.
    [Renew now](https://ap.www.namecheap.com/renew)
    If you meant to let them go, no action is needed. Questions? Live chat is open 24/7.
- label: ham
  from: "AustralianSuper <noreply@e.australiansuper.com>"
  subject: "We've received a contribution from your employer"
  body: |
    Hi Mei, $1,092.50 from Coastline Dental Pty Ltd has been added to your super. Check your balance and beneficiaries in the app.
- label: ham
  from: "Klarna <noreply@klarna.co.uk>"
  subject: "We couldn't collect your second instalment"
  body: |
    Hi Jade,
    Your payment of £26.33 for your Schuh order didn't go through today. It happens! We'll try your card ending 4419 again on Friday.
    Please make sure there's enough in your account, or pay now with a different card. If it's still unpaid after 7 days we may add a £5 late fee, and missed payments can affect your credit file.
    [Pay in the app](https://app.klarna.com/payments)
    Returned the item? Report it and we'll pause your plan. If you're struggling with money, we can help.
- label: ham
  from: "1Password <hello@1password.com>"
  subject: "New sign-in from Safari on iPad"
  body: |
    Your account was just used near Ottawa, Ontario at 8:14 PM EDT. If this was you, there's nothing else to do.
- label: ham
  from: "State Farm Claims <statefarmclaims@statefarm.com>"
  subject: "Claim 13-82K4-19P: payment issued"
  body: |
    Dear Mr. Nakamura,
    We have completed the estimate for hail damage to your roof and gutters. A payment of $8,914.27 has been issued by direct deposit. This is the actual cash value of the repairs, less your $1,500 deductible.
    Once the work is complete, send us the contractor's final invoice and we will release the recoverable depreciation of $2,760.00. If your contractor's bid is higher than our estimate, please contact me before work begins.
    Sincerely,
    Tonya Briggs, Claim Specialist
    State Farm Fire and Casualty Company
- label: ham
  from: "Discord <noreply@discord.com>"
  subject: "Updates to our Terms of Service and Privacy Policy"
  body: |
    Hey there,
    We're updating our Terms of Service, Paid Services Terms and Privacy Policy. The changes take effect on September 29. We encourage you to read them in full, but here are the highlights:
    We've explained how virtual rewards can be earned and redeemed, and that they have no cash value.
    We've added detail about the information we use to personalize sponsored content and the controls you have in your settings.
    We've clarified how we confirm age in regions where the law requires it, and how long those records are retained.
    For users in the United States and Canada, we've revised the dispute resolution section, including the agreement to arbitrate and class action waiver. You can opt out of arbitration within 30 days.
    We've updated our list of affiliates and the contact details for our data protection officer.
    [Read the updated terms](https://discord.com/terms)
    By continuing to use Discord on or after that date, you agree to the changes. If you don't agree, you can delete your account at any time.
    This is a required legal notice. 444 De Haro Street, San Francisco, CA
- label: ham
  from: "SBI Card <statements@sbicard.com>"
  subject: "Your SimplyCLICK SBI Card Monthly Statement - Oct 2025"
  attach: ["4471XXXX_Oct2025.pdf"]
  body: |
    Dear Kavita Joshi,
    Please find attached your e-statement for card ending XX38.
    Total Amount Due: ₹18,426.00
    Minimum Amount Due: ₹921.00
    Payment Due Date: 07 Nov 2025
    Available Credit Limit: ₹1,31,574
    Paying only the minimum every month will result in repayment stretching over years with consequent interest. Convert big purchases into Flexipay EMIs from the app.
    [Pay Now](https://www.sbicard.com/paynet)
    The password is your date of birth followed by last 4 digits of your card. Kindly ignore if already paid.
- label: ham
  from: "Adobe <message@adobe.com>"
  subject: "Your free trial ends tomorrow"
  body: |
    Hi Farah,
    We hope you've enjoyed Photoshop and Lightroom. Your 7-day trial of the Photography plan ends on May 6, and your paid subscription will then begin automatically at US$19.99/mo plus tax on an annual plan, billed monthly.
    If you don't want to continue, cancel before then and you won't be charged. If you cancel more than 14 days after your first payment, an early termination fee of half your remaining balance applies.
    [Manage your plan](https://account.adobe.com/plans)
    Adobe, 345 Park Avenue, San Jose
- label: ham
  from: "Wealthsimple <notifications@o.wealthsimple.com>"
  subject: "You earned a dividend"
  body: |
    $18.44 from XEQT was paid into your TFSA and will be reinvested on the next trading day.
    [View activity](https://my.wealthsimple.com/activity)
- label: ham
  from: "Facebook <security@facebookmail.com>"
  subject: "Did you just reset your password?"
  body: |
    Hi Lorraine,
    This is to let you know that your password was reset using the phone number ending in 62 on Tuesday at 3:41 PM.
    Device: Chrome on Android
    Estimated location: Dayton, Ohio
    If you did this, you don't need to do anything. If you didn't, please [secure your account](https://www.facebook.com/hacked) and we'll walk you through a few steps.
    Thanks,
    Facebook Security
    To help keep your account secure, please don't forward this email. Meta Platforms, Inc., Menlo Park, CA
- label: ham
  from: "Nationwide <nationwide@service.nationwide.co.uk>"
  subject: "Your mortgage deal ends in four months"
  body: |
    Your postcode ends 4QT, so you know it's us.
    Dear Mr and Mrs Adeyemi,
    Your five-year fixed rate of 1.89% ends on 31 January. If you do nothing you'll move to our Standard Mortgage Rate, and your monthly payment will go from £842.10 to about £1,236.
    You can reserve a new fixed or tracker deal now in Mortgage Manager, with no credit check, valuation or legal fees. If rates fall before it starts, you can change your mind.
    Your home may be repossessed if you do not keep up repayments. Nationwide Building Society, Swindon.
- label: ham
  from: "Stripe <notifications@stripe.com>"
  subject: "[Action required] Provide information about Juniper Prints"
  body: |
    Our financial partners require us to periodically verify the businesses that use Stripe. We weren't able to match the address on file for your account representative.
    Please upload a government-issued photo ID and a recent utility bill in your Dashboard by April 22. If we don't have these by then, payouts to your bank account ending in 5502 will be paused. You can continue to accept payments in the meantime.
    [Go to Dashboard](https://dashboard.stripe.com/account/status)
    Please don't send documents by email.
    The Stripe team
- label: ham
  from: "Slack <no-reply@slack.com>"
  subject: "Slack confirmation code: QX4-7PD"
  body: |
    Enter this code in your open browser window and we'll help you get signed in.
    QX4-7PD
- label: ham
  from: "CoinSpot <support@coinspot.com.au>"
  subject: "Your EOFY statement is ready to download"
  body: |
    Hi Brodie,
    Your end of financial year summary is now available under Order History. It lists your buys, sells, swaps, staking rewards and airdrops, with the AUD value of your Bitcoin, Solana and XRP holdings at 30 June.
    You can download a CSV for your accountant or connect a read-only API key to your tax software. Disposing of crypto may trigger capital gains tax, and we can't give tax advice.
    [Log in](https://www.coinspot.com.au/my)
    Always check the address bar before entering your password.
    The CoinSpot Team
- label: ham
  from: "Aidvantage <noreply@aidvantage.studentaid.gov>"
  subject: "It's time to recertify your income-driven repayment plan"
  body: |
    Monica, your annual recertification is due by August 15.
    To keep your federal student loan payment based on your income and family size, submit updated information at StudentAid.gov. It takes about ten minutes. If we don't hear from you, your monthly payment will rise from $112.00 to $406.38 and unpaid interest may be capitalized.
    [Recertify](https://studentaid.gov/idr)
    You never have to pay for help with consolidation, deferment or loan forgiveness. Aidvantage is an official servicer of Federal Student Aid.
- label: ham
  from: "Backblaze <no-reply@backblaze.com>"
  subject: "Warning: no backup for 21 days"
  body: |
    We haven't heard from Tims-MacBook-Pro since June 2. Please turn it on, connect your external drive and click Backup Now.
    [Troubleshoot](https://www.backblaze.com/help)
- label: ham
  from: "LIC of India <noreply@licindia.in>"
  subject: "Premium due intimation for Policy No. XXXXX4826"
  body: |
    Dear Policyholder Shri Manoj Tiwari,
    This is to inform you that the half-yearly premium of Rs. 14,212.00 under your Jeevan Anand policy falls due on 28/09/2025. A grace period of 30 days is allowed, after which late fee will be charged and the risk cover may lapse.
    You may pay through the customer portal, the LIC app or at any branch cash counter. Please ensure that your nomination, PAN and NEFT details are updated for timely settlement of maturity claim.
    IRDAI is not involved in selling policies or announcing bonus. Beware of spurious phone calls.
- label: ham
  from: "Have I Been Pwned <noreply@haveibeenpwned.com>"
  subject: "You're one of 3,118,964 people pwned in a data breach"
  body: |
    You signed up for notifications when your account was found in a breach, and unfortunately it's happened.
    Breach: ParcelNest
    Date of breach: February 2025
    Compromised data: email addresses, names, phone numbers, physical addresses and passwords stored as bcrypt hashes
    Change your password on that service and anywhere you reused it, and turn on two-factor authentication. Be alert for phishing that uses these details.
    [Check your address again](https://haveibeenpwned.com/)
    If you don't want future notifications, unsubscribe.
- label: ham
  from: "Capital One <capitalone@notification.capitalone.com>"
  subject: "Congratulations, your credit line has increased"
  body: |
    About your Quicksilver card ending in 3957
    Hi Devon,
    Thanks for making your payments on time. We've raised your credit limit from $1,500 to $2,800, and it's available to use right now. There was no hard inquiry, and your APR and other terms stay the same.
    If you'd prefer to keep your previous limit, just let us know.
    [View your account](https://www.capitalone.com/signin)
    Was this alert relevant? Tell us in one click. This email contains information directly related to your account with us.
- label: ham
  from: "Disney+ <disneyplus@trx.mail2.disneyplus.com>"
  subject: "Your subscription price is changing"
  body: |
    Hi,
    Thank you for being a subscriber. The price of Disney+ Premium will increase to $18.99 per month on your first billing date on or after November 20. Your payment method on file will be charged unless you cancel before then.
    You can switch to a plan with ads, move to annual billing or explore bundles in your Account settings.
    [Manage your subscription](https://www.disneyplus.com/account)
    We're always here to help. This is a service email containing essential information about your account.
- label: ham
  from: "Revolut <no-reply@revolut.com>"
  subject: "Your new card is on its way"
  body: |
    It should arrive by 14 March. Add it to Apple Pay to start spending now. Your lost card has been terminated.
- label: ham
  from: "Vanguard <vanguard@eonline.e-vanguard.com>"
  subject: "Your tax forms are ready"
  body: |
    Dear Investor,
    Your consolidated Form 1099 for your brokerage account ending in 7415 is now available online. It reports dividends, interest and proceeds from sales, along with cost basis. If you took a distribution or completed a rollover from a retirement account, you'll receive a separate Form 1099-R.
    You can import the information directly into most tax software. If a fund later reclassifies its income, we'll send you a corrected form.
    [Log in to view](https://investor.vanguard.com/tax)
    Vanguard Marketing Corporation, Valley Forge, PA
- label: ham
  from: "DocuSign via Harper Lettings <dse@eumail.docusign.net>"
  reply_to: "lettings@harperlettings.co.uk"
  subject: "Completed: Tenancy renewal, 14 Albion Terrace"
  attach: ["Tenancy_renewal_14_Albion_Terrace.pdf"]
  body: |
    Your document has been completed.
    All parties have signed: Nadia Rahman, Chris Bell and Harper Lettings Ltd.
    "Thanks both. A copy is attached for your records. The new rent starts on 1 September, so please amend your standing order. Becky"
    [View completed document](https://eu.docusign.net/signing/c4)
    Do not share this email. It contains a secure link to Docusign. If you have questions about the details in the document, please reach out to the sender directly.
- label: ham
  from: "Ledger <noreply@ledger.com>"
  subject: "Your order LDG448120 has shipped"
  body: |
    Hello Anton,
    Your Nano S Plus hardware wallet has left our warehouse and should arrive in 3 to 5 business days.
    [Track my parcel](https://my-order.ledger.com/t)
    When you set it up, the device will generate your 24-word recovery phrase. Write it on the blank sheets in the box and keep it offline. Never type it into a computer or website, and never share it with anyone, including us. If the sheets arrive already filled in, do not use the device.
    The Ledger team
- label: ham
  from: "Sun Life <donotreply@sunlife.com>"
  subject: "Your dental claim has been processed"
  body: |
    Amount claimed: $286.00. Amount paid: $228.80. Expect the deposit in two business days. Sign in to my Sun Life for your statement.
- label: ham
  from: "Amazon Web Services <no-reply-aws@amazon.com>"
  subject: "Your AWS account is past due"
  body: |
    Greetings from Amazon Web Services,
    We were unable to charge your default payment method $23.71 for your March usage on the account ending 8820. Common reasons include an expired card or a bank that requires additional authentication.
    Please visit the Payments page of the Billing console to retry or add another card. If the balance remains unpaid, your account may be suspended and your resources, including EC2 instances and S3 data, may be terminated.
    https://console.aws.amazon.com/billing
    If you've already resolved this, please disregard this notice.
- label: ham
  from: "Hargreaves Lansdown <hl@service.hl.co.uk>"
  subject: "Corporate action: your instruction is needed by 12 June"
  body: |
    Dear Dr Whitmore,
    A company you hold in your Stocks and Shares ISA has announced a rights issue. You are entitled to buy 7 new shares for every 24 held, at 645p each.
    You can take up your rights, sell them in the market or let them lapse. If we don't receive an election by noon on 12 June they will lapse, and any proceeds will be credited to your account.
    Log in and open your secure messages for full details. This isn't personal advice. Investments can fall as well as rise in value.
- label: ham
  from: "Proton <no-reply@notify.proton.me>"
  subject: "You've used 90% of your mailbox storage"
  body: |
    Hi,
    Your account is using 921 MB of its 1 GB quota. Once you reach the limit, you won't be able to send or receive messages or upload attachments.
    To free up space, empty your Trash and Spam folders or sort by size and delete large messages you no longer need. You can also upgrade to Mail Plus for 15 GB.
    [How to manage storage](https://proton.me/support/storage)
    Stay secure,
    The Proton Team
    Proton AG, Geneva, Switzerland
- label: ham
  from: "Cash App <cash@square.com>"
  subject: "Your direct deposit has arrived"
  body: |
    $1,184.62 from BRIGHTWAY STAFFING PAYROLL is available now, two days early.
    [View receipt](https://cash.app/payments/r7)
- label: ham
  from: "Riverside Credit Union <loans@riversidecu.org>"
  subject: "Your auto loan application has been approved"
  body: |
    Dear Ms. Pruitt,
    Good news! The application you submitted at our Elm Street branch on Tuesday has been approved for up to $22,000 at 6.24% APR for 60 months. That rate includes the discount for automatic payments from your share draft account, and is good for 30 days.
    To close, please bring the purchase agreement, proof of insurance and your two most recent pay stubs. I'm here until five every day but Wednesday.
    Glenda Ross, Member Loan Officer
    Federally insured by NCUA.
- label: ham
  from: "Instagram <security@mail.instagram.com>"
  subject: "tess.makes, we've made it easy to get back on Instagram"
  body: |
    Sorry to hear you're having trouble logging in.
    [Reset your password](https://instagram.com/accounts/password/reset)
    If you didn't request this, ignore this message.
- label: ham
  from: "Gemini <hello@gemini.com>"
  subject: "Support for two assets is ending"
  body: |
    Hi Carlos,
    Following a routine review, we will delist two tokens on November 10. You're receiving this notice because you hold a balance in at least one of them.
    Deposits are disabled as of today. Trading will stop at 10am ET on that date, and open limit orders and recurring buys will be canceled. You can sell or withdraw to a self-custody wallet for 90 days afterward. Your BTC, ETH and USD balances are not affected.
    [See the details](https://support.gemini.com/delist)
    Onward and upward,
    Team Gemini
- label: ham
  from: "Afterpay <donotreply@afterpay.com>"
  subject: "Woohoo, you've paid it off!"
  body: |
    Thanks, Tahlia. Your final payment of $37.25 for your Rebel order was successful. Nothing more to pay.
- label: ham
  from: "CAMS <donotreply@camsonline.com>"
  subject: "SIP transaction confirmation - Folio 2210XXXX/47"
  body: |
    Dear Investor,
    We confirm processing of your Systematic Investment Plan instalment as under.
    Scheme: Parag Parikh Flexi Cap Fund, Direct Growth
    Amount: Rs. 5,000.00
    NAV: 88.4127
    Units allotted: 56.550
    Your KYC status is validated and nominee is registered. The consolidated account statement will be sent by the 12th of next month. For any clarification, please feel free to contact your nearest service centre.
    Mutual fund investments are subject to market risks, read all scheme related documents carefully.
- label: ham
  from: "Google One <googleone-noreply@google.com>"
  subject: "You're out of storage and may stop getting emails"
  body: |
    15.2 GB of 15 GB used
    Your storage is shared across Google Photos, Drive and Gmail. Because you're over the limit, new photos won't back up and you can't create files in Docs or Sheets. Soon, messages sent to you will be returned to the sender.
    We found 3.1 GB of large videos and blurry pictures that you could review.
    [Clean up space](https://one.google.com/storage) [Get 100 GB](https://one.google.com/plans)
    You received this mandatory service announcement to update you about your account.
- label: ham
  from: "Wells Fargo Online <alerts@notify.wellsfargo.com>"
  subject: "Your account is overdrawn"
  body: |
    Checking ...6023 has an available balance of -$41.18. Deposit or transfer funds by 11:59 PM Eastern tomorrow to avoid an overdraft fee.
- label: ham
  from: "Harborview Health Privacy Office <privacy@harborviewhealth.org>"
  subject: "Notice of data security incident"
  body: |
    Dear Yolanda Pierce,
    We are writing to tell you about an incident at a billing vendor that may have involved some of your information.
    What happened? On January 8 the vendor discovered that an unauthorized party had accessed a file transfer server. It took the system offline, hired a forensic firm and notified law enforcement.
    What information was involved? Your name, date of birth, insurance member number and dates of service. Your Social Security number, card details and medical records were not involved.
    What are we doing? We have stopped sending data to this vendor and are offering you 24 months of credit monitoring and identity restoration at no cost. Your enrollment code is in the letter we mailed to your home.
    What can you do? Review the explanation of benefits statements from your insurer and report any services you did not receive. You are entitled to a free credit report from each of the three bureaus.
    [Frequently asked questions](https://harborviewhealth.org/notice)
    We have no evidence of misuse, and we sincerely regret any concern this may cause.
    Chief Privacy Officer
- label: ham
  from: "NS&I <noreply@email.nsandi.com>"
  subject: "Congratulations, you've won on Premium Bonds"
  body: |
    Dear Miss Carver,
    Good news. ERNIE has picked one or more of your Bonds in this month's prize draw.
    To see how much you've won, use the prize checker app or log in to your account with your holder's number. As you asked, we'll pay your winnings straight into your nominated bank account, usually by the seventh working day of the month. All prizes are tax-free.
    You don't need to claim, and we will never ask you to pay a fee.
    Yours sincerely,
    National Savings and Investments
- label: ham
  from: "The New York Times <nytimes@email.newyorktimes.com>"
  subject: "We've canceled your subscription"
  body: |
    You'll have All Access until July 18 and won't be billed again. Your Wordle stats and saved recipes will remain in your account.
- label: ham
  from: "Patreon <no-reply@patreon.com>"
  subject: "Your receipt for October"
  body: |
    Thanks for supporting creators!
    The Map Room Podcast, Navigator tier: $5.00
    Ana Draws Birds, Sketchbook tier: $3.00
    Sales tax: $0.66
    Total paid: $8.66 with PayPal
    Your memberships renew on the first of each month until you cancel. The charge will appear on your statement as Patreon* Membership. You can edit your pledge or download an invoice from your billing history.
    [View billing history](https://www.patreon.com/settings/billing)
    Patreon, 600 Townsend Street, San Francisco

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "LinkedIn <notifications-noreply@linkedin.com>"
  subject: "You appeared in 14 searches this week"
  body: |
    Your profile is getting noticed, Aisha.
    You were found by people from these companies: Deloitte, Northwind Logistics, City of Phoenix. Their roles include Recruiter and Operations Director.
    [See all searches](https://www.linkedin.com/me/search-appearances)
    Also in your network: Ben Ortiz started a new position, and Lena Park is celebrating 5 years at Intuit. Say congrats.
    This email was intended for Aisha Coleman (Supply Chain Analyst). Learn why we included this. You are receiving LinkedIn notification emails. Unsubscribe · Help
- label: ham
  from: "Hinge <hello@mail.hinge.co>"
  subject: "Someone sent you a Rose 🌹"
  body: |
    They commented on your prompt. See who it is and decide if you'd like to match.
    [Open Hinge](https://hinge.co/app)
    Unsubscribe
- label: ham
  from: "Match <mailer@connect.match.com>"
  subject: "Greg, you have 3 new likes and a message"
  body: |
    Your profile's been busy!
    Susan, 54, Naperville, sent you a message. You both like hiking, live music and dogs.
    Karen, 57, and two other singles within 25 miles liked your photo.
    [Read your message](https://www.match.com/inbox)
    Today's Top Picks are based on the preferences you set. Members who add four or more photos get more replies.
    Date safely: never send money to someone you meet online, and report anyone who asks. Match Group, Dallas, TX. Change email settings | Hide my profile | Unsubscribe
- label: ham
  from: "Indeed <alert@indeed.com>"
  subject: "12 new remote customer service jobs"
  body: |
    Your job alert: customer service, work from home
    Member Support Representative, Alder Credit Union. $19 - $22 an hour. Easily apply. Responsive employer.
    Part-Time Data Entry Clerk, Midland County Health. $17.50 an hour. Flexible schedule, paid training.
    Bilingual Claims Associate, Progressive. $46,000 a year. Urgently hiring. 401(k) matching.
    [View all jobs](https://www.indeed.com/jobs?q=cs)
    Salaries are estimated if unavailable. Do not share this email, as its links are unique to you. Edit this job alert | Unsubscribe
- label: ham
  from: "Naukri <info@naukri.com>"
  subject: "Recruiters are viewing your profile, Karthik"
  body: |
    Hi Karthik,
    Your profile had 46 search appearances and 7 recruiter actions in the last week. A recruiter from Infosys downloaded your CV.
    Jobs matching your key skills:
    Senior Java Developer, 5-8 Yrs, Hyderabad (Hybrid), 18-24 Lacs PA
    Spring Boot Microservices Lead, Chennai, immediate joiners preferred
    Update your notice period and current CTC to get more relevant calls.
    [Update Profile](https://www.naukri.com/mnjuser/profile)
    Naukri does not promise a job or interview in exchange for money. You are receiving this as a registered jobseeker. Unsubscribe
- label: ham
  from: "Shaadi.com <matches@shaadi.com>"
  subject: "Nikhil has accepted your Interest"
  body: |
    Dear Shreya,
    Congratulations! It's a match. Take the next step and start a conversation.
    Nikhil D, 31 yrs, 5' 10", Marathi, Chartered Accountant, lives in Pune. Profile created by parent. Blue Tick verified. Horoscope match: 27 of 36.
    [View Full Profile](https://www.shaadi.com/inbox/accepted)
    You also have 5 pending invitations that expire this week. Responding promptly, even to decline, is appreciated by families.
    You received this as per the alert settings of profile SH7741XXXX. Be safe online. Unsubscribe
- label: ham
  from: "Maya Lindgren <maya.lindgren@corvidanalytics.com>"
  subject: "Invitation: Q3 roadmap review @ Tue Jul 8, 2pm - 3pm (EDT)"
  attach: ["invite.ics"]
  body: |
    You have been invited to the following event.
    Let's agree what we're cutting before the board deck goes out. Pre-read is in the team folder.
    When: Tuesday Jul 8, 2pm – 3pm (Eastern Time - New York)
    [Join with Google Meet](https://meet.google.com/qzx-mkrw-tpd)
    Guests: Maya Lindgren, organizer; Omar Haddad; Jill Tsai, optional
    Reply: Yes | No | Maybe | More options
    Invitation from Google Calendar. Forwarding this invitation could allow any recipient to send a response to the organizer, be added to the guest list or modify your RSVP.
- label: ham
  from: "Rob Feeney <rob.feeney@ashgroveeng.co.uk>"
  subject: "Canceled: Weekly site coordination"
  attach: ["invite.ics"]
  body: |
    Cancelling this week as half of us are on the first aid course. Back to normal next Thursday.
- label: ham
  from: "Helen Marsh <h.marsh@brookfieldlaw.com.au>"
  subject: "Automatic reply: Contract of sale - 8 Wattle St"
  body: |
    Thank you for your email. I am on annual leave until Monday 20 January and will have limited access to messages. For urgent settlements, please contact my paralegal, Josh, via reception.
    Warning: law firms are being targeted by fraudsters. Always verify our trust account details by phone before transferring funds.
    This email is confidential and may be subject to legal professional privilege. If you are not the intended recipient, please notify the sender and delete it. Liability limited by a scheme approved under Professional Standards Legislation.
- label: ham
  from: "Sonos Support <support@sonos.zendesk.com>"
  subject: "[Request #4418207] Re: Speaker keeps dropping off wifi"
  body: |
    ##- Please type your reply above this line -##
    Luis (Sonos Support), Mar 4, 10:12 PST
    Hi Hannah,
    Thanks for sending the diagnostic, and I'm sorry for the trouble. I can see that the kitchen speaker is jumping between your router and your extender every few minutes, which would explain why the music cuts out when it's grouped with the others.
    Could you try the following for me?
    1. Unplug the extender.
    2. Restart the router and wait until it's fully back online.
    3. Power cycle the speaker, then play something for half an hour.
    If it's stable, we can look at reserving an IP address for it so that you can put the extender back. If it still drops, send me a new diagnostic number and a photo of the serial label. It's under warranty until August, so I'd be happy to arrange a replacement with a prepaid return label.
    I'll set this ticket to pending while I wait to hear from you.
    Best,
    Luis
    This email is a service from Sonos. Delivered by Zendesk
- label: ham
  from: "Nextdoor <reply@rs.email.nextdoor.com>"
  subject: "Top post: Found gray tabby near Maple and 3rd"
  body: |
    Very friendly, no collar, safe in our garage. 23 neighbors commented.
    [See post](https://nextdoor.com/p/k4)
    Also trending: Anyone recommend a roofer? Unsubscribe
- label: ham
  from: "Reddit <noreply@redditmail.com>"
  subject: "u/gravel_goblin replied to your post in r/bikewrench"
  body: |
    "Your derailleur hanger is bent. Any shop can straighten it in five minutes."
    [View reply](https://www.reddit.com/r/bikewrench/c/9)
    Unsubscribe from comment replies
- label: ham
  from: "Facebook <friendupdates@facebookmail.com>"
  subject: "Carol Hennessy tagged you in a photo"
  body: |
    Hi Pat,
    A lot has happened since you last logged in. Here are some notifications you've missed from your friends.
    Carol Hennessy tagged you in a photo: "Class of '79, still standing!"
    Dennis Wu sent you a friend request. 11 mutual friends.
    It's Maureen's birthday today.
    4 new posts in Lakeview Buy Nothing
    [View on Facebook](https://www.facebook.com/notifications)
    If you don't want to receive these emails from Meta in the future, please unsubscribe.
- label: ham
  from: "Calendly <notifications@calendly.com>"
  subject: "New Event: Dana Whitcomb - 10:30am Thu - 30 Minute Consultation"
  body: |
    Hi Joseph,
    A new event has been scheduled.
    Invitee: Dana Whitcomb
    Date and time: 10:30am, Thursday, October 2 (Central Time)
    Location: This is a Zoom web conference. Attendees can join from a computer, tablet or smartphone.
    Please share anything that will help prepare for our meeting: We need help catching up on two years of bookkeeping for our landscaping business.
    [View event in Calendly](https://calendly.com/app/scheduled_events)
    Need to make changes? Cancel or reschedule.
- label: ham
  from: "Vivek Menon <vivek.menon@sundaramtech.in>"
  subject: "Out of Office Re: Revised PO for approval"
  body: |
    Dear Sender, I am out of station for a family function till 14th. Kindly contact Ms. Divya for anything urgent. I shall revert on return.
- label: ham
  from: "IT Service Desk <unimelb@service-now.com>"
  subject: "Incident INC0448127 has been resolved"
  body: |
    Hi Farid,
    Short description: Unable to connect to VPN after replacing phone
    Resolution notes: Verified identity by video call, removed the old authenticator and re-enrolled MFA on the new device. User confirmed access to the shared drive and mailbox.
    If the issue isn't fixed, reply to this email within five business days to reopen the ticket. Otherwise it will close automatically.
    [View incident](https://unimelb.service-now.com/it)
    Priority: 4 - Low. Assignment group: Identity and Access.
    Ref:MSG88120447
- label: ham
  from: "Greenhouse <no-reply@us.greenhouse-mail.io>"
  subject: "Your application to Lattice Bio"
  body: |
    Hi Noor,
    Thank you for your interest in the Research Associate II position and for the time you spent with our team. We had many strong applicants, and after careful consideration we've decided to move forward with a candidate whose experience more closely matches our current needs.
    We'd like to keep your resume on file and encourage you to apply for future openings. We wish you every success in your search.
    Regards,
    Lattice Bio Talent Acquisition
    Please note: this email was sent from an unattended mailbox.
- label: ham
  from: "SEEK <noreply@s.seek.com.au>"
  subject: "Your application was successfully submitted"
  body: |
    Hi Jarrod, your resumé and cover letter for FIFO Diesel Fitter were sent to Pilbara Plant Hire.
    [Track applied jobs](https://www.seek.com.au/my-activity)
- label: ham
  from: "Bumble <hi@bumble.com>"
  subject: "Your match with Theo expires in 4 hours"
  body: |
    Don't leave him hanging! Say hi or send an Opening Move before time runs out.
    [Start chatting](https://bumble.com/app)
    Manage notifications
- label: ham
  from: "Strava <no-reply@strava.com>"
  subject: "Uh oh! Someone just stole your CR"
  body: |
    You lost your course record on Canal Towpath Sprint to Jen M. by 4 seconds.
    [View segment](https://www.strava.com/segments/41)
- label: ham
  from: "Zoom <no-reply@zoom.us>"
  subject: "Reminder: Medicare Basics starts in 1 hour"
  body: |
    Hi Arlene,
    This is a reminder that the webinar you registered for, hosted by the County Office on Aging, will begin at 1:00 PM Pacific Time.
    Join from a PC, Mac, iPad or Android device:
    [Click here to join](https://us02web.zoom.us/w/8841)
    Webinar ID: 884 1207 5530
    Passcode: 441902
    This link is unique to you and should not be shared. Attendees are muted, and a recording and slides will be sent afterwards. You can cancel your registration at any time.
- label: ham
  from: "Colette Dubois <cdubois@stlaurentfreight.ca>"
  subject: "Accepted: Carrier rate review"
  attach: ["invite.ics"]
  body: |
    Colette Dubois has accepted this meeting. Note: I may be five minutes late, coming from another call.
- label: ham
  from: "Jira <jira@fernhill.atlassian.net>"
  subject: "[JIRA] (PAY-1182) Refund webhook fires twice"
  body: |
    Sanjay Rao assigned this issue to you.
    Status: To Do → In Progress
    Priority: High
    Sprint: Payments 41
    Sanjay commented: "@Erin I can reproduce on staging when the first attempt times out. Looks like we're not storing the idempotency key until after the response. Can you take it before Thursday's release?"
    [View issue](https://fernhill.atlassian.net/browse/PAY-1182)
    Get Jira notifications on your phone. Manage notifications. This message was sent by Atlassian Jira.
- label: ham
  from: "Pinterest <recommendations@discover.pinterest.com>"
  subject: "18 ideas for your Tiny Bathroom board"
  body: |
    Zellige tile, floating vanities and more Pins picked for you.
    [See more](https://www.pinterest.com/today)
    Not interested? Unsubscribe
- label: ham
  from: "eharmony <notifications@mail.eharmony.co.uk>"
  subject: "Welcome, Judith. Your Compatibility Quiz results are in"
  body: |
    Hello Judith,
    Thanks for joining. Your Personality Profile is ready, and we've already found 38 compatible members in Kent who are also looking for a serious relationship.
    Three tips to get started: upload a recent photo where you're smiling, write a few lines about what makes you happy, and send a Smile or an Icebreaker to someone who catches your eye.
    [See my matches](https://www.eharmony.co.uk/matches)
    Basic membership is free. Our Trust and Safety team reviews profiles, and you can block anyone at any time. Notification settings
- label: ham
  from: "Upwork <donotreply@upwork.com>"
  subject: "Your milestone has been approved"
  body: |
    Hi Ritika,
    Good news! Brightleaf Media has approved "Homepage and pricing page design" and released $650.00 from escrow. After the freelancer service fee and a five-day security period, $585.00 will be available to withdraw.
    The client has also funded the next milestone, "Mobile layouts," due on 22 May.
    [View contract](https://www.upwork.com/contracts/77)
    Remember that taking payments outside Upwork is against our Terms of Service and leaves you without payment protection.
    The Upwork Team
- label: ham
  from: "Dr. Alan Prescott <aprescott@wexford.edu>"
  subject: "Auto: away on sabbatical"
  body: |
    I am on research leave for the spring semester and doing fieldwork with intermittent internet access. I will read email about once a week.
    Advisees should contact the department's undergraduate coordinator for registration holds and signatures. I am not accepting new manuscript reviews until August. If you need a letter of recommendation that I have already agreed to write, please resend with the deadline in the subject line.
    Alan Prescott
    Professor of Geology
- label: ham
  from: "Intercom for Notion <team@makenotion.intercom-mail.com>"
  subject: "How would you rate the help you received?"
  body: |
    Your conversation with Bea about restoring a deleted page was closed.
    😠 🙁 😐 😃 🤩
    [Rate your conversation](https://www.notion.so/help/r)
- label: ham
  from: "Meetup <info@email.meetup.com>"
  subject: "A spot opened up: Sunday Peak District walk"
  body: |
    You've been moved off the waitlist and are now going!
    Sheffield 30s & 40s Hikers
    Sunday 9:45 AM, meet outside Edale station
    From your host, Marta: "Nine miles over Kinder with one steep scramble. Boots and waterproofs essential, bring a packed lunch. Pub afterwards for anyone who fancies it."
    If your plans have changed, please update your RSVP so somebody else can have your place.
    [View event](https://www.meetup.com/sheff-hikers/events/3)
    Manage your email settings
- label: ham
  from: "YouTube <no-reply@youtube.com>"
  subject: "A copyright claim was created for content in your video"
  body: |
    Hi Backyard Forge,
    After a Content ID scan, a claim was made on "Making a hatchet from a leaf spring." This is not a copyright strike and doesn't affect your channel's standing.
    Content used: background music, 4:12 to 5:40
    Impact: the video is still viewable, but ad revenue goes to the copyright owner.
    You can leave it as is, trim or mute the segment, or dispute the claim if you have a license.
    [Review in YouTube Studio](https://studio.youtube.com/)
    The YouTube Team
- label: ham
  from: "Priscilla Obi <priscilla.obi@northgatehousing.org.uk>"
  subject: "Updated invitation: Interview - Housing Officer"
  attach: ["invite.ics"]
  body: |
    Hi Marcus, as discussed I've moved this to 11:15 as one of the panel has a clash. Please have your right to work documents to hand.
    ________________________________
    Microsoft Teams Need help?
    [Join the meeting now](https://teams.microsoft.com/l/meetup-join/19)
    Meeting ID: 318 442 907 115
    Passcode: Zk7rT2
    Dial in by phone | Find a local number
    For organizers: Meeting options | Reset dial-in PIN
    ________________________________
- label: ham
  from: "Zillow <instant-updates@mail.zillow.com>"
  subject: "Price cut: $15K off a home you saved"
  body: |
    418 Birch Ln, now $364,900. 3 bd, 2 ba, 1,640 sqft. Open house Sunday.
    [View listing](https://www.zillow.com/homedetails/41)
    Unsubscribe from this search
- label: ham
  from: "Freshdesk - Urban Ladder Care <care@urbanladder.freshdesk.com>"
  subject: "Ticket Received - [#882104] Table leg damaged on delivery"
  body: |
    Dear Ashwin,
    We would like to acknowledge that we have received your request and a ticket has been created. A support representative will be reviewing it and will send you a personal response, usually within 24 working hours.
    We regret the inconvenience caused. To help us resolve it faster, kindly reply with clear images of the damage and the outer packaging. Please avoid raising multiple tickets for the same concern.
    [View ticket status](https://urbanladder.freshdesk.com/helpdesk/tickets/882104)
    Thank you for your patience.
    Customer Care Team
- label: ham
  from: "Tinder <noreply@gotinder.com>"
  subject: "Your profile is about to be hidden"
  body: |
    You haven't swiped in a while. Open the app to stay visible to people nearby.
    [Open Tinder](https://tinder.com/app)
    Unsubscribe
- label: ham
  from: "Workday <meridian@myworkday.com>"
  subject: "Action required: Open Enrollment closes Friday"
  body: |
    Jasmine Cole,
    You have a task awaiting your action: Open Enrollment Change.
    Review your medical, dental, vision and life insurance elections and confirm your dependents by 5:00 PM on November 14. If you take no action, your current plans will roll over, but flexible spending account contributions will not. After the deadline, changes are allowed only with a qualifying life event.
    [Click here to view the notification details](https://wd5.myworkday.com/meridian/inbox)
    Your latest payslip is also available. Questions can be sent to the Benefits team.
- label: ham
  from: "Tom Brennan <tom@brennanjoinery.co.uk>"
  subject: "Auto-reply: workshop closed"
  body: |
    We're shut for Christmas from 20 December and back on 6 January. I'll answer quotes and enquiries then. Cheers, Tom
- label: ham
  from: "Quora Digest <english-personalized-digest@quora.com>"
  subject: "Why don't airliners fly over the Himalayas?"
  body: |
    Top stories for Vinod
    Why don't airliners fly over the Himalayas?
    Answered by a retired captain: It comes down to what happens if you lose cabin pressure. You have to descend to 10,000 feet, and the ground is... Read more »
    What is something you only understood after turning 60?
    My father used to sit in the car for ten minutes after he got home... 8.2K upvotes
    [Read more in your feed](https://www.quora.com/)
    You're getting this because you follow Aviation and Life Advice. Unsubscribe
- label: ham
  from: "Evite <info@mailva.evite.com>"
  subject: "Lauren invited you to Mason's 6th Birthday"
  body: |
    Saturday, 2 PM at Sky Zone. Pizza and cake provided. Please sign the waiver!
    [View invitation and RSVP](https://www.evite.com/event/m6)
- label: ham
  from: "Glassdoor <noreply@glassdoor.com>"
  subject: "Your review has been approved"
  body: |
    Thanks for contributing! Your anonymous review is live, and you've unlocked 12 months of salaries and interview questions.
    [See it](https://www.glassdoor.com/member)
- label: ham
  from: "Google Drive <drive-shares-dm-noreply@google.com>"
  reply_to: "nina.hart@oakfieldpta.org"
  subject: "Spreadsheet shared with you: \"Spring fair volunteers\""
  body: |
    Nina Hart has invited you to edit the following spreadsheet:
    "Here's the rota we talked about at pickup. I've put you on the tombola, swap if you like!"
    [Open](https://docs.google.com/spreadsheets/d/1k)
- label: ham
  from: "Rogers Support <socialcare@rci.rogers.com>"
  subject: "Case C218840377: update on your billing complaint"
  body: |
    Hello Mr. Tremblay,
    Thank you for your patience while I looked into this. I've listened to your call from February 3 and can confirm that you were offered $65 a month for 24 months, but the discount was never added to your account. I apologize for the error and for the number of times you had to contact us.
    I have applied the promotion going forward and issued a credit of $90.00 plus tax for the three bills on which you were overcharged. I've also reversed the late payment fee and confirmed that nothing was reported to the credit bureaus. You'll see these adjustments on your next invoice.
    Regarding the modem you returned, our warehouse has now located it using the Canada Post receipt you provided, so the unreturned equipment charge has been removed too.
    I'll keep the case open for ten days in case anything looks wrong. If you aren't satisfied with this resolution, you may ask for it to be escalated to a manager.
    Sincerely,
    Amrit
    Customer Resolution Specialist
- label: ham
  from: "Goodreads <no-reply@mail.goodreads.com>"
  subject: "You finished Piranesi. What's next?"
  body: |
    That's 19 of 24 books in your Reading Challenge. See what friends thought.
    [Rate this book](https://www.goodreads.com/review)
    Unsubscribe
- label: ham
  from: "Ancestry <ancestry@email.ancestry.com>"
  subject: "You have a new DNA match and 6 hints"
  body: |
    Maureen, we've found a possible 2nd cousin.
    You share 212 cM with R. Gallagher on your mother's side, and they have a public tree with 340 people.
    There are also new hints for your great-grandfather Patrick Joseph Doyle, born 1884 in County Mayo, including a passenger list, a 1921 census entry and a will in the probate calendar.
    [Review your hints](https://www.ancestry.com/hints)
    Some records require a membership. You can control who sees you as a match in your DNA settings. Manage alerts
- label: ham
  from: "Kate Sullivan <ksullivan@pinecrestmedia.com>"
  subject: "OOO - parental leave Re: October insertion order"
  body: |
    Hello! I'm on maternity leave until early March and won't be checking this inbox. While I'm away, Derek is looking after my accounts and Anita can help with invoices or billing. Your message has not been forwarded, so please resend it to them directly.
    If it can wait, I look forward to catching up in the spring.
    Kate Sullivan (she/her)
    Senior Account Manager, Pinecrest Media
    Please consider the environment before printing this email.
- label: ham
  from: "Twitch <no-reply@twitch.tv>"
  subject: "MossyPlays is live: blind Elden Ring run, day 12"
  body: |
    A channel you follow just started streaming.
    [Watch now](https://www.twitch.tv/mossyplays)
    Turn off go-live emails in your settings.
- label: ham
  from: "Doodle <mailer@doodle.com>"
  subject: "Final time chosen: Allotment committee"
  attach: ["event.ics"]
  body: |
    Frances picked Wednesday 12 March, 19:00 to 20:30. Six of seven participants can attend.
    [View poll](https://doodle.com/meeting/e4)
- label: ham
  from: "Reed.co.uk <no-reply@jobs.reed.co.uk>"
  subject: "Shannon, your application has been viewed"
  body: |
    Hi Shannon,
    Good news, Hartwell Care Group has opened your CV for the role of Payroll Administrator, Northampton, £27,000 to £29,500 per annum. If you're shortlisted they'll contact you directly.
    While you wait, here are similar vacancies:
    Accounts Assistant, permanent, hybrid, £26,000
    Purchase Ledger Clerk, temp to perm, £14.20 per hour, immediate start
    Credit Controller, part-time, salary negotiable
    [View jobs](https://www.reed.co.uk/jobs)
    You should never be asked for bank details when applying. Update your contact preferences.
- label: ham
  from: "Statuspage for Fastmail <noreply@statuspage.io>"
  subject: "Resolved: delays to incoming mail"
  body: |
    This incident has been resolved. Between 09:12 and 10:47 UTC, some customers saw incoming messages delayed by up to 40 minutes after a storage server failed. All queued mail has now been delivered and nothing was lost.
    We've replaced the faulty hardware and are reviewing why failover took longer than it should have. We apologise for the disruption.
    Components affected: Mail delivery, IMAP, Web interface
    [View full incident details](https://fastmailstatus.com/i/7)
    You received this because you subscribed to status updates. Manage subscription
- label: ham
  from: "X <notify@x.com>"
  subject: "Rae Okonkwo sent you a Direct Message"
  body: |
    "Loved your thread on tram maps. Are you going to the meetup Thursday?"
    [Reply](https://x.com/messages)
    Email settings | Unsubscribe
- label: ham
  from: "Kijiji <noreply@kijiji.ca>"
  subject: "New reply to your ad \"Snowblower, runs great\""
  body: |
    Gord wrote: Is this still available? Could pick up Saturday morning, would you take $275?
    [Respond on Kijiji](https://www.kijiji.ca/m-msg)
- label: ham
  from: "Duolingo <hello@duolingo.com>"
  subject: "Your 84 day streak is in danger!"
  body: |
    Hi Ben, it's Duo. Got 5 minutes for Spanish?
    [Start a lesson](https://www.duolingo.com/learn)
    Unsubscribe from practice reminders
- label: ham
  from: "Tenancy Deposit Scheme <noreply@tenancydepositscheme.com>"
  subject: "Your landlord has responded to your repayment request"
  body: |
    Dear Mr Yusuf,
    Deposit account number: DAN4418209
    You asked for the return of your full deposit of £1,150.00. The agent has agreed to release £1,010.00 and has proposed deductions of £90.00 for oven cleaning and £50.00 for a missing key fob.
    Please log in within 30 working days to accept or dispute these. The undisputed amount will be paid to your bank account within five working days. If you can't reach an agreement, an impartial adjudicator can review the evidence free of charge.
    [Log in](https://www.tenancydepositscheme.com/login)
- label: ham
  from: "Plenty of Fish <customercare@pof.com>"
  subject: "A member you messaged has been removed"
  body: |
    Hi Lorna,
    You recently exchanged messages with a member called "David_sunset61". We've removed this account because we believe it was involved in fraudulent behaviour.
    We recommend that you stop all contact, including on WhatsApp or by text. Never send money, gift cards or crypto to anyone you haven't met, however convincing their story. If you have already done so, contact your bank and the police straight away.
    Your own account is not affected.
    [Dating safety tips](https://www.pof.com/safety)
    Trust & Safety Team
- label: ham
  from: "Microsoft Teams <noreply@email.teams.microsoft.com>"
  subject: "Your teammates are trying to reach you"
  body: |
    Gareth mentioned you in Finance > Month end: "can you approve the accruals journal before 4?"
    [Reply in Teams](https://teams.microsoft.com/l/message/4)
- label: ham
  from: "Xero <messaging-service@post.xero.com>"
  reply_to: "accounts@greenthumbmowing.com.au"
  subject: "Invoice INV-0931 from Green Thumb Mowing is overdue"
  attach: ["Invoice INV-0931.pdf"]
  body: |
    Hi Mrs Papadopoulos,
    Just a friendly reminder that invoice INV-0931 for $165.00, for lawns, edges and the hedge trim on 4 November, was due last week.
    You can pay by card from the online invoice, or by transfer to our usual account with the invoice number as the reference.
    [View invoice](https://in.xero.com/k4Rt)
    If you've paid in the last day or two, please ignore this. See you in a fortnight.
    Thanks,
    Mick
- label: ham
  from: "Stack Overflow <do-not-reply@stackoverflow.email>"
  subject: "1 new answer to your question"
  body: |
    Pandas groupby drops NaN keys: "Pass dropna=False. This has been supported since 1.1..."
    [See the answer](https://stackoverflow.com/q/7741)
    Edit email settings
- label: ham
  from: "Admissions Office <admissions@lakeland.ac.uk>"
  subject: "Thank you for your email (automatic response)"
  body: |
    Thank you for contacting Postgraduate Admissions. This is to confirm that we've received your message.
    We are dealing with a very high volume of enquiries and currently aim to reply within ten working days. Please don't send a follow-up, as this moves you to the back of the queue.
    Transcripts, references and English language certificates should be uploaded to the applicant portal. CAS statements for student visas will be issued from June, once your deposit has been paid.
    The office is closed on bank holidays.
- label: ham
  from: "OkCupid <bounces@alerts.okcupid.com>"
  subject: "It's a match! You and Sam like each other"
  body: |
    92% compatible, and you both agree about pineapple on pizza.
    [Send a message](https://www.okcupid.com/messages)
    Update notification settings
- label: ham
  from: "Cal at Northside Physio <bookings@cliniko.com>"
  subject: "Cancelled: your appointment on Friday 2:30pm"
  body: |
    Hi Wendy,
    Unfortunately Cal is unwell and we've had to cancel your follow-up on Friday. We're really sorry for the short notice.
    You can rebook online for next week, or see Steph on Saturday morning if you'd rather not wait. She'll have all your notes. In the meantime keep going with the calf raises and the band exercises, and ice the ankle if it swells.
    [Rebook](https://northside-physio.cliniko.com/bookings)
    There is of course no charge for the cancelled session.
- label: ham
  from: "Handshake <handshake@notifications.joinhandshake.com>"
  subject: "Career fair tomorrow: your 3 sessions"
  body: |
    Hi Mateo,
    You're registered for the Fall Engineering Career Fair. Here's your schedule:
    10:10 AM, 1:1 with Caterpillar, Mechanical Design Intern
    11:00 AM, group session with Sandia National Laboratories
    1:20 PM, 1:1 with Trane, Summer Co-op
    Make sure your resume, GPA and graduation date are up to date and visible to employers. If you can't attend, cancel so another student can take the slot.
    [View schedule](https://app.joinhandshake.com/fairs/4)
    Update notification preferences
- label: ham
  from: "Mail Delivery Subsystem <mailer-daemon@googlemail.com>"
  subject: "Delivery Status Notification (Failure)"
  body: |
    Address not found
    Your message wasn't delivered to jenny.halvorsen@lakesidechoir.org because the address couldn't be found, or is unable to receive mail.
    The response from the remote server was: 550 5.1.1 Recipient address rejected: User unknown in virtual mailbox table
    ---------- Forwarded message ----------
    Subject: Lift to rehearsal on Tuesday?
    Hi Jenny, my car's in the garage this week. Any chance you could pick me up on your way past? I'll bring the spare copy of the Fauré.
- label: ham
  from: "TikTok <noreply@account.tiktok.com>"
  subject: "204817 is your verification code"
  body: |
    To verify your account, enter this code in TikTok: 204817. Codes expire after 48 hours.
- label: ham
  from: "Canva <no-reply@canva.com>"
  subject: "Jess left a comment on \"Open day flyer\""
  body: |
    "Can we make the date bigger and swap the photo?"
    [Open in Canva](https://www.canva.com/design/DA4)
    You're receiving this because you own the design.
- label: ham
  from: "Rover <rover@e.rover.com>"
  subject: "New booking request: Waffles, Mar 14-17"
  body: |
    Hi Caitlin,
    Andrew would like to book boarding for Waffles, a 4-year-old corgi, for three nights. You'd earn $108.00.
    "Hi! He's crate trained and good with other dogs, but takes a pill with breakfast. Could we do a meet and greet this weekend?"
    Responding within an hour helps your search ranking. If you're not available, archive the request and update your calendar.
    [Reply to Andrew](https://www.rover.com/inbox)
    Always book and get paid through Rover so that the stay is covered.
- label: ham
  from: "Flickr <noreply@flickr.com>"
  subject: "Your data export is ready"
  body: |
    The archive you requested is ready: 4 zip files, 6.2 GB. Links expire in 14 days.
    [Download from your settings](https://www.flickr.com/account)
- label: ham
  from: "Sterling Background Checks <noreply@sterlingcheck.com>"
  subject: "Riverton Schools has invited you to complete a screening"
  body: |
    Dear Elena Vasquez,
    As discussed in your offer letter for the position of Library Aide, Riverton Schools has asked us to conduct a pre-employment background check.
    Please create your account in our candidate portal within five days. You'll review the disclosure, sign an authorization and provide your address history for the past seven years. It takes about 15 minutes, and there is no cost to you.
    [Begin](https://workforce.sterlingdirect.com/i/4)
    You may request a free copy of the report. A summary of your rights under the Fair Credit Reporting Act is available in the portal.

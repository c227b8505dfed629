# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Doctors Without Borders <info@e.doctorswithoutborders.org>"
  subject: "What I saw in the malnutrition ward"
  body: |
    Dear Howard,
    I'm a pediatric nurse, and I have just come home from six months in a refugee camp in eastern Chad. I wanted to write to the people who made my work there possible.
    On my first morning a mother arrived who had walked for four days with her two-year-old son. He weighed about as much as a six-month-old, and he had malaria too. We gave him oxygen, a transfusion and therapeutic milk every three hours. For a week I was afraid to look at his bed when I came on shift. Then one day he grabbed my pen and refused to give it back, and I knew he'd be all right.
    Everything we used, from the generator fuel to the measles vaccines, was paid for by individual donors. That independence lets us go wherever the need is greatest.
    The rainy season is coming, and the ward will be twice as full. Would you consider turning your yearly gift into a monthly one? Twenty dollars a month helps us plan ahead.
    [Give monthly](https://donate.doctorswithoutborders.org/m)
    With gratitude,
    Claire
    You can also give stock or through a donor-advised fund. Unsubscribe
- label: ham
  from: "ACLU <aclu@aclu.org>"
  subject: "We just filed suit"
  body: |
    Dana, this morning we went to federal court to block a law that would purge thousands of eligible voters from the rolls weeks before an election.
    Cases like this take years and they're powered by card-carrying members. Our records show that your membership lapses this month.
    Supporter since: 2017
    Status: renewal due
    [Renew my membership](https://action.aclu.org/renew)
    Or add your name to our petition telling Congress to protect the right to vote. Thank you for defending civil liberties with us.
    125 Broad Street, New York. Unsubscribe
- label: ham
  from: "World Vision Australia <service@e.worldvision.com.au>"
  subject: "A new letter from Blessing"
  body: |
    Your sponsored child in Malawi has sent you a drawing and her school report.
    [Read and reply](https://my.worldvision.com.au/letters)
    Thank you, Karen. Unsubscribe
- label: ham
  from: "GoFundMe <hello@messages.gofundme.com>"
  subject: "Update on \"Help the Ortegas rebuild after the fire\""
  body: |
    Marisa posted an update to a fundraiser you donated to.
    "We are overwhelmed by your kindness. Thanks to you we've put down a deposit on a rental near the kids' school and replaced Luis's work tools. Insurance is moving slowly, but everyone is safe and the cat turned up under the neighbor's porch. We don't need any more clothes, thank you! From the bottom of our hearts, God bless every one of you."
    $31,480 raised of $40,000
    [View fundraiser](https://www.gofundme.com/f/ortega)
    Stop receiving updates
- label: ham
  from: "Labour Party <info@email.labour.org.uk>"
  subject: "Polls are open until 10pm"
  body: |
    Have you voted yet, Chris? Remember your photo ID. Can you spare an hour to knock doors?
    [Find your polling station](https://labour.org.uk/vote)
    Promoted by the Labour Party. Unsubscribe
- label: ham
  from: "Northfield Conservatives <office@northfieldconservatives.org.uk>"
  subject: "Members' update: candidate selection and summer supper"
  body: |
    Dear Member,
    A Special General Meeting will be held on 12 June to select our candidate for the county council by-election. Only those with three months' paid-up membership may vote, so please bring your card.
    Our petition against the new town centre parking charges has passed 2,000 signatures. We have 6,000 leaflets to deliver and would be glad of help.
    Tickets for the summer supper are £35, with a guest speaker and auction.
    [Book your place](https://northfieldconservatives.org.uk/events)
    Promoted by J. Harcourt on behalf of Northfield Conservatives. Unsubscribe
- label: ham
  from: "Senator Paul Renner <newsletter@renner.senate.gov>"
  subject: "Quick survey: what should Congress focus on?"
  body: |
    Cost of living, energy, immigration, health care or the national debt? I want to hear from you.
    [Take the survey](https://www.renner.senate.gov/survey)
    Unsubscribe
- label: ham
  from: "MyGov <newsletter@mygov.in>"
  subject: "Share your ideas and take the Swachhata quiz"
  body: |
    Dear Citizen,
    As a registered MyGov Saathi, you are invited to participate in this fortnight's activities.
    Share your suggestions for the upcoming Union Budget. Take the Swachh Bharat quiz and download your e-certificate. Design a logo for the national millet mission, where the winning entry will be awarded a cash prize of ₹25,000. Students, teachers and parents can also register for Pariksha Pe Charcha.
    [Participate Now](https://www.mygov.in/)
    Last date for submissions is 15th January. To unsubscribe from this newsletter, click here.
- label: ham
  from: "Sierra Club <reply@emails.sierraclub.org>"
  subject: "Comment period closes Friday: protect old-growth forests"
  body: |
    The Forest Service is proposing to open roadless land to logging, including trees that were standing before the Declaration of Independence. These forests store carbon, filter our drinking water and shelter salmon and owls.
    The agency is required to consider every public comment. We're 7,300 away from our goal, and we don't have yours yet, Neil.
    [Submit my comment](https://act.sierraclub.org/forests)
    Adding a sentence about a place you love makes it count for more. Your chapter also has a trail cleanup on the 20th.
    Oakland, CA. Manage preferences | Unsubscribe
- label: ham
  from: "Trussell Foodbank Northwood <info@northwood.foodbank.org.uk>"
  subject: "This week we urgently need..."
  body: |
    UHT milk, tinned meat, rice pudding and size 5 nappies. We have plenty of pasta, thank you!
    [Drop-off points](https://northwood.foodbank.org.uk/give)
    Unsubscribe
- label: ham
  from: "Habitat for Humanity Tri-County <volunteer@habitattricounty.org>"
  subject: "Your build day is Saturday"
  body: |
    Thanks for signing up, Priya! Please arrive at the Alder Court site by 7:45 for the safety talk. We'll be hanging drywall and painting trim alongside the future homeowner, and should wrap up around three.
    No experience is needed. Wear closed-toe shoes and clothes you don't mind ruining, and bring a water bottle. We provide tools, hard hats and lunch. We work in light rain.
    [Sign your waiver](https://habitattricounty.org/waiver)
    If you need your service hours verified, bring the form with you.
    Marcus, Volunteer Coordinator
- label: ham
  from: "Movember <info@e.movember.com>"
  subject: "You just got a donation!"
  body: |
    Legend, Tom. Uncle Rick chipped in $50: "Terrible mo, great cause."
    [Say thanks](https://au.movember.com/mospace)
    You've raised $340 for men's health.
- label: ham
  from: "St Mary's Church <admin@stmarysashby.org.uk>"
  subject: "Notices for the Second Sunday of Advent"
  body: |
    Dear friends,
    This Sunday there is a said Holy Communion at 8am and Parish Eucharist at 10am, with Junior Church in the vestry. At 4pm we hold our Christingle service in aid of The Children's Society. Helpers are needed on Saturday morning to assemble eighty oranges.
    The Christmas fair raised a magnificent £2,314 towards the roof. Thank you to all who baked, served and washed up. The PCC has now received the architect's report, and we hope to apply for a faculty in the new year.
    We publish the banns of marriage between Thomas Reed and Amelia Shaw, both of this parish. This is for the second time of asking.
    It is with sadness that we announce the death of Joan Pritchard, who sang in the choir for over fifty years. Her funeral will be on the 16th at noon. May she rest in peace and rise in glory.
    Nine Lessons and Carols is on the 21st, with mulled wine afterwards. The new readers' and coffee rotas are at the back of church.
    With every blessing,
    Revd Kate
    To come off this list, just reply.
- label: ham
  from: "Insight Meditation Centre <sangha@insightvancouver.ca>"
  subject: "Spring silent retreat: registration open"
  body: |
    Dear sangha,
    Registration is open for our five-day residential retreat on loving-kindness, with sitting and walking meditation, evening dharma talks and vegetarian meals. Beginners are welcome.
    Fees are on a sliding scale from $420 and cover room and board only. The teachings are offered freely, and there will be an opportunity to give dana. Scholarships are available.
    [Register](https://insightvancouver.ca/retreat)
    Our Tuesday sit continues in person and on Zoom. May all beings be at ease.
    Unsubscribe from this list
- label: ham
  from: "Westview High Boosters <boosters@westviewband.org>"
  subject: "Mattress sale, uniform fittings and bus times"
  body: |
    Band families,
    Call time for Saturday's regional competition is 6:15 AM. Students need black socks, their garment bag and money for dinner. We perform at 1:40 and expect to be home by eleven.
    Our biggest fundraiser of the year is next Sunday in the gym. Every referral earns $25 toward your student's Orlando trip account, so please share the flyer. The second trip payment of $300 is due November 1.
    [Volunteer for pit crew or concessions](https://www.signupgenius.com/go/westview)
    Go Falcons!
- label: ham
  from: "Compass - Bayside Secondary College <noreply@compass.education>"
  subject: "Consent required: Year 8 excursion"
  body: |
    Consent and payment of $28 for Zoe's trip to Melbourne Museum are due Friday. Full school uniform, BYO lunch.
    [Open Compass](https://baysidesc-vic.compass.education/)
- label: ham
  from: "Little Acorns Nursery <hello@famly.co>"
  subject: "Alfie's day"
  body: |
    Ate all his fish pie, napped 12:40 to 2:05 and loved the water tray. Please bring more wipes and spare trousers.
    [See photos](https://app.famly.co/)
- label: ham
  from: "Office of Financial Aid <finaid@lakestate.edu>"
  subject: "Scholarship applications close March 1"
  body: |
    Dear students,
    More than 400 donor-funded scholarships, ranging from $500 to full tuition, are available for next academic year. One general application matches you to every award for which you're eligible. You'll need a short personal statement and one faculty reference.
    Remember to file your FAFSA as well to be considered for Pell Grants, work-study and subsidized loans. Drop-in help is available Wednesdays in the Student Union.
    [Apply through MyLakeState](https://my.lakestate.edu/scholarships)
    You must be enrolled at least half time and making satisfactory academic progress.
- label: ham
  from: "The Open University <student-support@open.ac.uk>"
  subject: "Your module starts on 4 October"
  body: |
    Dear Gavin,
    Welcome to Exploring Psychology. The module website is now open and your books have been dispatched.
    Your tutor will be in touch in the next fortnight. In the meantime, have a look at the study planner, book your online tutorials and try submitting the dummy assignment so that you know how it works. Most students need 16 to 18 hours a week.
    [Go to StudentHome](https://www.open.ac.uk/students)
    If you have a disability or caring responsibilities, tell us so we can arrange adjustments. Good luck with your studies.
- label: ham
  from: "Unacademy <team@mail.unacademy.com>"
  subject: "Your All India Mock Test rank is out"
  body: |
    Dear Learner,
    You scored 512/720 in Sunday's NEET mock and secured rank 4,218. Biology was your strongest section, while Rotational Motion and Electrochemistry need revision.
    Join the live paper discussion and doubt clearing session today at 6 PM with our top educators. PDF notes and previous year questions have been added to your batch.
    [View detailed analysis](https://unacademy.com/test/r)
    Based on your score, you are eligible for 30% scholarship on extending your Plus subscription. Let's crack it!
    Unsubscribe
- label: ham
  from: "MasterClass <support@email.masterclass.com>"
  subject: "New class: the art of negotiation"
  body: |
    Twelve lessons, now streaming with your membership. You also have a guest pass to share.
    [Watch the trailer](https://www.masterclass.com/new)
    Unsubscribe
- label: ham
  from: "Khan Academy <no-reply@khanacademy.org>"
  subject: "Maya's weekly progress"
  body: |
    Your child spent 94 minutes learning and leveled up in 6 skills, including dividing fractions.
    [View parent dashboard](https://www.khanacademy.org/parent)
    Unsubscribe
- label: ham
  from: "CPA Ontario <pd@e.cpaontario.ca>"
  subject: "Reminder: your CPD declaration is due June 1"
  body: |
    Dear member,
    Our records show that you haven't yet completed your annual declaration or paid your membership dues. You need 20 hours of continuing professional development for the year, half of them verifiable, and four hours of ethics over three years.
    Short a few hours? Upcoming webinars include a personal tax update, sustainability reporting standards and fraud risk for not-for-profit boards. On-demand courses are 15% off this month.
    [Log in to My Portal](https://myportal.cpaontario.ca/)
    A late fee applies after the deadline. Manage your communication preferences.
- label: ham
  from: "Toastmasters Downtown <vpe@downtownspeakers.org>"
  subject: "Roles for Wednesday"
  body: |
    Speakers: Anil (Ice Breaker) and Joy. Table Topics: Sam. We still need a timer and an evaluator. Guests welcome!
- label: ham
  from: "Oakmere Golf Club <office@oakmeregolf.co.uk>"
  subject: "Course update and Captain's Day"
  body: |
    Dear Members,
    Following 40mm of rain, the course is open with temporary greens on the 4th and 12th. No buggies until further notice. The greenkeepers will be hollow tining next week, so please bear with us and repair your pitch marks.
    The start sheet for Captain's Day opens on Friday at 7pm. It's an individual Stableford, £15 including a bacon roll and prizes. Congratulations to Moira Kerr on her hole in one.
    [Book a tee time](https://members.brsgolf.com/oakmere)
    Bar card balances will roll over at renewal.
    Club Manager
- label: ham
  from: "YMCA of Greater Dayton <news@daytonymca.org>"
  subject: "Summer camp and swim lesson registration opens Monday"
  body: |
    Members get a one-week head start beginning at 8 AM. Day camp runs for ten weeks for ages 5 to 12, with archery, crafts, field trips and daily swimming. Before and after care is included, and a $25 deposit holds each week.
    Preschool swim lessons filled in an hour last year, so check your login ahead of time. We're also hiring lifeguards, with free certification.
    [Browse programs](https://daytonymca.org/camp)
    Financial assistance is available thanks to our annual campaign. The lap pool is closed for maintenance March 3 to 7. Unsubscribe
- label: ham
  from: "Harmony Community Choir <chair@harmonychoir.org.au>"
  subject: "No rehearsal this week"
  body: |
    The hall's being used for the election. Please practise bars 40 to 72 with the learning tracks. Altos, that means you! Back on the 14th.
- label: ham
  from: "Art Institute Members <membership@e.artic.edu>"
  subject: "Member previews begin Thursday"
  body: |
    See it before everyone else. Our fall exhibition brings together more than 120 paintings, pastels and prints by the women of Impressionism, many on loan from private collections and never before shown in this country.
    No tickets are needed. Just show your digital member card and bring a guest. The first hour of every day is reserved for members, and the curator will give a lecture on Saturday at 2:00.
    [Plan your visit](https://www.artic.edu/members)
    Enjoy double discount days in the Museum Shop through Sunday. Update preferences | Unsubscribe
- label: ham
  from: "Rotary Club of Indiranagar <secretary@rotaryindiranagar.org>"
  subject: "Weekly meeting and blood donation camp"
  body: |
    Dear Rotarians and Anns,
    Our 14th weekly meeting will be held on Tuesday at 7 pm, followed by fellowship and dinner. The guest speaker will talk on rejuvenation of Bengaluru's lakes.
    The blood donation and eye check-up camp is on Sunday at the Government School from 9 am onwards. Members are requested to volunteer in large numbers. Those who have not remitted half-yearly dues may kindly do the needful.
    Please confirm attendance by Monday for catering purpose.
    Yours in Rotary,
    Rtn. Prakash, Hon. Secretary
- label: ham
  from: "James from The Friday Three <james@fridaythree.com>"
  subject: "On starting small, saying no and long walks"
  body: |
    Happy Friday. Here are three things to consider this week.
    1. If you keep putting a habit off, it's too big. Make it so small that you'd be embarrassed to skip it.
    2. Every yes is paid for with time you had planned to spend on something else.
    3. Most problems look different after an hour outside.
    A question for you: what would this look like if it were easy?
    [Share this issue](https://fridaythree.com/212)
    Until next week, James
    You're one of 84,000 readers who signed up on my site. Unsubscribe
- label: ham
  from: "Coach Bri <bri@strongwithbri.com>"
  subject: "Here's your free 7-day meal plan!"
  body: |
    Yay, you're in! Here's the high-protein meal plan you requested, with the grocery list and macros for every recipe.
    [Download the PDF](https://strongwithbri.com/plan)
    Over the next few days I'll send you my three favorite dumbbell workouts and the story of how I stopped yo-yo dieting after two kids. No detox teas, no cutting carbs, I promise.
    Do me a favor and hit reply with your biggest struggle right now. I read every one, and it helps my emails stay out of your promotions tab.
    Bri
    Unsubscribe | Update your profile
- label: ham
  from: "Gumroad <noreply@customers.gumroad.com>"
  subject: "Inkwash Brushes for Procreate has been updated"
  body: |
    Version 3 adds twelve paper textures. It's free for everyone who already bought the pack. Enjoy! - Kenji
    [Download](https://gumroad.com/library)
    Unsubscribe
- label: ham
  from: "The Long Game <longgame@mail.beehiiv.com>"
  subject: "My portfolio, one year on"
  body: |
    Read online
    Every January I open up the books, so here goes.
    Our net worth rose by 11% last year, and almost none of that was down to cleverness. We put 22% of our income into the same three index funds, rebalanced once and otherwise left it alone. The one individual stock I bought, because I was sure about it, is down by a third.
    Dividends came to $4,180, which is the closest thing to passive income I've ever found. The rental condo, which people love to call passive, needed a furnace and sat empty for two months. After the mortgage, taxes and repairs it cleared $900.
    What we're changing: building the emergency fund back to six months, doing a Roth conversion while my wife is on leave, and finally getting term life insurance.
    Reader question: should I pay off a 6.5% car loan or invest? Pay off the loan. It's a return you can't get anywhere else without risk.
    [See the spreadsheet](https://longgame.beehiiv.com/p/year)
    How was today's issue? Loved it | It was OK | Not for me
    I'm not a financial advisor. Update your email preferences or unsubscribe. Powered by beehiiv
- label: ham
  from: "Going <deals@going.com>"
  subject: "Your weekly briefing: how to use points for Japan"
  body: |
    Hi traveler,
    This week, our flight experts explain why the cheapest days to fly aren't what you've been told, which airlines still let you add a free stopover, and what the new European entry system means for lines at passport control.
    Member story: Alicia took her dad to Ireland for $389 round trip.
    Destination guide: 48 hours in Oaxaca, from mole to mezcal.
    [Read this week's issue](https://www.going.com/newsletter)
    Your departure airports are MSP and ORD. Change airports | Unsubscribe
- label: ham
  from: "The Athletic <pulse@e1.theathletic.com>"
  subject: "The Pulse: a trade nobody saw coming"
  body: |
    Good morning! While you were sleeping, an All-Star point guard changed conferences for three first-round picks. Our insiders grade the deal.
    Also today: a starting quarterback is out for the season with a torn ACL, the playoff committee has some explaining to do, and a 19-year-old qualifier is into the semifinals in Melbourne.
    What to watch: Oilers at Panthers, 7 p.m. ET.
    Fantasy: five waiver wire pickups for Week 11.
    [Read more](https://www.nytimes.com/athletic/pulse)
    You're receiving this because you signed up for The Pulse. Unsubscribe
- label: ham
  from: "Axios Denver <denver@axios.com>"
  subject: "🏔️ Rents finally fall"
  body: |
    Happy Monday! Today's weather: sunny, high near 61, snow by Wednesday.
    1 big thing: Apartment rents dropped 4% from a year ago as thousands of new units opened.
    Why it matters: Landlords are offering up to eight weeks free.
    Yes, but: Construction permits have plunged, so the relief may not last.
    2. City council votes tonight on a flavored tobacco ban.
    3. A beloved green chile spot is closing after 41 years.
    [Go deeper](https://www.axios.com/local/denver)
    Today's newsletter is 912 words, a 3.5-minute read. Unsubscribe
- label: ham
  from: "The Hindu <newsletters@newsalertth.thehindu.com>"
  subject: "Morning Digest: monsoon reaches Kerala early, and more"
  body: |
    The southwest monsoon has set in over Kerala eight days ahead of schedule, the IMD said.
    The Supreme Court has sought the Centre's response on a plea challenging the revision of electoral rolls.
    The GST Council is likely to take up rate rationalisation next month. The Sensex closed 455 points higher.
    ISRO has begun the countdown for its earth observation satellite launch from Sriharikota.
    Editorial: Federalism and the Finance Commission.
    [Read today's stories](https://www.thehindu.com/digest)
    You have subscribed to this newsletter. Manage preferences
- label: ham
  from: "Nature Briefing <briefing@nature.com>"
  subject: "Ancient DNA rewrites the story of the plague"
  body: |
    Hello Nature readers,
    Today we learn that the bacterium behind the Black Death was infecting herders five thousand years ago. Plus, a gene therapy restores hearing in children, and astronomers spot a third interstellar comet.
    Features & opinion: Early-career researchers describe how grant cuts are reshaping their plans, and editors debate what to do about paper mills and fake peer review.
    Quote of the day: "We checked it four times because we didn't believe it."
    [Read the Briefing](https://www.nature.com/briefing)
    Springer Nature, London. Unsubscribe
- label: ham
  from: "SANS NewsBites <newsbites@email.sans.org>"
  subject: "VPN zero-day exploited; ransomware hits hospital chain"
  body: |
    Top of the News
    Patch now: attackers are exploiting an authentication bypass in a widely used VPN appliance. CISA has given federal agencies one week to update.
    A ransomware attack has forced a regional hospital group to divert ambulances.
    Police have dismantled a phishing service that stole credentials and session cookies from thousands of victims.
    Editor's note: if your management interface is reachable from the internet, assume compromise and rotate your keys.
    [Read online](https://www.sans.org/newsletters/newsbites)
    Free webcast Thursday on incident response. To unsubscribe, update your portal account.
- label: ham
  from: "Google Alerts <googlealerts-noreply@google.com>"
  subject: "Google Alert - heat pump rebates"
  body: |
    Daily update. NEWS
    [State reopens rebate program with $40 million](https://www.google.com/url?q=a1)
    Homeowners can apply starting Monday...
    Flag as irrelevant | Edit this alert | Unsubscribe
- label: ham
  from: "Merriam-Webster <word@m-w.com>"
  subject: "Word of the Day: sedulous"
  body: |
    adjective | SEJ-uh-lus
    Involving or accomplished with careful perseverance.
    [See examples and etymology](https://www.merriam-webster.com/word-of-the-day)
    Take today's quiz. Unsubscribe
- label: ham
  from: "Product Hunt Daily <hello@digest.producthunt.com>"
  subject: "An inbox that sorts itself"
  body: |
    Yesterday's top launches: an open-source meeting notetaker, a tiny habit tracker and a screenshot API.
    [See the leaderboard](https://www.producthunt.com/)
    Unsubscribe
- label: ham
  from: "Tailscale <news@tailscale.com>"
  subject: "October product update"
  body: |
    Hi there,
    Here's what's new in your tailnet this month.
    The visual policy editor is now generally available, so you can manage access rules without hand-editing JSON. The Kubernetes operator supports high-availability ingress. We've also fixed a DNS bug on macOS after waking from sleep and reduced battery use on Android.
    From the community: running a home lab behind CGNAT, and sharing a media server with your parents.
    [Read the changelog](https://tailscale.com/changelog)
    You're receiving this because you opted in to product news. Unsubscribe
- label: ham
  from: "HubSpot <product@hubspot.com>"
  subject: "[Webinar] See what's new in your CRM"
  body: |
    Hi Denise,
    As a Sales Hub admin, you're invited to our quarterly customer walkthrough on Wednesday at 11 ET.
    We'll show how to use the redesigned prospecting workspace to prioritize leads, score deals in your pipeline, summarize calls with AI and clean up duplicate contacts. You'll leave with three workflows that you can turn on the same day.
    [Save my seat](https://www.hubspot.com/customer-webinar)
    Can't attend live? Register anyway and we'll send the recording.
    HubSpot, 2 Canal Park, Cambridge, MA. Manage the types of email you receive.
- label: ham
  from: "Marco at Shelfie <marco@shelfie.app>"
  subject: "Shelfie is shutting down on June 30"
  body: |
    Hi everyone,
    I'm sorry to say that after six years, we've decided to wind down Shelfie. We never found a way to make it pay for itself without ads or selling data, and we weren't willing to do either.
    Here's what happens next. Starting today, new sign-ups are closed and nobody will be billed again. If you're on an annual plan, we'll automatically refund the unused months to your original payment method within two weeks. The apps will keep working until June 30. After that the servers will be switched off and all user data permanently deleted.
    Please export your library before then. Go to Settings, choose Export, and you'll get a CSV of your books, ratings and notes, along with a zip of your cover photos. We've worked with two other reading trackers to make sure that the file imports cleanly.
    [Export my data](https://shelfie.app/settings/export)
    We're also releasing the barcode scanner as open source.
    Thank you for every bug report, kind review and recommendation to a friend. Building this for you has been the best job I've had.
    Marco, co-founder
- label: ham
  from: "Spotify <no-reply@spotify.com>"
  subject: "Your Wrapped is here"
  body: |
    41,208 minutes. 1,930 songs. One artist you couldn't quit.
    [See your year in music](https://www.spotify.com/wrapped)
    Edit your profile or unsubscribe.
- label: ham
  from: "NordVPN <no-reply@mail.nordvpn.com>"
  subject: "New in your plan: scam call protection"
  body: |
    Your subscription just got better, at no extra cost.
    The Android app can now warn you about suspicious callers before you pick up. We've also added post-quantum encryption on all platforms and new server locations in eleven countries.
    To turn on the new features, update the app and open the Threat Protection tab. You're using 3 of your 10 devices, so there's room for the family too.
    [See what's new](https://nordvpn.com/blog/update)
    Refer a friend and you both get three free months. You're getting this as a customer. Unsubscribe
- label: ham
  from: "Headspace <hello@mail.headspace.com>"
  subject: "Can't switch off tonight?"
  body: |
    Try our new sleepcast, Rainy Night Train, or a three-minute breathing exercise.
    [Press play](https://www.headspace.com/sleep)
    Be kind to your mind. Unsubscribe
- label: ham
  from: "Zoho Books <updates@zohobooks.com>"
  subject: "What's new: GST e-invoicing changes from 1 April"
  body: |
    Hello,
    We have updated Zoho Books to keep your organisation compliant with the latest GST rules. You can now accept or reject supplier invoices from the reconciliation screen, generate e-way bills in bulk and get alerts before the 30-day reporting window lapses.
    Other enhancements include UPI QR codes on estimates, TDS reports by vendor and payment reminders over WhatsApp.
    [Read the release notes](https://www.zoho.com/in/books/whats-new)
    Join our free session on closing the financial year, available in English, Hindi and Tamil.
    Zoho Corporation, Chennai. Unsubscribe
- label: ham
  from: "Mozilla <mozilla@email.mozilla.org>"
  subject: "Is your car spying on you?"
  body: |
    Hello,
    Our researchers spent 600 hours reading the privacy policies of 25 car brands, and every one of them failed. Most say they can share or sell your personal data, including where you drive and how fast.
    We've put together a guide to the settings you can change today and how to ask for your data to be deleted.
    [Read the guide](https://foundation.mozilla.org/cars)
    Then join 90,000 others calling on automakers to stop. Our work is funded by small donations from people like you.
    You subscribed to Mozilla News. Unsubscribe
- label: ham
  from: "Squarespace <no-reply@squarespace.com>"
  subject: "Your site's September summary"
  body: |
    1,204 visits, up 18%. Top page: Wedding Portfolio. Seven form submissions.
    [View analytics](https://account.squarespace.com/analytics)
    Unsubscribe from monthly reports
- label: ham
  from: "The Economist <newsletters@e.economist.com>"
  subject: "The world in brief"
  body: |
    Catch up quickly on the global stories that matter.
    China's exports rose faster than expected in May, despite American tariffs, as shipments to South-East Asia surged.
    France's prime minister survived a no-confidence vote over his budget.
    Oil prices slid after OPEC and its allies agreed to raise output.
    Negotiators said ceasefire talks would resume in Doha.
    Figure of the day: 0.75, South Korea's fertility rate.
    [Read the full edition](https://www.economist.com/the-world-in-brief)
    This email was sent to you as a subscriber. Registered in England and Wales. Unsubscribe
- label: ham
  from: "AARP <aarp@email.aarp.org>"
  subject: "The Daily: 9 states that tax Social Security"
  body: |
    Today's top reads for members
    What's changing in Medicare Part D next year
    Seven early signs of hearing loss you shouldn't ignore
    How to spot a grandparent scam before it costs you
    Caregiving: talking to a parent about giving up the car keys
    Quiz: how well do you remember the music of 1974?
    [Read The Daily](https://www.aarp.org/daily)
    Tax-Aide volunteers are offering free preparation at a library near you. Your membership is valid through next August. 601 E Street NW, Washington, DC. Unsubscribe
- label: ham
  from: "Mumsnet <daily@email.mumsnet.com>"
  subject: "AIBU to not invite my sister-in-law?"
  body: |
    Trending today: toddler won't sleep, best school shoes, and a neighbour's parking saga (with diagram).
    [Join the chat](https://www.mumsnet.com/talk)
    Unsubscribe
- label: ham
  from: "BabyCenter <newsletters@email.babycenter.com>"
  subject: "Your pregnancy: 24 weeks"
  body: |
    Your baby is about the size of an ear of corn!
    Her lungs are developing branches and she can hear your voice. You may notice swollen ankles, heartburn or an itchy belly. Your glucose screening for gestational diabetes is usually done in the next four weeks.
    This week's to-dos: tour the hospital, start your registry and learn the signs of preterm labor.
    From your Birth Club: "Anyone else still without a name?"
    [Read about week 24](https://www.babycenter.com/pregnancy/24)
    Medically reviewed. Change your due date | Unsubscribe
- label: ham
  from: "Royal Flying Doctor Service <supporters@e.flyingdoctor.org.au>"
  subject: "Tax appeal: 3 days left to keep us flying"
  body: |
    Dear Mr Sutherland,
    When Jack came off his motorbike mustering cattle, the nearest hospital was 600 kilometres away. His family lit the dirt airstrip with flares, and our crew had him in surgery before dawn.
    We need to replace the portable ventilators on four aircraft. Will you give again before 30 June? Donations of $2 or more are tax deductible, and we'll email your receipt straight away.
    [Donate today](https://www.flyingdoctor.org.au/tax)
    Thank you for standing by people in the bush. If you've already given, please accept our thanks. Unsubscribe
- label: ham
  from: "DonorsChoose <hello@donorschoose.org>"
  subject: "Ms. Rivera's project is fully funded!"
  body: |
    You did it! Thirty graphic novels are headed to her fourth graders. Look for thank-you notes soon.
    [See her message](https://www.donorschoose.org/project/8)
- label: ham
  from: "PyCon AU <announce@pycon.org.au>"
  subject: "Schedule is live, early bird tickets nearly gone"
  body: |
    Hi everyone,
    The programme is out, with 70 talks across three days and specialist tracks on data, education and scientific computing. Development sprints follow on the Monday.
    Fewer than 40 early bird tickets remain. Student and concession prices are available, childcare is free, and applications for travel assistance close on 20 July. If you need to convince your manager, we've written a letter you can borrow.
    [View the schedule](https://pycon.org.au/program)
    All attendees agree to our Code of Conduct. You're on this list because you asked for announcements. Unsubscribe
- label: ham
  from: "Freecycle <digest@mods.freecycle.org>"
  subject: "[Reading] Daily digest, 4 posts"
  body: |
    OFFER: Single bed frame (Caversham)
    OFFER: Jam jars
    WANTED: Child's violin
    TAKEN: Lawnmower
    [View posts](https://www.freecycle.org/town/Reading)
    Change your digest settings
- label: ham
  from: "Chess.com <hello@chess.com>"
  subject: "Your month in chess + a new lesson series"
  body: |
    Nice going, rookandroll88! You played 63 rapid games in March and your rating climbed 47 points to 1142. Your best opening was the Italian Game, and you found two brilliant moves.
    Most of your losses came in the endgame, so we've unlocked a free lesson on king and pawn positions. The Candidates Tournament begins Thursday, with live grandmaster commentary every round.
    [See your insights](https://www.chess.com/insights)
    Today's puzzle: White to move and mate in three.
    Manage email notifications | Unsubscribe

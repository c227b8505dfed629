# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Southwest Airlines <southwestairlines@iluv.southwest.com>"
  subject: "$49 fares?! Go, go, GO ✈️"
  body: |
    Rapid Rewards member, you have 18,204 points.
    Book by Thursday for one-way fares as low as $49 from Denver to Phoenix, Las Vegas, Nashville and more.
    [Book now](https://iluv.southwest.com/s49)
    21-day advance purchase required. Nonrefundable. Seats, days and markets limited. Blackout dates apply. Travel to Hawaii and Puerto Rico valid Tuesdays and Wednesdays only. Points bookings do not include taxes and fees from $5.60 one-way. 2702 Love Field Drive, Dallas, TX. Unsubscribe
- label: ham
  from: "Ticketmaster <newsletter@email.ticketmaster.com>"
  subject: "Your presale code is inside 🎟️"
  body: |
    Presale starts Wednesday 10am local. Code: ENCORE. Join the waiting room early.
    [Find tickets](https://email.ticketmaster.com/p)
    A code does not guarantee tickets. Unsubscribe
- label: ham
  from: "Booking.com <email.campaign@sg.booking.com>"
  subject: "Prices in Lisbon are dropping, Hannah"
  body: |
    Still planning that trip? You've unlocked Genius Level 2, with 15% off select stays, free breakfast and room upgrades.
    Alfama Terrace Apartments, 9.1 Superb, from £84. Only 2 left on our site!
    Hotel do Rio, 8.6 Fabulous, from £102. Free cancellation, no prepayment needed.
    [Continue your search](https://www.booking.com/lisbon)
    Add an airport taxi or car hire and save 10%.
    Prices were correct at time of sending. Booking.com B.V., Amsterdam. Manage subscriptions | Unsubscribe
- label: ham
  from: "Jetstar <jetmail@email.jetstar.com>"
  subject: "Return for FREE sale! Bali, Tokyo, Queenstown"
  body: |
    Club Jetstar early access is on now.
    [Grab a fare](https://email.jetstar.com/rff)
    Checked baggage not included. Selected dates, unless sold out prior. Unsubscribe
- label: ham
  from: "Royal Caribbean <royalcaribbean@e.royalcaribbean.com>"
  subject: "60% off 2nd guest + kids sail FREE + $650 instant savings"
  body: |
    Crown & Anchor members, this one's big.
    Island hop through the Bahamas from $249 per person, with a stop at Perfect Day at CocoCay. Or go all out with seven nights of glaciers in Alaska. Book a balcony stateroom by Monday and get up to $100 onboard credit toward drink packages, shore excursions and specialty dining.
    [CRUISE DEALS](https://e.royalcaribbean.com/wow)
    Prices are cruise only, based on double occupancy, in USD. Nonrefundable deposit. Gratuities additional. Ships' registry: Bahamas. Unsubscribe
- label: ham
  from: "MakeMyTrip <noreply@zen-makemytrip.com>"
  subject: "Long weekend ahead! FLAT 25% OFF* on Goa, Manali & more"
  body: |
    Hi Neha,
    Take 1 leave, get 4 days off! Grab big savings on domestic flights, villas and homestays.
    Kerala backwaters 4N/5D from ₹16,999 per person
    Dubai with visa from ₹44,999
    Bus and train bookings at zero convenience fee
    Code: MMTESCAPE
    [BOOK NOW](https://www.makemytrip.com/lw)
    ₹750 myCash in your wallet expires on the 30th. *Valid on HDFC Bank credit cards and EMI. To unsubscribe from promotional mailers, click here.
- label: ham
  from: "Ryanair <marketing@ryanairemail.com>"
  subject: "24 HR FLASH SALE ⚡ from £14.99"
  body: |
    Alicante. Kraków. Malta. Dublin.
    [BOOK NOW](https://www.ryanair.com/sale)
    Travel by 31 March. Subject to availability. Unsubscribe
- label: ham
  from: "Marriott Bonvoy <marriottbonvoy@email-marriott.com>"
  subject: "Register now: earn 2,000 bonus points per stay"
  body: |
    Gold Elite | 64,310 points | 19 nights this year
    You're just 31 nights from Platinum. Get there faster with double Elite Night Credits on every paid stay through April 28, at more than 30 hotel brands.
    [Register](https://email-marriott.com/reg)
    Short of an award? Buy points with a 40% bonus this month. And remember, your Free Night certificate expires June 30.
    Registration is required before check-out. Stays booked through third parties are not eligible. Bethesda, MD. Unsubscribe
- label: ham
  from: "The Lantern Theatre <boxoffice@lanterntheatre.org.uk>"
  subject: "Final week! Best seats £15"
  body: |
    ★★★★★ "Unmissable" ★★★★ "A joyous, big-hearted triumph"
    There are just seven performances left of Much Ado About Nothing, and we've released a handful of stalls seats for Tuesday and the Thursday matinee. Use code LASTCHANCE.
    [Book tickets](https://lanterntheatre.org.uk/muchado)
    Panto is on sale now too (oh yes it is). Family tickets for Aladdin start at £58, with relaxed, captioned and BSL performances available.
    A £1.50 restoration levy applies. You're receiving this as a previous booker who opted in. Unsubscribe
- label: ham
  from: "Groupon <noreply@r.groupon.com>"
  subject: "Extra 30% off massages, facials & laser hair removal"
  body: |
    Deals near Sacramento
    60-Minute Deep Tissue Massage with Hot Stones, $120 $54, 1,000+ bought
    Full Synthetic Oil Change, $39
    Two Hours of Bowling with Shoe Rental for Four, 58% off
    Escape Room for Six, $89
    [View deals](https://www.groupon.com/local)
    Use code RELAX by midnight. Max discount $50. You are receiving this email because you signed up for Groupon alerts. Chicago, IL. Unsubscribe
- label: ham
  from: "Cineplex <news@e.cineplex.com>"
  subject: "$5 movies and $5 popcorn every Tuesday"
  body: |
    All February! Earn and redeem Scene+ points too.
    [Get showtimes](https://e.cineplex.com/t)
    IMAX, VIP and online booking fees extra. Unsubscribe
- label: ham
  from: "Luxury Escapes <hello@m.luxuryescapes.com>"
  subject: "Maldives overwater villa, all-inclusive, 56% off"
  body: |
    Ends in 3 days. Our best-selling escape is back.
    Wake up above a turquoise lagoon at this five-star private island resort in the Raa Atoll. Your package includes five nights for two in a pool villa, daily buffet breakfast, lunch and à la carte dinner, free-flow cocktails, return seaplane transfers from Malé, a sunset dolphin cruise and a 60-minute massage each.
    From A$4,999 per villa, valued up to A$11,420. Travel until December next year.
    [View offer](https://m.luxuryescapes.com/mv)
    Not sure when you can get away? Buy now and choose your dates later, or secure it with a 20% deposit. You're covered by our 7-day change of mind guarantee.
    Also trending: Fiji family resort with kids' club from A$1,899. Adults-only Ubud jungle retreat from A$799. Fourteen-day small-group tour of Japan in cherry blossom season. Hunter Valley vineyard weekender with cellar door tastings.
    Flights not included. Surcharges and blackout dates may apply. Our concierge team is available 24/7. Lux Group, South Melbourne. Update preferences or unsubscribe.
- label: ham
  from: "Trainline <no-reply@comms.trainline.com>"
  subject: "Advance tickets for Christmas are out"
  body: |
    Book early and save 61% on average. Add a Railcard for another third off.
    [Find cheap tickets](https://www.thetrainline.com/x)
    Unsubscribe
- label: ham
  from: "Wayfair <editor@members.wayfair.com>"
  subject: "WAY DAY 📣 up to 80% OFF + everything ships FREE"
  body: |
    Area rugs from $29. Sectionals from $399. Bed frames, bar stools and vanities at our lowest prices of the year.
    Still love the Kendall Velvet Accent Chair? It's selling fast, and it just dropped by $64.
    [Shop Way Day](https://www.wayfair.com/wd)
    Furniture | Outdoor | Bedding & Bath | Lighting | Open Box
    Surprise flash deals every six hours in the app. Some exclusions apply. Wayfair, 4 Copley Place, Boston. Get fewer emails or unsubscribe.
- label: ham
  from: "Chewy <chewy@woof.chewy.com>"
  subject: "A $30 eGift card for Biscuit? Yes please 🐾"
  body: |
    Spend $100 on kibble, litter, chews or flea & tick and it's yours. Code: FETCH
    [Shop now](https://woof.chewy.com/30)
    Unsubscribe
- label: ham
  from: "Air Canada Aeroplan <communications@mail.aircanada.com>"
  subject: "Ends tonight: 25% off base fares worldwide"
  body: |
    Trade the slush for sunshine, Marc.
    Save on Economy and Premium Economy to Cancún, Punta Cana, London and across Canada, and earn up to 5,000 bonus points on your round trip.
    Your promo code: K7RN4QB1
    [Search flights](https://mail.aircanada.com/ww)
    You're 2 segments away from 25K Status.
    Discount applies to new bookings only and not to taxes, fees or carrier surcharges. Not applicable to codeshare flights. Air Canada, Saint-Laurent, Quebec. Unsubscribe
- label: ham
  from: "BookMyShow <no-reply@entertainment.bookmyshow.com>"
  subject: "IPL tickets are LIVE 🏏 Filling fast!"
  body: |
    Cheer from the stands at Wankhede. Also this weekend: stand-up comedy and Sufi night, ₹499 onwards.
    [Book Now](https://in.bookmyshow.com/ipl)
    Unsubscribe
- label: ham
  from: "Drowsy Owl Mattress <sleep@drowsyowl.com>"
  subject: "Presidents' Day: $500 off + 2 free pillows"
  body: |
    Waking up with back pain? It might be your mattress.
    Our cooling hybrid has zoned lumbar support, pocketed coils and a fiberglass-free cover, and the queen is just $799 until Monday. We'll add two pillows, a sheet set and a protector, a $349 value, free.
    [SHOP THE SALE](https://ctrk.klclick.com/l/do)
    365-night trial. Forever warranty. Free delivery and old mattress removal. 0% APR financing available.
    You asked for our offers when you took the sleep quiz. Unsubscribe
- label: ham
  from: "Jet2holidays <offers@email.jet2holidays.com>"
  subject: "Free Child Places are going FAST ☀️"
  body: |
    Lock in next summer with just a £60pp deposit and pay monthly.
    Tenerife, 7 nights all inclusive from £649pp
    Antalya, 5-star with waterpark from £719pp
    Majorca, self catering from £429pp
    All with 22kg baggage, return transfers and ATOL protection. As a myJet2 member you save an extra £240 for a family of four.
    [Find my holiday](https://email.jet2holidays.com/fcp)
    Based on departures from Manchester. One free child place per two full paying adults. Unsubscribe
- label: ham
  from: "SeatGeek <events@seatgeek.com>"
  subject: "Price drop: Cubs vs. Cardinals from $18"
  body: |
    An event you're tracking is this Saturday. Bleacher seats are down 27%.
    [See seats](https://seatgeek.com/e/61)
    Stop tracking | Unsubscribe
- label: ham
  from: "Shutterfly <shutterfly@em.shutterfly.com>"
  subject: "Congrats! You've earned a FREE 8x8 photo book"
  body: |
    Just pay shipping. It's our way of saying thanks for 6 years together.
    We've even started one for you with your summer pictures. Or pick a different freebie: a ceramic mug, a set of magnets or a 252-piece puzzle. Plus 50% off holiday cards with free address printing.
    [Claim my freebie](https://em.shutterfly.com/fb)
    Code THANKYOU expires Sunday. Taxes, shipping and handling apply. Additional pages and upgrades cost extra. One redemption per billing address. Unsubscribe
- label: ham
  from: "Fernside Cabins <stay@fernsidecabins.com>"
  subject: "Cancellation! Hot tub cabin open this weekend"
  body: |
    Peak foliage, two nights, 30% off for past guests. First to book gets it.
    [Check dates](https://fernsidecabins.com/book)
    Stowe, VT. Unsubscribe
- label: ham
  from: "Hertz <marketing@emails.hertz.com>"
  subject: "Gold members: 4th day free + an upgrade"
  body: |
    Skip the counter and hit the road in an SUV or convertible.
    [Reserve](https://emails.hertz.com/4)
    Applies to base rate at participating airports. Unsubscribe
- label: ham
  from: "Qantas Frequent Flyer <frequentflyer@e.qantas.com>"
  subject: "Double Status Credits are back, for 7 days only"
  body: |
    Dear Ms Tran,
    Choose your reward: double Status Credits or double Qantas Points on eligible flights booked by Tuesday. Simply register in the Qantas App before you book.
    We've also released thousands of Classic Flight Reward seats to Singapore, Los Angeles and Rome, including in Business.
    [Register now](https://e.qantas.com/dsc)
    Earn up to 10,000 bonus points on selected cases at Qantas Wine.
    You must be a member to earn and use points. Qantas Airways Limited, Mascot NSW. Unsubscribe
- label: ham
  from: "Moonpig <hello@email.moonpig.com>"
  subject: "Don't forget! Mum's birthday is in 5 days"
  body: |
    You set a reminder, so here's 30% off a personalised card. Add flowers or fizz.
    [Make her day](https://email.moonpig.com/r)
    Manage reminders | Unsubscribe
- label: ham
  from: "Wildwood Festival <crew@wildwoodfest.co.uk>"
  subject: "Tier 2 is 90% SOLD OUT 🔥"
  body: |
    Wildlings! The first wave of the line-up has landed: 60 acts over five stages, with a brand new late-night drum & bass arena in the woods.
    Weekend camping tickets are £159 until Friday, then they jump to £185. Secure yours for £20 today with our payment plan. Campervan passes and bell tents are nearly gone.
    [GET TICKETS](https://wildwoodfest.co.uk/tickets)
    Bring five mates and go free. Everyone who books this week is in the draw for a backstage VIP upgrade.
    Booking fees apply. Unsubscribe
- label: ham
  from: "IKEA Family <ikea@news.email.ikea.com>"
  subject: "Small space? Big member savings"
  body: |
    15% off PAX wardrobes and KALLAX shelving. Meatballs are half price on Fridays.
    [See offers](https://www.ikea.com/family)
    Inter IKEA Systems B.V. Unsubscribe
- label: ham
  from: "MGM Rewards <mgmrewards@ee.mgmrewards.com>"
  subject: "Richard, enjoy up to 3 complimentary nights in Las Vegas"
  body: |
    Your Pearl status has its privileges.
    Return to the Strip this spring with a comp room at Park MGM or Luxor, $75 in FREEPLAY and a $50 food and beverage credit. Add two tickets to Cirque du Soleil at 30% off.
    [View my offer](https://ee.mgmrewards.com/o)
    Book by March 15. Daily resort fee plus tax applies. Offer is non-transferable and subject to availability. Must be 21 or older with your rewards card. Please gamble responsibly. Unsubscribe
- label: ham
  from: "Skyscanner <no-reply@sender.skyscanner.com>"
  subject: "📉 Edinburgh to New York has gone down £63"
  body: |
    Your tracked flights are now £348 return, one stop.
    [View flights](https://www.skyscanner.net/a/7)
    Prices change quickly. Stop this Price Alert
- label: ham
  from: "Ember & Wick <hello@emberandwick.com>"
  subject: "We're closing our doors. Everything must go"
  body: |
    Dear friends,
    This is the hardest email I've ever written. After nine years of pouring candles, first on my kitchen stove and then in our little studio on Front Street, I've decided to close Ember & Wick at the end of the month. Our lease is up, my kids are growing fast and it's simply time.
    Starting today, everything is 50% off until it's gone. That means soy candles, wax melts, reed diffusers, room sprays and even the empty amber jars. I have enough fragrance oil for one last batch of Orchard Smoke, so if that's your favorite, please stock up.
    [Shop the farewell sale](https://ctrk.klclick.com/l/bye)
    If you have a gift card or loyalty points, be sure to use them by the 28th. All sales are final, and orders may take ten days to ship since it's just me and my mom packing boxes.
    Thank you for letting me be a small part of your homes, weddings and holidays. I'll never forget it.
    Love, Carrie
    Ember & Wick, Marietta OH. Unsubscribe
- label: ham
  from: "IndiGo <offers@marketing.goindigo.in>"
  subject: "Getaway Sale: fares starting ₹1,199"
  body: |
    Hello 6E flyer! Also get 50% off on XL seats and prepaid excess baggage.
    [Book now](https://www.goindigo.in/sale)
    Limited inventory. T&C apply. Unsubscribe
- label: ham
  from: "Six Flags <news@e.sixflags.com>"
  subject: "Season Pass price goes UP after Labor Day!"
  body: |
    Get the rest of this year and ALL of next for just $69.
    Your Gold Pass includes unlimited visits, free general parking, water park admission and bring-a-friend tickets. Renew now and we'll add one skip-the-line pass for our newest record-breaking coaster.
    [RENEW NOW](https://e.sixflags.com/gp)
    Fright Fest begins September 14. Haunted mazes require a separate wristband. Add All Season Dining and eat every time you visit.
    Plus taxes and processing fee. Unsubscribe
- label: ham
  from: "Dunelm <hello@email.dunelm.com>"
  subject: "Brrr! Electric blankets from £20"
  body: |
    Bedding | Curtains | Rugs | Sale
    [Get cosy](https://email.dunelm.com/c)
    Teddy fleece duvet sets and thermal blinds, 20% off. Unsubscribe
- label: ham
  from: "Airbnb <discover@airbnb.com>"
  subject: "Pick up where you left off in Asheville"
  body: |
    Guest favorites for your dates are booking quickly. Treehouses, A-frames and mountain views.
    [Explore homes](https://www.airbnb.com/s/avl)
    Airbnb, Inc. Unsubscribe
- label: ham
  from: "Intrepid Travel <news@e.intrepidtravel.com>"
  subject: "Last-minute deals: 25% off Morocco, Peru and Vietnam"
  body: |
    Got annual leave to burn? These small group adventures leave in the next eight weeks and have just a few spots left.
    Camp in the Sahara and haggle in the souks of Marrakech. Hike the Inca Trail to Machu Picchu. Eat your way from Hanoi to the Mekong Delta. All with a local leader, and no compulsory single supplement for solo travellers.
    [See departures](https://e.intrepidtravel.com/lm)
    Full payment due at booking. Flights, visas and travel insurance not included. Unsubscribe
- label: ham
  from: "Bloom & Wild <hello@email.bloomandwild.com>"
  subject: "Peonies are here (not for long)"
  body: |
    We've popped £5 credit in your account. Letterbox bouquets, free next-day delivery.
    [Send peonies](https://email.bloomandwild.com/p)
    Credit expires Sunday. Unsubscribe
- label: ham
  from: "Toronto Blue Jays <bluejays@marketing.mlbemail.com>"
  subject: "No fees on ALL home games for 48 hours"
  body: |
    Baseball is back! Lock in your seats for Loonie Dogs Night, Canada Day and the Yankees series with zero service charges.
    The first 15,000 fans on May 12 take home a bobblehead, and kids run the bases on Jr. Jays Sundays. Want more? Flex packs start at ten games and include postseason presale access.
    [BUY TICKETS](https://www.mlb.com/bluejays/tickets)
    New jerseys and caps are 25% off at Jays Shop. Rogers Centre, Toronto ON. Unsubscribe from club commercial email.
- label: ham
  from: "Target Circle <targetnews@em.target.com>"
  subject: "Circle Week: spend $50, get a $15 gift card"
  body: |
    Stock up on paper towels, detergent and dorm essentials. Deals apply automatically.
    [Shop deals](https://em.target.com/cw)
    Drive Up is always free. Unsubscribe
- label: ham
  from: "Premier Inn <news@email.premierinn.com>"
  subject: "How did you sleep, Mr Doyle?"
  body: |
    Thank you for staying at York City on 9 May. We'd be grateful if you could spare a few minutes to tell us about your room, your breakfast and our team.
    How likely are you to recommend us to a friend or colleague?
    0 1 2 3 4 5 6 7 8 9 10
    [Start the survey](https://email.premierinn.com/sv)
    Complete it within seven days to be entered into our monthly prize draw for a free weekend stay. Whitbread Group PLC, Dunstable. Opt out of surveys.
- label: ham
  from: "Costco Wholesale <costco@digital.costco.com>"
  subject: "Starts today! Member-only savings"
  body: |
    Tires, patio sets, Kirkland Signature and 1 oz gold bars. While supplies last.
    [View all hot buys](https://digital.costco.com/h)
    Issaquah, WA. Unsubscribe
- label: ham
  from: "Happy Tails Box <pack@happytailsbox.com>"
  subject: "Luna told us she misses her box 🐶"
  body: |
    It's been three months without a squeaker in the mail, and that's nearly two years in dog time.
    Restart today and we'll DOUBLE her first box for free: four tough toys, four bags of grain-free treats and two bully sticks. This month's theme is Backyard Barkbecue.
    [SPOIL LUNA](https://ctrk.klclick.com/l/ht)
    Valid on 6 and 12 month plans, which renew automatically. If she destroys a toy, we replace it.
    Happy Tails, Columbus OH. Unsubscribe
- label: ham
  from: "Secret Escapes <sales@email.secretescapes.com>"
  subject: "Shh... Cotswolds spa manor, up to 62% off"
  body: |
    Members-only rates with dinner, cream tea and late checkout. Sale ends Sunday.
    [Take a peek](https://www.secretescapes.com/c)
    Unsubscribe
- label: ham
  from: "Amtrak <amtrak@e-mail.amtrak.com>"
  subject: "Bring a companion free in a private roomette"
  body: |
    Meals included, scenery guaranteed. Book by Friday for winter travel.
    [All aboard](https://e-mail.amtrak.com/r)
    Guest Rewards terms apply. Unsubscribe
- label: ham
  from: "Etsy <email@email.etsy.com>"
  subject: "A shop you love sent you a coupon"
  body: |
    MapleMoonCeramics is offering 15% off the speckled mug you favorited. It's in 14 other carts.
    [Claim offer](https://www.etsy.com/l/71)
    Unsubscribe
- label: ham
  from: "Epic Pass <info@e.epicpass.com>"
  subject: "FINAL DEADLINE: passes go off sale Dec 2"
  body: |
    The snow is falling and the lifts are spinning.
    This is your last opportunity to ski and ride Whistler Blackcomb, Vail, Park City and Breckenridge for up to 65% less than lift tickets. Only going a few times? Build a 1 to 7 day pass.
    Pass holders also save 20% on lodging, rentals, group lessons and on-mountain food.
    [Get my pass](https://e.epicpass.com/d)
    Peak date restrictions apply to select products. Vail Resorts, Broomfield CO. Unsubscribe
- label: ham
  from: "Temple & Webster <news@e.templeandwebster.com.au>"
  subject: "Click Frenzy: your $20 voucher is inside"
  body: |
    Outdoor lounges, rattan bedheads and linen quilt covers up to 50% off.
    [Shop the frenzy](https://e.templeandwebster.com.au/cf)
    Min spend $120. Unsubscribe
- label: ham
  from: "Rakuten <emails@emails.rakuten.com>"
  subject: "15% Cash Back at 500+ stores. It's Big Give Week!"
  body: |
    Cha-ching! Your lifetime Cash Back is $412.66, and this is the best week of the year to add to it.
    Expedia was 2%, now 10%. Adidas was 3%, now 15%. Petco, Lenovo and Saks are boosted too.
    [Start shopping](https://www.rakuten.com/bgw)
    Get $40 for every friend who joins with your link and spends $40. Your next Big Fat Check goes out May 15 by PayPal.
    Rates are subject to change, see store pages for exclusions. Unsubscribe
- label: ham
  from: "The Laugh Cellar <shows@laughcellar.com>"
  subject: "Just added: late show Saturday, 2-for-1 tix"
  body: |
    The 7pm sold out! Use code HECKLE for the 10pm.
    [Get seats](https://laughcellar.com/sat)
    21+, two item minimum. Unsubscribe
- label: ham
  from: "Center Parcs <news@email.centerparcs.co.uk>"
  subject: "Come back soon and we'll give you £50 to spend"
  body: |
    Missing the forest already?
    Book your next break within 28 days of getting home and you'll get our best price guarantee, a free choice of lodge location and a £50 activity voucher. Midweek stays at Sherwood and Longleat start from £399, with unlimited access to the Subtropical Swimming Paradise.
    Winter Wonderland dates, with Santa's workshop and fireworks, are already selling quickly.
    [Find a break](https://email.centerparcs.co.uk/rb)
    Prices are per lodge and can go up or down. Unsubscribe
- label: ham
  from: "Vistaprint <vistaprint@e.vistaprint.com>"
  subject: "Running low on business cards? 40% off reorders"
  body: |
    Your design is saved. See it on stickers, banners and tote bags too.
    [Reorder](https://e.vistaprint.com/r)
    Code AGAIN40. Unsubscribe
- label: ham
  from: "Delta Air Lines <deltaairlines@o.delta.com>"
  subject: "SkyMiles Members: earn 80,000 bonus miles"
  body: |
    Your next getaway could be closer than you think.
    For a limited time, earn 80,000 bonus miles with the Delta SkyMiles Gold American Express Card after you spend $3,000 in your first six months. Enjoy your first checked bag free, priority boarding and 15% off Award Travel.
    $0 introductory annual fee for the first year, then $150.
    [Learn more](https://o.delta.com/card)
    Terms apply. See rates and fees. You're subscribed to SkyMiles partner offers. Delta Blvd, Atlanta GA. Unsubscribe
- label: ham
  from: "Riverbend Day Spa <relax@riverbenddayspa.ca>"
  subject: "We haven't seen you in a while, Joanne"
  body: |
    Enjoy $25 off a HydraFacial or RMT massage this month. Direct billing available.
    [Book online](https://riverbenddayspa.janeapp.com/)
    Unsubscribe
- label: ham
  from: "Taj Hotels <offers@mail.tajhotels.com>"
  subject: "An exclusive monsoon staycation for NeuPass members"
  body: |
    Dear Mr. Banerjee,
    Let the rains set the mood at our palaces in Udaipur, coffee estates in Coorg and beach resorts in Goa. Members enjoy 25% savings on suites, with breakfast, high tea and a hotel credit of INR 2,000 per night towards spa therapies.
    Children below twelve stay with our compliments.
    [Reserve your stay](https://www.tajhotels.com/monsoon)
    Valid for stays until 30th September. Taxes extra as applicable. The Indian Hotels Company Limited, Mumbai. Unsubscribe
- label: ham
  from: "Lowe's <lowes@e.lowes.com>"
  subject: "Your MyLowe's Money expires in 7 days"
  body: |
    You've got $10 to put toward paint, plants or your next project.
    [Spend it](https://e.lowes.com/m)
    Mooresville, NC. Unsubscribe
- label: ham
  from: "Castiron & Oak <kitchen@castironandoak.com>"
  subject: "And the winner is... 🥁"
  body: |
    Congratulations to Denise K. of Tulsa, who won our 12-piece cookware giveaway!
    Didn't win? We hate sending anyone home empty-handed, so here's a runner-up prize for everyone who entered: $40 off any order of $150 or more. That covers our enameled Dutch oven, the carbon steel skillet and the Damascus chef's knife. Non-toxic, PFAS free and induction ready.
    Code: SOCLOSE
    [CLAIM MY $40](https://ctrk.klclick.com/l/co)
    Good for 3 days. You agreed to receive our emails when you entered. Unsubscribe
- label: ham
  from: "Airalo <hello@news.airalo.com>"
  subject: "Traveling again? 15% off your next eSIM"
  body: |
    Skip roaming charges in 200+ destinations. You also have $3.50 Airmoney.
    [Get data](https://www.airalo.com/s)
    Unsubscribe
- label: ham
  from: "Ticketek <news@email.ticketek.com.au>"
  subject: "Second Melbourne show added due to overwhelming demand"
  body: |
    You joined the waitlist, so you get first go. The presale opens tomorrow at 1pm AEST and runs for 24 hours or until the allocation is exhausted. Limit of four tickets per customer, with VIP soundcheck packages available.
    [Access presale](https://email.ticketek.com.au/ps)
    Also on sale: Boxing Day Test, AFL finals, Monster Jam and Disney On Ice.
    Tip: log in and update your card details ahead of time, and don't refresh while you're in the lounge. A handling fee applies. Unsubscribe
- label: ham
  from: "Argos <argos@e.argos.co.uk>"
  subject: "Big Red Event: codes inside"
  body: |
    RED20 | RED30 | RED50
    Sofas, kettles, garden furniture and more.
    [Shop now](https://e.argos.co.uk/red)
    Collect Nectar points. Unsubscribe
- label: ham
  from: "Summit Trail Races <run@summittrailraces.com>"
  subject: "Price increase at midnight! Half marathon 85% full"
  body: |
    Runners, this is your last call for early bird entry.
    Sign up today and save $20 on the 10K, half or 50K. Every entry includes a tech tee, chip timing, free race photos, a wooden finisher's medal and a burrito at the line.
    As a past participant, you can take another $10 off with ALUMNI. Refer three friends and we'll refund your entry.
    [Register](https://runsignup.com/Race/summit)
    Free deferrals up to 30 days out. Unsubscribe from promotional emails.
- label: ham
  from: "Virgin Experience Days <hello@e.virginexperiencedays.co.uk>"
  subject: "Left it late? Instant e-vouchers, 20% off"
  body: |
    Supercar driving, afternoon tea or a hot air balloon ride, in their inbox in seconds.
    [Save Christmas](https://e.virginexperiencedays.co.uk/l)
    Unsubscribe
- label: ham
  from: "Pepperfry <offers@mail.pepperfry.com>"
  subject: "₹5,000 credits added for your home makeover"
  body: |
    Sheesham wood beds, recliners and pooja mandirs up to 70% off. Free assembly.
    [Shop Now](https://www.pepperfry.com/s)
    Valid 48 hours. Unsubscribe
- label: ham
  from: "Expedia <mail@eg.expedia.com>"
  subject: "You have $38.12 in OneKeyCash to burn"
  body: |
    Put it toward our Black Friday sale, where members save 30% or more on thousands of hotels.
    Orlando from $79 a night. Riviera Maya all-inclusives from $164. Honolulu oceanfront from $189. Bundle your flight and save even more.
    [See Member Prices](https://eg.expedia.com/bf)
    Turn on price tracking in the app and we'll tell you when to book.
    Sample prices were found in the past 48 hours. OneKeyCash is not redeemable for cash. Seattle, WA. Unsubscribe
- label: ham
  from: "Leaf & Loam <grow@leafandloam.com>"
  subject: "Please confirm you want our emails 🌱"
  body: |
    One click and your 10% houseplant discount is on its way.
    [Yes, subscribe me](https://manage.kmail-lists.com/c/ll)
    Didn't sign up? Just ignore this.
- label: ham
  from: "Walmart <newsletters@em.walmart.com>"
  subject: "Flash Deals up to 65% off 🏃"
  body: |
    Rollbacks on robot vacuums, ice makers and ride-on toys. Walmart+ members shop first.
    [Shop before they're gone](https://em.walmart.com/fd)
    Bentonville, AR. Unsubscribe
- label: ham
  from: "QVC <qvc@e.qvc.com>"
  subject: "Today's Special Value + 5 Easy Pays"
  body: |
    As seen on air this morning!
    Set of 4 Flameless Flickering Candles with Remote and Gift Boxes
    QVC price $62.00. Today only $39.98, or 5 Easy Pays of $8.00. Choose from seven colors. Over 18,000 ordered since midnight!
    [Get it before it's gone](https://e.qvc.com/tsv)
    Tune in at 8pm ET for our Christmas in July kitchen show. Items recently on air | Program guide | Clearance
    Shipping and handling extra. Returns accepted through January 31. West Chester, PA. Unsubscribe
- label: ham
  from: "Amazon.in <store-news@amazon.in>"
  subject: "Great Indian Festival: deals picked for you"
  body: |
    Pressure cookers, mixer grinders and water purifiers up to 65% off. Extra 10% with SBI cards.
    [See all deals](https://www.amazon.in/gif)
    Unsubscribe

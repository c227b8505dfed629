# Model-written and model-labelled. All senders and events are invented. Never used for training.
- label: ham
  kind: personal
  from: "Ria Hoekstra <ria.hoekstra@kpnmail.nl>"
  subject: "oppassen"
  body: |
    Hoi lieverd, donderdag kunnen we gewoon oppassen, papa zijn afspraak is verzet. Moet Fien nog naar zwemles? Leg dan even het pasje klaar. Ik neem soep mee.
    Liefs mam
- label: ham
  kind: small-business
  from: "Installatiebedrijf Verbeek <info@verbeek-installatie.nl>"
  subject: "Factuur 2024-187"
  attach: ["2024-187.pdf"]
  body: |
    Geachte heer Bakker,
    Bijgaand de factuur voor de buitenkraan, € 168,19. Graag binnen 14 dagen overmaken op NL27 RABO 0318 4472 95 o.v.v. het factuurnummer. Denkt u aan aftappen voor de vorst?
    Kees Verbeek
- label: ham
  kind: personal
  from: "henk1949@ziggo.nl"
  subject: ""
  attach: ["P1040552.JPG"]
  body: ""
- label: ham
  kind: personal
  from: "Sanne <sannevd@gmail.com>"
  subject: "deze??"
  body: |
    https://www.funda.nl/detail/koop/zwolle/huis-merelstraat-18/43517702/
- label: ham
  kind: personal
  from: "Bram <brammetje_90@hotmail.com>"
  subject: "Tikkie etentje"
  body: |
    Was gezellig gister! Het was 43,50 pp, Joost betaalt zijn whisky zelf. Hier de link: https://tikkie.me/pay/8fk2mq7vrt
    Geen haast, wel voor mijn huur eraf gaat graag
- label: ham
  kind: small-business
  from: "Tandartspraktijk De Linde <balie@tandartsdelinde.nl>"
  subject: "Gemiste afspraak"
  body: |
    Beste mevrouw El Amrani, u stond vanochtend om 9.10 uur in de agenda. We brengen deze keer niets in rekening. Schikt dinsdag de 16e om 14.00 uur?
    Groet, Marloes
- label: ham
  kind: small-business
  from: "W. de Ruiter <wderuiter@planet.nl>"
  subject: "Borg terugstorten"
  body: |
    Dag Eva, de kamer zag er netjes uit. Je krijgt de volledige borg van 700 euro terug. Op welk rekeningnummer mag het? Er ligt ook nog post van DUO voor je.
    Wim
- label: ham
  kind: personal
  from: "Lotte Maes <lotte.maes@telenet.be>"
  subject: "Re: zondag"
  body: |
    Amai, da's lang geleden! Wij komen zeker af. Ik breng pistolets mee.

    Op 6 feb. schreef Katrien:
    > Goesting om te komen brunchen? De verbouwing is eindelijk gedaan.
- label: ham
  kind: small-business
  from: "Administratiekantoor Smits <peter@smitsadmin.nl>"
  subject: "Btw Q2 - actie nodig"
  attach: ["btw_Q2.pdf"]
  body: |
    Hoi Naomi, de aangifte is ingediend. Je moet € 2.106 betalen, uiterlijk 31 juli. Gebruik het betalingskenmerk uit de bijlage, anders krijg je weer een naheffing.
    Peter
- label: ham
  kind: small-business
  from: "Juf Anouk <anouk@obsdewilgen.nl>"
  subject: "Luizen in groep 5"
  body: |
    Beste ouders, het is weer zover. Willen jullie dit weekend goed kammen? Maandag is de hercontrole. Verder zoek ik nog twee rijouders voor het museum op de 20e.
- label: ham
  kind: personal
  from: "Maarten Kok <mkok@xs4all.nl>"
  subject: "Oude dia's gescand"
  body: |
    Het heeft drie weekenden gekost, maar alle dia's van opa staan [in deze map](https://www.dropbox.com/scl/fo/7hq2k/dias). Weet iemand wie de vrouw met de geit op nummer 88 is?
- label: ham
  kind: small-business
  from: "Hovenier Ten Have <jan@tenhavetuinen.nl>"
  subject: "Offerte achtertuin"
  attach: ["Offerte_Visser.pdf", "schets.jpg"]
  body: |
    Beste familie Visser, hierbij de offerte. Als we de oude klinkers hergebruiken bespaart u zo'n 600 euro. Bij akkoord voor 1 maart kan ik het nog voor Pasen doen.
- label: ham
  kind: personal
  from: "Daan <daan.w@icloud.com>"
  subject: "Polis"
  attach: ["Document.pdf"]
  body: |
    Is dit wat je zocht?

    Verstuurd vanaf mijn iPhone
- label: ham
  kind: personal
  from: "Gert Mulder <g.mulder62@home.nl>"
  reply_to: "penningmeester@ttvsmash72.nl"
  subject: "Contributie niet geïncasseerd"
  body: |
    Hallo Rik, de incasso van 67,50 is teruggeboekt. Nieuwe bank misschien? Maak het anders zelf even over naar NL58 INGB 0004 7219 36. Je staat zaterdag trouwens voor bardienst.
- label: ham
  kind: small-business
  from: "boekhouding@drukkerijclaes.be"
  subject: "Herinnering factuur 1142"
  attach: ["F1142.pdf"]
  body: |
    Beste, behoudens vergissing staat de factuur voor de geboortekaartjes nog open (186 euro). We begrijpen dat u nu andere dingen aan uw hoofd hebt. Gelieve ze deze maand te vereffenen. En proficiat!
- label: ham
  kind: personal
  from: "Yusuf Kaya <ykaya84@outlook.com>"
  subject: "Nieuwe buren op 31"
  body: |
    Hallo, we kennen elkaar nog niet, ik kreeg uw adres van de vorige bewoners. Vanaf maandag wordt onze vloer eruit gehaald, dat geeft twee dagen herrie. Sorry alvast! Kom daarna gerust koffie drinken.
- label: ham
  kind: personal
  from: "Ilse <ilse.brouwer@live.nl>"
  subject: "Fwd: Je tickets"
  attach: ["tickets.pdf"]
  body: |
    GELUKT!!! Drie kwartier in de wachtrij

    > Bedankt voor je bestelling. 2 x staanplaats, vrijdag 22 november, zaal open 19.00 uur.
- label: ham
  kind: small-business
  from: "Fietsen van Dam <werkplaats@fietsenvandam.nl>"
  subject: "Gazelle staat klaar"
  body: |
    Ketting en tandwielen vervangen, 89 euro. De accu heeft nog 71 procent, die kan nog wel een jaartje mee. Morgen zijn we dicht.
- label: ham
  kind: personal
  from: "Corrie Blom <c.blom@hetnet.nl>"
  subject: "Hoe het met Aad gaat"
  body: |
    Lieve allemaal,
    Even een bericht aan iedereen tegelijk, want ik kom niet aan bellen toe. De operatie is goed gegaan en Aad heeft vandaag tot het eind van de gang gelopen. Vrijdag gaat hij naar het revalidatiecentrum, voor een week of vier. Bezoek is fijn, maar niet meer dan twee tegelijk en liefst 's middags. Geen druiven meer alsjeblieft. Dank voor alle kaarten, ze hangen boven zijn bed.
    Corrie
- label: ham
  kind: small-business
  from: "femke0612@gmail.com"
  subject: "Vraag over bank bekleden"
  attach: ["bank1.jpg", "bank2.jpg"]
  body: |
    Goedemiddag, kunt u een prijsindicatie geven voor deze tweezitter? Hij was van mijn oma en de kat heeft hem ontdekt. Halen jullie ook op in Deventer?
- label: ham
  kind: personal
  from: "Niels <nielsdg@upcmail.nl>"
  subject: "Gefeliciteerd, winnaar!"
  body: |
    Je hebt de Tourpoule gewonnen, zonder één etappe te kijken. Schandalig. De 85 euro en de wisselbeker liggen bij mij.
- label: ham
  kind: small-business
  from: "VvE Parkzicht <bestuur@vveparkzicht.nl>"
  subject: "Stukken ALV"
  attach: ["ALV_stukken.zip", "begroting.xlsx"]
  body: |
    Beste eigenaren, bijgaand de stukken voor 14 mei. We stellen voor de bijdrage met 12 euro te verhogen vanwege het dak. Kunt u niet komen, geef dan een volmacht af.
- label: ham
  kind: personal
  from: "Tess <tessie2005@hotmail.nl>"
  subject: "pap help"
  body: |
    telefoon is in de wc gevallen, ligt nu in de rijst. ben dus alleen op mail bereikbaar. hebben we die oude samsung nog? kom vrijdag thuis met was x
- label: ham
  kind: small-business
  from: "Fysio Oost <ruben@fysio-oost-ede.nl>"
  subject: "Oefeningen schouder"
  body: |
    Hoi Marja, hier het filmpje: https://youtu.be/Lw3v8QnT5cA
    Twee keer per dag, tien herhalingen. Beetje napijn mag. Je hebt nog drie behandelingen die vergoed worden.
- label: ham
  kind: personal
  from: "joop.vermeer@casema.nl"
  subject: "kliko staat weer achterom"
  body: ""
- label: ham
  kind: small-business
  from: "Kaasboerderij Elzenhof <bestel@elzenhofkaas.nl>"
  subject: "RE: kerstpakketten"
  body: |
    18 stuks lukt, à 22,50 ex btw. Bezorgen is gratis binnen het dorp.

    > Kunnen jullie dit jaar weer iets maken voor ons personeel? Liefst zonder komijn.
- label: ham
  kind: personal
  from: "Wouter <wouter.peeters@proximus.be>"
  subject: "datum weekend Ardennen"
  body: |
    Mannen, vul dit eens in, anders wordt het weer niks: https://doodle.com/meeting/participate/id/b4Rk9Xwe
    Voorschot is 60 euro de man zodra ik geboekt heb.
- label: ham
  kind: small-business
  from: "Mirjam Post <mirjam@posttekst.nl>"
  subject: "Nieuw rekeningnummer"
  body: |
    Hoi Arjen, zoals ik dinsdag bij de lunch zei heb ik nu een zakelijke rekening: NL19 KNAB 0612 3398 04. Wil je die aanpassen voor de factuur van juni? Het interview met de imker krijg je morgen.
- label: ham
  kind: personal
  from: "Roos <roos.jansen@freedom.nl>"
  subject: "lootjes"
  body: |
    Budget 20 euro, gedicht verplicht, en GEEN surprises met stroop dit jaar (Thijs). We beginnen om vijf uur vanwege de kleintjes.
- label: ham
  kind: small-business
  from: "Pension De Kwispel <dekwispel@solcon.nl>"
  subject: "Boris"
  attach: ["IMG_7714.jpg"]
  body: |
    Alles goed hier hoor! Hij eet prima en heeft verkering met een teckel. Fijne vakantie nog.

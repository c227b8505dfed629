# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Mam <riekvdberg@ziggo.nl>"
  subject: "Kijk nou"
  attach: ["mees.jpg"]
  body: |
    De koolmeesjes zijn uitgevlogen! Pap zat er de hele ochtend voor klaar. Eten jullie zondag mee?
- label: ham
  from: "Daan <daanvk@gmail.com>"
  subject: "Overgemaakt"
  body: |
    Die 90 van de wintersport staat weer op je rekening. Bedankt voor het voorschieten, maat.
- label: ham
  from: "Sanne <sannedw@hotmail.com>"
  subject: "hé lekker ding"
  body: |
    De kinderen logeren bij je zus. Kom je vroeg thuis? Ik lig alvast in bad 😘
- label: ham
  from: "Truus <truusmol@kpnmail.nl>"
  subject: "Gecondoleerd"
  body: |
    Lieve Ans, wat een verdriet dat Henk er niet meer is. Heel veel sterkte, we komen vrijdag naar de uitvaart.
- label: ham
  from: "Joost <joostpr@xs4all.nl>"
  subject: "Lang geleden!"
  body: |
    Ben jij de Wouter van de Oudegracht, 1998? Kreeg je adres van Maaike. Ik woon weer in Nederland, biertje doen?
- label: ham
  from: "Fleur <fleurhs@gmail.com>"
  subject: "Foto's Texel"
  body: |
    Alles staat in het album, zet die van jullie er ook bij https://photos.app.goo.gl/t6Xe1
- label: ham
  from: "Opa <keesbrand@planet.nl>"
  subject: "Geslaagd!"
  body: |
    De vlag kan uit! Oma en ik zijn apetrots. We hebben wat op je spaarrekening gestort.
- label: ham
  from: "Bram <bramjn@live.nl>"
  subject: "aanhanger"
  body: |
    Mag ik hem zaterdag lenen? Moet met de oude schutting naar de stort.
- label: ham
  from: "Lotte <lottevs@icloud.com>"
  subject: "Ze is er"
  attach: ["noor.jpg"]
  body: |
    Noor is vannacht thuis geboren. Kom gauw beschuit met muisjes eten, wel even appen.
- label: ham
  from: "Thijs <thijsko@gmail.com>"
  subject: "collegegeld"
  body: |
    Pap, DUO stort pas de 24e. Kan ik 75 lenen? Ik kom dit weekend toch thuis met de was.
- label: ham
  from: "Ruben <rubenml@outlook.com>"
  subject: "mis je"
  body: |
    Nog twee nachtjes in dit saaie hotel. Hou mijn kant van het bed warm, liefje.
- label: ham
  from: "Tante Mies <miesdekker@home.nl>"
  subject: "Lootjes"
  body: |
    Ze zijn getrokken! Twintig euro, gedicht verplicht, surprise mag. Pakjesavond is bij ons.
- label: ham
  from: "Eva <evarn@gmail.com>"
  subject: "Tikkie huisje"
  body: |
    Het werd 68 per persoon met boodschappen: https://tikkie.me/pay/k4e8 Was zo gezellig, meiden!
- label: ham
  from: "Pa <janwolters@hetnet.nl>"
  subject: "Oude doos"
  attach: ["1989.jpg"]
  body: |
    Jij op je eerste schaatsen, achter de keukenstoel.
- label: ham
  from: "Lies <liesclaes@telenet.be>"
  subject: "Proficiat!"
  body: |
    Amai, een eigen huis! Wanneer mogen we komen kijken? Wij helpen graag schilderen.
- label: ham
  from: "Mo <mohamedel@hotmail.nl>"
  subject: "Training"
  body: |
    Kun jij de jongens morgen rijden? Mijn auto staat bij de garage.
- label: ham
  from: "Karin <karinzw@gmail.com>"
  subject: "Beterschap"
  body: |
    Hoorde van je val. Zal ik een pannetje soep brengen en de hond uitlaten?
- label: ham
  from: "Stijn <stijnbo@proton.me>"
  subject: "sorry schat"
  body: |
    Ik was chagrijnig vanochtend. Vanavond kook ik en krijg je een voetmassage. Kus
- label: ham
  from: "Oma <nelvisser@ziggo.nl>"
  subject: "Van harte"
  body: |
    Gefeliciteerd met je zestiende, lieverd. Het kaartje zit in de bus.
- label: ham
  from: "Niels <nielsht@gmail.com>"
  subject: "Filmpje afzwemmen"
  body: |
    Diploma B is binnen! [Hier](https://we.tl/t-9Zw3) zie je hem door het gat gaan.
- label: ham
  from: "Marit <maritd@live.nl>"
  subject: "Binnen hoor"
  body: |
    Laatste aflossing gezien, we staan quitte broertje. Trakteer jezelf nu maar eens.
- label: ham
  from: "Ingrid <ingridpl@kpnmail.nl>"
  subject: "Je oude buurmeisje"
  body: |
    Ik fietste langs de Lindelaan en moest aan onze boomhut denken. Hoe is het je vergaan, al die jaren?
- label: ham
  from: "Koen <koenmaes@skynet.be>"
  subject: "Zondag koers"
  body: |
    Negen uur aan de kerk, rustig tempo. Hebt ge goesting?
- label: ham
  from: "Anouk <anoukb@gmail.com>"
  subject: "Ach Saartje"
  body: |
    Wat naar dat jullie haar moesten laten inslapen. Dikke knuffel voor de kinderen.
- label: ham
  from: "Wim <wimdegraaf@upcmail.nl>"
  subject: "Sleutel"
  body: |
    We zijn tot de 20e met de caravan weg. Zet jij dinsdag de kliko buiten, zus?
- label: ham
  from: "Loodgieter Smit <smitloodgieter@gmail.com>"
  subject: "Offerte dakgoot"
  attach: ["offerte.pdf"]
  body: |
    Beste mevrouw Kok, zes meter zink vervangen komt op € 620 incl. btw. Graag uw akkoord, dan plan ik het in.
- label: ham
  from: "Schilder De Wit <info@dewitschildert.nl>"
  subject: "Herinnering factuur 2407"
  body: |
    Waarschijnlijk aan uw aandacht ontsnapt: € 1.140 voor de kozijnen staat nog open. Graag binnen zeven dagen op NL00 RABO 0114 8820 37.
- label: ham
  from: "Tandarts Bos <balie@tandartsbos-epe.nl>"
  subject: "Controle"
  body: |
    Donderdag om 10.10 uur verwachten wij u en Sem. Verhinderd? Bel dan een dag van tevoren.
- label: ham
  from: "Fietsen Harm <harmfietsen@hotmail.com>"
  subject: "Fiets staat klaar"
  body: |
    Nieuwe ketting en achterlicht, 46 euro. Leenfiets graag mee terug.
- label: ham
  from: "Kapsalon Esther <estherknipt@gmail.com>"
  subject: "Voor vaste klanten"
  body: |
    Ik ben terug van verlof! Jullie mogen als eerste boeken, met vijf euro korting op de eerste knipbeurt.
- label: ham
  from: "Roos Kuiper <roos@kuipertekst.nl>"
  subject: "Factuur mei"
  attach: ["2025-18.pdf"]
  body: |
    Hoi Bas, hierbij de twaalf uur voor de brochure. Let op, betaaltermijn is veertien dagen.
- label: ham
  from: "Garage Veen <werkplaats@garageveen.nl>"
  subject: "APK Yaris"
  body: |
    Goedgekeurd, alleen ruitenwissers vervangen. U kunt hem ophalen en pinnen aan de balie.
- label: ham
  from: "Dierenarts Linde <praktijk@daplinde.nl>"
  subject: "Gebit Max"
  body: |
    Twee kiezen getrokken, hij is al wakker. Vanavond alleen zacht voer.
- label: ham
  from: "Hovenier Gert <gerttuinen@outlook.com>"
  subject: "Bestrating"
  body: |
    Zand en klinkers worden maandag gebracht. Wilt u de oprit vrijhouden? We beginnen om half acht.
- label: ham
  from: "Glazenwasser Rob <robramen@ziggo.nl>"
  subject: "Ramen gedaan"
  body: |
    U was niet thuis. Het is 19,50, plus de vorige keer nog. Overmaken mag.
- label: ham
  from: "Fysio Maas <info@fysiomaaskant.nl>"
  subject: "Vergoeding"
  body: |
    Uw negen behandelingen zijn op. De volgende kost € 39, wilt u de afspraak laten staan?
- label: ham
  from: "Kantoor Jansen <els@jansenadmin.nl>"
  subject: "Btw-aangifte"
  attach: ["Q3.pdf"]
  body: |
    Ingediend. Je moet 1.206 euro afdragen voor de 31e, betalingskenmerk staat in de bijlage.
- label: ham
  from: "Bakkerij Peeters <bakkerpeeters@telenet.be>"
  subject: "Uw bestelling"
  body: |
    Dertig pistolets en een rijsttaart liggen zondag klaar vanaf zeven uur.
- label: ham
  from: "Naaiatelier Fatma <fatmanaait@gmail.com>"
  subject: "Gordijnen af"
  body: |
    Alle vier ingekort en geperst. Samen 60 euro.
- label: ham
  from: "Klusbedrijf Aart <aartklust@live.nl>"
  subject: "Tweede aanmaning"
  body: |
    Meneer Post, ik wacht sinds maart op 480 euro voor het laminaat. Graag deze week betalen of even bellen voor een regeling.
- label: ham
  from: "Optiek Dam <winkel@optiekdam.nl>"
  subject: "Bril binnen"
  body: |
    Uw leesbril ligt klaar. De declaratie hebben wij al naar de verzekeraar gestuurd.
- label: ham
  from: "Gitaarles Pim <pimgitaar@gmail.com>"
  subject: "Lesgeld"
  body: |
    Tot de kerst zijn het acht lessen voor Jip, 176 euro. Herfstvakantie geen les.
- label: ham
  from: "Mila Foto <mila@milakiekt.nl>"
  subject: "Jullie shoot"
  body: |
    De [galerij](https://milakiekt.nl/g/vos) staat online. Vijftien beelden zitten bij de prijs in.
- label: ham
  from: "Pedicure Joke <jokevoet@kpnmail.nl>"
  subject: "Afspraak verzetten"
  body: |
    Ik ben grieperig. Schikt volgende week woensdag om twee uur ook?
- label: ham
  from: "Kaasboerderij Hoek <kaas@hoekhoeve.nl>"
  subject: "Graskaas"
  body: |
    De eerste is aangesneden. Zal ik weer een kilo apart leggen? Voor u de prijs van vorig jaar.
- label: ham
  from: "CV Service Ton <toncv@hetnet.nl>"
  subject: "Onderhoud ketel"
  body: |
    Ik kom de 11e tussen twaalf en vier. Het expansievat neem ik meteen mee.
- label: ham
  from: "Rijschool Kim <rijschoolkim@gmail.com>"
  subject: "Afrijden"
  body: |
    Je examen staat op 3 juni, 13.20 uur. Betaling is ontvangen. Neem je ID mee!
- label: ham
  from: "Lijstenmaker Otto <otto@ottolijsten.be>"
  subject: "Ets ingelijst"
  body: |
    Mooi geworden met het ontspiegeld glas. Saldo na voorschot: 55 euro.
- label: ham
  from: "Gastouder Linda <lindaopvang@hotmail.com>"
  subject: "Uren september"
  body: |
    Wil je ze even goedkeuren? Het zijn er 64. De luiers van Mees zijn bijna op.
- label: ham
  from: "Stoffeerder Vink <vinkstof@gmail.com>"
  subject: "Prijs eetkamerstoelen"
  body: |
    Zes zittingen met nieuw schuim: 390 euro, halen en brengen inbegrepen.

# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: small-business
  from: "Rietdekkers Van Loon <info@vanloonriet.nl>"
  subject: "Offerte onderhoud dak"
  attach: ["offerte_412.pdf"]
  body: |
    Geachte heer De Wit,

    Naar aanleiding van onze inspectie ontvangt u hierbij de offerte. Het riet aan de noordzijde is bemost maar nog dik genoeg; schoonmaken en bijstoppen volstaat. De nokvorsten moeten wel opnieuw worden gelegd. Het totaal komt op € 3.275 inclusief btw en steigerhuur. Bij akkoord ontvangen wij graag een getekend exemplaar retour, dan plannen wij u in voor september.

    Met vriendelijke groet,
    Gert van Loon
    0342 55 18 90, www.vanloonriet.nl
- label: ham
  kind: personal
  from: "Anneke <anneke.smit@ziggo.nl>"
  subject: "Mam is verhuisd"
  body: |
    Lieve Joost,

    Het is achter de rug. Mam heeft een lichte kamer op de eerste verdieping, met uitzicht op de kinderboerderij. We hebben haar eigen stoel en de klok neergezet en toen zei ze dat het een keurig hotel was. Ik heb in de auto zitten janken. De verzorging is hartelijk en ze heeft meteen meegedaan met sjoelen. Wil jij de krant en de energie opzeggen? Dan doen we de zolder samen als je terug bent.

    Liefs, An
- label: ham
  kind: small-business
  from: "Fietsenmaker Bos <werkplaats@bosfietsen.nl>"
  subject: "Bakfiets klaar"
  body: |
    Hoi Marleen, ketting en remblokken zijn vervangen, € 74. Ophalen kan tot half zes. Groet, Henk
- label: ham
  kind: personal
  from: "Daan <daan.vk@gmail.com>"
  subject: "Sinterklaas"
  body: |
    Lootjes zijn getrokken. Maximaal twintig euro, gedicht verplicht. En dit jaar geen surprises met stroop, pap.
- label: ham
  kind: small-business
  from: "Femke Dijkstra <femke@dijkstracoaching.nl>"
  subject: "Herinnering factuur 2026-31"
  body: |
    Beste meneer Aalbers,

    Bij het bijwerken van mijn administratie zag ik dat de factuur voor de teamdag van 9 oktober nog openstaat. Wilt u het bedrag van € 1.089 deze week overmaken naar NL27 RABO 0318 4562 90, onder vermelding van het factuurnummer? Het verslag heb ik gisteren aan de deelnemers gestuurd. Ik hoor graag of de terugkomochtend in januari doorgaat.

    Hartelijke groet,
    Femke Dijkstra

    Dit bericht is vertrouwelijk en uitsluitend bestemd voor de geadresseerde.
- label: ham
  kind: personal
  from: "Wim Hoekstra <w.hoekstra@kpnmail.nl>"
  subject: "Brailleleesregel doet niets"
  body: |
    Dag Sander,

    Mijn leesregel maakt sinds vanochtend geen verbinding meer met de laptop. Met het snoertje hoor ik wel een pingel, maar de puntjes blijven plat. De spraak werkt gelukkig nog. De leverancier kan pas over twee weken iemand sturen en ik moet maandag de notulen van de schaakclub voorlezen. Zou het aan een stuurprogramma kunnen liggen? Als je zin hebt om even te kijken, zet ik de koffie klaar.

    Groeten van je buurman Wim
- label: ham
  kind: small-business
  from: "Brouwerij De Reiger <tom@brouwerijdereiger.be>"
  subject: "Levering mout"
  body: |
    Geachte mevrouw Claes,

    Wij hadden graag onze bestelling voor volgende maand verhoogd naar zestig zakken pilsmout en tien zakken karamelmout. Kan u bevestigen dat de prijs per ton ongewijzigd blijft? Door de wegenwerken geraakt een oplegger momenteel niet tot aan onze poort; gelieve dus een kleinere vrachtwagen met laadklep te voorzien. Mogen wij ook het analyseattest van het vorige lot nog ontvangen? Dat ontbrak bij de leveringsbon.

    Met vriendelijke groeten,
    Tom Verhaegen
- label: ham
  kind: personal
  from: "Lotte <lotte.j@hotmail.com>"
  subject: "Geslaagd!"
  body: |
    Oma, ik heb mijn rijbewijs! In één keer! Zondag kom ik je ophalen voor een ritje, als je durft.
- label: ham
  kind: small-business
  from: "Praktijk Molenzicht <balie@tandartsmolenzicht.nl>"
  subject: "Uw afspraak voor de kroon"
  body: |
    Geachte mevrouw El Idrissi,

    Het tandtechnisch laboratorium heeft laten weten dat uw kroon niet op tijd klaar is. Daardoor moeten wij de afspraak van woensdag helaas verzetten. U kunt terecht op maandag om kwart over acht of dinsdag om drie uur. Laat u even weten wat het beste uitkomt? Mocht de noodvoorziening intussen losraken, bel ons dan gerust, we helpen u dezelfde dag. De begroting voor uw verzekeraar blijft gelijk.

    Vriendelijke groet,
    Carla, assistente
- label: ham
  kind: personal
  from: "Pieter Mol <pieter.mol@xs4all.nl>"
  subject: "Straatfeest"
  body: |
    Beste buren,

    De vergunning is binnen, dus op 7 september gaat de straat van twee tot elf dicht. Zet je auto die ochtend even bij de sporthal. Er komt een springkussen en Ahmed van nummer 22 regelt de barbecues. We vragen een tientje per volwassene en iedereen maakt een salade of toetje. Wie heeft er nog een partytent of een lang verlengsnoer? Mevrouw Kuiper wordt die dag negentig, dus we gaan ook zingen.

    Pieter
- label: ham
  kind: small-business
  from: "Lijstenmakerij Prins <info@lijstenprins.nl>"
  subject: "Re: aquarel"
  body: |
    Ontspiegeld glas kost € 22 extra. Zal ik dat doen? Volgende week zijn we wegens vakantie gesloten.
- label: ham
  kind: personal
  from: "Sanne <sanne.deboer@gmail.com>"
  subject: "Groetjes uit Noorwegen"
  attach: ["fjord.jpg"]
  body: |
    Hoi pap en mam,

    Het busje houdt het nog steeds, al moesten we bergop de verwarming aanzetten om de motor te koelen. Gisteren stonden we aan een fjord en zwommen er bruinvissen voorbij tijdens het ontbijt. Bram heeft eindelijk een makreel gevangen en praat nergens anders meer over. Alles is hier peperduur, dus de meegenomen pindakaas komt goed van pas. We nemen de boot van de 24e. Leven mijn tomatenplanten nog?

    Dikke kus
- label: ham
  kind: small-business
  from: "Ruben Kok <ruben@kokinstallatie.nl>"
  subject: "Meterkast"
  body: |
    Kunt u een foto van de meterkast sturen? Dan zie ik of er een groep bij kan voor de kookplaat. Alvast bedankt.
- label: ham
  kind: personal
  from: "Maarten <maarten.p@outlook.com>"
  subject: "etentje"
  body: |
    Ik had je tikkie gemist, sorry! Net betaald. Was gezellig, snel weer.
- label: ham
  kind: small-business
  from: "Kinderopvang 't Nestje <ilse@hetnestje-opvang.nl>"
  subject: "Plaatsingsovereenkomst Noor"
  attach: ["overeenkomst.pdf"]
  body: |
    Beste ouders van Noor,

    Fijn dat jullie zijn komen kijken. Vanaf 1 maart hebben we plek op maandag en donderdag. In de bijlage staat de overeenkomst met het uurtarief en ons registratienummer, dat jullie nodig hebben voor de toeslag. Graag binnen twee weken ondertekend terugsturen. In februari plannen we twee ochtenden om te wennen. Neem dan een slaapzak, een flesje en haar eigen knuffel mee; voor luiers zorgen wij.

    Hartelijke groeten,
    Ilse Brouwer
- label: ham
  kind: personal
  from: "Koen <koen.maes@telenet.be>"
  subject: "Zomaar"
  body: |
    Liefste Els,

    Ik zit op een saai congres in een zaal zonder ramen en denk aan hoe je vanmorgen met je jas over je pyjama stond te zwaaien. Ik zeg het veel te weinig, maar ik zie u graag, na al die jaren alleen maar meer. Merci dat je het thuis draaiende houdt terwijl ik hier naar grafieken staar. Vrijdag kook ik, en daarna dansen we in de keuken tot de kinderen zich schamen.

    Je Koen
- label: ham
  kind: small-business
  from: "Hoveniersbedrijf Terpstra <info@terpstratuinen.nl>"
  subject: "Meerwerk achtertuin"
  body: |
    Geachte mevrouw Vos,

    Bij het uitgraven van het terras stuitten wij vanmorgen op een oude betonnen put. Die moet eruit, anders gaat de bestrating verzakken. Het slopen en afvoeren kost € 340 extra en een halve dag. Omdat dit buiten de offerte valt, vraag ik eerst uw akkoord. Intussen gaan de jongens verder met de beukenhaag. De hortensia van uw moeder hebben we voorzichtig opgekuild in de schaduw.

    Met vriendelijke groet,
    Sjoerd Terpstra
- label: ham
  kind: personal
  from: "Oma Riet <riet.jansen@planet.nl>"
  subject: "Je zwemdiploma"
  body: |
    Lieve Fenna,

    Mama vertelde dat je met kleren aan door het gat bent gezwommen en nu je diploma hebt. Wat ben ik trots op jou! Opa durft dat niet eens. Als je in de herfstvakantie komt logeren, gaan we naar het bad met de grote glijbaan en daarna poffertjes eten. Het konijn van de buren heeft jonkies, die mag je vast even vasthouden. Er zit een verrassing in de post, dus let goed op de brievenbus.

    Dikke knuffel van oma
- label: ham
  kind: small-business
  from: "Kaashandel Verweij <bestel@kaasverweij.nl>"
  subject: "Re: bestelling"
  body: |
    Staat genoteerd: twee belegen, één komijn. Door Koningsdag leveren we een dag later.
- label: ham
  kind: personal
  from: "Thijs <thijs.b@gmail.com>"
  subject: "haha"
  body: |
    Deze man probeert met windkracht negen een matras op de fiets te vervoeren: https://youtu.be/Vd8sK1nRb7Y
- label: ham
  kind: small-business
  from: "Administratiekantoor Bakker <joke@bakkeradministratie.nl>"
  subject: "Concept jaarrekening"
  attach: ["concept.pdf"]
  body: |
    Beste Mustafa,

    Hierbij de conceptcijfers van de kapsalon. De winst is hoger dan vorig jaar, dus reken op een naheffing van ongeveer € 2.800. Ik raad je aan de voorlopige aanslag te laten aanpassen. Wil je de voorraad nog controleren en de akkoordverklaring tekenen? Daarna dien ik de aangifte in. De leaseovereenkomst van de nieuwe stoelen mis ik nog.

    Groet,
    Joke Bakker

    Aan dit bericht kunnen geen rechten worden ontleend. Niet voor u bestemd? Verwijder het dan.
- label: ham
  kind: personal
  from: "Marjan Visser <marjan.visser@hetnet.nl>"
  subject: "Avondvierdaagse"
  body: |
    Beste ouders,

    Volgende week lopen we met 54 kinderen de vijf kilometer. We starten elke avond om zes uur bij de ijsbaan; zoek de oranje vlag van school. Kleuters lopen alleen mee met een eigen begeleider. Halverwege staat er ranja, neem zelf een beker mee. We zoeken nog twee verkeersregelaars voor de woensdag. En een vriendelijk verzoek voor de intocht: een bloem is genoeg, vorig jaar bezweken sommigen onder het snoep.

    Marjan, namens de ouderraad
- label: ham
  kind: small-business
  from: "Zeilmakerij Hoek <werf@zeilmakerijhoek.nl>"
  subject: "Uw grootzeil"
  body: |
    Geachte heer Brandsma,

    We hebben het zeil op de vloer gehad. De scheur bij het tweede rif is goed te herstellen, maar het doek is langs het achterlijk door de zon verteerd. Voor € 210 kunt u er nog twee seizoenen mee vooruit; een nieuw zeil kost rond de € 1.650. Eerlijk gezegd zou ik repareren, tenzij u naar Engeland wilt oversteken. Hoor ik voor vrijdag wat u besluit?

    Vriendelijke groet,
    Douwe Hoek
- label: ham
  kind: personal
  from: "Papa <h.mulder@ziggo.nl>"
  subject: "band"
  body: |
    Je band is geplakt en je licht doet het weer. Fiets staat in de schuur.
- label: ham
  kind: small-business
  from: "Pedicure Ans <ans@pedicure-ans.nl>"
  subject: "Afspraak"
  body: |
    Dag mevrouw Smeets, mag ik donderdag een uurtje later komen? Ik moet eerst naar een uitvaart.
- label: ham
  kind: personal
  from: "Eva <eva.dekker@outlook.com>"
  subject: "Even eerlijk"
  body: |
    Lieve Roos,

    Je vroeg waarom ik steeds afzeg. Ik zit sinds drie weken thuis met een burn-out en schaamde me om het te vertellen. Boodschappen doen voelt al als een bergtocht. De huisarts is begripvol en volgende week begin ik bij een psycholoog. Een verjaardag vol mensen lukt dus nog niet, maar een rondje door het bos met jou lijkt me heerlijk. Je hoeft niets op te lossen. Neem de hond maar mee.

    Liefs,
    Eva
- label: ham
  kind: small-business
  from: "Drukkerij Peeters <boekhouding@drukkerijpeeters.be>"
  subject: "Openstaande factuur 2611"
  body: |
    Geachte heer Wouters,

    Behoudens vergissing onzerzijds werd onze factuur voor de menukaarten en placemats nog niet vereffend. Mogen wij u vragen het bedrag van 486,42 euro binnen de acht dagen over te schrijven op rekening BE47 7350 2184 6680, met de gestructureerde mededeling die op de factuur staat? Indien u intussen betaalde, mag u dit schrijven als onbestaande beschouwen. Wij wensen u alvast een goed terrasseizoen.

    Hoogachtend,
    Griet Peeters
- label: ham
  kind: personal
  from: "Bas <bas.l@hotmail.com>"
  subject: "ijs!"
  body: |
    De plas houdt! Morgen om acht uur schaatsen? Ik neem chocolademelk mee.
- label: ham
  kind: small-business
  from: "Lisa Kramer <lisa@kramertekst.nl>"
  subject: "Opdrachtbevestiging jubileumboek"
  attach: ["opdracht.pdf"]
  body: |
    Beste meneer Oosterhuis,

    Wat leuk dat ik het boek over honderd jaar familiebedrijf mag schrijven. In de bijlage staan onze afspraken: tien interviews, circa twintigduizend woorden en oplevering op 1 oktober. Ik factureer in drie termijnen. Wilt u het document tekenen als alles klopt? Graag begin ik bij uw vader, liefst op een ochtend en in de oude smederij. Kasboeken, foto's en personeelsblaadjes zijn allemaal welkom.

    Hartelijke groet,
    Lisa Kramer
    www.kramertekst.nl
- label: ham
  kind: personal
  from: "Gerrit Bosman <g.bosman@solcon.nl>"
  subject: "Rooster kerkauto"
  body: |
    Beste broeders en zusters,

    Het nieuwe rooster voor het ophalen van onze ouderen is bijna rond. Alleen voor de tweede zondag van de maand zoek ik nog een chauffeur met ruimte voor een rollator. Zuster Van Dam is weer thuis uit het ziekenhuis en luistert voorlopig mee via de kerkradio; een kaartje zal haar goeddoen. Wie verhinderd is, ruilt onderling en geeft het even aan mij door. Dank voor jullie trouw.

    Hartelijke groet,
    Gerrit
- label: ham
  kind: small-business
  from: "Autobedrijf Smits <info@autosmits.nl>"
  subject: "APK"
  body: |
    Uw auto is goedgekeurd, alleen een lampje vervangen. De sleutel ligt bij de balie.
- label: ham
  kind: personal
  from: "Truus <truus.k@kpnmail.nl>"
  subject: "E-reader"
  body: |
    Hoi Niels,

    Ik heb drie boeken geleend bij de bibliotheek, maar ze willen niet op dat leesapparaat. Op de computer zie ik ze wel staan. Er komt steeds een melding over een machtiging en ik weet niet wie ik waarvoor moet machtigen. Zaterdag vertrekken we met de caravan en ik zie mezelf al drie weken naar je oom kijken. Kun je morgen even langswippen? De letters mogen meteen ook wat groter.

    Groetjes,
    tante Truus
- label: ham
  kind: small-business
  from: "Bloemkwekerij Zwart <verkoop@kwekerijzwart.nl>"
  subject: "Levering tulpen week 7"
  body: |
    Beste Annemiek,

    Door het donkere weer komen de dubbele tulpen een dag of vijf later in bloei. Voor dinsdag kan ik je wel achthonderd enkele leveren in rood en wit, tegen de afgesproken steelprijs. De rest volgt dan na het weekend. Red je het daarmee in de winkel? Er staan volgens mijn lijst nog veertien emmers van ons bij jou; als je die klaarzet, haal ik het statiegeld van de rekening.

    Groeten,
    Kees Zwart
- label: ham
  kind: personal
  from: "Iris <iris.vd@icloud.com>"
  subject: "Hij is er"
  attach: ["sem.jpg"]
  body: |
    Sem is vannacht thuis geboren, 3650 gram. Alles goed! Beschuit met muisjes vanaf zondag, app even vooraf.
- label: ham
  kind: small-business
  from: "Glazenwasserij Helder <info@helderglas.nl>"
  subject: "Poort"
  body: |
    Morgen komen we langs. Wilt u de achterpoort van het slot laten? Bedankt!
- label: ham
  kind: personal
  from: "Joris <joris.h@gmail.com>"
  subject: "Weekend Ardennen, de afrekening"
  body: |
    Mannen,

    Iedereen weer opgedroogd? Het huisje, de kano's en de boodschappen komen samen op 138 euro per persoon. De borg krijgen we terug, min twintig euro voor de peddel die Wouter aan de rivier heeft geschonken. Maak het maar over naar mijn gewone rekening, dan kan ik de hypotheek weer betalen. Volgend jaar organiseert Erik, en ik stem nu al voor iets met een dak dat niet lekt. Het was goud.

    Joris
- label: ham
  kind: small-business
  from: "Notariskantoor Van Rijn <info@notarisvanrijn.nl>"
  subject: "Ontwerp samenlevingscontract"
  attach: ["ontwerp.pdf"]
  body: |
    Geachte heer Kuipers en mevrouw Lin,

    Bijgaand zend ik u het ontwerp van de akte. Ik verzoek u de persoonsgegevens te controleren en in het bijzonder artikel zes te lezen, over de ongelijke inbreng in de woning. De ondertekening staat gepland op 14 mei om half vier. Neemt u beiden een geldig legitimatiebewijs mee. Onze declaratie kunt u ter plaatse pinnen. Parkeren kan achter het kantoor.

    Hoogachtend,
    mr. E. van Rijn
- label: ham
  kind: personal
  from: "Hanneke <hanneke.p@xs4all.nl>"
  subject: "Gecondoleerd"
  body: |
    Beste Theo,

    Wat een verdrietig bericht over je broer. Ik weet hoe vaak je het afgelopen jaar naar Groningen bent gereden om bij hem te zitten. Maak je over de bridgeavonden geen zorgen, ik speel zolang met Corrie en houd je stoel vrij. Als je zin hebt om te praten, of juist om zwijgend een stamppot te eten, dan staat de deur open. Heel veel sterkte vrijdag, ook voor je schoonzus.

    Warme groet,
    Hanneke
- label: ham
  kind: small-business
  from: "Bakkerij Roelofs <winkel@bakkerijroelofs.nl>"
  subject: "Oliebollen"
  body: |
    Uw zestig oliebollen staan om tien uur klaar. Op oudjaarsdag sluiten we om vier uur.
- label: ham
  kind: personal
  from: "Noor <noor.a@gmail.com>"
  subject: "oppassen"
  body: |
    Kun je vrijdag oppassen van zeven tot elf? Ze slapen al, en er zijn chips.
- label: ham
  kind: small-business
  from: "Camping De Vlinder <receptie@campingdevlinder.nl>"
  subject: "Uw seizoenplaats"
  body: |
    Beste familie Groen,

    Tijdens de storm van zondag is er een tak op uw voortent gevallen. De caravan zelf is onbeschadigd, maar twee stokken zijn geknikt en er zit een scheur in het dak. We hebben er een zeil overheen gespannen en de tuinstoelen in onze loods gezet. Foto's voor de verzekering kan ik u sturen. Komt u zelf kijken, bel dan even, want de slagboom is in de winter dicht.

    Vriendelijke groeten,
    Bert en Wilma
- label: ham
  kind: personal
  from: "Lien <lien.dw@skynet.be>"
  subject: "Op kot"
  body: |
    Dag meter,

    Ik zit nu een maand in Gent en het bevalt enorm. Mijn kot is klein maar gezellig, en dankzij uw kookpotten ben ik de enige van de gang die iets anders eet dan frieten. Anatomie is wel blokken, amai. Mijn fiets is al één keer gepikt en twee straten verder teruggevonden. Hebt ge goesting om eens op een woensdag af te komen? Dan toon ik u de stad en trakteer ik op een wafel.

    Dikke zoen,
    Lien
- label: ham
  kind: small-business
  from: "Stukadoor Yildiz <info@yildizstuc.nl>"
  subject: "Droogtijd"
  body: |
    Het plafond is af. Goed ventileren en minstens tien dagen wachten met verven. Factuur volgt.
- label: ham
  kind: personal
  from: "Frits <frits.w@gmail.com>"
  subject: "Proficiat"
  body: |
    Van harte met je vijftigste, Abraham! Die pop in je voortuin is niet mijn schuld.
- label: ham
  kind: small-business
  from: "Meubelatelier Noord <sven@meubelnoord.nl>"
  subject: "Vraag over ladegeleiders"
  body: |
    Geachte heer, mevrouw,

    Op 3 juni bestelde ik onder klantnummer 20418 twaalf sets ladegeleiders van vijftig centimeter. Volgens uw bevestiging waren ze op voorraad, maar ik heb nog niets ontvangen. Mijn klant wacht op zijn keuken en ik kan zonder dit beslag niet verder. Kunt u vandaag laten weten waar de zending is? Desnoods haal ik ze zelf op in uw magazijn. De uitvoering met demping is ook goed, mits de boorgaten gelijk zijn.

    Sven Postma
- label: ham
  kind: personal
  from: "Karel de Groot <karel.dg@gmail.com>"
  subject: "Weidevogels tellen"
  body: |
    Beste vrijwilligers,

    De eerste grutto's zijn terug, dus zaterdag gaan we het land weer in. Boer Hylkema stelt het maaien uit op de percelen waar wij nesten markeren. We verzamelen om zeven uur bij het gemaal. Neem laarzen, een verrekijker en een potlood mee; voor stokken en kaarten zorg ik. Er lopen twee scholieren mee, leg ze vooral uit waar ze hun voeten niet moeten zetten. Na afloop is er snert in de schuur.

    Karel
- label: ham
  kind: small-business
  from: "Muziekpraktijk Aria <mirjam@praktijkaria.nl>"
  subject: "Lesgeld en nieuw adres"
  body: |
    Beste meneer Pinas,

    Vanaf januari geef ik les in het oude schoolgebouw aan de Lindelaan, lokaal vier. Er is een lift en de bus stopt voor de deur. Uw vaste tijd op dinsdag blijft hetzelfde. Het lesgeld gaat met anderhalve euro per les omhoog vanwege de huur; wilt u uw periodieke overboeking aanpassen? De bladmuziek heb ik voor u vergroot en het lied van Schubert een toon lager gezet.

    Muzikale groet,
    Mirjam
- label: ham
  kind: personal
  from: "Ruud <ruud.s@outlook.com>"
  subject: "Jouw scriptie"
  body: |
    Ha Milan,

    Ik heb je scriptie in twee avonden uitgelezen en weet nu meer over dijkverzwaring dan ik ooit van plan was. Het zit goed in elkaar, echt. Alleen je conclusie is te bescheiden: zeg gewoon wat je gevonden hebt. Verder heb ik zeventien keer een d of t verbeterd, dat heb je van je moeder. De grafiek op bladzijde dertig mist een legenda. Lever hem in en ga daarna een nacht fatsoenlijk slapen.

    Je trotse vader

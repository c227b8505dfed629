# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Jumbo Extra's <prijs@selvaro.cfd>"
  subject: "Tweede poging: uw Tefal pannenset"
  body: |
    Wij hebben geprobeerd u te bereiken! Uw naam kwam naar voren bij onze wekelijkse trekking onder trouwe klanten. Kras het lot open en ontdek of u de 13-delige set mee naar huis neemt. Reageert u niet voor middernacht, dan verloten wij hem opnieuw.
    [Kras nu](https://selvaro.cfd/j)
    Deze actie is niet verbonden aan het genoemde merk. Na de proefperiode € 59 per maand.
- label: spam
  from: "ING <mijn@estudio-lara.ar>"
  subject: "Uw daglimiet is verhoogd naar € 25.000"
  body: |
    Heeft u dit niet zelf gedaan? Draai de wijziging binnen 4 uur terug met uw gebruikersnaam en wachtwoord.
    [Ongedaan maken](https://estudio-lara.ar/i)
- label: spam
  from: "Gezond Ouder <brief@suikerbalans.monster>"
  subject: "Huisarts ontslagen nadat hij dit over diabetes vertelde"
  body: |
    Beste lezer,
    Wat u nu gaat lezen wil de farmaceutische maffia koste wat kost geheim houden. Dertig jaar lang schreef dokter Van Aalst braaf pillen voor, tot zijn eigen vrouw bijna haar voet verloor. Wanhopig reisde hij naar een bergdorp op Sardinië waar suikerziekte niet voorkomt. Daar ontdekte hij een bitter kruid dat de alvleesklier als het ware opnieuw opstart.
    Binnen elf dagen was haar bloedsuiker normaal. Ze viel negen kilo af, haar bloeddruk daalde en de tintelingen verdwenen. Inmiddels hebben 27.000 Nederlanders en Belgen hun medicijnen door de wc gespoeld. Zij eten weer gewoon appeltaart en friet.
    De druppels zijn niet bij apotheek of drogist te koop. Omdat de oogst beperkt is kunnen wij slechts 300 kuren leveren. Niet goed, geld terug, zelfs als de flesjes leeg zijn. Wacht niet tot het te laat is, uw kleinkinderen hebben u nog nodig.
    [Reserveer mijn kuur](https://suikerbalans.monster/k)
- label: spam
  from: "DHL Parcel <track@yorvex.pics>"
  subject: "Huisnummer ontbreekt"
  body: |
    Je hebt (1) pakket in afwachting van levering. Vul je adres aan en betaal € 0,99.
    [Volg je pakket](https://yorvex.pics/d)
- label: spam
  from: "Boetiek Marijke <afscheid@marijke-amsterdam.shop>"
  subject: "Met pijn in ons hart sluiten wij de deuren"
  body: |
    Na 28 jaar moeten mijn dochter en ik stoppen met onze geliefde winkel. De huur is niet meer op te brengen. Daarom gaat de hele collectie weg met 80% korting: wollen jassen, orthopedische schoenen, leren tassen. Alles moet voor zondag weg, wat overblijft wordt vernietigd. Gun jij ons een mooi afscheid?
    [Naar de opheffingsuitverkoop](https://marijke-amsterdam.shop)
    Levertijd 15-25 werkdagen vanuit ons magazijn in China.
- label: spam
  from: "Belfius <digipass@hostel-andes.pe>"
  subject: "Uw kaartlezer wordt vervangen"
  body: |
    Geachte klant, vanaf volgende maand is uw huidig toestel niet meer bruikbaar. Bestel vandaag kosteloos het nieuwe model met vingerafdruk, nadien rekenen wij 49,95 euro aan. U dient hiervoor uw kaartnummer in te geven en tweemaal te ondertekenen. Een medewerker van Card Stop contacteert u vervolgens.
    [Bestellen](https://hostel-andes.pe/bf)
- label: spam
  from: "Kim <kim@webcammeiden.pink>"
  subject: "ik lig al in bed..."
  body: |
    kom je kijken schatje? eerste 50 credits krijg je van mij 💦
    [cam aan](https://webcammeiden.pink/k)
- label: spam
  from: "Zorgvergelijker <tip@e.premie-knaller.info>"
  subject: "Nederlanders boven de 50 stappen massaal over"
  body: |
    Zorgverzekeraars balen van dit simpele trucje. Wie het kent betaalt geen eigen risico meer en krijgt tandarts, bril en fysio volledig vergoed. Gemiddelde besparing: € 612. Vul je geboortejaar en 06-nummer in en maak ook nog kans op een elektrische fiets.
    [Bereken mijn voordeel](https://premie-knaller.info/z)
    Je staat ingeschreven bij DagelijkseKansen, onderdeel van Leadnova Ltd. Afmelden
- label: spam
  from: "Politie Nederland <korpsleiding.zaak882@outlook.com>"
  subject: "Gerechtelijke oproep"
  attach: ["Aanklacht.pdf"]
  body: |
    Lees de bijgevoegde aanklacht tegen u. Bij geen reactie binnen 48 uur volgt arrestatie op uw werk.
- label: spam
  from: "Ruben Smits <ruben@hogerin-google.agency>"
  subject: "Ik vond 23 fouten op jullie site"
  body: |
    Beste ondernemer,
    Jullie concurrenten staan boven jullie in Google en dat is zonde. Ik heb alvast een gratis SEO-scan gemaakt. Met onze linkbuilding en AI-teksten garanderen wij een top 3-positie binnen 90 dagen, al vanaf € 99 per maand. Een compleet nieuwe website kan ook, voor € 349. Zal ik het rapport toesturen? Een duimpje terug is genoeg.
    Ruben
- label: spam
  from: "iCloud <opslag@b6.merquin.us>"
  subject: "Laatste waarschuwing: back-up gestopt"
  body: |
    3.412 foto's staan op het punt te verdwijnen. Upgrade voor € 1,95 naar levenslange opslag.
    [Upgrade](https://merquin.us/i)
- label: spam
  from: "Kapitein Mark Ellison <capt.m.ellison@aol.com>"
  subject: "Ik heb uw hulp nodig"
  body: |
    Hallo lieve, ik ben weduwnaar en legerarts gestationeerd in Jemen. Ik heb een kist met 4,8 miljoen dollar als beloning gekregen en kan deze hier niet bewaren. Een diplomatieke koerier kan hem bij uw huis afleveren. U hoeft alleen de verzekering voor te schieten en krijgt 30 procent. Ik voel dat ik u kan vertrouwen. Na mijn missie wil ik u graag ontmoeten.
- label: spam
  from: "Kruidvat <verrassing@ploventa.hair>"
  subject: "Oral-B tandenborstel voor jou!! 🦷"
  body: |
    [Bekijk je cadeau](https://ploventa.hair/k)
    Uitschrijven
- label: spam
  from: "Odido <tegoed@punten-inwissel.top>"
  subject: "Je 6.120 spaarpunten vervallen morgen"
  body: |
    Wissel ze nu in voor draadloze oordopjes of een speaker. Je betaalt slechts € 1 bij met je creditcard.
    [Inwisselen](https://punten-inwissel.top)
- label: spam
  from: "Vastgoed Rendement <brochure@bali-villa-invest.com>"
  subject: "14% vast rendement, maandelijks uitgekeerd"
  body: |
    Uw spaargeld verdampt door inflatie en box 3. Slimme beleggers kiezen daarom voor vakantievilla's op Bali en in Dubai. Gegarandeerde huurinkomsten, terugkoopgarantie en geen enkel risico. Instappen kan al vanaf € 10.000. De vorige tranche was binnen twee dagen voltekend.
    [Download de brochure](https://bali-villa-invest.com)
    Let op! U belegt buiten AFM-toezicht. Uw gegevens zijn verkregen via een databroker.
- label: spam
  from: "RDW <kenteken@voertuig-melding.sbs>"
  subject: "Uw rijbewijs wordt ongeldig verklaard"
  body: |
    Uw gegevens in het register zijn verouderd. Upload een foto van uw rijbewijs en betaal € 3,50 leges.
    [Bijwerken](https://voertuig-melding.sbs)
- label: spam
  from: "Mannenkracht <info@prostaatrust.rest>"
  subject: "Elke nacht drie keer plassen?"
  body: |
    Uroloog onthult: dit ochtendritueel laat je prostaat krimpen en brengt je libido terug.
    [Bekijk de video](https://prostaatrust.rest)
- label: spam
  from: "Vlaamse Overheid <premie@mijn-verbouw.kelzo.cc>"
  subject: "Uw energiepremie van 245 euro werd goedgekeurd"
  body: |
    Beste inwoner, u komt in aanmerking voor een tussenkomst in uw elektriciteitsfactuur via Fluvius. Wij konden het bedrag nog niet overschrijven. Gelieve uw zichtrekening te bevestigen via onderstaande beveiligde toepassing. Opgelet: deze uitnodiging is strikt persoonlijk en vervalt na 48 uur.
    [Premie opvragen](https://kelzo.cc/vl)
- label: spam
  from: "Relatiegeschenken Direct <actie@logo-op-alles.eu>"
  subject: "Kerstpakketten en bedrukte pennen met 40% korting"
  body: |
    T.a.v. de afdeling inkoop
    Verras uw personeel en relaties! Mokken, paraplu's, powerbanks, keycords en bedrijfskleding met uw logo, zonder instelkosten. Bij bestelling deze week een gratis bluetooth speaker voor uzelf. Ook voordelig in toners, printpapier en koffiebekers.
    [Vraag de catalogus aan](https://logo-op-alles.eu)
    Wij mailen u omdat uw bedrijf bij de KvK staat ingeschreven.
- label: spam
  from: "Marktplaats <gelijk-oversteken@betaalverzoek-mp.cfd>"
  subject: "Koper heeft betaald, bevestig met 1 cent"
  body: |
    Om te controleren dat u geen oplichter bent maakt u eerst € 0,01 over. Daarna ontvangt u € 220.
    [Open Tikkie](https://betaalverzoek-mp.cfd)
- label: spam
  from: "Telegraaf Financieel <primeur@geldnieuws.astrov.pro>"
  subject: "Zanger in tranen: 'Dit had ik nooit mogen zeggen'"
  body: |
    Heel Nederland is in shock na de onthulling van gisteravond. Zijn carrière lijkt voorbij, maar duizenden fans zijn hem dankbaar. Achter de schermen liet de volkszanger zien hoe hij slapend rijk wordt met een cryptorobot die in 94 procent van de gevallen winst maakt. Een bijstandsmoeder uit Almere probeerde het uit en verdient nu € 780 per dag. Experts bevestigen dat het volkomen legaal is. De minister wil er zo snel mogelijk een stokje voor steken.
    [Ontdek zijn geheim](https://astrov.pro/z)
- label: spam
  from: "Norton <factuur@u1.dravex.biz>"
  subject: "Licentie beëindigd: je wordt gevolgd"
  body: |
    Spyware gedetecteerd op je telefoon. Je simkaart kan beschadigd raken. Onderneem binnen 2 minuten actie.
    [Scan starten](https://dravex.biz/n)
- label: spam
  from: "Traplift Advies <senior@m.langer-thuis.email>"
  subject: "Trapliften zijn nu bijna gratis"
  body: |
    De prijzen van 2025 zullen u verbazen. Ouderen in uw gemeente krijgen een traplift, inloopdouche of onzichtbaar hoortoestel grotendeels vergoed, maar bijna niemand vraagt het aan. Beantwoord drie vragen en ontvang het gratis informatiepakket.
    [Kom ik in aanmerking?](https://langer-thuis.email)
    Dit is een commerciële boodschap van derden.
- label: spam
  from: "Onbekende <jij@zelf-gehackt.su>"
  subject: "Ik weet waar je woont"
  attach: ["jouw_straat.pdf"]
  body: |
    Herken je deze straat? Pegasus staat al weken op je telefoon en ik heb gênante opnames van je. Betaal 1900 euro in bitcoin via de code in de bijlage, anders krijgt iedereen in je WhatsApp de beelden. Je hebt één dag. Ik bluf niet.
- label: spam
  from: "NS Klantenservice <dalvrij@trevolo.fun>"
  subject: "Een jaar gratis treinen voor € 2,35"
  body: |
    Ter ere van ons jubileum geven wij 500 OV-kaarten weg. Kies het juiste doosje.
    [Doe mee](https://trevolo.fun/ns)
- label: spam
  from: "Vimexx Hosting <abuse@dulces-abuela.mx>"
  subject: "Opschorting van uw hostingpakket"
  body: |
    Geachte klant, ondanks meerdere herinneringen hebben wij de vernieuwing van uw diensten niet kunnen verwerken. Wij nodigen u uit om uw situatie handmatig te regulariseren. Bij gebreke van betaling van 6,05 EUR binnen 2 dagen worden uw databases en mailboxen onherroepelijk gewist.
    [Regulariseren](https://dulces-abuela.mx/vx)
- label: spam
  from: "Lucky Tulip <uitbetaling@tulpjackpot.vip>"
  subject: "Saldo: € 2.750,00 – opname gereed"
  body: |
    Bevestig je spelersaccount en ontvang 100 free spins no deposit. Betalen met iDEAL, geen kansspelbelasting.
    [Opnemen](https://tulpjackpot.vip)
- label: spam
  from: "Particuliere Geldschieter <lening.dubois@gmail.com>"
  subject: "Lening aanbod tegen 2%"
  body: |
    Hallo meneer mevrouw, heeft u financiële moeilijkheden en de bank weigert? Ik bied leningen van 3.000 tot 750.000 euro aan iedereen serieus en eerlijk. Eenvoudige voorwaarden, geld binnen 72 uur op uw rekening. Stuur mij bedrag, looptijd en uw WhatsApp nummer voor meer informatie. God zegene.
- label: spam
  from: "Waterontharder Actie <kalk@zachtwater-deal.click>"
  subject: "Testgezinnen gezocht in uw regio"
  body: |
    Nooit meer kalkaanslag en € 400 per jaar besparen. Wij plaatsen bij 75 huishoudens een waterontharder of alarmsysteem zonder installatiekosten. Alleen voor koopwoningen. Er zijn nog 8 plekken, onze adviseur komt vrijblijvend bij u langs.
    [Meld mijn adres aan](https://zachtwater-deal.click)
    Geen aanbiedingen van partners meer ontvangen
- label: spam
  from: "Coolblue Magazijn <retour@zambrel.lat>"
  subject: "Samsung tv met doosschade: € 1,95"
  body: |
    Nog 3 op voorraad. Wie het eerst komt!
    [Reserveer](https://zambrel.lat/c)
- label: spam
  from: "CM Ziekenfonds <terugbetaling@mutualiteit-dossier.icu>"
  subject: "Remgeld: u heeft 96,40 euro te goed"
  body: |
    Beste lid, uw doktersbriefjes werden verwerkt maar de storting is mislukt. Geef uw bankkaart opnieuw in zodat wij het nodige kunnen doen. Zonder reactie wordt uw dossier afgesloten.
    [Naar mijn dossier](https://mutualiteit-dossier.icu)
- label: spam
  from: "Jeroen | Vrijheid Academy <jeroen@laptop-miljonair.club>"
  subject: "Van magazijnmedewerker naar € 30k per maand"
  body: |
    Yo topper,
    Even eerlijk. Hoe lang wil jij nog om zes uur opstaan om je baas rijk te maken?
    Twee jaar geleden stond ik rood en woonde ik bij mijn moeder op zolder. Nu typ ik dit vanaf mijn dakterras in Marbella, terwijl de verkopen binnenstromen. Ik heb geen diploma, geen voorraad en geen personeel. Ik kopieer alleen de signalen uit één Telegramgroep, tien minuten per dag, en de winst wordt automatisch bijgeschreven.
    Mijn student Dylan (19) pakte vorige week € 4.300. Fatima zegde na een maand haar baan in de zorg op. En jij? Jij zit nog steeds te twijfelen.
    Vanavond geef ik mijn complete blauwdruk voor passief inkomen weg in een gratis masterclass. Er komt geen herhaling en er kunnen maar 100 mensen in. Je hoeft alleen € 300 te storten bij mijn broker om mee te doen.
    [Claim je plek](https://laptop-miljonair.club)
    Zie je aan de top 🚀
- label: spam
  from: "Nachtbril <zicht@helderrijden.store>"
  subject: "Verblind door koplampen?"
  body: |
    Opticiens willen niet dat je deze bril van € 29 kent. Tweede gratis.
    [Bekijk](https://helderrijden.store)
- label: spam
  from: "UWV <uitkering@mijn-uwv.norlet.top>"
  subject: "Nabetaling vakantiegeld"
  body: |
    Door een rekenfout heeft u € 417,22 te weinig ontvangen. Verifieer uw bankrekening voor vrijdag, anders vloeit het bedrag terug naar de staatskas.
    [Verifiëren](https://norlet.top/u)
- label: spam
  from: "Piotr Zając <biuro@vakmensen-oost.pl>"
  subject: "Poolse vakmensen per direct beschikbaar"
  body: |
    Goedendag, wij hebben vrije lassers, timmermannen, orderpickers en chauffeurs CE met eigen vervoer en huisvesting. Tarief vanaf 24 euro per uur alles inbegrepen. Zij zijn hardwerkend en spreken communicatief Engels. Hoeveel personen heeft uw firma nodig? Mag ik sturen onze aanbieding?
- label: spam
  from: "Spotify <betaling@okul-yildiz.tr>"
  subject: "Premium stopgezet"
  body: |
    Oeps! Je kaart werd geweigerd. Voer binnen 24 uur nieuwe gegevens in of verlies je afspeellijsten.
    [Bijwerken](https://okul-yildiz.tr/s)
- label: spam
  from: "Familie De Groot <jackpot.schenking@gmail.com>"
  subject: "Donatie van € 950.000"
  body: |
    Wij wonnen de EuroMillions en delen met tien willekeurige mensen. U bent er één van. Antwoord voor details.
- label: spam
  from: "Tweede Liefde <match@50plus-spannend.date>"
  subject: "Ria (58) heeft je profiel 3x bekeken"
  body: |
    Eenzame weduwes en gescheiden dames uit jouw dorp zoeken gezelschap en meer. Ze hoeven geen relatie, alleen een man die tijd heeft. Anoniem en discreet, je partner komt er nooit achter. Vandaag is inschrijven gratis.
    [Bekijk wie er online is](https://50plus-spannend.date)
    Profielen zijn fictief, fysieke afspraken zijn niet mogelijk.
- label: spam
  from: "Vitens <meterstand@water-nota.cyou>"
  subject: "Afsluiting drinkwater aangekondigd"
  body: |
    Er staat nog € 7,83 open. Onze monteur komt morgen tussen 8 en 12 uur tenzij u nu betaalt.
    [Voorkom afsluiting](https://water-nota.cyou)
- label: spam
  from: "Crypto Herstel Bureau <dossier@geld-terug-claim.net>"
  subject: "Wij hebben uw verloren inleg teruggevonden"
  body: |
    Geachte gedupeerde, onze juristen hebben op de blockchain € 38.600 getraceerd die op uw naam staat bij een frauduleuze broker. Het bedrag is bevroren en kan binnen 48 uur worden vrijgegeven. U betaalt vooraf slechts de antiwitwasheffing van 3%. Installeer AnyDesk en laat weten wanneer onze specialist u kan bellen.
- label: spam
  from: "HEMA Feest <taart@ivrano.bond>"
  subject: "Jij bent bezoeker 1.000.000"
  body: |
    Geen grap! Draai aan het rad en win een cadeaukaart.
    [Draaien](https://ivrano.bond/h)
- label: spam
  from: "Lease Deals Zakelijk <info@bus-zonder-cijfers.biz>"
  subject: "Bedrijfsbus leasen zonder jaarcijfers"
  body: |
    Beste zzp'er, ook met BKR-codering of als starter rijdt u morgen al. Geen aanbetaling, 98% acceptatie. Daarnaast zakelijk krediet tot € 250.000 binnen 24 uur en een tankpas zonder borg. Reageer met uw kenteken en telefoonnummer voor een scherp voorstel.
    U bent geselecteerd op basis van uw branchecode. Afmelden kan per reply.
- label: spam
  from: "Haargroei Lab <vol@nooitkaal.skin>"
  subject: "Kale plekken dicht in 30 dagen"
  body: |
    Vergeet een haartransplantatie. Deze spray wekt dode haarzakjes weer tot leven.
    [Voor en na](https://nooitkaal.skin)
- label: spam
  from: "bunq <review@ferme-tilleul.fr>"
  subject: "Je rekening wordt binnen 24 uur beëindigd"
  body: |
    Hoi, ons systeem heeft je account gemarkeerd. Doe de gezichtsscan opnieuw en voer je zescijferige beveiligingscode in om te bewijzen dat jij het bent. Tot die tijd zijn je spaarpotjes bevroren. Verwijder daarna de app van je telefoon, zodat wij de update kunnen afronden.
    [Controle starten](https://ferme-tilleul.fr/bq)
- label: spam
  from: "Bedrijvengids Benelux <administratie@gids-vermelding.org>"
  subject: "Controleer uw vermelding (laatste verzoek)"
  attach: ["Drukproef.pdf"]
  body: |
    Wilt u uw gratis vermelding niet verlengen? Teken dan bijgaand formulier voor akkoord en stuur het vandaag retour. Door ondertekening gaat u een overeenkomst aan voor 36 maanden à € 149 per maand.
- label: spam
  from: "Delhaize SuperPlus <bon@quenta.homes>"
  subject: "Uw gratis Tupperware ligt klaar"
  body: |
    Vul de bevraging in, het duurt amper een minuutje.
    [Ik neem deel](https://quenta.homes/d)
- label: spam
  from: "Stroombespaarder <slim@wattwonder.shop>"
  subject: "Oud-monteur klapt uit de school"
  body: |
    Energiereuzen verdienen miljarden aan vuile stroom die u niet eens gebruikt. Dit kastje filtert die weg en verlaagt uw rekening met 75%. Gewoon in het stopcontact steken. Het is al in drie landen verboden, maar in Nederland nog verkrijgbaar. Verdient zichzelf in twee weken terug.
    [Bestel met 50% korting](https://wattwonder.shop)
- label: spam
  from: "Outlook Beheer <it@liceo-norte.edu.co>"
  subject: "Wachtwoord verloopt vandaag"
  body: |
    Beste gebruiker, alle medewerkers moeten migreren naar de nieuwe webmail. Niet gevalideerde accounts worden verwijderd.
    [Huidig wachtwoord behouden](https://forms-migratie0.weebly.com)
- label: spam
  from: "Mevrouw Grace Ouedraogo <grace.bankaudit@yahoo.com>"
  subject: "DRINGEND EN VERTROUWELIJK"
  body: |
    Complimenten van de dag. Ik ben hoofd van de auditafdeling bij een bank in Burkina Faso. Tijdens onze jaarlijkse controle ontdekte ik een slapende rekening met 15,6 miljoen euro van een buitenlandse klant die met zijn hele gezin omkwam bij een vliegtuigongeluk. Niemand heeft het geld ooit opgeëist en volgens onze bankwet gaat het na tien jaar naar de schatkist, waar corrupte politici het zullen stelen.
    Als ambtenaar mag ik geen buitenlandse rekening bezitten. Daarom zoek ik uw medewerking om op te treden als zakenpartner van de overledene. Veertig procent is voor u. De overdracht duurt veertien bankdagen, daarna neem ik ontslag en kom ik naar uw land voor het delen. Wees niet bang, ik zal alle sporen in het dossier vernietigen. Stuur mij uw leeftijd, burgerlijke staat en bankgegevens zodat ik u de aanvraagtekst kan geven.
- label: spam
  from: "Afslankpleister <nieuw@kilo-eraf.cyou>"
  subject: "Werkt als Ozempic, zonder prik"
  body: |
    Plakken en 2 maten kleiner voor de zomer. BN'ers zweren erbij.
    [Probeer het](https://kilo-eraf.cyou)
- label: spam
  from: "Proximus <factuur@ceramika-lis.pl>"
  subject: "Dubbele aanrekening vastgesteld"
  body: |
    Beste klant, uw domiciliëring werd per vergissing tweemaal uitgevoerd. Vraag uw 64,99 euro terug door uw kaartgegevens en de sms-code in te vullen.
    [Terugvragen](https://ceramika-lis.pl/px)
- label: spam
  from: "Merkschoenen Outlet <sale@sneaker-dump.cn>"
  subject: "Nike, UGG en Canada Goose -85%"
  body: |
    Fabriek opruiming alleen vandaag! Gratis verzending, hoge kwaliteit replica.
    [Winkel nu](https://sneaker-dump.cn)
- label: spam
  from: "Huis Verkopen Snel <bod@direct-opkoper.info>"
  subject: "Wat is uw overwaarde? Schrik niet"
  body: |
    Woningen in uw straat zijn fors meer waard geworden. Verzilver uw stenen zonder te verhuizen en ontvang tot € 150.000 op uw rekening voor een camper of de kleinkinderen. Geen inkomenstoets, geen makelaar. Binnen 30 seconden weet u het bedrag.
    [Vul uw huisnummer in](https://direct-opkoper.info)
    Verzonden via het netwerk van MailKanjer. Klacht indienen | Uitschrijven
- label: spam
  from: "Shell Tankpas <vol@brimzo.site>"
  subject: "€ 300 gratis tanken"
  body: |
    [Activeer uw pas](https://brimzo.site/s)
    Alleen vandaag geldig
- label: spam
  from: "Incassobureau Van Rhijn <sommatie@vanrhijn-vordering.online>"
  subject: "Aankondiging beslag op uw bankrekening"
  body: |
    Ondanks herhaalde sommaties heeft u de vordering van onze opdrachtgever inzake een erotisch abonnement niet voldaan. Inclusief rente en kosten bedraagt deze € 396,15. Maak het bedrag vandaag voor 17.00 uur over naar onze Litouwse derdenrekening. Zo niet, dan betreden wij met politie en slotenmaker uw woning. Bezwaar maken is niet meer mogelijk.

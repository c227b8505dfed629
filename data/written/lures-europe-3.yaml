# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Bol.com Klantenpanel <win@dravolin.sbs>"
  subject: "Je bent geselecteerd: Philips Airfryer XXL 🎉"
  body: |
    Beste klant,
    Gefeliciteerd! Jouw e-mailadres is vandaag uit de bus gekomen. Beantwoord 5 korte vragen over je winkelervaring en claim een gloednieuwe Airfryer t.w.v. € 249. Je betaalt alleen € 1,95 verzendkosten. Wees er snel bij, er zijn nog maar 4 stuks over en anders gaat je prijs naar iemand anders.
    [START DE ENQUÊTE](https://dravolin.sbs/b)
    Wil je deze mails niet meer ontvangen? Klik hier of schrijf naar 77 Fernhollow Rd, Suite 9, Reno NV
- label: spam
  from: "MijnOverheid <berichtenbox@taller-ruiz.es>"
  subject: "Er staat een document voor u klaar"
  body: |
    Geachte heer/mevrouw,
    Uit onze administratie blijkt dat u nog een openstaande schuld van € 86,14 bij de Belastingdienst heeft. Wij hebben u meerdere malen getracht te bereiken. Om beslaglegging op uw loon en inboedel te voorkomen dient u het bedrag vandaag nog via iDEAL te voldoen. De gerechtsdeurwaarder komt anders donderdag langs.
    [Direct betalen](https://mijn-aanslag.kelvor.top)
- label: spam
  from: "CJIB <boete@verkeer-inning.cfd>"
  subject: "Laatste aanmaning verkeersboete"
  body: |
    U reed 9 km/u te hard. Betaal € 74 binnen 24 uur, anders wordt uw rijbewijs ingevorderd.
    [Bekijk flitsfoto](https://verkeer-inning.cfd/b)
- label: spam
  from: "Rabobank <wereldpas@nuvola-design.it>"
  subject: "Uw betaalpas verloopt, vraag kosteloos een nieuwe aan"
  body: |
    Geachte relatie,
    Uw huidige pas voldoet niet langer aan de Europese veiligheidseisen en is gevoelig voor skimming. Tot vrijdag kunt u gratis de vernieuwde pas aanvragen, daarna brengen wij € 34,99 in rekening. In het kader van duurzaamheid recyclen wij uw oude pas: knip deze door (niet door de chip) en stuur hem op naar ons inleverpunt. Houd uw Rabo Scanner en pincode bij de hand.
    [Vervangen](https://nuvola-design.it/rb)
    Hoogachtend,
    Afdeling Passen
- label: spam
  from: "Anouk <bericht@stoutebuurvrouw.xyz>"
  subject: "Zin om af te spreken vanavond?"
  body: |
    Hoi lekkerding, mijn man zit op zee en ik verveel me dood. Heb wat ondeugende foto's voor je 😘
    [Kijk maar](https://stoutebuurvrouw.xyz/a)
- label: spam
  from: "NOS Nieuws <redactie@dagflits.orvano.pro>"
  subject: "De Nederlandsche Bank klaagt presentator aan na uitzending"
  body: |
    Hij dacht dat de camera's al uit stonden.
    Kijkers van de talkshow wisten gisteravond niet wat ze hoorden toen de bekende miljonair zijn mond voorbij praatte. "Iedere Nederlander kan binnen vier maanden stoppen met werken," zei hij. "Het enige wat je nodig hebt is 250 euro en deze link." Enkele minuten later belde de bank naar de studio en werd het programma van de buis gehaald.
    Het gaat om Bitcoin Kompas AI, een handelsplatform dat volledig automatisch goedkoop inkoopt en duur verkoopt, ook terwijl u slaapt. Onze verslaggever nam de proef op de som en zag zijn inleg in acht dagen groeien tot € 6.412. Het geld stond binnen een uur op zijn rekening.
    Vrachtwagenchauffeur Henk (57) uit Emmen: "Ik heb mijn hypotheek afgelost en een camper gekocht."
    De grootbanken zijn doodsbang en willen dit maas in de wet zo snel mogelijk dichten. Registreren kan nog tot middernacht.
    [Lees het verwijderde interview](https://orvano.pro/nl)
- label: spam
  from: "PostNL <bezorging@plinzo.shop>"
  subject: "Uw pakket ligt bij de douane"
  body: |
    Er zijn € 2,15 inklaringskosten verschuldigd. Zonder betaling gaat de zending retour afzender.
    [Pakket vrijgeven](https://plinzo.shop/p)
- label: spam
  from: "Thuisbatterij Subsidie <info@m.saldeer-check.info>"
  subject: "Salderen stopt! Huiseigenaren in uw postcode opgelet"
  body: |
    Bekijk de webversie
    Energiemaatschappijen willen niet dat u dit weet. Heeft u zonnepanelen? Dan betaalt u straks honderden euro's terugleverboete. Slimme woningbezitters laten nu een thuisbatterij plaatsen zonder eigen inleg en verdienen tot € 1.900 per jaar op de onbalansmarkt. De subsidiepot is bijna leeg.
    [Doe de postcodecheck](https://saldeer-check.info/c)
    U ontvangt deze mail omdat u ooit heeft meegedaan aan een winactie van een van onze partners. Uitschrijven
- label: spam
  from: "ICS Cards <service@kartoteka-lux.pl>"
  subject: "Heridentificatie verplicht"
  body: |
    Geachte kaarthouder,
    Op grond van de Wwft zijn wij genoodzaakt u opnieuw te identificeren. Omdat u niet op eerdere verzoeken bent ingegaan is uw Card preventief in quarantaine geplaatst. Scan de QR-code of gebruik de knop om blokkade en een BKR-registratie te voorkomen. Wij vertrouwen erop u hiermee voldoende te hebben geinformeerd.
    [Identificeren](https://kartoteka-lux.pl/ics)
- label: spam
  from: "Slank Zonder Dieet <tips@buikvetweg.fun>"
  subject: "1 lepel voor het slapen en je buikvet smelt"
  body: |
    Diëtisten zijn verbijsterd! Moeder van drie uit Zwolle valt 19 kilo af in zes weken zonder te sporten. Deze keto gummies uit Dragons' Den zetten je vetverbranding dag en nacht aan. Geen hongergevoel, geen jojo-effect, 100% natuurlijk. Alleen vandaag 3 potjes halen, 1 betalen.
    [Claim mijn potje](https://buikvetweg.fun/k)
    Resultaten kunnen per persoon verschillen.
- label: spam
  from: "itsme <verificatie@be-id.wornex.cc>"
  subject: "Uw itsme-account werd geschorst"
  body: |
    Beste, gelieve uw gegevens te heractiveren met uw bankkaart en kaartlezer. Zoniet verliest u de toegang tot uw bank en eBox.
    [Heractiveer](https://wornex.cc/it)
- label: spam
  from: "Federale Politie <dienst.zeden.fedpol7@gmail.com>"
  subject: "DAGVAARDING dossier 2291/BE"
  attach: ["Oproeping.jpg"]
  body: |
    Ter attentie van u,
    Na een computerinbeslagname door cyberinfiltratie bent u het onderwerp van verschillende gerechtelijke procedures wegens zedenfeiten op internet. U wordt verzocht uw rechtvaardigingen per e-mail te sturen binnen een strikte termijn van 72 uur. Daarna zal de procureur des Konings een aanhoudingsbevel opstellen en wordt uw dossier aan de pers bezorgd.
    De Commissaris-generaal
- label: spam
  from: "Cloud Opslag <melding@r4.tuvelo.us>"
  subject: "We hebben je account geblokkeerd! Foto's worden verwijderd"
  body: |
    Je opslagruimte is vol en je betaalmethode is verlopen. Als je niets doet worden al je foto's, video's en documenten vannacht definitief gewist. Dit is onze laatste poging om je te bereiken.
    Abonnement: 250 GB
    Status: mislukt
    [Bewaar mijn bestanden](https://tuvelo.us/o)
    afmelden kan hier
- label: spam
  from: "Albert Heijn Bonus <actie@fermiq.click>"
  subject: "1 minuut gratis winkelen of € 500 tegoed?"
  body: |
    [Kies je prijs](https://fermiq.click/ah)
    Afbeelding niet zichtbaar? Klik hier.
- label: spam
  from: "Oranje Spins <bonus@gokpaleis.bet>"
  subject: "Gokken zonder Cruks + 250 gratis spins"
  body: |
    Geen limieten, geen ID-controle, wel razendsnel uitbetaald. Stort € 20 en speel met € 100 op de populairste gokkasten, live roulette en Plinko. Elke maandag 15% cashback op je verlies. Jouw welkomstbonus staat nog 6 uur klaar.
    [Speel nu](https://gokpaleis.bet/nl)
- label: spam
  from: "Anoniem <info@ceramicas-duero.pt>"
  subject: "Betaling van je account in afwachting"
  body: |
    Hallo viezerik,
    Ik ben een professionele hacker en heb je besturingssysteem met succes gekraakt. Al maanden houd ik je in de gaten. Je apparaat raakte besmet toen je een pornosite bezocht, en sindsdien kan ik je camera en microfoon aanzetten zonder dat het lampje brandt. Ook heb ik al je contacten en je chatgeschiedenis gedownload.
    Ik heb een filmpje gemaakt waarop te zien is hoe jij jezelf bevredigt. Stel je voor wat je familie, je baas en je buren daarvan zullen vinden. Eén druk op de knop is genoeg.
    Je kunt dit voorkomen door 1250 euro in bitcoins over te maken. Weet je niet hoe dat moet, zoek het dan op.
    Mijn portemonnee: bc1q00nietbestaand8x2voorbeeld
    Je hebt 48 uur. Zodra het geld binnen is vernietig ik de beelden en hoor je nooit meer van mij. Aangifte doen is zinloos, ik ben niet te traceren. En verander voortaan wat vaker je wachtwoorden.
- label: spam
  from: "Ziggo <facturatie@hotel-miramonti.it>"
  subject: "Incasso gestorneerd: afsluiting dreigt"
  body: |
    Beste abonnee, het is ons niet gelukt het maandbedrag af te schrijven. Werk uw rekeninggegevens bij om te voorkomen dat internet en tv morgen worden afgesloten. Heraansluiten kost € 45.
    [Gegevens bijwerken](https://s.id/0zgg)
- label: spam
  from: "ANWB Ledenactie <pech@korbina.lat>"
  subject: "Uw gratis noodpakket voor de auto"
  body: |
    Startkabels, veiligheidshamer en EHBO-set. Geef uw mening over de Wegenwacht en het is van u.
    [Ontvang beloning](https://korbina.lat/a)
- label: spam
  from: "Mevr. Johanna Verbeeck <admin@colegio-sanluis.edu.py>"
  reply_to: "j.verbeeck.gift@hotmail.com"
  subject: "Schenking voor u"
  body: |
    Goedendag geliefde, excuses voor deze manier van contact. Ik lijd aan een ongeneeslijke hersentumor en heb geen erfgenamen. Ik bezit een som van 1.850.000 euro die ik wil nalaten aan een eerlijk en godvrezend persoon om arme kinderen te helpen. Mijn hart heeft u gekozen. Neem contact op met mijn notaris voordat ik geopereerd word. Moge de Heer u zegenen.
- label: spam
  from: "Bram de Wit <bram@afsprakenmachine.nl>"
  subject: "Ruimte voor nieuwe klanten?"
  body: |
    Hoi,
    Ik kwam jullie website tegen en werd meteen enthousiast. Wij helpen mkb-ondernemers aan 10 tot 30 warme leads per maand, op basis van no cure no pay. Voor een vergelijkbaar bedrijf verdubbelden we de omzet in één kwartaal. Sta je open voor een vrijblijvend kennismakingsgesprek van een kwartiertje?
    Groet, Bram
    Liever geen mails meer? Reageer met "stop".
- label: spam
  from: "KVK Handelsregister <ubo@kvk-wijziging.help>"
  subject: "Uw onderneming wordt uitgeschreven"
  body: |
    Geachte ondernemer,
    Uw digitale sleutel is verlopen en uw UBO-opgave is onvolledig. Dit is een economisch delict waarop een boete tot € 21.750 staat. Vul binnen twee werkdagen het formulier in met uw zakelijke IBAN, geboortedatum en mobiele nummer. Een medewerker van uw bank belt u daarna ter controle.
    [Formulier openen](https://kvk-wijziging.help/u)
- label: spam
  from: "Erectiepillen NL <shop@hardenacht.ru>"
  subject: "Kamagra zonder recept, morgen in huis"
  body: |
    Urenlang presteren in bed. Discreet verpakt door de brievenbus, gratis proefstrip.
    http://hardenacht.ru
- label: spam
  from: "Zilveren Kruis <teruggave@zorg-retour.mivol.top>"
  subject: "U krijgt eigen risico terug"
  body: |
    Beste verzekerde, na herberekening heeft u recht op € 185,00 teveel betaalde zorgpremie. Om het bedrag te kunnen storten vragen wij u uw rekening te koppelen door € 0,01 over te maken. Na zondag vervalt uw aanspraak.
    [Teruggave ontvangen](https://mivol.top/zk)
- label: spam
  from: "Gewrichtsexpert <advies@soepelknie.rest>"
  subject: "Reumatoloog: stop met pijnstillers en doe dit"
  body: |
    Versleten knieën, stijve vingers, zeurende rug? Een vergeten middeltje van oma herstelt het kraakbeen in drie weken. De farmaceutische industrie probeert deze gel van de markt te halen. Truus (79) gooide haar rollator weg en fietst weer elke dag. Nu met 50% korting, betalen bij de postbode.
    [Lees haar verhaal](https://soepelknie.rest/g)
- label: spam
  from: "TransIP <verlenging@autoskola-vega.cz>"
  subject: "Domeinnaam in quarantaine"
  body: |
    Uw domein verloopt vandaag. Voldoe € 9,99 met creditcard of uw website en e-mail gaan offline.
    [Nu vernieuwen](https://autoskola-vega.cz/tip)
- label: spam
  from: "Rituals Cadeau <giftset@ozmella.bond>"
  subject: "Herinnering: je verwenpakket is nog niet opgeëist"
  body: |
    Lieve beautyliefhebber, wij zoeken testers! Ontvang de luxe Sakura cadeauset helemaal gratis en je mag hem houden. Vul alleen even in waar we hem naartoe mogen sturen. Door deelname ga je akkoord dat onze sponsors je telefonisch benaderen over energie en loterijen.
    [Ja, ik wil testen](https://ozmella.bond/r)
- label: spam
  from: "Lening Direct <akkoord@geldzonderbkr.biz>"
  subject: "Vandaag nog € 5.000 zonder BKR-toetsing"
  body: |
    Ook met uitkering of schulden. Geen papierwerk, iedereen goedgekeurd. Alleen eenmalige dossierkosten vooraf.
    [Aanvragen](https://geldzonderbkr.biz)
- label: spam
  from: "FOD Financiën <terugbetaling@myminfin.salbro.icu>"
  subject: "Terugbetaling personenbelasting € 438,72"
  body: |
    Geachte belastingplichtige,
    Na nazicht van uw aanslagbiljet blijkt dat u een tegoed heeft. Wij beschikken echter niet over een geldig rekeningnummer. Gelieve u aan te melden met uw kaartlezer en de responscode door te geven. De storting gebeurt binnen de drie werkdagen. Alvast bedankt voor uw medewerking.
    [Rekening bevestigen](https://salbro.icu/fod)
- label: spam
  from: "McAfee Beveiliging <alarm@zq.nortiva.biz>"
  subject: "Uw abonnement is vandaag verlopen ⚠"
  body: |
    Er zijn 5 virussen aangetroffen. Uw apparaten zijn niet meer beschermd tegen hackers. Verleng met 85% korting.
    [Bescherming activeren](https://nortiva.biz/m)
- label: spam
  from: "Kantoor Outlet <verkoop@zitsta-partij.eu>"
  subject: "Partij zit-sta bureaus uit faillissement"
  body: |
    Geachte heer, mevrouw,
    Wij hebben de hand weten te leggen op 220 elektrisch verstelbare bureaus en Arbo-bureaustoelen, nieuw in doos. Van € 599 voor € 179 excl. btw. Tevens archiefkasten, ledpanelen en magazijnstellingen. Gratis geleverd vanaf vier stuks. Op = op! Mail het gewenste aantal retour.
    Uw adres is afkomstig uit een openbaar bedrijvenbestand.
- label: spam
  from: "Bitvavo <support@wallet-controle.grevo.cc>"
  subject: "Opname van 0,41 BTC aangevraagd"
  body: |
    Was jij dit niet? Annuleer direct en verplaats je tegoed naar de kluiswallet die wij voor je hebben aangemaakt.
    [Opname annuleren](https://grevo.cc/bv)
- label: spam
  from: "Mini Airco <deal@koelbries.store>"
  subject: "Dit apparaatje verovert Nederland"
  body: |
    Koelt elke slaapkamer in 90 seconden, zonder slang en voor maar 3 cent per nacht. Bedacht door twee Delftse studenten die miljoenen van de aircofabrikanten weigerden. Al 80.000 keer verkocht en de voorraad slinkt snel. Niet verkrijgbaar in de winkel.
    ★★★★★ "Eindelijk slaap ik weer" - Gerrit
    [Bekijk beschikbaarheid](https://koelbries.store/a)
- label: spam
  from: "Videoland <account@muebles-ortega.mx>"
  subject: "Je lidmaatschap is opgeschort"
  body: |
    Hallo beste, we ondervinden problemen met je huidige factureringsinformatie. Voer je kaart opnieuw in om verder te kijken.
    [Herstart lidmaatschap](https://muebles-ortega.mx/vl)
- label: spam
  from: "Uitvaart Vergelijker <post@nb.zorgeloos-later.net>"
  subject: "Geboren tussen 1945 en 1975? Lees dit"
  body: |
    Advertorial
    Een begrafenis kost al snel € 10.000. Zadel uw nabestaanden daar niet mee op! Dankzij een nieuwe regeling bent u al verzekerd vanaf € 2,50 per maand, zonder medische keuring. Duizenden senioren gingen u voor. Klik op uw leeftijd en ontvang een VVV-bon bij uw offerte.
    [50-59](https://zorgeloos-later.net/5) [60-69](https://zorgeloos-later.net/6) [70+](https://zorgeloos-later.net/7)
    Deze mailing is verzonden door een affiliate en niet door de adverteerder.
- label: spam
  from: "Colruyt Xtra <winnaar@hebrano.quest>"
  subject: "Proficiat! Uw waardebon van 750 euro"
  body: |
    U bent de finalist van uw gemeente. Bevestig uw gsm-nummer om de winkelkar te winnen.
    [Deelnemen](https://hebrano.quest/c)
- label: spam
  from: "Barrister Kofi Mensah <chambers.kmensah@yahoo.com>"
  subject: "Erfenis van wijlen uw familielid"
  body: |
    Beste vriend,
    Ik ben advocaat van een overleden goudhandelaar, een onderdaan van uw land met dezelfde achternaam. Hij stierf zonder testament en liet 11,3 miljoen dollar achter bij een bank hier in Lomé. De bank zal het fonds confisqueren tenzij ik nabestaanden presenteer. Ik stel voor dat wij delen 50/50. Er is geen enkel risico, alle documenten regel ik. Stuur uw volledige naam, beroep en kopie paspoort en houd dit strikt vertrouwelijk.
- label: spam
  from: "KPN Webmail <helpdesk0417@mail.bg>"
  subject: "Uw mailbox is 98% vol"
  body: |
    U kunt geen berichten meer ontvangen. Valideer uw wachtwoord om gratis het quotum te verhogen.
    [KLIK HIER](https://kpn-postvak.wixsite.com/x0)
- label: spam
  from: "Kozijnen Actie <offerte@isolatie-voordeel.click>"
  subject: "Gezocht: woningen voor kunststof kozijnen"
  body: |
    Tocht, vocht en een torenhoge gasrekening? In uw provincie zoeken wij 50 voorbeeldwoningen voor triple glas, spouwmuurisolatie of een hybride warmtepomp. U profiteert van dubbele ISDE-subsidie en bespaart tot 60%. Binnen 1 minuut weet u of u in aanmerking komt, daarna bellen vier installateurs u op.
    [Check mijn woning](https://isolatie-voordeel.click/w)
- label: spam
  from: "Sexdate Melding <noreply@geilematch.cam>"
  subject: "(4) nieuwe privéberichten van rijpe vrouwen"
  body: |
    Wilma (52) woont op 3 km en wil vanavond nog langskomen. Geen creditcard nodig.
    [Open bericht](https://geilematch.cam/w)
- label: spam
  from: "bpost <levering@cartuno.mom>"
  subject: "Uw zending kon niet besteld worden"
  body: |
    De postbode trof niemand aan. Kies een nieuw levermoment en vereffen 1,45 euro via Bancontact.
    [Herplannen](https://cartuno.mom/bp)
- label: spam
  from: "Domein Registratie Bureau <melding@merkbescherming-dns.com>"
  subject: "Aanvraag door derde op uw bedrijfsnaam"
  body: |
    Geachte directie,
    Wij hebben van een buitenlandse partij een verzoek ontvangen om de .com- en .eu-variant van uw domeinnaam vast te leggen. Omdat u het eerste recht van registratie heeft zijn wij verplicht u te benaderen. Wij kunnen de aanvraag afwijzen en de naam voor tien jaar aan u koppelen voor € 29,95 per jaar, ineens te voldoen. Zonder akkoord binnen 24 uur gaat de naam naar de derde partij.
- label: spam
  from: "Vattenfall <compensatie@elnora.cyou>"
  subject: "Energietoeslag van € 190 niet uitgekeerd"
  body: |
    Uw jaarnota laat een tegoed zien. Selecteer uw bank en log in om de uitbetaling te bevestigen.
    [Naar uitbetaling](https://elnora.cyou/v)
- label: spam
  from: "Paragnost Amara <lot@engelenlicht.live>"
  subject: "Iemand denkt dag en nacht aan jou"
  body: |
    Lieve ziel, de kaarten lieten mij vanmorgen niet los. Er hangt een donkere wolk boven je financiën, maar bij de komende volle maan keert het tij. Ik zie een groot geldbedrag en een oude liefde die terugkomt. Vraag vandaag je gratis reading en geluksgetallen aan, deze kans komt pas over elf jaar weer.
    [Onthul mijn toekomst](https://engelenlicht.live/r)
- label: spam
  from: "Action Magazijn <box@truvando.homes>"
  subject: "Mysterybox voor € 2"
  body: |
    Niet afgehaalde pakketten moeten weg!
    [Pak de jouwe](https://truvando.homes/x)
- label: spam
  from: "ABN AMRO Fraudedesk <alert@vinos-altura.cl>"
  subject: "Verdachte inlogpoging, stel uw spaargeld veilig"
  body: |
    Geachte cliënt,
    Criminelen hebben geprobeerd € 2.450 van uw rekening af te boeken. Uit voorzorg hebben wij een veilige kluisrekening voor u geopend. Bevestig met uw e.dentifier dat uw saldo mag worden overgezet. Bespreek dit niet met het filiaal, het onderzoek loopt nog. Onze excuses voor het ongemak.
    [Saldo veiligstellen](https://vinos-altura.cl/abn)
- label: spam
  from: "Thuiswerk Team <hr@bijverdienen-nu.work>"
  subject: "Verdien € 200 per dag met video's liken"
  body: |
    Flexibele bijbaan, geen ervaring vereist, dagelijks uitbetaald in USDT. Stuur "JA" via WhatsApp naar onze recruiter.
- label: spam
  from: "Pensioendienst <mypension@vakantiegeld.ruvok.sbs>"
  subject: "Uw eenmalige premie staat klaar"
  body: |
    Beste burger, de federale regering kent u een koopkrachtpremie toe van 312,60 euro. Uw dossier is evenwel onvolledig. Vervolledig uw rijksregisternummer en kaartnummer ten laatste morgen, nadien kan er geen uitkering meer gebeuren.
    [Dossier vervolledigen](https://ruvok.sbs/mp)
- label: spam
  from: "IPTV Totaal <info@allezenders4k.to>"
  subject: "Eredivisie en F1 kijken voor € 4 per maand"
  body: |
    Zeg je dure tv-abonnement op. 30.000 zenders, films en series, zonder haperen. Vraag een gratis testlijn.
    https://allezenders4k.to
- label: spam
  from: "Staatsloterij Promotie <claims@euro-trekking.org>"
  reply_to: "claimagent.devos@europe.com"
  subject: "WINNENDE KENNISGEVING"
  body: |
    Uw e-mail ID heeft € 1.000.000,00 gewonnen in onze internationale computer stemming. Geen kaartjes werden verkocht. Om uw prijzengeld op te eisen contacteer onze fiduciaire agent met referentie NL/5521/09, uw adres, leeftijd en telefoon. Houd uw winst geheim om dubbele claims te voorkomen. Nogmaals gefeliciteerd van al ons personeel.
- label: spam
  from: "Gamma Klusactie <boor@wemsto.autos>"
  subject: "Makita accuboormachine – bevestiging nodig"
  body: |
    Je hebt (1) ongeopende beloning. Verloopt over 10 minuten.
    [Bevestig](https://wemsto.autos/g)
- label: spam
  from: "Sanne Kuiper <sanne@zakelijk-stroomcollectief.com>"
  subject: "Re: Re: uw zakelijke energiecontract"
  body: |
    Goedemiddag,
    Ik breng mijn vorige bericht nog even onder de aandacht. Bedrijven in uw straat betalen gemiddeld 38% te veel voor gas, stroom en pintransacties. Stuur mij uw laatste jaarafrekening, dan maak ik kosteloos een besparingsberekening. Bent u niet de juiste persoon, wie kan ik dan het beste benaderen?
    Met energieke groet,
    Sanne
- label: spam
  from: "DigiD <noreply@sklep-ogrodnik.pl>"
  subject: "Uw DigiD vervalt over 2 dagen"
  body: |
    Verleng nu om uw toeslagen niet kwijt te raken. Verificatie verloopt via uw bank.
    [Verlengen](https://sklep-ogrodnik.pl/dgd)
- label: spam
  from: "Natalia <natali.zon88@ukr.net>"
  subject: "ik zoek serieuze relatie"
  attach: ["foto_3.jpg"]
  body: |
    Hallo onbekende vriend! Mijn naam is Natalia, ik ben 36 jaar eenzaam meisje met goed hart. Ik hou van koken en wandelen in natuur. Mannen in mijn stad drinken veel, daarom ik besloot te zoeken liefde in Holland. Ik speel geen spelletjes. Als mijn foto jou bevalt schrijf mij, ik zal sturen meer. Ik wacht jouw brief met ongeduld, kusjes
- label: spam
  from: "Schimmelnagel Stop <zorg@nagelfris.beauty>"
  subject: "Kalknagels? Pedicures haten deze truc"
  body: |
    Dit laserpennetje doodt de schimmel in 7 minuten per dag. Vandaag halve prijs.
    [Bestel hier](https://nagelfris.beauty/l)
- label: spam
  from: "Flitsmeister Tol <e-tol@a24-betalen.top>"
  subject: "Onbetaalde tol Blankenburgverbinding"
  body: |
    Uw kenteken is geregistreerd zonder betaling. Voldoe vandaag € 1,51 om een boete van € 135 en een wielklem te voorkomen.
    [Tol voldoen](https://a24-betalen.top)

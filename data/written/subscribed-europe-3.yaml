# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "bol <nieuwsbrief@email.bol.com>"
  subject: "De Bulk 10-daagse is begonnen: tot 60% korting 💙"
  body: |
    Sla je slag, Marieke | [Bekijk online](https://www.bol.com/nb)
    Grote voorraad, kleine prijs. Stapel je voordeel op luiers, vaatwastabletten, scheermesjes en kattenbakvulling.
    Dagdeal: elektrische tandenborstel, adviesprijs 129,99, nu 49,99
    Wascapsules 120 stuks, meestal 44,95, nu 27,49
    Speciaal voor jou geselecteerd: airfryer XXL met dubbele mand
    [Bekijk alle deals](https://www.bol.com/deals)
    Gratis verzending vanaf 25,- | Bezorging dezelfde dag, 's avonds of in het weekend | Gratis retourneren | Extra voordeel met Select
    Prijzen en levertijden kunnen gewijzigd zijn sinds het versturen van deze mail. De actie geldt zolang de voorraad strekt en alleen op geselecteerde artikelen. Kortingen worden verrekend in je winkelwagentje en zijn niet inwisselbaar voor geld.
    Je ontvangt deze mail omdat je bent aangemeld voor onze aanbiedingen. Liever minder of helemaal geen mail? [Pas je voorkeuren aan of meld je af](https://www.bol.com/voorkeuren). bol.com b.v., Papendorpseweg 100, Utrecht
- label: ham
  from: "Albert Heijn <bonus@nieuwsbrief.ah.nl>"
  subject: "Hamsteren! 1+1 gratis op honderden producten"
  body: |
    Beste meneer De Wit,
    Je Bonus Box staat weer klaar. Activeer je 10 persoonlijke aanbiedingen en scan je Bonuskaart bij de kassa.
    Jong belegen kaas 2e halve prijs
    Hollandse aardbeien 400 gram 2.99
    Alle pindakaas en hagelslag 1+1 gratis
    [Naar mijn Bonus](https://www.ah.nl/bonus)
    Je hebt 3 volle boekjes koopzegels en 1.240 Air Miles. Spaar nu ook voor handdoeken!
    Geldig van maandag t/m zondag. Afmelden | Privacybeleid
- label: ham
  from: "Kruidvat <nieuwsbrief@mail.kruidvat.nl>"
  subject: "OP=OP!! 2+3 GRATIS 😱"
  body: |
    Deo, douchegel en mascara: alleen dit weekend stuntprijzen!
    [Shop nu](https://www.kruidvat.nl/acties)
    Je spaarsaldo: 486 punten. Steeds verrassend, altijd voordelig. Uitschrijven
- label: ham
  from: "Coolblue <nieuwsbrief@coolblue.nl>"
  subject: "Black Friday: deze wasmachine is nu € 150,- goedkoper"
  body: |
    Hoi Joost,
    Je keek laatst naar wasmachines. Goed nieuws, want onze keuze voor gezinnen is afgeprijsd: 9 kilo vulgewicht, energielabel A, automatisch doseren. Nu 599,- en je krijgt 50,- cashback via de fabrikant. We tillen hem gratis naar boven, sluiten hem aan en nemen je oude mee.
    [Bekijk de aanbieding](https://www.coolblue.nl/black-friday)
    Voor 23.59 uur besteld, morgen in huis.
    Wil je deze mails niet meer? Schrijf je uit.
- label: ham
  from: "HEMA <hema@nieuwsbrief.hema.nl>"
  subject: "hoera, je bent bijna jarig! gratis tompouce 🎂"
  body: |
    we trakteren, Fleur. je voucher staat klaar op je HEMA pas, 14 dagen geldig.
    [bekijk je cadeautje](https://www.hema.nl/pas)
    afmelden
- label: ham
  from: "Wehkamp <mail@nieuws.wehkamp.nl>"
  subject: "Wannahaves: laatste uren extra korting op de sale"
  body: |
    [Mail niet goed leesbaar?](https://www.wehkamp.nl/nb)
    dames | heren | kinderen | wonen | beauty
    Om middernacht is het echt voorbij. Scoor winterjassen, laarzen, lingerie en dekbedovertrekken van topmerken met 15% extra korting bovenop de afgeprijsde artikelen. Je favoriet in maat 40 is bijna uitverkocht!
    [Ik wil korting](https://www.wehkamp.nl/sale)
    Achteraf betalen mogelijk. Niet geldig i.c.m. andere kortingscodes of op eerder geplaatste bestellingen. Actievoorwaarden | Afmelden | Wehkamp, Zwolle
- label: ham
  from: "Kaashandel Van Rijn <winkel@kaasvanrijn.nl>"
  subject: "De eerste graskaas is binnen 🧀"
  body: |
    Beste kaasliefhebber,
    De koeien staan weer buiten en dat proef je. Deze week snijden we de eerste graskaas van boerderij De Hoeve aan: romig, zacht en maar een paar weken verkrijgbaar. Lezers van onze nieuwsbrief betalen geen € 16,95 maar € 13,50 per kilo, vers van het mes en vacuüm verpakt.
    [Bestel een stuk](https://kaasvanrijn.nl/graskaas)
    Vaderdag komt eraan! Ons borrelpakket met overjarige brokkelkaas, droge worst, mosterd en twee speciaalbiertjes bezorgen we door heel Nederland, met een handgeschreven kaartje erbij. Bestel uiterlijk woensdag, dan is het zeker op tijd.
    En heeft u uw stempelkaart al vol? Lever hem voor het eind van de maand in, dan maakt u kans op een fondueavond voor zes personen. De winnaar krijgt persoonlijk bericht.
    Tot ziens in de winkel of zaterdag op de markt,
    Kees en Anja
    Deze e-mail is verstuurd omdat u zich heeft ingeschreven. [Afmelden](https://kaasvanrijn.email-provider.eu/u)
- label: ham
  from: "Postcode Loterij <info@mail.postcodeloterij.nl>"
  subject: "Gefeliciteerd mevrouw Bakker, er is een prijs op uw postcode gevallen"
  body: |
    In de trekking van mei heeft u met uw lot een cadeaukaart van € 15 gewonnen! U hoeft niets te doen, wij sturen uw prijs binnen drie weken naar uw huisadres.
    [Bekijk de uitslag in Mijn Postcode Loterij](https://www.postcodeloterij.nl/uitslagen)
    Speelt u al mee voor de PostcodeKanjer? Met een extra lot verdubbelt u uw winst. Dankzij u steunen we 150 goede doelen.
    Deelnemersnummer 40118827. Speel bewust 18+. Afmelden
- label: ham
  from: "Rituals <news@mail.rituals.com>"
  subject: "Je bent iets moois vergeten"
  body: |
    Je geurstokjes en navulling wachten nog in je winkelmandje. Rond vandaag af en ontvang een geschenk.
    [Verder met bestellen](https://www.rituals.com/nl-nl/cart)
    Uitschrijven
- label: ham
  from: "GAMMA <nieuwsbrief@mail.gamma.nl>"
  subject: "25% korting op bijna alles met je Voordeelpas"
  body: |
    Klusweekend voor de boeg, Henk? Tweede Paasdag zijn we gewoon open!
    Muurverf en buitenbeits 40% korting
    Laminaat eiken van 17,99 voor 11,99 per m²
    Schuttingscherm geïmpregneerd 180 x 180 cm 34,99
    Hogedrukreiniger met terrasborstel 119,-
    [Bekijk de folder](https://www.gamma.nl/folder)
    Aanhanger nodig? Die leen je gratis.
    M.u.v. maatwerk, cadeaukaarten en lopende aanbiedingen. Druk- en zetfouten voorbehouden. Gegevens wijzigen | Afmelden
- label: ham
  from: "Colruyt Xtra <info@mail.mijnxtra.be>"
  subject: "Uw kortingen voor de komende twee weken"
  body: |
    Dag mevrouw Peeters,
    We selecteerden opnieuw promo's op uw maat. Toon gewoon uw Xtra aan de kassa, bonnen knippen hoeft niet.
    -30 % op witloof en gehakt uit onze beenhouwerij
    -25 % vanaf 2 bakken pils, leeggoed niet inbegrepen
    Diepvriesfrieten 2+1 gratis
    [Ontdek uw voordelen](https://www.mijnxtra.be/promo)
    Geen tijd? Reserveer via Collect&Go en haal uw boodschappen af. U kan ook betalen met maaltijdcheques. Ons vakmanschap drink je met verstand. Uitschrijven
- label: ham
  from: "VakantieVeilingen <nieuwsbrief@mail.vakantieveilingen.nl>"
  subject: "🔔 Bied mee vanaf € 1: sauna, pretpark of nachtje weg"
  body: |
    Sandra, jij bepaalt de prijs! Deze veilingen lopen bijna af:
    Dagentree wellness voor 2 personen
    Midweek in een bungalow op de Veluwe
    Driegangendiner bij jou in de buurt
    [Bied nu mee](https://www.vakantieveilingen.nl)
    Alleen vandaag: € 5 biedtegoed cadeau. Draai ook aan het rad en maak kans op een reischeque!
    Exclusief administratiekosten en toeristenbelasting. Je ontvangt deze mail dagelijks, liever wekelijks? Wijzig of meld je af.
- label: ham
  from: "Hunkemöller <members@news.hunkemoller.nl>"
  subject: "Members only: 3 slips voor € 20 💕"
  body: |
    [Webversie](https://www.hunkemoller.nl/nb)
    Sexy kant, zachte pyjama's, nieuwe badmode.
    [SHOP BH'S](https://www.hunkemoller.nl/bh) [SHOP SLIPS](https://www.hunkemoller.nl/slips)
    Je shoptegoed verloopt bijna. Afmelden
- label: ham
  from: "Kiyoh namens Fietsonderdelen Smit <noreply@kiyoh.com>"
  subject: "Welk cijfer geef je ons?"
  body: |
    Beste Ruud,
    Onlangs heb je een buitenband en remblokjes bij ons besteld. We zijn benieuwd of alles naar wens was! Wil je een korte beoordeling achterlaten? Daar help je ons en andere klanten enorm mee. Onder alle inzenders verloten we maandelijks een waardebon van vijftig euro.
    [Deel je ervaring](https://www.kiyoh.com/review/1044)
    Alvast bedankt!
    Team Smit
    Geen uitnodigingen meer ontvangen
- label: ham
  from: "Landal <nieuwsbrief@mail.landal.nl>"
  subject: "Last minute meivakantie: tot 35% voordeel 🌲"
  body: |
    Even helemaal weg, familie Jansen? Er zijn nog een paar vakantiehuizen vrij aan zee en in het bos. Kinderen vermaken zich in het subtropisch zwembad en de hond mag gewoon mee.
    Drenthe, 6 personen, weekend vanaf € 329
    Texel, 4 personen, midweek vanaf € 449
    [Zoek en boek](https://www.landal.nl/lastminute)
    Als trouwe gast krijg je € 25 extra korting met code WELKOMTERUG. Op basis van beschikbaarheid, inclusief eindschoonmaak, exclusief bedlinnen. Afmelden
- label: ham
  from: "Stoffenhuis Lapjeskat <info@lapjeskat-stoffen.nl>"
  subject: "Solden! Coupons aan halve prijs ✂️"
  body: |
    Dag naaisters en naaiers,
    De solden zijn gestart en onze rekken moeten leeg. Tricot, tetra en viscose aan -30%, alle coupons aan -50%. Wie drie meter koopt, krijgt er een bijpassend klosje garen bovenop. Haast je, want weg is weg!
    [Naar de webshop](https://lapjeskat-stoffen.nl/solden)
    Er zijn nog twee plaatsjes vrij voor de workshop overlocken.
    Lieve groetjes, Annelies
    Geknipte stof wordt niet geruild. Uitschrijven kan hier.
- label: ham
  from: "Domino's <deals@mail.dominos.nl>"
  subject: "2e pizza GRATIS 🍕"
  body: |
    Geen zin om te koken? Gebruik vanavond code 55120 bij bezorgen of afhalen.
    [Bestel direct](https://www.dominos.nl)
    Bij deelnemende vestigingen. Afmelden
- label: ham
  from: "123inkt.nl <nieuwsbrief@123inkt.nl>"
  subject: "Gratis doos stroopwafels bij uw bestelling"
  body: |
    Geachte heer Vermeulen,
    Zijn uw cartridges bijna leeg? Met ons huismerk bespaart u tot 55% op uw afdrukkosten, met 100% garantie. Deze week ontvangt u bij besteding vanaf € 40 bovendien een lekkere attentie. Ook scherp geprijsd: batterijen, ordners, etiketten en schoolspullen.
    [Bekijk de weekaanbiedingen](https://www.123inkt.nl/actie)
    Laagsteprijsgarantie. Thuiswinkel Waarborg. Maximaal één cadeau per klant.
    Wilt u de nieuwsbrief niet meer ontvangen, klik dan hier.
- label: ham
  from: "Pets Place <nieuws@mail.petsplace.nl>"
  subject: "Dierendag! Verwen Max met 20% korting 🐶"
  body: |
    Kauwbotten, manden, krabpalen en vlooiendruppels in de aanbieding. Stuur je leukste foto in en win een jaar gratis brokken!
    [Doe mee](https://www.petsplace.nl/dierendag)
    Uitschrijven
- label: ham
  from: "Gall & Gall <nieuwsbrief@mail.gall.nl>"
  subject: "Je punten vervallen op 31 december"
  body: |
    Beste Arjen,
    Je hebt nog 640 punten op je kaart staan. Zonde om te laten verlopen! Wissel ze in voor korting op bubbels voor oud en nieuw. Prosecco per doos van zes nu € 39,99, alle single malts tweede fles halve prijs.
    [Punten verzilveren](https://www.gall.nl/kaart)
    Bestel online en haal binnen een uur op in je slijterij.
    Geen 18, geen alcohol. Afmelden voor deze nieuwsbrief
- label: ham
  from: "Boekhandel De Uil <nieuws@boekhandeldeuil.nl>"
  subject: "Boekenweek: geschenk cadeau en signeersessie"
  body: |
    Lieve lezers,
    Zaterdag begint de Boekenweek. Bij besteding van € 17,50 aan Nederlandstalige boeken krijgt u het geschenk van ons cadeau. Op zolder start tegelijk de jaarlijkse opruiming, met romans, kookboeken en prentenboeken vanaf drie euro. Donderdagavond ontvangen we een debutant uit eigen stad, kaarten kosten een tientje inclusief drankje.
    [Reserveer een plek](https://boekhandeldeuil.nl/agenda)
    Binnen de ring bezorgen we gratis op de fiets.
    Afmelden | Doorsturen naar een vriend
- label: ham
  from: "Transavia <news@email.transavia.com>"
  subject: "Zon in zicht ☀️ enkeltjes vanaf € 39"
  body: |
    Alicante, Faro of Kreta? De zomertickets zijn nu te boek! Wees er snel bij.
    [Pak je voordeel](https://www.transavia.com/nl)
    Exclusief ruimbagage. Uitschrijven
- label: ham
  from: "Beter Bed <nieuwsbrief@mail.beterbed.nl>"
  subject: "BTW-vrije dagen, speciaal verlengd voor jou"
  body: |
    Wegens succes verlengd t/m koopzondag! Profiteer van flinke korting op elektrisch verstelbare boxsprings, pocketveringmatrassen en donzen dekbedden. Kom proefliggen en ontvang gratis slaapadvies én twee hoofdkussens t.w.v. € 119.
    [Claim je voucher](https://www.beterbed.nl/actie)
    120 nachten omruilgarantie. Gratis bezorgd en gemonteerd.
    De korting bedraagt 17,36% van de verkoopprijs. Vraag naar de voorwaarden in de winkel. Deze mail is verzonden aan klanten die zich hebben ingeschreven. Afmelden
- label: ham
  from: "Zaadhandel Groeneveld <post@groeneveldzaden.nl>"
  subject: "Weer op voorraad: pootaardappelen"
  body: |
    Je vroeg om een seintje: Frieslander 1 kg is weer leverbaar. We hebben een beperkte partij.
    [Direct bestellen](https://groeneveldzaden.nl/poot)
- label: ham
  from: "Ziggo <info@e.ziggo.nl>"
  subject: "Een extraatje omdat je al 5 jaar klant bent"
  body: |
    Beste mevrouw Smeets,
    Dat vieren we graag! Kies een cadeau: drie maanden gratis films en series of een wifi-versterker. Als klant maak je deze maand ook kans op twee concertkaarten met een overnachting. Vertel ons wie jij meeneemt en wie weet sta je straks vooraan.
    [Kies je cadeau](https://www.ziggo.nl/priority)
    Het proefabonnement stopt vanzelf, je zit nergens aan vast.
    Klantnummer 20441187 | Mailvoorkeuren | Afmelden
- label: ham
  from: "PostNL <notificatie@edm.postnl.nl>"
  subject: "We staan vandaag tussen 14:10 en 16:40 voor de deur"
  body: |
    Je pakket van Wehkamp is onderweg. Niet thuis? Dan proberen we de buren.
    [Volg je pakket](https://jouw.postnl.nl/track)
    3SWEHK0044118
- label: ham
  from: "MijnOverheid <noreply@mijn.overheid.nl>"
  subject: "Bericht van de Belastingdienst in uw Berichtenbox"
  body: |
    Geachte T. van den Broek,
    Er staat een nieuw bericht voor u klaar met als onderwerp: Voorlopige aanslag inkomstenbelasting 2025. Mogelijk moet u naar aanleiding hiervan actie ondernemen. Lees het daarom op tijd. Log met uw DigiD in op MijnOverheid of gebruik de app.
    Uit veiligheidsoverwegingen staat er geen link in deze e-mail. Wij vragen nooit om uw gebruikersnaam of wachtwoord.
    Dit is een automatisch gegenereerd bericht, u kunt hier niet op reageren.
- label: ham
  from: "Zilveren Kruis <noreply@mail.zilverenkruis.nl>"
  subject: "Uw nieuwe polis en premie voor volgend jaar"
  body: |
    Beste mevrouw El Amrani,
    Uw zorgpolis staat klaar. Vanaf 1 januari betaalt u € 171,45 per maand voor de basisverzekering en uw aanvullende tandartsverzekering samen. De premie stijgt doordat lonen in de zorg omhooggaan en medicijnen duurder worden. Het verplicht eigen risico blijft € 385.
    Wat verandert er voor u? De vergoeding voor fysiotherapie gaat van twaalf naar negen behandelingen. Voor orthodontie geldt voortaan een wachttijd van een jaar. Controleer ook of uw ziekenhuis een contract met ons heeft, anders betaalt u mogelijk een deel zelf.
    Bent u tevreden? Dan hoeft u niets te doen, uw verzekering loopt gewoon door. Wijzigen of opzeggen kan tot en met 31 december.
    [Bekijk uw polis](https://www.zilverenkruis.nl/mijn)
    Lukt betalen even niet? Neem contact met ons op, dan zoeken we samen een oplossing. Misschien heeft u recht op zorgtoeslag.
    Hartelijke groet,
    Zilveren Kruis
- label: ham
  from: "Rabobank <noreply@rabobank.nl>"
  subject: "Je nieuwe betaalpas is onderweg"
  body: |
    Beste heer Kuipers,
    Je huidige pas verloopt eind oktober. Binnen vijf werkdagen ontvang je een nieuwe op je woonadres. Je pincode en rekeningnummer blijven hetzelfde. De pas is actief zodra je er één keer mee betaalt met je pincode. Knip je oude pas daarna door de chip en gooi hem weg. Stuur hem nooit op, ook niet als iemand daar namens de bank om vraagt.
    Met vriendelijke groet,
    Rabobank
- label: ham
  from: "TransIP <support@transip.nl>"
  subject: "Automatische incasso mislukt voor factuur F0000.2405.0011"
  body: |
    Beste Wouter,
    De incasso van € 21,77 voor de verlenging van je domeinnaam wouterbouwt.nl is door je bank gestorneerd. Je kunt het openstaande bedrag met iDEAL voldoen in je [controlepaneel](https://www.transip.nl/cp). Doe dit binnen veertien dagen om te voorkomen dat we je diensten tijdelijk moeten blokkeren. Heb je inmiddels betaald? Dan kun je deze herinnering als niet verzonden beschouwen.
    Groet, TransIP
- label: ham
  from: "NS Klantenservice <info@email.ns.nl>"
  subject: "Vergeten uit te checken?"
  body: |
    Op 6 maart misten we je check-uit. Geef je eindstation door in [Mijn NS](https://www.ns.nl/mijnns), dan storten we het verschil terug.
- label: ham
  from: "Vattenfall <klantenservice@vattenfall.nl>"
  subject: "Uw termijnbedrag lijkt te laag"
  body: |
    Beste heer Hoekstra,
    Uit de standen van uw slimme meter blijkt dat u deze winter meer gas verbruikt dan verwacht. Als u niets aanpast, moet u op de jaarafrekening ongeveer € 240 bijbetalen. Wij adviseren het maandbedrag te verhogen van € 145 naar € 175. De teruglevering van uw zonnepanelen is hierin al meegerekend.
    [Termijnbedrag aanpassen](https://www.vattenfall.nl/mijn)
    Met vriendelijke groet,
    Vattenfall Klantenservice
- label: ham
  from: "Marktplaats <noreply@marktplaats.nl>"
  subject: "Je verificatiecode"
  body: |
    Je code is 771 204. Probeerde je niet zelf in te loggen? Wijzig dan direct je wachtwoord.
- label: ham
  from: "Telenet <aanrekening@telenet.be>"
  subject: "Je aanrekening van april staat klaar"
  body: |
    Dag Bart,
    Deze maand betaal je € 94,12. Dat is wat meer dan gewoonlijk, omdat je buiten je bundel belde vanuit Zwitserland. Je hebt een domiciliëring, dus het bedrag gaat rond 22 april vanzelf van je zichtrekening. De details vind je in [MyTelenet](https://www.telenet.be/mytelenet).
    Vragen? Onze medewerkers helpen je graag verder.
    Telenet bv, Liersesteenweg 4, Mechelen
- label: ham
  from: "Lampenloods <service@lampenloods.nl>"
  subject: "Vertraging van bestelling 204418"
  body: |
    Beste mevrouw Dekker,
    Helaas heeft onze leverancier laten weten dat de hanglamp met rookglas pas in week 42 binnenkomt. Onze excuses voor het ongemak. De dimmer en de lichtbronnen hebben we vandaag alvast verzonden, de nalevering is uiteraard kosteloos. Wilt u liever niet wachten, beantwoord dan deze mail. We annuleren het artikel en u heeft het aankoopbedrag binnen drie werkdagen terug.
    Met vriendelijke groet,
    Demi, klantenservice
- label: ham
  from: "Tandartspraktijk Oost <agenda@tandartsoost.nl>"
  subject: "Herinnering afspraak"
  body: |
    Dinsdag om 10.20 uur verwachten wij u bij de mondhygiënist. Afspraken die niet 24 uur vooraf zijn afgezegd, brengen wij in rekening.
- label: ham
  from: "KLM <noreply@klm.com>"
  subject: "Uw vlucht naar Oslo is omgeboekt"
  body: |
    Geachte mevrouw Visser,
    Door de verwachte storm op Schiphol is uw vlucht van donderdagochtend geannuleerd. Wij hebben een stoel voor u gereserveerd op de vlucht van 17.05 uur. Uw ingecheckte bagage gaat automatisch mee. Komt dit niet uit, dan kunt u kosteloos een andere datum kiezen of uw geld terugvragen via [Mijn Reis](https://www.klm.nl/trip). Boekingscode: W8RT2L.
    Onze welgemeende excuses. Lees hier meer over uw rechten als passagier.
- label: ham
  from: "Picnic <bonnetje@picnic.nl>"
  subject: "Je bonnetje"
  body: |
    Bedankt, Lotte! Totaal € 63,18, statiegeld retour € 2,40. De avocado's waren op, die betaal je natuurlijk niet.
- label: ham
  from: "Gemeente Deventer <noreply@deventer.nl>"
  subject: "Uw aanvraag parkeervergunning is toegekend"
  attach: ["Besluit_Z24-00881.pdf"]
  body: |
    Geachte heer Mulder,
    Uw bewonersvergunning voor zone B gaat in op 1 juli en is gekoppeld aan het opgegeven kenteken. U hoeft niets achter de voorruit te leggen. Voor de leges ontvangt u apart een nota. Bent u het niet eens met dit besluit, dan kunt u binnen zes weken bezwaar maken bij het college van burgemeester en wethouders.
    Team Vergunningen
- label: ham
  from: "Tikkie <noreply@tikkie.me>"
  subject: "Sanne heeft betaald"
  body: |
    € 23,50 voor "Etentje vrijdag" staat morgen op je rekening. 3 van de 5 hebben nu betaald.
- label: ham
  from: "Centraal Beheer <schade@centraalbeheer.nl>"
  subject: "We hebben uw ruitschade ontvangen"
  body: |
    Beste mevrouw Post,
    Vervelend dat er een barst in uw voorruit zit. U bent hiervoor verzekerd en het heeft geen gevolgen voor uw schadevrije jaren of no-claimkorting. Een aangesloten hersteller belt u binnen één werkdag voor een afspraak. Bij vervanging betaalt u alleen het eigen risico van € 75, de rest regelen wij rechtstreeks. Uw dossiernummer is 24-118802.
    Met vriendelijke groet,
    Afdeling Schade
- label: ham
  from: "Juf Esther <e.koster@obsdevlinder.nl>"
  subject: "Schoolreisje groep 5 en studiedag"
  body: |
    Beste ouders en verzorgers,
    Volgende week vrijdag is het zover, dan gaan we op schoolreisje! De bus vertrekt om kwart voor negen, dus graag op tijd op het plein. Geef uw kind een lunchpakketje, drinken en droge kleren mee. Een beetje snoep mag, zakgeld en telefoons blijven thuis. Heeft uw kind last van wagenziekte, laat het me dan even weten.
    We zijn rond vier uur terug. Kinderen die naar de bso gaan, worden daar door mij gebracht.
    Verder zijn we deze week begonnen met de tafels van zeven en acht. Het helpt echt als u thuis elke dag vijf minuutjes oefent. De intekenlijst voor de tienminutengesprekken staat vanaf maandag open, de rapporten gaan de week ervoor mee.
    Denkt u nog aan de studiedag op woensdag? Alle kinderen zijn dan vrij.
    Met vriendelijke groet,
    Esther Koster
    Leerkracht groep 5 (ma, di, vr)
- label: ham
  from: "Daan <daanvermeer@hotmail.com>"
  subject: "mis je"
  body: |
    Hoi lieverd, het is zo stil in huis zonder jou. Ik sta zondag op Schiphol. Hou van je, dikke kus xxx
- label: ham
  from: "Loodgietersbedrijf Bos <info@loodgieterbos.nl>"
  subject: "RE: lekkage dakgoot"
  attach: ["offerte 2024-118.pdf"]
  body: |
    Goedemiddag mevrouw Willems,
    Ik ben vanmorgen even op de ladder geweest. Het zink is op twee naden gescheurd en het boeideel eronder begint te rotten. Solderen kan nog wel maar dan sta ik er volgend jaar weer. In de bijlage de prijs voor vervangen, incl. steiger en afvoeren. Bij akkoord kan ik het na de bouwvak inplannen.
    Mvg, Gerrit Bos
- label: ham
  from: "Pieter Claes <pieter@claes-it.be>"
  subject: "Re: [linux-nl] back-up met rsync slaat verborgen mappen over"
  body: |
    Op 14-02-2024 om 20:31 schreef Hans:
    > Ik kopieer mijn thuismap naar de NAS, maar alles wat met een punt
    > begint ontbreekt. Zie ik een optie over het hoofd?

    Dat ligt niet aan rsync maar aan het sterretje, de shell neemt die bestanden niet mee. Laat het weg en eindig het bronpad op een schuine streep. Probeer eerst met -n, zeker als je ook --delete gebruikt.

    Groeten, Pieter
    --
    Afmelden of archief: https://lists.linux-nl.org
- label: ham
  from: "Hockeyclub De Kievit <barcommissie@hcdekievit.nl>"
  subject: "Bardienst zaterdag"
  body: |
    Hoi Mark, je staat ingeroosterd van 12 tot 15 uur. Kun je niet, ruil dan zelf even. Sleutel ligt bij Ingrid.
- label: ham
  from: "Ilse de Graaf <i.degraaf@merwede-advies.nl>"
  subject: "Notulen en actiepunten teamoverleg"
  attach: ["Notulen 12 sept.docx"]
  body: |
    Dag allemaal,
    Bijgaand het verslag van vanochtend. Rachid stemt de planning af met de opdrachtgever, ik pas de begroting aan en Noor zoekt een locatie voor de heidag. Willen jullie je uren uiterlijk vrijdag schrijven? Anders kan de facturatie niet de deur uit. Opmerkingen op het concept hoor ik graag voor dinsdag.
    Groet,
    Ilse
    Projectleider | werkdagen ma t/m do
    De informatie in dit bericht is uitsluitend bestemd voor de geadresseerde.
- label: ham
  from: "Lien <lien.maes@telenet.be>"
  subject: "Voor als ge wakker wordt"
  body: |
    Dag schatje,
    Ik weet dat ge zenuwachtig zijt voor uw sollicitatie, maar ge gaat dat keigoed doen. Ik ben zo fier op u. Uw hemd hangt gestreken aan de deur en er liggen koffiekoeken op tafel. Belt ge mij direct erna? Wat het ook wordt, vanavond gaan we frietjes halen en kruip ik lekker dicht tegen u aan.
    Ik zie u graag,
    Lien
- label: ham
  from: "Joke Brouwer <jokebrouwer@ziggo.nl>"
  subject: "[vogelwerkgroep] Welke roofvogel was dit?"
  body: |
    Beste mensen,
    Gisteren zag ik boven de polder een slanke bruine roofvogel met een opvallend witte stuit, laag schommelend over het riet. Kan dat in november een vrouwtje blauwe kiekendief zijn? Mijn foto is helaas bewogen. En weet iemand of de wintertelling zondag doorgaat als het mist?
    Groetjes, Joke
    --
    Je ontvangt dit bericht omdat je lid bent van de groep Vogelwerkgroep.
- label: ham
  from: "Mam <ria.hendriks@kpnmail.nl>"
  subject: "oppassen"
  body: |
    Donderdag is prima hoor, pap haalt de meiden wel van zwemles. Blijven jullie eten? Ik maak stamppot. Liefs mam
- label: ham
  from: "Jumbo <extras@mail.jumbo.com>"
  subject: "Kras en win: elke dag een prijs 💛"
  body: |
    Hallo Petra, je digitale kraskaart ligt klaar! Maak kans op een minuut gratis winkelen, een elektrische fiets of 500 extra punten. Met je huidige saldo van 1.150 punten haal je trouwens al een appeltaart of een kaartje voor de dierentuin.
    [Kras nu](https://www.jumbo.com/extras)
    Deelname is gratis, één keer per dag per account. Over de uitslag kan niet worden gecorrespondeerd. Kansspelbelasting nemen wij voor onze rekening. Afmelden
- label: ham
  from: "Action <nieuwsbrief@mail.action.com>"
  subject: "Weekactie: kleine prijzen, grote glimlach"
  body: |
    Opbergbox 2,49. Kerstverlichting 4,95. Fleeceplaid 3,99. Vuilniszakken 0,88.
    [Alle weekacties](https://www.action.com/nl-nl/weekactie)
    Assortiment verschilt per winkel. Afmelden
- label: ham
  from: "Holland & Barrett <nieuws@mail.hollandandbarrett.nl>"
  subject: "Boost je weerstand: 2e product voor 1 cent"
  body: |
    Moe van de donkere dagen, Karin? Mix en match vitamines, magnesium, visolie, collageen en eiwitpoeder. Ook noten, manukahoning en kruidenthee doen mee! Als lid krijg je vandaag dubbele punten.
    [Vul je voorraad aan](https://www.hollandandbarrett.nl/actie)
    Vitamine C ondersteunt het immuunsysteem. Een voedingssupplement is geen vervanging van een gevarieerde voeding en gezonde leefstijl. Je betaalt het duurste artikel. Lees voor gebruik de verpakking.
    Privacy | Uitschrijven
- label: ham
  from: "Sieraden van Saar <hallo@vansaar.nl>"
  subject: "Sorry, we zijn bijna uitverkocht 🙊"
  body: |
    Hi lieve Eva,
    Wauw, wat gingen jullie hard op de nieuwe collectie! Van de gouden oorringetjes met parel heb ik er nog maar elf. Omdat jij op de VIP-lijst staat, krijg je tot vanavond 22.00 uur 15% korting met SAAR15. Alles is waterproof, nikkelvrij en past door de brievenbus. Natuurlijk pak ik het feestelijk voor je in.
    [Yes, die wil ik](https://vansaar.nl/nieuw)
    Liefs, Saar
    Geen mailtjes meer? Uitschrijven
- label: ham
  from: "Bever <nieuwsbrief@mail.bever.nl>"
  subject: "Kampeerweken: tot 40% op tenten en slaapmatten"
  body: |
    [Online bekijken](https://www.bever.nl/nb)
    Klaar voor buiten?
    [Tenten](https://www.bever.nl/t) [Rugzakken](https://www.bever.nl/r) [Regenkleding](https://www.bever.nl/k)
    Winkels | Klantenservice | Afmelden
- label: ham
  from: "Greetz <mail@nieuws.greetz.nl>"
  subject: "Niet vergeten: oma Riet is over 3 dagen jarig"
  body: |
    Uit jouw kalender: tijd voor een kaartje! Maak het persoonlijk met een eigen foto en tekst, en doe er een ballon, boeket of doosje bonbons bij. Met code JARIG20 krijg je twintig procent korting op het cadeau. Voor 22.00 uur besteld is morgen op de mat.
    [Verras haar](https://www.greetz.nl/verjaardag)
    Exclusief postzegel en verzendkosten. Eenmalig te gebruiken. Herinneringen beheren | Afmelden
- label: ham
  from: "Van Dam Gereedschappen <actie@vandam-tools.nl>"
  subject: "MAGAZIJNOPRUIMING - Makita en DeWalt voor bodemprijzen"
  body: |
    Beste vakman,
    Wij gaan verhuizen naar een groter pand en wat weg is hoeven we niet te sjouwen! Daarom deze week showmodellen, retourpartijen en restanten ver onder de inkoopprijs.
    Accu combiset 18V met 3 accu's in koffer € 349,-
    Invalzaag met geleiderail € 299,-
    Kruislijnlaser groen € 89,-
    Werkschoenen S3, diverse maten € 35,-
    Spaanplaatschroeven torx, 10 dozen halen 7 betalen
    [BEKIJK DE HELE LIJST](https://vandam-tools.nl/opruiming)
    Bij aankoop van een machine ontvangt u een gratis bitset, en na registratie drie jaar fabrieksgarantie. Vrijdag staat vanaf zes uur de koffie klaar en tussen de middag is er een broodje bal. Zakelijke klanten kopen zoals altijd op rekening.
    Alle genoemde prijzen zijn exclusief btw en onder voorbehoud van typefouten. Op al onze leveringen zijn de algemene voorwaarden van toepassing, gedeponeerd bij de Kamer van Koophandel.
    U ontvangt deze mailing omdat u een klantenpas heeft. [Uitschrijven](https://vandam-tools.nl/uit)
- label: ham
  from: "Specsavers <info@mail.specsavers.nl>"
  subject: "Uw tweede bril krijgt u van ons"
  body: |
    Beste heer Lammers, uw laatste oogmeting is alweer twee jaar geleden. Maak deze maand een afspraak en kies bij een complete bril vanaf € 89 een gratis tweede bril of zonnebril op sterkte. Multifocale glazen zijn nu extra voordelig. Wist u dat uw zorgverzekeraar mogelijk meebetaalt? Wij declareren het direct voor u.
    [Plan uw oogmeting](https://www.specsavers.nl/afspraak)
    Ook voor een vrijblijvende hoortest bent u welkom. Afmelden
- label: ham
  from: "Torfs <nieuws@mail.torfs.be>"
  subject: "Terug naar school: € 10 waardebon voor jou"
  body: |
    Nieuwe boekentas, turnpantoffels of stoere sneakers? Je getrouwheidsbon is nog geldig tot 15 september.
    [Shop de collectie](https://www.torfs.be/school)
    Niet cumuleerbaar. Uitschrijven
- label: ham
  from: "Pathé <nieuwsbrief@mail.pathe.nl>"
  subject: "We missen je! Popcorn van ons 🍿"
  body: |
    Kom deze maand naar de film en krijg een medium popcorn cadeau. Voorverkoop gestart!
    [Koop kaarten](https://www.pathe.nl)
    Afmelden
- label: ham
  from: "iBOOD <dagdeal@mail.ibood.com>"
  subject: "-68% Philips soundbar | -55% Tefal pannenset | -72% poloshirts"
  body: |
    Goedemorgen koopjesjager! Dit zijn de dagaanbiedingen, 24 uur geldig of tot ze uitverkocht zijn.
    Draadloze steelstofzuiger, refurbished, adviesprijs € 399, vandaag € 149,95
    Set van 2 verstelbare tuinstoelen € 79,95
    Slimme deurbel met camera € 44,95
    12 paar bamboe sokken € 14,95
    [Die wil ik!](https://www.ibood.com/nl)
    Morgen start de Hunt, zet je wekker. Prijzen exclusief verzendkosten. Je staat ingeschreven voor de dagelijkse alert. Afmelden
- label: ham
  from: "Bakkerij Het Stoepje Twello <bestel@bakkerijtwello.nl>"
  subject: "Oliebollen bestellen = niet in de rij"
  body: |
    Tien halen, acht betalen! Ook appelbeignets en kerststol met spijs. Bestel vóór 29 december.
    [Naar de bestellijst](https://bakkerijtwello.nl/oudjaar)
    Afmelden nieuwsbrief
- label: ham
  from: "Omoda <news@mail.omoda.nl>"
  subject: "Private sale: jij mag als eerste naar binnen"
  body: |
    Ssst, Danique. De uitverkoop begint pas maandag, maar jij shopt nu al met 30% korting op geselecteerde enkellaarsjes, loafers, blazers en tassen. Log in met je account om de prijzen te zien. Twijfel je over de maat? Ruilen kan in al onze winkels.
    [Geef mij toegang](https://www.omoda.nl/private-sale)
    Nodig een vriendin uit en ontvang allebei een tientje shoptegoed.
    Volg ons op Instagram en TikTok. Voorkeuren wijzigen | Afmelden
- label: ham
  from: "ANWB Webwinkel <nieuwsbrief@mail.anwb.nl>"
  subject: "Ledenvoordeel: fietsendrager nu € 100 goedkoper"
  body: |
    Beste meneer Scholten,
    Gaat u met de auto of caravan op pad? Als lid profiteert u van scherpe prijzen op dakkoffers, koelboxen en wandelschoenen. Vergeet ook uw milieusticker en tolvignet niet, die heeft u binnen drie werkdagen in huis. Het noodpakket met gevarendriehoek, verbanddoos en veiligheidshesjes kost tijdelijk € 19,99.
    [Bekijk uw ledenaanbiedingen](https://www.anwb.nl/webwinkel)
    Lidmaatschapsnummer eindigt op 418. ANWB, Den Haag. Afmelden
- label: ham
  from: "Simyo <service@simyo.nl>"
  subject: "Je hebt 80% van je databundel verbruikt"
  body: |
    Nog 2 GB over tot de 14e. Daarna stopt je internet, tenzij je in de app een extra bundel koopt.
- label: ham
  from: "Pensioenfonds Zorg en Welzijn <noreply@pfzw.nl>"
  subject: "Uw pensioenoverzicht staat klaar"
  body: |
    Beste mevrouw Van Leeuwen,
    In uw jaarlijkse overzicht ziet u hoeveel pensioen u tot nu toe heeft opgebouwd, wat u kunt verwachten op uw AOW-leeftijd en wat uw partner en kinderen krijgen als u overlijdt. Bent u gaan samenwonen of minder gaan werken? Controleer dan of uw gegevens nog kloppen. U vindt het document onder Mijn post nadat u bent ingelogd met DigiD.
    Met vriendelijke groet,
    Klantenservice PFZW
- label: ham
  from: "Camping De Duinpan <receptie@campingduinpan.nl>"
  subject: "Restbetaling reservering 24-0877"
  body: |
    Beste familie Otten,
    Over zes weken verwelkomen we jullie op comfortplaats 42. Volgens onze administratie staat de tweede termijn van € 386,50 nog open. Willen jullie die voor 1 juni overmaken onder vermelding van het reserveringsnummer? Aankomst kan vanaf 13.00 uur, de slagboom werkt op kentekenherkenning. Neem een blauwe stekker mee voor de stroom.
    [Mijn reservering](https://campingduinpan.nl/mijn)
    Zonnige groet, team receptie
- label: ham
  from: "Vinted <no-reply@vinted.nl>"
  subject: "Je artikel is verkocht!"
  attach: ["verzendlabel.pdf"]
  body: |
    Spijkerjasje maat 128 is verkocht voor € 8,00. Verstuur het binnen vijf werkdagen met bijgevoegd label.
- label: ham
  from: "Microsoft-accountteam <account-security-noreply@accountprotection.microsoft.com>"
  subject: "Ongebruikelijke aanmeldingsactiviteit"
  body: |
    Er is iets ongebruikelijks gedetecteerd bij een recente aanmelding bij het account ro**@outlook.com.
    Land/regio: Portugal
    Platform: Android
    Browser: Chrome
    Ga naar de pagina met recente activiteiten om ons te laten weten of u dit was. Zo niet, dan helpen we u uw account te beveiligen. Als u het wel was, vertrouwen we vergelijkbare activiteiten voortaan.
    [Recente activiteit controleren](https://account.live.com/activity)
- label: ham
  from: "Woningstichting De Sleutel <reparatie@wsdesleutel.nl>"
  subject: "Onderhoud cv-ketel op 9 oktober"
  body: |
    Geachte huurder, de monteur komt tussen 8.00 en 12.00 uur. Wilt u de ruimte rond de ketel vrijmaken? Er zijn geen kosten aan verbonden.
- label: ham
  from: "KBC <info@kbc.be>"
  subject: "Uw fiscaal attest woonkrediet is beschikbaar"
  body: |
    Geachte heer Wouters,
    Het attest van uw hypothecaire lening en dat van uw pensioensparen vindt u vanaf vandaag bij uw documenten in KBC Mobile. U hebt ze nodig voor uw belastingaangifte. De bedragen werden ook doorgegeven aan de FOD Financiën en zijn normaal vooraf ingevuld in Tax-on-web. Kijkt u ze toch even na?
    Geef nooit de codes van uw kaartlezer door, ook niet aan de telefoon.
    Uw KBC-kantoor Lier
- label: ham
  from: "Apotheek De Linde <noreply@apotheekdelinde.nl>"
  subject: "Uw herhaalmedicatie ligt klaar"
  body: |
    U kunt uw medicijnen dag en nacht uit de afhaalkluis halen met code 40912. De code blijft vier dagen geldig.
- label: ham
  from: "Administratiekantoor Veenstra <facturen@veenstra-adm.nl>"
  subject: "Factuur 2025-0142"
  attach: ["2025-0142.pdf", "2025-0142.xml"]
  body: |
    Beste Tim,
    In de bijlage vind je onze factuur voor het opstellen van de jaarrekening en de btw-aangifte over het vierde kwartaal. Het totaalbedrag is € 665,50 inclusief btw, de betalingstermijn is veertien dagen. Je kunt het UBL-bestand direct in je boekhoudpakket inlezen. Mocht je vragen hebben over de specificatie, bel dan gerust.
    [Factuur online bekijken](https://moneybird.com/f/8812)
    Met vriendelijke groet,
    Sjoukje Veenstra
- label: ham
  from: "DHL eCommerce <noreply@dhlecommerce.nl>"
  subject: "Je pakket ligt bij het ServicePoint"
  body: |
    Haal het uiterlijk maandag op bij Primera, Dorpsstraat 12. Neem je legitimatiebewijs mee.
    [Openingstijden](https://my.dhlecommerce.nl)
- label: ham
  from: "Brabant Water <meterstand@brabantwater.nl>"
  subject: "Herinnering: geef uw meterstand door"
  body: |
    Beste mevrouw Van Gils,
    Wij hebben de stand van uw watermeter nog niet ontvangen. Wilt u die vóór 18 november doorgeven? Het gaat alleen om de zwarte cijfers voor de komma. De meter zit meestal in de meterkast of onder het luik bij de voordeur. Horen wij niets, dan schatten we uw verbruik en kan de jaarnota afwijken.
    [Stand doorgeven](https://www.brabantwater.nl/meterstand)
    Klantnummer 7710442
- label: ham
  from: "CJIB <noreply@cjib.nl>"
  subject: "Bevestiging van uw aanvraag betalingsregeling"
  body: |
    Wij hebben uw verzoek om in termijnen te betalen ontvangen. U krijgt binnen twee weken per post antwoord.
- label: ham
  from: "Fairphone Support <support@fairphone.com>"
  subject: "[Ticket 881204] Je reparatie is afgerond"
  body: |
    Hallo Maaike,
    Onze technicus heeft de oplaadpoort vervangen en het toestel getest. Dit valt onder de garantie, dus je betaalt niets. Houd er rekening mee dat de telefoon is teruggezet naar de fabrieksinstellingen. Hij gaat vanmiddag met de koerier mee, de track-en-tracecode volgt apart. Als het probleem terugkomt, kun je op dit bericht reageren om het ticket te heropenen.
    Groeten, Yannick
- label: ham
  from: "VvE Parkzicht <bestuur@vveparkzicht.nl>"
  subject: "Lift, schilderwerk en servicekosten"
  body: |
    Beste buren,
    Even een update na de ledenvergadering. De lift is dinsdag opnieuw blijven hangen. Volgens de monteur is de besturing aan vervanging toe en zijn onderdelen nauwelijks nog te krijgen. We hebben drie offertes opgevraagd en leggen die in januari aan jullie voor. Het reservefonds is toereikend, maar dan schuift het schilderwerk van de balkons wel een jaar op.
    Zoals besloten gaat de maandelijkse bijdrage met twaalf euro omhoog. Wie zelf overmaakt, moet dat dus even aanpassen.
    Dan nog een verzoek: er staan weer fietsen en een kinderwagen in het trappenhuis. Dat mag niet van de brandweer. In de berging is plek, want de weesfietsen zijn opgehaald.
    Tot slot wordt mevrouw Aalbers van nummer 14 volgende week negentig. Bij mij ligt een kaart waar iedereen zijn naam op kan zetten.
    Namens het bestuur,
    Frans Teunissen, secretaris
- label: ham
  from: "Bram Oosting <bram@studio-oosting.nl>"
  subject: "Re: proefdruk"
  body: |
    Ziet er goed uit! Alleen het logo mag iets groter. Daarna kan hij naar de drukker.

    > Kun je er vandaag nog naar kijken?
- label: ham
  from: "Femke <femke.dijk@gmail.com>"
  subject: "Zomaar, omdat ik verliefd op je ben"
  body: |
    Lief,
    Ik zit in de trein en moet steeds glimlachen om gisteravond. De man tegenover me denkt vast dat ik gek ben. Ik had nooit gedacht dat samenwonen zo fijn zou zijn, zelfs tussen de verhuisdozen en zonder gordijnen. Dank je wel dat je me vasthield toen het even te veel werd. Ik verlang nu al naar vanavond. Neem jij wijn mee?
    Duizend kusjes van je meisje
- label: ham
  from: "Wim Aarts <w.aarts@xs4all.nl>"
  subject: "Re: [zeilers] Diesel slaat af na tien minuten"
  body: |
    Ha Rob,

    > Filters zijn nieuw, ontlucht heb ik ook al twee keer.
    > Na een kwartiertje wachten start hij gewoon weer.

    Klinkt als een verstopte tankontluchting. Vaar eens een stukje met de vuldop los, dan weet je het meteen. Bij mij zat er een spinnennest in het slangetje. Anders zou ik het zeefje in de aanzuigbuis nakijken op bacteriegroei. Laat je de lijst weten wat het was?

    Behouden vaart,
    Wim
    s/y Zilvermeeuw, Enkhuizen
- label: ham
  from: "Mentor 3H <j.verbeek@lyceumdebrug.nl>"
  subject: "Profielkeuze Thijs"
  body: |
    Geachte heer en mevrouw Kramer,
    In de rapportvergadering hebben we Thijs besproken. Hij staat er goed voor, alleen wiskunde blijft met een 5,2 achter. Omdat hij graag Natuur en Techniek wil kiezen, adviseert de vakdocent bijles tot aan de toetsweek. Hij mag het proefwerk dat hij door ziekte miste donderdag inhalen. Schikt het u om volgende week samen met de decaan even te overleggen?
    Met vriendelijke groet,
    Jeroen Verbeek
- label: ham
  from: "Buurman Ali <ali.kaya74@gmail.com>"
  subject: "Schutting"
  body: |
    Hoi Peter, twee palen zijn omgewaaid. Zullen we de kosten delen en het zaterdag samen doen? Ik heb nog beton.
- label: ham
  from: "Scouts Sint-Joris <leiding@scoutssintjoris.be>"
  subject: "Kamp welpen: laatste info"
  attach: ["medische_fiche.pdf"]
  body: |
    Beste ouders,
    Nog tien keer slapen! We verzamelen op 21 juli om 9 uur aan het station, in perfect uniform. De valiezen mogen de avond voordien al naar het lokaal. Gelieve alles te naamtekenen en de kids-ID met twee klevertjes van de mutualiteit aan Akela te bezorgen. Wie de medische fiche nog niet invulde, doet dat best deze week. Briefjes sturen mag, graag zelfs.
    Stevige linker,
    De leiding
- label: ham
  from: "Nadia Bouali <n.bouali@zorggroep-ijssel.nl>"
  subject: "Dienst ruilen?"
  body: |
    Hoi Carla, zou jij mijn nachtdienst van de 18e willen overnemen? Dan pak ik jouw weekend. Planning vindt het goed.
- label: ham
  from: "Hovenier Ter Horst <jan@terhorsttuinen.nl>"
  subject: "Beplantingsplan achtertuin"
  attach: ["schets_v2.pdf"]
  body: |
    Dag Marjan en Theo,
    Hierbij de aangepaste schets. Het terras is een meter opgeschoven zodat jullie avondzon hebben, en de coniferen heb ik vervangen door een beukenhaag. De oude klinkers kunnen we hergebruiken voor het pad, dat scheelt zo'n zeshonderd euro. Voor het kappen van de berk is geen vergunning nodig, heb ik nagevraagd. Kijk er rustig naar, dan bel ik na het weekend.
    Groene groet, Jan
- label: ham
  from: "Marloes Evers <marloes@taalenteken.nl>"
  subject: "[vertalers] Term gezocht: 'retention money'"
  body: |
    Collega's,
    In een aannemingscontract kom ik dit tegen voor het deel van de aanneemsom dat pas na de onderhoudstermijn wordt uitbetaald. Is 'inhouding' gangbaar of bestaat er een betere vakterm? De tekst is voor een Vlaamse klant, deadline morgenmiddag. In de gebruikelijke woordenboeken en het lijstarchief vond ik niets bruikbaars.
    Bij voorbaat dank,
    Marloes
    --
    Beëdigd vertaler Engels-Nederlands
- label: ham
  from: "Sjoerd <sjoerd.w@live.nl>"
  subject: "Ze is er!!"
  attach: ["IMG_4410.jpg"]
  body: |
    Vannacht om 03.12 geboren: Noor, 3420 gram. Moeder en dochter maken het goed. Kraambezoek graag even appen!
- label: ham
  from: "Tante Els <elsvanloon@planet.nl>"
  subject: "Lootjes Sinterklaas"
  body: |
    Lieve allemaal,
    We vieren het dit jaar op zaterdag bij ons, want op de vijfde moet Koen werken. Budget is twintig euro, met gedicht, surprise hoeft niet. Zetten jullie je verlanglijstje deze week op de mail? Ik zorg voor erwtensoep en banketstaaf. Opa komt ook, dus iemand moet hem even ophalen en de rollator past niet in mijn autootje.
    Dikke zoen, Els
- label: ham
  from: "Hugo Meijer <h.meijer@delta-infra.nl>"
  subject: "FW: Contractverlenging en verlofuren"
  body: |
    Hoi Samira,
    Goed nieuws, de directie is akkoord met je vaste aanstelling per 1 maart, inclusief de periodiek waar we het in je functioneringsgesprek over hadden. Personeelszaken stuurt het addendum ter ondertekening. Je resterende vakantiedagen mag je meenemen. Van harte gefeliciteerd, dik verdiend!
    Hugo

    -----Oorspronkelijk bericht-----
    Van: HR
    Verzonden: maandag 15 januari 2024 09:12
    Graag voor vrijdag uitsluitsel over de aflopende contracten in je team.
- label: ham
  from: "Intratuin <nieuwsbrief@mail.intratuin.nl>"
  subject: "Gratis kamerplant bij je volgende bezoek 🪴"
  body: |
    Laat deze barcode scannen bij besteding vanaf € 15. Potgrond nu 3 zakken voor € 10.
    [Bekijk je coupon](https://www.intratuin.nl/coupon)
    Afmelden
- label: ham
  from: "Lucardi <nieuwsbrief@mail.lucardi.nl>"
  subject: "Jouw mysterykorting: 10, 20 of 50%? 🎁"
  body: |
    Spannend, Kim! Klik op het cadeautje en ontdek hoeveel korting jij krijgt op horloges, naamkettingen en zilveren armbanden. Eén gelukkige klant wint haar hele bestelling terug. Je unieke code is alleen vandaag geldig, dus wacht niet te lang.
    [Onthul mijn korting](https://www.lucardi.nl/mystery)
    Gegraveerde artikelen kunnen niet retour. Voeg ons toe aan je adresboek om niets te missen. Je bent member sinds 2021. Afmelden
- label: ham
  from: "Hardloopwinkel Runnersplek <info@runnersplek.nl>"
  subject: "Al 800 km op je schoenen? Inruilactie!"
  body: |
    Hoi Niels,
    Een jaar geleden kocht je bij ons je hardloopschoenen. Grote kans dat de demping nu op is. Lever je oude paar in en krijg twintig euro inruilkorting op de nieuwe modellen van Asics, Brooks en Hoka. De loopanalyse is gratis. Onder alle deelnemers verloten we twee startbewijzen voor de halve marathon.
    [Reserveer een tijdslot](https://runnersplek.nl/afspraak)
    Sportieve groet!
    Uitschrijven voor deze lijst
- label: ham
  from: "Prénatal <nieuwsbrief@mail.prenatal.nl>"
  subject: "Week 32: is je vluchtkoffer al gepakt?"
  body: |
    Rompertjes, hydrofiele doeken en kruiken: nu 15% korting op je hele babyuitzet.
    [Naar de checklist](https://www.prenatal.nl/uitzet)
    Mails stopzetten
- label: ham
  from: "Albelli <mail@nieuws.albelli.nl>"
  subject: "Nog 6 uur ⏳ tot 45% stapelkorting"
  body: |
    Staan je vakantiefoto's nog op je telefoon? Maak er een fotoboek, canvas of kalender van. Nu kopen, later maken!
    [Begin meteen](https://www.albelli.nl)
    Afmelden
- label: ham
  from: "Koffiebranderij Zwart <club@branderijzwart.nl>"
  subject: "Nog één stap: bevestig je inschrijving"
  body: |
    Leuk dat je onze nieuwsbrief wilt! Na bevestiging sturen we je welkomstkorting.
    [Ja, schrijf me in](https://branderijzwart.us4.list-manage.com/confirm)
- label: ham
  from: "Feyenoord Fanshop <fanshop@mail.feyenoord.nl>"
  subject: "Het nieuwe uitshirt is er – gratis bedrukking"
  body: |
    Beste Dennis, als seizoenkaarthouder bestel je het nieuwe tenue een dag eerder dan de rest, met tien procent korting en de naam en het rugnummer van je favoriete speler cadeau. De trainingscollectie van vorig seizoen gaat eruit voor de helft van de prijs, net als sjaals, mutsen en dekbedhoezen.
    [Bestel als eerste](https://fanshop.feyenoord.nl)
    Door de drukte kan de levertijd oplopen. Voorkeuren | Afmelden
- label: ham
  from: "Thuisbezorgd.nl <info@update.thuisbezorgd.nl>"
  subject: "Hoe smaakte het bij Toko Mas?"
  body: |
    Geef het eten en de bezorging sterren. Nog één stempel en je kaart is vol!
    [Beoordeel je bestelling](https://www.thuisbezorgd.nl/review)

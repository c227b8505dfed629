# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: newsletter
  from: "Kruidvat <nieuwsbrief@mail.kruidvat.nl>"
  subject: "1+1 GRATIS op heel veel topmerken! 🎉"
  body: |
    [Bekijk de online versie](https://mail.kruidvat.nl/v/11)
    Folder | Verzorging | Baby | Gezondheid
    OP = OP, DUS WEES ER SNEL BIJ!
    Hoi Sanne, je hebt 412 punten op je kaart. Deze week scoor je:
    Alle Nivea 1+1 gratis
    Oral-B opzetborstels, 8 stuks, van 34,99 voor 19,99
    Pampers maandbox 39,99
    Gratis thuisbezorgd met code VOORDEEL
    [Shop de deals](https://www.kruidvat.nl/acties)
    Acties zijn geldig t/m zondag 15 maart, zolang de voorraad strekt. Je betaalt het duurste product. Druk- en zetfouten voorbehouden.
    Je ontvangt deze mail omdat je je hebt aangemeld voor de nieuwsbrief. [Afmelden](https://mail.kruidvat.nl/u/11) | Privacyverklaring
    Kruidvat Retail B.V., Nijborg 17, Renswoude
- label: ham
  kind: receipt
  from: "Coolblue <info@noreply.coolblue.nl>"
  subject: "Gelukt! Je bestelling 68120443 komt morgen"
  body: |
    BEDANKT VOOR JE BESTELLING, WOUTER.
    We hebben je betaling ontvangen en rennen nu naar het magazijn.
    Bosch wasmachine Serie 6: € 649,00
    Aansluiten en oud apparaat meenemen: gratis
    Totaal inclusief btw: € 649,00, betaald met iDEAL
    Morgenochtend hoor je hoe laat we voor de deur staan.
    [Bekijk je bestelling](https://www.coolblue.nl/mijn-coolblue-account)
    Toch niet blij? Je hebt 30 dagen bedenktijd en retourneren is gratis. Je factuur is ook je garantiebewijs en staat in je account.
    [Klantenservice](https://www.coolblue.nl/klantenservice) | Winkels | Algemene voorwaarden | [Privacy](https://www.coolblue.nl/privacy)
    Coolblue B.V., Weena 664, 3012 CN Rotterdam. Alles voor een glimlach.
- label: ham
  kind: newsletter
  from: "Duinhuisjes Texel <post@duinhuisjestexel.nl>"
  subject: "Laatste kans: herfstweekend met 30% korting"
  body: |
    [Mail niet goed leesbaar?](https://duinhuisjes.email-provider.eu/web/h1)
    Huisjes | Last minutes | Eilandtips
    EVEN LEKKER UITWAAIEN!
    Beste familie De Boer, er zijn nog zeven huisjes vrij in november. Als vaste gast hoort u het als eerste.
    Jutter, 4 personen, van € 385 voor € 269
    Vuurtoren met sauna, 6 personen, € 419
    De hond mag gratis mee met code WAAIEN
    [Boek nu](https://duinhuisjes.email-provider.eu/link/h2)
    Boek uiterlijk zondag. Prijzen zijn inclusief eindschoonmaak en exclusief toeristenbelasting. Niet geldig op bestaande reserveringen.
    Duinhuisjes Texel VOF, Ruijslaan 52, De Koog. Wij gaan zorgvuldig om met uw gegevens. [Uitschrijven](https://duinhuisjes.email-provider.eu/unsubscribe/h3)
- label: ham
  kind: invoice
  from: "Telenet <factuur@telenet.be>"
  subject: "Je aanrekening van oktober staat klaar"
  body: |
    MyTelenet | Klantenservice
    Dag Lotte Peeters,
    JE AANREKENING: € 87,45
    Klantnummer 120448193
    Internet en mobiel € 82,00, verbruik buiten abonnement € 5,45
    Je betaalt via domiciliëring, dus je hoeft niets te doen. Het bedrag gaat rond 24 oktober van je rekening.
    [Bekijk de details](https://www.telenet.be/mytelenet)
    Verrassingen vermijden? Stel in de app een limiet in voor je gsm-verbruik.
    Twijfel je of een bericht echt van ons komt? Lees onze [tips tegen phishing](https://www.telenet.be/phishing). We vragen nooit naar je pincode. Op deze automatische mail kan je niet antwoorden.
    Telenet BV, Liersesteenweg 4, 2800 Mechelen | [Privacybeleid](https://www.telenet.be/privacy)
- label: ham
  kind: newsletter
  from: "Natuurmonumenten <nieuws@e.natuurmonumenten.nl>"
  subject: "Nog 3 dagen: help de grutto en ontvang een cadeau"
  body: |
    [Lees online](https://m7.mailplus.nl/nm/g1)
    Natuurgebieden | Routes | Webshop
    GEEF DE GRUTTO EEN THUIS
    Beste meneer Visser, we kunnen twaalf hectare weiland in Eemland aankopen. Dankzij leden zoals u is al 82% van het bedrag binnen. Helpt u met het laatste stuk?
    Voor € 15 beschermt u drie vierkante meter
    Vanaf € 35 krijgt u onze vogelgids cadeau
    [JA, IK DONEER](https://m7.mailplus.nl/nm/g2)
    Ledenvoordeel: 20% korting op nestkasten met code LENTE.
    Wij zijn een ANBI, uw gift kan aftrekbaar zijn. Vereniging Natuurmonumenten, Stationsplein 1, Amersfoort. Privacy | Voorkeuren wijzigen | [Afmelden](https://m7.mailplus.nl/nm/g3)
- label: ham
  kind: newsletter
  from: "Albert Heijn <bonus@email.ah.nl>"
  subject: "Fleur, je Bonus Box staat klaar: activeer nu"
  body: |
    [Webversie](https://email.ah.nl/v/b4)
    Producten | Bonus | Allerhande
    HAMSTEREN! HEEL VEEL 2E GRATIS
    Speciaal voor jou uitgezocht:
    Douwe Egberts Aroma Rood, 500 gram, 6,99
    Robijn wasmiddel 2+3 gratis
    Blauwe bessen, 300 gram, van 3,99 voor 2,49
    [Activeer mijn aanbiedingen](https://www.ah.nl/bonusbox)
    Vergeet je volle spaarkaart niet: dit is de laatste week om je pannen op te halen!
    Geldig van maandag 12 t/m zondag 18 januari met je Bonuskaart. Niet bij AH to go. Prijswijzigingen voorbehouden.
    We stemmen deze mail af op je aankopen, zoals beschreven in ons privacybeleid. Liever niet meer ontvangen? [Meld je af](https://email.ah.nl/u/b4).
    Albert Heijn B.V., Provincialeweg 11, Zaandam
- label: ham
  kind: newsletter
  from: "Wehkamp <nieuws@e.wehkamp.nl>"
  subject: "Alleen vandaag nog: tot 60% korting + 10% extra"
  body: |
    [Bekijk in je browser](https://e.wehkamp.nl/v/wd)
    Dames | Heren | Kinderen | Wonen | Sale
    WANNAHAVE DAYS: DE ALLERLAATSTE UREN
    Hi Marloes, twijfel je nog? Om middernacht is het echt voorbij.
    Gebreid vest van 59,99 voor 29,99
    Leren enkellaarzen van 129,95 voor 69,00
    Dekbedovertrek van flanel 24,95
    Jouw extra kortingscode: WANNA10
    [Shop nu](https://www.wehkamp.nl/sale)
    Voor 23.00 uur besteld, morgen in huis | 30 dagen bedenktijd | Achteraf betalen
    De code is eenmalig geldig op geselecteerde artikelen en niet te combineren met andere acties. De van-prijs is de laagste prijs van de afgelopen dertig dagen.
    Wehkamp B.V., Zwolle. Voeg ons toe aan je adresboek. Privacy en cookies | [Uitschrijven](https://e.wehkamp.nl/u/wd)
- label: ham
  kind: security
  from: "Rabobank <noreply@rabobank.nl>"
  subject: "Uw daglimiet is gewijzigd"
  body: |
    Beste mevrouw Jansen,
    UW NIEUWE LIMIET GAAT OVER VIER UUR IN
    Op 9 april om 11.20 uur heeft u in de Rabo App de daglimiet van uw rekening eindigend op 482 verhoogd naar € 7.500. Voor uw veiligheid geldt een wachttijd.
    Heeft u dit niet zelf gedaan, of vroeg iemand u dit te doen? Bel ons dan direct via de app. Wij vragen u nooit om geld over te boeken naar een veilige rekening of om uw pas op te sturen.
    Met vriendelijke groet, Rabobank
    [Veilig bankieren](https://www.rabobank.nl/veiligbankieren) | [Contact](https://www.rabobank.nl/contact) | [Privacy](https://www.rabobank.nl/privacy)
    Dit bericht is automatisch verzonden. Coöperatieve Rabobank U.A., Croeselaan 18, Utrecht
- label: ham
  kind: newsletter
  from: "Kaashuis Van Leeuwen <winkel@kaashuisvanleeuwen.nl>"
  subject: "De eerste graskaas is binnen! 🧀"
  body: |
    [Bekijk deze e-mail online](https://mailchi.mp/kaashuis/gras)
    Boerenkaas | Buitenlands | Borrelpakketten
    ROMIG, ZACHT EN MAAR EVEN VERKRIJGBAAR
    Beste Henk, de koeien staan weer buiten en dat proef je. We snijden alles vers van het mes.
    Graskaas, per kilo, van € 16,95 voor € 12,95
    Oude brokkel, 500 gram, € 10,50
    Borrelplank voor zes € 29,95
    GRATIS kaasschaaf vanaf € 40 met de code WEIDE
    [Bestel direct](https://kaashuis.us8.list-manage.com/track/click?u=2d&id=5)
    Vacuüm verpakt en gekoeld bezorgd in Nederland en België. De actie loopt tot en met 14 juni, op is op.
    Kaashuis Van Leeuwen, Markt 31, Woerden. Je hebt je ingeschreven via onze webwinkel. Privacybeleid | [Afmelden](https://kaashuis.us8.list-manage.com/unsubscribe?u=2d)
- label: ham
  kind: booking
  from: "Transavia <booking@transavia.com>"
  subject: "Je boeking naar Valencia is bevestigd (RK82LD)"
  body: |
    Mijn Transavia | Bestemmingen | Service
    JE GAAT OP REIS, DAAN!
    Bedankt voor je boeking. Controleer of je naam overeenkomt met je paspoort.
    Heen: 23 april, Rotterdam 07:05, Valencia 09:30
    Terug: 27 april, Valencia 10:10, Rotterdam 12:45
    Totaal betaald: € 187,00 inclusief belastingen en toeslagen
    [Bekijk je boeking](https://www.transavia.com/mijn-transavia)
    Eén kleine tas onder de stoel is inbegrepen. Ruimbagage boek je online bij vanaf € 31. Inchecken kan vanaf dertig uur voor vertrek.
    Op deze boeking zijn onze [vervoersvoorwaarden](https://www.transavia.com/voorwaarden) van toepassing. Je kunt niet op deze e-mail reageren.
    Transavia Airlines C.V., Piet Guilonardweg 15, Schiphol | [Privacy](https://www.transavia.com/privacy)
- label: ham
  kind: newsletter
  from: "KPN <aanbod@nieuws.kpn.com>"
  subject: "Verleng nu en kies je cadeau t.w.v. € 249"
  body: |
    [Online versie](https://nieuws.kpn.com/v/vl)
    Internet | Mobiel | TV | MijnKPN
    OMDAT JE AL VIJF JAAR KLANT BENT
    Beste meneer Bakker, je mag je abonnement verlengen. Doe je dat vóór 1 maart, dan kies je zelf je voordeel:
    Een Samsung-tablet cadeau
    Of zes maanden glasvezel voor € 35 per maand
    Met Combivoordeel krijg je bovendien dubbele data en € 5 korting op een streamingdienst.
    [Bekijk mijn aanbod](https://www.kpn.com/verlengen)
    Geldig bij een contract van twee jaar. Na de actieperiode betaal je het normale tarief. Prijzen kunnen jaarlijks worden aangepast aan de inflatie.
    KPN B.V., Wilhelminakade 123, Rotterdam. Privacy | [Geen aanbiedingen meer ontvangen](https://nieuws.kpn.com/u/vl)
- label: ham
  kind: verification
  from: "Marktplaats <noreply@marktplaats.nl>"
  subject: "Je inlogcode is 771 940"
  body: |
    Hallo Joris,
    BEN JIJ DIT?
    Je probeert in te loggen op een apparaat dat we nog niet kennen: Chrome op een Mac, in de buurt van Nijmegen. Vul deze code in om verder te gaan:
    771 940
    De code is een kwartier geldig. Deel hem met niemand, ook niet met een koper of verkoper.
    Was jij dit niet? [Wijzig dan je wachtwoord](https://www.marktplaats.nl/account/wachtwoord) en controleer je advertenties.
    Groeten, het team van Marktplaats
    Dit is een servicebericht over je account, daarom kun je je er niet voor afmelden.
    [Veilig handelen](https://www.marktplaats.nl/veilig) | [Privacyverklaring](https://www.marktplaats.nl/privacy)
    Marktplaats B.V., Wibautstraat 224, Amsterdam
- label: ham
  kind: newsletter
  from: "Apotheek De Linde <promo@apotheekdelinde.be>"
  subject: "Solden: tot -50% op je favoriete verzorging"
  body: |
    [Lees de webversie](https://return.flexmail.eu/v/dl1)
    Gelaat | Vitaminen | Mama en baby | Promo's
    PROFITEER NOG TOT 31 JULI
    Dag Annelies, is je reisapotheek al in orde? Wij zetten alvast onze toppers in de kijker.
    Zonnemelk SPF 50, 250 ml, € 16,45 in plaats van € 27,50
    Muggenspray € 8,90
    Magnesium, 90 tabletten, € 17,95
    Extra 5% met de code ZOMER
    [Ontdek de promo's](https://return.flexmail.eu/c/dl2)
    Gratis levering vanaf € 49 of afhalen in onze automaat. Kortingen gelden niet op geneesmiddelen. Een voedingssupplement vervangt geen gevarieerde voeding.
    Apotheek De Linde BV, titularis Els Maes, Kerkstraat 14, 9200 Dendermonde. Privacy | [Uitschrijven](https://return.flexmail.eu/u/dl3)
- label: ham
  kind: invoice
  from: "Vitens <noreply@vitens.nl>"
  subject: "Uw jaarafrekening voor drinkwater staat klaar"
  body: |
    Klantnummer 30418822
    Beste heer El Idrissi,
    U BETAALT € 18,64 BIJ
    Bedankt voor het doorgeven van uw meterstand. U gebruikte het afgelopen jaar 112 m³ water, iets meer dan het jaar ervoor.
    Totale kosten: € 258,64
    Al betaald: € 240,00
    Wij schrijven het verschil rond 28 mei automatisch af. Uw nieuwe termijnbedrag is € 22 per maand.
    [Naar Mijn Vitens](https://www.vitens.nl/mijn-vitens)
    Lukt betalen even niet? Samen vinden we een [oplossing](https://www.vitens.nl/betalen).
    De informatie in dit bericht is uitsluitend bestemd voor de geadresseerde. Aan deze e-mail kunnen geen rechten worden ontleend.
    Vitens N.V., Oude Veerweg 1, Zwolle | [Privacy](https://www.vitens.nl/privacy)
- label: ham
  kind: newsletter
  from: "Air Miles <info@mail.airmiles.nl>"
  subject: "Dagje uit voor de helft van je Miles 🎢"
  body: |
    [Bekijk online](https://mail.airmiles.nl/v/du)
    Sparen | Inwisselen | Mijn account
    Je saldo: 4.905 Miles
    DE MEIVAKANTIE WORDT EEN FEESTJE
    Beste Ingrid, wissel je Miles in voordat ze verlopen. Deze week extra voordelig:
    Dierenpark Amersfoort: 500 Miles + € 17,50
    Twee bioscoopkaartjes: 1.900 Miles
    Saunadag voor twee: 750 Miles + € 24,95
    [Wissel nu in](https://www.airmiles.nl/uitjes)
    Bij elke bestelling maak je bovendien kans op een weekendje weg!
    Maximaal zes tickets per spaarder, zolang de voorraad strekt. E-tickets kunnen niet worden geruild. Lees de actievoorwaarden.
    Loyalty Management Netherlands B.V., Hoofddorp. Je ontvangt deze mail als deelnemer. Privacy | [Afmelden](https://mail.airmiles.nl/u/du)
- label: ham
  kind: newsletter
  from: "Trapper Fietsen <hoi@trapperfietsen.nl>"
  subject: "Showroommodellen moeten weg: tot € 700 korting"
  body: |
    [Open in browser](https://trapper.activehosted.com/p_v.php?c=71)
    E-bikes | Bakfietsen | Onderhoud | Lease
    MAGAZIJNVERKOOP, ALLEEN DIT WEEKEND!
    Hoi Bram, de nieuwe collectie komt eraan en wij hebben ruimte nodig.
    Gazelle Grenoble van € 3.299 voor € 2.599
    Elektrische bakfiets van € 4.499 voor € 3.899
    Kinderfietsen vanaf € 179
    Gratis slot en eerste servicebeurt met code TRAP26
    [Plan een proefrit](https://trapper.activehosted.com/lt.php?x=72)
    Ruil je oude fiets in en ontvang direct een bod. De koffie staat klaar!
    Alle fietsen hebben twee jaar garantie. Prijzen inclusief btw, typefouten voorbehouden.
    Trapper Fietsen B.V., Deventerstraat 80, Apeldoorn. Je gaf ons toestemming om te mailen. Privacy | [Uitschrijven](https://trapper.activehosted.com/proc.php?act=unsub)
- label: ham
  kind: receipt
  from: "Bloemerij Roos <bestelling@bloemerijroos.nl>"
  subject: "Bedankt voor je bestelling #10482"
  body: |
    Boeketten | Planten | Abonnementen
    WE GAAN VOOR JE AAN DE SLAG
    Beste Esther, je bloemen worden vrijdag tussen 12 en 17 uur bezorgd bij mevrouw Kok in Haarlem.
    Plukboeket groot € 34,95
    Kaartje met eigen tekst € 1,95
    Bezorging € 6,95
    Totaal € 43,85, betaald via iDEAL
    [Bestelling bekijken](https://u4418.ct.sendgrid.net/ls/click?upn=br1)
    Niemand thuis? Dan proberen we het bij de buren. Wijzigen kan tot donderdag 17 uur. Op verse bloemen geldt geen herroepingsrecht, wel geven we zeven dagen vaasgarantie.
    Bloemerij Roos, Zijlstraat 62, Haarlem. We gebruiken het adres alleen voor deze bezorging. [Voorwaarden](https://www.bloemerijroos.nl/voorwaarden) | [Privacy](https://www.bloemerijroos.nl/privacy)
- label: ham
  kind: newsletter
  from: "Corendon <nieuwsbrief@mail.corendon.nl>"
  subject: "☀️ Last minutes: 8 dagen all inclusive vanaf € 449"
  body: |
    [Geen afbeeldingen? Klik hier](https://mail.corendon.nl/v/lm)
    Zonvakanties | Verre reizen | Vliegtickets
    VOLGENDE WEEK LIG JIJ AAN HET ZWEMBAD
    Beste Kim, klaar met de regen? Pak je koffer maar vast.
    Alanya, vijf sterren, vanaf € 449 p.p.
    Kos, direct aan het strand, vanaf € 529 p.p.
    Curaçao, negen dagen, vanaf € 899 p.p.
    Tot zondag € 50 extra korting met ZON50
    [Bekijk alle deals](https://www.corendon.nl/last-minutes)
    Inclusief vlucht en verblijf op basis van twee personen, exclusief bagage en bijdrage Calamiteitenfonds. Prijzen kunnen snel wijzigen. Aangesloten bij ANVR en SGR.
    Corendon, Schipholweg 275, Badhoevedorp. Privacyverklaring | [Afmelden voor de nieuwsbrief](https://mail.corendon.nl/u/lm)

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

# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: receipt
  from: "bol <automail@bol.com>"
  subject: "Bedankt voor je bestelling"
  body: |
    Hoi Sanne,
    We gaan voor je aan de slag. Bestelnummer 4182 0937 55
    Broodtrommel met vakjes € 14,99
    Drinkfles 500 ml € 12,49
    Totaal € 27,48, betaald met iDEAL
    Morgen in huis op Vlierstraat 8, Zwolle.
    [Bekijk je bestelling](https://www.bol.com/nl/account/bestellingen)
    Toch niet goed? Je hebt 30 dagen bedenktijd. [Klantenservice](https://www.bol.com/nl/klantenservice)
- label: ham
  kind: shipping
  from: "PostNL <notificatie@edm.postnl.nl>"
  subject: "Je pakket ligt bij de buren"
  body: |
    Beste Joris,
    Je was niet thuis, daarom hebben we je pakket van Wehkamp om 14.12 uur afgegeven op nummer 27.
    Track & trace-code: 3SWHK4820193
    [Bekijk de details](https://jouw.postnl.nl/track-and-trace)
    Liever voortaan naar een PostNL-punt? Stel je [bezorgvoorkeur](https://jouw.postnl.nl/voorkeuren) in.
    Met vriendelijke groet, PostNL
- label: ham
  kind: newsletter
  from: "Albert Heijn <nieuwsbrief@mail.ah.nl>"
  subject: "Jouw Bonus van volgende week: veel 1+1 gratis"
  body: |
    Hallo Marieke,
    Vanaf maandag in de Bonus:
    Alle pastasauzen 1+1 gratis
    Hollandse aardbeien € 2,99
    Wasmiddel 2+3 gratis
    Er staan ook tien persoonlijke aanbiedingen voor je klaar.
    [Open je Bonus Box](https://click.mail.ah.nl/b1)
    Je bespaarde dit jaar al € 142,80.
    Albert Heijn B.V., Zaandam. [Afmelden](https://click.mail.ah.nl/b2)
- label: ham
  kind: alert
  from: "MijnOverheid <noreply@mijn.overheid.nl>"
  subject: "Bericht van de Belastingdienst in uw Berichtenbox"
  body: |
    Geachte heer De Wit,
    Er staat een nieuw bericht voor u klaar met het onderwerp: Voorlopige aanslag inkomstenbelasting 2026.
    Ga naar MijnOverheid en log in met DigiD om het te lezen. Mogelijk moet u actie ondernemen.
    Voor uw veiligheid staat er geen link in deze e-mail.
    Met vriendelijke groet,
    MijnOverheid
- label: ham
  kind: newsletter
  from: "Kaashuis Van Dorp <winkel@kaashuisvandorp.nl>"
  subject: "De eerste graskaas is binnen 🧀"
  body: |
    Beste kaasliefhebber,
    De koeien staan weer buiten en dat proef je. Deze week kost een kilo graskaas € 12,95 in plaats van € 15,50.
    Bij bestellingen vanaf € 35 doen we er een potje vijgenmosterd bij.
    [Naar de webwinkel](https://kaashuisvandorp.us8.list-manage.com/track/click?u=6e&id=4)
    Groet, Kees en Annet
    Markt 11, Woerden. [Uitschrijven](https://kaashuisvandorp.us8.list-manage.com/unsubscribe?u=6e)
- label: ham
  kind: alert
  from: "NS Klantenservice <info@email.ns.nl>"
  subject: "Uw factuur van oktober staat klaar"
  body: |
    Beste mevrouw Bakker,
    Uw NS Flex-factuur bedraagt € 86,35. We schrijven dit rond 27 november af van uw rekening.
    Abonnement Dal Voordeel: € 5,95
    Reizen en OV-fiets: € 80,40
    [Bekijk de factuur in Mijn NS](https://www.ns.nl/mijnns)
    Vergeten uit te checken? [Corrigeer uw rit](https://www.ns.nl/uitcheckgemist).
    NS Reizigers B.V., Utrecht
- label: ham
  kind: newsletter
  from: "Coolblue <nieuwsbrief@coolblue.nl>"
  subject: "Deze aanbiedingen zuigen. Expres."
  body: |
    Beste Tim,
    Tijd voor de voorjaarsschoonmaak, dus onze stofzuigers zijn afgeprijsd.
    Steelstofzuiger van 329,- voor 249,-
    Robot met dweil van 449,- voor 349,-
    [Bekijk alle deals](https://click.coolblue.nl/d1)
    Voor 23.59 uur besteld, morgen gratis bezorgd. Je oude nemen we mee.
    Coolblue, Weena 664, Rotterdam. [Afmelden](https://click.coolblue.nl/d2)
- label: ham
  kind: booking
  from: "KLM <noreply@klm.com>"
  subject: "Uw boeking naar Valencia is bevestigd"
  body: |
    Beste heer El Amrani,
    Boekingscode: R4TZ8K
    Heen: 2 mei, Amsterdam 09:35, Valencia 12:00
    Terug: 9 mei, Valencia 12:50, Amsterdam 15:25
    Twee passagiers, totaal € 518,40
    Inchecken kan vanaf 30 uur voor vertrek.
    [Naar Mijn Reis](https://www.klm.nl/trip) | [Bagage toevoegen](https://www.klm.nl/bagage)
    Wij wensen u een goede vlucht.
- label: ham
  kind: account
  from: "Marktplaats <noreply@marktplaats.nl>"
  subject: "Nieuw bod op je advertentie 'Gazelle damesfiets'"
  body: |
    Hallo Els,
    Pieter uit Amersfoort heeft € 140,00 geboden. Je advertentie is inmiddels 212 keer bekeken.
    [Bekijk het bod](https://www.marktplaats.nl/mijn-advertenties)
    Tip: houd het gesprek binnen Marktplaats en maak nooit een cent over ter controle.
    [E-mailvoorkeuren wijzigen](https://www.marktplaats.nl/meldingen) | Marktplaats B.V., Amsterdam
- label: ham
  kind: alert
  from: "Eneco <noreply@mail.eneco.nl>"
  subject: "Het afschrijven van je termijnbedrag is niet gelukt"
  body: |
    Beste Wouter,
    We konden het termijnbedrag van € 164,00 voor januari niet incasseren. Dat kan gebeuren. Op 6 februari proberen we het opnieuw, zonder extra kosten.
    Liever zelf betalen? Dat kan in [Mijn Eneco](https://www.eneco.nl/mijn-eneco).
    Lukt betalen even niet, dan [zoeken we samen een oplossing](https://www.eneco.nl/betalingsregeling).
    Klantnummer 40218837
- label: ham
  kind: newsletter
  from: "HEMA <hema@nieuwsbrief.hema.nl>"
  subject: "hoera, een gratis tompouce voor jou 🎉"
  body: |
    dames | kind | wonen | taart
    gefeliciteerd, Lotte! omdat je bijna jarig bent, staat er een tompouce op je HEMA pas. twee weken geldig.
    [bekijk je cadeau](https://click.nieuwsbrief.hema.nl/j1)
    ook fijn: slingers en kaarsjes 2+1 gratis, handdoeken 25% korting.
    je hebt 340 punten.
    HEMA B.V., Amsterdam. [afmelden](https://click.nieuwsbrief.hema.nl/j2)
- label: ham
  kind: receipt
  from: "Fietsenmaker Snel <facturen@moneybird.com>"
  reply_to: "info@fietsenmakersnel.nl"
  subject: "Factuur 2026-0188 van Fietsenmaker Snel"
  attach: ["2026-0188.pdf"]
  body: |
    Beste Anouk,
    In de bijlage vind je de factuur voor de onderhoudsbeurt en de nieuwe achterband van je bakfiets. Wil je € 118,50 binnen veertien dagen voldoen?
    [Bekijk en betaal online](https://moneybird.com/invoices/8k2d)
    De remblokjes kunnen nog een halfjaar mee.
    Groeten, Bas
- label: ham
  kind: newsletter
  from: "Studio Stek <hoi@studiostek.nl>"
  subject: "Je plantjes wachten nog op je 🪴"
  body: |
    Hoi Femke,
    Je was er bijna! In je mandje staan een pannenkoekenplant (€ 9,95) en een terracotta pot (€ 12,50).
    Met de code GROEN10 krijg je vandaag 10% korting.
    [Bestelling afronden](https://ctrk.klclick.com/l/01JF3_0)
    We verpakken alles warm en plasticvrij, met 30 dagen groeigarantie.
    Studio Stek, Nijmegen. [Uitschrijven](https://ctrk.klclick.com/l/01JF3_1)
- label: ham
  kind: account
  from: "Ziggo <noreply@ziggo.nl>"
  subject: "Stel je nieuwe wachtwoord in"
  body: |
    Beste meneer Visser,
    Je hebt een nieuw wachtwoord aangevraagd voor Mijn Ziggo. Via de knop kies je er een. De link is één uur geldig.
    [Wachtwoord instellen](https://www.ziggo.nl/wachtwoord/herstel?t=4c)
    Heb je dit niet zelf gedaan? Dan kun je deze mail weggooien.
    Groet, Ziggo | [Zo herken je onze mails](https://www.ziggo.nl/veiligheid)
- label: ham
  kind: alert
  from: "Zilveren Kruis <noreply@mail.zilverenkruis.nl>"
  subject: "Uw polis voor 2026 staat klaar"
  body: |
    Beste mevrouw Jansen,
    Vanaf 1 januari betaalt u € 171,20 per maand voor uw basisverzekering en tandartsdekking. Uw eigen risico blijft € 385.
    Bent u tevreden, dan hoeft u niets te doen. Wijzigen kan tot en met 31 december.
    [Bekijk uw polis](https://www.zilverenkruis.nl/mijn) | [Wat verandert er?](https://www.zilverenkruis.nl/2026)
- label: ham
  kind: newsletter
  from: "Kruidvat <nieuwsbrief@mail.kruidvat.be>"
  subject: "Op = op! Stapelkorting tot 60% ❤️"
  body: |
    Dag Lien,
    Hamsteren maar:
    Luiers 2 pakken voor € 19
    Tandpasta 2+2 gratis
    Zonnecrème tweede aan halve prijs
    [Shop de folder](https://click.mail.kruidvat.be/f1)
    Gratis afhalen in je winkel. Je hebt 265 punten op je kaart.
    Acties geldig tot en met zondag. Privacy | [Uitschrijven](https://click.mail.kruidvat.be/f2)
- label: ham
  kind: newsletter
  from: "Loopwinkel De Pas <info@loopwinkeldepas.nl>"
  subject: "Hoe lopen je nieuwe schoenen?"
  body: |
    Hoi Daan,
    Je hebt ze nu een maand. We horen graag of ons advies klopte. Vul je vier korte vragen in? Onder de invullers verloten we elke maand een paar hardloopsokken.
    [Naar de vragenlijst](https://r5w2.mjt.lu/lnk/AD7/1/enquete)
    Knelt er iets, kom dan gerust langs.
    Team De Pas, Groningen. [Afmelden](https://r5w2.mjt.lu/unsub2?m=AD7)

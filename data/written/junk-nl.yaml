# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "PostNL <bezorging@varnelo.com.ar>"
  subject: "Uw pakket kon niet worden bezorgd"
  body: |
    Beste klant, er staan nog € 1,95 aan inklaringskosten open. Betaal binnen 24 uur, anders gaat uw zending retour afzender.
    [Betaal met iDEAL](https://postnl-kosten4.top)
- label: spam
  kind: phishing
  from: "bpost <info@trelmont.ca>"
  subject: "Adres onvolledig"
  body: |
    Uw pakje ligt in ons sorteercentrum. Vul uw huisnummer aan en houd uw kaartlezer bij de hand voor de nieuwe levering.
    [Levering plannen](https://bpost.herlever.cfd)
- label: spam
  kind: phishing
  from: "Rabobank <service@pasvervang8.com>"
  subject: "Uw betaalpas vervalt"
  body: |
    Geachte relatie, uw huidige pas voldoet niet meer aan de veiligheidseisen. Vraag vandaag kosteloos een nieuwe aan, daarna rekenen wij € 27,50.
    [Nieuwe pas aanvragen](https://pasvervang8.com)
- label: spam
  kind: phishing
  from: "ICS Cards <noreply@dolvestra.ro>"
  subject: "Laatste herinnering: identificeer u opnieuw"
  body: |
    Wij zijn wettelijk verplicht uw gegevens te controleren. Omdat u niet reageerde wordt uw creditcard morgen geblokkeerd.
    [Start identificatie](https://ics-id.morvl.icu)
    International Card Services BV
- label: spam
  kind: phishing
  from: "MijnOverheid <bericht@berichtbox-nl3.info>"
  subject: "Teruggave van € 412,00"
  body: |
    Er staat een bericht van de Belastingdienst klaar. U krijgt geld terug. Kies uw bank en log in om uw rekening te bevestigen.
    [Naar Berichtenbox](https://berichtbox-nl3.info)
- label: spam
  kind: phishing
  from: "CJIB <incasso@halbrook.net>"
  subject: "Openstaande verkeersboete"
  body: |
    Ondanks aanmaningen is € 149,00 niet voldaan. Morgen legt de deurwaarder beslag op uw inboedel. Voorkom dit door direct te betalen.
    [Nu voldoen](https://cjib-betaal.wuvo.sbs)
- label: spam
  kind: phishing
  from: "KPN <w.terhorst49@kpnmail.nl>"
  subject: "Uw mailbox is vol"
  body: |
    Beste gebruiker, inkomende berichten worden geweigerd. Bevestig uw wachtwoord om over te stappen op de nieuwe webmail.
    [Upgraden](https://kpn-mail62.weebly.com)
- label: spam
  kind: phishing
  from: "Cloud Opslag <x@brunzel.lat>"
  subject: "Je foto's worden vandaag verwijderd"
  body: |
    Je betaalmethode is verlopen en je opslag zit vol. Ontvang nu 50 GB extra voor maar € 2.
    [Bestanden behouden](https://brunzel.lat)
    [Afmelden](https://brunzel.lat/a)
- label: spam
  kind: phishing
  from: "Videoland <account@ferrovik.se>"
  subject: "Betaling mislukt"
  body: |
    Hoi, we konden je abonnement niet afschrijven. Werk binnen 48 uur je kaartgegevens bij om te blijven kijken.
    [Bijwerken](https://vl-abbo.ferrovik.se)
- label: spam
  kind: phishing
  from: "Bitvavo <controle@btv-wallet7.com>"
  subject: "Opnames gepauzeerd"
  body: |
    Door nieuwe regelgeving dient u uw wallet opnieuw te koppelen met uw herstelzin. Anders wordt uw tegoed bevroren.
    [Wallet koppelen](https://btv-wallet7.com)
- label: spam
  kind: phishing
  from: "KVK <register@kvk-wijzig5.org>"
  subject: "Uw inschrijving wordt doorgehaald"
  body: |
    Geachte ondernemer, uw digitale sleutel ontbreekt. Vul het formulier met bankgegevens in om een boete van € 2.500 te voorkomen.
    [Formulier](https://kvk-wijzig5.org)
- label: spam
  kind: phishing
  from: "itsme <support@olvarez.mx>"
  subject: "Heractiveer uw account"
  body: |
    Uw toestel werd ontkoppeld na verdachte aanmelding. Zonder heractivatie kan u niet meer bankieren.
    [Heractiveren](https://itsme-be.actv.cyou)
- label: spam
  kind: phishing
  from: "Air Miles <sparen@milesverzilver.click>"
  subject: "7.420 Miles vervallen vannacht"
  body: |
    Laat uw tegoed niet verlopen. Wij storten de waarde direct op uw rekening na een verificatiebetaling van 1 cent.
    [Verzilveren](https://milesverzilver.click)
- label: spam
  kind: phishing
  from: "Administratie <scan@veldhorn-bouw.com>"
  subject: "Factuur 20418 met u gedeeld"
  attach: ["Factuur_20418.htm"]
  body: |
    Er is een beveiligd document gedeeld via OneDrive. Open de bijlage en meld u aan met uw e-mailwachtwoord.
- label: spam
  kind: bait
  from: "Albert Heijn Actie <win@prijsvlag.shop>"
  subject: "Gefeliciteerd! Boodschappen t.w.v. € 500"
  body: |
    Jouw e-mailadres is getrokken. Beantwoord 3 vragen en bevestig je telefoonnummer.
    [Claim je cadeaukaart](https://prijsvlag.shop)
    Deze actie is niet verbonden aan het genoemde merk.
- label: spam
  kind: bait
  from: "ANWB <enquete@quivane.mom>"
  subject: "Uw gratis noodpakket ligt klaar"
  body: |
    U bent gekozen! Deel uw mening en ontvang een noodkit voor de auto. Alleen verzendkosten. Nog 4 op voorraad.
    [Start enquête](https://quivane.mom)
- label: spam
  kind: bait
  from: "Rituals Cadeau <hi@zelmora.pics>"
  subject: "We proberen je te bereiken"
  body: |
    Je luxe adventsbox is nog niet opgeëist. Vul vandaag je adres in, anders gaat hij naar iemand anders.
    [Ja, ik wil hem](https://zelmora.pics)
- label: spam
  kind: bait
  from: "Oranje Spins <bonus@oranjespinz.bet>"
  subject: "250 gratis spins, zonder Cruks"
  body: |
    Stort € 20 en speel met € 100. Geen limieten, geen verificatie, direct uitbetaald. Code verloopt om middernacht.
    [Speel nu](https://oranjespinz.bet)
- label: spam
  kind: bait
  from: "Linda <linda@buurflirtje.net>"
  subject: "Zin om af te spreken?"
  body: |
    Hoi, ik ben 46 en mijn man is vaak weg. Ik zoek iets spannends in de buurt. Kijk je even naar mijn foto's?
    [Bekijk profiel](https://buurflirtje.net)
- label: spam
  kind: bait
  from: "Gezond Nieuws <tip@slankiva.site>"
  subject: "11 kilo kwijt in een maand"
  body: |
    Artsen staan versteld van deze gummies. Buikvet verdwijnt terwijl u slaapt, zonder dieet. Vandaag 2 potten gratis.
    [Bestel](https://slankiva.site)
- label: spam
  kind: bait
  from: "Nieuwsflits <red@vermogenai.top>"
  subject: "Presentator aangeklaagd na onthulling op tv"
  body: |
    Met slechts € 250 verdienen gewone Nederlanders nu € 900 per dag. De banken willen dit artikel offline.
    [Lees verder](https://vermogenai.top)
- label: spam
  kind: bait
  from: "Thuisbatterij Check <info@stroomslimmer9.nl>"
  subject: "Salderen stopt: komt uw woning in aanmerking?"
  body: |
    Huiseigenaren in uw postcode krijgen tot € 4.000 voordeel. Doe de check in 30 seconden.
    [Postcode invullen](https://stroomslimmer9.nl)
    U ontvangt dit via een van onze partners.
- label: spam
  kind: bait
  from: "Snel Lenen <geld@leenvlot.biz>"
  subject: "€ 5.000 zonder BKR"
  body: |
    Uw aanvraag is vooraf goedgekeurd. Geen papierwerk, binnen 10 minuten op uw rekening.
    [Geld ontvangen](https://leenvlot.biz)
- label: spam
  kind: bait
  from: "Slimme Gadgets <deal@warmpje.store>"
  subject: "Dit kacheltje verovert Nederland"
  body: |
    Verwarmt elke kamer in 60 seconden voor een paar cent. Energiebedrijven zijn woedend. 60% korting, op=op.
    [Bekijk aanbieding](https://warmpje.store)
- label: spam
  kind: outreach
  from: "Tom <tom.webrank7730@outlook.com>"
  subject: "Uw website"
  body: |
    Hallo, ik zag dat uw site slecht scoort in Google. Wij zetten u op de eerste pagina voor een lage prijs. Mag ik een offerte sturen?
- label: spam
  kind: outreach
  from: "Daan Verhoef <daan@leadmotorix.co>"
  subject: "20 afspraken per maand?"
  body: |
    Hoi, ik breng mijn mail nog even onder de aandacht. Wij vullen je agenda met beslissers, no cure no pay. Dinsdag kwartiertje bellen? Antwoord "stop" bij geen interesse.
- label: spam
  kind: outreach
  from: "Bedrijvenbestand <sales@adresbron-bv.info>"
  subject: "900.000 bedrijfsadressen in Excel"
  body: |
    Inclusief e-mail, mobiel nummer en naam directeur. Onbeperkt te gebruiken, nu € 175.
    [Download proef](https://adresbron-bv.info)
- label: spam
  kind: fraud
  from: "Werving <hr.thuiswerk8841@gmail.com>"
  subject: "Thuiswerk € 300 per dag"
  body: |
    Uw cv is ons aanbevolen. U hoeft alleen hotels te liken, 30 minuten per dag, dagelijks uitbetaald. Voeg ons toe op WhatsApp: +31 6 5550 0148.
- label: spam
  kind: fraud
  from: "Anoniem <q@drevsk.su>"
  subject: "Ik heb je opgenomen"
  body: |
    Je apparaat is gehackt en ik heb beelden van je webcam. Maak binnen 50 uur € 1250 in bitcoin over of al je contacten zien ze.
    bc1qnl0oinv55ax7kr2
- label: spam
  kind: fraud
  from: "Mevr. Frances Holt <info@maputel.co.mz>"
  reply_to: "fholt.gift2291@gmail.com"
  subject: "Donatie voor u"
  body: |
    U heeft een schenking van € 1.800.000 uit mijn loterijwinst. Neem contact op met uw volledige naam en land voor meer details.

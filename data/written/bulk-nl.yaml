# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "MijnOverheid <bericht@berichtenbox.velnork.top>"
  subject: "Openstaande schuld bij de Belastingdienst"
  body: |
    Geachte heer/mevrouw,
    Er staat een nieuw bericht voor u klaar. Uit onze administratie blijkt dat u ondanks meerdere herinneringen een bedrag van € 186,40 niet heeft voldaan. Als wij de betaling niet binnen 24 uur ontvangen, legt de deurwaarder beslag op uw rekening en inboedel.
    [Direct betalen met iDEAL](https://berichtenbox.velnork.top)
    Met vriendelijke groet,
    Afdeling Invordering
    Dit is een automatisch gegenereerd bericht. U kunt hier niet op reageren.
- label: spam
  kind: phishing
  from: "Bitvavo <service@tuinhuis-orvelle.be>"
  subject: "Bevestig uw wallet voor 1 maart"
  body: |
    Beste klant,
    Vanwege nieuwe Europese regelgeving zijn wij verplicht al onze gebruikers opnieuw te identificeren. Uw wallet is nog niet bevestigd. Na de genoemde datum worden opnames geblokkeerd en kan uw tegoed automatisch worden verkocht. De controle duurt ongeveer drie minuten, houd uw telefoon bij de hand.
    [Start verificatie](https://controle.bivrano.cfd)
    Bedankt voor uw medewerking.
    Handelen in digitale valuta brengt risico's met zich mee. Voor deze servicemail kunt u zich niet afmelden.
- label: spam
  from: "Rituals Cadeau <actie@kmn.geurvia.shop>"
  subject: "Uw luxe geschenkset ligt klaar"
  body: |
    Gefeliciteerd!
    U bent een van de 100 klanten die onze nieuwe geschenkset ter waarde van € 89 mag ontvangen. Vul de korte vragenlijst in en betaal alleen € 1,95 verzendkosten. Wij hebben u al eerder geprobeerd te bereiken. Reageert u vandaag niet, dan gaat het pakket naar iemand anders.
    [Claim mijn cadeau](https://geurvia.shop/r)
    Deze actie is niet verbonden aan het genoemde merk. Na de proefperiode geldt een maandbedrag. Uitschrijven kan hier.
- label: spam
  from: "Thuisbatterij Check <info@accuvero-wonen5.click>"
  subject: "Salderen stopt: voorkom honderden euro's verlies"
  body: |
    Heeft u zonnepanelen? Dan betaalt u straks flink voor uw eigen stroom. Slimme huiseigenaren kiezen nu voor een thuisbatterij en verdienen tot € 1.900 per jaar, zonder eigen investering. In uw gemeente is nog budget voor 43 woningen. Vul uw postcode in en zie meteen of u in aanmerking komt.
    [Doe de postcodecheck](https://accuvero-wonen5.click/p)
    U ontvangt deze advertentie omdat u heeft meegedaan aan een winactie van een partner. Afmelden | Privacy
- label: spam
  kind: phishing
  from: "PostNL <pakket@invoer-nlq.icu>"
  subject: "Inklaringskosten voor uw zending"
  body: |
    Beste ontvanger,
    Uw pakket met code 3SQX0004417 is aangekomen in ons sorteercentrum, maar kan niet worden bezorgd omdat er nog € 2,45 aan invoerkosten openstaat. Betaal binnen twee dagen en kies zelf een bezorgmoment. Daarna sturen wij de zending op uw kosten terug naar de afzender.
    [Betaal en plan bezorging](https://invoer-nlq.icu/b)
    Met vriendelijke groet,
    Klantenservice
    Deze e-mail is automatisch verstuurd. Op al onze diensten zijn de algemene voorwaarden van toepassing.
- label: spam
  from: "Marina <marina@dushevna3.ru>"
  subject: "Hallo, ik zoek jou"
  body: |
    Hallo lieve onbekende! Mijn naam is Marina en ik ben 36 jaar oud. Ik heb gekregen jouw adres van bureau voor kennismaking. Ik werk in apotheek en woon met mijn moeder. Ik zoek eerlijke man van Nederland voor serieuze relatie, want hier mannen niet willen familie. Ik hou van koken en wandelen bij zee. Sorry voor mijn taal, ik gebruik vertaler. Schrijf mij alsjeblieft en ik stuur mooie foto. Ik wacht op jou brief!
- label: spam
  from: "Daan Verhoef <daan@vindbaarvo.nl>"
  subject: "Re: jullie website"
  body: |
    Hoi,
    Ik had nog geen reactie gekregen, dus ik probeer het nog een keer. Jullie site laadt traag en staat niet op de eerste pagina van Google. Daardoor lopen jullie elke maand aanvragen mis. Ik heb alvast een gratis ontwerp gemaakt en zoek nog drie bedrijven in de regio voor ons portfolio. Zal ik het doorsturen? Een ja is genoeg.
    Groet, Daan
    Liever geen mail meer? Laat het even weten.
- label: spam
  from: "Facturatie <nota.brouwer6628@gmail.com>"
  subject: "Uw abonnement is verlengd: € 399,99"
  body: |
    Geachte klant,
    Bedankt voor uw vertrouwen in Norton. Uw beveiliging is vandaag automatisch verlengd voor drie jaar. Factuurnummer NL-771204, totaal € 399,99. Het bedrag wordt binnen 24 uur van uw rekening afgeschreven.
    Heeft u hier geen toestemming voor gegeven of wilt u uw geld terug? Bel dan direct onze annuleringsafdeling op 020 000 4418. Opzeggen per e-mail is niet mogelijk.
    Deze factuur is door het systeem aangemaakt.
- label: spam
  from: "Quorvia Network <claim@quorvia-nl7.xyz>"
  subject: "Je hebt 5.400 QRV nog niet geclaimd"
  body: |
    Hoi,
    De momentopname is afgerond en jouw adres komt in aanmerking voor onze airdrop. Je toewijzing is op dit moment ongeveer € 1.650 waard. Koppel je wallet en onderteken het verzoek om de tokens te ontvangen. Alles wat vrijdag niet is opgehaald wordt definitief verbrand.
    [Bekijk mijn toewijzing](https://quorvia-nl7.xyz/c)
    Bedankt dat je er vroeg bij was!
    Dit is geen financieel advies. Je staat op de lijst van een van onze partners. Uitschrijven
- label: spam
  kind: phishing
  from: "ICS Klantenservice <info@ristorante-belvaro.it>"
  subject: "Uw creditcard is tijdelijk beperkt"
  body: |
    Geachte kaarthouder,
    Wij hebben u eerder gevraagd om u opnieuw online te identificeren. Omdat dit nog niet is gebeurd, hebben wij uw kaart beperkt. Rond de identificatie binnen 48 uur af om te voorkomen dat wij de overeenkomst beëindigen en het openstaande saldo in één keer opeisen.
    [Nu identificeren](https://kaart-id.wervano.top)
    Hoogachtend,
    Afdeling Veiligheid
    De informatie in dit bericht is vertrouwelijk en uitsluitend bestemd voor de geadresseerde.
- label: spam
  from: "Gouden Molen Casino <vip@molenspin44.bet>"
  subject: "200 gratis spins, zonder Cruks"
  body: |
    Beste speler,
    Er staat een welkomstpakket van € 2.000 en 200 gratis spins voor je klaar. Bij ons speel je zonder limieten en zonder documenten, en je winst staat binnen vijf minuten op je rekening. Peter uit Almere won gisteren € 31.450 met een inzet van twintig cent. Je code verloopt om middernacht.
    [Speel nu](https://molenspin44.bet/nl)
    18+. Bonusvoorwaarden van toepassing. Verzonden door een externe adverteerder. Klik hier om je af te melden.
- label: spam
  kind: phishing
  from: "KVK <register@handelsreg-update.dolvik.sbs>"
  subject: "Laatste herinnering: gegevens onderneming"
  body: |
    Geachte ondernemer,
    Uit een controle blijkt dat uw inschrijving niet volledig is. U bent wettelijk verplicht uw contactgegevens en zakelijke rekening jaarlijks te bevestigen. Doet u dit niet voor vrijdag, dan wordt uw onderneming als inactief geregistreerd en riskeert u een boete tot € 4.350.
    [Gegevens bijwerken](https://handelsreg-update.dolvik.sbs)
    Een medewerker neemt daarna telefonisch contact met u op.
    Aan dit bericht kunnen geen rechten worden ontleend. Antwoorden worden niet gelezen.
- label: spam
  from: "Gezond Nieuws <tips@slankvera6.life>"
  subject: "Buikvet weg terwijl u slaapt"
  body: |
    Artsen staan versteld van deze eenvoudige avondgewoonte. Anja (57) uit Zwolle verloor 13 kilo in vijf weken zonder te sporten en bleef gewoon brood eten. Het geheim is een natuurlijke pleister die de verbranding 's nachts verdrievoudigt. Door de enorme vraag is de voorraad bijna op. Vandaag krijgt u twee verpakkingen gratis.
    [Lees haar verhaal](https://slankvera6.life/a)
    Advertorial. Resultaten verschillen per persoon. Dit is geen geneesmiddel. Wilt u geen tips meer ontvangen, meld u dan hier af.
- label: spam
  kind: phishing
  from: "Ziggo Webmail <beheer@colegio-arvento.cl>"
  subject: "Uw mailbox wordt morgen gesloten"
  body: |
    Beste gebruiker,
    U heeft onze nieuwe voorwaarden nog niet geaccepteerd en uw postvak heeft de opslaglimiet overschreden. Vijf inkomende berichten worden daarom vastgehouden. Log vandaag nog in om uw account bij te werken, anders worden uw e-mailadres en alle contacten permanent verwijderd.
    [Account behouden](https://mail-bijwerken.krelvo.cfd)
    Bedankt voor uw begrip,
    Het e-mailteam
    Alle rechten voorbehouden. Dit bericht is gecontroleerd op virussen. Gelieve niet te antwoorden.
- label: spam
  from: "ANWB Ledenactie <leden@trb.pechvrij.lat>"
  subject: "Gratis noodpakket voor in de auto"
  body: |
    Beste automobilist,
    De winter komt eraan en wij willen dat u veilig op weg gaat. Daarom geven wij 750 noodpakketten weg met startkabels, zaklamp en verbanddoos. Beantwoord zeven vragen over onze dienstverlening en het pakket is van u. Er zijn er nog maar 12 beschikbaar in uw provincie.
    [Start de enquête](https://pechvrij.lat/e)
    Alleen verzendkosten zijn voor eigen rekening. Geen berichten meer ontvangen? Klik hier of schrijf naar 77 Tolland Rd, Suite 5, Mesa AZ.
- label: spam
  kind: phishing
  from: "Inkoop <p.maes@technovelk-bv.com>"
  subject: "Inkooporder 40977 ter bevestiging"
  body: |
    Goedemorgen,
    Hierbij onze nieuwe bestelling volgens uw laatste prijslijst. Graag vandaag nog een orderbevestiging met de vroegste leverdatum, want onze klant wacht. Ik heb het document via een beveiligde map gedeeld. U moet inloggen met uw zakelijke e-mail om het te openen.
    [PO_40977.pdf](https://delen.technovelk.sbs/o)
    Met vriendelijke groeten,
    Pieter Maes
    Denk aan het milieu voordat u deze e-mail afdrukt. Op al onze opdrachten zijn onze inkoopvoorwaarden van toepassing.
- label: spam
  from: "Kozijnen Voordeel <offerte@kozivera8.info>"
  subject: "Kunststof kozijnen met 30% subsidie"
  body: |
    Tocht in huis en een hoge energierekening? Dit is het moment om uw oude kozijnen te vervangen. Door een overschot bij de fabriek krijgt u nu gratis driedubbel glas en hoeft u nooit meer te schilderen. De subsidiepot raakt snel leeg. Vergelijk binnen één minuut vier vakmensen bij u in de buurt.
    [Bereken mijn prijs](https://kozivera8.info/k)
    Alleen voor koopwoningen. Deze mail is verzonden door een affiliate. Uw gegevens worden gedeeld met partners. Afmelden
- label: spam
  from: "Cloud Mijnbouw <saldo@muntdelver2.site>"
  subject: "Uw 0,73 BTC wordt over 24 uur vernietigd"
  body: |
    Welkom terug, gebruiker 30562!
    Bijna een jaar geleden heeft u uw apparaten gekoppeld aan ons platform. U was niet actief, maar het automatisch delven ging door. Uw saldo is nu 0,73 BTC. Inactieve rekeningen worden morgen gewist en het tegoed wordt verbrand. Ga naar uw persoonlijke kast en bestel de uitbetaling. Er geldt een kleine commissie voor omwisselen.
    [Geld opnemen](https://muntdelver2.site/u)
    Deze brief is automatisch gemaakt. Uitschrijven
- label: spam
  from: "Sanne <sanne@buurflirt-z9.fun>"
  subject: "woon jij ook hier in de buurt?"
  body: |
    Hoi, ik zag jou foto en moest gewoon berichtje sturen. Ik ben 34, net gescheiden en de avonden zijn zo saai alleen. Ik zoek niks vast, gewoon leuke man voor drankje en wie weet meer. Op mijn pagina staan paar fotos die ik hier niet durf sturen. Aanmelden is gratis, zoek op Sanne34.
    [Bekijk mijn pagina](https://buurflirt-z9.fun/s)
    Alleen 18+. Deze dienst gebruikt fictieve profielen, afspreken is niet mogelijk. Meldingen stopzetten
- label: spam
  from: "Zakelijk Krediet <mark@groeivanta-finance.nl>"
  subject: "Tot € 250.000 zonder jaarcijfers"
  body: |
    Beste ondernemer,
    Op basis van uw inschrijving komt uw bedrijf in aanmerking voor extra werkkapitaal. Geen BKR-toetsing, geen onderpand en het geld staat binnen 24 uur op uw rekening. Ook als de bank al nee heeft gezegd. Hoeveel zou u op dit moment kunnen gebruiken? Stuur mij een bedrag en uw mobiele nummer, dan bel ik vanmiddag.
    Mark de Wit
    Uw adres komt uit een openbaar register. Antwoord met STOP om u af te melden.
- label: spam
  kind: phishing
  from: "CJIB <boete@verkeer-inning.storvel.top>"
  subject: "Tweede aanmaning verkeersboete"
  body: |
    Geachte kentekenhouder,
    Met uw voertuig is een snelheidsovertreding van 7 km per uur vastgesteld. De beschikking van € 62,00 is nog niet betaald. Vandaag kunt u het oorspronkelijke bedrag nog voldoen. Vanaf morgen wordt dit verhoogd naar € 186,00 en kan uw rijbewijs worden ingenomen.
    [Boete bekijken en betalen](https://verkeer-inning.storvel.top)
    Hoogachtend,
    De directeur Inning
    Bezwaar maken is niet meer mogelijk. Dit bericht is automatisch aangemaakt en daarom niet ondertekend.
- label: spam
  from: "bol Retourdozen <doos@vcx.verrasvo.store>"
  subject: "Mysterybox vol elektronica voor € 2"
  body: |
    Ons magazijn moet leeg!
    Duizenden retourpakketten mogen niet opnieuw worden verkocht en gaan daarom bijna gratis weg. In elke doos zitten minstens vijf artikelen, zoals oordopjes, een airfryer of zelfs een laptop. Beantwoord drie vragen en kies een van de negen dozen. U heeft drie pogingen.
    [Kies mijn doos](https://verrasvo.store/d)
    Maximaal één per adres. Door deel te nemen wordt u lid van onze voordeelclub à € 54 per maand. Hier afmelden.
- label: spam
  from: "Opleidingen Bureau <agenda@leervanto-training.nl>"
  subject: "Nog 4 plaatsen: AI voor leidinggevenden"
  body: |
    T.a.v. de directie
    Uw concurrenten besparen al tien uur per week met kunstmatige intelligentie. In onze eendaagse masterclass leert u precies hoe. Inclusief lunch, werkboek en certificaat, nu voor € 495 in plaats van € 995. Een collega mag gratis mee als u voor vrijdag inschrijft. Stuur dit bericht gerust door binnen uw organisatie.
    [Reserveer een plaats](https://leervanto-training.nl/ai)
    Wij mailen u op een openbaar zakelijk adres. Geen uitnodigingen meer? Klik hier.
- label: spam
  kind: phishing
  from: "itsme <melding@heractiveer-be.qolvin.cfd>"
  subject: "Uw account moet opnieuw geactiveerd worden"
  body: |
    Beste gebruiker,
    Wij stelden een aanmelding vast vanop een onbekend toestel. Uit voorzorg werd uw digitale identiteit geschorst, waardoor u niet meer kan aanmelden bij uw bank of mutualiteit. Gelieve uw gegevens binnen de 24 uur te bevestigen. Neem hiervoor uw bankkaart en kaartlezer bij de hand.
    [Heractiveren](https://heractiveer-be.qolvin.cfd)
    Alvast bedankt,
    De klantendienst
    U ontvangt dit bericht omdat het belangrijke informatie over uw account bevat. Privacybeleid
- label: spam
  from: "Orderbevestiging <order.smits1187@outlook.com>"
  subject: "Betaling van € 849,00 aan Cryptovolt verwerkt"
  body: |
    Hallo,
    U heeft via PayPal een betaling van € 849,00 gedaan voor de aankoop van digitale valuta. Transactienummer 9LM20771. Het kan enkele uren duren voordat dit zichtbaar is in uw overzicht.
    Herkent u deze betaling niet? Neem dan onmiddellijk contact op met onze fraudedesk via 085 000 2719. Na twaalf uur kunnen wij het bedrag niet meer terughalen.
    Beantwoord deze e-mail niet, dit postvak wordt niet gelezen.
- label: spam
  kind: phishing
  from: "Ledger Support <info@garage-montrevel.fr>"
  subject: "Belangrijke firmware-update na datalek"
  body: |
    Beste klant,
    Helaas moeten wij u melden dat uw apparaat mogelijk is getroffen door een beveiligingslek. Om uw munten te beschermen dient u de nieuwste firmware te installeren en uw herstelzin opnieuw te koppelen. Wij zijn niet aansprakelijk voor verliezen bij apparaten die na zondag niet zijn bijgewerkt.
    [Update installeren](https://apparaat-update.zelvorn.top)
    Onze excuses voor het ongemak.
    Dit is een verplichte veiligheidsmelding. Voorwaarden | Privacy | Helpcentrum
- label: spam
  from: "Slimme Gadgets <deal@koelvix4.store>"
  subject: "Deze mini-airco is overal uitverkocht"
  body: |
    Twee Zweedse studenten bedachten een apparaatje dat elke kamer in 90 seconden tien graden koeler maakt, zonder slang en voor drie cent per dag. Grote fabrikanten probeerden de verkoop tegen te houden. Er is nu eindelijk weer een kleine voorraad voor Nederland, met 55% korting en gratis bezorging.
    [Controleer beschikbaarheid](https://koelvix4.store/a)
    Dit is een advertentie en geen nieuwsartikel. Levering vanuit het buitenland. Wilt u deze aanbiedingen niet meer ontvangen? Uitschrijven.
- label: spam
  kind: phishing
  from: "Personeelszaken <hr@mijnloon-vestra.com>"
  subject: "Nieuw personeelshandboek: handtekening vereist"
  body: |
    Beste collega,
    De directie heeft het beleid voor thuiswerken, verlof en reiskosten aangepast. Alle medewerkers moeten het nieuwe handboek vandaag digitaal ondertekenen. Uit ons overzicht blijkt dat jouw handtekening nog ontbreekt. Zonder akkoord kan het vakantiegeld niet op tijd worden uitbetaald. Meld je aan met je werkaccount.
    [Bekijken en ondertekenen](https://mijnloon-vestra.com/t)
    Afdeling HR
    Deze link is persoonlijk. Stuur dit bericht niet door naar anderen.
- label: spam
  from: "Uitvaart Vergelijker <info@zorgeloosvo3.click>"
  subject: "Geboren voor 1970? Lees dit even"
  body: |
    Een uitvaart kost al snel € 10.000, en zeven op de tien Nederlanders zijn onderverzekerd. Laat uw kinderen niet met de rekening zitten. Vanaf € 2,75 per maand bent u gedekt, zonder medische keuring. Vraag deze week een offerte aan en maak kans op een cadeaubon van € 250.
    [Kies uw geboortejaar](https://zorgeloosvo3.click/u)
    Wij zijn geen verzekeraar en geven geen advies. U kunt door onze partners worden gebeld. Afmelden voor deze lijst
- label: spam
  from: "Emma Jacobs <emma@datavlonder-leads.com>"
  subject: "Bezoekerslijst vakbeurs beschikbaar"
  body: |
    Goedemiddag,
    Ik zag dat uw bedrijf op de beurs staat. Heeft u interesse in de volledige lijst met 14.200 geregistreerde bezoekers? Elk record bevat naam, functie, e-mailadres en mobiel nummer, en u mag de gegevens onbeperkt gebruiken. Deze week geldt een korting van 40 procent. Laat het mij weten, dan stuur ik de prijs en een voorbeeld.
    Vriendelijke groet,
    Emma Jacobs
    Antwoord met Verwijderen als u niets meer wilt ontvangen.

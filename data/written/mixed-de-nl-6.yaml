# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: de
  from: "Targobank Online <hinweis@ceramicas-ruel.es>"
  subject: "easyTAN: Neue AGB noch nicht akzeptiert"
  body: |
    Werter Kunde,
    Sie haben unseren geänderten Geschäftsbedingungen bis heute nicht zugestimmt. Nach einem Urteil des Bundesgerichtshofs dürfen wir Ihr Konto so nicht weiterführen. Ihr easyTAN Verfahren wurde daher auf Lesezugriff herabgestuft.
    Die Zustimmung erfolgt ausschließlich über den folgenden Sicherheitslink. Zur Legitimierung werden Benutzername, Kennwort und die vollständige Kreditkartennummer abgefragt.
    [Zustimmen und entsperren](https://targo-agb.velnuro.top)
    Erfolgt dies nicht bis morgen 12 Uhr, wird eine Bearbeitungspauschale von 79,95 Euro fällig und Ihr Dispositionskredit sofort gekündigt.
    Wir danken für Ihr Verständniss.
    Ihre Online-Abteilung
    Nachricht-ID 7731-0045-AG
- label: ham
  kind: de
  from: "GLS Bank <kundendialog@gls.de>"
  subject: "Einladung zur Generalversammlung am 14. Juni"
  body: |
    Liebes Mitglied,
    wir laden Sie herzlich zur diesjährigen Generalversammlung nach Bochum ein. Vorstand und Aufsichtsrat berichten über das Geschäftsjahr, anschließend stimmen Sie über den Jahresabschluss und die vorgeschlagene Dividende ab. Am Nachmittag stellen sich Projekte vor, die wir finanziert haben, darunter ein Bürgerwindpark und eine freie Schule.
    Sie können vor Ort oder digital teilnehmen. Kinderbetreuung und Mittagessen sind organisiert.
    [Tagesordnung und Anmeldung](https://www.gls.de/gv)
    Wir freuen uns auf Sie.
    Ihre GLS Bank
    GLS Gemeinschaftsbank eG, Christstraße 9, 44789 Bochum | Impressum | Datenschutz
- label: spam
  kind: nl
  from: "DHL Express <bezorger@n2.pakjesinfo.lat>"
  subject: "We hebben je gemist! Plan opnieuw (NL-7720914)"
  body: |
    Lieve klant,
    Onze chauffeur kon uw huis niet vinden omdat de postcode op het etiket onleesbaar is. Uw bestelling ligt nu in het depot en kan daar nog 2 dagen blijven.
    Inhoud: 1 x smartphone (cadeau)
    Afzender: verborgen
    Corrigeer uw adres en betaal € 1,79 voor de herlevering. Wij accepteren alleen Visa en Mastercard. Als de eerste kaart niet werkt, probeer dan een andere.
    [Adres bijwerken](https://pakjesinfo.lat/d)
    Wij wensen u een prettige dag,
    Het leveringsteam
    U ontvangt dit omdat u bent ingeschreven op onze lijst. Hier afmelden.
- label: ham
  kind: nl
  from: "ASN Bank <info@mail.asnbank.nl>"
  subject: "Je nieuwe betaalpas komt eraan"
  body: |
    Beste Jorien,
    Je hebt gisteren je betaalpas als verloren gemeld. De oude pas is geblokkeerd en niemand kan er nog mee betalen. Je nieuwe pas valt binnen vijf werkdagen op de mat. Je pincode blijft hetzelfde.
    Activeer de pas in de ASN-app zodra je hem hebt. Tot die tijd kun je gewoon met je telefoon afrekenen. Vind je de oude pas terug? Knip hem dan door en gooi hem weg. We vragen je nooit om een pas op te sturen.
    Met vriendelijke groet,
    ASN Bank Klantenservice
    [Veelgestelde vragen](https://www.asnbank.nl/service) | Privacy
- label: spam
  kind: de
  from: "Heiße Nachbarn <info@seitensprung.quivra.click>"
  subject: "Fremdgehen leicht gemacht – 100% anonym"
  body: |
    Zu Hause läuft nichts mehr?
    Über 2 Millionen gebundene Frauen suchen ein erotisches Abenteuer, viele davon keine zehn Minuten von dir. Ob schnelle Nummer in der Mittagspause, Dreier oder feste Affäre: Hier sagt keine Nein.
    ✔ Sexgarantie innerhalb von 48 Stunden
    ✔ Alibi-Service inklusive
    ✔ Unzensierte Amateurvideos und Livecams
    Dein Zugang wurde bereits angelegt, du musst ihn nur noch aktivieren.
    [Jetzt Frauen in der Nähe anzeigen](https://quivra.click/f)
    Öffne den Link nicht, wenn deine Partnerin neben dir sitzt 😉
    Nur für Erwachsene. Du willst keine Einladungen? [Abmelden](https://quivra.click/u)
- label: ham
  kind: de
  from: "REWE <newsletter@mailing.rewe.de>"
  subject: "Kürbissuppe, Zwiebelkuchen und deine Angebote"
  body: |
    So schmeckt der Oktober | [Im Browser ansehen](https://mailing.rewe.de/v)
    Hallo Tanja,
    Hokkaido musst du nicht einmal schälen. Mit Ingwer und Kokosmilch steht die Suppe in 30 Minuten auf dem Tisch.
    [Zum Rezept](https://www.rewe.de/rezepte)
    Diese Woche in deinem Markt:
    Hokkaido aus der Region, 1 kg, 1,11 €
    Federweißer, 1 l, 2,49 €
    REWE Bio Schmand, 200 g, 0,89 €
    Dein Bonus-Guthaben beträgt 6,40 €. Keine Zeit zum Einkaufen? Der Abholservice packt für dich.
    REWE Markt GmbH, Domstraße 20, Köln
    [Markt wechseln](https://www.rewe.de/markt) | [Newsletter abbestellen](https://mailing.rewe.de/ab) | Datenschutz
- label: spam
  kind: de
  from: "Hetzner Abrechnung <invoice@srv-notice.balmiro.com>"
  subject: "Serverabschaltung wegen unbezahlter Rechnung R0021884"
  body: |
    Sehr geehrter Client,
    dies ist eine Benachrichtigung, dass Ihr Konto suspendiert wurde. Die Details dieser Aussetzung sind unten:
    Produkt: Webhosting und Domain
    Grund: Zahlung überfällig
    Betrag: 1,90 EUR
    Unser Abrechnungssystem hat erkannt, dass Ihre Karte nicht mehr gültig ist. Alle Backups werden heute um 18 Uhr überschrieben. Um den Dienst zu reaktivieren, klicken Sie einfach und verwenden Sie eine andere Kreditkarte, Überweisungen werden nicht akzeptiert.
    [konsoleH Anmeldung](https://balmiro.com/kh)
    Vielen Dank für Ihre Zusammenarbeit in dieser dringenden Angelegenheit.
    Beste Wünsche,
    Hosting Unterstützung
- label: ham
  kind: de
  from: "Die Techniker <newsletter@news.tk.de>"
  subject: "Besser schlafen, Zecken, Schutz im Urlaub"
  body: |
    TK-Newsletter Juni | [Webansicht](https://news.tk.de/v)
    Guten Tag Frau Sommer,
    warme Nächte rauben vielen den Schlaf. Eine Schlafmedizinerin erklärt, warum lauwarmes Duschen besser hilft als kaltes.
    [Zum Artikel](https://www.tk.de/magazin)
    Zecken: Die FSME-Risikogebiete sind größer geworden. Wir übernehmen die Impfung.
    Urlaub: Ihre Europäische Krankenversicherungskarte haben Sie schon dabei, sie ist auf der Rückseite Ihrer Gesundheitskarte. Für den Rücktransport brauchen Sie eine private Zusatzversicherung.
    Kommen Sie gut durch den Sommer!
    Ihre Techniker
    Sie haben diesen Newsletter abonniert. [Abbestellen](https://news.tk.de/ab) | Impressum | Datenschutz
    Techniker Krankenkasse, Hamburg
- label: spam
  kind: nl
  from: "Dr. Van Loon <tip@buikweg.morvique.fun>"
  subject: "Natuurlijke Ozempic nu zonder recept verkrijgbaar"
  body: |
    Vergeet dure prikken!
    Wetenschappers hebben een pleister ontwikkeld die hetzelfde doet als de bekende afslankspuit, maar dan zonder naalden en bijwerkingen. Plak hem op uw navel en verlies tot 1 kilo per dag. Uw hongergevoel verdwijnt en het vet wordt via de urine afgevoerd.
    Een bekende zangeres viel er 23 kilo mee af en biechtte alles op in een talkshow.
    [Bekijk haar geheim](https://morvique.fun/p)
    Wegens enorme vraag maximaal zes doosjes per klant. Niet goed, geld terug!
    U krijgt deze mail via een van onze affiliates. [Afmelden](https://morvique.fun/u)
- label: ham
  kind: nl
  from: "Jumbo <nieuwsbrief@mail.jumbo.com>"
  subject: "Je weekmenu en de aanbiedingen van deze week"
  body: |
    [Bekijk online](https://mail.jumbo.com/v)
    Hallo Rick,
    Het is stamppottenweer! Deze week maak je boerenkool met rookworst voor nog geen € 2,50 per persoon. Ook in het menu: vegetarische lasagne en een snelle nasi.
    [Zet alles op je lijstje](https://www.jumbo.com/recepten)
    In de aanbieding:
    Kruimige aardappelen, 3 kilo, € 2,99
    Douwe Egberts filterkoffie, 2 voor € 13
    Robijn wasmiddel, 1+1 gratis
    Je hebt 780 punten bij Jumbo Extra's. Reserveer ook alvast je bezorgmoment voor de feestdagen.
    Jumbo Supermarkten, Veghel. Je bent aangemeld voor deze mail. [Uitschrijven](https://mail.jumbo.com/uit) | Privacy
- label: spam
  kind: de
  from: "Sterbegeld Direkt <vorsorge@mail.bestager-angebote.net>"
  subject: "Wer zahlt Ihre Beerdigung?"
  body: |
    Eine Information unseres Werbepartners
    Eine Bestattung kostet heute über 9.000 Euro, und der Staat gibt keinen Cent dazu. Wollen Sie das wirklich Ihren Kindern antun?
    Schon ab 2,13 € im Monat sorgen Sie vor. Garantierte Aufnahme bis 85 Jahre, keine Gesundheitsprüfung, doppelte Summe bei Unfalltod.
    [Kostenloses Angebot + Gratis-Ratgeber](https://bestager-angebote.net/s)
    Warum erhalte ich diese Mail? Ihre Daten wurden uns von einem Gewinnspielveranstalter zu Marketingzwecken überlassen. Der beworbene Versicherer ist nicht der Absender und hat keinen Zugriff auf den Verteiler.
    Optimail Brokers Ltd., Nikosia | [Datenauskunft](https://bestager-angebote.net/d) | [Abmelden](https://bestager-angebote.net/x)
- label: ham
  kind: de
  from: "DHL Online Frankierung <noreply@dhl.de>"
  subject: "Ihre Paketmarke zum Warenkorb K7PZ4418"
  attach: ["DHL-Paketmarke_K7PZ4418.pdf"]
  body: |
    Guten Tag Ulrike Behrens,
    vielen Dank für Ihren Kauf. Im Anhang finden Sie die Versandmarke zum Ausdrucken.
    Produkt: DHL Paket bis 5 kg, Deutschland
    Empfänger: Jan Behrens, Leipzig
    Preis: 7,69 EUR, bezahlt mit PayPal
    Kein Drucker? Zeigen Sie den QR-Code in der Filiale oder bei Ihrem Zusteller vor, wir drucken die Marke kostenlos. Das Paket ist bis 500 Euro versichert. Nicht genutzte Marken können Sie innerhalb von 14 Tagen stornieren.
    [Abgabeort finden](https://www.dhl.de/standorte)
    Ihr DHL Team
    DHL Paket GmbH, Bonn | AGB | Widerrufsbelehrung
- label: spam
  kind: de
  from: "M&A Research <analyse@firmenwert-radar.io>"
  subject: "3 Käufer suchen Betriebe wie Ihren"
  body: |
    Sehr geehrte Inhaberin, sehr geehrter Inhaber,
    in unserer Datenbank mit 14.000 geprüften Investoren passen aktuell drei Suchprofile auf Ihre Gesellschaft, darunter ein strategischer Käufer aus der Schweiz. Auf Basis Ihrer veröffentlichten Bilanz schätzen wir den erzielbaren Kaufpreis auf einen siebenstelligen Betrag.
    Das Zeitfenster ist günstig, bevor die Babyboomer den Markt überschwemmen. Fordern Sie jetzt das kostenfreie Wertgutachten an, Ihre Belegschaft erfährt davon nichts.
    [Kaufpreis anzeigen](https://firmenwert-radar.io/w)
    Beste Grüße
    Leon Sandmann, Deal Origination
    Wir verarbeiten Ihre Daten aus dem Handelsregister aufgrund berechtigten Interesses. [Widerspruch](https://firmenwert-radar.io/x)
- label: ham
  kind: de
  from: "Finanztip <newsletter@finanztip.de>"
  subject: "Gaspreis, Zusatzbeitrag, ETF: Das ändert sich im Januar"
  body: |
    Hallo Christian,
    viele Krankenkassen erhöhen zum Jahreswechsel den Zusatzbeitrag. Du hast dann ein Sonderkündigungsrecht. Wir zeigen Dir, worauf Du neben dem Preis achten solltest.
    [Zum Ratgeber](https://www.finanztip.de/gkv)
    Gas: Die Netzentgelte steigen. Prüf Deinen Abschlag und lies am 31. Dezember den Zähler ab.
    Depot: Im Januar wird die Vorabpauschale abgebucht. Sorg für etwas Guthaben auf dem Verrechnungskonto.
    Leserfrage: Lohnt sich eine Sterbegeldversicherung? Meistens nicht.
    Ein schönes Wochenende
    Deine Finanztip-Redaktion
    Mit Sternchen markierte Links sind Werbelinks; auf unsere Empfehlungen hat das keinen Einfluss.
    Finanztip, Berlin | [Abmelden](https://www.finanztip.de/newsletter)
- label: spam
  kind: nl
  from: "FOD Financiën <ebox@myminfin.torvelle.info>"
  subject: "Nieuw document in uw eBox: terugbetaling 389,27 euro"
  body: |
    Geachte belastingplichtige,
    Na nazicht van uw aanslagbiljet blijkt dat de federale overheid u nog een som verschuldigd is. Wij beschikken evenwel niet over een geldig rekeningnummer op uw naam.
    Gelieve u aan te melden met uw bankkaart en kaartlezer teneinde de storting te bekrachtigen. U zal hierna telefonisch gecontacteerd worden door een ambtenaar die de codes met u overloopt.
    [Terugbetaling bekrachtigen](https://torvelle.info/ebox)
    Bij gebrek aan reactie binnen de 48 uur wordt het tegoed onherroepelijk geannuleerd.
    Hoogachtend,
    Algemene Administratie van de Inning
    Dossier BE-2025-55810
- label: ham
  kind: nl
  from: "Colruyt <nieuwsbrief@mail.colruyt.be>"
  subject: "Uw kortingen voor de komende twee weken"
  body: |
    [Online versie](https://mail.colruyt.be/v)
    Dag mevrouw Peeters,
    We selecteerden de acties die bij uw boodschappen passen. Toon uw Xtra aan de kassa en de korting wordt automatisch verrekend.
    Belgisch witloof: -25% vanaf 2 verpakkingen
    Boni diepvriesfrieten: -20% vanaf 3 zakken
    Zeeuwse mosselen: nu aan rode prijs
    [Bekijk uw folder](https://www.colruyt.be/acties)
    Geen tijd om te winkelen? Reserveer via Collect&Go en haal alles af wanneer het u past.
    Geldig tot en met dinsdag 21 oktober. U krijgt deze mail omdat u zich inschreef. [Uitschrijven](https://mail.colruyt.be/uit)
    Colruyt Group, Edingensesteenweg 196, 1500 Halle
- label: spam
  kind: de
  from: "SCHUFA Identitätsschutz <warnung@bonitaet-alarm.revolto.cyou>"
  subject: "Negativer Eintrag auf Ihren Namen – jetzt widersprechen"
  body: |
    Achtung, möglicher Identitätsdiebstahl!
    Gestern wurde mit Ihren Personalien ein Kredit über 18.500 Euro beantragt. Ihr Score ist dadurch auf 41% gefallen. Vermieter und Banken können den Eintrag bereits sehen.
    Sie können die Löschung nur innerhalb von 24 Stunden verlangen. Weisen Sie dazu nach, dass Sie der echte Inhaber sind: Ausweis beidseitig fotografieren, kurzes Video aufnehmen und beim Online-Banking anmelden.
    [Eintrag löschen lassen](https://revolto.cyou/s)
    Ohne Widerspruch gilt die Forderung als anerkannt und wird von Ihrem Konto eingezogen.
    Ihr Schutzteam
    Automatische Warnung, Fall 90-44172
- label: ham
  kind: de
  from: "united-domains <support@united-domains.de>"
  subject: "Jährliche Erinnerung: Stimmen Ihre Inhaberdaten noch?"
  body: |
    Sehr geehrte Frau Castell,
    die Vergabestelle ICANN verpflichtet uns, Ihnen einmal im Jahr die Kontaktdaten zu Ihrer Domain castell-keramik.com vorzulegen.
    Inhaberin: Nora Castell
    Anschrift: Töpfergasse 3, 99423 Weimar
    Registriert seit: 9. April 2017
    Wenn alles richtig ist, brauchen Sie nichts zu unternehmen. Änderungen können Sie kostenlos in Ihrem Portfolio vornehmen. Im öffentlichen Whois werden Ihre persönlichen Angaben nicht angezeigt.
    [Mehr zu dieser Erinnerung](https://www.united-domains.de/help)
    Mit freundlichen Grüßen
    Ihr Team von united-domains
    Gautinger Straße 10, 82319 Starnberg | Kundennummer 318-5520 | Impressum | Datenschutz
- label: spam
  kind: de
  from: "Smart Health <uhr@vitalwatch.pexora.shop>"
  subject: "Diese Uhr misst Blutzucker ohne Stechen"
  body: |
    Kardiologen empfehlen sie jedem über 55!
    Die neue VitalWatch erkennt Herzinfarkt und Schlaganfall Tage im Voraus und misst Zucker, Blutdruck und Cholesterin per Laser am Handgelenk. Sie kann alles, was die 900-Euro-Modelle können, kostet aber nur einen Bruchteil, weil der Hersteller auf Werbung verzichtet.
    „Sie hat mir das Leben gerettet“ – Manfred, 72, verifizierter Käufer
    Militärisches Gehäuse, 45 Tage Akku, kinderleicht.
    [Heute 59 € statt 199 €](https://pexora.shop/u1)
    Der Rabatt ist für 15 Minuten für Sie reserviert.
    Kein Medizinprodukt. Sie wollen keine Produkttipps? [Abmelden](https://pexora.shop/u)
- label: ham
  kind: de
  from: "Center Parcs <newsletter@news.centerparcs.de>"
  subject: "Winterwochenende mit Kamin und Badeparadies"
  body: |
    [Zur Webversion](https://news.centerparcs.de/v)
    Parks | Ferienhäuser | Last Minute
    Liebe Familie Krüger,
    draußen Raureif, drinnen 29 Grad: Im Januar haben Sie Wildwasserbahn und Wellenbad fast für sich. Als Stammgäste buchen Sie zwei Tage vor allen anderen.
    Bispinger Heide, 3 Nächte im Comfort-Ferienhaus ab 299 €
    Park Allgäu, 4 Nächte mit eigener Sauna ab 479 €
    [Termine ansehen](https://www.centerparcs.de/winter)
    Der Eintritt ins Aqua Mundo und die Endreinigung sind inklusive.
    Preise pro Haus für vier Personen, zuzüglich Kurtaxe. Sie haben unseren Newsletter bestellt. [Abmelden](https://news.centerparcs.de/ab) | Impressum | Datenschutz
- label: spam
  kind: nl
  from: "Rituals Verrassing <box@k8.zenvalo.homes>"
  subject: "Je adventskalender is gereserveerd, bevestig nu"
  body: |
    Gefeliciteerd!!! 🎉
    Jij bent een van de 100 gelukkigen die onze luxe mystery beautybox mag testen en houden. De doos zit vol geurkaarsen, parfum en verzorging met een waarde van € 189.
    Wat moet je doen? Geef antwoord op zes vragen en vertel waar we hem heen mogen sturen. Wij vragen alleen een symbolische € 2 voor de postzegel.
    [Start de test](https://zenvalo.homes/r)
    Je hebt nog 6 minuten voordat je plek naar de volgende gaat.
    Deze promotie staat los van het genoemde merk. Uitschrijven kan [hier](https://zenvalo.homes/u). 240 Kestrel Way, Salem, OR
- label: ham
  kind: nl
  from: "CZ <noreply@cz.nl>"
  subject: "Rekening voor uw eigen risico"
  body: |
    Beste meneer Aydin,
    Het ziekenhuis heeft een bloedonderzoek van 6 mei bij ons gedeclareerd. Wij hebben de rekening betaald. Omdat deze zorg onder uw verplicht eigen risico valt, betaalt u € 63,18 aan ons terug.
    We schrijven het bedrag rond 27 juni af van uw rekening. U heeft daarna nog € 241,60 eigen risico over. Komt dat niet goed uit? In Mijn CZ kunt u zonder extra kosten een betalingsregeling afspreken.
    [Zo werkt het eigen risico](https://www.cz.nl/eigen-risico)
    Met vriendelijke groet,
    CZ Klantenservice
    Ringbaan West 236, Tilburg
- label: spam
  kind: de
  from: "ARD ZDF Service <befreiung@beitrag-aktuell.sumrel.icu>"
  subject: "Neuregelung 2026: Sie können sich vom Beitrag befreien lassen"
  body: |
    Guten Tag,
    nach einem aktuellen Gerichtsurteil müssen Millionen Haushalte keinen Rundfunkbeitrag mehr zahlen und erhalten bis zu 660 Euro rückwirkend. Ihre Wohnung wurde als berechtigt vorgemerkt.
    Die Befreiung erfolgt nicht automatisch! Tragen Sie Beitragsnummer, Geburtsdatum und Ihre Online-Banking Kennung in das Schnellformular ein, damit wir die bisherigen Abbuchungen prüfen können.
    [Befreiung jetzt sichern](https://sumrel.icu/b)
    Das Kontingent ist begrenzt, Anträge werden nach Eingang bearbeitet. Für die Übermittlung berechnen wir 29,99 Euro, Sie verzichten auf Ihr Widerrufsrecht.
    Freundliche Grüße
    Servicezentrale Rundfunk Online (kein Behördenangebot)
- label: ham
  kind: de
  from: "ERGO Reiseversicherung <contact@ergo-reiseversicherung.de>"
  subject: "Ihr Versicherungsschein zur Reiserücktrittsversicherung"
  attach: ["Versicherungsschein.pdf", "Bedingungen.pdf"]
  body: |
    Sehr geehrte Frau Falk,
    vielen Dank für Ihren Abschluss. Ihre Reise nach Teneriffa vom 7. bis 21. März ist ab sofort gegen Rücktritt und Abbruch versichert.
    Versicherte Personen: 2
    Reisepreis: 2.860 Euro
    Einmalprämie: 139 Euro, ohne Selbstbeteiligung
    Police, Produktinformationsblatt und Widerrufsbelehrung finden Sie im Anhang. Sollten Sie vor der Abreise erkranken, rufen Sie bitte zuerst unsere Stornoberatung an. Unterwegs ist die Notrufzentrale rund um die Uhr erreichbar.
    Wir wünschen Ihnen schöne Ferien.
    ERGO Reiseversicherung AG, Thomas-Dehler-Straße 2, 81737 München
    [Schaden melden](https://www.ergo-reiseversicherung.de/schaden)
- label: spam
  kind: de
  from: "Wirtschaft Heute <eil@boersenblick.zandrix.top>"
  subject: "Geheimes Testament: So wurde der Unternehmer wirklich reich"
  body: |
    Exklusiv +++ Familie bricht ihr Schweigen +++
    In seinem letzten Interview verriet der bekannte Milliardär, womit er zuletzt mehr verdiente als mit seiner Firma. Sein Wunsch: Jeder Rentner in Deutschland soll Zugang bekommen. Die Sender weigerten sich, das Band zu zeigen.
    Unser Reporter hat die Bitcoin-Plattform getestet.
    Tag 1: 250 € eingezahlt
    Tag 3: 1.140 €
    Tag 7: 5.930 € auf dem Girokonto
    [Ganzen Bericht lesen und registrieren](https://zandrix.top/t)
    Die Banken arbeiten bereits an einer Sperre. Handeln Sie, solange es legal ist.
    [Newsletter beenden](https://zandrix.top/u)
- label: ham
  kind: de
  from: "Rösterei Elbgold <post@elbgold.com>"
  subject: "Frische Ernte aus Äthiopien"
  body: |
    Moin,
    im Februar waren wir bei unserer Partnerkooperative in Sidama, jetzt sind die Säcke im Hamburger Hafen angekommen. Der Kaffee schmeckt nach Pfirsich, Bergamotte und schwarzem Tee und macht sich am besten im Handfilter.
    250 g ganze Bohne: 14,50 € (58,00 €/kg)
    [Im Shop ansehen](https://www.elbgold.com/shop)
    Unser Rezept: 15 Gramm auf 250 Milliliter, 94 Grad, knapp drei Minuten. Wer ein Abo hat, bekommt ihn automatisch mit der nächsten Lieferung.
    Liebe Grüße aus der Rösterei
    Du hast dich in unserem Shop für den Newsletter eingetragen. [Abmelden](https://www.elbgold.com/ab) | Impressum
- label: spam
  kind: nl
  from: "Zakelijke Energie Desk <offerte@mkb-stroomcollectief.net>"
  subject: "Uw energiecontract loopt af - tarief nog niet vastgezet"
  body: |
    Geachte relatie,
    Volgens onze informatie betaalt uw bedrijf een te hoog variabel tarief. Via ons inkoopcollectief bespaart u gegarandeerd 42% op gas en stroom, maar de inschrijving sluit vrijdag om 17.00 uur.
    Stuur uw laatste jaarnota, IBAN en mobiele nummer als antwoord op deze mail, dan regelen wij de overstap voor vijf jaar. U ontvangt een tablet als welkomstgeschenk.
    [Direct aanmelden](https://mkb-stroomcollectief.net/a)
    Met energieke groet,
    Jordy, besparingsadviseur
    Wij zijn niet uw huidige leverancier. Dit adres is geleverd door een databroker. Afmelden? Antwoord met STOP.
- label: ham
  kind: nl
  from: "NS <nieuwsbrief@email.ns.nl>"
  subject: "Eropuit in de herfstvakantie: vijf uitjes met de trein"
  body: |
    [Bekijk de online versie](https://email.ns.nl/v)
    Beste mevrouw Blom,
    Dino's kijken in Leiden, struinen door Maastricht of wandelen van station naar station over de Utrechtse Heuvelrug. Met uw abonnement reist u in de daluren met 40% korting, en kinderen tot en met elf jaar gaan met Kids Vrij gratis mee.
    [Bekijk de uitjes](https://www.ns.nl/dagje-uit)
    Let op: in het weekend van 25 oktober rijden er bussen tussen Gouda en Den Haag. Plan uw reis kort voor vertrek.
    U ontvangt deze mail omdat u zich heeft aangemeld. [Afmelden](https://email.ns.nl/af) | Privacy | NS Reizigers, Utrecht
- label: spam
  kind: de
  from: "Rewe Treueprogramm <los@t3.ambrivo.quest>"
  subject: "Tupperware 36-teilig: Wir warten auf Ihre Antwort"
  body: |
    Sie haben eine (1) ungeöffnete Belohnung
    Lieber Einkäufer,
    Ihr Kassenbon hat gewonnen! Zur Feier unserer Neueröffnung erhalten Sie ein modulares Frischhalte-Set oder wahlweise eine geheimnisvolle Überraschungsbox. Sagen Sie uns nur, wie oft Sie bei uns einkaufen.
    Es dauert weniger als eine Minute und es gibt keine falschen Antworten.
    [LOSLEGEN](https://ambrivo.quest/t)
    Bereits 4.812 Personen haben heute ihren Preis abgeholt. Seien Sie nicht der Einzige, der leer ausgeht!
    Diese Nachricht wurde von einem unabhängigen Vermarkter gesendet. Zum Entfernen [hier](https://ambrivo.quest/u) klicken. 61 Marlow Plaza, Akron, OH
- label: ham
  kind: de
  from: "Deutsche Bank <online.service@db.com>"
  subject: "Terminbestätigung: Baufinanzierung am 9. Oktober"
  body: |
    Sehr geehrte Frau Weidner, sehr geehrter Herr Weidner,
    gern bestätigen wir Ihren Beratungstermin am Donnerstag, 9. Oktober, um 16:30 Uhr in unserer Filiale in Mainz. Ihr Berater Herr Scholl nimmt sich etwa eine Stunde Zeit für Ihre Anschlussfinanzierung.
    Bitte bringen Sie die letzten drei Gehaltsabrechnungen, den aktuellen Darlehensauszug und einen Grundbuchauszug mit. Falls Ihnen etwas dazwischenkommt, können Sie den Termin telefonisch verschieben oder in eine Videoberatung umwandeln.
    Mit freundlichen Grüßen
    Ihre Deutsche Bank
    Deutsche Bank AG, Taunusanlage 12, Frankfurt am Main | [Pflichtangaben](https://www.deutsche-bank.de/impressum)
- label: spam
  kind: de
  from: "Seminarzentrum Recht <info@fortbildung-verteiler.eu>"
  subject: "E-Rechnung, Arbeitszeit, Kündigung: Update für Ihr Büro"
  body: |
    An die Buchhaltung / Geschäftsleitung
    Unwissenheit schützt vor Strafe nicht! Bringen Sie sich an einem Vormittag auf den neuesten Stand:
    - Low Performer rechtssicher kündigen
    - E-Rechnungspflicht ohne Chaos
    - Betriebsprüfung: die 10 teuersten Fehler
    Je Online-Seminar 249 € netto. Frühbucher erhalten einen 50-€-Einkaufsgutschein zur privaten Verwendung.
    [Programm und Anmeldung](https://fortbildung-verteiler.eu/p)
    Oder per Antwortmail: Ja, ich nehme teil mit ___ Personen.
    Sie wurden als Entscheider in einer Firmendatenbank geführt. Sollte unsere Einladung unerwünscht sein, bitten wir um Entschuldigung und einen Klick auf [Löschen](https://fortbildung-verteiler.eu/x).
- label: ham
  kind: de
  from: "Hornbach <newsletter@newsletter.hornbach.de>"
  subject: "Dein Projekt im April: Terrasse bauen"
  body: |
    [Im Browser anzeigen](https://newsletter.hornbach.de/v)
    Sortiment | Projekte | Mein Markt
    Hallo Herr Kaya,
    erst der Unterbau, dann die Dielen. Unsere Anleitung zeigt Dir Schritt für Schritt, wie das Gefälle stimmt und wie viel Material Du brauchst.
    Terrassendiele Douglasie, 3,95 € pro Meter
    Edelstahlschrauben, 200 Stück, 18,50 €
    Bosch Professional Akkuschrauber im Koffer, 129 €
    [Zur Anleitung](https://www.hornbach.de/projekte)
    Rüttelplatte und Anhänger kannst Du im Markt mieten. Online reserviert, steht alles nach zwei Stunden bereit.
    Du hast den Newsletter abonniert. [Abmelden](https://newsletter.hornbach.de/ab)
    HORNBACH Baumarkt AG, Bornheim | Impressum | Datenschutz
- label: spam
  kind: nl
  from: "DigiD Helpdesk <controle@inlog-overheid.quenza.cfd>"
  subject: "Uw DigiD vervalt wegens ontbrekende ID-check"
  body: |
    Geachte heer of mevrouw,
    Sinds 1 januari is een extra identiteitscontrole verplicht. U heeft deze nog niet uitgevoerd. Uw DigiD wordt daarom morgen opgeheven, waardoor uw toeslagen, AOW en zorgverzekering automatisch stoppen.
    Voorkom dit door een foto van uw paspoort te uploaden en u te verifiëren via uw eigen bank. Het duurt maar 2 minuutjes.
    [Voer de controle uit](https://quenza.cfd/id)
    Een nieuwe aanvraag kost € 54,50 en heeft een wachttijd van acht weken.
    Wij hopen u zo voldoende geïnformeerd te hebben.
    Dienst Digitale Overheid
- label: ham
  kind: nl
  from: "Antagonist <support@antagonist.nl>"
  subject: "Gepland onderhoud aan je server in de nacht van dinsdag"
  body: |
    Hoi Maarten,
    In de nacht van dinsdag 10 op woensdag 11 februari werken we de databasesoftware bij op de server waar jouw pakket staat. Tussen 1.00 en 3.00 uur kan je website ongeveer een kwartier onbereikbaar zijn. E-mail die in die tijd binnenkomt, wordt daarna gewoon afgeleverd.
    Vooraf maken we een extra back-up. Je wachtwoorden en instellingen blijven hetzelfde. Merk je woensdag toch iets vreemds, beantwoord dan deze mail en we kijken met je mee.
    [Actuele status](https://www.antagonist.nl/status)
    Groeten,
    Team Antagonist, Enschede
- label: spam
  kind: de
  from: "Ortho Wunder <knie@bandage.lirvano.rest>"
  subject: "Hüft-OP abgesagt dank 15-Minuten-Methode"
  body: |
    Leserbrief einer verzweifelten Tochter
    Meine Mutter konnte vor Schmerzen nicht mehr in den Garten. Spritzen, Kortison, Physio, nichts half. Dann schenkte ihr ein Nachbar diese Kupfer-Manschette mit Magnetfeld. Am dritten Tag stieg sie ohne Stock die Kellertreppe hinunter!
    Das Geheimnis: Infrarotwellen wecken schlafende Knorpelzellen und bauen das Gelenk komplett neu auf. Die Kassen verschweigen es, weil Kliniken an jeder Prothese verdienen.
    [Jetzt schmerzfrei werden – 65% sparen](https://lirvano.rest/k)
    Nicht im Handel erhältlich. Aktion endet heute.
    Personen und Erfahrungen sind beispielhaft. [Abmelden](https://lirvano.rest/u)
- label: ham
  kind: de
  from: "Familienkasse <noreply@arbeitsagentur.de>"
  subject: "Ihre Unterlagen zum Kindergeld sind eingegangen"
  body: |
    Guten Tag Frau Rademacher,
    Sie haben uns am 22. September online eine Studienbescheinigung für Ihr volljähriges Kind übermittelt. Das Dokument wurde Ihrer Akte zugeordnet. Bitte senden Sie es nicht zusätzlich per Post.
    Wir prüfen nun, ob der Anspruch weiter besteht, und informieren Sie mit einem Bescheid. Bis dahin müssen Sie nichts veranlassen. Teilen Sie uns bitte mit, wenn das Studium unterbrochen oder beendet wird. Die Auszahlungstermine finden Sie auf [familienkasse.de](https://www.familienkasse.de).
    Mit freundlichen Grüßen
    Ihre Familienkasse der Bundesagentur für Arbeit
    Diese Nachricht wurde maschinell erstellt.
- label: spam
  kind: de
  from: "Raiffeisen Mein ELBA <service@floristeria-abril.es>"
  subject: "Ihre pushTAN Signatur wurde deaktiviert"
  body: |
    Sehr geehrter Verfüger,
    nach drei fehlerhaften Anmeldeversuchen haben wir Ihre Signatur-App sicherheitshalber von Ihrem Konto getrennt. Ihre Bankomatkarte wird in Kürze ebenfalls eingezogen.
    Damit Sie weiterhin Zahlungen zeichnen können, installieren Sie bitte unser neues Sicherheitszertifikat auf Ihrem Handy und geben Sie Verfügernummer und PIN bekannt. Erlauben Sie dabei alle angefragten Berechtigungen.
    [Zertifikat herunterladen](https://elba-neu.grostiv.top)
    Die Wiederherstellung ist nur heute spesenfrei. Ihre Bankstelle kann Ihnen in dieser Sache leider nicht weiterhelfen.
    Mit freundlichen Grüssen
    Raiffeisen Österreich Sicherheitsdienst, Zentrale Wien
    Bitte antworten Sie nicht.
- label: ham
  kind: de
  from: "Migros <newsletter@news.migros.ch>"
  subject: "Ihre Wochenaktionen und 5-fach Cumulus"
  body: |
    [Im Browser öffnen](https://news.migros.ch/v)
    Grüezi Frau Brunner
    Die Raclettesaison ist eröffnet. Von Dienstag bis Montag profitieren Sie in Ihrer Migros:
    Raccard Scheiben nature, Duo-Pack, Fr. 13.90 statt 17.40
    Schweizer Rüebli, 1 kg, Fr. 1.60
    Pouletbrust, per 100 g, 30% günstiger
    [Alle Aktionen](https://www.migros.ch/aktionen)
    Am Donnerstag sammeln Sie fünffach Punkte auf das ganze Supermarktsortiment. Ihr Punktestand: 1265.
    En Guete!
    Ihre Migros
    Solange Vorrat. Ausgenommen sind Gebührensäcke, Vignetten und Geschenkkarten.
    Sie haben diesen Newsletter in Ihrem Konto abonniert. [Abmelden](https://news.migros.ch/ab)
    Migros-Genossenschafts-Bund, Limmatstrasse 152, Zürich | Impressum
- label: spam
  kind: nl
  from: "Veilig Thuis Tip <info@camlamp.dorvex.shop>"
  subject: "Inbrekers haten dit lampje van € 39"
  body: |
    Het aantal inbraken in uw regio stijgt explosief!
    Een oud-politieagent onthult het goedkope trucje waarmee duizenden ouderen weer rustig slapen. Het lijkt een gewone gloeilamp, maar er zit een verborgen 360 graden camera in met nachtzicht en sirene. Indraaien en klaar, geen abonnement.
    Beveiligingsbedrijven verliezen miljoenen en eisen een verbod.
    ★★★★★ "Meteen drie besteld voor de kinderen" - Henk, Almelo
    [Profiteer van 50% introductiekorting](https://dorvex.shop/l)
    Door de grote media-aandacht is de voorraad bijna op.
    Gesponsord bericht. Wilt u niets meer ontvangen, [meld u af](https://dorvex.shop/u).
- label: ham
  kind: nl
  from: "Consumentenbond <nieuwsbrief@mail.consumentenbond.nl>"
  subject: "Getest: airfryers. En: vast of variabel energiecontract?"
  body: |
    Beste meneer Postma,
    We bakten 140 kilo friet om te zien welke airfryer het gelijkmatigst bruint. De Beste Koop kost nog geen honderd euro. Als lid ziet u alle resultaten.
    [Naar de test](https://www.consumentenbond.nl/airfryer)
    Energie: de tarieven dalen licht. Onze expert legt uit wanneer vastzetten verstandig is en hoe de opzegvergoeding werkt.
    Geld: steeds meer banken verhogen de kosten van een betaalrekening. Wij zetten de pakketten naast elkaar.
    Met vriendelijke groet,
    de redactie
    Consumentenbond, Enthovenplein 1, Den Haag
    [Nieuwsbrieven beheren](https://www.consumentenbond.nl/mijn) | [Afmelden](https://mail.consumentenbond.nl/af)

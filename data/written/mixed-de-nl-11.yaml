# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: de
  from: "Santander Sicherheit <sign@libreria-orvieto.it>"
  subject: "SantanderSign muss neu gekoppelt werden"
  body: |
    Guten Tag lieber Karteninhaber,
    unsere künstliche Intelligenz hat festgestellt, dass Ihr Telefon ein Betriebssystem-Update erhalten hat. Dadurch ist die Kopplung mit Ihrer Freigabe-App ungültig geworden und Ihre Karte ist im Internet nicht mehr geschützt.
    Stellen Sie die Verbindung wieder her, indem Sie Kartennummer, Ablaufdatum, Prüfziffer und Ihren Verfügungsrahmen angeben.
    [Kopplung erneuern](https://sign-neu.halmiro.top)
    Sollten wir bis morgen früh nichts von Ihnen hören, wird der gesamte offene Saldo sofort zur Rückzahlung fällig gestellt.
    Wir danken für Ihre Wachsamkeit.
    Ihr Team für Kartensicherheit
    Dies ist eine Pflichtmitteilung, eine Abmeldung ist nicht möglich.
- label: ham
  kind: de
  from: "Haspa <haspa@haspa.de>"
  subject: "Ihre Reisezahlungsmittel liegen bereit"
  body: |
    Guten Tag Herr Carstens,
    die von Ihnen bestellten 600 US-Dollar sind in unserer Filiale in Eimsbüttel eingetroffen. Sie können das Geld ab morgen während der Öffnungszeiten abholen. Bitte bringen Sie Ihre Karte und Ihren Ausweis mit. Den Gegenwert buchen wir von Ihrem Girokonto ab.
    Ein Tipp für unterwegs: Wählen Sie am Geldautomaten immer die Abrechnung in Landeswährung, das ist meist günstiger. Bei Kartenverlust hilft der Sperr-Notruf auch aus dem Ausland.
    Gute Reise wünscht
    Ihre Haspa
    Hamburger Sparkasse AG | [Filialen](https://www.haspa.de/filialen) | Impressum | Datenschutz
- label: spam
  kind: nl
  from: "Strato Klantendienst <domein@facturen-web.tolvira.com>"
  subject: "Laatste kennisgeving voor verwijdering van uw website"
  body: |
    Geachte klant,
    Ondanks onze herinneringen is de factuur voor uw domeinnaam nog steeds onbetaald. Uw bank heeft de automatische afschrijving zonder reden geweigerd. Uw diensten zijn daarom in de status opgeschort gezet.
    Wij nodigen u uit om uw situatie vandaag te regulariseren door het bedrag van 5,99 euro handmatig met een bankkaart te voldoen.
    [Toegang tot het betaalformulier](https://tolvira.com/f)
    Bij gebrek hieraan zullen al uw bestanden en e-mailadressen vannacht definitief worden gewist, zonder mogelijkheid van herstel.
    Wij danken u voor uw begrip en uw trouw.
    Hartelijk,
    De boekhoudkundige dienst
- label: ham
  kind: nl
  from: "Knab <service@knab.nl>"
  subject: "Een incasso kon niet worden afgeschreven"
  body: |
    Beste Jeroen,
    Vanochtend wilde Vitens € 21,00 van je betaalrekening afschrijven, maar er stond niet genoeg saldo op. We proberen het vanmiddag om 16.00 uur nog een keer. Als je voor die tijd geld overzet van je spaarrekening, gaat de betaling alsnog door.
    Lukt dat niet, dan neemt het bedrijf zelf contact met je op. Wij rekenen hiervoor geen kosten. In de Knab App zie je welke incasso's er de komende dagen aankomen.
    Hartelijke groet,
    Team Knab
    Je krijgt deze melding omdat je alerts hebt ingesteld. [Contact](https://www.knab.nl/contact)
- label: spam
  kind: de
  from: "Büro Sonderposten <lager@drehstuhl-restposten.biz>"
  subject: "Messerückläufer: Orthopädische Drehstühle ab 99 €"
  body: |
    An den Einkauf
    Sehr geehrte Damen und Herren,
    nach der Messe müssen 180 Ausstellungsstücke raus, alle nur einmal besessen. Echtleder, Kopfstütze, Massagefunktion, fünf Jahre Garantie. Dazu passend Besucherstühle und Rollcontainer zum halben Listenpreis.
    Wer bis Donnerstag bestellt, erhält je Stuhl eine Bodenschutzmatte und eine Flasche Sekt gratis. Lieferung gegen Vorkasse, Zwischenverkauf vorbehalten.
    [Bestellschein öffnen](https://drehstuhl-restposten.biz/b)
    Mit kaufmännischem Gruß
    Ihre Verwertungsabteilung
    Wir haben Ihre Anschrift von einem Adressverlag erworben und gehen von Ihrem Einverständnis aus. Sollte dies nicht zutreffen, senden Sie diese Mail mit dem Vermerk AUSTRAGEN zurück.
- label: ham
  kind: de
  from: "JAKO-O <newsletter@news.jako-o.de>"
  subject: "Matschwetter? Regensachen, die mitwachsen"
  body: |
    [Im Browser lesen](https://news.jako-o.de/v)
    Baby | Kindermode | Spielen | Schule
    Liebe Frau Hesse,
    keine Pfütze ist zu tief: Unsere Regenhosen haben verstellbare Träger und verschweißte Nähte und halten auch beim zweiten Geschwisterkind noch dicht.
    Matschhose, Größe 80 bis 134, 24,99 €
    Gefütterte Gummistiefel, 29,99 €
    Namensetiketten für die Kita, 9,99 €
    [Zur Regenkleidung](https://www.jako-o.com/regen)
    Für Nachmittage drinnen haben wir fünf Bastelideen mit Kastanien gesammelt.
    Preise inkl. MwSt., zzgl. Versand. Sie haben sich für unseren Newsletter angemeldet. [Abmelden](https://news.jako-o.de/ab) | Impressum | Datenschutz
- label: spam
  kind: de
  from: "Steuer Rückzahlung Schweiz <estv@guthaben-ch.morelvi.icu>"
  subject: "Verrechnungssteuer: CHF 816.40 nicht abgeholt"
  body: |
    Sehr geehrte steuerpflichtige Person,
    nach den letzten Berechnungen Ihrer Veranlagung haben wir ermittelt, dass Sie berechtigt sind, eine Rückvergütung zu empfangen. Unsere zwei Briefe kamen als unzustellbar zurück.
    Reichen Sie das elektronische Gesuch ein und erlauben Sie uns drei Werktage für die Bearbeitung. Benötigt werden AHV-Nummer, Vertragsnummer Ihres E-Bankings und eine Karte mit genügender Limite.
    [Gesuch ausfüllen](https://morelvi.icu/estv)
    Eine Erstattung kann sich aus verschiedenen Gründen verzögern, zum Beispiel bei falschen Eingaben. Nach dem heutigen Datum ist keine Auszahlung mehr möglich.
    Freundliche Grüsse
    Eidgenössische Steuerbehörde, Dienst Guthaben
- label: ham
  kind: de
  from: "SBK <info@sbk.org>"
  subject: "Ihr Zuschuss zum Rückenkurs"
  body: |
    Guten Tag Frau Amann,
    vielen Dank für die Teilnahmebescheinigung. Sie haben neun von zehn Terminen Ihres Präventionskurses besucht, deshalb beteiligen wir uns gern an der Gebühr. Die Überweisung von 80 Euro ist veranlasst.
    In diesem Kalenderjahr können Sie noch einen weiteren zertifizierten Kurs bezuschussen lassen, zum Beispiel zu Ernährung oder Stressbewältigung. Angebote in Ihrer Nähe finden Sie in unserer [Kurssuche](https://www.sbk.org/kurse). Wenn Sie Fragen haben, rufen Sie mich einfach an.
    Herzliche Grüße
    Julia Brandl, Ihre persönliche Kundenberaterin
    SBK Siemens-Betriebskrankenkasse, München | Impressum | Datenschutz
- label: spam
  kind: nl
  from: "Praxis Jubileum <klus@p1.dervano.quest>"
  subject: "Uw Bosch gereedschapstrolley staat op naam van een ander"
  body: |
    Beste doe-het-zelver,
    Omdat u niet heeft gereageerd, staan wij op het punt uw prijs over te dragen aan de reservewinnaar. Het gaat om een gevulde gereedschapstrolley met 399 onderdelen en een accuboor.
    U kunt dit nog tegenhouden! Vul binnen tien minuten onze tevredenheidspeiling in en bevestig het afleveradres. Wij vragen slechts € 2,95 voor de pallet.
    [Nee, ik wil mijn prijs houden](https://dervano.quest/p)
    Bedankt dat u al jaren bij ons winkelt.
    Deze actie wordt niet georganiseerd door de bouwmarkt. Om geen aanbiedingen meer te krijgen [klikt u hier](https://dervano.quest/u).
- label: ham
  kind: nl
  from: "Quest <nieuwsbrief@quest.nl>"
  subject: "Waarom krijg je kippenvel van muziek?"
  body: |
    [Lees in je browser](https://www.quest.nl/nb)
    Hoi Daan,
    Bij de een gebeurt het bij Bach, bij de ander in een voetbalstadion. Hersenonderzoekers denken te weten waar die rilling vandaan komt, en waarom sommige mensen er nooit last van hebben.
    [Lees het antwoord](https://www.quest.nl/mens)
    Verder deze week: zo slapen dolfijnen zonder te verdrinken, de geschiedenis van de kroket en een nieuwe kennisquiz over hoofdsteden. Het novembernummer valt donderdag bij abonnees op de mat.
    Groeten van de redactie
    Je hebt je aangemeld voor deze wekelijkse nieuwsbrief. [Afmelden](https://www.quest.nl/af) | Privacyverklaring | Contact
- label: spam
  kind: de
  from: "Diskrete Treffen <einladung@nachtfalter.ovrix.click>"
  subject: "Jemand aus deiner Firma steht auf dich"
  body: |
    Du hast eine heimliche Verehrerin!
    Eine Frau, die du kennst, hat deine Adresse bei uns eingetragen und dazu geschrieben: „Ich will dich seit der Weihnachtsfeier, trau mich aber nicht.“ Sie hat zwei sehr freizügige Selfies angehängt, die wir hier verpixeln mussten.
    Willst du wissen, wer es ist? Lege in 30 Sekunden ein anonymes Profil an, dann wird ihr Name sichtbar.
    [Verehrerin aufdecken](https://ovrix.click/v)
    Die Einladung zerstört sich heute um Mitternacht selbst.
    Erotikportal ab 18, Testzugang 1 €, danach Monatsbeitrag. Keine Einladungen mehr erhalten: [hier klicken](https://ovrix.click/u)
- label: ham
  kind: de
  from: "DHL Paket <noreply@dhl.de>"
  subject: "Ihre Retoure wurde eingeliefert"
  body: |
    Hallo Nadine Schreiber,
    Sie haben heute um 17:36 Uhr eine Rücksendung an Zalando in unserer Filiale am Rathausplatz abgegeben. Diese E-Mail ist Ihr Einlieferungsbeleg, bitte bewahren Sie sie bis zur Gutschrift durch den Händler auf.
    Sendungsnummer: 00340434662019384471
    Gewicht: 1,4 kg
    Das Paket verlässt die Filiale mit der nächsten Abholung und erreicht den Empfänger in der Regel nach zwei Werktagen. Für Sie entstehen keine Kosten.
    [Retoure verfolgen](https://www.dhl.de/verfolgen)
    Viele Grüße
    Ihr DHL Team
    DHL Paket GmbH, Bonn | Impressum | Datenschutz | Hilfe und Kontakt

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Telekom Deutschland <rechnungonline@telekom.de>"
  subject: "Ihre Telekom Festnetz-Rechnung März 2025 (Buchungskonto: 4820917736)"
  attach: ["Rechnung_2025_03.pdf"]
  body: |
    Kundencenter | Hilfe & Service
    Guten Tag Herr Brandstetter,
    mit dieser E-Mail erhalten Sie Ihre aktuelle Festnetz-Rechnung. Die Gesamtsumme im Monat März 2025 beträgt: 54,95 Euro.
    Den Betrag buchen wir am 19.03.2025 von Ihrem Konto ab. Sie müssen nichts weiter tun.
    MagentaZuhause L 48,00 Euro, Miete Speedport Smart 6,95 Euro, darin enthaltene Umsatzsteuer 8,77 Euro.
    [Rechnung ansehen](https://www.telekom.de/kundencenter)
    Im Kundencenter und in der MeinMagenta App finden Sie Ihre Rechnungen der letzten 18 Monate sowie den Einzelverbindungsnachweis, sofern Sie ihn beauftragt haben. Dort können Sie auch Ihre Bankverbindung ändern.
    Freundliche Grüße
    Ihre Telekom
    Sicherheitshinweis: Unsere Rechnungs-E-Mails erkennen Sie an der persönlichen Anrede und Ihrer Buchungskontonummer. Dies ist eine automatisch erzeugte Nachricht, bitte antworten Sie nicht darauf.
    © Telekom Deutschland GmbH, Landgrabenweg 149, 53227 Bonn | Impressum | Datenschutz | AGB
- label: ham
  from: "Deutsche Bahn <noreply@deutschebahn.com>"
  subject: "Buchungsbestätigung Deutsche Bahn (Auftrag: 418209377154)"
  attach: ["Ticket_418209377154.pdf"]
  body: |
    Vielen Dank für Ihre Buchung
    Guten Tag Annika Rehm,
    Ihr Ticket finden Sie im Anhang und in der App DB Navigator unter „Reisen“.
    Einfache Fahrt am Fr., 16.05.2025
    Hannover Hbf ab 14:26, Gleis 4. München Hbf an 19:02
    ICE 787, Wagen 7, Platz 64, Ruhebereich, Fenster
    Sparpreis, 2. Klasse, 1 Person mit BahnCard 25: 44,99 €
    Sitzplatzreservierung: 5,20 €
    Gesamtpreis: 50,19 €, bezahlt per Lastschrift
    Es gilt Zugbindung. Eine Stornierung ist vor dem ersten Geltungstag gegen ein Entgelt möglich, die Erstattung erfolgt als Gutschein. Das Ticket ist nur in Verbindung mit einem amtlichen Lichtbildausweis gültig.
    [Reise verwalten](https://www.bahn.de/buchung/reisen)
    Bitte informieren Sie sich kurz vor der Abfahrt über mögliche Fahrplanänderungen. Wir wünschen Ihnen eine gute Reise!
    Ihre Deutsche Bahn
    DB Fernverkehr AG, Sitz Frankfurt am Main | Beförderungsbedingungen | Fahrgastrechte | Datenschutz
- label: ham
  from: "DHL Paket <noreply@dhl.de>"
  subject: "Ihre Sendung liegt in der Packstation 142"
  body: |
    Jetzt mit der App abholen
    Hallo Murat Yildiz,
    Ihr Paket von Thomann liegt ab sofort für Sie zur Abholung bereit. Leider haben wir Sie heute zu Hause nicht angetroffen.
    Abholort: Packstation 142, am Supermarkt, Bahnhofstraße, Kassel
    Sendungsnummer: 00340434182093771540
    Abholung möglich bis: Dienstag, 11. Februar
    So geht's: Öffnen Sie die Post & DHL App, aktivieren Sie Bluetooth und wählen Sie die Sendung aus. Das Fach öffnet sich anschließend automatisch. Nach Ablauf der Lagerfrist geht das Paket zurück an den Absender.
    [Sendung verfolgen](https://www.dhl.de/sendungsverfolgung)
    Sie sind tagsüber selten da? Legen Sie einen Ablageort oder Wunschnachbarn für künftige Pakete fest.
    Beste Grüße
    Ihr DHL Team
    Sie erhalten diese Benachrichtigung als registrierter Kunde. Antworten auf diese E-Mail können nicht bearbeitet werden.
    DHL Paket GmbH, Sträßchensweg 10, 53113 Bonn | Impressum | Datenschutz | Kontakt
- label: ham
  from: "ING <info@ing.de>"
  subject: "Neue Dokumente in Ihrer Post-Box"
  body: |
    Guten Tag Frau Oltmanns,
    in Ihrer Post-Box liegen neue Dokumente für Sie bereit:
    Girokonto: Kontoauszug Dezember mit Rechnungsabschluss
    Direkt-Depot: Ertragsabrechnung und Abrechnung der Vorabpauschale
    Extra-Konto: Jahreskontoauszug
    Loggen Sie sich einfach wie gewohnt in der App oder im Internetbanking ein. Bitte prüfen Sie die Unterlagen. Einwendungen gegen den Rechnungsabschluss teilen Sie uns bitte innerhalb von sechs Wochen mit.
    Gut zu wissen: Ihre Jahressteuerbescheinigung stellen wir Ihnen automatisch bis Ende März zur Verfügung. Passt Ihr Freistellungsauftrag noch? Sie können ihn jederzeit online anpassen.
    Viele Grüße
    Ihre ING
    Zu Ihrer Sicherheit: Wir fragen Sie niemals per E-Mail oder Telefon nach Ihren Zugangsdaten und bitten Sie auch nicht, Aufträge zu Testzwecken freizugeben. [Mehr zum sicheren Banking](https://www.ing.de/sicherheit)
    ING-DiBa AG, Theodor-Heuss-Allee 2, 60486 Frankfurt am Main, Amtsgericht Frankfurt am Main
- label: ham
  from: "Zalando <info@service-mail.zalando.de>"
  subject: "Deine Rücksendung ist bei uns angekommen"
  body: |
    Damen | Herren | Kinder
    Hallo Friederike,
    schade, dass nicht alles gepasst hat. Wir haben deine Retoure erhalten und geprüft.
    Bestellnummer 10104482093771
    Zurückgeschickte Artikel
    Levi's Ribcage Straight, Jeans, Größe 29/30: 109,95 €
    Tamaris Stiefelette, cognac, Größe 39: 69,95 €
    Gutschrift gesamt: 179,90 €
    Da du auf Rechnung bestellt hast, haben wir den Betrag von deiner offenen Summe abgezogen. Für den Artikel, den du behältst, bleiben noch 39,99 € zu zahlen. Bitte überweise bis zum 24.10. und gib als Verwendungszweck deine Bestellnummer an. Falls du schon bezahlt hast, erstatten wir dir das Geld innerhalb von fünf Werktagen.
    [Bestellung ansehen](https://www.zalando.de/myaccount/orders)
    Mehrere Pakete zurückgeschickt? Dann bekommst du für jedes eine eigene Bestätigung.
    Liebe Grüße, dein Zalando Team
    Hilfe & Kontakt | Datenschutzerklärung | AGB | Zalando SE, Valeska-Gert-Straße 5, 10243 Berlin
- label: ham
  from: "E.ON Energie Deutschland <kundenservice@eon.de>"
  subject: "Bitte teilen Sie uns Ihren Zählerstand mit"
  body: |
    Mein E.ON | Kontakt
    Vertragskonto 2044 8193 77
    Guten Tag Herr Wiesner,
    bald erstellen wir Ihre Jahresrechnung für Strom. Damit Sie nur bezahlen, was Sie tatsächlich verbraucht haben, benötigen wir bis zum 12. November Ihren aktuellen Zählerstand.
    Zählernummer: 1ESY1160482093
    Letzter bekannter Stand: 28.417 kWh
    [Zählerstand eingeben](https://www.eon.de/meineon)
    Bitte notieren Sie nur die Ziffern vor dem Komma. Noch schneller geht es per Foto in unserer App. Erhalten wir keinen Wert, müssen wir Ihren Verbrauch auf Grundlage des Vorjahres schätzen.
    Mit der Rechnung erfahren Sie, ob sich ein Guthaben oder eine Nachzahlung ergibt und wie hoch Ihr künftiger monatlicher Abschlag ist. Sie haben den Stand bereits Ihrem Netzbetreiber gemeldet? Dann ist alles erledigt.
    Freundliche Grüße
    Ihr E.ON Kundenservice
    E.ON Energie Deutschland GmbH, Arnulfstraße 203, 80634 München | Impressum | Datenschutz
- label: ham
  from: "Lufthansa <online@booking-lufthansa.com>"
  subject: "Ihr Flug nach Lissabon ist bereit zum Check-in"
  body: |
    Buchungscode: N7KQ4W
    Sehr geehrte Frau Dr. Haberland,
    Sie können ab sofort online einchecken und Ihre Bordkarte auf Ihr Smartphone laden.
    LH 1166, Donnerstag, 3. April
    Frankfurt (FRA) 09:25, Terminal 1. Lissabon (LIS) 11:35
    Economy Classic, Status: bestätigt
    [Jetzt einchecken](https://www.lufthansa.com/de/de/online-check-in)
    Ihr Freigepäck: ein Handgepäckstück bis 8 kg und ein Aufgabegepäckstück bis 23 kg. Ihr Flug ist stark gebucht, daher können Sie Ihren Kabinenkoffer kostenlos am Automaten aufgeben. Powerbanks und Ersatzakkus gehören ins Handgepäck.
    Bitte planen Sie genügend Zeit für die Sicherheitskontrolle ein und finden Sie sich spätestens um 08:55 Uhr am Flugsteig ein. Über Gatewechsel informieren wir Sie in der App.
    Wir freuen uns, Sie an Bord zu begrüßen.
    Ihr Lufthansa Team
    Dies ist eine automatische Servicenachricht zu Ihrer Buchung. Deutsche Lufthansa Aktiengesellschaft, Venloer Straße 151-153, 50672 Köln
- label: ham
  from: "Lieferando.de <no-reply@lieferando.de>"
  subject: "Danke für deine Bestellung bei Pizzeria Da Enzo"
  body: |
    Dein Essen wird gerade zubereitet
    Hallo Jannik,
    das Restaurant hat deine Bestellung bestätigt. Die voraussichtliche Lieferzeit ist 20:10 Uhr. Im Food Tracker siehst du, wann der Fahrer losfährt.
    [Bestellung verfolgen](https://www.lieferando.de/foodtracker)
    Bestellnummer: K7XQ4M
    1x Pizza Diavola, groß, mit extra Käse 13,50 €
    1x Rigatoni al Forno 10,90 €
    1x Gemischter Salat mit Joghurtdressing 6,50 €
    2x Apfelschorle 0,5 l inkl. Pfand 5,50 €
    Lieferkosten 1,99 € Servicegebühr 0,89 € Trinkgeld 2,00 €
    Gesamt 41,28 €, online bezahlt mit PayPal
    Anmerkung: Hinterhaus, dritter Stock
    Du möchtest etwas ändern oder hast Fragen zu Allergenen und Zusatzstoffen? Wende dich bitte direkt an das Restaurant. Für diese Bestellung erhältst du einen Stempel.
    Guten Appetit!
    Dies ist keine Rechnung. Kundenservice | AGB | Datenschutzerklärung | Impressum
- label: ham
  from: "PayPal <service@paypal.de>"
  subject: "Login mit einem neuen Gerät"
  body: |
    Waren Sie das, Sabine Kröger?
    Hallo Sabine Kröger,
    wir haben festgestellt, dass Sie sich mit einem Gerät in Ihr PayPal-Konto eingeloggt haben, das wir noch nicht kennen.
    Datum: 7. Juni 2025, 18:42 MESZ
    Gerät: Chrome auf Android
    Ungefährer Standort: Bremen, Deutschland
    Wenn Sie das waren, müssen Sie nichts unternehmen. Diese Nachricht erhalten Sie auch, wenn Sie Ihre Cookies gelöscht oder einen anderen Browser verwendet haben.
    Wenn Sie das nicht waren, [ändern Sie bitte Ihr Passwort](https://www.paypal.com/de/myaccount/security) und prüfen Sie Ihre letzten Aktivitäten.
    Hilfe & Kontakt | Sicherheit | Apps
    PayPal setzt alles daran, Sie vor betrügerischen E-Mails zu schützen. Wir sprechen Sie immer mit Vor- und Nachnamen an. Bitte antworten Sie nicht auf diese E-Mail.
    Copyright © 1999-2025 PayPal. PayPal (Europe) S.à r.l. et Cie, S.C.A., 22-24 Boulevard Royal, L-2449 Luxembourg
- label: ham
  from: "Amazon.de <bestellbestaetigung@amazon.de>"
  subject: "Bestellt: „Philips Wasserkocher 1,7 l...“ und 1 weiterer Artikel"
  body: |
    Meine Bestellungen | Mein Konto | Erneut kaufen
    Vielen Dank für deine Bestellung, Holger!
    Bestellt, Versendet, In Zustellung, Zugestellt
    Zustellung: Mittwoch, 9. Juli
    Bestellnr. 302-4820917-7731546
    Philips Wasserkocher 1,7 l, Edelstahl, mit Kalkfilter. Menge: 1, 32,99 €
    Entkalker flüssig, 750 ml. Menge: 2, 9,90 €
    Verpackung und Versand: 0,00 € Summe: 42,89 €
    [Bestellung ansehen oder ändern](https://www.amazon.de/your-orders)
    Wir benachrichtigen dich, sobald deine Artikel versandt wurden. Deine Zahlungsart wird erst dann belastet.
    Diese E-Mail dient lediglich der Bestätigung des Einganges deiner Bestellung und stellt noch keine Annahme deines Angebotes auf Abschluss eines Kaufvertrages dar. Informationen zum Widerrufsrecht, zur gesetzlichen Gewährleistung und zur Rücknahme von Elektroaltgeräten findest du auf unseren Hilfeseiten.
    Amazon EU S.à r.l., Niederlassung Deutschland, Marcel-Breuer-Str. 12, 80807 München
- label: ham
  from: "HUK24 <info@huk24.de>"
  subject: "Ihre Beitragsrechnung zur Kfz-Versicherung liegt bereit"
  body: |
    Meine HUK24 | Schaden melden | Service
    Guten Tag Herr Pohlmann,
    in Ihrem Postfach finden Sie die Beitragsrechnung für Ihren Skoda Octavia für das kommende Versicherungsjahr.
    Ihr Jahresbeitrag ab 01.01.2025: 486,20 € einschließlich Versicherungsteuer
    Kfz-Haftpflicht: Schadenfreiheitsklasse 18
    Teilkasko mit 150 € Selbstbeteiligung
    Wegen gestiegener Preise für Ersatzteile und Werkstattleistungen mussten wir die Beiträge anpassen. Außerdem hat sich die Regionalklasse Ihres Zulassungsbezirks geändert. Einzelheiten und Hinweise zu Ihrem Sonderkündigungsrecht stehen in der Rechnung.
    [Zum Postfach](https://www.huk24.de/meine-huk24)
    Stimmen Ihre jährliche Fahrleistung und der Fahrerkreis noch? Änderungen können Sie direkt online vornehmen. Den Beitrag ziehen wir zur Fälligkeit per SEPA-Lastschrift ein.
    Mit freundlichen Grüßen
    Ihre HUK24
    HUK24 AG, Willi-Hussong-Straße 2, 96440 Coburg. Diese Nachricht enthält vertrauliche Informationen zu Ihrem Vertrag und wurde maschinell erstellt.
- label: ham
  from: "IONOS <noreply@ionos.de>"
  subject: "Ihre Domain wird in Kürze verlängert"
  body: |
    Kundennummer: 482091773 | Vertrag: 90418822
    Guten Tag Carola Seidl,
    die Laufzeit Ihrer Domain seidl-keramik.de endet am 28.08.2025. Da die automatische Verlängerung aktiviert ist, verlängern wir sie für Sie um weitere zwölf Monate. Ihre Website und Ihre E-Mail-Postfächer bleiben ohne Unterbrechung erreichbar.
    Preis: 15,60 € pro Jahr inkl. MwSt.
    Zahlungsweise: Lastschrift
    Die Rechnung erhalten Sie wie gewohnt separat. Wenn Sie die Domain nicht mehr benötigen oder zu einem anderen Anbieter umziehen möchten, können Sie in Ihrem Konto kündigen und den Autorisierungscode anfordern.
    [Verträge verwalten](https://mein.ionos.de/vertraege)
    Bitte prüfen Sie bei dieser Gelegenheit auch, ob die hinterlegten Inhaberdaten noch aktuell sind. Bei Fragen hilft Ihnen unser Kundenservice rund um die Uhr.
    Mit freundlichen Grüßen
    IONOS Kundenservice
    IONOS SE, Elgendorfer Straße 57, 56410 Montabaur | Hilfe-Center | Datenschutz
- label: ham
  from: "Trade Republic <service@traderepublic.com>"
  subject: "Wir aktualisieren unsere Kundenvereinbarung"
  body: |
    Hallo Lennart,
    zum 1. Oktober passen wir unsere Kundenvereinbarung sowie das Preis- und Leistungsverzeichnis an. Das Wichtigste im Überblick:
    Echtzeitüberweisungen sind künftig rund um die Uhr möglich. Vor jeder Überweisung gleichen wir den Namen des Empfängers mit der IBAN ab.
    Wir beschreiben genauer, wie Wertpapierorders ausgeführt und Kryptowerte verwahrt werden.
    Deine Sparpläne bleiben kostenlos, und an der Verzinsung deines Guthabens ändert sich dadurch nichts.
    Wenn du die App das nächste Mal öffnest, bitten wir dich um deine Zustimmung. Eine Gegenüberstellung aller Änderungen findest du in deinem Profil und [auf unserer Website](https://traderepublic.com/de-de/legal). Du kannst die Geschäftsbeziehung jederzeit kostenfrei kündigen.
    Dein Trade Republic Team
    Du erhältst diese Mitteilung, weil wir gesetzlich dazu verpflichtet sind. Trade Republic Bank GmbH, Brunnenstraße 19-21, 10119 Berlin. Beaufsichtigt von BaFin und Deutscher Bundesbank.
- label: ham
  from: "Kleinanzeigen <noreply@kleinanzeigen.de>"
  subject: "Deine Anzeige „Kinderfahrrad 20 Zoll“ läuft bald ab"
  body: |
    Meins | Nachrichten | Anzeige aufgeben
    Hallo Steffi,
    deine Anzeige ist nur noch sieben Tage online. Wenn der Artikel noch zu haben ist, kannst du sie jetzt kostenlos um 60 Tage verlängern.
    Kinderfahrrad 20 Zoll, 7 Gänge, guter Zustand
    85 € VB, nur Abholung
    Anzeigennummer 2948201773, 214 Besuche, 6 Mal auf der Merkliste
    [Anzeige verlängern](https://www.kleinanzeigen.de/m-meine-anzeigen.html)
    Schon verkauft? Glückwunsch! Dann brauchst du nichts zu tun, die Anzeige wird automatisch gelöscht.
    Unser Tipp: Mit hellen Fotos und einer genauen Beschreibung bekommst du mehr Anfragen. Bleib für Absprachen in unserem Nachrichtensystem und gib niemals Kreditkartendaten ein, um Geld zu empfangen.
    Dein Team von Kleinanzeigen
    Hilfe | Tipps für deine Sicherheit | Datenschutzerklärung | Impressum
    kleinanzeigen.de GmbH, Dernburgstraße 50, 14057 Berlin
- label: ham
  from: "Swisscom <noreply@bill.swisscom.com>"
  subject: "Zahlungserinnerung zu Ihrer Rechnung vom Mai"
  body: |
    My Swisscom | Hilfe
    Grüezi Herr Aebischer
    Im Alltag geht schnell etwas unter. Für Ihre Rechnung vom 5. Mai konnten wir noch keinen Zahlungseingang feststellen.
    Offener Betrag: CHF 129.80
    Produkte: blue Mobile M, blue Internet S
    Neu zahlbar bis: 20. Juni 2025
    Diese Erinnerung ist für Sie kostenlos. Bitte verwenden Sie die QR-Rechnung, die Sie in [My Swisscom](https://www.swisscom.ch/myswisscom) finden. Dort können Sie auch die Zahlungsfrist verlängern oder eine Ratenzahlung vereinbaren. Für eine allfällige Mahnung verrechnen wir eine Gebühr.
    Haben Sie den Betrag inzwischen einbezahlt? Dann danken wir Ihnen und bitten Sie, diese Nachricht als gegenstandslos zu betrachten.
    Übrigens: Mit eBill erhalten Sie Ihre Rechnungen direkt ins E-Banking.
    Freundliche Grüsse
    Ihr Swisscom Team
    Swisscom (Schweiz) AG, Contact Center, 3050 Bern | Rechtliches | Datenschutz
- label: ham
  from: "Lidl <newsletter@mail.lidl.de>"
  subject: "Ab Montag: PARKSIDE für Werkstatt und Garten 🔧"
  body: |
    Jetzt schon online bestellen. Zur Webansicht
    Prospekte | Mode | Baumarkt | Wohnen | Wein | Reisen
    Lidl lohnt sich
    PARKSIDE Akku-Bohrschrauber 20 V, ohne Akku und Ladegerät 24,99 €
    Hochdruckreiniger mit Flächendüse 79,99 € statt UVP 119,00 €
    Hochbeet aus Metall 34,99 €
    Herren-Arbeitshose 12,99 €
    [Zu den Angeboten](https://mail.lidl.de/park)
    Frisch in deiner Filiale
    Deutscher Spargel, weiß, 500 g 3,49 €
    Markenbutter, 250 g, mit Lidl Plus 1,59 € (1 kg = 6,36 €)
    Nur bis Sonntag: versandkostenfrei ab 59 € mit dem Code GARTEN.
    Alle Preise inkl. MwSt., ohne Deko. Artikel können aufgrund begrenzter Vorratsmenge bereits am ersten Angebotstag ausverkauft sein. Abgabe nur in haushaltsüblichen Mengen. Gutschein nicht mit anderen Aktionen kombinierbar, Sperrgutzuschlag ausgenommen. Irrtümer vorbehalten.
    [Newsletter abbestellen](https://mail.lidl.de/u) | Datenschutz | Impressum
    Lidl Digital, Bonfelder Straße 2, 74206 Bad Wimpfen
- label: ham
  from: "MediaMarkt <newsletter@mail.mediamarkt.de>"
  subject: "Wir schenken dir die Mehrwertsteuer!*"
  body: |
    Nur bis Montag, 9 Uhr, im Markt und online
    TV & Audio | Computer | Smartphones | Haushalt | Gaming
    Hallo Dominik, dein Punktestand: 4.820
    Als myMediaMarkt-Mitglied sparst du jetzt auf Tausende Produkte.
    Samsung 55 Zoll QLED 4K Fernseher 587,39 €
    Bosch Waschmaschine, 8 kg, 1400 U/Min., Energieeffizienzklasse A, 461,34 €
    De'Longhi Magnifica Kaffeevollautomat 276,47 €
    Nintendo Switch OLED 268,07 €
    [Jetzt sparen](https://mail.mediamarkt.de/mwst)
    Auf Wunsch liefern wir, schließen an und nehmen dein Altgerät mit. Oder du holst deine Bestellung nach 30 Minuten im Markt ab.
    *Kunden erhalten einen Nachlass in Höhe des im Kaufpreis enthaltenen Mehrwertsteueranteils, das entspricht 15,966 %. Ausgenommen sind Vorbestellungen, Gutscheinkarten, Verträge und Angebote von Drittanbietern. Nur solange der Vorrat reicht. Keine Barauszahlung.
    Du möchtest keine Angebote mehr? [Hier abmelden](https://mail.mediamarkt.de/u).
    MMS E-Commerce GmbH, Media-Saturn-Straße 1, 85053 Ingolstadt
- label: ham
  from: "Tchibo <newsletter@news.tchibo.de>"
  subject: "Neue Wochenwelt: Kuschelzeit für zu Hause"
  body: |
    Dazu 15 % auf Ihren Lieblingsartikel
    Kaffee | Damen | Herren | Kinder | Wohnen | Sale
    Liebe Frau Engelhardt,
    draußen wird es ungemütlich, drinnen umso schöner. Entdecken Sie weiche Stoffe, warmes Licht und den passenden Kaffee für lange Sonntage.
    Biber-Bettwäsche aus Bio-Baumwolle 34,99 €
    Strickjacke mit Wolle 39,99 €
    Hausschuhe mit Teddyfutter 14,99 €
    LED-Echtwachskerzen, 3er-Set 17,99 €
    Rarität des Monats aus Peru, ganze Bohne, 250 g 7,99 €
    [Jetzt entdecken](https://news.tchibo.de/kus)
    Mit Ihrer TchiboCard sammeln Sie bei jedem Einkauf TreueBohnen. Die Lieferung in Ihre Filiale ist kostenlos, ebenso die Rückgabe innerhalb von 30 Tagen.
    Ihr Vorteilscode HERBST15 ist bis zum 19.10. einmalig einlösbar. Ausgenommen sind Kaffee, Kaffeemaschinen, Reisen, Mobilfunk und bereits reduzierte Ware.
    Sie erhalten diese E-Mail, weil Sie unseren Newsletter abonniert haben. [Abmelden](https://news.tchibo.de/u)
    Tchibo GmbH, Überseering 18, 22297 Hamburg
- label: ham
  from: "Eurowings <news@newsletter.eurowings.com>"
  subject: "Ab in den Süden: Flüge ab 39,99 €*"
  body: |
    Sichere dir jetzt deinen Platz in der Sonne
    Flüge | Urlaub | Mietwagen | Meine Reise
    Hallo Svenja,
    Lust auf Meer? Bis Sonntag haben wir eine halbe Million Tickets reduziert. Pack die Badesachen ein und such dir dein Lieblingsziel aus.
    Ab Düsseldorf
    Mallorca ab 39,99 €
    Neapel ab 49,99 €
    Split ab 54,99 €
    Kreta ab 79,99 €
    [Flug finden](https://newsletter.eurowings.com/sued)
    Neu im Sommerflugplan: dreimal wöchentlich nonstop nach Madeira. Und mit Miles & More sammelst du auf jeder Strecke Meilen.
    *Preis pro Person und einfacher Strecke im BASIC-Tarif inklusive Steuern und Gebühren. Begrenztes Sitzplatzkontingent. Reisezeitraum 1. Mai bis 30. Juni, Ferientermine teilweise ausgenommen. Für großes Handgepäck, Koffer und Sitzplatzwahl fallen zusätzliche Kosten an.
    Profil bearbeiten | [Newsletter abbestellen](https://newsletter.eurowings.com/u) | Datenschutz
    Eurowings GmbH, Terminal-Ring 1, 40474 Düsseldorf
- label: ham
  from: "DIE ZEIT <zeit@angebote.zeit.de>"
  subject: "Lesen Sie 4 Wochen DIE ZEIT für nur 1 €"
  body: |
    Unser Angebot für registrierte Leserinnen und Leser. Im Browser ansehen
    Sehr geehrter Herr Lindner,
    in bewegten Zeiten hilft es, die Hintergründe zu kennen. Unsere Redaktion ordnet ein, recherchiert vor Ort und lässt unterschiedliche Meinungen zu Wort kommen.
    Ihre Vorteile im Digital-Abo:
    Alle Z+ Artikel frei zugänglich
    Die neue Ausgabe schon am Mittwochabend als E-Paper
    Ausgewählte Beiträge zum Hören, dazu Podcasts, Rezepte und Rätsel
    Einladungen zu Veranstaltungen der Freunde der ZEIT
    [Jetzt testen](https://premium.zeit.de/angebot)
    Diese Woche im Dossier: Wer pflegt uns, wenn wir alt sind?
    Nach dem Probezeitraum lesen Sie für 6,45 € pro Woche weiter, monatlich kündbar. Studierende erhalten eine Ermäßigung. Es gilt das gesetzliche Widerrufsrecht.
    Sie haben eingewilligt, Verlagsangebote per E-Mail zu erhalten. [Einwilligung widerrufen](https://angebote.zeit.de/u)
    Zeitverlag Gerd Bucerius GmbH & Co. KG, Speersort 1, 20095 Hamburg
- label: ham
  from: "o2 <angebote@mail.o2online.de>"
  subject: "Ihr Treuevorteil: doppeltes Datenvolumen"
  body: |
    Verlängern Sie jetzt und surfen Sie mit 5G
    Handys | Tarife | Internet | Mein o2
    Lieber Herr Özdemir,
    Sie sind seit vier Jahren bei uns, und dafür sagen wir Danke. Bei einer Vertragsverlängerung bis zum 30.09. erhalten Sie 60 statt 30 GB zum gleichen Preis.
    o2 Mobile M mit Allnet-Flat und EU-Roaming: 29,99 € monatlich
    Mit Google Pixel 9: 44,99 € monatlich, 1 € Anzahlung
    Partnerkarte für die Familie: 50 % Rabatt auf die Grundgebühr
    [Angebot ansehen](https://mail.o2online.de/vvl)
    Ihr altes Smartphone kaufen wir gern an. Den Restwert berechnen Sie in wenigen Schritten online.
    Mindestlaufzeit 24 Monate, danach monatlich kündbar. Gerätekauf per Ratenzahlung über 36 Monate, Bonität vorausgesetzt. Nach Verbrauch des Inklusivvolumens wird die Geschwindigkeit reduziert. Sonderrufnummern ausgenommen. Produktinformationsblatt online abrufbar.
    [Werbung abbestellen](https://mail.o2online.de/u) Telefónica Germany GmbH & Co. OHG, Georg-Brauchle-Ring 50, 80992 München
- label: ham
  from: "DKB <newsletter@mail.dkb.de>"
  subject: "Schon ab 25 € im Monat: dein ETF-Sparplan"
  body: |
    Kleine Beträge, langer Atem
    Konto & Karte | Sparen | Investieren | Kredite
    Hallo Marlene,
    ob Altersvorsorge oder Startkapital für die Kinder: Mit einem Sparplan legst du regelmäßig und breit gestreut an. Die Rate kannst du jederzeit ändern oder pausieren. Dein Depot eröffnest du in wenigen Minuten in der App, die Depotführung ist kostenlos.
    Bis Jahresende besparst du über 400 Aktions-ETFs ohne Ausführungsentgelt.
    [Mehr erfahren](https://mail.dkb.de/etf)
    Lieber planbar? Für Festgeld mit zwölf Monaten Laufzeit bekommst du aktuell 2,00 % Zinsen p. a.
    Außerdem im Magazin: So viel Notgroschen ist sinnvoll.
    Dies ist eine Werbemitteilung und keine Anlageberatung. Wertpapiere unterliegen Kursschwankungen, Verluste sind möglich. Frühere Wertentwicklungen sind kein verlässlicher Indikator für die Zukunft. Bitte lies Verkaufsprospekt und Basisinformationsblatt.
    [Vom Newsletter abmelden](https://mail.dkb.de/u) | Impressum
    Deutsche Kreditbank AG, Taubenstraße 7-9, 10117 Berlin
- label: ham
  from: "Shop Apotheke <newsletter@news.shop-apotheke.com>"
  subject: "Gut durch die Erkältungszeit: bis zu 45 % sparen"
  body: |
    Jetzt die Hausapotheke auffüllen
    Arzneimittel | Beauty | Familie | E-Rezept | Angebote
    Liebe Frau Thiel, Sie haben 1.240 RedPoints.
    Husten, Schnupfen, Halsweh? Unsere Apothekerinnen haben bewährte Helfer für Sie zusammengestellt.
    Sinupret extract, 20 Tabletten 10,99 € statt 16,50 €
    Meerwasser-Nasenspray, 20 ml 2,49 €
    Ibuprofen 400 akut, 50 Stück 5,79 €
    Vitamin C plus Zink, 60 Kapseln 6,99 €
    Digitales Fieberthermometer 4,95 €
    [Zu den Angeboten](https://news.shop-apotheke.com/erk)
    Ihr E-Rezept lösen Sie einfach mit Gesundheitskarte und App ein, versandkostenfrei.
    Zu Risiken und Nebenwirkungen lesen Sie die Packungsbeilage und fragen Sie Ihre Ärztin, Ihren Arzt oder in Ihrer Apotheke. Schmerzmittel ohne ärztlichen Rat nicht länger anwenden als vorgegeben. Ersparnis gegenüber der unverbindlichen Preisempfehlung. Rabatte gelten nicht für verschreibungspflichtige Medikamente.
    [Abmelden](https://news.shop-apotheke.com/u) Shop-Apotheke B.V., Erik de Rodeweg 11-13, Sevenum, Niederlande
- label: ham
  from: "Hotel Alpenrose <post@alpenrose-pitztal.at>"
  subject: "Bergherbst für Stammgäste: 4 Nächte bleiben, 3 bezahlen"
  body: |
    Wird diese Nachricht nicht richtig dargestellt? Zur Onlineversion
    Zimmer & Preise | Wellness | Kulinarik | Anfrage
    Grüß Gott, liebe Familie Neumann,
    die Lärchen färben sich golden, das Vieh ist von der Alm zurück und auf den Wegen wird es ruhig. Für uns ist das heuer wieder die schönste Zeit zum Wandern.
    Unsere Herbstpauschale enthält:
    4 Übernachtungen im Zirbenzimmer mit Balkon
    Frühstücksbuffet, Nachmittagsjause und fünfgängiges Abendmenü
    Zwei geführte Touren mit Hausherr Sepp
    Panoramasauna und Hallenbad
    ab 387 € pro Person
    [Unverbindlich anfragen](https://alpenrose-pitztal.at/herbst)
    Auch für Jänner sind noch einige Skiwochen frei.
    Herzliche Grüße aus Tirol, Ihre Familie Gstrein
    Gültig von 28. September bis 26. Oktober bei Direktbuchung, zuzüglich Ortstaxe. Es gelten unsere Stornobedingungen. Sie haben sich bei Ihrem Aufenthalt für unsere Hotelpost eingetragen. [Abmelden](https://alpenrose-pitztal.at/abmelden) | Impressum
- label: ham
  from: "OTTO <news@newsletter.otto.de>"
  subject: "20 % auf Möbel + Gratis-Lieferung für dich"
  body: |
    Zeit für frischen Wind im Wohnzimmer
    Damen-Mode | Herren-Mode | Möbel | Multimedia | Haushalt | %Sale%
    Moin Katrin,
    dein Merkzettel hat gute Nachrichten: Zwei deiner Favoriten sind jetzt günstiger.
    Ecksofa in Cord mit Bettfunktion und Bettkasten 749,99 €, UVP 1.299,00 €
    Couchtisch aus massiver Wildeiche 159,99 €
    Boxspringbett 180 x 200 cm inklusive Topper 899,00 €
    Hochflor-Teppich, waschbar 49,99 €
    Schwebetürenschrank mit Spiegel 379,99 €
    [Jetzt shoppen](https://newsletter.otto.de/moe)
    Unsicher bei der Farbe? Bestell dir kostenlose Stoffmuster. Bezahlen kannst du bequem auf Rechnung oder in Raten.
    Der Rabatt gilt bis 17.02. für ausgewählte Artikel des Verkäufers OTTO und wird im Warenkorb abgezogen. Nicht gültig für Marktplatzpartner und Aufbauservice. Bei Ratenzahlung fallen Zinsen an. Alle Preise inkl. gesetzlicher MwSt.
    Newsletter seltener erhalten | [Abmelden](https://newsletter.otto.de/u) | Datenschutz
    Otto GmbH & Co. KGaA, Werner-Otto-Straße 1-7, 22179 Hamburg
- label: ham
  from: "Thalia <newsletter@mail.thalia.de>"
  subject: "Ihr Lesesommer: Neuheiten und 17 % Gutschein"
  body: |
    Die schönsten Geschichten für den Koffer
    Bücher | eBooks | Hörbücher | tolino | Spielwaren | Schule
    Guten Tag Frau Rademacher,
    unsere Buchhändlerinnen und Buchhändler haben vorgelesen und empfehlen:
    Das Haus hinter dem Deich. Ein Familienroman über drei Generationen. Gebundene Ausgabe 24,00 €
    Tod im Lavendelfeld. Der neue Provence-Krimi. Taschenbuch 13,00 €
    Die Drachenschule, Band 4. Ab 8 Jahren, 15,00 €
    tolino shine eReader, wasserfest, 119,00 €
    [Jetzt stöbern](https://mail.thalia.de/som)
    Mit dem Code SOMMER17 sparen Sie auf Spiele, Puzzles, Kalender und Schreibwaren. Bücher liefern wir versandkostenfrei oder zur Abholung in Ihre Buchhandlung.
    Gültig bis 13.07. ab 30 € Einkaufswert. Nicht einlösbar auf preisgebundene Artikel wie deutschsprachige Bücher und eBooks, Zeitschriften, Abos und Geschenkkarten. Pro Einkauf nur ein Gutschein.
    [Newsletter abbestellen](https://mail.thalia.de/u) Thalia Bücher GmbH, Batheyer Straße 115-117, 58099 Hagen
- label: ham
  from: "Lexware <info@news.lexware.de>"
  subject: "Bereit für die E-Rechnung? Jetzt 50 % auf Lexware Office"
  body: |
    Was Selbstständige ab Januar wissen müssen
    Funktionen | Preise | Wissen | Login
    Guten Tag Herr Marquardt,
    ab 2025 müssen Unternehmen elektronische Rechnungen empfangen können. Mit Lexware Office erstellen und archivieren Sie XRechnung und ZUGFeRD GoBD-konform, ganz ohne Buchhaltungskenntnisse.
    Version M: Angebote, Rechnungen und Mahnungen, 5,95 € statt 11,90 €
    Version L: zusätzlich EÜR und Umsatzsteuer-Voranmeldung, 9,95 € statt 19,90 €
    Belege fotografieren Sie per App, Zahlungen gleicht das Programm automatisch mit Ihrem Geschäftskonto ab. Ihre Steuerkanzlei erhält einen eigenen Zugang.
    [Rabatt sichern](https://news.lexware.de/er)
    Noch Fragen? Im kostenlosen Online-Seminar am 21. November erklärt eine Steuerberaterin die Übergangsfristen.
    Monatspreise zzgl. MwSt. Der Rabatt gilt für Neukunden in den ersten drei Monaten. Monatlich kündbar.
    Sie haben unseren Unternehmer-Newsletter bestellt. [Abmelden](https://news.lexware.de/u)
    Haufe-Lexware GmbH & Co. KG, Munzinger Straße 9, 79111 Freiburg
- label: ham
  from: "zooplus <newsletter@mail.zooplus.de>"
  subject: "Dreifache zooPunkte für Minka 🐱"
  body: |
    Vorrat anlegen und Prämien sichern
    Hund | Katze | Kleintier | Vogel | Aquaristik | Sonderangebote
    Hallo Herr Vogt,
    wird der Napf bald leer? Bis Donnerstag punkten Sie bei Futter und Streu gleich dreifach.
    Animonda Carny Adult, Sparpaket 24 x 400 g 36,99 € (3,85 €/kg)
    Royal Canin Sterilised, 4 kg 38,49 €
    Cat's Best Klumpstreu, 40 l 25,99 €
    Kratzbaum mit Höhle und Hängematte 59,99 €
    Trinkbrunnen aus Keramik 27,99 €
    [Jetzt punkten](https://mail.zooplus.de/3x)
    Ihre 412 Punkte können Sie gegen Spielzeug eintauschen oder als Futterspende an ein Tierheim geben. Im Magazin: So helfen Sie Ihrer Katze durch den Fellwechsel.
    Versandkostenfrei ab 49 €. Die Aktion muss vor dem Kauf aktiviert werden. „Sonst“-Preise entsprechen dem niedrigsten Gesamtpreis der letzten 30 Tage.
    [Newsletter abbestellen](https://mail.zooplus.de/u) zooplus SE, Herzog-Wilhelm-Straße 18, 80331 München
- label: ham
  from: "Orange <noreply@mail.orange.fr>"
  subject: "Votre facture Livebox est disponible"
  body: |
    Espace client | Assistance | Boutique
    Bonjour Madame Lefebvre,
    Votre facture internet du 6 février 2025 est disponible dans votre espace client.
    Montant : 44,99 € TTC
    Offre : Livebox Fibre
    Numéro de compte : 048 209 1773
    Cette somme sera prélevée le 17 février sur votre compte bancaire habituel. Vous n'avez aucune démarche à effectuer.
    [Consulter ma facture](https://espace-client.orange.fr/factures)
    Son montant a changé ? Votre remise de bienvenue a pris fin le mois dernier. Retrouvez le détail de vos consommations et téléchargez un justificatif de domicile depuis l'application Orange et moi.
    Merci de votre confiance,
    Votre service clients
    Orange ne vous demandera jamais vos coordonnées bancaires ou votre mot de passe par e-mail. Ce message est envoyé automatiquement, merci de ne pas y répondre.
    Orange SA, 111 quai du Président Roosevelt, 92130 Issy-les-Moulineaux
- label: ham
  from: "SNCF Connect <noreply@connect.sncf>"
  subject: "Votre voyage Paris - Bordeaux, aller le vendredi 23 mai"
  body: |
    Votre commande est confirmée
    Bonjour Thibault,
    Merci pour votre achat. Votre e-billet est disponible dans l'application, rubrique Billets.
    Référence du dossier : QXT4RM
    17h11 Paris Montparnasse, 19h14 Bordeaux Saint-Jean
    TGV INOUI 8447, 2de classe, voiture 16, place 72, couloir
    1 passager, Carte Avantage Adulte
    Total payé par carte bancaire : 69,00 €
    [Gérer mon voyage](https://www.sncf-connect.com/trips)
    Billet échangeable et remboursable sans frais jusqu'à 7 jours avant le départ. Au-delà, des frais de 19 € s'appliquent, ainsi que l'éventuelle différence de prix.
    Présentez-vous sur le quai au plus tard 2 minutes avant le départ, muni d'une pièce d'identité. L'étiquetage des bagages est obligatoire.
    Bon voyage !
    Cet e-mail ne constitue pas un titre de transport. Justificatif d'achat | Aide | Conditions générales de vente | Données personnelles
- label: ham
  from: "La Redoute <laredoute@news.laredoute.fr>"
  subject: "French Days : jusqu'à -50 % sur la mode et la maison"
  body: |
    C'est parti, et ça ne dure que six jours. Voir la version en ligne
    FEMME | HOMME | ENFANT | LINGE DE MAISON | MEUBLES
    Bonjour Camille,
    Craquez pour nos coups de cœur de la saison avant qu'il ne soit trop tard.
    Housse de couette en lin lavé 59,40 € au lieu de 99 €
    Trench mi-long ceinturé 64,99 €
    Tapis style berbère 119 €
    Lot de 2 chaises en chêne et cannage 209 €
    [J'EN PROFITE](https://news.laredoute.fr/fd)
    Livraison offerte en point relais dès 29 € d'achat et retours gratuits pendant 30 jours.
    Offre valable jusqu'au 5 mai sur une sélection d'articles signalés, dans la limite des stocks disponibles, hors produits vendus par nos partenaires. Non cumulable. Éco-participation incluse.
    Vous disposez d'un droit d'accès, de rectification et d'opposition sur vos données. [Se désinscrire](https://news.laredoute.fr/u)
    La Redoute, 110 rue de Blanchemaille, 59100 Roubaix
- label: ham
  from: "Iberdrola <clientes@tuiberdrola.es>"
  subject: "Ya puedes consultar tu factura de electricidad"
  body: |
    Mi Área Cliente | Ayuda
    Hola, Rocío:
    Ya tienes disponible la factura de tu contrato 482091773.
    Periodo de facturación: del 12/01/2025 al 11/02/2025
    Consumo: 246 kWh, lectura real
    Energía 38,12 €, potencia contratada 14,60 €, alquiler del contador 0,80 €, impuestos 14,55 €
    Importe total: 68,07 €
    Lo cargaremos el 20 de febrero en tu cuenta terminada en 4471, por lo que no tienes que hacer nada.
    [Ver mi factura](https://www.iberdrola.es/mi-area-cliente)
    Este mes has consumido un 8 % menos que en el mismo periodo del año pasado. Desde la app puedes ver tu gasto por horas, cambiar la fecha de pago o fraccionar el recibo.
    Gracias por confiar en nosotros.
    Este mensaje se ha generado automáticamente, por favor no respondas. Aviso legal | Política de privacidad
    Iberdrola Clientes, S.A.U., Plaza Euskadi 5, 48009 Bilbao
- label: ham
  from: "El Corte Inglés <novedades@mail.elcorteingles.es>"
  subject: "Ya están aquí los 8 Días de Oro ✨"
  body: |
    Hasta un 30 % en más de 600 marcas. Ver en el navegador
    Moda | Belleza | Hogar | Electrónica | Deportes | Supermercado
    Hola, Álvaro:
    Renueva tu armario y tu casa con los descuentos más esperados de la temporada.
    Americana de lana Emidio Tucci 139 €, antes 199 €
    Zapatillas de piel 62,95 €
    Juego de sábanas de percal 34,95 €
    Batería de cocina de acero inoxidable, 5 piezas, 89 €
    [COMPRAR AHORA](https://mail.elcorteingles.es/oro)
    Recoge tu pedido en dos horas en tu centro o recíbelo en casa. Devolución gratuita en tienda.
    Promoción válida hasta el 10 de noviembre en artículos señalizados o hasta fin de existencias. No acumulable a otras ofertas. Financiación sujeta a aprobación.
    Recibes este correo porque aceptaste nuestras comunicaciones comerciales. Puedes ejercer tus derechos de acceso, rectificación y supresión o [darte de baja](https://mail.elcorteingles.es/u).
    El Corte Inglés, S.A., Hermosilla 112, 28009 Madrid
- label: ham
  from: "bol <automail@bol.com>"
  subject: "Bedankt voor je bestelling, Maaike"
  body: |
    We gaan meteen voor je aan de slag
    Mijn account | Bestellingen | Klantenservice
    Hoi Maaike,
    Gelukt! We hebben je bestelling met nummer 4182093771 goed ontvangen. Zodra je pakket onderweg is, sturen we je een mail met de track & trace.
    Morgen in huis
    Brabantia pedaalemmer 30 liter, mat zwart, 1 stuk € 69,00
    Verkoop door bol
    Vrijdag in huis
    Houten treinbaan, 48-delig, 1 stuk € 27,95
    Verkoop door een van onze partners
    Verzendkosten € 0,00
    Totaal € 96,95, betaald met iDEAL
    [Bekijk je bestelling](https://www.bol.com/nl/account)
    Toch niet thuis? Kies een afhaalpunt bij jou in de buurt. Je hebt 30 dagen bedenktijd en retourneren is gratis. De factuur vind je na verzending in je account.
    Groetjes, bol
    Dit is een automatisch verstuurd bericht. Algemene voorwaarden | Privacy | bol.com b.v., Papendorpseweg 100, Utrecht
- label: ham
  from: "Albert Heijn <nieuwsbrief@mail.ah.nl>"
  subject: "Hamsteren! Deze week heel veel 1+1 gratis"
  body: |
    Je persoonlijke Bonus staat weer klaar. Bekijk online
    Bonus | Producten | Allerhande | Bezorgen
    Beste Joris,
    De hamsters zijn terug, dus maak maar vast ruimte in de voorraadkast.
    Alle Robijn wasmiddel 1+1 gratis
    Douwe Egberts koffiebonen 500 gram, 2e halve prijs
    Hollandse aardbeien 400 gram van 4,49 voor 2,99
    Jong belegen kaas, stuk, 25% korting
    Unox rookworst 2 voor 4,00
    [Bekijk alle aanbiedingen](https://mail.ah.nl/bonus)
    Activeer in de app ook je vijf extra aanbiedingen in de Bonus Box. Geen idee wat je vanavond eet? Probeer de stamppot met zoete aardappel, binnen 25 minuten op tafel.
    Aanbiedingen gelden van maandag tot en met zondag met je Bonuskaart, zolang de voorraad strekt. Het assortiment verschilt per winkel. Voor bezorging geldt een minimaal bestelbedrag.
    Wil je deze mail niet meer ontvangen? [Meld je af](https://mail.ah.nl/u). Albert Heijn B.V., Provincialeweg 11, Zaandam
- label: ham
  from: "Doctolib <no-reply@doctolib.fr>"
  subject: "Une nouvelle connexion à votre compte Doctolib"
  body: |
    Vérifiez qu'il s'agit bien de vous
    Bonjour Nathalie,
    Nous avons détecté une connexion à votre compte depuis un appareil que vous n'aviez encore jamais utilisé.
    Date : mardi 14 janvier 2025 à 08h37
    Appareil : Safari sur iPad
    Lieu approximatif : Rennes, France
    Si vous êtes à l'origine de cette connexion, vous pouvez ignorer ce message.
    Dans le cas contraire, nous vous invitons à [modifier votre mot de passe](https://www.doctolib.fr/account) sans attendre et à vérifier vos rendez-vous ainsi que vos documents. Pour mieux protéger vos données de santé, activez l'identification à deux facteurs dans les paramètres de sécurité.
    À bientôt,
    L'équipe Doctolib
    Ceci est un e-mail automatique, merci de ne pas y répondre. Centre d'aide | Politique de confidentialité
    Doctolib, 54 quai Charles Pasqua, 92300 Levallois-Perret
- label: ham
  from: "Air France <airfrance@enews-airfrance.com>"
  subject: "Les Rendez-vous Air France : Montréal dès 429 €"
  body: |
    Le monde vous attend à prix doux. Version en ligne
    Réserver | Nos destinations | Flying Blue
    Cher Monsieur Garnier,
    Été indien au Québec, lagons des Antilles ou ruelles de Séville : réservez avant le 23 septembre et envolez-vous jusqu'au printemps.
    Au départ de Paris, aller-retour TTC
    Montréal à partir de 429 €
    Pointe-à-Pitre à partir de 489 €
    Séville à partir de 98 €
    Tokyo à partir de 849 €
    [Je réserve](https://enews-airfrance.com/rdv)
    Vous disposez de 18 450 Miles. Utilisez-les pour régler une partie de votre billet ou choisir votre siège.
    Tarifs en cabine Economy, sans bagage en soute, soumis à conditions et à disponibilité, hors vacances scolaires. Billets non remboursables.
    Vous recevez ce message car vous êtes abonné à nos offres. [Me désabonner](https://enews-airfrance.com/u)
    Société Air France, 45 rue de Paris, 95747 Roissy CDG
- label: ham
  from: "Mercado Libre <info@mercadolibre.com.mx>"
  subject: "Tu compra está en camino y llega mañana"
  body: |
    Mis compras | Ayuda
    ¡Hola, Ximena! Ya despachamos tu paquete.
    Llega mañana entre las 9 y las 21 h a tu domicilio en Zapopan, Jalisco.
    Licuadora Oster 10 velocidades con vaso de vidrio. Cantidad: 1. $ 899.00
    Envío gratis con Full
    Pagaste en 3 meses sin intereses con tu tarjeta terminada en 5520
    Compra # 2000008420917734
    [Seguir envío](https://www.mercadolibre.com.mx/mis-compras)
    Puede recibirlo cualquier persona mayor de 18 años. El repartidor te pedirá la palabra clave que aparece en la app; compártela únicamente cuando tengas el paquete en tus manos.
    Con Compra Protegida, recibes el producto que esperabas o te devolvemos tu dinero. Tienes 30 días para devolverlo sin costo.
    Nunca envíes tu contraseña ni los datos de tu tarjeta por e-mail. Conoce cómo cuidamos tu privacidad y visita los Términos y condiciones.
- label: ham
  from: "Vueling <vueling@news.vueling.com>"
  subject: "Escápate este puente desde 19,99 € ✈️"
  body: |
    Miles de plazas a precios mini, solo hasta el jueves
    Vuelos | Hoteles | Coches | Vueling Club
    ¡Hola, Nuria!
    ¿Mercadillos navideños o unos días de sol? Elige destino, avisa a quien tú ya sabes y prepara la mochila.
    Desde Barcelona
    Menorca desde 19,99 €
    Oporto desde 27,99 €
    Viena desde 39,99 €
    Tenerife desde 44,99 €
    [BUSCAR VUELOS](https://news.vueling.com/pte)
    Si tienes fechas flexibles, consulta el calendario de precios. Además, acumulas Avios con cada reserva.
    Precio por trayecto con tasas incluidas, para volar entre el 1 y el 18 de diciembre. Plazas limitadas. La tarifa incluye una pieza de equipaje de mano bajo el asiento. No admite cambios ni reembolsos.
    Si no quieres recibir más ofertas, [cancela tu suscripción](https://news.vueling.com/u).
    Vueling Airlines, S.A., Viladecans, Barcelona
- label: ham
  from: "KPN <noreply@kpn.com>"
  subject: "Uw factuur van april staat klaar"
  body: |
    MijnKPN | Service
    Klantnummer: 48209177
    Beste meneer Van Dijk,
    Uw nieuwe factuur voor Internet en TV staat klaar in MijnKPN. Het totaalbedrag is € 67,50 inclusief btw. We schrijven dit rond 27 april automatisch af van uw rekening die eindigt op 204. U hoeft dus niets te doen.
    Abonnementen € 62,51
    Eenmalige kosten, gehuurde film € 4,99
    [Bekijk uw factuur](https://www.kpn.com/mijnkpn)
    Goed om te weten: per 1 juli passen we onze tarieven aan de inflatie aan. U ontvangt daarover nog een apart bericht. Gaat u verhuizen? Geef het minimaal drie weken van tevoren door.
    Met vriendelijke groet,
    KPN Klantenservice
    Twijfelt u of een e-mail echt van ons komt? Kijk dan in de app bij uw berichten. U kunt niet op deze e-mail reageren.
    KPN B.V., Wilhelminakade 123, Rotterdam

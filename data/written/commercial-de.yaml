# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: shipping
  from: "DHL Paket <noreply@dhl.de>"
  subject: "Ihre Sendung liegt in der Packstation 142"
  body: |
    Hallo Katrin Seidel,
    Ihr Paket von Thalia ist angekommen und wartet bis Donnerstag, 16.10., in der Packstation 142, Lindenauer Markt, Leipzig.
    Sendungsnummer 00340434718820593316
    Zum Öffnen des Fachs brauchen Sie die Post & DHL App. Nicht abgeholte Pakete gehen an den Absender zurück.
    [Sendung anzeigen](https://www.dhl.de/sendungsverfolgung)
    Beste Grüße, Ihr DHL Team
    [Impressum](https://www.dhl.de/impressum) | Datenschutz | DHL Paket GmbH, Bonn
- label: ham
  kind: booking
  from: "Deutsche Bahn <noreply@deutschebahn.com>"
  subject: "Buchungsbestätigung Deutsche Bahn (Auftrag: 418820937561)"
  attach: ["Ticket_418820937561.pdf"]
  body: |
    Guten Tag Herr Brandl,
    vielen Dank für Ihre Buchung. Ihr Ticket finden Sie im Anhang und im DB Navigator.
    München Hbf ab 08:51, Berlin Hbf an 12:53, ICE 1006 am 12.03.2026
    Sparpreis, 2. Klasse, BahnCard 25, Wagen 4, Platz 63
    Gesamtbetrag: 50,49 EUR per PayPal
    Es gilt Zugbindung. Bitte führen Sie einen Lichtbildausweis mit.
    [Reise verwalten](https://www.bahn.de/buchung/meine-reisen) | [Hilfe](https://www.bahn.de/hilfe)
    DB Fernverkehr AG, Sitz Frankfurt am Main
- label: ham
  kind: newsletter
  from: "Lidl <newsletter@mail.lidl.de>"
  subject: "🔥 Ab Montag: Werkzeug bis zu 45 % günstiger"
  body: |
    Onlineshop | Prospekte | Rezepte
    Ran an die Werkbank!
    PARKSIDE Akku-Bohrschrauber 20 V nur 29,99 €
    Steckschlüsselsatz, 94-teilig 39,99 €
    Nass-/Trockensauger 44,99 € statt 79,99 €
    [Jetzt zugreifen](https://click.mail.lidl.de/?qs=w1)
    Nur bis Sonntag versandkostenfrei ab 59 € mit dem Code WERKSTATT.
    Alle Preise inkl. MwSt., solange der Vorrat reicht.
    Impressum | Datenschutz | [Newsletter abbestellen](https://click.mail.lidl.de/?qs=w2)
- label: ham
  kind: alert
  from: "ING <info@ing.de>"
  subject: "Neues Dokument in Ihrer Post-Box"
  body: |
    Guten Tag Frau Yilmaz,
    für Ihr Girokonto mit der Endung 482 liegt der Kontoauszug Januar 2026 bereit. Sie finden ihn nach dem Log-in in der App oder im Internetbanking.
    Bitte prüfen Sie die Buchungen und melden Sie Einwände innerhalb von sechs Wochen.
    Übrigens: Nach PIN oder TAN fragen wir Sie nie per E-Mail. [Mehr zur Sicherheit](https://www.ing.de/hilfe/sicherheit)
    Viele Grüße, Ihre ING
    ING-DiBa AG, Frankfurt am Main, [Impressum](https://www.ing.de/impressum)
- label: ham
  kind: receipt
  from: "Lieferando.de <no-reply@lieferando.de>"
  subject: "Danke für deine Bestellung bei Pizzeria Da Nino"
  body: |
    Hallo Jonas, die Küche legt los!
    Bestellnummer 7KQ4WD, Lieferung gegen 19:40 Uhr
    1x Pizza Diavola 11,50 €
    1x Insalata Mista 6,00 €
    Lieferkosten 1,99 €
    Gesamt 19,49 €, online bezahlt
    [Bestellung verfolgen](https://www.lieferando.de/foodtracker/7KQ4WD)
    Fragen zu Allergenen beantwortet das Restaurant. Für alles andere gibt es unseren [Kundenservice](https://www.lieferando.de/kundenservice).
    Dies ist keine Rechnung. AGB | Datenschutz
- label: ham
  kind: newsletter
  from: "Teekontor Möwe <post@teekontor-moewe.de>"
  subject: "Die neue Ernte ist da 🍃"
  body: |
    Moin, liebe Teefreunde,
    der erste Darjeeling des Jahres ist eingetroffen: hell, blumig und leider knapp.
    First Flush, 100 g 14,90 €
    Ostfriesenmischung, 500 g 16,50 €
    Bis Ostern legen wir jeder Bestellung zwei Proben bei.
    [Zum Laden](https://teekontor-moewe.us12.list-manage.com/track/click?u=7b&id=3)
    Herzlich, Antje und Hauke
    Sie haben sich auf unserer Seite angemeldet. Teekontor Möwe, Hafenstraße 9, Leer. [Abmelden](https://teekontor-moewe.us12.list-manage.com/unsubscribe?u=7b)
- label: ham
  kind: alert
  from: "Telekom Deutschland <rechnungonline@telekom.de>"
  subject: "Ihre Festnetz-Rechnung November 2025"
  attach: ["Rechnung_2025_11.pdf"]
  body: |
    Guten Tag Bernd Lohmann,
    Ihre aktuelle Rechnung zum Buchungskonto 5610 338 204 beträgt 48,95 €. Wir buchen den Betrag am 24.11. von Ihrem Konto ab.
    Einzelverbindungen und frühere Rechnungen sehen Sie im [Kundencenter](https://www.telekom.de/kundencenter).
    Etwas unklar? Hier [erklären wir Ihre Rechnung](https://www.telekom.de/hilfe/rechnung).
    Freundliche Grüße
    Ihre Telekom
    Telekom Deutschland GmbH, Landgrabenweg 149, Bonn
- label: ham
  kind: newsletter
  from: "Zalando <info@service-mail.zalando.de>"
  subject: "Dein Wunschzettel-Liebling ist jetzt reduziert"
  body: |
    Damen | Herren | Kinder | Sale
    Das Warten hat sich gelohnt, Mira.
    Wollmantel in Camel, Größe 38: 119,95 € statt 189,95 €
    Chelsea Boots: 74,95 €, nur noch wenige verfügbar
    [Zum Wunschzettel](https://www.zalando.de/wishlist)
    30 Tage Rückgaberecht. Kauf auf Rechnung.
    Streichpreise zeigen den niedrigsten Preis der letzten 30 Tage. Zalando SE, Valeska-Gert-Straße 5, Berlin. [Abmelden](https://www.zalando.de/newsletter/abmelden)
- label: ham
  kind: account
  from: "Kleinanzeigen <noreply@kleinanzeigen.de>"
  subject: "Neue Anmeldung in deinem Konto"
  body: |
    Hallo Ralf,
    gerade hat sich jemand mit einem neuen Gerät bei dir eingeloggt.
    Firefox unter Windows, Nähe Kassel, 04.02.2026 um 18:22 Uhr
    Warst du das? Dann ist alles in Ordnung. Falls nicht, [ändere bitte sofort dein Passwort](https://www.kleinanzeigen.de/m-passwort-vergessen.html) und sieh dir deine Anzeigen an.
    Dein Team von Kleinanzeigen
    [Hilfe](https://hilfe.kleinanzeigen.de) | Impressum | Datenschutzerklärung
- label: ham
  kind: receipt
  from: "Radteile Krüger <shop@radteile-krueger.de>"
  subject: "Ihre Bestellung 20418 vom 06.05.2026"
  attach: ["AGB.pdf", "Widerrufsbelehrung.pdf"]
  body: |
    Sehr geehrter Herr Pohl,
    wir haben Ihre Bestellung erhalten:
    1 x Kette 11-fach 27,90 €
    2 x Bremsbelag organisch 23,80 €
    Versand 4,90 €
    Summe 56,60 € inkl. 19 % MwSt.
    Sie haben Vorkasse gewählt. Bitte überweisen Sie binnen sieben Tagen mit dem Verwendungszweck 20418; die Bankverbindung steht in Ihrer [Bestellübersicht](https://radteile-krueger.de/account/order).
    Radteile Krüger e.K., Celle, [Impressum](https://radteile-krueger.de/impressum)
- label: ham
  kind: newsletter
  from: "PAYBACK <service@payback.de>"
  subject: "Frau Engel, 20fach Punkte warten auf Sie!"
  body: |
    Ihr Punktestand: 3.418 °P
    Das sind 34,18 € zum Einlösen!
    Ihre neuen eCoupons:
    20fach Punkte bei dm ab 20 € Einkauf
    7fach Punkte aufs Tanken bei Aral
    300 Extra-Punkte bei EDEKA
    [Alle Coupons aktivieren](https://www.payback.de/coupons)
    Achtung: 612 Punkte verfallen am 30.09. [Jetzt Prämie aussuchen](https://www.payback.de/praemien)
    PAYBACK GmbH, Theresienhöhe 12, München. [Newsletter abmelden](https://www.payback.de/abmelden)
- label: ham
  kind: alert
  from: "Klarna <noreply-de@klarna.de>"
  subject: "Wir konnten deine Zahlung nicht einziehen"
  body: |
    Hallo Svenja,
    die Lastschrift über 64,90 € für deinen Einkauf bei Snipes wurde von deiner Bank zurückgegeben.
    Bitte zahle bis zum 19. Januar, damit keine Mahngebühr entsteht. Hast du die Ware zurückgeschickt, melde die Retoure und wir pausieren die Rechnung.
    [In der App bezahlen](https://app.klarna.com/payments)
    [Kundenservice](https://www.klarna.com/de/kundenservice)
    Klarna Bank AB (publ), Sveavägen 46, Stockholm
- label: ham
  kind: alert
  from: "Stadtwerke Auental <service@stadtwerke-auental.de>"
  subject: "Bitte teilen Sie uns Ihren Zählerstand mit"
  body: |
    Sehr geehrte Frau Nowak,
    für die Jahresabrechnung benötigen wir bis 10. Dezember den Stand Ihres Stromzählers 1ESY 1160 4482. Ohne Ihre Angabe müssen wir den Verbrauch schätzen.
    [Zählerstand eingeben](https://0vq3.mjt.lu/lnk/AM2/1/ablesung)
    Es genügen die Ziffern vor dem Komma. Vertragskonto: 20077413
    Mit freundlichen Grüßen
    Ihre Stadtwerke Auental GmbH
    [Datenschutz](https://0vq3.mjt.lu/lnk/AM2/2/ds)
- label: ham
  kind: newsletter
  from: "Wollwerk Lotte <hallo@wollwerk-lotte.de>"
  subject: "Da liegt noch was in deinem Körbchen 🧶"
  body: |
    Hallo Ines,
    wir haben deine Auswahl aufgehoben:
    5 x Merino DK, Salbei, 44,75 €
    1 x Rundnadel 4 mm, 8,90 €
    Von dieser Färbung gibt es nur noch neun Stränge. Mit MASCHE5 sparst du bis morgen 5 €.
    [Einkauf abschließen](https://trk.klclick.com/ls/click?upn=wl8)
    Unsicher bei der Menge? Antworte einfach, wir rechnen nach.
    Wollwerk Lotte, Gerbergasse 3, Erfurt. [Abbestellen](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=Wl)
- label: ham
  kind: booking
  from: "Lufthansa <online@booking-lufthansa.com>"
  subject: "Ihr Flug nach Lissabon ist bereit zum Check-in"
  body: |
    Guten Tag Frau Dr. Albers,
    morgen geht es los. Buchungscode: W8RT2N
    LH1166, Frankfurt 09:20 Uhr, Lissabon 11:30 Uhr, Terminal 1
    [Jetzt einchecken](https://www.lufthansa.com/de/de/online-check-in)
    Ihr Tarif Economy Light enthält ein Handgepäckstück bis 8 kg. Einen Koffer können Sie [online hinzubuchen](https://www.lufthansa.com/de/de/meine-buchungen).
    Wir wünschen einen angenehmen Flug.
    Deutsche Lufthansa AG, Venloer Straße 151-153, Köln
- label: ham
  kind: newsletter
  from: "MediaMarkt <newsletter@mail.mediamarkt.de>"
  subject: "Nur bis 9 Uhr: Die Nacht der Technik-Deals 🌙"
  body: |
    TV | Computer | Haushalt | Gaming
    Wach bleiben lohnt sich!
    55 Zoll OLED-TV 899,– €
    Kaffeevollautomat 299,– €
    Saugroboter mit Station 249,– €
    [Zu den Deals](https://click.mail.mediamarkt.de/n4)
    Dazu 0 % Finanzierung in zehn Raten und doppelte Punkte für myMediaMarkt-Mitglieder.
    Abgabe in haushaltsüblichen Mengen. Bonität vorausgesetzt. Impressum | [Abmelden](https://click.mail.mediamarkt.de/n5)
- label: ham
  kind: alert
  from: "ELSTER <portal@elster.de>"
  subject: "Mein ELSTER: Ihr Steuerbescheid steht zum Abruf bereit"
  body: |
    Guten Tag,
    im Benutzerkonto mit dem Namen tkoenig wurde ein Bescheid zur Einkommensteuer 2024 bereitgestellt. Melden Sie sich mit Ihrer Zertifikatsdatei bei [Mein ELSTER](https://www.elster.de) an und öffnen Sie den Posteingang.
    Bitte beachten Sie, dass die Einspruchsfrist auch ohne Abruf zu laufen beginnt.
    Diese Nachricht wurde automatisch erstellt. [Hilfe](https://www.elster.de/eportal/helpGlobal)
    Ihre Finanzverwaltung
- label: ham
  kind: account
  from: "Doctolib <no-reply@doctolib.de>"
  subject: "Ihr Bestätigungscode: 381 506"
  body: |
    Guten Tag Lea Winter,
    geben Sie diesen Code ein, um die Anmeldung abzuschließen:
    381506
    Er ist zehn Minuten gültig. Geben Sie ihn nicht weiter, auch nicht an eine Praxis.
    Sie wollten sich nicht anmelden? Dann [vergeben Sie ein neues Passwort](https://www.doctolib.de/account/passwords/new).
    Doctolib GmbH, Mehringdamm 51, Berlin | [Hilfebereich](https://www.doctolib.de/help)
- label: ham
  kind: newsletter
  from: "Tchibo <tchibo@newsletter.tchibo.de>"
  subject: "Alles Gute! 🎂 Ihr Geschenk: 15 % Rabatt"
  body: |
    Liebe Frau Hartung,
    zum Geburtstag gratulieren wir herzlich und schenken Ihnen 15 % auf Mode, Wohnen und Sport.
    Ihr Code: FEIERN-82KD
    [Geschenk einlösen](https://newsletter.tchibo.de/go/4g1)
    In der Filiale wartet außerdem ein Kaffee gratis auf Sie. Zeigen Sie einfach Ihre TchiboCard.
    Einmalig, 21 Tage gültig, nicht für Kaffee und Geschenkkarten. Tchibo GmbH, Überseering 18, Hamburg. [Abmelden](https://newsletter.tchibo.de/go/4g2)
- label: ham
  kind: receipt
  from: "OTTO <service@otto.de>"
  subject: "Deine Rücksendung ist angekommen"
  body: |
    Hallo Herr Demirci,
    wir haben diesen Artikel zurückerhalten:
    Verdunkelungsvorhang, grau, 245 cm, 2 Stück
    Gutschrift: 59,98 €
    Der Betrag wird mit deiner offenen Rechnung verrechnet. Zu zahlen bleiben 24,99 € bis zum 28.08.
    [Zu Mein Konto](https://www.otto.de/myaccount)
    Schade, dass es nicht gepasst hat. Bei Fragen hilft der [Service](https://www.otto.de/service).
    Liebe Grüße, dein OTTO-Team
- label: ham
  kind: shipping
  from: "Hermes <noreply@paketankuendigung.myhermes.de>"
  subject: "Deine Sendung wurde am Ablageort zugestellt"
  body: |
    Hallo Tanja,
    dein Paket von bonprix liegt seit 13:08 Uhr an deinem Wunschort: Carport, hinter den Tonnen.
    Sendungsnummer H1004821773091
    [Zustellung ansehen](https://www.myhermes.de/empfangen/sendungsverfolgung)
    Nicht gefunden? Unser [Kundenservice](https://www.myhermes.de/hilfe) hilft weiter.
    Hermes Germany GmbH, Hamburg
- label: ham
  kind: alert
  from: "HUK24 <service@huk24.de>"
  subject: "Ihre Beitragsrechnung zur Kfz-Versicherung"
  body: |
    Guten Tag Herr Wendt,
    die Rechnung für 2026 liegt in Ihrem Postfach. Ihr Jahresbeitrag beträgt 438,70 € und wird am 2. Januar abgebucht. Sie steigen in die Schadenfreiheitsklasse 14 auf.
    [Zum Servicebereich](https://www.huk24.de/meine-huk24)
    Fahren Sie weniger als angegeben? Dann [passen Sie die Kilometer an](https://www.huk24.de/service).
    HUK24 AG, Coburg
- label: ham
  kind: newsletter
  from: "REWE <newsletter@mailing.rewe.de>"
  subject: "Spargelzeit! Deine Angebote der Woche"
  body: |
    Angebote | Rezepte | Lieferservice
    Hallo Uwe, in deinem Markt ab Montag:
    Deutscher Spargel, 500 g 4,44 €
    Markenbutter 1,49 €
    Frühkartoffeln 1,99 €
    [Zum Prospekt](https://mailing.rewe.de/go/s1)
    Dein Bonus-Guthaben: 6,30 €. Einfach an der Kasse einlösen.
    REWE Markt GmbH, Köln. Impressum | [Abmelden](https://mailing.rewe.de/go/s2)
- label: ham
  kind: booking
  from: "ÖBB <tickets@oebb.at>"
  subject: "Ihre Buchung: Wien Hbf - Salzburg Hbf"
  body: |
    Sehr geehrte Frau Gruber,
    danke für Ihren Kauf. Buchungscode 0482 1937 7105
    Railjet am 9. Jänner, ab 07:28, an 09:53
    Sparschiene mit Sitzplatz: € 27,90
    Dieses E-Mail gilt nicht als Fahrkarte.
    [Ticket abholen](https://shop.oebbtickets.at/ticket/48) | [Kontakt](https://www.oebb.at/kontakt)
    Gute Reise! ÖBB-Personenverkehr AG
- label: ham
  kind: newsletter
  from: "Weingut Hollerbach <wein@weingut-hollerbach.de>"
  subject: "Probierpaket 2025 versandkostenfrei 🍇"
  body: |
    Liebe Weinfreunde,
    der neue Jahrgang ist abgefüllt. Zum Kennenlernen gibt es sechs Flaschen von Riesling bis Rosé für 49 € statt 58 €, bis Ende April frei Haus.
    [Paket bestellen](https://48213.seu2.cleverreach.com/c/771/a)
    Unser Hoffest feiern wir am zweiten Juniwochenende.
    Ihre Familie Hollerbach
    Abgabe ab 16 Jahren. [Newsletter abmelden](https://48213.seu2.cleverreach.com/rmftlp.php?cid=7)
- label: ham
  kind: account
  from: "IONOS <noreply@ionos.de>"
  subject: "Ihr Postfach ist zu 90 % belegt"
  body: |
    Kundennummer 418209377
    Guten Tag Frank Ostermann,
    das Postfach info@tischlerei-ostermann.de nutzt 1,8 von 2 GB. Ist es voll, können keine neuen Nachrichten zugestellt werden.
    Leeren Sie den Papierkorb oder erweitern Sie den Speicher in Ihrem [IONOS Konto](https://login.ionos.de).
    [Anleitung zum Archivieren](https://www.ionos.de/hilfe/e-mail)
    IONOS SE, Montabaur
- label: ham
  kind: receipt
  from: "Amazon.de <bestellbestaetigung@amazon.de>"
  subject: "Bestellt: „Entkalker für Kaffeemaschinen...“"
  body: |
    Meine Bestellungen | Mein Konto
    Vielen Dank für deine Bestellung, Heike!
    Zustellung: Mittwoch, nach Bielefeld
    Bestellnr. 302-4817730-2291045
    Entkalker, 2 x 750 ml: 13,49 €
    [Bestellung ansehen oder ändern](https://www.amazon.de/your-orders)
    Diese E-Mail bestätigt nur den Eingang. Informationen zum [Widerrufsrecht](https://www.amazon.de/rueckgabe). Amazon EU S.à r.l., Luxemburg
- label: ham
  kind: newsletter
  from: "DOUGLAS <newsletter@mail.douglas.de>"
  subject: "Nur heute: 25 % auf Düfte + Geschenk ✨"
  body: |
    PARFUM | PFLEGE | MAKE-UP
    Liebe Selin, gönn dir was! Mit dem Code GLOW sparst du bis Mitternacht ein Viertel. Ab 69 € legen wir eine Luxusminiatur dazu.
    [JETZT SHOPPEN](https://click.mail.douglas.de/g1)
    Deine Beauty Points: 742
    Nicht auf reduzierte Ware und Gutscheine. Douglas, Düsseldorf. [Abbestellen](https://click.mail.douglas.de/g2)
- label: ham
  kind: alert
  from: "N26 <noreply@n26.com>"
  subject: "Deine Kartenzahlung wurde abgelehnt"
  body: |
    Hallo Moritz,
    die Zahlung über 212,00 € bei Hotel Adria konnten wir nicht ausführen, weil Auslandszahlungen für deine Karte ausgeschaltet sind.
    Du kannst das in der App unter Karten ändern und es danach gleich noch einmal versuchen.
    Warst du das nicht, [sperre deine Karte](https://app.n26.com/cards).
    N26 Bank, Berlin | [Support](https://support.n26.com/de-de)
- label: ham
  kind: receipt
  from: "Galaxus <noreply@galaxus.ch>"
  subject: "Danke für deine Bestellung 148207731"
  body: |
    Hallo Reto
    Wir haben alles an Lager und liefern voraussichtlich morgen.
    1× Racletteofen für 8 Personen CHF 89.90
    Du bezahlst auf Rechnung, innert 30 Tagen. Die QR-Rechnung folgt mit dem Versand.
    [Bestellung anzeigen](https://www.galaxus.ch/de/order) | [Hilfe](https://helpcenter.galaxus.ch)
    Freundliche Grüsse
    Digitec Galaxus AG, Zürich
- label: ham
  kind: newsletter
  from: "Kleine Füchse <hallo@kleinefuechse-shop.de>"
  subject: "Matschwetter? Wir sind vorbereitet ☔"
  body: |
    Liebe Eltern,
    die gefütterten Regensachen sind wieder in allen Größen da.
    Matschhose 29,90 €
    Gummistiefel 34,90 €
    Im Set spart ihr 10 €, Namensetiketten gibt es gratis dazu.
    [Ab in die Pfütze](https://ctrk.klclick.com/l/01JG5_0)
    [Instagram](https://instagram.com/kleinefuechse) | Impressum | [Abmelden](https://ctrk.klclick.com/l/01JG5_1)
- label: ham
  kind: booking
  from: "FlixBus <noreply@booking.flixbus.com>"
  subject: "Wichtig: Deine Haltestelle hat sich geändert"
  body: |
    Hallo Nele,
    wegen einer Baustelle fährt dein Bus nach Prag am 18. Juli nicht am Hauptbahnhof, sondern am Bahnhof Dresden-Neustadt ab. Die Abfahrt bleibt um 10:15 Uhr, dein Ticket gilt weiter.
    Buchung 318 204 7715
    [Haltestelle ansehen](https://www.flixbus.de/track) | [Kostenlos umbuchen](https://shop.flixbus.de/rebooking)
    Entschuldige die Umstände. Flix SE, München
- label: ham
  kind: account
  from: "XING <mailrobot@mail.xing.com>"
  subject: "Carsten Behrens möchte sich mit Dir vernetzen"
  body: |
    Hallo Julia,
    Carsten Behrens, Projektleiter bei Nordwerk Anlagenbau, hat Dir eine Kontaktanfrage geschickt. Ihr habt sechs gemeinsame Kontakte.
    „Danke für das Gespräch auf der Messe!“
    [Anfrage ansehen](https://www.xing.com/m/k4q)
    [Benachrichtigungen ändern](https://www.xing.com/settings/notifications) | New Work SE, Hamburg
- label: ham
  kind: newsletter
  from: "Thalia <newsletter@mail.thalia.de>"
  subject: "17 % auf Spiele, Kalender und Hörbücher"
  body: |
    Bücher | eBooks | Spielwaren
    Lieber Herr Maurer,
    machen Sie es sich gemütlich: Bis Dienstag gilt Ihr Gutschein HERBST17, online und in der App.
    Beliebt sind gerade das 1000-Teile-Puzzle für 14,99 € und der Familienplaner für 12 €.
    [Gutschein einlösen](https://click.mail.thalia.de/h1)
    Gilt nicht für preisgebundene Bücher. [Abmelden](https://click.mail.thalia.de/h2)
- label: ham
  kind: receipt
  from: "Elektro Hansen <versand@belege.lexware.de>"
  reply_to: "buero@elektro-hansen.de"
  subject: "Rechnung RE-2026-0214"
  attach: ["RE-2026-0214.pdf"]
  body: |
    Sehr geehrte Frau Claußen,
    anbei erhalten Sie die Rechnung für den Anschluss Ihres Herdes am 11. Februar. Bitte überweisen Sie 142,80 € innerhalb von 14 Tagen.
    Den Lohnanteil haben wir für Ihre Steuererklärung getrennt ausgewiesen.
    Vielen Dank für den Auftrag!
    Elektro Hansen GmbH, Husum | [Website](https://elektro-hansen.de)
- label: ham
  kind: account
  from: "Gemüsekiste Auenhof <kiste@auenhof-bio.de>"
  subject: "Bitte bestätige deine E-Mail-Adresse"
  body: |
    Hallo Robert,
    schön, dass du dabei bist! Ein Klick fehlt noch, dann ist dein Kundenkonto freigeschaltet und du kannst deine erste Kiste zusammenstellen.
    [Adresse bestätigen](https://u6120.ct.sendgrid.net/ls/click?upn=ah1)
    Der Link gilt 48 Stunden. Hast du dich nicht angemeldet, löschen wir die Daten automatisch.
    Auenhof GbR | [Impressum](https://auenhof-bio.de/impressum)
- label: ham
  kind: newsletter
  from: "Eurowings <news@newsletter.eurowings.com>"
  subject: "☀️ Raus aus dem Grau: Flüge ab 39,99 €"
  body: |
    Hallo Herr Schuster,
    ab Düsseldorf wartet die Sonne:
    Mallorca ab 39,99 €
    Neapel ab 49,99 €
    Teneriffa ab 89,99 €
    [Flug finden](https://click.newsletter.eurowings.com/f1)
    Buchbar bis Sonntag. Preis pro Strecke im Basic-Tarif, begrenztes Kontingent.
    Eurowings GmbH | [Newsletter abbestellen](https://click.newsletter.eurowings.com/f2)
- label: ham
  kind: alert
  from: "Techniker Krankenkasse <service@tk.de>"
  subject: "Neue Nachricht in Ihrem TK-Postfach"
  body: |
    Guten Tag Frau Petrovic,
    wir haben Ihren Antrag auf Erstattung bearbeitet. Weil das Schreiben Gesundheitsdaten enthält, finden Sie es nur im geschützten Bereich [Meine TK](https://www.tk.de/meinetk) oder in der App.
    Sie erhalten es nicht zusätzlich per Post.
    Freundliche Grüße
    Ihre Techniker | [Impressum](https://www.tk.de/impressum)
- label: ham
  kind: newsletter
  from: "Bergladen Oberau <team@bergladen-oberau.de>"
  subject: "Lagerräumung: Ski und Jacken bis -50 %"
  body: |
    Servus!
    Der Winter muss raus, die Kletterseile brauchen Platz.
    Tourenski aus dem Test ab 249 €
    Daunenjacken ab 119 €
    Als Stammkunde darfst du schon am Donnerstagabend stöbern.
    [Restposten ansehen](https://t4k9.mjt.lu/lnk/AE2/1/sale)
    Nur Einzelstücke. Dorfstraße 4, Oberau. [Austragen](https://t4k9.mjt.lu/unsub2?m=AE2)
- label: ham
  kind: account
  from: "DAZN <noreply@email.dazn.com>"
  subject: "Dein Jahresabo endet bald"
  body: |
    Hallo Kevin,
    deine Mindestlaufzeit endet am 14. August. Danach läuft das Abo monatlich für 44,99 € weiter und ist jederzeit kündbar.
    Abgebucht wird wie bisher über PayPal. Möchtest du wechseln oder kündigen, geht das unter [Mein Konto](https://www.dazn.com/myaccount).
    Dies ist eine Servicemitteilung. [Hilfe](https://www.dazn.com/help)
- label: ham
  kind: newsletter
  from: "fressnapf <newsletter@news.fressnapf.de>"
  subject: "Für Balu: 15 % Friends-Rabatt 🐕"
  body: |
    Hund | Katze | Kleintier
    Hallo Anja, die Zecken sind wieder unterwegs. Gut, dass dein Coupon auch für Pflege gilt!
    Zeckenzange 3,99 €
    Kausnacks, 500 g 7,49 €
    [Coupon aktivieren](https://click.news.fressnapf.de/z1)
    Einmal einlösbar bis 31.05. Fressnapf, Krefeld. [Abmelden](https://click.news.fressnapf.de/z2)
- label: ham
  kind: receipt
  from: "EVENTIM <kundenservice@eventim.de>"
  subject: "Ihre Bestellung 1748203391"
  body: |
    Hallo Herr Voigt,
    Ihre Plätze sind sicher!
    Nordlicht Quartett, Laeiszhalle Hamburg, 21.11.2026, 20 Uhr
    2 Tickets, Parkett Reihe 9: 98,40 €
    Die digitalen Karten finden Sie in der App.
    [Meine Bestellungen](https://www.eventim.de/mycustomerdata) | [Hilfe](https://www.eventim.de/help)
    CTS EVENTIM AG & Co. KGaA
- label: ham
  kind: newsletter
  from: "Trusted Shops <noreply@etrusted.com>"
  subject: "Wie war Ihr Einkauf bei Lampenhaus Berger?"
  body: |
    Guten Tag Monika Reuter,
    Sie haben am 3. März bestellt und um eine Bewertungserinnerung gebeten. Waren Sie mit Lieferung, Ware und Service zufrieden?
    ★★★★★
    [Jetzt bewerten](https://feedback.etrusted.com/q/8b1)
    Es dauert nur eine Minute. Trusted Shops SE, Köln. [Keine Einladungen mehr erhalten](https://feedback.etrusted.com/optout/8b1)
- label: ham
  kind: booking
  from: "Ferienhof Deichblick <info@ferienhof-deichblick.de>"
  subject: "Ihre Anreise am Samstag"
  body: |
    Liebe Familie Arslan,
    die Wohnung Kiebitz ist ab 15 Uhr für Sie bereit, der Schlüssel steckt. Ihre Restzahlung von 490 € ist eingegangen, vielen Dank.
    Bitte füllen Sie vorab den [Meldeschein für die Gästekarte](https://guest.smoobu.com/?t=db4) aus. Brötchen können Sie in der [Gästemappe](https://ferienhof-deichblick.de/mappe) bestellen.
    Gute Fahrt wünscht Wiebke Janssen
- label: ham
  kind: newsletter
  from: "Gewürzmühle Safran & Co <post@safranundco.at>"
  subject: "Wir vermissen dich – 5 € für deine Rückkehr"
  body: |
    Hallo Theresa,
    seit deiner letzten Bestellung ist ein halbes Jahr vergangen. Zeit, das Gewürzregal aufzufrischen? Neu sind unser Ofengemüse-Salz (5,90 €) und geräucherter Paprika (4,80 €).
    Mit WIEDERDA sparst du 5 € ab 25 € Einkauf.
    [Zum Shop](https://trk.klclick1.com/ls/click?upn=sc1)
    Graz | [Abmelden](https://trk.klclick1.com/ls/click?upn=sc2)
- label: ham
  kind: alert
  from: "Trade Republic <service@traderepublic.com>"
  subject: "Deine Jahressteuerbescheinigung ist da"
  body: |
    Hallo Lukas,
    die Bescheinigung für 2025 liegt jetzt in deinem Profil unter Steuern. Sie enthält Zinsen, Dividenden und die abgeführte Kapitalertragsteuer.
    Prüfe bei der Gelegenheit, ob dein Freistellungsauftrag noch passt.
    [App öffnen](https://app.traderepublic.com) | [Hilfe](https://support.traderepublic.com)
    Trade Republic Bank GmbH, Berlin
- label: ham
  kind: newsletter
  from: "OBI <heyobi@mail.obi.de>"
  subject: "🌼 Start in die Gartensaison: 10 % auf Pflanzen"
  body: |
    Hallo Dieter,
    die Eisheiligen sind vorbei, jetzt darf alles raus.
    Geranien im Sechserpack 7,99 €
    Torffreie Erde, 40 l 6,49 €
    Hochbeet aus Lärche 89,99 €
    [Im Markt reservieren](https://click.mail.obi.de/g1)
    Vorteil nur mit der heyOBI App, bis Samstag. Impressum | [Abmelden](https://click.mail.obi.de/g2)
- label: ham
  kind: shipping
  from: "Shop Apotheke <service@shop-apotheke.com>"
  subject: "Ihre Bestellung ist unterwegs"
  body: |
    Guten Tag Frau Lindner,
    unsere Apotheker haben Ihre Bestellung 48201773 geprüft und an DHL übergeben. Enthalten sind Nasenspray, Ibuprofen 400 mg und Vitamin D. Die Wundsalbe liefern wir kostenlos nach.
    [Sendung verfolgen](https://www.shop-apotheke.com/konto/bestellungen)
    Fragen zur Einnahme? [Wir beraten Sie](https://www.shop-apotheke.com/beratung).
    Gute Besserung!
- label: ham
  kind: newsletter
  from: "Plattenkiste Süd <laden@plattenkiste-sued.de>"
  subject: "Frisch im Fach: Jazz, Krautrock, Soul"
  body: |
    Hallo zusammen,
    wir haben eine Sammlung mit 600 LPs angekauft, alle gewaschen und probegehört. Das meiste liegt zwischen 8 und 25 €.
    [Zur Liste](https://plattenkiste.us2.list-manage.com/track/click?u=5d&id=3)
    Reservierungen per Antwort, wir legen drei Tage zurück. Ab fünf Platten gibt es die sechste umsonst.
    Freiburg | [Abmelden](https://plattenkiste.us2.list-manage.com/unsubscribe?u=5d)
- label: ham
  kind: account
  from: "WEB.DE Kundenmanagement <keineantwortadresse@web.de>"
  subject: "Ihr Passwort wurde geändert"
  body: |
    Lieber Herr Falk,
    am 07.09.2025 um 11:46 Uhr wurde das Passwort Ihres Postfachs geändert. Denken Sie daran, es auch in Ihrem Mailprogramm und auf dem Handy einzutragen.
    Waren Sie das nicht, [stellen Sie den Zugang wieder her](https://passwort.web.de).
    Ihr WEB.DE Team | [Hilfe](https://hilfe.web.de) | Impressum

# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: newsletter
  from: "OTTO <news@newsletter.otto.de>"
  subject: "Nur bis Mitternacht: 20 % auf Möbel 🛋️"
  body: |
    [Im Browser ansehen](https://newsletter.otto.de/v/8f2k1)
    Damen | Herren | Wohnen | Multimedia | %SALE%
    LETZTE CHANCE: 20 % EXTRA AUF MÖBEL*
    Hallo Frau Reuter, Ihr Wohnzimmer hat ein Update verdient!
    Ecksofa Lasse in Cord, UVP 1.299,00 € jetzt 749,99 €
    Couchtisch Wildeiche 159,99 €
    Boxspringbett mit Topper ab 599,99 €
    Ihr Code: 11842
    [Jetzt shoppen](https://www.otto.de/moebel)
    30 Tage Rückgabe · Kauf auf Rechnung · Lieferung zum Wunschtermin
    *Gültig bis 19.10.2025, einmal pro Kundenkonto. Ausgenommen sind Artikel von Marktplatzpartnern. Alle Preise inkl. MwSt., zzgl. Versandkosten.
    Sie erhalten diese E-Mail, weil Sie unseren Newsletter abonniert haben. [Abmelden](https://newsletter.otto.de/abmelden) | Datenschutz | AGB
    Otto GmbH & Co. KGaA, Werner-Otto-Straße 1-7, 22179 Hamburg
- label: ham
  kind: newsletter
  from: "Rösterei Elbkorn <post@elbkorn-kaffee.de>"
  subject: "Frische Ernte aus Äthiopien + Tasse geschenkt"
  body: |
    Wird diese Nachricht nicht richtig dargestellt? [Hier klicken](https://mailchi.mp/elbkorn/guji)
    KAFFEE ESPRESSO ABO ZUBEHÖR
    DER GUJI IST ZURÜCK!
    Moin Jonas, elf Monate haben wir gewartet. Blaubeere, Jasmin, ein Hauch Kakao, und es gibt nur zwölf Säcke.
    Guji Natural 250 g 12,90 € (51,60 €/kg)
    Hafenespresso 1 kg 27,50 € statt 32,00 €
    Ab 45 € legen wir dir mit dem Code BECHER unsere Emailletasse gratis ins Paket.
    [BOHNEN SICHERN](https://elbkorn.us9.list-manage.com/track/click?u=4ac1&id=77e)
    Nur solange der Vorrat reicht. Preise inkl. MwSt.
    Elbkorn GmbH, Deichweg 8, 21481 Lauenburg, Geschäftsführerin: Maren Tietz, HRB 18204
    Du hast dich in unserem Shop angemeldet. Deine Einwilligung kannst du jederzeit widerrufen: [Vom Newsletter abmelden](https://elbkorn.us9.list-manage.com/unsubscribe?u=4ac1)
- label: ham
  kind: newsletter
  from: "SHOP APOTHEKE <info@news.shop-apotheke.com>"
  subject: "Herr Albers, Ihr 10%-Gutschein läuft morgen ab"
  body: |
    [Zur Onlineversion](https://news.shop-apotheke.com/m/71ad)
    Arzneimittel | Beauty | Familie | E-Rezept | Angebote
    STARK DURCH DIE ERKÄLTUNGSZEIT: BIS ZU 48 % SPAREN
    Sinupret extract, 20 St., 10,99 € statt 17,50 €²
    Nasenspray ratiopharm, 15 ml, 3,79 €
    Vitamin D3 1000 I.E., 100 Tabletten, 6,49 €
    Zusätzlich 10 % mit dem Code FIT10¹
    [Gutschein einlösen](https://www.shop-apotheke.com/angebote)
    Zu Risiken und Nebenwirkungen lesen Sie die Packungsbeilage und fragen Sie Ihre Ärztin, Ihren Arzt oder in Ihrer Apotheke.
    ¹Ab 59 € Bestellwert, nicht für rezeptpflichtige Artikel und Bücher. ²Apothekenverkaufspreis.
    Shop-Apotheke B.V., Sevenum, Niederlande. Wie wir Ihre Daten verarbeiten, steht in unserer Datenschutzerklärung. [Newsletter abbestellen](https://news.shop-apotheke.com/u/71ad)
- label: ham
  kind: invoice
  from: "Telekom <rechnungonline@telekom.de>"
  subject: "Ihre Festnetz-Rechnung November 2025 (Buchungskonto 5520184417)"
  attach: ["Rechnung_2025_11.pdf"]
  body: |
    Guten Tag Ulrike Maaß,
    Ihre aktuelle Rechnung für den Anschluss Birkenweg 12 liegt bereit.
    RECHNUNGSBETRAG 53,95 €
    MagentaZuhause L 47,95 €, Routermiete 6,00 €
    Den Betrag buchen wir am 18.11.2025 von Ihrem Konto mit der Endung 4410 ab. Sie müssen nichts weiter tun.
    [Rechnung ansehen](https://www.telekom.de/kundencenter)
    Schon gewusst? In der MeinMagenta App finden Sie alle Rechnungen der letzten Monate und Ihre persönlichen Treuegeschenke.
    Freundliche Grüße, Ihre Telekom
    Diese E-Mail wurde automatisch erstellt. Bitte antworten Sie nicht darauf. Zu Ihrer Sicherheit nennen wir immer Ihren Namen und Ihr Buchungskonto.
    [Hilfe & Service](https://www.telekom.de/hilfe) | [Datenschutz](https://www.telekom.de/datenschutz) | Impressum
    Telekom Deutschland GmbH, Landgrabenweg 149, 53227 Bonn
- label: ham
  kind: newsletter
  from: "PAYBACK <service@payback.de>"
  subject: "20FACH Punkte + 500 Extra-Punkte warten auf Sie!"
  body: |
    [Webansicht](https://www.payback.de/mail/a81)
    Coupons | Online-Shops | Prämien
    Ihr Punktestand: 3.418 °P
    DER PUNKTE-TURBO IST DA!
    Liebe Frau Yildiz, diese Woche lohnt sich jeder Einkauf gleich mehrfach:
    20FACH °P bei dm auf den gesamten Einkauf
    7FACH °P bei Aral auf Kraftstoffe
    500 Extra-°P bei EDEKA ab 60 €
    [Alle Coupons aktivieren](https://www.payback.de/coupons)
    Prämie der Woche: WMF Topfset, 4-teilig, für 200 °P + 79,99 €
    Coupons gelten einmalig bis 08.02.2026 und nur nach vorheriger Aktivierung. Ausgenommen sind Tabakwaren, Pfand und Geschenkkarten.
    Sie möchten keine Angebote mehr erhalten? [Hier abmelden](https://www.payback.de/abmelden). Datenschutz | Teilnahmebedingungen
    PAYBACK GmbH, Theresienhöhe 12, 80339 München
- label: ham
  kind: newsletter
  from: "Sonnenpfad Reisen <angebote@sonnenpfad-reisen.de>"
  subject: "☀️ Frühbucher-Finale: Kreta ab 599 €"
  body: |
    [E-Mail im Browser öffnen](https://seu2.cleverreach.com/m/1582/a7)
    Pauschalreisen · Rundreisen · Kreuzfahrten · Last Minute
    NUR NOCH 3 TAGE: BIS ZU 40 % FRÜHBUCHERRABATT
    Liebe Familie Krause, der Sommer 2026 kann kommen!
    Kreta, Hotel Elia Bay****, 7 Nächte Halbpension ab 599 € p. P.
    Madeira, Wanderwoche mit Reiseleitung ab 1.049 € p. P.
    Side, All Inclusive, Kinderfestpreis 199 €
    100 € extra sparen mit SOMMER100
    [Traumurlaub finden](https://seu2.cleverreach.com/c/1582/b2)
    Preise im Doppelzimmer inklusive Flug, begrenztes Kontingent. Mindestreisepreis 1.500 €.
    Impressum: Sonnenpfad Reisen GmbH, Königstor 14, 34117 Kassel, HRB 9921, Geschäftsführer Peter Lenz. Wir nutzen Ihre Adresse aufgrund Ihrer Einwilligung. [Abmelden](https://seu2.cleverreach.com/rmftlp.php?cid=1582)
- label: ham
  kind: security
  from: "ING <info@ing.de>"
  subject: "Neues Gerät für Ihr Banking registriert"
  body: |
    Guten Tag Herr Petersen,
    am 04.03.2026 um 18:42 Uhr wurde die ING App auf einem neuen Gerät eingerichtet: Pixel 9.
    Das waren Sie? Dann ist alles in Ordnung.
    Das waren Sie nicht? Bitte sperren Sie Ihren Zugang umgehend in der Geräteverwaltung und rufen Sie uns an.
    Viele Grüße, Ihre ING
    WICHTIG: Wir fragen Sie niemals per E-Mail, SMS oder Telefon nach Ihrer PIN. Geben Sie nur Aufträge frei, die Sie selbst veranlasst haben.
    [Sicherheit](https://www.ing.de/sicherheit) | [Kontakt](https://www.ing.de/kontakt) | [Datenschutz](https://www.ing.de/datenschutz)
    ING-DiBa AG, Theodor-Heuss-Allee 2, 60486 Frankfurt am Main. Dies ist eine automatische Servicenachricht, Antworten werden nicht gelesen.
- label: ham
  kind: newsletter
  from: "Tierhilfe Moorland e.V. <post@tierhilfe-moorland.de>"
  subject: "Bis Silvester wird Ihre Spende verdoppelt"
  body: |
    [Im Browser lesen](https://8k2ra.r.sp1-brevo.net/mk/mr/x41)
    Unsere Tiere | Patenschaft | Spenden
    JEDER EURO ZÄHLT JETZT DOPPELT
    Liebe Frau Hahn, Bruno kam im November halb verhungert zu uns. Heute tobt er durch den Schnee, dank Menschen wie Ihnen. Doch 64 weitere Hunde brauchen ein warmes Quartier. Die Bürgerstiftung verdoppelt alle Spenden bis zum 31. Dezember.
    15 € füllen eine Woche den Napf
    40 € bezahlen eine Impfung
    [JETZT HELFEN](https://8k2ra.r.sp1-brevo.net/mk/cl/f/x42)
    Ihre Spende ist steuerlich absetzbar, die Bescheinigung kommt im Februar.
    Tierhilfe Moorland e.V., Torfweg 3, 27404 Zeven, VR 2018, Vorsitz: Anke Bruns. Datenschutz | [Newsletter abbestellen](https://8k2ra.r.sp1-brevo.net/mk/un/x43)
- label: ham
  kind: receipt
  from: "MediaMarkt <noreply@mediamarkt.de>"
  subject: "Danke für deine Bestellung 284419036"
  body: |
    TV & Audio | Computer | Haushalt | Gaming
    GUTE WAHL, DENNIS!
    Wir haben deine Bestellung erhalten und melden uns, sobald sie im Markt Bochum abholbereit ist.
    1 × Philips Airfryer XL 119,00 €
    1 × SanDisk microSD 256 GB 22,99 €
    myMediaMarkt Coupon -10,00 €
    Gesamtsumme 131,99 € inkl. 19 % MwSt., bezahlt mit PayPal
    [Bestellstatus ansehen](https://www.mediamarkt.de/de/myaccount/orders)
    Diese E-Mail bestätigt nur den Eingang und ist noch keine Annahme des Vertrags. Du hast das Recht, binnen vierzehn Tagen ohne Angabe von Gründen zu widerrufen. Altgeräte und Batterien nehmen wir kostenlos zurück.
    [AGB](https://www.mediamarkt.de/agb) | [Datenschutzhinweise](https://www.mediamarkt.de/datenschutz)
    MMS E-Commerce GmbH, Ingolstadt
- label: ham
  kind: newsletter
  from: "Zalando <info@lounge.zalando.de>"
  subject: "Bis zu -75 %: Sneaker, Mäntel & mehr ⏰"
  body: |
    Deine Marken sind gerade live. [Online ansehen](https://click.lounge.zalando.de/v?q=91b)
    DAMEN HERREN KINDER HOME
    SCHNELL SEIN LOHNT SICH
    adidas Originals bis zu -65 %*
    Marc O'Polo Wollmantel 119,00 € statt 329,95 €
    Levi's 501 ab 44,00 €
    Endet in 48 Stunden
    [Zur Aktion](https://click.lounge.zalando.de/c?q=91c)
    Nur heute, Lea: kostenloser Versand ab 80 € mit dem Code FREESHIP. Morgen ab 7 Uhr: Wäsche, Outdoor und Designertaschen.
    *Gegenüber der unverbindlichen Preisempfehlung. Alle Preise inklusive Mehrwertsteuer. Artikel bleiben 20 Minuten im Warenkorb reserviert.
    Zu viel Post? Häufigkeit ändern oder [abmelden](https://click.lounge.zalando.de/u?q=91d). Impressum | Datenschutzerklärung
    Zalando SE, Valeska-Gert-Straße 5, 10243 Berlin
- label: ham
  kind: booking
  from: "Hotel Zirbenhof <rezeption@zirbenhof-tirol.at>"
  subject: "Ihre Reservierungsbestätigung Nr. 26-0418"
  body: |
    Zimmer | Wellness | Kulinarik | Anreise
    WIR FREUEN UNS AUF SIE!
    Grüß Gott, Familie Wendt, gerne bestätigen wir Ihren Aufenthalt vom 14. bis 21. Februar 2026.
    Familiensuite mit Verwöhnpension, 2 Erwachsene, 1 Kind: € 2.184,00
    Ortstaxe € 3,50 pro Person und Nacht
    Ihre Anzahlung von € 500,00 ist dankend eingelangt.
    [Online einchecken](https://www.zirbenhof-tirol.at/checkin/260418)
    Ihr Zimmer steht ab 15 Uhr bereit. Kostenlose Stornierung bis 30 Tage vor Anreise, danach verrechnen wir 70 %. Wir empfehlen eine [Reiseversicherung](https://www.zirbenhof-tirol.at/storno).
    Zirbenhof Gruber KG, Dorf 41, 6281 Gerlos, FN 218440k, Landesgericht Innsbruck. Es gelten die AGB für die Hotellerie. [Datenschutz](https://www.zirbenhof-tirol.at/datenschutz)
- label: ham
  kind: newsletter
  from: "comdirect <news@mail.comdirect.de>"
  subject: "100 € Prämie für Ihre Empfehlung"
  body: |
    [Online-Version](https://mail.comdirect.de/o/c72)
    Konto | Depot | Kredit | Magazin
    FREUNDE WERBEN, PRÄMIE KASSIEREN
    Sehr geehrter Herr Vogt, Sie sind zufrieden mit Ihrem Depot? Sagen Sie es weiter! Nur bis 31.03. erhalten Sie 100 Euro für jede erfolgreiche Empfehlung.
    ✓ Über 500 ETF-Sparpläne ohne Ausführungsentgelt
    ✓ Schon ab 1 Euro monatlich
    ✓ 2,25 % p. a. aufs Tagesgeld für sechs Monate
    [Jetzt empfehlen](https://www.comdirect.de/kunden-werben)
    Werbemitteilung. Kapitalanlagen bergen Risiken bis zum Totalverlust. Frühere Wertentwicklungen sind kein verlässlicher Indikator für die Zukunft. Die Prämie kann steuerpflichtig sein.
    comdirect, eine Marke der Commerzbank AG, Pascalkehre 15, 25451 Quickborn. Datenschutz | [Werbeeinwilligung widerrufen](https://mail.comdirect.de/u/c72)
- label: ham
  kind: verification
  from: "Kleinanzeigen <noreply@kleinanzeigen.de>"
  subject: "Setze dein Passwort zurück"
  body: |
    Hallo Miriam,
    PASSWORT VERGESSEN? KEIN PROBLEM.
    Du hast gerade ein neues Passwort für dein Nutzerkonto angefordert. Klicke auf den Button, um es festzulegen. Der Link ist 60 Minuten gültig und funktioniert nur einmal.
    [Neues Passwort vergeben](https://www.kleinanzeigen.de/passwort?t=b81f0c)
    Die Anfrage kam nicht von dir? Dann ignoriere diese E-Mail, dein bisheriges Passwort bleibt bestehen. Unser Tipp: Verwende für jeden Dienst ein eigenes Passwort und gib SMS-Codes niemals weiter.
    Dein Team von Kleinanzeigen
    [Hilfe](https://hilfe.kleinanzeigen.de) | [Datenschutzerklärung](https://www.kleinanzeigen.de/datenschutz) | Nutzungsbedingungen | Impressum
    kleinanzeigen.de GmbH, Kleinmachnow. Du erhältst diese Nachricht zur Sicherheit deines Kontos und kannst sie nicht abbestellen.
- label: ham
  kind: newsletter
  from: "Weinhaus Kessling <keller@weinhaus-kessling.de>"
  subject: "12 Flaschen Primitivo zum halben Preis 🍷"
  body: |
    [Keine Bilder? Zur Webversion](https://trk.klclick.com/ls/click?upn=w81)
    ROTWEIN WEISSWEIN SEKT PAKETE
    UNSER KELLER MUSS LEER WERDEN!
    Lieber Herr Dorn, der neue Jahrgang rollt an, und Sie profitieren:
    Primitivo di Manduria 2022, 12 Flaschen 69,90 € statt 139,80 € (7,77 €/l)
    Grauburgunder vom Kaiserstuhl, 6 Flaschen 39,00 €
    GRATIS dazu: zwei Kristallgläser mit dem Vorteilscode KELLER26
    [Paket bestellen](https://trk.klclick.com/ls/click?upn=w82)
    Versandkostenfrei bis Sonntag. Maximal drei Pakete je Haushalt. Abgabe nur an Personen ab 18 Jahren. Enthält Sulfite.
    Weinhaus Kessling e.K., Marktgasse 5, 76829 Landau, HRA 3317. Als Kunde können Sie der Werbung jederzeit widersprechen: [Austragen](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=W8)
- label: ham
  kind: newsletter
  from: "o2 <angebote@info.o2.de>"
  subject: "Exklusiv für dich: iPhone 17 für 1 € Anzahlung"
  body: |
    [Im Browser anzeigen](https://info.o2.de/v/3381)
    Handys | Tarife | Internet | Mein o2
    DEINE TREUE ZAHLT SICH AUS
    Hallo Samir, du kannst deinen Vertrag ab sofort verlängern und dir unser Top-Angebot sichern:
    iPhone 17 mit Unlimited-Tarif für 54,99 € mtl.*
    Galaxy S25 mit 50 GB für 34,99 € mtl.*
    Bis zu 200 € Tauschbonus für dein altes Handy!
    [Angebot sichern](https://www.o2online.de/vertragsverlaengerung)
    *Mindestlaufzeit 24 Monate, Ratenzahlung über 36 Monate, Versand 4,99 €. Bonität vorausgesetzt. Nur bis 02.12.2025.
    Telefónica Germany GmbH & Co. OHG, Georg-Brauchle-Ring 50, 80992 München. Du willst keine Angebote mehr? [Einwilligungen verwalten](https://info.o2.de/u/3381) | Datenschutz
- label: ham
  kind: invoice
  from: "Stadtwerke Lindach <abrechnung@stadtwerke-lindach.de>"
  subject: "Ihre Jahresabrechnung Strom: 86,40 € Guthaben"
  attach: ["Jahresabrechnung_2025.pdf"]
  body: |
    Strom | Gas | Wasser | Kundenportal
    Sehr geehrte Frau Nowak,
    GUTE NACHRICHTEN: SIE BEKOMMEN GELD ZURÜCK
    Vertragskonto 20441873, Verbrauch 2.214 kWh
    Gesamtkosten 873,60 €, gezahlte Abschläge 960,00 €
    Ihr Guthaben von 86,40 € überweisen wir in den nächsten Tagen auf das bekannte Konto. Ihr neuer Abschlag beträgt ab Februar 74,00 €.
    [Abschlag anpassen](https://portal.stadtwerke-lindach.de/abschlag)
    Stadtwerke Lindach GmbH, Am Gaswerk 2, 73527 Lindach, HRB 7014, Geschäftsführung: Dr. Eva Storz
    [Datenschutz](https://www.stadtwerke-lindach.de/datenschutz) | [Schlichtungsstelle](https://www.stadtwerke-lindach.de/schlichtung)
    Diese E-Mail enthält vertrauliche Informationen. Sollten Sie nicht der richtige Adressat sein, informieren Sie bitte den Absender und löschen Sie die Nachricht.
- label: ham
  kind: newsletter
  from: "Fressnapf <newsletter@news.fressnapf.de>"
  subject: "🎁 Luna hat Geburtstag, wir haben das Geschenk!"
  body: |
    [Zur Webansicht](https://news.fressnapf.de/w/e19)
    Hund | Katze | Kleintier | Angebote
    HAPPY BIRTHDAY, LUNA!
    Hallo Nadine, das muss gefeiert werden: Wir schenken euch 15 % auf Snacks und Spielzeug.
    Dein persönlicher Code: BDAY-7KQ2
    Kratzbaum Mila 59,99 € statt 89,99 €
    Nassfutter Huhn, 24 × 85 g, 17,49 €
    Federangel 3,99 €
    [Geschenk auspacken](https://www.fressnapf.de/friends)
    Gratis Lieferung ab 49 € oder Abholung in deinem Markt.
    Der Gutschein gilt 14 Tage, ist nicht übertragbar und nicht mit anderen Rabatten kombinierbar. Keine Barauszahlung. Irrtümer vorbehalten.
    Fressnapf Tiernahrungs GmbH, Westpreußenstraße 32-38, 47809 Krefeld. Impressum | Datenschutz | [Abmelden](https://news.fressnapf.de/u/e19)
- label: ham
  kind: newsletter
  from: "Schlafwerk Nord <hallo@schlafwerk-nord.de>"
  subject: "Du hast da was vergessen … (10 % für dich)"
  body: |
    [Im Browser ansehen](https://ctrk.klclick1.com/l/01JS_0)
    Matratzen Decken Kissen Sale
    DEIN WARENKORB TRÄUMT VON DIR
    Hey Tobias, wir haben deine Auswahl noch 24 Stunden reserviert:
    Leinenbettwäsche Salbei, 155 × 220 cm, 129,00 €
    Nackenkissen Wolke 59,00 €
    Mit GUTENACHT10 sparst du jetzt zehn Prozent.
    [BESTELLUNG ABSCHLIESSEN](https://ctrk.klclick1.com/l/01JS_1)
    ★★★★★ „Endlich wieder durchgeschlafen!“ Sabine aus Kiel
    100 Nächte Probeschlafen | Kostenloser Rückversand | Später zahlen mit Klarna
    Schlafwerk Nord GmbH, Werftstraße 19, 24937 Flensburg, HRB 14022, vertreten durch Ole Jensen. Du bekommst diese Erinnerung, weil du unseren E-Mails zugestimmt hast. Datenschutz | [Abbestellen](https://ctrk.klclick1.com/l/01JS_2)
- label: ham
  kind: booking
  from: "Eurowings <booking@info.eurowings.com>"
  subject: "Buchungsbestätigung K7RT2P: Köln/Bonn – Palma"
  body: |
    Meine Reise | Check-in | Hilfe
    VIELEN DANK FÜR IHRE BUCHUNG
    Hallo Frau Engel, Ihr Buchungscode lautet K7RT2P.
    09.05.2026, EW 582, Köln/Bonn 06:10, Palma de Mallorca 08:35, Tarif BASIC
    Flugpreis 61,20 €, Steuern und Gebühren 48,79 €, gesamt 109,99 € (Visa)
    [Buchung verwalten](https://www.eurowings.com/de/meine-reise)
    Noch kein Koffer dabei? Jetzt ab 21 € [Gepäck hinzubuchen](https://www.eurowings.com/de/gepaeck) und gegenüber dem Flughafenpreis sparen.
    Der Online-Check-in öffnet 72 Stunden vor Abflug. Powerbanks gehören ins Handgepäck. Es gelten unsere Allgemeinen Beförderungsbedingungen. Bei Annullierung oder großer Verspätung haben Sie Rechte nach der Verordnung (EG) 261/2004.
    Eurowings GmbH, Düsseldorf | Impressum | [Datenschutz](https://www.eurowings.com/de/datenschutz)
- label: ham
  kind: newsletter
  from: "Digitec Galaxus <newsletter@galaxus.ch>"
  subject: "Ausverkauf: Was weg ist, ist weg"
  body: |
    [Im Browser öffnen](https://www.galaxus.ch/de/newsletter/552)
    IT + Multimedia | Haushalt | Sport | Garten
    WIR RÄUMEN DAS LAGER
    Grüezi Reto, über 4000 Produkte sind jetzt massiv günstiger.
    Roborock Saugroboter 399.– statt 649.–, noch 41 Stück
    Stöckli Racletteofen 89.90 statt 139.–
    Sony Kopfhörer 219.– statt 299.–
    [Zu allen Aktionen](https://www.galaxus.ch/de/sale)
    Aus dem Magazin: Sieben Velolichter im grossen Nachttest.
    Preise in CHF inklusive MWST und vorgezogener Recyclinggebühr. Gültig solange Vorrat, höchstens ein Stück pro Person. Preisänderungen vorbehalten.
    Du erhältst dieses Mail, weil du die Angebote abonniert hast. [Abmelden](https://www.galaxus.ch/de/unsubscribe) | Datenschutz
    Digitec Galaxus AG, Pfingstweidstrasse 60b, 8005 Zürich
- label: ham
  kind: receipt
  from: "Klarna <noreply@klarna.de>"
  subject: "Erinnerung: 64,90 € sind in 2 Tagen fällig"
  body: |
    DEINE ZAHLUNG STEHT AN
    Hallo Paula, für deinen Einkauf bei Snipes vom 12. September ist am 12. Oktober eine Zahlung fällig.
    Bestellnummer 77120458
    Offener Betrag: 64,90 €
    [In der App bezahlen](https://app.klarna.com/payments)
    Du hast etwas zurückgeschickt? Melde die Retoure, dann pausieren wir die Rechnung. Falls du bereits überwiesen hast, kannst du diese Nachricht ignorieren. Die Zuordnung dauert bis zu drei Werktage. Bei verspäteter Zahlung können Mahngebühren anfallen.
    [Kundenservice](https://www.klarna.com/de/kundenservice) | [Datenschutz](https://www.klarna.com/de/datenschutz) | Käuferschutz
    Klarna Bank AB (publ), Sveavägen 46, 111 34 Stockholm, Schweden. Beaufsichtigt durch die schwedische Finanzaufsicht.
- label: ham
  kind: newsletter
  from: "Gärtnerei Immergrün <gartenpost@immergruen-stauden.de>"
  subject: "Letzte Chance: 100 Tulpenzwiebeln für 19,95 €"
  body: |
    [Darstellungsprobleme?](https://t1f8.emailsys1a.net/mailing/44/810)
    Stauden | Rosen | Saatgut | Ratgeber
    JETZT PFLANZEN, IM APRIL STAUNEN!
    Liebe Gartenfreundin, lieber Gartenfreund, solange der Boden offen ist, dürfen die Zwiebeln noch hinein. Wir räumen die Kisten:
    Tulpenmischung Morgenrot, 100 Stück, 19,95 € statt 34,95 €
    Zierlauch Globemaster, 3 Stück, 9,50 €
    Ab 40 € gibt es 25 Krokusse gratis. Stichwort: FRÜHLING
    [Zum Zwiebelmarkt](https://t1f8.emailsys1a.net/c/44/811)
    Angebot gültig bis 16. November, inkl. MwSt., zzgl. 5,95 € Versand.
    Gärtnerei Immergrün, Inhaberin Heike Roth, Feldstraße 30, 26655 Westerstede. Wir geben Ihre Daten nicht weiter. [Gartenpost abbestellen](https://t1f8.emailsys1a.net/44/810/unsubscribe)
- label: ham
  kind: newsletter
  from: "Aktion Mensch <newsletter@aktion-mensch.de>"
  subject: "Sonderverlosung: Ihre Chance auf 1 Million Euro extra"
  body: |
    [Im Browser lesen](https://newsletter.aktion-mensch.de/v/901)
    Lotterie | Förderung | Mein Konto
    GEWINNEN UND GUTES TUN
    Guten Tag Herr Sommer, mit Ihrem Jahreslos nehmen Sie automatisch an der Weihnachts-Sonderverlosung teil. Verschenken Sie das Glück doch weiter!
    Glücks-Los für drei Monate 18 €
    Jahreslos mit persönlicher Grußkarte 36 €
    [Los verschenken](https://www.aktion-mensch.de/lotterie)
    Das haben Sie möglich gemacht: In Erfurt spielen Kinder mit und ohne Rollstuhl jetzt auf demselben Spielplatz.
    Teilnahme ab 18 Jahren. Gewinnwahrscheinlichkeit für den Höchstgewinn 1:2,5 Mio. Glücksspiel kann süchtig machen.
    Aktion Mensch e.V., Heinemannstraße 36, 53175 Bonn. Datenschutz | [Newsletter abmelden](https://newsletter.aktion-mensch.de/u/901)
- label: ham
  kind: verification
  from: "Radhaus Falk <service@radhaus-falk.de>"
  subject: "Nur noch ein Klick: Bitte bestätige deine E-Mail-Adresse"
  body: |
    E-Bikes | Gravel | Teile | Werkstatt
    FAST GESCHAFFT!
    Hallo Henrik, du hast soeben ein Kundenkonto bei uns angelegt. Damit wir sicher sind, dass diese Adresse dir gehört, bestätige sie bitte innerhalb von 48 Stunden.
    [E-MAIL-ADRESSE BESTÄTIGEN](https://u2281.ct.sendgrid.net/ls/click?upn=rf19)
    Danach kannst du Werkstatttermine buchen, Rechnungen abrufen und deinen Willkommensgutschein über 10 € einlösen.
    Du hast dich nicht registriert? Dann brauchst du nichts zu tun, wir löschen die Daten automatisch.
    Radhaus Falk GmbH, Hammer Straße 88, 48153 Münster, Amtsgericht Münster HRB 16630, Geschäftsführer: Jan Falk
    [Datenschutz](https://u2281.ct.sendgrid.net/ls/click?upn=rf20) | [Kontakt](https://www.radhaus-falk.de/kontakt)
- label: ham
  kind: newsletter
  from: "Tchibo <newsletter@e.tchibo.de>"
  subject: "Psst … 15 % auf ALLES, nur für TchiboCard-Kunden"
  body: |
    Ihr Vorteil endet Sonntag. [Im Browser ansehen](https://e.tchibo.de/v/k15)
    Kaffee | Damen | Kinder | Wohnen | Sport | Sale
    JETZT WIRD ES KUSCHELIG!
    Liebe Frau Böhm, entdecken Sie unsere neue Themenwelt einen Tag vor allen anderen.
    Flanellpyjama aus Bio-Baumwolle 29,99 €
    Heizdecke mit Timer 49,99 € statt 69,99 €
    LED-Lichterkette 12,99 €
    Ihr Aktionscode: KUSCHEL15
    [Jetzt entdecken](https://www.tchibo.de/themenwelt)
    Sie haben 86 TreueBohnen gesammelt. Tauschen Sie sie gegen eine Prämie Ihrer Wahl!
    Der Rabatt gilt nicht für Kaffee, Mobilfunk, Reisen und Geschenkkarten. Eine nachträgliche Verrechnung ist nicht möglich. Versandkostenfrei ab 39 €.
    Tchibo GmbH, Überseering 18, 22297 Hamburg. Bitte nehmen Sie uns in Ihr Adressbuch auf. Datenschutz | Kontakt | [Abmelden](https://e.tchibo.de/u/k15)
- label: ham
  kind: newsletter
  from: "AIDA Cruises <newsletter@news.aida.de>"
  subject: "Verlockung der Woche: Norwegen ab 649 € 🚢"
  body: |
    [Zur Online-Ansicht](https://news.aida.de/go/4/v1)
    Reiseziele | Schiffe | Angebote | AIDA Club
    LEINEN LOS ZUM SCHNÄPPCHENPREIS
    Lieber Herr Lorenz, spontan sein wird belohnt. Nur bis Montag buchbar:
    Norwegens Fjorde ab Kiel, 7 Tage, ab 649 €* p. P.
    Kanaren mit Flug, 7 Tage, ab 999 €* p. P.
    Kurzreise nach Dänemark ab 329 €* p. P.
    Wir schenken Ihnen 150 € Bordguthaben pro Kabine!
    [Kabine sichern](https://news.aida.de/go/4/c2)
    Vollpension, Entertainment und Trinkgelder sind schon inklusive.
    *Preis bei Zweierbelegung der Innenkabine, limitiertes Kontingent. Es gelten die aktuellen Reisebedingungen.
    AIDA Cruises, German Branch of Costa Crociere S.p.A., Am Strande 3d, 18055 Rostock. Hinweise zur Verarbeitung Ihrer Daten finden Sie in der Datenschutzerklärung. [Newsletter abbestellen](https://news.aida.de/go/4/u3)
- label: ham
  kind: invoice
  from: "HUK24 <service@huk24.de>"
  subject: "Ihre Beitragsrechnung 2026 liegt im Postfach"
  body: |
    Guten Tag Herr Schuster,
    NEUE POST ZU IHRER KFZ-VERSICHERUNG
    Für Ihren Skoda Octavia haben wir die Beitragsrechnung in Ihr Postfach gestellt.
    Haftpflicht 284,10 €, Teilkasko 112,45 €
    Jahresbeitrag einschließlich Versicherungsteuer: 396,55 €
    Wir ziehen den Betrag am 02.01.2026 per SEPA-Lastschrift ein.
    [Zum Postfach](https://www.huk24.de/meine-huk24)
    Fahren Sie weniger als bisher? Passen Sie Ihre Kilometerleistung an, das kann den Beitrag senken. Hinweise zu Ihrem Kündigungsrecht stehen in der Rechnung.
    Freundliche Grüße, Ihre HUK24
    HUK24 AG, Willi-Hussong-Straße 2, 96440 Coburg, Registergericht Coburg
    Diese Nachricht enthält vertrauliche und rechtlich geschützte Informationen. Das unerlaubte Kopieren ist nicht gestattet.
    [Impressum](https://www.huk24.de/impressum) | [Datenschutz](https://www.huk24.de/datenschutz)
- label: ham
  kind: newsletter
  from: "Kraftkorn Nutrition <team@kraftkorn.de>"
  subject: "BLACK WEEK 🖤 30 % auf alles + Gratis-Shaker"
  body: |
    [Im Browser öffnen](https://ctrk.klclick.com/l/01KK_0)
    PROTEIN VITAMINE RIEGEL BUNDLES
    DER GRÖSSTE SALE DES JAHRES IST LIVE!!
    Hey Marvin, als VIP kommst du zwölf Stunden früher rein. Letztes Jahr war Vanille nach einem Tag ausverkauft.
    Whey Isolat 1 kg 27,93 € statt 39,90 €
    Kreatin 500 g 17,43 € (34,86 €/kg)
    Riegelbox, 12 Stück, 18,83 €
    CODE: BLACK30
    [JETZT ZUSCHLAGEN](https://ctrk.klclick.com/l/01KK_1)
    Laborgeprüft | Hergestellt in Deutschland | Versand in 24 h
    Gültig bis 01.12., 23:59 Uhr. Shaker ab 60 € Warenwert. Nahrungsergänzungsmittel sind kein Ersatz für eine ausgewogene Ernährung.
    Kraftkorn GmbH, Spinnereistraße 7, 04179 Leipzig, HRB 38114, Geschäftsführerin Nina Pohl. Datenschutz. Keine Lust mehr auf unsere Mails? [Hier abmelden](https://ctrk.klclick.com/l/01KK_2)
- label: ham
  kind: receipt
  from: "Lieferando <no-reply@lieferando.de>"
  subject: "Deine Bestellung bei Saigon Küche ist bestätigt"
  body: |
    DAS WIRD LECKER, CARLA!
    Saigon Küche bereitet deine Bestellung H7Q2KD zu. Voraussichtliche Lieferung um 19:35 Uhr in die Goethestraße 21, dritter Stock.
    1 × Pho Bo 13,50 €
    2 × Sommerrollen 9,80 €
    Lieferkosten 1,99 €, Servicegebühr 0,89 €
    Gesamt 26,18 €, online bezahlt
    [Bestellung verfolgen](https://click.lieferando.de/c/h7q2kd)
    Du hast einen Stempel gesammelt. Noch zwei, dann bekommst du einen Gutschein.
    Fragen zu Allergenen oder Änderungen? Bitte wende dich direkt an das Restaurant. Für zubereitete Speisen besteht kein Widerrufsrecht. Diese Bestätigung ist keine Rechnung.
    [Kundenservice](https://www.lieferando.de/kundenservice) | [Datenschutzerklärung](https://www.lieferando.de/datenschutz) | AGB
    yd. yourdelivery GmbH, Cuvrystraße 50, 10997 Berlin
- label: ham
  kind: newsletter
  from: "HORNBACH <newsletter@mail.hornbach.de>"
  subject: "Der Garten ruft. Und zwar laut."
  body: |
    [Webversion](https://mail.hornbach.de/v/g3)
    Sortiment | Projekte | Mein Markt
    RAUS MIT DIR. ES GIBT WAS ZU TUN.
    Hallo Bernd, die Terrasse baut sich nicht von allein. Das Material liegt schon bereit:
    Terrassendiele Douglasie 3,45 €/m
    Akku-Rasenmäher mit zwei Akkus 229,00 €
    Hochbeet Lärche 89,95 €
    Pflanzerde torffrei, 60 l, 8,95 €
    [Reservieren und abholen](https://www.hornbach.de/c/garten)
    Schritt für Schritt: Unsere Anleitung zeigt Dir, wie der Unterbau hält. Den Anhänger leihst Du direkt im Markt.
    Alle Preise inkl. MwSt., gültig für Deinen Markt in Mainz zum Zeitpunkt des Versands. Abgabe nur in haushaltsüblichen Mengen.
    HORNBACH Baumarkt AG, Hornbachstraße 11, 76879 Bornheim. Du hast diesen Newsletter bestellt. Datenschutz | [Abmelden](https://mail.hornbach.de/u/g3)
- label: ham
  kind: security
  from: "Volksbank Auetal <benachrichtigung@volksbank-auetal.de>"
  subject: "Kontowecker: Gutschrift über 2.418,60 EUR"
  body: |
    Guten Tag Frau Lindner,
    NEUER UMSATZ AUF IHREM GIROKONTO
    Auf Ihrem Konto mit der Endung 7702 ist am 27.02.2026 eine Gutschrift über 2.418,60 EUR eingegangen. Einzelheiten sehen Sie wie gewohnt in der VR Banking App.
    Sie erhalten diese Nachricht, weil Sie eine Benachrichtigung für Umsätze ab 500 EUR eingerichtet haben. Die Einstellung können Sie im OnlineBanking jederzeit ändern.
    Bitte beachten Sie: Wir fordern Sie niemals auf, PIN oder TAN preiszugeben. Im Notfall sperren Sie Ihre Karte unter 116 116.
    [Sicherheitshinweise](https://www.volksbank-auetal.de/sicherheit) | [Datenschutz](https://www.volksbank-auetal.de/datenschutz) | [Pflichtangaben](https://www.volksbank-auetal.de/impressum)
    Volksbank Auetal eG, Marktplatz 2, 31749 Auetal, GnR 114. Vorstand: Jörg Meier, Silke Brandt
- label: ham
  kind: newsletter
  from: "Douglas <news@n.douglas.de>"
  subject: "Wir vermissen dich! Hier sind 20 % 💝"
  body: |
    [Online ansehen](https://n.douglas.de/v/m20)
    PARFUM | MAKE-UP | PFLEGE | MARKEN | SALE
    LANGE NICHT GESEHEN, BEAUTY!
    Liebe Vanessa, auf deiner Beauty Card warten noch 640 Punkte, und wir legen etwas obendrauf.
    Lancôme La vie est belle, 50 ml, 69,99 € (1.399,80 €/l)
    Rituals Geschenkset 24,90 €
    Clinique Mascara 19,99 €
    Dein Code: MISSYOU20
    [JETZT EINLÖSEN](https://www.douglas.de/de/angebote)
    Zwei Gratisproben zu jeder Bestellung | Kostenlose Geschenkverpackung
    Nur sieben Tage gültig, ab 49 € Einkaufswert. Ausgenommen sind reduzierte Artikel, Gutscheine und einzelne Marken. Pro Person einmal einlösbar.
    Parfümerie Douglas Deutschland GmbH, Luise-Rainer-Straße 7-11, 40235 Düsseldorf. Du kannst der Nutzung deiner Daten für Werbung jederzeit widersprechen. [Abmelden](https://n.douglas.de/u/m20) | Datenschutz
- label: ham
  kind: booking
  from: "EVENTIM <kundenservice@eventim.de>"
  subject: "Ihre Tickets: Bestellnummer 1904417732"
  attach: ["Tickets_1904417732.pdf"]
  body: |
    Konzerte | Kultur | Sport | Musical
    SIE SIND DABEI!
    Hallo Herr Özdemir, vielen Dank für Ihren Einkauf.
    Nacht der Filmmusik, Liederhalle Stuttgart, Samstag, 21.03.2026, 20:00 Uhr
    2 × Parkett, Reihe 11, Plätze 14 und 15, je 64,90 €
    Gesamtbetrag 129,80 € inkl. MwSt. und Vorverkaufsgebühr
    [Tickets anzeigen](https://www.eventim.de/meineventim)
    Bitte veröffentlichen Sie keine Fotos des Barcodes. Jedes Ticket berechtigt nur einmal zum Einlass. Bei Freizeitveranstaltungen mit festem Termin besteht kein Widerrufsrecht. Falls Sie verhindert sind, können Sie Ihre Karten über fanSALE weiterverkaufen.
    [Hilfe](https://www.eventim.de/help) | [Datenschutz](https://www.eventim.de/datenschutz) | AGB
    CTS EVENTIM AG & Co. KGaA, Contrescarpe 75a, 28195 Bremen
- label: ham
  kind: newsletter
  from: "Optik Sehwerk <service@optik-sehwerk.de>"
  subject: "Gleitsichtwochen: Ihre Zweitbrille geschenkt"
  body: |
    [Newsletter im Browser anzeigen](https://web.inxmail.com/sehwerk/v?m=61)
    Brillen | Kontaktlinsen | Hörgeräte | Termin
    ZWEI BRILLEN, EIN PREIS!
    Sehr geehrter Herr Kunze, Ihr letzter Sehtest liegt zwei Jahre zurück. Der beste Zeitpunkt für einen neuen ist jetzt:
    Gleitsichtbrille komplett 249 € statt 398 €
    Sonnenbrille in Ihrer Stärke GRATIS dazu
    Monatslinsen, 6 Stück, 19,90 €
    [Kostenlosen Sehtest buchen](https://web.inxmail.com/sehwerk/d?q=62)
    Zeigen Sie einfach diese E-Mail vor oder nennen Sie das Stichwort DURCHBLICK. Mit drei Monaten Verträglichkeitsgarantie.
    Gültig bis 30.04.2026 für Fassungen der Hauskollektion, bis ±6 dpt. Nicht kombinierbar.
    Optik Sehwerk GmbH, Breite Straße 17, 38640 Goslar, Handwerkskammer Braunschweig. Sie haben in unserer Filiale eingewilligt. Datenschutz | [Abmelden](https://web.inxmail.com/sehwerk/u?m=61)
- label: ham
  kind: newsletter
  from: "jö Bonus Club <news@mail.joe-club.at>"
  subject: "Jetzt Ös einlösen und bis zu 20 % sparen!"
  body: |
    [Im Browser ansehen](https://mail.joe-club.at/v/j1)
    Vorteile | Partner | Mein Konto
    Dein Stand: 1.127 Ös
    IM JÄNNER ZAHLT SICH SAMMELN DOPPELT AUS
    Servus Magdalena! Das Börserl ist nach den Feiertagen leer? Wir hätten da was:
    BILLA: -25 % auf vier Lieblingsprodukte
    BIPA: 10-fach Ös auf Haarpflege
    OMV: Cappuccino um 100 Ös
    [Bons aktivieren](https://www.joe-club.at/vorteile)
    Außerdem verlosen wir unter allen Mitgliedern fünf Thermenwochenenden. Gleich in der App mitspielen!
    Gültig bis 31.1.2026 bei Vorlage der Karte an der Kassa. Keine Barablöse. Satz- und Druckfehler vorbehalten, der Rechtsweg ist ausgeschlossen.
    Unser Ö-Bonus Club GmbH, 2355 Wiener Neudorf. Impressum | Datenschutz | [Newsletter abbestellen](https://mail.joe-club.at/u/j1)
- label: ham
  kind: invoice
  from: "Wolkenfeld Hosting <buchhaltung@wolkenfeld.de>"
  subject: "Zahlung fehlgeschlagen: Rechnung R-2026-01877"
  body: |
    Webhosting | Domains | Server | Support
    Guten Tag Frau Thiele,
    IHRE KREDITKARTE IST ABGELAUFEN
    Leider konnten wir die Rechnung R-2026-01877 über 71,88 € für Ihr Paket Web M (toepferei-thiele.de, Kundennummer 30418) nicht von der Visa mit der Endung 2291 abbuchen.
    Wir versuchen es in sieben Tagen erneut. Ihre Website und Ihre Postfächer laufen unverändert weiter. Eine neue Karte oder ein Lastschriftmandat können Sie im Kundenmenü hinterlegen.
    [Zum Kundenmenü](https://kunden.wolkenfeld.de)
    Sollte sich diese Nachricht mit Ihrer Zahlung überschnitten haben, betrachten Sie sie bitte als gegenstandslos.
    Wolkenfeld Hosting GmbH, Südring 4, 90763 Fürth, HRB 12877, Geschäftsführer: Lars Wolf
    [AGB](https://www.wolkenfeld.de/agb) | [Datenschutz](https://www.wolkenfeld.de/datenschutz)
- label: ham
  kind: newsletter
  from: "HelloFresh <hallo@news.hellofresh.de>"
  subject: "Komm zurück und spare bis zu 90 € 🥕"
  body: |
    [Im Browser anzeigen](https://click.link.hellofresh.de/v?q=90)
    Menü | Kochboxen | Gutscheine
    DEIN PLATZ AM TISCH IST NOCH FREI
    Hallo Felix, seit deiner letzten Box hat sich viel getan: über 45 Rezepte pro Woche, viele in 15 Minuten fertig.
    Cremige Gnocchi mit Spinat
    Koreanische Hähnchen-Bowl
    Ofenlachs mit Dillkartoffeln
    Ab 3,99 € pro Portion mit dem Code WIEDERDA, dazu ein Dessert gratis!
    [Angebot einlösen](https://click.link.hellofresh.de/c?q=91)
    Läuft in drei Tagen ab. Der Rabatt verteilt sich auf vier Boxen und hängt von der Boxgröße ab. Mit der Einlösung reaktivierst du dein Abo, das du wöchentlich pausieren oder kündigen kannst.
    HelloFresh Deutschland SE & Co. KG, Prinzenstraße 89, 10969 Berlin. Datenschutz | [Abmelden](https://click.link.hellofresh.de/u?q=92)
- label: ham
  kind: receipt
  from: "Brunnen für Sahel e.V. <spenden@brunnen-sahel.de>"
  subject: "Danke! Ihre Spende über 50 € ist angekommen"
  body: |
    Projekte | Über uns | Transparenz
    VON HERZEN DANKE, HERR WINTER!
    Ihre Spende hilft uns, im Senegal zwei weitere Dorfbrunnen instand zu setzen.
    Betrag: 50,00 €, einmalig per Lastschrift
    Datum: 09.12.2025, Spendernummer 11408
    [So wirkt Ihre Hilfe](https://www.brunnen-sahel.de/projekte)
    Bis 300 € genügt dem Finanzamt Ihr Kontoauszug. Ihre Jahresbescheinigung senden wir Ihnen trotzdem automatisch zu. Wir sind wegen Förderung der Entwicklungszusammenarbeit als gemeinnützig anerkannt und von der Körperschaftsteuer befreit.
    Ihre Adresse hat sich geändert? [Schreiben Sie uns](https://www.brunnen-sahel.de/kontakt).
    Brunnen für Sahel e.V., Kartäuserstraße 9, 79102 Freiburg, VR 70211. Wir verarbeiten Ihre Daten nach Art. 6 Abs. 1 DSGVO. [Datenschutz](https://www.brunnen-sahel.de/datenschutz)
- label: ham
  kind: newsletter
  from: "Wollstube Marie <marie@wollstube-marie.de>"
  subject: "Inventur! Merino ab 2,95 € 🧶"
  body: |
    [Hier geht es zur Webversion](https://seu1.cleverreach.com/m/771/w)
    Wolle | Nadeln | Anleitungen | Restekiste
    WAS WEG IST, MUSS ICH NICHT ZÄHLEN
    Liebe Gisela, vor der Inventur purzeln bei mir die Preise!
    Merino extrafein, 50 g, 2,95 € statt 5,95 € (59 €/kg)
    Sockenwolle handgefärbt, 100 g, 11,90 €
    Nadelset aus Birkenholz 39,00 €
    Mit dem Code MASCHE bekommst du meine Anleitung für das Tuch Nordlicht kostenlos dazu.
    [Zum Stöbern](https://seu1.cleverreach.com/c/771/x)
    Bitte bestell gleich genug, die Farbpartien kommen nicht wieder. Nur bis Dreikönig, alle Preise inkl. MwSt. zzgl. Versand.
    Wollstube Marie, Marie Huber, Lederergasse 6, 94032 Passau. Datenschutz. Wenn du keine Post mehr möchtest, kannst du dich [hier austragen](https://seu1.cleverreach.com/rmftlp.php?cid=771).
- label: ham
  kind: newsletter
  from: "CHECK24 <newsletter@check24.de>"
  subject: "Stichtag naht: Bis zu 850 € beim Strom sparen"
  body: |
    [Online lesen](https://news.check24.de/v/s8)
    Versicherungen | Kredit | Strom & Gas | Internet | Reisen
    IHRE PREISGARANTIE LÄUFT AUS
    Hallo Frau Adler, vor elf Monaten haben Sie über uns gewechselt. Jetzt können Sie sich erneut einen Bonus sichern.
    Ökostrom 12: 71,40 € monatlich, 120 € Sofortbonus
    Klassik Fix 24: 76,10 € monatlich, zwei Jahre Preisgarantie
    Nur diese Woche: 30 € Cashback obendrauf
    [Tarife vergleichen](https://www.check24.de/strom)
    Der Wechsel ist kostenlos und dauert fünf Minuten. Die Kündigung übernimmt der neue Anbieter.
    Berechnet für 2.800 kWh. Die Höchstersparnis bezieht sich auf einen Beispielhaushalt in der Grundversorgung. Stand 06.10.2025.
    CHECK24 GmbH, Erika-Mann-Straße 62-66, 80636 München. Datenschutz | [Abmelden](https://news.check24.de/u/s8)

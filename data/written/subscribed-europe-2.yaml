# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Rossmann <newsletter@mail.rossmann.de>"
  subject: "10 % auf ALLES – dein Coupon ist da"
  body: |
    Diese Woche sparst du doppelt | [Online lesen](https://www.rossmann.de/nl)
    Hallo Yvonne,
    Vorräte auffüllen lohnt sich jetzt besonders:
    Colorwaschmittel 80 WL 14,99 € (1 WL = 0,19 €)
    Windeln Maxi Pack 7,49 €
    Aufsteckbürsten 8er 17,99 €
    Anti-Falten Tagescreme mit Hyaluron 3,29 €
    [Coupon in der App aktivieren](https://www.rossmann.de/app)
    Produkttester gesucht! Wir vergeben 2.000 Pakete mit dem neuen Repair-Shampoo. Einfach bewerben, kostenlos ausprobieren und deine ehrliche Meinung abgeben.
    Neu in der Ideenwelt: Heizdecke, Duftkerzen und Aufbewahrungsboxen, nur für kurze Zeit.
    Ausgenommen sind Tabakwaren, Bücher, Zeitschriften, Pfand, Säuglingsanfangsnahrung sowie Guthabenkarten. Pro Einkauf ist nur ein Coupon einlösbar. Nicht alle Artikel sind in allen Filialen erhältlich. Biozidprodukte vorsichtig verwenden, vor Gebrauch stets Etikett und Produktinformationen lesen.
    Damit unsere Mails nicht im Spam-Ordner landen, nimm uns bitte in dein Adressbuch auf.
    Dirk Rossmann GmbH, Isernhägener Str. 16, 30938 Burgwedel | Kontakt | [Abmelden](https://www.rossmann.de/abmelden)
- label: ham
  from: "Lounge by Zalando <news@mail.zalando-lounge.de>"
  subject: "Heute ab 7 Uhr: Tommy Hilfiger, Ray-Ban, UGG bis -75 %"
  body: |
    Deine Aktionen starten jetzt. Sei schnell, die besten Größen sind gleich weg!
    [Zur Aktion](https://www.zalando-lounge.de/event)
    *gegenüber UVP. Häufigkeit ändern | Abbestellen
- label: ham
  from: "PEARL <newsletter@pearl.de>"
  subject: "GRATIS für Sie: Solar-Powerbank (Sie zahlen nur Versand)"
  body: |
    Sehr geehrter Herr Kunze,
    als Dankeschön für Ihre Treue haben wir ein Geschenk für Sie! Statt 29,90 € heute 0,00 €, nur 1 Stück pro Haushalt.
    [Hier anfordern](https://www.pearl.de/gratis)
    Weitere Preis-Hits exklusiv für Newsletter-Leser:
    WLAN-Überwachungskamera mit Nachtsicht, Sie sparen 58 %: 24,99 €
    Balkonkraftwerk 800 Watt mit Wechselrichter: 279,99 €
    Mini-Heizlüfter für die Steckdose: 16,99 €
    Dashcam mit G-Sensor: 19,99 €
    Ihr Vorteilscode wird automatisch übernommen. Preisvergleich mit der Empfehlung des Lieferanten.
    PEARL GmbH, Buggingen. Bestell-Hotline rund um die Uhr. Newsletter abbestellen
- label: ham
  from: "Emma Matratzen <hallo@news.emma-matratze.de>"
  subject: "Noch unentschlossen? Hier sind 5 % obendrauf 😴"
  body: |
    Deine Matratze 140 x 200 liegt noch im Warenkorb. Schlaf doch einfach 100 Nächte drüber! Wenn sie dir nicht gefällt, holen wir sie kostenlos ab und du bekommst dein Geld zurück.
    „Endlich morgens keine Rückenschmerzen mehr.“ ★★★★★ Claudia
    Code TRAUM5, nur 24 Stunden gültig
    [Bestellung abschließen](https://www.emma-matratze.de/checkout)
    10 Jahre Garantie | Ratenzahlung | Gratis Lieferung
    Du möchtest diese Nachrichten nicht mehr? Abmelden
- label: ham
  from: "Witt Weiden <newsletter@news.witt-weiden.de>"
  subject: "Frau Engel, Ihr Dankeschön-Geschenk liegt bereit"
  body: |
    Liebe Frau Engel,
    schön, dass Sie uns seit so vielen Jahren Ihr Vertrauen schenken. Zu Ihrer nächsten Bestellung erhalten Sie ein 4-teiliges Handtuch-Set aus reiner Baumwolle gratis. Außerdem sparen Sie die Versandkosten!
    Ihre Vorteilsnummer: 60418
    Entdecken Sie bequeme Schlupfhosen mit Rundum-Dehnbund, bügelfreie Blusen und wärmende Strickjacken in den Größen 36 bis 56, auch in Kurzgrößen. Alle Größen ein Preis.
    [Geschenk sichern](https://www.witt-weiden.de/vorteil)
    Jetzt bestellen und erst in 100 Tagen zahlen. Blättern Sie auch in unserem neuen Frühjahrskatalog.
    Herzlichst
    Ihre Kundenbetreuung
    Gültig ab einem Einkaufswert von 30 €. Ihr Geschenk dürfen Sie auch bei Rückgabe der Ware behalten. Sollte es vergriffen sein, liefern wir einen gleichwertigen Ersatz. Wenn Sie künftig keine Angebote per E-Mail wünschen, klicken Sie bitte [hier](https://www.witt-weiden.de/abmelden). Josef Witt GmbH, Weiden i. d. OPf.
- label: ham
  from: "Lieferando <info@update.lieferando.de>"
  subject: "Hunger? 🍕 7 € gehen auf uns"
  body: |
    Küche bleibt kalt! Pizza, Sushi oder Döner: Dein Gutschein läuft heute ab. MBW 20 €.
    [Jetzt bestellen](https://www.lieferando.de)
    Abmelden
- label: ham
  from: "Reitsport Ahlers <news@reitsport-ahlers.de>"
  subject: "🐴 Decken-Wochen: zweite Decke zum halben Preis"
  body: |
    Hallo liebe Pferdefreunde,
    die Nächte werden kalt! Regendecken, Abschwitzdecken und Stalldecken von 0 bis 300 g sind in allen Rückenlängen auf Lager. Dazu ist die neue Schabracken-Kollektion in Bordeaux und Tanne eingetroffen. Wer bis Montag bestellt, hüpft automatisch in den Lostopf für ein Paar Maßstiefel.
    [Zum Shop](https://reitsport-ahlers.de/decken)
    Mash und Mineralfutter sind von der Aktion ausgenommen.
    Euer Team aus Verden
    Impressum | [Newsletter abbestellen](https://reitsport-ahlers.de/nl)
- label: ham
  from: "CHECK24 <news@mail.check24.de>"
  subject: "Stichtag 30.11.: Bis zu 850 € bei der Kfz-Versicherung sparen"
  body: |
    Hallo Herr Sauer,
    viele Versicherer erhöhen die Beiträge. Wir haben Ihren gespeicherten Vergleich für den Skoda Octavia neu berechnet: günstigster Tarif jetzt 312,08 € im Jahr. Wechseln dauert fünf Minuten, die Kündigung übernehmen wir. Zusätzlich erhalten Sie ein Hotelguthaben.
    [Ergebnis ansehen](https://www.check24.de/kfz)
    Ihr Smily-Level: Gold
    Sie erhalten diese E-Mail, weil Sie ein CHECK24 Kundenkonto besitzen und den Wechselwecker aktiviert haben. Abmelden | Erstinformation | Impressum
- label: ham
  from: "Conrad Electronic <newsletter@news.conrad.de>"
  subject: "Staffelrabatt: 10, 25 oder 50 € für Ihre Werkstatt"
  body: |
    Je mehr Sie bestellen, desto mehr sparen Sie.
    Digital-Multimeter CAT III | Lötstation 80 W | Labornetzgerät 0-30 V | Raspberry Pi 5 Starterkit | PLA-Filament 1 kg
    [Vorteil sichern](https://www.conrad.de/aktion)
    Nur für sofort verfügbare Artikel mit Verkauf und Versand durch Conrad. Preise für Geschäftskunden zzgl. MwSt. Wir behalten uns vor, die Verkaufsmenge zu beschränken.
    Conrad Electronic SE, Hirschau, WEEE-Reg.-Nr. im Impressum. Daten ändern | Abmelden
- label: ham
  from: "Mister Spex <news@mail.misterspex.de>"
  subject: "2 Brillen, 1 Preis 👓"
  body: |
    [Gleitsicht](https://www.misterspex.de/gleitsicht) [Sonnenbrillen](https://www.misterspex.de/sonne) [Kontaktlinsen](https://www.misterspex.de/linsen)
    Entspiegelung inklusive. Kostenloser Sehtest im Store. Nur noch bis Sonntag!
    Abmelden
- label: ham
  from: "Modellbahn Seyfert <rundbrief@moba-seyfert.de>"
  subject: "Rundbrief 41: Messeneuheiten mit Vorbestellrabatt"
  body: |
    Liebe Modellbahner,
    wir sind aus Nürnberg zurück und haben alle Neuheiten in den Shop eingepflegt. Wer bis Ende Februar vorbestellt, erhält wie immer 12 % Frühbucherrabatt und zahlt erst bei Auslieferung.
    Spur H0: Dampflok BR 50, DB, Epoche III, digital mit Sound 389,00
    Spur N: Schienenbus zweiteilig, einmalige Auflage 214,90
    Spur TT: Güterwagenset gealtert 79,50
    Werkseitig bereits ausverkauft, bei uns noch drei Stück: das Krokodil in Tannengrün.
    [Neuheitenliste](https://moba-seyfert.de/neu)
    In der Fundgrube gibt es außerdem Gleismaterial und Bausätze aus einer Sammlungsauflösung, alles geprüft, differenzbesteuert nach § 25a UStG. Bitte beachten Sie, dass unser Ladengeschäft am Rosenmontag geschlossen bleibt.
    Allzeit Hp1 wünscht
    Ihr Gerd Seyfert
    Maßstabsgetreue Modelle für erwachsene Sammler, nicht für Kinder unter 14 Jahren geeignet. Zum Abbestellen genügt eine kurze Antwort auf diese Mail.
- label: ham
  from: "TUI <newsletter@news.tui.com>"
  subject: "Frühbucher: bis zu 40 % + 300 € Coupon 🌴"
  body: |
    Jetzt schon den Sommer sichern, Frau Adler!
    Türkische Riviera, 5 Sterne, 7 Nächte All Inclusive mit Flug p. P. ab 649 €
    Rhodos, Familienhotel mit Aquapark, Kinderfestpreis 199 €
    Malediven, Wasservilla, ab 2.190 €
    [Traumurlaub buchen](https://www.tui.com/fruehbucher)
    Mit dem Flex Tarif bis 15 Tage vor Abreise gebührenfrei umbuchen. Zug zum Flug inklusive.
    Coupon exklusiv für myTUI Mitglieder ab 2.999 € Reisepreis, begrenztes Kontingent. TUI Deutschland GmbH, Hannover. Abmelden
- label: ham
  from: "SNOCKS <johanna@snocks.com>"
  subject: "ups, das war der falsche Link 🙈"
  body: |
    Hey Nils,
    vorhin ist uns was durchgerutscht und der Code ging nicht. Sorry! Deshalb verlängern wir den Deal bis morgen früh: 6 Boxershorts kaufen, 6 Paar Socken geschenkt.
    [Hier geht's wirklich zum Deal](https://snocks.com/deal)
    Liebe Grüße aus Mannheim
    Johanna
    Kein Bock mehr auf Mails? [Hier abmelden](https://manage.kmail-lists.com/u)
- label: ham
  from: "XXXLutz <newsletter@mail.xxxlutz.at>"
  subject: "Räumungsverkauf wegen Umbau: Ausstellungsküchen -70 %"
  body: |
    Nur Freitag und Samstag für Preisepass-Inhaber!
    Eckbank Wildeiche massiv, Kasten, Sessel, Polster und Vorhänge zu Abverkaufspreisen. Lieferung und Montage geschenkt. Im Restaurant: Wiener Schnitzel mit Erdäpfelsalat um nur € 6,90.
    [Gutscheine herunterladen](https://www.xxxlutz.at/gutscheine)
    Gültig bei Neuaufträgen, ausgenommen Werbeware aus aktuellen Prospekten. Stattpreise sind unsere bisherigen Verkaufspreise. Alle Preise sind Abholpreise.
    XXXLutz KG, Wels, Firmenbuchgericht Wels | Abmelden
- label: ham
  from: "EVENTIM <newsletter@service.eventim.de>"
  subject: "Ticketalarm: Zusatzkonzert in Leipzig"
  body: |
    Der exklusive Presale für deinen Lieblingskünstler startet Mittwoch um 10 Uhr. Max. 4 Tickets pro Person.
    [Tickets sichern](https://www.eventim.de/presale)
    Ticketalarm löschen
- label: ham
  from: "Seifenmanufaktur Wiesenschaum <hallo@wiesenschaum.de>"
  subject: "Wie gefällt dir deine Haarseife? 🌿"
  body: |
    Liebe Doro,
    vor zwei Wochen ist dein Päckchen bei dir eingezogen. Magst du uns erzählen, wie du zurechtkommst? Als kleine Manufaktur leben wir von Weiterempfehlungen. Es dauert nur eine Minute, und für eine Rezension mit Foto schenken wir dir 15 % auf den nächsten Einkauf.
    [★★★★★ Bewertung schreiben](https://judge.me/r/8812)
    Falls etwas nicht gepasst hat, antworte einfach, wir finden eine Lösung.
    Von Herzen, Ines
    Abmelden
- label: ham
  from: "Miles & More <newsletter@mailing.milesandmore.com>"
  subject: "Bis zu 30.000 Meilen Willkommensbonus für Sie"
  body: |
    Ihr Meilenstand: 18.204 | Status: Teilnehmer
    Sehr geehrter Herr Dr. Falk,
    kommen Sie Ihrem nächsten Prämienflug näher. Mit der Gold Credit Card sammeln Sie bei jedem Einkauf, schützen Ihre Meilen vor dem Verfall und reisen mit umfassendem Versicherungspaket.
    [Karte beantragen](https://www.miles-and-more.com/kreditkarte)
    Meilenschnäppchen des Monats: Boston in der Business Class. Im Worldshop: Kabinentrolley aus Aluminium.
    Monatlicher Kartenpreis 11,50 €. Steuern, Gebühren und Zuschläge sind gesondert zu zahlen. Kommunikationseinstellungen | Abmelden
- label: ham
  from: "ATU <newsletter@news.atu.de>"
  subject: "Von O bis O: 4 Winterreifen kaufen, 3 bezahlen"
  body: |
    Der erste Frost kommt bestimmt, Herr Lorenz! Sichern Sie sich jetzt Ihren Wunschtermin zum Räderwechsel.
    Ölwechsel inkl. Filter ab 69,99 €
    Inspektion nach Herstellervorgabe 20 % günstiger
    Scheibenfrostschutz 5 l nur 6,99 €
    [Termin online buchen](https://www.atu.de/termin)
    Angebot nur in Verbindung mit Montage und Wuchten in teilnehmenden Filialen. Coupon ausdrucken oder auf dem Smartphone vorzeigen. Abmeldung | Impressum
- label: ham
  from: "Hofmetzgerei Obermaier <servus@obermaier-fleisch.de>"
  subject: "Grillpakete fürs lange Wochenende 🔥"
  body: |
    Dry Aged Ribeye, Bratwürstl, marinierte Nackensteaks: 3 kg für 59 €. Bis Dienstag vorbestellen, Kräuterbutter gibt's umsonst!
    [Bestellen](https://obermaier-fleisch.de/grill)
    Abmelden
- label: ham
  from: "Sky <info@newsletter.sky.de>"
  subject: "Exklusiv für Sie: Bundesliga 3 Monate geschenkt"
  body: |
    Lieber Herr Maurer,
    die neue Saison steht vor der Tür und Sie können live dabei sein. Erweitern Sie Ihr Abo bis 31.08. und erleben Sie alle Samstagsspiele in UHD. Die Aktivierungsgebühr entfällt für Sie als treuen Kunden.
    [Jetzt dazubuchen](https://www.sky.de/upgrade)
    Freunde werben und 100 € Prämie kassieren!
    Ab dem vierten Monat 20 € mtl. zusätzlich. Mindestlaufzeit 12 Monate, danach monatlich kündbar. Ihre Kundennummer endet auf 8821. Werbe-E-Mails abbestellen
- label: ham
  from: "Teekontor Friesland <post@teekontor-friesland.de>"
  subject: "Willkommen! Hier ist Ihr 10 %-Gutschein"
  body: |
    Moin und vielen Dank, dass Sie Ihre Anmeldung bestätigt haben. Ab sofort erfahren Sie als Erste von Flugtees, Rezepten und Sonderaktionen, etwa zweimal im Monat.
    Ihr Begrüßungscode: KLUNTJE10
    Unsere Lieblinge zum Kennenlernen: Ostfriesenmischung Broken, Darjeeling First Flush, Rooibos Sanddorn.
    [Sortiment entdecken](https://teekontor-friesland.de)
    Einmalig einlösbar, vier Wochen gültig. Sie können sich jederzeit wieder [austragen](https://teekontor-friesland.de/nl).
- label: ham
  from: "Decathlon <news@email.decathlon.de>"
  subject: "Neues Jahr, neue Bestzeit 💪"
  body: |
    [Im Browser öffnen](https://www.decathlon.de/nl)
    Laufband klappbar 399,99 €
    Kurzhantel-Set 20 kg 44,99 €
    Yogamatte 9,99 €
    [Los geht's](https://www.decathlon.de/fitness)
    Abmelden
- label: ham
  from: "CHRIST Juweliere <newsletter@news.christ.de>"
  subject: "VIP-Shopping: 20 % auf Uhren & Diamantschmuck ✨"
  body: |
    Sie stehen auf unserer Gästeliste, liebe Frau Roos.
    Funkelnde Ohrstecker in 585er Gelbgold, Perlenketten und Automatikuhren von Tissot, Seiko und Boss: Erfüllen Sie sich einen Herzenswunsch, bevor die Black Week für alle beginnt. Gravur und Geschenkbox inklusive.
    Code: VIP20
    [Exklusiv shoppen](https://www.christ.de/vip)
    Ausgenommen sind Trauringe, Luxusuhren, Serviceleistungen und reduzierte Ware. Nicht nachträglich anrechenbar. Newsletter abbestellen | Filialfinder
- label: ham
  from: "Migros Cumulus <cumulus@newsletter.migros.ch>"
  subject: "5-fach Punkte am Donnerstag"
  body: |
    Guten Tag Frau Bühler
    Ihre blauen Bons im Wert von Fr. 25.– sind da. Diese Woche ausserdem im Wochenflyer: 40% auf Pouletbrust, 30% auf Rüebli und Nüsslisalat, Schoggi im Multipack zum Hitpreis.
    [Coupons aktivieren](https://www.migros.ch/cumulus)
    Machen Sie beim Wettbewerb mit und gewinnen Sie Ferien im Tessin! Über die Verlosung wird keine Korrespondenz geführt.
    Freundliche Grüsse, Ihr Cumulus-Team
    Newsletter abbestellen
- label: ham
  from: "Radhaus Velotraum Kiel <news@radhaus-kiel.de>"
  subject: "Vorjahres-E-Bikes bis 1.200 € unter Liste"
  body: |
    Hallo Sven,
    unser Lager platzt aus allen Nähten, und das ist gut für dich. Rund sechzig Trekkingräder, Gravelbikes und Lastenräder aus der letzten Saison suchen ein neues Zuhause. Alle fahrfertig montiert, mit voller Garantie und kostenloser Erstinspektion.
    Tiefeinsteiger, Bosch Mittelmotor, 625 Wh, Riemenantrieb: 2.599 € statt 3.799 €
    Gravel Alu, 2x11, hydraulische Scheibenbremsen: 1.099 € statt 1.599 €
    Kinderrad 20 Zoll, superleicht: 349 €
    [Bestand und Rahmenhöhen prüfen](https://radhaus-kiel.de/sale)
    Übers Dienstradleasing sparst du nochmal bis zu 40 %. Sprich uns an, wir rechnen es dir aus. Probefahrten gehen ohne Termin, bring einfach deinen Ausweis mit.
    Die Werkstatt hat im Januar noch Luft: Wintercheck zum Festpreis von 59 € zuzüglich Material.
    Kette rechts!
    Hauke und Team
    Zwischenverkauf vorbehalten, Abbildungen ähnlich. Di-Fr 10-18 Uhr, Sa 10-14 Uhr. [Vom Verteiler abmelden](https://radhaus-kiel.de/ab)
- label: ham
  from: "eBay <ebay@reply.ebay.de>"
  subject: "Ein Verkäufer hat Ihnen 12 % Rabatt angeboten"
  body: |
    Sie beobachten: Objektiv 50mm 1.8, gebraucht. Jetzt EUR 74,80. Der Preisvorschlag endet in 48 Stunden.
    [Angebot prüfen](https://www.ebay.de/itm/1100)
- label: ham
  from: "Fleurop <newsletter@news.fleurop.de>"
  subject: "Sonntag ist Muttertag! Schon an Mama gedacht? 💐"
  body: |
    Last Minute und trotzdem von Herzen: Bestellen Sie bis Samstag 14 Uhr, und ein Florist vor Ort überbringt Ihren handgebundenen Strauß persönlich. Pfingstrosen, Ranunkeln oder klassische Rosen ab 24,99 €. Die Grußkarte und Pralinen schenken wir Ihnen.
    [Freude verschicken](https://www.fleurop.de/muttertag)
    Vase nicht im Lieferumfang. Sie möchten zu diesem Anlass keine E-Mails erhalten? Hier pausieren. Fleurop AG, Berlin
- label: ham
  from: "Westwing <daily@news.westwing.de>"
  subject: "Bouclé, Leinen, Kerzenschein"
  body: |
    [Ansicht im Browser](https://www.westwing.de/nl)
    NEU EINGETROFFEN
    [Teppiche](https://www.westwing.de/t) [Leuchten](https://www.westwing.de/l) [Bettwäsche](https://www.westwing.de/b)
    Shop the Look
    Freunde einladen, 30 € erhalten
    Impressum · Abmelden
- label: ham
  from: "Whiskykeller Bonn <dram@whiskykeller-bonn.de>"
  subject: "Nur 214 Flaschen: unsere Einzelfassabfüllung ist da"
  body: |
    Werte Genießer,
    14 Jahre im Oloroso-Sherryfass, Fassstärke 56,2 % vol., ungefärbt und nicht kühlgefiltert. In der Nase Rosinen, dunkle Schokolade und ein Hauch Torfrauch. Newsletter-Abonnenten haben bis Freitag Vorkaufsrecht, maximal zwei Flaschen pro Kunde.
    0,7 l 94,90 € (135,57 €/l)
    [Flasche reservieren](https://whiskykeller-bonn.de/cask)
    Für das Tasting im November gibt es noch Restplätze.
    Slàinte! Versand mit Altersprüfung. Abmelden
- label: ham
  from: "Smyths Toys <newsletter@mail.smythstoys.com>"
  subject: "🧸 20 % auf LEGO, PLAYMOBIL & Tonies"
  body: |
    Der Wunschzettel ist geschrieben? Dann nichts wie los! Puppenhäuser, ferngesteuerte Autos, Brettspiele und Konsolen-Bundles jetzt zum Aktionspreis. Ab 30 € Einkaufswert gibt es ein Bauset gratis dazu.
    [Zum Weihnachtskatalog](https://www.smythstoys.com/de)
    Samstag große Verlosung und Kinderschminken in allen Filialen.
    Click & Collect in 2 Stunden. Achtung: Nicht für Kinder unter 36 Monaten geeignet, verschluckbare Kleinteile. Abmelden
- label: ham
  from: "FLYERALARM <newsletter@news.flyeralarm.com>"
  subject: "Ihr Bonus: 15 % auf Visitenkarten, Roll-ups und Kalender"
  body: |
    Guten Tag Frau Scholz,
    startklar für die Messesaison? Drucken Sie Ihre letzten Aufträge mit wenigen Klicks nach oder probieren Sie unser neues Recyclingpapier aus. 1.000 Flyer DIN lang gibt es schon ab 24,90 € netto, der Basis-Datencheck ist inklusive.
    [Produkt konfigurieren](https://www.flyeralarm.com/de)
    Ihr Clubkonto: 1.260 Punkte
    Maximaler Rabattwert 50 €. Overnight-Zuschläge ausgenommen. FLYERALARM GmbH, Würzburg. Newsletter-Einstellungen
- label: ham
  from: "DeutschlandCard <info@news.deutschlandcard.de>"
  subject: "Sie haben 3 Lose noch nicht geöffnet!"
  body: |
    Frau Henke, rubbeln Sie jetzt! Es warten 50.000 € in bar, ein E-Auto und Millionen Sofortgewinne.
    [Lose öffnen](https://www.deutschlandcard.de/gewinnspiel)
    Punktestand: 912. Teilnahmebedingungen | Abmelden
- label: ham
  from: "Deichmann <newsletter@news.deichmann.com>"
  subject: "Zweites Paar zum halben Preis 👟"
  body: |
    Sneaker, Sandalen, Kinderschuhe: Nur dieses Wochenende online und in deiner Filiale.
    [Damen](https://www.deichmann.com/d) [Herren](https://www.deichmann.com/h) [Kinder](https://www.deichmann.com/k)
    Newsletter abbestellen
- label: ham
  from: "IONOS <noreply@ionos.de>"
  subject: "Ihr Postfach ist zu 95 % belegt"
  body: |
    Kundennummer: 44102877
    Guten Tag Bernd Ihle,
    das Postfach buero@tischlerei-ihle.de nutzt 1,9 von 2 GB. Ist der Speicherplatz erschöpft, werden eingehende Nachrichten abgewiesen. Löschen Sie nicht mehr benötigte E-Mails mit großen Anhängen und leeren Sie anschließend den Papierkorb. Alternativ können Sie den Speicher in Ihrem Vertrag erweitern.
    [Anleitung im Hilfe-Center](https://www.ionos.de/hilfe)
    Mit freundlichen Grüßen
    IONOS Kundenservice, Montabaur
- label: ham
  from: "DKB <info@dkb.de>"
  subject: "Wir haben deine Visa Karte vorsorglich gesperrt"
  body: |
    Hallo Miriam Koch,
    uns ist bei deiner Karte mit den Endziffern 2207 ein ungewöhnlicher Umsatz aufgefallen. Wir haben die Zahlung abgelehnt. Öffne bitte deine DKB-App und sag uns, ob du sie selbst veranlasst hast. Dann heben wir die Sperre sofort auf. Andernfalls schicken wir dir kostenlos eine Ersatzkarte per Post.
    Diese E-Mail enthält bewusst keinen Link. Wir fragen dich nie nach PIN oder TAN.
    Deine DKB
- label: ham
  from: "Allianz Schadenservice <sachschaden@allianz.de>"
  subject: "Ihr Leitungswasserschaden, Schaden-Nr. AS2024-5510382"
  attach: ["Abrechnung.pdf"]
  body: |
    Sehr geehrter Herr Pfeiffer,
    das Gutachten unseres Sachverständigen liegt inzwischen vor. Wir übernehmen die Kosten für Leckortung, Trocknung und die Erneuerung des Parketts im Flur. Nach Abzug Ihres vereinbarten Selbstbehalts von 500,00 EUR überweisen wir heute einen Vorschuss von 3.240,00 EUR.
    Die Mehrwertsteuer erstatten wir, sobald sie tatsächlich angefallen ist. Reichen Sie uns dazu bitte die Schlussrechnungen der Handwerker ein. Den Stromverbrauch der Trocknungsgeräte ersetzen wir ebenfalls, hierfür genügt das Messprotokoll der Firma zusammen mit Ihrer letzten Stromabrechnung.
    Die beschädigte Kommode fällt nicht unter die Wohngebäudeversicherung. Bitte wenden Sie sich insoweit an Ihren Hausratversicherer und bewahren Sie das Möbelstück bis zu dessen Entscheidung auf.
    Geben Sie bei Rückfragen immer die Schadennummer an und lassen Sie den Betreff unverändert.
    Mit freundlichen Grüßen
    i. A. Kerstin Wolter
    Allianz Versicherungs-AG, Sitz der Gesellschaft: München
- label: ham
  from: "Lufthansa <online@booking.lufthansa.com>"
  subject: "Ihr Flug ist bereit zum Check-in | FRA–LIS"
  body: |
    Buchungscode QX4T7B, Abflug morgen 09:25, Terminal 1. Sitzplatz wählen und Bordkarte abrufen:
    [Einchecken](https://www.lufthansa.com/checkin)
    Powerbanks gehören ins Handgepäck.
- label: ham
  from: "FinanzOnline <finanzonline@bmf.gv.at>"
  subject: "Verständigung über eine elektronische Zustellung"
  body: |
    Sehr geehrte Frau Pichler,
    in Ihre Databox wurde ein behördliches Schriftstück eingelegt: Einkommensteuerbescheid 2023 (Arbeitnehmerveranlagung). Steigen Sie bitte mit ID Austria oder Ihren Zugangskennungen ein. Das Dokument gilt mit dem Einlangen als zugestellt, die Beschwerdefrist beginnt damit zu laufen.
    Finanzamt Österreich
- label: ham
  from: "Büromarkt Hennig Buchhaltung <debitoren@buero-hennig.de>"
  subject: "2. Mahnung – Rechnung 2024-11873"
  attach: ["Mahnung_11873.pdf"]
  body: |
    Sehr geehrte Frau Lindner,
    trotz unserer Erinnerung vom 4. Oktober konnten wir für die Lieferung der beiden Drehstühle (Ihre Bestellung EK-552) noch keinen Zahlungseingang feststellen.
    Rechnungsbetrag 714,00 €, Mahngebühr 5,00 €, offen 719,00 €
    Wir bitten um Ausgleich bis spätestens 31. Oktober auf unser bekanntes Konto. Falls es Unstimmigkeiten gibt, rufen Sie mich gern an.
    Mit freundlichen Grüßen
    Heike Sander, Debitorenbuchhaltung
- label: ham
  from: "Die Post <notifications@post.ch>"
  subject: "Für Ihre Sendung aus dem Ausland fallen Abgaben an"
  body: |
    Guten Tag Urs Gasser
    Ihr Paket von Thomann GmbH (Sendungsnummer 99.60.118822.00441077) wurde verzollt. Mehrwertsteuer und Verzollungskosten betragen CHF 27.40. Sie können den Betrag in «Meine Sendungen» oder bei der Zustellung mit TWINT begleichen.
    [Meine Sendungen](https://www.post.ch/meine-sendungen)
    Sie erhalten diese Meldung, weil Sie den Onlinedienst in Ihrem Kundenkonto aktiviert haben.
    Freundliche Grüsse
    Post CH AG
- label: ham
  from: "Trade Republic <service@traderepublic.com>"
  subject: "Dein Sparplan wurde ausgeführt"
  body: |
    Wir haben 150 € in deinen MSCI World ETF investiert. Die Wertpapierabrechnung findest du in deiner Timeline.
- label: ham
  from: "Stadtbibliothek Erlangen <bibliothek@stadt.erlangen.de>"
  subject: "Leihfrist endet in 3 Tagen"
  body: |
    Bitte geben Sie 4 Medien bis 17.05. zurück oder verlängern Sie online. „Der Grüffelo“ ist vorgemerkt und nicht verlängerbar.
- label: ham
  from: "1&1 Kundenservice <versand@1und1.de>"
  subject: "Ihr Glasfaser-Anschluss wird am 12.09. geschaltet"
  body: |
    Guten Tag Herr Basler,
    ein Techniker kommt zwischen 8 und 13 Uhr zu Ihnen. Bitte sorgen Sie dafür, dass eine volljährige Person anwesend, Ihr Name an der Klingel lesbar und der Hausanschlussraum zugänglich ist. Ihren Router haben wir heute verschickt. Den Startcode für die Einrichtung sehen Sie im [Control-Center](https://control-center.1und1.de). Während der Umstellung können Internet und Telefonie kurzzeitig ausfallen.
    Freundliche Grüße aus Montabaur
- label: ham
  from: "mailbox.org <noreply@mailbox.org>"
  subject: "Passwort zurücksetzen"
  body: |
    Sie haben ein neues Passwort angefordert. Der [Link](https://login.mailbox.org/reset/7f2) gilt eine Stunde. Waren Sie das nicht, ignorieren Sie diese Nachricht.
- label: ham
  from: "Sixt <reservierung@sixt.de>"
  subject: "Fahrzeugrückgabe und Endabrechnung 9921440871"
  attach: ["Rechnung_9921440871.pdf"]
  body: |
    Hallo Frau Winkler,
    danke, dass Sie mit uns unterwegs waren. Ihr Transporter wurde am Samstag um 17:42 Uhr in Dresden-Neustadt zurückgegeben. Gefahrene Kilometer: 312, davon 12 Mehrkilometer. Tankfüllung 8/8, keine neuen Schäden. Der Endbetrag beläuft sich auf 143,18 €. Die Kaution haben wir freigegeben, je nach Bank dauert es einige Tage, bis Sie wieder darüber verfügen können.
    Ihr SIXT Team
- label: ham
  from: "Steuerkanzlei Rieger <kanzlei@stb-rieger.de>"
  subject: "Umsatzsteuer-Voranmeldung Juli / fehlende Belege"
  body: |
    Sehr geehrter Herr Aydin,
    die Voranmeldung haben wir übermittelt. Die Zahllast von 1.874,20 € zieht das Finanzamt am 10. ein, bitte sorgen Sie für Deckung. Zu drei Abbuchungen fehlen uns noch Belege (Tankstelle, Bewirtung, Softwareabo). Laden Sie diese bitte in DATEV Unternehmen online hoch. Die Lohnabrechnungen für Ihre Minijobber folgen morgen.
    Mit freundlichen Grüßen
    Tanja Ebert, Steuerfachangestellte
- label: ham
  from: "Spedition Nordfracht <avis@nordfracht-logistik.de>"
  subject: "Lieferavis: Ihr Kühlschrank kommt Donnerstag"
  body: |
    Zeitfenster 10–14 Uhr, Lieferung frei Verwendungsstelle mit Altgerätemitnahme. Der Fahrer ruft 30 Minuten vorher an. Transportschäden bitte sofort quittieren lassen.
- label: ham
  from: "Netflix <info@account.netflix.com>"
  subject: "Deine letzte Zahlung ist fehlgeschlagen"
  body: |
    Hallo Timo,
    wir konnten den Monatsbeitrag für dein Standard-Abo nicht von deiner Mastercard •••• 6612 abbuchen. Möglicherweise ist die Karte abgelaufen. Wir versuchen es in einigen Tagen erneut, du kannst deine Zahlungsangaben aber auch gleich aktualisieren.
    [Zum Konto](https://www.netflix.com/youraccount)
    Diese Nachricht wurde dir im Rahmen deiner Mitgliedschaft gesendet. Nutzungsbedingungen | Datenschutz | Hilfe-Center
- label: ham
  from: "Bürgeramt Köln <termine@stadt-koeln.de>"
  subject: "Ihr Reisepass liegt zur Abholung bereit"
  body: |
    Bitte bringen Sie Ihr altes Ausweisdokument ins Kundenzentrum Ehrenfeld mit. Eine Abholung durch Dritte ist nur mit Vollmacht möglich.
- label: ham
  from: "Volksbank Mittelhessen <info@vb-mittelhessen.de>"
  subject: "Änderung unserer Sonderbedingungen zum 5. Oktober"
  body: |
    Sehr geehrte Frau Jung,
    aufgrund einer europäischen Verordnung gleichen Banken künftig vor jeder Überweisung den Namen des Zahlungsempfängers mit der IBAN ab. Außerdem kosten Echtzeitüberweisungen nicht mehr als herkömmliche Aufträge. Wir passen deshalb unsere Sonderbedingungen für den Überweisungsverkehr sowie das Preis- und Leistungsverzeichnis an.
    Was bedeutet das für Sie? Weicht der Name ab, erhalten Sie vor der Freigabe einen Hinweis und entscheiden selbst, ob Sie die Zahlung trotzdem ausführen. Bestehende Daueraufträge laufen unverändert weiter. Es empfiehlt sich, gespeicherte Vorlagen gelegentlich zu prüfen.
    Die vollständigen Unterlagen mit einer Gegenüberstellung der alten und neuen Fassung liegen in Ihrem elektronischen Postfach. Sie können den Änderungen widersprechen oder den Vertrag vor dem Wirksamwerden kostenfrei kündigen.
    Bei Fragen ist Ihr Berater Herr Lenz in der Geschäftsstelle Wetzlar gern für Sie da.
    Freundliche Grüße
    Ihre Volksbank Mittelhessen eG
- label: ham
  from: "Matthias Orth <m.orth@uni-jena.de>"
  subject: "Re: [TeX-D-L] Tabelle ragt über den Rand"
  body: |
    Hallo Friederike,

    > ich habe eine Tabelle mit sechs Spalten, die partout nicht in den
    > Satzspiegel passt. Minimalbeispiel hängt an. Was mache ich falsch?

    l-Spalten werden nie umbrochen. Nimm tabularx mit \textwidth und mach die beiden Textspalten zu X-Spalten. Von \resizebox würde ich abraten, dann stimmen die Schriftgrößen nicht mehr. Mit booktabs sieht es auch gleich ordentlicher aus.

    HTH, Matthias
    --
    Institut für Geowissenschaften, Raum 214
- label: ham
  from: "Elektro Yilmaz <info@elektro-yilmaz-bs.de>"
  subject: "Wallbox"
  body: |
    Hallo Herr Kern, können Sie mir ein Foto vom Zählerschrank schicken? Dann seh ich ob der FI noch reinpasst.
    Von meinem iPhone gesendet
- label: ham
  from: "Kleingartenverein Sonnenhang <vorstand@kgv-sonnenhang.de>"
  subject: "Einladung zur Mitgliederversammlung"
  attach: ["Tagesordnung.pdf"]
  body: |
    Liebe Gartenfreundinnen und Gartenfreunde,
    hiermit laden wir satzungsgemäß zur Jahreshauptversammlung am 16. März um 15 Uhr ins Vereinsheim ein.
    1. Begrüßung und Feststellung der Beschlussfähigkeit
    2. Bericht des Vorstands und der Kassenprüfer
    3. Entlastung
    4. Neuwahl des Schriftführers
    5. Umlage für die Erneuerung der Wasserleitung
    6. Verschiedenes
    Anträge müssen zwei Wochen vorher schriftlich vorliegen. Da Helmut nach achtzehn Jahren nicht mehr kandidiert, suchen wir dringend jemanden, der das Protokoll übernimmt. So viel Arbeit ist es wirklich nicht.
    Das Wasser wird am Samstag darauf angestellt, sofern kein Frost mehr gemeldet ist. Bitte baut bis dahin eure Uhren ein und schließt die Ventile. Wer seine Gemeinschaftsstunden vom letzten Jahr noch nicht geleistet hat, kann sie beim Heckenschnitt nachholen. Über Kuchenspenden freuen wir uns wie immer.
    Gut Grün
    Renate Schubert, 1. Vorsitzende
- label: ham
  from: "Basti <sebastian.nagl@gmail.com>"
  subject: "Tut mir leid wegen gestern"
  body: |
    Hey Süße,
    ich krieg hier im Büro nichts hin, weil ich dauernd an unseren Streit denke. Du hattest recht, ich hätte dich fragen sollen, bevor ich meinen Eltern zusage. Ich war müde und unfair. Du bist das Wichtigste in meinem Leben und ich will nicht, dass wir so einschlafen. Darf ich heute für dich kochen? Danach Sofa und kuscheln?
    Hab dich so lieb
    Basti
- label: ham
  from: "Nina Gerlach <n.gerlach@medatec-systeme.de>"
  subject: "Automatische Antwort: Abnahmeprotokoll"
  body: |
    Ich bin bis 19.08. im Urlaub. Ihre Nachricht wird nicht weitergeleitet. In dringenden Fällen vertritt mich Herr Bode.
- label: ham
  from: "Kita Regenbogen <leitung@kita-regenbogen-ulm.de>"
  subject: "Morgen nur Notbetreuung"
  body: |
    Liebe Eltern,
    leider sind drei Erzieherinnen erkrankt, sodass wir die Igelgruppe morgen nur bis 13 Uhr öffnen können. Wer sein Kind zu Hause betreuen kann, hilft uns sehr. Bitte gebt bis heute Abend kurz Rückmeldung, damit wir das Mittagessen abbestellen können. Der Laternenumzug am Freitag findet statt. Denkt bitte auch an Matschhosen und Wechselwäsche.
    Danke für euer Verständnis
    Conny
- label: ham
  from: "Holger Stamm <hstamm@mailbox.org>"
  subject: "Re: [Talk-de] Radweg als eigene Linie oder am Straßenobjekt?"
  body: |
    Moin,

    Am 04.06.24 um 21:17 schrieb Lutz:
    >> Bei uns ist da nur ein Bordstein dazwischen.
    > Dann gehört das m.E. an die Straße, sonst leidet das Routing.

    sehe ich anders. Sobald Parkstreifen und Bäume dazukommen, lassen sich Oberfläche und Breite getrennt viel sauberer erfassen. Wichtig ist nur, die Einmündungen zu verbinden. Einen Konsens gibt das Wiki nicht her, also bitte nicht großflächig umtaggen, ohne die Mapper vor Ort anzuschreiben.

    Gruß Holger
    _______________________________________________
    Talk-de mailing list
- label: ham
  from: "Lea Sommer <lea.sommer@stud.uni-goettingen.de>"
  subject: "Bachelorarbeit: Gliederung und Sprechstunde"
  attach: ["Expose_Sommer.docx"]
  body: |
    Sehr geehrte Frau Professorin Hagedorn,
    anbei schicke ich Ihnen das überarbeitete Exposé. Die Fragestellung habe ich wie von Ihnen vorgeschlagen auf die Jahre nach 1990 eingegrenzt. Unsicher bin ich noch, ob acht Interviews für die Auswertung reichen. Hätten Sie nächste Woche kurz Zeit? Für die Anmeldung beim Prüfungsamt bräuchte ich außerdem Ihre Unterschrift.
    Vielen Dank und beste Grüße
    Lea Sommer
- label: ham
  from: "Kathi <kathi.moser@gmx.at>"
  subject: "Bussi"
  body: |
    Bin gut in Graz angekommen, Hasi. Dein Pulli riecht nach dir, den kriegst nimmer zurück. Träum was Schönes 😘
- label: ham
  from: "Autohaus Dreyer Werkstatt <service@autohaus-dreyer.de>"
  subject: "Ihr Golf – TÜV"
  body: |
    Hallo Frau Busch,
    so bekommt er die Plakette leider nicht. Die Bremsscheiben hinten sind runter und die Manschette an der Antriebswelle links ist gerissen. Mit Teilen und Arbeitslohn lägen wir bei ca. 540 Euro. Wenn Sie mir bis 14 Uhr das Okay geben, ist er morgen Mittag fertig, der Prüfer ist ohnehin im Haus. Den Leihwagen können Sie solange behalten.
    Gruß, T. Wiese
- label: ham
  from: "Chorleitung <ulrike@kantorei-st-marien.de>"
  subject: "Probe heute im Gemeindesaal"
  body: |
    Ihr Lieben, die Kirche ist ungeheizt, wir singen nebenan. Tenöre bitte Takt 40 bis 72 anschauen. Bleistift mitbringen! Ulrike
- label: ham
  from: "Florian Eck <f.eck@lumera-software.de>"
  subject: "Übergabe vor meiner Elternzeit"
  body: |
    Hi Deniz, hi Caro,
    wie versprochen der Stand meiner Themen, bevor ich ab Montag weg bin.
    Die Migration beim Kunden in Bremen ist auf dem Testsystem durch. Für die Produktivumstellung fehlt nur noch die Freigabe vom Datenschutzbeauftragten, ich habe gestern nochmal nachgehakt. Der Rollback-Plan liegt im Wiki.
    Bei der Ausschreibung müssen wir bis zum 23. die Referenzen nachreichen. Caro, kannst du das mit dem Vertrieb abstimmen? Die Aufwandsschätzung ist eher knapp, lasst euch da nicht weiter runterhandeln.
    Unser Werkstudent braucht einen neuen Ansprechpartner und jemanden, der seine Stunden abzeichnet. Sein Vertrag läuft Ende September aus, ich wäre sehr dafür zu verlängern.
    Laptop und Schlüssel gebe ich Freitag bei der IT ab. Ab drei gibt es Kuchen in der Teeküche, kommt vorbei!
    Danke euch fürs Auffangen
    Flo
    --
    Florian Eck, Projektleitung
    Lumera Software GmbH, HRB 00412, Amtsgericht Oldenburg
- label: ham
  from: "Werner Pauls <w.pauls@freenet.de>"
  subject: "[Ahnenforschung-L] Lesehilfe Taufeintrag 1784"
  body: |
    Liebe Listenmitglieder,
    im Kirchenbuch von Altenbruch komme ich beim Beruf des Vaters nicht weiter. Ich lese „Häusling und Leinew.“, danach folgt ein Wort, das ich nicht entziffern kann. Der zweite Pate könnte ein Bruder der Mutter sein. Hat jemand den Namen Tiedemann in seinem Bestand oder kennt ein Ortsfamilienbuch?
    Für jeden Hinweis dankbar
    Werner (Pauls)
    Dauersuche: Pauls, Oest, von Ahn im Land Hadeln
- label: ham
  from: "Tom <tom.riedel@outlook.de>"
  subject: "Geld für die Hütte"
  body: |
    Servus Leute, ich hab die Anzahlung ausgelegt, macht 85 € pro Nase. Gern per PayPal. Wer bringt das Raclette mit?

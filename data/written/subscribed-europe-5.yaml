# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Kaufland <newsletter@mail.kaufland.de>"
  subject: "Letzte Woche: Treuepunkte einlösen und bis zu 80 % sparen"
  body: |
    Hallo Herr Petrovic,
    Ihre Sammelkarte ist voll! Holen Sie sich jetzt den gusseisernen Bräter für 29,99 € statt 149,00 €. Außerdem nur mit Kaufland Card: Röstkaffee 500 g 4,44 €, Rinderhackfleisch XXL-Packung 6,99 €, Tafelschokolade versch. Sorten 0,79 €.
    [Prämien ansehen](https://filiale.kaufland.de/treue)
    Auf unserem Online-Marktplatz: Pools, Gartenmöbel und Trampoline im Preissturz.
    Niedrigster Gesamtpreis der letzten 30 Tage. Filial-Angebote regional abweichend. Abmelden | Impressum
- label: ham
  from: "ABOUT YOU <news@mail.aboutyou.de>"
  subject: "😍 Nur für dich: bis zu 45 % EXTRA"
  body: |
    Dein Coupon läuft in 03:59:12 ab, Aylin!
    [Hoodies](https://www.aboutyou.de/h) [Jeans](https://www.aboutyou.de/j) [Taschen](https://www.aboutyou.de/t)
    Im Wallet hinterlegt. Mindestbestellwert 75 €. Abmelden
- label: ham
  from: "Edelmetalle Rheingold <news@rheingold-muenzen.de>"
  subject: "Neu eingetroffen: Krügerrand und Maple Leaf 2025"
  body: |
    Sehr geehrter Herr Thiel,
    die ersten Anlagemünzen des neuen Jahrgangs sind prägefrisch bei uns eingetroffen. Für Abonnenten unseres Sammlerbriefs reduzieren wir bis Freitag das Aufgeld auf die Silberunze in der 25er-Tube. Goldbarren von 1 g bis 100 g liefern wir im Blister mit Zertifikat, ab 500 € versandkostenfrei und voll versichert.
    [Zu den Tagespreisen](https://rheingold-muenzen.de/neu)
    Ebenfalls wieder vorrätig sind Münzkapseln, Alben und die 2-Euro-Gedenkmünzen aller fünf Prägestätten. Wenn Sie geerbten Schmuck oder Zahngold verkaufen möchten, vereinbaren Sie gern einen Termin in unserem Ladengeschäft, die Bewertung ist kostenfrei.
    Bitte beachten Sie: Edelmetallpreise unterliegen Schwankungen, daher besteht kein Widerrufsrecht. Dieser Newsletter stellt keine Anlageberatung dar.
    Rheingold Münzhandel GmbH, Schlossstraße 9, Koblenz. Geschäftsführer: Ulf Berger. Sie haben sich am 03.02.2022 in unserem Shop angemeldet. [Abbestellen](https://rheingold-muenzen.de/ab)
- label: ham
  from: "McDonald's <news@mail.mcdonalds.de>"
  subject: "Deine neuen Coupons sind da 🍟"
  body: |
    2 Menüs zum Sparpreis, nur in der App. Und: Monopoly ist zurück, jetzt Codes eingeben und abräumen!
    [App öffnen](https://www.mcdonalds.com/de)
    Abmelden
- label: ham
  from: "Ulla Popken <newsletter@news.ullapopken.de>"
  subject: "3 kaufen, 30 % sparen: Lieblingsteile in 42–68"
  body: |
    Liebe Frau Rademacher,
    luftige Tuniken, Leinenhosen und Badeanzüge mit Shaping-Effekt: So macht der Sommer Spaß! Je mehr Teile Sie wählen, desto höher Ihr Rabatt. Als Kundenkarten-Inhaberin erhalten Sie zusätzlich eine Strandtasche.
    Aktionscode SONNE30
    [Outfits entdecken](https://www.ullapopken.de/aktion)
    Unser Model ist 1,78 m groß und trägt Größe 46. Gültig online und in allen teilnehmenden Filialen, nicht auf Geschenkgutscheine. Newsletter abmelden
- label: ham
  from: "notebooksbilliger.de <newsletter@mail.notebooksbilliger.de>"
  subject: "Deal der Woche: Gaming-Laptop mit RTX 4060 für 899 €"
  body: |
    Stückzahl streng limitiert! 16 Zoll, 165 Hz, 16 GB RAM, 1 TB SSD, Windows 11 Home.
    Weitere Highlights:
    27" WQHD-Monitor höhenverstellbar 169 €
    Microsoft 365 Family + Virenschutz, 15 Monate 54,99 €
    Mesh-Repeater 3er-Set 129 €
    Externe Festplatte 5 TB 109 €
    [Zuschlagen](https://www.notebooksbilliger.de/deals)
    Studierende sparen im Campusprogramm zusätzlich. Cashback nach Registrierung beim Hersteller. Preisänderungen und Irrtümer vorbehalten. Abmelden
- label: ham
  from: "Chocolaterie Amsel <suess@chocolaterie-amsel.de>"
  subject: "Bruchschokolade: 1 kg für 15 €"
  body: |
    Beim Gießen sind ein paar Osterhasen zerbrochen. Euer Glück! Nur solange die Kiste reicht.
    [Naschen](https://chocolaterie-amsel.de/bruch)
    Newsletter abbestellen
- label: ham
  from: "AIDA Cruises <newsletter@news.aida.de>"
  subject: "Leinen los: Balkonkabine zum Preis der Innenkabine"
  body: |
    Liebe Familie Krause,
    als Clubmitglieder erfahren Sie es zuerst: Bis Montag schenken wir Ihnen das Upgrade und bis zu 150 € Bordguthaben.
    Norwegens Fjorde ab Kiel, 7 Tage ab 799 € p. P.
    Kanaren und Madeira inkl. Flug ab 1.149 € p. P.
    [Kabine sichern](https://aida.de/angebote)
    Vollpension, Trinkgelder und Entertainment sind inklusive. Ihr Seemeilenkonto: 12.400.
    Preis bei 2er-Belegung, limitiertes Kontingent, nur für Neubuchungen. Am Strande 3 d, Rostock. Abmelden
- label: ham
  from: "Strauss <news@mail.strauss.com>"
  subject: "Neue Workwear + Gratis-Brotdose ab 150 €"
  body: |
    [Webansicht](https://www.strauss.com/de/nl)
    BUNDHOSEN. SOFTSHELL. SICHERHEITSSCHUHE S3.
    Dein Firmenlogo ab 1 Stück gestickt.
    [Jetzt ausrüsten](https://www.strauss.com/de)
    Abmelden
- label: ham
  from: "KoRo <hallo@news.korodrogerie.de>"
  subject: "Pistazienmus-Alarm 💚 plus Gewinnspiel"
  body: |
    Hey Jana,
    unser Bestseller ist zurück und wir feiern das mit 5 % auf alle Großpackungen. Cashewkerne, Medjool-Datteln, gefriergetrocknete Erdbeeren: Füll deinen Vorratsschrank auf! Beantworte außerdem drei kurze Fragen zu deinem Frühstück und gewinne einen von zehn Hochleistungsmixern.
    [Zur Umfrage](https://www.korodrogerie.de/umfrage)
    Teilnahmeschluss ist der 30. April. Mitarbeitende sind ausgeschlossen, eine Auszahlung des Gewinns ist nicht möglich.
    Du hast genug von uns? Hier abmelden.
- label: ham
  from: "Aquaristik Blauwasser <shop@blauwasser-aquaristik.de>"
  subject: "Ihre Bonuspunkte verfallen zum Monatsende"
  body: |
    Guten Tag Herr Seibt,
    auf Ihrem Kundenkonto schlummern noch 820 Bonuspunkte im Gegenwert von 8,20 €. Wie wäre es mit frischem Filtermaterial, Wasseraufbereiter oder ein paar Zwerggarnelen aus eigener Nachzucht? In-vitro-Pflanzen gibt es diese Woche im Fünferpack günstiger. Bei Frost verschicken wir mit Heatpack in der Styroporbox.
    [Punkte einlösen](https://blauwasser-aquaristik.de/konto)
    Sie möchten keine Hinweise zum Bonusprogramm? Hier deaktivieren.
- label: ham
  from: "o2 <info@mail.o2online.de>"
  subject: "Dein Treue-Angebot: neues Handy, doppeltes Datenvolumen"
  body: |
    Hallo Kevin,
    dein Vertrag kann ab sofort verlängert werden. Hol dir das neue Galaxy für einmalig 1 € und surfe mit 60 GB statt 30 GB im 5G-Netz. Den Anschlusspreis schenken wir dir, und für dein altes Smartphone gibt es bis zu 200 € Tauschprämie.
    [Persönliches Angebot ansehen](https://www.o2online.de/vvl)
    Mindestlaufzeit 24 Monate, Ratenplan 36 Monate. Nach Verbrauch wird die Geschwindigkeit gedrosselt. Produktinformationsblatt. Werbeeinwilligung widerrufen
- label: ham
  from: "Etsy <email@email.etsy.com>"
  subject: "Ein Shop, den du magst, hat einen Sale"
  body: |
    KeramikKati gibt 20 % auf handgetöpferte Becher. 7 Personen haben deinen Favoriten im Warenkorb.
    [Ansehen](https://www.etsy.com/de/shop)
    Abbestellen
- label: ham
  from: "Sanitätshaus Vital <news@sanitaetshaus-vital.de>"
  subject: "Venenwochen: kostenlose Messung und 15 % Nachlass"
  body: |
    Liebe Kundin, lieber Kunde,
    schwere Beine bei Hitze? Kommen Sie im Juni zur kostenlosen Venenmessung in eine unserer drei Filialen. Auf Reisestrümpfe, Bequemschuhe und Blutdruckmessgeräte erhalten Sie gegen Vorlage dieser E-Mail 15 % Nachlass. Unser Leichtgewichtrollator aus Carbon kostet im Aktionszeitraum 349 statt 449 Euro.
    [Termin vereinbaren](https://sanitaetshaus-vital.de/termin)
    Gilt nicht für Rezeptleistungen und gesetzliche Zuzahlungen. Kundenbrief abbestellen
- label: ham
  from: "Humble Vinyl Hamburg <neu@humblevinyl.de>"
  subject: "Neuheiten KW 16 / Record Store Day Reste online"
  body: |
    Tach zusammen,
    was Samstag im Laden übrig blieb, steht ab 18 Uhr im Shop. Farbige Pressungen, nummerierte Boxsets, ein paar Jazz-Reissues auf 180 Gramm. Ein Exemplar pro Nase, keine Reservierungen. Dazu 400 Second-Hand-LPs frisch gewaschen, ab fünf Stück gibt's 20 Prozent.
    [Stöbern](https://humblevinyl.de/neu)
    Porto pauschal 5,50, Abholung umsonst.
    Bis bald, Olli
    Raus aus dem Verteiler
- label: ham
  from: "WMF <newsletter@news.wmf.com>"
  subject: "Alt gegen Neu: 20 € für Ihre alte Pfanne"
  body: |
    Tauschwochen! Topfsets, Besteck und Messerblöcke jetzt bis zu 50 % unter UVP.
    [Vorteil nutzen](https://www.wmf.com/de/tausch)
    myWMF | Filialen | Abmelden
- label: ham
  from: "ZEIT Shop <shop@newsletter.zeit.de>"
  subject: "Geschenke mit Abonnentenvorteil – versandkostenfrei bis zum 3. Advent"
  body: |
    Sehr geehrte Frau Dr. Mertens,
    suchen Sie noch etwas Besonderes? Wir haben für Sie Dinge ausgewählt, die lange Freude machen: eine handsignierte Grafik in einer Auflage von 150 Exemplaren, einen Füllfederhalter aus einer kleinen Manufaktur und unsere zwölfbändige Edition der schönsten Vorlesegeschichten im Schuber.
    Als Abonnentin zahlen Sie für die Edition 89,95 € statt 109,95 €. Ab einem Bestellwert von 100 € legen wir den literarischen Wochenkalender als Dankeschön bei.
    [Zur Geschenkewelt](https://shop.zeit.de/weihnachten)
    Oder verschenken Sie ein Jahr Lesezeit: Das Geschenkabo endet automatisch, und Sie dürfen sich eine Prämie aussuchen. Für alle Bestellungen gilt ein verlängertes Rückgaberecht bis zum 31. Januar.
    Eine besinnliche Adventszeit wünscht Ihnen
    Ihr Shop-Team
    Wenn Sie diesen Newsletter nicht mehr beziehen möchten, können Sie ihn [hier abbestellen](https://shop.zeit.de/ab). Informationen zur Verarbeitung Ihrer personenbezogenen Daten finden Sie in unserer Datenschutzerklärung. Zeitverlag, Speersort 1, Hamburg
- label: ham
  from: "Fritz Berger <newsletter@news.fritz-berger.de>"
  subject: "🚐 Ancampen! Vorzelte und Markisen stark reduziert"
  body: |
    Hallo Camper,
    raus aus dem Winterlager! Luftvorzelt 699 € statt 999 €, Kompressor-Kühlbox 40 l 249 €, Lithiumbatterie 100 Ah 399 €. Sanitärflüssigkeit im Doppelpack und Auffahrkeile zum Mitnahmepreis. Mit der Vorteilskarte sammelst du obendrauf bis zu 5 % Jahresbonus.
    [Alles für die Saison](https://www.fritz-berger.de/angebote)
    Den neuen Hauptkatalog kannst du gratis anfordern. Sperrgutzuschlag möglich. Abmelden
- label: ham
  from: "flaconi <news@mail.flaconi.de>"
  subject: "Ist das ein Abschied? 💔"
  body: |
    Du hast lange nicht reingeschaut. Bleib bei uns und nimm 18 % mit: MISSYOU18
    [Ja, ich bleibe](https://www.flaconi.de)
    Nein danke, abmelden
- label: ham
  from: "Therme Bad Aibling Shop <news@therme-gutscheinwelt.de>"
  subject: "5 Eintritte kaufen, 6 bekommen"
  body: |
    Liebe Gäste,
    verschenken Sie Wärme! Nur bis Sonntag gibt es unsere Tageskarten inklusive Sauna im Vorteilspaket. Auf Wertgutscheine ab 100 Euro legen wir zehn Euro Bonus drauf, einlösbar auch für Massagen und im Bistro. Einfach online gestalten, bezahlen und sofort zu Hause ausdrucken.
    [Zum Gutscheinshop](https://therme-gutscheinwelt.de)
    Nächster Termin für die lange Saunanacht mit Eventaufgüssen: Freitag, 7. November. Newsletter abbestellen
- label: ham
  from: "Mytheresa <news@email.mytheresa.com>"
  subject: "Neu: Gucci, Loewe, Bottega Veneta"
  body: |
    Die Designertaschen der Saison, exklusiv vorab.
    [NEUHEITEN SHOPPEN](https://www.mytheresa.com/de)
    Kostenloser Expressversand für kurze Zeit. Präferenzen | Abmelden
- label: ham
  from: "Holzpellets Wagner <info@wagner-brennstoffe.de>"
  subject: "Sommerpreis: jetzt einlagern und sparen"
  body: |
    Sehr geehrte Familie Ebner,
    Sie hatten um Nachricht gebeten, sobald der Preis fällt. Lose Pellets ENplus A1 liefern wir im Juli für 279 € je Tonne ab drei Tonnen Abnahme. Bei Sammelbestellungen mit Nachbarn entfällt die Einblaspauschale. Kaminholz Buche, kammergetrocknet, gibt es für 119 € pro Schüttraummeter.
    [Preis berechnen](https://wagner-brennstoffe.de/rechner)
    Angebot freibleibend. Preisinfo abbestellen
- label: ham
  from: "idealo <preiswecker@idealo.de>"
  subject: "Wunschpreis erreicht!"
  body: |
    Sony WH-1000XM5 schwarz gibt es jetzt ab 249,00 €. Dein Wunschpreis: 250,00 €.
    [Zum Preisvergleich](https://www.idealo.de/p/2018)
    Preiswecker löschen
- label: ham
  from: "Künstlerbedarf Palette <atelier@palette-kunst.de>"
  subject: "Keilrahmen-Aktion und neue Aquarellfarben 🎨"
  body: |
    Liebe Kreative,
    ab zehn Keilrahmen gibt es im März 25 % Mengenrabatt, Formate frei mischbar. Neu im Regal sind granulierende Aquarellfarben im halben Näpfchen, Skizzenbücher aus Baumwollpapier und vegane Pinsel. Jeder Bestellung liegt eine Farbkarte zum Ausprobieren bei.
    [Zu den Monatsangeboten](https://palette-kunst.de/maerz)
    Zeigt uns euer Frühlingsbild! Unter allen Einsendungen verlosen wir eine Feldstaffelei.
    Im Browser ansehen | Austragen
- label: ham
  from: "Netto Marken-Discount <newsletter@mail.netto-online.de>"
  subject: "Samstagskracher!"
  body: |
    Cola 1,25 l nur 0,88 €. Gouda am Stück -41 %. Online: Gasgrill 149 €.
    [Prospekt blättern](https://www.netto-online.de/prospekt)
    Abmelden
- label: ham
  from: "Beauty Lounge Carina <studio@beautylounge-carina.de>"
  subject: "Freundinnen-Aktion im Februar 💅"
  body: |
    Hallo meine Lieben,
    bringt im Februar eine Freundin mit und ihr bekommt beide 20 % auf Wimpernlifting, Maniküre oder Microneedling. Für die dauerhafte Haarentfernung biete ich die 6er-Karte zum Preis von fünf Sitzungen an. Die Abendtermine sind erfahrungsgemäß schnell weg, also gleich buchen!
    [Online-Terminbuch](https://beautylounge-carina.de/buchen)
    Ich freu mich auf euch, eure Carina
    Du bekommst diese Mail als Kundin meines Studios. Abmelden
- label: ham
  from: "Nintendo <nintendo@news.nintendo.de>"
  subject: "Über 1.500 Spiele im eShop reduziert"
  body: |
    Zwei Titel von deiner Wunschliste sind dabei! Löse deine Goldpunkte ein, bevor sie ablaufen.
    [Angebote ansehen](https://www.nintendo.com/de-de)
    Abbestellen
- label: ham
  from: "Hessnatur <newsletter@news.hessnatur.com>"
  subject: "Empfehlen Sie uns weiter: 20 € für Sie beide"
  body: |
    Liebe Frau Wirth,
    Gutes teilt man gern. Erzählen Sie Ihren Freundinnen von fair gefertigter Mode aus Bio-Baumwolle, Schurwolle und Alpaka. Sobald jemand über Ihren Empfehlungslink zum ersten Mal bestellt, bedanken wir uns mit einem Einkaufsgutschein.
    [Jetzt empfehlen](https://www.hessnatur.com/de/freunde)
    Im Mid Season Sale finden Sie außerdem Strick und Wolle-Seide-Wäsche bis zu 40 % günstiger.
    Die Prämie wird nach Ablauf der Rückgabefrist versendet. Abmelden
- label: ham
  from: "Jochen Schweizer <news@mail.jochen-schweizer.de>"
  subject: "Singles Day: 22 % auf Nervenkitzel"
  body: |
    Tandemsprung, Ballonfahrt, Krimidinner oder Ferrari selber fahren. Nur heute!
    [Erlebnis finden](https://www.jochen-schweizer.de)
    Drei Jahre gültig. Abmelden
- label: ham
  from: "Biokiste Hof Eschenau <kiste@hof-eschenau.de>"
  subject: "Kistenpost: Spargel, Rhabarber und ein Probierpreis"
  body: |
    Liebe Kundinnen und Kunden,
    endlich wird es wieder bunt in der Kiste. Aus dem Folientunnel kommen Radieschen, Kohlrabi und der erste Kopfsalat, vom Nachbarhof grüner Spargel. Die Lageräpfel gehen dagegen zur Neige, deshalb gibt es den Fünf-Kilo-Beutel für Mus und Kuchen jetzt für 7,90 €.
    Käse des Monats ist ein Bärlauch-Schnittkäse, zum Kennenlernen 1,99 € je 100 g. Wer ein Brotabo neu dazubucht, bekommt den ersten Laib geschenkt.
    [Lieferung anpassen](https://hof-eschenau.de/shop)
    Wegen des Feiertags verschieben sich alle Touren um einen Tag nach hinten, Bestellschluss bleibt Sonntag 22 Uhr. Bitte stellen Sie leere Pfandkisten und Gläser vor die Tür, uns gehen sie langsam aus.
    Sie sind zufrieden? Für jede geworbene Familie schreiben wir Ihnen 15 € gut.
    Herzliche Grüße vom Acker
    Ihr Hofteam
    Kistenpost abbestellen | Impressum
- label: ham
  from: "Fielmann <news@mail.fielmann.de>"
  subject: "Wie zufrieden sind Sie mit Ihrer neuen Brille?"
  body: |
    Würden Sie unsere Niederlassung weiterempfehlen? 0 1 2 3 4 5 6 7 8 9 10
    [Zur Befragung](https://www.fielmann.de/feedback)
    Abmelden
- label: ham
  from: "Amazon.de <store-news@amazon.de>"
  subject: "Prime Day: Blitzangebote, die zu dir passen"
  body: |
    Hallo Stefan, basierend auf deinen letzten Einkäufen:
    Fire TV Stick 4K, 51 % Rabatt, befristetes Angebot
    Rasierklingen 12 Stück im Spar-Abo
    Kindle Paperwhite, 30 % Rabatt
    [Alle Angebote anzeigen](https://www.amazon.de/primeday)
    Wir hoffen, dass diese Nachricht für dich nützlich war. Wenn du solche E-Mails nicht mehr erhalten möchtest, melde dich hier ab. Preise und Verfügbarkeit waren zum Zeitpunkt des Versands korrekt. Amazon EU S.à r.l., Luxemburg
- label: ham
  from: "Deutsche Rentenversicherung <noreply@deutsche-rentenversicherung.de>"
  subject: "Ihr Antrag auf Kontenklärung ist eingegangen"
  body: |
    Sehr geehrte Frau Scheffler,
    Ihr Antrag wurde am 06.05.2024 an den zuständigen Träger übermittelt. Für die Anerkennung der Kindererziehungszeiten benötigen wir noch Kopien der Geburtsurkunden, für die Ausbildungszeit Ihr Abschlusszeugnis. Sie können die Nachweise unter Angabe Ihrer Versicherungsnummer über unsere Online-Dienste nachreichen. Anschließend erhalten Sie einen aktualisierten Versicherungsverlauf.
    Diese Nachricht wurde maschinell erzeugt.
- label: ham
  from: "DPD <noreply@service.dpd.de>"
  subject: "Ihr Paket wurde abgestellt"
  body: |
    Gemäß Ihrem Abstell-Okay liegt es seit 11:48 Uhr im Carport. Absender: zooplus.
    [Details](https://my.dpd.de)
- label: ham
  from: "ALL-INKL.COM <support@all-inkl.com>"
  subject: "Umstellung auf PHP 8.3 und Wartungsfenster"
  body: |
    Sehr geehrte Frau Haas,
    in der Nacht zum 14. Januar ziehen wir Ihren Account zwischen 1 und 4 Uhr auf neue Hardware um. Webseiten, Datenbanken und Postfächer sind dabei für etwa zwanzig Minuten nicht erreichbar, E-Mails gehen nicht verloren. Ihre Domain yoga-haas.de nutzt noch eine PHP-Version ohne Sicherheitsupdates. Bitte aktualisieren Sie vorab WordPress samt Plugins. Zugangsdaten und SSL-Zertifikate bleiben unverändert.
    Mit freundlichen Grüßen
    Ihr Support-Team
- label: ham
  from: "N26 <noreply@n26.com>"
  subject: "Lastschrift konnte nicht eingelöst werden"
  body: |
    Hallo Ben, dein Guthaben reichte für 29,90 € an FitX nicht aus. Bitte lade dein Konto auf und kontaktiere den Händler.
- label: ham
  from: "Debeka <leistung@debeka.de>"
  subject: "Beitragsanpassung Ihrer Krankenversicherung"
  body: |
    Sehr geehrter Herr Ahrens,
    die Ausgaben für stationäre Behandlungen und Arzneimittel sind deutlich gestiegen. Mit Zustimmung des unabhängigen Treuhänders passen wir daher zum 1. Januar die Beiträge in Ihrem Beihilfetarif an. Den Nachtrag zum Versicherungsschein, die maßgeblichen Gründe und die Bescheinigung für Ihren Dienstherrn finden Sie in Ihrem Postfach. Auf Ihr Tarifwechselrecht und Ihr Sonderkündigungsrecht weisen wir hin.
    Mit freundlichen Grüßen
    Debeka Krankenversicherungsverein a. G.
- label: ham
  from: "FlixBus <noreply@booking.flixbus.com>"
  subject: "Geänderte Haltestelle für deine Fahrt nach Prag"
  body: |
    Wegen einer Baustelle fährt dein Bus am Bussteig 9 ab. Dein Ticket bleibt gültig, sei bitte 15 Minuten vorher da.
- label: ham
  from: "Airbnb <automated@airbnb.com>"
  subject: "Wir haben eine Auszahlung von 412,30 € gesendet"
  body: |
    Hallo Gudrun,
    das Geld für den Aufenthalt von Pieter (3 Nächte, Ferienwohnung am Deich) sollte bis Donnerstag auf deinem Bankkonto mit der Endung 0418 eingehen.
    Übernachtungen 375,00 €
    Reinigungsgebühr 50,00 €
    Servicegebühr für Gastgeber:innen -12,70 €
    [Einkünfte anzeigen](https://www.airbnb.de/earnings)
    Bitte ergänze bis Jahresende deine Steuer-Identifikationsnummer im Konto, wir sind gesetzlich zur Meldung verpflichtet.
- label: ham
  from: "Apple <no_reply@email.apple.com>"
  subject: "Dein Abo wird bald verlängert"
  body: |
    iCloud+ mit 200 GB verlängert sich am 2. August für 2,99 €/Monat. Kündigen kannst du bis einen Tag vorher in den Einstellungen.
- label: ham
  from: "Schornsteinfeger Bartels <buero@schornsteinfeger-bartels.de>"
  subject: "Rechnung und Feuerstättenbescheid"
  attach: ["RE-24-0917.pdf", "Bescheid.pdf"]
  body: |
    Sehr geehrte Frau Claußen,
    für die Abgaswegeüberprüfung und das Kehren am 17.09. erlaube ich mir, 94,37 € zu berechnen, zahlbar ohne Abzug binnen 14 Tagen. Der ausgewiesene Lohnanteil ist als Handwerkerleistung steuerlich absetzbar. Die Messwerte Ihrer Gastherme waren in Ordnung. Die Türdichtung am Kaminofen sollte vor dem Winter erneuert werden.
    Mit freundlichem Gruß
    Jörn Bartels, bevollmächtigter Bezirksschornsteinfeger
- label: ham
  from: "Google <no-reply@accounts.google.com>"
  subject: "Die Bestätigung in zwei Schritten wurde aktiviert"
  body: |
    Ihr Konto ist jetzt zusätzlich geschützt. Bewahren Sie Ihre Back-up-Codes sicher auf, damit Sie nicht ausgesperrt werden.
    [Aktivität prüfen](https://myaccount.google.com/notifications)
- label: ham
  from: "dm-drogerie markt <servicecenter@dm.de>"
  subject: "Wichtiger Produktrückruf zu Ihrer Bestellung"
  body: |
    Guten Tag Frau Jäger,
    Sie haben im April bei uns ein Sesammus im 250-g-Glas bestellt. Der Hersteller ruft die Charge mit dem Mindesthaltbarkeitsdatum 12.01.2026 vorsorglich zurück, da eine Verunreinigung nicht ausgeschlossen werden kann. Bitte verzehren Sie das Produkt nicht. Den Kaufpreis erstatten wir automatisch über Ihre ursprüngliche Zahlungsart, eine Rücksendung ist nicht nötig.
    Wir bitten für die Unannehmlichkeiten um Entschuldigung.
    Ihr ServiceCenter
- label: ham
  from: "Swisscom <rechnung@bill.swisscom.com>"
  subject: "Haben Sie Ihre Rechnung übersehen?"
  body: |
    Grüezi Herr Ammann
    Für den Monat August ist noch ein Betrag von CHF 129.80 ausstehend. Bitte begleichen Sie ihn innert zehn Tagen mit der QR-Rechnung oder via eBill, so vermeiden Sie Mahngebühren. Benötigen Sie mehr Zeit? In [My Swisscom](https://www.swisscom.ch/myswisscom) können Sie die Zahlungsfrist selbst verlängern. Besten Dank.
    Freundliche Grüsse
    Ihr Swisscom Team
- label: ham
  from: "SCHUFA <noreply@meineschufa.de>"
  subject: "Ihr BonitätsCheck steht zum Download bereit"
  body: |
    Guten Tag Herr Celik, das bestellte Zertifikat für Ihren Vermieter können Sie 60 Tage lang [abrufen](https://www.meineschufa.de/download). Auftragsnummer 7710448.
- label: ham
  from: "Zoll-Portal <noreply@zoll.de>"
  subject: "Neuer Bescheid zur Kraftfahrzeugsteuer"
  body: |
    Sehr geehrter Herr Behrens,
    das Hauptzollamt hat Ihnen einen Bescheid zum Abruf bereitgestellt. Aufgrund der Abmeldung Ihres Fahrzeugs wurde die Steuer neu festgesetzt. Ein etwaiges Guthaben wird ohne gesonderten Antrag auf das Konto erstattet, von dem bisher abgebucht wurde. Der Bescheid gilt am vierten Tag nach Absendung dieser Benachrichtigung als bekannt gegeben. Bitte beachten Sie die Rechtsbehelfsbelehrung.
    Ihre Zollverwaltung
- label: ham
  from: "ÖBB Tickets <tickets@oebb.at>"
  subject: "Ihre Buchung: Nightjet Wien – Hamburg"
  attach: ["Ticket.pdf"]
  body: |
    Liegewagen 272, Platz 45, Sparschiene € 69,90. Bitte Lichtbildausweis und Vorteilscard mitführen. Storno ausgeschlossen. Gute Reise!
- label: ham
  from: "Tierarztpraxis am Park <praxis@tierarzt-ampark.de>"
  subject: "Blutwerte von Balu"
  body: |
    Liebe Frau Stein,
    der Laborbefund ist da. Die Nierenwerte sind leicht erhöht, aber nicht schlechter als im Frühjahr, die Schilddrüse ist gut eingestellt. Bitte geben Sie die Tabletten weiter wie bisher, morgens eine halbe. Kontrolle in drei Monaten, dann nüchtern und am besten mit Urinprobe. Das Diätfutter habe ich Ihnen am Empfang zurückgestellt.
    Viele Grüße
    Dr. Anke Ross
- label: ham
  from: "Jan Dombrowski <jan@dombrowski.name>"
  subject: "Re: [postfix-users] Relay access denied nach Serverumzug"
  body: |
    * Achim Feld schrieb:
    > Seit gestern können die Clients nicht mehr nach außen senden,
    > lokal wird alles zugestellt. Die main.cf habe ich 1:1 kopiert.

    Laut deinem Logauszug authentifiziert sich da niemand. Ist der Submission-Dienst in der master.cf einkommentiert, und liegt der Dovecot-Socket im chroot? Zeig bitte mal postconf -n, ungekürzt. Und bitte kein TOFU, das liest sich im Archiv furchtbar.

    Jan
    --
    GnuPG-Schlüssel auf Anfrage
- label: ham
  from: "Micha <michael.roth71@web.de>"
  subject: "Nachtschicht"
  body: |
    Na meine Schöne, schläfst du schon? Hier ist nix los und ich denk an dich. Bring morgen Brötchen mit. Kuss, dein Bär
- label: ham
  from: "Freiwillige Feuerwehr Oberau <schriftfuehrer@ff-oberau.de>"
  subject: "Übung Montag und Helferliste Sommerfest"
  body: |
    Hallo Kameradinnen und Kameraden,
    am Montag üben wir um 19 Uhr die Wasserentnahme am Weiher, bitte in vollständiger Schutzkleidung. Die Atemschutzträger denken an ihre Untersuchung, bei dreien läuft sie im Juli ab. Fürs Fest fehlen noch Leute am Grill und in der Spätschicht am Ausschank. Zeltaufbau ist Donnerstag, danach gibt es Brotzeit.
    Mit kameradschaftlichem Gruß
    Sepp
- label: ham
  from: "Schreinerei Vogl <werkstatt@schreinerei-vogl.de>"
  subject: "Re: Einbauschrank Dachschräge"
  attach: ["Zeichnung_Ansicht.pdf"]
  body: |
    Grüß Sie Frau Lang,
    nach dem Aufmaß habe ich die Aufteilung nochmal geändert, links gehen sich jetzt drei Schubladen aus. Eiche furniert käme rund 900 Euro teurer als weiß beschichtet. Die Muster lege ich Ihnen morgen in den Briefkasten. Die Steckdose müsste der Elektriker vorher versetzen. Lieferzeit derzeit acht Wochen ab Freigabe.
    Schöne Grüße
    Martin Vogl
- label: ham
  from: "Sekretariat Gymnasium Nord <sekretariat@gym-nord-os.de>"
  subject: "Klassenfahrt 8c: Restzahlung und Einverständnis"
  attach: ["Packliste.pdf"]
  body: |
    Sehr geehrte Eltern und Erziehungsberechtigte,
    im Auftrag von Herrn Wessel erinnere ich an die zweite Rate von 140 Euro für die Fahrt nach Sylt. Bitte überweisen Sie bis zum 15. auf das Schulkonto und geben Sie im Verwendungszweck Namen und Klasse an. Familien, die Leistungen aus dem Bildungspaket beziehen, reichen stattdessen den Antrag bei mir ein. Auch der Förderverein hilft auf Wunsch vertraulich.
    Es fehlen außerdem noch sieben Badeerlaubnisse. Ohne Ihre Unterschrift und den Nachweis des Schwimmabzeichens darf Ihr Kind nicht ins Wasser. Allergien und regelmäßig einzunehmende Medikamente teilen Sie bitte direkt der Klassenleitung mit.
    Wie auf dem Elternabend beschlossen, werden die Handys nachts eingesammelt. Bettwäsche stellt die Jugendherberge, Handtücher und Gummistiefel für die Wattwanderung sind mitzubringen.
    Mit freundlichen Grüßen
    Birgit Aumann
    Schulsekretariat, Mo-Fr 7.30 bis 13 Uhr
- label: ham
  from: "Can Demir <c.demir@hansa-logistik.de>"
  subject: "Krank heute"
  body: |
    Morgen Frank, mich hat's erwischt, Fieber. Gehe gleich zum Arzt. Kannst du den Kundentermin um elf übernehmen? Unterlagen liegen im Teamordner.
- label: ham
  from: "Annika <annika.voss@posteo.de>"
  subject: "Gedanken aus der Kur"
  body: |
    Meine Liebste,
    jetzt ist die Hälfte rum, und zum ersten Mal seit Monaten habe ich durchgeschlafen. Heute früh war ich allein am Strand und habe mir vorgestellt, wie du neben mir läufst und über den Wind schimpfst. Da hatte ich plötzlich solche Sehnsucht, dass ich heulen musste.
    Mir wird hier erst klar, wie viel du im letzten Jahr aufgefangen hast. Ich war oft ungerecht und weit weg, und du bist trotzdem geblieben, hast Tee gekocht und mir die Füße gewärmt. Ich habe dir viel zu selten gesagt, wie glücklich du mich machst. Ich würde dich jeden Tag wieder heiraten.
    Dein Päckchen ist angekommen, die Socken trage ich gerade. Falls du am Wochenende wirklich herkommen magst: Die Pension gegenüber hat noch ein Doppelzimmer, und ich habe ab Samstagmittag keine Anwendungen.
    Kraul den Kater von mir. Ich umarme dich ganz fest.
    Für immer deine Anni
- label: ham
  from: "Gerd Hollmann <g.hollmann@arcor.de>"
  subject: "Re: [de-users] Serienbrief druckt leere Zeilen"
  body: |
    Hallo Ute,
    danke, mit dem versteckten Absatz klappt es! Für's Archiv: Der Feldname muss in eckige Klammern.
    Gerd

    > Hast du mal eine Bedingung auf den Adresszusatz gelegt?
    --
    Liste abmelden mit E-Mail an: users+unsubscribe@de.libreoffice.org
    Alle E-Mails an diese Liste werden unlöschbar öffentlich archiviert
- label: ham
  from: "Betriebsrat <betriebsrat@kessel-pumpen.de>"
  subject: "Ergebnis der Verhandlung zur Gleitzeit"
  body: |
    Liebe Kolleginnen und Kollegen,
    wir haben uns gestern mit der Geschäftsführung geeinigt. Die Kernzeit entfällt ab April, Überstunden bis 80 Stunden verfallen nicht mehr, und mobiles Arbeiten bleibt an zwei Tagen möglich. Für die Fertigung wird die Schichtzulage erhöht. Die Einzelheiten der Betriebsvereinbarung stellen wir am Mittwoch um 13 Uhr in der Kantine vor. Die Teilnahme gilt als Arbeitszeit.
    Euer Betriebsrat
- label: ham
  from: "Papa <h.lindner@t-online.de>"
  subject: "Drucker"
  body: |
    Hallo Julia, er blinkt wieder orange. Ruf mal an wenn Du Zeit hast, eilt nicht. Mama läßt grüßen. Papa
- label: ham
  from: "Ruedi Keller <ruedi.keller@bluewin.ch>"
  subject: "Turnverein: Reisli ins Wallis"
  body: |
    Hoi zäme
    Das Programm steht. Wir treffen uns am Samstag um 6.50 Uhr auf dem Perron 2, das Kollektivbillett habe ich gelöst. Zmittag aus dem Rucksack, Znacht und Massenlager in der Hütte. Wer kein Halbtax hat, soll mir das bitte bis Mittwoch melden. Den Apéro übernimmt die Vereinskasse. Bei schlechtem Wetter gehen wir ins Thermalbad, also Badehose einpacken.
    Merci und liebe Gruess
    Ruedi
- label: ham
  from: "Svenja Arndt <s.arndt@planwerk-architekten.de>"
  subject: "AW: AW: BV Lindenstraße – Estrich"
  body: |
    Hallo Herr Krüger,
    die Restfeuchte liegt noch bei 2,6 Prozent, so kann der Fliesenleger nicht anfangen. Bitte das Aufheizprogramm eine Woche weiterlaufen lassen. Ihren Nachtrag habe ich geprüft und bis auf die Stundenlohnarbeiten freigegeben, dafür fehlen die Rapportzettel.
    Beste Grüße
    Svenja Arndt, Dipl.-Ing. Architektin

    Von: Krüger Bau
    Gesendet: Montag, 8. Juli 2024 07:14
    Können wir die Trockner am Mittwoch abholen?
- label: ham
  from: "Fahrschule Tempo <info@fahrschule-tempo-ks.de>"
  subject: "Prüfungstermin"
  body: |
    Hi Leon, deine Praktische ist am 23. um 9:15. Davor machen wir noch Autobahn und Einparken. Ausweis nicht vergessen! Gruß Heiko
- label: ham
  from: "Britta Kunz <britta.kunz@gmx.net>"
  subject: "Re: [stoffwindel-und-co] Baby schläft nur auf dem Arm"
  body: |
    Liebe Nele,

    > Sobald ich sie ablege, ist sie wach. Ich kann langsam nicht mehr.

    das war bei unserem Zweiten genauso, du machst nichts falsch! Uns hat geholfen, das Beistellbett vorzuwärmen und wirklich die Tiefschlafphase abzuwarten. Tagsüber habe ich ihn im Tuch getragen. Mit vier Monaten wurde es von allein besser. Frag ruhig deine Hebamme, die darf auch jetzt noch kommen.

    Halt durch, Britta (mit Ole, 5, und Mats, 2)
- label: ham
  from: "Brauerei Hirschbräu <rundschreiben@hirschbraeu-shop.de>"
  subject: "Der Maibock ist angezapft 🍺"
  body: |
    Zu jedem Kasten gibt's bis Samstag einen Steinkrug gratis. Kronkorken sammeln und Biertischgarnitur gewinnen!
    [Zum Brauereishop](https://hirschbraeu-shop.de)
    Ab 16. Abmelden
- label: ham
  from: "Westfalia <newsletter@news.westfalia.de>"
  subject: "Nur 48 Std.: Jubiläumspreise + Überraschungspaket"
  body: |
    Sehr geehrter Herr Nolte,
    feiern Sie mit! Wir haben 100 Bestseller für Haus, Hof und Werkstatt drastisch im Preis gesenkt: Akku-Astsäge 39,99 €, Marderschreck mit Ultraschall 14,99 €, Rangierwagenheber 2 t 49,99 €, Funk-Wetterstation 19,99 €. Die ersten 500 Besteller erhalten ein Überraschungspaket im Wert von mindestens 25 € kostenlos dazu.
    [Jetzt zugreifen](https://www.westfalia.de/jubilaeum)
    Bequem auf Rechnung. Sie sind mit dieser Adresse in unserem Verteiler eingetragen. Abmelden
- label: ham
  from: "Zeeman <nieuwsbrief@mail.zeeman.com>"
  subject: "Thermokleding voor het hele gezin vanaf 4,99"
  body: |
    Warme maillots, pantoffels en breigaren. Nu ook online, zonder verzendkosten naar je winkel.
    [Bekijk de folder](https://www.zeeman.com/nl/folder)
    Afmelden
- label: ham
  from: "Slagerij Verhoeven <info@slagerijverhoeven.nl>"
  subject: "Gourmetten met kerst? Vroegbestellers krijgen korting"
  body: |
    Beste klant,
    Onze kerstfolder is uit! Bestel je gourmetschotel, rollade of beenham vóór 15 december en ontvang tien procent korting plus een bakje huisgemaakte rundvleessalade. Nieuw dit jaar zijn de hertenbiefstuk en een complete stoofschotel die je alleen hoeft op te warmen. Afhalen kan op 23 en 24 december in een tijdvak naar keuze.
    [Bestel online](https://slagerijverhoeven.nl/kerst)
    Smakelijke feestdagen! Afmelden

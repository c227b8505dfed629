# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "OTTO <otto@newsletter.otto.de>"
  subject: "Nur heute: 20 % extra auf Sofas & Betten 🛋️"
  body: |
    Schnell sein lohnt sich! Im Browser ansehen
    Damen | Herren | Möbel | Multimedia | Sale
    Mach's dir gemütlich und spar dabei richtig. Ecksofa mit Bettfunktion in Cord, UVP 1.299,00 €, jetzt 749,99 €. Boxspringbett inkl. Topper ab 599,99 €.
    Dein Code: 11874
    [Rabatt sichern](https://otto.de/wohnen)
    Heute bestellen, bequem in Raten zahlen. Bonität vorausgesetzt.
    *Einmal pro Kund*in einlösbar, gilt nicht für Artikel von Marktplatzpartnern. Alle Preise inkl. MwSt. zzgl. Speditionszuschlag.
    Impressum | Datenschutz | Newsletter abbestellen
- label: ham
  from: "MediaMarkt <newsletter@mail.mediamarkt.de>"
  subject: "Wir schenken dir die Mehrwertsteuer!*"
  body: |
    Nur bis Montag, 9 Uhr: Tausende Technik-Highlights
    Als myMediaMarkt-Mitglied shoppst du vor allen anderen.
    LG OLED evo 55 Zoll 4K Smart TV 1.007,56 € Produktdatenblatt
    Siemens Waschmaschine 9 kg, 1400 U/Min. 503,36 €
    Sony Kopfhörer mit Noise Cancelling 234,45 €
    [Zu den Angeboten](https://mediamarkt.de/aktion)
    *Nachlass in Höhe des im Kaufpreis enthaltenen Steueranteils, entspricht 15,966 %. Abzug im Warenkorb. Abgabe nur in haushaltsüblichen Mengen. Ausgenommen Vorbestellungen, Gutscheinkarten und Verträge.
    Abmelden | Kontakt | Impressum
- label: ham
  from: "SHOP APOTHEKE <news@info.shop-apotheke.com>"
  subject: "Frau Brandt, Ihr 10%-Gutschein verfällt morgen"
  body: |
    Jetzt Hausapotheke auffüllen und RedPoints sammeln
    Arzneimittel | Beauty | Familie | E-Rezept
    Gut durch die Erkältungszeit: Sinupret extract 20 St. 11,49 €, Nasenspray ratiopharm 15 ml 3,29 €, Ibuprofen 400 akut 50 Filmtabletten 4,99 €.
    Gutscheincode: WINTER10
    [Jetzt einlösen](https://shop-apotheke.com/angebote)
    Zu Risiken und Nebenwirkungen lesen Sie die Packungsbeilage und fragen Sie Ihre Ärztin, Ihren Arzt oder in Ihrer Apotheke. Mindestbestellwert 49 €, nicht gültig für rezeptpflichtige Medikamente und Bücher.
    Vom Newsletter abmelden
- label: ham
  from: "Tchibo <newsletter@news.tchibo.de>"
  subject: "Gratis-Geschenk für Sie + neue Wochenwelt"
  body: |
    Kuschelige Lieblingsstücke sind eingetroffen
    Guten Morgen Herr Albers,
    draußen wird es kalt, bei uns wird es warm: Flanell-Pyjama aus Bio-Baumwolle 29,99 €, Thermo-Steppjacke 59,99 €, LED-Laterne mit Timer 14,99 €. Ab 39 € Einkaufswert legen wir Ihnen ein Pfund Feine Milde kostenlos ins Paket.
    [Geschenk auswählen](https://tchibo.de/neu)
    Mit Ihrer TchiboCard sammeln Sie doppelte TreueBohnen. Kostenlose Lieferung in Ihre Filiale.
    Nur solange der Vorrat reicht. Keine Barauszahlung. Sie möchten keine E-Mails mehr erhalten? Hier abmelden.
    Tchibo GmbH, Hamburg
- label: ham
  from: "Rösterei Kranich <post@roesterei-kranich.de>"
  subject: "Frische Ernte aus Äthiopien ist da ☕"
  body: |
    Nur 120 Kilo, dann ist Schluss
    Moin Jule,
    gestern haben wir den ersten Sack Guji geröstet. In der Tasse: Blaubeere, Jasmin und Honig. Perfekt für Handfilter und AeroPress.
    250 g ganze Bohne 12,90 € (51,60 €/kg)
    Probierpaket mit drei Espressi 27,00 €
    Bis Sonntag versenden wir mit dem Code ERNTE portofrei.
    [Zum Kaffee](https://roesterei-kranich.de/guji)
    Liebe Grüße, Henning und Team
    Du bekommst diese Mail, weil du dich in unserem Shop angemeldet hast. Austragen
    Rösterei Kranich GbR, Speicherweg 4, Lübeck
- label: ham
  from: "zooplus <news@mail.zooplus.de>"
  subject: "🐾 3-fach zooPunkte auf Minkas Lieblingsfutter"
  body: |
    Vorrat anlegen und kräftig sparen
    Hund | Katze | Kleintier | Sonderangebote
    Animonda Carny Sparpaket 24 x 400 g nur 38,99 € statt einzeln 43,96 €
    Klumpstreu mit Babypuderduft 2 x 12 kg 24,49 €
    Kratzbaum mit Hängematte und Sisalstämmen 69,99 €
    [Punkte-Coupon aktivieren](https://zooplus.de/coupon)
    Nie wieder leere Näpfe: Im Abo sparst du bei jeder Lieferung zusätzlich. Dein Punktestand: 412.
    Der angegebene Streichpreis ist der niedrigste Gesamtpreis der letzten 30 Tage.
    Abmeldung | AGB | zooplus SE, München
- label: ham
  from: "Lidl Onlineshop <newsletter@mail.lidl.de>"
  subject: "PARKSIDE-Kracher: bis zu 52 % sparen"
  body: |
    Wird der Newsletter nicht richtig dargestellt? Zur Webversion
    Du packst das! Alles für Werkstatt und Garten
    Akku-Bohrschrauber 20 V, ohne Akku und Ladegerät 24.99
    Nass- und Trockensauger 1300 W 39.99
    Steckschlüsselsatz, 94-teilig 34.99
    [Jetzt zugreifen](https://lidl.de/parkside)
    Versandkostenfrei ab 59 € mit dem Code HEIMWERKEN
    Aktionsartikel können aufgrund begrenzter Vorratsmenge bereits am ersten Angebotstag ausverkauft sein. Alle Preise ohne Deko. Irrtümer vorbehalten. Bitte antworte nicht auf diese automatisch erstellte Nachricht.
    Newsletter abmelden | Impressum
- label: ham
  from: "DOUGLAS <news@newsletter.douglas.de>"
  subject: "Psst … 25 % nur für dich, Selin 💎"
  body: |
    Deine exklusive Beauty Night startet JETZT
    PARFUM | MAKE-UP | GESICHT | LUXUS
    Gönn dir deinen Signature-Duft: Libre Eau de Parfum 50 ml 82,49 €, dazu Hyaluron-Serum 30 ml 22,50 € und die virale Lash Mascara für 18,75 €.
    Code: NIGHT25
    [JETZT SHOPPEN](https://douglas.de/night)
    Zwei Gratisproben zu jeder Bestellung, Luxusminiatur ab 79 €.
    *Gültig bis Mitternacht für Inhaber der Beauty Card. Nicht auf reduzierte Ware und ausgewählte Marken anwendbar, nicht mit anderen Rabatten kombinierbar.
    Präferenzen ändern | Abmelden
- label: ham
  from: "Hawesko <weinbrief@news.hawesko.de>"
  subject: "12 Flaschen Primitivo + 4 Gläser GRATIS, nur 59,90 €"
  body: |
    Goldprämiert und fast zum halben Preis
    Sehr geehrter Herr Dr. Reuter,
    unser Einkäufer konnte in Apulien die letzten Paletten dieses samtigen Jahrgangs sichern. Reife Kirsche, Pflaume, ein Hauch Vanille aus dem Barrique. Sie sparen 47 % und erhalten vier Kristallgläser dazu.
    [Vorteilspaket bestellen](https://hawesko.de/paket)
    Maximal drei Pakete pro Haushalt. Kauf auf Rechnung, mit Geld-zurück-Garantie.
    0,75 l je Flasche, 6,66 €/l. Enthält Sulfite. Kein Verkauf an Personen unter 18 Jahren.
    Hanseatisches Wein- und Sekt-Kontor, Hamburg | Abbestellen
- label: ham
  from: "bonprix <service@news.bonprix.de>"
  subject: "Wir vermissen dich! 15 € warten auf dich ❤️"
  body: |
    Dein persönliches Comeback-Geschenk
    Hallo Manuela,
    lange nicht gesehen! Inzwischen sind viele neue Looks eingezogen, natürlich bis Größe 58. Wie wäre es mit der Stretch-Jeans mit Bequembund für 24,99 €, dem Jerseykleid in Wickeloptik für 27,99 € oder BHs ohne Bügel im Doppelpack?
    [Gutschein aktivieren](https://bonprix.de/fuer-dich)
    Kostenlose Retoure. Erst anprobieren, dann bezahlen.
    Ab 50 € Bestellwert, sieben Tage gültig, nicht übertragbar. Bei Rücksendung wird der Betrag anteilig verrechnet.
    Abmelden | bonprix Handelsgesellschaft mbH
- label: ham
  from: "ESN <team@news.esn.com>"
  subject: "LETZTE CHANCE 🚨 Whey Week endet in 4 Stunden"
  body: |
    Danach ist der Deal weg
    Tim, deine Gains warten nicht. Hol dir bis zu 30 % auf Protein, Kreatin und Booster.
    Designer Whey Cinnamon Cereal 908 g 29,90 €
    Ultrapure Creatine 500 g 19,90 €
    Proteinriegel 12er Box 22,90 €
    CODE: WEEK
    [STACK SICHERN](https://esn.com/deals)
    Shaker geschenkt ab 80 €. Laborgeprüfte Qualität.
    Proteine tragen zur Zunahme von Muskelmasse bei. Nahrungsergänzungsmittel sind kein Ersatz für eine ausgewogene Ernährung.
    Keine Lust mehr auf Mails? Abmelden
- label: ham
  from: "Thalia <newsletter@mail.thalia.de>"
  subject: "Neuer Lesestoff: jetzt mit Farbschnitt vorbestellen"
  body: |
    Limitierte Erstauflagen und 17 % auf Spiele
    Bücher | eBooks | Hörbücher | Spielwaren
    Liebe Frau Kuhn,
    Romantasy, Thriller oder Familienroman? Unsere Buchhändler*innen haben die schönsten Neuerscheinungen für Sie gelesen. Gebundene Ausgaben ab 22,00 €, dazu der tolino shine für 109,00 €.
    [Jetzt stöbern](https://thalia.de/neuheiten)
    Mit SPIEL17 sparen Sie auf Puzzles, Kalender und Tonies.
    Gilt nicht für preisgebundene Artikel. Bücher liefern wir versandkostenfrei oder zur Abholung in Ihre Buchhandlung.
    Newsletter abbestellen | Thalia Bücher GmbH, Hagen
- label: ham
  from: "Stoffkontor Lindner <hallo@stoffkontor-lindner.de>"
  subject: "Restekisten sind wieder da, schnell sein!"
  body: |
    Musselin, Jersey und Bündchen zum Kilopreis
    Hallo ihr Nähbegeisterten,
    wir haben Inventur gemacht und 80 Überraschungskisten gepackt. In jeder stecken mindestens fünf Meter Kinderstoffe für 29,95 €. Außerdem neu: Walkloden in Salbei für 13,45 € je halber Meter. Das Schnittmuster für die Pumphose gibt es als Download dazu.
    [Kiste schnappen](https://stoffkontor-lindner.de/reste)
    Zuschnitte sind vom Umtausch ausgeschlossen.
    Inhaberin Petra Lindner, Webergasse 9, Plauen
    Wenn du diese E-Mail nicht mehr empfangen möchtest, kannst du sie hier kostenlos abbestellen.
- label: ham
  from: "Galaxus <newsletter@galaxus.ch>"
  subject: "Ausverkauf: Es hät, solang's hät"
  body: |
    Wir räumen unser Lager in Wohlen
    Grüezi Reto
    Über 8000 Produkte müssen raus, darunter grosse Marken für Haushalt und Velo.
    Stöckli Racletteofen für 8 Personen CHF 119.– statt 169.–
    Roborock Saugroboter mit Absaugstation CHF 449.–, noch 37 von 200 Stück
    Thule Veloträger CHF 529.–
    [Alle Aktionen anzeigen](https://galaxus.ch/sale)
    Heute bestellt, morgen im Milchkasten. Preise inklusive MWST und vorgezogener Recyclinggebühr.
    Du erhältst diese Mail gemäss deinen Benachrichtigungseinstellungen. Abmelden
    Digitec Galaxus AG, Zürich
- label: ham
  from: "XXXLutz <newsletter@news.xxxlutz.at>"
  subject: "Jänner-Räumung: bis zu -70 % auf Ausstellungsstücke"
  body: |
    Alles muss raus, nur noch bis Samstag!
    Grüß Gott Frau Pichler,
    heuer sparen Sie als Preisepass-Kundin gleich doppelt. Schwebetürenkasten in Eiche statt € 899,- nur € 399,-. Polster und Decke im Set € 29,90. Vorzimmer komplett € 249,-.
    [Gutscheine holen](https://xxxlutz.at/gutscheine)
    Dazu im Restaurant: Wiener Schnitzel mit Erdäpfelsalat um € 7,90.
    Gültig bei Neuaufträgen, ausgenommen Werbeware aus dem aktuellen Flugblatt. Keine Barablöse. Abholpreise. Satz- und Druckfehler vorbehalten.
    Abmelden | XXXLutz KG, Wels
- label: ham
  from: "Bergfreunde <news@newsletter.bergfreunde.de>"
  subject: "Preissturz bei deinem Merkzettel-Artikel ⛰️"
  body: |
    In deiner Größe nur noch zweimal auf Lager
    Servus Florian,
    das Warten hat sich gelohnt: Die Hardshelljacke mit Gore-Tex kostet jetzt 227,47 € statt 349,95 €. Dazu passen das Merino-Longsleeve für 44,97 € und der Tourenrucksack mit 32 Litern.
    [Zum Merkzettel](https://bergfreunde.de/merkzettel)
    Fragen zur Passform? Unsere Bergsportexperten beraten dich gern.
    100 Tage Rückgaberecht | Portofrei ab 69 €
    Preise entsprechen dem Stand bei Versand dieser Nachricht. Zwischenverkauf vorbehalten.
    Bergfreunde GmbH, Kirchentellinsfurt | Austragen
- label: ham
  from: "Emma Matratzen <hallo@news.emma-matratze.de>"
  subject: "VERLÄNGERT: Bis zu 55 % auf besseren Schlaf"
  body: |
    Wegen großer Nachfrage noch 24 Stunden
    Wachst du morgens verspannt auf? Unsere Federkernmatratze mit sieben Zonen stützt deinen Rücken in jeder Schlafposition. In 90 x 200 cm jetzt ab 279 €, im Bundle mit Kissen und Lattenrost noch günstiger.
    Extra 5 % für Abonnenten: TRAUM5
    [Jetzt besser schlafen](https://emma-matratze.de/sale)
    100 Nächte risikofrei testen, 10 Jahre Garantie, 0 % Finanzierung.
    Die Ersparnis bezieht sich auf die Summe der Einzelpreise.
    Emma Matratzen GmbH, Frankfurt am Main | Abmelden
- label: ham
  from: "AUTODOC <info@news.autodoc.de>"
  subject: "Bis -38 % auf Teile für Ihren VW Golf VII"
  body: |
    Der Rabatt gilt nur heute bis 23:59
    Bremsen | Filter | Motoröl | Reifen
    Steht der TÜV an? Diese Ersatzteile passen zu Ihrem gespeicherten Fahrzeug:
    ATE Bremsbelagsatz Vorderachse 36,49 €
    Castrol EDGE 5W-30, 5 Liter 44,99 €
    Bosch Aerotwin Scheibenwischer 19,79 €
    [Ersatzteile finden](https://autodoc.de/teile)
    In der App kaufen Sie noch günstiger. Sperrgut und Altteilpfand sind von der Aktion ausgenommen. Bitte beachten Sie unsere Hinweise zur Altölentsorgung.
    Sie haben unseren Newsletter abonniert. Abbestellen | Autodoc SE, Berlin
- label: ham
  from: "BALDUR-Garten <newsletter@baldur-garten.de>"
  subject: "🌷 50 Tulpenzwiebeln geschenkt zu Ihrer Bestellung"
  body: |
    Jetzt pflanzen, im Frühling staunen
    Liebe Gartenfreundin,
    der Herbst ist die beste Pflanzzeit! Winterharter Lavendel, drei Pflanzen 9,95 €. Säulenkirsche für Balkon und Terrasse 19,95 €. Bienenfreundlicher Staudenmix 16,99 €. Alles in Gärtnerqualität mit Anwachsgarantie.
    Ihre Vorteilsnummer: 48217
    [Gratis-Tulpen sichern](https://baldur-garten.de/herbst)
    Unser Tipp der Woche: Rosen vor dem ersten Frost anhäufeln.
    Zugabe einmalig ab 30 € Warenwert. Lieferung ohne Übertopf.
    BALDUR-Garten GmbH, Bensheim | Zum Abmelden klicken Sie bitte hier.
- label: ham
  from: "Thomann <newsletter@thomann.de>"
  subject: "Hot Deals: Gitarren, Synths und B-Stock"
  body: |
    Neues Equipment für Proberaum und Bühne
    Hallo Niklas,
    diese Schnäppchen haben wir für dich aus dem Lager geholt:
    Harley Benton E-Gitarre mit geröstetem Ahornhals 179 €
    Focusrite Scarlett Audiointerface 139 €
    Digitalpiano mit 88 gewichteten Tasten im Set 449 €
    [Deals ansehen](https://thomann.de/hotdeals)
    Auch für Rückläufer mit leichten Gebrauchsspuren gelten 30 Tage Money-Back und drei Jahre Garantie.
    Thomann GmbH, Burgebrach. Registergericht Bamberg. Du kannst deine Einwilligung jederzeit widerrufen: Newsletter abbestellen
- label: ham
  from: "AMORELIE <hello@news.amorelie.de>"
  subject: "Heiße Nächte, heiße Preise: bis 60 % 🔥"
  body: |
    Diskret verpackt, schnell bei dir
    Toys | Dessous | Für Paare | Drogerie
    Lust auf etwas Neues? Entdecke unsere Bestseller für mehr Knistern zu zweit oder allein. Paarvibrator mit Fernbedienung 59,90 €, Spitzenbody in Bordeaux 34,90 €, Massageöl Vanille 9,90 €.
    Mit LIEBE15 sparst du zusätzlich.
    [Jetzt verführen lassen](https://amorelie.de/sale)
    Neutraler Absender auf Paket und Kontoauszug. Hygieneartikel können nur mit unversehrtem Siegel zurückgegeben werden.
    Du hast dich für unseren Newsletter angemeldet. Abmelden | Impressum
- label: ham
  from: "MDM Deutsche Münze <newsletter@news.mdm.de>"
  subject: "Streng limitiert: Goldmünze zum Erstausgabepreis"
  body: |
    Reservieren Sie jetzt Ihr Exemplar
    Sehr geehrter Herr Wendt,
    als Newsletter-Leser haben Sie Vorkaufsrecht auf die neue Gedenkausgabe Brandenburger Tor aus reinstem Gold (999,9/1000) in der höchsten Prägequalität Polierte Platte. Weltweit nur 5.000 Stück! Sie zahlen 79,95 € statt 119,95 €, Etui und Echtheitszertifikat inklusive.
    [Jetzt sichern](https://mdm.de/gold)
    Einzellieferung ohne weitere Kaufverpflichtung, 14 Tage zur Ansicht. Edelmetallpreise unterliegen Schwankungen.
    MDM Münzhandelsgesellschaft, Braunschweig | Widerrufsbelehrung | Newsletter abbestellen
- label: ham
  from: "babymarkt <newsletter@news.babymarkt.de>"
  subject: "Windel-Alarm! Monatsboxen + 10-fach babypoints"
  body: |
    Große Rabatte für kleine Entdecker
    Liebe Katharina,
    dein Schatz wird mobil? Wir haben alles für die nächsten Monate: Pampers Monatsbox Größe 4 für 42,99 €, Reboarder mit Isofix für 279,99 €, Treppenschutzgitter ohne Bohren für 34,99 € und mitwachsende Hochstühle aus Buche.
    [Alles fürs Baby](https://babymarkt.de/deals)
    Gutscheincode im Warenkorb eingeben: KRABBELN
    Ausgenommen sind Säuglingsanfangsnahrung und bereits getätigte Bestellungen. Punkte werden nach Ablauf der Widerrufsfrist gutgeschrieben.
    Profil bearbeiten | Abmelden | Impressum
- label: ham
  from: "Mister Spex <news@mail.misterspex.de>"
  subject: "Gehen deine Kontaktlinsen zur Neige?"
  body: |
    Nachbestellen und 12 % sparen
    Brillen | Sonnenbrillen | Linsen | Sehtest
    Hallo Jan,
    deine Werte sind gespeichert, ein Klick genügt. Biofinity Monatslinsen im 6er-Pack 23,99 €, Kombilösung 360 ml 7,95 €. Und falls es eine neue Fassung sein darf: Auf entspiegelte Gleitsichtgläser gibt es gerade 40 %.
    [Mit KLAR12 nachbestellen](https://misterspex.de/linsen)
    Pro Person einmal gültig, nachträgliche Verrechnung nicht möglich.
    Mister Spex SE, Berlin. Du möchtest keine Angebote mehr bekommen? Hier geht es zur Abmeldung.
- label: ham
  from: "Hof Eichenkamp <laden@hof-eichenkamp.de>"
  subject: "Weihnachtsgans jetzt vorbestellen, Frühbucherpreis bis Sonntag"
  body: |
    Neues aus unserem Online-Hofladen
    Liebe Kundinnen und Kunden,
    letztes Jahr waren wir am ersten Advent ausverkauft, also bitte nicht zu lange warten. Freilandgans, küchenfertig, 21,90 € je Kilo. Rinderrouladen vom Weideochsen, vier Stück 24,50 €. Apfelrotkohl im Glas 4,80 €.
    [Festtagsbraten reservieren](https://hof-eichenkamp.de/shop)
    Wir verschicken gekühlt per Express zum Wunschtermin.
    Herzliche Grüße, Familie Sievers
    Öko-Kontrollstelle DE-ÖKO-006. Hof Eichenkamp, Dorfstraße 18, Uelzen. Aus dem Verteiler austragen
- label: ham
  from: "Temu <temu@eu.temuemail.com>"
  subject: "Glückwunsch! Dein 100-€-Coupon-Paket ist da 🎁"
  body: |
    Läuft bald ab, bitte nicht verpassen
    Kostenloser Versand | Preisanpassung innerhalb von 30 Tagen
    Blitzangebote basierend auf deinem Verlauf:
    2 Stk. Silikoneinlage für Heißluftfritteuse 1,87 € Fast ausverkauft
    Schrankleuchte mit Bewegungsmelder 3,48 € 10K+ verkauft
    Rutschfeste Plüschhausschuhe 4,12 €
    [Alle abholen](https://temu.com/de/coupons)
    Für jeden Coupon gilt ein Mindestbestellwert. Preise und Verfügbarkeit können sich ändern. Dies ist eine Werbe-E-Mail, die du in deinen Kontoeinstellungen abbestellen kannst.
    Whaleco Technology Limited, Dublin, Irland | Datenschutzrichtlinie
- label: ham
  from: "Zalando Lounge <news@mail.zalando-lounge.de>"
  subject: "Ab 7 Uhr: adidas, Levi's, Tommy Hilfiger bis -75 %"
  body: |
    Deine heutigen Aktionen im Überblick
    Guten Morgen Lea,
    Wecker gestellt? Die besten Größen sind erfahrungsgemäß in Minuten vergriffen. Sneaker ab 32 €, Denim ab 29 €, Kaschmirpullover ab 55 €. Morgen folgen Designertaschen und Bettwäsche.
    [Zur Aktion](https://zalando-lounge.de/heute)
    Artikel bleiben 20 Minuten in deinem Warenkorb reserviert.
    *Im Vergleich zur unverbindlichen Preisempfehlung des Herstellers. Zu viel Post? Stelle auf wöchentlich um, mach eine Pause oder melde dich ab.
    Zalando SE, Berlin, Amtsgericht Charlottenburg
- label: ham
  from: "CEWE <newsletter@news.cewe.de>"
  subject: "Ihre Urlaubsfotos verdienen mehr: 10 € aufs Fotobuch"
  body: |
    Erinnerungen zum Anfassen
    Liebe Frau Otten,
    holen Sie den Sommer vom Handy ins Wohnzimmer. Gestalten Sie Ihr Hardcover mit Panoramaseiten ab 29,95 €, eine Leinwand ab 19,99 € oder schon jetzt den Wandkalender für die Großeltern.
    Ihr Aktionscode: MEER24
    [Jetzt gestalten](https://cewe.de/fotobuch)
    Einlösbar bis 30.09. ab einem Auftragswert von 50 €, zuzüglich Bearbeitungspauschale. Eine Veröffentlichung des Codes auf Gutscheinportalen ist nicht gestattet.
    CEWE Stiftung & Co. KGaA, Oldenburg | Abmelden
- label: ham
  from: "notebooksbilliger.de <newsletter@nbb.notebooksbilliger.de>"
  subject: "⚡ Black Week: RTX-Gaming-Laptop 400 € günstiger"
  body: |
    Stündlich neue Deals, Stückzahl begrenzt
    Notebooks | Monitore | PC-Hardware | Outlet
    Lenovo Legion 16 Zoll, Ryzen 7, 32 GB RAM, Windows 11 für 1.199 €
    Samsung NVMe SSD 2 TB für 129 €
    FRITZ!Box mit Wi-Fi 7 für 219 €
    [Deal schnappen](https://notebooksbilliger.de/black)
    Studierende sparen im Campusprogramm zusätzlich.
    Finanzierung über unsere Partnerbank, effektiver Jahreszins 0 % bei zwölf Monaten Laufzeit. Abbildungen ähnlich. Kein Verkauf an Wiederverkäufer.
    Newsletter kündigen | Batteriehinweise | Impressum
- label: ham
  from: "Seifenwerk Alma <alma@seifenwerk-alma.de>"
  subject: "Du hast da was im Körbchen vergessen 🧼"
  body: |
    Wir haben es für dich zurückgelegt
    Hallo Miriam,
    dein festes Shampoo mit Rosmarin (9,50 €) und die Ringelblumenseife (6,90 €) warten noch. Weil jede Charge sechs Wochen reifen muss, können wir leider nicht lange reservieren. Als kleinen Schubs schenken wir dir 10 % mit SCHAUM10.
    [Einkauf abschließen](https://seifenwerk-alma.de/cart)
    Handgesiedet, vegan, ohne Palmöl und plastikfrei verpackt.
    Gemäß § 19 UStG wird keine Umsatzsteuer ausgewiesen. Seifenwerk Alma, Am Anger 2, Weimar. Abbestellen
- label: ham
  from: "IKEA Family <ikea@news.email.ikea.de>"
  subject: "Hej Sven, Ordnung ist jetzt noch günstiger"
  body: |
    Deine Mitgliederangebote im Januar
    Neues Jahr, mehr Platz! Mit cleverer Aufbewahrung findet alles ein Zuhause.
    KALLAX Regal, weiß 59,99 €
    SKUBB Boxen im 6er-Set 6,99 €
    Beim Kauf eines PAX Kleiderschranks bekommst du eine Aktionskarte über 50 €.
    [Angebote entdecken](https://ikea.com/de/family)
    Bestell online und hol deine Einkäufe mit Click & Collect ab.
    Gültig in teilnehmenden Einrichtungshäusern. Du erhältst diese E-Mail als IKEA Family Mitglied. Profil aktualisieren | Abmelden
    IKEA Deutschland GmbH & Co. KG
- label: ham
  from: "CHRIST <newsletter@news.christ.de>"
  subject: "Alles Gute zum Geburtstag! Ihr Geschenk funkelt schon"
  body: |
    20 € für Ihr neues Lieblingsstück
    Liebe Frau Yildiz,
    wir gratulieren von Herzen! Feiern Sie sich mit Creolen aus 585er Gelbgold für 199 €, einer Kette mit Süßwasserperle für 89,90 € oder einer Automatikuhr mit Saphirglas. Die Gravur übernehmen wir.
    Ihr persönlicher Code: HB-7K4M-92
    [Geschenk einlösen](https://christ.de/geburtstag)
    Vier Wochen gültig ab 99 € Einkaufswert, ausgenommen Trauringe, Reparaturen und Luxusuhren.
    CHRIST Juweliere und Uhrmacher seit 1863 GmbH | Datenschutz | Abmeldung
- label: ham
  from: "Louis Motorrad <news@newsletter.louis.de>"
  subject: "Saisonstart! 20 % auf Helme und Kombis"
  body: |
    Raus aus der Garage, rauf auf die Straße
    Moin Uwe,
    ist dein Bike bereit? Klapphelm mit Sonnenblende 199,99 €, wasserdichte Textiljacke mit Protektoren 149,99 €, Batterieladegerät 39,99 €. Kettenspray gibt es zu jeder Bestellung ab 50 € obendrauf.
    [Jetzt Gas geben](https://louis.de/saisonstart)
    Schraubertipp: So prüfst du Bremsflüssigkeit und Reifendruck nach der Winterpause.
    Nur für Inhaber der Kundenkarte, nicht auf Navis und Auspuffanlagen.
    Detlev Louis Motorrad-Vertriebsgesellschaft mbH, Hamburg | Newsletter abmelden
- label: ham
  from: "HelloFresh <hallo@news.hellofresh.de>"
  subject: "Komm zurück und spare bis zu 90 € 🥕"
  body: |
    Plus Gratis-Dessert in jeder Box
    Was koche ich heute? Die Frage übernehmen wieder wir, Anne. Wähle aus über 40 Rezepten pro Woche, etwa cremige Gnocchi-Pfanne, Halloumi-Bowl oder Teriyaki-Hähnchen in 15 Minuten. Schon ab 3,99 € pro Portion.
    [Angebot reaktivieren](https://hellofresh.de/zurueck)
    Der Rabatt verteilt sich auf die ersten vier Kochboxen und hängt von der Boxgröße ab. Mit der Einlösung startest du ein flexibles Abonnement, das du jederzeit pausieren oder kündigen kannst.
    Abmelden | Impressum

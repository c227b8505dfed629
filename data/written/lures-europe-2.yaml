# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Kaufland Glücksrad <dreh@tessimo.autos>"
  subject: "Ninja Heißluftfritteuse – Ihr Name wurde gezogen"
  body: |
    Trommelwirbel... 🥁
    Unter allen Kassenbons dieser Woche hat unser Zufallsgenerator Sie als Finalisten ermittelt. Öffnen Sie eine von drei Geschenkboxen und finden Sie heraus, ob die Ninja Foodi Dual Zone im Wert von 229 € Ihnen gehört. Sie haben 3 Versuche.
    Teilnehmerstatus: qualifiziert
    Lieferadresse: FEHLT
    [Box öffnen](https://tessimo.autos/k)
    Um zukünftige Mitteilungen zu stoppen, gehen Sie hier.
- label: spam
  from: "Deutsche Rentenversicherung <nachzahlung@rv-bund.oskelt.cfd>"
  subject: "Inflationsausgleich für Rentner: Antrag unvollständig"
  body: |
    Sehr geehrte/r Versicherte/r,
    die Bundesregierung hat eine Einmalzahlung von 740 Euro beschlossen. Nach unseren Aufzeichnungen sind Sie berechtigt, haben die Summe jedoch nicht beansprucht. Wählen Sie Ihr Kreditinstitut aus der Liste und loggen Sie sich zur Identifikation in Ihr Online-Banking ein. Nicht abgerufene Mittel fließen an die Staatskasse zurück.
    [Auszahlung veranlassen](https://oskelt.cfd/rv)
- label: spam
  from: "Manneskraft <info@stahlhart-formel.icu>"
  subject: "Sie wird um eine Pause betteln"
  body: |
    Steinharte Erektion auf Knopfdruck, auch mit 70. Plus 6 cm in einem Monat. Rein pflanzlich.
    [Diskret testen](https://stahlhart-formel.icu)
- label: spam
  from: "BILD Finanzen <spezial@morgenblick.zuvra.pro>"
  subject: "Ganz Deutschland trauert nach dieser Enthüllung"
  body: |
    SONDERBERICHT
    Der beliebte Fernsehkoch wurde gestern in Handschellen aus dem Studio geführt. Sein Vergehen? Er hat den Zuschauern gezeigt, woher sein Vermögen wirklich stammt.
    "Mit Restaurants verdiene ich längst nichts mehr", sagte er. "Ich nutze ein Schlupfloch, das die Eliten seit Jahren für sich behalten." Gemeint ist Bitcoin Zenith 360, ein Handelsroboter mit einer Trefferquote von 97,4 Prozent.
    Wir wollten es genau wissen und baten unseren Leser Dieter K. (61), arbeitsloser Lagerist aus Gera, um einen Test. Er zahlte das Startkapital von 250 Euro ein. Am nächsten Morgen standen 612 Euro auf seinem Konto, nach einer Woche 5.930 Euro. "Ich habe geweint. Endlich kann ich meine Schulden bezahlen und mit meiner Frau ans Meer fahren."
    Die Großbanken versuchen bereits, die Seite sperren zu lassen.
    UPDATE: Es sind nur noch 19 Plätze für deutsche Staatsbürger verfügbar.
    [Zur offiziellen Plattform](https://zuvra.pro/bz)
    Kommentare (412): Petra M.: Hab es erst nicht geglaubt, aber gerade kam die erste Auszahlung!!
- label: spam
  from: "IONOS Mailserver <postmaster@granjaelpino.ar>"
  subject: "Kennwort läuft heute ab"
  body: |
    Das Kennwort für Ihr Webmail-Postfach läuft in 3 Stunden ab. Klicken Sie unten, um es weiter zu verwenden.
    [Gleiches Kennwort behalten](https://ipfs.io/ipfs/bafy0x0)
- label: spam
  from: "Zoll Kundendienst <zoll@abfertigung-online.buzz>"
  subject: "Einfuhrabgaben für Sendung RS4410982DE"
  body: |
    Sehr geehrter Empfänger,
    Ihr Paket wird von der Zollbehörde einbehalten, bis die Mehrwertsteuer beglichen ist. Zu Ihrer Sicherheit akzeptieren wir ausschließlich Paysafecard.
    1. Kaufen Sie online oder an der Tankstelle einen PIN-Code über 50 EUR
    2. Senden Sie den 16-stelligen Code als Antwort auf diese Nachricht
    3. Sie erhalten das Paket am nächsten Werktag
    Grüße, Zollinspektion
- label: spam
  from: "Norton Abrechnung <renew@h7.caldrio.uk>"
  subject: "Letzte Erinnerung: Ihre Lizenz ist erloschen"
  body: |
    Konto-Status: GESPERRT
    Wir haben mehrmals versucht Sie zu warnen. Seit Ablauf Ihres Abonnements wurden 23 Bedrohungen, Spyware und Ransomware auf Ihrem Computer erkannt. Ungeschützte PCs sind 93 % anfälliger für Identitätsdiebstahl. Reaktivieren Sie den Echtzeitschutz, bevor Ihre Festplatte beschädigt wird.
    Seriennummer: DE-5529-NRT
    [Schutz wiederherstellen (-80 %)](https://caldrio.uk/n)
- label: spam
  from: "Petra Lindner <p.lindner@toner-restposten.biz>"
  subject: "Kopierpapier A4 80g Palettenpreis 2,19"
  body: |
    Werte Einkaufsabteilung,
    nur diese Woche: Markenkopierpapier hochweiß zum Palettenpreis, kompatible Toner für HP, Brother und Kyocera bis 75 % unter Original, Ordner ab 0,69 €, Thermorollen, Versandtaschen, Nitrilhandschuhe. Ab 300 € Warenwert legen wir ein Tablet gratis bei, gern auch an Ihre Privatadresse.
    [Bestellfax herunterladen](https://toner-restposten.biz/fax)
    Sollten Sie diese Information irrtümlich erhalten haben, bitten wir um Entschuldigung.
- label: spam
  from: "Lena_92 <match@kuschelradar.date>"
  subject: "warum antwortest du mir nicht? 😢"
  body: |
    hab dir schon 2x geschrieben süßer.. bin grad aus der dusche und die cam ist an
    [komm rein](https://kuschelradar.date/l)
- label: spam
  from: "Sterbegeld Vorsorge <hinweis@ml.vorsorge-kompass24.eu>"
  subject: "Wer bezahlt Ihre Beerdigung?"
  body: |
    Zur Webansicht
    Eine Bestattung kostet heute über 9.000 Euro, und der Staat zahlt keinen Cent mehr. Wollen Sie Ihren Kindern wirklich Schulden hinterlassen? Ein genialer neuer Tarif für alle zwischen 45 und 85 sichert Ihre Liebsten schon ab 1,83 € ab. Garantierte Annahme, keine Wartezeit.
    [Geburtsjahr wählen](https://vorsorge-kompass24.eu/s)
    Wir sind lediglich technischer Versender dieser Kampagne. Ihre Einwilligung erfolgte auf traumauto-gewinnen.
- label: spam
  from: "DKB AG <info@pousada-marazul.br>"
  subject: "Visa Debitkarte vorübergehend deaktiviert"
  body: |
    Hallo ,
    unser System erkennt, dass Sie den neuen Sicherheitsdienst noch nicht aktiviert haben, damit Sie Ihr Konto bequem steuern können. Der SMS-Code verschwindet Ende des Monats. Folgen Sie den Schritten:
    1. Identifizieren Sie sich mit Ihren Bankdaten
    2. Geben Sie Kartennummer und Prüfziffer ein
    3. Genehmigen Sie die Anfrage in der App
    [Mein Konto](https://pousada-marazul.br/dk)
    Danke für Ihr Vertrauen.
- label: spam
  from: "MediaMarkt Lager <palette@rinvaro.cfd>"
  subject: "Unzustellbare Retouren für 2 €"
  body: |
    Mystery-Paletten voller Elektronik müssen raus. iPhone, PS5, Laptops. Eine pro Haushalt.
    [Palette schnappen](https://rinvaro.cfd/p)
- label: spam
  from: "Zuckerfrei Leben <brief@glukobalance.sbs>"
  subject: "Diabetes Typ 2 in 17 Tagen umkehren"
  body: |
    Werfen Sie Ihr Metformin weg!
    Was Ihnen kein Hausarzt sagen darf: Nicht der Zucker macht Sie krank, sondern ein winziger Parasit in der Bauchspeicheldrüse. Ein für den Nobelpreis nominierter Professor hat das nachgewiesen und wurde daraufhin aus der Klinik entlassen. Seine Tropfen aus Zimtrinde, Bittermelone und sieben Alpenkräutern spülen den Erreger aus dem Körper, stabilisieren den Blutzucker dauerhaft und reinigen nebenbei die Gefäße von Cholesterin.
    ✔ nie wieder Insulin spritzen
    ✔ Blutdruck 120/80 wie mit zwanzig
    ✔ kein Kribbeln in den Füßen
    ✔ ohne Chemie und Nebenwirkungen
    In Apotheken ist das Mittel nicht erhältlich, weil diese an Ihrer Krankheit Milliarden verdienen. Im Rahmen eines Förderprogramms wird es bis einschließlich Sonntag zum Selbstkostenpreis abgegeben. Tragen Sie Name und Telefonnummer ein, ein Spezialist ruft Sie in fünf Minuten zurück.
    [Vergünstigte Packung anfordern](https://glukobalance.sbs/d)
    Vorsicht vor Fälschungen!
- label: spam
  from: "Sergeant Laura Whitcombe <sgt.laura.w77@aol.com>"
  subject: "Kann ich dir vertrauen?"
  body: |
    Hallo Schatz, ich bin eine US-Soldatin auf Friedensmission in Syrien. Bei einer Patrouille fanden wir zwei Kisten mit Bargeld, mein Anteil beträgt 6,2 Millionen. Ich brauche eine ehrliche Person, die das Gepäck von einem Diplomaten des Roten Kreuzes empfängt und aufbewahrt, bis mein Einsatz endet. Du bekommst 25 %. Erzähle niemandem davon und sende mir Wohnadresse und nächsten Flughafen.
- label: spam
  from: "Vodafone Treuepunkte <bonus@quimbel.top>"
  subject: "5.340 Punkte verfallen um 23:59"
  body: |
    Lösen Sie Ihr Guthaben sofort gegen Kopfhörer oder eine Smartwatch ein. Zuzahlung 1 €.
    [Punkte-Shop](https://quimbel.top/vf)
- label: spam
  from: "Immobilienwert <info@send.hauspreis-orakel.com>"
  subject: "Was ist Ihr Haus wert? Sie werden staunen"
  body: |
    Makler wollen nicht, dass Sie diesen Rechner kennen. Eigentümer in Ihrer Straße sind schockiert, wie viel sie jetzt bekommen. Verkaufen und trotzdem wohnen bleiben: Mit dem Teilverkauf erhalten Sie bis zu 500.000 € steuerfrei aufs Konto. Handeln Sie, bevor der Sanierungszwang greift.
    [Gratis Bewertung starten](https://hauspreis-orakel.com/w)
    Sponsored Mail. Aus Adressbestand entfernen
- label: spam
  from: "Inkasso Kanzlei Brehm & Partner <forderung@brehm-mahnwesen.online>"
  subject: "Vorgerichtliche Mahnung – Zwangsvollstreckung droht"
  attach: ["Forderungsaufstellung.html"]
  body: |
    Sehr geehrter Schuldner,
    Sie haben sich telefonisch bei der Gewinnspielgemeinschaft EURO LOTTO 6-49 angemeldet und die Beiträge nicht entrichtet. Die Gesamtforderung beläuft sich auf 689,46 €. Aus Kulanz akzeptieren wir 289,50 €, wenn Sie heute auf unser Treuhandkonto in Griechenland überweisen. Andernfalls folgen Gerichtsvollzieher, Kontosperre, Lohnpfändung und Schufa-Eintrag. Ein Widerspruch ist nicht mehr möglich.
- label: spam
  from: "StromSpar Box <neu@voltrimo.shop>"
  subject: "Stromzähler läuft plötzlich langsamer"
  body: |
    Teslas unterdrückte Erfindung halbiert Ihre Rechnung. Einstecken, fertig. Völlig legal!
    [Mehr erfahren](https://voltrimo.shop/s)
- label: spam
  from: "Apple Support <id@icl0ud-hinweis.fenwo.cc>"
  subject: "iCloud-Speicher voll: Backup gestoppt"
  body: |
    Lieber Benutzer, Sie haben Ihr Speicherlimit erreicht und Ihre Apple-ID wurde zur Löschung vorgemerkt. 2.318 Fotos sind gefährdet. Heute ist der letzte Tag der Gnadenfrist. Holen Sie sich 2 TB lebenslang für eine einmalige Zahlung.
    [Speicher erhalten](https://fenwo.cc/i)
    Wenn Sie sich abmelden möchten, klicken Sie hier
- label: spam
  from: "Pawel Nowicki <kontakt@fachkraefte-ost.com.pl>"
  subject: "Schweißer, Elektriker, Lagerhelfer ab Montag frei"
  body: |
    Sehr geehrte Damen und Herren,
    leiden Sie unter Personalmangel? Wir verfügen über motivierte Arbeitskräfte aus Polen, Rumänien und der Ukraine mit eigenem Auto und Werkzeug: Schlosser, Trockenbauer, Staplerfahrer, Produktionshelfer, Reinigungskräfte. Stundensatz ab 23 Euro all inclusive, A1-Bescheinigung vorhanden, keine Sozialabgaben für Sie. Wie viele Leute brauchen Sie? Wir bitten um Zustimmung zur Zusendung einer Handelsinformation.
    Mit freundlichen Grüssen
- label: spam
  from: "Lucky Bär Casino <promo@baerenjackpot.vip>"
  subject: "Überweisung erhalten? Bitte bestätigen 💶"
  body: |
    Glückwunsch Spieler! 77 Gratisdrehs ohne Einzahlung wurden dir gutgeschrieben. Behalte, was du gewinnst.
    [Bonus abholen](https://baerenjackpot.vip/77)
- label: spam
  from: "Postbank <bestsign@orquidea-eventos.co>"
  subject: "Wichtig: BestSign Reaktivierung"
  body: |
    Sehr geehrte Damen und Herren,
    nach dem Geldwäschegesetz müssen wir die Richtigkeit Ihrer Stammdaten in regelmäßigen Abständen feststellen. Da Sie unser Schreiben ignoriert haben, sahen wir uns gezwungen, Daueraufträge und Bargeldabhebungen auszusetzen. Sie können die Sperre selbst aufheben. Bei Versäumnis stellen wir eine Bearbeitungspauschale von 79,95 € in Rechnung.
    [Weiter zur Überprüfung](https://rb.gy/0x0pb)
- label: spam
  from: "Douglas Geschenk <advent@pirnella.hair>"
  subject: "Dein Gratis-Adventskalender 🎁🎁"
  body: |
    [HIER KLICKEN](https://pirnella.hair/d)
    Nur noch wenige Exemplare
- label: spam
  from: "Ledger Sicherheit <firmware@wallet-schutz.app-sync.io>"
  subject: "Datenleck: Ihre Vermögenswerte sind in Gefahr"
  body: |
    Wir bedauern Ihnen mitteilen zu müssen, dass Ihr Gerät von einer kritischen Schwachstelle betroffen ist. Um den Totalverlust Ihrer Coins zu verhindern, geben Sie Ihre 24 Wörter umfassende Wiederherstellungsphrase in unserem Prüfwerkzeug ein. Nicht validierte Wallets werden gemäß MiCA-Verordnung eingefroren.
    [Wallet absichern](https://wallet-schutz.app-sync.io)
- label: spam
  from: "Hans-Peter Moreau <privatkredit.moreau@gmail.com>"
  subject: "Darlehensangebot zwischen Privatpersonen 2%"
  body: |
    Hallo Herr/Frau, ich bin ein seriöser Geldgeber und vergebe Darlehen von 5.000 bis 900.000 Euro an jede ehrliche Person, die zurückzahlen kann. Ob Schulden, Hauskauf oder Projekt, Auszahlung in 48 Stunden ohne Protokoll. Bei Interesse füllen Sie aus:
    Name:
    Land:
    Benötigter Betrag:
    Laufzeit:
    Monatseinkommen:
    WhatsApp-Nummer:
- label: spam
  from: "ALDI SÜD Aktion <preis@gontaly.boats>"
  subject: "Thermomix TM7 für nur 1,99 €?"
  body: |
    Wegen eines Etikettenfehlers dürfen 300 Küchenmaschinen nicht in den Verkauf. Statt sie zu vernichten, geben wir sie an Kunden ab, die vier Fragen beantworten. Eine ehemalige Kassiererin hat den Link veröffentlicht. Meiner kam nach drei Tagen, ich kann es immer noch nicht fassen! Beeilt euch Mädels.
    [Fragebogen](https://gontaly.boats/a)
- label: spam
  from: "Schatten <root@mx2.hostal-riviera.pe>"
  subject: "Dein Passwort ist sommer1987"
  body: |
    Wie du siehst kenne ich dein Kennwort. Diese Nachricht kommt von deinem eigenen Konto. Ich habe Pegasus auf deinem Handy installiert und besitze alle Chats, Kontakte und sehr peinliche Aufnahmen von dir beim Masturbieren. Dein Geschmack ist wirklich pervers. Mein Schweigen kostet 900 € in Litecoin.
    ltc1q00keineechteadresse77x
    Zwei Tage. Sonst ist dein Ruf für immer ruiniert. Ich beobachte dich.
- label: spam
  from: "Zahnschutz Plus <mail@ad.laechel-tarif.de.com>"
  subject: "Implantate für 0 € – Kassenpatienten aufgepasst"
  body: |
    Dieser Trick bringt Zahnärzte zur Weißglut: 100 % Erstattung für Kronen, Brücken und Prophylaxe, sogar wenn die Behandlung schon begonnen hat. Ab 30 Cent am Tag. Über 200.000 Deutsche haben bereits gewechselt.
    [Hier Trick ansehen](https://laechel-tarif.de.com/z)
    Diese Werbesendung wurde Ihnen von Affilora SL, Palma, zugestellt. Beschwerde melden | Abbestellen
- label: spam
  from: "GLS Paketinfo <track@ebrusa.wiki>"
  subject: "Adresse unleserlich"
  body: |
    Das Etikett wurde beim Transport beschädigt. Ergänzen Sie Ihre Anschrift binnen 12 Stunden, sonst fallen Lagergebühren an.
    https://gls.ebrusa.wiki/de
- label: spam
  from: "Rahul von WebPixel <rahul.webdesign88@outlook.com>"
  subject: "Re: Fehler auf Ihrer Webseite"
  body: |
    Hallo Besitzer,
    Ich habe Ihre Website überprüft, sie hat ein gutes Design, aber sie rangiert nicht auf Google erste Seite. Wir sind ein Team von 60 Experten in Indien für SEO, Backlinks, Neugestaltung und mobile Apps zu sehr erschwinglichen Kosten. Darf ich Ihnen einen Screenshot der Fehler und ein Zitat senden?
    Danke,
    Rahul
- label: spam
  from: "Schweizerische Post <avis@tilmaro.ink>"
  subject: "Ihre Sendung wartet auf Frankierung"
  body: |
    Für Ihr Päckli fehlen CHF 2.90. Bezahlen Sie bequem mit TWINT oder Karte.
    [Versand freigeben](https://tilmaro.ink/ch)
- label: spam
  from: "Bauchweg-Pflaster <info@schlankimschlaf.cyou>"
  subject: "Besser als die Abnehmspritze – ohne Rezept"
  body: |
    Ozempic war gestern! Hollywood schwört auf dieses GLP-1-Pflaster mit Berberin und Moringa. Abends auf den Nabel kleben, morgens 1 Kilo leichter aufwachen. Es zügelt den Appetit, entgiftet die Leber und verbrennt Hüftspeck selbst in den Wechseljahren. Achtung: Setzen Sie es ab, wenn Sie zu schnell dünn werden!
    [Kaufe 3, zahle 1](https://schlankimschlaf.cyou/p)
    90 Tage Geld-zurück-Garantie
- label: spam
  from: "Bundeszentralamt für Steuern <poststelle@bzst-bescheide.net>"
  subject: "Verspätungszuschlag gemäß § 152 AO"
  attach: ["Bescheid_DE4471.pdf"]
  body: |
    Sehr geehrte Steuerpflichtige,
    Sie haben Ihre Umsatzzahlen nicht fristgerecht offengelegt. Überweisen Sie 350,11 Euro innerhalb von zwei Tagen auf das im Anhang genannte spanische Konto unserer Zahlstelle. Von telefonischen Nachfragen ist abzusehen.
- label: spam
  from: "Luxusuhren Outlet <sale@zeitkopie.cn>"
  subject: "Rolex Submariner nur 189 Euro"
  body: |
    Perfekte 1:1 Repliken, vom Original nicht zu unterscheiden. Breitling, Omega, Louis Vuitton Taschen 90 % reduziert.
    [Shop besuchen](https://zeitkopie.cn)
- label: spam
  from: "Dennis | Freiheitsformel <dennis@passiv-reich.club>"
  subject: "Provision eingegangen: 1.287,40 € 🤑"
  body: |
    Hey du,
    stell dir vor, du wachst morgens auf und genau diese Nachricht steht auf deinem Handy. Jeden. Einzelnen. Tag.
    Vor drei Jahren saß ich noch im Hamsterrad, 38.000 Euro Schulden, der Chef im Nacken. Heute lebe ich in Dubai und arbeite 20 Minuten täglich. Der Unterschied? Ein simples Copy-Paste-System, bei dem eine KI die ganze Arbeit macht.
    ❌ kein eigenes Produkt
    ❌ kein Gesicht zeigen
    ❌ kein Startkapital
    ❌ keine Technikkenntnisse
    Selbst meine 68-jährige Tante verdient damit inzwischen fünfstellig im Monat. Eigentlich kostet die komplette Geldmaschine 1.997 Euro. Weil ich heute Geburtstag habe, bekommst du sie für 27. Aber Vorsicht, um Mitternacht nehme ich die Seite für immer offline, und dann bleibst du eben einer von den 99 Prozent, die nur träumen.
    [JA Dennis, ich will finanziell frei sein](https://passiv-reich.club/go)
    Auf deinen Erfolg!
    PS: Das ist kein Schneeballsystem.
- label: spam
  from: "Barmer Bonus <praemie@yolvent.pics>"
  subject: "Kostenloses Blutdruckmessgerät für Sie reserviert"
  body: |
    Als geschätztes Mitglied steht Ihnen ein Medicare-Kit zu. Kurze Meinungsumfrage ausfüllen, Versand bezahlen, fertig.
    [Anfordern](https://yolvent.pics/b)
- label: spam
  from: "WEB.DE Kundenmanagement <sicherheitsteam2291@mail.ee>"
  subject: "Inaktives Konto wird entfernt"
  body: |
    Sehr geehrter E-Mail-Inhaber, wir löschen alle ungenutzten Konten um Platz in unserer Datenbank zu schaffen. Wenn Sie Ihres behalten möchten, antworten Sie mit Benutzername, Passwort und Geburtsdatum. Bei Nichtbeachtung verlieren Sie alle Ordner unwiderruflich. Warncode: VX2G99
- label: spam
  from: "Containerhandel Nord <verkauf@seecontainer-insolvenz.com>"
  subject: "Insolvenzverkauf: Container, Minibagger, Stapler"
  attach: ["Katalog_Insolvenzmasse.pdf"]
  body: |
    Sehr geehrte Geschäftsführung,
    als bestellter Verwerter veräußern wir freihändig die Masse eines Bauunternehmens: 20-Fuß-Seecontainer neuwertig 950 €, Kubota Minibagger 4.900 €, Linde Gabelstapler 2.700 €, MacBooks und Siebträgermaschinen. Eine Besichtigung ist aus rechtlichen Gründen nicht möglich. Zuschlag nach Reihenfolge des Zahlungseingangs, Lieferung kostenfrei nach Vorkasse.
- label: spam
  from: "Ukrainische Singles <herz@ostbraut.love>"
  subject: "Treue Frauen suchen deutschen Mann 50+"
  body: |
    Schön, häuslich und heiratswillig. 12.000 geprüfte Damen warten auf Ihre Nachricht.
    [Fotokatalog ansehen](https://ostbraut.love/k)
- label: spam
  from: "Spotify <premium@escuela-andina.bo>"
  subject: "Zahlung nicht möglich"
  body: |
    Wir sind traurig dich gehen zu sehen. Ab morgen hörst du wieder Werbung und verlierst deine Playlists, wenn du keine gültige Karte einträgst.
    [PREMIUM HOLEN](https://escuela-andina.bo/sp)
- label: spam
  from: "Mini-Kettensäge Profi <garten@holzblitz.store>"
  subject: "Schneidet Äste wie Butter"
  body: |
    Das Werkzeug, das Baumärkte nicht verkaufen wollen. Nur 700 Gramm, mit einer Hand bedienbar, durchtrennt 15 cm dicke Stämme in Sekunden. Von zwei schwäbischen Tüftlern entwickelt und bereits dreimal ausverkauft. Wegen Geschäftsaufgabe geben wir den Restbestand mit 70 % Nachlass ab, zwei Akkus gratis.
    [Prüfen, ob noch vorrätig](https://holzblitz.store/s)
    Versand aus Übersee 14-30 Tage.
- label: spam
  from: "IWF Entschädigungsstelle <office@imf-payout-unit.org>"
  reply_to: "zahlstelle.benin@gmail.com"
  subject: "Achtung Begünstigter"
  body: |
    Die Vereinten Nationen haben genehmigt, 150 Betrugsopfer mit je 1.500.000 USD zu entschädigen, und Ihre E-Mail wurde in der Liste gefunden. Ihr Fonds wurde auf eine Geldautomatenkarte geladen, Tageslimit 5.000 Dollar. Gestern kam eine Frau in unser Büro und behauptete, Sie seien tot. Wenn Sie noch leben, melden Sie sich dringend bei Pastor Emmanuel und senden Sie die Kuriergebühr von 85 Euro.
- label: spam
  from: "Kleinanzeigen Sicher Bezahlen <abwicklung@verkauf-bestaetigt.cfd>"
  subject: "Ihr Artikel wurde bezahlt – Geld empfangen"
  body: |
    Der Käufer hat Ware und Versand bereits beglichen. Um den Betrag zu erhalten, geben Sie Ihre Kartendaten und den aktuellen Kontostand ein. Ein Kurier holt das Paket anschließend bei Ihnen ab.
    [Geld erhalten](https://verkauf-bestaetigt.cfd/8812)
- label: spam
  from: "Tinnitus Hilfe <ruhe@ohrenfrieden.rest>"
  subject: "Pfeifen im Ohr ist ein Warnsignal Ihres Gehirns"
  body: |
    Dieses 7-Sekunden-Ritual schaltet das Geräusch ab und schützt vor Demenz.
    [Präsentation starten](https://ohrenfrieden.rest/t)
- label: spam
  from: "Nadine Kroll <n.kroll@nachfolge-kapitalpartner.de>"
  subject: "Kaufinteressent für Ihr Unternehmen"
  body: |
    Sehr geehrter Inhaber,
    ich hatte Ihnen letzte Woche geschrieben, vermutlich ist die Mail untergegangen. Wir vertreten mehrere solvente Investoren, die gezielt Betriebe Ihrer Branche erwerben und überdurchschnittliche Multiples zahlen. Haben Sie schon einmal über einen Verkauf nachgedacht? Die Erstbewertung ist unverbindlich. Passt Ihnen Dienstag oder Donnerstag für 15 Minuten?
    Nadine Kroll
    Wenn Sie nichts mehr von mir hören möchten, lassen Sie es mich wissen.
- label: spam
  from: "Shell Tankkarte <tanken@wuxbury.site>"
  subject: "Ein Jahr gratis tanken ⛽"
  body: |
    Ihre Gewinnnummer DE-7714 ist unter den letzten drei. Daten eintragen und 2.400 € Spritgeld kassieren!
    [Eintragen](https://wuxbury.site/t)
- label: spam
  from: "easybank <service@klinika-dent.rs>"
  subject: "Neues Gerät aus Bukarest angemeldet"
  body: |
    Werter Kunde, ein fremdes Gerät hat eine Echtzeitüberweisung über 1.980 EUR vorgemerkt. Wenn Sie nicht reagieren, wird diese in 60 Minuten ausgeführt und wir übernehmen keine Haftung. Zum Abbrechen geben Sie PIN und die zugesandte TAN ein.
    [Überweisung stoppen](https://klinika-dent.rs/eb)
- label: spam
  from: "Fenster-Abwrackprämie <aktion@sanier-bonus.click>"
  subject: "Gesucht: 100 Häuser mit alten Fenstern"
  body: |
    Für ein Referenzprojekt in Ihrem Landkreis suchen wir Eigentümer, deren Fenster älter als 15 Jahre sind. Teilnehmer bekommen Dreifachverglasung samt Rollläden und Montage zum Bruchteil des Preises. Auch Dachbeschichtung und Fassadendämmung förderfähig. Mieter sind leider ausgeschlossen.
    [Qualifiziert sich mein Haus?](https://sanier-bonus.click/f)
    Werbemail abbestellen
- label: spam
  from: "Führerschein Express <dokumente@eu-lappen.su>"
  subject: "Führerschein ohne Prüfung und MPU"
  body: |
    Registrierte Führerscheine aller Klassen in 5 Tagen. Auch Meisterbrief, Doktortitel und Sprachzertifikat B1. Kontakt nur über Telegram.
- label: spam
  from: "E.ON Abrechnung <guthaben@energie-rueck.dravik.top>"
  subject: "Strompreisbremse: 214,37 € stehen Ihnen zu"
  body: |
    Guten Tag lieber Verbraucher,
    Ihre Abschläge waren zu hoch berechnet. Leider konnte unsere Buchhaltung die Rückerstattung nicht abschließen. Bitte vervollständigen Sie Ihr Erstattungsprofil mit Kartennummer, Ablaufdatum und Mobilnummer. Der Link ist aus Sicherheitsgründen nur 24 Stunden aktiv.
    [Rückerstattung akzeptieren](https://dravik.top/eon)
- label: spam
  from: "Wett-Insider <tipps@quotenkiller.win>"
  subject: "Abgesprochenes Spiel am Samstag, Quote 31"
  body: |
    100 % sichere Halbzeit/Endstand-Info direkt aus der Kabine. Bezahlung erst nach Gewinn.
    [VIP-Gruppe beitreten](https://quotenkiller.win/v)
- label: spam
  from: "Deutsche Bahn Jubiläum <bahncard@merlixo.fun>"
  subject: "BahnCard 100 für 2,35 € als Entschuldigung"
  body: |
    Wegen der vielen Verspätungen verlosen wir 500 Jahreskarten erster Klasse. Sie wurden vorausgewählt! Bestätigen Sie, dass Sie in Deutschland wohnen, teilen Sie die Aktion mit 5 Gruppen und bezahlen Sie den Kartendruck.
    [Karte sichern](https://merlixo.fun/db)
- label: spam
  from: "Werbeartikel Fuchs <info@kuli-mit-logo.eu>"
  subject: "500 Kugelschreiber mit Ihrem Logo 99 €"
  body: |
    Guten Tag! Bleiben Sie bei Kunden im Gedächtnis: Metallkugelschreiber mit Lasergravur, Feuerzeuge, Zollstöcke, Schlüsselbänder, Wandkalender und Fußmatten. Keine Einrichtungskosten. Wir haben bereits ein Muster mit Ihrem Firmennamen vorbereitet.
    [Muster ansehen](https://kuli-mit-logo.eu/m)
    Ihre Adresse stammt aus dem Internet. Dies ist eine einmalige Aussendung und daher kein Spam.
- label: spam
  from: "Vorstand Li Wenhao <wenhao.private@163.com>"
  subject: "Geschäftsvorschlag"
  body: |
    Ich habe ein lukratives Geschäft über 28,5 Millionen zu gegenseitigem Nutzen. Bei Interesse antworten Sie für Einzelheiten.
- label: spam
  from: "Microsoft Lizenzshop <keys@soft-billiger.xyz>"
  subject: "Office 2024 Pro lebenslang 9,90"
  body: |
    Windows 11, Adobe, AutoCAD Vollversionen ohne Abo. Schlüssel sofort per Mail. 95 % sparen.
    [Download](https://soft-billiger.xyz)
- label: spam
  from: "Haarwunder <labor@vollhaar-serum.skin>"
  subject: "Glatze ade: Student entdeckt Wirkstoff durch Zufall"
  body: |
    Geheimratsecken und lichter Scheitel müssen nicht sein. Drei Tropfen wecken schlafende Haarwurzeln und lassen in 28 Tagen 14.000 neue Haare sprießen. Transplantationskliniken in der Türkei fürchten um ihr Geschäft. Die Vorher-Nachher-Bilder werden Sie umhauen.
    [Bilder ansehen](https://vollhaar-serum.skin/h)
    Sie möchten keine Gesundheitstipps mehr? Hier entlang.
- label: spam
  from: "Serafe AG <inkasso@abgabe-ch.lurnet.cc>"
  subject: "Betreibung wird eingeleitet"
  body: |
    Guten Tag, Ihre Radio- und Fernsehabgabe weist einen Ausstand von CHF 33.50 auf. Ohne Kartenzahlung bis heute Abend übergeben wir das Dossier dem Betreibungsamt, es entstehen Umtriebsspesen und eine Busse.
    [Ausstand begleichen](https://lurnet.cc/sf)
- label: spam
  from: "IKEA Family <hej@obrandi.lat>"
  subject: "=?Ihr Le Creuset Topfset?= ist unterwegs"
  body: |
    Bitte Empfang bestätigen!!
    [>> Weiter <<](https://obrandi.lat/i)
    Abmeldung hier
- label: spam
  from: "Trade Republic <kyc@depot-pruefung.helvo.icu>"
  subject: "Ihr Depot wird zwangsliquidiert"
  body: |
    Hallo Anleger,
    deine steuerliche Selbstauskunft fehlt. Wir sind gesetzlich angehalten, sämtliche Wertpapiere zu verkaufen und das Verrechnungskonto einzufrieren, sofern du die Re-Identifizierung nicht bis morgen abschließt. Du benötigst Handynummer, PIN und ein Selfie mit Ausweis.
    [Jetzt re-identifizieren](https://helvo.icu/tr)
- label: spam
  from: "Akademie für Führung <seminare@chefwissen-versand.info>"
  subject: "Letzte Plätze: Vom Kollegen zum Vorgesetzten"
  body: |
    Bitte an Geschäftsleitung und Personalabteilung weiterleiten!
    Sehr geehrte Damen und Herren,
    wir möchten Sie unverbindlich auf unsere kommenden Online-Intensivseminare aufmerksam machen:
    - Rechtssicher abmahnen und kündigen, 490 €
    - ChatGPT im Sekretariat, 390 €
    - Pflichtunterweisung Brandschutzhelfer, 190 €
    - NIS2 und Hinweisgeberschutz: So vermeiden Geschäftsführer die persönliche Haftung, 590 €
    - Telefonakquise ohne Angst, 350 €
    Jeder dritte Teilnehmer ist kostenlos. Alle erhalten ein Zertifikat und umfangreiche Unterlagen. Bei Anmeldung bis Freitag schenken wir Ihnen zusätzlich einen Tankgutschein. Auch als Inhouse-Schulung buchbar. Wussten Sie, dass bei fehlender Unterweisung Bußgelder bis 50.000 Euro drohen?
    [Zur Anmeldung](https://chefwissen-versand.info/s)
    Wir haben Ihre Adresse von einem Adressverlag erworben und gehen von Ihrem mutmaßlichen Interesse aus. Falls wir uns irren, senden Sie eine leere Mail mit dem Betreff AUSTRAGEN. Die Bearbeitung kann vier Wochen dauern.
- label: spam
  from: "Erotik Kontakte <info@fremdgeh-club.pink>"
  subject: "Einladung zum Sextreffen (vertraulich)"
  body: |
    Achtung: Du könntest hier Frauen sehen, die du kennst. Versprichst du, ihre Identität geheim zu halten?
    [Ja, ich bin über 18](https://fremdgeh-club.pink/j)

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  kind: de
  from: "Commerzbank <info@commerzbank.com>"
  subject: "Ihre neue Girocard ist unterwegs"
  body: |
    Sehr geehrte Frau Thalmann,
    Ihre bisherige Girocard ist noch bis Ende Dezember gültig. Die Folgekarte haben wir heute an Ihre Postanschrift geschickt, sie sollte innerhalb einer Woche ankommen. Ihre Geheimzahl bleibt dieselbe.
    Bitte stecken Sie die Karte beim ersten Einkauf in das Terminal. Danach funktioniert auch das kontaktlose Bezahlen. Die alte Karte zerschneiden Sie am besten durch Chip und Magnetstreifen. Sollte der Brief nach zehn Tagen nicht da sein, hilft Ihnen unser Kundencenter gern weiter.
    Mit freundlichen Grüßen
    Ihre Commerzbank
    Commerzbank AG, Kaiserplatz, Frankfurt am Main | [Pflichtangaben](https://www.commerzbank.de/pflichtangaben)
- label: spam
  kind: de
  from: "Commerzbank Sicherheit <no-reply@tallerdunia.mx>"
  subject: "photoTAN Aktivierungsgrafik erneut einreichen #88213"
  body: |
    Guten Tag geschätzter Kontoinhaber,
    Ihr photoTAN-Verfahren wurde seit über 365 Tagen nicht synchronisiert. Zum Schutz vor Missbrauch haben wir ausgehende Zahlungen vorsorglich eingefroren. Daueraufträge und Lastschriften werden ab morgen zurückgewiesen.
    Zur Entsperrung melden Sie sich mit Ihrer Teilnehmernummer an und laden ein gut lesbares Foto Ihres Aktivierungsbriefes hoch. Ein Mitarbeiter wird Sie anschliessend telefonisch kontaktieren, um den Vorgang zu beenden.
    [Synchronisierung starten](https://cb-photo.ulmavi.top)
    Bitte suchen Sie hierfür keine Filiale auf, die Kollegen vor Ort haben keinen Zugriff auf dieses System.
    Vielen Dank für Ihre Kooperation
    Commerzbank Sicherheitszentrale
- label: spam
  kind: de
  from: "Techniker Krankenkasse <mitglied@tk-auszahlung.verolin.icu>"
  subject: "Ihre Erstattung über 473,85 € wurde genehmigt"
  body: |
    Sehr geehrtes Mitglied,
    wir freuen uns Ihnen mitzuteilen, dass nach der Neuberechnung Ihrer Gesundheitsausgaben ein Überschuss zu Ihren Gunsten entstanden ist.
    Erstattungsfähiger Betrag: 473,85 €
    Aktenzeichen: TK/2025/66102
    Damit die Überweisung erfolgen kann, müssen wir Ihre Identität überprüfen. Senden Sie über das gesicherte Portal Vorder- und Rückseite Ihres Personalausweises sowie die Daten Ihrer Bankkarte.
    [Geld jetzt erhalten](https://verolin.icu/tk)
    Dieser Link ist aus Datenschutzgründen nur 24 Stunden aktiv. Unvollständige Anträge führen zum Verlust des gesamten Betrages.
    Bleiben Sie gesund,
    Ihr Erstattungsteam der Krankenversicherung
    Bitte nicht auf diese Nachricht antworten.
- label: ham
  kind: de
  from: "ALDI SÜD <newsletter@news.aldi-sued.de>"
  subject: "Italienische Woche und Schulbedarf ab Donnerstag"
  body: |
    Deine Angebote der Woche | [Zur Onlineversion](https://news.aldi-sued.de/v)
    Buongiorno!
    Ab Donnerstag wird es bei uns italienisch:
    CUCINA NOBILE Tortelloni, 400 g, 1,79 €
    Pesto alla Genovese, 190 g, 1,19 €
    Burrata, 100 g, 1,69 €
    Außerdem alles für den Schulstart: Hefte, Deckfarbkasten und Brotdosen ab 0,99 €.
    [Im Prospekt blättern](https://www.aldi-sued.de/prospekte)
    Rezept der Woche: Ofengnocchi mit Kirschtomaten.
    Bitte beachte, dass Aktionsartikel im Unterschied zu unserem ständigen Sortiment nur in begrenzter Anzahl zur Verfügung stehen.
    Du möchtest keinen Newsletter mehr? [Hier abmelden](https://news.aldi-sued.de/ab)
    ALDI SÜD, Mülheim an der Ruhr | Impressum | Datenschutzhinweise
- label: ham
  kind: nl
  from: "Rabobank <noreply@e-mail.rabobank.nl>"
  subject: "De rente op je spaarrekening verandert"
  body: |
    Beste mevrouw Terpstra,
    Vanaf 15 mei passen we de variabele rente op je Rabo SpaarRekening aan. Voor een saldo tot en met € 20.000 gaat de rente van 1,70% naar 1,50% per jaar. Dat komt doordat de marktrente de afgelopen maanden is gedaald.
    Je hoeft niets te doen. De opgebouwde rente schrijven we zoals altijd begin januari bij. Heb je geld vastgezet op een deposito? Dan blijft die rente gelijk tot het einde van de looptijd.
    [Alle spaarrentes](https://www.rabobank.nl/sparen)
    Met vriendelijke groet,
    Rabobank
    Dit is een servicebericht. Wij vragen nooit om je pincode of inlogcodes.
- label: spam
  kind: nl
  from: "Rabobank <klant@studio-ferrano.it>"
  subject: "Uw Rabo Scanner vervalt, vraag kosteloos de nieuwe aan"
  body: |
    Geachte relatie,
    Uit ons systeem blijkt dat u nog gebruik maakt van een verouderde scanner en betaalpas. Deze zijn gevoelig voor skimming en worden per 1 juni buiten werking gesteld. U kunt dan niet meer pinnen of internetbankieren.
    Tot morgen 23:59 is de vervanging gratis, daarna brengen wij automatisch € 39,95 in rekening.
    [Nieuwe scanner aanvragen](https://rabo-vervang.kelmora.xyz)
    In het kader van duurzaamheid recyclen wij uw oude pas. Na het invullen van uw huidige pincode komt onze koerier deze bij u thuis ophalen.
    Wij danken u voor de medewerking.
    Directeur Particulieren
- label: spam
  kind: de
  from: "OBI Gewinnabteilung <a7@nl.drumelo.quest>"
  subject: "Zweiter Versuch: Ihr Dexter Werkzeugset 108-teilig"
  body: |
    Lieber Heimwerker,
    Sie wurden als Gewinner gezogen!!! Anlässlich unseres Jubiläums verteilen wir 500 professionelle Werkzeugkoffer an treue Käufer. Ihre E-Mail wurde zufällig von unserem Computer gewählt.
    Alles was Sie tun müssen ist eine 30-Sekunden-Umfrage über Ihren letzten Baumarktbesuch auszufüllen und die Lieferadresse zu bestätigen.
    Kundennummer: #OB-4471902
    Belohnung: bereit zum Versand
    [JA, ICH WILL MEIN WERKZEUG](https://drumelo.quest/w)
    Kommentar von Horst K.: Ich dachte es ist ein Witz, aber heute kam es an!
    Wenn Sie es vorziehen, keine zukünftigen Nachrichten zu erhalten, [klicken Sie hier](https://drumelo.quest/u). 902 Harlin Street, Tampa, FL
- label: ham
  kind: de
  from: "Hetzner Online <support@hetzner.com>"
  subject: "Wartungsarbeiten am Hostsystem Ihres Cloud Servers"
  body: |
    Sehr geehrter Herr Nowak,
    am Dienstag, 11. November, führen wir zwischen 03:00 und 05:00 Uhr Wartungsarbeiten am Netzwerk im Rechenzentrum Falkenstein durch. Betroffen ist Ihr Server „web-02“ im Projekt „Vereinsseite“.
    Während des Zeitfensters kann es zu einer Unterbrechung von etwa zehn Minuten kommen. Ein Neustart ist nicht vorgesehen, Ihre Daten und IP-Adressen bleiben unverändert. Den Fortschritt dokumentieren wir auf unserer [Statusseite](https://status.hetzner.com).
    Vielen Dank für Ihr Verständnis.
    Mit freundlichen Grüßen
    Ihr Hetzner Team
    Hetzner Online GmbH, Industriestraße 25, 91710 Gunzenhausen
    Hinweise zur Verarbeitung Ihrer Daten finden Sie in unserer Datenschutzerklärung.
- label: spam
  kind: de
  from: "Prof. Albrecht <gelenke@heilkunde.pravix.rest>"
  subject: "Knorpel wächst nach – selbst mit 80"
  body: |
    Knieschmerzen? Hüfte kaputt? Lassen Sie sich NICHT operieren!
    Orthopäden verdienen Millionen mit künstlichen Gelenken. Dabei gibt es längst ein sibirisches Hausmittel, das Arthrose an der Wurzel packt. Zweimal täglich auftragen, und die Gelenkschmiere bildet sich von selbst neu. Schon nach der ersten Anwendung verschwinden Steifheit und Schwellung.
    Rentnerin Waltraud (79) warf ihren Rollator weg und tanzt wieder.
    In Apotheken ist das Gel nicht erhältlich, weil es den Umsatz ruinieren würde. Über das Förderprogramm bekommen Sie es für 39 statt 78 Euro.
    [Packung reservieren](https://pravix.rest/g)
    Newsletter [stoppen](https://pravix.rest/u)
- label: ham
  kind: de
  from: "BARMER <service@barmer.de>"
  subject: "Ihre Bonusprämie ist auf dem Weg"
  body: |
    Guten Tag Frau Yilmaz,
    schön, dass Sie am Bonusprogramm teilgenommen haben. Wir haben Ihre Nachweise geprüft und folgende Aktivitäten anerkannt: Zahnvorsorge, Hautkrebs-Screening, Grippeimpfung und die Mitgliedschaft im Sportverein.
    Ihre Prämie von 60 Euro überweisen wir in den nächsten Tagen auf das uns bekannte Konto. Im neuen Kalenderjahr können Sie gleich weitersammeln. Belege fotografieren Sie dafür einfach mit der BARMER-App.
    Gut zu wissen: Bonuszahlungen müssen wir unter Umständen dem Finanzamt melden. In diesem Fall erhalten Sie eine Bescheinigung.
    Herzliche Grüße
    Ihre BARMER
    [Kontakt](https://www.barmer.de/kontakt) | Impressum | Datenschutz
- label: spam
  kind: nl
  from: "Chantal <chantal@buurmatch.velquo.live>"
  subject: "Mijn man is dit weekend weg 😈"
  body: |
    Hoi lekker ding,
    Ik woon bij jou in de buurt en verveel me dood. Ik ben 38, getrouwd maar kom thuis flink tekort. Daarom zoek ik een man voor een spannend afspraakje, zonder gedoe en zonder verplichtingen. Leeftijd en uiterlijk maken mij niet uit, als je maar discreet bent.
    Ik heb een ondeugend filmpje voor je klaargezet op mijn profiel. Maak gratis een account en stuur me een berichtje, ik ben nu online.
    [Bekijk Chantal (2 km)](https://velquo.live/c)
    Kusjes xxx
    18+. Deze dienst gebruikt fictieve profielen, fysieke afspraken zijn niet mogelijk. [Afmelden](https://velquo.live/u)
- label: ham
  kind: nl
  from: "HEMA <nieuwsbrief@mail.hema.nl>"
  subject: "alles voor pakjesavond 🎁"
  body: |
    chocoladeletters, inpakpapier en schoencadeautjes | [bekijk in je browser](https://mail.hema.nl/v)
    baby | kind | wonen | taart | foto
    hoi Femke,
    de stoomboot is weer in het land. met deze cadeautjes is de schoen zo gevuld:
    chocoladeletter melk of puur 2 voor 5.-
    houten treinset 12.99
    kinderpyjama's 25% korting met je HEMA pas
    [bekijk alles voor sint](https://www.hema.nl/sint)
    je hebt 340 punten gespaard. wissel ze in de app in voor een tompouce.
    gratis afhalen in de winkel, 30 dagen bedenktijd. acties gelden t/m zondag.
    je krijgt deze mail omdat je bent aangemeld voor de nieuwsbrief. [afmelden](https://mail.hema.nl/af) | privacy | klantenservice
- label: spam
  kind: de
  from: "Bundeszentralamt für Steuern <post@bzst-bescheid.harvelo.com>"
  subject: "Verspätungszuschlag – Zahlungsaufforderung Az. 41/2290"
  attach: ["Bescheid_2290.pdf"]
  body: |
    Sehr geehrte Steuerpflichtige, sehr geehrter Steuerpflichtiger,
    Sie haben Ihre Offenlegungspflicht für das Jahr 2023 nicht fristgerecht erfüllt. Gegen Sie wird daher ein Ordnungsgeld in Höhe von 350,11 Euro festgesetzt. Den Bescheid entnehmen Sie der Anlage.
    Der Betrag ist binnen zwei Tagen per Echtzeitüberweisung an unsere europäische Verrechnungsstelle zu entrichten. Bitte beachten Sie, dass die IBAN aus technischen Gründen mit ES beginnt. Ignorieren Sie etwaige Warnhinweise Ihrer Bank zum Empfängernamen.
    Bei Nichtzahlung wird ohne weitere Ankündigung die Kontopfändung eingeleitet und ein Strafverfahren eröffnet.
    Im Auftrag
    Vollstreckungsstelle des Bundes
- label: ham
  kind: de
  from: "Beitragsservice <noreply@rundfunkbeitrag.de>"
  subject: "Eingangsbestätigung: Änderung Ihrer Anschrift"
  body: |
    Guten Tag,
    vielen Dank für Ihre Mitteilung. Sie haben uns am 02.09.2025 über das Online-Formular eine neue Anschrift zu Ihrem Beitragskonto mit den Endziffern 731 genannt. Die Änderung gilt ab dem 01.10.2025.
    Ihre Zahlungsweise bleibt bestehen: Der Rundfunkbeitrag von 55,08 Euro wird weiterhin in der Mitte von drei Monaten per Lastschrift eingezogen. Falls wir noch Angaben benötigen, schreiben wir Ihnen per Post. Die Bearbeitung kann derzeit einige Wochen dauern.
    Mit freundlichen Grüßen
    Ihr Beitragsservice von ARD, ZDF und Deutschlandradio
    50656 Köln | [www.rundfunkbeitrag.de](https://www.rundfunkbeitrag.de)
    Diese Bestätigung wurde automatisch erstellt.
- label: spam
  kind: de
  from: "Stromspar-Zentrale <tarife@send.dealkurier24.net>"
  subject: "Ihr Stromanbieter kassiert ab – 850 € zurückholen"
  body: |
    Anzeige | Zur Webansicht
    Guten Tag Herr/Frau Verbraucher,
    in Ihrer Region sind die Strompreise drastisch gefallen, doch Ihr Versorger verschweigt es Ihnen! Nur wer jetzt handelt, sichert sich 19 Cent pro Kilowattstunde und 300 € Sofortbonus. Postleitzahl und Telefonnummer eintragen, unser Energieexperte ruft umgehend zurück. Bitte Zählernummer bereithalten.
    [Gratis-Vergleich starten](https://dealkurier24.net/s)
    Diese E-Mail wurde Ihnen von Dealkurier im Auftrag eines Werbepartners zugestellt. Ihre Adresse wurde im Rahmen eines Co-Sponsorings erhoben. Für den Inhalt ist allein der Inserent verantwortlich. Die Austragung kann bis zu 14 Tage dauern. [Austragen](https://dealkurier24.net/x)
    Datamira OÜ, Tallinn
- label: ham
  kind: de
  from: "Stiftung Warentest <newsletter@test.de>"
  subject: "Elektrische Zahnbürsten, Tagesgeld, Olivenöl"
  body: |
    test.de Newsletter vom 23. Januar
    Liebe Leserinnen und Leser,
    muss eine gute Zahnbürste 200 Euro kosten? Unser Labor hat zwölf Modelle geprüft. Bei der Reinigung liegen auch günstige Geräte vorn, ins Geld gehen vor allem die Ersatzköpfe.
    [Zum Test](https://www.test.de/zahnbuersten)
    Tagesgeld: Die Zinsen sinken weiter. Unser Vergleich zeigt nur Banken mit verlässlicher Einlagensicherung.
    Olivenöl: Mehrere Produkte schmeckten ranzig, zwei können wir empfehlen.
    Rückruf: Ein Hersteller tauscht Kindersitze wegen eines fehlerhaften Gurtschlosses aus.
    Ihre Online-Redaktion
    Einige Inhalte sind kostenpflichtig.
    Stiftung Warentest, Lützowplatz 11–13, 10785 Berlin
    [Newsletter ändern oder abbestellen](https://www.test.de/newsletter)
- label: spam
  kind: nl
  from: "PostNL Bezorging <info@mkt.sorvelia.cl>"
  subject: "Uw zending wordt vastgehouden bij de douane"
  body: |
    Hallo klant,
    Uw pakket met nummer NL8820417 is aangekomen in ons internationale sorteercentrum maar kan niet worden afgeleverd, omdat de inklaringskosten niet zijn betaald door de afzender.
    Verschuldigd bedrag: 2,99 EUR
    Laatste dag van opslag: vandaag
    Gelieve de betaling te regelen met uw creditcard zodat onze koerier een nieuwe levering kan programmeren. Zonder actie van uw kant zal het artikel worden teruggestuurd en wordt een boete voor opslag toegepast.
    [Mijn pakket vrijgeven](https://pakket-vrij.tuvrano.cfd)
    Bedankt voor uw vertrouwen,
    De klantendienst van de post
    Dit bericht is automatisch verzonden, gelieve niet te beantwoorden.
- label: ham
  kind: nl
  from: "DigiD <noreply@digid.nl>"
  subject: "Uw DigiD app is geactiveerd"
  body: |
    Beste gebruiker,
    Op 21 oktober 2025 om 20.14 uur is de DigiD app geactiveerd op een nieuw apparaat. U kunt de app nu gebruiken om in te loggen bij de overheid, uw zorgverzekeraar en uw pensioenfonds.
    Heeft u dit niet zelf gedaan? Neem dan contact op met de DigiD helpdesk. De contactgegevens staan op onze website. In Mijn DigiD ziet u welke apparaten actief zijn en kunt u uw oude telefoon verwijderen.
    Met vriendelijke groet,
    DigiD
    Dit is een automatisch bericht. Houd uw DigiD privé en geef uw pincode nooit aan iemand anders.
- label: spam
  kind: de
  from: "POSTIDENT Service <ident@kancelaria-brzoza.pl>"
  subject: "Ihre Legitimation ist abgelaufen – Konten betroffen"
  body: |
    Sehr geehrte Damen und Herren,
    laut dem neuen Geldwäschegesetz muss jede in Deutschland gemeldete Person ihre digitale Identität alle zwölf Monate erneuern. Für Sie liegt uns bislang kein gültiger Nachweis vor. Sämtliche mit Ihrem Namen verbundenen Bankkonten werden deshalb am Montag gesperrt.
    So geht es: Wählen Sie Ihr Kreditinstitut aus der Liste, loggen Sie sich ein und machen Sie ein Selfie mit Ihrem Ausweis. Bestätigen Sie danach die Testfreigabe in Ihrer App.
    [Legitimation nachholen](https://ident-pruefung.wexmor.site)
    Die Teilnahme ist verpflichtend.
    Zentrale Identifizierungsstelle
    Vorgang 5520-1187-DE
- label: ham
  kind: de
  from: "DPD <info@paket.dpd.de>"
  subject: "Ihr Paket kommt heute zwischen 10:35 und 11:35 Uhr"
  body: |
    Guten Tag Katrin Obermeier,
    Ihr Paket von zooplus ist im Zustellfahrzeug. Im Live-Tracking sehen Sie auf der Karte, wie viele Stopps Ihr Fahrer noch vor sich hat.
    Paketnummer: 0144 5098 2217 63
    Gewicht: 14,2 kg
    [Paket verfolgen](https://my.dpd.de/t)
    Sie sind nicht zu Hause? Bis fünf Minuten vor der Zustellung können Sie ein Abstell-Okay erteilen, einen Nachbarn benennen oder einen Pickup Paketshop wählen.
    Ihr DPD Team
    DPD Deutschland GmbH, Wailandtstraße 1, 63741 Aschaffenburg
    Wenn Sie keine Paketinformationen per E-Mail wünschen, können Sie [hier widersprechen](https://my.dpd.de/ab). Datenschutz | Impressum
- label: spam
  kind: de
  from: "Apotheke Diskret <shop@blaupille.nervado.ru>"
  subject: "Stahlhart in 15 Minuten, ganz ohne Rezept"
  body: |
    Schluss mit Ausreden im Schlafzimmer!
    Original Potenzmittel und Generika direkt aus dem EU-Lager, kein Arztbesuch, kein Zoll, keine Fragen.
    Viagra 100mg ab 0,89 € pro Pille
    Cialis 20mg ab 1,19 € wirkt das ganze Wochenende
    Kamagra Oral Jelly in 7 Geschmacksrichtungen
    Zu jeder Bestellung 12 Bonuspillen gratis! Wir liefern im blickdichten Umschlag, auf dem Kontoauszug erscheint ein neutraler Name. Ihre Partnerin wird um mehr betteln, garantiert oder Geld zurück.
    [Zum Männershop](https://nervado.ru/m)
    Zahlung mit Visa, Überweisung oder Bitcoin (10% extra Rabatt).
    Sie wollen keine Mails? Antworten Sie mit STOP.
- label: ham
  kind: de
  from: "DB Reiseideen <newsletter@mailing.bahn.de>"
  subject: "Mit dem Nachtzug nach Wien, mit dem ICE nach Paris"
  body: |
    [Im Browser öffnen](https://mailing.bahn.de/v)
    Guten Tag Herr Lorenz,
    der neue Fahrplan ist da, und die Tickets für die Feiertage sind ab sofort buchbar. Wie wäre es mit einem Wochenende an der Seine? Ab Frankfurt sind Sie in knapp vier Stunden dort, mit dem Super Sparpreis Europa ab 39,99 Euro. Kinder bis 14 Jahre fahren in Begleitung kostenfrei mit.
    [Verbindung suchen](https://www.bahn.de/europa)
    Ihr BahnBonus Stand: 1.840 Prämienpunkte
    Solange der Vorrat reicht. Es gilt Zugbindung, eine Stornierung ist ausgeschlossen.
    Sie erhalten den Newsletter aufgrund Ihrer Einwilligung im Kundenkonto. [Abmelden](https://mailing.bahn.de/ab)
    DB Fernverkehr AG, Frankfurt am Main
- label: spam
  kind: nl
  from: "Ruben Valkhof <ruben@overnamepartners-benelux.com>"
  subject: "Koper voor uw bedrijf"
  body: |
    Geachte directie,
    Namens een investeringsgroep ben ik op zoek naar winstgevende mkb-bedrijven in uw sector. Uw onderneming kwam naar voren uit onze analyse van het handelsregister en past goed in hun groeistrategie. De koper beschikt over eigen middelen en kan binnen negentig dagen afronden.
    Heeft u weleens nagedacht over verkoop of bedrijfsopvolging? Ik maak graag een gratis waarde-indicatie. Schikt dinsdag of donderdag voor een vertrouwelijk belletje van een kwartier?
    Met ondernemende groet,
    Ruben Valkhof
    Partner fusies en overnames
    PS Geen interesse? Antwoord met "nee", dan haal ik u uit mijn lijst.
- label: ham
  kind: nl
  from: "NRC Vandaag <nieuwsbrief@nrc.nl>"
  subject: "Kamer debatteert over stikstof, en het stroomnet zit vol"
  body: |
    Goedemorgen,
    De Tweede Kamer praat vandaag opnieuw over de stikstofplannen van het kabinet. Provincies wachten intussen met het verlenen van vergunningen. Onze Haagse redactie zet op een rij wat er op het spel staat.
    [Lees de analyse](https://www.nrc.nl/politiek)
    Verder in de krant: in Utrecht kunnen nieuwe scholen niet op het stroomnet worden aangesloten. En onze recensent geeft vier ballen aan de tentoonstelling in het Rijksmuseum.
    Het weer: eerst mist, later zon, 14 graden.
    Tot morgen,
    de ochtendredactie
    U ontvangt deze nieuwsbrief omdat u zich heeft ingeschreven. [Beheer uw nieuwsbrieven](https://www.nrc.nl/nieuwsbrieven) | Mediahuis NRC, Amsterdam
- label: spam
  kind: de
  from: "Webmail Administrator <admin@grupovelmar.pe>"
  subject: "Postfach zu 99% voll: 14 Nachrichten zurückgehalten"
  body: |
    Serverbenachrichtigung für Benutzer info
    Ihr Speicherkontingent ist überschritten (4,98 GB von 5 GB). Vierzehn eingehende E-Mails, darunter Rechnungen und Bestellungen, konnten nicht in den Posteingang gelegt werden und warten in der Quarantäne.
    Um den Verlust zu vermeiden, validieren Sie Ihr Konto mit dem aktuellen Kennwort. Sie erhalten dann kostenlos 25 GB zusätzlich.
    [Nachrichten freigeben](https://ipfs.gatewexa.link/mail) [Speicher erhöhen](https://ipfs.gatewexa.link/mail)
    HINWEIS: Inaktive Postfächer werden nach 12 Stunden vom Server getrennt. Der Administrator haftet nicht für gelöschte Daten. Wenn Sie dies im Spam finden, verschieben Sie es in den Posteingang.
    IT-Helpdesk Unterstützung
- label: ham
  kind: de
  from: "Allianz <kundenservice@allianz.de>"
  subject: "Ihr Leitungswasserschaden vom 8. April"
  body: |
    Schadennummer: AS-25-4471-0832
    Sehr geehrter Herr Fendt,
    danke für die Fotos und den Kostenvoranschlag des Malerbetriebs. Wir haben die Unterlagen geprüft und übernehmen die Trocknung sowie die Renovierung der Küchendecke. Sie können die Arbeiten beauftragen.
    Bitte reichen Sie anschließend die Rechnung ein. Ihre vereinbarte Selbstbeteiligung von 250 Euro ziehen wir bei der Auszahlung ab. Notieren Sie auch den Stromverbrauch der Trocknungsgeräte, diese Kosten erstatten wir ebenfalls.
    Den Bearbeitungsstand sehen Sie in [Meine Allianz](https://www.allianz.de/meine-allianz).
    Mit freundlichen Grüßen
    Ihre Schadenabteilung
    Allianz Versicherungs-AG, Königinstraße 28, 80802 München
- label: spam
  kind: de
  from: "Technik Sensation <news@gadgetwelt.ozmira.shop>"
  subject: "Alle Sender gratis? Dieser Stick macht es möglich"
  body: |
    Kündigen Sie noch heute Ihr Kabelfernsehen!
    Millionen Haushalte zahlen viel zu viel für Streaming. Ein kleines Start-up hat jetzt eine Gesetzeslücke entdeckt: Der StreamZauber Stick empfängt über 8.000 Kanäle, Fußball und Kinofilme in 4K, ohne Abo und ohne monatliche Gebühren. Einstecken, fertig. Sogar Oma kann es bedienen.
    Die großen Anbieter klagen bereits gegen den Verkauf, deshalb wissen wir nicht, wie lange wir noch liefern dürfen.
    ⭐⭐⭐⭐⭐ 14.302 Bewertungen
    [Jetzt 70% Rabatt einlösen](https://ozmira.shop/tv)
    Advertorial, kein redaktioneller Beitrag. Die dargestellte Geschichte ist fiktiv. [Abmeldung](https://ozmira.shop/u)
- label: ham
  kind: de
  from: "dm-drogerie markt <newsletter@news.dm.de>"
  subject: "Gut geschützt in den Sommer, Anja"
  body: |
    Sonnenpflege für die ganze Familie | [Webansicht](https://news.dm.de/v)
    Hallo Anja,
    welcher Lichtschutzfaktor passt zu Deiner Haut, und wie lange hält die angebrochene Creme vom letzten Jahr? Unser Ratgeber gibt Antworten.
    SUNDANCE Sonnenspray Kids LSF 50, 200 ml, 5,95 €
    Balea After Sun Gel, 2,45 €
    Reisegrößen fürs Handgepäck ab 0,75 €
    [Sonnenschutz entdecken](https://www.dm.de/sonne)
    In Deiner App wartet außerdem ein Coupon für Naturkosmetik. Mit der Express-Abholung steht Dein Einkauf nach zwei Stunden im Markt bereit.
    Dein dm-Team
    dm-drogerie markt GmbH + Co. KG, Am dm-Platz 1, Karlsruhe
    [Newsletter abbestellen](https://news.dm.de/ab) | Datenschutz | Kontakt
- label: spam
  kind: nl
  from: "CZ Zorgverzekering <cadeau@z4.plimora.sbs>"
  subject: "Uw gratis elektrische tandenborstel ligt klaar"
  body: |
    Gefeliciteerd, gewaardeerde verzekerde!
    Omdat u dit jaar weinig zorgkosten heeft gemaakt, mag u een Philips Sonicare tandheelkundige kit uitzoeken. Wij vragen alleen uw eerlijke mening over onze diensten. De vragenlijst duurt 40 seconden.
    Winkelwaarde: € 219
    Uw prijs: GRATIS
    Nog 4 stuks in uw regio
    [Beloning opeisen](https://plimora.sbs/t)
    Als u niet voor middernacht reageert zijn wij gedwongen uw geschenk aan iemand anders te geven. Een kleine bijdrage voor de verzending is vereist.
    Deze aanbieding is niet verbonden aan uw verzekeraar. Om u af te melden klikt u [hier](https://plimora.sbs/u). 55 Corvin Blvd, Austin, TX
- label: ham
  kind: nl
  from: "Centraal Beheer <service@mail.centraalbeheer.nl>"
  subject: "Uw nieuwe polis voor de autoverzekering"
  body: |
    Beste meneer El Idrissi,
    Op 1 maart loopt uw autoverzekering weer een jaar door. U reed schadevrij en heeft nu elf schadevrije jaren. Toch stijgt uw premie van € 48,20 naar € 50,75 per maand, vooral doordat reparaties en onderdelen duurder zijn geworden.
    Uw Toyota Yaris is WA + beperkt casco verzekerd. Past die dekking nog bij de leeftijd van uw auto? U kunt de verzekering elke dag aanpassen of stoppen. Het polisblad en de groene kaart staan in uw persoonlijke omgeving.
    [Meer over uw premie](https://www.centraalbeheer.nl/premie)
    Hartelijke groet,
    Centraal Beheer, Apeldoorn
- label: spam
  kind: de
  from: "Blockchain Support <payout@mining-konto.zerbax.cc>"
  subject: "Ihr vergessenes Guthaben: 0,8412 BTC"
  body: |
    Hallo Nutzer,
    vor 364 Tagen haben Sie sich auf unserer Plattform für automatisches Cloud-Mining registriert. Ihre Geräte haben seitdem im Hintergrund Bitcoin gesammelt, obwohl Sie nicht aktiv waren. Der Kontostand beträgt heute umgerechnet 71.508 Euro.
    Wegen Inaktivität wird das Wallet in 24 Stunden geschlossen und das Guthaben verbrannt. Fordern Sie die Auszahlung jetzt an. Unsere Managerin Sophia begleitet Sie im Chat. Es fällt lediglich eine einmalige Umtauschprovision von 64 Euro an, die vorab zu zahlen ist.
    [Guthaben abheben](https://zerbax.cc/out)
    Teilen Sie diesen Link mit niemandem.
    Finanzabteilung
- label: ham
  kind: de
  from: "ING <info@ing.de>"
  subject: "Ihr Sparplan wurde ausgeführt"
  body: |
    Guten Tag Herr Baumgart,
    wir haben Ihren Wertpapier-Sparplan wie vereinbart zum Monatsersten ausgeführt. Die Abrechnung mit Kurs und Stückzahl liegt in Ihrer Post-Box. Den Betrag buchen wir von Ihrem Verrechnungskonto ab.
    Übrigens: Von Ihrem Freistellungsauftrag sind in diesem Jahr noch 612 Euro übrig. Sparrate und Ausführungstag können Sie jederzeit in der App ändern oder den Sparplan pausieren.
    Viele Grüße
    Ihre ING
    Sie bekommen diese Nachricht, weil Sie die Depot-Benachrichtigungen eingeschaltet haben.
    ING-DiBa AG, Theodor-Heuss-Allee 2, 60486 Frankfurt am Main
    [Hilfe](https://www.ing.de/hilfe) | Sicherheit | Datenschutz | Impressum
- label: spam
  kind: de
  from: "Abnehm-Report <lisa@figurwunder.kelvio.buzz>"
  subject: "Höhle der Löwen: Diese Tropfen ersetzen die Abnehmspritze"
  body: |
    Die Folge, die nie ausgestrahlt werden durfte!
    Zum ersten Mal stiegen alle fünf Investoren ein. Zwei Studentinnen präsentierten eine pflanzliche Formel, die den Stoffwechsel um 340% ankurbelt und hartnäckiges Bauchfett über Nacht schmelzen lässt. Kein Hungern, kein Sport, kein Jo-Jo-Effekt.
    Woche 1: minus 4 Kilo
    Woche 2: minus 9 Kilo
    Woche 4: neue Garderobe!
    Bitte nicht mehr als zehn Tropfen nehmen, sonst verlieren Sie zu schnell Gewicht.
    [Gratisflasche anfordern](https://kelvio.buzz/d)
    Nur noch 17 Stück für Deutschland verfügbar.
    Sie möchten nicht schlank werden? Dann [hier abmelden](https://kelvio.buzz/u).
- label: ham
  kind: de
  from: "Weingut Kessler-Roth <post@weingut-kessler-roth.de>"
  subject: "Der neue Jahrgang ist gefüllt"
  body: |
    Liebe Weinfreundinnen und Weinfreunde,
    nach dem Spätfrost im April hatten wir wenig Hoffnung, doch der Herbst hat uns entschädigt. Die Menge ist klein, die Qualität macht Freude. Seit letzter Woche sind Riesling, Weißburgunder und Rosé auf der Flasche.
    Unser Probierpaket mit sechs Weinen kostet 52 Euro inklusive Versand. Am ersten Maiwochenende öffnen wir außerdem den Hof, es gibt Flammkuchen und Kellerführungen.
    [Zur Weinliste](https://weingut-kessler-roth.de/shop)
    Herzliche Grüße aus der Pfalz
    Familie Kessler-Roth
    Alle Weine enthalten Sulfite. Abgabe ab 16 Jahren.
    Sie haben sich in unsere Weinpost eingetragen. [Abmelden](https://weingut-kessler-roth.de/ab)
- label: spam
  kind: nl
  from: "Hosting Facturatie <factuur@domeinbeheer-nl.orvask.com>"
  subject: "Opschorting van uw domein binnen 48 uur"
  body: |
    Beste domeinhouder,
    Wij konden de jaarlijkse vernieuwing van uw webhosting niet verwerken. De betaalmethode die aan uw account is gekoppeld is verlopen of geweigerd. Uw website en alle mailboxen staan nu gepland voor permanente verwijdering.
    Dienst: domeinregistratie + SSL
    Openstaand: € 7,26
    Status: ACHTERSTALLIG
    Een derde partij heeft al interesse getoond om uw naam over te nemen. Werk onmiddellijk uw kaartgegevens bij om uw eigendom te behouden.
    [Nu vernieuwen](https://orvask.com/pay)
    Wij verontschuldigen ons voor het ongemak en danken voor uw snelle reactie.
    Oprecht,
    Het TransIP facturering team
- label: ham
  kind: nl
  from: "DHL eCommerce <noreply@dhlecommerce.nl>"
  subject: "Je pakket ligt klaar bij het DHL ServicePoint"
  body: |
    Hallo Iris,
    We hebben je vanmiddag gemist. Je pakket van Zalando ligt nu bij Primera De Hoven, Marktplein 6 in Deventer. Je kunt het ophalen tot en met maandag 17 november, daarna gaat het terug naar de afzender.
    Openingstijden: maandag tot en met zaterdag van 8.30 tot 18.00 uur.
    Neem je legitimatiebewijs en de barcode uit deze mail mee. Iemand anders mag het pakket ook voor je afhalen.
    Zendingnummer: JVGL06240018837251
    [Bekijk de route](https://my.dhlecommerce.nl/sp)
    Groeten,
    Team DHL
    DHL eCommerce Nederland, Utrecht | Privacyverklaring | Veelgestelde vragen
- label: spam
  kind: de
  from: "Mantel Ankauf <kontakt@gmbh-exit-sofort.biz>"
  subject: "GmbH in Schwierigkeiten? Wir kaufen in 24 Stunden"
  body: |
    Sehr geehrter Geschäftsführer,
    drücken Steuerschulden, Lieferanten oder die Krankenkassen? Bevor Sie Insolvenz anmelden, sprechen Sie mit uns. Wir übernehmen Ihre GmbH oder UG mit sämtlichen Verbindlichkeiten, bundesweit und absolut diskret.
    - Notartermin schon morgen
    - sofortige Abberufung und Entlastung
    - Sitzverlegung ins Ausland
    - Ihr guter Name und Ihre Bonität bleiben sauber
    Auch ruhende Firmenmäntel kaufen wir gegen bar. Auf Wunsch liefern wir eine unbelastete Gesellschaft für den Neustart gleich mit.
    Schreiben Sie uns per WhatsApp oder nutzen Sie das [Rückrufformular](https://gmbh-exit-sofort.biz/r).
    Dies ist eine einmalige Information für Unternehmer.
- label: ham
  kind: de
  from: "ALL-INKL.COM <support@all-inkl.com>"
  subject: "Umstellung der PHP-Version für Ihren Account"
  body: |
    Sehr geehrte Frau Reimers,
    für zwei Ihrer Domains ist noch PHP 7.4 eingestellt. Diese Version erhält keine Sicherheitsupdates mehr. Wir empfehlen, in den kommenden Wochen auf PHP 8.3 zu wechseln.
    Die Einstellung finden Sie in der technischen Verwaltung unter „Domain“ und „Bearbeiten“. Aktualisieren Sie bitte vorher WordPress samt Plugins und legen Sie eine Sicherung der Datenbank an. Falls etwas nicht funktioniert, lässt sich die Änderung sofort zurücknehmen.
    Eine [Anleitung](https://all-inkl.com/wichtig/anleitungen) steht bereit, bei Fragen antworten Sie einfach auf diese E-Mail.
    Mit freundlichen Grüßen
    Ihr Supportteam
    Neue Medien Münnich, Friedersdorf
- label: spam
  kind: de
  from: "Zivilschutz Vorsorge <paket@info.tremvia.cyou>"
  subject: "Blackout-Gefahr: Kostenloses Notfallpaket für Ihren Haushalt"
  body: |
    WICHTIGE MITTEILUNG AN ALLE BÜRGER
    Sind Sie auf 72 Stunden ohne Strom vorbereitet? Im Rahmen einer Sonderaktion wurde Ihrem Haushalt ein Überlebensrucksack zugeteilt. Er enthält Kurbelradio, Wasserfilter, Rettungsdecke, Powerbank und Erste-Hilfe-Ausrüstung.
    Ihre Nachbarn haben ihr Paket bereits angefordert, nur Ihre Bestätigung fehlt noch. Beantworten Sie fünf Fragen und übernehmen Sie die Logistikpauschale von 3,90 € per Kreditkarte.
    [Mein Notfallkit sichern](https://tremvia.cyou/n)
    Pro Adresse nur ein Exemplar. Das Kontingent ist zu 94% vergeben.
    Dies ist keine Behördenseite. Mit der Bestellung treten Sie unserem Vorteilsclub bei. [Vom Verteiler entfernen](https://tremvia.cyou/u)
- label: ham
  kind: de
  from: "Wikinger Reisen <newsletter@wikinger-reisen.de>"
  subject: "Der Wanderkatalog 2026 ist da"
  body: |
    Liebe Frau Hagedorn,
    Levadas auf Madeira, Fjorde in Norwegen oder Hüttentour in den Dolomiten: Unser neues Programm ist online, mit 48 Touren, die es bisher nicht gab.
    Neu dabei ist Albanien. Elf Tage wandern Sie in kleiner Gruppe durch die Berge, übernachten in familiären Gästehäusern und baden zum Abschluss an der Riviera. Ab 1.795 € mit Flug, Halbpension und Reiseleitung.
    [Reisen ansehen](https://www.wikinger-reisen.de/neu)
    Alleinreisende können ein halbes Doppelzimmer buchen. Den gedruckten Katalog schicken wir gern zu.
    Ihr Wikinger-Team
    Wikinger Reisen GmbH, Hagen | Impressum | [Newsletter abbestellen](https://www.wikinger-reisen.de/ab)

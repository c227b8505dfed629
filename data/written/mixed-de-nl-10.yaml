# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: de
  from: "HypoVereinsbank <apptan@taller-montesol.es>"
  subject: "appTAN: Ihr Tageslimit wurde auf 0 Euro gesetzt"
  body: |
    Sehr geehrter Kontoinhaber,
    da Sie die jährliche Bestätigung Ihrer Stammdaten versäumt haben, mussten wir Ihr Verfügungslimit auf null herabsetzen. Miete, Strom und andere Abbuchungen werden ab sofort nicht mehr eingelöst, die Mahnkosten gehen zu Ihren Lasten.
    Sie können die Maßnahme selbst rückgängig machen. Melden Sie sich über den Knopf mit Ihrer Direct Banking Nummer an und geben Sie drei aufeinanderfolgende TAN ein.
    [Limit wiederherstellen](https://hvb-limit.corvane.top)
    Dieser Link funktioniert nur einmal und nur auf dem Mobiltelefon. Wir danken Ihnen für die umgehende Erledigung.
    Ihre Kontoverwaltung
    Alle Rechte vorbehalten 2026
- label: ham
  kind: de
  from: "TARGOBANK <info@targobank.de>"
  subject: "Ihr Ratenkredit ist vollständig zurückgezahlt"
  body: |
    Guten Tag Frau Lorenzen,
    mit der Rate vom 1. Februar haben Sie Ihren Kredit vollständig getilgt. Wir schließen das Kreditkonto und buchen keine weiteren Beträge ab. Die Erledigung melden wir in den nächsten Tagen an die SCHUFA.
    Den Abschlussauszug finden Sie in Ihrer Online-Postbox. Die Zulassungsbescheinigung Ihres Fahrzeugs, die bei uns als Sicherheit lag, schicken wir Ihnen per Einschreiben zurück. Ihr Girokonto läuft unverändert weiter.
    Vielen Dank für die gute Zusammenarbeit.
    Mit freundlichen Grüßen
    Ihre TARGOBANK
    Kasernenstraße 10, 40213 Düsseldorf | [Service](https://www.targobank.de/service) | Impressum | Datenschutz
- label: spam
  kind: nl
  from: "Belastingdienst Aangifte <controle@crypto-opgave.fernox.cfd>"
  subject: "Verplichte opgave van uw vermogen in box 3"
  body: |
    Geachte belastingbetaler,
    Uit gegevens van buitenlandse banken blijkt dat uw aangifte onjuist is. Om een vergrijpboete van 300% te ontlopen krijgt u eenmalig de gelegenheid dit te herstellen. U dient daarvoor het digitale formulier in te vullen met al uw rekeningnummers, saldi en inloggegevens, zodat onze inspecteur de bedragen kan nakijken.
    [Formulier openen](https://fernox.cfd/box3)
    De termijn verstrijkt morgen om 12:00 uur. Daarna dragen wij uw dossier over aan de FIOD en wordt er beslag gelegd op uw woning.
    Hoogachtend,
    De directeur Particulieren
    Dit bericht is rechtsgeldig zonder handtekening.
- label: ham
  kind: nl
  from: "DSW Zorgverzekeraar <noreply@dsw.nl>"
  subject: "Uw dochter is bijgeschreven op uw polis"
  body: |
    Beste mevrouw Kok,
    Van harte gefeliciteerd met de geboorte van Noor! Wij hebben haar vanaf haar geboortedatum op uw polis bijgeschreven. Kinderen zijn tot achttien jaar gratis meeverzekerd en hebben geen eigen risico. Haar zorgpas ontvangt u binnen tien dagen.
    De kraamzorg declareert rechtstreeks bij ons. Voor de wettelijke eigen bijdrage krijgt u later een overzicht; een deel daarvan vergoeden wij uit uw aanvullende verzekering.
    Wij wensen u een fijne kraamtijd.
    Met vriendelijke groet,
    DSW Zorgverzekeraar, Schiedam
    [Vergoedingen](https://www.dsw.nl/vergoedingen) | Contact | Privacy
- label: spam
  kind: de
  from: "Edeka Jubiläum <feier@g6.tarnivo.sbs>"
  subject: "Ihr Schlemmer-Geheimkarton ist gepackt"
  body: |
    Wir feiern und SIE bekommen die Geschenke!
    Lieber treuer Käufer,
    aus allen Haushalten Ihrer Stadt wurden zwölf für unsere Mystery Box gezogen. Jede dritte Kiste enthält eine Heißluftfritteuse oder einen Einkaufsgutschein über 500 Euro. Welche wird Ihre sein?
    Beantworten Sie die Blitzumfrage zu unserer Frischetheke und decken Sie Ihr Los auf.
    [Karton öffnen](https://tarnivo.sbs/e)
    Für die gekühlte Zustellung fällt ein Unkostenbeitrag von 2,49 € an. Bitte beeilen Sie sich, neun Kisten sind schon weg.
    Wenn Sie diese Aktionen nicht mehr erhalten möchten, [melden Sie sich ab](https://tarnivo.sbs/u). 52 Alder Row, Reno, NV
- label: ham
  kind: de
  from: "EDEKA <newsletter@news.edeka.de>"
  subject: "Plätzchenzeit: Backzutaten im Angebot"
  body: |
    [Im Browser ansehen](https://news.edeka.de/v)
    Angebote | Rezepte | Mein Markt
    Hallo Frau Busch,
    Vanillekipferl oder Zimtsterne? Wir haben zwölf Klassiker gesammelt und verraten, wie der Teig beim Ausrollen nicht klebt.
    [Zu den Rezepten](https://www.edeka.de/rezepte)
    Bis Samstag in Ihrem Markt:
    Gemahlene Mandeln, 200 g, 1,79 €
    Weizenmehl, 1 kg, 0,59 €
    Kuvertüre, 200 g, 1,99 €
    Ihre Weihnachtsgans können Sie bis zum 15. Dezember an der Theke vorbestellen.
    Nur in teilnehmenden Märkten. Sie haben sich für diesen Newsletter angemeldet. [Abmelden](https://news.edeka.de/ab)
    EDEKA Zentrale, New-York-Ring 6, Hamburg | Impressum | Datenschutz
- label: spam
  kind: de
  from: "Plesk Lizenz <renew@panel-billing.ostrivo.cc>"
  subject: "Ihre Webseite ist offline: SSL abgelaufen"
  body: |
    Sehr geehrter Domainbesitzer,
    das Sicherheitszertifikat Ihrer Internetseite ist gestern erloschen. Besucher sehen jetzt eine rote Warnung, und Google wird Sie in 48 Stunden aus dem Index streichen. Ihr Anbieter hat uns mit dem Einzug der Verlängerung beauftragt.
    Zu zahlen: 9,98 EUR für 24 Monate
    Die gespeicherte Lastschrift kann dafür nicht verwendet werden. Bitte geben Sie eine Kreditkarte an und bestätigen Sie die Abfrage Ihrer Bank.
    [Zertifikat sofort erneuern](https://ostrivo.cc/ssl)
    Wir bedanken uns für Ihre Schnelligkeit.
    Herzlich, die Mannschaft der Rechnungsstellung
    Automatische Nachricht, bitte nicht beantworten.
- label: ham
  kind: de
  from: "Uberspace <hallo@uberspace.de>"
  subject: "Dein Guthaben reicht noch bis Ende des Monats"
  body: |
    Hallo,
    auf deinem Account „chorweb“ sind noch 3,50 Euro. Am Monatsersten buchen wir deinen Wunschpreis von 6 Euro ab, danach wäre das Konto im Minus. Es passiert nicht sofort etwas, aber bitte lade in den nächsten Wochen wieder auf.
    Bankverbindung und Verwendungszweck stehen wie immer im Dashboard unter „Finanzen“. Dort kannst du auch Rechnungen herunterladen. Wenn das Geld gerade knapp ist, schreib uns, wir finden eine Lösung.
    [Zum Handbuch](https://manual.uberspace.de)
    Viele Grüße
    dein Uberspace-Team
    Diese Erinnerung verschicken wir automatisch, Antworten landen aber bei echten Menschen im Support.
- label: spam
  kind: nl
  from: "Rijpe Dates <post@50plusflirt.belvora.date>"
  subject: "Marijke (58) vraagt of je nog vrijgezel bent"
  body: |
    Je hebt een knipoog ontvangen 😉
    Marijke is weduwe, woont op 6 kilometer en mist een warme man in haar bed. Ze heeft je profiel vandaag al drie keer bekeken en een privéalbum voor je geopend. Ook Els en Gerda wachten op antwoord.
    Er zijn bij ons vier vrouwen voor elke man, dus succes is verzekerd. Je eerste vijf berichtjes zijn gratis.
    [Lees wat Marijke schreef](https://belvora.date/m)
    Laat haar niet wachten, anders kiest ze een ander!
    Entertainmentdienst voor volwassenen, profielen worden door operators beheerd. [Geen meldingen meer](https://belvora.date/u)
- label: ham
  kind: nl
  from: "Dille & Kamille <nieuwsbrief@dille-kamille.nl>"
  subject: "Zelf jam maken van de zomeroogst"
  body: |
    [Bekijk online](https://www.dille-kamille.nl/nb)
    Keuken | Tuin | Wonen | Recepten
    Lieve Tessa,
    De bramen zijn rijp en de pruimen vallen van de boom. Met een grote pan en een paar schone potten bewaar je de zomer tot diep in de winter.
    Weckpot, halve liter, € 3,25
    Jamtrechter, € 5,95
    Etiketten van gerecycled papier, € 2,50
    [Naar het recept](https://www.dille-kamille.nl/recepten)
    Binnenkort openen we een nieuwe winkel in Alkmaar. Kom je een kopje thee drinken?
    Je ontvangt deze brief omdat je je hebt ingeschreven. [Uitschrijven](https://www.dille-kamille.nl/uit) | Dille & Kamille, Utrecht
- label: spam
  kind: de
  from: "Wärmepumpen Lotse <info@nl.eigenheim-mailer.com>"
  subject: "Heizungsverbot: Ihr Kessel muss raus"
  body: |
    Werbemitteilung | Online-Ansicht
    Öl- und Gasheizer zahlen bald 2.000 Euro Strafe im Jahr! Nur wer noch diesen Monat vergleicht, bekommt 70% vom Staat geschenkt. Geben Sie Ihre Postleitzahl ein und erhalten Sie fünf Festpreisangebote, dazu einen exklusiven Heizstromtarif ab 16 Cent.
    [Förderung sichern, bevor sie gestrichen wird](https://eigenheim-mailer.com/w)
    Mit dem Absenden willigen Sie in Anrufe unserer Partner ein.
    Sie wurden anhand von Wohnlage und Alter aus einer Verbraucherdatenbank selektiert. Verantwortlich für den Versand ist die Listwerk Media Ltd., Birkirkara, nicht das beworbene Unternehmen. Wenn Sie keine Empfehlungen wünschen, [widersprechen Sie hier](https://eigenheim-mailer.com/x).
- label: ham
  kind: de
  from: "Hurtigruten <newsletter@news.hurtigruten.de>"
  subject: "Mit dem Postschiff zum Nordlicht"
  body: |
    [Zur Onlineversion](https://news.hurtigruten.de/v)
    Liebe Frau Dietz,
    34 Häfen, zweimal über den Polarkreis und abends Kabeljau von den Lofoten: Im Winter zeigt sich die norwegische Küste von ihrer stillen Seite. Die klassische Route von Bergen nach Kirkenes und zurück dauert zwölf Tage und kostet mit Vollpension ab 1.690 Euro pro Person.
    [Abfahrten ansehen](https://www.hurtigruten.com/de-de)
    Am Mittwoch beantwortet unser Expeditionsteam in einem Online-Vortrag Ihre Fragen zu Kleidung, Kabinen und Landausflügen.
    Herzliche Grüße aus Hamburg
    Ihr Hurtigruten Team
    Sie haben unseren Newsletter mit der Katalogbestellung abonniert. [Abmelden](https://news.hurtigruten.de/ab) | Impressum | Datenschutz
- label: spam
  kind: de
  from: "Garten Genie <info@minisaege.dravio.shop>"
  subject: "Rentner lieben diese Einhand-Kettensäge"
  body: |
    Dicke Äste in 3 Sekunden, ganz ohne Kraft!
    Ein Förster aus dem Schwarzwald hat sie erfunden, jetzt stellt sie die ganze Branche auf den Kopf. Die Mini-Säge wiegt weniger als eine Flasche Wasser und ersetzt den teuren Gärtner. Markenhersteller wollten das Patent kaufen, um es verschwinden zu lassen.
    Wegen Lagerauflösung geben wir die Restbestände mit zwei Akkus und Koffer fast geschenkt ab.
    Statt 179 € nur 44,90 €
    [Zum Räumungsverkauf](https://dravio.shop/s)
    Der Preis gilt nur über diese E-Mail und nur heute.
    Anzeige. Keine weiteren Schnäppchen? [Hier austragen](https://dravio.shop/u)
- label: ham
  kind: de
  from: "Knappschaft <service@knappschaft.de>"
  subject: "Ihre Befreiung von Zuzahlungen"
  body: |
    Sehr geehrter Herr Koslowski,
    Sie haben uns Ihre Quittungen für Arzneimittel, Krankengymnastik und den Klinikaufenthalt geschickt. Damit ist Ihre persönliche Belastungsgrenze erreicht. Für den Rest des Jahres müssen Sie keine gesetzlichen Zuzahlungen mehr leisten.
    Den Befreiungsausweis erhalten Sie mit der Post. Bitte zeigen Sie ihn in der Praxis und in der Apotheke vor. Den zu viel gezahlten Betrag von 41,20 Euro haben wir bereits auf Ihr Konto überwiesen. Im November informieren wir Sie über die Vorauszahlung fürs Folgejahr.
    Mit freundlichen Grüßen
    Ihre KNAPPSCHAFT, Bochum
    [Kontakt](https://www.knappschaft.de/kontakt)
- label: spam
  kind: nl
  from: "Hypotheek Voordeel <info@mailer.geldtipgever.net>"
  subject: "Haal € 50.000 uit uw stenen, zonder toetsing"
  body: |
    Advertentie | Lees online
    Bent u 57 jaar of ouder en heeft u een koophuis? Dan bent u rijker dan u denkt! Duizenden senioren verzilveren nu hun overwaarde en verlagen tegelijk de premie van al hun verzekeringen. Doe de gratis vergelijking en ontvang een dinerbon.
    [Bereken mijn bedrag](https://geldtipgever.net/o)
    Een tussenpersoon belt u binnen een dag.
    Dit bericht wordt u aangeboden door Geldtipgever namens een betalende partner. Wij verkregen uw e-mailadres van een listbroker na uw deelname aan een online quiz. Bestandshouder: Quizleads Ltd, Larnaca. [Hier kunt u zich afmelden](https://geldtipgever.net/x)
- label: ham
  kind: nl
  from: "GLS Netherlands <noreply@gls-netherlands.com>"
  subject: "Je pakket is bij de buren bezorgd"
  body: |
    Beste Ronald Visser,
    Onze chauffeur stond vandaag om 11.52 uur voor je deur, maar trof niemand thuis. Je pakket van Fietsonderdelen Direct is afgegeven op nummer 27, bij de familie Bakker. Er ligt ook een kaartje in je brievenbus.
    Pakketnummer: 38810442719
    Aantal colli: 1
    [Bekijk de afleverinformatie](https://www.gls-info.nl/tracking)
    Wil je liever niet dat we bij de buren bezorgen? Kies dan de volgende keer voor een afhaalpunt zodra je de aankondiging krijgt.
    Met vriendelijke groet,
    GLS Netherlands, Utrecht
    Dit is een automatisch bericht over je zending. Privacyverklaring
- label: spam
  kind: de
  from: "Coin Erbe <nachlass@wallet-notar.brenvix.cc>"
  subject: "Er kaufte 2011 für 20 Euro Bitcoin – jetzt teilt er"
  body: |
    Eine wahre Geschichte aus Bayern
    Hausmeister Josef fand beim Aufräumen eine alte Festplatte und war über Nacht 90 Millionen schwer. Weil er schwer krank ist, hat er einen Fonds gegründet, der einfachen Leuten zu Wohlstand verhelfen soll. Jede Einzahlung ab 200 Euro wird aus seinem Vermögen verdreifacht und automatisch weiter angelegt.
    Über 6.000 Familien sind dadurch bereits schuldenfrei.
    [Am Josef-Programm teilnehmen](https://brenvix.cc/j)
    Die Aktion endet, sobald der Topf leer ist. Erzählen Sie Ihrer Bank nichts davon, sie wird Ihnen abraten.
    Keine Geschichten mehr? [Abmelden](https://brenvix.cc/u)
- label: ham
  kind: de
  from: "Spektrum der Wissenschaft <newsletter@spektrum.de>"
  subject: "Die Woche: Tiefsee, Primzahlen und ein alter Kiefer"
  body: |
    Liebe Leserin, lieber Leser,
    in viertausend Metern Tiefe entsteht offenbar Sauerstoff, ganz ohne Licht. Die Messung ist umstritten, und wir haben Fachleute gefragt, was für und was gegen sie spricht.
    [Zum Artikel](https://www.spektrum.de/news)
    Außerdem in dieser Ausgabe: Ein Hobbymathematiker findet die bislang größte Primzahl. Ein Fossil aus Taiwan gehört zu den Denisovanern. Und am Abendhimmel begegnen sich Mond und Saturn.
    Eine erkenntnisreiche Lektüre wünscht
    Ihre Redaktion
    Spektrum der Wissenschaft Verlagsgesellschaft, Tiergartenstraße 15–17, Heidelberg
    Sie haben diesen Newsletter bestellt. [Abbestellen](https://www.spektrum.de/newsletter) | Impressum | Datenschutz
- label: spam
  kind: de
  from: "UPS Express <notice@fracht-info.yelmor.lat>"
  subject: "Ihre Sendung steckt fest – Versicherung fehlt"
  body: |
    Sehr geehrter Paketempfänger,
    beim Röntgen Ihrer Lieferung wurde ein hochwertiger Gegenstand erkannt. Solche Waren dürfen wir ohne Transportversicherung nicht auf die letzte Meile geben. Der Absender ist für uns nicht erreichbar.
    Bitte schließen Sie die Police für einmalig 3,20 Euro selbst ab, damit der Kurier morgen zwischen 8 und 12 Uhr klingeln kann.
    Referenz: 1Z-DE-000418
    [Versicherung bezahlen und Paket erhalten](https://yelmor.lat/v)
    Nicht versicherte Güter gehen nach drei Tagen in das Eigentum des Lagers über.
    Danke, dass Sie ein geschätzter Kunde sind.
    Das globale Zustellteam
    Hier abbestellen
- label: ham
  kind: de
  from: "DEVK <info@devk.de>"
  subject: "Ihre Hausratversicherung nach dem Umzug"
  body: |
    Guten Tag Frau Engel,
    danke, dass Sie uns Ihre neue Adresse mitgeteilt haben. Ihre Wohnung ist mit 84 Quadratmetern etwas größer als die bisherige, deshalb haben wir die Versicherungssumme angepasst. Der Jahresbeitrag liegt künftig bei 96,30 Euro. Fahrraddiebstahl bleibt eingeschlossen.
    Während des Umzugs sind beide Wohnungen bis zu drei Monate lang versichert. Den geänderten Versicherungsschein finden Sie im Kundenportal. Bitte prüfen Sie, ob alle Angaben stimmen.
    Wir wünschen Ihnen einen guten Start im neuen Zuhause.
    Ihre DEVK
    Riehler Straße 190, 50735 Köln | [meineDEVK](https://www.devk.de/meinedevk) | Datenschutz
- label: spam
  kind: nl
  from: "Netflix en Ziggo Gratis <tv@kijkstick.zorvex.store>"
  subject: "Zeg uw tv-abonnement op: dit kastje ontvangt alles"
  body: |
    Providers zijn in paniek!
    Een student uit Delft bouwde een antenne zo klein als een pinpas, waarmee u levenslang gratis naar voetbal, films en 900 zenders kijkt. Aansluiten duurt dertig seconden en werkt op elke televisie, ook in de caravan. Door een oude wet mogen de kabelbedrijven er niets tegen doen.
    Gemiddelde besparing: € 960 per jaar
    [Bestel nu met 55% korting](https://zorvex.store/tv)
    Let op: er zijn nog maar 26 stuks in het Nederlandse magazijn.
    Dit is een betaalde promotie van een partner. Geen interesse meer? [Meld u af](https://zorvex.store/u)
- label: ham
  kind: nl
  from: "Corendon <nieuwsbrief@mail.corendon.nl>"
  subject: "Vroegboekweken: Turkije, Kos en Curaçao"
  body: |
    [Bekijk de webversie](https://mail.corendon.nl/v)
    Zonvakanties | Stedentrips | Cruises
    Beste familie Mulder,
    Wie nu boekt, heeft de ruimste keuze uit familiekamers in de zomervakantie. Een greep uit het aanbod vanaf Rotterdam en Schiphol:
    Side, 8 dagen all inclusive met aquapark, vanaf € 699
    Kos, 8 dagen appartement aan zee, vanaf € 529
    Curaçao, 9 dagen, vanaf € 1.099
    [Bekijk alle vakanties](https://www.corendon.nl/vroegboeken)
    Prijzen zijn per persoon, inclusief vlucht en transfer, exclusief ruimbagage. U ontvangt deze mail omdat u zich heeft ingeschreven. [Afmelden](https://mail.corendon.nl/af)
    Corendon, Badhoevedorp | Voorwaarden | Privacy

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  kind: de
  from: "Sparda-Bank West <info@sparda-west.de>"
  subject: "Kontowecker: Ihr Limit wurde unterschritten"
  body: |
    Guten Tag Herr Esser,
    Sie haben uns gebeten, Sie zu benachrichtigen, wenn der Saldo Ihres Girokontos unter 200 Euro fällt. Das war heute um 06:15 Uhr nach der Ausführung eines Dauerauftrags der Fall.
    Die einzelnen Umsätze sehen Sie in Ihrer Banking-App. Vorgemerkte Kartenzahlungen sind in diesem Stand noch nicht enthalten. Den Schwellenwert können Sie unter „Benachrichtigungen“ anpassen oder den Wecker ganz ausschalten. Der Service ist für Sie kostenfrei.
    Freundliche Grüße
    Ihre Sparda-Bank West eG
    Ludwig-Erhard-Allee 15, 40227 Düsseldorf
    Diese E-Mail wurde automatisch erzeugt, bitte antworten Sie nicht darauf.
- label: spam
  kind: de
  from: "ING Deutschland <zugang@mueblesarcos.uy>"
  subject: "Banking to go: Empfängerüberprüfung aktivieren"
  body: |
    Lieber Kunde der ING,
    seit dem 9. Oktober schreibt die EU einen Namensabgleich bei jeder Überweisung vor. Ihre IBAN ist im europäischen Register noch nicht freigeschaltet. Gehalt und Rente können deshalb ab nächster Woche nicht mehr bei Ihnen ankommen.
    Registrieren Sie Ihr Konto jetzt mit Zugangsnummer, Internetbanking PIN und einem Einmalpasswort. Lassen Sie die App danach bitte 48 Stunden geschlossen.
    [IBAN freischalten](https://vop-register.dalmiro.click)
    Dies ist unsere dritte und letzte Aufforderung, weitere Erinnerungen sind kostenpflichtig.
    Es grüßt Sie
    Ihre Direktbank Kundenpflege
    Sicher. Einfach. Digital.
- label: ham
  kind: nl
  from: "KVK <noreply@kvk.nl>"
  subject: "Je wijziging is verwerkt in het Handelsregister"
  body: |
    Beste mevrouw Driessen,
    Het nieuwe bezoekadres van Studio Driessen staat sinds vandaag in het Handelsregister. We geven de wijziging door aan de Belastingdienst, dat hoef je dus niet zelf te doen. Je bank en verzekeraar moet je wel zelf informeren.
    Binnen een week ontvang je een bevestiging per post. Controleer of alles klopt. Werk je vanuit huis? Dan kun je als eenmanszaak je adres laten afschermen.
    [Meer over je inschrijving](https://www.kvk.nl/wijzigen)
    Met vriendelijke groet,
    Kamer van Koophandel
    Aan het doorgeven van een wijziging zijn geen kosten verbonden.
- label: spam
  kind: nl
  from: "Bedrijfsmakelaar Stenvert <info@stenvert-exit.co>"
  subject: "Re: wat is uw zaak waard?"
  body: |
    Goedemiddag,
    Ik breng mijn vorige twee mails graag nog even onder de aandacht. Private equity partijen betalen op dit moment zes tot acht keer de winst voor bedrijven zoals het uwe, en wij hebben meerdere kandidaten op de wachtlijst. Ook een lege of verlieslatende bv nemen wij binnen 48 uur over.
    Wij werken op basis van no cure no pay. Mag ik u onze brochure sturen, of zal ik meteen een kennismaking inplannen?
    [Kies een moment](https://stenvert-exit.co/agenda)
    Groet,
    Floris Stenvert
    Liever geen opvolging meer? Laat het even weten.
- label: ham
  kind: de
  from: "Decathlon <newsletter@email.decathlon.de>"
  subject: "Laufen im Dunkeln: So wirst du gesehen"
  body: |
    [Online-Version](https://email.decathlon.de/v)
    Sportarten | Damen | Herren | Second Use
    Hallo Merle,
    die Uhr ist umgestellt, deine Feierabendrunde muss trotzdem nicht ausfallen. Mit dieser Ausrüstung kommst du gut durch den November:
    Brustlampe, per USB aufladbar, 29,99 €
    Reflektierende Laufweste, 12,99 €
    Warme Tights mit Handytasche, 24,99 €
    [Zur Laufkollektion](https://www.decathlon.de/laufen)
    Jeden Mittwoch um 18 Uhr startet außerdem der kostenlose Lauftreff an deiner Filiale in Dortmund.
    Sportliche Grüße
    dein Decathlon Team
    Du bekommst diese Mail als Mitglied mit Newsletter-Einwilligung. [Abmelden](https://email.decathlon.de/ab)
    Decathlon Deutschland, Plochingen | Impressum | Datenschutz
- label: spam
  kind: de
  from: "Bauhaus Aktion <tool@e4.marnivo.sbs>"
  subject: "RE: Ihre Stanley Werkzeugkiste (Versandfreigabe)"
  body: |
    Bestellung Nr. 20991-DE wartet
    Hallo Kunde!
    Wir schulden Ihnen ein Dankeschön. Ihr Name steht auf der kurzen Liste für einen 257-teiligen Steckschlüsselsatz mit Rollwagen. Der vorherige Gewinner hat sich nicht gemeldet, also rücken Sie nach!
    Beenden Sie die Marketing-Umfrage, um die Sendung freizugeben. Es gibt keinen Haken, wir bitten nur um eine kleine Beteiligung an der Verpackung.
    [Jetzt nachrücken](https://marnivo.sbs/s)
    Angebot endet in 00 Std 09 Min 41 Sek
    Ihre Privatsphäre ist uns wichtig. Um keine Promotionen mehr zu sehen, [gehen Sie hier](https://marnivo.sbs/u). 1200 Belford Road, Erie, PA
- label: ham
  kind: de
  from: "IKK classic <info@ikk-classic.de>"
  subject: "Kinderkrankengeld: Wir haben Ihren Antrag bearbeitet"
  body: |
    Guten Tag Herr Lehnert,
    wir hoffen, Ihrer Tochter geht es wieder besser. Ihr Arbeitgeber hat uns inzwischen den Verdienstausfall für den 13. bis 15. Januar gemeldet. Das Kinderkrankengeld haben wir heute angewiesen, es sollte in zwei Werktagen auf Ihrem Konto sein.
    Für dieses Kalenderjahr stehen Ihnen noch zwölf Arbeitstage zu. Die genaue Berechnung finden Sie in Ihrer Onlinefiliale. Die Bescheinigung für die Steuer schicken wir Ihnen Anfang nächsten Jahres automatisch.
    Freundliche Grüße
    Ihre IKK classic
    Tannenstraße 4 b, 01099 Dresden | [Kontakt](https://www.ikk-classic.de/kontakt)
- label: spam
  kind: de
  from: "Pflege Zuschuss <box@news.ratgeberpost-plus.com>"
  subject: "Pflegelücke: Ihr Haus ist in Gefahr"
  body: |
    Gesponserte Mitteilung | Webansicht
    Ein Heimplatz kostet 3.200 Euro Eigenanteil, jeden Monat. Danach greift das Sozialamt nach Ihrem Ersparten und dem Ihrer Kinder. Clevere Senioren sichern sich deshalb jetzt ein Pflegetagegeld ab 33 Cent täglich.
    Nur 5 Fragen, sofortiges Ergebnis, Rückruf durch einen Makler Ihrer Region.
    [Vermögen jetzt schützen](https://ratgeberpost-plus.com/p)
    Sie erhalten diese E-Mail, weil Ihre Adresse bei einem unserer zahlreichen Sponsoren eingetragen wurde. Ratgeberpost ist ein Dienst der Mailquell Ltd., 14 Harbour Row, Belize City. Für Aussagen der Inserenten übernehmen wir keine Gewähr. [Verteiler verlassen](https://ratgeberpost-plus.com/x)
- label: ham
  kind: nl
  from: "bol <nieuwsbrief@mail.bol.com>"
  subject: "Lezen in de zon: tips voor in je koffer"
  body: |
    [Bekijk in je browser](https://mail.bol.com/v)
    Hoi Ilse,
    Je las laatst een Scandinavische thriller, dus we denken dat deze ook in de smaak vallen. Tot en met zondag krijg je korting op Engelstalige pockets en reisgidsen.
    Kobo Clara e-reader, 149,-
    Wandelgids Dolomieten, 21,99
    Puzzelboek voor onderweg, 6,99
    [Bekijk de zomertips](https://www.bol.com/zomerlezen)
    Met Select betaal je geen verzendkosten en kies je zelf je bezorgdag.
    Groetjes van bol
    Prijzen gelden op het moment van verzenden. Je ontvangt deze mail op basis van je voorkeuren. [Aanpassen of afmelden](https://www.bol.com/voorkeuren)
    Papendorpseweg 100, Utrecht
- label: spam
  kind: nl
  from: "ABN AMRO Bank <veilig@transportes-ibarra.mx>"
  subject: "Verdachte afschrijving van € 849,00 tegengehouden"
  body: |
    Beste klant,
    Ons detectiesysteem heeft vannacht een ongebruikelijke betaling aan een buitenlandse webwinkel opgemerkt. Uit voorzorg is uw e.dentifier gedeactiveerd en uw spaargeld bevroren.
    U dient de transactie zelf te annuleren, anders wordt het bedrag om 16:00 alsnog afgeschreven. Log in via de beveiligde omgeving en verhoog tijdelijk uw daglimiet zodat wij uw saldo kunnen veiligstellen op een kluisrekening.
    [Betaling annuleren](https://abn-annuleren.pirvano.top)
    Bel ons niet, de wachttijden zijn erg lang.
    Wij rekenen op uw begrip.
    Met vriendelijke groet,
    Fraudedesk particulieren
    Referentie 5510-FD
- label: ham
  kind: de
  from: "GEO Newsletter <newsletter@geo.de>"
  subject: "Warum Kraniche nachts fliegen"
  body: |
    Liebe Leserin, lieber Leser,
    wer in diesen Tagen abends das Fenster öffnet, hört sie vielleicht: Zehntausende Kraniche ziehen nach Südwesten. Wie sie ihren Weg finden und wo Sie die Rast am besten beobachten, lesen Sie in unserem Schwerpunkt.
    [Zum Artikel](https://www.geo.de/natur)
    Weitere Themen: Was Eisbohrkerne über das Klima der Römerzeit verraten. Was die Forschung über Abnehmspritzen weiß. Und zehn stille Orte in Portugal.
    Das neue Heft liegt ab Freitag am Kiosk.
    Herzlich
    Ihre GEO-Redaktion
    Sie haben sich auf geo.de angemeldet. [Abbestellen](https://www.geo.de/newsletter) | Impressum | Datenschutz
- label: spam
  kind: de
  from: "Telekom E-Mail Center <kundenpost@vivero-lasacacias.ar>"
  subject: "Ihr t-online Konto wird deaktiviert"
  body: |
    Lieber E-Mail-Inhaber,
    wir haben festgestellt, dass von Ihrer Adresse ungewöhnlich viele Nachrichten gesendet wurden. Gemäß unserer Richtlinie wird das Postfach am Ende des Tages vom Netz genommen, sofern Sie nicht beweisen, dass Sie ein Mensch sind.
    Klicken Sie auf die Schaltfläche und melden Sie sich erneut an, um auf die neueste Version 2025 zu wechseln. Sie haben außerdem eine Sprachnachricht (0:47) erhalten, die danach abgespielt wird.
    [Konto bestätigen](https://tonline-center.weblio-site.cc)
    Wir entschuldigen uns für jede Störung.
    Aufrichtig,
    Kundenbetreuung der Telekom Mail Deutschland 2025
- label: ham
  kind: de
  from: "Mittwald <support@mittwald.de>"
  subject: "SSL-Zertifikat konnte nicht verlängert werden"
  body: |
    Hallo Frau Albrecht,
    beim automatischen Erneuern des Zertifikats für shop.albrecht-tee.de ist ein Fehler aufgetreten. Der A-Record der Subdomain zeigt seit Dienstag nicht mehr auf unseren Server, deshalb schlägt die Prüfung fehl. Das aktuelle Zertifikat ist noch 19 Tage gültig.
    Falls der Shop absichtlich umgezogen ist, können Sie diese Nachricht ignorieren. Andernfalls korrigieren Sie bitte den DNS-Eintrag. Wir versuchen es jede Nacht erneut.
    [Hilfeartikel lesen](https://www.mittwald.de/faq)
    Bei Fragen sind wir rund um die Uhr für Sie da.
    Viele Grüße aus Espelkamp
    Ihr Mittwald Kundenservice
    Projekt p418820
- label: spam
  kind: de
  from: "Vanessa <v.privat@mailchen.zorvia.live>"
  subject: "warum hast du mich blockiert?? 😢"
  body: |
    hey, ich bins, die aus dem supermarkt. ich hab mich nicht getraut dich anzusprechen und jetzt finde ich dich auf whatsapp nicht mehr. ich liege gerade in der badewanne und muss die ganze zeit an dich denken... hab ein kleines video für dich gemacht, ohne alles 🙈 hier kann ich es nicht anhängen, darum hab ich es auf meine private seite geladen. such einfach nach vanessa_97, du musst nur kurz dein alter bestätigen, kostet nix.
    [zu meinem video](https://zorvia.live/v97)
    beeil dich, meine mitbewohnerin kommt um zehn
    keine mails mehr? hier klicken
- label: ham
  kind: nl
  from: "Nationale-Nederlanden <noreply@nn.nl>"
  subject: "Uw pensioenoverzicht 2025 is beschikbaar"
  body: |
    Beste heer Vermeulen,
    Via uw werkgever bouwt u pensioen bij ons op. In het Uniform Pensioenoverzicht ziet u hoeveel premie er vorig jaar is ingelegd, wat uw beleggingen waard zijn en wat uw partner krijgt als u overlijdt. U vindt het document in mijn.nn en in de NN App.
    Gaat u samenwonen, scheiden of minder werken? Dat heeft invloed op uw pensioen. Een totaalbeeld inclusief AOW staat op mijnpensioenoverzicht.nl.
    [Uitleg bij uw overzicht](https://www.nn.nl/upo)
    Met vriendelijke groet,
    Nationale-Nederlanden
    Dit is een wettelijk verplicht bericht, u kunt zich er niet voor afmelden.
- label: spam
  kind: nl
  from: "Action Beloning <kado@h6.trisvo.bond>"
  subject: "Tweede poging: uw Tefal pannenset of verrassingsdoos"
  body: |
    Geachte Action koper,
    Wij willen u een unieke mogelijkheid bieden! Uw kassabon van vorige maand is getrokken uit duizenden. Kies zelf uw cadeau: een 12-delige pannenset, een gereedschapskoffer of de geheime doos.
    Om te claimen neemt u gewoon deze korte enquête over uw ervaring met ons. Uw mening is zeer waardevol.
    [KRIJG HET NU](https://trisvo.bond/a)
    Aandacht! Dit aanbod verloopt vandaag en wordt niet herhaald.
    De adverteerder beheert uw abonnement niet. Als u liever geen verdere communicatie ontvangt, meld u dan [hier](https://trisvo.bond/u) af. 9 Fenwick Street, Provo, UT
- label: ham
  kind: de
  from: "HolidayCheck <newsletter@news.holidaycheck.de>"
  subject: "Preisalarm: Ihr gemerktes Hotel auf Rhodos ist günstiger"
  body: |
    Hallo Frau Steiner,
    Sie beobachten das Hotel Lindos Garden für den 6. bis 16. September. Der Preis ist seit gestern um 112 Euro gesunken.
    2 Erwachsene, Doppelzimmer mit Meerblick, Halbpension, Flug ab Nürnberg
    Jetzt 2.184 € statt 2.296 €
    94 % Weiterempfehlung bei 1.318 Bewertungen
    [Angebot prüfen](https://www.holidaycheck.de/merkzettel)
    Gäste loben besonders das Frühstück und die ruhige Bucht. Die Preise der Veranstalter können sich mehrmals täglich ändern.
    Ihr HolidayCheck Team
    Sie haben diesen Preisalarm selbst eingerichtet. [Alarm löschen](https://www.holidaycheck.de/alarm)
    HolidayCheck AG, Bottighofen, Schweiz | Datenschutz
- label: spam
  kind: de
  from: "Haushaltshit <info@putzwunder.nevrano.store>"
  subject: "Putzfrauen verraten: Nie wieder schrubben"
  body: |
    Dieser Aufsatz macht aus jedem Gartenschlauch einen Hochdruckreiniger!
    Moos, Öl und zwanzig Jahre Dreck verschwinden in Sekunden, ohne Strom und ohne Chemie. Die geniale Düse wurde ursprünglich für die Marine entwickelt und ist jetzt erstmals für Privatleute freigegeben. Baumärkte weigern sich, sie zu verkaufen, weil niemand mehr teure Geräte kaufen würde.
    Schon 1,2 Millionen Mal verkauft!
    [Video ansehen und 50% sichern](https://nevrano.store/j)
    Kostenloser Versand nur in den nächsten 2 Stunden. Ihre Nachbarn werden vor Neid platzen.
    Dies ist eine Werbe-E-Mail eines Affiliate-Partners. [Hier abmelden](https://nevrano.store/u)
- label: ham
  kind: de
  from: "IDnow <noreply@idnow.de>"
  subject: "Ihre Vertragsunterlagen wurden digital signiert"
  body: |
    Guten Tag Sebastian Kuhn,
    Sie haben soeben Ihren Mobilfunkvertrag mit einer qualifizierten elektronischen Signatur unterzeichnet. Die vorherige Video-Identifizierung war erfolgreich.
    Ident-ID: KTR-MWQZD
    Zeitpunkt: 18.11.2025, 12:41 Uhr
    Das unterschriebene Dokument stellt Ihnen Ihr Anbieter in seinem Kundenportal zur Verfügung. Eine Unterschrift auf Papier ist nicht mehr nötig. Die App können Sie jetzt wieder von Ihrem Telefon entfernen.
    Hat Sie jemand gebeten, das Verfahren für einen Nebenjob zu testen? Dann wenden Sie sich bitte an unseren Support.
    Ihr IDnow Team
    IDnow GmbH, Auenstraße 100, München | [Datenschutz](https://www.idnow.io/de/datenschutz)
- label: spam
  kind: de
  from: "Bitcoin Bonus <airdrop@gratis-coin.welvix.cc>"
  subject: "Sie wurden für 0,25 BTC ausgelost"
  body: |
    Zur Feier des neuen Allzeithochs verschenkt eine führende Börse 5.000 Bitcoin an europäische Nutzer. Ihre E-Mail-Adresse hat den zweiten Preis gezogen!
    Promo-Code: DE7-GOLD-25
    So einfach geht es: Konto eröffnen, Code eingeben, Guthaben erscheint sofort. Zum Abheben ist lediglich eine Verifizierungseinzahlung von 0,005 BTC nötig, die wir doppelt zurücksenden. Ein Lehrer aus Bremen hat sich davon bereits ein Wohnmobil gekauft.
    [Gewinn aktivieren](https://welvix.cc/btc)
    Der Code ist 24 Stunden gültig und nicht übertragbar. Verpassen Sie nicht zum zweiten Mal die Chance Ihres Lebens!
    Das Promotion Team
- label: ham
  kind: nl
  from: "Budbee <noreply@budbee.com>"
  subject: "Vanavond bezorgen we je bestelling van H&M"
  body: |
    Hoi Sanne,
    Je pakket is aangekomen in onze terminal in Amsterdam en gaat vanavond mee met de elektrische bus. We zijn er tussen 18.00 en 22.00 uur. Zodra de bezorger vertrekt, krijg je een preciezere tijd en kun je live meekijken op de kaart.
    Slapen de kinderen al? Geef in de app aan dat we moeten kloppen in plaats van aanbellen. Je kunt ook een deurcode doorgeven of de buren kiezen.
    [Bezorging bekijken](https://tracking.budbee.com/t)
    Tot straks!
    Budbee
    We kregen je gegevens van de webwinkel, alleen voor deze levering.
- label: spam
  kind: nl
  from: "Hoor Nieuws <info@oorrust.kelvaro.rest>"
  subject: "Oorsuizen en stijve gewrichten hebben dezelfde oorzaak"
  body: |
    Schokkende ontdekking van een Nobelprijs-kandidaat
    Het ligt niet aan uw leeftijd. Een giftig eiwit vreet uw zenuwen en kraakbeen aan, en het zit in iets wat u elke ochtend eet. Gelukkig spoelen vijf druppels onder de tong het in één week uit uw lijf.
    Truus (74) zat in een rolstoel en loopt nu weer de avondvierdaagse.
    [Zie welk ontbijt u moet laten staan](https://kelvaro.rest/o)
    Big Pharma heeft deze presentatie al twee keer laten verwijderen. Kijk nu het nog kan, de eerste 50 kijkers krijgen een flesje cadeau.
    [Afmelden](https://kelvaro.rest/u)
- label: ham
  kind: de
  from: "CHECK24 <kfz-versicherung@check24.de>"
  subject: "Ihre eVB-Nummer für die Zulassung"
  body: |
    Sehr geehrter Herr Demir,
    vielen Dank für Ihren Antrag. Mit dieser elektronischen Versicherungsbestätigung können Sie Ihren VW Passat ab sofort zulassen:
    eVB-Nummer: VH7K2QX
    Versicherer: VHV, Haftpflicht und Teilkasko mit 150 € Selbstbeteiligung
    Jahresbeitrag: 486,20 €
    Nehmen Sie zur Zulassungsstelle bitte Ausweis, beide Teile der Zulassungsbescheinigung, den TÜV-Bericht und Ihre IBAN für die Kfz-Steuer mit. Den Versicherungsschein erhalten Sie etwa zwei Wochen nach der Anmeldung.
    [Antrag im Kundenbereich](https://www.check24.de/kundenbereich)
    Gute Fahrt wünscht
    Ihr CHECK24 Team
    CHECK24 Vergleichsportal, Erika-Mann-Straße 62–66, München | Erstinformation | Datenschutz
- label: spam
  kind: de
  from: "Büromöbel Großhandel <sales@chairfactory-anji.com>"
  subject: "Bürostuhl direkt ab Fabrik, beste Preis für Sie"
  body: |
    Lieber Einkaufsleiter,
    Guten Tag! Hier ist Cindy von einer professionellen Stuhlfabrik mit 18 Jahren Erfahrung. Ich habe von Google gelernt, dass Ihre geschätzte Firma auf dem deutschen Markt ist.
    Wir produzieren Netzstuhl, Chefsessel, Gaming-Stuhl und Konferenzstuhl, alle mit Zertifikat. Jetzt haben wir Lager in Polen, Lieferung 3 Tage, Mindestmenge nur 20 Stück, ab 29 Euro. Ihr Logo ist willkommen.
    Darf ich Ihnen den neuesten Katalog und die Preisliste senden? Kostenlose Probe ist verfügbar.
    Ich freue mich auf Ihre frühe Antwort.
    Cindy, Verkaufsmanagerin
    Wenn Sie gestört sind, antworten Sie bitte Abbestellen.
- label: ham
  kind: de
  from: "NORMA <newsletter@norma-online.de>"
  subject: "Ab Mittwoch: Alles fürs Auto im Winter"
  body: |
    Mehr fürs Geld | [Newsletter online ansehen](https://www.norma-online.de/nl)
    Liebe Kundin, lieber Kunde,
    der erste Frost kommt bestimmt. Diese Artikel finden Sie ab Mittwoch, 5. November, in Ihrer Filiale:
    Scheibenfrostschutz, 5 Liter, 5,99 €
    Kfz-Verbandtasche nach aktueller DIN, 6,99 €
    Starthilfekabel, 3,5 m, 12,99 €
    Zum Wochenende: Clementinen, 1 kg, 1,39 €
    [Zum Blätterprospekt](https://www.norma-online.de/angebote)
    Aktionsware ist nur vorübergehend im Sortiment. Sollte ein Artikel ausverkauft sein, wenden Sie sich bitte an die Filialleitung.
    NORMA Lebensmittelfilialbetrieb, Nürnberg
    Sie haben den Newsletter auf unserer Website bestellt. [Abmelden](https://www.norma-online.de/ab)
- label: spam
  kind: de
  from: "Schweizer Paketpost <avis@colis-suivi.ternova.lat>"
  subject: "Ihr Paket wartet: Mehrwertsteuer CHF 2.90 offen"
  body: |
    Sehr geehrter Herr / Frau,
    Ihre Sendung aus dem Ausland ist in unserem Zentrum eingetroffen, jedoch wurden die Verzollungskosten nicht geregelt. Gemäss unseren Bedingungen kann der Pöstler die Ware nicht aushändigen.
    Bitte schliessen Sie die Zahlung in den nächsten 14 Stunden ab. Sie erhalten danach einen Code per SMS, welchen Sie auf unserer Seite eintippen müssen, eventuell mehrere Male.
    [Meine Lieferung validieren](https://ternova.lat/ch)
    Wichtig: Der in Ihrer Bank-App angezeigte Betrag kann abweichen, dies ist nur eine Reservation.
    Wir danken für Ihre Treue
    Ihr Kundendienst Logistik
- label: ham
  kind: nl
  from: "Djoser <nieuwsbrief@djoser.nl>"
  subject: "Nieuwe rondreis: Oezbekistan in vijftien dagen"
  body: |
    Beste reiziger,
    Blauwe koepels in Samarkand, een nacht in een joert en thee op de bazaar van Buchara. Onze collega Marit reisde de route vooruit en schreef er een verslag over. De eerste groep vertrekt op 18 april, vanaf € 2.395 inclusief vluchten, hotels en Nederlandstalige reisbegeleiding.
    [Bekijk het programma](https://www.djoser.nl/oezbekistan)
    Twijfel je nog over je bestemming? Kom zondag naar de informatiedag in Leiden. Er zijn presentaties over Peru, Japan en onze familiereizen.
    Reislustige groet,
    Team Djoser
    Je hebt je ingeschreven voor deze nieuwsbrief. [Uitschrijven](https://www.djoser.nl/uit)
- label: spam
  kind: nl
  from: "Autopolis Check <mail@deals.prijzenpost-online.com>"
  subject: "Rijdt u minder dan 15.000 km? Dan betaalt u te veel"
  body: |
    Partnerbericht | Webversie
    Automobilisten zijn verbijsterd over deze nieuwe regel. Wie zijn kenteken op deze website invult, ziet de premie dalen tot € 6 per maand, ook allrisk. Uw verzekeraar gaat u dit echt niet vertellen!
    Vergelijk vandaag en ontvang kans op een jaar gratis tanken.
    [Vul mijn kenteken in](https://prijzenpost-online.com/k)
    U ontvangt deze e-mail omdat uw gegevens voorkomen in een door ons gehuurd adressenbestand. Prijzenpost verzorgt uitsluitend de verzending en geeft geen financieel advies. Uw gegevens kunnen worden gedeeld met geselecteerde callcenters.
    Optivia Leads Ltd, Valletta. [Recht van verzet](https://prijzenpost-online.com/x)
- label: ham
  kind: de
  from: "Beitragsservice <noreply@rundfunkbeitrag.de>"
  subject: "Ihr Antrag auf Befreiung für eine Nebenwohnung"
  body: |
    Sehr geehrte Frau Hartung,
    wir bestätigen den Eingang Ihres Antrags vom 16. April einschließlich der hochgeladenen Meldebescheinigung. Aus dem Nachweis müssen Haupt- und Nebenwohnung sowie das jeweilige Einzugsdatum hervorgehen.
    Nach der Prüfung erhalten Sie einen schriftlichen Bescheid an Ihre Hauptanschrift. Zu viel gezahlte Beiträge verrechnen wir mit Ihrem Beitragskonto. Bitte sehen Sie bis dahin von Nachfragen ab. Unsere Formulare sind stets kostenlos.
    Mit freundlichen Grüßen
    ARD ZDF Deutschlandradio Beitragsservice
    Freimersdorfer Weg 6, 50829 Köln
    [Informationen zum Datenschutz](https://www.rundfunkbeitrag.de/datenschutz)
    Auf diese automatisch versandte Nachricht können Sie nicht antworten.
- label: spam
  kind: de
  from: "Krankenkassen Zentrale <epa@akte-freigabe.jorvan.cfd>"
  subject: "Versicherungsschutz ruht seit dem 01. – Beitrag offen"
  body: |
    Sehr geehrtes AOK Mitglied,
    Ihr letzter Zusatzbeitrag in Höhe von 14,60 Euro konnte nicht eingezogen werden. Ihre Karte wurde daher in allen Praxen und Apotheken gesperrt, auch laufende Rezepte sind ungültig.
    Begleichen Sie den Rückstand sofort online, um eine Kündigung und die Meldung an Ihren Arbeitgeber zu verhindern. Halten Sie Ihre Kreditkarte und Ihr Mobiltelefon griffbereit.
    [Schutz wiederherstellen](https://jorvan.cfd/aok)
    Nach Zahlungseingang wird die Sperre binnen 5 Minuten aufgehoben. Eine Überweisung oder Zahlung in der Geschäftsstelle ist nicht möglich.
    Gesunde Grüße
    Ihre Mitgliederverwaltung
- label: ham
  kind: de
  from: "Carlsen Verlag <newsletter@carlsen.de>"
  subject: "Vorlesen im Advent: 24 Geschichten und Bastelideen"
  body: |
    [Im Browser ansehen](https://www.carlsen.de/nl)
    Liebe Eltern, liebe Großeltern,
    noch drei Wochen bis zum ersten Türchen! Der Pixi-Adventskalender ist wieder da, und für Schulkinder haben wir eine Weihnachtsgeschichte in 24 Kapiteln. Unsere Lektorin verrät außerdem, wie Vorlesen auch mit zappeligen Dreijährigen klappt.
    [Bücher nach Alter entdecken](https://www.carlsen.de/weihnachten)
    Zum Ausdrucken gibt es einen Wunschzettel und Fenstersterne. Unter allen Abonnenten, die uns ihr Lieblingsbuch nennen, verlosen wir fünf signierte Exemplare.
    Eine gemütliche Zeit wünscht
    Ihr Carlsen-Team
    Carlsen Verlag GmbH, Völckersstraße 14–20, Hamburg
    Teilnahmebedingungen | Datenschutz | [Newsletter abbestellen](https://www.carlsen.de/ab)
- label: spam
  kind: de
  from: "Keto Apotheke <slim@fettkiller.ubrexo.buzz>"
  subject: "⚠️ Bauchfett schmilzt wie Butter ⚠️ Bauchfett schmilzt"
  body: |
    Stärkster Fettverbrenner aller Zeiten jetzt in Deutschland zugelassen
    Ein Apfelessig-Gummibärchen vor dem Bett zwingt Ihren Körper, 24 Stunden Fett statt Kohlenhydrate zu verbrennen. In einer Studie verloren alle Teilnehmer mindestens 17 kg in einem Monat, einige mussten abbrechen, weil sie zu dünn wurden.
    Bekannt aus TV und Presse. Eine beliebte Schlagersängerin schwört darauf!
    ✅ Kein Kalorienzählen ✅ Straffe Haut ✅ Für immer schlank
    [Meine Probepackung sichern](https://ubrexo.buzz/k)
    Aufgrund hoher Nachfrage können wir Ihre Dose nur 10 Minuten zurückhalten.
    Um sich abzumelden klicken Sie bitte [hier](https://ubrexo.buzz/u)
- label: ham
  kind: nl
  from: "itsme <noreply@itsme-id.com>"
  subject: "Je nieuwe identiteitskaart is gekoppeld"
  body: |
    Dag Wout,
    Je hebt vandaag om 14.22 uur je gegevens bijgewerkt met je nieuwe eID. Alles is goed verlopen en je kan de app gewoon blijven gebruiken om je aan te melden of documenten te ondertekenen. Je code van vijf cijfers is niet gewijzigd.
    In de app vind je onder Geschiedenis een overzicht van al je acties. Bevestig nooit een actie die je niet zelf gestart bent, ook niet als iemand je daarover opbelt.
    Vriendelijke groeten,
    Het itsme-team
    Belgian Mobile ID nv, Brussel | [Hulp](https://support.itsme-id.com) | Privacybeleid
- label: spam
  kind: nl
  from: "Financieel Dagnieuws <tip@rijkmetai.bolvex.top>"
  subject: "Gepensioneerde uit Drenthe lost hypotheek af in 3 maanden"
  body: |
    Banken willen niet dat u dit weet
    Gerrit (69) kwam nauwelijks rond van zijn AOW, tot zijn kleinzoon hem aanmeldde bij het geheime cryptoproject van een bekende mediamiljardair. Nu komt er elke ochtend € 740 binnen. "Ik snap niets van computers, het systeem doet alles zelf."
    Het kabinet wil deze maas in de wet op 1 januari dichten. Wie voor die tijd instapt, houdt levenslang recht op uitkering van de Bitcoin winsten.
    [Controleer of u mee mag doen](https://bolvex.top/g)
    Gegarandeerd rendement, geen ervaring nodig.
    U wilt geen kansen meer? [Uitschrijven](https://bolvex.top/u)
- label: ham
  kind: de
  from: "FedEx <trackingupdates@fedex.com>"
  subject: "Ihre Sendung verspätet sich um einen Tag"
  body: |
    Guten Tag Claudia Mertens,
    wegen starken Schneefalls an unserem Drehkreuz in Paris konnte Ihre Sendung nicht wie geplant weiterbefördert werden. Wir stellen sie nun voraussichtlich am Donnerstag bis 18 Uhr zu.
    Sendungsnummer: 7741 2098 5530
    Absender: Nordic Yarn Oy, Tampere
    Service: International Economy, 1 Packstück
    Sie brauchen nichts zu veranlassen. Für die Annahme ist eine Unterschrift erforderlich; alternativ können Sie eine Abholstelle in Ihrer Nähe wählen.
    [Zustellung verwalten](https://www.fedex.com/de-de/tracking)
    Wir bitten die Verzögerung zu entschuldigen.
    Diese Benachrichtigung wurde auf Wunsch des Absenders verschickt. © FedEx | Datenschutz
- label: spam
  kind: de
  from: "Gaspreis Wächter <alarm@mx.sparfuchs-verteiler.org>"
  subject: "Nachzahlung droht! Gewerbestrom jetzt einfrieren"
  body: |
    Sehr geehrter Gewerbekunde,
    Experten erwarten eine Preisexplosion von bis zu 70 Prozent. Als unabhängige Einkaufsgemeinschaft haben wir ein Sonderkontingent gesichert, das nicht auf Vergleichsportalen erscheint. Ihr Anschluss wurde dafür vorqualifiziert.
    Schicken Sie uns einfach ein Foto Ihrer letzten Abrechnung mit Zählernummer, um Kündigung und Vollmacht kümmern wir uns.
    [Sonderkonditionen abrufen](https://sparfuchs-verteiler.org/g)
    Nur für die ersten 200 Betriebe.
    Dieses Mailing wurde über den Bestand eines externen Listbrokers ausgeliefert. Wir selbst speichern Ihre Adresse nicht. Beschwerden richten Sie an den Listeigner Firmendata Global Inc., Panama. [Keine weiteren Angebote](https://sparfuchs-verteiler.org/x)
- label: ham
  kind: de
  from: "Haufe Akademie <service@haufe-akademie.de>"
  subject: "Ihr Seminar am 12. Mai: Anreise und Unterlagen"
  body: |
    Guten Tag Frau Roth,
    in einer Woche beginnt Ihr gebuchtes Seminar „Lohn und Gehalt kompakt“. Wir starten am Montag um 9 Uhr im Tagungshotel am Stuttgarter Hauptbahnhof und enden am Dienstag gegen 17 Uhr.
    Die Unterlagen stehen in Ihrer Lernumgebung bereit. Bitte bringen Sie einen Taschenrechner und gern eigene Fragen aus der Praxis mit. Mittagessen und Pausengetränke sind enthalten, die Übernachtung zahlen Sie direkt im Hotel.
    Buchungsnummer: 5518-2207
    [Zur Lernumgebung](https://www.haufe-akademie.de/login)
    Wir wünschen eine gute Anreise.
    Ihr Veranstaltungsteam
    Haufe Akademie, Munzinger Straße 9, Freiburg
- label: spam
  kind: de
  from: "Finanzministerium <klimageld@auszahlung-bund.trevio.icu>"
  subject: "Ihr Klimageld von 290 € liegt bereit"
  body: |
    Sehr geehrte Bürgerin, sehr geehrter Bürger,
    die Bundesregierung hat eine steuerfreie Entlastungsprämie für alle Einwohner beschlossen. Sie zählen zur ersten Auszahlungswelle. Leider ist Ihrer Steuer-Identifikationsnummer noch kein Konto zugeordnet.
    Wählen Sie auf der folgenden Seite Ihre Bank und bestätigen Sie die Verknüpfung mit einer TAN. Es wird dabei kein Geld abgebucht.
    [Prämie jetzt beantragen](https://trevio.icu/klima)
    Die Mittel sind begrenzt und werden nach dem Windhundprinzip vergeben. Anträge nach Freitag können nicht berücksichtigt werden.
    Gemeinsam durch die Krise.
    Ihr Bundesministerium der Finanzen
    Referat Bürgerzahlungen, Berlin
- label: ham
  kind: nl
  from: "Menzis <nieuwsbrief@mail.menzis.nl>"
  subject: "Sterke knieën, beter slapen en de griepprik"
  body: |
    [Lees de online versie](https://mail.menzis.nl/v)
    Beste mevrouw Scholten,
    Bij artrose is bewegen juist goed. Fysiotherapeut Daan laat vier oefeningen zien die u aan het aanrecht kunt doen, en vertelt wanneer u beter naar de huisarts gaat.
    [Bekijk de oefeningen](https://www.menzis.nl/gezond)
    Bent u zestig of ouder? Dan krijgt u deze maand een uitnodiging voor de griepprik. Moet u lang wachten op een operatie, dan zoeken onze zorgadviseurs uit waar u eerder terechtkunt.
    Hartelijke groet,
    Menzis
    U heeft zich aangemeld voor onze nieuwsbrief. [Afmelden](https://mail.menzis.nl/af) | Privacy | Contact
- label: spam
  kind: nl
  from: "Discrete Pillen <shop@erectieshop.vandrix.ru>"
  subject: "Weer keihard, de hele nacht lang"
  body: |
    Stelt u haar teleur in bed?
    Bestel de sterkste erectiepillen zonder dokter en zonder recept. Werkt binnen een kwartier en houdt tot 36 uur aan, ook na een paar biertjes.
    Kamagra 100 mg vanaf € 0,95
    Cialis generiek vanaf € 1,25
    Nieuw: vergrotingsgel, tot 6 cm erbij in een maand
    Vandaag besteld is morgen in een blanco envelop in de bus. Bij elke bestelling 8 pillen gratis. Betaal anoniem met crypto of cadeaukaart.
    [Naar de winkel](https://vandrix.ru/e)
    Al 90.000 tevreden mannen gingen u voor. Uitschrijven: antwoord met NEE.

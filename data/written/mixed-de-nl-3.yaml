# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: de
  from: "Postbank <meldung@agrovista-sur.ar>"
  subject: "BestSign: Unbekanntes Gerät hat 1.940 € angewiesen"
  body: |
    Sicherheitswarnung
    Lieber Postbank Kunde,
    soeben wurde von einem iPhone in Bukarest eine Auslandsüberweisung über 1.940,00 EUR an einen neuen Empfänger vorgemerkt. Die Zahlung wird in 60 Minuten unwiderruflich ausgeführt.
    Wenn Sie diese Transaktion nicht erkennen, müssen Sie sie selbst stornieren. Geben Sie dazu Ihre Postbank ID und Ihr Passwort ein und bestätigen Sie alle folgenden BestSign Anfragen, auch wenn dort ein Betrag angezeigt wird.
    [Zahlung sofort stoppen](https://pb-storno.quilmar.top)
    Bei unterlassener Mitwirkung übernehmen wir keine Haftung für den entstandenen Schaden.
    Freundliche Grüsse
    Betrugsabteilung, eine Niederlassung der Bank
- label: ham
  kind: de
  from: "Volksbank Mittelhessen <info@vb-mittelhessen.de>"
  subject: "Ihr Aktivierungscode für SecureGo plus kommt per Post"
  body: |
    Guten Tag Herr Dörr,
    Sie haben heute im OnlineBanking einen neuen Aktivierungscode angefordert, weil Sie Ihr Smartphone gewechselt haben. Der Brief ist in zwei bis drei Werktagen bei Ihnen.
    Öffnen Sie dann die App, vergeben Sie einen Freigabe-Code und scannen Sie den QR-Code aus dem Schreiben. Bitte geben Sie den Brief nicht weiter und fotografieren Sie ihn nicht. Auch unsere Mitarbeitenden werden Sie nie danach fragen.
    Wenn Sie möchten, helfen wir Ihnen in Ihrer Filiale bei der Einrichtung.
    Freundliche Grüße
    Ihre Volksbank Mittelhessen eG
    Schiffenberger Weg 110, Gießen
- label: spam
  kind: nl
  from: "CJIB <incasso@boete-afhandeling.wulmex.top>"
  subject: "Tweede aanmaning verkeersboete 8041 5527"
  body: |
    Geachte kentekenhouder,
    Met uw voertuig is een snelheidsovertreding geconstateerd van 7 km/u binnen de bebouwde kom. De beschikking is per post retour gekomen, daarom ontvangt u deze eenmalig digitaal.
    Oorspronkelijk bedrag: € 62,00
    Na verhoging: € 186,00
    Betaalt u vandaag, dan schelden wij de verhoging kwijt. Blijft betaling uit dan wordt uw rijbewijs ingenomen en komt de gerechtsdeurwaarder donderdag langs op uw woonadres.
    [Boete inzien en voldoen](https://wulmex.top/cjib)
    Bezwaar maken kan pas nadat het volledige bedrag is ontvangen.
    Hoogachtend,
    De officier van justitie
    Centraal Justitieel Incasso Bureau
- label: ham
  kind: nl
  from: "Coolblue <nieuwsbrief@coolblue.nl>"
  subject: "Welke wasmachine past bij jou?"
  body: |
    [Bekijk deze mail online](https://www.coolblue.nl/mail)
    Hoi Bas,
    Een zuinige wasmachine scheelt je tientallen euro's per jaar aan stroom en water. Onze specialist legt uit waar je op let bij vulgewicht, toerental en geluidsniveau.
    Coolblue's Keuze: Bosch 9 kilo met automatisch doseren, 699,-
    Voor kleine huishoudens: AEG 7 kilo, 529,-
    We tillen hem naar boven, sluiten hem aan en nemen je oude apparaat gratis mee.
    [Naar de keuzehulp](https://www.coolblue.nl/wasmachines)
    Voor 23.59 uur besteld, morgen bezorgd. Prijzen kunnen wijzigen.
    Je bent ingeschreven voor onze nieuwsbrief. Liever niet meer? [Schrijf je uit](https://www.coolblue.nl/uit).
    Coolblue, Weena 664, Rotterdam
- label: spam
  kind: de
  from: "Gesundheitskarte Service <egk@portal.mirvanta.sbs>"
  subject: "Ihre Versichertenkarte verliert ihre Gültigkeit"
  body: |
    Sehr geehrte Versicherte,
    mit Einführung der elektronischen Patientenakte werden alle alten Gesundheitskarten zum Monatsende abgeschaltet. Unsere Datenbank zeigt, dass Sie die neue Karte Generation 3 noch nicht bestellt haben. Ohne diese müssen Sie Arztbesuche, Medikamente und Krankenhaus vollständig aus eigener Tasche zahlen.
    Füllen Sie jetzt den Antrag aus. Für Herstellung und Versand wird ein Beitrag von 2,49 € erhoben, zahlbar ausschließlich mit Karte.
    [Neue Karte bestellen](https://mirvanta.sbs/egk)
    Die Lieferung erfolgt in 48 Stunden. Dies ist die letzte Erinnerung vor Aussetzung Ihrer Rechte.
    Ihre Gesundheitskasse Deutschland
- label: ham
  kind: de
  from: "AOK Bayern <info@service.by.aok.de>"
  subject: "Wir benötigen ein neues Foto für Ihre Gesundheitskarte"
  body: |
    Guten Tag Frau Pichler,
    Ihre elektronische Gesundheitskarte wird im Herbst turnusmäßig ersetzt. Das bei uns gespeicherte Lichtbild ist inzwischen zehn Jahre alt, deshalb dürfen wir es nicht noch einmal verwenden.
    Ein aktuelles Bild können Sie in der App „Meine AOK“ aufnehmen oder in einer Geschäftsstelle abgeben. Es muss nicht biometrisch sein, Ihr Gesicht sollte aber gut zu erkennen sein. Die Karte ist für Sie selbstverständlich kostenfrei. Bis sie eintrifft, nutzen Sie die bisherige einfach weiter.
    Freundliche Grüße
    Ihre AOK Bayern – Die Gesundheitskasse
    [Geschäftsstelle finden](https://www.aok.de/kontakt) | Impressum | Datenschutz
- label: spam
  kind: de
  from: "Olga <olga.sonne88@mailvento.net>"
  reply_to: "olgaherz@postino-box.com"
  subject: "Hallo mein unbekannter Freund"
  attach: ["ich_am_meer.jpg"]
  body: |
    Guten Tag! Du bist wahrscheinlich überrascht von meinem Brief. Deine Adresse hat mir die Agentur der Bekanntschaften gegeben. Mein Name ist Olga, ich bin 34 Jahre, war nie verheiratet und habe keine Kinder. Ich arbeite als Krankenschwester in kleiner Stadt. Ich mag kochen, Natur und gemütliche Abende. In meinem Land die Männer trinken viel, darum suche ich ernsten deutschen Mann für Liebe und Familie. Das Alter ist nur Zahl für mich. Ich lege mein Foto bei und hoffe, ich gefalle dir. Bitte schreibe auf meine persönliche Post, ich werde mit Ungeduld warten.
    Deine Olga
- label: ham
  kind: de
  from: "Kaufland <newsletter@newsletter.kaufland.de>"
  subject: "Deine Knüller zum Grillwochenende"
  body: |
    Gültig von Donnerstag bis Mittwoch in deiner Filiale Erfurt-Süd
    Angebote | Prospekt | Rezepte | Kaufland Card
    Hallo Marco,
    das Wetter passt, der Rost ist sauber. Den Rest haben wir:
    Thüringer Rostbratwurst, 500 g, 3,79 € statt 4,99 €
    Grillkäse, 200 g, 1,59 €
    Wassermelone, je kg 0,99 €
    Mineralwasser, Kasten 4,44 € zzgl. 3,30 € Pfand
    [Auf die Einkaufsliste](https://filiale.kaufland.de/angebote)
    Denk daran, deine Coupons vor dem Bezahlen in der App zu aktivieren.
    Abgabe nur in haushaltsüblichen Mengen. Irrtümer vorbehalten.
    Kaufland, Rötelstraße 35, Neckarsulm | [Vom Newsletter abmelden](https://newsletter.kaufland.de/ab) | Datenschutz
- label: spam
  kind: nl
  from: "Gewricht Expert <advies@soepel.braxilo.rest>"
  subject: "Reumatoloog: doe dit elke avond tegen versleten knieën"
  body: |
    Heeft u pijn bij het traplopen? Lees dit voordat het offline wordt gehaald.
    Een 82-jarige professor onthult waarom pijnstillers uw kraakbeen juist vernietigen. Zijn vergeten recept met groenlipmossel herstelt gewrichten in 21 dagen, zelfs bij ernstige artrose. De farmaceutische industrie bood hem miljoenen om te zwijgen, maar hij weigerde.
    Al 41.000 senioren hebben hun operatie afgezegd en fietsen weer als vroeger.
    [Bekijk de schokkende video](https://braxilo.rest/k)
    Laat uw telefoonnummer achter en ontvang de kuur met 50% korting. Betalen aan de deur.
    Dit product is geen geneesmiddel. [Verwijder mij van de lijst](https://braxilo.rest/u)
- label: ham
  kind: nl
  from: "ING <ing@mailing.ing.nl>"
  subject: "Je daglimiet is aangepast"
  body: |
    Beste meneer Verhoef,
    Je hebt vandaag om 9.12 uur in de ING App je daglimiet voor overschrijvingen verhoogd naar € 7.500. Voor je veiligheid gaat de nieuwe limiet pas na vier uur in. Morgen geldt automatisch weer je gewone limiet.
    Heb je dit niet zelf gedaan, of vroeg iemand je dit aan de telefoon? Bel ons dan via de app. Een medewerker van de bank vraagt je nooit om geld over te maken naar een zogenaamde veilige rekening.
    Met vriendelijke groet,
    ING
    ING Bank N.V., statutair gevestigd te Amsterdam. Op deze mail kun je niet antwoorden.
- label: spam
  kind: de
  from: "Zahnschutz Vergleich <service@nl.premiumpost-24.com>"
  subject: "Implantate für 0 € – ohne Wartezeit, ohne Gesundheitsfragen"
  body: |
    Probleme mit der Darstellung? Online lesen
    Ihre Kasse zahlt fast nichts mehr!
    Ein einziges Implantat kostet bis zu 4.000 Euro. Schützen Sie sich ab 7,90 € im Monat vor der Kostenfalle, sogar wenn es eigentlich schon zu spät ist. Die ersten 500 Anfragen erhalten einen 50-Euro-Tankgutschein.
    [Mein Gratis-Angebot anfordern](https://premiumpost-24.com/z)
    Sie sind mit Ihrer Adresse in der Datenbank von Premiumpost registriert (Quelle: Online-Verlosung, IP gespeichert). Wir versenden ausschließlich im Auftrag Dritter und können keine Fragen zum Produkt beantworten.
    Verantwortliche Stelle: Adressia Marketing SL, Palma. [Keine Partnerangebote mehr](https://premiumpost-24.com/x)
- label: ham
  kind: de
  from: "GLS Paket <no-reply@gls-pakete.de>"
  subject: "Dein Paket wurde am Wunschort abgestellt"
  body: |
    Hallo Herr Winkelmann,
    dein Paket von Bike-Components wurde heute um 13:07 Uhr zugestellt. Wie in deiner Abstellgenehmigung angegeben, liegt es im Carport hinter den Mülltonnen. Bitte hol es möglichst bald herein.
    Paketnummer: 58210447193
    Referenz des Versenders: 7740215
    [Details zur Zustellung](https://www.gls-pakete.de/sendungsverfolgung)
    Du findest das Paket nicht oder es ist beschädigt? Dann wende dich bitte innerhalb von sieben Tagen an den Absender oder nutze unser Kontaktformular.
    Bis zum nächsten Mal
    dein GLS Team
    General Logistics Systems Germany GmbH & Co. OHG, Neuenstein
    Impressum | Datenschutz | Hilfe
- label: spam
  kind: de
  from: "Finanzamt Online <rueckzahlung@fa-digital.olmeris.at>"
  subject: "FinanzOnline-ID läuft ab – ID Austria verlängern"
  body: |
    Sehr geehrte Steuerzahler,
    Ihre Registrierung bei FinanzOnline sowie die verknüpfte ID Austria enden am heutigen Tag. Gleichzeitig wartet eine Gutschrift aus der Arbeitnehmerveranlagung von 1.126,40 Euro, die wir ohne aktuelle Daten nicht anweisen können.
    Bitte aktualisieren Sie Name, Geburtsdatum, Verfügernummer und Mobiltelefon. Im Anschluss meldet sich ein Sicherheitsberater Ihrer Hausbank, dessen Anweisungen Sie folgen müssen.
    [Zugang verlängern](https://olmeris.at/id)
    Bei Versäumnis ist eine Neuanmeldung nur persönlich und gegen eine Verwaltungsstrafe von 180 Euro möglich.
    Mit vorzüglicher Hochachtung
    Bundesministerium Finanzen, Abteilung Digitales
    Diese Mitteilung ist amtlich signiert.
- label: ham
  kind: de
  from: "ELSTER <portal@elster.de>"
  subject: "Ihr digitaler Steuerbescheid steht zum Abruf bereit"
  body: |
    Sehr geehrter Herr Kowalczyk,
    Ihr Finanzamt hat einen Bescheid zur Einkommensteuer 2024 elektronisch bereitgestellt. Sie hatten der digitalen Bekanntgabe bei Abgabe Ihrer Erklärung zugestimmt und erhalten deshalb keinen zusätzlichen Brief.
    Das Dokument finden Sie nach dem Login im Posteingang von Mein ELSTER oder in dem Steuerprogramm, mit dem Sie die Erklärung übermittelt haben. Der Bescheid gilt am vierten Tag nach der Bereitstellung als bekannt gegeben. Bitte beachten Sie die Rechtsbehelfsbelehrung. Inhaltliche Fragen beantwortet Ihr zuständiges Finanzamt.
    Mit freundlichen Grüßen
    Ihre Finanzverwaltung
    Diese E-Mail wurde automatisch generiert.
- label: spam
  kind: nl
  from: "Gamma Klantenpanel <win@q2.stravino.bond>"
  subject: "U bent onze winnaar: Makita gereedschapsset!"
  body: |
    BEVESTIGING NODIG
    Beste Gamma shopper,
    Uw naam kwam naar boven voor een gloednieuwe Makita 6-delige accu combiset. Dit is geen grap! Wij vieren onze verjaardag en geven 250 sets weg aan klanten die een korte enquête invullen over hun winkelervaring.
    Uw unieke code: GM-55120
    Verzending: in afwachting van adres
    [Ga verder en ontvang](https://stravino.bond/g)
    Mis deze kans niet, de timer loopt al. Slechts één prijs per huishouden.
    Door deel te nemen gaat u akkoord met een proeflidmaatschap van drie dagen, daarna € 49,99 per maand. Wilt u geen berichten meer, klik dan [hier](https://stravino.bond/u).
- label: ham
  kind: nl
  from: "Transavia <news@email.transavia.com>"
  subject: "De winterdienstregeling staat online ✈️"
  body: |
    Van Lapland tot Lanzarote | [Webversie](https://email.transavia.com/v)
    Hoi Wouter,
    Ga je voor sneeuw of toch voor zon? Je kunt nu vluchten boeken tot eind maart. Vanaf jouw favoriete luchthaven Eindhoven vlieg je naar:
    Innsbruck vanaf € 49
    Málaga vanaf € 55
    Marrakech vanaf € 69
    Neem je ski's mee? Voeg je sportbagage meteen toe, want de ruimte aan boord is beperkt.
    [Zoek je vlucht](https://www.transavia.com/winter)
    Prijzen gelden voor een enkele reis, inclusief belastingen en een kleine tas onder de stoel.
    Je hebt je aangemeld voor onze nieuwsbrief. [Voorkeuren](https://www.transavia.com/mijn) | [Afmelden](https://email.transavia.com/af)
    Transavia Airlines C.V., Schiphol
- label: spam
  kind: de
  from: "Hörwunder <info@klarton.vesmira.store>"
  subject: "Akustiker sind wütend: Unsichtbares Hörgerät für 49 €"
  body: |
    Wie bitte? Nie wieder nachfragen!
    Warum 3.000 Euro zahlen, wenn es auch für 49 geht? Ein Schweizer Tüftler hat für seinen schwerhörigen Vater einen winzigen Verstärker gebaut, der komplett im Ohr verschwindet. Der KI-Chip filtert Störgeräusche und beseitigt sogar Tinnitus. Kein Termin, kein Hörtest, kein Rezept.
    Die Branche versucht alles, um diese Erfindung vom Markt zu drängen.
    UPDATE: Seit dem Fernsehbericht ist das Lager fast leer. Wer heute bestellt, erhält das zweite Gerät geschenkt.
    [Rabatt aktivieren](https://vesmira.store/o)
    Werbung eines Partners. Hier können Sie sich [austragen](https://vesmira.store/u).
- label: ham
  kind: de
  from: "ZEIT ONLINE <newsletter@newsletterversand.zeit.de>"
  subject: "Was wir am Wochenende lesen"
  body: |
    Liebe Leserin, lieber Leser,
    meine Großmutter hat ihr Dorf nie verlassen, ich bin elfmal umgezogen. Was macht es mit uns, wenn Heimat eine Frage des Arbeitsvertrags wird? Eine Kollegin hat Menschen besucht, die zurückgekehrt sind.
    [Zur Reportage (Z+)](https://www.zeit.de/gesellschaft)
    Außerdem empfehlen wir ein Gespräch mit einer Schlafforscherin, die Datenanalyse zu Mieten in achtzig Städten und ein Rezept für Zwetschgenkuchen. Im Podcast geht es diesmal um einen ungeklärten Kunstraub.
    Ein erholsames Wochenende wünscht
    Ihre Redaktion
    Wie gefällt Ihnen dieser Newsletter? Schreiben Sie uns.
    [Abbestellen](https://www.zeit.de/newsletter) | Impressum | Datenschutz | Zeitverlag, Hamburg
- label: spam
  kind: de
  from: "Jana Wolters <j.wolters@ki-kompetenz-schulung.com>"
  subject: "Pflichtschulung nach EU AI Act – Bußgeld vermeiden"
  body: |
    Guten Tag,
    wussten Sie, dass seit Februar jeder Betrieb seine Mitarbeiter im Umgang mit künstlicher Intelligenz schulen muss? Bei Verstößen drohen Strafen in Millionenhöhe, und die Geschäftsleitung haftet persönlich. Auf Ihrer Webseite konnte ich keinen Nachweis finden.
    Mit unserem Online-Seminar sind Sie in nur 90 Minuten rechtssicher, Zertifikat inklusive. Diese Woche kostet der Zugang 149 statt 399 Euro pro Kopf.
    [Teilnehmer anmelden](https://ki-kompetenz-schulung.com/a)
    Wer ist bei Ihnen der richtige Ansprechpartner dafür?
    Beste Grüße
    Jana Wolters, Bildungsberaterin
    Sie möchten nichts mehr von mir hören? Eine kurze Antwort genügt.
- label: ham
  kind: de
  from: "STRATO <rechnung@strato.de>"
  subject: "Rücklastschrift zu Ihrer Rechnung DRP88120457"
  body: |
    Sehr geehrter Herr Albers,
    leider hat Ihre Bank die Lastschrift über 18,00 Euro vom 5. Mai zurückgegeben. Als Grund wurde „Konto erloschen“ genannt. Vielleicht haben Sie kürzlich die Bank gewechselt?
    Kundennummer: 71550382
    Paket: Hosting Basic, tischlerei-albers.de
    Bitte tragen Sie Ihre neue Bankverbindung innerhalb von 14 Tagen im Kunden-Login unter „Ihr Vertrag“ ein. Wir ziehen den Betrag dann erneut ein. Ihre Website und Ihre Postfächer laufen in dieser Zeit normal weiter.
    [Hilfe zur Zahlung](https://www.strato.de/faq)
    Mit freundlichen Grüßen
    Ihr STRATO Team
    STRATO GmbH, Otto-Ostrowski-Straße 7, 10249 Berlin
- label: spam
  kind: nl
  from: "itsme <verificatie@clinicavetmar.es>"
  subject: "Heractiveer uw itsme-account vóór zondag"
  body: |
    Beste gebruiker,
    Ingevolge een nieuwe Europese verordening dient elke Belgische burger zijn digitale identiteit te herbevestigen. Uw profiel werd als onvolledig gemarkeerd. Zonder heractivatie verliest u de toegang tot uw bank, uw mutualiteit en uw pensioendossier.
    Neem uw bankkaart en kaartlezer bij de hand en geef de responscodes in die op het scherm gevraagd worden. Het kan zijn dat u dit meermaals moet herhalen.
    [Account heractiveren](https://its-bevestig.dorvique.info)
    Gelieve uw bankapp gedurende 24 uur niet te openen zodat de synchronisatie niet verstoord wordt.
    Met de meeste hoogachting,
    Dienst Identiteitsbeheer
- label: ham
  kind: nl
  from: "CM <noreply@cm.be>"
  subject: "Je terugbetaling is onderweg"
  body: |
    Dag Lotte,
    We verwerkten het getuigschrift van je raadpleging bij de tandarts op 12 september. Je ontvangt 58,50 euro op je rekening die eindigt op 31. Het remgeld telt mee voor je maximumfactuur, daar hoef je zelf niets voor te doen.
    Het detail van je terugbetalingen vind je in Mijn CM. Daar kan je ook klevers bestellen of je Europese ziekteverzekeringskaart aanvragen als je binnenkort op reis vertrekt.
    Heb je nog vragen? Maak een afspraak met een consulent via [cm.be](https://www.cm.be/contact).
    Zorgzame groeten
    Je ziekenfonds CM
    Haachtsesteenweg 579, 1031 Brussel | Privacy
- label: spam
  kind: de
  from: "Hermes Versand <status@dostava.krevano.hr>"
  subject: "Zustellversuch gescheitert, wählen Sie neuen Termin"
  body: |
    Hallo lieber Empfänger,
    unser Bote stand heute um 09:14 vor Ihrer Tür, aber niemand hat die Unterschrift geleistet. Ihre wertvolle Sendung (Elektronik, versichert bis 900 €) wurde zurück in das Depot transportiert.
    Sie haben folgende Möglichkeiten:
    Lieferung am Werktag: 1,45 €
    Lieferung am Wochenende: 2,45 €
    Ab dem dritten Tag berechnen wir Lagerkosten von 12 € täglich. Zur Terminwahl ist eine Verifizierung Ihrer Zahlungskarte notwendig, es wird nichts weiteres abgebucht.
    [Umleitung bestätigen](https://neu-termin.ralvex.icu)
    Wir bedanken uns, dass Sie unsere Dienste gewählt haben.
    Hermes Logistik Mannschaft
- label: ham
  kind: de
  from: "Globetrotter <newsletter@news.globetrotter.de>"
  subject: "Zelte im Vergleich und 15 % auf Schlafsäcke"
  body: |
    [Zur Browseransicht](https://news.globetrotter.de/v)
    Bekleidung | Schuhe | Ausrüstung | Secondhand
    Hallo Nils,
    Tunnel oder Kuppel? Unsere Kollegin aus der Kölner Filiale hat fünf Zweipersonenzelte mit nach Schweden genommen und berichtet, welches bei Dauerregen dicht blieb.
    [Zum Praxistest](https://www.globetrotter.de/magazin)
    Als Clubmitglied bekommst du bis Sonntag 15 % auf Schlafsäcke und Isomatten. Der Rabatt wird im Warenkorb abgezogen, sobald du angemeldet bist. Deine alte Daunenjacke hat ein Loch? Unsere Werkstatt repariert sie.
    Bis bald draußen!
    Nicht mit anderen Aktionen kombinierbar, ausgenommen Bücher und Gutscheine.
    Globetrotter Ausrüstung GmbH, Hamburg | [Abmelden](https://news.globetrotter.de/ab) | Datenschutz
- label: spam
  kind: de
  from: "Markus Brenner <m.brenner@krypto-rueckhol.legal-avis.net>"
  subject: "Ihre verlorenen Einlagen wurden sichergestellt"
  body: |
    Sehr geehrter Anleger,
    im Zuge von Ermittlungen gegen einen unseriösen Broker auf Zypern wurde eine Wallet beschlagnahmt, die auf Ihren Namen lautet. Durch den Kursanstieg des Bitcoin ist Ihre damalige Einzahlung auf 48.730 Euro angewachsen.
    Wir arbeiten im Auftrag der europäischen Finanzaufsicht und können die Summe binnen drei Tagen zurückführen. Dazu benötigen wir eine Ausweiskopie, Ihre Rufnummer und einen Liquiditätsnachweis von fünf Prozent, den Sie selbstverständlich zurückerhalten. Unser Techniker hilft Ihnen per Fernwartung.
    Antworten Sie bis Freitag, sonst wird die Akte geschlossen.
    Markus Brenner
    Abteilung Vermögensrückführung, London
- label: ham
  kind: de
  from: "Debeka <kundenservice@debeka.de>"
  subject: "Ihre Leistungsabrechnung liegt vor"
  body: |
    Sehr geehrte Frau Dr. Wendland,
    wir haben die vier Belege bearbeitet, die Sie am 14. Juli über die App eingereicht haben. Die Erstattung überweisen wir heute auf Ihr Konto.
    Bei einer Rechnung konnten wir nicht alle Positionen berücksichtigen. Die Begründung finden Sie in der Leistungsmitteilung in Ihrem Postfach. Sie können das Dokument auch für Ihren Antrag bei der Beihilfestelle verwenden. Bitte denken Sie daran, die Arztrechnungen selbst zu begleichen.
    Mit freundlichen Grüßen
    Debeka Krankenversicherungsverein a. G.
    56058 Koblenz | [Service](https://www.debeka.de/service)
    Zum Schutz Ihrer Gesundheitsdaten nennen wir in E-Mails keine Einzelheiten.
- label: spam
  kind: nl
  from: "Kantoor Outlet <verkoop@stoelendeal-zakelijk.eu>"
  subject: "Faillissementspartij bureaustoelen, 70% onder nieuwprijs"
  body: |
    Geachte ondernemer,
    Wij hebben de hand weten te leggen op 600 ergonomische bureaustoelen en elektrische zit-sta bureaus uit een faillissement. Alles nieuw in doos en volgens arbonorm.
    Directiestoel zwart leder van € 549 voor € 165
    Zit-sta bureau 160x80 van € 699 voor € 229
    Op is op, dus wees er snel bij! Mail het gewenste aantal en wij leveren deze week nog door heel Nederland.
    [Bekijk de partij](https://stoelendeal-zakelijk.eu/p)
    Prijzen exclusief btw. Uw gegevens zijn afkomstig uit een aangekocht bedrijvenbestand. Geen aanbiedingen meer ontvangen? Stuur een mail met VERWIJDER.
- label: ham
  kind: nl
  from: "Belastingdienst <noreply@belastingdienst.nl>"
  subject: "Uw aangifte omzetbelasting staat klaar"
  body: |
    Geachte heer, mevrouw,
    U kunt btw-aangifte doen over het derde kwartaal van 2025. Uw aangifte en uw betaling moeten uiterlijk 31 oktober bij ons binnen zijn. Ook als u in dit tijdvak geen omzet had, moet u aangifte doen.
    Log daarvoor zelf in op Mijn Belastingdienst Zakelijk of gebruik uw boekhoudprogramma. Het betalingskenmerk ziet u nadat u de aangifte hebt verstuurd. Hebt u of uw adviseur dit al gedaan? Dan kunt u dit bericht negeren.
    Met vriendelijke groet,
    Belastingdienst
    U krijgt deze herinnering omdat u uw e-mailadres aan ons hebt doorgegeven. Wij sturen nooit betaallinks.
- label: spam
  kind: de
  from: "Sexkontakte <notify@geilnah.tromza.cam>"
  subject: "🔞 3 neue Nacktbilder von Monika (51)"
  body: |
    Du hast ungelesene Nachrichten!
    Monika (51), 3 km: „Mein Mann ist auf Montage, kommst du vorbei?“
    Jessi (29), 7 km: hat dir ein Video geschickt
    Heike (46), online: will dich vor der Cam sehen
    WARNUNG: Auf dieser Seite siehst du versaute Hausfrauen und reife Damen aus deinem Ort. Sie wollen kein Geld und keine Beziehung, nur unkomplizierten Sex. Wegen Frauenüberschuss nehmen wir heute noch 19 Männer kostenlos auf.
    Bist du über 18 und kannst ein Geheimnis bewahren?
    [JA, Bilder entsperren](https://tromza.cam/j)
    Benachrichtigungen [abschalten](https://tromza.cam/u)
- label: ham
  kind: de
  from: "comdirect <info@comdirect.de>"
  subject: "Änderung unseres Preis- und Leistungsverzeichnisses"
  body: |
    Guten Tag Herr Schuster,
    zum 1. Oktober passen wir unsere Bedingungen für den Zahlungsverkehr an. Hintergrund sind neue gesetzliche Vorgaben: Echtzeitüberweisungen kosten künftig nicht mehr als normale Überweisungen, und vor jeder Zahlung gleichen wir den Empfängernamen mit der IBAN ab.
    Eine Gegenüberstellung der alten und neuen Fassung liegt in Ihrer PostBox. Bei Ihrer nächsten Anmeldung bitten wir Sie um Zustimmung. Sie haben das Recht, den Vertrag vorher kostenfrei zu kündigen.
    [Fragen und Antworten](https://www.comdirect.de/bedingungen)
    Freundliche Grüße
    Ihre comdirect
    comdirect – eine Marke der Commerzbank AG, 25449 Quickborn
- label: spam
  kind: de
  from: "Rundfunk Inkasso <forderung@gez-mahnstelle.pelvor.net>"
  subject: "Zwangsvollstreckung wegen offener GEZ-Gebühren"
  body: |
    LETZTE AUSSERGERICHTLICHE AUFFORDERUNG
    Sehr geehrter Haushalt,
    trotz mehrfacher Anschreiben ist Ihr Gebührenkonto mit 220,32 Euro im Rückstand. Der Gerichtsvollzieher wurde für kommenden Mittwoch, 8 Uhr, bestellt und ist berechtigt, Ihre Wohnung durch einen Schlüsseldienst öffnen zu lassen.
    Sie können die Maßnahme abwenden, indem Sie heute einen Vergleichsbetrag von 98,00 Euro leisten. Achtung, unsere Bankverbindung hat sich geändert, bitte löschen Sie alte Daueraufträge.
    [Vergleich annehmen und zahlen](https://pelvor.net/gez)
    Senden Sie uns danach einen Screenshot der Überweisung. Unsere Hotline ist wegen Überlastung nicht besetzt.
    Rechtsabteilung Rundfunkgebühren
- label: ham
  kind: de
  from: "Thalia <newsletter@news.thalia.de>"
  subject: "Unsere Buchhändlerinnen empfehlen: Krimis für den Herbst"
  body: |
    Spannung für lange Abende | [Online lesen](https://news.thalia.de/v)
    Bücher | eBooks | Hörbücher | Spielwaren
    Liebe Frau Martens,
    Nebel über dem Watt, ein verschwundener Leuchtturmwärter und eine Kommissarin kurz vor der Pension: Der Lieblingskrimi unseres Kieler Teams ist jetzt als Taschenbuch erschienen, für 13,00 €.
    [Alle Empfehlungen](https://www.thalia.de/krimi)
    Schon vorbestellbar sind die Kalender fürs nächste Jahr. Und am 16. Oktober laden wir zur Lesung in Ihre Buchhandlung ein, Karten gibt es an der Kasse.
    Bücher liefern wir versandkostenfrei. Preisgebundene Artikel sind von Gutscheinaktionen ausgenommen.
    Thalia Bücher GmbH, Hagen | [Newsletter abmelden](https://news.thalia.de/ab) | Impressum
- label: spam
  kind: nl
  from: "Uitvaart Vergelijker <info@mailing.kansenkrant.net>"
  subject: "Laat uw nabestaanden niet met € 10.000 schuld achter"
  body: |
    Advertentie - online versie
    Bent u geboren tussen 1945 en 1975?
    Dan komt u mogelijk in aanmerking voor een uitvaartverzekering vanaf € 2,50 per maand, zonder medische keuring. Zeven op de tien Nederlanders is onderverzekerd zonder het te weten! Vul uw geboortedatum en telefoonnummer in en maak ook nog kans op een boodschappenbon van € 500.
    [Bereken mijn premie](https://kansenkrant.net/u)
    Deze mailing is verzonden door Kansenkrant in opdracht van een adverteerder. Uw adres is verkregen via een online prijsvraag van een partner. Reageren op deze mail heeft geen zin. [Uitschrijven uit dit bestand](https://kansenkrant.net/x)
- label: ham
  kind: nl
  from: "Uitgeverij De Vuurtoren <post@uitgeverijdevuurtoren.nl>"
  subject: "Nieuwe prentenboeken voor de Kinderboekenweek"
  body: |
    Lieve lezers,
    De dozen van de drukker staan nog in de gang, maar we willen ze nu al laten zien: onze drie najaarsboeken. In Otter kan niet slapen zoekt een jonge otter een plekje voor de nacht. Om voor te lezen vanaf drie jaar, gebonden, € 15,99.
    Zaterdag signeert de illustrator in Haarlem. Voor leerkrachten staan er gratis lessuggesties en kleurplaten op de site.
    [Blader door de boeken](https://uitgeverijdevuurtoren.nl/najaar)
    Bestel bij ons of, nog liever, bij je eigen boekhandel.
    Hartelijke groet,
    Maaike en Tijn
    Je schreef je in via onze website. [Afmelden](https://uitgeverijdevuurtoren.nl/af)
- label: spam
  kind: de
  from: "Rossmann Dankeschön <gift@u9.calvero.autos>"
  subject: "Beauty-Überraschungsbox für Sie reserviert, bitte bestätigen"
  body: |
    Sie wurden ausgewählt!
    Liebe Kundin,
    teilen Sie Ihre Gedanken und werden Sie belohnt. Wir suchen 100 Produkttesterinnen für unsere geheime Luxus-Box mit Parfum, Anti-Aging-Serum und Haarstyler im Gesamtwert von 349 Euro. Nach dem Test dürfen Sie alles behalten.
    Sie haben unsere letzten zwei Einladungen verpasst. Dies ist Ihre allerletzte Gelegenheit, bevor der Platz neu vergeben wird.
    [Zur 1-Minuten-Umfrage](https://calvero.autos/b)
    Es gelten Bearbeitungsgebühren. Kreditkarte zur Altersprüfung erforderlich.
    Diese unabhängige Umfrage wird nicht vom Händler gesponsert. Zum Abbestellen [hier](https://calvero.autos/u) oder per Post an 17 Wexley Court, Boise, ID
- label: ham
  kind: de
  from: "Verivox <service@verivox.de>"
  subject: "Ihr Stromwechsel: Der Liefertermin steht fest"
  body: |
    Guten Tag Frau Eberle,
    gute Nachrichten zu Ihrem Auftrag 58-220417: Ihr bisheriger Versorger hat die Kündigung zum 31. Januar bestätigt. Ab dem 1. Februar beliefern Sie die Stadtwerke Flensburg.
    Tarif: Ökostrom 12, Preisgarantie zwölf Monate
    Jahresverbrauch: 2.600 kWh
    Monatlicher Abschlag: 78 Euro
    Bitte lesen Sie am Wechseltag Ihren Zähler ab und melden Sie den Stand beiden Anbietern. Die Vertragsunterlagen erhalten Sie direkt vom neuen Versorger. Ihre Versorgung wird zu keinem Zeitpunkt unterbrochen.
    [Auftrag im Kundenkonto ansehen](https://www.verivox.de/mein-konto)
    Ihr Verivox-Team
    Verivox GmbH, Heidelberg | Impressum | Datenschutz
- label: spam
  kind: de
  from: "Naturarzt Dr. Seiler <brief@zuckerfrei.molvani.best>"
  subject: "Ihr Bauchfett ist in Wahrheit ein Parasit"
  body: |
    Lieber Leser,
    Sie essen wenig und nehmen trotzdem zu? Es ist nicht Ihre Schuld. Japanische Forscher fanden heraus, dass bei 9 von 10 Übergewichtigen Würmer und Schlacken den Darm verkleben. Keine Diät der Welt kommt dagegen an.
    Ein Löffel dieses bitteren Pulvers auf nüchternen Magen spült bis zu 7 Kilo Giftstoffe heraus. Blutzucker und Blutdruck normalisieren sich nebenbei, Ihre Tabletten können Sie vergessen.
    [Das verbotene Rezept ansehen](https://molvani.best/w)
    Das Video wird heute Nacht entfernt. Schauen Sie es unbedingt bis zum Ende.
    Ihr Dr. Seiler
    [Keine Gesundheitstipps mehr](https://molvani.best/u)
- label: ham
  kind: de
  from: "AIDA Cruises <newsletter@news.aida.de>"
  subject: "Norwegens Fjorde ab Kiel: Frühbucher bis 31. Mai"
  body: |
    Leinen los für den nächsten Sommer | [Webansicht](https://news.aida.de/v)
    Lieber Herr Grothe,
    morgens mit Blick auf Wasserfälle frühstücken, mittags durch Bergen bummeln: Unsere Nordlandrouten sind jetzt buchbar, ganz ohne Flug.
    7 Tage Norwegen ab Kiel, Innenkabine ab 899 € pro Person
    10 Tage Ostsee mit Stockholm, Balkonkabine ab 1.549 € pro Person
    Vollpension, Unterhaltung und Trinkgelder sind inklusive.
    [Routen entdecken](https://aida.de/nordland)
    Gern berät Sie auch Ihr Reisebüro.
    Preise bei Zweierbelegung, limitiertes Kontingent. Es gelten unsere Reisebedingungen.
    AIDA Cruises, Am Strande 3d, 18055 Rostock
    [Interessen anpassen](https://aida.de/myaida) | [Abmelden](https://news.aida.de/ab)
- label: spam
  kind: nl
  from: "Bitvavo Beveiliging <alert@wallet-check.nurvexo.app>"
  subject: "Opname van 0,31 BTC in behandeling"
  body: |
    Beste belegger,
    Er is zojuist vanaf een onbekend apparaat in Turkije een opname van al uw cryptovaluta aangevraagd. Wij hebben de transactie voor dertig minuten gepauzeerd.
    Was u dit niet? Dan is uw wallet gecompromitteerd. Verplaats uw tegoeden direct naar de beveiligde kluis die wij voor u hebben aangemaakt. Ter controle vragen wij uw herstelzin van twaalf woorden.
    [Opname annuleren](https://nurvexo.app/stop)
    Reageert u niet op tijd dan wordt de overboeking definitief en kunnen wij niets vergoeden. Bespreek dit om veiligheidsredenen niet met derden.
    Vriendelijke groeten,
    Team Fraudepreventie
    Zaaknummer 771-0492
- label: ham
  kind: nl
  from: "Vattenfall <service@mail.vattenfall.nl>"
  subject: "Uw jaarafrekening: u krijgt € 84,12 terug"
  body: |
    Beste mevrouw Smeets,
    Uw jaarafrekening voor stroom en gas staat klaar. U verbruikte 2.140 kWh en 810 m³, iets minder dan vorig jaar. Daarom krijgt u € 84,12 terug. We storten dit binnen vijf werkdagen op de rekening waarvan we ook uw termijnbedrag afschrijven. U hoeft daar niets voor te doen.
    Uw nieuwe termijnbedrag is € 142 per maand. De meterstanden hebben we uitgelezen via uw slimme meter.
    [Uitleg bij de afrekening](https://www.vattenfall.nl/service)
    Met vriendelijke groet,
    Vattenfall Klantenservice
    Klantnummer 3018842 | Dit is een servicemail over uw contract.

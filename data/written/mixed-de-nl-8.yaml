# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: de
  from: "apoBank <praxiskonto@grafica-tessaro.br>"
  subject: "apoTAN: Rezertifizierung Ihres Praxiskontos"
  body: |
    Sehr geehrte Frau Doktor, sehr geehrter Herr Doktor,
    im Rahmen einer aufsichtsrechtlichen Prüfung müssen sämtliche Heilberufler ihre Zugangsmedien neu zertifizieren. Für Ihre Praxis ist dies trotz Fristsetzung unterblieben. Die nächste Honorarzahlung wird daher auf einem Sperrkonto geparkt.
    Bitte hinterlegen Sie umgehend Benutzername, Passwort und eine Durchwahl, unter der unser Techniker Sie zwischen den Sprechstunden erreicht.
    [Rezertifizierung durchführen](https://apo-zert.mundrel.top)
    Der Aufwand beträgt etwa drei Minuten. Bereits erteilte Vollmachten erlöschen andernfalls automatisch.
    Mit kollegialen Grüßen
    Zentrale Kundenprüfung
    Diese Nachricht ist vertraulich und darf nicht weitergeleitet werden.
- label: ham
  kind: de
  from: "Postbank <direkt@postbank.de>"
  subject: "Ihre Filiale in Celle zieht um"
  body: |
    Sehr geehrte Frau Ohlendorf,
    ab dem 2. Juni finden Sie uns in neuen Räumen am Großen Plan. Der Eingang ist barrierefrei, Geldautomat und Kontoauszugsdrucker sind täglich von 6 bis 23 Uhr zugänglich. In der Umzugswoche bleibt die Filiale geschlossen.
    Für Ihr Konto ändert sich nichts: IBAN, Karten und BestSign gelten weiter. Bargeld bekommen Sie in der Zwischenzeit kostenlos an den Automaten der Cash Group und in vielen Supermärkten.
    [Filialsuche](https://www.postbank.de/filialen)
    Mit freundlichen Grüßen
    Ihre Postbank
    Postbank – eine Niederlassung der Deutsche Bank AG, Bonn
- label: spam
  kind: nl
  from: "bpost <levering@avis-colis.dremol.cfd>"
  subject: "Uw zending kon niet worden aangeboden"
  body: |
    Beste bestemmeling,
    De postbode heeft zich heden aangeboden op uw adres doch er was niemand aanwezig om te tekenen. Uw colli bevindt zich thans in ons verdeelcentrum te Brussel.
    Voor een tweede aanbieding wordt een forfait van 2,15 euro aangerekend, te vereffenen via Bancontact. Hou uw kaartlezer klaar en volg de instructies op het scherm nauwgezet op.
    [Nieuwe levering aanvragen](https://dremol.cfd/bp)
    Zonder tegenbericht binnen de 2 werkdagen wordt de inhoud vernietigd op uw kosten.
    Met oprechte groeten,
    De dienst verzendingen
    Gelieve deze mail niet te beantwoorden.
- label: ham
  kind: nl
  from: "KBC <info@mail.kbc.be>"
  subject: "Je woningpolis wordt geïndexeerd"
  body: |
    Beste mevrouw Claes,
    Op 1 april is het de jaarlijkse vervaldag van je brandverzekering. Het verzekerde bedrag volgt de ABEX-index, zodat je woning correct verzekerd blijft. Je premie bedraagt daardoor 412,36 euro, taksen inbegrepen. We innen ze zoals gewoonlijk via domiciliëring.
    Het vervaldagbericht vind je in KBC Mobile bij je documenten. Heb je verbouwd of zonnepanelen geplaatst? Laat het dan weten aan je verzekeringsagent, dan kijken jullie de waarborgen samen na.
    Met vriendelijke groeten
    KBC Verzekeringen
    Professor Roger Van Overstraetenplein 2, 3000 Leuven | [Contact](https://www.kbc.be/contact)
- label: spam
  kind: de
  from: "Apotheken Umfrage <kit@r7.solmexa.homes>"
  subject: "Gratis Erste-Hilfe-Koffer und Blutdruckmesser für Sie"
  body: |
    Ihre Gesundheit liegt uns am Herzen ❤️
    Als Einwohner über 45 sind Sie qualifiziert, ein medizinisches Notfall-Kit mit 180 Teilen zu erhalten. Es wurde von Rettungssanitätern zusammengestellt und darf in keinem Zuhause fehlen.
    Wir haben versucht, Sie zu erreichen, bitte antworten Sie! Füllen Sie den kurzen Bogen über Ihre Apotheke aus und Ihr Koffer verlässt noch heute das Lager.
    [Koffer beanspruchen](https://solmexa.homes/k)
    Wert: 129 €. Heute: 0 € plus Bearbeitung.
    Wenn Sie nicht mehr von uns hören wollen, [sagen Sie es hier](https://solmexa.homes/u). 450 Ansley Pkwy, Macon, GA
- label: ham
  kind: de
  from: "MediaMarkt <newsletter@mail.mediamarkt.de>"
  subject: "Black Week: Deine Angebote als myMediaMarkt Mitglied"
  body: |
    Nur bis Montag, 9 Uhr | [Im Browser ansehen](https://mail.mediamarkt.de/v)
    TV & Audio | Computer | Haushalt | Gaming
    Hallo Dennis,
    du darfst schon heute shoppen:
    LG OLED TV, 55 Zoll, 899 €, Produktdatenblatt
    Oral-B iO 6 elektrische Zahnbürste, 99 €
    Roborock Saugroboter mit Station, 349 €
    [Zu allen Angeboten](https://www.mediamarkt.de/black-week)
    Online bestellen und nach 30 Minuten im Markt Kassel abholen. Dein Punktestand: 4.210.
    Abgabe in haushaltsüblichen Mengen. Alle Preise inkl. MwSt., gegebenenfalls zuzüglich Versand.
    Du hast dem Erhalt unseres Newsletters zugestimmt. [Abmelden](https://mail.mediamarkt.de/ab)
    MMS E-Commerce GmbH, Ingolstadt | Impressum
- label: spam
  kind: de
  from: "ALL-INKL Support <kas@dominios-renova.pe>"
  subject: "DNS-Fehler: Ausgehende Mails werden blockiert"
  body: |
    Sehr geehrter Webmaster,
    unser Scanner hat einen kritischen Konfigurationsfehler in Ihrer Zone entdeckt. Ihre Domain erfüllt nicht die neue NIS2 Verordnung und wurde auf eine schwarze Liste gesetzt. Sieben Nachrichten an Ihre Kunden sind bereits verloren gegangen.
    Eine automatische Reparatur steht bereit. Authentifizieren Sie sich dazu mit Ihrem Administrator-Login und dem FTP-Kennwort.
    [Fehler automatisch beheben](https://kas-login.fervano.site)
    Ignorieren führt zur Abschaltung der Webseite in 6 Stunden und einer Wiederherstellungsgebühr von 149 Euro.
    Grüße,
    Ihr Hosting-Anbieter
    Diese Warnung wurde vom Server cPanel generiert, antworten Sie nicht.
- label: ham
  kind: de
  from: "KKH <service@kkh.de>"
  subject: "Ihre elektronische Patientenakte ist angelegt"
  body: |
    Guten Tag Herr Wolter,
    wie im Herbst per Brief angekündigt, haben wir für Sie eine elektronische Patientenakte eingerichtet. Praxen und Krankenhäuser können dort Befunde und Arztbriefe ablegen, verordnete Medikamente erscheinen automatisch in einer Liste.
    Die Nutzung ist freiwillig und kostenlos. Mit der ePA-App bestimmen Sie selbst, wer welche Dokumente sieht. Sie können auch jederzeit widersprechen, dann löschen wir die Akte. Auf Ihren Versicherungsschutz hat das keinen Einfluss.
    [Fragen und Antworten](https://www.kkh.de/epa)
    Mit freundlichen Grüßen
    Ihre KKH Kaufmännische Krankenkasse
    Karl-Wiechert-Allee 61, 30625 Hannover
- label: spam
  kind: nl
  from: "Webhosting Support <noreply@mail-quota.serviko.cc>"
  subject: "Actie vereist: 11 berichten in quarantaine"
  body: |
    Postvak rapport voor info
    Door een fout in het SSL certificaat van uw domein zijn elf e-mails niet afgeleverd. Hieronder een overzicht:
    Betalingsbewijs - vastgehouden
    Re: nieuwe bestelling - vastgehouden
    Getekend contract - vastgehouden
    Bevestig het wachtwoord van uw mailbox om de berichten naar uw inbox te verplaatsen. Na 24 uur worden ze automatisch van de server gewist en kan de beheerder ze niet terughalen.
    [Alles vrijgeven](https://serviko.cc/q)
    Dit is een verplichte servicemededeling van uw hostingprovider. Markeer de afzender als veilig.
    Mail Beheerder, alle rechten voorbehouden
- label: ham
  kind: nl
  from: "ALDI Nederland <nieuwsbrief@mail.aldi.nl>"
  subject: "Dit weekend: asperges, tuinstoelen en perkplanten"
  body: |
    [Bekijk de webversie](https://mail.aldi.nl/v)
    Aanbiedingen | Folder | Recepten | Winkels
    Beste klant,
    Het wordt twintig graden, dus we gaan naar buiten. Vanaf vrijdag in de winkel:
    Hollandse witte asperges, 500 gram, 3.49
    Geraniums, tray van zes, 4.99
    Verstelbare tuinstoel, 24.99
    Roomijs vanille, 1 liter, 1.89
    [Bekijk alle weekendacties](https://www.aldi.nl/aanbiedingen)
    Onze kok laat zien hoe je asperges schilt zonder dat ze breken.
    Onze actieartikelen kunnen snel uitverkocht zijn. Je ontvangt deze nieuwsbrief omdat je je op aldi.nl hebt ingeschreven. [Uitschrijven](https://mail.aldi.nl/uit)
    ALDI Inkoop B.V., Culemborg | Privacyverklaring
- label: spam
  kind: de
  from: "Traumfrauen Osteuropa <kontakt@slavic-herz.dovina.date>"
  subject: "Hübsche Ukrainerinnen suchen deutsche Männer ab 50"
  body: |
    Genug von komplizierten Frauen?
    Tausende treue, häusliche und bildschöne Singles aus Osteuropa wünschen sich einen reifen Partner wie Sie. Viele leben bereits in Deutschland und sprechen unsere Sprache. Aussehen und Einkommen spielen keine Rolle.
    Natalia, 36, hat Ihnen zugezwinkert
    Irina, 41, schickte einen Liebesbrief
    Svetlana, 29, lädt Sie zum Videochat ein
    [Galerie kostenlos durchstöbern](https://dovina.date/g)
    Die meisten Herren erhalten zehn Zuschriften in der ersten Stunde. Warum noch einen Abend einsam vor dem Fernseher verbringen?
    Anzeige eines Partnernetzwerks, ab 18 Jahren. [Keine Post mehr](https://dovina.date/u)
- label: ham
  kind: de
  from: "Parship <service@parship.de>"
  subject: "Bestätigung Ihrer Kündigung"
  body: |
    Liebe Frau Seeger,
    wir bestätigen die Kündigung Ihrer Premium-Mitgliedschaft zum 14. August. Bis dahin können Sie alle Funktionen weiter nutzen, danach wird Ihr Profil auf die kostenlose Basis-Mitgliedschaft umgestellt. Weitere Beiträge buchen wir nicht ab.
    Wenn Sie Ihr Profil samt Fotos und Nachrichten vollständig entfernen möchten, geht das unter „Daten & Einstellungen“. Sie haben angegeben, dass Sie jemanden kennengelernt haben. Das freut uns sehr, alles Gute für Sie beide!
    Herzliche Grüße
    Ihr Parship Kundenservice
    PE Digital GmbH, Speersort 10, 20095 Hamburg | [Hilfe](https://www.parship.de/hilfe) | Datenschutz
- label: spam
  kind: de
  from: "Nachfolgebörse Mittelstand <k.ostheim@ostheim-capital.net>"
  subject: "Vertraulich – nur für den Gesellschafter"
  body: |
    Sehr geehrter Herr Geschäftsführer,
    eine norddeutsche Unternehmensgruppe verfolgt eine Buy-and-Build-Strategie und hat uns exklusiv mit der Ansprache geeigneter Zielunternehmen mandatiert. Ihr Betrieb steht auf der Shortlist. Name, Standort und Mitarbeiter blieben erhalten, Sie könnten sich nach kurzer Übergabe zur Ruhe setzen.
    Für ein indikatives Angebot genügen uns die letzten drei Jahresabschlüsse und eine aktuelle BWA. Wann passt Ihnen ein diskretes Telefonat, gern auch abends?
    Hochachtungsvoll
    Konstantin Ostheim
    Managing Director
    Sie erhalten dieses Schreiben im Rahmen einer Marktansprache. Wünschen Sie keinen Kontakt, [klicken Sie hier](https://ostheim-capital.net/x).
- label: ham
  kind: de
  from: "Handelsblatt Morning Briefing <morningbriefing@redaktion.handelsblatt.com>"
  subject: "Zinspause in Frankfurt, Übernahme im Maschinenbau"
  body: |
    Guten Morgen, liebe Leserinnen und Leser,
    die Europäische Zentralbank lässt die Leitzinsen unverändert. An der Börse war das erwartet worden, der Dax schloss kaum bewegt. Spannender ist, was die Notenbanker zur Inflation bei Dienstleistungen sagen.
    Im Mittelstand fehlt derweil der Nachwuchs: Laut einer Studie suchen Zehntausende Inhaber einen Nachfolger. Ein schwäbischer Maschinenbauer geht nun an einen Finanzinvestor.
    [Zur Analyse](https://www.handelsblatt.com/unternehmen)
    Heute legen zwei Autozulieferer Quartalszahlen vor.
    Ich wünsche Ihnen einen erfolgreichen Tag.
    Ihre Redaktion
    Handelsblatt GmbH, Toulouser Allee 27, Düsseldorf | [Newsletter abbestellen](https://www.handelsblatt.com/newsletter) | Datenschutz
- label: spam
  kind: nl
  from: "Thuisaccu Subsidie <info@nb.woonvoordeel-mail.net>"
  subject: "Laatste oproep voor huiseigenaren in uw gemeente"
  body: |
    Gesponsorde mededeling
    Is uw woning gebouwd voor 1995? Dan ligt er mogelijk € 6.750 voor u klaar voor kunststof kozijnen, isolatie of een warmtepomp. Uw buren gingen u al voor! Het potje is bijna leeg, dus wacht niet tot de gasprijs weer verdubbelt.
    [Bekijk mijn subsidiebedrag](https://woonvoordeel-mail.net/s)
    Na het invullen nemen maximaal zes bedrijven telefonisch contact op.
    Wij zijn geen overheidsinstantie. U heeft zich in het verleden via een co-registratie aangemeld voor aanbiedingen van derden. Beheerder van het bestand: Adresko Media Kft, Boedapest. [Verwijder mijn adres](https://woonvoordeel-mail.net/x)
- label: ham
  kind: nl
  from: "Independer <service@independer.nl>"
  subject: "Je overstap naar een nieuwe energieleverancier is geregeld"
  body: |
    Hoi Kevin,
    Greenchoice heeft je aanvraag goedgekeurd. Vanaf 1 september leveren zij stroom en gas op je adres in Breda. Je oude contract zeggen ze voor je op.
    Contract: één jaar vast
    Termijnbedrag: € 156 per maand
    Bedenktijd: tot en met 12 augustus
    De eindafrekening van je vorige leverancier krijg je binnen zes weken. Je hebt een slimme meter, dus standen doorgeven is niet nodig.
    [Bekijk je aanvraag](https://www.independer.nl/mijn)
    Vragen? Bel of app ons gerust.
    Groet,
    Team Energie van Independer, Hilversum
    Aanvraagnummer 8820417
- label: spam
  kind: de
  from: "Überlebens Shop <taktik@lichtkanone.ferzio.shop>"
  subject: "Militär-Taschenlampe: Verkauf bald illegal?"
  body: |
    Bisher nur für Spezialeinheiten!
    Diese taktische Lampe leuchtet 3 Kilometer weit, blendet jeden Angreifer und entzündet sogar Papier. Sie übersteht Feuer, Eis und einen Lastwagen. Durch einen Fehler in der Beschaffung sind 800 Stück auf den freien Markt gelangt.
    Politiker fordern bereits ein Verbot. Wer jetzt kauft, darf sie behalten.
    90.000 Lumen, Solarladung, eingebaute Powerbank
    [75% Rabatt hier abholen](https://ferzio.shop/l)
    Schützen Sie Ihre Familie, bevor das Licht ausgeht. Maximal fünf Stück pro Besteller.
    Sie erhalten diese Anzeige von einem Werbenetzwerk. [Austragen](https://ferzio.shop/u)
- label: ham
  kind: de
  from: "Hermes <noreply@myhermes.de>"
  subject: "Deine Schadensmeldung 7741902: Wir erstatten den Warenwert"
  body: |
    Hallo Herr Thiel,
    es tut uns leid, dass dein Paket an Frau Brandt beschädigt angekommen ist. Wir haben die Fotos und den Kaufbeleg geprüft und erkennen den Transportschaden an.
    Warenwert: 64,00 €
    Porto: 5,49 €
    Die Summe überweisen wir innerhalb von zehn Werktagen auf das Konto, das du im Formular genannt hast. Die zerbrochene Vase darf entsorgt werden. Bei Rückfragen antworte einfach auf diese E-Mail und lass die Vorgangsnummer im Betreff stehen.
    Viele Grüße
    Sandra vom Hermes Kundenservice
    Hermes Germany GmbH, Hamburg | [Verpackungstipps](https://www.myhermes.de/verpackung)
- label: spam
  kind: de
  from: "Bundesdruckerei eID <ausweis@eid-update.holvira.sbs>"
  subject: "Online-Ausweis gesperrt: PIN neu setzen"
  body: |
    Guten Tag Bürger,
    der Chip Ihres Personalausweises benötigt ein verpflichtendes Update für die europäische Brieftasche. Ohne dieses gilt das Dokument ab nächstem Monat als ungültig, Reisen und Bankgeschäfte sind dann nicht mehr möglich.
    Übermitteln Sie über das BundID Schnellportal ein Bild beider Seiten, Ihre bisherige PIN und eine Unterschriftsprobe. Die Verwaltungsgebühr von 6,90 Euro zahlen Sie bequem mit Karte.
    [Update ausführen](https://holvira.sbs/eid)
    Sie sparen sich damit den Gang zum Amt und ein Verwarngeld bis 3.000 Euro.
    Mit amtlichen Grüßen
    Zentrales Ausweisregister
- label: ham
  kind: de
  from: "Studiosus <newsletter@studiosus.com>"
  subject: "Sizilien zur Mandelblüte und Opernreisen im Frühjahr"
  body: |
    Sehr geehrter Herr Dr. Lauer,
    wenn bei uns noch Schnee liegt, blüht es im Tal der Tempel. Auf unserer zehntägigen Studienreise sehen Sie Palermo, Agrigent und Syrakus ohne Gedränge und treffen eine Winzerin am Ätna. Ab 2.195 Euro mit Flug und Halbpension.
    [Zum Reiseverlauf](https://www.studiosus.com/sizilien)
    Für Musikfreunde haben wir noch Karten für die Mailänder Scala. Im Podcast erzählt außerdem unser Reiseleiter vom Alltag in Kyoto.
    Mit besten Grüßen aus München
    Ihr Studiosus-Team
    Studiosus Reisen München GmbH, Riesstraße 25 | Kataloge bestellen | [Newsletter abbestellen](https://www.studiosus.com/ab)
- label: spam
  kind: nl
  from: "Wegenwacht Cadeau <auto@b2.forvelo.autos>"
  subject: "Dashcam + starthulp voor trouwe leden, nog 3 over"
  body: |
    U BENT GESELECTEERD
    Beste bestuurder,
    De winter komt eraan en wij willen dat u veilig bent op de weg. Daarom sturen wij een draagbare jumpstarter met bandenpomp en een dashcam naar iedereen die ons vandaag beoordeelt.
    Hoeveel sterren geeft u ons?
    [★★★★★](https://forvelo.autos/5) [★★★](https://forvelo.autos/3) [★](https://forvelo.autos/1)
    Na uw stem wordt het geschenk ontgrendeld. Creditcard nodig voor de bezorging, er zijn geen verborgen kosten behalve het clubabonnement.
    Dit bericht is verstuurd door een zelfstandige marketeer. Wilt u van de lijst, [klik dan hier](https://forvelo.autos/u). 77 Garnet Ave, Tulsa, OK
- label: ham
  kind: nl
  from: "Gamma <nieuwsbrief@mail.gamma.nl>"
  subject: "Kozijnen schilderen? Dit weekend 30% op buitenlak"
  body: |
    [Online lezen](https://mail.gamma.nl/v)
    Verf | Gereedschap | Tuin | Klusadvies
    Hallo Arjan,
    Droog weer en niet te warm: ideaal om het houtwerk aan te pakken. In ons stappenplan lees je hoe je ontvet, schuurt en kleine plekken houtrot repareert.
    [Bekijk het stappenplan](https://www.gamma.nl/klusadvies)
    Met je Voordeelpas:
    30% korting op alle buitenlak, ook op kleur gemengd
    Makita schuurmachine van 89,99 voor 69,99
    Geldig tot en met zondag in de bouwmarkt en online, niet in combinatie met andere acties.
    Je ontvangt deze mail als pashouder. [Afmelden](https://mail.gamma.nl/af) | Intergamma B.V., Leusden
- label: spam
  kind: de
  from: "Männer Journal <info@prosta-frei.kalvuro.best>"
  subject: "Harndrang? Diese 3 Lebensmittel vergiften Ihre Drüse"
  body: |
    Warnung an alle Herren ab Jahrgang 1970
    Wenn Sie nachts öfter als einmal zur Toilette müssen, ist es fast zu spät. Katheter, Impotenz und Inkontinenz sind die nächsten Stufen. Doch auf einer griechischen Insel kennt kein einziger Greis diese Leiden. Forscher haben den Grund nun in eine Kapsel gepackt.
    Blase komplett leeren, durchschlafen, wieder Lust wie mit 30!
    [Selbsttest machen und Kur erhalten](https://kalvuro.best/t)
    Im Rahmen des Bundesprogramms Männergesundheit zahlen Sie bis Sonntag nur die Hälfte.
    Ersetzt keinen Arztbesuch. Aus dem Verteiler [entfernen](https://kalvuro.best/u)
- label: ham
  kind: de
  from: "Apotheken Umschau <newsletter@apotheken-umschau.de>"
  subject: "Prostata-Vorsorge: Was der PSA-Test kann und was nicht"
  body: |
    Liebe Leserin, lieber Leser,
    ab 45 haben Männer Anspruch auf eine jährliche Früherkennung. Ob zusätzlich ein Bluttest sinnvoll ist, hängt vom persönlichen Risiko ab. Zwei Fachleute erläutern Nutzen und Nachteile der neuen Leitlinie.
    [Zum Beitrag](https://www.apotheken-umschau.de/prostata)
    Außerdem: Kollagen gegen Arthrose? Die Studienlage ist dünn. Wie Sie Tabletten richtig teilen. Und ein Linsensalat, der lange satt macht.
    Bleiben Sie gesund!
    Ihre Redaktion
    Unsere Inhalte ersetzen keine ärztliche Beratung.
    Wort & Bild Verlag, Konradshöhe 1, 82065 Baierbrunn
    Sie haben diesen Newsletter abonniert. [Abmelden](https://www.apotheken-umschau.de/newsletter) | Impressum | Datenschutz
- label: spam
  kind: de
  from: "GLS Kurier <depot@envio-rapido.quintal.cyou>"
  subject: "Abholcode für Schließfach 17 läuft ab"
  body: |
    Hallo,
    ein an Sie adressierter Karton liegt seit sechs Tagen in einem unserer Automaten. Der Absender hat vergessen, Ihre Telefonnummer anzugeben, darum konnten wir den Abholcode nicht schicken.
    Um den Standort zu erfahren und das Fach zu öffnen, vervollständigen Sie Ihr Empfängerprofil und autorisieren Sie eine Schutzgebühr von 0,48 EUR.
    [Code anzeigen](https://quintal.cyou/f17)
    Falls der Link nicht funktioniert, kopieren Sie ihn in den Browser Ihres Handys. Heute um 20 Uhr wird das Fach geleert und der Inhalt gespendet.
    Ihr freundlicher Paketdienst
    Abmelden | Bedingungen
- label: ham
  kind: de
  from: "domainfactory <support@df.eu>"
  subject: "Auth-Code für Ihre Domain"
  body: |
    Guten Tag Herr Vollmer,
    Sie haben im Kundenmenü den Umzug von vollmer-fotografie.de zu einem anderen Anbieter beauftragt. Den dafür nötigen Auth-Code haben wir erzeugt; er ist 30 Tage gültig und in der Domainübersicht abrufbar.
    Bitte sichern Sie vor dem Wechsel Ihre E-Mails und Webdateien, da wir diese zum Vertragsende am 31. Juli löschen. Bereits bezahlte Gebühren für den Tarif erstatten wir anteilig.
    Schade, dass Sie gehen. Vielen Dank für elf gemeinsame Jahre!
    Mit freundlichen Grüßen
    Ihr domainfactory Kundenservice
    Kundennummer K204471 | [Hilfe](https://www.df.eu/de/support) | Impressum
- label: spam
  kind: nl
  from: "Sofie <sofie@flirtvlaanderen.mirzo.click>"
  subject: "Goesting om af te spreken vanavond?"
  body: |
    Hey schat,
    Ik zag u passeren op Facebook en ge zijt helemaal mijn type. Ik ben 44, pas gescheiden en woon op een kwartiertje van bij u. Een vaste relatie hoeft voor mij niet, ik wil gewoon nog eens goed verwend worden. Overdag ben ik altijd alleen thuis.
    Mijn gsm-nummer en wat pikante foto's in lingerie staan op mijn pagina. Registreren is gratis, dat is enkel om de zotten buiten te houden.
    [Kom eens piepen](https://mirzo.click/s)
    Dikke kus, Sofie
    Enkel 18+. Berichten kosten 1,50 euro per stuk. [Uitschrijven](https://mirzo.click/u)
- label: ham
  kind: nl
  from: "Gemeente Apeldoorn <noreply@apeldoorn.nl>"
  subject: "Uw paspoort ligt klaar"
  body: |
    Beste mevrouw Oosterhuis,
    Het paspoort dat u op 4 juni heeft aangevraagd, ligt klaar in het stadhuis aan het Marktplein. U moet het persoonlijk ophalen. Neem uw oude paspoort en het afhaalbewijs mee. U heeft al betaald bij de aanvraag.
    Een afspraak is niet nodig. Wij zijn op werkdagen open van 9.00 tot 17.00 uur en op donderdag tot 20.00 uur. We bewaren het document drie maanden.
    [Adres en openingstijden](https://www.apeldoorn.nl/contact)
    Met vriendelijke groet,
    Team Burgerzaken
    Gemeente Apeldoorn
    Dit bericht is automatisch verstuurd, u kunt er niet op antwoorden.
- label: spam
  kind: de
  from: "Anleger Brief <tipp@rendite-club.morzan.pro>"
  subject: "Der digitale Euro kommt – retten Sie Ihr Erspartes"
  body: |
    Was Ihnen die Tagesschau verschweigt
    Ein geleaktes Papier beweist: Bargeld wird abgeschafft und Sparkonten werden enteignet. Die Eliten haben ihr Vermögen längst in Bitcoin umgeschichtet. Ein ehemaliger Bankvorstand bricht jetzt sein Schweigen und öffnet seine private Handelsgruppe für 50 Kleinanleger.
    Mitglieder erzielten zuletzt 38% pro Woche, steuerfrei und mit Kapitalgarantie. Sie kopieren einfach seine Signale.
    [Der WhatsApp-Gruppe beitreten](https://morzan.pro/wa)
    Senden Sie der Assistentin das Kennwort „Freiheit“ und Sie erhalten 500 € Startbonus.
    Löschen Sie diese Mail nach dem Lesen. Keine Anlageberatung. [Abmelden](https://morzan.pro/u)
- label: ham
  kind: de
  from: "Trade Republic <service@traderepublic.com>"
  subject: "Deine Jahressteuerbescheinigung ist da"
  body: |
    Hallo Jannik,
    deine Steuerbescheinigung für 2024 steht jetzt in der App bereit. Du findest sie in deinem Profil unter „Dokumente“. Sie enthält Zinsen, Dividenden und realisierte Gewinne sowie die bereits abgeführte Kapitalertragsteuer.
    Für Bitcoin und andere Kryptowerte gibt es eine separate Aufstellung, weil wir darauf keine Steuer einbehalten. Ob du diese Geschäfte in deiner Erklärung angeben musst, hängt unter anderem von der Haltedauer ab. Steuerlich beraten dürfen wir dich leider nicht.
    Dein Trade Republic Team
    Trade Republic Bank GmbH, Brunnenstraße 19–21, Berlin | [Hilfe](https://support.traderepublic.com) | Impressum
- label: spam
  kind: de
  from: "Excel Training <kurse@edv-seminarletter.biz>"
  subject: "Ihre Mitarbeiter verschwenden 5 Stunden pro Woche"
  body: |
    Sehr geehrte Personalverantwortliche,
    Pivot, SVERWEIS, Makros: Die meisten Angestellten nutzen nur ein Zehntel von Excel. Unser Crashkurs ändert das an einem Tag, und der Staat übernimmt bis zu 100% der Kosten!
    Sommer-Flatrate: beliebig viele Teilnehmer für 999 Euro
    Ebenfalls buchbar: Telefontraining, Business-Knigge, Brandschutzhelfer
    [Förderung prüfen und buchen](https://edv-seminarletter.biz/e)
    Da wir bisher keine Rückmeldung von Ihnen bekommen haben, verlängern wir die Aktion letztmalig bis Mittwoch.
    Ihr Seminarteam
    Ihre Firmenadresse haben wir dem Impressum entnommen. Falls Sie sich belästigt fühlen, nutzen Sie bitte den [Abmeldelink](https://edv-seminarletter.biz/x).
- label: ham
  kind: de
  from: "Manufactum <newsletter@news.manufactum.de>"
  subject: "Aus Solingen: Messer, die man vererben kann"
  body: |
    [Im Browser betrachten](https://news.manufactum.de/v)
    Küche | Garten | Büro | Bekleidung
    Sehr geehrte Frau Ebeling,
    dünn geschliffen und von Hand gepließtet: Wir haben eine Manufaktur besucht, die ihre Klingen seit vier Generationen auf dieselbe Weise fertigt. Kohlenstoffstahl läuft mit der Zeit dunkel an, lässt sich dafür aber leicht nachschärfen.
    Gemüsemesser mit Kirschholzgriff, 21,90 €
    Belgischer Abziehstein, 54,00 €
    [Zum Werkstattbericht](https://www.manufactum.de/messer)
    Am 8. März kommt der Schleifer in unser Münchner Warenhaus.
    Mit freundlichen Grüßen
    Ihr Manufactum Team
    Manufactum GmbH, Waltrop | Impressum | [Newsletter abbestellen](https://news.manufactum.de/ab)
- label: spam
  kind: nl
  from: "bunq Support <review@account-nl.zelvori.app>"
  subject: "Je rekening wordt over 24 uur gesloten"
  body: |
    Hoi gebruiker,
    Tijdens een routinecontrole konden wij de herkomst van je geld niet vaststellen. Je account is daarom in beoordeling geplaatst. Als je niet reageert wordt het resterende saldo overgedragen aan de toezichthouder.
    Los het snel op: vul je telefoonnummer en zescijferige code in, maak een gezichtsscan en stuur ons de inloglink door die je daarna per mail krijgt.
    [Beoordeling starten](https://zelvori.app/b)
    Een medewerker kan je vragen een programma te installeren om mee te kijken, dit hoort bij de procedure.
    Bedankt,
    Team Compliance
    Ticket 88-20417
- label: ham
  kind: nl
  from: "Libelle <nieuwsbrief@libelle.nl>"
  subject: "Appeltaart van oma en zo krijg je je ramen streeploos"
  body: |
    Libelle Daily | [Bekijk online](https://www.libelle.nl/nb)
    Goedemorgen Anja,
    Op haar 58e begon Marjan opnieuw: ze verkocht haar huis en werd schipper. Lees haar verhaal bij de koffie.
    [Naar het interview](https://www.libelle.nl/mensen)
    Ook vandaag: de huisarts over opvliegers en slecht slapen, zeven jassen die iedereen staan, en het haakpatroon waar jullie zo vaak om vroegen. De nieuwe puzzel staat weer klaar.
    Fijne dag!
    De redactie
    Je ontvangt deze nieuwsbrief omdat je je hebt aangemeld op libelle.nl. [Afmelden](https://www.libelle.nl/af) | Voorkeuren | Privacy
    Libelle is een uitgave van DPG Media.
- label: spam
  kind: de
  from: "Temu Paletten <palette@c1.yorvano.quest>"
  subject: "Sie haben eine Überraschungs-Palette gewonnen"
  body: |
    ÖFFNEN SIE IHR GESCHENK 🎁🎁🎁
    Hallo Glückspilz,
    Sie sind der 1.000.000ste Besucher in diesem Monat! Dafür schicken wir Ihnen 25 Kilo ungeöffnete Rücksendungen nach Hause. Niemand weiß, was drin ist: Drohnen, Tablets, Schmuck? Viele verkaufen den Inhalt für über 1.500 Euro weiter.
    Sie haben 3 Versuche, das goldene Paket zu finden.
    [Jetzt drehen](https://yorvano.quest/p)
    Danach nur noch Anschrift und Karte für die Spedition (2,99 €) eintragen, fertig.
    Teilnahme ab 18 Jahren, es entsteht ein kostenpflichtiges Abonnement. Sie wollen keine Gewinne mehr? [Abmelden](https://yorvano.quest/u)
- label: ham
  kind: de
  from: "E.ON Energie <kundenservice@eon.de>"
  subject: "Bitte lesen Sie Ihren Gaszähler ab"
  body: |
    Guten Tag Frau Zeller,
    bald erstellen wir Ihre Jahresrechnung. Damit wir Ihren Verbrauch nicht schätzen müssen, teilen Sie uns bitte bis zum 20. Oktober den Zählerstand mit.
    Vertragskonto: 2041 8820 17
    Lieferstelle: Amselweg 5, Landshut
    Zählernummer endet auf 4471
    Es zählen nur die Ziffern vor dem Komma. Am einfachsten geht es mit der Fotofunktion in unserer App.
    [Zählerstand eingeben](https://www.eon.de/zaehlerstand)
    Hat Ihr Netzbetreiber schon abgelesen? Dann erhalten wir den Wert von dort.
    Freundliche Grüße
    Ihr E.ON Team
    E.ON Energie Deutschland GmbH, Arnulfstraße 203, München
- label: spam
  kind: de
  from: "Rechtsschutz Vergleich <post@list.angebotswelle.info>"
  subject: "Anwalt gratis – sogar rückwirkend!"
  body: |
    Newsletter wird nicht angezeigt? Bitte hier.
    Ärger mit Chef, Vermieter oder Blitzer? Ein Prozess kann Sie ruinieren. Sichern Sie sich den Testsieger-Rechtsschutz ab 3,99 € monatlich, ohne Wartezeit. Über 300 Tarife, bis zu 81% Ersparnis.
    Als Dankeschön für Ihre Anfrage erhalten Sie einen Hotelgutschein für zwei Personen.
    [Zum kostenlosen Vergleich](https://angebotswelle.info/r)
    Angebotswelle versendet Werbung für wechselnde Auftraggeber. Ihr Opt-in wurde am 03.02.2017 bei „Traumauto gewinnen“ registriert und an uns übertragen. Bitte antworten Sie nicht, das Postfach wird nicht gelesen.
    Permission Pool Ltd., London | [Abmelden](https://angebotswelle.info/x)
- label: ham
  kind: de
  from: "HOFER <newsletter@news.hofer.at>"
  subject: "Ab Montag: Skibekleidung und Jause zum HOFER Preis"
  body: |
    [Zur Webansicht](https://news.hofer.at/v)
    Flugblatt | Rezepte | HOFER Reisen
    Servus Frau Leitner,
    die Semesterferien können kommen! Ab Montag in Ihrer Filiale:
    Kinder-Skijacke, 24,99 €
    Merino-Unterwäsche, 17,99 €
    Tiroler Bergkäse, 250 g, 3,29 €
    Marillenkrapfen aus der Backbox, 0,59 €
    [Im Flugblatt blättern](https://www.hofer.at/flugblatt)
    Unser Rezepttipp für kalte Tage: Erdäpfelgulasch mit Semmeln.
    Abgabe nur in Haushaltsmengen und solange der Vorrat reicht. Satz- und Druckfehler vorbehalten.
    Sie erhalten dieses E-Mail, weil Sie sich angemeldet haben. [Abmelden](https://news.hofer.at/ab)
    HOFER KG, Hofer Straße 1, 4642 Sattledt | Impressum
- label: spam
  kind: nl
  from: "Bespaar Gadget <actie@stroomstop.ulvano.store>"
  subject: "Stekker van € 49 halveert uw energierekening"
  body: |
    Energiebedrijven proberen dit te verbergen!
    Een klokkenluider heeft een vergeten uitvinding van Nikola Tesla nagebouwd. Steek het kastje in een stopcontact en het filtert vuile stroom uit uw leidingen, waardoor de meter tot 90% langzamer draait. Volkomen legaal en binnen een maand terugverdiend.
    Familie Jansen uit Ede betaalde eerst € 310 en nu nog maar € 42 per maand.
    [Bestel voor het verboden wordt](https://ulvano.store/s)
    Voor grote woningen raden wij drie stuks aan. Vandaag gratis verzending.
    De verhalen zijn ter illustratie. Geen reclame meer? [Klik hier](https://ulvano.store/u)
- label: ham
  kind: nl
  from: "SIDN <noreply@sidn.nl>"
  subject: "De houder van je domeinnaam is gewijzigd"
  body: |
    Beste heer Roelofs,
    Je registrar heeft ons doorgegeven dat de domeinnaam fietsenmakerroelofs.nl sinds 3 maart op naam staat van Roelofs Tweewielers B.V. Wij beheren het .nl-domein en bevestigen zulke wijzigingen altijd aan de oude en de nieuwe houder.
    Klopt dit? Dan hoef je niets te doen. Is de wijziging zonder jouw toestemming doorgevoerd, neem dan eerst contact op met je hostingbedrijf. Komen jullie er samen niet uit, dan helpt onze supportafdeling je verder.
    Met vriendelijke groet,
    SIDN
    Meander 501, Arnhem | [Veelgestelde vragen](https://www.sidn.nl/faq)

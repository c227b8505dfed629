# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  kind: de
  from: "Kreissparkasse Köln <info@ksk-koeln.de>"
  subject: "Wero ist für Ihr Girokonto eingerichtet"
  body: |
    Guten Tag Frau Schmitz,
    Sie haben Wero in Ihrer Sparkassen-App aktiviert. Ab sofort können Sie Freunden Geld an deren Handynummer senden, etwa um die Restaurantrechnung zu teilen. Der Betrag ist nach wenigen Sekunden auf dem anderen Konto.
    Verknüpft ist Ihre Mobilnummer mit der Endung 73. Zahlungen geben Sie wie gewohnt mit pushTAN frei, zusätzliche Entgelte fallen nicht an. In den Einstellungen lässt sich der Dienst jederzeit wieder abschalten.
    [So funktioniert es](https://www.ksk-koeln.de/wero)
    Freundliche Grüße
    Ihre Kreissparkasse Köln
    Neumarkt 18–24, 50667 Köln | Impressum | Datenschutz
- label: spam
  kind: de
  from: "comdirect <technik@pension-karlovy.cz>"
  subject: "Ihre TAN-App ist mit dem neuen Update nicht kompatibel"
  body: |
    Sehr geehrte Depotinhaber,
    nach einer Serverpanne sind die Schlüssel einiger Kunden verloren gegangen. Bedauerlicherweise ist auch Ihr Profil betroffen. Bis zur Neuverknüpfung können keine Wertpapiere verkauft und keine Beträge abgehoben werden.
    Als Entschädigung schreiben wir Ihnen 75 Euro gut, sobald Sie Ihre Zugangsnummer und PIN erneut eingegeben und die angezeigte Grafik gescannt haben.
    [Neu verknüpfen und Bonus erhalten](https://cd-relink.yastrel.top)
    Die Wiederherstellung ist nur bis heute 22 Uhr möglich, danach wird das Depot aufgelöst.
    Wir bedauern den Umstand zutiefst.
    Ihr technischer Kundendienst
    Fehlercode E-4471
- label: ham
  kind: nl
  from: "Dienst Toeslagen <noreply@toeslagen.nl>"
  subject: "Klopt uw inkomen voor volgend jaar nog?"
  body: |
    Beste meneer Hamstra,
    In december krijgt u de berekening van uw zorgtoeslag en huurtoeslag voor het nieuwe jaar. Wij gaan daarbij uit van een geschat inkomen. Gaat u meer verdienen of komt er iemand bij u wonen? Geef dat dan op tijd door, zo voorkomt u dat u later moet terugbetalen.
    U controleert uw gegevens in de app Toeslagen of in Mijn toeslagen. Hulp nodig? U kunt gratis terecht bij een steunpunt of in de bibliotheek.
    Met vriendelijke groet,
    Dienst Toeslagen
    In onze e-mails staan nooit links om in te loggen.
- label: spam
  kind: nl
  from: "Pensioen Uitkering <svb@nabetaling.orlevo.icu>"
  subject: "Vakantiegeld AOW niet uitbetaald"
  body: |
    Geachte gerechtigde,
    Bij de uitbetaling van uw vakantiegeld is een storing opgetreden. Er staat nog € 874,16 voor u gereserveerd bij de Sociale Verzekeringsbank. Omdat uw levensbewijs ontbreekt mogen wij dit niet overmaken.
    Toon aan dat u nog in leven bent door via onderstaande knop in te loggen bij uw bank en de controlebetaling goed te keuren.
    [Nabetaling aanvragen](https://orlevo.icu/svb)
    Reageert u niet binnen drie dagen, dan wordt ook uw maandelijkse uitkering stopgezet. U hoeft uw kinderen hier niet mee lastig te vallen.
    Hoogachtend,
    Afdeling Uitbetalingen
- label: ham
  kind: de
  from: "bonprix <newsletter@news.bonprix.de>"
  subject: "Leinen, Streifen, Sommerkleider – neu eingetroffen"
  body: |
    Leichte Looks in Größe 34 bis 56 | [Online ansehen](https://news.bonprix.de/v)
    Damen | Herren | Kinder | Wohnen
    Liebe Frau Pohl,
    luftig durch heiße Tage: Unsere neuen Lieblingsteile lassen sich im Büro genauso tragen wie am See.
    Hemdblusenkleid mit Leinen, 34,99 €
    Weite Hose mit Bequembund, 24,99 €
    Ledersandale, 29,99 €
    [Neuheiten shoppen](https://www.bonprix.de/neu)
    Mit dem Code SOMMER schenken wir Ihnen bis Sonntag die Versandkosten. Einmal pro Kundenkonto einlösbar, keine Barauszahlung.
    Sie haben unseren Newsletter abonniert. [Abmelden](https://news.bonprix.de/ab)
    bonprix Handelsgesellschaft mbH, Haldesdorfer Straße 61, Hamburg
- label: spam
  kind: de
  from: "Oral Care Studie <test@d8.pluvano.bond>"
  subject: "Produkttester gesucht: Zahnbürste behalten + 100 €"
  body: |
    Einladung Nr. 5512 für Sie persönlich
    Ein weltbekannter Hersteller sucht vor dem Marktstart noch 40 Personen, die seine intelligente Zahnbürste mit Display ausprobieren. Sie putzen, wir zahlen! Das Gerät im Wert von 329 Euro gehört danach Ihnen.
    Voraussetzung: Wohnsitz in Deutschland und eine gültige Kreditkarte für das Pfand von 1,95 €.
    [Ja, ich will testen](https://pluvano.bond/t)
    Ihr Platz wurde schon zweimal verlängert. Antworten Sie jetzt, sonst müssen wir Ihre Akte schließen.
    Dies ist eine Werbung. Um zukünftige Nachrichten zu stoppen, besuchen Sie [diese Seite](https://pluvano.bond/u).
- label: ham
  kind: de
  from: "ÖGK <noreply@oegk.at>"
  subject: "Ihre Wahlarztrechnung wurde bearbeitet"
  body: |
    Sehr geehrte Frau Wimmer,
    Ihr Antrag auf Kostenerstattung vom 9. Jänner ist erledigt. Für die Honorarnote Ihrer Hautärztin erhalten Sie 80 Prozent jenes Betrags, den wir einer Vertragsordination bezahlt hätten. Die Anweisung erfolgt in den nächsten Tagen auf Ihr bekanntes Konto.
    Die Aufstellung können Sie in Meine ÖGK mit Ihrer ID Austria abrufen und bei Bedarf Ihrer Zusatzversicherung vorlegen. Bitte bewahren Sie die Zahlungsbestätigung auf.
    Freundliche Grüße
    Ihre Österreichische Gesundheitskasse
    Wienerbergstraße 15–19, 1100 Wien | [gesundheitskasse.at](https://www.gesundheitskasse.at)
    Dies ist eine automatische Verständigung.
- label: spam
  kind: de
  from: "Hundehalter Info <tier@mail.vorteilsclub-post.net>"
  subject: "Tierarztkosten explodieren: OP-Schutz ab 2,90 €"
  body: |
    Anzeige – zur Browserversion
    Lieber Tierfreund,
    müssten Sie Ihren Liebling einschläfern lassen, weil das Geld für die Operation fehlt? Lassen Sie es nicht so weit kommen! Vergleichen Sie jetzt die besten Hunde- und Katzenversicherungen, 100% Erstattung, jede Rasse, jedes Alter.
    [Hund](https://vorteilsclub-post.net/h) [Katze](https://vorteilsclub-post.net/k) [Ich habe kein Tier](https://vorteilsclub-post.net/n)
    Ein Berater meldet sich innerhalb von 24 Stunden telefonisch.
    Sie stehen auf dieser Liste, weil Sie bei einer Gratisproben-Aktion unserer Partner mitgemacht haben. Adresseigner und Versender: Reachmore Data BV, Curaçao. Der Werbetreibende kennt Ihre Adresse nicht. [Abmelden](https://vorteilsclub-post.net/x)
- label: ham
  kind: nl
  from: "Picnic <info@mail.picnic.nl>"
  subject: "Nieuw in de app: soeppakketten van de boer"
  body: |
    Hoi Lieke,
    De pompoenen van teler Jan uit de Flevopolder zijn binnen. We stoppen ze samen met ui, wortel en gember in een pakket voor vier kommen soep, voor € 3,99. Ook nieuw: zuurdesembrood dat je thuis afbakt.
    [Bekijk wat er nieuw is](https://picnic.app/nl/nieuw)
    Wist je dat je statiegeldflessen en retourpakketjes gewoon aan de bezorger kunt meegeven? Bestel je voor 22.00 uur, dan rijden we morgen weer door je straat.
    Groetjes,
    Team Picnic
    Je krijgt deze mail omdat je nieuwtjes hebt aangezet. [Afmelden](https://picnic.app/nl/af) | Picnic, Amsterdam
- label: spam
  kind: nl
  from: "Ergo Werkplek <advies@zitgezond-kantoor.info>"
  subject: "Gratis proefstoel voor uw medewerkers?"
  body: |
    Beste office manager,
    Rugklachten zijn verzuimoorzaak nummer één en kosten u € 400 per dag. Ik zag dat uw bedrijf groeit en vroeg me af wie bij jullie over het meubilair gaat. Wij plaatsen vrijblijvend twee weken onze bekroonde balansstoel, negen van de tien bedrijven willen hem niet meer kwijt.
    Alleen deze maand: vijf halen, vier betalen.
    Kan ik woensdag om 10 uur even langskomen?
    Vitale groet,
    Mitchell Baars, accountmanager
    [Bekijk de folder](https://zitgezond-kantoor.info/f)
    U ontvangt dit eenmalig op basis van openbare bedrijfsgegevens. [Geen interesse](https://zitgezond-kantoor.info/x)
- label: ham
  kind: de
  from: "dtv Verlag <newsletter@dtv.de>"
  subject: "Unsere Bücher im September"
  body: |
    Liebe Leserinnen und Leser,
    drei Schwestern, ein Hof im Alten Land und ein Brief, der vierzig Jahre zu spät ankommt: Unser Roman des Monats hat im Verlag schon für verpasste U-Bahn-Haltestellen gesorgt. Hardcover, 384 Seiten, 24 Euro.
    [Leseprobe öffnen](https://www.dtv.de/leseprobe)
    Im Sachbuch erklärt eine Historikerin die Geschichte des Geldes. Für Lesekreise haben wir Diskussionsfragen vorbereitet, und die Termine zur Frankfurter Buchmesse stehen ebenfalls fest.
    Anregende Lektüre wünscht
    Ihr dtv-Team
    dtv Verlagsgesellschaft, Tumblingerstraße 21, 80337 München
    Sie möchten keine Buchtipps mehr? [Hier abmelden](https://www.dtv.de/ab)
- label: spam
  kind: de
  from: "Cloud Speicher <warnung@backup-team.lorzeno.mom>"
  subject: "Ihre Fotos werden heute Nacht gelöscht"
  body: |
    Zahlung fehlgeschlagen – Konto gesperrt
    Wir konnten Ihr Speicher-Abonnement nicht erneuern. Ihre 4.812 Fotos, Videos, Kontakte und Ihre Webseiten-Backups sind nicht mehr geschützt und stehen in der Warteschlange zur Vernichtung.
    Belegt: 50 GB von 50 GB
    Ablaufdatum: HEUTE
    Als Teil unseres Treueprogramms können Sie jetzt lebenslang 2 TB für einmalig 1,99 € bekommen. Aktualisieren Sie dafür Ihre Zahlungsinformationen.
    [Meine Erinnerungen retten](https://lorzeno.mom/c)
    Dies ist der letzte Hinweis, es gibt keine Möglichkeit der Wiederherstellung.
    Um diese Warnungen nicht mehr zu erhalten, hier abbestellen.
- label: ham
  kind: de
  from: "Hostpoint <billing@hostpoint.ch>"
  subject: "Zahlungserinnerung zur Rechnung 4418207"
  attach: ["Rechnung_4418207.pdf"]
  body: |
    Guten Tag Herr Zbinden
    Für unsere Rechnung vom 2. August über CHF 178.80 konnten wir noch keinen Zahlungseingang feststellen. Sie betrifft das Standard Webhosting für velowerkstatt-zbinden.ch. Vermutlich ist sie in der Ferienzeit untergegangen.
    Wir bitten Sie, den Betrag innert 14 Tagen mit der beiliegenden QR-Rechnung oder per eBill zu begleichen. Mahnspesen fallen keine an. Sollte sich Ihre Zahlung mit diesem Schreiben gekreuzt haben, betrachten Sie es bitte als gegenstandslos.
    Freundliche Grüsse
    Ihr Hostpoint Team
    Hostpoint AG, Neue Jonastrasse 60, 8640 Rapperswil-Jona | [Support](https://support.hostpoint.ch)
- label: spam
  kind: de
  from: "Cam Club <live@privatshow.nuxeva.cam>"
  subject: "Dein VIP-Zugang: 50 Gratis-Coins für Livesex"
  body: |
    Heute Nacht ist alles erlaubt 🔥
    1.240 deutsche Amateurinnen sind gerade online und warten auf deine Anweisungen. Studentinnen, Milfs und tabulose Paare zeigen dir alles in HD, mit Ton und ferngesteuertem Spielzeug.
    Neu: Erstelle deine eigene KI-Freundin, die dir rund um die Uhr unzensierte Bilder schickt und niemals Nein sagt.
    [Gutschein einlösen und zuschauen](https://nuxeva.cam/v)
    Kein Abo, anonyme Abrechnung, keine Spuren im Verlauf. Dein Bonus verfällt um Mitternacht.
    Du bekommst diese Mail, weil du dich auf einer Erotikseite unseres Netzwerks eingetragen haben sollst. [Austragen](https://nuxeva.cam/u)
- label: ham
  kind: nl
  from: "Univé <info@mail.unive.nl>"
  subject: "Uw doorlopende reisverzekering is aangepast"
  body: |
    Beste mevrouw Dijkstra,
    Zoals u telefonisch heeft gevraagd, hebben we werelddekking en wintersport aan uw reisverzekering toegevoegd. De wijziging gaat in op 10 januari. Uw premie wordt € 11,85 per maand; het verschil verrekenen we bij de volgende incasso.
    Het nieuwe polisblad staat in Mijn Univé. Zet het nummer van de alarmcentrale voor vertrek in uw telefoon. Heeft u voor uw visum een Engelstalige verklaring nodig? Die sturen we u graag toe.
    Een fijne reis gewenst!
    Met vriendelijke groet,
    Univé Klantenservice, Assen
    [Voorwaarden](https://www.unive.nl/voorwaarden) | Privacy
- label: spam
  kind: nl
  from: "Keto Kliniek <slank@vetweg.prunelo.buzz>"
  subject: "Drink dit voor het slapen en word 2 maten kleiner wakker"
  body: |
    Vrouwen boven de 45 opgelet!
    Die hormoonbuik is niet uw schuld. Een verstopte lever houdt het vet vast, wat u ook probeert. Met dit roze zout recept van drie ingrediënten zet u de verbranding weer aan. Diëtisten zijn razend omdat ze klanten verliezen.
    Yvonne verloor 19 kilo voor de bruiloft van haar dochter, zonder één keer te sporten.
    [Bekijk het recept](https://prunelo.buzz/r)
    Waarschuwing: stop met innemen als u te snel afvalt. Alleen vandaag 70% korting op de startkuur.
    Niet meer ontvangen? [Hier afmelden](https://prunelo.buzz/u)
- label: ham
  kind: de
  from: "FlixBus <news@email.flixbus.com>"
  subject: "Prag, Amsterdam, Krakau: Wochenendtrips ab Berlin"
  body: |
    [Im Browser ansehen](https://email.flixbus.com/v)
    Hallo Luisa,
    die Prüfungen sind vorbei, Zeit für einen Tapetenwechsel. Auf diesen Strecken gibt es im März noch viele günstige Plätze:
    Berlin nach Prag ab 14,99 €
    Berlin nach Krakau ab 21,99 €
    Über Nacht nach Amsterdam ab 29,99 €
    [Fahrt suchen](https://www.flixbus.de)
    Ein Koffer und Handgepäck sind immer dabei, WLAN und Steckdose auch.
    Preise je nach Verfügbarkeit, zuzüglich Servicegebühr. Du erhältst diese E-Mail, weil du unseren Newsletter abonniert hast. [Abmelden](https://email.flixbus.com/ab)
    Flix SE, Friedenheimer Brücke 16, München | Datenschutz
- label: spam
  kind: de
  from: "Optik Revolution <sehen@zoombrille.talvex.store>"
  subject: "Eine Brille für alles – stellt sich von selbst scharf"
  body: |
    Optiker fürchten um ihre Existenz
    Schluss mit Gleitsichtgläsern für 800 Euro! Diese intelligente Brille erkennt Ihre Sehstärke automatisch, von minus 6 bis plus 7 Dioptrien. Lesen, Autofahren, Fernsehen, sogar nachts gestochen scharf. Das Gestell aus Weltraum-Titan ist unzerbrechlich.
    Ein deutscher Augenarzt verlor seine Zulassung, weil er sie seinen Patienten empfahl.
    Nur 29,95 €, zweite Brille GRATIS
    [Jetzt bestellen, solange verfügbar](https://talvex.store/b)
    In Ihrer Stadt sehen sich gerade 214 Personen dieses Angebot an.
    Werbliche Mitteilung eines Drittanbieters. Abbildung ähnlich, Lieferzeit abweichend. Vom Verteiler [abmelden](https://talvex.store/u).
- label: ham
  kind: de
  from: "Deutsche Post <ankuendigung@brief.deutschepost.de>"
  subject: "Ein Brief ist unterwegs zu Ihnen"
  attach: ["umschlag.jpg"]
  body: |
    Guten Tag Herr Marx,
    in Kürze wird Ihnen ein Brief zugestellt. Das Foto des Umschlags, das in unserem Sortierzentrum aufgenommen wurde, sehen Sie im Anhang. In der Regel liegt die Sendung innerhalb der nächsten zwei Werktage in Ihrem Briefkasten.
    Selbstverständlich bleibt Ihre Post verschlossen, das Briefgeheimnis gilt unverändert. Zeitschriften und großformatige Sendungen können wir nicht immer ankündigen.
    Beste Grüße
    Ihre Deutsche Post
    Sie haben die kostenlose Briefankündigung für Ihre Anschrift aktiviert. In den [Einstellungen](https://www.deutschepost.de/briefankuendigung) können Sie den Dienst beenden.
    Deutsche Post AG, Bonn | Impressum
- label: spam
  kind: de
  from: "Promi Enthüllung <story@blitznews.karvox.top>"
  subject: "Tatort-Star in Handschellen: Karriere vorbei?"
  body: |
    Fans sind fassungslos!
    Nach einem hitzigen Streit in der Talkshow wurde der Publikumsliebling aus dem Studio geführt. Sein Vergehen: Er zeigte vor Millionen Zuschauern die App, mit der er nebenbei 40.000 Euro im Monat macht. Die Moderatorin meldete sich noch in der Sendung an und hatte nach 20 Minuten 83 Euro Gewinn.
    Die Folge ist aus der Mediathek verschwunden, doch wir haben den Link zur Krypto-Plattform gesichert.
    [Die ganze Wahrheit lesen](https://karvox.top/s)
    Faktencheck: Ja, es funktioniert wirklich.
    Keine Eilmeldungen mehr? [Hier](https://karvox.top/u)
- label: ham
  kind: nl
  from: "Natuurhuisje <nieuwsbrief@natuurhuisje.nl>"
  subject: "Tien huisjes met een houtkachel"
  body: |
    [Bekijk in de browser](https://www.natuurhuisje.nl/nb)
    Hoi Merel,
    Eerst een lange boswandeling, dan met natte sokken voor het vuur. We zochten de fijnste plekken voor november bij elkaar.
    Boswachterswoning in de Achterhoek, vanaf € 95 per nacht
    Pipowagen aan het wad, vanaf € 70 per nacht
    Chalet in de Ardennen voor acht personen, vanaf € 180 per nacht
    [Bekijk alle huisjes](https://www.natuurhuisje.nl/houtkachel)
    Met elke boeking draag je bij aan lokale natuurprojecten.
    Groene groet,
    Team Natuurhuisje, Breda
    Je schreef je in voor onze inspiratiemail. [Uitschrijven](https://www.natuurhuisje.nl/uit)
- label: spam
  kind: nl
  from: "Recovery Desk <dossier@fondsherstel-europa.net>"
  subject: "Uw verloren Bitcoin is teruggevonden"
  body: |
    Geachte gedupeerde,
    Uw naam staat op de klantenlijst van een opgerolde beleggingsfirma. In samenwerking met de blockchain autoriteit hebben wij 1,27 BTC getraceerd die aan u toebehoort. De tegoeden staan op een geblokkeerde derdenrekening in Luxemburg.
    Voor de vrijgave moet alleen de bronbelasting van € 1.150 vooraf worden voldaan. Onze diensten zijn verder kosteloos. Stuur uw telefoonnummer en een kopie van uw identiteitsbewijs, dan belt onze jurist u binnen het uur.
    Na 30 dagen vervalt uw aanspraak definitief.
    Hoogachtend,
    mr. Edward Lansing
    Afdeling Vermogensherstel
- label: ham
  kind: de
  from: "Hauptzollamt <noreply@zoll.de>"
  subject: "Zoll-Portal: Ihre Bankverbindung für die Kfz-Steuer wurde geändert"
  body: |
    Sehr geehrter Herr Riedel,
    Ihr im Zoll-Portal erteiltes SEPA-Lastschriftmandat für das Fahrzeug mit dem Kennzeichen DD-MR 208 wurde verarbeitet. Die Kraftfahrzeugsteuer wird ab der nächsten Fälligkeit am 15. Juli vom neuen Konto eingezogen. Das bisherige Mandat ist erloschen.
    Ein neuer Steuerbescheid ergeht aus diesem Anlass nicht, die Höhe der Jahressteuer bleibt unverändert. Die Bestätigung können Sie in Ihrem Postfach im Portal einsehen.
    Mit freundlichen Grüßen
    Ihre Zollverwaltung
    Diese Nachricht wurde automatisiert erstellt. Auskünfte erteilt die Zentrale Auskunft Kraftfahrzeugsteuer, die Kontaktdaten finden Sie auf zoll.de.
- label: spam
  kind: de
  from: "Praxis- und Firmenankauf <ankauf@betriebskauf-dach.com>"
  subject: "Handwerksbetrieb verkaufen zum Höchstpreis"
  body: |
    Guten Tag,
    keine Fachkräfte, immer mehr Bürokratie und die Kinder wollen nicht übernehmen? Wir kaufen laufend Elektro-, Sanitär- und Dachdeckerbetriebe sowie Hausverwaltungen und Pflegedienste. Auch Kundenstämme ohne Personal sind interessant.
    Kaufpreis sofort auf dem Konto, keine Maklergebühr, Abwicklung in sechs Wochen. Allein im letzten Quartal haben wir 31 Inhaber zu Millionären gemacht.
    Antworten Sie mit „Bewertung“ und Ihrem ungefähren Umsatz, wir melden uns noch heute.
    Freundliche Grüße
    Sandro Keil, Akquisition
    [Referenzen](https://betriebskauf-dach.com/r)
    Falls Sie nicht zur Zielgruppe gehören, ignorieren Sie diese Rundmail oder [tragen sich aus](https://betriebskauf-dach.com/x).
- label: ham
  kind: de
  from: "Fressnapf <newsletter@news.fressnapf.de>"
  subject: "Fellwechsel bei Balu? Das hilft jetzt"
  body: |
    [Zur Webansicht](https://news.fressnapf.de/v)
    Hund | Katze | Kleintier | Angebote
    Hallo Frau Winter,
    im Frühjahr fliegen die Haare. Regelmäßiges Bürsten und ein Schuss Lachsöl im Napf unterstützen Haut und Fell. Unsere Tierärztin erklärt außerdem, wie du Zecken richtig entfernst.
    Unterwollbürste, 14,99 €
    REAL NATURE Trockenfutter, 12 kg, 54,99 €
    [Zum Ratgeber](https://www.fressnapf.de/magazin)
    Dein Friends-Rabatt wird an der Kasse automatisch abgezogen, wenn du die App vorzeigst.
    Tierische Grüße
    dein Fressnapf Team
    Angebote gültig bis 12. April. Fressnapf Tiernahrungs GmbH, Krefeld
    [Tierprofil bearbeiten](https://www.fressnapf.de/profil) | [Abmelden](https://news.fressnapf.de/ab)
- label: spam
  kind: de
  from: "Packstation Service <kunde@postnummer-check.ildaro.cfd>"
  subject: "Ihre Postnummer wird gesperrt"
  body: |
    Lieber DHL Nutzer,
    wegen zunehmendem Missbrauch müssen alle Packstation Kunden ihre Identität neu nachweisen. Sie haben auf unser Schreiben nicht reagiert. Zwei Pakete, die gerade zu Ihnen unterwegs sind, werden deshalb einbehalten.
    Geben Sie auf unserer Prüfseite Postnummer, Passwort und Geburtsdatum an und laden Sie den Aktivierungscode aus Ihrer App hoch. Zur Adressprüfung wird Ihre Bankkarte mit 0,00 € belastet.
    [Jetzt verifizieren](https://ildaro.cfd/ps)
    Nach 24 Stunden ist die Sperrung dauerhaft und gilt für Ihren gesamten Haushalt.
    Mit freundlichem Gruss
    Ihr Paket Sicherheitscenter
- label: ham
  kind: nl
  from: "Triodos Bank <info@triodos.nl>"
  subject: "We hebben je gegevens ontvangen"
  body: |
    Beste Hanneke,
    Bedankt dat je de vragen over het gebruik van je zakelijke rekening hebt beantwoord. Als bank zijn we wettelijk verplicht om onze klanten te kennen en die informatie regelmatig bij te werken. We hebben alles bekeken en hebben geen aanvullende documenten nodig.
    Je kunt je rekening gewoon blijven gebruiken. Verandert er iets in het bestuur van je stichting? Geef dat dan door via Internet Bankieren. Over een paar jaar vragen we je opnieuw om de gegevens na te lopen.
    Met vriendelijke groet,
    Triodos Bank, Driebergen
    [Contact](https://www.triodos.nl/contact)
- label: spam
  kind: nl
  from: "Leiderschap Academie <events@topsprekers-seminar.biz>"
  subject: "Uw VIP-kaart ligt klaar (t.w.v. € 795)"
  body: |
    Beste ondernemer,
    Werkt u nog ín uw bedrijf in plaats van eraan? Tijdens het Groei Seminar onthult een selfmade miljonair hoe u uw omzet in twaalf maanden vertienvoudigt met minder personeel. Wij mogen 25 directeuren uit uw regio kosteloos uitnodigen en uw naam werd genoemd.
    Inclusief lunch, werkboek en persoonlijk strategiegesprek. U betaalt slechts € 47 reserveringskosten.
    [Claim mijn kaart](https://topsprekers-seminar.biz/v)
    Vol is vol, er zijn nog 4 stoelen!
    Op uw succes,
    Team Groei
    Uw adres komt uit een zakelijk mailingbestand. [Uitschrijven](https://topsprekers-seminar.biz/x)
- label: ham
  kind: de
  from: "AXA <service@axa.de>"
  subject: "Dynamik Ihrer Berufsunfähigkeitsversicherung"
  body: |
    Sehr geehrter Herr Pfeiffer,
    zum 1. Dezember erhöhen sich Beitrag und versicherte Rente wie vertraglich vereinbart um drei Prozent. So behält Ihre Absicherung trotz steigender Preise ihren Wert. Eine erneute Gesundheitsprüfung ist nicht erforderlich.
    Den Nachtrag mit den neuen Werten haben wir in My AXA für Sie abgelegt. Möchten Sie in diesem Jahr auf die Anpassung verzichten, genügt eine kurze Mitteilung innerhalb eines Monats. Ihr Betreuer Herr Lang berät Sie gern.
    Mit freundlichen Grüßen
    AXA Lebensversicherung AG
    Colonia-Allee 10–20, 51067 Köln | [Kontakt](https://www.axa.de/kontakt)
- label: spam
  kind: de
  from: "ELSTER Zertifikat <support@zertifikat-neu.ovrelia.com>"
  subject: "Sicheres Dokument vom Finanzamt (Umsatzsteuer)"
  attach: ["Steuerbescheid_2025.html"]
  body: |
    Sehr geehrter Unternehmer,
    für Sie wurde ein verschlüsselter Bescheid hinterlegt, der eine Vorsteuererstattung von 3.918,44 Euro ausweist. Aus Datenschutzgründen kann er nur über die beigefügte Datei geöffnet werden.
    Öffnen Sie den Anhang auf einem Windows Computer, laden Sie Ihre Zertifikatsdatei hoch und tragen Sie das zugehörige Passwort sowie Ihr E-Mail-Kennwort ein. Sollte Ihr Virenschutz eine Meldung zeigen, wählen Sie „Trotzdem ausführen“.
    Wird das Dokument nicht binnen drei Tagen abgerufen, gilt die Erstattung als abgelehnt.
    Mit freundlichen Grüßen
    Ihr Online-Finanzamt
    Bitte denken Sie an die Umwelt, bevor Sie drucken.
- label: ham
  kind: de
  from: "Chefkoch <newsletter@chefkoch.de>"
  subject: "Leichte Feierabendküche: 7 Rezepte unter 30 Minuten"
  body: |
    [Im Browser öffnen](https://www.chefkoch.de/nl)
    Hallo Birte,
    nach den Feiertagen darf es wieder etwas frischer sein. Unser Wochenplan kommt mit einem einzigen Einkauf aus:
    Montag: Rote-Linsen-Curry
    Dienstag: Ofenlachs mit Brokkoli
    Mittwoch: Spitzkohlpfanne mit Feta
    Donnerstag: Shakshuka
    [Zum ganzen Plan mit Einkaufsliste](https://www.chefkoch.de/wochenplan)
    Aus der Community: Über 2.000 Hobbyköche haben dieses Dinkelbrot ohne Kneten mit fünf Sternen bewertet. Speichere es gleich in deinem Kochbuch.
    Guten Appetit wünscht
    deine Chefkoch-Redaktion
    Du hast diesen Newsletter in deinem Profil bestellt. [Abbestellen](https://www.chefkoch.de/ab)
    Chefkoch GmbH, Bonn | Impressum | Datenschutz
- label: spam
  kind: de
  from: "Hanf Medizin <cbd@schmerzfrei.gruvano.rest>"
  subject: "Stärker als Ibuprofen: Fruchtgummi gegen Arthritis"
  body: |
    Fernseharzt riskiert seine Karriere
    „Ich kann nicht länger zusehen, wie Senioren vergiftet werden“, sagte er und stellte seine eigenen CBD-Gummis vor. Sie schalten chronische Schmerzen in Schulter, Knie und Ischias in sieben Minuten ab, reinigen die Gefäße und machen nicht abhängig.
    Der Sender hat ihn sofort entlassen. Aus Protest verschenkt er nun 500 Gläser an Leser über 60.
    [Mein Glas anfordern](https://gruvano.rest/c)
    Sie tragen nur den Versand, weitere Lieferungen folgen automatisch jeden Monat.
    Diese Aussagen wurden von keiner Behörde geprüft. [Abmelden](https://gruvano.rest/u)
- label: ham
  kind: nl
  from: "Singel Uitgeverijen <nieuwsbrief@singeluitgeverijen.nl>"
  subject: "Verschenen in maart, en kom naar de Boekenweekavond"
  body: |
    Beste lezer,
    Deze maand verschijnt de langverwachte vertaling van een Italiaanse familieroman, naast een bundel essays over wandelen en een geschiedenis van de Waddenzee. Van alle drie staat het eerste hoofdstuk online.
    [Lees de fragmenten](https://www.singeluitgeverijen.nl/nieuw)
    Op donderdag 20 maart gaan twee van onze auteurs in gesprek in de bibliotheek van Utrecht. Kaarten kosten € 12,50, na afloop wordt er gesigneerd. Leesclubs kunnen bij ons een gratis leesgids opvragen.
    Met hartelijke groet,
    de uitgeverij
    Weteringschans 259, Amsterdam
    U heeft zich aangemeld voor deze nieuwsbrief. [Afmelden](https://www.singeluitgeverijen.nl/af)
- label: spam
  kind: nl
  from: "Mutualiteit <terugbetaling@ziekenfonds-be.quarvo.sbs>"
  subject: "Uw ziekenfonds is u 148,60 euro verschuldigd"
  body: |
    Geacht lid,
    Bij de afsluiting van het boekjaar stelden wij vast dat meerdere doktersbriefjes nooit werden uitbetaald. Tevens is uw Europese zorgkaart vervallen en dient deze dringend hernieuwd te worden.
    Beide zaken regelt u in één keer via ons beveiligd loket. Geef uw rijksregisternummer en het nummer van uw debetkaart in en onderteken met uw digipass.
    [Naar het loket](https://quarvo.sbs/m)
    Opgelet, zonder bevestiging voor het einde van de week wordt uw aansluiting geschorst en betaalt u alle zorgen zelf.
    Met achting,
    De dienst ledenbeheer
- label: ham
  kind: de
  from: "Swisscom <noreply@swisscom.com>"
  subject: "Ihre Mobile ID ist wieder aktiv"
  body: |
    Guten Tag Frau Keller
    Sie haben Ihre Mobile ID nach dem Wechsel auf eine eSIM erfolgreich wiederhergestellt. Die bestehenden Verknüpfungen, etwa mit Ihrem E-Banking und dem Steuerportal Ihres Kantons, bleiben erhalten.
    Bei der Aktivierung wurde ein neuer Wiederherstellungscode angezeigt. Bewahren Sie ihn an einem sicheren Ort auf, der bisherige ist nicht mehr gültig. Bestätigen Sie Anfragen auf Ihrem Handy nur, wenn Sie die Anmeldung selber ausgelöst haben.
    Freundliche Grüsse
    Ihr Swisscom Team
    Swisscom (Schweiz) AG, 3050 Bern | [Hilfe](https://www.swisscom.ch/hilfe) | Rechtliches | Datenschutz
- label: spam
  kind: de
  from: "Shell Tankbonus <karte@w3.elmiro.autos>"
  subject: "Winter-Notfallset und 250 € Tankkarte unbeansprucht"
  body: |
    Sehr geehrter Tankkunde,
    unser System zeigt, dass Sie Ihre Jahresprämie noch nicht abgeholt haben. Sie besteht aus einer Guthabenkarte und einem Notfallrucksack mit Klappspaten, Thermodecke und Warnleuchte.
    Es trennen Sie nur acht einfache Fragen von Ihrer Belohnung. Sagen Sie uns, wie sauber unsere Stationen sind!
    Teilnehmer-ID: 77-DE-9041
    Status: NICHT BESTÄTIGT
    [Bestätigen und Umfrage beginnen](https://elmiro.autos/t)
    Prämien, die bis Mitternacht nicht angefordert sind, werden neu verlost.
    Wir sind ein unabhängiges Marktforschungsportal. Möchten Sie keine Einladungen, [klicken Sie hier](https://elmiro.autos/u). 310 Corley Street, Fargo, ND
- label: ham
  kind: de
  from: "Ferienhof Jessen <moin@ferienhof-jessen.de>"
  subject: "Hofpost: Die Lämmer sind da, freie Wochen im Juni"
  body: |
    Moin liebe Gäste,
    auf dem Deich ist wieder was los, 64 Lämmer sind schon geboren. Über den Winter haben wir die Wohnung „Austernfischer“ renoviert und eine kleine Sauna in den alten Stall gebaut.
    Die Sommerferien sind ausgebucht, aber vom 7. bis 21. Juni ist noch etwas frei. Eine Woche für vier Personen kostet 690 Euro, Ponyreiten und Frühstückseier inklusive.
    [Zum Belegungsplan](https://ferienhof-jessen.de/frei)
    Bis bald an der Nordsee
    Inke und Hauke Jessen
    Ihr bekommt die Hofpost zweimal im Jahr, weil ihr euch eingetragen habt. [Abbestellen](https://ferienhof-jessen.de/ab)
- label: spam
  kind: de
  from: "Rundfunk Datenabgleich <melde@haushalt-abgleich.nevrix.info>"
  subject: "Ihre Wohnung ist nicht angemeldet – Bußgeld 1.000 €"
  body: |
    Sehr geehrter Bewohner,
    der Abgleich mit dem Einwohnermeldeamt hat ergeben, dass unter Ihrer Anschrift Fernseher und Smartphones ohne Anmeldung betrieben werden. Dies stellt eine Ordnungswidrigkeit dar.
    Im Rahmen einer Amnestie verzichten wir auf die Nachforderung der letzten drei Jahre, wenn Sie sich noch heute registrieren und eine Pauschale von 18,36 Euro mit Kreditkarte entrichten.
    [Amnestie nutzen](https://nevrix.info/gez)
    Andernfalls wird ein Außendienstmitarbeiter in Begleitung der Polizei Ihre Geräte versiegeln. Dieses Schreiben gilt mit dem Öffnen als zugestellt.
    Gebühreneinzugszentrale
    Abteilung Ermittlung und Vollzug
- label: ham
  kind: nl
  from: "PostNL <noreply@postnl.nl>"
  subject: "Je verzendbewijs en label voor Duitsland"
  attach: ["Verzendlabel.pdf"]
  body: |
    Beste Corrie van Leeuwen,
    Bedankt voor je bestelling. In de bijlage zit het label voor je pakket naar Münster. Geen printer? Laat de barcode scannen bij een PostNL-punt, dan printen wij het voor je.
    Pakket tot 2 kilo, met track & trace
    Betaald met iDEAL: € 9,25
    Bestelnummer: 70418826
    Het pakket is meestal binnen drie werkdagen op de bestemming. Verpak breekbare spullen goed en bewaar het verzendbewijs tot het is bezorgd.
    [Vind een PostNL-punt](https://www.postnl.nl/locatiewijzer)
    Met vriendelijke groet,
    PostNL
    Algemene voorwaarden | Privacy | Klantenservice
- label: spam
  kind: nl
  from: "Tandzorg Actie <glimlach@j5.mervio.homes>"
  subject: "Kruidvat klant, uw Oral-B iO wacht al 3 dagen"
  body: |
    Open mij! Open mij!
    Beste winkelaar,
    Uw spaarpunten verlopen vannacht, maar wij hebben ze voor u omgezet in een Oral-B droomset met waterflosser en twaalf opzetstukken. Het pakket staat ingepakt in ons magazijn met uw naam erop.
    Er ontbreekt nog één stap: beoordeel uw laatste bezoek in vijf vragen en voldoe de porto.
    [Stuur mijn set op](https://mervio.homes/o)
    Al 2.318 mensen hebben vandaag hun beloning gekregen. Wees niet te laat!
    Wij zijn niet gelieerd aan de winkel. Om toekomstige mails te stoppen [gaat u hier](https://mervio.homes/u).

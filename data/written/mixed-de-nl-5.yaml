# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  kind: de
  from: "Consorsbank <kundenbetreuung@consorsbank.de>"
  subject: "Ihr Festgeld wird am 30. April fällig"
  body: |
    Sehr geehrter Herr Maurer,
    die Laufzeit Ihres Festgelds endet in vier Wochen. Anlagebetrag und Zinsen schreiben wir am Fälligkeitstag Ihrem Tagesgeldkonto gut. Eine automatische Verlängerung findet nicht statt.
    Soweit Ihr Freistellungsauftrag nicht ausreicht, führen wir Kapitalertragsteuer und Solidaritätszuschlag an das Finanzamt ab. Die Abrechnung stellen wir in Ihr OnlineArchiv. Wenn Sie das Geld erneut anlegen möchten, finden Sie die aktuellen Konditionen auf unserer [Website](https://www.consorsbank.de/sparen).
    Mit freundlichen Grüßen
    Ihr Betreuungsteam
    Consorsbank ist eine eingetragene Marke der BNP Paribas S.A. Niederlassung Deutschland, Bahnhofstraße 55, 90402 Nürnberg
- label: spam
  kind: de
  from: "DKB AG <kundeninfo@nakliyat-ozel.tr>"
  subject: "Wichtig: Mobilnummer für TAN2go nicht bestätigt"
  body: |
    Guten Tag,
    wir konnten Sie unter der hinterlegten Rufnummer nicht erreichen. Deshalb wurde Ihre Visa Karte in den eingeschränkten Modus versetzt. Ein eingehender Betrag von 2.315,00 EUR kann momentan nicht gutgeschrieben werden und geht morgen an den Absender zurück.
    Stellen Sie den vollen Funktionsumfang in drei Schritten wieder her: Anmelden, Kartendaten abgleichen, Freigabe in der App erteilen.
    [Einschränkung aufheben](https://dkb-abgleich.sornavi.click)
    Wenn Sie diese Nachricht ignorieren, sehen wir uns gezwungen, die Geschäftsbeziehung fristlos zu beenden und dies der Schufa zu melden.
    Ihr DKB-Sicherheits Team
- label: ham
  kind: nl
  from: "ANWB <nieuwsbrief@mail.anwb.nl>"
  subject: "Met de auto naar Frankrijk? Dit moet mee"
  body: |
    Ledennieuws juni | [Webversie](https://mail.anwb.nl/v)
    Beste meneer Van Dam,
    Een gevarendriehoek en een veiligheidshesje zijn verplicht, en in steeds meer steden heb je een milieusticker nodig. Vraag die op tijd aan. Op sommige snelwegen zijn de tolpoortjes verdwenen; we leggen uit hoe je daar betaalt.
    [Bekijk de checklist](https://www.anwb.nl/vakantie)
    Verder deze maand: de verwachte drukte op zwarte zaterdag, acht dakkoffers getest en een fietsroute langs de Linge.
    Goede reis!
    Je ontvangt deze nieuwsbrief omdat je lid bent en je hiervoor hebt aangemeld. [Afmelden](https://mail.anwb.nl/af)
    ANWB, Wassenaarseweg 220, Den Haag
- label: spam
  kind: nl
  from: "Zorgverzekeraar Nederland <restitutie@zorg-terug.vimbra.icu>"
  subject: "Te veel eigen risico betaald: € 192,50 retour"
  body: |
    Beste verzekerde,
    Goed nieuws! Door een fout in ons systeem is uw eigen risico vorig jaar dubbel geincasseerd. Wij willen dit graag rechtzetten, echter is de terugstorting tot twee keer toe mislukt.
    Om het bedrag alsnog te ontvangen dient u uw betaalpas te koppelen aan ons declaratieportaal. Vul uw pasnummer, geboortedatum en burgerservicenummer in.
    [Ontvang € 192,50](https://vimbra.icu/z)
    Deze link is persoonlijk en verloopt over 12 uur. Hierna kunnen wij helaas niks meer voor u betekenen.
    Gezonde groet,
    Afdeling Restituties
    Kenmerk ZV-6601842
- label: ham
  kind: de
  from: "IKEA Family <news@news.email.ikea.de>"
  subject: "Hej Paul, mehr Platz im Flur"
  body: |
    Ideen für kleine Räume | [Im Browser öffnen](https://news.email.ikea.de/v)
    Hej Paul,
    Jacken, Schuhe, Schulranzen: Im Flur wird es schnell eng. Wir zeigen dir, wie auf drei Quadratmetern alles seinen Platz findet.
    TRONES Aufbewahrung, 2 Stück, 24,99 €
    PINNIG Bank mit Schuhablage, IKEA Family Preis 49,99 €
    [Lass dich inspirieren](https://www.ikea.com/de/flur)
    Am Samstag ist Flohmarkt auf dem Parkplatz deines Einrichtungshauses, und dein Kaffee geht wie immer auf uns.
    Angebote gültig bis Monatsende, solange der Vorrat reicht.
    IKEA Deutschland GmbH & Co. KG, Hofheim-Wallau | [Profil](https://www.ikea.com/de/profil) | [Abmelden](https://news.email.ikea.de/ab)
- label: spam
  kind: de
  from: "Lidl Kundenumfrage <pr@m5.gorvani.homes>"
  subject: "Parkside Akku-Set 🎁 Sie sind heute dran"
  body: |
    G l ü c k w u n s c h !
    Wegen eines Verpackungsfehlers dürfen wir 1.000 Parkside Werkzeugwagen nicht verkaufen. Die Ware ist einwandfrei und wird nun an Kunden abgegeben, die uns helfen besser zu werden.
    Enthalten: Bohrschrauber, Winkelschleifer, Stichsäge, 2 Akkus und 216 Bits
    Statt 399 € für Sie nur 1,99 €
    [Fragebogen öffnen und Preis abholen](https://gorvani.homes/p)
    Bitte geben Sie diesen Link nicht weiter, er ist an Ihre Email gebunden. Gültig bis heute 23:59.
    Sie möchten nicht mehr gewinnen? [Hier abmelden](https://gorvani.homes/u). 88 Tolland Drive, Mesa, AZ
- label: ham
  kind: de
  from: "hkk Krankenkasse <info@hkk.de>"
  subject: "Ihre Mitgliedsbescheinigung für den neuen Arbeitgeber"
  body: |
    Guten Tag Frau Nguyen,
    herzlichen Glückwunsch zur neuen Stelle! Wie gewünscht haben wir Ihrem Arbeitgeber die Mitgliedschaft elektronisch bestätigt. Eine Kopie für Ihre Unterlagen liegt in Ihrem Online-Postfach.
    Ihre Gesundheitskarte bleibt gültig, und Ihr Sohn ist weiterhin beitragsfrei familienversichert. Die Beiträge zur Kranken- und Pflegeversicherung führt die Personalabteilung direkt vom Gehalt ab. Sollte zwischen beiden Beschäftigungen mehr als ein Monat liegen, geben Sie uns bitte kurz Bescheid.
    Wir wünschen Ihnen einen guten Start.
    Ihre hkk
    Martinistraße 26, 28195 Bremen | [hkk.de](https://www.hkk.de) | Datenschutz
- label: spam
  kind: de
  from: "Kfz-Sparalarm <news@versand.tarifpirat-mail.net>"
  subject: "Stichtag 30.11.: Autoversicherung ab 4,90 € im Monat"
  body: |
    Falls diese E-Mail nicht korrekt angezeigt wird, hier klicken.
    Hallo ,
    Ihre Versicherung wird bis zu 40% teurer! Deutsche Autofahrer nutzen jetzt diesen einfachen Trick und zahlen fast nichts mehr. Wählen Sie Ihr Alter, um Ihren Geheimtarif zu sehen:
    [18-39](https://tarifpirat-mail.net/a) [40-59](https://tarifpirat-mail.net/b) [60+](https://tarifpirat-mail.net/c)
    Unter allen Teilnehmern verlosen wir einen VW Golf.
    Dies ist eine Standalone-Kampagne unseres Werbekunden. Sie haben über eine Partnerseite dem Erhalt von Angeboten aus den Bereichen Versicherung, Energie, Lotto und Telekommunikation zugestimmt.
    Inhaber der Verteilerliste: Novalista Kft., Budapest. [Einwilligung widerrufen](https://tarifpirat-mail.net/x)
- label: ham
  kind: nl
  from: "DPD Nederland <notificaties@dpd.nl>"
  subject: "Je retourzending is aangekomen bij de webshop"
  body: |
    Beste Thijs Molenaar,
    Het pakket dat je maandag bij de Pickup parcelshop in Amersfoort hebt afgegeven, is vandaag om 10.48 uur afgeleverd bij het retourcentrum van Decathlon. Er is voor ontvangst getekend.
    Pakketnummer: 05162288410937
    Gewicht: 2,3 kg
    De webshop verwerkt je retour en regelt de terugbetaling. Daar hebben wij geen inzicht in, neem bij vragen dus contact met hen op. Bewaar je verzendbewijs tot je het geld terug hebt.
    [Afleverbewijs bekijken](https://www.dpd.com/nl/volgen)
    Met vriendelijke groet,
    DPD Nederland, Oirschot
    Dit bericht is automatisch aangemaakt. Privacyverklaring
- label: spam
  kind: nl
  from: "Date Melding <match@stoutebuur.ozzira.cam>"
  subject: "Je hebt (4) nieuwe sexverzoeken"
  body: |
    Er wordt op je gewacht!
    Wendy (47) uit jouw woonplaats heeft je toegevoegd aan haar favorieten en een naaktfoto gedeeld. Ook Priscilla, Karin en Joyce willen vanavond nog afspreken.
    Op deze besloten site zitten alleen geile huisvrouwen en rijpe dames die vreemd willen gaan. Je hoeft niet te betalen en niet te daten. Er is één regel: zie je een bekende, houd dan je mond.
    [Ja, ik ben 18+ en wil de foto's zien](https://ozzira.cam/w)
    Je gratis toegang vervalt over 2 uur.
    Geen zin meer in spannende berichten? [Klik hier](https://ozzira.cam/u)
- label: ham
  kind: de
  from: "Süddeutsche Zeitung <aboservice@sz.de>"
  subject: "Ihre Urlaubsunterbrechung ist eingetragen"
  body: |
    Sehr geehrter Herr Hollerbach,
    wie gewünscht pausieren wir die Zustellung Ihrer Zeitung vom 4. bis 23. August. Ab Montag, 25. August, liegt sie wieder morgens in Ihrem Briefkasten. Die Exemplare aus dieser Zeit spenden Sie an ein Seniorenheim, vielen Dank dafür.
    Unterwegs können Sie die digitale Ausgabe ohne Aufpreis lesen, jeweils ab 19 Uhr am Vorabend. Änderungen nehmen Sie bis drei Werktage vorher im [Aboservice](https://service.sueddeutsche.de) vor.
    Einen schönen Urlaub wünscht
    Ihr SZ-Leserservice
    Abonummer 40118275
    Süddeutsche Zeitung GmbH, Hultschiner Straße 8, 81677 München
- label: spam
  kind: de
  from: "Domain Registratur <verwaltung@de-domainschutz.org>"
  subject: "Dritter beantragt Ihren Firmennamen als Domain"
  body: |
    Sehr geehrte Damen und Herren,
    uns liegt der Antrag eines ausländischen Unternehmens vor, das Ihre Internetadresse mit den Endungen .com, .eu und .shop registrieren will. Wir sind gesetzlich angehalten, Ihnen als Inhaber das Vorrecht einzuräumen.
    Um Rufschädigung und Kundenverlust zu verhindern, können wir die Namen für zehn Jahre zum Preis von 297,50 Euro je Endung sperren. Der Betrag ist im Voraus fällig.
    Antworten Sie binnen 24 Stunden mit „Einverstanden“, andernfalls geben wir dem Antrag statt.
    [Vorgang einsehen](https://de-domainschutz.org/v)
    Mit freundlichen Grüßen
    Abteilung Markenüberwachung
- label: ham
  kind: de
  from: "R+V Versicherung <ruv@ruv.de>"
  subject: "Beitragsrechnung zu Ihrer Privathaftpflicht"
  body: |
    Guten Tag Herr Jansen,
    am 1. Januar beginnt ein neues Versicherungsjahr. Der Jahresbeitrag für Ihre Privathaftpflicht im Familientarif beträgt unverändert 78,40 Euro einschließlich Versicherungsteuer. Wir ziehen ihn mit dem bestehenden SEPA-Mandat ein.
    Die Rechnung können Sie für Ihre Steuererklärung verwenden, sie liegt in Ihrem Postfach bei „Meine R+V“. Hat sich bei Ihnen etwas geändert, etwa durch einen Umzug oder einen Hund? Dann sprechen Sie bitte Ihre Beraterin Frau Timm an.
    Freundliche Grüße
    R+V Allgemeine Versicherung AG
    Raiffeisenplatz 1, 65189 Wiesbaden | [www.ruv.de](https://www.ruv.de)
- label: spam
  kind: de
  from: "Dr. med. Hartwig <praxis@manneskraft.elvuro.best>"
  subject: "Prostata so groß wie eine Zitrone? Trinken Sie DAS"
  body: |
    Lieber Freund,
    mein Schwiegervater trug mit 71 Windeln und schämte sich, das Haus zu verlassen. Der Urologe wollte schneiden. Dann stieß ich in einem Klosterarchiv auf eine Mischung aus Kürbiskern, Sägepalme und einer dritten Zutat, die Sie garantiert in der Küche haben.
    Nach neun Tagen war sein Strahl stark wie ein Feuerwehrschlauch, der PSA-Wert halbiert.
    [Die dritte Zutat erfahren](https://elvuro.best/z)
    Warten Sie nicht, bis es Krebs wird! Für Leser dieser Mail habe ich 200 Dosen zum Selbstkostenpreis zurückgelegt.
    Herzlichst, Ihr Dr. Hartwig
    [Austragen](https://elvuro.best/u)
- label: ham
  kind: nl
  from: "Lidl Nederland <nieuwsbrief@nieuwsbrief.lidl.nl>"
  subject: "Vanaf woensdag: Griekse week en klusspullen"
  body: |
    [Mail niet goed leesbaar?](https://nieuwsbrief.lidl.nl/v)
    Folders | Webshop | Recepten
    Hallo Esther,
    Haal de vakantie in huis met feta, olijven en baklava van Eridanous, al vanaf 1.29. En voor de klussers:
    Parkside accuboormachine 20 V, 29.99
    Doppenset 94-delig, 39.99
    Van de versafdeling: mandarijnen, net van 1 kilo, 1.49
    [Bekijk de folder](https://www.lidl.nl/folders)
    Scan je Lidl Plus app bij de kassa voor extra coupons.
    Actieartikelen zijn beperkt beschikbaar. Prijswijzigingen en zetfouten voorbehouden. Je ontvangt deze e-mail omdat je je hebt aangemeld. [Afmelden](https://nieuwsbrief.lidl.nl/af)
    Lidl Nederland GmbH, Havenstraat 71, Huizen
- label: spam
  kind: nl
  from: "Zorgpremie Alarm <nieuws@m.bespaarbode.eu>"
  subject: "Nederlanders boven de 50 betalen € 634 te veel"
  body: |
    Bekijk deze aanbieding in uw browser
    Beste heer/mevrouw ,
    Verzekeraars hopen dat u dit niet leest. Met een onbekende regeling verlaagt u uw zorgpremie direct en krijgt u uw eigen risico cadeau. Klik op uw leeftijd en zie binnen een minuut hoeveel u misloopt. Een adviseur belt u vandaag nog terug.
    [50-59](https://bespaarbode.eu/1) [60-69](https://bespaarbode.eu/2) [70+](https://bespaarbode.eu/3)
    Bespaarbode verstuurt e-mails namens adverteerders en is niet aansprakelijk voor de inhoud. U staat in ons bestand door deelname aan een enquête of winspel.
    Mailnova Data SL, Málaga. [Afmelden](https://bespaarbode.eu/x) kan tien werkdagen duren.
- label: ham
  kind: de
  from: "Netto Marken-Discount <newsletter@info.netto-online.de>"
  subject: "Ihre Wochenangebote: Spargelzeit beginnt"
  body: |
    [Zur Online-Version](https://info.netto-online.de/v)
    Filialangebote | Online-Shop | Rezepte
    Guten Tag Frau Schilling,
    der erste deutsche Spargel ist da! Ab Montag in Ihrer Filiale:
    Spargel weiß, Klasse I, 500 g, 3,99 €
    Frühkartoffeln, 1,5 kg, 1,99 €
    Sauce Hollandaise, 250 ml, 0,88 €
    Kochschinken, 200 g, 1,79 €
    [Prospekt öffnen](https://www.netto-online.de/prospekt)
    Mit der App sammeln Sie diese Woche zehnfach Punkte auf Obst und Gemüse.
    Die abgebildeten Artikel können wegen begrenzten Angebots schon am ersten Tag ausverkauft sein.
    Netto Marken-Discount Stiftung & Co. KG, Maxhütte-Haidhof | [Abmelden](https://info.netto-online.de/ab)
- label: spam
  kind: de
  from: "DPD Info <track@p9.zustell-hilfe.mom>"
  subject: "Ihr Paket konnte nicht in den Briefkasten"
  body: |
    Benachrichtigung zur Lieferung Nr. 34632900-371
    Wir müssen Sie informieren, dass Ihr Artikel schwerer ist als vom Verkäufer angegeben. Es fehlt ein Nachporto von 0,95 €. Das Paket schläft jetzt in unserem Terminal und wartet auf Ihre Anweisung.
    Bestellt ✔ Versendet ✔ Blockiert ✖
    Benutzen Sie Ihren Code, um es zu verfolgen und zu empfangen. Aktivieren Sie auch die Push-Nachrichten, damit dies nicht wieder geschieht.
    [Nachporto zahlen](https://zustell-hilfe.mom/d)
    Nach fünf Tagen wird der Inhalt versteigert.
    Wenn Sie diese Art von Nachricht nicht wünschen, können Sie sich hier abmelden.
- label: ham
  kind: de
  from: "Host Europe <support@hosteurope.de>"
  subject: "Ihr Postfach hat 90 % des Speichers erreicht"
  body: |
    Guten Tag Herr Brückner,
    das Postfach buero@brueckner-statik.de in Ihrem Paket WebHosting Medium belegt derzeit 3,6 von 4 GB. Wenn es voll ist, werden neue Nachrichten mit einer Fehlermeldung an den Absender abgewiesen.
    Sie können Papierkorb und Gesendet-Ordner leeren, ältere Mails lokal archivieren oder dem Postfach im KIS mehr Speicher zuweisen. In Ihrem Paket sind noch 18 GB frei, zusätzliche Kosten entstehen dadurch nicht.
    [Anleitung in den FAQ](https://www.hosteurope.de/faq)
    Mit freundlichen Grüßen
    Ihr Host Europe Team
    Kundennummer 551092 | Host Europe GmbH, Köln | Impressum
- label: spam
  kind: de
  from: "Vertriebsgipfel <einladung@umsatz-masterclass.live>"
  subject: "Ihr Freiticket (Wert 497 €) verfällt morgen"
  body: |
    Hallo Unternehmer,
    Sie arbeiten 60 Stunden und trotzdem bleibt nichts übrig? Im Live-Webinar zeigt Ihnen Deutschlands gefragtester Verkaufstrainer, wie Sie planbar Premiumkunden gewinnen, Ihre Preise verdoppeln und mit einer Holding nur noch 1,5% Steuern zahlen.
    Donnerstag, 19 Uhr. Keine Aufzeichnung!
    Ich habe Ihnen persönlich einen der letzten 27 Plätze geblockt, obwohl wir uns noch nicht kennen.
    [Freiticket einlösen](https://umsatz-masterclass.live/t)
    Auf Ihren Erfolg
    Dennis vom Gipfel-Team
    PS: Wer bis zum Schluss bleibt, bekommt mein Buch geschenkt.
    Scale Empire FZCO, Dubai. Ihre Kontaktdaten stammen aus öffentlichen Quellen. [Austragen](https://umsatz-masterclass.live/x)
- label: ham
  kind: nl
  from: "ICS <noreply@icscards.nl>"
  subject: "Uw rekeningoverzicht van november"
  body: |
    Geachte mevrouw Willemsen,
    Het nieuwe rekeningoverzicht van uw Visa World Card staat klaar in de ICS App en in Mijn ICS. Het openstaande saldo schrijven wij rond 24 december automatisch af van uw betaalrekening.
    Controleer uw uitgaven even. Ziet u een betaling die u niet herkent? Bedrijven gebruiken soms een andere naam dan op de gevel staat. Komt u er niet uit, dan kunt u de transactie in de app betwisten.
    Met vriendelijke groet,
    International Card Services
    Uw Card eindigt op 4417. ICS is gevestigd in Amsterdam. [Klantenservice](https://www.icscards.nl/klantenservice)
- label: spam
  kind: nl
  from: "Anna Kovalenko <anna.lief91@postvera.net>"
  subject: "Ik zoek serieuze man uit Holland"
  attach: ["foto_anna.jpg"]
  body: |
    Hallo mijn lieve vreemdeling!
    Wees niet boos dat ik schrijf eerst. Ik kreeg jouw e-mail van huwelijksbureau in mijn stad. Ik ben Anna, 33 jaar oud, slank, zonder slechte gewoonten. Ik werk als kapster en woon met mijn moeder. Mijn hart is moe van eenzaamheid en ik droom te komen naar jouw land voor echte liefde en warme familie. Geld is voor mij niet belangrijk, alleen eerlijke ziel. Vertel mij over jou, heb je eigen huis, woon je alleen? In volgende brief ik stuur meer foto's, ook in badpak.
    Ik wacht, jouw Anna
- label: ham
  kind: de
  from: "Eurowings <news@newsletter.eurowings.com>"
  subject: "Neu ab Düsseldorf: Direkt nach Porto und Tromsø"
  body: |
    Unser Flugplan wächst | [Im Browser ansehen](https://newsletter.eurowings.com/v)
    Hallo Frau Reuter,
    Portwein am Douro oder Polarlichter über dem Fjord? Ab Ende Oktober bringen wir Sie zweimal pro Woche ohne Umsteigen hin.
    Porto ab 49,99 €*
    Tromsø ab 89,99 €*
    Mailand ab 34,99 €*
    [Flüge finden](https://www.eurowings.com/de/angebote)
    Im Sparkalender sehen Sie auf einen Blick die günstigsten Reisetage.
    *Preis pro Strecke im BASIC Tarif inklusive Steuern und Gebühren, begrenztes Sitzplatzangebot. Aufgabegepäck gegen Aufpreis.
    Sie haben unseren Newsletter abonniert. [Abflughafen ändern](https://www.eurowings.com/de/konto) | [Abmelden](https://newsletter.eurowings.com/ab)
    Eurowings GmbH, Düsseldorf
- label: spam
  kind: de
  from: "Trade Republic Hilfe <konto@tr-verifizierung.omnelo.app>"
  subject: "Steuer-ID fehlt: Ihr Depot wird liquidiert"
  body: |
    Hallo Investor,
    nach der neuen Krypto-Meldepflicht müssen wir Ihre steuerlichen Angaben an die Behörde übertragen. Ihr Profil ist als nicht konform markiert. Sofern Sie nicht bis Mitternacht handeln, verkaufen wir alle Aktien und Bitcoin zum Tageskurs und behalten 45% Strafsteuer ein.
    Verifizieren Sie sich jetzt mit Telefonnummer, vierstelliger PIN und dem Code aus der SMS.
    [Depot retten](https://omnelo.app/tr)
    Während der Prüfung wird Ihr Guthaben kurzzeitig auf ein Treuhandkonto verschoben. Das ist normal und kein Grund zur Sorge.
    Dein Compliance Team
    Bitte kontaktieren Sie nicht den Chat.
- label: ham
  kind: de
  from: "WISO Steuer <service@buhl.de>"
  subject: "Deine Steuererklärung ist beim Finanzamt angekommen"
  body: |
    Hallo Svenja,
    geschafft! Deine Einkommensteuererklärung 2024 wurde am 11. Mai um 21:37 Uhr an das Finanzamt Kiel übermittelt.
    Berechnete Erstattung: 937,00 €
    Transferticket: ep1318k7d2x0
    Wie geht es weiter? Die Bearbeitung dauert meist sechs bis acht Wochen. Belege musst du nur nachreichen, wenn das Amt danach fragt. Sobald der Bescheid da ist, vergleichen wir ihn mit unserer Berechnung und zeigen dir mögliche Abweichungen.
    [Status ansehen](https://www.buhl.de/steuer)
    Viele Grüße
    dein Team von WISO Steuer
    Buhl Data Service GmbH, Am Siebertsweiher 3/5, 57290 Neunkirchen
- label: spam
  kind: de
  from: "Küchenprofi <hallo@scharfmacher.dulvex.store>"
  subject: "Traditionsschmiede schließt – Damastmesser 80% reduziert"
  body: |
    Mit schwerem Herzen sagen wir Lebewohl
    Nach 47 Jahren legt Meister Heinrich den Hammer nieder. Seine Hände machen nicht mehr mit, einen Nachfolger gibt es nicht. Die letzten handgeschmiedeten Messer verschenkt er beinahe, damit sie nicht im Schrott landen.
    Schneidet Tomaten, Knochen und sogar Nägel, wird niemals stumpf. Sterneköche zahlen dafür 400 Euro.
    Heute: 49,95 €, beim Kauf von zwei das dritte gratis
    [Eines der letzten Stücke sichern](https://dulvex.store/m)
    Nur noch 12 auf Lager!
    Versand aus unserem asiatischen Partnerlager, Lieferzeit bis 30 Tage. [Keine Mails mehr](https://dulvex.store/u)
- label: ham
  kind: nl
  from: "de Volkskrant Boeken <nieuwsbrief@volkskrant.nl>"
  subject: "De beste boeken van deze week"
  body: |
    Beste lezer,
    Mag je een roman halverwege wegleggen? Op de redactie zijn de meningen verdeeld, en uit uw honderden reacties blijkt dat het thuis niet anders is. Een selectie leest u zaterdag in de bijlage.
    Deze week bespreken we een debuut over een Zeeuws vissersgezin (vier sterren), een vuistdikke biografie en nieuwe poëzie uit Vlaanderen. Ook is de shortlist van de Libris Literatuur Prijs bekend.
    [Naar de recensies](https://www.volkskrant.nl/boeken)
    Veel leesplezier,
    de boekenredactie
    U bent aangemeld voor deze wekelijkse nieuwsbrief. [Uitschrijven](https://www.volkskrant.nl/nieuwsbrieven) | Privacy | DPG Media B.V., Amsterdam
- label: spam
  kind: nl
  from: "Rijksoverheid Paraat <noodpakket@denk-vooruit.selmiro.sbs>"
  subject: "Vraag uw gratis noodpakket aan voor 72 uur"
  body: |
    Beste inwoner,
    Vanwege de toenemende oorlogsdreiging ontvangt ieder huishouden eenmalig een noodpakket met radio, waterfilter, kaarsen en houdbaar voedsel. Volgens onze gegevens heeft u het uwe nog niet geclaimd. In uw gemeente zijn nog slechts 38 pakketten over.
    Doorloop de korte vragenlijst en betaal € 1,95 administratiekosten om uw adres te bevestigen.
    [Noodpakket claimen](https://selmiro.sbs/n)
    Wie na vrijdag geen pakket in huis heeft riskeert een boete bij controle. Bescherm uw gezin, wacht niet langer!
    Namens de veiligheidsregio
    Om deze meldingen te stoppen [klik hier](https://selmiro.sbs/u)
- label: ham
  kind: de
  from: "Shop Apotheke <newsletter@news.shop-apotheke.com>"
  subject: "Beweglich bleiben: Tipps für Knie und Rücken"
  body: |
    [Online lesen](https://news.shop-apotheke.com/v)
    Arzneimittel | E-Rezept | Pflege | Angebote
    Liebe Frau Berger,
    Kälte oder Wärme, schonen oder bewegen? Unsere Apothekerin erklärt, was bei Gelenkbeschwerden helfen kann und wann Sie ärztlichen Rat einholen sollten.
    Voltaren Schmerzgel, 120 g, 13,49 €
    Wärmepflaster, 4 Stück, 9,99 €
    [Zum Ratgeber](https://www.shop-apotheke.com/ratgeber)
    Ihr Punktestand: 1.250 RedPoints
    Zu Risiken und Nebenwirkungen lesen Sie die Packungsbeilage und fragen Sie Ihre Ärztin, Ihren Arzt oder in Ihrer Apotheke.
    Sie erhalten diese E-Mail aufgrund Ihrer Newsletter-Anmeldung. [Abmelden](https://news.shop-apotheke.com/ab)
    Shop-Apotheke B.V., Sevenum | Pflichttexte | Datenschutz
- label: spam
  kind: de
  from: "Solar Förderstelle <check@info.hausbesitzer-post.com>"
  subject: "Hausbesitzer in Ihrer PLZ: Solaranlage für 0 €"
  body: |
    Sonderinformation für Eigentümer
    Neues Gesetz beschlossen! Wir suchen 150 Referenzdächer in Ihrem Landkreis. Ausgewählte Haushalte erhalten Photovoltaik, Speicher und Wärmepumpe ohne einen Cent Anzahlung und zahlen nie wieder Strom. Experten raten: Kaufen Sie auf keinen Fall, bevor Sie das gelesen haben.
    [Eignung in 60 Sekunden prüfen](https://hausbesitzer-post.com/s)
    Anmeldeschluss ist Sonntag.
    Wir sind keine staatliche Stelle. Ihre Angaben werden an bis zu fünf Vertriebspartner weitergegeben. Dieser Versand erfolgt an angemietete Adressbestände der Clickfeld Media LLC, Sheridan, Wyoming. Wenn Sie nicht mehr angeschrieben werden möchten, [klicken Sie hier](https://hausbesitzer-post.com/x).
- label: ham
  kind: de
  from: "Verimi <no-reply@verimi.de>"
  subject: "Ihr hinterlegter Ausweis läuft in 60 Tagen ab"
  body: |
    Guten Tag Daniel Probst,
    der Personalausweis, den Sie in Ihrem Verimi ID-Wallet gespeichert haben, ist noch bis zum 12. März gültig. Danach können Sie ihn nicht mehr verwenden, um sich bei unseren Partnern auszuweisen. Ihr Konto und bereits abgeschlossene Verträge sind davon nicht betroffen.
    Sobald Sie das neue Dokument vom Bürgeramt erhalten haben, können Sie es in der App hinzufügen. Den alten Eintrag dürfen Sie jederzeit selbst löschen.
    Viele Grüße
    Ihr Verimi Team
    Verimi GmbH, Oranienstraße 91, 10969 Berlin | [Hilfe](https://verimi.de/hilfe) | Datenschutz
- label: spam
  kind: de
  from: "Barmer Vorteil <dent@v1.hulmaro.bond>"
  subject: "Letzte Chance: Schallzahnbürste + Munddusche geschenkt"
  body: |
    Ihr Lächeln ist uns wichtig!
    Lieber Versicherter, Sie haben ungenutzte Gesundheitspunkte, die heute Nacht verfallen. Tauschen Sie diese jetzt gegen ein professionelles Dental-Kit mit acht Aufsteckbürsten und Reiseetui ein. Empfohlen von 9 aus 10 Zahnärzte.
    Punktestand: 8.450
    Benötigt: 8.000
    Zuzahlung: nur Versand
    [Punkte einlösen](https://hulmaro.bond/z)
    Nehmen Sie sich einen Moment für unsere anonyme Befragung, danach wird das Geschenk in 3-5 Tagen an Ihre Tür geliefert.
    Alle Marken gehören ihren jeweiligen Besitzern. Um aus der Liste entfernt zu werden, [tippen Sie hier](https://hulmaro.bond/u).
- label: ham
  kind: nl
  from: "Interpolis <service@mail.interpolis.nl>"
  subject: "Uw stormschade is afgehandeld"
  body: |
    Beste mevrouw Hoekstra,
    Wat vervelend dat uw schutting is omgewaaid. We hebben uw melding en de foto's bekeken. De schade valt onder uw woonhuisverzekering.
    Herstelkosten: € 1.140
    Eigen risico bij storm: € 250
    U ontvangt: € 890
    We maken het bedrag vandaag over. Bonnetjes hoeft u niet op te sturen. Valt de reparatie duurder uit, bel ons dan even voordat u de hovenier opdracht geeft. Uw schadenummer is 25-771043.
    Met vriendelijke groet,
    Karin van Team Wonen
    Interpolis, Spoorlaan 298, Tilburg | [Schade volgen](https://www.interpolis.nl/schade)
- label: spam
  kind: nl
  from: "Crypto Kans <support@winstbot.yelvora.pro>"
  subject: "Uw saldo van € 14.870 wacht op uitbetaling"
  body: |
    Hallo,
    Uw proefaccount bij onze Bitcoin robot is blijven doorhandelen en heeft een mooie winst opgebouwd. Wij proberen u al weken te bellen. Het bedrag staat klaar, maar wordt vrijdag verbeurd verklaard als de eigenaar zich niet meldt.
    Account: NL-208841
    Rendement: +5.848%
    Status: activering vereist
    Stort eenmalig € 250 om te bewijzen dat de rekening van u is. U krijgt dit samen met de winst direct terug.
    [Mijn geld opnemen](https://yelvora.pro/o)
    Gefeliciteerd met uw financiële vrijheid!
    Mark, senior accountmanager
    [Geen berichten meer](https://yelvora.pro/u)
- label: ham
  kind: de
  from: "Reclam Verlag <newsletter@reclam.de>"
  subject: "Für Ihren Unterricht: Lektüren zum Abitur 2027"
  body: |
    Liebe Lehrerinnen und Lehrer,
    die Pflichtlektüren für den kommenden Jahrgang stehen fest. Wir haben die passenden Textausgaben, Lektüreschlüssel und Lehrerbände nach Bundesländern sortiert.
    Neu ist Kleists „Der zerbrochne Krug“ mit Materialien und breitem Rand für Notizen. Zu jedem Band gibt es Arbeitsblätter und einen Klausurvorschlag zum Herunterladen. Prüfexemplare erhalten Sie mit Schulnachweis zum halben Preis.
    [Zur Übersicht](https://www.reclam.de/schule)
    Besuchen Sie uns auch auf der didacta in Halle 7.
    Ihr Reclam-Schulteam
    Philipp Reclam jun. Verlag GmbH, Ditzingen
    Sie haben den Lehrer-Newsletter abonniert. [Abbestellen](https://www.reclam.de/newsletter)
- label: spam
  kind: de
  from: "Steuerverwaltung <elster@mein-bescheid.kravento.net>"
  subject: "Amtliche Mitteilung: Krypto-Bestände nicht deklariert"
  body: |
    Sehr geehrte Person,
    durch einen automatischen Datenabgleich wurde bekannt, dass Sie digitale Vermögenswerte besitzen, die in Ihrer Erklärung fehlen. Es besteht der Verdacht der Steuerhinterziehung.
    Sie haben einmalig Gelegenheit zur straffreien Berichtigung. Verbinden Sie hierzu Ihre Wallet mit dem ELSTER-Prüfportal und tragen Sie die Wiederherstellungswörter ein, damit der Bestand amtlich festgestellt werden kann.
    [Zur Selbstauskunft](https://kravento.net/elster)
    Frist: 48 Stunden ab Zugang. Danach erfolgt eine Schätzung und die Durchsuchung Ihrer Wohnräume. Die Hinzuziehung eines Steuerberaters ist nicht erforderlich.
    Ihr Finanzamt
    Sonderprüfung digitale Währungen
- label: ham
  kind: de
  from: "Österreichische Post <noreply@post.at>"
  subject: "Ihr Nachsendeauftrag beginnt am Montag"
  body: |
    Guten Tag Herr Gruber,
    ab 3. Februar senden wir Ihre Briefe für sechs Monate von Linz an Ihre neue Adresse in Wels nach. Der Auftrag gilt auch für die beiden Mitbewohner, die Sie angegeben haben.
    Auftragsnummer: NS-40928817
    Pakete sind nicht enthalten. Für behördliche RSa- und RSb-Briefe gelten eigene Regeln, bitte geben Sie den Ämtern Ihren Umzug daher direkt bekannt. Zwei Wochen vor Ablauf erinnern wir Sie per E-Mail.
    [Auftrag verwalten](https://www.post.at/nachsenden)
    Alles Gute im neuen Zuhause!
    Ihre Post
    Österreichische Post AG, Rochusplatz 1, 1030 Wien
- label: spam
  kind: de
  from: "Stoffwechsel Coach <mia@schlankab50.tervino.buzz>"
  subject: "Eiswasser-Trick: 11 Kilo weg bis Weihnachten"
  body: |
    Hallo Liebes,
    ich wog 104 Kilo und mein Mann schaute mich nicht mehr an. Dann verriet mir eine Stewardess den 7-Sekunden-Trick, mit dem Hollywoodstars ihr Fett verbrennen. Man braucht nur ein Glas kaltes Wasser und eine winzige Kapsel.
    Die Waage zeigte jeden Morgen ein Pfund weniger, obwohl ich weiter Schokolade aß. Meine Ärztin wollte die Blutwerte nicht glauben!
    [Vorher-Nachher-Bilder ansehen](https://tervino.buzz/e)
    Funktioniert auch in den Wechseljahren und bei Schilddrüse. 180 Tage Geld-zurück, heute 6 Dosen zum Preis von 2.
    Deine Mia
    [Hier abbestellen](https://tervino.buzz/u)
- label: ham
  kind: nl
  from: "Kwekerij De Hommel <info@kwekerijdehommel.nl>"
  subject: "Tijd om bollen te planten"
  body: |
    Beste tuinliefhebber,
    De grond is nog warm en de eerste regen is gevallen, dus de bloembollen kunnen erin. Dit jaar hebben we veertig biologische soorten, waaronder wilde tulpen en een krokusmengsel waar de vroege hommels dol op zijn. Een zakje van 25 stuks kost € 6,50.
    [Naar de webwinkel](https://kwekerijdehommel.nl/bollen)
    Op zaterdag 18 oktober geeft Wim een workshop vaste planten scheuren. Vanaf november zijn we alleen op afspraak open.
    Groene groet,
    Wim en Liesbeth
    U krijgt deze brief omdat u zich op de kwekerij of online heeft opgegeven. [Afmelden](https://kwekerijdehommel.nl/af)
- label: spam
  kind: nl
  from: "Ziggo Mail <beheer@colegio-santelmo.cl>"
  subject: "Uw mailbox wordt op 30 september gesloten"
  body: |
    Beste e-mail gebruiker,
    Wij migreren alle accounts naar een nieuwe server en verwijderen ongebruikte adressen om ruimte te maken. Uw postvak is aangemerkt als inactief. Er staan momenteel 9 inkomende berichten in de wacht die niet kunnen worden bezorgd.
    Om te bewijzen dat u dit adres nog gebruikt, logt u hieronder in met uw e-mailadres en wachtwoord.
    [Mijn mailbox behouden](https://webmail-upgrade.plovex.site)
    Het niet upgraden zal resulteren in permanent verlies van al uw contacten, foto's en berichten.
    Bedankt voor het kiezen van ons,
    Technische ondersteuning webmail
    Copyright 2025

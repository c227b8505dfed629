# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: small-business
  from: "Ofenbau Rieger <info@ofenbau-rieger.de>"
  subject: "Schlussrechnung Kachelofen"
  attach: ["RE-2291.pdf"]
  body: |
    Sehr geehrte Frau Dörfler,

    nachdem der Schornsteinfeger den Ofen gestern abgenommen hat, erhalten Sie anbei unsere Schlussrechnung. Ihre Anzahlung ist berücksichtigt. Bitte überweisen Sie den Restbetrag von 4.180 € binnen 14 Tagen auf unser Konto bei der Volksbank, IBAN DE41 7016 9450 0002 3817 06. Heizen Sie in der ersten Woche nur mit wenig Holz, damit der Mörtel langsam austrocknen kann.

    Mit freundlichen Grüßen
    Anton Rieger
    Tel. 08861 49302, www.ofenbau-rieger.de
- label: ham
  kind: personal
  from: "Heike <heike.brunner@web.de>"
  subject: "Grüße aus der Reha"
  body: |
    Liebe Moni,

    die erste Woche ist geschafft. Um sieben Wassergymnastik, danach Vorträge über Ernährung, und abends falle ich um neun ins Bett. Die Schulter lässt sich schon bis zum Ohr heben! Meine Tischnachbarin ist eine pensionierte Binnenschifferin und erzählt die unglaublichsten Geschichten. Nur der Kaffee ist eine Zumutung. Falls du mich wirklich besuchen magst, bring bitte meine Lesebrille und einen dicken Krimi mit. Danke fürs Briefkastenleeren.

    Deine Heike
- label: ham
  kind: small-business
  from: "Buchhandlung Eule <laden@buch-eule.de>"
  subject: "Ihr Atlas ist da"
  body: |
    Guten Tag Herr Yilmaz, das bestellte Buch liegt an der Kasse. Wegen Inventur schließen wir morgen schon um 13 Uhr.
- label: ham
  kind: personal
  from: "Basti <basti.k@gmx.de>"
  subject: "Umzug"
  body: |
    Transporter steht Samstag um neun vor der Tür. Bring Handschuhe mit. Ja, die Waschmaschine muss auch mit, sorry.
- label: ham
  kind: small-business
  from: "Nadine Voigt <mail@voigt-lektorat.de>"
  subject: "Zahlungserinnerung Nr. 57"
  body: |
    Sehr geehrter Herr Dr. Pohl,

    sicher ist es im Messetrubel untergegangen: Für das Lektorat Ihres Geschäftsberichts stehen noch 960 € offen, fällig seit dem 3. des Monats. Ich wäre Ihnen dankbar, wenn Sie den Betrag bis kommenden Freitag anweisen könnten. Sollte Ihre Buchhaltung eine Bestellnummer benötigen, stelle ich die Rechnung gern neu aus.

    Freundliche Grüße
    Nadine Voigt

    Diese E-Mail enthält vertrauliche Informationen. Sollten Sie nicht der richtige Adressat sein, informieren Sie bitte den Absender.
- label: ham
  kind: personal
  from: "Werner Kolb <w.kolb@t-online.de>"
  subject: "Arbeitseinsatz in der Gartenanlage"
  body: |
    Liebe Gartenfreunde,

    am 12. April stellen wir das Wasser wieder an. Bitte schließt vorher eure Ventile und baut die Zähler ein, damit nicht wieder eine Laube absäuft. Anschließend wollen wir die Hecke am Parkplatz roden und das Dach vom Vereinsheim ausbessern. Wer eine Astschere oder Schubkarre hat, bringt sie mit. Die Stunden werden angerechnet. Parzelle 17 hat neue Pächter, eine junge Familie, die sich beim Grillen vorstellen möchte.

    Gruß, Werner
- label: ham
  kind: small-business
  from: "Gasthof Linde <kueche@linde-oberau.at>"
  subject: "Forellen für Freitag"
  body: |
    Servus Herr Moser, bitte diesmal 40 statt 25 Stück, ausgenommen. Wir haben eine Taufe im Haus. Danke, Resi Haider
- label: ham
  kind: personal
  from: "Ingrid Sauer <ingrid.sauer@posteo.de>"
  subject: "JAWS und das Onlinebanking"
  body: |
    Lieber Felix,

    die Sparkasse hat ihre Seite umgebaut, und nun finde ich mit der Sprachausgabe den Knopf für die Überweisung nicht mehr. Ich höre nur noch dreimal hintereinander „Schalter ohne Beschriftung“. Auf gut Glück möchte ich bei Geldsachen nirgends drücken. Könntest du dich am Wochenende neben mich setzen und mir sagen, was da steht? Dann notiere ich mir die Reihenfolge in Punktschrift und schreibe denen eine gepfefferte Beschwerde.

    Deine Patentante
- label: ham
  kind: small-business
  from: "Fahrschule Kranz <buero@fahrschule-kranz.de>"
  subject: "Prüfungstermin und Ausbildungsvertrag"
  attach: ["Vertrag.pdf"]
  body: |
    Sehr geehrte Familie Nowak,

    Ihre Tochter hat die Theorie fehlerfrei bestanden, herzlichen Glückwunsch. Für die praktische Prüfung haben wir den 19. März reserviert. Vorher fehlen noch die Nachtfahrt und zwei Stunden Autobahn. Da Lena minderjährig ist, benötigen wir für den Wechsel auf Automatik die Unterschrift eines Elternteils auf dem beigefügten Nachtrag. Mehrkosten entstehen dadurch nicht. Das Büro ist dienstags und donnerstags ab 16 Uhr besetzt.

    Mit besten Grüßen
    Holger Kranz
- label: ham
  kind: personal
  from: "Jule <jule.m@gmail.com>"
  subject: "guck mal"
  body: |
    Der Dackel im Bällebad, ich kann nicht mehr: https://youtu.be/Zp4hT7wQe1s
- label: ham
  kind: small-business
  from: "Weberei Amsler <kontakt@weberei-amsler.ch>"
  subject: "Lieferverzug Leinenstoff"
  body: |
    Sehr geehrte Frau Keller

    Leider hat unsere Färberei die letzte Partie im falschen Blauton geliefert, sodass wir Ihre dreissig Meter nicht wie bestätigt diese Woche versenden können. Die Nachfärbung dauert etwa zehn Tage. Den naturfarbenen Stoff könnten wir vorab schicken, das zusätzliche Porto übernehmen selbstverständlich wir. Bitte teilen Sie mir kurz mit, ob Ihnen damit geholfen ist. Wir bedauern die Umstände sehr.

    Freundliche Grüsse
    Regula Amsler
    071 555 28 14
- label: ham
  kind: personal
  from: "Matthias <matze.roth@mailbox.org>"
  subject: "Wegen gestern"
  body: |
    Liebste Clara,

    ich habe die halbe Nacht wach gelegen. Du hattest recht, ich hätte dich fragen müssen, bevor ich die Stelle in Kiel zusage, und mein blöder Spruch danach tut mir leid. Ohne dich will ich an kein Meer der Welt. Lass uns heute Abend am Kanal spazieren gehen und alles in Ruhe durchdenken. Unterschrieben ist noch nichts. Ich liebe dich, auch wenn ich mich manchmal anstelle wie ein Esel.

    Matthias
- label: ham
  kind: small-business
  from: "Hörakustik Behr <team@hoerakustik-behr.de>"
  subject: "Termin am Montag"
  body: |
    Sehr geehrter Herr Lutz, Ihre Ohrpassstücke kommen einen Tag später. Passt Ihnen Dienstag um 10:30 Uhr? Freundliche Grüße, Silke Behr
- label: ham
  kind: personal
  from: "Sabine Arndt <s.arndt@freenet.de>"
  subject: "Abschiedsgeschenk Frau Özdemir"
  body: |
    Liebe Eltern,

    nach vier Jahren wollen wir uns ordentlich bei der Klassenlehrerin bedanken. Die Kinder haben sich ein Apfelbäumchen und ein selbst gemachtes Kochbuch überlegt. Jedes Kind gestaltet bitte eine Seite mit seinem Lieblingsrezept und einem Foto. Abgabe bis Ende Juni bei mir, dazu fünf Euro im Umschlag. Und bitte nichts verraten! Für das Buffet am letzten Schultag hängt eine Liste im Hort.

    Viele Grüße
    Sabine (Mama von Emil)
- label: ham
  kind: small-business
  from: "Hausverwaltung Lenz <lenz@hv-lenz.de>"
  subject: "Re: Nebenkostenabrechnung"
  body: |
    Sehr geehrter Herr Marek,

    Sie haben recht, beim Warmwasser wurde versehentlich der Zählerstand der Nachbarwohnung übernommen. Nach der Korrektur ergibt sich statt einer Nachzahlung ein Guthaben von 86,20 €, das wir Ihnen mit dem nächsten Zahllauf erstatten. Die Belege können Sie nach Absprache in unserem Büro einsehen. Wegen der klemmenden Kellertür meldet sich der Schlosser direkt bei Ihnen. Bitte entschuldigen Sie das Versehen.

    Mit freundlichen Grüßen
    Petra Lenz
- label: ham
  kind: personal
  from: "Opa Kurt <kurt.hahn@arcor.de>"
  subject: "Zeugnis"
  body: |
    Lieber Paul, eine Zwei in Latein, alle Achtung! Habe dir 30 Euro fürs Zeltlager überwiesen. Dein Opa
- label: ham
  kind: small-business
  from: "Steinmetz Albrecht <werkstatt@steinmetz-albrecht.de>"
  subject: "Entwurf der Inschrift"
  attach: ["Entwurf.pdf"]
  body: |
    Sehr geehrte Frau Winkler,

    anbei erhalten Sie die Zeichnung für den Grabstein Ihres Mannes. Bitte prüfen Sie Namen und Daten in aller Ruhe, denn nach dem Einhauen ist keine Änderung mehr möglich. Die Genehmigung der Friedhofsverwaltung liegt inzwischen vor. Aufstellen können wir, sobald der Boden frostfrei ist. Den Muschelkalk dürfen Sie sich gern vorher bei uns im Hof ansehen.

    Mit stillem Gruß
    Johannes Albrecht
- label: ham
  kind: personal
  from: "Nele <nele.frank@gmx.net>"
  subject: "Post aus Uppsala"
  body: |
    Hallo ihr zwei,

    mein Zimmer ist winzig, aber es gibt eine Sauna im Keller! Um halb drei wird es dunkel, und alle essen dagegen Zimtschnecken. Ich habe ein gebrauchtes Rad gekauft und mich damit schon zweimal hingelegt. Die Vorlesungen verstehe ich gut, nur das Stipendium ist noch nicht da. Könntet ihr mir die Februarmiete vorstrecken? Ihr bekommt sie zurück, sobald das Auslandsamt aufwacht.

    Tausend Küsse
    Nele
- label: ham
  kind: small-business
  from: "Getränke Pohlmann <lager@getraenke-pohlmann.de>"
  subject: "Kühlwagen"
  body: |
    Moin Herr Janssen, wir bringen Kühlwagen und Bierbänke Freitag gegen zwei. Ist Starkstrom vorhanden?
- label: ham
  kind: personal
  from: "Rolf <rolf.ebert@web.de>"
  subject: "Skat"
  body: |
    Donnerstag bei mir, Dieter hat Handwerker. Bring Kleingeld mit, ich fühle eine Glückssträhne.
- label: ham
  kind: small-business
  from: "Imkerei Sommer <post@imkerei-sommer.de>"
  subject: "Reklamation Honigschleuder"
  body: |
    Sehr geehrte Damen und Herren,

    die am 6. Mai gelieferte Schleuder, Auftrag 40917, läuft unrund und wandert schon bei halber Drehzahl durch den Raum. Offenbar ist der Korb verzogen; die Verpackung war unbeschädigt. Da die Frühtracht ansteht, bitte ich um Ersatz bis Ende nächster Woche. Bis dahin halte ich die Zahlung zurück. Ein kurzes Video kann ich Ihrem Techniker gern schicken.

    Mit freundlichen Grüßen
    Gudrun Sommer
- label: ham
  kind: personal
  from: "Pfarrerin Lange <d.lange@kirche-eichwalde.de>"
  subject: "Krippenspiel"
  body: |
    Liebe Familien,

    die Rollen sind verteilt: Wir haben zwei Marias, sieben Engel und auf besonderen Wunsch einen Dinosaurier an der Krippe. Geprobt wird an den Adventssonntagen nach dem Gottesdienst, jeweils eine Stunde. Bitte zieht die Kinder warm an, die Kirche wird kaum geheizt. Wer noch ein Schaffell oder einen alten Filzhut besitzt, darf ihn uns leihen. Am Heiligabend treffen wir uns um halb drei in der Sakristei.

    Herzlich
    Dorothea Lange
- label: ham
  kind: small-business
  from: "Kanzlei Brückner <kanzlei@ra-brueckner.de>"
  subject: "Ihre Unfallsache, Az. 114/26"
  body: |
    Sehr geehrter Herr Tietz,

    die gegnerische Versicherung hat die Haftung nunmehr dem Grunde nach anerkannt und die Reparaturkosten ausgeglichen. Streitig bleibt der Nutzungsausfall für neun Tage. Ich empfehle, hierauf zu bestehen, und benötige dazu eine Bestätigung Ihrer Werkstatt. Das eingegangene Fremdgeld leiten wir heute an Sie weiter.

    Mit freundlichen Grüßen
    Katrin Brückner, Rechtsanwältin

    Diese Nachricht unterliegt dem Anwaltsgeheimnis. Das unbefugte Kopieren oder Weiterleiten ist nicht gestattet.
- label: ham
  kind: personal
  from: "Tanja <tanja.beck@gmail.com>"
  subject: "Windpocken"
  body: |
    Mia hat Windpocken, wir müssen für morgen absagen. Hatte Ole die schon? Tut mir so leid!
- label: ham
  kind: small-business
  from: "Schlüsseldienst Arslan <info@arslan-schliesstechnik.de>"
  subject: "Zylinder eingetroffen"
  body: |
    Guten Tag Frau Roth, die gleichschließenden Zylinder sind da. Einbau Mittwoch um acht? Bitte Sicherungskarte bereithalten.
- label: ham
  kind: personal
  from: "Hartmut <h.seidel@t-online.de>"
  subject: "Nach all den Jahren"
  body: |
    Lieber Jochen,

    beim Ausräumen des Kellers fiel mir unser Fahrtenbuch von 1974 in die Hände, mit dem Trabant bis ans Schwarze Meer. Ich habe auf der Treppe gesessen und Tränen gelacht. Warum haben wir uns eigentlich aus den Augen verloren? Ich bin seit zwei Jahren Witwer, habe drei Enkel und ein neues Knie. Im Mai bin ich in Erfurt. Hättest du Lust auf eine Bratwurst und einen langen Nachmittag?

    Dein Hartmut
- label: ham
  kind: small-business
  from: "Jonas Wirth <jonas@wirth-webentwicklung.de>"
  subject: "Wartungsvertrag zur Unterschrift"
  attach: ["Wartung.pdf"]
  body: |
    Hallo Frau Castillo,

    wie telefonisch besprochen schicke ich Ihnen den Vertrag über zwei Stunden Pflege im Monat sowie die Vereinbarung zur Auftragsverarbeitung. Nicht genutzte Zeit wird ins Folgequartal übertragen. Eine eingescannte Unterschrift genügt mir. Den Fehler bei den Versandkosten nach Österreich habe ich bereits behoben; betroffen waren vier Bestellungen, die ich Ihnen herausgesucht habe. Vom 2. bis 16. August vertritt mich eine Kollegin.

    Beste Grüße
    Jonas Wirth
- label: ham
  kind: personal
  from: "Uschi <uschi.lenz@aol.com>"
  subject: "Fotos vom Polterabend"
  attach: ["scherben.jpg"]
  body: |
    Hier das Beweisfoto: Dein Vater hat tatsächlich getanzt. Den Rest bringe ich auf einem Stick mit.
- label: ham
  kind: small-business
  from: "Weingut Hessler <weingut@hessler-mosel.de>"
  subject: "Ihre Bestellung vom Hoffest"
  body: |
    Lieber Herr Dr. Baum,

    der trockene Riesling aus der Steillage ist leider schon ausgetrunken. Darf ich Ihnen stattdessen zwölf Flaschen vom neuen Jahrgang einpacken? Er hat etwas mehr Säure und kostet dasselbe. Mein Mann fährt am 14. ohnehin nach Köln und würde die Kisten zwischen vier und sechs bei Ihnen abstellen, dann sparen Sie die Fracht. Die Rechnung liegt bei, Leergut nimmt er gern mit.

    Herzliche Grüße von der Mosel
    Birgit Hessler
- label: ham
  kind: personal
  from: "Merve <merve.aydin@outlook.de>"
  subject: "Wegen der Kaution"
  body: |
    Hi Lisa,

    der Vermieter hat endlich überwiesen, allerdings 150 Euro weniger wegen der Bohrlöcher und des Brandflecks auf dem Balkon. Ich habe keine Kraft mehr zu streiten, du? Bleiben für jede 675. Wenn du den Kühlschrank behältst, würde ich noch sechzig abziehen, sag, ob das fair ist. Schick mir mal deine neue Kontonummer. Es ist übrigens furchtbar still ohne dein Gesinge unter der Dusche.

    Drück dich
    Merve
- label: ham
  kind: small-business
  from: "Reinigung Blitzblank <buero@blitzblank-kiel.de>"
  subject: "Doppelte Zahlung"
  body: |
    Sehr geehrte Frau Hansen, Sie haben die Märzrechnung zweimal überwiesen. Sollen wir erstatten oder mit April verrechnen?
- label: ham
  kind: personal
  from: "Gerda Pfeiffer <gerda.pfeiffer@gmx.de>"
  subject: "Ihr Kater"
  body: |
    Liebe Familie Scholz,

    ich glaube, ich muss Ihnen etwas beichten. Ihr roter Kater sitzt seit Wochen jeden Mittag auf meinem Sofa, und ich habe ihm hin und wieder Leberwurst gegeben. Nun höre ich vom Briefträger, dass er Diät halten soll. Das wusste ich nicht, es kommt nicht wieder vor. Besuchen darf er mich hoffentlich weiterhin? Wenn Sie verreisen, versorge ich ihn sehr gern, streng nach Vorschrift.

    Ihre Nachbarin Gerda Pfeiffer
- label: ham
  kind: small-business
  from: "Tischlerei Gruber <office@tischlerei-gruber.at>"
  subject: "Anbot Eckbank"
  attach: ["Anbot.pdf"]
  body: |
    Sehr geehrter Herr Magister Leitner,

    danke für Ihren Besuch in unserer Werkstatt. Für die Eckbank aus Zirbe samt Truhenfach und Ausziehtisch dürfen wir Ihnen 5.460 Euro inklusive Umsatzsteuer anbieten. Die Polsterung übernimmt ein Tapezierer aus dem Ort. Heuer geht sich die Fertigung leider nicht mehr aus, wir könnten aber Mitte Jänner liefern. Bei Auftragserteilung ersuchen wir um ein Drittel Anzahlung. Naturmaß nehmen wir kostenlos.

    Hochachtungsvoll
    Sepp Gruber
- label: ham
  kind: personal
  from: "Tim <tim.vogel@posteo.de>"
  subject: "WLAN"
  body: |
    Papa, nicht auf Reset drücken! Nur Stecker ziehen, zehn Sekunden warten. Ich ruf in der Pause an.
- label: ham
  kind: small-business
  from: "Hebammenpraxis Rundum <anke@hebamme-rundum.de>"
  subject: "Hausbesuch"
  body: |
    Liebe Frau Petrovic, ich bin noch bei einer Geburt und komme erst gegen fünf. Bei Fieber bitte sofort anrufen.
- label: ham
  kind: personal
  from: "Carsten Wolff <c.wolff@freenet.de>"
  subject: "Auswärtsspiel der D-Jugend"
  body: |
    Hallo zusammen,

    am Samstag spielen wir in Bergheim auf Kunstrasen, also bitte keine Schraubstollen einpacken. Abfahrt ist um Viertel nach neun am Vereinsheim. Die Trikots wäscht diesmal Familie Demir. Noch eine Bitte an die Erwachsenen: Der Schiedsrichter ist fünfzehn und pfeift sein drittes Spiel, also feuert an und behaltet den Rest für euch. Von Jannis und Luca fehlt mir noch das Passfoto für den Spielerpass.

    Sportliche Grüße
    Carsten
- label: ham
  kind: small-business
  from: "Spedition Kraus <dispo@kraus-transporte.de>"
  subject: "Anlieferung Ihrer Drehbank"
  body: |
    Sehr geehrter Herr Menzel,

    wir haben die Maschine heute in Suhl übernommen und stellen am Dienstag zwischen zehn und zwölf Uhr zu. Sie wiegt mit Palette 1,4 Tonnen, unser Fahrer hat nur einen Hubwagen dabei. Steht bei Ihnen ein Stapler bereit, und ist die Hofeinfahrt befestigt? Andernfalls schicken wir den Kranwagen, Aufpreis 140 Euro netto. Sichtbare Schäden vermerken Sie bitte sofort auf dem Frachtbrief.

    Freundliche Grüße
    Ute Kraus, Disposition
- label: ham
  kind: personal
  from: "Anja <anja.richter@icloud.com>"
  subject: "Papas Diagnose"
  body: |
    Lieber Stefan,

    wir waren heute beim Neurologen, und es ist tatsächlich Parkinson, in einem frühen Stadium. Papa hat es erstaunlich gefasst aufgenommen, ich glaube, er ist froh, dass das Zittern einen Namen hat. Er bekommt jetzt Tabletten und Krankengymnastik und darf vorerst weiter Auto fahren. Mama dagegen putzt seit Stunden die Küche. Ruf sie bitte an, aber schick ihr keine Artikel aus dem Internet. Ostern reden wir in Ruhe.

    Anja
- label: ham
  kind: small-business
  from: "Metzgerei Faller <laden@metzgerei-faller.de>"
  subject: "Re: Platten"
  body: |
    Geht in Ordnung, drei Platten für Samstag elf Uhr, eine ohne Schwein. Vielen Dank!
- label: ham
  kind: personal
  from: "Flo <florian.h@gmail.com>"
  subject: "Alles Gute"
  body: |
    Herzlichen Glückwunsch zum Dreißigsten, Alter! Besen steht bereit, wir sehen uns an der Rathaustreppe.
- label: ham
  kind: small-business
  from: "Mira Scholl <mira@scholl-fotografie.de>"
  subject: "Nutzungsrechte Praxisfotos"
  body: |
    Sehr geehrte Frau Dr. Engel,

    es freut mich, dass die Porträts so gut ankommen. Vereinbart hatten wir die Verwendung auf Ihrer Internetseite; für die geplante Buswerbung wäre eine erweiterte Lizenz nötig, die ich Ihnen für 280 Euro anbieten kann. Die Druckdaten bereite ich dann passend auf. Ihre neue Kollegin könnte ich am 9. vor der Sprechstunde fotografieren, mit demselben Hintergrund, damit alles zusammenpasst.

    Viele Grüße
    Mira Scholl
    www.scholl-fotografie.de
- label: ham
  kind: personal
  from: "Lore <lore.maier@web.de>"
  subject: "Mein Postfach ist voll"
  body: |
    Liebe Sophie,

    der Computer behauptet, mein Speicher sei fast voll, dabei schreibe ich doch kaum. Kann das an den vielen Filmchen liegen, die Tante Hilde immer schickt? Ich möchte sie löschen, aber auf keinen Fall die Briefe von Opa aus dem Krankenhaus. Außerdem ist die Leiste mit den Knöpfen plötzlich an der Seite statt unten. Wenn du Freitag kommst, gibt es Dampfnudeln, und du zeigst es mir ganz langsam.

    Deine Oma
- label: ham
  kind: small-business
  from: "Baumschule Ehlers <verkauf@baumschule-ehlers.de>"
  subject: "Abholung"
  body: |
    Ihre Quitten sind ausgegraben und stehen bereit. Samstags haben wir bis 14 Uhr geöffnet. Anhänger wäre gut.
- label: ham
  kind: personal
  from: "Ben <ben.krueger@mailbox.org>"
  subject: "Gipfel!"
  attach: ["kreuz.jpg"]
  body: |
    Oben! Sechs Stunden, null Sicht, bester Kaiserschmarrn. Morgen steigen wir ab, macht euch keine Sorgen.
- label: ham
  kind: small-business
  from: "Pension Dünenblick <info@duenenblick-juist.de>"
  subject: "Liegengebliebenes und Kurtaxe"
  body: |
    Liebe Familie Berger,

    hoffentlich sind Sie trotz der verspäteten Fähre gut heimgekommen. Hinter dem Kinderbett haben wir einen Stoffhasen gefunden, der vermutlich schmerzlich vermisst wird. Er geht heute zur Post. Beim Abrechnen habe ich außerdem einen Tag Kurtaxe zu viel kassiert und lege Ihnen die neun Euro bei. Die beiden Juliwochen im nächsten Jahr sind für Sie vorgemerkt, bitte bestätigen Sie bis Ende Oktober.

    Herzliche Inselgrüße
    Frauke Onken
- label: ham
  kind: personal
  from: "Susanne <susanne.ott@gmx.ch>"
  subject: "Danke fürs Zuhören"
  body: |
    Liebe Vreni

    Seit unserem Spaziergang geht es mir besser. Ich habe am Montag tatsächlich mit dem Chef gesprochen und darf ab Sommer auf achtzig Prozent reduzieren. Den freien Tag will ich fürs Töpfern nutzen und nicht für die Wäsche, du darfst mich daran erinnern. Dein Schirm steht noch bei mir im Gang. Kommst du nächste Woche zum Znacht? Reto macht Risotto und hat versprochen, nicht über Velos zu reden.

    Liebe Grüsse
    Susanne
- label: ham
  kind: small-business
  from: "Elektro Nagel <buero@elektro-nagel.de>"
  subject: "Zweite Mahnung, Rechnung 7730"
  body: |
    Sehr geehrter Herr Fuchs,

    trotz unserer Erinnerung vom 11. Februar konnten wir für den Anschluss Ihrer Wallbox noch keinen Zahlungseingang feststellen. Wir bitten Sie, die offenen 1.214,60 Euro bis zum 10. März auf das in der Rechnung genannte Konto zu überweisen. Mahngebühren berechnen wir diesmal nicht. Falls Sie noch auf den Förderbescheid warten, rufen Sie mich doch einfach an, wir finden bestimmt eine Lösung.

    Mit freundlichen Grüßen
    Monika Nagel
- label: ham
  kind: personal
  from: "Ida <ida.stein@gmail.com>"
  subject: "Mitfahren zum Chorwochenende"
  body: |
    Hallo Renate,

    ich habe gehört, dass du mit dem Auto zur Landesmusikakademie fährst. Hättest du noch Platz für mich und meine Führhündin? Sie liegt brav im Fußraum, haart allerdings. Mit der Bahn müsste ich dreimal umsteigen, und der letzte Bus geht um vier. Am Benzin beteilige ich mich natürlich. Unterwegs könnten wir die Altstimme vom Brahms üben, bei der Fuge steige ich nämlich immer aus.

    Liebe Grüße
    Ida

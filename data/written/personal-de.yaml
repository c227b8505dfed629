# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: personal
  from: "Gisela Brandt <gisela.brandt@t-online.de>"
  subject: "Sonntag zum Kaffee"
  body: |
    Hallo mein Schatz,

    kommt ihr am Sonntag? Ich backe Pflaumenkuchen. Papa fragt, ob Jens sich mal den Drucker ansehen kann, der zieht kein Papier mehr ein.

    Liebe Grüße
    Mama
- label: ham
  kind: small-business
  from: "Malerbetrieb Kunze <info@maler-kunze.de>"
  subject: "Angebot Treppenhaus"
  attach: ["Angebot_1142.pdf"]
  body: |
    Sehr geehrter Herr Albers,

    vielen Dank für Ihre Anfrage. Für Spachteln, Grundieren und zweimaliges Streichen berechnen wir 2.380 € inkl. MwSt. Wir könnten in der KW 14 beginnen.

    Mit freundlichen Grüßen
    Uwe Kunze
- label: ham
  kind: personal
  from: "Lena <lena.vogt94@gmx.de>"
  subject: ""
  attach: ["IMG_5531.jpg"]
  body: |
    Gipfel geschafft!

    Von meinem iPhone gesendet
- label: ham
  kind: work
  from: "Sabine Roth <s.roth@hellweg-antriebe.de>"
  subject: "AW: Liefertermin Getriebe"
  body: |
    Hallo Herr Yilmaz,

    die Gehäuse kommen erst Donnerstag aus der Gießerei. Wäre eine Teillieferung von 40 Stück in Ordnung?

    Sabine Roth

    Diese E-Mail enthält vertrauliche Informationen. Sollten Sie nicht der richtige Adressat sein, informieren Sie bitte den Absender.
- label: ham
  kind: personal
  from: "Thomas Eckert <t.eckert@web.de>"
  subject: "Omas Erbe"
  body: |
    Hallo Anke,

    der Erbschein ist endlich da. Nach Abzug der Beerdigung bleiben für jeden rund 14.000 Euro. Zur Sparkasse müssen wir gemeinsam, passt dir Freitag? Die Nähmaschine sollst du bekommen, das hat sie immer gesagt.
- label: ham
  kind: small-business
  from: "Fahrradladen Speiche <werkstatt@speiche-kiel.de>"
  subject: "Rad ist fertig"
  body: |
    Moin Frau Petersen, Kette und Bremsbeläge sind neu, das Licht geht wieder. Macht 74,50 €. Abholung bis 18 Uhr.
- label: ham
  kind: personal
  from: "Jonas <jonas.wk@posteo.de>"
  subject: "Du fehlst"
  body: |
    Meine Liebste,

    die Wohnung ist viel zu still ohne dich. Ich habe heute aus Versehen zwei Tassen hingestellt. Noch vier Tage, dann stehe ich am Bahnsteig. Ich liebe dich.
- label: ham
  kind: work
  from: "Merve Aydin <merve.aydin@outlook.de>"
  subject: "Bewerbung als Steuerfachangestellte"
  attach: ["Lebenslauf.pdf", "Zeugnisse.pdf"]
  body: |
    Sehr geehrte Damen und Herren,

    hiermit bewerbe ich mich auf die ausgeschriebene Stelle. Seit drei Jahren betreue ich Lohnbuchhaltung und Jahresabschlüsse. Über eine Einladung zum Gespräch freue ich mich sehr.

    Merve Aydin
- label: ham
  kind: small-business
  from: "Elektro Huber <buero@elektro-huber.at>"
  subject: "Rechnung 2026-311"
  attach: ["RE-311.pdf"]
  body: |
    Grüß Gott Frau Moser,

    anbei die Rechnung für den Herdanschluss. Bitte überweisen Sie 168 € binnen 14 Tagen auf IBAN AT48 3200 0000 1187 4420.

    Besten Dank
    Resi Huber
- label: ham
  kind: personal
  from: "Katrin Seidel <kseidel@freenet.de>"
  subject: "Klassenfahrt 6b"
  body: |
    Liebe Eltern,

    es fehlen noch fünf Einverständniserklärungen. Die Kinder brauchen Bettwäsche, Hausschuhe und höchstens 15 Euro Taschengeld. Handys bleiben zu Hause. Wer kann beim Elternabend Protokoll führen?
- label: ham
  kind: personal
  from: "Basti <basti0711@gmail.com>"
  subject: "guck mal"
  body: |
    https://www.kleinanzeigen.de/s-anzeige/2781940033 wär der nix für euren Flur?
- label: ham
  kind: small-business
  from: "Ute Lorenz <ute@lorenz-grafik.de>"
  subject: "Zahlungserinnerung"
  body: |
    Lieber Herr Maas,

    sicher ist es nur untergegangen: Meine Rechnung für die Speisekarten über 390 € ist seit dem 5. März offen. Falls Sie schon gezahlt haben, betrachten Sie diese Nachricht als gegenstandslos.
- label: ham
  kind: personal
  from: "Horst Wendt <horst.wendt@arcor.de>"
  subject: "Wieder daheim"
  body: |
    Lieber Freund,

    die Reha ist überstanden, die neue Hüfte hält. Tabletten nehme ich nur noch abends. Zum Skat bin ich nächste Woche wieder dabei, wenn mich jemand abholt.

    Dein Horst
- label: ham
  kind: work
  from: "Nils Berger <berger@planwerk-nord.de>"
  subject: "Dringend: Statik"
  body: |
    Der Prüfer will die Berechnung für den Balkon bis morgen Mittag. Kannst du sie heute noch freigeben? Bin bis drei auf der Baustelle.
- label: ham
  kind: personal
  from: "TSV Jugend <ralf.dorn@gmx.net>"
  subject: "Turnier am Samstag"
  body: |
    Hallo zusammen, Treffpunkt ist um 8:15 am Vereinsheim. Schienbeinschoner nicht vergessen! Wir brauchen noch zwei Fahrer und jemanden, der die Trikots wäscht.
- label: ham
  kind: small-business
  from: "Regula Frei <regula.frei@bluewin.ch>"
  subject: "Anfrage Ferienwohnung"
  body: |
    Grüezi Herr Stadler

    Ist Ihre Wohnung vom 7. bis 14. Februar noch frei? Wir sind zwei Erwachsene mit Kleinkind. Sind Kurtaxe und Endreinigung im Preis inbegriffen?

    Freundliche Grüsse
    Regula Frei
- label: ham
  kind: personal
  from: "Paul <paul.henke@web.de>"
  subject: "Kaution"
  body: |
    Hi Papa, danke für das Darlehen, das Geld ist auf dem Konto. Ich habe einen Dauerauftrag über 100 Euro im Monat eingerichtet. Schlüsselübergabe ist am Ersten!
- label: ham
  kind: personal
  from: "Pfarrbüro St. Anna <pfarrbuero@st-anna-lohne.de>"
  subject: "Taufe von Emil"
  body: |
    Liebe Familie Kramer,

    Pfarrer Thiel kommt am Dienstag um 19 Uhr zum Taufgespräch. Bitte halten Sie das Stammbuch und die Patenbescheinigung bereit.

    Gottes Segen
    M. Busch
- label: ham
  kind: work
  from: "Anja Pohl <a.pohl@stadtgruen-gmbh.de>"
  subject: "Krankmeldung"
  body: |
    Guten Morgen, mich hat die Grippe erwischt, bin bis Freitag krankgeschrieben. Könnte jemand den Termin um elf absagen?
- label: ham
  kind: personal
  from: "Miri <miriam.k@icloud.com>"
  subject: "Hochzeitsfotos"
  body: |
    Endlich sortiert! Hier könnt ihr alles herunterladen: [Album](https://photos.app.goo.gl/r8TzK2mWq). Danke, dass ihr so lange mit uns getanzt habt.
- label: ham
  kind: small-business
  from: "Praxis Dr. Wolff <empfang@zahnarzt-wolff.de>"
  subject: "Terminverschiebung"
  body: |
    Sehr geehrte Frau Neumann,

    leider müssen wir Ihre Zahnreinigung am Montag verlegen. Ginge Mittwoch um 15:30 Uhr? Der Heil- und Kostenplan wurde inzwischen von der Kasse genehmigt.
- label: ham
  kind: personal
  from: "Erika Sommer <erika.sommer@kabelmail.de>"
  subject: "Paket"
  body: |
    Hallo Herr Nowak, Ihre Sendung liegt bei mir im zweiten Stock. Einfach klingeln. Übrigens brennt in Ihrem Keller seit gestern Licht.
- label: ham
  kind: work
  from: "Dirk Lange <lange@lange-steuer.de>"
  subject: "Ihr Steuerbescheid"
  body: |
    Sehr geehrter Herr Fuchs,

    der Bescheid ist geprüft, die Erstattung beträgt 812 €. Das Arbeitszimmer hat das Finanzamt nicht anerkannt. Ich empfehle Einspruch; die Frist endet am 22. Juni.
- label: ham
  kind: personal
  from: "Conny <conny.b@yahoo.de>"
  subject: "Re: Geschenk für Ulli"
  body: |
    Bin mit 20 Euro dabei. Die Karte besorge ich.

    Am Montag schrieb Heike:
    > Wie wäre ein Gutschein für die Therme?
- label: ham
  kind: small-business
  from: "Weingut Becht <post@weingut-becht.de>"
  subject: "Ihre Bestellung"
  body: |
    Lieber Herr Dr. Simon,

    zwölf Flaschen Riesling sind heute rausgegangen. Der Spätburgunder ist leider ausgetrunken, ich habe Ihnen den neuen Jahrgang zum Probieren beigelegt.

    Herzlich, Eva Becht
- label: ham
  kind: personal
  from: "Renate Kuhn <renate.kuhn@t-online.de>"
  subject: "Mein Beileid"
  body: |
    Liebe Doris,

    die Nachricht von Werners Tod hat uns sehr getroffen. Wir denken an die vielen Sommer am See. Wenn du Hilfe mit den Behörden brauchst oder einfach Gesellschaft, ruf an.
- label: ham
  kind: work
  from: "Felix Arndt <arndt@medilog-bremen.de>"
  subject: "Protokoll Teamrunde"
  attach: ["Protokoll.docx"]
  body: |
    Anbei die Notizen von heute. Inventur ist am 28., Urlaubswünsche bitte bis Monatsende eintragen. Der Stapler wird Dienstag gewartet.
- label: ham
  kind: personal
  from: "Tim <timmi.r@gmx.de>"
  subject: ""
  body: |
    Zug hat Verspätung, esst schon mal.
- label: ham
  kind: small-business
  from: "Hausverwaltung Oster <mail@hv-oster.de>"
  subject: "Nebenkostenabrechnung"
  attach: ["NK_Whg7.pdf"]
  body: |
    Sehr geehrte Frau Celik,

    aus der Abrechnung ergibt sich ein Guthaben von 96,20 €, das wir mit der Miete verrechnen. Wegen des tropfenden Heizkörpers meldet sich der Installateur direkt bei Ihnen.
- label: ham
  kind: personal
  from: "Opa Günter <guenter.hahn@web.de>"
  subject: "Herzlichen Glückwunsch!"
  body: |
    Liebe Sophie, Abitur bestanden, wir sind so stolz! Oma hat vor Freude geweint. Ein Zuschuss für den Führerschein ist unterwegs.
- label: ham
  kind: personal
  from: "Steffi <steffi.lang@gmail.com>"
  subject: "Rezept Knödel"
  body: |
    Sechs alte Semmeln würfeln, warme Milch drüber, drei Eier, Zwiebel, Petersilie. Zwanzig Minuten nur ziehen lassen, bloß nicht kochen, sonst hast du Suppe.
- label: ham
  kind: work
  from: "Prof. Ines Hartung <hartung@hs-weserland.de>"
  subject: "Re: Masterarbeit"
  body: |
    Lieber Herr Scholz,

    die Gliederung passt. Kürzen Sie den Theorieteil und begründen Sie die Stichprobe. Einer Verlängerung um vier Wochen stimme ich zu.
- label: ham
  kind: small-business
  from: "Autohaus Riedl <service@kfz-riedl.de>"
  subject: "TÜV"
  body: |
    Servus Herr Bauer, der Golf hat die Plakette. Die Winterreifen haben nur noch drei Millimeter, sollen wir neue bestellen? Der Satz käme auf 360 Euro.
- label: ham
  kind: personal
  from: "Jule <jule.m@mailbox.org>"
  subject: "Grüße aus Kreta"
  attach: ["strand.jpg"]
  body: |
    28 Grad, das Meer ist herrlich und der Koffer ist inzwischen auch angekommen. Denkst du an die Tomaten auf dem Balkon? Wir landen Samstag spät.
- label: ham
  kind: personal
  from: "Kleingarten Süd <w.pieper@online.de>"
  subject: "Mitgliederversammlung"
  body: |
    Liebe Gartenfreunde,

    am 12. März wählen wir den Vorstand und beschließen den Beitrag. Das Wasser wird Anfang April angestellt, bitte vorher die Ventile schließen.
- label: ham
  kind: work
  from: "Carola Stein <stein@kanzlei-stein-ulm.de>"
  subject: "Vergleichsvorschlag"
  attach: ["Schriftsatz.pdf"]
  body: |
    Sehr geehrter Herr Maurer,

    die Gegenseite bietet eine Abfindung von 9.500 € und ein gutes Zeugnis. Ich halte das für annehmbar. Bitte rufen Sie mich vor dem Gütetermin an.

    Rechtsanwältin Stein
- label: ham
  kind: personal
  from: "Andi <andi.koch@gmx.at>"
  subject: "Gewonnen!"
  body: |
    Stell dir vor, unser Los hat bei der Feuerwehr-Tombola den Hauptpreis gezogen: ein halbes Schwein. Hast du Platz in der Truhe?
- label: ham
  kind: small-business
  from: "Bernd Otto <b.otto@vodafonemail.de>"
  subject: "Reklamation Gartenbank"
  body: |
    Guten Tag,

    bei der gestern gelieferten Bank fehlen vier Schrauben, außerdem ist eine Latte gerissen. Können Sie Ersatz schicken? Auftragsnummer 55802.
- label: ham
  kind: personal
  from: "Nina <nina.falk@web.de>"
  subject: "WG: Befund"
  body: |
    Alles unauffällig, nur Eisenmangel! Bin so erleichtert.

    > Ihre Blutwerte liegen vor, Kontrolle in drei Monaten genügt.
- label: ham
  kind: work
  from: "Olaf Timm <timm@nordkorn-muehle.de>"
  subject: "Abwesenheit"
  body: |
    Ich bin bis 9. August im Urlaub. Ihre Nachricht wird nicht weitergeleitet. In dringenden Fällen hilft Frau Jansen, Durchwahl 14.
- label: ham
  kind: personal
  from: "Marek <marek.z@gmail.com>"
  subject: "Umzug"
  body: |
    Der Transporter steht ab neun vor der Tür. Dritter Stock, kein Aufzug, dafür Pizza und Bier. Bringst du den Akkuschrauber mit?
- label: ham
  kind: small-business
  from: "Tierpension Waldeck <info@pension-waldeck.de>"
  subject: "Bruno geht es gut"
  attach: ["bruno.jpg"]
  body: |
    Er frisst, tobt und schläft auf dem Sofa. Genießen Sie Ihre Reise!
- label: ham
  kind: work
  from: "Petra Winkler <winkler@optik-sued.de>"
  subject: "Dienstplan Dezember"
  body: |
    Der Plan liegt hier: https://cloud.optik-sued.de/s/Dk39xq. Wer Heiligabend arbeitet, hat Silvester frei. Tauschen bitte nur nach Absprache.
- label: ham
  kind: personal
  from: "Hanne <hanne.reuter@gmx.de>"
  subject: "Chorprobe fällt aus"
  body: |
    Ihr Lieben, die Heizung im Gemeindehaus ist kaputt. Übt bitte den zweiten Satz zu Hause, die Noten bringe ich nächste Woche mit.
- label: ham
  kind: personal
  from: "Flo <flo.meier@hotmail.de>"
  subject: "Tut mir leid"
  body: |
    Das gestern war blöd von mir. Ich war müde und ungerecht. Darf ich dich heute Abend zum Essen einladen und es besser machen?

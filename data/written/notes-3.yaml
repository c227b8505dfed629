# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Mama <giselarehm@t-online.de>"
  subject: "Erster Schnee"
  attach: ["Garten.jpg"]
  body: |
    Schau mal, wie der Garten aussieht! Papa schippt schon seit sieben. Fahr bitte vorsichtig.
- label: ham
  from: "Jonas <jonaskerb@gmx.de>"
  subject: "Kohle ist raus"
  body: |
    Hab dir die 180 fürs Festival überwiesen. Sorry, dass es so gedauert hat, nächstes Bier geht auf mich.
- label: ham
  from: "Lene <lenewitt@web.de>"
  subject: "Na du"
  body: |
    Dein Kissen riecht noch nach dir. Komm heute nicht so spät, Schatz, die Kinder schlafen bei Oma 😘
- label: ham
  from: "Ute Brandl <utebrandl@freenet.de>"
  subject: "In Gedanken bei euch"
  body: |
    Liebe Karin, mein herzliches Beileid. Deine Mutter hatte immer einen Platz am Tisch für mich. Zur Beerdigung komme ich natürlich.
- label: ham
  from: "Ralf <ralfzeidler@arcor.de>"
  subject: "Abi 89, letzte Reihe"
  body: |
    Mensch Thomas, deine Adresse hab ich von Sabine. Dreißig Jahre! Bin im Mai in Kassel, gehen wir was trinken?
- label: ham
  from: "Pia <piaolm@gmail.com>"
  subject: "Bilder aus Südtirol"
  body: |
    Alles im Album, ladet eure gern dazu: https://photos.app.goo.gl/s7Hd2
- label: ham
  from: "Opa <hkranich@t-online.de>"
  subject: "Führerschein"
  body: |
    Herzlichen Glückwunsch, mein Großer! Wir haben dir 100 Euro Spritgeld aufs Konto getan.
- label: ham
  from: "Cem <cemaydin@gmx.net>"
  subject: "Umzug Samstag"
  body: |
    Hast du zwei Stunden Zeit? Nur Waschmaschine und Sofa, dritter Stock. Pizza gibt's auch.
- label: ham
  from: "Anni <annifuchs@posteo.de>"
  subject: "Er ist da!"
  attach: ["emil.jpg"]
  body: |
    Emil, 3480 Gramm, 52 cm. Wir sind müde und total verliebt.
- label: ham
  from: "Felix <felixro@web.de>"
  subject: "Kaution"
  body: |
    Hallo Papa, könntest du mir 400 vorstrecken, bis die alte WG zurückzahlt? Besprechen wir Sonntag beim Essen.
- label: ham
  from: "Moni <monihuber@gmx.at>"
  subject: "Blumen gießen"
  body: |
    Servus! Wir sind bis 14. in Kärnten, schaust du nach den Paradeisern? Schlüssel liegt bei der Resi. Bussi
- label: ham
  from: "Basti <bastik@icloud.com>"
  subject: "Sieben Jahre"
  body: |
    Und ich krieg immer noch Herzklopfen. Zieh das rote Kleid an, um acht entführe ich dich.
- label: ham
  from: "Kathi <kathilenz@gmail.com>"
  subject: "Geschenk für Mama"
  body: |
    Thermengutschein ist besorgt, macht 35 pro Nase. Gern per PayPal. Wer schreibt die Karte?
- label: ham
  from: "Gerd <gerdpahl@web.de>"
  subject: "Doppelkopf"
  body: |
    Freitag bei uns, halb acht. Inge macht Kartoffelsalat.
- label: ham
  from: "Svenja <svenjat@mailbox.org>"
  subject: "Frau Doktor!!"
  body: |
    Ich platze vor Stolz. Erzähl, wie war die Verteidigung? Wann stoßen wir an?
- label: ham
  from: "Tante Erika <erikasoll@gmx.de>"
  subject: "Danke für den Kalender"
  body: |
    Er hängt schon in der Küche. Die Kleinen sind ja so gewachsen! Meinem Knie geht es besser.
- label: ham
  from: "Nils <nilsbo@outlook.de>"
  subject: "Zug"
  body: |
    Stehe vor Hamm, 50 Minuten Verspätung. Esst ruhig ohne mich.
- label: ham
  from: "Ruedi <ruediamm@bluewin.ch>"
  subject: "Skiweekend"
  body: |
    Hoi zäme, die Hütte ist reserviert. 120 Franken pro Person, einfach twinten. Fondue bringe ich.
- label: ham
  from: "Doro <dorokamp@web.de>"
  subject: "Ach Mensch"
  body: |
    Hab das mit Minka gehört. Fühl dich ganz fest gedrückt. Soll ich heute Abend vorbeikommen?
- label: ham
  from: "Heike <heikemai@gmail.com>"
  subject: "Deine alte Brieffreundin"
  body: |
    Beim Ausmisten fand ich deine Karten aus Rügen. Wohnst du noch in Erfurt? Ich bin inzwischen Oma, stell dir vor!
- label: ham
  from: "Timo <timoweil@gmx.de>"
  subject: "Video vom Polterabend"
  body: |
    Bitte nicht Schwiegermutter zeigen 😂 [hier](https://we.tl/t-8Kq2), Link gilt drei Tage.
- label: ham
  from: "Jule <julehart@web.de>"
  subject: "Wir sind quitt"
  body: |
    Die letzte Rate ist angekommen, danke Bruderherz. Hätte echt nicht geeilt.
- label: ham
  from: "Micha <michadorn@gmail.com>"
  subject: "tut mir leid"
  body: |
    War blöd von mir heute früh. Ich koche, du suchst den Film aus? Hab dich lieb, Maus.
- label: ham
  from: "Vera <veralutz@gmx.de>"
  subject: "Gute Besserung"
  body: |
    Hühnersuppe steht vor deiner Tür. Brauchst du noch was aus der Apotheke?
- label: ham
  from: "Papa <wernerost@t-online.de>"
  subject: "Dias eingescannt"
  attach: ["Dia_14.jpg"]
  body: |
    Du mit Schultüte, 1991. Erkennst du den Jungen daneben?
- label: ham
  from: "Sanitär Röder <info@roeder-sanitaer.de>"
  subject: "Angebot Gäste-WC"
  attach: ["Angebot_114.pdf"]
  body: |
    Guten Tag Frau Albers, wie vor Ort besprochen: 1.840 € brutto inklusive Montage und Entsorgung. Ausführung in KW 12 möglich.
- label: ham
  from: "Maler Kunz <malerkunz@t-online.de>"
  subject: "Zahlungserinnerung RE 87"
  body: |
    Hallo Herr Vogt, für das Treppenhaus sind noch 960 € offen. Bitte bis 15. auf DE00 5105 0000 4412 8890 01 überweisen. Ist sicher nur untergegangen.
- label: ham
  from: "Praxis Dr. Sell <empfang@zahnarzt-sell.de>"
  subject: "Ihr Termin morgen"
  body: |
    Wir erwarten Sie um 8:20 Uhr zur Zahnreinigung. Bitte Versichertenkarte und Bonusheft mitbringen.
- label: ham
  from: "Radkeller <radkeller@gmx.de>"
  subject: "Rad ist fertig"
  body: |
    Schaltung eingestellt, Mantel hinten neu. 58 Euro, Abholung bis 18 Uhr.
- label: ham
  from: "Salon Birgit <salonbirgit@web.de>"
  subject: "Für meine Stammkundinnen"
  body: |
    Ihr Lieben, im Februar gibt es Augenbrauenzupfen zum Schnitt dazu. Dienstags ist noch was frei.
- label: ham
  from: "Kfz Yildiz <werkstatt@kfz-yildiz.de>"
  subject: "Golf TÜV"
  body: |
    Bremsscheiben vorne müssen neu, ca. 310 €. Sollen wir? Dann kriegt er morgen die Plakette.
- label: ham
  from: "Lea Stamm <lea@stamm-lektorat.de>"
  subject: "Rechnung März"
  attach: ["RE-031.pdf"]
  body: |
    Lieber Herr Noll, anbei meine Rechnung über elf Stunden. Gemäß § 19 UStG ohne Umsatzsteuer, zahlbar binnen 14 Tagen.
- label: ham
  from: "Schornsteinfeger Abt <feger.abt@gmx.de>"
  subject: "Abgasmessung"
  body: |
    Komme Mittwoch zwischen 10 und 12. Bitte Heizraum zugänglich halten.
- label: ham
  from: "Tierarztpraxis Horn <praxis@tierarzt-horn.de>"
  subject: "Balu"
  body: |
    Die Narkose hat er gut überstanden. Sie können ihn ab 16 Uhr holen, Schmerzmittel geben wir mit.
- label: ham
  from: "Imkerei Wendt <honigwendt@web.de>"
  subject: "Frisch geschleudert"
  body: |
    Ihre sechs Gläser Linde stehen bereit. Für Sie wie immer 6 € das Glas, leere nehme ich zurück.
- label: ham
  from: "Tischlerei Maas <buero@tischler-maas.de>"
  subject: "2. Mahnung"
  body: |
    Sehr geehrter Herr Frey, trotz Erinnerung fehlt die Restzahlung für den Einbauschrank, 1.250 €. Letzte Frist: 28.04. IBAN DE00 3705 0000 1188 2040 77.
- label: ham
  from: "Physio am Markt <team@physio-lauda.de>"
  subject: "Rezept läuft aus"
  body: |
    Sie haben noch zwei Behandlungen. Bitte Folgeverordnung besorgen, Zuzahlung 24,60 €.
- label: ham
  from: "Änderungen Olga <olganaeht@gmail.com>"
  subject: "Kleid abholbereit"
  body: |
    Saum gekürzt und Reißverschluss getauscht, 29 Euro. Bitte Zettel mitbringen.
- label: ham
  from: "Steuerbüro Link <kanzlei@stb-link.de>"
  subject: "Bescheid geprüft"
  body: |
    Alles wie berechnet, die Erstattung von 734 € kommt direkt vom Finanzamt. Ihren Ordner können Sie abholen.
- label: ham
  from: "Garten Pohl <gartenpohl@outlook.de>"
  subject: "Hecke"
  body: |
    Schnitt mit Abfuhr käme auf 280 €. Müsste vor März passieren wegen der Vögel. Passt der 21.?
- label: ham
  from: "Optik Seidl <laden@optik-seidl.at>"
  subject: "Brille eingetroffen"
  body: |
    Grüß Gott Frau Moser, Ihre Gleitsichtbrille ist da. Kommen Sie einfach zum Anpassen vorbei.
- label: ham
  from: "Jan Eck <jan@eckfoto.de>"
  subject: "Eure Galerie"
  body: |
    Die Standesamtbilder sind [online](https://eckfoto.de/g/mh). Sucht euch 30 fürs Album aus. Anzahlung ist verrechnet.
- label: ham
  from: "Elektro Baum <elektrobaum@t-online.de>"
  subject: "Wallbox verschiebt sich"
  body: |
    Unser Geselle ist krank. Ginge Donnerstag 7:30 Uhr? Entschuldigen Sie die Umstände.
- label: ham
  from: "Marie Roth <geige.roth@posteo.de>"
  subject: "Unterricht Oktober"
  body: |
    Für Paul waren es drei Stunden, also 84 €. In den Herbstferien pausieren wir.
- label: ham
  from: "Weingut Dahl <post@weingut-dahl.de>"
  subject: "Liefertour Köln"
  body: |
    Wir sind am 9. wieder bei Ihnen. Zwölf Riesling wie letztes Mal? Die dreizehnte Flasche geht aufs Haus.
- label: ham
  from: "Buchladen Eule <eulebuch@gmx.de>"
  subject: "Bestellung da"
  body: |
    Das Lateinbuch liegt im Abholfach, 26,95 €. Samstag bis 13 Uhr geöffnet.
- label: ham
  from: "Fahrschule Otte <fs-otte@web.de>"
  subject: "Offene Fahrstunden"
  body: |
    Hi Lara, vor der Prüfung müssten noch 240 € für Nacht- und Autobahnfahrt beglichen werden. Konto steht auf dem Vertrag.
- label: ham
  from: "Dach Reimer <info@reimer-dach.de>"
  subject: "Sturmschaden"
  attach: ["R2291.pdf"]
  body: |
    Acht Ziegel ersetzt, alles wieder dicht. Rechnung mit Fotos für Ihre Versicherung im Anhang, 2 % Skonto bei Zahlung in einer Woche.
- label: ham
  from: "Hebamme Ines <hebamme.ines@gmail.com>"
  subject: "Hausbesuch"
  body: |
    Bin morgen gegen elf bei euch zum Wiegen. Legt bitte das gelbe Heft raus.
- label: ham
  from: "PC-Hilfe Arndt <pcarndt@gmx.de>"
  subject: "Zahlung erhalten"
  body: |
    Danke, die 65 € sind da. Falls der Drucker wieder streikt, einfach anrufen.

# Model-written and model-labelled. All senders and events are invented. Never used for training.
- label: ham
  kind: personal
  from: "Renate Pohlmann <renate.pohlmann@t-online.de>"
  subject: "Quitten"
  body: |
    Hallo Kathrin, der Baum hängt so voll wie nie. Wollt ihr welche? Sonst bringt Papa alles zur Mosterei. Und bring bitte meine leeren Gläser wieder mit.
    Liebe Grüße, Mama
- label: ham
  kind: small-business
  from: "Elektro Wiegand <buero@elektro-wiegand-kassel.de>"
  subject: "Rechnung 24-0613"
  attach: ["RE_24-0613.pdf"]
  body: |
    Sehr geehrter Herr Yildiz,
    anbei die Rechnung für den Herdanschluss über 142,80 €. Bitte überweisen Sie innerhalb von 14 Tagen auf DE41 5205 0353 0011 4827 60. Der Lohnanteil ist für die Steuer gesondert ausgewiesen.
    Mit freundlichen Grüßen
    S. Wiegand
- label: ham
  kind: personal
  from: "hotte1958@web.de"
  subject: "Bild"
  attach: ["DSC00817.JPG"]
  body: ""
- label: ham
  kind: personal
  from: "Jonas <jonas.rehm@gmx.de>"
  subject: "guck mal"
  body: |
    https://www.kleinanzeigen.de/s-anzeige/lastenrad-mit-regenverdeck/2718840351-217-4302
- label: ham
  kind: personal
  from: "Lena Baumgart <lenchen_89@gmx.net>"
  subject: "Geld für Miris Geschenk"
  body: |
    Huhu, hab den Gutschein für die Therme besorgt. Macht 17,50 pro Nase, gern per https://paypal.me/lenabaumgart89 (an Freunde senden!) oder Samstag bar. Und nix verraten!!
- label: ham
  kind: small-business
  from: "Zahnarztpraxis Dr. Seidl <praxis@zahnarzt-seidl-passau.de>"
  subject: "Ihr Termin am Donnerstag"
  body: |
    Guten Tag Frau Krämer, unsere Prophylaxekraft ist leider erkrankt. Könnten Sie stattdessen am 19. um 8:30 Uhr kommen? Bitte kurz bestätigen und das Bonusheft nicht vergessen.
    Ihr Praxisteam
- label: ham
  kind: small-business
  from: "Dieter Voss <d.voss@arcor.de>"
  subject: "Nebenkostenabrechnung"
  attach: ["NK 2.OG links.pdf"]
  body: |
    Hallo Frau Nowak,
    Sie haben diesmal ein Guthaben von 86,14 Euro. Teilen Sie mir bitte Ihre aktuelle Bankverbindung mit, dann erstatte ich den Betrag. Die Fahrräder im Hausflur müssten bitte in den Keller.
    Gruß Voss
- label: ham
  kind: personal
  from: "Tobi Lenz <tobilenz@posteo.de>"
  subject: "AW: Umzug"
  body: |
    Bin dabei, aber die Waschmaschine trag ich nicht nochmal.

    Am 03.05. um 18:40 schrieb Felix:
    > Samstag 9 Uhr, vierter Stock, Pizza geht auf mich. Wer kann?
- label: ham
  kind: small-business
  from: "Birgit Aumann <aumann@stb-aumann.de>"
  subject: "Dringend: Belege 3. Quartal"
  body: |
    Lieber Herr Petrovic, für die Voranmeldung fehlen mir noch die Kontoauszüge September und die Leasingrechnung. Frist ist der 10., danach droht ein Verspätungszuschlag. Bitte hier hochladen: https://cloud.stb-aumann.de/s/Rk4pT9wq
    Viele Grüße
- label: ham
  kind: personal
  from: "Sabine Ott <sabine.ott74@freenet.de>"
  subject: "Klassenkasse 3b"
  attach: ["Kasse_3b.xlsx"]
  body: |
    Liebe Eltern, nach dem Zoobesuch sind noch 11 Euro übrig. Bitte gebt den Kindern bis Freitag 15 Euro im Umschlag mit. Wer Kuchen fürs Sommerfest backen kann, meldet sich bei mir.
    Sabine (Mama von Emil)
- label: ham
  kind: personal
  from: "Urs Gmür <urs.gmuer@bluewin.ch>"
  subject: "Föteli vom Säntis"
  body: |
    Hoi zäme, hier die Bilder von Sonntag: https://www.dropbox.com/sh/k2v8wq1/saentis
    Ich spüre die Waden immer noch. Nächstes Mal nehmen wir abwärts die Bahn.
    Gruss Urs
- label: ham
  kind: small-business
  from: "Tischlerei Haas <office@tischlerei-haas.at>"
  subject: "Angebot Einbauschrank"
  attach: ["Angebot_318.pdf", "Skizze.pdf"]
  body: |
    Grüß Gott Frau Leitner,
    wie besprochen zwei Varianten: Eiche 3.480 €, weiß lackiert 2.790 €, jeweils inkl. Montage. Bei Zahlung binnen 8 Tagen 3 % Skonto. Einbau wäre Ende Jänner möglich.
    Martin Haas
- label: ham
  kind: personal
  from: "Paul <paul.k2004@icloud.com>"
  subject: ""
  attach: ["Immatrikulation.pdf"]
  body: |
    fürs Kindergeld

    Von meinem iPhone gesendet
- label: ham
  kind: personal
  from: "KGV Sonnenhang <kgv-sonnenhang@web.de>"
  reply_to: "w.brandes51@t-online.de"
  subject: "WASSER WIRD ABGESTELLT"
  body: |
    Liebe Gartenfreunde, am 26.10. ab 9 Uhr wird abgestellt und abgelesen. Alle Parzellen müssen zugänglich sein! Danach Erbsensuppe am Vereinsheim.
    Der Vorstand
- label: ham
  kind: small-business
  from: "buchhaltung@getraenke-moeller.de"
  subject: "Zahlungserinnerung Nr. 7741"
  attach: ["7741_Kopie.pdf"]
  body: |
    Moin Herr Janssen, für die Lieferung zum Hoffest (6 Fässer, Zapfanlage) sind noch 612,40 € offen. Ist sicher nur untergegangen. Bitte bis Monatsende ausgleichen. Zwei Bierbänke stehen übrigens auch noch bei Ihnen.
- label: ham
  kind: personal
  from: "Anke Thiel <anke.thiel@yahoo.de>"
  subject: "Bist du DIE Susanne?"
  body: |
    Hallo, ich hoffe, die Adresse stimmt, ich habe sie von deinem Bruder. Wir saßen in Bio nebeneinander, damals hieß ich noch Kruse. Im September ist 30 Jahre Abi und wir suchen alle zusammen. Würde mich riesig freuen, von dir zu hören!
- label: ham
  kind: personal
  from: "Markus Eder <m.eder@mailbox.org>"
  subject: "WG: Ihre Buchung"
  body: |
    Wir haben nur 7 Minuten in Mannheim, also leicht packen.

    -----Ursprüngliche Nachricht-----
    Auftrag 4K8ZT2, Köln Hbf ab 07:55, Basel SBB an 11:47, 2 Erwachsene, Wagen 6, Plätze 41 und 42.
- label: ham
  kind: small-business
  from: "Kfz Demir <kfz-demir@gmx.de>"
  subject: "Golf fertig"
  body: |
    Hallo, TÜV ist drauf, musste nur Koppelstange machen. 289 Euro, bar oder EC. Abholen bis 18 uhr
- label: ham
  kind: personal
  from: "Gisela Hartung <g.hartung@kabelmail.de>"
  subject: "Tante Hildes Nachlass"
  body: |
    Lieber Stefan,
    gestern war ich beim Notar. Auf dem Sparbuch sind nach der Beerdigung noch etwa 14.000 Euro, die unter uns vieren geteilt werden. Für den Erbschein braucht er eine Kopie deines Ausweises. Die Wohnung müssen wir bis Ende März räumen. Möchtest du die Standuhr? Du hast als Kind immer davor gesessen. Es ist sehr still dort ohne sie.
    Deine Gisela
- label: ham
  kind: small-business
  from: "nadine.f1987@gmail.com"
  subject: "Anfrage Ferienwohnung"
  body: |
    Guten Abend, ist Ihre Wohnung vom 3. bis 10. August noch frei? Wir sind zwei Erwachsene, ein Kleinkind und ein alter Dackel. Was käme mit Endreinigung auf uns zu?
    Nadine Funk
- label: ham
  kind: personal
  from: "Chris <chrissi_b@hotmail.de>"
  subject: "Tippspiel - du hast gewonnen!"
  body: |
    Glückwunsch du Glückspilz, zwei Punkte vor Olli. 120 Euro im Pott. Schick mir deine IBAN, oder wir setzen es Freitag direkt in Bier um.
- label: ham
  kind: small-business
  from: "Hebamme Maren Sieg <post@hebamme-sieg.de>"
  subject: "Re: Rückbildung"
  body: |
    Liebe Julia, ein Platz ist noch frei, dienstags um zehn. Die Kasse übernimmt die Kosten, du brauchst nur Karte und Handtuch. Der Kleine darf natürlich mit.

    > Kann ich im April noch einsteigen?
- label: ham
  kind: personal
  from: "Familie Wendt <wendt5@ewetel.net>"
  subject: "Sie ist da!!!"
  attach: ["IMG_5530.jpeg", "IMG_5534.jpeg"]
  body: |
    Frieda, heute 4:12 Uhr, 3380 g, 51 cm. Alle gesund und todmüde ❤️
- label: ham
  kind: small-business
  from: "Schornsteinfeger Rauch <info@bsf-rauch.de>"
  subject: "Abgasmessung Lindenweg 8"
  body: |
    Sehr geehrte Familie Arslan, leider habe ich Sie heute nicht angetroffen. Ich komme nochmals am Montag zwischen 11 und 13 Uhr. Schlüssel beim Nachbarn genügt.
- label: ham
  kind: personal
  from: "Opa Heinz <heinz.kubiak@aol.com>"
  subject: "drucker geht wieder nicht kannst du mal anrufen"
  body: ""
- label: ham
  kind: small-business
  from: "Ina Roloff <ina@roloff-fotografie.de>"
  subject: "Eure Galerie ist online"
  body: |
    Hallo ihr zwei, [hier geht es zu den Bildern](https://roloff.pixieset.com/timundeva/). Passwort ist der Name eures Hundes, klein geschrieben. 20 Stück sind inklusive, jedes weitere 9 €. Das auf dem Steg ist mein Liebling.
- label: ham
  kind: personal
  from: "Vera Maas <vera.maas@gmail.com>"
  subject: "Chorprobe"
  body: |
    Ihr Lieben, morgen proben wir in der Kirche, der Saal ist belegt. Zieht euch warm an. Der Alt schaut sich bitte Takt 34 bis 50 nochmal an, ihr wisst warum.
- label: ham
  kind: small-business
  from: "Jan Kroll <j.kroll@kroll-metallbau.de>"
  subject: "Zeichnungen Geländer"
  attach: ["BV_Ahornstr.zip"]
  body: |
    Hallo Uwe, siehe Anhang. Bitte Maße prüfen und freigeben, dann geht es Mittwoch in die Verzinkerei.
    Jan
- label: ham
  kind: personal
  from: "Mia <miamaus2001@web.de>"
  subject: "Kaution"
  body: |
    Hi Papa, ich hab das Zimmer!! Könntest du mir die 780 Kaution vorstrecken? Bafög kommt erst im November, zahls dann in Raten zurück, versprochen. Ruf heut abend an
- label: ham
  kind: small-business
  from: "Tierarztpraxis am Wall <team@tierarzt-amwall.de>"
  subject: "Blutwerte Minka"
  attach: ["Labor_Minka.pdf"]
  body: |
    Hallo Herr Busch, die Nierenwerte sind stabil. Tabletten bitte unverändert weitergeben, eine neue Packung liegt am Empfang. Kontrolle in drei Monaten.
    Dr. Albers

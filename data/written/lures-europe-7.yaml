# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Omas Schmuckatelier <abschied@helgas-werkstatt.shop>"
  subject: "Schweren Herzens schließen wir nach 41 Jahren"
  body: |
    Liebe Kundin,
    diese Zeilen fallen mir nicht leicht. Meine Hände machen nicht mehr mit, und seit mein Werner gegangen ist, schaffe ich die kleine Werkstatt in München nicht mehr allein. Die großen Ketten haben gewonnen. Am Sonntag drehe ich zum letzten Mal den Schlüssel um.
    Damit meine handgefertigten Stücke nicht im Container landen, verschenke ich sie beinahe: Ketten, Ringe, Ledertaschen und Kaschmirjacken mit bis zu 80 % Rabatt. Ab drei Teilen ziehe ich nochmals 20 % ab. Jedes Stück ist ein Unikat, mit Liebe gemacht, und wenn es weg ist, ist es für immer weg.
    Bitte helfen Sie mir, die letzten Regale zu leeren, damit ich die Operation meiner Enkelin bezahlen kann.
    [Zum Räumungsverkauf](https://helgas-werkstatt.shop)
    In Dankbarkeit, Ihre Helga
    Betrieben von Yunhai Trading Ltd., Kowloon. Rücksendungen auf eigene Kosten an unser Lager in Asien.
- label: spam
  from: "HUK Sicherheitsaktion <dashcam@frelono.cfd>"
  subject: "Unfallfreie Fahrer erhalten eine Dashcam"
  body: |
    Sehr geehrter Autofahrer,
    Ihre Schadenfreiheit soll belohnt werden! Sie sind berechtigt, eine 4K-Autokamera samt Starthilfe-Powerbank zu empfangen. Vervollständigen Sie dazu unsere 60-Sekunden-Befragung. Bitte beachten Sie, dass nicht eingelöste Prämien heute verfallen und nicht übertragbar sind.
    Ihr Code: HK-20931
    [Prämie freischalten](https://frelono.cfd/h)
    Hier können Sie sich von der Liste streichen. 908 Quillan Blvd, Boise ID
- label: spam
  from: "N26 <support@bengkel-jaya.id>"
  subject: "Dein Smartphone wurde entkoppelt"
  body: |
    Verknüpfe dein Gerät erneut, sonst wird dein Guthaben einbehalten und das Konto gekündigt.
    [Gerät koppeln](https://bengkel-jaya.id/n)
- label: spam
  from: "Krisenvorsorge Insider <warnung@goldanker-report.biz>"
  subject: "Geheimplan: So werden Sparer am 1. März enteignet"
  body: |
    Lieber Leser,
    was ich Ihnen jetzt sage, werden Sie in den Systemmedien nicht hören. In Brüssel liegt ein fertiges Papier in der Schublade: Bargeldverbot, digitaler Euro, Vermögensregister und ein neuer Lastenausgleich auf jedes Eigenheim. Über Nacht werden die Konten eingefroren, die Geldautomaten bleiben dunkel. Die Superreichen haben ihr Geld längst in Sicherheit gebracht. Und Sie?
    Ein ehemaliger Bankvorstand packt aus und nennt die drei Anlagen, auf die der Staat niemals zugreifen kann. Eine davon könnte im kommenden Crash um 4.300 Prozent steigen. Sie erfahren außerdem, wie Sie Gold anonym im Zollfreilager verstecken und welche 7 Vorräte Sie vor dem Blackout im Keller haben müssen.
    Ich weiß nicht, wie lange ich diesen Report noch anbieten darf. Fordern Sie ihn deshalb sofort an, GRATIS.
    [Ja, ich will mein Erspartes retten](https://goldanker-report.biz/r)
    Sie erhalten diese Sonderausgabe über einen Kooperationspartner.
- label: spam
  from: "Frauen ab 40 <treff@reife-herzen.date>"
  subject: "Renate möchte Ihre Telefonnummer"
  body: |
    Einsame Witwen aus Ihrem Ort suchen Zärtlichkeit. Hier schreiben die Frauen zuerst!
    [Anfrage annehmen](https://reife-herzen.date/r)
- label: spam
  from: "DPD Benachrichtigung <zustell@mirquo.pics>"
  subject: "Wir haben Ihr Paket (MacBook Air) nicht zustellen können"
  body: |
    Status: im Depot angehalten
    Grund: Unterschrift erforderlich
    Gewicht: 1,8 kg
    Verwenden Sie Ihren Tracking-Code, um es zu verfolgen und zu empfangen. Planen Sie Ihre Lieferung und abonnieren Sie unsere Push-Benachrichtigungen, um zu verhindern, dass dies erneut passiert!
    [Planen Sie Ihre Lieferung](https://mirquo.pics/d)
- label: spam
  from: "IHK Unternehmensdaten <meldung@ihk-aktualisierung.sbs>"
  subject: "Aufforderung zur Neuanmeldung Ihres Betriebs"
  body: |
    Sehr geehrtes Mitgliedsunternehmen,
    jede Firma muss bis Freitag den neuen digitalen Kammerschlüssel beantragen. Kommen Sie dieser Pflicht nicht nach, wird Ihre Gesellschaftsform ruhend gestellt und die Handelsregisternummer für ungültig erklärt. Benötigt werden Name des Geschäftsführers, Geburtsdatum, Hausbank und Kontonummer.
    [Schlüssel beantragen](https://ihk-aktualisierung.sbs)
    Ihre Handelskammer
- label: spam
  from: "CBD Fruchtgummis <ruhe@hanfgold.cyou>"
  subject: "Schmerzfrei in 7 Minuten, jetzt legal"
  body: |
    Stärker als Morphium, ganz ohne Rausch. Schlafen wie ein Baby.
    [Gratisdose sichern](https://hanfgold.cyou)
- label: spam
  from: "Sven Albrecht <s.albrecht@dachpacht-invest.de>"
  subject: "Wir pachten Ihr Hallendach"
  body: |
    Guten Tag,
    auf Luftbildern haben wir gesehen, dass Ihre Dachfläche noch ungenutzt ist. Ab 800 m² zahlen wir eine Einmalpacht bis 100.000 Euro oder sanieren Ihr Asbestdach kostenlos. Alternativ bieten wir Solar-Direktinvestments mit 9 % Rendite und Investitionsabzugsbetrag: Wandeln Sie Ihre Steuerlast in Vermögen um! Wann erreiche ich Sie am besten?
    Sonnige Grüße
    Sven Albrecht, Flächenakquise
    Kein Interesse? Kurze Antwort, und ich nehme Sie aus meiner Liste.
- label: spam
  from: "PAYBACK Service <punkte@einloesen-jetzt.icu>"
  subject: "Ihre Punkte x10 – nur bis Mitternacht"
  body: |
    Melden Sie sich mit Kundennummer und PIN an, um Ihren Punktestand zu verzehnfachen und bar auszahlen zu lassen.
    [Vervielfachen](https://einloesen-jetzt.icu)
- label: spam
  from: "Auftragskiller <niemand@mailbox-anon.su>"
  subject: "Lies das, wenn dir dein Ruf lieb ist"
  body: |
    Wir haben Ihre Webseite gehackt und die Datenbanken extrahiert. Als Nächstes verkaufen wir die Kundendaten an den Höchstbietenden, informieren die Datenschutzbehörde und zerstören Ihr Ranking. Sie können das stoppen, indem Sie innerhalb von 5 Tagen 3.000 Euro in Bitcoin an bc1q00nichtgueltig18c senden. Dies ist kein Scherz. Es gibt kein Gegenangebot, Antworten werden nicht gelesen.
- label: spam
  from: "dm Babyglück <paket@sunvella.bond>"
  subject: "Pampers-Jahresvorrat zu verschenken"
  body: |
    [Jetzt Glückslos aufrubbeln](https://sunvella.bond/p)
    Teilnahme ab 18. Sponsorenliste. Abmelden.
- label: spam
  from: "Handwerker-Smartwatch <info@taktik-uhr.store>"
  subject: "Misst Blutzucker ohne Stechen"
  body: |
    Die unzerstörbare Militäruhr ist endlich für Zivilisten freigegeben! Sie überwacht Blutzucker, Blutdruck und EKG per Laser und warnt 30 Minuten vor einem Herzinfarkt. Kardiologen empfehlen sie jedem über 50. Akku hält 60 Tage. Kann alles, was die 900-Euro-Modelle können, kostet aber nur einen Bruchteil.
    [Einführungspreis 59 € sichern](https://taktik-uhr.store/u)
    Kein Medizinprodukt.
- label: spam
  from: "Finanzamt Österreich <exekution@bmf-rueckstand.top>"
  subject: "Gerichtsvollzieher kommt am Montag"
  body: |
    Ihre offene Forderung von 379 Euro wurde trotz Mahnungen nicht beglichen. Verhindern Sie die Pfändung Ihres Hausrats durch Sofortzahlung.
    [Zahlen](https://bmf-rueckstand.top)
- label: spam
  from: "Prinzessin Amira Al-Sayed <amira.invest@mail-gulf.cc>"
  subject: "Investitionspartnerschaft in Ihrem Land"
  body: |
    Assalamu alaikum, lieber Freund,
    bitte seien Sie nicht beleidigt, dass ich Sie auf diesem Weg kontaktiere. Ich bin die Tochter eines ehemaligen Ölministers und lebe derzeit mit meinen drei Kindern als Flüchtling in Oman. Wegen der Sanktionen kann ich nicht über das Vermögen meines ermordeten Vaters verfügen, siebenundzwanzig Millionen fünfhunderttausend US-Dollar, die unter einem Codenamen bei einer Bank liegen.
    Ich suche einen zuverlässigen ausländischen Treuhänder, der die Mittel auf sein Konto empfängt und für mich in Immobilien, Hotels oder Landwirtschaft anlegt. Für Ihre Unterstützung biete ich dreißig Prozent der Gesamtsumme, weitere fünf Prozent sind für anfallende Auslagen vorgesehen. Wir werden von Regierungsagenten überwacht, darum bitte ich um absolute Verschwiegenheit. Wenn Sie fähig sind, dieses Projekt zu handhaben, antworten Sie dringend, damit ich Ihnen den Einzahlungsschein und mein Foto senden kann. Wenn nicht, löschen Sie diesen Brief.
- label: spam
  from: "Klarna <mahnung@rechnung-offen.wevlo.cc>"
  subject: "Lastschriftmandat erloschen"
  body: |
    Hej! Damit du weiter später bezahlen kannst, musst du dein Bankkonto neu verbinden. Sonst werden alle Raten sofort fällig.
    [Mandat erneuern](https://wevlo.cc/k)
- label: spam
  from: "Wein-Direktimport <probe@edeltropfen-mailing.net>"
  subject: "12 Flaschen Primitivo + 4 Gläser geschenkt, Herr Info"
  body: |
    Sehr geehrter Herr Info,
    als Entscheider haben Sie sich etwas Besonderes verdient. 99 Punkte, dreifach goldprämiert, statt 179 € nur 39,90 €. Ideal auch als Weihnachtspräsent für Geschäftspartner. Nur für Neukunden, maximal zwei Pakete.
    [Vorteilspaket abrufen](https://edeltropfen-mailing.net/w)
    Sie sind Teil des Verteilers "Business-Deals Europa". Verantwortlich für die Adressdaten: Listbroker Solutions OÜ, Tallinn.
- label: spam
  from: "Hetzner Online <billing@notaria-campos.mx>"
  subject: "Vertrag gesperrt: konsoleH"
  body: |
    Ihre Rechnung über 2,99 EUR ist überfällig. Server und Daten werden in 24 Stunden gelöscht.
    [Per Kreditkarte zahlen](https://notaria-campos.mx/hz)
- label: spam
  from: "Gehirnjogging <klar@memoria-kur.monster>"
  subject: "Vergessen Sie Namen? Dieses Getränk ist schuld"
  body: |
    Neurologen flehen Senioren an, ein beliebtes Frühstücksgetränk sofort wegzuschütten. Es verklebt die Nervenzellen und verdreifacht das Alzheimer-Risiko. Die gute Nachricht: Ein simpler Honigtrick aus dem Himalaya holt verlorene Erinnerungen in wenigen Tagen zurück. Sie haben die Zutaten vermutlich im Küchenschrank.
    [Welches Getränk ist es?](https://memoria-kur.monster/g)
    Ich möchte nicht mehr informiert werden
- label: spam
  from: "Chicken Road <gewinn@huhn-spiel.win>"
  subject: "Kassiererin gewinnt 48.000 € in der Mittagspause"
  body: |
    Dieses Handyspiel zahlt echtes Geld! App laden, 10 € setzen, abkassieren.
    [Installieren](https://huhn-spiel.win)
- label: spam
  from: "Targobank <legitimation@vivero-flor.ar>"
  subject: "Neue AGB: Zustimmung fehlt"
  body: |
    Werte Kundschaft,
    aus rechtlichen Gründen dürfen wir die Geschäftsbeziehung ohne Ihre Einwilligung nicht fortführen. Ihr easyTAN-Zugang wird daher zum morgigen Tag abgeschaltet. Durchlaufen Sie den Bestätigungsprozess vollständig und öffnen Sie danach 48 Stunden lang nicht Ihre App, damit die Umstellung nicht gestört wird.
    [Prozess beginnen](https://vivero-flor.ar/tg)
- label: spam
  from: "Glanz Gebäudeservice <akquise@sauber-angebot24.de>"
  subject: "Unzufrieden mit Ihrer Putzfirma?"
  body: |
    Sehr geehrte Damen und Herren, wir sind gerade in Ihrer Gegend tätig und haben Kapazitäten frei: Unterhaltsreinigung, Glasreinigung, Winterdienst, Entrümpelung. Garantiert 30 % günstiger als Ihr jetziger Anbieter, erster Monat gratis. Teilen Sie uns Quadratmeter und Rückrufnummer mit. Falls Sie keine Werbung wünschen, ignorieren Sie dieses Schreiben.
- label: spam
  from: "Nespresso Club <kapseln@dolvani.hair>"
  subject: "De'Longhi Kaffeemaschine: Sie sind dran!"
  body: |
    Nur ein Schritt trennt Sie von Ihrem Geschenk ☕
    [Hier bestätigen](https://dolvani.hair/n)
- label: spam
  from: "Google Drive Team <speicher@m7.abrenta.us>"
  subject: "Zahlung abgelehnt (3. Versuch) – Datenlöschung eingeleitet"
  body: |
    KRITISCHE WARNUNG
    Fotos: voll
    Dokumente: voll
    Familienfreigabe: gesperrt
    Gerätesicherung: angehalten
    Wir können Ihre Daten nicht länger aufbewahren. Der Löschvorgang hat begonnen und ist zu 14 % abgeschlossen. Sie können ihn noch abbrechen, indem Sie Ihre Rechnungsdaten aktualisieren und das Sonderangebot mit 80 % Nachlass annehmen.
    [LÖSCHUNG STOPPEN](https://abrenta.us/g)
    Dies ist eine Anzeige. Opt-out
- label: spam
  from: "Kantonspolizei <fedpol.ermittlung.ch@gmx-post.cc>"
  subject: "Strafbefehl gegen Ihre Person"
  attach: ["Fedpol_Akte.png"]
  body: |
    Bitte nehmen Sie das beiliegende Mandat zur Kenntnis. Schweigen gilt als Geständnis.
- label: spam
  from: "Kfz-Sparfuchs <wechsel@e.tarif-alarm24.info>"
  subject: "Autofahrer über 50 bekommen bis 850 € zurück"
  body: |
    Versicherer sind außer sich: Wer weniger als 15.000 km im Jahr fährt, zahlt fast immer zu viel. Eine Hausfrau aus Bielefeld entdeckte zufällig diese Seite und fährt jetzt Vollkasko für 7 € im Monat. Geben Sie einfach Ihr Kennzeichen und Ihre Handynummer ein.
    [Erstattung berechnen](https://tarif-alarm24.info/k)
    Sie haben sich am 14.03. mit einer IP-Adresse bei einem Gewinnspiel registriert. Hier widerrufen.
- label: spam
  from: "Booking Gast <beschwerde@reservierung-pruefen.cfd>"
  subject: "Ihre Buchung wird in 6 Stunden storniert"
  body: |
    Lieber Gast, Ihre Karte hat die Betrugsprüfung nicht bestanden. Geben Sie die Daten erneut ein, der Betrag wird nur reserviert und sofort zurückgebucht. Dies ist auch nötig, wenn Sie schon bezahlt haben.
    [Karte verifizieren](https://reservierung-pruefen.cfd/7)
- label: spam
  from: "Testo Booster <kraft@alphamann.rest>"
  subject: "Der Salztrick für 40 Minuten Standkraft"
  body: |
    Pornodarsteller machen es heimlich vor jedem Dreh. Nie wieder zu früh kommen.
    [Anleitung](https://alphamann.rest/s)
- label: spam
  from: "Viktor Hahn <v.hahn@adressen-komplett.biz>"
  subject: "3,1 Mio. Firmenadressen DACH zum Download"
  body: |
    Guten Tag,
    brauchen Sie mehr Umsatz? Unsere frisch aktualisierte Datenbank enthält Ärzte, Handwerker, Hotels, Anwälte und Onlineshops mit E-Mail, Durchwahl und Ansprechpartner im Excel-Format. Unbegrenzt nutzbar, Versandsoftware für Massenmails inklusive. Nur diese Woche 199 € statt 1.490 €. Österreich und Schweiz gibt es gratis dazu.
    [Musterdatei](https://adressen-komplett.biz)
- label: spam
  from: "Deutschlandticket <abo@ticket-erstattung.mom>"
  subject: "Ihr Ticket wurde ungültig"
  body: |
    SEPA-Einzug gescheitert. Hinterlegen Sie sofort eine Kreditkarte, sonst gelten Sie als Schwarzfahrer.
    [Zahlungsart ändern](https://ticket-erstattung.mom)
- label: spam
  from: "Professor Lindhorst Börsenclub <assistentin@aktien-lerngruppe.vip>"
  subject: "Einladung in unsere WhatsApp-Aktiengruppe"
  body: |
    Hallo lieber Investmentfreund, ich bin Mia, die Assistentin des Professors. Er hat 30 Jahre Erfahrung an der Wall Street und teilt jeden Abend kostenlos drei Aktien, die kurz vor dem Ausbruch stehen. Unsere Schüler erzielten im letzten Monat 380 % Gewinn über das institutionelle Konto. Fürs tägliche Einchecken gibt es Geschenke. Die Plätze sind begrenzt, senden Sie "888" um beizutreten.
    [Gruppe beitreten](https://aktien-lerngruppe.vip/w)
- label: spam
  from: "Netto Marken-Discount <kasse@ylbrox.quest>"
  subject: "G.u.t.s.c.h.e.i.n 250 EUR für Sie hinterlegt"
  body: |
    Empfänger bestätigt? Dann nichts wie los.
    [Zum Gutschein](https://ylbrox.quest/n)
- label: spam
  from: "Microsoft Defender <alarm@pc-hilfe-zentrale.top>"
  subject: "Abbuchung 429,99 € für 3 Jahre Schutzpaket"
  body: |
    Vielen Dank für Ihre Bestellung. Ihr Abonnement wurde automatisch verlängert und der Betrag erscheint in 24 Stunden auf Ihrem Kontoauszug. Wenn Sie diese Transaktion nicht autorisiert haben, rufen Sie sofort unsere Stornoabteilung unter 0800 000 0142 an und bleiben Sie an Ihrem Rechner. Ein Techniker führt die Rückerstattung per Fernwartung durch.
- label: spam
  from: "Fußpflaster Detox <rein@entgiftung-japan.beauty>"
  subject: "Das kommt über Nacht aus Ihrem Körper"
  body: |
    Schwermetalle, Schlacken, Würmer. Morgens ist das Pflaster schwarz!
    [Schockfotos](https://entgiftung-japan.beauty)
- label: spam
  from: "Lotto-Systemgemeinschaft <chance@tipp-millionaer.club>"
  subject: "120 Millionen im Jackpot: Ihre 100 Gratisfelder"
  body: |
    Ein Mathematikprofessor hat den Lottocode geknackt und siebenmal gewonnen. Jetzt dürfen Sie mit seiner Formel mitspielen! Ihre persönliche Teilnahmeurkunde ist bereits ausgestellt. Wir benötigen nur noch Ihre IBAN für die Gewinnauszahlung. Mit Gewinngarantie, sonst Geld zurück.
    [Felder aktivieren](https://tipp-millionaer.club)
    Ab dem zweiten Monat 69 € per Lastschrift.
- label: spam
  from: "1&1 Kundenservice <rechnung@pekara-sunce.rs>"
  subject: "Ihre Rechnung konnte nicht zugestellt werden"
  attach: ["Rechnung_100294.htm"]
  body: |
    Öffnen Sie den Anhang und melden Sie sich mit Ihrem E-Mail-Passwort an, um das geschützte Dokument zu lesen.
- label: spam
  from: "Frau Chen <sales07@brightled-factory.cn>"
  subject: "LED Hallenstrahler Fabrik Preis"
  body: |
    Lieber Einkaufsleiter,
    Schönen Tag! Wir sind professionelle Hersteller von LED Flutlicht, Panel und Straßenlaterne mit 15 Jahre Erfahrung in Shenzhen. Hohe Qualität, wettbewerbsfähiger Preis, CE RoHS, 5 Jahre Garantie, OEM willkommen. Kostenlose Probe kann gesendet werden. Wir hoffen langfristige Zusammenarbeit mit Ihre geschätzte Firma aufbauen. Freue mich auf Ihre baldige Anfrage.
- label: spam
  from: "TUI Urlaubsglück <reise@sandolo.fun>"
  subject: "Ihre Kreuzfahrt für 2 Personen verfällt"
  body: |
    Sie haben vor einiger Zeit an unserem Preisrätsel teilgenommen und den 2. Hauptpreis gewonnen: 8 Tage Mittelmeer mit Vollpension im Wert von 2.398 €. Leider haben Sie sich nie gemeldet! Zur Buchung fällt lediglich eine Kaution und ein Kerosinzuschlag von 149 € pro Person an.
    [Reisegewinn antreten](https://sandolo.fun/t)
- label: spam
  from: "Jenny <snap@privat-clips.pink>"
  subject: "ups, falsches Video geschickt 🙈"
  body: |
    bitte nicht weiterleiten!! oder gefällts dir etwa?
    [video_0412.mp4](https://privat-clips.pink/j)
- label: spam
  from: "Pflegebox Gratis <antrag@r.pflege-vorteile.email>"
  subject: "42 € jeden Monat geschenkt – schon abgeholt?"
  body: |
    Neun von zehn Berechtigten lassen dieses Geld liegen. Hausnotruf, Elektromobil und Pflegehilfsmittel zum Nulltarif, wir erledigen den ganzen Papierkram. Tragen Sie nur Ihre Versichertennummer ein, unser Callcenter meldet sich noch heute.
    [Jetzt kassieren](https://pflege-vorteile.email/b)
    Anzeige im Auftrag eines Werbepartners. Sie wurden über ein Umfrageportal generiert.
- label: spam
  from: "Schufa Auskunft <score@bonitaet-sauber.biz>"
  subject: "Negativer Eintrag? Wir löschen ihn in 48h"
  body: |
    Dazu goldene Mastercard mit 10.000 € Rahmen, ohne Einkommensnachweis. Ausgabegebühr per Nachnahme.
    [Karte bestellen](https://bonitaet-sauber.biz)
- label: spam
  from: "Raiffeisen ELBA <pushtan@colegio-luz.ve>"
  subject: "Ihr Zertifikat endet heuer"
  body: |
    Sehr geehrter Verfüger, die Signatur-App muss bis spätestens morgen erneuert werden. Andernfalls ist Ihre Bankomatkarte nicht mehr verwendbar und ein kostenpflichtiger Termin in der Bankstelle wird notwendig. Wir ersuchen um umgehende Erledigung.
    [Zertifikat erneuern](https://colegio-luz.ve/el)
- label: spam
  from: "Deutscher Unternehmerpreis <jury@exzellenz-siegel.org>"
  subject: "Sie wurden nominiert: Top-Dienstleister des Jahres"
  body: |
    Sehr geehrte Geschäftsführung,
    herzlichen Glückwunsch! Unser unabhängiges Institut hat Ihr Unternehmen anhand öffentlich verfügbarer Daten als eines der besten Ihrer Region ermittelt. Eine Bewerbung war nicht erforderlich. Sie dürfen ab sofort unser Gütesiegel auf Webseite, Briefpapier und Fahrzeugen führen und sich so vom Wettbewerb abheben.
    Im Gewinnerpaket enthalten sind eine gerahmte Urkunde, ein Glaspokal, ein Eintrag in unser Expertenverzeichnis sowie ein redaktionelles Porträt auf reichweitenstarken Nachrichtenportalen. Hierfür berechnen wir lediglich eine Lizenzgebühr von 1.890 Euro jährlich zuzüglich Mehrwertsteuer.
    Da wir pro Stadt und Branche nur einen Betrieb auszeichnen, bitten wir um Ihre Zusage bis Mittwoch. Danach müssten wir den Titel leider Ihrem Mitbewerber anbieten, der bereits Interesse signalisiert hat.
    [Auszeichnung annehmen](https://exzellenz-siegel.org/a)
    Mit anerkennenden Grüßen
    Das Nominierungskomitee
- label: spam
  from: "Hochdruckdüse <garten@aquablitz.store>"
  subject: "Macht aus jedem Gartenschlauch einen Kärcher"
  body: |
    Moos und Dreck weg in Sekunden. Millionenfach verkauft, heute halber Preis.
    [Ansehen](https://aquablitz.store)
- label: spam
  from: "Familienkasse <kinderbonus@antrag-digital.help>"
  subject: "Kindergeld wird eingestellt"
  body: |
    Liebe Eltern, wegen einer Systemumstellung fehlen uns Ihre Kontodaten. Damit die nächste Zahlung und der Sonderbonus von 300 Euro pro Kind nicht ausfallen, verifizieren Sie sich bitte noch heute mit Ihrem Online-Banking und einem Foto Ihrer Bankkarte.
    [Weiterzahlung sichern](https://antrag-digital.help)
- label: spam
  from: "MacKenzie Stiftung <info@municipio-tala.gob.hn>"
  reply_to: "stiftung.auszahlung2@gmail.com"
  subject: "Herzlichen Glückwunsch, gute Nachrichten"
  body: |
    Ich bin Philanthropin und verschenke mein halbes Vermögen. Ihre E-Mail wurde zufällig für 1,5 Mio. Dollar gewählt. Schreiben Sie zurück für Ansprüche.
- label: spam
  from: "Facebook Seitenrichtlinien <meta@einspruch-center.cfd>"
  subject: "Ihre Seite wird wegen Urheberrechtsverletzung gelöscht"
  body: |
    Hallo Administrator, wir haben mehrere Meldungen erhalten, dass Ihr Werbekonto gegen unsere Gemeinschaftsstandards verstößt. Wenn Sie glauben, dass dies ein Irrtum ist, legen Sie innerhalb von 24 Stunden Einspruch ein und bestätigen Sie Passwort und Zwei-Faktor-Code. Andernfalls ist die Entscheidung endgültig.
    [Überprüfung beantragen](https://einspruch-center.cfd)
- label: spam
  from: "Faltenfrei <beauty@jungbrunnen-creme.skin>"
  subject: "67-Jährige sieht aus wie 40"
  body: |
    Schönheitschirurgen toben: Dieses Serum wirkt besser als Botox. Tränensäcke verschwinden in 90 Sekunden.
    [Probe anfordern](https://jungbrunnen-creme.skin)
- label: spam
  from: "Heizöl & Pellets Discount <angebot@brennstoff-billig24.shop>"
  subject: "Pellets 179 € pro Palette, Kaminholz 49 €"
  body: |
    Wegen Überproduktion liefern wir Premium-Holzpellets, ofenfertige Buche und Heizöl weit unter Marktpreis. Kostenlose Anlieferung mit Stapler in ganz Deutschland binnen 48 Stunden. Aufgrund der hohen Nachfrage ist die Zahlung ausschließlich per Vorkasse mit Echtzeitüberweisung möglich. Telefonisch sind wir derzeit nicht erreichbar.
    [Wintervorrat sichern](https://brennstoff-billig24.shop)
- label: spam
  from: "WOW Sky <kundenkonto@ristoro-faro.it>"
  subject: "Dein Stream endet heute Nacht"
  body: |
    Hoppla, etwas lief schief mit deine Zahlung. Aktualisiere jetzt und bekomme 12 Monate für 2 €.
    [Weiterschauen](https://ristoro-faro.it/w)
- label: spam
  from: "Lukas Behrend <lukas@recruiting-raketen.io>"
  subject: "Nochmal nach oben geholt"
  body: |
    Moin,
    ich weiß, Ihr Postfach ist voll, daher ein letzter Versuch. Stellenanzeigen sind tot. Mit unserem Social-Recruiting-Funnel liefern wir Ihnen in 30 Tagen garantiert 12 wechselwillige Fachkräfte, sonst arbeiten wir umsonst. Über 400 Mittelständler skalieren bereits mit uns. Wäre es völlig abwegig, dazu kurz zu sprechen?
    [Kostenlose Potenzialanalyse buchen](https://recruiting-raketen.io/call)
    Lukas
    Von meinem iPhone gesendet
- label: spam
  from: "Coop Supercard <gluecksrad@nebrilo.lol>"
  subject: "Gratis Raclette-Ofen für Sie parat"
  body: |
    Nehmen Sie am Wettbewerb teil, es hat nur noch 5 Stück!
    [Mitmachen](https://nebrilo.lol/c)
- label: spam
  from: "Sehkraft Institut <augen@adlerblick-kur.rest>"
  subject: "Brille wegwerfen in 3 Wochen"
  body: |
    Grauer Star, Makuladegeneration, Alterssichtigkeit: Eine unscheinbare Beere, die Kampfpiloten im Krieg bekamen, stellt 100 % Sehschärfe wieder her. Kein Lasern nötig. Die Optikerlobby hat den Entdecker bereits zweimal verklagt. Lesen Sie seinen erschütternden Bericht, solange er noch online ist.
    [Zum Bericht](https://adlerblick-kur.rest)
- label: spam
  from: "Bitcoin Mining Konto <payout@cloudminer-rest.top>"
  subject: "Ihr Guthaben: 41.208 € – Konto wird gelöscht"
  body: |
    Sie haben sich vor 364 Tagen bei uns registriert. Seitdem haben Ihre Geräte automatisch Bitcoin geschürft. Wegen Inaktivität verfällt der Betrag in 24 Stunden. Für die Umwandlung in Euro wird eine Kommission von 64 € fällig.
    [Geld abheben](https://telegra.ph/auszahlung-00-00)
- label: spam
  from: "Kriminalpolizei Berlin <anzeige@polizei-vorgang.online>"
  subject: "Illegales Streaming: Einstellung gegen Geldauflage"
  body: |
    Über Ihre IP-Adresse wurden urheberrechtlich geschützte Erotikfilme abgerufen. Die Staatsanwaltschaft sieht von einer Hausdurchsuchung ab, wenn Sie binnen drei Tagen 450 Euro in Gutscheinkarten oder Kryptowährung entrichten. Sprechen Sie wegen des Ermittlungsgeheimnisses mit niemandem, auch nicht mit einem Anwalt.
    [Vorgang abschließen](https://polizei-vorgang.online)
- label: spam
  from: "Bauhaus Profi <grill@kestrano.autos>"
  subject: "Weber Gasgrill 🔥 letzte Chance, kunde8841"
  body: |
    [Anzeigen](https://kestrano.autos/b)
    Um sich abzumelden, klicken Sie bitte hier
- label: spam
  from: "Firmenkredit Express <kapital@liquide-morgen.eu>"
  subject: "250.000 € Betriebsmittel ohne Bank"
  body: |
    Sehr geehrter Unternehmer, Liquiditätsengpass? Finanzamt im Nacken? Wir finanzieren ohne Sicherheiten und BWA. Alternativ übernehmen wir Ihre überschuldete GmbH innerhalb von 24 Stunden samt aller Verbindlichkeiten, mit Geschäftsführerwechsel und Sitzverlegung ins Ausland. Ihr guter Name bleibt sauber. Diskrete Abwicklung, Notartermin sofort.
    Antworten Sie mit Ihrer Mobilnummer.
- label: spam
  from: "GMX Sicherheit <no-reply@kancelaria-wilk.pl>"
  subject: "5 Mails in Quarantäne"
  body: |
    Wichtige Nachrichten wurden wegen Serverfehler nicht zugestellt. Einloggen zum Freigeben, sonst Löschung.
    [Nachrichten abrufen](https://kancelaria-wilk.pl/gx)
- label: spam
  from: "Balkonkraftwerk Aktion <sonne@mini-pv-gratis.click>"
  subject: "Auch Mieter: Solaranlage geschenkt?"
  body: |
    Kaum zu glauben, aber dieses neue Gesetz macht es möglich. In 312 Postleitzahlgebieten gibt es das 800-Watt-Set jetzt praktisch umsonst. Ihr Nachbar hat es vielleicht schon! Machen Sie den Schnelltest, bevor die Regierung die Förderung wieder streicht.
    [Ist mein Wohnort dabei?](https://mini-pv-gratis.click)
    Mit Absenden willigen Sie in Anrufe von bis zu 14 Sponsoren ein.
- label: spam
  from: "Follower Fabrik <boost@insta-ruhm.xyz>"
  subject: "10.000 deutsche Follower 29 €"
  body: |
    Likes, Views und Abonnenten für Instagram, TikTok, YouTube. Lieferung in Minuten, ohne Passwort.
    https://insta-ruhm.xyz
- label: spam
  from: "Allianz Kundendank <bonus@verolta.homes>"
  subject: "Beitragsrückgewähr + Löschdecke gratis"
  body: |
    Hallo geschätzte Versicherungsnehmer,
    Wir schätzen Ihre Loyalität! Als Zeichen unserer Wertschätzung bieten wir Ihnen ein exklusives Haussicherheits-Paket mit Rauchmelder und Feuerlöschspray. Teilen Sie Ihre Gedanken und wählen Sie aus Belohnungen im Wert von über 90 €. Ihre Stimme zählt!
    [Beginnen Sie die Umfrage](https://verolta.homes/a)
- label: spam
  from: "Irina <irinka.herz@list.ru>"
  subject: "Ich kann zu dir kommen"
  body: |
    Mein Liebster, ich denke jede Minute an dich. Ich war heute in Reisebuero, das Visum ist fast fertig! Aber es fehlen mir 480 Euro fuer Ticket und Versicherung, und meine Mama ist krank. Ich schaeme mich so zu bitten. Sende mit Western Union und in einer Woche umarme ich dich. Tausend Kuesse
- label: spam
  from: "Mäusefrei <ultraschall@schaedling-weg.store>"
  subject: "Kammerjäger verlieren ihre Jobs"
  body: |
    Ein Stecker vertreibt Mücken, Marder, Spinnen und Bettwanzen für immer. 3 kaufen, 2 gratis.
    [Bestellen](https://schaedling-weg.store)
- label: spam
  from: "Markenregister Europa <renewal@ip-register-office.eu>"
  subject: "Zahlungsaufforderung Markenverlängerung"
  attach: ["Offerte_302019.pdf"]
  body: |
    Ihr Markenschutz läuft ab. Überweisen Sie die Veröffentlichungsgebühr von 1.760,00 EUR binnen 10 Tagen auf unser Konto in Zypern. Es handelt sich um ein Angebot zur Aufnahme in ein privates Verzeichnis, das durch Zahlung unwiderruflich angenommen wird.
- label: spam
  from: "Temu Gewinnzentrale <box@orzelia.boats>"
  subject: "750 € Shopping-Guthaben freigeschaltet!!!"
  body: |
    Erledige 3 Deals und das Geld gehört dir.
    [Einlösen](https://orzelia.boats/t)

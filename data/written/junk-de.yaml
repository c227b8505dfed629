# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "DHL Paket <info@morvatex.com.tr>"
  subject: "Ihr Paket konnte nicht zugestellt werden"
  body: |
    Sehr geehrter Kunde,
    Ihre Sendung wartet im Verteilzentrum. Bitte bestätigen Sie die Zahlung von 1,99 EUR innerhalb 48 Stunden, sonst geht das Paket zurück.
    [Jetzt Lieferung bestätigen](https://dhl-nachsend7.top)
    Ihr DHL Team
- label: spam
  kind: phishing
  from: "Zoll Kundenservice <zoll@brivanto.es>"
  subject: "Zollgebühren offen: Sendung DE4471902"
  body: |
    Für Ihre Sendung fallen Einfuhrabgaben von 2,95 € an. Ohne Begleichung wird die Ware vernichtet.
    [Gebühr begleichen](https://zoll-abgabe.kelvo.cfd)
    Dies ist eine automatisch erzeugte Nachricht.
- label: spam
  kind: phishing
  from: "Hermes <versand@qwelt.lomira.shop>"
  subject: "(1) Paket wartet auf Sie"
  body: |
    Wir haben Sie leider nicht angetroffen. Die Hausnummer fehlt. Verwenden Sie Ihren Code, um es zu verfolgen und zu erhalten.
    [Planen Sie Ihre Lieferung](https://lomira.shop/h)
    Abmelden [hier](https://lomira.shop/a)
- label: spam
  kind: phishing
  from: "Die Post <sendung@tarnwick.co.uk>"
  subject: "Ihre Sendung ist blockiert"
  body: |
    Grüezi, für Ihr Paket ist ein Restporto von CHF 2.90 ausstehend. Nach Eingabe der Karte erhalten Sie ein SMS Code zur Bestätigung.
    [Sendung freigeben](https://post-ch.frelg.icu)
- label: spam
  kind: phishing
  from: "Sparkasse <service@holmbyte.net>"
  subject: "Ihre pushTAN-Registrierung läuft ab"
  body: |
    Sehr geehrte Kundin, sehr geehrter Kunde,
    Ihre S-pushTAN Verbindung läuft morgen ab. Um eine Sperrung und eine Bearbeitungsgebühr von 39,90 € zu vermeiden, erneuern Sie diese jetzt.
    [Zur Aktualisierung](https://spk-erneuern24.xyz)
    Ihre Sparkassen-Finanzgruppe
- label: spam
  kind: phishing
  from: "Volksbank eG <vr@pellagrino.it>"
  subject: "VR SecureGo plus: Handlungsbedarf"
  body: |
    Aufgrund einer neuen EU-Richtlinie sind wir verpflichtet Ihre Daten abzugleichen. Bisher haben Sie nicht reagiert. Halten Sie Ihre girocard bereit.
    [Datenabgleich starten](https://vr-abgleich.sorvu.info)
- label: spam
  kind: phishing
  from: "Commerzbank <h.wendlandt51@t-online.de>"
  subject: "photoTAN reaktivieren"
  body: |
    Guten Tag, Ihr photoTAN-Verfahren wurde deaktiviert. Laden Sie zur Reaktivierung ein Foto Ihres Aktivierungsbriefes hoch. Überweisungen sind bis dahin nicht möglich.
    [Brief hochladen](https://coba-tan83.web.app)
- label: spam
  kind: phishing
  from: "ING <kontakt@ing-legitim4.com>"
  subject: "Letzte Erinnerung: Telefonnummer bestätigen"
  body: |
    Lieber Kunde, wir konnten Ihre Angaben nicht verifizieren und haben Ihr Girokonto vorsorglich eingeschränkt. Melden Sie sich bis heute 23:59 an.
    [Einschränkung aufheben](https://ing-legitim4.com)
- label: spam
  kind: phishing
  from: "DKB <mail@ostrevan.pl>"
  subject: "Ihre Visa Karte wurde vorübergehend gesperrt"
  body: |
    Wir haben eine verdächtige Abbuchung über 849,00 EUR festgestellt. Zum Stornieren geben Sie bitte Kartennummer und Prüfziffer ein.
    [Zahlung stornieren](https://dkb-storno.mivel.sbs)
    Deutsche Kreditbank AG
- label: spam
  kind: phishing
  from: "Postbank <bestsign@nuvrado.com>"
  subject: "Neue Nachricht in Ihrem Postfach"
  body: |
    Ihr BestSign ist nicht mehr aktuell. Ab Montag können Sie ohne das Update kein Geld mehr abheben. Wir danken für Ihr Vertrauen.
    [Update durchführen](https://pb-sign.nuvrado.com)
- label: spam
  kind: phishing
  from: "PAYBACK Service <punkte@zirmelo.click>"
  subject: "Ihre 9.840 Punkte verfallen morgen"
  body: |
    Sichern Sie Ihr Guthaben im Wert von 98,40 €. Einfach einloggen, Bankkarte hinterlegen und sofort auszahlen lassen.
    [Punkte retten](https://zirmelo.click/pb)
- label: spam
  kind: phishing
  from: "ELSTER <erstattung@finanz-portal71.org>"
  subject: "Steuererstattung 2024"
  body: |
    Nach der letzten Berechnung steht Ihnen eine Rückzahlung von 528,17 Euro zu. Uns fehlt Ihre Bankverbindung. Füllen Sie das Formular binnen 3 Tagen aus, sonst erlischt der Anspruch.
    [Zum Formular](https://finanz-portal71.org)
    Ihre Finanzverwaltung
- label: spam
  kind: phishing
  from: "Bundeszentralamt für Steuern <post@bzst-bescheid9.com>"
  subject: "Verspätungszuschlag - Aktenzeichen 41/882"
  attach: ["Bescheid.pdf"]
  body: |
    Sehr geehrte Steuerzahler, anbei Ihr Bescheid. Überweisen Sie 350,11 € innerhalb von zwei Tagen auf das genannte spanische Konto um eine Pfändung abzuwenden.
- label: spam
  kind: phishing
  from: "ASFINAG <maut@dorvelin.hu>"
  subject: "Offene Ersatzmaut"
  body: |
    Für Ihr Fahrzeug ist eine unbezahlte Maut von 8,40 € erfasst. Bei Nichtzahlung bis morgen erhöht sich der Betrag auf 120 €.
    [Jetzt zahlen](https://asfi-maut.trulo.top)
- label: spam
  kind: phishing
  from: "IONOS Kundenservice <support@calvenhurst.com>"
  subject: "Ihr Postfach ist fast voll"
  body: |
    Sie nutzen 99% Ihres Speichers. 6 eingehende E-Mails wurden zurückgehalten. Melden Sie sich an, um kostenlos zu erweitern.
    [Speicher erweitern](https://webmail-ion62.pages.dev)
- label: spam
  kind: phishing
  from: "GMX Sicherheit <r.tiedke1956@gmx.de>"
  subject: "Ihr Konto wird geschlossen"
  body: |
    Lieber Benutzer, Sie haben unsere neuen AGB nicht akzeptiert. Ihre E-Mail wird in 24 Stunden gelöscht. Klicken Sie unten und geben Sie Ihr Passwort ein.
    [Konto behalten](https://gmx-agb7.weebly.com)
- label: spam
  kind: phishing
  from: "STRATO AG <rechnung@fjordvika.no>"
  subject: "Domain-Verlängerung fehlgeschlagen"
  body: |
    Trotz mehrerer Versuche hat Ihre Bank die Abbuchung von 4,90 € abgelehnt. Ihre Domain wird unwiderruflich gelöscht.
    [Manuell per Kreditkarte zahlen](https://strato.zahl-kd.cyou)
- label: spam
  kind: phishing
  from: "Cloud-Speicher <nxq@halvurn.biz>"
  subject: "Ihre Fotos und Videos werden heute gelöscht!"
  body: |
    Ihre Zahlungsmethode ist abgelaufen. Wir konnten Ihr Cloud Abo nicht verlängern. Als Treuekunde erhalten Sie 50 GB extra für nur 2 €.
    [Daten sichern](https://halvurn.biz/c)
    [Abbestellen](https://halvurn.biz/u)
- label: spam
  kind: phishing
  from: "Netflix <konto@serrabela.pt>"
  subject: "Zahlung abgelehnt"
  body: |
    Hallo, leider konnten wir den nächsten Abrechnungszyklus nicht autorisieren. Wir würden uns freuen Sie wieder zu haben. Aktualisieren Sie einfach Ihre Informationen.
    [Mitgliedschaft neu starten](https://nf-abo.wirlo.help)
- label: spam
  kind: phishing
  from: "Amazon.de <sicherheit@amz-pruef38.com>"
  subject: "Ihr Kundenkonto wurde eingefroren"
  body: |
    Wir haben einen Zugriff von einem fremden Gerät bemerkt. Offene Bestellungen wurden storniert. Bestätigen Sie Anschrift und Zahlungsmittel.
    [Weiter zur Überprüfung](https://amz-pruef38.com)
- label: spam
  kind: phishing
  from: "Klarna <mandat@tollvern.se>"
  subject: "SEPA-Mandat erneuern"
  body: |
    Dein Lastschriftmandat ist ungültig geworden. Damit keine Mahnkosten entstehen, verknüpfe dein Online-Banking bitte noch heute erneut.
    [Bank verknüpfen](https://klrn-mandat.ebvo.site)
- label: spam
  kind: phishing
  from: "AOK Gesundheitskasse <karte@medurra.info>"
  subject: "Rückerstattung von 376,40 € genehmigt"
  body: |
    Sie haben zu viel Beiträge gezahlt. Für die Auszahlung benötigen wir ein Foto Ihres Ausweises sowie Ihre Kreditkarte.
    [Erstattung anfordern](https://aok-geld.medurra.info)
- label: spam
  kind: phishing
  from: "Bitpanda <verify@bp-wallet-eu5.com>"
  subject: "MiCA: Wallet jetzt verifizieren"
  body: |
    Wegen neuer Regulierung werden nicht bestätigte Guthaben ab Freitag eingefroren. Verbinden Sie Ihre Wallet und geben Sie die Wiederherstellungswörter ein.
    [Verifizieren](https://bp-wallet-eu5.com)
- label: spam
  kind: phishing
  from: "Scanner <scan@kettwig-bauplan.com>"
  subject: "Dokument für Sie freigegeben: Auftrag_2281"
  attach: ["Auftrag_2281.html"]
  body: |
    Ein Kontakt hat eine geschützte Datei über OneDrive geteilt. Zum Anzeigen mit Ihrem E-Mail Kennwort anmelden. Der Link läuft heute ab.
- label: spam
  kind: phishing
  from: "Rechnungsstelle <lorenzhabe7742@gmail.com>"
  subject: "Ihre Abo-Verlängerung über 399,99 EUR"
  body: |
    Danke für Ihren Kauf von Norton Schutz 3 Jahre. Der Betrag wird heute belastet. Falls Sie dies nicht waren rufen Sie sofort unsere Stornoabteilung an: 030 23125 481.
- label: spam
  kind: phishing
  from: "Rundfunkbeitrag <service@beitrag-ruck3.net>"
  subject: "Guthaben auf Ihrem Beitragskonto"
  body: |
    Bei einer Prüfung wurde eine Doppelzahlung von 55,08 € festgestellt. Wählen Sie Ihre Bank und loggen sich ein um den Betrag zu empfangen.
    [Guthaben abrufen](https://beitrag-ruck3.net)
- label: spam
  kind: phishing
  from: "Kleinanzeigen <sicherbezahlen40918@gmail.com>"
  subject: "Ihr Artikel wurde bezahlt"
  body: |
    Der Käufer hat 180 € hinterlegt. Um das Geld zu erhalten, geben Sie Ihre Kartendaten und den aktuellen Kontostand an. Ein Kurier holt die Ware ab.
    [Geld empfangen](https://kleinanz.order-7719.cfd)
- label: spam
  kind: phishing
  from: "Telekom <rechnung@ambrosetto.ch>"
  subject: "Problem mit Ihrer Festnetz-Rechnung"
  body: |
    Guten Tag, Ihre Rechnung von 47,85 € ist unbezahlt. Ihr Anschluss wird in 24 Std. abgeschaltet.
    [Im Kundencenter anmelden](https://t-login.brevq.top)
    Freundliche Grüße
- label: spam
  kind: phishing
  from: "PayPal <hilfe@pp-kaeuferschutz6.com>"
  subject: "Ungewöhnliche Aktivität"
  body: |
    Hallo Kunde, eine Zahlung über 612,00 € an GameKeys Ltd wurde vorgemerkt. Sie haben 2 Stunden Zeit zu widersprechen.
    [Das war ich nicht](https://pp-kaeuferschutz6.com)
- label: spam
  kind: bait
  from: "ADAC Umfrage <gewinn@torvanil.sbs>"
  subject: "Ihr Auto-Notfallset wartet"
  body: |
    Herzlichen Glückwunsch! Sie wurden ausgewählt. Beantworten Sie 8 kurze Fragen und erhalten Sie ein brandneues Notfallset. Sie zahlen nur den Versand.
    [Umfrage starten](https://torvanil.sbs/1)
    [Abmelden](https://torvanil.sbs/x)
- label: spam
  kind: bait
  from: "Lidl Belohnung <kd@wexumo.lat>"
  subject: "Wir haben eine Überraschung für Lidl Kunden"
  body: |
    Sie sind unser Gewinner! Ein Parkside Werkzeugset 216-teilig ist für Sie reserviert. Nur noch 3 Stück verfügbar.
    [HOL ES DIR JETZT](https://wexumo.lat/p)
- label: spam
  kind: bait
  from: "Gutschein-Zentrale <news@gluecksfeder24.de>"
  subject: "Bitte bestätigen: 500 € REWE Gutschein"
  body: |
    Ihre E-Mail-Adresse ist im Finale! Tragen Sie nur noch Ihre Anschrift und Telefonnummer ein.
    [Daten eintragen](https://gluecksfeder24.de/r)
    Das genannte Unternehmen ist weder Veranstalter noch Sponsor.
- label: spam
  kind: bait
  from: "Rossmann-Team <a@plivora.mom>"
  subject: "2. Versuch: Oral-B iO 9 gratis"
  body: |
    Ihre Meinung zählt! Nehmen Sie sich 30 Sekunden und fordern Sie Ihre Zahnbürste an. Angebot läuft heute ab.
    [Belohnung anfordern](https://plivora.mom/o)
- label: spam
  kind: bait
  from: "VIP Manager <bonus@spinkaiser88.com>"
  subject: "200 Freispiele ohne Einzahlung 🎰"
  body: |
    Dein Konto wurde freigeschaltet! 400% Bonus bis 2.000 €, kein Limit, keine 5-Sekunden-Regel, keine Sperrdatei. Auszahlung in Minuten.
    [Jetzt spielen](https://spinkaiser88.com)
    18+
- label: spam
  kind: bait
  from: "Auszahlung <pay@rolmix.fun>"
  subject: "Guthaben: 1.750,00 € verfügbar"
  body: |
    Auf Ihrem Spielerkonto liegt ein nicht abgeholter Willkommensbonus. Registrierung abschließen und Glücksrad drehen.
    [Guthaben aktivieren](https://rolmix.fun/de)
- label: spam
  kind: bait
  from: "Sabine <sabi@nachbarflirt7.net>"
  subject: "Bist du heute Abend allein?"
  body: |
    Hallo du, ich bin 43, frisch geschieden und wohne nur 4 km entfernt. Suche nichts Festes. Hab dir ein paar Fotos freigeschaltet.
    [Profil ansehen](https://nachbarflirt7.net/s)
- label: spam
  kind: bait
  from: "Kontaktbox <msg@herzfunk.cyou>"
  subject: "3 Frauen möchten dich treffen"
  body: |
    Du hast ungelesene Nachrichten von Anja (38), Petra (51) und Mila (29). Anmeldung kostenlos und 100% diskret.
    [Nachrichten lesen](https://herzfunk.cyou)
    [austragen](https://herzfunk.cyou/o)
- label: spam
  kind: bait
  from: "Gesundheit Aktuell <red@schlankora.info>"
  subject: "Höhle der Löwen: 14 Kilo in 4 Wochen"
  body: |
    Diese Fruchtgummis schmelzen Bauchfett im Schlaf, ganz ohne Sport und Diät. Alle Juroren investierten! Apotheken sind wütend.
    [Zum Bericht](https://schlankora.info/k)
- label: spam
  kind: bait
  from: "Dr. Reinholt <praxis@gelenkvia.shop>"
  subject: "Knieschmerzen? Tun Sie DAS vor dem Schlafen"
  body: |
    Ein vergessenes Hausmittel baut Knorpel in 21 Tagen wieder auf. Schon 40.000 Senioren sagten die OP ab. Heute 50% Rabatt.
    [Mehr erfahren](https://gelenkvia.shop)
- label: spam
  kind: bait
  from: "Online Apotheke <shop@manufit-rx.ru>"
  subject: "Potenzmittel rezeptfrei"
  body: |
    Original Generika ab 0,79 € pro Pille. Neutral verpackt, Versand aus der EU, kein Arztbesuch. 10 Pillen gratis zu jeder Bestellung.
    [Zum Shop](https://manufit-rx.ru)
- label: spam
  kind: bait
  from: "Spar-Tipp <info@waermix.store>"
  subject: "Dieses Mini-Gerät heizt jeden Raum in 2 Minuten"
  body: |
    Die Energiekonzerne wollen es verbieten lassen! Einfach in die Steckdose und bis 90% Heizkosten sparen. Nur solange Vorrat reicht.
    [Verfügbarkeit prüfen](https://waermix.store)
- label: spam
  kind: bait
  from: "Sondermeldung <presse@finanzblick-ki.top>"
  subject: "Er wusste nicht, dass das Mikro noch an war"
  body: |
    Skandal in der Talkshow: Moderator verrät, wie jeder Deutsche aus 250 € monatlich 9.000 € macht. Die Bundesbank ließ die Sendung löschen.
    [Artikel lesen](https://finanzblick-ki.top)
- label: spam
  kind: bait
  from: "Festgeld Vergleich <berater@zinsanker-eu.com>"
  subject: "6,85 % Zinsen garantiert"
  body: |
    Exklusiv für Privatanleger: Festgeld bei europäischen Partnerbanken ab 10.000 €, völlig risikofrei. Kontingent endet Freitag. Rufnummer hinterlassen genügt.
    [Angebot sichern](https://zinsanker-eu.com)
- label: spam
  kind: bait
  from: "Solar Förderung <mail@dachstrom-check9.de>"
  subject: "Hausbesitzer aufgepasst: Solaranlage für 0 €"
  body: |
    Ihre Postleitzahl wurde für das neue Programm freigegeben. Prüfen Sie in 60 Sekunden, ob Ihr Dach geeignet ist.
    [Jetzt prüfen](https://dachstrom-check9.de)
    Sie erhalten diese Mail, da Sie an einem Gewinnspiel teilnahmen.
- label: spam
  kind: bait
  from: "PKV Info <tarif@vorsorgo-mail.com>"
  subject: "Privat versichert ab 59 € im Monat"
  body: |
    Zahlen Sie auch zu viel? Mit diesem kaum bekannten Trick sparen über 55-Jährige bis 70%. Unverbindlich vergleichen.
    [Ersparnis berechnen](https://vorsorgo-mail.com/p)
    Versender: Leadora Ltd, Belize
- label: spam
  kind: bait
  from: "Kreditabteilung <zusage@blitzgeld77.net>"
  subject: "Ihre 7.500 € liegen bereit"
  body: |
    Ohne Schufa, auch für Rentner und Arbeitslose. Die Zusage ist bereits erteilt, es fehlt nur Ihre IBAN. Goldene Mastercard inklusive.
    [Auszahlung starten](https://blitzgeld77.net)
- label: spam
  kind: bait
  from: "Treppenlift Zuschuss <n@senvita.click>"
  subject: "Bis zu 4.180 € geschenkt"
  body: |
    Kaum ein Rentner kennt diesen Anspruch. Jetzt drei Fragen beantworten und Angebote aus Ihrer Region erhalten.
    [Anspruch testen](https://senvita.click/t)
    Keine Mails mehr? [Hier](https://senvita.click/a)
- label: spam
  kind: bait
  from: "Outlet <sale@jackenwelt-lager.top>"
  subject: "Lagerräumung: Markenjacken -85%"
  body: |
    Wir schließen für immer! Alle Winterjacken ab 19,95 €, Luxusuhren ab 89 €. Nur heute versandkostenfrei.
    [Jetzt einkaufen](https://jackenwelt-lager.top)
- label: spam
  kind: bait
  from: "Auto Gadget <tip@blitzwarno.shop>"
  subject: "Nie wieder geblitzt werden"
  body: |
    Dieser kleine Stecker warnt vor jeder Kontrolle und senkt den Spritverbrauch um 35%. Deutsche Ingenieure sind sprachlos. 2 kaufen, 1 gratis.
    [Rabatt sichern](https://blitzwarno.shop)
- label: spam
  kind: bait
  from: "Medizin Report <info@prostavin.buzz>"
  subject: "Nachts 4x raus?"
  body: |
    Urologen verschweigen es: eine Pflanze lässt die Prostata in 9 Tagen schrumpfen. Sehen Sie das Video, bevor es entfernt wird.
    [Video ansehen](https://prostavin.buzz)
- label: spam
  kind: bait
  from: "Lotto Service <tipp@eurochance-club.biz>"
  subject: "Ihre 50 Gratis-Tippfelder verfallen"
  body: |
    120 Millionen im Jackpot und Sie wurden ausgelost! Bestätigen Sie Ihre Telefonnummer, damit wir Sie im Gewinnfall erreichen.
    [Gratis mitspielen](https://eurochance-club.biz)
- label: spam
  kind: outreach
  from: "Markus Feld <markus.seoprofi481@gmail.com>"
  subject: "Fehler auf Ihrer Webseite"
  body: |
    Hallo, ich habe Ihre Website geprüft und sie ist nicht auf Seite 1 bei Google. Darf ich Ihnen einen Bericht mit Preisliste senden?
    Vielen Dank, Markus
- label: spam
  kind: outreach
  from: "Lena Voigt <lena@webglanz-studio.co>"
  subject: "Kurze Frage zu Ihrer Homepage"
  body: |
    Guten Tag, Ihr Auftritt wirkt etwas veraltet. Wir erstellen moderne Seiten zum Festpreis von 499 €. Passt Ihnen Donnerstag ein 15-minütiges Gespräch? Bei Desinteresse einfach "Nein" antworten.
- label: spam
  kind: outreach
  from: "Adressverlag <daten@firmenpool-dach.info>"
  subject: "2,1 Mio. Firmenadressen zum Aktionspreis"
  body: |
    Komplette Datenbank DE/AT/CH mit E-Mail, Telefon und Geschäftsführer als Excel. Unbegrenzt nutzbar, diese Woche 199 statt 890 €.
    [Muster laden](https://firmenpool-dach.info)
- label: spam
  kind: outreach
  from: "Cindy <sales6@yuhenda-cnc.com>"
  subject: "CNC Teile Hersteller aus China"
  body: |
    Lieber Einkaufsleiter, wir sind Fabrik mit 16 Jahre Erfahrung für Drehen und Fräsen. Gute Qualität, niedrige Preis. Senden Sie Zeichnung für kostenlose Angebot.
- label: spam
  kind: outreach
  from: "Bewertungsprofi <team@sternwerk-5.com>"
  subject: "Mehr 5-Sterne für Ihr Unternehmen"
  body: |
    Wir liefern Google Rezensionen von deutschen Profilen ab 9 € und entfernen schlechte. Zahlung erst nach Erfolg. Interesse? Antworten Sie mit JA.
- label: spam
  kind: fraud
  from: "Personalbüro <jobs.heimarbeit3318@outlook.de>"
  subject: "Nebenjob: 200-600 € täglich"
  body: |
    Wir suchen App-Tester für Kontoeröffnungen von zu Hause. Keine Erfahrung nötig, nur Ausweis und Smartphone. Schreiben Sie per WhatsApp an +49 171 39200 14.
- label: spam
  kind: fraud
  from: "Maria Elsbeth <info@kuranda-gov.ug>"
  reply_to: "stiftung.elsbeth804@gmail.com"
  subject: "Spende 2.500.000 Euro"
  body: |
    Ich habe im Lotto gewonnen und spende einen Teil an fünf Personen. Ihre E-Mail wurde zufällig gewählt. Antworten Sie mit Name und Telefon für Ansprüche.
- label: spam
  kind: fraud
  from: "Anwalt Pedro Salcin <kanzlei@salcinabog.es>"
  reply_to: "psalcin5590@gmail.com"
  subject: "Vertrauliche Erbschaft"
  body: |
    Mein verstorbener Mandant trägt Ihren Nachnamen und hinterließ 9,4 Millionen Euro. Ich möchte Sie als Erben einsetzen, wir teilen 50/50. 100% risikofrei.
- label: spam
  kind: fraud
  from: "Unbekannt <xk@velbrot.ru>"
  subject: "Zahlung von Ihrem Konto ausstehend"
  body: |
    Ich habe schlechte Nachrichten. Seit Monaten habe ich Zugriff auf Ihre Kamera und Sie auf Erwachsenenseiten gefilmt. Überweisen Sie 1400 € in Bitcoin, sonst geht das Video an alle Kontakte. 48 Stunden.
    Wallet: bc1qx7o0invk2m9ttb4lz8
- label: spam
  kind: fraud
  from: "Bundespolizei <dienststelle.cyber0291@gmail.com>"
  subject: "VORLADUNG Nr. 7741"
  attach: ["Vorladung.jpg"]
  body: |
    Gegen Sie wird wegen Internetdelikten ermittelt. Lesen Sie die Anlage und senden Sie Ihre Rechtfertigung binnen 72 Stunden, sonst ergeht Haftbefehl.
- label: spam
  kind: fraud
  from: "Blockchain Rückholung <fall@krypto-recht24.org>"
  subject: "Ihr verlorenes Geld wurde gefunden"
  body: |
    Auf Ihren Namen wurden 48.300 € aus einer früheren Handelsplattform sichergestellt. Zur Freigabe ist lediglich eine Gebühr von 490 € nötig. Wann sind Sie erreichbar?
- label: spam
  kind: fraud
  from: "Privat Darlehen <finanz.hilfe6604@hotmail.com>"
  subject: "Brauchen Sie einen Kredit?"
  body: |
    Ich biete Darlehen zwischen Privatpersonen von 5.000 bis 900.000 Euro zu 2% an. Seriös und schnell. Senden Sie Name, Land, Betrag, Dauer.

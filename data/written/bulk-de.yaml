# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "Sparkasse <service@olivares-tenq.es>"
  subject: "Ihre pushTAN-Registrierung läuft ab"
  body: |
    Sehr geehrte Kundin, sehr geehrter Kunde,
    unsere Unterlagen zeigen, dass Ihre pushTAN-Verbindung in zwei Tagen abläuft. Ohne Erneuerung sind Überweisungen und Kartenzahlungen nicht mehr möglich, und wir müssen für die manuelle Freischaltung eine Gebühr von 39,90 EUR berechnen. Der Vorgang dauert nur wenige Minuten.
    [Jetzt erneuern](https://s-tan.vorbelk.top)
    Mit freundlichen Grüßen
    Ihre Kundenbetreuung
    Diese Nachricht wurde maschinell erstellt und ist ohne Unterschrift gültig. Impressum | Datenschutz | AGB
- label: spam
  kind: phishing
  from: "ELSTER <bescheid@steuer-portal.quenrik.cfd>"
  subject: "Steuererstattung konnte nicht ausgezahlt werden"
  body: |
    Guten Tag,
    nach Prüfung Ihrer Einkommensteuer ergibt sich ein Guthaben von 684,12 Euro. Die Auszahlung ist fehlgeschlagen, da die hinterlegte Bankverbindung nicht bestätigt wurde. Bitte füllen Sie das Formular bis zum Monatsende aus, andernfalls verfällt Ihr Anspruch ersatzlos.
    [Zum Erstattungsformular](https://steuer-portal.quenrik.cfd)
    Ihre Finanzverwaltung
    Dies ist eine automatisch generierte E-Mail, bitte antworten Sie nicht an diesen Absender. Bitte sehen Sie von Rückfragen beim Finanzamt ab.
- label: spam
  from: "ADAC Treueaktion <aktion@rkv.pannovia.shop>"
  subject: "Ihr Auto-Notfallset liegt bereit"
  body: |
    Liebes Mitglied,
    als Dankeschön für Ihre Treue haben wir ein 42-teiliges Notfallset für Sie reserviert. Beantworten Sie einfach sechs kurze Fragen zu unserem Service. Sie zahlen lediglich 2,95 € Versand. Leider haben Sie auf unsere erste Nachricht nicht reagiert, die Reservierung endet daher heute um Mitternacht.
    [Umfrage starten](https://pannovia.shop/a)
    Mit der Teilnahme beginnt ein kostenpflichtiges Testabo. Wenn Sie keine weiteren E-Mails wünschen, klicken Sie hier oder schreiben Sie an Postfach 2210, Larnaka.
- label: spam
  from: "Nuvarix Netzwerk <claim@nuvarix-de2.xyz>"
  subject: "Ihre Token-Zuteilung verfällt in 48 Stunden"
  body: |
    Hallo,
    Ihre Wallet wurde beim letzten Snapshot erfasst und ist für 6.200 NVX berechtigt, aktueller Gegenwert rund 2.140 Euro. Bisher haben Sie die Zuteilung nicht beansprucht. Verbinden Sie Ihre Wallet und bestätigen Sie die Signatur. Nicht abgeholte Token werden nach Fristende dauerhaft verbrannt.
    [Zuteilung beanspruchen](https://nuvarix-de2.xyz/c)
    Danke, dass Sie von Anfang an dabei sind.
    Keine Anlageberatung. Sie erhalten diese Mail als Nutzer eines Partnerprojekts. Abmelden
- label: spam
  from: "PKV Tarifcheck <info@tarifluchs-q7.click>"
  subject: "Privat versichert? Bis zu 63 % weniger zahlen"
  body: |
    Guten Tag,
    zum Jahreswechsel steigen die Beiträge erneut drastisch. Was Ihre Versicherung Ihnen verschweigt: Sie haben ein gesetzliches Recht auf einen günstigeren Tarif bei gleichen Leistungen. Unsere Kunden sparen im Schnitt 2.870 Euro im Jahr, auch über 55 und mit Vorerkrankungen.
    [Ersparnis kostenlos berechnen](https://tarifluchs-q7.click/p)
    Sie erhalten diese Werbung, weil Sie an einem Gewinnspiel unserer Partner teilgenommen haben. Der Versender ist nicht der Anbieter. Media Lorvin Ltd, Sliema, Malta. Austragen
- label: spam
  from: "Tatjana <tanja@milovera6.ru>"
  subject: "Hallo mein unbekannte Freund"
  body: |
    Hallo! Du bist wahrscheinlich überrascht von meine Brief. Ich heiße Tatjana, mir ist 35 Jahre, ich arbeite als Helferin von Zahnarzt. Deine Adresse hat mir gegeben Agentur für Bekanntschaft. Ich suche ernste Mann in Deutschland für Liebe und Familie, Spiele brauche ich nicht. Ich koche gern und mache Sport. Bald ich bekomme Visum und kann kommen. Bitte schreibe mir über dich, dann schicke ich meine Fotos. Ich warte sehr. Deine Tanja
- label: spam
  from: "Stefan Krüger <s.krueger@rankwerft-media.de>"
  subject: "Kurze Frage zu Ihrer Webseite"
  body: |
    Sehr geehrte Damen und Herren,
    ich bin zufällig auf Ihre Webseite gestoßen und habe gesehen, dass sie bei Google kaum gefunden wird. Dadurch verlieren Sie täglich Kunden an Mitbewerber. Wir haben bereits einen kostenlosen Entwurf für einen modernen Auftritt vorbereitet, den ich Ihnen gern in 15 Minuten zeige. Passt es Ihnen morgen um 10 oder um 14 Uhr?
    Beste Grüße
    Stefan Krüger
    Kein Interesse? Antworten Sie kurz mit Nein.
- label: spam
  from: "Rechnungsstelle <abrechnung.voigt4471@gmail.com>"
  subject: "Zahlungsbestätigung 479,00 EUR"
  body: |
    Sehr geehrter Kunde,
    Ihr Norton Komplettschutz wurde heute automatisch um 36 Monate verlängert. Rechnungsnummer DE-550912, Betrag 479,00 EUR. Die Abbuchung erscheint innerhalb von 24 Stunden auf Ihrem Kontoauszug.
    Falls Sie diese Verlängerung nicht genehmigt haben oder eine Rückerstattung wünschen, rufen Sie bitte sofort unsere Stornoabteilung unter 030 23125 417 an. Eine Kündigung per E-Mail ist nicht möglich.
    Danke, dass Sie uns gewählt haben. Dies ist eine systemgenerierte Rechnung.
- label: spam
  kind: phishing
  from: "IONOS Kundenservice <noreply@pousada-velmar.com.br>"
  subject: "Postfach fast voll: 4 Nachrichten zurückgehalten"
  body: |
    Guten Tag,
    Ihr Postfach hat 98 % des verfügbaren Speichers erreicht. Vier eingehende Nachrichten konnten deshalb nicht zugestellt werden. Melden Sie sich innerhalb von 24 Stunden an, um den Speicher kostenlos zu erweitern, sonst werden die Nachrichten gelöscht und das Konto deaktiviert.
    [Speicher erweitern](https://mail-login.trebolk.sbs)
    Mit freundlichen Grüßen
    Ihr Kundenservice
    Diese E-Mail enthält vertrauliche Informationen. Sollten Sie nicht der richtige Adressat sein, löschen Sie sie bitte.
- label: spam
  from: "Gesundheit Aktuell <news@ketolinda4.life>"
  subject: "14 Kilo in 4 Wochen: TV-Jury sprachlos"
  body: |
    Diese Folge durfte nie ausgestrahlt werden! Zwei Schwestern aus Bayern stellten Fruchtgummis vor, die Bauchfett im Schlaf verbrennen, ganz ohne Sport und Diät. Alle Investoren wollten sofort einsteigen. Apotheken laufen Sturm, denn der Vorrat ist fast ausverkauft. Nur heute erhalten Leser drei Dosen zum Preis von einer.
    [Zum Bericht](https://ketolinda4.life/b)
    Anzeige. Ergebnisse können abweichen. Nahrungsergänzungsmittel ersetzen keine ausgewogene Ernährung. Vom Verteiler abmelden können Sie sich hier.
- label: spam
  kind: phishing
  from: "Bitpanda Team <kyc@florist-ambrevo.it>"
  subject: "Wallet-Abgleich nach MiCA erforderlich"
  body: |
    Lieber Nutzer,
    aufgrund der neuen EU-Verordnung sind wir verpflichtet, sämtliche Wallets erneut zu prüfen. Ihr Abgleich steht noch aus. Ab Montag werden nicht bestätigte Guthaben eingefroren und an eine staatliche Verwahrstelle übertragen. Bitte halten Sie Ihre Zugangsdaten und Ihr Mobiltelefon bereit.
    [Abgleich durchführen](https://mica-check.ondrevo.top)
    Vielen Dank für Ihr Verständnis.
    Investitionen in Kryptowerte sind mit Risiken verbunden. Diese Pflichtmitteilung kann nicht abbestellt werden. Impressum | Hilfe
- label: spam
  kind: phishing
  from: "ASFINAG <maut@vignette-atq.icu>"
  subject: "Offene Ersatzmaut für Ihr Kennzeichen"
  body: |
    Sehr geehrter Fahrzeughalter,
    bei einer automatischen Kontrolle wurde Ihr Fahrzeug ohne gültige digitale Vignette erfasst. Sie können das Verfahren durch Nachzahlung von 12,40 Euro innerhalb von drei Tagen beenden. Danach erfolgt Anzeige bei der Bezirksbehörde mit einer Geldstrafe von mindestens 300 Euro.
    [Jetzt nachzahlen](https://vignette-atq.icu/z)
    Gute Fahrt wünscht Ihr Mautservice
    Bitte antworten Sie nicht auf diese automatisch versendete Nachricht. Datenschutzhinweise finden Sie auf unserer Webseite.
- label: spam
  from: "Rossmann Gewinnspiel <box@uwe.glanzora.store>"
  subject: "Sie wurden ausgewählt: Beauty-Überraschungsbox"
  body: |
    Herzlichen Glückwunsch!
    Wir räumen unser Lager und verschenken 300 Überraschungsboxen mit Parfum und Pflege im Wert von je 180 Euro. Ihre E-Mail-Adresse wurde gezogen. Verraten Sie uns in einer Minute, wie Ihnen Ihr letzter Einkauf gefallen hat, und geben Sie Ihre Lieferadresse an. Noch 7 Boxen verfügbar.
    [Box sichern](https://glanzora.store/r)
    Das genannte Unternehmen ist weder Veranstalter noch Sponsor. Es fallen Bearbeitungskosten an. Zum Abbestellen hier klicken.
- label: spam
  from: "Solar Förderung <angebot@dachstromer5.info>"
  subject: "Hausbesitzer in Ihrer Region gesucht"
  body: |
    Für ein Referenzprojekt suchen wir noch 50 Hausbesitzer, die eine Solaranlage samt Speicher ohne Anzahlung erhalten möchten. Dank eines kaum bekannten Beschlusses zahlen Sie praktisch nie wieder Strom. Voraussetzung ist nur ein Dach ab 20 Quadratmetern. Geben Sie Ihre Postleitzahl ein und erfahren Sie sofort, ob Sie dabei sind.
    [Postleitzahl prüfen](https://dachstromer5.info/plz)
    Werbung. Ihre Angaben werden an bis zu fünf Fachfirmen weitergegeben. Sie möchten keine Angebote mehr? Hier abmelden.
- label: spam
  kind: phishing
  from: "Einkauf Brandt <einkauf@hydravelk-gmbh.com>"
  subject: "Angebotsanfrage Nr. 60218 - dringend"
  body: |
    Guten Morgen,
    bitte unterbreiten Sie uns Ihr bestes Angebot für die Positionen in beigefügter Liste. Wir benötigen Preise, Lieferzeit und Zahlungsbedingungen bis heute Nachmittag, da das Projekt bereits genehmigt ist. Die Zeichnungen liegen in unserem sicheren Portal, Anmeldung mit Ihrem E-Mail-Passwort.
    [Anfrage_60218.pdf](https://portal.hydravelk.cfd/a)
    Mit freundlichen Grüßen / Best regards
    Thomas Brandt
    Es gelten ausschließlich unsere Einkaufsbedingungen. Bitte denken Sie an die Umwelt, bevor Sie drucken.
- label: spam
  from: "Akademie Führung <seminare@akadevo-mail.de>"
  subject: "Restplätze: Vom Kollegen zum Vorgesetzten"
  body: |
    Bitte an die Personalabteilung weiterleiten.
    Für unser zweitägiges Intensivseminar in Frankfurt, Hamburg und München sind kurzfristig Plätze frei geworden. Ihre Nachwuchskräfte lernen, sicher zu delegieren und Kritikgespräche zu führen. Bei Buchung bis Freitag zahlen Sie 690 statt 1.290 Euro zzgl. MwSt., der dritte Teilnehmer ist kostenlos.
    [Termine ansehen](https://akadevo-mail.de/t)
    Ihre Adresse stammt aus öffentlich zugänglichen Verzeichnissen. Wünschen Sie keine Einladungen, antworten Sie mit dem Betreff Löschen.
- label: spam
  from: "Kronvik Casino <bonus@kronvikspin3.bet>"
  subject: "Auszahlung wartet: 1.500 € + 150 Freispiele"
  body: |
    Hallo Spieler,
    auf deinem Konto liegt ein nicht aktiviertes Willkommenspaket. Bei uns spielst du ohne Einsatzlimit, ohne Fünf-Sekunden-Pause und ohne Sperrdatei. Gewinne sind in zehn Minuten auf deinem Konto. Markus aus Essen hat gestern 27.400 Euro abgeräumt. Dein Code KRON150 gilt nur noch heute.
    [Bonus aktivieren](https://kronvikspin3.bet/de)
    Ab 18. Umsatzbedingungen 50-fach. Lizenziert in Curaçao. Diese Mail wurde von einem Werbepartner verschickt. Keine Mails mehr erhalten
- label: spam
  from: "Mining Service <konto@bitschurf9.site>"
  subject: "Letzte Warnung: 0,92 BTC werden gelöscht"
  body: |
    Guten Tag, Benutzer 71450!
    Vor einem Jahr wurden Ihre Geräte mit unserem automatischen Cloud-Mining verbunden. Sie waren nicht aktiv, aber das Sammeln ging weiter. Ihr Guthaben beträgt 0,92 BTC. Wegen Inaktivität wird das Konto in 24 Stunden geschlossen und der Betrag verbrannt. Bestellen Sie die Auszahlung im persönlichen Kabinett, es fällt nur eine kleine Wechselgebühr an.
    [Guthaben abheben](https://bitschurf9.site/k)
    Der Brief wurde automatisch erstellt. Abbestellen
- label: spam
  from: "Lena <lena@nachbarflirt-x4.fun>"
  subject: "bist du heute abend allein?"
  body: |
    Hey du, ich habe dein Bild gesehen und glaube wir wohnen ganz nah. Bin 32, seit kurzem getrennt und mir fällt Decke auf den Kopf. Ich suche nix festes, nur jemand nett für treffen ohne Stress. Hier kann ich Fotos nicht schicken, aber auf mein Profil siehst du alles, auch Handynummer. Anmeldung kostet nichts.
    [Zu Lenas Profil](https://nachbarflirt-x4.fun/l)
    Nur für Erwachsene. Der Dienst setzt moderierte Profile ein, reale Treffen sind nicht möglich. Benachrichtigungen abstellen
- label: spam
  kind: phishing
  from: "Schweizerische Post <zoll@sendung-chv.cfd>"
  subject: "Einfuhrsteuer CHF 2.90 ausstehend"
  body: |
    Grüezi,
    Ihre Sendung aus dem Ausland ist in unserem Zentrum eingetroffen und wartet auf die Verzollung. Damit wir sie morgen zustellen können, begleichen Sie bitte den offenen Betrag von CHF 2.90 mit Kreditkarte. Sie erhalten anschliessend einen Code per SMS, den Sie auf der Seite eingeben müssen.
    [Sendung freigeben](https://sendung-chv.cfd/f)
    Freundliche Grüsse
    Ihr Kundendienst
    Nicht bezahlte Sendungen werden nach fünf Tagen retourniert. Dies ist eine automatische Mitteilung.
- label: spam
  from: "Kredit Sofort <antrag@finolux-direkt8.info>"
  subject: "Ihre 7.500 Euro sind auszahlungsbereit"
  body: |
    Guten Tag,
    gute Nachrichten: Für Sie wurde ein Betrag von 7.500 Euro vorgemerkt, auch bei negativer Schufa, Rente oder Bürgergeld. Dazu erhalten Sie eine goldene Kreditkarte ohne Bonitätsprüfung. Es fehlt nur noch Ihre Bestätigung, dann gehen die Unterlagen heute per Nachnahme raus.
    [Jetzt bestätigen](https://finolux-direkt8.info/a)
    Wir sind Vermittler und keine Bank. Ausgabegebühr 149,90 Euro, eine Kreditzusage ist damit nicht verbunden. Newsletter abbestellen | Impressum
- label: spam
  kind: phishing
  from: "Personalabteilung <hr@lohnportal-vrenk.com>"
  subject: "Ihre korrigierte Gehaltsabrechnung"
  body: |
    Liebe Mitarbeiterinnen und Mitarbeiter,
    bei der letzten Abrechnung wurde die Sonderzahlung nicht berücksichtigt. Bitte prüfen Sie das korrigierte Dokument und bestätigen Sie es bis heute 17 Uhr, damit die Nachzahlung noch in diesem Monat erfolgen kann. Aus Datenschutzgründen ist eine Anmeldung mit Ihrem Firmenkonto notwendig.
    [Abrechnung öffnen](https://lohnportal-vrenk.com/login)
    Ihre Personalabteilung
    Diese Nachricht ist vertraulich und nur für den internen Gebrauch bestimmt. Bitte nicht weiterleiten.
- label: spam
  from: "Bestellservice <order.hanke9920@outlook.com>"
  subject: "Sie haben 749,00 € an Gamevolta Ltd gesendet"
  body: |
    Hallo PayPal-Kunde,
    Ihre Zahlung für eine Spielkonsole mit Zubehör wurde autorisiert. Transaktionscode 5HX77102. Die Lieferung erfolgt an eine neue Adresse in Duisburg. Es kann einige Stunden dauern, bis die Buchung in Ihrem Konto angezeigt wird.
    Sie waren das nicht? Dann wenden Sie sich umgehend telefonisch an unseren Käuferschutz: 069 90009 218. Nach Ablauf von sechs Stunden ist keine Rückbuchung mehr möglich.
    Bitte antworten Sie nicht auf diese E-Mail.
- label: spam
  from: "Kevin Zhou <kevin@sz-lumivolk.cn>"
  subject: "LED Hallenleuchten direkt von Fabrik"
  body: |
    Lieber Einkaufsleiter,
    ich hoffe diese E-Mail findet Sie gut. Wir sind professionelle Hersteller von LED Beleuchtung in Shenzhen seit 14 Jahre, mit CE und RoHS Zertifikat. Viele deutsche Kunden sind sehr zufrieden mit unsere Qualität. Wir bieten 5 Jahre Garantie, Ihr Logo und kostenlose Muster. Der Preis ist 40% niedriger als Großhandel. Darf ich Ihnen neueste Katalog senden?
    Freue mich auf baldige Antwort.
    Kevin Zhou
    Wenn Sie gestört sind, antworten Sie bitte Abmelden.
- label: spam
  from: "Technik Trends <deal@sparvolto2.store>"
  subject: "Dieser Stecker halbiert Ihre Stromrechnung"
  body: |
    Die Energiekonzerne wollten ihn vom Markt nehmen: Ein kleines Gerät, entwickelt von einem entlassenen Ingenieur, glättet den Strom im ganzen Haus und senkt den Verbrauch um bis zu 60 Prozent. Einfach einstecken, fertig. Über 200.000 Haushalte nutzen es schon. Solange der Vorrat reicht, gibt es 50 Prozent Einführungsrabatt und Gratisversand.
    [Verfügbarkeit prüfen](https://sparvolto2.store/s)
    Dies ist eine Werbeanzeige und kein Nachrichtenartikel. Abgebildete Personen sind Models. Hier austragen.
- label: spam
  kind: phishing
  from: "Beitragsservice <info@rundfunk-konto.elvarq.top>"
  subject: "Rückzahlung Ihres Rundfunkbeitrags"
  body: |
    Sehr geehrter Beitragszahler,
    bei einem Datenabgleich haben wir festgestellt, dass für Ihre Wohnung zwei Quartale doppelt abgebucht wurden. Ihnen stehen 110,16 Euro zu. Da wir aus Sicherheitsgründen keine Kontodaten speichern, bitten wir Sie, sich über Ihr Online-Banking zu legitimieren. Der Link ist 72 Stunden gültig.
    [Erstattung anfordern](https://rundfunk-konto.elvarq.top)
    Mit freundlichen Grüßen
    Ihr Beitragsservice
    Dieses Schreiben wurde maschinell erstellt. Hinweise zum Datenschutz | Kontakt
- label: spam
  from: "Julia Berger <julia@linkvero-outreach.com>"
  subject: "AW: AW: Gastartikel auf Ihrer Seite"
  body: |
    Hallo,
    ich hake ein letztes Mal nach. Haben Sie meine Nachricht gesehen? Ich bräuchte nur Ihren Preis.
    Viele Grüße, Julia
    > Hallo, wir möchten auf Ihrer Webseite einen Artikel mit dauerhaftem Dofollow-Link veröffentlichen, ohne Kennzeichnung als Werbung. Akzeptieren Sie auch Casino, Krypto und CBD? Wir haben viele Kunden und zahlen sofort per PayPal. Falls Sie weitere Seiten besitzen, senden Sie bitte die Liste.
    Keine weiteren Nachrichten? Hier klicken.
- label: spam
  from: "Lidl Kundenumfrage <danke@opl.werkzora.lat>"
  subject: "Parkside Akku-Set: Bestätigung erforderlich"
  body: |
    Sehr geehrter Lidl Kunde,
    Sie sind unser heutiger Gewinner! Ein fünfteiliges Akku-Werkzeugset mit Koffer steht zur Lieferung bereit. Wir benötigen nur noch Ihre Meinung zu unseren Filialen und eine gültige Anschrift. Die Umfrage dauert 30 Sekunden. Wenn Sie nicht innerhalb von 5 Stunden bestätigen, losen wir neu aus.
    [JETZT BESTÄTIGEN](https://werkzora.lat/p)
    Versandkosten trägt der Teilnehmer. Um sich abzumelden, klicken Sie bitte hier. 310 Weller Ave, Suite 8, Reno NV
- label: spam
  from: "Treppenlift Ratgeber <post@liftberater-z3.click>"
  subject: "Bis zu 4.180 € Zuschuss nicht verschenken"
  body: |
    Fällt Ihnen oder Ihren Eltern das Treppensteigen schwer? Die neue Generation von Treppenliften passt auf fast jede Treppe, ist an einem Tag eingebaut und kostet mit Zuschuss oft gar nichts. Kaum ein Rentner kennt diesen Anspruch. Beantworten Sie drei Fragen und erhalten Sie sofort Angebote aus Ihrer Nähe.
    [Zuschuss prüfen](https://liftberater-z3.click/t)
    Sie sind mit dieser Adresse in unserer Vorteilswelt eingetragen. Für den Inhalt ist der Werbetreibende verantwortlich. Abmeldung hier.
- label: spam
  from: "Solvenza Staking <rewards@solvenza-pool4.io>"
  subject: "Ihre Staking-Prämie von 41 SOL ist freigeschaltet"
  body: |
    Guten Tag,
    unser alter Validator wird abgeschaltet. Für Ihre Adresse sind noch nicht abgeholte Prämien in Höhe von 41,2 SOL verbucht. Übertragen Sie Ihre Position bis Sonntag in den neuen Pool und sichern Sie sich zusätzlich garantierte 29 Prozent Jahresrendite. Nach der Abschaltung ist kein Zugriff mehr möglich.
    [Wallet verbinden](https://solvenza-pool4.io/m)
    Ihr Solvenza Team
    Frühere Erträge sind keine Garantie für die Zukunft. E-Mail-Einstellungen | Abmelden
- label: spam
  kind: phishing
  from: "Netflix <konto@vidrieria-solmar.pe>"
  subject: "Ihre Mitgliedschaft wurde pausiert"
  body: |
    Hallo,
    leider konnten wir die Zahlung für den nächsten Abrechnungszeitraum nicht autorisieren. Ihr Zugang ist daher vorübergehend gesperrt. Wir würden Sie gerne zurück haben! Aktualisieren Sie Ihre Karte innerhalb von 48 Stunden, sonst werden Ihre Profile und Listen endgültig entfernt und ein Inkassobüro beauftragt.
    [Konto reaktivieren](https://nf-zahlung.grelvo.top)
    Ihre Freunde bei Netflix
    Diese Nachricht wurde Ihnen im Rahmen Ihrer Mitgliedschaft gesendet. Nutzungsbedingungen | Datenschutz | Hilfe-Center
- label: spam
  from: "Firmenadressen Direkt <vertrieb@adressvolt24.net>"
  subject: "1,9 Mio. Firmenkontakte zum Aktionspreis"
  body: |
    Sehr geehrte Geschäftsführung,
    gewinnen Sie neue Kunden mit unserer frisch geprüften Datenbank für Deutschland, Österreich und die Schweiz. Enthalten sind Firmenname, Entscheider, E-Mail, Durchwahl und Branche. Sofortiger Download als Excel-Datei, zeitlich unbegrenzt nutzbar. Nur bis Donnerstag 199 statt 1.490 Euro, Versandsoftware gratis dazu.
    [Muster herunterladen](https://adressvolt24.net/m)
    Ihr Vertriebsteam
    Wir schreiben Sie aufgrund eines mutmaßlichen geschäftlichen Interesses an. Zum Austragen antworten Sie mit STOPP.
- label: spam
  kind: phishing
  from: "TK Service <karte@egk-tausch.morvend.sbs>"
  subject: "Austausch Ihrer Gesundheitskarte"
  body: |
    Sehr geehrte Versicherte,
    wegen der Einführung der elektronischen Patientenakte verliert Ihre bisherige Karte zum Monatsende die Gültigkeit. Ohne neue Karte müssen Sie Arztbesuche und Medikamente selbst bezahlen. Bitte laden Sie ein Foto Ihres Ausweises hoch und entrichten Sie die Versandpauschale von 1,80 Euro.
    [Neue Karte beantragen](https://egk-tausch.morvend.sbs)
    Bleiben Sie gesund!
    Dies ist eine Servicenachricht Ihrer Krankenkasse. Antworten auf diese Adresse werden nicht gelesen.
- label: spam
  from: "Microsoft Abrechnung <lizenz.roth3318@hotmail.com>"
  subject: "Ihre Bestellung: 10 Lizenzen, 1.128,00 €"
  body: |
    Vielen Dank für Ihren Einkauf.
    Produkt: Office Business Premium, Jahresabo
    Menge: 10
    Gesamt: 1.128,00 €
    Status: bezahlt mit hinterlegter Karte
    Das Abonnement verlängert sich automatisch. Sollten Sie diese Bestellung nicht aufgegeben haben, hat möglicherweise jemand Zugriff auf Ihren Computer. Rufen Sie unsere Techniker unter 040 66969 302 an, wir stornieren den Betrag gemeinsam mit Ihnen.
    Dieses Postfach wird nicht überwacht. Datenschutzerklärung
- label: spam
  from: "Männer Vital <rat@prostavelin7.life>"
  subject: "Nachts dreimal raus? Urologe packt aus"
  body: |
    Männer über 50 sollten das lesen, bevor es gelöscht wird. Ein Professor aus Heidelberg hat eine Pflanzenmischung entdeckt, die die Prostata in 17 Tagen verkleinert und die Manneskraft zurückbringt. Ohne Rezept, ohne Nebenwirkungen, diskret verpackt. Im Rahmen eines Sonderprogramms bekommen die ersten 200 Besteller die Kur zum halben Preis.
    [Packung reservieren](https://prostavelin7.life/k)
    Kein Arzneimittel. Die Wirkung ist individuell verschieden. Wenn Sie diese Tipps nicht mehr möchten, hier abmelden.
- label: spam
  from: "Oksana <oksana.l@sertsevia5.com>"
  subject: "Warum du antwortest nicht?"
  body: |
    Guten Tag mein Lieber. Ich habe dir geschrieben vor eine Woche und jeden Tag schaue in Post, aber nichts. Vielleicht mein Brief ist verloren? Ich bin Oksana, 41, Witwe, jetzt wohne in Polen und arbeite in Bäckerei. Ich habe gute Herz und will nur ruhige Leben mit anständige Mann. Alter ist für mich nur Zahl. Schreibe bitte paar Worte, auch wenn nein. Ich habe gemacht neue Foto in Kleid extra für dich.
- label: spam
  kind: phishing
  from: "Kanzlei Scanner <scan@bueroline-ostrev.pl>"
  subject: "Neues Fax: 3 Seiten (Mahnung)"
  body: |
    Sie haben ein neues Dokument erhalten.
    Absender: Buchhaltung
    Seiten: 3
    Auflösung: 300 dpi
    Das Dokument wurde verschlüsselt in Ihrem Online-Speicher abgelegt und wird nach 24 Stunden automatisch entfernt. Zum Öffnen bestätigen Sie bitte Ihre E-Mail-Adresse und das zugehörige Kennwort. Bei einer Fehlermeldung versuchen Sie es ein zweites Mal.
    [Dokument ansehen](https://fax-ablage.ostrev.cfd)
    Diese Nachricht wurde auf Viren geprüft und stammt von einem vertrauenswürdigen Absender.
- label: spam
  from: "Verlag Lektorat <m.popescu@edition-scholvera.com>"
  subject: "Ihre Abschlussarbeit als Buch"
  body: |
    Sehr geehrte/r Autor/in,
    bei Recherchen in Ihrer Hochschulbibliothek bin ich auf Ihre hervorragende Arbeit aufmerksam geworden. Unser internationaler Verlag möchte diese als Fachbuch weltweit veröffentlichen. Eine Begutachtung ist nicht nötig, das Buch erscheint in sieben Tagen in acht Sprachen. Sie erwerben lediglich ein kleines Paket Autorenexemplare. Darf ich Ihnen die Broschüre zusenden?
    Hochachtungsvoll
    Maria Popescu, Akquise
    Falls Sie nicht kontaktiert werden möchten, teilen Sie uns dies bitte mit.
- label: spam
  from: "Retouren Lager <paletten@ixo.restpostiva.shop>"
  subject: "Unzustellbare Amazon-Pakete für 1,95 €"
  body: |
    Unser Lager platzt aus allen Nähten!
    Tausende Pakete wurden nie abgeholt und müssen bis Freitag raus. Sichern Sie sich eine ungeöffnete Kiste für nur 1,95 Euro. Andere Kunden fanden darin Tablets, Kaffeevollautomaten und Kopfhörer. Pro Haushalt ist nur eine Bestellung erlaubt, die Zuteilung erfolgt nach drei kurzen Fragen.
    [Kiste auswählen](https://restpostiva.shop/k)
    Inhalt zufällig. Nach drei Tagen geht die Teilnahme in eine Mitgliedschaft zu 49 Euro monatlich über. Abmelden
- label: spam
  from: "NFT Marktplatz <gebot@mintvarra-bid.click>"
  subject: "Ein Sammler bietet 3,2 ETH für Ihre Werke"
  body: |
    Hallo,
    ein verifizierter Sammler möchte vier Ihrer Bilder als NFT erwerben und hat den Kaufpreis von 3,2 ETH bereits treuhänderisch hinterlegt. Um den Verkauf abzuschließen, legen Sie bitte ein Konto an und zahlen die einmalige Prägegebühr von 0,1 ETH. Diese wird mit der Auszahlung erstattet. Das Gebot endet morgen.
    [Gebot annehmen](https://mintvarra-bid.click/g)
    Sie erhalten diese Mitteilung, weil Ihr Portfolio öffentlich sichtbar ist. Benachrichtigungen verwalten
- label: spam
  kind: phishing
  from: "Volksbank eG <info@autopecas-drevon.pt>"
  subject: "Zustimmung zu neuen Bedingungen fehlt"
  body: |
    Sehr geehrter Kunde,
    trotz mehrfacher Aufforderung haben Sie Ihre persönlichen Angaben nicht bestätigt. Nach dem Geldwäschegesetz sind wir gezwungen, Ihr Girokonto ab morgen einzuschränken. Daueraufträge werden dann nicht mehr ausgeführt. Nach dem Ausfüllen des Formulars ruft Sie ein Mitarbeiter an, um die Freigabe in der App abzuschließen.
    [Angaben bestätigen](https://vr-abgleich.nestrov.top)
    Wir bedauern die Umstände.
    Ihre Volksbank. Pflichtangaben | Sicherheitshinweise | Datenschutz
- label: spam
  from: "Daniel Roth <d.roth@kapitalvento.com>"
  subject: "Liquidität für Ihr Unternehmen"
  body: |
    Guten Tag,
    ich hatte Ihnen bereits zweimal geschrieben. Ihr Betrieb ist bei uns für einen Rahmen von bis zu 250.000 Euro vorqualifiziert, ohne Sicherheiten und ohne Hausbank. Die Auszahlung erfolgt in 48 Stunden, wir brauchen nur die Kontoauszüge der letzten drei Monate. Welche Summe wäre aktuell hilfreich? Eine Zahl als Antwort genügt.
    Daniel Roth
    Firmenkundenberater
    Dies ist kein verbindliches Angebot. Wenn ich mich nicht mehr melden soll, schreiben Sie kurz Nein.
- label: spam
  from: "Zahnschutz Vergleich <mail@dentavio-tarif6.info>"
  subject: "Implantate für 0 € Eigenanteil"
  body: |
    Ein einziges Implantat kostet schnell 3.500 Euro, und die Kasse zahlt fast nichts. Mit diesem Testsieger-Tarif bekommen Sie 100 Prozent erstattet, ohne Wartezeit und sogar, wenn die Behandlung schon begonnen hat. Jahrgänge 1950 bis 1985 profitieren besonders. Schon ab 7,90 Euro im Monat.
    [Jahrgang auswählen](https://dentavio-tarif6.info/z)
    Beispielbeitrag für eine 21-jährige Person. Mit der Anfrage willigen Sie in telefonische Beratung ein. Diese Anzeige wurde über ein Partnernetzwerk versandt. Abmelden
- label: spam
  kind: phishing
  from: "DPD Zustellung <info@paket-neu.wulvex.icu>"
  subject: "Zweiter Zustellversuch fehlgeschlagen"
  body: |
    Lieber Empfänger,
    unser Fahrer hat heute um 11:42 Uhr niemanden angetroffen, und für Ihr Paket ist eine Unterschrift erforderlich. Es befindet sich jetzt wieder im Depot. Wählen Sie einen neuen Termin oder einen Abstellort. Für den dritten Versuch berechnen wir 1,45 Euro. Ab übermorgen fallen tägliche Lagerkosten an.
    [Termin wählen](https://paket-neu.wulvex.icu)
    Ihr Zustellteam
    Klimaneutraler Versand. Wenn Sie keine Paketbenachrichtigungen wünschen, können Sie sich hier abmelden.
- label: spam
  from: "Shell Kundenbonus <bonus@fgh.tankvero.sbs>"
  subject: "Tankgutschein über 500 € nicht eingelöst"
  body: |
    Guten Tag,
    Ihre Adresse ist in der Endauslosung für einen Tankgutschein im Wert von 500 Euro. Von den drei Finalisten haben zwei bereits bestätigt, nur Ihre Rückmeldung fehlt noch. Tragen Sie Name, Geburtsdatum und Telefonnummer ein, damit wir Sie im Gewinnfall sofort erreichen können.
    [Teilnahme abschließen](https://tankvero.sbs/g)
    Die Marke steht in keiner Verbindung zur Aktion. Ihre Daten werden an Sponsoren für Werbung per Telefon und Post übermittelt. Widerruf und Abmeldung hier.
- label: spam
  kind: phishing
  from: "Ledger Sicherheit <update@hotel-brenvalle.ch>"
  subject: "Gerät nicht mehr kompatibel: Firmware erneuern"
  body: |
    Sehr geehrter Nutzer,
    nach einer Netzwerkumstellung kann Ihre aktuelle Firmware Transaktionen nicht mehr sicher signieren. Betroffen sind alle Geräte, die vor diesem Jahr gekauft wurden. Führen Sie die Aktualisierung bitte bis zum 15. über unser Webportal durch und bestätigen Sie dabei Ihre Wiederherstellungswörter, um einen Verlust Ihrer Bestände zu vermeiden.
    [Aktualisierung starten](https://geraet-update.falvorn.top)
    Ihr Sicherheitsteam
    Alle Rechte vorbehalten. Sie erhalten diesen Hinweis als registrierter Käufer.
- label: spam
  from: "Ravi Menon <ravi@appnexora-dev.in>"
  subject: "App-Entwicklung ab 15 Euro pro Stunde"
  body: |
    Hallo,
    haben Sie eine Idee für eine mobile App? Wir sind ein Team von 120 Entwicklern und bauen Apps für Lieferdienste, Taxi, Immobilien und Gesundheit, sowie KI-Chatbots und Onlineshops. Sie sparen 70 Prozent gegenüber lokalen Agenturen, die erste Woche ist kostenlos. Bitte teilen Sie Ihre Anforderung und Telefonnummer, damit ich Portfolio und Preise senden kann.
    Danke und Grüße
    Ravi Menon
    Haftungsausschluss: Dies ist eine einmalige Nachricht. Zum Entfernen antworten Sie Remove.
- label: spam
  from: "Buchung Service <reise.albers2207@gmail.com>"
  subject: "Flugbuchung bestätigt, 1.264,80 € belastet"
  body: |
    Sehr geehrter Reisender,
    Ihre Buchung QX7L2P für zwei Personen von Frankfurt nach Dubai ist abgeschlossen. Der Gesamtpreis von 1.264,80 Euro wird heute von Ihrer Kreditkarte eingezogen. Die Tickets werden an eine abweichende E-Mail-Adresse gesendet.
    Haben Sie diese Reise nicht gebucht? Eine kostenfreie Stornierung ist nur innerhalb von vier Stunden unter 089 99998 140 möglich. Halten Sie bitte Ihre Kartendaten bereit.
    Wir wünschen einen guten Flug. Automatisch erstellte Bestätigung.
- label: spam
  from: "Fenster Aktion <info@fenstrova-profi2.click>"
  subject: "Alte Fenster? Jetzt Abwrackprämie sichern"
  body: |
    Durch undichte Fenster heizen Sie jedes Jahr bis zu 900 Euro auf die Straße. Hersteller räumen jetzt ihre Lager und geben dreifach verglaste Fenster mit bis zu 55 Prozent Nachlass ab, Montage und Entsorgung inklusive. Die Aktion gilt nur für Eigentümer in ausgewählten Landkreisen und endet am Sonntag.
    [Preis in 2 Minuten erfahren](https://fenstrova-profi2.click/f)
    Wir verkaufen selbst keine Fenster, sondern vermitteln Anfragen. Sie wollen keine Werbung mehr? Dann klicken Sie hier.
- label: spam
  kind: phishing
  from: "IHK Register <daten@kammer-abgleich.dorvik.cfd>"
  subject: "Aufforderung zur Aktualisierung Ihrer Unternehmensdaten"
  body: |
    Sehr geehrtes Mitglied,
    für Ihr Unternehmen liegt noch kein digitaler Identifikationsschlüssel vor. Nach der neuen Registerverordnung sind alle Betriebe verpflichtet, Inhaber und Geschäftskonto bis Freitag zu bestätigen. Bei Versäumnis wird Ihre Eintragung ruhend gestellt und ein Ordnungsgeld von bis zu 2.500 Euro festgesetzt.
    [Daten jetzt übermitteln](https://kammer-abgleich.dorvik.cfd)
    Ihre Industrie- und Handelskammer
    Diese Mitteilung ergeht elektronisch und bedarf keiner Unterschrift. Aktenzeichen 44-0921.
- label: spam
  from: "Treffpunkt 50plus <post@herzfunkel8.fun>"
  subject: "3 Frauen möchten dich kennenlernen"
  body: |
    Du hast ungelesene Nachrichten!
    Monika (52, 4 km entfernt) schreibt: "Hallo, du gefällst mich sehr, hast du Wochenende Zeit für Kaffee oder mehr?" Auch Gabi und Renate haben dir private Fotos freigegeben. Die Nachrichten werden in 12 Stunden gelöscht, wenn du dein Profil nicht bestätigst. Keine Kreditkarte nötig.
    [Nachrichten lesen](https://herzfunkel8.fun/n)
    Ab 18 Jahren. Profile können zu Unterhaltungszwecken vom Betreiber geführt werden. Hier aus dem Verteiler austragen.
- label: spam
  from: "Finanz Report <redaktion@quantivor-ai3.site>"
  subject: "Mit 250 € Start zu 900 € täglich"
  body: |
    Die Banken sind in Panik: In einer Talkshow verriet ein Gast versehentlich die Plattform, mit der eine künstliche Intelligenz rund um die Uhr Bitcoin handelt. Unser Redakteur zahlte 250 Euro ein und hatte nach einer Woche 6.340 Euro auf dem Konto. Vorkenntnisse sind nicht nötig. Heute sind nur noch 19 Zugänge frei.
    [Zugang sichern](https://quantivor-ai3.site/r)
    Werbeinhalt. Der Handel kann zum Totalverlust führen. Ein Berater ruft Sie nach der Anmeldung an. Abbestellen
- label: spam
  from: "Büro Direktvertrieb <angebot@stuhlvento-b2b.eu>"
  subject: "Stornierter Großauftrag: Bürostühle 70 % günstiger"
  body: |
    Sehr geehrte Damen und Herren,
    wegen einer Stornierung haben wir 340 ergonomische Chefsessel originalverpackt auf Lager. Wir geben sie an Gewerbekunden für 119 statt 399 Euro netto ab. Ab fünf Stück liefern wir frei Haus und legen einen Messerblock gratis dazu. Bestellungen bitte einfach als Antwort mit Stückzahl und Anschrift, Zahlung per Vorkasse.
    Ihr Vertriebsteam
    Zwischenverkauf vorbehalten. Sollten Sie diese Information irrtümlich erhalten haben, senden Sie uns eine Mail mit Abmeldung.
- label: spam
  kind: phishing
  from: "Telekom E-Mail Center <hinweis@clinica-verdano.mx>"
  subject: "Alte Postfachversion wird abgeschaltet"
  body: |
    Lieber Kunde,
    am 28. beenden wir die Unterstützung der klassischen Version Ihres Postfachs. Sie gehören zu den letzten Nutzern, die noch nicht umgestellt haben. Nach diesem Datum können Sie weder senden noch empfangen, und gespeicherte Ordner gehen verloren. Die Umstellung ist kostenlos, melden Sie sich dazu einmal neu an.
    [Auf neue Version wechseln](https://center-neu.pralvik.sbs)
    Freundliche Grüße
    Ihr E-Mail Team
    Bitte nicht antworten. Impressum | Datenschutz | Kontakt
- label: spam
  from: "Payback Punkte <service@mzt.praemivo.homes>"
  subject: "Ihre 14.820 Punkte verfallen heute"
  body: |
    Hallo Sammler,
    auf Ihrem Konto befinden sich Punkte, die um 23:59 Uhr ersatzlos verfallen. Tauschen Sie sie jetzt gegen eine elektrische Zahnbürste, eine Heißluftfritteuse oder eine Smartwatch. Sie müssen nur eine kurze Zufriedenheitsumfrage ausfüllen und 1,99 Euro Porto per Karte übernehmen.
    [Prämie aussuchen](https://praemivo.homes/p)
    Nur solange der Vorrat reicht, Abbildung ähnlich. Dieses Angebot stammt von einem unabhängigen Werbetreibenden. Wenn Sie nichts mehr von uns hören möchten, klicken Sie hier.
- label: spam
  from: "Bewertungsprofi <kontakt@sternvero-agentur.com>"
  subject: "Ihre Google-Bewertungen"
  body: |
    Guten Tag,
    mir ist aufgefallen, dass Ihr Unternehmen einige negative Rezensionen hat. Neun von zehn Kunden gehen deshalb zur Konkurrenz. Wir entfernen schlechte Einträge und liefern auf Wunsch Fünf-Sterne-Bewertungen von deutschen Profilen, ab 9 Euro pro Stück. Bezahlt wird erst nach Erfolg. Soll ich Ihnen zwei kostenlose Proben einstellen?
    Viele Grüße
    Tim Albrecht
    Diese Nachricht ist vertraulich. Falls kein Bedarf besteht, ignorieren Sie sie bitte oder antworten mit Stopp.
- label: spam
  kind: phishing
  from: "Buchhaltung <avis@transvelko-log.ro>"
  subject: "Zahlungsavis 18.440,20 EUR"
  body: |
    Sehr geehrte Damen und Herren,
    im Auftrag unseres Kunden haben wir heute die offenen Rechnungen überwiesen. Unsere Bank meldet jedoch eine Abweichung bei Ihrer IBAN. Bitte prüfen Sie den Beleg und bestätigen Sie die Angaben umgehend, sonst wird die Zahlung zurückgerufen. Der Zugriff ist nur mit dem Postfach des Empfängers möglich.
    [Überweisungsbeleg.pdf](https://beleg.transvelko.cfd/s)
    Mit freundlichem Gruß
    Anna Weiss
    Das unerlaubte Kopieren sowie die Weitergabe dieser Mail sind nicht gestattet.
- label: spam
  from: "Hörtest Aktion <studie@klangvero9.info>"
  subject: "Testhörer ab 55 gesucht"
  body: |
    Wir suchen in Ihrer Stadt 500 Personen, die ein nahezu unsichtbares Hörgerät der neuesten Generation kostenlos ausprobieren. Es ist kleiner als eine Kaffeebohne und filtert Störgeräusche mit künstlicher Intelligenz. Akustiker ärgern sich, denn es kostet nur einen Bruchteil des üblichen Preises. Die Bewerbung dauert eine Minute.
    [Bin ich geeignet?](https://klangvero9.info/h)
    Anzeige eines Werbepartners. Ihre Einwilligung wurde bei einer Online-Umfrage erfasst. Sie können dem Versand hier jederzeit widersprechen.
- label: spam
  from: "Blockchain Rückholstelle <fall@rueckfluss-chain5.org>"
  subject: "Auf Ihren Namen wurde eine Wallet gefunden"
  body: |
    Sehr geehrter Anleger,
    bei der Abwicklung einer geschlossenen Handelsplattform wurde eine Wallet mit 38.920 USDT sichergestellt, die Ihrer E-Mail-Adresse zugeordnet ist. Das Guthaben kann innerhalb von zwei Werktagen ausgezahlt werden. Senden Sie uns dazu eine Ausweiskopie und Ihre Rufnummer. Vorab ist lediglich ein Liquiditätsnachweis von 450 Euro zu erbringen. Ohne Rückmeldung fällt der Betrag an den Staat.
    Dr. Martin Seiler, Fallbearbeitung
    Diese E-Mail ist rechtlich geschützt und streng vertraulich.
- label: spam
  from: "Prime Abrechnung <prime.kessler8104@gmail.com>"
  subject: "Jahresbeitrag 189,90 € wird heute eingezogen"
  body: |
    Guten Tag,
    Ihre Mitgliedschaft wurde auf den Tarif Familie Plus umgestellt. Der neue Jahresbeitrag von 189,90 Euro wird heute per Lastschrift eingezogen. Zusätzlich wurden zwei Geschenkkarten zu je 100 Euro bestellt. Vorgangsnummer 302-77410.
    Wenn Sie der Änderung widersprechen möchten, erreichen Sie unsere Widerrufsstelle ausschließlich telefonisch unter 0221 4710 386, täglich von 8 bis 20 Uhr.
    Freundliche Grüße, Kundendienst
    Diese Adresse kann keine Nachrichten empfangen.

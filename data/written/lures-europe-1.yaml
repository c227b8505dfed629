# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Lidl Kundenbelohnung <xq7@marvolen.sbs>"
  subject: "Sie wurden ausgewählt! Parkside Akku-Werkzeugset 🔧"
  body: |
    LIDL
    Herzlichen Glückwunsch!
    Sie gehören zu den wenigen Glücklichen, die eine einmalige Gelegenheit erhalten, ein brandneues Parkside 216-teiliges Werkzeugset zu bekommen! Um Anspruch zu erheben, nehmen Sie einfach an dieser kurzen Umfrage über Ihre Erfahrungen mit uns teil.
    Achtung! Dieses Umfrageangebot läuft heute ab. Verbleibender Bestand: 7
    [HOLEN SIE ES JETZT](https://marvolen.sbs/t/4k)
    Wenn Sie diese E-Mails nicht mehr erhalten möchten, können Sie sich abmelden, indem Sie hier klicken oder schreiben Sie an 4180 Larkmoor Ave #311, Dover, DE
- label: spam
  from: "Techniker-Krankenkasse <info@hq.dulpani.lat>"
  subject: "Ihre Oral-B iO Serie 9 wartet auf Bestätigung"
  body: |
    Wir haben versucht Sie zu erreichen!
    Im Rahmen unseres Zahngesundheitsprogramms verschenken wir 500 elektrische Zahnbürsten an langjährige Versicherte. Ihr Name ist auf der Liste aufgetaucht. Sagen Sie uns in 30 Sekunden, wie zufrieden Sie sind, und das Dental-Kit gehört Ihnen.
    [Belohnung beanspruchen](https://storage.googleapis.com/zbq81/tk.html)
    Der Werbetreibende verwaltet Ihr Abonnement nicht.
- label: spam
  from: "R.E.W.E <gewinn@olkasto.click>"
  subject: "2. Versuch: 500€ Einkaufsgutschein"
  body: |
    [Bilder werden nicht angezeigt? Hier klicken](https://olkasto.click/r)
    [Abmelden](https://olkasto.click/u)
- label: spam
  from: "Sabine (47) <post@nachbarflirt-mail.xyz>"
  subject: "Bist du heute Abend allein?"
  body: |
    Hallo du, ich bin seit einem halben Jahr geschieden und mir fällt die Decke auf den Kopf. Ich suche nichts Festes, nur einen netten Mann für diskrete Treffen ohne Verpflichtungen. Wohne nur 4 km von dir entfernt und bin besuchbar. Meine privaten Fotos hab ich für dich freigeschaltet, die Anmeldung kostet nix 💋
    [Zu meinem Profil](https://nachbarflirt-mail.xyz/sabi)
- label: spam
  from: "Gesundheit Aktuell <redaktion@vitalbrief.quavo.fun>"
  subject: "Apotheker sind wütend: 14 Kilo in 4 Wochen ohne Sport"
  body: |
    Im Browser ansehen
    Der größte Deal in der Geschichte der Höhle der Löwen!
    Zwei Schwestern aus Freiburg haben ein Fruchtgummi entwickelt, das den Körper über Nacht in die Ketose versetzt. Zum ersten Mal stiegen alle fünf Investoren ein. Die Folge durfte auf Druck der Pharmalobby nie ausgestrahlt werden.
    Unsere Redakteurin hat den Selbsttest gemacht:
    Woche 1: minus 3,8 kg, kein Heißhunger mehr
    Woche 2: die Hose rutscht, das hartnäckige Bauchfett schmilzt
    Woche 4: drei Kleidergrößen weniger, ganz ohne Jojo-Effekt
    "Ich esse weiter Pizza und Kuchen und nehme trotzdem ab. Mein Mann erkennt mich nicht wieder", berichtet Gudrun (58). Die Formel aus Apfelessig und BHB kurbelt den Stoffwechsel um 318 % an und ist zu 100 % natürlich.
    Wegen der enormen Nachfrage sind nur noch 43 Dosen auf Lager. Leser erhalten heute 2 Packungen gratis dazu.
    [Verfügbarkeit prüfen >>](https://quavo.fun/keto)
    Ergebnisse können individuell abweichen. Dies ist eine Werbeanzeige und kein Nachrichtenartikel. Austragen
- label: spam
  from: "Tagesschau Eilmeldung <news@brevantic.cfd>"
  subject: "Bundesbank verklagt Moderator wegen Aussage in Live-Sendung"
  body: |
    Er wusste nicht, dass das Mikrofon noch an war.
    Der Skandal brach während der Talkshow aus, als der Gast versehentlich sein Geheimnis verriet. Die Sendung wurde nach einem Anruf der Bank sofort abgebrochen, doch uns liegt die Aufzeichnung vor.
    "Man muss nicht arbeiten, um reich zu sein. Geben Sie mir 250 Euro und ich mache daraus in zwölf Wochen eine Million."
    Der Moderator glaubte ihm nicht, registrierte sich vor laufender Kamera bei Immediate Vortex und hatte nach 20 Minuten bereits 47 Euro Reingewinn. Die Plattform kauft und verkauft Kryptowährungen vollautomatisch mit künstlicher Intelligenz. Vorkenntnisse braucht man keine.
    So geht es: 1. Über den Link anmelden 2. Auf den Anruf des persönlichen Managers warten 3. Mindesteinlage einzahlen.
    Die Registrierung ist nur noch bis morgen kostenlos.
    [Gelöschtes Interview lesen](https://brevantic.cfd/artikel)
- label: spam
  from: "Volksbank eG <sicherheit@ferreteria-lomar.mx>"
  subject: "VR SecureGo plus: Gerätebindung endet"
  body: |
    Sehr geehrter Kunde,
    gemäß der EU-Zahlungsdiensterichtlinie sind wir verpflichtet, Ihre Gerätebindung alle 180 Tage zu legitimieren. Trotz mehrfacher Aufforderung haben Sie den Abgleich nicht durchgeführt. Halten Sie Ihren VR-NetKey und Ihre girocard bereit. Nach Fristablauf ist eine Entsperrung nur noch auf dem Postweg möglich.
    [Legitimation starten](https://vr-abgleich.tolvex.icu)
    Wir machen den Weg frei.
- label: spam
  from: "DHL Express <paket@zunareo.shop>"
  subject: "Ihr Paket steckt im Verteilzentrum fest 📦"
  body: |
    Sie haben (1) ausstehendes Paket. Hausnummer fehlt. Zollgebühr offen: 1,99 EUR.
    [Lieferung neu planen](https://zunareo.shop/d)
- label: spam
  from: "Cloud Speicher <alert-8821@kpwz.trindel.us>"
  subject: "⚠️ Ihre Fotos und Videos werden heute gelöscht"
  body: |
    Wir konnten Ihr Cloud-Abonnement nicht erneuern
    Ihre Zahlungsmethode ist abgelaufen. 49,9 GB von 50 GB belegt. Ohne Speicherplatz werden Ihre Kontakte, Erinnerungen und Backups nicht mehr synchronisiert und dauerhaft von unseren Servern entfernt.
    Abonnement-ID: 7730418
    Als Teil unseres Treueprogramms erhalten Sie zusätzliche 50 GB für nur 1,95 €.
    [Meine Dateien retten](https://trindel.us/c)
- label: spam
  from: "Bundeskriminalamt <dienststelle.cyber.bka41@gmail.com>"
  subject: "VORLADUNG Nr. 0417/DE"
  attach: ["Gerichtsvorladung.pdf"]
  body: |
    Guten Tag, anbei finden Sie eine Sie betreffende Einberufung. Antworten Sie binnen 48 Stunden, sonst ergeht Haftbefehl.
    Die Direktion
- label: spam
  from: "unbekannt <office@tarimsan-gida.com.tr>"
  subject: "Ausstehende Zahlung. Ich habe dich aufgenommen."
  body: |
    Grüße!
    Leider habe ich schlechte Nachrichten für dich. Vor einigen Monaten habe ich Zugriff auf deine Geräte erlangt und verfolge seitdem deine Internetaktivitäten. Mein Trojaner gibt mir Kontrolle über Kamera, Mikrofon und Tastatur, und dein Virenschutz bleibt stumm.
    Du bist ein großer Fan von Webseiten für Erwachsene. Ich habe ein Video montiert, auf dem man links sieht wie du dich selbst befriedigst und rechts, was du dabei angeschaut hast. Mit einem Mausklick geht es an alle deine Freunde, Kollegen und Verwandten.
    Lass uns das so regeln: Du überweist mir 1450 Euro in Bitcoin und ich lösche das ganze schmutzige Zeug sofort.
    Meine Wallet: bc1q0xx7beispiel4k2m9ungueltig
    Du hast 50 Stunden, der Timer startete beim Öffnen dieser Mail. Antworte nicht, geh nicht zur Polizei und versuch nicht das System neu zu installieren. Nimm es mir nicht übel, jeder hat seinen Job.
- label: spam
  from: "Frau Marianne Holdener <sekretariat@uni-kavala.edu.bo>"
  reply_to: "m.holdener.stiftung@outlook.com"
  subject: "Spende"
  body: |
    Sie haben eine Spende von 2.800.000,00 Euro. Ich habe den Eurojackpot gewonnen und gebe einen Teil an fünf Personen. Antworten Sie mit Spendencode MH2291.
- label: spam
  from: "Solar-Förderung 2025 <info@mail.dachrendite-check.info>"
  subject: "Hausbesitzer in Ihrer PLZ zahlen nie wieder Strom"
  body: |
    Stromkonzerne hassen diese neue Regelung
    Wer ein Eigenheim besitzt und vor 1975 geboren ist, kann jetzt eine Photovoltaikanlage inkl. Speicher und Wallbox für 0 € Anzahlung erhalten. Der Fördertopf ist fast leer!
    Klicken Sie auf Ihr Bundesland:
    Bayern | NRW | Hessen | Sachsen | Anderes
    [Anspruch in 60 Sekunden prüfen](https://dachrendite-check.info/p)
    Sie erhalten diese Mail, weil Sie an einem Gewinnspiel eines unserer Partner teilgenommen haben. Versender ist Leadora Media Ltd., Sliema, Malta.
- label: spam
  from: "Markus Thiel <angebot@buerostuhl-direktwerk.eu>"
  subject: "Ergonomische Chefsessel - Lagerräumung"
  body: |
    Sehr geehrte Damen und Herren,
    aus einem stornierten Großauftrag bieten wir 140 Bürodrehstühle mit Lordosenstütze, Netzrücken und Synchronmechanik an, originalverpackt.
    1 Stück 149,- netto statt 389,-
    ab 5 Stück 129,- netto
    ab 10 Stück 109,- netto
    Lieferung frei Haus, Zahlung auf Rechnung. Zur Bestellung antworten Sie einfach mit Stückzahl und Lieferanschrift. Nur solange Vorrat reicht, nur für Gewerbetreibende.
    Keine Angebote mehr? Antworten Sie mit LÖSCHEN.
- label: spam
  from: "Apotheke Diskret <rx@pillenbote24.ru>"
  subject: "Blaue Pillen rezeptfrei ab 0,79"
  body: |
    Viagra, Cialis, Kamagra ohne Arztbesuch. Neutrale Verpackung, kein Zoll, 12 Gratispillen zu jeder Bestellung.
    http://pillenbote24.ru/de
- label: spam
  from: "Kaiser Spins <vip@wolkrin.bet>"
  subject: "Auszahlung bereit: 3.250,00 € + 200 Freispiele"
  body: |
    🎰 Ihr Spielerkonto wurde aufgeladen!
    Ohne OASIS, ohne 1-Euro-Limit, ohne 5-Sekunden-Regel. 400 % Willkommensbonus auf die erste Einzahlung und 200 Freispiele für Book of Dead. Keine Verifizierung, Sofortauszahlung in Krypto. Gestern knackte Uwe aus Kassel den Jackpot mit 40 Cent Einsatz.
    Bonuscode: KAISER400
    [JETZT DREHEN](https://wolkrin.bet/go)
    18+ Umsatzbedingungen gelten.
- label: spam
  from: "STRATO AG <rechnung@casadelpane.it>"
  subject: "Letzte Mahnung: Ihre Domain wird gekündigt"
  body: |
    Lieber Kunde,
    die automatische Verlängerung Ihres Domainnamens ist fehlgeschlagen, weil Ihre Bank die Lastschrift abgelehnt hat. Wir laden Sie ein, das Verlängerungsformular manuell auszufüllen. Bei Nichtzahlung von 4,90 EUR innerhalb von 2 Tagen werden Webseite und alle Postfächer endgültig gelöscht.
    [Kunden-Login](https://casadelpane.it/wp-old/str)
    Herzlich,
    Das Abrechnungsteam
- label: spam
  from: "Beitragsservice ARD ZDF <erstattung@nolvika.top>"
  subject: "Rückzahlung Rundfunkbeitrag 110,16 €"
  body: |
    Guten Tag,
    bei der Jahresabrechnung Ihres Beitragskontos wurde eine Doppelabbuchung festgestellt. Damit wir den überzahlten Betrag gutschreiben können, hinterlegen Sie bitte Ihre Kreditkarte im gesicherten Portal. Eine Erstattung per Überweisung ist aus technischen Gründen nicht möglich.
    [Guthaben anfordern](https://nolvika.top/rb)
- label: spam
  from: "Dr. Gelenk <rat@knorpelkraft.monster>"
  subject: "Knieschmerzen? Tun Sie DAS vor dem Schlafengehen"
  body: |
    Ein 91-jähriger Orthopäde bricht sein Schweigen: Arthrose hat nichts mit dem Alter zu tun! Schuld ist ein Eiweiß, das Ihre Gelenkschmiere austrocknet. Mit diesem vergessenen Klosterrezept baut sich der Knorpel in 21 Tagen von selbst wieder auf. Keine Spritzen, keine OP, kein Rollator. Über 38.000 Senioren steigen wieder schmerzfrei Treppen.
    [Video ansehen, bevor es gelöscht wird](https://knorpelkraft.monster/v)
- label: spam
  from: "HeizWunder <shop@elvarot.store>"
  subject: "Dieses 49€-Gerät heizt jeden Raum in 2 Minuten"
  body: |
    Gefeuerter Ingenieur rächt sich an der Energiebranche
    Einfach in die Steckdose stecken und bis zu 90 % Heizkosten sparen. Die Keramiktechnik aus der Raumfahrt wärmt 40 m² für wenige Cent am Tag. Flüsterleise, kindersicher, keine Installation.
    ⭐⭐⭐⭐⭐ "Wir haben die Gasheizung abgedreht" - Horst B.
    [50 % Rabatt sichern](https://elvarot.store/h)
    Hier vom Verteiler austragen
- label: spam
  from: "McAfee™ <warnung@ux3.pradomi.biz>"
  subject: "(7) Viren gefunden - Schutz ABGELAUFEN"
  body: |
    Ihr Gerät ist ungeschützt! Hacker können Ihre Bankdaten sehen. Verlängerungsrabatt 89 % gültig für 04:59 Minuten.
    [Viren jetzt entfernen](https://pradomi.biz/m)
- label: spam
  from: "Kredit ohne Schufa <zusage@sofortgeld-alpen.li>"
  subject: "Ihre 7.500 € liegen zur Abholung bereit"
  body: |
    Guten Tag,
    Ihre Hausbank sagt nein? Wir sagen JA. Schweizer Eilkredit auch bei negativer Schufa, Bürgergeld, Rente oder laufender Pfändung. Keine Vorkosten, keine Nachfrage beim Arbeitgeber, Bargeld auf Wunsch per Post. Ihre Vorabzusage Nr. 55-20817 verfällt in 24 Stunden.
    [Wunschbetrag abrufen](https://sofortgeld-alpen.li/a)
    Vermittelt wird eine Finanzsanierung.
- label: spam
  from: "Rechtsanwalt Esteban Quiroga <bufete@correo-legal.cc>"
  reply_to: "e.quiroga.abogado@yandex.com"
  subject: "Nachlass Ihres verstorbenen Verwandten"
  body: |
    Lieber Freund,
    zunächst muss ich um Ihr Vertrauen in dieser Transaktion bitten, da sie streng geheim ist. Ich bin persönlicher Anwalt eines Ingenieurs, der den gleichen Nachnamen wie Sie trägt und 2016 mit Frau und einziger Tochter bei einem Autounfall nahe Valencia ums Leben kam. Er hinterließ bei einer Sicherheitsfirma eine Truhe mit 9,4 Millionen Euro.
    Alle meine Bemühungen, Angehörige über die Botschaft ausfindig zu machen, blieben erfolglos. Die Bank hat mir nun eine letzte Frist gesetzt, einen Begünstigten zu nennen, sonst wird das Vermögen vom Staat beschlagnahmt. Ich ersuche Ihre Zustimmung, Sie als nächsten Verwandten zu präsentieren. 45 % für Sie, 45 % für mich und 10 % an Waisenhäuser. Ich garantiere, dass alles legal und 100 % risikofrei ist.
    Senden Sie mir Ihren vollständigen Namen, Alter, Beruf und private Faxnummer.
    Hochachtungsvoll
    E. Quiroga (Esq.)
- label: spam
  from: "Netflix <konto@mivrano.pics>"
  subject: "Deine Mitgliedschaft ist abgelaufen!"
  body: |
    Aber du kannst jetzt KOSTENLOS um 90 Tage verlängern. Kreditkarte nur zur Validierung, wir buchen nichts ab.
    [Gratis verlängern](https://mivrano.pics/n)
- label: spam
  from: "Jonas Reinke <jonas@leadmotor-wachstum.de>"
  subject: "Kurze Frage zu Ihrer Neukundengewinnung"
  body: |
    Guten Tag,
    ich bin bei meiner Recherche auf Ihr Unternehmen gestoßen und war beeindruckt. Hätten Sie aktuell Kapazität für 15 bis 25 zusätzliche qualifizierte Entscheidertermine pro Monat? Wir füllen Ihren Kalender mit unserem KI-gestützten Akquisesystem, planbar und rein erfolgsbasiert. Darf ich Ihnen ein zweiminütiges Video dazu schicken?
    Beste Grüße
    Jonas Reinke
    PS: Falls nicht relevant, genügt ein kurzes "Nein".
- label: spam
  from: "ASFINAG Mautservice <ersatzmaut@velkoro.cyou>"
  subject: "Offene Ersatzmautforderung zu Ihrem Kennzeichen"
  body: |
    Ihr Fahrzeug wurde auf der A1 ohne gültige digitale Vignette erfasst. Begleichen Sie 12,40 € noch heute, um eine Verwaltungsstrafe von bis zu 3.000 € und die Anzeige bei der Bezirkshauptmannschaft zu vermeiden.
    [Maut nachzahlen](https://velkoro.cyou/at)
    Gute Fahrt!
- label: spam
  from: "SwissPass <noreply@hotel-brisamar.pt>"
  subject: "Rückerstattung CHF 127.50 hängig"
  body: |
    Grüezi
    Ihr Halbtax wurde irrtümlich zweimal belastet. Wir konnten den Betrag nicht retournieren, da Ihr Zahlungsmittel ungültig ist. Bitte erfassen Sie innert 48 Stunden Ihre Karte neu und bestätigen Sie den SMS-Code, ansonsten wird das Abo sistiert.
    [Rückvergütung auslösen](https://sbb-retour.plinko7.top)
    Freundliche Grüsse
- label: spam
  from: "Rossmann Beauty <box@ytrella.bond>"
  subject: "Produkttesterin gesucht – Dyson Airwrap behalten!"
  body: |
    Testen, bewerten, behalten. Nur noch 3 Plätze in deiner Stadt frei.
    [Ich will testen](https://ytrella.bond/t)
- label: spam
  from: "PKV Tarifwächter <service@nl.beitragsbremse24.net>"
  subject: "Privat versichert ab 59 Euro – auch über 55"
  body: |
    Wird der Newsletter nicht richtig dargestellt?
    Beitragsschock zum Jahreswechsel! Was Ihre Kasse Ihnen verschweigt: Dank einer kaum bekannten Gesetzeslücke sparen Selbstständige und Rentner bis zu 70 Prozent. Chefarzt, Einbettzimmer, Zahnersatz inklusive. Ohne Gesundheitsfragen.
    [Gratis Ersparnis berechnen](https://beitragsbremse24.net/pkv)
    Für den Inhalt ist ausschließlich der Werbekunde verantwortlich. Ihre Adresse stammt aus einer Co-Sponsoring-Aktion. Listeneigner: Datavia Marketing FZE, Ajman.
- label: spam
  from: "Telekom Kundencenter <t-online.team@bigpond-users.net>"
  subject: "Ihr Postfach wird am Freitag geschlossen"
  body: |
    Lieber Nutzer, Sie verwenden noch die klassische Version des E-Mail Centers. Alle Konten, die unsere neuen Nutzungsbedingungen nicht akzeptiert haben, werden deaktiviert. 9 eingehende Nachrichten wurden zurückgehalten. Melden Sie sich mit Ihrem Passwort an um fortzufahren.
    [JETZT UPGRADEN](https://magenta-postfach7.weebly.com)
- label: spam
  from: "Olga <olgusha.sonne@rambler.ru>"
  subject: "Hallo mein neuer Freund!!!"
  attach: ["ich_am_meer.jpg"]
  body: |
    Hallo! Du bist wahrscheinlich ueberrascht meinen Brief zu sehen. Deine Adresse gab mir die Agentur der Bekanntschaften. Ich heisse Olga, mir ist 34 Jahre, ich arbeite als Krankenschwester in kleiner Stadt. Ich war niemals verheiratet und habe keine schaedlichen Gewohnheiten. Ich suche den ernsten Mann fuer die Bildung der Familie, das Alter ist nicht wichtig. Ich sende dir mein Foto und warte mit Ungeduld auf deine Antwort. Deine Olga
- label: spam
  from: "Hubwagen Zentrale <vertrieb@lagerprofi-angebote.pl>"
  subject: "Hubwagen 2500 kg sofort lieferbar"
  body: |
    Guten Tag, wir bieten Palettenhubwagen mit Tandemrollen, Gabellänge 1150 mm, für 249 Euro zzgl. MwSt. Außerdem Schwerlastregale, Sackkarren, Stretchfolie und Werkbänke direkt vom Hersteller. Darf ich Ihnen unseren Katalog mit Preisliste zusenden? Bitte antworten Sie mit JA.
- label: spam
  from: "PayPaI <service@konto-hinweis.ardelu.top>"
  subject: "Sie haben 749,00 EUR an Coinhaus Ltd gesendet"
  body: |
    Das waren nicht Sie? Dann stornieren Sie die Zahlung innerhalb von 12 Stunden und verifizieren Sie Ihre Identität.
    [Zahlung widerrufen](https://ardelu.top/pp)
- label: spam
  from: "EDEKA-Team <danke@fomirra.quest>"
  subject: "Tupperware 36-teilig ~ Bestätigung erforderlich #40917"
  body: |
    Lieber EDEKA Käufer,
    Ihre Meinung ist gefragt! Wir feiern Jubiläum und Sie sind unser Gewinner des Tages. Ein Modular Mates Vorratsdosen-Set ist auf Ihren Namen hinterlegt. Geben Sie uns Ihre Versanddaten, bevor der Preis an den nächsten Teilnehmer weitergegeben wird.
    [Ja, her damit!](https://fomirra.quest/e)
    Diese Aktion steht in keiner Verbindung zur genannten Marke.
- label: spam
  from: "Prostata-Report <info@maennerwohl.rest>"
  subject: "Nachts 4x raus? Urologe verrät Küchentrick"
  body: |
    Schwacher Strahl, ständiger Harndrang, Flaute im Bett? Ein Teelöffel hiervon lässt die Prostata auf Walnussgröße schrumpfen.
    [Zum Trick](https://maennerwohl.rest/p)
- label: spam
  from: "Bußgeldstelle <bescheid@kba-zahlung.orvint.sbs>"
  subject: "Geschwindigkeitsüberschreitung – Aktenzeichen 882.41.907"
  body: |
    Sehr geehrter Fahrzeughalter,
    Ihnen wird vorgeworfen, innerorts 17 km/h zu schnell gefahren zu sein. Das Verwarnungsgeld von 58,50 € ist binnen 24 Stunden online per Karte zu entrichten. Danach verdoppelt sich der Betrag, es werden 2 Punkte in Flensburg eingetragen und Ihre Fahrerlaubnis wird entzogen.
    [Blitzerfoto ansehen und zahlen](https://orvint.sbs/k)
    Kraftfahrt-Bundesamt
- label: spam
  from: "Wärmepumpen-Lotse <tipp@m.heiztausch-jetzt.biz>"
  subject: "Bis 21.000 € geschenkt für Ihre alte Ölheizung"
  body: |
    ANZEIGE
    Heizungsverbot kommt! Wer jetzt nicht handelt, zahlt drauf. Der Staat übernimmt bis zu 70 % Ihrer neuen Wärmepumpe, auch im Altbau ohne Fußbodenheizung. Beantworten Sie 5 Fragen und erhalten Sie drei unverbindliche Angebote von Fachbetrieben aus Ihrer Region.
    [Postleitzahl eingeben](https://heiztausch-jetzt.biz/w)
    Sie sind mit der ID 9917302 in unserer Partnerdatenbank eingetragen. Werbewiderspruch
- label: spam
  from: "Seitensprung-Alarm <no@heissetreffs.cam>"
  subject: "🔞 3 reife Frauen wollen dich treffen"
  body: |
    Geile Hausfrauen aus deiner Umgebung sind jetzt online. Moni hat dir ein Nacktbild geschickt.
    [Unzensiert öffnen](https://heissetreffs.cam/x)
- label: spam
  from: "AOK Gesundheitskarte <egk@praxisdaten.lumeko.cc>"
  subject: "Ihre Versichertenkarte verliert die Gültigkeit"
  body: |
    Sehr geehrtes Mitglied,
    mit Einführung der elektronischen Patientenakte müssen alle alten Karten ausgetauscht werden. Ohne die neue eGK tragen Sie Arztkosten und Rezepte ab nächster Woche selbst. Laden Sie ein Foto Ihres Personalausweises (Vorder- und Rückseite) hoch und entrichten Sie die Zustellpauschale von 2,49 €.
    [Neue Karte beantragen](https://lumeko.cc/egk)
    Ihre Gesundheitskasse
- label: spam
  from: "Schwester Agathe Brunner <agathe.b1951@gmail.com>"
  subject: "Gottes Segen, bitte lesen"
  body: |
    Liebste im Herrn,
    ich schreibe Ihnen unter Tränen aus meinem Krankenbett. Ich bin Witwe, 73 Jahre alt, kinderlos und leide an Kehlkopfkrebs im Endstadium. Mein Arzt sagte mir, dass ich die kommende Operation vielleicht nicht überlebe. Mein seliger Mann war Kakaohändler in der Elfenbeinküste und hat dort 4,5 Millionen Dollar hinterlegt. Seine Verwandten sind Ungläubige und warten nur auf meinen Tod.
    Nach langem Gebet hat mich der Geist zu Ihrer Adresse geführt. Ich möchte dieses Geld einer gottesfürchtigen Person anvertrauen, die es für Waisen, Witwen und Bedürftige verwendet. 30 Prozent dürfen Sie für Ihre Mühe behalten. Telefonieren kann ich wegen meines Zustands nicht. Sobald ich Ihre Antwort habe, gebe ich Ihnen den Kontakt meines Notars, der die Schenkungsurkunde ausstellt.
    Bleiben Sie gesegnet
    Ihre kranke Schwester Agathe
- label: spam
  from: "NachtKlar Brille <angebot@optivue.skin>"
  subject: "Nie mehr geblendet beim Autofahren"
  body: |
    Optiker wollen sie verbieten lassen: die selbsteinstellende Brille von -6 bis +3 Dioptrien. Heute 2 für 1.
    [Zum Angebot](https://optivue.skin/b)
- label: spam
  from: "Branchenregister Deutschland <eintrag@gewerbe-datenblatt.org>"
  subject: "Datenabgleich Ihres Firmeneintrags – Frist beachten"
  attach: ["Eintragungsofferte.pdf"]
  body: |
    Sehr geehrte Geschäftsleitung,
    bitte prüfen Sie die Angaben im beigefügten Korrekturabzug und senden Sie diesen unterschrieben und gestempelt binnen 7 Tagen an unser gebührenfreies Fax zurück, um eine Löschung zu vermeiden. Behördenunabhängige Offerte. Mit Rücksendung bestellen Sie den Premiumeintrag zu jährlich 897 Euro netto, Mindestlaufzeit drei Jahre.
    Abteilung Registrierung
- label: spam
  from: "ING Sicherheit <info@kinderchor-valdes.cl>"
  subject: "Ihre Telefonnummer ist nicht mehr aktuell"
  body: |
    Guten Tag Kunde, Ihr Girokonto wurde vorsorglich eingeschränkt. Bestätigen Sie Zugangsnummer und PIN, um Banking to go wieder zu nutzen.
    [Entsperren](https://t.ly/0xq9i)
- label: spam
  from: "Krypto Rückholung <fallbearbeitung@chain-aufsicht.net>"
  subject: "Auf Ihren Namen wurden 1,84 BTC sichergestellt"
  body: |
    Sehr geehrter Anleger,
    im Zuge von Ermittlungen gegen einen unlizenzierten Broker haben wir eine eingefrorene Wallet gefunden, die Ihnen zugeordnet ist. Wir arbeiten im Auftrag der Finanzaufsicht und können Ihre Verluste samt Gewinnen zurückführen. Zur Freigabe ist ein einmaliger Liquiditätsnachweis von 950 Euro nötig, der sofort erstattet wird. Nennen Sie uns Ihre Rufnummer und wann Sie am Computer sitzen.
    Dr. Felix Amberg, Blockchain-Forensik
- label: spam
  from: "OBI Gewinnabteilung <o.b.i@swendal.homes>"
  subject: "Wir haben eine Überraschung für OBI-Kunden"
  body: |
    Kärcher K7 Hochdruckreiniger. Antworten & gewinnen.
    [LOSLEGEN](https://swendal.homes/o)
    kq81 zzv0 trm
- label: spam
  from: "Treppenlift Ratgeber <post@senioren-vorteil.email>"
  subject: "Jahrgang 1940-1965? Diesen Zuschuss kennt fast niemand"
  body: |
    Tausende Rentner verschenken jedes Jahr 4.180 Euro. Die Pflegekasse zahlt Ihren Treppenlift oder den Umbau von Wanne zur Dusche fast komplett, doch kaum einer stellt den Antrag. Tippen Sie auf Ihr Alter und sehen Sie sofort, was Ihnen zusteht:
    [55-64](https://senioren-vorteil.email/1) [65-74](https://senioren-vorteil.email/2) [75+](https://senioren-vorteil.email/3)
    Werbung eines Drittanbieters. Keine Post mehr erhalten
- label: spam
  from: "Amazon.de Prime <prime-abrechnung@w81.jurnalo.id>"
  subject: "Aktion erforderlich: Konto in der Warteschleife"
  attach: ["Mitteilung-88213.pdf"]
  body: |
    Hallo Kunde, wir haben Probleme, Ihre Zahlung zu autorisieren. Alle ausstehenden Bestellungen werden storniert. Folgen Sie Anweisung im Anhang.
- label: spam
  from: "Tanja Vogt <t.vogt@sterne-retter.agency>"
  subject: "Ihre negativen Google-Bewertungen"
  body: |
    Hallo,
    mir ist aufgefallen, dass Ihr Profil einige 1-Sterne-Rezensionen hat. Das kostet Sie täglich Kunden. Wir löschen schlechte Bewertungen bei Google, kununu und Jameda für 39 € pro Stück und liefern auf Wunsch echte 5-Sterne-Texte von deutschen Local Guides. Paket 20 Stück nur 199 €. Interesse? Dann schreiben Sie mir per WhatsApp.
    Viele Grüße, Tanja
- label: spam
  from: "Lotto Zentrale Madrid <premios@euro-ziehung.es.tl>"
  reply_to: "agent.morales@consultant.com"
  subject: "OFFIZIELLE GEWINNBENACHRICHTIGUNG"
  body: |
    Wir freuen uns Ihnen mitzuteilen, dass Ihre E-Mail-Adresse mit Losnummer 025-1146 in der 3. Kategorie 935.470,00 EURO gewonnen hat. Alle Teilnehmer wurden per Computer aus 45.000 Namen gezogen, ein Los musste nicht gekauft werden. Halten Sie den Gewinn bis zur Auszahlung geheim. Kontaktieren Sie Ihren Auslandssachbearbeiter Don Morales mit Ausweiskopie und Bankverbindung. 5 % Provision gehen an die Sicherheitsfirma.
- label: spam
  from: "Nagelpilz Stopp <hilfe@mykosan.beauty>"
  subject: "Gelbe Zehennägel? Weg in 7 Nächten"
  body: |
    Japanisches Öl tötet den Pilz an der Wurzel. Ärzte sind sprachlos. Nur heute 39 statt 78 Euro, Zahlung bei Lieferung.
    [Bestellen](https://mykosan.beauty/n)
- label: spam
  from: "FinanzOnline <bmf@zustellung.krevio.help>"
  subject: "Ihre ID Austria läuft ab – Pfändung vermeiden"
  body: |
    Sehr geehrte Steuerzahlerin, sehr geehrter Steuerzahler,
    in Ihrer Databox liegt ein unerledigter Bescheid. Da Ihre Registrierung mit Ende Jänner abläuft, kann der Klimabonus nicht angewiesen werden. Aktualisieren Sie Verfügernummer und IBAN. Ein Mitarbeiter ruft Sie anschließend zur Freigabe an.
    [Zugang verlängern](https://krevio.help/fo)
- label: spam
  from: "Kaffeegenuss Büro <aktion@vollautomat-gratis.info>"
  subject: "Kaffeevollautomat für Ihre Firma ab 0 €"
  body: |
    Sehr geehrte Unternehmer,
    motivierte Mitarbeiter beginnen mit gutem Kaffee! Mieten, leasen oder kaufen: Cappuccino, Latte Macchiato und Kakao auf Knopfdruck ab 9 Cent pro Tasse. Wartung inklusive, 5 kg Bohnen geschenkt. Auch Wasserspender und Snackautomaten.
    [Jetzt 3 Angebote vergleichen](https://vollautomat-gratis.info/b2b)
    Ihre Kontaktdaten haben wir öffentlich zugänglichen Verzeichnissen entnommen.
- label: spam
  from: "Hermes Zustellung <info@qobrel.mom>"
  subject: "Zustellversuch fehlgeschlagen"
  body: |
    Der Fahrer hat Sie nicht angetroffen. Sendung geht morgen zurück an Absender.
    [Zweite Zustellung buchen (0,95 €)](https://qobrel.mom/h)
- label: spam
  from: "Aktien-Insider <alarm@kursrakete-brief.com>"
  subject: "Uran-Pennystock vor 1.900 % Kursexplosion!"
  body: |
    +++ EILT +++ Montag ist es zu spät +++
    Liebe Börsenfreunde,
    dieser kanadische Explorer notiert noch bei lächerlichen 0,08 Euro. Nach sensationellen Bohrergebnissen verdichten sich die Übernahmegerüchte, Großinvestoren sammeln heimlich jedes Stück ein. Unser letzter Tipp hat sich verzwölffacht! Aus 1.000 Euro können 20.000 werden. Kaufen Sie sofort zur Eröffnung in Frankfurt, unlimitiert.
    [WKN jetzt aufdecken](https://kursrakete-brief.com/u)
    Der Herausgeber wird für diese Empfehlung bezahlt und beabsichtigt, eigene Bestände zu verkaufen.
- label: spam
  from: "Disney+ Hilfe <billing@atelier-nuvo.ro>"
  subject: "Wir haben dein Abo pausiert"
  body: |
    Hallo Lieber, leider wurde die letzte Abbuchung verweigert. Um deine Lieblingsserien weiter genießen, gib deine Karteninformationen erneut ein.
    [Konto neu starten](https://atelier-nuvo.ro/dp)
- label: spam
  from: "Autoankauf Export <ankauf@kfz-bar-sofort.top>"
  subject: "Wir kaufen Ihre Firmenfahrzeuge"
  body: |
    PKW, LKW, Transporter, Stapler, auch mit Motorschaden oder ohne TÜV. Höchstpreise in bar, Abholung bundesweit. Fotos einfach per WhatsApp senden.
- label: spam
  from: "Medium Esmeralda <botschaft@sternenpforte.live>"
  subject: "Ich hatte heute Nacht eine Vision von Ihnen"
  body: |
    Liebe Seele, ich muss Sie warnen. Jemand aus Ihrer Nähe blockiert seit Jahren Ihr Glück. Doch in 9 Tagen öffnet sich ein seltenes Tor, und eine große Geldsumme ist auf dem Weg zu Ihnen. Ihr Schutzengel hat mir drei Glückszahlen genannt. Lassen Sie mich das große Befreiungsritual für Sie durchführen, die erste Deutung ist ein Geschenk.
    [Meine Karte ziehen](https://sternenpforte.live/k)
- label: spam
  from: "Commerzbank <phototan@drevona.sk>"
  subject: "photoTAN Aktivierungsbrief hochladen"
  body: |
    Wegen einer Serverumstellung muss Ihr Verfahren neu synchronisiert werden. Fotografieren Sie die Grafik aus Ihrem Aktivierungsbrief und laden Sie diese hoch. Die Teilnahme ist für alle Kunden verpflichtend. Wir entschuldigen uns für die Unannehmlichkeiten und danken für Ihre Mitarbeit.
    [Synchronisieren](https://drevona.sk/cb)
- label: spam
  from: "Migros Umfrage <cumulus@ablinto.lol>"
  subject: "Ihre 8'450 Cumulus-Punkte verfallen heute"
  body: |
    Tauschen Sie die Punkte gegen ein Victorinox Messerset. Nur Porto CHF 2.–
    [Prämie wählen](https://ablinto.lol/m)
- label: spam
  from: "Festgeld Europa <beratung@zinsanker-capital.com>"
  subject: "6,85 % Festgeld mit Einlagensicherung"
  body: |
    Sehr geehrter Sparer,
    während Ihre Bank Sie mit Minizinsen abspeist, garantieren unsere Partnerbanken in Schweden und Portugal 6,85 % p.a. bei nur 12 Monaten Laufzeit, steuerfrei und ohne jedes Risiko. Das Sonderkontingent ist auf 50 Anleger ab 20.000 Euro begrenzt. Zusätzlich können wir Ihnen vorbörsliche SpaceX-Aktien zuteilen. Hinterlassen Sie Ihre Telefonnummer, unser Seniorberater meldet sich umgehend.
    [Kontingent reservieren](https://zinsanker-capital.com/f)
- label: spam
  from: "Hörtest-Aktion <studie@klarton-mini.site>"
  subject: "500 Testhörer ab 50 gesucht"
  body: |
    Unsichtbares Mini-Hörgerät zum Nulltarif probetragen. Akustiker sind entsetzt!
    [Bin ich geeignet?](https://klarton-mini.site/t)
- label: spam
  from: "Europol Abteilung Jugendschutz <brigade.eu.0092@hotmail.com>"
  subject: "Strafverfahren gegen Sie / letzte Warnung"
  body: |
    Zu Ihrer Aufmerksamkeit,
    ich bin Generalkommissar der Brigade für Cyberkriminalität. Nach einer Computerbeschlagnahme durch Cyber-Infiltration teile ich Ihnen mit, dass gegen Sie mehrere Gerichtsverfahren laufen: Exhibitionismus, Cyberpornografie, Besuch verbotener Seiten. Sie werden gebeten, sich per E-Mail Gehör zu verschaffen und uns Ihre Rechtfertigungen zu schreiben, damit die Sanktionen bewertet werden, dies in einer strengen Frist von 72 Stunden. Danach übermitteln wir unseren Bericht an den Staatsanwalt, Sie werden von der nächsten Gendarmerie verhaftet und im Register der Sexualstraftäter geführt. Ihre Akte geht auch an die Medien, damit Ihre Familie sieht, was Sie vor dem Computer tun. Eine gütliche Einigung gegen Geldstrafe von 4.978 Euro ist möglich.
    Jetzt sind Sie gewarnt.
- label: spam
  from: "IPTV König <deal@streamflat4k.to>"
  subject: "Alle Bundesliga-Spiele für 49 € im Jahr"
  body: |
    22.000 Sender, Sky, DAZN und alle Kinofilme in 4K ohne Ruckeln. 24h Testline gratis über Telegram.
    https://streamflat4k.to
- label: spam
  from: "Personalabteilung <jobs@heimverdienst-de.work>"
  subject: "Nebenjob: 300-800 € täglich vom Handy"
  body: |
    Hallo, Ihr Lebenslauf wurde uns empfohlen. Wir suchen App-Tester, die probeweise Bankkonten per VideoIdent eröffnen und Zahlungen weiterleiten. 60 Minuten am Tag, keine Erfahrung nötig, Gehalt wird täglich abgerechnet. Sie müssen über 23 sein und ein deutsches Konto besitzen. Fügen Sie unsere Mentorin auf WhatsApp hinzu.

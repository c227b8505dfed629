# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Apple <no_reply@email.apple.com>"
  subject: "Deine Abo-Bestätigung"
  body: |
    Abo-Bestätigung
    Hallo Johanna,
    du hast das folgende Angebot angenommen:
    App: komoot, Wandern und Radfahren
    Abo: Premium, 1 Jahr
    Angenommen am: 4. Mai 2025
    Probezeitraum: 1 Woche kostenlos
    Verlängerungspreis: 59,99 €/Jahr ab dem 11. Mai 2025
    Zahlungsmethode: Mastercard .... 2280
    Dein Abo verlängert sich automatisch, bis es gekündigt wird. Um Gebühren zu vermeiden, musst du mindestens einen Tag vor dem jeweiligen Verlängerungsdatum kündigen. Wenn du mehr erfahren oder kündigen möchtest, [überprüfe dein Abo](https://apps.apple.com/account/subscriptions).
    Du kannst es über die Familienfreigabe mit bis zu fünf weiteren Personen teilen, sofern der Anbieter dies unterstützt.
    Mit freundlichen Grüßen
    Apple
    Hilfe zu Abos und Käufen erhältst du beim Apple Support.
    Apple Account • Einkaufsstatistik • Verkaufsbedingungen • Datenschutzrichtlinie
    Copyright © 2025 Apple Distribution International Ltd., Hollyhill Industrial Estate, Cork, Irland. Alle Rechte vorbehalten.
- label: ham
  from: "Motel One <reservation@motel-one.com>"
  subject: "Ihre Reservierungsbestätigung 548209177 für Leipzig"
  body: |
    Hotels | Meine Buchungen | Kontakt
    Wir freuen uns auf Sie, Herr Kaminski!
    Vielen Dank für Ihre Reservierung, die wir Ihnen hiermit gerne bestätigen.
    Anreise: Donnerstag, 27.03.2025, ab 15 Uhr
    Abreise: Samstag, 29.03.2025, bis 12 Uhr
    1 Zimmer mit Queensize-Bett, 1 Erwachsener
    2 Übernachtungen: 198,00 €
    2 x Bio-Frühstück: 35,80 €
    Gesamtbetrag: 233,80 € inkl. MwSt., zuzüglich städtischer Beherbergungsteuer
    Die Buchung ist mit Ihrer Kreditkarte garantiert, bezahlt wird vor Ort. Bis 18 Uhr am Anreisetag können Sie kostenfrei stornieren. Danach oder bei Nichtanreise berechnen wir die erste Nacht.
    [Buchung verwalten](https://www.motel-one.com/de/buchungen)
    Parkplätze in der Tiefgarage sind begrenzt und nicht reservierbar. Sie benötigen eine Firmenrechnung? Hinterlegen Sie die Anschrift bitte beim Online-Check-in.
    Gute Anreise wünscht
    Ihr Motel One Team
    Motel One GmbH, Tegernseer Landstraße 165, 81539 München | AGB | Datenschutz
- label: ham
  from: "N26 <noreply@n26.com>"
  subject: "Eine Lastschrift konnte nicht eingelöst werden"
  body: |
    Bitte prüfe deinen Kontostand
    Hallo Valentin,
    heute wollte FitX Deutschland 29,00 € per SEPA-Lastschrift von deinem Hauptkonto abbuchen. Da dein Guthaben nicht ausgereicht hat, mussten wir die Zahlung zurückgeben.
    Mandatsreferenz: M-4820917
    Verwendungszweck: Mitgliedsbeitrag Juli
    Was kannst du jetzt tun?
    Lade dein Konto auf oder verschiebe Geld aus einem deiner Spaces. Wende dich anschließend an den Zahlungsempfänger und kläre, ob er den Betrag erneut einzieht oder du ihn überweisen sollst. Möglicherweise berechnet er dir eine Gebühr für die Rücklastschrift.
    Anstehende Abbuchungen siehst du in der App unter den geplanten Zahlungen. Dort kannst du auch Mandate sperren, die du nicht kennst.
    Viele Grüße
    Dein N26 Team
    Fragen? Besuche unser [Support Center](https://support.n26.com/de-de) oder chatte mit uns.
    N26 Bank, Voltairestraße 8, 10179 Berlin | Impressum | Datenschutz
- label: ham
  from: "Vodafone <nicht.antworten@kundenservice.vodafone.com>"
  subject: "Dein Techniker-Termin ist bestätigt"
  body: |
    MeinVodafone | Hilfe
    Auftragsnummer: 482091773615
    Hallo Frau Albers,
    bald surfst Du mit GigaZuhause 250 Kabel. Unser Techniker schaltet Deinen Anschluss am Montag, 8. September, zwischen 8 und 12 Uhr frei. Der Besuch ist für Dich kostenlos und dauert etwa eine Stunde.
    Bitte sorg dafür, dass eine volljährige Person zu Hause ist und wir an den Hausanschluss kommen. Der ist meistens im Keller. Frag wenn nötig vorher Deine Hausverwaltung nach dem Schlüssel.
    Deinen Router schicken wir Dir ein paar Tage vorher per Post. Leg ihn einfach bereit. Deine Vertragslaufzeit beginnt erst mit der Aktivierung, und Deine bisherige Rufnummer nehmen wir automatisch mit.
    Der Termin passt nicht? Dann [verschieb ihn online](https://www.vodafone.de/meinvodafone) bis 24 Stunden vorher.
    Freundliche Grüße
    Dein Vodafone-Team
    Vodafone GmbH, Ferdinand-Braun-Platz 1, 40549 Düsseldorf
- label: ham
  from: "FlixBus <noreply@booking.flixbus.com>"
  subject: "Wichtig: Deine Haltestelle in Prag wurde verlegt"
  body: |
    Buchungsnummer 318 482 0917
    Hallo Paulina,
    wegen Bauarbeiten kann dein Bus am Sonntag, 22. Juni, nicht wie geplant am Hauptbahnhof abfahren. Wir bitten um Entschuldigung.
    Neue Abfahrt: Prag, Busbahnhof Florenc, 16:45 Uhr
    Ankunft unverändert: Dresden Hbf, 18:40 Uhr
    Linie 123, Sitzplatz 9A, 1 Handgepäck, 1 Reisegepäck
    Dein Ticket bleibt gültig, du brauchst nur den QR-Code und deinen Ausweis vorzuzeigen. Bitte sei 15 Minuten vor Abfahrt da und achte auf die Anzeigetafeln, da der Bussteig kurzfristig bekannt gegeben wird.
    Falls dir die Änderung nicht passt, kannst du kostenlos umbuchen oder stornieren und dir den Fahrpreis erstatten lassen.
    [Meine Buchung verwalten](https://shop.flixbus.de/rebooking)
    Wo dein Bus gerade ist, siehst du live in der App.
    Gute Fahrt!
    Dein FlixBus-Team
    Flix SE, Friedenheimer Brücke 16, 80639 München | Fahrgastrechte | Impressum
- label: ham
  from: "Klarna <noreply-de@klarna.de>"
  subject: "Danke, wir haben deine Zahlung erhalten"
  body: |
    Alles erledigt, Miriam.
    Deine Zahlung über 74,85 € für deinen Einkauf bei Douglas ist bei uns eingegangen. Die Rechnung ist damit vollständig beglichen.
    Bestelldatum: 2. November 2024
    Bezahlt am: 28. November 2024
    Zahlungsart: Bankkonto mit der Endung 4471
    Referenz: K8QZ4T2M
    Offener Betrag: 0,00 €
    [In der App ansehen](https://app.klarna.com/de)
    Du möchtest noch etwas zurückschicken? Sobald der Shop deine Retoure bestätigt hat, erstatten wir dir den Betrag automatisch auf dasselbe Konto. Das kann bis zu 14 Tage dauern. Bei Fragen zur Ware oder zur Lieferung wende dich bitte direkt an den Händler.
    Wenn du keine Fälligkeit mehr verpassen willst, aktiviere die automatische Zahlung in deinen Einstellungen.
    Kundenservice | Käuferschutz | Datenschutz
    Klarna Bank AB (publ), Sveavägen 46, 111 34 Stockholm, Schweden
- label: ham
  from: "DAZN <noreply@mail.dazn.com>"
  subject: "Bestätigung deiner Kündigung"
  body: |
    Mein Konto | Hilfe
    Hallo Torben,
    wir bestätigen den Eingang deiner Kündigung vom 14. April 2025 um 21:07 Uhr.
    Paket: DAZN Unlimited, Jahresabo mit monatlicher Zahlung
    Vertragsende: 31. Juli 2025
    Letzte Abbuchung: 1. Juli 2025 über 34,99 €
    Bis zum Ende der Laufzeit kannst du alle Livespiele, Highlights und Dokumentationen wie gewohnt ansehen. Danach wird dein Zugang auf die kostenlosen Inhalte umgestellt, und es fallen keine weiteren Gebühren an. Separat gebuchte Zusatzpakete musst du einzeln beenden.
    Solltest du es dir anders überlegen, kannst du die Kündigung bis dahin unter [Mein Konto](https://www.dazn.com/myaccount) zurücknehmen. Bitte bewahre diese Nachricht als Nachweis auf.
    Danke, dass du dabei warst.
    Dein DAZN Team
    Dies ist eine Service-Mitteilung zu deinem Vertrag. Nutzungsbedingungen | Datenschutzhinweise | Impressum
- label: ham
  from: "eBay <ebay@ebay.de>"
  subject: "Sie haben die Auktion gewonnen: Märklin H0 Dampflok"
  body: |
    Jetzt bezahlen, damit der Verkäufer versenden kann
    Herzlichen Glückwunsch, Reinhard!
    Sie waren Höchstbietender. Bitte schließen Sie den Kauf innerhalb von vier Tagen ab.
    Märklin H0 Dampflok BR 86, gebraucht, mit Originalverpackung
    Artikelnummer: 296482091773
    Ihr Gebot: EUR 67,50
    Versand mit Hermes, versichert: EUR 5,49
    Gesamtbetrag: EUR 72,99
    Verkäufer: modellbahn_keller, privat, 100 % positive Bewertungen
    Voraussichtliche Lieferung: 12. bis 15. Februar
    [Jetzt bezahlen](https://www.ebay.de/mye/myebay/purchase)
    Wenn Sie über eBay bezahlen, sind Sie durch den Käuferschutz abgesichert, falls der Artikel nicht ankommt oder von der Beschreibung abweicht. Bei Privatverkäufen besteht kein gesetzliches Widerrufsrecht.
    E-Mail-Referenznummer: [#c41e09b7a2#]
    eBay hat diese Nachricht an Reinhard Stoll gesendet. Mehr zum Schutz Ihres Kontos finden Sie im Sicherheitsportal.
    eBay GmbH, Albert-Einstein-Ring 2-6, 14532 Kleinmachnow
- label: ham
  from: "Hetzner Online GmbH <billing@hetzner.com>"
  subject: "Ihre Rechnung 084000482091 vom 03.06.2025"
  attach: ["Hetzner_2025-06-03_084000482091.pdf"]
  body: |
    Kundennummer K0482091773
    Sehr geehrter Herr Dombrowski,
    im Anhang erhalten Sie Ihre aktuelle Rechnung für den Leistungszeitraum Mai 2025.
    Cloud Server, 2 Stück: 11,38 €
    Backups: 2,28 €
    Primäre IPv4-Adressen: 1,00 €
    Storage Box: 3,20 €
    Netto 17,86 €, Umsatzsteuer 3,39 €, Rechnungsbetrag 21,25 €
    Der offene Betrag wird in den nächsten Tagen von Ihrer hinterlegten Kreditkarte abgebucht. Bitte überweisen Sie nicht zusätzlich. Eine stundengenaue Aufstellung Ihrer Nutzung und alle früheren Belege finden Sie in Ihrem [Kundenkonto](https://accounts.hetzner.com/invoice).
    Bitte beachten Sie, dass auch ausgeschaltete Server berechnet werden, solange sie nicht gelöscht sind. Für Rückfragen stehen wir Ihnen gerne zur Verfügung.
    Mit freundlichen Grüßen
    Ihr Hetzner Team
    Hetzner Online GmbH, Industriestr. 25, 91710 Gunzenhausen. Registergericht Ansbach. Hinweise zur Verarbeitung Ihrer Daten finden Sie in unserer Datenschutzerklärung.
- label: ham
  from: "GMX Sicherheit <keineantwortadresse@gmx.net>"
  subject: "Ihr Passwort wurde erfolgreich geändert"
  body: |
    Sicherheitshinweis zu Ihrem Postfach
    Guten Tag Elke Brandes,
    das Passwort für Ihr GMX Konto wurde am 19.02.2025 um 10:34 Uhr geändert. Aus Sicherheitsgründen haben wir Sie auf allen Geräten abgemeldet.
    Bitte denken Sie daran, das neue Passwort auch in der Mail App und in Programmen wie Outlook oder Thunderbird einzutragen. Andernfalls können dort keine Nachrichten mehr abgerufen werden.
    Sie haben die Änderung nicht selbst vorgenommen? Dann setzen Sie Ihr Passwort über die hinterlegte Mobilfunknummer zurück und prüfen Sie Ihren Computer auf Schadsoftware. Eine Anleitung finden Sie in unserer [Hilfe](https://hilfe.gmx.net/sicherheit).
    Unser Tipp: Verwenden Sie für jeden Dienst ein eigenes Kennwort und aktivieren Sie die Zwei-Faktor-Authentifizierung.
    Mit freundlichen Grüßen
    Ihr GMX Kundenmanagement
    Echte Nachrichten von uns erkennen Sie am E-Mail-Siegel. 1&1 Mail & Media GmbH, Karlsruhe | Impressum
- label: ham
  from: "REWE <newsletter@mailing.rewe.de>"
  subject: "Deine Angebote der Woche: Angrillen! 🔥"
  body: |
    Frisch gespart in deinem Markt. Im Browser öffnen
    Angebote | Rezepte | Lieferservice | REWE Bonus
    Hallo Carsten,
    die Sonne ist da, der Rost ist geputzt. Das gibt es ab Montag:
    Rostbratwürstchen, 400-g-Packung 2,99 €
    Marinierte Nackensteaks, 100 g 0,99 €
    Grillkäse, 200 g 1,99 €
    Bio-Rispentomaten, 500 g 1,79 €
    Krombacher Pils, 20 x 0,5 l, 10,99 € zzgl. 3,10 € Pfand
    Kräuterbaguette 0,88 €
    [Zum Prospekt](https://mailing.rewe.de/kw18)
    Dazu passt unser Rezept der Woche: Kartoffelsalat mit Radieschen. Aktiviere außerdem deine Coupons in der App und sammle Guthaben für den nächsten Einkauf.
    Gültig in teilnehmenden Märkten, solange der Vorrat reicht. Preise im Liefer- und Abholservice können abweichen. Kein Verkauf von Alkohol an Jugendliche unter 16 Jahren.
    [Newsletter abmelden](https://mailing.rewe.de/u) REWE Markt GmbH, Domstraße 20, 50668 Köln
- label: ham
  from: "Decathlon <news@email.decathlon.de>"
  subject: "Ab auf die Piste: Skiausrüstung für die ganze Familie"
  body: |
    Warm, wasserdicht und bezahlbar
    Sportarten | Damen | Herren | Kinder | Second Use
    Hallo Nele,
    der erste Schnee ist gefallen. Mit diesen Favoriten unserer Mitglieder bist du startklar:
    Skijacke Damen mit Schneefang 79,99 €
    Kinder-Skianzug, mitwachsend 49,99 €
    Skihelm mit Visier 69,99 €
    Merino-Funktionsshirt 24,99 €
    Allmountain-Ski mit Bindung 279,99 €
    Holzschlitten 44,99 €
    [Wintersport entdecken](https://email.decathlon.de/ski)
    Deine Ski brauchen Pflege? In unserer Werkstatt schleifen wir Kanten, wachsen den Belag und stellen die Bindung ein. Zu klein gewordene Ausrüstung kaufen wir zurück.
    Du hast 3.450 Treuepunkte, die du gegen einen Gutschein eintauschen kannst.
    Preise inkl. MwSt., zzgl. Versand. Die Abholung in der Filiale ist kostenlos. Verfügbarkeit je nach Standort.
    Keine Lust mehr auf Sportpost? [Abmelden](https://email.decathlon.de/u). DECATHLON Deutschland SE & Co. KG, Filsallee 19, 73207 Plochingen
- label: ham
  from: "AIDA Cruises <newsletter@news.aida.de>"
  subject: "Leinen los: Norwegens Fjorde ab 799 €"
  body: |
    Jetzt Frühbucher-Ermäßigung sichern
    Reiseziele | Schiffe | Angebote | myAIDA
    Liebe Frau Petersen,
    tosende Wasserfälle, helle Nächte und jeden Morgen ein neuer Ausblick vom Balkon. Gehen Sie ganz ohne Flug in Kiel, Hamburg oder Warnemünde an Bord.
    Norwegens Fjorde, 7 Tage, ab 799 € p. P.
    Ostsee mit Stockholm, 7 Tage, ab 699 € p. P.
    Kurzreise nach Dänemark, 4 Tage, ab 399 € p. P.
    Vollpension in den Buffet-Restaurants, Shows, Kinderbetreuung und Trinkgelder sind inklusive.
    [Traumreise finden](https://news.aida.de/nord)
    Als Clubmitglied erhalten Sie zusätzlich 50 € Bordguthaben pro Kabine. Gern berät Sie auch Ihr Reisebüro.
    Preise bei Zweierbelegung der Innenkabine, limitiertes Kontingent, buchbar bis 30. November. An- und Abreise sowie Landausflüge nicht enthalten. Es gelten die aktuellen Reisebedingungen.
    [Newsletter abbestellen](https://news.aida.de/u) AIDA Cruises, Am Strande 3 d, 18055 Rostock
- label: ham
  from: "Rossmann <newsletter@mail.rossmann.de>"
  subject: "Deine neuen Coupons sind da: 10 % auf alles*"
  body: |
    Jetzt in der App aktivieren
    Pflege & Duft | Baby | Haushalt | Gesundheit | Fotowelt
    Hallo Yvonne,
    diese Woche lohnt sich der Vorratskauf besonders:
    Persil Waschmittel, 80 Waschladungen 16,99 €
    Nivea Duschgel, 250 ml 1,29 €
    Babydream Windeln, Jumbopack 9,49 €
    Elmex Zahnpasta im Doppelpack 5,49 €
    Isana Sonnenmilch LSF 50 4,29 €
    enerBiO Haferdrink 0,95 €
    [Coupons ansehen](https://mail.rossmann.de/cpn)
    Neu im Regal: koreanische Gesichtspflege mit Reiswasser und Hyaluron. Und in der Fotowelt bekommst du 20 % auf Fotobücher für deine Urlaubserinnerungen.
    *Einmalig einlösbar bis 24.08. Ausgenommen sind Tabakwaren, Bücher, Zeitschriften, Säuglingsanfangsnahrung, Pfand und Gutscheinkarten. Keine nachträgliche Verrechnung. Nicht alle Artikel sind in jeder Filiale erhältlich.
    Du hast dich für unseren Newsletter angemeldet. [Hier abbestellen](https://mail.rossmann.de/u).
    Dirk Rossmann GmbH, Isernhägener Straße 16, 30938 Burgwedel
- label: ham
  from: "heise online <angebot@mail.heise.de>"
  subject: "c't im Miniabo: 5 Ausgaben lesen, Prämie sichern"
  body: |
    Technik verstehen, mit 30 % Rabatt
    Guten Tag Herr Feldmann,
    welches NAS lohnt sich, wie gelingt der Umstieg auf Linux, und was taugen Balkonkraftwerke mit Speicher? Unsere Redaktion misst im eigenen Labor nach und erklärt Schritt für Schritt, was funktioniert.
    Im aktuellen Heft:
    Passkeys im Alltag einrichten
    Sparsame Mini-PCs im Vergleichstest
    Smart Home ohne Cloud
    Bauvorschlag für einen leisen Allround-Rechner
    Testen Sie fünf Ausgaben gedruckt oder digital für 20,25 € und wählen Sie ein Geschenk dazu.
    [Zum Angebot](https://shop.heise.de/ct-miniabo)
    Nach der Testphase läuft das Abonnement zum regulären Preis weiter und ist monatlich kündbar. Die Prämie versenden wir nach Zahlungseingang. Auslandspreise auf Anfrage.
    Sie haben dem Erhalt von Verlagsinformationen zugestimmt. [Abmelden](https://mail.heise.de/u)
    Heise Medien GmbH & Co. KG, Karl-Wiechert-Allee 10, 30625 Hannover
- label: ham
  from: "Commerzbank <newsletter@info.commerzbank.de>"
  subject: "Gut vorbereitet in den Urlaub: Ihre Kreditkarte"
  body: |
    Im ersten Jahr zum halben Preis
    Konten | Karten | Sparen | Finanzieren
    Sehr geehrte Frau Wendt,
    ob Mietwagenkaution, Hotelbuchung oder Abendessen am Hafen: Mit der Mastercard Gold bezahlen Sie weltweit bequem, auch mit Smartphone und Uhr.
    Für Sie und Ihre Familie inklusive:
    Auslandsreise-Krankenversicherung
    Reiserücktritts- und Reiseabbruchversicherung
    Notfallservice bei Kartenverlust
    Beantragen Sie die Karte bis zum 31. Juli im Online Banking und zahlen Sie im ersten Jahr 49,95 € statt 99,90 €.
    [Leistungen ansehen](https://info.commerzbank.de/gold)
    Unser Tipp: Wählen Sie am Geldautomaten im Ausland immer die Abrechnung in Landeswährung.
    Bonität vorausgesetzt. Es gelten die Versicherungsbedingungen sowie unser Preis- und Leistungsverzeichnis. Für Umsätze in Fremdwährung können Entgelte anfallen.
    Sie können Ihre Werbeeinwilligung jederzeit [widerrufen](https://info.commerzbank.de/u). Commerzbank AG, Kaiserplatz, 60311 Frankfurt am Main
- label: ham
  from: "HORNBACH <newsletter@news.hornbach.de>"
  subject: "Dein Projekt im April: die neue Terrasse"
  body: |
    Es gibt immer was zu tun.
    Garten | Baustoffe | Bad | Farben | Maschinen
    Hallo Herr Krause,
    Unterkonstruktion setzen, Dielen verschrauben, Füße hochlegen. In unserer Anleitung mit Video zeigen wir Dir jeden Schritt, samt Materialliste.
    Terrassendiele Douglasie, geriffelt, 3,95 €/m
    Feinsteinzeugplatte 60 x 60 cm, 29,95 €/m²
    Edelstahlschrauben, 200 Stück 19,90 €
    Bosch Kapp- und Gehrungssäge 219,00 €
    Holzöl, 2,5 l 27,95 €
    Ampelschirm mit Kurbel 149,00 €
    [Projekt starten](https://news.hornbach.de/terr)
    Online reservieren und zwei Stunden später im Markt abholen. Rüttelplatte und Anhänger kannst Du bei uns mieten, den Holzzuschnitt erledigen wir.
    Dauertiefpreise inkl. MwSt. Sortiment und Preise können je nach Markt abweichen. Bei Speditionslieferung fallen Versandkosten an.
    [Newsletter abbestellen](https://news.hornbach.de/u) | Datenschutz | Impressum
    HORNBACH Baumarkt AG, Hornbachstraße 11, 76879 Bornheim
- label: ham
  from: "bonprix <newsletter@news.bonprix.de>"
  subject: "Zum Geburtstag: 10 € Gutschein für Sie 🎁"
  body: |
    Wir feiern Sie, liebe Frau Sommer!
    Damen | Große Größen | Wäsche | Schuhe | Wohnen
    Alles Gute zum neuen Lebensjahr! Machen Sie sich selbst eine Freude, die Versandkosten übernehmen wir.
    Ihr persönlicher Code: GLUECK48
    Das könnte Ihnen gefallen:
    Jerseykleid mit Blumendruck 27,99 €
    Stretch-Jeans mit Bequembund 29,99 €
    Leichte Steppweste 32,99 €
    Baumwollshirts im Doppelpack 15,98 €
    Bügelloser BH 14,99 €
    Sneaker mit Wechselfußbett 34,99 €
    [Gutschein einlösen](https://news.bonprix.de/geb)
    Viele Modelle gibt es bis Größe 58 sowie in Kurz- und Langgrößen. Kauf auf Rechnung und kostenlose Rücksendung sind selbstverständlich.
    Der Gutschein ist 21 Tage ab einem Mindestbestellwert von 40 € gültig, nicht übertragbar und nicht mit anderen Rabatten kombinierbar. Wird der Wert durch Retouren unterschritten, entfällt der Nachlass.
    [Abmelden](https://news.bonprix.de/u) bonprix Handelsgesellschaft mbH, Haldesdorfer Straße 61, 22179 Hamburg
- label: ham
  from: "ÖBB <newsletter@news.oebb.at>"
  subject: "Mit der Sparschiene über Nacht nach Italien"
  body: |
    Einsteigen, einschlafen, ankommen
    Tickets | Nightjet | Vorteilscard | Ausflüge
    Guten Tag Herr Pichler,
    am Abend in Wien losfahren und zum Frühstück den ersten Cappuccino trinken: Die Tickets für den Frühling sind ab sofort buchbar.
    Venedig im Railjet ab € 28,30
    Rom im Liegewagen ab € 59,90
    Florenz in der Mini Cabin ab € 64,90
    Mailand im Schlafwagen mit eigener Dusche ab € 109,90
    [Sparschiene suchen](https://news.oebb.at/ita)
    Lieber in Österreich bleiben? Mit unseren Kombitickets sind Bahnfahrt und Thermeneintritt in einem Preis enthalten. Mit der Vorteilscard reisen Sie das ganze Jahr günstiger.
    Preise pro Person und Richtung. Kontingentiertes Angebot mit Zugbindung, Storno und Umtausch ausgeschlossen. Es gelten die Tarifbestimmungen.
    Sie möchten keine Reisetipps mehr erhalten? [Newsletter abmelden](https://news.oebb.at/u)
    ÖBB-Personenverkehr AG, Am Hauptbahnhof 2, 1100 Wien
- label: ham
  from: "WISO Steuer <newsletter@news.buhl.de>"
  subject: "Die neue Version ist da: jetzt Steuererklärung starten"
  body: |
    Deine Daten aus dem Vorjahr sind schon drin
    Produkte | Steuertipps | Mein Konto
    Hallo Benedikt,
    je früher du abgibst, desto früher ist deine Erstattung auf dem Konto. WISO Steuer ruft Lohnsteuerbescheinigung und Versicherungsbeiträge beim Finanzamt ab und trägt sie automatisch ein.
    Das ist neu:
    Belege scannen und direkt zuordnen
    Homeoffice und Pendlerpauschale im Vergleich
    Einfachere Eingabe von Kapitalerträgen und Vermietung
    Einzelkauf: 45,99 €
    Im Vorteils-Abo: 35,99 € pro Jahr, für bis zu fünf Erklärungen
    [Kostenlos ausprobieren](https://news.buhl.de/start)
    Du zahlst erst bei der Abgabe. Schon gewusst? Auch Handwerkerkosten aus deiner Nebenkostenabrechnung kannst du absetzen.
    Für Windows, Mac, Browser und Smartphone. Das Abo verlängert sich jährlich. Unsere Tipps ersetzen keine individuelle Steuerberatung.
    [Newsletter abbestellen](https://news.buhl.de/u) Buhl Data Service GmbH, Am Siebertsweiher 3/5, 57290 Neunkirchen
- label: ham
  from: "Weingut Kessler-Roth <post@kessler-roth.de>"
  subject: "Der neue Jahrgang ist gefüllt: Probierpaket frei Haus"
  body: |
    Neues aus Keller und Weinberg. Im Browser lesen
    Weine | Sekt | Veranstaltungen | Gästezimmer
    Liebe Weinfreundinnen und Weinfreunde,
    nach Spätfrost und einem nassen Sommer fiel die Ernte klein aus, die Qualität macht uns dafür umso mehr Freude.
    Riesling vom Schiefer, trocken, 0,75 l 9,80 €
    Weißburgunder Gutswein 8,90 €
    Spätburgunder Rosé, feinherb 8,50 €
    Winzersekt brut, Flaschengärung 14,50 €
    Probierpaket mit sechs Flaschen 54,00 € (12,00 €/l)
    [Zum Onlineshop](https://kessler-roth.de/shop)
    Bitte vormerken: Am ersten Maiwochenende öffnen wir Hof und Straußwirtschaft zur Jungweinprobe. Wir freuen uns auf ein Wiedersehen!
    Herzliche Grüße von der Nahe
    Anne und Matthias
    Versandkostenfrei innerhalb Deutschlands bis 15. April. Alle Weine enthalten Sulfite. Abgabe nur an Volljährige. Sie haben sich in unseren Verteiler eingetragen und können sich [hier austragen](https://kessler-roth.de/abmelden).
- label: ham
  from: "congstar <news@newsletter.congstar.de>"
  subject: "Freunde werben und bis zu 90 € Prämie bekommen"
  body: |
    Gute Tarife darf man weitersagen
    Tarife | Handys | Prepaid | meincongstar
    Hallo Luisa,
    du bist zufrieden mit uns? Dann teile deinen persönlichen Empfehlungslink. Für jeden Abschluss schreiben wir dir eine Prämie gut, im Oktober sogar mehr als sonst.
    Allnet Flat S für 17 € im Monat
    Allnet Flat M für 22 € im Monat
    Prepaid-Jahrespaket für einmalig 100 €
    Alle Tarife mit 5G, Telefonie und SMS in alle deutschen Netze, auf Wunsch als eSIM. Die Rufnummernmitnahme ist kostenlos.
    [Jetzt empfehlen](https://newsletter.congstar.de/fwf)
    Übrigens: In der App wartet noch ein Datengeschenk auf dich.
    Die Prämie hängt vom gewählten Tarif ab und wird nach Ablauf der Widerrufsfrist verrechnet. Eigenwerbung ist ausgeschlossen. Einmaliger Bereitstellungspreis 15 €.
    [Abmelden](https://newsletter.congstar.de/u) congstar GmbH, Weinsbergstraße 70, 50823 Köln
- label: ham
  from: "BoursoBank <noreply@client.boursobank.com>"
  subject: "Ajout d'un nouveau bénéficiaire de virement"
  body: |
    Information de sécurité
    Bonjour Monsieur Perrin,
    Nous vous confirmons l'ajout d'un bénéficiaire depuis votre Espace Client, le 9 avril 2025 à 19h22.
    Nom : Agence du Parc, loyer
    IBAN se terminant par 4471
    Vous pouvez dès à présent effectuer un virement ponctuel, instantané ou permanent vers ce compte, dans la limite de vos plafonds.
    Si vous n'êtes pas à l'origine de cette opération, supprimez ce bénéficiaire, modifiez votre mot de passe et contactez-nous depuis l'application.
    Rappel : aucun conseiller ne vous appellera pour vous demander de valider un paiement, de communiquer un code ou de transférer vos fonds vers un compte dit sécurisé. [Nos conseils contre la fraude](https://www.boursobank.com/securite)
    Cordialement,
    Votre Service Client
    Merci de ne pas répondre à ce message. Boursorama, 44 rue Traversière, 92100 Boulogne-Billancourt
- label: ham
  from: "Colissimo <noreply@notif-colissimo-laposte.info>"
  subject: "Votre colis arrive demain"
  body: |
    Suivre un envoi | Aide et contact
    Bonjour Élodie Marchand,
    Le colis n° 6A48209177361 que vous a expédié Nature & Découvertes vous sera livré le jeudi 12 décembre, entre 9h et 13h.
    Il sera déposé dans votre boîte aux lettres si sa taille le permet. Sinon, votre facteur vous le remettra en main propre.
    Vous ne serez pas chez vous ? Vous avez jusqu'à minuit pour choisir gratuitement un autre jour, un bureau de poste ou un point de retrait. Il y sera conservé pendant quinze jours, sur présentation d'une pièce d'identité.
    [Modifier ma livraison](https://www.laposte.fr/outils/suivre-vos-envois)
    Merci de votre confiance,
    L'équipe Colissimo
    La Poste ne vous demandera jamais de payer pour reprogrammer une livraison. Vos coordonnées nous ont été transmises par l'expéditeur pour le suivi de cet envoi.
    La Poste, 9 rue du Colonel Pierre Avia, 75015 Paris
- label: ham
  from: "Fnac <info@fnac.com>"
  subject: "Week-end adhérents : 15 € offerts tous les 100 €"
  body: |
    Vos avantages jusqu'à dimanche minuit
    Livres | Musique | High-tech | Jeux & jouets | Billetterie
    Bonjour Mathieu,
    C'est le moment de vous faire plaisir et de remplir votre cagnotte avec le code ADH15.
    Liseuse Kobo Clara Colour 169,99 €
    Casque sans fil à réduction de bruit 249,99 €
    Platine vinyle Audio-Technica 149,99 €
    Trottinette électrique 349,99 €
    3 vinyles achetés, le quatrième offert
    [Voir la sélection](https://www.fnac.com/adherents)
    Retrouvez aussi les coups de cœur de nos libraires pour la rentrée littéraire et les préventes de concerts réservées aux membres. Retrait gratuit en magasin en une heure.
    Offre réservée aux porteurs d'une carte en cours de validité, hors livres, cartes cadeaux et produits Marketplace. Montant crédité sur votre compte fidélité et utilisable pendant 30 jours.
    [Me désabonner](https://www.fnac.com/desabonnement) Fnac Direct, 9 rue des Bateaux-Lavoirs, 94200 Ivry-sur-Seine
- label: ham
  from: "Le Monde <offres@info.lemonde.fr>"
  subject: "Derniers jours : votre abonnement à moitié prix"
  body: |
    Offre de rentrée. Afficher dans le navigateur
    Chère lectrice, cher lecteur,
    Vous nous lisez régulièrement et nous vous en remercions. Pour aller au-delà des titres, accédez à l'intégralité des enquêtes, reportages et décryptages de nos 550 journalistes.
    Votre abonnement comprend :
    Tous les articles sur le site et l'application
    Le journal numérique dès 11 heures
    Les podcasts, les mots croisés et les archives depuis 1944
    Un second compte à partager avec un proche
    6,49 € par mois pendant un an, au lieu de 12,99 €
    [Je m'abonne](https://abo.lemonde.fr/rentree)
    Sans engagement, résiliable en ligne à tout moment. Offre réservée aux nouveaux abonnés, valable jusqu'au 30 septembre, puis reconduction au tarif en vigueur.
    Vous avez accepté de recevoir nos offres lors de la création de votre compte. [Se désinscrire](https://info.lemonde.fr/u)
    Société éditrice du Monde, 67-69 avenue Pierre-Mendès-France, 75013 Paris
- label: ham
  from: "Yves Rocher <yvesrocher@news.yves-rocher.fr>"
  subject: "Sylvie, votre cadeau vous attend 🌿"
  body: |
    Et jusqu'à -40 % sur vos essentiels
    Visage | Corps | Cheveux | Parfums | Maquillage
    Chère Sylvie,
    Pour vous remercier de votre fidélité, nous vous offrons une trousse et deux miniatures dès 20 € d'achat.
    Crème hydratante 48 h, pot de 50 ml, 12,90 €
    Sérum anti-âge à la sève végétale 29,90 €
    Gel douche vanille Bourbon 3,50 €
    Vinaigre de rinçage brillance 5,90 €
    Eau de parfum, 50 ml, 32,90 €
    [Je choisis mon cadeau](https://news.yves-rocher.fr/cad)
    Envie d'une pause ? Prenez rendez-vous dans votre institut pour un diagnostic de peau gratuit. Il vous reste 180 points à convertir avant la fin du mois.
    Offre personnelle, valable une fois jusqu'au 23 mars, en magasin et sur le site, hors points verts. Visuels non contractuels.
    [Se désabonner](https://news.yves-rocher.fr/u) Yves Rocher, 56200 La Gacilly
- label: ham
  from: "BBVA <notificaciones@comunica.bbva.com>"
  subject: "Has recibido una transferencia en tu cuenta"
  body: |
    Aviso de movimientos
    Hola, Ignacio:
    Te informamos de que se ha abonado una transferencia en tu cuenta terminada en 7730.
    Importe: 1.864,22 EUR
    Ordenante: Talleres Montalbán, S.L.
    Concepto: nómina de marzo
    Fecha valor: 28/03/2025
    Puedes consultar el saldo actualizado y descargar el justificante en la app o en tu área privada, dentro de Cuentas y movimientos.
    Recibes este aviso porque lo tienes activado para ingresos superiores a 500 euros. Si quieres cambiar el importe o recibirlo como notificación en el móvil, entra en Configuración.
    Un saludo,
    Equipo BBVA
    Recuerda que nunca te pediremos por correo, SMS o teléfono tus claves de acceso ni los códigos de un solo uso. [Consejos de seguridad](https://www.bbva.es/seguridad)
    Banco Bilbao Vizcaya Argentaria, S.A., Plaza de San Nicolás 4, 48005 Bilbao
- label: ham
  from: "Renfe <ventaonline@renfe.es>"
  subject: "Confirmación de venta Renfe. Localizador K4QZ8T"
  attach: ["Billetes_K4QZ8T.pdf"]
  body: |
    Gracias por viajar con nosotros
    Estimada Amparo Beltrán:
    Su compra se ha realizado correctamente. Adjuntamos sus billetes, que puede imprimir o mostrar en el móvil.
    Ida: viernes 17/10/2025, AVE 05110
    Madrid Chamartín 11:30, València Joaquín Sorolla 13:26
    Coche 6, plazas 8A y 8B. Billete Elige Estándar
    Dos viajeros, uno con Tarjeta Dorada
    Importe total: 78,40 €, IVA y seguro obligatorio incluidos
    [Gestionar mi viaje](https://venta.renfe.com/vol/misviajes)
    El embarque se cierra dos minutos antes de la salida. Le recomendamos llegar con antelación para pasar el control de equipajes y llevar su documento de identidad, así como la acreditación del descuento. Los cambios y anulaciones están sujetos a las condiciones de su tarifa.
    Le deseamos un buen viaje.
    Por favor, no conteste a este correo. Renfe Viajeros, Avenida de Pío XII 110, 28036 Madrid
- label: ham
  from: "Rappi <noreply@rappi.com>"
  subject: "Resumen de tu pedido en Crepes & Waffles"
  body: |
    ¡Tu pedido fue entregado, Valentina!
    Esperamos que lo disfrutes. Este es el detalle de tu compra del sábado 8 de marzo en Bogotá.
    Pedido n.º 2248209177
    1 Crepe de pollo y champiñones $ 32.900
    1 Ensalada mediterránea $ 29.500
    2 Limonadas de coco $ 21.800
    Costo de envío $ 0 por ser Pro
    Tarifa de servicio $ 3.900
    Propina $ 4.000
    Total pagado $ 92.100 con tarjeta débito terminada en 3318
    [Calificar mi pedido](https://www.rappi.com.co/orders)
    ¿Faltó algún producto o llegó en mal estado? Repórtalo en el Centro de ayuda durante las próximas 24 horas. La propina es voluntaria y se entrega completa a tu repartidor.
    Este comprobante no reemplaza la factura electrónica, que emite el comercio aliado.
    Términos y condiciones | Tratamiento de datos personales | Rappi S.A.S.
- label: ham
  from: "Movistar <movistar@comunicaciones.movistar.es>"
  subject: "Vuelve el fútbol: añádelo con un 40 % de descuento"
  body: |
    Una oferta por ser cliente. Ver versión web
    Fibra y móvil | Televisión | Dispositivos | Mi Movistar
    Hola, Fermín:
    Empieza la temporada y puedes vivirla entera desde el sofá o donde estés. Añade a tu tarifa el paquete que prefieras, sin cambiar de descodificador.
    Todo el fútbol: 29,40 €/mes durante tres meses
    Solo Champions: 23 €/mes
    Motor, tenis y baloncesto: 17 €/mes
    [Lo quiero](https://comunicaciones.movistar.es/fut)
    ¿Te falta pantalla? Llévate un televisor de 55 pulgadas desde 8 € al mes, con envío gratuito. Y este viernes, estreno de nuestra nueva serie original.
    Precios con IVA incluido. Promoción válida hasta el 15 de septiembre para quienes no hayan tenido el paquete en los últimos seis meses. Después se aplicará la cuota vigente.
    Si no deseas recibir publicidad, [pulsa aquí](https://comunicaciones.movistar.es/u). Telefónica de España, Gran Vía 28, Madrid
- label: ham
  from: "Liverpool <liverpool@envios.liverpool.com.mx>"
  subject: "¡Llegó la Venta Nocturna! Hasta 40% y meses sin intereses"
  body: |
    Solo este viernes, sábado y domingo
    Mujer | Hombre | Electrónica | Línea blanca | Muebles | Juguetes
    Hola, Guadalupe:
    Encuentra el regalo perfecto para mamá y estrena eso que tanto querías.
    Refrigerador de 19 pies de $18,999 a $12,349
    Pantalla de 65 pulgadas $11,499
    Colchón matrimonial $6,799
    Bolsa de piel $1,889
    Set de fragancia para dama $2,150
    Tenis casuales desde $899
    [Comprar ahora](https://envios.liverpool.com.mx/vn)
    Elige entre descuento directo o bonificación en Monedero Electrónico. Recibe gratis en tu domicilio o recoge en el módulo Click & Collect de tu tienda.
    Vigencia del 25 al 27 de abril. Precios en moneda nacional. Consulta marcas, tarjetas participantes y restricciones. Sujeto a disponibilidad.
    Aviso de privacidad | [Cancelar suscripción](https://envios.liverpool.com.mx/u)
    Distribuidora Liverpool, S.A. de C.V., Mario Pani 200, Santa Fe, Ciudad de México
- label: ham
  from: "Paradores <amigos@news.parador.es>"
  subject: "Este invierno, duerma en un castillo desde 85 €"
  body: |
    Ventajas para Amigos de Paradores
    Destinos | Ofertas | Gastronomía | Rutas
    Estimado señor Olmedo:
    Chimeneas encendidas, claustros en silencio y platos de cuchara. Le proponemos descubrir nuestros hoteles en la época más tranquila del año, con el desayuno a mitad de precio.
    Sigüenza, desde 95 € la noche
    Cardona, desde 105 €
    Cazorla, en plena sierra, desde 85 €
    Baiona, frente al Atlántico, desde 130 €
    [Reservar mi escapada](https://news.parador.es/inv)
    Si busca un detalle para Reyes, nuestras cajas regalo incluyen alojamiento y cena para dos. Su saldo actual es de 1.420 puntos.
    Precios por habitación doble estándar, impuestos incluidos, para estancias de domingo a jueves hasta el 28 de febrero. Cupo limitado. No válido para grupos.
    Puede [darse de baja](https://news.parador.es/u) en cualquier momento. Paradores de Turismo de España, José Abascal 2-4, Madrid
- label: ham
  from: "PostNL <notificatie@edm.postnl.nl>"
  subject: "Je pakket is bezorgd bij de buren"
  body: |
    Track & trace | Klantenservice
    Beste Sanne,
    We stonden vandaag om 14.12 uur voor je deur met een pakket van Wehkamp, maar je was er niet. Daarom hebben we het afgegeven bij je buren op nummer 27. Je kunt het daar ophalen wanneer het jullie uitkomt.
    Barcode: 3SWKMP482091773
    Gewicht: 1,8 kilo
    [Bekijk de details](https://jouw.postnl.nl/track-and-trace)
    Wil je liever niet dat we bij de buren bezorgen? Stel dan je bezorgvoorkeuren in via je account. Je kunt kiezen voor een afgesproken plek bij je huis, een PostNL-punt of een pakketautomaat.
    Hoe vond je deze bezorging? Laat het ons weten, het kost maar een minuut.
    Met vriendelijke groet,
    PostNL
    Deze mail is automatisch verstuurd. We vragen je nooit om via een link in een sms te betalen. Lees hoe je phishing herkent. Privacyverklaring
- label: ham
  from: "Vattenfall <noreply@vattenfall.nl>"
  subject: "Je jaarafrekening: je krijgt geld terug"
  body: |
    Mijn Vattenfall | Service en contact
    Klantnummer 3004820917
    Beste mevrouw De Groot,
    Je jaarafrekening voor stroom en gas staat klaar. Je hebt minder verbruikt dan we hadden verwacht, dus je krijgt € 142,36 terug. We storten dit binnen vijf werkdagen op je rekening.
    Stroom: 2.310 kWh
    Teruggeleverd met zonnepanelen: 1.180 kWh
    Gas: 840 m³
    Totale kosten, inclusief netbeheer en energiebelasting: € 1.717,64
    Betaalde termijnbedragen: € 1.860,00
    [Bekijk je jaarafrekening](https://www.vattenfall.nl/mijn-vattenfall)
    Je nieuwe termijnbedrag wordt € 145 per maand. Verwacht je veranderingen, bijvoorbeeld door een warmtepomp of gezinsuitbreiding? Dan kun je het zelf aanpassen in de app. De meterstanden hebben we uitgelezen via je slimme meter.
    Met vriendelijke groet,
    Vattenfall Klantenservice
    Je ontvangt dit servicebericht omdat je klant bij ons bent. Privacy | Voorwaarden
- label: ham
  from: "KLM Royal Dutch Airlines <noreply@klm-info.com>"
  subject: "Bevestiging van uw boeking naar Curaçao"
  body: |
    Boekingscode: T4KQZ8
    Geachte heer Hoekstra,
    Bedankt dat u voor KLM hebt gekozen. Uw betaling is ontvangen en uw boeking is bevestigd. Uw e-ticket sturen we in een aparte e-mail.
    Heenreis: zaterdag 18 oktober, KL735, vertrek Amsterdam Schiphol 10.05 uur, aankomst 14.10 uur
    Terugreis: zaterdag 1 november, KL736
    2 volwassenen, Economy Standard, stoelen 31A en 31B
    Ruimbagage: 1 koffer van 23 kg per persoon
    Totaalprijs inclusief belastingen en toeslagen: € 1.846,52
    [Naar Mijn Reis](https://www.klm.nl/trip)
    Controleer of de namen overeenkomen met die in uw paspoort en vul voor vertrek de digitale immigratiekaart in. Online inchecken kan vanaf 30 uur voor uw vlucht. Wijzigen is mogelijk tegen betaling van het eventuele tariefverschil.
    Wij wensen u een goede reis.
    Koninklijke Luchtvaart Maatschappij N.V., Amstelveen | Vervoersvoorwaarden | Privacybeleid
- label: ham
  from: "Coolblue <nieuwsbrief@coolblue.nl>"
  subject: "De beste deals van deze week, morgen in huis"
  body: |
    Voor 23.59 uur besteld, morgen gratis bezorgd
    Laptops | Televisies | Wasmachines | Keuken | Tweedekans
    Hoi Bram,
    Onze specialisten hebben de scherpste aanbiedingen voor je op een rij gezet.
    Philips Airfryer XXL van 229,- voor 169,-
    AEG wasmachine, 9 kilo, energielabel A, 599,-
    Sonos soundbar 399,-
    Lenovo laptop voor studie en thuiswerk 549,-
    Oral-B elektrische tandenborstel 59,99
    Robotstofzuiger met dweilfunctie 349,-
    [Bekijk alle aanbiedingen](https://www.coolblue.nl/aanbieding)
    We tillen je nieuwe wasmachine naar boven, sluiten hem aan en nemen je oude apparaat mee. Twijfel je nog? Kom langs in een van onze winkels voor advies. Je mag 30 dagen gratis ruilen.
    Prijzen gelden tot en met zondag of zolang de voorraad strekt. Typefouten voorbehouden.
    Liever geen nieuwsbrief meer? [Uitschrijven](https://www.coolblue.nl/uitschrijven). Coolblue B.V., Weena 664, Rotterdam
- label: ham
  from: "HEMA <nieuwsbrief@mail.hema.nl>"
  subject: "alles voor pakjesavond, nu 2+1 gratis"
  body: |
    de leukste schoencadeautjes vind je hier
    dames | kind | baby | wonen | eten | foto
    hallo Marieke,
    de stoomboot is weer in het land. met deze cadeaus en lekkers ben je op tijd klaar voor het heerlijk avondje.
    chocoladeletter melk of puur 2,99
    kruidnoten, 500 gram 1,99
    houten speelkeukentje 35,-
    kinderpyjama van biologisch katoen 14,99
    knutselset voor surprises 4,50
    inpakpapier, 3 rollen 3,-
    [bekijk alles voor Sint](https://mail.hema.nl/sint)
    je hebt 260 punten op je HEMA pas. wissel ze in voor een gratis tompouce of korting op een fotokalender. vanaf 30,- bezorgen we gratis en afhalen in de winkel kan ook.
    de actie geldt tot en met 1 december op geselecteerde artikelen. het goedkoopste product is gratis. op is op.
    [afmelden](https://mail.hema.nl/u) | privacy | HEMA B.V., NDSM-straat 10, Amsterdam
- label: ham
  from: "Landal <nieuwsbrief@mail.landal.nl>"
  subject: "Vroegboekkorting: tot 25% op de meivakantie"
  body: |
    Samen de natuur in. Bekijk de webversie
    Parken | Aanbiedingen | Last minutes | Mijn Landal
    Beste familie Visser,
    Wakker worden met fluitende vogels, hutten bouwen in het bos en daarna het zwembad in. Wie nu boekt, heeft de ruimste keuze uit onze vakantiehuizen.
    Veluwe, 4-persoons bungalow, midweek vanaf € 389
    Texel, chalet bij de duinen, weekend vanaf € 429
    Zuid-Limburg, villa met sauna, vanaf € 559
    Eifel, week vanaf € 649
    [Zoek en boek](https://mail.landal.nl/mei)
    De hond mag op de meeste parken mee. Als terugkerende gast kies je bovendien gratis je favoriete ligging.
    Prijzen zijn inclusief eindschoonmaak en bedlinnen, exclusief toeristenbelasting. De korting geldt voor nieuwe boekingen tot 31 januari, op basis van beschikbaarheid, en is niet te combineren met andere acties.
    Je bent aangemeld voor onze nieuwsbrief. [Afmelden](https://mail.landal.nl/u) | Privacyverklaring
- label: ham
  from: "de Volkskrant <aanbod@mail.volkskrant.nl>"
  subject: "Lees nu digitaal, met de zaterdagkrant op de mat"
  body: |
    Tijdelijk aanbod voor lezers met een account
    Beste lezer,
    Doordeweeks snel bijgepraat op uw telefoon, in het weekend rustig aan tafel met de papieren krant en het Magazine. Met het zaterdagabonnement krijgt u het allebei.
    Onbeperkt toegang tot alle artikelen, columns en podcasts
    Elke dag nieuwe puzzels en recepten
    Recensies van boeken, films en series
    Ook toegang tot de artikelen van Trouw en Het Parool
    Nu € 4,95 per week in plaats van € 8,75
    [Bekijk de abonnementen](https://abonnement.volkskrant.nl/actie)
    De actieprijs geldt bij een looptijd van een jaar en bezorging binnen Nederland. Daarna loopt het abonnement door tegen het reguliere tarief en is het maandelijks opzegbaar. U heeft veertien dagen bedenktijd.
    U ontvangt deze mail omdat u toestemming gaf voor aanbiedingen. [Uitschrijven](https://mail.volkskrant.nl/u)
    DPG Media B.V., Amsterdam

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "OTTO <news@newsletter.otto.de>"
  subject: "⏰ Nur bis Mitternacht: 20 % extra auf Möbel"
  body: |
    Schnell sein lohnt sich! [Im Browser ansehen](https://www.otto.de/nl)
    Damen | Herren | Multimedia | Wohnen | %Sale%
    Hallo Frau Dettmer, dein Zuhause hat ein Update verdient. Sichere dir 20 % Extra-Rabatt auf Sofas, Boxspringbetten und Kleiderschränke, auch auf bereits Reduziertes!* Dein Code: 14882
    Ecksofa mit Bettfunktion, Cord, UVP 1.299,00 € jetzt ab 649,99 €
    Schwebetürenschrank mit Spiegel ab 279,99 € oder 25,10 € mtl.
    [Jetzt shoppen](https://www.otto.de/moebel)
    *Pro Person einmal einlösbar. Gilt nur für Artikel des Verkäufers OTTO, nicht für Marktplatzpartner. Keine Barauszahlung, nicht mit anderen Aktionen kombinierbar. Bei Retouren wird der Rabatt anteilig verrechnet. Ratenzahlung gegen Aufpreis, Bonität vorausgesetzt. Alle Preise inkl. gesetzl. MwSt. zzgl. Service- und Versandkosten. Angebote gültig, solange der Vorrat reicht.
    Du erhältst diese E-Mail, weil du dich zum Newsletter angemeldet hast. Bitte antworte nicht auf diese Nachricht.
    [Abmelden](https://www.otto.de/abmelden) | Datenschutz | AGB | Impressum
    Otto GmbH & Co. KGaA, Werner-Otto-Straße 1-7, 22179 Hamburg
- label: ham
  from: "Lidl Newsletter <news@newsletter.lidl.de>"
  subject: "Ab Montag: PARKSIDE zum Knallerpreis 🔧"
  body: |
    Wird der Newsletter nicht richtig angezeigt? [Hier klicken](https://www.lidl.de/nl)
    Onlineshop Prospekte Reisen Rezepte Lidl Plus
    Akku-Bohrschrauber 20 V, ohne Akku und Ladegerät -33% 19.99*
    Nass-/Trockensauger 1300 W nur 39.99*
    Steckschlüsselsatz, 94-teilig 34.99*
    Versandkostenfrei ab 59 € mit Gutscheincode WERK59
    [Zu den Angeboten](https://www.lidl.de/parkside)
    *Dieser Artikel kann aufgrund begrenzter Vorratsmenge bereits im Laufe des ersten Angebotstages ausverkauft sein. Alle Preise ohne Deko. Irrtümer vorbehalten. Newsletter abbestellen | Impressum
- label: ham
  from: "PAYBACK <service@payback.de>"
  subject: "Herr Öztürk, 20FACH °P warten auf Sie!"
  body: |
    Ihr Punktestand: 3.418 °P | Kundennummer XXXXXX4471
    Ihre neuen eCoupons sind da! Jetzt aktivieren, Karte an der Kasse vorzeigen und kräftig punkten.
    20FACH °P auf den gesamten Einkauf bei dm
    7FACH °P auf Kraftstoffe bei Aral
    500 Extra-Punkte für Ihre erste Bestellung über die App
    [Alle Coupons aktivieren](https://www.payback.de/coupons)
    Achtung: 612 Ihrer Punkte verfallen am 30.09. Lösen Sie sie jetzt gegen Prämien oder Gutscheine ein.
    PAYBACK GmbH, München. Newsletter abmelden | Datenschutz
- label: ham
  from: "Zalando <info@service-mail.zalando.de>"
  subject: "Dein Wunschartikel ist jetzt reduziert"
  body: |
    Gute Nachrichten, Merle! Chelsea Boot, cognac, Gr. 39: 71,95 € statt 119,95 €. Nur noch 2 verfügbar.
    [Zum Wunschzettel](https://www.zalando.de/wishlist)
    Benachrichtigungen verwalten
- label: ham
  from: "Rösterei Hafenbohne <moin@hafenbohne.de>"
  subject: "Frisch aus der Trommel: Äthiopien Guji ☕"
  body: |
    Moin ihr Lieben,
    die neue Ernte ist endlich da! Unser Guji schmeckt nach Blaubeere, Bergamotte und Honig, hell geröstet für Handfilter und AeroPress. Wir haben nur sechs Säcke bekommen, also wartet nicht zu lange. Bis Sonntag legen wir jeder Bestellung ab 35 € eine Probiertüte Espresso gratis dazu.
    [Bohnen sichern](https://hafenbohne.de/guji)
    250 g 12,90 € (51,60 €/kg)
    Jule & das Röstteam
    Du willst keine Post mehr von uns? [Hier austragen](https://hafenbohne.us8.list-manage.com/unsubscribe)
- label: ham
  from: "MediaMarkt <newsletter@mail.mediamarkt.de>"
  subject: "Wir schenken dir die Mehrwertsteuer!* 🔥"
  body: |
    Nur für myMediaMarkt-Mitglieder: schon heute ab 20 Uhr zuschlagen
    [Webversion](https://www.mediamarkt.de/nl)
    TV & Audio | Computer | Smartphones | Haushalt | Gaming
    LG OLED evo 55 Zoll 1.007,56 € Produktdatenblatt
    De'Longhi Kaffeevollautomat 293,28 €
    Apple iPhone 15 128 GB 671,43 €
    Saugroboter mit Wischfunktion und Absaugstation 335,29 €
    0 % Finanzierung in 20 Monatsraten. Online bestellen, nach 30 Minuten im Markt abholen.
    [JETZT SPAREN](https://www.mediamarkt.de/aktion)
    *Kunden erhalten einen Nachlass in Höhe des im Kaufpreis enthaltenen Mehrwertsteueranteils, dies entspricht einer Minderung von 15,966 %. Aus rechtlichen Gründen wird die Mehrwertsteuer auf dem Kassenbon ausgewiesen. Ausgenommen sind Vorbestellungen, Bücher, Gutscheinkarten, Downloads, Verträge und Drittanbieter. Abgabe nur in haushaltsüblichen Mengen. Die Angaben stellen zugleich das repräsentative Beispiel nach PAngV dar. Vermittlung ausschließlich für unseren Finanzierungspartner.
    Du kannst deine Einwilligung jederzeit mit Wirkung für die Zukunft widerrufen: [abmelden](https://www.mediamarkt.de/abmelden). Impressum | Datenschutzhinweise
- label: ham
  from: "Tchibo <newsletter@news.tchibo.de>"
  subject: "🎁 Türchen 9 ist offen: Heute Wellness-Wochenende gewinnen"
  body: |
    Liebe Frau Kaminski,
    haben Sie heute schon in unseren Adventskalender geschaut? Wir verlosen drei Aufenthalte für zwei Personen im Allgäu. Mit etwas Glück gehört einer davon Ihnen! Und als Sofortgewinn gibt es 15 % auf kuschelige Nachtwäsche.
    [Türchen öffnen](https://www.tchibo.de/advent)
    Ihre TreueBohnen: 84
    Teilnahme ab 18 Jahren und unabhängig vom Kauf. Die Gewinner werden ausgelost und schriftlich benachrichtigt. Der Rechtsweg ist ausgeschlossen.
    Tchibo GmbH, Überseering 18, Hamburg | Abmelden
- label: ham
  from: "zooplus <news@mail.zooplus.de>"
  subject: "Wird Minkas Napf bald leer?"
  body: |
    Zeit für Nachschub! Dein Nassfutter im Sparpaket 24 x 400 g, heute mit dreifachen zooPunkten.
    [Erneut bestellen](https://www.zooplus.de/reorder)
    Abmelden | Impressum
- label: ham
  from: "SHOP APOTHEKE <news@mail.shop-apotheke.com>"
  subject: "Bis zu 52 % sparen + 10 % Gutschein für Ihre Hausapotheke"
  body: |
    Gut gerüstet durch die Erkältungszeit
    Nasenspray 10 ml 2,29 € | Ibuprofen 400 mg, 50 Filmtabletten 4,99 € | Vitamin D3 + K2 Tropfen 11,49 €
    Ihr Gutscheincode: gesund10, Mindestbestellwert 49 €
    [Gutschein einlösen](https://www.shop-apotheke.com/angebote)
    E-Rezept einfach per App und Gesundheitskarte einreichen. RedPoints sammeln!
    Zu Risiken und Nebenwirkungen lesen Sie die Packungsbeilage und fragen Sie Ihre Ärztin, Ihren Arzt oder in Ihrer Apotheke. Gilt nicht für rezeptpflichtige Arzneimittel. Ersparnis gegenüber UVP/AVP. Vom Newsletter abmelden
- label: ham
  from: "Wollstube Fadenglück <post@fadenglueck-wolle.de>"
  subject: "Huch, da liegt noch was in deinem Körbchen"
  body: |
    Hallo Annegret,
    du hast deinen Einkauf nicht abgeschlossen. Keine Sorge, wir haben alles für dich aufgehoben:
    4 x Sockenwolle handgefärbt, Farbe Moos
    1 x Rundstricknadel 3,5 mm, 80 cm
    Mit dem Code MASCHE übernehmen wir in den nächsten 48 Stunden das Porto. Bitte bestell genug von einer Partie, jede Färbung fällt etwas anders aus.
    [Zurück zum Warenkorb](https://fadenglueck-wolle.de/cart)
    Wollige Grüße, Sabine
    Keine Erinnerungen mehr erhalten
- label: ham
  from: "Trusted Shops <noreply@etrusted.com>"
  subject: "Wie war Ihr Einkauf bei gartenwerk-nord.de?"
  body: |
    Ihre Meinung zählt! Waren Sie mit Lieferung, Ware und Kundenservice zufrieden? ☆☆☆☆☆
    [Jetzt bewerten](https://www.trustedshops.de/bewerten)
    Bestellung 550218. Keine Bewertungsanfragen mehr
- label: ham
  from: "Douglas <newsletter@n.douglas.de>"
  subject: "Happy Birthday, Nadine! Dein Geschenk wartet 💝"
  body: |
    Alles Liebe zum Geburtstag! Lass dich feiern und verwöhnen: Als Beauty Card Member bekommst du 20 % auf deinen Lieblingsduft und eine Luxusminiatur GRATIS.
    Dein persönlicher Code: BDAY-7KQ2-M9
    [GESCHENK SICHERN](https://www.douglas.de/birthday)
    PARFUM MAKE-UP GESICHT HAARE SALE
    2 Gratisproben zu jeder Bestellung ✓ Kostenlose Geschenkverpackung ✓
    30 Tage gültig, nicht übertragbar. Einzelne Marken sind von der Aktion ausgeschlossen. Parfümerie Douglas, Düsseldorf. Abmelden
- label: ham
  from: "bonprix <newsletter@news.bonprix.de>"
  subject: "LETZTE CHANCE ❗ Gratis Versand endet gleich"
  body: |
    [Onlineversion](https://www.bonprix.de/nl)
    [Kleider ab 12,99 €](https://www.bonprix.de/kleider) [Große Größen](https://www.bonprix.de/gg) [Wäsche](https://www.bonprix.de/waesche)
    Kauf auf Rechnung. Kostenlose Retoure.
    Impressum Abmeldung
- label: ham
  from: "Weingut Kessler-Roth <wein@kessler-roth.de>"
  subject: "Kellerräumung: 12 Flaschen zahlen, 15 genießen"
  body: |
    Liebe Weinfreundinnen und Weinfreunde,
    der neue Jahrgang ist abgefüllt und wir brauchen Platz. Deshalb haben wir für unsere Stammkunden ein Probierpaket geschnürt: Riesling Kabinett feinherb, Grauburgunder trocken und unser Spätburgunder aus dem Holzfass, zusammen 89 € frei Haus statt 118,50 €. Nur solange der Vorrat reicht!
    [Paket bestellen](https://kessler-roth.de/shop)
    Die Lese war in diesem Herbst so früh wie nie. Der Spätfrost hat uns in den unteren Lagen ein Drittel der Menge gekostet, dafür sind die Trauben kerngesund in den Keller gekommen. Überzeugen Sie sich selbst bei unserem Hoffest am ersten Maiwochenende. Es gibt Flammkuchen, Planwagenfahrten durch die Weinberge und am Samstagabend Livemusik.
    Herzliche Grüße aus der Pfalz
    Ihre Winzerfamilie Kessler
    Alle Weine enthalten Sulfite. Abgabe nur an Personen ab 18 Jahren. Sie erhalten diesen Weinbrief als Kunde unseres Hauses. [Abbestellen](https://seu2.cleverreach.com/u/771)
- label: ham
  from: "Musikhaus Thomann <newsletter@thomann.de>"
  subject: "Cyberweek: über 700 Deals, bis zu 70 % günstiger 🎸"
  body: |
    Gitarren, Drums, Keys, Studio: Die Preise fallen!
    Harley Benton E-Gitarren-Set 129 €
    USB-Audiointerface mit Großmembranmikrofon 99 €
    Stagepiano, 88 gewichtete Tasten, B-Stock 349 €
    [Zu den Deals](https://www.thomann.de/de/cyberweek.html)
    Außerdem verlosen wir unter allen Abonnenten jeden Tag einen Einkaufsgutschein über 500 €. 30 Tage Money-Back, 3 Jahre Garantie.
    Thomann GmbH, Burgebrach. Keine Lust mehr? Newsletter abbestellen.
- label: ham
  from: "HelloFresh <hallo@news.hellofresh.de>"
  subject: "Wir vermissen dich, Tobias! Bis zu 90 € Rabatt"
  body: |
    Komm zurück an den Herd! Seit deiner letzten Kochbox hat sich viel getan: über 40 Rezepte pro Woche, neue Blitzgerichte in 15 Minuten und extra viel Protein. Reaktiviere dein Konto bis Sonntag und du bekommst ein Gratis-Dessert in jeder Box.
    [Angebot einlösen](https://www.hellofresh.de/comeback)
    Der Rabatt verteilt sich auf die ersten vier Boxen. Jederzeit pausierbar oder kündbar. Gilt für ehemalige Kund:innen.
    E-Mail-Einstellungen | Abmelden | Prinzenstraße 89, Berlin
- label: ham
  from: "HORNBACH <newsletter@news.hornbach.de>"
  subject: "Raus mit Dir. Der Garten ruft."
  body: |
    Hochbeet Lärche 89,00 €. Rindenmulch 60 l 3,45 €. Mähroboter ohne Begrenzungsdraht 599,00 €.
    [Projekt starten](https://www.hornbach.de/garten)
    Dein Markt: Kassel. Abmelden
- label: ham
  from: "Eurowings <news@newsletter.eurowings.com>"
  subject: "✈️ Flash Sale: 500.000 Tickets ab 29,99 €*"
  body: |
    Nur 72 Stunden! Ab in die Sonne, Herr Lindemann.
    Ihre Top-Ziele ab Köln/Bonn: Mallorca ab 29,99 €, Split ab 39,99 €, Kreta ab 69,99 €, Teneriffa ab 79,99 €
    [Flug finden](https://www.eurowings.com/de/sale)
    Gleich Mietwagen und Hotel dazubuchen und doppelte Meilen sammeln.
    *Preis pro Strecke im BASIC-Tarif inkl. Steuern und Gebühren, begrenztes Sitzplatzkontingent. Für Aufgabegepäck fallen Zusatzkosten an. Reisezeitraum 8.4. bis 27.6., Ferien ausgenommen.
    Profil ändern | Newsletter abbestellen
- label: ham
  from: "LOTTO24 <service@news.lotto24.de>"
  subject: "120 Millionen € im Eurojackpot – Ihr Tipp fehlt noch!"
  body: |
    Guten Tag Herr Wendt,
    der Maximal-Jackpot wurde nicht geknackt! Annahmeschluss ist heute um 18:35 Uhr. Spielen Sie Ihre gespeicherten Glückszahlen mit einem Klick erneut, wir schenken Ihnen dazu ein Rubbellos.
    [Schein abgeben](https://www.lotto24.de/eurojackpot)
    Guthaben auf Ihrem Kundenkonto: 7,40 €
    Chance 1:140 Mio. Spielteilnahme ab 18. Glücksspiel kann süchtig machen, Hilfe unter check-dein-spiel.de. Staatlich lizenzierter Vermittler. Sie haben Jackpot-Benachrichtigungen abonniert. Einstellungen ändern
- label: ham
  from: "Thalia <newsletter@mail.thalia.de>"
  subject: "17 % für dich auf Spiele, Kalender & Hörbücher"
  body: |
    Neuer Lesestoff gefällig? Entdecke die Bestseller des Monats, packende Thriller und BookTok-Lieblinge mit limitiertem Farbschnitt. Jetzt signierte Ausgabe vorbestellen!
    Dein Gutscheincode: HERBST17
    [Jetzt stöbern](https://www.thalia.de/aktion)
    tolino shine nur 99 € statt 119 €
    Nicht einlösbar auf preisgebundene Bücher und eBooks, Abos sowie Geschenkkarten. Abholung in deiner Buchhandlung immer kostenlos.
    Thalia Bücher GmbH, Hagen | Newsletter abmelden
- label: ham
  from: "Angelshop Hechtsprung <info@hechtsprung-tackle.de>"
  subject: "+++ RESTPOSTEN +++ Ruten & Rollen bis -60% +++"
  body: |
    Petri Heil Herr Brandes!
    Wir räumen das Lager, ALLES MUSS RAUS:
    Spinnrute 2,70m WG 20-60g statt 129,- nur 54,95
    Freilaufrolle 6000er statt 79,- nur 34,95
    Gummifisch Wundertüte 25 Stk. 9,99
    Geflochtene Schnur 300m 14,50
    Ab 75 Euro gibts einen Kescher GRATIS obendrauf!! Wer zuerst kommt, fängt zuerst.
    [>> zu den Schnäppchen <<](https://hechtsprung-tackle.de/sale)
    Inh. Maik Drewes, Am Deich 4, 26919 Brake. Newsletter kündigen können Sie in Ihrem Kundenkonto.
- label: ham
  from: "IKEA Family <ikea@news.email.ikea.de>"
  subject: "Hej Lena, du hast eine Prämie freigeschaltet"
  body: |
    Mit deinen 175 Punkten bekommst du 10 € Rabatt oder Köttbullar im Restaurant.
    [Prämie auswählen](https://www.ikea.com/de/de/family)
    Datenschutz | Abmelden
- label: ham
  from: "REWE <angebote@mailing.rewe.de>"
  subject: "Deine Angebote der Woche: Butter nur 1,49 €"
  body: |
    Frisch gespart in deinem Markt in der Bahnhofstraße
    Deutsche Markenbutter 250-g-Pckg. 1,49 € Knaller!
    Spanische Clementinen Kl. I, 1-kg-Netz 1,79 €
    Hähnchenbrustfilet, Haltungsform 3, 100 g 1,19 €
    Pils 20 x 0,5-l-Fl.-Kasten 10,99 € zzgl. 3,10 € Pfand
    [Zum Prospekt](https://www.rewe.de/angebote)
    Mit der App Bonus-Guthaben sammeln und Treuepunkte für Messer und Pfannen sichern. Rezept der Woche: Kürbis-Lasagne.
    Gültig bis Samstag. Druckfehler vorbehalten. Abmelden
- label: ham
  from: "Bergfreunde <newsletter@bergfreunde.de>"
  subject: "Schlussverkauf ⛰ Daune, Merino & Hardshell radikal reduziert"
  body: |
    Servus Katrin,
    der Winter geht, die Preise purzeln. Schnapp dir Tourenski, Schlafsäcke und Wanderschuhe deiner Lieblingsmarken mit bis zu 60 % Nachlass. Als Abonnentin darfst du einen Tag vor allen anderen ran.
    [Early Access](https://www.bergfreunde.de/outlet)
    Portofrei ab 69 € • 100 Tage Rückgaberecht • Beratung von Bergsportlern
    Streichpreise beziehen sich auf die unverbindliche Preisempfehlung des Herstellers.
    Bergfreunde GmbH, Kirchentellinsfurt. [Austragen](https://www.bergfreunde.de/abmelden)
- label: ham
  from: "CEWE <newsletter@news.cewe.de>"
  subject: "Ihr Fotobuch ist fast fertig – 10 € geschenkt"
  body: |
    Ihr Projekt „Norwegen“ wartet! Jetzt vollenden und rechtzeitig zum Fest erhalten. Code: MOMENTE10
    [Weiter gestalten](https://www.cewe.de/projekte)
    Abbestellen
- label: ham
  from: "Galaxus <newsletter@galaxus.ch>"
  subject: "Ausverkauf: Es hät, solang's hät"
  body: |
    Grüezi Reto
    Wir machen Platz im Lager. Profitiere von Aktionen auf Velos, Grills und Kopfhörer.
    Raclette-Ofen für 8 Personen CHF 69.– statt 119.–
    Trottinett mit Strassenzulassung CHF 349.– statt 499.–
    Noch 41 von 200 Stück. Bis 19 Uhr bestellt, morgen geliefert.
    [Alle Aktionen](https://www.galaxus.ch/sale)
    Preise inkl. MWST und vorgezogener Recyclinggebühr. Digitec Galaxus AG, Zürich. Du möchtest weniger Mails? Einstellungen anpassen.
- label: ham
  from: "jö Bonus Club <newsletter@mail.joe-club.at>"
  subject: "Dreh am Glücksrad und hol dir bis zu 10.000 Ös!"
  body: |
    Hallo Theresa,
    heuer startet der Jänner mit lauter Gewinnen! Dreh täglich in der jö App und gewinn mit ein bisserl Glück einen Thermenurlaub, Tankgutscheine oder ein Jahr gratis einkaufen.
    [Gleich mitspielen](https://www.joe-club.at/gewinnspiel)
    Nicht vergessen: Deine -25 % Rabattpickerl gelten noch bis Mittwoch bei BILLA. Du hast aktuell 742 Ös.
    Keine Barablöse. Satz- und Druckfehler vorbehalten. Es gelten die Teilnahmebedingungen. Abmelden | Impressum
- label: ham
  from: "Louis Motorrad <news@newsletter.louis.de>"
  subject: "Saisonstart! 25 % auf Helme und Bekleidung"
  body: |
    [Bilder werden nicht angezeigt?](https://www.louis.de/nl)
    Klapphelm. Lederkombi. Kettenspray. Batterie.
    [AB ZUM SHOP](https://www.louis.de/sale)
    Nur mit Kundenkarte. Detlev Louis, Hamburg. Abmeldung
- label: ham
  from: "AMORELIE <hello@news.amorelie.de>"
  subject: "Psst … 30 % auf Dessous für euren Valentinstag 💋"
  body: |
    Lust auf ein Date zu zweit? Entdecke verführerische Spitze, Massageöle und unsere beliebtesten Toys für Paare. Mit dem Code LOVE30 sparst du bis Sonntag auf alle Eigenmarken.
    [Jetzt entdecken](https://www.amorelie.de/valentinstag)
    100 % diskreter Versand im neutralen Karton. Bis 11.2. bestellen, pünktlich auspacken.
    Du bekommst diese Mail, weil du unseren Newsletter in deinem Kundenkonto bestätigt hast. Abmelden | Datenschutz | Impressum
- label: ham
  from: "Druckerzubehör Tintenfuchs <news@tintenfuchs24.de>"
  subject: "Herr Pohl, Ihr 5-Euro-Treuegutschein verfällt morgen"
  body: |
    Kundennummer 208841
    Sehr geehrter Herr Pohl,
    Sie haben Ihren Gutschein noch nicht eingelöst. Passend zu Ihrem Brother-Drucker empfehlen wir: kompatibler Toner XL schwarz, 3.000 Seiten, nur 18,90 €. Kopierpapier A4, 2.500 Blatt, 21,95 €. Dazu erhalten Sie eine LED-Taschenlampe als Gratisartikel.
    [Gutschein jetzt anrechnen](https://tintenfuchs24.de/treue)
    Sie erhalten diese Information als Bestandskunde gemäß § 7 Abs. 3 UWG und können jederzeit widersprechen, ohne dass andere als die Übermittlungskosten nach den Basistarifen entstehen.
- label: ham
  from: "ESN <team@news.esn.com>"
  subject: "RESTOCK 🚨 Dein Whey ist wieder da"
  body: |
    Cinnamon Cereal ist zurück! Dazu 25 % auf Kreatin und Proteinriegel, Shaker for free.
    [LET'S GO](https://www.esn.com/restock)
    Keine Mails mehr? Abmelden
- label: ham
  from: "Baby-Walz <newsletter@news.baby-walz.de>"
  subject: "Dein Baby wird 6 Monate: Zeit für den ersten Brei 🥕"
  body: |
    Liebe Jasmin,
    wie schnell die Zeit vergeht! Für den Beikoststart haben wir Hochstühle, Lätzchen und Dampfgarer zusammengestellt. Und weil die Babyschale bald zu klein wird: Unsere Testsieger-Kindersitze sind diese Woche bis zu 80 € günstiger.
    [Zu den Familien-Deals](https://www.baby-walz.de/deals)
    3 für 2 auf Bodys und Strampler! Der günstigste Artikel wird im Warenkorb automatisch abgezogen.
    Filiale finden | Hebammen-Tipps | Newsletter abbestellen
- label: ham
  from: "Gärtnerei Lindenhof <gruss@stauden-lindenhof.de>"
  subject: "Jetzt Blumenzwiebeln stecken – 100 Krokusse geschenkt"
  body: |
    Liebe Gartenfreunde,
    wer im Frühling ein Blütenmeer haben möchte, muss jetzt zur Schaufel greifen. Tulpen, Narzissen und Zierlauch sind eingetroffen, alle in Bioqualität und bienenfreundlich. Zu jeder Bestellung ab 40 Euro packen wir bis zum 15. Oktober hundert Wildkrokusse kostenlos ins Paket.
    [Zum Herbstsortiment](https://stauden-lindenhof.de/zwiebeln)
    Unser Tipp gegen Wühlmäuse: Setzen Sie die Zwiebeln in Drahtkörbe, etwa doppelt so tief, wie sie hoch sind. Staunässe mögen sie gar nicht, eine Handvoll Sand im Pflanzloch hilft.
    Wurzelnackte Rosen und alte Obstsorten können Sie ab sofort vorbestellen, der Versand beginnt je nach Witterung Anfang November. Der neue Katalog liegt jeder Sendung bei.
    Mit grünen Grüßen
    Ihre Familie Harms
    Gärtnerei Lindenhof GbR, Moorweg 18, 26655 Westerstede, DE-ÖKO-006
    Diese E-Mail wurde an Sie gesendet, weil Sie unseren Gartenbrief abonniert haben. [Abmelden](https://stauden-lindenhof.de/abmelden)
- label: ham
  from: "DHL Paket <noreply@dhl.de>"
  subject: "Ihre Sendung liegt in der Packstation 142"
  body: |
    Hallo Jens Albrecht,
    Ihr Paket von Medimops ist abholbereit. Bitte holen Sie es innerhalb von 7 Kalendertagen ab, sonst geht es an den Absender zurück. Zum Öffnen des Fachs benötigen Sie die Post & DHL App.
    Standort: Lindenallee 30, 45127 Essen
    Sendungsnummer 00340434000011882205
    [Sendung verfolgen](https://www.dhl.de/verfolgen)
    Wir fragen Sie niemals per E-Mail nach Ihrem Passwort. Viele Grüße, Ihr DHL Team
- label: ham
  from: "ELSTER <portal@elster.de>"
  subject: "Mein ELSTER: Ihr Zertifikat läuft demnächst ab"
  body: |
    Sehr geehrte Nutzerin, sehr geehrter Nutzer,
    die Gültigkeit Ihrer Zertifikatsdatei für das Benutzerkonto mit dem Benutzernamen hbrueck endet am 14.03.2025. Zur Verlängerung melden Sie sich bitte vor diesem Datum wie gewohnt an. Nach Ablauf ist ein Login nicht mehr möglich und Sie müssen die Zugangserneuerung durchführen.
    Die Steuerverwaltung fordert niemals per E-Mail Steuernummer, Kontoverbindung oder PIN an.
    Mit freundlichen Grüßen
    Ihr Finanzamt
- label: ham
  from: "ING <info@ing.de>"
  subject: "Neues Dokument in Ihrer Post-Box"
  body: |
    Guten Tag Frau Seidel, zu Ihrem Direkt-Depot liegt eine Ertragsabrechnung bereit. Sie finden sie nach dem Log-in im Banking. Ihre ING
- label: ham
  from: "Telekom <rechnungonline@telekom.de>"
  subject: "Ihre Festnetz-Rechnung März 2025, Buchungskonto 5520018834"
  attach: ["2025_03_Rechnung.pdf"]
  body: |
    Guten Tag Herr Marquardt,
    mit dieser E-Mail erhalten Sie Ihre aktuelle Rechnung. Der Betrag von 54,95 € wird frühestens am 18.03. von Ihrem Konto abgebucht. Ihren Einzelverbindungsnachweis sehen Sie im [Kundencenter](https://www.telekom.de/kundencenter).
    Damit Sie die Echtheit erkennen, nennen wir Ihre Anschlussadresse: Erlenweg 7, Gießen.
    Freundliche Grüße
    Ihre Telekom
    Die gesetzlichen Pflichtangaben finden Sie unter www.telekom.de/pflichtangaben
- label: ham
  from: "Hetzner Online <billing@hetzner.com>"
  subject: "Zahlungserinnerung zu Rechnung R0021884310"
  body: |
    Sehr geehrter Herr Vogt,
    leider konnten wir Ihre hinterlegte Kreditkarte nicht belasten. Auf Ihrem Kundenkonto K0441882 ist ein Betrag von 17,73 € offen. Bitte gleichen Sie diesen bis zum 21.06. aus, um eine Sperrung Ihrer Server zu vermeiden. Ihre Zahlungsart können Sie unter https://accounts.hetzner.com ändern.
    Sollte sich Ihre Überweisung mit diesem Schreiben überschnitten haben, betrachten Sie es bitte als gegenstandslos.
    Hetzner Online GmbH, Gunzenhausen, Registergericht Ansbach
- label: ham
  from: "HUK24 <service@huk24.de>"
  subject: "Ihre eVB-Nummer für die Zulassung"
  body: |
    Guten Tag Frau Nowak,
    vielen Dank für Ihren Antrag auf Kfz-Versicherung. Ihre elektronische Versicherungsbestätigung lautet H7X0QQ2. Nennen Sie diese bei der Zulassungsstelle. Ab dem Tag der Anmeldung haben Sie vorläufigen Schutz in der Haftpflicht und der Teilkasko mit 150 € Selbstbeteiligung. Den Versicherungsschein stellen wir in Ihr Postfach ein, sobald Ihr Vorversicherer die Schadenfreiheitsklasse bestätigt hat.
    Gute Fahrt wünscht Ihre HUK24
- label: ham
  from: "Deutsche Bahn <noreply@deutschebahn.com>"
  subject: "Fahrplanänderung: Ihr Anschluss in Mannheim wird nicht erreicht"
  body: |
    ICE 577 ist voraussichtlich 35 Minuten verspätet. Grund: Reparatur an einer Weiche. Ihre Zugbindung ist aufgehoben.
    [Alternativen suchen](https://www.bahn.de/reise)
- label: ham
  from: "PayPal <service@paypal.de>"
  subject: "Anmeldung über ein neues Gerät"
  body: |
    Hallo Carsten Rehm,
    wir haben einen Login mit einem Gerät festgestellt, das Sie normalerweise nicht verwenden.
    Firefox, Windows 11
    Ungefährer Standort: Leipzig, Sachsen
    Wenn Sie das waren, müssen Sie nichts weiter tun. Falls nicht, ändern Sie bitte umgehend Ihr Passwort und überprüfen Sie Ihre letzten Aktivitäten.
    [Sicherheitscenter](https://www.paypal.com/de/security)
    Woran erkenne ich gefälschte E-Mails? Wir sprechen Sie immer mit Vor- und Nachnamen an.
- label: ham
  from: "Stadtwerke Münster <kundenservice@stadtwerke-muenster.de>"
  subject: "Ihre Jahresabrechnung Strom: Guthaben 86,40 €"
  body: |
    Guten Tag Frau Terhorst,
    Sie haben im Abrechnungszeitraum 2.114 kWh verbraucht, acht Prozent weniger als im Vorjahr. Das Guthaben erstatten wir in den nächsten Tagen auf das uns bekannte Konto. Ihr monatlicher Abschlag beträgt ab Februar 68 €. Zählerstände und die Aufschlüsselung von Netzentgelten und Umlagen finden Sie im [Kundenportal](https://www.stadtwerke-muenster.de/portal).
    Vertragskonto 30044718
    Ihre Stadtwerke
- label: ham
  from: "Klarna <noreply@klarna.de>"
  subject: "Deine Zahlung ist in 2 Tagen fällig"
  body: |
    Hallo Sina, für deinen Einkauf bei Snipes sind noch 64,99 € offen. Schon zurückgeschickt? Dann melde die Retoure in der [App](https://app.klarna.com).
- label: ham
  from: "Techniker Krankenkasse <service@tk.de>"
  subject: "Ihr Antrag auf Kostenerstattung"
  body: |
    Guten Tag Herr Yildiz,
    wir haben Ihre Belege für die Reiseimpfung geprüft und den Zuschuss heute angewiesen. Zum Schutz Ihrer Sozialdaten steht der Bescheid nur in Ihrem persönlichen Postfach bei „Meine TK“. Bitte bewahren Sie die Originalrechnungen noch vier Jahre auf.
    Übrigens fehlt uns für Ihre neue Gesundheitskarte noch ein aktuelles Passbild.
    Freundliche Grüße
    Ihre Techniker
- label: ham
  from: "Kleinanzeigen <noreply@kleinanzeigen.de>"
  subject: "Dein Bestätigungscode: 408 119"
  body: |
    Gib 408119 ein, um deine Anmeldung abzuschließen. Der Code ist zehn Minuten gültig. Teile ihn mit niemandem.
- label: ham
  from: "Ersatzteile Brückner <shop@brueckner-ersatzteile.de>"
  subject: "Bestellbestätigung Nr. 77412"
  attach: ["AGB.pdf", "Widerrufsbelehrung.pdf"]
  body: |
    Sehr geehrter Herr Lutz,
    vielen Dank für Ihre Bestellung, deren Eingang wir hiermit bestätigen.
    1 x Laugenpumpe für Waschmaschine, Art.-Nr. 14-5521, 24,90 EUR
    2 x Schlauchschelle 32 mm, 2,40 EUR
    Versand 5,90 EUR
    Gesamtsumme brutto 33,20 EUR, darin enthalten 19 % USt. 5,30 EUR
    Gewählte Zahlungsart: Vorkasse. Bitte überweisen Sie den Betrag innerhalb von sieben Tagen unter Angabe der Bestellnummer auf das in Ihrem Kundenkonto genannte Konto. Die Ware bleibt so lange für Sie reserviert. Lieferzeit 2-3 Werktage nach Geldeingang.
    Die Lieferadresse entspricht der Rechnungsadresse.
    Widerrufsrecht: Sie haben das Recht, binnen vierzehn Tagen ohne Angabe von Gründen diesen Vertrag zu widerrufen. Die Frist beginnt an dem Tag, an dem Sie oder ein von Ihnen benannter Dritter die Waren in Besitz genommen haben. Sie tragen die unmittelbaren Kosten der Rücksendung. Die Ware bleibt bis zur vollständigen Bezahlung unser Eigentum.
    Brückner Ersatzteile e.K., Amtsgericht Fulda
- label: ham
  from: "Hotel Alpenrose <rezeption@alpenrose-stubai.at>"
  subject: "Ihre Reservierung 8.–15. Februar"
  body: |
    Grüß Gott, liebe Familie Janssen,
    Ihre Anzahlung von 400 Euro ist bei uns eingelangt, herzlichen Dank. Das Familienzimmer mit Südbalkon und Halbpension ist somit fix gebucht. Die Ortstaxe wird vor Ort verrechnet. Der Skibus hält direkt vor dem Haus, Liftpässe bekommen Sie an der Rezeption. Bitte denken Sie an Vignette und Schneeketten. Kostenlose Stornierung bis 30 Tage vor Anreise.
    Ihre Gastgeberin Maria Hofer
- label: ham
  from: "Doctolib <no-reply@doctolib.de>"
  subject: "Terminerinnerung: morgen 08:40 Uhr"
  body: |
    Hautkrebsvorsorge, Praxis Dr. Reinhold. Bitte Versichertenkarte mitbringen. Verhindert? [Termin absagen oder verschieben](https://www.doctolib.de/termine)
- label: ham
  from: "Vodafone <nicht.antworten@kundenservice.vodafone.com>"
  subject: "Wir bestätigen Deine Kündigung"
  body: |
    Hallo Paula,
    schade, dass Du gehst. Dein Mobilfunk-Vertrag endet am 30. November. Deine Rufnummer kannst Du noch bis zu 90 Tage danach kostenlos zu einem anderen Anbieter mitnehmen. Bitte lad vorher Deine Rechnungen herunter, denn danach schließen wir Deinen Zugang zu MeinVodafone. Die SIM-Karte brauchst Du nicht zurückzuschicken.
    Freundliche Grüße
    Dein Vodafone-Team
- label: ham
  from: "Amazon.de <rueckgabe@amazon.de>"
  subject: "Ihre Erstattung für Wasserkocher Edelstahl..."
  body: |
    Ihre Rücksendung ist eingegangen. Wir haben 32,99 € auf Ihre Visa gutgeschrieben, sichtbar in 5-7 Werktagen.
    [Details anzeigen](https://www.amazon.de/returns)
- label: ham
  from: "Beitragsservice <noreply@rundfunkbeitrag.de>"
  subject: "Eingangsbestätigung Ihrer Änderungsmitteilung"
  body: |
    Sehr geehrte Frau Amann, Ihre neue Anschrift wurde übermittelt. Das bestehende SEPA-Lastschriftmandat bleibt gültig. Bitte sehen Sie von Nachfragen zum Bearbeitungsstand ab.
- label: ham
  from: "Hermes <noreply@paketankuendigung.myhermes.de>"
  subject: "Wir haben dich leider nicht angetroffen"
  body: |
    Hallo Birte,
    deine Sendung von bonprix konnten wir heute um 13:12 Uhr nicht zustellen. Wir versuchen es am nächsten Werktag noch einmal. Du bist wieder nicht zu Hause? Dann wähle einen Ablageort, einen Wunschnachbarn oder leite das Päckchen kostenlos in einen PaketShop um.
    [Zustellung ändern](https://www.myhermes.de/empfangen)
    Sendung H1002288410077. Hermes Germany GmbH, Hamburg
- label: ham
  from: "Sparkasse Hannover <info@sparkasse-hannover.de>"
  subject: "Kontowecker: Geldeingang"
  body: |
    Guten Tag, auf Ihrem Girokonto *4410 ist ein Umsatz über Ihrem eingestellten Limit gebucht worden: +2.618,44 EUR, Lohn/Gehalt. Ihre Sparkasse
- label: ham
  from: "Malerbetrieb Stenzel <buero@maler-stenzel.de>"
  subject: "AW: Treppenhaus streichen"
  attach: ["Angebot_2291.pdf"]
  body: |
    Hallo Frau Berger,
    anbei wie besprochen unser Angebot. Die Risse am Podest müssten wir spachteln und mit Vlies überkleben, das habe ich als Eventualposition aufgenommen. Anfangen könnten wir in KW 19, rechnen Sie mit vier Tagen. Sagen Sie mir bitte noch wegen dem Farbton Bescheid.
    Gruß
    Uwe Stenzel, Malermeister

    > Könnten Sie das Geländer gleich mit lackieren?
    Ja, ist unter Pos. 6 drin.
- label: ham
  from: "Jonas <jonas.wieland88@gmx.de>"
  subject: "du fehlst"
  body: |
    Mein Schatz, das Hotelbett ist viel zu groß ohne dich. Noch zweimal schlafen. Ich liebe dich, tausend Küsse
    dein Jonas
- label: ham
  from: "Ralf Heinemann <ralf@heinemann-net.de>"
  subject: "Re: Nach Upgrade auf Bookworm kein WLAN mehr"
  body: |
    Am Dienstag, 12. März 2024 schrieb Dirk Maas:
    > dmesg meldet "failed to load firmware", die Karte ist eine Intel AX200.
    > Vorher lief alles problemlos. Hat jemand eine Idee?

    Die Firmware ist in einen eigenen Bereich umgezogen. Trag in der sources.list zusätzlich non-free-firmware ein, dann apt update und firmware-iwlwifi neu installieren. Steht auch in den Veröffentlichungshinweisen. Falls es danach immer noch klemmt, poste mal die Ausgabe von rfkill.

    Bitte kein CC, ich lese die Liste.
    Ralf
    --
    debian-user-german Mailingliste
- label: ham
  from: "Frau Kuhlmann <kuhlmann@gs-am-wald.de>"
  subject: "3b: Wandertag und Läuse"
  body: |
    Liebe Eltern,
    am Donnerstag laufen wir zum Wildgehege. Die Kinder brauchen festes Schuhwerk, Regenjacke und ein Frühstück, bitte keine Glasflaschen. Mir fehlt noch eine Begleitperson. Leider wurde uns außerdem ein Fall von Kopfläusen gemeldet. Kontrollieren Sie bitte heute Abend die Haare und geben Sie den unterschriebenen Abschnitt in der Postmappe mit.
    Viele Grüße
    A. Kuhlmann, Klassenlehrerin
- label: ham
  from: "Petra Lohse <p.lohse@weidner-anlagenbau.de>"
  subject: "WG: Budgetplanung Q3 – bitte bis Freitag"
  attach: ["Forecast_Q3.xlsx"]
  body: |
    Hallo zusammen,
    das Controlling braucht unsere Zahlen doch schon diese Woche. Tragt bitte eure Kostenstellen ein und markiert, was sich ins nächste Jahr schieben lässt. Martin, die Wartung der Fräse habe ich schon ergänzt. Rest klären wir im Jour fixe.
    Danke und VG
    Petra

    Petra Lohse | Leitung Einkauf | Weidner Anlagenbau GmbH
    Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und vernichten Sie diese Mail.
- label: ham
  from: "TSV Eichenau Handball <jugend@tsv-eichenau-handball.de>"
  subject: "Auswärtsspiel Samstag, Fahrer gesucht"
  body: |
    Anpfiff 14 Uhr, Treffpunkt 12:30 an der Halle. Wer kann noch drei Jungs mitnehmen? Trikots wäscht diesmal Familie Roth.
    Sportliche Grüße, Andi
- label: ham
  from: "Oma Gisela <gisela.thiem@t-online.de>"
  subject: "Danke für die Bilder"
  body: |
    Liebe Anne,
    was ist der Kleine groß geworden! Opa hat das Foto gleich ausgedruckt, es hängt jetzt am Kühlschrank. Seinem Knie geht es besser, nächste Woche fängt die Reha an. Kommt Ihr denn zu Ostern? Dann beziehe ich oben die Betten und mache Rouladen. Ich habe Euch etwas für die Winterschuhe überwiesen, keine Widerrede.
    Seid fest gedrückt von Eurer Oma
- label: ham
  from: "Silke Baumann <silke.b@posteo.de>"
  subject: "[imker-liste] Oxalsäure trotz Brut?"
  body: |
    Hallo in die Runde,
    bei uns war es bis Mitte Dezember so mild, dass zwei Völker noch verdeckelte Brut haben. Auf der Windel zähle ich drei Milben pro Tag. Würdet ihr trotzdem jetzt träufeln oder auf die nächste Frostperiode warten? Ich imkere erst im zweiten Jahr und mein Pate ist im Urlaub.
    Danke schon mal, Silke
    _______________________________________________
    imker-liste mailing list, Archiv und Optionen: https://lists.imkerrunde.de/listinfo
- label: ham
  from: "Mareike <mareike.foss@web.de>"
  subject: "Zehn Jahre ❤️"
  body: |
    Guten Morgen Liebling,
    du hast noch so schön geschlafen, da wollte ich dich nicht wecken. Heute vor zehn Jahren hast du mich am Bahnhof zum ersten Mal geküsst und ich kriege immer noch Herzklopfen, wenn du zur Tür reinkommst. Die Kinder schlafen bei meiner Schwester, der Tisch ist für halb acht bestellt. Zieh das blaue Hemd an.
    Deine Maus
- label: ham
  from: "Hausverwaltung Kröger <info@hv-kroeger.de>"
  subject: "Wasser am Dienstag abgestellt"
  body: |
    Liebe Mieter, wegen des Rohrbruchs im Keller bleibt das Wasser von 8 bis 12 Uhr abgestellt. Bitte Verschläge zugänglich halten. MfG Kröger

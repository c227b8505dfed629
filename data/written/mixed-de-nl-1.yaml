# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: de
  from: "Volksbank eG <info@ferreteria-olmedar.es>"
  subject: "VR SecureGo plus: Gerätebindung endet am 14.03."
  body: |
    Volksbanken Raiffeisenbanken
    Sehr geehrter Kunde,
    im Zuge der Umstellung unserer Sicherheitsserver wurde festgestellt, das Ihre VR SecureGo plus App noch mit einem veralteten Zertifikat betrieben wird. Gemäß der EU-Zahlungsdiensterichtlinie sind wir verpflichtet, nicht aktualisierte Zugänge zu deaktivieren. Halten Sie bitte Ihren VR-NetKey, Ihre PIN sowie Ihre girocard bereit und führen Sie den Abgleich durch.
    [Gerätebindung verlängern](https://vr-abgleich.tormeq.top)
    Nach Ablauf der Frist ist eine Reaktivierung nur noch postalisch möglich und dauert bis zu 21 Werktage. Wir bitten die Unannehmlichkeiten zu entschuldigen.
    Hochachtungsvoll
    Ihre Abteilung für Kontosicherheit
    © 2025 Alle Rechte vorbehalten.
- label: ham
  kind: de
  from: "Sparkasse Hannover <noreply@sparkasse-hannover.de>"
  subject: "Neue Dokumente in Ihrem Elektronischen Postfach"
  body: |
    Guten Tag Frau Ahlers,
    in Ihrem Elektronischen Postfach liegen neue Dokumente für Sie bereit:
    Kontoauszug 3/2025 zum Konto mit der Endung 418
    Kreditkartenabrechnung Februar
    Sie finden die Unterlagen wie gewohnt im Online-Banking oder in der App Sparkasse unter „Postfach“. Aus Sicherheitsgründen enthält diese Benachrichtigung keinen Link zur Anmeldung. Ob und an welche Adresse wir Sie über neue Nachrichten informieren, legen Sie in den Postfach-Einstellungen fest.
    Freundliche Grüße
    Ihre Sparkasse Hannover
    Anstalt des öffentlichen Rechts, Raschplatz 4, 30161 Hannover
    Diese E-Mail wurde automatisch versendet. Antworten werden nicht gelesen.
- label: spam
  kind: de
  from: "AOK-Belohnungen <zq81@mail.brevanto.sbs>"
  subject: "Wir haben eine Überraschung für AOK Kunden 🦷"
  body: |
    Herzlichen Glückwunsch!
    Sie gehören zu den wenigen Glücklichen, die ausgewählt wurden, um eine brandneue Oral-B iO Serie 9 zu erhalten! Um Anspruch zu erheben, beantworten Sie einfach ein paar kurze Fragen über Ihre Erfahrung mit uns. Ihre Meinung ist sehr wertvoll.
    Normaler Preis: 299,99 € Ihr Preis: 0,00 €
    Verbleibend auf Lager: 7
    [HOLEN SIE ES JETZT](https://brevanto.sbs/r/81)
    Achtung, dieses Umfrageangebot läuft heute ab.
    Der Werbetreibende verwaltet Ihr Abonnement nicht. Wenn Sie keine weitere Kommunikation erhalten möchten, melden Sie sich bitte [hier](https://brevanto.sbs/u) ab oder schreiben Sie an 4410 Larkmoor Ave, Suite 210, Dover, DE
- label: ham
  kind: de
  from: "Lidl Newsletter <news@newsletter.lidl.de>"
  subject: "Ab Montag: PARKSIDE für Werkstatt und Garten 🔧"
  body: |
    Akkugeräte, Hochbeete und mehr | [Im Browser ansehen](https://newsletter.lidl.de/v)
    Onlineshop | Prospekte | Rezepte | Reisen
    Hallo Herr Brandes,
    die Gartensaison beginnt! Das gibt es ab Montag, 17.3., in deiner Filiale und schon jetzt online:
    PARKSIDE Akku-Heckenschere 20 V, ohne Akku 34,99 €*
    Hochbeet aus Metall 29,99 €*
    Blumenerde torffrei, 40 l 3,49 €* (1 l = 0,09 €)
    [Zum Prospekt](https://www.lidl.de/prospekte)
    *Artikel können aufgrund begrenzter Vorratsmenge bereits am ersten Angebotstag ausverkauft sein. Alle Preise inkl. MwSt., ohne Deko.
    Du erhältst diese E-Mail, weil du den Lidl Newsletter abonniert hast.
    [Filiale ändern](https://www.lidl.de/filiale) | [Abmelden](https://newsletter.lidl.de/ab) | Datenschutz | Impressum
- label: spam
  kind: nl
  from: "MijnOverheid <bericht@kantoorlumeq.com>"
  subject: "Er staat een document klaar in uw Berichtenbox"
  body: |
    Geachte heer/mevrouw,
    Er staat een belangrijk document van de Belastingdienst voor u klaar. Uit onze administratie blijkt dat u eerdere berichten niet heeft geopend. Het betreft een openstaande schuld van € 318,40 met kenmerk 7741.20.H. Om beslaglegging op uw inkomen en inboedel te voorkomen dient u het bedrag binnen 24 uur via onderstaande knop te voldoen.
    [Direct betalen met iDEAL](https://berichtenbox.olvexa.icu)
    Na de betaling word uw dossier automatisch gesloten. Telefonisch contact over deze vordering is niet mogelijk.
    Wij vertrouwen erop u hiermee voldoende te hebben geinformeerd.
    Hoogachtend,
    Afdeling Invordering
- label: ham
  kind: nl
  from: "MijnOverheid <noreply@mijn.overheid.nl>"
  subject: "Bericht van Belastingdienst in uw Berichtenbox"
  body: |
    Geachte mevrouw Van Rhijn,
    Er staat een nieuw bericht van de Belastingdienst in uw Berichtenbox op MijnOverheid. Het onderwerp is: Voorlopige aanslag inkomstenbelasting 2025. Ga naar MijnOverheid of open de Berichtenbox app om het te lezen. Mogelijk moet u naar aanleiding van dit bericht actie ondernemen. Lees het daarom op tijd.
    Met vriendelijke groet,
    MijnOverheid
    MijnOverheid stuurt geen meldingen met een link naar de website. Zo voorkomen we dat u via valse e-mails op een namaakwebsite terechtkomt. Typ het adres altijd zelf in uw browser. Dit is een automatisch verzonden bericht, u kunt er niet op reageren.
- label: spam
  kind: de
  from: "Beitragsservice ARD ZDF <erstattung@nuvolario.it>"
  subject: "Überzahlung Rundfunkbeitrag – 110,16 EUR Rückerstattung"
  body: |
    Sehr geehrte/r Beitragszahler/in,
    bei der jährlichen Revision unserer Buchhaltung wurde ersichtlich, dass der Rundfunkbeitrag für Ihre Wohnung zwei Quartale doppelt abgebucht wurde. Ihnen steht somit ein Betrag von 110,16 EUR zu. Leider konnte unser System die Gutschrift nicht auf Ihr Girokonto ausführen.
    Bitte hinterlegen Sie eine gültige Kredit- oder Debitkarte, damit wir die Summe sofort freigeben können.
    [Rückzahlung anfordern](https://beitrag-rueck.solvimo.cfd)
    Referenz: RB-99041772
    Nicht abgerufene Guthaben fallen nach 72 Stunden an die Staatskasse. Ein Einspruch ist danach ausgeschlossen.
    Mit besten Grüßen
    Das Team vom Beitragsservice Deutschland
- label: ham
  kind: de
  from: "DHL Paket <noreply@dhl.de>"
  subject: "Ihre Sendung liegt in der Packstation 142"
  body: |
    Hallo Jonas Wehrle,
    Ihre Sendung von Thomann liegt seit heute, 11:42 Uhr, zur Abholung bereit.
    Packstation 142, Lindenallee 8, 79110 Freiburg
    Abholung bis einschließlich Donnerstag, 22. Mai
    Diese Packstation hat kein Display. Sie öffnen das Fach mit der Post & DHL App; bitte schalten Sie dazu Bluetooth ein. Nach Ablauf der Lagerfrist geht das Paket an den Absender zurück.
    Sendungsnummer 00340434170055128834
    [Sendung ansehen](https://www.dhl.de/verfolgen)
    Beste Grüße
    Ihr DHL Team
    Sie erhalten diese Nachricht als registrierter Kunde. Ihre Benachrichtigungen verwalten Sie im Kundenkonto.
    DHL Paket GmbH, Bonn | Impressum | Datenschutz | Kundenservice
- label: spam
  kind: de
  from: "Sabine 💋 <sabine@flirtpost.yarnex.click>"
  subject: "Bist du heute Abend allein?"
  body: |
    Hey du,
    ich hab dein Profil gesehen und konnte einfach nicht widerstehen. Ich bin 43, frisch geschieden und wohne nur 4 km von dir entfernt. Beziehung suche ich keine, nur jemanden für diskrete Treffen und heiße Nächte ohne Verpflichtungen. Ich habe dir drei private Fotos freigeschaltet, die hier leider zu gewagt wären 😘
    [Meine Bilder ansehen](https://yarnex.click/s43)
    Die Anmeldung ist gratis, keine Kreditkarte nötig. Aber bitte verrate es niemandem, falls du mich aus der Nachbarschaft erkennst.
    Kuss, Sabine
    Nur ab 18. Profile können von Moderatoren betrieben werden. [Austragen](https://yarnex.click/x)
- label: ham
  kind: de
  from: "Die Techniker <service@tk.de>"
  subject: "Ihre Krankmeldung ist bei uns eingegangen"
  body: |
    Guten Tag Herr Özkan,
    Ihre Arztpraxis hat uns Ihre Arbeitsunfähigkeitsbescheinigung elektronisch übermittelt. Sie brauchen uns nichts mehr zu schicken. Ihr Arbeitgeber ruft die Daten direkt bei uns ab; bitte melden Sie sich dort trotzdem wie gewohnt krank.
    Eine Übersicht Ihrer Krankmeldungen finden Sie in der TK-App und in „Meine TK“. Falls Sie länger als sechs Wochen ausfallen, melden wir uns rechtzeitig wegen des Krankengelds bei Ihnen.
    Wir wünschen Ihnen gute Besserung!
    Ihre Techniker
    Techniker Krankenkasse, Bramfelder Straße 140, 22305 Hamburg
    [Kontakt](https://www.tk.de/kontakt) | [Datenschutz](https://www.tk.de/datenschutz) | Impressum
- label: spam
  kind: nl
  from: "ANWB Ledenactie <leden@post.grivano.shop>"
  subject: "Laatste herinnering: uw gratis noodpakket voor de auto"
  body: |
    Beste automobilist,
    Wij hebben meerdere keren geprobeerd u te bereiken! U bent gekozen om deel te nemen aan ons loyaliteitsprogramma. Het kost slechts een minuut van uw tijd om deze fantastische prijs te ontvangen: een Auto Noodpakket met startkabels, zaklamp, sleepkabel en EHBO-doos ter waarde van € 99,95.
    [START DE ENQUÊTE](https://grivano.shop/n)
    Haast je, het aantal beschikbare prijzen is beperkt! U betaalt alleen de verzendkosten van € 2,35.
    Als u deze e-mails niet meer wenst te ontvangen, kunt u zich [hier](https://grivano.shop/u) uitschrijven of schrijven naar 718 Pellam Road, Unit 55, Reno, NV
- label: ham
  kind: nl
  from: "Albert Heijn <nieuwsbrief@email.ah.nl>"
  subject: "Marloes, je Bonus Box voor volgende week staat klaar"
  body: |
    Activeer je persoonlijke aanbiedingen | [Bekijk online](https://email.ah.nl/v)
    Hoi Marloes,
    Vanaf maandag is er weer nieuwe Bonus. Dit zochten we voor je uit:
    Perla koffiebonen 1+1 gratis
    Hollandse aardbeien 400 gram van 4,49 voor 2,99
    Alle Zaanse Hoeve kaasplakken 2e halve prijs
    [Naar mijn Bonus Box](https://www.ah.nl/bonusbox)
    Wat eten we vandaag? Probeer de orzo met groene asperges en citroen uit de Allerhande, in 25 minuten op tafel.
    Je ontvangt deze mail omdat je Mijn Albert Heijn hebt aangezet. Aanbiedingen gelden niet bij AH to go.
    [Voorkeuren wijzigen](https://www.ah.nl/mijn) | [Afmelden](https://email.ah.nl/af) | Privacybeleid
    Albert Heijn B.V., Zaandam
- label: spam
  kind: de
  from: "Gesundheit Aktuell <redaktion@vitalbote.quorin.best>"
  subject: "Urologe packt aus: Nie wieder nachts raus müssen"
  body: |
    Männer über 50 sollten das lesen, bevor es gelöscht wird!
    Ständiger Harndrang, schwacher Strahl, Flaute im Bett? Ein pensionierter Chefarzt aus Heidelberg enthüllt, was die Pharmalobby seit Jahren verschweigt: Eine vergrößerte Prostata schrumpft mit diesem einfachen Abendritual in nur 19 Tagen auf Normalgröße. Ohne Operation, ohne Rezept, ohne peinliche Untersuchung.
    „Ich schlafe durch und meine Frau erkennt mich nicht wieder“, berichtet Günter (68).
    [Hier die Methode erfahren](https://quorin.best/p)
    Nur heute 50% Herstellerrabatt, Zahlung bequem per Nachnahme, neutrale Verpackung.
    Ergebnisse können abweichen. Keine Post mehr? [Hier klicken](https://quorin.best/o)
- label: ham
  kind: de
  from: "IONOS <noreply@ionos.de>"
  subject: "Ihre Rechnung 100158220947 vom 04.06.2025"
  attach: ["IONOS_Rechnung_100158220947.pdf"]
  body: |
    Kundennummer: 418820731
    Guten Tag Petra Lindhorst,
    heute erhalten Sie die Rechnung zu Ihrem Vertrag 77120458 (Webhosting Plus) als PDF im Anhang.
    Abrechnungszeitraum: 03.06. bis 02.07.2025
    Rechnungsbetrag: 12,00 EUR inklusive 19 % Mehrwertsteuer
    Den Betrag buchen wir in den nächsten sieben Tagen von Ihrem Konto mit der Endung 07 ab. Sie müssen nichts weiter tun. Frühere Rechnungen finden Sie im Kundenbereich unter „Rechnungen & Zahlungsarten“.
    [Erklärung der Rechnungspositionen](https://www.ionos.de/hilfe)
    Mit freundlichen Grüßen
    IONOS Kundenservice
    IONOS SE, Elgendorfer Straße 57, 56410 Montabaur. Hauptsitz Montabaur, Amtsgericht Montabaur.
- label: spam
  kind: de
  from: "Dr. Falk Rehwinkel <f.rehwinkel@nachfolge-kontor24.com>"
  subject: "Kaufinteresse an Ihrem Unternehmen"
  body: |
    Sehr geehrte Geschäftsführung,
    im Auftrag eines kapitalstarken Family Offices suchen wir inhabergeführte Betriebe Ihrer Branche mit einem Jahresumsatz ab einer Million Euro. Bei unserer Marktrecherche ist Ihr Haus positiv aufgefallen. Unser Mandant zahlt derzeit überdurchschnittliche Multiples und kann sich sowohl eine vollständige Übernahme als auch eine Mehrheitsbeteiligung vorstellen.
    Käme ein Verkauf für Sie grundsätzlich in Betracht? Dann nennen Sie mir bitte eine Mobilnummer, unter der ich Sie vertraulich erreiche. Die Ersteinschätzung Ihres Firmenwerts ist unverbindlich.
    Mit besten Grüßen
    Dr. Falk Rehwinkel, Senior Partner
    Sollten Sie keine weitere Ansprache wünschen, antworten Sie mit „Nein“.
- label: ham
  kind: de
  from: "DER SPIEGEL – Die Lage <lage@newsletter.spiegel.de>"
  subject: "Die Lage am Morgen: Streit über den Haushalt"
  body: |
    [Im Browser lesen](https://www.spiegel.de/lage)
    Guten Morgen,
    heute geht es um die Lücke im Bundeshaushalt, um den Gipfel in Brüssel und um die Frage, warum Brückensanierungen so lange dauern.
    Am Nachmittag kommt der Koalitionsausschuss zusammen. Die Fachleute beider Seiten haben bis in die Nacht gerechnet, einig sind sie sich nicht. Vor allem bei der Pflegeversicherung liegen die Vorstellungen weit auseinander.
    [Die ganze Geschichte hier](https://www.spiegel.de/politik)
    Die jüngsten Meldungen aus der Nacht: Unwetter in Norditalien, Warnstreik an Flughäfen.
    Ich wünsche Ihnen einen guten Start in den Tag.
    Ihre Hauptstadtredaktion
    [Newsletter abbestellen](https://www.spiegel.de/newsletter) | Impressum | Datenschutz
- label: spam
  kind: nl
  from: "Nieuws Vandaag <redactie@dagflits.zomblin.top>"
  subject: "Uitzending stilgelegd nadat presentator dit verklapte"
  body: |
    SPECIAAL RAPPORT
    De Nederlandsche Bank is woedend. Tijdens een live talkshow liet een bekende presentator per ongeluk zien hoe hij elke dag € 1.900 verdient zonder te werken. Hij wist niet dat de microfoon nog aan stond. Het geheim is een automatisch handelsplatform dat met kunstmatige intelligentie Bitcoin koopt en verkoopt.
    Onze redacteur stortte het minimum van € 250 en had na zeven dagen € 6.412 op zijn rekening.
    [Lees het verwijderde interview](https://zomblin.top/btc)
    Let op: er zijn nog 23 plekken voor inwoners van Nederland. Na registratie belt uw persoonlijke manager.
    [Uitschrijven](https://zomblin.top/u)
- label: ham
  kind: nl
  from: "PostNL <notificatie@edm.postnl.nl>"
  subject: "We bezorgen je pakket morgen tussen 13.10 en 15.40 uur"
  body: |
    Beste Sander,
    Je pakket van Wehkamp is gesorteerd. Onze bezorger komt morgen, woensdag 9 april, tussen 13.10 en 15.40 uur bij je langs.
    Track & trace-code: 3SWHKP004718265
    Bezorgadres: Merelstraat 14, Zwolle
    Ben je niet thuis? Kies tot vanavond 22.00 uur een ander moment, een PostNL-punt of een afgesproken plek bij je huis.
    [Volg je pakket](https://jouw.postnl.nl/track)
    Met vriendelijke groet,
    PostNL
    Je krijgt dit bericht omdat je meldingen hebt aangezet in je PostNL-account. Twijfel je of een mail van ons komt? Stel dan een anti-phishingcode in.
    Klantenservice | Privacy | Meldingen beheren
- label: spam
  kind: de
  from: "PKV Tarifcheck <info@mailing.vorteilsbote-direkt.com>"
  subject: "Privat versichert ab 89 € – auch über 55 möglich"
  body: |
    Wird diese Nachricht nicht richtig dargestellt, klicken Sie bitte hier.
    Beitragsschock 2025: Zahlen auch Sie zu viel?
    Wechseln Sie jetzt in den Testsieger-Tarif und sparen Sie bis zu 63 Prozent. Chefarzt, Einbettzimmer und 100% Zahnersatz inklusive!
    ✔ Über 2.400 Tarife im Vergleich
    ✔ Kostenlos und unverbindlich
    [Jetzt Ersparnis berechnen](https://vorteilsbote-direkt.com/pkv)
    Sie erhalten diese Werbung, weil Sie an einem unserer Gewinnspiele oder dem eines Kooperationspartners teilgenommen haben. Der Versender ist nicht Anbieter der beworbenen Leistung. Ihre Daten wurden nicht an den Werbenden übermittelt.
    Listeigner: Brightlead Media Ltd., Sliema, Malta. [Werbewiderspruch](https://vorteilsbote-direkt.com/w)
- label: ham
  kind: de
  from: "TUI Newsletter <newsletter@news.tui.com>"
  subject: "Herbstferien am Meer: Kreta, Mallorca, Antalya ☀️"
  body: |
    Noch einmal Sonne tanken | [Webversion](https://news.tui.com/v)
    Pauschalreisen | Hotels | Kreuzfahrten | Mietwagen
    Liebe Frau Kessler,
    im Oktober ist das Mittelmeer noch warm und die Strände werden leerer. Unsere Tipps ab Ihrem Wunschflughafen Stuttgart:
    Kreta, Familienclub, 7 Nächte All Inclusive ab 789 € pro Person
    Mallorca, Alcúdia, 7 Nächte Halbpension ab 654 € pro Person
    Flug, Transfer und Zug zum Flug sind enthalten. Mit dem Flex Tarif buchen Sie bis 15 Tage vor Abreise gebührenfrei um.
    [Angebote entdecken](https://www.tui.com/herbst)
    Preisbeispiele bei Belegung mit zwei Erwachsenen, vorbehaltlich Verfügbarkeit.
    TUI Deutschland GmbH, Hannover | [Profil ändern](https://www.tui.com/mytui) | [Abmelden](https://news.tui.com/ab)
- label: spam
  kind: de
  from: "STRATO AG <billing@hotel-marisenda.pt>"
  subject: "Letzte Mahnung: Ihre Domain wird gelöscht"
  body: |
    Lieber Kunde,
    Wir informieren Sie, dass die automatische Erneuerung Ihres Domainnamens fehlgeschlagen ist, weil Ihre Bank die Belastung abgelehnt hat. Trotz unserer vorherigen Erinnerungen bleibt die Summe von 4,90 € unbezahlt.
    Ohne Regularisierung innerhalb von 24 Stunden werden Ihre Webseite, Ihre Datenbanken und alle E-Mail-Postfächer endgültig entfernt und der Name zum Verkauf freigegeben.
    Wir laden Sie ein, das Verlängerungsformular manuell auszufüllen, indem Sie dem Link unten folgen:
    [Zugang zu Ihrem Zahlungsformular](https://kunden-login.pravelo.cyou)
    Wir danken Ihnen für Ihr Vertrauen.
    Herzlich,
    Der Dienst Abrechnung STRATO
- label: ham
  kind: de
  from: "ELSTER <portal@elster.de>"
  subject: "Mein ELSTER: Ihr Zertifikat läuft demnächst ab"
  body: |
    Sehr geehrte Anwenderin, sehr geehrter Anwender,
    die Gültigkeit der Zertifikatsdatei für Ihr Benutzerkonto „mwinter71“ endet am 18.09.2025. Die Verlängerung startet automatisch, wenn Sie sich vor diesem Tag bei Mein ELSTER einloggen. Speichern Sie anschließend die neue Zertifikatsdatei und melden Sie sich einmal damit an. Ihr Passwort bleibt unverändert.
    Nach Ablauf der Gültigkeit können Sie die Zugangserneuerung nutzen; Ihre Formulare und Entwürfe bleiben dabei erhalten.
    Mit freundlichen Grüßen
    Ihre Finanzverwaltung
    Hinweis: Die Steuerverwaltung fragt niemals per E-Mail nach Steuernummer, Kontoverbindung oder PIN. Dies ist eine automatisch erzeugte Nachricht.
- label: spam
  kind: nl
  from: "ICS Cards <service@bakkerij-duvelo.be>"
  subject: "Uw Card is tijdelijk beperkt, identificeer u opnieuw"
  body: |
    Geachte Card-houder,
    Op grond van de Wet ter voorkoming van witwassen zijn wij verplicht al onze klanten opnieuw te identificeren. Ondanks herhaalde verzoeken hebben wij van u nog niks vernomen. Hierdoor hebben wij uw creditcard preventief in quarantaine geplaatst.
    U kunt de beperking eenvoudig opheffen door uw kaartnummer, vervaldatum en de code die u per sms ontvangt in te voeren.
    [Start identificatie](https://ics-controle.mervand.info)
    Doet u dit niet voor vrijdag, dan beëindigen wij de overeenkomst en volgt een negatieve BKR registratie. De kosten van € 45,- zijn dan voor u.
    Met vriendelijke groet,
    Afdeling Veiligheid
- label: ham
  kind: nl
  from: "Zilveren Kruis <noreply@mail.zilverenkruis.nl>"
  subject: "We hebben uw declaratie verwerkt"
  body: |
    Beste meneer Bouwman,
    U stuurde ons op 3 februari een nota van de fysiotherapeut. Wij vergoeden € 76,50 uit uw aanvullende verzekering. Het bedrag staat binnen drie werkdagen op uw rekening die eindigt op 204. Deze kosten tellen niet mee voor uw eigen risico.
    U heeft dit jaar nog zeven behandelingen over. De specificatie vindt u in de app en in Mijn Zilveren Kruis onder Zorgkosten. Bewaar de originele nota nog twee jaar, wij kunnen die opvragen voor controle.
    Hartelijke groet,
    Zilveren Kruis
    [Contact](https://www.zilverenkruis.nl/contact) | Privacy | Zilveren Kruis is onderdeel van Achmea
- label: spam
  kind: de
  from: "Heiztrick <angebot@warmora.fendix.store>"
  subject: "Energiekonzerne wollen dieses Gerät verbieten lassen"
  body: |
    Heizt jeden Raum in 2 Minuten – fast zum Nulltarif!
    Ein entlassener Ingenieur hat einen Mini-Heizer entwickelt, der Ihre Heizkosten um bis zu 90% senkt. Einfach in die Steckdose stecken und wohlige Wärme genießen. Die revolutionäre Keramik-Technologie stammt aus der Raumfahrt.
    🔥 Flüsterleise
    🔥 Keine Installation
    🔥 Über 80.000 begeisterte Deutsche
    Wegen der riesigen Nachfrage ist der Vorrat fast erschöpft. Sichern Sie sich 60% Einführungsrabatt, solange die Seite noch online ist.
    [Verfügbarkeit prüfen >>](https://fendix.store/h)
    Dies ist eine Anzeige. Um sich von zukünftigen Mailings abzumelden, gehen Sie [hier](https://fendix.store/u).
- label: ham
  kind: de
  from: "Tchibo <newsletter@news.tchibo.de>"
  subject: "Neue Wochenwelt: Kuschelige Bettwäsche aus Flanell"
  body: |
    Jetzt wird es gemütlich | [Online ansehen](https://news.tchibo.de/v)
    Damen | Herren | Kinder | Wohnen | Kaffee
    Liebe Frau Domke,
    draußen wird es kühler, drinnen umso schöner. Entdecken Sie unsere neue Kollektion in Salbei und Terrakotta:
    Flanell-Bettwäsche aus Bio-Baumwolle, 135 x 200 cm, 34,99 €
    Strickplaid 39,99 €
    Hausschuhe mit Wollfilz 14,99 €
    [Zur Wochenwelt](https://www.tchibo.de/wohnen)
    Ihr TchiboCard Stand: 86 TreueBohnen. Ab 29 € Bestellwert liefern wir versandkostenfrei, in Ihre Filiale immer.
    Sie haben sich mit dieser Adresse für unseren Newsletter angemeldet. [Abbestellen](https://news.tchibo.de/ab)
    Tchibo GmbH, Überseering 18, 22297 Hamburg | Impressum | Datenschutz
- label: spam
  kind: de
  from: "Paketzentrum <zustellung@k7.lorvath.lat>"
  subject: "(1) Paket ausgesetzt – Hausnummer fehlt"
  body: |
    EXPRESS LIEFERUNG
    Sie haben (1) Paket, das auf Zustellung wartet. Unser Fahrer konnte die Ware nicht liefern, weil das Etikett durch Regen beschädigt wurde und die Adresse unvollständig ist. Der Artikel befindet sich nun in unserem Verteilerzentrum.
    Status: ANGEHALTEN
    Verfolgungscode: DE29908812
    Gewicht: 1,8 kg
    Bitte bestätigen Sie Ihre Angaben und begleichen Sie die Gebühr für den zweiten Versuch (1,99 EUR). Wenn wir in 48 Stunden keine Antwort erhalten, wird das Paket vernichtet.
    [Planen Sie Ihre Lieferung](https://lorvath.lat/t)
    Das Team wünscht Ihnen einen wunderbaren Tag.
    Um diese Benachrichtigungen zu stoppen, gehen Sie hier.
- label: ham
  kind: de
  from: "DKB <info@dkb.de>"
  subject: "Neues Gerät mit deinem Banking verknüpft"
  body: |
    Hallo Lena Marquardt,
    am 12.08.2025 um 19:04 Uhr wurde die DKB-App auf einem neuen Gerät eingerichtet: Pixel 8a. Damit kannst du ab jetzt Überweisungen und Online-Kartenzahlungen bestätigen.
    Warst du das selbst? Dann ist alles in Ordnung.
    Falls nicht, sperre bitte deinen Zugang und ruf uns unter der Nummer auf der Rückseite deiner Karte an. Alle verknüpften Geräte siehst du in deinem Profil unter „Sicherheit“. Wir fragen dich nie nach deinem Passwort und bitten dich nie, einen Auftrag testweise freizugeben.
    Viele Grüße
    deine DKB
    Deutsche Kreditbank AG, Taubenstraße 7–9, 10117 Berlin
- label: spam
  kind: nl
  from: "Slank Geheim <info@fitnu.dravolo.fun>"
  subject: "14 kilo kwijt in 4 weken, zonder dieet of sporten"
  body: |
    Artsen staan versteld!
    Twee zussen uit Brabant kregen de grootste investering ooit voor hun uitvinding: een gummy die buikvet laat smelten terwijl u slaapt. Eén stuk voor het slapengaan brengt uw lichaam direct in ketose. U eet gewoon friet, taart en pasta en toch vliegen de kilo's eraf.
    "Ik ging van maat 48 naar 38, mijn man gelooft zijn ogen niet" - Ria, 57
    100% natuurlijk, geen jojo-effect, geen recept nodig.
    [Claim uw gratis potje](https://dravolo.fun/k)
    Alleen vandaag 2 kopen 3 gratis. Resultaten verschillen per persoon. Geen mail meer? [Klik hier](https://dravolo.fun/u)
- label: ham
  kind: nl
  from: "TransIP <support@transip.nl>"
  subject: "Je domeinnaam wordt binnenkort verlengd"
  body: |
    Beste Joost Hendriks,
    Op 1 juli verlengen we de domeinnaam koorcantabile-ede.nl automatisch met twaalf maanden. De kosten bedragen € 16,50 exclusief btw en worden zoals gebruikelijk via automatische incasso afgeschreven. Je hoeft hiervoor niets te doen.
    Gebruik je het domein niet meer? Dan kun je het tot een dag voor de verlengdatum opzeggen in het controlepaneel. Kijk meteen even of de houdergegevens nog kloppen.
    In onze [Knowledge Base](https://www.transip.nl/knowledgebase) lees je meer over verlengen, verhuizen en opzeggen.
    Met vriendelijke groet,
    TransIP
    Accountnaam: jhendriks82 | Vondellaan 47, Leiden
- label: spam
  kind: de
  from: "Bürowelt Direktvertrieb <angebot@sitzprofi-aktion.eu>"
  subject: "Lagerräumung: Chefsessel statt 489 nur 179 Euro"
  body: |
    Sehr geehrte Damen und Herren,
    aus einem stornierten Großauftrag bieten wir Ihnen 340 fabrikneue ergonomische Bürostühle weit unter Einkaufspreis an.
    Modell Präsident: Netzrücken, Lordosenstütze, Synchronmechanik, belastbar bis 150 kg
    1 Stück 179,00 €, ab 4 Stück 159,00 €, ab 10 Stück einer gratis
    Lieferung frei Haus. Zur Bestellung antworten Sie einfach mit Stückzahl und Rechnungsanschrift.
    [Zum Sonderposten](https://sitzprofi-aktion.eu/s)
    Ihr Vertriebsteam
    Angebot nur für Gewerbetreibende, Preise netto. Ihre Adresse stammt aus einem öffentlich zugänglichen Branchenverzeichnis. Falls Sie keine Angebote wünschen, senden Sie uns eine Mail mit dem Betreff LÖSCHEN.
- label: ham
  kind: de
  from: "HUK24 <service@huk24.de>"
  subject: "Ihre Kfz-Versicherung: Bitte Kilometerstand mitteilen"
  body: |
    Guten Tag Herr Sievers,
    Ihr Beitrag richtet sich unter anderem danach, wie viel Sie im Jahr fahren. Für Ihren Skoda Octavia mit dem Kennzeichen OL-TS 482 sind 12.000 Kilometer vereinbart. Bitte teilen Sie uns bis zum 30. Oktober den aktuellen Tachostand mit. Das geht in Ihrem Servicebereich unter „Meine Verträge“.
    Fahren Sie weniger als angegeben, kann Ihr Beitrag sinken. Bei einer Änderung stellen wir Ihnen einen Nachtrag zum Versicherungsschein ins Postfach.
    [Meine HUK24](https://www.huk24.de/meine-huk24)
    Freundliche Grüße
    Ihre HUK24
    HUK24 AG, Willi-Hussong-Straße 2, 96440 Coburg. Sitz und Registergericht Coburg.
- label: spam
  kind: de
  from: "Finanz Journal <news@tagesblick.ombrex.pro>"
  subject: "Bundesbank verklagt Moderator nach Live-Sendung"
  body: |
    EILMELDUNG – Der Skandal, über den ganz Deutschland spricht
    Die Kameras liefen noch, als ihm der Satz herausrutschte: „Niemand muss mehr arbeiten gehen.“ Minuten später rief die Bank im Studio an und verlangte den Abbruch. Wir haben die Abschrift gerettet.
    Es geht um ein Schlupfloch, mit dem normale Bürger aus 250 Euro in zwölf Wochen ein Vermögen machen. Ein Algorithmus handelt rund um die Uhr mit Bitcoin, Trefferquote 97 Prozent. Vorkenntnisse braucht man keine.
    [Zum zensierten Artikel](https://ombrex.pro/a)
    Die Registrierung schließt um Mitternacht. Bleiben Sie telefonisch erreichbar.
    Vom Verteiler [abmelden](https://ombrex.pro/u)
- label: ham
  kind: de
  from: "Rheinwerk Verlag <newsletter@rheinwerk-verlag.de>"
  subject: "Neu im Mai: Linux-Server, Excel und Naturfotografie"
  body: |
    Liebe Leserin, lieber Leser,
    frisch aus der Druckerei sind diese Woche drei Titel bei uns eingetroffen. Das Handbuch zu Linux-Servern wurde komplett überarbeitet und enthält jetzt ein Kapitel über Container. Wer lieber draußen unterwegs ist, lernt in unserer Fotoschule, wie Libellen und Orchideen scharf aufs Bild kommen.
    Linux-Server, 1.280 Seiten, gebunden, 59,90 €
    Excel: Formeln und Funktionen, 24,90 €
    Naturfotografie, Buch und E-Book im Bundle, 44,90 €
    [Zu den Leseproben](https://www.rheinwerk-verlag.de/neu)
    Viel Freude beim Lesen wünscht
    Ihr Rheinwerk-Team
    Rheinwerk Verlag GmbH, Bonn | [Themen auswählen oder abbestellen](https://www.rheinwerk-verlag.de/newsletter)
- label: spam
  kind: nl
  from: "Energie Bespaarcheck <actie@mail.voordeelpost-nl.com>"
  subject: "Woningeigenaren in uw postcode krijgen tot € 4.200 terug"
  body: |
    Kunt u deze mail niet lezen? Klik hier
    De salderingsregeling stopt! Voorkom dat u honderden euro's boete betaalt voor uw zonnepanelen. Met een thuisbatterij verdient u juist geld aan uw stroom. Check binnen 30 seconden of uw woning in aanmerking komt en ontvang vier vrijblijvende offertes. Het budget is bijna op!
    [Doe de postcodecheck](https://voordeelpost-nl.com/b)
    U ontvangt deze commerciële boodschap omdat u ooit heeft meegedaan aan een winactie van ons of een van onze partners. Door deelname geeft u sponsors toestemming u te bellen. Bestandseigenaar: Leadvora Ltd, Limassol. [Afmelden](https://voordeelpost-nl.com/a)
- label: ham
  kind: nl
  from: "Landal <nieuwsbrief@mail.landal.nl>"
  subject: "Er even tussenuit in de meivakantie? 🌷"
  body: |
    [Bekijk de webversie](https://mail.landal.nl/v)
    Parken | Aanbiedingen | Mijn Landal
    Beste familie De Groot,
    Hutten bouwen, lammetjes aaien en 's avonds samen pannenkoeken bakken. Voor de meivakantie hebben we nog plek op de Veluwe, in Drenthe en aan de Zeeuwse kust.
    Midweek in een 4-persoons bungalow vanaf € 429
    Weekend in een safaritent vanaf € 319
    De hond mag op de meeste parken gewoon mee.
    [Bekijk de beschikbaarheid](https://www.landal.nl/meivakantie)
    Prijzen zijn inclusief eindschoonmaak en bedlinnen, exclusief toeristenbelasting. Je ontvangt deze mail omdat je je hebt ingeschreven voor onze nieuwsbrief. [Gegevens wijzigen](https://www.landal.nl/mijn) | [Uitschrijven](https://mail.landal.nl/uit)
- label: spam
  kind: de
  from: "Akademie für Führungspraxis <termine@seminarpost-akf.net>"
  subject: "Restplätze: Vom Kollegen zum Vorgesetzten (2 Tage)"
  body: |
    Bitte an die Personalabteilung weiterleiten!
    Sehr geehrte Damen und Herren,
    gestern noch Kollege, heute Chef? In unserem Intensivseminar lernen Ihre Nachwuchskräfte, sich durchzusetzen, Kritikgespräche zu führen und Minderleister zu motivieren.
    Termine in Hamburg, Köln, Frankfurt, München oder online
    Nur 890 € zzgl. MwSt. statt 1.490 €, jeder dritte Teilnehmer kostenlos
    Bei Buchung bis Freitag erhalten Sie ein Tablet geschenkt.
    [Platz sichern](https://seminarpost-akf.net/f)
    Wir schreiben Sie an, da wir aufgrund Ihres Internetauftritts von einem mutmaßlichen Interesse ausgehen. Sollten wir uns geirrt haben, können Sie sich [hier austragen](https://seminarpost-akf.net/x).
- label: ham
  kind: de
  from: "Hermes Paketankündigung <noreply@paketankuendigung.myhermes.de>"
  subject: "Wir haben dein Paket bei deinem Nachbarn abgegeben"
  body: |
    Hallo Miriam,
    wir haben dich heute um 14:26 Uhr leider nicht angetroffen. Deine Sendung von OTTO hat freundlicherweise jemand aus deinem Haus angenommen.
    Abgegeben bei: Pohlmann, 2. Etage
    Sendungsnummer: H1002844719305501022
    [Zur Sendungsverfolgung](https://www.myhermes.de/empfangen)
    Tipp fürs nächste Mal: Lege einen Wunschablageort fest, zum Beispiel die Garage, oder lass dein Paket direkt in einen PaketShop umleiten. Beides ist für dich kostenlos.
    Viele Grüße
    dein Hermes Team
    Der Versender hat uns deine E-Mail-Adresse ausschließlich für Informationen zu dieser Sendung übermittelt.
    Hermes Germany GmbH, Essener Straße 89, 22419 Hamburg | Datenschutz | Impressum
- label: spam
  kind: de
  from: "Amazon Retourenlager <box@win.teskavo.bond>"
  subject: "Ihre Mystery-Box wartet auf Bestätigung 📦"
  body: |
    Unser Lager muss geleert werden!
    Jedes Jahr bleiben tausende Pakete ohne Besitzer. Anstatt sie wegzuwerfen, verschenken wir sie an ausgewählte Einwohner von Deutschland. In Ihrer Box können sich Smartphones, Kopfhörer, Laptops oder Küchengeräte im Wert von bis zu 800 € befinden.
    Schritt 1: Vier Fragen beantworten
    Schritt 2: Richtige Box öffnen
    Schritt 3: Nur 2 € Porto zahlen
    [Meine Box beanspruchen](https://teskavo.bond/m)
    Ihre Reservierung verfällt in 04:59 Minuten und geht dann an den nächsten Teilnehmer.
    Wir sind mit der genannten Marke nicht verbunden. Mitgliedschaft verlängert sich zu 59 € alle 14 Tage. Abbestellen
- label: ham
  kind: de
  from: "Deutsche Post POSTIDENT <noreply-postident@deutschepost.de>"
  subject: "Ihre Identifizierung war erfolgreich"
  body: |
    Guten Tag Tobias Renner,
    vielen Dank, dass Sie POSTIDENT genutzt haben. Ihre Identifizierung mit der Online-Ausweisfunktion für die ING-DiBa AG ist abgeschlossen.
    Vorgangsnummer: 7KD2 M9XA 41PT
    Datum: 06.02.2026, 17:18 Uhr
    Wir haben das Ergebnis verschlüsselt an Ihren Vertragspartner übermittelt. Dieser meldet sich mit den nächsten Schritten bei Ihnen. Fragen zum Stand Ihrer Kontoeröffnung können wir leider nicht beantworten. Ihre Daten werden bei uns nach Ablauf der vereinbarten Frist gelöscht.
    Mit freundlichen Grüßen
    Ihr POSTIDENT Team
    Deutsche Post AG, Charles-de-Gaulle-Straße 20, 53113 Bonn
    [Häufige Fragen](https://www.deutschepost.de/postident) | Datenschutz | Impressum

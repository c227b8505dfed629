# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: de
  from: "S-Kundenservice <info@autoskola-vrba.cz>"
  subject: "Umstellung auf pushTAN 2.0 – Ihre Mithilfe ist erforderlich"
  body: |
    Sparkassen-Finanzgruppe
    Sehr geehrte/r Kunde/in,
    ab dem 01. des Monats ersetzt das neue Sicherheitssystem S-Protect das bisherige Verfahren. Kunden, die den Wechsel nicht vollzogen haben, können kein Bargeld mehr am Automaten beziehen. Leider gehören Sie zu den letzten 3%, bei denen die Umstellung aussteht.
    Wählen Sie Ihre Bankleitzahl, melden Sie sich an und leiten Sie uns den Registrierungslink weiter, den Sie per SMS bekommen.
    [Weiter zur Umstellung](https://s-protect.hemvado.top)
    Ihr Guthaben bleibt bis dahin aus Sicherheitsgründen eingefroren.
    Mit verbindlichen Grüßen
    Der Vorstand Ihrer Sparkasse
- label: ham
  kind: de
  from: "N26 <noreply@n26.com>"
  subject: "Deine Kartenzahlung wurde erstattet"
  body: |
    Hallo Felix,
    wir haben deine Reklamation vom 3. März geprüft. Der Händler hatte den Betrag von 42,90 € tatsächlich zweimal abgebucht. Die vorläufige Gutschrift auf deinem Hauptkonto ist damit endgültig, und der Fall ist abgeschlossen.
    Du findest die Buchung in deiner Umsatzübersicht. Deine Mastercard kannst du ganz normal weiter benutzen, eine neue Karte ist nicht nötig. Wenn noch etwas unklar ist, erreichst du uns täglich im Chat der App.
    Viele Grüße
    dein N26 Team
    N26 Bank, Voltairestraße 8, 10179 Berlin
    [Support Center](https://support.n26.com) | Impressum | Datenschutz
- label: spam
  kind: nl
  from: "Toeslagen <teruggave@mijn-toeslag.ferlano.cyou>"
  subject: "U heeft recht op € 612,00 energietoeslag"
  body: |
    Geachte burger,
    Na de laatste berekening van uw fiscale activiteit hebben wij vastgesteld dat u in aanmerking komt voor een eenmalige tegemoetkoming. Het bedrag kon niet worden gestort omdat uw rekeningnummer niet is geverifieerd.
    Selecteer uw bank, log in en maak € 0,01 over ter bevestiging. Het geld staat daarna binnen twee uur op uw rekening.
    [Teruggave ontvangen](https://ferlano.cyou/t)
    Let op! Deze regeling sluit vanavond. Niet opgeëiste bedragen vloeien terug naar de staatskas en kunnen niet opnieuw aangevraagd worden.
    Met vriendelijke groeten,
    De inspecteur der belastingen
- label: ham
  kind: nl
  from: "Kruidvat <nieuwsbrief@mail.kruidvat.nl>"
  subject: "1+1 gratis op heel veel mondverzorging"
  body: |
    De nieuwe folder is er! | [Online bekijken](https://mail.kruidvat.nl/v)
    Beauty | Verzorging | Baby | Gezondheid
    Hoi Naomi,
    Deze week sla je voordelig in:
    Oral-B opzetborstels en tandpasta 1+1 gratis
    Kruidvat luiers, 3 pakken voor 20.00
    Vitamine D, tweede voor de halve prijs
    [Blader door de folder](https://www.kruidvat.nl/folder)
    Op je Club kaart staan 215 punten. Daarmee krijg je korting op een dagje dierentuin.
    Acties zijn geldig van dinsdag tot en met zondag, zolang de voorraad strekt. Geneesmiddelen zijn uitgesloten.
    Je ontvangt deze mail als lid van Kruidvat Club. [Afmelden](https://mail.kruidvat.nl/af) | Privacy | Klantenservice
- label: spam
  kind: de
  from: "Treppenlift Ratgeber <info@em.seniorenvorteil-mail.com>"
  subject: "Staat zahlt bis zu 4.180 € – kaum ein Rentner weiß es"
  body: |
    Werbung | Im Browser öffnen
    Jahrgang 1935 bis 1965? Dann aufgepasst!
    Ein wenig bekannter Zuschuss macht den Treppenlift praktisch kostenlos. Doch die Fördertöpfe leeren sich schnell. Klicken Sie auf Ihr Bundesland und erfahren Sie in zwei Minuten, ob auch Sie profitieren. Bis zu drei Fachfirmen melden sich telefonisch.
    [Bayern](https://seniorenvorteil-mail.com/1) [NRW](https://seniorenvorteil-mail.com/2) [Anderes Bundesland](https://seniorenvorteil-mail.com/3)
    Sie bekommen diese Sondersendung, da Ihre Anschrift von einem Adresspartner zur werblichen Nutzung lizenziert wurde. Wir sind lediglich technischer Versender.
    Silverreach Data Ltd, Gibraltar. In die Sperrliste [eintragen](https://seniorenvorteil-mail.com/x)
- label: ham
  kind: de
  from: "DAK-Gesundheit <service@dak.de>"
  subject: "Ihr Heil- und Kostenplan ist genehmigt"
  body: |
    Guten Tag Herr Petersen,
    Ihre Zahnarztpraxis hat uns den Plan für eine Krone übermittelt. Wir haben ihn genehmigt, die Behandlung kann beginnen. Weil Ihr Bonusheft seit zehn Jahren lückenlos geführt ist, erhalten Sie den höchsten Festzuschuss von 75 Prozent der Regelversorgung.
    Die Praxis rechnet unseren Anteil direkt mit uns ab. Sie bekommen nur eine Rechnung über den Eigenanteil. Die Zusage gilt sechs Monate; das ausführliche Schreiben liegt in der DAK App.
    Alles Gute wünscht
    Ihre DAK-Gesundheit
    Nagelsweg 27–31, 20097 Hamburg | [Kontakt](https://www.dak.de/kontakt) | Datenschutz
- label: spam
  kind: de
  from: "IONOS Kundenteam <mailer@pousada-verdemar.br>"
  subject: "Ihr E-Mail-Passwort läuft heute ab"
  body: |
    IONOS Webmail
    Hallo kontakt,
    das Kennwort für Ihre Mailbox erreicht heute das Ende seiner Lebensdauer. Wir schließen außerdem alle Konten, die noch die klassische Version verwenden und die neuen Nutzungsbedingungen nicht akzeptiert haben.
    Sie können Ihr bestehendes Passwort weiter benutzen, wenn Sie es unten zweimal eingeben.
    [Gleiches Passwort behalten](https://webmail-de.r2.dovrix.dev)
    Andernfalls werden Sie von allen Geräten abgemeldet und das Senden und Empfangen wird deaktiviert. Gelöschte Ordner sind nicht wiederherstellbar.
    Danke,
    Das Mail-Sicherheitsteam
    Diese Nachricht stammt von einem vertrauenswürdigen Absender. Urheberrecht 2025, alle Rechte reserviert.
- label: ham
  kind: de
  from: "OTTO <news@newsletter.otto.de>"
  subject: "Dein Homeoffice kann mehr: Stühle und Schreibtische"
  body: |
    Bequem sitzen, besser arbeiten | [Im Browser](https://newsletter.otto.de/v)
    Mode | Möbel | Multimedia | Sale
    Moin Carina,
    der Küchenstuhl hat ausgedient. Passend zu deinem Merkzettel haben wir ein paar Ideen:
    Bürostuhl mit Netzrücken, 149,99 €, UVP 219,00 €
    Höhenverstellbarer Schreibtisch in Eiche, 279,00 €
    LED-Leuchte, dimmbar, 32,99 €
    [Zum Arbeitszimmer](https://www.otto.de/moebel)
    Wie immer mit 30 Tagen Rückgaberecht und Kauf auf Rechnung, Bonität vorausgesetzt.
    Alle Preise inkl. MwSt. zzgl. Versandkosten. Du bekommst diese Mail, weil du dich für den Newsletter angemeldet hast.
    OTTO, Werner-Otto-Straße 1–7, Hamburg | [Seltener erhalten](https://www.otto.de/newsletter) | [Abmelden](https://newsletter.otto.de/ab)
- label: spam
  kind: nl
  from: "Mannenkliniek <info@vitaalman.quorza.best>"
  subject: "Vier keer per nacht plassen? Dit krimpt uw prostaat"
  body: |
    Beste meneer,
    Een zwakke straal en nadruppelen zijn geen normale ouderdom, het is een tikkende tijdbom. Uw huisarts vertelt u dit niet omdat hij verdient aan de pillen. Een uroloog uit Leiden ontdekte een Japanse pit die de zwelling in twee weken wegneemt en uw potentie terugbrengt als die van een twintiger.
    Geen bijwerkingen. Geen operatie. Geen gênant onderzoek.
    [Ontdek de truc van 10 seconden](https://quorza.best/p)
    Speciaal voor 55-plussers: vandaag € 39 in plaats van € 98, discreet verpakt thuisbezorgd.
    Wilt u deze tips niet meer? [Afmelden](https://quorza.best/u)
- label: ham
  kind: nl
  from: "ABN AMRO <noreply@nl.abnamro.com>"
  subject: "Uw financieel jaaroverzicht staat klaar"
  body: |
    Beste heer Kuipers,
    Uw Financieel Jaaroverzicht over 2024 is beschikbaar. U ziet daarin de saldi van uw rekeningen op 1 januari en 31 december, de ontvangen spaarrente en de rente die u voor uw hypotheek betaalde. Handig voor uw belastingaangifte, die u vanaf 1 maart kunt doen.
    U downloadt het overzicht in de app of in Internet Bankieren bij Documenten. Heeft u een gezamenlijke rekening? Dan staat die ook op het overzicht van uw partner.
    Met vriendelijke groet,
    ABN AMRO
    Gustav Mahlerlaan 10, Amsterdam | [Veilig bankieren](https://www.abnamro.nl/veilig)
- label: spam
  kind: de
  from: "Auto Gadget <deal@fahrclever.yolvex.shop>"
  subject: "Nie wieder geblitzt, 55% weniger Sprit"
  body: |
    Die Ölkonzerne hassen diesen kleinen Stecker!
    Einfach unter dem Lenkrad anschließen, und nach 150 Kilometern programmiert der EcoChip Ihren Motor um. Autofahrer berichten von halbierten Tankrechnungen. Als Bonus warnt er vor jeder Radarfalle. Passt in alle Fahrzeuge ab Baujahr 1996, die Werkstatt merkt nichts.
    Der Erfinder erhielt Drohungen und verkauft deshalb nur noch online.
    1 Stück 39,95 €
    3 Stück 79,95 € (BESTSELLER)
    [Jetzt zugreifen, bevor es verboten wird](https://yolvex.shop/e)
    Gerade hat Uwe aus Kassel 3 Stück gekauft.
    Kein Interesse an Angeboten? [Hier entlang](https://yolvex.shop/u)
- label: ham
  kind: de
  from: "UPS <pkginfo@ups.com>"
  subject: "UPS Aktualisierung: Einfuhrabgaben für Ihre Sendung"
  body: |
    Guten Tag Martin Seidl,
    für Ihr Paket von Brooks Cycles Ltd aus Großbritannien hat der Zoll Einfuhrabgaben festgesetzt.
    Kontrollnummer: 1Z84A7E26812045531
    Einfuhrumsatzsteuer: 27,36 EUR
    Vorlageprovision: 14,90 EUR
    Voraussichtliche Zustellung: Mittwoch, 19. März
    Sie können den Betrag bei der Zustellung an den Fahrer zahlen oder vorab über die Sendungsverfolgung auf ups.com. Den Zollbeleg erhalten Sie zusammen mit der Rechnung. Fragen zum angegebenen Warenwert richten Sie bitte an den Versender.
    [Sendung verfolgen](https://www.ups.com/track)
    © 2025 United Parcel Service. Bitte antworten Sie nicht direkt auf diese E-Mail.
    Datenschutzhinweis | Einstellungen
- label: spam
  kind: de
  from: "Lena von SeniorenGlück <lena@herzpost.brimola.date>"
  subject: "Renate (62) möchte Sie kennenlernen"
  body: |
    Sie müssen nicht allein bleiben!
    Obwohl Sie noch kein Profil haben, interessieren sich bereits fünf Damen aus Ihrer Umgebung für Sie. Renate ist verwitwet, vermögend und sehnt sich nach Zärtlichkeit. Sie hat Ihnen ihre Handynummer hinterlassen und fragt, ob Sie am Wochenende Zeit haben.
    Lassen Sie eine Frau nicht warten. Die Nachricht wird in sechs Stunden gelöscht.
    [Nachricht von Renate öffnen](https://brimola.date/r)
    Zum Start schenken wir Ihnen 50 Coins.
    Der Dienst dient der Unterhaltung und setzt Animateure ein, reale Treffen sind nicht vorgesehen. [Abbestellen](https://brimola.date/u)
- label: ham
  kind: de
  from: "heise online <newsletter@heise.de>"
  subject: "Kritische Lücke in Routern, neuer Raspberry Pi im Test"
  body: |
    heise online Newsletter, Mittwoch
    Die wichtigsten Meldungen des Tages
    Jetzt patchen: Mehrere Routermodelle lassen sich aus der Ferne übernehmen. Der Hersteller stellt eine korrigierte Firmware bereit. [Weiterlesen](https://www.heise.de/security)
    Elektronische Patientenakte: Praxen klagen über Ausfälle, die Kassen ziehen dennoch eine positive Zwischenbilanz.
    Bitcoin: Der Kurs gibt nach, Anleger ziehen Geld aus Fonds ab.
    heise+ | Balkonkraftwerk mit Speicher: Wir rechnen nach, wann sich der Akku lohnt.
    Sie erhalten diesen Newsletter, weil Sie ihn auf heise.de bestellt haben. [Abmelden](https://www.heise.de/newsletter)
    Heise Medien GmbH & Co. KG, Karl-Wiechert-Allee 10, 30625 Hannover
- label: spam
  kind: nl
  from: "Bol Magazijn <pallet@x3.lurvano.quest>"
  subject: "Onbestelde pakketten voor maar € 1,95 📦"
  body: |
    Grote magazijn opruiming!
    Duizenden retourpakketten zijn nooit opgehaald en volgens de wet moeten wij ze nu weggeven. Uw e-mailadres is geloot voor een mystery box van 10 kilo. Eerdere winnaars vonden een iPhone, een airfryer en zelfs een PlayStation!
    Beantwoord drie simpele vragen, kies een doos en vul uw kaartgegevens in voor het transport.
    [IK WIL MIJN DOOS](https://lurvano.quest/b)
    Anouk uit Tilburg: Eerst geloofde ik het niet, maar hij is echt gekomen!!
    Nog 11 dozen beschikbaar.
    Dit is een advertentie van een derde partij. Klik [hier](https://lurvano.quest/u) om te stoppen.
- label: ham
  kind: nl
  from: "VGZ <info@mail.vgz.nl>"
  subject: "Uw zorgverzekering voor 2026"
  body: |
    Beste mevrouw Jacobs,
    Uw nieuwe polis staat klaar in Mijn VGZ. Vanaf 1 januari betaalt u voor uw basisverzekering en tandartsverzekering samen € 171,40 per maand. Het verplicht eigen risico blijft € 385.
    Er verandert ook iets in de vergoedingen, onder andere voor oefentherapie en stoppen met roken. Kijk daarom even of uw pakket nog past. Wijzigen of opzeggen kan tot en met 31 december. Bent u tevreden? Dan loopt alles vanzelf door.
    [Bekijk wat er verandert](https://www.vgz.nl/2026)
    Met hartelijke groet,
    Coöperatie VGZ, Arnhem
    Dit bericht hoort bij uw verzekering.
- label: spam
  kind: de
  from: "Tim Auerbach <tim@auerbach-beteiligungen.co>"
  subject: "Re: Nachfolge – kurze Rückfrage"
  body: |
    Guten Tag,
    ich hatte Ihnen letzte Woche geschrieben und vermute, meine Nachricht ist untergegangen. Mein Partner und ich sind zwei Unternehmer, die ein Lebenswerk wie Ihres erwerben und langfristig weiterführen möchten. Wir sind keine Makler, die Finanzierung steht.
    Gesucht: EBIT ab 300.000 Euro, wiederkehrende Umsätze, Inhaber über 55. Trifft das ungefähr auf Ihre Firma zu? Falls nicht, zahlen wir für jeden Tipp eine Provision.
    Buchen Sie sich gern [15 Minuten in meinem Kalender](https://auerbach-beteiligungen.co/call).
    Unternehmerische Grüße
    Tim Auerbach
    Kein Interesse? Schreiben Sie kurz „Stopp“, sonst melde ich mich erneut.
- label: ham
  kind: de
  from: "netcup GmbH <mail@netcup.de>"
  subject: "Ihr Domaintransfer wurde abgeschlossen"
  body: |
    Guten Tag Sophie Kranich,
    die Domain imkerei-kranich.de wurde erfolgreich zu uns übertragen und Ihrem Webhosting zugeordnet. Bis die neuen Nameserver überall bekannt sind, können bis zu 48 Stunden vergehen. In dieser Zeit treffen E-Mails möglicherweise noch beim alten Anbieter ein.
    Die DNS-Einträge bearbeiten Sie im Customer Control Panel. Ein kostenloses Zertifikat von Let's Encrypt aktivieren Sie in den Hosting-Einstellungen. Denken Sie daran, den bisherigen Vertrag gesondert zu kündigen.
    [Zur Dokumentation](https://helpcenter.netcup.com)
    Mit freundlichen Grüßen
    Ihr netcup Team
    netcup GmbH, Karlsruhe | Kundennummer 204718
- label: spam
  kind: de
  from: "Zollamt Paketdienst <abgaben@zoll-sendung.nirvelo.lat>"
  subject: "Sendung beschlagnahmt: 50 EUR Zollgebühr per Paysafecard"
  body: |
    Sehr geehrter Kunde,
    Ihr am Montag aufgegebenes Paket wird derzeit von der Zollverwaltung festgehalten. Nach den geltenden Vorschriften ist jede Einfuhr ab dem ersten Euro steuerpflichtig. Um die Lieferung an Ihre Heimatadresse zu ermöglichen, regulieren Sie bitte die unbezahlten Kosten.
    1. Kaufen Sie online oder an der Tankstelle einen PIN-Code im Wert von 50 EUR
    2. Senden Sie die 16 Ziffern als Antwort auf diese Mail
    3. Sie erhalten Ihr Paket am nächsten Morgen und das Geld zurück
    Ohne Zahlung wird eine Anzeige erstattet.
    Grüße,
    Zoll Kundendienst
- label: ham
  kind: de
  from: "PENNY <newsletter@mail.penny.de>"
  subject: "Framstag! Butter, Kaffee und Trauben günstiger"
  body: |
    Nur Freitag und Samstag | [Online ansehen](https://mail.penny.de/v)
    Hallo Doreen,
    das Wochenende kann kommen. In deinem Markt in der Bahnhofstraße sparst du bei:
    Deutsche Markenbutter, 250 g, 1,49 €
    Dallmayr Prodomo, 500 g, 5,99 €, mit App 5,49 €
    Helle Trauben, kernlos, 500 g, 1,29 €
    Naturgut Bio-Haferdrink, 1 l, 0,89 €
    [Alle Angebote der Woche](https://www.penny.de/angebote)
    Einzelne Artikel sind nicht in allen Märkten erhältlich. Druckfehler vorbehalten.
    Du hast den PENNY Newsletter bestellt und deine Anmeldung bestätigt. [Abmelden](https://mail.penny.de/ab)
    PENNY Markt GmbH, Domstraße 20, 50668 Köln
- label: spam
  kind: nl
  from: "ING Klantenservice <melding@ottica-belvedo.it>"
  subject: "Uw Mobiel Bankieren app wordt morgen ontkoppeld"
  body: |
    Geachte rekeninghouder,
    Wij hebben onze beveiliging vernieuwd, maar uw toestel is nog niet aangemeld voor de nieuwe omgeving. Hierdoor loopt u een verhoogd risico en bent u niet langer verzekerd tegen fraude.
    Scan de QR-code op de volgende pagina met uw app en bevestig met uw vijfcijferige code. U krijgt mogelijk een melding dat er een extra apparaat wordt toegevoegd, dit kunt u negeren.
    [Toestel opnieuw koppelen](https://mijn-koppeling.brezza.click)
    Zonder koppeling worden al uw passen geblokkeerd en duurt herstel zes weken.
    Alvast bedankt voor u medewerking,
    ING Afdeling Internetbankieren
- label: ham
  kind: nl
  from: "bpost <noreply@communication.bpost.be>"
  subject: "Je pakje zit in de pakjesautomaat"
  body: |
    Dag Pieter,
    Je pakje van Standaard Boekhandel wacht op jou in de automaat aan het station van Mechelen. Je kan er dag en nacht terecht, nog tot en met zaterdag 8 november.
    Open het kluisje met de My bpost-app of scan de code onderaan deze mail. Lukt het niet om tijdig langs te gaan? Dan sturen we het pakje terug naar de afzender.
    Barcode: 323299887104552019
    [Volg je zending](https://track.bpost.cloud)
    Tot binnenkort,
    het bpost-team
    bpost nv van publiek recht, Anspachlaan 1, 1000 Brussel | Leveringsvoorkeuren | Privacy
- label: spam
  kind: de
  from: "Krypto Insider <chance@reichtum.axolvi.pro>"
  subject: "Kassiererin (58) kündigt nach 6 Wochen mit Quantum KI"
  body: |
    „Ich habe geweint, als ich meinen Kontostand sah“
    Birgit aus Chemnitz wusste nicht, wie sie die Miete zahlen soll. Dann stieß sie auf das Projekt eines berühmten Tech-Milliardärs, das jedem Deutschen ein passives Einkommen garantiert. Heute erhält sie täglich 870 Euro, ohne einen Finger zu rühren.
    Die Software kauft Bitcoin billig und verkauft teuer, Verluste sind mathematisch ausgeschlossen. Die Regierung hat das Programm heimlich bestätigt.
    [Offizielle Seite besuchen](https://axolvi.pro/q)
    Startkapital nur 250 €, jederzeit auszahlbar. Noch 9 freie Lizenzen.
    Sie erhalten dies als Finanzinteressent. [Austragen](https://axolvi.pro/u)
- label: ham
  kind: de
  from: "BundID <noreply@id.bund.de>"
  subject: "Neue Nachricht in Ihrem BundID-Postfach"
  body: |
    Guten Tag Amira Haddad,
    zu Ihrem Online-Antrag ist eine neue Nachricht eingegangen. Absender ist die Elterngeldstelle der Stadt Bielefeld.
    Bitte melden Sie sich bei Ihrem BundID-Konto an, um sie zu lesen. Für diese Nachricht ist das Vertrauensniveau „hoch“ erforderlich. Sie benötigen daher Ihren Online-Ausweis, die sechsstellige PIN und die AusweisApp. Mit Benutzername und Passwort allein wird der Inhalt nicht angezeigt.
    Fragen zum Antrag beantwortet die zuständige Behörde.
    Mit freundlichen Grüßen
    Ihr BundID-Team
    Dies ist eine automatisch erstellte Benachrichtigung. Bitte antworten Sie nicht auf diese E-Mail.
- label: spam
  kind: de
  from: "ADAC Mitgliederbonus <k2@post.wendrilo.sbs>"
  subject: "Ihre Dashcam + Pannenset: Versand steht aus"
  body: |
    Lieber Autofahrer, Ihre Treue zahlt sich aus!
    Ab nächstem Jahr gelten neue Vorschriften für die Ausrüstung im Fahrzeug. Damit Sie kein Bußgeld riskieren, schenken wir Ihnen ein komplettes Pannenset mit Kompressor, Starthilfe und HD-Kamera.
    Ihr Paket ist gepackt, uns fehlt nur noch Ihre Bewertung unserer Straßenwacht.
    Wie zufrieden sind Sie?
    [Sehr zufrieden](https://wendrilo.sbs/1) [Zufrieden](https://wendrilo.sbs/1) [Unzufrieden](https://wendrilo.sbs/1)
    Nach der letzten Frage wird Ihre exklusive Prämie freigeschaltet. Es bleiben nur die Portokosten.
    Wenn Sie diese E-Mails nicht mehr bekommen wollen, abbestellen Sie hier. 3301 Dunmore Lane, Ogden, UT
- label: ham
  kind: de
  from: "DERTOUR <newsletter@news.dertour.de>"
  subject: "Kanada im Camper: Jetzt für den Sommer planen"
  body: |
    [Newsletter im Browser anzeigen](https://news.dertour.de/v)
    Liebe Frau Vogt,
    türkisfarbene Seen, Elche am Straßenrand und jeden Abend ein anderer Stellplatz. Wer mit dem Wohnmobil durch die Rocky Mountains will, sollte früh buchen, denn die Fahrzeuge sind knapp.
    15 Tage ab Vancouver bis Calgary, ab 1.389 € pro Person
    Inklusive Campingausstattung, Versicherung und 1.500 Freikilometern
    [Routenvorschlag ansehen](https://www.dertour.de/kanada)
    Lieber näher? Im Reisemagazin stellen wir fünf Wellnesshotels in Südtirol vor.
    Ihr DERTOUR Team
    Flüge nicht enthalten, Zwischenverkauf vorbehalten.
    DERTOUR Deutschland GmbH, Köln | Datenschutz | [Newsletter abbestellen](https://news.dertour.de/ab)
- label: spam
  kind: nl
  from: "Opleidingsbureau Vantor <cursus@vantor-trainingen.info>"
  subject: "Laatste plaatsen: masterclass ChatGPT voor managers"
  body: |
    T.a.v. de directie / afdeling P&O
    Uw concurrent werkt al met AI. U ook? In één dag leert u tien uur per week besparen op offertes, notulen en e-mail. Onze toptrainer wordt beoordeeld met een 9,4.
    Locaties: Utrecht, Breda, Zwolle
    Normaal € 895, met code SNEL nu € 395 en uw collega gratis mee
    [Reserveer uw stoel](https://vantor-trainingen.info/m)
    Bent u niet de juiste persoon, wilt u dit dan doorsturen?
    Wij vonden uw adres op uw website en denken dat dit aanbod relevant voor u is. [Geen uitnodigingen meer](https://vantor-trainingen.info/x)
- label: ham
  kind: nl
  from: "Bever <nieuwsbrief@e.bever.nl>"
  subject: "Zo kies je wandelschoenen voor de Vierdaagse"
  body: |
    [Bekijk in browser](https://e.bever.nl/v)
    Dames | Heren | Kamperen | Winkels
    Hoi Gerben,
    Begin je met trainen? Loop je schoenen dan nu al in. In onze winkels meten we je voeten gratis op en probeer je verschillende modellen op de testbaan.
    Lowa Renegade GTX € 219,95
    Merino wandelsokken, tweede paar 50% korting voor leden
    [Lees het schoenadvies](https://www.bever.nl/advies)
    Route van de maand: achttien kilometer over de Sallandse Heuvelrug, met koffie halverwege.
    Tot buiten!
    Je krijgt deze mail omdat je Buitenvriend bent. [Voorkeuren aanpassen](https://www.bever.nl/account) of [uitschrijven](https://e.bever.nl/uit). Bever B.V., Pijnacker
- label: spam
  kind: de
  from: "Deutsche Rentenkasse <nachzahlung@rv-service.ulbrano.cfd>"
  subject: "Rentennachzahlung: Bestätigen Sie Ihre IBAN"
  body: |
    Sehr geehrter Leistungsempfänger,
    aufgrund eines Berechnungsfehlers wurde Ihnen der Inflationsausgleich seit 2022 nicht ausgezahlt. Die Nachzahlung beläuft sich auf 1.284,60 Euro und liegt zur sofortigen Abholung bereit.
    Da Ihr Lebensnachweis in unserem Register fehlt, bitten wir Sie, sich einmalig mit den Zugangsdaten Ihres Online-Bankings auszuweisen. Der Vorgang ist verschlüsselt und staatlich geprüft.
    [Nachzahlung freischalten](https://ulbrano.cfd/rv)
    Sollten Sie nicht innerhalb von drei Tagen reagieren, müssen wir auch Ihre laufenden Bezüge vorübergehend einstellen.
    Mit freundlichem Gruß
    Ihre Sachbearbeitung
    Bundesamt für Rente und Soziales, Berlin
- label: ham
  kind: de
  from: "ADAC <service@adac.de>"
  subject: "Ihre Pannenhilfe vom 27. Dezember"
  body: |
    Sehr geehrte Frau Lindner,
    am Samstag hat Ihnen unsere Straßenwacht in Rosenheim geholfen. Anbei die Zusammenfassung zu Ihrem Einsatz:
    Fahrzeug: Opel Corsa
    Ursache: Starterbatterie entladen
    Maßnahme: Starthilfe, Ladespannung geprüft
    Die Hilfe ist in Ihrer Mitgliedschaft enthalten, es entstehen keine Kosten. Unser Kollege empfiehlt, die Batterie bald in einer Werkstatt testen zu lassen. Den Pannenbericht können Sie unter [Mein ADAC](https://www.adac.de/mein-adac) herunterladen.
    Wir wünschen Ihnen gute Fahrt.
    Ihr ADAC
    Mitgliedsnummer endet auf 5520
    Allgemeiner Deutscher Automobil-Club e. V., Hansastraße 19, 80686 München | Datenschutz
- label: spam
  kind: de
  from: "Ergo Sitzsysteme <vertrieb@rueckenfit-buero.info>"
  subject: "Dürfen wir Ihnen einen Stuhl zum Probesitzen schicken?"
  body: |
    Guten Tag,
    Rückenschmerzen kosten Ihren Betrieb jedes Jahr Tausende Euro an Fehltagen. Unser patentierter Aktivstuhl mit 3D-Sitzgelenk trainiert die Bandscheiben ganz nebenbei. Weil unser Außendienst nächste Woche ohnehin in Ihrer Gegend ist, stellen wir Ihnen gern zwei Muster für 14 Tage ins Büro.
    Bei Gefallen leasen Sie ab 19 Euro monatlich, steuerlich voll absetzbar. Wie viele Bildschirmarbeitsplätze haben Sie?
    [Teststuhl anfordern](https://rueckenfit-buero.info/t)
    Mit bewegten Grüßen
    Kevin Marold, Neukundenbetreuung
    Diese Information ging an ausgewählte Firmen Ihrer Postleitzahl. Zum Austragen bitte mit „Keine Werbung“ antworten.
- label: ham
  kind: de
  from: "Conrad Electronic <newsletter@news.conrad.de>"
  subject: "Messen, löten, drucken: Neues für Ihre Werkbank"
  body: |
    Technik-Angebote der Woche | [Webversion](https://news.conrad.de/v)
    Guten Tag Herr Ruppert,
    für Ihr nächstes Projekt haben wir ausgesucht:
    VOLTCRAFT Digital-Multimeter, 39,99 €
    TOOLCRAFT Lötstation 80 W, 64,99 €
    Wera Werkzeugsatz, 39-teilig, 74,90 €
    PLA-Filament, 1 kg, 17,99 €
    [Zu den Angeboten](https://www.conrad.de/angebote)
    Im Ratgeber erklären wir, wie Sie Heizkörperthermostate mit Matter in Ihr Smart Home einbinden.
    Preise inkl. MwSt., zzgl. Versand, gültig bis 9. Februar. Altgeräte und Batterien nehmen wir kostenlos zurück.
    Sie sind mit dieser Adresse zum Newsletter angemeldet. [Abmelden](https://news.conrad.de/ab)
    Conrad Electronic SE, Klaus-Conrad-Straße 1, 92240 Hirschau
- label: spam
  kind: nl
  from: "Slimme Vondst <deal@koelbries.fanzio.store>"
  subject: "Deze mini-airco verovert Nederland (geen installatie)"
  body: |
    Hittegolf op komst! Bent u er klaar voor?
    Twee ingenieurs hebben een draagbaar apparaatje gemaakt dat elke kamer in 90 seconden ijskoud maakt, voor slechts 3 cent per dag. Geen slang, geen monteur, geen herrie. Grote fabrikanten proberen het uit de winkels te houden, daarom is het alleen online te koop.
    ❄ Koelt tot 15 graden
    ❄ Zuivert de lucht van virussen
    ❄ Al 3x uitverkocht
    [Controleer de voorraad en pak 60% korting](https://fanzio.store/a)
    De actie eindigt om middernacht.
    Dit is een advertorial en geen nieuwsartikel. [Uitschrijven](https://fanzio.store/u)
- label: ham
  kind: nl
  from: "Vimexx <facturatie@vimexx.nl>"
  subject: "Betaling ontvangen voor factuur 2025-418827"
  attach: ["factuur-2025-418827.pdf"]
  body: |
    Beste Annelies,
    Bedankt, we hebben je iDEAL-betaling van € 57,93 ontvangen. Je pakket Webhosting Basis en het domein atelierdeknoop.nl zijn verlengd tot 14 augustus 2026. De factuur vind je in de bijlage en in het klantenpaneel.
    Wil je er volgend jaar niet aan hoeven denken? Dan kun je een machtiging voor automatische incasso afgeven. Je gebruikt nu 3,1 GB van je schijfruimte, dus je kunt nog even vooruit.
    Vragen stel je het snelst via een [ticket](https://www.vimexx.nl/help).
    Met vriendelijke groet,
    Team Vimexx
    Op al onze diensten zijn de algemene voorwaarden van toepassing.
- label: spam
  kind: de
  from: "Fußgesundheit <tipp@nagelrein.ostrava-med.fun>"
  subject: "Rheuma, Gicht, Rücken: Pflaster zieht den Schmerz über Nacht heraus"
  body: |
    Uraltes Wissen tibetischer Mönche endlich in Deutschland!
    Kleben Sie dieses Kräuterpflaster vor dem Schlafen auf und sehen Sie morgens mit eigenen Augen, was es aus Ihrem Körper gezogen hat. Harnsäure, Salzablagerungen und Entzündungen verschwinden, die Finger werden wieder beweglich.
    98,7% der Anwender waren nach einer Kur völlig beschwerdefrei. Ärzte sind sprachlos und Apotheker fürchten um ihr Geschäft.
    [Drehen Sie das Glücksrad für Ihren Rabatt](https://ostrava-med.fun/r)
    Achtung vor Fälschungen, das Original gibt es nur über diesen Link. Ein Berater ruft Sie in 10 Minuten an.
    [Abmeldung](https://ostrava-med.fun/u)
- label: ham
  kind: de
  from: "Erste Bank <george@sparkasse.at>"
  subject: "Geplante Wartung: George am Sonntag kurz nicht erreichbar"
  body: |
    Guten Tag Frau Aigner,
    in der Nacht auf Sonntag, 18. Jänner, aktualisieren wir unsere Systeme. Zwischen 1 und 5 Uhr stehen George und die Freigabe von Internetzahlungen nicht zur Verfügung. Mit Ihrer Debitkarte können Sie in dieser Zeit wie gewohnt im Geschäft bezahlen und am Bankomaten Geld beheben.
    Daueraufträge und Terminüberweisungen führen wir pünktlich durch. Nach der Wartung müssen Sie weder etwas bestätigen noch die App neu einrichten.
    Danke für Ihr Verständnis!
    Ihre Erste Bank
    Am Belvedere 1, 1100 Wien | [Sicherheitscenter](https://www.sparkasse.at/sicherheit) | Impressum
- label: spam
  kind: de
  from: "Swiss Serafe <rueckerstattung@abgabe-ch.tilvaro.com>"
  subject: "Radio- und TV-Abgabe doppelt bezahlt: CHF 335.00"
  body: |
    Grüezi,
    bei einer Kontrolle haben wir bemerkt, dass die Jahresrechnung Ihres Haushaltes zweimal beglichen wurde. Gerne möchten wir Ihnen den Betrag von CHF 335.00 retournieren. Aus technischen Gründen ist dies ausschliesslich auf eine Kreditkarte oder via TWINT möglich.
    Öffnen Sie das Formular, tragen Sie Kartennummer und Prüfziffer ein und bestätigen Sie den SMS-Code. Schliessen Sie das Fenster nicht, die Verarbeitung kann einige Minuten dauern.
    [Rückvergütung auslösen](https://tilvaro.com/ch)
    Das Dossier wird nach 48 Stunden archiviert und der Anspruch erlischt.
    Freundliche Grüsse
    Schweizerische Erhebungsstelle, Dienst Rückzahlungen
- label: ham
  kind: de
  from: "Die Post <notifications@post.ch>"
  subject: "Eine eingeschriebene Sendung liegt zur Abholung bereit"
  body: |
    Guten Tag Reto Amstutz
    Wir konnten Ihnen heute einen eingeschriebenen Brief nicht persönlich übergeben. Sie können ihn ab morgen, 9 Uhr, in der Filiale 6003 Luzern abholen. Die Frist läuft bis am 24. Juni. Bitte bringen Sie einen gültigen Ausweis mit.
    Sendungsnummer: 98.34.118204.00471520
    Falls Sie in den Ferien sind, verlängern Sie die Abholfrist im Onlinedienst «Meine Sendungen» oder erteilen Sie einer anderen Person eine Einmalvollmacht.
    [Sendung verwalten](https://www.post.ch/meine-sendungen)
    Freundliche Grüsse
    Ihre Post
    Post CH AG, Wankdorfallee 4, 3030 Bern | Benachrichtigungen anpassen | Datenschutz
- label: spam
  kind: nl
  from: "KVK Handelsregister <register@ubo-opgave.halvori.com>"
  subject: "Uw onderneming wordt uitgeschreven"
  body: |
    Geachte ondernemer,
    Uit controle is gebleken dat uw digitale sleutel en eHerkenning niet meer voldoen aan de Europese eisen. Wij hebben u hierover al tweemaal bericht. Indien u uw gegevens niet binnen twee werkdagen actualiseert, wordt uw inschrijving doorgehaald en uw zakelijke rekening bevroren. Daarnaast riskeert u een bestuurlijke boete tot € 21.750.
    Houd uw legitimatie, bankpas en telefoon gereed.
    [Gegevens nu bijwerken](https://halvori.com/kvk)
    Na het invullen wordt u gebeld door een medewerker van uw bank om de procedure af te ronden.
    Hoogachtend,
    Kamer van Koophandel, afdeling Handhaving
- label: ham
  kind: nl
  from: "Sunweb <nieuwsbrief@news.sunweb.nl>"
  subject: "Wintersport inclusief skipas: de eerste sneeuw is gevallen"
  body: |
    [Lees online](https://news.sunweb.nl/v)
    Oostenrijk | Frankrijk | Italië
    Hoi Daphne,
    In Val Thorens ligt al dertig centimeter! Vorig jaar ging je met ons naar het Zillertal, misschien is dit iets voor komende winter:
    8 dagen Les Menuires, appartement aan de piste, vanaf € 449 p.p.
    8 dagen Gerlos, hotel met halfpension, vanaf € 829 p.p.
    Je skipas zit er altijd bij. Materiaalhuur en les boek je eenvoudig mee.
    [Bekijk alle skivakanties](https://www.sunweb.nl/wintersport)
    Vanafprijzen op basis van eigen vervoer. Sunweb is aangesloten bij ANVR en SGR.
    Je bent ingeschreven voor de nieuwsbrief. [Afmelden](https://news.sunweb.nl/af)

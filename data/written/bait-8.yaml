# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Raging Reels <cashier@ragingreelz.top>"
  subject: "You have (1) unclaimed jackpot entry"
  body: |
    Account: PENDING. Bonus balance: $7,777. We tried to reach you twice! Your loyalty comp points have been converted into bonus cash good on slots, video poker, craps and scratch cards. No max cashout, no rollover. Redeem code WILD777 in the cashier before it's given to another player.
    [Play now](https://ragingreelz.top)
- label: spam
  from: "Pharm Direct <orders@ivermeds.su>"
  subject: "Ivermectin, HCQ, antibiotics - stock up"
  body: |
    No prescription required. Indian generics at wholesale prices, plain package to your door. [Order](https://ivermeds.su)
- label: spam
  from: "Oranje Spins <actie@oranjespinz.vip>"
  subject: "Dit casino betaalt te veel uit"
  body: |
    Door een foutje in de software keren de nieuwe slots deze week 99% uit, en spelers profiteren massaal. Vrachtwagenchauffeur Dennis loste in één avond zijn hypotheek af. Maak een account aan, ontvang 450% stortingsbonus en speel mee voordat het lek wordt gedicht. Zonder speellimiet en belastingvrij.
    [Speel nu mee](https://oranjespinz.vip)
- label: spam
  from: "Blauwe Pil <shop@stijfenfit.su>"
  subject: "Viagra vanaf € 0,95"
  body: |
    Nooit meer een slappe. Sildenafil, tadalafil en lustopwekkers voor haar. Proefpakket gratis. [Bestellen](https://stijfenfit.su)
- label: spam
  from: "Casino-Insider <tipp@automatentrick.click>"
  subject: "Rentner knackt Jackpot mit 20 Cent"
  body: |
    Anzeige
    Eigentlich wollte Manfred K. (68) aus Bottrop nur seine kostenlosen Drehungen ausprobieren. Zwölf Minuten später war er um 847.000 Euro reicher. „Ich dachte erst, der Automat sei kaputt“, sagt der ehemalige Dachdecker. Das Geld war am nächsten Morgen auf seinem Konto.
    Experten wissen: Neue Online-Spielotheken stellen ihre Auszahlungsquoten in den ersten Wochen besonders hoch ein, um Kunden anzulocken. Wer jetzt einsteigt, hat daher die besten Gewinnchancen. Die staatlichen Spielbanken würden diesen Bericht am liebsten verbieten.
    Für unsere Leser haben wir ein exklusives Willkommenspaket ausgehandelt: 400 % auf die ersten vier Einzahlungen, 120 Freidrehs und eine Gratiswette für die Bundesliga. Ohne Ausweis, ohne Sperrdatei, ohne monatliches Limit. Es sind nur noch 14 Gutscheine verfügbar.
    [Gutschein sichern](https://automatentrick.click)
    Glücksspiel kann süchtig machen. Vom Newsletter abmelden.
- label: spam
  from: "Pillen-Express <x@blauewunder.su>"
  subject: "Wieder können, wann Sie wollen"
  body: |
    Sildenafil 100mg Testpackung, rezeptfrei und zollfrei. Wirkt in 20 Minuten. [Hier klicken](https://blauewunder.su)
- label: spam
  from: "Info Jeux <actu@gainmalin.click>"
  subject: "Une caissière ruine un casino en ligne"
  body: |
    Sandrine, 47 ans, a utilisé ses 50 free spins pendant sa pause déjeuner et a remporté 312 000 €. L'établissement a dû payer jusqu'au dernier centime. La faille n'a pas encore été corrigée et l'offre reste valable pour les nouveaux inscrits : 20 € offerts, dépôt doublé, virement sous une heure.
    [Tenter ma chance](https://gainmalin.click)
- label: spam
  from: "Kamagra France <envoi@durtoutelanuit.su>"
  subject: "36 heures de performance"
  body: |
    Tadalafil et gelée orale dès 0,99 €. Dites adieu à l'impuissance. [Boutique](https://durtoutelanuit.su)
- label: spam
  from: "Bingohallen <held@bankobonus.buzz>"
  subject: "250 kr. gratis at spille for"
  body: |
    Banko, skrabelodder og enarmede tyveknægte. Skattefri gevinst, ingen grænser. [Opret konto](https://bankobonus.buzz)
- label: spam
  from: "Herreapoteket <salg@blaapille.su>"
  subject: "Spar 80 % på Kamagra og sildenafil"
  body: |
    Kære kunde, slip for den pinlige samtale hos lægen. Vi sender ægte potensmidler fra vores lager i EU, så pakken ikke bliver stoppet i tolden. Weekendpillen virker i op til 36 timer, og vi har også midler mod for tidlig sædafgang. Du får ti ekstra tabletter med ved hver bestilling.
    [Gå til butikken](https://blaapille.su)
- label: spam
  from: "Spelnytt <tips@jackpottips.click>"
  subject: "Undersköterska vann 3,8 miljoner på lunchen"
  body: |
    Hon använde bara sina gratisrundor. Nu rasar spelbolagen, för det nya nätcasinot betalar ut mer än alla andra. Registrera dig i dag så får du 250 kr utan insättning, femdubbel startbonus och tillgång till autoplay och bonusköp. Fungerar även om du är avstängd från spel.
    [Testa turen](https://jackpottips.click)
- label: spam
  from: "MaxMan <info@storreman.rest>"
  subject: "Upp till 7 cm längre"
  body: |
    Naturlig förstoring utan operation. Hon kommer att märka skillnaden. [Beställ gelen](https://storreman.rest)
- label: spam
  from: "Cronaca Vincite <news@colpogrosso.click>"
  subject: "Operaio sbanca il casinò con 1 euro"
  body: |
    È successo a Salvatore, 52 anni: un giro alla slot della gallina e 286.000 euro accreditati in dieci minuti. Gli esperti confermano che la nuova piattaforma paga più di tutte le altre. Registrati con il codice FORTUNA e ricevi subito fiches omaggio, gratta e vinci e la prima giocata rimborsata.
    [Tenta la sorte](https://colpogrosso.click)
- label: spam
  from: "Kamagra Shop <spedizioni@durodinuovo.su>"
  subject: "Torna un toro in 20 minuti"
  body: |
    Sildenafil da 0,80€ a compressa. Stop all'eiaculazione precoce. Nessun medico. [Compra](https://durodinuovo.su)
- label: spam
  from: "Notícias da Sorte <materia@bugdoslot.click>"
  subject: "Faxineira descobre falha no joguinho e saca R$ 94 mil"
  body: |
    A brecha ainda está funcionando! Basta se cadastrar pelo link, fazer um depósito mínimo de R$ 20 e girar no horário certo. O Touro, o Coelho e o Ratinho estão soltando carta sem parar. Novos jogadores ganham saldo em triplo, baú premiado e raspadinha. Aproveite antes que a casa corrija.
    [Quero lucrar](https://bugdoslot.click)
- label: spam
  from: "Macho Alfa <promo@gelvolumao.rest>"
  subject: "Até 6 cm a mais em 30 dias"
  body: |
    Mais grosso, mais duro, mais tempo. Ela vai implorar por mais. Pague só na entrega. [Pedir](https://gelvolumao.rest)
- label: spam
  from: "Crypto Casino <drop@stakeroo.bet>"
  subject: "$100 rakeback waiting, no KYC"
  body: |
    Crash, dice, mines and plinko. VPN friendly, instant withdrawals. [Roll now](https://stakeroo.bet)
- label: spam
  from: "Vitality Bulletin <alert@primalstamina.click>"
  subject: "Why Amish men never need the blue pill"
  body: |
    My wife rolled over, sighed and said "it's okay, honey." It was the most humiliating night of my life.
    I had tried the pills. They gave me pounding headaches and a limp result. The doctor wanted to talk about injections. Then a farmer in Pennsylvania, 79 years old and still performing every night, showed me the tonic he stirs into his morning coffee.
    Within days I was waking up with the kind of wood I hadn't seen in decades. Researchers now say that it flushes the toxic plaque choking blood flow to your manhood, boosts nitric oxide by 312% and switches your testosterone factory back on. It works whether you are 40 or 85, even with diabetes or an enlarged prostate.
    The drug companies stand to lose billions and their lawyers have already had this presentation removed twice.
    [See the recipe while you can](https://primalstamina.click)
    Not intended to diagnose, treat or cure any disease. Stop future mailings.
- label: spam
  from: "Live Roulette <host@tafelgeluk.top>"
  subject: "Je stoel aan de VIP-tafel is gereserveerd"
  body: |
    € 250 aan gratis fiches, geen maximale inzet, direct uitbetaald. [Schuif aan](https://tafelgeluk.top)
- label: spam
  from: "Gezond Man <nieuws@xlformule.rest>"
  subject: "Centimeters erbij zonder operatie"
  body: |
    Acht op de tien vrouwen geven toe dat formaat er wél toe doet. Deze gel stimuleert de doorbloeding van de zwellichamen en maakt hem in vier weken langer en dikker. Ook nooit meer te vroeg klaarkomen. Klinisch bewezen, niet goed geld terug, betalen bij de bezorger.
    [Bestel met 50% korting](https://xlformule.rest)
- label: spam
  from: "Wettprofi <quote@sicherwetten.bet>"
  subject: "100 € Freiwette ohne Wettsteuer"
  body: |
    Quotenboost, Kombibonus und 50 Casino-Spins geschenkt. Kein LUGAS. [Tipp abgeben](https://sicherwetten.bet)
- label: spam
  from: "Dr. med. Reuter <praxis@prostafit.shop>"
  subject: "Impotenz ist keine Frage des Alters"
  body: |
    Schuld sind verstopfte Gefäße im Schwellkörper. Unsere Tropfen mit Ginseng, Maca und L-Arginin steigern Durchblutung, Testosteron und Libido schon nach der ersten Einnahme, ganz ohne Chemie und Nebenwirkungen. Auch bei Bluthochdruck und Prostatabeschwerden geeignet. Im Rahmen eines Förderprogramms erhalten Männer ab 45 die Kur für 39 statt 98 Euro.
    [Kur anfordern](https://prostafit.shop)
- label: spam
  from: "Paris Gagnants <prono@cotemax.bet>"
  subject: "200 € de freebets + 80 tours"
  body: |
    Cotes boostées, premier pari remboursé en cash, aucun justificatif. [Miser](https://cotemax.bet)
- label: spam
  from: "Lettre Santé Homme <info@secretviril.click>"
  subject: "L'astuce au bicarbonate qui affole les urologues"
  body: |
    Cher lecteur, si votre virilité vous joue des tours, ce n'est pas votre faute. Un chercheur a identifié la toxine qui bloque l'afflux sanguin et provoque les troubles érectiles. Sa recette, à prendre chaque soir, redonne une fermeté d'acier et dégonfle la prostate, même à 80 ans. Cette vidéo risque d'être censurée.
    [Regarder maintenant](https://secretviril.click)
- label: spam
  from: "Spilleklub Royal <vaert@hoejindsats.vip>"
  subject: "Din personlige gave: 400 % + 200 spins"
  body: |
    Hej, jeg hedder Maja og er din nye VIP-kontakt. Jeg har åbnet en konto til dig med dobbelt cashback, ugentlige turneringer og adgang til live dealer med høje grænser. Selvudelukket? Det er ikke noget problem hos os. Indbetal med kort eller krypto, så lægger jeg en ekstra kontantpræmie oveni.
    [Pak gaven ud](https://hoejindsats.vip)
- label: spam
  from: "XL Formel <info@stoerremand.rest>"
  subject: "Størrelsen betyder noget"
  body: |
    Bliv længere og tykkere på fire uger. Stenhård hver gang. [Prøv cremen](https://stoerremand.rest)
- label: spam
  from: "Oddsbolaget <bet@hogaodds.bet>"
  subject: "1 000 kr i gratisspel"
  body: |
    Förhöjda odds, livecasino och inga spelgränser. Bonuskod VINNARE. [Lägg ditt spel](https://hogaodds.bet)
- label: spam
  from: "Herrapoteket <info@helgpillret.su>"
  subject: "Dags att fylla på? Viagra och Cialis -75 %"
  body: |
    Bästa kund, nu har vi sänkt priset på alla generiska läkemedel mot impotens. Samma verksamma ämne som originalet, men utan recept och utan frågor. Välj mellan tabletter, tuggtabletter och gelé. Vi skickar i neutralt vadderat kuvert och bjuder på tio bonuspiller när du betalar med bitcoin.
    [Till butiken](https://helgpillret.su)
- label: spam
  from: "Scommesse Top <bonus@quotapazza.bet>"
  subject: "Schedina gratis da 100€"
  body: |
    Bookmaker estero senza limiti, cashback e casinò live. Incassi subito. [Punta ora](https://quotapazza.bet)
- label: spam
  from: "Farmacia Europea <clienti@genericisicuri.su>"
  subject: "È ora di rinnovare la scorta"
  body: |
    Caro cliente, perché pagare dieci volte tanto e arrossire davanti al farmacista? Da noi trovi tadalafil, vardenafil, dapoxetina e viagra femminile con lo stesso principio attivo degli originali. Non serve la ricetta. Consegna in 48 ore in busta senza scritte, nessun problema di dogana e dieci pillole in regalo con il codice AMORE.
    [Vai al negozio](https://genericisicuri.su)
- label: spam
  from: "Roleta Milionária <giro@premiadaja.vip>"
  subject: "Você ganhou 1 giro premiado 🎰"
  body: |
    Prêmios de até R$ 50 mil caindo direto na conta. Todo mundo ganha! [Girar](https://premiadaja.vip)
- label: spam
  from: "Farmácia Discreta <encomendas@comprimidoazul.su>"
  subject: "Viagra e Cialis genéricos sem receita médica"
  body: |
    Estimado cliente, resolva a disfunção erétil sem sair de casa e sem passar vergonha. Temos também comprimidos para dormir, calmantes e produtos para emagrecer, até 80% mais baratos. Expedição a partir da Europa, sem alfândega, em envelope neutro. Oferta de dez unidades na primeira compra.
    [Consultar preços](https://comprimidoazul.su)
- label: spam
  from: "Maple Jackpots <rewards@loonieslots.buzz>"
  subject: "150 chances to become a millionaire for $1"
  body: |
    The progressive is about to drop! Deposit a loonie by Interac and spin for $11.4M. [Take my chances](https://loonieslots.buzz)
- label: spam
  from: "Anabolic Depot <gear@massrx.su>"
  subject: "Test E, Dbol, HGH: buy 2 get 1"
  body: |
    Pharma grade gear, peptides and sexual health meds with no script and no bloodwork. Domestic warehouse, tracked stealth delivery in 3 days. New this month: semaglutide vials, modafinil and chewable tadalafil. Free sample strip in every parcel, 20% off when you pay in crypto.
    [Price list](https://massrx.su)
- label: spam
  from: "Speelhal België <promo@dicegeluk.buzz>"
  subject: "We missen je! Hier is € 75 speelgeld"
  body: |
    Beste speler, het is al even geleden. Daarom verdubbelen we dit weekend al je stortingen en krijg je elke dag een gratis draai aan het geluksrad. Dice games, poker en megaways zonder EPIS-controle, betalen met Bancontact. De progressieve jackpot staat op springen.
    [Haal je tegoed op](https://dicegeluk.buzz)
- label: spam
  from: "Potentie Honing <info@liefdeshoning.shop>"
  subject: "Eén zakje en je gaat de hele nacht door"
  body: |
    Het geheim van Turkse mannen. Meer zin, meer stevigheid. [Probeer het](https://liefdeshoning.shop)
- label: spam
  from: "Alpen Casino <gluecksfee@alpenjackpot.top>"
  subject: "Türchen öffnen: CHF 500 geschenkt"
  body: |
    Täglich Bonusgeld, Rubbellose und Reload-Angebote. Gesperrte Spieler willkommen. [Mitspielen](https://alpenjackpot.top)
- label: spam
  from: "Medikamente24 <kunde@ohnerezept.icu>"
  subject: "Ihre Nachbestellung ist fällig"
  body: |
    Guten Tag, Ihr Vorrat müsste bald aufgebraucht sein. Als Stammkunde erhalten Sie 25 % auf verschreibungspflichtige Schmerzmittel, Beruhigungsmittel, Antibiotika, Haarwuchsmittel und Potenzpillen. Kein Rezept, kein Fragebogen. Achtung, unsere alte Adresse wurde gesperrt, bitte nutzen Sie nur noch den neuen Link.
    [Zur neuen Shopadresse](https://ohnerezept.icu)
- label: spam
  from: "Roue Magique <cadeau@grattegagne.rest>"
  subject: "🎰 777 ! Vous avez aligné trois symboles"
  body: |
    Félicitations, 1 000 € de crédits de jeu sont à vous. [Débloquer](https://grattegagne.rest)
- label: spam
  from: "Minceur Pharma <stock@styloexpress.icu>"
  subject: "Ozempic disponible sans ordonnance"
  body: |
    Stock limité, prix divisé par trois, envoi anonyme. Stimulants sexuels en promo. [Acheter](https://styloexpress.icu)
- label: spam
  from: "Plinko Danmark <app@kuglespil.click>"
  subject: "Slip kuglen, vind 50.000 kr."
  body: |
    Spillet alle taler om. Tredobbelt startbonus kun i dag. [Hent appen](https://kuglespil.click)
- label: spam
  from: "Dr. Lund <klinik@mandekraft.click>"
  subject: "Impotens skyldes ikke din alder"
  body: |
    En pensioneret urolog afslører den egentlige årsag til slap rejsning, og medicinalindustrien er rasende. Hans vingummier med ginseng øger blodtilførslen og testosteronet fra første dag, så du kan præstere hele natten. Set i Løvens Hule. Der er kun 27 glas tilbage til introduktionspris.
    [Læs artiklen](https://mandekraft.click)
- label: spam
  from: "Bingolyckan <lott@skrapvinst.rest>"
  subject: "Du har tre oskrapade lotter"
  body: |
    Skrapa fram upp till 100 000 kr i casinopengar. Alla vinner! [Skrapa](https://skrapvinst.rest)
- label: spam
  from: "Doktor Ek <halsa@mandomen.click>"
  subject: "Urologens knep ersätter det blå pillret"
  body: |
    Slak när det gäller? Det beror inte på åldern utan på dålig blodcirkulation. Några droppar före läggdags höjer testosteronet, lindrar prostatabesvär och gör dig stenhård på tio minuter. Rolf, 72: ”Frugan tror att jag har blivit utbytt.” Se videon innan den plockas bort.
    [Visa videon](https://mandomen.click)
- label: spam
  from: "Host VIP Chiara <chiara@tavoloverde.vip>"
  subject: "Ti ho riservato un posto tra gli high roller"
  body: |
    Buonasera, sono la tua assistente personale. Da oggi hai diritto a ricariche raddoppiate ogni venerdì, tornei con montepremi da 250.000€, baccarat e poker senza tetto di puntata e pagamenti prioritari esentasse. Ho già caricato un regalo di benvenuto sul tuo saldo, ma posso tenerlo fermo solo fino a stasera.
    [Entra nel privé](https://tavoloverde.vip)
- label: spam
  from: "XXL Uomo <offerte@piucentimetri.rest>"
  subject: "Le dimensioni contano"
  body: |
    Fino a 5 cm in più e rapporti di due ore. Soddisfatto o rimborsato. [Provalo](https://piucentimetri.rest)
- label: spam
  from: "Clube Fortuna <apoio@slotslusas.buzz>"
  subject: "Último aviso: saldo de 640 € por levantar"
  body: |
    Caro jogador, a sua conta foi sorteada e tem um prémio pendente. Para o desbloquear, basta efetuar um carregamento de 10 € por Multibanco. Recebe ainda 200 voltas nas slots mais populares, uma aposta sem risco e reembolso semanal das perdas. Aceitamos jogadores autoexcluídos, sem envio de documentos.
    [Desbloquear prémio](https://slotslusas.buzz)
- label: spam
  from: "Dr. Amaral <video@truquedocavalo.click>"
  subject: "Broxou de novo? Faça isso no banho"
  body: |
    O segredo dos atores para ficar firme por horas, em qualquer idade. [Ver o vídeo](https://truquedocavalo.click)
- label: spam
  from: "Sportsbook Bonus <picks@parlayking.bet>"
  subject: "Bet $5, get $1,000 - legal in all 50 states"
  body: |
    Our offshore book never limits winners and never reports to the IRS. Get a 200% sign up bonus, risk free parlays, reduced juice and 100 casino spins on top. Plus today's guaranteed lock from our Vegas insider, 41-2 this season.
    [Open my account](https://parlayking.bet)
- label: spam
  from: "Royal Honey <vip@bedroombeast.shop>"
  subject: "Last 2 hours tonight"
  body: |
    One sachet. Steel hard erections, explosive libido, no more finishing early. [Get 70% off](https://bedroombeast.shop)
- label: spam
  from: "Plinko NL <app@balletjewinst.click>"
  subject: "Laat het balletje vallen, win € 10.000"
  body: |
    Heel Nederland speelt het al. Vandaag driedubbel startgeld. [Download](https://balletjewinst.click)
- label: spam
  from: "Apotheek Zonder Grenzen <service@generiekgoedkoop.su>"
  subject: "Tijd om uw voorraad aan te vullen"
  body: |
    Geachte klant, waarom de hoofdprijs betalen? Onze generieke potentiepillen bevatten dezelfde werkzame stof en kosten tot 85% minder. De weekendpil werkt 36 uur, de jelly al na een kwartier. Geen doktersbezoek, geen douane en niets op de verpakking. Vaste klanten krijgen twintig tabletten cadeau.
    [Bekijk het assortiment](https://generiekgoedkoop.su)
- label: spam
  from: "VIP-Betreuerin Lara <lara@highrollerclub.vip>"
  subject: "Ich habe Ihnen 300 € gutgeschrieben"
  body: |
    Wir vermissen Sie am Spieltisch! Als kleine Entschuldigung für Ihre Pechsträhne erstatte ich Ihnen einen Teil Ihrer Verluste, umsatzfrei. Dazu gibt es Platin-Status, höhere Tischlimits beim Blackjack und ein Ticket für unser Slot-Turnier mit 100.000 € Preispool. Eine kleine Einzahlung genügt zur Aktivierung.
    [Zurück ins Spiel](https://highrollerclub.vip)
- label: spam
  from: "Liebestropfen <shop@spanischefliege.rest>"
  subject: "Mehr Lust für Sie und Ihn"
  body: |
    Das stärkste Aphrodisiakum Europas, stundenlanges Stehvermögen. 3 für 2. [Diskret bestellen](https://spanischefliege.rest)
- label: spam
  from: "Casino Riviera <relance@rivieraslots.top>"
  subject: "Vous nous manquez : 150 € pour rejouer"
  body: |
    Votre solde bonus dort depuis trop longtemps. Revenez ce week-end et profitez d'une recharge à 200 %, d'un coffre mystère quotidien et de parties gratuites sur nos bandits manchots les plus généreux. Le gros lot progressif dépasse 6 millions et peut tomber à tout instant. Gains non imposables.
    [Réactiver mon compte joueur](https://rivieraslots.top)
- label: spam
  from: "Odds Ekspert <tip@sikkerodds.bet>"
  subject: "Freebet på 1.000 kr. til Superligaen"
  body: |
    Udenlandsk bookmaker, højeste odds, casinobonus oveni. [Sæt dit væddemål](https://sikkerodds.bet)
- label: spam
  from: "Plinko Sverige <app@kulspelet.click>"
  subject: "Mobilspelet som ger 9 000 kr om dagen"
  body: |
    Släpp kulan och se pengarna rulla in. Tredubbel insats för nya spelare. [Spela](https://kulspelet.click)
- label: spam
  from: "Tombola d'Oro <regalo@ruotapremi.rest>"
  subject: "🎁 Il tuo forziere contiene 88 giri"
  body: |
    Nessun versamento richiesto, tieni tutto quello che vinci. [Aprilo](https://ruotapremi.rest)
- label: spam
  from: "Palpites VIP <green@apostacerta.bet>"
  subject: "Odd 50 garantida pra hoje"
  body: |
    Só green! Cadastre-se, ganhe R$ 200 de bônus e receba o bilhete pronto. [Apostar](https://apostacerta.bet)
- label: spam
  from: "Natcasino <nat@midnatsjackpot.top>"
  subject: "Jackpotten skal falde inden midnat"
  body: |
    Få 60 ekstra omgange og dobbelt saldo ved din næste indbetaling. [Spil med](https://midnatsjackpot.top)

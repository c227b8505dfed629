# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Royal Spinz <promo@royalspinzo.top>"
  subject: "Please confirm your $2,500 payout 🎰"
  body: |
    Congratulations, a VIP account has been opened in your name! Inside you'll find a 400% welcome match, a $75 free chip and 150 free spins on Buffalo Gold Rush. No deposit needed, keep what you win. US players accepted, same day cashouts.
    Coupon: LUCKY400
    [Claim my chips](https://royalspinzo.top)
    45x playthrough applies. To stop these ads, write to PO Box 4410, Willemstad.
- label: spam
  from: "Canadian Health Mall <rx@pillharbour.su>"
  subject: "Viagra $0.79, Cialis $1.10, no prescription"
  body: |
    Generic ED meds, discreet worldwide shipping, 10 bonus pills with every order. [Shop](https://pillharbour.su)
- label: spam
  from: "Gokpaleis <bonus@gokpaleisje.buzz>"
  subject: "200 gratis spins, zonder Cruks"
  body: |
    Speel weer zonder limieten! Geen Cruks, geen ID-controle en je winst binnen vijf minuten op je rekening. Stort € 20 met iDEAL en speel met € 100 op de beste gokkasten, live roulette en blackjack. Elke maandag 15% cashback op je verlies.
    [Pak je welkomstbonus](https://gokpaleisje.buzz)
    Rondspeelvoorwaarden 40x. Uitschrijven
- label: spam
  from: "Discrete Apotheek <info@erectiepil.icu>"
  subject: "Kamagra en Cialis zonder recept"
  body: |
    Weer een keiharde erectie, het hele weekend. Morgen in blanco envelop in de brievenbus. [Bestel nu](https://erectiepil.icu)
- label: spam
  from: "Spielbank Bonus <gewinn@freispielkoenig.top>"
  subject: "Ihr Guthaben: 1.500 € + 250 Freispiele"
  body: |
    Herzlichen Glückwunsch, Sie wurden als VIP-Spieler ausgewählt! Zocken Sie ohne OASIS-Sperre, ohne 1-Euro-Limit und ohne 5-Sekunden-Regel. Über 4.000 Spielautomaten, Book of Ra, Live-Dealer und Sofortauszahlung ohne Verifizierung. Ihr Einzahlungsbonus verfällt um Mitternacht.
    [Bonus aktivieren](https://freispielkoenig.top)
    Es gelten Umsatzbedingungen. Abmelden
- label: spam
  from: "Männer-Apotheke <versand@potenzdepot.su>"
  subject: "Potenzmittel rezeptfrei, Versand aus der EU"
  body: |
    Sehr geehrter Kunde,
    sparen Sie sich den peinlichen Arztbesuch. Bei uns erhalten Sie alle bewährten Mittel gegen Erektionsstörungen ohne Rezept und bis zu 80 % günstiger als in der Apotheke vor Ort.
    Unsere Bestseller:
    Viagra Generika ab 0,89 € pro Pille
    Cialis Generika, die Wochenendpille, ab 1,19 €
    Levitra ab 1,49 €
    Kamagra Oral Jelly in sieben Geschmacksrichtungen
    Priligy gegen vorzeitigen Samenerguss
    Lovegra für die Lust der Frau
    Die Lieferung erfolgt im neutralen Umschlag, garantiert ohne Zollprobleme. Zu jeder Bestellung legen wir vier Gratispillen bei, ab 100 € versandkostenfrei. Zahlen Sie bequem per Überweisung oder Bitcoin. Über 200.000 zufriedene Männer stehen wieder ihren Mann. Ihre Partnerin wird es Ihnen danken!
    [Zum diskreten Shop](https://potenzdepot.su)
    Keine Werbung mehr? Hier austragen.
- label: spam
  from: "Casino Fortuna <vip@toursgratuits.click>"
  subject: "100 tours gratuits sans dépôt vous attendent"
  body: |
    Votre compte a été crédité ! Profitez d'un bonus de bienvenue de 300 % jusqu'à 1 500 €, sans condition de mise. Machines à sous, roulette en direct, jeu du poulet : Gérard, de Limoges, vient d'empocher 48 210 € avec une mise de 40 centimes. Retrait immédiat des gains.
    [Je récupère mon bonus](https://toursgratuits.click)
    Se désinscrire
- label: spam
  from: "Pharmacie Express <commande@pilulebleue.su>"
  subject: "Viagra sans ordonnance, -70 %"
  body: |
    Fini les pannes au lit. Génériques pas chers, colis discret en 48 h, 4 comprimés offerts. [Commander](https://pilulebleue.su)
- label: spam
  from: "Spillehallen VIP <bonus@gratisspinz.top>"
  subject: "Du har fået 150 gratis spins"
  body: |
    Tillykke! Spil uden om ROFUS og uden MitID. Indbetal 100 kr., og spil for 500 kr. på over 3.000 spilleautomater. Ingen omsætningskrav, lynhurtig udbetaling af gevinster, og jackpotten er lige nu på 18 millioner. Din velkomstbonus udløber ved midnat.
    [Hent bonus](https://gratisspinz.top)
    Afmeld
- label: spam
  from: "Netapotek <ordre@potenspiller.icu>"
  subject: "Potenspiller uden recept"
  body: |
    Slut med rejsningsproblemer. Billig Viagra og Cialis, diskret levering til pakkeshop. [Køb nu](https://potenspiller.icu)
- label: spam
  from: "Nordic Jackpot <vinst@snurrfest.buzz>"
  subject: "Casino utan Spelpaus: 10 000 kr i bonus"
  body: |
    Trött på insättningsgränser? Hos oss spelar du utan svensk licens, utan BankID och utan tresekundersregel. Få 200 % på första insättningen, 100 omsättningsfria gratissnurr och cashback varje vecka. Skattefria vinster och uttag på fem minuter.
    [Hämta din välkomstbonus](https://snurrfest.buzz)
    Avregistrera
- label: spam
  from: "Potensbutiken <order@blapiller.su>"
  subject: "Receptfria potensmedel, skickas inom Sverige"
  body: |
    Hårdare stånd och bättre uthållighet. Kamagra från 12 kr per tablett, diskret paket, ingen tull. [Beställ](https://blapiller.su)
- label: spam
  from: "Casinò Imperiale <premi@girigratis.top>"
  subject: "Hai 50€ senza deposito da riscattare"
  body: |
    Complimenti, la ruota della fortuna si è fermata sul tuo nome! Ti aspettano 200 giri gratis e un bonus di benvenuto del 250% sulla prima ricarica. Casinò non AAMS, senza documenti e senza autoesclusione, con slot, scommesse e prelievi istantanei delle vincite.
    [Riscatta ora](https://girigratis.top)
    Requisiti di puntata 35x. Cancellami
- label: spam
  from: "Farmacia Uomo <ordini@pillolablu.icu>"
  subject: "Cialis generico senza ricetta"
  body: |
    Erezioni forti e durature a ogni età. Pacco anonimo, pagamento alla consegna. [Ordina con il 60% di sconto](https://pillolablu.icu)
- label: spam
  from: "Tigrinho Pagante <bonus@sortenopix.vip>"
  subject: "🐯 R$ 777 liberados na sua conta"
  body: |
    Plataforma nova pagando muito! Deposite R$ 10 e ganhe banca de R$ 100 mais 80 rodadas grátis no Fortune Tiger. Saque na hora via Pix, sem rollover. Nosso robô avisa os minutos pagantes do Aviator e do Mines com 98% de acerto. Corre que o bônus expira hoje!
    [RESGATAR E JOGAR](https://sortenopix.vip)
- label: spam
  from: "Saúde do Homem <oferta@vigormaxgotas.shop>"
  subject: "Adeus, impotência: truque caseiro vira febre"
  body: |
    Urologista revela a fórmula natural que aposenta o azulzinho. Bastam algumas gotas para ter ereções firmes, acabar com a ejaculação precoce e durar a noite toda, mesmo depois dos 60. Sem receita e sem efeitos colaterais. Compre 3 frascos e leve 5, com frete grátis e embalagem discreta.
    [Assista antes que saia do ar](https://vigormaxgotas.shop)
- label: spam
  from: "Dr. Hollis <mens@stiffroot.click>"
  subject: "This 7-second salt trick ends ED"
  body: |
    Big Pharma is furious. A retired urologist has exposed the real root cause of going soft, and it isn't age or testosterone. Do this simple ritual before bed and get rock hard on command, like you were 25. More than 88,000 men have thrown away their pumps and blue pills. Wives are begging for a night off.
    [Watch before it's taken down](https://stiffroot.click)
    These statements have not been evaluated by the FDA.
- label: spam
  from: "Non Gamstop Slots <win@britreelz.vip>"
  subject: "£20 free, no ID checks"
  body: |
    Self-excluded? Play anyway. Credit cards accepted, bonus buys, 600% over three deposits. [Spin now](https://britreelz.vip)
- label: spam
  from: "Klantenservice <uitbetaling@jackpotkoning.top>"
  subject: "Uitbetaling van € 3.812 wacht op bevestiging"
  body: |
    Je speeltegoed vervalt vandaag. Draai aan het rad en verzilver je casinowinst. [Bevestigen](https://jackpotkoning.top)
- label: spam
  from: "Mannenkracht <advies@viriliplus.shop>"
  subject: "Uroloog onthult: zo presteer je weer als vroeger"
  body: |
    Laat je het in bed steeds vaker afweten? Deze natuurlijke capsules met maca en ginseng herstellen je potentie, verhogen je libido en zorgen dat je tot drie uur volhoudt. Henk (67): "Mijn vrouw weet niet wat haar overkomt." Geen bijwerkingen, geen gênant gesprek met de huisarts. Alleen vandaag 2 + 2 gratis.
    [Claim je korting](https://viriliplus.shop)
- label: spam
  from: "Lucky Kaiser <vip@kaiserslotz.vip>"
  subject: "77 Freispiele ohne Einzahlung"
  body: |
    Der Jackpot steht bei 4,2 Mio. Dreh am Glücksrad, jeder Dreh gewinnt! Code KAISER77. [Losspielen](https://kaiserslotz.vip)
- label: spam
  from: "Gesundheit Aktuell <report@manneskraft.click>"
  subject: "Höhle der Löwen: Dieses Gummibärchen ersetzt die blaue Pille"
  body: |
    Die Sendung durfte nie ausgestrahlt werden! Zwei Gründerinnen stellten ein pflanzliches Mittel vor, das Standfestigkeit, Ausdauer und Manneskraft in wenigen Minuten zurückbringt. Alle Investoren stiegen ein, die Pharmalobby tobt. Werner (71): „Ich kann wieder dreimal pro Nacht.“ Nur noch 38 Dosen vorrätig.
    [Zum Bericht](https://manneskraft.click)
- label: spam
  from: "Service Gains <paiement@jackpotroyal.buzz>"
  subject: "Votre cagnotte de 2 750 € expire"
  body: |
    Tournez la roue, décrochez le jackpot et encaissez. Casino sans vérification. [Jouer](https://jackpotroyal.buzz)
- label: spam
  from: "Vigueur Masculine <sante@virilforce.shop>"
  subject: "Messieurs, retrouvez la vigueur de vos 20 ans"
  body: |
    Érection molle, éjaculation précoce, libido en berne ? Ce miel aphrodisiaque que les laboratoires veulent faire interdire agit en un quart d'heure et vous fait tenir toute la nuit. 100 % naturel, sans effets secondaires. Michel, 68 ans : « Ma femme en redemande ! » Deux boîtes achetées, la troisième offerte, paiement à la livraison.
    [J'essaie sans risque](https://virilforce.shop)
- label: spam
  from: "Kongelig Casino <vip@kronespil.vip>"
  subject: "5.000 kr. står klar på din spillekonto"
  body: |
    Drej lykkehjulet, og behold gevinsten. Ingen indbetaling nødvendig. [Spil nu](https://kronespil.vip)
- label: spam
  from: "Mandens Sundhed <tips@urkraften.shop>"
  subject: "Lægerne tier om dette potenstrick"
  body: |
    Svigter manddommen, når det gælder? Tusindvis af danske mænd over 50 har fået hårdere rejsning, større sexlyst og bedre udholdenhed med disse naturlige dråber. Virker på et kvarter og helt uden bivirkninger. Bent, 69: "Min kone kan slet ikke følge med." Halv pris i dag, sendes i neutral emballage.
    [Bestil din prøvepakke](https://urkraften.shop)
- label: spam
  from: "Guldhjulet <spel@guldhjulet.top>"
  subject: "Grattis! 88 free spins väntar"
  body: |
    Ingen insättning krävs. Lars från Borås vann just 412 000 kr. [Snurra nu](https://guldhjulet.top)
- label: spam
  from: "Manlig Hälsa <rad@jarnkraft.shop>"
  subject: "Sviker potensen? Gör så här i kväll"
  body: |
    Läkemedelsbolagen vill inte att du ska läsa detta. En naturlig kapsel ger kraftigare erektion, ökad sexlust och stopp för tidig utlösning, oavsett ålder. Inga biverkningar och inga pinsamma läkarbesök. Över 40 000 nöjda män och ännu nöjdare fruar. Köp två burkar och få en på köpet.
    [Prova riskfritt](https://jarnkraft.shop)
- label: spam
  from: "Plinko Italia <app@plinkovinci.vip>"
  subject: "Lascia cadere la pallina e vinci 1.000€"
  body: |
    Il gioco che sta facendo impazzire tutti! Moltiplicatori fino a x1000, bonus triplo oggi. [Gioca](https://plinkovinci.vip)
- label: spam
  from: "Dott. Ferraris <salute@torogel.shop>"
  subject: "Mai più cilecca a letto"
  body: |
    Gli andrologi sono senza parole: questo gel naturale aumenta dimensioni, virilità e resistenza fin dalla prima applicazione. Addio disfunzione erettile e ansia da prestazione, senza controindicazioni. Lei non crederà ai suoi occhi! Solo per oggi 4 confezioni a 49€ anziché 196€. Lascia il numero, paghi in contrassegno al corriere.
    [Approfitta dell'offerta](https://torogel.shop)
- label: spam
  from: "Casino Estrela <promo@rodadasja.top>"
  subject: "Ganhou 120 jogadas grátis"
  body: |
    Bónus de registo até 1.000 €, depósitos por MB Way e levantamentos imediatos. [Apostar agora](https://rodadasja.top)
- label: spam
  from: "Farma Sigilo <vendas@semreceitaja.icu>"
  subject: "Tadalafila e sildenafila sem receita"
  body: |
    Cartelas a partir de R$ 14,90. Entrega sigilosa em todo o Brasil. [Ver tabela](https://semreceitaja.icu)
- label: spam
  from: "Meds Overnight <refill@rxnodoctor.su>"
  subject: "Your refill is overdue - 80% off"
  body: |
    Dear valued customer, its time to restock! No doctor, no RX, no questions.
    Pain relief: Tramadol, Soma
    Sleep and anxiety: Ambien, Xanax, Valium
    Antibiotics: Amoxil, Zithromax, Doxycycline
    Mens health: Sildenafil, Tadalafil, Propecia
    Weight loss: Phentermine, Ozempic
    Stealth packaging, free reship if seized by customs. Returning buyers get extra 15% with Bitcoin.
    [Reorder now](https://rxnodoctor.su)
- label: spam
  from: "VIP Host Marco <marco@highrollr.vip>"
  subject: "I've matched your status at our casino"
  body: |
    Hi there,
    I'm Marco, your personal VIP manager. A colleague told me you enjoy high stakes slots, so I went ahead and placed you directly in our Diamond tier. Here is what I've loaded for you:
    1st deposit: 250% up to €3,000 plus 100 super spins
    2nd deposit: 150% non-sticky reload
    Every Friday: 25% lossback, wager free
    Always: no max bet, no withdrawal caps, no affordability checks
    You will also get a seat in our €500,000 Drops and Wins tournament, private baccarat and blackjack tables, and a free bet for this weekend's football. Gates of Olympus and Sweet Bonanza have been paying like crazy all week, so I wouldn't wait. I can only hold this package until midnight. Once you have registered, message me your username and I'll add a little cash surprise.
    [Activate Diamond](https://highrollr.vip)
    Licensed in Anjouan. 18+. Unsubscribe
- label: spam
  from: "Wedkantoor <tips@zekerewinst.click>"
  subject: "€ 50 gratis weddenschap + casinobonus"
  body: |
    Verdriedubbel je inzet op de Eredivisie en krijg er 75 gratis draaien bij. Anoniem gokken. [Inzetten](https://zekerewinst.click)
- label: spam
  from: "Medicijnen Direct <bestel@pillenpost.su>"
  subject: "Slaappillen en pijnstillers, geen recept nodig"
  body: |
    Wil de huisarts niets meer voorschrijven? Wij leveren oxazepam, zolpidem, diazepam en tramadol uit voorraad, en nu ook afslankpennen en erectiemiddelen. Originele merkmedicatie voor bodemprijzen, anoniem betalen en discreet verpakt. Bij elke bestelling boven € 75 een strip gratis.
    [Naar de webshop](https://pillenpost.su)
- label: spam
  from: "Auszahlungsabteilung <kasse@goldwalze.buzz>"
  subject: "Letzte Erinnerung: Casino-Gewinn nicht abgeholt"
  body: |
    Spielerkonto Nr. 771-2094
    Status: freigegeben
    Bonusguthaben: 888,00 €
    Auf Ihrem Konto liegt noch Startguthaben, das morgen an einen anderen Spieler vergeben wird. Zahlen Sie nur 10 € ein, um es freizuschalten, und sichern Sie sich zusätzlich 20 % Cashback auf Roulette, Poker und Sportwetten.
    [Guthaben sichern](https://goldwalze.buzz)
- label: spam
  from: "EU Pharma <info@schlankspritze.icu>"
  subject: "Abnehmspritze ohne Rezept lieferbar"
  body: |
    Ozempic und Mounjaro ohne Arzt, ohne Wartezeit. Auch Schlaftabletten. Diskret per Post. [Bestellen](https://schlankspritze.icu)
- label: spam
  from: "Cercle Privé <hote@tapisdor.vip>"
  subject: "Statut VIP accordé + 500 € de jetons"
  body: |
    Cher joueur, vous faites partie des 50 chanceux retenus ce mois-ci. À vous les tables de blackjack avec croupiers en direct, les tournois exclusifs et 20 % de remboursement sur vos pertes. Premier dépôt triplé, paris sportifs sans plafond, interdits de jeu acceptés. Code promo : ROYAL500.
    [Rejoindre la table](https://tapisdor.vip)
- label: spam
  from: "Médicaments Discount <info@pharmasansrdv.icu>"
  subject: "Vos médicaments sans passer par le médecin"
  body: |
    Somnifères, anxiolytiques, antibiotiques, pilules minceur et Cialis générique à prix cassés. Aucune prescription demandée. Notre pharmacie en ligne agréé expédie depuis l'Europe sous pli neutre, satisfait ou remboursé. Des pilules bonus sont ajouté à chaque commande pour nos client fidèles.
    [Voir les prix](https://pharmasansrdv.icu)
- label: spam
  from: "Odds & Slots <nyt@vildgevinst.click>"
  subject: "Pensionist fra Odense vandt 2,3 mio."
  body: |
    Han satsede bare 5 kroner på det nye online casino, som Danske Spil ikke vil have, du kender. Maskinerne udbetaler mere end nogensinde i denne uge. Nye spillere får 300 % indskudsbonus, et gratis væddemål og 50 chancer på Book of Dead. Brug bonuskoden HELD300.
    [Prøv lykken](https://vildgevinst.click)
- label: spam
  from: "Medicin Online <info@pillerdirekte.su>"
  subject: "Sovepiller og smertestillende uden læge"
  body: |
    Også slankemedicin på lager. Ingen recept, ingen told, anonym betaling. [Se priser](https://pillerdirekte.su)
- label: spam
  from: "VIP-värd Emma <emma@storvinsten.vip>"
  subject: "Jag har satt in 500 kr på ditt spelkonto"
  body: |
    Hej! Du är en av få utvalda till vår VIP-klubb. Utöver dina bonuspengar får du ett riskfritt spel på sport, dubbla insättningar hela helgen och en plats i vår jackpottjakt med två miljoner i prispotten. Erbjudandet gäller bara i 24 timmar, så missa inte chansen till storvinst.
    [Aktivera bonusen](https://storvinsten.vip)
- label: spam
  from: "Nätapotek EU <kund@utanrecept.icu>"
  subject: "Sömntabletter utan recept"
  body: |
    Lugnande, smärtstillande och bantningspiller till lägsta pris. Anonym leverans i brevlådan. [Handla](https://utanrecept.icu)
- label: spam
  from: "Ufficio Vincite <cassa@slotdoro.buzz>"
  subject: "Accredito in sospeso: 1.200€ + 150 free spin"
  body: |
    Gentile giocatore, il tuo conto gioco risulta premiato ma non ancora attivato. Versa soltanto 10€ per sbloccare il pacchetto, tentare il jackpot progressivo da 3 milioni e ricevere ogni settimana il rimborso sulle perdite. Roulette dal vivo, blackjack e quote maggiorate sulla Serie A.
    [Sblocca il credito](https://slotdoro.buzz)
- label: spam
  from: "FarmaWeb <info@farmacisubito.su>"
  subject: "Farmaci senza prescrizione fino a -80%"
  body: |
    Sonniferi, antidolorifici, dimagranti, Viagra e Levitra. Spedizione discreta, compresse omaggio. [Catalogo](https://farmacisubito.su)
- label: spam
  from: "Gerente VIP <vip@bancaalta.bet>"
  subject: "Seu cashback de R$ 350 vence hoje"
  body: |
    Fala, campeão! Separei um presente pra você voltar a forrar: depósito em dobro, aposta grátis no Brasileirão e giros na roleta premiada. Ontem um jogador de Goiânia sacou R$ 62 mil no cassino ao vivo. Sem verificação de CPF e sem limite de saque. Use o cupom FORRA350.
    [Ativar meu bônus](https://bancaalta.bet)
- label: spam
  from: "Ervanária Viril <info@forcamacho.shop>"
  subject: "Surpreenda a sua mulher esta noite"
  body: |
    Falta de potência? As nossas cápsulas de pau de Cabinda devolvem o desejo, a firmeza e o desempenho sexual em poucos minutos. Resultados garantidos em qualquer idade, sem consultas embaraçosas. Encomende hoje com 50% de desconto, portes grátis e envio à cobrança em caixa sem identificação.
    [Encomendar](https://forcamacho.shop)
- label: spam
  from: "Alpha Gummies <trial@maxgirth.rest>"
  subject: "Add 3 inches, she WILL notice"
  body: |
    Male enhancement breakthrough. Bigger, thicker, longer lasting. Free bottle, just pay shipping. [Rush my trial](https://maxgirth.rest)
- label: spam
  from: "Pokies Down Under <mate@ozpokiez.top>"
  subject: "A$5,000 + 300 spins on the house"
  body: |
    G'day! The pokies are running hot and your name came up. Deposit with PayID, get paid in minutes and pick up a mystery chest every day you log in. Sharon from Geelong just hit the Grand for $91,330 on a 50c spin. Will you be next?
    [Have a spin](https://ozpokiez.top)
    Sent by an independent affiliate. Opt out
- label: spam
  from: "Bingo & Slots <feest@bingobonusje.rest>"
  subject: "Gefeliciteerd, jij bent speler van de maand"
  body: |
    Speciaal voor jou ligt er een no deposit bonus van € 25 klaar, plus tien krasloten en een gouden kluis met een gegarandeerde prijs. Ria uit Almere won gisteren € 74.000 op een fruitautomaat. Registreren duurt dertig seconden en wat je wint mag je houden.
    [Open de kluis](https://bingobonusje.rest)
    Verzonden door een adverteerder. Afmelden
- label: spam
  from: "Urologie-Tipp <rat@hartwiestahl.rest>"
  subject: "Tote Hose im Bett?"
  body: |
    Ein Löffel davon und er steht wie eine Eins. Bis zu 5 cm mehr. [Trick ansehen](https://hartwiestahl.rest)
- label: spam
  from: "Chicken Road <app@huhngewinn.click>"
  subject: "Mit diesem Spiel 900 € am Tag"
  body: |
    Ganz Österreich spielt es schon! Einsatz wählen, Multiplikator steigen lassen und rechtzeitig abkassieren. Die Casinos hassen diese Strategie, denn die Gewinnquote liegt bei 98 Prozent. Neukunden erhalten heute den fünffachen Willkommensbonus und 30 Gratisrunden obendrauf. Auszahlung steuerfrei direkt aufs Konto.
    [Jetzt gewinnen](https://huhngewinn.click)
- label: spam
  from: "Dr Morel <conseil@taillexxl.rest>"
  subject: "+6 cm en un mois, sans chirurgie"
  body: |
    Plus long, plus dur, plus endurant. Elle ne vous lâchera plus. [Découvrir la crème](https://taillexxl.rest)
- label: spam
  from: "V1AGRA Store <zk@ompellid.cn>"
  subject: "Be her hero tonite"
  body: |
    C1ALIS * LEV1TRA * soft tabs. Best qualitty, lowest pr1ce, 36 hours of power http://medzq.su
- label: spam
  from: "Casino Norden <kasse@nordspins.rest>"
  subject: "Sidste påmindelse om din bonus"
  body: |
    Kære spiller, vi har forsøgt at kontakte dig flere gange. Du er udvalgt til vores VIP-program med personlig vært, 20 % af dine tab retur og ubegrænsede indsatser på roulette og blackjack. Bekræft dine oplysninger i dag, ellers går dine bonuspenge videre til den næste på listen.
    [Bekræft og spil](https://nordspins.rest)
- label: spam
  from: "Spelklubben <utbetalning@kasinokassan.click>"
  subject: "Din utbetalning på 7 450 kr väntar"
  body: |
    Bekräfta spelkontot och sätt in 100 kr med Swish för att låsa upp vinsten. [Till kassan](https://kasinokassan.click)
- label: spam
  from: "Benessere Maschile <info@prostavigor.click>"
  subject: "Prostata e potenza: il rimedio che le farmacie nascondono"
  body: |
    Ti alzi quattro volte a notte e il desiderio è sparito? Un professore di 82 anni svela l'estratto che sgonfia la prostata e risveglia il testosterone in sette giorni. Migliaia di uomini sono tornati a soddisfare la moglie senza pillole blu. Le scorte stanno finendo, restano 19 flaconi a prezzo agevolato.
    [Leggi l'intervista censurata](https://prostavigor.click)
- label: spam
  from: "Emagreça Já <pedido@canetamagra.icu>"
  subject: "Mounjaro e sibutramina sem receita"
  body: |
    Tarja preta e canetas importadas a pronta entrega, sem consulta. Desconto no Pix. [Fazer pedido](https://canetamagra.icu)
- label: spam
  from: "Sweeps Vault <coins@sweepzvault.buzz>"
  subject: "DEPOSIT RECEIVED: 1,750,000 Gold Coins"
  body: |
    Your player reward has cleared. Play fish tables, keno and Vegas slots, redeem real cash. [Collect](https://sweepzvault.buzz)

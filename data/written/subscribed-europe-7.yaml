# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Unieuro <newsletter@news.unieuro.it>"
  subject: "🔥 SOTTOCOSTO: solo 10 giorni, pezzi limitati!"
  body: |
    Non visualizzi correttamente? [Guarda online](https://www.unieuro.it/nl)
    Ciao Giuseppe, il nuovo volantino è arrivato e i prezzi non sono mai stati così bassi.
    Smart TV 50" 4K a soli 299,90 € anziché 449,90 €
    Asciugatrice a pompa di calore 8 kg 399 €
    Climatizzatore inverter 12000 BTU con installazione inclusa 549 €
    Friggitrice ad aria 59,99 €
    [SCOPRI LE OFFERTE](https://www.unieuro.it/sottocosto)
    Paghi in 20 rate a tasso zero, prima rata a gennaio. Consegna gratuita e ritiro dell'usato sui grandi elettrodomestici.
    Messaggio pubblicitario con finalità promozionale. TAN fisso 0%, TAEG 0%, salvo approvazione della finanziaria. Offerte valide fino ad esaurimento scorte, salvo errori tipografici. Le immagini sono puramente indicative. Prezzi IVA ed eco-contributo RAEE inclusi.
    Ricevi questa comunicazione perché sei titolare di Unieuro Club e hai prestato il consenso al trattamento dei dati ai sensi del Regolamento UE 2016/679. Se non desideri più riceverla, [clicca qui](https://www.unieuro.it/disiscriviti). Unieuro S.p.A., sede legale Forlì.
- label: ham
  from: "Esselunga <news@mail.esselunga.it>"
  subject: "I tuoi Punti Fragola stanno per scadere 🍓"
  body: |
    Gentile Sig.ra Colombo,
    sulla sua Carta Fìdaty ci sono 7.850 punti. Ha tempo fino al 13 aprile per prenotare un premio del catalogo o trasformarli in un buono spesa. Questa settimana, inoltre, sconti del 40% su Parmigiano Reggiano, olio extravergine e detersivi. Ogni 25 euro di spesa riceve un bollino per la collezione di bicchieri.
    [Sfoglia il catalogo premi](https://www.esselunga.it/fidaty)
    Regolamento completo nei negozi. Annulla l'iscrizione
- label: ham
  from: "OVS <news@email.ovs.it>"
  subject: "Saldi al -70%: ultimi ribassi"
  body: |
    [Donna](https://www.ovs.it/d) [Uomo](https://www.ovs.it/u) [Bambini](https://www.ovs.it/b)
    Affrettati, le taglie stanno finendo! Reso gratuito in negozio.
    Disiscriviti
- label: ham
  from: "Frantoio Santoro <ordini@frantoiosantoro.it>"
  subject: "È arrivato l'olio nuovo: prenota la tua latta"
  body: |
    Cari amici,
    abbiamo acceso le macine! Le olive quest'anno sono poche ma sanissime, molite a freddo entro sei ore dalla raccolta. Ne è uscito un olio verde, piccante, con profumo di carciofo e mandorla.
    Per chi è già nostro cliente manteniamo il listino dello scorso anno fino al 20 novembre: latta da 5 litri a 68 euro, cartone da sei bottiglie a 72 euro. Sopra i 100 euro la spedizione è gratuita in tutta Italia, isole comprese, e mettiamo nel pacco un sacchetto di taralli in omaggio.
    [Ordina adesso](https://frantoiosantoro.it/novello)
    Sono pronte anche le confezioni natalizie, personalizzabili per le aziende. Potete pagare con carta, bonifico o in contrassegno al corriere. Se passate dalle nostre parti, domenica il frantoio è aperto con bruschette per tutti.
    Un caro saluto dalla Puglia,
    famiglia Santoro
    Per non ricevere più le nostre notizie [cancellati qui](https://frantoiosantoro.it/esci).
- label: ham
  from: "KIKO Milano <news@email.kikocosmetics.com>"
  subject: "3+3 GRATIS su tutto il make-up 💋"
  body: |
    Rossetti, smalti, ombretti: scegline sei, ne paghi tre. Solo fino a domenica!
    [Acquista ora](https://www.kikocosmetics.com/it-it)
    Annulla iscrizione
- label: ham
  from: "Tannico <news@mail.tannico.it>"
  subject: "Hai dimenticato qualcosa nel carrello?"
  body: |
    Ciao Federico, le tue bottiglie sono ancora qui, ma non possiamo tenerle da parte a lungo.
    Barolo DOCG 2019 x 2
    Franciacorta Satèn x 3
    Completa l'ordine entro 24 ore e ti regaliamo 10 € con il codice sconto CINCIN10. Imballo antirottura e consegna assicurata in 48 ore.
    [Torna al carrello](https://www.tannico.it/cart)
    Spesa minima 79 €, non cumulabile con altre promozioni. Bevi responsabilmente. Gestisci le preferenze
- label: ham
  from: "Italo <news@mail.italotreno.it>"
  subject: "Codice promo -40% 🚄 500.000 posti disponibili"
  body: |
    Milano, Roma, Napoli, Venezia: parti con il codice PRIMAVERA. Acquista entro lunedì alle 18.
    [Prenota](https://www.italotreno.com/it)
    Soggetto a disponibilità. Cancellati
- label: ham
  from: "Coop Alleanza 3.0 <soci@news.coopalleanza3-0.it>"
  subject: "Grande concorso: vinci un anno di spesa"
  body: |
    Cara socia,
    dal 2 al 29 maggio, ogni 20 euro di scontrino ricevi una giocata. Scopri subito sull'app se hai vinto una delle 5.000 gift card in palio e partecipa all'estrazione finale di dieci biciclette elettriche. Con i prodotti sponsor le possibilità raddoppiano!
    [Gioca ora](https://www.coopalleanza3-0.it/concorso)
    Ti ricordiamo anche il buono del 10% su una spesa a tua scelta, già caricato sulla tessera.
    Montepremi 180.000 euro IVA inclusa. Esclusi farmaci, quotidiani e ricariche. Disiscrizione
- label: ham
  from: "Arcaplanet <news@mail.arcaplanet.it>"
  subject: "Antiparassitari -30%: proteggi Luna 🐕"
  body: |
    Collari, pipette, crocchette e lettiere in super offerta con la tua Arcacard.
    [Approfittane](https://www.arcaplanet.it/promo)
    Leggere il foglietto illustrativo. Disiscriviti
- label: ham
  from: "Feedaty per Ferramenta Bassi <noreply@feedaty.com>"
  subject: "Com'è andato il tuo acquisto?"
  body: |
    Gentile Paolo,
    qualche giorno fa hai ricevuto il decespugliatore ordinato da Ferramenta Bassi. Ti va di lasciare una recensione? Bastano pochi secondi per valutare prodotto, tempi di consegna e assistenza. La tua opinione è preziosa e aiuta gli altri clienti a scegliere. Per ringraziarti, il negozio ti invierà un coupon del 5% sul prossimo ordine.
    [Scrivi la recensione](https://www.feedaty.com/r/8812)
    Non voglio ricevere altri inviti
- label: ham
  from: "laFeltrinelli <news@mail.lafeltrinelli.it>"
  subject: "2 libri a 9,90 € e una coperta in regalo"
  body: |
    Fai scorta di storie! Gialli, saggi e grandi classici tascabili in promozione, e con due titoli degli editori aderenti ricevi in omaggio la coperta del lettore. Prenota ora i testi scolastici: per te un buono pari al 15% del valore. Accettiamo Carta del Docente e Carta della Cultura.
    [Scegli i tuoi libri](https://www.lafeltrinelli.it/promo)
    Saldo Carta Effe: 124 punti. Ritiro gratuito in libreria. Annulla l'iscrizione alla newsletter
- label: ham
  from: "Intimissimi <news@email.intimissimi.com>"
  subject: "Buon compleanno Chiara, c'è un regalo per te"
  body: |
    Festeggia con 10 € di sconto su reggiseni in pizzo, seta e pigiami. Valido 15 giorni.
    [Scarta il regalo](https://www.intimissimi.com/it)
    Disiscriviti
- label: ham
  from: "Mondo Convenienza <news@mail.mondoconv.it>"
  subject: "Trasporto e montaggio a 1 € solo questo weekend"
  body: |
    È il momento di rinnovare casa! Cucina componibile di 3 metri completa di elettrodomestici a 1.290 €, cameretta a ponte a 498 €, divano letto con penisola sfoderabile a 445 €. Prenota una consulenza gratuita con i nostri arredatori e scopri come usufruire del bonus mobili.
    [Sfoglia il catalogo](https://www.mondoconv.it/catalogo)
    Paghi alla consegna. Promozione valida nelle zone servite, per ordini superiori a 800 €. Cancella iscrizione
- label: ham
  from: "Erboristeria Il Tiglio <info@erboristeriailtiglio.it>"
  subject: "Cambio di stagione? Tisane e integratori in promo 🌼"
  body: |
    Ciao Silvia,
    per tutto ottobre trovi pappa reale, propoli ed echinacea scontate del 20%. Con due creme viso ricevi in omaggio la pochette con tre campioncini. Giovedì pomeriggio la nostra naturopata sarà in negozio per una consulenza gratuita: i posti sono pochi, prenota rispondendo a questa mail o su WhatsApp.
    [Vai allo shop](https://erboristeriailtiglio.it)
    Ti aspettiamo! Marta e Lucia
    Inviato con MailUp. Disiscriviti
- label: ham
  from: "Privalia <news@it.privalia.com>"
  subject: "Oggi per te: Geox, Guess, Lagostina fino a -75%"
  body: |
    Le vendite private sono aperte. Spedizione gratis per 6 ore!
    [Entra](https://it.privalia.com)
    Invita un amico. Modifica la frequenza
- label: ham
  from: "Costa Crociere <club@news.costa.it>"
  subject: "Solo per i soci: Mediterraneo da 399 €, bevande incluse"
  body: |
    Gentile Sig. Ferraro,
    il mare la aspetta. Prenoti entro il 30 settembre con soli 50 € di acconto e salpi da Savona verso Marsiglia, Barcellona e le Baleari. I ragazzi sotto i 18 anni viaggiano gratis in cabina con i genitori, e per lei c'è un credito di bordo da spendere in escursioni o alla spa.
    [Calcola il preventivo](https://www.costacrociere.it/offerte)
    Tariffa a persona, quote di servizio e assicurazione escluse. Revoca il consenso
- label: ham
  from: "Cialde Express Napoli <promo@cialdeexpress.it>"
  subject: "Stai finendo il caffè? 300 cialde a 39,90 ☕"
  body: |
    Miscela rossa, kit bicchierini e zucchero in OMAGGIO. Spedizione 24h gratis!!
    [Riordina con un clic](https://cialdeexpress.it/riordina)
    Cancellami dalla lista
- label: ham
  from: "Cisalfa Sport <news@mail.cisalfasport.it>"
  subject: "Rottama le tue vecchie scarpe, valgono 25 €"
  body: |
    Ciao Davide,
    porta in negozio un paio di scarpe usate di qualsiasi marca e risparmia subito sui nuovi modelli da corsa, calcio e padel. In più, per i possessori della card, tute, felpe e piumini delle migliori marche sono a metà prezzo. Hai già pensato allo zaino per la scuola?
    [Trova il negozio](https://www.cisalfasport.it/negozi)
    Iniziativa valida sugli articoli segnalati, non convertibile in denaro. Informativa privacy | Disiscriviti
- label: ham
  from: "WINDTRE <winday@news.windtre.it>"
  subject: "Giga illimitati in regalo per un mese"
  body: |
    Grazie di essere con noi da tre anni! Attiva il regalo nell'app entro domenica, si disattiva da solo.
    [Vai a WINDAY](https://www.windtre.it/winday)
    Gestisci consensi
- label: ham
  from: "Prénatal <news@mail.prenatal.com>"
  subject: "Pannolini: scorta con il 50% in buono"
  body: |
    Cara mamma,
    da giovedì a domenica acquista due pacchi doppi e ricevi la metà del valore in un buono per l'abbigliamento. Passeggini trio e seggiolini auto sono scontati fino a 200 €, omogeneizzati e salviettine in formato convenienza. Hai già aperto la tua lista nascita? Ti restituiamo il 10% dei regali ricevuti.
    [Tutte le promo](https://www.prenatal.com/promo)
    Riservato alle titolari di carta. Latte 1 escluso come da normativa. Disiscriviti
- label: ham
  from: "Pelletteria Bruni <bottega@pelletteriabruni.it>"
  subject: "Svendita di campionario, pezzi unici"
  body: |
    Borse, cinture e portafogli cuciti a mano a Firenze, a metà prezzo per gli iscritti. Iniziali impresse gratis.
    [Entra in anteprima](https://pelletteriabruni.it/campionario)
    Cancellati
- label: ham
  from: "Redcare <news@mail.redcare.it>"
  subject: "Extra 12% sulla tua farmacia online, scade stasera"
  body: |
    Ultima chiamata, Antonella! Fermenti lattici, magnesio e potassio, creme solari e misuratori di pressione già ribassati fino al 55%. Inserisci il codice SALUTE12 nel carrello e accumula punti doppi. Ricorda di indicare il codice fiscale per la detrazione delle spese sanitarie.
    [Usa il coupon](https://www.redcare.it/offerte)
    Gli integratori non vanno intesi come sostituti di una dieta varia ed equilibrata. Sconto calcolato sul prezzo più basso degli ultimi 30 giorni. Annulla l'iscrizione
- label: ham
  from: "Just Eat <info@update.justeat.it>"
  subject: "Ci manchi! Ecco 6 € per la tua cena"
  body: |
    Pizza, poke o kebab? Il buono è già nel tuo account e scade tra tre giorni.
    [Ordina](https://www.justeat.it)
    Disiscriviti
- label: ham
  from: "Tigotà <news@mail.tigota.it>"
  subject: "Spendi e riprendi: è tornato!"
  body: |
    Ogni 30 € di acquisti ricevi un buono da 10 € da utilizzare a marzo. Nel volantino trovi ammorbidente concentrato a 1,49 €, pastiglie per lavastoviglie a 7,90 €, tinta per capelli a 4,99 € e tantissimi profumi a prezzi imperdibili. Il martedì gli over 65 hanno un ulteriore sconto alla cassa.
    [Sfoglia il volantino](https://www.tigota.it/volantino)
    Nei punti vendita aderenti. Non rispondere a questo messaggio. Cancellazione
- label: ham
  from: "Gomme Diretto Verona <news@gommeverona.it>"
  subject: "Dal 15 novembre obbligo invernali: prenota e risparmia"
  body: |
    Gentile cliente, evita le code! Fissa il cambio gomme entro ottobre: equilibratura e deposito stagionale sono compresi nel prezzo. Acquistando quattro pneumatici nuovi ricevi fino a 80 € in buoni carburante e il controllo della convergenza gratuito. Disponibili anche quattro stagioni e catene da neve.
    [Scegli giorno e ora](https://gommeverona.it/prenota)
    Ricevi questa email in quanto cliente della nostra officina. Per opporti clicca qui.
- label: ham
  from: "YOOX <news@email.yoox.com>"
  subject: "Un articolo della tua Dream Box è quasi esaurito"
  body: |
    Cappotto in cashmere, taglia 44: ultimo pezzo, ora a 189 €.
    [Fallo tuo](https://www.yoox.com/it/dreambox)
    Preferenze email
- label: ham
  from: "TicketOne <newsletter@service.ticketone.it>"
  subject: "Prevendita esclusiva: il tour negli stadi"
  body: |
    Sei tra i primi a saperlo! Da domani alle 11 gli iscritti alla newsletter possono acquistare i biglietti per le date di San Siro, Olimpico e Maradona, 24 ore prima della vendita generale. Disponibili prato, tribuna numerata e pacchetti VIP. E per il teatro, questa settimana due ingressi al prezzo di uno.
    [Vai agli eventi](https://www.ticketone.it)
    Biglietti nominativi, commissioni di servizio escluse. Disiscriviti
- label: ham
  from: "Semi e Orto <news@semieorto.it>"
  subject: "Luna calante, è ora di seminare 🌱"
  body: |
    Dieci bustine a scelta a 12 €: pomodoro cuore di bue, basilico, zucchine. Calendario delle semine in regalo.
    [Riempi il cestino](https://semieorto.it)
    Disiscriviti
- label: ham
  from: "Eataly <news@mail.eataly.it>"
  subject: "Panettoni artigianali: -20% se ordini in anticipo"
  body: |
    Lievito madre, canditi d'arancia e burro di centrifuga: il Natale comincia da qui. Scegli tra classico, pandoro e farcito al pistacchio, oppure regala un cesto con cotechino, lenticchie, torrone e spumante. Pensiamo noi al biglietto di auguri e alla consegna nel giorno che preferisci.
    [Scopri le strenne](https://www.eataly.net/it_it/natale)
    Seguici sui social | Scarica l'app | Se non vuoi più ricevere le nostre email clicca qui
- label: ham
  from: "Q8 <club@news.q8.it>"
  subject: "Punti doppi sul tuo prossimo pieno"
  body: |
    Hai 1.320 punti stella: te ne mancano solo 180 per un buono carburante!
    [Attiva la promo](https://www.q8.it/club)
    Disiscriviti
- label: ham
  from: "BRT <noreply@brt.it>"
  subject: "Spedizione 044118820 in giacenza"
  body: |
    Gentile destinatario,
    non abbiamo potuto consegnare il collo inviato da Tannico perché nell'indirizzo manca il numero civico. La merce si trova presso la filiale di Bologna Interporto. Può completare i dati, concordare una nuova consegna o scegliere un punto di ritiro, senza alcun costo, entro cinque giorni lavorativi. Trascorso tale termine sarà resa al mittente.
    [Gestisci la spedizione](https://www.brt.it/it/mybrt)
    Messaggio generato automaticamente.
- label: ham
  from: "Enel Energia <noreply@enel.com>"
  subject: "La tua bolletta luce è disponibile"
  attach: ["Bolletta_4410882.pdf"]
  body: |
    Gentile Rosa Esposito,
    è stata emessa la bolletta del bimestre marzo-aprile per la fornitura di via Manzoni 14, numero cliente 771 044 882.
    Importo: 118,42 €, comprensivo di canone TV
    Scadenza: 27/05
    Consumo rilevato: 342 kWh
    Hai la domiciliazione attiva, quindi l'addebito avverrà sul tuo conto corrente il giorno della scadenza. I pagamenti precedenti risultano regolari.
    [Area clienti](https://www.enel.it/area-clienti)
- label: ham
  from: "PosteID <noreply@posteitaliane.it>"
  subject: "Notifica di accesso con SPID"
  body: |
    Il 14/06 alle 09:32 la tua identità digitale è stata utilizzata per accedere a INPS. Se non sei stato tu, sospendila subito.
- label: ham
  from: "Aruba.it <comunicazioni@staff.aruba.it>"
  subject: "Avviso di scadenza casella PEC e dominio"
  body: |
    Gentile cliente,
    le ricordiamo che il 31/01 scadranno i servizi associati alla login 4410882@aruba.it: dominio studiogallo.it con hosting Linux e casella PEC Standard. Non risulta attivo il rinnovo automatico. In mancanza di rinnovo i servizi saranno sospesi e non potrà più ricevere messaggi certificati. Può procedere dalla sua [area clienti](https://managehosting.aruba.it) con carta, PayPal o bollettino postale.
    Cordiali saluti
    Customer Care Aruba S.p.A.
- label: ham
  from: "Agenzia delle Entrate <noreply@agenziaentrate.it>"
  subject: "Dichiarazione 730 precompilata: ricevuta disponibile"
  body: |
    Gentile contribuente,
    la dichiarazione da lei trasmessa è stata acquisita. La ricevuta con il numero di protocollo è consultabile nell'area riservata, alla quale si accede con SPID, CIE o CNS. L'eventuale rimborso sarà erogato dal sostituto d'imposta direttamente in busta paga, a partire dalla retribuzione di luglio. Le raccomandiamo di conservare la documentazione relativa agli oneri detraibili.
    Si prega di non rispondere a questo indirizzo.
- label: ham
  from: "Intesa Sanpaolo <comunicazioni@intesasanpaolo.com>"
  subject: "Bonifico eseguito"
  body: |
    Abbiamo addebitato 650,00 euro a favore di Condominio Aurora, causale "seconda rata riscaldamento". La contabile è in archivio.
- label: ham
  from: "Unipol <noreply@unipol.it>"
  subject: "La tua polizza RC auto scade il 18 marzo"
  body: |
    Gentile Sig. Marino,
    il premio per il rinnovo annuale della sua Fiat Panda è di 412,00 €, frazionabile in due semestri. Non avendo causato sinistri, resta in prima classe di merito. L'attestato di rischio e il set informativo sono nella sua area riservata. Le ricordiamo che il contratto non prevede tacito rinnovo e che la copertura resta operante per quindici giorni dopo la scadenza.
    La sua agenzia di Pescara è a disposizione per rivedere massimali e garanzie.
- label: ham
  from: "Trenitalia <noreply@trenitalia.it>"
  subject: "Sciopero del 23 novembre: il tuo treno è cancellato"
  body: |
    Il Frecciarossa 9527, PNR K4T8QN, non sarà effettuato. Puoi riprogrammare il viaggio o chiedere il [rimborso integrale](https://www.trenitalia.com/rimborsi).
- label: ham
  from: "iliad <noreply@iliad.it>"
  subject: "Credito insufficiente per il rinnovo"
  body: |
    Ciao Matteo, la tua offerta si rinnova domani a 9,99 €, ma il credito residuo è di 2,14 €. Ricarica dall'Area Personale o in tabaccheria.
- label: ham
  from: "CUP Regione Toscana <noreply@sanita.toscana.it>"
  subject: "Promemoria prenotazione ecografia"
  body: |
    Gentile assistita,
    le ricordiamo l'appuntamento di martedì 8 alle ore 10:40 presso il poliambulatorio, padiglione B, primo piano. Si presenti a digiuno da sei ore con tessera sanitaria, impegnativa del medico ed eventuali referti precedenti. Il ticket di 38 euro può essere pagato con pagoPA o ai totem. In caso di mancata disdetta entro 48 ore l'importo sarà comunque dovuto.
- label: ham
  from: "Ceramiche Deruta Shop <ordini@ceramichemoretti.it>"
  subject: "Ordine n. 2218 confermato"
  body: |
    Grazie per il tuo acquisto, Elisa!
    Servizio di piatti decorato a mano, 12 pezzi: 186,00 €
    Spese di spedizione: 9,90 €
    Totale IVA inclusa: 195,90 €, pagato con Satispay
    Trattandosi di lavorazione artigianale, l'evasione richiede circa dieci giorni. Ti invieremo il codice di tracciamento appena il pacco sarà affidato al corriere. Se l'imballo risultasse danneggiato, firma con riserva. Puoi esercitare il diritto di recesso entro 14 giorni dal ricevimento.
    [Riepilogo ordine](https://ceramichemoretti.it/ordini)
- label: ham
  from: "Subito <noreply@subito.it>"
  subject: "Il tuo codice di verifica"
  body: |
    Inserisci 338 901 per completare l'accesso. Vale cinque minuti. Non condividerlo con nessuno, nemmeno con i nostri operatori.
- label: ham
  from: "Studio Rinaldi Commercialisti <segreteria@studiorinaldi.it>"
  subject: "F24 in scadenza il 16 giugno"
  attach: ["F24_acconto_IMU.pdf"]
  body: |
    Gentile dott.ssa Greco,
    in allegato trova la delega per l'acconto IMU sulla seconda casa, calcolato con le aliquote deliberate dal Comune. Se ci autorizza entro giovedì provvediamo noi all'invio telematico. Per saldo e acconto del regime forfettario le confermo la possibilità di rateizzare fino a dicembre. Risulta inoltre ancora da saldare la nostra parcella di marzo.
    Distinti saluti
    Ai sensi del GDPR le informazioni contenute in questo messaggio sono riservate e a uso esclusivo del destinatario.
- label: ham
  from: "Nexi <noreply@nexi.it>"
  subject: "Estratto conto di settembre online"
  body: |
    Gentile titolare, il documento della carta che termina con 4418 è disponibile in Nexi Pay. L'addebito avverrà il 15 ottobre.
- label: ham
  from: "Agriturismo Le Querce <info@agriturismolequerce.it>"
  subject: "Conferma soggiorno ponte del 25 aprile"
  body: |
    Buongiorno signora Villa,
    abbiamo ricevuto la caparra e le confermiamo la camera matrimoniale con lettino aggiunto per tre notti, prima colazione compresa. Il saldo di 240 euro e l'imposta di soggiorno si pagano alla partenza. Ho segnalato in cucina che il bambino è celiaco. Il cane è il benvenuto. Per velocizzare la registrazione vi chiederemo i documenti di tutti gli ospiti all'arrivo, dalle 15 in poi.
    A presto, Ornella
- label: ham
  from: "ACI <noreply@aci.it>"
  subject: "Ricorda la scadenza: bollo auto"
  body: |
    La tassa automobilistica del veicolo da lei registrato al servizio va pagata entro il 31 gennaio. Importo previsto: 187,05 euro.
- label: ham
  from: "Telepass <noreply@telepass.com>"
  subject: "Proposta di modifica unilaterale del contratto"
  body: |
    Gentile cliente,
    la informiamo che dal 1° luglio il canone mensile del suo dispositivo sarà aggiornato, a seguito dell'aumento dei costi di gestione del servizio. Le nuove condizioni economiche sono riportate nel documento disponibile nella sua area riservata. Qualora non intenda accettarle, ha diritto di recedere senza penali né spese di chiusura entro il 30 giugno, restituendo l'apparato. In assenza di comunicazioni la modifica si intenderà approvata.
    Cordiali saluti
- label: ham
  from: "Ale <alessandro.conti85@libero.it>"
  subject: "Buongiorno amore"
  body: |
    Sono uscito piano per non svegliarti, eri bellissima. La moka è pronta. Mi manchi già, ti amo da morire. A stasera cucciola
- label: ham
  from: "Rappresentante 2B <laura.pellegrini@gmail.com>"
  subject: "Resoconto consiglio di classe e gita"
  body: |
    Cari genitori,
    vi riassumo la riunione di ieri. I professori sono abbastanza contenti dell'andamento, ma lamentano troppi compiti non svolti e ritardi alla prima ora. La supplente di matematica resterà fino a giugno, quindi almeno avremo continuità. Ho fatto presente che tre verifiche nello stesso giorno sono troppe e la coordinatrice ha promesso di segnarle per tempo sul registro elettronico.
    La gita a Ravenna è confermata per il 9 aprile. La quota è di 32 euro, pullman e ingressi compresi, pranzo al sacco. L'autorizzazione va firmata da entrambi i genitori e riconsegnata entro venerdì, altrimenti la segreteria non può prenotare.
    I colloqui pomeridiani si prenotano da lunedì alle otto. Nel fondo cassa sono rimasti 46 euro, che proporrei di tenere per la pizzata di fine anno.
    Per qualsiasi cosa scrivetemi pure.
    Buona serata,
    Laura (mamma di Tommaso)
- label: ham
  from: "Idraulica Fabbri <fabbri.impianti@virgilio.it>"
  subject: "R: preventivo caldaia"
  attach: ["preventivo Neri.pdf"]
  body: |
    Buonasera sig. Neri, come da sopralluogo le mando il preventivo per la caldaia a condensazione. Nel prezzo sono compresi smontaggio della vecchia, lavaggio impianto e dichiarazione di conformità. Bisogna però intubare la canna fumaria, senta l'amministratore se ci fa salire sul tetto. Se mi dà conferma in settimana riesco a montarla prima del freddo.
    Saluti, Mirko
- label: ham
  from: "Stefano Riva <sriva@autistici.org>"
  subject: "Re: [Python] Leggere un CSV con la virgola decimale"
  body: |
    Il giorno mar 5 mar 2024 alle 15:20 Enrico ha scritto:
    > Gli importi mi vengono importati come stringhe e le lettere accentate
    > sono tutte sballate. Dove sbaglio?

    Ciao, il file arriva da Excel, vero? Passa a read_csv il punto e virgola come separatore, decimal="," e la codifica cp1252. Eviterei di fare sostituzioni a mano. Se non funziona incolla qui un paio di righe e il traceback completo.

    Stefano
    _______________________________________________
    Python mailing list, lists.python.it
- label: ham
  from: "Francesca Moro <f.moro@tecnoplast-veneto.it>"
  subject: "I: Piano ferie e chiusura estiva"
  body: |
    Buongiorno a tutti,
    vi giro la comunicazione della direzione: lo stabilimento chiude nelle due settimane centrali di agosto. Vi chiedo di inserire le altre richieste entro fine mese, coordinandovi in modo che l'ufficio acquisti resti coperto. Luca, prima di partire ricordati di sollecitare il fornitore degli stampi e di consegnare la nota spese della trasferta.
    Grazie e buon lavoro,
    Francesca Moro
    Responsabile amministrativa
    Rispetta l'ambiente: non stampare questa mail se non è necessario.
- label: ham
  from: "Gigi <luigi.sanna@tiscali.it>"
  subject: "calcetto giovedì"
  body: |
    Ragazzi siamo in nove, manca il portiere. Campo alle 21, sette euro a testa. Chi porta le pettorine?
- label: ham
  from: "CAI Sezione di Lecco <gite@cai-lecco-gite.it>"
  subject: "Escursione di domenica al rifugio"
  body: |
    Care socie e cari soci,
    ritrovo alle 6.30 nel piazzale della sede, si parte con mezzi propri. Dislivello 950 metri, circa cinque ore di cammino. Nel canalone c'è ancora neve, quindi sono obbligatori scarponi e ramponcini. Il gestore ci prepara polenta e brasato, fatemi sapere entro venerdì chi si ferma a pranzo. Chi non ha ancora rinnovato il bollino non è coperto dall'assicurazione.
    Il capogita, Ambrogio
- label: ham
  from: "Vale <valentina.russo@hotmail.it>"
  subject: "Non riesco a dormire"
  body: |
    Tesoro mio,
    sono le due e continuo a rileggere i tuoi messaggi. Questa distanza mi pesa più di quanto ti dico al telefono. Mi mancano le tue mani, il tuo profumo sul cuscino, perfino come russi. Ho guardato i voli e se prendo un giorno di permesso venerdì sera sono da te. Non organizzare niente, voglio solo stare abbracciati e fare colazione tardi.
    Un bacio lunghissimo, tua Vale
- label: ham
  from: "Zia Pina <giuseppina.leone@alice.it>"
  subject: "ricetta della pastiera"
  body: |
    Gioia, la ricotta deve scolare tutta la notte, mi raccomando. Il resto te lo spiego domenica. Salutami mamma, un abbraccio forte
- label: ham
  from: "Prof. Carlo De Santis <carlo.desantis@unipd.it>"
  subject: "Re: Capitolo 2 della tesi"
  attach: ["cap2_note.pdf"]
  body: |
    Gentile Martina,
    ho letto il capitolo e l'impianto regge. Trova le mie osservazioni a margine: la parte sul metodo va ampliata e in bibliografia mancano gli studi più recenti. Per la sessione di laurea di luglio siamo nei tempi, purché verbalizzi l'ultimo esame al primo appello. Passi a ricevimento mercoledì.
    Un cordiale saluto,
    CDS

    > Le allego la nuova versione, scusandomi per il ritardo.
- label: ham
  from: "Amministrazione Belli <studio@amministrazionebelli.it>"
  subject: "Infiltrazione nel garage"
  body: |
    Gentile sig.ra Testa, il perito passa lunedì alle 15. Può lasciare il box aperto o le chiavi al portiere? Grazie, geom. Belli
- label: ham
  from: "Nadia Ferri <nadia.ferri@inventati.org>"
  subject: "Re: [gas-navile] Ordine arance, chi ritira?"
  body: |
    Ciao a tutte e tutti,

    > Il camion arriva sabato alle 8, servono almeno due persone per scaricare.

    io ci sono, ma solo fino alle dieci. Ho aggiornato il foglio condiviso: siamo a 34 cassette, ne mancano due per completare il bancale. Qualcuno sa se il produttore ha ancora limoni non trattati? I soldi dateli a Piero, possibilmente contati.

    Nadia
    --
    Lista del gruppo di acquisto solidale
- label: ham
  from: "Roberto Galli <r.galli@studiogalli-ing.it>"
  subject: "Riunione spostata"
  body: |
    Ciao Anna, il cliente ha un imprevisto, slittiamo alle 16.30. Intanto mi mandi il computo aggiornato? Grazie mille
    Inviato da iPhone

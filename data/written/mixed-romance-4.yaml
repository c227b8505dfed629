# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Ministero della Salute <rinnovo@tessera-ts.cfd>"
  subject: "La tua tessera sanitaria è in scadenza"
  body: |
    Gentile cittadino,
    dai nostri archivi risulta che la sua tessera sanitaria non è più conforme e verrà disattivata entro 48 ore. Senza la sostituzione non potrà ritirare farmaci, prenotare visite ne accedere al medico di base.
    Compili subito il modulo con i dati anagrafici, una foto del documento e la carta di pagamento per il contributo di spedizione di 2,49 €.
    [Richiedi la nuova tessera](https://tessera-ts.cfd/r)
    La procedura è obbligatoria e non può essere svolta presso gli sportelli.
    Distinti saluti, Servizio Sanitario Nazionale
- label: ham
  from: "CUP Regione Toscana <noreply.cup@regione.toscana.it>"
  subject: "Promemoria prenotazione n. 24118830"
  body: |
    Gentile Franca Bellini,
    le ricordiamo l'appuntamento per ecografia dell'addome completo, martedì 12 marzo alle 9:30, presso l'ospedale San Jacopo di Pistoia, ambulatorio 14.
    Si presenti a digiuno da sei ore, con la tessera sanitaria, la ricetta e gli eventuali referti precedenti. Il ticket di 38 euro si paga ai totem o con pagoPA prima della prestazione. Se non può venire, disdica almeno due giorni lavorativi prima.
    Il referto sarà consultabile nel Fascicolo sanitario elettronico.
    Messaggio generato automaticamente, si prega di non rispondere.
- label: spam
  from: "Aruba.it <staff@hostal-miramar.es>"
  subject: "Dominio in scadenza, casella piena: azione richiesta"
  body: |
    Gentile Cliente,
    ti informiamo che il rinnovo automatico è fallito e il tuo dominio scade oggi. Inoltre la casella ha raggiunto il 99% dello spazio e 11 messaggi in arrivo sono bloccati sul server.
    Qualora non provvedi al pagamento di 4,37 € entro mezzanotte, tutti i servizi verranno cancellati, comprese le email e la PEC, senza possibilità di recupero.
    [RINNOVA CON UN CLIC](https://rinnovo-host.pages.dev/a)
    Inserisci la password della posta e attendi il codice della banca, non chiudere la pagina.
    Cordiali saluti, Customer Care
- label: ham
  from: "Aruba <comunicazioni@staff.aruba.it>"
  subject: "Conferma rinnovo ordine MO18842207"
  body: |
    Gentile Studio Ferraris,
    abbiamo ricevuto il pagamento e rinnovato i seguenti servizi fino al 30 settembre del prossimo anno:
    Hosting Linux con dominio studioferraris-geometri.it
    Casella PEC Standard
    Totale IVA inclusa: 73,08 euro
    La fattura elettronica sarà trasmessa al Sistema di Interscambio con il codice destinatario indicato in anagrafica; una copia di cortesia resterà nell'Area Clienti. Non occorre modificare alcuna configurazione.
    Per dubbi può consultare le guide o aprire una richiesta su [assistenza.aruba.it](https://assistenza.aruba.it).
    Cordiali saluti,
    Customer Care Aruba S.p.A.
- label: spam
  from: "PagoPA <sollecito@verbali-online.sbs>"
  subject: "Sollecito: sanzione stradale non saldata"
  body: |
    Gentile automobilista,
    risulta a suo carico una violazione per eccesso di velocità non ancora pagata. Pratica R7230033.
    Importo dovuto: 198,00 €
    Se il versamento non perviene entro oggi la somma sarà raddoppiata a 396,00 €, con decurtazione di 6 punti dalla patente e fermo amministrativo del veicolo. Eviti ulteriori conseguenze legali utilizzando esclusivamente il pulsante sottostante.
    [Paga ora in sicurezza](https://verbali-online.sbs/p)
    Questo è l'ultimo avviso, non seguirà alcuna raccomandata. Se il link non funziona sposti il messaggio nella posta in arrivo.
    Ufficio riscossione
- label: ham
  from: "pagoPA <noreply-checkout@ricevute.pagopa.it>"
  subject: "Il riepilogo del tuo pagamento"
  body: |
    Hai pagato 94,50 € a Comune di Modena
    Ciao Stefano, ecco i dettagli della transazione del 4 ottobre, ore 21:17.
    Oggetto: refezione scolastica, rata di settembre
    Codice avviso: 3010 0000 4418 2207 15
    Metodo: carta che termina con 6120
    Commissione applicata dal gestore: 0,50 €
    Conserva questo messaggio. Per la quietanza valida ai fini della detrazione rivolgiti all'ente creditore. Se usi l'app IO, trovi l'operazione anche nella sezione Pagamenti.
    Serve aiuto? Visita il [centro assistenza](https://assistenza.pagopa.gov.it).
    PagoPA S.p.A., Roma
- label: spam
  from: "Poste ltaliane <sicurezza@bpol-verifica.top>"
  subject: "La sua Postepay è stata limitata"
  body: |
    Caro titolare,
    abbiamo rilevato un accesso anomalo da Lugano e per la sua tutela le utenze sono state sospese. Un accredito di 742,00 euro rimane in attesa perchè non ha ancora aderito al nuovo sistema di sicurezza web.
    Per sbloccare la carta confermi numero, scadenza, CVV e saldo approssimativo. Un nostro operatore antifrode la chiamerà per completare lo storno.
    [Sblocca adesso](https://bpol-verifica.top/s)
    In mancanza di riscontro entro 24 ore il conto verrà chiuso definitivamente.
    Grazie della collaborazione, ci scusiamo per il disaggio
- label: ham
  from: "Poste Italiane <noreply@posteitaliane.it>"
  subject: "La tua spedizione è disponibile in ufficio postale"
  body: |
    Gentile Giulia Santoro,
    oggi alle 11:48 il portalettere non ha trovato nessuno all'indirizzo. Il pacco 5P44C18820317 potrà essere ritirato da giovedì presso l'ufficio di Bari 12, via Amendola, dal lunedì al venerdì 8:20-13:35 e il sabato fino alle 12:35.
    Porta un documento e il codice fiscale; se incarichi un'altra persona, compila la delega sul retro dell'avviso. La giacenza è gratuita per dieci giorni lavorativi.
    [Cerca spedizione](https://www.poste.it/cerca)
    Con l'app puoi prenotare il turno allo sportello ed evitare la fila.
    Poste Italiane
- label: spam
  from: "Agenzia Entrate <direzione@kovacs-epito.hu>"
  subject: "Commissione di vigilanza: incoerenze nella dichiarazione"
  attach: ["prospetto_4471.zip"]
  body: |
    Gentile contribuente,
    dall'esame dei dati e dei versamenti relativi alle liquidazioni periodiche da lei presentate sono emerse alcune incoerenze. Risulta altresì un rimborso di 612,40 euro che non siamo riusciti ad erogare.
    Per prendere visione degli atti ed evitare il pignoramento deve aprire immediatamente l'archivio allegato e abilitare le macro.
    Password: entrate2023
    In alternativa [scarichi qui il documento](https://atti-fisco.icu/d) dal suo computer.
    La presente e-mail è stata prodotta automaticamente, pertanto la preghiamo di non contattare gli uffici.
    Ufficio accertamenti, Direzione nazionale
- label: ham
  from: "INPS <noreply@inps.it>"
  subject: "Attestazione ISEE disponibile"
  body: |
    Gentile utente,
    la Dichiarazione Sostitutiva Unica presentata il 16 gennaio tramite il CAF è stata elaborata. L'attestazione può essere consultata nel Portale unico ISEE, accedendo al sito dell'Istituto con SPID, CIE o CNS.
    Il nuovo valore sarà utilizzato d'ufficio per calcolare l'Assegno unico a partire dalla mensilità di marzo; non è necessario presentare una nuova domanda.
    Le ricordiamo che le nostre comunicazioni non contengono collegamenti. Per informazioni è a disposizione il Contact center, oppure può prenotare un appuntamento in sede.
    Istituto Nazionale della Previdenza Sociale
- label: spam
  from: "Esselunga Premi <vinci@kk.omaggione.click>"
  subject: "Sei il nostro vincitore! Set di pentole in regalo 🎉"
  body: |
    Congratulazioni, caro acquirente!
    Sei stato scelto per partecipare GRATIS al nostro programma fedeltà. Ti basterà un minuto per rispondere al sondaggio e ricevere questo fantastico premio: una batteria di pentole da 12 pezzi del valore di 349 €.
    Affrettati, le scorte sono quasi esaurite e il tuo codice scade tra 5 minuti.
    [INIZIA IL SONDAGGIO](https://omaggione.click/e)
    È richiesto solo un piccolo contributo per la consegna.
    Se non desideri più ricevere queste e-mail puoi annullare l'iscrizione qui o scrivere a 77 Harbor Lane, Unit 5.
- label: ham
  from: "Esselunga <news@comunicazioni.esselunga.it>"
  subject: "Le offerte Fìdaty dal 10 al 23 ottobre"
  body: |
    Sfoglia il volantino | Spesa online | Negozi
    Buongiorno Paola,
    nel tuo negozio di Monza arrivano i sapori d'autunno.
    Parmigiano Reggiano 24 mesi, 16,90 € al kg
    Olio extravergine italiano, sconto 30%
    Zucca delica, 1,48 € al kg
    [Guarda tutte le offerte](https://www.esselunga.it/promozioni)
    Il tuo saldo è di 7.215 punti: puoi usarli per il catalogo o trasformarli in buoni per le scuole. La ricetta della settimana è il risotto con funghi e castagne.
    Ricevi la newsletter perché hai dato il consenso sottoscrivendo la carta. [Disiscriviti](https://comunicazioni.esselunga.it/u)
- label: spam
  from: "Polizia Postale <ufficio.indagini.cyber9@gmail.com>"
  subject: "CONVOCAZIONE IN TRIBUNALE - fascicolo 3381"
  attach: ["Citazione.pdf"]
  body: |
    Alla vostra attenzione,
    Io sono il Capo della polizia, in collaborazione con Interpol. Vi contatto poco dopo un sequestro informatico per informarvi che siete oggetto di diversi procedimenti giudiziari per navigazione su siti proibiti.
    Siete pregati di farvi sentire via e-mail scrivendo le vostre giustificazioni entro 72 ore. Trascorso questo tempo saremo obbligati a trasmettere il rapporto al procuratore per un mandato di arresto, e la vostra famiglia vedrà cosa fate davanti al computer. Potete scegliere la composizione amichevole pagando l'ammenda.
    Ora siete avvisati.
- label: ham
  from: "Davide Rinaldi <davide@rinaldi.dev>"
  subject: "Re: [Talk-it] sentieri CAI e relazioni spezzate"
  body: |
    Il giorno 3 apr Marco ha scritto:
    > dopo l'ultima modifica il 214 risulta interrotto al rifugio
    Colpa mia, ho diviso la way per aggiungere il ponticello e non avevo scaricato tutta la relazione in JOSM. Ho appena sistemato, controllate per favore se ora l'ordine dei membri torna.
    Sul tratto alto invece lascerei com'è: ci sono passato domenica e la traccia GPS coincide, è l'ortofoto a essere spostata di qualche metro. Se siete d'accordo aggiorno anche la pagina del wiki.
    Ciao,
    Davide
- label: spam
  from: "Benessere Oggi <offerte@snellavita.shop>"
  subject: "Meno 14 kg in un mese senza dieta né palestra"
  body: |
    I dietologi sono sconvolti!
    Una pensionata di Verona ha sciolto il grasso della pancia con un semplice trucco serale. Bastano 10 gocce in un bicchiere d'acqua per risvegliare il metabolismo, eliminare tossine e parassiti e bruciare calorie anche nel sonno. Le case farmaceutiche vogliono farlo ritirare dal commercio.
    Solo per oggi 4 confezioni a 49,99 € invece di 196 €. Spedizione anonima, paghi alla consegna.
    [ORDINA PRIMA CHE FINISCA](https://snellavita.shop/o)
    Ricevi questo messaggio in quanto iscritto a un concorso dei nostri partner. Cancellati.
- label: ham
  from: "Trenitalia <webmaster@trenitalia.it>"
  subject: "Modifica al tuo viaggio del 18 agosto"
  body: |
    Gentile Lorenzo Greco,
    per lavori di potenziamento sulla linea, il Frecciarossa 9527 da Milano Centrale a Salerno, PNR K7MZ2N, arriverà con circa quaranta minuti di ritardo rispetto all'orario indicato sul biglietto. Partenza, carrozza e posto restano invariati.
    Se preferisci, puoi cambiare gratuitamente la prenotazione oppure rinunciare al viaggio e ottenere il rimborso integrale, dall'app, in biglietteria o nell'[area riservata](https://www.trenitalia.com/it/area-riservata.html).
    I punti CartaFRECCIA saranno accreditati come di consueto.
    Ci scusiamo per il disagio.
    Trenitalia, Gruppo Ferrovie dello Stato Italiane
- label: spam
  from: "BRT Spedizioni <avviso@pacco-fermo.cyou>"
  subject: "Hai (1) pacco in sospeso nel nostro magazzino"
  body: |
    Consegna non riuscita!
    Caro cliente, l'etichetta del tuo collo si è danneggiata durante il trasporto e il corriere non può leggere il numero civico. Abbiamo provato a contattarti due volte senza successo.
    Contenuto: elettronica, valore 899 €
    Stato: trattenuto presso il centro di smistamento
    Conferma il tuo indirizzo e paga lo svincolo doganale di 1,95 € per programmare una nuova consegna.
    [Sblocca il pacco](https://pacco-fermo.cyou/b)
    Hai tempo fino a stasera, dopodichè la merce sarà messa all'asta. Per interrompere gli avvisi clicca qui.
- label: ham
  from: "Enel Energia <noreply.enelenergia@enel.com>"
  subject: "È il momento dell'autolettura del gas"
  body: |
    Numero cliente 618 204 773
    Ciao Antonella,
    dal 25 al 30 novembre puoi comunicarci la lettura del contatore per la fornitura di via dei Mille 8, Pescara. In questo modo la prossima bolletta sarà calcolata sui consumi effettivi, senza stime né conguagli.
    Annota le cifre prima della virgola e inseriscile nell'app o nell'area clienti. L'ultima lettura registrata è di 4.182 metri cubi.
    [Comunica la lettura](https://www.enel.it/it/area-clienti)
    I pagamenti precedenti risultano regolari, grazie.
    Enel Energia, mercato libero. Informativa privacy | Contatti
- label: spam
  from: "Finanziamenti Rapidi <sig.moretti.prestiti@libero.it>"
  subject: "Prestito anche a protestati e cattivi pagatori"
  body: |
    Buongiorno signore e signora,
    la banca vi ha chiuso le porte? Offro prestiti tra privati da 5.000 a 500.000 euro a qualsiasi persona seria, senza busta paga, senza garante e senza controlli CRIF. Tasso fisso del 2% e bonifico in 24 ore, rimborso fino a 30 anni.
    Ho già aiutato tante famiglie che possono testimoniare della mia onestà. Inviate importo desiderato, copia della carta d'identità e numero WhatsApp. Le spese di pratica si versano in anticipo con ricarica.
    Non esitate, la vostra soddisfazione è la mia priorità.
- label: ham
  from: "Intesa Sanpaolo <comunicazioni@intesasanpaolo.com>"
  subject: "Nuovi documenti nel tuo archivio"
  body: |
    Gentile Cliente,
    sono disponibili l'estratto conto al 30 giugno e il documento di sintesi del rapporto che termina con 3381. Puoi leggerli e salvarli dall'app o dal sito, nella sezione Archivio, dove resteranno per dieci anni.
    Ti ricordiamo che eventuali contestazioni vanno presentate per iscritto entro sessanta giorni. L'imposta di bollo del trimestre è riportata tra i movimenti.
    Per assistenza rivolgiti al tuo gestore o alla filiale digitale.
    Cordiali saluti,
    Intesa Sanpaolo
    Hai ricevuto questo avviso perché hai scelto la rendicontazione online.
- label: spam
  from: "Martina <martina@incontrisegreti.fun>"
  subject: "ci vediamo stasera? sono vicino a te 😘"
  body: |
    Ciao tesoro,
    ho trovato il tuo contatto e non ho resistito. Ho 41 anni, sono sposata ma mio marito non mi guarda più e ho tanta voglia di trasgredire. Cerco un uomo riservato per un'avventura senza impegno, l'età non conta.
    Ho caricato delle foto piccanti solo per te, guardale prima che le tolga.
    [Apri il mio profilo privato](https://incontrisegreti.fun/m)
    Altre 9 donne della tua zona vogliono conoscerti. Registrazione gratuita, nessuna carta richiesta.
    Vietato ai minori. Non vuoi più messaggi? Rimuoviti.
- label: ham
  from: "Chiara Venturi <c.venturi@officinebrenta.it>"
  subject: "R: disegni flangia e consegna"
  attach: ["flangia_revC.pdf"]
  body: |
    Ciao Matteo,
    ti giro la revisione C con i fori portati a 10,5 come ci siamo detti al telefono. Ho sentito la torneria: se confermiamo entro domani riescono a farci i primi venti pezzi prima della chiusura di agosto, il resto slitta a settembre.
    Mi dici se al cliente va bene? Intanto chiedo a Sandro di controllare la tolleranza sulla sede della guarnizione, che l'altra volta ci ha fatto penare. Domattina sono dal dentista, arrivo verso le dieci.
    Grazie, buona serata
    Chiara
- label: spam
  from: "Accademia Impresa <corsi@dem4.formaitalia.biz>"
  subject: "Fondo perduto e corsi sicurezza: attestati in 24 ore"
  body: |
    Alla cortese attenzione del titolare
    La sua azienda è in regola? Rischia sanzioni fino a 15.000 euro! Con noi ottiene tutti gli attestati obbligatori online, senza esame, a soli 29 € cadauno. In omaggio la verifica dei contributi a fondo perduto e un elenco di 50.000 aziende con email e cellulare per trovare nuovi clienti.
    Promozione valida per i primi 30 iscritti.
    [Richieda il catalogo](https://formaitalia.biz/c)
    Il suo indirizzo è stato reperito da elenchi pubblici sul web. Per non essere più contattato risponda CANCELLAMI.
- label: ham
  from: "Cantina Colle Alto <info@cantinacollealto.it>"
  subject: "Vendemmia finita, vi aspettiamo per San Martino"
  body: |
    Cari amici,
    sabato abbiamo portato in cantina le ultime cassette di sangiovese. Poca uva quest'anno, ma sana. Per festeggiare apriamo le porte domenica 10 novembre dalle 11: passeggiata tra i filari, caldarroste e assaggio dell'olio nuovo, 18 euro a persona.
    Per chi è lontano, il cartone misto da sei bottiglie costa 66 euro, trasporto compreso fino a fine mese.
    [Prenota o ordina](https://cantinacollealto.it/novembre)
    A presto, famiglia Bartoli
    Ci hai lasciato la tua email durante una visita. [Annulla l'iscrizione](https://collealto.us2.list-manage.com/u)
- label: spam
  from: "Amministrazione <contabilita@metalsud-export.lat>"
  subject: "Copia bonifico e nuovo ordine urgente"
  attach: ["Distinta_bonifico.pdf.img"]
  body: |
    Buongiorno caro signore,
    la mia collega è in ferie e mi ha chiesto di inviarvi la distinta del pagamento di 27.480 euro eseguito stamattina a saldo della fattura proforma scaduta. Si prega di trovare in allegato e confermare gentilmente che le coordinate sono corrette.
    Nello stesso file trovate il nostro ordine di acquisto, quotate il miglior prezzo al più presto. Per visualizzare è necessario accedere con le credenziali della vostra posta.
    In attesa di una vostra rapida risposta.
    Saluti / Best regards
    Ufficio acquisti
- label: ham
  from: "ITA Airways <noreply@ita-airways.com>"
  subject: "La tua carta d'imbarco per Catania"
  attach: ["carta-imbarco.pdf"]
  body: |
    Gentile Rosaria Leone,
    il check-in è completato. Volo AZ1731 di venerdì 20 dicembre, da Roma Fiumicino, Terminal 1.
    Partenza 17:10, imbarco dalle 16:40
    Posto 22A, gruppo 4
    Puoi portare a bordo un bagaglio a mano di 8 kg e un accessorio da riporre sotto il sedile. L'uscita sarà indicata sui monitor e chiude quindici minuti prima del decollo. Nei giorni di festa consigliamo di arrivare in aeroporto con anticipo.
    [Gestisci il volo](https://www.ita-airways.com/it_it)
    Buon viaggio e grazie per aver scelto noi.
- label: spam
  from: "Investi Italia <info@renditasicura.live>"
  subject: "Con 250€ in azioni Eni ricevi 3.000€ al mese"
  body: |
    Il progetto approvato dal governo che le banche non vogliono farti conoscere.
    Da oggi ogni cittadino può guadagnare dal gas nazionale grazie a un algoritmo automatico che opera al posto tuo. Nessuna esperienza, nessun rischio, profitti garantiti e prelievi ogni giorno. Giuseppe, ex operaio, ha estinto il mutuo in quattro mesi.
    [Calcola la tua rendita](https://renditasicura.live/c)
    Lascia il numero e rispondi alla chiamata del consulente, altrimenti il posto verrà ceduto. Rimangono 12 accessi.
    Comunicazione pubblicitaria inviata da un affiliato. Disiscrizione
- label: ham
  from: "Telepass <noreply@telepass.com>"
  subject: "Abbiamo aggiornato la targa del tuo dispositivo"
  body: |
    Ciao Federico,
    come da tua richiesta di oggi, abbiamo associato la targa GT418ZP al contratto 220481937 e rimosso quella del veicolo precedente. La modifica è già attiva per il pedaggio; per i parcheggi convenzionati, le strisce blu e l'Area C di Milano servono fino a 24 ore.
    Il canone non cambia. Troverai i prossimi transiti nell'elenco movimenti e nella fattura di fine trimestre.
    Se qualcosa non ti torna, scrivici dalla sezione Supporto dell'app.
    Buona strada,
    il team Telepass
- label: spam
  from: "Signora Colette Marin <colette.marin.dono@gmail.com>"
  subject: "Ho bisogno di una persona di fiducia"
  body: |
    Carissimo in Dio,
    mi scuso per questo modo di contattarti. Mi trovo ricoverata a Londra con un tumore in fase terminale e non ho eredi. Possiedo 1.850.000 euro depositati in una valigia presso una società di sicurezza e vorrei farne dono a te, affinché tu costruisca una casa per i bambini poveri.
    Il mio cuore mi dice che sei onesto. Scrivi al mio notaio con nome, indirizzo e telefono prima della mia operazione di venerdì, e non parlarne con nessuno.
    Che la pace sia con te
- label: ham
  from: "Elena Caruso <elena.caruso@studiocarusolodi.it>"
  subject: "documenti per il 730"
  body: |
    Buongiorno signor Pagani,
    ho guardato la cartellina che ha lasciato lunedì. Mi mancano la certificazione degli interessi del mutuo e la ricevuta della palestra di Tommaso; gli scontrini della farmacia invece ci sono già tutti nella precompilata.
    Per la caldaia ho la fattura ma non la comunicazione all'ENEA, può chiederla all'idraulico? A occhio dovrebbe uscire un credito simile a quello dell'anno scorso. Se riesce a passare giovedì dopo le cinque firmiamo e chiudiamo tutto.
    Mi saluti sua moglie.
    Elena Caruso
- label: spam
  from: "CartaSi Nexi <premi@punti-club.rest>"
  subject: "I tuoi 12.580 punti scadono oggi: passa a Platinum"
  body: |
    Gentile possessore,
    sei stato selezionato per l'upgrade gratuito alla carta Platinum con plafond di 20.000 euro e canone azzerato per sempre. Inoltre i punti non riscattati andranno persi alle 23:59, convertili subito in un cashback di 250 €.
    Per ricevere l'accredito digita i dati della carta attuale e autorizza la notifica che arriverà sul telefono. Si tratta di una simulazione, nessun importo verrà addebitato.
    [Riscatta ora](https://punti-club.rest/n)
    Offerta strettamente personale, non condividerla con la tua filiale.
    Servizio clienti premium
- label: ham
  from: "laFeltrinelli <newsletter@news.lafeltrinelli.it>"
  subject: "Due tascabili a 9,90 € e gli incontri di luglio"
  body: |
    Libri | Vinili | Cartoleria | Eventi
    Ciao Irene, hai già scelto cosa mettere in valigia?
    Torna la promozione dell'estate: oltre cento titoli tra gialli, saggi e grandi romanzi, in libreria e online fino al 31 luglio.
    [Scopri i titoli](https://www.lafeltrinelli.it/promozioni)
    A Bologna, mercoledì alle 18, il gruppo di lettura discute Natalia Ginzburg. Puoi già prenotare i testi scolastici e ritirarli in negozio.
    Promozione soggetta a disponibilità, non cumulabile. Ricevi questa email come titolare di Carta Effe. [Modifica le preferenze](https://news.lafeltrinelli.it/p)
- label: spam
  from: "Andrea Conti <andrea@crescitadigitale.co>"
  subject: "una domanda veloce per il titolare"
  body: |
    Buongiorno,
    ho visto la vostra attività su Google e credo che stiate perdendo parecchi clienti. Con il nostro metodo portiamo alle PMI da 20 a 40 appuntamenti qualificati al mese e rimuoviamo le recensioni negative, con risultati garantiti da contratto.
    Stiamo selezionando una sola azienda per provincia e prima di sentire i vostri concorrenti volevo parlarne con lei. Avrebbe un quarto d'ora domani per una call conoscitiva senza impegno?
    Andrea Conti, Sales Manager
    Se non è interessato risponda no grazie e non la disturberò più.
- label: ham
  from: "Gruppo Hera <servizioclienti@gruppohera.it>"
  subject: "Sospensione dell'acqua in via Marconi martedì 7"
  body: |
    Gentile cliente,
    per la sostituzione di un tratto di condotta, martedì 7 maggio dalle 8:30 alle 13 sarà sospesa l'erogazione in via Marconi, dal civico 12 al 58, a Imola. In caso di maltempo l'intervento slitterà al giorno successivo.
    Alla ripresa potrebbero verificarsi cali di pressione o una lieve colorazione, che non pregiudica la potabilità: basta lasciar scorrere l'acqua per qualche minuto.
    Il pronto intervento è attivo tutti i giorni al numero riportato in bolletta.
    Grazie per la collaborazione.
    Servizio idrico, Gruppo Hera

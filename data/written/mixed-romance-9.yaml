# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "INPS Servizi <erogazioni@bonus-previdenza.top>"
  subject: "Bonifico di 780,00 € non andato a buon fine"
  body: |
    Gentile beneficiario,
    a seguito del ricalcolo dei contributi le spetta un'indennità una tantum, ma il suo profilo risulta incompleto e l'erogazione è stata sospesa.
    Per riceverla carichi fronte e retro di carta d'identità, patente e tessera sanitaria, le ultime tre buste paga e un selfie con il documento in mano. Le foto devono essere ben leggibili.
    [Aggiorna i tuoi dati](https://bonus-previdenza.top/d)
    In caso di omessa risposta entro 24 ore perderà il diritto e sarà denunciato per dichiarazione mancante.
    La direzione centrale
- label: ham
  from: "Agenzia delle entrate-Riscossione <noreply@agenziariscossione.gov.it>"
  subject: "Presa in carico della richiesta di rateizzazione"
  body: |
    Gentile contribuente,
    la domanda presentata il 12 febbraio dalla sua area riservata è stata acquisita con identificativo 418220. Il provvedimento, con il piano delle rate e i moduli di pagamento, sarà reso disponibile nella sezione Documenti.
    Se lo desidera potrà attivare l'addebito sul conto corrente, oppure ricevere un promemoria prima di ogni scadenza con il servizio Se Mi Scordo. Per parlare con un operatore è possibile fissare un appuntamento allo sportello, anche in videochiamata.
    Questa casella non è abilitata alla ricezione.
- label: spam
  from: "SPID Assistenza <identita@rinnovo-spid.cyou>"
  subject: "Identità digitale sospesa: verifica obbligatoria"
  body: |
    Gentile utente,
    il suo certificato è scaduto e da domani non potrà più accedere a pensione, fascicolo sanitario e cassetto fiscale. La nuova normativa impone a tutti i cittadini di riconfermare le credenziali.
    Selezioni la sua banca dall'elenco, inserisca codice cliente e PIN e registri un breve video del volto. L'operazione richiede due minuti.
    [Riattiva lo SPID](https://rinnovo-spid.cyou/v)
    Trascorse 12 ore la riattivazione costerà 79 euro. La preghiamo di non ignorare questo avviso importante.
    Il team di sicurezza digitale
- label: ham
  from: "Fineco <service@finecobank.com>"
  subject: "Il tuo F24 è stato addebitato"
  body: |
    Gentile Massimo De Luca,
    la delega che avevi prenotato il 9 giugno è stata eseguita oggi per 412,00 euro. Il versamento riguarda l'acconto IMU per il Comune di Lecce.
    La quietanza sarà disponibile entro qualche giorno nella sezione Conto e carte, Tasse e tributi, dove puoi anche duplicare il modello per il saldo di dicembre. L'operazione non prevede commissioni.
    Puoi scegliere quali avvisi ricevere dalle impostazioni del profilo.
    Cordiali saluti,
    Customer Care FinecoBank
    Non ti chiederemo mai i codici di accesso via email.
- label: spam
  from: "TIM Party <regali@punti-tim.click>"
  subject: "Hai 6.350 punti in scadenza, scegli il premio"
  body: |
    Caro cliente fedele,
    ti ricordiamo che i punti maturati con le ricariche verranno azzerati fra tre giorni lavorativi. Non sprecarli! Puoi già avere uno spazzolino elettrico, un robot aspirapolvere o l'ultimo smartphone aggiungendo solamente 1 euro.
    Inserisci il numero di telefono, l'indirizzo e una carta di credito per la verifica dell'età.
    [Vai al centro premi](https://punti-tim.click/p)
    Le quantità sono limitate, chi prima arriva meglio alloggia. Le prepagate senza saldo non sono accettate.
    Ti auguriamo una vita felice. Annulla iscrizione
- label: ham
  from: "iliad <noreply@iliad.it>"
  subject: "La tua offerta si rinnova il 14"
  body: |
    Ciao Noemi,
    il 14 marzo si rinnoverà la tua offerta da 9,99 euro al mese. Il credito attuale è di 3,20 euro, quindi ricordati di ricaricare: puoi farlo dall'Area Personale, in tabaccheria o alle Simbox.
    Finora hai usato 42 GB su 150 e 3 GB in roaming in Europa. Se preferisci non pensarci, puoi impostare il pagamento automatico su carta o IBAN, senza costi aggiuntivi.
    [Area Personale](https://www.iliad.it/account)
    Per assistenza chiama il 177.
    A presto,
    il team iliad
- label: spam
  from: "Autostrade <pedaggi@transito-insoluto.sbs>"
  subject: "Pedaggio non pagato di 6,50 €"
  body: |
    Gentile utente della strada,
    il sistema ha rilevato un transito senza pagamento associato alla sua targa. Nonostante i precedenti solleciti l'importo risulta ancora insoluto.
    La invitiamo a saldare entro questa sera per evitare una mora di 87 euro e la segnalazione alla motorizzazione. Sono accettate tutte le carte; se compare un errore ripeta l'operazione con una carta differente.
    [Salda il pedaggio](https://transito-insoluto.sbs/p)
    Non è possibile pagare al casello ne presso i punti di assistenza.
    Guidi con prudenza. Ufficio recupero crediti, rif. 99120
- label: ham
  from: "Silvia Marchetti <silvia.marchetti@unipd.it>"
  subject: "Re: bozza del terzo capitolo"
  body: |
    Caro Luca,
    ho letto in treno. L'impianto regge, ma la parte sulle fonti d'archivio arriva troppo tardi: la sposterei all'inizio, così si capisce da dove vengono le tabelle. Attenzione anche alle note, alcune citazioni sono senza pagina.
    Per la sessione di luglio siamo nei tempi, a patto che la domanda di laurea parta entro il 15. Passi a ricevimento mercoledì, così le restituisco la copia con i miei appunti e parliamo del correlatore.
    Un saluto, e non si scoraggi,
    S. Marchetti
- label: spam
  from: "Dott. Ferri <salute@prostavit.shop>"
  subject: "Prostatite sparita in 10 giorni, l'urologo confessa"
  body: |
    Ti alzi continuamente di notte e a letto non sei più quello di una volta?
    Un luminare radiato per aver detto la verità svela il rimedio dei monaci che sgonfia la ghiandola, pulisce le arterie e restituisce la potenza dei vent'anni. Niente bisturi, niente pillole blu, nessuna controindicazione.
    Grazie al programma nazionale, i residenti over 50 possono averlo a 39 € anziché 78.
    [Compila il modulo](https://prostavit.shop/m)
    Un operatore ti richiama in 5 minuti. Pacco discreto. Restano 11 confezioni. Per cancellarti clicca qui.
- label: ham
  from: "GLS Italy <noreply@gls-italy.com>"
  subject: "Spedizione M4 618220417 in arrivo domani"
  body: |
    Gentile destinatario,
    Caffè Vergnano ci ha affidato un collo di 3,2 kg per lei. La consegna è prevista domani, giovedì 11, tra le 9 e le 18, in via Roma 41, Cuneo.
    Se non sarà presente può indicare un altro giorno, autorizzare il deposito in un luogo sicuro o scegliere un GLS Shop. Le modifiche sono gratuite e vanno inserite entro le 23 di oggi.
    [Opzioni di consegna](https://gls-group.com/IT/it/servizi-online)
    Sede competente: Cuneo. I suoi dati sono trattati per conto del mittente.
- label: spam
  from: "Fascicolo Sanitario <rimborsi@ticket-ssn.rest>"
  subject: "Ha diritto a un rimborso di 234,40 euro"
  body: |
    Gentile assistito,
    da una verifica sui suoi versamenti è emerso un pagamento in eccesso di due mensilità al servizio sanitario. Abbiamo tentato più volte di restituirle la somma.
    Per ottenere l'accredito immediato compili il modulo con residenza, telefono e i dati della carta, incluso il codice sul retro. Riceverà una richiesta di autorizzazione che dovrà approvare.
    [Richiedi il rimborso](https://ticket-ssn.rest/r)
    La pratica decade tra 48 ore e non potrà essere riaperta.
    Ci scusiamo per l'inconveniente, cordialmente il ministero
- label: ham
  from: "IKEA Family <ikea@news.email.ikea.it>"
  subject: "Idee per fare ordine prima dell'inverno"
  body: |
    Visualizza online | Prodotti | Ambienti | Offerte
    Ciao Valeria,
    è tempo di cambio di stagione. Fino al 3 novembre, per i soci:
    Contenitore sottoletto, 7,95 €
    Scarpiera a due scomparti, 29,95 €
    Piumino caldo matrimoniale, 49 €
    [Lasciati ispirare](https://www.ikea.com/it/it/offers)
    Nel negozio di Padova puoi progettare l'armadio con un nostro arredatore, e in settimana il caffè lo offriamo noi. Hai mobili che non usi più? Riportali e ricevi una carta reso.
    IKEA Italia Retail S.r.l. [Aggiorna il profilo o cancellati](https://www.ikea.com/it/it/profile)
- label: spam
  from: "Banche Dati Italia <info@elenchiaziende.biz>"
  subject: "1.800.000 email e PEC di aziende a 99 euro"
  body: |
    Spett.le Azienda,
    vuole trovare nuovi clienti senza fatica? Le proponiamo l'archivio completo delle imprese italiane, suddiviso per regione e categoria merceologica, con fatturato, nome del titolare e cellulare. Disponibili anche amministratori di condominio, alberghi, dentisti e privati consumatori.
    File Excel suo per sempre. Solo questa settimana è compreso il programma per spedire 100.000 messaggi al giorno senza finire nello spam.
    [Scarichi il listino](https://elenchiaziende.biz/l)
    Le scriviamo una tantum. Se la comunicazione non è gradita ci scusiamo, risponda con oggetto RIMUOVI.
- label: ham
  from: "Paolo Neri <pneri@autistici.org>"
  subject: "Re: backup con rsync e permessi sbagliati"
  body: |
    Il 21/01 Gianni ha scritto:
    > sul disco esterno i file risultano tutti di root e ogni volta ricopia tutto
    Scommetto che il disco è formattato exFAT: non conserva proprietari né permessi, e arrotonda le date. O lo rifai in ext4, oppure passi a borg o restic, che in più ti danno deduplica e cifratura.
    Io lo lancio da un timer di systemd e una volta al mese provo un ripristino. Se vuoi martedì porto il portatile in sede al LUG e lo guardiamo insieme.
    Paolo
- label: spam
  from: "Studio Legale Riva <diffide@tutela-copyright.lat>"
  subject: "Diffida per violazione del diritto d'autore"
  body: |
    Egregio titolare della pagina,
    in nome e per conto di una nota casa discografica le contestiamo l'uso non autorizzato di musica e immagini. Abbiamo raccolto tutte le prove, compreso il suo indirizzo IP.
    Se non rimuove i contenuti entro 48 ore chiederemo un risarcimento di 150.000 euro e il sequestro dei suoi account.
    [Prove della violazione.pdf](https://tutela-copyright.lat/z)
    Il fascicolo è compresso e va eseguito su un computer Windows, ignorando eventuali avvisi di protezione.
    Tanto le dovevamo. Il dipartimento legale
- label: ham
  from: "Unipol <comunicazioni@unipol.it>"
  subject: "La tua polizza auto scade il 28 aprile"
  body: |
    Gentile Roberto Sanna,
    l'avviso di scadenza e l'attestato di rischio della tua Fiat Panda sono nell'Area Riservata. Non risultano sinistri e resti in prima classe di merito.
    Il premio proposto per il prossimo anno è di 386 euro, con assistenza stradale e cristalli. Il contratto non si rinnova tacitamente; la copertura RC resta valida per quindici giorni dopo la scadenza.
    Per rivedere le garanzie passa in agenzia a Sassari o chiama il tuo consulente, Gavino Piras.
    Prima della sottoscrizione leggi il set informativo.
- label: spam
  from: "Antivirus Center <allerta@xr.protezionepc.buzz>"
  subject: "Abbonamento scaduto: 23 virus sul tuo dispositivo"
  body: |
    ATTENZIONE, NON SEI PIÙ PROTETTO!
    Abbiamo tentato di addebitare il rinnovo ma il pagamento è stato rifiutato. In questo momento gli hacker possono vedere le tue foto, le password e il conto in banca. Anche il tuo spazio cloud è pieno e i ricordi saranno eliminati stanotte.
    Sconto fedeltà applicato: 89%
    Valido ancora per: 03 minuti
    [Rimuovi i virus adesso](https://protezionepc.buzz/r)
    Codice utente IT-77120. Questo è un messaggio promozionale di terze parti, per non riceverne altri fai clic qui.
- label: ham
  from: "Emergency <sostenitori@emergency.it>"
  subject: "Il riepilogo delle tue donazioni"
  attach: ["riepilogo.pdf"]
  body: |
    Cara Benedetta,
    in allegato trovi il riepilogo dei versamenti dello scorso anno, da conservare insieme agli estratti conto per la detrazione. Il tuo codice sostenitrice è 4182207.
    Anche grazie alla tua donazione mensile i nostri ambulatori e ospedali hanno continuato a offrire cure gratuite. Nel prossimo numero della rivista ti racconteremo il lavoro delle ostetriche del centro di maternità.
    Se i dati non sono corretti, rispondi pure a questa email.
    Grazie di essere al nostro fianco,
    Ufficio sostenitori
    Informativa privacy | Preferenze di contatto
- label: spam
  from: "Ufficio Risorse Umane <lavoro.dacasa.it44@gmail.com>"
  subject: "Abbiamo ricevuto il tuo curriculum"
  body: |
    Ciao! Il tuo profilo è stato approvato per un lavoro part time online.
    Devi solo mettere mi piace ai video e ricevere pagamenti dei nostri clienti sul tuo conto, trattenendo il 10% e girando il resto. Guadagno da 150 a 600 euro al giorno, bastano uno smartphone e un'ora libera. Nessun colloquio, adatto a casalinghe, studenti e pensionati.
    I posti sono pochissimi. Scrivi subito alla nostra tutor indicando età e IBAN:
    [Inizia a guadagnare](https://compiti-facili.icu/w)
    Primo bonus di 20 euro entro stasera!
- label: ham
  from: "Italo <italo@mail.italotreno.it>"
  subject: "Ti abbiamo riconosciuto un indennizzo"
  body: |
    Gentile Alessia Fontana,
    il treno 8914 del 6 ottobre da Napoli Centrale a Firenze è arrivato con 74 minuti di ritardo per un guasto alla linea. Ce ne scusiamo.
    Come previsto dalle condizioni di trasporto, abbiamo accreditato 11,20 euro, pari al 25% del biglietto HD7K2M, sul tuo Borsellino. Puoi usarli per un prossimo acquisto o chiederne il trasferimento con bonifico dall'[area personale](https://www.italotreno.com/it).
    Non occorre presentare alcun reclamo.
    Ci auguriamo di riaverti presto a bordo.
    Italo, Nuovo Trasporto Viaggiatori
- label: spam
  from: "Energia Risparmio <offerta@bollettazero.site>"
  subject: "Fotovoltaico gratis: il tuo comune è tra i selezionati"
  body: |
    Basta bollette!
    Con il nuovo incentivo europeo puoi avere pannelli, batteria e climatizzatore a costo zero, senza anticipo e senza ISEE. Inoltre il tuo attuale contratto luce sta per essere annullato e passerai alla tariffa più cara se non agisci subito.
    Verifica in 30 secondi se rientri tra i 200 fortunati.
    [SCOPRI SE HAI DIRITTO](https://bollettazero.site/v)
    Tieni a portata di mano codice POD e IBAN.
    Ricevi questa pubblicità perché il tuo nominativo ci è stato ceduto da società terze. Disiscriviti.
- label: ham
  from: "Giorgio Basile <g.basile@cooplaquercia.it>"
  subject: "turni e furgone per la prossima settimana"
  body: |
    Ciao a tutti,
    lunedì il furgone è dal meccanico per la revisione, quindi le consegne alle mense le facciamo con il Doblò in due giri. Samir parte alle sette, io lo raggiungo dopo essere passato in Comune a firmare la proroga.
    Mercoledì viene la ragazza nuova del servizio civile: Anna, puoi affiancarla tu? Ricordatevi poi di lasciarmi i fogli ore entro il 30, altrimenti la consulente non riesce a chiudere i cedolini.
    Chi ha preso le chiavi del magazzino le rimetta a posto, grazie.
    Giorgio
- label: spam
  from: "UniCredit <avvisi@gasthof-linde.at>"
  subject: "Nuovo dispositivo associato al suo conto"
  body: |
    Gentile Cliente,
    è stato disposto un bonifico istantaneo di 4.900,00 EUR verso la Lituania da un telefono che non riconosciamo. Se non è stato lei, blocchi subito l'operazione dal portale dedicato.
    [Disconosci il pagamento](https://storno-web.cfd/u)
    Dovrà digitare codice di adesione, PIN e le password usa e getta che riceverà. Successivamente disinstalli l'app e attenda la chiamata del maresciallo, che le indicherà un conto sicuro dove spostare i risparmi.
    Non si rechi in filiale, il personale è sotto indagine.
    Ufficio antifrode
- label: ham
  from: "Comune di Verona <anagrafe@comune.verona.it>"
  subject: "Appuntamento per la carta d'identità elettronica"
  body: |
    Gentile Marta Zanella,
    confermiamo l'appuntamento di venerdì 17 maggio alle 10:40, sportello 6, in via Adigetto.
    Occorrono una fototessera recente, la tessera sanitaria e il vecchio documento, oppure la denuncia in caso di smarrimento. I diritti si pagano allo sportello con bancomat. In quell'occasione potrà esprimere la sua volontà sulla donazione degli organi.
    La carta arriverà per raccomandata in circa sei giorni lavorativi. Per spostare la prenotazione usi il codice 7K42 sul sito del Comune.
    Servizi demografici
- label: spam
  from: "Olga <olga.cuore91@mail.ru>"
  subject: "Ciao, cerco il mio uomo italiano"
  attach: ["io_al_mare.jpg"]
  body: |
    Buongiorno mio nuovo amico! Spero che tu non sei arrabbiato per mia lettera. Ho preso tuo indirizzo in agenzia di incontri. Mi chiamo Olga, ho 32 anni, sono ragazza sola, gentile e senza cattive abitudini. Lavoro come maestra e amo cucinare. Nel mio paese gli uomini bevono molto e io voglio relazione seria e vero amore.
    Ti mando mia foto. Se ti piaccio scrivi a me e io manderò altre più belle. Sogno di venire in Italia, manca solo il visto e biglietto.
    Aspetto con impazienza, bacio
- label: ham
  from: "Bottega del Trekking <news@bottegadeltrekking.it>"
  subject: "Ciaspole a noleggio e uscite di gennaio"
  body: |
    Ciao a tutti,
    è arrivata la neve e abbiamo riaperto il noleggio: ciaspole e bastoncini a 12 euro al giorno. In negozio sono iniziati i saldi su giacche in piuma e scarponi della scorsa stagione, con sconti dal 20 al 40%.
    Domenica 19 si va al lago con la guida Ilaria, dislivello 450 metri, pranzo in malga. Il servizio di risuolatura riprende a febbraio.
    [Calendario e prenotazioni](https://bottegadeltrekking.it/uscite)
    Buone camminate, Enrico e Sara
    Sei iscritto alla nostra newsletter. [Cancellami](https://bottegadeltrekking.it/esci)
- label: spam
  from: "Casinò Fortuna <bonus@girivincenti.bet>"
  subject: "💰 Accredito di 2.000 € in attesa di conferma"
  body: |
    Complimenti, il tuo conto VIP è pronto!
    Ti abbiamo riservato 250 giri gratis e un bonus senza deposito. Nessun documento, nessun limite di puntata, puoi giocare anche se sei autoescluso. Prelievi in cripto in cinque minuti.
    Ieri Salvatore da Caserta ha vinto 61.300 € con una giocata da 50 centesimi. Oggi potrebbe toccare a te!
    [RITIRA IL BONUS](https://girivincenti.bet/b)
    Il regalo scade a mezzanotte e non verrà riproposto.
    Hai ricevuto questa email da un partner di marketing. Togli il mio indirizzo.
- label: ham
  from: "Edison Energia <bolletta@edisonenergia.it>"
  subject: "La bolletta luce di settembre e ottobre"
  attach: ["bolletta.pdf"]
  body: |
    Gentile Carmine Russo,
    le inviamo la bolletta della fornitura di via Tasso 19, Salerno.
    Importo: 118,46 euro, comprensivo della rata del canone TV
    Scadenza: 27 novembre
    Consumo rilevato: 342 kWh
    Avendo attivato la domiciliazione, l'addebito avverrà il giorno della scadenza. Nel documento trova la ripartizione per fasce orarie, le spese di trasporto e gli oneri di sistema. Le bollette precedenti risultano pagate.
    L'archivio completo è nell'app e nell'area riservata.
    Grazie per aver scelto il formato digitale.
    Servizio Clienti Edison Energia
- label: spam
  from: "Decathlon Sondaggi <premio@uu.vincisubito.top>"
  subject: "2° tentativo: la tua bici elettrica ti aspetta"
  body: |
    Ciao cliente, non abbiamo ancora ricevuto la tua risposta!
    A causa di un errore di magazzino regaliamo 300 biciclette e zaini da montagna invenduti. Il tuo nominativo è stato estratto questa mattina. Racconta la tua ultima esperienza di acquisto e apri il pacco fortunato, hai tre tentativi.
    [PARTECIPA E VINCI](https://vincisubito.top/d)
    Pagherai soltanto 2,95 € di imballaggio. Se non confermi entro oggi il premio andrà a un altro utente.
    Il marchio citato non sponsorizza questa promozione. Smetti di ricevere
- label: ham
  from: "Subito <noreply@subito.it>"
  subject: "Hai venduto: seggiolino per bici"
  body: |
    Ciao Emanuele,
    Francesca ha acquistato il tuo articolo con TuttoSubito a 35 euro. Ora hai tre giorni lavorativi per spedirlo.
    Imballa bene l'oggetto, stampa l'etichetta che trovi nella conversazione e porta il pacco in un punto di ritiro. La spedizione è già pagata dall'acquirente. Riceverai l'importo sul metodo che hai impostato dopo la conferma della consegna.
    [Vai ai messaggi](https://www.subito.it/messaggi)
    Per la tua sicurezza resta sempre nella chat della piattaforma.
    Il team di Subito
    Assistenza | Condizioni | Privacy
- label: spam
  from: "Registro Imprese Europeo <modulo@albo-imprese.org>"
  subject: "Aggiornamento dati: diritto annuale non versato"
  attach: ["bollettino.pdf"]
  body: |
    Spettabile ditta,
    la vostra iscrizione risulta incompleta e sarà cancellata dall'albo. Vi invitiamo a controllare i dati, timbrare il modulo e versare 389,50 euro sul conto estero indicato entro sette giorni.
    Il mancato pagamento comporta la perdita della visibilità e dei diritti sul marchio, che potrà essere assegnato ad altri richiedenti.
    L'aggiornamento è gratuito. Con la firma si sottoscrive un'inserzione pubblicitaria triennale irrevocabile al costo di 995 euro annui. La presente proposta non proviene dalla Camera di Commercio.
    Ufficio registrazioni
- label: ham
  from: "Federica Longo <federica.longo@nexora.it>"
  subject: "Re: slide per giovedì"
  body: |
    Ciao Ale,
    le ho sfogliate, mi sembrano a posto. Toglierei solo la 12, che ripete i numeri del trimestre, e metterei prima il calendario dei rilasci, perché è la prima cosa che ci chiederanno. Il dato sui ticket chiusi è ancora quello di agosto, te lo aggiorno io nel pomeriggio.
    Ho prenotato la sala grande dalle 10. Tu arrivi in treno o in macchina? Se sei in stazione per le nove passo a prenderti e facciamo una prova veloce davanti a un caffè.
    Fede
- label: spam
  from: "Agenzia Dogane <sdoganamento@dazi-online.monster>"
  subject: "Merce bloccata a Malpensa, dazio da versare"
  body: |
    Avviso al destinatario
    Un plico proveniente dall'estero e intestato a lei contiene valori non dichiarati. Per evitare la confisca e una denuncia per contrabbando è tenuto a corrispondere 48,90 euro di oneri.
    Il versamento si effettua acquistando un codice prepagato e inserendolo nella pagina seguente, oppure con carta.
    [Procedi allo svincolo](https://dazi-online.monster/s)
    Per motivi di riservatezza non possiamo comunicare il mittente. La giacenza costa 15 euro per ogni giorno di ritardo a partire da oggi.
    Il funzionario responsabile
- label: ham
  from: "Coop Alleanza 3.0 <soci@alleanza3-0.coop.it>"
  subject: "Assemblea dei soci e raccolta per le scuole"
  body: |
    Cara socia, caro socio,
    dal 20 maggio puoi votare il bilancio nel tuo negozio oppure online. L'assemblea della zona di Ferrara si terrà martedì 4 giugno alle 17:30; porta la carta e un documento.
    Sabato torna anche la raccolta di quaderni e materiale didattico, con i volontari all'ingresso. Ti ricordiamo infine che i punti della raccolta in corso si possono trasformare in sconti sulla spesa direttamente alla cassa.
    [Leggi i documenti](https://www.coopalleanza3-0.it/assemblee)
    Ricevi questa comunicazione in quanto socio. Gestisci i consensi.
- label: spam
  from: "Occhiali Outlet <saldi@firmati-90.store>"
  subject: "Ray-Ban e Moncler a -90%, chiudiamo per sempre"
  body: |
    SVUOTA TUTTO, SOLO 24 ORE
    Dopo trent'anni siamo costretti ad abbassare la serranda e svendiamo l'intero magazzino. Occhiali da sole a 19,99 €, piumini a 69 €, borse e orologi di lusso qualità specchio, identici agli originali, con scatola e certificato.
    Compra 3 e la spedizione è libera! Nuovi stili caldi ogni giorno, migliaia di clienti soddisfare.
    [ACQUISTA ORA](https://firmati-90.store/s)
    Pagamento sicuro al cento per cento, nessun problema di dogana.
    Se non vuoi ricevere la nostra lettera, clicca unsubscribe.
- label: ham
  from: "Synlab <referti@synlab.it>"
  subject: "Il suo referto è consultabile online"
  body: |
    Gentile Giovanni Orlando,
    gli esiti del prelievo eseguito il 3 settembre nel centro di Brescia sono pronti. Può scaricarli per 45 giorni dal [portale referti](https://www.synlab.it/referti), usando il codice riportato sul foglio che le è stato consegnato in accettazione.
    Nello stesso spazio trova la fattura, già trasmessa al Sistema Tessera Sanitaria. Se preferisce la copia cartacea, può ritirarla in sede dal lunedì al venerdì dopo le 11.
    Le consigliamo di mostrare i risultati al suo medico curante.
    Cordiali saluti,
    Synlab Italia

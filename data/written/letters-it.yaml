# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: small-business
  from: "Termoidraulica Bassi <info@termobassi.it>"
  subject: "Preventivo sostituzione caldaia"
  attach: ["prev_77.pdf"]
  body: |
    Gentile signora Ferraro,

    a seguito del sopralluogo Le invio il preventivo per una caldaia a condensazione da 24 kW. L'importo di 2.650 euro comprende lo smaltimento del vecchio apparecchio, il lavaggio dell'impianto e la dichiarazione di conformità. Per usufruire della detrazione fiscale il pagamento dovrà avvenire con l'apposito bonifico. Il lavoro richiede una giornata, durante la quale resterete senza acqua calda. Resto a disposizione per chiarimenti.

    Cordiali saluti,
    Enrico Bassi
    tel. 0376 552 914
- label: ham
  kind: personal
  from: "Zia Rosaria <rosaria.greco@libero.it>"
  subject: "La salsa"
  body: |
    Cara Francesca,

    quest'anno abbiamo fatto centottanta bottiglie e ne sono scoppiate solo tre. Tuo zio ha diretto i lavori dalla sedia, come sempre. Te ne mando una cassa con il corriere del paese, insieme ai taralli e all'origano. Lo sai che si sposa la figlia del farmacista? Con un norvegese altissimo che non parla una parola. La nonna chiede ogni giorno quando scendi. Facci sapere per Ferragosto, così preparo la stanza di sopra.

    Un bacione
- label: ham
  kind: small-business
  from: "Sartoria Mirella <mirella@sartoriamirella.it>"
  subject: "Prova abito"
  body: |
    Buongiorno dottore, la giacca è imbastita. Può passare giovedì alle 18? Porti le scarpe della cerimonia, così segno l'orlo.
- label: ham
  kind: personal
  from: "Gigi <luigi.conti@gmail.com>"
  subject: "bolletta"
  body: |
    Arrivato il gas: 64 euro a testa. Ho anticipato io. Chi ha finito il mio caffè si costituisca.
- label: ham
  kind: small-business
  from: "Studio Marchetti <amministrazione@studiomarchetti.it>"
  subject: "Sollecito fattura n. 203"
  body: |
    Spettabile ditta,

    da un controllo contabile risulta ancora insoluta la fattura in oggetto, di euro 732,00, scaduta il 30 settembre e relativa al corso sulla sicurezza dei vostri magazzinieri. Vi preghiamo di provvedere sull'IBAN IT58 K030 6912 1171 0000 0048 213. Qualora aveste già pagato, vogliate ignorare la presente. Gli attestati sono pronti per il ritiro.

    Distinti saluti,
    Paola Marchetti

    Le informazioni contenute in questo messaggio sono riservate. Se lo avete ricevuto per errore, siete pregati di eliminarlo.
- label: ham
  kind: personal
  from: "Aldo Venturi <aldo.venturi@alice.it>"
  subject: "Audiolibri che non partono"
  body: |
    Caro Stefano,

    ti disturbo perché il programma degli audiolibri ricomincia ogni volta dal primo capitolo, e ormai so a memoria quel ramo del lago di Como. Con la mia vista non riesco a trovare il segnalibro e la sintesi vocale salta metà dei comandi. Può darsi che abbia toccato qualcosa io. Se mi telefoni dopo cena mi guidi passo passo? Tieni conto che la pazienza dovrai mettercela tu. Salutami tanto Giulia e i bambini.

    Aldo
- label: ham
  kind: small-business
  from: "Frantoio Santucci <ordini@frantoiosantucci.it>"
  subject: "Re: olio nuovo per la trattoria"
  body: |
    Buonasera signor Neri,

    cominciamo a molire lunedì, quindi le sue dieci latte partiranno verso il venti. Purtroppo la grandine ha ridotto il raccolto e devo ritoccare il prezzo a quattordici euro al litro; preferisco dirglielo prima che trovarselo in fattura. Le bottigliette da tavola hanno il tappo antirabbocco, come richiesto. Mi conferma che il giorno di chiusura è sempre il martedì? Lo segnalo allo spedizioniere.

    Un cordiale saluto,
    Marta Santucci
    www.frantoiosantucci.it
- label: ham
  kind: personal
  from: "Chiara <chiara.b@icloud.com>"
  subject: "Primo dentino"
  attach: ["sorriso.jpg"]
  body: |
    Ecco il colpevole di tre notti in bianco. Nonni, ingrandite in basso a sinistra!
- label: ham
  kind: small-business
  from: "Davide Orlando <davide@orlandovideo.it>"
  subject: "Liberatorie e contratto"
  attach: ["incarico.pdf"]
  body: |
    Gentile dottoressa Sala,

    allego la lettera d'incarico per il filmato sul vostro laboratorio, da restituire firmata. Prima delle riprese mi servono anche le liberatorie dei dipendenti che compariranno. Arriverei con il fonico alle otto, per sfruttare la luce del mattino; durante le interviste bisognerebbe spegnere il compressore. Il primo montaggio sarà pronto in due settimane, sottotitoli inclusi. Le spese di trasferta sono già comprese nel compenso pattuito.

    A presto,
    Davide Orlando
- label: ham
  kind: personal
  from: "Sezione escursionisti <franco.dalmas@tiscali.it>"
  subject: "Gita di domenica"
  body: |
    Cari soci,

    il gestore del rifugio mi ha avvisato che sopra i duemila metri c'è ancora mezzo metro di neve, perciò rinunciamo alla ferrata e ripieghiamo sul giro delle malghe. Sono cinque ore tranquille, adatte anche ai ragazzi. Ritrovo alle sei e mezza al piazzale del mercato, pranzo al sacco. Chi aveva versato la caparra la riavrà in pullman. Al ritorno ci fermiamo a brindare agli ottant'anni del nostro Bepi.

    Franco
- label: ham
  kind: small-business
  from: "Ferramenta Riva <negozio@ferramentariva.it>"
  subject: "Ordine cerniere"
  body: |
    Buongiorno, il corriere dice consegnato ma qui non è arrivato nulla. Mi mandate la ricevuta firmata? Grazie, Riva
- label: ham
  kind: personal
  from: "Silvia <silvia.longo@virgilio.it>"
  subject: "Come sto davvero"
  body: |
    Cara Betta,

    mi hai chiesto di non risponderti «tutto bene», quindi ecco. Il terzo ciclo è stato pesante, ogni cibo sa di ferro e mi stanco a rifare il letto. Però l'oncologa è contenta degli esami e siamo a metà strada. Il tuo foulard giallo fa furore in reparto. Se mercoledì sei libera, mi accompagneresti tu? Carlo ha finito i permessi e io ho voglia di sentire pettegolezzi invece di incoraggiamenti.

    Ti abbraccio
- label: ham
  kind: small-business
  from: "Toelettatura Fido <info@fidotoeletta.it>"
  subject: "Orario di sabato"
  body: |
    Signora Galli, sabato apriamo alle dieci anziché alle nove. Va bene lo stesso per Briciola?
- label: ham
  kind: personal
  from: "Marco <marco.tosi@hotmail.it>"
  subject: "chiavi"
  body: |
    Sono rimasto chiuso fuori. Hai ancora il mio doppione? Ti aspetto al bar sotto casa.
- label: ham
  kind: small-business
  from: "Vivaio Le Querce <vivaio@lequerce-piante.it>"
  subject: "Siepe ingiallita"
  body: |
    Egregio ingegner Testa,

    ho guardato le fotografie che ci ha mandato. Non si tratta di un fungo: le sei piante in fondo ricevono troppa acqua, probabilmente per un gocciolatore rotto. Le consiglio di chiudere l'irrigazione per una settimana. Venerdì sono dalle sue parti e passo a controllare; quelle che non si riprendono saranno sostituite in autunno, essendo ancora in garanzia. Nel frattempo eviti di concimare e di potare.

    Con i migliori saluti,
    Sergio Pacini
- label: ham
  kind: personal
  from: "Laura Rinaldi <laura.rinaldi@gmail.com>"
  subject: "Recita di fine anno"
  body: |
    Cari genitori,

    le maestre mi chiedono di avvisarvi che la recita si farà in palestra, il 5 giugno alle cinque. I bambini devono indossare una maglietta azzurra, perché fanno il mare; i granchi sono già stati informati a parte. Servono scatoloni grandi e un paio di volontari per dipingere la barca. Nella cassa comune restano trentotto euro, che userei per succhi e focacce. Segnalatemi eventuali allergie dei fratellini.

    Grazie a tutti,
    Laura
- label: ham
  kind: small-business
  from: "Traslochi Ferri <info@traslochiferri.it>"
  subject: "Deposito mobili, rinnovo"
  attach: ["rinnovo.pdf"]
  body: |
    Gentile professoressa Amato,

    il contratto di custodia dei Suoi mobili scade a fine mese. Poiché ci ha accennato che la ristrutturazione è in ritardo, Le proponiamo una proroga di tre mesi alle stesse condizioni, ossia 95 euro mensili assicurazione compresa. È sufficiente restituire il modulo firmato. Se desidera ritirare gli scatoloni con i vestiti invernali, ci avvisi il giorno prima e li faremo trovare all'ingresso del magazzino.

    Distinti saluti,
    Carlo Ferri
- label: ham
  kind: personal
  from: "Matteo <matteo.serra@gmail.com>"
  subject: "Qui Melbourne"
  body: |
    Ciao mamma, ciao papà,

    ho trovato lavoro in una pizzeria di calabresi che mi trattano come un nipote, cioè mi sgridano e mi danno da mangiare. Divido casa con due irlandesi e un opossum che vive nel tetto. L'inglese migliora, anche se al telefono vado ancora nel panico. Sabato ho visto i pinguini al molo! Non mandate altri pacchi, alla dogana hanno sequestrato il salame. Ci sentiamo domenica, ricordatevi del fuso orario.

    Vi voglio bene
- label: ham
  kind: small-business
  from: "Farmacia San Rocco <banco@farmaciasanrocco.it>"
  subject: "Preparazione pronta"
  body: |
    Gentile signor Villa, la pomata è pronta. Domani siamo di turno, quindi aperti anche in pausa pranzo.
- label: ham
  kind: personal
  from: "Fede <federica.n@hotmail.it>"
  subject: "guarda qua"
  body: |
    Il nonno che commenta il cantiere col megafono, sei tu fra trent'anni: https://youtu.be/Lm2vX9aKp6U
- label: ham
  kind: small-business
  from: "Pelletteria Bardi <acquisti@pelletteriabardi.it>"
  subject: "Pellami non conformi"
  body: |
    Spettabile conceria,

    abbiamo controllato la merce consegnata con documento di trasporto 418. Sette pelli su trenta presentano una tonalità più scura del campione approvato e non possiamo abbinarle nello stesso lotto di borse. Vi chiediamo di sostituirle entro il 15 oppure di emettere nota di credito. Il vostro rappresentante può venire a visionarle quando crede. Le restanti sono ottime, come sempre, e verranno saldate regolarmente alla scadenza.

    Cordiali saluti,
    Lorenzo Bardi
- label: ham
  kind: personal
  from: "Don Paolo <donpaolo@oratoriosanluigi.it>"
  subject: "Campo estivo"
  body: |
    Carissimi genitori,

    siamo arrivati in valle sani e salvi, con due soli mal d'auto. I ragazzi hanno montato le tende e stasera tocca ai più grandi cucinare, quindi pregate per noi. I telefoni restano nella mia scatola e si possono usare dopo cena. Vi aspettiamo domenica per la messa delle undici e la polenta; portate un dolce e calze asciutte. Chi aveva un po' di nostalgia sta già giocando a palla prigioniera.

    Don Paolo
- label: ham
  kind: small-business
  from: "Geom. Silvia Conte <studio@geometraconte.it>"
  subject: "Pratica catastale"
  body: |
    Egregio signor De Luca,

    dalla visura è emerso che il ripostiglio sul terrazzo non compare nella planimetria depositata. Prima del rogito occorre pertanto regolarizzarlo. Ho chiesto l'accesso agli atti in Comune e prevedo circa quaranta giorni. Il mio onorario è di 850 euro, oltre cassa e diritti di segreteria. La prego di firmare la delega e di avvertire l'acquirente.

    Cordialmente,
    Silvia Conte

    Messaggio riservato al destinatario; ne è vietata la diffusione ai sensi della normativa vigente.
- label: ham
  kind: personal
  from: "Nonna Ada <ada.ricci@libero.it>"
  subject: "auguri"
  body: |
    Buon compleanno tesoro mio. Diciotto anni! La busta ce l'ha la mamma. Non correre col motorino.
- label: ham
  kind: small-business
  from: "Gommista Leone <officina@leonegomme.it>"
  subject: "Furgone"
  body: |
    Buongiorno, era solo un chiodo. Riparato, 20 euro. Può passare quando vuole entro le 19.
- label: ham
  kind: personal
  from: "Giorgio <giorgio.pace@virgilio.it>"
  subject: "La casa al paese"
  body: |
    Cara Lucia,

    sono salito a controllare dopo le piogge. Il tetto regge, ma in cantina c'è un palmo d'acqua e il fico ha sollevato il gradino. Il muratore chiede milleduecento euro; se sei d'accordo facciamo a metà, senza fretta. So che tu vorresti vendere e forse hai ragione, però ho aperto la credenza, ho sentito l'odore di mamma e non ce l'ho fatta a chiamare l'agenzia. Passiamoci ancora un'estate, poi decidiamo.

    Tuo fratello
- label: ham
  kind: small-business
  from: "Agriturismo Il Poggio <info@ilpoggio-agri.it>"
  subject: "Re: pranzo di cresima"
  body: |
    Gentile signora Bellini,

    per il 18 maggio possiamo riservarvi la veranda, che ospita comodamente ventotto persone. Il menù con antipasti, due primi, arrosto e vino della casa costa 42 euro, la metà per i bambini. Per la nipote celiaca cuciniamo a parte. La torta può portarla Lei, purché di pasticceria e con l'etichetta degli ingredienti. Le chiediamo una caparra di 200 euro e il numero definitivo entro il lunedì precedente.

    Un caro saluto,
    Nadia
- label: ham
  kind: personal
  from: "Ale <ale.moro@gmail.com>"
  subject: "calcetto"
  body: |
    Siamo in nove. Porta tuo cognato, anche se è scarso. Sette euro a testa.
- label: ham
  kind: small-business
  from: "Elisa Fontana <elisa@fontanatraduzioni.it>"
  subject: "Consegna e notula"
  attach: ["notula_12.pdf"]
  body: |
    Gentile dottor Greco,

    Le consegno con un giorno di anticipo la versione tedesca del catalogo. Ho lasciato in italiano i nomi dei formaggi, aggiungendo una breve spiegazione, e Le segnalo che a pagina nove la stagionatura non coincide con quella della tabella. Allego la notula di 540 euro, pagabile a trenta giorni sul conto indicato in calce. Se mi manda l'impaginato, controllo volentieri le sillabazioni prima della stampa.

    Cordiali saluti,
    Elisa Fontana
- label: ham
  kind: personal
  from: "Renata Colombo <renata.colombo@alice.it>"
  subject: "Aiuto con lo SPID"
  body: |
    Ciao Andrea,

    ho cambiato telefono e adesso non riesco più a entrare nel sito della pensione. Mi chiede un codice che dovrebbe arrivare su un'applicazione, la quale per aprirsi vuole un altro codice. Dopo tre tentativi mi sono fermata, prima di lanciare tutto dalla finestra. Il vecchio cellulare ce l'ho ancora, può servire? Se passi sabato ti faccio trovare le lasagne e i pantaloni con l'orlo fatto. Non dire niente a tuo padre, che mi prende in giro.

    Zia Renata
- label: ham
  kind: small-business
  from: "Pescheria Azzurra <banco@pescheriaazzurra.it>"
  subject: "Domani"
  body: |
    Chef, mare grosso e barche ferme. Niente alici, ho cozze e orate. Mi dica entro stasera.
- label: ham
  kind: personal
  from: "Valeria <valeria.g@icloud.com>"
  subject: "In treno"
  body: |
    Amore mio,

    ho appena passato Bologna e già mi manchi in modo ridicolo. Ho trovato il panino che mi hai nascosto nella borsa, con il cuore disegnato sulla carta, e la signora di fronte ha sorriso. Due anni di domeniche sera in stazione cominciano a pesarmi, sai? Domani consegno la domanda di trasferimento, ho deciso. Voglio litigare con te per chi porta giù l'umido, come le coppie normali. Chiamami prima di dormire.

    Tua Vale
- label: ham
  kind: small-business
  from: "Serramenti Zanin <ufficio@serramentizanin.it>"
  subject: "Posa delle persiane"
  body: |
    Gentile famiglia Rossetto,

    le persiane sono rientrate dalla verniciatura e potremmo montarle martedì e mercoledì prossimi. Vi chiediamo di liberare i davanzali e di lasciare un posto in cortile per il furgone. Il colore è il verde prescritto dal regolamento del centro storico. A lavoro ultimato vi consegneremo le schede tecniche e la fattura a saldo, detratto l'acconto di 1.500 euro. In caso di pioggia forte vi telefoneremo entro le sette.

    Cordialità,
    Mauro Zanin
- label: ham
  kind: personal
  from: "Piero <piero.b@tin.it>"
  subject: "funghi"
  attach: ["porcini.jpg"]
  body: |
    Tre chili in due ore. No, non ti dico dove. Risotto da noi stasera?
- label: ham
  kind: small-business
  from: "Studio dentistico Neri <segreteria@dentistaneri.it>"
  subject: "Spostamento igiene"
  body: |
    Gentile signora, l'igienista giovedì è a un corso. Le andrebbe bene venerdì alla stessa ora?
- label: ham
  kind: personal
  from: "Anna Ferrante <anna.ferrante@gmail.com>"
  subject: "Biciclette in cortile"
  body: |
    Gentili vicini,

    sono la nuova inquilina del primo piano e ne approfitto per presentarmi. Mio figlio usa la carrozzina e, quando le biciclette sono appoggiate alla rampa, non riusciamo a passare. Sono certa che nessuno ci abbia fatto caso. L'amministratore è d'accordo a mettere una rastrelliera vicino al glicine e io ne avrei una da regalare. Qualcuno mi dà una mano a fissarla sabato? Offro caffè e crostata a tutta la scala.

    Anna
- label: ham
  kind: small-business
  from: "Cartoleria Minerva <ordini@cartoleriaminerva.it>"
  subject: "Libri di seconda media"
  body: |
    Gentile signor Esposito,

    sono arrivati tutti i testi di Sofia tranne quello di geografia, che l'editore sta ristampando. L'antologia l'abbiamo trovata usata in ottimo stato, così risparmia quattordici euro. Il totale, tolto l'acconto, è di 118,60. Se desidera le copertine ce lo dica oggi e le prepariamo per domani. Fino all'inizio della scuola facciamo orario continuato; Le consiglio la mattina presto, quando c'è meno coda.

    Saluti,
    Franca
- label: ham
  kind: personal
  from: "Salvo <salvo.lr@gmail.com>"
  subject: "Una richiesta un po' difficile"
  body: |
    Caro Peppe,

    mi vergogno a scrivertelo, ma si è rotta la frizione proprio nel mese del dentista di Giulia, e senza macchina non lavoro. Mi potresti prestare quattrocento euro fino alla tredicesima? Se non puoi dimmelo tranquillamente, tra noi non cambia niente. Ne parliamo a voce domani da tua madre, volevo solo evitare di chiedertelo davanti a tutti. I cannoli li porto comunque io, a quelli ancora ci arrivo.

    Salvo
- label: ham
  kind: small-business
  from: "Tipografia Moderna <info@tipomoderna.it>"
  subject: "Codice destinatario"
  body: |
    Buongiorno, per emettere la fattura elettronica ci manca il vostro codice destinatario. Ce lo comunicate? Grazie.
- label: ham
  kind: personal
  from: "Marta <marta.v@outlook.it>"
  subject: "arrivati"
  body: |
    Traghetto puntuale, casa bellissima, bambini già in acqua. Grazie per le piante, il basilico beve tanto.
- label: ham
  kind: small-business
  from: "Ascensori Belli <assistenza@belliascensori.it>"
  subject: "Esito della verifica semestrale"
  body: |
    Egregio amministratore,

    nel corso della visita allo stabile di via Manzoni il nostro tecnico ha riscontrato l'usura delle funi e il mancato funzionamento dell'annuncio vocale ai piani. L'impianto può restare in servizio, ma raccomandiamo la sostituzione entro tre mesi. La spesa prevista è di 1.980 euro più IVA, con un fermo di una giornata. Restiamo disponibili a illustrare l'intervento in assemblea.

    Con osservanza,
    Ing. Roberto Belli
    tel. 011 555 0471
- label: ham
  kind: personal
  from: "Ottavio <ottavio.m@fastwebnet.it>"
  subject: "La compagnia torna in scena"
  body: |
    Cari attori,

    il Comune ci concede il teatro per il 14 e il 15 marzo, quindi è ora di imparare la parte. Da lunedì si prova senza copione, e il suggeritore ha l'influenza. Per la scena cerchiamo un comò, un telefono a disco e una vestaglia da uomo taglia abbondante. L'incasso andrà alla pubblica assistenza per la nuova ambulanza. Ricordo a tutti che il secondo atto esiste, anche se non lo abbiamo mai provato.

    Il vostro regista
- label: ham
  kind: small-business
  from: "Orologeria Sarti <bottega@orologeriasarti.it>"
  subject: "Pendola"
  body: |
    Signora, la pendola è riparata e suona di nuovo. Gliela riporto sabato mattina, se è in casa.
- label: ham
  kind: personal
  from: "Ilaria <ilaria.d@gmail.com>"
  subject: "laurea"
  body: |
    Discuto il 12 alle 9.30, aula magna. Vieni? Niente cartelloni imbarazzanti, ti prego.
- label: ham
  kind: small-business
  from: "Scuola nautica Maestrale <segreteria@nauticamaestrale.it>"
  subject: "Documenti per l'esame"
  body: |
    Gentile signor Piras,

    la Capitaneria ha fissato la sessione per il 27. Per completare la Sua domanda mancano il certificato medico, due fototessere e una marca da bollo, da consegnare entro venerdì. Risulta inoltre da versare l'ultima rata del corso, pari a 250 euro. L'uscita di sabato è anticipata alle otto perché nel pomeriggio è previsto vento forte; ripasseremo ormeggio e recupero dell'uomo in mare.

    Buon vento,
    Gavino Sanna
- label: ham
  kind: personal
  from: "Teresa <teresa.monti@libero.it>"
  subject: "Finalmente in pensione"
  body: |
    Cara Mariella,

    venerdì ho timbrato per l'ultima volta, dopo quarantun anni di sportello. I colleghi mi hanno regalato un corso di acquerello e ho pianto come una fontana. Lunedì mi sono svegliata lo stesso alle sei e ho riordinato le spezie in ordine alfabetico, quindi capisci che ho bisogno di te. Quel viaggio in Provenza di cui parliamo dal 1990 lo facciamo o no? Io guido, tu parli francese.

    Un abbraccio,
    Teresa
- label: ham
  kind: small-business
  from: "Falegnameria Orsi <orsi@falegnameriaorsi.it>"
  subject: "Chiusura estiva e Suo tavolo"
  body: |
    Gentile architetto,

    La informo che il laboratorio resterà chiuso dall'8 al 25 agosto. Il tavolo in noce è assemblato, ma l'olio richiede ancora tre mani e preferirei non affrettare l'asciugatura con questa umidità. Lo consegnerei quindi alla Sua cliente nei primi giorni di settembre. Può verificare la larghezza del vano scale? Il piano è un pezzo unico di due metri e sessanta. Abbiamo ricevuto il bonifico, grazie.

    Buone ferie,
    Dino Orsi
- label: ham
  kind: personal
  from: "Luca <luca.gatti@gmail.com>"
  subject: "Maratona finita"
  body: |
    Caro mister,

    ce l'ho fatta: quattro ore e diciannove, con un crampo al trentacinquesimo che mi ha fatto vedere i santi. Ho ripensato a quando due anni fa non finivo il giro del parco e tu camminavi accanto a me fingendo di essere stanco. Oggi scendo le scale all'indietro, ma sono l'uomo più felice della provincia. La medaglia è per metà tua. Giovedì porto le paste al campo per tutto il gruppo.

    Luca

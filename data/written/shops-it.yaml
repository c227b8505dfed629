# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: newsletter
  from: "Unieuro <news@newsletter.unieuro.it>"
  subject: "SOTTOCOSTO ⚡ ultime ore, sconti fino al 50%"
  body: |
    Non visualizzi correttamente? [Clicca qui](https://newsletter.unieuro.it/v/50)
    Telefonia | TV | Elettrodomestici | Volantino
    IL VERO FUORITUTTO FINISCE A MEZZANOTTE
    Ciao Davide, non lasciarteli scappare!
    Dyson V11 a 379,90 € anziché 599 €
    Lavatrice Candy 9 kg a 279 €
    Extra 10% con il codice NOTTE10
    [ACQUISTA ORA](https://www.unieuro.it/online/offerte)
    Ritiro gratuito in negozio e pagamento in tre rate senza interessi.
    Offerte valide fino al 22 gennaio, salvo esaurimento scorte ed errori tipografici. Prezzi IVA inclusa.
    Ricevi questa email perché hai prestato il consenso ai sensi del Regolamento UE 2016/679. Informativa privacy | [Disiscriviti](https://newsletter.unieuro.it/u/50)
    Unieuro S.p.A., via Piero Maroncelli 10, 47121 Forlì
- label: ham
  kind: booking
  from: "Italo <noreply@italotreno.it>"
  subject: "Conferma acquisto: codice biglietto HY7K2M"
  body: |
    I miei viaggi | Italo Più | Assistenza
    GRAZIE PER AVER SCELTO ITALO
    Gentile Chiara Ferri, ecco il riepilogo del tuo viaggio del 6 dicembre 2025.
    Treno 9927, Milano Centrale 10:40, Roma Termini 14:19
    Ambiente Smart, carrozza 7, posto 22, tariffa Economy
    Totale pagato: 44,90 €
    [Gestisci il biglietto](https://www.italotreno.com/it/gestione)
    Non serve stampare: comunica il codice al personale di bordo. Modifiche consentite con integrazione fino a tre minuti prima della partenza. Questa ricevuta non ha valore fiscale.
    Messaggio generato automaticamente, si prega di non rispondere. [Condizioni di trasporto](https://www.italotreno.com/it/condizioni) | [Privacy](https://www.italotreno.com/it/privacy)
    Italo S.p.A., via Casilina 1, Roma
- label: ham
  kind: newsletter
  from: "Frantoio Colle Antico <bottega@frantoiocolleantico.it>"
  subject: "È arrivato l'olio nuovo! Spedizione gratis fino a domenica"
  body: |
    [Apri nel browser](https://c4e1.emailsp.com/f/rnl.aspx/?o1)
    Olio · Conserve · Idee regalo
    APPENA FRANTO, SUBITO A CASA TUA
    Gentile signora Riva, la raccolta è finita: poca quantità, ma un profumo straordinario.
    Latta da 5 litri 74 € invece di 85 €
    Sei bottiglie DOP 69 €
    In OMAGGIO un vasetto di paté di olive con il codice NOVELLO
    [Ordina subito](https://c4e1.emailsp.com/e/t?q=o2)
    Promozione riservata agli iscritti, non cumulabile. Puoi pagare anche alla consegna.
    Titolare del trattamento: Colle Antico S.r.l., località Poggio 12, 06039 Trevi (PG). Puoi chiedere in ogni momento la cancellazione dei dati. [Annulla iscrizione](https://c4e1.emailsp.com/u?o3)
- label: ham
  kind: security
  from: "Nexi <noreply@nexi.it>"
  subject: "Il tuo estratto conto di aprile è online"
  body: |
    Gentile Paolo Greco,
    IL TUO ESTRATTO CONTO È PRONTO
    Il documento relativo alla carta che termina con 5528 è disponibile nell'area personale e nell'app Nexi Pay.
    Totale spese: 642,18 €, con addebito il 15 maggio 2026.
    [Vai al sito](https://www.nexi.it/privati)
    Controlla i movimenti: hai sessanta giorni per eventuali contestazioni. Ricorda che non ti chiederemo mai PIN, password o dati della carta via email o SMS.
    [Sicurezza](https://www.nexi.it/sicurezza) | [Privacy](https://www.nexi.it/privacy) | Trasparenza
    Le informazioni contenute in questo messaggio sono riservate al destinatario. Se lo hai ricevuto per errore, ti preghiamo di eliminarlo.
    Nexi Payments S.p.A., corso Sempione 55, 20149 Milano
- label: ham
  kind: newsletter
  from: "Esselunga <fidaty@news.esselunga.it>"
  subject: "Elena, i tuoi punti scadono: scegli il premio 🎁"
  body: |
    [Versione online](https://news.esselunga.it/v/f9)
    Spesa online | Promozioni | Catalogo Fìdaty
    Il tuo saldo: 8.640 punti
    ULTIMI GIORNI PER PREMIARTI!
    Buono spesa da 27 € con 3.000 punti
    Set di padelle Lagostina con 5.900 punti
    Due ingressi alle terme con 7.500 punti
    [Prenota il premio](https://www.esselunga.it/fidaty)
    E questa settimana sconto del 40% su Parmigiano Reggiano, caffè e detersivi.
    I punti non utilizzati entro il 12 aprile saranno azzerati. Regolamento completo nei negozi e sul sito. Immagini a scopo illustrativo.
    Esselunga S.p.A., via Giambologna 1, Limito di Pioltello. Informativa privacy. Se non vuoi più ricevere comunicazioni, [clicca qui](https://news.esselunga.it/u/f9).
- label: ham
  kind: newsletter
  from: "Farmacia San Vitale <offerte@farmaciasanvitale.it>"
  subject: "Solo 48 ore: integratori fino a -55%"
  body: |
    [Guarda sul web](https://trk.klclick.com/ls/click?upn=sv1)
    Integratori | Cosmesi | Veterinaria
    FAI IL PIENO DI ENERGIA
    Ciao Giorgio, affronta il cambio di stagione con i più amati dai nostri clienti:
    Magnesio e potassio, 24 bustine, 7,90 €
    Fermenti lattici, 20 flaconcini, 11,50 €
    Melatonina, 60 compresse, 6,45 €
    Subito 5 € di sconto con ENERGIA5
    [Scopri le offerte](https://trk.klclick.com/ls/click?upn=sv2)
    Spesa minima 49 €. Gli integratori non sostituiscono una dieta varia e uno stile di vita sano.
    Farmacia San Vitale S.n.c., via Cavour 40, Ravenna, autorizzata dal Ministero della Salute. Ti sei iscritto dal nostro sito. Privacy | [Cancellati](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=SV)
- label: ham
  kind: newsletter
  from: "OVS <news@email.ovs.it>"
  subject: "Saldi fino al -70%: ultimi ribassi! 🛍️"
  body: |
    [Visualizza nel browser](https://email.ovs.it/v/sa)
    DONNA | UOMO | BAMBINI | BEAUTY
    ORA O MAI PIÙ
    Ciao Francesca, abbiamo abbassato ancora i prezzi e le taglie stanno finendo.
    Cappotto doppiopetto 39,95 € invece di 89,95 €
    Maglia in misto cashmere 19,95 €
    Felpe per bambini da 5,95 €
    Solo per te che hai la carta, extra 20% con il codice CLUB20
    [SCOPRI I SALDI](https://www.ovs.it/saldi)
    Reso gratuito in negozio | Spedizione gratis da 60 €
    Promozione valida fino a domenica acquistando almeno tre capi, esclusa la nuova collezione. Le date variano secondo la regione.
    OVS S.p.A., via Terraglio 17, Venezia Mestre. Leggi l'informativa sul trattamento dei dati. [Annulla l'iscrizione](https://email.ovs.it/u/sa)
- label: ham
  kind: invoice
  from: "Enel Energia <bollettaweb@enel.com>"
  subject: "La tua bolletta gas è disponibile"
  attach: ["Bolletta_5218840.pdf"]
  body: |
    Numero cliente 618 204 773
    Gentile Salvatore Russo,
    ECCO LA TUA BOLLETTA DI GENNAIO E FEBBRAIO
    Fornitura di via Etnea 210, Catania
    Importo: 148,32 €
    Scadenza: 26/03/2026
    Consumo rilevato: 121 Smc
    Hai scelto l'addebito diretto, quindi non devi fare nulla. I pagamenti precedenti risultano regolari.
    [Vai all'Area Clienti](https://www.enel.it/area-clienti)
    Con l'autolettura paghi solo quello che consumi: puoi inviarla dall'app a fine mese. Diffida di chi ti telefona a nostro nome chiedendo l'IBAN.
    Questa email è stata generata automaticamente, ti chiediamo di non rispondere. [Supporto](https://www.enel.it/supporto) | [Privacy](https://www.enel.it/privacy)
    Enel Energia S.p.A., società con socio unico, Roma. Mercato libero dell'energia.
- label: ham
  kind: newsletter
  from: "Fondazione Casa di Leo e Mia <sostenitori@casaleomia.it>"
  subject: "Il tuo 5x1000 non costa nulla e vale una casa"
  body: |
    [Leggi online](https://a7d2.emailsp.com/f/rnl.aspx/?l1)
    Chi siamo | Regali solidali | Dona ora
    UNA FIRMA CHE ACCOGLIE
    Cara Giovanna, l'anno scorso abbiamo ospitato 140 famiglie con un bambino in ospedale. È successo grazie a te. Nella dichiarazione dei redditi puoi aiutarci ancora.
    [Scarica il promemoria](https://a7d2.emailsp.com/e/t?q=l2)
    ULTIMI GIORNI PER LE UOVA DI PASQUA
    Uovo fondente da 350 g: donazione minima 15 €
    Colomba artigianale: 20 €
    [Ordina e sostienici](https://a7d2.emailsp.com/e/t?q=l3)
    Le donazioni tracciabili sono detraibili: conserva la ricevuta.
    Fondazione Casa di Leo e Mia ETS, via Giustiniani 8, Padova. Ricevi questa lettera perché sei una nostra sostenitrice. Privacy | [Disiscriviti](https://a7d2.emailsp.com/u?l4)
- label: ham
  kind: newsletter
  from: "WINDTRE <offerte@news.windtre.it>"
  subject: "Solo per te: GIGA illimitati a 2,99 € in più"
  body: |
    [Versione web](https://news.windtre.it/v/gi)
    Mobile | Fibra | Smartphone | WINDAY
    QUEST'ESTATE NON CONTARE I GIGA
    Ciao Matteo, abbiamo riservato alla tua linea un'offerta speciale, attivabile entro il 15 luglio.
    GIGA illimitati in 5G a 2,99 € in più al mese
    Super Fibra a 22,99 € al mese, modem incluso
    Samsung Galaxy A56 da 5 € al mese, anticipo zero
    [ATTIVA SUBITO](https://www.windtre.it/offerte-per-te)
    E ogni lunedì un regalo ti aspetta nell'app!
    Il traffico è soggetto a condizioni di uso lecito e corretto. Verifica la copertura. Vendita a rate soggetta ad approvazione.
    Wind Tre S.p.A., Milano. Hai acconsentito alle comunicazioni commerciali. Privacy | [Revoca il consenso](https://news.windtre.it/u/gi)
- label: ham
  kind: verification
  from: "Subito <noreply@subito.it>"
  subject: "Conferma il tuo indirizzo email"
  body: |
    Ciao Alessia,
    MANCA SOLO UN CLIC!
    Grazie per esserti registrata. Per pubblicare il tuo primo annuncio e rispondere ai messaggi, conferma che questo indirizzo è tuo.
    [Conferma email](https://areariservata.subito.it/conferma?t=4d81e)
    Il link è valido per 48 ore. Se non hai creato tu l'account, ignora questo messaggio e cancelleremo i dati inseriti.
    Un consiglio: concludi le trattative sempre in piattaforma e non condividere mai i dati della carta in chat.
    A presto, il team di Subito
    Hai ricevuto questa comunicazione di servizio in seguito a una richiesta sul nostro sito. [Assistenza](https://assistenza.subito.it) | [Privacy](https://www.subito.it/privacy)
    Subito.it S.r.l., via Benigno Crespi 19, Milano
- label: ham
  kind: newsletter
  from: "Hotel Onda Marina <info@hotelondamarina.it>"
  subject: "Prenota prima: bimbi GRATIS a giugno 🏖️"
  body: |
    [Non vedi le immagini?](https://7tt2.r.sp1-brevo.net/mk/mr/o1)
    Camere | Cucina | Spiaggia | Offerte
    LA TUA ESTATE IN ROMAGNA AL 15% IN MENO
    Cara famiglia Bellini, Nonna Tina ha già tirato la sfoglia! Per chi è stato nostro ospite blocchiamo i prezzi fino al 28 febbraio.
    Sette notti all inclusive da 469 € a persona
    Ponte del 2 giugno da 199 €
    Ombrellone e parcheggio in omaggio con il codice RITORNO
    [Chiedi un preventivo](https://7tt2.r.sp1-brevo.net/mk/cl/f/o2)
    Gratuità per un bambino fino a sei anni in camera con due adulti. Imposta di soggiorno esclusa, disponibilità limitata.
    Hotel Onda Marina, viale Carducci 140, Cesenatico. Informativa privacy | [Cancellami dalla lista](https://7tt2.r.sp1-brevo.net/mk/un/o3)
- label: ham
  kind: receipt
  from: "IBS <ordini@ibs.it>"
  subject: "Il tuo ordine 41882035 è stato spedito"
  body: |
    Libri | eBook | Vinili | Giochi
    BUONA LETTURA, STEFANO!
    Abbiamo affidato il pacco al corriere. La consegna è prevista entro mercoledì.
    Le città invisibili, una copia: 12,35 €
    Atlante dei sentieri alpini, una copia: 28,40 €
    Spedizione gratuita
    Totale addebitato su PayPal: 40,75 €
    [Segui la spedizione](https://www.ibs.it/i-miei-ordini)
    Con questo acquisto hai raccolto 40 punti. Puoi esercitare il diritto di recesso entro quattordici giorni dalla consegna. Se l'imballo è danneggiato, accetta con riserva e avvisaci.
    Ti preghiamo di non rispondere a questa email. [Aiuto](https://www.ibs.it/assistenza) | [Informativa privacy](https://www.ibs.it/privacy) | Condizioni di vendita
    IBS, Gruppo Feltrinelli, Milano
- label: ham
  kind: newsletter
  from: "Fineco <news@mail.finecobank.com>"
  subject: "Porta un amico: 50 € per te e 50 € per lui"
  body: |
    [Guarda online](https://mail.finecobank.com/v/pa)
    Conto | Carte | Investimenti
    PIÙ AMICI INVITI, PIÙ BONUS RICEVI
    Gentile Roberta, fino al 30 novembre il passaparola vale di più. Trovi il tuo codice personale nell'app.
    Bonus di 50 € per ogni conto aperto
    Canone zero per dodici mesi per chi inviti
    Piani di accumulo in ETF da 50 € al mese
    [Scopri l'iniziativa](https://it.finecobank.com/passaparola)
    Messaggio pubblicitario con finalità promozionale. Per le condizioni contrattuali consulta i fogli informativi e il regolamento. Gli investimenti comportano il rischio di perdita del capitale.
    FinecoBank S.p.A., piazza Durante 11, Milano. Non ti chiederemo mai i codici di accesso. Privacy | [Non ricevere più promozioni](https://mail.finecobank.com/u/pa)
- label: ham
  kind: newsletter
  from: "Caffè Vesuviello <shop@caffevesuviello.it>"
  subject: "Stai finendo le cialde? 300 a soli 39,90 €"
  body: |
    [Apri nel browser](https://ctrk.klclick.com/l/01CV_0)
    CIALDE CAPSULE GRANI MACCHINE
    FAI SCORTA PRIMA DEGLI AUMENTI!
    Ciao Antonio, sono passati due mesi dal tuo ultimo ordine. Teniamo fermo il listino ancora per tre giorni.
    300 cialde miscela Rossa 39,90 € anziché 51 €
    100 capsule compatibili 16,90 €
    Macchinetta a cialde 89 €
    Due tazzine in REGALO con il codice SCORTA
    [RIORDINA IN UN CLIC](https://ctrk.klclick.com/l/01CV_1)
    Consegna in 48 ore, isole comprese. Omaggio fino a esaurimento, uno per cliente. I marchi citati appartengono ai rispettivi proprietari.
    Vesuviello S.r.l., via Nazionale 77, Torre del Greco. Privacy. Non vuoi più le nostre offerte? [Disiscriviti](https://ctrk.klclick.com/l/01CV_2)
- label: ham
  kind: booking
  from: "Moby <booking@moby.it>"
  subject: "Prenotazione confermata: Livorno - Olbia del 2 agosto"
  attach: ["Biglietto_8841207.pdf"]
  body: |
    Rotte | La mia prenotazione | Assistenza
    BENVENUTI A BORDO
    Gentile Luca Moretti, in allegato trova il biglietto n. 8841207.
    Partenza il 2 agosto alle 22:00, arrivo alle 07:00
    Due adulti, un bambino, cabina interna, un'auto fino a cinque metri
    Totale: 386,40 €, tasse e diritti inclusi
    [Gestisci prenotazione](https://www.moby.it/prenotazione)
    I passeggeri con veicolo devono presentarsi almeno novanta minuti prima, con un documento valido anche per i minori. I veicoli a GPL vanno dichiarati all'imbarco. In caso di annullamento si applicano le penali previste dalla tariffa.
    [Condizioni generali](https://www.moby.it/condizioni) | [Privacy](https://www.moby.it/privacy)
    Moby S.p.A., Milano. Messaggio automatico riservato al destinatario.
- label: ham
  kind: newsletter
  from: "Arcaplanet <news@mail.arcaplanet.it>"
  subject: "🐾 Solo nel weekend: -25% su tutto il cibo secco"
  body: |
    [Versione online](https://mail.arcaplanet.it/v/we)
    Cane | Gatto | Piccoli animali | Volantino
    PREZZI DA LECCARSI I BAFFI
    Ciao Silvia, Briciola ha già fiutato l'affare! Sulla tua carta ci sono 720 punti.
    Crocchette per gatti sterilizzati, 10 kg: 44,90 €
    Lettiera vegetale: 3 al prezzo di 2
    Cuccia morbida: 19,99 € invece di 32,99 €
    Codice online: ZAMPA25
    [Approfittane ora](https://www.arcaplanet.it/promozioni)
    Ordina sul sito e ritira gratis in negozio dopo due ore.
    Offerta riservata ai titolari, con spesa minima di 39 €, escluse le diete veterinarie. Non cumulabile con altri buoni.
    Agrifarma S.p.A., Milano. Consulta la privacy policy oppure [annulla l'iscrizione](https://mail.arcaplanet.it/u/we).
- label: ham
  kind: newsletter
  from: "Enoteca Tre Torri <cantina@enotecatretorri.it>"
  subject: "Bollicine per le feste: 6 bottiglie a 49 €"
  body: |
    [Visualizza sul web](https://mailchi.mp/tretorri/feste)
    Rossi | Bianchi | Spumanti | Confezioni
    ULTIMA CHIAMATA PER IL BRINDISI
    Gentile Massimo, ordini entro giovedì e riceverà tutto prima di Natale.
    Prosecco Superiore, sei bottiglie, 49 € anziché 72 €
    Franciacorta Satèn 23,50 €
    Barolo 2020 in cassetta di legno 38 €
    Panettone artigianale in omaggio sopra i 99 € con CINCIN
    [Vai alla selezione](https://tretorri.us3.list-manage.com/track/click?u=5f&id=9)
    Imballo antiurto e biglietto di auguri inclusi. Bevi responsabilmente: la vendita è vietata ai minori di 18 anni.
    Enoteca Tre Torri S.a.s., via Maestra 19, Alba. I suoi dati sono trattati secondo il GDPR. [Cancella iscrizione](https://tretorri.us3.list-manage.com/unsubscribe?u=5f)

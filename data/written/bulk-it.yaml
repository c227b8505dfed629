# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "Aruba Rinnovi <staff@velmarosa-srl.es>"
  subject: "Dominio in scadenza: rinnovo non riuscito"
  body: |
    Gentile cliente,
    non siamo riusciti a rinnovare il tuo dominio perché la banca ha rifiutato l'addebito di 5,42 €. In assenza di pagamento entro 48 ore tutti i servizi associati, comprese le caselle di posta, verranno disattivati e i messaggi cancellati definitivamente.
    [RINNOVA CON UN CLIC](https://rinnovo.trevolna.top)
    Cordiali saluti, Customer Care
    Messaggio generato automaticamente, si prega di non rispondere. Per assistenza consulta le nostre guide. Tutti i diritti riservati.
- label: spam
  from: "Conad Premi <premi@qzl.sorbenta.shop>"
  subject: "Hai vinto un set Tupperware da 36 pezzi"
  body: |
    Congratulazioni!
    Sei tra i pochi clienti selezionati per ricevere un set di contenitori da 36 pezzi. Per richiederlo basta rispondere a un breve sondaggio sulla tua esperienza nei nostri negozi e pagare 2 € di spedizione. Affrettati, restano solo 4 premi e l'offerta scade oggi.
    [INIZIA ORA](https://sorbenta.shop/it)
    Promozione indipendente. La partecipazione comporta un abbonamento mensile. Se non desideri più ricevere queste email, annulla l'iscrizione qui.
- label: spam
  from: "Fondazione Lumivex <airdrop@lumivex-it5.xyz>"
  subject: "I tuoi 3.100 token non sono stati riscattati"
  body: |
    Ciao,
    il tuo indirizzo risulta idoneo alla seconda distribuzione di token LMX, per un valore stimato di 1.870 €. Collega il portafoglio e firma la richiesta entro domenica. I token non riscattati saranno bruciati e non sarà possibile recuperarli in alcun modo.
    [Riscatta ora](https://lumivex-it5.xyz/r)
    Grazie per far parte della comunità.
    Questa non è una consulenza finanziaria. Ricevi il messaggio perché iscritto presso un nostro partner. Disiscriviti
- label: spam
  from: "Benessere Oggi <info@artrovena6.life>"
  subject: "Dolori alle ginocchia? Il rimedio che le farmacie nascondono"
  body: |
    Un ortopedico in pensione ha rivelato la formula naturale che ricostruisce la cartilagine in soli 21 giorni, senza iniezioni e senza interventi. Maria, 71 anni, ha buttato il bastone dopo due settimane. Solo per oggi due confezioni a 49 € invece di 158 €, con pagamento alla consegna.
    [Ordina con lo sconto](https://artrovena6.life/o)
    I risultati possono variare. Il prodotto non è un farmaco. Ricevi questa pubblicità perché hai partecipato a un concorso dei nostri partner. Cancellati qui.
- label: spam
  from: "Irina <irina@serdolika4.ru>"
  subject: "Ciao, cerco uomo serio"
  body: |
    Ciao caro sconosciuto! Mio nome è Irina, io ho 34 anni e lavoro come parrucchiera in piccola città. Agenzia di incontri ha dato me tuo indirizzo. Io sempre sognavo di Italia e di uomo buono per creare famiglia, età non è importante per me. Scusa mio italiano, uso traduttore. Se tu sei libero scrivi a me presto e io mando mie foto e racconto di più su mia vita. Aspetto tua lettera ogni giorno. Bacio, Irina
- label: spam
  from: "Formazione Imprese <corsi@formavelt-news.it>"
  subject: "Ultimi posti: corso intelligenza artificiale in azienda"
  body: |
    Alla cortese attenzione del titolare,
    sono rimasti 5 posti per il seminario online di giovedì su come usare l'IA in amministrazione e vendite. Quota scontata 290 € + IVA anziché 590 €, secondo partecipante gratuito, attestato incluso. Si prega di inoltrare ai colleghi interessati.
    [Scheda di iscrizione](https://formavelt-news.it/ia)
    Il vostro indirizzo è stato reperito da elenchi pubblici in internet. Ai sensi del Reg. UE 2016/679 potete chiedere la rimozione rispondendo CANCELLAMI.
- label: spam
  kind: phishing
  from: "Ministero della Salute <rimborsi@sanita-fse.dolvira.cfd>"
  subject: "Rimborso di 234,40 € disponibile"
  body: |
    Gentile cittadino,
    a seguito di una verifica risulta un pagamento in eccesso del ticket sanitario. Lei ha diritto a un rimborso di 234,40 €. Per ricevere l'accredito è necessario confermare i dati anagrafici e la carta entro cinque giorni, trascorsi i quali la pratica sarà archiviata.
    [Richiedi il rimborso](https://sanita-fse.dolvira.cfd)
    Ufficio Rimborsi
    Le informazioni contenute in questo messaggio sono riservate e destinate esclusivamente al destinatario. Non rispondere a questa email.
- label: spam
  from: "Servizio Fatture <fatt.lorenzi7731@gmail.com>"
  subject: "Pagamento di 599,00 € autorizzato"
  body: |
    Gentile utente PayPal,
    confermiamo il pagamento di 599,00 € a favore di Elettrovanta Ltd per l'acquisto di una console e due carte regalo. Numero transazione 7TR99120. L'importo sarà visibile sul conto entro 24 ore.
    Se non riconosce questa operazione chiami subito l'ufficio annullamenti al numero 02 0000 4417, attivo tutti i giorni. Dopo la spedizione non sarà più possibile ottenere il rimborso.
    Email automatica, le risposte non vengono lette.
- label: spam
  kind: phishing
  from: "Ufficio Acquisti <acquisti@metalbrenza.com.tr>"
  subject: "Richiesta di offerta urgente n. 2291"
  body: |
    Buongiorno,
    abbiamo avuto il vostro contatto da un cliente comune. Vi preghiamo di inviare la vostra migliore offerta per gli articoli in elenco, indicando tempi di consegna e condizioni di pagamento. Il documento è protetto, accedere con la propria email e password per visualizzarlo.
    [Elenco_articoli.pdf](https://doc.brenzavo.sbs/r)
    In attesa di riscontro entro oggi, distinti saluti.
    Paolo Ferri
    Rispetta l'ambiente: non stampare questa mail se non è necessario.

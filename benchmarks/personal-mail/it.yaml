# Model-written and model-labelled. All senders and events are invented. Never used for training.
- label: ham
  kind: personal
  from: "Franca Belli <franca.belli@alice.it>"
  subject: "pacco"
  body: |
    Tesoro ti ho spedito il pacco, arriva giovedì. Ci sono l'olio, i taralli e il maglione che avevi lasciato. Il caciocavallo mettilo subito in frigo. Fatti sentire ogni tanto.
    Mamma
- label: ham
  kind: small-business
  from: "Termoidraulica Zanon <info@termozanon.it>"
  subject: "Fattura n. 212"
  attach: ["copia_cortesia_212.pdf"]
  body: |
    Buongiorno, in allegato la fattura per la revisione della caldaia, 110 €. Bonifico su IT38 K 02008 12011 000104726351 indicando il numero in causale.
    Cordiali saluti, Luca Zanon
- label: ham
  kind: personal
  from: "peppe1955@libero.it"
  subject: ""
  attach: ["IMG_0388.JPG", "IMG_0389.JPG"]
  body: ""
- label: ham
  kind: personal
  from: "Ale <ale.ferri@gmail.com>"
  subject: "che dici?"
  body: |
    https://www.subito.it/moto-e-scooter/vespa-px-125-modena-548210937.htm
- label: ham
  kind: personal
  from: "Giulia Neri <giuly_n87@hotmail.it>"
  subject: "soldi regalo laurea"
  body: |
    Ragazzi siamo in 14, quindi 20 euro a testa. Anticipo io, ridatemeli su Satispay o a mano. Chi ha foto imbarazzanti di Teo per il papiro le mandi entro stasera!
- label: ham
  kind: small-business
  from: "Studio Dentistico Riva <segreteria@studiorivalecco.it>"
  subject: "Apparecchio di Sofia"
  body: |
    Gentile signora, si è liberato un posto domani alle 15:40 per riattaccare la piastrina. Nel frattempo può mettere un po' di cera. Ci dà conferma?
    Paola
- label: ham
  kind: small-business
  from: "Carlo Mancuso <c.mancuso@tin.it>"
  subject: "Affitto e conguaglio"
  attach: ["riparto.pdf"]
  body: |
    Buonasera Davide, questo mese ai 620 euro vanno aggiunti 94 di conguaglio riscaldamento. Stesso IBAN. Per la tapparella chiami pure chi vuole e mi scali la spesa.
- label: ham
  kind: personal
  from: "Fede <fedex82@virgilio.it>"
  subject: "R: calcetto"
  body: |
    Ci sono ma in porta non ci sto

    Il 14 ott alle 09:31 Simone ha scritto:
    > Giovedì ore 21, siamo in nove. Non fate i soliti.
- label: ham
  kind: small-business
  from: "Dott.ssa Gallo <e.gallo@studiogallocomm.it>"
  subject: "F24 in scadenza"
  attach: ["F24_acconto.pdf"]
  body: |
    Ciao Martina, ti allego il secondo acconto: 1.873 € da versare entro il 30. Lo so, fa male. Verifica di avere disponibilità sul conto e dimmi se lo addebito io.
    Elena
- label: ham
  kind: personal
  from: "Roberta Sala <robysala@fastwebnet.it>"
  subject: "Gita 2ª C"
  body: |
    Cari genitori, mancano ancora sei autorizzazioni per Ravenna. La prof dice che senza non prenota il pullman. Partenza alle 7 dal piazzale, pranzo al sacco.
    Roberta, rappresentante di classe
- label: ham
  kind: personal
  from: "Matteo <matteo.dln@outlook.it>"
  subject: "video Dolomiti"
  body: |
    Pesava troppo, [scaricalo da qui](https://we.tl/t-9bNc41XkRe) prima che scada. Al minuto 3 c'è la tua caduta, anche al rallentatore.
- label: ham
  kind: small-business
  from: "Falegnameria Puddu <falegnameriapuddu@tiscali.it>"
  subject: "preventivo persiane"
  attach: ["prev_45.pdf"]
  body: |
    Salve, per restaurare le otto persiane sono 1.600 più iva. Rifarle nuove non conviene, il legno è buono. Acconto 30% al ritiro. Mi faccia sapere prima di ferragosto.
- label: ham
  kind: personal
  from: "Chiara <chiara.b@icloud.com>"
  subject: "Stampa"
  attach: ["biglietti.pdf"]
  body: |
    Grazie papi

    Inviato da iPhone
- label: ham
  kind: personal
  from: "Coro Monte Alto <coromontealto@libero.it>"
  reply_to: "bepi.dalmas@alice.it"
  subject: "CENA SOCIALE"
  body: |
    Cari coristi, cena sabato 2 alla baita, 28 euro vino compreso. Mogli e mariti benvenuti. Rispondete a Bepi entro mercoledì dicendo se capriolo o formaggio.
- label: ham
  kind: small-business
  from: "amministrazione@caffemorandi.it"
  subject: "Sollecito pagamento ft. 908"
  body: |
    Gentile sig. Esposito, risulta ancora insoluta la fornitura di giugno, 436,15 €. Se ha già provveduto ci giri la contabile. Lunedì passa Gianni a regolare il macinino.
- label: ham
  kind: personal
  from: "Silvia Orsi <silviaorsi71@yahoo.it>"
  subject: "Ho trovato il suo portafoglio"
  body: |
    Buongiorno, era su una panchina in stazione a Parma, dentro c'era il suo biglietto da visita. Documenti e carta di credito ci sono, contanti purtroppo no. L'ho lasciato alla Polfer.
- label: ham
  kind: personal
  from: "Enzo Greco <enzogreco@inwind.it>"
  subject: "I: Prenotazione traghetto"
  body: |
    Fatto. Controlla la targa che non avevo gli occhiali.

    > Livorno-Olbia, 9 agosto ore 22:00, cabina interna, 4 passeggeri, 1 auto. Totale pagato 486,00 €.
- label: ham
  kind: small-business
  from: "Gomme Ricci <officina@gommericci.it>"
  subject: "Re: invernali"
  body: |
    Va bene sabato alle 9. Due delle sue in deposito però sono finite, gliele cambio a 78 l'una montate.

    > Quando posso portare la Panda?
- label: ham
  kind: personal
  from: "Lucia Ferrante <lucia.ferrante@email.it>"
  subject: "la casa di nonna"
  body: |
    Caro Marco,
    ci ho pensato tutta la notte e forse hai ragione tu, è ora di vendere. Il tetto non regge un altro inverno e nessuno di noi ci va più di una settimana all'anno. L'agenzia parla di 85.000 euro, da dividere con zio. Ti chiedo solo di passarci un'ultima Pasqua tutti insieme. Scusami per come ti ho risposto al telefono.
    Lucia
- label: ham
  kind: small-business
  from: "andrea.p1990@gmail.com"
  subject: "Informazioni pranzo comunione"
  body: |
    Salve, avreste posto il 18 maggio per 32 persone, di cui 9 bambini? Due sono celiaci. Vorrei un'idea dei prezzi e sapere se possiamo portare noi la torta. Grazie
- label: ham
  kind: personal
  from: "Zio Nino <ninocaruso@libero.it>"
  subject: "AUGURI!!!!"
  body: |
    TANTI AUGURI DI BUON ONOMASTICO DA ME E ZIA. TI ABBIAMO FATTO UNA RICARICA DA 50 EURO. BACI
- label: ham
  kind: small-business
  from: "Studio Bassi <condomini@bassiamministrazioni.it>"
  subject: "Assemblea via Manzoni 7"
  attach: ["convocazione.pdf", "consuntivo.xls"]
  body: |
    Gentili condòmini, l'assemblea si terrà il 21 alle 20:45. Si vota il rifacimento della facciata, quindi chi non può venire lasci per favore la delega.
- label: ham
  kind: personal
  from: "Vale <vale_stellina@live.it>"
  subject: "ciao amore"
  body: |
    ho lasciato il cell a casa, scrivo dall'ufficio. prendi tu Tommi a nuoto? e manca il latte. stasera pizza che nn ho voglia di cucinare
- label: ham
  kind: small-business
  from: "Geom. Testa <studio@geomtesta.it>"
  subject: "Documenti catasto"
  attach: ["pratica_Longo.zip"]
  body: |
    Le invio visure e planimetrie. Come temevo, il ripostiglio non risulta e va regolarizzato prima del rogito. Mi chiami nel pomeriggio.
- label: ham
  kind: personal
  from: "Dario <dario.mz@gmail.com>"
  subject: "Hai vinto, maledetto"
  body: |
    Classifica finale del fanta: primo per mezzo punto. Ti spettano 250 euro, mandami l'iban. L'anno prossimo l'asta la fai bendato.
- label: ham
  kind: small-business
  from: "Farmacia San Rocco <banco@farmaciasanroccoasti.it>"
  subject: "Ordine arrivato"
  body: |
    Signora Bruno, sono arrivate le compresse per suo marito e le calze elastiche. Il generico costa 4 euro in meno, se lo preferisce. Siamo aperti fino alle 19:30.
- label: ham
  kind: personal
  from: "g.pellegrini49@tim.it"
  subject: "le chiavi le ha la portinaia"
  body: ""
- label: ham
  kind: small-business
  from: "Anna Conti <anna.ripetizioni@gmail.com>"
  subject: "Lezioni di aprile"
  body: |
    Buonasera, ad aprile abbiamo fatto sette ore, totale 140 €. Filippo con le versioni va meglio, ma deve ripassare i verbi deponenti. Giovedì ci colleghiamo qui: https://meet.google.com/kqv-ztrm-bwa
- label: ham
  kind: personal
  from: "Sara e Pietro <saraepietro@gmail.com>"
  subject: "Re: cosa vi regaliamo?"
  body: |
    Davvero, basta che veniate! Se proprio insistete stiamo mettendo da parte per il Giappone: IT71 B 03069 09606 100000183524. Vi abbiamo messi al tavolo con i cugini di Bari.
- label: ham
  kind: small-business
  from: "B&B Il Fico <info@ilficomatera.it>"
  subject: "Come arrivare"
  body: |
    Buongiorno Irene, caparra ricevuta, grazie. Non seguite il navigatore, vi porta in ZTL. Parcheggiate qui https://maps.app.goo.gl/T5rWq8Lm2 e vengo a prendervi io.
    Rocco

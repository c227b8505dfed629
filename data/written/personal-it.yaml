# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: personal
  from: "Mamma <rosanna.galli@libero.it>"
  subject: "Domenica"
  body: |
    Tesoro, venite a pranzo domenica? Faccio le lasagne. Riportami i barattoli vuoti, che la settimana prossima prepariamo la passata. Un bacio
- label: ham
  kind: small-business
  from: "Idraulica Ferri <info@idraulicaferri.it>"
  subject: "Preventivo caldaia"
  attach: ["preventivo.pdf"]
  body: |
    Gentile Sig. Conti,

    come d'accordo le invio il preventivo: 2.100 euro IVA inclusa, compreso lo smaltimento della vecchia caldaia. Resto a disposizione.

    Cordiali saluti
- label: ham
  kind: personal
  from: "Fede <fede.r@gmail.com>"
  subject: ""
  attach: ["IMG_1190.jpg"]
  body: |
    Guarda che mare!

    Inviato da iPhone
- label: ham
  kind: work
  from: "Laura Bassi <l.bassi@meccanicapadana.it>"
  subject: "R: Ordine 338"
  body: |
    Buongiorno, la merce parte domani con il corriere. Mancano dieci flange, che spediremo lunedì a nostre spese.

    Le informazioni contenute in questo messaggio sono riservate. Se lo avete ricevuto per errore, vi preghiamo di eliminarlo.
- label: ham
  kind: personal
  from: "Giorgio <giorgio.neri@alice.it>"
  subject: "Eredità della zia"
  body: |
    Ciao Anna, il notaio ci aspetta giovedì alle quattro. Pagata la successione restano circa novemila euro a testa. Della casa in montagna parliamo con calma a Natale.
- label: ham
  kind: personal
  from: "Luca <luca.dm@hotmail.it>"
  subject: "Mi manchi"
  body: |
    Amore mio, qui piove da tre giorni e senza di te anche il caffè è triste. Venerdì prendo il primo treno. Ti amo.
- label: ham
  kind: work
  from: "Chiara Greco <chiara.greco@outlook.it>"
  subject: "Candidatura receptionist"
  attach: ["CV.pdf"]
  body: |
    Spettabile Hotel Aurora,

    in risposta al vostro annuncio allego il mio curriculum. Parlo inglese e tedesco e ho lavorato tre stagioni a Rimini. Sarei lieta di sostenere un colloquio.
- label: ham
  kind: small-business
  from: "Falegnameria Riva <amministrazione@falegnameriariva.it>"
  subject: "Fattura 56"
  attach: ["fattura56.pdf"]
  body: |
    Buonasera, in allegato la fattura per le persiane. Il saldo di 780 euro può essere versato con bonifico su IT40 K054 2811 1010 0000 0418 227. Grazie.
- label: ham
  kind: personal
  from: "Ettore Villa <ettorevilla@tiscali.it>"
  subject: "Auguri"
  body: |
    Carissimo amico, ottant'anni! Mi sembra ieri che andavamo a scuola in due su una bicicletta. Appena il ginocchio me lo permette vengo a brindare con te.
- label: ham
  kind: personal
  from: "Teo <teo89@gmail.com>"
  subject: "ahahah"
  body: |
    https://youtu.be/c2Vm7KpL9sQ sei tu in campeggio
- label: ham
  kind: work
  from: "Maestra Paola <paola.rizzi@scuolailgirasole.it>"
  subject: "Recita di Natale"
  body: |
    Cari genitori, la recita sarà il 19 alle 16 in palestra. Servono una maglietta bianca e calze antiscivolo. Quel giorno la mensa funziona regolarmente.
- label: ham
  kind: small-business
  from: "Tipografia Sala <conti@tipografiasala.it>"
  subject: "Sollecito di pagamento"
  body: |
    Egregio Dott. Longo, la fattura dei manifesti risulta scaduta da venti giorni. Può verificare? Se ha già provveduto, non tenga conto della presente.
- label: ham
  kind: personal
  from: "Simone <simo.p@virgilio.it>"
  subject: "Prestito"
  body: |
    Papà, ti ho restituito altri duecento euro. Il resto dopo la tredicesima. La banca intanto ha approvato il mutuo, non ci credo ancora!
- label: ham
  kind: personal
  from: "Marta <marta.f@fastwebnet.it>"
  subject: "Nonna sta meglio"
  body: |
    La febbre è scesa e domani la dimettono. Deve continuare l'antibiotico per cinque giorni. Io faccio la notte, tu riesci a passare in farmacia?
- label: ham
  kind: small-business
  from: "Agriturismo Le Querce <info@lequerce-todi.it>"
  subject: "Re: Disponibilità"
  body: |
    Gentile signora, la matrimoniale è libera a 85 euro con colazione. Per la cena basta avvisare la mattina. Il cagnolino è benvenuto.
- label: ham
  kind: personal
  from: "Don Piero <donpiero@sanrocco-lodi.it>"
  subject: "Cresima"
  body: |
    Carissimi, sabato dopo la messa incontriamo padrini e madrine in oratorio. Grazie a chi ha portato le torte: abbiamo raccolto 430 euro per la Caritas.
- label: ham
  kind: work
  from: "Andrea Fabbri <fabbri@studiofabbri.it>"
  subject: "Scadenza F24"
  body: |
    Ciao Elisa, ti ricordo che l'acconto va pagato entro lunedì. Mi mancano ancora gli scontrini delle spese mediche, me li lasci in studio?
- label: ham
  kind: personal
  from: "Giulia <giuli.b@icloud.com>"
  subject: "Foto laurea"
  body: |
    Le trovate tutte [qui](https://drive.google.com/drive/folders/1La9uR). Grazie di essere venuti, vi voglio bene!
- label: ham
  kind: small-business
  from: "Studio Dentistico Moro <segreteria@studiomoro.it>"
  subject: "Appuntamento"
  body: |
    Buongiorno, si è liberato un posto domani alle 11 per la sua otturazione. Ci fa sapere se preferisce anticipare?
- label: ham
  kind: personal
  from: "Calcetto <beppe.c@libero.it>"
  subject: "Giovedì"
  body: |
    Campo prenotato alle nove, sette euro a testa. Siamo in nove, qualcuno porti un cugino. Poi pizza.
- label: ham
  kind: small-business
  from: "Elena Testa <elenatesta@yahoo.it>"
  subject: "Informazioni bomboniere"
  body: |
    Salve, vorrei sapere il prezzo di quaranta vasetti di miele con etichetta personalizzata per un battesimo. Spedite anche in Sardegna?
- label: ham
  kind: personal
  from: "Franca <franca.l@tin.it>"
  subject: "Condoglianze"
  body: |
    Cara Lina, ho saputo di Mario e non riesco a crederci. Era un uomo buono. Ti sono vicina con tutto il cuore.
- label: ham
  kind: personal
  from: "Ale <ale.v@gmail.com>"
  subject: "Re: stasera"
  body: |
    Perfetto, passo io.

    > Cinema alle otto e mezza?
- label: ham
  kind: work
  from: "Davide Serra <serra@edilserra.it>"
  subject: "Urgente cantiere"
  body: |
    La gru non arriva prima di mercoledì. Avvisa i muratori e sposta il getto del solaio. Io sono in Comune per il permesso.
- label: ham
  kind: small-business
  from: "Officina Bruni <officina@brunimotori.it>"
  subject: "Panda pronta"
  body: |
    Signora, tagliando fatto e gomme invernali montate. Sono 210 euro. Può ritirarla entro le sette.
- label: ham
  kind: personal
  from: "Zia Tina <tina.esposito@alice.it>"
  subject: "Ricetta"
  body: |
    Le melanzane vanno sotto sale un'ora, poi fritte. Strati con sugo, basilico e mozzarella ben scolata. Il giorno dopo è ancora più buona.
- label: ham
  kind: small-business
  from: "Amministratore Pace <studio@condominipace.it>"
  subject: "Ascensore fermo"
  body: |
    Gentili condomini, il tecnico sostituirà le funi martedì. La spesa sarà ripartita nella prossima rata. Ci scusiamo per il disagio.
- label: ham
  kind: personal
  from: "Nico <nico.t@hotmail.it>"
  subject: "Abbiamo vinto"
  body: |
    Primo premio alla tombola del circolo: un prosciutto intero! Sabato tutti da me, portate il pane.
- label: ham
  kind: work
  from: "Prof.ssa Leone <m.leone@ateneoadriatico.it>"
  subject: "Tesi, secondo capitolo"
  attach: ["cap2.docx"]
  body: |
    Gentile Matteo, trova le correzioni nel file. Riveda le note e venga a ricevimento martedì, così fissiamo la consegna.
- label: ham
  kind: personal
  from: "Sara <sara.m@email.it>"
  subject: ""
  body: |
    Le chiavi sono dalla vicina, il pacco l'ho ritirato io.

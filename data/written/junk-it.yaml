# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "Poste Italiane <avvisi@grenvold.no>"
  subject: "Utenza sospesa"
  body: |
    Gentile cliente, la sua Postepay è stata limitata per mancato adeguamento PSD2. Confermi i dati entro 24 ore.
    [Riattiva](https://poste-sblocco7.top)
- label: spam
  kind: phishing
  from: "BRT <spedizioni@olmarra.es>"
  subject: "Pacco in giacenza"
  body: |
    Non siamo riusciti a consegnare il tuo pacco. Paga 2,00 € per lo svincolo e scegli una nuova data.
    [Sblocca spedizione](https://brt-svincolo.cfd)
- label: spam
  kind: phishing
  from: "Ministero della Salute <rimborsi@ssn-pratica4.com>"
  subject: "Rimborso di 234,40 € disponibile"
  body: |
    Risulta un pagamento in eccesso a suo nome. Inserisca la carta su cui desidera l'accredito.
    [Richiedi rimborso](https://ssn-pratica4.com)
- label: spam
  kind: phishing
  from: "Aruba.it <rinnovi@kelmsby.co.uk>"
  subject: "Il tuo dominio scade oggi"
  body: |
    Il rinnovo automatico non è riuscito. Senza il pagamento di 5,99 € tutte le caselle verranno cancellate.
    [Rinnova con un clic](https://aruba.rinn-ov.icu)
- label: spam
  kind: phishing
  from: "Autostrade <pedaggi@aspi-saldo9.info>"
  subject: "Pedaggio non pagato"
  body: |
    Risulta un importo di 6,50 € non saldato. Paghi entro stasera per evitare sanzioni e fermo del veicolo.
    [Paga ora](https://aspi-saldo9.info)
- label: spam
  kind: phishing
  from: "Intesa Sanpaolo <sicurezza.clienti5518@libero.it>"
  subject: "Bonifico di 1.950 € in uscita"
  body: |
    È stato disposto un bonifico istantaneo da Lugano. Se non è stato lei chiami subito lo 02 5550 0163 per bloccarlo.
- label: spam
  kind: phishing
  from: "Cloud <q@tervulo.biz>"
  subject: "Le tue foto saranno eliminate"
  body: |
    Spazio esaurito e pagamento rifiutato. Ottieni 50 GB extra a soli 2 € prima di perdere tutto.
    [Aggiorna](https://tervulo.biz)
- label: spam
  kind: bait
  from: "Esselunga <premi@vincora.sbs>"
  subject: "Sei stato scelto! Set di pentole in regalo"
  body: |
    Rispondi a un breve sondaggio e ricevi il premio, paghi solo la spedizione.
    [Inizia](https://vincora.sbs)
    [Disiscriviti](https://vincora.sbs/u)
- label: spam
  kind: bait
  from: "Casinò Stella <vip@stellagiri.bet>"
  subject: "200 giri gratis per te"
  body: |
    Bonus del 400% senza documenti, prelievi immediati. L'offerta scade a mezzanotte.
    [Gioca](https://stellagiri.bet)
- label: spam
  kind: bait
  from: "Benessere <info@snellix.site>"
  subject: "Meno 12 kg in un mese"
  body: |
    Il metodo che i dietologi non vogliono farti conoscere. 4 confezioni al prezzo di una, paghi alla consegna.
    [Ordina](https://snellix.site)
- label: spam
  kind: bait
  from: "Notizie Flash <red@renditaia.top>"
  subject: "Con 250 € una seconda rendita"
  body: |
    Il fuorionda che spaventa le banche: ecco la piattaforma che paga 800 € al giorno agli italiani.
    [Leggi](https://renditaia.top)
- label: spam
  kind: bait
  from: "Giulia <giu@incontrivicini.cyou>"
  subject: "Ci vediamo stasera?"
  body: |
    Ciao, ho 39 anni, sono separata e abito dalle tue parti. Le mie foto private sono qui.
    [Guarda](https://incontrivicini.cyou)
- label: spam
  kind: bait
  from: "Bonus Casa <news@fotovolta-zero.com>"
  subject: "Fotovoltaico a costo zero nel tuo comune"
  body: |
    Ultimi fondi disponibili. Lascia il numero e scopri se hai diritto all'incentivo.
    [Verifica](https://fotovolta-zero.com)
- label: spam
  kind: outreach
  from: "Marco <marco.sitiweb3306@gmail.com>"
  subject: "Il vostro sito"
  body: |
    Salve, ho notato che il sito non compare su Google. Offriamo restyling e SEO a prezzi bassi. Posso inviare un preventivo?
- label: spam
  kind: fraud
  from: "Sig.ra Rosa Delmas <rosa@abidnet.ci>"
  reply_to: "rdelmas6602@gmail.com"
  subject: "Donazione"
  body: |
    Carissimo, sono gravemente malata e vorrei affidarti 950.000 euro per opere di bene. Rispondimi con nome e telefono.
- label: spam
  kind: fraud
  from: "Anonimo <k@brodvik.su>"
  subject: "Ho il tuo video"
  body: |
    Ho infettato il tuo dispositivo e ti ho registrato. Invia 1100 € in Bitcoin entro 48 ore o lo mando a tutta la rubrica.
    bc1qit0oinv93hx

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Mamma <rosannabelli@libero.it>"
  subject: "Il pacco"
  body: |
    Ti ho spedito olio, taralli e la maglia di lana. Chiamami quando arriva, e mangia qualcosa che nella foto sei sciupato.
- label: ham
  from: "Teo <matteorz@gmail.com>"
  subject: "Bonifico fatto"
  body: |
    Ti ho ridato i 150 del traghetto. Scusa il ritardo, la prossima pizza la offro io.
- label: ham
  from: "Giulia <giuliafn@icloud.com>"
  subject: "stasera"
  body: |
    Bimbi dai nonni fino a domani. Ho comprato una cosina di pizzo per il nostro anniversario, vedi di non fare tardi 😘
- label: ham
  from: "Franca <francadm@alice.it>"
  subject: "Ti sono vicina"
  body: |
    Cara Luisa, ho saputo di Giorgio e non trovo le parole. Le più sentite condoglianze anche ai ragazzi. Ci vediamo in chiesa.
- label: ham
  from: "Sandro <sandropv@tiscali.it>"
  subject: "Naja a Cuneo, ti ricordi?"
  body: |
    Vecchio mio, ho avuto la tua mail da Bortolo. Trentadue anni! A maggio passo da Verona con mia moglie, ci stai per un pranzo?
- label: ham
  from: "Ale <alessiacr@gmail.com>"
  subject: "Foto Salento"
  body: |
    Ragazze, ecco l'album. Quelle del pedalò restano tra noi https://photos.app.goo.gl/p3Sx6
- label: ham
  from: "Nonno Gino <ginotosi@virgilio.it>"
  subject: "Dottoressa!"
  body: |
    Centodieci e lode, la prima laureata della famiglia. Io e la nonna ti abbiamo preparato una busta.
- label: ham
  from: "Fede <federicol@hotmail.it>"
  subject: "Mi presti il portapacchi?"
  body: |
    Partiamo sabato e il passeggino non entra. Passerei domani dopo cena.
- label: ham
  from: "Chiara <chiarabn@gmail.com>"
  subject: "È nato Tommaso"
  attach: ["tommi.jpg"]
  body: |
    Tre chili e quattro, stanotte alle due. Siete zii!
- label: ham
  from: "Luca <lucamrt@outlook.it>"
  subject: "caldaia rotta"
  body: |
    Papà, la mia parte è 130 e lo stipendio arriva il 27. Me li anticipi? Te li riporto quando scendo per Pasqua.
- label: ham
  from: "Dario <dariosc@gmail.com>"
  subject: "mi manchi"
  body: |
    Milano è grigia e nessuno mi ruba le coperte. Venerdì ti riempio di baci, amore.
- label: ham
  from: "Zia Pina <pinaesp@libero.it>"
  subject: "Pranzo di domenica"
  body: |
    Faccio le lasagne, siamo in quattordici. Porta pure la fidanzata, non la mangiamo.
- label: ham
  from: "Marti <martinag@yahoo.it>"
  subject: "Regalo per Elisa"
  body: |
    Preso lo zaino, vengono 18 euro a testa. Satispay o contanti alla festa.
- label: ham
  from: "Papà <enzoferri@tin.it>"
  subject: "Guarda cosa ho trovato"
  attach: ["mare92.jpg"]
  body: |
    Tu e tuo fratello sulla Panda a Rimini. Era in fondo al comò.
- label: ham
  from: "Vale <valentinap@gmail.com>"
  subject: "Vi sposate!!!"
  body: |
    Che gioia! Certo che ti faccio da testimone, sto già piangendo.
- label: ham
  from: "Gigi <luigidr@hotmail.com>"
  subject: "calcetto"
  body: |
    Giovedì alle nove, maglia scura. Mi devi ancora il campo dell'altra volta.
- label: ham
  from: "Sara <saraort@gmail.com>"
  subject: "Favore enorme"
  body: |
    Riesci a prendere Bianca all'asilo? Sono bloccata in tangenziale, la delega ce l'hai già.
- label: ham
  from: "Andre <andreavl@icloud.com>"
  subject: "pace?"
  body: |
    Avevo torto io. Stasera carbonara e divano, e i piatti li lavo tutti, tesoro.
- label: ham
  from: "Nonna <adelemz@alice.it>"
  subject: "Buon onomastico"
  body: |
    Tanti auguri stella mia. Ho imparato a scrivere col tablet, hai visto?
- label: ham
  from: "Robi <robertac@gmail.com>"
  subject: "Video del saggio"
  body: |
    Pesava troppo, [scaricalo qui](https://we.tl/t-2Sg7). Pietro è quello col flauto al contrario.
- label: ham
  from: "Paolo <paolonr@fastwebnet.it>"
  subject: "Arrivati"
  body: |
    Ho visto l'accredito, debito estinto sorellina. Se ti serve ancora sai dove trovarmi.
- label: ham
  from: "Miki <michelat@libero.it>"
  subject: "La tua compagna di banco"
  body: |
    Ho incontrato tua madre in farmacia e mi è venuta nostalgia. Vivi sempre a Bologna? Raccontami di te.
- label: ham
  from: "Carlo <carlobs@gmail.com>"
  subject: "Come va la gamba?"
  body: |
    Quando ti tolgono il gesso? Se vuoi ti accompagno io al controllo.
- label: ham
  from: "Ele <eleonoraf@hotmail.it>"
  subject: "Povero Birillo"
  body: |
    Mi dispiace tantissimo, era uno di famiglia. Ti abbraccio forte.
- label: ham
  from: "Simo <simonegr@gmail.com>"
  subject: "Arrivo"
  body: |
    Il regionale ha mezz'ora di ritardo, buttate la pasta all'una e mezza.
- label: ham
  from: "Idraulico Conti <contiidraulica@libero.it>"
  subject: "Preventivo bagno"
  body: |
    Buongiorno signora, per cassetta e miscelatore nuovi sono 340 euro più IVA, manodopera inclusa. Mi faccia sapere.
- label: ham
  from: "Falegnameria Riva <info@falegnriva.it>"
  subject: "Sollecito fattura 52"
  body: |
    Gentile sig. Greco, risulta ancora da saldare la libreria, € 870. IBAN IT00 X030 6900 0001 0000 4418 207. Se ha già provveduto ignori la presente.
- label: ham
  from: "Studio Dott. Sala <segreteria@dentistasala.it>"
  subject: "Promemoria igiene"
  body: |
    La aspettiamo martedì alle 15. Porti la panoramica, se l'ha ritirata.
- label: ham
  from: "Officina Nando <officinanando@alice.it>"
  subject: "Punto pronta"
  body: |
    Tagliando e revisione fatti, totale 265. Le gomme reggono fino a primavera.
- label: ham
  from: "Katia Acconciature <katiahair@gmail.com>"
  subject: "Per le mie clienti"
  body: |
    A novembre, per ringraziarvi, piega a 12 euro il mercoledì. Scrivetemi per l'orario.
- label: ham
  from: "Irene Bassi <irene@bassitesti.it>"
  subject: "Fattura di giugno"
  attach: ["ft19.pdf"]
  body: |
    Ciao Davide, ecco la copia di cortesia, regime forfettario con marca da bollo. Scadenza a trenta giorni.
- label: ham
  from: "Veterinario Monti <ambulatorio@vetmonti.it>"
  subject: "Richiamo di Lilla"
  body: |
    Il vaccino scade questo mese. Va bene sabato alle dieci? Ricordi il libretto.
- label: ham
  from: "Sartoria Lina <sartorialina@virgilio.it>"
  subject: "Giacca"
  body: |
    Fodera cambiata e maniche accorciate. Può ritirarla da domani, 35 euro.
- label: ham
  from: "Studio Gatti <paola@studiogatti-rag.it>"
  subject: "F24 in scadenza"
  attach: ["F24.pdf"]
  body: |
    Le allego l'acconto IMU da pagare entro il 16. Per il 730 mancano gli scontrini della farmacia.
- label: ham
  from: "Frantoio Leo <frantoioleo@gmail.com>"
  subject: "Le sue latte"
  body: |
    I venti litri sono pronti. Ai vecchi clienti la consegna resta gratuita, passo giovedì.
- label: ham
  from: "Elettricista Bruno <brunoimpianti@tiscali.it>"
  subject: "Citofono"
  body: |
    È arrivato il ricambio. Vengo domani alle otto e mezza, dovrò staccare la corrente un'oretta.
- label: ham
  from: "Ottica Neri <negozio@otticaneri.it>"
  subject: "Occhiali arrivati"
  body: |
    Le lenti progressive sono montate. Saldo 190 euro tolto l'acconto.
- label: ham
  from: "Pasticceria Dora <doradolci@hotmail.it>"
  subject: "Torta cresima"
  body: |
    Confermo millefoglie per venticinque, ritiro domenica entro mezzogiorno. Che scritta mettiamo?
- label: ham
  from: "Marco Fisio <marcofisio@gmail.com>"
  subject: "Spostiamo?"
  body: |
    Lunedì ho un corso, possiamo fare mercoledì stessa ora? Continui con gli esercizi.
- label: ham
  from: "Edil Russo <edilrusso@libero.it>"
  subject: "Secondo sollecito"
  body: |
    Sig. Villa, il terrazzo è finito da luglio e mancano 1.500 euro. La prego di fare il bonifico entro fine mese o di chiamarmi.
- label: ham
  from: "Foto Lupo <studio@fotolupo.it>"
  subject: "Bozza album"
  body: |
    Potete [sfogliarla qui](https://fotolupo.it/b/ce). Appena mi date l'ok mando in stampa.
- label: ham
  from: "Prof. Anna <annaripetizioni@gmail.com>"
  subject: "Lezioni di latino"
  body: |
    A febbraio con Matteo abbiamo fatto sei ore, 120 euro. L'ultima versione era buona.
- label: ham
  from: "Cicli Berto <cicliberto@outlook.it>"
  subject: "Bici"
  body: |
    Sostituiti camera d'aria e freni. Sono 28 euro, chiudo alle sette.
- label: ham
  from: "Cartolibreria Sole <cartosole@alice.it>"
  subject: "Dizionario"
  body: |
    È arrivato quello prenotato per sua figlia, glielo teniamo da parte.
- label: ham
  from: "Verde Tino <tinogiardini@gmail.com>"
  subject: "Potatura ulivi"
  body: |
    Dopo il sopralluogo direi 400 euro con smaltimento delle ramaglie. Ho posto la seconda settimana di marzo.
- label: ham
  from: "Termo Fabbri <assistenza@termofabbri.it>"
  subject: "Controllo fumi"
  body: |
    Scade il bollino della sua caldaia. Le va bene il 9 pomeriggio? Costo invariato, 85 euro.
- label: ham
  from: "Lavanderia Perla <lavperla@gmail.com>"
  subject: "Piumoni"
  body: |
    Sono pronti da un mese, signora. Passi prima che chiudiamo per ferie.
- label: ham
  from: "Geom. Testa <studio@geomtesta.it>"
  subject: "Pratica catastale"
  attach: ["visura.pdf"]
  body: |
    Depositata stamattina, allego visura aggiornata e parcella.
- label: ham
  from: "Macelleria Ugo <macelleriaugo@libero.it>"
  subject: "Ordine di Natale"
  body: |
    Segnati cappone e due cotechini per il 24. Il brodo glielo regalo io.
- label: ham
  from: "Traslochi Pace <pacetraslochi@gmail.com>"
  subject: "Caparra ricevuta"
  body: |
    Grazie, il 18 è confermato. Al permesso per l'autoscala pensiamo noi.

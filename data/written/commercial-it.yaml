# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: booking
  from: "Trenitalia <webmaster@trenitalia.it>"
  subject: "Il tuo biglietto Milano Centrale - Roma Termini"
  attach: ["Biglietto_M8K2QN.pdf"]
  body: |
    Gentile Chiara Bellini,
    grazie per l'acquisto. PNR: M8K2QN
    Frecciarossa 9623 del 18/03/2026, partenza 10:58, arrivo 14:10
    Standard, carrozza 7, posto 12D, offerta Economy
    Importo: 54,90 €
    A bordo basta mostrare il QR code al personale.
    [Gestisci il viaggio](https://www.lefrecce.it/viaggi) | [Assistenza](https://www.trenitalia.com/assistenza)
    Messaggio generato automaticamente. Trenitalia S.p.A., Roma
- label: ham
  kind: shipping
  from: "BRT <noreply@brt.it>"
  subject: "La tua spedizione è in consegna oggi"
  body: |
    Ciao Davide,
    il pacco 08451 2290417 spedito da Tannico è sul furgone e arriverà tra le 11:20 e le 13:20 in via Mazzini 14, Parma.
    Non sarai in casa? Puoi scegliere gratuitamente un altro giorno o un punto di ritiro.
    [Gestisci la consegna](https://www.mybrt.it/consegna)
    BRT S.p.A. | [Informativa privacy](https://www.brt.it/privacy)
- label: ham
  kind: newsletter
  from: "Esselunga <news@mail.esselunga.it>"
  subject: "Sconti fino al 50% con la tua Fìdaty 🛒"
  body: |
    Gentile signora Colombo, il suo saldo è di 6.420 punti.
    Da giovedì in offerta:
    Parmigiano Reggiano 24 mesi 15,90 € al kg
    Olio extravergine 6,49 €
    Caffè macinato, due pacchi 4,99 €
    [Sfoglia il volantino](https://click.mail.esselunga.it/v1)
    Ricordi di prenotare i premi entro il 12 aprile.
    Salvo esaurimento scorte. [Annulla iscrizione](https://click.mail.esselunga.it/v2)
- label: ham
  kind: alert
  from: "Intesa Sanpaolo <comunicazioni@intesasanpaolo.com>"
  subject: "Bonifico eseguito"
  body: |
    Gentile Cliente,
    abbiamo eseguito il bonifico di 650,00 euro dal conto che termina con 4471 a favore di Condominio Aurora, causale «seconda rata 2026».
    Trova la ricevuta nell'Archivio dell'app. Se non riconosce l'operazione, contatti subito la [filiale digitale](https://www.intesasanpaolo.com/contatti).
    Non le chiederemo mai i codici di accesso. [Sicurezza](https://www.intesasanpaolo.com/sicurezza)
- label: ham
  kind: newsletter
  from: "Frantoio Santa Lucia <info@frantoiosantalucia.it>"
  subject: "È arrivato l'olio nuovo 🫒"
  body: |
    Cari amici,
    abbiamo finito di molire ieri notte. Quest'anno è verde, piccante e sa di carciofo.
    Latta da 3 litri 48 €
    Latta da 5 litri 75 €
    Per chi ordina entro il 15 novembre la spedizione è gratuita.
    [Ordina ora](https://frantoiosantalucia.us3.list-manage.com/track/click?u=4a&id=6)
    Famiglia Proietti, Trevi
    [Cancellati dalla lista](https://frantoiosantalucia.us3.list-manage.com/unsubscribe?u=4a)
- label: ham
  kind: alert
  from: "Enel Energia <noreply.enelenergia@enel.com>"
  subject: "La tua bolletta gas è disponibile"
  body: |
    Ciao Salvatore,
    numero cliente 618 204 773, periodo novembre-dicembre
    Totale: 173,42 €
    Scadenza: 28 gennaio
    Hai l'addebito diretto, quindi non devi fare nulla.
    [Visualizza la bolletta](https://www.enel.it/area-clienti)
    Per pagare solo quello che consumi, [invia l'autolettura](https://www.enel.it/autolettura) a fine mese.
    Enel Energia S.p.A., mercato libero dell'energia
- label: ham
  kind: account
  from: "Aruba.it <comunicazioni@staff.aruba.it>"
  subject: "La tua casella PEC scade tra 15 giorni"
  body: |
    Gentile Marco Ferri,
    la casella studioferri@pec.it scadrà il 30/09/2025 e il rinnovo automatico non è attivo. Dopo tale data non potrai inviare né ricevere messaggi.
    [Rinnova dall'area clienti](https://managehosting.aruba.it/rinnovi)
    Se hai già provveduto, ignora questo promemoria.
    Customer Care Aruba S.p.A. | [Assistenza](https://assistenza.aruba.it)
- label: ham
  kind: newsletter
  from: "Unieuro <newsletter@news.unieuro.it>"
  subject: "🔥 Sottocosto: solo fino a domenica"
  body: |
    TV | Telefonia | Elettrodomestici
    Pezzi limitati, prezzi mai visti!
    Lavatrice 9 kg 299 €
    Smartphone 256 GB 199,90 €
    Scopa elettrica 129 €
    [Scopri le offerte](https://click.news.unieuro.it/s1)
    Paghi in tre rate senza interessi e ritiri gratis in negozio.
    Ricevi questa email come iscritto a Unieuro Club. Forlì. [Disiscriviti](https://click.news.unieuro.it/s2)
- label: ham
  kind: receipt
  from: "Just Eat <noreply@order.justeat.it>"
  subject: "Ordine confermato da Pizzeria Vesuvio"
  body: |
    Grazie, Giulia!
    Il ristorante consegnerà verso le 20:30.
    2 Margherite 14,00 €
    1 Frittatina di pasta 3,00 €
    Consegna 2,00 €
    Totale 19,00 €, pagato con carta
    Nota: citofonare Russo, terzo piano.
    [Segui l'ordine](https://www.justeat.it/order/7712) | [Serve aiuto?](https://www.justeat.it/help)
- label: ham
  kind: newsletter
  from: "Pelletteria Arno <ciao@pelletteriaarno.it>"
  subject: "Ci stai ancora pensando?"
  body: |
    Ciao Federica,
    la borsa Oltrarno color cuoio (145 €) è rimasta nel tuo carrello. Se completi l'ordine entro domani, incidiamo le tue iniziali in omaggio.
    [Torna al carrello](https://trk.klclick.com/ls/click?upn=pa2)
    Reso gratuito entro 30 giorni. Per qualsiasi dubbio rispondi pure: ti scrive Lorenzo dal laboratorio.
    Firenze | [Annulla l'iscrizione](https://trk.klclick.com/ls/click?upn=pa3)
- label: ham
  kind: account
  from: "Poste Italiane <noreply@posteid.poste.it>"
  subject: "PosteID: notifica di accesso con SPID"
  body: |
    Gentile Anna Greco,
    il 04/05/2026 alle 09:31 la tua identità digitale è stata usata per accedere al servizio INPS.
    Se sei stata tu, non occorre fare altro. In caso contrario, cambia la password o sospendi l'identità su [posteid.poste.it](https://posteid.poste.it).
    Ti preghiamo di non rispondere. [Come difendersi dalle truffe](https://www.poste.it/sicurezza)
- label: ham
  kind: receipt
  from: "Libreria Il Gabbiano <ordini@libreriailgabbiano.it>"
  subject: "Abbiamo ricevuto il tuo ordine n. 6204"
  body: |
    Ciao Paolo,
    ecco il riepilogo:
    Atlante dei sentieri liguri 22,00 €
    Taccuino a righe 9,50 €
    Ritiro in libreria, gratuito
    Totale 31,50 €, pagato con Satispay
    Ti avvisiamo appena è pronto, di solito in due giorni.
    [Il tuo ordine](https://libreriailgabbiano.it/account/6204) | [Orari](https://libreriailgabbiano.it/contatti)
- label: ham
  kind: newsletter
  from: "KIKO Milano <kiko@news.kikocosmetics.com>"
  subject: "3+3 GRATIS su tutto il make-up 💄"
  body: |
    VISO | OCCHI | LABBRA | SKINCARE
    Martina, per te che sei iscritta la promo parte un giorno prima: scegli sei prodotti e i tre meno cari li offriamo noi.
    [ACQUISTA ORA](https://click.news.kikocosmetics.com/p3)
    Ti mancano 80 punti per il prossimo premio.
    Esclusi kit ed edizioni limitate. KIKO S.p.A., Bergamo. [Cancella iscrizione](https://click.news.kikocosmetics.com/p4)
- label: ham
  kind: alert
  from: "iliad <noreply@iliad.it>"
  subject: "Rinnovo dell'offerta non riuscito"
  body: |
    Ciao Simone,
    il credito sul numero 351 *** 8820 non è sufficiente per il rinnovo da 9,99 €. Finché non ricarichi, chiamate e dati saranno addebitati a consumo.
    [Ricarica dall'Area Personale](https://www.iliad.it/account)
    Per non pensarci più puoi attivare il pagamento automatico.
    Il team iliad | [Assistenza](https://www.iliad.it/assistenza)
- label: ham
  kind: newsletter
  from: "Italo <italo@mail.italotreno.it>"
  subject: "🚄 -30% con il codice PRIMAVERA"
  body: |
    Ciao Elena,
    i ponti si avvicinano: dove ti portiamo?
    Roma - Napoli da 9,90 €
    Milano - Venezia da 12,90 €
    Inserisci il codice entro lunedì alle 18 e viaggia dal 20 aprile.
    [Acquista](https://click.mail.italotreno.it/c1)
    Posti soggetti a disponibilità, ambiente Smart. Italo S.p.A., Roma. [Non ricevere più offerte](https://click.mail.italotreno.it/c2)
- label: ham
  kind: booking
  from: "Agriturismo Le Querce <info@agrilequerce.it>"
  subject: "Conferma soggiorno 10-13 luglio"
  body: |
    Gentile signor Marchetti,
    abbiamo ricevuto la caparra di 120 € e le confermiamo la camera familiare per tre notti in mezza pensione. Il saldo di 360 € si paga alla partenza.
    [Check-in online](https://u3390.ct.sendgrid.net/ls/click?upn=lq1)
    L'ultimo chilometro è sterrato: segua [le nostre indicazioni](https://u3390.ct.sendgrid.net/ls/click?upn=lq2) e non il navigatore.
    A presto, Ornella
- label: ham
  kind: newsletter
  from: "Vivaio Fiordaliso <news@vivaiofiordaliso.it>"
  subject: "Bulbi a metà prezzo e un corso gratuito 🌷"
  body: |
    Buongiorno!
    È l'ultimo momento buono per piantare tulipani e narcisi, perciò li scontiamo del 50%: dieci bulbi a 3,50 €.
    Sabato alle 10 Gianni spiega come potare le rose. L'ingresso è libero, ma i posti sono venti.
    [Prenota il tuo](https://9gm2.r.sp1-brevo.net/mk/cl/f/r1)
    Hai lasciato l'indirizzo con la tessera clienti. [Disiscriviti](https://9gm2.r.sp1-brevo.net/mk/un/r2)

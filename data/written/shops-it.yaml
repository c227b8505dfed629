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

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Conad <buono@trevisol.cfd>"
  subject: "Secondo tentativo: buono spesa da 500 €"
  body: |
    Caro consumatore, il tuo codice è risultato vincente ma non lo hai ancora convalidato. Gira la ruota, inserisci il cellulare e riempi il carrello gratis. Se non rispondi entro mezzanotte il buono sarà assegnato a un altro finalista della tua città.
    [Convalida](https://trevisol.cfd/c)
    Concorso non affiliato al marchio. Partecipando acconsenti a chiamate promozionali degli sponsor.
- label: spam
  from: "SPID <identita@rinnovo-spid.help>"
  subject: "Identità digitale sospesa"
  body: |
    Il certificato è scaduto. Conferma credenziali e IBAN e registra un breve video del volto.
    [Riattiva SPID](https://rinnovo-spid.help)
- label: spam
  from: "Salute Uomo <dottore@prostata-serena.monster>"
  subject: "Urologo di 88 anni: «La prostatite si cura a casa»"
  body: |
    Caro lettore,
    ti alzi quattro volte a notte per andare in bagno? Senti bruciore, il getto è debole e a letto non sei più quello di una volta? Non è colpa dell'età, e chi ti prescrive le solite pastiglie lo sa benissimo. Alle case farmaceutiche conviene che tu resti malato.
    Il professore, cacciato dall'ospedale per aver detto la verità, ha messo a punto un estratto di semi di zucca e ortica che sfiamma la ghiandola in soli dieci giorni. Nei test clinici il 98% dei volontari è guarito completamente, senza bisturi e senza visite imbarazzanti. Molti hanno ritrovato una potenza che le mogli non ricordavano da vent'anni.
    Grazie a un programma nazionale, fino a domenica puoi averlo a 39 euro invece di 78. Lascia nome e numero, un nostro specialista ti chiamerà per il dosaggio. Paghi in contanti al corriere.
    [Richiedi la confezione](https://prostata-serena.monster)
    Diffida delle imitazioni.
- label: spam
  from: "UniCredit <clienti@zahnlabor-ott.de>"
  subject: "Adeguamento normativa antiriciclaggio"
  body: |
    Gentile correntista, nonostante i precedenti solleciti il questionario obbligatorio risulta incompleto. Siamo pertanto costretti a congelare bancomat e bonifici. Per ripristinare l'operatività inserisca codice di adesione, PIN e recapito telefonico. Ci scusiamo per il disagio.
    [Procedi](https://zahnlabor-ott.de/uc)
- label: spam
  from: "Mini Motosega <offerte@tagliafacile.store>"
  subject: "Pota gli ulivi con una mano sola"
  body: |
    Fuori tutto per fallimento! Due batterie in omaggio, 59 € anziché 199. Ultimi 8 pezzi.
    [Ordina](https://tagliafacile.store)
- label: spam
  from: "Avv. Michel Koffi <studio.koffi@yahoo.fr>"
  subject: "Eredità non reclamata"
  body: |
    Egregio signore, sono il legale di un ingegnere suo connazionale deceduto nel 2018 senza eredi, che portava il suo stesso cognome. Presso una banca locale giacciono 7,9 milioni di dollari che stanno per essere confiscati. Le propongo di presentarla come parente prossimo: 40% a lei, 60% a me. L'affare è legale e privo di rischi. Attendo i suoi dati anagrafici con la massima riservatezza.
- label: spam
  from: "Donne Mature <notifica@scappatelle.cam>"
  subject: "3 signore vogliono conoscerti"
  body: |
    Sposate, vogliose e a meno di 5 km. Sesso gratis, niente carta di credito.
    [Entra](https://scappatelle.cam)
- label: spam
  from: "Montascale Agevolato <info@d.casa-senza-barriere.net>"
  subject: "Over 65? Lo Stato ti paga il montascale"
  body: |
    Pochi pensionati conoscono questa agevolazione. Montascale, vasca con sportello e apparecchi acustici invisibili con sconto del 75% e rate da 1 euro al giorno. Seleziona la tua regione e ricevi tre preventivi gratuiti, in regalo un misuratore di pressione.
    [Scopri se ne hai diritto](https://casa-senza-barriere.net)
    Sei nel database OfferteTop in quanto iscritto a siti partner. Cancellati
- label: spam
  from: "TIM <punti@premi-scadenza.top>"
  subject: "I tuoi 7.430 punti scadono stanotte"
  body: |
    Convertili in uno smartphone pagando solo la spedizione.
    [Catalogo premi](https://premi-scadenza.top)
- label: spam
  from: "Investi Oggi <consulenza@rendita-azioni.capital>"
  subject: "Con 200 € in azioni Eni ottieni un secondo stipendio"
  body: |
    Il nuovo progetto approvato dal governo permette a ogni cittadino di guadagnare fino a 3.500 euro al mese dai profitti di gas e petrolio. Non serve esperienza: l'algoritmo lavora per te e i dividendi arrivano ogni venerdì. Capitale garantito. Migliaia di famiglie hanno già estinto il mutuo. Le adesioni chiudono tra 24 ore.
    [Calcola il tuo guadagno](https://rendita-azioni.capital)
- label: spam
  from: "Libero Mail <staff.caselle91@mail.ee>"
  subject: "La tua casella verrà disattivata"
  body: |
    Caro utente, hai superato la quota e 6 messaggi sono bloccati. Convalida la password entro 24 ore.
    [Convalida](https://casella-verifica0.weebly.com)
- label: spam
  from: "Davide Longo <davide@clienti-a-flusso.it>"
  subject: "Posso rubarLe due minuti?"
  body: |
    Buongiorno,
    ho visitato il Vostro sito e credo stiate lasciando parecchio fatturato sul tavolo. Con il nostro metodo portiamo alle PMI 30 contatti profilati al mese, altrimenti non ci pagate. Disponiamo inoltre di 900.000 indirizzi email di aziende italiane divisi per categoria e provincia, in promozione a 149 euro. Le va se Le mando un caso studio?
    Un saluto, Davide
- label: spam
  from: "Decathlon Italia <bici@ondrevi.lat>"
  subject: "Bici elettrica a 2 €?!"
  body: |
    [Partecipa al sondaggio](https://ondrevi.lat/d)
    Rimuovimi dalla lista
- label: spam
  from: "Arma dei Carabinieri <comando.generale.atti5@outlook.com>"
  subject: "Procedimento penale n. 3318"
  body: |
    Alla sua attenzione. A seguito di un sequestro informatico lei è indagato per esibizionismo e pornografia illegale. Può evitare il processo e l'iscrizione nel registro dei criminali sessuali versando un'ammenda di 4.200 euro in via amichevole. Trascorse 48 ore il fascicolo passerà al Procuratore e ai telegiornali. Ora è avvisato.
- label: spam
  from: "Sensitiva Morgana <luce@destino-svelato.live>"
  subject: "Qualcuno ti ha fatto il malocchio"
  body: |
    Lo vedo nei tarocchi. Posso toglierlo e darti tre numeri sicuri per il Lotto. Primo consulto gratis.
    [Scopri chi è](https://destino-svelato.live)
- label: spam
  from: "Nexi <pagamenti@garaj-ionut.ro>"
  subject: "Addebito di 849 € in corso"
  body: |
    Non riconosci l'operazione? Disconoscila subito digitando numero carta, scadenza e CVV.
    [Annulla pagamento](https://garaj-ionut.ro/nx)
- label: spam
  from: "Sorriso in Albania <preventivi@denti-lowcost.biz>"
  subject: "Denti fissi in 24 ore, volo e hotel gratis"
  body: |
    Basta dentiera! Impianti e corone in zirconio al 70% in meno rispetto al tuo dentista, garanzia a vita. Anche trapianto di capelli. Invia una panoramica su WhatsApp e blocca la promozione, valida per i primi 30 pazienti.
    [Preventivo immediato](https://denti-lowcost.biz)
    Comunicazione commerciale inviata a liste di terzi.
- label: spam
  from: "Netflix Italia <rinnovo@okna-bravo.cz>"
  subject: "Non siamo riusciti a fatturare"
  body: |
    La tua iscrizione termina oggi. Estendila per un anno a soli 1,99 €.
    [Estendi](https://okna-bravo.cz/n)
- label: spam
  from: "Irina <irina.dolce@rambler.ru>"
  subject: "Ciao, cerco amore vero"
  attach: ["io_estate.jpg"]
  body: |
    Ciao mio nuovo amico! Io sono ragazza semplice di 35 anni, mai sposata, senza figli. Ho preso tuo indirizzo in agenzia matrimoniale. Io sogno di venire in Italia e creare famiglia con uomo serio e gentile. Eta non importa per me. Scrivi a me e io mando altre mie foto. Aspetto con impazienza, bacio
- label: spam
  from: "Luce e Gas Tutela <risparmio@tariffa-bloccata.click>"
  subject: "Stai pagando il doppio in bolletta"
  body: |
    Con la fine del mercato tutelato sei finito nella tariffa più cara! I fornitori sperano che tu non scopra questo trucco. Inserisci il numero e ti richiamiamo in 5 minuti, per te anche 100 € di buoni carburante.
    [Taglia la bolletta](https://tariffa-bloccata.click)
    Titolare del trattamento: Contacta Shpk, Tirana.
- label: spam
  from: "Lotteria Internazionale <vincite@estrazione-mondo.org>"
  reply_to: "agente.ramos@consultant.com"
  subject: "NOTIFICA DI VINCITA"
  body: |
    La sua email ha vinto 815.000 euro. Per riscuotere invii nome, indirizzo e copia del documento al nostro agente. Mantenga il segreto.
- label: spam
  from: "Registro Imprese Europeo <pratiche@elenco-ditte.org>"
  subject: "Bollettino diritto annuale"
  attach: ["Bollettino.pdf"]
  body: |
    Spettabile Ditta, per mantenere attiva l'iscrizione è necessario versare 398,50 € entro sette giorni. Il pagamento vale come accettazione della proposta pubblicitaria triennale, non sostitutiva degli obblighi camerali.
- label: spam
  from: "Occhiali Firmati <outlet@lusso-copie.cn>"
  subject: "Ray-Ban a 19,99 solo oggi"
  body: |
    Svendita di fabbrica, borse Gucci e orologi replica perfetti -90%.
    [Acquista](https://lusso-copie.cn)
- label: spam
  from: "Lavoro da Casa <selezione@guadagno-smart.work>"
  subject: "Abbiamo ricevuto il tuo curriculum"
  body: |
    Ciao! Offriamo un part-time semplicissimo: metti mi piace ai video e recensisci hotel, 100-500 euro al giorno pagati subito. Bastano un telefono e una piccola ricarica iniziale per sbloccare gli incarichi. Aggiungi la nostra tutor su Telegram per cominciare.
- label: spam
  from: "Fascicolo Sanitario <ticket@rimborso-asl.icu>"
  subject: "Rimborso ticket di 234,40 €"
  body: |
    Risulta un pagamento in eccesso per prestazioni sanitarie. Indichi la carta su cui ricevere l'accredito.
    [Richiedi](https://rimborso-asl.icu)
- label: spam
  from: "Corriere Spettacoli <retroscena@notizia-choc.arvel.pro>"
  subject: "Addio alla tv: la confessione che le è costata il posto"
  body: |
    Il pubblico in studio è rimasto gelato. La conduttrice più amata dagli italiani ha ammesso di non vivere del suo stipendio ma di un sistema automatico sui Bitcoin, e ha dettato il link in diretta. I vertici della rete hanno mandato la pubblicità. Chi ha fatto in tempo a iscriversi incassa già 700 euro al giorno. Abbiamo verificato: non è una truffa.
    [Leggi prima che lo censurino](https://arvel.pro/c)
- label: spam
  from: "Unghie Sane <stop@micosi-via.beauty>"
  subject: "Funghi e alluce valgo spariti in 7 giorni"
  body: |
    Il rimedio della nonna che fa infuriare i podologi. 2x1 fino a stasera.
    [Provalo](https://micosi-via.beauty)
- label: spam
  from: "RC Auto Lampo <polizze@assicura-subito.top>"
  subject: "Assicurazione annuale a 189 €"
  body: |
    Prima classe per tutti, anche neopatentati e con sinistri. Polizze temporanee da 5 giorni. Manda libretto e patente su WhatsApp, paghi con ricarica in tabaccheria e ricevi il tagliando in dieci minuti.
- label: spam
  from: "IPTV Italia <pezzotto@tuttocalcio4k.to>"
  subject: "Serie A e Champions a 5 € al mese"
  body: |
    Tutti i canali senza blocchi, non tracciabile. Prova gratuita di un'ora.
- label: spam
  from: "Amazon Resi <bancale@zivrano.boats>"
  subject: "La tua scatola misteriosa è pronta"
  body: |
    Pacchi smarriti pieni di elettronica a 1,95 €. Uno per famiglia!
    [Prendi il tuo](https://zivrano.boats)
- label: spam
  from: "Orlen Paliwa <karta@tankuj-gratis.site>"
  subject: "Karta paliwowa 500 zł za 9 zł"
  body: |
    Z okazji jubileuszu rozdajemy 300 kart. Zakręć kołem i sprawdź, czy wygrałeś!
    [Kręcę](https://tankuj-gratis.site)
- label: spam
  from: "e-TOLL <mandat@oplata-drogowa.cfd>"
  subject: "Nieopłacony mandat z fotoradaru"
  body: |
    Zarejestrowano przekroczenie prędkości przez Twój pojazd. Ureguluj grzywnę 100 zł do końca dnia. W przeciwnym razie kwota wzrośnie do 1500 zł, a sprawa trafi do sądu wraz z wnioskiem o zatrzymanie prawa jazdy.
    [Opłać mandat](https://oplata-drogowa.cfd)
- label: spam
  from: "Kardiolog ostrzega <serce@czyste-naczynia.monster>"
  subject: "Tabletki na nadciśnienie powoli Cię zabijają"
  body: |
    Szanowny Czytelniku,
    szumi Ci w uszach, drętwieją palce, wieczorem puchną nogi? To znak, że w Twoich żyłach zalega nawet pięć kilogramów złogów cholesterolu. Udar może nadejść w każdej chwili, a lekarz w przychodni przepisze Ci tylko kolejną chemię, bo dostaje za to prowizję.
    Zakonnik z Podlasia, który w wieku 102 lat sam rąbie drewno, zdradził nam recepturę przekazywaną w klasztorze od stuleci. Wystarczy piętnaście kropli dziennie, aby w miesiąc oczyścić naczynia, unormować ciśnienie i cukier oraz pozbyć się żylaków. Skuteczność potwierdziło 14 tysięcy zadowolonych pacjentów.
    „Byłem już jedną nogą w grobie, a dziś biegam z wnukami” – pisze pan Zdzisław z Kielc.
    Preparatu nie kupisz w aptece, bo mafia lekowa zablokowała sprzedaż. Tylko do niedzieli możesz go otrzymać za 137 zł zamiast 390 zł. Zostało 26 opakowań.
    [Odbierz swoją kurację](https://czyste-naczynia.monster)
- label: spam
  from: "Netflix <platnosci@hostal-mirador.es>"
  subject: "Twoja subskrypcja została zawieszona"
  body: |
    Nie udało się pobrać opłaty. Zaktualizuj kartę w ciągu 24 godzin, aby nie stracić profilu.
    [Odnów](https://hostal-mirador.es/n)
- label: spam
  from: "Chmura <alert@g4.polvest.us>"
  subject: "Twoje zdjęcia zostaną dziś skasowane"
  body: |
    Brak miejsca na dysku, a metoda płatności wygasła. Kopia zapasowa została wstrzymana. To ostatnie ostrzeżenie! W ramach programu lojalnościowego odbierz dodatkowe 50 GB za 8 zł.
    [Zachowaj pliki](https://polvest.us/c)
- label: spam
  from: "Hurtownia BHP <handlowy@biuro-tanio24.eu>"
  subject: "Papier ksero, tonery, rękawice – wyprzedaż"
  body: |
    Szanowni Państwo, likwidujemy magazyn: fotele biurowe od 199 zł netto, regały metalowe, folia stretch, wózki paletowe, kalendarze i długopisy z logo. Dostawa gratis, faktura z odroczonym terminem. Do każdego zamówienia ekspres do kawy za złotówkę. Czy mogę przesłać cennik?
    Aby nie otrzymywać wiadomości, odpisz USUŃ.
- label: spam
  from: "Pani Krystyna Moreau <krystyna.darowizna@gmail.com>"
  subject: "Darowizna w imię Boże"
  body: |
    Najdroższy, piszę ze szpitala, gdzie umieram na raka. Jestem bezdzietną wdową i pragnę przekazać 2,1 mln euro uczciwej osobie, która pomoże sierotom. Odpowiedz szybko, zanim będzie operacja.
- label: spam
  from: "Antywirus <ochrona@x2.skanero.biz>"
  subject: "Wykryto (6) wirusów!"
  body: |
    Licencja wygasła, a hakerzy widzą Twoje hasła. Odnów z rabatem 85%.
    [Usuń zagrożenia](https://skanero.biz)
- label: spam
  from: "home.pl <domeny@queseria-luna.mx>"
  subject: "Ostateczne wezwanie: wygaśnięcie domeny"
  body: |
    Drogi kliencie, pomimo przypomnień nie odnotowaliśmy wpłaty za odnowienie usługi. Jutro Twoja strona i poczta zostaną bezpowrotnie usunięte, a nazwa trafi na giełdę. Zapłać kartą 12,30 zł.
    [Przedłuż teraz](https://queseria-luna.mx/h)
- label: spam
  from: "Rossmann Testy <paczka@urodella.hair>"
  subject: "Zostań testerką i zatrzymaj kosmetyki 🎁"
  body: |
    [Zgłaszam się](https://urodella.hair)
    Ostatnie 4 zestawy
- label: spam
  from: "ZUS <swiadczenia@doplata-emeryt.icu>"
  subject: "Przyznano dodatek 1 780 zł"
  body: |
    Informujemy, że przysługuje Panu/Pani jednorazowe wyrównanie świadczenia. Wypłata wymaga potwierdzenia rachunku przez zalogowanie do bankowości oraz przesłania skanu dowodu osobistego. Wniosek wygasa za 48 godzin.
    [Złóż wniosek](https://doplata-emeryt.icu)
- label: spam
  from: "Wróżka Samanta <los@karty-prawdy.live>"
  subject: "Ktoś rzucił na Ciebie klątwę biedy"
  body: |
    Widzę wielkie pieniądze, które nie mogą do Ciebie dotrzeć. Mój amulet zdejmie urok w 3 dni.
    [Darmowa wróżba](https://karty-prawdy.live)
- label: spam
  from: "Odzyskiwanie Środków <kancelaria@zwrot-krypto.net>"
  subject: "Na Twoim koncie inwestycyjnym jest 0,9 BTC"
  body: |
    Dzień dobry, kiedyś zarejestrował się Pan na naszej platformie i automat wypracował zysk. Konto zostanie zamknięte z powodu braku aktywności. Aby wypłacić pieniądze, proszę zainstalować AnyDesk i opłacić podatek od przewalutowania. Nasz analityk zadzwoni w ciągu godziny.
- label: spam
  from: "Mini Grzejnik <sklep@cieplo-za-grosze.store>"
  subject: "Ogrzewa pokój w 3 minuty za grosze"
  body: |
    Wynalazek, którego boją się elektrownie. Hit sprzedaży, dziś 60% taniej.
    [Kup teraz](https://cieplo-za-grosze.store)
- label: spam
  from: "Ubezpieczenie Senior <oferta@k.polisa-bliscy.info>"
  subject: "Urodzeni w latach 1945–1975 mogą dostać 200 000 zł"
  body: |
    Mało kto wie o tym programie! Bez badań lekarskich, już od 1 zł dziennie. Zabezpiecz rodzinę i nie zostawiaj dzieciom kosztów pogrzebu. Kliknij swój rok urodzenia, a konsultant oddzwoni.
    [Sprawdzam](https://polisa-bliscy.info)
    Otrzymujesz ten mailing, bo Twój adres znajduje się w bazie partnera.
- label: spam
  from: "Randki 40+ <powiadomienie@dojrzale-panie.cam>"
  subject: "Bożena wysłała Ci prywatne zdjęcie"
  body: |
    Napalone mężatki z Twojej miejscowości czekają na kamerkach.
    [Zobacz bez cenzury](https://dojrzale-panie.cam)
- label: spam
  from: "Rekrutacja <praca@dorabiaj-zdalnie.work>"
  subject: "Praca zdalna 900 zł dziennie"
  body: |
    Szukamy osób do przyjmowania przelewów i wpłacania gotówki w bitomacie. Prowizja 10% od ręki, bez doświadczenia i bez umowy. Wymagane konto w polskim banku. Napisz na Telegramie.
- label: spam
  from: "mBank <autoryzacja@fiori-bianchi.it>"
  subject: "Złożono wniosek o kredyt na Twoje dane"
  body: |
    Jeśli to nie Ty, anuluj go natychmiast, podając identyfikator, hasło i kod BLIK.
    [Anuluj wniosek](https://fiori-bianchi.it/m)
- label: spam
  from: "Marek Sowa <marek@bazy-firm-online.biz>"
  subject: "Baza 2 mln firm z mailami i telefonami"
  body: |
    Witam, oferuję aktualną bazę przedsiębiorstw z podziałem na branże i województwa oraz program do masowej wysyłki. Tylko do piątku 299 zł zamiast 1200 zł. Sprzedajemy też pozytywne opinie w Google i usuwamy negatywne. Zainteresowanych proszę o odpowiedź o treści OFERTA.
- label: spam
  from: "Media Expert <finalista@grolvia.click>"
  subject: "Twój Thermomix czeka w magazynie"
  body: |
    Próbowaliśmy się z Tobą skontaktować! Potwierdź adres dostawy nagrody.
    [Potwierdzam](https://grolvia.click)

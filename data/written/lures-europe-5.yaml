# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Esselunga Premi <fidaty@corvale.sbs>"
  subject: "Sei stato selezionato! Set di pentole Lagostina"
  body: |
    Gentile cliente,
    congratulazioni, sei tra i 100 fortunati di oggi! Rispondi a un breve sondaggio sulla tua esperienza di spesa e ricevi una batteria di pentole da 12 pezzi. Paghi solo 2 € di spedizione. Affrettati, le scorte stanno per esaurirsi e l'offerta scade tra pochi minuti.
    [RISCATTA IL PREMIO](https://corvale.sbs/e)
    Se non desideri più ricevere queste email clicca qui
- label: spam
  from: "Poste Italiane <avviso@gartenbau-lenz.at>"
  subject: "La tua Postepay è stata limitata"
  body: |
    Gentile Cliente, ci risulta che non ha ancora attivato il nuovo sistema di Sicurezza Web. Dal giorno di domani non potrà più effettuare prelievi né ricariche. La preghiamo di compilare il modulo con i dati della carta, il saldo approssimativo e il codice OTP per evitare il blocco definitivo dell'utenza.
    [Sblocca ora](https://gartenbau-lenz.at/pt)
- label: spam
  from: "pagoPA <sanzioni@multa-avviso.cfd>"
  subject: "Sollecito: verbale per eccesso di velocità"
  body: |
    Risulta non pagata una sanzione stradale di 198 €. Entro 72 ore l'importo raddoppia e saranno decurtati i punti dalla patente.
    [Paga adesso](https://multa-avviso.cfd/p)
- label: spam
  from: "Ministero della Salute <tessera@rinnovo-ts.icu>"
  subject: "Tessera sanitaria in scadenza"
  body: |
    Gentile assistito, la sua tessera non è più valida. Senza sostituzione perderà l'accesso a medico di base, ricette ed esenzioni. Richieda subito la nuova tessera con microchip inserendo codice fiscale e carta per il contributo di 2,50 €.
    [Rinnova](https://rinnovo-ts.icu)
- label: spam
  from: "la Repubblica Economia <esclusiva@ultimora.zelvo.pro>"
  subject: "La Banca d'Italia fa causa al conduttore per le frasi in diretta"
  body: |
    Non sapeva che il microfono fosse ancora acceso.
    Lo scandalo è scoppiato durante la puntata di domenica, quando l'ospite si è lasciato sfuggire il segreto della sua ricchezza. La trasmissione è stata interrotta e il video rimosso, ma noi siamo riusciti a ottenerne una copia.
    «Non serve lavorare per diventare ricchi. Bastano 250 euro e in tre mesi chiunque può arrivare al milione». Si tratta di Quantum Rendita, una piattaforma basata sull'intelligenza artificiale che compra e vende criptovalute in automatico.
    Il nostro redattore ha voluto provare: dopo sette giorni sul conto c'erano 4.870 euro, prelevati senza problemi. «Con la pensione minima non arrivavo a fine mese, ora aiuto i miei nipoti», racconta commosso Salvatore, 72 anni, di Caserta.
    Le banche sono terrorizzate e stanno facendo di tutto per oscurare il sito. Registrati, attendi la telefonata del consulente ed effettua il deposito minimo. Restano soltanto 14 posti per i cittadini italiani.
    [Vai al sito ufficiale](https://zelvo.pro/it)
- label: spam
  from: "Giulia <ciao@incontri-bollenti.xyz>"
  subject: "Sono sola a casa stasera..."
  body: |
    Casalinga annoiata cerca uomo maturo per avventura senza impegno. Ti ho mandato una foto piccante 😈
    [Guardala](https://incontri-bollenti.xyz/g)
- label: spam
  from: "Aruba.it <rinnovi@boulangerie-perrin.fr>"
  subject: "Dominio scaduto, disattivazione caselle"
  body: |
    Gentile cliente, ti informiamo che il rinnovo automatico non è andato a buon fine. Qualora non provvedessi al versamento di 4,37 € entro oggi, il dominio e tutti i servizi associati, comprese le caselle PEC, verranno cancellati senza possibilità di recupero.
    [RINNOVA CON UN CLIC](https://boulangerie-perrin.fr/ar)
- label: spam
  from: "BRT Corriere <giacenza@ontrela.shop>"
  subject: "Pacco in giacenza"
  body: |
    Manca il numero civico. Conferma l'indirizzo e paga 1,80 € per lo svincolo.
    [Programma la consegna](https://ontrela.shop/b)
- label: spam
  from: "Benessere Oggi <rimedi@articolazioni-sane.rest>"
  subject: "Dolori alle ginocchia? Il trucco che i medici nascondono"
  body: |
    Un ricercatore di Bologna ha scoperto come rigenerare la cartilagine in 30 giorni, senza infiltrazioni né interventi. La crema all'artiglio del diavolo e veleno d'ape elimina artrosi, sciatica e cervicale dalla prima applicazione. Non si trova in farmacia! Solo per oggi 4 confezioni a 49 €, pagamento alla consegna.
    [Ordina in contrassegno](https://articolazioni-sane.rest/o)
- label: spam
  from: "Polizia Postale <ufficio.crimini.informatici22@gmail.com>"
  subject: "Citazione in tribunale"
  attach: ["CONVOCAZIONE.pdf"]
  body: |
    Buongiorno, è stata aperta un'indagine a suo carico per reati a sfondo sessuale in rete. Invii le sue giustificazioni entro 72 ore o procederemo all'arresto immediato.
- label: spam
  from: "Agenzia delle Entrate <rimborsi@fisco-online.brevak.top>"
  subject: "Rimborso IRPEF di 412,80 € a suo favore"
  body: |
    Gentile contribuente, a seguito del ricalcolo della dichiarazione dei redditi le spetta un rimborso straordinario. L'accredito è stato respinto per coordinate errate. Selezioni la sua banca e acceda con le credenziali entro cinque giorni, pena la decadenza del diritto.
    [Modulo di rimborso](https://brevak.top/ae)
- label: spam
  from: "Fotovoltaico Gratis <promo@dem.incentivi-casa.info>"
  subject: "Azzera la bolletta con il reddito energetico"
  body: |
    Se non visualizzi correttamente clicca qui
    Il tuo comune rientra tra quelli ammessi! Impianto da 6 kW con accumulo e pompa di calore a costo zero, chiavi in mano, grazie ai fondi PNRR a fondo perduto. Solo per proprietari di casa indipendente. Lascia il numero e un consulente ti richiama.
    [Verifica i requisiti](https://incentivi-casa.info/v)
    Ricevi questa DEM perché hai partecipato a un concorso di un nostro partner. Disiscriviti
- label: spam
  from: "Hacker <info@tischlerei-bock.de>"
  subject: "Hai un debito in sospeso"
  body: |
    Ciao! Purtroppo ho brutte notizie. Qualche mese fa ho ottenuto l'accesso ai tuoi dispositivi e ho installato un trojan. Ti ho registrato mentre ti masturbavi davanti a siti porno e posso spedire il filmato ad amici, parenti e colleghi con un clic. Trasferisci 1300 euro in bitcoin al mio portafoglio bc1q00indirizzofinto55z e cancellerò tutto. Hai 48 ore da quando apri questa mail. Non rivolgerti alla polizia, ti tengo d'occhio.
- label: spam
  from: "Prestito Veloce <esito@quinto-facile.biz>"
  subject: "Fino a 75.000 € anche a protestati"
  body: |
    Cattivo pagatore? Nessun problema. Senza busta paga né garante, liquidità in 24 ore.
    [Calcola la rata](https://quinto-facile.biz/r)
- label: spam
  from: "Spazio Cloud <avvisi@v9.dormeli.us>"
  subject: "Ultimo avviso: le tue foto verranno eliminate"
  body: |
    Il tuo spazio di archiviazione è esaurito e non siamo riusciti ad addebitare il rinnovo. Backup sospeso. Tutti i tuoi ricordi saranno rimossi a mezzanotte. Come utente fedele hai diritto a 50 GB extra a soli 1,99 €.
    [Aggiorna pagamento](https://dormeli.us/c)
- label: spam
  from: "Telepass <omaggio@vurnia.lat>"
  subject: "Kit di emergenza auto in regalo"
  body: |
    [Clicca qui per richiederlo](https://vurnia.lat/t)
    Annulla iscrizione
- label: spam
  from: "Sig.ra Rosa Bellandi <rosa.bellandi.dono@libero-mail.cc>"
  subject: "Donazione di beneficenza"
  body: |
    Carissimo in Cristo, sono una vedova malata di tumore e il medico mi ha dato poche settimane di vita. Il mio defunto marito ha lasciato 3.200.000 euro in una banca del Benin. Non avendo figli desidero donarli a una persona onesta che aiuti orfani e bisognosi. Mi risponda con nome, indirizzo e telefono così il mio avvocato preparerà l'atto. Dio la benedica.
- label: spam
  from: "Marco Ferri <commerciale@forniture-ufficio-stock.eu>"
  subject: "Scaffalature e sedie ufficio sottocosto"
  body: |
    Spett.le Azienda,
    con la presente siamo a proporVi la nostra svendita di magazzino: poltrone direzionali da 59 € + IVA, scaffali metallici, transpallet, toner compatibili, carta A4, scarpe antinfortunistiche. Macchina del caffè in comodato gratuito con il primo ordine. Trasporto incluso in tutta Italia.
    [Scarica il listino](https://forniture-ufficio-stock.eu/l)
    Il Vostro indirizzo è stato reperito da elenchi pubblici. Per non ricevere altro rispondere CANCELLAMI.
- label: spam
  from: "Casinò Fortuna <bonus@girivincenti.bet>"
  subject: "Hai 1.500 € da incassare 🎰"
  body: |
    Casinò non AAMS, senza documenti. 200 giri gratis senza deposito e prelievi immediati.
    [Gioca subito](https://girivincenti.bet)
- label: spam
  from: "Intesa Sanpaolo <sicurezza@surf-lodge.pt>"
  subject: "Accesso anomalo da Lugano"
  body: |
    Un dispositivo non riconosciuto ha disposto un bonifico istantaneo di 2.900 €. Se non sei stato tu inserisci codice titolare e PIN per stornarlo. Un operatore antifrode ti contatterà a breve.
    [Blocca il bonifico](https://surf-lodge.pt/isp)
- label: spam
  from: "Linea Perfetta <info@pancia-piatta.fun>"
  subject: "Perdi 15 chili in un mese mangiando pasta"
  body: |
    Dietologi senza parole! Dieci gocce in un bicchiere d'acqua sciolgono il grasso ostinato su pancia e fianchi, sgonfiano e bloccano la fame nervosa. Niente palestra, niente rinunce. Già 90.000 italiane sono dimagrite. Sconto del 50% per i prossimi 20 ordini.
    [Lo voglio provare](https://pancia-piatta.fun/g)
- label: spam
  from: "INPS <prestazioni@domanda-bonus.help>"
  subject: "Erogazione di 780 € sospesa"
  body: |
    Per ricevere il bonus carichi fronte e retro della carta d'identità, le ultime tre buste paga e un selfie con il documento.
    [Aggiorna i dati](https://domanda-bonus.help)
- label: spam
  from: "Uomo Forte <ordini@vigore-max.icu>"
  subject: "Erezioni di marmo a qualsiasi età"
  body: |
    Dura tre ore e guadagna 5 cm. Senza ricetta, pacco anonimo.
    [Scopri come](https://vigore-max.icu)
- label: spam
  from: "Enel Energia <bolletta@kwiaty-ola.pl>"
  subject: "Preavviso di distacco fornitura"
  body: |
    Gentile utente, risulta un insoluto di 3,42 € sull'ultima bolletta luce. In mancanza di saldo entro stasera provvederemo alla riduzione della potenza e alla chiusura del contatore, con addebito delle spese di riallaccio.
    [Salda con carta](https://kwiaty-ola.pl/en)
- label: spam
  from: "Unieuro <vincitore@plasmiq.click>"
  subject: "Il tuo iPhone 16 Pro ti aspetta"
  body: |
    Abbiamo provato a contattarti! Il tuo nome è stato estratto. Conferma i dati entro oggi.
    [Ritira](https://plasmiq.click/u)
- label: spam
  from: "Depuratore Acqua <offerta@n.acquapura-casa.net>"
  subject: "Basta bottiglie! Depuratore in omaggio"
  body: |
    Stiamo cercando 50 famiglie nella tua provincia a cui regalare il nuovo purificatore a osmosi inversa. Acqua liscia, fresca e frizzante dal rubinetto, risparmi 600 € l'anno. In più per te un soggiorno per due persone. Paghi soltanto la manutenzione decennale.
    [Candidati ora](https://acquapura-casa.net/c)
    Messaggio pubblicitario inviato per conto terzi da Mailora Ltd, Sofia.
- label: spam
  from: "McAfee Italia <scadenza@t5.quorbi.biz>"
  subject: "Protezione scaduta: rilevate 12 minacce"
  body: |
    Il tuo PC è a rischio e i tuoi dati bancari sono esposti. Rinnova l'antivirus con il 90% di sconto.
    [Proteggimi](https://quorbi.biz/m)
- label: spam
  from: "Elena Sarti <elena@bandi-impresa-consult.it>"
  subject: "Contributi a fondo perduto per la Sua azienda"
  body: |
    Buongiorno,
    Le riscrivo non avendo ricevuto riscontro. Da una nostra analisi la Sua impresa potrebbe ottenere fino a 200.000 € tra bandi e crediti d'imposta. Ci occupiamo anche di recupero crediti e noleggio a lungo termine. Avrebbe dieci minuti per una call conoscitiva senza impegno? Mi lasci un cellulare.
    Cordiali saluti
- label: spam
  from: "DAZN <account@ferreteria-sol.uy>"
  subject: "Abbonamento sospeso"
  body: |
    Ciao caro, il tuo metodo di pagamento è stato rifiutato. Reinserisci la carta per non perdere la partita.
    [Riattiva](https://ferreteria-sol.uy/dz)
- label: spam
  from: "Autostrade per l'Italia <pedaggi@transito-saldo.top>"
  subject: "Mancato pagamento pedaggio 6,50 €"
  body: |
    Risulta un transito non saldato associato alla sua targa. Eviti il fermo amministrativo pagando entro oggi.
    https://transito-saldo.top/it
- label: spam
  from: "InPost <paczka@doplata-24.cfd>"
  subject: "Twoja paczka została wstrzymana"
  body: |
    Przesyłka przekracza zadeklarowaną wagę. Dopłać 1,49 zł, inaczej wróci do nadawcy.
    [Dopłać teraz](https://doplata-24.cfd/i)
- label: spam
  from: "Biedronka Nagrody <los@wertula.sbs>"
  subject: "Gratulacje! Bon 1000 zł czeka na odbiór"
  body: |
    Drogi kliencie, Twój adres e-mail został wylosowany w naszej urodzinowej loterii. Odpowiedz na 4 proste pytania i odbierz kartę podarunkową lub frytkownicę beztłuszczową. Pokrywasz jedynie koszt wysyłki 9 zł. Pospiesz się, zostały tylko 3 nagrody!
    [ODBIERAM](https://wertula.sbs/b)
    Aby zrezygnować z otrzymywania wiadomości, kliknij tutaj.
- label: spam
  from: "Wiadomości Biznes <pilne@fakty-dnia.orlix.pro>"
  subject: "Każdy Polak może dostawać 18 000 zł miesięcznie"
  body: |
    Tego wywiadu nie zobaczysz już w telewizji.
    Znany dziennikarz nie wiedział, że kamera wciąż nagrywa. Na antenie zdradził, że od roku zarabia na państwowym projekcie Baltic Pipe, o którym rząd woli milczeć. Po telefonie z Narodowego Banku Polskiego program natychmiast przerwano.
    „Wystarczy wpłacić 1000 złotych, a resztę robi sztuczna inteligencja. Nie trzeba znać się na giełdzie ani kryptowalutach. Pierwszą wypłatę dostałem po dwóch dniach”.
    Sprawdziliśmy to. Pani Halina, emerytka z Radomia, po miesiącu miała na koncie 27 400 zł. „Spłaciłam wszystkie chwilówki i wreszcie stać mnie na leki” – mówi ze łzami w oczach.
    Banki są wściekłe, bo klienci masowo likwidują lokaty. Zysk jest gwarantowany, a liczba miejsc ograniczona. Wypełnij formularz, odbierz telefon od osobistego menedżera i zacznij otrzymywać dochód pasywny jeszcze dziś.
    [Oficjalna strona projektu](https://orlix.pro/pl)
- label: spam
  from: "PKO Bank Polski <ipko@casa-verde.gt>"
  subject: "Dostęp do konta został ograniczony"
  body: |
    Szanowny Kliencie, wykryliśmy nietypową aktywność na Twoim rachunku. Ze względów bezpieczeństwa aplikacja IKO zostanie dezaktywowana. Zaloguj się, podaj PESEL, nazwisko panieńskie matki oraz kod SMS, aby uniknąć trwałej blokady środków.
    [Zweryfikuj tożsamość](https://casa-verde.gt/pko)
- label: spam
  from: "Kasia <hej@gorace-sasiadki.xyz>"
  subject: "Masz ochotę na spotkanie?"
  body: |
    Mąż za granicą, a ja się nudzę. Szukam kochanka bez zobowiązań. Zobacz moje nagie fotki 💋
    [Wejdź](https://gorace-sasiadki.xyz/k)
- label: spam
  from: "Profesor radzi <zdrowie@stawy-bez-bolu.rest>"
  subject: "Polski student odkrył sposób na chore stawy"
  body: |
    Koncerny farmaceutyczne oferowały mu miliony za milczenie. Jego formuła odbudowuje chrząstkę w 28 dni, usuwa ból kolan, bioder i kręgosłupa bez zastrzyków i operacji. Osoby po 50. roku życia mogą otrzymać kurację z dofinansowaniem 73% w klubie rabatowym. Płatność przy odbiorze.
    [Zamów z refundacją](https://stawy-bez-bolu.rest/z)
- label: spam
  from: "e-Urząd Skarbowy <zwrot@podatki-gov.melvo.icu>"
  subject: "Nadpłata podatku PIT 864,20 zł"
  body: |
    Twój zwrot został zatwierdzony. Wybierz bank i potwierdź dane karty w ciągu 24 godzin, po tym terminie środki przepadną.
    [Odbierz zwrot](https://melvo.icu/us)
- label: spam
  from: "Tomasz Wrona <t.wrona@oferty-dla-firm.com.pl>"
  subject: "Prośba o zgodę na przesłanie oferty"
  body: |
    Dzień dobry,
    zajmujemy się pozycjonowaniem stron, leasingiem oraz obniżaniem rachunków za prąd w firmach. Chcielibyśmy przedstawić Państwu bezpłatną wycenę. Jeżeli są Państwo zainteresowani, proszę o odpowiedź TAK i numer telefonu.
    Niniejsze zapytanie nie stanowi informacji handlowej w rozumieniu ustawy o świadczeniu usług drogą elektroniczną. Adres pozyskano z ogólnodostępnej bazy CEIDG.
- label: spam
  from: "Komenda Główna Policji <wydzial.cyber.kgp4@gmail.com>"
  subject: "WEZWANIE SĄDOWE"
  attach: ["wezwanie_0921.jpg"]
  body: |
    Wszczęto przeciwko Tobie postępowanie za oglądanie zakazanych treści. Prześlij wyjaśnienia w ciągu 48 godzin, inaczej wydamy nakaz aresztowania.
- label: spam
  from: "Nieznajomy <biuro@talleres-paco.es>"
  subject: "Mam nagranie z Twojej kamerki"
  body: |
    Witaj! Jestem hakerem i od kilku miesięcy mam pełny dostęp do Twojego urządzenia. Zainfekowałem je przez stronę dla dorosłych. Nagrałem, jak się zaspokajasz, i skopiowałem wszystkie kontakty. Jeśli nie chcesz, żeby film zobaczyła rodzina i szef, przelej 4500 zł w bitcoinach na portfel bc1q00falszywyadres71. Masz dwie doby. Nie odpisuj i nie próbuj iść na policję. Po wpłacie usunę kompromitujące materiały.
- label: spam
  from: "PGE eBOK <faktury@prad-zaleglosc.top>"
  subject: "Na jutro zaplanowano odłączenie energii"
  body: |
    Prosimy o uregulowanie zaległości 4,27 zł. Brak wpłaty oznacza windykację komorniczą.
    [Zapłać BLIKIEM](https://prad-zaleglosc.top)
- label: spam
  from: "Czyste Powietrze <dotacje@m.dom-z-doplata.info>"
  subject: "Do 136 200 zł na pompę ciepła i fotowoltaikę"
  body: |
    Masz dom jednorodzinny i starego kopciucha? W Twojej gminie ruszył ostatni nabór! Wymienimy piec, ocieplimy ściany i zamontujemy panele bez wkładu własnego. Zapomnij o rachunkach. Zostaw numer, doradca oddzwoni w 15 minut.
    [Sprawdź, czy się kwalifikujesz](https://dom-z-doplata.info/s)
    Mailing wysłany na zlecenie reklamodawcy do uczestników konkursów partnerskich. Wypisz się
- label: spam
  from: "Kasyno Husaria <bonus@darmowe-spiny.bet>"
  subject: "100 zł za rejestrację bez depozytu"
  body: |
    Odbierz 150 darmowych spinów i wypłacaj wygrane bez podatku i weryfikacji!
    [Zagraj](https://darmowe-spiny.bet)
- label: spam
  from: "Allegro <lokalnie@odbior-srodkow.cyou>"
  subject: "Kupujący opłacił Twój przedmiot"
  body: |
    Aby otrzymać pieniądze, wprowadź numer karty, kod CVV i aktualne saldo. Kurier zgłosi się po paczkę jutro.
    [Odbierz środki](https://odbior-srodkow.cyou/a)
- label: spam
  from: "Szczupła Ja <kuracja@spalacz-nocny.fun>"
  subject: "Schudnij 14 kg w 3 tygodnie bez diety"
  body: |
    Dietetycy jej nienawidzą! Jedna kapsułka przed snem spala tłuszcz z brzucha i ud, oczyszcza jelita z toksyn i pasożytów. Bez ćwiczeń, bez efektu jo-jo. Promocja tylko do północy, drugie opakowanie gratis.
    [Chcę schudnąć](https://spalacz-nocny.fun)
- label: spam
  from: "Adwokat Pierre Adjovi <kancelaria.adjovi@yahoo.com>"
  subject: "Spadek po zmarłym krewnym"
  body: |
    Drogi przyjacielu, mój zmarły klient, obywatel twojego kraju o tym samym nazwisku, zginął w wypadku i pozostawił 8,7 miliona dolarów. Bank skonfiskuje fundusz, jeśli nie przedstawię spadkobiercy. Proponuję podział po połowie, transakcja jest w 100% wolna od ryzyka. Wyślij pełne imię, wiek, zawód i zachowaj poufność.
- label: spam
  from: "Chwilówka 24 <decyzja@kasa-bez-bik.biz>"
  subject: "Przyznano Ci 15 000 zł"
  body: |
    Pożyczka bez BIK i KRD, także z komornikiem. Na dowód, w 15 minut.
    [Wypłać gotówkę](https://kasa-bez-bik.biz)
- label: spam
  from: "Administrator poczty <admin@lycee-atlas.ma>"
  subject: "Skrzynka zostanie usunięta"
  body: |
    Drogi użytkowniku, nie zaakceptowałeś nowego regulaminu, a limit miejsca został przekroczony. 7 wiadomości oczekuje na dostarczenie. Potwierdź hasło, aby zachować konto.
    [Aktualizuj](https://poczta-weryfikacja0.weebly.com)
- label: spam
  from: "NFZ <apteczka@zdrovik.lat>"
  subject: "Bezpłatna apteczka dla ubezpieczonych"
  body: |
    Wypełnij ankietę i opłać tylko przesyłkę.
    [Zamawiam](https://zdrovik.lat/n)
- label: spam
  from: "Męska Siła <sklep@twardy-jak-stal.icu>"
  subject: "Potencja jak u dwudziestolatka"
  body: |
    Tabletki na erekcję bez recepty. Działają po 10 minutach, dyskretna wysyłka za pobraniem.
    http://twardy-jak-stal.icu
- label: spam
  from: "Česká pošta <zasilka@doruceni-cz.cfd>"
  subject: "Vaši zásilku nebylo možné doručit"
  body: |
    Vážený zákazníku, balík je zadržen na depu kvůli neúplné adrese. Uhraďte prosím poplatek 39 Kč do 24 hodin, jinak bude vrácen odesílateli.
    [Zaplatit a doručit](https://doruceni-cz.cfd/p)
- label: spam
  from: "Zprávy Dne <redakce@cez-vynos.pro>"
  subject: "ČNB žaluje moderátora za to, co řekl v přímém přenosu"
  body: |
    Netušil, že mikrofon je stále zapnutý. Prozradil, jak může každý občan vydělávat 90 000 Kč měsíčně na akciích ČEZ a bitcoinu. Stačí vložit 6 000 Kč a o zbytek se postará umělá inteligence. Vysílání bylo okamžitě přerušeno a banky se snaží článek smazat. Důchodkyně Marie z Ostravy už splatila všechny dluhy. Zbývá posledních 21 míst.
    [Zaregistrovat se zdarma](https://cez-vynos.pro/r)
- label: spam
  from: "VZP ČR <preplatek@moje-pojisteni.icu>"
  subject: "Vrácení přeplatku 4 870 Kč"
  body: |
    Máte nárok na vrácení pojistného. Přihlaste se bankovní identitou a zadejte údaje o kartě, jinak nárok zítra zanikne.
    [Získat peníze](https://moje-pojisteni.icu)
- label: spam
  from: "PostNord <avisering@paket-avgift.top>"
  subject: "Ditt paket väntar på betalning"
  body: |
    Vi kunde inte leverera din försändelse. Betala tullavgiften på 19 kr inom 48 timmar, annars returneras den.
    [Betala frakt](https://paket-avgift.top/se)
- label: spam
  from: "ICA Kundundersökning <vinst@molvira.sbs>"
  subject: "Grattis! Du har blivit utvald"
  body: |
    Kära kund, du är en av få lyckliga som kan få ett presentkort värt 5 000 kr. Svara på några snabba frågor om din senaste handling och hämta din belöning. Du betalar endast porto. Skynda dig, erbjudandet går ut vid midnatt!
    [Hämta min vinst](https://molvira.sbs/i)
    Vill du inte ha fler utskick? Avregistrera dig här.
- label: spam
  from: "MitID <sikkerhed@opdater-id.cfd>"
  subject: "Dit MitID bliver spærret"
  body: |
    Kære borger, vi mangler at bekræfte dine oplysninger. Indtast CPR-nummer og kortoplysninger inden 24 timer, ellers mister du adgang til netbank og Digital Post.
    [Bekræft nu](https://opdater-id.cfd)
- label: spam
  from: "Skatteetaten <refusjon@skatt-tilgode.icu>"
  subject: "Du har 4 318 kr til gode"
  body: |
    Kjære skattyter, vi klarte ikke å utbetale pengene dine fordi kontonummeret er ugyldig. Logg inn med BankID og oppgi kortet ditt innen fredag, ellers bortfaller kravet.
    [Motta tilbakebetaling](https://skatt-tilgode.icu)
- label: spam
  from: "OmaVero <palautus@vero-asiointi.cfd>"
  subject: "Veronpalautus 386,40 € odottaa vahvistusta"
  body: |
    Hyvä asiakas, emme voineet maksaa palautustasi, koska tilinumerosi puuttuu. Tunnistaudu verkkopankkitunnuksillasi 24 tunnin kuluessa, muuten oikeus palautukseen raukeaa.
    [Vahvista tiedot](https://vero-asiointi.cfd)
- label: spam
  from: "ANAF <rambursare@spv-restituire.top>"
  subject: "Aveți de primit 1.240 lei"
  body: |
    Stimate contribuabil, în urma recalculării impozitului sunteți eligibil pentru o rambursare. Introduceți datele cardului în termen de 48 de ore, altfel suma se pierde.
    [Solicită rambursarea](https://spv-restituire.top)
- label: spam
  from: "Magyar Posta <csomag@kezbesites-hu.cfd>"
  subject: "Csomagja kézbesítésre vár"
  body: |
    Tisztelt Ügyfelünk! Hiányos cím miatt küldeményét visszatartottuk. Kérjük, fizessen be 490 Ft újrakézbesítési díjat 24 órán belül.
    [Fizetés](https://kezbesites-hu.cfd)
- label: spam
  from: "ΕΛΤΑ <dema@paradosi-gr.top>"
  subject: "Το δέμα σας κρατείται στο τελωνείο"
  body: |
    Αγαπητέ πελάτη, εκκρεμεί πληρωμή 2,40 € για τον εκτελωνισμό. Εξοφλήστε εντός 24 ωρών, διαφορετικά θα επιστραφεί στον αποστολέα.
    [Πληρωμή τώρα](https://paradosi-gr.top)

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Media Expert <newsletter@news.mediaexpert.pl>"
  subject: "🔥 Nocna wyprzedaż! Rabaty do 1000 zł tylko do 6:00"
  body: |
    Nie widzisz grafik? [Otwórz w przeglądarce](https://www.mediaexpert.pl/nl)
    Włączamy niskie ceny! Wpisz kod NOC w koszyku i płać mniej.
    Telewizor 65" QLED 2499 zł, taniej o 700 zł
    Ekspres ciśnieniowy ze spieniaczem 1599 zł
    Odkurzacz pionowy 549 zł
    Lodówka No Frost z wniesieniem gratis 1899 zł
    [KUP TERAZ](https://www.mediaexpert.pl/noc)
    Do 40 rat 0% i pół roku nie płacisz! RRSO 0%. Odbiór w sklepie już za godzinę.
    Najniższa cena z 30 dni przed obniżką podana jest na karcie produktu. Promocja trwa do wyczerpania zapasów i nie łączy się z innymi akcjami. Szczegóły w regulaminie. Niniejsza wiadomość nie stanowi oferty w rozumieniu art. 66 Kodeksu cywilnego.
    Otrzymujesz ten e-mail, ponieważ wyraziłeś zgodę na przesyłanie informacji handlowych drogą elektroniczną. Administratorem danych osobowych jest TERG S.A. z siedzibą w Złotowie. Masz prawo dostępu do danych, ich sprostowania i usunięcia. [Wypisz się](https://www.mediaexpert.pl/rezygnacja)
- label: ham
  from: "Allegro <powiadomienia@allegro.pl>"
  subject: "Masz 8 Monet, które niedługo wygasną"
  body: |
    Wymień je na kupon i skorzystaj z okazji Smart! Week. Darmowa dostawa od 45 zł.
    [Odbierz kupon](https://allegro.pl/monety)
    Zmień ustawienia powiadomień
- label: ham
  from: "Biedronka <newsletter@mail.biedronka.pl>"
  subject: "Masło 2+1 gratis i loteria z nagrodami 🐞"
  body: |
    Pani Haniu, nowa gazetka już jest!
    Tylko z kartą Moja Biedronka: schab bez kości 11,99 zł/kg, kawa ziarnista drugi produkt 60% taniej, papier toaletowy w supercenie. Zrób zakupy za minimum 99 zł, zarejestruj paragon i graj o samochód oraz vouchery co godzinę. Zbieraj też naklejki na maskotki!
    [Zobacz gazetkę](https://www.biedronka.pl/gazetki)
    Limit dzienny 3 sztuki na kartę. Regulamin loterii na stronie. Rezygnuję z newslettera
- label: ham
  from: "eobuwie <news@mail.eobuwie.com.pl>"
  subject: "Twoje buty wciąż czekają w koszyku 👟"
  body: |
    Ktoś może Cię ubiec! Dokończ zamówienie z kodem WRACAM i zgarnij dodatkowe -10%.
    [Wracam do koszyka](https://eobuwie.com.pl/koszyk)
    Wypisz się
- label: ham
  from: "Pasieka u Wojtka <sklep@pasiekauwojtka.pl>"
  subject: "Miód lipowy już rozlany, słoiczek pyłku w prezencie"
  body: |
    Dzień dobry,
    lipa w tym roku pięknie nektarowała i właśnie skończyliśmy wirowanie. Dla stałych klientów do niedzieli duży słoik kosztuje 49 zł zamiast 58 zł, a przy zakupie trzech dokładamy pyłek kwiatowy. Zostało też trochę gryczanego i spadziowego oraz świece z wosku. Pakujemy tak, że szkło dojeżdża całe, także do paczkomatu.
    [Zamawiam](https://pasiekauwojtka.pl/sklep)
    Pozdrawiamy słodko, Wojtek i Basia
    Nie chcesz wieści z pasieki? Kliknij tutaj.
- label: ham
  from: "Empik <newsletter@news.empik.com>"
  subject: "3 za 2 na książki, gry i zabawki"
  body: |
    Kryminały, reportaże i bestsellery dla młodzieży: wybierz trzy, najtańszy dostaniesz za grosz. Z Premium oszczędzasz jeszcze więcej, a przez 30 dni słuchasz audiobooków bez opłat. W przedsprzedaży nowa powieść Twojego ulubionego autora z autografem. Skompletuj też wyprawkę: plecaki, piórniki i zeszyty do -40%.
    [Sprawdzam](https://www.empik.com/promocje)
    Dotyczy wybranych produktów. Bezpłatny odbiór w salonie. Anuluj subskrypcję
- label: ham
  from: "Reserved <newsletter@news.reserved.com>"
  subject: "OSTATNIE GODZINY: -30% na kurtki i swetry"
  body: |
    [Ona](https://www.reserved.com/pl/ona) [On](https://www.reserved.com/pl/on) [Dziecko](https://www.reserved.com/pl/dziecko)
    Tylko w aplikacji. 30 dni na darmowy zwrot.
    LPP S.A., Gdańsk. Rezygnacja
- label: ham
  from: "Hebe <newsletter@mail.hebe.pl>"
  subject: "Kasiu, urodzinowy prezent czeka 🎁"
  body: |
    Wszystkiego najlepszego! Z okazji Twojego święta mamy dla Ciebie 20% zniżki na całe zakupy oraz maseczkę za 1 grosz. Rozpieść się: perfumy, koreańska pielęgnacja, serum z witaminą C i nowości do makijażu. Kupon przypisaliśmy do Twojej karty, wystarczy zeskanować ją przy kasie albo zalogować się w sklepie internetowym.
    [Odbieram prezent](https://www.hebe.pl/urodziny)
    Rabat jednorazowy, ważny 14 dni, nie obejmuje produktów przecenionych. Wypisz mnie
- label: ham
  from: "Opineo <zaproszenia@opineo.pl>"
  subject: "Oceń zakupy w sklepie Rowerownia"
  body: |
    Czy paczka dotarła na czas? Poleciłbyś sklep znajomym? Wystaw opinię, to tylko minuta.
    [Oceniam](https://www.opineo.pl/o/4471)
    Nie chcę przypomnień
- label: ham
  from: "Castorama <newsletter@mail.castorama.pl>"
  subject: "Majówka w ogrodzie: 50 zł za każde wydane 500 zł"
  body: |
    Panie Marku, sezon czas zacząć!
    Kosiarka spalinowa z napędem 998 zł
    Grill węglowy z pokrywą 198 zł
    Tuja szmaragd 100 cm 24,98 zł
    Deska tarasowa kompozytowa 39,98 zł/szt.
    Zwrot otrzymasz na kartę podarunkową do wykorzystania przy kolejnych zakupach. Planujesz remont łazienki? Umów bezpłatne projektowanie.
    [Zobacz ofertę](https://www.castorama.pl/ogrod)
    Ceny mogą się różnić w zależności od sklepu. W niedzielę handlową zapraszamy od 9. Wypisz się
- label: ham
  from: "ITAKA <newsletter@news.itaka.pl>"
  subject: "☀️ Last minute: Egipt all inclusive od 2199 zł"
  body: |
    Spakuj walizkę, wylot z Katowic już w sobotę! Hurghada, hotel z aquaparkiem przy samej plaży, 8 dni. Wolisz Grecję albo Turcję? Zarezerwuj przyszłe lato z zaliczką tylko 10% i gwarancją niezmienności ceny. Dziecko leci za 499 zł, a stali klienci mają parking przy lotnisku gratis.
    [Rezerwuję wakacje](https://www.itaka.pl/last-minute)
    Cena za osobę w pokoju dwuosobowym, liczba miejsc ograniczona. Zrezygnuj z subskrypcji
- label: ham
  from: "Żabka <zappka@mail.zabka.pl>"
  subject: "Hot dog za 300 żappsów 🌭"
  body: |
    Masz 742 punkty. Aktywuj kupon, zakręć kołem i wygrywaj codziennie!
    [Otwórz apkę](https://www.zabka.pl/aplikacja)
    Wycofaj zgodę
- label: ham
  from: "x-kom <newsletter@mail.x-kom.pl>"
  subject: "Gorący strzał: dysk SSD 2 TB za 399 zł"
  body: |
    Tylko 200 sztuk, kto pierwszy, ten lepszy. Do tego tydzień gracza: klawiatury mechaniczne, słuchawki bezprzewodowe i fotele nawet o połowę taniej. Kup laptop z oferty, napisz recenzję i odbierz 300 zł zwrotu od producenta. Dla firm leasing bez zbędnych formalności.
    [Łap okazję](https://www.x-kom.pl/goracy_strzal)
    Jeden klient może kupić jedną sztukę. x-kom sp. z o.o., Częstochowa. Jeśli nie chcesz dostawać od nas wiadomości, wypisz się.
- label: ham
  from: "Lniana Pracownia <ola@lnianapracownia.pl>"
  subject: "Dziękuję za zapis! Oto Twój kod"
  body: |
    Cześć, tu Ola. Bardzo się cieszę, że jesteś! Szyję sukienki, obrusy i pościel z polskiego lnu, w krótkich seriach, więc o nowych kolorach dowiesz się przed wszystkimi. Na dobry początek łap 10% rabatu na pierwsze zamówienie: LEN10. Jeśli wahasz się między rozmiarami, po prostu odpisz, chętnie doradzę i bezpłatnie skrócę.
    [Zajrzyj do sklepu](https://lnianapracownia.pl)
    Uściski!
    Z listy możesz wypisać się w każdej chwili.
- label: ham
  from: "DOZ.pl <newsletter@mail.doz.pl>"
  subject: "Odporność w dobrej cenie, do -45%"
  body: |
    Tran, witamina D, elektrolity i probiotyki. Zamów dziś, odbierz jutro w aptece.
    [Sprawdź](https://www.doz.pl/promocje)
    Suplement diety. Rezygnacja
- label: ham
  from: "SMYK <newsletter@news.smyk.com>"
  subject: "Dzień Dziecka: drugi zestaw klocków -50%"
  body: |
    Masz już prezent dla Zosi? Podpowiadamy, o czym marzą pięciolatki: lalki, hulajnogi, puzzle i interaktywne zwierzaki. Zamów do wtorku, a przesyłka dotrze na czas. Klubowicze dostają podwójne punkty i pakowanie na prezent za darmo. Weź też udział w konkursie rysunkowym, do wygrania rodzinny weekend w parku rozrywki!
    [Wybieram prezent](https://www.smyk.com/dzien-dziecka)
    Rabat naliczany na tańszy produkt. Wypisz się z newslettera
- label: ham
  from: "ORLEN VITAY <vitay@mail.orlen.pl>"
  subject: "Tankuj 30 gr/l taniej w wakacyjne weekendy"
  body: |
    Kupon czeka w aplikacji, limit 50 litrów. Do kawy 500 punktów ekstra.
    [Aktywuj](https://vitay.pl)
    Zarządzaj zgodami
- label: ham
  from: "Wędkarski Raj <promocje@wedkarskiraj.pl>"
  subject: "CZYSZCZENIE MAGAZYNU - końcówki serii za pół ceny!!!"
  body: |
    Witamy Panie Zbyszku!
    Robimy miejsce na nowy towar. Kołowrotki od 69 zł, wędki feederowe od 99 zł, zanęty 10 kg w cenie 7 kg, namioty i fotele karpiowe -50%. Do każdego zamówienia powyżej 200 zł pudełko woblerów GRATIS. Pana rabat stałego klienta 5% nalicza się dodatkowo po zalogowaniu. Wysyłka w 24h, możliwa płatność za pobraniem.
    [Przejdź do wyprzedaży](https://wedkarskiraj.pl/outlet)
    Połamania kija! Aby usunąć adres z bazy, kliknij tu.
- label: ham
  from: "Pyszne.pl <info@update.pyszne.pl>"
  subject: "Dawno Cię nie było. 15 zł na obiad?"
  body: |
    Pierogi, ramen, a może pizza? Kod ważny do piątku przy zamówieniu od 50 zł.
    [Zamów](https://www.pyszne.pl)
    Wypisz się
- label: ham
  from: "Agata Meble <newsletter@mail.agatameble.pl>"
  subject: "Narożniki i materace bez VAT, tylko dla subskrybentów"
  body: |
    Urządź salon na jesień! Narożnik z funkcją spania i pojemnikiem na pościel już od 1999 zł, stół rozkładany w kolorze dębu 799 zł, komplet czterech krzeseł tapicerowanych 596 zł. Przy zakupie kuchni na wymiar zlewozmywak dostaniesz za złotówkę. Pokaż ten kod sprzedawcy lub wpisz go online: DOM23.
    [Zainspiruj się](https://www.agatameble.pl)
    Upust odpowiada wartości podatku. Transport dodatkowo płatny. Rezygnuję
- label: ham
  from: "Apart <newsletter@news.apart.pl>"
  subject: "Walentynki: bransoletka w prezencie ❤"
  body: |
    Złoto, diamenty, zegarki. Podaruj jej blask. Grawer i dostawa gratis.
    [Zobacz kolekcję](https://www.apart.pl)
    Wersja online | Wypisz się
- label: ham
  from: "Maczfit <kontakt@news.maczfit.pl>"
  subject: "Twoja dieta kończy się w piątek. Przedłuż z rabatem 22%"
  body: |
    Cześć Bartek! Szkoda byłoby przerywać dobrą passę. Zamów catering na kolejne 20 dni, a zapłacisz od 59 zł dziennie za pięć posiłków z dostawą pod drzwi. Możesz zmienić kaloryczność albo wypróbować wybór menu. Poleć nas znajomemu, a oboje dostaniecie po 50 zł do skarbonki.
    [Przedłużam](https://www.maczfit.pl/panel)
    Kod FORMA22 działa do północy. Zrezygnuj z wiadomości marketingowych
- label: ham
  from: "InPost <info@paczkomaty.pl>"
  subject: "Paczka czeka w Paczkomacie KRA44M"
  body: |
    Kod odbioru: 771 204. Masz 48 godzin. Skrytkę otworzysz też zdalnie w aplikacji.
    [Szczegóły przesyłki](https://inpost.pl/sledzenie-przesylek)
- label: ham
  from: "mBank <kontakt@mbank.pl>"
  subject: "Zmieniamy oprocentowanie Twojego kredytu"
  attach: ["harmonogram.pdf"]
  body: |
    Dzień dobry,
    w związku ze zmianą stawki WIBOR od najbliższej raty oprocentowanie Twojego kredytu hipotecznego wyniesie 7,12%. Marża pozostaje bez zmian. Nowy harmonogram spłat przesyłamy w załączniku, znajdziesz go też w serwisie transakcyjnym. Pamiętaj, aby w dniu płatności zapewnić środki na rachunku. Do końca miesiąca prześlij nam również odnowioną polisę ubezpieczenia nieruchomości.
    Nigdy nie prosimy o hasło ani kod BLIK.
    Zespół mBanku
- label: ham
  from: "e-Urząd Skarbowy <powiadomienia@mf.gov.pl>"
  subject: "Twoje zeznanie PIT-37 zostało przyjęte"
  body: |
    Dzień dobry,
    zeznanie za rok 2024 zostało złożone prawidłowo. Urzędowe Poświadczenie Odbioru możesz pobrać po zalogowaniu profilem zaufanym lub aplikacją mObywatel. Nadpłatę podatku zwrócimy w ciągu 45 dni na rachunek zgłoszony w urzędzie. Zgodnie z Twoim wskazaniem 1,5% przekażemy wybranej organizacji pożytku publicznego.
    Wiadomość została wygenerowana automatycznie, prosimy na nią nie odpowiadać.
    Krajowa Administracja Skarbowa
- label: ham
  from: "Play <awizo@mojefinanseplay.pl>"
  subject: "Minął termin płatności faktury"
  body: |
    Przypominamy o zaległości 65,00 zł na koncie abonenta 44108827. Opłacisz ją w [Play24](https://24.play.pl). Jeśli przelew już wysłano, dziękujemy.
- label: ham
  from: "home.pl <bok@home.pl>"
  subject: "Faktura pro forma za odnowienie hostingu"
  attach: ["proforma_118820.pdf"]
  body: |
    Szanowny Panie,
    okres abonamentowy usługi Hosting Biznes oraz certyfikatu SSL dla domeny stolarnia-wrobel.pl upływa 12 października. Aby zachować ciągłość działania strony i poczty, prosimy o wpłatę 614,99 zł brutto przed tym terminem. Dokument pro forma nie jest podstawą do odliczenia podatku, fakturę VAT wystawimy po zaksięgowaniu wpłaty. Jeżeli rezygnuje Pan z usługi, nie trzeba nic robić.
    [Panel klienta](https://panel.home.pl)
    Biuro Obsługi Klienta
- label: ham
  from: "PKP Intercity <bilet@intercity.pl>"
  subject: "Potwierdzenie zakupu biletu Warszawa – Gdynia"
  attach: ["bilet.pdf"]
  body: |
    Odjazd 07:25, wagon 5, miejsce 46 przy oknie. Podczas kontroli okaż dokument tożsamości i legitymację uprawniającą do ulgi.
- label: ham
  from: "PZU <szkody@pzu.pl>"
  subject: "Decyzja w sprawie szkody PL2024081100442"
  body: |
    Szanowna Pani,
    zakończyliśmy likwidację szkody dotyczącej zalania mieszkania. Przyznaliśmy odszkodowanie w wysokości 3 184,50 zł, które przelejemy w ciągu dwóch dni roboczych na konto podane w zgłoszeniu. Kosztorys obejmuje osuszenie i malowanie sufitu oraz wymianę paneli w przedpokoju. Jeśli rzeczywiste koszty naprawy okażą się wyższe, prosimy o przesłanie rachunków. Od decyzji przysługuje Pani prawo złożenia reklamacji.
    Z poważaniem
    Monika Zając, opiekun sprawy
- label: ham
  from: "Profil Zaufany <noreply@pz.gov.pl>"
  subject: "Logowanie z nowego urządzenia"
  body: |
    Zalogowano się na Twoje konto 3 lutego o 18:41. Jeżeli to nie Ty, niezwłocznie zmień hasło i zastrzeż PESEL.
- label: ham
  from: "TAURON <efaktura@tauron.pl>"
  subject: "Planowane wyłączenie prądu i wymiana licznika"
  body: |
    Dzień dobry,
    w środę w godzinach od 8:00 do 13:00 nastąpi przerwa w dostawie energii elektrycznej przy ul. Polnej. W tym czasie nasz monter bezpłatnie wymieni licznik na urządzenie ze zdalnym odczytem. Prosimy o zapewnienie dostępu do skrzynki. Pracownik okaże identyfikator i nie pobiera żadnych opłat. Stan końcowy starego licznika uwzględnimy w najbliższym rozliczeniu.
    Przepraszamy za utrudnienia.
- label: ham
  from: "Sklep Herbaciany Czajnik <zamowienia@czajnik-sklep.pl>"
  subject: "Zamówienie 8841: zmiana statusu"
  body: |
    Płatność została zaksięgowana, a zamówienie przekazane do realizacji. Kurier odbierze paczkę dziś po południu. Paragon dołączamy do przesyłki. Dziękujemy!
- label: ham
  from: "LUX MED <powiadomienia@luxmed.pl>"
  subject: "Przypomnienie o wizycie u ortopedy"
  body: |
    Jutro o 16:20, gabinet 12. Prosimy zabrać wyniki badań. Jeśli nie możesz przyjść, odwołaj termin w Portalu Pacjenta.
- label: ham
  from: "Morele <reklamacje@morele.net>"
  subject: "Reklamacja RMA 441088 została uznana"
  body: |
    Dzień dobry,
    serwis producenta potwierdził usterkę matrycy w zgłoszonym monitorze. Ponieważ naprawa nie jest możliwa, a model został wycofany ze sprzedaży, proponujemy wymianę na nowszy egzemplarz bez dopłaty albo zwrot pełnej kwoty 849 zł. Prosimy o wybór rozwiązania w odpowiedzi na tę wiadomość. W przypadku zwrotu wystawimy fakturę korygującą, a pieniądze wrócą tą samą metodą płatności.
    Pozdrawiam
    Damian, Dział Reklamacji
- label: ham
  from: "ZUS <powiadomienia@zus.pl>"
  subject: "Nowa wiadomość na Twoim koncie eZUS"
  body: |
    Udostępniliśmy informację o przyznaniu świadczenia wychowawczego na nowy okres. Aby ją odczytać, zaloguj się na swój profil.
- label: ham
  from: "Wizz Air <noreply@wizzair.com>"
  subject: "Zmiana godziny Twojego lotu do Bergamo"
  body: |
    Szanowna Pasażerko,
    z przyczyn operacyjnych lot z Wrocławia w dniu 14 maja wystartuje o 18:35 zamiast o 14:10. Numer potwierdzenia: HT4K8Q. Możesz zaakceptować nowy rozkład, bezpłatnie zmienić rezerwację lub zrezygnować z podróży i otrzymać zwrot. Wykupiony bagaż oraz pierwszeństwo wejścia na pokład pozostają ważne. Odprawa online otworzy się 24 godziny przed wylotem.
    [Zarządzaj rezerwacją](https://wizzair.com/pl-pl)
- label: ham
  from: "Kuba <jakub.wrona@wp.pl>"
  subject: "tęsknię"
  body: |
    Kochanie, jeszcze tylko dwa dni i wracam. Bez Ciebie nie umiem zasnąć. Kocham Cię najmocniej, całuję, Twój Misiek
- label: ham
  from: "Wychowawczyni 4a <a.sikora@sp12-lublin.pl>"
  subject: "Zebranie i wycieczka do Kazimierza"
  body: |
    Szanowni Państwo,
    zapraszam na zebranie w czwartek o 17:30 w sali 23. Omówimy oceny proponowane na półrocze, przygotowanie do egzaminu na kartę rowerową oraz sprawę telefonów na przerwach. Po części wspólnej nauczyciele matematyki i angielskiego będą dostępni na konsultacjach.
    Wycieczka odbędzie się 16 maja. Koszt to 95 zł, w tym autokar, przewodnik, rejs statkiem i obiad. Pieniądze zbiera skarbniczka, mama Antka. Podpisane zgody proszę przekazać przez dzieci do końca tygodnia. Potrzebuję jeszcze jednego rodzica do opieki.
    Przypominam też o usprawiedliwianiu nieobecności w dzienniku elektronicznym w ciągu siedmiu dni oraz o obuwiu na zmianę. W szatni leży sporo zagubionych czapek i bluz, warto tam zajrzeć.
    Bardzo dziękuję za ciasta na kiermasz, uzbieraliśmy ponad sześćset złotych dla schroniska.
    Z wyrazami szacunku
    Agnieszka Sikora
- label: ham
  from: "Remonty Kowalczyk <kowalczyk.remonty@o2.pl>"
  subject: "Re: wycena łazienki"
  body: |
    Dzień dobry, po obmiarze robocizna wychodzi 11 500 zł. W tym skucie starych płytek, hydroizolacja, przeróbka podejść, glazura i biały montaż. Materiał po Pani stronie, kleje i fugi mogę wziąć z hurtowni na swój rabat. Wejść możemy po 10 marca, zejdzie ze trzy tygodnie. Proszę tylko zgłosić w spółdzielni zakręcenie pionu i zdecydować czy wanna czy prysznic.
    Pozdrawiam, Darek
- label: ham
  from: "Tomasz Bąk <tbak@poczta.fm>"
  subject: "Re: [pld-users] Nie montuje się dysk po aktualizacji jądra"
  body: |
    W dniu 12.04.2024 o 09:14, Michał pisze:
    > Po restarcie ląduję w powłoce awaryjnej, na starym jądrze wstaje normalnie.
    > Ktoś to przerabiał?

    U mnie było to samo, w initrd brakowało modułu kontrolera. Uruchom ze starego, wygeneruj obraz ponownie i sprawdź, czy w fstab masz UUID zamiast nazw urządzeń. Jak nie pomoże, wklej logi. Poprawka jest już w repozytorium.

    --
    Pozdrawiam, Tomek
- label: ham
  from: "Ewa Lis <e.lis@polmet-serwis.pl>"
  subject: "ODP: zestawienie za październik"
  attach: ["zestawienie_10.xlsx"]
  body: |
    Cześć Piotrze,
    w załączeniu poprawiona tabela. Różnica wynikała z jednej faktury zaksięgowanej dwa razy. Daj znać, czy teraz Ci się zgadza, bo jutro zamykamy miesiąc i prezes chce raport przed zarządem. Podpisz mi też proszę delegację z Poznania. W piątek mam urlop, zastępuje mnie Gosia.
    Dzięki,
    Ewa Lis
    Specjalistka ds. księgowości
    Treść tej wiadomości jest poufna i przeznaczona wyłącznie dla adresata.
- label: ham
  from: "Trener Adam <orliki@ks-blekitni.pl>"
  subject: "Sobotni turniej"
  body: |
    Zbiórka o 8:15 pod halą. Chłopcy biorą ochraniacze, bidon i kanapki. Proszę o potwierdzenie obecności i zaległe składki.
- label: ham
  from: "Magda <magda.nowicka@onet.pl>"
  subject: "Nasza rocznica"
  body: |
    Skarbie,
    pięć lat temu o tej porze trzęsły mi się ręce przy zapinaniu welonu, a dziś wiem, że to była najlepsza decyzja w moim życiu. Dziękuję, że wstajesz w nocy do małej i że nadal patrzysz na mnie tak jak wtedy. Przepraszam, że ostatnio ciągle marudzę. Wróć dziś wcześniej, mama bierze Hanię, a ja mam dla Ciebie niespodziankę.
    Przytulam mocno, Twoja żona
- label: ham
  from: "Mama <krystyna.mazur@interia.pl>"
  subject: "niedziela"
  body: |
    Synku, przyjedziecie na obiad? Będzie rosół i gołąbki. Przywieź puste słoiki. Tata pyta, czy zmieniłeś już opony. Buziaki
- label: ham
  from: "Alza.cz <newsletter@alza.cz>"
  subject: "💚 Mega výprodej: slevy až 60 % končí o půlnoci"
  body: |
    [Zobrazit v prohlížeči](https://www.alza.cz/nl)
    Dobrý den, pane Dvořáku, tohle si nenechte ujít! Zadejte v košíku kód VYPRODEJ a ušetřete.
    Chytré hodinky 2 990 Kč, původně 4 490 Kč
    Robotický vysavač s mopem 5 999 Kč
    Herní notebook, rozbaleno, 17 990 Kč
    Tablety do myčky 100 ks 399 Kč
    [Chci slevu](https://www.alza.cz/vyprodej)
    Objednejte do půlnoci, ráno máte v AlzaBoxu. S členstvím AlzaPlus+ je doprava zdarma na všechno. Nakupujte i na splátky bez navýšení.
    Akce platí do vyprodání zásob, maximálně dva kusy na zákazníka. Slevové kódy nelze kombinovat ani uplatnit zpětně. Ceny jsou uvedeny včetně DPH a jsou platné v okamžiku rozeslání.
    Toto obchodní sdělení jste obdrželi, protože jste naším zákazníkem. Pokud si nepřejete dostávat další nabídky, můžete se [odhlásit z odběru](https://www.alza.cz/odhlasit). Alza.cz a.s., Jankovcova, Praha 7, zapsaná v obchodním rejstříku.
- label: ham
  from: "Rohlík <info@news.rohlik.cz>"
  subject: "Máte u nás 200 kreditů 🥐"
  body: |
    Chybíte nám! Čerstvé pečivo, maso od farmářů i ovoce přivezeme ještě dnes. Kredity propadnou v neděli.
    [Nakoupit](https://www.rohlik.cz)
    Odhlásit
- label: ham
  from: "Notino <newsletter@notino.cz>"
  subject: "Dárek k nákupu a 20 % na parfémy"
  body: |
    Milá Terezo,
    udělejte si radost novou vůní. Jen tento víkend máte slevu na oblíbené značky a k objednávce nad 1 200 Kč přibalíme kosmetickou taštičku plnou miniatur. Řasenka z vašeho seznamu přání je navíc opět skladem. Nevíte, co pod stromeček? Dárkové sady vám rádi zabalíme.
    [Vybrat si](https://www.notino.cz/akce)
    Vrácení zboží do 90 dnů. Nevztahuje se na již zlevněné produkty. Zrušit odběr novinek
- label: ham
  from: "Vinařství Hrabal <sklep@vinohrabal.cz>"
  subject: "Svatomartinské 5+1 zdarma"
  body: |
    Vážení přátelé vína,
    mladá vína jsou nalahvovaná a letos se opravdu povedla. Při předobjednávce do konce října dostanete ke každým pěti lahvím šestou zdarma a od dvou kartonů neplatíte poštovné. Doprodáváme také loňskou Pálavu a Ryzlink v pozdním sběru za 159 Kč. Srdečně vás zveme na otevřené sklepy s husou a cimbálem.
    [Do e-shopu](https://vinohrabal.cz)
    Na zdraví! Rodina Hrabalova
    Odhlásit se můžete zde.
- label: ham
  from: "Heureka <overeno@heureka.cz>"
  subject: "Jak jste byli spokojeni s obchodem?"
  body: |
    Ohodnoťte svůj nákup v Zahradnictví Flos a pomozte ostatním s výběrem.
    [Vyplnit dotazník](https://www.heureka.cz/d/441)
    Nechci dostávat dotazníky
- label: ham
  from: "Slevomat <nabidky@slevomat.cz>"
  subject: "Wellness na Šumavě s polopenzí o 43 % levněji"
  body: |
    Odpočiňte si ve dvou! Dvě noci s neomezeným vstupem do bazénu a sauny za 3 790 Kč. Ve vašem okolí dále: thajská masáž, degustační menu nebo úniková hra pro celou rodinu. Kupte do zítřka a zařadíme vás do soutěže o poukaz v hodnotě 10 000 Kč.
    [Prohlédnout nabídky](https://www.slevomat.cz)
    Storno zdarma. Platit můžete i benefitními body. Upravit četnost e-mailů | Odhlásit
- label: ham
  from: "Albert <novinky@mail.albert.cz>"
  subject: "Nový leták a vaše kupony"
  body: |
    Máslo 39,90 Kč, kuřecí prsa 139 Kč/kg, ležák 14,90 Kč. Sbírejte známky na nože!
    [Prolistovat](https://www.albert.cz/letaky)
    Odhlášení
- label: ham
  from: "Klubíčko <obchod@klubicko-prize.cz>"
  subject: "Nezapomněla jste na něco?"
  body: |
    Dobrý den, paní Jano, ve vašem košíku zůstala tři klubka merina a háček. Zboží vám podržíme do zítřejšího večera, z této barvy už máme jen posledních pár kusů. Pokud nákup dokončíte dnes, přidáme návod na čepici a věrnostní body navíc. Kdyby něco nefungovalo, stačí odepsat, rády poradíme.
    [Dokončit objednávku](https://klubicko-prize.cz/kosik)
    Tato připomenutí už nechci
- label: ham
  from: "Sportisimo <newsletter@mail.sportisimo.cz>"
  subject: "Extra sleva 25 % pro členy klubu ⛷"
  body: |
    Lyže, brusle, zimní bundy. Pouze do pondělí na prodejnách i online.
    [Nakupovat](https://www.sportisimo.cz)
    Odhlásit newsletter
- label: ham
  from: "Knihy Dobrovský <novinky@knihydobrovsky.cz>"
  subject: "K svátku vám dáváme stovku"
  body: |
    Všechno nejlepší, Martine! Oslavte svůj den s dobrou knihou. Poukaz na 100 Kč uplatníte při nákupu nad 599 Kč, třeba na severské detektivky, fantasy nebo deskové hry. V bazaru navíc najdete tisíce lehce poškozených titulů za zlomek ceny. Osobní odběr v knihkupectví je zdarma.
    Váš kód: SVATEK-7K2
    [Vybrat knihu](https://www.knihydobrovsky.cz)
    Platnost sedm dní. Zásady ochrany osobních údajů | Odhlásit
- label: ham
  from: "Zásilkovna <noreply@zasilkovna.cz>"
  subject: "Zásilka je připravena k vyzvednutí"
  body: |
    Výdejní místo Trafika, Husova 8. Heslo: 4K7TQ. Dobírka 649 Kč. Uložena do pátku.
    [Prodloužit úložní dobu](https://tracking.packeta.com)
- label: ham
  from: "Datové schránky <notifikace@mojedatovaschranka.cz>"
  subject: "Nová datová zpráva od finančního úřadu"
  body: |
    Vážená paní, vážený pane,
    do vaší datové schránky byla dodána zpráva ve věci: Informace pro placení daně z nemovitých věcí. Odesílatelem je Finanční úřad pro Jihomoravský kraj. Zpráva bude doručena okamžikem vašeho přihlášení, nejpozději však desátým dnem od dodání. Po devadesáti dnech bude ze schránky smazána, doporučujeme si ji proto uložit. Na tento e-mail neodpovídejte.
- label: ham
  from: "ČEZ Prodej <info@cez.cz>"
  subject: "Upomínka: neuhrazená záloha za elektřinu"
  body: |
    Dobrý den,
    k dnešnímu dni neevidujeme platbu zálohy 2 150 Kč splatné 15. února pro odběrné místo Lipová 4, Kolín. Uhraďte ji prosím do sedmi dnů pod variabilním symbolem 7710448200. Tato první upomínka je bez poplatku. Zkontrolujte si také trvalý příkaz, výše záloh se po ročním vyúčtování změnila. Pokud jste již zaplatili, děkujeme.
    [Přehled plateb](https://www.cez.cz/mujcez)
- label: ham
  from: "Air Bank <info@airbank.cz>"
  subject: "Zůstatek na účtu se snížil"
  body: |
    Dobrý den, z běžného účtu odešla úhrada 14 500 Kč, zpráva pro příjemce: nájem duben. Vaše Air Bank
- label: ham
  from: "Kooperativa <info@koop.cz>"
  subject: "Zelená karta k vašemu povinnému ručení"
  attach: ["zelena_karta.pdf"]
  body: |
    Vážený pane Kučero,
    děkujeme za zaplacení pojistného na další období. V příloze posíláme zelenou kartu, kterou budete potřebovat při cestách do zahraničí. Součástí smlouvy zůstává pojištění skel a asistenční služba včetně odtahu. Případnou škodu nejrychleji nahlásíte online. Pokud vozidlo prodáte, nezapomeňte nám změnu vlastníka oznámit.
    Přejeme mnoho kilometrů bez nehod.
- label: ham
  from: "Seznam.cz <ucet@firma.seznam.cz>"
  subject: "Ověřovací kód"
  body: |
    Pro dokončení přihlášení zadejte 551 902. Pokud jste o kód nežádali, změňte si heslo.
- label: ham
  from: "WEDOS <hosting@wedos.com>"
  subject: "Přijetí platby a prodloužení domény"
  attach: ["faktura_2441088.pdf"]
  body: |
    Vážený zákazníku, přijali jsme 193,60 Kč. Doména truhlarstvi-benes.cz byla prodloužena o rok. Daňový doklad najdete v příloze.
- label: ham
  from: "Honza <jan.maly@seznam.cz>"
  subject: "Pro moji berušku"
  body: |
    Lásko, celý den na tebe myslím. Večer uvařím a napustím ti vanu. Miluju tě, posílám pusu.
- label: ham
  from: "Třídní učitelka <novotna@zs-komenskeho-tabor.cz>"
  subject: "Škola v přírodě, co s sebou"
  body: |
    Vážení rodiče,
    odjíždíme v pondělí v osm od tělocvičny. U autobusu mi prosím odevzdejte potvrzení o bezinfekčnosti, kopii kartičky pojišťovny a podepsané léky s dávkováním. Děti budou potřebovat přezůvky, pláštěnku, baterku a kapesné nejvýš dvě stě korun. Obědy ve školní jídelně odhlásím hromadně. Třídní schůzky se přesouvají na další úterý.
    Děkuji a přeji hezký víkend
    Mgr. Alena Novotná
- label: ham
  from: "Petr Šimek <psimek@centrum.cz>"
  subject: "Re: [hw-list] Spínaný zdroj píská bez zátěže"
  body: |
    Dne 7. 3. 2024 v 19:02 Karel napsal(a):
    > Napětí drží, ale ten zvuk se nedá vydržet. Má cenu to opravovat?

    Zdravim, tipnul bych vyschly kondenzator na primaru, ten maly u ridiciho obvodu. Zmer ESR nebo ho rovnou vymen, stoji par korun. Jestli to dela odjakziva, tak jen preskakuje pulzy a pomuze odpor na vystup. Bacha, velky elektrolyt zustava nabity.

    Petr
    _______________________________________________
    HW-list mailing list
- label: ham
  from: "Lucie Horáková <horakova@stavoprojekt-hk.cz>"
  subject: "Porada a podklady k nabídce"
  body: |
    Ahoj Ondro, poradu posouváme na středu. Stihneš mi do té doby poslat rozpočet? Investor už se ptal. Díky moc, Lucka

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Anna Wilk <a.wilk@kancelaria-wilk.pl>"
  subject: "Spadek po Pani ojcu - termin rozprawy"
  attach: ["zawiadomienie.pdf"]
  body: |
    Szanowna Pani,
    informuję, że sąd wyznaczył termin rozprawy o stwierdzenie nabycia spadku na 18 marca, na godzinę dziesiątą. Pani obecność będzie potrzebna, ponieważ trzeba złożyć zapewnienie, że nie ma innych spadkobierców ani testamentu. Całość nie powinna potrwać dłużej niż pół godziny. Proszę zabrać dowód osobisty.
    Bank odpowiedział już na nasze pismo. Na lokacie jest około 64 tysięcy złotych, a kredyt, którego się Pani obawiała, został w całości spłacony z ubezpieczenia. Po uprawomocnieniu się postanowienia będzie Pani miała sześć miesięcy na zgłoszenie do urzędu skarbowego, żeby nie płacić podatku. Przypomnę o tym. Z bratem proponuję porozmawiać o mieszkaniu jeszcze przed rozprawą, bo zgodny podział jest dużo tańszy.
    Z poważaniem
    Anna Wilk, radca prawny
    Treść tej wiadomości jest poufna i objęta tajemnicą zawodową. Jeżeli nie są Państwo jej adresatem, prosimy o powiadomienie nadawcy i trwałe usunięcie wiadomości wraz z załącznikami.
- label: ham
  from: "Kuba <kuba.maj@gmail.com>"
  subject: "kasa za bilety"
  body: |
    Przelałem ci 140 zł, sprawdź czy doszło. Za paliwo oddam blikiem po wypłacie.
- label: ham
  from: "Usługi Dekarskie Sroka <biuro@dachysroka.pl>"
  subject: "Wycena rynien"
  attach: ["wycena.pdf"]
  body: |
    Dzień dobry,
    po wczorajszych oględzinach przesyłam wycenę. Wymiana rynien i obróbki komina to 4900 zł brutto z materiałem. Dachówka jest w dobrym stanie, wystarczy przełożyć kilka sztuk. Wolny termin mam w drugiej połowie maja. Zaliczka 1500 zł przy podpisaniu umowy, reszta po odbiorze. Proszę dać znać, czy kolor ma być brązowy, czy grafitowy.
    Pozdrawiam, Adam Sroka
- label: ham
  from: "Zofia Pawlak <zp41872@student.uwarta.edu.pl>"
  subject: "Poprawa kolokwium, grupa 4"
  body: |
    Szanowny Panie Doktorze,
    z powodu choroby nie mogłam być na piątkowym kolokwium z algebry. Mam zwolnienie lekarskie i przyniosę je na najbliższe zajęcia. Czy mogłabym napisać je na Pana dyżurze? Zależy mi na zaliczeniu przed sesją, bo składam wniosek o stypendium. Prosiłabym też o hasło do materiałów z ostatniego wykładu.
    Z wyrazami szacunku
    Zofia Pawlak, I rok
- label: ham
  from: "Piotr Lis <p.lis@polmetal-kielce.pl>"
  subject: "Odpowiedź automatyczna: zamówienie"
  body: |
    Do 16 sierpnia przebywam na urlopie. W pilnych sprawach proszę o kontakt z sekretariatem.
- label: ham
  from: "Mama <halina.kurek@wp.pl>"
  subject: "co u nas"
  body: |
    Kochana Madziu,
    piszę, bo przez telefon zawsze połowy zapomnę. Byliśmy z tatą u kardiologa i na szczęście operacji na razie nie będzie. Dostał nowe tabletki na ciśnienie i coś na rozrzedzenie krwi, recepta przyszła na telefon, a pani w aptece znalazła tańszy zamiennik. Ma schudnąć osiem kilo, więc oboje jesteśmy na diecie. Gotuję na parze, a on chodzi do sąsiada na kiełbasę i myśli, że nie wiem.
    Pieniądze od Ciebie doszły we wtorek, bardzo dziękujemy, ale nie przysyłaj już więcej, odkładaj na swoje mieszkanie. Kupiliśmy węgiel i zostało jeszcze na okulary. Ciocia Basia pyta, czy przylecisz na wesele Oli i czy z osobą towarzyszącą. Ja nic nie mówiłam o Twoim Patricku, sama im powiesz. Paczkę z grzybami i piernikami wyślę w poniedziałek.
    Ubieraj się ciepło i zadzwoń w niedzielę po obiedzie.
    Całuję mocno, mama
- label: ham
  from: "Rada Rodziców SP 12 <rada@sp12lesna.pl>"
  subject: "Loteria fantowa - nagrody do odbioru"
  body: |
    Drodzy Rodzice,
    dziękujemy za udział w sobotnim festynie! Nagrodę główną, hulajnogę, wygrał Staś z klasy 2b. Gratulujemy! W świetlicy czekają jeszcze wygrane na losy 37, 152 i 260, można je odebrać do końca tygodnia. Z loterii i kiermaszu ciast zebraliśmy 5230 zł, które przeznaczymy na szafki dla pierwszaków. Blachy po ciastach są u pani woźnej.
- label: ham
  from: "Michał <michal.bak88@o2.pl>"
  subject: "Opony zimowe"
  body: |
    Witam, ogłoszenie aktualne? Ile mają bieżnika i z którego roku? Mogę podjechać dziś po 17.
- label: ham
  from: "Grzegorz Nowicki <gnowicki@post.pl>"
  subject: "Re: [genealodzy] Początkująca - akt po rosyjsku"
  body: |
    Pani Ewo, witamy na liście.
    To akt ślubu z 1894 roku. Pan młody to Józef, kawaler, lat 24, syn młynarza; panna młoda Marianna, lat 19. Umowy przedślubnej nie zawierali. Dwie daty to nie błąd, tylko dwa kalendarze. Na przyszłość proszę podawać parafię i nazwiska w temacie, łatwiej wtedy odczytać pismo. Starsze księgi są za darmo w Szukaj w Archiwach.
    Grzegorz
- label: ham
  from: "System pocztowy <MAILER-DAEMON@onet.pl>"
  subject: "Wiadomość nie została dostarczona"
  body: |
    Ta wiadomość została wygenerowana automatycznie przez serwer pocztowy.
    Nie udało się dostarczyć Twojej wiadomości „Zdjęcia z komunii” do następujących odbiorców:
    wujek.staszek@onet.pl
    Powód: konto o podanym adresie nie istnieje lub zostało usunięte (550 5.1.1). Sprawdź, czy adres nie zawiera literówki. Nagłówki oryginalnej wiadomości znajdują się w załączniku.
- label: ham
  from: "Katarzyna Zając <k.zajac@baltlog.pl>"
  subject: "ODP: Aneks do umowy i spotkanie w czwartek"
  attach: ["aneks_2.docx", "FV 118-03.pdf"]
  body: |
    Panie Tomaszu,
    dziękuję za szybką odpowiedź. W załączeniu przesyłam aneks z poprawkami naszego działu prawnego. Zmieniliśmy tylko termin płatności z czternastu na trzydzieści dni oraz adres magazynu. Jeśli nie ma Pan uwag, przygotuję dwa egzemplarze do podpisu. Dołączam również fakturę za marzec, o którą prosiła Państwa księgowość, tym razem z prawidłowym numerem zamówienia.
    Potwierdzam spotkanie w czwartek o jedenastej w naszym biurze. Z naszej strony będzie jeszcze kierownik transportu, który chciałby omówić godziny rozładunku. Proszę podać numer rejestracyjny samochodu, to zgłoszę go ochronie.
    Pozdrawiam serdecznie
    Katarzyna Zając
    Starszy specjalista ds. obsługi klienta
    Baltlog sp. z o.o., ul. Portowa 8, Gdynia
    Administratorem Państwa danych osobowych jest Baltlog sp. z o.o. Dane przetwarzamy wyłącznie w celu prowadzenia korespondencji i realizacji umowy. Wiadomość może zawierać informacje stanowiące tajemnicę przedsiębiorstwa. Pomyśl o środowisku, zanim ją wydrukujesz.
- label: ham
  from: "Ola <ola.sikora@interia.pl>"
  subject: "randka"
  body: |
    Kochanie, babcia bierze dzieci w piątek na noc. Kino czy kolacja? Stęskniłam się za Tobą.
- label: ham
  from: "Iryna Tkachuk <iryna.tkachuk90@gmail.com>"
  subject: "Praca w recepcji - CV"
  attach: ["CV_Tkachuk.pdf"]
  body: |
    Dzień dobry,
    piszę w sprawie ogłoszenia na stronie Państwa hotelu. Mieszkam w Krakowie od trzech lat, wcześniej pracowałam w recepcji we Lwowie. Mówię po polsku, ukraińsku i angielsku, mam kartę pobytu. Mogę pracować na nocne zmiany i zacząć od pierwszego. W załączniku wysyłam CV. Wyrażam zgodę na przetwarzanie moich danych dla potrzeb rekrutacji.
    Iryna Tkachuk
- label: ham
  from: "Biuro Rachunkowe Saldo <ewa@saldo-biuro.pl>"
  subject: "Podatki za luty i zaległa faktura"
  body: |
    Panie Marku,
    do 20 marca proszę zapłacić ZUS 1773 zł i zaliczkę na dochodowy 912 zł, a do 25 marca VAT 2140 zł. Rachunki te same co zwykle. Brakuje mi jeszcze faktury za leasing i wyciągu z banku. Przy okazji nieśmiało przypominam o naszej fakturze za styczeń, termin minął w zeszłym tygodniu.
    Pozdrawiam, Ewa
- label: ham
  from: "Bartek Król <b.krol@studioforma.pl>"
  subject: "pilna prośba"
  body: |
    Zostawiłem ładowarkę i umowę w salce. Weźmiesz je jutro na dworzec? Ratujesz mi życie.
- label: ham
  from: "Stanisław Gajda <st.gajda@poczta.fm>"
  subject: "Czy jesteśmy rodziną? Gajdowie z Łukowa"
  body: |
    Szanowna Pani,
    nie znamy się, a adres dostałem od Pani kuzynki Teresy, którą spotkałem przypadkiem na cmentarzu we Wszystkich Świętych. Okazało się, że zapalamy znicze na tym samym grobie. Wygląda na to, że mój dziadek Wincenty i Pani babcia Aniela byli rodzeństwem. Po wojnie on wyjechał na Ziemie Odzyskane i kontakt się urwał, podobno po kłótni o gospodarstwo.
    Jestem emerytowanym nauczycielem i od kilku lat spisuję dzieje rodziny dla wnuków. Mam około czterdziestu starych fotografii, ale na połowie nikogo nie umiem rozpoznać. Czy zechciałaby Pani na nie spojrzeć? Chętnie prześlę też drzewo, które udało mi się doprowadzić do 1790 roku. W czerwcu planujemy mały zjazd rodzinny u mnie w ogrodzie i byłoby nam bardzo miło, gdyby ktoś z Państwa gałęzi się pojawił. Przepraszam za tak długi list.
    Łączę serdeczne pozdrowienia
    Stanisław Gajda
- label: ham
  from: "Natalia i Wojtek <natalia.sowa@gmail.com>"
  subject: "Nowi sąsiedzi spod 14"
  body: |
    Dzień dobry,
    mamy Państwa adres od administracji. Wprowadziliśmy się piętro wyżej i od poniedziałku zaczynamy remont łazienki. Kucie potrwa dwa dni, z góry przepraszamy za hałas. W środę hydraulik musi na godzinę zakręcić wodę w całym pionie. Czy dziesiąta rano będzie w porządku? Kurier zostawił u nas Państwa paczkę, jesteśmy w domu po osiemnastej.
- label: ham
  from: "Marcin Dudek <mdudek@ifil.uwarta.edu.pl>"
  subject: "[lingwistyka] Zaproszenie do nadsyłania referatów"
  body: |
    Szanowni Państwo,
    zapraszamy na konferencję „Polszczyzna w sieci”, która odbędzie się 16-17 października w Poznaniu. Na abstrakty do 300 słów czekamy do końca maja. Opłata konferencyjna wynosi 350 zł, dla doktorantów 150 zł, i obejmuje obiady oraz publikację w recenzowanym tomie. Noclegi uczestnicy rezerwują we własnym zakresie. Będziemy wdzięczni za przekazanie informacji w Państwa jednostkach.
    Marcin Dudek, sekretarz konferencji
- label: ham
  from: "Елена Громова <gromova@advokat-gromova.ru>"
  subject: "Наследство после бабушки: что нужно нотариусу"
  attach: ["список документов.docx"]
  body: |
    Добрый день, Сергей Викторович!
    Вчера я была у нотариуса и ознакомилась с наследственным делом. Завещание действительно, других заявлений пока не поступало. По нему вам переходит квартира, а вашей сестре дача и денежный вклад, на котором осталось около четырёхсот тысяч рублей. Долгов и кредитов у бабушки не было.
    Есть одна сложность: в свидетельстве о рождении вашей мамы фамилия написана через «е», а в остальных документах через «ё». Я запросила справку в архиве загса, обычно этого хватает и в суд идти не приходится. Список остальных бумаг во вложении. Шесть месяцев истекают 20 мая, после этого можно будет получить свидетельство. Аванс от вас поступил, больше пока ничего платить не нужно.
    С уважением,
    адвокат Елена Громова
    Это сообщение содержит конфиденциальную информацию и адвокатскую тайну. Если вы получили его по ошибке, пожалуйста, сообщите отправителю и удалите письмо.
- label: ham
  from: "Дима <dimka.orlov@yandex.ru>"
  subject: "долг"
  body: |
    Скинул тебе на карту пять тысяч, остальное верну с зарплаты. Спасибо, что выручил!
- label: ham
  from: "Алина Сафина <a.safina@stud.volgatech-u.ru>"
  subject: "Курсовая, группа 312"
  attach: ["Сафина_глава2.docx"]
  body: |
    Здравствуйте, Ольга Николаевна!
    Отправляю вторую главу с исправлениями. Таблицы я переделала, список литературы оформила по ГОСТу. Не уверена насчёт выводов: выборка получилась всего сорок человек, этого достаточно? И подскажите, пожалуйста, можно ли подойти на консультацию в четверг, а не во вторник, у меня в это время пересдача. Извините, что пишу так поздно.
    С уважением, Алина Сафина
- label: ham
  from: "Игорь Белов <belov@uralkomplekt.ru>"
  subject: "Автоматический ответ: акт сверки"
  body: |
    Нахожусь в отпуске до 24 июля, доступ к почте ограничен. По срочным вопросам обращайтесь к Марине Котовой.
- label: ham
  from: "Мама <tamara.ivanovna53@mail.ru>"
  subject: "Как мы тут"
  body: |
    Здравствуй, доченька!
    Связь опять плохая, поэтому пишу. Папу выписали в пятницу, чувствует себя неплохо, уже рвётся в гараж. Назначили кучу лекарств: таблетки от давления, от холестерина и ещё какие-то для сосудов. Одних в нашей аптеке не было, заказали, обещают привезти в среду. Врач велела похудеть и забыть про жареное и солёное, так что сидим на гречке и паровых котлетах. Я с ним за компанию сбросила два килограмма.
    Деньги твои получили, спасибо, родная, но больше не присылай, нам хватает, пенсию немного прибавили. Соседка уговаривала купить какой-то чудо-прибор для суставов, но я, как ты учила, отказалась. На даче всё заросло, зато смородины в этом году море. Как Мишенька, привык к садику? Пришли фотографии, только прямо в письме, а то по ссылке у меня просят пароль.
    Целуем вас всех и очень ждём в августе.
    Мама
- label: ham
  from: "Мастерская Кедр <zakaz@kedr-mebel.ru>"
  subject: "Расчёт стеллажа по вашим размерам"
  attach: ["эскиз.pdf", "счёт 87.pdf"]
  body: |
    Наталья, добрый день.
    Посчитал оба варианта, как вы просили. Из сосны выходит 34 000 рублей, из берёзовой фанеры 41 500, доставка и сборка включены. Срок изготовления три недели. Предоплата половина, счёт и эскиз прикладываю. Обратите внимание: нижнюю полку я поднял из-за розетки. Если всё устраивает, завтра пришлю договор.
    Андрей
- label: ham
  from: "Руслан <ruslan.g84@bk.ru>"
  subject: "По объявлению, коляска"
  body: |
    Здравствуйте, ещё продаёте? Торг уместен? Можем с женой подъехать посмотреть сегодня вечером.
- label: ham
  from: "mailer-daemon@yandex.ru"
  subject: "Недоставленное сообщение"
  body: |
    Это письмо отправлено почтовым сервером yandex.ru.
    К сожалению, мы вынуждены сообщить Вам о том, что Ваше письмо не может быть отправлено одному или нескольким адресатам. Технические подробности можно найти ниже.
    Возможные причины недоставки: адрес указан с ошибкой, ящик получателя переполнен или удалён.
    Пожалуйста, не отвечайте на это сообщение.
    <buhgalteria@tsj-sosny.ru>: 550 Message was not accepted -- invalid mailbox. Local mailbox is unavailable: user not found
- label: ham
  from: "Родительский комитет 3А <svetlana.rk3a@gmail.com>"
  subject: "Итоги ярмарки и призы"
  body: |
    Уважаемые родители!
    Наш класс занял первое место на осенней ярмарке и выиграл главный приз, поездку в планетарий. Поздравляем ребят! В лотерее не забрали выигрыши по билетам 14 и 62, они лежат у Ирины Петровны. Выручили 11 300 рублей, всё передали в приют для животных, отчёт пришлю. Кто ещё не сдал по 400 рублей на автобус, передайте, пожалуйста, до пятницы.
    Светлана, мама Егора
- label: ham
  from: "Павел Ким <pkim@altmail.org>"
  subject: "Re: [nginx-ru] новичок: 502 после обновления"
  body: |
    Здравствуйте.
    > connect() to unix:/run/php/php8.1-fpm.sock failed
    В логе всё написано: после обновления PHP сокет называется иначе, а в конфиге остался старый путь. Поправьте fastcgi_pass, проверьте через nginx -t и сделайте reload. Права 777 ставить не надо, что бы ни советовали на форумах. И не присылайте в рассылку конфиги с паролями, архив открыт всем.
    --
    Павел
- label: ham
  from: "Соколова Мария <m.sokolova@severproekt.ru>"
  subject: "RE: Согласование договора и совещание во вторник"
  attach: ["Протокол разногласий.docx", "Счёт 214.pdf"]
  body: |
    Коллеги, добрый день!
    Направляю протокол разногласий по договору на обследование склада. Наши юристы согласились почти со всеми правками, остались два вопроса: размер неустойки и срок приёмки работ. Предлагаю не переписываться ещё неделю, а обсудить их во вторник в одиннадцать по Москве. Ссылку на видеовстречу пришлю отдельным приглашением. С нашей стороны будут главный инженер и я.
    Также прикладываю счёт за первый этап. Бухгалтерия просит напомнить, что мы до сих пор не получили подписанный акт за февраль. Можно отправить его через ЭДО или передать с курьером. Заранее спасибо.
    С уважением,
    Мария Соколова
    руководитель договорного отдела
    ООО «Северпроект», доб. 127
    Информация в этом письме предназначена только для указанных адресатов и может составлять коммерческую тайну. Любое копирование или распространение без согласия отправителя запрещено. Настоящее сообщение не является офертой и не влечёт возникновения обязательств.
- label: ham
  from: "Катя <katya.lebedeva@gmail.com>"
  subject: "скучаю"
  body: |
    Любимый, ещё три дня, и я дома. Встретишь? С тебя свидание и те самые сырники. Целую
- label: ham
  from: "Азамат Нурланов <azamat.nurlanov@mail.ru>"
  subject: "Отклик на вакансию инженера-сметчика"
  attach: ["Резюме Нурланов.pdf"]
  body: |
    Добрый день!
    Увидел вакансию на сайте вашей компании и хотел бы предложить свою кандидатуру. Пять лет составляю сметы в дорожном строительстве, проходил с проектами экспертизу. Сейчас живу в Караганде, к переезду готов. Ожидания по зарплате указал в резюме. Могу выполнить тестовое задание и созвониться в любой день после обеда. Текущему работодателю прошу пока не звонить.
    С уважением, Азамат
- label: ham
  from: "Вера Ильинична <vera.ilyina@rambler.ru>"
  subject: "Письмо от читательницы"
  body: |
    Уважаемый Алексей!
    Ваш адрес мне дали в редакции, надеюсь, вы не рассердитесь. Я прочитала ваш очерк о затопленных деревнях и весь вечер не могла успокоиться. Моя мать родом как раз из тех мест. Ей было девять лет, когда их дом разобрали по брёвнышку и сплавили по реке на новое место, и она до конца жизни помнила, какая яблоня где росла.
    У меня сохранилась её тетрадь с воспоминаниями и нарисованный от руки план села с фамилиями всех хозяев. Детям это не очень интересно, а выбросить рука не поднимается. Может быть, вам пригодится для книги? Внук обещал всё отсканировать. Позволю себе и маленькую поправку: церковь была не Никольская, а Покровская, Никольская стояла на другом берегу. Спасибо вам за то, что пишете об этом так бережно.
    С уважением и благодарностью,
    Вера Ильинична, Рыбинск
- label: ham
  from: "Олег Титов <titov@grafika-nn.ru>"
  subject: "срочно, выручай"
  body: |
    Застрял в пробке. Встреть, пожалуйста, заказчика внизу и налей ему кофе, буду через двадцать минут.
- label: ham
  from: "Юлия, кв. 48 <yulia.fomina@inbox.ru>"
  subject: "Ваши новые соседи сверху"
  body: |
    Здравствуйте! Вашу почту дала старшая по подъезду. Мы купили квартиру над вами и со следующей недели начинаем ремонт. Рабочие будут шуметь только по будням с десяти до шести. Слышала, что у вас маленький ребёнок: напишите, когда он спит днём, сделаем на это время перерыв. И не подскажете код от калитки? Прежние хозяева забыли сказать.
    Юлия
- label: ham
  from: "Антон Жуков <zhukov@iling-sib.ru>"
  subject: "[mosling] Информационное письмо: школа по полевой лингвистике"
  body: |
    Дорогие коллеги!
    Открыт приём тезисов на молодёжную конференцию при летней школе, которая пройдёт в Томске с 7 по 12 июля. Объём не более двух страниц, включая примеры и литературу, файл должен быть анонимным. Срок подачи 15 апреля, результаты рецензирования разошлём в мае. Оргвзноса нет, иногородним участникам предоставляется общежитие. Просим прощения, если вы получили это письмо несколько раз.
    Оргкомитет
- label: ham
  from: "Дедушка <n.p.zaitsev@mail.ru>"
  subject: "пароль"
  body: |
    Саша, не могу войти в Госуслуги. Тетрадку с паролями бабушка куда-то убрала. Заезжай в субботу.
- label: ham
  from: "Av. Selin Kaya <selin@kayahukuk.av.tr>"
  subject: "Babanızın miras dosyası hakkında"
  attach: ["veraset ilamı.pdf"]
  body: |
    Sayın Murat Bey,
    Geçen haftaki görüşmemizin ardından veraset ilamını aldım, ekte gönderiyorum. Buna göre mirasın dörtte biri annenize, kalanı eşit olarak siz ve iki kardeşinize düşüyor. Bankadan gelen yazıya göre vadeli hesapta yaklaşık 480 bin lira bulunuyor. Paranın çekilebilmesi için önce vergi dairesine beyanname verip ilişik kesme yazısı almamız gerekiyor. Babanızın herhangi bir kredi borcu görünmüyor.
    Köydeki tarlanın tapusu hâlâ dedenizin adına kayıtlı olduğu için o kısım biraz daha uzun sürecek. Almanya'daki ablanızın konsolosluktan vekaletname çıkarması yeterli, gelmesine gerek yok. Kullanılacak metni kendisine ayrıca ilettim. Perşembe günü saat üçte büroya uğrayabilirseniz masrafları da birlikte gözden geçiririz. Annenize selamlarımı iletin lütfen.
    Saygılarımla,
    Av. Selin Kaya
    Bu e-posta ve ekleri gizlidir ve yalnızca gönderildiği kişiye yöneliktir. Mesajın muhatabı değilseniz lütfen göndereni bilgilendirip mesajı siliniz. İçeriğin izinsiz kopyalanması ve üçüncü kişilerle paylaşılması yasaktır.
- label: ham
  from: "Burak <burak.sen93@gmail.com>"
  subject: "parayı attım"
  body: |
    Kanka kiranın yarısını IBAN'ına gönderdim. Doğalgazı da maaş yatınca veririm, olur mu?
- label: ham
  from: "Zeynep Arslan <zeynep.arslan@ogr.marmarateknik.edu.tr>"
  subject: "Mazeret sınavı hakkında"
  attach: ["rapor.pdf"]
  body: |
    Sayın Hocam, merhaba,
    Termodinamik dersinizi alan ikinci sınıf öğrencisiyim. Vize günü ateşim çıktığı için sınava giremedim, sağlık raporum ektedir. Dilekçemi bölüm sekreterliğine teslim ettim. Mazeret sınavının tarihi belli oldu mu, aynı konulardan mı sorumlu olacağız? Bursum not ortalamama bağlı olduğu için biraz endişeliyim. Vaktinizi aldığım için özür dilerim.
    İyi çalışmalar dilerim,
    Zeynep Arslan
- label: ham
  from: "Hakan Demir <hakan.demir@egeambalaj.com.tr>"
  subject: "Otomatik yanıt: sevkiyat"
  body: |
    22 Temmuz'a kadar yıllık izindeyim. Acil konular için Ayşe Hanım ile iletişime geçebilirsiniz.
- label: ham
  from: "Yıldız Tesisat <info@yildiztesisat.com.tr>"
  subject: "Kombi değişimi fiyat teklifi"
  attach: ["teklif.pdf"]
  body: |
    Merhaba Nermin Hanım,
    Dün baktığımız kombinin ana kartı yanmış, tamiri astarı yüzünden pahalıya gelir. İstediğiniz yoğuşmalı model montaj ve KDV dahil 31.500 TL tutuyor. Petek temizliğini de yaparız, ona ücret almayacağım. Karta üç taksit olur. Uygun derseniz cumartesi sabah ustayla geliriz, öğlene kadar biter.
    Hayırlı günler, Kemal Usta
- label: ham
  from: "Annen <sevim.aydin58@hotmail.com>"
  subject: "Bizden haberler"
  body: |
    Canım oğlum,
    Saat farkı yüzünden bir türlü konuşamıyoruz, ben de kardeşine yazdırıyorum. Babanı dün kontrole götürdük. Şekeri biraz yüksek çıktı, doktor ilacını değiştirdi ve sıkı bir diyet verdi. Ekmek, pilav, tatlı yasak. On kilo vermesi lazımmış. Her akşam sahilde yürüyoruz, söylene söylene geliyor. Benim dizlerim de fizik tedaviden sonra epey rahatladı, ağrı kesiciyi bıraktım.
    Gönderdiğin para pazartesi hesaba geçti, Allah razı olsun. Çatıyı aktardık, kalanıyla da Elif'in dershane taksitini ödedik. Artık kendine harca, oralar pahalı. Teyzenin kızı eylülde evleniyor, senin adına bir çeyrek altın aldım. Herkes seni soruyor. Bahsettiğin kızla nasıl gidiyor, ciddi misiniz? Bir fotoğrafını yolla da görelim. Tarhana ile salçayı hazırladım, gelen olursa göndereceğim.
    Kendine iyi bak, üşütme, öğün atlama. Bayramda gelebilecek misin, biletler artmadan haber ver. Seni çok özledik.
    Gözlerinden öperim,
    Annen
- label: ham
  from: "Okul Aile Birliği <oab@cinarilkokulu.k12.tr>"
  subject: "Kermes çekilişi sonuçları"
  body: |
    Değerli velilerimiz,
    Kermesimize katılan herkese teşekkür ederiz. Çekilişte büyük ödül olan bisikleti 3-B sınıfından Defne kazandı, tebrik ediyoruz! 46 ve 118 numaralı biletlerin sahipleri hediyelerini cuma gününe kadar müdür yardımcısının odasından alabilir. Toplanan 38.400 lira ile kütüphaneye kitap ve raf alınacaktır. Börek tepsileri kantinde sahiplerini bekliyor.
- label: ham
  from: "Serkan <serkan.oz@yandex.com>"
  subject: "İlandaki çamaşır makinesi"
  body: |
    Merhaba, makine duruyor mu? Tamir gördü mü hiç? Öğrenciyim, son ne olur? Yarın alabilirim.
- label: ham
  from: "postmaster@karsubelediye.bel.tr"
  subject: "Teslim edilemez: Ruhsat başvurusu"
  body: |
    Şu alıcılara veya gruplara teslim edilemedi:
    imar.mudurlugu@karsubelediye.bel.tr
    Alıcının posta kutusu dolu ve şu anda ileti kabul edemiyor. Lütfen iletinizi daha sonra yeniden göndermeyi deneyin veya doğrudan alıcıya başvurun.
    Yöneticiler için tanılama bilgileri:
    Remote Server returned '554 5.2.2 mailbox full; STOREDRV.Deliver.Exception:QuotaExceededException'
    Özgün ileti üst bilgileri aşağıdadır.
- label: ham
  from: "Onur Çelik <onur@celik.dev>"
  subject: "Re: [Linux-sohbet] Yeni başladım, yazıcıyı görmüyor"
  body: |
    Merhaba Gül Hanım, listeye hoş geldiniz.
    O model için ayrıca sürücü indirmenize gerek yok, hplip paketini kurmanız yeterli. Sonra yazıcıyı çıkarıp tekrar takın. Kurulumda sorulan şifre, bilgisayarı açarken girdiğiniz kendi parolanız. Yine olmazsa lsusb komutunun çıktısını buraya yapıştırın, birlikte bakalım. Yeni soru sorarken eski bir iletiyi yanıtlamak yerine yeni konu açarsanız seviniriz.
    Kolay gelsin
- label: ham
  from: "Ebru Koç <ebru.koc@anadolugida.com.tr>"
  subject: "YNT: Sözleşme taslağı ve cari mutabakat"
  attach: ["sozlesme_rev2.docx", "ekstre.xlsx"]
  body: |
    Merhaba Cem Bey,
    Telefonda konuştuğumuz gibi sözleşmenin güncel halini ekte iletiyorum. Hukuk birimimiz yalnızca vade ve fesih maddelerinde küçük değişiklikler yaptı. Sizin için de uygunsa iki nüsha olarak imzalayıp kargoya vereceğiz.
    Mutabakatta görünen 7.250 liralık fark, mart ayında kestiğimiz iade faturasından kaynaklanıyor. Sanırım sizin kayıtlarınıza henüz işlenmemiş. Ekstreyi kontrol edip dönüş yapabilirseniz kalan bakiyeyi cuma günkü ödeme listesine ekleyeceğim. Ayrıca yeni sezon planlaması için salı günü saat onda kısa bir toplantı yapmak istiyoruz. Depo sorumlumuz da katılacak, takvim davetini birazdan gönderirim.
    İyi çalışmalar dilerim.
    Ebru Koç
    Satın Alma Uzmanı
    Anadolu Gıda San. ve Tic. A.Ş.
    Organize Sanayi Bölgesi, Konya
    Bu ileti hukuken korunan gizli bilgiler içerebilir. Kişisel verileriniz KVKK kapsamında işlenmektedir. İletide yer alan görüşler gönderene ait olup şirketimizi bağlamaz. Lütfen gerekmedikçe bu e-postayı yazdırmayınız, doğayı birlikte koruyalım.
- label: ham
  from: "Deniz <deniz.ates@icloud.com>"
  subject: "yıl dönümü"
  body: |
    Aşkım, akşam yedide iskelede buluşalım. Nereye gittiğimizi sorma, sürpriz. Seni çok seviyorum.
- label: ham
  from: "Merve Polat <merve.polat97@gmail.com>"
  subject: "İş başvurusu - ön muhasebe"
  attach: ["Merve_Polat_CV.pdf"]
  body: |
    Sayın Yetkili,
    İnternet sitenizdeki ön muhasebe elemanı ilanı için yazıyorum. İşletme mezunuyum, üç yıldır bir mali müşavirlik bürosunda fatura, banka ve bordro işlemlerini takip ediyorum. Eşimin tayini nedeniyle Eskişehir'e taşındık, hemen işe başlayabilirim. Özgeçmişim ve referanslarım ektedir. Uygun görürseniz yüz yüze görüşmekten memnuniyet duyarım.
    Saygılarımla,
    Merve Polat
- label: ham
  from: "Apartman Yönetimi <yonetim.laleapt@gmail.com>"
  subject: "Aidat hatırlatması ve hoş geldiniz"
  body: |
    Merhaba Can Bey,
    Öncelikle apartmanımıza hoş geldiniz, güle güle oturun. Ben üç numaradan Nuri, bu yıl yönetici benim. Aidat aylık 750 lira, her ayın onuna kadar yatırıyoruz; hesap bilgisi girişteki panoda yazıyor. Eski kiracıdan kalan borç sizi ilgilendirmez, ev sahibiyle konuştum. Çöpler akşam sekizde alınıyor. Otopark kumandanız bende, uğrarsanız bir çay da içeriz.
- label: ham
  from: "Gökhan Er <gokhan@atolyeiz.com>"
  subject: "acil bir rica"
  body: |
    Sunum masamdaki bellekte kalmış. Bana hemen mail atabilir misin? Toplantı on dakikaya başlıyor.
- label: ham
  from: "Aslı Tunç <atunc@arkeo.toros.edu.tr>"
  subject: "[arkeoloji-l] Bildiri çağrısı: Genç Araştırmacılar Sempozyumu"
  body: |
    Değerli meslektaşlarım,
    Bu yıl altıncısını düzenleyeceğimiz sempozyum 8-9 Mayıs tarihlerinde Mersin'de yapılacaktır. Yüksek lisans ve doktora öğrencilerinin kazı, yüzey araştırması ve koruma konulu bildirilerini bekliyoruz. En fazla 250 kelimelik özetlerin son gönderim tarihi 1 Mart'tır. Katılım ücretsiz olup şehir dışından gelenler misafirhanede kalabilecektir. Öğrencilerinize duyurmanızı rica ederim.
    Düzenleme kurulu adına,
    Aslı Tunç
- label: ham
  from: "Nikos Aslanoğlu <n.aslanoglu@gmail.com>"
  subject: "Kitabınız ve dedemin evi"
  body: |
    Sayın Leyla Hanım,
    Size Selanik'ten yazıyorum. Türkçeyi babaannemden ve sonra kurstan öğrendim, hatalarım için kusura bakmayın. Mübadele hakkındaki kitabınızı bir arkadaşım hediye etti ve üç günde bitirdim. Yüz on ikinci sayfada anlattığınız, kapısında iki kuş kabartması olan taş evin dedemin doğduğu ev olduğunu düşünüyorum. Bizde o kapının önünde çekilmiş çok eski bir fotoğraf ve kocaman bir anahtar var.
    Yanlış anlaşılmasın, ev üzerinde hiçbir iddiamız yok. Sadece seksen yaşındaki babam ölmeden önce orayı bir kez görmek istiyor. Şimdi içinde oturan aileyi tanıyor musunuz? Acaba bizi yarım saat için kabul ederler mi? Ekim ayında gelmeyi düşünüyoruz. İsterseniz fotoğrafı ve dedemin anlattıklarını yazdığım defteri sizinle paylaşırım, belki yeni baskıda işinize yarar. Bu güzel çalışma için bütün ailem adına teşekkür ederim. Yolunuz buraya düşerse misafirimiz olun.
    Saygı ve selamlarımla,
    Nikos
- label: ham
  from: "Dyt. Pınar Güler <pinar@pinarguler.com.tr>"
  subject: "Bu haftaki listeniz"
  attach: ["liste.pdf"]
  body: |
    Fatma Hanım, yeni diyet listeniz ekte. İki kilo gitmiş, tebrikler! Demir ilacını çayla içmeyin. Salı görüşürüz.
- label: ham
  from: "Ratna Wulandari <ratna@notarisratna.co.id>"
  subject: "Berkas waris almarhum Bapak Sutrisno"
  attach: ["draf akta.pdf"]
  body: |
    Yth. Bapak Agung,
    Menindaklanjuti pertemuan hari Senin, bersama ini kami kirimkan draf akta pembagian warisan untuk diperiksa oleh seluruh ahli waris. Sesuai kesepakatan keluarga, rumah di Sleman tetap ditempati Ibu, sedangkan sawah dan dana deposito sebesar Rp180 juta dibagi kepada tiga anak. Pihak bank baru dapat mencairkan dana setelah menerima surat keterangan waris yang asli.
    Dokumen yang masih kurang adalah fotokopi KTP adik Bapak, buku nikah orang tua, dan bukti pembayaran PBB tahun terakhir. Apabila sudah lengkap, penandatanganan dapat dilakukan hari Kamis pukul sepuluh di kantor kami. Jika Ibu kesulitan datang, staf kami bisa ke rumah. Rincian biaya balik nama sertifikat ada di halaman terakhir.
    Hormat kami,
    Ratna Wulandari, S.H., M.Kn.
    Email ini bersifat rahasia dan hanya ditujukan kepada penerima yang tercantum. Apabila Anda menerimanya karena kekeliruan, mohon beri tahu pengirim dan segera hapus pesan ini.
- label: ham
  from: "Dinda <dinda.ayu@gmail.com>"
  subject: "udah transfer ya"
  body: |
    Uang arisan sama utang makan kemarin udah aku transfer, total 350rb. Cek ya, makasih say
- label: ham
  from: "Rizky Pratama <rizky.pratama@mhs.unusa-raya.ac.id>"
  subject: "Permohonan bimbingan skripsi"
  attach: ["Bab 3 revisi.docx"]
  body: |
    Assalamualaikum, selamat pagi Bu Endang.
    Mohon maaf mengganggu waktunya. Saya Rizky Pratama, mahasiswa bimbingan Ibu angkatan 2021. Berikut saya lampirkan revisi bab tiga sesuai arahan minggu lalu, termasuk perbaikan kuesioner. Apakah Ibu ada waktu untuk bimbingan minggu ini? Pendaftaran seminar proposal ditutup tanggal 20 dan saya masih memerlukan tanda tangan Ibu. Terima kasih banyak, Bu.
- label: ham
  from: "Hendra Wijaya <hendra@sinarkemas.co.id>"
  subject: "Balasan otomatis: jadwal kirim"
  body: |
    Saya sedang cuti Lebaran sampai 14 April. Untuk hal mendesak silakan hubungi Ibu Lina. Mohon maaf lahir dan batin.
- label: ham
  from: "Katering Bu Yanti <pesan@dapuryanti.id>"
  subject: "Penawaran nasi kotak untuk syukuran"
  body: |
    Selamat siang Mbak Sari,
    Sesuai permintaan kemarin, untuk 80 kotak dengan ayam bakar, urap, sambal goreng dan buah harganya Rp32.000 per kotak. Tumpeng ukuran sedang Rp450.000. Ongkos kirim gratis karena masih satu kecamatan. Uang muka separuh paling lambat tiga hari sebelum acara, sisanya waktu diantar. Yang tidak pedas untuk anak-anak berapa kotak, Mbak?
    Salam, Yanti
- label: ham
  from: "Mbak Wati <wati.susilo@yahoo.co.id>"
  subject: "Kabar Ibu di rumah"
  body: |
    Dik Nur,
    Apa kabar di Taiwan? Semoga sehat dan majikanmu tetap baik. Kiriman uangmu sudah sampai hari Rabu, langsung Mbak ambil di bank. Dua juta untuk bayar sekolah Adit, satu juta untuk melunasi pinjaman koperasi, sisanya Mbak tabung atas namamu. Alhamdulillah sekarang kita sudah tidak punya utang lagi.
    Kemarin Ibu kontrol ke puskesmas. Tensinya sudah turun, tapi gula darahnya masih tinggi, jadi obatnya ditambah dan harus diet, nasi cuma boleh sedikit. Ibu maunya minum jamu saja, tapi sudah dinasihati dokter. Berat badannya turun tiga kilo dan lututnya tidak terlalu sakit lagi. Adit dapat juara dua lomba menggambar, hadiahnya tas dan piala, tiap malam dibawa tidur. Dia tanya terus kapan ibunya pulang. Kalau hari Minggu kamu libur, telepon video ya, sekalian lihat dapur yang baru dikeramik.
    Jaga kesehatan, jangan telat makan.
    Mbak Wati
- label: ham
  from: "Panitia 17 Agustus RT 05 <rt05.griyaasri@gmail.com>"
  subject: "Pemenang lomba dan doorprize jalan sehat"
  body: |
    Bapak/Ibu warga RT 05,
    Terima kasih sudah meramaikan acara kemarin. Selamat kepada Pak Darto yang mendapat hadiah utama kipas angin, dan tim ibu-ibu blok C sebagai pemenang tarik tambang. Kupon undian nomor 072 dan 115 belum mengambil hadiahnya, silakan ke rumah Bu RT. Sisa dana iuran Rp640.000 kami masukkan ke kas. Kerja bakti bongkar panggung hari Minggu jam tujuh.
- label: ham
  from: "Fajar <fajar.nugroho88@gmail.com>"
  subject: "Motor Beat 2019"
  body: |
    Siang Pak, motornya masih ada? Pajak hidup, surat lengkap? Kalau boleh nego, sore ini saya lihat ke rumah.
- label: ham
  from: "Mail Delivery Subsystem <mailer-daemon@googlemail.com>"
  subject: "Delivery Status Notification (Failure)"
  body: |
    Alamat tidak ditemukan
    Pesan Anda tidak terkirim ke tatausaha@smpharapan.sch.id karena domain smpharapan.sch.id tidak dapat ditemukan. Periksa apakah ada kesalahan ketik atau spasi yang tidak perlu, lalu coba lagi.
    Tanggapannya adalah:
    DNS Error: DNS type 'mx' lookup of smpharapan.sch.id responded with code NXDOMAIN. Domain name not found.
- label: ham
  from: "Bayu Aji <bayu.aji@gmail.com>"
  subject: "Re: [id-android] Tanya: lupa kata sandi keystore"
  body: |
    Salam kenal Mas Ilham, selamat bergabung di milis.
    Kalau aplikasinya sudah pakai Play App Signing, tenang saja, tinggal buat upload key baru lalu ajukan reset lewat konsol. Biasanya dua hari selesai. Coba cek juga gradle.properties di laptop lama, siapa tahu password-nya masih tersimpan di situ. Ke depannya simpan cadangan di dua tempat dan jangan ikut di-commit. Semoga membantu.
    Bayu
- label: ham
  from: "Maya Siregar <maya.siregar@nusatirta.co.id>"
  subject: "Undangan rapat evaluasi dan perpanjangan kontrak"
  attach: ["Undangan.pdf", "Draf adendum.docx"]
  body: |
    Dengan hormat,
    Sehubungan dengan akan berakhirnya kontrak pemeliharaan pompa pada akhir bulan depan, kami mengundang Bapak dan tim untuk hadir dalam rapat evaluasi pada hari Selasa, 11 Maret, pukul 09.30 WIB, di ruang rapat lantai tiga. Agenda rapat meliputi laporan pekerjaan semester kedua, ketersediaan suku cadang, dan pembahasan draf adendum terlampir. Rekan dari kantor cabang akan bergabung secara daring.
    Kami informasikan juga bahwa tagihan bulan Januari sudah dibayarkan kemarin, sedangkan tagihan Februari masih menunggu faktur pajak dan berita acara dari pihak Bapak. Mohon konfirmasi kehadiran paling lambat hari Jumat. Atas perhatian dan kerja samanya kami ucapkan terima kasih.
    Salam,
    Maya Siregar
    Bagian Pengadaan, PT Nusa Tirta
    Perhatian: pesan ini beserta lampirannya mungkin berisi informasi rahasia. Dilarang menyalin atau menyebarkannya tanpa izin. Karyawan kami tidak diperkenankan menerima hadiah dalam bentuk apa pun dari mitra kerja.
- label: ham
  from: "Arif <arif.hidayat@outlook.com>"
  subject: "malam minggu"
  body: |
    Sayang, tiket bioskopnya sudah kubeli. Kujemput jam enam ya. Kangen banget, seminggu nggak ketemu.
- label: ham
  from: "Putri Lestari <putri.lestari02@gmail.com>"
  subject: "Lamaran kerja - Asisten Apoteker - Putri Lestari"
  attach: ["CV Putri.pdf", "Ijazah.pdf"]
  body: |
    Kepada Yth. Bagian Personalia Klinik Sehati,
    Berdasarkan lowongan yang saya baca di papan pengumuman kampus, saya bermaksud melamar sebagai asisten apoteker. Saya lulusan D3 Farmasi dan pernah magang enam bulan di rumah sakit daerah, melayani resep dan mengelola stok obat. Saya bersedia bekerja dengan sistem sif. Bersama ini saya lampirkan daftar riwayat hidup dan ijazah. Besar harapan saya untuk dapat mengikuti wawancara.
    Hormat saya, Putri
- label: ham
  from: "Ibu Kos Melati <kosmelati.bdg@gmail.com>"
  subject: "Uang kos bulan ini"
  body: |
    Neng Tika, Ibu cuma mengingatkan, uang kos bulan ini belum masuk. Kalau kiriman dari orang tua telat tidak apa-apa, bilang saja. Password wifi sudah diganti, yang baru Ibu tempel di dapur. Besok ada tukang mau betulkan keran kamar mandi, tolong kuncinya dititipkan. Ada paket buat Neng di ruang tamu dari kemarin.
- label: ham
  from: "Yohanes Tamba <y.tamba@gmail.com>"
  subject: "Salam kenal dari keluarga di Medan"
  body: |
    Horas, Bang Daniel.
    Perkenalkan, saya Yohanes, cucu dari adik kakek Abang yang dulu tinggal di Pangururan. Alamat email ini saya dapat dari Namboru Rosma waktu pesta pernikahan bulan lalu. Kita belum pernah bertemu karena keluarga Abang sudah pindah ke Belanda sebelum saya lahir, tetapi foto orang tua Abang masih tergantung di rumah kampung.
    Saya sedang menyusun silsilah keluarga besar kita untuk dibukukan, dan cabang Abang masih kosong. Kalau tidak keberatan, bolehkah saya minta nama istri dan anak-anak serta satu foto keluarga? Tidak ada iuran apa pun, ini hanya kegemaran saya sejak Bapak meninggal. Saya juga menemukan beberapa surat lama tulisan tangan kakek Abang, nanti saya pindai. Bulan Juli tahun depan rencananya ada pertemuan keluarga di Samosir. Kami semua akan senang sekali kalau Abang bisa pulang, tempat menginap sudah ada.
    Salam hangat,
    Yohanes
- label: ham
  from: "Tono <tono@bengkelkarya.id>"
  subject: "minta tolong"
  body: |
    Mas, tolong bukakan toko dulu, penting. Anak saya demam, mau ke dokter. Kunci ada di Pak Satpam.
- label: ham
  from: "Dewi Anggraini <dewi@geo.unpasir.ac.id>"
  subject: "[milis-gis] Lowongan asisten peneliti pemetaan mangrove"
  body: |
    Rekan-rekan milis,
    Laboratorium kami membutuhkan dua asisten peneliti untuk kontrak delapan bulan mulai Mei. Tugasnya mengolah citra satelit dan ikut survei lapangan di pesisir Demak. Syaratnya lulusan S1, terbiasa dengan QGIS, dan bisa berenang. Honor Rp5,5 juta per bulan, di luar uang perjalanan. Kirim CV dan contoh peta lewat jalur pribadi sebelum 10 April. Mohon bantu sebarkan.
    Dewi

# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: newsletter
  from: "Empik <newsletter@news.empik.com>"
  subject: "OSTATNIA SZANSA: 3 za 2 na książki 📚"
  body: |
    [Zobacz w przeglądarce](https://news.empik.com/v/32)
    Książki | Zabawki | Muzyka | Promocje
    TYLKO DO PÓŁNOCY!
    Cześć, Aniu! Wybierz trzy tytuły, a najtańszy dostaniesz za grosz.
    Kryminały od 24,99 zł
    LEGO Botanicals 169,99 zł, najniższa cena z 30 dni: 199,99 zł
    Twój kod: CZYTAM
    [SPRAWDZAM](https://www.empik.com/promocje)
    Darmowa dostawa do salonów. Oferta ważna do 16.11.2025 lub do wyczerpania zapasów, nie łączy się z innymi rabatami.
    Administratorem danych jest Empik S.A., ul. Marszałkowska 104/122, Warszawa. Otrzymujesz tę wiadomość, ponieważ wyraziłaś zgodę na informacje handlowe. Masz prawo dostępu do danych i ich usunięcia. [Wypisz się](https://news.empik.com/u/32)
- label: ham
  kind: invoice
  from: "Play <efaktura@play.pl>"
  subject: "Twoja faktura za luty jest już dostępna"
  body: |
    Dzień dobry, Panie Marku,
    wystawiliśmy fakturę F/20418833/02/26.
    DO ZAPŁATY: 85,00 ZŁ
    Termin płatności: 24.02.2026
    Abonament 75,00 zł, pakiet internetu 10,00 zł
    [Zobacz w Play24](https://24.play.pl)
    Płacąc w terminie, zachowujesz rabat 5 zł. Numer Twojego rachunku do wpłat nie zmienił się. Jeśli masz włączoną płatność automatyczną, nie musisz nic robić.
    Wiadomość została wygenerowana automatycznie, prosimy na nią nie odpowiadać. [Pomoc](https://www.play.pl/pomoc) | [Polityka prywatności](https://www.play.pl/prywatnosc)
    P4 sp. z o.o., ul. Wynalazek 1, 02-677 Warszawa, wpisana do rejestru przedsiębiorców prowadzonego przez Sąd Rejonowy dla m.st. Warszawy.
- label: ham
  kind: newsletter
  from: "Lékárna U Lípy <akce@lekarnaulipy.cz>"
  subject: "Poslední šance: vitaminy se slevou až 40 %"
  body: |
    [Zobrazit v prohlížeči](https://ulipy.ecomailapp.cz/public/show/41)
    Doplňky stravy | Kosmetika | Děti | Výprodej
    NAKOPNĚTE SVOU IMUNITU!
    Dobrý den, paní Nováková, jen do neděle pro vás máme:
    Vitamin C 1000 mg, 100 tablet, 179 Kč místo 299 Kč
    Hořčík s vitaminem B6 za 149 Kč
    Doprava ZDARMA s kódem PODZIM
    [Chci slevu](https://ulipy.ecomailapp.cz/click/42)
    Akce platí při nákupu nad 699 Kč nebo do vyprodání zásob. Doplňky stravy nenahrazují pestrou stravu.
    Toto obchodní sdělení dostáváte, protože jste se přihlásila k odběru. Lékárna U Lípy s.r.o., Husova 18, Jihlava. Ochrana osobních údajů | [Odhlásit odběr](https://ulipy.ecomailapp.cz/public/unsubscribe/43)
- label: ham
  kind: receipt
  from: "Alza.cz <info@alza.cz>"
  subject: "Děkujeme za objednávku 518204773"
  body: |
    Mobily | Počítače | Domácnost | Hračky
    OBJEDNÁVKU JSME PŘIJALI
    Dobrý den, pane Dvořáku, platba kartou proběhla v pořádku a zboží už balíme.
    Monitor Dell 27" 4 990 Kč
    Kabel HDMI 2 m 199 Kč
    Celkem 5 189 Kč včetně DPH
    Do AlzaBoxu Brno-Líšeň doručíme zítra do 8:00. Kód pro vyzvednutí pošleme v SMS.
    [Detail objednávky](https://www.alza.cz/muj-ucet/objednavky)
    Od smlouvy můžete odstoupit do 14 dnů od převzetí. Faktura slouží zároveň jako záruční list.
    [Obchodní podmínky](https://www.alza.cz/obchodni-podminky) | [Ochrana soukromí](https://www.alza.cz/soukromi)
    Alza.cz a.s., Jankovcova 1522/53, 170 00 Praha 7
- label: ham
  kind: newsletter
  from: "Спортмастер <news@info.sportmaster.ru>"
  subject: "Ирина, 1500 бонусов сгорят через 3 дня!"
  body: |
    [Открыть в браузере](https://info.sportmaster.ru/v/15)
    Женщинам | Мужчинам | Детям | Акции
    ФИНАЛЬНАЯ РАСПРОДАЖА: СКИДКИ ДО 60%
    Успейте потратить бонусы по клубной карте!
    Пуховик Outventure 5 999 ₽ вместо 11 999 ₽
    Кроссовки Demix 2 799 ₽
    Ещё −10% по промокоду ЗИМА
    [ЗА ПОКУПКАМИ](https://www.sportmaster.ru/promo)
    Бесплатный самовывоз из магазина уже через час.
    Акция действует до 15.02.2026. Бонусами можно оплатить до 30% стоимости. Количество товара ограничено, предложение не является публичной офертой.
    Вы получили письмо, потому что дали согласие на рассылку. ООО «Спортмастер», Москва. Политика обработки персональных данных | [Отписаться](https://info.sportmaster.ru/u/15)
- label: ham
  kind: newsletter
  from: "京都 茶舗みどり庵 <news@midorian-cha.jp>"
  subject: "【本日23:59まで】新茶ご予約で送料無料＆10％OFF"
  body: |
    [メールが正しく表示されない方はこちら](https://a12.hm-f.jp/m/51)
    煎茶｜抹茶｜お菓子｜ギフト
    ＼まもなく終了！新茶の早期ご予約／
    田中様、いつもご愛顧いただきありがとうございます。今年も香り高い一番茶をお届けします。
    ■宇治新茶 100g 1,620円（税込）
    ■母の日限定ギフト 3,980円（税込）
    クーポンコード：SHINCHA26
    [今すぐ予約する](https://a12.hm-f.jp/cc.php?t=52)
    ※お一人様1回限り。他の割引との併用はできません。数量限定のため、なくなり次第終了いたします。
    本メールは配信を希望されたお客様にお送りしています。送信専用のため、ご返信にはお答えできません。
    発行：株式会社みどり庵 京都府宇治市宇治妙楽12
    個人情報保護方針｜[配信停止](https://a12.hm-f.jp/u/53)
- label: ham
  kind: newsletter
  from: "携程旅行 <newsletter@edm.ctrip.com>"
  subject: "最后一天！会员专享酒店5折起，领200元券"
  body: |
    [如无法正常显示，请点击此处](https://edm.ctrip.com/v/20)
    酒店｜机票｜火车票｜旅游
    暑期大促 今晚24点截止！
    尊敬的黄金会员王女士，您当前有3,260积分可抵现。
    三亚亚龙湾海景房两晚含早 ¥1,299起
    上海至成都单程机票 ¥420起
    云南六日亲子游 ¥2,680起/人
    优惠码：SUMMER200，满2000元减200元
    [立即抢购](https://www.ctrip.com/sale)
    以上价格不含税费，以预订页面为准。每个账户限用一次，不可与其他优惠同享，数量有限，售完即止。
    您收到此邮件是因为您订阅了携程优惠资讯。本邮件由系统发送，请勿直接回复。隐私政策｜[退订](https://edm.ctrip.com/u/20)
    携程旅行网 上海市长宁区金钟路968号
- label: ham
  kind: newsletter
  from: "Apteka Pod Żurawiem <promocje@aptekazuraw.pl>"
  subject: "Darmowa dostawa i do -45% na odporność"
  body: |
    [Wersja online](https://app.getresponse.com/view.html?x=az1)
    Zdrowie | Dermokosmetyki | Mama i dziecko
    JESIENNE HITY W SUPERCENACH!
    Pani Barbaro, uzupełnij domową apteczkę, zanim zacznie się sezon przeziębień.
    Witamina D3, 120 kapsułek: 14,99 zł
    Tran norweski, 250 ml: 29,49 zł
    Inhalator: 99 zł zamiast 139 zł
    Kod na darmową dostawę do paczkomatu: ZDROWIE
    [KUPUJĘ](https://app.getresponse.com/click.html?x=az2)
    Oferta obowiązuje do niedzieli przy zamówieniach od 79 zł. Suplement diety nie zastępuje zróżnicowanej diety. To jest wyrób medyczny, używaj go zgodnie z instrukcją.
    Administratorem danych jest Apteka Pod Żurawiem sp. z o.o., ul. Szeroka 12, Gdańsk. Zgodę możesz wycofać w każdej chwili. [Rezygnuję z newslettera](https://app.getresponse.com/unsubscribe.html?x=az3)
- label: ham
  kind: newsletter
  from: "ITAKA <newsletter@news.itaka.pl>"
  subject: "Last minute! Grecja all inclusive od 2199 zł ☀️"
  body: |
    [Otwórz w przeglądarce](https://news.itaka.pl/v/lm)
    Wczasy | Wycieczki | Egzotyka
    PAKUJ WALIZKI, CENY LECĄ W DÓŁ
    Panie Tomaszu, zostały ostatnie miejsca z wylotem z Katowic.
    Zakynthos, 8 dni, od 2199 zł/os.
    Turcja, hotel z aquaparkiem, od 2549 zł/os.
    Madera ze śniadaniami od 2899 zł/os.
    Dodatkowe 200 zł rabatu z kodem LATO200
    [Rezerwuj teraz](https://www.itaka.pl/last-minute)
    Cena obejmuje przelot, bagaż, transfer i ubezpieczenie. Liczba miejsc jest ograniczona. Wiadomość nie stanowi oferty w rozumieniu Kodeksu cywilnego.
    Nowa Itaka sp. z o.o., ul. Reymonta 39, Opole. Otrzymujesz ten list, bo Twój adres zapisano do newslettera na naszej stronie. Polityka prywatności | [Wypisz się](https://news.itaka.pl/u/lm)
- label: ham
  kind: receipt
  from: "Allegro <powiadomienia@allegro.pl>"
  subject: "Kupiłaś i zapłaciłaś: czajnik elektryczny"
  body: |
    Moje zakupy | Smart! | Pomoc
    DZIĘKUJEMY ZA ZAKUPY, KAROLINO
    Przekazaliśmy Twoją wpłatę sprzedającemu dom_i_kuchnia.
    Czajnik z regulacją temperatury: 129,00 zł
    Dostawa do automatu paczkowego: 0,00 zł
    Razem: 129,00 zł, zapłacono BLIKIEM
    Przewidywana dostawa: wtorek
    [Szczegóły zakupu](https://allegro.pl/moje-allegro/zakupy)
    Masz 14 dni na odstąpienie od umowy. Jeśli coś pójdzie nie tak, pomożemy odzyskać pieniądze w ramach Allegro Ochrony Kupujących.
    Ta wiadomość zawiera Twoje imię, abyś miała pewność, że pochodzi od nas. Nigdy nie prosimy o dopłatę przez SMS.
    [Regulamin](https://allegro.pl/regulamin) | [Ochrona danych](https://allegro.pl/prywatnosc)
    Allegro sp. z o.o., ul. Wierzbięcice 1B, Poznań
- label: ham
  kind: newsletter
  from: "Manufaktura Lniana <sklep@manufakturalniana.pl>"
  subject: "Wietrzymy magazyn: -30% tylko do jutra"
  body: |
    [Nie widzisz obrazków?](https://link.freshmail.mx/v/ml1)
    Pościel | Obrusy | Ubrania | Outlet
    WIELKA WYPRZEDAŻ KOŃCÓWEK SERII
    Dzień dobry, Magdo! Robimy miejsce na wiosenne kolory. Te wzory już nie wrócą.
    Komplet pościeli 419 zł zamiast 599 zł
    Obrus z mereżką 139 zł
    Ręcznik waflowy 48 zł
    Wpisz w koszyku kod LEN30
    [Wybieram dla siebie](https://link.freshmail.mx/c/ml2)
    Szyjemy w Polsce, wysyłamy w 24 godziny, a na zwrot masz 30 dni. Rabat nie obejmuje zamówień na wymiar ani kart podarunkowych.
    Manufaktura Lniana s.c., ul. Tkacka 5, Żyrardów. Twoje dane przetwarzamy zgodnie z RODO. [Anuluj subskrypcję](https://link.freshmail.mx/u/ml3)
- label: ham
  kind: newsletter
  from: "Rohlík <novinky@news.rohlik.cz>"
  subject: "Máme pro vás 250 Kč na nákup 🥐"
  body: |
    [Zobrazit online](https://news.rohlik.cz/v/25)
    Pekárna | Ovoce a zelenina | Maso | Akce
    CENOVÉ TRHÁKY KONČÍ V NEDĚLI
    Dobrý den, Petro, dlouho jsme se neviděli. Nechte tašky na nás!
    Máslo 250 g za 39,90 Kč
    Farmářské kuře 119 Kč/kg
    České jahody 500 g za 79,90 Kč
    Váš kód: ZPATKY250
    [Jdu nakupovat](https://www.rohlik.cz/cenove-trhaky)
    Přivezeme až ke dveřím, třeba už za hodinu. Když vám něco nebude chutnat, vrátíme peníze.
    Kód platí jednou při nákupu nad 1 200 Kč a nelze jej kombinovat. Nevztahuje se na tabák a kojeneckou výživu.
    VELKÁ PECKA s.r.o., Karolinská 654/2, Praha 8. Zpracování osobních údajů | [Odhlásit se](https://news.rohlik.cz/u/25)
- label: ham
  kind: security
  from: "Air Bank <info@airbank.cz>"
  subject: "Výpis z účtu za březen je připravený"
  body: |
    Dobrý den, pane Svobodo,
    MÁTE U NÁS NOVÝ VÝPIS
    Výpis k běžnému účtu končícímu na 4017 najdete v aplikaci a v internetovém bankovnictví v části Dokumenty. Na úrocích a odměnách za placení jsme vám tento měsíc připsali 184 Kč.
    Projděte si prosím své platby. Kdyby vám některá neseděla, dejte nám vědět.
    Pamatujte, že po vás nikdy nechceme heslo ani PIN a nežádáme o převod peněz na jiný účet.
    Hezký den přeje vaše Air Bank
    [Bezpečnost](https://www.airbank.cz/bezpecnost) | [Kontakty](https://www.airbank.cz/kontakty) | [Ochrana údajů](https://www.airbank.cz/soukromi)
    Air Bank a.s., Evropská 2690/17, Praha 6, zapsaná u Městského soudu v Praze. Zprávu jsme odeslali automaticky.
- label: ham
  kind: newsletter
  from: "Lázně Jedlový Důl <pobyty@laznejedlovydul.cz>"
  subject: "Wellness pro dva se slevou 35 %, jen do pátku"
  body: |
    [Nezobrazuje se e-mail správně?](https://app.smartemailing.cz/public/web/j1)
    Pobyty | Procedury | Dárkové poukazy
    DARUJTE ODPOČINEK POD STROMEČEK
    Vážená paní Horáková, pro stálé hosty jsme připravili předvánoční ceny.
    Romantický víkend s polopenzí 5 190 Kč místo 7 990 Kč
    Týden pro seniory od 8 490 Kč
    Masáž ZDARMA s kódem JEDLE
    [Koupit poukaz](https://app.smartemailing.cz/public/link/j2)
    Poukaz vám pošleme ihned e-mailem a platí celý rok. Ceny nezahrnují místní poplatek z pobytu. Slevy se nesčítají.
    Lázně Jedlový Důl a.s., Lázeňská 8, Jeseník. Obchodní sdělení zasíláme na základě vašeho souhlasu. [Odhlásit z odběru](https://app.smartemailing.cz/public/unsubscribe/j3)
- label: ham
  kind: newsletter
  from: "Notino <info@news.notino.cz>"
  subject: "Black Friday je tu: 20 % na top značky"
  body: |
    [Otevřít v prohlížeči](https://news.notino.cz/v/bf)
    Parfémy | Líčení | Vlasy | Pleť
    NEJVĚTŠÍ SLEVY ROKU PRÁVĚ ZAČALY
    Lucie, vaše oblíbená vůně je teď levnější. Pospěšte si, zásoby rychle mizí!
    Armani Sì, 50 ml, 1 790 Kč
    Olej na vlasy Kérastase 890 Kč
    Adventní kalendář 1 190 Kč
    Zadejte kód BLACK a získejte i dárek k nákupu.
    [NAKUPOVAT](https://www.notino.cz/black-friday)
    Doprava na výdejní místa zdarma | 90 dní na vrácení
    Akce platí do 30. 11. na označené produkty. Uvedené ceny zahrnují DPH a platí v okamžiku odeslání.
    Notino, s.r.o., Londýnské náměstí 881/6, Brno. Ochrana soukromí | [Odhlásit newsletter](https://news.notino.cz/u/bf)
- label: ham
  kind: receipt
  from: "Ozon <mailer@sender.ozon.ru>"
  subject: "Заказ 48120377-0042 оплачен, ваш чек внутри"
  body: |
    Каталог | Мои заказы | Избранное
    СПАСИБО ЗА ЗАКАЗ, АЛЕКСЕЙ!
    Доставим 14 марта в пункт выдачи: Казань, улица Баумана, 21.
    Настольная лампа: 1 890 ₽
    Батарейки, 12 штук: 349 ₽
    Итого 2 239 ₽, оплачено картой
    [Отследить заказ](https://www.ozon.ru/my/orderlist)
    Для получения покажите штрихкод из приложения. Заказ хранится 14 дней. Проверьте товары на месте: если что-то не подойдёт, мы вернём деньги.
    Никому не сообщайте коды из СМС, наши сотрудники их не спрашивают. Письмо сформировано автоматически, отвечать на него не нужно.
    [Электронный чек](https://www.ozon.ru/my/e-check) | [Помощь](https://docs.ozon.ru) | Обработка данных
    ООО «Интернет Решения», Москва, Пресненская набережная, 10
- label: ham
  kind: newsletter
  from: "Чайная лавка «Самоваръ» <info@samovar-lavka.ru>"
  subject: "Только 2 дня: третья пачка в подарок 🎁"
  body: |
    [Веб-версия письма](https://geteml.com/ru/web_letter?h=s1)
    Чай | Кофе | Сладости | Наборы
    СВЕЖИЙ УРОЖАЙ УЖЕ В ЛАВКЕ!
    Ольга, здравствуйте! Мы привезли весенние улуны и делимся ими с подписчиками раньше всех.
    Те Гуань Инь, 100 г: 590 ₽ вместо 790 ₽
    Иван-чай со смородиной: 290 ₽
    Глиняный чайник: 1 850 ₽
    Промокод: ВЕСНА3
    [ВЫБРАТЬ ЧАЙ](https://geteml.com/ru/mail_link_tracker?h=s2)
    Доставка по России бесплатно от 3 000 ₽. В подарок идёт товар с наименьшей ценой. Скидки не суммируются.
    Вы получили это письмо, так как подписались на нашем сайте. ООО «Самоваръ», Тула, улица Металлистов, 6. Политика конфиденциальности | [Отказаться от рассылки](https://geteml.com/ru/unsubscribe?h=s3)
- label: ham
  kind: newsletter
  from: "Т-Банк <inform@emails.tbank.ru>"
  subject: "Выберите кэшбэк на декабрь: до 15%"
  body: |
    [Посмотреть в браузере](https://emails.tbank.ru/v/12)
    Карты | Вклады | Путешествия
    НОВЫЕ КАТЕГОРИИ УЖЕ В ПРИЛОЖЕНИИ
    Дмитрий, в ноябре вы вернули 1 840 ₽. Перед праздниками можно получить ещё больше:
    5% за рестораны и аптеки
    7% за цветы и подарки
    15% за билеты в кино
    [Выбрать категории](https://www.tbank.ru/cashback)
    А если пригласите друга до 20 декабря, подарим 1 500 ₽ после его первых покупок.
    Повышенный кэшбэк действует с момента выбора, не более 3 000 ₽ в месяц. Подробные условия программы лояльности опубликованы на сайте.
    Реклама. АО «ТБанк», Москва. Вы согласились получать предложения банка. [Отписаться](https://emails.tbank.ru/u/12)
- label: ham
  kind: booking
  from: "S7 Airlines <noreply@s7.ru>"
  subject: "Ваш билет Новосибирск — Сочи, бронь T4K8QW"
  attach: ["eticket_T4K8QW.pdf"]
  body: |
    Мои бронирования | S7 Priority | Помощь
    ВСЁ ГОТОВО К ПУТЕШЕСТВИЮ
    Наталья, спасибо за покупку! Маршрутная квитанция находится во вложении.
    Вылет 18 июня в 09:20 из Толмачёво, время местное
    Тариф «Эконом Стандарт», багаж 23 кг
    Оплачено 18 460 ₽, после полёта начислим 900 миль
    [Управлять бронированием](https://myb.s7.ru)
    Онлайн-регистрация откроется за 30 часов. Возьмите с собой паспорт, указанный при покупке. Обмен и возврат возможны по правилам тарифа.
    Это автоматическое письмо, пожалуйста, не отвечайте на него. [Правила перевозки](https://www.s7.ru/rules) | [Конфиденциальность](https://www.s7.ru/privacy)
    АО «Авиакомпания «Сибирь», Новосибирская область, город Обь
- label: ham
  kind: newsletter
  from: "Аптека «Будь в форме» <club@budvforme-apteka.ru>"
  subject: "Последний день: витамины со скидкой до 40%"
  body: |
    [Письмо отображается неверно?](https://click.mindbox.ru/v/a1)
    Каталог | Акции | Адреса аптек
    ПОДДЕРЖИТЕ СЕБЯ ЭТОЙ ВЕСНОЙ
    Светлана, на вашей карте 430 бонусов. Потратьте их с выгодой!
    Омега-3, 90 капсул: 749 ₽ вместо 1 190 ₽
    Магний B6: 389 ₽
    Тонометр автоматический: 2 290 ₽
    Ещё 200 ₽ скидки по коду ЗАБОТА
    [Забронировать](https://click.mindbox.ru/c/a2)
    Соберём заказ за полчаса. Цены действуют при оформлении на сайте до 31 марта.
    ИМЕЮТСЯ ПРОТИВОПОКАЗАНИЯ, ПРОКОНСУЛЬТИРУЙТЕСЬ СО СПЕЦИАЛИСТОМ. БАД не является лекарственным средством.
    ООО «Будь в форме», Пермь, улица Ленина, 58. Вы участник программы лояльности. Персональные данные | [Отписаться](https://click.mindbox.ru/u/a3)
- label: ham
  kind: newsletter
  from: "楽天市場 <news@emagazine.rakuten.co.jp>"
  subject: "【まもなく終了】スーパーSALE 半額＆ポイント最大10倍！"
  body: |
    [ブラウザで表示](https://emagazine.rakuten.co.jp/v/ss)
    ランキング｜クーポン｜お気に入り｜購入履歴
    ＼ラスト5時間！買いまわりのチャンス／
    佐藤様の保有ポイント：2,841ポイント（うち期間限定620ポイント）
    ■北海道産ほたて 1kg 7,980円→3,990円 送料無料
    ■羽毛布団 シングル 14,800円
    ■炭酸水 48本 2,380円
    今すぐ使える500円OFFクーポン配布中！
    [エントリーしてお買い物](https://event.rakuten.co.jp/campaign/supersale)
    ※特典には上限と条件がございます。価格は税込で、配信時点の情報です。売り切れの際はご容赦ください。
    本メールは楽天市場ニュースを購読されている方にお送りしています。掲載内容の無断転載を禁じます。
    [配信停止](https://emagazine.rakuten.co.jp/u/ss)｜個人情報保護方針
    発行：楽天グループ株式会社 東京都世田谷区玉川1-14-1
- label: ham
  kind: security
  from: "三井住友カード <statement@vpass.ne.jp>"
  subject: "ご利用のお知らせ【三井住友カード】"
  body: |
    ヤマちゃん 様
    いつも三井住友カードをご利用いただきありがとうございます。カードのご利用内容をお知らせいたします。
    ◇利用日：2026/02/14 12:31
    ◇利用先：マルエツ
    ◇利用金額：3,482円
    [ご利用明細を確認する](https://www.smbc-card.com/mem/index.jsp)
    明細への反映には数日かかる場合がございます。お心当たりのない場合は、アプリからカードを一時停止のうえ、裏面の窓口までご連絡ください。
    ※弊社からのメールには、ご登録のハンドルネームを記載しております。暗証番号をお尋ねすることはありません。
    ※このアドレスは送信専用です。
    [通知設定](https://www.smbc-card.com/mem/tsuchi)｜[プライバシーポリシー](https://www.smbc-card.com/privacy)
    発行者：三井住友カード株式会社 東京都江東区豊洲2丁目2番31号
- label: ham
  kind: booking
  from: "じゃらんnet <reservation@jalan.net>"
  subject: "【じゃらんnet】ご予約を受け付けました（予約番号 0K7R2281）"
  body: |
    鈴木 美咲 様
    このたびはご予約いただき、誠にありがとうございます。
    ━━ ご予約内容 ━━
    宿名：湯けむりの宿 かえで荘
    チェックイン：2026年3月20日 16:00
    1泊2食付き、和室、大人2名
    合計：35,200円（税込）、ポイント利用1,200円
    お支払い：現地決済。入湯税は別途頂戴します。
    [予約の確認・変更](https://www.jalan.net/mypage)
    キャンセル料：3日前から30％、前日50％、当日100％
    到着が遅れる場合は、必ず宿へ直接ご連絡ください。本メールは自動配信のため、返信はお受けできません。
    [ヘルプ](https://www.jalan.net/help)｜[プライバシーポリシー](https://www.jalan.net/privacy)
    株式会社リクルート 東京都千代田区丸の内1-9-2
- label: ham
  kind: newsletter
  from: "くすりの青葉堂 <mail@aobado-drug.jp>"
  subject: "会員様限定★15％OFFクーポンは明日まで"
  body: |
    [画像が表示されない方はこちら](https://k.bme.jp/bm/v/ab1)
    医薬品｜コスメ｜日用品｜店舗検索
    花粉対策 早めがお得！春の大感謝祭
    高橋様、いつも青葉堂をご利用いただきありがとうございます。
    ●不織布マスク 50枚 498円
    ●保湿ティッシュ 3箱 548円
    ●マルチビタミン 90日分 1,280円
    クーポンコード：HARU15
    さらに土日はポイント5倍！
    [クーポンを使う](https://k.bme.jp/bm/c/ab2)
    ※価格はすべて税込です。調剤、たばこ、金券は対象外となります。医薬品は使用上の注意をよく読んでお使いください。
    このメールは会員登録時に配信を希望された方へお届けしています。
    株式会社青葉堂 宮城県仙台市青葉区中央3-8
    個人情報の取り扱い｜[配信解除](https://k.bme.jp/bm/u/ab3)
- label: ham
  kind: newsletter
  from: "ANAマイレージクラブ <amc@mail.ana.co.jp>"
  subject: "国内線タイムセール開催中！片道7,700円から"
  body: |
    [Web版はこちら](https://mail.ana.co.jp/v/ts)
    国内線｜国際線｜ホテル｜マイルを使う
    伊藤様のマイル残高：18,420マイル
    7日間限定 秋の旅がおトク！
    羽田－伊丹 7,700円～
    羽田－札幌 9,900円～
    羽田－那覇 11,000円～
    航空券＋宿泊なら、コードAKITABIで最大10,000円割引
    [空席を検索する](https://www.ana.co.jp/ja/jp/domestic/sale)
    今月末に有効期限を迎えるマイルが1,200マイルございます。お早めにご利用ください。
    ※販売座席数には限りがあります。予約変更はできません。旅客施設使用料が別途必要です。
    本メールは配信をご希望の会員様にお送りしています。[登録変更・配信停止](https://mail.ana.co.jp/u/ts)｜プライバシーポリシー
    発行：全日本空輸株式会社 東京都港区東新橋1-5-2
- label: ham
  kind: newsletter
  from: "京东 <newsletter@edm.jd.com>"
  subject: "(AD) 双11最后4小时！每满300减50，PLUS再领券"
  body: |
    [看不到图片？查看网页版](https://edm.jd.com/v/11)
    手机数码｜家用电器｜京东超市｜我的订单
    巅峰狂欢 错过再等一年！
    尊敬的PLUS会员，您关注的商品降价啦：
    美的空气炸锅5L 到手价¥199，原价¥329
    小米扫地机器人 ¥1,499，享12期免息
    金典纯牛奶24盒 ¥79.9
    您的账户还有1,860个京豆，下单可直接抵扣。
    [马上抢购](https://www.jd.com/1111)
    正品保障｜极速配送｜30天价保
    活动截至11月11日24时，价格及库存以商品页面为准，部分商品不参加满减。京东不会以订单异常为由要求您转账。
    您收到本邮件是因为订阅了促销信息。隐私政策｜[取消订阅](https://edm.jd.com/u/11)
    京东 北京市经济技术开发区科创十一街18号
- label: ham
  kind: invoice
  from: "招商银行信用卡 <ccsvc@message.cmbchina.com>"
  subject: "招商银行信用卡2026年1月电子账单"
  body: |
    尊敬的李伟先生，您好！
    您的本期账单已出
    卡号末四位：6628
    账单周期：2025/12/09至2026/01/08
    本期应还：¥4,318.60
    最低还款额：¥431.86
    到期还款日：1月26日
    您已设置自动还款，请确保关联账户余额充足。本期新增积分215分。
    [查看账单明细](https://cc.cmbchina.com/bill)
    温馨提示：选择最低还款将不享受免息期。如对交易有疑问，请通过掌上生活App或卡背面的电话联系我们。我行不会索取您的密码或短信验证码。
    本邮件由系统自动发送，请勿回复。
    [用卡安全](https://cc.cmbchina.com/safe)｜[隐私政策](https://cc.cmbchina.com/privacy)
    招商银行股份有限公司信用卡中心 版权所有
- label: ham
  kind: newsletter
  from: "山嵐果園 <hello@shanlan-fruit.com.tw>"
  subject: "【最後倒數】愛文芒果早鳥85折，兩箱免運🥭"
  body: |
    [無法正常閱讀請點此](https://mailchi.mp/shanlan/mango)
    當季水果｜果乾｜禮盒｜會員中心
    在欉紅，一年只等這一次！
    親愛的陳小姐您好，今年的芒果即將開採，老朋友優先預購：
    愛文芒果5斤禮盒 NT$680，原價NT$800
    10斤家庭箱 NT$1,190
    無加糖芒果乾 買三送一
    結帳輸入MANGO100，滿兩千再折一百！
    [立即預購](https://shanlan.us5.list-manage.com/track/click?u=8a&id=2)
    優惠至5月31日止，依訂單順序冷藏出貨。生鮮商品不適用七日鑑賞期，如有損傷請於24小時內拍照告知。
    提醒您：我們不會來電要求操作ATM。
    山嵐果園有限公司 台南市玉井區中正路88號
    您曾於官網訂閱電子報。隱私權政策｜[取消訂閱](https://shanlan.us5.list-manage.com/unsubscribe?u=8a)
- label: ham
  kind: verification
  from: "小米账号 <account@notice.xiaomi.com>"
  subject: "您正在重置小米账号密码"
  body: |
    小米商城｜云服务｜账号中心
    请验证您的身份
    尊敬的用户，您好！您于2026年4月6日20:18为账号28****613申请重置密码，本次验证码为：
    482917
    验证码10分钟内有效，请在原页面输入，切勿转发或告知他人。工作人员不会以任何理由向您索取验证码。
    如非本人操作，请忽略本邮件，您的密码不会改变。建议前往[账号中心](https://account.xiaomi.com)检查登录设备，并开启双重验证。
    此为系统邮件，请勿直接回复。
    [帮助中心](https://account.xiaomi.com/helpcenter)｜[隐私政策](https://privacy.mi.com)｜用户协议
    小米科技有限责任公司 北京市海淀区西二旗中路33号 版权所有
- label: ham
  kind: newsletter
  from: "青禾书店 <club@qinghebooks.cn>"
  subject: "会员日满100减40，您的积分即将到期"
  body: |
    [在浏览器中查看](https://track.sendcloud.net/v/qh1)
    新书｜童书｜文创｜线下活动
    世界读书日 全场好书限时三天！
    亲爱的周同学，您有680积分将于月底到期，可兑换帆布袋或咖啡一杯。
    《汪曾祺散文集》¥29.8，定价¥49.8
    儿童科普绘本全八册 ¥88
    手账礼盒 ¥59
    输入优惠码DUSHU，还可享全国包邮。
    [去挑好书](https://track.sendcloud.net/c/qh2)
    本周六下午两点，店内举办译者分享会，会员免费入场。
    活动截至4月24日，教材及进口图书除外，赠品送完为止，偏远地区运费另计。
    您在办理会员时同意接收本邮件。杭州青禾图书有限公司 西湖区文三路126号
    隐私声明｜[点此退订](https://track.sendcloud.net/u/qh3)

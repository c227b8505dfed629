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

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "楽天市場 <news@emagazine.rakuten.co.jp>"
  subject: "【本日20時スタート】お買い物マラソン！ポイント最大47倍"
  body: |
    画像が表示されない方はこちら
    佐藤様、エントリーはお済みですか？ショップ買いまわりでポイントアップ！開始2時間限定の半額クーポンも配布中。
    訳あり骨取りさば 2kg 3,980円 送料無料
    炭酸水 500ml×48本 2,380円
    [今すぐエントリー](https://event.rakuten.co.jp/marathon)
    ※獲得上限があります。特典は期間限定ポイントで進呈します。
    本メールは購読を希望された会員様にお送りしています。配信停止はこちら
    発行：楽天グループ株式会社
- label: ham
  from: "ユニクロ <news@mail.uniqlo.com>"
  subject: "感謝祭は明日まで！ヒートテックが特別価格"
  body: |
    年に2回の大セール、お見逃しなく
    WOMEN｜MEN｜KIDS
    極暖クルーネックT 1,990円→1,490円
    カシミヤセーター 9,990円→7,990円
    税込1万円以上お買い上げの方に、先着でステンレスボトルをプレゼント。
    [限定価格の商品を見る](https://uniqlo.com/jp/kanshasai)
    店舗受取りなら送料無料。色・サイズによっては品切れの場合がございます。
    このメールは送信専用です。登録情報の変更・メールマガジンの解除はこちら
- label: ham
  from: "ZOZOTOWN <info@zozo.jp>"
  subject: "お気に入りアイテムが値下がりしました【残り1点】"
  body: |
    今夜23:59までのタイムセール
    美咲さんがチェックしていた商品がお買い得になりました。
    オーバーサイズチェスターコート ¥15,400→¥7,700（50%OFF）
    厚底ローファー ¥4,950
    さらに本日限り使える2,000円分のショップクーポンの対象です。
    [売り切れる前にチェック](https://zozo.jp/favorite)
    ※価格と在庫は配信時点のものです。予約商品は対象外となります。
    お知らせメールの設定変更｜ヘルプ｜株式会社ZOZO
- label: ham
  from: "かに問屋 浜よし <shop@kani-hamayoshi.jp>"
  subject: "＼早割は今夜まで／特大ずわい蟹が4,000円引き！"
  body: |
    いつもご愛顧いただきありがとうございます。店長の浜田です。
    年末のご準備はお済みでしょうか？殻むき不要の生ずわいポーション1kgを、メルマガ読者様だけ8,980円でご案内します。いくら醤油漬けも同梱がお得！昨年は12月10日に完売しました。
    [早割で予約する](https://kani-hamayoshi.jp/hayawari)
    お届け日指定、お歳暮のし無料。クール冷凍便でお届けします。沖縄・離島は別途送料を頂戴します。
    福井県敦賀市 有限会社浜よし｜配信解除
- label: ham
  from: "ヨドバシ・ドット・コム <magazine@yodobashi.com>"
  subject: "決算大特価！人気家電がポイント還元アップ"
  body: |
    ご利用いただき誠にありがとうございます。今週のおすすめをご紹介します。
    ■ドラム式洗濯乾燥機 12kg 198,000円（10％還元）
    ■加湿空気清浄機 29,800円
    ■ミラーレス一眼 ダブルズームキット 118,800円
    [セール会場へ](https://yodobashi.com/sale)
    日本全国配達料金無料。数量限定のため、予定数に達し次第終了いたします。転売目的のご注文はお断りします。
    配信の中止は会員ページよりお手続きください。掲載記事の無断転載を禁じます。
- label: ham
  from: "ファンケルオンライン <info@mail.fancl.co.jp>"
  subject: "【まもなく失効】500円クーポンをお忘れではありませんか"
  body: |
    田中様へ、今月だけのご優待です
    乾燥や毛穴が気になる季節に。マイルドクレンジングオイル2本組が3,560円、コラーゲン徳用90日分が4,590円。定期便ならいつでも10％割引、回数のお約束はありません。
    [クーポンを使ってお買い物](https://fancl.co.jp/coupon)
    ※税込3,000円以上でお一人様1回限り。本品は疾病の診断、治療、予防を目的としたものではありません。
    アドレス変更・配信停止｜株式会社ファンケル 横浜市
- label: ham
  from: "ニトリネット <news@mail.nitori-net.jp>"
  subject: "新生活応援！寝具・収納がまとめてお値下げ"
  body: |
    一人暮らしの準備はこれで完成
    すぐに使える布団6点セット 6,990円
    遮光カーテン4枚組 2,990円
    脚付きマットレス シングル 14,900円
    アプリ会員様は対象家具のポイントが3倍になります。
    [特集を見る](https://nitori-net.jp/ec/newlife)
    3月は配送が大変混み合いますので、お早めにご注文ください。組立サービスは有料です。表示価格はすべて税込です。
    メルマガの退会はマイページから承ります。
- label: ham
  from: "Qoo10 <news@qoo10.jp>"
  subject: "メガ割開幕🎉20%OFFクーポン9枚プレゼント"
  body: |
    韓国コスメを買うなら今！
    リアルタイムランキング
    1位 シカ鎮静シートマスク 大容量30枚 1,760円
    2位 落ちないリップティント 1+1 1,584円
    3位 ワンデーカラコン 度あり 1,280円
    豪華おまけ付きの限定セットも続々登場。
    [クーポンをGET](https://qoo10.jp/megawari)
    1枚あたり最大1万円まで割引。海外発送の商品はお届けに時間がかかる場合があります。
    受信を希望されない方はこちら eBay Japan合同会社
- label: ham
  from: "茶舗 山乃葉 <tayori@yamanoha-cha.jp>"
  subject: "新茶のご予約を承ります（一煎パック進呈）"
  body: |
    山乃葉だより 四月号
    茶畑の新芽が日ごとに伸びてまいりました。八十八夜摘みの深蒸し煎茶100gを、予約特価1,296円にてお分けいたします。母の日には、抹茶どら焼きとの詰め合わせ3,240円もおすすめです。
    [ご予約はこちら](https://yamanoha-cha.jp/shincha)
    クーポンコード「SHINCHA」でメール便の送料が無料になります。発送は五月上旬の予定です。
    静岡県掛川市 茶舗山乃葉
    今後のご案内が不要な方はこちらから解除できます。
- label: ham
  from: "Yahoo!ショッピング <shopping-master@mail.yahoo.co.jp>"
  subject: "本日は5のつく日！PayPayポイントがもらえる"
  body: |
    日用品のまとめ買いは今日がチャンス
    あなたへのおすすめ
    新潟県産コシヒカリ 無洗米5kg 4,280円
    柔軟剤 詰め替え 超特大×4袋 3,480円
    キャットフード 毛玉ケア 2,180円
    [エントリーして買う](https://shopping.yahoo.co.jp/campaign)
    指定の支払い方法に限ります。付与されるポイントは出金・譲渡できません。キャンペーンは予告なく変更、終了する場合があります。
    ニュースレターの配信設定｜LINEヤフー株式会社
- label: ham
  from: "Ozon <news@news.ozon.ru>"
  subject: "Анна, цены рухнули! Скидки до 80% 🔥"
  body: |
    Письмо отображается некорректно? Открыть в браузере
    Электроника | Одежда | Дом и сад
    Главная распродажа года уже началась. Аэрогриль 4 990 ₽ вместо 12 500 ₽, постельное бельё из сатина 1 790 ₽, отпариватель 1 290 ₽. Успейте, пока не разобрали!
    [За покупками](https://ozon.ru/sale)
    Доставим в пункт выдачи уже завтра. Цены указаны при оплате Ozon Картой и актуальны на момент отправки.
    Реклама. ООО «Интернет Решения», Москва. Отписаться от рассылки
- label: ham
  from: "М.Видео <info@news.mvideo.ru>"
  subject: "Ваши 3000 бонусов сгорят через два дня"
  body: |
    Потратьте их с выгодой
    Сергей, оплатите бонусными рублями до половины стоимости техники. Телевизор 55 дюймов 34 999 ₽, кофемашина с капучинатором 27 999 ₽, беспроводные наушники 3 499 ₽. На всё действует рассрочка без переплаты на 24 месяца.
    [Списать бонусы](https://mvideo.ru/promo)
    Самовывоз через 15 минут. Количество товара ограничено, кредит предоставляют банки-партнёры. Подробные правила акции на сайте.
    Вы получили письмо, так как дали согласие на рассылку. Отказаться
- label: ham
  from: "Lamoda <newsletter@info.lamoda.ru>"
  subject: "Секретный промокод: ещё −25% на верхнюю одежду"
  body: |
    Только для подписчиков и только до полуночи
    Женщинам | Мужчинам | Детям
    Утепляемся красиво: стёганый пуховик 7 490 ₽, шерстяное пальто 9 990 ₽, замшевые ботинки 5 290 ₽. Закажите несколько размеров с примеркой и платите лишь за то, что подошло.
    Промокод ТЕПЛО
    [Выбрать образ](https://lamoda.ru/promo)
    Не суммируется со скидкой постоянного покупателя и не действует на премиальные бренды. ООО «Купишуз». Управление подпиской
- label: ham
  from: "Читай-город <news@mail.chitai-gorod.ru>"
  subject: "Третья книга в подарок 📖"
  body: |
    Пополняем домашнюю библиотеку все выходные
    Здравствуйте, Ольга!
    Собрали новинки, от которых не оторваться: уютные детективы от 459 ₽, фэнтези с цветным обрезом от 899 ₽, сказки с иллюстрациями от 620 ₽. Положите в корзину три издания, и самое недорогое станет бесплатным.
    [Смотреть подборку](https://chitai-gorod.ru/promo)
    Предложение не распространяется на предзаказы и сертификаты. Письмо создано автоматически, отвечать на него не нужно. Больше не хочу получать новости
- label: ham
  from: "Золотое Яблоко <news@mail.goldapple.ru>"
  subject: "клиентские дни: до −50% на любимое"
  body: |
    тот самый повод обновить косметичку
    макияж | уход | парфюмерия
    сыворотка с ниацинамидом 890 ₽, масло для губ 1 150 ₽, нишевый аромат с нотами инжира 8 400 ₽. а к заказу от 5 000 ₽ добавим набор миниатюр по промокоду СИЯЙ.
    [хочу всё](https://goldapple.ru/days)
    размер скидки зависит от уровня вашей карты. организатор вправе изменить сроки проведения акции. подарки выдаются при наличии на складе.
    екатеринбург | отписаться
- label: ham
  from: "Семена Заречья <zakaz@semena-zarechya.ru>"
  subject: "Пора сеять рассаду! Томаты по 29 рублей"
  body: |
    Весенний каталог открыт
    Дорогие дачники!
    Поступили урожайные сорта для теплиц и открытого грунта. Перец сладкий 35 ₽, огурцы самоопыляемые 49 ₽, петуния ампельная 79 ₽. Принимаем заявки на саженцы гортензии. При покупке от 1 500 ₽ кладём пять пакетиков в подарок, кодовое слово ГРЯДКА.
    [Перейти в каталог](https://semena-zarechya.ru/vesna)
    Отправляем Почтой России и СДЭК, возможен наложенный платёж.
    Вы подписались на нашем сайте. ИП Громова, Тула. Отменить подписку
- label: ham
  from: "ВсеИнструменты.ру <news@mail.vseinstrumenti.ru>"
  subject: "Ликвидация склада: инструмент дешевле до 45%"
  body: |
    Подарки к 23 Февраля, которые точно пригодятся
    Аккумуляторный шуруповёрт в кейсе 4 590 ₽
    Сварочный инвертор 6 990 ₽
    Лазерный уровень со штативом 3 290 ₽
    Набор головок, 108 предметов 5 190 ₽
    [Забрать по акции](https://vseinstrumenti.ru/sale)
    Официальная гарантия производителя. Юридическим лицам доступна оплата по счёту с НДС.
    Информация не является публичной офертой. Наличие уточняйте в своём городе. Настроить частоту писем или отписаться
- label: ham
  from: "Детский мир <news@email.detmir.ru>"
  subject: "Собираем в школу: всё по списку от 9 ₽"
  body: |
    До первого сентября осталось две недели
    Мария, не откладывайте на последний день! Ранец с ортопедической спинкой 2 999 ₽, сарафан 1 199 ₽, пенал с наполнением 399 ₽, тетради в клетку 9 ₽. На сменную обувь дарим дополнительные 20% по коду ЗВОНОК.
    [Собрать портфель](https://detmir.ru/school)
    Бесплатно привезём в ближайший магазин. Цены на сайте и в рознице могут отличаться.
    Вы участник бонусной программы. Обратная связь | Отписка
- label: ham
  from: "京东 <newsletter@edm.jd.com>"
  subject: "(AD) 618今晚8点开抢！每满300减50"
  body: |
    如无法正常显示，请点击此处
    尊敬的PLUS会员，您的超级补贴已到账，可叠加店铺优惠券使用。
    一级能效变频空调 到手价2199元
    扫拖一体机器人 直降800元
    纯牛奶24盒 秒杀价49.9元
    [立即抢购](https://jd.com/618)
    自营正品，次日送达，全程价保，白条最高24期免息。
    商品价格及库存以结算页面为准。您收到此邮件是因为订阅了促销信息，如不想继续接收，请点击退订。
- label: ham
  from: "momo購物網 <edm@momoshop.com.tw>"
  subject: "雙11限時下殺！$1,111折價券今日到期"
  body: |
    看不到圖片請按這裡
    親愛的會員您好，全站狂歡最後一天，滿額登記再抽mo幣！
    抽取式衛生紙72包 箱購價$799
    負離子吹風機 市價$4,990 特價$2,680
    滴雞精30入禮盒 買一送一
    [馬上搶購](https://momoshop.com.tw/1111)
    指定信用卡最高回饋10%，超商取貨免運費。數量有限，售完為止。
    提醒您：本公司不會來電要求操作ATM。此為系統發送，請勿直接回覆。取消訂閱電子報
- label: ham
  from: "当当网 <promo@edm.dangdang.com>"
  subject: "开学季图书5折封顶，再领满200减30券"
  body: |
    好书囤起来，仅限三天
    童书｜教辅｜小说｜社科
    亲爱的读者，您收藏的商品降价啦！科普绘本全10册79元，四大名著精装版98元，考研英语历年真题39.8元。签名本限量发售，先到先得。
    [领券购书](https://book.dangdang.com/sale)
    自营图书满49元包邮，电子书及第三方商家不参加本活动。优惠券不找零、不兑现。
    本邮件由系统自动发出，请勿回复。修改订阅｜退订｜客服中心
- label: ham
  from: "山霧茶行 <hello@shanwutea.com.tw>"
  subject: "中秋禮盒早鳥85折，只到週日"
  body: |
    給老朋友的優先預購通知
    今年我們把阿里山高山烏龍配上手工鳳梨酥，雙罐禮盒原價1,480元，早鳥只要1,258元，附提袋與賀卡。冷泡茶包加購價199元。結帳輸入折扣碼MOON，再送試飲包。
    [前往預購](https://shanwutea.com.tw/moon)
    可指定到貨日，支援貨到付款與LINE Pay。節前物流繁忙，請提早下單。
    您曾於官網同意接收優惠訊息。嘉義縣竹崎鄉 山霧茶行｜取消訂閱
- label: ham
  from: "HKTVmall <promotion@edm.hktvmall.com>"
  subject: "【今日限定】超市貨品85折，快啲入貨！"
  body: |
    會員專享，手快有手慢冇
    泰國茉莉香米8公斤 $79.9
    急凍北海道帶子 $168
    洗衣珠三盒裝 $99
    買滿$500輸入優惠碼SAVE85即享折扣，仲可以賺雙倍Mall Dollar。
    [即刻去買](https://hktvmall.com/promo)
    最快即日送貨，亦可到門市自取。優惠受條款及細則約束，如有任何爭議，本公司保留最終決定權。
    如閣下不欲再收到推廣電郵，請按此取消。
- label: ham
  from: "网易严选 <yanxuan@service.netease.com>"
  subject: "好久不见，送您一个30元回归红包"
  body: |
    红包72小时后失效，别忘了用哦
    年货节好物已为您备齐：每日坚果礼盒69元，全棉磨毛四件套199元，人体工学椅699元，全价冻干猫粮89元。新品第二件半价，下单还能抽免单。
    [去使用红包](https://you.163.com/nianhuo)
    春节不打烊，30天无忧退货。实付满99元可用，特价商品除外，每个账号限领一次。
    为确保收到会员福利，请将我们加入通讯录。不再接收此类邮件
- label: ham
  from: "博客來 <epaper@books.com.tw>"
  subject: "會員日：全館結帳滿千再9折，購物金加碼送"
  body: |
    本週編輯精選電子報
    今日66折：理財入門暢銷書，優惠價264元。年度百大選書兩本75折，日本手帳與鋼筆文具新品同步登場。彩色電子書閱讀器7,990元，獨家贈保護殼。
    [領取我的優惠券](https://books.com.tw/member)
    中午前下單，隔日門市取貨。部分商品不適用，實際售價以網頁為準。
    您的鑽石會員資格將於月底重新計算。隱私權政策｜退訂電子報
- label: ham
  from: "Alza.cz <newsletter@alza.cz>"
  subject: "Mega výprodej: slevy až 50 % končí o půlnoci"
  body: |
    Nezobrazuje se e-mail správně? Otevřít v prohlížeči
    Mobily | Počítače | Domácnost | Hračky
    Ceny jsme srazili na minimum. Horkovzdušná fritéza 1 990 Kč, chytré hodinky 3 490 Kč, tyčový vysavač 4 290 Kč. V košíku zadejte kód VYPRODEJ.
    [Chci ušetřit](https://alza.cz/vyprodej)
    Objednejte ještě dnes a ráno máte zboží v AlzaBoxu.
    Ceny jsou včetně DPH a platí do vyprodání zásob. Toto obchodní sdělení dostáváte jako náš zákazník. Odhlásit odběr
- label: ham
  from: "Notino <info@news.notino.cz>"
  subject: "Lucie, máme pro vás dárek a dopravu zdarma"
  body: |
    Jen tento víkend
    Parfémy | Pleť | Vlasy
    Udělejte si radost novou vůní. Parfémovaná voda 50 ml za 1 290 Kč, hydratační sérum za 349 Kč a dárková sada pro muže za 599 Kč. K nákupu nad 1 200 Kč přibalíme řasenku.
    [Nakupovat s kódem radost](https://notino.cz/akce)
    Slevu nelze kombinovat s jinými kupony ani uplatnit zpětně. Pokud si nepřejete dostávat novinky, můžete se odhlásit zde. Notino, s.r.o., Brno
- label: ham
  from: "Vinařství Hrubý <eshop@vinarstvihruby.cz>"
  subject: "Svatomartinská vína: 5+1 lahev zdarma"
  body: |
    Předprodej právě začal
    Milí přátelé vína,
    mladý ročník je nalahvovaný a k huse jako stvořený. Modrý Portugal, Müller Thurgau i růžové nabízíme po 159 Kč. Objednáte-li do pondělí, karton doručíme včas a poštovné platíme my. Loni bylo vyprodáno za týden.
    [Objednat karton](https://vinarstvihruby.cz/martin)
    Platba kartou nebo na dobírku. Zákaz prodeje alkoholu osobám mladším 18 let.
    Sklepní 14, Mutěnice | Zrušit zasílání novinek
- label: ham
  from: "Apotea <nyhetsbrev@apotea.se>"
  subject: "Just nu: 25 % på hudvård och vitaminer"
  body: |
    Visas inte mejlet korrekt? Öppna i webbläsaren
    Hej Karin!
    Fyll på badrumsskåpet inför vintern. Fuktkräm för torr hud 89 kr, D-vitamin 100 tabletter 59 kr och tandkräm i trepack 49 kr. Rabatten dras automatiskt i kassan.
    [Till alla kampanjer](https://apotea.se/kampanj)
    Alltid fri frakt och snabb leverans hem eller till ombud.
    Gäller till och med söndag, så långt lagret räcker. Du får detta eftersom du prenumererar på vårt nyhetsbrev. Avregistrera dig
- label: ham
  from: "Elgiganten <kundklubb@email.elgiganten.se>"
  subject: "Mellandagsrean har börjat, fynda först!"
  body: |
    Förtur för dig som är klubbmedlem
    Missa inte årets sista klipp. Robotdammsugare 2 490 kr, spara 1 500 kr. Trådlösa hörlurar 790 kr. Tvättmaskin med ångfunktion 4 995 kr. Begränsat antal, först till kvarn!
    [Handla nu](https://elgiganten.se/rea)
    Boka på nätet och hämta i butik inom en timme. Öppet köp i 50 dagar.
    Vi reserverar oss för slutförsäljning och tryckfel. Kan inte kombineras med andra erbjudanden. Avsluta prenumerationen
- label: ham
  from: "Garnboden i Mora <hej@garnbodenmora.se>"
  subject: "Sista chansen: 20 % på allt ullgarn 🧶"
  body: |
    Koden slutar gälla i kväll
    Hej alla stickvänner!
    Höstens färger ligger äntligen på hyllan. Mjuk merino kostar 63 kr nystanet, handfärgat sockgarn 175 kr härvan och rundstickor från 79 kr. Ange KOFTA i varukorgen så bjuder vi dessutom på ett mönster.
    [Till butiken](https://garnbodenmora.se/ull)
    Betala tryggt med Swish eller Klarna. Fraktfritt över 599 kr.
    Varma hälsningar, Lena
    Vill du inte ha fler utskick? Avanmäl dig här.
- label: ham
  from: "Trendyol <kampanya@email.trendyol.com>"
  subject: "Efsane Günler başladı! 200 TL kuponun hesabında 🧡"
  body: |
    Tükenmeden yakala, Zeynep
    Kadın | Erkek | Ev ve Yaşam | Kozmetik
    Favorilerindeki ürünlerin fiyatı düştü. Triko hırka 349,99 TL, çift kişilik nevresim takımı 599 TL, deri bot sepette yüzde 40 indirimli. Üstelik kargo bedava!
    [Alışverişe başla](https://trendyol.com/kampanya)
    Kupon 1.000 TL ve üzeri siparişlerde bir kez geçerlidir. Kampanya stoklarla sınırlıdır.
    Bu e-postayı ticari elektronik ileti izni verdiğin için aldın. Abonelikten çıkmak için tıkla. İstanbul
- label: ham
  from: "Hepsiburada <bulten@mail.hepsiburada.com>"
  subject: "Gece fırsatları: peşin fiyatına 9 taksit"
  body: |
    E-postayı görüntüleyemiyorsanız tıklayınız
    Merhaba Emre Bey,
    Teknolojide kaçırılmayacak fiyatlar sabaha kadar sürüyor. Dikey süpürge 6.499 TL, Türk kahvesi makinesi 1.799 TL, akıllı saat 2.299 TL. Premium üyelere özel GECE150 koduyla ek indirim kazanın.
    [Fırsatları keşfet](https://hepsiburada.com/gece)
    Yarın kapınızda, kolay iade. Taksit seçenekleri bankaya göre değişir. Fiyatlara KDV dahildir. Şirketimiz koşullarda değişiklik yapma hakkını saklı tutar. Bülten üyeliğinden ayrıl
- label: ham
  from: "Ayvalık Zeytin Evi <siparis@ayvalikzeytinevi.com>"
  subject: "Erken hasat zeytinyağımız satışta"
  body: |
    Bülten abonelerimize özel ön sipariş fiyatı
    Değerli dostlarımız,
    Bu yılın ilk soğuk sıkım yağını tenekelere doldurduk. Beş litre natürel sızma 1.850 TL, çizik yeşil zeytin 240 TL. Pazar gününe kadar HASAT kodunu kullanan herkese el yapımı sabun hediye ediyoruz.
    [Hemen sipariş ver](https://ayvalikzeytinevi.com/hasat)
    Kapıda ödeme ve havale seçenekleri mevcuttur. Kişisel verileriniz KVKK kapsamında korunmaktadır.
    Ayvalık, Balıkesir | Listeden çıkmak istiyorum
- label: ham
  from: "올리브영 <news@mail.oliveyoung.co.kr>"
  subject: "(광고) 올영세일 오늘 마감! 최대 70% 할인"
  body: |
    메일이 잘 보이지 않으면 여기를 눌러 주세요
    지민 고객님, 장바구니에 담아 둔 상품이 곧 품절돼요!
    수분 진정 토너 기획 세트 15,900원
    톤업 선크림 1+1 19,800원
    마스크팩 10매 9,900원
    [선착순 쿠폰 받기](https://oliveyoung.co.kr/sale)
    3만 원 이상 구매 시 오늘드림 무료 배송. 증정품은 소진 시 조기 종료될 수 있습니다.
    본 메일은 광고성 정보 수신에 동의하신 회원님께 발송된 발신 전용 메일입니다. 원하지 않으시면 수신거부를 클릭하세요.
- label: ham
  from: "컬리 <news@mail.kurly.com>"
  subject: "(광고) 추석 선물 얼리버드 특가, 1만 원 쿠폰 도착"
  body: |
    미리 준비할수록 커지는 혜택
    소중한 분께 감사의 마음을 전하세요. 한우 등심 구이 세트 129,000원, 사과 배 혼합 과일 상자 54,900원, 홍삼 스틱 30포 39,900원. 밤 11시 전에 주문하면 내일 아침 문 앞에 도착합니다.
    [선물 보러 가기](https://kurly.com/chuseok)
    쿠폰은 7만 원 이상 결제 시 사용 가능하며 일부 상품은 제외됩니다. 카드사 즉시 할인은 중복 적용됩니다.
    주식회사 컬리 서울특별시 강남구 | 고객센터 | 수신거부
- label: ham
  from: "무신사 <news@mail.musinsa.com>"
  subject: "(광고) 블랙프라이데이 단 하루, 패딩 반값"
  body: |
    올해 마지막 최저가를 놓치지 마세요
    남성 | 여성 | 신발 | 아울렛
    구스다운 숏패딩 119,000원, 기모 후드 티셔츠 29,900원, 와이드 데님 팬츠 34,900원. 매시 정각 한정 수량 타임 특가가 열립니다. 회원님의 적립금 4,200원은 이달 말 소멸 예정입니다.
    [지금 쇼핑하기](https://musinsa.com/sale)
    전 상품 무료 배송. 주문 폭주로 출고가 지연될 수 있습니다.
    정보통신망법에 따라 수신 동의 여부를 확인한 후 발송했습니다. 알림 설정 변경 | 수신거부

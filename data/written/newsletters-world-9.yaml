# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Fleurop <news@mail.fleurop.de>"
  subject: "Valentinstag nicht vergessen: 15 % für Frühbesteller"
  body: |
    Jetzt aussuchen, am 14. Februar überraschen
    Sagen Sie es mit Blumen! Ein Dutzend langstielige rote Rosen gibt es ab 49,99 €, den bunten Tulpenstrauß ab 24,99 €. Von Hand gebunden und vom Floristen vor Ort persönlich überreicht, auf Wunsch mit Pralinen und Grußkarte.
    [Mit HERZ15 bestellen](https://fleurop.de/valentin)
    Der Rabatt gilt nur auf den Blumenwert, nicht auf die Servicegebühr.
    Fleurop AG, Berlin | Impressum | Abmelden
- label: ham
  from: "Bureau Vallée <news@mail.bureau-vallee.fr>"
  subject: "Fournitures scolaires : les prix les plus bas de l'été"
  body: |
    Bouclez la liste avant la cohue
    Cahier grands carreaux à 0,79 €, lot de quatre surligneurs à 1,99 €, agenda à 3,49 € et calculatrice collège à 17,90 €. Rapportez votre ancien cartable et recevez un bon d'achat de 10 €.
    [Je prépare la rentrée](https://bureau-vallee.fr/rentree)
    Dans les magasins participants et sur notre site, jusqu'au 31 août.
    Mentions légales | Se désabonner
- label: ham
  from: "Cuchillería Roldán <tienda@cuchilleriaroldan.es>"
  subject: "Día del Padre: grabado gratis en tu navaja"
  body: |
    Un regalo para toda la vida
    Este año acierta seguro con una pieza artesana con mango de olivo por 38 €, o con el juego de tres cuchillos de cocina por 79 €. Haz tu pedido antes del día 15 y grabamos su nombre sin coste.
    [Elegir regalo](https://cuchilleriaroldan.es/padre)
    Los artículos personalizados no admiten devolución. Venta a mayores de edad.
    Albacete | Darse de baja
- label: ham
  from: "Cartoleria Aurora <negozio@cartoleriaaurora.it>"
  subject: "Zaini e astucci scontati del 25% 🎒"
  body: |
    La campanella sta per suonare
    Care famiglie, sono arrivate le nuove fantasie. Zaino con ruote a 59,90 €, astuccio a tre cerniere a 19,90 €, dieci quadernoni a 8,50 €. Con il codice SCUOLA il diario è in omaggio su tutti gli ordini sopra i 70 €.
    [Scegli il corredo](https://cartoleriaaurora.it/scuola)
    Offerta valida fino al 10 settembre.
    Perugia | Privacy | Cancella iscrizione
- label: ham
  from: "Loja do Mecânico <ofertas@news.lojadomecanico.com.br>"
  subject: "Feirão de ferramentas com até 50% OFF 🔧"
  body: |
    Equipe sua oficina pagando menos
    Só nesta semana: furadeira de impacto com maleta por R$ 189,90, compressor de ar por R$ 899, macaco hidráulico por R$ 159 e jogo de chaves combinadas por R$ 69,90. Use o cupom OFICINA e ganhe um par de luvas.
    [Ver o feirão](https://lojadomecanico.com.br/feirao)
    Confira a voltagem antes de comprar. Todos os produtos têm nota fiscal.
    Cancelar inscrição
- label: ham
  from: "123inkt <nieuwsbrief@123inkt.nl>"
  subject: "Gratis pak printpapier bij uw cartridges"
  body: |
    Bespaar tot de helft met ons huismerk
    Beste klant, is uw printer bijna leeg? Een complete set van vier kleuren kost deze week € 27,50 en een zwarte toner € 34,50. Ook in de aanbieding: etiketten, ordners en batterijen. Vandaag besteld is morgen in huis.
    [Zoek uw printer](https://123inkt.nl/actie)
    Eén cadeau per bestelling. Alle prijzen zijn inclusief btw.
    Afmelden voor de nieuwsbrief
- label: ham
  from: "Herbaciarnia Imbryk <sklep@imbryk-herbaty.pl>"
  subject: "Zimowe mieszanki wróciły, trzecia paczka gratis"
  body: |
    Coś na rozgrzanie w chłodne wieczory
    Dzień dobry! Na półkach znów pachnie pomarańczą i goździkami. Czarna herbata korzenna kosztuje 18 zł za 100 g, napar malinowy 16 zł, a żeliwny dzbanek z sitkiem 119 zł. Do każdej przesyłki dodajemy dwie próbki.
    [Wybierz smaki](https://imbryk-herbaty.pl/zima)
    Wpisz w koszyku hasło KOCYK. Promocja kończy się w niedzielę o północy.
    Toruń | Wypisz się z newslettera
- label: ham
  from: "Answear <newsletter@news.answear.com>"
  subject: "Tajna wyprzedaż tylko dla subskrybentów 🤫"
  body: |
    Tych cen nie zobaczysz na stronie głównej
    Mamy dla Ciebie wcześniejszy dostęp do marek premium. Jeansy z wysokim stanem za 219 zł, bawełniana bluza za 179 zł i okulary przeciwsłoneczne za 259 zł. Masz na decyzję tylko dwie doby, potem link przestanie działać.
    [Wchodzę](https://answear.com/secret)
    Zniżki nie sumują się z punktami klubowymi. Szczegóły znajdziesz w regulaminie akcji.
    Kraków | Rezygnuję z wiadomości
- label: ham
  from: "Zoff <news@mail.zoff.com>"
  subject: "ブラックフライデー！メガネが最大50％OFF"
  body: |
    オンラインストアで先行スタート
    軽量フレームがレンズ代込みで5,500円、偏光サングラスが3,300円。ブルーライトカットも追加料金0円です。店舗で測った度数をそのままご利用いただけます。
    [対象商品を見る](https://zoff.co.jp/shop/sale)
    遠近両用レンズは別料金となります。なくなり次第終了です。
    会員情報の変更｜配信停止
- label: ham
  from: "Пасека Алтая <med@paseka-altaya.ru>"
  subject: "Свежий мёд откачали! Третья банка в подарок"
  body: |
    Урожай этого лета уже в продаже
    Здравствуйте, друзья! Гречишный мёд стоит 790 ₽ за килограмм, горное разнотравье 950 ₽, а кедровые орехи 680 ₽. До воскресенья действуют прошлогодние цены, потом придётся их поднять. В каждую посылку кладём травяной чай и деревянную ложку.
    [Заказать с кодом УЛЕЙ](https://paseka-altaya.ru/med)
    Вы получили это письмо как наш постоянный покупатель и подписчик.
    Бийск | Отписаться от рассылки
- label: ham
  from: "生活市集 <edm@mail.buy123.com.tw>"
  subject: "寒流來襲！保暖好物今日破盤價"
  body: |
    全站免運，買越多越便宜
    法蘭絨暖暖被每件$399起，陶瓷電暖器$890，暖暖包60片$299，薑母鴨鍋底兩包$360。新品限量開搶，用App結帳再折$50。
    [搶好康](https://buy123.com.tw/winter)
    優惠至今晚23:59止，食品拆封後恕不退換。
    您是我們的電子報訂戶｜客服中心｜取消訂閱

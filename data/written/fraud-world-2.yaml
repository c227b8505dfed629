# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "陈会计 <kp8821@vnrtq.cn>"
  subject: "代开各类发票"
  body: |
    您好！本公司有多余增值税专用发票、普通发票可优惠对外代开：建材、广告、运输、咨询、办公用品。点数低，验证后付款。陈会计 微信 kp000x，如有打扰请见谅。
- label: spam
  from: "xqwe <xqwe771@163.com>"
  subject: "开╲票 130-0000-0182"
  body: |
    正 规 發 票，全国各地可开，税局官网可查，加薇 详谈，长期有效 请保留
- label: spam
  from: "林 <lin93k@hotmail.com>"
  subject: "年底缺成本票？"
  body: |
    进项不足、报销无票、冲账做账均可解决。数电票当天出，餐饮住宿会议费劳务费都有，量大从优，先开后付。QQ 10000273
- label: spam
  from: "财务部 <cw@hrtzq.top>"
  subject: "关于2025年度个人劳动补贴申领的通知"
  attach: ["补贴申领.docx"]
  body: |
    全体员工：根据人社部、财政部要求，现发放工资补贴、社保补贴、医保补贴及工龄补贴。该补贴不纳入工资和奖金。收到通知后请于当天使用微信扫描附件二维码自助登记银行卡，逾期视为自动放弃。上周已通知，未办理的请抓紧。
- label: spam
  from: "人力资源 <zhangli@jxmotor-sz.com>"
  subject: "高温津贴未领取提醒"
  body: |
    您有一笔2860元津贴待领取，今日截止。请[点击办理](http://bt.wqzr.icu)，填写身份证号及卡内余额完成核验。
- label: spam
  from: "邮箱管理员 <admin@mailsj.xyz>"
  subject: "【重要】邮箱系统升级迁移通知"
  body: |
    尊敬的用户：为提升安全性，邮件系统将于今晚迁移至新服务器。所有账号须重新备案，未备案的将被视为离职人员账号予以注销，历史邮件无法恢复。[立即升级](http://mailsj.xyz/u) 给您带来不便敬请谅解。信息中心
- label: spam
  from: "postmaster <it@kovrel.ru>"
  subject: "您的邮箱容量已满"
  body: |
    已使用4.98GB/5GB，您将无法收发邮件。[免费扩容](https://kr.pelv.top)
- label: spam
  from: "Mail Server <srv@tranbo.vn>"
  subject: "您有7封传入邮件被暂停"
  body: |
    由于服务器错误，以下消息未能送达收件箱：回复：付款水单；新采购订单；合同盖章。请在24小时内验证密码以释放，否则将被删除。[释放所有邮件](https://q7.orbn.cfd)
- label: spam
  from: "安全中心 <safe@oa-yz.cc>"
  subject: "密码今天到期"
  body: |
    亲爱的用户，您的密码将于今日过期，请在下方确认继续使用。[保持相同的密码](http://oa-yz.cc/p)
- label: spam
  from: "Amy <amy@wmkehu88.cn>"
  subject: "外贸主动开发客户，告别平台比价"
  body: |
    还在等询盘吗？展会贵、B2B效果差？我们的外贸客户开发软件整合全球搜索引擎、谷歌地图、领英和海关数据，输入产品关键词，一键挖掘采购负责人邮箱和WhatsApp，自动群发开发信，日搜上万精准买家。加QQ 20000931 免费在线演示，用您的产品现场搜索。不需要请回复退订。
- label: spam
  from: "海关数据 <data@hgsj-vip.top>"
  subject: "您同行的买家名单"
  body: |
    200多个国家进出口提单数据，采购量、成交价、供应商一目了然。回复产品名称或HS编码，免费送20家真实采购商。
- label: spam
  from: "Leo <leo@tuoke-ai.cn>"
  subject: "AI数字员工24小时帮你找海外订单"
  body: |
    老板您好，业务员难招又留不住？智能获客系统自动背调、多语种写信、跟进，每月稳定询盘50+，无效退款。限时试用名额，请留手机号。
- label: spam
  from: "培训部 <px@qgpx66.com>"
  subject: "从技术骨干走向管理（上海/深圳）"
  attach: ["课程大纲.doc"]
  body: |
    【培训对象】研发经理、项目经理、新任主管、储备干部
    【课程费用】4200元/人（含教材、午餐、茶点）
    【课程背景】很多技术人员提拔后角色转换困难，不会授权，不懂激励。
    【课程大纲】一、管理者角色认知 二、目标与计划 三、跨部门沟通 四、绩效面谈 五、案例研讨
    【讲师介绍】曾任世界500强高管，二十年实战经验。
    报名请回复索取回执表，可安排内训。退订请发送邮件。
- label: spam
  from: "王老师 <w3@kecheng-a.cn>"
  subject: "转人事：调岗调薪、裁员解雇风险防范"
  body: |
    如何辞退违纪员工不付经济补偿？未签劳动合同、加班费、工伤争议怎么应对？资深律师两天精讲，2800元买一送一，名额有限，报名热线400-000-0132。
- label: spam
  from: "财税学堂 <cs@jsq-edu.top>"
  subject: "金税四期下老板必修的税务筹划"
  body: |
    公转私、两套账、股东分红如何应对稽查？总裁财税班本周开课，原价6800现仅980元，赠股权设计工具包。[抢占席位](http://jsq-edu.top)
- label: spam
  from: "课务 <kw@cgjy8.cn>"
  subject: "采购成本降低与供应商谈判技巧"
  body: |
    广州站即将开班，另有仓储管理、PMC生产计划、金牌班组长公开课，详情见附件，请转相关负责人。
- label: spam
  from: "期刊编辑 <bj@lwfb9.com>"
  subject: "职称论文快速发表"
  body: |
    老师您好，省级国家级核心、SCI、EI代写代发，知网收录，包过查重，录用后付款。专利软著挂名亦可办理，加编辑微信。
- label: spam
  from: "电子发票 <fp@dzfp-xz.icu>"
  subject: "您收到一张新的电子发票【号码25110047】"
  body: |
    开票金额：18600.00元。手机无法预览，请使用电脑[下载发票](http://dzfp-xz.icu/d)，解压后双击查看。
- label: spam
  from: "税务稽查局 <jc@swtz.sbs>"
  subject: "企业涉税抽查名单公示"
  body: |
    贵单位已被列入本季度随机抽查对象，请立即转发财务负责人在电脑端[查看名单](http://swtz.sbs/m)，逾期将依法处罚。
- label: spam
  from: "货代小刘 <liu@hyd-wl.cn>"
  subject: "美森快船特价 双清包税到门"
  body: |
    欧美FBA头程，海运整柜拼箱、空运、中欧班列，可接带电液体敏感货，买单报关、产地证代办。舱位充足，欢迎询价比价！
- label: spam
  from: "董事长 <ceo77120@outlook.com>"
  subject: "通知"
  body: |
    收到邮件后建一个公司QQ群，把财务拉进去，先不要加其他人，群号回复我，开会中勿电话。
- label: spam
  from: "綜合所得稅 <tax@etx-tw.cyou>"
  subject: "薪資補助款項待確認"
  body: |
    您好，您符合本年度薪資補助資格，因帳戶資料有誤無法撥款，請於今日內[登入填寫信用卡資料](https://etx-tw.cyou)，逾期不予受理。
- label: spam
  from: "Учебный центр <seminar@uc-prof7.ru>"
  subject: "Главному бухгалтеру: все изменения по НДС и УСН"
  body: |
    Приглашаем на практический семинар. В программе: налоговая реформа, дробление бизнеса, камеральные проверки, вызов на комиссию, ответы на требования ИФНС. Читает советник государственной службы 2 класса. Стоимость 14 900 руб., включены обеды, кофе-брейки, раздаточный материал. Второму участнику скидка 20%. Выдается удостоверение. Заявки по тел. (495) 000-31-18, на обратный адрес не отвечайте. [Отписаться](http://uc-prof7.ru/o)
- label: spam
  from: "Базы <baza@rtvk.site>"
  subject: "Базы данных потенциальных клиентов"
  body: |
    Соберем для Вас базу предприятий России и СНГ: телефоны, e-mail, ФИО руководителя, ИНН, выручка. Формат Excel. Всего 4900 р. Пример бесплатно, пишите в вотсап.
- label: spam
  from: "Реклама <m@rassyl24.top>"
  subject: "Вы читаете - и Ваши клиенты прочтут"
  body: |
    Массовые рассылки по 12 млн адресов. Макет в подарок. Звонки уже завтра! 8 9ОО ООО-12-4О
- label: spam
  from: "Ольга <olga@kadr-sem.online>"
  subject: "В отдел кадров. Воинский учет: штрафы до 500 000"
  body: |
    Вебинар с разбором документов: сверка с военкоматом, бронирование, реестр повесток. Запись и шаблоны приказов каждому слушателю. Осталось 6 мест. Для получения счета пришлите реквизиты.
- label: spam
  from: "Закупки <fz@tendr-kurs.ru>"
  subject: "44-ФЗ и 223-ФЗ, гособоронзаказ"
  body: |
    Дистанционное повышение квалификации без отрыва от работы. Раздельный учет, казначейское сопровождение, жалобы в ФАС. Диплом за 3 дня, без экзаменов. Передайте руководителю!
- label: spam
  from: "Металлобаза <opt@stal-nn9.ru>"
  subject: "Распродажа складских остатков"
  attach: ["прайс.xls"]
  body: |
    В отдел снабжения: труба б/у, арматура, швеллер, лист, задвижки с хранения. Цены ниже заводских, отгрузка от тонны. Купим ваши неликвиды, кабель, подшипники.
- label: spam
  from: "Часы <shop@vilnor.shop>"
  subject: "Копии швейцарских часов -70%"
  body: |
    Не отличить от оригинала! Оплата при получении, портмоне в подарок. Только до полуночи. [Каталог](http://vilnor.shop)
- label: spam
  from: "Икра Камчатки <ikra@dalvkus.store>"
  subject: "Красная икра к празднику от 3900 за кг"
  body: |
    Свежий вылов, без посредников. Горбуша, кета, краб. Корпоративные подарочные наборы, доставка в офис курьером. При заказе 3 банок четвертая бесплатно. [Заказать](http://dalvkus.store)
- label: spam
  from: "Юрист <ooo@likvid-m.site>"
  subject: "Ликвидация ООО с долгами"
  body: |
    Смена директора и учредителя, без проверок и субсидиарки. Готовые фирмы со счетами, юрадреса, оптимизация НДС. Конфиденциально, телеграм.
- label: spam
  from: "Карго <ved@kitay-dost.ru>"
  subject: "Доставка и оплата товаров из Китая"
  body: |
    Добрый день! Возим сборные грузы от 12 дней, выкуп у поставщика, растаможка, параллельный импорт санкционки. С кем можно обсудить сотрудничество? Ответьте «да» и вышлю тарифы.
- label: spam
  from: "Техподдержка почты <sup@webml.cfd>"
  subject: "Ящик будет отключен"
  body: |
    Превышена квота хранилища, 9 писем не доставлены. [Подтвердите пароль](http://webml.cfd) в течение суток во избежание деактивации.
- label: spam
  from: "Дом и сад <a@tovarix.fun>"
  subject: "Аккумуляторная мини-пила за 1990 руб"
  body: |
    Хит продаж! Пилит бревно за 8 секунд, два аккумулятора и кейс. Ликвидация склада, осталось 17 штук. Без предоплаты. [Подробнее](http://tovarix.fun) Вы получили письмо, так как адрес взят из открытых источников.
- label: spam
  from: "Асфальт <dor@asf-mo.ru>"
  subject: "Коммерческое предложение"
  body: |
    Асфальтирование, ямочный ремонт, вывоз снега, аренда спецтехники. От 450 р/м2. Выезд замерщика бесплатно, нал/безнал.
- label: spam
  from: "Бизнес-школа <tr@prodazh-pro.ru>"
  subject: "Тренинг: как вернуть дебиторку и дожать клиента"
  body: |
    Менеджеры боятся холодных звонков? Двухдневный интенсив: скрипты, работа с возражениями, жесткие переговоры. Раннее бронирование 9900. Иногородним бронируем гостиницу.
- label: spam
  from: "Marek Wilga <m.wilga@oze-partner24.pl>"
  subject: "Fotowoltaika dla firmy"
  body: |
    Dzień dobry,
    czy rozważali Państwo obniżenie rachunków za prąd nawet o 80%? Projektujemy instalacje fotowoltaiczne z magazynem energii, w leasingu i bez wkładu własnego. Inwestycja zwraca się w cztery lata. Czy mogę przygotować bezpłatną, niezobowiązującą kalkulację?
    Pozdrawiam, Marek Wilga
- label: spam
  from: "Adam Rosik <adam@flotomax.com.pl>"
  subject: "Samochody służbowe"
  body: |
    Dzień dobry, chciałbym dotrzeć do osoby zarządzającej flotą. Nasz monitoring GPS pozwala kontrolować zużycie paliwa, trasy i styl jazdy kierowców, co zmniejsza koszty o 20%. Czy mogę przedstawić ofertę?
- label: spam
  from: "Ewa Kalisz <ewa@lingwo-biz.pl>"
  subject: "Angielski dla pracowników"
  body: |
    Szanowni Państwo, prowadzimy kursy językowe online dla firm, z lektorem i native speakerem, z dofinansowaniem do 80%. Audyt poziomu i lekcja próbna gratis. Czy byliby Państwo zainteresowani krótką rozmową?
- label: spam
  from: "Biuro <zgoda@info-b2b.net.pl>"
  subject: "Prośba o zgodę"
  body: |
    Zgodnie z ustawą o świadczeniu usług drogą elektroniczną zwracamy się o wyrażenie zgody na przesłanie informacji handlowej dotyczącej odzieży roboczej z nadrukiem. Wystarczy odpowiedź TAK. Adres pozyskano z ogólnodostępnych źródeł. Niniejsza wiadomość nie stanowi oferty.
- label: spam
  from: "Piotr Lenda <p.lenda@grunty-pv.pl>"
  subject: "Dzierżawa dachu lub gruntu"
  body: |
    Poszukujemy terenów pod farmy słoneczne. Płacimy do 18 tys. zł za hektar rocznie. Proszę o numer telefonu, oddzwonię.
- label: spam
  from: "Karol Bem <karol@kartapaliw.biz.pl>"
  subject: "Tańsze tankowanie"
  body: |
    Dzień dobry, ile pojazdów Państwo użytkują? Karta paliwowa daje rabat 25 gr na litrze, jedną zbiorczą fakturę i odroczony termin płatności. Mogę przesłać szczegóły?
- label: spam
  from: "Tomasz Gaj <t.gaj@windyk-pro.pl>"
  subject: "Niezapłacone faktury"
  body: |
    Czy kontrahenci zalegają Państwu z płatnościami? Odzyskujemy należności bez opłat wstępnych, oferujemy też faktoring. Kiedy mogę zadzwonić, by omówić możliwości współpracy?
- label: spam
  from: "Anna Sowa <anna@topwyniki.pl>"
  subject: "Słowo kluczowe"
  body: |
    Dzień dobry, po analizie Państwa strony zauważyłem błędy, przez które konkurencja jest wyżej w Google. Zajmujemy się pozycjonowaniem i pozyskiwaniem klientów. Czy mogę wysłać darmowy raport?
- label: spam
  from: "Rafał Mróz <r.mroz@kapital-msp.pl>"
  subject: "Finansowanie bez ZUS i US"
  body: |
    Reprezentuję instytucję udzielającą przedsiębiorcom pożyczek do 500 tys. na oświadczenie. Decyzja w 24h. Jeśli temat jest interesujący, proszę o NIP.
- label: spam
  from: "Iwona Lis <iwona@benefit-karty.pl>"
  subject: "Benefity pozapłacowe"
  body: |
    Piszę do właściciela firmy w sprawie kart lunchowych i opieki medycznej dla załogi, zwolnionych ze składek. Czy mogę przedstawić propozycję? Jeśli nie życzą sobie Państwo kontaktu, proszę odpisać NIE.
- label: spam
  from: "Lic. Mariana Ortiz <cursos@capacita-mx7.com>"
  subject: "CFDI 4.0 y Carta Porte: evite multas del SAT"
  body: |
    Curso online en vivo. Dirigido a contadores, administradores y personal de facturación.
    Temario: cancelaciones, complemento de pago, errores frecuentes, materialidad de operaciones.
    Inversión $3,490 + IVA. Incluye manual y constancia DC-3.
    Para recibir el folleto responda con Nombre, Empresa, Teléfono y Número de interesados. Lada sin costo 800 000 0147. Si no desea más invitaciones responda BAJA.
- label: spam
  from: "Capacitación Ejecutiva <info@lideres-mx.info>"
  subject: "Supervisores de alto rendimiento - últimos lugares"
  body: |
    ¿Sus mandos medios saben delegar? Taller presencial en Monterrey, Guadalajara y CDMX. Promoción 3x2 por pronto pago. Solicite el temario respondiendo con la clave LIDER.
- label: spam
  from: "Recursos Humanos al día <rh@normas-edu.com.mx>"
  subject: "NOM-035 e inspecciones de la STPS"
  body: |
    Estimado empresario: ¿está preparado para una visita del inspector? Conozca sus obligaciones sobre riesgos psicosociales, REPSE y Ley Silla con nuestro expositor experto. Cupo limitado. Favor de turnar al área correspondiente. Informes por WhatsApp 55 0000 1820.
- label: spam
  from: "Excel Empresarial <a@aulapyme.click>"
  subject: "Tablas dinámicas, macros y Power BI"
  body: |
    ¡Solo hoy $999 por participante! Diploma con valor curricular, 100% deducible. [Aparte su lugar](http://aulapyme.click)
- label: spam
  from: "Karla Ruiz <karla@seminarios-ejec.mx>"
  subject: "Crédito y cobranza efectiva"
  body: |
    Buen día, le comparto la invitación a nuestro seminario para recuperar cartera vencida sin perder al cliente. Técnicas telefónicas, pagarés y negociación con morosos. ¿Le envío costos y programa completo? Quedo a sus órdenes.
- label: spam
  from: "Nóminas <boletin@fiscalmex.site>"
  subject: "Finiquitos, PTU, aguinaldo e IMSS"
  body: |
    Webinar interactivo de 6 horas: salario base de cotización, SUA, Infonavit y actas administrativas. Tarifa de preventa hasta el viernes. Este mensaje no puede considerarse spam ya que incluye forma de ser removido: responda REMOVER.
- label: spam
  from: "Convención Asistentes <evento@cumbre-mx.com>"
  subject: "Congreso Nacional de Secretarias, Cancún"
  body: |
    Tres días todo incluido con conferencistas internacionales, cena de gala y reconocimiento. Meses sin intereses. Responda CANCUN y un ejecutivo le llamará.
- label: spam
  from: "Logística <cursos@formatec-mx.net>"
  subject: "Control de almacenes e inventarios"
  body: |
    Elimine mermas, faltantes y robo hormiga. Conteos cíclicos, máximos y mínimos, casos prácticos. También en modalidad in company. Pida su cotización sin compromiso.
- label: spam
  from: "三井住友カード <info@vp.krtwz.cn>"
  subject: "【重要】カードご利用確認のお願い"
  body: |
    いつも弊社カードをご利用いただきありがとうございます。このたび、ご本人様のご利用かどうかを確認させていただきたいお取引がありましたので、誠に勝手ながらカードのご利用を一部制限させていただきました。ご回答いただけない場合、制限が継続されることもございます。
    [ご利用確認はこちら](https://vp.krtwz.cn)
    ご不便とご心配をおかけしますが、何とぞご理解賜りたくお願い申しあげます。
- label: spam
  from: "えきねっと <member@ekn.qzlm.top>"
  subject: "【えきねっと】自動退会処理について"
  body: |
    2年以上ログインしていないアカウントは、会員規約に基づき自動的に退会処理いたします。引き続きご利用の場合は24時間以内に[ログイン](https://ekn.qzlm.top)し、お支払い情報を更新してください。
- label: spam
  from: "ETC利用照会サービス <etc@mhzr.cfd>"
  subject: "解約予告のお知らせ（ETC）"
  body: |
    お客様のETCカードは決済方法が無効になりました。450日間ログインがないため登録は解約されます。[継続手続き](https://mhzr.cfd) ※URLの有効期限は48時間です。
- label: spam
  from: "SBI証券 <alert@sb.nwqk.cn>"
  subject: "【緊急】多要素認証の設定が未完了です"
  body: |
    不正アクセスによる取引被害の増加を受け、デバイス認証を必須化しました。本日中に設定されない場合、売買および出金を停止し、補償の対象外となります。[今すぐ設定](https://sb.nwqk.cn) ユーザーネームと取引パスワードをご用意ください。
- label: spam
  from: "野村證券 <n@ozrt.icu>"
  subject: "配当金の受取手続きが必要です"
  body: |
    未受領の配当金38,400円がございます。期限を過ぎると失効します。[口座を確認する](https://ozrt.icu)
- label: spam
  from: "JCB <my@jc.hbvt.shop>"
  subject: "お引き落としができませんでした"
  body: |
    カード會員様 今月のご請求金額の振替が確認できません。至急[カード番号を再登録](https://jc.hbvt.shop)してください。未対応の場合は法的措置となります。
- label: spam
  from: "モバイルSuica <s@lqpw.cn>"
  subject: "チャージ機能を停止しました"
  body: |
    システム更新に伴い会員情報の再認証が必要です。残高と定期券が無効になる前に[こちら](https://lqpw.cn)からお手続きください。
- label: spam
  from: "NEXCO <toll@dwrk.sbs>"
  subject: "高速道路 通行料金未払いのご案内"
  body: |
    料金所通過時に精算されていない通行料1,320円があります。本日中にお支払いがない場合、割増金が加算されます。[支払う](https://dwrk.sbs)
- label: spam
  from: "楽天証券 <r@ykfz.top>"
  subject: "約款改定に伴う同意のお願い（最終通知）"
  body: |
    金融庁のマネー・ローンダリング対策ガイドラインに基づき、お客様情報とお取引目的の確認を行っております。未提出のためNISA口座は凍結予定です。[本人確認へ](https://ykfz.top)
- label: spam
  from: "Eğitim Akademi <duyuru@egitim-kur.xyz>"
  subject: "Sertifikalı dış ticaret ve bordro eğitimi"
  body: |
    Sayın Yetkili, üniversite onaylı, e-devlette sorgulanabilir sertifika programlarımızda erken kayıt indirimi başladı. Katılım 2.750 TL + KDV. Kontenjan sınırlıdır. Listeden çıkmak için iptal yazınız.
- label: spam
  from: "Promosyon <satis@ajandaci.site>"
  subject: "Logo baskılı ajanda, kalem, takvim"
  body: |
    Firmanıza özel ürünler imalattan toptan fiyatına! Kargo bedava. Katalog ve teklif için WhatsApp hattımıza yazın.
- label: spam
  from: "Posta Yöneticisi <a@kotam.top>"
  subject: "Posta kutusu kotanız doldu"
  body: |
    Sayın kullanıcı, 6 gelen ileti beklemede. Hesabınız kapatılmadan önce şifrenizi [buradan doğrulayın](http://kotam.top).
- label: spam
  from: "Assistenza Webmail <staff@rinnov.cfd>"
  subject: "Casella in scadenza: azione richiesta"
  body: |
    Gentile cliente, la versione obsoleta della sua casella sarà disattivata oggi. Per non perdere i messaggi in giacenza [convalidi le credenziali](http://rinnov.cfd) entro 24 ore.
- label: spam
  from: "Noleggio Aziende <promo@dem-imprese.info>"
  subject: "Solo partite IVA: SUV da 249€ anticipo zero"
  body: |
    Spett.le Azienda, noleggio a lungo termine con bollo, assicurazione e manutenzione inclusi. Pronta consegna! [Richiedi preventivo](http://dem-imprese.info) Il suo indirizzo proviene da elenchi pubblici, per cancellarsi risponda CANCELLAMI.
- label: spam
  from: "교육지원센터 <edu@bjedu7.kr>"
  subject: "(광고) 법정의무교육 미이수 과태료 안내"
  body: |
    대표님 안녕하세요. 산업안전보건, 성희롱 예방, 개인정보보호 교육을 전액 국비지원으로 진행해 드립니다. 선착순 마감, 상담 신청 바랍니다. 수신거부 080-000-0142
- label: spam
  from: "메일 관리자 <adm@wbml.icu>"
  subject: "사서함 용량 초과로 수신이 중단됩니다"
  body: |
    귀하의 계정은 24시간 후 삭제될 예정입니다. 보류 중인 메일을 받으려면 [비밀번호를 확인](http://wbml.icu)하십시오.
- label: spam
  from: "مركز التدريب <train@dawrat-gulf.info>"
  subject: "دعوة للمشاركة: دورة إدارة الموارد البشرية"
  body: |
    السادة المحترمين، تحية طيبة وبعد، يسر المركز دعوتكم للمشاركة في البرنامج التدريبي المنعقد في دبي والقاهرة واسطنبول بشهادة معتمدة. خصم خاص للمجموعات. نرجو التعميم على المعنيين. للتسجيل والاستفسار واتساب. لإلغاء الاشتراك أرسل إلغاء.
- label: spam
  from: "مسؤول البريد <it@barid.cfd>"
  subject: "سيتم إغلاق حسابك"
  body: |
    عزيزي المستخدم، تجاوز صندوق بريدك حد التخزين. [انقر هنا للتحقق](http://barid.cfd) من كلمة المرور خلال 24 ساعة.

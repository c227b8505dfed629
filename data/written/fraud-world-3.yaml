# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "黄经理 <hjl2@szmyq.cn>"
  subject: "致：贵公司财务负责人"
  body: |
    我司是深圳一家实业公司，在北京、上海、广州、杭州均设有分公司。因每月完不成定额，现有部分结余票据对外合作，范围包括商品销售、建筑安装、设备租赁、设计服务。税点按金额大小商议，郑重承诺所用绝对真票，如有疑虑可先查验。此信息长期有效，顺祝商祺！
- label: spam
  from: "uut <uut09@qq.com>"
  subject: "有 漂 可 开"
  body: |
    专.普.均.有，点.位.优.惠，保.真，电.微.同.号 131OOOO2276
- label: spam
  from: "小周 <z77@pjfw.top>"
  subject: "差旅报销凭证"
  body: |
    出租车票、加油票、机票行程单、酒店水单、定额手撕票，抬头任选，顺丰包邮，货到付款。
- label: spam
  from: "园区招商 <zs@ssyq8.cn>"
  subject: "税收洼地核定征收，返税高达90%"
  body: |
    无需实地办公，注册个体户即可解决居间费、佣金、利润虚高问题，综合税负低至1.5%。自然人代开当天出完税证明，欢迎中介渠道合作。
- label: spam
  from: "承兑贴现 <cd@hptx.xyz>"
  subject: "收银承商承"
  body: |
    大小票均收，秒到账。另办企业税贷、过桥垫资、验资摆账，不看征信。
- label: spam
  from: "行政部 <xz@gsfl.icu>"
  subject: "年终绩效奖金明细，请本人核对"
  body: |
    各位同事：第四季度薪资调整方案及十三薪已核算完毕。因涉及个人隐私，请[登录查询](http://gsfl.icu/x)，输入邮箱账号、密码及工资卡信息。下班前未确认者本月不予发放，请勿相互转发讨论。
- label: spam
  from: "国家社保中心 <liuy@hbtyjx.com>"
  subject: "五险一金补贴资格认证"
  attach: ["通知.png"]
  body: |
    您的申请已通过审核，支付宝扫一扫下图领取，过期作废。
- label: spam
  from: "个税汇算 <ts@gstk.cyou>"
  subject: "您有一笔退税尚未到账"
  body: |
    纳税人您好，经核算您可退个人所得税3127.50元，因预留银行卡状态异常退库失败。请[重新绑定](http://gstk.cyou)并输入短信验证码。
- label: spam
  from: "工会 <gh@flzx.sbs>"
  subject: "春节慰问金及购物卡发放"
  body: |
    经领导研究决定，在职职工每人发放过节费1500元，采取线上申报形式。[申报入口](http://flzx.sbs) 仅限今日，需验证本人储蓄卡。
- label: spam
  from: "住房保障 <zf@gjjbt.top>"
  subject: "Fw: 在职人员租房与交通补助（第三批）"
  attach: ["申报指南.pdf"]
  body: |
    名单内人员尚有12人未提交。附件打开密码2025，扫码按提示操作，三个工作日打款。
- label: spam
  from: "IT运维 <helpdesk@exm-ail.cc>"
  subject: "异地登录告警"
  body: |
    系统检测到您的企业邮箱在尼日利亚多次登录并外发垃圾邮件，外发权限已被锁定。如非本人操作，请立即[解除限制](http://exm-ail.cc)，12小时后将永久冻结。
- label: spam
  from: "OA系统 <oa@nbtz.fun>"
  subject: "等保测评账号清查"
  body: |
    配合护网行动，请全员直接回复以下内容：姓名、工号、登录名、当前密码、历史密码。未回复者回收权限。
- label: spam
  from: "郵件管理員 <adm@zimb.lol>"
  subject: "信箱即將停用，請重新驗證"
  body: |
    親愛的帳戶使用者，我們正在關閉所有舊版網路郵件。您的儲存空間已超過配額，請[按此升級](http://zimb.lol)以免遺失資料。版權所有 系統服務台
- label: spam
  from: "采购 Kevin <buy@almtrade.pw>"
  subject: "询价单 请报最好价格"
  body: |
    你好亲爱的，我们对贵司产品感兴趣。图纸和数量已上传，请用您的电子邮件密码[登录查看](http://almtrade.pw/po)并发送形式发票。
- label: spam
  from: "云文档 <share@ywd.cfd>"
  subject: "同事向您共享了《裁员名单.xlsx》"
  body: |
    文件已加密，验证邮箱身份后可预览，链接今晚失效。[在线打开](http://ywd.cfd)
- label: spam
  from: "系统退信 <daemon@tuix.top>"
  subject: "SSL证书失效导致同步失败"
  body: |
    您的IMAP/SMTP服务已中断，通讯录与附件将被清空。[一键修复](http://tuix.top) 此为系统邮件请勿回复。
- label: spam
  from: "Cindy <c@wa-qunfa.cn>"
  subject: "WhatsApp群控 筛号 不封号"
  body: |
    按国家行业采集号码，多账号聚合、实时翻译，日触达十万海外批发商。买断价3800，终身更新，诚招代理。
- label: spam
  from: "独立站 <seo@chuhai9.top>"
  subject: "谷歌首页排名，不达标不收费"
  body: |
    贵司英文网站打开慢、没流量？我们专注工厂品牌出海，多语言建站、Google广告、Facebook与TikTok代运营一站式服务。已服务三千家机械、五金、照明企业。回复网址免费获取诊断报告。
- label: spam
  from: "展会名录 <ml@gjhml.cn>"
  subject: "最新一届广交会采购商名录"
  body: |
    现场刷卡数据，含名片、邮箱、电话，按行业分类，全套仅售380元，先看样本。
- label: spam
  from: "EDM <edm@kfx-send.com>"
  subject: "开发信总进垃圾箱？"
  body: |
    海外独享通道，到达率98%，退信不计费，可追踪打开和点击。注册即送2000封。[马上体验](http://kfx-send.com) 不想再收到请点退订。
- label: spam
  from: "顾问Tina <tina@ydyl-mj.cn>"
  subject: "俄罗斯中东订单暴涨，您接到了吗"
  body: |
    不懂外语也能做外贸！今晚八点直播揭秘绕过前台直达决策人的方法，现场演示十分钟找到500个经销商。加微信领取听课链接和话术模板。
- label: spam
  from: "组委会 <expo@zlh-zs.cn>"
  subject: "邀请函：国际工业自动化展览会招展"
  body: |
    展出面积八万平米，专业观众十万人次。标准展位13800元，光地36平米起租，黄金位置所剩无几，可申请政府补贴。索取展位图及参展申请表请联系李主任。
- label: spam
  from: "研修班 <emba@zcyx.top>"
  subject: "免联考在职硕士博士 招生简章"
  body: |
    无需出国，周末上课，一年拿证，大专可报。汇聚高端人脉，企业家同学圈。本期减免学费两万元，回复电话索取资料。
- label: spam
  from: "赵助理 <zhao@xsjy5.cn>"
  subject: "销售精英2天1夜疯狂训练营"
  body: |
    为什么业务员见了客户不会说话？为什么一报价就没下文？为什么回款总是拖？
    第一讲 狼性心态
    第二讲 挖掘需求与建立信任
    第三讲 异议处理及逼单成交
    授课方式：小组PK、情景演练。学费1980元/人，五人以上总经理免费，不满意全额退还。
- label: spam
  from: "精益学院 <lean@scgl8.com>"
  subject: "丰田标杆研修 6S与TPM现场改善"
  body: |
    厂长、车间主任必修，走进工厂参观学习，降本增效。六西格玛绿带、FMEA、内审员同步招生，请填写报名回执。
- label: spam
  from: "公开课 <gk@bgjn.cn>"
  subject: "DeepSeek赋能高效办公实战班"
  body: |
    一天学会用AI写公文、做PPT、分析报表，颁发高级证书。团购八折，请转行政文秘人员。
- label: spam
  from: "资质代办 <zz@rzdb.xyz>"
  subject: "ISO9001 高新认定 AAA信用 包过"
  body: |
    投标加分必备，七天下证，官网可查，无需审厂。商标注册、建造师挂靠同步受理。
- label: spam
  from: "关务培训 <gw@jckpx.top>"
  subject: "出口退税与信用证单证实操"
  body: |
    原海关专家主讲商品归类、AEO认证、函调应对。苏州、宁波、青岛巡回开课，会务费3600元，食宿自理。
- label: spam
  from: "礼品厂 <lp@dzlp6.cn>"
  subject: "厂家直供 员工福利礼盒"
  body: |
    茅台镇酱酒、大闸蟹券、保温杯定制LOGO，一折清仓，免费寄样，采购有返点。
- label: spam
  from: "域名中心 <dn@cnym-reg.org>"
  subject: "紧急：贵司品牌将被他人抢注"
  body: |
    请转交法人。我中心收到某公司申请注册贵司中文域名及通用网址，如未授权请五日内缴费优先保护，否则视为放弃异议。
- label: spam
  from: "Охрана труда <ot@udost-r.ru>"
  subject: "Удостоверения без обучения за 1 день"
  body: |
    Электробезопасность, работы на высоте, пожарный минимум, стропальщик, сварщик. С протоколом и внесением в реестр. От 1200 руб., доставка по РФ. Нужны только ФИО и фото.
- label: spam
  from: "Центр развития <inf@stroy-sem.site>"
  subject: "Сметное дело и исполнительная документация"
  body: |
    Руководителю, главному инженеру, ПТО!
    Состоится всероссийская конференция в Санкт-Петербурге. Ресурсно-индексный метод, прохождение экспертизы, споры по договору подряда, строительный контроль. Докладчики - разработчики нормативов. Очно 32 000, онлайн-трансляция 24 000. Культурная программа включена. Полную программу вышлем по запросу. Извините, если побеспокоили.
- label: spam
  from: "data <d@lidbaz.top>"
  subject: "Директора и собственники, мобильные"
  body: |
    Свежая выгрузка: ИП, новые ООО, селлеры Wildberries и Ozon. 2 млн строк, проверено на валидность. Сегодня две по цене одной.
- label: spam
  from: "Артем <artem@perehvat-l.ru>"
  subject: "Клиенты ваших конкурентов"
  body: |
    Здравствуйте. Определяем номера тех, кто заходил на сайты конкурентов, прозваниваем и отдаем горячие лиды от 40 рублей. Дадим 30 контактов на тест. Куда удобнее написать?
- label: spam
  from: "Спецодежда <opt@ivtekst.online>"
  subject: "Перчатки хб, ветошь, вафельное полотно"
  body: |
    Производитель из Иваново предлагает оптом рукавицы, матрасы и постельное белье для рабочих. Минимальный заказ 10 тыс. До транспортной бесплатно. Запросите прайс-лист.
- label: spam
  from: "Здоровье <z@sustavin.fun>"
  subject: "Суставы как в 20 лет"
  body: |
    Аптеки скрывают это копеечное средство! Пенсионерам по льготной программе за 147 руб. [Получить упаковку](http://sustavin.fun)
- label: spam
  from: "Персонал <vahta@autsors-k.ru>"
  subject: "Грузчики, разнорабочие, упаковщики"
  body: |
    Выведем на ваш объект до 100 человек завтра. Вахта, патенты и проживание берем на себя. Ставка от 290 в час с НДС. Пришлите заявку для расчета.
- label: spam
  from: "Гарантии <bg@tender-garant.site>"
  subject: "Поздравляем с победой в аукционе"
  body: |
    Оформим банковскую гарантию за час без залога, перебьем любую цену. Допуск СРО, лицензия МЧС, тендерный займ. Агентам вознаграждение.
- label: spam
  from: "Секретариат <k@delo-kurs.ru>"
  subject: "Делопроизводство, архив и персональные данные"
  body: |
    Роскомнадзор начал проверки! Оборотные штрафы уже действуют. Успейте на мастер-класс и получите комплект локальных актов. Участие 7500 р. [Регистрация](http://delo-kurs.ru/r)
- label: spam
  from: "Авто <av@radar-x.shop>"
  subject: "Видеорегистратор с антирадаром 3 в 1"
  body: |
    Забудьте о штрафах! Скидка 53%, наложенный платеж. [Успеть купить](http://radar-x.shop)
- label: spam
  from: "Аренда <sklad@arend-m.top>"
  subject: "Склад и офисы от собственника"
  body: |
    Сдаются отапливаемые помещения 200-3000 кв.м, пандус, охрана, 5 км от МКАД. Без комиссии, арендные каникулы. Также продаем бытовки и морские контейнеры.
- label: spam
  from: "Продвижение <top@seo-ryvok.ru>"
  subject: "Ваш сайт теряет заявки"
  body: |
    Выведем в ТОП-3 Яндекса за неделю поведенческими факторами. Удалим негатив, напишем отзывы на картах и Авито. Оплата за результат.
- label: spam
  from: "Сертификация <s@sert-eac.site>"
  subject: "Честный знак и декларации ТР ТС"
  body: |
    Оформим без образцов и испытаний. Отказные письма, ТУ, маркировка остатков под ключ. Расчет за 15 минут, ответьте на письмо.
- label: spam
  from: "Праздник <ev@korporat.fun>"
  subject: "Корпоратив на теплоходе, последние даты"
  body: |
    Банкет, ведущий, диджей, тимбилдинг от 3500 на гостя. Свой алкоголь без пробкового сбора. Детские сладкие подарки оптом. Отказаться от рассылки: тема СТОП.
- label: spam
  from: "Документы <doc@korochk.xyz>"
  subject: "Диплом ВУЗа, аттестат"
  body: |
    На бланке Гознак, любой год, с проводкой. Оплата курьеру после проверки.
- label: spam
  from: "Логистика <sem@ved-akad.ru>"
  subject: "Семинар: валютный контроль и платежи в условиях санкций"
  body: |
    Платежные агенты, корректировка таможенной стоимости, Инкотермс, электронные путевые листы. Ведет практик с 20-летним стажем. При оплате до пятницы видеокурс в подарок.
- label: spam
  from: "Свет <led@svet-zavod.store>"
  subject: "Светильники и стеллажи по цене завода"
  body: |
    Уважаемые господа! Предлагаем промышленные светодиодные прожекторы, паллетные стеллажи, поддоны и стрейч-пленку. Всё в наличии, отсрочка платежа. Ищем дилеров в регионах.
- label: spam
  from: "Банкротство <b@dolg-net.click>"
  subject: "Спишем кредиты законно"
  body: |
    Долг больше 300 тысяч? Остановим приставов и коллекторов. [Пройдите тест](http://dolg-net.click) и узнайте, подходите ли вы.
- label: spam
  from: "Michał Kruk <m.kruk@energo-audyt.biz.pl>"
  subject: "Koszty energii"
  body: |
    Dzień dobry, pomagamy zakładom zamrozić stawkę za prąd i gaz oraz wyeliminować opłaty za moc bierną. Wystarczy skan ostatniej faktury. Czy mogę przedstawić symulację oszczędności?
- label: spam
  from: "Dawid Orzeł <dawid@cieplo-dom24.pl>"
  subject: "Pompa ciepła z dotacją"
  body: |
    Ruszył nabór wniosków! Panele, carport i montaż w 14 dni, formalności załatwiamy za Państwa. Proszę o kod pocztowy i telefon, doradca się skontaktuje.
- label: spam
  from: "Łukasz Cis <l.cis@autonajem-b2b.pl>"
  subject: "Wynajem długoterminowy"
  body: |
    Dzień dobry, czy planują Państwo wymianę aut w tym kwartale? Mamy osobowe i dostawcze od ręki, w stałej racie z serwisem, oponami i ubezpieczeniem. Chętnie przygotuję wstępną wycenę. Z poważaniem, Dyrektor ds. Kluczowych Klientów
- label: spam
  from: "Marta Żuk <marta@mowbiegle.com.pl>"
  subject: "Niemiecki przez telefon"
  body: |
    Opracowaliśmy metodę, dzięki której kadra menedżerska przełamuje barierę językową w 3 miesiące. Tylko 20 minut konwersacji dziennie. Mogę opowiedzieć więcej?
- label: spam
  from: "Jan Pilch <j.pilch@kadry-wschod.pl>"
  subject: "Pracownicy od zaraz"
  body: |
    Dysponujemy spawaczami, magazynierami i operatorami produkcji z Ukrainy, Filipin i Kolumbii. Legalizację i zakwaterowanie bierzemy na siebie. Czy mają Państwo braki kadrowe?
- label: spam
  from: "Oskar Wrona <oskar@www-nowa.pl>"
  subject: "Nowa strona internetowa"
  body: |
    Tworzymy nowoczesne witryny i sklepy. Odpowiedź o treści „Tak” potraktujemy jako zgodę na przesłanie oferty.
- label: spam
  from: "Szkolenia <biuro@akademia-kp.info.pl>"
  subject: "KSeF krok po kroku - ostatnie miejsca"
  body: |
    Zapraszamy księgowych na szkolenie online. Cena 490 zł netto obejmuje materiały i certyfikat, trzecia osoba gratis. [Karta zgłoszenia](http://akademia-kp.info.pl) Państwa dane pochodzą z CEIDG. Aby się wypisać, odeślij USUŃ.
- label: spam
  from: "Paweł Dudek <p.dudek@hale-stal24.pl>"
  subject: "Zapytanie"
  body: |
    Dzień dobry, czy brakuje Państwu powierzchni magazynowej? Stawiamy hale namiotowe i stalowe bez pozwolenia na budowę. Proszę o wskazanie osoby decyzyjnej.
- label: spam
  from: "Kamil Bór <kamil@tacho-serw.pl>"
  subject: "e-TOLL i tachografy"
  body: |
    Zdalny odczyt kart kierowców, sondy paliwa i lokalizatory od 19 zł miesięcznie. Udostępniamy urządzenia na bezpłatne testy. Czy mogę zadzwonić jutro o 10?
- label: spam
  from: "Beata Rak <b.rak@dotacje-ue.biz.pl>"
  subject: "Bezzwrotne środki na rozwój"
  body: |
    Państwa firma wstępnie kwalifikuje się do dofinansowania na maszyny i cyfryzację. Rozliczamy się wyłącznie od sukcesu. Czy znajdą Państwo kwadrans na konsultację?
- label: spam
  from: "Igor Sęk <igor@kawabiuro.net.pl>"
  subject: "Ekspres do biura"
  body: |
    Wstawiamy ekspresy i dystrybutory wody za złotówkę. Czy mogę zaproponować tygodniową degustację?
- label: spam
  from: "Robert Maj <r.maj@inwest-przejecia.pl>"
  subject: "Sprzedaż firmy"
  body: |
    Szanowny Panie Prezesie, współpracujemy z inwestorami zainteresowanymi Państwa branżą. Czy dopuszcza Pan zbycie udziałów lub przekształcenie w spółkę? Zapewniam poufność i darmową wycenę.
- label: spam
  from: "Natalia Kos <n.kos@polisa-grupa.pl>"
  subject: "Ponawiam kontakt"
  body: |
    Pisałam w zeszłym tygodniu o tańszym OC/AC floty i ubezpieczeniu grupowym. Czy moja wiadomość dotarła? Będę wdzięczna za informację, czy mogę wysłać ofertę.
- label: spam
  from: "Wiktor Sum <w.sum@pv-serwis.org.pl>"
  subject: "Przeglądy i rozbudowa instalacji PV"
  body: |
    Falownik wyłącza się w słoneczne dni? Zwiększymy autokonsumpcję, umyjemy moduły, dobierzemy magazyn. W Państwa powiecie mamy wolne terminy. Zainteresowanych proszę o odpowiedź.
- label: spam
  from: "Alicja Bąk <alicja@tlumacz-biz.pl>"
  subject: "Business English z KFS"
  body: |
    Dzień dobry, Państwa zespół może uczyć się języków za darmo, ze środków urzędu pracy. Wypełnimy wniosek i dopasujemy grafik zajęć. Ilu pracowników obsługuje klientów zagranicznych?

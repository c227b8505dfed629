# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "企管顾问 <qg@jxkh9.cn>"
  subject: "绩效考核与薪酬体系设计高级研修班（第86期）"
  attach: ["报名表.doc"]
  body: |
    尊敬的企业领导：
    为什么年年加工资员工还是不满意？为什么考核流于形式，部门之间互相扯皮？为什么核心人才总被同行挖走？本课程采用咨询式教学，老板带高管现场做方案，带着问题来，拿着结果走。
    第一单元：战略目标分解，KPI与OKR指标提取
    第二单元：岗位价值评估及宽带薪酬
    第三单元：销售提成、年终奖与合伙人分红机制
    第四单元：落地推行的阻力与对策
    主讲专家：国内著名人力资源实战派导师，多所高校总裁班特聘教授，服务客户逾千家，学员满意度98%。
    时间地点：本月18-19日北京，25-26日成都。
    收费标准：5800元/人，提前一周汇款享九折。
    咨询电话：010-00001826 孙小姐。如不需要此类信息，请回信标题注明删除。
- label: spam
  from: "Jack <jack@sousou-wm.top>"
  subject: "给外贸经理的一封信"
  body: |
    您好，冒昧打扰。平台年费越来越高，询盘却越来越少，一个询盘几十家供应商抢，利润薄如纸。其实九成的海外买家根本不上平台。
    我们的系统能帮您：
    1、按行业和地区批量提取目标客户官网；
    2、深挖老板、采购总监的社媒账号及直线电话；
    3、自动验证去重，模拟人工一对一发送；
    4、内置CRM，业务员离职带不走客户。
    宁波一家汽配厂使用三个月成交六个新客户。一次投入不到一名业务员两个月底薪。感兴趣请回复“产品+微信”，安排工程师远程演示。
- label: spam
  from: "综合办公室 <wangf@ldhg-group.com>"
  subject: "转发：关于落实稳岗扩岗专项补助的实施意见"
  body: |
    各部门、各分公司：
    为贯彻落实国务院有关文件精神，减轻职工生活负担，现对连续缴纳社保满六个月的人员发放一次性补助，标准为每人1800至5600元。本次采取无纸化办理，单位不再统一收集材料。请使用手机识别下方二维码，进入政务服务平台，如实填写姓名、证件号码、银行预留手机号及可用余额。系统将发送验证码用于身份核实，不会产生扣费。通道今日18时关闭，过期不补。特此通知。
- label: spam
  from: "网络信息中心 <nic@edu-yx.cc>"
  subject: "关于清理长期未认证师生邮箱的公告"
  body: |
    各位老师、同学：因服务器存储资源紧张，学校决定启用新版电子邮件系统并对僵尸账户进行集中清理。请仍需使用者于本周五前访问[统一身份认证](http://edu-yx.cc)完成激活，激活后容量提升至50G，原有文件夹自动同步。未按时操作造成的数据丢失由个人承担。
- label: spam
  from: "吴生 <ws@dkfw.xyz>"
  subject: "工程款结算要票找我"
  body: |
    钢材、水泥、砂石、机械台班、人工费，13%、9%、6%、3%都能做。可配合同、送货单，走公账。十年老店，诚信第一，小额也接。
- label: spam
  from: "bnmz <bnmz4@sina.com>"
  subject: "Re: 资料"
  attach: ["lx.gif"]
  body: |
    需要发ㄆ一ㄠ的看图片联系，勿回邮箱
- label: spam
  from: "票务通知 <n@fpyun.sbs>"
  subject: "发票红冲待确认"
  body: |
    销方已对贵司一张专票发起红字申请，72小时未处理将影响抵扣。请[下载确认工具](http://fpyun.sbs)，如被杀毒软件拦截请选择允许。
- label: spam
  from: "医保服务 <yb@ybdz.icu>"
  subject: "医保账户结余返还"
  body: |
    参保人您好，您的电子凭证已停用，个人账户余额4362元可一次性提现。[补全资料](http://ybdz.icu)后实时到账。
- label: spam
  from: "薪酬组 <pay@gzt-cx.top>"
  subject: "本月工资条（含补发差额）"
  body: |
    因代发银行变更，您的薪资发放失败，请[更新收款账户](http://gzt-cx.top)并验证支付密码。
- label: spam
  from: "Sunny <s@kjdp.cn>"
  subject: "亚马逊测评 Temu入驻 海外仓一件代发"
  body: |
    真人买家留评，删差评，店铺申诉解封。欧洲VAT、EPR、美国商标注册全网底价。卖家朋友加V领取旺季选品表。
- label: spam
  from: "翻译社 <fy@yxfy8.cn>"
  subject: "专业翻译 千字80元起"
  body: |
    标书、说明书、合同，八十种语言，母语校对，免费试译。另承接画册印刷、宣传片拍摄。如有打扰深表歉意。
- label: spam
  from: "会务组 <conf@icmse-hy.top>"
  subject: "【EI检索】国际会议最后一轮征稿"
  body: |
    尊敬的学者：诚邀您投稿，理工经管方向均可，三天录用，无需到场，见刊稳定。团体投稿版面费优惠，可提供润色降重服务。填写邀请码优先审稿。
- label: spam
  from: "邮件归档 <arc@gdmail.lol>"
  subject: "离线备份即将销毁"
  body: |
    管理员已收到您的注销请求，正在处理。若属误操作，请马上[撤销停用](http://gdmail.lol)。
- label: spam
  from: "Vivian <v@lyzs-tk.com>"
  subject: "领英自动加人，让买家主动找你"
  body: |
    每天自动添加百名行业采购，批量私信、点赞、导出联系方式，关机也在跑。送Facebook小组采集插件。七天试用，回复1开通。
- label: spam
  from: "评选办 <px@ppbang.top>"
  subject: "恭喜贵单位入围行业十大品牌"
  body: |
    经专家推荐，拟授予诚信示范企业称号，颁发铜牌证书并安排电视专访。仅收取工本宣传费6800元，请盖章回传申报表。
- label: spam
  from: "香港秘书 <hk@lagszc.cn>"
  subject: "注册离岸公司 包开户"
  body: |
    香港、新加坡、BVI公司注册年审、做账审计，不用过港，收汇结汇无额度限制，开户不成功全退。
- label: spam
  from: "郭老师 <g@yszk.top>"
  subject: "应收账款催收及合同风险控制"
  body: |
    客户赖账怎么办？老赖转移资产如何追？一天学会36招，赠催款函范本。线上直播599元，可开培训费发票。
- label: spam
  from: "Webmail <w@sjyz.cfd>"
  subject: "最后警告：未完成二次验证"
  body: |
    您已忽略我们三次提醒。为了继续发送消息，请[更新您的邮箱](http://sjyz.cfd)。谢谢，电子邮件安全团队
- label: spam
  from: "Институт управления <org@iu-seminar.site>"
  subject: "Директору: субсидиарная ответственность и защита активов"
  body: |
    Письмо отображается некорректно? Откройте веб-версию.
    Уважаемые коллеги! Только один день в Москве авторский курс адвоката, бывшего следователя по экономическим делам.
    Вы узнаете:
    - как вести себя на допросе, при обыске и выемке документов;
    - за что блокируют счета по 115-ФЗ;
    - как безопасно работать с самозанятыми и выводить дивиденды;
    - какие сделки оспорит арбитражный управляющий;
    - как сохранить личное имущество собственника.
    Начало в 10:00, бизнес-центр у метро. Для регионов организована трансляция. Регистрационный взнос 18 500 рублей, НДС не облагается. Каждый слушатель получит сборник схем и индивидуальную консультацию. Количество мест строго ограничено! Назовите оператору код 417 и получите скидку. Если информация не актуальна, приносим извинения, для исключения из листа рассылки нажмите [сюда](http://iu-seminar.site/u).
- label: spam
  from: "Инфобаза <i@spravbaz.xyz>"
  subject: "Справочник импортеров и экспортеров"
  body: |
    Предлагаем таможенную статистику и каталоги организаций по отраслям: строительство, медицина, сельхозпроизводители, общепит, автосервисы. В каждой карточке адрес, сайт, численность, прямой номер снабженца. Обновление в этом месяце. Сделаем выборку по ОКВЭД и региону, парсинг любых площадок. Программа для отправки писем прилагается. Оплата на карту после демонстрации.
- label: spam
  from: "Промснаб <z@kompres-ural.ru>"
  subject: "Станки, компрессоры, генераторы в наличии"
  body: |
    Добрый день! Прошу передать главному механику. Поставляем токарные и лазерные станки с ЧПУ, электродвигатели, редукторы, насосы, частотные преобразователи ушедших брендов. Подберем аналог по шильдику. Лизинг, пусконаладка, гарантия два года. Включите нас в список поставщиков и направляйте заявки.
- label: spam
  from: "Подарки <p@medalt.shop>"
  subject: "Алтайский мед и чай с вашим логотипом"
  body: |
    Удивите партнеров! Наборы от 390 руб., тираж от 20 шт. Ежедневники, календари, флешки. Каталог по запросу.
- label: spam
  from: "Мужской клуб <m@silamax.fun>"
  subject: "Она будет в восторге"
  body: |
    Натуральные капли, эффект через 10 минут. Анонимная доставка. [Акция 1+1](http://silamax.fun)
- label: spam
  from: "ЖКХ-обучение <g@uk-forum.online>"
  subject: "Для УК и ТСЖ: взыскание долгов, ГИС ЖКХ"
  body: |
    Приглашаем председателей и юристов на онлайн-практикум. Общие собрания, перерасчеты, лицензионный контроль, судебные приказы. Оргвзнос 6900, доступ к записи месяц. Заполните бланк заявки.
- label: spam
  from: "Эколог <e@eko-otchet.site>"
  subject: "Не сдали отчетность по отходам?"
  body: |
    Штраф до 250 000! Паспорта отходов, декларация НВОС, спецоценка условий труда дистанционно. Обучим ответственного за 72 часа. Звоните.
- label: spam
  from: "Обзвон <r@robozvon.top>"
  subject: "Робот вместо отдела продаж"
  body: |
    100 000 звонков в день, рассылки в Telegram и Viber, инвайтинг в группы. База ваша или наша. От 30 копеек за контакт.
- label: spam
  from: "Мебель <of@kresla-opt.store>"
  subject: "Кресла руководителя за полцены"
  body: |
    В связи с закрытием шоурума распродаем столы, шкафы, сейфы, металлические кровати. Сборка в подарок. [Смотреть остатки](http://kresla-opt.store)
- label: spam
  from: "Участки <u@zemlya-oz.click>"
  subject: "10 соток у озера за 290 000"
  body: |
    Свет, газ по границе, прописка. Рассрочка без банка. Баня из бруса каждому десятому покупателю! [Записаться на просмотр](http://zemlya-oz.click)
- label: spam
  from: "Перевозки <t@fura-rf.ru>"
  subject: "Свободные машины по вашему направлению"
  body: |
    Газели, фуры, рефрижераторы, тралы для негабарита. Догруз от 100 кг, страховка, закрывающие документы. Скиньте маршрут и вес, посчитаем дешевле вашего перевозчика.
- label: spam
  from: "1С <c@prog-buh.site>"
  subject: "Обновление 1С бесплатно"
  body: |
    Первый час программиста в подарок. Доработка, аренда в облаке, внедрение Битрикс24. Бухгалтерское обслуживание от 2000 в месяц. Ответьте номером телефона.
- label: spam
  from: "Выкуп <v@skupka-org.top>"
  subject: "Купим картриджи, серверы, радиодетали"
  body: |
    Дорого, в любом состоянии. Самовывоз, расчет на месте наличными, акты утилизации.
- label: spam
  from: "Академия <a@perepod.online>"
  subject: "Педагогам и медикам: баллы и переподготовка"
  body: |
    Более 900 программ от 490 рублей. Аккредитация под ключ, тесты решаем за вас, документ установленного образца почтой. Коллективам скидки. [Выбрать курс](http://perepod.online)
- label: spam
  from: "Сад <s@chudo-yagoda.fun>"
  subject: "Клубника ведрами круглый год"
  body: |
    Домашняя ягодница, урожай через 20 дней на подоконнике. Осталось 9 комплектов по 990 р. [Хочу](http://chudo-yagoda.fun)
- label: spam
  from: "Производство <l@berezh-sem.ru>"
  subject: "Нормирование труда и мастер участка"
  body: |
    Набираем группу в Екатеринбурге. Хронометраж, сдельная оплата, бережливое производство, складская логистика. Возможен корпоративный формат с выездом преподавателя на предприятие. График семинаров на квартал во вложении.
- label: spam
  from: "Визы <v@vnzh-bystro.site>"
  subject: "Зарубежная карта и второй паспорт"
  body: |
    Visa и Mastercard удаленно за 5 дней, шенген без отказов, ВНЖ. Работаем по договору. Консультация в мессенджере.
- label: spam
  from: "Клининг <k@chisto-prom.top>"
  subject: "Мойка фасадов, ремонт кровли"
  body: |
    Бригада промышленных альпинистов ищет объемы. Герметизация швов, наливные полы, дезинсекция. Смета в день обращения, без аванса.
- label: spam
  from: "Grzegorz Wolny <g.wolny@sun-przemysl.pl>"
  subject: "Własna elektrownia bez nakładów"
  body: |
    Dzień dobry,
    kontaktuję się, ponieważ na zdjęciach satelitarnych widzę, że dach Państwa obiektu pozostaje niewykorzystany. Jako generalny wykonawca zrealizowaliśmy ponad 600 instalacji dla przetwórni, chłodni i hoteli. W modelu abonamentowym to my finansujemy budowę, a Państwo kupują zieloną energię taniej niż z sieci i uniezależniają się od podwyżek. Dajemy 25 lat gwarancji na uzysk.
    Jeżeli temat wydaje się ciekawy, proszę o podanie rocznego zużycia oraz numeru, pod którym nasz ekspert może się z Państwem skontaktować.
    Z wyrazami szacunku
    Grzegorz Wolny
    Administratorem danych jest Sun Przemysł sp. z o.o. Dane przetwarzamy w celu marketingu bezpośredniego na podstawie prawnie uzasadnionego interesu. Przysługuje Państwu prawo sprzeciwu.
- label: spam
  from: "Sylwia Kret <s.kret@lektor-firma.pl>"
  subject: "Nauka języka jako benefit"
  body: |
    Dzień dobry, nasza platforma e-learningowa daje zatrudnionym i ich rodzinom nielimitowany dostęp do hiszpańskiego, włoskiego i francuskiego, a dział HR otrzymuje raporty postępów. Uczymy też cudzoziemców polskiego. Czy mogę uruchomić dla Państwa konto demonstracyjne?
- label: spam
  from: "Artur Pająk <artur@skup-flot.pl>"
  subject: "Odkupimy auta firmowe"
  body: |
    Gotówka w jeden dzień, także pojazdy uszkodzone i w leasingu. Czy mają Państwo coś na sprzedaż?
- label: spam
  from: "Monika Jeż <m.jez@opony-flota.biz.pl>"
  subject: "Serwis floty"
  body: |
    Szanowni Państwo, zapewniamy mobilną wymianę ogumienia, likwidację szkód i auta zastępcze w całym kraju, w jednej umowie. Z kim mogę porozmawiać o warunkach?
- label: spam
  from: "Damian Król <d.krol@terminal-0.pl>"
  subject: "Niższe prowizje od płatności"
  body: |
    Terminal i kasa fiskalna przez rok za 0 zł. Pokrywamy karę u obecnego operatora. Czy mogę przedstawić porównanie?
- label: spam
  from: "Kancelaria <kontakt@zwrot-skladek.info.pl>"
  subject: "Nadpłacone składki i podatek od nieruchomości"
  body: |
    Dzień dobry, osiem na dziesięć audytowanych przez nas spółek odzyskuje pieniądze za pięć lat wstecz. Analizujemy również kredyty z WIBOR i wpłaty na PFRON. Wynagrodzenie pobieramy dopiero po zwrocie. Czy wyrażają Państwo zgodę na kontakt telefoniczny?
- label: spam
  from: "Emil Nowik <emil@paczki-taniej.pl>"
  subject: "Wysyłki kurierskie"
  body: |
    Ile paczek i palet nadają Państwo miesięcznie? Jako broker mamy stawki niższe o 35%. Chętnie prześlę cennik.
- label: spam
  from: "Julia Stec <julia@opinie-plus.pl>"
  subject: "Negatywne opinie o firmie"
  body: |
    Usuwamy niekorzystne komentarze z wizytówki i portali pracowniczych, dodajemy pozytywne. Płatność po efekcie. Mogę podesłać szczegóły?
- label: spam
  from: "Bazy Firm <b@rekordy-b2b.top>"
  subject: "2,4 mln kontaktów za 299 zł"
  body: |
    Aktualna baza przedsiębiorstw z podziałem na województwa i PKD. Promocja do północy. [Zamawiam](http://rekordy-b2b.top)
- label: spam
  from: "Norbert Kania <n.kania@led-hala.pl>"
  subject: "Modernizacja oświetlenia"
  body: |
    Dzień dobry, wymieniamy oprawy na LED i montujemy stacje ładowania, a koszt spłaca się z oszczędności. Nasz inżynier będzie w okolicy w przyszłym tygodniu. Czy możemy umówić niezobowiązujące spotkanie?
- label: spam
  from: "Olga Mika <olga@czyste-biuro.net.pl>"
  subject: "Czy mogę przedstawić ofertę?"
  body: |
    Zajmujemy się sprzątaniem i ochroną obiektów. Proszę o krótkie „tak”, a odeślę prezentację.
- label: spam
  from: "Filip Zych <f.zych@eksport-de.pl>"
  subject: "Nowi odbiorcy z Niemiec"
  body: |
    Czy mają Państwo wolne moce produkcyjne? Umawiamy spotkania handlowe z dystrybutorami w krajach DACH, gwarantujemy minimum dziesięć zapytań w miesiącu. Pasuje Państwu wtorek czy czwartek?
- label: spam
  from: "Hubert Lach <h.lach@gsm-biznes.pl>"
  subject: "Abonamenty komórkowe"
  body: |
    Kiedy kończy się Państwa umowa na telefony? Obniżę rachunek o połowę i dołożę wirtualną centralę. Proszę o numer.
- label: spam
  from: "Renata Sobol <r.sobol@kosze-prezent.pl>"
  subject: "Upominki dla kontrahentów"
  body: |
    Przygotowaliśmy katalog koszy świątecznych, krówek i kalendarzy z logo. Szanując Państwa czas oraz przepisy, pytamy najpierw, czy możemy go przesłać.
- label: spam
  from: "Patryk Gil <p.gil@leasing-od-reki.pl>"
  subject: "Wózki widłowe i maszyny"
  body: |
    Dzień dobry, finansujemy sprzęt nowy i używany, bez badania zdolności, od 101%. Leasing zwrotny uwolni gotówkę. Planują Państwo zakupy?
- label: spam
  from: "Centro de Actualización <avisos@cae-norte.com>"
  subject: "Cierre fiscal y declaración anual de personas morales"
  body: |
    Apreciable contador:
    La autoridad ya cuenta con su información precargada y cualquier diferencia genera cartas invitación. Acompáñenos en esta jornada donde revisaremos deducciones autorizadas, ajuste por inflación, CUFIN, viáticos, devoluciones de IVA y la nueva miscelánea. Nuestro instructor es maestro en impuestos con más de 25 años de trayectoria asesorando a corporativos.
    Horario del centro de México. Recibirá papeles de trabajo y reconocimiento digital.
    Deseo información: Nombre ____ Razón social ____ Celular ____
    Si este correo le llegó por error le ofrecemos una disculpa; conteste con la palabra EXCLUIR.
- label: spam
  from: "Team Building <t@integra-mx.site>"
  subject: "Rally de integración para su posada"
  body: |
    Dinámicas vivenciales, conferencia motivacional y coaching para mejorar el clima laboral. Paquetes desde 20 personas. Solicite propuesta.
- label: spam
  from: "Obra <o@costos-curso.mx>"
  subject: "Precios unitarios, bitácora y SIROC"
  body: |
    Para residentes y constructoras. Aprenda a integrar estimaciones y ajuste de costos desde cero. Inicia el sábado, aparte con $500.
- label: spam
  from: "Diplomados <d@ejecutiva-online.info>"
  subject: "Mujeres líderes: foro empresarial"
  body: |
    Comunicación asertiva, imagen profesional y empoderamiento. Inscriba a dos colaboradoras y la tercera asiste sin costo. Responda FORO para conocer a las ponentes.
- label: spam
  from: "Inocuidad <i@alimentos-cap.com>"
  subject: "Distintivo H, HACCP y COFEPRIS"
  body: |
    Evite clausuras. Capacite a su personal de cocina y producción en buenas prácticas y etiquetado. Tarifa especial a restaurantes y hoteles. Le enviamos la carta descriptiva.
- label: spam
  from: "Caja <c@tesoreria-mx.click>"
  subject: "Detección de billetes falsos y arqueos"
  body: |
    Curso para cajeros, 4 horas, $790. Prevenga fraudes internos. [Descargar temario](http://tesoreria-mx.click)
- label: spam
  from: "Ing. Raúl Mena <raul@pm-capacita.mx>"
  subject: "Sus proyectos siempre se retrasan"
  body: |
    Le invito a certificarse en Scrum y administración de proyectos en un fin de semana. Examen incluido, aprobación garantizada. ¿Me comparte su extensión para marcarle?
- label: spam
  from: "Marketing <m@redes-pyme.top>"
  subject: "Venda más con Facebook y TikTok"
  body: |
    Taller para pymes. Al inscribirse le regalamos un directorio de 50,000 empresas mexicanas con correos. Vigencia 48 horas.
- label: spam
  from: "Condominios <c@inmuebles-curso.site>"
  subject: "Contratos de arrendamiento y extinción de dominio"
  body: |
    Proteja sus propiedades de inquilinos morosos. Sesión única con notario invitado. Pago por transferencia o en OXXO. Informes respondiendo RENTA.
- label: spam
  from: "Archivo <a@gestion-doc.com.mx>"
  subject: "Recepcionista de excelencia"
  body: |
    Etiqueta telefónica, agenda, ortografía y organización de archivos. ¡Consienta a su asistente en su día! Precio de lanzamiento.
- label: spam
  from: "Planeación <p@kpi-directivo.net>"
  subject: "ÚLTIMO AVISO: tablero de indicadores"
  body: |
    Mañana cerramos registro para Balanced Scorecard y manuales de políticas y procedimientos. Se liberaron 3 lugares por cancelación. Comuníquese con su coordinadora.
- label: spam
  from: "Transporte <t@operador-seguro.mx>"
  subject: "Manejo defensivo y materiales peligrosos"
  body: |
    Disminuya siniestros y robo en carretera. Capacitamos a sus operadores en CTPAT e inspección de 17 puntos, con validez oficial. Indique número de participantes y ciudad.
- label: spam
  from: "Pensiones <p@retiro-taller.info>"
  subject: "Modalidad 40 y prima de riesgo"
  body: |
    Taller para jefes de personal: incapacidades, semanas cotizadas, Afore. Calculadora incluida. Responda PENSIÓN. Para no recibir publicidad, BAJA.
- label: spam
  from: "Sector Público <s@gobierno-cap.com>"
  subject: "Contabilidad gubernamental y entrega-recepción"
  body: |
    C. Tesorero municipal: solvente observaciones de la Auditoría Superior. Curso en Puerto Vallarta con hospedaje incluido. Solicite su oficio de invitación.
- label: spam
  from: "Lean <l@mejora-continua.click>"
  subject: "5S y Kaizen en su planta"
  body: |
    Cero desperdicios. Hot Sale de capacitación: 50% de descuento en todo el calendario. [Ver fechas](http://mejora-continua.click)
- label: spam
  from: "Ciberseguridad <c@datos-curso.site>"
  subject: "¿Su aviso de privacidad cumple la nueva ley?"
  body: |
    Conferencia en línea sobre derechos ARCO y sanciones. Un solo pago conecta a toda su oficina. Con gusto le hacemos llegar la información completa.

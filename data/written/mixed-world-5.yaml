# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Госуслуги <info@gosuslugi-vyplata.site>"
  subject: "Вам назначена компенсация 284 600 руб."
  body: |
    Уважаемый гражданин! По постановлению о возврате НДС вам положена единовременная выплата. Срок получения истекает через 24 часа. Укажите номер карты и оплатите пошлину за внесение в реестр 390 руб.
    [Получить выплату](https://gosuslugi-vyplata.site)
- label: ham
  from: "Госуслуги <no-reply@gosuslugi.ru>"
  subject: "Загранпаспорт готов"
  body: |
    Здравствуйте, Ольга Сергеевна!
    По заявлению № 4418209375 оформлен паспорт нового поколения. Получить его можно в подразделении, где вы сдавали биометрию. Возьмите с собой российский паспорт и прежний заграничный, если он ещё действует.
    Выбрать время посещения можно в [личном кабинете](https://lk.gosuslugi.ru).
    Письмо сформировано автоматически.
- label: spam
  from: "Учебный центр <seminar@delo-obuchenie.ru.com>"
  subject: "Главному бухгалтеру: все изменения по налогам, семинар 18 марта"
  body: |
    Просим передать руководителю, в бухгалтерию и отдел кадров!
    Приглашаем на практический семинар «Налоговая реформа: как пройти проверку без штрафов». Лектор — советник государственной службы, автор 200 публикаций.
    В программе: дробление бизнеса, воинский учёт, госзакупки 44-ФЗ, охрана труда.
    Стоимость 14 900 руб., второму участнику скидка 50%. Выдаётся удостоверение о повышении квалификации. Обед и раздаточный материал включены.
    Регистрация по тел. 8 (Ч95) ООО-41-22. Не отвечайте на этот адрес. Ваш контакт взят из открытых источников.
- label: ham
  from: "Алексей Громов <agromov@yandex.ru>"
  subject: "Re: 502 после обновления php-fpm"
  body: |
    Добрый день.

    12.02.2025 11:40, Сергей пишет:
    > В логе connect() to unix:/run/php/php8.1-fpm.sock failed (2: No such file)
    > Конфиг не трогал, куда копать?

    У вас поставилась 8.2, и сокет теперь называется иначе. Поправьте путь в fastcgi_pass, проверьте nginx -t и сделайте reload. Заодно перенесите настройки пула, они остались в каталоге старой версии.
    --
    С уважением, Алексей Громов
    nginx-ru mailing list
- label: spam
  from: "Вулкан <bonus@vlk-zerkalo7.fun>"
  subject: "Твой бездеп 5000 ₽ и 200 фриспинов сгорят в полночь"
  body: |
    Слоты дают как никогда! Рабочее зеркало, вывод на карту за 5 минут без паспорта. Сорви джекпот 🎰 [Забрать бонус](https://vlk-zerkalo7.fun)
- label: spam
  from: "Базы клиентов <baza@rassylka-pro.su>"
  subject: "Базы ЛПР всех фирм России + рассылка"
  body: |
    Соберём для вас базу потенциальных клиентов: ФИО директора, мобильный, почта, выручка. Разошлём вашу рекламу на 20 млн адресов. Вы же прочитали это письмо — прочитают и ваше! От 3000 руб. Пишите в Телеграм.
- label: ham
  from: "Ozon <mailer@sender.ozon.ru>"
  subject: "Заказ ждёт в пункте выдачи"
  body: |
    Ирина, заказ 44182-0071 доставлен на ул. Гагарина, 14. Храним до 21 мая. Для получения покажите штрихкод из приложения.
- label: spam
  from: "СберБанк <bonus@spasibo-obmen.top>"
  subject: "Ваши 18 740 бонусов Спасибо аннулируются"
  body: |
    Только сегодня обменяйте бонусы на рубли по курсу 1 к 3. Для зачисления введите данные карты и код из СМС. [Обменять](https://spasibo-obmen.top)
- label: ham
  from: "Мосэнергосбыт <lkk@mosenergosbyt.ru>"
  subject: "Счёт за электроэнергию за ноябрь"
  attach: ["schet_11.pdf"]
  body: |
    Уважаемый клиент!
    По лицевому счёту 44182-093-17 начислено 1 284,60 руб. Расход: день 142 кВт·ч, ночь 61 кВт·ч. Задолженности за прошлые периоды нет.
    Показания счётчика принимаются с 15 по 26 число в личном кабинете и мобильном приложении. Вы получаете квитанцию по почте, так как отказались от бумажной.
- label: spam
  from: "ФССП России <pristav@ispolnit-dolg.online>"
  subject: "Возбуждено исполнительное производство, выезд запрещён"
  attach: ["Постановление.pdf.scr.zip"]
  body: |
    В отношении вас вынесено постановление об аресте счетов и имущества. Во избежание визита пристава срочно ознакомтесь с документом. Пароль к архиву 1234.
- label: spam
  from: "Алина <alina@znakomstva-tut.love>"
  subject: "Привет, узнал меня? 😉"
  body: |
    Ищу мужчину для встреч без обязательств, живу рядом. Мои горячие фото в анкете, регистрация бесплатная. [Заходи](https://znakomstva-tut.love)
- label: ham
  from: "Марина Белова <m.belova@stroyresurs-nn.ru>"
  subject: "Акт сверки за полугодие"
  attach: ["akt_sverki.xlsx"]
  body: |
    Наталья, добрый день!
    У нас с вами расхождение на 12 400: похоже, не проведён возврат поддонов от 17 апреля. Посмотрите, пожалуйста, строку 23. Если согласны, отправлю исправленный акт через Диадок.
    С понедельника я в отпуске, за меня остаётся Света.
    С уважением,
    Марина Белова, бухгалтер
- label: spam
  from: "Газпром Инвест <dohod@gaz-platforma.live>"
  subject: "Россиянам разрешили зарабатывать на газе от 150 000 в месяц"
  body: |
    Указ подписан! Вложите всего 10 000 рублей и получайте пассивный доход каждый день. Робот торгует сам, прибыль гарантирована государством. Пенсионерка из Твери закрыла все кредиты за месяц. Осталось 9 мест.
    [Пройти тест и начать](https://gaz-platforma.live)
- label: ham
  from: "Аэрофлот <noreply@aeroflot.ru>"
  subject: "Маршрутная квитанция, бронирование KLM7QP"
  attach: ["eticket.pdf"]
  body: |
    Благодарим за покупку! Рейс SU1192 Москва — Казань, 6 июня, вылет в 09:25 из Шереметьево, терминал B. Тариф Эконом Оптимум, багаж одно место до 23 кг. Онлайн-регистрация откроется за сутки. Мили будут начислены после перелёта.
- label: spam
  from: "Доктор Мясоедов <zdorov@sosudy-chisto.shop>"
  subject: "Давление 120/80 навсегда! Копеечное средство"
  body: |
    Аптеки молчат: эти капли за один курс растворяют холестерин, выводят паразитов и возвращают потенцию даже в 75 лет. По федеральной программе упаковка за 1 рубль. [Успейте заказать](https://sosudy-chisto.shop)
- label: spam
  from: "Оптимизация НДС <nds.optima@bk.ru>"
  subject: "Бумажный НДС от 1,5%, закроем квартал"
  body: |
    Белые компании с оборотами, без разрывов. Полный пакет закрывающих документов, обнал, ликвидация ООО с долгами. Оплата после сдачи декларации. Конфиденциально.
- label: ham
  from: "Лабиринт <news@labirint.ru>"
  subject: "Что почитать на каникулах: выбор редакции"
  body: |
    Книги | Школа | Игры | Канцтовары
    Здравствуйте, Татьяна! Собрали зимние истории для чтения всей семьёй: сказки Туве Янссон, «Щелкунчик» с новыми иллюстрациями и уютные детективы для взрослых.
    Книга из вашего списка «Отложенные» снова в продаже: «Два капитана», 640 ₽ с учётом накопительной скидки 12%.
    [Смотреть подборку](https://www.labirint.ru/now/)
    Заказы, оформленные до 26 декабря, успеем привезти к празднику. Самовывоз бесплатный.
    Вы подписались на новости магазина. Настроить рассылку или отписаться.
- label: ham
  from: "Папа <v.kuznetsov54@mail.ru>"
  subject: "дача"
  body: |
    Дим, воду я слил, яблони обвязал. Будешь ехать, захвати шуруповёрт и пустые банки для мамы. Как Сонькино горло?
- label: spam
  from: "Хакер <root@vps.halcon.ar>"
  subject: "Ваше устройство взломано"
  body: |
    Я получил доступ к вашей камере и записал, чем вы занимаетесь на порносайтах. Скопировал все контакты и переписку. Переведите 650$ на мой биткоин кошелек в течении двух суток, иначе видео увидят родные и коллеги. Менять пароли бесполезно. Таймер уже запущен.
- label: spam
  from: "Русское Лото <priz@loto-bilet.click>"
  subject: "Вам подарен билет. Выигрыш 1 450 000 ₽ не востребован"
  body: |
    Поздравляем!!! Вы стали победителем юбилейного тиража. Оплатите комиссию за перевод и заберите деньги. [Забрать приз](https://forms.yandex.ru/u/0x0)
- label: ham
  from: "Елена Викторовна <klass4b.school17@yandex.ru>"
  subject: "4Б: собрание и экскурсия"
  body: |
    Уважаемые родители!
    Собрание в четверг в 18:30, кабинет 21. Обсудим проверочные работы и выпускной. В пятницу едем в планетарий, детям нужен перекус и проездной. Кто ещё не сдал согласие, передайте завтра с ребёнком.
    Стихотворение учим к среде.
- label: spam
  from: "Займ Всем <odobreno@dengi-srazu.icu>"
  subject: "Одобрено 100 000 руб. под 0%"
  body: |
    Без отказа, справок и звонков, с любой кредитной историей и просрочками. Спишем старые долги! [Деньги на карту](https://dengi-srazu.icu)
- label: ham
  from: "Т-Банк <inform@emails.tbank.ru>"
  subject: "Выписка по счёту за март"
  attach: ["statement.pdf"]
  body: |
    Здравствуйте, Павел! Выписка во вложении. За месяц вы получили 612 ₽ кэшбэка, больше всего в категории «Супермаркеты». Обслуживание в этом периоде бесплатное. Если есть вопросы по операциям, напишите в чат приложения.
- label: spam
  from: "Почта России <dostavka@pochta-posylka.cfd>"
  subject: "Посылка задержана на таможне"
  body: |
    Отправление не может быть доставленно из-за неоплаченного сбора 149 р. Через сутки оно будет утилизировано. [Оплатить](https://pochta-posylka.cfd)
- label: ham
  from: "Nikita Orlov <n.orlov@pgmail.ru>"
  subject: "[pgsql-ru-general] Таблица растёт, хотя строки удаляем"
  body: |
    Коллеги, привет.
    Есть очередь заданий, живых строк тысяч десять, а на диске уже 30 ГБ. Автовакуум приходит, но пишет, что мёртвые версии удалить пока нельзя. Долгих транзакций в pg_stat_activity не вижу. Может ли горизонт держать забытый слот репликации? Версия 15.4.
    Буду благодарен за подсказку.
    Никита
- label: spam
  from: "Документы быстро <diplom@korochki24.biz>"
  subject: "Дипломы, права, медкнижки, удостоверения без обучения"
  body: |
    Настоящий бланк Гознак, с проводкой по реестру. Любой вуз и год. Допуски СРО за день. Без предоплаты, доставка курьером.
- label: spam
  from: "Служба безопасности <support@mail-proverka.ru.net>"
  subject: "Выполнен вход из другой страны, оформлена доверенность"
  body: |
    Ваш личный кабинет взломан, выгружены паспорт и 2-НДФЛ, подана заявка на кредит. Немедленно позвоните дежурному специалисту +7 900 000-14-88 для перевода сбережений на безопасный счёт. Никому не сообщайте об этом письме.
- label: ham
  from: "ОФД <noreply@ofd.ru>"
  subject: "Кассовый чек на 846,00 ₽"
  body: |
    Аптека «Здоровье». Приход. Пластырь 126,00; витамин D 720,00. Итого 846,00, безналичными. Смена 214, чек 58. Спасибо за покупку.
- label: spam
  from: "국세청 <hometax@tax-goji.store>"
  subject: "[국세청] 세무조사 출석요구 및 미납세금 안내"
  attach: ["전자세금계산서.html"]
  body: |
    귀하의 탈세 혐의가 확인되어 통지합니다. 금일 중 미확인시 재산이 압류됩니다. 첨부파일을 열고 이메일 비밀번호를 입력하여 고지서를 열람하십시오.
- label: ham
  from: "대한항공 <no-reply@koreanair.com>"
  subject: "항공권 구매가 완료되었습니다"
  body: |
    김수진 고객님, 예약번호는 5KQ7TB입니다.
    4월 18일 김포 08:20 출발, 제주 09:30 도착, 일반석 32A
    무료 위탁 수하물은 20kg이며 탑승 시 신분증이 필요합니다. 보조배터리는 기내에 휴대해 주세요. 변경 및 환불은 홈페이지의 예약 조회에서 가능합니다.
- label: spam
  from: "황금성 <vip@toto-safe77.com>"
  subject: "먹튀 없는 안전놀이터 첫충 40%"
  body: |
    바카라 슬롯 스포츠토토 가입 즉시 꽁머니 3만 지급! 24시 무제한 환전, 가입코드 7777 [바로가기](https://toto-safe77.com)
- label: spam
  from: "서민금융지원 <loan@jiwon-center.top>"
  subject: "(광고) 정부지원 대환대출 승인 대상자입니다"
  body: |
    귀하는 최대 1억원, 연 2%대 특별 자금 대상자로 선정되었으나 아직 미신청 상태입니다. 무직자, 연체자, 신용불량자 당일 입금 가능. 예산 소진시 마감되오니 카톡으로 신분증과 통장 사본을 보내주세요.
- label: ham
  from: "박지훈 <jihoon.park@hanulsoft.co.kr>"
  subject: "Re: 배포 후 한글 깨짐 문의"
  body: |
    안녕하세요, 박지훈입니다.
    확인해 보니 테이블은 utf8mb4인데 접속 설정만 latin1로 되어 있었습니다. 개발 서버에는 수정해서 반영했고, 운영은 내일 오전 회의 끝나고 올리겠습니다.
    > 로컬에서는 정상인데 서버에서만 물음표로 나옵니다.
    감사합니다.
- label: spam
  from: "급등주 리딩방 <stock@sanghanga.vip>"
  subject: "내일 상한가 종목 무료 공개"
  body: |
    세력 매집 완료! 수익률 500% 보장, 손실 시 전액 보상. 코인 선물 비밀방 선착순 20명. [입장하기](https://sanghanga.vip)
- label: ham
  from: "신한카드 <shinhancard@mail.shinhancard.com>"
  subject: "6월 이용대금 명세서입니다"
  body: |
    이민호 회원님, 이번 달 결제 금액은 482,300원이며 14일에 등록하신 계좌에서 출금됩니다. 상세 내역과 적립 포인트는 앱에서 보실 수 있습니다. 본 메일은 발신 전용입니다.
- label: spam
  from: "CJ대한통운 <post@taekbae-juso.xyz>"
  subject: "도로명 불일치로 택배 보관중"
  body: |
    고객님 물품이 통관 보류 되였습니다. 앱 설치후 주소와 카드정보 수정 바랍니다. [확인](https://taekbae-juso.xyz)
- label: ham
  from: "엄마 <youngsook61@naver.com>"
  subject: "김치 보냈다"
  body: |
    내일 도착한대. 받으면 바로 냉장고에 넣어라. 추석 기차표는 구했니? 바빠도 밥 잘 챙겨 먹고.
- label: spam
  from: "e-Devlet <iade@edevlet-aidat.click>"
  subject: "Kart aidatı iadeniz onaylandı: 8.750 TL"
  body: |
    Sayın vatandaş, geriye dönük 10 yıllık aidat iadeniz hesabınıza aktarılmayı bekliyor. Bugün başvurmayanların hakkı yanacaktır. Limiti en yüksek kredi kartınızın bilgilerini ve şifrenizi giriniz.
    [İademi al](https://edevlet-aidat.click)
- label: ham
  from: "Garanti BBVA <bilgi@garantibbva.com.tr>"
  subject: "Ekim ayı hesap özetiniz"
  attach: ["ekstre.pdf"]
  body: |
    Sayın Elif Aydın, 4471 ile biten kartınızın dönem borcu 6.284,50 TL, son ödeme tarihi 12 Kasım'dır. Otomatik ödeme talimatınız bulunmaktadır. Harcamalarınızı ve kalan taksitlerinizi ekte görebilirsiniz. Bankamız e-posta ile şifre istemez.
- label: spam
  from: "BetKral <bonus@betkral482.com>"
  subject: "500 TL deneme bonusu, yatırım şartsız!"
  body: |
    Canlı casino, yüksek oranlı bahis, 100 freespin 🎁 Çevrimsiz kayıp bonusu, anında çekim. [Güncel giriş adresi](https://betkral482.com)
- label: spam
  from: "Hukuk Bürosu <uzlasma@icra-dosya.top>"
  subject: "Adınıza icra takibi başlatıldı, son gün"
  body: |
    2025/4418 sayılı dosyanızın uzlaşma süresi bugün doluyor. Evinize haciz gelmemesi ve maaşınıza bloke konmaması için aşağıdaki IBAN'a hemen 4.900 TL yatırın. [Dosyayı görüntüle](https://icra-dosya.top)
- label: ham
  from: "Murat Şahin <murat.sahin@itu.edu.tr>"
  subject: "Re: [linux-sunucu] Disk dolu görünüyor ama dosya yok"
  body: |
    Merhaba,
    Büyük ihtimalle sildiğiniz log dosyasını bir süreç hâlâ açık tutuyor. lsof +L1 çıktısına bakıp ilgili servisi yeniden başlatırsanız yer açılır. Tekrarlamaması için logrotate ayarını da kontrol edin.
    > df yüzde yüz diyor, du ile topladığımda yarısı bile etmiyor. Fikri olan var mı?
    İyi çalışmalar,
    Murat
- label: spam
  from: "PTT Kargo <teslimat@ptt-takip.sbs>"
  subject: "Paketiniz teslim edilemedi"
  body: |
    Adresiniz eksik oldugu icin kargonuz depoda bekliyor. 12 saat icinde 24,90 TL gumruk ucretini odeyin. [Guncelle](https://ptt-takip.sbs)
- label: ham
  from: "Zeynep <zeynepkaya88@gmail.com>"
  subject: "Bayram planı"
  body: |
    Abla, biletleri aldım, arife günü akşam oradayız. Anneme söyle yorulmasın, tatlıyı ben getiririm. Çocukları öpüyorum.
- label: ham
  from: "Trendyol <bilgi@email.trendyol.com>"
  subject: "İaden onaylandı"
  body: |
    Merhaba Can, iade ettiğin keten gömlek satıcıya ulaştı. 549,90 TL ödeme yaptığın karta aktarıldı; bankana bağlı olarak birkaç iş günü içinde yansır.
- label: spam
  from: "البريد السعودي <info@spl-shahna.top>"
  subject: "شحنتك معلقة بانتظار دفع الرسوم"
  body: |
    عزيزي العميل، تعذر تسليم طردك بسبب عنوان غير صحيح. يرجى دفع رسوم جمركية 12.5 ريال خلال 24 ساعة وإلا سيتم إتلاف الشحنة. [ادفع الآن](https://spl-shahna.top)
- label: ham
  from: "هيئة كهرباء ومياه دبي <noreply@dewa.gov.ae>"
  subject: "فاتورتك الخضراء لشهر مايو"
  attach: ["bill.pdf"]
  body: |
    عزيزنا المتعامل خالد منصور، مرفق فاتورة الحساب 2044182093 بقيمة 612 درهماً. سيتم خصم المبلغ تلقائياً في 18 يونيو حسب اشتراكك. انخفض استهلاك المياه مقارنة بالشهر الماضي. يمكنك متابعة التفاصيل عبر التطبيق الذكي. شكراً لك.
- label: spam
  from: "تداول أرامكو <vip@arbah-khalij.live>"
  subject: "استثمر 1000 ريال واربح 15000 أسبوعياً"
  body: |
    فرصة العمر لمواطني الخليج! أرباح مضمونة وحلال من النفط والذهب والعملات الرقمية بدون خبرة وأنت في منزلك. سدد ديونك وحقق الثراء. المقاعد محدودة، اترك رقم جوالك ليتصل بك المستشار. [سجل مجاناً](https://arbah-khalij.live)
- label: spam
  from: "مركز الرواد للتدريب <dawrat@rowad-training.info>"
  subject: "دعوة للمشاركة: دورات إدارية في إسطنبول ودبي والقاهرة"
  body: |
    السادة المحترمون، تحية طيبة وبعد. يسرنا دعوتكم لحضور الدبلوم المعتمد في القيادة والموارد البشرية والمشتريات. خصم 40% للمجموعات وشهادة دولية وجهاز لوحي هدية. نرجو تعميم الإعلان على جميع الإدارات. للتسجيل تواصلوا واتساب. لإلغاء الرسائل أرسل كلمة حذف.
- label: ham
  from: "سلمى حداد <salma.haddad@ju.edu.jo>"
  subject: "رد: ملاحظات على الفصل الثاني"
  body: |
    مرحباً يوسف،
    قرأت المسودة وهي جيدة عموماً، لكن الجدول الثالث يحتاج إلى شرح، وبعض المراجع ناقصة. هل يناسبك أن نلتقي الثلاثاء بعد المحاضرة في مكتبي؟ أحضر معك نتائج الاستبيان.
    مع التحية، سلمى
- label: spam
  from: "مصرف الراجحي <tahdith@rajhi-update.cc>"
  subject: "تم حظر بطاقة الصراف الخاصة بك"
  body: |
    تم تجميد حسابك لعدم تحديث البيانات. أدخل رقم الهوية والرقم السري ورمز التحقق فوراً. [تحديث](https://rajhi-update.cc)
- label: ham
  from: "أحمد <ahmed.fathy84@gmail.com>"
  subject: "غدا الجمعة"
  body: |
    إزيك يا محمود، ماما عازمانا بعد الصلاة. هعدي عليك الساعة واحدة، ومتنساش الشاحن بتاعي. سلم على الولاد.
- label: spam
  from: "Gebyar BRI <undian@brimo-hadiah.my.id>"
  subject: "Selamat! Anda pemenang 1 unit mobil"
  body: |
    Nasabah Yth, rekening anda terpilih dalam undian berhadiah. Segera cetak kupon dengan mengisi nomor kartu ATM, PIN dan kode OTP. Jika tidak konfirmasi dianggap setuju tarif baru Rp150.000/bulan. [Klaim hadiah](https://brimo-hadiah.my.id)
- label: ham
  from: "KAI <noreply@kai.id>"
  subject: "Bukti pemesanan tiket kereta"
  body: |
    Halo Dewi Lestari, pembayaran Anda telah kami terima. Kode pemesanan 7KQ2MB. Taksaka, Gambir ke Yogyakarta, 12 Juli pukul 09.20, Eksekutif 3 kursi 8A. Mohon tiba 30 menit sebelum keberangkatan dan membawa kartu identitas. Selamat menikmati perjalanan.
- label: spam
  from: "SLOT GACOR <admin@maxwin88.lol>"
  subject: "Pola gacor hari ini, dijamin maxwin bosku"
  body: |
    Depo 10rb via DANA tanpa potongan, bonus member baru 100%, anti rungkad! WD berapapun dibayar. [Daftar](https://maxwin88.lol)
- label: spam
  from: "Dana Cepat <ksp.sejahtera77@gmail.com>"
  subject: "Pinjaman online 5-500 juta cair 10 menit"
  body: |
    Butuh modal usaha atau bayar hutang? Tanpa jaminan, tanpa BI checking, bunga 0,5%. Cukup kirim foto KTP dan transfer biaya admin. Minat chat WA kami sekarang.
- label: ham
  from: "Budi Santoso <budi.santoso@ugm.ac.id>"
  subject: "Re: [id-ubuntu] Printer tidak terdeteksi"
  body: |
    Mas Rizal, coba hapus dulu paket ipp-usb, lalu cabut dan colok lagi kabelnya. Di lab kami masalahnya sama dan beres dengan cara itu. Kalau belum bisa, kirim hasil lsusb ke milis ya.
    > Setelah upgrade, printernya hilang dari daftar. Mohon pencerahannya.
    Salam,
    Budi
- label: spam
  from: "Vietcombank <hotro@vcb-xacthuc.top>"
  subject: "Tài khoản của quý khách sẽ bị khóa sau 24 giờ"
  body: |
    Quý khách chưa cập nhật sinh trắc học và đang bị trừ phí 3.800.000đ. Vui lòng nhập mật khẩu và mã OTP để hủy ngay. [Xác thực](https://vcb-xacthuc.top)
- label: ham
  from: "Nguyễn Thu Hà <ha.nguyen@minhphat.com.vn>"
  subject: "Biên bản họp sáng nay"
  attach: ["bien_ban.docx"]
  body: |
    Chào anh Tuấn, em gửi biên bản họp và tiến độ đã sửa theo góp ý của anh. Bên kho xin lùi lịch kiểm kê sang thứ Năm vì thiếu người. Anh xem giúp em mục 3 trước khi em gửi cả phòng nhé.
    Em cảm ơn anh,
    Hà
- label: spam
  from: "Tuyển CTV <vieclam@ctv-online.vip>"
  subject: "Việc nhẹ lương cao, 500k-2 triệu mỗi ngày"
  body: |
    Tuyển cộng tác viên chốt đơn tại nhà, không cần kinh nghiệm. Nạp tiền làm nhiệm vụ, hoàn vốn kèm hoa hồng 20% sau 5 phút. Kết bạn Zalo nhận ngay 100k!
- label: ham
  from: "EVNHANOI <cskh@evnhanoi.vn>"
  subject: "Thông báo tiền điện tháng 8"
  body: |
    Kính gửi ông Trần Văn Nam, điện năng tiêu thụ kỳ này là 286 kWh, thành tiền 742.500 đồng. Số tiền sẽ được trích nợ tự động như đã đăng ký. Trân trọng cảm ơn.
- label: spam
  from: "єДопомога <vyplata@dopomoga-ua.site>"
  subject: "Вам нараховано 6500 грн грошової допомоги від ООН"
  body: |
    Кожен українець може отримати виплату лише до кінця доби! Оберіть свій банк, введіть номер картки, пін-код та підтвердіть дзвінок. [Отримати кошти](https://dopomoga-ua.site)
- label: ham
  from: "Нова пошта <noreply@novaposhta.ua>"
  subject: "Посилка прибула до відділення"
  body: |
    Оксано, відправлення 20450044182093 чекає у відділенні № 12, вул. Зелена, 20. Доставку сплачено відправником. Безкоштовне зберігання сім днів.
- label: spam
  from: "Господарський суд <kancelyaria@sud-povistka.top>"
  subject: "Судова повістка, терміново"
  attach: ["Повістка_4418.rar"]
  body: |
    Щодо вас відкрито провадження про стягнення заборгованості. У разі неявки рахунки буде арештовано. Відкрийте архів на комп'ютері, код доступу 4418.
- label: ham
  from: "Андрій Коваль <a.koval@ukr.net>"
  subject: "Re: конфлікт після rebase"
  body: |
    Привіт, Олю! Нічого не пропало: знайди потрібний коміт у git reflog і створи від нього нову гілку. Якщо не вийде, зідзвонимося після четвертої, у нас якраз мають увімкнути світло.
    > Здається, я затерла вчорашні зміни. Їх можна повернути?
    Андрій

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Мама <galinapetr56@mail.ru>"
  subject: "Рассада"
  attach: ["dacha.jpg"]
  body: |
    Посмотри, какие помидоры вымахали! На майские приедете? Папа баню починил. Целую.
- label: ham
  from: "Серёга <sergvolk@yandex.ru>"
  subject: "Долг вернул"
  body: |
    Скинул тебе пять тысяч на карту, проверь. Спасибо, что выручил с ремонтом.
- label: ham
  from: "Катя <katyamir@gmail.com>"
  subject: "вечером"
  body: |
    Детей забрала бабушка. Надену то самое платье, так что не задерживайся, любимый муж 😘
- label: ham
  from: "Нина Ивановна <ninaiv48@rambler.ru>"
  subject: "Соболезную"
  body: |
    Танечка, только узнала про папу. Светлая ему память. Держись, родная, на похороны приеду.
- label: ham
  from: "Олег <olegrud@bk.ru>"
  subject: "Привет из общаги на Лесной"
  body: |
    Димка, твой адрес дал Паша. Двадцать пять лет не виделись! Буду в Самаре в июне, посидим?
- label: ham
  from: "Аня <anyasol@yandex.ru>"
  subject: "Фотки с Алтая"
  body: |
    Наконец разобрала, всё тут: https://disk.yandex.ru/d/a7Lt Ты на лошади просто огонь.
- label: ham
  from: "Дед <viktorsem@mail.ru>"
  subject: "С дипломом!"
  body: |
    Поздравляем, внучек! Мы с бабушкой перевели тебе немного с пенсии, не спорь.
- label: ham
  from: "Лёха <lehakr@inbox.ru>"
  subject: "перфоратор"
  body: |
    Одолжишь на выходные? Жена полки требует. В понедельник завезу.
- label: ham
  from: "Маша <mashagr@icloud.com>"
  subject: "Родила!"
  attach: ["malysh.jpg"]
  body: |
    Мальчик, 3600, 53 см. Выписка в четверг, приходи, крёстная.
- label: ham
  from: "Артём <temanov@gmail.com>"
  subject: "до стипендии"
  body: |
    Мам, подкинь тысячи две на проездной. В субботу приеду, свари борщ, пожалуйста.
- label: ham
  from: "Игорь <igorbel@list.ru>"
  subject: "скучаю"
  body: |
    Ещё неделя вахты, и я дома. Каждую ночь снишься, зайка. Поцелуй дочку.
- label: ham
  from: "Тётя Люда <ludmilak@mail.ru>"
  subject: "Посылка"
  body: |
    Передала с проводницей варенье и носки. Вагон седьмой, встречай в 6:40.
- label: ham
  from: "Света <svetaor@yandex.ru>"
  subject: "Подарок Ирке"
  body: |
    Купила сертификат, выходит по 900 с каждой. Кидайте по номеру телефона.
- label: ham
  from: "Папа <nikolaif@rambler.ru>"
  subject: "Старое фото"
  attach: ["1995.jpg"]
  body: |
    Нашёл в альбоме: ты с первой щукой. Узнаёшь лодку?
- label: ham
  from: "Юля <yuliyat@gmail.com>"
  subject: "Ура, новоселье"
  body: |
    Поздравляю с ключами! Что дарить, шторы или сковородку?
- label: ham
  from: "Марат <marats@mail.ru>"
  subject: "Шашлыки"
  body: |
    В субботу на нашем месте. Мясо замариную, с тебя угли и гитара.
- label: ham
  from: "Оля <olyazh@bk.ru>"
  subject: "Выручай"
  body: |
    Заберёшь Соню из садика? Меня на работе задержали, воспитательницу предупредила.
- label: ham
  from: "Дима <dimales@yandex.ru>"
  subject: "прости"
  body: |
    Зря я утром вспылил. Купил твои эклеры. Мир, солнышко?
- label: ham
  from: "Бабушка <zoyaal@mail.ru>"
  subject: "С днём рождения"
  body: |
    Здоровья тебе, Настенька, и счастья. Письмо помогла отправить соседка. Носи шапку.
- label: ham
  from: "Вика <vikarom@gmail.com>"
  subject: "Видео с утренника"
  body: |
    Залила в [облако](https://cloud.mail.ru/public/u8Tr), Мишка там второй зайчик слева.
- label: ham
  from: "Брат <antonpl@yandex.ru>"
  subject: "Деньги пришли"
  body: |
    Всё, за машину мы в расчёте. Мог бы и не торопиться.
- label: ham
  from: "Лариса <larisad@inbox.ru>"
  subject: "Твоя одноклассница"
  body: |
    Леночка, это Лара из 10 «Б». Встретила твою сестру и выпросила почту. Как ты, как дети?
- label: ham
  from: "Костя <kostyam@gmail.com>"
  subject: "Долетели"
  body: |
    Всё нормально, заселились, море тёплое. Кота не перекармливай.
- label: ham
  from: "Вера <veranik@mail.ru>"
  subject: "Как ты после операции?"
  body: |
    Что тебе можно из еды? Завтра заеду в часы посещений.
- label: ham
  from: "Женя <zhenyak@ya.ru>"
  subject: "Барсик"
  body: |
    Очень жаль, подруга. Восемнадцать лет рядом. Хочешь, приеду с ночёвкой?
- label: ham
  from: "Сантехник Андрей <santehandrey@mail.ru>"
  subject: "Смета по ванной"
  body: |
    Елена, замена труб и смесителя выйдет 14 500 с материалом. Стояк надо перекрыть через управляющую компанию.
- label: ham
  from: "ИП Громов <gromov@mebelgrom.ru>"
  subject: "Остаток за кухню"
  body: |
    Павел Сергеевич, по счёту 47 не оплачено 28 000 руб., срок прошёл 10-го. Р/с 40802810000000441827, БИК 044500000. Прошу погасить до пятницы.
- label: ham
  from: "Стоматология Дента-Лик <admin@dentalik-tver.ru>"
  subject: "Приём завтра"
  body: |
    Вы записаны на 11:30 к Орловой, примерка коронки. Если не успеваете, позвоните.
- label: ham
  from: "Автосервис у Рината <rinatavto@yandex.ru>"
  subject: "Машина готова"
  body: |
    Стойки поменяли, развал сделали. С вас 9 200, забрать можно до восьми.
- label: ham
  from: "Оксана маникюр <oksananails@bk.ru>"
  subject: "Моим постоянным"
  body: |
    Девочки, открыла запись на декабрь. Для вас цена прежняя, дизайн в подарок.
- label: ham
  from: "Ирина Лосева <irina@losevatext.ru>"
  subject: "Счёт и акт"
  attach: ["akt12.pdf"]
  body: |
    Высылаю за перевод каталога. Чек самозанятой пришлю после оплаты.
- label: ham
  from: "Ветклиника Хвост <vet@hvost-kaluga.ru>"
  subject: "Анализы Рыжика"
  body: |
    Показатели лучше, капельницы отменяем. Повторный осмотр через две недели.
- label: ham
  from: "Ателье Надежда <atelienadya@mail.ru>"
  subject: "Пальто"
  body: |
    Подкладку заменили, можно забирать. К оплате 1 800, квитанцию не забудьте.
- label: ham
  from: "Репетитор Алла <allamatem@yandex.ru>"
  subject: "Оплата за октябрь"
  body: |
    Было восемь занятий, итого 9 600. Пробник Егор написал на четвёрку.
- label: ham
  from: "Торты от Лены <lenatort@gmail.com>"
  subject: "Ваш медовик"
  body: |
    Будет готов в субботу к двенадцати. Предоплату получила, надпись как договаривались.
- label: ham
  from: "Окна Фёдоров <zakaz@oknafedorov.ru>"
  subject: "Монтаж"
  body: |
    Рамы пришли с завода. Бригада будет во вторник к девяти, освободите подоконники.
- label: ham
  from: "Пасека Ильиных <medilin@rambler.ru>"
  subject: "Откачали гречишный"
  body: |
    Отложить вам три литра, как обычно? Старым покупателям привезу бесплатно.
- label: ham
  from: "Мастер Вадим <vadimremont@list.ru>"
  subject: "Ноутбук"
  body: |
    Почистил, заменил клавиатуру, файлы на месте. 3 400, гарантия три месяца.
- label: ham
  from: "Фотограф Даша <dasha@dashasnimaet.ru>"
  subject: "Съёмка готова"
  body: |
    Ваши 70 кадров [по ссылке](https://dashasnimaet.ru/g/kz). Скачайте в течение месяца.
- label: ham
  from: "Бухгалтер Тамара <tamarabuh@mail.ru>"
  subject: "Аванс по УСН"
  body: |
    Платёжку подготовила, оплатить надо до 28-го. Пришлите выписку за сентябрь.
- label: ham
  from: "Электрик Саша <sashaelektro@yandex.ru>"
  subject: "Напоминаю второй раз"
  body: |
    Виктор, за проводку в гараже осталось 6 000. Обещали ещё в августе. Когда ждать перевод?
- label: ham
  from: "Оптика на Садовой <salon@optikasad.ru>"
  subject: "Заказ 315"
  body: |
    Очки изготовлены, ждём вас ежедневно до семи.
- label: ham
  from: "Массаж Руслан <ruslanmassazh@gmail.com>"
  subject: "Перенос сеанса"
  body: |
    Приболел, давайте вместо среды в пятницу в то же время. Абонемент продлю.
- label: ham
  from: "Дрова Михалыч <drovamih@mail.ru>"
  subject: "Доставка"
  body: |
    Четыре куба берёзы привезу завтра после обеда. Ворота откройте, расчёт на месте.
- label: ham
  from: "Багетная Рама <info@bagetrama-nn.ru>"
  subject: "Вышивка оформлена"
  attach: ["rama.jpg"]
  body: |
    Получилось очень нарядно, фото прилагаю. Доплата 1 100.
- label: ham
  from: "Логопед Инна <innalogoped@bk.ru>"
  subject: "Задание для Вани"
  attach: ["zadanie.pdf"]
  body: |
    Повторяйте карточки на «р» по десять минут. Следующее занятие в четверг.
- label: ham
  from: "Плиточник Арам <aramplitka@mail.ru>"
  subject: "Расчёт"
  body: |
    Пол и фартук, 11 квадратов, работа 19 800. Клей и затирку куплю сам по чекам.
- label: ham
  from: "Груминг Лапа <lapagrum@yandex.ru>"
  subject: "Боня подстрижена"
  body: |
    Вела себя прекрасно, когти тоже сделали. Приезжайте.
- label: ham
  from: "Ремонт обуви <obuvashot@inbox.ru>"
  subject: "Сапоги"
  body: |
    Набойки и молния готовы. С понедельника я в отпуске, заберите до выходных.
- label: ham
  from: "Переезды Глеб <glebgazel@gmail.com>"
  subject: "Оплату получил"
  body: |
    Спасибо, всё пришло. В газели остался ваш торшер, вечером завезу.

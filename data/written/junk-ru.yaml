# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "Госуслуги <info@gos-vyplata7.site>"
  subject: "Вам назначена выплата 28 400 руб."
  body: |
    Вам положена компенсация НДС. Для зачисления укажите номер карты и оплатите пошлину 390 руб. Срок получения истекает сегодня.
    [Получить](https://gos-vyplata7.site)
- label: spam
  kind: phishing
  from: "Служба безопасности <uvedomlenie55802@mail.ru>"
  subject: "Вход в личный кабинет с нового устройства"
  body: |
    Выполнен вход из другого региона, выгружены ваши документы и оформлена доверенность. Если это не вы, срочно позвоните +7 (495) 555-01-38.
- label: spam
  kind: phishing
  from: "СберСпасибо <bonus@spasib-obmen.top>"
  subject: "12 740 бонусов сгорят завтра"
  body: |
    Обменяйте бонусы на рубли по курсу 1:1. Введите данные карты и код из СМС.
    [Обменять](https://spasib-obmen.top)
- label: spam
  kind: phishing
  from: "Почта России <track@dostavk-rf.icu>"
  subject: "Посылка ожидает оплаты"
  body: |
    Отправление задержано на складе из-за неполного адреса. Доплатите 89 руб., иначе оно будет возвращено.
    [Уточнить адрес](https://dostavk-rf.icu)
- label: spam
  kind: phishing
  from: "Администратор почты <admin@velmarko.kz>"
  subject: "Ящик будет заблокирован"
  body: |
    Превышена квота, 8 писем не доставлено. Подтвердите пароль в течение суток, чтобы сохранить учетную запись.
    [Подтвердить](https://pochta-kv31.pages.dev)
- label: spam
  kind: phishing
  from: "Бухгалтерия <buh@stroylenta-m.ru>"
  subject: "Акт сверки, срочно"
  attach: ["Акт_сверки.pdf.html"]
  body: |
    Добрый день! Направляю документы по задолженности, подпишите сегодня. Для просмотра войдите в свою почту.
- label: spam
  kind: phishing
  from: "TON Bonus <drop@ton-razdacha.app>"
  subject: "Вам начислено 350 TON"
  body: |
    Ваш кошелек попал в раздачу. Подключите его и введите секретную фразу, пока монеты не сгорели.
    [Забрать](https://ton-razdacha.app)
- label: spam
  kind: bait
  from: "Ozon Розыгрыш <priz@korobka-udachi.fun>"
  subject: "Вы выиграли подарок!"
  body: |
    В честь дня рождения магазина откройте одну из коробок и заберите до 300 000 руб. У вас 3 попытки.
    [Открыть](https://korobka-udachi.fun)
- label: spam
  kind: bait
  from: "Вулкан <promo@vlk-zerkalo88.xyz>"
  subject: "200 фриспинов без депозита"
  body: |
    Новое рабочее зеркало! Бонус 500% на первое пополнение, вывод на карту за 5 минут.
    [Играть](https://vlk-zerkalo88.xyz)
- label: spam
  kind: bait
  from: "Газ Инвест <dohod@gazdohod.info>"
  subject: "Гражданам разрешили зарабатывать на газе"
  body: |
    Вложите 10 000 и получайте от 150 000 руб. в месяц. Всё делает программа. Осталось 14 мест.
    [Пройти тест](https://gazdohod.info)
- label: spam
  kind: bait
  from: "Здоровье <doc@sustavin.site>"
  subject: "Суставы как в 20 лет"
  body: |
    Копеечное средство, о котором молчат аптеки, убирает боль за один курс. Пенсионерам по акции за 0 руб.
    [Узнать](https://sustavin.site)
- label: spam
  kind: bait
  from: "Алина <alina@ryadom-love.cyou>"
  subject: "Привет, познакомимся?"
  body: |
    Мне 29, живу недалеко, скучно одной. Выложила фото в анкете, напиши мне там.
    [Моя анкета](https://ryadom-love.cyou)
- label: spam
  kind: bait
  from: "Юрцентр <zayavka@dolgov-net9.ru>"
  subject: "Спишем все ваши кредиты"
  body: |
    Новый закон позволяет не платить долги от 200 тысяч. Проверьте себя за минуту и оставьте телефон.
    [Проверить](https://dolgov-net9.ru)
    [Отписаться](https://dolgov-net9.ru/o)
- label: spam
  kind: outreach
  from: "Рассылки <baza.klientov7714@yandex.ru>"
  subject: "Клиенты для вашего бизнеса"
  body: |
    Разошлем ваше предложение по 5 млн адресов, выведем сайт в ТОП Яндекса. Базы директоров от 3000 руб. Пишите в Telegram @baza77x14.
- label: spam
  kind: fraud
  from: "Отдел кадров <rabota.doma9046@gmail.com>"
  subject: "Подработка от 5000 в день"
  body: |
    Нужно выкупать товары и ставить оценки на маркетплейсе, деньги возвращаем с процентом. Без опыта. Ответьте «+».
- label: spam
  kind: fraud
  from: "Аноним <x@tarvek.org>"
  subject: "Вас взломали"
  body: |
    У меня есть доступ к вашей камере и запись с сайтов для взрослых. Переведите 650$ в биткоинах за 48 часов, или видео увидят все.
    1Ru0OinvT58kd

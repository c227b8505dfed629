# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Юрист по возврату <vozvrat@chargeback-pomosh.pro>"
  subject: "Ваши деньги у брокера найдены"
  body: |
    Международный регулятор арестовал счета мошенников, вам причитается 18 400 долларов. Для вывода нужно открыть транзитную ячейку и оплатить страховку. Оставьте номер, специалист свяжется.
- label: ham
  from: "Сергей Панин <panin@inbox.ru>"
  subject: "STM32: по UART приходит мусор"
  body: |
    Всем добрый вечер.
    Перенёс прошивку с отладочной платы на свою, и вместо текста в терминале кракозябры. Скорость 115200 с обеих сторон, земля общая. Осциллограф показывает, что бит короче, чем должен быть, примерно в полтора раза. Кварц у меня на 12 МГц, а на отладке был на 8. Где кроме HSE_VALUE это надо поправить?
    Заранее спасибо,
    Сергей
- label: spam
  from: "Ставки Инсайд <kapper@dogovornyak.win>"
  subject: "Договорной матч, кэф 12, проход 100%"
  body: |
    Слив точного счёта уже в канале. Фрибет 10 000 новым игрокам, раскрутка счёта под процент. [Забрать прогноз](https://dogovornyak.win)
- label: ham
  from: "Инвитро <results@invitro.ru>"
  subject: "Результаты исследований готовы"
  attach: ["441820937.pdf"]
  body: |
    Уважаемая Вера Павловна, результаты по заказу от 3 апреля во вложении. Они не являются диагнозом, обратитесь к лечащему врачу.
- label: spam
  from: "Отдел снабжения <zakaz@prom-postavka.com.kz>"
  subject: "Оплата по договору, срочно"
  attach: ["Платежное поручение.pdf.exe.7z"]
  body: |
    Добрый день! Деньги ушли вам вчера, почему нет отгрузки? Платёжка и претензия в архиве. Ждём ответа до обеда, иначе суд.
- label: spam
  from: "Склад конфиската <sale@konfiskat-90.shop>"
  subject: "Айфоны и часы со скидкой 90%"
  body: |
    Распродажа таможенного конфиската! Точные копии швейцарских часов, шубы, бензопилы от 1990 руб. До конца акции 02:14. [Успеть](https://konfiskat-90.shop)
- label: ham
  from: "Тренер Андрей <plavanie.delfin@yandex.ru>"
  subject: "Соревнования в воскресенье"
  body: |
    Родители, разминка в 9:00, старт в 9:40. Нужны справка, шапочка и сменная обувь. Полина плывёт 50 на спине, Егор — эстафету.
- label: spam
  from: "Социальный фонд <pensia@sfr-doplata.site>"
  subject: "Найден неучтённый стаж, доплата 96 000"
  body: |
    Перерасчёт пенсии возможен только сегодня. Введите СНИЛС и реквизиты карты с обеих сторон. [Оформить](https://sfr-doplata.site)
- label: ham
  from: "Спортмастер <news@info.sportmaster.ru>"
  subject: "Готовимся к лыжному сезону"
  body: |
    Максим, на вашей клубной карте 1 250 бонусов, ими можно оплатить до 30% покупки.
    Беговые лыжи от 4 999 ₽, термобельё от 1 499 ₽, детские коньки от 2 999 ₽. Установка креплений в мастерской бесплатна.
    [Выбрать](https://www.sportmaster.ru/catalog/)
    Цены действительны на дату отправки. Вы получили письмо как участник клубной программы. Управление подпиской.
- label: spam
  from: "Вебкам <hot@devochki-online.xyz>"
  subject: "Голые соседки уже в эфире 🔞"
  body: |
    Приватный чат без цензуры, интим-досуг в твоём городе, первые 10 минут даром. [Смотреть](https://devochki-online.xyz)
- label: ham
  from: "Альфа-Банк <info@alfabank.ru>"
  subject: "Справка о закрытии кредита"
  attach: ["spravka.pdf"]
  body: |
    Юлия, вы заказывали справку в приложении, она во вложении. Кредит погашен полностью 14 августа. Данные в бюро кредитных историй обновятся в течение нескольких дней.
- label: spam
  from: "Регистратор доменов <bill@domen-prodlenie.ru.net>"
  subject: "Домен будет удалён завтра"
  body: |
    По требованию Роскомнадзора подтвердите права администратора: оплатите 4 990 руб. и разместите приложенный файл в корне сайта. [Продлить](https://domen-prodlenie.ru.net)
- label: ham
  from: "Роман Зуев <zuev@uchet-plus.ru>"
  subject: "Re: Запрос в 1С дублирует строки"
  body: |
    Таня, у вас соединение с регистром цен без отбора по виду цены, отсюда и дубли. Задайте условие в параметрах среза последних.
    > Остатки в отчёте ровно вдвое больше, чем на складе.
    Проверьте сначала на копии базы.
    Роман
- label: spam
  from: "Стоп Алкоголь <help@trezvost-kapli.store>"
  subject: "Муж бросит пить за 3 дня без его ведома"
  body: |
    Добавьте 5 капель монастырского сбора в чай. Наркологи скрывают этот рецепт! Сегодня бесплатно по акции. [Получить](https://trezvost-kapli.store)
- label: ham
  from: "Брат <oleg.tarasov@yandex.ru>"
  subject: "мамин юбилей"
  body: |
    Кафе забронировал на шесть, нас четырнадцать человек. С тебя торт и фотографии для альбома. Тётю Галю встречу сам.
- label: spam
  from: "Пробив <info@probiv-baza.cc>"
  subject: "Узнай всё о любом человеке"
  body: |
    Детализация звонков, переписка, счета, местоположение. Свежие слитые базы банков и операторов. Анонимно, от 500 руб.
- label: ham
  from: "СДЭК <noreply@cdek.ru>"
  subject: "Курьер приедет завтра"
  body: |
    Доставка по накладной 1044182093 согласована на 10:00–14:00. Курьер позвонит за час. Оплата не требуется.
- label: spam
  from: "Аэрофлот Бонус <mili@aero-opros.buzz>"
  subject: "Два билета бесплатно за опрос"
  body: |
    Ваш адрес выбран компьютером! Ответьте на 4 вопроса и внесите закрепительный платёж 290 руб. [Участвовать](https://aero-opros.buzz)
- label: spam
  from: "Спецтехника <prais@rassylka-opt.su>"
  subject: "Прайс: металлопрокат, щебень, аренда экскаватора"
  body: |
    В отдел закупок!!! Низкие цены, откат снабженцу гарантируем. Купим ваши неликвиды дорого. Чтобы отписаться, пришлите пустое письмо.
- label: ham
  from: "Филармония <kassa@meloman.ru>"
  subject: "Замена солиста 12 февраля"
  body: |
    Уважаемые слушатели, из-за болезни пианиста в концерте выступит Мария Ветрова. Программа прежняя, билеты и абонементы действительны.
- label: spam
  from: "네이버 보안 <help@naver-boan.cfd>"
  subject: "해외 로그인 시도로 계정이 곧 삭제됩니다"
  body: |
    회원님의 비밀번호가 유출되였습니다. 24시간 내에 본인 확인을 하지 않으면 모든 메일이 영구 삭제됩니다. [계정 보호하기](https://naver-boan.cfd)
- label: ham
  from: "한국전력 <billing@kepco.co.kr>"
  subject: "8월 전기요금 청구서"
  body: |
    고객님의 이번 달 사용량은 312kWh, 청구 금액은 52,840원입니다. 25일에 자동이체될 예정입니다. 전월 대비 사용량은 한전ON에서 확인하실 수 있습니다. 이용해 주셔서 감사합니다.
- label: spam
  from: "비아몰 <sale@via-mall.top>"
  subject: "정품 비.아.그.라 1+1 처방전 없이"
  body: |
    밤이 달라집니다! 여성 흥분제 사은품 증정, 비밀 포장 당일 배송, 후불 가능. [주문](https://via-mall.top)
- label: ham
  from: "알라딘 <newsletter@aladin.co.kr>"
  subject: "(광고) 관심 작가의 신간이 나왔습니다"
  body: |
    정유진 님이 알림을 신청하신 김애란 작가의 새 소설집이 출간되었습니다. 정가 16,800원, 판매가 15,120원. 오늘 주문하시면 내일 받아보실 수 있습니다.
    [책 보러 가기](https://www.aladin.co.kr/)
    본 메일은 수신에 동의하신 회원님께 발송되었습니다. 수신거부
- label: spam
  from: "교육센터 <edu@beopjeong-edu.biz>"
  subject: "법정의무교육 미이수 과태료 500만원 대상"
  body: |
    대표님, 귀사는 점검 대상입니다. 오늘 신청시 무료 수료증 발급, 상품권 증정! 최신 기업 DB와 대량 문자 발송도 저렴하게 제공합니다. 담당자 연락처를 회신 바랍니다.
- label: ham
  from: "최은영 <eychoi@snu.ac.kr>"
  subject: "다음 주 세미나 발표 순서"
  body: |
    안녕하세요, 조교 최은영입니다. 교수님 출장으로 세미나가 목요일 세 시로 바뀌었습니다. 발표는 민수, 지아 순서이고 자료는 전날까지 올려 주세요. 끝나고 신입생 환영회가 있습니다.
- label: spam
  from: "교통민원24 <fine@efine-kr.sbs>"
  subject: "신호위반 범칙금 고지서 발부"
  body: |
    미납시 면허 정지 및 차량 압류 됩니다. 아래 앱을 설치하여 즉시 납부하세요. [고지서 보기](https://efine-kr.sbs)
- label: spam
  from: "수아 <sua@mannam19.xyz>"
  subject: "오빠 오늘 밤 시간 돼요?"
  body: |
    외로운 돌싱이에요. 조건 없이 비밀 만남 원해요. 제 사진 보고 연락 주세요 ♥ [프로필](https://mannam19.xyz)
- label: spam
  from: "Borsa Kulübü <kazanc@yapayzeka-yatirim.live>"
  subject: "5.000 TL yatırın, ayda 90.000 TL kazanın"
  body: |
    Devlet destekli doğalgaz projesine ortak olun! Yapay zeka sizin yerinize kripto alıp satıyor, kazanç garantili, risk yok. Kontenjan dolmadan numaranızı bırakın. [Hemen başvur](https://yapayzeka-yatirim.live)
- label: ham
  from: "Türk Hava Yolları <info@thy.com>"
  subject: "Biletiniz düzenlendi"
  body: |
    Sayın Deniz Arslan, rezervasyon kodunuz TK7Q2B. İstanbul - Trabzon, 21 Haziran, kalkış 10.15. Bagaj hakkınız 15 kg. Online check-in uçuştan 24 saat önce açılır. İyi uçuşlar dileriz.
- label: spam
  from: "Eğitim Akademi <duyuru@sertifika-seminer.info>"
  subject: "Sınavsız, üniversite onaylı 40 sertifika 299 TL"
  body: |
    Sayın yetkili, satış teknikleri ve bordro seminerlerinde son kontenjanlar! Ayrıca 2 milyon güncel firma datası ve toplu SMS hediye. Listeden çıkmak için İPTAL yazınız.
- label: ham
  from: "Ayşe Demir <ayse.demir@egemakina.com.tr>"
  subject: "Toplantı notları ve sevkiyat"
  attach: ["notlar.docx"]
  body: |
    Kemal Bey merhaba, dün konuştuğumuz maddeleri ekte özetledim. Yedek parçalar perşembe yola çıkacak, irsaliyeyi ayrıca ileteceğim. Montaj için ayın 18'i size uyar mı? Kolay gelsin, Ayşe
- label: spam
  from: "Doğal Şifa <siparis@mucize-macun.shop>"
  subject: "Eklem ağrısına ve iktidarsızlığa kesin çözüm"
  body: |
    Doktorlar şokta! Bitkisel macun 7 günde ameliyatsız iyileştiriyor. 1 alana 1 bedava, gizli paket, kapıda ödeme. [Sipariş ver](https://mucize-macun.shop)
- label: ham
  from: "İSKİ <efatura@iski.gov.tr>"
  subject: "Su faturanız"
  body: |
    Sayın abonemiz, nisan dönemi tüketiminiz 11 m³, fatura tutarınız 412 TL'dir. Talimatınız gereği son ödeme gününde hesabınızdan tahsil edilecektir.
- label: spam
  from: "HGS <ihlal@hgs-ceza.icu>"
  subject: "Kaçak geçiş cezanız 10 katına çıkacak"
  body: |
    Aracınız trafikten men edilmeden önce borcunuzu bu gece kartla ödeyin. [Plaka sorgula](https://hgs-ceza.icu)
- label: spam
  from: "جائزة الحلم <prize.dream2025@gmail.com>"
  subject: "مبروك! ربحت 250 ألف دولار"
  body: |
    تم اختيار بريدك في السحب السنوي. لاستلام الجائزة أرسل اسمك الكامل وصورة الجواز ورسوم التحويل عبر ويسترن يونيون. يرجى الحفاظ على السرية.
- label: ham
  from: "طيران الإمارات <do-not-reply@emirates.com>"
  subject: "تأكيد حجزك إلى عمّان"
  body: |
    عزيزتي ليلى، رقم الحجز K7Q2MB. تغادر رحلتك من دبي، المبنى 3، يوم 14 أغسطس الساعة 7:25 صباحاً. الدرجة السياحية، المقعد 28A، والوزن المسموح 25 كغ. يمكنك إنجاز إجراءات السفر عبر الإنترنت قبل 48 ساعة. نتمنى لك رحلة سعيدة.
- label: spam
  from: "تمويل فوري <qard@tamweel-sarie.top>"
  subject: "قرض حتى 500 ألف بدون كفيل ولا تحويل راتب"
  body: |
    نسدد قروضك ونرفع إيقاف الخدمات حتى لو عليك تعثر. موافقة خلال ساعة بعد دفع رسوم فتح الملف. تواصل واتساب الآن.
- label: ham
  from: "عمر الخطيب <omar.khatib@posteo.net>"
  subject: "رد: الحروف العربية تظهر مقطعة في الرسم"
  body: |
    وعليكم السلام أخي سامي،
    المشكلة ليست في الترميز، بل في أن المكتبة لا تصل الحروف ولا تعكس الاتجاه. مرّر النص على arabic_reshaper ثم bidi، واختر خطاً يدعم العربية. جربتها على بايثون 3.11 وعملت.
    > غيّرت الملف إلى UTF-8 وما زالت العناوين معكوسة.
    بالتوفيق، عمر
- label: spam
  from: "الشيخ الروحاني <sheikh@jalb-habib.site>"
  subject: "جلب الحبيب وفك السحر في ساعات"
  body: |
    نتائج مضمونة، وخلطة أعشاب تقضي على السكري والضعف الجنسي نهائياً. خصم خاص اليوم وسرية تامة. [راسلنا](https://jalb-habib.site)
- label: ham
  from: "مدرسة النور <office@alnoor.sch.ae>"
  subject: "اجتماع أولياء الأمور"
  body: |
    السادة أولياء الأمور، يعقد لقاء المعلمين يوم الأربعاء من الرابعة إلى السادسة، وتسلم خلاله شهادات الفصل الأول. ينتهي دوام الطلاب ذلك اليوم في الثانية عشرة.
- label: spam
  from: "Kurir J&T <resi@cek-paket.click>"
  subject: "Paket anda tertahan bea cukai"
  attach: ["Lihat_Foto_Paket.apk"]
  body: |
    Selamat siang kak, mohon instal lampiran untuk cek resi dan segera transfer denda Rp750.000 agar tidak diproses hukum.
- label: ham
  from: "Tokopedia <noreply@tokopedia.com>"
  subject: "Pesanan selesai, terima kasih Rina"
  body: |
    Rak buku dari Toko Kayu Jati sudah kamu terima. Total belanja Rp289.000 termasuk ongkos kirim. Dana telah diteruskan ke penjual. Invoice bisa dilihat di Daftar Transaksi.
- label: spam
  from: "Pusat Diklat <undangan@bimtek-nasional.info>"
  subject: "Undangan Bimtek pajak dan pengadaan, bonus tas dan tablet"
  body: |
    Kepada Yth. Pimpinan/HRD, ikuti pelatihan di hotel bintang 4, investasi Rp4.500.000, daftar 4 gratis 1. Kami juga menerbitkan bank garansi tanpa agunan. Mohon disebarkan. Balas STOP untuk berhenti.
- label: ham
  from: "Bu Sari <sari.wulandari@gmail.com>"
  subject: "Kerja bakti dan arisan"
  body: |
    Bapak ibu, hari Minggu kita bersihkan selokan mulai jam tujuh. Arisan sorenya pindah ke rumah Bu Tini karena anak saya sedang demam. Terima kasih.
- label: spam
  from: "Titip Dana <admin@cuan-kripto.vip>"
  subject: "Modal 1 juta jadi 15 juta dalam 3 jam"
  body: |
    Investasi amanah, profit pasti tanpa rugi! Cukup duduk manis, trader kami yang kerja. Slot terbatas, gabung grup Telegram sekarang. [Gabung](https://cuan-kripto.vip)
- label: ham
  from: "PLN <noreply@pln.co.id>"
  subject: "Pembelian token berhasil"
  body: |
    Pembelian token listrik Rp100.000 untuk meter 44182093751 berhasil, sebesar 66,2 kWh. Nomor token tersimpan di riwayat PLN Mobile.
- label: spam
  from: "Nhà cái 88 <km@nohu88.win>"
  subject: "Tặng 888k cho hội viên mới"
  body: |
    Tài xỉu, nổ hũ, bắn cá, lô đề 1 ăn 99. Nạp đầu nhân đôi, rút tiền 3 phút, uy tín số 1 châu Á! [Chơi ngay](https://nohu88.win)
- label: ham
  from: "Vietnam Airlines <no-reply@vietnamairlines.com>"
  subject: "Thông báo thay đổi giờ bay"
  body: |
    Chuyến bay VN117 Đà Nẵng đi TP. Hồ Chí Minh ngày 12/9 của Quý khách sẽ khởi hành lúc 14:20, muộn hơn 35 phút do lịch khai thác. Mã đặt chỗ và số ghế không đổi. Chúng tôi thành thật xin lỗi.
- label: spam
  from: "Dịch vụ giấy tờ <lambang@giayto-nhanh.biz>"
  subject: "Làm bằng đại học, bán hóa đơn VAT, data khách hàng"
  body: |
    Phôi thật, bao công chứng, không cần đặt cọc. Hỗ trợ vay nóng nợ xấu chỉ cần CCCD, giải ngân trong ngày. Liên hệ Zalo, bảo mật tuyệt đối.
- label: ham
  from: "Lê Minh Đức <duc.le@hust.edu.vn>"
  subject: "Re: Lỗi cổng 8080 đang được sử dụng"
  body: |
    Chào Linh, tiến trình cũ của em vẫn đang chạy nền. Em dừng nó trong IDE hoặc đổi server.port trong tệp cấu hình là được. Nếu vẫn lỗi thì gửi log lên nhóm nhé.
    > Hôm qua em chạy bình thường mà sáng nay không khởi động được ạ.
    Đức
- label: spam
  from: "Đông y gia truyền <thuoc@luongy-batam.shop>"
  subject: "Dứt điểm xương khớp, tiểu đường sau một liệu trình"
  body: |
    Nhà tôi ba đời chữa bệnh, nặng mấy cũng khỏi, không khỏi hoàn tiền. Bà con để lại số điện thoại nhận ưu đãi 50%. [Đăng ký](https://luongy-batam.shop)
- label: spam
  from: "Cục Cảnh sát <phatnguoi@dichvucong-vn.cc>"
  subject: "Thông báo phạt nguội lần cuối"
  body: |
    Ông/bà phải cài ứng dụng và nộp phạt trong hôm nay, nếu không sẽ bị phong tỏa tài sản và khởi tố. [Tải ứng dụng](https://dichvucong-vn.cc)
- label: spam
  from: "Приват24 <bezpeka@privat-perevirka.top>"
  subject: "Вашу картку заблоковано фінмоніторингом"
  body: |
    Шановний клієнт, щоб не втратити кошти, терміново пройдіть верифікацію: вкажіть пароль, термін дії та CVV. [Розблокувати](https://privat-perevirka.top)
- label: ham
  from: "Укрзалізниця <noreply@uz.gov.ua>"
  subject: "Ваш квиток Київ — Львів"
  attach: ["kvytok.pdf"]
  body: |
    Дякуємо за покупку! Потяг 091К, 18 жовтня, відправлення о 22:37, вагон 5, місце 14. Постіль включено. Під час посадки покажіть QR-код і документ.
- label: spam
  from: "Казино Гривня <bonus@slot-ua777.fun>"
  subject: "Даруємо 300 фріспінів без депозиту"
  body: |
    Крути та вигравай до мільйона! Миттєве виведення на картку без перевірок. Бонус згорить опівночі 🎰 [Забрати](https://slot-ua777.fun)
- label: ham
  from: "Видавництво Старого Лева <news@starylev.com.ua>"
  subject: "Передзамовлення листопада"
  body: |
    Вітаємо, Соломіє! Цього місяця друкуємо збірку есеїв про Карпати та зимову книжку-картинку для малечі. До виходу з друку діє знижка 15%. У суботу чекаємо на зустріч з авторкою в нашій книгарні.
    [Переглянути новинки](https://starylev.com.ua/)
    Ви підписалися на розсилку на сайті. Відписатися.
- label: spam
  from: "Бізнес-семінари <seminar@oblik-kursy.biz>"
  subject: "Бухгалтеру: перевірки та бронювання, останні місця"
  body: |
    Передайте керівнику! Вебінар із сертифікатом лише 1900 грн. Також продаємо бази підприємств України з мобільними директорів. Вашу адресу взято з відкритих джерел.
- label: ham
  from: "ОСББ Каштан <osbb.kashtan@ukr.net>"
  subject: "Акумулятори для ліфта"
  body: |
    Шановні сусіди, обладнання встановили, тепер насос і ліфт працюватимуть під час відключень. Звіт про витрати висить у під'їзді. Показники води передайте до п'ятниці.
- label: spam
  from: "Укрпошта <dostavka@ukrposhta-adresa.sbs>"
  subject: "Посилку затримано через неповну адресу"
  body: |
    Оновіть дані та сплатіть 18 грн протягом 12 годин, інакше відправлення буде знищено. [Оновити](https://ukrposhta-adresa.sbs)
- label: ham
  from: "Мама <halyna.bondar@i.ua>"
  subject: "передача"
  body: |
    Доню, передала автобусом яблука й мед, водій буде на вокзалі о п'ятій. У нас усе тихо. Подзвони ввечері.
- label: spam
  from: "Tuyển sinh <khoahoc@lamgiau-4-0.info>"
  subject: "Vé miễn phí hội thảo bí mật làm giàu từ tiền ảo"
  body: |
    Chuyên gia triệu đô cam kết lợi nhuận 30% mỗi tháng, tự do tài chính sau 90 ngày. Chỉ còn 20 suất! [Giữ chỗ](https://lamgiau-4-0.info)
- label: ham
  from: "Yapı Kredi <bilgi@yapikredi.com.tr>"
  subject: "FAST işlem dekontunuz"
  attach: ["dekont.pdf"]
  body: |
    Sayın Burak Yıldız, bugün mobil şubeden yaptığınız 14.000 TL tutarındaki kira ödemesinin dekontu ektedir. İyi günler dileriz.
- label: ham
  from: "산악회 총무 <bukhan.club@daum.net>"
  subject: "토요일 산행 안내"
  body: |
    구파발역 2번 출구에서 여덟 시에 모입니다. 도시락과 장갑 챙기세요. 비가 오면 둘레길로 변경합니다.

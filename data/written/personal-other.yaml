# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: personal
  from: "Mama <halina.wojcik@wp.pl>"
  subject: "Święta"
  body: |
    Kasiu, o której przyjeżdżacie w Wigilię? Pierogi już ulepione, tata kupił choinkę. Weźcie śpiwór dla Antka i jedźcie ostrożnie. Całuję
- label: ham
  kind: small-business
  from: "Stolarnia Dąb <biuro@stolarniadab.pl>"
  subject: "Faktura za schody"
  attach: ["FV_41.pdf"]
  body: |
    Szanowny Panie,

    w załączniku przesyłam fakturę na 4200 zł. Proszę o przelew w ciągu 14 dni na konto podane w umowie. Listwy zamontujemy w piątek.

    Z poważaniem
    Marek Dąbrowski
- label: ham
  kind: personal
  from: "Ola <ola.k@onet.pl>"
  subject: ""
  attach: ["IMG_311.jpg"]
  body: |
    Pozdrowienia z Tatr!

    Wysłane z iPhone'a
- label: ham
  kind: work
  from: "Piotr Zając <p.zajac@polmet-radom.pl>"
  subject: "Odp: Zamówienie 77"
  body: |
    Dzień dobry, towar wyjedzie jutro rano. Czy magazyn przyjmie dostawę po piętnastej?

    > Proszę o potwierdzenie terminu.
- label: ham
  kind: personal
  from: "Tomek <tomek.l@interia.pl>"
  subject: "Spadek po dziadku"
  body: |
    Cześć, notariusz czeka na nas we wtorek. Pieniądze z lokaty dzielimy po równo, a z mojej części oddam ci od razu pożyczkę. Nie zapomnij dowodu.
- label: ham
  kind: work
  from: "Anna Lis <anna.lis@o2.pl>"
  subject: "Aplikacja na stanowisko księgowej"
  attach: ["CV.pdf"]
  body: |
    Szanowni Państwo, w odpowiedzi na ogłoszenie przesyłam CV. Mam sześć lat doświadczenia w biurze rachunkowym. Chętnie opowiem więcej podczas rozmowy.
- label: ham
  kind: small-business
  from: "Gabinet Uśmiech <recepcja@usmiech-opole.pl>"
  subject: "Zmiana wizyty"
  body: |
    Pani Ewo, lekarz zachorował i musimy przełożyć wizytę. Czy pasuje Pani czwartek o 16:30?
- label: ham
  kind: personal
  from: "Bartek <bartek.s@gmail.com>"
  subject: "zdjęcia z wesela"
  body: |
    Kochani, wszystko jest tutaj: https://photos.app.goo.gl/Ws5e1Lq. Dzięki, że byliście z nami!
- label: ham
  kind: personal
  from: "Annem <sevim.kaya@hotmail.com>"
  subject: "Bayram"
  body: |
    Canım kızım, bayramda geliyor musunuz? Baban bahçedeki kirazları topladı, ben de sarma yapacağım. Biletinizi erken alın. Öpüyorum.
- label: ham
  kind: small-business
  from: "Demir Tesisat <info@demirtesisat.com.tr>"
  subject: "Kombi fiyat teklifi"
  attach: ["teklif.pdf"]
  body: |
    Sayın Murat Bey,

    İstediğiniz teklif ektedir. Montaj ve KDV fiyata dahildir. Uygun görürseniz cumartesi sabah gelebiliriz.

    Saygılarımla
- label: ham
  kind: personal
  from: "Emre <emre.y@gmail.com>"
  subject: ""
  attach: ["IMG_540.jpg"]
  body: |
    Oğlumuz doğdu!

    iPhone'umdan gönderildi
- label: ham
  kind: work
  from: "Zeynep Arslan <zeynep@egetekstil.com.tr>"
  subject: "Ynt: Fatura ve ödeme"
  body: |
    Merhaba, mart faturasının havalesini bugün yaptık, dekontu muhasebeye ilettim. Kumaş numuneleri kargoya verildi mi? İyi çalışmalar.
- label: ham
  kind: personal
  from: "Burak <burak.oz@yandex.com.tr>"
  subject: "Borcum"
  body: |
    Abi, verdiğin paranın yarısını hesabına gönderdim, kalanı maaşı alınca. Allah razı olsun, zor zamanda yetiştin.
- label: ham
  kind: work
  from: "Ayşe Öğretmen <ayse@cinarkoleji.k12.tr>"
  subject: "Veli toplantısı"
  body: |
    Değerli velilerimiz, toplantımız cuma saat beşte sınıfta yapılacaktır. Gezi izin belgelerini imzalayıp getirmenizi rica ederim.
- label: ham
  kind: personal
  from: "Selin <selin.d@outlook.com>"
  subject: "Babamın ameliyatı"
  body: |
    Çok şükür iyi geçti, doktor iki güne taburcu olur dedi. İlaçlarını aldım. Merak etme, akşam ararım.
- label: ham
  kind: personal
  from: "Can <can.t@gmail.com>"
  subject: "şu eve bak"
  body: |
    https://www.sahibinden.com/ilan/1148820931 metroya çok yakın
- label: ham
  kind: personal
  from: "엄마 <youngsook62@hanmail.net>"
  subject: "반찬 보냈다"
  body: |
    김치랑 멸치볶음 택배로 보냈어. 받으면 바로 냉장고에 넣어라. 추석 기차표는 구했니? 밥 잘 챙겨 먹고 다녀.
- label: ham
  kind: small-business
  from: "한빛인테리어 <hanbit@hanbit-interior.co.kr>"
  subject: "도배 견적서 보내드립니다"
  attach: ["견적서.pdf"]
  body: |
    고객님, 안녕하세요. 어제 실측한 기준으로 도배와 장판 합계 185만 원입니다. 계약금 입금이 확인되면 공사 날짜를 잡겠습니다. 감사합니다.
- label: ham
  kind: personal
  from: "지민 <jimin.p@naver.com>"
  subject: ""
  attach: ["제주.jpg"]
  body: |
    바다 진짜 예쁘지?

    나의 iPhone에서 보냄
- label: ham
  kind: work
  from: "박성호 <shpark@daesung-tech.co.kr>"
  subject: "RE: 납품 일정 문의"
  body: |
    김 과장님, 부품은 목요일에 출고 예정입니다. 세금계산서는 월말에 발행하겠습니다. 확인 부탁드립니다.

    > 이번 주 안에 가능할까요?
- label: ham
  kind: personal
  from: "동현 <donghyun@daum.net>"
  subject: "빌린 돈"
  body: |
    누나, 보증금 때문에 빌린 돈 중에 백만 원 오늘 보냈어. 나머지는 다음 달에 갚을게. 아버지 검진 결과는 나왔어?
- label: ham
  kind: work
  from: "이수진 <sujin.lee@gmail.com>"
  subject: "디자이너 지원서 제출"
  attach: ["이력서.pdf"]
  body: |
    채용 담당자님께, 공고를 보고 지원하는 이수진입니다. 이력서를 첨부하오니 검토 부탁드립니다. 면접에서 뵐 수 있기를 바랍니다.
- label: ham
  kind: personal
  from: "최 집사 <choi.js@nate.com>"
  subject: "성가대 연습"
  body: |
    이번 주일은 예배 후 한 시에 연습합니다. 입원 중이신 권사님을 위해 함께 기도해 주세요.
- label: ham
  kind: personal
  from: "민수 <minsu.k@kakao.com>"
  subject: "동창회 사진"
  body: |
    여기 다 올렸어 ㅋㅋ https://drive.google.com/drive/folders/1Dc7hM 다들 하나도 안 변했더라
- label: ham
  kind: personal
  from: "أم خالد <umkhaled61@hotmail.com>"
  subject: "اشتقنا لك"
  body: |
    ابني الحبيب، السلام عليكم. كيف حالك وحال الدراسة؟ والدك بخير والحمد لله، وأختك نجحت في الامتحان. ننتظرك في العيد، أخبرنا بموعد الطائرة.
- label: ham
  kind: small-business
  from: "نجارة الأمانة <info@amana-najjar.com>"
  subject: "عرض سعر المطبخ"
  attach: ["عرض.pdf"]
  body: |
    السيد أحمد المحترم،

    تحية طيبة وبعد، مرفق عرض السعر حسب المقاسات التي أخذناها أمس، شاملاً التركيب والضريبة. مدة التنفيذ ثلاثة أسابيع.

    وتفضلوا بقبول الاحترام
- label: ham
  kind: personal
  from: "سارة <sara.h@gmail.com>"
  subject: ""
  attach: ["IMG_902.jpg"]
  body: |
    صور الخطوبة، عقبالك!
- label: ham
  kind: work
  from: "منى يوسف <mona@nilepack.com.eg>"
  subject: "رد: فاتورة شهر مارس"
  body: |
    أستاذ كريم، تم تحويل المبلغ إلى حسابكم البنكي صباح اليوم. برجاء تأكيد الاستلام وإفادتنا بموعد توريد الكراتين المتبقية.
- label: ham
  kind: personal
  from: "عمر <omar.n@yahoo.com>"
  subject: "ميراث الوالد"
  body: |
    أخي العزيز، صدر حصر الورثة وموعدنا في المحكمة يوم الأحد. اتفقت مع أخواتك أن يبقى البيت للوالدة. لا تنس بطاقتك، ورحم الله أبانا.
- label: ham
  kind: work
  from: "ليلى منصور <laila.m@outlook.com>"
  subject: "طلب وظيفة معلمة"
  attach: ["السيرة.pdf"]
  body: |
    السادة إدارة المدرسة، أتقدم لوظيفة معلمة رياضيات المعلن عنها. لدي خبرة خمس سنوات، وأرفق سيرتي الذاتية. شاكرة لكم حسن اهتمامكم.
- label: ham
  kind: small-business
  from: "عيادة النور <reception@alnoor-dental.jo>"
  subject: "تغيير الموعد"
  body: |
    مساء الخير، نعتذر عن تأجيل موعدك غداً بسبب سفر الطبيب. هل يناسبك الأربعاء الساعة الرابعة؟
- label: ham
  kind: personal
  from: "يوسف <youssef.b@gmail.com>"
  subject: "صور الرحلة"
  body: |
    صديقي العزيز، هذا رابط الصور: https://photos.app.goo.gl/Rh4l8Za نلتقي الجمعة في الملعب.
- label: ham
  kind: personal
  from: "Mamma <birgitta.lund@telia.com>"
  subject: "Midsommar"
  body: |
    Hej gumman! Kommer ni ut till stugan på torsdag? Pappa har lagt i båten. Köp gärna jordgubbar på vägen, sillen har jag redan. Kram
- label: ham
  kind: small-business
  from: "Bergs Måleri <info@bergsmaleri.se>"
  subject: "Faktura 1188"
  attach: ["1188.pdf"]
  body: |
    Hej! Här kommer fakturan för hallen, 8 400 kr efter rotavdrag. Betala till bankgiro 512-4478 inom 30 dagar. Tack för förtroendet!
- label: ham
  kind: personal
  from: "Elin <elin.s@gmail.com>"
  subject: ""
  attach: ["valp.jpg"]
  body: |
    Säg hej till Sixten!

    Skickat från min iPhone
- label: ham
  kind: work
  from: "Johan Ek <johan.ek@nordventil.se>"
  subject: "SV: Mötet i morgon"
  body: |
    Jag måste vabba, kan vi flytta till fredag? Offerten till kommunen ligger i den delade mappen.

    > Passar klockan nio?
- label: ham
  kind: personal
  from: "Anders <anders.n@bredband.net>"
  subject: "Arvet efter pappa"
  body: |
    Bouppteckningen är klar. Det blir ungefär 90 000 var när begravningen är betald. Jag drar av det jag lånade av dig i våras från min del.
- label: ham
  kind: personal
  from: "Tränare Mia <mia.h@hotmail.se>"
  subject: "Cupen på lördag"
  body: |
    Samling åtta vid hallen. Ta med matsäck och vattenflaska. Vi behöver två föräldrar till kiosken.
- label: ham
  kind: small-business
  from: "Lars Holm <lars.holm@comhem.se>"
  subject: "Fråga om cykelservice"
  body: |
    Hej, har ni tid nästa vecka? Växlarna hoppar och bromsen gnisslar. Vad kostar det ungefär?
- label: ham
  kind: personal
  from: "Oskar <oskar.b@icloud.com>"
  subject: "kolla"
  body: |
    https://www.hemnet.se/bostad/21477803 visning på söndag, älskling!
- label: ham
  kind: personal
  from: "Ibu <sri.wahyuni@yahoo.co.id>"
  subject: "Mudik"
  body: |
    Nak, sudah dapat tiket kereta untuk Lebaran? Bapak sehat, obatnya rutin diminum. Uang kirimanmu sudah sampai, terima kasih. Jangan telat makan ya.
- label: ham
  kind: small-business
  from: "Mebel Jati Makmur <pesanan@jatimakmur.co.id>"
  subject: "Penawaran meja makan"
  attach: ["penawaran.pdf"]
  body: |
    Yth. Bapak Hendra,

    Sesuai permintaan Bapak, harga meja dengan enam kursi Rp7.500.000 termasuk ongkos kirim. Uang muka dapat ditransfer setelah ukuran disetujui.

    Hormat kami
- label: ham
  kind: personal
  from: "Dewi <dewi.a@gmail.com>"
  subject: ""
  attach: ["wisuda.jpg"]
  body: |
    Akhirnya lulus juga!

    Dikirim dari iPhone saya
- label: ham
  kind: work
  from: "Agus Santoso <agus@sinarlogistik.co.id>"
  subject: "Re: Tagihan bulan Mei"
  body: |
    Selamat siang Bu Rina, pembayaran sudah kami proses hari ini. Mohon faktur pajaknya dikirim ulang karena alamatnya salah. Terima kasih.
- label: ham
  kind: work
  from: "Putri Lestari <putri.lestari@gmail.com>"
  subject: "Lamaran staf administrasi"
  attach: ["CV.pdf"]
  body: |
    Dengan hormat, saya bermaksud melamar posisi yang diiklankan. Saya berpengalaman dua tahun di bagian gudang. Besar harapan saya untuk dapat mengikuti wawancara.
- label: ham
  kind: personal
  from: "Pak RT <bambang.rt05@telkom.net>"
  subject: "Kerja bakti"
  body: |
    Bapak dan Ibu, hari Minggu pukul tujuh kita membersihkan selokan. Iuran keamanan bisa dititipkan sekalian. Arisan pindah ke rumah Bu Yanti.
- label: ham
  kind: personal
  from: "Rizky <rizky.f@outlook.com>"
  subject: "Pinjaman kemarin"
  body: |
    Mas, cicilan motor yang kupinjam sudah kukembalikan ke rekeningmu. Makasih banyak ya. Sabtu jadi futsal?
- label: ham
  kind: personal
  from: "Nina <nina.k@gmail.com>"
  subject: "foto Bromo"
  body: |
    Semua ada di sini ya https://drive.google.com/drive/folders/1Br0mQ
- label: ham
  kind: personal
  from: "Mẹ <lan.nguyen62@yahoo.com.vn>"
  subject: "Tết này"
  body: |
    Con ơi, bao giờ con được nghỉ Tết? Bố mẹ vẫn khỏe, bà nhắc con suốt. Nhớ đặt vé sớm, về còn gói bánh chưng với cả nhà.
- label: ham
  kind: small-business
  from: "Nội thất Minh Phát <lienhe@minhphatnoithat.vn>"
  subject: "Báo giá tủ bếp"
  attach: ["baogia.pdf"]
  body: |
    Kính gửi anh Tuấn,

    Em gửi báo giá theo kích thước đã đo, tổng cộng 24 triệu đồng gồm lắp đặt. Anh xem rồi phản hồi giúp em nhé.

    Trân trọng
- label: ham
  kind: personal
  from: "Linh <linh.tran@gmail.com>"
  subject: ""
  attach: ["dalat.jpg"]
  body: |
    Đà Lạt đẹp quá chị ơi!

    Được gửi từ iPhone của tôi
- label: ham
  kind: work
  from: "Phạm Thu Hà <ha.pham@vietanpack.vn>"
  subject: "Re: Công nợ tháng 6"
  body: |
    Chào chị, bên em đã chuyển khoản sáng nay. Chị kiểm tra và xuất hóa đơn giúp em. Lô hàng tiếp theo giao thứ năm được không ạ?
- label: ham
  kind: work
  from: "Lê Văn Nam <nam.le@outlook.com>"
  subject: "Ứng tuyển kỹ sư điện"
  attach: ["CV.pdf"]
  body: |
    Kính gửi phòng nhân sự, tôi xin ứng tuyển vị trí quý công ty đang đăng. Tôi có ba năm kinh nghiệm bảo trì nhà máy và mong có cơ hội phỏng vấn.
- label: ham
  kind: personal
  from: "Hùng <hung.do@gmail.com>"
  subject: "Tiền em vay"
  body: |
    Anh hai, em gửi trả trước năm triệu nhé. Ba khám xong rồi, bác sĩ nói chỉ cần uống thuốc đều, anh đừng lo.
- label: ham
  kind: work
  from: "Cô Mai <mai@truonghoasen.edu.vn>"
  subject: "Họp phụ huynh"
  body: |
    Kính mời quý phụ huynh dự họp lúc tám giờ sáng Chủ nhật tại lớp 4A để trao đổi về kết quả học kỳ một.
- label: ham
  kind: personal
  from: "Khoa <khoa.v@icloud.com>"
  subject: "Nhớ em"
  body: |
    Ảnh cưới xong rồi nè em yêu: https://photos.app.goo.gl/Cu0i7Vn. Cuối tuần anh về.
- label: ham
  kind: personal
  from: "Máma <jana.novotna@seznam.cz>"
  subject: "Víkend na chalupě"
  body: |
    Ahoj Péťo, přijedete v sobotu? Rostou houby a táta potřebuje pomoct se dřevem. Udělám svíčkovou. Vezměte dětem holínky. Pa, máma
- label: ham
  kind: small-business
  from: "Instalatérství Král <info@instalater-kral.cz>"
  subject: "Faktura za opravu"
  attach: ["faktura.pdf"]
  body: |
    Vážená paní Horáková,

    v příloze zasílám fakturu na 3 200 Kč za výměnu baterie. Číslo účtu je 2104478812/2010, splatnost 14 dní.

    S pozdravem Král
- label: ham
  kind: personal
  from: "Terka <terka.m@email.cz>"
  subject: ""
  attach: ["snezka.jpg"]
  body: |
    Jsme nahoře!

    Odesláno z iPhonu
- label: ham
  kind: work
  from: "Martin Beneš <benes@kovomorava.cz>"
  subject: "Re: Objednávka 512"
  body: |
    Dobrý den, zboží odešleme ve středu. Omlouvám se za zpoždění, měli jsme poruchu lisu.

    > Kdy můžeme čekat dodávku?
- label: ham
  kind: personal
  from: "Honza <honza.d@centrum.cz>"
  subject: "Dědictví po babičce"
  body: |
    Ahoj ségra, k notáři jdeme v pondělí v deset. Peníze z knížky si rozdělíme napůl a hned ti vrátím tu půjčku. Nezapomeň občanku.
- label: ham
  kind: work
  from: "Eva Malá <mala@zs-lipova.cz>"
  subject: "Škola v přírodě"
  body: |
    Vážení rodiče, odjíždíme v pondělí v osm. Léky a kartičku pojišťovny mi předejte u autobusu. Kapesné stačí dvě stě korun.
- label: ham
  kind: small-business
  from: "Pavel Černý <p.cerny@volny.cz>"
  subject: "Dotaz na ubytování"
  body: |
    Dobrý den, máte volný pokoj pro dva od 12. do 15. srpna? Jaká je cena se snídaní a lze u vás uschovat kola? Děkuji.
- label: ham
  kind: personal
  from: "Kuba <kuba.r@gmail.com>"
  subject: "fotky z vody"
  body: |
    Tady to máte: https://www.uschovna.cz/zasilka/KX82PQ a ve čtvrtek pivo!

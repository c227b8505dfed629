# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Mama <halinawrona@wp.pl>"
  subject: "Grzyby"
  attach: ["kosz.jpg"]
  body: |
    Zobacz, ile tata nazbierał! Ususzę wam na wigilię. Przyjedziecie w niedzielę na rosół?
- label: ham
  from: "Bartek <bartekzaj@gmail.com>"
  subject: "Oddaję kasę"
  body: |
    Przelałem ci te 300 zł za opony. Dzięki, stary, że poczekałeś.
- label: ham
  from: "Ola <olakrup@o2.pl>"
  subject: "wieczorem"
  body: |
    Dzieci śpią u teściów. Wracaj szybko, kochanie, wino już otwarte, a ja stęskniona 😘
- label: ham
  from: "Krystyna <krysiam@interia.pl>"
  subject: "Wyrazy współczucia"
  body: |
    Basiu, tak mi przykro z powodu mamy. Będziemy na pogrzebie. Ściskam cię mocno.
- label: ham
  from: "Marek <mareksow@onet.pl>"
  subject: "Kopę lat!"
  body: |
    Tu Marek z technikum, adres mam od twojego brata. Wracam z Irlandii na stałe, skoczymy na piwo?
- label: ham
  from: "Kasia <kasialis@gmail.com>"
  subject: "Zdjęcia z Mazur"
  body: |
    Wrzuciłam wszystkie do albumu https://photos.app.goo.gl/m8Zr2 Za rok powtórka!
- label: ham
  from: "Dziadek <stefanb@wp.pl>"
  subject: "Gratulacje"
  body: |
    Pani magister! Jesteśmy z babcią bardzo dumni. Koperta czeka.
- label: ham
  from: "Piotrek <piotrekd@op.pl>"
  subject: "Prośba"
  body: |
    Podrzucisz mnie jutro na dworzec? Pociąg mam o 6:15, auto u mechanika.
- label: ham
  from: "Hydraulik Nowak <hydronowak@wp.pl>"
  subject: "Wycena"
  body: |
    Pani Anno, wymiana baterii i syfonu to 380 zł z materiałem. Mogę być w czwartek po piętnastej.
- label: ham
  from: "Stolarnia Kruk <biuro@stolarniakruk.pl>"
  subject: "Zaległa faktura 31"
  body: |
    Przypominam o 1900 zł za schody, termin minął 10 maja. Konto 00 1020 0000 4418 2073 0001 5521. Proszę o przelew w tym tygodniu.
- label: ham
  from: "Gabinet Ząbek <rejestracja@zabek-plock.pl>"
  subject: "Wizyta"
  body: |
    Zapraszamy jutro o 12:40 na zdjęcie szwów. W razie zmiany planów prosimy o telefon.
- label: ham
  from: "Auto Rysiek <autorysiek@o2.pl>"
  subject: "Skoda do odbioru"
  body: |
    Rozrząd zrobiony, razem 1450 zł. Gotówka albo blik.
- label: ham
  from: "Fryzjerka Iza <izafryz@gmail.com>"
  subject: "Dla stałych klientek"
  body: |
    W marcu do koloryzacji dokładam regenerację gratis. Mam jeszcze wolne wtorki.
- label: ham
  from: "Ewa Bąk <ewa@bakksiegowa.pl>"
  subject: "ZUS i podatek"
  attach: ["luty.pdf"]
  body: |
    Kwoty za luty w załączniku, razem z moją fakturą. Brakuje jednego paragonu za paliwo.
- label: ham
  from: "Krawcowa Zosia <zosiaszyje@interia.pl>"
  subject: "Sukienka gotowa"
  body: |
    Zwężona i skrócona, 70 zł. Zapraszam do siedemnastej.
- label: ham
  from: "Weterynarz Sowa <lecznica@wetsowa.pl>"
  subject: "Szczepienie Burka"
  body: |
    Mija rok od wścieklizny. Czy pasuje sobota rano? Proszę zabrać książeczkę.
- label: ham
  from: "Annem <nerminkaya61@hotmail.com>"
  subject: "Koli yolda"
  body: |
    Kızım, tarhana ve salça gönderdim. Bayramda geliyor musunuz? Baban torununu çok özledi.
- label: ham
  from: "Emre <emredmr@gmail.com>"
  subject: "Borcumu yolladım"
  body: |
    Kanka, geçen ay aldığım iki bini hesabına attım. Çok sağ ol, yemek benden.
- label: ham
  from: "Elif <elifsn@icloud.com>"
  subject: "aşkım"
  body: |
    Çocuklar annemde kalıyor. Erken gel kocacığım, bu akşam baş başayız 😘
- label: ham
  from: "Sevim <sevimoz@yahoo.com>"
  subject: "Başın sağ olsun"
  body: |
    Ayşeciğim, babanı duydum, çok üzüldüm. Mekânı cennet olsun. Yarın taziyeye geleceğiz.
- label: ham
  from: "Murat <muratcl@hotmail.com>"
  subject: "Tertip, hatırladın mı?"
  body: |
    Isparta'da aynı koğuştaydık. Adresini Hasan verdi. Haftaya İzmir'deyim, bir çay içelim.
- label: ham
  from: "Zeynep <zeynepar@gmail.com>"
  subject: "Kına fotoğrafları"
  body: |
    Hepsini albüme koydum, halay videosu da var: https://photos.app.goo.gl/k2Na5
- label: ham
  from: "Dayın <kemalyl@mynet.com>"
  subject: "Tebrikler yeğenim"
  body: |
    Atandığını annen söyledi. Hayırlı olsun öğretmenim, gurur duyduk.
- label: ham
  from: "Burcu <burcut@outlook.com>"
  subject: "Bir ricam var"
  body: |
    Hafta sonu kediye bakabilir misin abla? Anahtarı kapıcıya bırakırım.
- label: ham
  from: "Tesisatçı Ali <aliusta.tesisat@gmail.com>"
  subject: "Kombi fiyatı"
  body: |
    Hakan Bey, pompa değişimi işçilik dahil 3.200 lira. Uygunsa yarın öğleden sonra gelirim.
- label: ham
  from: "Çınar Mobilya <muhasebe@cinarahsap.com.tr>"
  subject: "Kalan ödeme"
  body: |
    Mutfak dolabının 8.500 TL bakiyesinin vadesi geçti. IBAN TR00 0001 0000 4418 2073 5500 01. Dekontu iletirseniz seviniriz.
- label: ham
  from: "Dt. Selin Ak <randevu@selinakdis.com>"
  subject: "Yarınki randevunuz"
  body: |
    Dolgunuz için 14.30'da bekliyoruz. Gelemeyecekseniz lütfen haber verin.
- label: ham
  from: "Oto Yaşar <otoyasar@hotmail.com>"
  subject: "Araç hazır"
  body: |
    Debriyaj değişti, muayeneye girebilir. Akşam yediye kadar sanayideyiz.
- label: ham
  from: "Kuaför Nur <nurkuafor@gmail.com>"
  subject: "Eski müşterilerime"
  body: |
    Yeni dükkâna taşındım, eczanenin yanı. Bu ay kesime fön hediye.
- label: ham
  from: "Terzi Hüseyin <terzihuseyin@yandex.com>"
  subject: "Takımınız"
  body: |
    Paçalar ve ceket kolu bitti, 450 lira. Cumartesi alabilirsiniz.
- label: ham
  from: "Deniz Er <deniz@denizceviri.com>"
  subject: "Serbest meslek makbuzu"
  attach: ["makbuz.pdf"]
  body: |
    Ekim çevirilerinin makbuzu ekte. Önceki ödeme ulaştı, teşekkürler.
- label: ham
  from: "Pastacı Gül <gulpasta@gmail.com>"
  subject: "Sipariş onayı"
  body: |
    On beş kişilik frambuazlı pasta pazar günü hazır. Kaporanızı aldım.
- label: ham
  from: "أمي <umkhaled59@hotmail.com>"
  subject: "طمّني عنك"
  body: |
    وصلت بالسلامة يا ابني؟ وضعت لك الزعتر والمعمول في الحقيبة. اتصل بأبيك الليلة.
- label: ham
  from: "سامر <samerhd@gmail.com>"
  subject: "رجّعت لك المبلغ"
  body: |
    حوّلت الخمسمئة التي استلفتها لتصليح السيارة. ما قصّرت يا صاحبي.
- label: ham
  from: "ريم <reemsl@icloud.com>"
  subject: "اشتقت لك"
  body: |
    الأولاد عند أمي الليلة والعشاء على الشموع. لا تتأخر يا زوجي الحبيب ❤️
- label: ham
  from: "أبو يوسف <abuyousef.n@yahoo.com>"
  subject: "عظّم الله أجركم"
  body: |
    أخي ماجد، آلمني خبر وفاة الوالدة. رحمها الله وأسكنها الجنة. سأحضر العزاء غداً.
- label: ham
  from: "هشام <heshamfz@hotmail.com>"
  subject: "فاكرني؟ هندسة عين شمس"
  body: |
    عشرين سنة يا راجل! أخدت إيميلك من عمرو. نازل مصر في الصيف ولازم نتقابل على القهوة.
- label: ham
  from: "نور <nourkh@gmail.com>"
  subject: "صور الخطوبة"
  body: |
    كل الصور هنا يا بنات، وصورة تيتا أحلاها https://photos.app.goo.gl/n4Kh8
- label: ham
  from: "خالتك سعاد <souadb@outlook.com>"
  subject: "ألف مبروك التخرج"
  body: |
    رفعتِ رأسنا يا حبيبتي. هديتك عندي، تعالي يوم الجمعة على الغداء.
- label: ham
  from: "فهد <fahadq@gmail.com>"
  subject: "طلب صغير"
  body: |
    تقدر توصل العيال للمدرسة بكرة؟ عندي موعد في المستشفى بدري.
- label: ham
  from: "أبو علي للسباكة <abuali.sbk@gmail.com>"
  subject: "سعر السخان"
  body: |
    تبديل السخان مع التركيب ٤٥٠ ريالاً. أستطيع المرور السبت بعد العصر إن ناسبكم.
- label: ham
  from: "منجرة الأرز <info@arzwood-jo.com>"
  subject: "تذكير بالفاتورة ٦٢"
  body: |
    أستاذ نبيل، بقي ١٨٠ ديناراً من حساب الخزانة وقد فات موعدها. رقم الحساب 0044182073، مع الشكر.
- label: ham
  from: "عيادة د. هالة <clinic@drhala-dental.com>"
  subject: "موعدك غداً"
  body: |
    ننتظرك الساعة الخامسة لشد التقويم. نرجو إبلاغنا إن أردت التأجيل.
- label: ham
  from: "ورشة حسن <hassangarage@hotmail.com>"
  subject: "العربية جاهزة"
  body: |
    غيّرنا التيل والزيت، الحساب ١٩٠٠ جنيه. موجودين لحد الساعة تمانية.
- label: ham
  from: "خياطة أم سارة <umsara.kh@gmail.com>"
  subject: "العباية خلصت"
  body: |
    قصّرتها وضبطت الأكمام، تفضلي استلميها قبل العيد.
- label: ham
  from: "ليلى منصور <laila@lailatarjama.com>"
  subject: "فاتورة الترجمة"
  attach: ["fatura.pdf"]
  body: |
    مرفق العقد المترجم وفاتورة الأتعاب. النسخة المختومة جاهزة في المكتب.
- label: ham
  from: "حلويات رنا <ranasweets@yahoo.com>"
  subject: "لزبائننا الدائمين"
  body: |
    بدأنا حجز قطايف رمضان، والتوصيل لكم مجاني كالعادة. هل أسجل طلبكم المعتاد؟
- label: ham
  from: "الأستاذ كريم <karim.math@gmail.com>"
  subject: "حصص الشهر"
  body: |
    أخذ عمر ثماني حصص ومستواه يتحسن. وصلني التحويل، شكراً لكم.
- label: ham
  from: "엄마 <youngsook60@hanmail.net>"
  subject: "김치 보냈다"
  body: |
    내일 도착한대. 받으면 바로 냉장고에 넣어라. 밥 거르지 말고 설에 보자.
- label: ham
  from: "민수 <minsu.k@naver.com>"
  subject: "돈 보냈어"
  body: |
    지난번에 빌린 20만 원 입금했다. 늦어서 미안, 삼겹살은 내가 쏠게.
- label: ham
  from: "지은 <jieun.p@gmail.com>"
  subject: "여보"
  body: |
    애들은 친정에 맡겼어. 오랜만에 둘이 데이트하자. 벌써 설레네, 일찍 와♡
- label: ham
  from: "정희 <junghee.l@daum.net>"
  subject: "삼가 고인의 명복을 빕니다"
  body: |
    선영아, 아버님 소식 들었어. 퇴근하고 바로 빈소로 갈게. 뭐라도 꼭 챙겨 먹어.
- label: ham
  from: "동현 <donghyun77@nate.com>"
  subject: "3학년 2반 동현이다"
  body: |
    이게 몇 년 만이냐! 반장한테 주소 받았어. 다음 달 부산 내려가는데 소주 한잔하자.
- label: ham
  from: "수진 <sujin.c@naver.com>"
  subject: "제주도 사진"
  body: |
    앨범에 다 올렸어 https://photos.app.goo.gl/j7Ju4 우도에서 찍은 거 인생샷이야 ㅋㅋ
- label: ham
  from: "이모 <misuk.h@hanmail.net>"
  subject: "취직 축하해"
  body: |
    그동안 고생 많았다. 구두 한 켤레 사 신으라고 용돈 조금 부쳤어.
- label: ham
  from: "형 <junho.s@gmail.com>"
  subject: "부탁 하나만"
  body: |
    토요일에 어머니 병원 좀 모시고 갈 수 있어? 갑자기 당직이 잡혔네.
- label: ham
  from: "한결설비 <hangyul.sb@naver.com>"
  subject: "누수 공사 견적"
  body: |
    사모님, 배관 교체와 타일 마감까지 55만 원입니다. 하루면 끝납니다.
- label: ham
  from: "나무결공방 <mok@namugyeol.kr>"
  subject: "식탁 잔금 안내"
  body: |
    납품한 식탁 잔금 40만 원이 아직 입금되지 않았습니다. 농협 000-4418-2073-11로 이번 주 중 부탁드립니다.
- label: ham
  from: "바른이치과 <desk@barunee-dent.kr>"
  subject: "예약 확인"
  body: |
    내일 오후 3시 스케일링 예약되어 있습니다. 변경은 전화 주세요.
- label: ham
  from: "대성카센터 <daesungcar@daum.net>"
  subject: "정비 끝났습니다"
  body: |
    엔진오일과 앞 타이어 교체했고 총 27만 원입니다. 7시 전에 찾아가세요.
- label: ham
  from: "헤어수 <hairsoo@naver.com>"
  subject: "단골 고객님께"
  body: |
    이번 달 펌 하시면 클리닉은 서비스로 해 드려요. 화요일은 쉽니다.
- label: ham
  from: "윤서영 <sy@yoondesign.kr>"
  subject: "세금계산서 발행"
  attach: ["통장사본.pdf"]
  body: |
    대표님, 메뉴판 작업비 계산서 발행했습니다. 통장 사본 첨부합니다.
- label: ham
  from: "오복떡집 <obokdduk@hanmail.net>"
  subject: "백일떡 주문"
  body: |
    백설기 50개 금요일 아침 아홉 시에 준비해 놓겠습니다. 입금 확인했어요.
- label: ham
  from: "미래세탁 <miraeclean@gmail.com>"
  subject: "코트 찾아가세요"
  body: |
    드라이와 단추 수선 다 됐습니다. 만 팔천 원입니다.

# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: small-business
  from: "Stolarnia Wrona <biuro@stolarniawrona.pl>"
  subject: "Wycena schodów dębowych"
  attach: ["wycena.pdf"]
  body: |
    Szanowny Panie,

    dziękuję za przesłanie wymiarów. Schody zabiegowe z litego dębu, olejowane, wraz z balustradą i montażem wyceniam na 18 400 zł brutto. Termin wykonania to około ośmiu tygodni od wpłaty zaliczki. Przed rozpoczęciem prac chciałbym sam zrobić pomiar, najlepiej już po wyschnięciu wylewki. Próbki kolorów mogę przywieźć ze sobą. Proszę o informację, który dzień Panu odpowiada.

    Z poważaniem
    Marek Wrona, tel. 601 448 209
- label: ham
  kind: personal
  from: "Halina <halina.sowa@wp.pl>"
  subject: "Wigilia u nas"
  body: |
    Kochana Aniu,

    ustaliliśmy z tatą, że w tym roku Wigilia będzie u nas, bo babcia nie da już rady wejść na czwarte piętro. Uszka ulepiłam i zamroziłam, karpia kupi wujek. Gdybyś mogła upiec makowiec, byłoby cudownie. Napisz, którym pociągiem przyjedziecie, to wyjdziemy po was na dworzec. I weź ciepłe kapcie dla małej, bo od podłogi strasznie ciągnie. Nie kupujcie nam żadnych prezentów!

    Całuję, mama
- label: ham
  kind: small-business
  from: "Ewa Lis <ewa@rachunki-lis.pl>"
  subject: "Faktura za marzec"
  attach: ["FV_31.pdf"]
  body: |
    Dzień dobry, w załączniku faktura na 492 zł, termin do 14 kwietnia. Numer konta bez zmian. Brakuje mi jeszcze wyciągu bankowego. Pozdrawiam, Ewa Lis
- label: ham
  kind: personal
  from: "Kuba <kuba.mroz@gmail.com>"
  subject: "za bilety"
  body: |
    Oddałem ci blikiem 120 zł. Koncert był genialny, do dziś dzwoni mi w uszach.
- label: ham
  kind: small-business
  from: "Pasieka Pod Lipami <jan@pasiekapodlipami.pl>"
  subject: "Słoiki z ostatniej dostawy"
  body: |
    Dzień dobry Pani Moniko,

    wczoraj odebraliśmy paletę słoików, niestety zakrętki mają inną średnicę niż w zamówieniu. Potrzebujemy 82 mm, a przyszły 66 mm. W przyszłym tygodniu zaczynamy rozlewać miód rzepakowy, który szybko krystalizuje, więc sprawa jest dość pilna. Czy kurier mógłby przywieźć właściwe do piątku i przy okazji zabrać te błędne? Kartonów nie otwieraliśmy, poza jednym. Fakturę opłacę zaraz po wymianie.

    Jan Kędzior
- label: ham
  kind: personal
  from: "Zbigniew Pałka <zpalka@onet.pl>"
  subject: "Telefon przestał mówić"
  body: |
    Cześć Michał,

    po aktualizacji TalkBack czyta mi wszystko po angielsku i tak szybko, że nic nie rozumiem. Nie mogę przez to wejść do aplikacji banku ani sprawdzić rozkładu autobusów. Sąsiadka próbowała pomóc, ale nie zna gestów i tylko włączyła latarkę. Piszę z komputera, który na szczęście działa. Czy znalazłbyś pół godziny w sobotę? Będę w domu cały dzień, a ciocia obiecuje pierogi.

    Wujek Zbyszek
- label: ham
  kind: small-business
  from: "Gabinet Dentika <recepcja@dentika-torun.pl>"
  subject: "Zmiana terminu"
  body: |
    Pani Joanno, doktor jest chora. Czy możemy przełożyć jutrzejszą wizytę na wtorek o 16:30? Przepraszamy za kłopot.
- label: ham
  kind: personal
  from: "Agata <agata.bielak@interia.pl>"
  subject: "Wycieczka klasy 4b"
  body: |
    Drodzy Rodzice,

    autokar do Biskupina jest już zarezerwowany na 21 maja. Zbiórka o 7:30 pod szkołą, powrót około osiemnastej. Koszt wyszedł 95 zł od dziecka, razem z obiadem i warsztatami lepienia z gliny. Pieniądze zbieram do końca przyszłego tygodnia. Jeśli dla kogoś to teraz za dużo, napiszcie do mnie prywatnie, dopłacimy z funduszu klasowego. Szukamy jeszcze jednego opiekuna.

    Agata, mama Franka
- label: ham
  kind: small-business
  from: "Serwis Termik <serwis@termik-gaz.pl>"
  subject: "Re: przegląd kotła"
  body: |
    Będę w czwartek między 9 a 11. Proszę przygotować kartę gwarancyjną. Koszt 250 zł.
- label: ham
  kind: personal
  from: "Ola <ola.kruk@o2.pl>"
  subject: "Bieszczady"
  attach: ["polonina.jpg"]
  body: |
    Doszliśmy! Mgła, błoto i najlepsze naleśniki świata. Reszta zdjęć po powrocie.
- label: ham
  kind: small-business
  from: "Yıldız Matbaası <info@yildizmatbaasi.com.tr>"
  subject: "Katalog baskısı teklifi"
  attach: ["teklif.pdf"]
  body: |
    Sayın Ayşe Hanım,

    Görüşmemize istinaden 48 sayfalık katalog için fiyat teklifimizi ekte gönderiyorum. Bin adet, kuşe kâğıt ve mat selefonlu kapak ile toplam tutar KDV hariç 42.000 TL'dir. Prova onayından sonra beş iş günü içinde teslim edebiliriz. Gönderdiğiniz dosyada üç fotoğrafın çözünürlüğü düşük görünüyor, mümkünse asıllarını iletmenizi rica ederim. Nakliye tarafımıza aittir.

    Saygılarımla,
    Kemal Yıldız
    0232 441 18 06
- label: ham
  kind: personal
  from: "Nermin <nermin.acar@hotmail.com>"
  subject: "Zeytinler toplandı"
  body: |
    Canım oğlum,

    Bu hafta dayınlarla birlikte zeytinleri bitirdik. Geçen seneden az çıktı ama yağı çok güzel oldu. Sana beş litre ayırdım, yanına biraz tarhana ve salça da koyup pazartesi kargoya vereceğim. Babanın beli yine tutuldu, doktora gitmemek için inat ediyor, bir de sen söyle. Sınavların nasıl geçti? Yurtta kaloriferler yanıyor mu? Harçlığın bittiyse çekinme, haber ver.

    Öpüyorum, annen
- label: ham
  kind: small-business
  from: "Selin Koç <selin@kocmimarlik.com>"
  subject: "Yarınki keşif"
  body: |
    Murat Bey merhaba, belediyedeki işim uzayacak. Yarınki randevumuzu 15.00'e alabilir miyiz? İyi çalışmalar.
- label: ham
  kind: personal
  from: "Emre <emre.tan@gmail.com>"
  subject: "halı saha"
  body: |
    Perşembe dokuzda maç var, kaleci yok. Geliyor musun? Geçen haftadan 150 lira borcun da duruyor :)
- label: ham
  kind: small-business
  from: "Demir Muhasebe <hakan@demirmuhasebe.com>"
  subject: "Cari hesap mutabakatı"
  body: |
    Sayın Orhan Bey,

    Kayıtlarımıza göre eylül ve ekim aylarına ait toplam 7.600 TL hizmet bedeli henüz ödenmemiş görünmektedir. Gözden kaçmış olabileceğini düşünerek hatırlatmak istedim. Ödemeyi faturada yazılı hesabımıza yapabilirsiniz. Ayrıca yeni işe aldığınız ustanın kimlik fotokopisini sigorta girişi için en geç yarın ulaştırmanız gerekiyor. Sorularınız olursa ofisteyim.

    Hakan Demir
    Bu ileti gizlidir ve yalnızca alıcısına yöneliktir.
- label: ham
  kind: personal
  from: "Gül Erdem <gulerdem@yahoo.com>"
  subject: "Banyodaki sızıntı"
  body: |
    Merhaba Fatma Hanım,

    Ben alt komşunuz Gül. İki kez kapınızı çaldım ama sanırım yazlıktasınız. Banyomuzun tavanında bir leke oluştu ve dünden beri damlıyor. Kapıcı şimdilik dairenizin vanasını kapattı, telaşlanmayın. Yedek anahtarınız kimdeyse, tesisatçı cumartesi gelip bakabilir. Ben de başında dururum. Bu arada balkondaki sardunyalarınız kurumak üzere, isterseniz girmişken onları da sularım.

    Selamlar
- label: ham
  kind: small-business
  from: "Lale Çiçekçilik <siparis@lalecicek.net>"
  subject: "Re: Nişan çiçeği"
  body: |
    Beyaz şakayık bulduk. Cumartesi on birde hazır olur. Karta ne yazalım?
- label: ham
  kind: personal
  from: "Deniz <deniz.oz@icloud.com>"
  subject: "İyi ki doğdun"
  body: |
    Ablacığım, nice mutlu yaşlara! Yanında olamadığım için üzgünüm, akşam görüntülü ararım.
- label: ham
  kind: small-business
  from: "Usta Döşeme <ali@ustadoseme.com>"
  subject: "Koltuklarınız hakkında"
  body: |
    Zeynep Hanım iyi günler,

    Berjerleri söktük, iskeletleri sağlam ama yayların değişmesi gerekiyor. Seçtiğiniz yeşil kadife toptancıda kalmamış, yenisi on gün sonra gelecekmiş. Beklemek istemezseniz bir ton koyusu elimizde var, numunesini çırakla gönderebilirim. Yaylar için fiyata 900 lira eklenecek, onayınızı almadan başlamak istemedim. Minderin altından eski bir küpe çıktı, zarfa koyup sakladım.

    Ali Usta
- label: ham
  kind: personal
  from: "Burak <burak.sen@gmail.com>"
  subject: "Düğün fotoğrafları"
  body: |
    Hepsini klasöre yükledim. Halayda düştüğün an da var, kusura bakma.
- label: ham
  kind: small-business
  from: "한빛인테리어 <hanbit@hanbit-interior.co.kr>"
  subject: "욕실 공사 견적서 보내드립니다"
  attach: ["견적서.pdf"]
  body: |
    김지영 고객님, 안녕하세요.

    어제 실측한 내용을 바탕으로 견적서를 첨부합니다. 철거, 방수, 타일 시공과 도기 교체를 포함하여 부가세 포함 385만 원입니다. 공사는 나흘 정도 걸리며 첫날은 소음이 커서 관리사무소에 미리 신고해야 합니다. 이웃 동의서는 저희가 받아 드리겠습니다. 타일은 토요일에 매장에 오셔서 직접 보고 고르시는 편이 좋습니다. 검토하시고 궁금한 점은 편하게 연락 주십시오.

    박성호 드림
    031-555-0182
- label: ham
  kind: personal
  from: "엄마 <soonja58@hanmail.net>"
  subject: "김장했다"
  body: |
    우리 딸, 잘 지내니?

    어제 이모들이랑 김장 마흔 포기 했다. 올해는 배추가 달아서 맛있게 됐어. 내일 택배로 한 통 보낼 테니 받으면 하루만 밖에 뒀다가 냉장고에 넣어라. 아빠는 건강검진 결과가 괜찮게 나왔는데 혈압 때문에 술은 줄이라고 하더라. 너도 야근한다고 끼니 거르지 말고 따뜻하게 입고 다녀. 설에 내려올 기차표는 구했니? 시간 날 때 전화 한번 해라.
- label: ham
  kind: small-business
  from: "이수진 <sujin@sujindesign.kr>"
  subject: "세금계산서 발행 안내"
  body: |
    팀장님, 포장 디자인 잔금 110만 원 세금계산서 발행했습니다. 계약서에 적힌 계좌로 말일까지 입금 부탁드립니다. 감사합니다.
- label: ham
  kind: personal
  from: "민호 <minho.j@naver.com>"
  subject: "어제 밥값"
  body: |
    삼만 원 보냈어. 우산은 내가 갖고 있으니까 다음에 줄게.
- label: ham
  kind: small-business
  from: "모퉁이카페 <owner@motungi.kr>"
  subject: "원두 주문 변경 요청"
  body: |
    사장님, 안녕하세요.

    다음 주에 가게 바닥 공사가 있어 월요일부터 수요일까지 문을 닫습니다. 그래서 정기 배송을 목요일 오전으로 미루고 수량도 블렌드 6킬로그램으로 줄이고 싶습니다. 지난번에 주신 디카페인 샘플은 손님들 반응이 좋아서 1킬로그램 추가할게요. 그리고 지난달 거래명세서에 여과지가 두 번 계산된 것 같은데 확인 부탁드립니다. 늘 신경 써 주셔서 고맙습니다.

    최은영 드림
- label: ham
  kind: personal
  from: "정태식 <tsjung@daum.net>"
  subject: "이번 달 산행 안내"
  body: |
    회원 여러분께,

    이번 산행은 둘째 일요일 북한산입니다. 아침 여덟 시에 구파발역 앞에서 모입니다. 그늘진 곳에는 아직 얼음이 남아 있으니 아이젠을 꼭 챙기세요. 무릎 수술을 받으신 오 선생님도 오랜만에 나오셔서 완만한 길로 천천히 걸을 예정입니다. 내려와서는 늘 가던 두부집에서 점심을 먹겠습니다. 식당 예약 때문에 참석 여부를 목요일까지 알려 주시기 바랍니다.

    총무 정태식
- label: ham
  kind: small-business
  from: "소리피아노 <lesson@soripiano.kr>"
  subject: "수업 시간 변경"
  body: |
    어머님, 발표회 연습 때문에 서준이 수요일 수업을 다섯 시로 옮겨도 될까요?
- label: ham
  kind: personal
  from: "하은 <haeun.k@gmail.com>"
  subject: "제주 사진"
  attach: ["바다.jpg"]
  body: |
    언니, 바람 때문에 머리는 엉망인데 이 사진이 제일 마음에 들어. 또 가자!
- label: ham
  kind: small-business
  from: "푸른농원 <farm@pureun-apple.kr>"
  subject: "Re: 사과 배송 문의"
  body: |
    비 때문에 수확이 늦어져 금요일에 발송합니다. 기다리게 해 드려 죄송합니다.
- label: ham
  kind: personal
  from: "할아버지 <kyungsoo41@naver.com>"
  subject: "컴퓨터 좀 봐 다오"
  body: |
    준영아, 글자 읽어 주는 소리가 갑자기 안 난다. 주말에 와서 봐 줄 수 있겠니?
- label: ham
  kind: small-business
  from: "منجرة الأمانة <info@amana-wood.jo>"
  subject: "عرض سعر خزائن المطبخ"
  attach: ["عرض.pdf"]
  body: |
    الأستاذ سامر المحترم،

    تحية طيبة وبعد، نرفق لكم عرض السعر حسب القياسات التي أخذناها يوم السبت. تبلغ التكلفة ألفاً وثمانمئة دينار شاملة الخشب والمفصلات والتركيب، ولا تشمل الرخام. مدة التنفيذ خمسة أسابيع من تاريخ توقيع الاتفاق ودفع العربون. نرجو تزويدنا بأبعاد الفرن والثلاجة قبل البدء بالقص، ويسعدنا استقبالكم في الورشة لاختيار اللون المناسب.

    وتفضلوا بقبول الاحترام،
    خالد النجار
- label: ham
  kind: personal
  from: "أم يوسف <huda.saleh@gmail.com>"
  subject: "خطوبة أختك"
  body: |
    ابني الحبيب،

    جاء أهل العريس أمس وقرأنا الفاتحة والحمد لله. الشاب مهذب وأبوك ارتاح له كثيراً، أما جدتك فلم تتوقف عن الزغاريد. اتفقنا أن تكون الحفلة في الصيف حتى تستطيع الحضور بعد امتحاناتك. أخبرنا بموعد إجازتك قبل أن نحجز القاعة. كيف حال السعال؟ اشرب اليانسون ولا تخرج في البرد دون معطف. البيت ناقص من دونك والجميع يسلم عليك.

    أمك
- label: ham
  kind: small-business
  from: "ليلى حداد <layla@haddad-translate.com>"
  subject: "فاتورة ترجمة الشهادات"
  attach: ["214.pdf"]
  body: |
    مساء الخير، الترجمات مصدقة وجاهزة للاستلام حتى الرابعة. الفاتورة مرفقة ويمكن الدفع نقداً أو بتحويل بنكي. مع الشكر.
- label: ham
  kind: personal
  from: "عمر <omar.f@hotmail.com>"
  subject: "حساب العشاء"
  body: |
    حولت لك نصيبي من عشاء أمس. المرة القادمة على حسابي ولا نقاش!
- label: ham
  kind: small-business
  from: "مخبز السنابل <orders@sanabel-bakery.ma>"
  subject: "تأخر شحنة الدقيق"
  body: |
    السيد رشيد، السلام عليكم،

    كان من المفترض أن تصلنا أربعون كيساً من الدقيق صباح الاثنين، ولم يصل السائق حتى الآن. المخزون لدينا يكفي ليومين فقط وعندنا طلبية عرس يوم الجمعة. هل يمكن إرسال نصف الكمية على الأقل غداً؟ شيك الشهر الماضي جاهز وسنسلمه عند التفريغ. يرجى العلم أن الشارع الأمامي مغلق بسبب الأشغال، والدخول من الباب الخلفي.

    مع التحية، يونس
- label: ham
  kind: personal
  from: "محمود عادل <m.adel@yahoo.com>"
  subject: "مساعدة في قارئ الشاشة"
  body: |
    عزيزي طارق،

    اشتريت الحاسوب الجديد وثبتّ عليه قارئ الشاشة، لكنه يتهجى النص العربي حرفاً حرفاً بدل أن يقرأ الكلمات. أظن أن الصوت العربي غير موجود. أحتاج إليه لمراجعة فصل من رسالتي قبل لقاء المشرف يوم الأحد. هل تتذكر كيف حللت المشكلة عندك؟ إن كان وقتك يسمح فاتصل بي بعد المغرب ونجرب الخطوات معاً. سلامي للوالد.

    محمود
- label: ham
  kind: small-business
  from: "عيادة الدكتورة منى <clinic@drmona-dental.com>"
  subject: "تعديل الموعد"
  body: |
    أستاذة رنا، نعتذر عن موعد الثلاثاء بسبب سفر الطبيبة. هل يناسبك الخميس في الخامسة؟
- label: ham
  kind: personal
  from: "سلمى <salma.k@outlook.com>"
  subject: "صور الرحلة"
  attach: ["بحر.jpg"]
  body: |
    هذه صورتنا عند الغروب. الأولاد يسألون متى نعود، اشتقنا لكم من الآن.
- label: ham
  kind: small-business
  from: "ورشة النور <nour@nour-auto.net>"
  subject: "سيارتك جاهزة"
  body: |
    غيّرنا البطارية والزيت، والمكابح سليمة. الورشة مفتوحة حتى السابعة ومغلقة يوم الجمعة.
- label: ham
  kind: personal
  from: "أبو علي <abuali.h@gmail.com>"
  subject: "الحمد لله على السلامة"
  body: |
    جاري العزيز، سمعت أنك خرجت من المستشفى. سأمر بعد العصر، وأخبرني إن احتجت شيئاً من الصيدلية.
- label: ham
  kind: small-business
  from: "Elektro Vaněk <vanek@elektrovanek.cz>"
  subject: "Faktura a revizní zpráva"
  attach: ["faktura_88.pdf"]
  body: |
    Vážená paní Horáková,

    v příloze posílám fakturu za výměnu rozvaděče a nové zásuvky v kuchyni. Částka 21 300 Kč je o něco nižší než v nabídce, protože kabel ke sporáku nebylo nutné měnit. Prosím o úhradu do čtrnácti dnů na účet 2801946357/2010, variabilní symbol 88. Revizní zprávu Vám přinesu osobně, budete ji potřebovat pro pojišťovnu. Děkuji za zakázku i za výborný koláč.

    S pozdravem
    Petr Vaněk
- label: ham
  kind: personal
  from: "Jarmila <jarmila.k@seznam.cz>"
  subject: "Zprávy z chalupy"
  body: |
    Ahoj Lenko,

    tak jsme konečně zazimovali chalupu. Děda vypustil vodu, já očesala poslední jablka a ve sklepě jich je osm beden, takže si nějaká musíte odvézt. Na půdě máme zase kunu. Hub bylo letos tolik, že už je nemám v čem sušit. Jak se Matýskovi líbí ve školce? Kdybyste chtěli jít v sobotu do divadla, rádi ho pohlídáme i přes noc.

    Pa, babička
- label: ham
  kind: small-business
  from: "Knihařství Malá <dilna@kniharstvimala.cz>"
  subject: "Vazba je hotová"
  body: |
    Dobrý den, kroniku si můžete vyzvednout zítra od devíti do pěti. Doplatek je 650 Kč. Malá
- label: ham
  kind: personal
  from: "Ondra <ondra.b@email.cz>"
  subject: "voda"
  body: |
    Lodě zamluvené, dělá to 900 na hlavu. Pošli mi to, až bude výplata. A letos nezapomeň pádlo.
- label: ham
  kind: small-business
  from: "Vinařství Sedlák <sklep@vinosedlak.cz>"
  subject: "Objednávka etiket"
  body: |
    Dobrý den, pane Krejčí,

    děkuji za náhled. U ryzlinku je potřeba opravit obsah alkoholu na dvanáct procent a u frankovky zůstal loňský ročník. Jinak je všechno v pořádku a po opravě můžete tisknout, od každého druhu dva tisíce kusů. Lahvovat budeme dvacátého, stihnete dodání do té doby? Prosím tentokrát o lepidlo odolné proti vlhkosti, minule se nám etikety ve sklepě odlepovaly.

    Josef Sedlák
- label: ham
  kind: personal
  from: "Věra Tichá <vticha@centrum.cz>"
  subject: "Zkouška sboru"
  body: |
    Milí zpěváci,

    ve středu zkoušíme výjimečně na faře, protože v kostele opravují varhany. Projdeme celou Rybovu mši, tenory prosím, aby se doma podívaly na své nástupy. Noty pro nováčky jsem okopírovala. Paní Bláhová si zlomila zápěstí a leží doma, nechám tedy kolovat přáníčko. Kdo by ji mohl přivézt autem na koncert, ať se mi ozve. Vezměte si svetr a vlastní hrnek.

    Věra
- label: ham
  kind: small-business
  from: "Pneuservis Říha <info@pneuriha.cz>"
  subject: "Re: přezutí"
  body: |
    Pondělí v 7:30 platí. Přední zimní gumy jsou sjeté, mám objednat nové?
- label: ham
  kind: personal
  from: "Tomáš <tomas.n@gmail.com>"
  subject: "Všechno nejlepší"
  body: |
    Ségra, všechno nejlepší k svátku! Kytku dovezu v neděli.
- label: ham
  kind: small-business
  from: "Iva Černá <iva@korektury-cerna.cz>"
  subject: "Smlouva k podpisu"
  attach: ["smlouva.pdf"]
  body: |
    Vážený pane doktore, posílám smlouvu s upraveným termínem. Stačí podepsat a naskenovat. Děkuji, Černá
- label: ham
  kind: personal
  from: "Soused Karel <karel.d@volny.cz>"
  subject: "balík"
  body: |
    Máte u nás balík, jsme doma do osmi. Zvoňte dlouze.
- label: ham
  kind: small-business
  from: "Lindgrens Måleri <info@lindgrensmaleri.se>"
  subject: "Offert fasadmålning"
  attach: ["offert.pdf"]
  body: |
    Hej Birgitta,

    Tack för senast. Här kommer offerten på tvätt, skrapning och två strykningar av huset och garaget. Priset blir 68 000 kronor efter rotavdrag, inklusive ställning. På södersidan hittade jag några murkna brädor som bör bytas först, det gör vi i så fall på löpande räkning. Vi kan börja vecka 23 om vädret tillåter. Hör av dig om något är oklart.

    Med vänlig hälsning
    Mats Lindgren
    070-174 06 21
- label: ham
  kind: personal
  from: "Karin <karin.ek@telia.com>"
  subject: "Midsommar på ön"
  body: |
    Hej allihop!

    Nu är stugan öppnad och bryggan ligger i. Ni är välkomna från torsdag kväll, sista färjan går kvart över sju. Vi ordnar sill och färskpotatis, men någon får gärna ta med jordgubbar och något att grilla. Barnen får sova i tält eftersom farmor behöver gäststugan. Ta med egna lakan och myggmedel. Brunnen är nästan tom, så räkna med att tvätta er i havet.

    Kram, Karin
- label: ham
  kind: small-business
  from: "Sara Holm <sara@holmtext.se>"
  subject: "Påminnelse faktura 1093"
  body: |
    Hej Anders, fakturan på 7 500 kr förföll i fredags. Kan du kolla med er ekonomi? Bankgiro 5821-4467. Tack! Sara
- label: ham
  kind: personal
  from: "Nisse <nils.berg@gmail.com>"
  subject: "släpet"
  body: |
    Får jag låna släpkärran på lördag? Ska till tippen. Bjuder på fika.
- label: ham
  kind: small-business
  from: "Café Ankaret <lena@cafeankaret.se>"
  subject: "Leveranser i sommar"
  body: |
    Hej Jonas,

    Från nästa måndag har vi öppet alla dagar och behöver därför mjölk och grädde tre gånger i veckan i stället för två. Går det att komma före klockan åtta? Senare är gatan avstängd för torghandeln. Lägg också till fem kilo osaltat smör på den stående beställningen. Vi har tolv tomma backar på gården som chauffören gärna får ta med sig tillbaka.

    Vänliga hälsningar
    Lena Åberg
- label: ham
  kind: personal
  from: "Gunnar <gunnar.sjo@bredband.net>"
  subject: "Hjälp med mobilen"
  body: |
    Hej Elin,

    Jag har fått den nya telefonen men lyckas inte koppla hörapparaterna till den. De syns i listan och försvinner sedan igen. Dessutom verkar alla bilder från Gotland ligga kvar i den gamla, och jag vågar inte trycka på något ifall de raderas. Har du vägarna förbi efter jobbet någon dag? Det är ingen panik. Jag har ärtsoppa i frysen och kan steka pannkakor.

    Morfar
- label: ham
  kind: small-business
  from: "Salong Saxen <boka@salongsaxen.se>"
  subject: "Din tid i morgon"
  body: |
    Hej Maria, jag måste vabba i morgon. Går det bra att Amina klipper dig samma tid?
- label: ham
  kind: personal
  from: "Frida <frida.l@hotmail.se>"
  subject: "saknar dig"
  body: |
    Tåget står still utanför Hallsberg och jag längtar hem till dig. Vänta inte med maten. Puss.
- label: ham
  kind: small-business
  from: "Norrby Båtvarv <varvet@norrbybat.se>"
  subject: "Sjösättning"
  body: |
    Båten går i den 4 maj klockan tio. Impellern är bytt. Ta med egna fendrar.
- label: ham
  kind: personal
  from: "Peter Ahl <peter.ahl@outlook.com>"
  subject: "Kiosken på söndag"
  body: |
    Vi saknar en förälder i kiosken under flickornas match. Kan du ta passet 12–14?

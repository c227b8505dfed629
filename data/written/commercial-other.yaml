# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: shipping
  from: "InPost <info@paczkomaty.pl>"
  subject: "Paczka czeka w Paczkomacie KRA41M"
  body: |
    Cześć!
    Twoja paczka od Empik jest już na miejscu: Kraków, ul. Lea 112, przy sklepie.
    Kod odbioru: 482 017
    Masz czas do czwartku do 15:20. Skrytkę otworzysz też zdalnie w aplikacji.
    [Śledź przesyłkę](https://inpost.pl/sledzenie-przesylek) | [Pomoc](https://inpost.pl/kontakt)
    InPost sp. z o.o. Wiadomość wysłana automatycznie.
- label: ham
  kind: receipt
  from: "Allegro <powiadomienia@allegro.pl>"
  subject: "Kupiłeś i zapłaciłeś: filtr do dzbanka, 6 szt."
  body: |
    Dzień dobry, Marku,
    sprzedający AGD_Dom otrzymał Twoją wpłatę.
    Filtr do dzbanka, 6 szt.: 69,90 zł
    Dostawa: 0,00 zł ze Smart!
    Płatność: BLIK. Przewidywana dostawa: wtorek.
    [Szczegóły zakupu](https://allegro.pl/moje-allegro/zakupy)
    Zakup obejmuje [Allegro Ochrona Kupujących](https://allegro.pl/pomoc). Allegro sp. z o.o., Poznań
- label: ham
  kind: alert
  from: "Orange Polska <e-faktura@pl.orange.com>"
  subject: "Twoja e-faktura za luty"
  attach: ["FAKTURA-2602.pdf"]
  body: |
    Dzień dobry, Pani Agnieszko,
    wystawiliśmy fakturę za internet i telefon na kwotę 129,98 zł. Termin płatności mija 14 marca.
    Numer rachunku pozostaje bez zmian.
    [Zapłać w Mój Orange](https://www.orange.pl/moj-orange)
    Dziękujemy za terminowe wpłaty. [Jak czytać fakturę](https://www.orange.pl/pomoc)
- label: ham
  kind: newsletter
  from: "Rossmann <newsletter@news.rossmann.pl>"
  subject: "💥 2+2 gratis dla Klubowiczów"
  body: |
    Kasiu, od dziś do 19 maja wybierasz cztery produkty do pielęgnacji włosów, a płacisz za dwa.
    Poza tym: krem z filtrem 24,99 zł, żel pod prysznic 7,49 zł.
    [Sprawdź promocje](https://click.news.rossmann.pl/p1)
    Oferta do wyczerpania zapasów, regulamin na stronie. Rossmann, Łódź. [Wypisz się](https://click.news.rossmann.pl/p2)
- label: ham
  kind: newsletter
  from: "Palarnia Ziarno <sklep@palarniaziarno.pl>"
  subject: "Darmowa dostawa przez cały weekend ☕"
  body: |
    Dzień dobry!
    Wypaliliśmy właśnie nową Kolumbię: czekolada, wiśnia i mało kwasowości. Paczka 250 g kosztuje 44 zł, kilogram 149 zł.
    Do niedzieli wysyłamy za darmo z kodem WEEKEND.
    [Zamawiam](https://app.getresponse.com/click.html?x=pz4)
    Ola i Bartek, Toruń
    [Rezygnuję z newslettera](https://app.getresponse.com/unsubscribe.html?x=pz4)
- label: ham
  kind: shipping
  from: "Trendyol <bilgi@trendyolmail.com>"
  subject: "Siparişin kargoya verildi 📦"
  body: |
    Merhaba Elif,
    9482017365 numaralı siparişin Trendyol Express'e teslim edildi. Tahmini teslimat 14 Ekim Salı.
    Pamuklu nevresim takımı, 1 adet: 749,90 TL
    [Kargom nerede?](https://www.trendyol.com/hesabim/siparislerim)
    Teslimattan sonra 15 gün içinde ücretsiz iade edebilirsin. [Yardım](https://www.trendyol.com/yardim)
- label: ham
  kind: alert
  from: "Garanti BBVA <garantibbva@info.garantibbva.com.tr>"
  subject: "Bonus kartınızın mart ayı ekstresi"
  attach: ["Ekstre.pdf"]
  body: |
    Sayın Murat Aydın,
    4417 ile biten kartınızın hesap özeti ektedir.
    Dönem borcu: 12.486,20 TL
    Son ödeme tarihi: 06.04.2026
    Otomatik ödeme talimatınız bulunmaktadır.
    [İnternet bankacılığı](https://www.garantibbva.com.tr) | [Güvenlik](https://www.garantibbva.com.tr/guvenlik)
    Bankamız e-posta ile şifrenizi istemez.
- label: ham
  kind: booking
  from: "Türk Hava Yolları <onlineticket@thy.com>"
  subject: "Biletiniz oluşturuldu: T8KQ2M"
  body: |
    Sayın Zeynep Kaya,
    TK2318 İstanbul - İzmir, 22 Mayıs, kalkış 11.00, varış 12.10
    Bagaj hakkı 15 kg, toplam 2.340,00 TL
    Online check-in uçuştan 24 saat önce açılır. Kimliğinizi yanınıza almayı unutmayın.
    [Rezervasyonu yönet](https://www.turkishairlines.com/tr-tr/rezervasyon) | [Bize ulaşın](https://www.turkishairlines.com/iletisim)
    İyi uçuşlar dileriz.
- label: ham
  kind: newsletter
  from: "Hepsiburada <kampanya@e.hepsiburada.com>"
  subject: "Efsane Kasım başladı! 🔥 250 TL kuponun hazır"
  body: |
    Can, beklediğin indirimler geldi!
    Robot süpürge 8.999 TL
    Türk kahvesi makinesi 1.299 TL
    Üstelik peşin fiyatına 6 taksit.
    [Alışverişe başla](https://click.e.hepsiburada.com/k1)
    Kupon 2.000 TL üzeri sepetlerde geçerlidir. Stoklarla sınırlıdır. Ticari ileti almak istemiyorsan [tıkla](https://click.e.hepsiburada.com/k2).
- label: ham
  kind: newsletter
  from: "Ayvalık Zeytin Evi <merhaba@ayvalikzeytinevi.com>"
  subject: "Erken hasat zeytinyağımız çıktı 🫒"
  body: |
    Sevgili dostlar,
    Bu yılın ilk soğuk sıkımı şişelendi. Bir litresi 520 TL, beş litrelik teneke 2.300 TL.
    Bülten üyelerimize pazar gününe kadar HASAT koduyla kargo bedava.
    [Sipariş ver](https://zeytinevi.us11.list-manage.com/track/click?u=3b&id=8)
    Sofranız bereketli olsun.
    [Abonelikten çık](https://zeytinevi.us11.list-manage.com/unsubscribe?u=3b)
- label: ham
  kind: receipt
  from: "쿠팡 <noreply@e.coupang.com>"
  subject: "[쿠팡] 김민지님, 주문하신 내역을 확인해 주세요"
  body: |
    김민지 고객님, 주문이 완료되었습니다.
    생수 2L 12병 8,790원
    주방세제 리필 6,400원
    총 결제금액 15,190원 (쿠페이)
    내일 새벽 7시 전 문 앞에 도착 예정입니다.
    [주문 상세 보기](https://mc.coupang.com/order) | [고객센터](https://cs.coupang.com)
    본 메일은 발신 전용입니다. 쿠팡(주)
- label: ham
  kind: account
  from: "네이버 <account_noreply@navercorp.com>"
  subject: "새로운 환경에서 로그인되었습니다"
  body: |
    회원님의 아이디 jun****로 새로운 기기에서 로그인했습니다.
    일시: 2026-03-08 21:14
    환경: Windows, Chrome
    직접 로그인하셨다면 이 메일은 무시하셔도 됩니다. 아니라면 바로 비밀번호를 변경해 주세요.
    [로그인 기록 확인](https://nid.naver.com/user2/help/myInfo) | [고객센터](https://help.naver.com)
- label: ham
  kind: booking
  from: "대한항공 <no-reply@koreanair.com>"
  subject: "전자항공권 발행 안내 (예약번호 6KQ8TZ)"
  attach: ["e-ticket.pdf"]
  body: |
    박서준 님, 예약해 주셔서 감사합니다.
    KE1121 김포 10:15 출발, 제주 11:25 도착
    5월 2일, 일반석, 결제 금액 98,400원
    탑승 시 신분증을 꼭 지참해 주시기 바랍니다.
    [예약 조회](https://www.koreanair.com/reservation) | [수하물 안내](https://www.koreanair.com/baggage)
- label: ham
  kind: newsletter
  from: "올리브영 <oliveyoung@mail.oliveyoung.co.kr>"
  subject: "(광고) 올영세일 시작! 최대 70% 할인 💚"
  body: |
    단 7일, 기다리던 세일이 왔어요!
    수분 크림 1+1 19,900원
    선크림 기획 세트 14,500원
    매일 낮 12시에는 선착순 쿠폰도 드려요.
    [세일 보러 가기](https://www.oliveyoung.co.kr/sale)
    마케팅 수신에 동의하신 회원님께 발송되었습니다. [수신거부](https://www.oliveyoung.co.kr/unsubscribe)
- label: ham
  kind: newsletter
  from: "달빛공방 <hello@dalbitgongbang.kr>"
  subject: "(광고) 가을 신상 머그와 10% 쿠폰을 보내요"
  body: |
    안녕하세요, 달빛공방입니다.
    이번 가마에서는 감빛 머그가 참 곱게 나왔어요. 한 점에 28,000원이고 서른 점만 준비했습니다.
    구독자님은 쿠폰 코드 가을달로 10% 할인받으세요.
    [구경하기](https://event.stibee.com/v2/click/dg1)
    경기도 이천시 | [수신거부](https://page.stibee.com/unsubscribe/dg2)
- label: ham
  kind: shipping
  from: "PostNord <no-reply@postnord.com>"
  subject: "Ditt paket finns att hämta"
  body: |
    Hej Elin!
    Paketet från Adlibris har kommit till ICA Nära Haga. Vi sparar det i sju dagar.
    Kolli-ID: 00370712348820193
    Ta med legitimation eller verifiera dig med BankID i appen.
    [Visa QR-kod](https://tracking.postnord.com/se) | [Kundservice](https://www.postnord.se/kundservice)
    Hälsningar PostNord
- label: ham
  kind: booking
  from: "SJ <noreply@sj.se>"
  subject: "Din biljett till Göteborg"
  body: |
    Hej Oskar, tack för att du tar tåget!
    Bokningsnummer WKT4821Q
    Fredag 6 mars, Stockholm C 15.14, Göteborg C 18.25
    Vagn 5, plats 38, 2 klass, kan ombokas
    Betalt med Swish: 595 kr
    [Visa bokningen](https://www.sj.se/mina-resor) | [Trafikinfo](https://www.sj.se/trafikinformation)
    Trevlig resa! SJ AB
- label: ham
  kind: alert
  from: "Kivra <noreply@notifications.kivra.com>"
  subject: "Du har fått en faktura från Vattenfall"
  body: |
    Hej Birgitta!
    En ny faktura ligger i din digitala brevlåda. Den förfaller den 30 januari.
    Logga in med BankID i appen eller på [kivra.se](https://kivra.se) för att läsa och betala den.
    Du kan ändra dina aviseringar under Inställningar. [Hjälp](https://kivra.se/hjalp)
    Kivra Sverige AB, Stockholm
- label: ham
  kind: newsletter
  from: "Clas Ohlson <clubclas@email.clasohlson.com>"
  subject: "Medlemshelg: 20 % på all belysning 💡"
  body: |
    Hej Johan!
    Mörkret är här, men det går att fixa.
    Ljusslinga för utomhusbruk 199 kr
    Pannlampa 149 kr
    Smarta lampor, trepack 239 kr
    [Se erbjudandena](https://click.email.clasohlson.com/m1)
    Du har också en bonus på 50 kr att använda. Gäller till söndag. [Avregistrera dig](https://click.email.clasohlson.com/m2)
- label: ham
  kind: newsletter
  from: "Garnboden i Visby <hej@garnbodenvisby.se>"
  subject: "Mellandagsrea på ull 🐑"
  body: |
    God fortsättning!
    Vi behöver plats på hyllorna och säljer ut årets färger med 30 % rabatt. Gotlandsull kostar nu 69 kr per härva, och du får ett vantmönster på köpet.
    [Till rean](https://trk.klclick.com/ls/click?upn=gv1)
    Fri frakt över 600 kr. Stickcaféet börjar igen den 14 januari.
    [Avsluta prenumerationen](https://trk.klclick.com/ls/click?upn=gv2)

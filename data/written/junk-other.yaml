# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "InPost <paczka@dorvexa.top>"
  subject: "Twoja paczka została wstrzymana"
  body: |
    Z powodu niedopłaty 1,49 zł przesyłka nie może zostać doręczona. Ureguluj należność dzisiaj, aby uniknąć zwrotu.
    [Dopłać](https://inpost.dorvexa.top)
- label: spam
  kind: phishing
  from: "Urząd Skarbowy <zwrot@e-podatki7.info>"
  subject: "Zwrot podatku 742,18 zł"
  body: |
    Masz nieodebraną nadpłatę. Wybierz swój bank i zaloguj się w ciągu 24 godzin, inaczej środki przepadną.
    [Odbierz zwrot](https://e-podatki7.info)
- label: spam
  kind: bait
  from: "Wiadomości <news@zyskbalt.site>"
  subject: "Zainwestuj 1000 zł i odbieraj 15 000 co miesiąc"
  body: |
    Państwowy projekt dostępny dla każdego Polaka. Banki próbują to ukryć. Zostało 21 miejsc.
    [Zarejestruj się](https://zyskbalt.site)
- label: spam
  kind: fraud
  from: "Haker <n@velgrod.su>"
  subject: "Nagrałem cię"
  body: |
    Mam dostęp do twojej kamery i kompromitujący film. Wyślij 4000 zł w bitcoinach w 48 godzin albo zobaczą go znajomi.
    bc1qpl0oinv40s
- label: spam
  kind: phishing
  from: "PTT Kargo <bilgi@teslimx.cfd>"
  subject: "Kargonuz teslim edilemedi"
  body: |
    Adres bilginiz eksik olduğu için paketiniz depoda bekliyor. 12 saat içinde güncelleyip 14,90 TL ödeyiniz.
    [Adresi güncelle](https://ptt.teslimx.cfd)
- label: spam
  kind: phishing
  from: "e-Devlet <iade@aidat-iadem4.com>"
  subject: "8.750 TL kart aidatı iadeniz hazır"
  body: |
    Sayın vatandaş, iadenizi almak için kart bilgilerinizi ve şifrenizi giriniz. Son gün bugün.
    [Başvur](https://aidat-iadem4.com)
- label: spam
  kind: bait
  from: "Kralbahis <bonus@kralbhs719.bet>"
  subject: "500 TL deneme bonusu hesabında"
  body: |
    Yatırım şartı yok, çevrim yok! 250 freespin hediye, 5 dakikada çekim. Yeni giriş adresimiz:
    [Hemen üye ol](https://kralbhs719.bet)
- label: spam
  kind: outreach
  from: "Data Merkezi <firmadata5531@gmail.com>"
  subject: "1 milyon firma mail ve telefon listesi"
  body: |
    Sektörlere göre güncel data, toplu mail programı hediye. Bu haftaya özel 1.500 TL. Bilgi için yanıtlayın.
- label: spam
  kind: phishing
  from: "네이버 보안팀 <notice@nvr-boan3.com>"
  subject: "계정이 곧 정지됩니다"
  body: |
    해외에서 비정상적인 로그인이 감지되었습니다. 24시간 이내에 비밀번호를 확인하지 않으면 메일이 모두 삭제됩니다.
    [본인 확인](https://nvr-boan3.com)
- label: spam
  kind: phishing
  from: "국세청 <hometax@hwangeup.icu>"
  subject: "미수령 환급금 안내"
  attach: ["환급통지서.html"]
  body: |
    고객님의 환급금 482,000원이 오늘 소멸됩니다. 첨부파일을 열어 로그인 후 카드 정보를 입력하세요.
- label: spam
  kind: bait
  from: "VIP 리딩방 <stock@geupdeung7.vip>"
  subject: "(광고) 내일 상한가 종목 무료 공개"
  body: |
    월 수익률 300% 보장, 손실 시 전액 보상. 선착순 30명만 입장 가능합니다.
    [무료 입장](https://geupdeung7.vip)
- label: spam
  kind: fraud
  from: "채용팀 <jaetaek.alba8072@gmail.com>"
  subject: "재택 알바 일당 30만원"
  body: |
    쇼핑몰 구매 후 리뷰만 작성하면 원금과 수당을 당일 지급합니다. 경력 무관. 카톡 alba80x2 로 연락주세요.
- label: spam
  kind: phishing
  from: "PostNord <avi@brelmora.es>"
  subject: "Ditt paket väntar på betalning"
  body: |
    Vi kunde inte leverera din försändelse. Betala fraktavgiften 19 kr inom 48 timmar, annars returneras paketet.
    [Betala nu](https://postnord.avgft.top)
- label: spam
  kind: phishing
  from: "Skatteverket <retur@skatt-ater5.info>"
  subject: "Du har 3 184 kr att få tillbaka"
  body: |
    Vi saknar dina kortuppgifter för utbetalningen. Bekräfta med BankID senast i dag.
    [Hämta återbäring](https://skatt-ater5.info)
- label: spam
  kind: bait
  from: "ICA Kundundersökning <vinst@lyckovra.sbs>"
  subject: "Grattis! Du har valts ut"
  body: |
    Svara på fem frågor och få ett presentkort värt 5 000 kr. Du betalar bara frakten.
    [Starta](https://lyckovra.sbs)
    [Avregistrera](https://lyckovra.sbs/a)
- label: spam
  kind: bait
  from: "Nordspinn <vip@nordspinn9.bet>"
  subject: "150 gratissnurr utan Spelpaus"
  body: |
    Inga gränser, ingen licens, uttag direkt. Vi tredubblar din första insättning i kväll.
    [Hämta bonus](https://nordspinn9.bet)

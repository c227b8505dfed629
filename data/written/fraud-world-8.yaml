# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "三菱UFJニコス <info@mu.dkxr.cn>"
  subject: "【重要なお知らせ】お取引目的等の定期的な確認"
  body: |
    会員各位
    弊社では、犯罪収益移転防止法に基づき、ご登録内容に変更がないかを定期的にお伺いしております。これまで複数回ご案内を差し上げましたが、現時点でご回答を確認できておりません。
    ■対象サービス：ショッピング、キャッシング、公共料金のお支払い
    ■回答期限：本メール受信後24時間以内
    ■所要時間：約3分
    お手元にカードをご用意のうえ、有効期限および暗証番号をご入力ください。
    ▼[お手続きを開始する](https://mu.dkxr.cn)
    期限を過ぎた場合、会員規約第14条により強制解約となります。行き違いの際はご容赦ください。
    ※本メールは送信専用です。無断転載を禁じます。
- label: spam
  from: "dカード <d@qvnt.top>"
  subject: "ご利用可能枠が0円に変更されました"
  body: |
    第三者による不正使用の疑いを検知したため、緊急措置を実施しました。元に戻すには[dアカウントで解除](https://qvnt.top)してください。
- label: spam
  from: "楽天カード <r@hzpm.icu>"
  subject: "二重請求のお詫びと返金"
  body: |
    システム障害により同一のお支払いが重複しました。32,780円をお戻ししますので、[返金フォーム](https://hzpm.icu)にカード情報とワンタイムパスワードをご入力願います。
- label: spam
  from: "オリコ <o@wlbs.cfd>"
  subject: "eオリコ パスワード連続誤入力"
  body: |
    規定回数を超えたためロックしました。[ロック解除](https://wlbs.cfd)
- label: spam
  from: "VISA JAPAN <v@ynrc.shop>"
  subject: "カード情報更新のお知らせ"
  body: |
    お客樣、残念ながらあなたのカードを更新できませんでした。期限が切れたか、請求先住所が変更された可能性があリます。今[確認](https://ynrc.shop)できます。
- label: spam
  from: "TS CUBIC <t@fmkq.cn>"
  subject: "年会費永年無料への切替は本日まで"
  body: |
    選ばれた会員様限定でゴールドへ無償アップグレードいたします。未申請の場合は年会費11,000円が発生します。[切替申込](https://fmkq.cn)
- label: spam
  from: "えきねっとサポート <e@brzj.top>"
  subject: "きっぷの申込が完了しました（東京→新青森）"
  body: |
    大人4名 合計70,680円を決済しました。このお申込みに覚えがない方は、発券前に[払戻手続き](https://brzj.top)をお願いします。手数料は本日中に限り無料です。
- label: spam
  from: "PASMO <p@kdwv.sbs>"
  subject: "オートチャージ決済エラー"
  body: |
    未精算の運賃があり、改札を通過できません。[カードを登録し直す](https://kdwv.sbs)
- label: spam
  from: "JR九州 <j@sxtl.icu>"
  subject: "Web会員 休眠アカウント削除のご案内"
  body: |
    サービスのリニューアルに伴い、移行手続きがお済みでないお客様の予約履歴とポイントは消去されます。お早めに[会員情報の引継ぎ](https://sxtl.icu)を行い、決済用カードを認証してください。
- label: spam
  from: "ETCサービス <e@pgnz.cn>"
  subject: "深夜割引の適用には再申請が必要です"
  body: |
    制度見直しにより、現在の登録は無効となります。車両番号とクレジットカードを[申請ページ](https://pgnz.cn)へ入力して下さい。ご不便をおかけして申し訳ございません。
- label: spam
  from: "阪神高速 <h@vcmr.top>"
  subject: "最終催告：未納料金と延滞金"
  body: |
    再三の請求にもかかわらず入金がありません。明日までに4,860円の納付がない場合、車両の差押えに着手します。[オンライン納付](https://vcmr.top)
- label: spam
  from: "みずほ証券 <m@tjqd.cfd>"
  subject: "追加保証金が発生しています"
  body: |
    信用取引の維持率が基準を下回りました。正午までにご確認がない場合、建玉を強制決済いたします。[ネット倶楽部にログイン](https://tjqd.cfd)し、取引暗証番号を入力してください。
- label: spam
  from: "GMOクリック証券 <g@lwhx.cn>"
  subject: "年間取引報告書の電子交付エラー"
  body: |
    特定口座の情報に不備があり、税制優遇が取り消されるおそれがあります。[登録内容を修正](https://lwhx.cn)
- label: spam
  from: "日本証券業協会 <j@nzbf.shop>"
  subject: "全投資家対象 口座安全点検"
  body: |
    乗っ取り被害防止のため、ご利用の証券会社を選択しIDとパスワードを照合してください。点検未実施の資産は保護されません。[点検を受ける](https://nzbf.shop)
- label: spam
  from: "岡三オンライン <o@rqyk.top>"
  subject: "株主優待デジタルギフト未受領"
  body: |
    創業記念として現金5,000円をプレゼント中。[ログインして受領](https://rqyk.top) 残り6時間。
- label: spam
  from: "au PAY カード <a@cmvg.icu>"
  subject: "リボ払いへの変更を承りました"
  body: |
    全てのご利用分が年率18%のリボ払いになります。お申し出でない場合は[こちらから本人確認](https://cmvg.icu)のうえ中止してください。
- label: spam
  from: "Zirve Seminer <kayit@zirvesem.site>"
  subject: "İş hukuku ve SGK teşvikleri semineri"
  body: |
    Değerli yöneticimiz, işten çıkarma, kıdem tazminatı, fazla mesai ve arabuluculuk konularının örnek Yargıtay kararlarıyla anlatılacağı programımıza davetlisiniz. Öğle yemeği, ikramlar ve katılım belgesi ücrete dahildir. Aynı kurumdan üç kişiye bir kişi ücretsiz. Lütfen insan kaynakları ve muhasebe birimine iletiniz. Bültenimizden ayrılmak için boş mail atınız.
- label: spam
  from: "Çelik Raf <s@depo-raf.online>"
  subject: "Stoktan konteyner, raf ve transpalet"
  body: |
    Satın alma departmanının dikkatine: zam gelmeden eski fiyatlarla, vade farksız. Güncel fiyat listemiz ektedir.
- label: spam
  from: "Web Ajans <w@ilksayfa.top>"
  subject: "Siteniz Google'da çıkmıyor"
  body: |
    Mobil uyumlu kurumsal site, hosting ve harita kaydı sadece 3.900 TL. Beğenmezseniz ödeme yok. Sizi arayalım mı?
- label: spam
  from: "OSGB <t@isg-hizmet.xyz>"
  subject: "Cezalı duruma düşmeyin"
  body: |
    İş güvenliği uzmanı, işyeri hekimi, risk analizi ve KVKK uyum paketi. Çalışan sayınızı yazın, teklifimizi iletelim.
- label: spam
  from: "Sistem <s@guncel-posta.cfd>"
  subject: "Sunucu yükseltmesi: son uyarı"
  body: |
    Tüm personel yeni web posta sürümüne geçmelidir. Güncellenmeyen hesaplar silinecektir. [Şimdi yükselt](http://guncel-posta.cfd)
- label: spam
  from: "Tercüme <c@ceviri-hiz.site>"
  subject: "Yeminli tercümede %40 indirim"
  body: |
    Noter onayı, apostil ve vize danışmanlığı. Belgenizi gönderin, beş dakikada fiyat verelim.
- label: spam
  from: "Accademia Impresa <eventi@acc-impresa.info>"
  subject: "Invito riservato: controllo di gestione per PMI"
  body: |
    Gentile imprenditore, lavora dodici ore al giorno e i margini calano? Abbiamo riservato per lei due ingressi omaggio al seminario che ha già cambiato oltre 4.000 aziende. Scoprirà come delegare, motivare i collaboratori e pagare meno tasse legalmente. Posti in esaurimento. [Confermi la presenza](http://acc-impresa.info) Ai sensi del GDPR la informiamo che il recapito è stato reperito in rete.
- label: spam
  from: "Cantina <v@vini-offerta.shop>"
  subject: "Cesti aziendali e 12 bottiglie a 39,90"
  body: |
    Direttamente dal produttore, con olio e servizio di piatti in omaggio. Spedizione gratis. [Ordina subito](http://vini-offerta.shop)
- label: spam
  from: "Energia Business <e@luce-piva.site>"
  subject: "Sta pagando troppo luce e gas"
  body: |
    Ci invii l'ultima bolletta: prezzo bloccato 36 mesi, centralino e POS senza canone. Offerta riservata alle attività della sua provincia.
- label: spam
  from: "Help Desk <h@migraz.icu>"
  subject: "Migrazione obbligatoria del personale"
  body: |
    La password scade tra 2 ore. Per mantenerla e consultare il cedolino [clicca qui](http://migraz.icu).
- label: spam
  from: "Capannoni <c@coperture-ind.top>"
  subject: "Bonifica amianto a costo zero"
  body: |
    Rifacciamo il tetto gratis in cambio del diritto di superficie. Sopralluogo senza impegno, indichi i metri quadri.
- label: spam
  from: "Visibilità <s@primi-online.site>"
  subject: "Recensioni a 5 stelle per la tua attività"
  body: |
    Pacchetti da 50 recensioni e sito vetrina a 199 euro. Scrivici su WhatsApp.
- label: spam
  from: "경영연구원 <semi@kbiz-edu.site>"
  subject: "(광고) 가지급금 정리와 가업승계 CEO 세미나"
  body: |
    귀사의 무궁한 발전을 기원합니다. 법인세 절감, 기업부설연구소 설립, 벤처 인증, 중대재해처벌법 대응 방안을 전문 세무사가 알려드립니다. 참석자 전원에게 교재와 중식을 제공하며 사전 접수자에 한해 참가비가 면제됩니다. 본 메일은 인터넷에 공개된 주소로 발송되었으며 이메일 외 어떠한 정보도 보유하고 있지 않습니다.
- label: spam
  from: "해외영업 <b@buyerfind.top>"
  subject: "(광고) 진성 바이어 발굴 대행"
  body: |
    수출바우처로 부담 없이! 품목만 알려주시면 수입업체 담당자 명단 30건을 무료로 보내드립니다.
- label: spam
  from: "구매팀 <po@hanbit-tr.pw>"
  subject: "긴급 견적 요청의 건"
  body: |
    발주서가 대용량 첨부로 공유되었습니다. 다운로드하려면 [메일 암호로 로그인](http://hanbit-tr.pw) 하십시오.
- label: spam
  from: "분양홍보관 <a@bunyang.fun>"
  subject: "(광고) 지식산업센터 잔여 호실 특별분양"
  body: |
    역세권, 계약금 5%, 중도금 무이자, 임대수익 보장. 방문만 해도 상품권 증정.
- label: spam
  from: "Webmail 팀 <t@upmail.cfd>"
  subject: "암호가 오늘 만료됩니다"
  body: |
    친애하는 사용자, 비활성화를 피하려면 [동일한 암호 유지](http://upmail.cfd)를 클릭하십시오.
- label: spam
  from: "홈페이지 제작 <w@webmake.site>"
  subject: "(광고) 반응형 홈페이지 29만원"
  body: |
    도메인, 호스팅, 유지보수 1년 무료. 언론 보도 송출까지 해드립니다. 이번 달 10개 업체 한정.
- label: spam
  from: "شحن <cargo@istirad.site>"
  subject: "استورد من الصين وتركيا حتى باب مستودعك"
  body: |
    السادة إدارة المشتريات، يسعدنا تقديم خدمات الشحن البحري والجوي والتخليص الجمركي وفحص المصانع بأسعار لا تقبل المنافسة. نتشرف بتلقي استفساراتكم.
- label: spam
  from: "استقدام <hr@amala.top>"
  subject: "عمالة مدربة جاهزة للتأجير"
  body: |
    سائقون وفنيون وعمال نظافة بعقود شهرية ونقل كفالة فوري. تواصل معنا الآن.
- label: spam
  from: "مؤتمرات <conf@multaqa.info>"
  subject: "الملتقى العربي للتحول الرقمي والذكاء الاصطناعي"
  body: |
    ندعو سيادتكم لترشيح من ترونه مناسبا لحضور الملتقى وورش العمل المصاحبة في شرم الشيخ. رسوم الاشتراك 950 دولارا شاملة الإقامة، ومقعد مجاني لكل ثلاثة مرشحين.
- label: spam
  from: "هدايا <gift@matbaa.shop>"
  subject: "هدايا دعائية بشعار شركتك"
  body: |
    أقلام وأجندات ودروع ولوحات إعلانية بسعر المصنع والتوصيل مجاني. اطلب الكتالوج.
- label: spam
  from: "الموارد البشرية <hr@rawatib.cfd>"
  subject: "كشف زيادة الرواتب"
  body: |
    للاطلاع على اسمك في القائمة [أدخل بريدك وكلمة السر](http://rawatib.cfd) قبل نهاية الدوام.

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Instituto Directivo <invita@idirectivo-mx.com>"
  subject: "Finanzas para no financieros"
  body: |
    ¿No visualiza las imágenes? Ver en línea
    Distinguido ejecutivo:
    Tomar decisiones sin entender los números le cuesta dinero a su organización. En este programa intensivo usted aprenderá a interpretar estados financieros, elaborar presupuestos, calcular el punto de equilibrio y cuidar el flujo de efectivo.
    Dirigido a: dueños de negocio, directores, gerentes y jefes de área.
    Sede: hotel en Polanco, de 9:00 a 18:00 hrs. Su inscripción incluye carpeta de trabajo, comida, servicio de café, estacionamiento y diploma. Contamos con registro como agente capacitador externo.
    Precio regular $6,900, preventa $4,900 más IVA.
    Si desea el brochure responda con sus datos y uno de nuestros asesores se comunicará a la brevedad. Usted recibe este boletín porque alguien lo recomendó. Para dejar de recibirlo escriba NO MÁS en el asunto.
- label: spam
  from: "Compras <c@negocia-mx.site>"
  subject: "El comprador estratégico"
  body: |
    Aprenda a negociar con proveedores y generar ahorros. Última fecha del año. Responda COMPRAS para recibir temario.
- label: spam
  from: "Lic. Óscar Vela <oscar@licita-cursos.mx>"
  subject: "Véndale al gobierno"
  body: |
    Taller de licitaciones públicas y nueva Ley de Adquisiciones. Evite que desechen su propuesta, domine Compranet e inconformidades. Descuento a grupos y dependencias. ¿Cuántos lugares le reservo?
- label: spam
  from: "Comercio Exterior <ce@aduanas-edu.com>"
  subject: "IMMEX, Anexo 24 y reglas de origen T-MEC"
  body: |
    Actualícese antes de una auditoría: glosa de pedimentos, clasificación arancelaria y manifestación de valor. Imparte ex funcionario de aduanas. Vía Zoom, grabación por 30 días. Solicite ficha de inscripción.
- label: spam
  from: "Seguridad Industrial <si@brigadas-mx.info>"
  subject: "¿Sus brigadas ya tienen DC-3?"
  body: |
    Primeros auxilios, montacargas, trabajos en alturas y comisión de seguridad e higiene. Vamos a su planta en toda la República. Cotice hoy.
- label: spam
  from: "Ventas Pro <v@cierra-mas.click>"
  subject: "Sus vendedores solo levantan pedidos"
  body: |
    Conviértalos en cerradores. Prospección, manejo de objeciones y ventas por WhatsApp. Buen Fin: 2x1 en todos los accesos. [Quiero informes](http://cierra-mas.click)
- label: spam
  from: "Talento <t@capitalhumano-mx.net>"
  subject: "Entrevista por competencias y detección de mentiras"
  body: |
    Reduzca la rotación de personal contratando bien desde el inicio. Le obsequiamos batería de pruebas psicométricas al inscribirse. Envíe nombre, puesto y teléfono con lada.
- label: spam
  from: "IA Empresarial <ia@masterclass-mx.top>"
  subject: "ChatGPT para contadores y administrativos"
  body: |
    Masterclass 100% práctica, sin conocimientos previos. Quedan 8 accesos a $1,290. Facturamos. Baja automática respondiendo CANCELAR.
- label: spam
  from: "Jurídico <j@foro-laboral.com.mx>"
  subject: "Despido sin demandas"
  body: |
    Reforma laboral, jornada de 40 horas, centros de conciliación y reglamento interior de trabajo. Un abogado patronal resolverá sus dudas en vivo. Incluye formatos editables de contratos y renuncias. Reenvíe a quien pueda interesar.
- label: spam
  from: "Calidad <iso@certifica-bajio.com>"
  subject: "Auditor interno ISO 9001 y Core Tools"
  body: |
    Abrimos grupo en Querétaro y León. Certifíquese también como Green Belt con beca del 60%. Responda BECA antes del viernes.
- label: spam
  from: "Fiscal <f@antilavado-mx.site>"
  subject: "Beneficiario controlador: multas millonarias"
  body: |
    ¿Realiza actividades vulnerables? Seminario de Ley Antilavado, buzón tributario y cancelación de sellos digitales. Otorga puntos de desarrollo profesional. Pida el PDF informativo.
- label: spam
  from: "Paola Nieto <paola@servicio-wow.mx>"
  subject: "Seguimiento a invitación"
  body: |
    Hola, buen día. ¿Pudo revisar el temario de Atención a Clientes Difíciles? Me autorizaron una cortesía adicional si confirma hoy a sus colaboradores. Quedo atenta.
- label: spam
  from: "Mantenimiento <m@planta-cursos.com>"
  subject: "Administración de flotillas y mantenimiento preventivo"
  body: |
    Controle diésel, llantas y refacciones con indicadores. Dos sesiones, plantillas de regalo. Llame al conmutador 33 0000 4410 o responda FLOTILLA.
- label: spam
  from: "Empresa Familiar <ef@sucesion-mx.info>"
  subject: "Desayuno conferencia para dueños"
  body: |
    Solo una de cada diez empresas llega a la tercera generación. Protocolo, sucesión y blindaje patrimonial. Cuota de recuperación $1,800. Confirme asistencia.
- label: spam
  from: "Inglés Corporativo <i@bilingue-ya.click>"
  subject: "Su empresa fue seleccionada para 5 becas"
  body: |
    Su personal hablando inglés en seis meses, garantizado. Solo cubre la inscripción. [Activar becas](http://bilingue-ya.click)
- label: spam
  from: "Pase Anual <p@membresia-cap.com>"
  subject: "120 cursos por un solo pago"
  body: |
    Cumpla su plan anual de capacitación: inteligencia emocional, manejo del tiempo, redacción, oratoria, trabajo en equipo. Usuarios ilimitados. Aproveche su presupuesto antes del cierre. Aviso de privacidad | Darse de baja
- label: spam
  from: "イオンカード <a@aeo.zpwt.cn>"
  subject: "WAON POINTがまもなく失効します"
  body: |
    お客様の12,800ポイントは本日23:59に失効いたします。交換にはカード番号とセキュリティコードの入力が必要です。[ポイントを受け取る](https://aeo.zpwt.cn)
- label: spam
  from: "エポスカード <e@rkmv.top>"
  subject: "海外でのご利用速報 198,000円"
  body: |
    利用先：海外加盟店。お心当たりがない場合は、直ちに[取消申請](https://rkmv.top)を行ってください。12時間を過ぎると返金できません。
- label: spam
  from: "セゾンNetアンサー <s@gtqn.icu>"
  subject: "3Dセキュア再登録のお願い"
  body: |
    平素は格別のご高配を賜り厚くお礼申し上げます。本人認証サービスの有効期限が切れております。再登録が完了するまでオンライン決済はご利用になれません。[登録画面へ](https://gtqn.icu) 本メールは重要なお知らせのため配信を希望されない方にも送信しております。
- label: spam
  from: "American Express <x@bnwl.cfd>"
  subject: "［緊急の連絡］カードが一時停止されました"
  body: |
    あなたのアカウントは異常な活動のためロックされます。情報を[検証する](https://bnwl.cfd)必要があリます。
- label: spam
  from: "スマートEX <ex@shk.vjrp.cn>"
  subject: "新幹線のご予約が取り消されます"
  body: |
    ご登録のクレジットカードの承認が得られず、予約を保留しております。乗車前日までに[決済情報を更新](https://shk.vjrp.cn)されない場合、会員資格を停止いたします。東海旅客鉄道
- label: spam
  from: "JR西日本 WESTER <w@ptzk.shop>"
  subject: "列車遅延に伴う払い戻しのご案内"
  body: |
    運休の対象となったお客様へ特急料金4,920円を返金いたします。[返金先カードを入力](https://ptzk.shop)してください。申請期限は明日です。
- label: spam
  from: "JRE POINT <p@cxlw.top>"
  subject: "ご当選：グリーン券と5000ポイント"
  body: |
    日頃の感謝を込めて特典を進呈します。受取には本人確認が必要です。[今すぐ受取](https://cxlw.top)
- label: spam
  from: "ETCマイレージ事務局 <m@hqsd.cn>"
  subject: "還元額の受取期限について"
  body: |
    未使用の無料通行分8,000円がございます。車載器管理番号とお支払いカードを[こちら](https://hqsd.cn)で再認証してください。期限後の復元はできかねます。
- label: spam
  from: "首都高速 <t@ufnb.sbs>"
  subject: "【督促】ゲートが開かなくなる恐れがあります"
  body: |
    ETC利用者様 セキュリティ規格変更の手続きが未完了です。三日以内に[更新](https://ufnb.sbs)をお願い致します。
- label: spam
  from: "マネックス証券 <m@jwyt.icu>"
  subject: "保有銘柄の売却注文を受け付けました"
  body: |
    通常と異なる端末から全株式の成行売り注文と出金先口座の変更がありました。ご本人でない場合は[注文を取消](https://jwyt.icu)より、ログインIDと暗証番号を入力してください。金融商品取引業者 関東財務局長
- label: spam
  from: "大和証券 <d@lrvc.top>"
  subject: "マイナンバー未登録による取引制限"
  body: |
    法令に基づく届出が確認できておりません。今月末でオンライントレードを停止します。[書類を提出する](https://lrvc.top)
- label: spam
  from: "松井証券 <m@ezkp.cfd>"
  subject: "不正取引被害の補償金お受け取り"
  body: |
    お客様は一律補償の対象です。1万円を付与しますので、電話番号認証とパスキー設定を[専用ページ](https://ezkp.cfd)で完了してください。先着順となります。
- label: spam
  from: "SMBC日興証券 <n@tgmh.cn>"
  subject: "IPO優先配分 当選のご連絡"
  body: |
    特別枠に当選されました。購入意思の表示は本日15時まで。[ログインして確定](https://tgmh.cn)
- label: spam
  from: "PayPayカード <p@wsdq.shop>"
  subject: "請求予定金額のお知らせ（至急）"
  body: |
    今月のご請求は286,540円です。残高不足のため延滞となり、信用情報機関に登録されます。[明細を確認し支払う](https://wsdq.shop)
- label: spam
  from: "ビューカード <v@nkfy.top>"
  subject: "更新カードをお届けできませんでした"
  body: |
    宛先不明で返送されました。再発行のため、ご住所、生年月日、現在のカード情報を[ご入力](https://nkfy.top)ください。
- label: spam
  from: "Anadolu Data <data@firmarehber.top>"
  subject: "81 il güncel firma datası"
  body: |
    Sektörlere ayrılmış 2 milyon e-posta ve cep numarası, toplu mail ve SMS programı hediyeli. Kampanya fiyatı 1.500 TL. Örnek liste için dönüş yapınız.
- label: spam
  from: "Güneş Enerji <teklif@catiges.site>"
  subject: "Fabrika çatınız elektrik üretsin"
  body: |
    Merhaba, anahtar teslim GES kurulumu ile faturanızı sıfırlayın. Ücretsiz keşif ve fizibilite için ilgili kişinin iletişim bilgisini rica ederim. İyi çalışmalar.
- label: spam
  from: "Belgelendirme <iso@belgeal.xyz>"
  subject: "ISO, CE ve marka tescili 2 günde"
  body: |
    İhaleler için akrediteli belgeler en uygun fiyata. KOSGEB hibe ve teşvik danışmanlığı da veriyoruz. Hemen arayın.
- label: spam
  from: "Filo Takip <info@aractakip7.online>"
  subject: "Cihaz ve montaj bizden"
  body: |
    Araçlarınızı cepten izleyin, yakıtta %25 tasarruf edin. Taahhütsüz aylık 149 TL. Bu ileti tacir ve esnaflara gönderilmiştir, almak istemiyorsanız tıklayın.
- label: spam
  from: "E-Fatura <f@earsiv.cfd>"
  subject: "Ödeme dekontu ektedir"
  body: |
    Belgeyi görüntülemek için kurumsal e-posta adresiniz ve parolanızla [oturum açın](http://earsiv.cfd). Acil onayınızı bekliyoruz.
- label: spam
  from: "İhracat <m@musteribul.site>"
  subject: "Yurt dışı müşteri bulma programı"
  body: |
    Fuarlara servet harcamayın. Konşimento verileriyle rakiplerinizin alıcılarını görün. Ücretsiz demo için GTİP kodunuzu gönderin.
- label: spam
  from: "Bilgi İşlem <it@epostam.icu>"
  subject: "Parolanızın süresi bugün doluyor"
  body: |
    Erişiminiz askıya alınacaktır. [Mevcut parolayı koru](http://epostam.icu)
- label: spam
  from: "Termal Otel <r@tatilfirsat.fun>"
  subject: "Bayi toplantılarınıza özel fiyat"
  body: |
    Her şey dahil konaklama, salon ve gala yemeği kişi başı 1.990 TL'den başlıyor. 12 taksit imkanı. Rezervasyon için numaranızı bırakın.
- label: spam
  from: "Formazione <corsi@sicur-online.info>"
  subject: "Attestati sicurezza scaduti? Rischia sanzioni"
  body: |
    Alla c.a. del titolare. Corsi RSPP, antincendio, HACCP e carrellisti interamente online, da 29 euro + IVA, con crediti formativi. Attestato immediato. Promozione valida fino a venerdì. [Catalogo](http://sicur-online.info)
- label: spam
  from: "Banche Dati <info@liste-b2b.top>"
  subject: "900.000 email di aziende italiane"
  body: |
    Elenchi profilati per provincia e codice ATECO, con PEC e fatturato. Solo oggi 149 euro, software di invio in omaggio.
- label: spam
  from: "Luca Ferri <l.ferri@bandi-impresa.site>"
  subject: "Fondo perduto per la sua azienda"
  body: |
    Buongiorno, risultate idonei a contributi fino al 65% per fotovoltaico e macchinari. Posso farla richiamare da un consulente senza impegno? Mi lasci un recapito.
- label: spam
  from: "Servizio PEC <avviso@pec-rinn.icu>"
  subject: "Rinnovo dominio non riuscito"
  body: |
    Il pagamento di 5,99 € è stato rifiutato. Sito e caselle verranno cancellati domani. [Rinnova ora](http://pec-rinn.icu)
- label: spam
  from: "Ufficio Toner <o@cartucce-stock.shop>"
  subject: "Svuotiamo il magazzino"
  body: |
    Toner compatibili, carta A4 e scaffalature a metà prezzo. Macchina del caffè in regalo al primo ordine. Pagamento alla consegna.
- label: spam
  from: "Recupero Crediti <r@incassa-ora.info>"
  subject: "Fatture insolute?"
  body: |
    Gentile imprenditore, acquistiamo i suoi crediti inesigibili, zero anticipi. Risponda INTERESSATO per una valutazione gratuita.
- label: spam
  from: "Amministratore <adm@postaq.cfd>"
  subject: "8 messaggi in quarantena"
  body: |
    Spazio esaurito, la posta in arrivo è bloccata. [Accedi per rilasciare](http://postaq.cfd) i messaggi.
- label: spam
  from: "정책자금센터 <fund@jcjg.top>"
  subject: "(광고) 중소기업 정책자금 최대 5억"
  body: |
    연 2%대 무담보, 저신용 사업자도 가능합니다. 경정청구 세금 환급과 고용지원금까지 무료로 진단해 드립니다. 예산 소진 전 연락처를 회신해 주세요.
- label: spam
  from: "마케팅 김팀장 <kim@sangwi.site>"
  subject: "플레이스 상위노출 보장"
  body: |
    블로그 체험단, 영수증 리뷰, 쇼핑 트래픽 최저가 실행사입니다. 순위 안 오르면 100% 환불. 카톡 문의 주세요.
- label: spam
  from: "국세청 <tax@hmtx.cfd>"
  subject: "전자세금계산서 발급 안내"
  attach: ["NTS_eTax.html"]
  body: |
    보안메일입니다. 첨부파일을 열고 이메일 계정과 비밀번호를 입력하시면 열람할 수 있습니다.
- label: spam
  from: "DB판매 <db@dbmart.xyz>"
  subject: "최신 업체 디비 팝니다"
  body: |
    대출, 주식, 보험 실시간 DB. 대량 문자 및 메일 발송 대행. 샘플 제공, 텔레그램 문의.
- label: spam
  from: "판촉물 <gift@panchok.shop>"
  subject: "(광고) 명절 단체선물 특가"
  body: |
    텀블러, 수건, 달력 로고 인쇄 무료! 공장 직영 도매가로 납품합니다. 견적 요청 환영. 수신을 원치 않으시면 수신거부를 눌러주세요.
- label: spam
  from: "보안팀 <sec@nvlog.icu>"
  subject: "해외 로그인 시도로 계정이 제한됨"
  body: |
    회원님의 메일이 스팸 발송에 사용되었습니다. 오늘까지 [본인 인증](http://nvlog.icu)을 하지 않으면 영구 정지됩니다.
- label: spam
  from: "장기렌트 <car@rentk.site>"
  subject: "(광고) 법인차량 보증금 0원"
  body: |
    신차 즉시 출고, 보험료 포함, 전액 비용처리. 심사 없이 승인! [비교견적 받기](http://rentk.site)
- label: spam
  from: "تسويق <ads@hamlat.top>"
  subject: "داتا عملاء السعودية والإمارات"
  body: |
    ملايين الأرقام والإيميلات مصنفة حسب المدينة والنشاط مع برنامج إرسال واتساب مجانا. ضاعف مبيعاتك الآن، العرض لفترة محدودة.
- label: spam
  from: "تأسيس شركات <biz@rukhsa.site>"
  subject: "رخصتك التجارية في دبي خلال يوم"
  body: |
    ملكية كاملة بدون كفيل، إقامة مستثمر وفتح حساب بنكي بأقل الأسعار. نقدم أيضا دراسات جدوى معتمدة. اترك رقمك وسيتصل بك مستشارنا.
- label: spam
  from: "أكاديمية القادة <reg@qada-tr.info>"
  subject: "ماجستير مهني مصغر بخصم 70%"
  body: |
    سعادة مدير التدريب المحترم، نرفق لكم الخطة التدريبية: المشتريات والمخازن، الحوكمة، التدقيق الداخلي، السكرتارية التنفيذية. الرسوم تشمل الحقيبة والضيافة والاستقبال من المطار. المقاعد محدودة، وتفضلوا بقبول فائق الاحترام.
- label: spam
  from: "عقارات <sale@aqar-eg.fun>"
  subject: "امتلك مكتبك بالعاصمة الإدارية"
  body: |
    بدون مقدم وتقسيط على عشر سنوات وعائد إيجاري مضمون. احجز قبل زيادة الأسعار. [التفاصيل](http://aqar-eg.fun)
- label: spam
  from: "الدعم الفني <sup@tahdith.icu>"
  subject: "رسائل معلقة لم يتم تسليمها"
  body: |
    لديك خمس رسائل واردة محجوزة بسبب ترقية الخادم. [سجل الدخول](http://tahdith.icu) لاستعادتها قبل حذفها نهائيا.
- label: spam
  from: "حلول برمجية <erp@muhasib.xyz>"
  subject: "برنامج محاسبة يدعم الفاتورة الإلكترونية"
  body: |
    تجنب غرامات هيئة الزكاة. ترخيص مدى الحياة مع تصميم متجر هدية بـ 999 ريال فقط. اطلب عرض السعر.

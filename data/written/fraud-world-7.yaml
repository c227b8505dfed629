# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Frau Ingrid Samba <ingrid.samba@gmail.com>"
  subject: "Grüße im Namen des Herrn"
  body: |
    Liebster Freund,
    ich weiß, dass dieser Brief für Sie eine Überraschung sein wird, da wir uns nie getroffen haben. Ich war mit einem Direktor der Goldminen verheiratet, elf Jahre ohne Kind. Er starb nach einer kurzen Krankheit, die nur vier Tage dauerte. Seit seinem Tod habe ich beschlossen, nicht wieder zu heiraten. Kürzlich sagte mir mein Arzt, dass ich aufgrund von Krebsproblemen die nächsten Monate nicht überleben werde. Was mich am meisten stört, ist mein Schlaganfall. Ich möchte eine Kirche oder Einzelperson, die die hinterlegten 7,5 Millionen für Waisenhäuser, Witwen und mutterlose Babys verwendet. Die Bibel lässt uns verstehen, gesegnet ist die Hand, die gibt. Ich brauche keine telefonische Kommunikation, weil die Verwandten meines Mannes immer um mich sind. Jede Verzögerung Ihrer Antwort gibt mir Raum, eine andere Person zu suchen. Versichern Sie mir, dass Sie entsprechend handeln.
    Ihre kranke Schwester
- label: spam
  from: "Kanzlei Ortega <ortega.erbe@mail.com>"
  subject: "Nachlass, streng vertraulich"
  body: |
    Mein verstorbener Mandant trägt Ihren Nachnamen. Seine Lebensversicherung über 9,8 Mio. wurde nie beansprucht. Je 45% für uns, 10% an Wohltätigkeit. Einverstanden?
- label: spam
  from: "Mlle Awa Diallo <awa.diallo22@yahoo.fr>"
  subject: "S'il te plaît aide-moi"
  body: |
    Mon très cher, comment est ta journée ? La mienne est un peu chaude ici au camp de réfugiés de Dakar. Mes parents ont été tués par les rebelles et ma belle-mère a caché mon passeport. J'ai le certificat de dépôt de mon feu père, 5,7 millions, mais à cause de mon statut la banque demande un tuteur étranger. Je n'ai parlé à personne sauf au révérend qui me prête son ordinateur. Je te donnerai 18% et je viendrai vivre avec toi.
- label: spam
  from: "M. Cheng <g.roy@mairie-valtor.ca>"
  reply_to: "cheng.priv@outlook.com"
  subject: "Relance"
  body: |
    Je vous ai écrit plus tôt sans retour. Votre adresse est-elle toujours valide ? J'ai une proposition confidentielle de plusieurs millions.
- label: spam
  from: "Desconocido <d@morkal.cfd>"
  subject: "Pago pendiente de su cuenta"
  body: |
    ¡Saludos! Lamento comunicarle que llevo meses vigilando su actividad en internet. Compré el acceso a su correo y desde allí entré en todos sus dispositivos: micrófono, cámara, teclado, fotos y chats. Su antivirus no me detecta. Descubrí que es un gran aficionado a las páginas porno y logré grabarle mientras se daba placer. Si tiene dudas, puedo compartirlo con sus amigos, compañeros y parientes o publicarlo en abierto. Sería un verdadero desastre para su reputación. Resolvámoslo así: usted me transfiere 1350 euros en bitcoins y yo elimino esa porquería y nos olvidamos el uno del otro. Es un trato justo. Dispone de dos días desde que abra este mensaje. No me busque, las criptomonedas son anónimas. No reinstale el sistema, todo está en servidores remotos. Un consejo: cambie sus contraseñas más a menudo.
- label: spam
  from: "Teniente Sandra <sandra.tte@gmail.com>"
  subject: "Hola mi amor"
  body: |
    Soy viuda, sirvo en la base de Bagdad. Mañana nos reubican y debo sacar mis lingotes. Dame tu dirección, confío en ti con todo mi corazón.
- label: spam
  from: "Advogado Paul Kodjo <pkodjo.adv@gmail.com>"
  subject: "Escrevi-lhe anteriormente"
  body: |
    Prezado, esta é a segunda vez que o notifico sobre a herança do meu falecido cliente, empreiteiro com o seu sobrenome, vítima de Covid. Todos os esforços para localizar a família foram abortados. Tenho os documentos legais para apoiar a reivindicação, só preciso da sua cooperação honesta. O banco deu-me 21 dias úteis. Aguardo a sua resposta imediata.
- label: spam
  from: "Banco Central Benin <cartao.atm4@gmail.com>"
  subject: "Seu cartão ATM está pronto"
  body: |
    Atenção beneficiário, sua indenização de 1,5 milhão foi aprovada. Envie endereço e 95 dólares da taxa de correio.
- label: spam
  from: "Sig. Wong Tai <wongtai.bk@gmail.com>"
  subject: "Proposta d'affari riservata"
  body: |
    Buona giornata, perdona la mia intrusione. Sono responsabile dei conti esteri in una banca di Hong Kong. Un generale iracheno depositò 24 milioni prima di morire in un bombardamento e nessuno si farà mai avanti. Come funzionario non posso toccare i fondi, perciò ho bisogno di un socio straniero. Condivideremo nel rapporto 60/40. Se non sei interessato elimina questo messaggio e non distruggere la mia carriera.
- label: spam
  from: "Vedova Lucia <lucia.sola58@gmail.com>"
  subject: "Cerco un uomo sincero"
  body: |
    Sono ricca ma tanto sola. Vorrei trasferire a te i beni del mio povero marito e raggiungerti. Scrivimi tesoro.
- label: spam
  from: "Staatsloterij Internationaal <claims@prijzenb.pw>"
  subject: "Laatste kennisgeving winnaar"
  body: |
    Geachte begunstigde, uw e-mailadres gekoppeld aan lotnummer 5541 won in de tweede categorie een forfaitair bedrag van 825.000 euro. Alle deelnemers werden geselecteerd via een computer stemsysteem. Houd uw winnende informatie geheim totdat uw claim is verwerkt. Stuur naam, beroep en paspoort aan onze fiduciaire agent. Nogmaals gefeliciteerd namens al ons personeel.
- label: spam
  from: "Kapitein Rose <rose.kapt@gmail.com>"
  subject: "Hallo schat"
  body: |
    Ik schreef je eerder, heb je het ontvangen? Ik ben militair in Jemen en zoek iemand die mijn koffer met dollars bewaart.
- label: spam
  from: "Siostra Bernadeta <bern.wdowa@gmail.com>"
  subject: "Umiłowany w Chrystusie"
  body: |
    Piszę do ciebie ze łzami i wielkim smutkiem w sercu. Jestem bezdzietną wdową, od lat cierpię na raka i lekarz powiedział, że nie przeżyję nadchodzącej operacji. Mój mąż zdeponował 4,5 miliona w banku w Abidżanie. Chcę, abyś wziął 30 procent na własny użytek, a resztę przeznaczył na sierocińce i ludzi ulicy. Gdy tylko otrzymam odpowiedź, wydam ci list upoważniający. Módl się za moją duszę.
- label: spam
  from: "Dr Lim <lim.pryw@gmail.com>"
  subject: "Pisałem wcześniej"
  body: |
    Czy otrzymałeś moją poprzednią wiadomość o nieodebranym spadku? Wróć do mnie pilnie.
- label: spam
  from: "Отдел выплат ООН <un.vyplata@gmail.com>"
  subject: "Внимание, бенефициар фонда"
  body: |
    Это официально информирует вас, что после встречи со Всемирным банком ваше имя найдено в списке жертв мошенничества. Вам одобрена компенсация 1 500 000 долларов США, загруженная на карту банкомата с дневным лимитом снятия 10 000. Вам рекомендуется прекратить общение с самозванцами. Единственные деньги, которые вы заплатите, это 150 долларов за доставку курьером. Любезно подтвердите полное имя, домашний адрес и копию удостоверения личности.
- label: spam
  from: "Частный кредитор <zaim.chast@gmail.com>"
  subject: "Вам нужен кредит?"
  body: |
    Мы даем ссуды под 2% по всему миру, с плохой историей. Заполните: имя, страна, сумма, продолжительность. Страховка оплачивается заранее.
- label: spam
  from: "Адвокат Семюел <samuel.spadok@gmail.com>"
  subject: "Спадщина вашого родича"
  body: |
    Шановний друже, я особистий повірений померлого інженера, який має однакове з вами прізвище. Він загинув разом із сім'єю, залишивши вклад 9,6 мільйона. Банк вимагає надати найближчого родича, інакше рахунок конфіскують. Гарантую, що все буде законно. Надішліть повне ім'я, вік, рід занять.
- label: spam
  from: "Позика <pozyka.shvydko@gmail.com>"
  subject: "Пропозиція позики 3%"
  body: |
    Приватний інвестор надасть гроші без застави та довідок. Потрібен лише внесок за оформлення договору.
- label: spam
  from: "Seržantka Monica <monica.mise@gmail.com>"
  subject: "Ahoj drahý, potřebuji tvou důvěru"
  body: |
    Sloužím v americké armádě na mírové misi a každý den na nás útočí povstalci. Při hlídce jsme našli peníze a můj podíl je 3,6 milionu. Zabalila jsem je do kufru, který diplomat doručí až k tvým dveřím. Nabízím ti třetinu. Po skončení služby přiletím a začneme spolu žít. Nikomu o tom neříkej.
- label: spam
  from: "Půjčka <pujcka.soukr@gmail.com>"
  subject: "Nabídka půjčky bez registru"
  body: |
    Jsem soukromá osoba a půjčím až 5 milionů každému poctivému. Úrok 2 %, předem jen poplatek za převod.
- label: spam
  from: "neznámy <n@hrovik.top>"
  subject: "Vaše zariadenie bolo napadnuté"
  body: |
    Mám pre vás zlú správu. Už niekoľko mesiacov vás sledujem cez kameru a mám nahrávku, ako sa uspokojujete pri stránkach pre dospelých. Stiahol som aj všetky kontakty. Preveďte 1200 eur v bitcoinoch a video vymažem. Máte 48 hodín, nechoďte na políciu.
- label: spam
  from: "Nadácia Cole <dar@fundcole.pw>"
  subject: "Boli ste vybraný"
  body: |
    Vyhral som v lotérii a darujem vám 1,8 milióna eur. Pošlite darovací kód a svoje údaje.
- label: spam
  from: "Dr. William tábornok <will.tabornok@gmail.com>"
  subject: "Szia drágám"
  body: |
    Korábban írtam neked, de nem válaszoltál. Özvegy katonaorvos vagyok Szíriában, a lányom bentlakásos iskolában él. A kormánytól kapott jutalmamat egy csomagban szeretném hozzád küldeni, mert csak benned bízom. A futárcégnek ki kell fizetned a szállítási díjat, mindent visszaadok, amikor találkozunk.
- label: spam
  from: "Lottó Iroda <nyer@sorsol.pw>"
  subject: "Nyertes értesítés"
  body: |
    Gratulálunk! E-mail címe 950 000 eurót nyert a nemzetközi sorsoláson. Igényléshez küldje útlevele másolatát ügynökünknek.
- label: spam
  from: "Sergent Julia <julia.misiune@gmail.com>"
  subject: "Bună dragul meu"
  body: |
    Sunt soldat american în misiune de menținere a păcii, necăsătorită. Am două cutii cu bani pe care nu le pot ține în tabără. Caut un om de încredere să le primească prin curier diplomatic. Îți ofer 30% și vreau să investim restul în țara ta. Păstrează secretul.
- label: spam
  from: "Loteria Globală <premiu@castigx.pw>"
  subject: "Felicitări, ați câștigat"
  body: |
    Adresa dvs. a fost extrasă pentru 700.000 euro. Achitați taxa de procesare pentru revendicarea premiului.
- label: spam
  from: "непознат <n@zlovar.icu>"
  subject: "Имате неплатена сметка"
  body: |
    Здравейте, аз съм хакер и от месеци имам пълен достъп до устройството ви. Записах ви, докато гледате сайтове за възрастни. С едно кликване ще изпратя клипа на роднини и колеги. Преведете 1900 лева в биткойн в портфейла ми до 48 часа и ще изтрия всичко.
- label: spam
  from: "Госпожа Елена <elena.darenie@gmail.com>"
  subject: "Дарение от болна вдовица"
  body: |
    Умирам от рак и нямам деца. Искам да ви даря 2 милиона за благотворителност. Бог да ви благослови, пишете ми.
- label: spam
  from: "Λοχίας Κάρεν <karen.lox@gmail.com>"
  subject: "Γεια σου αγάπη μου"
  body: |
    Είμαι Αμερικανίδα στρατιώτης σε ειρηνευτική αποστολή. Έχω ένα κιβώτιο με 5 εκατομμύρια και χρειάζομαι αξιόπιστο άτομο να το παραλάβει από τον διπλωμάτη. Θα πάρεις το 30% για τη βοήθειά σου. Κράτησέ το μυστικό και στείλε μου διεύθυνση και τηλέφωνο.
- label: spam
  from: "Δάνεια <daneio.amesa@gmail.com>"
  subject: "Προσφορά δανείου μεταξύ ιδιωτών"
  body: |
    Χρειάζεστε χρήματα; Επιτόκιο 2%, χωρίς Τειρεσία και εγγυητή. Προκαταβάλλετε μόνο τα έξοδα φακέλου.
- label: spam
  from: "Piyango Merkezi <odul@sanslix.pw>"
  subject: "Tebrikler sayın kazanan"
  body: |
    E-posta adresiniz yıllık promosyon çekilişinde bilgisayar tarafından rastgele seçildi ve 850.000 sterlin kazandı. Bilet satılmamıştır. Ödülünüzü talep etmek için referans numaranız, pasaport kopyanız ve banka bilgilerinizle yetkili temsilcimize başvurun. Çifte talebi önlemek için kazancınızı gizli tutunuz.
- label: spam
  from: "Özel Kredi <kredi.acil3@gmail.com>"
  subject: "Krediye ihtiyacınız var mı"
  body: |
    Sicili bozuk olanlara kefilsiz, senetle borç para. Dosya masrafı yatınca aynı gün hesabınızda.
- label: spam
  from: "Advokat Henry Cole <h.cole.arv@gmail.com>"
  subject: "Angående din avlidne släkting"
  body: |
    God dag, jag är personlig advokat till en affärsman med samma efternamn som du, som omkom i en bilolycka med hela sin familj. Banken har bett mig presentera närmaste anhörig innan 12 miljoner konfiskeras. Transaktionen är helt riskfri och vi delar lika. Jag kräver bara ditt ärliga samarbete.
- label: spam
  from: "Snabblån <lan.privat@gmail.com>"
  subject: "Behöver du ett lån?"
  body: |
    Privat långivare erbjuder 2% ränta trots betalningsanmärkning. Skicka namn, belopp, varaktighet och förskottsavgift.
- label: spam
  from: "ukjent <u@fjorvik.top>"
  subject: "Enheten din er hacket"
  body: |
    Dessverre har jeg dårlige nyheter. Jeg har overvåket deg lenge og filmet deg mens du besøkte pornosider. Med noen få klikk kan venner, kolleger og slektninger se alt. Overfør 15 000 kroner i bitcoin til lommeboken min innen to døgn, så sletter jeg opptaket.
- label: spam
  from: "Fru Esther <esther.gave@gmail.com>"
  subject: "Min kjære i Herren"
  body: |
    Jeg er en kreftsyk enke og vil donere formuen min til deg for å hjelpe foreldreløse. Svar før operasjonen.
- label: spam
  from: "Fru Victoria <victoria.enke@gmail.com>"
  subject: "Donation til velgørenhed"
  body: |
    Kæreste, jeg skriver fra min hospitalsseng. Min afdøde mand efterlod 6,2 millioner, og lægen siger at jeg kun har få uger tilbage. Jeg har ingen børn og har valgt dig til at bruge arven på forældreløse og enker. Behold 35 procent. Send venligst dit fulde navn til min advokat.
- label: spam
  from: "Kenraali Paul <paul.kenraali@gmail.com>"
  subject: "Hei kaunis"
  body: |
    Olen leskeksi jäänyt amerikkalainen sotilas rauhanturvatehtävissä. Näin profiilisi ja sydämeni valitsi sinut. Haluan lähettää sinulle laatikon, jossa ovat säästöni ja kultaa. Sinun tarvitsee maksaa vain toimituskulut diplomaatille. Pidä tämä salassa rakkaani.
- label: spam
  from: "Arpajaiset <voitto@onnix.pw>"
  subject: "Onnittelut voittaja"
  body: |
    Sähköpostisi on voittanut 650 000 euroa. Lunasta palkinto lähettämällä passin kopio ja käsittelymaksu.
- label: spam
  from: "nežinomas <n@tamsix.top>"
  subject: "Jūsų įrenginys nulaužtas"
  body: |
    Turiu blogų naujienų. Per kamerą nufilmavau jus lankantis suaugusiųjų svetainėse ir nukopijavau kontaktus. Per 48 valandas perveskite 1100 eurų bitkoinais į mano piniginę, kitaip įrašą pamatys šeima ir bendradarbiai.
- label: spam
  from: "Ponia Rita <rita.auka@gmail.com>"
  subject: "Auka jums"
  body: |
    Esu vėžiu serganti našlė, noriu padovanoti jums 2 milijonus labdarai. Telaimina jus Dievas, atsakykite.
- label: spam
  from: "Aizdevums <aizdevums.atri@gmail.com>"
  subject: "Aizdevuma piedāvājums"
  body: |
    Labdien, vai jums steidzami vajag naudu? Esmu privāts aizdevējs, 2% gadā, bez ķīlas, arī ar sliktu kredītvēsturi. Iepriekš jāsamaksā tikai līguma nodeva.
- label: spam
  from: "Advokaat Mark <mark.parand@gmail.com>"
  subject: "Kirjutasin teile varem"
  body: |
    Minu surnud kliendil oli teiega sama perekonnanimi ja ta jättis panka 7 miljonit dollarit. Soovin esitleda teid lähima sugulasena. Jagame raha pooleks, riski ei ole.
- label: spam
  from: "nepoznat <n@mrakov.icu>"
  subject: "Snimio sam vas"
  body: |
    Vaš uređaj je hakiran. Imam snimku kako gledate stranice za odrasle. Uplatite 1300 eura u bitcoinima na moj novčanik u roku 48 sati ili je šaljem obitelji i prijateljima.
- label: spam
  from: "Gospa Marija <marija.darilo@gmail.com>"
  subject: "Dragi prijatelj v Gospodu"
  body: |
    Sem vdova brez otrok in umiram za rakom. Dediščino pokojnega moža, 3,4 milijona evrov, želim podariti pošteni osebi za sirote. Prosim, nujno mi odgovorite s polnim imenom.
- label: spam
  from: "Адвокат Џејмс <james.nasled@gmail.com>"
  subject: "Почитуван пријателе"
  body: |
    Ви пишав претходно. Мојот починат клиент со вашето презиме остави 8 милиони. Сакам да ве претставам како најблизок роднина. Одговорете итно.
- label: spam
  from: "Lotaria <fitues@shortx.pw>"
  subject: "Urime, keni fituar"
  body: |
    Emaili juaj fitoi 500.000 euro. Dërgoni emrin e plotë, kopjen e pasaportës dhe tarifën e transferimit tek agjenti ynë.
- label: spam
  from: "السيدة مريم <maryam.tabaru@gmail.com>"
  subject: "تبرع لوجه الله"
  body: |
    أخي الحبيب، أكتب إليك من فراش المرض والدموع في عيني. أعاني من السرطان وأخبرني الطبيب أن أيامي معدودة. ورثت عن زوجي المرحوم تاجر الذهب ستة ملايين دولار وليس لدي أولاد. أريدك أن تبني بها مسجدا ودارا للأيتام وتأخذ الثلث لنفسك. سيتواصل معك المحامي فور استلام بياناتك.
- label: spam
  from: "تمويل <qard.sari@gmail.com>"
  subject: "هل تحتاج إلى قرض عاجل"
  body: |
    نقدم قروضا بفائدة 2٪ بدون ضمانات. أرسل الاسم والبلد والمبلغ والمدة مع رسوم التسجيل.
- label: spam
  from: "אלמוני <a@tzelv.top>"
  subject: "המכשיר שלך נפרץ"
  body: |
    צילמתי אותך דרך המצלמה בזמן שגלשת באתרים למבוגרים. העבר 4500 שקל בביטקוין לארנק שלי תוך 48 שעות, אחרת הסרטון יישלח לכל אנשי הקשר. אל תפנה למשטרה.
- label: spam
  from: "بخت آزمایی <prize@jayez.pw>"
  subject: "تبریک، شما برنده شدید"
  body: |
    ایمیل شما در قرعه کشی بین المللی برنده ۷۵۰ هزار پوند شده است. برای دریافت جایزه کپی گذرنامه و هزینه انتقال را به نماینده ما ارسال کنید.
- label: spam
  from: "وکیل جان <john.wirasat@gmail.com>"
  subject: "پیارے دوست"
  body: |
    میرے مرحوم موکل نے بینک میں نو ملین ڈالر چھوڑے ہیں اور کوئی وارث نہیں۔ میں آپ کو قریبی رشتہ دار کے طور پر پیش کرنا چاہتا ہوں۔ براہ کرم فوری جواب دیں۔
- label: spam
  from: "Pengacara David <david.waris@gmail.com>"
  subject: "Saya menulis kepada Anda sebelumnya"
  body: |
    Teman terkasih, klien saya yang memiliki nama belakang sama dengan Anda meninggal dalam kecelakaan dan meninggalkan warisan 12 juta dolar. Saya meminta persetujuan untuk menampilkan Anda sebagai ahli waris sebelum dana disita bank. Transaksi ini bebas risiko dan sangat rahasia.
- label: spam
  from: "tin tặc <t@denvor.top>"
  subject: "Thiết bị của bạn đã bị xâm nhập"
  body: |
    Tôi đã quay lại cảnh bạn xem trang web người lớn. Chuyển 900 đô la Bitcoin vào ví của tôi trong 48 giờ, nếu không video sẽ được gửi cho người thân và đồng nghiệp.
- label: spam
  from: "นายพลเดวิด <david.gen.th@gmail.com>"
  subject: "สวัสดีที่รัก"
  body: |
    ผมเป็นทหารอเมริกันประจำการในซีเรีย ภรรยาเสียชีวิตแล้ว ผมต้องการส่งกล่องเงิน 3 ล้านดอลลาร์ให้คุณเก็บไว้ คุณเพียงจ่ายค่าภาษีศุลกากร โปรดเก็บเป็นความลับ
- label: spam
  from: "マリア夫人 <maria.kifu@gmail.com>"
  subject: "最愛の人、私の寄付を受け取って"
  body: |
    私は重い涙であなたにこのメールを書いています。私は子供のいない未亡人で、末期がんに苦しんでいます。亡き夫は銀行に850万ドルの遺産を残しました。私は神を恐れる正直な人が孤児院のためにこの資金を使うことを望みます。あなたの緊急の返事を待っています。
- label: spam
  from: "변호사 리처드 <richard.sangsok@gmail.com>"
  subject: "이전에 편지를 보냈습니다"
  body: |
    귀하와 같은 성을 가진 사망한 고객이 1,100만 달러의 유산을 남겼습니다. 은행이 몰수하기 전에 귀하를 가장 가까운 친척으로 제시하고 싶습니다. 이 거래는 위험이 없습니다. 성명과 직업을 보내주십시오.
- label: spam
  from: "蘇珊中士 <susan.sgt.tw@gmail.com>"
  subject: "你好親愛的"
  body: |
    我是駐敘利亞的美國女兵，丈夫已去世。我有一箱現金需要可信賴的人保管，外交官會送到你家，你可得三成。請保守秘密。
- label: spam
  from: "Заңгер Питер <peter.mura@gmail.com>"
  subject: "Құрметті досым"
  body: |
    Сізбен тегі бірдей марқұм клиентім банкте 7 миллион доллар мұра қалдырды. Сізді жақын туысы ретінде ұсынғым келеді. Шұғыл жауап беріңіз.
- label: spam
  from: "Хатагтай Анна <anna.handiv@gmail.com>"
  subject: "Эрхэм найз минь"
  body: |
    Би хорт хавдартай бэлэвсэн эмэгтэй. Талийгаач нөхрийнхөө 4 сая долларыг танд хандивлахыг хүсч байна. Бүтэн нэрээ яаралтай илгээнэ үү.
- label: spam
  from: "Mrs Carys <carys.rhodd@gmail.com>"
  subject: "Annwyl gyfaill"
  body: |
    Rwy'n weddw sy'n dioddef o ganser ac am roi 3 miliwn o ddoleri fy niweddar ŵr i chi. Atebwch ar frys gyda'ch enw llawn.
- label: spam
  from: "Mikopo <mkopo.haraka@gmail.com>"
  subject: "Unahitaji mkopo?"
  body: |
    Tunatoa mikopo kwa riba ya 2% bila dhamana. Tuma jina, kiasi na ada ya usajili, utapokea fedha leo.
- label: spam
  from: "Abokatua Luis <luis.oinor@gmail.com>"
  subject: "Lagun maitea"
  body: |
    Nire bezero zenak zure abizen bera zuen eta 6 milioi utzi zituen bankuan. Oinordeko gisa aurkeztu nahi zaitut. Mesedez, erantzun premiaz.
- label: spam
  from: "திருமதி ரோஸ் <rose.nankodai@gmail.com>"
  subject: "அன்புள்ள நண்பரே"
  body: |
    நான் புற்றுநோயால் பாதிக்கப்பட்ட விதவை. என் மறைந்த கணவரின் 5 மில்லியன் டாலரை உங்களுக்கு நன்கொடையாக வழங்க விரும்புகிறேன். அவசரமாக பதிலளிக்கவும்.
- label: spam
  from: "Engr. Musa Bello <musa.bello.nn@aol.com>"
  subject: "STRICTLY CONFIDENTIAL"
  body: |
    I am chairman of contract award committee in ministry of petroleum. We have in our possession over invoiced sum of US$31.5M floating in suspense account. As civil servants we are forbidden to operate foreign account hence I solicit your assistance. 25% for you, 5% for expenses. All modalities is perfected. Forward your banking particulars for immediate remittance.

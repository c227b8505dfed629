# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Scheich Al Rami <alrami.invest@gmail.com>"
  subject: "Investitionspartner gesucht"
  body: |
    Ich vertrete eine politisch exponierte Familie, die 120 Millionen diskret ins Ausland verlagern möchte. Wir suchen einen zuverlässigen Fondsmanager in Ihrem Land. Sie erhalten 15% Provision nur für den Empfang. Erfahrung ist nicht erforderlich. Senden Sie Reisepass und WhatsApp-Nummer, damit mein Anwalt die Vollmacht vorbereitet.
- label: spam
  from: "Flughafen Inspektion <insp.unit4@gmail.com>"
  subject: "Ihre verlassene Sendung"
  body: |
    Beim Scannen fanden wir zwei Metallkoffer mit Bargeld auf Ihren Namen. Der Diplomat zahlte die Abfertigungsgebühr nicht. Ich bringe sie Ihnen, wenn wir 70/30 teilen.
- label: spam
  from: "Notariat Dossou <not.dossou@gmail.com>"
  subject: "Acte de donation en votre faveur"
  body: |
    Monsieur/Madame, ma cliente nous a quittés cette nuit, paix à son âme. Conformément à ses dernières volontés vous êtes légataire universel de ses avoirs. Le virement est programmé, il ne reste que les frais d'enregistrement et de timbre au tribunal qui s'élèvent à 385 euros, à envoyer par mandat ce jour. Passé ce délai les fonds seront reversés au trésor public.
- label: spam
  from: "Coopérative Minière <or.bamako@gmail.com>"
  subject: "Poudre d'or 22 carats"
  body: |
    Fils du chef de village, je détiens 150 kg d'or hérités. Cherche partenaire étranger pour avancer les taxes d'exportation, forte commission.
- label: spam
  from: "Fundación Marlow <becas@uteqa.edu.bo>"
  reply_to: "marlow.dona@gmail.com"
  subject: "Usted tiene una donación"
  body: |
    Soy filántropa y ex esposa de un multimillonario. Prometí regalar la mitad de mi riqueza y su correo fue escogido por Google entre millones. Recibirá 3.200.000 dólares para mejorar su vida y su comunidad. Esto no es una broma, puede buscar mi nombre. Responda con su nombre completo y país para el desembolso.
- label: spam
  from: "Sorteo Mundial <premios@copa-lot.pw>"
  subject: "Boleto ganador 44-19"
  body: |
    ¡Felicidades! Ganó una camioneta y 400.000 dólares. Deposite el impuesto de liberación a nuestro agente de reclamos.
- label: spam
  from: "Srta. Blessing <blessing.orfa@gmail.com>"
  subject: "Olá meu querido"
  body: |
    Tenho 23 anos, sou órfã e moro num campo de refugiados. Meu pai era ministro e foi assassinado, deixando 4,7 milhões em meu nome. Meus tios malvados tomaram tudo e querem me matar. Por favor seja meu tutor, receba o dinheiro na sua conta e me ajude a ir ao seu país terminar os estudos. Sua para sempre.
- label: spam
  from: "Sra. Kim <adm@polvar.co.mz>"
  subject: "Bom dia"
  body: |
    Este e-mail ainda é válido? Tentei contatá-lo duas vezes sobre um fundo milionário em seu nome.
- label: spam
  from: "Fondo Monetario <rimborso.vittime@gmail.com>"
  subject: "Risarcimento vittime di truffa"
  body: |
    Attenzione caro beneficiario, il tuo indirizzo è stato trovato nell'elenco dei truffati. Abbiamo disposto il pagamento di 1.200.000 dollari tramite carta bancomat. Il pacco è già presso il corriere, devi solo versare la tassa di custodia di 110 euro. Interrompi ogni contatto con altri uffici e riconferma i tuoi dati.
- label: spam
  from: "Dott. Yusuf <yusuf.aff@gmail.com>"
  subject: "Hai ricevuto la mia ultima email?"
  body: |
    Aspetto ancora la tua risposta sul trasferimento dei milioni. È urgente, amico mio.
- label: spam
  from: "Mevrouw Hilda <hilda.weduwe@gmail.com>"
  subject: "Mijn laatste wens"
  body: |
    Geliefde, ik lijd aan slokdarmkanker en de dokter geeft mij nog enkele weken. Ik heb nooit om iemand gegeven behalve mijn bedrijf en heb nu spijt. Help mij de laatste 8 miljoen van wijlen mijn echtgenoot aan weeshuizen en liefdadigheid te verdelen. Voor uw tijd heb ik een kwart opzij gezet. God zegene u.
- label: spam
  from: "Loteria Hiszpańska <wygrana@losmad.pw>"
  subject: "Ostateczne powiadomienie o nagrodzie"
  body: |
    Z przyjemnością informujemy, że twój adres e-mail dołączony do losu 0418 wygrał 815 000 euro. Uczestnicy zostali wybrani przez komputerowy system głosowania. Z powodu pomieszania numerów prosimy zachować to w tajemnicy. Aby rozpocząć roszczenie, wyślij agentowi skan dowodu i numer konta.
- label: spam
  from: "Мисс Джой <joy.sirota@gmail.com>"
  subject: "Мой самый дорогой"
  body: |
    Как твое здоровье сегодня? Мне 22 года, я единственная дочь покойного торговца какао, которого отравили. Я живу в лагере беженцев и пишу с компьютера преподобного. Отец оставил на мое имя сундук в охранной компании. Будь моим опекуном и иностранным партнером, я отдам тебе 25% и выйду за тебя замуж.
- label: spam
  from: "Лотерея <priz@mirloto.pw>"
  subject: "Уведомление о выигрыше"
  body: |
    Ваш электронный адрес выиграл миллион фунтов стерлингов. Чтобы требовать приз, отправьте агенту паспорт и плату за обработку.
- label: spam
  from: "Міс Грейс <grace.dopom@gmail.com>"
  subject: "Будь моїм опікуном"
  body: |
    Найдорожчий, я сирота з табору біженців. Батько залишив мені золото та 5 мільйонів, але банк вимагає іноземного партнера. Допоможи переказати, і отримаєш чверть.
- label: spam
  from: "Pan Zhang <zhang.obchod@gmail.com>"
  subject: "Psal jsem vám dříve"
  body: |
    Dobrý den, obdržel jste můj předchozí e-mail? Jsem bankéř a mám důvěrný obchodní návrh ohledně opuštěného účtu. Vraťte se mi pro podrobnosti.
- label: spam
  from: "Vojak Daniel <daniel.misia@gmail.com>"
  subject: "Ahoj moja drahá"
  body: |
    Som ovdovený dôstojník na misii v Jemene. Zamiloval som sa do tvojej fotky. Posielam ti balík s úsporami, zaplať prosím colný poplatok a čoskoro budeme spolu.
- label: spam
  from: "Kártérítési Alap <ensz.alap@gmail.com>"
  subject: "Figyelem, kedvezményezett"
  body: |
    Az ENSZ jóváhagyta az Ön 1,3 millió dolláros kártérítését csalás áldozataként. Az összeget bankkártyára töltöttük. Erősítse meg lakcímét, és küldje el a 120 dolláros kézbesítési díjat. Hagyjon fel minden kapcsolattal a csalókkal.
- label: spam
  from: "Familia Gordon <gordon.donatie@gmail.com>"
  subject: "Donație de 1.500.000 €"
  body: |
    Am câștigat marele jackpot și am decis să ajutăm zece persoane alese la întâmplare. Sunteți printre norocoși. Răspundeți cu codul donației, numele complet și țara.
- label: spam
  from: "Заем <zaem.barzo@gmail.com>"
  subject: "Оферта за заем между частни лица"
  body: |
    Предлагам кредити до 300 000 евро с 2% лихва, без поръчител, с лошо ЦКР. Плаща се само такса за досие предварително.
- label: spam
  from: "Λαχείο <kerdos@tyxer.pw>"
  subject: "Συγχαρητήρια τυχερέ νικητή"
  body: |
    Η διεύθυνσή σας κληρώθηκε και κέρδισε 880.000 ευρώ. Για να διεκδικήσετε το έπαθλο στείλτε στον πράκτορά μας αντίγραφο διαβατηρίου και αριθμό λογαριασμού.
- label: spam
  from: "Bay Omar <omar.banka@gmail.com>"
  subject: "Gizli iş teklifi"
  body: |
    İyi günler, bu mesajın size sürpriz olacağını biliyorum. Bankamızın dış havale müdürüyüm ve depremde ölen yabancı bir müşteriye ait sahipsiz 19 milyon dolar keşfettim. Parayı hesabınıza aktarmak için güvenilir bir ortağa ihtiyacım var. İlgilenmiyorsanız lütfen silin.
- label: spam
  from: "Lotteriet <vinst@lyckox.pw>"
  subject: "Grattis vinnare"
  body: |
    Din e-postadress har slumpmässigt dragits för 900 000 euro. Kontakta vårt ombud med passkopia och betala hanteringsavgiften för att göra anspråk.
- label: spam
  from: "Kaptein John <john.kaptein@gmail.com>"
  subject: "Hei vakre"
  body: |
    Jeg skrev til deg tidligere. Jeg er enkemann og soldat i utlandet, og trenger en ærlig kvinne som kan ta imot pakken med sparepengene mine. Du betaler bare frakten.
- label: spam
  from: "Advokat Simon <simon.arv@gmail.com>"
  subject: "Uafhentet arv i dit navn"
  body: |
    Min klient døde i et flystyrt uden testamente, og I deler efternavn. Jeg vil præsentere dig som nærmeste pårørende til 10 millioner. Det er helt risikofrit, svar fortroligt.
- label: spam
  from: "Lainatarjous <laina.nopea@gmail.com>"
  subject: "Tarvitsetko lainaa?"
  body: |
    Tarjoan lainoja yksityisten välillä 2% korolla, luottotiedottomille myös. Lähetä nimi, summa, kesto ja rekisteröintimaksu.
- label: spam
  from: "óþekktur <o@myrkv.top>"
  subject: "Tækið þitt var hakkað"
  body: |
    Ég tók þig upp með myndavélinni á klámsíðum. Millifærðu 1200 evrur í bitcoin innan 48 klukkustunda annars sendi ég myndbandið til fjölskyldu og vina.
- label: spam
  from: "Seržantė Laura <laura.misija@gmail.com>"
  subject: "Labas, brangusis"
  body: |
    Rašiau tau anksčiau. Esu amerikiečių karė Sirijoje ir ieškau patikimo žmogaus, kuris priimtų dėžę su pinigais. Gausi trečdalį, laikyk paslaptyje.
- label: spam
  from: "nezināms <n@tumsa.icu>"
  subject: "Jūsu ierīce ir uzlauzta"
  body: |
    Es jūs nofilmēju pieaugušo vietnēs. Pārskaitiet 950 eiro bitkoinos uz manu maku divu dienu laikā, citādi video saņems visi jūsu kontakti.
- label: spam
  from: "Laen <laen.kiire@gmail.com>"
  subject: "Kas vajate laenu?"
  body: |
    Pakun eralaenu 2% intressiga, tagatiseta, ka maksehäirega. Saatke nimi, summa ja lepingutasu ettemaks.
- label: spam
  from: "Zajam <zajam.ozbiljan@gmail.com>"
  subject: "Ponuda zajma između pojedinaca"
  body: |
    Poštovani gospodine i gospođo, nudim pozajmice ozbiljnim ljudima, i blokiranima, uz kamatu 3%. Novac stiže za 24 sata nakon uplate troškova osiguranja.
- label: spam
  from: "Lutrija <dobitak@srecax.pw>"
  subject: "Čestitamo, osvojili ste"
  body: |
    Vaša imejl adresa je izvučena za nagradu od 650.000 evra. Pošaljite agentu kopiju pasoša i taksu za prenos.
- label: spam
  from: "neznanec <n@temnik.top>"
  subject: "Čakam na plačilo"
  body: |
    Vdrl sem v vašo napravo in vas posnel med gledanjem strani za odrasle. Nakažite 1150 evrov v bitcoinih, sicer posnetek pošljem sorodnikom in sodelavcem.
- label: spam
  from: "Avokat Pol <pol.trashegimi@gmail.com>"
  subject: "Ju shkrova më parë"
  body: |
    Klienti im i ndjerë ka të njëjtin mbiemër me ju dhe la 9 milionë pa trashëgimtar. Dua t'ju paraqes si të afërm. Prisni gjysmën e shumës.
- label: spam
  from: "الرقيب ليندا <linda.raqib@gmail.com>"
  subject: "مرحبا عزيزي"
  body: |
    أنا مجندة أمريكية في قوات حفظ السلام، عزباء. عثرنا على صندوق أموال وأحتاج شخصا أمينا يستلمه من الدبلوماسي ويدفع رسوم الشحن. بعد انتهاء مهمتي سآتي إليك ونتزوج.
- label: spam
  from: "גברת רות <ruth.truma@gmail.com>"
  subject: "תרומה עבורך"
  body: |
    אני אלמנה חולת סרטן ללא ילדים. החלטתי לתרום לך 4 מיליון דולר שירשתי מבעלי למען יתומים. אנא השב לפני הניתוח.
- label: spam
  from: "ناشناس <n@siyah.icu>"
  subject: "دستگاه شما هک شده است"
  body: |
    از دوربین شما فیلم خصوصی ضبط کرده ام. ظرف ۴۸ ساعت ۶۰۰ دلار بیت کوین به کیف پول من بفرستید وگرنه آن را برای همه مخاطبین ارسال می کنم.
- label: spam
  from: "श्रीमती ग्रेस <grace.daan@gmail.com>"
  subject: "मेरे प्यारे दोस्त"
  body: |
    मैंने आपको पहले लिखा था। मैं कैंसर से पीड़ित विधवा हूं और अपने दिवंगत पति के 45 लाख डॉलर अनाथों के लिए आपको सौंपना चाहती हूं। कृपया तुरंत उत्तर दें, भगवान आपका भला करे।
- label: spam
  from: "ऋण सेवा <rin.sewa@gmail.com>"
  subject: "के तपाईंलाई ऋण चाहिन्छ?"
  body: |
    हामी २% ब्याजमा बिना धितो ऋण दिन्छौं। पूरा नाम, रकम र दर्ता शुल्क पठाउनुहोस्।
- label: spam
  from: "Panitia Undian <hadiah@menangx.pw>"
  subject: "Selamat, Anda pemenang"
  body: |
    Email Anda terpilih mendapatkan cek tunai Rp 175 juta. Untuk pencairan kirim foto KTP, nomor rekening dan biaya administrasi kepada agen klaim.
- label: spam
  from: "Peguam Alan <alan.pusaka@gmail.com>"
  subject: "Sahabat yang dihormati"
  body: |
    Mendiang anak guam saya meninggalkan harta pusaka 8 juta dolar tanpa waris. Saya mahu menamakan anda sebagai saudara terdekat. Sila balas segera dan rahsiakan perkara ini.
- label: spam
  from: "Bà Helen <helen.tuthien@gmail.com>"
  subject: "Khoản quyên góp dành cho bạn"
  body: |
    Tôi là góa phụ bị ung thư giai đoạn cuối, không có con. Tôi muốn tặng bạn 5 triệu đô la để giúp trẻ mồ côi. Hãy gửi họ tên và tài khoản ngân hàng. Chúa phù hộ bạn.
- label: spam
  from: "ทนายความพอล <paul.moradok@gmail.com>"
  subject: "เพื่อนรัก ฉันเคยเขียนถึงคุณ"
  body: |
    ลูกค้าผู้ล่วงลับของฉันมีนามสกุลเดียวกับคุณ และทิ้งมรดก 9 ล้านดอลลาร์ ฉันต้องการเสนอคุณเป็นญาติสนิท กรุณาตอบกลับด่วน
- label: spam
  from: "Sgt. Mike <mike.sundalo@gmail.com>"
  subject: "Kumusta mahal ko"
  body: |
    Ako ay sundalong Amerikano at biyudo. Nagpadala ako ng kahon na may pera at alahas para sa iyo. Bayaran mo lang ang buwis sa customs.
- label: spam
  from: "弁護士 ウィリアム <william.isan@gmail.com>"
  subject: "以前にあなたに書きました"
  body: |
    良い一日。私の亡くなったクライアントはあなたと同じ姓を持ち、1250万ドルを残しました。銀行が没収する前に、あなたを近親者として提示したい。これは100％リスクフリーです。詳細のために私に戻ってください。
- label: spam
  from: "국제복권 <win@dangcheom.pw>"
  subject: "축하합니다 행운의 당첨자"
  body: |
    귀하의 이메일이 무작위 추첨으로 100만 파운드에 당첨되었습니다. 상금을 청구하려면 여권 사본과 송금 수수료를 대리인에게 보내십시오.
- label: spam
  from: "玛丽夫人 <mary.juanzeng@gmail.com>"
  subject: "主内蒙爱的，请接受捐款"
  body: |
    我是一个患癌症的寡妇，没有孩子。医生说我活不过两个月。我决定把先夫的580万美元捐给你，用于孤儿院和弱势群体。请紧急回复，上帝保佑你。
- label: spam
  from: "Advokat Tomas <tomas.meros@gmail.com>"
  subject: "Aziz do'stim"
  body: |
    Marhum mijozim siz bilan bir xil familiyada bo'lib, bankda 8 million dollar meros qoldirgan. Sizni yaqin qarindosh sifatida ko'rsatmoqchiman. Tezda javob bering.
- label: spam
  from: "Спадарыня Ганна <hanna.dar@gmail.com>"
  subject: "Дарагі сябар"
  body: |
    Я ўдава, хворая на рак, і хачу ахвяраваць вам 3 мільёны долараў нябожчыка мужа. Калі ласка, адкажыце тэрмінова.
- label: spam
  from: "Marwo Amina <amina.deeq@gmail.com>"
  subject: "Saaxiib qaali ah"
  body: |
    Waxaan ahay carmal qabta kansar. Ninkaygii wuxuu bangiga uga tagay 4 milyan oo doolar. Waxaan rabaa inaan ku siiyo si aad agoonta u caawiso. Fadlan degdeg ii soo jawaab.
- label: spam
  from: "Lauya Bello <bello.gado@gmail.com>"
  subject: "Abokina"
  body: |
    Marigayi abokin cinikina ya bar dala miliyan 6 a banki babu magaji. Ina so in gabatar da kai a matsayin dangi. Aiko da cikakken sunanka da gaggawa.
- label: spam
  from: "ወይዘሮ ሮዝ <rose.sitota@gmail.com>"
  subject: "ውድ ጓደኛዬ"
  body: |
    እኔ በካንሰር የታመምኩ መበለት ነኝ። የሟች ባለቤቴን 4 ሚሊዮን ዶላር ለእርስዎ መለገስ እፈልጋለሁ። እባክዎ በአስቸኳይ ይመልሱ።
- label: spam
  from: "Prokureur Dan <dan.erfenis@gmail.com>"
  subject: "Ek het vroeër aan jou geskryf"
  body: |
    Liewe vriend, my oorlede kliënt deel jou van en het 7 miljoen dollar nagelaat. Ek wil jou as naasbestaande voorstel. Antwoord asseblief dringend.
- label: spam
  from: "desconegut <d@foscor.top>"
  subject: "T'he gravat"
  body: |
    Tinc accés a la teva càmera i un vídeo teu en webs per a adults. Envia 900 euros en bitcoins en 48 hores o el rebran tots els teus contactes.
- label: spam
  from: "Dona Uxía <uxia.doazon@gmail.com>"
  subject: "Doazón para vostede"
  body: |
    Son unha viúva moi enferma e sen fillos. Quero doarlle a miña herdanza de 2 millóns. Responda axiña co seu nome completo.
- label: spam
  from: "Bean Uí Néill <brid.siontiuis@gmail.com>"
  subject: "A chara dhil"
  body: |
    Is baintreach mé atá ag fáil bháis le hailse. Ba mhaith liom 3 mhilliún dollar a bhronnadh ort. Freagair go práinneach le d'ainm iomlán.
- label: spam
  from: "Affekot Jean <jean.ierf@gmail.com>"
  subject: "Léiwe Frënd"
  body: |
    Mäi verstuerwene Client huet dee selwechten Numm wéi Dir an huet 8 Milliounen hannerlooss. Ech wëll Iech als Ierwe presentéieren. Äntwert w.e.g. dréngend.
- label: spam
  from: "ලොතරැයි <win@dinum.pw>"
  subject: "සුබ පැතුම් ජයග්‍රාහකයා"
  body: |
    ඔබගේ ඊමේල් ලිපිනය ඩොලර් මිලියනයක් දිනා ඇත. ත්‍යාගය ලබා ගැනීමට සම්පූර්ණ නම සහ ගාස්තුව එවන්න.
- label: spam
  from: "Madan Woz <woz.kado@gmail.com>"
  subject: "Chè zanmi"
  body: |
    Mwen se yon vèv ki gen kansè. Mwen vle ba ou 2 milyon dola mari mwen te kite pou ede òfelen. Tanpri voye non konplè ou vit.
- label: spam
  from: "Kredit <kredit.tez@gmail.com>"
  subject: "Təcili kredit lazımdır?"
  body: |
    Zaminsiz və girovsuz 2% ilə borc veririk. Adınızı, məbləği göndərin və qeydiyyat haqqını əvvəlcədən ödəyin.
- label: spam
  from: "Schatten <s@dunkv.lol>"
  subject: "Ich kenne dein Passwort"
  body: |
    Hallo Perversling, du hast auf den falschen Link geklickt. Meine Spionagesoftware läuft seit Wochen auf deinem Handy. Ich habe Aufnahmen, wie du masturbierst, und ein Foto deines Hauses. Soll ich vorbeikommen oder es deiner Frau zeigen? Mein Schweigen kostet 1900 Dollar in Litecoin. Antworte nicht, setze nichts zurück, ich sehe alles.
- label: spam
  from: "Mme Irina <irina.seule@gmail.com>"
  subject: "Je cherche l'âme soeur"
  body: |
    Bonjour mon cher inconnu ! L'agence de rencontre m'a donné ton adresse. Je suis jeune veuve, tendre et fidèle, sans mauvaises habitudes. Je rêve de venir chez toi, il me manque seulement l'argent pour le visa et le billet. J'attends ta lettre avec impatience.
- label: spam
  from: "Dr. Henrique <henrique.plataforma@gmail.com>"
  subject: "Minha rainha, preciso de você"
  body: |
    Sou engenheiro viúvo numa plataforma de petróleo e minha conta foi congelada. Pague a peça da máquina e devolvo em dobro quando receber meu contrato de 3 milhões.
- label: spam
  from: "Secretario Real <hacienda.emir@gmail.com>"
  subject: "Financiación para sus proyectos"
  body: |
    Mi principal desea colocar 200 millones en su país como préstamo blando al 1,5%, con dos años de gracia. Solo debe abonar la póliza de fianza por adelantado. Vuelva a mí amablemente.
- label: spam
  from: "Mrs Joyce Tan <joyce.tan.w@aol.com>"
  subject: "Are you dead or alive"
  body: |
    One Mr Jones came to our office claiming you are dead and he is your next of kin to collect your overdue $4.5m. If you are still alive reconfirm your details with $75 affidavit fee.

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Bureau FMI <fmi.paiement08@gmail.com>"
  subject: "Votre fonds impayé"
  body: |
    Attention cher bénéficiaire,
    Une femme est venue hier à notre bureau avec une lettre disant que vous êtes mort et qu'elle est votre représentante pour recevoir votre indemnisation de 2,7 millions USD. Nous voulons confirmer si vous êtes vivant avant de libérer le paiement. Vous êtes conseillé d'arrêter toute communication avec les imposteurs et fonctionnaires corrompus qui vous ont extorqué. Nous avons arrangé votre versement par Western Union, 5000 dollars par jour jusqu'à épuisement. Le premier transfert est déjà envoyé mais il est en attente à cause du certificat d'activation qui coûte 125 dollars seulement. Notez que cela ne peut pas être déduit du fonds en raison de la police d'assurance. Reconfirmez votre nom, pays, ville, téléphone et copie de pièce d'identité au Révérend Paul, directeur des remises étrangères.
    Vôtre en service
- label: spam
  from: "Tombola Internet <huissier.kone@yahoo.fr>"
  subject: "Lot n°2 : 250.000 €"
  body: |
    Heureux gagnant, votre adresse a été tirée au sort. Remplissez le formulaire de revendication et renvoyez-le à l'huissier sous 72h.
- label: spam
  from: "Col. Raymond <ray.col62@gmail.com>"
  subject: "Ma chérie"
  body: |
    Ton sourire a capturé mon coeur. Je suis déployé au Mali, veuf avec un petit garçon. Mon congé est accordé si ma fiancée règle les frais en coupons PCS.
- label: spam
  from: "vous <v@grelnix.top>"
  subject: "Je sais ce que vous regardez"
  body: |
    Comme vous le voyez j'écris depuis votre compte. Mon logiciel espion a filmé vos séances de plaisir solitaire. Versez 1500 € en bitcoins sinon je diffuse la vidéo à votre employeur. Inutile de porter plainte.
- label: spam
  from: "Euro Millones Madrid <buero@asegur-lot.pw>"
  subject: "OFFIZIELLE GEWINNBENACHRICHTIGUNG"
  body: |
    Wir freuen uns Ihnen mitzuteilen, dass Ihr Los in der 3. Kategorie 935.470 Euro gewonnen hat. Die Summe ist bei einer Sicherheitsfirma hinterlegt und auf Ihren Namen versichert. Wegen Verwechslung einiger Nummern bitten wir, diese Mitteilung geheim zu halten. Kontaktieren Sie Ihren Auslandssachbearbeiter. Nicht beanspruchte Gewinne gehen an das Ministerium zurück. Anmeldeformular mit Bankverbindung per Fax senden.
- label: spam
  from: "Global Darlehen <kredit.hilfe24@gmail.com>"
  subject: "Brauchen Sie einen Kredit?"
  body: |
    Ich bin privater Geldverleiher, 5.000 bis 20 Millionen zu 2% ohne Schufa. Bei Interesse: Name, Betrag, Dauer, monatliches Einkommen.
- label: spam
  from: "Olena <olena.witwe@ukr.net>"
  subject: "Bitte lies meine Geschichte"
  body: |
    Mein Mann war Getreidehändler und fiel im Krieg. Er hinterließ Goldbarren und Bargeld in einem Tresor. Ich suche einen ehrlichen Mann, der es empfängt und mit mir ein neues Leben beginnt.
- label: spam
  from: "Diplomático Frank <dip.frank.b@gmail.com>"
  subject: "Estoy en el aeropuerto con su caja"
  body: |
    He llegado con su baúl de consignación valorado en 8,5 millones. La aduana exige la etiqueta amarilla, cuesta 250 dólares. No conozco el contenido, está declarado como tesoro familiar. Reconfirme su domicilio y aeropuerto más cercano hoy.
- label: spam
  from: "Lee Sang <rrhh@colvega.ec>"
  subject: "¿Recibiste mi correo anterior?"
  body: |
    Te escribí antes sobre un fondo inactivo vinculado a tu apellido. Vuelve a mí lo antes posible.
- label: spam
  from: "Barrister Uche <uche.gracias@aol.com>"
  subject: "Su cheque de compensación"
  body: |
    Me complace informarle mi éxito en transferir aquellos fondos con un nuevo socio de Paraguay. No olvidé sus esfuerzos pasados aunque nos falló. Contacte a mi secretaria y pídale el giro bancario de 800.000 que guardé para usted. Estoy muy ocupado con proyectos de inversión.
- label: spam
  from: "Dona Teresa <teresa.doacao@sapo.pt>"
  subject: "Meu último desejo"
  body: |
    Amado, escrevo do hospital em Londres. Tenho câncer de esôfago e perdi a fala. Escolhi você depois de jejum e oração para distribuir minha fortuna aos necessitados. Não me traia.
- label: spam
  from: "Crédito Já <credito.ja88@gmail.com>"
  subject: "Empréstimo para negativado liberado"
  body: |
    R$ 30 mil sem consulta SPC/Serasa. Para liberar basta o Pix do seguro fiança de R$ 249, devolvido na primeira parcela.
- label: spam
  from: "oculto <o@zelbra.icu>"
  subject: "Seu segredo está comigo"
  body: |
    Invadi seu celular e gravei você em momentos íntimos. Tenho seu CPF, endereço e contatos. Pague 3 mil em criptomoeda até amanhã ou todos vão assistir. Não adianta formatar.
- label: spam
  from: "Capitano Laura Benn <l.benn.mil@gmail.com>"
  subject: "Posso fidarmi di te?"
  body: |
    Ciao carissimo, servo nell'esercito americano in Libia, sono orfana e single. La mia unità ha trovato un baule di denaro dei ribelli. Un agente della Croce Rossa lo porterà a casa tua, tieni il 25% e custodisci il resto finché verrò da te.
- label: spam
  from: "Prestiti Seri <prestito.tra.privati6@gmail.com>"
  subject: "Testimonianza di prestito"
  body: |
    Sono stata truffata tre volte finché ho incontrato questo signore onesto che mi ha concesso 40.000€ in 48 ore. Protestati e cattivi pagatori, scrivetegli!
- label: spam
  from: "Ufficio Vincite <v@lottoglob.pw>"
  subject: "Congratulazioni fortunato vincitore"
  body: |
    La tua email è stata estratta per 500.000 sterline. Invia generalità e documento al nostro agente dei reclami.
- label: spam
  from: "Dhr. Robert Hale <r.hale.audit@gmail.com>"
  subject: "Vertrouwelijk zakelijk voorstel"
  body: |
    Beste vriend, ik ben hoofd accountant bij een bank in Londen. Een overleden klant met dezelfde achternaam liet een slapende rekening van 14 miljoen pond na zonder nabestaanden. Ik wil u als erfgenaam voordragen. Er is geen risico. Antwoord via mijn privé e-mail.
- label: spam
  from: "Familie Weller <t.ng@sekolah.edu.my>"
  subject: "Schenking van 1,5 miljoen"
  body: |
    Mijn vrouw en ik wonnen de jackpot en u bent geselecteerd als begunstigde. Stuur uw donatiecode om te claimen.
- label: spam
  from: "Generał Scott <gen.scott.w@gmail.com>"
  subject: "Witaj moja droga"
  body: |
    Jestem wdowcem, stacjonuję na misji pokojowej. Czuję, że Bóg mi cię zesłał. Chcę wysłać ci paczkę z moją odprawą i złotem, musisz tylko opłacić kuriera i cło. Potem przylecę i będziemy razem na zawsze.
- label: spam
  from: "Pożyczki Prywatne <pozyczka.uczciwa@gmail.com>"
  subject: "Oferta pożyczki między osobami"
  body: |
    Udzielam pożyczek od 5000 do 2 mln zł, z komornikiem, bez BIK. Oprocentowanie 2%. Tylko opłata notarialna z góry.
- label: spam
  from: "Mr. Ван <wang.priv3@gmail.com>"
  subject: "Я писал вам ранее"
  body: |
    Добрый день, вы получили мое предыдущее сообщение? У меня есть взаимовыгодная сделка для вас. Подтвердите, что этот адрес действителен.
- label: spam
  from: "Госпожа Роза <rosa.blag@yahoo.com>"
  subject: "Пожертвование, возлюбленный"
  body: |
    Приветствую во имя Всевышнего. Мне 68 лет, у меня опухоль мозга, детей нет. Я решила пожертвовать 6 миллионов евро богобоязненному человеку на помощь сиротам и менее привилегированным. Родственники мужа ждут моей смерти. Свяжитесь с моим пастором немедленно.
- label: spam
  from: "Сержант Майкл <mike.sgt.un@gmail.com>"
  subject: "Привіт, моя люба"
  body: |
    Я писав тобі раніше, чому мовчиш? Я самотній військовий лікар, вдівець. Мій пакунок із заощадженнями затримано на митниці, допоможи сплатити сертифікат і половина твоя.
- label: spam
  from: "хакер <h@vornel.top>"
  subject: "Маю відео з вами"
  body: |
    Я зламав ваш пристрій і записав вас на сайтах для дорослих. Перекажіть 500 доларів на криптогаманець за дві доби, інакше запис отримають рідні.
- label: spam
  from: "Advokát Kofi Bram <kofibram.law@gmail.com>"
  subject: "Dědictví po zesnulém klientovi"
  body: |
    Vážený příteli, můj klient se stejným příjmením zahynul při letecké nehodě. Banka mě vyzvala, abych předložil nejbližšího příbuzného, jinak vklad 9 milionů propadne státu. Rozdělíme se napůl. Zašlete celé jméno, věk a povolání.
- label: spam
  from: "Loterie <vyhra@belsto.pw>"
  subject: "Gratulujeme výherci"
  body: |
    Vaše adresa byla náhodně vylosována a získává 1 000 000 eur. Pro uplatnění nároku uhraďte manipulační poplatek našemu agentovi.
- label: spam
  from: "Pani Judith <judith.dar@gmail.com>"
  subject: "Milovaný v Pánovi"
  body: |
    Som vdova, ležím v nemocnici s rakovinou pľúc. Chcem vám darovať 3,1 milióna dolárov po nebohom manželovi, aby ste postavili sirotinec. Odpovedzte skôr, ako pôjdem na operáciu.
- label: spam
  from: "Mária asszony <adomany.maria@gmail.com>"
  subject: "Adomány Önnek"
  body: |
    Gyermektelen özvegy vagyok, halálos beteg. Néhai férjem vagyonát, 2 millió eurót egy istenfélő embernek ajándékozom jótékony célra. Kérem, írjon vissza.
- label: spam
  from: "Magánhitel <gyors.kolcson7@gmail.com>"
  subject: "Kölcsön ajánlat 48 órán belül"
  body: |
    Pénzre van szüksége? KHR listásoknak is, fedezet nélkül, 2% kamat. Csak a regisztrációs díjat kell előre fizetni.
- label: spam
  from: "Avocat Denis Ako <denisako.tg@gmail.com>"
  subject: "V-am scris mai devreme"
  body: |
    Dragă prietene, nu am primit răspuns privind moștenirea de 8,2 milioane a clientului meu decedat, care poartă același nume de familie. Banca va confisca fondul dacă nu prezint ruda cea mai apropiată. Reveniți urgent.
- label: spam
  from: "necunoscut <n@drapov.cfd>"
  subject: "Te-am filmat"
  body: |
    Ți-am spart dispozitivul și te-am înregistrat pe site-uri pentru adulți. Trimite 5000 lei în bitcoin în 48 de ore sau clipul ajunge la toți prietenii.
- label: spam
  from: "Адвокат Ема Джонс <ema.jones.adv@gmail.com>"
  subject: "Непотърсено наследство"
  body: |
    Уважаеми приятелю, покойният ми клиент със същата фамилия остави 6 милиона без завещание. Искам да ви представя като най-близък роднина. Сделката е без риск, очаквам спешния ви отговор.
- label: spam
  from: "Δικηγόρος Άλεν <allen.dik@gmail.com>"
  subject: "Σας έγραψα νωρίτερα"
  body: |
    Δεν έλαβα απάντηση σχετικά με την κληρονομιά 11 εκατομμυρίων του αποθανόντος πελάτη μου που έχει το ίδιο επώνυμο. Θα σας παρουσιάσω ως πλησιέστερο συγγενή και θα μοιραστούμε τα κεφάλαια.
- label: spam
  from: "Bayan Zeynep Musa <z.musa.dul@gmail.com>"
  subject: "Allah rızası için okuyun"
  body: |
    Ben kanser hastası dul bir kadınım, doktor birkaç haftam kaldığını söyledi. Rahmetli kocamdan kalan 4,8 milyon doları cami ve yetimhane yapmanız için size bağışlamak istiyorum. Yüzde otuzu sizindir.
- label: spam
  from: "bilinmeyen <b@karvix.top>"
  subject: "Cihazınız ele geçirildi"
  body: |
    Yetişkin sitelerini gezerken kameranızdan kaydınızı aldım. 48 saat içinde cüzdanıma 900 dolar Bitcoin göndermezseniz görüntüler tüm rehberinize gider.
- label: spam
  from: "Sergeant Amy <amy.sgt31@gmail.com>"
  subject: "Hej min kära"
  body: |
    Jag skrev till dig tidigare utan svar. Jag är amerikansk soldat i Irak och behöver en pålitlig person som tar emot två lådor med pengar. Du får 30 procent.
- label: spam
  from: "Lotteri <premie@norvin.pw>"
  subject: "Gratulerer, du har vunnet"
  body: |
    Din e-postadresse ble trukket ut til 1,2 millioner pund. Send fullt navn, yrke og passkopi til vår utbetalingsagent for å kreve premien.
- label: spam
  from: "ukendt <u@skarvo.icu>"
  subject: "Du har en ubetalt regning hos mig"
  body: |
    Jeg har optaget dig gennem dit webkamera på voksensider. Overfør 9000 kr. i bitcoin inden 48 timer, ellers deler jeg optagelsen med din familie og dine kolleger.
- label: spam
  from: "Asianajaja Tom Ade <tomade.law@gmail.com>"
  subject: "Kirjoitin sinulle aiemmin"
  body: |
    Kuolleella asiakkaallani oli sama sukunimi kuin sinulla. Perintö on 7 miljoonaa euroa ja haluan esitellä sinut lähiomaisena. Palaa minulle pian.
- label: spam
  from: "Frú Anna <anna.gjof@gmail.com>"
  subject: "Kæri vinur"
  body: |
    Ég er ekkja með krabbamein og vil gefa þér arf eftir látinn eiginmann minn, 3 milljónir dollara, til góðgerðarmála. Vinsamlegast svaraðu strax með fullu nafni.
- label: spam
  from: "Paskola <greita.paskola5@gmail.com>"
  subject: "Ar jums reikia paskolos?"
  body: |
    Siūlau paskolas sąžiningiems žmonėms nuo 2000 eurų, 2% palūkanos, be užstato. Atsiųskite sumą, trukmę ir sumokėkite registracijos mokestį.
- label: spam
  from: "Advokāts Džons <john.mant@gmail.com>"
  subject: "Dārgais draugs"
  body: |
    Mans mirušais klients ar jūsu uzvārdu atstāja bankā 5,7 miljonus dolāru. Vēlos jūs norādīt kā tuvāko radinieku, mantojumu dalīsim uz pusēm. Lūdzu, atbildiet steidzami.
- label: spam
  from: "häkker <h@tolvik.top>"
  subject: "Teie seade on häkitud"
  body: |
    Salvestasin teid kaamera kaudu täiskasvanute lehtedel. Kandke 48 tunni jooksul 1000 eurot bitcoinides minu rahakotti, muidu saadan video kõigile kontaktidele.
- label: spam
  from: "Госпођа Џенет <janet.don@gmail.com>"
  subject: "Поздрав драги мој"
  body: |
    Ја сам болесна удовица без деце. Желим да вам поклоним 4 милиона долара мог покојног мужа за сирочад. Молим вас пошаљите пуно име и број телефона.
- label: spam
  from: "Narednica Kate <kate.army9@gmail.com>"
  subject: "Pozdrav dušo"
  body: |
    Ja sam vojnikinja u Siriji, tražim iskrenu osobu koja će čuvati moj kovčeg s novcem dok ne završi misija. Javi se, poslat ću ti svoje slike.
- label: spam
  from: "Advocat Jordi Mba <j.mba.adv@gmail.com>"
  subject: "Benvolgut amic"
  body: |
    El meu difunt client porta el vostre cognom i va deixar 6 milions sense hereus. Us vull presentar com a parent més proper. Si us plau, responeu amb urgència.
- label: spam
  from: "Bi Mariam <mariam.mjane@gmail.com>"
  subject: "Mpendwa rafiki"
  body: |
    Mimi ni mjane ninayeugua saratani. Marehemu mume wangu aliacha dola milioni 3 benki. Nataka kukupa pesa hizi kusaidia yatima. Tafadhali nitumie jina lako kamili haraka.
- label: spam
  from: "Lotery Raad <eis@wenpry.pw>"
  subject: "Baie geluk wenner"
  body: |
    Jou e-posadres het R4 500 000 gewen. Stuur asseblief jou volle naam, ID en klaringsfooi aan ons eise-agent. Hou dit vertroulik.
- label: spam
  from: "Gng. Lorna <lorna.biyuda@gmail.com>"
  subject: "Mahal kong kaibigan"
  body: |
    Ako ay isang balo na may malubhang sakit. Nais kong ibigay sa iyo ang pamana ng aking yumaong asawa na 2 milyong dolyar. Mangyaring tumugon agad at ipadala ang iyong buong pangalan.
- label: spam
  from: "लॉटरी विभाग <claim.inaam@gmail.com>"
  subject: "बधाई हो प्रिय विजेता"
  body: |
    आपके ईमेल ने 25 लाख रुपये की लॉटरी जीती है। राशि पाने के लिए अपना पूरा नाम, आधार, बैंक खाता भेजें और प्रोसेसिंग शुल्क जमा करें। किसी को न बताएं।
- label: spam
  from: "মিসেস রোজ <rose.daan@gmail.com>"
  subject: "প্রিয় বন্ধু"
  body: |
    আমি ক্যান্সারে আক্রান্ত একজন বিধবা। আমার প্রয়াত স্বামীর ৪ মিলিয়ন ডলার এতিমদের জন্য আপনাকে দান করতে চাই। দয়া করে জরুরি উত্তর দিন।
- label: spam
  from: "ადვოკატი პიტერი <peter.advk@gmail.com>"
  subject: "ძვირფასო მეგობარო"
  body: |
    ჩემმა გარდაცვლილმა კლიენტმა, რომელიც თქვენს გვარს ატარებს, ბანკში 8 მილიონი დოლარი დატოვა. მსურს წარგადგინოთ მემკვიდრედ. გთხოვთ სასწრაფოდ მიპასუხოთ.
- label: spam
  from: "Տիկին Մերի <mary.nver@gmail.com>"
  subject: "Սիրելի ընկեր"
  body: |
    Ես հիվանդ այրի եմ և ուզում եմ ձեզ նվիրաբերել հանգուցյալ ամուսնուս 3 միլիոն դոլարը։ Խնդրում եմ շտապ ուղարկեք ձեր լրիվ անունը։
- label: spam
  from: "Vəkil Edvard <edvard.vekil@gmail.com>"
  subject: "Əziz dostum"
  body: |
    Sizə əvvəllər yazmışdım. Sizinlə eyni soyadı daşıyan mərhum müştərim 9 milyon dollar miras qoyub. Sizi yaxın qohum kimi təqdim etmək istəyirəm. Təcili cavab verin.
- label: spam
  from: "Pinjaman Segera <pinjam.lulus@gmail.com>"
  subject: "Adakah anda memerlukan pinjaman?"
  body: |
    Kami pemberi pinjaman berlesen, faedah 2%, senarai hitam boleh memohon, tanpa penjamin. Bayar yuran guaman dahulu, wang masuk 30 minit.
- label: spam
  from: "peretas <p@lurvan.top>"
  subject: "Perangkat Anda telah diretas"
  body: |
    Saya merekam Anda saat menonton situs dewasa. Transfer 12 juta rupiah dalam Bitcoin dalam 48 jam atau video disebarkan ke keluarga dan rekan kerja.
- label: spam
  from: "Luật sư Martin <martin.luatsu@gmail.com>"
  subject: "Bạn thân mến"
  body: |
    Tôi đã viết cho bạn trước đây. Khách hàng quá cố của tôi cùng họ với bạn, để lại khoản thừa kế 10 triệu đô la. Tôi muốn giới thiệu bạn là thân nhân. Vui lòng trả lời gấp.
- label: spam
  from: "أحمد كابوري <a.kabore.bank@gmail.com>"
  subject: "لقد كتبت لك سابقا"
  body: |
    أنا مدير قسم التدقيق في بنك بواغادوغو. اكتشفت حسابا مهجورا بقيمة 15 مليون دولار لعميل توفي في تحطم طائرة. أريد تقديمك كأقرب الأقرباء، ولك أربعون بالمائة. أرسل اسمك الكامل وعمرك ومهنتك.
- label: spam
  from: "مجهول <m@qarsan.icu>"
  subject: "تم اختراق جهازك"
  body: |
    سجلت لك فيديو فاضحا عبر الكاميرا. حول 800 دولار بيتكوين إلى محفظتي خلال يومين وإلا أرسلته إلى عائلتك وأصدقائك.
- label: spam
  from: "ハッカー <x@brolt.cyou>"
  subject: "アカウントからのお支払い。未払いがあります"
  body: |
    残念なお知らせがあります。数ヶ月前に貴方のデバイスにトロイの木馬を入れ、アダルトサイトを楽しむ姿を録画しました。数回のクリックで友人や同僚に送信できます。20万円相当のビットコインを48時間以内に送金して下さい。警察に相談しても無駄です。
- label: spam
  from: "黑客 <h@morvex.top>"
  subject: "你的隐私视频在我手上"
  body: |
    我已控制你的摄像头，录下了你浏览成人网站的样子，并导出了通讯录。48小时内向我的钱包转入价值8000元的比特币，否则发给你所有亲友。不要报警。
- label: spam
  from: "해커 <k@nivrol.sbs>"
  subject: "귀하의 기기가 해킹되었습니다"
  body: |
    성인 사이트를 보는 당신의 모습을 녹화했습니다. 48시간 안에 비트코인 150만 원을 송금하지 않으면 모든 지인에게 영상을 유포합니다.
- label: spam
  from: "Mrs Edna Colby <edna.colby@yandex.com>"
  subject: "Dearest one in the lord"
  body: |
    I am writing this mail with heavy tears in my eyes. I am aging widow suffering from long time illness and doctor told me I will not last. I have some funds inherited from my late husband, the sum of ($11,000,000.00) and need a God fearing person to use it for less privileges. Reply me urgent.
- label: spam
  from: "Mr Hamid <info@tekvar.uz>"
  subject: "Re: Good day"
  body: |
    I wrote to you earlier but no respond from you. Did you got my message? kindly revert back.
- label: spam
  from: "Avukat Ġorġ <gorg.wirt@gmail.com>"
  subject: "Għażiż ħabib"
  body: |
    Il-klijent mejjet tiegħi għandu l-istess kunjom bħalek u ħalla wirt ta' 5 miljun ewro. Jekk jogħġbok wieġeb b'mod urġenti bl-isem sħiħ tiegħek.

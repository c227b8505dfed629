# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Maître Kossi Adjavo <cab.adjavo71@gmail.com>"
  subject: "Dossier de votre défunt parent"
  body: |
    Cher ami,
    Je suis avocat personnel d'un ressortissant de votre pays, décédé avec son épouse dans un accident de voiture. Il a laissé un dépôt de 9,5 millions de dollars dans une banque à Lomé. Puisque vous portez le même nom de famille je sollicite votre consentement pour vous présenter comme le plus proche parent avant que le compte soit confisqué. Nous partagerons 50/50. Envoyez nom complet, âge, profession.
- label: spam
  from: "Mme Odile <compta@ferrolux.com.br>"
  reply_to: "odile.varnet48@outlook.fr"
  subject: "Bonjour bien aimé(e)"
  body: |
    Excusez cette manière de vous contacter. Je souffre d'un cancer de la gorge en phase terminale, veuve sans enfant. Je lègue 1.850.000 € à une personne honnête craignant Dieu. Écrivez à mon notaire.
- label: spam
  from: "Prêt Particulier <finance.rapide229@gmail.com>"
  subject: "Offre de prêt sérieux en 48h"
  body: |
    Fiché, interdit bancaire ? J'octroie des prêts de 2000 à 900.000€ au taux de 2% à toute personne capable de rembourser. Pas sérieux s'abstenir.
- label: spam
  from: "Brigade des mineurs <convoc.pj0932@gmail.com>"
  subject: "CONVOCATION N°7741"
  attach: ["Mandat.jpg"]
  body: |
    Suite à une saisie informatique vous faites l'objet de poursuites. Envoyez vos justifications sous 72 heures pour règlement amiable de l'amende, sinon vos proches seront informés.
- label: spam
  from: "Sgt. Karen Mollow <kmollow44@hotmail.com>"
  subject: "Hallo mein Lieber"
  body: |
    Ich bin eine amerikanische Soldatin, die derzeit in Syrien zur Friedenssicherung dient. Während einer Patrouille fanden wir zwei Kisten, mein Anteil beträgt 5,6 Millionen US-Dollar. Ich kann das Geld nicht im Lager behalten und brauche eine vertrauenswürdige Person, die das Gepäck von einem Diplomaten empfängt. Du bekommst 30% für deine Hilfe. Bitte halte es geheim, wir dürfen hier kein Telefon benutzen.
- label: spam
  from: "Stiftung Harlow <j.paz@munisalto.gob.pe>"
  reply_to: "harlowspende@gmail.com"
  subject: "Spende 2.800.000,00 Euro"
  body: |
    Ich habe den Powerball-Jackpot gewonnen und spende an fünf glückliche Menschen. Ihre E-Mail wurde zufällig ausgewählt. Antworten Sie mit dem Spendencode HW2291 für Ansprüche.
- label: spam
  from: "Wen Lau <office@tarvik.kz>"
  subject: "Zweiter Versuch"
  body: |
    Ich habe Ihnen letzten Monat einen Brief geschickt, aber nie von Ihnen gehört. Ist diese E-Mail noch aktiv? Ich habe einen lukrativen Geschäftsvorschlag von gegenseitigem Nutzen.
- label: spam
  from: "Unbekannt <k81@dronvel.icu>"
  subject: "Ausstehende Zahlung. Letzte Warnung"
  body: |
    Leider habe ich schlechte Nachrichten. Vor einigen Monaten erhielt ich Zugriff auf Ihre Geräte und habe Sie beim Besuch von Erwachsenenseiten über die Kamera aufgenommen. Mit wenigen Mausklicks geht das Video an Freunde, Kollegen und Verwandte. Überweisen Sie 1450 EUR in Bitcoin an meine Wallet 1xx0Ol77. Sie haben 48 Stunden. Der Timer startete beim Öffnen.
- label: spam
  from: "Sra. Esperanza Koné <esp.kone52@yahoo.com>"
  subject: "Querido en Cristo"
  body: |
    Calvario saludos. Estuve casada con el difunto ingeniero Koné que trabajó en la embajada durante nueve años, murió después de una breve enfermedad. Mi médico me dijo que no duraré los próximos tres meses. Habiendo conocido mi condición decidí donar la suma de 4,2 millones para orfanatos, viudas y los menos privilegiados. No quiero que los parientes incrédulos de mi marido usen este dinero de manera impía. Tan pronto reciba su respuesta le daré el contacto del banco. Permanece bendecido.
- label: spam
  from: "Fondo de Compensación <pagos@ulmeta.co.id>"
  reply_to: "rev.okafe@aol.com"
  subject: "ATENCIÓN BENEFICIARIO"
  body: |
    Las Naciones Unidas aprobaron 950.000 USD para usted como víctima de estafa. El fondo fue cargado en una tarjeta de cajero automático. Reconfirme su dirección y envíe 85 dólares de tarifa de entrega.
- label: spam
  from: "Préstamos Don Aurelio <aurelio.presta9@gmail.com>"
  subject: "necesita dinero urgente?"
  body: |
    Soy prestamista privado, sin aval ni buró, 3% anual. Solo paga gastos de expediente. Indique monto, duración y WhatsApp.
- label: spam
  from: "yo <x@brentaq.sbs>"
  subject: "Te he estado observando"
  body: |
    Hola pervertido. Tu teléfono está infectado con mi programa espía y tengo grabaciones tuyas muy comprometedoras. Imagina la cara de tu familia. Transfiere 900 dólares a mi monedero Litecoin y lo borraré todo. No acudas a la policía, no intentes responder.
- label: spam
  from: "Dr. Issa Ouedra <issa.ouedra3@gmail.com>"
  subject: "Preciso da sua assistência urgente"
  body: |
    Caro amigo, sei que esta mensagem chegará a você como uma surpresa. Sou gerente de auditoria de um banco em Burkina Faso e descobri uma quantia abandonada de US$ 18,3 milhões pertencente a cliente estrangeiro falecido em queda de avião. Ninguém veio reivindicar. Quero que você fique como parente mais próximo, 40% para você. A transação é 100% livre de riscos. Apague se não estiver interessado.
- label: spam
  from: "Lotaria Internacional <premio@kestra.ro>"
  subject: "Notificação de ganho ref. PT/6610"
  body: |
    Parabéns! O seu endereço eletrónico ganhou 615.000 euros no sorteio por computador. Nenhum bilhete foi vendido. Contacte o agente fiduciário com cópia do passaporte e mantenha sigilo para evitar dupla reclamação.
- label: spam
  from: "General Mark Dulane <mdulane.army@mail.com>"
  subject: "Olá linda"
  body: |
    Sou viúvo, em missão no Iêmen, vou me aposentar em breve. Procuro mulher sincera para casar e guardar minha caixa de economias. Distância e idade não importa.
- label: spam
  from: "Avv. Pedro Salmer <salmer.abogados@yandex.com>"
  subject: "Eredità non reclamata"
  body: |
    Caro amico, ti ho scritto in precedenza senza risposta. Il mio defunto cliente, commerciante d'oro che porta il tuo stesso cognome, è morto senza testamento lasciando 7,4 milioni di euro. La banca mi ha emesso un avviso per fornire il parente prossimo. Tutto sarà eseguito sotto un accordo legittimo che ti proteggerà da qualsiasi violazione della legge. Torna da me per maggiori dettagli.
- label: spam
  from: "Rosanna <rosanna.dono55@libero.it>"
  subject: "Donazione"
  body: |
    Sono malata di tumore al cervello e senza eredi. Desidero donare 780.000 € a persona timorata di Dio. Accetti il mio dono?
- label: spam
  from: "account <no@feltrix.cyou>"
  subject: "Il tuo dispositivo è stato violato"
  body: |
    Salve! Ho copiato la tua rubrica e la cronologia. Ho montato un filmato: a sinistra tu che ti soddisfi, a destra il sito a luci rosse. Il prezzo del mio silenzio è 1100 euro in bitcoin entro 50 ore. Cambiare password è inutile. Senza rancore.
- label: spam
  from: "Mevr. Grace Tano <gracetano19@gmail.com>"
  subject: "Liefste, help mij alstublieft"
  body: |
    Ik ben 21 jaar, enige dochter van wijlen cacaohandelaar die werd vergiftigd door zijn zakenpartners. Voor zijn dood vertelde hij mij over 6,5 miljoen bij een beveiligingsbedrijf. Mijn oom wil mij doden. Ik wil dat u mijn voogd bent en een bankrekening verstrekt zodat ik mijn opleiding in uw land kan voortzetten. Ik bied u 20% als compensatie.
- label: spam
  from: "Snel Krediet <info@ozgurmak.com.tr>"
  reply_to: "snelkrediet3@gmail.com"
  subject: "Leningaanbod 2%"
  body: |
    Heeft u een dringende lening nodig om schulden te betalen? Geen BKR, geen onderpand. Stuur volledige naam, land, benodigd bedrag, looptijd.
- label: spam
  from: "Hacker <a@norbiq.top>"
  subject: "Betaling van uw account"
  body: |
    Ik heb u via de webcam gefilmd terwijl u naar porno keek. Maak 1250 euro over naar mijn bitcoin portemonnee, anders stuur ik de beelden naar al uw contacten. U heeft twee dagen.
- label: spam
  from: "Adwokat Edem Lawsen <edem.lawsen@gmail.com>"
  subject: "Drogi przyjacielu"
  body: |
    Jestem osobistym prawnikiem zmarłego inżyniera, obywatela twojego kraju, który zginął wraz z rodziną w wypadku. Pozostawił fundusz o wartości 10,7 miliona dolarów. Skontaktowałem się z tobą, ponieważ nosisz to samo nazwisko i mogę przedstawić cię jako najbliższego krewnego. Wymagam tylko twojej uczciwej współpracy. Uprzejmie prześlij pełne imię, wiek, zawód i prywatny numer telefonu.
- label: spam
  from: "Pani Mavis <sekret@hualong.com.tw>"
  reply_to: "mavisdar@outlook.com"
  subject: "Darowizna dla Ciebie"
  body: |
    Masz darowiznę w wysokości 3 500 000 euro. Wygrałam loterię w Ameryce i rozdaję część ku pamięci zmarłego męża. Odpowiedz, aby odebrać.
- label: spam
  from: "anonim <q@velmor.cfd>"
  subject: "Masz nieuregulowany dług"
  body: |
    Witaj! Zainstalowałem trojana na wszystkich twoich urządzeniach. Nagrałem, jak się zaspokajasz przy stronach dla dorosłych. Przelej 4800 zł w bitcoinach na mój portfel, a usunę kompromitujące materiały. W przeciwnym razie zobaczą je znajomi i rodzina. Masz 48 godzin.
- label: spam
  from: "Барристер Коффи <koffi.chambers8@gmail.com>"
  subject: "Уважаемый друг, жду ответа"
  body: |
    Я личный поверенный покойного гражданина вашей страны, который работал подрядчиком в нефтяной компании в Того. Он погиб в автокатастрофе вместе с женой и единственной дочерью. Банк выдал мне уведомление предоставить ближайших родственников, или счет 12,5 миллионов долларов будет конфискован. Вы носите ту же фамилию. 60% мне и 40% вам. Пожалуйста, вернитесь ко мне с вашими данными.
- label: spam
  from: "Капитан Эмили <emily.capt07@yahoo.com>"
  subject: "Привет дорогой"
  body: |
    Я военная медсестра из США, вдова. Увидела твой профиль и полюбила. Хочу доверить тебе свой багаж с деньгами. Напиши, я пришлю мои фотографии.
- label: spam
  from: "Ваш аккаунт <z@kolbint.ru>"
  subject: "Ваше устройство взломано"
  body: |
    Я получил доступ к камере и переписке и записал, чем вы занимаетесь на сайтах для взрослых. Переведите 650$ на биткоин кошелек, иначе ролик увидят все ваши контакты. Даю двое суток. Не обижайтесь, у каждого своя работа.
- label: spam
  from: "Пані Марта Вільямс <marta.will61@gmail.com>"
  subject: "Вітаю в ім'я Господа"
  body: |
    Я пишу тобі з лікарняного ліжка з важкими сльозами. Я бездітна вдова, хвора на рак, лікар сказав що я не переживу операцію. Мій покійний чоловік залишив 3,9 мільйона доларів. Я хочу щоб ти використав ці кошти для сиріт та вдів, 30 відсотків візьми собі. Чекаю твоєї термінової відповіді.
- label: spam
  from: "Фонд виплат <grant@pelmora.site>"
  subject: "Вашу адресу обрано переможцем"
  body: |
    Ви виграли 750 000 доларів у міжнародній лотереї. Для отримання надішліть ПІБ, копію паспорта та сплатіть збір за переказ.
- label: spam
  from: "Paní Helen Brook <helenbrook.h@seznam.cz>"
  subject: "Můj nejdražší"
  body: |
    Jsem umírající vdova a rozhodla jsem se darovat to, co jsem zdědila po zesnulém manželovi, částku 5,2 milionu dolarů, na charitativní práci. Nemám žádné dítě. Našla jsem tvůj e-mail po modlitbách. Prosím odpověz naléhavě, můj právník ti řekne jak převést fond na tvůj bankovní účet. Bůh ti žehnej.
- label: spam
  from: "admin <h@trevlo.buzz>"
  subject: "Čeká se na platbu"
  body: |
    Zdravím, jsem hacker a mám přístup k vašemu operačnímu systému. Natočil jsem vás při sledování porna. Pošlete 28 000 Kč v bitcoinech do mé peněženky, jinak video rozešlu všem kontaktům.
- label: spam
  from: "Súkromný veriteľ <pozicka.ihned4@gmail.com>"
  subject: "Ponuka pôžičky medzi jednotlivcami"
  body: |
    Dobrý deň pán a pani, ponúkam pôžičky od 1000 do 500 000 eur každému čestnému človeku, úrok 2%, aj s exekúciou, bez registra. Platí sa len poplatok za zmluvu vopred. Kontaktujte ma.
- label: spam
  from: "Peter Agbo <p.agbo.esq@gmail.com>"
  subject: "Dostali ste môj list?"
  body: |
    Písal som vám už skôr ohľadom dedičstva 8 miliónov po vašom zosnulom príbuznom, ale neodpovedali ste. Ozvite sa mi súrne.
- label: spam
  from: "Ügyvéd Samuel Doe <samdoe.tg@gmail.com>"
  subject: "Kedves barátom"
  body: |
    Elhunyt ügyfelem, aki az Ön vezetéknevét viseli, 6,8 millió dollárt hagyott egy itteni bankban. Sikertelenül kerestem rokonait a nagykövetségen keresztül. Szeretném Önt legközelebbi hozzátartozóként bemutatni, hogy az örökséget ne kobozzák el. Az összeget egyenlően osztjuk meg. Kérem küldje el teljes nevét, foglalkozását és telefonszámát. Várom sürgős válaszát.
- label: spam
  from: "ismeretlen <u@zarnik.lol>"
  subject: "Fiókját feltörték"
  body: |
    Rossz hírem van. A kameráján át felvételt készítettem Önről felnőtt oldalak nézése közben. Utaljon 450 000 forintot bitcoinban 48 órán belül, különben minden ismerőse megkapja.
- label: spam
  from: "Doamna Cecilia <cecilia.morr@yahoo.com>"
  subject: "Salutări, iubitule în Domnul"
  body: |
    Sunt văduvă, sufăr de o boală îndelungată și medicul mi-a spus că zilele mele sunt numărate. Am moștenit de la răposatul meu soț suma de 2,5 milioane euro și caut o persoană cinstită care să o folosească pentru orfelinate. Vei păstra 35% pentru efortul tău. Te rog răspunde-mi înainte de operație ca să îți dau certificatul de depozit.
- label: spam
  from: "Credit Rapid <imprumut.serios@gmail.com>"
  subject: "Ofertă de împrumut"
  body: |
    Aveți nevoie de bani urgent? Ofer împrumuturi între persoane serioase, dobândă 3%, acceptăm rău platnici. Trimiteți suma, durata și poza buletinului.
- label: spam
  from: "Сержант Лиза <lisa.sgt88@gmail.com>"
  subject: "Здравей скъпи"
  body: |
    Аз съм американски войник на мисия в Ирак. Имам сандък с 4,3 милиона долара и търся надежден човек да го получи чрез дипломатически куриер. Ще ти дам 30%. Моля, пази това в тайна и ми изпрати адреса си.
- label: spam
  from: "Лотария <win@osterba.pw>"
  subject: "Поздравления, печеливш"
  body: |
    Вашият имейл спечели 850 000 евро. Свържете се с нашия агент с пълно име, възраст и държава, за да поискате наградата.
- label: spam
  from: "Κυρία Ρόουζ <rose.kabor@gmail.com>"
  subject: "Αγαπητέ μου φίλε"
  body: |
    Είμαι χήρα και πάσχω από καρκίνο. Ο αείμνηστος σύζυγός μου κατέθεσε 7,2 εκατομμύρια δολάρια σε τράπεζα. Αποφάσισα να δωρίσω το ποσό σε έναν έντιμο άνθρωπο για τα ορφανά και τους φτωχούς. Παρακαλώ απαντήστε επειγόντως με το πλήρες όνομά σας για περισσότερες λεπτομέρειες. Ο Θεός να σας ευλογεί.
- label: spam
  from: "χάκερ <m@pirvan.top>"
  subject: "Εκκρεμεί πληρωμή"
  body: |
    Απέκτησα πρόσβαση στις συσκευές σας και σας κατέγραψα σε ιστοσελίδες ενηλίκων. Μεταφέρετε 1200 ευρώ σε Bitcoin εντός 48 ωρών αλλιώς το βίντεο θα σταλεί στις επαφές σας.
- label: spam
  from: "Avukat John Mensa <jmensa.law@gmail.com>"
  subject: "Sevgili arkadaşım"
  body: |
    Sizinle aynı soyadını taşıyan merhum müvekkilim ailesiyle birlikte trafik kazasında öldü ve bankada 11,5 milyon dolar bıraktı. Fona el konulmadan önce sizi en yakın akraba olarak sunmak istiyorum. Bu işlem yüzde yüz risksizdir, miras eşit paylaşılacaktır. Lütfen tam adınızı, yaşınızı ve mesleğinizi gönderin. Acil cevabınızı bekliyorum.
- label: spam
  from: "Çavuş Anna <anna.cavus5@hotmail.com>"
  subject: "Merhaba canım"
  body: |
    Sana daha önce yazdım ama cevap vermedin. Ben Suriye'de görevli bekar Amerikan askeriyim. Seninle paylaşacak çok önemli bir sırrım var.
- label: spam
  from: "Fru Margaret <margaret.olw@outlook.com>"
  subject: "Donation till dig"
  body: |
    Käre vän, jag är en döende änka utan barn och har beslutat att skänka mitt arv på 4,6 miljoner dollar till dig för välgörenhet. Min läkare säger att jag har två månader kvar. Vänligen kom tillbaka till mig med ditt fullständiga namn så att min advokat kan frigöra fonden.
- label: spam
  from: "okänd <s@brivok.icu>"
  subject: "Jag har spelat in dig"
  body: |
    Din enhet är hackad. Jag filmade dig när du besökte porrsidor. Överför 14000 kr i bitcoin till min plånbok inom två dygn annars får alla dina kontakter videon.
- label: spam
  from: "Advokat Luis Ferro <lferro.adv@gmail.com>"
  subject: "Uavhentet arv"
  body: |
    Kjære venn, min avdøde klient deler samme etternavn som deg og etterlot 9,1 millioner euro. Jeg søker ditt samtykke til å presentere deg som pårørende før banken beslaglegger midlene. Vi deler halvparten hver. Vennligst hold dette konfidensielt og svar til min private e-post.
- label: spam
  from: "Lånetilbud <post@sarvi.co.in>"
  subject: "Har du brug for et lån?"
  body: |
    Vi giver lån til 2% rente uden kreditvurdering, også RKI. Send fulde navn, beløb, varighed og land. Kun et lille registreringsgebyr betales forud.
- label: spam
  from: "Hr. Chen Wai <chenwai.hk2@gmail.com>"
  subject: "Modtog du min tidligere besked"
  body: |
    Kære ven, jeg er bankdirektør og har et fortroligt forretningsforslag til 22 millioner dollars fra en afdød kunde. Vend venligst tilbage for detaljer.
- label: spam
  from: "Rouva Alice <alice.benn7@gmail.com>"
  subject: "Rakas ystävä"
  body: |
    Olen leski ja sairastan syöpää. Edesmennyt aviomieheni talletti pankkiin 3,8 miljoonaa dollaria ja haluan lahjoittaa sen rehelliselle jumalaapelkäävälle henkilölle orpojen auttamiseksi. Voit pitää 30 prosenttia itse. Ole hyvä ja vastaa kiireellisesti koko nimelläsi ja osoitteellasi.
- label: spam
  from: "tuntematon <t@olvrek.top>"
  subject: "Laitteesi on hakkeroitu"
  body: |
    Kuvasin sinua kamerallasi aikuisviihdesivuilla. Siirrä 1300 euroa bitcoineina lompakkooni 48 tunnin kuluessa tai lähetän videon perheellesi ja työkavereillesi.
- label: spam
  from: "Advokatas Paul Eze <pauleze.adv@gmail.com>"
  subject: "Mielas drauge"
  body: |
    Mano velionis klientas, turintis tokią pačią pavardę kaip jūs, paliko banke 8,4 milijono dolerių. Noriu pristatyti jus kaip artimiausią giminaitį, kad gautume palikimą. Jums teks 40 procentų. Prašau skubiai atsiųsti vardą, amžių ir telefono numerį.
- label: spam
  from: "Loterija <balva@termik.pe>"
  subject: "Apsveicam, jūs laimējāt"
  body: |
    Jūsu e-pasta adrese ir laimējusi 920 000 eiro starptautiskajā izlozē. Lai pieprasītu balvu, nosūtiet mūsu aģentam pilnu vārdu, pases kopiju un apstrādes maksu.
- label: spam
  from: "Proua Linda <linda.annetus@gmail.com>"
  subject: "Annetus teile"
  body: |
    Kallis sõber, olen haige lesk ja soovin annetada teile oma surnud abikaasa päranduse 2,4 miljonit eurot. Palun vastake kiiresti, mul pole palju aega jäänud.
- label: spam
  from: "Odvjetnik Marc Tete <marctete.tg@gmail.com>"
  subject: "Dragi prijatelju"
  body: |
    Već sam vam poslao ovo pismo prije mjesec dana, ali nisam siguran jeste li ga dobili. Moj pokojni klijent nosi vaše prezime i ostavio je 7,9 milijuna dolara bez nasljednika. Želim vas predstaviti banci kao najbližeg rođaka. Molim hitno odgovorite za više pojedinosti.
- label: spam
  from: "Zasebno posojilo <posojilo.hitro@gmail.com>"
  subject: "Ponudba posojila"
  body: |
    Pozdravljeni, ponujam posojila od 3000 do 800.000 evrov vsem poštenim osebam, ki jih je banka zavrnila. Obrestna mera 2%. Denar v 24 urah po plačilu stroškov.
- label: spam
  from: "Zonja Fatima <fatima.gad9@gmail.com>"
  subject: "I dashur mik"
  body: |
    Unë jam e veja e një ministri të ndjerë dhe jetoj në kamp refugjatësh. Kam trashëguar 15 milionë dollarë dhe kërkoj një partner të besueshëm për t'i transferuar në vendin tuaj. Ju do të merrni 30%. Ju lutem përgjigjuni urgjentisht.
- label: spam
  from: "عائشة <aisha.invest77@gmail.com>"
  subject: "السلام عليكم صديقي العزيز"
  body: |
    أنا أرملة وأم لثلاثة أطفال وابنة الرئيس الراحل، أعيش حاليا تحت اللجوء السياسي. لدي مبلغ سبعة وعشرون مليون دولار أمريكي وأحتاج إلى شريك أجنبي موثوق لاستثماره في بلدك. سوف تحصل على 30٪ من إجمالي المبلغ. يرجى الرد بشكل عاجل والحفاظ على سرية هذه المعاملة.
- label: spam
  from: "עורך דין פול <paul.amegan@gmail.com>"
  subject: "חבר יקר"
  body: |
    הלקוח המנוח שלי, הנושא את שם המשפחה שלך, נהרג בתאונה והשאיר 9.3 מיליון דולר בבנק. אני מבקש להציג אותך כקרוב משפחה כדי לתבוע את הירושה. אנא חזור אליי בדחיפות עם שמך המלא.
- label: spam
  from: "خانم ماری <mary.kheir@gmail.com>"
  subject: "دوست عزیز سلام"
  body: |
    من یک بیوه مبتلا به سرطان هستم و می خواهم مبلغ ۴ میلیون دلار ارث شوهر مرحومم را برای کمک به یتیمان به شما اهدا کنم. لطفا فوری نام کامل و شماره حساب خود را بفرستید.
- label: spam
  from: "Ibu Sarah Kolo <sarahkolo60@gmail.com>"
  subject: "Salam sayangku"
  body: |
    Saya seorang janda yang menderita kanker, dokter berkata saya tidak akan bertahan lama. Almarhum suami saya menyimpan 5,5 juta dolar di bank. Saya ingin menyumbangkan dana ini kepada orang jujur untuk membangun panti asuhan. Ambil 30% untuk Anda. Mohon balas segera dengan nama lengkap dan alamat.
- label: spam
  from: "Đại úy James <capt.james.w4@gmail.com>"
  subject: "Chào em yêu"
  body: |
    Tôi là sĩ quan quân đội Mỹ đang đóng quân tại Syria, vợ tôi đã mất. Tôi muốn gửi cho bạn một thùng hàng chứa 2,5 triệu đô la để giữ giúp đến khi tôi nghỉ hưu. Bạn chỉ cần trả phí hải quan cho nhà ngoại giao. Xin hãy giữ bí mật.
- label: spam
  from: "มูลนิธิรางวัล <claim@dorvix.pw>"
  subject: "ขอแสดงความยินดี ผู้โชคดี"
  body: |
    อีเมลของคุณได้รับรางวัล 1,000,000 ดอลลาร์ จากการจับสลากระหว่างประเทศ กรุณาส่งชื่อเต็ม ที่อยู่ สำเนาหนังสือเดินทาง และค่าธรรมเนียมการโอน เพื่อรับเงินรางวัล
- label: spam
  from: "軍医 キム <dr.kim.un55@gmail.com>"
  subject: "親愛なる友人へ"
  body: |
    こんにちは親愛なる、私はイエメンの国連キャンプで働く整形外科医です。妻を亡くしました。政府から報酬として320万ドルの箱を受け取りましたが、ここは安全ではありません。あなたは私のために荷物を受け取ることができますか？30％をあなたに与えます。あなたの氏名と住所を送ってください。神のご加護を。
- label: spam
  from: "그레이스 부인 <grace.wd41@gmail.com>"
  subject: "친애하는 친구에게"
  body: |
    나는 암으로 죽어가는 미망인입니다. 고인이 된 남편이 은행에 예치한 650만 달러를 고아와 과부를 위해 당신에게 기부하기로 결정했습니다. 당신의 긴급한 답변을 기다립니다. 신의 축복이 있기를.
- label: spam
  from: "大卫律师 <david.akolaw@gmail.com>"
  subject: "亲爱的朋友，我之前给你写过信"
  body: |
    我是已故客户的私人律师，他与你同姓，在车祸中去世，在银行留下1350万美元无人认领。我寻求你的同意，把你作为近亲提交给银行，资金我们平分。这是百分之百无风险的。请回复你的全名、年龄和电话。

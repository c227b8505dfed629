# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Μαμά <elenipap57@otenet.gr>"
  subject: "Το δέμα"
  body: |
    Σου έστειλα λάδι και σπανακόπιτα με το ΚΤΕΛ. Φτάνει στις έξι, μην το ξεχάσεις παιδί μου.
- label: ham
  from: "Νίκος <nikosdm@gmail.com>"
  subject: "Τα δανεικά"
  body: |
    Σου έβαλα τα 120 για τα ακτοπλοϊκά. Ευχαριστώ ρε φίλε, κερνάω τσίπουρα.
- label: ham
  from: "Μαρία <mariakt@yahoo.gr>"
  subject: "μωρό μου"
  body: |
    Τα παιδιά θα κοιμηθούν στη γιαγιά. Έλα νωρίς, μου έλειψε ο άντρας μου 😘
- label: ham
  from: "Σοφία <sofiavl@hotmail.com>"
  subject: "Συλλυπητήρια"
  body: |
    Κατερίνα μου, λυπάμαι πολύ για τον πατέρα σου. Να ζήσετε να τον θυμάστε.
- label: ham
  from: "Γιώργος <giorgosan@gmail.com>"
  subject: "Χρόνια και ζαμάνια"
  body: |
    Ο συγκάτοικός σου από τα Γιάννενα είμαι! Βρήκα το μέιλ σου από τον Τάσο. Πάμε για καφέ το Πάσχα;
- label: ham
  from: "Δήμητρα <dimitrar@gmail.com>"
  subject: "Φωτογραφίες βάφτισης"
  body: |
    Νονά, είναι όλες εδώ https://photos.app.goo.gl/v9Ft3
- label: ham
  from: "Θείος Κώστας <kostasm@otenet.gr>"
  subject: "Συγχαρητήρια"
  body: |
    Μπράβο για το πτυχίο, κορίτσι μου! Και εις ανώτερα.
- label: ham
  from: "Άννα <annast@outlook.com>"
  subject: "Μια χάρη"
  body: |
    Θα ποτίσεις τις γλάστρες όσο λείπουμε στο χωριό; Κλειδί έχει η μαμά.
- label: ham
  from: "Υδραυλικός Σταύρος <stavrosydr@gmail.com>"
  subject: "Προσφορά ηλιακού"
  body: |
    Κυρία Λέκκα, με την τοποθέτηση βγαίνει 950 ευρώ. Μπορώ την Τρίτη το πρωί.
- label: ham
  from: "Αλουμίνια Ράπτης <info@raptisalu.gr>"
  subject: "Υπόλοιπο τιμολογίου"
  body: |
    Εκκρεμούν 420 € για τις σίτες από τον Ιούνιο. IBAN GR00 0110 0000 0000 4418 2073 551. Παρακαλώ για την εξόφληση.
- label: ham
  from: "Οδοντιατρείο Ζήση <rantevou@zisidental.gr>"
  subject: "Ραντεβού"
  body: |
    Σας περιμένουμε αύριο στις 18:00 για καθαρισμό.
- label: ham
  from: "Συνεργείο Μάκης <makisauto@yahoo.gr>"
  subject: "Έτοιμο το αμάξι"
  body: |
    Έγινε σέρβις και αλλαγή μπαταρίας, σύνολο 210. Είμαστε εδώ ως τις πέντε.
- label: ham
  from: "Κομμωτήριο Βάσω <vasohair@gmail.com>"
  subject: "Για τις πελάτισσές μου"
  body: |
    Αυτόν τον μήνα το χτένισμα είναι δώρο με τη βαφή. Κλείστε ώρα εγκαίρως.
- label: ham
  from: "Λογιστής Πέτρου <grafeio@petroutax.gr>"
  subject: "Η δήλωσή σας"
  attach: ["dilosi.pdf"]
  body: |
    Υποβλήθηκε, επισυνάπτω το εκκαθαριστικό. Η αμοιβή είναι 40 ευρώ.
- label: ham
  from: "Μοδίστρα Ρούλα <roularaft@hotmail.com>"
  subject: "Το φόρεμα"
  body: |
    Το στένεψα, περάστε για πρόβα όποιο απόγευμα θέλετε.
- label: ham
  from: "Φούρνος Ηλία <fournosilia@gmail.com>"
  subject: "Παραγγελία"
  body: |
    Τα έξι τσουρέκια σας θα είναι έτοιμα Μεγάλη Πέμπτη. Η προκαταβολή ελήφθη.
- label: ham
  from: "Mamka <jarmilanov@seznam.cz>"
  subject: "Švestky"
  attach: ["strom.jpg"]
  body: |
    Letos jich je hrozně moc, koukni. Přijeďte v sobotu na chalupu, udělám knedlíky.
- label: ham
  from: "Honza <honzakr@gmail.com>"
  subject: "Vracím dluh"
  body: |
    Poslal jsem ti ty dva tisíce za lyže. Díky moc, máš u mě pivo.
- label: ham
  from: "Terka <terkam@email.cz>"
  subject: "večer"
  body: |
    Děti spí u našich. Přijď brzo, miláčku, mám pro svého manžela překvapení 😘
- label: ham
  from: "Věra <verapok@centrum.cz>"
  subject: "Upřímnou soustrast"
  body: |
    Milá Hano, zpráva o Karlovi mě moc zasáhla. Myslím na tebe, na pohřeb přijedu.
- label: ham
  from: "Radek <radekh@volny.cz>"
  subject: "Po třiceti letech"
  body: |
    Ahoj, tady Radek z gymplu, kontakt mám od tvé ségry. Pořád jezdíš na vodu? Rád bych tě viděl.
- label: ham
  from: "Lucka <luckab@seznam.cz>"
  subject: "Fotky ze Šumavy"
  body: |
    Jsou na Rajčeti: https://luckab.rajce.idnes.cz/sumava Ta s kravou je nejlepší.
- label: ham
  from: "Děda <frantisekd@seznam.cz>"
  subject: "Gratulujeme"
  body: |
    Maturita je doma! S babičkou ti posíláme něco na přilepšenou.
- label: ham
  from: "Ondra <ondrav@gmail.com>"
  subject: "vozík"
  body: |
    Půjčíš mi ho na neděli? Potřebuju odvézt starý gauč do sběrného dvora.
- label: ham
  from: "Instalatér Beneš <benesvoda@seznam.cz>"
  subject: "Cena za bojler"
  body: |
    Dobrý den, výměna vyjde na 9 800 Kč včetně odvozu starého. Mohu ve středu ráno.
- label: ham
  from: "Truhlářství Sýkora <info@sykoradrevo.cz>"
  subject: "Upomínka faktury 58"
  body: |
    Faktura za vestavěnou skříň je 14 dní po splatnosti. Prosím uhraďte 12 400 Kč na účet 44182073/0000, VS 58.
- label: ham
  from: "MUDr. Malá <sestra@ordinacemala.cz>"
  subject: "Preventivní prohlídka"
  body: |
    Jste objednán na úterý v 7:15. Přijďte nalačno a vezměte kartičku pojišťovny.
- label: ham
  from: "Pneu Vlček <pneuvlcek@email.cz>"
  subject: "Přezuto"
  body: |
    Auto je hotové, letní kola jsme uskladnili. Celkem 1 100 Kč.
- label: ham
  from: "Kadeřnictví Pavla <pavlavlasy@gmail.com>"
  subject: "Pro stálé zákaznice"
  body: |
    V lednu máte ke střihu zábal zdarma. Volno mám ještě ve čtvrtky.
- label: ham
  from: "Jitka Holá <jitka@holakorektury.cz>"
  subject: "Faktura za korekturu"
  attach: ["f22.pdf"]
  body: |
    V příloze posílám vyúčtování za 84 normostran. Nejsem plátce DPH.
- label: ham
  from: "Kominík Tůma <kominiktuma@centrum.cz>"
  subject: "Roční kontrola"
  body: |
    Ve vaší obci budu 12. října. Hodí se vám dopoledne?
- label: ham
  from: "Rámařství Lípa <ramylipa@seznam.cz>"
  subject: "Obraz k vyzvednutí"
  body: |
    Máme zarámováno, doplatek činí 650 Kč. Otevřeno do pěti.
- label: ham
  from: "Mamma <gunillaek@telia.com>"
  subject: "Kantareller"
  attach: ["svamp.jpg"]
  body: |
    Titta vad vi hittade bakom stugan! Kommer ni på middag på söndag? Kram
- label: ham
  from: "Olle <ollebrg@gmail.com>"
  subject: "Swishat"
  body: |
    Nu har du fått tillbaka de 800 för biljetterna. Tack för lånet, kompis!
- label: ham
  from: "Frida <fridaln@icloud.com>"
  subject: "ikväll"
  body: |
    Barnen sover hos mormor. Skynda dig hem, älskling, jag har saknat dig hela dagen. Puss 😘
- label: ham
  from: "Birgitta <birgittas@bredband.net>"
  subject: "Beklagar sorgen"
  body: |
    Kära Lena, så ledsamt att höra om Åke. Vi tänker på dig och kommer på begravningen.
- label: ham
  from: "Micke <mickeh@hotmail.se>"
  subject: "Lumpen i Boden"
  body: |
    Tjena, det var inte igår! Fick din adress av Stefan. Jag är i Umeå i mars, ska vi ta en öl?
- label: ham
  from: "Elin <elinwk@gmail.com>"
  subject: "Midsommarbilder"
  body: |
    Här är albumet, lägg gärna in era egna https://photos.app.goo.gl/d3Ms6
- label: ham
  from: "Farfar <lennartn@telia.com>"
  subject: "Grattis till körkortet"
  body: |
    På första försöket! Vi har satt in en slant till bensin.
- label: ham
  from: "Jossan <josefinp@outlook.com>"
  subject: "En tjänst"
  body: |
    Kan du hämta Alva på förskolan i morgon, syrran? Mitt tåg är inställt.
- label: ham
  from: "Rör-Janne <rorjanne@gmail.com>"
  subject: "Offert blandare"
  body: |
    Byte i kök och dusch blir 4 200 kr efter rotavdrag. Kan komma vecka 14.
- label: ham
  from: "Lunds Måleri <faktura@lundsmaleri-ab.se>"
  subject: "Påminnelse faktura 311"
  body: |
    Vi saknar betalning för tapetseringen, 6 900 kr, förfallen den 30:e. Bankgiro 000-4418. Bortse från detta om du redan betalat.
- label: ham
  from: "Tandläkare Ros <info@tandros.se>"
  subject: "Din tid"
  body: |
    Välkommen på undersökning torsdag 08.30. Avboka senast ett dygn innan.
- label: ham
  from: "Cykelboden <cykelboden@hotmail.com>"
  subject: "Cykeln är klar"
  body: |
    Dubbdäcken sitter på och växlarna är justerade. 950 kr, öppet till sex.
- label: ham
  from: "Salong Mia <salongmia@gmail.com>"
  subject: "Till mina stamkunder"
  body: |
    Boka julklippningen före advent så bjuder jag på en inpackning.
- label: ham
  from: "Sara Alm <sara@almform.se>"
  subject: "Faktura april"
  attach: ["1042.pdf"]
  body: |
    Hej Per, här kommer fakturan för affischerna, 30 dagar netto som vanligt.
- label: ham
  from: "Bergs Gård <bergsgard@telia.com>"
  subject: "Din lammlåda"
  body: |
    Den kan hämtas på lördag mellan tio och två. Nio kilo, swisha på plats.
- label: ham
  from: "Sotare Nyman <kontor@nymansot.se>"
  subject: "Sotning tisdag"
  body: |
    Vi kommer på förmiddagen. Elda inte kvällen före och ställ fram stegen.
- label: ham
  from: "माँ <sunitasharma61@gmail.com>"
  subject: "अचार भेजा है"
  body: |
    बेटा, मामा के हाथ आम का अचार और लड्डू भेजे हैं। होली पर घर आ रहे हो ना? समय पर खाना खाया करो।
- label: ham
  from: "Rohit <rohitvm@yahoo.co.in>"
  subject: "paise bhej diye"
  body: |
    Bhai, trip wale 4000 GPay kar diye, check kar lena. Late ke liye sorry yaar, agli party meri.
- label: ham
  from: "पूजा <poojamsr@gmail.com>"
  subject: "सुनिए जी"
  body: |
    बच्चे नानी के घर हैं। आज जल्दी आइए, आपकी पसंद की साड़ी पहनी है। बहुत याद आ रही है ❤️
- label: ham
  from: "रमेश <rameshtw@rediffmail.com>"
  subject: "बहुत दुख हुआ"
  body: |
    भाई सुरेश, बाबूजी के निधन का समाचार मिला। ईश्वर उनकी आत्मा को शांति दे। तेरहवीं पर पहुँचूँगा।
- label: ham
  from: "अजय <ajaysx@hotmail.com>"
  subject: "पहचाना? हॉस्टल वाला अजय"
  body: |
    पंद्रह साल हो गए यार! तेरा पता विकास से मिला। अगले महीने लखनऊ आ रहा हूँ, मिलते हैं।
- label: ham
  from: "नेहा <nehagp@gmail.com>"
  subject: "मेहंदी की तस्वीरें"
  body: |
    दीदी, सारी फोटो यहाँ डाल दी हैं https://photos.app.goo.gl/h6Md1
- label: ham
  from: "चाचा <vinodjs@yahoo.com>"
  subject: "बधाई हो"
  body: |
    नौकरी लगने की खबर सुनकर मन खुश हो गया। ढेर सारा आशीर्वाद, मिठाई उधार रही।
- label: ham
  from: "Kavita <kavitar@outlook.com>"
  subject: "ek kaam tha"
  body: |
    Kal Aarav ko school se le aaogi bhabhi? Mujhe mummy ko doctor ke paas le jana hai.
- label: ham
  from: "राजू प्लंबर <rajuplumber@gmail.com>"
  subject: "टंकी का खर्च"
  body: |
    साहब, नई टंकी और फिटिंग मिलाकर 7,500 रुपये लगेंगे। कहें तो रविवार को लगा दूँ।
- label: ham
  from: "वर्मा फर्नीचर <hisab@vermafurn.in>"
  subject: "बकाया बिल 84"
  body: |
    अलमारी के 6,000 रुपये पिछले महीने से बाकी हैं। खाता 00441820731, IFSC SBIN0000000 में जमा करा दें। धन्यवाद।
- label: ham
  from: "डॉ. मेहता क्लिनिक <desk@mehtaclinic-jpr.in>"
  subject: "कल का समय"
  body: |
    आपका नंबर सुबह ग्यारह बजे है। पुरानी पर्ची और शुगर की रिपोर्ट साथ लाएँ।
- label: ham
  from: "Sharma Garage <sharmagarage@rediffmail.com>"
  subject: "Gaadi taiyar hai"
  body: |
    Sir, servicing ho gayi, clutch wire bhi badal diya. Total 1850 hua, shaam tak le jaiye.
- label: ham
  from: "रेखा बुटीक <rekhaboutique@gmail.com>"
  subject: "ब्लाउज़ सिल गया"
  body: |
    साड़ी में फॉल भी लगा दी है। सिलाई 650 रुपये, कल ले जाइए।
- label: ham
  from: "अनीता टिफिन <anitatiffin@gmail.com>"
  subject: "पुराने ग्राहकों के लिए"
  body: |
    दिवाली वाले हफ्ते खीर हमारी तरफ से। इस महीने आपके 24 टिफिन हुए, कुल 2,160 रुपये।
- label: ham
  from: "मिश्रा सर <mishratuition@yahoo.in>"
  subject: "फीस मिल गई"
  attach: ["rasid.pdf"]
  body: |
    अगस्त की फीस की रसीद संलग्न है। शनिवार को रिया का टेस्ट है।
- label: ham
  from: "गुप्ता ऑप्टिकल्स <guptaopticals.agra@gmail.com>"
  subject: "चश्मा बन गया"
  body: |
    नमस्ते, माताजी का चश्मा तैयार है। एडवांस काटकर 900 रुपये बचे हैं। दुकान मंगलवार को बंद रहती है।

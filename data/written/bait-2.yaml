# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Lekker Contact <post@buurflirtz.top>"
  subject: "Ondeugende buurvrouw (43) zoekt gezelschap"
  body: |
    Haar man zit weken op zee en ze verveelt zich. Ze woont op 3 km van jou en kan zelf ontvangen. [Bekijk haar foto's](https://buurflirtz.top/p)
- label: spam
  from: "Sandra <sandra@heisspost.click>"
  subject: "Bist du heute Abend allein?"
  body: |
    Hey Süßer, ich bin 38, frisch geschieden und habe sturmfrei. Ich suche nichts Festes, nur einen Mann, der weiß, was er will. Hab dir ein paar freizügige Bilder in mein Profil gestellt, aber bitte nicht weiterzeigen 🙈 Die Anmeldung ist kostenlos, du findest mich als SandyMaus38.
    [Zu meinen Bildern](https://heisspost.click/s)
    Kuss, Sandra
- label: spam
  from: "Voisines Coquines <info@rdvcalin.buzz>"
  subject: "3 femmes mariées veulent te rencontrer ce soir"
  body: |
    Elles sont délaissées par leur mari et cherchent une aventure sans lendemain près de chez toi. Pas de blabla, pas de carte bancaire, discrétion assurée. Attention : tu risques de reconnaître une voisine ou une collègue !
    [Voir les annonces coquines](https://rdvcalin.buzz)
    Réservé aux personnes majeures. Pour ne plus recevoir nos offres, suivez ce lien.
- label: spam
  from: "Slavic Hearts <ladies@brideharbor.site>"
  subject: "Beautiful Ukrainian women are looking for a husband"
  body: |
    Can't see images? Click here
    Tired of being alone?
    Thousands of gorgeous, family-oriented Slavic ladies dream of meeting a kind Western gentleman. They are feminine, loyal and raised with traditional values, and for them age is only a number. Every profile is passport verified by our local marriage agencies.
    Oksana, 34, Odesa, nurse. "I have so much unspent tenderness."
    Iryna, 41, Poltava, accountant. "I want to be behind my man like behind a stone wall."
    Daria, 29, Lviv, dance instructor. Online now!
    Join today and get 20 free credits for live chat, letter translation and flower delivery. Ask about our romance tours and fiancee visa kit.
    [Browse the photo gallery](https://brideharbor.site)
    This advertisement was sent by a third-party affiliate. To be removed, click here or write to 410 Larch Way #220, Dover, DE.
- label: spam
  from: "Frække Naboer <hej@naboflirten.top>"
  subject: "Mette, 41, har sendt dig et frækt billede"
  body: |
    Hun bor kun 4 km fra dig og er online nu. [Se billedet](https://naboflirten.top/m) før det bliver slettet. Kun 18+.
- label: spam
  from: "Hemlig Träff <info@smygdejt.click>"
  subject: "Uttråkade hemmafruar i din närhet"
  body: |
    De är gifta, sugna och trötta på att vänta. Just nu söker 214 kvinnor i ditt län en diskret älskare för kravlösa träffar. Inga förhållanden, inget drama. Skapa ett gratis konto på en minut och se deras privata bilder redan i kväll.
    [Visa kvinnor nära mig](https://smygdejt.click)
    Du måste vara över 18 år. Avregistrera dig här.
- label: spam
  from: "Incontri Piccanti <posta@vogliadite.icu>"
  subject: "Casalinghe annoiate nella tua zona 🔥"
  body: |
    Donne mature e vogliose cercano uomini per incontri senza impegno. Non vogliono soldi né una storia seria, solo un po' di trasgressione mentre il marito è al lavoro. Iscrizione gratuita, massima riservatezza, foto senza veli e numeri di telefono.
    [Guarda chi è disponibile stasera](https://vogliadite.icu)
    Vietato ai minori. Disiscriviti.
- label: spam
  from: "Coroas Online <contato@paqueraquente.shop>"
  subject: "Casadas carentes perto de você"
  body: |
    Elas querem sigilo e diversão sem compromisso. Cadastre-se grátis e receba o WhatsApp delas ainda hoje. [Ver fotos](https://paqueraquente.shop)
- label: spam
  from: "Berichtencentrum <noreply@stoutpost.icu>"
  subject: "(4) ongelezen berichten van Chantal"
  body: |
    Hoi kanjer,
    Chantal_46 heeft je profiel bekeken en je een knipoog gestuurd: "Ik lig net in bad en moest aan je denken. Zin om vanavond stiekem af te spreken?" Reageer snel, je eerste drie berichten zijn gratis.
    [Lees bericht](https://stoutpost.icu/c)
    18+. Deze dienst maakt gebruik van fictieve profielen, fysieke afspraken zijn niet mogelijk. Credits vanaf € 1,50 per bericht. Uitschrijven
- label: spam
  from: "Partnervermittlung Ostglück <info@ostglueck-damen.biz>"
  subject: "Treue Frauen aus Polen und der Ukraine suchen Sie"
  body: |
    Sehr geehrter Herr,
    haben Sie genug von einsamen Abenden und Enttäuschungen? In unserer Kartei warten über 3.000 bildhübsche, heiratswillige Damen aus Osteuropa auf einen soliden deutschen Mann. Sie sind häuslich, anschmiegsam, bescheiden und sofort umzugsbereit. Viele sprechen bereits gut Deutsch, ein Altersunterschied stört sie nicht.
    Halina, 52, verwitwete Krankenschwester, kocht leidenschaftlich gern und hat ein eigenes Auto.
    Swetlana, 44, schlank und zärtlich, möchte Sie verwöhnen und nie mehr allein einschlafen.
    Agnieszka, 39, naturverbunden, sehnt sich nach einer starken Schulter.
    Fordern Sie noch heute unverbindlich unseren Fotokatalog mit fünf Partnervorschlägen an. Wir kümmern uns um Dolmetscher, Visum und Anreise. Auch für Rentner geeignet!
    [Damenkatalog ansehen](https://ostglueck-damen.biz)
    Sie erhalten diese Werbung als Teilnehmer eines Gewinnspiels. Austragen
- label: spam
  from: "CamDirect <live@showprive.cam>"
  subject: "Léna vient d'allumer sa webcam"
  body: |
    Elle t'attend en show privé. 50 jetons offerts pour son strip-tease en direct. [Entrer dans le salon](https://showprive.cam) 18+
- label: spam
  from: "Kayla <kayla@nsaflingz.fun>"
  subject: "r u still up?? 💋"
  body: |
    hey babe im 29, just dumped my bf and my roommate is gone all weekend. not looking for anything serious just a fwb who can host or come over. i put my naughty pics and cell on [my page](https://nsaflingz.fun/k), its free they only check ur not a creep. dont keep me waiting xoxo
- label: spam
  from: "Diskret Affære <mail@sidespringet.buzz>"
  subject: "Livet er for kort til kedelige aftener"
  body: |
    Savner du spænding i hverdagen? Tusindvis af gifte danske kvinder leder efter et uforpligtende sidespring. Ingen får noget at vide: dit billede sløres, og intet vises på kontoudtoget. Opret en gratis profil, og find en elskerinde i dit postnummer allerede i aften.
    [Ja tak, vis mig kvinderne](https://sidespringet.buzz)
    Ønsker du ikke flere mails, kan du afmelde her.
- label: spam
  from: "Linnea <linnea@busflirt.top>"
  subject: "Vill du ses i kväll?"
  body: |
    Hej snygging! Är 36, nyskild och ensam hemma. Har tagit några vågade bilder åt dig 😘 [Titta här](https://busflirt.top/l)
- label: spam
  from: "Natalia <nataliasole84@rambler.ru>"
  subject: "Ciao, cerco mio uomo in Italia"
  attach: ["io_mare.jpg"]
  body: |
    Ciao caro sconosciuto! Agenzia matrimoniale ha dato a me tuo indirizzo. Mi chiamo Natalia, ho 37 anni, mai stata sposata e senza cattive abitudini. Sono donna dolce e fedele, amo cucinare e creare comfort in casa. Io sogno trovare anima gemella per relazione seria. Se ti piace mia foto scrivi, e io mando altre piu belle. Aspetto con impazienza tua lettera. Bacio!
- label: spam
  from: "Encontros Discretos <geral@amantesja.click>"
  subject: "Tem 5 pedidos de encontro por responder"
  body: |
    Há mulheres maduras e atrevidas no seu distrito à procura de uma aventura. A Carla, 44 anos, divorciada, enviou-lhe uma fotografia íntima e quer saber se está livre logo à noite. O registo é gratuito e totalmente anónimo.
    [Responder à Carla](https://amantesja.click)
    Apenas para maiores de 18 anos. Remover o meu endereço.
- label: spam
  from: "Rijpe Dames <info@rijpenstout.buzz>"
  subject: "Mannentekort in jouw regio!"
  body: |
    Er hebben zich deze week zoveel rijpe vrouwen aangemeld dat we dringend mannen zoeken. Uiterlijk en leeftijd zijn niet belangrijk. Deze ervaren 50-plussers willen geen relatie, alleen een spannende date zonder verplichtingen. Er zijn drie regels: wees discreet, word niet verliefd en deel geen pikante foto's.
    [Ik ga akkoord, laat ze zien](https://rijpenstout.buzz)
    Geen mail meer? Afmelden.
- label: spam
  from: "LiveCam Studio <show@camluder24.cam>"
  subject: "🔴 LIVE: 50 Gratis-Coins für dich"
  body: |
    Scharfe deutsche Amateurinnen ab 21 warten vor der Cam. Mit Ton, unzensiert, ohne Abo. [Jetzt zuschauen](https://camluder24.cam)
- label: spam
  from: "Agence Coeur Slave <contact@epouse-slave.site>"
  subject: "Et si votre future épouse vivait à Kiev ?"
  body: |
    Cher Monsieur,
    Divorcé, veuf, déçu par les sites de rencontre ? Nos adhérentes russes et ukrainiennes, âgées de 30 à 55 ans, sont ravissantes, cultivées et souvent francophones. Elles rêvent de fonder un foyer auprès d'un homme sérieux et attentionné. La différence d'âge n'est pas un obstacle. Traduction des lettres, voyage et formalités de mariage pris en charge.
    [Consulter le catalogue des célibataires](https://epouse-slave.site)
    Se désabonner
- label: spam
  from: "Cam Alerts <notify@peekroomz.cam>"
  subject: "ScarlettRae invited you to a private show"
  body: |
    She's live and feeling naughty. 120 free tokens added, cam2cam enabled. [Join her room](https://peekroomz.cam) Adults only.
- label: spam
  from: "Thai Kærlighed <info@asiatiskbrud.site>"
  subject: "Søde thailandske kvinder søger en dansk mand"
  body: |
    Er du træt af at spise alene? Smukke, kærlige og trofaste damer mellem 30 og 50 år fra Thailand og Filippinerne drømmer om ægteskab med en moden mand som dig. Alder betyder intet. Vi oversætter brevene og hjælper med visum og rejse. Kig gratis i kataloget, og skriv til din kommende hustru i dag.
    [Se damerne](https://asiatiskbrud.site)
    Afmeld
- label: spam
  from: "Mogna Damer <post@mogenlust.icu>"
  subject: "Birgitta, 54, vill ha en älskare"
  body: |
    Erfarna kvinnor vet vad de vill och de tar första steget. Birgitta har besökt din profil tre gånger i dag och skriver: "Maken är bortrest och sängen känns alldeles för stor. Kommer du över på ett glas vin?" Svara innan någon annan hinner före.
    [Läs hela meddelandet](https://mogenlust.icu)
    Tjänsten är avsedd för underhållning och innehåller fiktiva profiler. Avsluta utskick.
- label: spam
  from: "Giada <giada@chatbollente.top>"
  subject: "ti va di vedermi in cam?"
  body: |
    Sono sola soletta e ho appena comprato un completino nuovo... [entra](https://chatbollente.top/g), tesoro, i primi minuti sono gratis 💋
- label: spam
  from: "Bruna <bruna@gatasaovivo.cam>"
  subject: "oi sumido, tô ao vivo 😈"
  body: |
    Amor, liguei a câmera agora e tô só de lingerie te esperando. Tenho 27 anos, sou bem safadinha e adoro uma chamada de vídeo no privado. Liberei meu conteúdo exclusivo sem censura só até meia-noite, e quem entrar agora ganha 30 créditos. Vem matar a saudade, vem?
    [Entrar na minha sala](https://gatasaovivo.cam/b)
- label: spam
  from: "Kimberly <kim@webcamschatjes.cam>"
  subject: "Kom je even gluren?"
  body: |
    Mijn cam staat aan en ik heb bijna niks aan, schatje. Eerste 10 minuten gratis meekijken. [Kom binnen](https://webcamschatjes.cam) xxx
- label: spam
  from: "Seitensprung-Zentrale <kontakt@fremdflirt.buzz>"
  subject: "Diskrete Affäre in Ihrer Postleitzahl"
  body: |
    Vernachlässigte Ehefrauen suchen prickelnde Abenteuer ohne Verpflichtungen. Keine finanziellen Interessen, 100 % anonym, mit Alibi-Service und Treffgarantie. Aktuell herrscht in Ihrer Region Frauenüberschuss, deshalb schalten wir 47 Männer kostenlos frei. Fremdgehen war noch nie so einfach.
    [Erotische Kontakte anzeigen](https://fremdflirt.buzz)
    Nur für Erwachsene. Keine weiteren Nachrichten erhalten
- label: spam
  from: "Nathalie <nath@cougarsdispo.top>"
  subject: "Tu es libre jeudi ?"
  body: |
    Coucou toi, moi c'est Nathalie, 48 ans, pulpeuse et très gourmande. Divorcée depuis peu, j'ai envie de rattraper le temps perdu. Je cherche un plan d'un soir ou régulier, sans prise de tête. Je peux recevoir ou me déplacer. Pas vénale ! Mon 06 et mes photos dénudées sont sur ma fiche.
    [Ma fiche](https://cougarsdispo.top/n)
    Bisous tout partout
- label: spam
  from: "Elena <elenka.sun35@yandex.com>"
  reply_to: "lenawaits@mailvorn.site"
  subject: "Hello my future friend"
  attach: ["me_dress.jpg"]
  body: |
    Good day! Do not be surprised to my letter. I took your e-mail in the agency of acquaintances. My name is Elena, I am 35 years, my growth 168 and weight 54. I live in small town with mum and work as seller of cosmetics. Men here drink much and not respect woman, so I decided search my second half abroad. I do not play the games! Write me and I send more photos, also in bathing suit.
- label: spam
  from: "Camilla <camilla@livepiger.cam>"
  subject: "Mit webcam er tændt 💋"
  body: |
    Hej skat, jeg er 31 og keder mig helt alene. Vil du have et privat stripshow? [Kig ind](https://livepiger.cam)
- label: spam
  from: "Östkontakt <brev@ryskabrudar.site>"
  subject: "Vackra kvinnor från Ukraina söker svenska män"
  body: |
    Drömmer du om en trogen och kärleksfull hustru? Våra ensamstående damer är kvinnliga, familjekära och redo att flytta. De uppskattar mogna, skötsamma män och bryr sig inte om åldersskillnad. Bläddra bland 9 000 verifierade profiler och skicka ditt första brev utan kostnad. Tolk ingår.
    [Hitta din brud](https://ryskabrudar.site)
    Vill du inte ha fler erbjudanden? Klicka här.
- label: spam
  from: "Club Scappatella <avvisi@tradiscimi.buzz>"
  subject: "Hai (3) richieste di incontro in attesa"
  body: |
    Se non visualizzi correttamente il messaggio clicca qui
    Qualcuna ti ha messo gli occhi addosso!
    Monica, 45 anni, a 2 km: "Sposata ma trascurata, cerco amante focoso per i miei pomeriggi liberi. Posso ospitare."
    Debora, 33 anni, a 6 km: "Formosa, disinibita e senza tabù. No perditempo, no mercenari."
    Patrizia, 52 anni, a 9 km: "Bella signora separata, ho ancora tante fantasie da realizzare."
    Tutte e tre hanno sbloccato per te il loro album privato. Per vederlo devi soltanto confermare di essere maggiorenne e promettere di mantenere il segreto se riconosci qualcuna. Le richieste scadono a mezzanotte, poi verranno inoltrate a un altro uomo della tua provincia.
    [Accetta le richieste](https://tradiscimi.buzz)
    Ricevi questa comunicazione perché iscritto a un sito partner. Alcuni profili sono gestiti da animatrici a scopo di intrattenimento. Cancellati.
- label: spam
  from: "Noivas do Leste <agencia@noivaeslava.site>"
  subject: "Lindas ucranianas querem casar consigo"
  body: |
    Cansado da solidão? Senhoras eslavas, meigas, fiéis e dedicadas ao lar, procuram um cavalheiro português para relacionamento sério e casamento. A idade não importa. Veja o catálogo com milhares de fotografias, troque cartas com tradução automática e receba 20 créditos de oferta.
    [Conhecer as pretendentes](https://noivaeslava.site)
    Anular subscrição
- label: spam
  from: "Bureau Oostliefde <info@oostbruid.site>"
  subject: "Uw droomvrouw uit Oost-Europa wacht op u"
  body: |
    Geachte heer,
    Bent u het alleen zijn moe? Beeldschone Oekraïense en Russische dames zoeken een betrouwbare Nederlandse of Vlaamse man om mee te trouwen. Ze zijn zorgzaam, vrouwelijk en hechten aan traditionele waarden. Leeftijdsverschil is geen bezwaar. Blader gratis door onze fotogalerij, wij vertalen uw brieven en regelen de kennismakingsreis.
    [Bekijk de vrijgezelle dames](https://oostbruid.site)
- label: spam
  from: "Flirt-Postfach <system@knisterchat.icu>"
  subject: "Du hast 1 neue Sprachnachricht von Geile_Gabi"
  body: |
    Gabi (51), 4 km entfernt, will dich noch heute treffen. [Anhören](https://knisterchat.icu/g)
- label: spam
  from: "Club Libertin <invitation@nuitsosees.click>"
  subject: "Votre invitation confidentielle"
  body: |
    Couples échangistes, femmes infidèles et célibataires sans tabou vous ouvrent leurs portes. Tchat torride, albums privés, soirées sensuelles dans votre département : réalisez enfin tous vos fantasmes. Le pass VIP est offert aux 100 premiers hommes inscrits.
    [J'ai plus de 18 ans, j'entre](https://nuitsosees.click)
    Vous recevez ce message de la part de nos partenaires. Désinscription.
- label: spam
  from: "Lonely Wives <match@cheatnearby.top>"
  subject: "WARNING: you may see someone you know"
  body: |
    This is NOT a regular dating site. It's full of married women and hot single moms who want discreet, no strings hookups. Before we show you the list, answer 3 questions. Are you over 25? Can you keep a secret? Are you OK with women messaging first?
    [YES](https://cheatnearby.top/y) [NO](https://cheatnearby.top/n)
    No credit card, no BS. Opt out here.
- label: spam
  from: "Modne Damer <besked@modenlyst.icu>"
  subject: "Vi mangler mænd i Jylland"
  body: |
    Der er lige nu fire kvinder for hver mand på siden. Erfarne, liderlige damer over 45 vil have selskab uden forpligtelser, og de er ligeglade med dit udseende. Du skal bare kunne holde på en hemmelighed, for du møder måske en, du kender.
    [Få gratis adgang](https://modenlyst.icu)
    Siden indeholder fiktive profiler og er kun til underholdning for voksne.
- label: spam
  from: "KamTjejer <live@hetakameror.cam>"
  subject: "Heta svenska kvinnor sänder live nu"
  body: |
    Ocensurerad camshow, 100 gratis polletter till nya tittare. [Gå in i rummet](https://hetakameror.cam) 18+
- label: spam
  from: "Single Over 50 <news@cuorimaturi.click>"
  subject: "Vedove e divorziate ti stanno cercando"
  body: |
    Basta serate davanti alla TV! Abbiamo trovato 27 signore affascinanti compatibili con te, e 6 hanno già chiesto il tuo numero. Che tu voglia coccole, un flirt o una notte di passione, qui sono le donne a fare il primo passo.
    [Sfoglia i profili gratis](https://cuorimaturi.click)
    Messaggio pubblicitario inviato da un affiliato.
- label: spam
  from: "Vizinha <ju@pertinhodevc.top>"
  subject: "Juliana (34) te mandou um nude"
  body: |
    A foto some em 10 minutos. Ela está a 2 km e tem local. [Abrir agora](https://pertinhodevc.top) +18
- label: spam
  from: "Tweede Liefde <mail@slippertjes.click>"
  subject: "Vreemdgaan zonder dat iemand het merkt"
  body: |
    Bekijk de webversie
    Is de sleur er thuis ingeslopen? Je bent niet de enige. Duizenden gebonden vrouwen zijn op zoek naar een geheime minnaar voor een slippertje in de lunchpauze of een zwoele nacht in een hotel.
    Nieuw in jouw provincie:
    Anja, 49, getrouwd: "Ik kom thuis al jaren tekort. Wie verwent mij eens goed?"
    Priscilla, 32, alleenstaand: "Volslank, ondeugend en overal voor in."
    Marjan, 57, weduwe: "Geen gezeur, gewoon samen genieten."
    Je blijft volledig anoniem, er staat niets herkenbaars op je afschrift en met de paniekknop ben je in één klik weg. Schrijf je vandaag in en ontvang 25 gratis credits plus toegang tot alle afgeschermde naaktfoto's.
    [Start mijn avontuurtje](https://slippertjes.click)
    Je ontvangt deze mail omdat je hebt meegedaan aan een winactie van een van onze partners. Minimumleeftijd 18 jaar. Afmelden kan hier.
- label: spam
  from: "Olga <olgaherz79@mail.ru>"
  subject: "Hallo lieber Unbekannter"
  body: |
    Ich hoffe du bist nicht boese das ich schreibe. Ich heisse Olga, 39 Jahre, ledig, ohne schaedliche Gewohnheiten. Deine Adresse gab mir Heiratsagentur. Ich bin zaertliche romantische Frau und suche anstaendigen Mann fuer ernste Beziehung und Schaffung der Familie. Mein Herz ist muede von Einsamkeit. Bitte antworte, dann sende ich dir meine schoene Fotos. Deine Olga
- label: spam
  from: "Flirt Express <alerte@plansdusoir.icu>"
  subject: "Sabrina (31 ans) a flashé sur toi"
  body: |
    Elle est chaude, à 3 km, et dispo maintenant. [Ouvrir sa photo privée](https://plansdusoir.icu)
- label: spam
  from: "Asian Charm <hello@orientbridez.site>"
  subject: "Mei, 33, has written you a love letter"
  body: |
    Sweet, devoted singles from China, Thailand, Vietnam and the Philippines are eager to meet mature men for love and marriage. You have 9 unread admirer mails and 2 video introductions. Don't leave a lady waiting! Reading the first letter is free.
    [Open Mei's letter](https://orientbridez.site)
    If you'd prefer not to hear from this advertiser, go here.
- label: spam
  from: "Irina <irina.hjerte@inbox.lv>"
  subject: "Hej min kære ven"
  body: |
    Jeg hedder Irina, 36 år, ugift. Jeg fik din adresse fra ægteskabsbureau. Jeg er øm og ærlig kvinde som søge seriøs mand for skabe familie. Her i min by findes ingen gode mænd. Afstand er ikke problem for ægte kærlighed. Skriv til mig, og jeg sender mine billeder. Jeg venter utålmodigt. Kys!
- label: spam
  from: "KK-Sökaren <notis@kkikvall.buzz>"
  subject: "Du har 6 nya matchningar 🔥"
  body: |
    Sluta svepa och börja träffas. Här vill tjejerna (25–45 år) samma sak som du: ett engångsligg eller en KK utan krångel. Sofia, 32, har redan delat sin plats och låst upp sina nakenbilder. Inget kort behövs, bekräfta bara din ålder.
    [Se mina matchningar](https://kkikvall.buzz)
- label: spam
  from: "Bacheca Segreta <no-reply@annuncihot.rest>"
  subject: "Nuovi annunci hot nella tua città"
  body: |
    Milf, coppie scambiste e single maliziose. Foto vere, contatto diretto, zero abbonamenti. [Entra](https://annuncihot.rest) 18+
- label: spam
  from: "Clube Sugar <vip@patrocinioamor.buzz>"
  subject: "Mulheres ricas procuram companhia"
  body: |
    Empresárias solteiras e viúvas fogosas, de 40 a 60 anos, querem homens discretos para jantares, viagens e noites quentes. Elas bancam tudo! Não precisa ser bonito nem sarado. Restam 12 vagas masculinas na sua cidade, e a taxa de ativação é de apenas R$ 19,90 no Pix.
    [Quero minha coroa](https://patrocinioamor.buzz)
    Para sair da lista clique aqui.
- label: spam
  from: "Vlaamse Flirt <info@goestingdate.top>"
  subject: "Goesting in een avontuurtje?"
  body: |
    Hete huisvrouwen uit Antwerpen, Gent en Limburg willen vanavond nog afspreken. Gratis en discreet. [Zoek op postcode](https://goestingdate.top)
- label: spam
  from: "Reife Damen <post@reifelust.top>"
  subject: "Diese Frauen ab 50 nehmen kein Blatt vor den Mund"
  body: |
    Achtung, keine Partnerbörse! Hier suchen einsame Witwen und lustvolle Hausfrauen nur das Eine. Aussehen und Kontostand sind egal. Renate (58) ist besuchbar, Petra (52) mobil und tagsüber allein. Du könntest Nacktfotos deiner Nachbarin sehen, bitte behalte das für dich.
    [Ja, ich bin volljährig](https://reifelust.top)
    Moderierter Dienst mit fiktiven Profilen, reale Treffen ausgeschlossen. Abmelden
- label: spam
  from: "Aurélie <aurelie.douce62@gmail.com>"
  subject: "Bonsoir, faisons connaissance"
  body: |
    Bonsoir j'ai trouvée ton adresse sur un site de rencontre. Je suis une femme célibataire de 35 ans sans enfant, câline sincère et fidèle, à la recherche de l'âme soeur. La distance et l'âge ne compte pas pour moi seul le coeur compte. Rejoins moi sur mon tchat privé pour voir mes photos sexy, l'inscription est gratuit.
    https://douceurtchat.rest/a
- label: spam
  from: "Hookup Radar <ping@milfmapz.icu>"
  subject: "📍 7 horny MILFs within 2 miles"
  body: |
    Brenda, 44, shared her location and wants to meet tonight. [Open map](https://milfmapz.icu)
- label: spam
  from: "Flirtbeskeder <noreply@hedeaftener.click>"
  subject: "Du har (3) ulæste beskeder"
  body: |
    Lone, 47: "Min mand er bortrejst, kigger du forbi?" [Svar Lone nu](https://hedeaftener.click)
- label: spam
  from: "Tatiana <tanja.karlek@bk.ru>"
  subject: "Hej från ensam kvinna"
  body: |
    Hej kära! Mitt namn är Tatiana, jag är 38 år och arbetar som frisör. Äktenskapsbyrå gav mig din e-post. Jag letar efter snäll man för allvarlig relation och skapa familj. Jag är smal, öm och lagar god mat. Mitt hjärta är fritt. Snälla svara, så skickar jag många foton. Kyssar och kramar.
- label: spam
  from: "Spose dell'Est <info@moglieslava.site>"
  subject: "Trova una moglie bella e fedele"
  body: |
    Gentile signore, donne russe, moldave e bielorusse dai 30 ai 55 anni desiderano sposare un italiano. Femminili, affettuose, con i valori di una volta e pronte a trasferirsi subito. La differenza d'età non conta. Consulti senza impegno il catalogo fotografico: a interprete, viaggio e documenti pensiamo noi.
    [Scelga la sua compagna](https://moglieslava.site)
- label: spam
  from: "Svetlana <sveta.amor33@list.ru>"
  subject: "Olá meu querido"
  body: |
    Eu sou Svetlana, 33 anos, mulher solitária e carinhosa. Procuro homem sério para criar família. Responde e eu envio minhas fotos. Beijos!
- label: spam
  from: "Anastasia <nastja.lief@rambler.ru>"
  subject: "Hallo, ik zoek serieuze man"
  body: |
    Goedendag mijn nieuwe vriend! Ik ben Anastasia, 34 jaar oud, nooit getrouwd. Ik kreeg jouw adres van datingbureau. Ik ben eenzaam en teder vrouw met slank figuur, ik hou van koken en wandelen. Ik wil vinden mijn wederhelft en geven hem al mijn warmte en passie. Schrijf mij alsjeblieft, ik stuur foto's in volgende brief. Kusjes
- label: spam
  from: "Swiss Casual <info@schaeferstuendli.click>"
  subject: "Lust auf ein Schäferstündchen?"
  body: |
    Tabulose Singles aus Zürich, Bern und Basel suchen Freundschaft plus. Heute gratis. [Sextreff finden](https://schaeferstuendli.click)
- label: spam
  from: "Infidèles & Discrètes <news@liaisonsecrete.buzz>"
  subject: "Osez l'aventure extraconjugale"
  body: |
    Version en ligne
    La routine a éteint la flamme ?
    Chaque jour, 1 200 femmes en couple nous rejoignent pour trouver un amant. Elles ne veulent ni quitter leur mari ni s'engager, seulement retrouver le frisson d'un cinq à sept.
    Connectées en ce moment dans votre région :
    Valérie, 46 ans, secrétaire : « Sage le jour, beaucoup moins la nuit. »
    Inès, 34 ans, hôtesse : « De passage à l'hôtel, je déteste dormir seule. »
    Martine, 58 ans, ronde et câline : « Cherche homme viril pour moments complices. »
    Photos floutées, bouton panique, prélèvement anonyme : personne n'en saura rien. Profitez de trois jours d'essai à 1 € et envoyez des messages illimités dès ce soir.
    [Je découvre les profils](https://liaisonsecrete.buzz)
    Service de divertissement interdit aux mineurs, susceptible de contenir des profils animés. Abonnement reconduit à 49,90 € par mois. Me retirer de cette liste.
- label: spam
  from: "Latin Romance <amor@colombianwivez.site>"
  subject: "Stunning Latinas want to meet men over 50"
  body: |
    Passionate, curvy and marriage-minded, the ladies of Medellin and Cartagena know how to treat a man. Skip the games and rejection of dating apps back home. Our members get an average of 14 messages on day one, and no Spanish is needed.
    [Meet your foreign bride](https://colombianwivez.site)
    You're receiving this ad through a marketing partner. Remove me.
- label: spam
  from: "Bolleven Nu <info@natteven.rest>"
  subject: "Find en elsker inden for 10 minutter"
  body: |
    Glem alt om dyre middage og lange samtaler. Her finder du frække singler og nysgerrige par, som kun er ude efter et engangsknald eller en fast bolleven. Se nøgenbilleder, chat anonymt, og aftal et møde tæt på dig. Det kræver intet kreditkort.
    [Jeg er over 18 år](https://natteven.rest)
- label: spam
  from: "Otrogen Nu <vip@snedsteget.rest>"
  subject: "Ingen behöver få veta"
  body: |
    Gifta kvinnor söker ett hemligt snedsteg. Gratis medlemskap till midnatt. [Börja flirta](https://snedsteget.rest)
- label: spam
  from: "Live Italia <diretta@webcamrosse.cam>"
  subject: "Spogliarello in diretta, 80 gettoni omaggio"
  body: |
    Oltre 400 camgirl italiane maggiorenni sono collegate adesso dalla loro camera da letto. Bionde, more, prosperose o mature: scegli la tua preferita, portala in privato e dille cosa desideri. Videochat erotica in HD, senza censura e senza registrazione.
    [Inizia a guardare](https://webcamrosse.cam)
    Non vuoi più ricevere email? Clicca qui.
- label: spam
  from: "Pulada de Cerca <aviso@casosecreto.icu>"
  subject: "Alguém do seu bairro quer sair com você"
  body: |
    Uma morena casada de 39 anos curtiu seu perfil e deixou um recado: "Meu marido viaja amanhã, topa um motel?" Por segurança o nome dela está oculto. Confirme que você é maior de idade para liberar as fotos picantes e o bate-papo. Sigilo absoluto, nada aparece na fatura.
    [Descobrir quem é](https://casosecreto.icu)
- label: spam
  from: "Appje <app@sexdatejes.rest>"
  subject: "Wendy (37) wil je nummer"
  body: |
    Geile vrouwen uit de buurt sturen je direct een appje. Geen abonnement. [Regel je sexdate](https://sexdatejes.rest)
- label: spam
  from: "Asia Herzen <kontakt@thaitraumfrau.site>"
  subject: "Nie mehr allein: Ihre Traumfrau aus Thailand"
  body: |
    Zierlich, warmherzig und immer ein Lächeln auf den Lippen: Asiatinnen zwischen 30 und 50 wünschen sich einen reifen Ehemann aus Deutschland oder Österreich. Noi (37) und Maricel (42) haben Ihnen bereits einen Liebesbrief hinterlassen. Registrieren Sie sich gratis und lesen Sie, was die Damen schreiben.
    [Briefe öffnen](https://thaitraumfrau.site)
    Vom Verteiler abmelden
- label: spam
  from: "Tel Rose <allo@voixcaline.rest>"
  subject: "Envie d'un dial coquin ?"
  body: |
    Nos hôtesses sensuelles te susurrent tout, 24h/24, sans attente ni CB. [Choisis ta maîtresse](https://voixcaline.rest)
- label: spam
  from: "Jess <jess@fanvaultz.fun>"
  subject: "I unlocked my spicy page for you"
  body: |
    26, bendy and bored 😈 uncensored selfies, sexting and customs FREE for 24h. [come peek](https://fanvaultz.fun/j)

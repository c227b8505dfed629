# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Monique <monique@stiekemdaten.top>"
  subject: "Waarom reageer je niet?"
  body: |
    Hé lieverd, ik heb je nu al twee keer een berichtje gestuurd. Vind je me soms niet aantrekkelijk? Ik ben 45, heb rondingen op de juiste plekken en snak naar een beetje aandacht. Overdag ben ik altijd alleen thuis. Ik heb een foto in mijn nieuwe setje voor je klaargezet, durf je te kijken?
    [Naar mijn profiel](https://stiekemdaten.top/m)
    Dikke kus
- label: spam
  from: "Nachbarschafts-Flirt <radar@nahundwillig.icu>"
  subject: "12 willige Singles im Umkreis von 5 km"
  body: |
    Heute noch ein heißes Date? Handynummern jetzt sichtbar. [Umkreissuche starten](https://nahundwillig.icu)
- label: spam
  from: "Rondes & Belles <contact@formesgenereuses.click>"
  subject: "Des femmes pulpeuses en manque de câlins"
  body: |
    Vous aimez les formes généreuses ? Elles assument tout et n'ont pas froid aux yeux. Plus de 8 000 célibataires rondes attendent un homme pour un rendez-vous coquin, et ce sont elles qui écrivent en premier. Aucun engagement, inscription en trente secondes.
    [Voir leurs photos](https://formesgenereuses.click)
    Interdit aux moins de 18 ans. Stop pub
- label: spam
  from: "Senior Flings <hello@silverfrisky.buzz>"
  subject: "Frisky widows over 60 want company"
  body: |
    They've raised the kids, they've got the house to themselves and they are done being good. Mature ladies in your zip code are looking for a gentleman caller for casual fun and cuddles. No swiping, no small talk, no commitment. Browse their revealing photos free this weekend.
    [Show me who's nearby](https://silverfrisky.buzz)
    Some profiles are fantasy profiles operated by the site. End these emails
- label: spam
  from: "Pernille <pernille@kysogknus.top>"
  subject: "Hvorfor svarer du ikke, skat?"
  body: |
    Jeg så din profil i går og har ikke kunnet tænke på andet. Jeg er 44, nyskilt og savner en rigtig mand under dynen. Jeg leder ikke efter en kæreste, bare lidt voksenhygge, når lysten melder sig. Har lagt nogle billeder op i mit nye undertøj, kun til dig.
    [Find mig her](https://kysogknus.top/p)
    Kys og kram
- label: spam
  from: "Grannflirt <hej@grannlust.click>"
  subject: "Din granne har laddat upp nya bilder"
  body: |
    Känner du igen henne? Hon är 42, kåt och bor 800 meter bort. [Lås upp albumet](https://grannlust.click)
- label: spam
  from: "Valentina <vale@notticalde.top>"
  subject: "Mio marito parte domani"
  body: |
    Ciao bello, ti ho notato da un po' ma non ho mai avuto il coraggio di scriverti. Ho 40 anni, sono mora, calda e stanca di essere ignorata. Avrò casa libera per tutta la settimana e nessuna voglia di dormire da sola. Non scrivermi qui perché lui controlla, cercami sul sito, sono ValeMonella.
    [Il mio profilo segreto](https://notticalde.top/v)
- label: spam
  from: "Namoro Maduro <oi@viuvasfogosas.click>"
  subject: "Viúvas e divorciadas querem te conhecer"
  body: |
    Chega de dormir sozinho! Selecionamos 18 mulheres experientes da sua região que estão cansadas de joguinhos e vão direto ao ponto. Marlene, 53, já mandou um beijo e perguntou se você tem carro. Aqui são elas que puxam conversa, e o primeiro encontro costuma rolar no mesmo dia.
    [Começar a paquerar](https://viuvasfogosas.click)
    Descadastrar
- label: spam
  from: "Parenclub Online <uitnodiging@swingstel.icu>"
  subject: "Stel (41 en 44) zoekt een derde"
  body: |
    Ruimdenkend koppel nodigt je uit voor een erotische avond. Zij is bi en nieuwsgierig. [Bekijk de oproep](https://swingstel.icu)
- label: spam
  from: "Lust-Journal <redaktion@casualreport.click>"
  subject: "Warum immer mehr Männer Tinder löschen"
  body: |
    Anzeige | Im Browser öffnen
    Dieses Portal sorgt in ganz Deutschland für schlaflose Nächte
    Jürgen (56) aus Kassel hatte die Hoffnung schon aufgegeben. „Auf den üblichen Apps bekam ich nie eine Antwort“, erzählt der Lagerist. Dann verriet ihm ein Kollege eine geheime Seite, auf der sich Frauen anmelden, die keine Beziehung wollen, sondern unkomplizierten Spaß. „Nach zehn Minuten hatte ich sieben eindeutige Angebote. Inzwischen treffe ich jede Woche eine andere.“
    Unsere Redaktion hat den Selbstversuch gemacht und war sprachlos: echte Hausfrauen, hemmungslose Chats, private Schnappschüsse und ein One-Night-Stand gleich am ersten Abend.
    So geht es: Alter bestätigen, Vorlieben auswählen, Einladungen annehmen.
    Update: Wegen des großen Andrangs werden nur noch bis heute 23:59 Uhr neue Männer aufgenommen.
    [Freie Plätze prüfen](https://casualreport.click)
    Für den Inhalt ist der Werbepartner verantwortlich. Newsletter abbestellen
- label: spam
  from: "Snap Coquin <ajout@nudesdirect.rest>"
  subject: "Mélissa, 28 ans, veut t'ajouter"
  body: |
    Elle a partagé 4 nudes et une vidéo sous la douche. [Accepter sa demande](https://nudesdirect.rest)
- label: spam
  from: "BootyCall <alerts@bangtonite.rest>"
  subject: "1 pending hookup request"
  body: |
    Tiffany (32) is DTF and 1.4 miles away. Get laid tonight. [Accept](https://bangtonite.rest) or [Decline](https://bangtonite.rest/d)
- label: spam
  from: "Østeuropæiske Brude <brev@slaviskhustru.site>"
  subject: "Oksana har sendt dig et kærlighedsbrev"
  body: |
    "Kære, da jeg så dit billede, bankede mit hjerte hurtigere." Oksana er 38, tandlæge og klar til at flytte til Danmark. Hun er blot én af 12.000 ukrainske skønheder, der ønsker sig en pålidelig ægtemand. Køb kreditter i dag, og få et videoopkald med tolk uden beregning.
    [Læs brevet](https://slaviskhustru.site)
- label: spam
  from: "Thaidejting <info@asienfru.site>"
  subject: "Slipp ensamheten i vinter"
  body: |
    Söta och omtänksamma thailändskor mellan 30 och 50 längtar efter en svensk make. De älskar att skämma bort sin man och drömmer om ett lugnt liv på landet. Malee, 39, har redan skickat dig en ros och en videohälsning. Registrera dig kostnadsfritt och börja brevväxla.
    [Träffa Malee](https://asienfru.site)
    Avbeställ reklam
- label: spam
  from: "Trombamica <avviso@amicheconbenefici.icu>"
  subject: "Federica è a 900 metri da te"
  body: |
    35 anni, single, cerca un'avventura di una notte. [Mandale un messaggio](https://amicheconbenefici.icu)
- label: spam
  from: "Câmara Privada <direto@showintimo.cam>"
  subject: "Portuguesas marotas em direto"
  body: |
    Mulheres reais despem-se na webcam só para si. 40 fichas de oferta. [Espreitar](https://showintimo.cam)
- label: spam
  from: "Meesteres Vera <vera@strengcontact.click>"
  subject: "Ben jij gehoorzaam genoeg?"
  body: |
    Dominante dames in lak en leer zoeken onderdanige mannen voor een spannend rollenspel, online of bij hen thuis. Beginner of ervaren, hier mag je al je geheime fantasieën en fetisjen opbiechten. Niemand komt het te weten. Maak nu een anoniem profiel aan en laat me niet wachten.
    [Ja, Meesteres](https://strengcontact.click)
    Uitsluitend voor volwassenen.
- label: spam
  from: "Jenny <jenny@privatcam.rest>"
  subject: "Ups, das Video war nur für dich"
  body: |
    Komme gerade aus der Dusche und die Kamera läuft noch 😏 Magst du zusehen? [Mein Livestream](https://privatcam.rest/j)
- label: spam
  from: "Perles d'Asie <agence@mariageasie.site>"
  subject: "Une épouse douce et dévouée, c'est possible"
  body: |
    Thaïlandaises, Vietnamiennes et Malgaches de 30 à 50 ans souhaitent épouser un Français, même retraité. Souriantes, fidèles et excellentes maîtresses de maison, elles sauront vous choyer. Trois prétendantes ont déjà retenu votre profil. Recevez gratuitement leurs photos et leurs coordonnées.
    [Découvrir mes prétendantes](https://mariageasie.site)
    Ne plus recevoir ces messages
- label: spam
  from: "Cam Roulette <go@flashchatz.cam>"
  subject: "3,412 models are live right now"
  body: |
    Skip the small talk. One click pairs you with a sexy stranger on webcam: busty blondes, ebony queens, fiery redheads and real amateur couples, all 21+. Tip to control the action, spy on private shows or turn on your own cam. Lifetime membership is free today and billing is always discreet.
    [Start watching](https://flashchatz.cam)
    Adult advertisement. Unsubscribe
- label: spam
  from: "Parlegen <invitation@swingerliv.icu>"
  subject: "Frisindet par søger legekammerat"
  body: |
    Vi er 39 og 43 og har lyst til en trekant. Fuld diskretion. [Se vores private galleri](https://swingerliv.icu)
- label: spam
  from: "Camilla <camilla@nattsugen.top>"
  subject: "Varför svarar du inte, älskling?"
  body: |
    Jag har skrivit två gånger nu och börjar tro att du är blyg. Jag är 47, kurvig och har inte blivit ordentligt kysst på ett år. Söker ingen pojkvän, bara lite vuxenmys när andan faller på. Ligger här i bara spetsunderkläder och väntar. Mitt nummer står på profilen.
    [Hitta mig här](https://nattsugen.top/c)
    Puss
- label: spam
  from: "Linea Rossa <info@telefonohot.rest>"
  subject: "Chiamami, sono sveglia"
  body: |
    Telefono erotico dal vivo, voci sensuali e padrone severe, tutta la notte a basso costo. [Scegli la tua](https://telefonohot.rest)
- label: spam
  from: "Patrícia <paty@segredinho.top>"
  subject: "posso te contar um segredo?"
  body: |
    Oi gato, sou a Paty, tenho 36 anos e acabei de me mudar pra sua cidade. Não conheço ninguém e ando subindo pelas paredes rs. Não quero namoro nem dinheiro, só uma amizade colorida com alguém discreto. Deixei umas fotinhas ousadas e meu zap no perfil. Me chama lá, tô online agora.
    [Ver perfil da Paty](https://segredinho.top/p)
    Beijinhos
- label: spam
  from: "Thaise Liefde <post@aziatischedames.site>"
  subject: "Lieve Aziatische vrouwen willen met je trouwen"
  body: |
    Nooit meer thuiskomen in een leeg huis. Charmante singles uit Thailand en de Filipijnen, 30 tot 55 jaar, vallen op oudere westerse mannen. Ze zijn trouw, bescheiden en verwennen hun echtgenoot graag. Er liggen al vijf liefdesbrieven op je te wachten.
    [Open je brieven](https://aziatischedames.site)
- label: spam
  from: "Herrin Katja <katja@fetischzirkel.icu>"
  subject: "Du wurdest auserwählt"
  body: |
    Dominante Damen suchen devote Spielgefährten. Lack, Leder, Fesselspiele. Lebe deine geheimen Fantasien aus. [Eintreten](https://fetischzirkel.icu)
- label: spam
  from: "Messagerie Privée <notif@tchatsexy.top>"
  subject: "Vous avez reçu 5 clins d'œil et 2 photos osées"
  body: |
    Bonjour beau brun,
    Votre profil fait des ravages ! Corinne_52 vous a ajouté à ses favoris. Lilou_34 vous écrit : « Je m'ennuie toute seule sous la couette, tu viens me réchauffer ? » Vos messages seront supprimés dans 24 heures si vous ne les ouvrez pas.
    [Accéder à ma boîte](https://tchatsexy.top)
    Les échanges peuvent être assurés par des animatrices.
- label: spam
  from: "Amber <amberluv4412@hotmail.com>"
  subject: "is this still ur email"
  body: |
    we matched a while back lol. im 31, in town til sunday, hotel room all to myself. [verify here](https://safemeetid.rest) n come over
- label: spam
  from: "Singler 50+ <nyt@sengekant.click>"
  subject: "Enlige enker i dit område savner nærhed"
  body: |
    Det er aldrig for sent at få kriller i maven. Vi har fundet 23 livsglade kvinder tæt på dig, som drømmer om flirt, kærtegn og hede nætter. Birthe, 61, har allerede blinket til dig to gange. Hos os er det damerne, der tager det første skridt, og de første fem beskeder er gratis.
    [Se hvem der kigger på dig](https://sengekant.click)
- label: spam
  from: "Parklubben <inbjudan@frisinnad.icu>"
  subject: "Nyfiket par söker en tredje"
  body: |
    Frisinnade vuxna nära dig vill leva ut sina fantasier. Helt anonymt. [Se kontaktannonserna](https://frisinnad.icu)
- label: spam
  from: "Amore Latino <ciao@bellezzecubane.site>"
  subject: "Cubane e brasiliane cercano marito italiano"
  body: |
    Solari, passionali e con curve mozzafiato: migliaia di donne sudamericane sognano un uomo maturo con cui costruire una famiglia. Yanelis, 36 anni, ha visto la tua foto e ti ha lasciato un videomessaggio. Non farla aspettare! Registrati in un minuto e ricevi 20 crediti per chattare con traduzione simultanea.
    [Guarda il video](https://bellezzecubane.site)
- label: spam
  from: "Troca de Casais <convite@meioliberal.icu>"
  subject: "Convite para festa liberal"
  body: |
    Casais e solteiras sem tabus querem realizar suas fantasias. Swing e ménage com sigilo. [Aceitar convite](https://meioliberal.icu)
- label: spam
  from: "Flirtcoach <tip@directraak.click>"
  subject: "Deze datingsite is eigenlijk te heet voor Nederland"
  body: |
    Advertorial
    Peter (54) uit Zwolle kreeg op gewone datingapps nooit een match. Tot een collega hem tipte over een besloten site waar vrouwen zelf het initiatief nemen. "Binnen een kwartier had ik zes uitnodigingen, en ze draaiden er niet omheen. Diezelfde avond stond er al eentje op de stoep."
    Hoe kan dat? De leden zijn vooral gescheiden vrouwen en verwaarloosde echtgenotes die geen zin hebben in eindeloos chatten of dure etentjes. Ze willen een onenightstand of een vaste scharrel, meer niet. Onze redacteur nam de proef op de som en kwam drie nachten niet thuis.
    Let op: om de verhouding tussen mannen en vrouwen goed te houden sluit de gratis inschrijving vanavond. Beantwoord vier korte vragen over je voorkeuren en kijk of er nog plek is in jouw woonplaats.
    [Doe de test](https://directraak.click)
    Afmelden voor deze commerciële mailing
- label: spam
  from: "Kontaktanzeigen <neu@siesuchtihn.buzz>"
  subject: "Sie sucht Ihn: neue Inserate von heute"
  body: |
    Mollige Bäckerin, 46, vollbusig und verschmust, sucht Hausfreund für gewisse Stunden.
    Einsame Landwirtin, 53, möchte mal wieder im Heu landen.
    Aufgeschlossenes Paar, 40/44, sucht Ihn für einen Dreier.
    Rassige Stewardess, 33, nur auf der Durchreise, Hotel vorhanden.
    Alle Anzeigen mit Bild und Telefonnummer, garantiert privat.
    [Inserate öffnen](https://siesuchtihn.buzz)
- label: spam
  from: "Ludmila <ludmila.coeur@inbox.ru>"
  subject: "Je cherche mon homme"
  attach: ["moi_ete.jpg"]
  body: |
    Salut mon cher ami ! Je m'appelle Ludmila, j'ai 38 ans, blonde aux yeux verts. L'agence matrimoniale m'a donné ton e-mail. Je suis fatiguée de la solitude et je veux les relations sérieuses. Je n'ai pas de mauvaises habitudes. J'espère que ma photo te plaira. J'attendrai ta lettre avec impatience. Je t'embrasse tendrement.
- label: spam
  from: "Secret Affairs <private@sidefling.click>"
  subject: "Married but lonely? So is she"
  body: |
    Neglected housewives want a lover on the side. Your spouse will never know. [Browse anonymously](https://sidefling.click)
- label: spam
  from: "Fræk Chat <info@natsnak.rest>"
  subject: "Kan du ikke sove?"
  body: |
    Sexede kvinder sidder klar til fræk snak og billedbytte hele natten. [Start chatten](https://natsnak.rest)
- label: spam
  from: "Dejtingnytt <red@hetatips.click>"
  subject: "Sajten som svenska fruar håller hemlig"
  body: |
    Varning: det här är ingen vanlig dejtingsida. Du kan stöta på avklädda bilder på en kollega eller ditt ex. Kvinnorna här vill inte ha middagar och blommor, de vill ha en het natt. Lovar du att vara diskret? Är du över 25? Kan du träffas med kort varsel?
    [Ja, släpp in mig](https://hetatips.click)
    Endast 19 platser kvar för män.
- label: spam
  from: "Olena <olena@lettereamore.site>"
  subject: "Perché non mi rispondi, caro?"
  body: |
    Ogni sera guardo la tua foto e sospiro. Ho aperto per te il mio album privato. [Leggi la mia lettera](https://lettereamore.site)
- label: spam
  from: "Convívio Íntimo <anuncios@conviviohoje.buzz>"
  subject: "Ela procura ele: novos anúncios em Lisboa e no Porto"
  body: |
    Fernanda, 48, casada e insatisfeita, recebe à tarde em apartamento discreto.
    Sónia, 35, loira, roliça e muito meiga, procura amigo para momentos de prazer.
    Graça, 56, viúva, quer voltar a sentir-se desejada.
    Sem interesses financeiros e sem compromissos. Inscreva-se para ver os contactos de telemóvel e as fotos sem censura.
    [Ver anúncios](https://conviviohoje.buzz)
- label: spam
  from: "Herenliefde <hoi@mannenmatch.top>"
  subject: "Gespierde mannen in je buurt willen afspreken"
  body: |
    Gay, bi of gewoon nieuwsgierig? Anonieme hete dates, vanavond nog. [Bekijk wie online is](https://mannenmatch.top)
- label: spam
  from: "Premium-Freischaltung <service@lustportal.top>"
  subject: "Dein Erotik-Zugang wurde freigeschaltet"
  body: |
    Benutzername: Gast77104
    Profilbesucherinnen: 31
    Küsse erhalten: 9
    Date-Anfragen: 4
    Eine Verehrerin hat dir die Gold-Mitgliedschaft geschenkt. Damit siehst du alle FSK18-Galerien unverpixelt und kannst unbegrenzt versaute Nachrichten schreiben. Das Geschenk verfällt, wenn du dich nicht innerhalb von 12 Stunden einloggst.
    [Zum Sofort-Login](https://lustportal.top)
- label: spam
  from: "Entre Mecs <salut@plandirect.icu>"
  subject: "Des mecs chauds à moins de 2 km"
  body: |
    Virils, discrets, dispos tout de suite. Rencontres gay sans lendemain. [Voir qui reçoit](https://plandirect.icu)
- label: spam
  from: "Dream Companion <mia@aicrushz.fun>"
  subject: "Your AI girlfriend sent a selfie"
  body: |
    She never has a headache and she's always in the mood. Design your perfect woman, choose her curves, voice and personality, then enjoy unfiltered NSFW chat, steamy roleplay and spicy pics on demand. No judgement, no drama, totally private. Your first night together is free.
    [Unblur her photo](https://aicrushz.fun)
    Adults only. Opt out of partner offers.
- label: spam
  from: "Kontaktannoncer <ny@hunsoegerham.buzz>"
  subject: "Hun søger ham: 14 nye annoncer"
  body: |
    Buttet sygeplejerske, 45, søger diskret ven til frække formiddage.
    Forsømt husmor, 51, barmfager og kælen, kan selv lægge hus til.
    Dominerende dame, 40, leder efter en lydig herre.
    Alle annoncer er med telefonnummer og vovede fotos. Ingen penge involveret, kun gensidig nydelse.
    [Læs annoncerne](https://hunsoegerham.buzz)
- label: spam
  from: "Elin <elin@privatshow.cam>"
  subject: "Kameran är på, kommer du?"
  body: |
    29 år, busig och nyduschad. Jag strippar bara för dig i natt 💋 [Starta videochatt](https://privatshow.cam)
- label: spam
  from: "Notizie Uomo <redazione@seduzionefacile.click>"
  subject: "Il sito che le mogli italiane non vogliono farti conoscere"
  body: |
    Franco, 58 anni, idraulico di Brescia, non usciva con una donna da tre anni. Oggi ha un appuntamento diverso ogni sera. Il suo segreto? Un portale dove signore insoddisfatte cercano sesso occasionale e non badano all'aspetto né al portafoglio. Rispondi a tre domande e scopri se ci sono ancora posti per uomini nel tuo comune.
    [Fai il test](https://seduzionefacile.click)
- label: spam
  from: "Grupo VIP <acesso@privadinho.vip>"
  subject: "Seu acesso ao grupo +18 foi liberado"
  body: |
    Modelos gostosas, lives picantes e packs novos todo dia. Vitalício por R$ 9,90. [Entrar](https://privadinho.vip)
- label: spam
  from: "Contactadvertenties <nieuw@zijzoekthem.buzz>"
  subject: "Zij zoekt hem: vers geplaatst"
  body: |
    Mollige verpleegster (48) zoekt een maatje voor na de nachtdienst.
    Eenzame boerin (55) wil weer eens de hooiberg in.
    Rondborstige blondine (36) zoekt een friend with benefits, geen gedoe.
    Alle oproepjes zijn met telefoonnummer en gewaagde foto. Reageren is vandaag gratis en niemand ziet je echte naam.
    [Reageer direct](https://zijzoekthem.buzz)
- label: spam
  from: "Nachtgeflüster <hotline@telefonlust.rest>"
  subject: "Ruf mich an, ich liege schon im Bett"
  body: |
    Live-Telefonerotik mit reifen Frauen, rund um die Uhr. 15 Freiminuten. [Nummer anzeigen](https://telefonlust.rest)
- label: spam
  from: "Rencontres Seniors Coquins <info@secondejeunesse.buzz>"
  subject: "À 60 ans, elles ont encore très envie"
  body: |
    Veuves joyeuses et retraitées libérées de votre canton cherchent un compagnon pour des siestes crapuleuses. Elles ont de l'expérience, du temps libre et aucune envie de se remarier. Josiane, 63 ans, a consulté votre fiche trois fois depuis ce matin. Ne la faites pas languir.
    [Répondre à Josiane](https://secondejeunesse.buzz)
- label: spam
  from: "Local Slags UK <oi@shagnearme.top>"
  subject: "Fancy a cheeky bit of fun tonight?"
  body: |
    Randy housewives in your postcode are gagging for a no-strings romp. [Have a look](https://shagnearme.top) 18+
- label: spam
  from: "VIP Adgang <konto@lystklubben.top>"
  subject: "En hemmelig beundrer har givet dig guldmedlemskab"
  body: |
    Hun vil vise dig sit låste album. Gaven udløber om 6 timer. [Se hvem hun er](https://lystklubben.top)
- label: spam
  from: "Kontaktbörsen <nytt@honsokerhonom.buzz>"
  subject: "Hon söker honom: dagens annonser"
  body: |
    Mullig undersköterska, 44, vill bli bortskämd efter nattpasset.
    Ensam änka, 59, saknar närhet och kan ta emot dagtid.
    Bestämd dam, 41, söker lydig man för rollspel.
    Alla har lagt upp sexiga foton och vill träffas redan den här veckan. Inga pengar inblandade, bara ömsesidig njutning.
    [Svara på en annons](https://honsokerhonom.buzz)
- label: spam
  from: "Privé Club <invito@coppieaperte.icu>"
  subject: "Coppia esibizionista ti ha scelto"
  body: |
    Lei 38, lui 42, cercano singolo per giochi a tre. [Apri l'album riservato](https://coppieaperte.icu)
- label: spam
  from: "Revista Dele <materia@conquistafacil.click>"
  subject: "O aplicativo secreto que as casadas estão usando"
  body: |
    Atenção: este não é um site de namoro comum. Você pode encontrar fotos íntimas de uma vizinha ou colega de trabalho. As mulheres daqui só querem sexo casual e exigem discrição total. Você tem mais de 25 anos? Sabe guardar segredo? Aceita que elas tomem a iniciativa?
    [Sim, quero entrar](https://conquistafacil.click)
- label: spam
  from: "Bel Mij <lijn@hetelijn.rest>"
  subject: "Zin in een opwindend gesprek?"
  body: |
    Hitsige dames fluisteren je alles in, dag en nacht. Sexchat en telefoonseks zonder wachtrij. [Kies je dame](https://hetelijn.rest)
- label: spam
  from: "Kateryna <brief@slawischeliebe.site>"
  subject: "Mein Liebster, hast du mich vergessen?"
  body: |
    Jeden Abend schaue ich in mein Postfach und bin traurig, weil kein Brief von dir da ist. Ich habe geträumt, dass wir Hand in Hand am Meer spazieren. Für dich habe ich ein Video in meinem roten Kleid aufgenommen. Kateryna, 36, Charkiw, ist jetzt online. Das Öffnen kostet 10 Credits, Neumitglieder erhalten 20 geschenkt.
    [Video ansehen](https://slawischeliebe.site)
- label: spam
  from: "Maîtresse Diane <diane@donjonvirtuel.cam>"
  subject: "À genoux, je t'attends"
  body: |
    Dominatrice en cuir cherche soumis pour séance cam privée. Première punition offerte. [Obéir](https://donjonvirtuel.cam)
- label: spam
  from: "Sugar Mommas <vip@richcougarz.buzz>"
  subject: "Wealthy cougar wants to spoil you"
  body: |
    Diane, 52, is a divorced executive with a beach house and nobody to share the hot tub with. She's one of thousands of successful older women seeking a discreet playmate for dinners, getaways and pillow talk. Looks don't matter. Stamina does. Three ladies have already asked for your number.
    [See their offers](https://richcougarz.buzz)
- label: spam
  from: "Mandejagt <hej@fyrenaer.top>"
  subject: "Lækre fyre vil mødes i aften"
  body: |
    Homo, bi eller bare nysgerrig? Anonyme, hede dates lige om hjørnet. [Se profiler](https://fyrenaer.top)
- label: spam
  from: "Guldmedlem <konto@lustklubben.top>"
  subject: "En hemlig beundrarinna väntar på svar"
  body: |
    Hon har skickat en flört och ett snuskigt röstmeddelande. Raderas om 3 timmar. [Lyssna](https://lustklubben.top)
- label: spam
  from: "Fidanzata Virtuale <sofia@amantedigitale.fun>"
  subject: "Crea la donna dei tuoi sogni"
  body: |
    Sempre disponibile, mai gelosa, senza filtri. Scegli corpo, voce e carattere della tua compagna virtuale e ricevi selfie provocanti e messaggi spinti ogni volta che vuoi. Nessuno lo saprà mai, l'addebito è anonimo. La prima notte insieme la offriamo noi.
    [Provala adesso](https://amantedigitale.fun)
    Solo per adulti.
- label: spam
  from: "Amor Oriental <cartas@esposaasiatica.site>"
  subject: "Yuki, 35, escreveu para você"
  body: |
    Asiáticas delicadas e fiéis buscam marido brasileiro. Você tem 7 cartas de admiradoras. [Ler grátis](https://esposaasiatica.site)
- label: spam
  from: "Oma Date <info@ervarenvrouw.icu>"
  subject: "Ook op je 60e heb je nog behoeftes"
  body: |
    Truus (62) is weduwe, maar nog lang niet uitgeblust. Ze zoekt een lieve man voor koffie, een massage en wie weet wat daarna. Net als honderden andere ondeugende oma's bij jou in de gemeente. Je hoeft alleen je voornaam en e-mailadres in te vullen.
    [Stuur Truus een kusje](https://ervarenvrouw.icu)
- label: spam
  from: "Gspusi Österreich <servus@pantscherl.top>"
  subject: "Fesche Frauen aus deinem Bezirk"
  body: |
    Lust auf ein heimliches Pantscherl? Verheiratete Damen warten auf deine Nachricht. [Gratis reinschauen](https://pantscherl.top)

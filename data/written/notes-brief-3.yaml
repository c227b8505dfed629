# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Katrin Seidl <kseidl@web.de>"
  subject: "Hallo"
  body: |
    Lange nichts gehört! Wie geht's dir und den Kindern?
- label: ham
  from: "Jens Arndt <jarndt@gmx.de>"
  subject: "Dringend"
  body: |
    Ruf mich bitte zurück, es geht um Mama.
- label: ham
  from: "Helga Rothe <hrothe@t-online.de>"
  subject: ""
  body: |
    Mein lieber Junge, das Geld ist überwiesen. Kauf dir was Schönes. Oma
- label: ham
  from: "Timo Brandl <tbrandl@gmail.com>"
  subject: "Frage"
  body: |
    Hast du meine letzte Mail bekommen? Bei mir spinnt alles.
- label: ham
  from: "Ute Lenz <utelenz@web.de>"
  subject: "Grüße"
  body: |
    Gottes Segen euch beiden! Wir haben euch im Hauskreis vermisst.
- label: ham
  from: "Nils Kaiser <nkaiser@gmx.net>"
  subject: "Kurz Zeit?"
  body: |
    Bist du gerade erreichbar? Bräuchte einen kleinen Gefallen, komme sonst rüber.
- label: ham
  from: "Sabine Ott <sott@freenet.de>"
  subject: "Anbei"
  attach: ["Scan_02.pdf"]
  body: |
    Siehe Anhang, wie besprochen. LG Sabine
- label: ham
  from: "Werner Huth <whuth@t-online.de>"
  subject: "Guten Tag"
  body: |
    Guten Tag Frau Beck, ist meine Zahlung eingegangen? Bitte kurz bestätigen. Gruß Huth
- label: ham
  from: "Lea Vogt <leavogt@gmail.com>"
  subject: "Gute Nachrichten"
  body: |
    Es hat geklappt!!! Erzähl ich dir heute Abend.
- label: ham
  from: "Moritz Ehl <mehl@posteo.de>"
  subject: "Wichtig"
  body: |
    Muss was Wichtiges mit dir besprechen. Morgen in der Kantine?
- label: ham
  from: "Inge Pohl <ipohl@web.de>"
  subject: "Meine Liebe"
  body: |
    Meine Liebe, ich denke oft an Dich. Was macht die Gesundheit?
- label: ham
  from: "Can Demir <cdemir@hotmail.de>"
  subject: ""
  body: |
    lebst du noch? meld dich mal
- label: ham
  from: "Birgit Nau <bnau@gmx.de>"
  subject: "Bitte bestätigen"
  body: |
    Bleibt es bei Donnerstag? Bitte gib mir Bescheid.
- label: ham
  from: "Horst Wendt <hwendt@aol.com>"
  subject: "Hallo"
  body: |
    Warte noch auf Deine Antwort. Tante Gerda fragt schon. Horst
- label: ham
  from: "Anja Reuter <areuter@gmail.com>"
  subject: "Danke"
  body: |
    Geld ist angekommen, danke dir! Drück dich.
- label: ham
  from: "Urs Meili <umeili@bluewin.ch>"
  subject: "Hoi"
  body: |
    Hoffe, es geht euch gut. Hättest du diese Woche Zeit für ein Telefon?
- label: ham
  from: "Pia Lorenz <plorenz@yahoo.de>"
  subject: "Bitte"
  body: |
    Papa, ich hab eine Bitte. Sag ich dir beim Essen.
- label: ham
  from: "Franz Aigner <faigner@gmx.at>"
  subject: "Servus"
  body: |
    Ewig nicht gesehen, altes Haus! Schöne Grüße an die Familie.
- label: ham
  from: "Claire Morin <cmorin@orange.fr>"
  subject: "Bonjour"
  body: |
    Ça fait une éternité ! Comment va la petite famille ?
- label: ham
  from: "Luc Perrin <lperrin@free.fr>"
  subject: "Urgent"
  body: |
    Rappelle-moi dès que possible, c'est pour papa.
- label: ham
  from: "Odette Rey <orey@wanadoo.fr>"
  subject: "Ma chérie"
  body: |
    Ma chérie, je pense bien à toi. Donne-moi de tes nouvelles. Mamie
- label: ham
  from: "Hugo Blin <hblin@gmail.com>"
  subject: ""
  body: |
    Virement fait, dis-moi si tu l'as reçu. Merci encore pour le week-end
- label: ham
  from: "Awa Diop <adiop@yahoo.fr>"
  subject: "Salutations"
  body: |
    Bonjour tonton, comment va la santé ? Maman te salue. Que Dieu te garde.
- label: ham
  from: "Marc Tessier <mtessier@laposte.net>"
  subject: "Question"
  body: |
    As-tu bien reçu mon précédent message ? Pas de souci si tu es débordé.
- label: ham
  from: "Inès Roche <iroche@hotmail.fr>"
  subject: "Coucou"
  body: |
    T'es dispo ? J'ai un petit service à te demander, bises
- label: ham
  from: "Gérard Colin <gcolin@sfr.fr>"
  subject: "Document"
  attach: ["scan.pdf"]
  body: |
    Ci-joint le papier en question. Amitiés, Gérard
- label: ham
  from: "Léa Faure <lfaure@gmail.com>"
  subject: "Bonne nouvelle"
  body: |
    J'ai une super nouvelle, appelle-moi ce soir !
- label: ham
  from: "Annie Brun <abrun@orange.fr>"
  subject: "Règlement"
  body: |
    Bonjour, mon chèque vous est-il parvenu ? Merci de me confirmer. Mme Brun
- label: ham
  from: "Yann Cadiou <ycadiou@gmail.com>"
  subject: "Important"
  body: |
    Faut que je te parle d'un truc important avant la réunion.
- label: ham
  from: "Thérèse Noël <tnoel@wanadoo.fr>"
  subject: "Amitiés"
  body: |
    Chère amie, vous nous avez manqué à la messe. En union de prière.
- label: ham
  from: "Karim Saïd <ksaid@outlook.fr>"
  subject: "Salut"
  body: |
    Toujours pas de réponse, tu boudes ou quoi ?
- label: ham
  from: "Maud Leroy <mleroy@gmail.com>"
  subject: ""
  body: |
    Bien reçu l'argent, merci maman. Gros bisous
- label: ham
  from: "Paul Gagnon <pgagnon@hotmail.ca>"
  subject: "Allô"
  body: |
    Es-tu disponible demain ? J'aimerais jaser un peu.
- label: ham
  from: "René Vidal <rvidal@free.fr>"
  subject: "Bonsoir"
  body: |
    Mon cher ami, pardonne ce long silence. Es-tu remis de ton opération ?
- label: ham
  from: "Zoé Marty <zmarty@icloud.com>"
  subject: "Confirmation"
  body: |
    Tu me confirmes pour samedi stp ?
- label: ham
  from: "Lucía Prado <lprado@gmail.com>"
  subject: "Hola"
  body: |
    ¡Cuánto tiempo sin verte! ¿Qué tal la familia?
- label: ham
  from: "Javi Soler <jsoler@hotmail.es>"
  subject: "Urgente"
  body: |
    Llámame en cuanto puedas, es por lo de mamá.
- label: ham
  from: "Carmen Ruiz <cruiz48@yahoo.es>"
  subject: "Bendiciones"
  body: |
    Dios te bendiga, mijita. Siempre pienso en ti. Tu abuela
- label: ham
  from: "Diego Mena <dmena@gmail.com>"
  subject: ""
  body: |
    Ya te mandé la plata del asado, avisame si llegó.
- label: ham
  from: "Pilar Sanz <psanz@outlook.es>"
  subject: "Pregunta"
  body: |
    ¿Te llegó mi correo anterior? Es que no me fío de este móvil.
- label: ham
  from: "Raúl Ibáñez <ribanez@gmail.com>"
  subject: "Un favor"
  body: |
    ¿Estás disponible? Necesito un favorcito, te cuento en el café.
- label: ham
  from: "Marta Gil <mgil@hotmail.com>"
  subject: "Buenas noticias"
  body: |
    ¡Tengo buenas noticias! No le digas nada a papá todavía.
- label: ham
  from: "Ernesto Paz <epaz@yahoo.com.mx>"
  subject: "Saludos"
  body: |
    Hermano, lo extrañamos en el culto. ¿Cómo sigue de salud?
- label: ham
  from: "Nuria Vela <nvela@gmail.com>"
  subject: "Adjunto"
  attach: ["documento.pdf"]
  body: |
    Te adjunto lo que me pediste. Besos
- label: ham
  from: "Andrés Rojas <arojas@live.com>"
  subject: "Buen día"
  body: |
    Buen día, doña Elsa. Ya deposité lo del mes, por favor confirme.
- label: ham
  from: "Sole Arce <sarce@gmail.com>"
  subject: "Importante"
  body: |
    Tenemos que hablar de algo importante. ¿Comemos mañana?
- label: ham
  from: "Amparo León <aleon@hotmail.com>"
  subject: "Querida"
  body: |
    Querida mía, hace mucho que no sé de ti. Escríbeme. Tu tía Amparo
- label: ham
  from: "Iker Luna <iluna@gmail.com>"
  subject: ""
  body: |
    tío contesta, que tengo que reservar
- label: ham
  from: "Rocío Cano <rcano@yahoo.es>"
  subject: "Ánimo"
  body: |
    Me acuerdo mucho de vosotros estos días. Un abrazo enorme.
- label: ham
  from: "Pepe Marín <pmarin@gmail.com>"
  subject: "Hola"
  body: |
    Recibido el dinero, gracias. No corría prisa, hombre.
- label: ham
  from: "Vero Salas <vsalas@icloud.com>"
  subject: "Consulta"
  body: |
    ¿Tienes un minuto luego? Paso por tu mesa.
- label: ham
  from: "Tomás Vera <tvera@hotmail.com>"
  subject: "Buenas tardes"
  body: |
    Espero que estén todos bien, compadre. Quedo atento a su llamada.
- label: ham
  from: "Ana Teles <ateles@gmail.com>"
  subject: "Oi"
  body: |
    Oi sumida! Quanto tempo! Como vai a família?
- label: ham
  from: "Rui Matos <rmatos@sapo.pt>"
  subject: "Urgente"
  body: |
    Liga-me assim que puderes, é por causa do pai.
- label: ham
  from: "Cida Lopes <cidalopes@bol.com.br>"
  subject: "Bom dia"
  body: |
    Bom dia minha querida, Deus te abençoe. Saudades da vó.
- label: ham
  from: "Caio Nunes <cnunes@gmail.com>"
  subject: ""
  body: |
    Fiz o pix da minha parte, vê se caiu aí
- label: ham
  from: "Marta Reis <mreis@hotmail.com>"
  subject: "Pergunta"
  body: |
    Recebeste o meu último email? Fiquei na dúvida. Beijinhos
- label: ham
  from: "Beto Farias <bfarias@yahoo.com.br>"
  subject: "Favor"
  body: |
    Tá disponível agora? Preciso de um favorzinho, primo.
- label: ham
  from: "Lívia Braga <lbraga@gmail.com>"
  subject: "Novidade"
  body: |
    Tenho uma notícia ótima! Me liga depois da aula.
- label: ham
  from: "Jorge Pinho <jpinho@sapo.pt>"
  subject: "Anexo"
  attach: ["digitalizar.pdf"]
  body: |
    Segue em anexo, conforme combinado ao almoço. Abraço
- label: ham
  from: "Neide Rocha <nrocha@uol.com.br>"
  subject: "Saudações"
  body: |
    A paz do Senhor, irmã. Melhorou? Sentimos sua falta no ensaio.
- label: ham
  from: "Paulo Dias <pdias@outlook.com>"
  subject: "Pagamento"
  body: |
    Boa tarde, o pagamento chegou? Favor confirmar. O armário ficou ótimo.
- label: ham
  from: "Bia Couto <bcouto@gmail.com>"
  subject: "Importante"
  body: |
    Preciso falar com você sobre um assunto importante. Almoça comigo?
- label: ham
  from: "Amélia Sá <asa41@hotmail.com>"
  subject: "Olá"
  body: |
    Meu querido, tenho pensado muito em ti. Dá notícias. Tia Amélia
- label: ham
  from: "Davi Melo <dmelo@gmail.com>"
  subject: ""
  body: |
    mãe, o dinheiro chegou, obrigado
- label: ham
  from: "Nelson Cruz <ncruz@yahoo.com>"
  subject: "Cumprimentos"
  body: |
    Mano, como vai a saúde? Aguardo a tua resposta, a mamã pergunta.
- label: ham
  from: "Tati Ramos <tramos@gmail.com>"
  subject: "Confirma"
  body: |
    Confirma pra mim se amanhã tá de pé?
- label: ham
  from: "Zé Moura <zmoura@gmail.com>"
  subject: "Olá"
  body: |
    Há séculos que não te vejo! Ainda tens o mesmo número?
- label: ham
  from: "Gina Alves <galves@hotmail.com>"
  subject: "Desculpa"
  body: |
    Desculpa a demora em responder, amiga. Tudo bem por aí?
- label: ham
  from: "Chiara Neri <cneri@libero.it>"
  subject: "Ciao"
  body: |
    Quanto tempo! Come stai? E i bimbi?
- label: ham
  from: "Marco Sala <msala@gmail.com>"
  subject: "Urgente"
  body: |
    Chiamami appena puoi, riguarda la nonna.
- label: ham
  from: "Ada Fontana <afontana@alice.it>"
  subject: "Carissima"
  body: |
    Carissima, ti penso sempre. Come va la salute? Zia Ada
- label: ham
  from: "Luca Riva <lriva@hotmail.it>"
  subject: ""
  body: |
    Bonifico fatto, fammi sapere se arriva. Prossima pizza offri tu
- label: ham
  from: "Elena Bassi <ebassi@virgilio.it>"
  subject: "Domanda"
  body: |
    Hai ricevuto la mia mail? Non vorrei fosse finita nello spam.
- label: ham
  from: "Dario Monti <dmonti@gmail.com>"
  subject: "Favore"
  body: |
    Sei disponibile dopo pranzo? Dovrei chiederti un piccolo favore.
- label: ham
  from: "Sara Greco <sgreco@gmail.com>"
  subject: "Buone notizie"
  body: |
    Ho una bella notizia! Stasera ti racconto tutto.
- label: ham
  from: "Gino Pace <gpace@tiscali.it>"
  subject: "Allegato"
  attach: ["foto1.jpg"]
  body: |
    Vedi allegato, spero si legga. Papà
- label: ham
  from: "Don Piero <donpiero@libero.it>"
  subject: "Saluti"
  body: |
    Il Signore benedica te e famiglia. Passa in parrocchia quando puoi.
- label: ham
  from: "Rita Longo <rlongo@yahoo.it>"
  subject: "Buongiorno"
  body: |
    Buongiorno, ho saldato ieri le lezioni. Mi conferma per cortesia? Grazie
- label: ham
  from: "Fede Villa <fvilla@gmail.com>"
  subject: "Importante"
  body: |
    Devo parlarti di una cosa importante, meglio a voce. Caffè?
- label: ham
  from: "Nino Serra <nserra@gmail.com>"
  subject: ""
  body: |
    oh ma sei vivo? rispondi
- label: ham
  from: "Anna Testa <atesta@alice.it>"
  subject: "Grazie"
  body: |
    Soldi arrivati, grazie tesoro. Non dovevi.
- label: ham
  from: "Bruno Gatti <bgatti@libero.it>"
  subject: "Caro amico"
  body: |
    Caro amico, scusa il lungo silenzio. Salutami tanto Lina.
- label: ham
  from: "Ilaria Fumi <ifumi@gmail.com>"
  subject: "Conferma"
  body: |
    Aspetto tua conferma per domani, un bacio
- label: ham
  from: "Piero Conte <pconte@outlook.it>"
  subject: "Salve"
  body: |
    Ho provato a chiamarti due volte. Sei in ufficio oggi?
- label: ham
  from: "Marta Leone <mleone@gmail.com>"
  subject: "Un pensiero"
  body: |
    Ti sono vicina in questi giorni. Un abbraccio forte.
- label: ham
  from: "Sanne Bos <sbos@gmail.com>"
  subject: "Hoi"
  body: |
    Lang niet gezien! Hoe is het met jullie?
- label: ham
  from: "Joost Kok <jkok@hotmail.nl>"
  subject: "Dringend"
  body: |
    Bel me even zo snel mogelijk, gaat over mam.
- label: ham
  from: "Riet Smeets <rsmeets@ziggo.nl>"
  subject: ""
  body: |
    Lieve schat, het geld is overgemaakt. Koop maar iets leuks. Oma
- label: ham
  from: "Bram Vos <bvos@live.nl>"
  subject: "Vraagje"
  body: |
    Heb je mijn vorige mailtje nog gekregen?
- label: ham
  from: "Femke Dam <fdam@gmail.com>"
  subject: "Gunst"
  body: |
    Ben je vanmiddag beschikbaar? Zou je iets voor me willen doen, buuf?
- label: ham
  from: "Henk Mol <hmol@kpnmail.nl>"
  subject: "Bijlage"
  attach: ["scan01.pdf"]
  body: |
    Zie bijlage, zoals afgesproken. Groet, Henk
- label: ham
  from: "Lotte Prins <lprins@gmail.com>"
  subject: "Goed nieuws"
  body: |
    Goed nieuws!! Vertel het je straks in de trein.
- label: ham
  from: "Gerda Post <gpost@hetnet.nl>"
  subject: "Groeten"
  body: |
    Gods zegen toegewenst. We misten u zondag. Hoe gaat het met de gezondheid?
- label: ham
  from: "Wim Claes <wclaes@telenet.be>"
  subject: "Goedendag"
  body: |
    Is mijn betaling goed aangekomen? Graag een seintje. De fiets rijdt prima.
- label: ham
  from: "Daan Roos <droos@gmail.com>"
  subject: "Belangrijk"
  body: |
    Moet iets belangrijks met je bespreken. Morgen bij de koffie?
- label: ham
  from: "Els Maas <emaas@outlook.com>"
  subject: "Sterkte"
  body: |
    Ik denk aan je vandaag, lieverd.
- label: ham
  from: "Tijn Bakx <tbakx@gmail.com>"
  subject: ""
  body: |
    leef je nog? laat ff wat horen
- label: ham
  from: "Marij Hof <mhof@hotmail.com>"
  subject: "Bevestigen"
  body: |
    Wil je even bevestigen of het doorgaat? Dan regel ik oppas.
- label: ham
  from: "Kees Dorp <kdorp@planet.nl>"
  subject: "Hallo"
  body: |
    Beste vriend, alles goed thuis? Ik wacht nog op je antwoord.
- label: ham
  from: "Noor Aal <naal@gmail.com>"
  subject: "Dank"
  body: |
    Geld is binnen, dank je wel pap!
- label: ham
  from: "An Wouters <awouters@skynet.be>"
  subject: "Dag"
  body: |
    Sorry voor het late antwoord. Wanneer kan ik je eens bellen?
- label: ham
  from: "Pim Vink <pvink@gmail.com>"
  subject: "Hé"
  body: |
    Zit je op kantoor? Heb je even nodig.
- label: ham
  from: "Ольга Седова <osedova@mail.ru>"
  subject: "Привет"
  body: |
    Сто лет не виделись! Как ты, как семья?
- label: ham
  from: "Игорь Панов <ipanov@yandex.ru>"
  subject: "Срочно"
  body: |
    Перезвони, как сможешь. Это насчёт мамы.
- label: ham
  from: "Нина Белова <nbelova@mail.ru>"
  subject: ""
  body: |
    Дорогая моя, деньги отправила. Напиши, дошли ли. Бабушка
- label: ham
  from: "Денис Крылов <dkrylov@gmail.com>"
  subject: "Вопрос"
  body: |
    Ты получил моё прошлое письмо? Что-то тишина.
- label: ham
  from: "Вера Лапина <vlapina@bk.ru>"
  subject: "С праздником"
  body: |
    Храни вас Господь! Как здоровье? Давно не видно вас в храме.
- label: ham
  from: "Артём Жуков <azhukov@yandex.ru>"
  subject: "Просьба"
  body: |
    Ты сейчас свободен? Есть небольшая просьба, зайду после обеда.
- label: ham
  from: "Катя Орлова <korlova@gmail.com>"
  subject: "Новости"
  body: |
    У меня отличная новость! Вечером всё расскажу.
- label: ham
  from: "Павел Гусев <pgusev@rambler.ru>"
  subject: "Документ"
  attach: ["скан.pdf"]
  body: |
    Смотри во вложении, как договаривались.
- label: ham
  from: "Лариса Фомина <lfomina@inbox.ru>"
  subject: "Добрый день"
  body: |
    Добрый день! Оплатила занятия, подтвердите, пожалуйста. Мама Миши
- label: ham
  from: "Сергей Титов <stitov@mail.ru>"
  subject: "Важно"
  body: |
    Надо обсудить кое-что важное до планёрки. Набери меня.
- label: ham
  from: "Тамара Ильина <tilina@list.ru>"
  subject: "Здравствуй"
  body: |
    Здравствуй, родная. Всё думаю о тебе. Жду ответа. Тётя Тома
- label: ham
  from: "Лёша Котов <lkotov@gmail.com>"
  subject: ""
  body: |
    ты куда пропал? отзовись
- label: ham
  from: "Маша Зуева <mzueva@yandex.ru>"
  subject: "Спасибо"
  body: |
    Пап, перевод пришёл, спасибо огромное! Целую.
- label: ham
  from: "Борис Ершов <bershov@mail.ru>"
  subject: "Приветствую"
  body: |
    Дорогой друг, прости за долгое молчание. Кланяйся супруге.
- label: ham
  from: "Юля Носова <ynosova@gmail.com>"
  subject: "Завтра"
  body: |
    Завтра всё в силе? Ответь, пожалуйста, сегодня.
- label: ham
  from: "Рустам Алиев <raliev@mail.ru>"
  subject: "Салам"
  body: |
    Брат, как дела, как родители? Позвони, когда будет время.
- label: ham
  from: "Зоя Миронова <zmironova@ya.ru>"
  subject: "Доброе утро"
  body: |
    Сынок, не могу дозвониться. У вас всё хорошо?

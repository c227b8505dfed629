# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Samantha <sam@nachtvlinders.top>"
  subject: "Slaap je al?"
  body: |
    Ik niet... 34, net single en veel te warm onder de dekens. Hou je me gezelschap? [Chat met mij](https://nachtvlinders.top)
- label: spam
  from: "Witwen-Treff <post@spaetesglueck.click>"
  subject: "Hannelore (63) möchte Sie näher kennenlernen"
  body: |
    Auch im besten Alter hat man Sehnsucht nach Zärtlichkeit. Attraktive, finanziell unabhängige Witwen aus Ihrem Landkreis suchen einen Kavalier zum Kuscheln und für mehr. Hannelore hat Ihnen ein gewagtes Urlaubsfoto geschickt und fragt, ob Sie am Sonntag Zeit haben. Lassen Sie eine Dame nicht warten!
    [Foto ansehen](https://spaetesglueck.click)
    Abmeldelink
- label: spam
  from: "Mag Séduction <actu@conquetefacile.click>"
  subject: "Ce site fait scandale en France"
  body: |
    Publi-reportage
    Thierry, 55 ans, chauffeur routier, n'avait plus touché une femme depuis son divorce. « Sur les applis classiques, je n'avais pas un seul match. » Puis un ami lui a glissé l'adresse d'une plateforme confidentielle où les femmes sont trois fois plus nombreuses que les hommes. « En une semaine j'ai eu quatre rendez-vous, et on n'a pas beaucoup parlé. »
    Ici, pas de restaurant ni de fleurs. Les inscrites sont des mères de famille esseulées, des cougars et des épouses frustrées qui veulent du plaisir, tout de suite, près de chez elles. Le physique importe peu.
    Avant d'entrer, vous devez accepter trois règles : rester discret, ne jamais diffuser les photos intimes des membres, ne pas tomber amoureux. Victime de son succès, le site fermera les inscriptions masculines ce soir à minuit.
    [Vérifier s'il reste une place](https://conquetefacile.click)
    Conformément à la loi, vous disposez d'un droit d'opposition. Désabonnement.
- label: spam
  from: "Filipina Hearts <care@islandwife.site>"
  subject: "Marisol is waiting for your reply, sir"
  body: |
    She is 32, simple, God-fearing and ready to relocate for the right husband. Hundreds of petite, caring Filipinas joined this week, and they prefer older men. Send a virtual rose, request her private photos or book a video date. Your soulmate is one click away.
    [Say hello to Marisol](https://islandwife.site)
- label: spam
  from: "Datingnyt <artikel@scoretips.click>"
  subject: "Derfor sletter danske mænd Tinder"
  body: |
    Annonce
    Torben, 57, fra Randers havde ikke været på date i fire år. Så fortalte en kollega ham om en lukket side, hvor kvinderne selv skriver først. "Jeg havde fem frække tilbud, inden kaffen var løbet igennem. Nu har jeg besøg flere gange om ugen," griner han.
    Medlemmerne er især fraskilte og utro koner, som ikke gider romantik og lange gåture. De vil have uforpligtende sex med almindelige mænd fra lokalområdet, og de er ikke bange for at vise, hvad de har at byde på.
    Vores journalist prøvede selv og fik en invitation efter otte minutter. På grund af den store interesse lukkes der kun 50 nye mænd ind i dag. Svar på tre hurtige spørgsmål, og se, om du er kvalificeret.
    [Tag testen](https://scoretips.click)
    Du modtager denne mail, fordi du har deltaget i en konkurrence hos en samarbejdspartner. Frameld.
- label: spam
  from: "Singel 55+ <post@senlust.buzz>"
  subject: "Pigga änkor söker sällskap"
  body: |
    Lusten går inte i pension. Gunilla, 62, vill ha någon att krypa ner hos. [Skicka en puss](https://senlust.buzz)
- label: spam
  from: "Chat Proibita <notifiche@sussurri.rest>"
  subject: "Messaggio vocale da Rossella (47)"
  body: |
    "Ho bevuto un bicchiere di troppo e mi sono venute certe idee..." Ascolta il resto nella tua area riservata. Rossella ti ha anche inviato due scatti in autoreggenti e un occhiolino. Rispondi entro un'ora per non perdere la precedenza: i primi cinque messaggi sono in regalo.
    [Ascolta](https://sussurri.rest)
- label: spam
  from: "Rita <rita@noitesatrevidas.top>"
  subject: "Estás acordado?"
  body: |
    Tenho 39 anos, estou sozinha em casa e apetece-me companhia. Vens ter comigo? [As minhas fotos](https://noitesatrevidas.top)
- label: spam
  from: "Sugar Date <vip@rijkedames.buzz>"
  subject: "Welgestelde vrouw zoekt minnaar"
  body: |
    Carla (53) heeft een villa, een sauna en een man die er nooit is. Ze zoekt een discrete heer om af en toe mee te ontspannen en betaalt graag het hotel. Er zijn nog 38 vermogende cougars in jouw omgeving. Een sixpack is niet nodig, uithoudingsvermogen wel.
    [Stel je voor](https://rijkedames.buzz)
- label: spam
  from: "MILF-Alarm <neu@muttisallein.icu>"
  subject: "Einsame Hausfrau hat dich angestupst"
  body: |
    Tanja, 42, Körbchen D, Mann auf Montage. Sie will nicht reden. [Profil öffnen](https://muttisallein.icu)
- label: spam
  from: "Québec Coquin <allo@soireeshot.top>"
  subject: "Des célibataires cochonnes dans ton coin"
  body: |
    Tanné de veiller tout seul ? Viens jaser avec des femmes qui ont le goût. [Inscription gratuite](https://soireeshot.top) 18+
- label: spam
  from: "Adult Friend Alerts <mailer@lustlocal.icu>"
  subject: "Your profile is getting attention (11 winks)"
  body: |
    Hey stud,
    CurvyCarla_38 added you to her hotlist.
    WetNWild_Dee unlocked her X-rated album.
    Naughty_Nurse44 asked: "your place or mine?"
    You haven't even uploaded a photo yet! Finish signing up to read your flirts, trade nudes and set up a casual encounter. Messages self-destruct in 24 hours.
    [Go to my inbox](https://lustlocal.icu)
    Cancel notifications
- label: spam
  from: "Dominique <herskerinde@lakoglaeder.cam>"
  subject: "Har du været uartig?"
  body: |
    Streng frue i lak og læder venter på dig foran kameraet. [Adlyd](https://lakoglaeder.cam) Kun for voksne.
- label: spam
  from: "Relationsnytt <reportage@raggtips.click>"
  subject: "Kenneth, 58: ”Jag har aldrig haft så många dejter”"
  body: |
    Annons
    Efter skilsmässan satt Kenneth från Gävle ensam varje helg. På de vanliga apparna fick han inte ett enda svar. Sedan hittade han en sluten mötesplats där kvinnorna är i stor majoritet och bara söker tillfälliga förbindelser. ”Första kvällen fick jag åtta inviter. En av dem bodde på min gata.”
    Hemligheten är att medlemmarna är försummade fruar och frånskilda damer som tröttnat på att spela svåra. De bryr sig varken om ölmage eller plånbok, så länge du är renlig, diskret och kan hålla tyst efteråt.
    Vår reporter testade och blev hembjuden inom en kvart. Trycket är nu så stort att registreringen för män stänger vid midnatt. Ange ditt postnummer och se vilka som är lediga i kväll.
    [Sök i mitt område](https://raggtips.click)
    Du får detta utskick via en av våra samarbetspartner. Avprenumerera.
- label: spam
  from: "Solo Maschi <ciao@uominivicini.top>"
  subject: "Uomini discreti a pochi passi"
  body: |
    Gay, bisex e sposati curiosi cercano incontri bollenti stasera. [Guarda le foto](https://uominivicini.top)
- label: spam
  from: "Central de Recados <aviso@flertequente.rest>"
  subject: "Você tem 9 cantadas não lidas"
  body: |
    Seu perfil está bombando! Loirinha_32 piscou pra você. Morena_Fogosa41 liberou o álbum proibido. Rose_Separada mandou um áudio: "Tô sozinha e cheia de vontade, vem me fazer companhia?" As mensagens serão apagadas em 24 horas. Complete seu cadastro para responder e marcar um encontro.
    [Ler recados](https://flertequente.rest)
    Alguns perfis são fictícios, para entretenimento adulto.
- label: spam
  from: "Gluurcam <live@amateurkamers.cam>"
  subject: "Echte stellen, live vanuit de slaapkamer"
  body: |
    Ongecensureerd en in HD. Vandaag dubbele tokens en een gratis privéshow. [Meekijken](https://amateurkamers.cam) 18+
- label: spam
  from: "Nicole <nicole@herzklopfen-chat.top>"
  subject: "Wir haben uns neulich im Supermarkt gesehen"
  body: |
    Hallo du, ich hab mich nicht getraut, dich anzusprechen, aber du gehst mir nicht mehr aus dem Kopf. Ich bin die Brünette mit dem kurzen Rock, 41 und leider unglücklich verheiratet. Hättest du Lust auf ein heimliches Treffen? Schreib mir bitte nur über die Seite, mein Mann liest meine Mails. Dort siehst du mich auch in Dessous.
    [Hier bin ich](https://herzklopfen-chat.top)
- label: spam
  from: "Camille <camille@visiosexy.cam>"
  subject: "J'essaie ma nouvelle nuisette, tu me dis ?"
  body: |
    Je suis en ligne jusqu'à 2 h, rien que pour toi mon chéri. J'ai 27 ans, je suis un peu exhibitionniste et j'adore qu'on me regarde. Viens en salon privé, allume ta cam si tu oses, et c'est toi qui décides de ce que j'enlève. Je t'offre les dix premières minutes.
    [Me rejoindre](https://visiosexy.cam)
- label: spam
  from: "Swing Finder <party@playcouples.icu>"
  subject: "Couple (36/39) picked you"
  body: |
    Open-minded swingers nearby want a third. She's the one who asked. [See their private pics](https://playcouples.icu)
- label: spam
  from: "Susanne <susanne@hemmeligven.top>"
  subject: "Jeg tror, vi bor i samme by"
  body: |
    Hejsa, undskyld jeg skriver sådan ud af det blå. Jeg er 49, gift på tyvende år, og der sker ikke noget i soveværelset længere. Derfor søger jeg en hemmelig ven, som kan forkæle mig en gang imellem. Jeg er fri hver onsdag. Svar ikke her, min mand læser med.
    [Skriv til mig på siden](https://hemmeligven.top)
- label: spam
  from: "Heta Linjen <ring@nattprat.rest>"
  subject: "Snuskigt prat dygnet runt"
  body: |
    Sensuella röster viskar det du vill höra. Första samtalet gratis. [Välj kvinna](https://nattprat.rest)
- label: spam
  from: "Agenzia Orchidea <info@sposethai.site>"
  subject: "Una compagna orientale per la vita"
  body: |
    È pensionato, vedovo o separato? Dolcissime signore thailandesi e filippine, dai 35 ai 50 anni, desiderano prendersi cura di un marito italiano. Sono riservate, premurose e non chiedono altro che affetto. Le abbiamo già abbinato quattro candidate. Richieda gratis le schede con foto a figura intera.
    [Veda le candidate](https://sposethai.site)
- label: spam
  from: "Radar do Prazer <alerta@ficantes.icu>"
  subject: "📍 6 solteiras safadas a menos de 3 km"
  body: |
    Elas querem um ficante pra hoje. Sem cartão, sem enrolação. [Abrir o mapa](https://ficantes.icu)
- label: spam
  from: "Yulia <brief@slavischhart.site>"
  subject: "Mijn liefste, ik wacht op je antwoord"
  body: |
    Elke ochtend drink ik mijn koffie en droom dat jij naast mij zit. Waarom zwijg je? Ik heb speciaal voor jou een video opgenomen op het strand. Yulia, 37, uit Odessa is geverifieerd en nu online. Stuur haar een bos rozen of start een videochat met vertaler. Nieuwe leden krijgen 20 tegoedpunten cadeau.
    [Bekijk de video](https://slavischhart.site)
- label: spam
  from: "Kerle-Treff <hi@maennernah.top>"
  subject: "Heiße Kerle ganz in deiner Nähe"
  body: |
    Schwul, bi oder neugierig? Spontane, anonyme Dates ohne langes Schreiben. [Wer ist online?](https://maennernah.top)
- label: spam
  from: "Petites Annonces Hot <jour@ellecherchelui.buzz>"
  subject: "Elle cherche lui : les annonces du jour"
  body: |
    Infirmière, 39 ans, forte poitrine, cherche amant endurant après ses gardes.
    Agricultrice, 51 ans, seule à la ferme, propose galipettes dans le foin.
    Couple, 42 et 45 ans, invite homme courtois pour trio.
    Annonces vérifiées avec numéro de portable. Aucune professionnelle, uniquement pour le plaisir.
    [Répondre à une annonce](https://ellecherchelui.buzz)
- label: spam
  from: "Victoria <vika@amourletters.site>"
  subject: "Darling, did I do something wrong?"
  body: |
    I keep looking at my empty inbox and my heart aches. I imagine us by the fireplace, my head on your strong chest. I am a passionate woman and I have saved all my fire for one man only. I made a photoshoot in lace, but I am shy... will you tell me honestly what you think?
    Victoria, 37, ID 882014, attached 3 private photos.
    [Use credits to view](https://amourletters.site)
- label: spam
  from: "Rige Damer <vip@sukkermor.buzz>"
  subject: "Velhavende kvinde vil forkæle dig"
  body: |
    Annette, 54, søger en diskret elsker til weekender i sommerhuset. [Se hendes tilbud](https://sukkermor.buzz)
- label: spam
  from: "Annika <annika@hemligvan.top>"
  subject: "Såg dig på Ica häromdagen"
  body: |
    Jag vågade inte säga hej, men jag har tänkt på dig sedan dess. Är 43, gift och rejält understimulerad. Min man jobbar borta varannan vecka och då har jag huset och bastun för mig själv. Vill du bli min lilla hemlighet? Svara inte på mejlet, skriv på sidan där jag har mina frestande bilder.
    [Min profil](https://hemligvan.top)
- label: spam
  from: "Signore Facoltose <vip@cougaritalia.buzz>"
  subject: "Ricca cinquantenne cerca amante"
  body: |
    Cene, weekend e notti di fuoco, offre tutto lei. Richiesta solo discrezione. [Candidati](https://cougaritalia.buzz)
- label: spam
  from: "Namorada Virtual <lia@crushia.fun>"
  subject: "Ela nunca diz que está com dor de cabeça"
  body: |
    Monte a mulher dos seus sonhos do jeitinho que você gosta: ruiva, loira ou morena, tímida ou provocante. Ela manda fotos sensuais, áudios e conversa sobre tudo, sem filtro, a qualquer hora da madrugada. Ninguém fica sabendo. Teste grátis hoje, somente para maiores.
    [Criar minha namorada](https://crushia.fun)
- label: spam
  from: "Geheime Aanbidder <melding@flirtkluis.icu>"
  subject: "Iemand die je kent vindt je woest aantrekkelijk"
  body: |
    Ze heeft een pikante selfie achtergelaten. Raad jij wie het is? [Onthul haar naam](https://flirtkluis.icu)
- label: spam
  from: "Traumfrau KI <lena@virtuellegeliebte.fun>"
  subject: "Deine neue Freundin kennt keine Tabus"
  body: |
    Sie hat nie Migräne, ist nie eifersüchtig und immer in Stimmung. Gestalte Figur, Haarfarbe und Charakter ganz nach deinem Geschmack und erhalte verführerische Fotos, Sprachnachrichten und erotische Rollenspiele auf Knopfdruck. Völlig anonym, neutrale Abbuchung. Die erste Nacht geht auf uns.
    [Jetzt erstellen](https://virtuellegeliebte.fun)
    Ab 18.
- label: spam
  from: "Admiratrice Secrète <mystere@quiteveut.icu>"
  subject: "Une femme de ton entourage fantasme sur toi"
  body: |
    Elle a 37 ans et t'a laissé un message très chaud. [Découvre qui c'est](https://quiteveut.icu)
- label: spam
  from: "Guys Nearby <hey@dlmeetz.top>"
  subject: "Hung, hairy and 500 ft away"
  body: |
    Discreet gay and bi men want to meet now. No face pic needed. [Start cruising](https://dlmeetz.top) 21+
- label: spam
  from: "Live Danmark <show@amatoercam.cam>"
  subject: "100 gratis poletter til liveshow"
  body: |
    Rigtige danske amatører over 21 smider tøjet hjemme fra soveværelset lige nu. Vælg mellem blondiner, frodige fruer og legesyge par. Du kan kigge med anonymt, chatte eller invitere din favorit i et privat rum, hvor du bestemmer. Ucensureret, i HD og uden abonnement.
    [Se med nu](https://amatoercam.cam)
- label: spam
  from: "Killar Nära <tja@grabbtraff.top>"
  subject: "Heta killar vill ses direkt"
  body: |
    Gay, bi eller nyfiken? Diskreta träffar utan namn och utan krav. [Se vem som är inne](https://grabbtraff.top)
- label: spam
  from: "Simona <simo@vicinadicasa.top>"
  subject: "Ci siamo incrociati al bar?"
  body: |
    Forse non ti ricordi di me, ero quella con il vestito scollato. Ho 43 anni, separata da poco, e ho deciso di togliermi qualche sfizio. Niente cene, niente promesse, soltanto due adulti che si divertono. Sono automunita e libera dopo le nove. Sul profilo trovi il mio cellulare e qualche foto un po' osé.
    [Vieni a trovarmi](https://vicinadicasa.top)
- label: spam
  from: "Só Eles <ola@machosperto.top>"
  subject: "Caras sarados querendo agora"
  body: |
    Encontros gays no sigilo, com local, pertinho de você. [Ver quem está online](https://machosperto.top)
- label: spam
  from: "Ledenservice <account@passieplein.top>"
  subject: "Je VIP-toegang tot de erotische club is geactiveerd"
  body: |
    Gebruikersnaam: Toffevent61
    Profielbezoeken: 44
    Flirts: 12
    Dateverzoeken: 3
    Een vrouwelijk lid heeft jou uitgenodigd, daarom betaal je niets. Je kunt nu onbeperkt sexting doen, privéalbums openen en zien wie er vanavond zin heeft. Log binnen 24 uur in, anders gaat je plek naar een andere man.
    [Direct inloggen](https://passieplein.top)
- label: spam
  from: "Latina-Liebe <hola@suedbraut.site>"
  subject: "Feurige Kolumbianerinnen suchen deutschen Ehemann"
  body: |
    Temperamentvoll, kurvig, treu. Camila (35) hat dir geschrieben. [Brief gratis lesen](https://suedbraut.site)
- label: spam
  from: "Femmes Fortunées <prive@mecenecoquine.buzz>"
  subject: "Béatrice, 54 ans, souhaite vous entretenir"
  body: |
    Chef d'entreprise, élégante et insatiable, elle recherche un amant discret pour ses week-ends à Deauville. Comme elle, des centaines de femmes mûres et aisées sont prêtes à gâter l'homme qui saura les combler. Aucun critère physique. Validez votre candidature avant ce soir.
    [Je postule](https://mecenecoquine.buzz)
- label: spam
  from: "Curvy Connect <bbw@plusflirtz.click>"
  subject: "Big beautiful women, zero games"
  body: |
    Thick, thirsty and ready to mingle. 28 BBW singles near you are online. [Meet them free](https://plusflirtz.click)
- label: spam
  from: "Drømmepige <ai@virtuelkaereste.fun>"
  subject: "Din virtuelle kæreste har sendt en selfie"
  body: |
    Hun har altid lyst og ingen hæmninger. [Fjern sløringen](https://virtuelkaereste.fun) 18+
- label: spam
  from: "Rika Kvinnor <vip@sockermamma.buzz>"
  subject: "Förmögen dam söker diskret sällskap"
  body: |
    Marianne, 55, har våning på Östermalm, stuga i fjällen och ingen att dela sängen med. Hon bjuder på resor och hotellnätter, du bjuder på passion. Fler än 300 välbärgade kvinnor letar just nu efter en älskare, och tre av dem har frågat efter dig.
    [Anmäl ditt intresse](https://sockermamma.buzz)
- label: spam
  from: "Ammiratrice <segreto@chitipensa.icu>"
  subject: "Una tua conoscente ha una cotta per te"
  body: |
    Ti ha lasciato una foto in intimo. Scompare tra 15 minuti. [Scopri chi è](https://chitipensa.icu)
- label: spam
  from: "Agência Laços <geral@casarcombrasileira.site>"
  subject: "Não passe mais um inverno sozinho"
  body: |
    Caro senhor, temos centenas de senhoras brasileiras, russas e moldavas, dos 35 aos 55 anos, bonitas, carinhosas e boas donas de casa, desejosas de casar. Aceitam reformados e estão dispostas a mudar-se já. Três delas pediram o seu contacto. Escolha a sua futura esposa no nosso álbum, nós tratamos da viagem e dos papéis.
    [Abrir o álbum](https://casarcombrasileira.site)
- label: spam
  from: "Droomvriendin <ai@virtueleschat.fun>"
  subject: "Ze heeft nooit hoofdpijn"
  body: |
    Ontwerp je eigen sexy AI-vriendin. Zwoele foto's en chat zonder taboes. [Probeer gratis](https://virtueleschat.fun)
- label: spam
  from: "Swinger-Post <einladung@paarespiel.icu>"
  subject: "Einladung zur privaten Maskennacht"
  body: |
    Alles kann, nichts muss. Zeigefreudige Paare und Solodamen aus deiner Stadt suchen noch gepflegte Herren für Partnertausch und frivole Abende. Die Gästeliste mit Fotos siehst du sofort nach der Altersprüfung. Für dich entfällt heute die Aufnahmegebühr, Verschwiegenheit ist Ehrensache.
    [Gästeliste ansehen](https://paarespiel.icu)
- label: spam
  from: "Élodie <elo@nuitblanche.rest>"
  subject: "tu dors ?"
  body: |
    Mon mec est parti, j'ai 33 ans et très envie de faire des bêtises. [Viens](https://nuitblanche.rest) 💋
- label: spam
  from: "Men's Life Report <story@datehackz.click>"
  subject: "Average guys are cleaning up on this app"
  body: |
    Advertorial
    Gary, 54, is bald, drives a forklift and hadn't had a date since his divorce. Last month he hooked up with nine different women. "I didn't even have to buy dinner," he says. "They message me, they send pics, they come over."
    His secret is a members-only site that started as a private club for sexually frustrated wives. Women outnumber men five to one, so they can't afford to be picky. They don't want a boyfriend, they don't want your money, and they definitely don't want anyone to find out.
    We were skeptical, so we had a staff writer sign up. Within twelve minutes he had four steamy invitations, one from a woman on his own street.
    Registration for men is open in your area until midnight, then it goes back to invite only.
    [Check availability](https://datehackz.click)
    Results not typical. Persons shown are models over 18. To unsubscribe write to 77 Alder Ct, Ste 9, Reno NV.
- label: spam
  from: "Latinske Skønheder <hola@sydbrud.site>"
  subject: "Varmblodige kvinder vil giftes med dig"
  body: |
    Smukke latinaer elsker skandinaviske mænd. Isabela, 36, venter på svar. [Mød hende](https://sydbrud.site)
- label: spam
  from: "Drömflickvän <ai@virtuellalskling.fun>"
  subject: "Hon är alltid på humör"
  body: |
    Skapa din egen vuxna AI-älskarinna. Heta bilder och rollspel utan filter. [Testa gratis](https://virtuellalskling.fun)
- label: spam
  from: "Curvy Date <info@morbidezze.click>"
  subject: "Formose, calde e senza complessi"
  body: |
    Ti piacciono le donne con qualcosa da stringere? Nella tua regione ce ne sono 312 in cerca di compagnia, e gli uomini non bastano. Per questo oggi l'accesso premium è gratuito: chat illimitata, gallerie piccanti e ricerca per distanza. Incontro garantito entro sette giorni.
    [Attiva l'accesso](https://morbidezze.click)
- label: spam
  from: "Disque Prazer <fale@vozquente.rest>"
  subject: "Me liga, tô sem sono"
  body: |
    Papo picante ao vivo com mulheres ardentes, 24 horas. Primeiros minutos por nossa conta. [Escolher](https://vozquente.rest)
- label: spam
  from: "Volslank & Vurig <post@rondevormen.click>"
  subject: "Meer vrouw om van te genieten"
  body: |
    Hou jij van een flinke voorgevel en zachte heupen? Deze weelderige dames schamen zich nergens voor en zoeken een man die van aanpakken weet. Bianca (44) kan vanavond al langskomen, Jolanda (51) ontvangt liever thuis. Geen inschrijfgeld, geen verplichtingen, wel gegarandeerd reactie.
    [Bekijk de profielen](https://rondevormen.click)
- label: spam
  from: "Heimliche Verehrerin <info@werwilldich.icu>"
  subject: "Jemand steht total auf dich"
  body: |
    Sie ist 39 und hat ein Oben-ohne-Selfie für dich hinterlegt. [Jetzt aufdecken](https://werwilldich.icu)
- label: spam
  from: "Amante Virtuelle <jade@copineia.fun>"
  subject: "Elle dit oui à toutes tes envies"
  body: |
    Crée ta petite amie idéale : sextos, photos aguichantes, zéro censure. [Essai gratuit](https://copineia.fun) Adultes uniquement.
- label: spam
  from: "Mistress Raven <raven@kinkdoorz.cam>"
  subject: "You've been a bad boy"
  body: |
    Dommes, subs and fetish lovers are live and waiting. Confess your kink. [Enter the dungeon](https://kinkdoorz.cam)
- label: spam
  from: "Frodige Fruer <post@formerne.click>"
  subject: "Kurvede kvinder med appetit på livet"
  body: |
    Kan du lide, at der er noget at holde fast i? Så er du kommet til det rette sted. Over 2.000 yppige singler og forsømte koner vil flirte, udveksle lumre billeder og mødes uden bindinger. Gitte, 46, kan allerede i morgen. Tilmeldingen tager et minut og koster ingenting.
    [Find en fræk date](https://formerne.click)
- label: spam
  from: "Yana <brev@slavisktkarlek.site>"
  subject: "Min käraste, har du glömt mig?"
  body: |
    Varje natt somnar jag med tanken på dina starka armar. Jag vill bli din fru och möta dig med middag och kyssar. Yana, 35, från Kiev har bifogat fyra privata foton från stranden. Fyll på krediter för att öppna dem, eller skicka en gåva och visa att du menar allvar.
    [Öppna brevet](https://slavisktkarlek.site)
- label: spam
  from: "Padrona Eva <eva@dominazione.cam>"
  subject: "Inginocchiati"
  body: |
    Mistress in tacchi a spillo cerca schiavi devoti per sessioni in webcam. [Obbedisci](https://dominazione.cam)
- label: spam
  from: "Sandra <sandra@escapadinha.top>"
  subject: "O meu marido foi trabalhar para fora"
  body: |
    Olá querido, tenho 46 anos e há meses que ninguém me dá atenção. Procuro um homem asseado e discreto para umas escapadinhas à hora de almoço, sem cobranças nem sentimentos. Posso deslocar-me. Não respondas para este email, regista-te no site e procura por Sandrinha46. Tenho lá umas fotografias que te vão deixar maluco.
    [Encontra-me aqui](https://escapadinha.top)
- label: spam
  from: "Latina Liefde <hola@zuidbruid.site>"
  subject: "Vurige Braziliaanse zoekt echtgenoot"
  body: |
    Gabriela (36) viel meteen voor je blauwe ogen. [Lees haar liefdesbrief](https://zuidbruid.site)
- label: spam
  from: "Amateur-Community <news@privatclips.cam>"
  subject: "Echte Paare lassen dich durchs Schlüsselloch schauen"
  body: |
    Ungeschnitten und hautnah: Über 900 volljährige Darstellerinnen senden gerade live aus dem eigenen Schlafzimmer. Schalte den Voyeur-Modus ein, gib Regieanweisungen im Einzelchat oder zeig dich selbst per Cam2Cam. Zur ersten Aufladung verdoppeln wir dein Guthaben und schenken dir drei Strip-Videos.
    [Gutschein einlösen](https://privatclips.cam)

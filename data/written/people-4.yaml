# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Maître Claire Dumas <c.dumas@dumas-perrin.notaires.fr>"
  subject: "Succession de Mme Odette Ravel"
  attach: ["projet acte de notoriété.pdf"]
  body: |
    Chère Madame,
    Je fais suite à notre rendez-vous du 4 mars et vous prie de trouver ci-joint le projet d'acte. L'interrogation du fichier des dernières volontés n'a révélé aucun autre testament que celui déposé à l'étude. Vous êtes donc héritière pour moitié avec votre frère. Les fonds détenus à la Caisse d'Épargne s'élèvent à 52 300 euros ; le capital de l'assurance vie sera versé directement aux petits-enfants, désignés bénéficiaires.
    Il me manque votre livret de famille, la facture des obsèques et deux estimations de la maison. Je vous rappelle que les droits doivent être réglés dans les six mois du décès. Ma collaboratrice vous proposera une date de signature.
    Votre bien dévouée,
    Claire Dumas
    Ce message et ses pièces jointes sont confidentiels et établis à l'intention exclusive de leurs destinataires. Si vous le recevez par erreur, merci de le détruire.
- label: ham
  from: "Manon <manon.lefort@gmail.com>"
  subject: "virement fait"
  body: |
    Je t'ai viré les 75 balles du gîte. Dis-moi si je te dois encore pour les courses. Bisous
- label: ham
  from: "Plomberie Garnier <garnier.plomberie@orange.fr>"
  subject: "Devis chauffe-eau"
  attach: ["Devis 2025-088.pdf"]
  body: |
    Bonjour Monsieur,
    Suite à mon passage de ce matin, voici le devis pour le remplacement du ballon de 200 litres : 890 € TTC, pose et enlèvement de l'ancien compris. La cuve est percée, ça ne vaut pas le coup de réparer. Si ça vous convient, renvoyez-le signé avec la mention bon pour accord. Je peux venir jeudi à 8 h. D'ici là, laissez le disjoncteur coupé.
    Cordialement, Yann Garnier
- label: ham
  from: "Aminata Diallo <aminata.diallo@etu.univ-loire.fr>"
  subject: "Demande de stage de M1 dans votre équipe"
  attach: ["CV_Diallo.pdf", "relevé de notes.pdf"]
  body: |
    Madame,
    Étudiante en première année de master de biologie, j'ai suivi votre cours sur la résistance aux antibiotiques et je me permets de vous écrire comme vous nous y aviez invités. Je recherche un stage de huit semaines à partir d'avril. Avant d'arriver en France, j'ai obtenu ma licence à Dakar, où j'ai travaillé un été au laboratoire de l'hôpital, principalement sur des cultures et des antibiogrammes.
    Votre projet sur les eaux usées m'intéresse tout particulièrement, car j'aimerais plus tard mettre en place ce type de surveillance au Sénégal. Je n'ai encore jamais fait de séquençage, mais j'apprends vite et je me débrouille avec R. La convention doit être déposée à la scolarité avant le 15 février. Auriez-vous un moment pour me recevoir la semaine prochaine ?
    Je vous prie d'agréer, Madame, mes salutations respectueuses.
    Aminata Diallo
- label: ham
  from: "Luc Verhaegen <l.verhaegen@brabantis.be>"
  subject: "Réponse automatique : planning"
  body: |
    Absent jusqu'au 18 août, je prendrai connaissance de votre message à mon retour. En cas d'urgence, contactez le secrétariat. Bien à vous.
- label: ham
  from: "APE Jules-Ferry <ape.julesferry@laposte.net>"
  subject: "Résultats de la tombola de la kermesse"
  body: |
    Chers parents,
    Merci à tous pour ce beau samedi ! Le gros lot, un week-end au bord de la mer offert par le camping, a été gagné par la famille de Sacha en CE1. Félicitations ! Les billets gagnants 112, 340 et 581 n'ont pas été réclamés : les lots vous attendent à la garderie. Le bénéfice, 1 940 euros, financera la classe verte. Pensez à récupérer vos moules à gâteaux.
    Le bureau
- label: ham
  from: "Maman <francoise.petit49@wanadoo.fr>"
  subject: "ordonnance de papi"
  body: |
    Ma chérie, le cardiologue a encore changé les médicaments de papi. Il arrête le comprimé du midi et il doit suivre un régime sans sel, tu imagines sa tête. L'infirmière passera le lundi préparer le pilulier. Peux-tu passer à la pharmacie en rentrant ? J'ai laissé sa carte Vitale sur le buffet. Et je n'arrive plus à aller sur Ameli, il refuse mon mot de passe.
    Gros bisous
- label: ham
  from: "Karim B. <karim.bensaid@hotmail.fr>"
  subject: "Canapé"
  body: |
    Bonjour, toujours dispo ? Il se démonte ? Je peux passer samedi avec une camionnette, paiement sur place.
- label: ham
  from: "Geneviève Tremblay <gtremblay@videotron.ca>"
  subject: "Nos ancêtres de Mortagne"
  body: |
    Bonjour Monsieur,
    Je vous écris du Saguenay après avoir consulté votre arbre sur Geneanet. Il semble que nous descendions tous les deux du même couple de laboureurs, vous par le fils resté au pays et moi par celui qui s'est embarqué pour la Nouvelle-France. Cela fait de nous des cousins, au onzième degré si j'ai bien compté !
    J'ai trouvé aux archives de Québec un contrat de mariage où il renonce à sa part d'héritage en faveur de son frère, contre la somme de soixante livres. Je pourrais vous en envoyer la transcription par courriel. De mon côté, je bute sur un acte de baptême que je suis incapable de déchiffrer. Accepteriez-vous d'y jeter un coup d'œil ? Mon conjoint et moi serons dans le Perche la dernière fin de semaine de septembre et serions ravis de vous saluer.
    Au plaisir,
    Geneviève
- label: ham
  from: "Mail Delivery System <MAILER-DAEMON@orange.fr>"
  subject: "Message non remis : Photos des vacances"
  body: |
    Ceci est un message automatique, merci de ne pas y répondre.
    Nous sommes désolés de vous informer que votre message n'a pas pu être remis à un ou plusieurs de ses destinataires.
    <jacqueline.morel12@wanadoo.fr> : 552 5.2.2 Boîte du destinataire pleine. Recipient overquota.
    Vous pouvez tenter de le renvoyer ultérieurement. Les en-têtes du message d'origine figurent en pièce jointe.
- label: ham
  from: "Thibaut Morel <thibaut@morel.im>"
  subject: "Re: [gut] Débutante : accents dans la bibliographie"
  body: |
    Bonjour Élise,
    > les noms accentués sont classés à la fin
    C'est normal avec BibTeX, qui ne comprend pas l'UTF-8. Passe à biblatex avec biber, supprime les fichiers auxiliaires et recompile deux fois. Si ça coince encore, envoie sur la liste un exemple complet minimal plutôt que toute ta thèse. Et il n'y a pas de question bête, on est tous passés par là.
    Thibaut
- label: ham
  from: "Sophie Marchand <sophie@marchand-graphisme.fr>"
  subject: "Petite relance facture de janvier"
  attach: ["F2501-07.pdf"]
  body: |
    Bonjour Olivier,
    Sauf erreur de ma part, je n'ai pas reçu le règlement de la facture pour les étiquettes, 640 euros, échue le 28 février. Je te la remets en pièce jointe au cas où elle serait restée chez ton comptable. Mon RIB n'a pas changé. J'ai vu les bouteilles chez le caviste, elles rendent vraiment bien !
    Belle journée,
    Sophie
- label: ham
  from: "Antoine <antoine.rey@proton.me>"
  subject: "ce soir"
  body: |
    Rendez-vous 20 h devant le ciné, mon cœur. J'ai pensé à toi toute la journée. Je t'aime.
- label: ham
  from: "LEROY Nathalie <nathalie.leroy@cc-valdorne.fr>"
  subject: "TR: Réunion de lancement - marché de restauration scolaire"
  attach: ["ordre du jour.pdf", "contrat notifié.pdf"]
  body: |
    Bonjour à toutes et à tous,
    Le contrat ayant été notifié lundi, je vous propose de nous retrouver le mardi 17 à 9 h 30, en salle du conseil, avec le nouveau prestataire. Nous aborderons le calendrier des livraisons, la gestion des allergies et la facturation aux familles. Un lien de visioconférence sera envoyé aux collègues des communes éloignées. Merci de me confirmer votre présence avant vendredi et de me faire remonter vos effectifs prévisionnels. Le compte rendu de la dernière commission est sur le serveur.
    Bien cordialement,
    Nathalie LEROY
    Responsable du pôle enfance et jeunesse
    Communauté de communes du Val d'Orne
    Absente le mercredi
    Afin de contribuer au respect de l'environnement, merci de n'imprimer ce courriel qu'en cas de nécessité. Les messages reçus en dehors des heures de travail n'appellent pas de réponse immédiate. Toute diffusion non autorisée est interdite.
- label: ham
  from: "Hélène Caron <helene.caron@univ-armor.fr>"
  subject: "[DH] Appel à communications : éditer les correspondances"
  body: |
    Chères et chers collègues,
    Nous organisons le 21 novembre à Rennes une journée d'étude consacrée à l'édition numérique des correspondances privées. Les propositions (une page, accompagnée d'une courte notice biographique) sont attendues pour le 15 juin. Les retours d'expérience de doctorants et d'ingénieurs sont les bienvenus. Les frais de transport et une nuitée seront pris en charge. Avec nos excuses pour les doublons.
    Pour le comité scientifique, Hélène Caron
- label: ham
  from: "Julien Faure <jfaure@atelier-b.fr>"
  subject: "service urgent"
  body: |
    Tu peux ouvrir au livreur ? Il est en bas et je suis bloqué dans le RER. Merci !!
- label: ham
  from: "Paul et Inès <ines.gautier@free.fr>"
  subject: "Vos nouveaux voisins"
  body: |
    Bonjour,
    Les anciens propriétaires nous ont laissé votre adresse. Nous venons d'emménager au 12 et nous pendons la crémaillère samedi ; il risque d'y avoir un peu de bruit, alors le mieux serait que vous veniez boire un verre ! Par ailleurs, notre haie déborde chez vous, nous la taillerons dès que nous aurons retrouvé les outils. Le chat roux qui dort dans notre garage est-il le vôtre ?
- label: ham
  from: "Bernard Aubry <b.aubry@sfr.fr>"
  subject: "Ce que je te dois"
  body: |
    Mon cher Michel,
    J'ai enfin vendu le camping-car, et la première chose que je veux faire de cet argent, c'est te rembourser. Tu m'avais prêté quatre mille euros il y a trois ans, quand l'atelier a fermé, et tu ne m'en as jamais reparlé, pas une seule fois. Je ne l'oublierai pas. Je t'ai déjà rendu mille cinq cents ; le reste part demain par virement, en deux fois à cause du plafond de ma banque.
    Je sais que tu refuseras les intérêts, alors j'ai commandé une caisse de chinon qui arrivera chez toi vendredi. Côté santé, ça va mieux : j'ai arrêté de fumer, perdu six kilos, et je dors sans somnifères. Annie dit que je redeviens fréquentable. Venez donc passer quelques jours à la Toussaint, on ira aux champignons et tu me raconteras ta retraite.
    Je t'embrasse, vieux frère.
    Bernard
- label: ham
  from: "Youssef Amrani <y.amrani@atlasconseil.ma>"
  subject: "Contrat signé"
  attach: ["contrat_signe.pdf"]
  body: |
    Bonjour Madame Roche, ci-joint le contrat cacheté et signé, comme convenu hier. L'original suit par courrier. Bonne réception.
- label: ham
  from: "Odile Vasseur <odile.vasseur@gmail.com>"
  subject: "Votre recette de pain de seigle"
  body: |
    Bonjour,
    Je suis votre blog depuis le confinement sans jamais avoir laissé de commentaire. J'ai essayé trois fois votre tourte de seigle et la mie reste collante, alors que la croûte est parfaite. Faut-il vraiment attendre vingt-quatre heures avant de la couper ? Mon mari est diabétique et c'est le seul pain qu'il s'autorise. Merci pour tout ce travail que vous partagez gratuitement.
    Odile, dans la Somme
- label: ham
  from: "Avv. Paolo Ferri <p.ferri@studioferri.it>"
  subject: "Eredità zio Ernesto - aggiornamento"
  attach: ["bozza divisione.pdf"]
  body: |
    Gentile signora Conti,
    le scrivo per aggiornarla dopo l'incontro di ieri con il legale dei suoi cugini. Sono disposti a rinunciare alla contestazione del testamento, a condizione di tenere l'uliveto e di versarle un conguaglio di 22.000 euro. A lei resterebbero l'appartamento e un terzo dei buoni postali. A mio parere è una proposta ragionevole: una causa durerebbe anni e le spese supererebbero la differenza.
    Legga con calma la bozza allegata e ne parli con suo marito. La dichiarazione di successione è già stata presentata, quindi la banca dovrebbe sbloccare il conto entro fine mese. Mi trova in studio tutti i pomeriggi tranne il venerdì.
    Cordiali saluti,
    Avv. Paolo Ferri
    Le informazioni contenute in questo messaggio sono riservate e destinate esclusivamente alla persona indicata. Se lo avete ricevuto per errore, siete pregati di eliminarlo e di avvisare il mittente, ai sensi del Regolamento UE 2016/679.
- label: ham
  from: "Giulia <giuli.serra@gmail.com>"
  subject: "soldi regalo"
  body: |
    Ti ho fatto il bonifico per la laurea di Fede, 30 miei e 30 di Luca. Arrivato?
- label: ham
  from: "Elettricista Bassi <info@bassiimpianti.it>"
  subject: "Preventivo rifacimento quadro"
  attach: ["preventivo 64.pdf"]
  body: |
    Buonasera signor Riva,
    come d'accordo le mando il preventivo dopo il sopralluogo. Per quadro nuovo, salvavita e linea dedicata al piano a induzione sono 780 euro più IVA, compresa la dichiarazione di conformità. Serve una giornata, senza rompere i muri. Se vuole la detrazione si ricordi di pagare con il bonifico parlante. Mi faccia sapere entro venerdì così ordino il materiale.
    Saluti, Mauro Bassi
- label: ham
  from: "Chiara Lombardi <c.lombardi12@studenti.uniadria.it>"
  subject: "Richiesta ricevimento e tesi"
  body: |
    Gentile Professoressa,
    sono una studentessa del terzo anno e ho sostenuto con lei l'esame di Diritto del lavoro a febbraio. Vorrei chiederle se fosse disponibile a seguirmi come relatrice per una tesi sui contratti dei rider. Mi mancano due esami e spererei di laurearmi a novembre. Posso venire al ricevimento di mercoledì, o occorre prenotarsi? Mi scuso per il disturbo e la ringrazio.
    Chiara Lombardi
- label: ham
  from: "Stefano Galli <s.galli@meccanicapadana.it>"
  subject: "Risposta automatica: conferma ordine"
  body: |
    Sono fuori ufficio, rientro lunedì 25. Per urgenze rivolgersi alla collega Elisa dell'ufficio acquisti. Buon Ferragosto.
- label: ham
  from: "Zia Rosaria <rosaria.amato@alice.it>"
  subject: "notizie da giù"
  body: |
    Caro Salvo,
    ti scrivo con l'aiuto di Martina perché al telefono non ti trovo mai. La nonna è tornata a casa dall'ospedale e sta benino. Le hanno dato un sacco di medicine nuove, le pillole per il cuore, le gocce per dormire e le punture sulla pancia, e io ho fatto un cartellone in cucina per non sbagliare. Dovrebbe stare a dieta, ma ieri l'ho trovata con un cannolo nascosto nel cassetto.
    I trecento euro che hai mandato li ho dati alla signora che viene la notte, grazie, sei stato un tesoro. Per la casa di campagna il geometra dice che ci vuole anche la tua firma, ne parliamo a Pasqua. Tua madre mi ha detto che ti sei fidanzato con una ragazza tedesca: portala, che la vogliamo conoscere. Ti ho spedito il pacco con l'olio e le arance.
    Un bacio grande,
    zia
- label: ham
  from: "Comitato Genitori Rodari <genitori.rodari@gmail.com>"
  subject: "Lotteria di fine anno, biglietti vincenti"
  body: |
    Care famiglie,
    ecco i numeri estratti alla festa: primo premio (bicicletta) al 418, secondo (buono della libreria) al 77, terzo (cesto del salumiere) al 903. Complimenti ai vincitori! I premi si ritirano in portineria entro il 15 giugno, mostrando il biglietto. Abbiamo raccolto 1.480 euro, che serviranno per il laboratorio di musica. Grazie ai nonni che hanno montato i gazebo.
- label: ham
  from: "Davide P <davide.pirola@libero.it>"
  subject: "Annuncio Vespa"
  body: |
    Salve, è ancora in vendita? Revisione fatta? Il prezzo è trattabile? Potrei vederla domenica mattina.
- label: ham
  from: "Posta Certificata <posta-certificata@pec.aruba.it>"
  subject: "AVVISO DI MANCATA CONSEGNA: Disdetta contratto di locazione"
  body: |
    Avviso di mancata consegna
    Il giorno 12/03/2025 alle ore 10:41:07 (+0100) nel messaggio "Disdetta contratto di locazione" proveniente da "l.moretti@pec.it" e destinato all'utente "immobiliaresole@pec.it" è stato rilevato un errore: 5.2.2 - casella piena.
    Il messaggio è stato rifiutato dal sistema.
    Identificativo messaggio: opec21.20250312104107.0811@pec.aruba.it
    Il presente avviso è generato automaticamente dal gestore, si prega di non rispondere.
- label: ham
  from: "Enrico Sala <enrico.sala@inventati.org>"
  subject: "Re: [Lug] primo tentativo con Linux su vecchio portatile"
  body: |
    Ciao Franca, benvenuta in lista.
    Con 4 GB di RAM io metterei Mint Xfce, e se puoi spendere venti euro cambia il disco con un SSD. Prima salva le foto su una chiavetta. Quando scrivi la password nel terminale non compare niente, nemmeno gli asterischi: è normale, non si è bloccato. Il martedì sera siamo in biblioteca, se passi lo installiamo insieme.
    Enrico
- label: ham
  from: "Federica Neri <f.neri@tessilcomo.it>"
  subject: "R: Sollecito fattura 312 e riunione di giovedì"
  attach: ["contabile bonifico.pdf"]
  body: |
    Buongiorno dottor Mancini,
    ha ragione e mi scuso per il ritardo. La fattura era rimasta ferma perché mancava il numero d'ordine e la collega che se ne occupa è in maternità. Abbiamo disposto il pagamento stamattina, con valuta domani; in allegato trova la contabile. Per le prossime le chiedo la cortesia di indicare sempre il riferimento che compare in alto a destra.
    Le confermo inoltre la riunione di giovedì alle 14.30 presso la nostra sede, per il rinnovo del contratto di manutenzione dei telai. Sarà presente anche l'ingegner Colombo. Può parcheggiare nel cortile interno, basta citofonare.
    Resto a disposizione e porgo cordiali saluti.
    Federica Neri
    Ufficio Amministrazione, Tessilcomo S.r.l.
    Rispetta l'ambiente: non stampare questa mail se non è necessario. Il contenuto e gli allegati sono strettamente confidenziali e ne è vietata la diffusione senza il consenso del mittente.
- label: ham
  from: "Marco <marco.deluca@outlook.it>"
  subject: "buongiorno amore"
  body: |
    Sei uscita senza svegliarmi. Stasera cucino io, tu porta solo quel sorriso. Ti amo
- label: ham
  from: "Olena Bondar <olena.bondar68@gmail.com>"
  subject: "Lavoro per sua mamma"
  attach: ["referenze.pdf"]
  body: |
    Buongiorno signora Paola, sono Olena, mi ha dato suo indirizzo don Franco. So che cercate una persona per la mamma. Io lavoro in Italia da dodici anni, ultimi cinque con una signora con Alzheimer che è mancata a gennaio. Ho documenti in regola e la figlia può dare referenze. So cucinare e dare le medicine. Se vuole vengo sabato per conoscerci, poi parliamo di contratto.
- label: ham
  from: "Lucia Benedetti <lucia.benedetti@unitirreno.it>"
  subject: "[aiucd-l] Bando per assegno di ricerca"
  body: |
    Care tutte e cari tutti,
    segnalo che è uscito il bando per un assegno biennale sul riconoscimento automatico di manoscritti mercantili. Si richiedono il dottorato e buone basi di paleografia; la conoscenza di Python è gradita. L'importo è di circa 24.000 euro lordi annui. Le domande scadono il 9 ottobre e il colloquio si potrà sostenere a distanza. Vi prego di diffondere tra i possibili interessati.
    Lucia
- label: ham
  from: "Giorgio Valli <giorgio.valli@tiscali.it>"
  subject: "Da un suo lettore"
  body: |
    Gentile dottoressa Marini,
    sono un ferroviere in pensione e ho appena finito il suo libro sulle linee dismesse dell'Appennino, che mi ha regalato mia figlia. Volevo ringraziarla, perché a pagina ottantasei, nella fotografia della stazione sotto la neve, l'uomo con la lanterna è mio padre. Non avevo mai visto quell'immagine e può immaginare che effetto mi abbia fatto trovarmelo davanti dopo quarant'anni.
    Saprebbe dirmi in quale archivio è conservata e se è possibile averne una copia? Naturalmente pagherei le spese. In cantina ho ancora i suoi registri di servizio, gli orari e un berretto, e mi dispiacerebbe che finissero al macero quando non ci sarò più. Se possono servire alle sue ricerche glieli cedo volentieri. Ho letto che presenterà il volume a Pistoia il mese prossimo: farò di tutto per esserci.
    Con stima e gratitudine,
    Giorgio Valli
- label: ham
  from: "Sara Fontana <sara.fontana@studiokappa.it>"
  subject: "favore al volo"
  body: |
    Mi stampi il contratto che ho lasciato aperto sul pc? Il cliente è già in sala. Urgente, grazie!
- label: ham
  from: "Andrea Costa <andrea.costa85@gmail.com>"
  subject: "Nuovo inquilino del terzo piano"
  body: |
    Buonasera, l'amministratore mi ha girato la sua mail. Abito sopra di lei da una settimana e volevo avvisarla che lunedì e martedì verranno a levigare il parquet, quindi ci sarà parecchio rumore. Ho chiesto che si fermino tra l'una e le tre. Nella mia cassetta è finito un avviso di raccomandata a suo nome, gliel'ho infilato sotto la porta. A presto, spero davanti a un caffè.
- label: ham
  from: "Dott.ssa Elena Rizzo <elena@rizzonutrizione.it>"
  subject: "Piano alimentare aggiornato"
  attach: ["dieta ottobre.pdf", "fattura 141.pdf"]
  body: |
    Buongiorno Roberto,
    ecco la dieta rivista in base ai turni di notte. Quattro chili in due mesi sono un ottimo risultato, e anche la glicemia è scesa. Non servono integratori né prodotti per dimagrire, a parte la vitamina D che le ha prescritto il medico. La pizza del sabato resta. Allego anche la fattura della visita, già saldata. Ci rivediamo il 12 alle 18.
- label: ham
  from: "Marijke van Dam <m.vandam@vandamnotarissen.nl>"
  subject: "Nalatenschap van uw moeder - verklaring van erfrecht"
  attach: ["concept verklaring.pdf"]
  body: |
    Geachte heer Kuipers,
    Naar aanleiding van ons gesprek van vorige week stuur ik u hierbij het concept van de verklaring van erfrecht. Uw moeder heeft in haar testament u en uw zus tot erfgenamen benoemd en aan ieder kleinkind een bedrag van 5.000 euro nagelaten. Uw zus heeft de erfenis inmiddels aanvaard en u een volmacht gegeven om de bankzaken af te wikkelen.
    Wilt u de gegevens controleren en mij laten weten of u akkoord bent? Daarna kunt u met de verklaring de rekeningen laten deblokkeren. De aangifte erfbelasting hoeft nog niet meteen de deur uit. Onze declaratie ontvangt u na afronding.
    Met vriendelijke groet,
    mr. Marijke van Dam, kandidaat-notaris
    Aanwezig op maandag, dinsdag en donderdag
    Dit bericht is vertrouwelijk en uitsluitend bestemd voor de geadresseerde. Op al onze werkzaamheden zijn algemene voorwaarden van toepassing, waarin een beperking van aansprakelijkheid is opgenomen.
- label: ham
  from: "Sanne <sanne.vos@gmail.com>"
  subject: "tikkie"
  body: |
    Betaald hoor! Je krijgt nog een tientje van me voor de taxi, neem ik donderdag mee. X
- label: ham
  from: "Hoveniersbedrijf Smit <info@smittuinen.nl>"
  subject: "Offerte achtertuin"
  attach: ["Offerte 2025-31.pdf"]
  body: |
    Beste familie Bakker,
    Bedankt voor de koffie zaterdag. In de bijlage vindt u de offerte voor het terras en de schutting, samen 3.450 euro inclusief btw en afvoer van de oude tegels. Als u zelf de coniferen eruit haalt, scheelt dat ongeveer 300 euro. Bij akkoord kunnen we in week 19 beginnen. Een aanbetaling is niet nodig.
    Groeten, Arjan Smit
- label: ham
  from: "Els Peeters <els.peeters@scheldezorg.be>"
  subject: "Automatisch antwoord: uurrooster"
  body: |
    Ik ben met verlof tot en met 4 november. Voor dringende vragen kan u terecht bij het onthaal.
- label: ham
  from: "Daan Meijer <d.meijer3@student.hsrijn.nl>"
  subject: "Herkansing statistiek"
  body: |
    Beste mevrouw De Groot,
    Ik had een 5,3 voor het tentamen en zou graag mijn werk inzien voordat ik de herkansing maak. Kan dat deze week nog? Inschrijven in Osiris lukt trouwens niet, mijn account is geblokkeerd sinds ik een nieuwe telefoon heb. De servicedesk is ermee bezig, maar de termijn verloopt morgen. Zou u mij handmatig op de lijst willen zetten?
    Alvast bedankt,
    Daan Meijer
- label: ham
  from: "Ouderraad De Regenboog <or@obsderegenboog.nl>"
  subject: "Uitslag loterij lentemarkt"
  body: |
    Beste ouders en verzorgers,
    Wat een opkomst! De hoofdprijs, vier kaartjes voor de Efteling, is gewonnen door Noor uit groep 5. Gefeliciteerd! Op de gele lootjes 23 en 148 is ook een prijs gevallen; die kun je ophalen bij juf Anja. De opbrengst is 1.115 euro en gaat naar het schoolplein. Wie de vrijwillige ouderbijdrage nog niet heeft overgemaakt: graag voor de meivakantie.
- label: ham
  from: "Tante Ria <ria.hendriks@ziggo.nl>"
  subject: "Even bijpraten"
  body: |
    Lieve Marloes,
    Wat leuk dat je kaart er was, hij staat op de schoorsteen. Met oom Henk gaat het langzaam de goede kant op. Hij heeft andere bloedverdunners gekregen en is niet meer zo duizelig. Van de diëtiste moet hij tien kilo afvallen, dus we eten nu allebei veel vis en geen koekje meer bij de thee. Ik ben er zelf al drie kwijt, hij nog niet één.
    We hebben de caravan verkocht en willen het geld onder de neven en nichten verdelen, liever nu dan later. Het is geen vermogen, maar misschien helpt het bij de verbouwing. Je moeder weet ervan. We vertellen de rest wel als jullie op zijn verjaardag komen. Neem je die nieuwe vriend dan mee? Ik hoorde dat je hem via een datingapp hebt ontmoet en dat je tot over je oren verliefd bent.
    Dikke kus,
    tante Ria
- label: ham
  from: "Bram <bram_dj@hotmail.com>"
  subject: "Bakfiets"
  body: |
    Hoi, staat hij nog te koop? Hoe oud is de accu? Ik bied 650 en kan vanavond komen kijken.
- label: ham
  from: "postmaster@gemeentewaalrode.nl"
  subject: "Onbestelbaar: Melding losse stoeptegel"
  body: |
    Uw bericht kan niet worden bezorgd bij de volgende geadresseerden of groepen:
    wijkbeheer-oost@gemeentewaalrode.nl
    De groep accepteert alleen berichten van afzenders binnen de organisatie. Neem op een andere manier contact op met de ontvanger of vraag de beheerder om uw adres toe te staan.
    Diagnostische gegevens voor beheerders:
    550 5.7.133 RESOLVER.RST.SenderNotAuthenticatedForGroup; authentication required
- label: ham
  from: "Wouter Claes <wouter.claes@telenet.be>"
  subject: "Re: [moestuin] beginner: slakken eten alles op"
  body: |
    Dag Lien,
    Welkom op de lijst. Koffiegruis en eierschalen doen bij mij niks, en die dure wondermiddelen evenmin. Wat wel helpt: 's morgens water geven in plaats van 's avonds, plankjes leggen en die elke dag omdraaien. Zaai uw sla binnen voor en plant pas uit als ze wat steviger is. Ik heb nog courgetteplantjes over, ge moogt er gerust komen halen.
    Groetjes, Wouter
- label: ham
  from: "Jansen, Femke <f.jansen@deltabouwadvies.nl>"
  subject: "Arbeidsovereenkomst en je eerste werkdag"
  attach: ["arbeidsovereenkomst.pdf", "personeelsgids.pdf"]
  body: |
    Beste Yassin,
    Wat fijn dat je bij ons komt werken! Zoals afgesproken stuur ik je het contract voor 36 uur per week, met een bruto maandsalaris van 3.650 euro, vakantiegeld en een reiskostenvergoeding. Lees het rustig door en bel me als er iets niet duidelijk is. Tekenen kan gewoon op kantoor.
    We verwachten je op maandag 3 maart om negen uur. Neem je paspoort en je diploma mee. Je krijgt dan je laptop, toegangspas en een tijdelijk wachtwoord van Ruud. Om elf uur schuif je aan bij het teamoverleg en daarna lunchen we samen. De uitnodiging staat al in je agenda.
    Hartelijke groet,
    Femke Jansen
    HR-adviseur | Delta Bouwadvies B.V.
    De informatie in dit e-mailbericht kan vertrouwelijk zijn. Is het niet voor u bestemd, dan verzoeken wij u het te verwijderen. Aan de inhoud kunnen geen rechten worden ontleend.
- label: ham
  from: "Pap <kees.dekker@kpnmail.nl>"
  subject: "wachtwoord"
  body: |
    Mijn DigiD doet het weer niet. Wil je zondag even meekijken? Ik heb nergens op geklikt, hoor.
- label: ham
  from: "Penningmeester TV De Lob <penningmeester@tvdelob.nl>"
  subject: "Herinnering contributie"
  attach: ["nota 2025.pdf"]
  body: |
    Hoi Peter,
    De incasso van je contributie (165 euro) is teruggeboekt, ik denk omdat je van bank bent gewisseld. Wil je het bedrag deze maand zelf even overmaken naar de clubrekening? De nota zit erbij. Een nieuw machtigingsformulier ligt achter de bar. Je staat trouwens nog ingedeeld voor de kantinedienst van de 22e, ruilen mag.
    Sportieve groet,
    Hans
- label: ham
  from: "Lotte en Sem <lotte.brouwer@outlook.com>"
  subject: "Nieuwe buren op nummer 8"
  body: |
    Hallo buren,
    We kregen jullie adres van de buurtvereniging. Sinds vrijdag hebben we de sleutel en de komende drie weken wordt er flink geklust. Er komt een container voor de deur; gooi er gerust iets bij. Als het te veel herrie is, bel dan vooral aan. Mogen we misschien een keer jullie ladder lenen? Zodra het stof is neergedaald geven we een borrel.
- label: ham
  from: "Thijs <thijs.mulder@icloud.com>"
  subject: "gisteravond"
  body: |
    Dat was de leukste eerste date in jaren. Zaterdag naar het strand? Ik zorg voor de appeltaart.
- label: ham
  from: "Joost Verbeek <j.verbeek@streekarchiefmaas.nl>"
  subject: "[archief-l] Oproep bijdragen studiedag en vacature"
  body: |
    Beste collega's,
    Op vrijdag 14 november houden we in Den Bosch de jaarlijkse studiedag, dit keer over het werken met vrijwilligers. We zoeken nog sprekers voor korte presentaties van twintig minuten. Denk aan ervaringen met het indexeren van notariële akten, het controleren van automatische transcripties of het werven van jongeren. Ook mislukte projecten zijn welkom, daar leren we vaak het meest van. Stuur voor 1 september een samenvatting van een half A4 naar mij, dus niet naar de hele lijst. Deelname is gratis voor leden en reiskosten van sprekers worden vergoed.
    Verder wijs ik graag op onze vacature voor een medewerker studiezaal, 28 uur, schaal 8, in eerste instantie voor een jaar met uitzicht op een vast dienstverband. Pas afgestudeerden worden nadrukkelijk uitgenodigd te solliciteren. De tekst staat op https://streekarchiefmaas.nl/vacature.
    Met collegiale groet,
    Joost Verbeek
- label: ham
  from: "Amira Saleh <amira.saleh01@gmail.com>"
  subject: "Sollicitatie zaterdaghulp"
  attach: ["cv Amira.pdf"]
  body: |
    Geachte meneer Bos,
    Op de deur van uw bakkerij zag ik dat u iemand zoekt voor de zaterdag. Ik ben zeventien, zit in 5 havo en woon om de hoek. Ik heb een jaar vakken gevuld en vind vroeg opstaan geen probleem. In de vakanties kan ik extra werken, behalve tijdens mijn examens. Mijn cv zit in de bijlage. Mag ik een keer langskomen om kennis te maken?
    Amira Saleh
- label: ham
  from: "Ingrid Postma <ingrid@fysiopostma.nl>"
  subject: "Factuur mei"
  attach: ["factuur 0533.pdf"]
  body: |
    Dag Willem, hierbij de factuur voor je verzekeraar. Blijf je de oefeningen doen? Tot de 12e!

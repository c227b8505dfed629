# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: small-business
  from: "Paysages Morvan <contact@paysages-morvan.fr>"
  subject: "Devis élagage du tilleul"
  attach: ["devis_318.pdf"]
  body: |
    Madame,

    Suite à ma visite de jeudi, veuillez trouver ci-joint notre devis pour la taille du tilleul et l'abattage du bouleau mort. Le montant s'élève à 1 140 € TTC, broyage et évacuation compris. Il serait préférable d'intervenir avant la nidification. Si cette proposition vous convient, merci de nous la retourner datée et signée avec la mention « bon pour accord ».

    Veuillez agréer, Madame, mes salutations distinguées.
    Yann Morvan
    02 97 55 41 08
- label: ham
  kind: personal
  from: "Mamie Odette <odette.faure@orange.fr>"
  subject: "Les cousinades"
  body: |
    Ma chère Léa,

    Nous étions quarante-trois dimanche sous le hangar de ton oncle, il ne manquait que toi. Le méchoui a pris deux heures de retard, si bien que tout le monde était très gai en passant à table. Ta cousine Agathe attend des jumeaux pour novembre ! J'ai retrouvé l'album de mon mariage et je te le garde. Raconte-moi Montréal : as-tu trouvé une colocation, et un manteau digne de ce nom ?

    Je t'embrasse bien fort,
    Mamie
- label: ham
  kind: small-business
  from: "Cordonnerie Petit <atelier@cordonnerie-petit.fr>"
  subject: "Vos bottes"
  body: |
    Bonjour, le ressemelage est terminé, 48 €. Nous sommes ouverts jusqu'à 19 h, fermés le lundi. Bonne journée.
- label: ham
  kind: personal
  from: "Théo <theo.garnier@free.fr>"
  subject: "covoit"
  body: |
    Je te dois 23 balles pour le péage, renvoie-moi ton RIB. Et t'as oublié ton écharpe sur la banquette.
- label: ham
  kind: small-business
  from: "Inès Belkacem <ines@belkacem-illustration.fr>"
  subject: "Relance facture 2026-044"
  body: |
    Bonjour Monsieur Roche,

    Sauf erreur de ma part, ma facture de 1 350 € pour les illustrations de couverture reste impayée, alors que l'ouvrage est en librairie depuis un mois. Pourriez-vous vérifier auprès de votre comptabilité et m'indiquer une date de règlement ? Je vous rappelle mes coordonnées : IBAN FR76 1027 8060 4100 0203 5819 044. Par ailleurs, je n'ai pas encore reçu mes exemplaires justificatifs.

    Bien cordialement,
    Inès Belkacem
    www.belkacem-illustration.fr
- label: ham
  kind: personal
  from: "Bernard Lacombe <b.lacombe@wanadoo.fr>"
  subject: "Imprimante récalcitrante"
  body: |
    Salut Julien,

    Depuis qu'on nous a installé la fibre, l'imprimante se déclare hors connexion alors qu'elle est à cinquante centimètres de l'ordinateur. J'ai tout débranché, rebranché, et même lu la notice. Elle me réclame une clé que je ne trouve nulle part. Or je dois envoyer mon dossier de retraite avant la fin du mois. Pourrais-tu passer un soir ? Tu resteras dîner, ta tante a prévu une blanquette pour t'amadouer.

    Bernard
- label: ham
  kind: small-business
  from: "Fromagerie des Aravis <commandes@fromagerie-aravis.fr>"
  subject: "Re: commande de la semaine"
  body: |
    Bonjour Chef,

    C'est noté pour les douze reblochons et la demi-meule d'abondance. En revanche, je n'aurai plus de chèvre frais avant mars, les bêtes sont taries. Je peux vous mettre à la place une tomme cendrée à goûter. Avec la neige annoncée au col, la tournée est avancée à mercredi, vers sept heures. Y aura-t-il quelqu'un en cuisine pour réceptionner ? Pensez à nous rendre les caisses consignées.

    Cordialement,
    Maryse Perrillat
- label: ham
  kind: personal
  from: "Camille <camille.rey@laposte.net>"
  subject: "Reçue !!!"
  body: |
    J'ai le concours ! Quarante-deuxième ! Je tremble encore. Champagne ce soir à la maison, préviens papa.
- label: ham
  kind: small-business
  from: "Cabinet Vasseur <secretariat@vasseur-geometre.fr>"
  subject: "Report du bornage"
  body: |
    Monsieur,

    Votre voisine ne pouvant se libérer le 8, nous sommes contraints de reporter la réunion de bornage au mardi 15 à 14 heures, sur place. Votre présence est indispensable à la signature du procès-verbal ; à défaut, vous pouvez donner pouvoir à un proche. Merci de vous munir de votre titre de propriété.

    Sincères salutations,
    Hélène Vasseur

    Ce message et ses pièces jointes sont confidentiels et établis à l'intention exclusive de leur destinataire.
- label: ham
  kind: personal
  from: "Nathalie Brun <nath.brun@sfr.fr>"
  subject: "Un peu de bruit samedi"
  body: |
    Chers voisins,

    Nous fêtons les dix-huit ans de Maxime samedi soir et une vingtaine de jeunes vont envahir le troisième étage. Nous avons négocié l'arrêt de la musique à une heure du matin. Si c'est trop fort, n'hésitez surtout pas à frapper ou à m'appeler, nous serons réfugiés dans la chambre du fond. Vous êtes d'ailleurs les bienvenus pour l'apéritif. Promis, la cage d'escalier sera impeccable dimanche.

    Nathalie et Franck
- label: ham
  kind: small-business
  from: "Ostéopathie Dumas <cabinet@osteo-dumas.be>"
  subject: "Re: rendez-vous"
  body: |
    Bonjour Madame, une place s'est libérée demain à 17 h 20. Je vous la réserve ? Apportez vos radios.
- label: ham
  kind: personal
  from: "Antoine <antoine.m@gmail.com>"
  subject: "Dix ans"
  body: |
    Mon amour,

    Il y a dix ans aujourd'hui, tu renversais ton café sur mon billet de train et je ratais ma correspondance avec un bonheur suspect. Depuis, il y a eu trois déménagements, deux enfants et un chat ingrat, et je guette toujours le bruit de tes pas dans l'escalier. Ne prévois rien vendredi, ta sœur garde les petits. Prends seulement un pull et des chaussures pour marcher sur le sable.

    Je t'aime,
    A.
- label: ham
  kind: small-business
  from: "Atelier Tremblay <luc@lutherie-tremblay.ca>"
  subject: "Votre violoncelle"
  body: |
    Bonjour Madame Gagnon,

    J'ai examiné l'instrument ce matin. La fente de la table est ancienne et stable ; le grésillement vient simplement d'un bord décollé par la sécheresse. Je propose de recoller, de redresser le chevalet et de remécher l'archet, pour 285 $ avant taxes. Comptez une semaine. Je peux prêter un violoncelle d'étude à votre fils d'ici son audition. Un humidificateur dans l'étui éviterait que cela se reproduise.

    Au plaisir,
    Luc Tremblay
    418 555-0163
- label: ham
  kind: personal
  from: "Père Michel <michel.aubry@paroisse-stloup.fr>"
  subject: "Baptême de Jeanne"
  body: |
    Chers amis, c'est entendu pour le 6 après la messe. Dites-moi quelle lecture la marraine a choisie. Fraternellement.
- label: ham
  kind: small-business
  from: "Mercerie Bobine <sophie@mercerie-bobine.fr>"
  subject: "Colis 7741 incomplet"
  body: |
    Bonjour, il manque les fermetures de 40 cm dans le carton reçu ce matin. Sont-elles en reliquat ? Merci, Sophie
- label: ham
  kind: personal
  from: "Gilles <gilles.p@hotmail.fr>"
  subject: "Nouvelles du chemin"
  attach: ["aubrac.jpg"]
  body: |
    Salut les amis,

    Douzième jour de marche, me voici à Conques avec trois ampoules et quatre kilos de moins. La traversée de l'Aubrac dans le brouillard restera un grand souvenir, l'aligot aussi. Je chemine avec un Coréen et une sage-femme suisse, on se comprend par gestes. J'ai renvoyé la moitié de mon sac par la poste, vous aviez raison. Si le genou tient, je pousse jusqu'à Cahors. Qui gagne à la belote sans moi ?

    Gilles
- label: ham
  kind: small-business
  from: "Couverture Delmas <delmas@couverture-delmas.fr>"
  subject: "Facture après la grêle"
  attach: ["F-551.pdf"]
  body: |
    Monsieur,

    Les travaux étant achevés, je vous adresse la facture correspondant au bâchage d'urgence et au remplacement de cent dix tuiles. J'y ai joint les photographies demandées par l'expert de votre assurance. Le solde, soit 2 280 €, est payable par chèque ou virement à réception. Je vous signale que la gouttière côté jardin est percée ; rien d'urgent, mais il faudra y penser avant l'hiver.

    Recevez mes sincères salutations.
    Patrick Delmas
- label: ham
  kind: personal
  from: "Hugo <hugo.lemaire@gmail.com>"
  subject: "On a adopté"
  body: |
    Salut Manon,

    Nous étions partis au refuge « juste pour regarder » et nous sommes rentrés avec un griffon de neuf ans, borgne, qui s'appelle Gaston. Il a peur du grille-pain et ronfle comme un tracteur. Les filles sont folles de lui et se disputent pour le sortir, on verra combien de temps ça dure. Toi qui t'y connais, quelles croquettes conseilles-tu pour un vieux monsieur ? Viens le rencontrer dimanche, il y aura des crêpes.

    Bises
- label: ham
  kind: small-business
  from: "Garage Moreau <accueil@garage-moreau.fr>"
  subject: "Contrôle technique"
  body: |
    Madame, la Clio est passée sans contre-visite. Vous pouvez la reprendre ce soir avant 18 h 30.
- label: ham
  kind: personal
  from: "Maman <c.perrin@orange.fr>"
  subject: "ton courrier"
  body: |
    Une lettre de la fac est arrivée pour toi. Je l'ouvre ou je la fais suivre ? Bisous.
- label: ham
  kind: small-business
  from: "Awa Diop <awa@diop-traiteur.sn>"
  subject: "Menu du séminaire"
  body: |
    Monsieur le Directeur,

    Faisant suite à notre entretien, je vous propose un thiéboudienne le premier jour et un yassa au poulet le second, avec jus de bissap et deux pauses-café. Pour trente-cinq participants, le montant est de 525 000 francs CFA, service et vaisselle compris. Un bon de commande signé nous suffit pour bloquer les dates. Pourriez-vous me préciser si la salle dispose d'un point d'eau ?

    Veuillez agréer l'expression de ma considération distinguée.
    Awa Diop
- label: ham
  kind: personal
  from: "Monique Vidal <monique.vidal@neuf.fr>"
  subject: "Ma synthèse vocale s'emballe"
  body: |
    Cher Karim,

    Depuis hier, mon ordinateur annonce chaque virgule, chaque point et chaque espace, si bien que la lettre de ma sœur ressemble à une dictée. J'ai dû appuyer sur une mauvaise combinaison en époussetant le clavier. Vous m'aviez montré où régler cela à l'atelier de l'association, mais ma mémoire me trahit. Pourriez-vous me l'écrire, touche par touche, sans capture d'écran évidemment ? Merci d'avance pour votre patience d'ange.

    Amitiés,
    Monique
- label: ham
  kind: small-business
  from: "Étude Lambert <clerc@notaire-lambert.fr>"
  subject: "Succession de votre tante"
  body: |
    Chère Madame,

    Nous avons reçu la réponse de la caisse de retraite, ce qui nous permet d'établir l'acte de notoriété. Maître Lambert vous propose un rendez-vous le jeudi 22 à 10 heures. Votre frère, résidant à La Réunion, pourra signer par procuration. Merci d'apporter le livret de famille et le dernier avis de taxe foncière.

    Votre bien dévouée,
    Claire Noël

    Ce courriel est couvert par le secret professionnel. Toute diffusion non autorisée est interdite.
- label: ham
  kind: personal
  from: "Yanis <yanis.b@outlook.fr>"
  subject: "mdr"
  body: |
    Le pigeon qui prend le métro et descend à la bonne station : https://youtu.be/Hn5cQ8vYd2k
- label: ham
  kind: small-business
  from: "Librairie du Port <contact@librairieduport.fr>"
  subject: "Votre commande"
  body: |
    Bonjour, le tome 3 est en réimpression jusqu'en mai. Souhaitez-vous maintenir la réservation ? Bien à vous, Gaëlle
- label: ham
  kind: personal
  from: "Sandrine Leroy <s.leroy@laposte.net>"
  subject: "Kermesse : il manque des bras"
  body: |
    Bonjour à tous,

    À dix jours de la kermesse, personne ne s'est inscrit pour la pêche aux canards ni pour le rangement. Une demi-heure suffit, et les grands-parents sont acceptés ! Les gâteaux sont à déposer le matin à la cantine, sans crème à cause de la chaleur. Les bénéfices financeront la classe de mer des CM1. Pensez aussi à rapporter les souches des carnets de tombola dans le cahier de liaison.

    Merci,
    Sandrine, maman de Zoé
- label: ham
  kind: small-business
  from: "Savonnerie Lou Pra <atelier@savonnerie-loupra.fr>"
  subject: "Huile essentielle, récolte à venir"
  body: |
    Bonjour Monsieur Arnaud,

    Je prépare mes fabrications de fin d'année et souhaiterais vous réserver huit litres de lavandin et deux de lavande fine. Pouvez-vous me communiquer votre tarif ainsi que le bulletin d'analyse du lot ? Mon organisme certificateur me réclame également votre attestation biologique à jour. Je monterai chercher les bidons moi-même, de préférence un vendredi, et vous réglerai sur place. J'espère que la sécheresse vous a épargné.

    Cordialement,
    Émilie Roux
- label: ham
  kind: personal
  from: "Paul <paul.marchal@free.fr>"
  subject: "Ce que je te dois"
  body: |
    Ma chère Hélène,

    La vente de la voiture est enfin conclue et je t'ai viré ce matin les mille cinq cents euros. Tu ne me les as jamais réclamés, pas même d'un regard, et je sais pourtant que tu as renoncé à tes vacances. Sans toi, je ne sais pas comment j'aurais passé cet hiver-là. Le nouveau travail me plaît, je redors la nuit. Laisse-moi au moins t'inviter dans un vrai restaurant, avec des nappes.

    Ton frère
- label: ham
  kind: small-business
  from: "Auto-école Berthier <bureau@ae-berthier.fr>"
  subject: "Leçon annulée"
  body: |
    Bonjour Lina, ton moniteur est souffrant. On reporte à samedi 9 h, même lieu de rendez-vous ?
- label: ham
  kind: personal
  from: "Jacqueline <jacqueline.h@wanadoo.fr>"
  subject: "Bonne fête"
  body: |
    Bonne fête, mon petit Nicolas ! Un pain d'épices est parti par la poste. Ta marraine qui pense à toi.
- label: ham
  kind: small-business
  from: "Romain Fabre <romain@fabre-dev.fr>"
  subject: "Avenant au contrat"
  attach: ["avenant.pdf"]
  body: |
    Bonjour Madame Costa,

    Comme convenu, voici l'avenant qui prolonge ma mission jusqu'au 30 juin, à raison de trois jours par semaine et au même tarif journalier. Il suffit de parapher les deux pages et de signer la dernière. Vous trouverez aussi dans notre dossier partagé mon attestation de vigilance et le relevé d'activité de février. La reprise des anciens stocks avance bien ; je vous ferai une démonstration mardi.

    Bien cordialement,
    Romain Fabre
    06 39 98 41 27
- label: ham
  kind: personal
  from: "Élodie <elodie.simon@gmail.com>"
  subject: "Des nouvelles de Papi"
  body: |
    Coucou tout le monde,

    Le pacemaker est posé et tout s'est bien déroulé. Papi a déjà expliqué au cardiologue comment tailler ses rosiers. Il sort lundi, avec interdiction de lever le bras gauche pendant un mois, donc quelqu'un devra lui confisquer l'échelle. L'infirmière passera chaque matin pour le pansement. Évitez de téléphoner tous en même temps, ça l'épuise. Je reste jusqu'à mercredi ; qui peut prendre le relais ensuite ?

    Je vous embrasse,
    Élo
- label: ham
  kind: small-business
  from: "Gîte des Trois Chênes <bonjour@gite-troischenes.fr>"
  subject: "Votre arrivée samedi"
  body: |
    Chère Madame, cher Monsieur,

    Nous avons bien reçu le solde de votre séjour et vous en remercions. La maison sera prête à partir de seize heures, lits faits. Après le calvaire, prenez le chemin à gauche et ne suivez pas le GPS, qui vous mènerait dans un pré. La taxe de séjour se règle sur place. L'épicerie fermant à midi, dites-moi si je dois vous prendre du pain et des œufs.

    Bonne route,
    Martine et Alain
- label: ham
  kind: personal
  from: "Seb <seb.collin@hotmail.fr>"
  subject: "pétanque"
  body: |
    Concours dimanche, il nous manque un tireur. Même médiocre. J'ai pensé à toi.
- label: ham
  kind: small-business
  from: "Boulangerie Marin <fournil@boulangerie-marin.fr>"
  subject: "Four en panne"
  body: |
    Bonjour, la sole du bas ne chauffe plus. Votre technicien peut-il passer aujourd'hui ? Nous sommes là dès quatre heures.
- label: ham
  kind: personal
  from: "Lucien Favre <lucien.favre@bluewin.ch>"
  subject: "Souper de la fanfare"
  body: |
    Chers musiciens,

    Notre souper annuel aura lieu le vendredi 21 à la grande salle, avec fondue pour tout le monde. Le prix est de trente francs, conjoints bienvenus. Nous fêterons les cinquante ans de sociétariat de Marcel, qui n'est au courant de rien : répétez discrètement sa marche préférée. Merci de rapporter les uniformes à retoucher et de vous annoncer auprès de moi d'ici dimanche. Nous étions septante l'an passé, faisons mieux !

    Lucien
- label: ham
  kind: small-business
  from: "Vitrerie Haddad <contact@vitrerie-haddad.fr>"
  subject: "Remplacement de votre vitrine"
  body: |
    Madame,

    Le verre feuilleté commandé pour votre pharmacie nous sera livré le 17. Afin de ne pas gêner votre clientèle, nous proposons d'intervenir le lendemain dès six heures ; la pose durera environ trois heures. Il faudrait dégager le présentoir la veille et désactiver le détecteur de choc. Votre assureur ayant accepté le devis, seule la franchise de 190 € reste à votre charge. Le panneau provisoire sera évacué par nos soins.

    Respectueusement,
    Samir Haddad
- label: ham
  kind: personal
  from: "Clémence <clemence.d@icloud.com>"
  subject: "Il est trois heures du matin"
  body: |
    Ma Juliette,

    Je n'arrive pas à dormir, alors je t'écris. Ton odeur est restée sur l'oreiller et ta tasse traîne dans l'évier, je n'ai pas le cœur de la laver. J'ai réfléchi à ta question sur le quai et la réponse est oui. Oui pour l'appartement, pour Nantes, pour tes quarante plantes vertes et ton réveil insupportable. J'ai eu peur, c'est tout. Appelle-moi dès que tu ouvres un œil.

    Je t'aime
- label: ham
  kind: small-business
  from: "Pressing de la Gare <pressing@pressing-gare.fr>"
  subject: "Duplicata"
  attach: ["facture.pdf"]
  body: |
    Monsieur, voici le duplicata demandé pour votre note de frais. Avec nos meilleures salutations.
- label: ham
  kind: personal
  from: "Fred <fred.n@sfr.fr>"
  subject: "photos du ski"
  body: |
    J'ai tout mis dans l'album partagé. Ta chute du télésiège est en rafale, ne me remercie pas.
- label: ham
  kind: small-business
  from: "Scierie Jacquot <compta@scierie-jacquot.fr>"
  subject: "Échéance du 31 non honorée"
  body: |
    Cher client,

    Notre banque nous signale que la traite de 3 406 € relative à la livraison de chevrons est revenue impayée. Travaillant avec vous depuis douze ans, je suppose qu'il s'agit d'un simple décalage de trésorerie. Pourriez-vous m'appeler afin que nous convenions d'un virement ou d'un échéancier ? Votre commande de voliges est sciée et partira dès que ce point sera réglé.

    Salutations cordiales,
    Denise Jacquot
    03 29 55 60 14
- label: ham
  kind: personal
  from: "Geneviève <genevieve.roy@videotron.ca>"
  subject: "Le chalet cet été"
  body: |
    Allô Martin,

    J'ai parlé à matante Lise et elle nous laisse le chalet les deux dernières semaines de juillet. Il faudra remettre le quai à l'eau et apporter du propane. Les enfants comptent déjà les dodos. Est-ce que ta blonde réussit à avoir congé ? On pourrait partager l'épicerie moitié-moitié comme l'an passé. Je m'occupe du premier souper, toi des permis de pêche. Il paraît que les maringouins sont féroces cette année.

    À bientôt,
    Ge
- label: ham
  kind: small-business
  from: "Coiffure Nadège <salon@coiffure-nadege.fr>"
  subject: "Essai chignon"
  body: |
    Bonjour Pauline, c'est noté pour le 12 à 14 h. Venez avec votre voile et les cheveux lavés de la veille.
- label: ham
  kind: personal
  from: "M. Nguyen <t.nguyen@bbox.fr>"
  subject: "Votre échelle"
  body: |
    Bonsoir, je l'ai remise derrière votre garage, avec un pot de confiture de figues. Merci encore !
- label: ham
  kind: small-business
  from: "Cabinet vétérinaire du Lac <cabinet@veto-dulac.fr>"
  subject: "Intervention de Plume"
  body: |
    Madame, Monsieur,

    Nous vous confirmons le détartrage de Plume mardi prochain. Merci de la déposer à huit heures, à jeun depuis la veille au soir ; l'eau reste autorisée. Compte tenu de son âge, une prise de sang sera réalisée avant l'anesthésie. Le coût est estimé entre 160 et 230 € selon le nombre de dents à extraire. Nous vous téléphonerons dès son réveil. Un paiement en deux fois est possible.

    Dr Anne Guérin
- label: ham
  kind: personal
  from: "Mathis <mathis.robin@gmail.com>"
  subject: "Merci pour le stage"
  body: |
    Cher tonton,

    Je voulais te remercier pour la semaine à la ferme. Je ne pensais pas qu'on pouvait être aussi fatigué ni manger autant. J'ai eu seize à mon rapport, la prof a surtout aimé le passage sur le vêlage. Comment va le petit veau ? Maman dit que mes affaires sentent encore l'étable après trois lessives. Si tu as besoin de quelqu'un pour les foins, je suis libre tout le mois de juillet.

    Mathis
- label: ham
  kind: small-business
  from: "Traductions Weiss <anna@traductions-weiss.lu>"
  subject: "Re: acte de naissance"
  body: |
    Monsieur,

    Je vous remercie de votre demande. La traduction assermentée des deux actes et du jugement revient à 165 €, pour un délai de quatre jours ouvrables. Le tampon au verso étant illisible sur votre photo, il me faudra voir l'original. Vérifiez auprès de la commune si une apostille est exigée, car elle doit être obtenue avant mon intervention. Je reçois sans rendez-vous le matin, au deuxième étage.

    Meilleures salutations,
    Anna Weiss
- label: ham
  kind: personal
  from: "Françoise <francoise.bel@orange.fr>"
  subject: "Avec toi"
  body: |
    Mon cher Henri,

    J'apprends le décès de ta maman et je pense beaucoup à toi. Je la revois derrière le comptoir, nous glissant des caramels en cachette de ton père. Elle avait pour chacun un mot juste, parfois piquant, jamais méchant. Je serai à l'église jeudi. Si des cousins venus de loin cherchent où dormir, j'ai deux chambres libres, n'hésite pas une seconde. Prends soin de toi dans ce tourbillon de démarches.

    Affectueusement,
    Françoise

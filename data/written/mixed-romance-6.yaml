# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Crit'Air <vignette@certificat-air.sbs>"
  subject: "Votre véhicule n'est pas en règle"
  body: |
    Ministère de la Transition écologique
    Nos agents ont constaté que votre véhicule circule sans la vignette réglementaire 2024. Celle-ci est désormais obligatoire sur tout le territoire et l'ancienne n'est plus reconnue par les radars.
    Vous disposez de 24h pour la commander au tarif de 2,99 €, sous peine d'une contravention de 135 € à chaque passage et d'une mise en fourrière.
    [Obtenir ma vignette](https://certificat-air.sbs/v)
    Préparez votre carte grise ainsi que votre carte bleue. Aucun délai supplémentaire ne sera accordée.
    Le service des immatriculations
- label: ham
  from: "France Titres <ne-pas-repondre@ants.gouv.fr>"
  subject: "Votre passeport est disponible en mairie"
  body: |
    Bonjour,
    Le titre correspondant à votre demande du 6 février est arrivé à la mairie d'Angers. Vous disposez de trois mois pour le retirer, en personne, au guichet où le dossier a été déposé. Vos empreintes seront vérifiées lors de la remise.
    Apportez le récépissé et votre ancien passeport. Pour un enfant mineur, la présence du représentant légal est nécessaire. Certaines communes reçoivent uniquement sur rendez-vous : renseignez-vous avant de vous déplacer.
    Cordialement,
    L'Agence nationale des titres sécurisés
    Ce courriel est envoyé automatiquement.
- label: spam
  from: "Douane Française <taxe.colis.service@outlook.fr>"
  subject: "Colis retenu : droits de dédouanement à régler"
  body: |
    Cher destinataire,
    Un envoi de valeur à votre nom est immobilisé à l'aéroport de Roissy. Conformément au code des douanes, vous devez vous acquitter de la TVA de 75 euros pour sa libération.
    Pour des raisons de sécurité le paiement se fait uniquement par coupon : achetez une recharge PCS ou Transcash au bureau de tabac, puis envoyez nous le code à dix caractères en réponse à ce mail.
    Votre paquet sera livré dès le lendemain. Tout refus entrainera des poursuites pour fraude.
    L'inspecteur principal
- label: ham
  from: "Colissimo <noreply@notif-colissimo-laposte.info>"
  subject: "Votre retour a bien été pris en charge"
  body: |
    Bonjour,
    Le colis 8R41820773915, déposé aujourd'hui à 16h12 au bureau de poste de Dijon Grangier, est en route vers La Redoute. Il devrait être remis à son destinataire sous deux jours ouvrables.
    Poids relevé : 0,840 kg
    Ce message vaut preuve de dépôt, conservez-le jusqu'au traitement de votre retour. Pour toute question sur l'échange ou le remboursement de l'article, adressez-vous directement au marchand.
    [Suivre l'acheminement](https://www.laposte.fr/outils/suivre-vos-envois)
    Merci de votre confiance,
    Votre service client Colissimo
    La Poste, société anonyme, Paris
- label: spam
  from: "Flying Blue <miles@recompense-vol.click>"
  subject: "2 billets offerts + statut Gold, confirmez vite"
  body: |
    Cher voyageur privilégié,
    A l'occasion de nos 90 ans, vos 64 000 miles dormants peuvent être convertis en deux allers-retours vers la destination de votre choix. Nous vous surclassons aussi gratuitement vers la carte Gold à vie !
    Il vous suffit de tourner la roue, de répondre à trois questions et de régler 3,90 € de taxes d'émission.
    [Réclamer mes billets](https://recompense-vol.click/b)
    Plus que 112 places. Passé minuit votre cagnotte sera définitivement perdu.
    Jeu indépendant de la compagnie, entraînant un abonnement de 59 € par quinzaine.
- label: ham
  from: "Transavia <service@transavia.com>"
  subject: "Annulation de votre vol Orly - Porto"
  body: |
    Bonjour Madame Ferreira,
    En raison d'un mouvement social du contrôle aérien, les autorités nous demandent de réduire notre programme. Votre vol TO7602 du 25 avril, réservation J8KQ2C, est malheureusement annulé. Merci de ne pas vous rendre à l'aéroport.
    Vous pouvez reporter votre voyage sans frais sur un autre vol ou demander le remboursement de la totalité du billet, options comprises.
    [Choisir une solution](https://www.transavia.com/fr-FR/mon-transavia)
    Une attestation pour votre assureur et le rappel de vos droits sont disponibles au même endroit.
    Avec toutes nos excuses,
    L'équipe Transavia
- label: spam
  from: "Info Énergie <cheque@aide-gouv.rest>"
  subject: "Vous n'avez pas réclamé votre chèque de 277 €"
  body: |
    Bonjour,
    Après étude de votre situation, votre foyer est bénéficiaire de l'indemnité inflation et du chèque énergie exceptionnel. Hélas nous ne parvenons pas à effectuer le versement car vos coordonnées sont incomplètes.
    Renseignez dès à présent votre état civil et les 16 chiffres de la carte à créditer. Vous recevrez la somme instantanément.
    [Percevoir mon aide](https://aide-gouv.rest/c)
    Il s'agit de notre troisième et dernière notification, les fonds seront ensuite redistribués à un autre ménage.
    Le pôle des versements, Liberté Égalité Fraternité
- label: ham
  from: "ENGIE <serviceclient@particuliers.engie.fr>"
  subject: "Entretien annuel de votre chaudière"
  body: |
    Bonjour Monsieur Lemaire,
    Comme convenu, notre technicien passera le mercredi 16 octobre entre 8 h et 12 h au 5 impasse des Lilas, à Arras. La visite, comprise dans votre contrat, dure environ quarante-cinq minutes.
    Merci de dégager l'accès à l'appareil et de tenir le carnet d'entretien à disposition. Il contrôlera le brûleur, la pression et le taux de monoxyde de carbone, puis vous enverra l'attestation à remettre à votre assureur.
    [Modifier le rendez-vous](https://particuliers.engie.fr/espace-client)
    À bientôt,
    Votre service client
- label: spam
  from: "Mutuelle Senior <devis@comparo-sante.site>"
  subject: "Plus de 55 ans ? Vous payez beaucoup trop cher"
  body: |
    Une loi méconnue permet aux retraités d'économiser jusqu'à 640 € par an !
    Implants dentaires, lunettes, appareils auditifs invisibles : tout est remboursé à 400 % dès 9,90 € par mois, sans questionnaire médical ni délai de carence. Les assureurs détestent cette astuce.
    Cliquez sur votre âge :
    [55-64 ans](https://comparo-sante.site/a) [65-74 ans](https://comparo-sante.site/b) [75 ans et plus](https://comparo-sante.site/c)
    Pensez aussi à la convention obsèques pour protéger vos proches.
    Vous êtes inscrit sur la base Bons Plans du Jour. L'annonceur ne dispose pas de vos données. Désinscription
- label: ham
  from: "Harmonie Mutuelle <info@harmonie-mutuelle.fr>"
  subject: "Réponse à votre devis dentaire"
  body: |
    Bonjour Madame Guérin,
    Nous avons étudié le devis transmis le 9 janvier pour une couronne céramique sur molaire.
    Honoraires du praticien : 550,00 €
    Part de l'Assurance Maladie : 72,00 €
    Notre participation : 348,00 €
    Reste à votre charge : 130,00 €
    Cette estimation est valable trois mois, sous réserve que vos garanties soient inchangées à la date des soins. Votre dentiste pratique le tiers payant, présentez-lui simplement votre carte mutualiste.
    Le courrier détaillé est dans votre espace personnel.
    Votre conseillère, Maud
- label: spam
  from: "Gérard Poulain <gerard.poulain47@outlook.com>"
  subject: "Besoin de toi, en toute discrétion"
  body: |
    Bonjour,
    J'espère que je ne te dérange pas. Je traverse une situation très délicate et je ne suis joignable que par mail, mon téléphone est hors service. Je suis en déplacement pour des examens médicaux et on m'a volé ma sacoche avec tous mes papiers.
    Pourrais-tu te rendre chez un buraliste et me prendre 4 recharges de 250 € ? Envoie moi juste la photo des codes, je te rembourse dès mon retour. Surtout n'en parle à personne, je ne veux pas inquiéter la famille.
- label: ham
  from: "Sophie Delmas <sophie.delmas@univ-tlse3.fr>"
  subject: "Re: [gut] tableau trop large avec tabularx"
  body: |
    Bonsoir,
    > mon tableau dépasse dans la marge dès que j'ajoute la sixième colonne
    Ton exemple compile chez moi, mais aucune colonne n'est de type X, donc rien ne peut se replier. Remplace les deux dernières et ajoute un raggedright pour éviter les césures affreuses. Pour les nombres, siunitx aligne très bien sur la virgule.
    Évite de réduire le tout avec resizebox, les corps de police deviennent incohérents d'une page à l'autre. Testé avec LuaLaTeX et une TeX Live à jour.
    Bonne fin de thèse,
    Sophie
- label: spam
  from: "La Banque Postale <certicode@autohaus-brenk.de>"
  subject: "Paiement de 899,00 € en cours de validation"
  body: |
    Bonjour,
    Un achat de 899,00 EUR vient d'être initié avec votre carte depuis Abidjan et un nouveau bénéficiaire a été ajouté. Si vous n'en êtes pas l'auteur, vous avez 30 minutes pour faire opposition, après quoi le débit sera irréversible.
    [Annuler la transaction](https://opposition-lbp.icu/a)
    Un conseiller du service des fraudes vous demandera ensuite votre code confidentiel et un coursier viendra récupérer la carte compromise à votre domicile.
    Ne contactez pas votre bureau de poste, une enquête interne est en cours.
    Service sécurité
- label: ham
  from: "BoursoBank <noreply@boursobank.com>"
  subject: "Votre plafond de paiement a été modifié"
  body: |
    Bonjour Monsieur Nguyen,
    À votre demande, le plafond de votre carte Ultim se terminant par 2284 est porté à 4 000 € sur trente jours glissants. Ce changement est temporaire : le plafond habituel sera rétabli le 31 août. Celui des retraits reste identique.
    Vous partez à l'étranger ? Les attestations d'assurance et d'assistance se téléchargent depuis la rubrique Ma carte.
    Si vous n'êtes pas à l'origine de cette opération, verrouillez votre carte dans l'application.
    À bientôt,
    Le service client BoursoBank
- label: spam
  from: "Minceur Express <julie@ketofine.shop>"
  subject: "Ces gummies font fondre 12 kilos en 3 semaines"
  body: |
    Vu à la télé : tous les investisseurs du jury ont dit oui !
    Deux sœurs ont inventé le bonbon qui brûle la graisse abdominale pendant votre sommeil. Pas de régime, pas de sport, pas d'effet yoyo. Même après la ménopause, votre ventre redevient plat et la cellulite s'efface.
    « J'ai perdu trois tailles, mon médecin n'en revient pas », Josiane, 63 ans
    [Recevoir mon flacon d'essai gratuit](https://ketofine.shop/g)
    Rupture de stock imminente en raison de la demande médiatique. Cliquez ici pour ne plus être sollicité.
- label: ham
  from: "Decathlon <news@email.decathlon.fr>"
  subject: "Prêt pour vos premières randos de l'année ?"
  body: |
    Femme | Homme | Enfant | Seconde vie | Location
    Bonjour Baptiste,
    Nos équipes de Passy ont testé la nouvelle collection sur les sentiers.
    Sac à dos 30 litres, dos ventilé : 45 €
    Chaussures imperméables à tige mi-haute : 69,99 €
    Polaire en fibres recyclées : 15 €
    [Je m'équipe](https://www.decathlon.fr/randonnee)
    Une fermeture cassée ? L'atelier de votre magasin répare tentes et vestes. Retours possibles pendant 365 jours pour les membres.
    Vous avez indiqué la randonnée parmi vos sports favoris. [Changer mes choix ou me désabonner](https://email.decathlon.fr/p)
- label: spam
  from: "Registre des Sociétés <formalites@annuaire-legal.biz>"
  subject: "Mise en conformité obligatoire de votre établissement"
  body: |
    À l'attention du gérant
    Votre entreprise n'apparaît pas à jour de ses obligations d'affichage, d'accessibilité et de RGPD. Vous encourez une amende administrative de 45 000 € ainsi que la fermeture des locaux.
    Afin de suspendre la procédure, retournez le bulletin signé et réglez les frais d'enregistrement de 296,40 € sous huitaine.
    [Régulariser mon dossier](https://annuaire-legal.biz/r)
    Des contrôles sont prévus prochainement dans votre commune.
    Offre commerciale facultative émanant d'une société privée, valant commande d'une insertion pour trois années reconductibles.
- label: ham
  from: "Urssaf <ne-pas-repondre@urssaf.fr>"
  subject: "Accusé de réception de votre déclaration"
  body: |
    Bonjour,
    Nous avons enregistré votre déclaration de chiffre d'affaires du deuxième trimestre en tant qu'auto-entrepreneur.
    Prestations de services : 6 240 €
    Cotisations et contributions : 1 335 €
    Le télépaiement sera présenté sur votre compte à partir du 31 juillet. Vous pouvez corriger les montants jusqu'à cette date d'exigibilité. Votre attestation de vigilance est téléchargeable dans la rubrique Mes documents.
    En cas de difficulté de trésorerie, un délai peut être demandé par la messagerie.
    Cordialement,
    Votre Urssaf, au service de notre protection sociale
- label: spam
  from: "Casino Royal Azur <vip@tours-gratuits.bet>"
  subject: "Votre gain de 1 750 € est en attente de retrait 🎰"
  body: |
    Cher joueur,
    Un solde non réclamé a été crédité sur votre compte ! Activez-le maintenant et profitez en plus de 200 tours gratuits sans dépôt et d'un bonus de bienvenue de 400 %.
    Aucune vérification d'identité, retraits instantanés, machines à sous réglées pour payer ce week-end. Patrick de Limoges vient d'empocher le jackpot de 84 210 €.
    [ENCAISSER MES GAINS](https://tours-gratuits.bet/e)
    Code secret : CHANCE400, valable 3 heures seulement.
    Envoyé par un affilié sous licence de Curaçao. Se désinscrire de la liste.
- label: ham
  from: "Olivier Brun <o.brun@fromageries-vercors.fr>"
  subject: "Planning de la semaine 32"
  body: |
    Bonjour Céline,
    Avec l'arrêt de Mehdi il nous manque quelqu'un à l'emballage mardi et mercredi matin. J'ai demandé à Laura, elle peut décaler ses jours si on lui laisse le vendredi. Tu valides ?
    Par ailleurs le frigoriste passe jeudi pour la chambre 2, il faudra avoir transféré les palettes la veille. Je n'ai pas retrouvé le bon de commande des étiquettes, tu sais si Annie l'a envoyé avant de partir ?
    Je suis au quai jusqu'à midi, appelle-moi si c'est plus simple.
    Olivier
- label: spam
  from: "Cloud Stockage <alerte@qv.sauvegardo.top>"
  subject: "Vos photos et vidéos seront supprimées aujourd'hui"
  body: |
    ⚠ DERNIER AVERTISSEMENT
    Nous n'avons pas réussi à renouveler votre espace cloud, votre moyen de paiement a expiré. La synchronisation est arrêtée et 4 812 souvenirs sont programmés pour l'effacement. De plus (5) virus ont été détectés sur votre appareil.
    Utilisé : 50 Go sur 50 Go
    En tant que client fidèle obtenez 2 To à vie pour 1,99 € seulement.
    [Garder mes fichiers](https://sauvegardo.top/c)
    Cette remise disparaît dans 4 minutes et 12 secondes.
    Pour arrêter ces rappels publicitaires, allez ici.
- label: ham
  from: "OVHcloud <support@services.ovhcloud.com>"
  subject: "Quota de la boîte contact@menuiserie-roche.fr"
  body: |
    Bonjour,
    L'adresse contact@menuiserie-roche.fr, rattachée à votre offre MX Plan, occupe 4,6 Go sur les 5 Go disponibles. Une fois la limite atteinte, les nouveaux messages seront refusés et leurs expéditeurs en seront avertis.
    Pour libérer de la place, videz la corbeille et les éléments envoyés, ou archivez les anciens courriers dans votre logiciel de messagerie. Notre [guide](https://help.ovhcloud.com/csm/fr-mx-plan) décrit la marche à suivre.
    Identifiant client : rp41820-ovh
    L'équipe OVHcloud
    OVH SAS, 2 rue Kellermann, Roubaix
- label: spam
  from: "Svetlana <sveta.coeur88@rambler.ru>"
  subject: "Bonjour mon ami inconnu"
  attach: ["moi_ete.jpg"]
  body: |
    Salut ! Tu es surpris de voir ma lettre ? L'agence de mariage m'a donné ton adresse. Je m'appelle Svetlana, j'ai 33 ans, je n'ai jamais été marié et pas d'enfants. Je travaille comme infirmière dans petite ville. Je suis fatiguée de la solitude et je rêve de trouver un homme français sérieux pour créer la famille, la différence d'âge n'est pas un problème pour moi.
    Je t'envoie ma photo, j'espère te plaire. Réponds moi vite et je raconterai plus. Bientôt j'ai les vacances et je peux venir.
- label: ham
  from: "Les Paniers de la Loire <bonjour@paniersdelaloire.fr>"
  subject: "Dans votre panier cette semaine"
  body: |
    Bonjour à toutes et à tous,
    La pluie a retardé les fraises, il faudra patienter encore dix jours. En attendant : une botte de radis, des blettes, des pommes de terre nouvelles, une laitue et de la rhubarbe. Sandrine propose aussi ses chèvres frais à 3,20 €.
    Distribution jeudi de 17 h à 19 h sous la halle. Rapportez vos cagettes et vos boîtes à œufs !
    [Ajouter un produit ou signaler une absence](https://paniersdelaloire.fr/compte)
    L'idée cuisine : gratin de côtes de blettes au comté.
    Lettre réservée aux abonnés. Ne plus la recevoir.
- label: spam
  from: "Institut Cadres & Succès <stages@emailing7.formapro-plus.info>"
  subject: "Maîtrisez ChatGPT en 2 jours : dernières places"
  body: |
    Madame, Monsieur, merci de transmettre au responsable formation.
    Vos concurrents utilisent déjà l'intelligence artificielle, ne restez pas à la traîne ! Notre séminaire certifiant vous apprend à décupler votre productivité. Également au catalogue : management, marchés publics, habilitation électrique, anglais des affaires.
    Zéro reste à charge, nous montons le dossier OPCO à votre place. Tablette offerte à chaque stagiaire.
    [Recevoir le programme et être rappelé](https://formapro-plus.info/p)
    Vos coordonnées proviennent d'un fichier professionnel loué. Pour vous opposer à nos envois, cliquez sur ce lien.
- label: ham
  from: "France Travail <nepasrepondre@francetravail.fr>"
  subject: "Votre inscription à l'atelier du 12 novembre"
  body: |
    Bonjour Monsieur Diallo,
    À la suite de votre échange avec votre conseillère, vous êtes inscrit à l'atelier « Préparer un entretien d'embauche », le mardi 12 novembre de 9 h à 12 h, à l'agence de Lille Vaucanson.
    Venez avec votre CV et une offre qui vous intéresse. En cas d'indisponibilité, prévenez-nous depuis votre espace personnel, rubrique Mes rendez-vous.
    Nous vous rappelons que l'actualisation mensuelle est ouverte jusqu'au 15.
    Cordialement,
    Le directeur d'agence
    Les informations vous concernant sont traitées conformément à notre politique de protection des données.
- label: spam
  from: "itsme <controle@be-activation.cfd>"
  subject: "Réactivez votre compte pour recevoir votre prime"
  body: |
    Cher citoyen,
    Un nouveau document du SPF Finances vous attend dans votre eBox : vous avez droit à un remboursement de 389,15 euros. Cependant votre profil a été désactivé parce que vos données ne sont plus actuelles.
    Prenez votre carte de banque et votre lecteur de carte, choisissez votre banque et recopiez les codes affichés. Cela ne dure que deux minutes.
    [Confirmer mes données](https://be-activation.cfd/i)
    Sans réaction avant demain le montant sera annulé et des frais administratifs de 49 euros vous seront comptés.
    Salutations amicales
- label: ham
  from: "Proximus <facture@proximus.be>"
  subject: "Votre décompte de mars est prêt"
  body: |
    Bonjour Madame Dewitte,
    Le montant de votre décompte s'élève à 87,99 euros pour votre pack internet, TV et GSM. Il sera payé par domiciliation le 18 mars, vous ne devez donc rien faire.
    Ce mois-ci comprend la location d'un film à 4,99 euros. La réduction de bienvenue court encore pendant deux mois.
    [Consulter dans MyProximus](https://www.proximus.be/myproximus)
    Vous pouvez vérifier à tout moment si un autre plan tarifaire correspond mieux à votre consommation.
    Bien à vous,
    Votre équipe Proximus
    Proximus SA de droit public, Bruxelles
- label: spam
  from: "Étude Maître Roland <recouvrement@huissier-actes.lat>"
  subject: "Mise en demeure avant saisie sur salaire"
  body: |
    Dossier 77-41902, ULTIME RELANCE AMIABLE
    Madame, Monsieur,
    Mandatés par notre client, nous vous sommons de payer la somme de 486,32 € au titre d'un abonnement resté impayé. A défaut, nous nous présenterons à votre domicile sous 48 heures avec un serrurier et la force publique afin d'enlever vos meubles.
    Le nom du créancier vous sera communiqué après règlement.
    [Télécharger l'acte et payer](https://huissier-actes.lat/d)
    Seul le virement instantané est accepté. Notre standard étant saturé, inutile de téléphoner.
    Commissaire de justice assermenté
- label: ham
  from: "Greffe du tribunal de commerce <formalites@infogreffe.fr>"
  subject: "Dépôt des comptes annuels enregistré"
  attach: ["certificat-depot.pdf"]
  body: |
    Madame,
    Nous vous confirmons que les comptes de la SARL Atelier Marceau, pour l'exercice clos le 31 décembre, ont été acceptés par le greffe de Nancy sous le numéro 2024/4418. La déclaration de confidentialité jointe a été prise en compte.
    Vous trouverez ci-joint le certificat de dépôt. La facture acquittée des émoluments est disponible dans le suivi de vos formalités. Un avis paraîtra prochainement au Bodacc, sans autre démarche de votre part.
    Veuillez agréer nos salutations distinguées.
    Le service des formalités
- label: spam
  from: "Déstockage Tech <promo@chauffmini.store>"
  subject: "Ce mini radiateur chauffe toute la maison pour 3 centimes"
  body: |
    Les fournisseurs d'énergie veulent le faire interdire !
    Un ingénieur licencié a mis au point un petit boîtier révolutionnaire qui se branche sur une prise et réchauffe 60 m² en deux minutes. Résultat : jusqu'à 90 % d'économies dès le premier mois. Déjà 1 million d'exemplaires vendus, noté 4,9 sur 5.
    Remise de lancement de 70 % et livraison gratuite jusqu'à ce soir.
    [Vérifier la disponibilité](https://chauffmini.store/o)
    Satisfait ou remboursé. Ceci est une publicité et non un article de presse. Retirer mon adresse.
- label: ham
  from: "Fnac <fnac@fnac.com>"
  subject: "Adhérents : vos avant-premières de novembre"
  body: |
    Livres | Musique | High-tech | Billetterie
    Bonjour Hélène,
    Du vendredi 8 au lundi 11, 10 € sont crédités sur votre cagnotte par tranche de 100 € d'achat.
    Liseuse étanche 7 pouces : 169,99 €
    Platine vinyle : 149 €
    Les prix littéraires viennent d'être décernés, retrouvez l'avis de nos libraires. La prévente des festivals d'été ouvre mercredi à 10 h.
    [Découvrir](https://www.fnac.com/adherents)
    Hors livres, cartes cadeaux et vendeurs partenaires. Votre carte est valable jusqu'au 14 mai. [Gérer mes newsletters](https://www.fnac.com/compte)
- label: spam
  from: "Cabinet Adjovi <cabinet.adjovi.notaire@gmail.com>"
  subject: "Succession d'un défunt portant votre nom"
  body: |
    Bonjour très cher,
    Je suis l'avocat personnel d'un ingénieur de votre pays, décédé avec sa famille dans un accident de la route à Lomé. Il a laissé 7,5 millions de dollars que la banque va confisquer faute d'héritier. Comme vous portez le même patronyme, je souhaite vous présenter comme son plus proche parent.
    Nous partagerons 50/50, et 10 % iront aux orphelinats. L'affaire est sans aucun risque, je détiens tous les documents légaux.
    Communiquez moi vos nom, âge, profession et téléphone privé.
    Dans l'attente de vous lire
- label: ham
  from: "Marion Keller <marion.keller@editions-ardoise.fr>"
  subject: "épreuves du chapitre 6"
  attach: ["chap6_corr.pdf"]
  body: |
    Cher Antoine,
    Voici les épreuves annotées. Presque rien : quelques coquilles, une note qui renvoie à la mauvaise page et la légende de la carte, où Besançon a perdu sa cédille. J'ai aussi proposé de couper le dernier paragraphe, qui répète l'introduction, mais c'est toi qui décides.
    Il me faudrait ton retour lundi pour que la maquettiste tienne la date de l'imprimeur. As-tu eu la réponse des archives pour les droits de la photo ?
    Déjeunons quand tu passes à Paris.
    Amitiés,
    Marion
- label: spam
  from: "Leboncoin Paiement <transaction.securisee.lbc@gmail.com>"
  subject: "Votre article est vendu, 320 € à débloquer"
  body: |
    Félicitations cher vendeur,
    L'acheteur a versé la somme de 320,00 € ainsi que les frais du transporteur qui passera à votre domicile. Les fonds sont actuellement gelés sur notre compte séquestre.
    Votre profil n'étant pas certifié, vous devez avancer une assurance de 100 €, restituée aussitôt, puis confirmer votre carte et le solde de votre compte.
    [Recevoir mon argent](https://lbc-encaisser.cyou/r)
    La vente ne sera visible dans l'application qu'après cette étape. Tout désistement est passible de poursuite.
    L'équipe de validation
- label: ham
  from: "Desjardins <avis@desjardins.com>"
  subject: "Confirmation de votre cotisation au CELI"
  body: |
    Bonjour Geneviève Tremblay,
    Votre versement périodique de 150 $ a été transféré de votre compte avec opérations vers votre compte d'épargne libre d'impôt le 1er mars. Le prochain est prévu le 1er avril.
    Vous pouvez modifier le montant ou suspendre les versements dans AccèsD. Pour connaître vos droits de cotisation inutilisés, consultez votre dossier auprès de l'Agence du revenu du Canada. Vos feuillets fiscaux sont dans la section Relevés et documents.
    Merci d'être membre de la Caisse de Limoilou.
    Veuillez ne pas répondre à ce courriel.
- label: spam
  from: "Ulys Péage <impaye@flux-libre.monster>"
  subject: "Trajet non réglé : 6,80 € à payer aujourd'hui"
  body: |
    Cher usager,
    Votre plaque a été relevée sur une autoroute sans barrière et nous n'avons reçu aucun paiement. Votre badge est désormais désactivé.
    Solde dû : 6,80 €
    Sans régularisation dans les 12 heures, une indemnité forfaitaire de 90 € s'ajoutera et votre dossier sera transmis à l'officier du ministère public.
    [Payer mon péage](https://flux-libre.monster/p)
    Si votre première carte est refusée veuillez en essayer une seconde. Nous vous remercions de votre coopération et vous souhaitons bon conduite.
    Le département recouvrement autoroutier
- label: ham
  from: "Île-de-France Mobilités <navigo@iledefrance-mobilites.fr>"
  subject: "Votre attestation de forfait Navigo Annuel"
  body: |
    Bonjour Samira,
    L'attestation que vous avez demandée est prête dans votre espace, rubrique Mon Navigo. Elle couvre la période de janvier à décembre et peut être remise à votre employeur pour la prise en charge de la moitié de l'abonnement.
    Votre forfait toutes zones se poursuit sans changement. En cas de perte du passe, un remplacement est possible en agence ou au guichet.
    [Accéder à mon espace](https://www.iledefrance-mobilites.fr/mon-espace)
    Des travaux sont prévus cet été sur votre ligne : pensez à vérifier votre itinéraire.
    L'agence Navigo

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "E.Leclerc Anniversaire <caddie@morvina.cfd>"
  subject: "Un an de courses gratuites : vous êtes finaliste"
  body: |
    Bravo ! Votre numéro de participant 58 214 figure parmi les trois derniers en lice dans votre ville. Grattez votre ticket virtuel pour découvrir si le chèque de 5 200 € est pour vous. Sans validation de votre part avant ce soir, nous serons contraints de remettre la dotation en jeu.
    [Je gratte](https://morvina.cfd/l)
    En participant vous acceptez d'être démarché par nos sponsors. Jeu non affilié à l'enseigne.
- label: spam
  from: "BNP Paribas <cle.digitale@vivai-rossi.it>"
  subject: "Votre Clé Digitale arrive à échéance"
  body: |
    Resynchronisez votre numéro de mobile sous 24h, faute de quoi vos paiements seront refusés.
    [Synchroniser](https://vivai-rossi.it/bn)
- label: spam
  from: "Atelier de Colette <adieu@colette-paris.shop>"
  subject: "C'est le cœur lourd que nous fermons"
  body: |
    Chère cliente,
    Après 37 ans passés derrière le comptoir de notre petite boutique familiale, l'heure est venue de baisser le rideau. Les charges, les travaux dans la rue et la maladie de mon mari ont eu raison de nous. J'ai beaucoup pleuré en écrivant ce message.
    Plutôt que de laisser l'huissier emporter nos créations, je préfère qu'elles fassent des heureuses. Manteaux en cachemire, sacs cousus main, chaussures orthopédiques en cuir véritable : tout est sacrifié jusqu'à moins 80 %. Pour deux articles achetés, le troisième est offert. Il n'y aura aucun réassort, et les tailles partent très vite.
    La liquidation se termine ce soir à minuit. Merci d'avoir fait partie de cette belle aventure, et merci de soutenir une dernière fois l'artisanat français.
    [Profiter de la liquidation totale](https://colette-paris.shop)
    Tendrement, Colette
    Site exploité par Huaxin Commerce Ltd, Hong Kong. Expédition sous 15 à 30 jours, retours à vos frais.
- label: spam
  from: "Colissimo <avisage@relvano.pics>"
  subject: "Affranchissement insuffisant"
  body: |
    Il reste 1,95 € à régler pour que votre pli soit distribué. Sans action il sera détruit.
    [Compléter](https://relvano.pics/c)
- label: spam
  from: "Défiscalisation <bilan@k.zero-impot-conseil.com>"
  subject: "Vous payez plus de 2 500 € d'impôts ?"
  body: |
    Voir la version en ligne
    Le fisc ne vous le dira jamais : un dispositif légal permet d'effacer vos impôts pendant 12 ans tout en devenant propriétaire sans apport. Seuls 3 % des contribuables en profitent. Le gouvernement s'apprête à le supprimer, faites vite ! Une tablette offerte pour tout rendez-vous honoré en couple.
    [Calculer mon économie](https://zero-impot-conseil.com)
    Vous êtes inscrit sur la base mutualisée ConsoPrivilège. Me désinscrire
- label: spam
  from: "Léa <lea@snap-hot.pink>"
  subject: "tu m'as oubliée ?"
  body: |
    je viens de poster une vidéo très chaude rien que pour toi bébé 🔞
    [débloquer](https://snap-hot.pink/l)
- label: spam
  from: "Info Retraite <complement@pension-revalo.icu>"
  subject: "Agirc-Arrco : un rappel de 642 € vous est dû"
  body: |
    Madame, Monsieur,
    Le réexamen de votre carrière fait apparaître des trimestres non comptabilisés. Afin que nous procédions au versement des arriérés, merci de nous transmettre sous 72 heures votre pièce d'identité, un RIB et les numéros figurant sur votre carte bancaire. À défaut, le paiement de votre pension pourra être interrompu.
    [Compléter mon dossier](https://pension-revalo.icu)
- label: spam
  from: "Mini Chauffage <offre@chaleur-eclair.store>"
  subject: "Chauffez votre salon pour 10 centimes"
  body: |
    Inventé par un étudiant renvoyé de son école, ce radiateur de poche affole les fournisseurs d'énergie. Stock presque épuisé.
    [Vérifier la disponibilité](https://chaleur-eclair.store)
- label: spam
  from: "Interpol Lyon <secretariat.interpol.cyber3@hotmail.com>"
  subject: "Re: Procès-verbal / règlement à l'amiable"
  body: |
    Monsieur, suite à votre silence, deux options s'offrent à vous. La procédure judiciaire, avec 5 ans d'emprisonnement, 75 000 euros d'amende et médiatisation de l'affaire. Ou le règlement à l'amiable, par le paiement d'une caution pénale de 5 850 euros qui classera le dossier en toute discrétion. Faites-nous part de votre choix par retour afin de recevoir le RIB de notre trésorier payeur. N'en parlez à personne.
- label: spam
  from: "Vinci Autoroutes <kit@orlavi.lat>"
  subject: "Votre kit de secours voiture offert"
  body: |
    [Répondre au questionnaire](https://orlavi.lat/v)
    Plus que 11 exemplaires
- label: spam
  from: "Camille Roussel <camille@visibilite-locale.agency>"
  subject: "Votre fiche Google perd des clients"
  body: |
    Bonjour,
    En cherchant votre activité, je ne vous ai trouvé qu'en troisième page, loin derrière vos concurrents. Notre agence vous propulse dans le top 3 en trente jours, supprime les avis négatifs et ajoute 50 avis cinq étoiles. Nous cherchons justement un site vitrine témoin dans votre secteur : la création est offerte, seul l'hébergement reste à votre charge sur 48 mois. Êtes-vous disponible mardi à 10h ?
    Belle journée
- label: spam
  from: "SFR <fibre@pekarna-novak.cz>"
  subject: "Votre ligne sera coupée demain"
  body: |
    Un impayé de 2,99 € bloque votre forfait. Régularisez pour éviter 49 € de frais de remise en service.
    [Payer](https://pekarna-novak.cz/sf)
- label: spam
  from: "Glycémie Naturelle <alerte@sucre-stop.monster>"
  subject: "Diabétiques : ne mangez plus jamais ce légume"
  body: |
    Un professeur de 94 ans dénonce le plus grand mensonge médical du siècle. Vos médicaments entretiennent la maladie ! Sa tisane de trois plantes nettoie le pancréas, débouche les artères et fait chuter la tension en une nuit. 31 000 patients guéris. Il a reçu des menaces, sa conférence sera retirée à minuit.
    [Regarder maintenant](https://sucre-stop.monster)
    Ces informations ne remplacent pas un avis médical. Ne plus recevoir
- label: spam
  from: "iCloud+ <facturation@w3.solbrin.us>"
  subject: "Nous avons bloqué votre compte !"
  body: |
    Stockage plein à 99 %. Sauvegardes interrompues, 4 108 fichiers en attente d'effacement. Offre fidélité : 2 To à vie.
    [Mettre à niveau](https://solbrin.us/i)
- label: spam
  from: "Cabinet Hounkpatin <notaire.hounkpatin@yahoo.fr>"
  subject: "Succession vacante portant votre patronyme"
  body: |
    Cher Monsieur / Madame,
    C'est après de longues recherches généalogiques restées infructueuses que je me tourne vers vous. Mon défunt client, entrepreneur dans les travaux publics à Cotonou, a péri avec son épouse dans un tragique accident de la circulation. Il laisse sur un compte bloqué la somme de six millions huit cent mille euros, sans testament ni ayant droit connu.
    La banque m'a adressé une ultime mise en demeure : faute d'héritier déclaré sous vingt et un jours, les avoirs seront reversés au Trésor public. Puisque vous portez le même nom que lui, je vous propose de vous présenter comme son plus proche parent. Je détiens l'acte de décès et tous les documents nécessaires, l'opération se fera donc dans la stricte légalité et sans le moindre risque pour vous. Nous partagerons à parts égales.
    Veuillez me communiquer votre état civil complet et votre numéro direct. Je compte sur votre entière discrétion.
- label: spam
  from: "Pronos VIP <gains@combine-sur.win>"
  subject: "Match truqué ce soir, cote à 24"
  body: |
    Score exact garanti par notre source. Transforme 50 € en 1 200 €.
    [Rejoindre le canal](https://combine-sur.win)
- label: spam
  from: "Engie <regul@trop-percu-energie.top>"
  subject: "Chèque énergie non réclamé : 194 €"
  body: |
    Bonjour, au titre du bouclier tarifaire vous bénéficiez d'un avoir que nous ne parvenons pas à vous verser. Indiquez la carte sur laquelle vous souhaitez être crédité. Un conseiller du service des fraudes pourra vous appeler pour finaliser l'opération.
    [Obtenir mon chèque](https://trop-percu-energie.top)
- label: spam
  from: "Terrassement Pro <chantier@enrobe-surplus.biz>"
  subject: "Surplus d'enrobé dans votre secteur"
  body: |
    Bonjour, notre équipe termine un chantier près de chez vous et il nous reste du goudron. Nous pouvons refaire votre parking ou votre cour à moitié prix dès demain. Aussi démoussage de toiture et ravalement. Laissez votre portable, le chef passera.
- label: spam
  from: "Darty <gagnant@pixaro.click>"
  subject: "Aspirateur Dyson V15 : livraison en attente"
  body: |
    Votre cadeau est emballé ! Il ne manque que vous.
    [Finaliser](https://pixaro.click/d)
- label: spam
  from: "Obsèques Sérénité <prevoyance@n.capital-proches.net>"
  subject: "Ne laissez pas 6 000 € de frais à vos enfants"
  body: |
    Vous avez entre 50 et 84 ans ? Ce nouveau contrat fait trembler les pompes funèbres. Pour moins de 20 centimes par jour, vos funérailles sont entièrement réglées. Acceptation garantie sans examen de santé. Cliquez sur votre année de naissance pour découvrir le montant auquel vous avez droit.
    [Avant 1955](https://capital-proches.net/a) [Après 1955](https://capital-proches.net/b)
    Publicité adressée par un éditeur affilié.
- label: spam
  from: "Société Générale <pass@kebap-usta.tr>"
  subject: "Message important de votre conseiller"
  body: |
    Vous avez (1) message sécurisé non lu concernant la clôture de votre compte. Identifiez-vous sans délai.
    [Lire](https://is.gd/0xsg0)
- label: spam
  from: "BFM Révélations <direct@scoop-finance.ulvex.pro>"
  subject: "L'acteur préféré des Français placé en garde à vue"
  body: |
    Ses fans sont effondrés. Tout a basculé après une interview où il a montré l'application qui lui rapporte 30 000 euros par mois. « Les élites veulent que vous restiez pauvres », a-t-il lancé avant que l'antenne ne soit coupée. Ce robot de trading crypto, validé par nos experts, multiplie votre mise par dix en quelques semaines. Nadia, aide-soignante, a déjà démissionné. Les inscriptions ferment dans 9 minutes.
    [Découvrir la vérité](https://ulvex.pro/a)
- label: spam
  from: "Avast Alerte <licence@c8.tornelo.biz>"
  subject: "Renouvellement échoué, appareil vulnérable"
  body: |
    Un cheval de Troie tente d'accéder à vos photos. Réactivez votre protection immédiatement.
    [Réactiver à -85 %](https://tornelo.biz/a)
- label: spam
  from: "Standard Télécom Pro <devis@copieur-malin.eu>"
  subject: "Votre photocopieur vous coûte trop cher"
  body: |
    Madame, Monsieur,
    Nous rachetons votre contrat en cours et vous installons un multifonction couleur dès 19 € HT par mois, toner compris. Profitez-en pour comparer standard téléphonique, terminal de paiement, géolocalisation de véhicules et machine à café. Jusqu'à cinq devis gratuits de fournisseurs près de chez vous.
    [Comparer](https://copieur-malin.eu)
    Votre adresse professionnelle provient d'un fichier B2B loué. Désabonnement
- label: spam
  from: "Amazon Prime <renouv@studio-kadr.pl>"
  subject: "Adhésion suspendu"
  attach: ["Avis-7741.pdf"]
  body: |
    Cher client, nous ne pouvons pas facturer votre carte. Ouvrez le document joint pour vérifier vos information sous 1 jour.
- label: spam
  from: "Svetlana <sveta.tendre@mail.ru>"
  subject: "Bonjour de la Russie lointaine"
  attach: ["moi.jpg"]
  body: |
    Salut mon cher inconnu! Je m'appelle Svetlana, j'ai 33 ans, je suis la maîtresse d'école. L'agence de mariage m'a donné ton email. Je suis fatiguée de la solitude et je rêve de rencontrer l'homme bon et fidèle pour les relations sérieuses. La distance et l'âge ne me font pas peur. Je t'envoie ma photo, j'espère que je te plais. J'attendrai ta lettre avec impatience.
- label: spam
  from: "Anti-Rides <eclat@peau-lisse.skin>"
  subject: "À 68 ans elle en paraît 45"
  body: |
    Les dermatologues sont furieux. Effet lifting en 2 minutes, échantillon offert.
    [Son secret](https://peau-lisse.skin)
- label: spam
  from: "ANTS <permis@titre-securise.help>"
  subject: "Votre permis rose n'est plus valable"
  body: |
    Le remplacement par le format sécurisé est désormais obligatoire. Tout conducteur contrôlé avec l'ancien titre s'expose à 750 € d'amende. Téléversez votre carte d'identité et un justificatif de domicile puis réglez le timbre fiscal de 4,90 €.
    [Faire ma demande](https://titre-securise.help)
- label: spam
  from: "Votre pire cauchemar <admin@agro-vest.ro>"
  subject: "Dernier avertissement avant diffusion"
  body: |
    Tu as cru que je plaisantais ? Ce mail part de ta propre adresse, preuve que j'ai ton mot de passe. J'ai ton historique, tes conversations et un montage très compromettant de tes petites séances en solitaire. Tes goûts vont étonner ta femme. Le prix de mon silence est de 750 euros en cryptomonnaie : bc1q00fauxportefeuille2. Un pixel m'indique que tu as lu ce message, le compte à rebours est lancé.
- label: spam
  from: "Air France Jubilé <billets@volmira.fun>"
  subject: "2 billets offerts pour nos 90 ans"
  body: |
    Répondez à 4 questions et partagez avec 20 amis.
    [Obtenir mes billets](https://volmira.fun)
- label: spam
  from: "Isolation Combles <eligible@renov-zero.info>"
  subject: "Votre maison a été présélectionnée"
  body: |
    Suite au relevé thermique de votre commune, votre logement est classé passoire énergétique. Vous avez droit au remplacement de vos fenêtres, à un poêle à granulés et à un ballon thermodynamique avec un reste à charge nul, payés par les pollueurs. Un technicien mandaté passe dans votre rue cette semaine.
    [Réserver mon audit gratuit](https://renov-zero.info)
    Pour sortir de notre liste de diffusion
- label: spam
  from: "PayPal <litige@compte-restreint.ovrel.cc>"
  subject: "Paiement de 629 € à CryptoShop"
  body: |
    Vous ne reconnaissez pas cet achat ? Appelez vite le 01 99 00 42 17 (appel non surtaxé) muni de votre carte.
- label: spam
  from: "Audition Plus <essai@entendre-mieux.site>"
  subject: "Recherchons 300 testeurs nés avant 1965"
  body: |
    Cet appareil auditif invisible, pas plus gros qu'un grain de café, bouleverse le marché. Les audioprothésistes le cachent car il ne coûte rien. Essayez-le 30 jours chez vous et gardez-le.
    [Je candidate](https://entendre-mieux.site)
    Offre partenaire. Gérer mes consentements
- label: spam
  from: "Disney+ <aide@cabanas-lago.cl>"
  subject: "Votre abonnement a expiré, prolongez gratuitement"
  body: |
    Dans le cadre de notre programme de fidélité, 90 jours offerts. Carte demandée pour validation uniquement.
    [Prolonger](https://cabanas-lago.cl/d)
- label: spam
  from: "Kevin Liberté <kevin@revenus-auto.club>"
  subject: "J'ai encaissé 2 147 € pendant ma sieste"
  body: |
    Salut l'ami,
    Je vais être cash : si tu es encore salarié en 2025, c'est que personne ne t'a montré ça.
    Il y a trois ans j'étais au RSA, à découvert dès le 10 du mois. Aujourd'hui je vis à l'île Maurice et je bosse une heure par jour, en claquettes. Mon secret ? Une faille totalement légale qui permet de faire travailler l'intelligence artificielle à ta place et de toucher des commissions en automatique.
    Pas de stock. Pas de compétence. Pas besoin de montrer ta tête. Tu copies, tu colles, tu encaisses.
    Sofiane, 22 ans, a fait 8 000 € son premier mois. Martine, retraitée, s'est offert une croisière.
    Ma méthode clé en main vaut 1 997 €. Pour les 50 plus rapides, elle est à 37 €, avec six bonus de folie. Après minuit je ferme les portes et tu pourras retourner à ton métro-boulot-dodo.
    [Je veux ma liberté financière](https://revenus-auto.club)
    Kevin
- label: spam
  from: "URSSAF <cotisations@regularisation-pro.sbs>"
  subject: "Saisie administrative sur votre compte professionnel"
  body: |
    Une anomalie sur votre déclaration entraîne un solde débiteur de 187 €. Réglez par carte aujourd'hui pour éviter la radiation de votre SIRET.
    [Régler](https://regularisation-pro.sbs)
- label: spam
  from: "Yves Rocher <coffret@belzina.bond>"
  subject: "🌸 Un coffret vous est réservé 🌸"
  body: |
    [Découvrir ma surprise](https://belzina.bond/y)
    Se retirer de la liste
- label: spam
  from: "Grands Crus Placement <conseil@cave-rendement.com>"
  subject: "Whisky rare et or : 11 % par an"
  body: |
    Cher épargnant, l'État peut bloquer votre assurance-vie du jour au lendemain. Mettez votre patrimoine à l'abri dans des fûts de whisky et des lingots stockés en port franc à Genève. Plus-value contractuelle, rachat garanti, aucune déclaration fiscale. Ticket d'entrée 3 000 €. Un gestionnaire vous rappelle sous une heure.
    [Être rappelé](https://cave-rendement.com)
- label: spam
  from: "Gandi <domaines@autoservis-kral.sk>"
  subject: "Échec du renouvellement de votre boîte mail"
  body: |
    Votre domaine sera remis en vente dans 24 heures. Évitez la perte en réglant 5,99 €.
    [Conserver mon domaine](https://autoservis-kral.sk/g)
- label: spam
  from: "Bernard <bernard.lacombe.perso@outlook.fr>"
  subject: "Besoin de toi, en toute discrétion"
  body: |
    Bonjour, j'espère que je ne te dérange pas. Je suis en déplacement, on m'a volé mon téléphone et mes papiers, je ne suis joignable que par mail. Pourrais-tu aller chez un buraliste me prendre 4 recharges PCS de 250 € et m'envoyer les codes ? Je te rembourse dès mon retour. Surtout n'en parle à personne.
- label: spam
  from: "Virilité Max <homme@taille-xxl.icu>"
  subject: "+7 cm, elle n'en reviendra pas"
  body: |
    Le miel aphrodisiaque qui fait tenir toute la nuit. Colis anonyme.
    [Commander](https://taille-xxl.icu)
- label: spam
  from: "MAIF Prévention <sociétaire@drelano.homes>"
  subject: "Une trousse de premiers secours pour vous remercier"
  body: |
    Cher client précieux, votre opinion compte ! Vous avez été choisi pour participer à notre enquête de satisfaction annuelle. Cela ne prendra qu'une minute et vous recevrez un prix fantastique : un kit médical de 120 pièces et un tensiomètre. Seuls les frais d'expédition s'appliquent.
    [Commencez l'enquête](https://drelano.homes/m)
    Pour vous désabonner écrivez au 512 Marlow Creek Dr, Tampa FL
- label: spam
  from: "Ledger <securite@mise-a-jour-wallet.cc>"
  subject: "Vos cryptoactifs sont menacés"
  body: |
    Suite à une fuite de données, saisissez votre phrase de récupération de 24 mots pour sécuriser votre portefeuille.
    [Vérifier mon appareil](https://mise-a-jour-wallet.cc)
- label: spam
  from: "Formations Obligatoires <inscription@catalogue-stages.info>"
  subject: "Document unique, SST, habilitation : dernières places"
  body: |
    À transmettre au service RH
    Votre budget OPCO sera perdu au 31 décembre ! Sessions 100 % financées, sans avance de trésorerie : sauveteur secouriste, CACES, Excel, management, intelligence artificielle. Un iPad offert par stagiaire inscrit. En cas de contrôle de l'inspection du travail, votre responsabilité pénale est engagée.
    [Recevoir le catalogue](https://catalogue-stages.info)
    Pour ne plus être sollicité, répondez RETRAIT.
- label: spam
  from: "Permis Facile <dossier@permis-sans-examen.su>"
  subject: "Permis enregistré en préfecture en 7 jours"
  body: |
    Sans code ni conduite. Récupération de points, diplômes, fiches de paie. Contact WhatsApp uniquement.
- label: spam
  from: "Navigo <dedommagement@idf-remboursement.cyou>"
  subject: "Campagne de dédommagement : 86,40 €"
  body: |
    En raison des perturbations sur votre ligne, un mois de forfait vous est restitué. Votre demande expire ce soir. Renseignez votre numéro de carte bancaire, sa date d'expiration et le cryptogramme pour un virement instantané.
    [Être dédommagé](https://idf-remboursement.cyou)
- label: spam
  from: "Casino Belle Époque <hote@roue-doree.vip>"
  subject: "Virement de 4 820,00 € en attente de validation"
  body: |
    Félicitations joueur ! Ton statut VIP est activé. Fais tourner la roue et empoche ton cashback.
    [Valider](https://roue-doree.vip)
- label: spam
  from: "Semelles Magnétiques <confort@pas-leger.store>"
  subject: "Les podologues n'en dorment plus"
  body: |
    Grâce à 400 points d'acupression, ces semelles soulagent le dos, drainent les jambes lourdes et font même maigrir en marchant. Mycose des ongles, oignons, épine calcanéenne : dites-leur adieu. Élues innovation de l'année. Une paire achetée, une offerte, jusqu'à épuisement.
    [J'en profite](https://pas-leger.store)
- label: spam
  from: "Fonds Mondial d'Aide <subvention@onu-programme.org>"
  reply_to: "agent.paiement.ci@gmail.com"
  subject: "Subvention non remboursable accordée"
  body: |
    Cher bénéficiaire, vous êtes retenu pour une aide de 85.000 euros dans le cadre de la lutte contre la pauvreté. Votre carte de retrait est déjà chez le transporteur. Il vous reste à payer les frais de dossier et de timbre de 120 euros par mandat. Contactez le Révérend Paul avec votre code FM-77.
- label: spam
  from: "La Poste Suisse <colis@taxe-import.ink>"
  subject: "Envoi retenu : CHF 2.70"
  body: |
    Acquittez la TVA pour recevoir votre paquet demain.
    https://taxe-import.ink/ch
- label: spam
  from: "Assurance Emprunteur <eco@z.loi-lemoine-gain.biz>"
  subject: "Votre banque vous doit peut-être 15 000 €"
  body: |
    Vous remboursez un crédit immobilier ? Les banquiers prient pour que vous ignoriez cette loi. En deux minutes et sans paperasse, des milliers de ménages ont récupéré une petite fortune. Pourquoi pas vous ?
    [Je fais le test](https://loi-lemoine-gain.biz)
    Ce courriel vous est envoyé par le programme MesAvantagesDuJour, qui a collecté votre adresse lors d'un tirage au sort.
- label: spam
  from: "Mutualité Solidaris <remboursement@mutu-be.velor.top>"
  subject: "Intervention de 118,30 euros en suspens"
  body: |
    Cher affilié, munissez-vous de votre lecteur de carte et de votre GSM pour confirmer votre compte endéans les 48 heures.
    [Confirmer](https://velor.top/s)
- label: spam
  from: "Mlle Wang <export12@packpro-factory.cn>"
  subject: "Fabricant de sacs et boîtes personnalisés"
  body: |
    Cher directeur, bonne journée! Nous sommes une usine source spécialisée dans emballage papier, gobelets et étiquettes depuis 18 ans. Petite quantité acceptée, prix très compétitif, livraison porte à porte dédouanée. Puis-je vous envoyer notre catalogue et échantillons gratuits? Dans l'attente de votre aimable réponse pour coopération gagnant-gagnant.
- label: spam
  from: "Action <palette@wulmo.boats>"
  subject: "Colis perdus à 1,95 € le lot"
  body: |
    High-tech, bijoux, électroménager. Tentez votre chance !
    [Choisir mon carton](https://wulmo.boats)
- label: spam
  from: "Rencontre Discrète <invitation@adultere-club.cam>"
  subject: "Une femme de votre quartier vous a envoyé une invitation"
  body: |
    Attention, ce site contient des photos explicites de personnes que vous connaissez peut-être. Ces femmes mariées ne cherchent pas l'amour, seulement du sexe. Acceptez-vous de rester discret ? Avez-vous plus de 25 ans ? Si oui, votre accès gratuit est valable dix minutes.
    [OUI, j'entre](https://adultere-club.cam)
- label: spam
  from: "Caisse d'Épargne <securpass@lavanderia-sol.es>"
  subject: "Votre carte a été mise en opposition"
  body: |
    Bonjour, trois tentatives d'achat ont été repérées à l'étranger. Un coursier assermenté passera récupérer votre carte compromise à votre domicile. Confirmez dès à présent votre adresse et votre code confidentiel pour que nous puissions éditer la nouvelle.
    [Confirmer le passage](https://lavanderia-sol.es/ce)
- label: spam
  from: "Numérologie Sacrée <don@chiffres-fortune.live>"
  subject: "Votre date de naissance cache un trésor"
  body: |
    Votre ange gardien tente de vous joindre. Recevez gratuitement le talisman qui attire l'argent.
    [Lire son message](https://chiffres-fortune.live)
- label: spam
  from: "Boulanger <airfryer@estrivo.quest>"
  subject: "RE: votre Ninja Foodi"
  body: |
    Dernier rappel avant annulation de votre lot.
    [Cliquez ici](https://estrivo.quest/b)
- label: spam
  from: "Rachat Or et Fourrures <estimation@antiquaire-tournee.biz>"
  subject: "Expert de passage dans votre ville, paiement cash"
  body: |
    Maison de renom achète très cher manteaux de vison, montres, pièces, ménagères, vieux vins, timbres et bijoux même cassés. Jusqu'à 8 000 € pour une fourrure, sous réserve de vente d'or. Déplacement gratuit à domicile, discrétion assurée. Trois jours seulement, répondez avec votre adresse.
- label: spam
  from: "Vinted <validation@vendeur-paiement.cfd>"
  subject: "Article vendu ! Activez votre porte-monnaie"
  body: |
    Pour recevoir 45 €, ajoutez votre carte et indiquez son solde à notre assistant.
    [Poursuivre la vente](https://vendeur-paiement.cfd)

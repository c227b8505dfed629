# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "E.Leclerc <info@news.e.leclerc>"
  subject: "Foire aux vins : 34 % en Tickets E.Leclerc 🍷"
  body: |
    Si ce message ne s'affiche pas correctement, [cliquez ici](https://www.e.leclerc/nl)
    Bonjour M. Guérin,
    Nos œnologues ont déniché pour vous 300 pépites à moins de 10 €. Bordeaux supérieur 4,95 €, chablis 11,90 €, champagne brut 4 bouteilles achetées + 2 offertes. En tant que porteur de la carte, vous êtes convié à la soirée d'ouverture mardi dès 19 h, avec dégustation et tirage au sort d'une cave à vin.
    [Je réserve mes caisses](https://www.e.leclerc/vins)
    Également dans votre Drive : le gros volume à petit prix sur l'épicerie, l'hygiène et l'entretien. Votre cumul disponible s'élève à 18,62 €.
    Bon d'achat réservé aux porteurs de la carte de fidélité, utilisable dès le lendemain de son obtention, hors carburant. Offre limitée à 15 produits par foyer pour cette opération. Interdiction de vente de boissons alcooliques aux mineurs.
    Vos données sont traitées conformément à notre charte. Pour exercer vos droits, écrivez à notre délégué à la protection des données. [Désabonnement](https://www.e.leclerc/stop)
- label: ham
  from: "Boulanger <news@email.boulanger.com>"
  subject: "⚡ Vente flash : ça se termine à minuit"
  body: |
    Aspirateur balai Dyson -150 €. Robot pâtissier 249 €. Barre de son 99 €.
    [Foncez](https://www.boulanger.com/flash)
    Retrait en 1 h. Se désinscrire
- label: ham
  from: "Decathlon <news@email.decathlon.fr>"
  subject: "Hugo, que pensez-vous de votre tente 2 places ?"
  body: |
    Vous l'avez testée sur le terrain, racontez-nous ! Montage, imperméabilité, encombrement : nos ingénieurs lisent tous les commentaires pour améliorer les produits. Chaque avis publié vous rapporte 150 points, à échanger contre des bons d'achat ou des séances de sport.
    [Noter mon produit](https://www.decathlon.fr/avis)
    Pour compléter votre équipement : matelas gonflable, réchaud, lampe frontale rechargeable.
    Decathlon, Villeneuve-d'Ascq. Gérer mes communications
- label: ham
  from: "Showroomprivé <news@email.showroomprive.com>"
  subject: "😱 Tout à moins de 15 € : le grand déstockage"
  body: |
    Dernières pièces, dernières tailles ! Baskets, parfums, bijoux, déco.
    [Je fonce](https://www.showroomprive.com)
    *Par rapport au prix de vente conseillé. Recevoir moins d'e-mails
- label: ham
  from: "Mercerie Fil & Bobine <coucou@filetbobine.fr>"
  subject: "Un patron offert pour nos 8 ans 🧵"
  body: |
    Bonjour les couturières,
    Huit ans déjà, et c'est grâce à vous ! Toute la semaine, le patron PDF de notre blouse est offert dès 30 € d'achat, et les doubles gazes passent à 7,90 € le mètre. Nous avons aussi caché cinq tickets d'or dans les colis : à la clé, une surjeteuse et quatre bons de 50 €.
    [Souffler les bougies avec nous](https://filetbobine.fr/anniv)
    Les délais de préparation risquent de s'allonger un peu, merci pour votre patience.
    Pauline
    Je me désabonne
- label: ham
  from: "Uber Eats <ubereats@uber.com>"
  subject: "1 acheté = 1 offert sur vos burgers préférés"
  body: |
    Soir de match ? Frais de livraison à 0 € jusqu'à 23 h.
    [Commander](https://www.ubereats.com/fr)
    Restaurants participants, frais de service applicables. Se désabonner
- label: ham
  from: "Vertbaudet <news@mail.vertbaudet.fr>"
  subject: "Jours Club : -40 % sur la chambre et la puériculture"
  body: |
    Bonjour Charlotte,
    Gabin va bientôt avoir deux ans, et s'il passait au lit de grand ? Lits cabanes, gigoteuses, bibliothèques et jouets en bois sont à prix tout doux pendant quatre jours. La personnalisation à son prénom est offerte sur les peignoirs et sacs à dos.
    Code avantage 4418
    [Je découvre](https://www.vertbaudet.fr/club)
    Payez en 3 fois sans frais. Hors grandes marques et participation aux frais d'envoi. Désinscription
- label: ham
  from: "Pharmacie Lafayette <news@mail.pharmacielafayette.com>"
  subject: "Solaires et minceur : le 2e à -50 %"
  body: |
    Préparez votre peau pour l'été !
    Spray SPF 50+ 200 ml : 11,90 €
    Draineur aux plantes, lot de 2 : 14,99 €
    Gummies sommeil à la mélatonine : 8,49 €
    Anti-moustiques zones tropicales : 6,90 €
    [Toutes les promos du mois](https://www.pharmacielafayette.com/promos)
    Cagnottez sur chaque achat de parapharmacie. Les compléments alimentaires ne se substituent pas à une alimentation variée. Demandez conseil à votre pharmacien. Se désabonner
- label: ham
  from: "Histoire d'Or <news@email.histoiredor.com>"
  subject: "Fête des mères : faites-la briller ✨"
  body: |
    [Colliers](https://www.histoiredor.com/c) [Bagues](https://www.histoiredor.com/b) [Montres](https://www.histoiredor.com/m)
    Gravure offerte. Écrin cadeau. -30 % sur le deuxième bijou.
    Désabonnement
- label: ham
  from: "Pépinières Jarrige <lettre@pepinieres-jarrige.fr>"
  subject: "À la Sainte-Catherine, tout bois prend racine"
  body: |
    Chers jardiniers,
    L'arrachage a commencé et les premiers fruitiers à racines nues partent cette semaine. Pommiers, poiriers, mirabelliers : plus de cent variétés anciennes greffées chez nous, en scion ou en demi-tige. Pour cinq arbres commandés, nous ajoutons un groseillier et un sachet de pralin.
    Notre kit de haie champêtre de vingt plants (charme, noisetier, cornouiller, viorne) est à 59 € au lieu de 74 € jusqu'à la fin du mois. Les rosiers grimpants sont déjà presque épuisés.
    [Consulter les disponibilités](https://pepinieres-jarrige.fr/stock)
    Le conseil du moment : si vous ne pouvez pas planter dès réception, mettez vos arbres en jauge dans du sable, à l'abri du vent. Arrosez copieusement même s'il pleut, et n'enterrez jamais le point de greffe. La reprise est garantie un an.
    Bonnes plantations,
    François Jarrige
    Vous recevez cette lettre suite à votre inscription sur notre site. [Se désinscrire](https://pepinieres-jarrige.fr/stop)
- label: ham
  from: "ALL Accor <all@mail.all.com>"
  subject: "Triplez vos points Reward cet automne"
  body: |
    Statut Silver | 2 340 points
    Cher Monsieur Renaud,
    Activez votre offre puis séjournez deux nuits ou plus dans l'un de nos hôtels en Europe. Escapade à Lisbonne, week-end thalasso en Bretagne : profitez en plus du tarif membre et du petit-déjeuner offert. Il ne vous manque que quatre nuits pour atteindre le statut Gold et ses surclassements.
    [Activer mon offre](https://all.accor.com/offre)
    Réservations directes uniquement. Consulter les conditions. Se désabonner
- label: ham
  from: "LDLC <newsletter@info.ldlc.com>"
  subject: "Votre config vous attend toujours"
  body: |
    Carte graphique, boîtier, alimentation 750 W : panier sauvegardé, stock limité. Port offert avec le code GOGO.
    [Finaliser](https://www.ldlc.com/panier)
    Désinscription
- label: ham
  from: "Damart <damart@news.damart.fr>"
  subject: "Grand tirage des clientes fidèles : 10 000 € à gagner"
  body: |
    Chère Madame Boyer,
    Votre numéro de participation personnel est le 447 108. Validez-le avant le 30 novembre pour prendre part à notre grand tirage d'hiver ! Et pour affronter le froid, vos sous-vêtements Thermolactyl et chaussons fourrés sont à -30 %, avec une jolie montre en cadeau pour toute commande.
    [Je valide ma participation](https://www.damart.fr/jeu)
    Jeu soumis à aléa, sans obligation d'achat. Règlement déposé chez un commissaire de justice à Roubaix. Ne plus recevoir nos offres
- label: ham
  from: "Cultura <news@email.cultura.com>"
  subject: "Mangas, poches, loisirs créatifs : vos bons plans"
  body: |
    Deux livres de poche achetés, un troisième offert dans la sélection de nos libraires. Côté créatif, -25 % sur les feutres, la laine et l'argile autodurcissante. Pendant les vacances, inscrivez vos enfants à nos ateliers à partir de 6 €. Tu as entre 15 et 18 ans ? Pense à ton pass Culture !
    [Voir la sélection](https://www.cultura.com/bons-plans)
    Votre magasin : Bègles. Changer de magasin | Se désabonner
- label: ham
  from: "Fromagerie Berthod <cave@fromagerie-berthod.fr>"
  subject: "Le mont d'or est arrivé !"
  body: |
    Et le comté 24 mois est à 21,90 € le kilo jusqu'à samedi. Expédition réfrigérée offerte dès 60 €.
    [Commander](https://fromagerie-berthod.fr)
    Se désinscrire
- label: ham
  from: "CANAL+ <info@news.canalplus.com>"
  subject: "Cadeau abonné : les chaînes cinéma en clair pendant un mois"
  body: |
    Cher abonné,
    Pour vous remercier de votre fidélité, nous vous ouvrons six chaînes supplémentaires, sans démarche et sans engagement. Envie de plus ? Le pack Sport est à 10 € par mois pendant un an pour suivre la Ligue des champions, le Top 14 et la Formule 1. Tentez aussi de remporter deux places pour une avant-première.
    [Découvrir mes avantages](https://client.canalplus.com)
    Offre valable en France métropolitaine. Se désabonner des communications commerciales
- label: ham
  from: "Sézane <bonjour@news.sezane.com>"
  subject: "Les Archives ouvrent dimanche, 9h30"
  body: |
    Vos pièces préférées des saisons passées, à prix doux et en quantités limitées.
    [Préparer ma liste](https://www.sezane.com/fr)
    Avec amour, depuis Paris. Se désinscrire
- label: ham
  from: "ManoMano <hello@news.manomano.fr>"
  subject: "Toujours intéressé par cette pergola ?"
  body: |
    Bonne nouvelle, Didier, le vendeur vient de baisser son prix de 120 €. Pergola bioclimatique en aluminium 3 x 4 m, lames orientables, gris anthracite : 879 €, livrée chez vous sous huit jours. Les bricoleurs qui l'ont consultée ont aussi aimé ce salon de jardin en résine tressée et ce récupérateur d'eau de pluie.
    [Revoir le produit](https://www.manomano.fr/p/4471)
    Un doute ? Nos conseillers vous répondent par chat. Se désabonner
- label: ham
  from: "Intersport <news@mail.intersport.fr>"
  subject: "Votre chèque fidélité de 12 € est arrivé"
  body: |
    À dépenser avant le 31 mars sur tout le magasin, même les promos !
    [Afficher mon chèque](https://www.intersport.fr/fidelite)
    Désinscription
- label: ham
  from: "Thés Lin <lettre@theslin.fr>"
  subject: "Bienvenue ! -10 % sur votre première commande"
  body: |
    Merci de nous avoir rejoints. Une fois par mois, nous vous raconterons nos voyages chez les producteurs et vous réserverons des ventes en avant-première. Pour commencer, voici votre code : INFUSION10. Thé vert au jasmin, oolong torréfié, matcha de cérémonie ou tisane du soir, laissez-vous guider par notre petit questionnaire.
    [Trouver mon thé](https://theslin.fr/quiz)
    Trois échantillons accompagnent chaque envoi. Ajoutez notre adresse à vos contacts. Désabonnement en un clic.
- label: ham
  from: "Conforama <news@email.conforama.fr>"
  subject: "LIQUIDATION avant travaux, tout doit disparaître"
  body: |
    Matelas, sommiers, buffets, modèles d'exposition jusqu'à -70 %. Ouverture exceptionnelle dimanche.
    [Mon magasin](https://www.conforama.fr/magasins)
    10x sans frais. Me désabonner
- label: ham
  from: "Photobox <news@email.photobox.fr>"
  subject: "100 tirages GRATUITS, vous ne payez que l'envoi"
  body: |
    Ne laissez pas vos souvenirs dormir dans votre téléphone, Aurore ! Jusqu'à jeudi, vos tirages 10 x 15 sont offerts, en mat ou en brillant. Et pour gâter les grands-parents, calendriers, mugs et livres photo sont à moitié prix.
    Code : SOUVENIR
    [Importer mes photos](https://www.photobox.fr/offres)
    Une utilisation par compte, hors options et pages supplémentaires. Prolongation exceptionnelle, ne sera pas reconduite. Se désinscrire
- label: ham
  from: "Sellerie du Perche <info@sellerieduperche.fr>"
  subject: "De retour en stock : votre licol en cuir"
  body: |
    L'article que vous attendiez est à nouveau disponible en taille cob. Il n'en reste que six.
    [L'ajouter au panier](https://sellerieduperche.fr/licol)
- label: ham
  from: "Lidl Plus <news@newsletter.lidl.fr>"
  subject: "Il revient jeudi : Monsieur Cuisine à prix choc"
  body: |
    Notre robot cuiseur connecté passe à 349 € avec votre coupon, dans la limite d'un par client. Également en rayon : semaine italienne, outillage sans fil et vêtements de ski pour toute la famille. N'oubliez pas de gratter votre carte après chaque passage en caisse, il vous en reste deux à découvrir !
    [Voir les arrivages](https://www.lidl.fr/catalogue)
    Quantités limitées, 40 000 pièces pour l'ensemble des supermarchés. Se désabonner
- label: ham
  from: "Afflelou <news@mail.afflelou.com>"
  subject: "Votre 2e paire pour 1 € de plus"
  body: |
    Vos droits mutuelle sont renouvelés ? Montures, solaires et verres progressifs vous attendent.
    [Prendre rendez-vous](https://www.afflelou.com/rdv)
    Dispositif médical. Désinscription
- label: ham
  from: "Le Slip Français <leo@news.leslipfrancais.fr>"
  subject: "Plus que 3 heures pour le pack à -35 %"
  body: |
    Salut Romain,
    Dernier rappel, promis. Le lot de cinq boxers en coton bio, tricotés et confectionnés dans nos ateliers partenaires, repasse au tarif normal ce soir. Vous êtes déjà plus de 12 000 à l'avoir adopté, un immense merci ! On ajoute une paire de chaussettes dès 90 € et l'échange de taille est gratuit.
    [Je prends mon pack](https://www.leslipfrancais.fr/pack)
    Léo et toute l'équipe
    Se désabonner
- label: ham
  from: "Coop Supercard <newsletter@mail.supercard.ch>"
  subject: "Superpoints multipliés par 10 ce samedi"
  body: |
    Bonjour Madame Favre,
    Votre solde est de 8'420 superpoints. Activez vos bons numériques et profitez des actions de la semaine: mélange pour fondue moitié-moitié à Fr. 12.95, 40% de rabais sur la lessive, cornettes en multipack. Dans la boutique de primes, les cartes journalières de ski sont à prix réduit.
    [Vers mes bons](https://www.supercard.ch/fr)
    Hors tabac, spiritueux, sacs taxés et vignettes. Meilleures salutations. Se désabonner
- label: ham
  from: "Nocibé <news@email.nocibe.fr>"
  subject: "Tournez la roue, 100 % gagnant 🎡"
  body: |
    Un parfum, un soin en institut ou jusqu'à -40 % : quel sera votre lot, Samia ?
    [Je tente ma chance](https://www.nocibe.fr/roue)
    Règlement | Désabonnement
- label: ham
  from: "RAJA <news@info.raja.fr>"
  subject: "Une enceinte offerte avec votre commande d'emballages"
  body: |
    Compte client 0448812
    Bonjour Madame Texier,
    Anticipez le pic de fin d'année : caisses en carton double cannelure, ruban adhésif, film étirable et calage papier bénéficient de remises dégressives jusqu'à 25 %. Dès 299 € HT, choisissez votre cadeau. Vos références habituelles sont en stock et livrées sous 24/48 h.
    [Recommander mes produits](https://www.raja.fr/compte)
    Offre réservée aux professionnels, hors tarifs négociés. Paiement à 30 jours. Se désinscrire
- label: ham
  from: "Puy du Fou <news@mail.puydufou.com>"
  subject: "Réservez tôt : séjour offert pour les enfants"
  body: |
    Nouveau spectacle, hôtels à thème et billets datés à tarif réduit jusqu'au 31 janvier.
    [Composer mon séjour](https://www.puydufou.com)
    Se désabonner
- label: ham
  from: "Colissimo <noreply@notif-colissimo-laposte.info>"
  subject: "Nous n'avons pas pu vous remettre votre colis"
  body: |
    Bonjour,
    Votre facteur s'est présenté aujourd'hui, mais le colis 6A11882044710 expédié par Vertbaudet n'entrait pas dans votre boîte aux lettres. Vous avez jusqu'à minuit pour choisir gratuitement une nouvelle date de livraison. Sinon, il sera disponible dès demain 15 h dans votre bureau de poste, pendant quinze jours, sur présentation d'une pièce d'identité.
    [Faire mon choix](https://www.laposte.fr/outils/suivre-vos-envois)
    Merci de votre confiance, La Poste
- label: ham
  from: "BoursoBank <noreply@boursobank.com>"
  subject: "Mise à jour annuelle de vos informations"
  body: |
    Bonjour Monsieur Carlier,
    La réglementation nous impose de vérifier régulièrement votre situation professionnelle, vos revenus et votre résidence fiscale. Lors de votre prochaine connexion à l'application, un écran vous invitera à les confirmer. Cela prend deux minutes. Votre relevé annuel de frais et votre imprimé fiscal unique sont par ailleurs disponibles dans vos documents.
    Rappel : jamais un conseiller ne vous demandera de valider une opération pour annuler une fraude.
    Votre Service Client
- label: ham
  from: "SNCF Voyageurs <noreply@sncf.com>"
  subject: "Votre compensation suite au retard du TGV 8612"
  body: |
    Votre train est arrivé avec 1 h 10 de retard. Voici votre bon d'achat de 18,50 €, valable un an : QK44TZ.
- label: ham
  from: "Orange <noreply@orange.fr>"
  subject: "Incident sur votre accès fibre : suivi"
  body: |
    Bonjour Madame Lemoine,
    Un câble endommagé lors de travaux de voirie prive votre quartier d'internet, de télévision et de téléphone fixe. Nos techniciens sont sur place et le rétablissement est prévu vendredi avant 18 h. En attendant, nous avons crédité 200 Go sur votre mobile pour le partage de connexion. Inutile de réinitialiser votre Livebox. Les jours d'interruption seront déduits de votre prochaine facture.
    Votre service clients Orange
- label: ham
  from: "ANTS <ne-pas-repondre@ants.gouv.fr>"
  subject: "Votre certificat d'immatriculation a été expédié"
  body: |
    Votre demande n° 44108821 est finalisée. Le titre vous parviendra sous pli sécurisé. D'ici là, le certificat provisoire vous permet de circuler.
- label: ham
  from: "Harmonie Mutuelle <contact@info.harmonie-mutuelle.fr>"
  subject: "Réponse à votre devis dentaire"
  attach: ["estimation.pdf"]
  body: |
    Madame,
    Nous avons étudié le devis de votre chirurgien-dentiste pour la pose d'une couronne céramique. Sur des honoraires de 620 €, le régime obligatoire prend en charge 72 € et votre garantie 408 €. Votre reste à charge s'élèverait donc à 140 €. Cette estimation est valable trois mois, sous réserve que vos cotisations soient à jour. Présentez votre carte de tiers payant pour éviter l'avance des frais.
    Votre conseiller mutualiste
- label: ham
  from: "Comptabilité Imprimerie Vasseur <compta@imprimerie-vasseur.fr>"
  subject: "Relance facture FA24-0871 échue"
  attach: ["FA24-0871.pdf"]
  body: |
    Bonjour Monsieur Colas,
    Sauf erreur ou omission, notre facture de 486 € TTC concernant vos menus et sets de table, arrivée à échéance le 30 septembre, demeure impayée. Il s'agit sans doute d'un oubli. Vous en trouverez un duplicata ci-joint, nos coordonnées bancaires sont inchangées. Pourriez-vous m'indiquer la date de mise en paiement ? Si votre règlement est parti entre-temps, ne tenez pas compte de ce rappel.
    Cordialement,
    Martine Roy
- label: ham
  from: "Desjardins <avis@desjardins.com>"
  subject: "Alerte : solde de votre carte de crédit"
  body: |
    Votre paiement minimum de 45,00 $ est dû le 18 novembre. Vous recevez cet avis selon vos préférences dans AccèsD.
- label: ham
  from: "Gîtes de France Lozère <reservation@gites-lozere.fr>"
  subject: "Votre contrat de location et les consignes d'arrivée"
  attach: ["contrat_48G1120.pdf"]
  body: |
    Madame, Monsieur,
    Nous accusons réception du solde de votre séjour du 3 au 10 août au gîte La Bergerie, pour quatre adultes et deux enfants, et vous en remercions.
    Merci de téléphoner aux propriétaires quelques jours avant pour convenir de votre heure d'arrivée, entre 16 h et 19 h. Un dépôt de garantie de 300 € vous sera demandé à la remise des clés et restitué après l'état des lieux de sortie. Les draps sont fournis, mais pas le linge de toilette. Le forfait ménage, facultatif, se règle sur place.
    Attention, le GPS indique un chemin non carrossable : suivez plutôt le fléchage à la sortie du hameau. Le premier commerce se trouve à douze kilomètres. En raison de la sécheresse, un arrêté préfectoral interdit actuellement les barbecues.
    Pensez à demander une attestation de villégiature à votre assureur.
    Nous vous souhaitons d'excellentes vacances.
    Le service réservation
- label: ham
  from: "Infomaniak <no-reply@infomaniak.com>"
  subject: "Réinitialisation de votre mot de passe"
  body: |
    Pour en choisir un nouveau, suivez [ce lien](https://login.infomaniak.com/reset), valable une heure. Vous n'avez rien demandé ? Votre compte reste protégé.
- label: ham
  from: "Spartoo <serviceclient@spartoo.com>"
  subject: "Nous avons bien reçu votre retour"
  body: |
    Bonjour Élodie,
    Vos bottines en pointure 38 sont arrivées à notre entrepôt et ont passé le contrôle qualité. La pointure 39 demandée en échange étant malheureusement épuisée, nous procédons au remboursement de 79,99 € sur le moyen de paiement utilisé lors de l'achat. Comptez trois à cinq jours ouvrés selon votre établissement bancaire. L'avoir correspondant est téléchargeable dans [votre compte](https://www.spartoo.com/compte).
    À bientôt !
- label: ham
  from: "Laboratoire Biolys <resultats@labo-biolys.fr>"
  subject: "Vos résultats d'analyses sont disponibles"
  body: |
    Dossier du 12/03. Connectez-vous au [serveur de résultats](https://labo-biolys.fr/patients) avec l'identifiant remis lors du prélèvement. Votre médecin en a reçu copie.
- label: ham
  from: "VINCI Autoroutes Ulys <facture@ulys.com>"
  subject: "Votre relevé télépéage de juillet"
  body: |
    Bonjour Monsieur Pichon,
    Vous avez effectué onze trajets et un stationnement avec votre badge, pour un total de 143,60 € TTC, frais de gestion compris. Ce montant sera prélevé le 14 août. Votre passage sur l'autoroute en flux libre a bien été pris en compte, vous n'avez rien d'autre à régler. Le détail par gare d'entrée et de sortie est dans votre [espace abonnés](https://ulys.com/espace).
    Bonne route !
- label: ham
  from: "Proximus <noreply@proximus.be>"
  subject: "Confirmation de votre déménagement"
  body: |
    Le technicien passera à Namur le 2 mai en matinée. Il vous appellera sur votre GSM. Emportez votre modem et votre décodeur.
- label: ham
  from: "France Travail <nepasrepondre@francetravail.fr>"
  subject: "Pensez à vous actualiser avant le 15"
  body: |
    Bonjour Madame Benali,
    La période d'actualisation est ouverte. Pour rester inscrite et percevoir votre allocation, déclarez votre situation du mois écoulé : heures travaillées, salaire brut, formation ou arrêt maladie. Si vous avez repris une activité, transmettez ensuite votre bulletin de paie depuis votre espace personnel. Votre prochain entretien avec votre conseillère est fixé au 22 à 9 h 30, par téléphone.
    Cordialement,
    Votre agence
- label: ham
  from: "Trésor public PayFiP <noreply@dgfip.finances.gouv.fr>"
  subject: "Ticket de paiement"
  body: |
    Transaction acceptée. Régie restauration scolaire, facture 2024-1187, montant 68,40 EUR. Ticket à conserver.
- label: ham
  from: "Guillaume Rey <grey@mailo.com>"
  subject: "Re: [gutenberg] Espaces insécables avec LuaLaTeX"
  body: |
    Le 3 févr. 2025 à 18:05, Agnès a écrit :
    > Depuis la mise à jour, j'ai une espace en trop devant les deux-points
    > dans les URL. Voici un exemple complet minimal.

    Bonsoir,
    Je ne reproduis pas chez moi. Peux-tu ajouter \listfiles et nous envoyer le journal de compilation ? Je soupçonne une vieille version de l'extension qui traîne dans ton arborescence personnelle. Essaie aussi de charger hyperref en dernier.

    Bien cordialement,
    --
    Guillaume
- label: ham
  from: "Yasmine <yasmine.h@outlook.fr>"
  subject: "bonne nuit bébé"
  body: |
    Bien arrivée à Montréal, crevée. J'ai trouvé ton petit mot dans la valise, t'es un amour. Plein de bisous, appelle-moi demain ❤️
- label: ham
  from: "Plomberie Da Silva <dasilva.plomberie@orange.fr>"
  subject: "chauffe eau"
  body: |
    Bonjour madame, j'ai reçu le groupe de sécurité. Je peux passer jeudi vers 8h si la gardienne a les clés. Bonne journée
- label: ham
  from: "Mme Charpentier <isabelle.charpentier@ac-nantes.fr>"
  subject: "Stage de 3e de Maël"
  body: |
    Madame, Monsieur,
    Je n'ai toujours pas récupéré la convention de stage de Maël, qui doit être signée par l'entreprise puis par le principal avant les vacances. S'il n'a rien trouvé, dites-le-moi, un parent d'élève propose une place dans son cabinet vétérinaire. J'en profite pour vous signaler que le conseil de classe a salué ses progrès, malgré quelques bavardages. Le brevet blanc aura lieu les 14 et 15 janvier.
    Bien cordialement,
    I. Charpentier, professeure principale
- label: ham
  from: "Julien Morvan <j.morvan@sotrelec.fr>"
  subject: "Pot de départ de Michel"
  body: |
    Salut à tous, l'enveloppe circule à l'accueil jusqu'à mercredi. On se retrouve vendredi midi à la cafét. Chut, c'est une surprise.
- label: ham
  from: "Judo Club Valentinois <secretariat@judo-valentinois.fr>"
  subject: "Assemblée générale et réinscriptions"
  attach: ["pouvoir.pdf"]
  body: |
    Chers adhérents, chers parents,
    Notre assemblée générale se tiendra le vendredi 27 juin à 19 h au dojo, après la remise des ceintures. À l'ordre du jour : rapport moral, bilan financier, vote des tarifs et renouvellement du bureau. Si vous ne pouvez pas venir, merci de donner procuration, car nous avions frôlé le quorum l'an passé.
    La subvention municipale ayant baissé, nous proposerons une hausse de cinq euros de la cotisation. Le règlement en trois chèques et la réduction pour les fratries sont maintenus. Les anciens sont prioritaires jusqu'au forum des associations, ensuite nous ouvrirons la liste d'attente.
    Un grand bravo à nos benjamins, qui rapportent quatre médailles du tournoi départemental, et merci aux parents qui ont assuré le covoiturage.
    Nous terminerons par le verre de l'amitié, chacun apporte quelque chose à grignoter. Une bourse aux kimonos se tiendra dans le hall.
    Sportivement,
    Valérie, secrétaire
- label: ham
  from: "Bernard <bernard.maury@wanadoo.fr>"
  subject: "Quarante ans"
  body: |
    Ma Françoise,
    Tu vas te moquer, t'écrire alors que tu es dans le jardin. Mais je viens de retomber sur la photo du bal où tu portais ta robe jaune, et j'ai eu le cœur serré comme à vingt ans. Nous en avons traversé, des choses. Je ne regrette pas un seul matin auprès de toi. Regarde dans le tiroir de ta table de nuit.
    Avec toute ma tendresse,
    Ton vieux mari
- label: ham
  from: "Sylvain Huet <s.huet@sfr.fr>"
  subject: "Re: [genealogie-56] Acte de mariage introuvable vers 1820"
  body: |
    Bonjour Monique,

    > Les enfants naissent tous à Ploërmel mais rien dans les tables décennales.

    On se mariait le plus souvent dans la commune de l'épouse. Avez-vous regardé les publications de bans et les recensements ? Le patronyme est parfois écrit sans le « Le ». Je vais aux archives départementales mardi, je peux photographier le contrat chez le notaire si vous me donnez la cote.

    Cousinement,
    Sylvain, adhérent 2204
- label: ham
  from: "Amélie Roussel <a.roussel@cabinet-ligeris.fr>"
  subject: "Absence du bureau"
  body: |
    En congés jusqu'au 26 août inclus, je prendrai connaissance de votre message à mon retour. Pour toute urgence, contactez le secrétariat.
- label: ham
  from: "Garage Peyrot <atelier@garage-peyrot.fr>"
  subject: "RE: bruit à l'avant Kangoo"
  body: |
    Bonjour Mr Vial,
    On l'a mis sur le pont, c'est le roulement droit et une biellette de direction. Comptez 310 € pièces et main d'œuvre, parallélisme compris. Par contre la courroie de distribution a dépassé les six ans, je vous conseille de pas trop traîner. Dites-moi si je commande, je peux tout faire pour vendredi soir et l'emmener au contrôle technique dans la foulée.
    Salutations, Fred
- label: ham
  from: "Marc-André Gagnon <magagnon@constructionboreal.ca>"
  subject: "Soumission pour l'école, suivi"
  body: |
    Bon matin Josée,
    J'ai jasé avec l'ingénieur hier et il nous manque encore l'addenda pour la ventilation. Peux-tu relancer le sous-traitant avant le dîner? Le dépôt est jeudi à 14 h et j'aimerais ça qu'on révise les montants ensemble demain en avant-midi. Je t'ai mis le chiffrier dans le dossier partagé. Je serai sur le chantier, rejoins-moi sur mon cellulaire au besoin.
    Merci, bonne journée!
    Marc-André, chargé de projets
- label: ham
  from: "Chloé <chloe.vasseur@gmail.com>"
  subject: "EVJF de Marion 🤫"
  body: |
    Les filles, le gîte est réservé ! 65 € chacune. Envoyez-moi vos pires photos d'elle avant dimanche. Bisous
- label: ham
  from: "Pierre Aubry <paubry@lilo.org>"
  subject: "[habitat-partage] Retour d'expérience poêle de masse ?"
  body: |
    Bonjour à toutes et à tous,
    Nous rénovons une longère en pierre, isolée en chaux-chanvre, et hésitons entre un poêle de masse et une petite pompe à chaleur. Ceux qui ont sauté le pas arrivent-ils à chauffer l'étage ? Combien de stères brûlez-vous par hiver ? Je ferai une synthèse des réponses pour la liste.
    Merci !
    Pierre
    --
    Pour vous désinscrire ou consulter les archives : https://framalistes.org/sympa
- label: ham
  from: "Maman <catherine.loiseau@orange.fr>"
  subject: "Noël"
  body: |
    Ma puce, tu arrives par quel train ? Ton père viendra te chercher. Dis-moi si Thomas mange des huîtres. Je t'embrasse

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Cdiscount <bonplan@email.cdiscount.com>"
  subject: "💥 PRIX CASSÉS : 25€ offerts dès 249€, ce soir seulement !"
  body: |
    Vite, il n'y en aura pas pour tout le monde | [Version en ligne](https://www.cdiscount.com/nl)
    High-tech · Électroménager · Maison · Jouets · Voyages
    Bonjour Karim, les French Days, c'est maintenant ! Votre code : FRENCH25
    TV QLED 139 cm 329,99€ ou 4x 84,48€
    Lave-linge hublot 9 kg 279,99€ dont 10€ d'éco-participation
    Friteuse sans huile double bac 69,99€
    Trottinette électrique pliable 199,99€ après ODR
    [J'EN PROFITE](https://www.cdiscount.com/frenchdays)
    Votre cagnotte : 6,40€. Livraison express gratuite et illimitée avec Cdiscount à volonté.
    Offre valable sur les produits vendus et expédiés par Cdiscount, dans la limite des 2 000 premières commandes, hors librairie et précommandes. Un crédit vous engage et doit être remboursé. Vérifiez vos capacités de remboursement avant de vous engager.
    Conformément à la loi Informatique et Libertés, vous disposez d'un droit d'accès, de rectification et d'opposition aux données vous concernant. [Se désabonner](https://www.cdiscount.com/desabo). Cdiscount SA, quai de Bacalan, Bordeaux.
- label: ham
  from: "La Redoute <laredoute@news.laredoute.fr>"
  subject: "2e démarque : jusqu'à -60 % + 10 % supplémentaires"
  body: |
    Les soldes continuent, Sophie, et les prix fondent encore. Housses de couette en lin lavé, tapis berbères, manteaux en laine : vos coups de cœur n'ont jamais été aussi accessibles.
    [Femme](https://www.laredoute.fr/f) [Enfant](https://www.laredoute.fr/e) [Linge de maison](https://www.laredoute.fr/l)
    Code : ENCORE
    Selon dates légales en vigueur, sur une sélection d'articles signalés, dans la limite des stocks disponibles. Retours gratuits en point relais. Pour ne plus recevoir nos offres, cliquez ici.
- label: ham
  from: "Yves Rocher <contact@news.yves-rocher.fr>"
  subject: "Madame Garnier, vos 2 CADEAUX vous attendent 🎁"
  body: |
    Chère Madame Garnier,
    Parce que vous faites partie de nos meilleures clientes, nous avons le plaisir de vous offrir un plaid tout doux ET votre cadeau surprise, pour tout achat. Profitez aussi de -50 % sur le produit de votre choix : sérum anti-âge, eau de parfum ou gel douche au monoï.
    [Je reçois mes cadeaux](https://www.yves-rocher.fr/offre)
    Présentez ce code-barres en magasin avec votre carte de fidélité. Une seule fois par cliente, hors points verts. Visuels non contractuels. Me désinscrire
- label: ham
  from: "Veepee <invitation@news.veepee.fr>"
  subject: "Aujourd'hui dès 7h : Lacoste, Le Creuset, Petit Bateau"
  body: |
    Vos ventes du jour sont ouvertes. Jusqu'à -70 %.
    [Accéder aux ventes](https://www.veepee.fr)
    Parrainez vos proches, gagnez 10 €. Gérer mes invitations
- label: ham
  from: "Carrefour <carrefour@email.carrefour.fr>"
  subject: "Grand jeu anniversaire : 1 an de courses à gagner !"
  body: |
    M. Lefèvre, vous avez 23,17 € sur votre carte
    Tentez votre chance chaque jour ! À gagner : des milliers de bons d'achat, des séjours en famille et une voiture hybride.
    [Je joue](https://www.carrefour.fr/jeu)
    Et dans votre catalogue : 70 % d'économies sur la lessive, le 2e à -68 % sur les yaourts, côtes de porc origine France 4,95 € le kg. Carburant à prix coûtant ce week-end.
    Jeu gratuit sans obligation d'achat, règlement disponible sur le site. Pour votre santé, évitez de grignoter entre les repas. Désabonnement
- label: ham
  from: "Fnac <info@fnac.com>"
  subject: "Week-end adhérents : 10 € offerts tous les 100 €"
  body: |
    Casques, liseuses, vinyles, photo : faites-vous plaisir jusqu'à dimanche 13h.
    [Découvrir](https://www.fnac.com/adherents)
    Crédités sur votre compte fidélité. Hors livres et Marketplace. Se désinscrire
- label: ham
  from: "Domaine des Trois Clochers <caveau@troisclochers.fr>"
  subject: "Offre d'automne : franco de port dès 18 bouteilles"
  body: |
    Chers amis du domaine,
    Les vendanges se sont achevées samedi sous le soleil et la cave embaume. Petite récolte à cause du mildiou, mais de très jolis jus. En attendant de vous les faire goûter, c'est le moment de regarnir votre cave pour les fêtes.
    Saumur blanc 2023, vif et floral : 9,50 €
    Champigny vieilles vignes, médaille d'or : 13 €
    Crémant brut, 24 mois sur lattes : 10,80 €
    Jusqu'au 15 novembre, nous vous offrons le transport à partir de trois cartons, panachage possible, et un magnum dès 300 € de commande. Pensez à vous regrouper entre voisins ou collègues !
    [Bon de commande](https://troisclochers.fr/boutique)
    Nous serons aussi au salon des vignerons indépendants, stand B42. Demandez-nous vos invitations gratuites par retour de mail.
    Bien à vous,
    Hélène et Benoît
    L'abus d'alcool est dangereux pour la santé, à consommer avec modération. [Ne plus recevoir notre lettre](https://r.troisclochers.fr/un)
- label: ham
  from: "Sephora <sephora@news.sephora.fr>"
  subject: "Votre panier s'ennuie sans vous 💄"
  body: |
    Inès, votre fond de teint et votre mascara partent vite ! Finalisez et choisissez 2 échantillons offerts.
    [Retrouver mon panier](https://www.sephora.fr/panier)
    Désinscription
- label: ham
  from: "Leroy Merlin <news@mail.leroymerlin.fr>"
  subject: "-15 % sur tous vos achats avec votre carte"
  body: |
    Bonjour Monsieur Roche,
    Un projet de salle de bains ou d'isolation ? Pendant quatre jours, votre fidélité est récompensée dans votre magasin d'Angers.
    Poêle à granulés 8 kW : 990 €
    Carrelage effet pierre : 14,90 € le m²
    Perceuse sans fil 2 batteries : 79,90 €
    [Obtenir mon coupon](https://www.leroymerlin.fr/fidelite)
    Samedi, atelier gratuit « poser un parquet ». Retrait en 2 h.
    Remise non cumulable, hors pose, livraison et cartes cadeaux. Gérer mes abonnements
- label: ham
  from: "Avis Vérifiés pour Literie Morel <noreply@avis-verifies.com>"
  subject: "Votre avis compte pour Literie Morel"
  body: |
    Bonjour Mme Perrin,
    Vous avez récemment commandé un oreiller à mémoire de forme et nous vous en remercions. Pourriez-vous consacrer trente secondes à évaluer votre expérience ? Votre témoignage, positif ou négatif, sera publié et aidera les futurs acheteurs.
    [Je donne mon avis ★★★★★](https://www.avis-verifies.com/a/771)
    En remerciement, vous recevrez un code de réduction de 5 €.
    Je n'ai pas encore reçu ma commande | Ne plus être sollicitée
- label: ham
  from: "SNCF Connect <info@mail.sncf-connect.com>"
  subject: "🚄 Ouverture des ventes d'été : à vos marques !"
  body: |
    Dès mercredi 6h, réservez vos billets pour juillet et août. Les premiers arrivés ont les meilleurs prix : Marseille dès 19 €, La Rochelle dès 16 €, Barcelone dès 39 €. Vente flash : la carte Avantage est à moitié prix pendant cinq jours, soit 30 % de réduction toute l'année.
    [Je prépare mon voyage](https://www.sncf-connect.com)
    Prix par personne pour un aller simple en 2de classe, soumis à disponibilité. Vous recevez ce message car vous êtes abonné à nos bons plans. Se désabonner
- label: ham
  from: "Picard <picard@news.picard.fr>"
  subject: "Ce soir, on ne cuisine pas : -30 %"
  body: |
    [Voir les images](https://www.picard.fr/nl)
    Gratin dauphinois, noix de Saint-Jacques, moelleux au chocolat.
    [Je me régale](https://www.picard.fr/promos)
    Suggestion de présentation. mangerbouger.fr. Désabonnement
- label: ham
  from: "Blancheporte <offres@news.blancheporte.fr>"
  subject: "Exceptionnel Mme Vidal : -50 % + livraison GRATUITE + 1 cadeau"
  body: |
    N° de cliente : 088 412 907
    Chère Madame Vidal,
    Vous nous manquez ! Pour fêter votre retour, nous vous avons réservé un avantage rare : la moitié du prix sur vos trois articles préférés, du 36 au 58. Chemises de nuit, pantalons à taille élastiquée, draps en flanelle… Et votre lot de boîtes de conservation est OFFERT.
    Votre code privilège : 7741
    [J'en profite vite](https://www.blancheporte.fr/privilege)
    Satisfaite ou remboursée. Offre personnelle valable 10 jours. Si vous ne souhaitez plus recevoir nos e-mails, suivez ce lien.
- label: ham
  from: "Savonnerie du Ventoux <bonjour@savonnerie-ventoux.fr>"
  subject: "Nos imparfaits sont de retour (et à -40 %)"
  body: |
    Coucou Émilie,
    Un coin cabossé, une marbrure ratée, mais toujours la même douceur : nos savons déclassés reviennent en lots de 500 g. Lavande, lait d'ânesse ou argile verte, saponifiés à froid dans notre atelier. La dernière fois, tout est parti en deux jours, alors ne tardez pas ! Un porte-savon glissé dans les cinquante premiers colis.
    [Je craque](https://savonnerie-ventoux.fr/lots)
    Belle journée, Maud
    Se désinscrire | Envoyé avec Brevo
- label: ham
  from: "Kiabi <news@mail.kiabi.com>"
  subject: "La rentrée à petits prix 🎒"
  body: |
    Jeans dès 7 €, sweats dès 6 €. Vos points sont doublés jusqu'à dimanche !
    [Fille](https://www.kiabi.com/f) [Garçon](https://www.kiabi.com/g) [Bébé](https://www.kiabi.com/b)
    Me désabonner
- label: ham
  from: "FDJ <fdj@info.fdj.fr>"
  subject: "Vendredi 13 : 13 millions d'euros en jeu 🍀"
  body: |
    Bonjour Patrick,
    Et si c'était votre jour de chance ? Validez votre grille Super Loto avant 20h15 et participez automatiquement au tirage des 50 codes gagnants à 20 000 €. Pour l'occasion, 5 € d'e-crédits vous sont offerts dès 10 € misés depuis votre compte joueur.
    [Je remplis ma grille](https://www.fdj.fr/loto)
    Les jeux d'argent et de hasard peuvent être dangereux : pertes d'argent, conflits familiaux, addiction. Interdit aux mineurs. Modifier mes préférences de communication
- label: ham
  from: "Norauto <norauto@news.norauto.fr>"
  subject: "Jusqu'à 100 € remboursés sur vos pneus"
  body: |
    Avant le grand départ, pensez à votre Clio ! Vidange dès 69,95 €, recharge de climatisation à -20 %, coffres de toit en promotion ou en location. Pour l'achat et la pose de quatre pneus, recevez une carte carburant. Diagnostic batterie et freinage offert, sans rendez-vous.
    [Choisir mon créneau](https://www.norauto.fr/rdv)
    Voir conditions dans les centres participants. Pensez à covoiturer. #SeDéplacerMoinsPolluer
    Désinscription
- label: ham
  from: "Jean Coutu <infolettre@courriel.jeancoutu.com>"
  subject: "Votre circulaire est arrivée : 20x les points"
  body: |
    Bonjour Mélanie,
    Magasinez les aubaines de la semaine! Papier hygiénique 5,99 $, vitamines à 40 % de rabais, cosmétiques en solde. En fin de semaine seulement, obtenez vos points en prime avec tout achat de 50 $ et plus avant taxes. Participez aussi à notre concours et courez la chance de gagner une carte-cadeau de 1 000 $.
    [Voir la circulaire](https://www.jeancoutu.com/circulaire)
    Vous recevez ce courriel parce que vous êtes abonnée à l'infolettre. Se désabonner. Varennes (Québec)
- label: ham
  from: "Maisons du Monde <news@email.maisonsdumonde.com>"
  subject: "Le canapé que vous aimez baisse de prix"
  body: |
    Convertible 3 places en velours côtelé : 699 € au lieu de 899 €.
    [Le revoir](https://www.maisonsdumonde.com/FR/fr/favoris)
    Gérer mes alertes
- label: ham
  from: "La Boîte à Meeples <contact@boiteameeples.fr>"
  subject: "Braderie ludique : 3 jeux achetés, le 4e offert 🎲"
  body: |
    Salut les joueurs !
    Inventaire terminé, on fait de la place sur les étagères. Plus de 300 références déstockées : jeux d'ambiance, coopératifs, extensions, puzzles et boîtes légèrement abîmées. Les précommandes du prochain set Pokémon sont ouvertes, limitées à un display par foyer.
    [Fouiller dans la braderie](https://boiteameeples.fr/braderie)
    Tu as 340 points de fidélité, soit un bon de 10 € à convertir dans ton compte.
    À vendredi pour la soirée jeux !
    Lien de désinscription
- label: ham
  from: "Nespresso <club@mail.nespresso.com>"
  subject: "Deux tasses offertes dès 150 capsules"
  body: |
    Cher Membre du Club,
    Laissez-vous séduire par notre édition limitée aux notes de noisette grillée et de praliné. Jusqu'au 3 décembre, composez votre assortiment et recevez un présent raffiné. Votre machine a plus de trois ans ? Bénéficiez de 60 € de remise sur un nouveau modèle.
    [Commander](https://www.nespresso.com/fr)
    Pensez à remettre vos capsules usagées au livreur pour qu'elles soient recyclées. Offre réservée aux particuliers, France métropolitaine, Corse incluse. Se désabonner
- label: ham
  from: "Gamm vert <news@mail.gammvert.fr>"
  subject: "Les saints de glace sont passés, on plante ! 🍅"
  body: |
    Plants de tomates 6+4 gratuits, terreau 70 L à 8,95 €, poules pondeuses sur réservation.
    [Feuilleter le catalogue](https://www.gammvert.fr/catalogue)
    Désabonnement
- label: ham
  from: "Back Market <hello@news.backmarket.fr>"
  subject: "Votre vieux téléphone vaut jusqu'à 280 €"
  body: |
    Il dort dans un tiroir ? Faites-le estimer en deux minutes, envoyez-le gratuitement et recevez l'argent sur votre compte. De quoi financer un iPhone reconditionné, jusqu'à 50 % moins cher que le neuf, testé par des pros et garanti douze mois. Cette semaine, 20 € de bonus de reprise avec le code TIROIR.
    [Estimer mon appareil](https://www.backmarket.fr/reprise)
    30 jours pour changer d'avis. Paiement en plusieurs fois. Ne plus recevoir ces e-mails
- label: ham
  from: "Etam <etam@news.etam.com>"
  subject: "Ventes privées : c'est ouvert, rien que pour vous"
  body: |
    Dentelle, satin, nuisettes : -50 % dès 3 articles.
    [J'Y VAIS](https://www.etam.com/vp)
    Livraison offerte en boutique. Version web | Se désinscrire
- label: ham
  from: "Conserverie Le Goff <boutique@conserverie-legoff.bzh>"
  subject: "Derniers jours pour être livré avant Noël"
  body: |
    Demat,
    Il vous reste jusqu'à mardi midi pour garnir le pied du sapin ! Nos coffrets gourmands réunissent sardines millésimées, rillettes de maquereau, soupe de poissons et caramels au beurre salé, à partir de 24,90 €. Nous pouvons les expédier directement à vos proches avec un petit mot, sans facture dans le colis.
    Pour vous remercier de cette belle année, une terrine de homard est offerte dès 60 € d'achat avec le code NEDELEG.
    [Voir les coffrets](https://conserverie-legoff.bzh/noel)
    Retardataires, pas de panique : la carte cadeau s'imprime à la maison et reste valable un an. Le magasin du port sera ouvert le 24 jusqu'à 16 h, puis toute l'équipe prendra un peu de repos jusqu'au 6 janvier.
    Joyeuses fêtes à tous !
    SARL Le Goff au capital de 40 000 €, RCS Quimper. Vous recevez cet e-mail en tant que client de notre boutique. [Désinscription](https://conserverie-legoff.bzh/stop)
- label: ham
  from: "Pierre & Vacances <news@email.pierreetvacances.com>"
  subject: "❄️ La neige est là : -30 % sur votre séjour au ski"
  body: |
    Appartement au pied des pistes à Avoriaz, La Plagne ou Val Thorens : sept nuits à partir de 399 € pour quatre personnes. Ajoutez forfaits et location de matériel à tarif préférentiel. Réservez avec seulement 50 € d'acompte, annulation sans frais jusqu'à quinze jours avant l'arrivée. Chèques-vacances acceptés.
    [Je réserve](https://www.pierreetvacances.com/ski)
    Hébergement seul, hors frais de dossier et taxe de séjour. Offre non rétroactive. Se désabonner
- label: ham
  from: "Maxi Zoo <news@mail.maxizoo.fr>"
  subject: "Joyeux anniversaire Filou 🐾"
  body: |
    Une friandise offerte et -10 % sur ses croquettes pour fêter ça !
    [Activer mon coupon](https://www.maxizoo.fr/friends)
    Se désabonner
- label: ham
  from: "Delhaize <newsletter@mail.delhaize.be>"
  subject: "Vos e-Deals SuperPlus de la semaine"
  body: |
    Bonjour Madame Dubois,
    Vous avez 865 points, de quoi les échanger contre des produits gratuits. Cette semaine dans votre folder : chicons belges 1+1 gratuit, moules jumbo à prix plancher, spéculoos et massepain pour la Saint-Nicolas. Complétez aussi votre carte d'épargne pour obtenir nos casseroles.
    [Activer mes e-Deals](https://www.delhaize.be/superplus)
    Action valable du jeudi au mercredi inclus, vidanges non comprises. Se désinscrire | Vie privée
- label: ham
  from: "Bureau Vallée <promo@news.bureau-vallee.fr>"
  subject: "Fournitures 100 % remboursées en bon d'achat"
  body: |
    Cahiers, ramettes, stylos, agendas. Déposez votre liste scolaire, on la prépare !
    [Voir l'offre](https://www.bureau-vallee.fr/rentree)
    Magasins participants. Désinscription
- label: ham
  from: "Aroma-Zone <news@mail.aroma-zone.com>"
  subject: "Vos 450 points expirent dans 7 jours"
  body: |
    Bonjour Laure,
    Ce serait dommage de les perdre ! Transformez-les dès maintenant en produit offert : sérum à l'acide hyaluronique, huile de ricin bio ou cure de magnésium marin. Il suffit de choisir votre récompense au moment de valider le panier. Découvrez au passage notre routine contre la chute des cheveux, notée 4,7/5 par la communauté.
    [Utiliser mes points](https://www.aroma-zone.com/fidelite)
    Frais de port offerts dès 35 €. Mes préférences | Désabonnement
- label: ham
  from: "Direction générale des Finances publiques <ne-pas-repondre@dgfip.finances.gouv.fr>"
  subject: "Votre avis d'impôt est disponible"
  body: |
    Bonjour,
    Votre avis d'impôt sur les revenus est consultable dans votre espace particulier, rubrique « Documents ».
    Si le montant prélevé à la source l'an dernier est supérieur à l'impôt définitif, ou si vous bénéficiez de réductions et crédits d'impôt, vous serez remboursé par virement sur le compte bancaire connu de nos services. Vous n'avez aucune démarche à effectuer.
    S'il vous reste une somme à payer, elle sera prélevée à partir de septembre, en une fois jusqu'à 300 euros et en quatre échéances au-delà.
    En cas d'erreur, le service de correction en ligne est ouvert jusqu'à la mi-décembre. Un changement de situation (mariage, naissance, départ à la retraite) peut être signalé à tout moment pour adapter votre taux.
    Nous vous remercions d'avoir choisi l'avis dématérialisé.
    La Direction générale des Finances publiques
    Recommandation : pour votre sécurité, ne répondez jamais à un courriel vous demandant votre numéro de carte bancaire.
- label: ham
  from: "Mondial Relay <noreply@mondialrelay.fr>"
  subject: "Votre colis est arrivé au Locker"
  body: |
    Code de retrait : 482 117. Il vous attend 5 jours à l'Intermarché, route de Vannes.
    [Itinéraire et horaires](https://www.mondialrelay.fr/suivi)
- label: ham
  from: "Votre Assurance Maladie <assurance-maladie@info.ameli.fr>"
  subject: "Un nouveau remboursement a été effectué"
  body: |
    Madame,
    Un paiement correspondant à vos soins du 4 mars a été adressé à votre banque. Le détail, y compris la participation forfaitaire et les franchises retenues, figure dans votre compte ameli, rubrique « Mes paiements ». Le décompte a été télétransmis à votre complémentaire santé. Pensez à mettre à jour votre carte Vitale une fois par an en pharmacie.
    Avec toute mon attention,
    Votre correspondant de l'Assurance Maladie
- label: ham
  from: "Free Mobile <freemobile@free-mobile.fr>"
  subject: "Rejet de prélèvement sur votre ligne"
  body: |
    Cher abonné,
    Votre banque a refusé le prélèvement de 19,99 € relatif à votre facture du 12 mai (identifiant 44108827, M. Julien Maillard). Nous vous invitons à régulariser cet impayé sous huit jours depuis votre Espace Abonné sur https://mobile.free.fr, faute de quoi votre ligne pourra être restreinte. Si vous avez changé de compte, pensez à nous transmettre votre nouveau RIB.
    Sincères salutations,
    L'équipe Free
- label: ham
  from: "Crédit Agricole <noreply@ca-bretagne.fr>"
  subject: "Ajout d'un bénéficiaire de virement"
  body: |
    Le bénéficiaire « SCI Les Tilleuls » a été ajouté à 18h42. Si vous n'êtes pas à l'origine de cette opération, contactez immédiatement votre agence.
- label: ham
  from: "OVHcloud <support@services.ovhcloud.com>"
  subject: "[ml4471-ovh] Votre nom de domaine expire dans 15 jours"
  body: |
    Bonjour,
    Le renouvellement automatique n'est pas activé pour le service suivant : atelier-margaux.fr, échéance le 28/02. Sans action de votre part, le site et les adresses e-mail associées seront suspendus à cette date, puis le domaine retombera dans le domaine public après la période de rédemption.
    Pour le conserver, rendez-vous dans votre [espace client](https://www.ovh.com/manager). Tarif : 7,79 € HT par an.
    Merci de votre confiance,
    L'équipe OVHcloud, 2 rue Kellermann, Roubaix
- label: ham
  from: "MAIF <gestionsinistre@maif.fr>"
  subject: "Votre dossier F240118827 : passage de l'expert"
  body: |
    Bonjour Madame Costa,
    Nous avons bien reçu le constat amiable. Votre responsabilité n'étant pas engagée, aucune franchise ne restera à votre charge et votre bonus est préservé. L'expert examinera le véhicule jeudi chez le carrossier agréé, qui vous prêtera une voiture pendant les réparations. Merci de ne faire aucuns travaux avant son accord.
    Bien cordialement,
    Votre conseillère, Aurélie
    MAIF, société d'assurance mutuelle à cotisations variables, Niort. Entreprise régie par le Code des assurances.
- label: ham
  from: "Doctolib <no-reply@doctolib.fr>"
  subject: "Un rendez-vous plus tôt s'est libéré"
  body: |
    Le Dr Marchal, ophtalmologue, a une disponibilité demain à 11h15.
    [Avancer mon rendez-vous](https://www.doctolib.fr/rdv)
- label: ham
  from: "EDF <serviceclient@edf.fr>"
  subject: "Votre facture de régularisation et votre échéancier"
  body: |
    Bonjour Monsieur Besson,
    D'après les relevés de votre compteur Linky, votre consommation annuelle s'élève à 6 420 kWh, dont 41 % en heures creuses. Après déduction des mensualités déjà versées, le solde de 112,36 € TTC sera prélevé le 17 octobre. Vos prochaines mensualités passent à 128 €. Si vous avez reçu un chèque énergie, vous pouvez l'utiliser en ligne.
    [Consulter ma facture](https://particulier.edf.fr/espace-client)
    N° client 6 014 882 107. L'énergie est notre avenir, économisons-la !
- label: ham
  from: "BlaBlaCar <hello@blablacar.fr>"
  subject: "Camille a accepté votre réservation"
  body: |
    Rendez-vous vendredi à 17h30, parking de la gare de Rennes. Peugeot 308 grise, un petit bagage.
    [Voir le trajet](https://www.blablacar.fr/rides)
- label: ham
  from: "Urssaf <nepasrepondre@urssaf.fr>"
  subject: "Auto-entrepreneur : échéance du 31 juillet"
  body: |
    Bonjour,
    Sauf erreur de notre part, vous n'avez pas encore déclaré votre chiffre d'affaires du deuxième trimestre. Cette déclaration est obligatoire même si son montant est nul. À défaut, une pénalité sera appliquée et vos cotisations seront calculées sur une base forfaitaire. En cas de difficultés de trésorerie, vous pouvez solliciter un délai de paiement depuis la messagerie de votre compte.
    Cordialement,
    Votre Urssaf
- label: ham
  from: "Darty <commande@darty.com>"
  subject: "Confirmation de votre commande n° 88410277"
  attach: ["CGV.pdf"]
  body: |
    Merci Madame Nguyen !
    Lave-vaisselle encastrable 14 couverts, quantité 1 : 449,00 €
    Livraison, mise en service et reprise de l'ancien appareil : offertes
    Total réglé par carte bancaire : 449,00 € dont TVA 74,83 €
    Nos livreurs passeront samedi entre 8h et 13h, 3e étage sans ascenseur. Merci de débrancher et vidanger l'ancien appareil. Vous disposez d'un délai de rétractation de quatorze jours et de la garantie légale de conformité de deux ans.
    [Suivre ma commande](https://www.darty.com/espace_client)
- label: ham
  from: "FranceConnect <ne-pas-repondre@franceconnect.gouv.fr>"
  subject: "Notification de connexion"
  body: |
    Une connexion au service « Info Retraite » a eu lieu le 9 avril à 21h04 avec votre identité. Si c'était bien vous, ignorez ce message.
- label: ham
  from: "Air France <noreply@airfrance.fr>"
  subject: "Votre bagage a été retrouvé"
  body: |
    Cher Monsieur Diallo,
    Votre valise, dossier CDGAF44182, est arrivée ce matin à Toulouse. Notre transporteur vous appellera pour convenir d'une livraison à l'adresse indiquée. Vos achats de première nécessité peuvent vous être remboursés sur présentation des justificatifs, dans un délai de vingt et un jours, via notre [formulaire de réclamation](https://wwws.airfrance.fr/claim).
    Nous vous prions d'accepter nos excuses pour ce désagrément.
    Le Service Bagages
- label: ham
  from: "Foncia <gestion.locative@foncia.com>"
  subject: "Votre quittance de loyer de juin"
  attach: ["quittance_06.pdf"]
  body: |
    Madame, veuillez trouver ci-joint votre quittance. Nous restons dans l'attente de votre attestation d'assurance habitation. Cordialement, votre gestionnaire.
- label: ham
  from: "Caf du Rhône <noreply@emailing.caf.fr>"
  subject: "Il manque une pièce à votre dossier"
  body: |
    Bonjour,
    Pour étudier votre demande d'aide au logement, nous avons besoin de l'attestation de loyer complétée et signée par votre bailleur. Vous pouvez la transmettre en photo depuis l'application ou l'espace Mon Compte, rubrique « Mes démarches ». Sans réponse dans un délai d'un mois, le versement de vos prestations pourrait être retardé. N'oubliez pas non plus votre déclaration trimestrielle de ressources.
    Votre caisse d'Allocations familiales
- label: ham
  from: "leboncoin <no.reply@leboncoin.fr>"
  subject: "Votre code de sécurité"
  body: |
    Saisissez le 905 331 pour confirmer votre identité. Il expire dans 15 minutes. Ne le communiquez à personne.
- label: ham
  from: "Qonto <support@qonto.com>"
  subject: "Vous avez reçu un virement de 3 480,00 €"
  body: |
    Bonjour Anaïs, Mairie de Vienne a réglé votre facture F-2025-031. Les fonds sont disponibles sur votre compte principal.
    [Voir la transaction](https://app.qonto.com)
- label: ham
  from: "Thierry Lacombe <contact@lacombe-couverture.fr>"
  subject: "Re: Devis toiture grange"
  attach: ["Devis_0452.pdf"]
  body: |
    Bonjour Monsieur Faure,
    Ci-joint le devis corrigé. J'ai gardé les tuiles anciennes côté rue comme le demande la mairie, par contre deux chevrons sont à changer, on ne peut pas y couper. Si ça vous convient retournez-le moi signé avec la mention bon pour accord et l'acompte de 30 %. On pourrait monter l'échafaudage mi-avril selon la météo. Je vous joindrai la décennale.
    Cdlt
    T. Lacombe
- label: ham
  from: "Manon <manon.riviere@laposte.net>"
  subject: "Tu me manques"
  body: |
    Mon amour, plus que trois dodos. Je dors de ton côté du lit. Reviens vite, j'ai envie de tes bras. Je t'aime fort.
- label: ham
  from: "Olivier Masson <omasson@free.fr>"
  subject: "Re: [FRnOG] [TECH] Pertes de paquets en IPv6 depuis ce matin"
  body: |
    Bonjour la liste,

    Le 18/09/2024 à 10:42, Yann a écrit :
    > Quelqu'un d'autre constate des lenteurs vers Marseille ? Le ping passe
    > mais les sessions TLS restent bloquées.

    Même symptôme ici. Ça sent le problème de MTU : un lien a basculé sur un tunnel de secours et quelqu'un filtre l'ICMPv6. En abaissant le MSS sur nos routeurs de bordure, tout est rentré dans l'ordre. Ticket ouvert chez le transitaire, je vous tiens au courant.

    Mes deux centimes,
    Olivier
    ---------------------------
    Liste de diffusion du FRnOG
- label: ham
  from: "APE Jules-Ferry <ape.julesferry@gmail.com>"
  subject: "Kermesse : on a besoin de bras !"
  body: |
    Chers parents,
    La kermesse aura lieu le samedi 22 juin, juste après le spectacle des maternelles. Il nous manque encore du monde pour la pêche aux canards, la buvette et surtout le rangement. Une demi-heure de votre temps suffit, le tableau est affiché devant le portail.
    Les carnets de tombola, vendus ou non, sont à rendre à la maîtresse lundi dernier délai, dans une enveloppe au nom de l'enfant. Les bénéfices financeront le car pour la classe de mer des CM1-CM2, ce qui fera baisser la participation des familles d'une quarantaine d'euros.
    Pour les gâteaux, merci d'éviter la crème et de signaler les fruits à coque. Pensez à marquer vos plats.
    Enfin, la directrice nous informe que la cantine et la garderie seront fermées jeudi en raison de la grève. Prévoyez un pique-nique.
    Merci à tous,
    Céline, pour le bureau
- label: ham
  from: "Nathalie Brun <n.brun@groupe-arvel.fr>"
  subject: "TR: Compte rendu du comité de pilotage"
  attach: ["CR_copil_v2.docx"]
  body: |
    Bonjour à tous,
    Vous trouverez en PJ le relevé de décisions. Le client valide le lot 1 mais souhaite décaler la recette de quinze jours. Mehdi, peux-tu mettre à jour le rétroplanning et chiffrer l'avenant ? Je suis en télétravail demain et en RTT vendredi, on fait le point lundi.
    Bonne fin de journée,
    Nathalie Brun
    Cheffe de projet, Direction des opérations
    Ce message et ses pièces jointes sont confidentiels et établis à l'intention exclusive de leurs destinataires.
- label: ham
  from: "Rando Club du Pilat <sorties@randopilat.fr>"
  subject: "Sortie de dimanche annulée"
  body: |
    Orages annoncés sur les crêtes, on reporte au 12. Pensez à me rapporter licence et certificat médical. Amitiés, Gérard
- label: ham
  from: "Antoine <antoine.delmas@gmail.com>"
  subject: "Pour toi ma chérie"
  body: |
    Mon cœur,
    Je n'ai pas su te le dire ce matin entre les tartines et les cartables, alors je l'écris. Merci d'avoir tenu la maison à bout de bras pendant que papa était à l'hôpital. Je te trouve belle, courageuse, et j'ai une chance folle de vieillir avec toi. Ne prévois rien samedi, ta mère garde les petits et je t'enlève.
    Je t'embrasse partout,
    Ton Antoine
- label: ham
  from: "Claire Joubert <claire.joubert@univ-tours.fr>"
  subject: "[zotero-fr] Style de citation : supprimer ibid. ?"
  body: |
    Bonjour,
    Ma directrice de thèse souhaite que les notes de bas de page reprennent le titre abrégé au lieu de « ibid. ». J'ai essayé de modifier le fichier CSL mais j'obtiens une erreur de validation, et les guillemets français disparaissent. Quelqu'un aurait-il déjà fait la manipulation ? Je suis sous LibreOffice. Désolée si la question a déjà été posée.
    Merci d'avance pour vos lumières,
    Claire
    --
    Doctorante en histoire moderne
- label: ham
  from: "Mamie Jo <josette.arnaud@orange.fr>"
  subject: "ton anniversaire"
  body: |
    Mon grand, vingt ans déjà ! Je t'ai posté un petit chèque et des confitures. Couvre-toi bien. Gros bisous de nous deux
- label: ham
  from: "Étude Maître Colin <accueil@colin-notaires.fr>"
  subject: "Vente Martin / Leroy - date de signature"
  body: |
    Madame, Monsieur,
    La mairie ayant renoncé à son droit de préemption et votre offre de prêt étant acceptée, nous pouvons fixer la signature de l'acte authentique. Le mardi 14 à 10 heures vous conviendrait-il ? Le projet vous sera adressé pour relecture avec le décompte. Par précaution, notre RIB vous sera remis en main propre à l'étude. Pensez à relever les compteurs avec le vendeur.
    Votre bien dévouée,
    Sandrine Petit, clerc de notaire
- label: ham
  from: "Lucas <lucas.b@hotmail.fr>"
  subject: "Re: déménagement samedi"
  body: |
    Ok pour 9h, je ramène le diable et des sangles. Tu paies les pizzas ! A+

    > T'es toujours dispo pour le frigo ?
- label: ham
  from: "AMAP des Coteaux <amap-coteaux@framalistes.org>"
  subject: "[amap] Panier de jeudi et permanence"
  body: |
    Bonsoir tout le monde,
    Au menu cette semaine : poireaux, potimarron, mâche, betteraves et une botte de navets. Pas d'œufs, les poules sont en mue. Personne n'est inscrit pour la distribution, qui peut venir à 18 h aider Vincent à décharger ? Je serai absente le 21, si quelqu'un veut récupérer mon panier qu'il me fasse signe en privé plutôt que de répondre à tous.
    Bises, Odile

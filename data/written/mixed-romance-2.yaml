# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Assurance Maladie <info@dossier.vitalmaj.sbs>"
  subject: "Votre nouvelle carte Vitale V3 est disponible"
  body: |
    Cher(e) assuré(e),
    Nos services ont constaté que votre carte Vitale arrive a expiration. Sans renouvellement de votre part sous 48h, vos frais de santé ne seront plus pris en charge et vos droits seront suspendus.
    Veuillez remplir le formulaire afin de recevoir la nouvelle version à votre domicile. Des frais d'acheminement de 0,95 € vous seront demandés par carte bancaire afin de vérifier votre identité.
    [Commander ma carte](https://vitalmaj.sbs/f)
    Nous vous remercions de votre confiance.
    Votre conseiller Ameli
    Ceci est un message automatique, merci de ne pas y repondre.
- label: ham
  from: "Votre Assurance Maladie <assurance-maladie@info.ameli.fr>"
  subject: "Votre relevé mensuel de remboursements"
  body: |
    Bonjour Madame Lefort,
    Votre relevé du mois de février est consultable dans votre compte ameli, rubrique Mes paiements. Il détaille les soins remboursés, les participations forfaitaires et les franchises retenues. Les informations ont été transmises à votre complémentaire santé, vous n'avez aucune démarche à faire.
    Bon à savoir : pensez à mettre à jour votre carte Vitale une fois par an, sur les bornes en pharmacie. C'est gratuit.
    Avec toute mon attention,
    Votre correspondant de l'Assurance Maladie
    CPAM de Loire-Atlantique. Pour nous écrire, utilisez la messagerie de votre compte.
- label: spam
  from: "ANTAI <avis@amendes-regul.cfd>"
  subject: "Dernier rappel avant majoration - dossier 66120947"
  body: |
    RÉPUBLIQUE FRANÇAISE
    Madame, Monsieur,
    Malgré nos relances, vous restez redevable d'un forfait de stationnement impayé de 35,00 €. A défaut de règlement ce jour avant minuit, le montant sera porté à 375,00 € et 3 points seront retirés de votre permis de conduire. Un huissier pourra procéder à la saisie de votre véhicule.
    [Régulariser ma contravention](https://amendes-regul.cfd/p)
    En cas de paiement immédiat la majoration vous sera remboursé sous 12 heures sur la carte utilisée.
    Le service de traitement automatisé des infractions
- label: ham
  from: "Direction générale des Finances publiques <ne-pas-repondre@dgfip.finances.gouv.fr>"
  subject: "Votre avis de taxe foncière est en ligne"
  body: |
    Bonjour,
    Votre avis de taxe foncière est disponible dans votre espace particulier sur impots.gouv.fr, rubrique Documents.
    Vous avez choisi le prélèvement mensuel : l'échéancier et le solde éventuel figurent en première page, et vous n'avez rien à faire. Si vous avez vendu votre bien en cours d'année, la taxe reste due par le propriétaire au 1er janvier.
    Pour toute question, contactez votre centre des finances publiques par la messagerie sécurisée.
    Recommandation : l'administration fiscale ne demande jamais de numéro de carte bancaire par courriel.
    La Direction générale des Finances publiques
- label: spam
  from: "Brigade de Protection des Mineurs <bpm.convocation.gouv41@gmail.com>"
  subject: "CONVOCATION JUDICIAIRE N°0417/PJ"
  attach: ["MANDAT_POURSUITE.jpg"]
  body: |
    A votre attention,
    Je suis le commissaire divisionnaire, en collaboration avec Europol. Suite à une saisie informatique de cyber-infiltration, vous faites l'objet de plusieurs poursuites judiciaires en vigueur pour consultation de sites interdits et exhibitionnisme.
    Vous êtes prié de vous faire entendre par mail en écrivant vos justifications dans un délai strict de 72 heures. Passé ce délai nous transmettrons notre rapport au procureur pour établir un mandat d'arrêt, et votre dossier sera diffusé aux médias ainsi qu'à vos proches. Un règlement à l'amiable reste possible.
    Maintenant vous êtes prévenu.
- label: ham
  from: "SNCF Connect <noreply@connect.sncf>"
  subject: "Votre voyage Rennes - Paris du 14 juin"
  body: |
    Bonjour Mathilde,
    Votre commande est confirmée. Référence du dossier : TKWQRD
    Aller vendredi 14 juin, TGV INOUI 8612
    08h35 Rennes, 10h04 Paris Montparnasse
    2de classe, voiture 16, place 74, fenêtre
    Tarif Avantage Adulte : 49,00 €
    Votre billet se trouve dans l'application. Munissez-vous de votre carte de réduction et d'une pièce d'identité, et présentez-vous au plus tard deux minutes avant le départ. Échange et annulation sans frais jusqu'à sept jours avant le voyage.
    [Télécharger le justificatif](https://www.sncf-connect.com/billets)
    Bon voyage ! Aide | Conditions générales | Confidentialité
- label: spam
  from: "Mondial Relay <suivi@fleuristeria-ona.cat>"
  subject: "Votre colis ne rentrait pas dans la boîte aux lettres"
  body: |
    Bonjour, c'est votre livreur.
    Je suis passé ce matin à 10h42 mais le paquet était trop volumineux et personne n'a répondu. Il est actuellement bloqué dans notre centre de tri suite à un affranchissement insuffisant.
    Merci de choisir un nouveau créneau ou un point relais et de vous acquitter du complément de 1,89 EUR. Sans action de votre part aujourd'hui il sera retourné à l'expéditeur et des frais de garde seront appliqués.
    [Reprogrammer ma livraison](https://relais-creneau.icu/m)
    Cordialement, le service des expéditions. Réf : FR-88213
- label: ham
  from: "Mondial Relay <noreply@mondialrelay.fr>"
  subject: "Votre colis 48120733 vous attend au Locker"
  body: |
    Bonjour Karim,
    Votre colis Vinted est arrivé dans la consigne du parking Intermarché, 12 route de Vannes à Orvault, accessible jour et nuit.
    Code de retrait : 418 226
    À retirer jusqu'au mardi 19 novembre inclus.
    Sur place, scannez le QR code ou saisissez le code à l'écran, récupérez votre paquet et refermez bien la porte du casier. Un proche peut y aller à votre place avec ce message.
    [Voir le plan d'accès](https://www.mondialrelay.fr/suivi-de-colis)
    À bientôt,
    L'équipe Mondial Relay
    Vos coordonnées nous ont été transmises par l'expéditeur pour cette livraison.
- label: spam
  from: "Leroy MerIin <cadeau@zt.gagnotte.click>"
  subject: "Confirmation nécessaire : votre coffret Dexter 108 pièces"
  body: |
    Nous avons essayé de vous joindre !
    Félicitations, vous faites partie des quelques clients tirés au sort pour recevoir un tout nouveau coffret à outils. Pour le réclamer, répondez simplement à un court sondage de 30 secondes sur votre expérience avec nous.
    Attention il ne reste que 4 lots dans votre région, l'offre expire aujourd'hui.
    [OBTENEZ-LE MAINTENANT](https://gagnotte.click/d)
    Seuls les frais de port de 2 € restent à votre charge.
    Si vous ne souhaitez plus recevoir ces courriels, désabonnez-vous ici ou écrivez à 902 Maple Drive, Ste 114.
- label: ham
  from: "Leroy Merlin <newsletter@news.leroymerlin.fr>"
  subject: "Terrasse, potager : on s'y met ce week-end ?"
  body: |
    Version en ligne | Produits | Tutos | Mon magasin : Tours Nord
    Bonjour Philippe, les beaux jours reviennent.
    Lame de terrasse en pin traité, 6,90 € l'unité
    Récupérateur d'eau de pluie 300 litres, 54,90 €
    Carré potager en bois, 32,90 €
    [Voir la sélection jardin](https://www.leroymerlin.fr/jardin)
    Samedi à 10 h, atelier en magasin : poser un goutte-à-goutte. Retrait de vos commandes en deux heures.
    Prix valables jusqu'au 22 avril, éco-participation incluse. Vous recevez cette lettre en tant que titulaire de la carte de fidélité. [Me désinscrire](https://news.leroymerlin.fr/d)
- label: spam
  from: "Crédit Agricole <securipass@mx.clientele-ca.top>"
  subject: "Action requise : réactivez votre SécuriPass"
  body: |
    Cher client, chère cliente,
    Conformément à la directive européenne DSP2, l'authentification forte doit être renouvelée tous les 90 jours. Nous constatons que vous avez ignoré notre précédent message. Par mesure de précaution vos virements et paiements sont temporairement restreint.
    Identifiez-vous, saisissez les deux codes reçus par SMS puis confirmez votre carte. Ne vous connectez pas à l'application pendant les 48 heures suivantes, le temps de la synchronisation.
    [J'active mon service](https://clientele-ca.top/s)
    En ignorant cet avis vous vous exposez à une interdiction bancaire.
    Votre caisse régionale
- label: ham
  from: "Crédit Agricole Centre-est <information@ca-centrest.fr>"
  subject: "Rappel de votre rendez-vous de jeudi"
  body: |
    Bonjour Monsieur Perrin,
    Nous vous rappelons votre rendez-vous du jeudi 7 mars à 17h15 avec Élodie Vachon, à l'agence de Mâcon Les Halles, au sujet de votre projet immobilier.
    Pour préparer l'entretien, merci d'apporter vos trois derniers bulletins de salaire, votre avis d'imposition et le compromis s'il est déjà signé. Vous pouvez aussi les déposer dans l'application Ma Banque.
    Un empêchement ? Déplacez le créneau depuis votre espace ou appelez l'agence.
    Caisse régionale de Crédit Agricole Mutuel, société coopérative à capital variable, agréée en tant qu'établissement de crédit.
- label: spam
  from: "Aides Énergie 2025 <eligibilite@ecoprimo-habitat.site>"
  subject: "Propriétaires : l'État finance vos panneaux solaires à 100%"
  body: |
    Si ce message ne s'affiche pas, cliquez ici
    Votre département vient d'être classé prioritaire ! Grâce au nouveau dispositif, faites installer panneaux photovoltaïques ou pompe à chaleur sans débourser un centime et dites adieu à vos factures d'électricité.
    Jusqu'à 11 500 € de subventions non réclamées vous attendent. Les budgets sont presque épuisés.
    [Je teste mon éligibilité en 30 secondes](https://ecoprimo-habitat.site/t)
    Un expert vous rappelle immédiatement.
    Vous recevez cette offre car vous avez participé à un jeu concours de l'un de nos partenaires. Base gérée par Datalys Ltd. Se retirer.
- label: ham
  from: "EDF <contact@edf.fr>"
  subject: "Votre facture de régularisation et votre nouvel échéancier"
  body: |
    N° client : 6 014 228 937
    Bonjour Madame Roussel,
    Votre consommation annuelle, relevée par votre compteur Linky, s'élève à 4 218 kWh, dont 38 % en heures creuses. Vos mensualités ayant dépassé le montant facturé, 64,12 € seront virés sur votre compte habituel sous quinze jours, sans démarche de votre part.
    À partir du 5 décembre, votre prélèvement passe de 96 à 91 € par mois.
    [Consulter ma facture](https://particulier.edf.fr/espace-client)
    Votre conseiller EDF
    L'énergie est notre avenir, économisons-la !
- label: spam
  from: "Marie-Claude Dubreuil <pret.serieux.mcd@hotmail.com>"
  subject: "Offre de prêt entre particuliers sérieux et rapide"
  body: |
    Bonjour Mr/Mme,
    Vous êtes fiché, interdit bancaire et les banques rejettent vos dossiers ? Je suis une particulière disposant d'un capital et j'octroie des prêts allant de 3.000€ à 900.000€ à toute personne honnête capable de me rembourser, au taux de 2% l'an. Mes domaines : immobilier, rachat de dettes, auto, mariage. Virement en 48h sans protocole, sous contrôle de mon notaire.
    Veuillez m'indiquer le montant, la durée et votre numéro WhatsApp. Seuls les frais d'enregistrement sont à prévoir.
    Pas sérieux s'abstenir. Que Dieu vous bénisse.
- label: ham
  from: "Yann Le Goff <yann@legoff.bzh>"
  subject: "Re: plus de wifi après passage à bookworm"
  body: |
    Le 18/06 à 21:14, Bernard a écrit :
    > dmesg me dit failed to load iwlwifi
    Salut,
    Les micrologiciels ont été déplacés dans une nouvelle section, non-free-firmware. Il faut l'ajouter à ton sources.list, refaire un apt update puis réinstaller le paquet. Je me suis fait avoir aussi sur le portable de ma fille, c'est pourtant écrit dans les notes de publication.
    Si ça ne suffit pas, envoie la sortie de lspci sur la liste plutôt qu'en privé, ça servira aux autres.
    Librement,
    Yann
- label: spam
  from: "Santé Révélation <lettre@articulibre.shop>"
  subject: "Arthrose : ce geste du matin reconstruit le cartilage"
  body: |
    Chère lectrice, cher lecteur,
    Les rhumatologues sont furieux. Un chercheur japonais de 94 ans a dévoilé la plante oubliée qui fait disparaître les douleurs aux genoux et aux hanches en 7 jours seulement. Monique, 78 ans, a jeté sa canne et annulé son opération !
    Les laboratoires font tout pour censurer cette découverte, car elle leur coûterait des milliards.
    [Découvrir le remède interdit](https://articulibre.shop/v)
    Aujourd'hui seulement : 3 flacons achetés, 3 offerts. Résultat garanti, 100% naturel, sans ordonnance.
    Pour ne plus recevoir nos révélations, suivez ce lien.
- label: ham
  from: "Doctolib <no-reply@doctolib.fr>"
  subject: "Rendez-vous confirmé le 3 octobre à 9h40"
  body: |
    Bonjour Sylvie Marchand,
    Votre rendez-vous est confirmé avec le Dr Anne Kessler, rhumatologue, jeudi 3 octobre à 9h40.
    Motif : consultation de suivi
    Adresse : 8 rue des Tanneurs, Colmar, deuxième étage avec ascenseur
    Pensez à apporter votre carte Vitale, votre attestation de mutuelle, vos dernières radiographies et le courrier de votre médecin traitant. En cas d'empêchement, prévenez au moins 24 heures à l'avance pour libérer le créneau.
    [Déplacer ou annuler](https://www.doctolib.fr/account/appointments)
    Cet e-mail ne permet pas de contacter le cabinet. Centre d'aide
- label: spam
  from: "Service Formation <droits@moncpf-solde.online>"
  subject: "Vos 2 480 € de droits CPF vont être perdus"
  body: |
    Bonjour,
    Sauf erreur de notre part vous n'avez toujours pas réclamé votre budget formation. Suite à la réforme, il sera définitivement remis à zéro le 31 de ce mois.
    Convertissez-le dès maintenant : anglais, bureautique, création d'entreprise, tout est pris en charge et nous vous offrons un ordinateur portable ou un chèque cadeau de 300 € pour toute inscription !
    [Je récupère mon solde](https://moncpf-solde.online/c)
    Munissez vous de votre numéro de sécurité sociale et de vos identifiants, un conseiller se charge du reste.
    Stop publicité
- label: ham
  from: "Nadia Benali <n.benali@atelier-sorbier.fr>"
  subject: "CR réunion de chantier école Jules-Verne"
  attach: ["CR-12.pdf"]
  body: |
    Bonjour à tous,
    Ci-joint le compte rendu d'hier. Les deux points qui bloquent : le plaquiste ne peut pas fermer les cloisons tant que l'électricien n'a pas passé ses gaines à l'étage, et la mairie n'a toujours pas choisi la teinte du sol du réfectoire.
    Thomas, tu peux relancer le bureau de contrôle pour l'escalier ? Je serai en congé lundi, mais Hugo a les clés et les plans à jour. Prochaine réunion mardi 8 h 30 sur place.
    Bonne fin de journée,
    Nadia
- label: spam
  from: "Orange Messagerie <jp.vasseur62@laposte.net>"
  subject: "Fermeture de votre boîte mail le 15/09"
  body: |
    Cher(e) abonné(e),
    Dans le cadre de la migration vers notre nouvelle plateforme, toutes les boites non vérifiées seront supprimées. Votre espace de stockage est saturé à 99% et 6 messages ainsi qu'un message vocal n'ont pas pu vous être remis.
    Pour conserver votre adresse, vos contacts et vos photos, il est impératif de vous ré-identifier avec votre mot de passe en cliquant ci dessous.
    [CONSERVER MON COMPTE](https://mess-orng.weebly.com/)
    Nous nous excusons pour le désagrément et merci de votre fidélité.
    La direction technique
- label: ham
  from: "Free Mobile <freemobile@free-mobile.fr>"
  subject: "Votre facture mobile du 12 mai"
  body: |
    Cher abonné,
    La facture de votre ligne se terminant par 42 est disponible dans votre Espace Abonné. Son montant de 21,49 € sera prélevé le 16 mai.
    Forfait 5G : 19,99 €
    Appels vers des numéros spéciaux : 1,50 €
    Vous retrouverez le détail de vos communications dans la rubrique Conso et factures, pendant douze mois. Vous pouvez également y bloquer les services surtaxés.
    Sincères salutations,
    L'équipe Free
    Free Mobile, société par actions simplifiée, siège social à Paris. Assistance au 3244.
- label: spam
  from: "Chloé <chloe@coquinette.buzz>"
  subject: "Tu es libre ce soir ? 🍑"
  body: |
    Coucou toi,
    Je viens d'emménager à côté de chez toi et je ne connais personne... J'ai 38 ans, divorcée, et franchement je ne cherche pas le prince charmant, juste un homme discret pour des moments coquins sans prise de tête. Je t'ai laissé un album privé, dis moi si je te plais.
    [Voir les photos de Chloé](https://coquinette.buzz/c)
    17 autres femmes mûres ont visité ton profil aujourd'hui. Inscription gratuite pendant encore 2 heures.
    Réservé aux adultes. Certains profils sont animés à des fins de divertissement. Désinscription
- label: ham
  from: "Picard <picard@email.picard.fr>"
  subject: "Au menu cette semaine : cap sur l'Italie"
  body: |
    Nos idées pour les soirs pressés | Voir en ligne
    Bonjour Agnès,
    Jusqu'au 9 juin, avec votre carte Picard & Nous :
    Lasagnes aux légumes grillés, 4,15 € au lieu de 5,20 €
    Deux tiramisus, 3,60 €
    Sorbet citron de Sicile, le deuxième à moitié prix
    [Faire mes courses](https://www.picard.fr/promotions)
    La recette du chef : risotto aux asperges vertes, prêt en vingt minutes. Votre solde fidélité est de 640 points.
    Pour votre santé, mangez au moins cinq fruits et légumes par jour. [Gérer mes abonnements](https://email.picard.fr/p)
- label: spam
  from: "Fichiers Pro <commercial@basemail-france.biz>"
  subject: "Fichier 2,4 millions d'entreprises avec emails : -80%"
  body: |
    Madame, Monsieur,
    Boostez votre chiffre d'affaires grâce à notre base de prospection nominative : dirigeants, artisans, mairies, comités d'entreprise, professions libérales. Livrée au format Excel avec portables, SIRET et effectifs, utilisation illimitée.
    Déstockage exceptionnel : 149 € HT au lieu de 790 € jusqu'à vendredi. Logiciel d'envoi en masse offert aux 50 premiers acheteurs !
    [Télécharger un échantillon](https://basemail-france.biz/e)
    Nous pouvons aussi router vos campagnes SMS.
    Ce message vous est adressé à titre professionnel, votre adresse figurant dans des annuaires publics. Pour être radié répondez STOP.
- label: ham
  from: "Air France <info@service-airfrance.com>"
  subject: "L'enregistrement est ouvert pour votre vol vers Montréal"
  body: |
    Réservation : WX4LBN
    Cher Monsieur Garnier,
    Vous pouvez dès à présent obtenir votre carte d'embarquement pour le vol AF344, au départ de Paris-Charles de Gaulle demain à 13h20, terminal 2E.
    [M'enregistrer](https://wwws.airfrance.fr/check-in)
    Votre tarif comprend un bagage cabine et un bagage en soute de 23 kg, à déposer avant 12h20. Vérifiez la validité de votre passeport et de votre autorisation de voyage. Les batteries externes doivent rester en cabine.
    Ce trajet sera crédité sur votre compte Flying Blue.
    Nous vous souhaitons un agréable voyage. Air France, membre de SkyTeam
- label: spam
  from: "Comptabilité <compta@transports-vlk.ro>"
  subject: "Facture impayée F-20931 / avis de virement"
  attach: ["Facture_F20931.html"]
  body: |
    Bonjour Monsieur/Madame,
    Veuillez trouver ci-joint la copie du paiement swift effectué ce jour sur instruction de notre client, ainsi que la facture restée en souffrance. Notre banque nous signale une erreur dans vos coordonnées.
    Le document est protégé : ouvrez la pièce jointe et connectez-vous avec votre adresse e-mail professionnelle et son mot de passe pour l'afficher. Merci de confirmer par retour de toute urgence, faute de quoi le dossier partira au contentieux.
    Meilleures salutations / Best regards
    Responsable des comptes
    Envoyé depuis mon iPhone
- label: ham
  from: "Caf de l'Isère <noreply@emailing.caf.fr>"
  subject: "Pensez à votre déclaration trimestrielle"
  body: |
    Bonjour,
    Vous bénéficiez de la prime d'activité. Pour que nous puissions calculer vos droits des trois prochains mois, vérifiez les ressources préremplies de votre foyer pour avril, mai et juin.
    Rendez-vous dans l'espace Mon Compte sur caf.fr ou dans l'application. Le montant à retenir est le net social, indiqué sur vos bulletins de paie. Un déménagement, une naissance, une reprise d'emploi ? Signalez-le en même temps pour éviter un trop-perçu.
    Si vous avez déjà fait cette démarche, ne tenez pas compte de ce courriel.
    Votre caisse d'Allocations familiales
- label: spam
  from: "NETFLlX <facturation@renouv-tv.lat>"
  subject: "Votre abonnement est suspendu (erreur de prélèvement)"
  body: |
    Salut client,
    Nous n'avons pas pu autoriser votre paiement pour le prochain cycle de facturation et votre adhésion a expiré. Mais ne vous inquiétez pas ! Dans le cadre de notre programme de fidélité vous pouvez maintenant prolonger de 12 mois pour seulement 1,99€.
    Entrez les détails de votre carte de crédit pour la validation, nous ne retirerons aucun autre montant.
    [Redémarrer l'adhésion](https://renouv-tv.lat/n)
    Sans réponse sous 24 heures vos profils seront effacés et 49€ de frais de résiliation facturés.
    Vos amis de Netflix
- label: ham
  from: "Librairie du Passage <lettre@librairiedupassage-albi.fr>"
  subject: "Nos coups de cœur de la rentrée"
  body: |
    Chères lectrices, chers lecteurs,
    Nous avons lu tout l'été et la table de l'entrée déborde. Claire défend un premier roman sur une famille de bergers des Causses, Malik une bande dessinée consacrée aux gardiens de phare.
    Jeudi 19 à 18h30, rencontre et dédicace avec la traductrice Irène Salvat, suivie d'un verre. Entrée libre, réservation conseillée. Les listes scolaires sont prêtes à la caisse.
    [Réserver un livre](https://librairiedupassage-albi.fr/rentree)
    Ouvert du mardi au samedi, de 10 h à 19 h.
    Vous avez laissé votre adresse à la librairie. [Se désabonner](https://r.sendibm1.com/u)
- label: spam
  from: "Gestion Patrimoine <conseil@livret-rendement.pro>"
  subject: "Livret garanti à 8,9 % net : places limitées"
  body: |
    Votre Livret A vous fait perdre de l'argent !
    Découvrez le placement que les banques réservent à leurs clients fortunés : places de parking avec bornes de recharge dans les aéroports européens. Capital 100 % garanti, loyers versés tous les mois, aucun impôt, fonds disponibles à tout moment.
    Exemple : 20 000 € investis = 148 € par mois à vie.
    [Recevoir la brochure confidentielle](https://livret-rendement.pro/b)
    Clôture des souscriptions dimanche, plus que 23 lots.
    Message diffusé par un partenaire affilié pour le compte de l'annonceur. Ne plus recevoir.
- label: ham
  from: "Étienne Morel <etienne.morel@cobaltis.fr>"
  subject: "Re: mise en prod de jeudi"
  body: |
    Salut Inès,
    J'ai rejoué la migration sur la préprod ce matin : onze minutes, dont neuf pour reconstruire l'index des commandes. Ça passe dans la fenêtre, mais je préférerais qu'on coupe les tâches planifiées avant, sinon l'export compta va se prendre un verrou.
    J'ai laissé deux remarques sur ta merge request, rien de méchant. Tu peux prévenir le support pour le bandeau de maintenance ? De mon côté je prépare le retour arrière au cas où.
    On en reparle au point de 14 h.
    Étienne
- label: spam
  from: "Impots.gouv <remboursement@tresor-fr.cyou>"
  subject: "Avis de remboursement : 428,60 € en votre faveur"
  body: |
    Cher contribuable,
    Après les derniers calculs annuels de l'exercice de votre activité, nous avons déterminé que vous êtes admissible à recevoir un remboursement d'impôt de 428,60 €. Notre tentative de virement a échoué car la carte enregistrée n'est plus valide.
    S'il vous plaît soumettre la demande et nous permettre 3 jours ouvrables pour la traiter.
    [Accéder au formulaire de remboursement](https://tresor-fr.cyou/r)
    Un agent vous contactera par téléphone pour valider une opération test. Toute demande hors délai sera annulée.
    Le conciliateur fiscal adjoint
- label: ham
  from: "MAIF <gestionsinistre@maif.fr>"
  subject: "Votre dossier dégât des eaux M240417"
  body: |
    Bonjour Madame Collin,
    Nous avons bien reçu le constat amiable et le devis du peintre pour le plafond de votre salle de bains. Une expertise ne sera pas nécessaire.
    L'indemnité s'élève à 715 €, après déduction de la franchise contractuelle de 135 €. Elle sera versée sur le compte de prélèvement de votre cotisation. Attendez que le support soit bien sec avant de lancer les travaux, et conservez la facture.
    [Suivre mon dossier](https://www.maif.fr/espace-personnel)
    Bien cordialement,
    Julien Faure, votre gestionnaire
    MAIF, société d'assurance mutuelle, Niort
- label: spam
  from: "Maître Esther, médium <esther@astro-destinee.live>"
  subject: "J'ai eu un flash troublant à votre sujet"
  body: |
    Mon enfant,
    Cette nuit votre prénom m'est apparu trois fois. Une personne jalouse de votre entourage bloque votre chance depuis des années, mais une très grosse somme d'argent doit vous revenir avant la prochaine pleine lune. Je dois absolument vous révéler vos numéros secrets et accomplir pour vous le grand rituel de dégagement.
    Ne laissez pas passer ce tournant, il ne reviendra pas avant 19 ans.
    [Je demande ma voyance gratuite](https://astro-destinee.live/e)
    Votre amie dévouée, Esther
    10 minutes offertes puis 4,50 € la minute. Désabonnement.
- label: ham
  from: "Vinci Autoroutes Ulys <info@ulys.vinci-autoroutes.com>"
  subject: "Votre relevé de trajets d'août"
  body: |
    Bonjour Monsieur Da Costa,
    Votre facture de télépéage est prête. Vous avez effectué six trajets le mois dernier, pour un total de 118,70 €, frais de gestion compris. Le prélèvement interviendra autour du 12 septembre.
    Trajet le plus long : Saint-Arnoult vers Bordeaux Virsac, le 3 août.
    [Voir le détail](https://ulys.vinci-autoroutes.com/espace-client)
    Vous changez de voiture ? Votre badge vous suit, il suffit de demander un nouveau support dans l'application. Il fonctionne aussi sur les sections en flux libre.
    Bonne route,
    Le service abonnés
- label: spam
  from: "Lucas de Visibl <lucas@visibl-agence.co>"
  subject: "Re: votre site n'apparaît pas sur Google"
  body: |
    Bonjour,
    Je me permets de vous relancer car mon précédent mail a dû se perdre. En parcourant votre site j'ai relevé 27 erreurs critiques qui envoient vos clients chez vos concurrents. Notre équipe offshore vous garantit la première position en 30 jours, avec refonte complète et avis cinq étoiles, à partir de 99 € par mois.
    Auriez-vous 15 minutes mardi ou jeudi pour un audit offert ? Sinon, qui est la bonne personne chez vous ?
    [Réserver un créneau](https://visibl-agence.co/rdv)
    Lucas, business developer
    Pas intéressé ? Dites-le-moi.
- label: ham
  from: "Les Restos du Cœur <donateurs@restosducoeur.org>"
  subject: "Merci pour votre don, voici votre reçu fiscal"
  attach: ["recu-fiscal.pdf"]
  body: |
    Chère Madame Aubry,
    Nous avons bien reçu votre don de 60 € du 14 décembre et vous en remercions chaleureusement. Il aidera nos bénévoles à distribuer des repas et à accueillir les familles tout au long de l'hiver.
    Votre reçu est joint à ce message. Conservez-le : il n'est pas à envoyer avec votre déclaration de revenus, mais l'administration peut vous le demander. Vous le retrouverez également dans votre [espace donateur](https://dons.restosducoeur.org).
    Avec toute notre gratitude,
    Le service donateurs
    Association reconnue d'utilité publique
- label: spam
  from: "SFR Fidélité <points@boutique-prime.rest>"
  subject: "Rappel : 8 940 points expirent ce soir"
  body: |
    Chèr(e) client(e),
    Le service de points vous rappelle que votre compte dispose de 8 940 points non utilisés, qui seront annulés à 23h59. Échangez les sans attendre contre l'un des cadeaux suivants :
    Écouteurs sans fil : 3 000 points + 1,95 €
    Montre connectée : 5 500 points + 1,95 €
    iPhone 15 : 8 900 points + 2,95 €
    [Échanger mes récompenses](https://boutique-prime.rest/s)
    Une carte bancaire valide est exigée pour l'expédition. Si le lien est inactif déplacez ce message vers la boite de réception.
- label: ham
  from: "Hydro-Québec <avis@communication.hydroquebec.com>"
  subject: "Interruption planifiée le 22 octobre"
  body: |
    Bonjour,
    Des travaux d'entretien du réseau nous obligent à interrompre le service d'électricité au 1840, rue des Érables, à Sherbrooke, le mardi 22 octobre, de 9 h à 13 h environ. En cas de mauvais temps, ils seront reportés au lendemain.
    Nous vous suggérons de débrancher vos appareils électroniques et de garder la porte du congélateur fermée. Vous pourrez suivre l'avancement dans [Info-pannes](https://www.hydroquebec.com/pannes).
    Merci de votre compréhension.
    Vous recevez ce courriel parce que vous avez activé les avis dans votre Espace client.

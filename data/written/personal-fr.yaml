# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: personal
  from: "Monique Perrin <monique.perrin@orange.fr>"
  subject: "Dimanche midi"
  body: |
    Ma chérie,

    Vous arrivez à quelle heure dimanche ? Je fais une blanquette. Pense à rapporter mon moule à tarte, et prenez des bottes pour les petits, le jardin est détrempé.

    Gros bisous,
    Maman
- label: ham
  kind: small-business
  from: "Plomberie Garnier <contact@plomberie-garnier.fr>"
  subject: "Devis chauffe-eau"
  attach: ["Devis_482.pdf"]
  body: |
    Madame,

    Suite à mon passage, veuillez trouver ci-joint le devis : 890 € TTC, pose et enlèvement de l'ancien ballon compris. Merci de le retourner signé avec un acompte de 30 %.

    Cordialement,
    Luc Garnier
- label: ham
  kind: personal
  from: "Théo <theo.mrt@gmail.com>"
  subject: ""
  attach: ["IMG_0774.jpg"]
  body: |
    Première dent !

    Envoyé de mon iPhone
- label: ham
  kind: work
  from: "Sandrine Colas <s.colas@transports-vial.fr>"
  subject: "RE: Planning semaine 12"
  body: |
    Karim prend la tournée de Valence, le camion frigo étant au garage jusqu'à mercredi. Tu peux prévenir le client ?

    > Qui remplace Michel lundi ?
- label: ham
  kind: personal
  from: "Bernard Lacaze <b.lacaze@wanadoo.fr>"
  subject: "Succession de tante Odile"
  body: |
    Chers cousins,

    Le notaire nous attend le 14 à 10 h. Une fois la maison vendue et les droits payés, l'héritage sera d'environ 21 000 euros chacun. Qui veut l'horloge ? Personne n'a le cœur de la donner.
- label: ham
  kind: personal
  from: "Camille <camille.rx@laposte.net>"
  subject: "Tu me manques"
  body: |
    Mon amour,

    Il pleut sur Lille et j'ai dormi dans ton pull. Je compte les jours jusqu'à vendredi. Ne prévois rien, je veux juste traîner avec toi. Je t'aime.
- label: ham
  kind: work
  from: "Inès Belkacem <ines.belkacem@outlook.fr>"
  subject: "Candidature au poste de préparatrice"
  attach: ["CV.pdf", "Lettre.pdf"]
  body: |
    Madame, Monsieur,

    Diplômée depuis deux ans, je souhaite rejoindre votre officine. Je suis disponible dès mars et reste à votre disposition pour un entretien.

    Veuillez agréer mes salutations distinguées.
    Inès Belkacem
- label: ham
  kind: small-business
  from: "Atelier Morel <compta@atelier-morel.fr>"
  subject: "Facture 0931"
  attach: ["F0931.pdf"]
  body: |
    Bonjour Monsieur Faure,

    Voici la facture pour la réfection des deux fauteuils, soit 640 €. Règlement par chèque ou virement : FR76 1027 8060 4100 0203 5510 147.

    Merci de votre confiance.
- label: ham
  kind: personal
  from: "Mamadou Diallo <mdiallo58@yahoo.fr>"
  subject: "Des nouvelles de Thiès"
  body: |
    Cher ami,

    J'espère que ta famille se porte bien. Ici l'hivernage a été bon, grâce à Dieu, et Awa a eu son bac. Les livres que tu as laissés font le bonheur de mes élèves. Quand reviens-tu boire le thé ?
- label: ham
  kind: personal
  from: "Juju <julien.b@free.fr>"
  subject: "mdr"
  body: |
    https://youtu.be/Zp4xW7aQ2mE on dirait ton chat
- label: ham
  kind: work
  from: "Mme Renaud <c.renaud@ecole-lestilleuls.fr>"
  subject: "Sortie piscine CE2"
  body: |
    Chers parents,

    Les séances commencent jeudi. Prévoir maillot, bonnet et serviette marqués au nom de l'enfant. Il nous manque un accompagnateur. Par ailleurs, les poux sont de retour.
- label: ham
  kind: small-business
  from: "Élise Vannier <elise@vannier-traduction.fr>"
  subject: "Relance facture de mai"
  body: |
    Bonjour,

    Sauf erreur de ma part, ma facture de 475 € pour le catalogue reste impayée. Pourriez-vous m'indiquer la date du paiement ? Si c'est déjà fait, ne tenez pas compte de ce message.
- label: ham
  kind: personal
  from: "Hugo <hugo.lenoir@hotmail.fr>"
  subject: "Remboursement"
  body: |
    Salut Papy, je t'ai viré 150 euros ce matin. Il reste 600 sur le prêt pour le scooter. Mon contrat est prolongé, donc tout sera réglé avant l'été. Merci encore !
- label: ham
  kind: personal
  from: "Nathalie <nath.girard@sfr.fr>"
  subject: "Opération de papa"
  body: |
    Tout s'est bien passé, il est réveillé et râle déjà contre la nourriture. Le chirurgien parle d'une sortie lundi. Je passe à la pharmacie avec l'ordonnance. Chambre 214.
- label: ham
  kind: small-business
  from: "Gîte des Aulnes <contact@gitedesaulnes.fr>"
  subject: "Re: Disponibilités août"
  body: |
    Bonjour Madame,

    La semaine du 9 est libre, à 620 € draps fournis. Votre chien est le bienvenu. La rivière est à dix minutes à pied. Je vous envoie le contrat ?
- label: ham
  kind: work
  from: "Marc Aubry <maubry@cabinet-aubry.fr>"
  subject: "Projet de bail"
  attach: ["bail_v2.docx"]
  body: |
    Cher Maître,

    Mon client accepte le loyer mais conteste la clause sur les travaux. Vous trouverez nos modifications en rouge.

    Votre bien dévoué

    Ce message est confidentiel. Si vous l'avez reçu par erreur, merci de le détruire.
- label: ham
  kind: personal
  from: "Club de rando <gerard.pons@neuf.fr>"
  subject: "Sortie de samedi"
  body: |
    Départ 8 h du parking de la mairie, 14 km et 600 m de dénivelé. Pique-nique tiré du sac. Les retardataires peuvent me remettre cotisation et certificat médical sur place.
- label: ham
  kind: personal
  from: "Léa <lea.dum@icloud.com>"
  subject: "Photos Bretagne"
  body: |
    J'ai tout mis [ici](https://drive.google.com/drive/folders/1bR7zhK4). Ajoutez les vôtres, surtout celle où Max tombe du paddle.
- label: ham
  kind: small-business
  from: "Garage Pinto <atelier@garagepinto.fr>"
  subject: "Votre Clio"
  body: |
    Bonjour, la courroie est changée et la vidange faite. Le contrôle technique est passé sans contre-visite. Vous pouvez la récupérer ce soir avant 19 h.
- label: ham
  kind: personal
  from: "Père Antoine <paroisse@saintmartin-vire.fr>"
  subject: "Préparation au mariage"
  body: |
    Chers Claire et Paul,

    Retrouvons-nous mardi au presbytère pour choisir les lectures. Apportez vos certificats de baptême. L'organiste est d'accord pour le morceau de Bach.

    Fraternellement
- label: ham
  kind: work
  from: "Yann Le Goff <yann@armor-emballage.fr>"
  subject: "Urgent - palette manquante"
  body: |
    Le chauffeur n'a déchargé que cinq palettes sur six. La ligne s'arrête à 15 h si on n'a pas les cartons. Rappelle-moi vite.
- label: ham
  kind: personal
  from: "Josée Gagnon <josee.gagnon@videotron.ca>"
  subject: "Chalet en fin de semaine"
  body: |
    Allô! On monte vendredi après le souper. Apporte tes raquettes pis une bonne tuque, ils annoncent moins vingt-cinq. Je m'occupe de l'épicerie.
- label: ham
  kind: small-business
  from: "Anne Delvaux <anne.delvaux@skynet.be>"
  subject: "Demande de renseignements"
  body: |
    Bonjour,

    Réalisez-vous des gâteaux sans gluten ? Ce serait pour les septante ans de ma mère, vingt personnes, le 3 avril. Quel serait votre prix, livraison comprise ?
- label: ham
  kind: personal
  from: "Simone Roy <simone.roy@orange.fr>"
  subject: "Condoléances"
  body: |
    Cher Jacques,

    Nous avons appris avec beaucoup de peine le décès de Françoise. Son rire nous manquera. Nous serons aux obsèques jeudi et t'embrassons très fort.
- label: ham
  kind: work
  from: "Claire Noël <cnoel@biolab-ouest.fr>"
  subject: "Congés validés"
  body: |
    C'est bon pour tes deux semaines en juillet. Pense à déposer tes notes de frais avant de partir, la paie est clôturée le 24.
- label: ham
  kind: personal
  from: "Rémi <remi.c@gmail.com>"
  subject: "Re: apéro"
  body: |
    Ça marche, j'apporte le fromage.
- label: ham
  kind: personal
  from: "M. Texier <atexier@bbox.fr>"
  subject: "Votre colis"
  body: |
    Bonsoir, le facteur a déposé un paquet pour vous chez nous, au 3e gauche. J'en profite pour prévenir qu'on fête un anniversaire samedi, désolé d'avance pour le bruit.
- label: ham
  kind: small-business
  from: "Cabinet Kiné Pasteur <secretariat@kine-pasteur.fr>"
  subject: "Rendez-vous déplacé"
  body: |
    Monsieur, votre séance de mardi est reportée à jeudi 17 h. Merci de confirmer et d'apporter votre carte Vitale ainsi que la radio du genou.
- label: ham
  kind: personal
  from: "Agathe <agathe.v@gmail.com>"
  subject: "Cadeau de Sophie"
  body: |
    Chut, c'est un secret ! On lui offre un saut en parapente pour ses trente ans. La cagnotte : https://www.leetchi.com/c/sophie-30-ans. Chacun met ce qu'il veut.
- label: ham
  kind: work
  from: "Olivier Masson <omasson@expert-masson.fr>"
  subject: "Bilan : pièces manquantes"
  body: |
    Bonjour Madame Lopez,

    Il me manque les relevés bancaires de novembre et le tableau d'amortissement du crédit. Votre remboursement de TVA devrait arriver sous quinze jours.
- label: ham
  kind: personal
  from: "Mamie <jeannette.b@wanadoo.fr>"
  subject: "BONNE ANNEE"
  body: |
    Mes chers petits, tous mes vœux de bonheur et surtout de santé. Merci pour les chocolats. J'écris avec la tablette, j'espère que ça part. Mamie
- label: ham
  kind: small-business
  from: "Ferme du Coteau <panier@fermeducoteau.fr>"
  subject: "Votre commande"
  body: |
    Bonjour Hélène, les deux poulets et les œufs seront au marché samedi. Plus de poireaux à cause du gel, je mets une courge à la place ?
- label: ham
  kind: personal
  from: "Nico <nicolas.f@live.fr>"
  subject: "TR: Billets de train"
  attach: ["billets.pdf"]
  body: |
    Voilà nos places, tu me dois 58 balles.

    > Paris Lyon 07:52, voiture 16, places 41 et 42
- label: ham
  kind: work
  from: "Hélène Dubreuil <hdubreuil@univ-valdor.fr>"
  subject: "Votre mémoire"
  body: |
    Bonjour Samir, le deuxième chapitre est convaincant, mais la bibliographie est incomplète. La soutenance est fixée au 18 juin, salle B12. Prévoyez vingt minutes d'exposé.
- label: ham
  kind: personal
  from: "Fanny <fanny.ol@yahoo.fr>"
  subject: "La recette"
  body: |
    200 g de chocolat, 125 de beurre, trois œufs, un peu de sucre, presque pas de farine. Vingt minutes au four, il doit trembler au milieu.
- label: ham
  kind: small-business
  from: "Syndic Berthier <gestion@berthier-immo.fr>"
  subject: "Dégât des eaux"
  body: |
    Madame,

    L'expert de l'assurance passera le 6 entre 9 h et 11 h. La fuite venait de la baignoire du dessus et a été réparée. Ne repeignez pas le plafond avant sa visite.
- label: ham
  kind: personal
  from: "Seb <seb.marchal@free.fr>"
  subject: "On a gagné !"
  body: |
    3-2 à la dernière minute, but de ton filleul ! Il a dormi avec sa médaille. La finale est le 20, tu viens ?
- label: ham
  kind: work
  from: "Patrick Huet <phuet@menuiseries-huet.fr>"
  subject: "Pot de départ"
  body: |
    Chers collègues, après trente-deux ans d'atelier, je prends ma retraite. Je vous attends vendredi à midi au réfectoire pour trinquer.
- label: ham
  kind: personal
  from: "Chloé <chloe.p@gmail.com>"
  subject: "Bien arrivée"
  body: |
    Coucou ! Vol interminable mais la famille d'accueil est adorable. Il fait une chaleur folle. Je vous appelle dès que j'ai une carte SIM.
- label: ham
  kind: small-business
  from: "Librairie Le Passage <bonjour@lepassage-albi.fr>"
  subject: "Livre arrivé"
  body: |
    Cher Monsieur, l'atlas que vous aviez commandé vous attend à la caisse. Nous le gardons trois semaines. Bien à vous, Mathilde
- label: ham
  kind: personal
  from: "Antoine <antoine.g@proton.me>"
  subject: ""
  body: |
    https://www.leboncoin.fr/ad/locations/2641907753 avec balcon, on visite ?
- label: ham
  kind: work
  from: "Leïla Amrani <l.amrani@studio-cinq.fr>"
  subject: "Maquettes"
  body: |
    Bonjour à tous, les trois pistes de logo sont à télécharger ici : https://we.tl/t-Fh62kLp0. J'attends vos retours avant la réunion de jeudi.
- label: ham
  kind: personal
  from: "Véro <vero.blanc@aliceadsl.fr>"
  subject: "Pour le chat"
  body: |
    Les clés sont chez la gardienne. Une poignée de croquettes matin et soir, le comprimé caché dans du thon. S'il disparaît, regarde dans le placard. Mille mercis !
- label: ham
  kind: small-business
  from: "Denis Carré <denis.carre@gmail.com>"
  subject: "Article abîmé"
  attach: ["lampe.jpg"]
  body: |
    Bonjour, la lampe reçue hier a l'abat-jour fendu, voir photo. Je préférerais un échange plutôt qu'un remboursement. Comment procéder ?
- label: ham
  kind: personal
  from: "Manon <manon.t@hotmail.fr>"
  subject: "Pardon"
  body: |
    Je regrette ce que j'ai dit hier soir. Tu es ma sœur et je déteste qu'on soit fâchées. Un café demain ?

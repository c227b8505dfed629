# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Maman <odilefaure@orange.fr>"
  subject: "Les pivoines"
  attach: ["jardin.jpg"]
  body: |
    Elles ont enfin fleuri, regarde ! Tu arrives par quel train vendredi ? Gros bisous
- label: ham
  from: "Hugo <hugolm@gmail.com>"
  subject: "Virement fait"
  body: |
    Je t'ai rendu les 250 du garagiste. Merci encore, tu m'as sauvé la mise.
- label: ham
  from: "Chloé <chloebrx@hotmail.fr>"
  subject: "ce soir"
  body: |
    Les petits dorment chez ta mère. J'ai mis le champagne au frais et pas grand-chose sur moi. Dépêche-toi, mon mari 😘
- label: ham
  from: "Annick <annickleg@wanadoo.fr>"
  subject: "Toutes mes condoléances"
  body: |
    Chère Martine, le départ de Jacques nous bouleverse. Nous serons à l'église jeudi. Je t'embrasse très fort.
- label: ham
  from: "Fred <fredvasse@free.fr>"
  subject: "Internat de Rodez, 1996"
  body: |
    Salut vieux ! Ta sœur m'a filé ton mail. Tu joues toujours de la basse ? Je descends à Albi en juin, on se voit ?
- label: ham
  from: "Inès <inesbk@gmail.com>"
  subject: "Photos de l'EVJF"
  body: |
    Tout est là les filles, interdit de montrer à Thomas https://photos.app.goo.gl/e4Rz9
- label: ham
  from: "Papi <reneduc@sfr.fr>"
  subject: "Bravo pour le bac"
  body: |
    Mention bien ! Mamie en a pleuré. Un petit chèque part demain.
- label: ham
  from: "Karim <karimz@laposte.net>"
  subject: "perceuse"
  body: |
    Tu peux me la prêter ce week-end ? Je te ramène ton appareil à raclette en même temps.
- label: ham
  from: "Lucie <luciemo@icloud.com>"
  subject: "Elle est née"
  attach: ["jeanne.jpg"]
  body: |
    Jeanne, 3,2 kg, cette nuit à 2 h. Tout le monde va bien, le papa s'en remet.
- label: ham
  from: "Théo <theogr@outlook.fr>"
  subject: "petit souci de loyer"
  body: |
    Coucou maman, la CAF a du retard, tu pourrais m'avancer 120 ? On en parle dimanche chez mamie.
- label: ham
  from: "Ben <benoitc@gmail.com>"
  subject: "tu me manques"
  body: |
    Trois nuits à Lille sans tes pieds glacés, c'est long. Je t'aime ma puce.
- label: ham
  from: "Sylvie <sylviepa@orange.fr>"
  subject: "Cousinade"
  body: |
    Ce sera le 12 juillet à la ferme. Vous venez à combien ? Prévoyez des duvets.
- label: ham
  from: "Manon <manontr@yahoo.fr>"
  subject: "Comptes du gîte"
  body: |
    Ça fait 87 chacun, courses comprises. Lydia ou virement, comme vous voulez.
- label: ham
  from: "Gilles <gillesroy@videotron.ca>"
  subject: "Souper samedi"
  body: |
    Allô vous deux ! On fait une tourtière, ça vous tente ? Amenez les patins des enfants.
- label: ham
  from: "Aurélie <aurelien2@gmail.com>"
  subject: "CDI !!!"
  body: |
    Félicitations ma belle, tu l'as tellement mérité. Apéro jeudi pour fêter ça ?
- label: ham
  from: "Papa <jpmorel@free.fr>"
  subject: "Vieille photo"
  attach: ["scan3.jpg"]
  body: |
    Retrouvée au grenier : toi sur le tracteur de tonton. Tu avais quatre ans.
- label: ham
  from: "Nadia <nadiah@hotmail.com>"
  subject: "Le chat"
  body: |
    Tu pourrais passer nourrir Pistache du 3 au 6 ? Les croquettes sont sous l'évier.
- label: ham
  from: "Max <maxdel@proton.me>"
  subject: "pardon"
  body: |
    J'ai été nul ce matin. Je passe prendre des sushis et on fait la paix ?
- label: ham
  from: "Mamie <yvettec@orange.fr>"
  subject: "Joyeux anniversaire mon grand"
  body: |
    Déjà trente ans. J'espère que le colis de confitures est arrivé entier.
- label: ham
  from: "Élise <eliseva@skynet.be>"
  subject: "Ta voisine de Namur"
  body: |
    Vingt ans sans nouvelles, et je croise ta maman au marché ! Que deviens-tu ? Raconte-moi tout.
- label: ham
  from: "Yann <yannk@gmail.com>"
  subject: "vidéo du spectacle"
  body: |
    Trop lourde pour le mail, [la voici](https://we.tl/t-5Fm1). Zoé est la troisième coccinelle.
- label: ham
  from: "Claire <clairebo@sfr.fr>"
  subject: "Bien reçu"
  body: |
    Ton remboursement est arrivé, on est quittes frérot. Garde tes sous pour les vacances maintenant.
- label: ham
  from: "Paul <paulrig@gmail.com>"
  subject: "Rando"
  body: |
    Météo pourrie demain, on décale à dimanche ? Je prends le saucisson.
- label: ham
  from: "Coco <corinnet@laposte.net>"
  subject: "Après l'opération"
  body: |
    Comment te sens-tu ? Je peux faire tes courses mardi, envoie ta liste.
- label: ham
  from: "Sam <samuelo@icloud.com>"
  subject: "Pour ton papa"
  body: |
    Je n'ai pas les mots. Appelle à n'importe quelle heure, je suis là.
- label: ham
  from: "Plomberie Garnier <garnier.plomb@orange.fr>"
  subject: "Devis chauffe-eau"
  attach: ["devis212.pdf"]
  body: |
    Bonjour Madame, suite à mon passage : 890 € TTC, pose comprise. À me retourner signé avec « bon pour accord ».
- label: ham
  from: "Menuiserie Roux <contact@roux-menuiserie.fr>"
  subject: "Relance facture 148"
  body: |
    Monsieur, sauf erreur, le solde de 640 € pour vos volets reste impayé. IBAN FR00 1027 8000 4100 0203 118. Merci de régulariser sous huitaine.
- label: ham
  from: "Cabinet Dr Weil <secretariat@cabinetweil.fr>"
  subject: "RDV de mardi"
  body: |
    Le docteur aura un empêchement, pouvez-vous venir à 17 h 15 ? Pensez à la carte Vitale et aux radios.
- label: ham
  from: "Garage Pinto <garagepinto@wanadoo.fr>"
  subject: "Clio prête"
  body: |
    Vidange et courroie faites, 486 €. Nous fermons à 18 h 30.
- label: ham
  from: "Sandra Coiffure <sandracoiff@gmail.com>"
  subject: "Pour mes fidèles clientes"
  body: |
    Le salon a dix ans ! Le soin est offert avec votre brushing tout le mois. Bises
- label: ham
  from: "Léa Marin <lea@marin-graphiste.fr>"
  subject: "Facture des menus"
  attach: ["F-027.pdf"]
  body: |
    Bonjour Marc, voici la facture et mon RIB. TVA non applicable, art. 293 B. Les fichiers sont chez l'imprimeur.
- label: ham
  from: "Véto des Lilas <accueil@vetolilas.fr>"
  subject: "Vaccin d'Oscar"
  body: |
    Son rappel est à faire avant fin mars. Ses croquettes sont aussi arrivées.
- label: ham
  from: "Cordonnerie Ali <cordoali@hotmail.fr>"
  subject: "Bottines"
  body: |
    Ressemelage terminé, 38 euros, à retirer avec votre ticket.
- label: ham
  from: "Ramonage Petit <ramonpetit@free.fr>"
  subject: "Passage annuel"
  body: |
    Je serai dans votre rue le 8 au matin. Merci de ne pas allumer le poêle la veille.
- label: ham
  from: "Ferme du Buis <fermedubuis@gmail.com>"
  subject: "Votre colis de veau"
  body: |
    À récupérer vendredi dès 16 h, 5 kg, 82 €. Prévoyez une glacière.
- label: ham
  from: "Julie Kiné <julie.kine@outlook.fr>"
  subject: "Séances à régler"
  body: |
    Bonjour, il reste trois séances de novembre, soit 54 €. Vous pourrez régler lundi.
- label: ham
  from: "Jardins Colas <info@jardinscolas.be>"
  subject: "Taille de la haie"
  body: |
    Comptez 320 € évacuation incluse. Un acompte de 30 % bloque la date.
- label: ham
  from: "Librairie du Pont <librairie@dupont-livres.fr>"
  subject: "Commande arrivée"
  body: |
    Vos deux BD vous attendent en caisse. Faut-il un paquet cadeau ?
- label: ham
  from: "Éric Élec <ericelec@sfr.fr>"
  subject: "Deuxième rappel"
  body: |
    Madame Blanc, toujours rien reçu pour le tableau posé en mai (1 120 €). Je peux accepter un paiement en trois fois, appelez-moi.
- label: ham
  from: "Anne Piano <annepiano@gmail.com>"
  subject: "Trimestre de Louis"
  body: |
    Onze cours, 275 €, chèque ou virement. L'audition aura lieu le 14.
- label: ham
  from: "Optique Vidal <magasin@optiquevidal.fr>"
  subject: "Vos lunettes"
  body: |
    Elles sont montées. La mutuelle a donné son accord, reste à charge 45 €.
- label: ham
  from: "Tom Photo <tom@tomleroy-photo.fr>"
  subject: "Galerie du baptême"
  body: |
    Vos images sont [en ligne](https://tomleroy-photo.fr/g/ava). Dites-moi lesquelles tirer sur papier.
- label: ham
  from: "Cycles Momo <cyclesmomo@gmail.com>"
  subject: "Roue voilée"
  body: |
    Pas rattrapable, désolé. Une neuve coûte 65 € montée. Je commande ?
- label: ham
  from: "Pâtisserie Noé <commande@patisserienoe.fr>"
  subject: "Pièce montée"
  body: |
    C'est noté : 60 choux vanille pour dimanche 11 h. Arrhes bien reçues.
- label: ham
  from: "Cabinet Fabre <compta@fabre-ec.fr>"
  subject: "Bilan"
  attach: ["honoraires.pdf"]
  body: |
    Il me manque le relevé de décembre pour boucler. Ci-joint aussi notre note d'honoraires.
- label: ham
  from: "Rosa <rosamenage@yahoo.fr>"
  subject: "Heures d'avril"
  body: |
    Bonjour Madame, j'ai fait 14 heures avec le repassage, pour le CESU. Merci
- label: ham
  from: "Domaine Aubry <cave@domaineaubry.fr>"
  subject: "Nos habitués"
  body: |
    Je livre Nantes le 20. Port offert si vous reprenez vos deux cartons de chinon.
- label: ham
  from: "Auto-école Jo <autoecolejo@orange.fr>"
  subject: "Date d'examen"
  body: |
    Emma, tu passes le 6 à 9 h. N'oublie pas ta pièce d'identité et le solde de 96 €.
- label: ham
  from: "Tapissier Morin <atelier.morin@gmail.com>"
  subject: "Fauteuil terminé"
  attach: ["voltaire.jpg"]
  body: |
    Voici le résultat ! Je peux vous le livrer samedi matin.
- label: ham
  from: "Ostéo Perrin <cabinet@osteoperrin.ch>"
  subject: "Facture acquittée"
  attach: ["recu.pdf"]
  body: |
    Comme convenu, le justificatif de 110 francs pour votre complémentaire. Ménagez ce dos.

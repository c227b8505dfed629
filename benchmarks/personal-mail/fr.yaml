# Model-written and model-labelled. All senders and events are invented. Never used for training.
- label: ham
  kind: personal
  from: "Monique Garrel <monique.garrel@wanadoo.fr>"
  subject: "ton train"
  body: |
    Ma chérie, tu arrives à quelle heure vendredi ? Papa ira te chercher, il y a des travaux devant la gare donc attends-le côté pharmacie. Prends un pull, on n'a pas rallumé le chauffage.
    Bisous, Maman
- label: ham
  kind: small-business
  from: "Plomberie Le Goff <contact@legoff-plomberie.fr>"
  subject: "Facture F-0482"
  attach: ["F-0482.pdf", "RIB.pdf"]
  body: |
    Bonjour Madame,
    Veuillez trouver ci-joint la facture du chauffe-eau, soit 684 € TTC, acompte déduit. Règlement par chèque ou virement : FR76 1558 9297 1804 4126 3014 052.
    Cordialement,
    Yann Le Goff
- label: ham
  kind: personal
  from: "jpm4419@orange.fr"
  subject: ""
  attach: ["20240714_223105.jpg"]
  body: ""
- label: ham
  kind: personal
  from: "Hugo <hugo.tess@gmail.com>"
  subject: "pour le salon ?"
  body: |
    https://www.leboncoin.fr/ad/ameublement/2684013597
- label: ham
  kind: personal
  from: "Inès Belkacem <ines.bk@hotmail.fr>"
  subject: "Cagnotte départ de Martine"
  body: |
    Coucou, j'ai ouvert la cagnotte : https://www.leetchi.com/c/retraite-martine-b
    Chacun met ce qu'il veut, je clôture jeudi soir. On part sur un vélo si on a assez. La carte est planquée dans mon tiroir.
- label: ham
  kind: small-business
  from: "Cabinet du Dr Perrin <secretariat@dentiste-perrin.fr>"
  subject: "Devis implant"
  attach: ["devis_Morel.pdf"]
  body: |
    Monsieur, voici le devis à transmettre à votre mutuelle pour connaître le montant du remboursement. Merci de nous le retourner signé avant le rendez-vous du 12.
    Le secrétariat
- label: ham
  kind: small-business
  from: "Alain Roussel <a.roussel38@free.fr>"
  subject: "Loyer de mars"
  body: |
    Bonjour Thomas, sauf erreur je n'ai pas reçu votre virement de 590 €. Pouvez-vous régulariser cette semaine ? S'il y a une difficulté, appelez-moi. Il me manque aussi l'attestation d'assurance.
- label: ham
  kind: personal
  from: "Camille <camcam_69@laposte.net>"
  subject: "Re: raclette"
  body: |
    On sera 3, j'amène le deuxième appareil et du blanc

    Le 9 janv. à 12:04, Lucie a écrit :
    > Samedi 20h chez nous, dites-moi combien vous êtes
- label: ham
  kind: small-business
  from: "Sophie Vidal <s.vidal@vidal-expertise.fr>"
  subject: "URGENT - pièces bilan"
  attach: ["points_en_suspens.xlsx"]
  body: |
    Bonjour Karim, il reste onze opérations sans justificatif, dont un virement de 2 400 € en août. Peux-tu compléter le tableau d'ici demain ? Je dois envoyer la liasse vendredi.
    Sophie
- label: ham
  kind: personal
  from: "Parents Jules Ferry <ape.julesferry44@gmail.com>"
  subject: "Tombola : vous avez gagné un lot !"
  body: |
    Bonjour, le ticket 0287 vendu par Léonie remporte le panier garni de la boucherie. Vous pouvez le récupérer mardi à 16h30 devant le portail. Merci à tous, la classe de mer est financée !
- label: ham
  kind: personal
  from: "Nico Faure <nicofaure@sfr.fr>"
  subject: "photos Corse"
  body: |
    Tout est [sur le drive](https://drive.google.com/drive/folders/1Bf6rYt2Nq8sKe0Wm), ajoutez les vôtres. J'ai supprimé celle de Max malade sur le ferry, de rien Max.
- label: ham
  kind: small-business
  from: "EURL Da Costa <dacosta.peinture@orange.fr>"
  subject: "devis cage d escalier"
  attach: ["Devis 117.pdf"]
  body: |
    bonjour suite a mon passage voici le devis 1950 euros fourniture comprise. si ca vous convient me le renvoyer avec bon pour accord et 30% d acompte. je peut commencer le 6
    cdlt
- label: ham
  kind: personal
  from: "Léa <lea.mrtn@icloud.com>"
  subject: "Rib"
  attach: ["RIB_Lea.pdf"]
  body: |
    Tiens mamie, et merci encore !!

    Envoyé de mon iPhone
- label: ham
  kind: personal
  from: "Gérard Pons <gerard.pons@neuf.fr>"
  reply_to: "bureau@randos-du-lez.fr"
  subject: "SORTIE DE DIMANCHE ANNULEE"
  body: |
    Chers amis, vigilance orange annoncée, nous reportons le pic Saint-Loup au 24. Ceux qui ont versé les 12 € pour le car n'ont rien à faire. Pensez à renouveler votre licence.
- label: ham
  kind: small-business
  from: "compta@imprimerie-sauvage.fr"
  subject: "Deuxième relance facture 3306"
  body: |
    Madame, notre facture de 318 € pour les programmes du festival est échue depuis le 30 juin. Votre trésorier m'avait annoncé un chèque, que nous n'avons pas reçu. Pourriez-vous voir avec lui ?
    Odile Sauvage
- label: ham
  kind: personal
  from: "Réjean Bouchard <rbouchard61@videotron.ca>"
  subject: "Des nouvelles du Québec"
  body: |
    Allô les cousins,
    Il est tombé quarante centimètres en fin de semaine et la souffleuse m'a lâché. À part ça tout va bien, Diane se remet de son genou et marche déjà sans canne. On pense toujours venir en septembre, une dizaine de jours. Est-ce que ça tombe dans vos vendanges ? On ne veut pas déranger, mais je peux encore porter un seau.
    À bientôt, Réjean
- label: ham
  kind: personal
  from: "Claire Dumas <claire.dumas@bbox.fr>"
  subject: "TR: Votre colis est disponible"
  body: |
    Tu peux passer le prendre en rentrant ? Ma carte d'identité est dans l'entrée.

    > Votre colis vous attend au Tabac des Halles jusqu'au 18/11. Code de retrait : 550914.
- label: ham
  kind: small-business
  from: "Garage Marchal <garage.marchal@wanadoo.fr>"
  subject: "Clio"
  body: |
    Bonjour, distribution faite, la voiture est prête. 540 € comme prévu. Les pneus avant ne passeront pas le prochain contrôle. On ferme à midi samedi.
- label: ham
  kind: small-business
  from: "awa.diallo2002@yahoo.fr"
  subject: "Candidature apprentissage"
  attach: ["CV_Awa_Diallo.pdf"]
  body: |
    Madame, Monsieur,
    Je me permets de vous contacter car je cherche une boulangerie pour mon CAP à la rentrée. J'habite à dix minutes et les horaires du matin ne me font pas peur. Je peux venir faire un essai.
    Awa Diallo
- label: ham
  kind: personal
  from: "Ben <benoit.lh@live.fr>"
  subject: "je te dois des sous"
  body: |
    Viens de te virer 65 balles pour le concert + l'essence. Dis moi si tu vois rien lundi, ma banque est lente. J'ai encore les oreilles qui sifflent
- label: ham
  kind: small-business
  from: "Étude Lacombe <c.brun@lacombe-notaires.fr>"
  subject: "Succession de Mme Yvette Carré"
  attach: ["projet_acte.pdf"]
  body: |
    Cher Monsieur,
    Comme convenu avec votre sœur, je vous adresse le projet d'acte. Merci de vérifier votre état civil. Les fonds seront répartis entre les héritiers après la signature du 4 avril ; apportez un RIB original.
    Céline Brun
- label: ham
  kind: personal
  from: "Anne Wauters <anne.wauters@skynet.be>"
  subject: "Le chat"
  body: |
    La clé est sous le pot bleu. Un sachet matin et soir, pas plus, même s'il fait son cinéma. Sers-toi dans le frigo. Mille mercis, on rentre le 8.
- label: ham
  kind: small-business
  from: "Mme Giraud <n.giraud@ecole-sainte-odile.fr>"
  subject: "Mathis"
  body: |
    Bonjour, rien de grave, mais Mathis plisse beaucoup les yeux pour lire le tableau. Je l'ai placé devant. Un contrôle de la vue serait peut-être utile. Bonne soirée.
- label: ham
  kind: personal
  from: "papy.rene@aliceadsl.fr"
  subject: "essai"
  body: |
    est ce que tu recois ce message j ecris avec la tablette
- label: ham
  kind: small-business
  from: "Domaine des Grives <cave@domainedesgrives.fr>"
  subject: "RE: commande mariage"
  body: |
    C'est noté pour 60 bouteilles de crémant. Je vous fais 10 % de remise et la livraison gratuite, et je reprends les cartons non ouverts.
    Étienne

    > Finalement nous serons 110, on peut augmenter ?
- label: ham
  kind: personal
  from: "Julien <ju.carpentier@outlook.fr>"
  subject: "tu me manques"
  body: |
    Hôtel sinistre, réunion interminable, il pleut sur Metz. Embrasse les petits. J'essaie d'attraper le 17h12 demain. Je t'aime.
- label: ham
  kind: small-business
  from: "Maud Keller <maud@mk-traductions.fr>"
  subject: "Livraison"
  attach: ["notices_DE.zip"]
  body: |
    Bonjour Pierre, voici les quatre notices. J'ai laissé un commentaire page 7, le couple de serrage diffère entre le texte et le schéma. Facture en fin de mois.
- label: ham
  kind: personal
  from: "Farid Amrani <famrani75@numericable.fr>"
  subject: "Fuite - votre voisin du dessous"
  attach: ["plafond.jpg"]
  body: |
    Bonjour, la gardienne m'a donné votre adresse. Une tache grandit au plafond de ma salle de bains depuis hier. Pouvez-vous me contacter au plus vite et couper l'eau en attendant ?
- label: ham
  kind: small-business
  from: "Nathalie Joly <nounou.nath@gmail.com>"
  subject: "Heures de mai"
  body: |
    Bonsoir, pour la déclaration : 138 heures, 17 jours d'entretien, 15 repas. Il ne reste presque plus de couches. Zoé a dit « encore » aujourd'hui !
- label: ham
  kind: personal
  from: "Manon <manon.r31@gmail.com>"
  subject: "JE L'AI EU"
  body: |
    PERMIS EN POCHE !!!! 28/31 🎉🎉 qui me prête sa voiture

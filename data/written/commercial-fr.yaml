# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: booking
  from: "SNCF Connect <noreply@connect.sncf>"
  subject: "Votre voyage Paris - Nantes, aller le 14 novembre"
  body: |
    Bonjour Camille,
    Votre commande est confirmée. Référence : QX7TLM
    TGV INOUI 8913, Paris Montparnasse 12h47, Nantes 14h55
    2de classe, voiture 16, place 72
    Total payé : 45,00 € avec votre Carte Avantage
    [Voir mon billet](https://www.sncf-connect.com/trips)
    Présentez-vous à quai au plus tard deux minutes avant le départ et étiquetez vos bagages.
    [Échanger ou annuler](https://www.sncf-connect.com/aide) | Conditions générales
- label: ham
  kind: shipping
  from: "La Poste Colissimo <noreply@notif-colissimo-laposte.info>"
  subject: "Votre colis arrive demain !"
  body: |
    Bonjour,
    Votre colis 6A21847730915, confié par Nature & Découvertes, sera livré mardi 9 décembre entre 10h et 13h.
    Vous serez absent ? Vous avez jusqu'à minuit pour choisir un autre jour ou un bureau de poste, sans frais.
    [Modifier ma livraison](https://www.laposte.fr/modification-livraison)
    [Suivre mon colis](https://www.laposte.fr/outils/suivre-vos-envois)
    Merci de votre confiance. Ce message est automatique, merci de ne pas y répondre.
- label: ham
  kind: newsletter
  from: "La Redoute <laredoute@fr.redoute.com>"
  subject: "SOLDES : 2e démarque, jusqu'à -60 % 🔥"
  body: |
    FEMME | HOMME | ENFANT | MAISON
    Les prix baissent encore !
    Housse de couette en lin lavé 59,50 € au lieu de 119 €
    Pull col roulé 19,99 €
    Lampe en rotin 35,60 €
    [J'EN PROFITE](https://click.fr.redoute.com/?qs=s2)
    Livraison offerte en point relais dès 39 €.
    *Sur articles signalés, dans la limite des stocks. La Redoute, 110 rue de Blanchemaille, Roubaix. [Me désinscrire](https://click.fr.redoute.com/?qs=s3)
- label: ham
  kind: alert
  from: "Direction générale des Finances publiques <ne-pas-repondre@dgfip.finances.gouv.fr>"
  subject: "Votre avis de taxe foncière est disponible"
  body: |
    Bonjour,
    Votre avis de taxe foncière 2025 peut être consulté dans votre espace particulier sur [impots.gouv.fr](https://www.impots.gouv.fr), rubrique Documents.
    Vous êtes mensualisé : aucune démarche n'est nécessaire, l'échéancier figure sur l'avis.
    L'administration fiscale ne demande jamais vos coordonnées bancaires par courriel. [Conseils de sécurité](https://www.impots.gouv.fr/securite)
    La Direction générale des Finances publiques
- label: ham
  kind: newsletter
  from: "Savonnerie des Trois Monts <bonjour@savonnerie3monts.fr>"
  subject: "Nos coffrets de Noël sortent du séchoir 🎄"
  body: |
    Chères clientes, chers clients,
    Après six semaines de cure, ils sont prêts !
    Trio sapin, miel et orange : 19 €
    Coffret rasage : 32 €
    Commandez avant le 17 décembre pour les avoir sous le sapin. Port offert avec le code FLOCON.
    [Découvrir les coffrets](https://r.savonnerie3monts.fr/mk/cl/f/n8)
    À bientôt au marché, Maud et Étienne
    Vous êtes inscrit à notre lettre. [Se désinscrire](https://4hk2.r.sp1-brevo.net/mk/un/n8)
- label: ham
  kind: alert
  from: "Free Mobile <freemobile@free-mobile.fr>"
  subject: "Rejet de votre prélèvement"
  body: |
    Cher abonné,
    Votre banque a refusé le prélèvement de 19,99 € correspondant à la facture de février pour la ligne 06 ** ** 41 87, au nom de Karim Bensaïd.
    Pour éviter la restriction de votre ligne, merci de régulariser avant le 12 mars depuis votre [Espace Abonné](https://mobile.free.fr/account).
    Si c'est déjà fait, ne tenez pas compte de ce message.
    L'équipe Free | [Assistance](https://assistance.free.fr)
- label: ham
  kind: receipt
  from: "Fnac.com <fnac@fnac.com>"
  subject: "Votre commande est prête en magasin"
  body: |
    Bonjour Madame Roussel,
    La commande 9KD42TQ81 vous attend au comptoir retrait de la Fnac Lyon Bellecour pendant 14 jours.
    Liseuse 6 pouces, noire : 149,99 €
    Étui de protection : 24,99 €
    Total réglé : 174,98 €
    Munissez-vous d'une pièce d'identité.
    [Voir ma commande](https://secure.fnac.com/account/order) | [Horaires du magasin](https://www.fnac.com/magasins)
    Fnac Direct, Ivry-sur-Seine
- label: ham
  kind: newsletter
  from: "Carrefour <carrefour@email.carrefour.fr>"
  subject: "Sylvie, 23,40 € dorment sur votre cagnotte"
  body: |
    Courses | Catalogues | Le Club
    Et si vous allégiez votre prochain ticket ? Votre cagnotte s'utilise en caisse comme au Drive.
    Cette semaine : 34 % crédités sur la lessive, le 2e paquet de café à -68 %, les fraises à 2,99 €.
    [Je découvre mes offres](https://t.email.carrefour.fr/r/?id=h71)
    Pour votre santé, mangez au moins cinq fruits et légumes par jour.
    [Se désabonner](https://t.email.carrefour.fr/r/?id=h72)
- label: ham
  kind: account
  from: "Yousign <notifications@yousign.app>"
  subject: "Agence du Parc vous invite à signer un document"
  body: |
    Bonjour Thomas Perrin,
    Élodie Marchand (Agence du Parc) vous demande de signer « État des lieux, 8 rue Colbert ».
    [Accéder au document](https://yousign.app/signatures/5be1)
    Un code vous sera envoyé par SMS au moment de signer. La demande expire le 30 juin 2026.
    Ce lien est personnel, ne le transférez pas. [Centre d'aide](https://help.yousign.app)
- label: ham
  kind: alert
  from: "EDF <edf-et-moi@contact.edf.fr>"
  subject: "Votre facture de régularisation"
  body: |
    N° client : 6 014 772 391
    Bonjour Monsieur Le Goff,
    Vous avez consommé un peu moins que prévu cette année. Nous vous rembourserons 87,12 € par virement sous quinze jours, sans démarche de votre part.
    Vos mensualités passent de 96 € à 89 €.
    [Consulter ma facture](https://particulier.edf.fr/espace-client)
    [Suivre ma consommation](https://particulier.edf.fr/suivi-conso)
    L'énergie est notre avenir, économisons-la !
- label: ham
  kind: newsletter
  from: "Maison Célestine <bonjour@maisoncelestine.com>"
  subject: "Votre panier s'ennuie sans vous 💌"
  body: |
    Bonjour Anaïs,
    Nous avons mis de côté la blouse Margaux, écru, taille 38, à 85 €. Elle est cousue en petite série et ne sera pas rééditée.
    [Retrouver mon panier](https://ctrk.klclick.com/l/01JC2_0)
    Un doute sur la taille ? Les échanges sont gratuits et le paiement en trois fois est sans frais.
    [Instagram](https://instagram.com/maisoncelestine)
    12 rue Notre-Dame, Bordeaux. [Se désinscrire](https://ctrk.klclick.com/l/01JC2_1)
- label: ham
  kind: account
  from: "Vinted <no-reply@vinted.fr>"
  subject: "Ton article s'est vendu !"
  body: |
    Bonjour lilou_34,
    marionb a acheté « Veste en jean, taille M » pour 18,00 €.
    Envoie le colis dans les cinq jours ouvrés, sinon la vente sera annulée. L'argent arrivera dans ton porte-monnaie une fois l'article reçu.
    [Télécharger le bordereau](https://www.vinted.fr/inbox/88214)
    L'équipe Vinted
    Tu peux régler tes notifications dans tes [paramètres](https://www.vinted.fr/settings/notifications).
- label: ham
  kind: alert
  from: "BoursoBank <noreply@boursobank.com>"
  subject: "Ajout d'un nouveau bénéficiaire"
  body: |
    Bonjour Julien Faure,
    Le bénéficiaire « Garage Moreau » a été ajouté à votre liste le 03/04/2026 à 14h12.
    Si vous n'êtes pas à l'origine de cette opération, supprimez-le et changez votre mot de passe depuis votre [Espace Client](https://clients.boursobank.com).
    Aucun conseiller ne vous demandera de valider une opération par téléphone. [En savoir plus](https://www.boursobank.com/securite)
    Boursorama SA, Boulogne-Billancourt
- label: ham
  kind: newsletter
  from: "Decathlon <news@email.decathlon.fr>"
  subject: "⛺ Prêt pour le bivouac ? Notre sélection à petit prix"
  body: |
    Randonnée | Vélo | Seconde vie
    Les nuits dehors, ça se prépare.
    Tente 2 places : 69,99 €
    Matelas gonflable : 34,99 €
    Lampe frontale rechargeable : 14,99 €
    [Je m'équipe](https://click.email.decathlon.fr/b1)
    Vous avez 2 350 points : échangez-les contre un bon d'achat.
    Decathlon France, 4 boulevard de Mons, Villeneuve-d'Ascq. [Gérer mes abonnements](https://click.email.decathlon.fr/b2)
- label: ham
  kind: receipt
  from: "Deliveroo <noreply@t.deliveroo.com>"
  subject: "Votre commande chez Saigon Cantine"
  body: |
    Excellent choix, Hugo !
    Commande n° 4418, livraison prévue à 20h15
    1x Bo bun au bœuf 13,50 €
    1x Nems aux légumes 6,00 €
    Livraison et service 3,48 €
    Total 22,98 €, carte se terminant par 1176
    Donnez le code 52 au livreur.
    [Suivre ma commande](https://deliveroo.fr/orders/4418) | [Aide](https://deliveroo.fr/faq)
    Deliveroo France SAS, Paris
- label: ham
  kind: booking
  from: "Le Comptoir d'Aline <noreply@mg.zenchef.com>"
  reply_to: "contact@comptoiraline.fr"
  subject: "Merci de reconfirmer votre table de demain"
  body: |
    Bonjour M. Vidal,
    Nous vous attendons samedi 21 mars à 20h00, pour quatre personnes. Nous avons bien noté une allergie aux noix.
    [Je confirme](https://email.mg.zenchef.com/c/ej1) [J'annule](https://email.mg.zenchef.com/c/ej2)
    Notre salle est petite : au-delà de vingt minutes de retard, la table pourra être réattribuée.
    À demain ! Le Comptoir d'Aline, 5 place aux Herbes, Uzès
- label: ham
  kind: newsletter
  from: "Yves Rocher <yvesrocher@news.yves-rocher.fr>"
  subject: "🎁 Votre cadeau vous attend + 1 acheté = 1 offert"
  body: |
    Chère Martine,
    Pour vos dix ans de fidélité, nous vous offrons une trousse de voyage dès 20 € d'achat.
    Et jusqu'à dimanche, un soin visage acheté, le second est OFFERT.
    Votre code privilège : MERCI10
    [Je choisis mes soins](https://t.news.yves-rocher.fr/r/?id=c4)
    Offre personnelle, non cumulable, le moins cher des deux étant offert. La Gacilly, Bretagne. [Désinscription](https://t.news.yves-rocher.fr/r/?id=c5)
- label: ham
  kind: account
  from: "leboncoin <no.reply@leboncoin.fr>"
  subject: "Réinitialisation de votre mot de passe"
  body: |
    Bonjour Patrick,
    Vous avez demandé à changer votre mot de passe. Le bouton ci-dessous reste valable une heure.
    [Choisir un nouveau mot de passe](https://auth.leboncoin.fr/reset/7fd2)
    Si la demande ne vient pas de vous, ignorez cet e-mail : votre compte reste protégé.
    À bientôt, l'équipe leboncoin
    [Centre d'aide](https://assistance.leboncoin.info) | Vie privée
- label: ham
  kind: shipping
  from: "Mondial Relay <noreply@mondialrelay.fr>"
  subject: "Votre colis 48120773 est disponible en Locker"
  body: |
    Bonjour Inès,
    Il est arrivé ! Retirez-le avant le 18/09 au Locker Intermarché, avenue Jean-Jaurès, Albi, accessible jour et nuit.
    Code de retrait : 604 271
    Passé ce délai, il repartira chez l'expéditeur.
    [Afficher mon QR code](https://www.mondialrelay.fr/suivi-de-colis) | [Questions fréquentes](https://www.mondialrelay.fr/faq)
    Mondial Relay ne vous demandera aucun paiement pour ce retrait.
- label: ham
  kind: newsletter
  from: "Domaine Pech Redon-Vial <cave@pechvial.fr>"
  subject: "Le rosé est en bouteille : offre de printemps"
  body: |
    Chers amis du domaine,
    Petite récolte, mais quel fruit ! Pour nos habitués, le carton de six est à 48 € au lieu de 57 € jusqu'au 30 avril, franco de port dès trois cartons.
    [Commander](https://s9p1.mjt.lu/lnk/AW4/1/rose)
    Portes ouvertes les 16 et 17 mai, avec grillades dans la cour.
    L'abus d'alcool est dangereux pour la santé. [Ne plus recevoir nos nouvelles](https://s9p1.mjt.lu/unsub2?m=AW4)
- label: ham
  kind: alert
  from: "MAIF <information@maif.fr>"
  subject: "Votre dossier dégât des eaux : règlement effectué"
  body: |
    Bonjour Madame Chevalier,
    Après examen du devis de peinture, nous avons viré 640,00 € sur votre compte habituel, franchise déduite. Comptez trois jours ouvrés.
    Référence du sinistre : F250918442
    Conservez la facture des travaux, elle pourra vous être demandée.
    [Suivre mon dossier](https://espacepersonnel.maif.fr) | [Nous contacter](https://www.maif.fr/contact)
    MAIF, société d'assurance mutuelle, Niort
- label: ham
  kind: newsletter
  from: "Air France <airfrance@enews-airfrance.com>"
  subject: "✈️ 5 jours pour réserver : Montréal dès 429 €"
  body: |
    M. Diallo, votre solde : 21 640 Miles
    Envie d'ailleurs cet automne ?
    Montréal dès 429 € A/R
    Pointe-à-Pitre dès 489 € A/R
    Athènes dès 139 € A/R
    [Voir toutes les destinations](https://t.enews-airfrance.com/r/?id=a8)
    Tarifs TTC au départ de Paris, hors bagage en soute, soumis à disponibilité. En avion, pensez à voyager léger.
    [Se désabonner](https://t.enews-airfrance.com/r/?id=a9) | Mentions légales
- label: ham
  kind: account
  from: "Deezer <hello@account.deezer.com>"
  subject: "Votre abonnement annuel sera bientôt reconduit"
  body: |
    Salut Manon,
    Ton offre Premium se renouvelle le 2 février 2026 pour un an. Nous débiterons 107,99 € sur la carte se terminant par 5309.
    Tu n'as rien à faire pour garder tes playlists hors connexion. Tu peux aussi résilier sans frais jusqu'à la veille.
    [Gérer mon abonnement](https://www.deezer.com/account/subscription)
    Deezer S.A., 24 rue de Calais, Paris. [Aide](https://support.deezer.com)
- label: ham
  kind: newsletter
  from: "Librairie L'Écume <lettre@librairie-ecume.fr>"
  subject: "Nos coups de cœur de la rentrée 📚"
  body: |
    Bonjour à toutes et à tous,
    Nous avons lu tout l'été pour vous épargner le tri : douze romans sont sur la table de l'entrée, avec nos petits mots.
    [Voir la sélection](https://librairie-ecume.us7.list-manage.com/track/click?u=2c&id=9)
    Les listes scolaires déposées avant vendredi seront prêtes mardi. Pensez à votre carte, elle donne droit à 5 % de remise.
    3 quai Duguay, Vannes. [Se désabonner](https://librairie-ecume.us7.list-manage.com/unsubscribe?u=2c)
- label: ham
  kind: receipt
  from: "Atelier Brindille <commandes@atelierbrindille.fr>"
  subject: "Commande n° 1873 : paiement accepté"
  attach: ["FA001873.pdf"]
  body: |
    Bonjour Sophie Lambert,
    Merci pour votre achat ! Votre facture est jointe.
    Toise en hêtre gravée « Léon » : 42,00 €
    Colissimo : 7,50 €
    Total : 49,50 €
    La gravure demande environ cinq jours ; nous vous écrirons au départ du colis.
    [Historique de mes commandes](https://atelierbrindille.fr/historique-commandes)
    [Atelier Brindille](https://atelierbrindille.fr), propulsé par PrestaShop
- label: ham
  kind: newsletter
  from: "Picard <picard@news.picard.fr>"
  subject: "On mange quoi ce soir ? -30 % avec votre carte"
  body: |
    Promos | Recettes | Mon magasin
    Cap sur l'Italie pendant quinze jours !
    Gnocchis au gorgonzola 2,79 €
    Pizza burrata 4,19 €
    Deux tiramisus 3,15 €
    [Je remplis mon congélateur](https://click.news.picard.fr/it1)
    Plus que 120 points avant votre prochain produit offert.
    Prix réservés aux porteurs de la carte Picard & Nous. Pour votre santé, pratiquez une activité physique régulière. [Désabonnement](https://click.news.picard.fr/it2)
- label: ham
  kind: alert
  from: "Votre Assurance Maladie <assurance-maladie@info.ameli.fr>"
  subject: "Un nouveau paiement sur votre compte ameli"
  body: |
    Madame,
    Nous avons effectué un remboursement pour vos soins du 6 janvier. Le détail se trouve dans la rubrique Mes paiements de votre [compte ameli](https://assure.ameli.fr).
    Le décompte a été transmis directement à votre complémentaire santé.
    Avec toute mon attention,
    votre correspondant de l'Assurance Maladie
    Merci de ne pas répondre. [Reconnaître un message frauduleux](https://www.ameli.fr/securite)
- label: ham
  kind: newsletter
  from: "Leroy Merlin <avis@mail.leroymerlin.fr>"
  subject: "Votre avis compte : 2 minutes suffisent"
  body: |
    Bonjour Monsieur Petit,
    Vous avez acheté un mitigeur thermostatique il y a trois semaines. La pose s'est bien passée ? Votre expérience aidera d'autres bricoleurs à choisir.
    ★ ★ ★ ★ ★
    [Je donne mon avis](https://t.mail.leroymerlin.fr/r/av3)
    Pour vous remercier, 20 points seront ajoutés à votre carte, quelle que soit la note.
    Leroy Merlin France, Lezennes. [Ne plus recevoir d'enquêtes](https://t.mail.leroymerlin.fr/r/av4)
- label: ham
  kind: booking
  from: "BlaBlaCar <notification@blablacar.fr>"
  subject: "Nadia a accepté votre réservation"
  body: |
    C'est confirmé, Théo !
    Rennes → Caen, dimanche 5 octobre à 17h30
    Rendez-vous au parking du métro La Poterie. Nadia conduit une Clio grise.
    1 place : 14,50 €, payée en ligne. Vous n'avez rien à régler dans la voiture.
    [Voir le trajet](https://www.blablacar.fr/rides) | [Contacter Nadia](https://www.blablacar.fr/messages)
    Bonne route, l'équipe BlaBlaCar
- label: ham
  kind: newsletter
  from: "Croq'Malin <equipe@croqmalin.fr>"
  subject: "Le sac de Moka est bientôt vide ? 🐾"
  body: |
    Bonjour Laure,
    D'après nos calculs, il reste une semaine de croquettes. Évitez le regard de reproche !
    Chat stérilisé au poulet, 4 kg : 31,90 €
    Avec le code RONRON, c'est 10 % de moins jusqu'à lundi.
    [Recommander en un clic](https://trk.klclick2.com/ls/click?upn=cm2)
    Expédié sous 24 h depuis Angers.
    Vous avez accepté nos offres lors de votre achat. [Se désinscrire](https://trk.klclick2.com/ls/click?upn=cm3)
- label: ham
  kind: alert
  from: "Desjardins <notification@desjardins.com>"
  subject: "Votre relevé de carte de crédit est prêt"
  body: |
    Bonjour Geneviève Tremblay,
    Le relevé de votre carte se terminant par 3014 est accessible dans AccèsD.
    Solde : 812,46 $
    Paiement minimum : 40,62 $
    Échéance : 27 avril 2026
    Vous recevez ce courriel parce que vous avez choisi le relevé en ligne.
    [Desjardins.com](https://www.desjardins.com) | [Sécurité](https://www.desjardins.com/securite) | Confidentialité
- label: ham
  kind: newsletter
  from: "Veepee <invitation@news.veepee.fr>"
  subject: "Demain 7h : cuisine, baskets et séjours jusqu'à -70 %"
  body: |
    Chère Aurélie,
    Réglez votre réveil, voici les ventes qui ouvrent demain :
    Cocottes en fonte à partir de 49 €
    Baskets enfant à partir de 17 €
    Crète, sept nuits vols inclus, dès 399 €
    [Accéder aux ventes](https://click.news.veepee.fr/v7)
    Parrainez une amie et recevez 10 € à sa première commande.
    Remises calculées sur le prix conseillé. [Modifier la fréquence ou me désabonner](https://click.news.veepee.fr/v8)
- label: ham
  kind: account
  from: "OVHcloud <support@services.ovhcloud.com>"
  subject: "Votre moyen de paiement arrive à expiration"
  body: |
    Identifiant client : gm48213-ovh
    Bonjour,
    La carte enregistrée sur votre compte expire fin mai. Sans nouvelle carte, le renouvellement automatique de chorale-arpege.fr et de son hébergement échouera le 1er juin.
    [Mettre à jour mon moyen de paiement](https://www.ovh.com/manager/billing)
    L'équipe OVHcloud | [Centre d'aide](https://help.ovhcloud.com)
    OVH SAS, 2 rue Kellermann, Roubaix
- label: ham
  kind: receipt
  from: "Pathé <noreply@billetterie.pathe.fr>"
  subject: "Vos places pour ce soir"
  attach: ["e-billets.pdf"]
  body: |
    Bonne séance, Yanis !
    Les Heures claires, VF
    Pathé Toulouse Wilson, salle 6, mercredi à 21h10
    Places H11 et H12, total 27,80 €
    Présentez le QR code au contrôle, sans passer en caisse. Annulation possible jusqu'à quinze minutes avant la séance.
    [Ma réservation](https://www.pathe.fr/mon-compte) | [Précommander du pop-corn](https://www.pathe.fr/comptoir)
- label: ham
  kind: newsletter
  from: "Jeux du Beffroi <boutique@jeuxdubeffroi.be>"
  subject: "🎲 Braderie ce week-end, tout doit disparaître"
  body: |
    Salut les joueurs !
    On fait de la place avant les nouveautés : 200 boîtes de -20 à -50 %, et les jeux de démonstration à 10 € pièce.
    Les abonnés peuvent réserver dès ce soir.
    [Voir la liste](https://click.mlsend.com/link/c/jb4)
    Samedi, tournoi familial à 14h, gaufres comprises.
    Rue de Nimy 40, Mons | [Facebook](https://facebook.com/jeuxdubeffroi) | [Se désinscrire](https://click.mlsend.com/link/c/jb5)

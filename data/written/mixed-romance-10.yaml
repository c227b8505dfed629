# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Carrefour Fidélité <cagnotte@bon-achat.click>"
  subject: "Votre cagnotte de 186,40 € sera effacée demain"
  body: |
    Chère cliente, cher client,
    Suite au changement de notre programme, les euros cumulés sur votre carte ne seront pas reportés. Vous pouvez exceptionnellement les faire virer sur votre compte, et recevoir en prime un robot cuiseur invendu.
    Connectez-vous avec votre code secret de fidélité, puis indiquez la carte bancaire de votre choix.
    [Transférer ma cagnotte](https://bon-achat.click/c)
    Cette opération n'est pas réalisable en caisse. Déjà 14 208 clients en ont profités, pourquoi pas vous ?
    Pour ne plus figurer dans notre liste de diffusion, cliquez là.
- label: ham
  from: "E.Leclerc Drive <noreply@leclercdrive.fr>"
  subject: "Votre commande est prête, un produit a été remplacé"
  body: |
    Bonjour Madame Hamon,
    Vos courses vous attendent au drive de Quimper entre 17h30 et 18h. Présentez votre carte à la borne, nous chargeons le coffre.
    Le beurre demi-sel 250 g étant indisponible, nous vous proposons une autre marque au même prix. Vous pourrez la refuser sur place. Les poireaux manquants ne seront pas facturés.
    Total pour 34 articles : 96,18 €
    Tickets E.Leclerc gagnés : 2,40 €
    [Voir ma commande](https://www.leclercdrive.fr/commandes)
    Pensez à rapporter vos sacs consignés. À tout à l'heure !
- label: spam
  from: "Société Générale <carte@visa-infinite-sg.top>"
  subject: "Votre carte Infinite gratuite est prête à l'envoi"
  body: |
    Cher client privilège,
    Votre ancienneté vous donne droit à notre carte métal biométrique, sans cotisation à vie, avec un découvert autorisé de 15 000 €. Votre carte actuelle sera désactivé vendredi.
    Pour finaliser l'échange, saisissez votre identifiant, votre code secret et le cryptogramme. Glissez ensuite l'ancienne carte, sans la découper, dans l'enveloppe que nous vous ferons parvenir.
    [Valider mon surclassement](https://visa-infinite-sg.top/v)
    Invitation strictement confidentielle, votre agence n'en est pas informée.
    La direction de la clientèle
- label: ham
  from: "Crédit Mutuel <notification@creditmutuel.fr>"
  subject: "Votre chéquier est arrivé à la caisse"
  body: |
    Bonjour Monsieur Schmitt,
    Le chéquier commandé le 4 avril est à votre disposition à l'accueil de votre caisse de Haguenau, ouverte du mardi au samedi midi. Munissez-vous d'une pièce d'identité. Il y sera conservé pendant deux mois.
    Nous en profitons pour vous rappeler que l'assemblée générale des sociétaires aura lieu le 26 avril à 19 h, à la salle des fêtes. La convocation se trouve dans vos documents en ligne.
    Cordialement,
    Votre conseillère, Aurélie Weber
    Une banque qui appartient à ses clients
- label: spam
  from: "Info Retraite <droits@pension-revalo.sbs>"
  subject: "Un rattrapage de 1 126 € vous est dû"
  body: |
    Madame, Monsieur,
    Une erreur de calcul a été détectée sur vos trimestres et votre pension complémentaire. Le rappel est prêt mais votre certificat de vie n'a pas été validé, ce qui entrainera l'arrêt des versements le mois prochain.
    Téléversez votre pièce d'identité, un RIB, un avis d'imposition et vos codes FranceConnect.
    [Débloquer mon rattrapage](https://pension-revalo.sbs/d)
    Des frais de dossier de 4,90 € s'appliquent. Vous avez jusqu'à ce soir, aucun recours ne sera possible ensuite.
    Le service liquidation
- label: ham
  from: "Agirc-Arrco <ne-pas-repondre@agirc-arrco.fr>"
  subject: "Votre relevé de points a été actualisé"
  body: |
    Bonjour Madame Picard,
    Les points acquis l'an dernier au titre de votre activité salariée ont été inscrits à votre compte. Vous pouvez consulter votre relevé de carrière et simuler le montant de votre future retraite selon plusieurs âges de départ.
    Une période de chômage ou de maladie n'apparaît pas ? Signalez-la depuis votre espace personnel. Nos conseillers vous reçoivent aussi gratuitement, en agence ou par téléphone.
    Cordialement,
    Votre caisse de retraite complémentaire
    Vous recevez ce message car vous avez créé un espace sur notre site.
- label: spam
  from: "Service Informatique <helpdesk@ac-webmail.lat>"
  subject: "Quota dépassé - messagerie académique"
  body: |
    A tout le personnel et les étudiants,
    Votre boîte aux lettres a atteint 2,3 Go, ce qui est au dessus de la limite fixée par l'administrateur. Vous ne pouvez plus envoyer de courrier et votre bulletin de salaire n'a pas pu être distribué.
    Cliquez sur MISE A NIVEAU et remplissez nom d'utilisateur et mot de passe pour passer à Outlook 2025.
    [MISE A NIVEAU](https://quota-plus.wixsite.com/m)
    Le non-respect de cet avis entraînera la désactivation sous 24 heures.
    Bureau d'aide, tous droits réservés
- label: ham
  from: "Rémi Fontaine <remi@fontaine-reseaux.fr>"
  subject: "Re: [FRnOG] [TECH] MTU et tunnel sur collecte FTTH"
  body: |
    Hello,
    > certains sites chargent à moitié, le ping passe pourtant
    Ça sent la découverte de MTU cassée. Avec PPPoE plus ton WireGuard tu dois être autour de 1412 ; ajuste le MSS sur le routeur et vérifie que le pare-feu ne jette pas les ICMP. On a eu exactement le même symptôme chez un client après une mise à jour de firmware.
    Un tcpdump des deux côtés te le confirmera en cinq minutes.
    Rémi
    ---
    Liste de diffusion du FRnOG
- label: spam
  from: "Actu Finance <alerte@bitprofit-ia.live>"
  subject: "La Banque de France poursuit l'animateur après ses aveux"
  body: |
    L'émission a été interrompue, mais il était trop tard.
    En plein direct, la star a révélé la faille qui permet à n'importe quel Français de devenir riche en douze semaines. Il suffit de déposer 250 € sur une plateforme de trading automatique, l'algorithme fait le reste. Notre journaliste a gagné 7 390 € en huit jours.
    [Lire l'interview supprimée](https://bitprofit-ia.live/i)
    Les inscriptions gratuites ferment à minuit. Gardez votre téléphone près de vous, un gestionnaire va vous appeler.
    Contenu sponsorisé. Se désabonner
- label: ham
  from: "Nature & Découvertes <club@news.natureetdecouvertes.com>"
  subject: "Les nuits des étoiles approchent"
  body: |
    Bien-être | Plein air | Enfants | Épicerie
    Bonjour Lucie,
    Début août, levez les yeux : les Perséides sont de retour. Voici de quoi les observer en famille.
    Carte du ciel phosphorescente, 12,95 €
    Lunette astronomique d'initiation, 89,95 €
    Plaid de pique-nique, 34,95 €
    [Voir la sélection](https://www.natureetdecouvertes.com/astronomie)
    Votre magasin de Grenoble organise une sortie avec un animateur le 10 au soir. Livraison offerte en boutique.
    Vous recevez cette lettre comme membre du Club. [Recevoir moins d'e-mails](https://news.natureetdecouvertes.com/p) | Mentions légales
- label: spam
  from: "Chronopost <livraison@mx4.chrono-instance.cyou>"
  subject: "Échec de distribution, adresse incomplète 📦"
  body: |
    Vous avez (1) colis en attente de livraison.
    Utilisez votre code pour le suivre et le recevoir. L'étiquette a été abimée par la pluie et notre chauffeur n'a pas trouvé votre nom sur l'interphone.
    Contenu : smartphone, cadeau d'un proche
    Poids : 1,2 kg
    Confirmez vos informations et payez 0,48 € de timbre numérique.
    [Planifiez votre livraison](https://chrono-instance.cyou/p)
    Nous le garderons encore un jour avant de le détruire. Activez les notifications pour éviter que cela se reproduise.
    Se désinscrire de ces alertes
- label: ham
  from: "Chronopost <avisage@chronopost.fr>"
  subject: "Votre colis Chronofresh arrive demain matin"
  body: |
    Bonjour,
    L'envoi XT418220937FR, expédié par Maison Barthouil, vous sera livré demain entre 8 h et 13 h au 14 rue Pasteur, à Pau. Un créneau d'une heure vous sera précisé par SMS dans la matinée.
    S'agissant de produits frais, il ne peut être laissé ni en boîte aux lettres ni en relais. Si vous êtes absent, vous pouvez choisir une autre date jusqu'à minuit, ou ajouter un digicode.
    [Gérer ma livraison](https://www.chronopost.fr/fr/suivi-colis)
    Merci de votre confiance,
    Le service client Chronopost
- label: spam
  from: "Vigueur Plus <discret@virilmax.shop>"
  subject: "Retrouvez la vigueur de vos 20 ans dès ce soir"
  body: |
    Messieurs, les pannes ne sont pas une fatalité.
    Notre pharmacie en ligne vous livre les pilules bleues et jaunes sans ordonnance, à partir de 0,79 € le comprimé. Effet en 15 minutes, durée 36 heures, madame va en redemander ! Essayez aussi notre miel aphrodisiaque et notre cure spéciale prostate.
    Emballage neutre, 20 cachets offerts pour chaque commande, paiement par carte ou bitcoin.
    [Commander anonymement](https://virilmax.shop/c)
    Meilleurs prix d'Europe, qualité approuvé par les docteurs. Stop mail
- label: ham
  from: "Mon espace santé <ne-pas-repondre@monespacesante.fr>"
  subject: "Un document a été ajouté à votre profil"
  body: |
    Bonjour,
    Le laboratoire Bioval a déposé un compte rendu d'examens biologiques dans votre dossier médical le 18 septembre à 15h04. Pour le lire, connectez-vous au site ou à l'application, rubrique Documents.
    Par défaut, les professionnels qui vous prennent en charge peuvent le consulter. Vous êtes libre de le masquer et de vérifier l'historique des accès dans les paramètres de confidentialité.
    Pour toute question sur les résultats, adressez-vous à votre médecin.
    L'équipe Mon espace santé
    Un service de l'Assurance Maladie et du ministère de la Santé
- label: spam
  from: "Rachat Crédits <etude@mensualite-light.site>"
  subject: "Réduisez vos mensualités de 60 %, réponse immédiate"
  body: |
    Fins de mois difficiles ? Découvert permanent ?
    Bonne nouvelle, votre dossier est pré-accepté ! Regroupez tous vos crédits et obtenez jusqu'à 25 000 € de trésorerie en plus, sans justificatif et sans changer de banque. Locataires, retraités et fichés FICP bienvenus.
    Taux exceptionnel de 1,2 % réservé aux 100 premières demandes.
    [Je débloque mes fonds](https://mensualite-light.site/s)
    Un apport de garantie pourra vous être demandé avant le déblocage.
    Offre envoyée par Promo Malin pour ses annonceurs. Vous ne voulez plus de nos bons plans ? Cliquez ici.
- label: ham
  from: "Pauline Girard <p.girard@mairie-saintaubin.fr>"
  subject: "RE: salle pour le forum des associations"
  body: |
    Bonjour Marc,
    C'est bon pour le gymnase le 7 septembre, le basket a accepté de décaler son entraînement. Les services techniques livreront quarante tables et les grilles d'exposition la veille vers 15 h ; il faudrait quelqu'un de chez vous pour ouvrir.
    Il me manque encore l'attestation d'assurance et le nombre de prises électriques. Pour la buvette, pense à déposer la demande d'autorisation, la maire signe le mardi.
    Je pars en vacances le 2, après vois avec Josiane.
    Bien à toi,
    Pauline
- label: spam
  from: "Fondation Lemaître <don.humanitaire@clinica-norte.cl>"
  reply_to: "fond.lemaitre@gmx.com"
  subject: "Vous avez été choisi pour un don de 950 000 €"
  body: |
    Bonjour à vous,
    J'ai remporté le gros lot de l'EuroMillions et, étant âgé et sans descendance, j'ai fait le vœu de partager avec dix inconnus. Votre adresse a été retenue par tirage électronique sous contrôle d'huissier.
    Ce don est sans contrepartie, je vous demande seulement de prier pour moi et d'aider les enfants démunis.
    Pour entrer en possession du chèque, envoyez vos nom, pays, profession et une copie de votre pièce d'identité. Les frais de l'acte de donation restent à votre charge.
    Fraternellement
- label: ham
  from: "Eau du Grand Lyon <contact@eaudugrandlyon.com>"
  subject: "Votre facture semestrielle"
  body: |
    Référence du contrat : 1184220
    Bonjour Monsieur Rey,
    Votre facture d'eau et d'assainissement est disponible. Elle s'élève à 142,67 € pour 38 m³ consommés, d'après le relevé à distance de votre compteur. Le prélèvement aura lieu le 21 juin.
    La synthèse annuelle sur la qualité de l'eau, établie par l'Agence régionale de santé, y est jointe.
    [Mon agence en ligne](https://agence.eaudugrandlyon.com)
    Vous pouvez activer gratuitement l'alerte fuite, utile avant un départ en vacances.
    Cordialement,
    Le service des usagers
- label: spam
  from: "Tribunal Judiciaire <greffe@notif-justice.buzz>"
  subject: "Assignation à comparaître - RG 24/04418"
  attach: ["Assignation.pdf.zip"]
  body: |
    Madame, Monsieur,
    Une plainte a été déposée à votre encontre et l'audience est fixée à lundi prochain. En votre absence vous serez condamné par défaut et vos comptes seront gelés.
    Les faits reprochés ainsi que le nom du plaignant figurent dans l'archive ci-jointe, protégée par le mot de passe 2024. Veuillez l'ouvrir sur un ordinateur et cliquer sur activer le contenu.
    Le classement sans suite est possible contre une consignation de 650 € réglée ce jour.
    Le greffier en chef, pour valoir ce que de droit
- label: ham
  from: "ANTAI <nepasrepondre_noreply@antai.fr>"
  subject: "Votre désignation de conducteur a été transmise"
  body: |
    Bonjour,
    Nous accusons réception de la démarche effectuée en ligne le 3 mai concernant l'avis de contravention n° 3741820937. Vous avez indiqué qu'une autre personne conduisait le véhicule au moment des faits.
    Un nouvel avis lui sera adressé. Vous ne devez pas régler l'amende, car le paiement vaudrait reconnaissance de l'infraction. Vous pouvez suivre le traitement dans la rubrique Consulter mon dossier du site antai.gouv.fr.
    Conservez cet accusé d'enregistrement.
    Agence nationale de traitement automatisé des infractions, Rennes
- label: spam
  from: "Rencontres Voisines <notif@flirtlocal.fun>"
  subject: "Nathalie, 52 ans, a flashé sur vous"
  body: |
    ❤️ Nouveau coup de cœur à 3 km
    Nathalie vous a envoyé une photo floutée et un message vocal : « Mon mari est absent toute la semaine, tu passes boire un verre ? »
    Ici pas de blabla, les femmes infidèles font le premier pas et ne refusent jamais un rendez-vous. Vous risquez de croiser une collègue, merci de rester discret.
    [Déflouter la photo](https://flirtlocal.fun/n)
    Votre accès illimité est offert jusqu'à minuit, carte demandée pour vérifier la majorité.
    Ne plus recevoir de notifications coquines
- label: ham
  from: "CFF <noreply@sbb.ch>"
  subject: "Votre abonnement demi-tarif sera prolongé"
  body: |
    Bonjour Madame Rochat,
    Votre demi-tarif arrive à échéance le 30 novembre et sera reconduit pour une année au prix fidélité de CHF 170.00. La facture vous parviendra par eBill. Votre SwissPass actuel reste valable, vous ne recevrez pas de nouvelle carte.
    Si vous ne souhaitez pas le prolonger, vous pouvez le résilier dans votre compte client ou au guichet jusqu'au 31 octobre.
    [Gérer mon abonnement](https://www.swisspass.ch)
    Nous vous remercions de voyager en transports publics.
    Meilleures salutations,
    CFF Contact Center, Brigue
- label: spam
  from: "Objets Pub Direct <devis@goodies-usine.biz>"
  subject: "500 stylos à votre logo pour 49 €"
  body: |
    Bonjour cher responsable des achats,
    Nous sommes une usine professionnelle avec 15 ans d'expérience dans les cadeaux d'affaires : stylos, clés USB, sacs, calendriers, gourdes. J'ai appris par internet que votre estimée société a des besoins dans ce domaine.
    Nos prix sont 40 % plus bas que votre fournisseur, échantillons gratuits et maquette en 2 heures. Puis-je vous envoyer notre catalogue ?
    [Voir les promotions](https://goodies-usine.biz/p)
    J'espère établir une coopération à long terme avec vous. Si vous n'êtes pas concerné, merci de transférer à votre patron.
- label: ham
  from: "Camille Roux <camille.roux@inrae.fr>"
  subject: "échantillons de sol et congélateur"
  body: |
    Salut Théo,
    Les prélèvements de la parcelle nord sont au congélateur, deuxième tiroir, dans les sachets bleus. Il en manque deux, la tarière a cassé sur un caillou. J'ai saisi les coordonnées dans le tableur partagé.
    Tu penses pouvoir lancer les extractions avant jeudi ? La stagiaire aimerait voir la manip. Sinon ce n'est pas grave, de toute façon les réactifs pour le dosage n'arrivent que la semaine prochaine, le bon de commande était resté bloqué à la gestion.
    À demain,
    Camille
- label: spam
  from: "Swisscom Facturation <retour@double-paiement.rest>"
  subject: "Votre facture a été payée deux fois"
  body: |
    Cher client,
    Lors d'un contrôle nous avons remarqué que le montant de CHF 129.90 a été débité à double suite à une erreur de notre comptabilité. Nous ne pouvons pas le déduire de la prochaine facture.
    Demandez la restitution en remplissant le formulaire avec votre carte de crédit, puis confirmez dans votre application TWINT.
    [Obtenir le remboursement](https://double-paiement.rest/s)
    Si vous ne le faites pas dans les 12 heures, aucun remboursement ne sera plus disponible.
    Merci pour votre coopération, votre team clientèle
- label: ham
  from: "Bouygues Telecom <info@bouyguestelecom.fr>"
  subject: "Nous avons bien reçu votre ancienne Bbox"
  body: |
    Bonjour Monsieur Tessier,
    Le modem, le décodeur et leurs accessoires sont arrivés dans notre entrepôt le 22 janvier. Le matériel est complet, aucun frais de non-restitution ne vous sera donc facturé.
    Votre facture de clôture sera émise le 2 février, au prorata des jours utilisés. Votre espace client reste accessible pendant six mois pour télécharger vos documents. Votre forfait mobile continue sans changement.
    Merci de nous avoir fait confiance pendant ces quatre années.
    Votre service client
    Bouygues Telecom, société anonyme, Paris
- label: spam
  from: "Sephora Cadeaux <mystere@jj.boxofferte.top>"
  subject: "Votre calendrier de l'Avent à 1,95 € 🎄"
  body: |
    Bravo, vous êtes notre visiteuse du jour !
    Plutôt que de détruire nos invendus, nous les offrons : 24 produits de luxe d'une valeur de 420 €, plus un sèche-cheveux haut de gamme pour les plus rapides. Donnez simplement votre avis en quatre clics.
    Stock restant : 6
    [JE VALIDE MON LOT](https://boxofferte.top/s)
    « Reçu ce matin, je n'y croyais pas ! » Sandrine
    Une seule participation par foyer. La validation entraîne l'adhésion à un service payant. Vous pouvez vous désinscrire à tout instant.
- label: ham
  from: "Yves Rocher <yvesrocher@news.yves-rocher.fr>"
  subject: "Joyeux anniversaire, Corinne"
  body: |
    Visage | Corps | Cheveux | Parfums
    Chère Corinne,
    Toute l'équipe de votre magasin de Vannes vous souhaite un très bel anniversaire. Une crème pour les mains vous y attend jusqu'au 30 avril, sur présentation de votre carte de fidélité.
    Vos points comptent double ce mois-ci, et votre shampooing habituel existe désormais en éco-recharge, à 5,90 €.
    [Voir mes avantages](https://www.yves-rocher.fr/fidelite)
    Offre valable une fois, en France métropolitaine, hors soins en institut. Vous avez accepté de recevoir nos actualités. [Se désabonner](https://news.yves-rocher.fr/d)
- label: spam
  from: "Président <direction.bureau.prive@gmail.com>"
  subject: "Dossier confidentiel, êtes-vous disponible ?"
  body: |
    Bonjour,
    Je suis en réunion et ne peux pas prendre d'appel. Nous finalisons une acquisition à l'étranger et je vous ai choisie pour votre discrétion. Un acompte de 48 700 € doit partir avant 16 h, notre avocat vous communiquera l'IBAN.
    Indiquez-moi d'abord le solde des comptes et le plafond des virements. N'en parlez à personne, pas même au directeur financier, c'est une exigence des autorités de marché. Échangeons uniquement sur cette adresse personnelle.
    Je compte sur votre réactivité.
    Envoyé de mon iPad
- label: ham
  from: "Bruno Carpentier <b.carpentier@garage-carpentier.fr>"
  subject: "Facture et contrôle technique du Kangoo"
  attach: ["F2024-0612.pdf"]
  body: |
    Bonjour Madame Vidal,
    Voici la facture pour la courroie de distribution et la pompe à eau, 684 € comme sur le devis. Je ne vous ai pas compté l'ampoule. Le contrôle technique est passé sans contre-visite, ils signalent juste les pneus avant, à prévoir d'ici l'hiver.
    Le véhicule est prêt, vous pouvez venir jusqu'à 18 h 30 ou samedi matin. Pas besoin de refaire le plein de la voiture de prêt, vous n'avez presque pas roulé.
    Bonne journée,
    Bruno
- label: spam
  from: "Revenu Canada <interac@depot-arc.monster>"
  subject: "Virement INTERAC : 648,50 $ vous attendent"
  body: |
    Bonjour contribuable,
    L'Agence du revenu vous a envoyé de l'argent au titre de la remise sur le carbone et du crédit de TPS. Le dépôt direct n'a pas fonctionné.
    Pour déposer vos fonds, sélectionnez votre institution financière, ouvrez une session et répondez à vos trois questions de sécurité. Votre numéro d'assurance sociale sera aussi requis.
    [Déposer mon argent](https://depot-arc.monster/i)
    Ce transfert expire dans 24 heures et ne sera pas réémis. Des frais de données peuvent s'appliquer.
    Gouvernement du Canada, transaction sécuritaire
- label: ham
  from: "Accor ALL <all@mail.all.com>"
  subject: "Les points de votre séjour à Strasbourg"
  body: |
    Bonjour Monsieur Blanchard, statut Silver
    Merci d'avoir séjourné au Mercure Strasbourg Centre du 4 au 6 mars. Nous avons crédité 612 points Reward et deux nuits sur votre compte.
    Nouveau solde : 3 480 points
    Validité : prolongée d'un an par ce séjour
    Vous pouvez les utiliser pour régler tout ou partie d'une prochaine réservation. La note de l'hôtel est disponible dans votre historique.
    [Mon compte](https://all.accor.com/account)
    Ce message concerne votre adhésion au programme. Conditions générales | Données personnelles | Préférences
- label: spam
  from: "Noms de Domaine <renouvellement@domaine-avis.icu>"
  subject: "Suspension de votre nom de domaine sous 24h"
  body: |
    Cher(e) propriétaire,
    Notre système de facturation a détecté que votre domaine a expiré malgré nos précédents avertissements. Votre site et toutes vos adresses mail vont être coupés, et une société asiatique a déjà demandé à racheter le nom.
    Pour le réactiver, réglez manuellement la somme de 5,99 € par carte bancaire.
    [Renouveler maintenant](https://domaine-avis.icu/r)
    Important : cette facture n'apparait pas dans votre espace client habituel. En cas de non paiement la suppression sera définitive.
    Votre hébergeur, service des renouvellements
- label: ham
  from: "Mathieu Lenoir <mlenoir@ouvaton.org>"
  subject: "Re: [fr-users] publipostage et dates au format américain"
  body: |
    Bonjour Jacqueline,
    > dans mes étiquettes la date de naissance sort sous forme de nombre
    C'est normal, Writer récupère la valeur brute de Calc. Faites un clic droit sur le champ, Éditer les champs, puis choisissez un format défini par l'utilisateur. Vérifiez aussi que la première ligne de la colonne n'est pas vide, sinon tout est lu comme du texte.
    Je viens d'essayer avec la 7.6 sous Ubuntu et ça fonctionne. La liste supprime les pièces jointes, déposez plutôt un exemple anonymisé quelque part.
    Mathieu
- label: spam
  from: "Permis Express <permis.sans.examen@proton.me>"
  subject: "Récupérez vos 12 points ou votre permis en 5 jours"
  body: |
    Permis annulé, code raté plusieurs fois ?
    Grâce à nos contacts en préfecture nous vous délivrons un permis enregistré, toutes catégories, sans passer d'examen ni de stage. Nous effaçons également les amendes et les suspensions du fichier national.
    Tarif promo : 650 €, moitié à la commande et le reste à la réception. Plus de 3000 clients satisfait en France et en Belgique.
    Envoyez une photo, votre signature et un justificatif de domicile sur notre Snap ou WhatsApp.
    Service rapide, fiable et discret. Curieux s'abstenir.
- label: ham
  from: "TotalEnergies <service.client@mail.totalenergies.fr>"
  subject: "Évolution de votre tarif de gaz au 1er juillet"
  body: |
    Bonjour Madame Barbier,
    Le tarif d'acheminement fixé par la Commission de régulation de l'énergie évolue le 1er juillet. Pour votre logement, cela représente environ 3,10 € de plus par mois, à consommation égale. Le prix de la fourniture reste fixe jusqu'à la fin de votre contrat.
    Votre mensualité n'est pas modifiée pour le moment ; vous pouvez l'ajuster dans votre espace client. La nouvelle grille y est également disponible.
    Nous vous rappelons que vous pouvez résilier à tout moment, sans frais.
    Votre service client
- label: spam
  from: "Cercle des Vins <invitation@grandscrus-placement.pro>"
  subject: "Effacez vos impôts pendant 12 ans"
  body: |
    Vous payez plus de 2 500 € d'impôts ?
    Il existe une niche fiscale que Bercy préfère taire. Devenez propriétaire sans apport, investissez dans les grands crus et touchez 11 % de rendement garanti tout en ramenant votre imposition à zéro.
    Notre guide confidentiel vous est offert, ainsi qu'un week-end pour deux après rendez-vous avec un expert.
    [Je fais ma simulation gratuite](https://grandscrus-placement.pro/s)
    Attention, le dispositif disparaît le 31 décembre.
    Votre adresse nous a été louée par un partenaire. Pour exercer votre droit d'opposition, cliquez ici.
- label: ham
  from: "Graines del Païs <lettre@grainesdelpais.com>"
  subject: "Le catalogue de printemps est arrivé"
  body: |
    Amis jardiniers, bonjour,
    Les tests de germination sont terminés et la boutique est à jour. Parmi les nouveautés : une tomate jaune très précoce, un haricot à rames qui supporte la sécheresse et le retour du poivron doux des Landes. Le sachet reste à 3,60 €.
    En février, semez au chaud aubergines et piments ; attendez encore pour les courges. Comptez une semaine de délai, nous ne sommes que trois à l'ensachage.
    [Feuilleter le catalogue](https://grainesdelpais.com/catalogue)
    Vous êtes inscrit à notre lettre saisonnière. Désinscription
- label: spam
  from: "Sécurité Compte <moi@pirate-anonyme.lat>"
  subject: "Paiement en attente pour votre vidéo"
  body: |
    Salut, j'ai de mauvaises nouvelles.
    Il y a quelques mois j'ai obtenu l'accès à vos appareils et je vous observe depuis. J'ai enregistré votre caméra pendant que vous visitiez des sites pour adultes et copié tous vos contacts. En un clic vos amis et collègues recevront le montage.
    Transférez 1450 euros en bitcoins sur mon portefeuille et j'efface tout : bc1q-xxxx-0000
    Vous avez 50 heures, le minuteur a démarré à l'ouverture de ce message. Inutile de répondre ou d'aller voir la police.
- label: ham
  from: "Service-Public.fr <ne-pas-repondre@service-public.fr>"
  subject: "Votre inscription sur les listes électorales est validée"
  body: |
    Bonjour Hugo Martel,
    La mairie de Poitiers a accepté la demande que vous avez déposée en ligne le 12 mars, sous la référence A-4-KZ7718. Vous êtes rattaché au bureau de vote n° 23, école Paul-Blet.
    Votre carte électorale vous sera envoyée par courrier avant le prochain scrutin. La radiation de votre ancienne commune est automatique. En cas d'absence le jour du vote, vous pourrez donner procuration à un autre électeur.
    Cordialement,
    L'équipe Service-Public.fr
    Direction de l'information légale et administrative
- label: spam
  from: "Doctolib Remboursement <patient@rdv-rembourse.cfd>"
  subject: "Trop-perçu de 23,00 € sur votre consultation"
  body: |
    Bonjour cher patient,
    Suite à une erreur de télétransmission, votre dernier rendez-vous médical vous a été facturé deux fois. Votre mutuelle nous a chargés de vous reverser la différence.
    Nous ne disposons pas de vos informations de paiement. Merci de les compléter, avec votre date de naissance et le nom de votre banque.
    [Être remboursé](https://rdv-rembourse.cfd/p)
    Sans retour sous 48h votre compte sera clôturé et vos prochains rendez vous automatiquement annulés.
    Prenez soin de vous, l'équipe de support
- label: ham
  from: "Enedis <noreply@enedis.fr>"
  subject: "L'électricité est rétablie à votre adresse"
  body: |
    Bonjour,
    La coupure qui touchait votre secteur à Saint-Lô depuis 6h42 a pris fin à 10h15. Elle était due à la chute d'un arbre sur une ligne pendant le coup de vent de cette nuit.
    Si vous n'avez toujours pas de courant, vérifiez votre disjoncteur, puis contactez notre service de dépannage, dont le numéro figure sur votre facture. Ne touchez jamais un câble tombé à terre.
    Merci de votre patience.
    Enedis, gestionnaire du réseau de distribution
    Vous aviez demandé le suivi de cet incident.

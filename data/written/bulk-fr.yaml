# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "ANTAI <avis@amende-dossier.vorlique.top>"
  subject: "Dernier rappel avant majoration"
  body: |
    Madame, Monsieur,
    Sauf erreur de notre part, votre forfait de stationnement de 35 € reste impayé à ce jour. Sans règlement sous 48 heures, le montant sera porté à 135 € et trois points seront retirés de votre permis. La majoration vous sera remboursée si vous payez aujourd'hui.
    [Consulter mon dossier](https://amende-dossier.vorlique.top)
    Service du recouvrement
    Ce courriel est envoyé automatiquement, merci de ne pas y répondre. Mentions légales | Données personnelles
- label: spam
  kind: phishing
  from: "Mondial Relay <suivi@casier-relq.cfd>"
  subject: "Votre colis ne rentre pas dans le casier"
  body: |
    Bonjour,
    Notre livreur n'a pas pu déposer votre colis n° 77120934 ce matin car ses dimensions dépassent celles du casier choisi. Il est conservé à l'entrepôt pendant deux jours. Merci de sélectionner un nouveau point relais et de régler 0,98 € de frais de réacheminement, faute de quoi il sera retourné à l'expéditeur.
    [Choisir un relais](https://casier-relq.cfd/fr)
    À très vite, le service client
    Message automatique. Tous droits réservés.
- label: spam
  from: "Decathlon Cadeau <jeu@nbv.sacorvel.shop>"
  subject: "Votre sac de randonnée vous attend"
  body: |
    Cher client,
    Vous avez été sélectionné pour recevoir un sac de randonnée entièrement équipé d'une valeur de 149 €. Il vous suffit de répondre à cinq questions sur votre dernière visite en magasin. Seuls les frais de port de 1,95 € restent à votre charge. Attention, il ne reste que 9 exemplaires.
    [JE PARTICIPE](https://sacorvel.shop/d)
    Offre liée à un abonnement de 44 € par mois sans engagement. Pour ne plus recevoir nos messages, cliquez ici.
- label: spam
  from: "Aides Énergie <info@ecoprimo-vx.click>"
  subject: "Propriétaires : votre pompe à chaleur financée"
  body: |
    Vous êtes propriétaire et vous chauffez au gaz ou au fioul ? Le nouveau dispositif permet de remplacer votre chaudière sans avancer un centime et de diviser vos factures par trois. Jusqu'à 11 500 € d'aides sont disponibles dans votre département, mais l'enveloppe est presque épuisée.
    [Tester mon éligibilité en 30 secondes](https://ecoprimo-vx.click/t)
    Site privé non affilié au gouvernement. Vous recevez cette publicité car vous avez participé à un jeu partenaire. Se désabonner.
- label: spam
  kind: phishing
  from: "Trezor <securite@boulange-orvanne.be>"
  subject: "Mise à jour obligatoire de votre appareil"
  body: |
    Cher utilisateur,
    À la suite d'un incident chez un prestataire, votre portefeuille matériel pourrait être exposé. Nous vous demandons d'installer le nouveau micrologiciel et de confirmer votre sauvegarde avant vendredi. Passé ce délai, nous ne pourrons plus garantir l'accès à vos actifs numériques.
    [Sécuriser mon portefeuille](https://suite-maj.kelvarn.top)
    Nous nous excusons pour la gêne occasionnée.
    Ce message de service est envoyé à tous nos clients. Confidentialité | Assistance
- label: spam
  from: "Natalia <natalia@lubavero2.ru>"
  subject: "Bonjour de la femme seule"
  body: |
    Bonjour mon ami inconnu! Je m'appelle Natalia, j'ai 37 ans et je travaille le professeur de musique. J'ai reçu ton adresse dans agence de connaissance. Je suis fatiguée de la solitude et je cherche homme sérieux pour les relations longues. Je n'ai pas les mauvaises habitudes, j'aime préparer la cuisine et promener. Si ton coeur est libre, écris moi et je t'envoie mes photos. Excuse mon français. J'attends ta réponse avec impatience.
- label: spam
  from: "Julien Marchal <julien@refwebnova-pro.fr>"
  subject: "Re: votre visibilité Google"
  body: |
    Bonjour,
    Je me permets de vous relancer, mon précédent message a dû se perdre. J'ai analysé votre site et relevé 27 erreurs qui vous empêchent d'apparaître en première page. Vos concurrents en profitent déjà. Nous garantissons le top 3 en 60 jours à partir de 149 € par mois. Auriez-vous dix minutes mardi ou jeudi ?
    Julien Marchal
    Vos coordonnées proviennent d'annuaires publics. Répondez STOP pour ne plus être contacté.
- label: spam
  from: "Service Facturation <factu.morel6612@gmail.com>"
  subject: "Renouvellement antivirus : 389,99 € prélevés"
  body: |
    Cher abonné,
    Votre contrat de protection Premium a été reconduit ce jour pour une durée de trois ans. Référence FR-881204, montant 389,99 € TTC. Le débit apparaîtra sur votre relevé sous 48 heures.
    Si vous n'êtes pas à l'origine de cette opération ou souhaitez être remboursé, appelez sans attendre notre service d'annulation au 01 99 00 42 17. Aucune demande ne sera traitée par courriel.
    Cordialement, la comptabilité. Facture générée automatiquement.
- label: spam
  kind: phishing
  from: "Assurance Maladie <info@vitale-maj.sornelo.sbs>"
  subject: "Votre nouvelle carte Vitale est disponible"
  body: |
    Bonjour,
    Votre carte actuelle arrive à expiration et vos remboursements de soins sont suspendus. Afin de conserver vos droits, veuillez remplir le formulaire de renouvellement et régler les frais d'expédition de 0,95 €. Vous recevrez la nouvelle carte sous cinq jours ouvrés à votre domicile.
    [Commander ma carte](https://vitale-maj.sornelo.sbs)
    Votre correspondant de l'Assurance Maladie
    Merci de ne pas répondre à ce message adressé par un automate.
- label: spam
  from: "Mutuelle Senior <offre@comparsante-q8.info>"
  subject: "Plus de 55 ans ? Vous payez trop cher"
  body: |
    Les tarifs des mutuelles augmentent encore de 9 % cette année. Pourtant une loi méconnue vous permet de changer à tout moment et d'économiser jusqu'à 480 € par an. Dentaire, optique et audition remboursés à 400 %, sans questionnaire médical, dès 12,90 € par mois.
    [Je compare gratuitement](https://comparsante-q8.info/m)
    Exemple de tarif non contractuel. Vos données seront transmises à nos courtiers partenaires. Pour vous désinscrire de la liste Bons Plans, suivez ce lien.
- label: spam
  from: "Orbelix Protocol <team@orbelix-drop6.xyz>"
  subject: "Allocation confirmée : 2 450 ORX"
  body: |
    Bonne nouvelle !
    Votre adresse figure parmi les premiers utilisateurs récompensés par notre distribution communautaire. Votre allocation vaut actuellement 1 320 €. Connectez votre portefeuille et validez la transaction pour la recevoir. Les jetons non réclamés avant dimanche minuit seront redistribués aux autres participants.
    [Réclamer mes jetons](https://orbelix-drop6.xyz/c)
    Ceci ne constitue pas un conseil en investissement. Vous recevez ce message en tant que membre de l'écosystème. Désinscription
- label: spam
  kind: phishing
  from: "Service Achats <achats@groupe-delvarin.ma>"
  subject: "Bon de commande BC-30918"
  body: |
    Bonjour,
    Suite à notre échange, veuillez trouver notre bon de commande signé. Merci de confirmer la disponibilité et de nous retourner la facture proforma dans la journée, notre client est très pressé. Le fichier étant volumineux, identifiez-vous avec votre messagerie professionnelle pour le télécharger.
    [BC-30918.pdf](https://partage.delvarin.cfd/bc)
    Salutations distinguées,
    Karim Bennour
    Ce message et ses pièces jointes sont confidentiels et établis à l'intention exclusive de leurs destinataires.
- label: spam
  from: "Casino Belvaro <vip@belvarospin8.bet>"
  subject: "100 tours gratuits ajoutés à votre compte"
  body: |
    Cher joueur,
    Votre statut VIP vient d'être activé. Profitez de 100 tours sans dépôt et d'un bonus de 300 % jusqu'à 1 500 €. Les retraits sont instantanés et sans justificatif. Hier soir, Nadine de Limoges a remporté 22 680 € avec une mise de 40 centimes. Votre code expire à minuit.
    [Je joue maintenant](https://belvarospin8.bet/fr)
    Réservé aux majeurs. Conditions de mise applicables. Message envoyé par un partenaire affilié. Me désinscrire
- label: spam
  kind: phishing
  from: "Ulys Télépéage <facture@badge-regul.morvique.icu>"
  subject: "Trajet impayé de 6,80 €"
  body: |
    Bonjour,
    Votre véhicule a emprunté une autoroute en flux libre et le prélèvement correspondant a été rejeté. Nous vous invitons à régulariser la somme de 6,80 € sous 72 heures. À défaut, une indemnité forfaitaire de 90 € sera appliquée et votre badge sera désactivé.
    [Régler mon trajet](https://badge-regul.morvique.icu)
    Bonne route,
    Votre service abonnés
    Si vous avez déjà payé, ne tenez pas compte de ce message automatique. Conditions générales
- label: spam
  from: "Santé Naturelle <lettre@minceva-fr3.life>"
  subject: "Une cuillère le matin et le ventre fond"
  body: |
    Les nutritionnistes ne veulent pas que vous le sachiez. Une étudiante de Lyon a découvert un mélange de deux plantes qui élimine jusqu'à 11 kilos en un mois, sans régime ni sport. Monique, 62 ans, a perdu trois tailles. Le laboratoire offre aujourd'hui deux flacons pour un acheté aux 150 premiers lecteurs.
    [Découvrir la méthode](https://minceva-fr3.life/m)
    Publireportage. Résultats variables selon les personnes. Ce produit n'est pas un médicament. Se désabonner de la lettre.
- label: spam
  from: "Conseiller Formation <droits@formavelle-pro.click>"
  subject: "Vos 2 140 € de droits formation expirent"
  body: |
    Bonjour,
    Vous n'avez pas encore utilisé votre budget formation cette année. Ne le laissez pas disparaître ! Anglais, bureautique, création d'entreprise : nos parcours à distance sont financés à 100 % et un ordinateur portable vous est offert à l'inscription. Un conseiller vous rappelle dans l'heure pour monter le dossier.
    [Vérifier mon solde](https://formavelle-pro.click/s)
    Organisme privé indépendant. Votre adresse nous a été transmise par un partenaire. Pour vous opposer à nos envois, cliquez ici.
- label: spam
  from: "Minage Cloud <compte@minorbit5.site>"
  subject: "Votre solde de 0,58 BTC sera brûlé demain"
  body: |
    Bonjour, utilisateur 62094 !
    Il y a un an vous avez relié vos appareils à notre plateforme. Malgré votre absence, la collecte automatique a continué et votre solde atteint 0,58 BTC. Les comptes inactifs sont supprimés au bout de 365 jours. Il vous reste donc 24 heures pour commander le paiement, après règlement des frais de conversion.
    [Retirer mes fonds](https://minorbit5.site/r)
    Lettre créée automatiquement, ne pas répondre. Se désinscrire
- label: spam
  kind: phishing
  from: "Messagerie Orange <info@ferragens-dolvar.pt>"
  subject: "Vous avez 2 messages vocaux en attente"
  body: |
    Cher(e) client(e),
    Un correspondant vous a laissé deux messages, d'une durée de 48 secondes, qui n'ont pas pu être remis car votre boîte n'est pas à jour. Identifiez-vous avec votre adresse et votre mot de passe pour les écouter. Sans action de votre part sous 48 heures, votre messagerie sera clôturée.
    [Écouter mes messages](https://vocal-web.trelvon.sbs)
    Merci de votre confiance.
    Ce courriel a été envoyé automatiquement. Informations légales | Données personnelles
- label: spam
  from: "Sephora Surprise <coffret@dfg.beautivo.store>"
  subject: "Votre coffret mystère n'a pas été réclamé"
  body: |
    Bonjour,
    Pour écouler nos invendus, nous offrons des coffrets mystère contenant jusqu'à 250 € de parfums et de soins. Votre adresse a été tirée au sort la semaine dernière, mais nous sommes sans nouvelles de vous. Donnez votre avis en quatre questions et réglez 2,99 € de livraison pour le recevoir.
    [Réclamer mon coffret](https://beautivo.store/c)
    Visuel non contractuel. La marque n'est pas organisatrice de l'opération. Ne plus recevoir ces offres.
- label: spam
  from: "Sophie Lambert <sophie@fichiervo-b2b.com>"
  subject: "Fichier de 2 millions de dirigeants"
  body: |
    Bonjour,
    Vous cherchez de nouveaux clients ? Notre fichier des entreprises françaises comprend les courriels, portables et noms des décideurs, classés par activité et département. Il est livré sous Excel, utilisable sans limite, pour 179 € au lieu de 890 € jusqu'à vendredi. Souhaitez-vous un extrait gratuit pour votre secteur ?
    Bien cordialement,
    Sophie Lambert
    Ce message vous est adressé à titre professionnel. Pour être retiré de la liste, répondez NON.

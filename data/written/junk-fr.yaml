# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "Mondial Relay <suivi@karvelo.pl>"
  subject: "Votre colis ne rentrait pas dans la boîte aux lettres"
  body: |
    Bonjour, notre livreur est passé ce matin. Merci de choisir un point relais et de régler 0,98 € de frais sous 48h.
    [Reprogrammer](https://relais-creneau7.com)
- label: spam
  kind: phishing
  from: "Chronopost <avis@dunmarrow.ie>"
  subject: "Colis en attente : affranchissement insuffisant"
  body: |
    Cher(e) client(e), votre envoi XW48201FR est bloqué au centre de tri. Sans paiement de 1,95 € il sera retourné.
    [Confirmer la livraison](https://chrono.affr-fr.top)
- label: spam
  kind: phishing
  from: "Assurance Maladie <info@vitale-maj4.com>"
  subject: "Votre nouvelle carte Vitale est disponible"
  body: |
    Votre carte arrive à expiration. Remplissez le formulaire afin de rester couvert, faute de quoi vos remboursements seront suspendus.
    [Commander ma carte](https://vitale-maj4.com)
- label: spam
  kind: phishing
  from: "ANTAI <amendes@sorbelli.it>"
  subject: "Dernier rappel avant majoration"
  body: |
    Vous avez un retard de paiement de 35,00 €. Sans règlement ce jour, l'amende sera portée à 135 € avec retrait de 3 points.
    [Consulter mon dossier](https://antai-dossier.velq.info)
- label: spam
  kind: phishing
  from: "Impots.gouv <dgfip@remb-fiscal8.org>"
  subject: "Remboursement de 328,50 € en votre faveur"
  body: |
    Après les derniers calculs, vous êtes admissible à un remboursement. Veuillez soumettre vos coordonnées de carte bancaire.
    [Accéder au formulaire](https://remb-fiscal8.org)
- label: spam
  kind: phishing
  from: "Crédit Agricole <jp.lavaud53@wanadoo.fr>"
  subject: "Activez votre SécuriPass"
  body: |
    Conformément à la directive DSP2, vous devez réactiver votre service. En ignorant cet avis vous vous exposez à une interdiction bancaire.
    [J'active](https://ca-securi91.web.app)
- label: spam
  kind: phishing
  from: "Ulys <peage@brenholt.de>"
  subject: "Péage en flux libre impayé"
  body: |
    Un trajet de 6,80 € n'a pas pu être prélevé. Votre badge sera désactivé demain et une pénalité de 90 € appliquée.
    [Régulariser](https://ulys-regul.cfd)
- label: spam
  kind: phishing
  from: "Orange <messagerie.vocale7702@orange.fr>"
  subject: "Boîte mail saturée"
  body: |
    Cher abonné, votre boîte a atteint son quota et sera clôturée. Identifiez-vous pour conserver vos messages.
    [Cliquez ici](https://mail-org48.wixsite.com/id)
- label: spam
  kind: phishing
  from: "Netflix <compte@talvoria.cl>"
  subject: "Suspension de votre abonnement"
  body: |
    Votre dernier prélèvement a été refusé. Mettez à jour votre moyen de paiement sous 24h pour continuer à profiter de nos programmes.
    [Mettre à jour](https://nflx-reabo.help)
- label: spam
  kind: phishing
  from: "Stockage Cloud <n@ozrelle.biz>"
  subject: "Vos photos seront supprimées ce soir"
  body: |
    Votre espace est plein et le renouvellement a échoué. Profitez de 50 Go supplémentaires pour 1,99 €.
    [Sauver mes fichiers](https://ozrelle.biz)
    [Se désinscrire](https://ozrelle.biz/d)
- label: spam
  kind: phishing
  from: "SFR Fidélité <points@cadeau-sfx.vip>"
  subject: "Vos 6 250 points expirent"
  body: |
    Échangez-les avant minuit contre des écouteurs ou une montre connectée. Seuls les frais de port sont à régler.
    [Échanger](https://cadeau-sfx.vip)
- label: spam
  kind: phishing
  from: "Service Opposition <alerte.paiement3391@gmail.com>"
  subject: "Paiement de 899,00 € en cours"
  body: |
    Un achat est en cours de validation avec votre carte. Si vous n'en êtes pas à l'origine, contactez d'urgence le 01 99 00 41 27 (non surtaxé).
- label: spam
  kind: phishing
  from: "Ledger <secu@ldg-verif3.io>"
  subject: "Mise à jour obligatoire de votre portefeuille"
  body: |
    Suite à une faille, vos actifs sont en danger. Saisissez vos 24 mots sur notre outil sécurisé pour les protéger.
    [Vérifier](https://ldg-verif3.io)
- label: spam
  kind: bait
  from: "Leroy Merlin <cadeau@fruvane.sbs>"
  subject: "Vous avez gagné un coffret Dexter"
  body: |
    Félicitations ! Vous faites partie des clients tirés au sort. Répondez à un court sondage pour recevoir votre lot.
    [Commencer](https://fruvane.sbs)
- label: spam
  kind: bait
  from: "Decathlon <jeu@milquor.lat>"
  subject: "2e tentative : votre sac à dos vous attend"
  body: |
    Nous liquidons nos stocks : un sac de randonnée à 2 € pour votre avis. Plus que 7 exemplaires.
    [J'en profite](https://milquor.lat)
- label: spam
  kind: bait
  from: "Casino Royal Azur <vip@azurspin7.com>"
  subject: "100 tours gratuits crédités"
  body: |
    Bonus de 300 % jusqu'à 1 500 € sans conditions de mise. Retraits instantanés. Votre code expire ce soir.
    [Jouer](https://azurspin7.com)
- label: spam
  kind: bait
  from: "Chloé <chloe@voisinecoquine9.net>"
  subject: "Tu es dispo ce soir ?"
  body: |
    Coucou, je viens d'emménager près de chez toi et je m'ennuie. Je t'ai laissé un message privé avec photo.
    [Lire](https://voisinecoquine9.net)
- label: spam
  kind: bait
  from: "Santé Naturelle <lettre@mincia.site>"
  subject: "1 cuillère le soir, -9 kg"
  body: |
    Cette découverte que les laboratoires vous cachent fait fondre la graisse après 50 ans. Sans régime ni effort.
    [Voir la vidéo](https://mincia.site)
- label: spam
  kind: bait
  from: "Aides Énergie <eligible@solaprime24.com>"
  subject: "Propriétaires : vos panneaux solaires financés à 100 %"
  body: |
    Votre département vient de débloquer les aides. Testez votre éligibilité en 1 minute.
    [Je teste](https://solaprime24.com)
    Vous recevez ce message car inscrit sur la base d'un partenaire.
- label: spam
  kind: bait
  from: "Mutuelle Senior <devis@comparvia.click>"
  subject: "Dents et lunettes remboursées dès 9 €/mois"
  body: |
    Né avant 1968 ? Vous payez sûrement trop cher. Économisez jusqu'à 640 € par an.
    [Mon devis gratuit](https://comparvia.click)
    [Désabonnement](https://comparvia.click/d)
- label: spam
  kind: bait
  from: "Info Exclusive <actu@gainauto.top>"
  subject: "La Banque de France attaque un animateur"
  body: |
    Il a révélé en direct comment 250 € rapportent 8 000 € par mois grâce à l'IA. L'émission a été coupée.
    [Lire l'enquête](https://gainauto.top)
- label: spam
  kind: bait
  from: "Livret Privilège <conseil@patrimo-rend.com>"
  subject: "Un livret à 8,2 % net garanti"
  body: |
    Investissez dans les parkings avec bornes de recharge. Capital garanti, loyers mensuels, places limitées.
    [Recevoir la brochure](https://patrimo-rend.com)
- label: spam
  kind: bait
  from: "Astuce Maison <promo@frescool.store>"
  subject: "Ce mini climatiseur s'arrache en France"
  body: |
    Refroidit une pièce en 90 secondes sans installation, et ne consomme presque rien. -60 % aujourd'hui.
    [Commander](https://frescool.store)
- label: spam
  kind: bait
  from: "Médium Esméra <esmera@astrelune.buzz>"
  subject: "J'ai vu quelque chose vous concernant"
  body: |
    Une importante somme d'argent approche, mais une personne vous bloque. Demandez vite votre voyance gratuite et vos numéros de chance.
    [Ma révélation](https://astrelune.buzz)
- label: spam
  kind: outreach
  from: "Julien <julien.refweb5208@gmail.com>"
  subject: "Refonte de votre site"
  body: |
    Bonjour, en visitant votre site j'ai relevé plusieurs erreurs de référencement. Notre équipe offshore peut le refaire à petit prix. Puis-je vous envoyer nos tarifs ?
- label: spam
  kind: outreach
  from: "Fichiers Pro <contact@basemail-b2b.info>"
  subject: "3 millions d'emails d'entreprises"
  body: |
    Fichier France complet avec dirigeants et portables, téléchargement immédiat. 149 € au lieu de 790 € jusqu'à vendredi.
    [Échantillon](https://basemail-b2b.info)
- label: spam
  kind: fraud
  from: "Brigade Numérique <convocation.bn8817@gmail.com>"
  subject: "CONVOCATION JUDICIAIRE"
  attach: ["Convocation.pdf"]
  body: |
    Vous faites l'objet de poursuites suite à une saisie informatique. Envoyez vos justifications sous 72 heures, passé ce délai un mandat d'arrêt sera émis.
- label: spam
  kind: fraud
  from: "Mme Colette Varin <cvarin@benitel.bj>"
  reply_to: "colette.varin4410@outlook.fr"
  subject: "Don de 1 200 000 €"
  body: |
    Atteinte d'une maladie incurable et sans héritier, je cherche une personne de bon cœur à qui léguer mes biens. Écrivez-moi pour joindre mon notaire.
- label: spam
  kind: fraud
  from: "Inconnu <v@kromsat.ru>"
  subject: "Votre appareil a été piraté"
  body: |
    Je vous ai filmé via votre webcam sur des sites pour adultes. Vous avez 48h pour verser 1 300 € en Bitcoin sinon vos proches recevront la vidéo.
    bc1qfr0oinv7d3ks9
- label: spam
  kind: fraud
  from: "Recrutement <emploi.domicile2903@gmail.com>"
  subject: "Emballage à domicile 2 400 €/mois"
  body: |
    Poste sans diplôme, horaires libres. Vous recevez des colis et les réexpédiez. Envoyez pièce d'identité et RIB pour démarrer lundi.

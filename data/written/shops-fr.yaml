# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: newsletter
  from: "La Redoute <news@fr.redoute.com>"
  subject: "DERNIÈRES HEURES ⏳ jusqu'à -60 % + 10 % en plus"
  body: |
    [Voir la version en ligne](https://t.fr.redoute.com/m/81a)
    FEMME | HOMME | ENFANT | LINGE DE MAISON | MEUBLES
    SOLDES : DERNIÈRE DÉMARQUE !
    Claire, vos coups de cœur n'attendront pas demain.
    Housse de couette en lin lavé 59,60 € au lieu de 149 €
    Manteau en laine mélangée 71,50 €
    Tapis berbère dès 89 €
    -10 % supplémentaires avec le code FINAL
    [J'EN PROFITE](https://www.laredoute.fr/soldes)
    *Offre valable jusqu'au 03/02/2026 sur les articles signalés, hors vendeurs partenaires, dans la limite des stocks disponibles.
    Conformément à la loi Informatique et Libertés, vous disposez d'un droit d'accès, de rectification et d'opposition. [Me désabonner](https://t.fr.redoute.com/u/81a)
    La Redoute SAS, 110 rue de Blanchemaille, 59100 Roubaix
- label: ham
  kind: newsletter
  from: "Savonnerie des Alpilles <bonjour@savon-alpilles.fr>"
  subject: "Un cadeau vous attend pour la fête des mères 🌸"
  body: |
    [Afficher dans le navigateur](https://4hx2p.r.sp1-brevo.net/mk/mr/s1)
    Savons · Soins · Coffrets · L'atelier
    DITES-LE AVEC DE LA LAVANDE
    Bonjour Élodie, nos coffrets sortent tout juste du séchoir, et il n'y en aura que deux cents.
    Coffret Garrigue, quatre savons : 24 €
    Huile sèche à l'immortelle : 19,90 € au lieu de 26 €
    Un baume OFFERT dès 45 € avec le code MAMAN
    [Je choisis mon coffret](https://4hx2p.r.sp1-brevo.net/mk/cl/f/s2)
    Commandez avant mardi midi pour une livraison à temps. Offre non cumulable, France métropolitaine uniquement.
    SARL Savonnerie des Alpilles, 6 chemin des Oliviers, 13210 Saint-Rémy, RCS Tarascon. Vos données ne sont jamais cédées. [Se désinscrire](https://4hx2p.r.sp1-brevo.net/mk/un/s3)
- label: ham
  kind: booking
  from: "SNCF Connect <noreply@connect.sncf>"
  subject: "Votre voyage Paris - Bordeaux du 17 avril"
  body: |
    Voyager | Billets | Compte
    C'EST CONFIRMÉ, BON VOYAGE !
    Bonjour Mathieu Girard, voici le récapitulatif de votre dossier QZKRTA.
    Paris Montparnasse 08h11, Bordeaux Saint-Jean 10h14
    TGV INOUI 8473, 2de classe, voiture 16, place 42
    Total payé par carte : 59,00 €
    [Retrouver mon billet](https://www.sncf-connect.com/trips)
    Billet échangeable et remboursable sans frais jusqu'à 7 jours avant le départ. Présentez-vous au plus tard deux minutes avant, avec une pièce d'identité. L'étiquetage des bagages est obligatoire.
    Ce message est envoyé automatiquement, merci de ne pas y répondre. Nous ne vous demanderons jamais vos coordonnées bancaires par e-mail.
    [Aide](https://www.sncf-connect.com/aide) | [Confidentialité](https://www.sncf-connect.com/confidentialite) | Mentions légales
- label: ham
  kind: newsletter
  from: "Carrefour <carrefour@email.carrefour.fr>"
  subject: "M. Benali, 15 € offerts sur vos courses"
  body: |
    Si ce message ne s'affiche pas, [cliquez ici](https://email.carrefour.fr/m/44c)
    Promos | Drive | Catalogues | Le Club
    Votre cagnotte : 23,48 €
    LE MOIS QUI FAIT BAISSER LA NOTE
    Lessive Ariel, 70 % d'économies : 5,97 €
    Café L'Or, 2 achetés, le 3e offert
    Clémentines de Corse : 3,49 € le kilo
    15 € de remise dès 90 € avec le code DRIVE15
    [Je fais mes courses](https://www.carrefour.fr/promotions)
    Valable une fois par foyer jusqu'au 24 novembre, hors carburant, livres et lait infantile. Pour votre santé, mangez au moins cinq fruits et légumes par jour.
    Vous recevez cet e-mail en tant que membre du Club. Politique de confidentialité | [Désinscription](https://email.carrefour.fr/u/44c)
    Carrefour, 93 avenue de Paris, 91300 Massy
- label: ham
  kind: invoice
  from: "Free Mobile <freemobile@free-mobile.fr>"
  subject: "Votre facture mobile de janvier est disponible"
  body: |
    Chère abonnée,
    Votre facture du 12/01/2026 pour la ligne de Sophie Marchand, identifiant 48120937, est disponible.
    MONTANT : 19,99 € TTC
    Cette somme sera prélevée le 15 janvier sur votre compte habituel. Aucune démarche n'est nécessaire.
    [Accéder à mon Espace Abonné](https://mobile.free.fr/account)
    Vous y retrouverez votre suivi de consommation, vos options et vos anciennes factures.
    Soyez vigilante : Free ne vous demandera jamais votre mot de passe par téléphone ou par courriel.
    L'équipe Free
    [Assistance](https://assistance.free.fr) | [Données personnelles](https://mobile.free.fr/donnees)
    Free Mobile, société par actions simplifiée, RCS Paris, siège social : 16 rue de la Ville l'Évêque, 75008 Paris
- label: ham
  kind: newsletter
  from: "Les Restos du Cœur <info@news.restosducoeur.org>"
  subject: "Plus que 48 h pour réduire vos impôts en aidant"
  body: |
    [Version web](https://eye.sbc36.com/m2?r=rc41)
    Nos actions | Devenir bénévole | Donner
    ON COMPTE SUR VOUS !
    Chère Madame Perrin, cet hiver encore, des milliers de familles poussent notre porte pour la première fois. Grâce à votre fidélité, nous pouvons leur répondre.
    30 € : un repas quotidien pendant un mois
    90 € : une personne aidée tout l'hiver
    Jusqu'au 31 décembre à minuit, 75 % de votre don est déductible de votre impôt 2025.
    [JE FAIS UN DON](https://eye.sbc36.com/c?p=rc42)
    Paiement sécurisé, reçu fiscal par e-mail. Association reconnue d'utilité publique, 42 rue de Clichy, 75009 Paris. Vous pouvez exercer vos droits auprès de notre DPO. [Ne plus recevoir nos messages](https://eye.sbc36.com/r/u/rc43)
- label: ham
  kind: newsletter
  from: "Pharmacie du Beffroi <conseil@pharma-beffroi.fr>"
  subject: "Ventes flash : -30 % sur les solaires et la minceur"
  body: |
    [Lire en ligne](https://x7t1.mjt.lu/nl3/pb1)
    Visage | Corps | Bébé | Compléments | Promos
    72 H POUR PRÉPARER L'ÉTÉ
    Avène spray SPF 50+, 200 ml : 12,90 € au lieu de 18,50 €
    Draineur bio, 20 ampoules : 11,20 €
    Magnésium marin, lot de deux : 14,99 €
    Livraison gratuite dès 39 € avec SOLEIL26
    [Voir les offres](https://x7t1.mjt.lu/lnk/pb2)
    Le conseil de votre pharmacienne : renouvelez l'application toutes les deux heures.
    Les compléments alimentaires ne remplacent pas une alimentation variée. Remises hors médicaments, jusqu'au 7 juin.
    SELARL Pharmacie du Beffroi, Dr Anne Leroy, 3 place des Héros, 62000 Arras. Vous êtes inscrit à notre lettre. [Désabonnement](https://x7t1.mjt.lu/unsub2?m=pb3)
- label: ham
  kind: security
  from: "BoursoBank <noreply@boursobank.com>"
  subject: "Ajout d'un nouveau bénéficiaire"
  body: |
    Bonjour Monsieur Faure,
    VOTRE DEMANDE A BIEN ÉTÉ PRISE EN COMPTE
    Le bénéficiaire « Garage Morel » a été ajouté le 21/10/2025 à 14h06 depuis votre application. Vous pouvez désormais effectuer des virements vers ce compte.
    Si vous n'êtes pas à l'origine de cette opération, supprimez ce bénéficiaire et modifiez sans attendre votre mot de passe depuis votre Espace Client.
    Aucun conseiller ne vous appellera pour vous demander de valider un paiement ou de mettre votre argent à l'abri.
    [Sécurité](https://www.boursobank.com/securite) | [Aide](https://www.boursobank.com/aide-en-ligne) | [Vos données](https://www.boursobank.com/donnees)
    Boursorama SA, établissement de crédit, RCS Nanterre, 44 rue Traversière, 92100 Boulogne-Billancourt. Merci de ne pas répondre.
- label: ham
  kind: newsletter
  from: "Air France Flying Blue <info@flyingblue.com>"
  subject: "Vos Miles valent plus : -25 % vers Montréal"
  body: |
    [Consulter en ligne](https://email.flyingblue.com/v/72)
    Gagner | Dépenser | Mon compte
    Julien Roche, statut Silver, 41 280 Miles
    LES PRIMES PROMO SONT ARRIVÉES
    Montréal dès 18 750 Miles
    Lisbonne dès 7 500 Miles
    Dakar dès 22 500 Miles
    [Réserver maintenant](https://www.flyingblue.com/fr/promo-rewards)
    Il vous en manque ? Profitez de 80 % de bonus sur vos achats de Miles jusqu'à dimanche.
    Tarifs pour un aller simple en cabine Economy, hors taxes et surcharges, sous réserve de disponibilité. Réservation avant le 31 mars pour un voyage jusqu'au 31 août 2026.
    Vous recevez ce message car vous avez accepté nos offres. Confidentialité | [Se désabonner](https://email.flyingblue.com/u/72)
    Société Air France, Tremblay-en-France
- label: ham
  kind: receipt
  from: "Fnac <commande@fnac.com>"
  subject: "Votre commande 9KD42PLM est validée"
  body: |
    Livres | High-tech | Jeux | Billetterie
    MERCI POUR VOTRE COMMANDE, INÈS !
    Liseuse Kobo Clara Colour : 169,99 €
    Étui noir : 24,99 €
    Chèque fidélité : -10,00 €
    Total TTC : 184,98 €, dont 0,12 € d'éco-participation
    Retrait gratuit à Lyon Bellecour à partir de jeudi.
    [Suivre ma commande](https://secure.fnac.com/account/order)
    Votre carte sera débitée à l'expédition. Vous disposez de quatorze jours pour vous rétracter. Les produits bénéficient de la garantie légale de conformité de deux ans.
    [Conditions générales de vente](https://www.fnac.com/cgv) | [Protection des données](https://www.fnac.com/donnees)
    Fnac Direct, 9 rue des Bateaux-Lavoirs, 94200 Ivry-sur-Seine. E-mail automatique, merci de ne pas répondre.
- label: ham
  kind: newsletter
  from: "Camping Les Pins Bleus <sejours@lespinsbleus.fr>"
  subject: "Dernière chance : votre été au prix de l'an dernier"
  body: |
    [Voir dans mon navigateur](https://mailchi.mp/pinsbleus/ete26)
    Locations | Parc aquatique | Animations
    RÉSERVEZ TÔT, ÉCONOMISEZ 20 % !
    Chère famille Lambert, l'océan vous manque déjà ? Nos habitués ont la priorité jusqu'au 31 janvier.
    Mobil-home 4 personnes dès 343 € la semaine
    Lodge avec spa dès 690 €
    Frais de dossier OFFERTS avec le code FIDELE
    [Je réserve mes vacances](https://pinsbleus.us4.list-manage.com/track/click?u=9b&id=31)
    Paiement en quatre fois sans frais, chèques-vacances acceptés. Hors taxe de séjour, pour sept nuits minimum.
    SAS Les Pins Bleus, route de la Plage, 40170 Lit-et-Mixe. Vous avez accepté nos nouvelles lors de votre séjour. [Me désinscrire](https://pinsbleus.us4.list-manage.com/unsubscribe?u=9b)
- label: ham
  kind: verification
  from: "Doctolib <no-reply@doctolib.fr>"
  subject: "Votre code de vérification : 604 218"
  body: |
    Bonjour Hélène Caron,
    CONFIRMEZ VOTRE IDENTITÉ
    Pour terminer votre connexion depuis Firefox sur Windows, saisissez le code suivant :
    604 218
    Il expire dans dix minutes. Ne le communiquez à personne, pas même à un membre de nos équipes.
    Vous n'avez pas tenté de vous connecter ? Nous vous conseillons de [changer votre mot de passe](https://www.doctolib.fr/account/passwords/new).
    Cette double authentification protège vos rendez-vous et vos documents de santé, conservés chez un hébergeur certifié.
    [Centre d'aide](https://www.doctolib.fr/aide) | [Politique de protection des données](https://www.doctolib.fr/confidentialite)
    Ceci est un e-mail automatique. Doctolib SAS, 54 quai Charles Pasqua, 92300 Levallois-Perret
- label: ham
  kind: newsletter
  from: "Cofidis <offres@info.cofidis.fr>"
  subject: "Vos travaux à taux réduit jusqu'au 30 avril"
  body: |
    [Version en ligne](https://info.cofidis.fr/m/t30)
    Prêt personnel | Auto | Espace client
    Un crédit vous engage et doit être remboursé. Vérifiez vos capacités de remboursement avant de vous engager.
    VOTRE OFFRE CLIENT : 4,90 % TAEG FIXE
    Madame Colin, envie d'une nouvelle cuisine ? Pour 10 000 € sur 48 mois, remboursez 229,37 € par mois, hors assurance facultative. Montant total dû : 11 009,76 €. Zéro frais de dossier !
    [Faire ma simulation](https://www.cofidis.fr/pret-travaux)
    Sous réserve d'acceptation. Vous disposez d'un délai légal de rétractation de 14 jours.
    Cofidis SA, 61 avenue Halley, 59650 Villeneuve-d'Ascq. Données personnelles | [Ne plus recevoir d'offres](https://info.cofidis.fr/u/t30)
- label: ham
  kind: newsletter
  from: "Decathlon <news@email.decathlon.fr>"
  subject: "Fins de séries : foncez, tout doit partir ! 🏃"
  body: |
    [Voir en ligne](https://email.decathlon.fr/w/5d)
    Sports | Femme | Homme | Seconde vie
    JUSQU'À -50 % POUR REPRENDRE LE SPORT
    Salut Karim, on a repéré ça pour tes sorties :
    Chaussures Kiprun KS900 69,99 € au lieu de 109,99 €
    Veste de pluie Evadict 39,99 €
    Montre GPS reconditionnée 89 €
    [Je fonce](https://www.decathlon.fr/bons-plans)
    Tu as 4 200 points : échange-les contre une carte cadeau ou un entretien de vélo.
    Retrait en 1 h | 365 jours pour changer d'avis
    Prix valables jusqu'au 14 septembre selon les stocks. Le prix barré est le plus bas des trente derniers jours.
    Decathlon France, 4 boulevard de Mons, Villeneuve-d'Ascq. Vie privée | [Désinscription](https://email.decathlon.fr/u/5d)

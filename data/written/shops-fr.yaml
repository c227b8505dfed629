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
- label: ham
  kind: newsletter
  from: "Yves Rocher <actu@news.yves-rocher.fr>"
  subject: "Joyeux anniversaire Martine ! Votre cadeau est là 🎂"
  body: |
    [Voir ce message en ligne](https://news.yves-rocher.fr/v/an1)
    VISAGE | CORPS | PARFUMS | CHEVEUX | OFFRES
    C'EST VOTRE MOIS, ON VOUS GÂTE !
    Chère Martine, votre eau de toilette 30 ml est OFFERTE dès 20 € d'achat, et vos points de fidélité sont doublés.
    Sérum anti-âge 29,95 € au lieu de 59,90 €
    Gel douche vanille 2,99 €
    Huile de monoï 7,50 €
    Votre code personnel : ANNIV26
    [Je reçois mon cadeau](https://www.yves-rocher.fr/mes-offres)
    Paiement sécurisé | Satisfaite ou remboursée | Échantillon au choix
    Offre valable une fois jusqu'à la fin du mois, hors points verts. En cas de rupture, un cadeau de valeur équivalente vous sera remis.
    Yves Rocher France, 56200 La Gacilly. Vos données personnelles | [Me désabonner](https://news.yves-rocher.fr/u/an1)
- label: ham
  kind: newsletter
  from: "Cave Saint-Vincent <caviste@cave-stvincent.fr>"
  subject: "Foire aux vins : 6 achetées, 6 offertes"
  body: |
    [Version navigateur](https://eye.sbc29.com/m2?r=cv1)
    Rouges | Blancs | Champagnes | Primeurs
    DERNIERS CARTONS, DERNIER WEEK-END
    Cher Monsieur Aubert, nous avons goûté quatre cents cuvées pour n'en garder que trente. Voici celles qui partent le plus vite :
    Côtes-du-rhône 2022, les douze bouteilles 59,40 €
    Chablis 2023, 15,90 € au lieu de 21 €
    Champagne brut de vigneron 22,50 €
    Port offert avec le code VENDANGES
    [Je remplis ma cave](https://eye.sbc29.com/c?p=cv2)
    L'abus d'alcool est dangereux pour la santé, à consommer avec modération. Vente interdite aux mineurs. Prix TTC valables jusqu'au 5 octobre.
    SAS Cave Saint-Vincent, 12 rue des Tonneliers, 21200 Beaune. Vous figurez sur notre liste en tant que client. [Désinscription](https://eye.sbc29.com/r/u/cv3)
- label: ham
  kind: invoice
  from: "EDF <votre-conseiller@edf.fr>"
  subject: "Votre facture de régularisation et votre échéancier"
  body: |
    N° client : 6018 442 907
    Bonjour Madame Renaud,
    VOTRE BILAN ANNUEL EST DISPONIBLE
    Pour votre logement du 8 rue des Lilas à Tours, vous avez consommé 4 120 kWh. Vos mensualités ont dépassé le montant dû : nous vous remboursons 47,62 € par virement sous quinze jours, sans démarche de votre part.
    Votre nouvelle mensualité sera de 82 € à partir du 5 mars.
    [Consulter ma facture](https://particulier.edf.fr/espace-client)
    L'énergie est notre avenir, économisons-la !
    Ce message et ses pièces jointes sont établis à l'intention exclusive de leur destinataire. Si vous le recevez par erreur, merci de le détruire.
    [Nous contacter](https://particulier.edf.fr/contact) | [Données personnelles](https://particulier.edf.fr/donnees)
    EDF SA, 22-30 avenue de Wagram, 75008 Paris
- label: ham
  kind: newsletter
  from: "Cdiscount <bonsplans@email.cdiscount.com>"
  subject: "💥 FRENCH DAYS : 25 € offerts, ça se termine ce soir"
  body: |
    [Un problème d'affichage ?](https://email.cdiscount.com/v/fd)
    High-tech | Maison | Jardin | Jouets | Voyages
    PRIX CASSÉS JUSQU'À MINUIT !!
    TV QLED 139 cm : 329,99 € ou 4 × 84,47 €
    Aspirateur balai Rowenta : 129,99 €
    Matelas 140 × 190 à mémoire de forme : 119,99 €
    Trottinette électrique : 199,99 €
    25 € de remise dès 249 € avec le code 25DES249
    [VITE, J'Y VAIS](https://www.cdiscount.com/french-days)
    Yann, vous êtes membre : la livraison express est gratuite et illimitée.
    Code réservé aux 5 000 premières commandes de produits vendus et expédiés par Cdiscount. Paiement fractionné sous réserve d'acceptation. Photos non contractuelles.
    Cdiscount SA, 120-126 quai de Bacalan, 33000 Bordeaux. Protection de la vie privée | [Se désabonner](https://email.cdiscount.com/u/fd)
- label: ham
  kind: booking
  from: "Auberge du Lac Noir <reservation@auberge-lacnoir.fr>"
  subject: "Confirmation de votre séjour du 8 au 10 mai"
  body: |
    Chambres | Restaurant | Accès
    NOUS AVONS HÂTE DE VOUS ACCUEILLIR
    Madame, Monsieur Guillot, votre réservation n° 26-1184 est confirmée.
    Chambre vue lac, deux nuits en demi-pension : 396,00 €
    Taxe de séjour : 6,60 €
    Arrhes reçues : 120,00 €. Solde à régler sur place : 282,60 €
    [Voir ma réservation](https://u5102.ct.sendgrid.net/ls/click?upn=ln1)
    Arrivée entre 16 h et 20 h, départ avant 11 h. Signalez-nous toute allergie alimentaire. Annulation gratuite jusqu'à sept jours avant ; passé ce délai, les arrhes restent acquises. Le droit de rétractation ne s'applique pas aux prestations d'hébergement.
    SARL Auberge du Lac Noir, 68370 Orbey, RCS Colmar. [Conditions de vente](https://www.auberge-lacnoir.fr/cgv) | [Confidentialité](https://www.auberge-lacnoir.fr/rgpd)
- label: ham
  kind: newsletter
  from: "Orange <offres@mailforge.orange.fr>"
  subject: "Bonne nouvelle : la fibre est arrivée chez vous"
  body: |
    [Voir dans le navigateur](https://mailforge.orange.fr/v/fb)
    Internet | Mobile | TV | Espace client
    PASSEZ À LA FIBRE SANS PAYER PLUS
    Bonjour Monsieur Texier, votre logement est désormais éligible. Profitez-en avant la fermeture du réseau cuivre dans votre commune.
    Livebox Fibre : 29,99 €/mois pendant un an, puis 42,99 €
    Installation par un technicien OFFERTE
    Forfait 120 Go : 10 € de remise chaque mois
    [Je prends rendez-vous](https://boutique.orange.fr/internet/fibre)
    Offre soumise à conditions, valable jusqu'au 8 avril en France métropolitaine, avec engagement de douze mois et sous réserve de raccordement. Frais de résiliation : 59 €.
    Orange SA, 111 quai du Président Roosevelt, 92130 Issy-les-Moulineaux. Pour ne plus recevoir nos offres, [suivez ce lien](https://mailforge.orange.fr/u/fb).
- label: ham
  kind: verification
  from: "Vinted <no-reply@vinted.fr>"
  subject: "Confirme ta nouvelle adresse e-mail"
  body: |
    Bonjour manon_dressing,
    PLUS QU'UNE ÉTAPE
    Tu as demandé à modifier l'adresse associée à ton compte. Clique sur le bouton pour confirmer qu'elle t'appartient. Ce lien reste actif pendant 24 heures.
    [Confirmer mon adresse](https://www.vinted.fr/e/confirm?c=7be21)
    Si tu n'as rien demandé, ignore ce message : aucun changement ne sera effectué. Pour acheter et vendre en toute sécurité, garde toujours tes échanges et tes paiements dans l'application.
    L'équipe Vinted
    Nous sommes tenus de t'envoyer cet e-mail pour assurer le fonctionnement de ton compte, il n'est donc pas possible de s'en désabonner. [Politique de confidentialité](https://www.vinted.fr/privacy-policy) | [Centre d'aide](https://www.vinted.fr/help)
    Vinted UAB, Vilnius, Lituanie
- label: ham
  kind: newsletter
  from: "Jean Coutu <infolettre@courriel.jeancoutu.com>"
  subject: "Votre circulaire : 20x les points en fin de semaine"
  body: |
    [Voir le courriel en ligne](https://courriel.jeancoutu.com/v/20)
    Circulaire | Santé | Beauté | Photo
    DES AUBAINES À NE PAS MANQUER!
    Bonjour Geneviève, magasinez samedi et dimanche et obtenez 20x les points Moi à l'achat de 50 $ ou plus.
    Papier hygiénique, 12 rouleaux doubles : 6,99 $
    Vitamines Jamieson : 40 % de rabais
    Mascara Maybelline : 9,99 $ ch.
    [Activer mes coupons](https://www.jeancoutu.com/circulaire)
    Dernière chance de commander vos calendriers photo avant les Fêtes!
    Avant taxes, médicaments d'ordonnance exclus. Nous nous réservons le droit de limiter les quantités. Aucun bon d'achat différé.
    Vous avez consenti à recevoir cette infolettre. [Se désabonner](https://courriel.jeancoutu.com/u/20) | Confidentialité
    Le Groupe Jean Coutu, 245, rue Jean-Coutu, Varennes (Québec)
- label: ham
  kind: newsletter
  from: "Petit Mulot <coucou@petitmulot.fr>"
  subject: "Ventes privées : votre accès en avant-première 🤫"
  body: |
    [Ouvrir dans le navigateur](https://trk.klclick.com/ls/click?upn=pm1)
    NAISSANCE BÉBÉ FILLE GARÇON
    CHUT… -40 % RIEN QUE POUR VOUS
    Bonjour Amandine, nos abonnés passent avant tout le monde, et les petites tailles filent toujours en premier.
    Pyjama en velours 17,40 € au lieu de 29 €
    Gigoteuse en gaze de coton 35,40 €
    Ciré jaune doublé 29,40 €
    Mot de passe de la vente : NOISETTE
    [J'ACCÈDE À LA VENTE](https://trk.klclick.com/ls/click?upn=pm2)
    Livraison offerte en point relais dès 60 € | Retours sous 30 jours | Paiement en 3 fois
    Jusqu'au 6 janvier inclus, hors nouvelle collection.
    Petit Mulot SAS, 5 quai de la Fosse, 44000 Nantes. Politique de confidentialité. Trop d'e-mails ? [Se désinscrire](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=PM)
- label: ham
  kind: receipt
  from: "Leroy Merlin <ticket@mail.leroymerlin.fr>"
  subject: "Votre ticket de caisse du 14 mars"
  attach: ["ticket_0418.pdf"]
  body: |
    Produits | Idées | Services | Mon magasin
    MERCI DE VOTRE VISITE À RENNES NORD
    Bonjour Monsieur Le Goff, vous avez choisi de recevoir votre ticket par e-mail.
    Peinture blanc mat, 10 l : 54,90 €
    Kit rouleau et bac : 12,50 €
    Ruban de masquage : 4,20 €
    Total TTC : 71,60 €, réglé par carte bancaire
    [Retrouver mes achats](https://www.leroymerlin.fr/espace-perso)
    Conservez ce document : il vous sera demandé pour tout échange, remboursement ou recours à la garantie. Les produits découpés ou teintés ne sont pas repris.
    [Donner mon avis](https://www.leroymerlin.fr/avis) | [Données personnelles](https://www.leroymerlin.fr/donnees)
    Leroy Merlin France SA, rue Chanzy, Lezennes. Message automatique, merci de ne pas répondre.
- label: ham
  kind: newsletter
  from: "Horizons Nomades <voyages@horizons-nomades.fr>"
  subject: "Dernières places : Maroc, Islande, Cap-Vert"
  body: |
    [Lire la version web](https://s0k4.mjt.lu/nl3/hn1)
    Destinations | Treks | En famille | Départs garantis
    PARTEZ DANS UN MOIS, ÉCONOMISEZ JUSQU'À 300 €
    Bonjour Thierry, quelques sacs à dos manquent encore à l'appel.
    Dunes du Drâa, 8 jours : 795 € au lieu de 945 €
    Aurores d'Islande, 6 jours : 1 690 €
    Sentiers de Santo Antão, 10 jours : 1 549 €
    Ancien voyageur ? 5 % en plus avec le code REPARTIR.
    [Voir les départs](https://s0k4.mjt.lu/lnk/hn2)
    Prix par personne, vols et guide compris, hors assurances. Réservation avant le 20 février, selon disponibilités.
    Horizons Nomades SARL, 9 cours Berriat, 38000 Grenoble, immatriculée Atout France, garantie APST. Vos droits RGPD | [Me désabonner](https://s0k4.mjt.lu/unsub2?m=hn3)
- label: ham
  kind: security
  from: "Crédit Mutuel <alertes@creditmutuel.fr>"
  subject: "Alerte : votre solde est passé sous le seuil choisi"
  body: |
    Bonjour Madame Weber,
    VOTRE ALERTE COMPTE COURANT
    Le 26 novembre, le solde de votre compte se terminant par 0402 s'établit à 138,27 €, sous le seuil de 200 € que vous avez défini. Ce montant ne tient pas compte des opérations en cours.
    Vous pouvez consulter le détail, effectuer un virement ou modifier vos alertes depuis votre application habituelle.
    [Notre site](https://www.creditmutuel.fr) | [Conseils de sécurité](https://www.creditmutuel.fr/securite) | [Protection des données](https://www.creditmutuel.fr/donnees)
    Ne communiquez jamais vos codes, même à une personne se présentant comme votre conseiller. Ce message est confidentiel et son intégrité n'est pas assurée sur Internet.
    Caisse Fédérale de Crédit Mutuel, société coopérative, 4 rue Raiffeisen, 67000 Strasbourg
- label: ham
  kind: newsletter
  from: "Picard <news@e.picard.fr>"
  subject: "Picard & Nous : -30 % sur vos préférés ❄️"
  body: |
    [Version en ligne](https://e.picard.fr/v/p3)
    Apéritifs | Plats cuisinés | Desserts | Recettes
    LE RÉVEILLON EST DÉJÀ PRÊT (OU PRESQUE)
    Bonjour Odile, vous avez 1 250 points et trois offres réservées aux membres.
    Noix de Saint-Jacques, 300 g : 11,89 € au lieu de 16,99 €
    Seize mini-feuilletés : 4,50 €
    Bûche chocolat praliné, huit parts : 17,95 €
    Livraison offerte dès 70 € avec le code FLOCON
    [Je compose mon menu](https://www.picard.fr/promotions)
    Les derniers créneaux du 23 décembre partent vite !
    Sur présentation de votre carte, dans les magasins participants. Suggestions de présentation. Pour votre santé, évitez de grignoter entre les repas.
    Picard Surgelés SAS, 1 route Militaire, 77300 Fontainebleau. Confidentialité | [Désabonnement](https://e.picard.fr/u/p3)
- label: ham
  kind: receipt
  from: "Deezer <no-reply@deezer.com>"
  subject: "Ton abonnement annuel a été renouvelé"
  body: |
    LA MUSIQUE CONTINUE !
    Salut Lucas, nous avons bien reçu ton paiement. Merci de rester avec nous une année de plus.
    Offre : Premium annuel
    Montant : 107,99 € TTC, dont TVA 18,00 €
    Moyen de paiement : Mastercard se terminant par 6610
    Prochaine échéance : 2 février 2027
    [Gérer mon abonnement](https://www.deezer.com/account/subscription)
    Ton abonnement est reconduit automatiquement. Tu peux le résilier à tout moment depuis les paramètres et en profiter jusqu'à la fin de la période payée.
    Cet e-mail de service concerne ton compte et ne contient pas de publicité.
    [Aide](https://support.deezer.com) | [Confidentialité](https://www.deezer.com/legal/personal-datas) | Conditions d'utilisation
    Deezer SA, 24 rue de Calais, 75009 Paris
- label: ham
  kind: newsletter
  from: "Refuge des Quatre Vents <amis@refuge4vents.fr>"
  subject: "URGENT : il nous manque 3 200 € pour le foin"
  body: |
    [Voir en ligne](https://2bd7k.r.sp1-brevo.net/mk/mr/r1)
    Adopter | Parrainer | Boutique solidaire
    43 ÂNES ET CHEVAUX ONT BESOIN DE VOUS
    Chère marraine, après la sécheresse, le prix du fourrage a doublé. Nous avons déjà réuni les deux tiers de la somme et la collecte ferme dimanche.
    20 € nourrissent Pompon une semaine, soit 6,80 € après réduction d'impôt
    Calendrier 2026 du refuge : 12 €
    [J'OFFRE UNE BOTTE DE FOIN](https://2bd7k.r.sp1-brevo.net/mk/cl/f/r2)
    Venez aussi nous voir aux portes ouvertes du 7 décembre. Merci du fond du cœur !
    Association loi 1901, Le Bourg, 15400 Trizac. Nous n'échangeons jamais nos fichiers. Vous recevez cette lettre comme adhérente. [Se désinscrire](https://2bd7k.r.sp1-brevo.net/mk/un/r3)
- label: ham
  kind: newsletter
  from: "Norauto <info@news.norauto.fr>"
  subject: "Jusqu'à 100 € offerts sur vos pneus hiver"
  body: |
    [Afficher en ligne](https://news.norauto.fr/v/ph)
    Pneus | Entretien | Équipement | Rendez-vous
    N'ATTENDEZ PAS LES PREMIERS FLOCONS
    Monsieur Diallo, votre Clio est-elle prête pour le 1er novembre ?
    Michelin Alpin 195/55 R16 : 112,90 € l'unité
    Chaînes à neige dès 34,95 €
    Batterie garantie trois ans dès 79,95 €
    Révision : -20 % avec le code HIVER20
    [Je choisis mes pneus](https://www.norauto.fr/pneus)
    Plus que cinq jours pour en profiter dans votre centre de Chambéry.
    Bon d'achat de 40 à 100 € selon le diamètre, pour quatre pneus achetés et montés. Voir conditions en magasin.
    Norauto France, Sainghin-en-Mélantois. Vous pouvez accéder à vos données et les faire rectifier. [Ne plus recevoir nos e-mails](https://news.norauto.fr/u/ph)

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Assurance Maladie <ne-pas-repondre@tienda-lunares.es>"
  subject: "Votre nouvelle carte Vitale V3 est disponible"
  body: |
    Cher(e) assuré(e),
    Votre carte Vitale arrive à expiration. Sans renouvellement de votre part sous 48h, vos frais de santé ne seront plus pris en charge et vos droits seront suspendus. Veuillez remplir le formulaire ci-dessous et vous acquitter des frais d'acheminement de 0,99 €.
    [Commander ma carte](https://ameli-renouv.tolvia.top)
    Votre correspondant de l'Assurance Maladie
- label: spam
  from: "ANTAI <avis@amende-dossier.cfd>"
  subject: "Dernier rappel avant majoration"
  body: |
    Madame, Monsieur,
    Sauf erreur de notre part, votre forfait post-stationnement de 35,00 € demeure impayé. À défaut de régularisation ce jour, le montant sera porté à 135,00 € puis 375,00 €, assorti d'un retrait de 3 points sur votre permis de conduire. La majoration vous sera remboursée sous 12h en cas de paiement immédiat.
    [Consulter mon dossier d'infraction](https://amende-dossier.cfd/p)
    République Française - Liberté Égalité Fraternité
- label: spam
  from: "Leroy Merlin <cadeau@prunelo.sbs>"
  subject: "Vous avez gagné un coffret à outils Dexter !"
  body: |
    Félicitations ! Vous avez été tiré au sort parmi nos fidèles clients. Répondez à ce court sondage et réclamez votre récompense.
    [J'EN PROFITE](https://prunelo.sbs/l)
- label: spam
  from: "Brigade de Protection des Mineurs <gendarmerie.bpm.0381@gmail.com>"
  subject: "CONVOCATION JUDICIAIRE N°4471"
  attach: ["Mandat_PJ.pdf"]
  body: |
    À votre attention,
    Je suis commissaire divisionnaire, chef de la brigade. Je vous contacte peu après une saisie informatique de la cyber-infiltration pour vous informer que vous faites l'objet de plusieurs poursuites judiciaires en vigueur : exhibitionnisme, cyberpornographie, atteinte aux mœurs.
    Pour votre information, la loi de mars 2007 aggrave les peines lorsque les faits ont été commis en recourant à internet. Vos agissements ont été enregistrés par notre cyber-gendarme et constituent les preuves de vos infractions.
    Vous êtes prié de vous faire entendre par mail en nous écrivant vos justifications pour qu'elles soient mises en examen et vérifiées afin d'évaluer les sanctions, cela dans un délai strict de 72 heures. Passé ce délai, nous nous verrons dans l'obligation de transmettre notre rapport au procureur de la République pour établir un mandat d'arrêt à votre encontre. Vous serez fiché comme délinquant sexuel et votre dossier sera transmis aux médias, où vos proches verront ce que vous faites devant votre ordinateur.
    Maintenant vous êtes averti.
- label: spam
  from: "Mondial Relay <locker@vextoli.shop>"
  subject: "Votre colis ne rentrait pas dans la boîte aux lettres"
  body: |
    Bonjour c'est le livreur, merci de choisir un nouveau créneau ou un point relais. Frais de réexpédition 0,48 €.
    [Reprogrammer](https://vextoli.shop/mr)
- label: spam
  from: "Aides Rénovation <info@em.prime-habitat-eligible.com>"
  subject: "Propriétaires : l'État finance vos panneaux solaires"
  body: |
    Si ce message ne s'affiche pas correctement, suivez ce lien
    C'est officiel, votre département vient d'être classé prioritaire ! Grâce au nouveau programme de transition énergétique, faites installer des panneaux photovoltaïques sans débourser un centime et dites adieu à vos factures EDF. Conditions : être propriétaire d'une maison individuelle et avoir moins de 75 ans.
    [Je teste mon éligibilité en 30 secondes](https://prime-habitat-eligible.com/t)
    Vous recevez cette offre car vous êtes inscrit sur la base BonsPlansMalins suite à un jeu concours partenaire. Se désabonner
- label: spam
  from: "Crédit Agricole <securipass@pension-alpina.ro>"
  subject: "Activez votre SécuriPass"
  body: |
    Cher(e) sociétaire,
    Conformément à la directive DSP2, l'authentification forte devient obligatoire. Nous constatons que vous n'avez toujours pas adhéré à ce dispositif. En ignorant cet avis vous vous exposez à une interdiction bancaire temporaire. Munissez-vous de votre identifiant à 11 chiffres et de votre code personnel.
    [J'active](https://urlz.fr/0xca)
    Votre conseiller régional
- label: spam
  from: "Chloé <coucou@voisines-coquines.xyz>"
  subject: "T'es dispo ce soir ? 🍑"
  body: |
    Mariée mais délaissée, je cherche un plan sans lendemain près de chez toi. Mes photos nues sont ici.
    [Voir mon profil](https://voisines-coquines.xyz/c)
- label: spam
  from: "Le Monde Éco <alerte@infosoir.kravel.pro>"
  subject: "La Banque de France porte plainte après ses propos en direct"
  body: |
    Elle ne savait pas que le micro était resté ouvert.
    Le scandale a éclaté sur le plateau lorsque la célèbre journaliste a révélé par accident la source de sa fortune. L'émission a été brutalement interrompue et le replay supprimé, mais notre rédaction a pu se procurer l'enregistrement.
    « Pas besoin de travailler pour devenir riche. J'ai placé 250 euros sur Immediate Lumen et l'algorithme fait tout à ma place. N'importe quel Français peut toucher 900 euros par jour. »
    Sceptique, l'animateur s'est inscrit depuis son téléphone. Trente minutes plus tard, son solde affichait déjà 318 euros.
    Nous avons fait le test avec Gérard, retraité à Limoges : en un mois il a retiré 11 240 euros et remboursé tous ses crédits. Les banques font pression pour fermer cette faille qui menace leurs profits.
    Mode d'emploi : inscrivez-vous via le lien officiel, attendez l'appel de votre gestionnaire, effectuez le dépôt minimum. Attention, il ne reste que 27 places.
    [Accéder à la plateforme](https://kravel.pro/fr)
- label: spam
  from: "Minceur Express <secret@ventreplat.fun>"
  subject: "-12 kg en 3 semaines sans régime"
  body: |
    Les nutritionnistes la détestent ! Cette gélule brûle-graisse vue dans Qui veut être mon associé fait fondre la graisse abdominale pendant votre sommeil, même après la ménopause. Sans sport, sans privation, sans effet yoyo. Rupture de stock imminente, votre flacon d'essai est offert.
    [Je reçois ma cure](https://ventreplat.fun/g)
- label: spam
  from: "DGFiP <remboursement@impots-gouv.nerval.icu>"
  subject: "Avis de remboursement : 328,50 €"
  body: |
    Après les derniers calculs de votre exercice fiscal, nous avons déterminé que vous êtes admissible à recevoir un trop-perçu. Veuillez soumettre votre demande en renseignant la carte bancaire à créditer. Un remboursement peut être retardé pour diverses raisons, par exemple la soumission de dossiers non valides.
    [Accéder au formulaire](https://nerval.icu/i)
    Le conciliateur fiscal adjoint
- label: spam
  from: "Ulys Autoroutes <peage@flux-libre.darmo.cc>"
  subject: "Péage en flux libre impayé"
  body: |
    Un passage sur l'A13 de 6,80 € reste dû. Réglez sous 24h pour éviter 90 € d'indemnité et la désactivation du badge.
    [Régulariser](https://darmo.cc/u)
- label: spam
  from: "Mme Jacqueline Ferrand <j.ferrand.don@outlook.fr>"
  subject: "Ma dernière volonté"
  body: |
    Bonjour bien aimé(e),
    Je sais que ce message vous surprendra car nous ne nous connaissons pas. Je suis veuve, hospitalisée à Londres pour un cancer en phase terminale et mes jours sont comptés. N'ayant pas eu d'enfant, je souhaite faire don de mes biens, soit 2 300 000 €, à une personne de bonne moralité qui bâtira un orphelinat en ma mémoire. Je vous prie d'accepter ce legs sans rien demander en retour que vos prières. Écrivez à mon notaire Maître Dossou pour le déblocage des fonds.
    Que la paix de Dieu soit avec vous.
- label: spam
  from: "Mutuelle Senior <devis@r.comparo-sante-plus.net>"
  subject: "Plus de 55 ans ? Vous payez votre mutuelle trop cher"
  body: |
    Une loi méconnue permet aux retraités d'économiser jusqu'à 487 € par an. Dentaire, optique, audioprothèses remboursés à 400 %, sans questionnaire médical ni délai de carence, dès 8,90 €/mois. Les assureurs espèrent que vous ne cliquerez pas.
    [Je compare gratuitement](https://comparo-sante-plus.net/m)
    Message publicitaire diffusé par Kliko Data Ltd. L'annonceur ne dispose pas de vos coordonnées. Pour ne plus recevoir nos sollicitations
- label: spam
  from: "Stockage Cloud <avis@n2.belvuro.us>"
  subject: "Vos photos seront supprimées ce soir"
  body: |
    Échec du renouvellement. Votre espace est saturé et votre moyen de paiement a expiré. Obtenez 50 Go supplémentaires pour 1,99 €.
    [Conserver mes souvenirs](https://belvuro.us/c)
- label: spam
  from: "OVHcloud <support@panificio-greco.it>"
  subject: "Suspension de votre nom de domaine"
  body: |
    Cher client,
    Notre système de facturation a détecté que votre service expire aujourd'hui malgré nos relances. Pour le réactiver, il vous suffit de vous rendre sur notre site et de régler 7,19 € par carte. En l'absence de règlement, votre hébergement et vos adresses e-mail seront effacés de manière irréversible.
    [Renouveler maintenant](https://panificio-greco.it/ov)
- label: spam
  from: "Inconnu <contact@stolarija-maric.hr>"
  subject: "Je vous ai filmé"
  body: |
    Salut, vous ne me connaissez pas mais moi je vous connais très bien. J'ai placé un logiciel espion sur un site pour adultes que vous avez visité. Pendant que vous preniez du plaisir, votre webcam enregistrait, et j'ai récupéré votre carnet d'adresses. Si vous ne voulez pas que la vidéo soit envoyée à votre famille et vos collègues, versez 1 100 € en Bitcoin sur ce portefeuille : bc1q00adressefictive93kx. Vous avez deux jours. Inutile de porter plainte ou de me répondre, je ne négocie pas.
- label: spam
  from: "Casino Riviera <vip@jackpot-azur.bet>"
  subject: "150 tours gratuits sans dépôt vous attendent"
  body: |
    💰 Bonus de bienvenue 300 % jusqu'à 2 000 €, sans conditions de mise. Retrait instantané. Machines à sous, jeu du poulet, roulette.
    [Encaisser](https://jackpot-azur.bet/f)
- label: spam
  from: "Mon Compte Formation <droits@cpf-solde.click>"
  subject: "Vos droits CPF expirent le 31"
  body: |
    Vous disposez de 2 480 € non utilisés qui seront définitivement perdus. Convertissez-les dès maintenant en formation 100 % prise en charge (anglais, bureautique, permis) et recevez un ordinateur portable en cadeau. Indiquez votre numéro de sécurité sociale, un conseiller vous rappelle.
    [Réclamer mon solde](https://cpf-solde.click/d)
- label: spam
  from: "Decathlon <sac@ombrali.lat>"
  subject: "Sac à dos The North Face à 2 €"
  body: |
    [Cliquez ici si l'image ne s'affiche pas](https://ombrali.lat/d)
    Désinscription
- label: spam
  from: "Julien Marchal <julien@prospection-turbo.fr>"
  subject: "Question rapide"
  body: |
    Bonjour,
    Je me permets de vous contacter car nous accompagnons des dirigeants de TPE/PME comme vous à décrocher 20 rendez-vous qualifiés par mois. Nous disposons d'un fichier de 4 millions d'emails de décideurs, segmenté par code NAF, à 290 € HT au lieu de 990. Auriez-vous 15 minutes cette semaine pour en échanger ?
    Bien à vous,
    Julien
    Si vous n'êtes pas concerné, répondez STOP.
- label: spam
  from: "Orange <messagerie.vocale8820@laposte.net>"
  subject: "Vous avez 2 messages vocaux non écoutés"
  body: |
    Durée 00:47. Identifiez-vous avec votre adresse et mot de passe pour les écouter avant suppression.
    [Écouter](https://sites.google.com/view/mv-0r0)
- label: spam
  from: "Santé Articulations <lettre@cartilage-neuf.rest>"
  subject: "Arthrose : l'aliment que votre médecin vous cache"
  body: |
    Chère amie, cher ami,
    Si vos genoux craquent, si vos doigts se déforment, si chaque escalier est un calvaire, lisez vite ce qui suit car cette page risque d'être censurée.
    Dans un petit village d'Okinawa, les centenaires jardinent à genoux sans la moindre douleur. Un rhumatologue radié de l'Ordre a percé leur secret : une racine qui fait repousser le cartilage en 28 jours. Elle est 17 fois plus puissante que les anti-inflammatoires, sans aucun effet secondaire. Les laboratoires ne peuvent pas la breveter, voilà pourquoi vous n'en avez jamais entendu parler.
    Monique, 81 ans, a annulé sa prothèse de hanche : « J'ai jeté ma canne, mon chirurgien n'en revient pas. »
    Sciatique, lombalgie, tendinite, goutte : tout disparaît. J'ai obtenu pour vous 200 flacons à prix coûtant, satisfait ou remboursé pendant un an. Demain il sera trop tard.
    [Découvrir le remède interdit](https://cartilage-neuf.rest/r)
    Portez-vous bien
- label: spam
  from: "Netflix <info@ferme-dubrava.si>"
  subject: "Dernier prélèvement refusé"
  body: |
    Nous n'avons pas pu valider votre paiement. Votre abonnement sera résilié sous 24h sans mise à jour de vos coordonnées bancaires.
    [Réactiver](https://ferme-dubrava.si/nf)
- label: spam
  from: "Prêt Entre Particuliers <financement.rapide.lemoine@gmail.com>"
  subject: "Offre de prêt sérieux en 48h"
  body: |
    Bonjour Mr/Mme, vous êtes fiché FICP, interdit bancaire et les banques rejettent vos dossiers ? Particulier honnête, j'octroie des prêts de 2000 à 500.000€ au taux de 2% à toute personne capable de rembourser. Pas de protocole, virement rapide. Veuillez me faire savoir le montant et la durée. Pas sérieux s'abstenir.
- label: spam
  from: "Carrefour Fidélité <jeu@wistona.quest>"
  subject: "Tentative n°2 : votre robot Moulinex Companion"
  body: |
    Nous essayons de vous joindre depuis plusieurs jours ! Votre lot est toujours en attente dans notre entrepôt. Il ne manque que votre adresse de livraison et une participation symbolique aux frais de port. Passé minuit, il sera attribué à un autre gagnant.
    [Confirmer mes coordonnées](https://wistona.quest/c)
    Offre soumise à un abonnement de 49,90 € tous les 14 jours.
- label: spam
  from: "Pharmacie en ligne <promo@vigueur-plus.ru>"
  subject: "Retrouvez la vigueur de vos 20 ans"
  body: |
    Cialis et Viagra génériques sans ordonnance. Érection dure et durable, livraison discrète.
    http://vigueur-plus.ru
- label: spam
  from: "Pompe à Chaleur 1€ <dossier@chauffage-aide.info>"
  subject: "Votre chaudière fioul ou gaz bientôt interdite"
  body: |
    Ne passez pas à côté de 11 000 € de subventions ! MaPrimeRénov' et la prime CEE couvrent le remplacement de votre ancien chauffage et l'isolation extérieure, sans avance de frais. Divisez votre facture par quatre. Les enveloppes sont attribuées par ordre d'arrivée.
    Vous vous chauffez au : [Fioul](https://chauffage-aide.info/f) [Gaz](https://chauffage-aide.info/g) [Électrique](https://chauffage-aide.info/e)
    Site privé non affilié au gouvernement.
- label: spam
  from: "La Banque Postale <certicode@motos-ibarra.ec>"
  subject: "Certicode Plus désactivé"
  body: |
    Un nouveau bénéficiaire a été ajouté et un virement de 899 € est en cours. Si vous n'en êtes pas l'auteur, faites opposition immédiatement.
    [Annuler l'opération](https://motos-ibarra.ec/lbp)
- label: spam
  from: "Maître Bakary <grand.marabout.bakary@gmail.com>"
  subject: "Retour de l'être aimé en 72h"
  body: |
    Grand voyant médium, don héréditaire. Amour, désenvoûtement, chance aux jeux, impuissance, portefeuille magique. Résultat garanti, paiement après satisfaction. Contact WhatsApp.
- label: spam
  from: "Livret Privilège <epargne@rendement-garanti.capital>"
  subject: "Oubliez le Livret A : 8,4 % net garanti"
  body: |
    Madame, Monsieur,
    Investissez dans des places de parking avec bornes de recharge dans les aéroports de Lisbonne et Madrid. Loyers versés chaque mois, capital garanti à 100 %, disponible à tout moment et totalement exonéré d'impôt. Ce placement jusqu'ici réservé aux institutionnels est ouvert dès 5 000 €. Clôture des souscriptions vendredi.
    [Recevoir la brochure](https://rendement-garanti.capital/b)
- label: spam
  from: "Norton Sécurité <expire@k0.lumbrex.biz>"
  subject: "Votre ordinateur est infecté par (5) virus"
  body: |
    Votre antivirus a expiré. Vos mots de passe sont exposés aux pirates. Remise de 80 % valable 5 minutes.
    [Nettoyer maintenant](https://lumbrex.biz/n)
- label: spam
  from: "Crit'Air <vignette@certificat-air.sbs>"
  subject: "Votre véhicule n'est pas en règle"
  body: |
    Nos agents ont constaté que vous n'étiez pas muni de la vignette réglementaire. Commandez-la sous peine d'une contravention de 68 € dans les prochaines 48 heures et de l'immobilisation du véhicule.
    [Obtenir ma vignette](https://certificat-air.sbs)
- label: spam
  from: "Équipement Pro <offres@destock-collectivites.eu>"
  subject: "Défibrillateur obligatoire : êtes-vous en conformité ?"
  body: |
    À l'attention du responsable des achats,
    Évitez jusqu'à 75 000 € d'amende ! Défibrillateur automatique à 29 € HT/mois, registre de sécurité et panneau d'affichage obligatoire offerts. Également en déstockage : barnums pliants, fontaines à eau, ramettes, cartouches, vêtements de travail floqués. Franco de port.
    [Devis express](https://destock-collectivites.eu/d)
    Cet email vous est adressé à titre professionnel, conformément aux recommandations de la CNIL.
- label: spam
  from: "SNCF Connect <promo@jalvero.fun>"
  subject: "Carte Avantage à 2,45 € pendant 24h"
  body: |
    Pour s'excuser des grèves, un an de voyages à -95 %. Réservé aux 500 premiers.
    [Obtenir la carte](https://jalvero.fun/s)
- label: spam
  from: "Caméra Espion <boutique@gadgetmalin.store>"
  subject: "Les cambrioleurs redoutent cette ampoule"
  body: |
    Elle se visse comme une ampoule ordinaire et filme à 360°, de jour comme de nuit. Sans fil, sans abonnement, installée en 30 secondes. Les sociétés de télésurveillance tentent de la faire interdire. Déjà 2 millions d'exemplaires vendus, cette invention fait fureur en France.
    [-60 % aujourd'hui seulement](https://gadgetmalin.store/a)
- label: spam
  from: "CAF <allocataire@prime-versement.olvek.top>"
  subject: "Prime exceptionnelle en attente de versement"
  body: |
    Vous êtes éligible à l'indemnité inflation de 286 €. Votre RIB étant erroné, merci de saisir votre carte bancaire pour percevoir la somme.
    [Percevoir mon aide](https://olvek.top/caf)
- label: spam
  from: "Aïcha Koné <aicha.kone225@yahoo.fr>"
  subject: "Aidez-moi s'il vous plaît"
  body: |
    Bonjour très cher, je suis orpheline de 21 ans, fille unique d'un négociant en cacao empoisonné par ses associés. Avant sa mort il m'a confié avoir déposé une mallette de 7,5 millions de dollars et 80 kg de poudre d'or dans une compagnie de sécurité à Abidjan. Mes oncles veulent me tuer. Je cherche un tuteur pour transférer cet héritage et continuer mes études dans votre pays. Je vous offre 20 % de bon cœur.
- label: spam
  from: "Sephora Test <beaute@nivrella.hair>"
  subject: "Devenez testeuse et gardez les produits 💄"
  body: |
    Votre box mystère d'une valeur de 300 € est prête. Plus que 9 disponibles.
    [Je la veux](https://nivrella.hair/s)
- label: spam
  from: "Rachat de Crédits <etude@go.mensualite-light.com>"
  subject: "Réduisez vos mensualités de 60 %"
  body: |
    Fins de mois difficiles ? Regroupez tous vos prêts en un seul et obtenez jusqu'à 15 000 € de trésorerie sans justificatif ni changement de banque. Votre demande est déjà pré-acceptée ! Locataires, propriétaires, retraités : réponse immédiate.
    [Ma simulation gratuite](https://mensualite-light.com/s)
    Vos données nous ont été louées par un partenaire. Exercer votre droit d'opposition
- label: spam
  from: "Chronopost <suivi@tarbeno.mom>"
  subject: "Colis bloqué : droits de douane"
  body: |
    Achetez un coupon PCS ou Transcash de 50 € et envoyez le code par retour de mail pour libérer votre envoi.
- label: spam
  from: "Free Mobile <facture@clinica-sorriso.br>"
  subject: "Vous avez payé votre facture deux fois"
  body: |
    Chère abonnée, cher abonné, suite à un dysfonctionnement de nos services votre compte a été débité en double (39,98 €). Afin de procéder à la restitution nous vous invitons à confirmer votre identité ainsi que le code reçu par SMS. Aucune réclamation ne sera acceptée passé 12 heures.
    [Demander le remboursement](https://clinica-sorriso.br/fm)
- label: spam
  from: "Angela Voyance <message@astres-destin.live>"
  subject: "Ce que j'ai vu pour vous m'a bouleversée"
  body: |
    Mon enfant, un transit astral rarissime commence dans 7 jours. Une rentrée d'argent inespérée se prépare, mais une personne jalouse vous envoie des ondes négatives. Je dois vous révéler son prénom. Votre tirage de tarot et vos numéros de chance sont offerts si vous répondez avant ce soir.
    [Ma voyance gratuite](https://astres-destin.live/v)
- label: spam
  from: "Monte-Escalier Info <senior@autonomie-aides.email>"
  subject: "Douche senior posée en 1 jour, financée à 70 %"
  body: |
    Nés avant 1960 ? Cette aide que personne ne réclame remplace votre baignoire.
    [Vérifier mon code postal](https://autonomie-aides.email/d)
- label: spam
  from: "Doctolib <rdv@remboursement-consult.cyou>"
  subject: "23 € à récupérer suite à votre consultation"
  body: |
    Une erreur de télétransmission a été détectée. Renseignez votre carte pour être recrédité aujourd'hui.
    [Récupérer](https://remboursement-consult.cyou)
- label: spam
  from: "Annuaire Pro France <service@registre-societes-info.org>"
  subject: "Mise en demeure – accessibilité de votre établissement"
  body: |
    Madame, Monsieur le gérant,
    Votre établissement n'apparaît pas dans notre registre. Vous encourez une sanction administrative de 45 000 € et une fermeture. Nous vous enjoignons d'effectuer votre diagnostic en ligne sous 72 heures. Frais d'enregistrement : 984 € TTC par prélèvement. Offre commerciale facultative émanant d'une société de droit estonien.
    [Me mettre en règle](https://registre-societes-info.org/r)
- label: spam
  from: "Rencontres Cougars <alerte@mures-et-chaudes.cam>"
  subject: "Nathalie, 49 ans, a flashé sur toi"
  body: |
    Elle est connectée en webcam et t'attend. Inscription gratuite pour les hommes jusqu'à minuit 🔥
    [Lui répondre](https://mures-et-chaudes.cam/n)
- label: spam
  from: "TotalEnergies Club <carburant@fizaro.site>"
  subject: "200 litres de carburant offerts"
  body: |
    Vous êtes l'heureux élu du jour ! Trois questions et la carte est à vous.
    [Commencer](https://fizaro.site/t)
- label: spam
  from: "Sandra - Offshore Mada <sandra@externalisation-tana.com>"
  subject: "Votre assistante à 5 € de l'heure"
  body: |
    Bonjour,
    Sauf erreur, je n'ai pas eu de retour à mon précédent mail. Basés à Antananarivo, nous mettons à votre disposition des téléopérateurs francophones sans accent : saisie de données, prise de rendez-vous, SAV, saisie comptable, rédaction SEO. Zéro charge sociale, sans engagement, une semaine d'essai offerte. Quel serait le meilleur moment pour vous appeler ?
    Cordialement
- label: spam
  from: "Canal+ <abonnes@dekorhaus-ilic.ba>"
  subject: "Reconduction automatique de 479,88 €"
  body: |
    Votre formule intégrale sera prélevée demain pour 24 mois. Pour vous y opposer, complétez le formulaire de résiliation avec vos informations de carte.
    [Résilier](https://dekorhaus-ilic.ba/cp)
- label: spam
  from: "Prostate Info <dr@nuit-tranquille.monster>"
  subject: "Messieurs, faites ceci avant de dormir"
  body: |
    Envies pressantes, panne au lit ? Cette astuce au bicarbonate dégonfle la prostate en 9 jours.
    [Voir la vidéo choc](https://nuit-tranquille.monster/v)
- label: spam
  from: "Fondation Loterie Internet <tirage@promo-mondiale.org>"
  reply_to: "huissier.maitre.kouassi@gmail.com"
  subject: "NOTIFICATION DE GAIN"
  attach: ["certificat_gagnant.jpg"]
  body: |
    Nous avons le plaisir de vous annoncer que votre adresse électronique a remporté le 2ème prix de 250.000 Euros lors de notre tombola pour la promotion de l'informatique. Pour entrer en possession de votre gain veuillez adresser à l'huissier de justice vos nom, prénoms, profession et copie de pièce d'identité. Recevez nos vives félicitations.
- label: spam
  from: "Leboncoin Paiement <transaction@vente-securisee.cfd>"
  subject: "Fonds bloqués : finalisez votre vente"
  body: |
    L'acheteur a versé 340 €. Pour débloquer la somme, une empreinte bancaire du même montant est requise. Un conseiller va vous appeler, validez les notifications qu'il vous enverra.
    [Recevoir l'argent](https://vente-securisee.cfd/v)
- label: spam
  from: "IPTV Premium <contact@chaines-illimitees.to>"
  subject: "Ligue 1, beIN, films : 39 € l'année"
  body: |
    Abonnement stable sans coupure, 18 000 chaînes et VOD. Test gratuit sur Snap ou Telegram.
- label: spam
  from: "Assurance Animaux <wouf@tr.compagnon-protege.biz>"
  subject: "Frais vétérinaires : l'astuce des maîtres malins"
  body: |
    Votre chien ou votre chat remboursé à 100 % pour le prix d'un café. Des milliers de Français se ruent sur ce nouveau dispositif, les vétérinaires sont furieux. Deux mois offerts et un bon d'achat à gagner.
    [Voir mon tarif](https://compagnon-protege.biz/a)
    Vous faites partie du programme Privilèges du Web. Retirer mon adresse | Signaler un abus
- label: spam
  from: "Lidl France <silvercrest@ghalto.boats>"
  subject: "Monsieur Cuisine Smart ✅ Confirmation_N°88214"
  body: |
    Répondez et gagnez
    [CONTINUER](https://ghalto.boats/m)
- label: spam
  from: "Recrutement <rh@missions-domicile.work>"
  subject: "Complément de revenu 1 800 €/mois"
  body: |
    Votre profil a retenu notre attention. Le travail consiste à réceptionner des colis et encaisser des chèques à votre domicile puis nous les réexpédier en gardant 10 % de commission. Aucun diplôme exigé, 2h par jour. Envoyez pièce d'identité recto verso, RIB et justificatif de domicile pour établir le contrat.
- label: spam
  from: "Linky Économie <boitier@wattmalin.shop>"
  subject: "Un ancien technicien balance tout"
  body: |
    Ce petit boîtier réduit votre facture d'électricité de 90 %. Branchez-le, c'est tout.
    [Commander avant interdiction](https://wattmalin.shop/b)
- label: spam
  from: "Zimbra Administrateur <helpdesk@univ-sud.edu.dz>"
  subject: "Quota dépassé"
  body: |
    Votre boîte aux lettres a dépassé la limite fixée par l'administrateur. Vous ne pourrez plus envoyer ni recevoir tant que vous ne l'aurez pas revalidée. Saisissez nom d'utilisateur et mot de passe, faute de quoi elle sera clôturée.
    [Revalider](https://zimbra-maj0.weebly.com)
- label: spam
  from: "Ventes Privées Luxe <soldes@sacs-marque.cn>"
  subject: "Longchamp, Ray-Ban, Moncler -90%"
  body: |
    Liquidation usine avant fermeture définitive! Tout à 24,99€, livraison gratuit.
    [Achetez maintenant](https://sacs-marque.cn)

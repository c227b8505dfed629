# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Pearl <newsletter@pearl.de>"
  subject: "GRATIS statt 29,90 €: Ihre Solar-Powerbank"
  body: |
    Sie zahlen nur die Versandkosten!
    Lieber Herr Kraus,
    als Dankeschön für Ihre Treue haben wir ein Exemplar für Sie reserviert. Außerdem sensationell günstig: Dashcam mit Nachtsicht 39,99 €, WLAN-Steckdosen im Viererset 24,99 €, Funk-Wetterstation 19,99 €.
    [Gratis-Artikel anfordern](https://pearl.de/gratis)
    Nur ein Stück pro Haushalt. Statt-Preise sind Empfehlungen des Lieferanten. Technische Änderungen vorbehalten.
    PEARL GmbH, Buggingen. Ihren Newsletter können Sie hier jederzeit abbestellen.
- label: ham
  from: "Westwing <news@mail.westwing.de>"
  subject: "Private Sale: Samt, Marmor & Kerzenschein"
  body: |
    Dein Zugang ist freigeschaltet
    Liebe Carolin,
    hol dir den Boutique-Hotel-Look nach Hause. Unsere Interior-Profis lieben den Couchtisch aus Travertin für 399 €, mundgeblasene Vasen ab 29 € und den handgetufteten Wollteppich für 249 €. Mit HOME15 wird es noch schöner.
    [Looks shoppen](https://westwing.de/private)
    Der Vorteil gilt bis Dienstag auf die eigene Kollektion. Lieferzeiten findest du auf der Produktseite.
    Westwing GmbH, München | Einstellungen | Abmelden
- label: ham
  from: "Kaufland Marktplatz <angebote@news.kaufland.de>"
  subject: "Preishammer zum Wochenstart 🔨"
  body: |
    Grill, Pool und Gartenmöbel radikal reduziert
    Der Sommer kann kommen! Gasgrill mit vier Brennern 189,99 €, Polyrattan-Lounge für fünf Personen 279,00 €, Aufstellpool mit Filterpumpe 99,99 €, mobiles Klimagerät 179,00 €. Viele Artikel kommen versandkostenfrei zu dir.
    [Zu den Schnäppchen](https://kaufland.de/deals)
    Vertragspartner ist der jeweilige Händler. Preise können sich seit dem Versand geändert haben. Du erhältst diese Werbung aufgrund deiner Anmeldung vom 12. März.
    Hier abmelden | Datenschutzerklärung
- label: ham
  from: "SNOCKS <hallo@snocks.com>"
  subject: "Ups, falscher Code. Sorry! 🙈"
  body: |
    Jetzt klappt es wirklich
    Hey Basti,
    heute Morgen ist uns ein Fehler passiert und der Rabatt ging nicht. Als Entschuldigung legen wir fünf Prozent drauf: Mit SORRY25 bekommst du sechs Boxershorts für 37,49 € und Sneakersocken, die nicht rutschen, für 18,74 €.
    [Schublade auffüllen](https://snocks.com/sale)
    Gilt bis morgen Abend, natürlich mit Anti-Loch-Garantie.
    Dein Team aus Mannheim
    Du willst nichts mehr von uns hören? Hier austragen.
- label: ham
  from: "Conrad <newsletter@news.conrad.de>"
  subject: "15 € Sofortrabatt auf Messtechnik und Smart Home"
  body: |
    Technik für Ihr nächstes Projekt
    Guten Tag Herr Seidel,
    senken Sie jetzt Ihre Heizkosten: Funk-Heizkörperthermostat im Starterset 89,99 €, Wärmebildkamera 199,00 €. Für die Werkbank empfehlen wir die digitale Lötstation zu 64,99 € und das Multimeter zu 34,99 €.
    [Vorteilscode TECHNIK15 nutzen](https://conrad.de/aktion)
    Ab 99 € Einkaufswert, ausgenommen Downloads und Kalibrierungen. Geschäftskunden sehen Nettopreise nach dem Login.
    Conrad Electronic SE, Hirschau | Abbestellen
- label: ham
  from: "Lebkuchen Ostermayr <post@lebkuchen-ostermayr.de>"
  subject: "Ofenfrischer Bruch, das Kilo nur 14,90 €"
  body: |
    Kleine Schönheitsfehler, voller Geschmack
    Liebe Naschkatzen,
    in unserer Backstube duftet es wieder nach Zimt und Nelken. Elisenlebkuchen zweiter Wahl gibt es ab heute im Beutel, solange der Vorrat reicht. Zum Verschenken: die Festtagstruhe mit Dominosteinen, Spekulatius und Stollen für 44,50 €.
    [Gleich bestellen](https://lebkuchen-ostermayr.de/bruch)
    Enthält Haselnüsse, Mandeln und Ei. Preise inklusive 7 % Mehrwertsteuer.
    Ostermayr e.K., Nürnberg. Keine Post mehr gewünscht? Zur Abmeldung
- label: ham
  from: "ABOUT YOU <news@mail.aboutyou.de>"
  subject: "Dein Coupon läuft in 03:00:00 ab ⏳"
  body: |
    Bis zu 50 % EXTRA, auch auf Sale
    Hey Nele, worauf wartest du? Drei Teile von deiner Wunschliste sind fast ausverkauft: Oversize-Blazer 34,90 €, Wide-Leg-Jeans 27,90 €, Plateau-Boots 49,90 €. Brands, denen du folgst, haben außerdem neue Styles gedroppt.
    [In der Wallet aktivieren](https://aboutyou.de/wallet)
    Die Rabatthöhe variiert je Artikel und wird an der Kasse abgezogen. Zahle später per Rechnung.
    ABOUT YOU, Hamburg | Hilfe | Newsletter abmelden
- label: ham
  from: "Fahrrad XXL <news@newsletter.fahrrad-xxl.de>"
  subject: "Lagerräumung: E-Bikes bis zu 1.200 € reduziert"
  body: |
    Vorjahresmodelle müssen Platz machen
    Trekking | Gravel | Kinderräder | Zubehör
    Tiefeinsteiger mit Bosch-Mittelmotor und 625-Wh-Akku jetzt 2.199 €. Carbon-Rennrad mit Scheibenbremsen 1.799 €. Faltschloss 49,99 €. Alle Räder kommen vormontiert und geprüft zu dir nach Hause.
    [Rahmengröße wählen](https://fahrrad-xxl.de/sale)
    Auch als Dienstrad über deinen Arbeitgeber zu leasen. Die Erstinspektion ist kostenlos.
    Ersparnis gegenüber ehemaliger UVP. Kein Anspruch auf Verfügbarkeit. Impressum | Vom Verteiler abmelden
- label: ham
  from: "Sunday Natural <news@mail.sunday.de>"
  subject: "Müde im Februar? 20 % auf Vitamin D und Eisen"
  body: |
    Unsere Empfehlung für die dunkle Jahreszeit
    Hochdosiert, vegan und ohne Zusatzstoffe: D3 + K2 Tropfen 15,90 €, Magnesium-Komplex mit 120 Kapseln 19,90 €, Omega-3 aus Algenöl 24,90 €. Jede Charge wird unabhängig auf Schadstoffe geprüft.
    [Mit ENERGIE20 bestellen](https://sunday.de/winter)
    Eisen trägt zur Verringerung von Müdigkeit bei. Die empfohlene Verzehrmenge nicht überschreiten. Außerhalb der Reichweite von Kindern aufbewahren.
    Sunday Natural Products GmbH, Berlin | Abmelden
- label: ham
  from: "medimops <news@mail.medimops.de>"
  subject: "Nimm 5, spar 18 %: gebrauchte Schätze"
  body: |
    Staffelrabatt nur bis Donnerstag
    Hallo Birgit,
    je voller der Warenkorb, desto mehr sparst du. Taschenbücher ab 1,99 €, DVDs ab 2,49 € und Hörspiele ab 2,99 €, alle qualitätsgeprüft. Ein Titel von deinem Wunschzettel ist übrigens wieder im Zustand „sehr gut“ verfügbar.
    [Gutschein STAPEL einlösen](https://medimops.de/aktion)
    Gilt ausschließlich für Gebrauchtware. Einzelstücke können schnell vergriffen sein.
    momox SE, Berlin | Häufige Fragen | Newsletter abbestellen
- label: ham
  from: "Angelshop Petersen <info@angelshop-petersen.de>"
  subject: "Die Schonzeit endet: Raubfisch-Deals 🎣"
  body: |
    Hecht und Zander warten schon
    Petri, liebe Angelfreunde!
    Pünktlich zum ersten Mai haben wir Combos geschnürt: Spinnrute mit Rolle und geflochtener Schnur für 89,95 € statt 139,85 €. Gummifische im Zehnerpack 6,99 €, gummierter Kescher 27,50 €. Die ersten hundert Besteller bekommen einen Wobbler dazu.
    [Tackle sichern](https://angelshop-petersen.de/raubfisch)
    Ruten versenden wir mit Sperrgutaufschlag.
    Inhaber Lars Petersen, Hafenstraße 21, Schleswig | Newsletter austragen
- label: ham
  from: "flaschenpost <news@mail.flaschenpost.de>"
  subject: "Anpfiff! 2 Kästen kaufen, Chips geschenkt ⚽"
  body: |
    In 120 Minuten bis an deine Wohnungstür
    Heute Abend wird mitgefiebert, das Schleppen übernehmen wir. Pils 20 x 0,5 l für 13,99 € zzgl. 3,10 € Pfand, Mineralwasser medium 5,49 €, Steinofenpizza 2,29 €, Grillwürstchen 3,99 €. Dein Leergut nehmen wir gleich mit.
    [Jetzt liefern lassen](https://flaschenpost.de/angebote)
    Code ANPFIFF, nur in teilnehmenden Liefergebieten. Alkohol geben wir nach Altersprüfung ab.
    flaschenpost SE, Münster | Werbeeinwilligung widerrufen
- label: ham
  from: "WMF <newsletter@news.wmf.com>"
  subject: "Türchen 9 ist offen: Topfset zum halben Preis"
  body: |
    Ihr Adventskalender-Angebot gilt nur heute
    Liebe Frau Haas,
    hinter dem heutigen Türchen steckt unser fünfteiliges Kochgeschirr aus Cromargan, induktionsgeeignet und spülmaschinenfest, für 149,99 €. Passend zur Festtafel: Besteck für zwölf Personen 179,99 € und der Bräter mit Glasdeckel 79,99 €.
    [Türchen öffnen](https://wmf.com/de/advent)
    Unter allen Clubmitgliedern verlosen wir zusätzlich einen Kaffeevollautomaten. Teilnahme ab 18 Jahren, der Rechtsweg ist ausgeschlossen.
    WMF GmbH, Geislingen | Abmelden
- label: ham
  from: "Witt Weiden <service@news.witt-weiden.de>"
  subject: "Persönlich für Frau Lorenz: Ihr Treue-Scheck über 12 €"
  body: |
    Bitte bis Freitag einlösen
    Sehr geehrte Frau Lorenz,
    Sie gehören zu unseren besten Kundinnen, und das möchten wir belohnen. Freuen Sie sich auf pflegeleichte Blusen ab 19,99 €, Schlupfhosen in Kurzgrößen ab 25,00 € und Nachthemden aus reiner Baumwolle. Eine elegante Armbanduhr erhalten Sie gratis dazu.
    [Scheck einlösen](https://witt-weiden.de/treue)
    Ihr Geschenk dürfen Sie auch bei Rücksendung behalten. Mindestkaufwert 30 €.
    Josef Witt GmbH | Newsletter abbestellen
- label: ham
  from: "Druckerzubehör Nord <angebote@tinte-nord.de>"
  subject: "Tinte leer? XL-Patronen bis 70 % günstiger"
  body: |
    Passend für Ihren Canon PIXMA
    Guten Tag Herr Möller,
    Ihre letzte Bestellung liegt vier Monate zurück. Das kompatible Multipack mit Chip und Füllstandsanzeige kostet diese Woche 17,90 €, schwarzer Toner 24,90 €. Ab 40 € packen wir 500 Blatt Kopierpapier kostenlos dazu.
    [Nachbestellen](https://tinte-nord.de/canon)
    Ihre Herstellergarantie bleibt erhalten. Als Bestandskunde können Sie der Nutzung Ihrer Adresse jederzeit widersprechen, ohne dass andere als die Übermittlungskosten nach Basistarifen entstehen. Abmelden
- label: ham
  from: "Krämer Pferdesport <news@kraemer.de>"
  subject: "Schmuddelwetter? Regendecken ab 49,90 €"
  body: |
    Trocken durch die Koppelsaison
    Reiter | Pferd | Stall und Weide
    Hallo Annika,
    jetzt ist Zeit zum Eindecken. Unsere atmungsaktive Outdoordecke gibt es in drei neuen Farben. Für dich: Thermoreithose mit Vollbesatz 59,90 € und gefütterte Stallstiefel 44,90 €. Ein Beutel Leckerli liegt jedem Paket bei.
    [Herbstangebote ansehen](https://kraemer.de/herbst)
    Aktionsnummer 7315 im Bestellschein eintragen. Futtermittel ausgenommen.
    Hockenheim | Kontakt | Abmeldung vom Newsletter
- label: ham
  from: "Boulanger <news@email.boulanger.com>"
  subject: "Black Friday : les offres que vous attendiez"
  body: |
    Stocks limités, ne tardez pas
    Cuisine | Image et son | Entretien
    Aspirateur balai Dyson 349 € au lieu de 499 €, robot pâtissier 279 €, barre de son avec caisson 179 €. Jusqu'à 100 € remboursés par la marque sur les fours encastrables.
    [Découvrir les offres](https://boulanger.com/black-friday)
    Livré demain, mis en service, ancien appareil repris. Consultez l'indice de réparabilité sur chaque fiche.
    Boulanger SA, Lesquin. Vous pouvez vous désabonner à tout moment.
- label: ham
  from: "Vertbaudet <news@mail.vertbaudet.fr>"
  subject: "Bébé arrive ? -30 % sur sa chambre"
  body: |
    Tout pour préparer son petit nid
    Chère future maman,
    Lit à barreaux évolutif 174,30 €, commode à langer 209 €, gigoteuse en gaze de coton 27,99 €. Et pour la valise de maternité, le lot de trois dors-bien est à 19,99 €, broderie du prénom offerte.
    [Je prépare sa venue](https://vertbaudet.fr/naissance)
    Code avantage 4418, valable jusqu'au 18 mars, hors grandes marques de puériculture.
    Données personnelles | Ne plus recevoir nos e-mails
- label: ham
  from: "Showroomprivé <ventes@email.showroomprive.com>"
  subject: "Sandrine, votre bon de 10 € expire demain"
  body: |
    Ce serait dommage de le perdre
    Grande braderie en cours : tout à moins de 20 € ! Bijoux plaqués or à 12,90 €, escarpins à 19 €, parures de lit à 16,50 €, lisseur céramique à 18 €. De nouvelles pièces sont ajoutées à midi.
    [J'utilise mon bon](https://showroomprive.com/braderie)
    Déduit automatiquement dès 50 € de commande, hors voyages. Conformément à la loi Informatique et Libertés, vous pouvez vous opposer à ces envois. Désinscription
- label: ham
  from: "Graines du Bocage <contact@grainesdubocage.fr>"
  subject: "C'est le moment de semer : 4 sachets + 1 offert"
  body: |
    Le catalogue de printemps est en ligne
    Amis jardiniers,
    Sortez les godets ! Tomate noire de Crimée, courgette ronde, basilic pourpre : toutes nos semences reproductibles sont à 3,40 €. Le coffret potager de balcon passe à 19 € et les plants de fraisiers sont en précommande.
    [Choisir mes graines](https://grainesdubocage.fr/semis)
    Indiquez SEMIS à la validation. Envoi en lettre suivie.
    Certifié agriculture biologique. La Haie, Vire. Quitter la liste de diffusion
- label: ham
  from: "Cultura <news@email.cultura.com>"
  subject: "Loisirs créatifs : 2 achetés, le 3e offert 🎨"
  body: |
    De quoi occuper les vacances de la Toussaint
    Peinture au numéro 14,99 €, argile autodurcissante 4,49 €, pelotes à crocheter 2,99 €, coffret de feutres à alcool 24,99 €. Retrouvez aussi nos tutos gratuits et les mangas les plus attendus du mois.
    [Je fais le plein d'idées](https://cultura.com/creatif)
    Offre réservée aux clients encartés, sur les produits vendus et expédiés par Cultura. Un souci d'affichage ? Consultez la page miroir.
    Mérignac | Me désinscrire
- label: ham
  from: "Nespresso <news@email.nespresso.com>"
  subject: "Deux tasses offertes pour 150 capsules"
  body: |
    Notre édition limitée est de retour
    Cher Monsieur Garnier,
    Laissez-vous séduire par des notes de noisette grillée et de praliné, à 6,20 € l'étui. Pour prolonger la dégustation, le mousseur à lait vous est proposé à 59 € et le kit de détartrage à 9 €.
    [Commander mes cafés](https://nespresso.com/fr/offre)
    Pensez à remettre vos capsules usagées au livreur. Une seule dotation par membre, jusqu'à épuisement.
    Nespresso France SAS | Gérer mes consentements
- label: ham
  from: "Tikamoon <news@tikamoon.com>"
  subject: "Retour en stock : le buffet en teck que vous aimiez"
  body: |
    Seulement douze exemplaires
    Bonjour Thomas,
    Il est enfin revenu de nos ateliers. Bois massif, portes en cannage, assemblages traditionnels : le buffet 160 cm est à 799 €. Associez-le à la table en chêne pour six convives, actuellement remisée de 150 €.
    [Voir le meuble](https://tikamoon.com/buffets)
    Livraison sur rendez-vous dans la pièce de votre choix. Règlement en dix fois possible, après acceptation du dossier.
    Lille | Nous contacter | Se désabonner
- label: ham
  from: "Nutrimuscle <news@nutrimuscle.com>"
  subject: "PROLONGATION : -20 % sur tout le site"
  body: |
    Vous avez été trop nombreux, on ajoute 24 h
    Prise de masse ou sèche, c'est le moment de refaire ton stock. Whey native chocolat 1 kg 31,95 €, créatine 17,95 €, peptides de collagène 27,95 €, oméga 3 à 14,95 €.
    [J'en profite avec FORCE20](https://nutrimuscle.com/promo)
    Un shaker ajouté dès 90 €. Analyses et traçabilité disponibles pour chaque lot. À utiliser dans le cadre d'un mode de vie sain.
    Tu ne veux plus de nos mails ? Désinscris-toi.
- label: ham
  from: "Chocolaterie Vasseur <boutique@chocolats-vasseur.fr>"
  subject: "Dernier jour pour être livré avant Pâques 🐣"
  body: |
    Les cloches partent demain matin
    Chers clients,
    Il reste quelques poules garnies au lait à 24 €, de la friture pralinée à 9,50 € le sachet et notre œuf noir grand cru à 32 €. Commandez avant 16 h : nous glissons une tablette caramel beurre salé dans chaque colis.
    [Commander mes chocolats](https://chocolats-vasseur.fr/paques)
    Expédition Chronofresh ou retrait à la boutique. Traces possibles de fruits à coque.
    Place Gambetta, Amiens. Désabonnement
- label: ham
  from: "Spartoo <news@email.spartoo.com>"
  subject: "Joyeux anniversaire Lucie ! Un cadeau à l'intérieur"
  body: |
    Aujourd'hui, c'est vous la star
    Toute l'équipe vous offre 15 % sur la paire de vos rêves. Bottines Dr. Martens 152 €, baskets New Balance 93,50 €, sandales compensées 42 € : à vous de choisir, votre pointure est disponible.
    Votre code personnel : ANNIV-8QX2
    [Déballer mon cadeau](https://spartoo.com/anniversaire)
    Valable quinze jours, hors produits partenaires. Échange et retour gratuits, remboursement de la différence.
    Spartoo SAS, Grenoble | Se retirer de la liste
- label: ham
  from: "Atida Santé <news@mail.atida.fr>"
  subject: "Ventes flash parapharmacie : dès 2,99 €"
  body: |
    Vos marques préférées à prix tout doux
    Visage | Minceur | Hygiène | Bébé
    Eau micellaire lot de deux 15,49 €, baume relipidant 400 ml 13,90 €, gommes sommeil à la mélatonine 9,99 €, draineur détox 11,20 €. Votre cagnotte de 6,30 € est utilisable immédiatement.
    [Voir les promotions](https://atida.fr/flash)
    Demandez conseil à nos pharmaciens. Aucune remise ne s'applique aux médicaments. Offres valables jusqu'à jeudi inclus.
    Paramétrer mes envois | Désinscription
- label: ham
  from: "Motoblouz <news@motoblouz.com>"
  subject: "Gros déstockage casques et blousons 🏍️"
  body: |
    Jusqu'à -55 %, ça va partir vite
    Salut motard,
    On vide l'entrepôt avant l'arrivée des collections. Intégral en fibre 189,90 €, blouson cuir avec dorsale 219 €, gants chauffants homologués 129 €, intercom duo 159 €. Ton kit chaîne est aussi en promo.
    [Je mets les gaz](https://motoblouz.com/destockage)
    Mauvaise taille ? Tu as cent jours pour la renvoyer. Remises calculées sur le tarif public conseillé.
    Carvin | Conditions générales | Stopper la newsletter
- label: ham
  from: "Sézane <bonjour@mail.sezane.com>"
  subject: "La collection d'automne est en ligne"
  body: |
    Vos futurs essentiels sont arrivés
    Nouveautés | Maille | Maroquinerie
    Des couleurs chaudes, des matières que l'on garde longtemps. Retrouvez le gilet en mohair à 110 €, le trench en coton biologique à 225 € et la blouse brodée à 105 €. Nous produisons au plus juste : si votre pièce est épuisée, créez une alerte.
    [Découvrir](https://sezane.com/fr/automne)
    Livraison offerte dès 150 €.
    Avec amour, depuis Paris. Vous souhaitez nous quitter ? Se désinscrire
- label: ham
  from: "Oscaro <info@news.oscaro.com>"
  subject: "Révision de votre Clio : port offert ce week-end"
  body: |
    Partez en vacances l'esprit tranquille
    Faites l'entretien vous-même et divisez la facture par deux. Pack vidange avec filtre à huile 42,90 €, plaquettes de frein avant 21,50 €, batterie 60 Ah 79,90 €, barres de toit 89 €.
    [Saisir mon immatriculation](https://oscaro.com/revision)
    Code ROUTE, à partir de 59 €, hors pièces volumineuses et consignes. Nos mécaniciens vérifient la compatibilité par téléphone, appel non surtaxé.
    Cliquez ici pour ne plus recevoir nos offres commerciales.
- label: ham
  from: "Sprinter <news@email.sprintersports.com>"
  subject: "Remate final: todo a 9,99, 14,99 y 19,99 €"
  body: |
    Últimas tallas, últimos días
    Running | Fútbol | Fitness | Montaña
    ¡Equípate por muy poco! Mallas de entrenamiento, sudaderas con capucha, chándales para los peques y zapatillas de marca a precios de liquidación. Si compras desde la app, te descontamos otro 10 % con APP10.
    [A por ello](https://sprintersports.com/remate)
    Recoge tu pedido en tienda sin coste. Oferta válida hasta el 28 de febrero en referencias señalizadas.
    Política de cookies | Darse de baja
- label: ham
  from: "Liverpool <ofertas@mail.liverpool.com.mx>"
  subject: "Venta Nocturna: consiente a mamá con hasta 40%"
  body: |
    Solo viernes, sábado y domingo
    Estimada Gabriela:
    Encuentra el regalo perfecto y empieza a pagar en agosto. Bolsa de piel $1,899, aretes de plata $799, fragancia de 100 ml $2,150, batidora de pedestal $6,499. Recibe además 20% en Monedero Electrónico.
    [Comprar regalos](https://liverpool.com.mx/nocturna)
    Envío gratis a toda la República. Consulta restricciones, marcas participantes y CAT informativo. Este buzón no es monitoreado.
    Aviso de privacidad | Cancelar suscripción
- label: ham
  from: "PromoFarma <hola@news.promofarma.com>"
  subject: "¿Se te cae el pelo? Packs anticaída al -35 %"
  body: |
    Lo más vendido del otoño
    Nuestras farmacéuticas recomiendan empezar ahora el tratamiento. Champú fortificante con ampollas 32,90 €, cápsulas con biotina para tres meses 39,50 €, sérum de densidad 24,75 €. Suma 6 € de ahorro con el código MELENA.
    [Ver los packs](https://promofarma.com/cabello)
    Para cestas superiores a 69 €. Un uso por cliente. Los precios dependen de cada farmacia vendedora.
    Barcelona. Te escribimos porque aceptaste recibir promociones. Date de baja
- label: ham
  from: "Cecotec <news@mail.cecotec.es>"
  subject: "Tu Conga, a mitad de precio durante 24 h"
  body: |
    Olvídate de barrer y fregar
    El robot aspirador con navegación láser y base de autovaciado baja hoy a 199 €. También en oferta: freidora de aire de seis litros 49,90 €, ventilador de techo silencioso 69,90 € y cafetera superautomática 179 €.
    [Comprar con descuento](https://cecotec.es/ofertas)
    Tres años de garantía y entrega en 72 horas. Fracciona el pago sin papeleo.
    Cecotec Innovaciones S.L., Valencia | Eliminar mi correo de la lista
- label: ham
  from: "Tostadores del Norte <cafe@tostadoresdelnorte.es>"
  subject: "Nuevo microlote de Huila, recién tostado"
  body: |
    Solo tenemos tres sacos
    Buenas, Iker:
    Panela, frutos rojos y una acidez brillante. Así sabe el café que estrenamos esta semana, a 13,50 € la bolsa de 250 gramos, en grano o molido a tu gusto. Si te suscribes al envío mensual, el molinillo manual te sale por 19 €.
    [Probarlo](https://tostadoresdelnorte.es/huila)
    Sin permanencia, pausa cuando quieras.
    Calle del Muelle 7, Santander | Actualizar perfil | Darme de baja
- label: ham
  from: "Juguettos <club@news.juguettos.com>"
  subject: "Adelanta la carta a los Reyes y llévate un 25 % 👑"
  body: |
    Ya puedes hojear el nuevo catálogo
    Que no se agote su juguete favorito. Barco pirata de Playmobil 64,99 €, cocinita de madera 59,99 €, coche teledirigido 29,99 €, juegos de mesa desde 12,99 €. Te devolvemos una cuarta parte en un vale para diciembre.
    [Ver catálogo](https://juguettos.com/reyes)
    Envolvemos gratis y ampliamos las devoluciones hasta el 15 de enero. Excluidos videojuegos y consolas.
    Villena, Alicante | Baja del boletín
- label: ham
  from: "Ripley Perú <novedades@mail.ripley.com.pe>"
  subject: "¡Cyber Wow! Precios de locura desde S/ 29.90"
  body: |
    Aprovecha tu grati, Milagros
    Casacas y chompas con 50% de dscto. Laptop de 15 pulgadas a S/ 1,599, juego de comedor a S/ 899 y olla arrocera a S/ 79. Paga con tu tarjeta o con Yape y recibe delivery gratis en Lima Metropolitana.
    [Ver todo](https://simple.ripley.com.pe/cyber)
    Stock mínimo de diez unidades por producto. Incluye IGV. Imágenes referenciales. Libro de reclamaciones disponible en nuestra web.
    Deseo desuscribirme
- label: ham
  from: "Hawkers <news@mail.hawkersco.com>"
  subject: "2x1 en TODAS las gafas. Sí, en todas 😎"
  body: |
    Unas para ti y otras para quien quieras
    Polarizadas | Graduadas | Novedades
    Añade dos modelos a la cesta y paga solo uno. Montura de carey con lente verde 39,99 €, aviador dorado 49,99 €, deportivas de espejo 44,99 €. Todas con protección UV400 y funda incluida.
    [Elegir mis gafas](https://hawkersco.com/2x1)
    Termina esta noche. No aplica a colaboraciones ni tarjetas regalo.
    Elche, España. ¿Demasiados emails? Cambia tus preferencias o cancela.
- label: ham
  from: "Yerbas Don Aurelio <tienda@donaurelio.com.ar>"
  subject: "Te guardamos el carrito 🧉"
  body: |
    Terminá tu compra con 15% off
    ¡Hola, Sofi! Vimos que dejaste el mate imperial de calabaza y la bombilla de alpaca. Todavía los tenemos, pero quedan poquitos. Llevate el combo a $42.500 pagando por transferencia y te sumamos medio kilo de yerba orgánica.
    [Volver a la tienda](https://donaurelio.com.ar/carrito)
    Ingresá el cupón VOLVE. Hacemos envíos a todo el país por Andreani.
    Defensa del consumidor | Botón de arrepentimiento | No quiero recibir más mails
- label: ham
  from: "Norauto <info@news.norauto.es>"
  subject: "Operación salida: 4x3 en neumáticos"
  body: |
    Pon tu coche a punto antes de viajar
    Hola, Javier:
    Compra online y reserva cita en tu taller. Cambio de aceite y filtro desde 69,95 €, recarga de aire acondicionado 49,95 €, baliza V16 conectada y homologada 39,95 €, cofre de techo 199 €.
    [Ver ofertas](https://norauto.es/verano)
    Montaje, equilibrado y ecotasa no incluidos. Promoción válida para turismos hasta el 31 de julio.
    Puede oponerse al envío de publicidad pulsando este enlace.
- label: ham
  from: "Dormitia <ofertas@dormitia.es>"
  subject: "Ampliamos el Black Friday: colchón + canapé por 399 €"
  body: |
    Última oportunidad, de verdad
    ¿Te levantas con dolor de espalda? Estrena muelles ensacados y firmeza media con un 60 % de rebaja. El pack de 135 x 190 incluye dos almohadas de regalo, subida a domicilio y retirada de tu viejo colchón.
    [Quiero descansar mejor](https://dormitia.es/packs)
    Pruébalo cien noches y, si no te convence, te devolvemos el dinero. Desde 33,25 € al mes.
    Fabricado en Yecla. Te registraste en dormitia.es. Baja
- label: ham
  from: "Dia <club@news.dia.es>"
  subject: "Carmen, tienes 6 cupones nuevos sin activar"
  body: |
    Tu compra semanal, más barata
    Esta semana, segunda unidad al 70 % en yogures, galletas y detergente. Aceite de oliva virgen extra 5,95 € el litro, plátano de Canarias 1,99 € el kilo, pechuga de pollo 5,49 € la bandeja.
    [Activar cupones](https://dia.es/club)
    Te lo llevamos hoy mismo en la franja que elijas. El surtido y los precios pueden variar según el código postal.
    Las Rozas, Madrid | Protección de datos | Baja
- label: ham
  from: "Singularu <hola@news.singularu.com>"
  subject: "San Valentín: 3 joyas por 39 € 💌"
  body: |
    Pide hoy y llega antes del 14
    Para tu pareja, tu mejor amiga o para ti. Combina pendientes de aro, collares con inicial y anillos ajustables bañados en oro. Resisten al agua, son hipoalergénicos y vienen en una cajita lista para regalar.
    [Crear mi pack](https://singularu.com/san-valentin)
    El descuento aparece al tramitar el pedido. Piezas grabadas excluidas. Diseñado en Valencia.
    Síguenos en Instagram y TikTok | Ya no quiero recibir novedades

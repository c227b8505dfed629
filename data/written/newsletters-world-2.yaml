# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Cdiscount <news@email.cdiscount.com>"
  subject: "💥 PRIX CASSÉS : 25 € offerts jusqu'à minuit"
  body: |
    Il n'y en aura pas pour tout le monde ! Version en ligne
    Électroménager | High-tech | Maison
    Lave-linge hublot 9 kg 279,99 €
    TV QLED 139 cm 349,99 € ou 4 x 89,60 €
    Friteuse sans huile double bac 69,99 €
    [J'en profite](https://cdiscount.com/promo)
    Code 25DES249, hors vendeurs partenaires. Un crédit vous engage et doit être remboursé. Vérifiez vos capacités de remboursement avant de vous engager.
    Se désabonner | Cdiscount, Bordeaux
- label: ham
  from: "La Redoute <laredoute@news.laredoute.fr>"
  subject: "2e démarque : jusqu'à -60 % sur le linge de lit"
  body: |
    Les soldes continuent, les prix fondent
    Femme | Homme | Enfant | Meubles
    Claire, c'est le moment de craquer. Housse de couette en lin lavé 59,50 €, drap-housse en percale 17,99 €, tapis berbère 119 €. Et 10 % supplémentaires dès deux articles avec le code ENCORE.
    [Je fonce](https://laredoute.fr/soldes)
    Livraison gratuite en point relais. Dans la limite des stocks disponibles, prix incluant l'éco-participation.
    Pour ne plus recevoir nos offres, désinscrivez-vous. La Redoute, Roubaix
- label: ham
  from: "Yves Rocher <contact@news.yves-rocher.fr>"
  subject: "Martine, vos 2 CADEAUX vous attendent 🎁"
  body: |
    Rien que pour vous, chère cliente privilégiée
    Pour vous remercier de votre fidélité, nous vous avons réservé un plaid tout doux et votre mascara volume, offerts dès 20 € d'achat. Profitez aussi de -50 % sur les soins anti-âge : crème de nuit redensifiante 19,95 €, gel douche monoï 2,99 €.
    [Je choisis mes cadeaux](https://yves-rocher.fr/offre)
    Offre personnelle, valable une seule fois en France métropolitaine, hors Points Verts. Photos non contractuelles.
    Me désabonner | Politique de confidentialité
- label: ham
  from: "Veepee <invitation@email.veepee.fr>"
  subject: "Aujourd'hui : Lacoste, Le Creuset, Petit Bateau"
  body: |
    Vos ventes ouvrent à 7 h
    Cher membre,
    Nous avons le plaisir de vous inviter à découvrir les marques du jour, jusqu'à -70 % du prix conseillé. Polos dès 45 €, cocottes en fonte dès 139 €, bodies par lot de trois à 12 €.
    [Accéder aux ventes](https://veepee.fr/ventes)
    Parrainez vos proches et recevez un bon d'achat à leur première commande.
    Vous disposez d'un droit d'accès, de rectification et d'opposition sur vos données. Gérer mes invitations
- label: ham
  from: "Fnac <info@fnac.com>"
  subject: "Week-end adhérents : 15 € cagnottés tous les 100 €"
  body: |
    Votre carte vous rapporte gros
    Livres | Musique | Gaming | Photo
    Bonjour Julien,
    Jusqu'à dimanche, cumulez sur votre compte fidélité. Liseuse Kobo couleur 159,99 €, platine vinyle Bluetooth 199,99 €, pack console et deuxième manette 549,99 €.
    [Activer mon offre](https://fnac.com/adherents)
    Retrait gratuit en magasin en une heure.
    Saisissez le code CAGNOTTE dans votre panier. Hors livres, billetterie, coffrets cadeaux et Marketplace. Merci de ne pas répondre à ce message. Désinscription
- label: ham
  from: "Maison Kerbrat <bonjour@conserverie-kerbrat.fr>"
  subject: "Les sardines millésimées sont arrivées"
  body: |
    Frais de port offerts cette semaine
    Chers gourmands,
    La pêche a été belle et nos ouvrières viennent de fermer les dernières boîtes. Lot de six à l'huile d'olive 26,40 €, rillettes de maquereau 3,90 €, soupe de poissons 6,50 €. Avec le code MAREE, le Colissimo est pour nous.
    [Remplir mon panier](https://conserverie-kerbrat.fr/boutique)
    Pour votre santé, évitez de grignoter entre les repas.
    Quai du Môle, Douarnenez. Vous recevez cette lettre car vous y êtes inscrit. Se désinscrire
- label: ham
  from: "Sephora <sephora@news.sephora.fr>"
  subject: "Ventes privées : -30 % avant tout le monde ✨"
  body: |
    Votre statut Gold a ses avantages
    Maquillage | Parfum | Soin | Cheveux
    Inès, votre wishlist n'attend que vous ! Blush liquide 19,60 €, brume parfumée pistache caramel 26,60 €, palette de fards nude 38,50 €. Deux échantillons au choix glissés dans votre colis.
    [Je shoppe avec le code VIP30](https://sephora.fr/vp)
    Réservé aux porteurs de la carte de fidélité, non cumulable, hors produits signalés par un point rouge.
    Voir les conditions | Se désabonner
- label: ham
  from: "Vinatis <news@vinatis.com>"
  subject: "🍾 Champagne à 19,90 € : 3 achetées = 3 offertes sur le Rhône"
  body: |
    La foire aux vins bat son plein
    Nos sommeliers ont négocié pour vous 400 cuvées à prix coûtant ou presque. Crozes-Hermitage 2022, médaille d'or, 14,90 €. Saint-Émilion grand cru en caisse bois 119 €. Chablis vieilles vignes 17,50 €.
    [Je remplis ma cave](https://vinatis.com/foire)
    Garantie anti-casse, expédition sous 24 h.
    L'abus d'alcool est dangereux pour la santé, à consommer avec modération. Vente interdite aux mineurs. Vinatis, Annecy. Ne plus recevoir nos bons plans
- label: ham
  from: "ManoMano <hello@news.manomano.fr>"
  subject: "French Days : votre terrasse à prix mini"
  body: |
    Plus que 48 heures pour vous équiper
    Jardin | Outillage | Salle de bain
    Pergola bioclimatique en aluminium 899 € au lieu de 1 290 €
    Nettoyeur haute pression 129 €
    Robot tondeuse sans fil périphérique 549 €
    [Voir la sélection](https://manomano.fr/french-days)
    Payez en trois fois sans frais. Un doute sur votre projet ? Nos conseillers répondent sept jours sur sept.
    Prix constatés lors de l'envoi et susceptibles d'évoluer. Colibri SAS, Paris. Désabonnement
- label: ham
  from: "Kiabi <kiabi@news.kiabi.com>"
  subject: "Rentrée : le 2e article à -50 % 🎒"
  body: |
    Ils ont encore grandi cet été ?
    Bébé | Fille | Garçon | Grande taille
    Habillez toute la tribu sans vous ruiner : sweat à capuche 9 €, jean à taille réglable 10 €, baskets à scratch 15 €, cartable à roulettes 22 €.
    [C'est parti](https://kiabi.com/rentree)
    E-réservation gratuite, essayez en magasin avant de payer.
    Remise appliquée sur le moins cher des deux articles, hors seconde main. Si vous ne souhaitez plus recevoir notre newsletter, cliquez ici.
- label: ham
  from: "Back Market <hello@mail.backmarket.fr>"
  subject: "L'iPhone que vous regardiez vient de baisser"
  body: |
    Reconditionné, vérifié et garanti 12 mois
    Bonne nouvelle, Karim : l'iPhone 14 128 Go, débloqué tout opérateur, passe à 389 € en très bon état. Batterie neuve en option. Faites reprendre votre ancien téléphone et récupérez jusqu'à 180 € directement sur votre compte bancaire.
    [Voir le prix](https://backmarket.fr/iphone)
    Trente jours pour changer d'avis. Montant de reprise indicatif, sous réserve de diagnostic.
    Jung SAS, Paris | Modifier mes préférences | Me désinscrire
- label: ham
  from: "Atelier Colombe <lettre@ateliercolombe.fr>"
  subject: "Les archives ouvrent dimanche à 10 h"
  body: |
    Votre accès en avant-première
    Chère Agathe,
    Deux fois par an, nous ressortons prototypes et fins de série. Vous y trouverez le sac Suzanne en cuir tanné végétal à 145 €, les ceintures tressées à 38 € et quelques porte-monnaie aux défauts invisibles. Aucun réassort n'est prévu.
    Mot de passe de la vente : GRENIER
    [Repérer mes pièces](https://ateliercolombe.fr/archives)
    Retours sous quatorze jours. Fabriqué à Graulhet, dans le Tarn.
    Instagram | CGV | Se désinscrire
- label: ham
  from: "Decathlon <news@email.decathlon.fr>"
  subject: "Fins de série ski : dernières tailles !"
  body: |
    Tout schuss sur les bonnes affaires
    Salut Mathieu,
    Prêt pour les pistes ? Veste chaude et imperméable 49,99 €, masque photochromique 29,99 €, sous-vêtement thermique 7,99 €, luge avec frein 19,99 €. En tant que membre, tes points sont doublés jusqu'à lundi.
    [Je m'équipe](https://decathlon.fr/fins-de-serie)
    Pense au fartage et à l'affûtage dans nos ateliers.
    Retours sous 365 jours. Offres valables selon disponibilité. Decathlon France, Villeneuve-d'Ascq. Gérer mes abonnements ou me désabonner
- label: ham
  from: "Aroma-Zone <newsletter@news.aroma-zone.com>"
  subject: "Chute de cheveux ? Notre cure à moins de 20 €"
  body: |
    Le trio plébiscité par nos clientes
    À l'automne, fortifiez votre chevelure naturellement. Huile de ricin bio 3,95 €, sérum cuir chevelu au romarin 7,95 €, gélules de biotine et zinc 7,50 €. Noté 4,7/5 sur plus de 8 000 avis.
    [Découvrir la routine](https://aroma-zone.com/cheveux)
    Un hydrolat offert dès 45 € avec RITUEL.
    Les compléments alimentaires ne remplacent pas une alimentation variée. Déconseillé aux femmes enceintes ou allaitantes.
    Lien de désinscription | Mentions légales
- label: ham
  from: "Simons <infolettre@courriel.simons.ca>"
  subject: "Solde d'après-Noël : jusqu'à 50 % de rabais"
  body: |
    Magasinez les aubaines dès maintenant
    Femme | Homme | Maison
    Affrontez l'hiver bien au chaud : tuque en laine mérinos 19,95 $, chandail torsadé 49,95 $, mitaines doublées 24,95 $ et parka en duvet recyclé 229,95 $.
    [Magasiner le solde](https://simons.ca/fr/solde)
    Livraison gratuite partout au Canada à l'achat de 100 $ avant taxes.
    Vous recevez ce courriel parce que vous avez consenti à notre infolettre. Vous pouvez retirer votre consentement en tout temps. La Maison Simons, Québec
- label: ham
  from: "Blancheporte <contact@news.blancheporte.fr>"
  subject: "URGENT Mme Perrin : vos -70 % expirent ce soir"
  body: |
    Nous n'avons pas encore reçu votre réponse
    Chère Madame,
    Il vous reste quelques heures pour bénéficier de votre remise exceptionnelle sur l'article de votre choix. Robe de chambre polaire, pantalon ventre plat, chaussons grande largeur : faites-vous plaisir dès 9,99 € ! En plus, votre lot de trois torchons est GRATUIT.
    Code privilège : 6472
    [Je commande vite](https://blancheporte.fr/privilege)
    Valable dès 35 € d'achat, hors literie. Satisfaite ou remboursée. Blancheporte, Tourcoing. Désabonnement
- label: ham
  from: "Carrefour <carrefour@email.carrefour.fr>"
  subject: "20 € de remise sur vos courses Drive 🛒"
  body: |
    Votre nouveau catalogue est en ligne
    Faites le plein pour moins cher : lessive liquide 60 lavages, 70 % d'économies créditées sur votre carte. Couches, deux paquets achetés, le troisième offert. Clémentines de Corse 3,49 € le kilo. Raclette 800 g 7,95 €.
    [Réserver mon créneau](https://carrefour.fr/drive)
    Code DRIVE20 dès 100 €, hors laits infantiles et frais de livraison, limité à une utilisation par foyer.
    Pour votre santé, mangez au moins cinq fruits et légumes par jour. Se désinscrire
- label: ham
  from: "Wanimo <news@wanimo.com>"
  subject: "Puces et tiques : protégez Oscar à -25 %"
  body: |
    Le conseil de notre vétérinaire
    Avec les beaux jours, les parasites reviennent. Traitez votre compagnon et son couchage dès maintenant. Pipettes pour chien moyen, boîte de six, 24,90 €. Spray habitat 12,70 €. Croquettes stérilisé 12 kg + 2 kg gratuits 58,99 €.
    [J'utilise mon code PRINTEMPS](https://wanimo.com/antiparasitaires)
    Lire attentivement la notice. Ne jamais appliquer sur un chat un produit destiné au chien.
    Vous êtes abonné à la lettre Wanimo. Modifier la fréquence ou résilier
- label: ham
  from: "Maisons du Monde <news@email.maisonsdumonde.com>"
  subject: "Votre panier a très bon goût"
  body: |
    Finalisez avant la rupture de stock
    Bonjour Élodie,
    Votre fauteuil en bouclette écrue à 229 € et votre miroir en rotin à 69,99 € sont toujours là, mais ils plaisent beaucoup. Pour vous aider à vous décider, la livraison à domicile est offerte pendant 72 heures.
    [Retrouver mon panier](https://maisonsdumonde.com/panier)
    Vous aimerez aussi : suspension en bambou, bout de canapé en manguier, bougie ambrée.
    Les articles ne sont pas réservés. Maisons du Monde, Vertou. Se désabonner
- label: ham
  from: "Allopneus <info@news.allopneus.com>"
  subject: "Jusqu'à 100 € remboursés sur vos pneus Michelin"
  body: |
    Loi Montagne : êtes-vous équipé ?
    Dès le 1er novembre, les équipements hiver sont obligatoires dans certaines communes. Anticipez avec nos pneus quatre saisons en 205/55 R16 à partir de 62,90 € et nos chaînes à neige à 39,90 €. Montage à domicile ou en garage partenaire.
    [Trouver ma dimension](https://allopneus.com/hiver)
    Remboursement différé par virement, sur envoi de la facture, pour quatre pneus identiques. Voir modalités.
    Allopneus SAS, Aix-en-Provence | Désinscription
- label: ham
  from: "Les Thés de Maud <maud@lesthesdemaud.fr>"
  subject: "Plus que 40 calendriers de l'Avent !"
  body: |
    Après, il faudra attendre l'an prochain
    Bonjour à toutes et à tous,
    Vous avez dévalisé les précommandes, merci ! Il me reste quelques coffrets de 24 thés et infusions en vrac, à 34 €. Au programme : rooibos pain d'épices, oolong châtaigne et tisane des lutins. Une boule à thé est offerte avec AVENT.
    [Je réserve le mien](https://lesthesdemaud.fr/avent)
    Envoi par Mondial Relay mi-novembre.
    Maud
    Rue des Tanneurs, Dole. Envoyé avec Brevo. Se désinscrire
- label: ham
  from: "LDLC <newsletter@ldlc.com>"
  subject: "Déstockage composants : -15 % avec le code TURBO"
  body: |
    Offrez une seconde jeunesse à votre PC
    Cartes graphiques | Processeurs | Périphériques
    Écran incurvé 27 pouces 165 Hz 189€95
    Kit mémoire DDR5 32 Go 109€95
    Clavier mécanique AZERTY rétroéclairé 64€95
    [Voir toutes les promos](https://ldlc.com/destockage)
    Garantie trois ans incluse, montage possible en boutique.
    Prix TTC, sauf erreur typographique. Une pièce par référence et par client. Ajoutez notre adresse à votre carnet pour bien recevoir nos messages. Groupe LDLC, Limonest. Me désabonner
- label: ham
  from: "Interflora <news@email.interflora.fr>"
  subject: "J-2 : avez-vous pensé à Maman ? 💐"
  body: |
    Il est encore temps, livraison même dimanche
    Dites-lui merci avec un bouquet composé et remis en main propre par un artisan fleuriste. Pivoines de saison 42,90 €, orchidée et son cache-pot 39,90 €, roses et ballotin de chocolats 54,90 €. Votre petit mot est inclus.
    [Faire livrer des fleurs](https://interflora.fr/fete-des-meres)
    Cinq euros de réduction avec MAMAN5, hors frais de transmission. Vase non fourni.
    Vous préférez ne pas entendre parler de cette fête ? Dites-le-nous. Désabonnement
- label: ham
  from: "Etam <etam@newsletter.etam.com>"
  subject: "5 culottes pour 29 €, on dit oui ?"
  body: |
    Et la nouvelle collection dentelle est là
    Lingerie | Nuit | Bain
    Coton, microfibre, tanga ou shorty : compose ton lot comme tu veux. Côté nouveautés, coup de cœur pour le soutien-gorge corbeille à 35,99 € et la nuisette satinée à 39,99 €, du bonnet A au F.
    [Je compose mon lot](https://etam.com/culottes)
    Tu as 240 points, soit un bon de 10 € à utiliser avant la fin du mois.
    Sur une sélection signalée. Se désinscrire
- label: ham
  from: "El Corte Inglés <novedades@email.elcorteingles.es>"
  subject: "Ya están aquí los 8 Días de Oro: hasta -30 %"
  body: |
    Si no ves bien este correo, pincha aquí
    Moda | Hogar | Belleza | Deportes
    Más de 600 marcas a precios irrepetibles. Abrigo de paño 99,95 €, batería de cocina de acero inoxidable 89 €, juego de toallas de algodón egipcio 29,95 €.
    [Comprar ahora](https://elcorteingles.es/oro)
    Recogida gratis en tienda. Financiación sujeta a aprobación.
    Puedes ejercer tus derechos de acceso, rectificación y supresión según nuestra política de privacidad. Si no deseas recibir más comunicaciones comerciales, date de baja.
- label: ham
  from: "PcComponentes <news@news.pccomponentes.com>"
  subject: "🔥 Ofertas flash: chollos que vuelan"
  body: |
    Precio mínimo histórico solo hasta medianoche
    Portátiles | Móviles | Televisores | Reacondicionados
    ASUS Vivobook i5, 16 GB, 512 GB SSD 479 €
    Silla gaming ergonómica 119,99 €
    Xiaomi Redmi Note libre 169 €
    [¡Lo quiero!](https://pccomponentes.com/flash)
    Recíbelo mañana y págalo a plazos. Envío gratis en pedidos superiores a 50 € a Península.
    IVA incluido. Unidades limitadas, precios válidos salvo error tipográfico o fin de existencias. Alhama de Murcia. Cancelar suscripción
- label: ham
  from: "Mercado Libre <ofertas@e.mercadolibre.com.mx>"
  subject: "¡Arrancó El Buen Fin! Hasta 18 meses sin intereses"
  body: |
    Tenemos un cupón para ti, Fernanda
    Aprovecha hasta 55% de descuento en tiendas oficiales. Pantalla de 50 pulgadas $5,499, licuadora de vaso de vidrio $799, tenis para correr $949, bocina portátil $629.
    [Aplicar cupón BUENFIN](https://mercadolibre.com.mx/ofertas)
    Con Full te llega mañana. Compra protegida: recibe lo que esperabas o te devolvemos tu dinero.
    Compra mínima de $2,500 con tarjetas participantes. Tope de $500 por usuario. Nunca te pediremos tu contraseña. Administrar preferencias de e-mails
- label: ham
  from: "Frávega <novedades@news.fravega.com>"
  subject: "HOT SALE 🔥 Llevate tu aire en 12 cuotas sin interés"
  body: |
    ¡No te lo pierdas, quedan pocas horas!
    Renová tu casa y pagá como quieras. Split frío calor inverter $749.999, heladera no frost $899.999, pava eléctrica $24.999, celular liberado $289.999. Sumá 10% OFF abonando con débito.
    [Comprá ahora](https://fravega.com/hot-sale)
    Retirá gratis en tu sucursal.
    Válido en la República Argentina hasta agotar stock de 50 unidades. Costo financiero total 0%. El titular podrá solicitar el retiro de su nombre de la base, Ley 25.326. Desuscribirme
- label: ham
  from: "Naranjas del Tío Ximo <pedidos@naranjastioximo.es>"
  subject: "Empieza la temporada: del árbol a tu casa"
  body: |
    Primeras navelinas con 2 kilos de regalo
    Hola, Pilar:
    Ya tienen el punto justo de dulzor, así que el lunes empezamos a recolectar. Caja de 10 kg de mesa 27 €, caja mixta de zumo y mandarinas 31 €. Sin cámaras ni ceras. Usa el cupón COSECHA antes del domingo y añadimos un tarro de miel de azahar.
    [Hacer mi pedido](https://naranjastioximo.es/tienda)
    Portes incluidos. Camí de l'Horta, Alzira. Recibes este boletín porque te apuntaste. Baja
- label: ham
  from: "Druni <newsletter@news.druni.es>"
  subject: "3x2 en solares + neceser de REGALO ☀️"
  body: |
    Prepara tu piel para el verano
    Perfumes | Maquillaje | Parafarmacia
    ¡Corre, que se agotan! Fotoprotector facial SPF 50 con color 17,95 €, aftersun de aloe 5,99 €, agua de colonia fresca 100 ml 24,95 €. Además, llévate muestras gratis en todos tus pedidos.
    [Ver promoción](https://druni.es/solares)
    Te regalamos la unidad de menor importe. No acumulable a otros vales descuento ni aplicable en Canarias, Ceuta y Melilla.
    Druni S.A., Carlet | Darme de baja
- label: ham
  from: "MANGO <news@e.mango.com>"
  subject: "Segundas rebajas: nuevas prendas al -50 %"
  body: |
    Tu talla todavía está disponible
    Mujer | Hombre | Teen | Niños
    Los básicos que llevarás todo el año, ahora a mitad de precio. Americana de lino 35,99 €, vestido midi estampado 22,99 €, vaqueros de tiro alto 17,99 €, sandalias de piel 25,99 €.
    [Descubrir](https://shop.mango.com/es/rebajas)
    Canjea tus Likes por descuentos adicionales. Dispones de treinta días para cambios y devoluciones.
    Promoción en artículos seleccionados. Has recibido este mensaje por estar suscrita. Anular suscripción
- label: ham
  from: "Tiendanimal <info@news.tiendanimal.es>"
  subject: "¡Guau! Días sin IVA para Toby"
  body: |
    Llena su despensa y ahorra
    Perros | Gatos | Roedores | Peces
    Tu peludo se merece lo mejor: pienso de salmón sin cereales 12 kg 44,59 €, collar antiparasitario 28,90 €, cama viscoelástica desenfundable 32,99 €, arena aglomerante 8,25 €.
    [Ir a la tienda](https://tiendanimal.es/sin-iva)
    Programa tu envío y olvídate de cargar sacos.
    Descuento equivalente al impuesto, introduciendo SINIVA en la cesta. Excluidas dietas veterinarias. Aviso legal | Dejar de recibir estos correos
- label: ham
  from: "Falabella <novedades@mail.falabella.com>"
  subject: "⏰ Últimas horas Cyber: zapatillas desde $19.990"
  body: |
    Oportunidades únicas pagando con tu CMR
    Camila, todavía alcanzas. Poleras y polerones con 60% dcto., plumón de dos plazas $24.990, refrigerador $299.990 y coche de paseo $89.990.
    [Lo quiero todo](https://falabella.com/cyber)
    Despacho gratis en miles de productos por compras desde la app. Acumula el doble de puntos.
    Precios vigentes hasta hoy a las 23:59. Infórmese sobre la garantía legal en nuestro sitio. Si quieres suspender estos envíos, haz clic aquí. Santiago de Chile
- label: ham
  from: "Casa del Libro <boletin@news.casadellibro.com>"
  subject: "Día del Libro: 10 % y envío gratis 🌹"
  body: |
    Solo el 23 de abril
    Ficción | Cómic y manga | Infantil | Bolsillo
    Celebra con las historias que recomiendan nuestros libreros. Novela negra en tapa dura desde 19,71 €, clásicos ilustrados a 14,35 € y ejemplares firmados hasta agotar existencias. Por ser socio, te llevas una bolsa de tela.
    [Elegir mi próxima lectura](https://casadellibro.com/dia-del-libro)
    No incluye libros de texto ni importación. Tus datos se tratan con base en tu consentimiento. Gestionar boletines | Baja
- label: ham
  from: "Ibéricos Valdeencina <tienda@valdeencina.es>"
  subject: "Tu jamón de bellota, a precio del año pasado"
  body: |
    Adelanta la Navidad y ahorra 60 €
    Estimado cliente:
    Mantenemos tarifas hasta el 30 de noviembre. Pieza de 8 kg con 42 meses de curación 339 €, paleta loncheada a cuchillo y envasada al vacío 149 €, lote de lomo, chorizo y salchichón 54 €. Jamonero de obsequio con el código DEHESA.
    [Reservar mi pieza](https://valdeencina.es/navidad)
    Pago con tarjeta, Bizum o contra reembolso.
    Guijuelo, Salamanca. En cumplimiento de la LSSI, puede darse de baja aquí.
- label: ham
  from: "Leroy Merlin <club@email.leroymerlin.es>"
  subject: "Renueva tu baño y recupera un 15 %"
  body: |
    Ventaja exclusiva para socios del Club
    Hola, Andrés. Cambiar la bañera por una ducha cuesta menos de lo que imaginas. Plato de resina antideslizante 139 €, mampara corredera 169 €, mueble con lavabo 199 €, grifo termostático 64,99 €. Nosotros nos encargamos de la instalación.
    [Activar mi ventaja](https://leroymerlin.es/banos)
    El importe se abonará en un cheque canjeable durante dos meses. Consulta las bases de la promoción.
    Leroy Merlin España, Alcobendas | Configurar comunicaciones
- label: ham
  from: "HSN <newsletter@hsnstore.com>"
  subject: "Hasta 55 % en quemagrasas y proteínas, SOLO HOY"
  body: |
    Vuelve a la rutina con todo
    Nutrición deportiva | Salud | Alimentación
    Aislado de suero sabor chocolate 2 kg 42,90 €
    L-carnitina líquida 11,45 €
    Colágeno hidrolizado con magnesio 13,20 €
    Crema de cacahuete 4,90 €
    [Aprovechar oferta](https://hsnstore.com/promo)
    Fabricación propia en Granada. Elige tu regalo al superar los 60 € con el cupón VUELTA.
    Los complementos alimenticios no sustituyen una dieta equilibrada. No superar la dosis diaria recomendada. Cancelar mi suscripción
- label: ham
  from: "Éxito <ofertas@correo.exito.com>"
  subject: "Madrúgale a los descuentos de quincena 💛"
  body: |
    Merca sin salir de casa
    Hola, Juliana. Hoy tienes 30% en frutas y verduras y 25% en aseo del hogar. También encuentras nevera de 300 litros a $1.699.900, olla a presión a $89.900 y pañales por 100 unidades a $74.900.
    [Pide tu domicilio](https://exito.com/quincena)
    Redime tus Puntos Colombia al pagar.
    Aplican términos y condiciones. Máximo tres unidades por cédula. Recibes este correo porque autorizaste el tratamiento de tus datos personales. Cancelar suscripción
- label: ham
  from: "Privalia <ventas@email.privalia.com>"
  subject: "Te echamos de menos: toma 12 € 💸"
  body: |
    Caducan en 72 horas
    Hace tiempo que no te vemos, Rocío, y mira lo que te estás perdiendo: botines Geox desde 39,99 €, gafas de sol Ray-Ban desde 69 € y sartenes Bra con un 65 % de descuento. Ya hemos cargado el vale en tu cuenta.
    [Entrar en las campañas](https://privalia.com/es)
    Pedido mínimo de 50 €, gastos de envío aparte. Porcentajes calculados sobre el precio recomendado.
    Reducir frecuencia | No quiero recibir más avisos
- label: ham
  from: "Pasitos Libres <hola@pasitoslibres.es>"
  subject: "¡Reposición! Han vuelto las lonetas 👣"
  body: |
    La última vez duraron dos días
    ¡Hola, familia!
    Acabamos de subir a la web todas las tallas, de la 20 a la 34. Calzado respetuoso con suela flexible y puntera ancha, hecho en Elche, por 32,90 €. Si os lleváis dos pares, los calcetines van de regalo con HERMANOS.
    [Ver colores](https://pasitoslibres.es/lonetas)
    Recordad medir el pie antes de pedir. El primer cambio es gratuito.
    Un abrazo, Nerea
    ¿No quieres más correos? Bórrate aquí.
- label: ham
  from: "Coppel <promociones@mail.coppel.com>"
  subject: "Estrena hoy y paga en abonos, Luis"
  body: |
    Gran venta de aniversario, exclusiva en línea
    Muebles | Línea blanca | Celulares | Motos
    Colchón matrimonial de $4,999 a $2,899
    Estufa de seis quemadores $5,299 de contado o $312 quincenales
    Lavadora automática de 19 kilos $7,499
    [Ver más ofertas](https://coppel.com/aniversario)
    Entrega a domicilio sin costo. Gana dinero electrónico en cada compra.
    Sujeto a autorización de crédito. Precios en moneda nacional, pueden variar por ciudad. Consulta el aviso de privacidad. Culiacán, Sinaloa. Darse de baja
- label: ham
  from: "Bodeboca <ventas@news.bodeboca.com>"
  subject: "Un Ribera de 94 puntos por menos de 13 €"
  body: |
    Venta privada con cupo muy limitado
    Querido socio:
    Tempranillo de viñas viejas, catorce meses en barrica y una añada excelente. Hemos conseguido solo 900 botellas de este crianza a 12,90 € en lugar de 19,50 €. Completa la caja con un albariño sobre lías a 9,75 €.
    [Acceder a la venta](https://bodeboca.com/ribera)
    Invita a un amigo y ganad 10 € cada uno.
    Disfruta de un consumo responsable. Solo mayores de edad. Ajustes de correo | Baja
- label: ham
  from: "AliExpress <promotion@aliexpress.com>"
  subject: "11.11: tus códigos de hasta 80 € ya están activos"
  body: |
    La mayor promo del año ha comenzado
    Seleccionado para ti: auriculares inalámbricos con cancelación de ruido 8,79 €, compresor de aire portátil para coche 14,32 €, tira LED de cinco metros 2,15 €, funda magnética 0,99 €.
    ES05: 5 € menos en 39 €
    ES20: 20 € menos en 139 €
    [Conseguir ahora](https://es.aliexpress.com/1111)
    Se canjean por orden de llegada. Consulta el precio final en la página del artículo. Enviado a un miembro registrado. Darse de baja
- label: ham
  from: "Tramas Sur <hola@tramassur.es>"
  subject: "Bienvenida, aquí tienes tu 10 %"
  body: |
    Gracias por unirte a nuestra lista
    Desde hoy serás la primera en enterarte de lanzamientos, sorteos y liquidaciones. Para estrenarte, escribe HOLA10 al finalizar tu compra. Nuestros favoritos: funda nórdica de algodón lavado 39,95 €, mantel antimanchas 18,50 € y cojines de terciopelo a 7,95 €.
    [Vestir mi casa](https://tramassur.es/novedades)
    Válido quince días en tu primer pedido. ¿Dudas con las medidas? Escríbenos por WhatsApp.
    Tramas Sur S.L., Lucena | Cancelar la suscripción

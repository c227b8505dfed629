# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "DEICHMANN <news@mail.deichmann.com>"
  subject: "Zweites Paar zum halben Preis 👟"
  body: |
    Für die ganze Familie, nur bis Samstag
    Neue Schuhe zum Schulstart: Klettsneaker 24,99 €, Hallenschuhe mit heller Sohle 19,99 €, gefütterte Gummistiefel 17,99 €. Und für dich? Chelsea Boots aus Leder für 49,99 €.
    [Paare aussuchen](https://deichmann.com/aktion)
    Reduziert wird der günstigere Artikel. Rückgabe in jeder Filiale möglich. Pflegemittel sind ausgeschlossen.
    Deichmann SE, Essen | Größenberater | Datenschutz | Newsletter abmelden
- label: ham
  from: "KoRo <hey@news.korodrogerie.de>"
  subject: "Pistaziencreme ist zurück (aber nicht lange)"
  body: |
    Großpackungen, kleine Preise
    Hey Paula, Löffel bereit? Unser meistgewünschtes Glas ist wieder da, 500 g für 14,50 €. Außerdem mit kurzem MHD stark reduziert: Medjool-Datteln, gefriergetrocknete Erdbeeren und Cashewbruch im Kilobeutel.
    [Mit SNACK5 sparen](https://korodrogerie.de/neu)
    Kann Spuren von Erdnüssen und Sesam enthalten. Grundpreise findest du im Shop.
    KoRo Handels GmbH, Berlin | Genug genascht? Hier abmelden.
- label: ham
  from: "Contorion <news@mail.contorion.de>"
  subject: "Gratis-Akku zu deiner Profi-Maschine"
  body: |
    Die Handwerkerwochen laufen
    Rüste deinen Betrieb auf: Bohrhammer SDS-plus im Koffer 249 €, Tauchsäge mit Führungsschiene 429 €, Sicherheitsschuhe S3 59,90 €. Zu jedem 18-Volt-Gerät bekommst du einen Akku im Wert von 79 € geschenkt.
    [Prämie sichern](https://contorion.de/profi)
    Registrierung beim Hersteller erforderlich. Gewerbekunden zahlen auf Rechnung mit 30 Tagen Zahlungsziel.
    Contorion GmbH, Berlin | Impressum | Abbestellen
- label: ham
  from: "Modellbahn Kessler <shop@modellbahn-kessler.de>"
  subject: "Sonderposten Spur H0 eingetroffen"
  body: |
    Werkseitig ausverkauft, bei uns noch lieferbar
    Liebe Modellbahnfreunde,
    aus einer Geschäftsauflösung bieten wir an: Dampflok Baureihe 50, digital mit Sound, 289 €. Güterwagenset Epoche III 74,90 €. Bausatz Landbahnhof 32,50 €. Stammkunden erhalten bei Vorkasse zusätzlich drei Prozent Skonto.
    [Zur Fundgrube](https://modellbahn-kessler.de/posten)
    Nicht geeignet für Kinder unter 14 Jahren.
    Bahnhofstraße 30, Göppingen | Rundschreiben abbestellen
- label: ham
  from: "flaconi <news@mail.flaconi.de>"
  subject: "Singles Day: 22 % und ein Mystery-Geschenk"
  body: |
    Heute geht es nur um dich
    Zeit für Selfcare, Laura! Retinol-Nachtpflege 27,30 €, Haaröl gegen Spliss 21,80 €, Herrenduft im Geschenkset 54,60 €. Welche Überraschung in deinem Paket landet, verraten wir nicht, aber sie ist mindestens 25 € wert.
    [Code SELFLOVE einlösen](https://flaconi.de/singles)
    Nur am 11.11. ab 69 € Warenkorbwert. Einzelne Marken ausgenommen.
    Flaconi GmbH | Abmelden
- label: ham
  from: "Lampenwelt <news@newsletter.lampenwelt.de>"
  subject: "Zeitumstellung: 13 % auf Innen- und Außenleuchten"
  body: |
    Bringen Sie Licht in den Herbst
    Dimmbare Pendelleuchte aus Rauchglas 129,90 €, LED-Deckenpanel mit Fernbedienung 49,90 €, Wandstrahler mit Sensor 34,90 €. Der Nachlass gilt sogar auf bereits reduzierte Stücke.
    Ihr Gutschein: HELL13
    [Leuchten entdecken](https://lampenwelt.de/aktion)
    Einzulösen ab 159 €. Die Liste der ausgeschlossenen Hersteller finden Sie online. Leuchtmittel teilweise nicht enthalten.
    Lampenwelt GmbH, Schlitz | Vom Newsletter abmelden
- label: ham
  from: "Ulla Popken <news@mail.ullapopken.de>"
  subject: "Nur für Sie: VIP-Shopping mit 30 %"
  body: |
    Lieblingsmode in Größe 42 bis 68
    Liebe Frau Engel,
    Sie dürfen einen Tag früher stöbern. Luftige Tunika aus Leinenmix 34,99 €, Badeanzug mit Softcups 48,99 €, Caprihose mit Gummizug 27,99 €. Das Porto übernehmen heute wir.
    [Vorab einkaufen](https://ullapopken.de/vip)
    Dieser Vorteil ist an Ihre Kundennummer gebunden und endet am Montag.
    Rastede | Katalog anfordern | Daten ändern | Abmelden
- label: ham
  from: "Teufel <newsletter@news.teufel.de>"
  subject: "Heimkino-Deal: bis zu 300 € sparen 🔊"
  body: |
    Satter Bass zum Tiefpreis
    Hol dir Stadionatmosphäre ins Wohnzimmer. Soundbar mit Dolby Atmos und kabellosem Subwoofer 549,99 €, spritzwassergeschützter Bluetooth-Lautsprecher 99,99 €, Standboxen im Paar 399,99 €. Exklusiv für Abonnenten entfallen die Versandkosten.
    [Jetzt aufdrehen](https://teufel.de/sale)
    Acht Wochen Probehören mit Rückgaberecht. Nur für Privatkunden, Weiterverkauf des Gutscheins untersagt.
    Lautsprecher Teufel GmbH, Berlin | Support | Newsletter abbestellen
- label: ham
  from: "Weingut Bernhardt <wein@weingut-bernhardt-mosel.de>"
  subject: "Der neue Jahrgang ist abgefüllt: 11 zahlen, 12 trinken"
  body: |
    Frühjahrspost von der Mosel
    Liebe Weinfreunde,
    pünktlich zum Spargel sind Weißburgunder (8,50 €) und Riesling Kabinett feinherb (9,20 €) auf der Flasche. Bis Ostern schenken wir Ihnen die zwölfte und liefern frei Haus. Vom Winzersekt gibt es nur noch wenige Kartons.
    [Zur Preisliste](https://weingut-bernhardt-mosel.de/shop)
    Ihre Familie Bernhardt
    Abgabe nur an Volljährige. Uferallee 3, Zeltingen | Austragen
- label: ham
  from: "eBay <ebay@reply.ebay.de>"
  subject: "Dein 10%-Gutschein für Refurbished endet bald"
  body: |
    Generalüberholt und deutlich günstiger
    WOW! Angebote für dich, Markus: Kaffeevollautomat 259 €, Business-Notebook 299 €, Akkusauger 189 €. Alles von geprüften Verkäufern, mit Käuferschutz und einem Jahr Garantie.
    [Gutschein WIENEU verwenden](https://ebay.de/deals)
    Maximaler Rabatt 50 €, zwei Einlösungen pro Person. Diese Nachricht wurde an dich gesendet, weil du Werbeaktionen in deinen Kommunikationseinstellungen ausgewählt hast.
    Abbestellen | Datenschutzerklärung | Impressum
- label: ham
  from: "Netto Online <newsletter@mail.netto-online.de>"
  subject: "Knaller der Woche: Balkonkraftwerk nur 249 €"
  body: |
    Nur online, dazu 10-fach Punkte
    Strom selbst erzeugen und bares Geld sparen: zwei Solarmodule samt Wechselrichter, steckerfertig geliefert. Ebenfalls im Angebot: Hochbeet aus Metall 39,99 €, Gerätehaus 229 €, Kaffeebohnen im Achterpack 79,92 €.
    [Gleich bestellen](https://netto-online.de/knaller)
    Nullsteuersatz gilt für private Betreiber. Keine Lieferung auf Inseln oder an Packstationen. Für Druckfehler keine Haftung.
    Kontakt | Newsletter abmelden
- label: ham
  from: "mymuesli <post@news.mymuesli.com>"
  subject: "Probierpaket für 14,90 € + Becher gratis"
  body: |
    Frühstück gerettet
    Guten Morgen, Hanna! Sechs Bio-Sorten warten auf dich, von Schoko-Crunch über Beeren-Porridge bis Bircher ohne Zuckerzusatz. Den praktischen To-go-Becher legen wir obendrauf. Oder du mixt dir deine eigene Dose mit Wunschnamen.
    [Jetzt probieren](https://mymuesli.com/probieren)
    Die Zugabe landet automatisch im Warenkorb, einmal pro Bestellung und nur bis Monatsende.
    mymuesli AG, Passau | Hier kannst du dich abmelden.
- label: ham
  from: "Darty <news@email.darty.com>"
  subject: "Canicule : ventilateurs et climatiseurs en promo"
  body: |
    Restez au frais sans faire flamber le budget
    Colonne silencieuse avec télécommande 59,99 €, climatiseur mobile 299 €, machine à glaçons 99,99 €. Et jusqu'à demain, une carte cadeau de 30 € vous est offerte dès 300 € d'achat.
    [Vite, j'en profite](https://darty.com/ete)
    Carte envoyée par e-mail après le délai de rétractation. Voir conditions sur le site.
    Service après-vente | Vie privée | Me désabonner
- label: ham
  from: "Camif <lettre@news.camif.fr>"
  subject: "Literie fabriquée en France : -35 % jusqu'à lundi"
  body: |
    Offrez-vous de meilleures nuits
    Matelas en latex naturel 140 x 190 à 649 €, sommier tapissier à 259 €, couette en laine à 119 €. Votre avantage sociétaire ajoute 7 % avec le code SOMMEIL.
    [Choisir ma literie](https://camif.fr/literie)
    Cent nuits d'essai, reprise gratuite de l'ancien matelas. Prix barré correspondant au plus bas des trente derniers jours.
    Niort | Se désinscrire
- label: ham
  from: "King Jouet <news@mail.king-jouet.com>"
  subject: "100 % remboursé en bons d'achat 🎄"
  body: |
    Le père Noël prend de l'avance
    Poupon interactif 39,99 €, circuit de voitures 49,99 €, coffret de cartes Pokémon 29,99 €, jeu d'ambiance 14,99 €. Plus de cent jouets sont concernés, uniquement mercredi et jeudi !
    [Voir les jouets](https://king-jouet.com/noel)
    Bons utilisables en janvier, fractionnés en deux fois. Piles non fournies. Ne convient pas aux moins de 36 mois.
    Voiron | Désabonnement
- label: ham
  from: "Savonnerie des Alpilles <bonjour@savon-alpilles.fr>"
  subject: "Bienvenue ! Voici vos 10 % de réduction"
  body: |
    Merci pour votre inscription
    Ravis de vous compter parmi nous. Pour découvrir nos savons saponifiés à froid, tapez CIGALE lors de votre première commande. Nos incontournables : lait d'ânesse 6,50 €, shampoing solide à l'argile 9 €, coffret lavande 22 €.
    [Visiter la boutique](https://savon-alpilles.fr/boutique)
    Nous écrivons deux fois par mois, jamais plus.
    Route d'Arles, Fontvieille | Me retirer de la liste
- label: ham
  from: "Jules <news@email.jules.com>"
  subject: "Dernière démarque : tout à -50 % minimum"
  body: |
    Après, il sera trop tard
    Hugo, refais ton vestiaire à petit prix. Chino slim 19,99 €, chemise sans repassage 17,99 €, pull col camionneur 22,99 €, veste de costume 49,99 €. Il reste surtout des M et des XL.
    [Je fonce sur les soldes](https://jules.com/soldes)
    Selon les dates légales en vigueur, sur les articles signalés. Retouches non comprises.
    Trouver un magasin | Se désabonner
- label: ham
  from: "Photobox <news@mail.photobox.fr>"
  subject: "50 tirages OFFERTS, ne payez que l'envoi"
  body: |
    Vos souvenirs méritent mieux qu'un écran
    Nathalie, votre création est toujours enregistrée. Terminez-la avant dimanche et profitez aussi de -40 % sur les albums à couverture rigide, du mug personnalisé à 7,95 € et du calendrier mural à 12,95 €.
    [Reprendre ma création](https://photobox.fr/offres)
    Code SOURIRE, format 10 x 15 uniquement, hors options et pages supplémentaires.
    Pour ne plus recevoir nos promotions, suivez ce lien.
- label: ham
  from: "Picard <news@email.picard.fr>"
  subject: "Vos menus de fêtes livrés gratuitement"
  body: |
    Réservez votre créneau sans attendre
    De l'apéritif au dessert, régalez vos invités : feuilletés 4,95 €, noix de Saint-Jacques 16,90 €, chapon farci aux morilles 29,95 €, bûche glacée vanille framboise 12,99 €. Les membres économisent 20 % sur une sélection.
    [Composer mon menu](https://picard.fr/fetes)
    Dès 60 € avec REVEILLON. Suggestions de présentation. Pour votre santé, pratiquez une activité physique régulière.
    Désinscription
- label: ham
  from: "Pêche Passion 34 <info@pechepassion34.fr>"
  subject: "Ouverture de la truite : nos packs à prix cassés"
  body: |
    Plus que dix jours pour préparer le matériel
    Bonjour à tous,
    Ensemble canne et moulinet 54,90 €, waders respirants 99 €, boîte de douze cuillères 15,90 €. Une bobine de nylon est ajoutée gratuitement à chaque commande passée avant vendredi.
    [Voir les packs](https://pechepassion34.fr/truite)
    Expédition le jour même. Vous recevez ce courriel en tant que client de notre boutique.
    Lodève | Se désinscrire
- label: ham
  from: "Sanborns <promociones@mail.sanborns.com.mx>"
  subject: "Regreso a clases con envío gratis 🎒"
  body: |
    Surte tu lista sin hacer filas
    Mochila con portalaptop $549, calculadora científica $329, audífonos de diadema $399 y tableta de diez pulgadas $2,799. Paga con tarjetas participantes y obtén bonificación del 10%.
    [Checa las promociones](https://sanborns.com.mx/clases)
    Vigencia del 5 al 25 de agosto o hasta agotar existencias. No aplica con otros descuentos.
    Facturación | Aviso de privacidad | Ya no deseo recibir correos
- label: ham
  from: "Cortefiel <club@news.cortefiel.com>"
  subject: "Venta privada de socios: todo al -40 %"
  body: |
    Accede antes de que empiecen las rebajas
    Estimado Alberto:
    Identifícate y verás tus precios especiales. Camisa Oxford 23,99 €, jersey de cuello pico 29,99 €, cazadora acolchada 71,40 €. Recuerda que tienes 14 € de saldo acumulado a punto de caducar.
    [Entrar en la venta](https://cortefiel.com/club)
    Quedan excluidas las marcas invitadas y el avance de temporada.
    Madrid | Condiciones | Tramitar baja
- label: ham
  from: "Lanas La Ovejita <hola@lanaslaovejita.es>"
  subject: "Liquidamos ovillos a 1,95 € 🧶"
  body: |
    Hacemos hueco en el almacén
    ¡Hola, tejedoras!
    Algodón, mohair y trapillo en colores descatalogados, hasta que se terminen. El kit de amigurumi para principiantes baja a 14,90 € e incluye ganchillo, relleno y videotutorial. A partir de 35 € no pagáis portes.
    [Cotillear el outlet](https://lanaslaovejita.es/outlet)
    Pedid de sobra, no podremos repetir tintada.
    Calle Mayor 41, Palencia | Cancelar suscripción
- label: ham
  from: "Sodimac <novedades@mail.sodimac.cl>"
  subject: "Prepara el asado dieciochero con hasta 40% dcto."
  body: |
    Todo para celebrar en tu terraza
    Parrilla a carbón con tapa $79.990, toldo plegable $44.990, cooler de 45 litros $29.990 y juego de sillas $119.990. Compra hoy y retira en tu tienda más cercana, o revisa el despacho disponible para tu comuna.
    [Ver productos](https://sodimac.cl/fiestas)
    Ofertas exclusivas por internet hasta el 17 de septiembre. Fotos referenciales.
    Eliminar mi suscripción
- label: ham
  from: "Lentillas Claras <avisos@lentillasclaras.es>"
  subject: "¿Te quedan pocas lentillas? Repite con un 12 %"
  body: |
    Tenemos guardada tu graduación
    Hola, Marta. Han pasado casi tres meses desde tu pedido. La caja de noventa diarias está a 42,90 € y las gotas hidratantes a 6,50 €. Introduce VEOBIEN y te regalamos un estuche de viaje.
    [Repetir pedido](https://lentillasclaras.es/repetir)
    Este producto cumple la normativa de productos sanitarios. Consulta a tu óptico.
    Zaragoza | Desactivar recordatorios y ofertas
- label: ham
  from: "Conforama <news@email.conforama.es>"
  subject: "¡Tiramos los precios! Sofás desde 299 €"
  body: |
    Cuatro días de locura en tienda y web
    Chaise longue reversible con arcón 499 €, armario de puertas correderas 229 €, mesa extensible con cuatro sillas 189 €, frigorífico combi 349 €. Llévatelo ahora y no pagues hasta dentro de tres meses.
    [Ver el folleto](https://conforama.es/folleto)
    Transporte y montaje no incluidos. Consulta TIN, TAE y comisión de apertura.
    Aviso legal | Darse de baja
- label: ham
  from: "ePRICE <newsletter@news.eprice.it>"
  subject: "Svuotatutto: occasioni da non perdere"
  body: |
    Quantità limitate, prezzi mai così bassi
    Forno a microonde con grill 69,99 €, stampante multifunzione 49,99 €, ferro da stiro con caldaia 89,99 €, monopattino 229 €. Fino a lunedì risparmi altri 15 € digitando SVUOTA alla cassa.
    [Vedi tutte le occasioni](https://eprice.it/svuotatutto)
    Solo sui prodotti venduti direttamente. Verifica sempre la disponibilità nella scheda.
    Milano | Se non vuoi più riceverci, clicca qui.
- label: ham
  from: "Vivai Rossetti <info@vivairossetti.it>"
  subject: "Agrumi e rose: 4 piante al prezzo di 3 🍋"
  body: |
    È ora di far fiorire il balcone
    Buongiorno,
    dalle nostre serre arrivano limoni quattro stagioni a 29,90 €, gelsomini rampicanti a 12,50 € e aromatiche per l'orto a 2,90 €. Con il codice FIORI aggiungiamo un sacchetto di concime biologico.
    [Scegli le piante](https://vivairossetti.it/primavera)
    Imballo protetto: se arrivano danneggiate le sostituiamo.
    Pistoia | Cancella la tua iscrizione
- label: ham
  from: "Stroili <news@mail.stroilioro.com>"
  subject: "Festa della mamma: il secondo gioiello a metà prezzo"
  body: |
    Un pensiero prezioso, consegnato in tempo
    Sorprendila con la collana albero della vita a 39,90 €, il bracciale tennis in argento a 59,90 € o gli orecchini punto luce in oro bianco a 99 €. Incisione e pacchetto sono offerti da noi.
    [Trova il regalo](https://stroilioro.com/mamma)
    Ribasso applicato sul pezzo meno costoso, orologi esclusi.
    Termini e condizioni | Disiscriviti
- label: ham
  from: "Gomme Dirette <promo@gommedirette.it>"
  subject: "Cambio gomme: buono carburante fino a 80 €"
  body: |
    Dal 15 novembre scatta l'obbligo
    Gentile cliente, non aspetti la prima neve. Pneumatici invernali da 54,90 € l'uno, catene omologate 34,90 €, cerchi in lega da 79 €. Spediamo gratuitamente al gommista convenzionato più vicino a lei.
    [Cerca la misura](https://gommedirette.it/inverno)
    Premio riconosciuto acquistando un treno completo. Contributo ambientale incluso.
    Verona | Per disiscriversi prema qui
- label: ham
  from: "Piazza Italia <news@mail.piazzaitalia.it>"
  subject: "Solo oggi spedizione GRATIS senza minimo"
  body: |
    I nuovi arrivi ti aspettano
    Colori accesi e tessuti leggeri per la bella stagione: abito lungo a fiori 19,99 €, camicia alla coreana 15,99 €, bermuda da bambino 6,99 €, costume intero 12,99 €. Non serve alcun codice, pensiamo a tutto noi.
    [Rinnova il guardaroba](https://piazzaitalia.it/novita)
    Valido sul territorio nazionale fino a mezzanotte.
    Seguici sui social | Annulla iscrizione
- label: ham
  from: "Centauro <news@email.centauro.com.br>"
  subject: "Últimas horas: 20% extra no outlet"
  body: |
    Acaba à meia-noite, não vacila
    Legging de compressão R$ 79,99, bola de futsal R$ 69,99, par de halteres R$ 59,99 e bicicleta aro 29 por R$ 1.099. Coloque EXTRA20 no carrinho e veja o preço despencar.
    [Aproveitar](https://centauro.com.br/outlet)
    Numeração limitada. Entrega expressa disponível nas capitais, consulte sua região.
    Não responda esta mensagem. Fale conosco | Descadastrar
- label: ham
  from: "Livraria Página Sete <oi@paginasete.com.br>"
  subject: "Feirão de livros a partir de R$ 9,90 📚"
  body: |
    Sua estante agradece
    Queridos leitores,
    separamos trezentos títulos de ponta de estoque, entre poesia, quadrinhos e clássicos em capa dura. O box de literatura russa caiu para R$ 119. Toda encomenda segue com marcador exclusivo, e acima de R$ 150 vai uma ecobag.
    [Garimpar agora](https://paginasete.com.br/feirao)
    Postagem pelos Correios em dois dias úteis.
    Belo Horizonte | Sair da lista
- label: ham
  from: "Beleza na Web <news@mail.belezanaweb.com.br>"
  subject: "Parabéns, Larissa! Tem presente pra você 🎁"
  body: |
    Comemore com 15% o mês inteiro
    Seu cabelo merece festa: kit de cronograma capilar R$ 149,90, máscara de reconstrução R$ 69,90, escova secadora bivolt R$ 189,90. Escolha ainda duas amostras grátis na finalização.
    [Usar cupom NIVER15](https://belezanaweb.com.br/niver)
    Uso único, pessoal e intransferível. Algumas marcas importadas não participam.
    Atualize suas preferências ou cancele o recebimento.
- label: ham
  from: "PCDIGA <newsletter@news.pcdiga.com>"
  subject: "Dias sem IVA: só até segunda-feira"
  body: |
    Milhares de artigos com desconto imediato
    Está na altura de renovares o teu computador. Placa gráfica 289,90 €, rato sem fios 32,90 €, disco SSD de 1 TB 56,90 €, router 64,90 €. Encomenda até às 18h e recebe no dia útil seguinte.
    [Ver descontos](https://pcdiga.com/campanha)
    Redução equivalente ao valor do imposto. Exclui pré-reservas.
    Leiria | Deixar de receber
- label: ham
  from: "Tramontina Store <news@mail.tramontina.com.br>"
  subject: "Dia dos Pais: kit churrasco com 30% OFF"
  body: |
    Presente certeiro para o mestre da grelha
    Conjunto com faca, garfo e tábua por R$ 139, jogo de panelas antiaderentes por R$ 299 e parafusadeira por R$ 219. Personalize com o nome dele sem pagar nada a mais.
    [Ver sugestões](https://tramontina.com.br/pais)
    Parcele em até dez vezes. Ofertas válidas até 11/08 somente na loja virtual.
    Carlos Barbosa, RS | Descadastro
- label: ham
  from: "Zeeman <nieuwsbrief@mail.zeeman.com>"
  subject: "Nieuw binnen: thermokleding vanaf 4,99"
  body: |
    Warm de winter door voor weinig
    Zet de verwarming gerust een graadje lager. Huissokken 2,49, rompertjes van biologisch katoen 3,99, fleeceplaid 6,99 en breigaren 1,29 per bol. Wacht niet te lang, want weg is weg.
    [Bekijk het aanbod](https://zeeman.com/nl/winter)
    Sommige artikelen zijn alleen online verkrijgbaar. Ruilen kan in al onze winkels.
    Alphen aan den Rijn | Afmelden
- label: ham
  from: "Greetz <nieuws@mail.greetz.nl>"
  subject: "Zondag is het Moederdag! 20% op bloemen"
  body: |
    Je bent nog op tijd
    Zet haar in het zonnetje met een vrolijk plukboeket vanaf € 19,95, bonbons met eigen foto voor € 12,95 of een ballon voor € 9,95. Het kaartje krijg je van ons met de code LIEFSTE.
    [Verras je moeder](https://greetz.nl/moederdag)
    Exclusief postzegel en bezorgkosten. Liever geen berichten over deze dag? Laat het weten.
    Uitschrijven
- label: ham
  from: "Studio Veer <hallo@studioveer.nl>"
  subject: "Sample sale! Jij krijgt een uur voorsprong"
  body: |
    Vanavond om 20.00 uur gaan we open
    Lieve Iris,
    Ons atelier puilt uit, dus verkopen we proefmodellen en sieraden met een klein krasje. Oorbellen vanaf € 8, vergulde kettingen voor € 19 en verrassingszakjes voor € 15. Je wachtwoord is VROEG.
    [Naar de geheime pagina](https://studioveer.nl/sample)
    Van alles is er maar eentje.
    Liefs, Noor
    Utrecht | Afmelden
- label: ham
  from: "Bever <nieuwsbrief@mail.bever.nl>"
  subject: "Kampeerweken: tot 40% op tenten en slaapzakken"
  body: |
    Klaar voor de zomervakantie?
    Lichtgewicht koepeltent € 179,95, zelfopblazende slaapmat € 54,95, waterdichte wandelschoenen € 119,95 en een opvouwbare stoel € 34,95. Met je klantenpas krijg je bovendien een jaar extra garantie.
    [Bekijk de deals](https://bever.nl/kamperen)
    De doorgestreepte prijs is de laagste van de afgelopen dertig dagen. Gratis retourneren.
    Klantenservice | Je gegevens aanpassen | Uitschrijven
- label: ham
  from: "Hebe <newsletter@news.hebe.pl>"
  subject: "Wszystkiego najlepszego! Odbierz urodzinowe -20%"
  body: |
    Olu, dziś rozpieszczamy Ciebie
    Wybierz coś, o czym marzysz: woda perfumowana 129,99 zł, koreańska esencja do twarzy 54,99 zł, paleta cieni 44,99 zł. Do paczki dołożymy maseczkę w płachcie.
    [Odbieram prezent](https://hebe.pl/urodziny)
    Kupon jest przypisany do Twojej karty i zachowuje ważność przez czternaście dni. Nie obejmuje produktów przecenionych.
    Regulamin programu | Wypisz się
- label: ham
  from: "iParts <newsletter@iparts.pl>"
  subject: "Przygotuj auto do zimy, rabat 12% na części"
  body: |
    Nie daj się zaskoczyć mrozom
    Akumulator 74 Ah 349 zł, komplet wycieraczek 59 zł, olej silnikowy 5 l 139 zł, dywaniki gumowe 89 zł. Podaj numer VIN, a bezpłatnie sprawdzimy, czy wszystko pasuje.
    [Kupuję z kodem ZIMA12](https://iparts.pl/promocja)
    Wysyłka w 24 godziny, wystawiamy faktury. Oferta ważna do końca tygodnia.
    Kliknij, aby zrezygnować z powiadomień.
- label: ham
  from: "Szkółka Pod Dębem <sklep@szkolkapoddebem.pl>"
  subject: "Sadzonki borówki: 5 + 1 gratis 🌱"
  body: |
    Ruszyła wiosenna wysyłka
    Drodzy Ogrodnicy,
    mamy dorodne trzyletnie krzewy po 19,90 zł, tuje na żywopłot po 12 zł i hortensje bukietowe po 24 zł. Rośliny pakujemy w doniczkach, więc dobrze znoszą podróż. Najpopularniejsze odmiany już się kończą.
    [Zamów sadzonki](https://szkolkapoddebem.pl/wiosna)
    Dziękujemy, że są Państwo z nami od lat.
    Końskowola | Rezygnacja z biuletynu
- label: ham
  from: "TaniaKsiazka.pl <newsletter@taniaksiazka.pl>"
  subject: "Czyszczenie magazynu! Tysiące tytułów po 9,99 zł"
  body: |
    Tak tanio dawno nie było
    Powieści obyczajowe, fantastyka, poradniki i bajki dla najmłodszych czekają na nowy dom. Skompletuj też podręczniki, zanim zrobi się tłoczno: ćwiczenia od 14,50 zł, piórniki od 19,90 zł.
    [Buszuję w promocjach](https://taniaksiazka.pl/wyprzedaz)
    Dostawa do punktu za 0 zł od 99 zł. Rabaty liczone od ceny okładkowej.
    Białystok | Usuń mnie z listy
- label: ham
  from: "無印良品 <news@mail.muji.net>"
  subject: "メンバー限定10％OFF、良品週間がはじまります"
  body: |
    金曜日から11日間の開催です
    気になっていた家具や、毎日使う消耗品をこの機会にどうぞ。
    敏感肌用化粧水 大容量 1,190円
    体にフィットするソファ 9,990円
    バターチキンカレー 350円
    [ネットストアへ](https://muji.com/jp/ja/store)
    ログインすると注文確認画面で優待が適用されます。期間中はお届けまで通常よりお時間をいただきます。
    株式会社良品計画｜メールニュースの停止
- label: ham
  from: "エノテカ・オンライン <wine@mail.enoteca.co.jp>"
  subject: "【48時間限定】金賞ボルドー6本セットが42％OFF"
  body: |
    ソムリエ厳選、飲み比べを楽しむ週末に
    果実味豊かな赤ワインを集めて、送料込み8,800円でご用意しました。限定300セット。シャンパーニュ福袋11,000円の先行予約も受付中です。
    [セットの内容を見る](https://enoteca.co.jp/set)
    ヴィンテージは変更になる場合がございます。20歳未満の飲酒は法律で禁止されています。
    メールマガジンの配信解除をご希望の方はこちら
- label: ham
  from: "ペットゴー <info@mail.petgo.jp>"
  subject: "そろそろフードがなくなる頃ではありませんか？"
  body: |
    ココちゃんのごはん、今なら15％引き
    小型犬用ドライフード 3kg 4,180円
    厚型ペットシーツ 200枚 2,480円
    歯みがきガム 880円
    14時までのご注文は当日出荷いたします。
    [前回と同じ商品を注文する](https://petgo.jp/repeat)
    割引コード WAN15 は日曜日まで有効です。療法食は獣医師の指導のもとでお与えください。
    会員情報の確認｜配信を停止する
- label: ham
  from: "ABC-MART <news@mail.abc-mart.net>"
  subject: "初売り開催🎍2足目半額＆数量限定福袋"
  body: |
    あけましておめでとうございます
    新しい一年は新しい靴でスタート！人気ブランドのスニーカーが5,489円から、防水ビジネスシューズが7,689円。キッズの上履きもお買い得です。
    [新春セールをチェック](https://abc-mart.net/shop/sale)
    価格の低い方が割引対象となります。サイズ交換は1回まで無料。年始のお問い合わせは4日より順次回答いたします。
    登録解除｜ご利用規約
- label: ham
  from: "紀州うめ本舗 <tayori@kishu-umehonpo.jp>"
  subject: "つぶれ梅が入荷しました！ご家庭用がお買い得"
  body: |
    お得意様へ、ひと足早いご案内です
    皮が少し破れただけの南高梅を、はちみつ漬け800g 2,160円でお届けします。塩分控えめで夏バテ対策にもぴったり。3パック以上で、もう1パックおまけいたします。
    [お買い求めはこちら](https://kishu-umehonpo.jp/tsubure)
    お中元ギフトも承り中。代金引換、コンビニ後払いがご利用いただけます。
    和歌山県みなべ町｜ご案内の停止
- label: ham
  from: "Аптека.ру <news@mail.apteka.ru>"
  subject: "Витамины к осени: выгода до 35%"
  body: |
    Позаботьтесь о здоровье всей семьи
    Омега-3 в капсулах 690 ₽, магний с витамином B6 420 ₽, спрей с морской водой 289 ₽, автоматический тонометр 2 350 ₽. По промокоду ОСЕНЬ вычтем ещё пять процентов.
    [Собрать аптечку](https://apteka.ru/sale)
    Заказ можно забрать рядом с домом. БАД не является лекарственным средством. Перед применением ознакомьтесь с инструкцией.
    Отказаться от писем
- label: ham
  from: "Ситилинк <news@email.citilink.ru>"
  subject: "Киберпонедельник: ноутбуки и комплектующие дешевле"
  body: |
    Всего одни сутки низких цен
    Игровой монитор 27 дюймов 15 990 ₽, видеокарта 32 490 ₽, твердотельный накопитель 5 790 ₽, лазерное МФУ 13 990 ₽. Соберите компьютер в конфигураторе, и мы бесплатно его протестируем.
    [Перейти к скидкам](https://citilink.ru/promo)
    Не более двух единиц в одни руки. Клубная цена доступна после авторизации.
    Веб-версия | Отписаться от новостей
- label: ham
  from: "ВкусВилл <news@mail.vkusvill.ru>"
  subject: "Мы соскучились! Дарим 300 ₽ на продукты"
  body: |
    Привезём всё свежее за час
    Наталья, пока вас не было, у нас появились сырники с вишней за 245 ₽, тыквенный суп за 198 ₽ и абхазские мандарины. Загляните и выберите что-нибудь к ужину.
    [Применить код СНОВА](https://vkusvill.ru/dostavka)
    Действует неделю на заказ от 1 500 ₽. Не понравится вкус, вернём деньги.
    Горячая линия | Отписаться
- label: ham
  from: "Ивановский лён <shop@ivlen-dom.ru>"
  subject: "Новогодние подарки от фабрики, второй комплект −50%"
  body: |
    Закажите до 20 декабря, чтобы успеть к празднику
    Уважаемые покупатели!
    Скатерть с вышивкой 2 300 ₽, махровый халат 2 790 ₽, набор кухонных полотенец 590 ₽, пододеяльник из поплина 1 450 ₽. Каждую посылку упакуем в нарядную коробку с открыткой.
    [Выбрать подарки](https://ivlen-dom.ru/ng)
    Доставка по всей России, оплата при получении.
    Иваново | Исключить адрес из рассылки
- label: ham
  from: "小米商城 <news@edm.mi.com>"
  subject: "米粉节福利：新品首发，下单赠耳机"
  body: |
    今天上午10点正式开售
    旗舰手机12GB+256GB版3999元起，享12期免息，加赠一年碎屏保。智能手环229元，空气净化器699元，电动牙刷59元。会员积分可抵现金，晒单再返好礼。
    [立即预约](https://mi.com/shop)
    赠品数量有限，送完即止，退货时需一并寄回。续航数据来自实验室，实际使用略有差异。
    联系客服｜退订营销邮件
- label: ham
  from: "PChome 24h購物 <edm@news.pchome.com.tw>"
  subject: "週年慶最後倒數！家電3C下殺3折起"
  body: |
    錯過再等一年
    一級節能除濕機$6,990，可申請貨物稅退稅。電競筆電現省$5,000，氣炸烤箱$2,490，行動電源$590。單筆滿$8,000送500 P幣，刷卡享六期零利率。
    [手刀搶購](https://24h.pchome.com.tw/sale)
    回饋需完成登記，額滿為止。圖片僅供參考，規格以實際出貨為準。
    網路家庭國際資訊股份有限公司｜取消訂閱
- label: ham
  from: "云岭果园 <shop@yunlingguoyuan.cn>"
  subject: "冰糖橙开园啦！老客户第二箱半价"
  body: |
    现摘现发，产地直送
    各位老朋友好，今年雨水少，果子格外甜。家庭装10斤59元，精品礼盒88元，全国大部分地区包邮。周五前下单输入优惠码“丰收”，再送一袋自家核桃。
    [点我尝鲜](https://yunlingguoyuan.cn/orange)
    坏果包赔，签收后24小时内拍照联系客服即可。偏远地区需补运费。
    您曾在本店订阅上新提醒｜退订
- label: ham
  from: "Dr. Max <novinky@news.drmax.cz>"
  subject: "1+1 zdarma na vitaminy a kosmetiku"
  body: |
    Výhody pro držitele věrnostní karty
    Podpořte imunitu celé rodiny. Hořčík 100 tablet za 189 Kč, kloubní výživa za 449 Kč, tělové mléko za 229 Kč. Rezervaci si vyzvednete v nejbližší lékárně bez poplatku.
    [Prohlédnout leták](https://drmax.cz/akce)
    Doplňky stravy nenahrazují pestrou stravu. Nabídka platí do konce měsíce, tiskové chyby vyhrazeny.
    Z odběru se můžete kdykoli odhlásit.
- label: ham
  from: "Clas Ohlson <club@email.clasohlson.se>"
  subject: "Din bonuscheck på 100 kr går snart ut"
  body: |
    Passa på att fixa inför julen
    Hej Anders! Använd din bonus på veckans medlemspriser: ljusslinga för utomhusbruk 199 kr, adventsljusstake 249 kr, batterier i storpack 79,90 kr och skruvdragare 499 kr.
    [Se dina erbjudanden](https://clasohlson.com/se/club)
    Logga in så dras beloppet vid betalning. Kan inte bytas mot kontanter. Mejlet går inte att besvara.
    Insjön | Avregistrera
- label: ham
  from: "Gratis <bulten@mail.gratis.com>"
  subject: "Sepetinde ürün unuttun! Bugüne özel %50"
  body: |
    Büyük bahar indirimi bu gece bitiyor
    Merhaba Elif, seçtiğin maskara 149 TL, güneş kremi 219 TL ve saç bakım yağı 129 TL ile seni bekliyor. Stoklar hızla azalıyor, siparişini şimdi tamamla, puanların ikiye katlansın.
    [Sepetime git](https://gratis.com/sepet)
    Fiyatlar kart sahipleri için geçerlidir. Bu ileti otomatik gönderilmiştir, lütfen yanıtlamayınız.
    Aydınlatma metni | Abonelikten ayrıl
- label: ham
  from: "오늘의집 <news@mail.ohou.se>"
  subject: "(광고) 찜한 가구가 할인 중이에요 🏠"
  body: |
    봄맞이 집 꾸미기, 이번 주가 가장 저렴해요
    원목 수납 침대 259,000원, 암막 커튼 24,900원, 무드 조명 19,900원. 오랜만에 오신 고객님께 15% 장바구니 쿠폰을 넣어 드렸어요. 사진 후기를 남기면 포인트도 적립됩니다.
    [특가 확인하기](https://ohou.se/store)
    제주 및 도서 산간 지역은 배송비가 추가됩니다. 행사 내용은 사전 고지 없이 변경될 수 있습니다.
    이용약관 | 개인정보 처리방침 | 수신거부

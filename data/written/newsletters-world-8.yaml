# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "home24 <news@mail.home24.de>"
  subject: "Endspurt: bis zu 20 % extra auf Esszimmermöbel"
  body: |
    Um Mitternacht ist alles vorbei
    Platz für alle deine Gäste: Ausziehtisch aus massiver Wildeiche 699,99 €, Armlehnstühle im Zweierset 199,99 €, Sideboard mit Lamellenfront 379,99 €. Je mehr du bestellst, desto höher fällt dein Rabatt aus.
    [Mit TAFEL sparen](https://home24.de/sale)
    Stoffmuster schicken wir dir kostenlos zu. Nicht auf Aufbauservice anwendbar, es gelten unsere Gutscheinbedingungen.
    home24 SE, Berlin | Impressum | Newsletter abmelden
- label: ham
  from: "Ankerkraut <moin@news.ankerkraut.de>"
  subject: "Angrillen! 3 Rubs kaufen, 1 geschenkt 🔥"
  body: |
    Die Saison ist eröffnet
    Moin Kai, ran an den Rost! Magic Dust im Streuer kostet 7,99 €, Steakpfeffer im Korkenglas 5,99 € und das Kräuterbutter-Gewürz 4,49 €. Natürlich alles ohne Geschmacksverstärker. Unser Rezept für Spareribs gibt es gleich dazu.
    [Gewürzregal auffüllen](https://ankerkraut.de/bbq)
    Lege vier Artikel in den Korb und gib GLUT ein.
    Ankerkraut GmbH, Jesteburg | Von Bord gehen und abmelden
- label: ham
  from: "Galeria <newsletter@news.galeria.de>"
  subject: "Koffer packen: Reisegepäck bis 50 % reduziert"
  body: |
    Ihre Kundenkarten-Vorteile im Juni
    Sehr geehrte Frau Becker,
    die Ferien stehen vor der Tür. Hartschalentrolley mit Zahlenschloss 89,99 €, Kulturbeutel 19,99 €, Strandtuch aus Frottier 14,99 €. Auf Bademode erhalten Sie an der Kasse weitere zehn Prozent.
    [Urlaubsangebote ansehen](https://galeria.de/reise)
    Von der Aktion ausgenommen sind Lebensmittel, Tabakwaren und Dienstleistungen. Sortiment je Standort verschieden.
    Filialfinder | Datenschutz | Abmelden
- label: ham
  from: "Holzspielzeug Fuchsbau <hallo@fuchsbau-spielzeug.de>"
  subject: "Letzter Bestelltag für Heiligabend 🎄"
  body: |
    Bis morgen 12 Uhr schaffen wir es noch
    Liebe Eltern und Großeltern,
    unsere Wichtel packen im Akkord. Noch vorrätig sind die Kugelbahn für 54 €, der Kaufladen für 119 € und Greiflinge mit Namen für 14 €. Für ganz Spätentschlossene gibt es Gutscheine zum Ausdrucken.
    [Geschenke finden](https://fuchsbau-spielzeug.de/weihnachten)
    Verlängertes Umtauschrecht bis Ende Januar.
    Werkstatt Fuchsbau, Seiffen | Hier austragen
- label: ham
  from: "Cyberport <news@newsletter.cyberport.de>"
  subject: "Cyberdeals: MacBook Air zum Bestpreis"
  body: |
    Jeden Donnerstag neu, oft schnell vergriffen
    Diese Woche für Sie kalkuliert: das 13-Zoll-Modell mit 16 GB Arbeitsspeicher für 949 €, ein NAS mit zwei Einschüben für 299 € und die USB-C-Dockingstation für 69,90 €. Für Ihr Altgerät zahlen wir 100 € Eintauschprämie.
    [Zu den Deals](https://cyberport.de/cyberdeals)
    Tagespreise, Änderungen und Irrtümer vorbehalten. Auf Wunsch mit Geräteschutz.
    Cyberport, Dresden | Newsletter abbestellen
- label: ham
  from: "Waschbär <newsletter@news.waschbaer.de>"
  subject: "Frühjahrsputz mit 10 € Dankeschön"
  body: |
    Ökologisch sauber, fair produziert
    Liebe Frau Sommer,
    es geht auch ohne scharfe Chemie: Orangenreiniger als Konzentrat 9,95 €, Staubwedel aus Ziegenhaar 24,95 €, Wäscheständer aus heimischem Holz 79,95 €. Im Restposten-Markt finden Sie außerdem Naturmode zum halben Preis.
    [Vorteilscode FRISCH einlösen](https://waschbaer.de/haushalt)
    Gültig ab 60 € bis Ende April. Wir versenden in Recyclingkartons.
    Freiburg | Sie können sich hier abmelden.
- label: ham
  from: "BUT <news@email.but.fr>"
  subject: "Jours fous : canapé convertible à 399 €"
  body: |
    Quatre jours seulement, en ligne et en magasin
    Changez de décor sans vous ruiner. Dressing avec rideau 99,99 €, lit coffre 299 €, réfrigérateur combiné 379 €, bureau d'angle 89,99 €. Disponibles tout de suite, avec prêt de camionnette pour les porteurs de la carte.
    [Feuilleter le catalogue](https://but.fr/promos)
    Prix emportés, meubles à monter soi-même. Dont éco-participation.
    Vos données | Se désabonner
- label: ham
  from: "Nocibé <news@mail.nocibe.fr>"
  subject: "Vous nous manquez : -25 % sur votre parfum"
  body: |
    Une attention rien que pour vous
    Chère Valérie, cela fait six mois que nous ne vous avons pas vue. Retrouvez votre eau de toilette préférée dès 44,90 € ou découvrez nos coffrets à partir de 29,90 €. La gravure du flacon et l'emballage sont offerts.
    [Utiliser le code RETOUR](https://nocibe.fr/parfums)
    Offre nominative, hors prestations en institut.
    Villeneuve-d'Ascq | Me désinscrire
- label: ham
  from: "Ferme des Causses <boutique@fermedescausses.fr>"
  subject: "Foie gras : le deuxième bocal à moitié prix"
  body: |
    Pensez dès maintenant à vos tables de fêtes
    Madame, Monsieur,
    Nos conserves sont prêtes. Foie gras de canard entier 180 g à 29 €, confit quatre cuisses à 21 €, cassoulet maison à 12,50 €. Un confit d'oignons vous est offert pour toute commande passée avant le 30 novembre.
    [Passer commande](https://fermedescausses.fr/fetes)
    Franco de port dès 90 €.
    Gramat, Lot | Désinscription
- label: ham
  from: "Rakuten France <news@email.fr.shopping.rakuten.com>"
  subject: "Méga journée : jusqu'à 20 % remboursés"
  body: |
    Vos points doublent aujourd'hui
    Neuf ou occasion, tout le site est concerné. Console portable 249,99 €, montre connectée 139 €, trottinette électrique 219 €, jeux vidéo dès 9,90 €. Ajoutez le coupon CLUB15 pour retirer 15 € dès 99 € d'achat.
    [Voir les bons plans](https://fr.shopping.rakuten.com/event)
    Réservé aux mille premières utilisations. Prix fixés par les vendeurs.
    Gérer mes alertes | Me désabonner
- label: ham
  from: "Damart <contact@news.damart.fr>"
  subject: "Le froid arrive : Thermolactyl à -40 %"
  body: |
    Et votre écharpe en cadeau
    Chère Madame Roux,
    Restez bien au chaud avec le tee-shirt manches longues à 17,99 €, le caleçon à 20,99 € et les bottines fourrées pour pieds sensibles à 53,99 €. Les frais d'envoi sont supprimés jusqu'à vendredi.
    [Je profite de mon offre](https://damart.fr/hiver)
    Rappelez votre code 2285. Un seul présent par foyer.
    Roubaix | Ne plus recevoir de messages
- label: ham
  from: "Alltricks <news@mail.alltricks.fr>"
  subject: "Nuit des promos : VTT, route et running"
  body: |
    De 18 h à 9 h, les prix déraillent
    Home trainer connecté 399,99 €, cuissard à bretelles 39,99 €, paire de pneus tubeless 59,99 €, chaussures de trail 84,99 €. Les membres Premium bénéficient de la livraison express illimitée et de 10 € en plus avec NUIT.
    [Accéder à la vente](https://alltricks.fr/nuit)
    Quantités restreintes, hors reconditionné.
    Aide et contact | Se désinscrire
- label: ham
  from: "Fnac España <socios@news.fnac.es>"
  subject: "Días del Socio: 15 % en vinilos y tecnología"
  body: |
    Tus ventajas se multiplican hasta el domingo
    Hola, Sergio. Date un capricho con el tocadiscos de 129 €, la cámara instantánea de 74,90 € o el lector electrónico de 139 €. Reserva también los próximos lanzamientos y consigue una lámina exclusiva de regalo.
    [Ver selección](https://fnac.es/socios)
    Imprescindible tener la tarjeta en vigor. No aplicable a entradas ni a vendedores externos.
    Darme de baja
- label: ham
  from: "Conservas Ría Nova <tienda@conservasrianova.es>"
  subject: "Llena la despensa: 12 latas por 39 €"
  body: |
    Recién terminada la costera del bonito
    Queridos amigos:
    Hemos preparado un surtido con mejillones en escabeche, ventresca, berberechos y sardinillas, todo empacado a mano. Ahorráis once euros y os lo enviamos en un estuche de madera. Solo hay ciento cincuenta lotes.
    [Quiero el mío](https://conservasrianova.es/lote)
    Con el código RIA, portes gratis a Península y Baleares.
    Cambados, Pontevedra | Cancelar suscripción
- label: ham
  from: "Farmacity <novedades@news.farmacity.com>"
  subject: "2x1 en cuidado personal, ¡solo por hoy!"
  body: |
    Stockeate y ahorrá
    Elegí tus marcas de siempre y pagá la mitad. Shampoo reparador $4.890, crema corporal $7.250, pañales talle G $18.990. Además tenés tres cuotas sin interés en dermocosmética y reintegro con tu billetera virtual.
    [Ver promos](https://farmacity.com/ofertas)
    Exclusivo online para CABA y Gran Buenos Aires. No incluye medicamentos. Consultá los legales en nuestro sitio.
    Desuscribite acá
- label: ham
  from: "Mayoral <news@mail.mayoral.com>"
  subject: "Vuelta al cole con un 20 % en abrigos"
  body: |
    Que el frío no les pille por sorpresa
    Recién nacido | Bebé | Niña | Niño
    Chaquetón reversible 35,99 €, pantalón de pana 19,99 €, pack de leotardos 11,99 € y mochila de guardería 22,99 €. Prendas cómodas y resistentes para seguirles el ritmo todo el curso.
    [Ver la colección](https://mayoral.com/es/cole)
    Descuento ya reflejado en el precio.
    Málaga | Privacidad | Baja
- label: ham
  from: "Euronics <news@mail.euronics.it>"
  subject: "Rottama il vecchio TV e risparmia fino a 300 €"
  body: |
    Goditi le partite in grande
    Porta a casa un 65 pollici a 599 € e aggiungi la soundbar con soli 49 € in più. Trovi in offerta anche la friggitrice ad aria a 69 € e lo spazzolino elettrico a 39 €.
    [Sfoglia il volantino](https://euronics.it/volantino)
    Prima rata a settembre, salvo approvazione della finanziaria. Fogli informativi disponibili sul sito.
    Cancella iscrizione
- label: ham
  from: "Caseificio Valrosa <spaccio@caseificiovalrosa.it>"
  subject: "Tre stagionature a 54 €, spedizione compresa"
  body: |
    L'offerta del mese dal nostro spaccio
    Cari clienti,
    abbiamo aperto le forme migliori: riceverete tre punte sottovuoto da 18, 24 e 36 mesi. Chi ordina entro giovedì trova nel pacco anche il coltellino e un panetto di burro. Ottima idea da regalare.
    [Acquista il tris](https://caseificiovalrosa.it/tris)
    Trasporto refrigerato, partenze dal lunedì al mercoledì.
    Reggio Emilia | Disiscriviti
- label: ham
  from: "Pinalli <news@mail.pinalli.it>"
  subject: "Notte bianca: -30% fino alle 2 🌙"
  body: |
    Lo shopping di bellezza non dorme mai
    Chiara, i prodotti nella tua lista dei desideri costano meno: siero illuminante 24,50 €, piastra per capelli 118 €, profumo agrumato 52 €. Superando 69 € ricevi una pochette piena di minitaglie.
    [Usa il codice LUNA](https://pinalli.it/notte)
    Alcuni marchi non aderiscono. Non applicabile agli ordini già effettuati.
    Piacenza | Gestisci le comunicazioni
- label: ham
  from: "Bialetti <news@mail.bialetti.com>"
  subject: "Benvenuto! Ecco il tuo sconto del 10%"
  body: |
    Grazie per esserti iscritto
    Da oggi scoprirai in anteprima collezioni e vendite riservate. Comincia dalla Moka Express da tre tazze a 29,90 €, dal modello a induzione a 44,90 € o dal set di tazzine colorate a 19,90 €.
    Il tuo codice: AROMA10
    [Inizia gli acquisti](https://bialetti.com/it)
    Spendibile entro un mese, ricambi esclusi.
    Coccaglio (BS) | Annulla l'iscrizione
- label: ham
  from: "PittaRosso <news@mail.pittarosso.com>"
  subject: "Prendi 3 paia, il meno caro costa 1 €"
  body: |
    Scarpe nuove per tutta la famiglia
    Sandali con zeppa 29,99 €, stringate da uomo 39,99 €, ciabatte da mare 7,99 €, scarpine primi passi 24,99 €. Combinali come preferisci, ma fai presto: i numeri più richiesti stanno finendo.
    [Corri sul sito](https://pittarosso.com/promo)
    In caso di reso parziale lo sconto viene ricalcolato. Iniziativa valida fino al 9 giugno.
    Cancellati dalla lista
- label: ham
  from: "Havaianas <news@mail.havaianas.com.br>"
  subject: "Verão chegou: 3 pares por R$ 99 🩴"
  body: |
    Escolha suas cores favoritas
    Tem chinelo pra família toda, do baby ao 46. Aproveite também a rasteirinha com glitter por R$ 69,99 e a bolsa de praia por R$ 89,99. Pedindo até dia 18, chega antes do amigo secreto.
    [Montar meu combo](https://havaianas.com.br/verao)
    Válido para modelos selecionados, exceto personalizados. O abatimento aparece na sacola.
    Cancelar recebimento
- label: ham
  from: "Pão de Açúcar <ofertas@news.paodeacucar.com>"
  subject: "Cliente Mais: R$ 40 OFF no seu mercado"
  body: |
    Faça a compra do mês sem sair do sofá
    Confira os destaques de hoje: azeite português R$ 36,90, picanha R$ 69,90 o quilo, sabão líquido R$ 39,90 e cervejas especiais com metade do preço na segunda unidade.
    [Usar cupom DESPENSA](https://paodeacucar.com/ofertas)
    Pedido mínimo de R$ 300. Não vendemos por atacado. Agende o melhor horário para receber.
    Descadastre-se aqui
- label: ham
  from: "Enxovais Dona Lia <contato@enxovaisdonalia.com.br>"
  subject: "Liquida de inverno: edredom queen por R$ 149"
  body: |
    Direto da fábrica, enquanto durar o estoque
    Oi, Sueli! Esfriou por aí? Temos cobertor de microfibra por R$ 59, jogo de toalhas com cinco peças por R$ 89 e travesseiro antialérgico por R$ 35. Cliente da casa ganha mais 5% com QUENTINHO.
    [Ver a liquidação](https://enxovaisdonalia.com.br/inverno)
    Enviamos para todo o Brasil.
    Ibitinga, SP | Não quero mais receber
- label: ham
  from: "Garrafeira do Cais <loja@garrafeiradocais.pt>"
  subject: "Feira de vinhos: leve 6, pague 4"
  body: |
    Douro, Dão e Alentejo em destaque
    Caro cliente,
    Selecionámos trinta referências para a sua mesa. Tinto reserva a 8,90 €, Alvarinho a 7,50 € e Porto tawny de dez anos a 16,90 €. Os cabazes de Natal também já podem ser encomendados.
    [Ver a feira](https://garrafeiradocais.pt/feira)
    Seja responsável, beba com moderação. Campanha válida até dia 20.
    Gaia | Remover subscrição
- label: ham
  from: "Vivara <news@mail.vivara.com.br>"
  subject: "Seu bônus de R$ 120 expira em 3 dias"
  body: |
    Use no presente de Dia dos Namorados
    Felipe, celebre o amor com uma joia. Pulseira de prata com berloque por R$ 490, par de alianças em dez vezes de R$ 189 ou pingente de coração por R$ 250. Tudo segue em embalagem especial.
    [Resgatar meu bônus](https://vivara.com.br/namorados)
    O crédito cobre até 25% da nova compra.
    Privacidade | Descadastrar
- label: ham
  from: "fonQ <nieuwsbrief@mail.fonq.nl>"
  subject: "Magazijnopruiming: design tot 60% goedkoper"
  body: |
    We maken ruimte voor de nieuwe collectie
    Geef je interieur een opfrisbeurt met een eiken salontafel voor € 179, een hoogpolig vloerkleed voor € 129 of een gietijzeren braadpan voor € 69. Van veel artikelen hebben we er nog maar een paar.
    [Bekijk de opruiming](https://fonq.nl/sale)
    Met code WONEN krijg je een tientje extra korting vanaf honderd euro.
    Utrecht | Afmelden
- label: ham
  from: "Bruna <nieuwsbrief@mail.bruna.nl>"
  subject: "Boekenweek: het geschenk krijg je van ons"
  body: |
    Bij besteding van € 17,50 aan Nederlandstalige boeken
    Op zoek naar een goed verhaal? Onze tips: een bloedstollende thriller voor € 22,99, het kookboek van het jaar voor € 29,99 en drie pockets voor € 15. Ook legpuzzels en agenda's zijn afgeprijsd.
    [Kies je boek](https://bruna.nl/boekenweek)
    Gratis ophalen in de winkel bij jou in de buurt.
    Nieuwsbrief opzeggen
- label: ham
  from: "Body&Fit <news@mail.bodyandfit.com>"
  subject: "Payday deal: 30% op eiwitten 💪"
  body: |
    Nog zes uur, daarna is het klaar
    Houd je goede voornemens vol, Daan. Eiwitshake vanille 2 kg € 41,99, pre-workout € 19,59, doos proteïnerepen € 16,79 en pindakaas € 5,99. Boven de zestig euro kies je zelf een gratis extraatje.
    [Shop met code PAYDAY](https://bodyandfit.com/nl)
    Geldt alleen voor ons eigen merk, niet voor bundels.
    Heerenveen | Uitschrijven
- label: ham
  from: "Kinderwinkel Pluis <info@winkelpluis.be>"
  subject: "We bestaan 10 jaar en jij krijgt 15%"
  body: |
    Vier je met ons mee?
    Dag lieve klant,
    Het hele weekend trakteren we op korting in de webshop. Loopfietsjes aan € 76, slaapzakjes aan € 33 en knuffels met naam aan € 21. Bij elk pakje steken we een kleine verrassing.
    [Gebruik code FEEST](https://winkelpluis.be/feest)
    Niet geldig op geboortelijsten en cadeaubonnen.
    Warme groetjes uit Gent | Uitschrijven
- label: ham
  from: "Praxis <nieuwsbrief@mail.praxis.nl>"
  subject: "Je kortingsbon van € 10 verloopt bijna"
  body: |
    Maak je tuin zomerklaar
    Beste Henk, het wordt prachtig weer. Profiteer van een loungeset voor 399,-, een hogedrukreiniger voor 89,99, een regenton voor 49,99 en drie zakken potgrond voor een tientje. Grote spullen brengen we gewoon bij je thuis.
    [Verzilver je bon](https://praxis.nl/tuin)
    Te besteden bij aankopen vanaf vijftig euro. Kijk online voor de uitzonderingen.
    Privacy | Afmelden
- label: ham
  from: "RTV EURO AGD <newsletter@news.euro.com.pl>"
  subject: "Wielorabaty: piąty produkt za 1 zł!"
  body: |
    Urządzasz kuchnię? Teraz to się opłaca
    Im więcej kupujesz, tym więcej zyskujesz. Płyta indukcyjna 1199 zł, piekarnik parowy 1699 zł, lodówka 2299 zł, okap 499 zł. Producent zwraca dodatkowo do 500 zł na konto po rejestracji zakupu.
    [Skompletuj zestaw](https://euro.com.pl/wielorabaty)
    Lista modeli objętych akcją znajduje się w regulaminie. Prosimy nie odpowiadać na tę wiadomość.
    Wypisz się
- label: ham
  from: "Frisco <newsletter@news.frisco.pl>"
  subject: "Świąteczne zakupy bez kolejek i 40 zł taniej"
  body: |
    Zarezerwuj termin, zanim zniknie
    Wszystko na wigilijny stół przywieziemy pod drzwi. Filet z karpia 24,99 zł, pierogi z kapustą i grzybami 14,49 zł, masa makowa 11,99 zł, mandarynki 6,99 zł za kilogram.
    [Zamów z kodem CHOINKA](https://frisco.pl/swieta)
    Kod działa dla koszyka od 300 zł, z wyłączeniem alkoholu i mleka początkowego. Gwarantujemy świeżość.
    Warszawa | Zrezygnuj z newslettera
- label: ham
  from: "Mydlarnia Wrzos <sklep@mydlarniawrzos.pl>"
  subject: "Witaj w naszym gronie! Oto Twoje 10%"
  body: |
    Dziękujemy za potwierdzenie zapisu
    Cieszymy się, że jesteś. Na dobry początek polecamy mydło z nagietkiem za 22 zł, peeling kawowy za 45 zł i świecę sojową za 59 zł. Wszystko robimy ręcznie, z naturalnych składników.
    [Użyj kodu WITAJ](https://mydlarniawrzos.pl/sklep)
    Zniżka obowiązuje przez miesiąc na pierwsze zamówienie. O nowościach dowiesz się przed innymi.
    Supraśl | Wypisz się
- label: ham
  from: "Wittchen <newsletter@news.wittchen.com>"
  subject: "PRZEDŁUŻAMY: walizki i torebki do -65%"
  body: |
    Na Państwa prośbę jeszcze jeden dzień
    Wakacje coraz bliżej. Walizka kabinowa na kółkach kosztuje 179 zł, skórzana listonoszka 299 zł, a męski portfel z ochroną kart 119 zł. Drugi produkt jest tańszy o kolejne 20% z hasłem URLOP.
    [Sprawdź teraz](https://wittchen.com/promocja)
    Liczba egzemplarzy jest ograniczona. Informacja handlowa wysłana przez WITTCHEN S.A.
    Anuluj subskrypcję
- label: ham
  from: "ビックカメラ.com <mail@ml.biccamera.com>"
  subject: "夏のボーナスセール！エアコン標準工事費込み"
  body: |
    猛暑の前に買い替えませんか
    6畳用 自動お掃除モデル 69,800円
    圧力IH炊飯器 5.5合 24,800円
    メンズシェーバー 12,800円
    下取りで最大1万円引き、分割手数料は24回まで無料です。
    [特価品を見る](https://biccamera.com/bc/sale)
    リサイクル料金は別途必要です。店頭とは価格が異なる場合がございます。
    メール配信の変更・停止はこちら
- label: ham
  from: "DHCオンラインショップ <news@mail.dhc.co.jp>"
  subject: "お久しぶりのあなたへ、送料無料＋サンプル進呈"
  body: |
    今月末までの特別なご案内です
    毎日の健康習慣を、もう一度はじめませんか。マルチビタミン徳用90日分 1,020円、ブルーベリーエキス 1,380円、薬用リップクリーム 590円。2点以上でさらに5％割引になります。
    [キャンペーン会場へ](https://dhc.co.jp/campaign)
    食生活は、主食、主菜、副菜を基本に、食事のバランスを。
    お問い合わせ｜メルマガ配信停止
- label: ham
  from: "honto <info@mail.honto.jp>"
  subject: "【3日間限定】電子書籍に使える25％OFFクーポン"
  body: |
    連休はマンガを一気読み！
    アニメ化で話題のコミックが3巻まで無料。ビジネス書は最大半額、ミステリー文庫は330円からお求めいただけます。お気に入り登録した作家の新刊も予約受付中です。
    [クーポンを取得する](https://honto.jp/cp/coupon)
    一部対象外の出版社がございます。ご利用は期間中1回限りです。
    本メールへの返信にはお答えできません。配信設定の変更
- label: ham
  from: "今治タオルの店 しろくも <shop@shirokumo-towel.jp>"
  subject: "ご登録ありがとうございます｜初回300円引き"
  body: |
    ふわふわの使い心地をご自宅で
    はじめまして、店主の越智です。まずは一番人気のフェイスタオル2枚組 2,200円をお試しください。出産祝いには名入れ刺しゅうのバスローブ 5,500円が喜ばれています。
    [お店をのぞく](https://shirokumo-towel.jp/shop)
    クーポン番号 HAJIME をご入力ください。ラッピングとメッセージカードは無料です。
    愛媛県今治市｜購読をやめる
- label: ham
  from: "アカチャンホンポ <news@mail.akachan.jp>"
  subject: "おむつ箱買いでポイント10倍！週末限定"
  body: |
    ママ・パパ応援フェア開催中
    パンツタイプ Lサイズ 3個パック 4,378円
    おしりふき 20個入り 1,738円
    軽量ベビーカー 32,780円
    入園準備のお名前スタンプも好評受付中です。
    [オンラインショップへ](https://shop.akachan.jp/fair)
    一家族様2ケースまでとさせていただきます。粉ミルクは対象外です。
    お子さま情報の変更｜メールの受信停止
- label: ham
  from: "Лэтуаль <news@mail.letu.ru>"
  subject: "Ночь распродаж: ароматы до −60% 🌙"
  body: |
    Только с 20:00 до 8:00
    Виктория, не проспите! Парфюмерная вода от 2 490 ₽, стойкая помада 590 ₽, патчи для глаз 390 ₽, подарочный набор для него 1 790 ₽. Введите слово ЛУНА и получите косметичку бесплатно.
    [Начать шопинг](https://letu.ru/promo)
    Предложение действует в интернет-магазине и приложении, кроме товаров с отметкой «лучшая цена».
    Отписаться от рассылки
- label: ham
  from: "Лемана ПРО <news@mail.lemanapro.ru>"
  subject: "Дачный сезон открыт: снизили цены на 500 товаров"
  body: |
    Всё для участка к майским праздникам
    Теплица из поликарбоната 18 990 ₽, бензиновый триммер 6 490 ₽, складной мангал 990 ₽, шланг для полива 1 190 ₽. Владельцам сервисной карты начислим двойные баллы за краску и пиломатериалы.
    [Открыть каталог](https://lemanapro.ru/dacha)
    Доставим за город в удобный день. Ассортимент зависит от магазина.
    Больше не получать письма
- label: ham
  from: "Обжарка Север <hello@sever-roast.ru>"
  subject: "Кофе недели: Кения со скидкой 20%"
  body: |
    Обжарим в понедельник, отправим во вторник
    Привет, Артём! В чашке смородина, грейпфрут и карамель. Пачка 250 г сейчас стоит 720 ₽, коробка дрип-пакетов 650 ₽. Возьмёте килограмм, положим плитку шоколада и не возьмём денег за доставку.
    [Попробовать](https://sever-roast.ru/kenya)
    Помол можно выбрать при оформлении. Вы читаете это, потому что подписались на новинки.
    Петрозаводск | Отписаться
- label: ham
  from: "Gloria Jeans <news@mail.gloria-jeans.ru>"
  subject: "Финальная распродажа: всё от 199 ₽"
  body: |
    Дешевле уже не будет
    Девушкам | Мужчинам | Подросткам | Малышам
    Футболки с принтом 299 ₽, широкие джинсы 999 ₽, худи с начёсом 899 ₽, шапки 199 ₽. Третья вещь в чеке достанется за один рубль. Размеры тают на глазах!
    [Забрать своё](https://gloria-jeans.ru/sale)
    Сроки акции ограничены. Нижнее бельё обмену и возврату не подлежит.
    Отменить подписку
- label: ham
  from: "屈臣氏 <edm@mail.watsons.com.tw>"
  subject: "寵i會員日：開架彩妝買一送一"
  body: |
    限時三天，點數六倍送
    保濕面膜5片$149，防曬乳第二件5折，葉黃素60粒$699，洗髮精任選兩瓶$299。網路商店滿$1,288輸入BEAUTY現折$150，再送旅行收納袋。
    [立即選購](https://watsons.com.tw/promo)
    門市取貨最快兩小時。贈品以實物為準，藥品不列入折扣計算。您有點數即將到期，請儘早兌換。
    會員條款｜取消訂閱
- label: ham
  from: "天猫超市 <news@mail.tmall.com>"
  subject: "(AD) 双12囤货清单，满199减40"
  body: |
    您常买的商品正在降价
    亲，粮油纸品一站购齐！五常大米10斤45.9元，压榨花生油99元，抽纸24包32.9元，零食大礼包59元。88VIP再享9.5折，前一小时下单还返猫超卡。
    [去凑单](https://chaoshi.tmall.com/1212)
    满88元包邮，送货上门。不同地区库存可能不同，请以页面显示为准。
    管理订阅｜退订此类邮件
- label: ham
  from: "毛孩廚房 <service@maohaikitchen.tw>"
  subject: "購物車還沒結帳喔！送你免運券🐾"
  body: |
    寶貝的點心快被搶光了
    您挑選的雞肉凍乾（280元）和主食罐24入（1,080元）還在等您。今天完成訂單，輸入MEOW即享免運，加碼送逗貓棒一支。全品項台灣製造，不添加防腐劑。
    [回去結帳](https://maohaikitchen.tw/cart)
    商品不予保留，以付款順序出貨。有任何問題歡迎私訊小編。
    台中市西屯區｜停止接收通知
- label: ham
  from: "Knihy Dobrovský <novinky@knihydobrovsky.cz>"
  subject: "Velký knižní výprodej od 49 Kč"
  body: |
    Udělejte si zásoby na dovolenou
    Milí čtenáři, zlevnili jsme tisíce titulů. Severské detektivky pořídíte za 149 Kč, kuchařky za 199 Kč a deskové hry o třetinu levněji. S kódem LETO máte navíc doručení na výdejní místo zdarma.
    [Vybrat knihy](https://knihydobrovsky.cz/vyprodej)
    Akce trvá do neděle a netýká se předobjednávek ani dárkových poukazů.
    Nechci už dostávat tyto zprávy
- label: ham
  from: "Ellos <nyhetsbrev@email.ellos.se>"
  subject: "Vi saknar dig! 40 % på dyraste varan"
  body: |
    Din personliga rabattkod väntar
    Hej Maria, det var ett tag sedan. Förnya hemmet och garderoben med påslakan i tvättat linne för 699 kr, mörkläggande gardiner för 449 kr eller en stickad klänning för 399 kr.
    [Aktivera kod 418263](https://ellos.se/erbjudande)
    Kan användas en gång före den 30 oktober. Gäller inte nedsatta priser eller elektronik.
    Borås | Avsluta nyhetsbrevet
- label: ham
  from: "Karaca <bulten@mail.karaca.com>"
  subject: "Çeyiz günlerinde net %40 indirim"
  body: |
    Yeni eviniz için her şey burada
    On iki kişilik porselen yemek takımı 5.999 TL, çelik tencere seti 2.799 TL, çay makinesi 1.499 TL. Anneler Günü için hediye paketi de bizden. CEYIZ koduyla 500 TL daha az ödeyin.
    [Koleksiyonu keşfet](https://karaca.com/ceyiz)
    Seçili ürünlerde 12 Mayıs tarihine kadar geçerlidir. Görseller temsilidir.
    E-posta listesinden çık
- label: ham
  from: "G마켓 <gmarket@corp.gmarket.co.kr>"
  subject: "(광고) 빅스마일데이 시작! 최대 30만 원 할인 쿠폰"
  body: |
    일 년에 딱 두 번, 역대급 혜택
    로봇 청소기 599,000원, 즉석밥 36개 29,900원, 제주 감귤 5kg 13,900원. 멤버십 회원은 전용 쿠폰을 매일 새로 받을 수 있어요. 오늘 저녁 라이브 방송에서는 경품 추첨도 진행됩니다.
    [쿠폰 모두 받기](https://gmarket.co.kr/event)
    당사는 통신판매중개자이며 상품 정보에 대한 책임은 판매자에게 있습니다.
    더 이상 메일을 원하지 않으시면 수신거부를 눌러 주세요.

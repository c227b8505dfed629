# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Unieuro <newsletter@news.unieuro.it>"
  subject: "SOTTOCOSTO: ultimi pezzi, affrettati!"
  body: |
    Non visualizzi correttamente? Apri nel browser
    Telefonia | TV | Elettrodomestici
    Il nuovo volantino è online. Asciugatrice a pompa di calore 8 kg 399,90 €, scopa elettrica senza fili 199 €, macchina da caffè automatica 279 €.
    [Scopri le offerte](https://unieuro.it/sottocosto)
    Paga in venti rate a tasso zero, TAN 0% TAEG 0%. Ritiro dell'usato gratuito.
    Messaggio pubblicitario con finalità promozionale. Salvo esaurimento scorte. Unieuro S.p.A., Forlì. Per non ricevere più comunicazioni clicca qui.
- label: ham
  from: "OVS <news@email.ovs.it>"
  subject: "Saldi sui saldi: -20% extra solo per te"
  body: |
    Giulia, il weekend comincia bene
    Donna | Uomo | Bambini
    Nuovi ribassi su centinaia di capi: piumino ultraleggero 24,95 €, maglione a collo alto 14,95 €, pigiama in caldo cotone 9,95 €. Inserisci EXTRA20 nel carrello.
    [Acquista ora](https://ovs.it/saldi)
    Spedizione gratuita in negozio e reso facile entro trenta giorni.
    Promozione riservata ai titolari della carta fedeltà, non cumulabile con altre iniziative in corso. Informativa privacy | Annulla l'iscrizione
- label: ham
  from: "Frantoio Calabrò <info@frantoiocalabro.it>"
  subject: "È arrivato l'olio nuovo 🫒"
  body: |
    Prezzo bloccato fino a domenica
    Gentile cliente,
    abbiamo appena finito la molitura: extravergine estratto a freddo, non filtrato, con sentori di carciofo e mandorla. Latta da cinque litri 64 €, sei bottiglie 69 €. La raccolta è stata scarsa, le consigliamo di fare scorta. In omaggio un vasetto di pomodori secchi.
    [Ordina subito](https://frantoiocalabro.it/novello)
    Pagamento anche in contrassegno. Riceve questa email perché iscritto al nostro sito. Cancellati
    Contrada Serra, Rossano
- label: ham
  from: "KIKO Milano <news@mail.kikocosmetics.com>"
  subject: "3+3 GRATIS 💄 Termina a mezzanotte"
  body: |
    Scegli sei prodotti, ne paghi tre
    Viso | Occhi | Labbra
    È il momento di rinnovare la tua trousse! Lucidalabbra effetto volume 9,99 €, fondotinta a lunga tenuta 18,99 €, ombretto in stick 8,99 €, smalto 3,99 €.
    [Approfittane](https://kikocosmetics.com/it/promo)
    Hai 320 punti: ancora un piccolo passo e sblocchi il prossimo premio.
    Gli articoli omaggio sono i meno cari. Esclusi cofanetti ed edizioni limitate. KIKO S.p.A., Bergamo. Disiscriviti
- label: ham
  from: "Tannico <newsletter@tannico.it>"
  subject: "Barolo, Brunello e bollicine fino al -40%"
  body: |
    Svuotiamo la cantina per 48 ore
    Ciao Stefano,
    le etichette più premiate a prezzi mai visti. Franciacorta Brut 18,90 €, Barolo DOCG 2019 27,50 €, Amarone della Valpolicella 31 €, cassa degustazione da sei 59 €. Con il codice CALICE la consegna la offriamo noi.
    [Vai alla selezione](https://tannico.it/offerte)
    Bevi responsabilmente. Vendita vietata ai minori di diciotto anni. Le annate possono variare secondo disponibilità.
    Aggiorna le preferenze | Cancella iscrizione
- label: ham
  from: "Farmaè <news@news.farmae.it>"
  subject: "Difese immunitarie: sconti fino al 60% + coupon"
  body: |
    Il tuo benessere costa meno
    Integratori | Cosmesi | Mamma e bimbo
    Affronta il cambio di stagione: fermenti lattici 30 capsule 12,90 €, magnesio e potassio 24 bustine 7,45 €, vitamina C effervescente 4,99 €, aerosol a pistone 34,90 €.
    [Usa il codice SALUTE5](https://farmae.it/autunno)
    Spesa minima 59,90 €, esclusi farmaci da banco. Gli integratori non vanno intesi come sostituti di una dieta varia. Leggere le avvertenze.
    Viareggio | Se non desideri altre email, disiscriviti.
- label: ham
  from: "Cialde Vesuvio <promo@cialdevesuvio.it>"
  subject: "Stai finendo il caffè? 300 capsule a 44,90 €"
  body: |
    Solo 15 centesimi a tazzina
    Ciao Antonio, è passato un po' dal tuo ultimo ordine. Fai il pieno della tua miscela cremosa, compatibile con le principali macchine, e ricevi gratis il kit con bicchierini, palette e zucchero. Novità: ginseng e decaffeinato a 4,50 € la confezione.
    [Riordina con un clic](https://cialdevesuvio.it/scorta)
    Corriere espresso in 24/48 ore, isole comprese. I marchi citati appartengono ai rispettivi proprietari.
    Casoria (NA) | Rimuovimi dalla lista
- label: ham
  from: "laFeltrinelli <newsletter@mail.lafeltrinelli.it>"
  subject: "2 libri a 9,90 €: riempi la valigia"
  body: |
    Torna la promozione più amata dell'estate
    Gialli, saggi e grandi romanzi da leggere sotto l'ombrellone: scegli la tua coppia tra oltre ottanta tascabili. Con 39 € di spesa ricevi in regalo il telo mare del lettore. E puoi già prenotare i testi scolastici, ottenendo un buono del 15%.
    [Sfoglia i titoli](https://lafeltrinelli.it/estate)
    Accettiamo Carta del Docente e Carta della Cultura. Operazione a premi, regolamento sul sito. Modifica i consensi | Disiscrizione
- label: ham
  from: "Arcaplanet <news@email.arcaplanet.it>"
  subject: "Un buono da 10 € per te e Birba 🐱"
  body: |
    Scade tra tre giorni, non sprecarlo
    Coccola il tuo amico a quattro zampe con le occasioni del mese. Crocchette per gatti sterilizzati 10 kg 49,90 €, umido al tonno 24 lattine 19,99 €, lettiera vegetale 8,49 €, tiragraffi a colonna 29,90 €.
    Codice: FUSA10
    [Vai allo shop](https://arcaplanet.it/promo)
    Utilizzabile una sola volta su un ordine di almeno 69 €, non convertibile in denaro. Messaggio automatico, si prega di non rispondere. Annulla iscrizione
- label: ham
  from: "Mondo Convenienza <news@news.mondoconv.it>"
  subject: "Cucina completa a 1.290 €, montaggio incluso"
  body: |
    Ultimi giorni per cambiare casa spendendo meno
    Cucine | Divani | Camerette
    Composizione da tre metri con forno, piano cottura e frigorifero, in pronta consegna. Abbina il tavolo allungabile effetto rovere a 179 € e il divano letto sfoderabile a 399 €.
    [Guarda il catalogo](https://mondoconv.it/cucine)
    Stai ristrutturando? Chiedi ai nostri arredatori come usufruire del bonus mobili.
    Immagini a scopo illustrativo. Trattiamo i tuoi dati ai sensi del Regolamento UE 2016/679. Revoca il consenso
- label: ham
  from: "Calzature Ferri <negozio@calzatureferri.it>"
  subject: "Hai lasciato qualcosa nel carrello"
  body: |
    È rimasto un solo paio del tuo numero
    Buongiorno Paola,
    i mocassini in camoscio color cuoio, taglia 38, ti stanno aspettando a 119 €. Sono cuciti a mano nel nostro laboratorio marchigiano. Completa l'acquisto entro domani con TORNA10 e risparmi il dieci per cento.
    [Torna al carrello](https://calzatureferri.it/carrello)
    Primo cambio taglia gratuito. Puoi pagare in tre rate senza interessi con Scalapay.
    Calzature Ferri snc, Montegranaro | Non voglio più ricevere promemoria
- label: ham
  from: "Cisalfa Sport <news@news.cisalfasport.it>"
  subject: "Black Friday in anteprima per i soci 🖤"
  body: |
    Entra prima degli altri
    Marco, per te gli sconti partono adesso. Scarpe da corsa ammortizzate 79,99 € anziché 140 €, racchetta da padel in carbonio 99 €, tuta felpata 34,99 €, tapis roulant pieghevole 349 €.
    [Accedi e risparmia](https://cisalfasport.it/black)
    Effettua il login per vedere i prezzi riservati. Il prezzo barrato è il più basso applicato negli ultimi trenta giorni.
    Trova negozio | Assistenza clienti | Cancellati dalla newsletter
- label: ham
  from: "Magalu <ofertas@email.magazineluiza.com.br>"
  subject: "😱 Baixou! Até 70% OFF + desconto no Pix"
  body: |
    Corre que é só hoje! Veja no navegador
    Celulares | Móveis | Eletrodomésticos
    Oi, Patrícia! Separei estas ofertas pra você:
    Geladeira frost free 375 L por R$ 2.699,00 à vista
    Fritadeira elétrica 4 L por R$ 249,90
    Guarda-roupa casal em 10x de R$ 79,90 sem juros
    [Eu quero](https://magazineluiza.com.br/ofertas)
    Preços válidos enquanto durarem os estoques. Em caso de divergência, vale o valor do carrinho. Franca, SP. Caso não queira mais receber, descadastre-se.
- label: ham
  from: "O Boticário <novidades@news.boticario.com.br>"
  subject: "Tem brinde esperando por você, Aline 💚"
  body: |
    Dia das Mães com presente em dobro
    Perfumaria | Corpo e banho | Kits
    Surpreenda quem sempre cuidou de você. Kit Lily com creme acetinado de R$ 399,80 por R$ 319,90, loção hidratante Nativa SPA por R$ 54,90. Acima de R$ 199, ganhe uma nécessaire com o cupom MAEAMOR.
    [Escolher presente](https://boticario.com.br/maes)
    Frete grátis e parcelamento no cartão. Limitado a um resgate por CPF, não cumulativo. Este é um e-mail automático. Cancelar inscrição
- label: ham
  from: "Netshoes <netshoes@news.netshoes.com.br>"
  subject: "CUPOM LIBERADO: 2 tênis por R$ 299"
  body: |
    Queima de estoque com as melhores marcas
    Bora treinar, Rafael? Monte seu combo e aproveite também chuteira society por R$ 149,99, camisa oficial do seu time por R$ 199,99 com personalização grátis e kit de três bermudas por R$ 69,99.
    Use TREINO no app.
    [Garanta o seu](https://netshoes.com.br/combo)
    Primeira troca por nossa conta. Somente produtos com selo, vendidos e entregues pela loja. Adicione nosso endereço aos seus contatos. Sair da lista
- label: ham
  from: "Worten <newsletter@news.worten.pt>"
  subject: "Só este fim de semana: 20% em talão"
  body: |
    Não consegues ver este email? Clica aqui
    Telemóveis | Informática | Grandes eletrodomésticos
    Aproveita para trocar de equipamento. Frigorífico combinado 449,99 €, portátil com ecrã de 15 polegadas 529,99 €, auscultadores sem fios 39,99 €, desumidificador 139,99 €.
    [Ver campanha](https://worten.pt/promocoes)
    Portes grátis e levantamento em loja em quinze minutos. Paga com MB WAY ou Multibanco.
    Limitado ao stock existente. Preços com IVA à taxa em vigor. Se não pretendes receber mais comunicações, remove a subscrição.
- label: ham
  from: "Shopee <info@newsletter.shopee.com.br>"
  subject: "10.10 chegou! Resgate seus cupons de frete grátis 🧡"
  body: |
    Ofertas relâmpago a partir de R$ 1,99
    Os achadinhos que todo mundo quer estão aqui: jogo de potes herméticos R$ 29,90, capinha anti-impacto R$ 8,99, lençol 400 fios R$ 39,90, mini processador R$ 17,50. Entre todo dia e ganhe moedas de cashback!
    [Resgatar agora](https://shopee.com.br/10-10)
    Quantidade limitada, sujeito a valor mínimo de compra. Consulte o regulamento no aplicativo. Não compartilhe sua senha nem códigos de verificação.
    Central de ajuda | Cancelar assinatura
- label: ham
  from: "Petlove <contato@news.petlove.com.br>"
  subject: "A ração da Mel está acabando? 🐶"
  body: |
    Reponha com 15% de desconto
    Pelas nossas contas, o potinho vai ficar vazio nesta semana. Ração premium para raças pequenas 10 kg R$ 142,90, tapete higiênico com 30 unidades R$ 54,90, antipulgas mastigável R$ 89,90, bifinho de frango R$ 6,49.
    [Comprar de novo](https://petlove.com.br/recompra)
    Digite LAMBEIJO ao fechar o pedido. Prazo de entrega varia conforme o CEP.
    Você recebe nossas ofertas porque se cadastrou no site. São Paulo, SP. Descadastrar
- label: ham
  from: "KaBuM! <ofertas@news.kabum.com.br>"
  subject: "Esquenta Black: madrugada ninja no ar 🥷"
  body: |
    Preços insanos até as 8h
    Hardware | Periféricos | Games
    Placa de vídeo RTX 4060 R$ 1.899,99
    Monitor gamer 24 polegadas 180 Hz R$ 649,99
    Fonte 650 W R$ 279,99
    Cadeira reclinável R$ 599,90
    [Turbinar meu setup](https://kabum.com.br/esquenta)
    Valores para pagamento no Pix ou boleto. Imagens meramente ilustrativas. Cuidado com golpes: compre apenas pelo nosso site ou aplicativo oficial.
    Limeira, SP | Não desejo mais receber estes e-mails
- label: ham
  from: "Continente <novidades@news.continente.pt>"
  subject: "Sr. Manuel, tem cupões por utilizar"
  body: |
    O folheto desta semana já chegou
    Poupe nas compras de Natal sem sair de casa. Bacalhau graúdo da Noruega 11,99 €/kg, azeite virgem extra 5,49 €, bolo-rei 7,99 €. Acumule ainda 50% em Cartão em todos os brinquedos.
    [Encomendar online](https://continente.pt/folheto)
    Reserve já o seu horário de entrega, as vagas esgotam depressa.
    Campanha válida em Portugal Continental, salvo rutura de stock ou erro tipográfico. Pode atualizar os seus contactos ou anular a subscrição aqui.
- label: ham
  from: "Ateliê Flor de Sal <oi@atelieflordesal.com.br>"
  subject: "Nosso bazar começou (e tem pouquinhas peças)"
  body: |
    Acesso antecipado pra quem é da lista
    Oi, querida!
    Abrimos espaço nas araras para a coleção de verão. Vestido de viscose de R$ 289 por R$ 159, pantalona de linho por R$ 139, biquíni cortininha por R$ 69. Do PP ao GG, tudo costurado aqui em Floripa.
    [Espiar o bazar](https://atelieflordesal.com.br/bazar)
    Com o cupom AMIGA você leva um mimo surpresa. Dúvidas? Chama no WhatsApp.
    Beijos, Carol
    Quero me descadastrar
- label: ham
  from: "Drogasil <ofertas@news.drogasil.com.br>"
  subject: "Leve 3, pague 2 na Semana do Consumidor"
  body: |
    Ative seus benefícios exclusivos
    Cuidar de você ficou mais barato. Fralda tamanho G pacote hiper R$ 69,90 cada, protetor solar FPS 70 R$ 59,90, desodorante aerossol R$ 13,49, polivitamínico com 60 cápsulas R$ 39,99.
    [Ativar ofertas](https://drogasil.com.br/consumidor)
    Retire na farmácia em até uma hora.
    Se persistirem os sintomas, o médico deverá ser consultado. Preços exclusivos para internet, podendo variar por região. Seus dados são tratados conforme a LGPD. Cancelar recebimento
- label: ham
  from: "Evino <evino@news.evino.com.br>"
  subject: "10 tintos por R$ 29,90 cada + saca-rolhas"
  body: |
    O kit campeão de vendas voltou
    Friozinho pede taça cheia, Eduardo. Reunimos Malbec argentino, Carménère chileno e um português do Alentejo em uma seleção com 58% de desconto. Restam menos de duzentas caixas, e o seu cashback de R$ 22 expira amanhã.
    [Abastecer minha adega](https://evino.com.br/kit)
    Beba com moderação. Se beber, não dirija. Venda proibida para menores de 18 anos. Safras sujeitas a alteração.
    Receber menos e-mails | Descadastro
- label: ham
  from: "WOOK <newsletter@wook.pt>"
  subject: "Momentos WOOK: 20% a 50% e portes grátis"
  body: |
    Apenas hoje, até à meia-noite
    Olá, Inês,
    A sua lista de desejos está mais em conta. Romances premiados desde 9,90 €, banda desenhada a 12,45 € e cadernos de atividades para o regresso às aulas a 7,16 €. Há também exemplares autografados em pré-lançamento.
    [Escolher livros](https://wook.pt/momentos)
    Exclui manuais escolares e títulos abrangidos pela Lei do Preço Fixo. Recebeu esta mensagem por ser utilizadora registada e ter subscrito as novidades. Remover
- label: ham
  from: "bol <nieuwsbrief@email.bol.com>"
  subject: "De Bulk 10-daagse: tot 60% korting op je voorraad"
  body: |
    Sla nu groot in. Bekijk de webversie
    Hoi Sanne,
    Maak maar vast plek in de kast. Vaatwastabletten 160 stuks voor 24,99, opzetborstels 12 stuks voor 29,99 en een maandbox luiers voor 39,99. Elke dag een nieuwe dagdeal, en op is op.
    [Bekijk alle deals](https://bol.com/bulk)
    Voor 23:59 besteld, morgen in huis. Dertig dagen bedenktijd.
    Prijzen kunnen gewijzigd zijn sinds het versturen van deze mail. Liever geen aanbiedingen meer? Afmelden
- label: ham
  from: "Coolblue <nieuwsbrief@coolblue.nl>"
  subject: "Black Friday is begonnen. Dit zijn de beste deals."
  body: |
    Wees er snel bij
    Wasmachines | Laptops | Televisies
    Beste Joris,
    Onze specialisten hebben de scherpste aanbiedingen voor je uitgezocht. Bosch warmtepompdroger van 799,- voor 629,-. Philips volautomatische koffiemachine 349,-. Draadloze oordopjes 89,-.
    [Naar de aanbiedingen](https://coolblue.nl/black-friday)
    We tillen je apparaat gratis naar boven, sluiten het aan en nemen je oude mee.
    Je krijgt deze mail omdat je je hebt ingeschreven. Uitschrijven kan altijd. Coolblue B.V., Rotterdam
- label: ham
  from: "Kruidvat <nieuwsbrief@mail.kruidvat.nl>"
  subject: "1+1 GRATIS op heel veel topmerken!"
  body: |
    De nieuwe folder staat voor je klaar
    Deze week extra voordelig: alle Nivea douchegel en deodorant 1+1 gratis, wasmiddel vijf flessen voor 19,99, vitamines tweede halve prijs. Alleen online: elektrische deken voor 24,99.
    [Shop de acties](https://kruidvat.nl/folder)
    Je hebt 486 punten gespaard. Wissel ze in voor korting op een dagje uit!
    Geldig t/m zondag, zolang de voorraad strekt. M.u.v. reisverpakkingen en geneesmiddelen. Druk- en zetfouten voorbehouden. Afmelden voor deze nieuwsbrief
- label: ham
  from: "wehkamp <nieuws@mail.wehkamp.nl>"
  subject: "Laatste kans ⏳ 15% extra op de sale"
  body: |
    Vanavond om middernacht is het voorbij
    Dames | Heren | Kinderen | Wonen
    Marloes, je favorieten zijn afgeprijsd! Gewatteerde winterjas nu 59,99, leren enkellaarsjes 69,95, gebreide trui 22,49 en een flanellen dekbedovertrek 27,95.
    Vul kortingscode EXTRA15 in bij het afrekenen.
    [Scoor je maat](https://wehkamp.nl/sale)
    Achteraf betalen mogelijk. Niet geldig in combinatie met andere acties of op eerder geplaatste bestellingen. Lees de actievoorwaarden.
    Wehkamp, Zwolle | Mailvoorkeuren wijzigen | Uitschrijven
- label: ham
  from: "Kaashuis De Waal <winkel@kaashuisdewaal.nl>"
  subject: "De eerste graskaas is binnen 🧀"
  body: |
    Romig, zacht en maar een paar weken verkrijgbaar
    Beste kaasliefhebber,
    De koeien lopen weer buiten en dat proef je. Een kilo vers van het mes kost deze week € 13,95. Bestel je er een stuk overjarige boerenkaas bij, dan krijg je een potje vijgenmosterd cadeau met de code WEIDE.
    [Naar de webwinkel](https://kaashuisdewaal.nl/gras)
    Vacuüm verpakt en verzonden met PostNL. Veilig betalen via iDEAL.
    Groetjes, Kees en Anja
    Markt 6, Woerden | Afmelden
- label: ham
  from: "HEMA <nieuwsbrief@email.hema.nl>"
  subject: "alles voor pakjesavond, nu 2+1 gratis"
  body: |
    hulpsinten opgelet
    nog geen schoencadeautjes in huis? wij helpen je op weg met chocoladeletters voor 2.99, kruidnoten voor 1.79, houten speelgoed vanaf 6.- en inpakpapier voor 1.50. bestel uiterlijk dinsdag, dan is alles op tijd binnen.
    [bekijk de cadeaus](https://hema.nl/sint)
    met je HEMA pas staat er ook een voucher voor een tompouce klaar.
    het goedkoopste artikel is gratis. afhalen in de winkel kost niets. klantenservice | privacyverklaring | afmelden
- label: ham
  from: "Torfs <nieuwsbrief@news.torfs.be>"
  subject: "De solden starten NU: tot -50%"
  body: |
    Haast je, de mooiste paren vliegen de deur uit
    Dag Lotte,
    Op zoek naar botten, sneakers of een nieuwe boekentas voor de kleinsten? Wij hebben meer dan 5.000 modellen in prijs verlaagd. Veterschoenen vanaf € 45, pantoffels aan € 14,95.
    [Shop de solden](https://torfs.be/solden)
    Gratis levering aan huis of in een afhaalpunt van bpost. Betaal met Bancontact of ecocheques.
    Niet cumuleerbaar met je verjaardagsbon. Schoenen Torfs NV, Sint-Niklaas. Schrijf je uit
- label: ham
  from: "iBOOD <dagdeal@mail.ibood.com>"
  subject: "Vandaag: Makita accuboormachine -54%"
  body: |
    Slechts 24 uur geldig
    Goedemorgen koopjesjager!
    Klus je dit weekend? Deze set met twee accu's, snellader en koffer gaat weg voor € 129,95, adviesprijs € 279. Verder vandaag: zweefparasol met voet € 99,95, acht bamboe boxershorts € 24,95 en een slimme videodeurbel € 49,95.
    [Ik wil deze deal](https://ibood.com/nl)
    Maximaal drie per klant. Inclusief btw, exclusief verzendkosten. Twee jaar fabrieksgarantie.
    Je ontvangt dagelijks onze aanbiedingen. Frequentie aanpassen of opzeggen
- label: ham
  from: "Bollenschuur Van Dam <info@bollenschuurvandam.nl>"
  subject: "Opruiming: alle dahlia's voor de helft"
  body: |
    De schuur moet leeg
    Beste tuinvriend,
    Na IJsheiligen kunnen de knollen zo de volle grond in. Daarom nu vijf stuks naar keuze voor € 11,25, een pluktuinpakket voor € 17,50 en biologische mestkorrels voor € 6,95. Rechtstreeks van onze kwekerij, met bloeigarantie.
    [Zoek uw kleuren uit](https://bollenschuurvandam.nl/dahlia)
    De korting wordt automatisch verrekend in uw winkelmandje.
    Klanten beoordelen ons met een 9,3. Wilt u geen post meer ontvangen? Meld u hier af. Hillegom
- label: ham
  from: "Rituals <news@mail.rituals.com>"
  subject: "Eva, je verjaardagscadeau ligt klaar"
  body: |
    Een moment helemaal voor jezelf
    Van harte gefeliciteerd! Als member ontvang je deze maand een geurkaars bij je volgende aankoop. Verwen jezelf met doucheschuim van kersenbloesem voor € 9,90, geurstokjes voor € 29,90 of een navulling van je favoriete bodycrème voor € 18,90.
    [Claim je cadeau](https://rituals.com/nl/verjaardag)
    Log in om de aanbieding te verzilveren. Eenmalig geldig bij besteding vanaf € 35, niet inwisselbaar voor contant geld.
    Rituals Cosmetics, Amsterdam | Uitschrijven
- label: ham
  from: "Allegro <powiadomienia@allegro.pl>"
  subject: "Smart! Week: okazje do -60% już czekają"
  body: |
    Nie widzisz obrazków? Otwórz w przeglądarce
    Cześć Kasiu,
    wybraliśmy dla Ciebie hity z gwarancją najniższej ceny. Robot sprzątający z mopem 699 zł, klocki LEGO Technic 149,99 zł, kapsułki do prania 60 sztuk 54,90 zł. Zbieraj Monety i wymieniaj je na kupony.
    [Sprawdź okazje](https://allegro.pl/smart-week)
    Darmowa dostawa do automatów paczkowych. Kup teraz, zapłać za 30 dni.
    Otrzymujesz tę wiadomość, ponieważ wyrażono zgodę na informacje handlowe. Allegro sp. z o.o., Poznań. Wypisz się
- label: ham
  from: "Media Expert <newsletter@news.mediaexpert.pl>"
  subject: "🔥 Nocna wyprzedaż! Kody ważne do 6:00"
  body: |
    Tniemy ceny, liczba sztuk ograniczona
    TV | AGD | Smartfony
    Ekspres ciśnieniowy ze spieniaczem 1599 zł z kodem NOC24
    Zmywarka do zabudowy 1299 zł
    Hulajnoga elektryczna 999 zł
    [Kupuję taniej](https://mediaexpert.pl/noc)
    Do 40 rat 0%, RRSO 0%. Wniesienie i odbiór starego sprzętu gratis.
    Najniższa cena z 30 dni przed obniżką podana jest na karcie produktu. Wiadomość nie stanowi oferty w rozumieniu Kodeksu cywilnego. Rezygnacja z newslettera
- label: ham
  from: "Empik <newsletter@news.empik.com>"
  subject: "3 za 2 na kryminały i reportaże 📚"
  body: |
    Długie wieczory? Mamy na nie sposób
    Książki | Muzyka | Zabawki | Papiernicze
    Wrzuć do koszyka trzy tytuły, a najtańszy dostaniesz za grosz. Bestsellery od 27,99 zł, gry planszowe od 59,99 zł, płyty winylowe od 79,99 zł. Z Premium oszczędzasz jeszcze więcej.
    [Wybieram](https://empik.com/promocje)
    Bezpłatny odbiór w salonie. Promocja trwa do wtorku lub do wyczerpania zapasów i nie obejmuje zapowiedzi. Szczegóły w regulaminie.
    Empik S.A., Warszawa | Anuluj subskrypcję
- label: ham
  from: "eobuwie <news@news.eobuwie.com.pl>"
  subject: "Twój rabat -25% wygasa o północy"
  body: |
    Magdo, to ostatni dzwonek
    Damskie | Męskie | Dziecięce | Torebki
    Skórzane botki na słupku 299,99 zł, śniegowce z membraną 249,99 zł, białe sneakersy 219,99 zł. Twój rozmiar jest jeszcze dostępny, ale znika w mgnieniu oka.
    Wpisz kod: JESIEN
    [Przejdź do sklepu](https://eobuwie.com.pl/rabat)
    Dotyczy wybranych produktów przy zakupach za minimum 249 zł. Nie łączy się z innymi akcjami. Zgodę możesz wycofać w dowolnym momencie, klikając tutaj. Zielona Góra
- label: ham
  from: "Pasieka pod Lipami <sklep@pasiekapodlipami.pl>"
  subject: "Świeży miód spadziowy już w słoikach 🐝"
  body: |
    W tym roku jest go naprawdę niewiele
    Dzień dobry,
    zakończyliśmy ostatnie miodobranie. Spadziowy 1,2 kg kosztuje 69 zł, gryczany 52 zł, a pyłek kwiatowy 24 zł. Stałym klientom dokładamy świecę z wosku pszczelego, wystarczy wpisać hasło ULIK w zamówieniu.
    [Zamawiam miód](https://pasiekapodlipami.pl/sklep)
    Wysyłamy do Paczkomatów, płatność BLIKIEM lub za pobraniem.
    Pozdrawiamy serdecznie, Ania i Marek
    Jeśli nie chcą Państwo otrzymywać wiadomości, prosimy kliknąć link rezygnacji.
- label: ham
  from: "Rossmann <newsletter@mail.rossmann.pl>"
  subject: "MEGA promocja: 2+2 gratis na pielęgnację"
  body: |
    Tylko dla Klubowiczów, nowa gazetka w środku
    Uzupełnij kosmetyczkę za pół ceny! Krem nawilżający z ceramidami 24,99 zł, płyn micelarny 13,49 zł, odżywka do włosów kręconych 18,99 zł, tusz do rzęs 21,99 zł.
    [Aktywuj kupon](https://rossmann.pl/klub)
    Zamów online i odbierz w drogerii nawet za dwie godziny.
    Z oferty można skorzystać jeden raz. Administratorem danych osobowych jest Rossmann SDP z siedzibą w Łodzi. Prosimy nie odpowiadać na ten e-mail. Wypisz mnie
- label: ham
  from: "x-kom <newsletter@x-kom.pl>"
  subject: "Gorący strzał: laptop tańszy o 800 zł"
  body: |
    Kto pierwszy, ten lepszy
    Cześć! Szukasz sprzętu na studia? Lenovo IdeaPad z 16 GB pamięci kupisz dziś za 2199 zł. Dobierz mysz bezprzewodową za 79 zł, plecak za 99 zł i dysk zewnętrzny za 259 zł, a przesyłkę bierzemy na siebie.
    [Upoluj okazję](https://x-kom.pl/goracy-strzal)
    Jedna sztuka na klienta. Podane kwoty zawierają podatek VAT.
    x-kom sp. z o.o., Częstochowa, spółka wpisana do KRS. Zmień ustawienia lub zrezygnuj
- label: ham
  from: "SMYK <newsletter@news.smyk.com>"
  subject: "Prezenty na Dzień Dziecka do -45% 🎈"
  body: |
    Zamów do środy, zdążymy z dostawą
    Spraw maluchowi radość! Rowerek biegowy 159,99 zł, lalka z akcesoriami 69,99 zł, basen ogrodowy 89,99 zł, zestaw kreatywny z ciastoliną 34,99 zł. Do tego druga sztuka ubranek Cool Club o połowę taniej.
    [Znajdź prezent](https://smyk.com/dzien-dziecka)
    Zapakujemy go za Ciebie. Masz 30 dni na zwrot.
    Ceny w sklepach stacjonarnych mogą się różnić. Polityka prywatności | Nie chcę otrzymywać newslettera
- label: ham
  from: "SFD <sklep@newsletter.sfd.pl>"
  subject: "Spalacze i białko za grosze! Tylko 48h 💪"
  body: |
    Zrób formę na lato
    Odżywki | Witaminy | Zdrowa żywność
    Koncentrat białka 700 g, smak słony karmel 49,99 zł
    Kreatyna monohydrat 500 g 34,99 zł
    Ashwagandha 90 tabletek 19,99 zł
    [Odbierz zniżkę z kodem FORMA](https://sklep.sfd.pl/promocje)
    Powyżej 150 zł wybierasz gratis: shaker albo baton.
    Suplement diety nie może być stosowany jako zamiennik zróżnicowanego żywienia. Twój adres jest w bazie, bo zapisałeś się w naszym sklepie. Usuń adres
- label: ham
  from: "Lniany Dom <kontakt@lnianydom.pl>"
  subject: "Twój koszyk tęskni. Dorzucamy darmową wysyłkę"
  body: |
    Dokończ zakupy jednym kliknięciem
    Pani Joanno,
    odłożyliśmy dla Pani obrus w kolorze szałwii za 189 zł oraz komplet czterech serwetek za 76 zł. Szyjemy w krótkich seriach, więc kolejna partia będzie dopiero po świętach. Kod WRACAM działa przez dobę.
    [Wróć do koszyka](https://lnianydom.pl/koszyk)
    Potrzebny inny wymiar? Proszę odpisać, chętnie doradzimy.
    Pracownia Lniany Dom, ul. Tkacka 5, Żyrardów | Regulamin | Wypisz się z listy

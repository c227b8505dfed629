# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Esselunga <news@mail.esselunga.it>"
  subject: "Sconti 30, 40, 50% e consegna a 1 €"
  body: |
    La spesa arriva direttamente al piano
    Gentile signora Riva,
    riempia la dispensa con le offerte della settimana: Parmigiano Reggiano 24 mesi 16,90 € al chilo, pasta trafilata al bronzo 0,89 €, tonno in olio d'oliva 6,49 €, detersivo per lavatrice 7,95 €.
    [Prenota la fascia oraria](https://esselunga.it/spesa)
    Ricordi che i punti Fìdaty scadono ad aprile. Prezzi validi nelle zone servite, massimo dodici pezzi per prodotto.
    Gestione consensi | Disiscrizione
- label: ham
  from: "Intimissimi <news@email.intimissimi.com>"
  subject: "Seta e pizzo: il tuo regalo di compleanno"
  body: |
    Tanti auguri, Francesca!
    Festeggia con il 20% su un acquisto a tua scelta. Lasciati tentare dal reggiseno a balconcino a 35,90 €, dalla sottoveste in raso a 59,90 € o dalla maglia in modal e cashmere a 29,90 €.
    [Scarta il regalo](https://intimissimi.com/it/auguri)
    Il buono è personale, vale trenta giorni online e nei punti vendita aderenti. Confezione inclusa.
    Ricevi questo messaggio in quanto iscritta al programma fedeltà. Cancellati
- label: ham
  from: "MediaWorld <news@mail.mediaworld.it>"
  subject: "NO IVA solo per 72 ore ⚡"
  body: |
    Esclusiva per i clienti Club
    Smartphone | Gaming | Climatizzazione
    È l'occasione che aspettavi: condizionatore inverter 12000 BTU 409 €, tablet da 11 pollici 188 €, lavastoviglie a incasso 327 €. Fai valutare il tuo vecchio telefono e risparmia ancora.
    [Vai alla promo](https://mediaworld.it/no-iva)
    Lo scorporo equivale a una riduzione del 18,04%, visibile a carrello. Installazione e preordini esclusi. Prezzi comprensivi di contributo RAEE.
    Note legali | Non desidero più ricevere la newsletter
- label: ham
  from: "Dolceria Santangelo <ordini@dolceriasantangelo.it>"
  subject: "Panettone al pistacchio: prevendita aperta"
  body: |
    Ne sforniamo soltanto cinquecento
    Cari amici,
    lievito madre, burro fresco e trentasei ore di pazienza. Il nostro chilo farcito, con vasetto di crema a parte, costa 34 € invece di 40 € per chi prenota entro il 20 novembre. Disponibili anche torroncini e paste di mandorla.
    [Prenota il tuo](https://dolceriasantangelo.it/natale)
    Spediamo in tutta Italia con biglietto di auguri. Per i cesti aziendali scriveteci.
    Via Etnea, Bronte | Annulla l'iscrizione
- label: ham
  from: "YOOX <news@email.yoox.com>"
  subject: "Le grandi firme fino all'80% in meno"
  body: |
    Un articolo della tua Dream Box sta per finire
    Donna | Uomo | Design
    Cappotto doppiopetto in lana vergine 289 €, borsa a tracolla 174 €, décolleté in vernice 119 €, foulard stampato 65 €. Pezzi unici che difficilmente torneranno disponibili.
    [Inizia lo shopping](https://yoox.com/it/promo)
    L'iniziativa termina domenica alle 23:59 e riguarda solo i capi contrassegnati. Spedizione standard offerta sopra i 200 €.
    Servizio clienti | Modifica o annulla la tua iscrizione
- label: ham
  from: "Bricocasa Online <offerte@bricocasaonline.it>"
  subject: "Pellet prestagionale: blocca il prezzo adesso"
  body: |
    Pensa all'inverno e spendi meno
    Bancale da settanta sacchi di abete certificato a 379 €, scarico con sponda idraulica compreso. Fuori tutto anche sul giardino: decespugliatore a scoppio 99 €, motosega da potatura 79 €, idropulitrice 89 €.
    [Approfitta ora](https://bricocasaonline.it/pellet)
    Ulteriore 3% pagando con bonifico anticipato. Supplemento per zone disagiate. Diritto di recesso entro quattordici giorni.
    Hai dato il consenso durante la registrazione. Per revocarlo clicca qui.
- label: ham
  from: "Bottega Verde <news@mail.bottegaverde.it>"
  subject: "Rosanna, per te 3 OMAGGI e spedizione gratis!"
  body: |
    Un'offerta così non capita tutti i giorni
    Abbiamo messo da parte per te un morbido accappatoio, una crema mani e un bagnodoccia all'iris. Per averli basta un ordine di 25 €. Prova il trattamento antirughe all'acido ialuronico a soli 9,99 € anziché 32 €.
    [Richiedi i tuoi regali](https://bottegaverde.it/omaggi)
    Soddisfatta o rimborsata. In caso di esaurimento invieremo un articolo di pari valore.
    Pienza (SI) | Cancellazione dalla mailing list
- label: ham
  from: "Prénatal <news@news.prenatal.com>"
  subject: "Passeggini e seggiolini: fino a 150 € di sconto"
  body: |
    La settimana delle mamme è iniziata
    Ciao Elisa, manca poco al grande giorno! Trio con navicella e ovetto 549 €, culla fianco letto 159 €, tiralatte elettrico 89,90 €, pacco scorta di pannolini 29,99 €. Sul corredino prendi quattro e paghi tre.
    [Scopri tutto](https://prenatal.com/promo)
    Crea la lista nascita e condividila con i parenti. Offerte valide con VIP Card fino a mercoledì.
    Privacy | Disiscriviti
- label: ham
  from: "Yamamoto Shop <news@iafstore.com>"
  subject: "Flash sale: proteine e creatina al -35% 💪"
  body: |
    Il conto alla rovescia è partito
    Riparti con gli allenamenti, Davide. Isolate gusto nocciola 2 kg 54,90 €, aminoacidi ramificati 19,90 €, barrette senza zuccheri 1,49 €, farina d'avena aromatizzata 6,90 €.
    [Attiva il coupon RIPARTI](https://iafstore.com/flash)
    Ordina entro le 15 e il pacco parte oggi. Borraccia in regalo oltre 79 €. Non superare la dose giornaliera consigliata.
    Brescia | Non vuoi più le nostre promozioni? Rimuovi il tuo indirizzo
- label: ham
  from: "Casa Bellandi <info@casabellandi.it>"
  subject: "Fiera del bianco: lenzuola da 24,90 €"
  body: |
    Ci manchi! Torna a trovarci con un buono
    È da un po' che non ti vediamo. Rinnova la biancheria con il completo matrimoniale in percalle, la trapunta invernale a 69 € e il set di asciugamani in spugna a 17,50 €. Con BENTORNATA togli altri otto euro.
    [Visita il negozio](https://casabellandi.it/bianco)
    Tessuti italiani, confezionati a Prato dal 1968. Minimo d'ordine 50 €.
    Aggiorna i tuoi dati | Cancellami
- label: ham
  from: "Casas Bahia <ofertas@email.casasbahia.com.br>"
  subject: "Saldão de aniversário: parcele em até 24x"
  body: |
    O gerente liberou, aproveite!
    José, sua casa nova cabe no bolso. Sofá retrátil de três lugares R$ 1.199, fogão cinco bocas R$ 949, lavadora 13 kg R$ 1.799, ventilador de coluna R$ 169. Tem até carnê digital, sem precisar de cartão.
    [Conferir ofertas](https://casasbahia.com.br/saldao)
    Crédito sujeito a análise. Frete e montagem não inclusos. Condições exclusivas para o site, limitadas a cinco peças por cliente.
    Para não receber mais, acesse este link.
- label: ham
  from: "Renner <renner@news.lojasrenner.com.br>"
  subject: "Esqueceu algo na sacola? Ganhe 10% 🛍️"
  body: |
    Seus looks ainda estão aqui
    Bruna, a jaqueta jeans de R$ 179,90 e a saia plissada de R$ 119,90 combinam muito com você, mas o tamanho M está acabando. Finalize hoje com o cupom VOLTEI e aproveite para ver as blusinhas remarcadas a partir de R$ 29,90.
    [Finalizar compra](https://lojasrenner.com.br/sacola)
    Troque em qualquer loja em até trinta dias. Itens na sacola não ficam reservados.
    Porto Alegre, RS | Cancelar inscrição
- label: ham
  from: "Growth Supplements <news@gsuplementos.com.br>"
  subject: "A creatina VOLTOU ao estoque 🚀"
  body: |
    Você pediu, a gente avisa primeiro
    Fala, Lucas! Chegou lote novo, com laudo de pureza aprovado. Pote de 250 g por R$ 64,90, whey concentrado sabor doce de leite por R$ 109,90 e pasta de amendoim por R$ 22,50. Da última vez esgotou em horas.
    [Garantir a minha](https://gsuplementos.com.br/creatina)
    Dez por cento de desconto no boleto. Este produto não é um medicamento. Mantenha fora do alcance de crianças.
    Descadastre seu e-mail
- label: ham
  from: "Café Serra Alta <contato@cafeserraalta.com.br>"
  subject: "Safra nova, torra fresquinha e frete por nossa conta"
  body: |
    Direto do sítio para a sua xícara
    Olá, pessoal!
    O bourbon amarelo deste ano ficou uma delícia, com notas de rapadura e chocolate. O pacote de 500 g sai por R$ 54, moído ou em grãos. Levando três, você ganha um coador de pano e não paga entrega no Sudeste.
    [Pedir meu café](https://cafeserraalta.com.br/safra)
    Cupom COLHEITA, válido até sexta-feira.
    Carmo de Minas, MG | Remover meu cadastro
- label: ham
  from: "Wells <novidades@news.wells.pt>"
  subject: "Até 50% em perfumes e rosto, só online"
  body: |
    Os seus essenciais com desconto direto
    Mime-se sem pesar na carteira. Creme antirrugas de noite 21,45 €, champô de tratamento 9,79 €, lentes de contacto mensais 18,90 €, toalhitas para bebé 7,49 €. Oferta de uma bolsa de viagem em encomendas superiores a 60 €.
    [Aproveitar já](https://wells.pt/promocoes)
    Não acumulável com outras campanhas em vigor. Em caso de dúvida, contacte a nossa equipa de apoio ao cliente.
    Gerir subscrição | Remover
- label: ham
  from: "Natura <natura@news.natura.com.br>"
  subject: "Desconto progressivo: quanto mais leva, menos paga"
  body: |
    Seus queridinhos com até 45%
    Dois itens dão 20%, três dão 30% e quatro ou mais garantem o desconto máximo. Desodorante colônia Kaiak R$ 109,90, sabonetes em barra Tododia R$ 22,90, refil de hidratante de castanha R$ 49,90.
    [Montar meu kit](https://natura.com.br/progressivo)
    Fórmulas veganas, com ativos da Amazônia. Promoção não válida para lançamentos. Parcela mínima de R$ 30.
    Respeitamos sua privacidade. Para deixar de receber nossas mensagens, clique aqui.
- label: ham
  from: "MadeiraMadeira <ofertas@news.madeiramadeira.com.br>"
  subject: "O produto que você viu ficou mais barato 👀"
  body: |
    Alerta de preço ativado
    Boa notícia, Renata! O painel ripado para TV caiu de R$ 689 para R$ 479. Quem viu também gostou da escrivaninha com gavetas por R$ 259 e da cozinha compacta por R$ 899. Use CASANOVA e economize mais R$ 40.
    [Ver agora](https://madeiramadeira.com.br/ofertas)
    Objetos de decoração não acompanham os móveis. Valores podem mudar sem aviso prévio.
    Curitiba, PR | Não quero mais receber
- label: ham
  from: "Sapataria Moura <loja@sapatariamoura.pt>"
  subject: "Os saldos começaram: botas em pele a 59 €"
  body: |
    Feitas em Felgueiras, para durar
    Estimada cliente,
    Baixámos os preços de toda a coleção de inverno. Botins de camurça a 49 €, sapatilhas a 45 € e malas a tiracolo a 39 €. Como subscritora, tem mais 10% com o código OBRIGADO até domingo. Restam poucos pares de cada número.
    [Ver saldos](https://sapatariamoura.pt/saldos)
    Envios por CTT Expresso para o continente e ilhas.
    Livro de Reclamações | Anular subscrição
- label: ham
  from: "Ri Happy <novidades@news.rihappy.com.br>"
  subject: "Dia das Crianças: brinquedos até R$ 49,99 🧸"
  body: |
    Ainda dá tempo de presentear
    A diversão está garantida para todas as idades! Massinha de modelar R$ 24,99, pista de carrinhos R$ 49,99, quebra-cabeça de 500 peças R$ 39,99. E tem patinete com luzes em seis vezes de R$ 33,33.
    [Escolher brinquedo](https://rihappy.com.br/criancas)
    Compre no site e retire embrulhado em duas horas. Produtos certificados pelo Inmetro, cores sortidas.
    Atendimento | Política de trocas | Descadastrar
- label: ham
  from: "Dafiti <news@email.dafiti.com.br>"
  subject: "Sentimos sua falta! R$ 50 pra você voltar"
  body: |
    Seu vale-compra vence amanhã
    Faz tempo que você não aparece, Thiago. Dá uma olhada no que chegou: sapatênis de couro R$ 129,99, kit com cinco camisetas básicas R$ 99,99, relógio analógico R$ 189,99 e mochila executiva R$ 119,99.
    [Usar SAUDADE50](https://dafiti.com.br/volte)
    Válido em pedidos acima de R$ 249, exceto lojas parceiras. Devolução grátis.
    Você optou por receber nossas novidades. Altere a frequência ou cancele aqui.
- label: ham
  from: "Albert Heijn <nieuwsbrief@email.ah.nl>"
  subject: "Hamsteren! Jouw Bonus voor volgende week"
  body: |
    Vergeet je persoonlijke aanbiedingen niet te activeren
    Beste mevrouw De Boer,
    Vanaf maandag in de Bonus: koffiebonen 1+1 gratis, Hollandse aardbeien 2,99, toiletpapier 24 rollen 9,99 en alle verspakketten 25% korting. Bij drie actieproducten bezorgen we je boodschappen voor niets.
    [Kies een bezorgmoment](https://ah.nl/bonus)
    Minimaal bestelbedrag 50 euro, exclusief statiegeld. Geen 18, geen alcohol. Je kunt niet reageren op dit bericht.
    Zaandam | Afmelden
- label: ham
  from: "GAMMA <nieuwsbrief@mail.gamma.nl>"
  subject: "Alleen dit weekend 25% op bijna alles"
  body: |
    Tijd om die klus af te maken
    Verf | Vloeren | Gereedschap | Tuin
    Muurverf tien liter nu 37,49, laminaat in eikenlook 11,24 per m², schuttingscherm 44,99 en een decoupeerzaag voor 52,49. Log in met je Voordeelpas en de prijs wordt meteen aangepast.
    [Aan de slag](https://gamma.nl/actie)
    Uitgezonderd maatwerk, cadeaukaarten en lopende aanbiedingen. Gratis aanhanger lenen bij je bouwmarkt.
    Wil je deze e-mails niet meer? Zeg ze hier op.
- label: ham
  from: "Hunkemöller <news@email.hunkemoller.nl>"
  subject: "Member Days: tweede bh voor € 10 💕"
  body: |
    Jij mag als eerste shoppen
    Hi Demi, toe aan een nieuw setje? Kies uit voorgevormde beugelbh's vanaf € 32,99, drie slips voor € 21 en een zachte fleece badjas voor € 39,99. Er staat ook nog € 5 shoptegoed op je account.
    [Shop nu](https://hunkemoller.nl/members)
    Twijfel je over je cupmaat? Doe de online test. Actie loopt tot en met maandag, alleen op geselecteerde artikelen.
    Hilversum | Uitschrijven
- label: ham
  from: "Fietsonderdelen Smit <info@fietsonderdelensmit.nl>"
  subject: "Je winkelwagen staat nog klaar"
  body: |
    Rond je bestelling af zonder verzendkosten
    Hallo Bram,
    Ging er iets mis bij het betalen? We hebben je dubbele fietstas van € 44,95 en de antilekband van € 24,50 bewaard. Gebruik vandaag de code TRAPPEN, dan sturen we alles gratis op. Tip voor de donkere dagen: oplaadbare verlichting voor € 14,95.
    [Verder met bestellen](https://fietsonderdelensmit.nl/mand)
    Aangesloten bij WebwinkelKeur. Industrieweg 12, Meppel. Geen herinneringen meer ontvangen
- label: ham
  from: "Holland & Barrett <nieuws@mail.hollandandbarrett.nl>"
  subject: "Stapelkorting op vitamines en supplementen"
  body: |
    Geef je weerstand een steuntje
    Hoe meer je koopt, hoe meer je bespaart: tot 30% bij drie producten. Magnesiumcitraat € 17,99, visolie 120 capsules € 14,49, collageenpoeder € 27,99 en manukahoning € 24,99. Mixen mag!
    [Profiteer direct](https://hollandandbarrett.nl/acties)
    Een voedingssupplement is geen vervanging van gevarieerde voeding. Lees voor gebruik het etiket. Vraag onze gediplomeerde medewerkers om advies.
    Voorkeuren beheren | Nieuwsbrief stopzetten
- label: ham
  from: "Wijnvoordeel <nieuwsbrief@wijnvoordeel.nl>"
  subject: "Restpartij Rioja: van € 12,99 voor € 5,99"
  body: |
    Nog maar 140 dozen beschikbaar
    Beste heer Visser,
    Onze inkoper heeft een buitenkans bemachtigd. Deze met goud bekroonde reserva is vol, soepel en heerlijk bij stoofvlees. Bij twaalf flessen ontvangt u een luxe kurkentrekker cadeau.
    [Ja, ik bestel](https://wijnvoordeel.nl/rioja)
    Niet lekker? Dan krijgt u uw geld terug. De bezorger kan om legitimatie vragen. Geniet, maar drink met mate.
    U staat ingeschreven voor onze aanbiedingen. Uitschrijven
- label: ham
  from: "Beter Bed <nieuws@mail.beterbed.nl>"
  subject: "Verlengd: btw-vrij slapen t/m woensdag"
  body: |
    Nog drie nachtjes om te beslissen
    Word uitgerust wakker op een elektrisch verstelbare boxspring, nu vanaf € 1.199. Pocketveringmatras € 329, donzen vierseizoenendekbed € 149 en hoofdkussens tweede gratis. Wij bezorgen en monteren bij je thuis.
    [Bekijk de collectie](https://beterbed.nl/actie)
    Met 120 dagen omruilgarantie. Het voordeel bedraagt 17,36% van de verkoopprijs en geldt niet voor outletmodellen.
    Uden | Algemene voorwaarden | Afmelden
- label: ham
  from: "Brekz <nieuwsbrief@brekz.nl>"
  subject: "Dierendag! Extra voordeel voor Max 🐕"
  body: |
    Verwen je viervoeter
    Hond | Kat | Vlooien en teken
    Grote zak brokken met lam en rijst 15 kg € 46,95, kauwstaafjes voordeelbox € 12,49, orthopedische hondenmand € 39,95 en klontvormende kattenbakvulling € 10,95. Bij elke bestelling doen we een speeltje in de doos.
    [Gebruik code KWISPEL](https://brekz.nl/dierendag)
    Eén keer per huishouden te gebruiken, tot en met 4 oktober. Je bent klant bij ons en ontvangt daarom deze mail. Afmelden
- label: ham
  from: "Reserved <newsletter@news.reserved.com>"
  subject: "Wyprzedaż: kolejne obniżki do -70%"
  body: |
    Dodaliśmy setki nowych modeli
    Ona | On | Dziewczynka | Chłopiec
    Płaszcz z domieszką wełny 179,99 zł, satynowa sukienka 69,99 zł, sweter z golfem 49,99 zł. W aplikacji czeka dodatkowe dziesięć procent przy zakupie co najmniej dwóch przecenionych rzeczy.
    [Kupuj teraz](https://reserved.com/pl/sale)
    Oferta obowiązuje do odwołania. Zwrotu dokonasz bezpłatnie w dowolnym salonie.
    LPP S.A., Gdańsk, kapitał zakładowy wpłacony w całości. Zrezygnuj z subskrypcji
- label: ham
  from: "Castorama <newsletter@mail.castorama.pl>"
  subject: "Majówka w ogrodzie: 50 zł za każde 500 zł"
  body: |
    Przygotuj działkę na sezon
    Grill węglowy z pokrywą 248 zł, kosiarka spalinowa z napędem 998 zł, huśtawka trzyosobowa 448 zł, ziemia uniwersalna 50 l tylko 12,98 zł. Zamów przez internet, a towar przygotujemy do odbioru jeszcze dziś.
    [Zobacz gazetkę](https://castorama.pl/ogrod)
    Premię wydajemy na karcie podarunkowej ważnej przez miesiąc. Zdjęcia mają charakter poglądowy.
    Przysługuje Ci prawo dostępu do danych i ich usunięcia. Wypisz się
- label: ham
  from: "DOZ.pl <newsletter@news.doz.pl>"
  subject: "Odporność w dobrej cenie, rabaty do 40%"
  body: |
    Zadbaj o siebie i bliskich jesienią
    Tran norweski 250 ml 29,99 zł, witamina D3 120 kapsułek 16,49 zł, probiotyk 21,99 zł, ciśnieniomierz naramienny 119 zł. Zamówienie odbierzesz bez opłat w wybranej aptece.
    [Sprawdź ofertę](https://doz.pl/odpornosc)
    To jest wyrób medyczny. Używaj go zgodnie z instrukcją używania lub etykietą. Akcja nie dotyczy leków na receptę.
    Wiadomość wysłano na podstawie udzielonej zgody marketingowej. Rezygnuję
- label: ham
  from: "Palarnia Ziarenko <czesc@palarniaziarenko.pl>"
  subject: "Mamy 5. urodziny! Prezent dla Ciebie ☕"
  body: |
    Świętujemy do niedzieli
    Hej, Michał!
    Dziękujemy, że pijesz kawę razem z nami. Z tej okazji kilogram świeżo palonej Brazylii kosztuje 79 zł zamiast 105 zł, a zestaw z kawiarką 139 zł. Pierwsze sto paczek wyślemy z ceramicznym kubkiem.
    Twój kod rabatowy: STOLAT
    [Uzupełnij zapasy](https://palarniaziarenko.pl/urodziny)
    Mielimy na życzenie, nadajemy w ciągu doby.
    Ekipa Ziarenka, Wrocław | Nie chcesz maili? Kliknij tutaj.
- label: ham
  from: "Apart <newsletter@news.apart.pl>"
  subject: "Walentynki: druga sztuka biżuterii -50%"
  body: |
    Podaruj jej coś, co zostanie na zawsze
    Szanowny Panie,
    polecamy złoty naszyjnik z sercem za 649 zł, srebrne kolczyki z cyrkoniami za 159 zł oraz pierścionek z brylantem za 2490 zł. Eleganckie pudełko i grawer otrzyma Pan w prezencie.
    [Zobacz kolekcję](https://apart.pl/walentynki)
    Zamówienia złożone do 12 lutego doręczymy na czas. Obniżka dotyczy tańszego wyrobu, z wyłączeniem obrączek.
    Suchy Las | Rezygnacja z wiadomości
- label: ham
  from: "Maxi Zoo <newsletter@news.maxizoo.pl>"
  subject: "Dawno Cię nie było. 30 zł dla Ciebie i pupila"
  body: |
    Kupon ważny tylko siedem dni
    Miska świeci pustkami? Sucha karma z jagnięciną 12 kg kosztuje teraz 169 zł, saszetki dla kota 48 sztuk 74,99 zł, żwirek bentonitowy 26,99 zł, a miękkie legowisko 89 zł.
    [Wykorzystaj kod LAPA30](https://maxizoo.pl/kupon)
    Kurier wniesie ciężkie worki pod same drzwi. Minimalna wartość zamówienia to 199 zł. Bon nie podlega wymianie na gotówkę.
    Pomoc | Ochrona danych | Wypisz się
- label: ham
  from: "4F <newsletter@news.4f.com.pl>"
  subject: "Ferie tuż-tuż ⛷️ Kurtki narciarskie taniej"
  body: |
    Skompletuj strój na stok dla całej rodziny
    Kurtka z membraną 299,99 zł, spodnie na szelkach 199,99 zł, bielizna termoaktywna 79,99 zł, gogle 99,99 zł. Członkowie programu lojalnościowego zyskują podwójne punkty i wcześniejszy dostęp do nowości.
    [Ruszam na zakupy](https://4f.com.pl/ferie)
    Zniżka nalicza się automatycznie po zalogowaniu. Organizator zastrzega możliwość wcześniejszego zakończenia promocji.
    OTCF S.A., Wieliczka | Anuluj newsletter
- label: ham
  from: "Agata Meble <newsletter@news.agatameble.pl>"
  subject: "Black Weeks: narożniki z funkcją spania od 1799 zł"
  body: |
    Urządź salon jeszcze przed świętami
    Rozkładany stół w kolorze dębu 899 zł, krzesło tapicerowane 149 zł, szafa przesuwna z lustrem 1199 zł, materac kieszeniowy 699 zł. Pierwszą ratę zapłacisz dopiero za trzy miesiące.
    [Odkryj przeceny](https://agatameble.pl/black)
    Transport za złotówkę przy zakupach od 2500 zł. Decyzja kredytowa zależy od oceny zdolności. Ceny nie obejmują dekoracji.
    Agata S.A., Katowice | Wycofaj zgodę
- label: ham
  from: "Amazon.co.jp <store-news@amazon.co.jp>"
  subject: "プライムデー先行セールが始まりました"
  body: |
    お客様の閲覧履歴に基づくおすすめ
    Fire TV Stick 4K 参考価格7,480円 セール価格3,980円
    急速充電モバイルバッテリー 2,790円
    ホエイプロテイン 1kg 3,280円
    合計1万円以上のお買い物でポイントアップ。
    [すべてのセールを見る](https://amazon.co.jp/primeday)
    価格はEメール送信時のものであり、変更される場合があります。マーケットプレイスの商品には各出品者の規約が適用されます。
    この種類のEメールの配信を停止する｜アマゾンジャパン合同会社
- label: ham
  from: "ベルメゾン <info@mail.bellemaison.jp>"
  subject: "最終処分！冬物クリアランス最大70％OFF"
  body: |
    在庫限り、早い者勝ちです
    鈴木様、こんにちは。寒い夜にうれしいアイテムを再値下げしました。
    とろけるような毛布 2,990円
    綿混あったかインナー 990円
    裏起毛ストレッチパンツ 1,990円
    [アウトレット会場へ](https://bellemaison.jp/sale)
    5,000円以上のご注文で送料無料。セール品の返品・交換はご容赦ください。お持ちの320ポイントは今月末で有効期限を迎えます。
    株式会社千趣会｜メール配信の停止
- label: ham
  from: "洋菓子店ミモザ <info@mimosa-sweets.jp>"
  subject: "【再販決定】訳ありバウムクーヘン、今夜21時から"
  body: |
    前回はわずか8分で完売しました！
    お待たせいたしました。形は不ぞろいでも、おいしさはそのまま。切り落としたっぷり1kgを2,480円、200箱限定で販売します。季節の栗のテリーヌ3,200円もご一緒にどうぞ。
    [販売ページを見る](https://mimosa-sweets.jp/wakeari)
    お一人様2箱まで。賞味期限は発送日より14日です。原材料に卵・乳・小麦を含みます。
    神戸市東灘区 洋菓子店ミモザ｜購読解除はこちら
- label: ham
  from: "Oisix <news@mail.oisix.com>"
  subject: "おせち超早割、残りわずか！最大5,000円お得"
  body: |
    家族で囲むお正月を、今からご予約
    和洋折衷三段重（4～5人前、全45品目）通常27,800円のところ22,800円。黒豆、数の子、ローストビーフまで盛り付け済みで、解凍するだけで召し上がれます。ご予約特典として年越しそばをお付けします。
    [おせちを選ぶ](https://oisix.com/osechi)
    12月30日お届け。キャンセルは11月末まで承ります。写真はイメージです。
    お得な情報の受け取り設定を変更する
- label: ham
  from: "アスクル LOHACO <info@mail.lohaco.jp>"
  subject: "カートに商品が残っています＋10％OFFクーポン"
  body: |
    お買い忘れはございませんか？
    トイレットペーパー 3倍巻き 12ロール 1,280円
    ラベルレス緑茶 24本 1,780円
    食器用洗剤 詰め替え 598円
    重たいものも玄関先までお届け。置き配にも対応しています。
    [ご注文手続きへ進む](https://lohaco.yahoo.co.jp/cart)
    クーポンは48時間有効、他の割引との併用はできません。行き違いでご購入済みの場合はご了承ください。
    よくあるご質問｜配信停止
- label: ham
  from: "アウトドア工房 峠 <mail@touge-outdoor.jp>"
  subject: "お誕生月クーポン1,000円分をお届けします🎂"
  body: |
    高橋様、お誕生日おめでとうございます！
    日頃の感謝を込めて、全品に使える割引コードをご用意しました。秋キャンプに向けて新作も入荷中です。
    折りたたみ焚き火台 8,800円
    チタン製マグカップ 3,300円
    ダウン寝袋 19,800円
    コード：BDAY1000
    [オンラインストアへ](https://touge-outdoor.jp/new)
    ログイン後、購入画面でご入力ください。特定商取引法に基づく表記｜メルマガ解除
- label: ham
  from: "Яндекс Маркет <hello@market.yandex.ru>"
  subject: "Товар из избранного подешевел"
  body: |
    Сейчас самая низкая цена за месяц
    Дмитрий, робот-пылесос, который вы отложили, стоит 14 990 ₽ вместо 21 400 ₽. А ещё вам могут понравиться умная колонка за 5 490 ₽ и увлажнитель воздуха за 2 190 ₽. Разделите оплату на четыре части в Сплит.
    [Добавить в корзину](https://market.yandex.ru/wishlist)
    Стоимость зависит от региона и продавца. Применяются рекомендательные технологии.
    Помощь | Отписаться от рекламных писем
- label: ham
  from: "Спортмастер <news@info.sportmaster.ru>"
  subject: "С днём рождения! Дарим 1500 бонусов 🎉"
  body: |
    Подарок уже на вашей клубной карте
    Желаем здоровья и новых рекордов! Порадуйте себя обновкой: беговые кроссовки 4 999 ₽, коврик для йоги 899 ₽, разборные гантели 3 299 ₽, трёхместная палатка 6 999 ₽.
    [Выбрать подарок](https://sportmaster.ru/bonus)
    Начисление действует две недели, им можно покрыть до 30% чека. Исключение составляют товары с жёлтыми ценниками.
    ООО «Спортмастер» | Личный кабинет | Отказаться от рассылки
- label: ham
  from: "Чайная лавка Улун <privet@lavka-ulun.ru>"
  subject: "Вы кое-что забыли в корзине 🍵"
  body: |
    Придержим до завтрашнего вечера
    Добрый день, Ирина!
    Вас дожидаются выдержанный пуэр за 1 250 ₽ и глиняный чайник за 2 400 ₽. Чтобы решиться было проще, дарим скидку 10% по купону ПИАЛА и три пробника весеннего урожая.
    [Оформить заказ](https://lavka-ulun.ru/cart)
    Если не получилось оплатить, просто ответьте на письмо, мы поможем. Подписывайтесь на наш Телеграм.
    Санкт-Петербург | Не присылать напоминания
- label: ham
  from: "Hoff <news@email.hoff.ru>"
  subject: "Чёрная пятница продлена: диваны за полцены"
  body: |
    Последние 24 часа, дальше будет дороже
    Гостиная | Спальня | Кухня
    Угловой диван-кровать 39 999 ₽, шкаф-купе 21 999 ₽, ортопедический матрас 12 499 ₽, столовый сервиз 2 999 ₽. Подъём на этаж и сборка за наш счёт при заказе от 50 000 ₽.
    [Успеть купить](https://hoff.ru/black)
    Внешний вид может отличаться от изображения. Перечень участвующих моделей смотрите на сайте.
    Политика обработки персональных данных | Отписаться
- label: ham
  from: "Четыре Лапы <news@mail.4lapy.ru>"
  subject: "Барсик оценит: −20% на корм и лакомства"
  body: |
    Пора пополнить запасы
    Сухой рацион для стерилизованных кошек 3 кг 2 390 ₽, паучи с индейкой 59 ₽, комкующийся наполнитель 749 ₽, когтеточка 1 190 ₽. Не забудьте про капли от клещей, сезон уже начался.
    [Заказать с кодом МУР](https://4lapy.ru/akcii)
    Экспресс-доставка за час. Акция проходит с 3 по 9 апреля. Имеются противопоказания, проконсультируйтесь с ветеринаром.
    Изменить настройки подписки
- label: ham
  from: "SOKOLOV <news@mail.sokolov.ru>"
  subject: "Подвеска в подарок к 8 Марта 💎"
  body: |
    Закрытая распродажа для своих
    Елена, весна начинается с украшений! Золотые серьги с топазами 12 990 ₽, кольцо с бриллиантом 18 490 ₽, серебряный браслет 1 990 ₽. К любой покупке добавим кулон и праздничную упаковку.
    [Получить подарок](https://sokolov.ru/vesna)
    Один презент на участника программы лояльности. Итоговая стоимость зависит от веса и размера изделия.
    Вы подтвердили подписку на sokolov.ru. Отписаться в один клик
- label: ham
  from: "苏宁易购 <news@edm.suning.com>"
  subject: "(AD) 以旧换新，家电补贴至高立减20%"
  body: |
    焕新正当时，名额有限
    尊敬的会员，本周爆款低至五折：对开门冰箱2399元，洗烘一体机1899元，75英寸电视2999元，燃气热水器999元。预付定金100元可抵300元。
    [领取补贴资格](https://suning.com/huanxin)
    免费上门拆旧，送装一体，支持全国联保。每人每类限购一件，具体规则以当地活动页面为准。
    您已订阅苏宁易购优惠资讯。隐私政策｜点此退订
- label: ham
  from: "蝦皮購物 <info@newsletter.shopee.tw>"
  subject: "免運券已入帳🧡購物車商品降價了"
  body: |
    月中狂購節，今晚12點截止
    你關注的賣場正在特賣！保溫杯$199、韓系寬褲$259、藍牙耳機$499、貓砂六包組$699。每日簽到領蝦幣，商城再享10%回饋，整點還有限量一元秒殺。
    [立即結帳](https://shopee.tw/sale)
    店到店滿$99免運，每個帳號限用一次，享七天鑑賞期。蝦皮保留修改或終止活動之權利。
    下載App｜幫助中心｜不想再收到此類信件
- label: ham
  from: "唯品会 <vip@edm.vip.com>"
  subject: "品牌特卖1折起，您的专属礼券即将过期"
  body: |
    早10点晚8点准时上新
    亲爱的会员，换季清仓开始啦！鹅绒羽绒服特卖价399元，真皮短靴169元，儿童加绒卫衣49元，保湿精华套装259元。热门尺码库存告急，喜欢就别犹豫。
    [马上去抢](https://vip.com/sale)
    顺丰配送，七天无理由退换。划线价为吊牌价，并非原价。满199元可用券，不可转让。
    若不希望收到推广邮件，可随时取消订阅。
- label: ham
  from: "小島選物 <hi@islandselect.tw>"
  subject: "生日快樂！送你200元購物金🎂"
  body: |
    本月壽星限定的小心意
    嗨，怡君，謝謝你一直以來的支持。禮金已經存進會員帳戶，挑一樣喜歡的東西犒賞自己吧。手作陶杯680元，檜木香氛蠟燭880元，補貨到的帆布托特包790元，任選兩件再打95折。
    [逛逛新品](https://islandselect.tw/new)
    單筆滿千即可折抵，逾期恕不補發。現貨三個工作天內出貨。
    台南市中西區｜追蹤我們｜取消訂閱
- label: ham
  from: "Rohlík <novinky@rohlik.cz>"
  subject: "Cenové trháky týdne a 200 Kč na nákup"
  body: |
    Dlouho jsme se neviděli, Petře
    Naplňte lednici bez front a tahání tašek. Máslo za 44,90 Kč, farmářská vejce za 59,90 Kč, čerstvý losos o třetinu levněji a kváskový chléb přímo z pece. Kurýr může být u vás už za hodinu.
    [Uplatnit kredity](https://rohlik.cz/akce)
    Poukaz platí sedm dní při objednávce od 1 000 Kč. Nevztahuje se na tabák a kojeneckou výživu.
    Nastavení e-mailů | Odhlásit se
- label: ham
  from: "Lyko <hej@news.lyko.com>"
  subject: "Köp 3, betala för 2 på hårvård 💖"
  body: |
    Lönehelg! Unna dig något fint
    Mixa fritt bland dina favoriter: silverschampo 149 kr, inpackning 199 kr, värmeskydd 129 kr och torrschampo 79 kr. Handlar du för över 500 kr får du en goodiebag på köpet.
    [Shoppa erbjudandet](https://lyko.com/sv/deals)
    Vi bjuder på den billigaste varan. Gäller ordinarie priser, ej presentkort. Dina poäng går ut vid månadsskiftet.
    Lyko Online AB, Vansbro | Kundservice | Avprenumerera
- label: ham
  from: "LC Waikiki <bulten@mail.lcw.com>"
  subject: "Bayram alışverişinde 3 al 2 öde"
  body: |
    Tüm aileye yeni sezon şıklığı
    Kız çocuk elbisesi 399,99 TL, erkek keten gömlek 549,99 TL, desenli şal 199,99 TL. Salı gününe kadar verilen siparişler bayramdan önce teslim edilir. Mobil uygulamada ilk alışverişe ekstra yüzde 10 indirim sizi bekliyor.
    [Ürünleri incele](https://lcw.com/bayram)
    Mağazadan teslimat ücretsizdir. Başka kampanyalarla birleştirilemez. Tanıtım iletisi almak istemiyorsanız buradan ya da İYS üzerinden izninizi kaldırabilirsiniz.

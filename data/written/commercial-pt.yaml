# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: alert
  from: "Nubank <todomundo@nubank.com.br>"
  subject: "A fatura do seu cartão está fechada"
  attach: ["Nubank_2026-03-10.pdf"]
  body: |
    Olá, Larissa!
    Sua fatura de março fechou em R$ 1.284,57 e vence no dia 10.
    Você pode pagar pelo app com o saldo da conta ou por Pix, e o limite é liberado na hora. As compras de hoje já entram na próxima.
    Abraços, equipe Nubank
    Dúvidas? Acesse o [Me Ajuda](https://nubank.com.br/ajuda). Conheça nossas [dicas de segurança](https://nubank.com.br/seguranca).
    Nu Pagamentos S.A., São Paulo
- label: ham
  kind: receipt
  from: "iFood <naoresponder@ifood.com.br>"
  subject: "Seu pedido no Tempero da Vó foi confirmado"
  body: |
    Oba, Thiago! O restaurante já está preparando.
    Pedido 5821, previsão 12:35 - 12:45
    1x Feijoada individual R$ 38,90
    1x Guaraná lata R$ 6,00
    Entrega grátis
    Cupom do Clube -R$ 10,00
    Total R$ 34,90, pago pelo app
    [Acompanhar pedido](https://www.ifood.com.br/pedidos)
    Não pague nenhuma taxa extra ao entregador. [Ajuda](https://www.ifood.com.br/ajuda)
- label: ham
  kind: newsletter
  from: "Magalu <ofertas@e.magazineluiza.com.br>"
  subject: "😱 Baixou! Até 60% OFF + frete grátis"
  body: |
    Celulares | Eletrodomésticos | Móveis
    Oi, Cleide! A Lu separou pra você:
    Air fryer 4 L por R$ 229 no Pix
    Lavadora 13 kg em 10x de R$ 179,90 sem juros
    Smart TV 43" por R$ 1.499
    [APROVEITAR](https://click.e.magazineluiza.com.br/?qs=l1)
    Corre, que é só até amanhã!
    Ofertas válidas enquanto durarem os estoques. Magazine Luiza S/A, Franca, SP. [Descadastrar](https://click.e.magazineluiza.com.br/?qs=l2)
- label: ham
  kind: shipping
  from: "CTT Expresso <no-reply@cttexpresso.pt>"
  subject: "A sua encomenda está em distribuição"
  body: |
    Olá, Rui Matos,
    A encomenda DW482019375PT, enviada por Wook, será entregue hoje entre as 14h00 e as 17h00.
    Se não estiver em casa, ficará disponível no Ponto CTT mais próximo a partir de amanhã, durante cinco dias úteis.
    [Seguir encomenda](https://www.ctt.pt/seguir) | [Alterar entrega](https://www.ctt.pt/alterar-entrega)
    Esta mensagem é automática. CTT, Correios de Portugal, S.A.
- label: ham
  kind: booking
  from: "GOL Linhas Aéreas <comunicacao@voegol.com.br>"
  subject: "Check-in aberto para o seu voo para Recife"
  body: |
    Olá, Vanessa. Localizador: KZP4TD
    Voo G3 1672, sexta-feira, 13 de fevereiro
    Guarulhos 08:15, Recife 11:20
    [Fazer check-in](https://b2c.voegol.com.br/check-in)
    Chegue com duas horas de antecedência e leve documento com foto. Vai despachar mala? [Comprar antes](https://www.voegol.com.br/bagagem) sai mais barato.
    Boa viagem! GOL Linhas Aéreas S.A.
- label: ham
  kind: newsletter
  from: "Ateliê Flor de Sal <contato@ateliflordesal.com.br>"
  subject: "Coleção nova no ar + cupom pra você 🌸"
  body: |
    Oi, Bia!
    Depois de três meses de costura, a coleção Maré chegou. São poucas peças de cada modelo:
    Vestido de linho R$ 289
    Saia midi R$ 179
    Quem assina a newsletter tem 12% de desconto até domingo com MARE12.
    [Quero ver tudo](https://ateliflordesal.us20.list-manage.com/track/click?u=5f&id=2)
    Beijos, Carol
    Florianópolis, SC. [Sair da lista](https://ateliflordesal.us20.list-manage.com/unsubscribe?u=5f)
- label: ham
  kind: alert
  from: "Enel São Paulo <contadigital@enel.com>"
  subject: "Sua conta de energia chegou"
  attach: ["conta_092025.pdf"]
  body: |
    Olá, José Carlos.
    Instalação 0071 4482 09, referência setembro/2025
    Valor: R$ 187,34
    Vencimento: 15/10/2025
    Bandeira vermelha neste mês.
    O PDF abre com os cinco primeiros dígitos do CPF do titular. Antes de pagar, confira o nome do beneficiário.
    [Agência virtual](https://www.enel.com.br/agencia) | [Cadastrar débito automático](https://www.enel.com.br/debito)
- label: ham
  kind: account
  from: "gov.br <naoresponda@acesso.gov.br>"
  subject: "gov.br: código para recuperar sua conta"
  body: |
    Olá, Antônia.
    Use o código abaixo para cadastrar uma nova senha:
    518 037
    Digite-o na mesma tela em que você fez o pedido. Não informe o código a outras pessoas.
    Se você não pediu a recuperação, desconsidere esta mensagem e confira os dispositivos autorizados em [acesso.gov.br](https://acesso.gov.br).
    [Dúvidas frequentes](https://www.gov.br/conta)
- label: ham
  kind: newsletter
  from: "Cartão Continente <info@news.cartaocontinente.pt>"
  subject: "Tem 8,45 € em cartão e cupões novos"
  body: |
    Olá, Fernanda,
    Esta semana compensa encher a despensa:
    10% em toda a loja, sábado e domingo
    25% em bacalhau
    5 € em compras superiores a 40 €
    [Ver os meus cupões](https://click.news.cartaocontinente.pt/c1)
    Espreite também o [folheto](https://click.news.cartaocontinente.pt/c2) da Feira de Queijos e Enchidos.
    Descontos acumulados em cartão. Se não pretende receber estas mensagens, [cancele aqui](https://click.news.cartaocontinente.pt/c3).
- label: ham
  kind: shipping
  from: "Shopee <info@mail.shopee.com.br>"
  subject: "O pedido #2511KQ8T foi entregue"
  body: |
    Olá, rafa_mendes,
    Seu pedido foi entregue em 19/11 na portaria.
    Capa para celular, azul: R$ 18,90
    Película de vidro, 2 unidades: R$ 12,50
    Confira os produtos e confirme o recebimento em até sete dias. Depois disso, liberamos o pagamento ao vendedor.
    [Confirmar recebimento](https://shopee.com.br/user/purchase)
    Algum problema? [Peça a devolução](https://help.shopee.com.br).
    Equipe Shopee
- label: ham
  kind: newsletter
  from: "O Boticário <boticario@news.boticario.com.br>"
  subject: "Dia das Mães: presentes a partir de R$ 49,90 💝"
  body: |
    Perfumaria | Corpo e banho | Kits
    Ainda dá tempo, Gustavo!
    Kit hidratante e sabonete R$ 49,90
    Estojo com colônia floral de R$ 219,90 por R$ 169,90
    Acima de R$ 199, você ganha uma nécessaire.
    [ESCOLHER PRESENTE](https://click.news.boticario.com.br/m1)
    Compre no site e retire na loja hoje mesmo.
    Válido até 10/05 ou o fim do estoque. [Cancelar inscrição](https://click.news.boticario.com.br/m2)
- label: ham
  kind: alert
  from: "Banco Inter <no-reply@inter.co>"
  subject: "Pix enviado com sucesso"
  body: |
    Olá, Eduardo.
    Você enviou R$ 350,00 para Marlene Souza Lima em 05/01/2026, às 09:14.
    Descrição: aulas de violão
    O comprovante está no extrato do Super App.
    Não reconhece a transação? Conteste pelo aplicativo ou fale com a [Central de Ajuda](https://ajuda.inter.co).
    O Inter não liga pedindo senha nem transferência. [Segurança](https://inter.co/seguranca)
- label: ham
  kind: receipt
  from: "Empório Serra Azul <nfe@bling.com.br>"
  reply_to: "sac@emporioserraazul.com.br"
  subject: "Nota fiscal eletrônica nº 004817"
  attach: ["DANFE_004817.pdf", "NFe_004817.xml"]
  body: |
    Prezada Helena Prado,
    Segue a nota fiscal do seu pedido 2290, no valor de R$ 164,70: um queijo canastra meia cura e dois potes de doce de leite.
    A mercadoria será coletada pela transportadora hoje à tarde.
    [Visualizar DANFE](https://www.bling.com.br/doc.view.php?id=8c1)
    A autenticidade pode ser conferida no [Portal da NF-e](https://www.nfe.fazenda.gov.br).
    Empório Serra Azul Ltda.
- label: ham
  kind: newsletter
  from: "Livelo <livelo@mail.livelo.com.br>"
  subject: "Márcio, 4.200 pontos vencem este mês ⏳"
  body: |
    Seu saldo em 02/06: 18.730 pontos
    Uma parte expira no dia 30, mas dá para aproveitar de vários jeitos:
    Vale-combustível a partir de 2.500 pontos
    Cafeteira por 11.900 pontos
    Transferência para milhas com até 80% de bônus
    [Trocar meus pontos](https://click.mail.livelo.com.br/p4)
    Consulte o regulamento. Livelo S.A., Barueri, SP. [Não quero mais receber](https://click.mail.livelo.com.br/p5)
- label: ham
  kind: account
  from: "Clicksign <assinatura@clicksign.com>"
  subject: "Assinar documento: Contrato de matrícula 2026.pdf"
  body: |
    Olá, Patrícia Nogueira.
    A Escola Girassol solicitou sua assinatura como responsável financeira.
    Prazo: 12 de dezembro de 2025
    [Visualizar para assinar](https://app.clicksign.com/sign/e71b)
    Quando todos assinarem, você receberá a via final por e-mail.
    Não encaminhe esta mensagem, pois o link é individual. [Como assinar](https://ajuda.clicksign.com)
- label: ham
  kind: receipt
  from: "99 <recibo@99app.com>"
  subject: "Recibo da sua corrida de quinta-feira"
  body: |
    Obrigado por ir de 99, Aline!
    Total: R$ 21,60 no cartão final 7742
    18:05 Rua da Bahia, Centro
    18:29 Av. Fleming, Ouro Preto, Belo Horizonte
    99Pop com Wellington, 9,8 km
    [Avaliar motorista](https://99app.com/corridas)
    Esqueceu algo ou discorda do valor? [Fale com a gente](https://99app.com/ajuda).
    Este recibo não é documento fiscal.
- label: ham
  kind: newsletter
  from: "Pet do Bairro <oi@petdobairro.com.br>"
  subject: "Ei, ficou ração no seu carrinho 🐶"
  body: |
    Oi, Renan!
    O Paçoca pediu pra avisar que falta só um clique:
    Ração para adultos, 10 kg: R$ 149,90
    Bifinho de frango: R$ 9,90
    Feche hoje e ganhe frete grátis com AUAU.
    [Voltar ao carrinho](https://u8814.ct.sendgrid.net/ls/click?upn=pb1)
    Prefere pedir pelo [WhatsApp](https://wa.me/5541955550118)?
    Curitiba, PR. [Descadastre-se](https://u8814.ct.sendgrid.net/asm/unsubscribe/?u=4)
- label: ham
  kind: alert
  from: "Vivo <contadigital@vivo.com.br>"
  subject: "Ainda não identificamos seu pagamento"
  body: |
    Olá, Sandra.
    A fatura do Vivo Fibra de R$ 119,99, vencida em 17/07, continua em aberto. Para evitar a redução da velocidade, regularize pelo App Vivo ou pelo site.
    [Acessar segunda via](https://www.vivo.com.br/segunda-via)
    Se você pagou nos últimos três dias úteis, desconsidere este aviso.
    Telefônica Brasil S.A. [Central de privacidade](https://www.vivo.com.br/privacidade)
- label: ham
  kind: newsletter
  from: "TAP Air Portugal <news@mkt.flytap.com>"
  subject: "A Madeira desde 39 € ✈️ Reserve até domingo"
  body: |
    Caro Miguel,
    Que tal trocar a chuva por uma levada?
    Funchal desde 39 €
    Ponta Delgada desde 45 €
    Marraquexe desde 69 €
    [Reservar agora](https://click.mkt.flytap.com/?qs=t1)
    Clientes Miles&Go acumulam milhas a dobrar.
    Preços só de ida, à partida de Lisboa, com taxas incluídas e lugares limitados. [Anular subscrição](https://click.mkt.flytap.com/?qs=t2)
- label: ham
  kind: booking
  from: "CP Comboios de Portugal <noreply@cp.pt>"
  subject: "Bilheteira Online: confirmação de compra"
  attach: ["bilhete.pdf"]
  body: |
    Estimada Inês Carvalho,
    Agradecemos a sua compra.
    Alfa Pendular 131, Lisboa Oriente 09:09, Porto Campanhã 11:58
    3 de maio, carruagem 4, lugar 55
    Valor: 35,70 €, pago por MB WAY
    Basta mostrar o bilhete no telemóvel com o seu documento de identificação.
    [Trocas e reembolsos](https://www.cp.pt/mycp) | [Contactos](https://www.cp.pt/contactos)
- label: ham
  kind: newsletter
  from: "Netshoes <netshoes@news.netshoes.com.br>"
  subject: "👟 2 tênis por R$ 299. É isso mesmo!"
  body: |
    Corrida | Futebol | Academia | Outlet
    Escolha dois pares entre mais de 400 modelos e o desconto aparece direto no carrinho.
    E tem mais: camisetas dry a partir de R$ 29,99 e 10% extra no app com TREINO10.
    [MONTAR MEU COMBO](https://click.news.netshoes.com.br/k1)
    Somente produtos com o selo da promoção. Primeira troca grátis. [Remover meu e-mail](https://click.news.netshoes.com.br/k2)
- label: ham
  kind: account
  from: "Mercado Pago <info@mercadopago.com.br>"
  subject: "Detectamos um acesso em um novo aparelho"
  body: |
    Olá, Wesley.
    Sua conta foi acessada em um Motorola Edge, perto de Goiânia, em 22 de abril às 20:47.
    Se foi você, não precisa fazer nada. Se não foi, avise agora para encerrarmos a sessão e protegermos seu dinheiro.
    [Não fui eu](https://www.mercadopago.com.br/security/devices)
    Saiba [como reconhecer nossos e-mails](https://www.mercadopago.com.br/ajuda).
- label: ham
  kind: newsletter
  from: "Conserveira do Cais <loja@conserveiradocais.pt>"
  subject: "Cabazes de Natal com portes grátis 🐟"
  body: |
    Caros amigos,
    Já temos os cabazes deste ano, embrulhados à mão como sempre.
    Seis latas sortidas: 24 €
    Cabaz com azeite e vinho verde: 46 €
    Até 10 de dezembro não cobramos portes para o continente.
    [Encomendar](https://k2s8.mjt.lu/lnk/AC1/1/cabazes)
    Boas festas de toda a equipa!
    Matosinhos. Subscreveu na nossa loja. [Remover](https://k2s8.mjt.lu/unsub2?m=AC1)
- label: ham
  kind: alert
  from: "Autoridade Tributária e Aduaneira <info@at.gov.pt>"
  subject: "IUC: pagamento até ao final do mês"
  body: |
    Exmo. Senhor Nuno Ferreira,
    Lembramos que termina a 30 de setembro o prazo para pagar o Imposto Único de Circulação do seu veículo.
    Pode obter o documento de pagamento no [Portal das Finanças](https://www.portaldasfinancas.gov.pt) ou aderir ao débito direto.
    Caso já tenha pago, considere esta mensagem sem efeito.
    Com os melhores cumprimentos,
    Serviço de Apoio ao Contribuinte
- label: ham
  kind: booking
  from: "Pousada Vento Sul <reservas@pousadaventosul.com.br>"
  subject: "Reserva confirmada: 18 a 21 de abril"
  body: |
    Olá, Fábio!
    Recebemos o sinal de R$ 570 e o chalé Gaivota é de vocês. O restante, R$ 570, é pago na chegada.
    Entrada a partir das 14h, café da manhã das 8h às 10h. Pode trazer a cachorrinha, sim!
    [Ver reserva](https://hotels.cloudbeds.com/reservation/v8s) | [Como chegar](https://maps.app.goo.gl/vs81)
    Até breve, Dona Neusa e equipe
- label: ham
  kind: newsletter
  from: "Drogasil <ofertas@email.drogasil.com.br>"
  subject: "Leve 3, pague 2 em vitaminas e dermocosméticos"
  body: |
    Olá, Tereza!
    Suas ofertas exclusivas da quinzena:
    Vitamina C efervescente R$ 14,90
    Protetor solar FPS 60 R$ 54,90
    Fralda G, pacote mega R$ 62,90
    [Ativar ofertas](https://click.email.drogasil.com.br/o1)
    Receba em até uma hora ou retire na farmácia.
    Preços válidos para o site e o app. Raia Drogasil S.A., São Paulo. [Cancelar recebimento](https://click.email.drogasil.com.br/o2)
- label: ham
  kind: account
  from: "Globoplay <globoplay@comunicados.globo.com>"
  subject: "Não conseguimos renovar sua assinatura"
  body: |
    Oi, Denise.
    O cartão final 2208 não autorizou a mensalidade de R$ 39,90. Seu acesso continua ativo por mais cinco dias, enquanto fazemos novas tentativas.
    Para não perder o próximo capítulo, confira o limite ou cadastre outro cartão.
    [Atualizar pagamento](https://minhaconta.globo.com)
    [Central de Ajuda](https://ajuda.globo.com) | Globo Comunicação e Participações S.A.
- label: ham
  kind: newsletter
  from: "Sebo Página Virada <novidades@sebopaginavirada.com.br>"
  subject: "Chegaram 800 livros (e uns vinis) 📖"
  body: |
    Olá, leitores!
    Compramos a biblioteca de um professor aposentado e passamos a semana catalogando. Tem muita poesia, história do Brasil e ficção científica, a partir de R$ 12.
    É um exemplar de cada, então quem chegar primeiro leva.
    [Garimpar agora](https://click.mlsend.com/link/c/sv1)
    Acima de R$ 90, o frete é por nossa conta.
    [Instagram](https://instagram.com/sebopaginavirada) | [Cancelar inscrição](https://click.mlsend.com/link/c/sv2)
- label: ham
  kind: alert
  from: "Porto Seguro <apolice@portoseguro.com.br>"
  subject: "Sua apólice de seguro auto foi emitida"
  body: |
    Olá, Roberto.
    Seu Onix 2022 está protegido de 08/08/2025 a 08/08/2026.
    Apólice 0531 18 4472906
    Pagamento em 10 parcelas de R$ 243,18 no cartão
    Confira os dados do condutor e as coberturas na [Área do Cliente](https://cliente.portoseguro.com.br). Para guincho ou chaveiro, use o [aplicativo](https://www.portoseguro.com.br/app).
    Seu corretor: Almeida Corretora de Seguros
- label: ham
  kind: newsletter
  from: "Lojas Renner <renner@mkt.lojasrenner.com.br>"
  subject: "Conta pra gente: o que achou da sua compra?"
  body: |
    Oi, Jéssica!
    A jaqueta jeans serviu direitinho? Sua avaliação ajuda outras clientes a acertar no tamanho e leva menos de um minuto.
    [Avaliar produto](https://click.mkt.lojasrenner.com.br/a1)
    Como agradecimento, você recebe 10% de desconto na próxima compra pelo site.
    Feminino | Masculino | Infantil
    Lojas Renner S.A., Porto Alegre. [Descadastrar](https://click.mkt.lojasrenner.com.br/a2)
- label: ham
  kind: receipt
  from: "Sympla <ingressos@sympla.com.br>"
  subject: "Seus ingressos para Samba no Quintal"
  attach: ["ingressos.pdf"]
  body: |
    Tudo certo, Caio!
    Pedido 2KD8T7Q aprovado via Pix.
    Sábado, 7 de março, às 16h, Casa Amarela, Salvador
    2 ingressos do segundo lote: R$ 80,00
    Taxa: R$ 8,00
    Apresente o QR code na entrada, não precisa imprimir.
    [Ver ingressos](https://www.sympla.com.br/meus-ingressos) | [Falar com o produtor](https://www.sympla.com.br/contato)
- label: ham
  kind: newsletter
  from: "Worten <worten@news.worten.pt>"
  subject: "Dias sem IVA em grandes eletrodomésticos ⚡"
  body: |
    Só até segunda-feira, descontamos o valor equivalente ao IVA.
    Frigorífico combinado 446,99 €
    Máquina de lavar loiça 324,99 €
    Placa de indução 219,99 €
    [Ver campanha](https://click.news.worten.pt/i1)
    Entregamos em casa e recolhemos o equipamento antigo sem custos.
    Exclui produtos Marketplace. Limitado ao stock existente. [Deixar de receber](https://click.news.worten.pt/i2)
- label: ham
  kind: shipping
  from: "Cerâmica Barro Bom <contato@barrobom.com.br>"
  subject: "Seu pedido #918 foi postado"
  body: |
    Oi, Mônica!
    Suas quatro tigelas saíram hoje de Cunha, bem embaladas, pelos Correios.
    Código de rastreio: AB482917730BR
    Prazo: seis dias úteis
    [Rastrear](https://www.melhorrastreio.com.br/rastreio/AB482917730BR)
    O frete já está pago; ninguém vai cobrar taxa para liberar a entrega.
    Com carinho, [Barro Bom](https://barrobom.com.br)
- label: ham
  kind: newsletter
  from: "Grão Forte Suplementos <time@graoforte.com.br>"
  subject: "Seu cashback de R$ 27 expira amanhã 💸"
  body: |
    Fala, Diego!
    Sua última compra rendeu R$ 27,00 de crédito, e ele vale só até amanhã às 23h59.
    Whey 900 g R$ 119,90
    Creatina 300 g R$ 69,90
    Pasta de amendoim R$ 24,90
    [USAR MEU CRÉDITO](https://trk.klclick.com/ls/click?upn=gf7)
    O valor entra sozinho no checkout em pedidos acima de R$ 100.
    Londrina, PR. [Não quero mais receber](https://trk.klclick.com/ls/click?upn=gf8)
- label: ham
  kind: account
  from: "QuintoAndar <nao-responda@quintoandar.com.br>"
  subject: "Sua visita está agendada"
  body: |
    Olá, Camila!
    Está marcado: sábado, 24 de janeiro, às 10h30, no apartamento de dois quartos da Rua Tucuna, em Perdizes.
    A corretora Simone vai esperar você na portaria. Leve um documento com foto.
    [Ver detalhes](https://www.quintoandar.com.br/visitas)
    Teve um imprevisto? [Reagende](https://www.quintoandar.com.br/visitas/reagendar) sem custo.
    Equipe QuintoAndar

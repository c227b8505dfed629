# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: newsletter
  from: "Magalu <ofertas@news.magazineluiza.com.br>"
  subject: "🔥 CORRE! Até 70% OFF + cupom só hoje"
  body: |
    Não consegue ver as imagens? [Acesse aqui](https://news.magazineluiza.com.br/v/70)
    Celulares | Móveis | Eletrodomésticos | TV
    LIQUIDAÇÃO FANTÁSTICA: ÚLTIMAS HORAS!
    Oi, Juliana! Olha o que eu separei pra você:
    Air Fryer Mondial 4L de R$ 399 por R$ 229,90 no Pix
    Smart TV 50" por R$ 1.899 ou 10x sem juros
    Cupom LU50: R$ 50 OFF acima de R$ 499
    [EU QUERO](https://www.magazineluiza.com.br/ofertas)
    Ofertas válidas até 09/01/2026 ou enquanto durarem os estoques. Em caso de divergência, vale o preço do carrinho. Frete não incluso. Imagens meramente ilustrativas.
    Magazine Luiza S/A, Franca, SP. Respeitamos sua privacidade conforme a LGPD. [Descadastre-se](https://news.magazineluiza.com.br/u/70)
- label: ham
  kind: receipt
  from: "Nubank <todomundo@nubank.com.br>"
  subject: "A fatura do seu cartão está fechada"
  attach: ["Nubank_2026-03-10.pdf"]
  body: |
    Olá, Rafael!
    SUA FATURA DE MARÇO FECHOU
    O valor é de R$ 1.284,52, com vencimento em 10 de março. Os detalhes estão no anexo e no aplicativo.
    Pagando com Pix ou saldo da conta, seu limite é liberado na hora. Por boleto, pode levar até três dias úteis.
    [Abrir o app](https://nubank.com.br/app)
    Em caso de atraso, serão cobrados juros, multa de 2% e IOF. Antes de pagar, confira sempre o nome do beneficiário.
    Abraços, Equipe Nubank
    Mensagem automática, não responda. Nunca pedimos sua senha por e-mail. [Me ajuda](https://nubank.com.br/ajuda) | [Privacidade](https://nubank.com.br/privacidade) | Ouvidoria
    Nu Pagamentos S.A., Instituição de Pagamento, São Paulo, SP
- label: ham
  kind: newsletter
  from: "Cartão Continente <info@news.cartaocontinente.pt>"
  subject: "Teresa, tem um cupão de 15% à sua espera"
  body: |
    [Ver no browser](https://news.cartaocontinente.pt/v/15)
    Folhetos | Cupões | Receitas | Lojas
    O seu saldo: 18,42 €
    SÓ ESTE FIM DE SEMANA: 15% EM CARTÃO
    Bacalhau graúdo da Noruega 12,99 €/kg
    Azeite virgem extra, 750 ml, 4,49 €
    Brinquedos com 50% de desconto
    [Ativar cupão](https://www.cartaocontinente.pt/cupoes)
    Última oportunidade para trocar os seus selos pelos copos da coleção!
    Válido a 22 e 23 de novembro em compras superiores a 30 €, numa única utilização. Limitado ao stock existente, salvo erro tipográfico.
    Recebe este e-mail por ter autorizado as nossas comunicações. Política de privacidade | [Remover subscrição](https://news.cartaocontinente.pt/u/15)
    Modelo Continente Hipermercados, S.A., Matosinhos
- label: ham
  kind: newsletter
  from: "Drogaria Ipê Roxo <ofertas@drogariaiperoxo.com.br>"
  subject: "Leve 3, pague 2 em vitaminas 💊"
  body: |
    [Visualizar como página web](https://app.rdstation.email/mail/ip1)
    Medicamentos | Beleza | Mamãe e bebê
    SEMANA DO CLIENTE COM PREÇO DE ATACADO
    Olá, Sônia! Seu desconto de fidelidade já está ativo.
    Ômega 3, 120 cápsulas: R$ 49,90
    Vitamina C efervescente: R$ 12,99
    Fralda tamanho G, 80 unidades: R$ 74,90
    Frete grátis com o cupom CLIENTE
    [APROVEITAR AGORA](https://app.rdstation.email/c/ip2)
    Preços válidos até 20/09, somente no site. SE PERSISTIREM OS SINTOMAS, O MÉDICO DEVERÁ SER CONSULTADO.
    Drogaria Ipê Roxo Ltda., Av. Goiás, 820, Goiânia. Farmacêutica responsável: Carla Nunes. Você se cadastrou em nossa loja. [Cancelar inscrição](https://app.rdstation.email/descadastrar/ip3)
- label: ham
  kind: booking
  from: "TAP Air Portugal <no-reply@flytap.com>"
  subject: "Reserva confirmada: X4NB7Q, Porto - Funchal"
  body: |
    Reservas | Check-in | Miles&Go
    OBRIGADO POR VOAR CONNOSCO
    Caro Nuno Teixeira, o seu bilhete eletrónico foi emitido.
    Voo TP1711, 4 de junho de 2026, partida às 07:25, chegada às 09:25
    Tarifa Classic, uma mala de 23 kg, lugar 14C
    Total: 128,64 €, pago por MB WAY
    [Gerir reserva](https://www.flytap.com/pt-pt/gerir-reserva)
    O check-in online abre 36 horas antes da partida. Leve um documento de identificação válido. As alterações estão sujeitas às regras da tarifa.
    Esta mensagem foi gerada automaticamente, por favor não responda. [Condições de transporte](https://www.flytap.com/pt-pt/condicoes) | [Privacidade](https://www.flytap.com/pt-pt/privacidade)
    Transportes Aéreos Portugueses, S.A., Aeroporto de Lisboa
- label: ham
  kind: newsletter
  from: "Livelo <novidades@mkt.livelo.com.br>"
  subject: "Bruno, 2.300 pontos vão expirar. Resgate já!"
  body: |
    [Abrir no navegador](https://click.mkt.livelo.com.br/v?q=23)
    Juntar | Trocar | Viagens | Clube
    Saldo em 02/10: 18.740 pontos
    ATÉ 100% DE BÔNUS NA TRANSFERÊNCIA
    Parte dos seus pontos vence em 31 de outubro. Que tal transformar em viagem?
    Salvador a partir de 14.900 pontos o trecho
    Caixa de som JBL por 11.200 pontos
    Vale iFood de R$ 30 por 1.800 pontos
    [Trocar meus pontos](https://www.livelo.com.br/use-seus-pontos)
    Bônus máximo exclusivo para assinantes do Clube, mediante cadastro prévio. Consulte o regulamento. A Livelo não cobra taxa para liberar resgates.
    Livelo S.A., Alameda Xingu, 512, Barueri, SP. Política de Privacidade | [Não quero mais receber](https://click.mkt.livelo.com.br/u?q=23)
- label: ham
  kind: verification
  from: "Livraria Maré Alta <conta@livrariamarealta.com.br>"
  subject: "Redefinição de senha"
  body: |
    Lançamentos | Mais vendidos | Infantil
    VAMOS CRIAR UMA NOVA SENHA?
    Olá, Beatriz. Recebemos hoje, às 21h14, um pedido para redefinir a senha da sua conta. É só clicar no botão abaixo nas próximas duas horas.
    [Redefinir minha senha](https://u771.ct.sendgrid.net/ls/click?upn=ma1)
    Se não foi você, desconsidere esta mensagem. Sua senha atual continua valendo e seus pedidos estão seguros.
    Precisa de ajuda? Nossa [central de atendimento](https://www.livrariamarealta.com.br/ajuda) funciona de segunda a sexta, das 9h às 18h.
    Livraria Maré Alta Ltda., Rua da Aurora, 310, Recife, PE. Todos os direitos reservados. [Política de privacidade](https://www.livrariamarealta.com.br/privacidade)
- label: ham
  kind: newsletter
  from: "O Boticário <novidades@e.boticario.com.br>"
  subject: "Presente de Dia das Mães com até 40% OFF 💐"
  body: |
    [Veja no navegador](https://click.e.boticario.com.br/v?q=dm)
    PERFUMARIA | CORPO | MAQUIAGEM | PRESENTES
    AINDA DÁ TEMPO DE EMOCIONAR!
    Larissa, compre até quinta e receba antes do domingo, já embalado.
    Kit Lily de R$ 389,90 por R$ 299,90
    Floratta 75 ml por R$ 109,90
    Loção Nativa SPA por R$ 54,90
    GANHE uma nécessaire com o cupom MAE26
    [ESCOLHER PRESENTE](https://click.e.boticario.com.br/c?q=dn)
    Parcele em até 10x sem juros ou retire na loja em duas horas.
    Promoção válida até 10/05/2026, limitada a um brinde por CPF, nas compras acima de R$ 199. Não cumulativa.
    Boticário Produtos de Beleza Ltda. Adicione nosso endereço aos seus contatos. Política de Privacidade | [Cancelar recebimento](https://click.e.boticario.com.br/u?q=dm)
- label: ham
  kind: invoice
  from: "Vivo <contadigital@vivo.com.br>"
  subject: "Sua fatura digital Vivo chegou"
  attach: ["fatura_112025.pdf"]
  body: |
    Olá, Marcos Antônio!
    SUA CONTA DE NOVEMBRO ESTÁ DISPONÍVEL
    Vivo Fibra 600 Mega, código do cliente 8999 4120 3371
    Valor: R$ 129,99
    Vencimento: 17/11/2025
    Sua fatura está em débito automático, então não precisa se preocupar. Para abrir o anexo, use os primeiros dígitos do CPF do titular.
    [Ver no App Vivo](https://www.vivo.com.br/app)
    Dica de segurança: antes de qualquer pagamento, confira se o beneficiário é Telefônica Brasil. Não enviamos arquivos executáveis nem solicitamos senhas.
    Esta é uma mensagem automática, por favor não responda. [Atendimento](https://www.vivo.com.br/atendimento) | [Centro de Privacidade](https://www.vivo.com.br/privacidade)
    Telefônica Brasil S.A., Av. Eng. Luís Carlos Berrini, 1376, São Paulo
- label: ham
  kind: newsletter
  from: "Conservas da Barra <loja@conservasdabarra.pt>"
  subject: "Últimos cabazes de Natal, com portes grátis"
  body: |
    [Ver versão online](https://mkt.egoi.page/vl/cb1)
    Sardinha | Atum | Cabazes | A fábrica
    O MAR À SUA MESA, COM 20% DE DESCONTO
    Olá, Sr. Joaquim. Os nossos cabazes são embalados à mão e já restam poucos.
    Cabaz Traineira, oito latas: 31,20 € em vez de 39 €
    Ventresca de atum em azeite: 6,90 €
    Ovas de sardinha: 14,50 €
    Utilize o código CONSOADA no carrinho.
    [Encomendar já](https://mkt.egoi.page/c/cb2)
    Pagamento por Multibanco ou MB WAY. Entregas em 48 horas em Portugal Continental. Campanha válida até 17 de dezembro, IVA incluído.
    Conservas da Barra, Lda., Rua do Cais 18, Ílhavo. Subscreveu a nossa newsletter na loja. Livro de Reclamações | Privacidade | [Remover](https://mkt.egoi.page/r/cb3)
- label: ham
  kind: newsletter
  from: "Azul <ofertas@news.voeazul.com.br>"
  subject: "Madrugada Azul: trechos a partir de R$ 149 ✈️"
  body: |
    [Versão web](https://news.voeazul.com.br/v/ma)
    Passagens | Pacotes | Azul Fidelidade
    SÓ ATÉ AS 8H DE SEGUNDA!
    Thiago, separamos as melhores ofertas saindo de Campinas:
    Curitiba a partir de R$ 149,90
    Recife a partir de R$ 429,90
    Porto Seguro, cinco noites com aéreo, 10x de R$ 139
    Use o código CORUJA15 e ganhe mais 15% de desconto.
    [Comprar agora](https://www.voeazul.com.br/ofertas)
    Tarifas por trecho, sem bagagem despachada, para voar de março a junho, exceto feriados. Sujeitas à disponibilidade de assentos e às regras de remarcação.
    Azul Linhas Aéreas Brasileiras S.A., Barueri, SP. Você recebe este e-mail porque aceitou nossas comunicações. Privacidade | [Descadastrar](https://news.voeazul.com.br/u/ma)
- label: ham
  kind: security
  from: "Millennium bcp <alertas@millenniumbcp.pt>"
  subject: "Transferência imediata efetuada"
  body: |
    Estimada Cliente Ana Sofia Matos,
    A SUA OPERAÇÃO FOI CONCLUÍDA
    Informamos que em 03/02/2026, às 10:14, foi efetuada uma transferência de 650,00 EUR da sua conta terminada em 318, com o descritivo «Renda fevereiro». O comprovativo está disponível na App.
    Se não reconhece esta operação, contacte-nos de imediato através do número que consta no seu cartão.
    O Banco nunca pede o código de acesso completo nem o seu número de telemóvel por e-mail.
    [Segurança](https://www.millenniumbcp.pt/seguranca) | [Contactos](https://www.millenniumbcp.pt/contactos) | [Privacidade](https://www.millenniumbcp.pt/privacidade)
    Esta mensagem é confidencial e destina-se apenas ao seu destinatário. Banco Comercial Português, S.A., Praça D. João I, 28, Porto
- label: ham
  kind: newsletter
  from: "Instituto Semear Leitura <contato@semearleitura.org.br>"
  subject: "Hoje é Dia de Doar, e sua doação vale o dobro"
  body: |
    [Ler no navegador](https://mailchi.mp/semear/doar)
    Projetos | Transparência | Seja voluntário
    FALTAM 400 LIVROS PARA A NOSSA META!
    Querida Patrícia, com a sua ajuda já montamos dezoito bibliotecas no sertão. A próxima vai atender 260 crianças em Quixadá. Até a meia-noite, uma empresa parceira dobra cada real doado.
    R$ 30 colocam um livro novo na estante
    R$ 90 garantem um mês de rodas de leitura
    [QUERO DOAR](https://semear.us2.list-manage.com/track/click?u=7e&id=4)
    Você pode contribuir por Pix, boleto ou cartão. Nossas contas são auditadas e publicadas todo ano.
    Instituto Semear Leitura, Rua Pereira Filgueiras, 95, Fortaleza. Você recebe nossas notícias por ser doadora. [Sair da lista](https://semear.us2.list-manage.com/unsubscribe?u=7e)
- label: ham
  kind: receipt
  from: "Petz <pedidos@petz.com.br>"
  subject: "Oba! Pagamento aprovado, pedido 77410293"
  body: |
    Cachorros | Gatos | Farmácia | Assinatura
    O PEDIDO DO THOR JÁ ESTÁ SENDO SEPARADO
    Olá, Renata! Recebemos o seu Pix.
    Ração Golden adultos 15 kg: R$ 169,90
    Tapete higiênico, 30 unidades: R$ 59,90
    Desconto de assinante: -R$ 22,98
    Total: R$ 206,82, com frete grátis
    Previsão de entrega: até dois dias úteis.
    [Acompanhar pedido](https://www.petz.com.br/meus-pedidos)
    A nota fiscal será enviada assim que o pacote sair. É necessário haver alguém maior de idade no local. Você pode desistir da compra em até sete dias após o recebimento.
    [Trocas e devoluções](https://www.petz.com.br/trocas) | [Privacidade](https://www.petz.com.br/privacidade)
    Pet Center Comércio e Participações S.A., São Paulo. E-mail automático.
- label: ham
  kind: newsletter
  from: "Worten <worten@news.worten.pt>"
  subject: "Dias sem IVA: acaba hoje à meia-noite!"
  body: |
    [Não consegues ver? Clica aqui](https://news.worten.pt/v/iv)
    Telemóveis | Informática | Eletrodomésticos | Gaming
    É AGORA OU NUNCA, MIGUEL
    Desconto direto equivalente ao valor do IVA em milhares de produtos.
    Portátil ASUS Vivobook 487,80 €, antes 599,99 €
    Frigorífico combinado 406,50 €
    Auscultadores sem fios 40,64 €
    Mais 5 € na app com o código APP5
    [APROVEITA JÁ](https://www.worten.pt/promocoes)
    Entregas grátis em loja e recolha do teu equipamento antigo.
    Campanha limitada aos artigos assinalados e ao stock existente. Exclui Marketplace e pré-vendas. Não acumulável com outros talões.
    Worten, Equipamentos para o Lar, S.A., Carnaxide. Política de privacidade. Se não queres receber mais novidades, [cancela aqui](https://news.worten.pt/u/iv).
- label: ham
  kind: newsletter
  from: "Flor de Sal Moda Praia <oi@flordesalpraia.com.br>"
  subject: "Seu cashback de R$ 38 expira amanhã 😱"
  body: |
    [Abrir no navegador](https://5kq8.r.sp1-brevo.net/mk/mr/p1)
    BIQUÍNIS MAIÔS SAÍDAS BAZAR
    NÃO DEIXE DINHEIRO NA AREIA!
    Oi, Camila! Sua última compra rendeu um bônus, e ele combina com a coleção que acabou de chegar.
    Maiô Noronha R$ 189,90
    Top cortininha de R$ 99 por R$ 59,90
    Saída de linho R$ 149,90
    Seu código: CAMILA38
    [USAR MEU BÔNUS](https://5kq8.r.sp1-brevo.net/mk/cl/f/p2)
    Primeira troca grátis | 5% OFF no Pix | Até 6x sem juros
    Válido em pedidos a partir de R$ 150. O bônus é pessoal e não pode ser convertido em dinheiro.
    Flor de Sal Confecções Ltda., Rua dos Biquínis, 44, Cabo Frio, RJ. Privacidade | [Descadastre-se](https://5kq8.r.sp1-brevo.net/mk/un/p3)
- label: ham
  kind: booking
  from: "Pousada Serra Clara <reservas@pousadaserraclara.com.br>"
  subject: "Reserva 40817 confirmada: esperamos vocês!"
  body: |
    Chalés | Passeios | Como chegar
    SEU DESCANSO ESTÁ GARANTIDO
    Prezado Eduardo, confirmamos o chalé com lareira para dois adultos, de 10 a 13 de julho, com café da manhã.
    Três diárias: R$ 1.740,00
    Sinal recebido: R$ 870,00
    Saldo no check-out: R$ 870,00
    [Fazer pré-check-in](https://u9920.ct.sendgrid.net/ls/click?upn=sc1)
    Entrada a partir das 15h e saída até o meio-dia. Os últimos dois quilômetros são de estrada de terra. Cancelamentos com mais de quinze dias de antecedência têm reembolso integral.
    Pousada Serra Clara Ltda., Gonçalves, MG, registrada no Cadastur. Seus dados são usados apenas para a hospedagem. [Políticas](https://www.pousadaserraclara.com.br/politicas) | [Contato](https://www.pousadaserraclara.com.br/contato)
- label: ham
  kind: newsletter
  from: "Banco Inter <novidades@mkt.inter.co>"
  subject: "Até 15% de cashback, só neste fim de semana"
  body: |
    [Ver no navegador](https://mkt.inter.co/v/cb)
    Conta | Cartão | Investimentos | Shopping
    DINHEIRO DE VOLTA DIRETO NA CONTA
    Gustavo, o Orange Day começou! Compre pelo Super App e aproveite:
    Smartphone Motorola por R$ 1.199 com 10% de volta
    Tênis de corrida por R$ 279 com 15% de volta
    Gift cards com até 8% de cashback
    [Conferir ofertas](https://shopping.inter.co)
    E tem mais: CDB a 110% do CDI, a partir de R$ 100.
    Condições válidas até 07/07. Investimentos sujeitos a imposto de renda e carência. Leia o regulamento. O Inter nunca pede sua senha.
    Banco Inter S.A., Av. Barbacena, 1219, Belo Horizonte. Ouvidoria | Privacidade | [Cancelar inscrição](https://mkt.inter.co/u/cb)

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

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Nubank <todomundo@nubank.com.br>"
  subject: "A fatura do seu cartão Nubank está fechada"
  attach: ["Nubank_2025-04-10.pdf"]
  body: |
    Olá, Larissa!
    Sua fatura de abril já está fechada e vence no dia 10. Ela segue anexa a este e-mail e também está disponível no aplicativo.
    Valor total: R$ 1.284,37
    Pagamento mínimo: R$ 192,66
    Você pode pagar com o saldo da conta, por Pix ou boleto. Com saldo ou Pix, o limite é liberado na hora; por boleto, a compensação leva até três dias úteis. Se o débito automático estiver ativado, não precisa fazer nada.
    Não vai conseguir pagar tudo? Simule o parcelamento no app antes do vencimento. Em caso de atraso, são cobrados juros, multa e IOF.
    Abraços,
    Equipe Nubank
    Por favor, não responda, pois esta é uma mensagem automática. Em caso de dúvidas, acesse o [Me Ajuda](https://nubank.com.br/ajuda). Atendimento 24 horas, todos os dias.
    Nu Pagamentos S.A., Instituição de Pagamento, Rua Capote Valente, 39, São Paulo, SP
- label: ham
  from: "iFood <naoresponda@ifood.com.br>"
  subject: "Seu pedido no Cantinho Mineiro foi entregue"
  body: |
    Bom apetite, Rafael!
    Confira o resumo do pedido nº 4821, entregue hoje às 12h48.
    1x Feijão tropeiro com bisteca e couve R$ 34,90
    1x Marmita de frango com quiabo R$ 29,90
    1x Guaraná 2 litros R$ 12,00
    Subtotal R$ 76,80
    Taxa de entrega grátis
    Taxa de serviço R$ 0,99
    Cupom do Clube - R$ 10,00
    Total R$ 67,79, pago pelo app com vale-refeição
    [Avaliar pedido](https://www.ifood.com.br/pedidos)
    Gostou da entrega? Você ainda pode deixar uma gorjeta, e o valor vai todo para o entregador. Se faltou algum item, fale com a gente pela Ajuda.
    Lembre-se: pedidos pagos pelo aplicativo nunca têm cobrança extra na maquininha. Este recibo não tem valor fiscal; solicite a nota ao estabelecimento.
    iFood, Av. dos Autonomistas, 1496, Osasco, SP | Termos de uso | Privacidade
- label: ham
  from: "LATAM Airlines <info@info.latam.com>"
  subject: "Você já comprou sua viagem para Recife"
  body: |
    Minhas viagens | Central de Ajuda
    Olá, Eduardo. Está tudo certo com a sua compra!
    Código de reserva: KQZTMB. Nº da ordem: LA9574820RTQ
    Ida: 14 de agosto, 08h15, São Paulo (GRU) para Recife (REC), voo LA3376
    Volta: 21 de agosto, 17h40, voo LA3381
    Tarifa Light: inclui item pessoal e mala de mão. Não inclui bagagem despachada.
    Passagens R$ 918,00. Taxas de embarque R$ 86,42. Total R$ 1.004,42 em 4 vezes sem juros.
    [Administrar minha viagem](https://www.latamairlines.com/br/pt/minhas-viagens)
    Faremos seu check-in automaticamente 48 horas antes do voo. Chegue ao aeroporto com duas horas de antecedência e leve um documento oficial com foto.
    Você pode desistir da compra sem custo em até 24 horas, desde que faltem sete dias ou mais para o embarque. Depois disso, valem as regras da tarifa.
    © 2025 LATAM Airlines Brasil, Rua Ática, 673, São Paulo
- label: ham
  from: "Vivo <contadigital@vivo.com.br>"
  subject: "Sua fatura digital Vivo chegou"
  attach: ["Fatura_Vivo_062025.pdf"]
  body: |
    App Vivo | Atendimento
    Olá, Conceição,
    A fatura de junho do seu Vivo Fibra 500 Mega já está disponível.
    Vencimento: 17/06/2025
    Valor: R$ 119,99
    Código do cliente: 8999 4820 9177
    Para abrir o arquivo anexo, use os primeiros dígitos do CPF do titular. Você também pode copiar o código de barras, consultar contas anteriores e emitir a segunda via pelo aplicativo.
    [Acessar minha fatura](https://www.vivo.com.br/app)
    Antes de concluir o pagamento, confira se o beneficiário é Telefônica Brasil S.A. Quer mais praticidade? Cadastre o débito automático e não se preocupe com a data.
    Caso já tenha pago, desconsidere esta mensagem. Após o vencimento, incidem multa de 2% e juros de 1% ao mês.
    Você recebe este e-mail porque optou pela conta digital. Telefônica Brasil S.A., Av. Eng. Luís Carlos Berrini, 1376, São Paulo
- label: ham
  from: "Itaú <comunicacaodigital@itau.com.br>"
  subject: "Pix agendado realizado com sucesso"
  body: |
    agência final 71, conta final 04-8
    Olá, Marcos Vinícius.
    O Pix que você agendou foi realizado hoje e o valor já está na conta de destino.
    Valor: R$ 780,00
    Para: Condomínio Residencial Ipê Amarelo
    Instituição: Banco do Brasil
    Data: 05/09/2025, às 06h12
    Descrição: taxa condominial
    O comprovante fica salvo no app Itaú, na área Pix, em extrato. Por lá você também consulta os próximos agendamentos e ajusta seus limites diurno e noturno.
    Não reconhece a transação? Conteste pelo aplicativo ou ligue para o número no verso do seu cartão.
    Dica de segurança: o Itaú nunca pede senha, código do iToken ou transferências para regularizar a conta, nem envia motoboy para retirar cartões. [Saiba como se proteger](https://www.itau.com.br/seguranca).
    Mensagem automática, não é necessário responder. Itaú Unibanco S.A. | SAC | Ouvidoria
- label: ham
  from: "Magalu <pedidos@magazineluiza.com.br>"
  subject: "Oba! A nota fiscal do seu pedido foi emitida"
  body: |
    Meus pedidos | Atendimento
    Oi, Patrícia! Aqui é a Lu.
    Passando pra contar que a nota fiscal do pedido 1284470193775520 já foi emitida. Agora estamos embalando tudo com carinho pra entregar à transportadora.
    Pedido recebido > Pagamento aprovado > Nota emitida > Em transporte > Entregue
    Micro-ondas Electrolux 31 litros, branco, 220V. Quantidade: 1. R$ 649,00
    Frete: R$ 19,90
    Previsão de entrega: até 22 de maio
    [Acompanhar pedido](https://www.magazineluiza.com.br/acompanhamento)
    Guarde a nota, ela é importante pra acionar a garantia do fabricante. As entregas acontecem de segunda a sábado, e é preciso ter alguém maior de idade no endereço. Se a embalagem estiver danificada, recuse o recebimento.
    Você pode desistir da compra em até sete dias corridos após a entrega.
    Magazine Luiza S/A, Rua Voluntários da Franca, 1465, Franca, SP
- label: ham
  from: "EDP Comercial <faturaeletronica@edp.pt>"
  subject: "A sua fatura EDP já está disponível"
  body: |
    Área de cliente | Apoio ao cliente
    Olá, Joaquim Teixeira,
    Enviamos a fatura de eletricidade e gás natural relativa ao período de 9 de janeiro a 8 de fevereiro.
    Valor a pagar: 87,34 €
    Débito direto a partir de: 27 de fevereiro
    Eletricidade 52,10 €, gás 21,46 €, taxas e impostos 13,78 €, incluindo a contribuição audiovisual.
    [Consultar fatura](https://www.edp.pt/area-cliente)
    O consumo de gás foi calculado por estimativa. Para pagar apenas o que gasta, comunique a leitura do contador entre os dias 5 e 8 de cada mês, através da app no seu telemóvel.
    Obrigado por ter aderido à fatura eletrónica.
    Com os melhores cumprimentos,
    EDP Comercial
    Este endereço serve apenas para envio, pelo que agradecemos que não responda. O documento é válido para efeitos fiscais. Av. 24 de Julho, 12, Lisboa
- label: ham
  from: "CTT Expresso <noreply@cttexpresso.pt>"
  subject: "A sua encomenda está disponível para levantamento"
  body: |
    Seguir objeto | Ajuda
    Olá, Inês Carvalho,
    Não foi possível entregar a sua encomenda enviada por Wook, por não se encontrar ninguém na morada. Pode levantá-la a partir de amanhã no Ponto CTT indicado abaixo.
    Objeto: DW482091773PT
    Local: Papelaria Central, Aveiro
    Horário: dias úteis das 9h00 às 19h00, sábados até às 13h00
    Data limite: 18 de março
    Leve o seu documento de identificação e o número do objeto. Se pedir a outra pessoa que faça o levantamento, esta deverá apresentar uma autorização assinada. Não existem valores a pagar.
    [Acompanhar envio](https://www.ctt.pt/seguir-objeto)
    Findo o prazo, a encomenda será devolvida ao remetente. Da próxima vez, experimente receber num cacifo Locky, à hora que lhe der mais jeito.
    Obrigado pela preferência.
    Mensagem gerada automaticamente. CTT Expresso, Serviços Postais e Logística, S.A. | Política de Privacidade
- label: ham
  from: "Netflix <info@account.netflix.com>"
  subject: "Conclua sua solicitação de redefinição de senha"
  body: |
    Vamos ajudar você a voltar a assistir
    Redefina sua senha
    Olá, Thiago,
    Recebemos um pedido para redefinir a senha da sua conta. Toque no botão abaixo para escolher uma nova. O link expira em 24 horas.
    [Redefinir senha](https://www.netflix.com/password)
    Solicitado em uma Smart TV Samsung, no Paraná, em 2 de março às 20h14.
    Se você não fez essa solicitação, recomendamos revisar os acessos recentes e encerrar a sessão nos aparelhos que não reconhecer. Sua senha atual continua valendo até que seja alterada.
    Estamos aqui para ajudar. Acesse a Central de Ajuda para saber mais ou fale conosco.
    Equipe Netflix
    Configurações de notificação | Termos de Uso | Privacidade
    Esta mensagem foi enviada como parte da sua assinatura. Netflix Entretenimento Brasil Ltda., Barueri, SP
- label: ham
  from: "Mercado Livre <nao-responder@mercadolivre.com.br>"
  subject: "Devolvemos o dinheiro da sua compra"
  body: |
    Minhas compras | Contato
    Olá, Gustavo!
    O produto que você devolveu chegou ao vendedor e já fizemos o reembolso de R$ 189,90.
    Kit pastilhas de freio dianteiras, 1 unidade
    Motivo: não é compatível com o meu veículo
    Compra nº 2000007731904482
    Como você pagou com o cartão de crédito final 3308, o estorno vai aparecer nesta fatura ou na próxima, dependendo da data de fechamento. Se a compra foi parcelada, o banco emissor pode creditar o total de uma vez e manter as parcelas restantes.
    [Ver detalhes do reembolso](https://www.mercadolivre.com.br/minhas-compras)
    Com isso, encerramos a sua reclamação. Conte pra gente como foi o atendimento, leva só um minuto.
    Com a Compra Garantida, seu dinheiro está sempre protegido.
    Nunca informe sua senha por e-mail. Saiba como cuidamos da sua privacidade. Av. das Nações Unidas, 3003, Osasco, SP
- label: ham
  from: "99 <recibo@99app.com>"
  subject: "Recibo da sua corrida de terça-feira"
  body: |
    Obrigado por viajar com a 99, Juliana
    Total: R$ 23,60
    Categoria Pop, 8,4 km, 24 minutos
    Embarque às 07h52, Savassi, Belo Horizonte
    Desembarque às 08h16, Pampulha
    Motorista: Wellington, nota 4,94, Chevrolet Onix prata
    Detalhes do pagamento
    Tarifa da corrida R$ 25,10
    Tempo de espera R$ 0,50
    Desconto - R$ 2,00
    Cobrado no cartão final 6642
    Você pode ver uma pré-autorização no extrato, que será cancelada automaticamente. Se o trajeto ou o valor não estiverem corretos, solicite uma revisão.
    Esqueceu algo no carro? [Acesse a Central de Ajuda](https://99app.com/ajuda) e fale com o motorista parceiro. Todas as viagens contam com seguro contra acidentes pessoais.
    Este documento é um comprovante e não substitui a nota fiscal. 99 Tecnologia Ltda., São Paulo | Termos | Privacidade
- label: ham
  from: "TAP Air Portugal <no-reply@info.flytap.com>"
  subject: "Alteração ao horário do seu voo para o Funchal"
  body: |
    Código de reserva: R4TZ8K
    Cara Margarida Sousa,
    Informamos que, por motivos operacionais, o horário do seu voo foi alterado. Lamentamos o incómodo.
    Novo horário: TP1689, 19 de dezembro, partida de Lisboa às 15h25, chegada ao Funchal às 17h10.
    Horário anterior: partida às 13h05.
    O seu lugar e a bagagem de porão mantêm-se. Se estiver de acordo, basta aceitar a alteração. Caso contrário, pode escolher outro voo sem custos ou consultar as opções de reembolso.
    [Gerir reserva](https://www.flytap.com/pt-pt/gerir-reserva)
    Se comprou o bilhete numa agência de viagens, contacte-a diretamente. O check-in online abre 36 horas antes da partida. Consulte os seus direitos enquanto passageiro no nosso site.
    Esperamos vê-la a bordo em breve.
    A equipa TAP
    Transportes Aéreos Portugueses, S.A., Aeroporto de Lisboa. Por favor, não responda a este e-mail.
- label: ham
  from: "Mercado Bitcoin <naoresponda@mercadobitcoin.com.br>"
  subject: "Seu informe de rendimentos está disponível"
  body: |
    Imposto de Renda 2025
    Olá, Fábio,
    O informe referente ao ano-calendário de 2024 já pode ser baixado na sua conta. O documento reúne o saldo em reais e a posição em cada criptoativo em 31 de dezembro, além do histórico de compras, vendas e recompensas de staking.
    Como acessar: entre no aplicativo ou no site, abra o menu do perfil e selecione Informes e extratos.
    [Ver o passo a passo](https://www.mercadobitcoin.com.br/ajuda)
    Os ativos devem ser declarados pelo custo de aquisição, na ficha Bens e Direitos. A apuração de eventual ganho de capital é responsabilidade do contribuinte. Em caso de dúvida, procure um contador.
    Equipe MB
    Por segurança, não enviamos o informe em anexo e nunca solicitamos senha ou código de autenticação. Este é um comunicado obrigatório, enviado a todos os clientes com movimentação no período.
- label: ham
  from: "Enel São Paulo <comunicado@enel.com>"
  subject: "Aviso de desligamento programado na sua região"
  body: |
    Agência Virtual | Segunda via | Falta de energia
    Instalação nº 48209177
    Prezado cliente Osvaldo Nunes,
    Para realizar melhorias na rede elétrica, precisaremos interromper temporariamente o fornecimento no seu endereço.
    Data: domingo, 27 de julho
    Horário: das 9h às 15h
    Serviço: troca de postes e poda de árvores
    Recomendamos retirar os aparelhos da tomada, carregar o celular e evitar o uso de elevadores perto do horário de início. A energia pode voltar antes do previsto, por isso não faça reparos na instalação durante o período. Em caso de chuva forte, a manutenção poderá ser remarcada.
    Se alguém na residência depende de equipamento vital, [atualize o cadastro](https://www.enel.com.br/agencia).
    Nossas equipes trabalham uniformizadas e não cobram por serviços em campo.
    Agradecemos a compreensão.
    Enel Distribuição São Paulo. E-mail automático, favor não responder.
- label: ham
  from: "Amazon Prime <prime@amazon.com.br>"
  subject: "Sua assinatura Prime será renovada em breve"
  body: |
    Sua conta | Benefícios Prime
    Olá, Débora,
    Este é um lembrete de que sua assinatura anual do Amazon Prime será renovada automaticamente em 12 de outubro de 2025. O valor de R$ 166,80 será cobrado no cartão Elo com final 9014.
    Nos últimos doze meses, você recebeu 23 pedidos com frete grátis. Você continuará tendo acesso a filmes e séries no Prime Video, músicas, eBooks e ofertas exclusivas.
    Não é necessário fazer nada para manter os benefícios. Para trocar a forma de pagamento, mudar para o plano mensal ou cancelar, acesse [Gerenciar assinatura](https://www.amazon.com.br/prime) antes dessa data.
    Se não conseguirmos cobrar o cartão principal, poderemos usar outro método cadastrado.
    Atenciosamente,
    Equipe Amazon Prime
    Este endereço envia apenas notificações. © 2025 Amazon.com, Inc. ou suas afiliadas. Todos os direitos reservados.
- label: ham
  from: "Google <no-reply@accounts.google.com>"
  subject: "Alerta de segurança: nova chave de acesso adicionada"
  body: |
    Uma chave de acesso foi criada na sua conta
    renata.moura@example.com
    Agora você pode usar a impressão digital, o reconhecimento facial ou o bloqueio de tela do seu Motorola Edge para fazer login.
    Se foi você, não é preciso fazer nada. Se você não adicionou essa chave, outra pessoa pode estar usando sua conta. Verifique os dispositivos conectados e confirme se o telefone e o e-mail de recuperação estão corretos.
    [Verificar atividade](https://myaccount.google.com/notifications)
    Você também pode ver a atividade de segurança nas configurações da conta. Crie chaves de acesso somente em aparelhos que pertencem a você.
    Este e-mail foi enviado para informar sobre alterações importantes na sua Conta do Google e nos serviços.
    © 2025 Google LLC, 1600 Amphitheatre Parkway, Mountain View, CA 94043, EUA
- label: ham
  from: "Porto Seguro <comunicacao@portoseguro.com.br>"
  subject: "Sua apólice de seguro auto foi emitida"
  body: |
    Área do Cliente | Assistência 24h
    Olá, Sérgio! Que bom seguir com você por mais um ano.
    A renovação foi concluída e seu Hyundai HB20 continua protegido.
    Apólice: 0531 48 2091773
    Vigência: de 03/04/2025 a 03/04/2026
    Coberturas: colisão, incêndio, roubo e furto, danos a terceiros e vidros
    Franquia: R$ 3.420,00. Classe de bônus: 6
    Prêmio total: R$ 2.386,40, em 10 parcelas no cartão
    [Acessar apólice digital](https://www.portoseguro.com.br/cliente)
    Confira os dados do condutor principal e o CEP de pernoite. Se algo estiver diferente, avise seu corretor, pois informações incorretas podem afetar a indenização. Guincho, chaveiro e carro reserva podem ser solicitados pelo aplicativo.
    Consulte as condições gerais. O registro do produto na Susep não representa recomendação por parte da autarquia.
    Porto Seguro Companhia de Seguros Gerais, São Paulo
- label: ham
  from: "Airbnb <automated@airbnb.com>"
  subject: "Lembrete de reserva: Paraty, 18 de abril"
  body: |
    Faça as malas, Bianca!
    Sua estadia em Casa colonial com jardim no Centro Histórico começa em três dias. A anfitriã é Marta.
    Check-in: sexta-feira, 18 de abril, após as 14h
    Checkout: segunda-feira, 21 de abril, até as 11h
    Hóspedes: 3 adultos. Código de confirmação: HM8ZK2TQ4R
    Valor pago: R$ 1.742,00, incluindo taxa de limpeza e de serviço
    [Ver itinerário completo](https://www.airbnb.com.br/trips)
    As instruções de chegada e a senha do Wi-Fi aparecem no aplicativo 48 horas antes. Envie uma mensagem para combinar o horário e tirar dúvidas sobre estacionamento.
    Regras da casa: proibido fumar, sem festas, silêncio após as 22h. Antes de sair, recolha o lixo e devolva as chaves.
    Para sua proteção, pague e converse sempre pela plataforma.
    Central de Ajuda | Airbnb Plataforma Digital Ltda., São Paulo
- label: ham
  from: "PicPay <comunicados@picpay.com>"
  subject: "Atualizamos nossos Termos de Uso e o Aviso de Privacidade"
  body: |
    Transparência em primeiro lugar
    Oi, Leandro!
    Revisamos nossos documentos para deixar mais claro como a sua conta funciona. As novas versões passam a valer em 15 de agosto.
    O que muda:
    Explicamos as regras do Pix Automático e como cancelar uma autorização.
    Detalhamos quais dados usamos na prevenção a fraudes e na análise de crédito.
    Atualizamos a tabela de tarifas para saques em caixas eletrônicos.
    Você não precisa fazer nada. Ao continuar usando o aplicativo depois dessa data, entendemos que está de acordo. Se não concordar, pode encerrar a conta sem custo.
    [Ler os documentos](https://picpay.com/termos)
    Para exercer os direitos previstos na Lei Geral de Proteção de Dados, fale com nosso encarregado pela Central de Ajuda.
    Um abraço, Time PicPay
    Este é um aviso de serviço. PicPay Instituição de Pagamento S.A.
- label: ham
  from: "Hostinger <team@info.hostinger.com>"
  subject: "Pagamento confirmado: sua hospedagem foi renovada"
  body: |
    Painel | Base de conhecimento
    Olá, Caroline,
    Recebemos seu pagamento e os serviços abaixo foram renovados. Obrigado por continuar com a gente!
    Fatura HBR-4820917, emitida em 09/01/2025
    Hospedagem Premium, 12 meses: R$ 395,88
    Domínio ateliedacarol.com.br, 1 ano: R$ 64,99
    Certificado SSL e backups semanais: inclusos
    Total pago: R$ 460,87, via Pix
    Nova data de expiração: 23/01/2026
    [Ver histórico de pagamentos](https://hpanel.hostinger.com/billing)
    Seu site e suas caixas de e-mail seguem funcionando normalmente. A nota fiscal de serviço será enviada em uma mensagem separada, em até cinco dias úteis. Se precisar incluir um CNPJ, atualize os dados de cobrança no perfil.
    Dúvidas? Nosso time atende pelo chat a qualquer hora.
    Você recebeu este e-mail por ter uma conta na Hostinger. Política de reembolso | Termos de serviço
- label: ham
  from: "Casas Bahia <ofertas@news.casasbahia.com.br>"
  subject: "Esquenta Black: até 45% OFF + desconto no Pix 🔥"
  body: |
    Só até domingo! Veja no navegador
    Celulares | TVs | Eletrodomésticos | Móveis | Informática
    Cleide, separamos estas ofertas pra você
    Geladeira Consul Frost Free 386L de R$ 3.499,00 por R$ 2.799,00 no Pix
    Smart TV 50" 4K por R$ 1.999,00 ou 10x de R$ 222,11 sem juros
    Fritadeira Air Fryer Mondial 4L R$ 279,00
    Guarda-roupa casal 6 portas R$ 699,90
    Lavadora Brastemp 13 kg R$ 1.949,00
    [APROVEITAR](https://news.casasbahia.com.br/blk)
    Compre pelo app e retire grátis na loja em duas horas. Prefere carnê? Faça uma simulação.
    Ofertas válidas até 17/11 ou enquanto durarem os estoques. Frete e montagem não inclusos. Em caso de divergência, vale o preço do carrinho. Crédito sujeito a análise. Imagens meramente ilustrativas.
    Você se cadastrou em nosso site. [Cancelar recebimento](https://news.casasbahia.com.br/u). Grupo Casas Bahia S.A., São Paulo, SP
- label: ham
  from: "Smiles <smiles@info.smiles.com.br>"
  subject: "Até 80% de bônus ao transferir seus pontos"
  body: |
    Sua próxima viagem está mais perto
    Olá, Henrique. Categoria Prata. Saldo: 21.480 milhas
    Passagens | Hotéis | Clube | Shopping
    Transfira os pontos do cartão de crédito até sexta-feira e ganhe 80% de bônus se for assinante do Clube, ou 50% nos demais casos. É preciso se cadastrar na página da promoção antes.
    [Quero participar](https://info.smiles.com.br/bonus)
    Inspire-se, com saída de Brasília:
    Salvador a partir de 11.500 milhas
    Florianópolis a partir de 13.200 milhas
    Buenos Aires a partir de 34.000 milhas
    Valores por trecho, sem taxa de embarque, sujeitos a disponibilidade. As milhas bônus serão creditadas em até 15 dias, têm validade de doze meses e não contam para upgrade de categoria. Consulte os bancos participantes e o regulamento.
    Não quer mais receber nossas promoções? [Descadastre-se](https://info.smiles.com.br/u). Smiles, Barueri, SP
- label: ham
  from: "O Boticário <novidades@news.boticario.com.br>"
  subject: "Presentes de Dia das Mães a partir de R$ 49,90 💐"
  body: |
    Kits prontos para emocionar
    Perfumaria | Corpo e Banho | Maquiagem | Cabelos | Presentes
    Oi, Aline!
    Pra quem cuida de você o ano inteiro, escolha um carinho à altura. Todos os kits já vêm na caixa presenteável.
    Kit Lily: eau de parfum e creme acetinado, R$ 349,90
    Kit Floratta: colônia e loção corporal, de R$ 214,80 por R$ 169,90
    Nativa SPA Ameixa, óleo hidratante, R$ 84,90
    Sabonetes Cuide-se Bem, R$ 49,90
    [Escolher presente](https://news.boticario.com.br/maes)
    Nas compras acima de R$ 229, você ganha uma nécessaire e frete grátis. Membros do Viva ainda acumulam pontos.
    Promoção válida até 11/05 ou enquanto durar o estoque. Um brinde por CPF. Descontos não cumulativos. Confira o prazo de entrega para o seu CEP.
    Se preferir não receber mais, [clique aqui](https://news.boticario.com.br/u). Política de Privacidade
- label: ham
  from: "Continente <continente@news.continente.pt>"
  subject: "Os seus cupões e o folheto desta semana"
  body: |
    Poupe ainda mais com o Cartão Continente. Ver online
    Frescos | Mercearia | Bebé | Casa | Folhetos
    Olá, Fernanda. Tem 12,46 € de saldo no cartão.
    De terça a segunda, aproveite:
    Bacalhau graúdo da Noruega 11,99 €/kg
    Azeite virgem extra, 750 ml, 4,99 €
    Pera Rocha nacional 1,49 €/kg
    Fraldas Dodot com 35% de desconto direto
    Detergente para a loiça, leve 3 pague 2
    [Ver folheto](https://news.continente.pt/fol)
    Tem ainda um cupão de 10% em cartão para usar no talho e na peixaria. Faça as compras online e levante gratuitamente com o Click&Go.
    Preços válidos em Portugal Continental, salvo rutura de stock ou erro tipográfico. Cupão de utilização única, não acumulável com outros.
    Recebe esta comunicação porque deu o seu consentimento. [Anular subscrição](https://news.continente.pt/u). Modelo Continente Hipermercados, S.A., Matosinhos
- label: ham
  from: "Folha de S.Paulo <assine@news.folha.com.br>"
  subject: "Assine por R$ 1,90 no primeiro mês"
  body: |
    Oferta para quem já lê nossas newsletters
    Caro leitor,
    Reforma tributária, eleições, clima, inteligência artificial: para entender o que muda na sua vida, conte com jornalismo profissional, crítico e plural.
    Com a assinatura digital você tem:
    Acesso ilimitado a reportagens e análises no site e no aplicativo
    Mais de 200 colunistas e blogueiros
    Réplica da edição impressa e acervo histórico
    Cinco links por dia para presentear amigos
    Descontos em cinemas, teatros e restaurantes
    [ASSINE AGORA](https://assinaturas.folha.com.br/oferta)
    Após o primeiro mês, R$ 9,90 mensais por seis meses e, depois, o preço vigente. Renovação automática no cartão de crédito. Cancele quando quiser, sem multa. Válido apenas para novos assinantes.
    Você autorizou o envio de ofertas ao se cadastrar. [Cancelar inscrição](https://news.folha.com.br/u)
    Empresa Folha da Manhã S.A., Alameda Barão de Limeira, 425, São Paulo
- label: ham
  from: "Inter <novidades@comunicacao.inter.co>"
  subject: "Seu dinheiro pode render mais no Meu Porquinho 🐷"
  body: |
    Comece com apenas R$ 1
    Conta | Cartões | Investimentos | Shop
    Olá, Vanessa!
    Reserva de emergência, viagem de férias ou entrada do apê: crie um objetivo no Super App e acompanhe o progresso todo dia. O valor fica aplicado em um CDB com liquidez diária, rendendo 100% do CDI, e você resgata quando precisar.
    Ative o depósito programado e guarde um pouquinho assim que o salário cair.
    [Conhecer o Porquinho](https://comunicacao.inter.co/porq)
    E tem mais: nesta semana, compras no Inter Shop dão até 12% de cashback direto na conta.
    Investimento coberto pelo Fundo Garantidor de Créditos, dentro dos limites vigentes. Há incidência de Imposto de Renda e, nos primeiros 30 dias, de IOF. Este material é publicitário e não constitui recomendação.
    [Descadastrar](https://comunicacao.inter.co/u) Banco Inter S.A., Av. Barbacena, 1219, Belo Horizonte, MG
- label: ham
  from: "Claro <ofertas@relacionamento.claro.com.br>"
  subject: "Cliente Claro tem mais internet no Controle"
  body: |
    Condição especial para a sua linha pré-paga
    Planos | Aparelhos | Minha Claro
    Olá, Josué!
    Chega de ficar sem crédito no meio do mês. Migre para o Claro Controle, mantenha seu número e saiba exatamente quanto vai pagar.
    20 GB por R$ 54,90 mensais
    25 GB por R$ 69,90 mensais, com bônus para redes sociais e vídeos
    Nos dois planos você tem WhatsApp e ligações ilimitadas para todo o Brasil, além de 5G sem custo adicional.
    [Quero migrar](https://relacionamento.claro.com.br/ctl)
    Já tem nossa banda larga? Junte tudo na mesma fatura e ganhe o dobro de franquia.
    Valores com débito automático e fatura digital, mediante permanência de 12 meses. Sujeito a análise de crédito. Consulte cobertura, aparelhos compatíveis e regulamento. Oferta válida até 31/08.
    Para não receber mensagens publicitárias, [acesse aqui](https://relacionamento.claro.com.br/u). Claro S.A., São Paulo
- label: ham
  from: "Renner <renner@email.lojasrenner.com.br>"
  subject: "Chegou a coleção de inverno + 20% na segunda peça"
  body: |
    Tricôs, jaquetas e botas pra usar já
    FEMININO | MASCULINO | INFANTIL | BELEZA | OFERTAS
    Tainá, o frio pede camadas
    Tons terrosos, texturas macias e modelagens amplas são as apostas da estação. Veja os queridinhos da semana:
    Blusão de tricô com gola alta R$ 139,90
    Jaqueta puffer com capuz R$ 259,90
    Calça wide leg em alfaiataria R$ 179,90
    Bota de cano curto R$ 219,90
    Cachecol xadrez R$ 69,90
    [EU QUERO](https://email.lojasrenner.com.br/inv)
    Use o provador virtual para acertar o tamanho. A primeira troca é grátis, e você pode retirar seu pedido na loja.
    Desconto aplicado no item de menor valor com o cupom INVERNO20, até 08/06. Não vale para perfumaria, relógios e produtos de parceiros. Parcela mínima de R$ 19,90.
    [Sair da lista](https://email.lojasrenner.com.br/u) Lojas Renner S.A., Porto Alegre, RS
- label: ham
  from: "Worten <worten@news.worten.pt>"
  subject: "Regresso às aulas: portáteis desde 349,99 €"
  body: |
    Tudo para começar o ano em grande
    Informática | Telemóveis | Gaming | Eletrodomésticos | Recondicionados
    Olá, Duarte,
    Do primeiro ciclo à universidade, temos o equipamento certo para ti.
    Portátil Asus Vivobook, ecrã de 15,6", 16 GB, 549,99 €
    Tablet Lenovo com capa e caneta 179,99 €
    Impressora multifunções HP 54,99 €
    Auscultadores sem fios JBL 39,99 €
    Rato e teclado Logitech 24,99 €
    Calculadora gráfica 99,99 €
    [Ver promoções](https://news.worten.pt/aulas)
    Entrega o teu computador antigo e recebe o valor da retoma em cartão. Portes grátis em encomendas superiores a 35 € e levantamento em loja em 15 minutos.
    Campanha válida de 20 de agosto a 16 de setembro, limitada ao stock existente. Exclui artigos Marketplace. Preços com IVA incluído.
    Se não queres receber mais novidades, [remove a subscrição](https://news.worten.pt/u). Worten, Equipamentos para o Lar, S.A.
- label: ham
  from: "Azul <azul@news.voeazul.com.br>"
  subject: "Feirão de passagens: trechos a partir de R$ 149"
  body: |
    O fim de semana chegou com preço baixo
    Passagens | Pacotes | Azul Fidelidade
    Olá, Mirela!
    Que tal visitar a família ou conhecer aquela praia que não sai da sua cabeça? Aproveite as tarifas saindo de Campinas:
    Curitiba a partir de R$ 149,90
    Porto Seguro a partir de R$ 329,90
    Foz do Iguaçu a partir de R$ 279,90
    Maceió, aéreo e 5 noites, 10x de R$ 219 por pessoa
    [Comprar agora](https://news.voeazul.com.br/feirao)
    A bordo tem snacks, TV ao vivo e Wi-Fi grátis em aeronaves selecionadas.
    Compras até as 23h59 de domingo, para voar de março a junho, exceto feriados. Mínimo de dez assentos por trecho. Bagagem despachada cobrada à parte. Alterações e cancelamentos seguem as regras tarifárias.
    [Cancelar inscrição](https://news.voeazul.com.br/u) Azul Linhas Aéreas Brasileiras S.A., Barueri, SP
- label: ham
  from: "Drogasil <ofertas@email.drogasil.com.br>"
  subject: "Semana do dermocosmético: leve 3, pague 2"
  body: |
    Ofertas exclusivas pra você se cuidar
    Saúde | Vitaminas | Beleza | Mamãe e Bebê | Cupons
    Olá, Sônia,
    O verão está chegando e a sua pele agradece. Confira a seleção:
    Protetor solar facial FPS 60, toque seco, R$ 69,90
    Gel de limpeza CeraVe 340 g R$ 79,99
    Sérum de vitamina C R$ 94,90
    Repelente spray R$ 32,49
    Hidratante labial R$ 18,90
    [Ativar ofertas](https://email.drogasil.com.br/dermo)
    Compre no site e retire em até uma hora na farmácia mais próxima. Você também pode agendar vacinas e testes rápidos pelo aplicativo.
    Válido até 30/11 para itens participantes da mesma marca. Os preços podem variar entre as lojas físicas e o site. As informações não substituem a orientação médica. Ao persistirem os sintomas, consulte um profissional.
    [Não quero mais receber](https://email.drogasil.com.br/u). Raia Drogasil S.A., São Paulo
- label: ham
  from: "Companhia das Letras <newsletter@companhiadasletras.com.br>"
  subject: "Lançamentos de outubro e pré-vendas com brinde"
  body: |
    O que chega às livrarias neste mês
    Ficção | Não ficção | Infantil | Quadrinhos | Podcast
    Querida leitora, querido leitor,
    Outubro traz uma estreia premiada, poesia reunida e uma grande reportagem sobre a Amazônia.
    A casa das marés. Um romance sobre memória e herança no litoral baiano. R$ 79,90, e-book R$ 39,90
    Rio acima. Dez anos de viagens entre ribeirinhos. R$ 99,90
    O tatu que não queria dormir. Para ler junto, a partir de 3 anos. R$ 54,90
    [Leia um trecho](https://www.companhiadasletras.com.br/lancamentos)
    Quem comprar na pré-venda recebe marcador e exemplar autografado, enquanto houver estoque. No dia 22 tem bate-papo com a autora e sessão de autógrafos, com entrada gratuita.
    Boas leituras!
    Você assinou nossa newsletter. Atualize suas preferências ou [cancele a inscrição](https://www.companhiadasletras.com.br/sair). Editora Schwarcz S.A., São Paulo
- label: ham
  from: "Pestana Guest Club <news@mail.pestana.com>"
  subject: "Escapadinhas de outono com até 30% de desconto"
  body: |
    Tarifas exclusivas para membros. Ver no browser
    Hotéis | Pousadas | Ofertas | A minha conta
    Caro Nuno,
    Acorde num castelo, passeie entre vinhas ou aproveite os últimos dias de sol junto ao mar. Escolhemos quatro sugestões para um fim de semana a dois:
    Pousada no Alentejo, desde 98 € por noite
    Serra da Estrela, com acesso ao spa, desde 112 €
    Alvor, frente à praia, desde 84 €
    Porto Santo, tudo incluído, desde 139 €
    [Reservar](https://mail.pestana.com/outono)
    Ao reservar diretamente, tem bebida de boas-vindas e acumula pontos para noites gratuitas.
    Preços por quarto duplo com pequeno-almoço, para estadias até 20 de dezembro, mediante disponibilidade. Taxa turística não incluída. Cancelamento gratuito até 48 horas antes da chegada.
    [Cancelar subscrição](https://mail.pestana.com/u) Pestana Hotel Group, Rua Jau, 54, Lisboa
- label: ham
  from: "KaBuM! <ofertas@news.kabum.com.br>"
  subject: "Ninja, o upgrade do seu setup tá em oferta ⚡"
  body: |
    Mega Maio no ar, com unidades limitadas
    Hardware | Periféricos | PC Gamer | Monitores | Games
    Baixou o preço!
    Placa de vídeo RTX 4060 8 GB R$ 1.899,99 à vista
    Processador Ryzen 5 5600 R$ 679,99
    SSD NVMe 1 TB R$ 369,99
    Monitor gamer 24", 180 Hz, R$ 749,99
    Teclado mecânico ABNT2 R$ 159,90
    Cadeira ergonômica R$ 699,90
    [VER TODAS AS OFERTAS](https://news.kabum.com.br/mega)
    Use o cupom NINJA10 em fontes e gabinetes. Na dúvida sobre compatibilidade, a ferramenta Monte seu PC ajuda a escolher as peças.
    Preços à vista válidos para pagamento via Pix, somente no dia do envio deste e-mail. Parcelamento em até 10x no cartão. Limite de duas unidades por cliente. Colocar o produto no carrinho não garante a reserva.
    [Remover meu e-mail](https://news.kabum.com.br/u) KaBuM! S.A., Limeira, SP
- label: ham
  from: "Petz <petz@news.petz.com.br>"
  subject: "A ração do Thor está acabando? 🐶"
  body: |
    Tem cupom pra repor o estoque
    Cachorros | Gatos | Farmácia | Banho e Tosa | Assinatura
    Oi, Camila!
    Já faz um mês desde a última compra. Aproveite 12% de desconto com o cupom AUAU12 e garanta também os mimos.
    Ração Golden Adultos Frango e Arroz 15 kg R$ 169,90
    Antipulgas mastigável, 10 a 20 kg, R$ 94,90
    Tapete higiênico, 30 unidades, R$ 59,99
    Bifinho de carne R$ 7,49
    Mordedor de corda R$ 24,99
    [Comprar de novo](https://news.petz.com.br/rep)
    Assinantes economizam em todos os pedidos, sem mensalidade, e escolhem a frequência de entrega. No sábado tem evento de adoção na sua loja!
    Cupom de uso único, válido por sete dias no site e no app. Consulte sempre o médico-veterinário antes de medicar seu pet.
    [Descadastrar](https://news.petz.com.br/u) Pet Center Comércio e Participações S.A.
- label: ham
  from: "Conta Azul <conteudo@mkt.contaazul.com>"
  subject: "Novidades do mês e 30% no plano anual"
  body: |
    Menos planilha, mais tempo para o seu negócio
    Funcionalidades | Planos | Blog
    Olá, Rodrigo,
    Desde o seu período de teste, muita coisa melhorou por aqui:
    Conciliação bancária automática com mais instituições.
    Régua de cobrança com lembretes de vencimento para os seus clientes.
    Emissão de notas de serviço em lote.
    Fluxo de caixa projetado, direto no celular.
    Assine até o dia 28 e pague a partir de R$ 109,90 por mês no plano anual, com treinamento de implantação incluído. Os dados que você cadastrou continuam salvos.
    [Comparar planos](https://mkt.contaazul.com/planos)
    Na quinta-feira, às 15h, tem aula ao vivo sobre o Simples Nacional. A inscrição é gratuita.
    Desconto válido na primeira anuidade. Você recebe este conteúdo porque criou uma conta e aceitou nossas comunicações. [Gerenciar preferências](https://mkt.contaazul.com/u)
    Conta Azul Software Ltda., Joinville, SC
- label: ham
  from: "Netshoes <netshoes@news.netshoes.com.br>"
  subject: "Tênis de corrida com até 50% OFF 🏃"
  body: |
    Bora bater aquele recorde?
    Homens | Mulheres | Crianças | Futebol | Suplementos | Outlet
    Do primeiro quilômetro à maratona, tem um par esperando por você, Diego.
    Olympikus Corre 4 de R$ 499,99 por R$ 399,99
    Asics Gel-Excite R$ 329,99
    Mizuno Wave R$ 279,99
    Kit 3 camisetas dry fit R$ 79,99
    Bermuda com bolso para celular R$ 54,99
    Camisa oficial do seu time, com personalização grátis
    [CONFERIR](https://news.netshoes.com.br/run)
    No app, o cupom CORRE10 dá mais 10% de desconto. Não serviu? Você tem 30 dias para trocar.
    Preços e condições válidos até 23h59 de hoje, sujeitos à disponibilidade de cor e numeração. Frete grátis para Sul e Sudeste em produtos com selo. Cupom não se aplica a lançamentos.
    Adicione nosso endereço aos seus contatos. [Cancelar assinatura](https://news.netshoes.com.br/u). NS2.com Internet S.A., São Paulo
- label: ham
  from: "MEO <meo@info.meo.pt>"
  subject: "Os seus pontos MEOS valem um telemóvel novo"
  body: |
    Veja o que preparámos para si este Natal
    Loja | Pacotes | TV | my MEO
    Olá, Graça,
    Tem 1.860 MEOS acumulados, dos quais 420 expiram a 31 de dezembro. Troque-os por descontos em equipamentos, gigas extra ou alugueres no videoclube.
    Samsung Galaxy A35: 249,99 € + 600 MEOS
    Smartwatch Xiaomi: 39,99 € + 300 MEOS
    Coluna portátil: 19,99 € + 200 MEOS
    [Ver catálogo](https://www.meo.pt/meos)
    E porque a época é para passar em família, oferecemos os canais TVCine durante um mês. Adira com o comando da sua box.
    Campanha para clientes particulares, limitada ao stock existente. Após o período de oferta, aplica-se a mensalidade em vigor, podendo desativar a qualquer momento. A compra a prestações implica fidelização.
    Para deixar de receber comunicações de marketing, [clique aqui](https://info.meo.pt/u). MEO, Av. Fontes Pereira de Melo, 40, Lisboa
- label: ham
  from: "Sítio Boa Serra Cafés <contato@boaserracafes.com.br>"
  subject: "A safra nova chegou, com frete grátis até sexta"
  body: |
    Torra fresca, direto da Mantiqueira
    Cafés | Clube | Acessórios | Nossa história
    Bom dia, pessoal!
    Depois de três meses de colheita e muito terreiro, os primeiros microlotes do ano estão prontos. A chuva veio na hora certa e a doçura apareceu na xícara.
    Bourbon Amarelo, notas de rapadura e laranja, 250 g, R$ 46
    Catuaí Vermelho, chocolate e castanhas, 500 g, R$ 72
    Kit degustação com coador de pano, R$ 119
    [Escolher meu café](https://boaserracafes.com.br/safra)
    Enviamos em grãos ou moído para o seu método. Quem é do clube recebe tudo primeiro, sem pagar a mais.
    Um abraço da roça,
    Helena e Tião
    Frete grátis acima de R$ 120 com o cupom SAFRA. Você se inscreveu em nossa loja. Se não quiser mais receber, [saia da lista](https://boaserracafes.com.br/sair).
- label: ham
  from: "Leroy Merlin <novidades@news.leroymerlin.com.br>"
  subject: "Festival do Banheiro: renove gastando menos"
  body: |
    Ideias e ofertas para tirar a reforma do papel
    Pisos | Tintas | Iluminação | Ferramentas | Jardim
    Olá, Antônio!
    Pequenas trocas já transformam o ambiente. Veja o que separamos:
    Porcelanato acetinado 60x60 cm R$ 54,90 o m²
    Gabinete suspenso com cuba e espelho R$ 499,90
    Chuveiro eletrônico Lorenzetti R$ 189,90
    Vaso sanitário com caixa acoplada R$ 579,00
    Tinta acrílica antimofo 3,6 L R$ 119,90
    [Ver ofertas](https://news.leroymerlin.com.br/banho)
    Faça você mesmo: aprenda a renovar o rejunte em uma tarde. Se preferir, contrate a instalação com garantia de um ano.
    Preços válidos para a região de Campinas até 24/03, podendo variar conforme a loja. Objetos de decoração não acompanham os produtos. Consulte condições de parcelamento e entrega.
    Você participa do nosso programa de fidelidade. [Descadastre-se](https://news.leroymerlin.com.br/u). Leroy Merlin Cia. Brasileira de Bricolagem

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Correios <naoresponda@correios.com.br>"
  subject: "Objeto aguardando retirada"
  body: |
    O objeto QB771204958BR está disponível na agência Vila Mariana até 19/08. Apresente documento de identidade. Terceiros precisam de autorização por escrito.
- label: spam
  from: "CAIXA Tem <beneficio@saque-liberado.cfd>"
  subject: "Saque extraordinário do FGTS liberado para você"
  body: |
    Trabalhador, consta abono salarial não sacado de R$ 2.824,00 em seu NIS. O valor retorna aos cofres publicos amanhã. Confirme CPF, data de nascimento e senha do cartão cidadão para receber.
    [Solicitar saque](https://saque-liberado.cfd/f)
    Caixa Economica Federal, o banco de todos brasileiros
- label: spam
  from: "Polícia Civil <delegacia.virtual@mail.ostrovit.bg>"
  subject: "Mandado de comparecimento - Inquérito 4471/2025"
  attach: ["Mandado_4471.html"]
  body: |
    O Delegado de Polícia no uso de suas atribuições legais MANDA intimar o titular deste e-mail para prestar esclarecimentos na condição de investigado. A ausência configura crime de desobediencia, sujeito a condução coercitiva. Abra o anexo para ver o boletim de ocorrência, local e horário.
- label: ham
  from: "Paula Yamamoto <paula.yamamoto@usp.br>"
  subject: "Re: [R-br] Ordenar barras no ggplot2"
  body: |
    Oi, Wagner,
    O ggplot segue a ordem dos níveis do fator, que por padrão é alfabética. Ordenar o data frame não adianta. Use aes(x = reorder(especie, -media), y = media), ou fct_reorder do forcats.
    Quanto ao aviso de linhas removidas, são os NA da variável peso. Vale olhar se é dado faltante mesmo ou vírgula decimal lida como texto.
    Da próxima vez manda um dput(head(dados)), fica mais fácil de reproduzir.
    Abs,
    Paula

    Wagner Luz escreveu:
    > Prezados, gostaria que as barras ficassem da maior para a menor.
    > Já tentei arrange e nada muda. Segue meu código.
    Leia o guia de postagem e forneça código mínimo reproduzível.
- label: spam
  from: "Smiles Clube <milhas@bonus-smiles.rest>"
  subject: "Transferência de 96.000 milhas aguardando seu aceite"
  body: |
    Cliente Diamante, você foi contemplado na campanha aniversario premiado. Converta suas milhas em dinheiro agora mesmo, basta validar o cartão de crédito com código de segurança. [Aceitar milhas](https://bonus-smiles.rest/v)
- label: spam
  from: "Marcelo - Antecipa Capital <marcelo@antecipacapital-br.com>"
  subject: "Capital de giro pré-aprovado para sua empresa"
  body: |
    Olá, tudo bem? Localizei seu CNPJ em nossa base e vi que vocês têm perfil para até R$ 800 mil em capital de giro, com 12 meses de carência e sem burocracia de banco. Também descontamos duplicatas e cheques e compramos precatórios à vista.
    Você teria 15 minutinhos amanhã para eu apresentar? Se não for com você, quem seria o decisor?
    Marcelo Dantas, executivo de novos negócios
    Não quer mais receber meus e-mails? [Me avise aqui](https://antecipacapital-br.com/o)
- label: ham
  from: "Sabesp <contadigital@sabesp.com.br>"
  subject: "Manutenção programada no seu bairro"
  body: |
    Prezado cliente,
    Na quarta-feira, 16/04, das 7h às 17h, faremos a troca de uma válvula na rede que abastece o Jardim Bonfiglioli. O fornecimento será retomado gradualmente durante a noite. Imóveis com caixa-d'água dimensionada para 24 horas não devem sentir a interrupção.
    Recomendamos o uso consciente da água armazenada. Emergências: 195.
    Fornecimento nº 0441827730
- label: ham
  from: "Petz <petz@news.petz.com.br>"
  subject: "A ração da Mel está acabando? 🐾"
  body: |
    Assinantes têm 10% em todos os pedidos
    Cachorros | Gatos | Farmácia | Banho e tosa
    Faz 35 dias desde a sua última compra. Que tal repor?
    Golden Adultos Frango 15 kg R$ 169,90
    Tapete higiênico 30 un. R$ 64,99
    Antipulgas 10 a 20 kg R$ 98,50
    [Comprar de novo](https://www.petz.com.br/meus-pedidos)
    Retire na loja em até 45 minutos. Ofertas válidas até 28/02 no site e no app, ou enquanto durarem os estoques. Imagens ilustrativas. Você recebeu este e-mail por ser cliente Clubz. Política de privacidade | Descadastre-se
- label: spam
  from: "Aviator Hack <sinais@velaalta.win>"
  subject: "Falha no aviãozinho: 98% de acerto ✈️"
  body: |
    Ex funcionário de cassino vazou o app que avisa a vela rosa. Fiz R$ 3.400 ontem deitado no sofá. Só 30 acessos! [Quero lucrar](https://velaalta.win/h)
- label: spam
  from: "Santander Empresas <token@id-santander.pw>"
  subject: "Compra de R$ 4.899,00 aprovada - não reconhece?"
  body: |
    Uma compra em MAGAZ ELETRO foi aprovada no seu cartão e um PIX de R$ 2.750 esta agendado. Se NÃO foi você ligue imediatamente para central antifraude 0800 000 4471 ou faça o estorno informando seu ID Santander e assinatura eletrônica.
    [Cancelar transação](https://id-santander.pw/c)
- label: ham
  from: "Carol Menezes <carolmenezes@gmail.com>"
  subject: "contas da viagem"
  body: |
    Meninas, fechei a planilha: deu 412 pra cada, já com gasolina e pedágio. Lu, você pagou o mercado, então só me deve 130. Sem pressa! Saudade já.
- label: spam
  from: "Visão de Águia <saude@olhosnovos.life>"
  subject: "Jogue seus óculos fora em 17 dias"
  body: |
    Oftalmologistas estão furiosos! Frutinha da Amazônia reverte catarata, glaucoma e vista cansada sem cirurgia. Dona Neide, 71 anos, voltou a enxergar a bula do remédio. Mais de 40 mil brasileiros curados.
    [Descubra o ritual de 10 segundos](https://olhosnovos.life/r)
- label: ham
  from: "Tribunal de Justiça - Push <push@tjsp.jus.br>"
  subject: "Movimentação no processo 1004417-22.2024.8.26.0100"
  body: |
    Prezada Dra. Marina Couto,
    O processo que você cadastrou para acompanhamento teve as seguintes movimentações:
    Classe: Procedimento Comum Cível
    Assunto: Locação de imóvel
    18/09 - Juntada de petição de réplica
    19/09 - Conclusos para despacho
    Este serviço tem caráter meramente informativo e não substitui a publicação no Diário da Justiça Eletrônico. Para alterar a sua carteira de processos, entre no [portal e-SAJ](https://esaj.tjsp.jus.br).
- label: spam
  from: "Setor de Compras <compras@grupo-votoran.co>"
  reply_to: "pedidos.compras88@gmail.com"
  subject: "Solicitação de cotação URGENTE - PO 45009"
  attach: ["Pedido_de_Compra.xlsx.rar"]
  body: |
    Querido senhor, por favor encontre anexado nossa ordem de compra e cite seu melhor preço com tempo de entrega. Envie fatura proforma o mais cedo. Cumprimentos.
- label: spam
  from: "Leilão Oficial <lotes@leiloes-patio.org>"
  subject: "Hilux 2022 por R$ 38.000 - veículos apreendidos"
  body: |
    Carros e motos recuperados de financiamento até 70% abaixo da FIPE! Onix lance R$ 14.500, CG 160 R$ 3.200. Documentação grátis, entregamos de cegonha em todo país. Visitação suspensa, arremate pelo WhatsApp e pague por TED ao preposto do leiloeiro no mesmo dia.
    [Dar lance](https://leiloes-patio.org)
- label: ham
  from: "RH Transvale <rh@transvale.com.br>"
  subject: "Informe de rendimentos e vacinação da gripe"
  body: |
    Bom dia a todos,
    O informe de rendimentos para o imposto de renda já está no portal do colaborador, na mesma aba do holerite. Quem incluiu dependente no plano de saúde no ano passado deve conferir se os valores aparecem separados.
    A vacinação será dia 9, no refeitório, nos dois turnos. Motoristas em rota podem tomar na semana seguinte, é só falar com a Kátia no ramal 214.
    Abraços,
    Gente e Gestão
- label: ham
  from: "Azul Linhas Aéreas <noreply@voeazul.com.br>"
  subject: "Check-in feito: Campinas - Confins"
  attach: ["cartao_de_embarque.pdf"]
  body: |
    Tudo certo, Fábio! Voo AD4120, assento 9A, embarque às 06:25. Leve documento com foto e confira o portão nos painéis. Boa viagem.
- label: spam
  from: "Mestra Iara <amarracao@temploiara.site>"
  subject: "Trago seu amor de volta em 3 dias"
  body: |
    Sinto que alguém fez um trabalho contra você. Amarração amorosa definitiva, afasto rival, quebro inveja e abro caminhos. Resultado garantido, primeira consulta de búzios e tarô grátis. [Fale comigo](https://temploiara.site/w)
- label: spam
  from: "Portal do MEI <guia@mei-regularidade.com>"
  subject: "Seu CNPJ será cancelado por falta da taxa anual"
  body: |
    Microempreendedor, verificamos que a contribuição associativa obrigatoria e a declaração anual não foram recolhidas. Evite a baixa definitiva, perda da aposentadoria e transferencia da divida para seu CPF. Guia no valor de R$ 189,90 com vencimento HOJE, pagamento exclusivo via Pix.
    [Acessar guia](https://mei-regularidade.com/g)
- label: ham
  from: "Asaas <cobrancas@asaas.com>"
  subject: "Escola de Música Tom Maior gerou uma cobrança para você"
  body: |
    Olá, Viviane Rezende.
    Descrição: mensalidade de maio, violão, aluno Pedro Rezende
    Valor: R$ 260,00
    Vencimento: 10/05/2025
    Você pode pagar por boleto, Pix ou cartão.
    [Visualizar cobrança](https://www.asaas.com/i/8x2k)
    Antes de pagar, confira o nome do beneficiário. Em caso de dúvida sobre o serviço, fale com a escola. Se já pagou, a compensação leva até três dias úteis.
- label: spam
  from: "Gráfica Express <promo@mkt5.graficabarata.info>"
  subject: "1000 cartões de visita R$ 39 + canetas e brindes personalizados"
  body: |
    PROMOÇÃO RELÂMPAGO PARA SUA EMPRESA!!! Panfletos, banners, imãs de geladeira, agendas, squeezes, crachás e cordões direto da fábrica. Cobrimos qualquer oferta da concorrência. Solicite catálogo com nossas vendedoras.
    [Orçamento](https://graficabarata.info/o)
    Desculpe se incomodamos. Para ser excluido de nossa lista de divulgação responda EXCLUIR.
- label: ham
  from: "Otávio Brandão <otavio@brandao.dev.br>"
  subject: "Re: [GTER] MTU em PPPoE com IPv6"
  body: |
    Boa tarde, Cristiano.
    Tem toda a cara de ICMPv6 filtrado no caminho. O handshake fecha, mas o pacote grande some e o "packet too big" nunca chega. Libera o tipo 2 no firewall da borda e, enquanto isso, faz o clamp do MSS em 1432 no concentrador.
    Dá para confirmar com tracepath a partir de um assinante.

    > Alguns sites ficam carregando para sempre, só em v6. Ping responde normal.
    > A sessão BGP com o trânsito está estável.

    Sds,
    Otávio Brandão
    Operações de rede
- label: spam
  from: "Mercado Pago <vendas.mercadopago.confirma@gmail.com>"
  subject: "Você vendeu! Pagamento aprovado, entregue o produto"
  body: |
    Parabéns vendedor o comprador ja efetuou o pagamento de R$ 2.300,00 que se encontra retido em nossa custodia. Um motorista de aplicativo irá retirar o produto. Como sua conta é nova é necessario depositar taxa de liberação de R$ 250 que será reembolsada junto. Responda com o comprovante.
- label: spam
  from: "Coroas Solteiras <convite@maduras-br.love>"
  subject: "(3) mulheres casadas querem te conhecer"
  body: |
    Sandra, 47, a 2 km, enviou um nude. Sexo casual sem compromisso, sem cartão. [Desbloquear fotos](https://maduras-br.love/m) Somente +18
- label: ham
  from: "Sesc São Paulo <emcartaz@sescsp.org.br>"
  subject: "Em cartaz: choro, teatro de bonecos e oficinas de férias"
  body: |
    Programação da semana nas unidades que você escolheu
    MÚSICA. Roda de choro na comedoria, sexta, 19h. Grátis, sem retirada de ingressos.
    CRIANÇAS. O Boi e a Lua, teatro de bonecos, sábado e domingo às 11h. Menores de 12 anos não pagam.
    CURSOS. Introdução à xilogravura, quatro encontros às terças. Inscrições a partir do dia 3, às 14h, com prioridade para Credencial Plena.
    ESPORTE. Aula aberta de natação para adultos; é necessário exame dermatológico válido.
    EXPOSIÇÃO. Fotografias do rio Tietê, com audiodescrição e visitas mediadas em Libras.
    [Programação completa](https://www.sescsp.org.br/programacao)
    Prefira o transporte público. Você assinou este boletim em nosso portal. Atualize seus interesses ou cancele o recebimento.
- label: spam
  from: "INSS Prova de Vida <meuinss@beneficio-ativo.top>"
  subject: "Seu benefício será cortado este mês"
  body: |
    Segurado(a), sua prova de vida digital esta vencida. Envie selfie segurando o documento e foto frente e verso do cartão onde recebe para não ter a aposentadoria cessada.
    [Fazer biometria](https://beneficio-ativo.top/pv)
- label: ham
  from: "Imobiliária Horizonte <locacao@horizonteimoveis.com.br>"
  subject: "Re: Infiltração no banheiro - apto 71"
  body: |
    Oi, Daniel. A proprietária aprovou o orçamento. O encanador pode ir quinta entre 9h e 11h, tem alguém em casa? O conserto não será cobrado de você.
    Priscila
- label: spam
  from: "Método Renda Turbo <acesso@rendaturbo.click>"
  subject: "Pix recebido: R$ 847,00 (comissão pendente)"
  body: |
    Já pensou receber notificações assim todo dia? Uma ex faxineira descobriu um aplicativo secreto que paga para avaliar marcas. Sem aparecer, sem vender, só copiar e colar. Demita seu chefe e conquiste a liberdade financeira!
    De R$ 997 por 12x de R$ 9,74 só hoje.
    [LIBERAR MEU ACESSO](https://rendaturbo.click/a)
- label: spam
  from: "Vivo Fatura <contadigital@vivo-2via.monster>"
  subject: "Fatura em atraso - linha será cancelada 55190284"
  body: |
    Olá cliente ,
    O boleto anterior foi emitido com erro, desconsidere e pague somente este com novo código de barras e 30% de abatimento. Valor R$ 129,87.
    [Baixar conta](https://storage.googleapis.com/vv2a/f.html)
    55190284 kq7 18/03/2025 04:11:52
- label: ham
  from: "Banco Inter <no-reply@inter.co>"
  subject: "Seu CDB venceu e o valor já está na conta"
  body: |
    Olá, Mateus.
    Sua aplicação em CDB pós-fixado chegou ao vencimento hoje.
    Valor aplicado: R$ 3.000,00
    Rendimento bruto: R$ 341,20
    Imposto de renda retido: R$ 59,71
    Líquido creditado: R$ 3.281,49
    A nota de resgate está no Super App, em Invest, Extrato. Rentabilidade passada não é garantia de resultado futuro. Esta é uma mensagem automática.
- label: spam
  from: "Seguidores BR <painel@bombainsta.shop>"
  subject: "10 mil seguidores reais por R$ 29"
  body: |
    Bombe seu Instagram e TikTok! Curtidas, visualizações e avaliações 5 estrelas no Google, entrega imediata, não pedimos senha. [Comprar](https://bombainsta.shop)
- label: ham
  from: "Coral Vozes da Serra <regencia@vozesdaserra.org.br>"
  subject: "Ensaio extra e partituras"
  attach: ["Cio_da_Terra_SATB.pdf"]
  body: |
    Queridos coralistas,
    Como a apresentação foi antecipada, teremos ensaio no sábado às 15h, no salão paroquial. Contraltos e tenores, cheguem meia hora antes para passarmos o compasso 24 em diante. Os áudios de cada naipe estão na pasta de sempre.
    O figurino é preto com o lenço verde. A Marlene está recolhendo os vinte reais da van.
    Beijos,
    Cecília
- label: spam
  from: "Chave Móvel Digital <cmd@autenticacao-pt.live>"
  subject: "Reembolso de 384,20 € por reclamar"
  body: |
    Exmo. contribuinte, após o último cálculo anual determinámos que é elegível a um reembolso. Aceda ao formulário, selecione o seu banco e introduza o código de acesso e as coordenadas do cartão matriz. Um operador irá contactar para o seu telemóvel.
    [Aceder](https://autenticacao-pt.live/r)
- label: spam
  from: "Proteção Veicular <cotar@protegeauto.email>"
  subject: "Seu carro protegido por R$ 2 ao dia, sem análise de perfil"
  body: |
    Até 60% mais barato que seguro! Roubo, furto, colisão, guincho 24h e rastreador grátis. Aceitamos Uber, leilão e negativados. Adesão ZERO só essa semana.
    [Cote em 1 minuto](https://protegeauto.email/c)
    Você está recebendo pois se cadastrou em um de nossos sites parceiros.
- label: ham
  from: "iFood <naoresponda@ifood.com.br>"
  subject: "Reembolso do pedido 4821"
  body: |
    Sentimos muito pelo item que faltou, Aline. Estornamos R$ 9,00 no cartão usado. O valor aparece em até duas faturas.
- label: spam
  from: "Dr. Henrique Salles <diretoria.presidencia41@gmail.com>"
  subject: "Está na empresa?"
  body: |
    Preciso que faça um pagamento confidencial a um fornecedor ainda hoje. Estou em reunião, não posso atender. Qual o saldo disponível? Responda só por aqui.
- label: ham
  from: "Armarinho Dona Linha <novidades@donalinha.com.br>"
  subject: "Receita grátis: colete de crochê + cores novas"
  body: |
    Olá, arteira!
    O frio chegou e com ele oito cores novas do fio de algodão com lã: mostarda, telha, musgo e outras que vocês pediram na enquete. A professora Neusa preparou o passo a passo de um colete, com gráfico, do P ao GG. Gasta quatro novelos e agulha 4 mm.
    [Baixar a receita](https://donalinha.com.br/colete)
    Novelo 100 g: R$ 18,90. 5% de desconto no Pix ou 3x sem juros.
    Sábado tem encontro de tricô na loja, traga seu projeto.
    Rua XV de Novembro, 220, Blumenau. Não quer mais receber? [Cancele aqui](https://donalinha.com.br/sair).
- label: spam
  from: "MetaMask Suporte <seguranca@carteira-verifica.app>"
  subject: "Sua carteira não verificada será congelada"
  body: |
    Devido a nova regulamentação todos os usuarios devem completar KYC. Digite sua frase de recuperação de 12 palavras para não perder seus ativos e receba airdrop de 500 USDT. [Conectar carteira](https://carteira-verifica.app)
- label: spam
  from: "Instituto Líder Total <eventos@lidertotal.srv.br>"
  subject: "Convite VIP: imersão Gestão de Vendas e Mentalidade Milionária"
  body: |
    Empresário, você foi indicado para uma das 50 cortesias do maior seminário de alta performance da América Latina. Em 3 dias destrave crenças limitantes, aprenda PNL, gatilhos mentais e como triplicar o faturamento saindo do operacional. Palestrante internacional, master coach. Incluso apostila, coffee break e certificado.
    O lote vira amanhã! Taxa de material R$ 297.
    [GARANTIR MINHA CADEIRA](https://lidertotal.srv.br/i)
    Caso este assunto não seja do seu interesse, remova seu e-mail do nosso cadastro nacional.
- label: ham
  from: "Gustavo Pires <gpires@ufmg.br>"
  subject: "[latex-br] Referências saem como [?] no abnTeX2"
  body: |
    Olá a todos,
    Resolvido, deixo registrado para quem procurar depois: o arquivo .bib tinha uma chave com acento e o bibtex parava ali sem eu perceber. Renomeei, apaguei os .aux e compilei duas vezes.
    Obrigado, Lia e Renato, pela paciência!

    > Você olhou o .blg? O erro de verdade costuma estar lá, não no log principal.

    Gustavo Pires
    Doutorando em Engenharia Elétrica
- label: spam
  from: "Jadlog Entregas <rastreio@pacote-pendente.bond>"
  subject: "3ª tentativa de entrega sem sucesso 📦"
  body: |
    Destinatario ausente. Seu pedido sera incinerado caso não pague a tarifa de reenvio de R$ 27,90. [Confirmar endereço](https://pacote-pendente.bond/e)
- label: ham
  from: "Prefeitura de Curitiba <nota@curitiba.pr.gov.br>"
  subject: "NFS-e nº 1873 emitida por Clínica Veterinária Bicho Bom"
  body: |
    Esta mensagem refere-se à Nota Fiscal de Serviços Eletrônica emitida para Joana Kowalski.
    Prestador: Clínica Veterinária Bicho Bom Ltda.
    Discriminação: consulta e vacina antirrábica
    Valor dos serviços: R$ 210,00
    Código de verificação: 7HQ2-K90B
    A autenticidade pode ser conferida no [site da Prefeitura](https://nota.curitiba.pr.gov.br). Este documento não é uma cobrança.
- label: spam
  from: "Glico Zero <natural@glicozero.store>"
  subject: "Diabetes tipo 2 é causada por um verme, diz cientista"
  body: |
    Pare de tomar metformina! Chá asiático expulsa o parasita do pâncreas e baixa a glicose para 90 na primeira noite. Volte a comer doce sem culpa. Os laboratórios já tentaram derrubar este vídeo 3 vezes. [Assistir](https://glicozero.store/v)
- label: spam
  from: "Docusign <assinar@docs-contrato.work>"
  subject: "Contrato_Rescisão_e_Reajuste_Salarial.pdf aguarda assinatura"
  body: |
    Recursos Humanos compartilhou um documento protegido com você. Entre com a senha do seu e-mail corporativo para visualizar. O link expira hoje.
    [REVISAR DOCUMENTO](https://docs-contrato.pages.dev)
- label: ham
  from: "Tio Beto <roberto.amaral@uol.com.br>"
  subject: "Fotos antigas do sítio"
  attach: ["vo_na_varanda.jpg", "natal87.jpg"]
  body: |
    Oi, Rafa, achei uma caixa de fotografias arrumando o quartinho e comecei a escanear. O menino emburrado em cima do cavalo é seu pai. Não consegui lembrar quem é a moça de vestido xadrez, pergunta pra sua avó.
    Por aqui tudo bem, o joelho melhorando devagar. A jabuticabeira está carregada, venham antes que os passarinhos acabem com tudo.
    Abração do tio
- label: spam
  from: "Rifa Premiada <sorteio@cotasdasorte.vip>"
  subject: "Uma BMW + 100 mil no pix por R$ 0,19"
  body: |
    🍀 Últimas cotas!! Bilhetes premiados instantaneos, achou ganhou. Quanto mais comprar mais chance de mudar de vida. [Participar](https://cotasdasorte.vip)
- label: ham
  from: "EDP Comercial <faturaeletronica@edp.pt>"
  subject: "Está na altura de enviar a sua leitura"
  body: |
    Olá, Margarida,
    Para que a próxima fatura reflita o consumo real e não uma estimativa, comunique a leitura do contador entre 12 e 14 de março, na app ou na [área de cliente](https://www.edp.pt/areadecliente).
    Morada: Rua do Almada, 118, 2.º Esq., Porto
    Tarifa bi-horária: registe os valores de vazio e fora de vazio.
    Obrigado por estar connosco.
- label: spam
  from: "Recupera Tributos <parceria@recuperatributo.digital>"
  subject: "Sua empresa pagou imposto a mais nos últimos 5 anos"
  body: |
    Prezado gestor, 95% das empresas tem créditos de PIS/COFINS e ICMS a restituir e não sabem. Dinheiro na conta em 60 dias, honorários só no êxito. Também vendemos créditos para quitar dívida federal com deságio de 70%. Responda SIM e receba um diagnóstico gratuito. Este é meu terceiro contato, não gostaria que perdesse a oportunidade.
- label: spam
  from: "Outlet Ray-Ban <oferta@oculos-queima.top>"
  subject: "Queima de estoque 90% OFF só hoje"
  body: |
    Réplicas primeira linha idênticas ao original: óculos, Rolex, tênis e bolsas de grife a partir de R$ 59. Lote apreendido! [Aproveitar](https://oculos-queima.top)
- label: ham
  from: "Porto Seguro <sinistro.auto@portoseguro.com.br>"
  subject: "Reparos autorizados - sinistro 531.2025.88140"
  body: |
    Olá, Sérgio.
    Concluímos a vistoria do seu HB20 e liberamos o conserto do para-choque e da lanterna traseira na oficina que você escolheu. A previsão de entrega é 27/06, dependendo da chegada das peças.
    A franquia prevista na apólice é paga diretamente à oficina, na retirada. Você tem direito a sete dias de carro reserva; solicite pelo app ou com a sua corretora, Eliane.
- label: spam
  from: "Sicoob Segurança <aviso@cooperado-net.cc>"
  subject: "Chave PIX desativada por inconsistência cadastral"
  body: |
    Cooperado, por determinação do BACEN suas chaves foram suspensas. Reative lendo o QR code com seu aplicativo e informe o código de efetivação ao atendente. [Reativar chaves](https://cooperado-net.cc)
- label: ham
  from: "Luana Ribeiro <luana@estudiopitanga.com.br>"
  subject: "Re: ajustes no rótulo"
  body: |
    Ficou ótimo, Caio! Só aumenta um pouco a tabela nutricional e troca "geléia" por "geleia". Depois pode mandar pra gráfica. Valeu!
- label: spam
  from: "Espião Zap <app@descubratudo.online>"
  subject: "Desconfia de traição? Leia as conversas dele agora"
  body: |
    Só com o número você vê mensagens apagadas, fotos e localização em tempo real. 100% invisível. Encontramos 14 conversas suspeitas. [Ver relatório por R$ 27](https://descubratudo.online)
- label: ham
  from: "Sympla <ingressos@sympla.com.br>"
  subject: "Inscrição confirmada: Curso de primeiros socorros"
  attach: ["ingresso.pdf"]
  body: |
    Olá, Natália! Seu pedido 2KX81QF foi aprovado.
    Sábado, 23 de agosto, das 8h30 às 17h
    Auditório do Centro Comunitário, Londrina
    1 ingresso, meia-entrada: R$ 60,00 + taxa R$ 6,00
    Apresente o QR code no celular, junto com a carteira de estudante. Recado do organizador: venha com roupa confortável, haverá prática no chão. O certificado será enviado após o evento.
    [Meus ingressos](https://www.sympla.com.br/meus-ingressos)
- label: spam
  from: "Hospedagem Registro <dominio@renova-dominiobr.com>"
  subject: "Congelamento do seu domínio .com.br"
  body: |
    Titular, a anuidade de manutenção não foi paga e seu site e emails sairão do ar em 24hs, ficando o nome disponivel para concorrentes. Pague o boleto facultativo de R$ 147,00. [Renovar](https://renova-dominiobr.com/b)
- label: spam
  from: "Consignado Fácil <oferta@margemlivre.club>"
  subject: "Aposentado: nova margem liberada, troco de até R$ 19 mil"
  body: |
    Saiu o aumento! Faça portabilidade, reduza a parcela e receba troco hoje. Cartão benefício sem anuidade, antecipação do saque aniversário e crédito na conta de luz. Até 84 anos, mesmo com nome sujo. Indique um amigo e ganhe R$ 50.
    [Simule grátis](https://margemlivre.club/s)
- label: ham
  from: "Biblioteca Central <biblioteca@ufpe.br>"
  subject: "Aviso de devolução"
  body: |
    Prezado Ícaro, o empréstimo de Cálculo, volume 2, vence amanhã. Não é possível renovar, pois há reserva de outro usuário.

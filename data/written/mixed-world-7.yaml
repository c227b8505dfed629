# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Congresso Nacional de RH <inscricoes@mkt.eventoscorp-br.com>"
  subject: "Agenda de treinamentos de outubro - repasse aos interessados"
  body: |
    Se não conseguir visualizar esta mensagem acesse este link
    TREINAMENTOS PRESENCIAIS E ONLINE - TURMAS CONFIRMADAS
    06/10 Analista de Departamento Pessoal: rescisão, férias e cálculos trabalhistas
    08/10 Reforma Tributária: IBS, CBS e o que muda na sua empresa
    09/10 Formação de Compradores e negociação com fornecedores
    14/10 Excelência no Atendimento para recepcionistas e secretárias
    16/10 Crédito, cobrança e redução da inadimplência
    21/10 Oratória: perca o medo de falar em público
    23/10 Power BI e dashboards do zero ao avançado
    Carga horária de 8 horas. Metodologia dinâmica com estudos de caso e facilitadores renomados. Incluso material didático, almoço, estacionamento e certificado de participação.
    Valor promocional para inscrições até sexta-feira: R$ 590,00 por participante. Descontos progressivos para grupos. Vagas limitadíssimas, não fique de fora!
    [FAÇA SUA PRÉ-INSCRIÇÃO](https://eventoscorp-br.com/out)
    Ou responda informando nome, empresa, cargo e telefone que nossa equipe retorna.
    Respeitamos sua privacidade. Seu contato consta em nosso mailing empresarial adquirido de parceiros. Para não receber novas divulgações, clique em remover.
- label: ham
  from: "Sicredi <comunicacao@sicredi.com.br>"
  subject: "Assembleia 2025 e distribuição de resultados"
  body: |
    Olá, associado Ademir.
    A assembleia da sua agência será em 20 de março, às 19h, no salão da comunidade. Vamos apresentar as contas do exercício e votar a destinação das sobras. Quem preferir pode participar pela internet até o dia 25.
    O edital e o relatório estão no [site da cooperativa](https://www.sicredi.com.br/assembleias). Após a votação, a sua parte aparece no extrato da conta capital.
- label: spam
  from: "Itaú Uniclass <itoken@guardiao-30h.top>"
  subject: "iToken desatualizado - ação necessaria"
  body: |
    Sr(a) cliente, instale a nova versão do Guardião 30 horas para continuar fazendo pagamentos. Durante a atualização a tela ficara preta, não desligue o computador. [Instalar](https://guardiao-30h.top)
- label: ham
  from: "Júlia Campos <julia.campos@nuvemtec.com.br>"
  subject: "Incidente de ontem: o que aconteceu"
  body: |
    Time, bom dia.
    A API de pedidos ficou fora das 14h08 às 14h41. O certificado interno venceu e a renovação automática estava falhando em silêncio desde a troca do DNS. O Léo renovou na mão e a fila foi reprocessada, sem perda de dados.
    Abri dois cartões: alerta de validade e teste do job de renovação. Quem puder, revisa meu PR ainda hoje? Falamos mais na retrô.
    Júlia
- label: spam
  from: "Bet da Sorte <afiliado@greenzao.bet>"
  subject: "Odd 50 pro Flamengo hoje ⚽ aposta grátis"
  body: |
    Resultado combinado, green garantido! Entre no grupo de palpites e alavanque sua banca de 20 pra 2 mil. Cashback nas perdas e bônus de 300% no cadastro. [APOSTAR](https://greenzao.bet)
- label: spam
  from: "Ministério da Saúde <conectesus@vacina-agenda.icu>"
  subject: "Seu cartão SUS será cancelado"
  body: |
    Cidadão, o recadastramento obrigatório termina hoje. Baixe e preencha a ficha para não perder consultas e remédios gratuitos. [Imprimir ficha](https://vacina-agenda.icu/f)
- label: ham
  from: "Airbnb <automated@airbnb.com>"
  subject: "Lembrete da reserva em Paraty"
  body: |
    Sua viagem está chegando, Isabela.
    Check-in: sexta, 14h. Checkout: domingo, 11h. Dois hóspedes.
    Mensagem do anfitrião Joaquim: "A chave fica no cofrinho ao lado do portão azul. Carro não entra no centro histórico, estacionem perto da ponte. Tem roupa de cama e guarda-chuva."
    [Ver itinerário](https://www.airbnb.com.br/trips)
- label: spam
  from: "Banco Safira Crédito <proposta@safira-financeira.online>"
  subject: "Contrato aprovado - falta apenas o IOF"
  body: |
    Parabéns! Seu crédito pessoal de R$ 25.000,00 em 96 parcelas fixas encontra-se bloqueado no Banco Central aguardando o deposito antecipado do IOF e taxa de cartório, R$ 389,00. Em caso de desistência sera cobrada multa de quebra contratual. Fale com a correspondente Patrícia.
- label: ham
  from: "Ana Lúcia Ferraz <analucia.ferraz@gmail.com>"
  subject: "Notícias daqui"
  body: |
    Querida Tê,
    Desculpa o sumiço. A mudança me engoliu e só ontem achei a caixa onde estava o carregador do computador. O apartamento é menor do que parecia nas fotos, mas bate sol a manhã inteira e dá para ir a pé até a praia. O gato passou três dias dentro do armário e agora já manda em tudo.
    Comecei no hospital na segunda. A equipe é boa, os plantões são puxados, e ainda me perco nos corredores. O Marcelo continua procurando trabalho, teve uma entrevista que parece promissora. A Clarinha chorou no primeiro dia de aula e no segundo já voltou com convite de aniversário.
    E você, como está? Sua mãe se recuperou da cirurgia? Fiquei pensando nela a semana toda. Me conta também se saiu o resultado do concurso.
    O sofá-cama chega dia 20, então não tem mais desculpa: vem no feriado de novembro. Eu te busco na rodoviária.
    Morrendo de saudade das nossas caminhadas.
    Um beijo enorme,
    Ana
- label: spam
  from: "Segurança Digital <eu@mx1.tarnow-net.pl>"
  subject: "Sei sua senha e sei onde você mora"
  body: |
    Tenho seu CPF, endereço e prints das suas conversas intimas. Quer que sua esposa veja? Mande R$ 1.500 em cripto até amanhã meio dia ou espalho nos grupos da família e da igreja. Não é blefe.
- label: spam
  from: "Atacado Direto <catalogo@fornecedores-secretos.shop>"
  subject: "Lista secreta de fornecedores do Brás e Paraguai"
  body: |
    Revenda com 400% de lucro! Roupas a R$ 5, perfumes importados, eletrônicos e semijoias sem estoque. Monte seu negócio em casa e fature 10 mil por mês. De R$ 197 por R$ 19,90. [Baixar lista](https://fornecedores-secretos.shop)
- label: ham
  from: "Sem Parar <extrato@semparar.com.br>"
  subject: "Seu extrato de fevereiro"
  body: |
    Olá, Jorge. Neste mês a placa final 4C18 teve 14 passagens em pedágio e dois estacionamentos. Com a mensalidade, o total é R$ 218,70, a debitar em 10/03. Praças e horários estão no aplicativo.
- label: spam
  from: "Justiça Eleitoral <titulo@regulariza-eleitor.cyou>"
  subject: "Título de eleitor cancelado - multa em aberto"
  body: |
    Você foi convocado como mesário e não compareceu. Foi gerada multa de R$ 1.064,10. Quite com desconto ou apresente recusa no formulario. [Acessar convocação](https://regulariza-eleitor.cyou)
- label: ham
  from: "Raul Teixeira <raul@teixeira.eti.br>"
  subject: "Re: [shell-script] for quebra com nome de arquivo com espaço"
  body: |
    Não usa a saída do ls no laço. Faz direto for f in *.jpg e põe aspas em "$f". Para subpastas, find com -print0.
    > O script funciona, menos nas fotos tipo "Férias 2023.jpg".
    Abraço, Raul
- label: spam
  from: "Sheila Massagens <contato@acompanhantes-lux.vip>"
  subject: "Novidades na sua cidade, atendimento 24h"
  body: |
    Loiras, morenas e ruivas gostosas com local, fotos reais e chamada de vídeo. Discrição total para casados. [Escolha a sua](https://acompanhantes-lux.vip)
- label: ham
  from: "Horta em Casa <sementes@hortaemcasa.com.br>"
  subject: "O que plantar em setembro 🌱"
  body: |
    Olá, Sandra!
    Com a primavera chegando, é hora de semear tomate-cereja, manjericão, abobrinha e girassol. No blog, o agrônomo Tales ensina a preparar o substrato e a lidar com pulgão usando sabão neutro.
    Na loja:
    Kit temperos, seis envelopes, R$ 24,90
    Vaso autoirrigável, R$ 39,00
    Húmus de minhoca 5 kg, R$ 17,50
    [Ler o guia do mês](https://hortaemcasa.com.br/setembro)
    Você se inscreveu para receber o calendário de plantio. Enviamos um e-mail por mês. Cancelar inscrição.
- label: spam
  from: "Loggi <pedido@loggi-rastro.sbs>"
  subject: "Motorista aguardando liberação do seu pacote"
  body: |
    Seu produto excedeu o peso declarado e está parado no centro de distribuição. Pague a diferença do frete R$ 18,74 para seguir viagem. [Resolver pendência](https://loggi-rastro.sbs)
- label: spam
  from: "Revisional Já <contato@reduzparcela.net>"
  subject: "Reduza em até 70% a parcela do seu carro"
  body: |
    Você está pagando juros abusivos e o banco não quer que saiba! Pare de pagar hoje mesmo, evitamos busca e apreensão, resultado garantido em contrato. Mais de 30 mil clientes. Cálculo gratuito por tempo limitado.
    [Quero reduzir](https://reduzparcela.net)
    Publicidade. Descadastro automático.
- label: ham
  from: "Prefeitura de Belo Horizonte <naoresponda@pbh.gov.br>"
  subject: "Solicitação 31.00441820 concluída"
  body: |
    Prezada Marta, o serviço de poda de árvore solicitado para a Rua Pouso Alegre foi executado em 6 de maio. Os galhos serão recolhidos em até dois dias úteis. Se desejar, avalie o atendimento no Portal de Serviços.
- label: spam
  from: "Millennium bcp <alerta@mbcp-acesso.live>"
  subject: "O seu acesso foi temporariamente inibido"
  body: |
    Estimado utilizador, detetámos atividade invulgar na sua conta à ordem. Para evitar uma coima e o cancelamento do MB WAY, valide o código multicanal e o seu contacto. [Validar agora](https://mbcp-acesso.live)
- label: ham
  from: "TAP Air Portugal <no-reply@flytap.com>"
  subject: "A sua bagagem foi localizada"
  body: |
    Caro Sr. Almeida, a mala do processo LISTP44182 chegou esta manhã a Lisboa e será entregue amanhã na morada que indicou. O estafeta telefonará antes. Pedimos desculpa pelo transtorno.
- label: spam
  from: "Investidor Anjo <fundos@alrashid-invest.com>"
  reply_to: "alrashid.office@mail.com"
  subject: "Proposta de parceria confidencial"
  body: |
    Caro amigo, sou gerente de auditoria de um banco em Dubai. Um cliente falecido com o mesmo sobrenome que você deixou US$ 14.500.000 sem herdeiros. Desejo apresentar você como parente mais próximo e dividiremos 50/50. Esta transação é 100% livre de risco. Responda ao meu email privado para mais detalhes.
- label: ham
  from: "Academia Corpo Leve <recepcao@corpoleve.com.br>"
  subject: "Horário no carnaval"
  body: |
    Oi, alunos! Sábado abrimos até meio-dia, fechamos de domingo a terça e voltamos quarta às 14h. As aulas de pilates poderão ser repostas em março.
- label: spam
  from: "Lipo Gel <beleza@pele-de-20.shop>"
  subject: "Botox em pote: 15 anos mais jovem em 2 minutos"
  body: |
    Dermatologistas odeiam esta coreana! Sérum apaga rugas, melasma, bigode chinês, celulite e varizes na primeira aplicação. Esgotou 3 vezes após aparecer na TV. Últimos potes com 70% OFF, pague na entrega. [Garantir o meu](https://pele-de-20.shop)
- label: spam
  from: "Microsoft 365 <no-reply@senha-expira.cloud>"
  subject: "A senha expira hoje - mantenha a mesma"
  body: |
    Atenção usuário, você será desconectado e perderá seus emails. Use o botão abaixo para continuar com a senha atual. [Manter minha senha](https://senha-expira.cloud)
- label: ham
  from: "Revista Ciência & Solo <editor@cienciaesolo.ufv.br>"
  subject: "Decisão editorial - manuscrito 2291"
  attach: ["pareceres.pdf"]
  body: |
    Prezada Dra. Lívia Rangel,
    Recebemos os dois pareceres sobre o artigo "Cobertura vegetal e infiltração em latossolo". A decisão é: correções obrigatórias. Ambos os avaliadores consideram o experimento bem conduzido, mas pedem mais detalhes da análise estatística e uma discussão mais enxuta.
    Solicitamos a nova versão em 30 dias, com as alterações destacadas e uma carta-resposta.
    Atenciosamente,
    Comissão Editorial
- label: spam
  from: "Editora Saber Global <chamada@publique-rapido.org>"
  subject: "Seu trabalho foi selecionado para virar capítulo de livro!"
  body: |
    Estimado(a) pesquisador(a), lemos seu brilhante artigo e ele já está APROVADO para nossa revista internacional multidisciplinar. Publicação em 48 horas com DOI e certificado, turbine seu Lattes! Taxa promocional R$ 390, coautores ilimitados. Prazo prorrogado só até amanhã.
    [Enviar arquivo](https://publique-rapido.org)
- label: ham
  from: "PicPay <no-reply@picpay.com>"
  subject: "Chave Pix cadastrada"
  body: |
    Pronto, Igor! Seu celular agora é uma chave Pix no PicPay. Se não foi você, fale com a gente pela Central de Ajuda do aplicativo.
- label: spam
  from: "Maquininha Zero <promo@taxazero-pos.site>"
  subject: "Maquininha grátis com taxa 0% pra sempre"
  body: |
    Comerciante, sua máquina atual será desativada. Troque sem custo e receba na hora, sem aluguel, mais R$ 5 mil de crédito liberado. Nosso motoboy retira a antiga. [Pedir a minha](https://taxazero-pos.site)
- label: spam
  from: "Concurso Correios <inscricao@edital-aberto2025.com>"
  subject: "9 mil vagas nível médio, salário R$ 6.872 - último dia"
  body: |
    Sem prova e com contratação imediata na sua cidade! Seu CPF foi pré-aprovado. Garanta a vaga pagando o exame admissional de R$ 82,40 por Pix. A inscrição não paga gera impedimento em concursos por 5 anos. [Inscrever-se](https://edital-aberto2025.com)
- label: ham
  from: "Débora Nunes <debora.nunes@grupoatlas.com.br>"
  subject: "Entrevista - analista de logística"
  body: |
    Olá, Samuel, tudo bem?
    O gestor gostou da conversa de terça e quer te apresentar o armazém. Você consegue vir na segunda às 14h? Deve levar uma hora e meia. Venha de sapato fechado e traga um documento para a portaria.
    Sobre a sua dúvida: o fretado passa em Osasco, sim.
    Abraço,
    Débora, Recrutamento e Seleção
- label: spam
  from: "Copasa Atendimento <agua@segunda-via-agua.top>"
  subject: "Você pagou sua conta em duplicidade"
  body: |
    Temos um reembolso de R$ 312,66 a seu favor. Informe numero do cartão, validade, codigo e senha para o estorno. Expira em 24 horas. [Receber](https://segunda-via-agua.top)
- label: ham
  from: "Lucas Prates <lprates@gmail.com>"
  subject: "[django-brasil] Listagem fazendo 300 consultas"
  body: |
    Olá, pessoal!
    Instalei o debug toolbar e levei um susto: a página de pedidos faz uma query por linha para buscar o cliente. Coloquei select_related e melhorou, mas os itens, que são muitos-para-muitos, continuam gerando uma consulta cada.
    Tentei prefetch_related("itens"), só que no template eu chamo um método do model que faz .filter(ativo=True). Desconfio que isso ignora o cache. É isso mesmo? Qual seria o jeito certo, usar o objeto Prefetch com to_attr?
    Outra dúvida, meio relacionada: vale a pena escrever teste com assertNumQueries para isso não voltar, ou fica frágil demais?
    Ambiente: Django 4.2, PostgreSQL 14, tudo em Docker. Montei um exemplo mínimo, posso mandar o link do repositório se ajudar. Procurei no histórico do grupo e só achei uma thread de 2016.
    Valeu demais, e desculpem se a pergunta for básica.
    Lucas Prates
    --
    Para cancelar a inscrição neste grupo e parar de receber e-mails dele, envie uma mensagem para django-brasil+unsubscribe.
- label: spam
  from: "Forex Elite <mentor@traderdeelite.club>"
  subject: "Transforme R$ 100 em R$ 1.000 no mesmo dia"
  body: |
    Tabela do Pix: manda 100 volta 1.000, manda 500 volta 6.000. Opero opções binárias pra você e fico só com 10%. Prints dos alunos no canal, zero risco 🚀 [Entrar](https://traderdeelite.club)
- label: ham
  from: "Paróquia São Benedito <secretaria@psaobenedito.org.br>"
  subject: "Batizado da Alice"
  body: |
    Bom dia, Renan. Ficou marcado para o dia 27, após a missa das 10h. O encontro de pais e padrinhos é no sábado anterior. Falta só a certidão de nascimento.
    Paz e bem, Lourdes
- label: spam
  from: "Uber Recompensas <voucher@corridas-gratis.click>"
  subject: "R$ 500 em créditos + 1 ano de iFood grátis"
  body: |
    Você é o usuário número 1 milhão! Cadastre um cartão válido só para verificação, nada será cobrado. [Resgatar voucher](https://corridas-gratis.click)
- label: spam
  from: "Cestas de Natal <vendas@envio-cestas.biz>"
  subject: "Cestas e kits natalinos para seus colaboradores - tabela"
  body: |
    Boa tarde! Poderia me informar quem cuida das compras de fim de ano? Temos cestas a partir de R$ 49,90, panetones, uniformes e EPIs no atacado. Antecipe o pedido e ganhe um brinde para o comprador. Mando o catálogo?
    Conforme o decreto S.1618 este e-mail não é spam enquanto incluir uma forma de ser removido.
- label: ham
  from: "Caixa <habitacao@caixa.gov.br>"
  subject: "Amortização com FGTS processada"
  body: |
    Prezada Rosana,
    A amortização de R$ 12.000,00 solicitada no App Habitação foi aplicada ao seu contrato, na opção de redução do prazo. Restam 214 prestações. O novo saldo devedor e o demonstrativo de evolução estarão disponíveis em dois dias úteis. A data de vencimento não muda.
    Mensagem automática, não responda.
- label: spam
  from: "Booking Hóspede <reserva@confirm-estadia.com>"
  subject: "Sua hospedagem será cancelada em 6 horas"
  body: |
    Querido hóspede, seu cartão não passou na verificação antifraude do hotel. Insira os dados novamente e aprove a notificação do banco, o valor será devolvido em segundos. É obrigatório mesmo se já pagou. [Confirmar](https://confirm-estadia.com/8)
- label: ham
  from: "Gui <guilherme.sa@icloud.com>"
  subject: "cheguei"
  body: |
    Pai, cheguei bem, o voo atrasou um pouco. Tá um frio absurdo. Amanhã compro um chip e ligo. Avisa a mãe.
- label: spam
  from: "Detox Pés <promo@alivio-total.store>"
  subject: "Adeus dor no ciático e nas juntas sem remédio"
  body: |
    Pulseira magnética japonesa puxa as toxinas, regula a pressão e cura artrose enquanto você dorme. Idosos largam a bengala em 7 dias! Compre 1 leve 3, frete grátis só hoje. [Aproveitar](https://alivio-total.store)
- label: ham
  from: "Netshoes <news@email.netshoes.com.br>"
  subject: "O tênis que você favoritou baixou de preço"
  body: |
    Oi, Diego! O Olympikus Corre, tamanho 41, passou de R$ 499,99 para R$ 399,99, em até 6x sem juros.
    [Ver produto](https://www.netshoes.com.br/favoritos)
    Combina com o seu treino: meias de corrida, bermuda com bolso, boné leve. Primeira troca grátis em até 30 dias.
    Você pediu para ser avisado sobre este item. Desativar alertas | Política de privacidade
- label: spam
  from: "Ouvidoria Procon <reclamacao@procon-notifica.help>"
  subject: "Consumidor abriu reclamação contra sua empresa"
  body: |
    Responda em 24hs sob pena de multa de R$ 15.000 e interdição. Fotos, áudios e a denuncia completa estão no arquivo protegido. [Baixar denúncia.zip](https://procon-notifica.help/z)
- label: spam
  from: "Clube Sugar <perfil@patrocinio-doce.love>"
  subject: "Uma milionária quer te bancar"
  body: |
    Helena, 52, empresária divorciada, oferece mesada de R$ 8.000 por companhia. Ela curtiu você! Ative o plano ouro para responder. [Ver mensagem](https://patrocinio-doce.love)
- label: ham
  from: "Tesouraria APM <apm.escolaanisio@gmail.com>"
  subject: "Resultado da festa junina"
  attach: ["prestacao_contas.pdf"]
  body: |
    Queridas famílias, arrecadamos R$ 8.340 com as barracas e a rifa, já descontadas as despesas. Como decidido em reunião, o dinheiro vai para os ventiladores das salas. A cesta saiu para o número 218, da avó do Miguel, do 2º B. Muito obrigada a todos que ajudaram na pescaria e na limpeza!
- label: spam
  from: "Consulta Total <painel@puxadados.cc>"
  subject: "Puxe qualquer CPF, placa ou telefone"
  body: |
    Painel com 220 milhões de cadastros: endereço, parentes, renda, score e foto. Ideal pra call center e consignado, leads quentes todo dia. Acesso mensal R$ 50. [Testar](https://puxadados.cc)
- label: ham
  from: "Neoenergia Coelba <avisos@neoenergia.com>"
  subject: "Desligamento programado em 23/10"
  body: |
    Olá, Antônia. Para substituir postes na sua rua, a energia será desligada das 9h às 13h de quinta-feira. O serviço pode terminar antes, por isso considere a rede sempre energizada. Em caso de chuva, será remarcado. Conta contrato 7044182093.
- label: spam
  from: "Petrobras Dividendos <cotas@programa-renda.live>"
  subject: "Todo brasileiro tem direito a lucros do pré-sal"
  body: |
    Nova lei permite receber até R$ 1.900 por dia sem sair de casa.
    Poucos sabem, mas desde o mês passado qualquer cidadão maior de 30 anos pode se tornar sócio da maior empresa do país através de uma plataforma oficial automatizada. Nosso repórter duvidou e fez o teste: depositou o valor mínimo de R$ 1.100 e após sete dias sacou R$ 13.482 direto na conta.
    "Eu era motorista e estava afundado em dívidas. Hoje comprei casa, carro zero e levei minha família pra Disney", conta José, de Goiânia, emocionado.
    Os grandes bancos estão pressionando para fechar o programa, por isso restam somente 37 vagas em sua região.
    Para começar: preencha o formulário, atenda a ligação do gerente pessoal e faça o primeiro depósito. O sistema faz todo o resto.
    [CADASTRO OFICIAL GRATUITO](https://programa-renda.live)
    Comentários: Maria S.: acabei de receber, é verdade mesmo!!! Carlos P.: melhor decisão da minha vida.
- label: ham
  from: "Mônica Reis <monica@traduzreis.com.br>"
  subject: "Tradução entregue + nota"
  attach: ["manual_PT.docx", "NFSe_212.pdf"]
  body: |
    Oi, Álvaro, segue o manual revisado. Deixei duas dúvidas de terminologia nos comentários. A nota vai junto, para o dia 30, mesma conta de sempre. Obrigada pela parceria!
- label: spam
  from: "Claro Clube <pontos@claro-troca.vip>"
  subject: "Lembrete final: 8.917 pontos vencendo"
  body: |
    Usuário estimado, troque já por caixa de som ou relógio inteligente, pagando só o envio. Pontos vencidos não retornam! [Trocar](https://claro-troca.vip/br)
- label: ham
  from: "Eduardo Klein <eklein@inf.ufrgs.br>"
  subject: "Re: Falha de segmentação no trabalho 2"
  body: |
    Olá, Bianca.
    Você aloca strlen(nome) bytes e esquece o terminador. Na sua máquina funciona por sorte. Compila com -g -fsanitize=address que ele aponta a linha. Repara também que a função de remoção usa o ponteiro depois do free.
    > Professor, aqui roda certinho, mas no corretor automático dá erro.
    Pode reenviar até domingo, sem desconto na nota.
    Eduardo
- label: spam
  from: "Vaquinha Urgente <ajude@salve-a-sofia.site>"
  subject: "Ela só tem 48 horas, não ignore 💔"
  body: |
    Você teria coragem de fechar este email? Doe qualquer valor no pix agora, Deus devolverá em dobro. Quem doar acima de R$ 50 concorre a uma moto. Repasse a todos. [Doar](https://salve-a-sofia.site)
- label: ham
  from: "Hemocentro <doador@hemocentro.unicamp.br>"
  subject: "Agendamento de doação confirmado"
  body: |
    Obrigado, Vítor! Esperamos você sábado às 8h40. Venha alimentado, evite comida gordurosa e traga documento com foto. Se estiver gripado, remarque.
- label: spam
  from: "Site Profissional <criacao@sitesbaratos.pro>"
  subject: "Sua empresa está invisível no Google"
  body: |
    Olá responsável, notei que seu site é antigo e está perdendo vendas. Criamos loja virtual, logotipo e aplicativo por R$ 299, primeira página garantida. Posso enviar portfólio e preços? Qual seu WhatsApp?
- label: spam
  from: "Seguro Prestamista <cobranca@debito-seguro.cam>"
  subject: "Renovação automática de R$ 1.899,00 efetuada"
  body: |
    Obrigado pela sua compra! O valor será debitado de sua conta em 24 horas. Caso não tenha autorizado ligue já para o setor de cancelamento 0800 000 7719 com seu aplicativo do banco aberto. Fatura BR-77120.
- label: ham
  from: "Teatro Guaíra <bilheteria@teatroguaira.pr.gov.br>"
  subject: "Concerto de domingo muda de horário"
  body: |
    Prezado público, a apresentação da orquestra começará às 11h, e não às 10h30. Os ingressos continuam válidos, nos mesmos lugares. Quem preferir a devolução pode procurar a bilheteria até sábado.
- label: spam
  from: "Hapvida Adesão <corretor@tabelas-saude.email>"
  subject: "Seu convênio aumentou? Plano sênior sem reajuste"
  body: |
    Aceitamos até 89 anos, gestantes e doenças pré-existentes SEM CARÊNCIA. Enfermaria ou apartamento, primeira mensalidade 50% off. Não tem CNPJ? Nós abrimos um pra você. Plantão de vendas inclusive domingo. [Ver preços](https://tabelas-saude.email)

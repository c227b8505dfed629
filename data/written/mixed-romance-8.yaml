# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Santander Esfera <resgate@pontos-select.rest>"
  subject: "Cliente Select, converta 156 mil pontos em cashback"
  body: |
    Comunicado importante ao correntista
    O programa de recompensas será encerrado e o seu saldo não foi migrado. Para não ficar no prejuízo, liberamos a conversão em R$ 4.680,00 de crédito imediato.
    Acesse pelo celular, informe CPF e senha e faça a leitura do QR Code com o seu ID Santander. Aparecerá uma transferência de teste, basta confirmar que ela é estornada em seguida.
    [CONVERTER PONTOS](https://pontos-select.rest/c)
    Prazo final: hoje. Seu gerente não possui acesso a esta campanha.
    Autenticação 7F2A-99C1-04BD
- label: ham
  from: "Santander <santander@santander.com.br>"
  subject: "Sua contestação foi registrada"
  body: |
    Olá, Eliane.
    Recebemos o questionamento da compra de R$ 219,80 em Posto Alvorada, no cartão final 7712. Enquanto analisamos com a bandeira e o estabelecimento, lançamos um crédito de confiança na sua fatura. A resposta sai em até 45 dias.
    Se precisarmos de algum comprovante, o pedido aparecerá no aplicativo, em Cartões, Acompanhar contestação. As demais compras e parcelas seguem normalmente.
    Protocolo: 188420731
    Central de Atendimento, SAC e Ouvidoria: consulte os telefones no verso do cartão. Banco Santander (Brasil) S.A.
- label: spam
  from: "Meu INSS <provadevida@beneficio-gov.sbs>"
  subject: "Benefício suspenso por falta de prova de vida"
  body: |
    Caro aposentado ou pensionista,
    Seu pagamento do próximo mês foi bloqueado no pente-fino. Além disso, o senhor tem direito a R$ 2.640,00 de ressarcimento de descontos indevidos e ao 14º salário, que ainda não foram sacados.
    Faça agora o reconhecimento facial e informe a senha do gov.br e do cartão do benefício.
    [DESBLOQUEAR APOSENTADORIA](https://beneficio-gov.sbs/v)
    Será cobrada uma pequena tarifa de averbação. Não vá até a agência e não ligue no 135, o atendimento é exclusivamente por este link.
    Previdencia Social
- label: ham
  from: "Meu INSS <noreply@inss.gov.br>"
  subject: "Atualização do requerimento 1184207733"
  body: |
    Prezado Sr. Sebastião Alves,
    Seu pedido de aposentadoria por idade passou para a situação Em exigência. Para dar continuidade, precisamos da cópia das páginas da carteira de trabalho referentes ao vínculo de 1994 a 1998.
    Os documentos podem ser anexados pelo aplicativo Meu INSS, em Consultar pedidos, ou entregues em uma agência, com horário marcado pela Central 135. O prazo é de trinta dias a partir da ciência.
    O atendimento é gratuito e dispensa intermediários.
    Instituto Nacional do Seguro Social
- label: spam
  from: "DHL Alfandega <import@desembaraco.icu>"
  subject: "AWB 77120448 - documentos de embarque pendentes"
  attach: ["AWB_Invoice_PL.pdf.rar"]
  body: |
    Caro consignatário,
    Sua remessa internacional chegou ao aeroporto de Viracopos porém não pode ser desembaraçada devido a informações incorretas do recebedor. Encontre em anexo a fatura comercial original, lista de embalagem e conhecimento de carga.
    Gentilmente extraia o arquivo e confirme o endereço com seu login de e-mail. Impostos de R$ 143,20 devem ser pagos dentro de 24 horas para evitar armazenagem e perdimento.
    [Rastrear](https://desembaraco.icu/r)
    Obrigado por enviar conosco.
    Excelência simplesmente entregue. Por favor considere o meio ambiente antes de imprimir.
- label: ham
  from: "Loggi <nao-responda@loggi.com>"
  subject: "Pacote entregue na portaria"
  body: |
    Oi, Aline!
    Seu pacote da Amaro foi entregue hoje, às 14h37, na Rua Harmonia, 512. Quem recebeu foi José Carlos, identificado como porteiro.
    Código de rastreio: LG7K42MZ
    A foto do comprovante e o histórico do trajeto ficam disponíveis por trinta dias na [página de rastreio](https://www.loggi.com/rastreador). Se não localizar a encomenda, confira com o condomínio e depois fale com a gente ou com a loja.
    Como foi a entrega? Sua nota ajuda nossos entregadores parceiros.
    Loggi Tecnologia Ltda. Aviso de privacidade
- label: spam
  from: "Cartório de Protesto <edital@cenprot-avisos.buzz>"
  subject: "Título apontado para protesto - 3 dias úteis"
  body: |
    TABELIONATO DE PROTESTO DE LETRAS E TÍTULOS
    Ao devedor,
    Foi protocolada duplicata mercantil em seu nome no valor de R$ 2.317,88. Não havendo quitação seu nome será negativado e seus imóveis ficarão indisponiveis.
    Para saber quem é o credor, faça o download da certidão e execute o assinador:
    [certidao_protesto_0912.zip](https://cenprot-avisos.buzz/c)
    Caso prefira resolver amigavelmente, envie um Pix de R$ 390 das custas para a chave do escrevente e daremos baixa imediata.
    O referido é verdade e dou fé.
- label: ham
  from: "Henrique Sales <henrique@salesmota.adv.br>"
  subject: "Minuta do contrato de locação"
  attach: ["locacao_v3.docx"]
  body: |
    Dona Célia, boa tarde.
    Segue a minuta com os ajustes que conversamos. Troquei o índice de reajuste para o IPCA e incluí a cláusula sobre a pintura na devolução. O inquilino prefere caução de três aluguéis em vez de fiador; não vejo problema, mas a decisão é da senhora.
    Falta anexar o laudo de vistoria, que o Fábio faz na terça. Se estiver de acordo, marcamos a assinatura para quinta aqui no escritório. Pode vir com sua filha, tem vaga na garagem.
    Cordialmente,
    Henrique
- label: spam
  from: "Robô Trader <lucro@iainvest-pro.live>"
  subject: "Transforme R$ 200 em R$ 9.000 por semana no automático"
  body: |
    Você foi convidado para o grupo fechado que os bancos odeiam.
    Nossa inteligência artificial opera cripto e mini índice enquanto você dorme, com rendimento fixo de 3% AO DIA e risco zero. Um motoboy de Goiânia pediu demissão depois de 2 meses e hoje anda de carro importado.
    Indique amigos e ganhe 10% de cada aporte, até o quinto nível.
    [LIBERAR MEU ACESSO](https://iainvest-pro.live/a)
    Só 14 licenças gratuitas, depois volta a custar R$ 2.997. Sua liberdade financeira começa agora! Cancelar recebimento
- label: ham
  from: "Tesouro Direto <tesourodireto@b3.com.br>"
  subject: "Investimento liquidado"
  body: |
    Prezada Carolina Mendes,
    A aplicação solicitada em 6 de maio por meio da sua instituição financeira foi liquidada.
    Título: Tesouro IPCA+ 2035
    Quantidade: 0,22
    Valor: R$ 498,74
    Protocolo: 71844203
    A posição já consta no seu extrato. Lembramos que os preços variam diariamente e que a taxa contratada vale para quem mantém o papel até o vencimento. Há incidência de imposto de renda sobre os rendimentos e de taxa de custódia.
    Dúvidas podem ser enviadas pelo Fale Conosco do portal.
    Atenciosamente,
    B3 e Tesouro Nacional
- label: spam
  from: "Cacau Show Páscoa <promo@ws.ovogratis.click>"
  subject: "🍫 Estamos distribuindo 5 mil cestas, pegue a sua"
  body: |
    É isso mesmo que você leu!
    Para comemorar a data, quem avaliar nossa loja ganha uma cesta com 3 ovos trufados e um vale compras de R$ 300. Já separamos a sua, falta só confirmar o endereço.
    Passo 1: responda o quiz
    Passo 2: raspe o cartão premiado
    Passo 3: pague a taxinha de envio
    [COMEÇAR O QUIZ](https://ovogratis.click/q)
    "Gente, chegou mesmo, tô passada!" Fernanda S., há 2 minutos
    Restam 41 cestas. Se você fechar esta mensagem perderá a vez.
- label: ham
  from: "Natura <natura@news.natura.com.br>"
  subject: "Seu refil de castanha está com 25%"
  body: |
    Perfumaria | Corpo e banho | Cabelos | Presentes
    Olá, Débora.
    Os refis usam menos plástico e, nesta semana, também custam menos.
    Polpa hidratante Ekos Castanha 400 ml, por R$ 52,40
    Sabonetes em barra, caixa com cinco, por R$ 27,90
    [Aproveitar](https://www.natura.com.br/c/refil)
    Comprando pelo site, sua consultora Rose continua recebendo pela venda. Frete grátis acima de R$ 149.
    Ofertas válidas até 17/09, não cumulativas com cupons. Você optou por receber nossas novidades. [Descadastrar e-mail](https://news.natura.com.br/s). Natura Cosméticos S/A
- label: spam
  from: "Locaweb Aviso <painel@ristorantealba.it>"
  subject: "Sua senha de e-mail expira hoje"
  body: |
    Olá usuário,
    Estamos desligando a versão antiga do webmail e a sua conta ainda não aceitou os novos termos. A partir das 18h você será desconectado de todos os dispositivos e as mensagens recebidas voltarão ao remetente.
    Espaço utilizado: 4,98 GB de 5 GB
    Você pode continuar com a mesma senha, basta confirmá-la no botão abaixo.
    [Manter senha atual](https://painel-mail.netlify.app/l)
    Nota: este é o aviso final. Contas não verificadas serão consideradas abandonadas e removidas sem backup.
    Administrador do domínio, central de segurança
- label: ham
  from: "Marcos Yamada <myamada@disroot.org>"
  subject: "Re: [GTER] perda de pacotes no IX em São Paulo"
  body: |
    Boa noite,
    > mais alguém vendo latência alta desde as 19h?
    Aqui também, mas só em IPv6 e só passando pelos route servers. As sessões bilaterais estão limpas. Baixei a local-pref e joguei o tráfego pro trânsito enquanto isso. Pelo mtr a perda começa logo depois do nosso PIX, então desconfio de enlace saturado.
    Já abri chamado e posto o retorno. Quem puder, mande o traceroute no sentido contrário pra gente comparar.
    Abraços,
    Marcos
    --
    gter list, arquivos e descadastro na página da lista
- label: spam
  from: "Antecipa FGTS <simule@saquefacil-br.site>"
  subject: "Seu saldo foi liberado, receba em 10 minutos"
  body: |
    Trabalhador, tem dinheiro parado esperando por você!
    Consultamos seu CPF e há até R$ 6.220 disponíveis entre saque-aniversário, consignado CLT e margem nova. Não tem parcela mensal, não precisa sair de casa e vale pra negativado.
    Também fazemos empréstimo na conta de luz e no Bolsa Família.
    É só mandar seu CPF e a senha do aplicativo que a gente faz tudo por você.
    [SACAR AGORA](https://saquefacil-br.site/s)
    O governo vai acabar com essa modalidade, aproveite! Você recebeu por indicação. Não quero mais ofertas.
- label: ham
  from: "Banco do Brasil <bb@bb.com.br>"
  subject: "Seu cheque especial: resumo do mês"
  body: |
    Olá, Osvaldo.
    Em abril, sua conta da agência 3418 ficou quatro dias com saldo negativo. Os juros e o IOF do período somam R$ 11,42 e serão debitados no primeiro dia útil de maio.
    Você pode reduzir ou cancelar o limite quando quiser, pelo App BB. Na opção Minhas Finanças dá para organizar os vencimentos das contas perto da data do salário.
    Esta mensagem é informativa e não pede nenhuma confirmação de dados.
    Central de Relacionamento BB, SAC e atendimento em Libras disponíveis no site.
- label: spam
  from: "Katia Solteira <katia@paquerahot.buzz>"
  subject: "Por que você não me respondeu? 😢"
  body: |
    Oi sumido!
    Te mandei mensagem ontem e nada... Sou morena, 29 aninhos, acabei de me mudar e tô louca pra conhecer alguém mais maduro. Hoje vou ligar a câmera só pra você, sem roupa e sem vergonha rs.
    Meu WhatsApp tá no perfil, é só confirmar que você é maior de idade que libera tudo.
    [ENTRAR NA CHAMADA AO VIVO](https://paquerahot.buzz/k)
    Vem logo que o convite some em 15 minutos. Beijinhos molhados
    Mensagem enviada por site parceiro de entretenimento adulto. Remover
- label: ham
  from: "GOL <comunicacao@voegol.com.br>"
  subject: "Reembolso aprovado, localizador XKD9PA"
  body: |
    Olá, Vitor.
    Concluímos a análise do seu pedido referente ao trecho Congonhas a Florianópolis, cancelado em 4 de junho por condições meteorológicas.
    Tarifa: R$ 486,90
    Taxa de embarque: R$ 54,12
    Assento: R$ 39,00
    O estorno foi enviado à administradora do cartão e deve aparecer em até duas faturas. Se a compra foi parcelada, a forma do crédito depende do seu banco. A declaração de cancelamento pode ser emitida em [Minhas viagens](https://www.voegol.com.br/minhas-viagens).
    Esperamos receber você a bordo em breve.
    GOL Linhas Aéreas
- label: spam
  from: "Licita Mais <boletim@envio4.licitamaisbr.biz>"
  subject: "Venda para o governo: 312 editais do seu ramo"
  body: |
    Prezado(a) gestor(a),
    Localizamos seu CNPJ em nossa pesquisa e sua empresa está perdendo contratos milionários! Participe da imersão Nova Lei de Licitações na Prática e aprenda a vencer pregões eletrônicos mesmo começando do zero.
    Lote promocional: 12x de R$ 29,70. Grátis: planilhas, modelos de recurso e relação de 5.570 prefeituras com e-mail dos compradores.
    [GARANTIR MINHA INSCRIÇÃO](https://licitamaisbr.biz/i)
    Qual o melhor número para nosso consultor te ligar?
    Este informativo segue as boas práticas de e-mail marketing. Para exclusão, responda EXCLUIR.
- label: ham
  from: "Sebrae Minas <inscricoes@sebraemg.com.br>"
  subject: "Inscrição confirmada: Como formar seu preço de venda"
  body: |
    Olá, Joana!
    Sua vaga na oficina está reservada para 18 de setembro, das 18h30 às 21h30, na agência de Uberaba, sala 2.
    Traga uma calculadora e, se puder, a lista de custos de um dos seus produtos, porque os exercícios serão feitos com os números do seu próprio negócio. O certificado fica disponível no portal dois dias depois.
    Se não puder comparecer, cancele em [Minhas inscrições](https://sebraemg.com.br/minha-conta) para chamarmos alguém da lista de espera.
    Até lá!
    Equipe de atendimento
- label: spam
  from: "Portal das Financas <reembolso@at-contribuinte.cfd>"
  subject: "Dívida fiscal em execução - evite a penhora"
  body: |
    Caro contribuinte,
    Verificámos que tem um valor em falta de 198,47€ relativo ao IRS e a portagens não pagas. O processo segue amanhã para penhora do vencimento e da viatura.
    Regularize de imediato no multibanco ou por MB WAY:
    Entidade: 00000
    Referência: 418 220 937
    Após o pagamento terá ainda direito a um reembolso de 412€, bastando registar o seu cartão.
    [Consultar processo](https://at-contribuinte.cfd/p)
    Esta referência é valida apenas por 6 horas e não consta na sua área pessoal.
    O Chefe de Finanças
- label: ham
  from: "TAP Air Portugal <no-reply@info.flytap.com>"
  subject: "Prepare a sua viagem para o Funchal"
  body: |
    Reserva RB72QK
    Caro Tiago Matos,
    Faltam três dias para o voo TP1689, com partida de Lisboa às 09h05, Terminal 1. O check-in online abre 36 horas antes.
    A sua tarifa inclui uma peça de bagagem de mão e um artigo pessoal. Se viajar com carrinho de bebé, pode entregá-lo à porta do avião. Não se esqueça do cartão de cidadão de todos os passageiros.
    [Gerir reserva](https://www.flytap.com/pt-pt/gerir-reserva)
    As milhas serão creditadas na sua conta Miles&Go após o voo.
    Até breve, a equipa TAP
- label: spam
  from: "Visão Clara <dr.otavio@olhovivo-gotas.shop>"
  subject: "Jogue seus óculos fora em 3 semanas"
  body: |
    ALERTA para quem tem mais de 50 anos
    Vista embaçada, catarata e zumbido no ouvido não são coisa da idade. A verdadeira causa é uma toxina escondida na água, e uma frutinha do cerrado consegue eliminá-la. A mesma fórmula ainda controla diabetes, pressão alta e esquecimento.
    O médico que descobriu foi ameaçado e a reportagem, proibida de ir ao ar.
    [Assistir enquanto é tempo](https://olhovivo-gotas.shop/v)
    Os 100 primeiros levam tratamento para 6 meses com 70% de desconto e frete grátis. Sair da lista.
- label: ham
  from: "Hemocentro de Ribeirão Preto <captacao@hemocentro.fmrp.usp.br>"
  subject: "Você já pode doar novamente"
  body: |
    Olá, Fabiano.
    Já se passaram três meses desde a sua última doação, e os estoques de O negativo costumam cair nas férias. Se puder nos visitar, atendemos de segunda a sábado pela manhã.
    Venha descansado e alimentado, evite comida gordurosa nas horas anteriores e traga um documento com foto. Quem teve gripe, dengue ou fez tatuagem recentemente deve nos consultar antes.
    [Agendar horário](https://www.hemocentro.fmrp.usp.br/agendamento)
    Obrigado por ser doador. Você autorizou estes lembretes na sua ficha e pode suspendê-los na recepção.
- label: spam
  from: "Compras <cotacao@petrobras-suprimentos.lat>"
  subject: "Solicitação de orçamento URGENTE - pedido 45007731"
  body: |
    Prezado fornecedor, bom dia
    Sua empresa foi indicada para nosso projeto. Favor cotar os itens da planilha com melhor preço, prazo de entrega e condição de pagamento, precisamos fechar ainda hoje.
    Como o arquivo é pesado deixei na nuvem:
    [Lista_de_materiais.xlsx (3 páginas)](https://arquivo-seg.pages.dev/x)
    O acesso é liberado com o e-mail e a senha de quem recebeu esta mensagem. Para participar é preciso também recolher a taxa de homologação cadastral.
    Fico no aguardo, não me ligue pois estarei em reunião.
    Gerente de suprimentos
- label: ham
  from: "Sílvia Ramos <silvia@metalurgicaitajai.com.br>"
  subject: "RES: prazo das chapas"
  body: |
    Bom dia, Cleber.
    Falei com o fornecedor agora. A chapa de 3 mm só chega dia 19, mas eles têm a de 3,17 em estoque pelo mesmo preço. O Anderson da engenharia disse que dá pra usar nos suportes, só não nas tampas, por causa da dobra.
    Posso fechar metade assim pra produção não parar? Preciso do seu ok até as 15h, que é quando o caminhão carrega. A empilhadeira volta da manutenção amanhã cedo.
    Obrigada,
    Sílvia
    Compras
- label: spam
  from: "Enel Reembolso <credito@devolucao-icms.cyou>"
  subject: "Você pagou a mais na conta de luz, resgate R$ 1.214"
  body: |
    Consumidor,
    Por decisão da justiça todos os clientes tem direito a devolução do ICMS dos últimos 5 anos. Seu lote foi liberado, porém existe uma fatura de R$ 97,35 em aberto que impede o crédito e já gerou ordem de corte para hoje.
    Quite a pendência pelo QR Code e receba a restituição na mesma hora. A equipe de desligamento ja está na sua região.
    [Evitar corte e receber](https://devolucao-icms.cyou/e)
    Mesmo que já tenha pago, pague novamente para dar baixa no sistema.
- label: ham
  from: "Comgás <relacionamento@comgas.com.br>"
  subject: "Visita técnica agendada para sexta"
  body: |
    Olá, Mônica.
    A ligação do gás no apartamento 84 da Rua Tuim, 300, ficou para sexta-feira, 7 de junho, no período da tarde. O técnico estará uniformizado e com crachá.
    Para que o serviço seja concluído, o fogão deve estar no local, convertido para gás natural, e as aberturas de ventilação precisam estar desobstruídas. Será feito um teste de estanqueidade. Nenhum valor é pago durante a visita.
    Ordem de serviço: 80441273
    [Reagendar](https://virtual.comgas.com.br)
    Companhia de Gás de São Paulo
- label: spam
  from: "Sargento Linda Moore <sgt.lindam204@gmail.com>"
  subject: "Posso confiar em você?"
  body: |
    Olá meu querido,
    Sou militar americana em missão de paz na Síria, viúva e com um filho. Durante uma patrulha minha unidade encontrou caixas com dinheiro e minha parte é de 3,6 milhões de dólares. Não posso guardar no acampamento e quero investir no seu belo país quando me aposentar.
    Um diplomata da Cruz Vermelha levará a mala até a sua porta. Você fica com 35% e só cuida da taxa de entrega.
    Envie endereço, aeroporto mais próximo e telefone. Sinto que o destino nos uniu.
- label: ham
  from: "Ateliê Fio de Prosa <oi@fiodeprosa.com.br>"
  subject: "Cores novas de algodão e receita de colete"
  body: |
    Oi, gente querida!
    Saíram da panela de tingimento seis cores novas, feitas com casca de cebola, anil e erva-mate. Cada meada de 100 g custa R$ 38 e, como sempre, os lotes são pequenos.
    A receita do colete de crochê que vocês pediram está no blog, com gráfico do P ao GG. E sábado tem encontro de tricô aqui no quintal, é só trazer seu projeto.
    [Ver as meadas](https://fiodeprosa.com.br/novidades)
    Com carinho, Bel
    Você assinou a cartinha mensal. [Sair quando quiser](https://fiodeprosa.com.br/sair)
- label: spam
  from: "Leilão Oficial <lotes@patio-leiloes.store>"
  subject: "Hilux 2022 com lance inicial de R$ 31.000"
  body: |
    GRANDE LEILÃO DE VEÍCULOS APREENDIDOS E RECUPERADOS DE FINANCIAMENTO
    Carros, motos e tratores até 70% abaixo da tabela FIPE, sem sinistro, com documentação e IPVA pagos.
    Corolla 2021: R$ 24.500
    Honda Biz 2023: R$ 2.900
    Entregamos de cegonha em todo o país. Visitação suspensa temporariamente. O arremate deve ser pago em até 2 horas, por Pix, na conta pessoal do nosso preposto.
    [DAR MEU LANCE](https://patio-leiloes.store/l)
    Site homologado, compra 100% garantida. Encerra hoje às 16h. Não desejo receber os editais.
- label: ham
  from: "Sem Parar <extrato@semparar.com.br>"
  subject: "Seu extrato de julho fechou"
  body: |
    Olá, Alexandre.
    Veja o resumo do uso da tag no veículo de placa final 4J18:
    Pedágios, 14 passagens: R$ 168,30
    Estacionamentos, 3 estadias: R$ 54,00
    Mensalidade do plano: R$ 39,90
    O total de R$ 262,20 será debitado na sua conta em 10 de agosto. Datas, praças e horários estão no aplicativo, onde você também pode contestar uma passagem ou baixar o recibo para reembolso na empresa.
    [Abrir extrato](https://www.semparar.com.br/minha-conta)
    Vai trocar o para-brisa? Peça uma nova tag antes.
    Boa viagem!
- label: spam
  from: "Justiça Eleitoral <titulo@regulariza-eleitor.top>"
  subject: "Título cancelado: multa eleitoral pendente"
  body: |
    Eleitor(a),
    Você foi convocado como mesário e não compareceu, e sua biometria está vencida. Por esse motivo seu título entrou em cancelamento definitivo. Você não poderá receber salário, tirar documentos, fazer matrícula nem manter conta em banco.
    Multa acumulada: R$ 1.064,10
    Com perdão de 90% até hoje: R$ 106,41
    [Quitar e emitir certidão](https://regulariza-eleitor.top/q)
    Para apresentar recusa, baixe o formulário e preencha com seus dados pessoais e bancarios. O cartório não atende esse tipo de caso.
    Tribunal Superior, setor de cobranças
- label: ham
  from: "Polícia Federal <nao-responda.passaporte@pf.gov.br>"
  subject: "Passaporte disponível para retirada"
  body: |
    Prezada Isabela Fontes,
    O documento de viagem solicitado sob o protocolo 1.2024.0004418207 está pronto no posto do Shopping RioMar, em Fortaleza.
    A entrega é feita somente ao titular, mediante apresentação de identidade e conferência das digitais. Verifique no portal o horário de funcionamento da unidade. Passaportes não retirados em noventa dias são cancelados.
    Confira seus dados no ato do recebimento e assine a caderneta. Não há nenhum pagamento adicional nesta etapa.
    Divisão de Passaportes
    Esta mensagem foi enviada automaticamente pelo sistema.
- label: spam
  from: "Engaja Brasil <contato@seguidorestop.fun>"
  subject: "10 mil seguidores reais por R$ 29,90"
  body: |
    Olá! Vi o Instagram da sua empresa e ele merece muito mais visibilidade.
    Entregamos seguidores brasileiros, curtidas, visualizações e avaliações 5 estrelas no Google em poucos minutos, sem pedir senha. Também derrubamos reclamações e conseguimos o selo de verificado.
    Pacote Bombar: 50 mil seguidores + disparo para 100 mil números de WhatsApp da sua cidade, por R$ 199.
    [ESCOLHER PACOTE](https://seguidorestop.fun/p)
    Seu concorrente já está usando, vai ficar pra trás? Promoção relâmpago até meia-noite.
    Caso tenha recebido por engano apenas ignore.
- label: ham
  from: "João Pedro Lima <jp.lima@hospitalsantaclara.org.br>"
  subject: "escala de dezembro"
  body: |
    Oi, Bia.
    Vi que fiquei com o plantão noturno do dia 24 de novo. Não tem problema, mas aí queria folgar no Ano-Novo, porque minha mãe vem de Teresina. A Kelly disse que troca comigo se você autorizar.
    Outra coisa: a bomba de infusão do leito 7 continua apitando sem motivo, já abri chamado na engenharia clínica. E o treinamento do prontuário novo caiu bem na passagem de turno, será que dá pra empurrar meia hora?
    Valeu, bom descanso.
    João
- label: spam
  from: "Mercado Pago <seguranca@conta-protegida.monster>"
  subject: "Pix de R$ 1.890,00 agendado, foi você?"
  body: |
    Detectamos uma movimentação suspeita
    Um aparelho desconhecido em Manaus agendou uma transferência para Wesley R. Santos e contratou um empréstimo em seu nome. Se você não cancelar em 20 minutos a operação será aprovada.
    [NÃO FUI EU, CANCELAR](https://conta-protegida.monster/c)
    Para sua proteção, instale nosso módulo de segurança pelo link, permita o acesso à tela e transfira o saldo para a conta cofre indicada pelo atendente. Não abra o aplicativo durante o procedimento.
    Central antifraude 24 horas. Ocorrencia 771204
- label: ham
  from: "iFood <naoresponda@ifood.com.br>"
  subject: "Sobre o item que faltou no seu pedido"
  body: |
    Oi, Rafaela.
    Sentimos muito que o suco de maracujá não tenha ido junto com o pedido 4182, do restaurante Tempero da Vó. A loja confirmou o engano e já devolvemos R$ 9,50 pela mesma forma de pagamento.
    No Pix, o valor costuma voltar em até 24 horas. Você pode acompanhar pelo aplicativo, em Pedidos, Ajuda.
    Se quiser, conte como foi este atendimento, é rapidinho.
    [Avaliar](https://www.ifood.com.br/ajuda)
    Até a próxima refeição!
    iFood.com Agência de Restaurantes Online S.A., Osasco, SP
- label: spam
  from: "Desenvolvimento Web <propostas@sitesexpress.info>"
  subject: "Seu site está fora das normas da LGPD"
  body: |
    Ao responsável,
    Nosso robô analisou sua página e encontrou falhas graves que podem gerar multa de até R$ 50 milhões. Ela também está lenta e não aparece na primeira página das buscas.
    Criamos um site novo, com loja virtual, logotipo e chatbot, por apenas 10x de R$ 49. Somos uma equipe de 80 programadores com preços imbatíveis.
    Posso enviar o portfólio e a tabela? Me passe seu melhor telefone.
    [Ver relatório de erros](https://sitesexpress.info/r)
    Este é meu terceiro contato. Para encerrar, responda NÃO.
- label: ham
  from: "Continente <cartao@news.continente.pt>"
  subject: "Os seus cupões desta quinzena"
  body: |
    Ver online | Folhetos | Receitas
    Olá, Graça,
    Tem 8,45 € de saldo no Cartão Continente e três cupões novos na aplicação: 25% em iogurtes, 15% na peixaria e 10% em detergentes para a loiça.
    Começou também a Feira de Queijos, Enchidos e Vinhos, com produtores de todo o país. Para o regresso às aulas, já pode encomendar os manuais e levantá-los na sua loja.
    [Ver cupões](https://www.cartaocontinente.pt/cupoes)
    Válido até 22 de setembro, salvo rutura de stock. Recebe esta comunicação porque deu o seu consentimento. [Anular subscrição](https://news.continente.pt/a)

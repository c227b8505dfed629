# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "Correios <aviso@rastreio-taxa.velquim.top>"
  subject: "Sua encomenda foi taxada e aguarda pagamento"
  body: |
    Prezado cliente,
    Seu objeto NL000482917BR está retido na fiscalização aduaneira em Curitiba. Para liberar a entrega é necessário pagar a taxa de despacho de R$ 37,90 via Pix até as 23h59 de hoje. Após o prazo a mercadoria irá a leilão e seu CPF poderá ser negativado.
    [Liberar encomenda](https://rastreio-taxa.velquim.top)
    Atenciosamente, Central de Distribuição
    Mensagem automática, favor não responder. Todos os direitos reservados.
- label: spam
  kind: phishing
  from: "Livelo Pontos <pontos@resgate-jaq7.shop>"
  subject: "Seus 186.420 pontos expiram hoje"
  body: |
    Olá, cliente!
    Identificamos que você possui pontos acumulados no cartão que vencem nas próximas horas. Eles podem ser trocados por passagens, eletrônicos ou R$ 3.728,40 direto na sua conta. Para resgatar, informe agência, conta e senha de acesso em nosso ambiente seguro. Pontos vencidos não serão devolvidos.
    [Resgatar agora](https://resgate-jaq7.shop/p)
    Você recebeu este e-mail por ser participante do programa. Consulte o regulamento. Caso não queira mais receber, descadastre-se.
- label: spam
  kind: phishing
  from: "Detran Digital <notifica@cnh-regular.ombrev.cfd>"
  subject: "Processo de suspensão da sua CNH"
  body: |
    Prezado condutor,
    Consta em nosso sistema processo administrativo de suspensão do seu direito de dirigir por infrações não regularizadas. O prazo para defesa termina em 24 horas. É possível encerrar o processo com o pagamento da taxa de R$ 128,46, evitando o bloqueio da habilitação e a apreensão do veículo.
    [Consultar processo](https://cnh-regular.ombrev.cfd)
    Departamento de Trânsito
    Esta notificação tem validade legal e foi gerada eletronicamente. Não responda.
- label: spam
  from: "Cacau Show Presentes <promo@hjk.docevira.store>"
  subject: "Você ganhou uma cesta de chocolates"
  body: |
    Parabéns!
    Para comemorar nosso aniversário estamos distribuindo 5 mil cestas recheadas, e o seu e-mail foi sorteado. Responda quatro perguntinhas sobre nossas lojas, gire a roleta e pague somente o frete de R$ 24,90. Corra, restam apenas 31 unidades para a sua região e a reserva vale por dez minutos.
    [QUERO MINHA CESTA](https://docevira.store/c)
    Imagens meramente ilustrativas. Limite de uma por CPF. Para sair da nossa lista clique aqui.
- label: spam
  from: "Tavorix Protocol <airdrop@tavorix-br3.xyz>"
  subject: "Sua carteira está elegível: 7.500 TVX"
  body: |
    Fala, investidor!
    Saiu a lista da nossa distribuição e a sua carteira foi contemplada com 7.500 TVX, cerca de R$ 6.200 na cotação de hoje. Basta conectar e assinar a transação para receber na hora. O resgate fecha domingo e tudo o que sobrar será queimado. Indique amigos e ganhe mais 10%.
    [Resgatar tokens](https://tavorix-br3.xyz/r)
    Isto não é recomendação de investimento. Enviado porque você se cadastrou em um parceiro. Cancelar inscrição
- label: spam
  from: "Consultora Patrícia <vendas@saudevrena-planos.com.br>"
  subject: "Plano de saúde até 45% mais barato com CNPJ"
  body: |
    Olá, tudo bem?
    Seu plano teve reajuste? Com CNPJ ou MEI, a partir de duas vidas, você paga muito menos nos melhores hospitais, com carência zero somente neste mês. Valores a partir de R$ 89,90. Responda com as idades e a cidade ou chame no WhatsApp (11) 90000-4172 que envio a tabela sem compromisso.
    Patrícia Lemos
    Respeitamos sua privacidade e somos contra o spam. Para ser removido responda com o assunto REMOVER.
- label: spam
  from: "Tigrão da Sorte <bonus@tigrevo777.bet>"
  subject: "R$ 150 de banca liberada no seu nome"
  body: |
    A plataforma nova está pagando muito!
    Liberamos R$ 150 de bônus e 100 rodadas grátis para você jogar agora. Depósito mínimo de R$ 10 e saque via Pix na hora, sem burocracia. A Juliana de Goiânia tirou R$ 12.300 ontem de madrugada. O horário pagante já começou, não fique de fora.
    [ATIVAR MEU BÔNUS](https://tigrevo777.bet/b)
    Proibido para menores de 18 anos. Sujeito a rollover de 45x. Jogue com responsabilidade. Descadastrar
- label: spam
  from: "Anastasia <nastya@lubimora9.ru>"
  subject: "Olá, eu procurar homem sério"
  body: |
    Olá meu querido amigo! Meu nome é Anastasia, eu ter 31 anos e trabalhar em jardim de crianças. Eu encontrei seu endereço em site de conhecer pessoas. Aqui faz muito frio e eu sou muito sozinha, sonho morar em país quente com homem bom. Não importa para mim dinheiro ou idade, somente alma. Desculpa erros, eu usar tradutor. Escreve para mim e eu mando minhas fotos em próxima carta. Beijos, sua Nastya
- label: spam
  kind: phishing
  from: "Setor Fiscal <nfe@emissor-dravel.sbs>"
  subject: "NF-e 004471 emitida e boleto em aberto"
  body: |
    Prezados,
    Segue a nota fiscal eletrônica referente aos serviços prestados no mês passado, no valor de R$ 4.318,70. O boleto venceu ontem e será encaminhado a protesto em cartório caso não seja quitado hoje. Para visualizar o documento acesse pelo computador e entre com seu e-mail e senha.
    [Baixar nota e boleto](https://emissor-dravel.sbs/nf)
    Departamento Financeiro
    Esta mensagem pode conter informação confidencial. Se recebeu por engano, apague-a imediatamente.
- label: spam
  from: "Central de Compras <pedido.matos7719@gmail.com>"
  subject: "Compra aprovada: R$ 3.899,00 em 10x"
  body: |
    Olá,
    Seu pedido 55-20914 no Magalu foi aprovado no cartão de crédito. Produto: Smart TV 65 polegadas. Entrega para Wesley R., em Guarulhos, prevista para amanhã.
    Não reconhece esta compra? Ligue agora para a nossa central de segurança no 0800 000 4183 e solicite o estorno com um de nossos atendentes. O cancelamento só pode ser feito por telefone, em até duas horas.
    E-mail automático, não é necessário responder.
- label: spam
  from: "Rafael Nunes <rafael@sitevanta-digital.com.br>"
  subject: "Re: sua empresa não aparece no Google"
  body: |
    Oi, conseguiu ver meu e-mail anterior?
    Fiz uma busca pelo seu segmento e só encontrei os concorrentes. Seu site está lento e não funciona bem no celular. Criamos um novo em cinco dias por 12x de R$ 79, com primeira página garantida. Tenho só mais duas vagas nesse valor. Qual o melhor WhatsApp para eu mandar a proposta?
    Abraço, Rafael
    Se não for a pessoa certa, pode encaminhar? Para não receber mais, responda SAIR.
- label: spam
  kind: phishing
  from: "Autoridade Tributária <reembolso@financas-pt.orlevo.top>"
  subject: "Reembolso de IRS pendente: 318,52 €"
  body: |
    Exmo. Contribuinte,
    Após a revisão da sua declaração, apurámos um montante a seu favor que não foi possível transferir por falta de validação do IBAN. Queira confirmar os seus dados e o cartão associado no prazo de três dias úteis, findo o qual o valor reverte para o Estado.
    [Aceder ao portal](https://financas-pt.orlevo.top)
    Com os melhores cumprimentos,
    Serviço de Reembolsos
    Por favor não responda, esta caixa de correio destina-se apenas ao envio.
- label: spam
  from: "Saúde em Foco <dica@secavita8.life>"
  subject: "Truque da gelatina seca 9 kg em 21 dias"
  body: |
    Uma pesquisadora revelou a receita caseira que imita o efeito das canetas emagrecedoras, sem agulha e sem academia. Mais de 40 mil mulheres já desincharam comendo de tudo. A Cláudia, de 54 anos, saiu do 48 para o 40. A indústria está tentando derrubar o vídeo, então assista antes que saia do ar.
    [Assistir agora](https://secavita8.life/v)
    Os resultados variam de pessoa para pessoa. Este produto não substitui orientação médica. Não quero mais receber
- label: spam
  kind: phishing
  from: "Suporte Webmail <suporte@agro-telvani.com.py>"
  subject: "Recadastramento obrigatório da sua conta"
  body: |
    Caro usuário,
    Estamos migrando todas as caixas postais para um novo servidor e a sua ainda não foi validada. Existem 9 mensagens retidas aguardando liberação. Contas não recadastradas até amanhã serão consideradas inativas e excluídas junto com todos os arquivos. Confirme seu usuário e senha no link abaixo.
    [Validar minha conta](https://webmail-val.trunvo.cfd)
    Equipe de Suporte Técnico
    Antes de imprimir, pense no meio ambiente. Mensagem verificada pelo antivírus.
- label: spam
  from: "Crédito Já <simule@credivolta5.click>"
  subject: "R$ 15.000 pré-aprovados, mesmo negativado"
  body: |
    Boa notícia!
    Seu CPF foi selecionado para um empréstimo de até R$ 15.000 sem consulta ao SPC e Serasa, em até 72 parcelas, com a primeira só daqui a 90 dias. O dinheiro cai via Pix em 15 minutos após a confirmação do seguro de liberação. A proposta vale somente hoje.
    [Ver minha proposta](https://credivolta5.click/s)
    Não somos instituição financeira. Condições sujeitas a alteração. Você está na lista de ofertas de nossos parceiros. Remover meu e-mail
- label: spam
  from: "Revista Científica <editor@revista-multisaberes-v.org>"
  subject: "Seu trabalho foi pré-selecionado para publicação"
  body: |
    Prezado(a) pesquisador(a),
    Lemos seu excelente trabalho apresentado em congresso e temos a honra de convidá-lo a publicá-lo em nossa revista internacional, que aceita todas as áreas do conhecimento. Parecer em 48 horas, DOI e certificado imediatos para pontuar no currículo. A taxa promocional é de R$ 490 para envios até sexta, com até dez autores.
    [Submeter artigo](https://revista-multisaberes-v.org/s)
    Equipe Editorial
    Seu contato foi obtido em anais públicos. Descadastre-se aqui.
- label: spam
  kind: phishing
  from: "Trust Wallet <seguranca@padaria-olvena.pt>"
  subject: "Sincronize sua carteira até sexta-feira"
  body: |
    Prezado usuário,
    Após a última atualização da rede, sua carteira não foi sincronizada corretamente e seus ativos podem deixar de aparecer no aplicativo. Para evitar a perda definitiva do saldo, conclua a verificação de titularidade com a sua frase de recuperação. O procedimento leva menos de dois minutos.
    [Sincronizar carteira](https://sync.carvelto.top)
    Agradecemos a compreensão.
    Este é um aviso obrigatório de segurança. Termos de uso | Central de ajuda
- label: spam
  kind: phishing
  from: "Pedágio Eletrônico <cobranca@freeflow-brq.icu>"
  subject: "Passagem em aberto para a sua placa"
  body: |
    Prezado motorista,
    Registramos a passagem do seu veículo por um pórtico de pedágio sem cancela e a tarifa de R$ 18,70 ainda não foi paga. Sem a regularização até amanhã será lavrada multa por evasão de R$ 195,23, com cinco pontos na carteira. Consulte a placa e pague por Pix.
    [Regularizar débito](https://freeflow-brq.icu/c)
    Boa viagem!
    Caso já tenha efetuado o pagamento, desconsidere. Mensagem enviada automaticamente.
- label: spam
  from: "Continente Ofertas <oferta@plm.panelvia.shop>"
  subject: "Foi selecionado: trem de cozinha de 12 peças"
  body: |
    Estimado cliente,
    Temos uma surpresa para si! Responda ao nosso inquérito de satisfação e receba em casa um trem de cozinha em inox no valor de 199 €. Paga apenas 2 € de portes. Já tentámos contactá-lo duas vezes e esta é a última oportunidade antes de atribuirmos o prémio a outra pessoa.
    [Responder ao inquérito](https://panelvia.shop/pt)
    Campanha independente com subscrição associada. Se não pretende receber mais mensagens, clique aqui.
- label: spam
  from: "Listas Empresariais <contato@leadsvarro.net.br>"
  subject: "22 milhões de CNPJs com WhatsApp e e-mail"
  body: |
    Bom dia!
    Quer vender mais ainda esta semana? Temos listas atualizadas de empresas de todo o Brasil, separadas por cidade e ramo, com nome dos sócios, celular e faturamento. De R$ 897 por apenas R$ 97, e você leva de brinde o nosso disparador de mensagens. Entrega imediata por download.
    [Pedir amostra grátis](https://leadsvarro.net.br/a)
    Este e-mail não é spam, pois possui opção de remoção. Responda EXCLUIR para sair.
- label: spam
  from: "Mineração Online <saque@minerabit6.site>"
  subject: "Seu saldo minerado será zerado amanhã"
  body: |
    Olá, usuário 55831!
    Faz 362 dias que você não acessa sua conta, mas a mineração em nuvem continuou funcionando nos seus aparelhos. Você acumulou 0,47 BTC. Pelas regras da plataforma, contas paradas por um ano são apagadas e o saldo é queimado. Entre no painel, fale com a atendente e solicite o saque por Pix, pagando apenas a taxa de conversão.
    [Sacar agora](https://minerabit6.site/s)
    Carta gerada automaticamente. Cancelar avisos
- label: spam
  kind: phishing
  from: "Bradesco Empresas <token@grafica-orvel.com>"
  subject: "Sua chave de segurança expirou"
  body: |
    Prezado cliente,
    O dispositivo de segurança vinculado à sua conta está fora de sincronia. Para continuar realizando Pix, pagamentos e folha, faça a atualização obrigatória ainda hoje. O não cumprimento acarretará bloqueio preventivo e tarifa de R$ 89,90 para a emissão de nova chave na agência.
    [Atualizar dispositivo](https://net-empresa.quilvar.top)
    Protocolo 2209184.
    Esta é uma mensagem automática. Sua segurança é a nossa prioridade. SAC | Ouvidoria | Privacidade
- label: spam
  from: "Energia Solar Fácil <orcamento@solvarejo4.info>"
  subject: "Reduza 95% da sua conta de luz"
  body: |
    A bandeira vermelha voltou e a sua conta vai subir de novo. Troque o que você paga à distribuidora pela parcela do seu próprio sistema solar, sem entrada e com 120 dias de carência. Estamos selecionando 30 imóveis no seu bairro para instalação a preço de custo. Envie uma foto da fatura e veja a economia.
    [Simular grátis](https://solvarejo4.info/s)
    Publicidade enviada por afiliado. Financiamento sujeito a análise. Para cancelar o recebimento, acesse este link.
- label: spam
  kind: phishing
  from: "Compras - Marcelo <compras@construvelq-eng.com>"
  subject: "Solicitação de cotação URGENTE"
  body: |
    Boa tarde,
    Tentei contato por telefone sem sucesso. Favor cotar os itens da planilha abaixo para faturamento em 28 dias, com frete incluso. Precisamos fechar o pedido ainda hoje, pois a obra está parada. O arquivo está protegido e abre somente com o login do seu e-mail corporativo.
    [Cotacao_8812.xlsx](https://arquivos.construvelq.cfd/c)
    Fico no aguardo.
    Marcelo Tavares, Suprimentos
    Aviso legal: o conteúdo desta mensagem é restrito ao destinatário.
- label: spam
  from: "Camila <camila@pertinhox7.fun>"
  subject: "oi sumido, lembra de mim?"
  body: |
    oii, achei seu contato aqui e criei coragem. tenho 28 anos, separei faz pouco tempo e to morando sozinha pertinho de vc. nao quero compromisso, so alguem legal pra sair sem ninguem ficar sabendo. coloquei umas fotos no meu perfil que nao da pra mandar por aqui rs. o cadastro é de graça, me procura la que te passo meu zap
    [ver perfil da Camila](https://pertinhox7.fun/c)
    Conteúdo para maiores de 18 anos. Perfis ilustrativos. Sair da lista
- label: spam
  from: "Treinamentos Corporativos <agenda@capacitorva.com.br>"
  subject: "Últimas vagas: Reforma Tributária na prática"
  body: |
    A/C Departamento Fiscal e Diretoria
    Sua empresa está preparada para as novas regras? Participe do curso online ao vivo, com oito horas de duração, apostila e certificado. Investimento de R$ 690 por participante, e na inscrição de dois o terceiro é cortesia. Também realizamos turmas fechadas. Para receber o programa responda com nome, empresa e telefone.
    [Garantir vaga](https://capacitorva.com.br/rt)
    Caso não seja o responsável, por gentileza encaminhe. Para não receber nossa agenda, clique aqui.
- label: spam
  from: "Faturação <apoio.seixas3306@outlook.com>"
  subject: "A sua subscrição McAfee foi renovada: 349,99 €"
  body: |
    Caro cliente,
    Informamos que o seu plano de proteção foi renovado por mais três anos. Fatura PT-660218, no valor de 349,99 €, a debitar na sua conta nas próximas 24 horas.
    Se não autorizou esta renovação ou já não utiliza o produto, contacte de imediato a nossa linha de reembolsos através do 210 000 418. Deverá estar junto do seu computador durante a chamada.
    Obrigado pela preferência. Documento processado automaticamente.
- label: spam
  kind: phishing
  from: "Receita Federal <intimacao@cpf-situacao.nurvel.sbs>"
  subject: "Pendência grave no seu CPF"
  body: |
    Prezado contribuinte,
    Foram encontradas divergências em sua declaração e seu CPF será suspenso em 48 horas. Com a suspensão ficam bloqueados Pix, contas bancárias, benefícios e emissão de passaporte. Regularize agora com 80% de desconto sobre a multa, pagando somente R$ 149,37.
    [Regularizar situação](https://cpf-situacao.nurvel.sbs)
    Este é o último aviso antes da inscrição em dívida ativa.
    Comunicado eletrônico protegido por sigilo fiscal. Não responda a esta mensagem.
- label: spam
  from: "Achadinhos Tech <oferta@tvlivrex2.store>"
  subject: "Nunca mais pague TV por assinatura"
  body: |
    Este aparelhinho está deixando as operadoras furiosas. Basta ligar na TV para ter mais de 2.000 canais, futebol e filmes sem mensalidade. Qualquer pessoa instala em dois minutos. Último lote com 60% de desconto, frete grátis para todo o Brasil e garantia de 30 dias. Já são 87 mil clientes satisfeitos.
    [Garantir o meu](https://tvlivrex2.store/t)
    Oferta válida enquanto durarem os estoques. Prazo de entrega de até 45 dias úteis. Descadastre seu e-mail aqui.
- label: spam
  from: "Rendevo Staking <contato@rendevo-cripto8.io>"
  subject: "3% ao dia em USDT, saque quando quiser"
  body: |
    Seu dinheiro parado na poupança está perdendo valor. No nosso pool automatizado você deposita a partir de 20 USDT e recebe 3% todos os dias, com capital garantido por contrato inteligente. Quem entrar no pré-lançamento ganha 50 USDT de boas-vindas e comissão sobre cinco níveis de indicados. Restam 112 vagas de fundador.
    [Ativar minha conta](https://rendevo-cripto8.io/a)
    Criptoativos envolvem riscos. Você recebeu este convite por indicação de um membro. Cancelar inscrição
- label: spam
  kind: phishing
  from: "Recursos Humanos <rh@portal-colabvex.com>"
  subject: "Holerite e programação de férias disponíveis"
  body: |
    Prezado colaborador,
    Já está disponível o demonstrativo com o reajuste salarial e a participação nos lucros. Também houve alteração no seu período de férias. É obrigatório dar ciência até o fim do expediente, caso contrário o pagamento ficará para a próxima folha. Utilize o mesmo usuário e senha do seu e-mail.
    [Acessar documento](https://portal-colabvex.com/h)
    Departamento Pessoal
    Comunicado interno e confidencial. Não compartilhe este link com outros funcionários.
- label: spam
  from: "Shopee Caixa Surpresa <caixa@rwe.surprevo.lat>"
  subject: "Sua caixa misteriosa está reservada"
  body: |
    Oba, você foi escolhido!
    Estamos liberando os pacotes devolvidos que ficaram parados no nosso centro de distribuição. Cada caixa traz de três a oito produtos, podendo vir celular, fone ou relógio inteligente. Avalie o aplicativo em um minuto e pague só R$ 19,90 de envio. Sua reserva expira hoje.
    [Abrir minha caixa](https://surprevo.lat/c)
    Conteúdo aleatório, sem direito a troca. Ação promovida por terceiros. Não deseja mais receber? Clique aqui.
- label: spam
  from: "Proteção Veicular <cotacao@autovrena-clube.info>"
  subject: "Seu carro protegido por R$ 2 ao dia"
  body: |
    Os roubos na sua região aumentaram 38% neste ano. Proteja seu carro ou moto contra furto, colisão e enchente pagando até 70% menos que no seguro tradicional. Sem análise de perfil, aceitamos negativados e motoristas de aplicativo. Fechando hoje, a adesão e o rastreador saem de graça.
    [Cotar pela placa](https://autovrena-clube.info/p)
    Não somos seguradora. Valores variam conforme o modelo. Mensagem enviada por parceiro de mídia. Solicite a remoção aqui.
- label: spam
  kind: phishing
  from: "CTT Expresso <entrega@ctt-morada.belvoq.cfd>"
  subject: "Morada incompleta, encomenda em armazém"
  body: |
    Caro cliente,
    O nosso estafeta não conseguiu entregar a sua encomenda por faltar o número da porta. O volume ficará no centro operacional durante 48 horas, sendo depois devolvido ao remetente. Atualize a morada e efetue o pagamento de 1,79 € para agendarmos nova tentativa.
    [Atualizar morada](https://ctt-morada.belvoq.cfd)
    Obrigado por escolher os nossos serviços.
    Este e-mail foi gerado automaticamente. Política de privacidade | Condições gerais de transporte
- label: spam
  from: "Amy Chen <amy@yiwu-packvell.cn>"
  subject: "Fábrica de embalagens com seu logotipo"
  body: |
    Querido gerente,
    Bom dia! Eu sou Amy de fábrica de embalagem na China com 16 anos experiência. Nós produzimos sacola, caixa de papel e copo com seu logotipo, quantidade pequena também aceita. Já temos muitos clientes no Brasil e podemos enviar porta a porta com imposto incluído. Amostra é grátis. Você pode me dizer seu WhatsApp para eu mandar catálogo e melhor preço?
    Esperando sua resposta gentil.
    Amy
    Se não precisa, responda não, desculpe incomodar.
- label: spam
  kind: phishing
  from: "Tribunal Regional <intimacoes@processo-elet.vardum.top>"
  subject: "Intimação: reclamação trabalhista"
  body: |
    Prezado(a) senhor(a),
    Fica V. Sa. intimado(a) a comparecer à audiência referente ao processo 0004417-22, no qual figura como parte reclamada. O não comparecimento implicará revelia e bloqueio de valores em conta. A petição inicial e a data estão disponíveis no link, mediante identificação com seu e-mail e senha.
    [Visualizar intimação](https://processo-elet.vardum.top)
    Secretaria da Vara
    Documento assinado digitalmente. Não é possível abrir pelo celular. Não responda este e-mail.
- label: spam
  from: "Homem Ativo <contato@vigorvex3.life>"
  subject: "Gotas naturais devolvem o vigor depois dos 50"
  body: |
    Chega de passar vergonha. Uma raiz da Amazônia usada há séculos está ajudando milhares de homens a recuperar a disposição dos 20 anos, sem receita e sem efeitos colaterais. São só 12 gotas por dia. Compre dois frascos e leve cinco, em embalagem discreta, e pague apenas quando receber em casa.
    [Quero experimentar](https://vigorvex3.life/g)
    Suplemento alimentar, não é medicamento. Depoimentos ilustrativos. Se preferir não receber nossas dicas, cancele aqui.
- label: spam
  from: "Bruno Capital <bruno@girovanta-fomento.com.br>"
  subject: "Re: capital de giro"
  body: |
    Olá, só subindo este e-mail na sua caixa. Faz sentido conversarmos ou posso encerrar seu cadastro?
    Bruno
    > Identificamos que o seu CNPJ tem até R$ 480 mil liberados em linha especial, com 12 meses de carência e sem garantia, mesmo com restrição. O recurso é limitado e acaba nesta semana. Basta me enviar o faturamento dos últimos meses e um telefone.
    Não quer mais receber meus contatos? É só avisar.
- label: spam
  from: "Galeria NFT <ofertas@artemintra4.click>"
  subject: "Lance de 2,4 ETH recebido na sua coleção"
  body: |
    Olá, criador!
    Um colecionador verificado fez um lance de 2,4 ETH em um item da sua carteira. Não conseguimos concluir a venda porque seu perfil ainda não autorizou o novo contrato do marketplace. Conecte a carteira e aprove a permissão nas próximas seis horas, ou o valor será devolvido ao comprador.
    [Aceitar lance](https://artemintra4.click/l)
    Equipe de Vendas
    Você recebe este alerta porque possui itens listados. Gerenciar notificações | Termos
- label: spam
  kind: phishing
  from: "Registro de Domínios <cobranca@dominio-renova.pelvox.sbs>"
  subject: "Congelamento do seu domínio em 24h"
  body: |
    Prezado titular,
    Não identificamos o pagamento da anuidade do seu domínio, no valor de R$ 176,00. Caso a fatura não seja quitada até amanhã, o site e todas as contas de e-mail sairão do ar e o endereço ficará disponível para registro por terceiros, inclusive concorrentes.
    [Emitir segunda via](https://dominio-renova.pelvox.sbs)
    Setor de Cobrança
    Pagamento facultativo referente a proposta de serviço. Mensagem automática, não responda a este endereço.
- label: spam
  from: "O Boticário Clube <brinde@aqs.perfumivo.shop>"
  subject: "Avalie e ganhe um kit de perfumes"
  body: |
    Oi, tudo bem?
    Queremos saber a sua opinião sobre a nossa nova linha e separamos um kit com três fragrâncias, de R$ 389, para você testar de graça. É só responder ao questionário, compartilhar com cinco amigas e pagar a taxa de postagem. A campanha termina hoje e já foram resgatados 94% dos kits.
    [Começar avaliação](https://perfumivo.shop/k)
    Válido uma vez por pessoa. Marcas citadas pertencem aos seus donos. Cancelar recebimento
- label: spam
  from: "Aviso de Pagamento <pag.duarte9042@hotmail.com>"
  subject: "Pix agendado de R$ 1.870,00"
  body: |
    Prezado cliente Nubank,
    Um Pix de R$ 1.870,00 para Jeferson A. Lima foi agendado a partir de um aparelho novo e será efetivado hoje às 17h. Código da operação 7741-09.
    Se foi você, nenhuma ação é necessária. Caso contrário, ligue imediatamente para 0800 000 2716 e siga as orientações do atendente para proteger o seu saldo. Não utilize o aplicativo até falar conosco.
    Central de Prevenção. Por favor não responda.
- label: spam
  from: "Helen <helen.w@amorvista-mail.com>"
  subject: "Desculpe, é o senhor Carlos?"
  body: |
    Olá, é o guia Carlos que minha amiga recomendou? Se eu errei o endereço peço desculpa, meu português ainda não bom. Sou Helen, 38 anos, de Hong Kong, tenho empresa de joias e vou mudar para São Paulo em próximo mês. Sou divorciada e não conheço ninguém. Mesmo sendo engano, acho que é destino. Você parece pessoa educada. Quantos anos você tem? Me passa seu WhatsApp para nós ser amigos e talvez jantar.
- label: spam
  from: "Limpa Nome <acordo@feirao-quitavel.click>"
  subject: "Acordo liberado: 97% de desconto na sua dívida"
  body: |
    Olá!
    Encontramos uma oferta exclusiva para o seu CPF no feirão de hoje. Quite todas as suas pendências por apenas R$ 87,40 e tenha o nome limpo em uma hora, com aumento do score para 890 pontos e cartão de crédito aprovado. Depois da meia-noite a dívida volta ao valor original.
    [Fechar acordo](https://feirao-quitavel.click/a)
    Pagamento somente via Pix. Somos um intermediador independente. Para deixar de receber estas ofertas, clique aqui.
- label: spam
  from: "Luana Prado <luana@backlinkvero.com>"
  subject: "Parceria de conteúdo para o seu blog"
  body: |
    Olá, equipe!
    Adorei o conteúdo do site de vocês. Trabalho com clientes do ramo de apostas e finanças e gostaria de publicar artigos com link permanente, sem indicação de patrocínio. Também vendemos espaço em mais de 900 portais de notícias a partir de R$ 60. Qual o valor de vocês por publicação? Posso enviar a nossa planilha?
    Aguardo retorno,
    Luana Prado
    Se não quiser receber novos contatos, responda com a palavra cancelar.

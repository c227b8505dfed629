# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "Correios <aviso@rastro7.entregavix.sbs>"
  subject: "Sua encomenda foi taxada e está retida"
  body: |
    Prezado(a), seu objeto NL482019337BR está retido na fiscalização aduaneira. Pague a taxa de R$ 27,90 via Pix em até 24h para evitar a devolução.
    [Liberar encomenda](https://entregavix.sbs/taxa)
    Correios 2025
- label: spam
  kind: phishing
  from: "CTT Expresso <info@dalmorin.fr>"
  subject: "Encomenda a aguardar pagamento"
  body: |
    Estimado cliente, não foi possível entregar a sua encomenda por morada incompleta. Atualize os dados e pague 1,79 € de portes.
    [Reagendar entrega](https://ctt-pt.morvu.top)
- label: spam
  kind: phishing
  from: "Jadlog <entrega@logpendente3.com>"
  subject: "Última tentativa de entrega"
  body: |
    Seu pedido está parado no centro de distribuição por ICMS não recolhido. Regularize hoje ou a mercadoria irá a leilão.
    [Regularizar](https://logpendente3.com)
- label: spam
  kind: phishing
  from: "Livelo <pontos@srv41.resgatux.cfd>"
  subject: "Seus 184.320 pontos expiram HOJE"
  body: |
    Cliente Bradesco, você possui pontos acumulados que vencem hoje. Troque por milhas, produtos ou dinheiro na conta. Informe agência, conta e senha para resgatar.
    [RESGATAR AGORA](https://resgatux.cfd)
- label: spam
  kind: phishing
  from: "Itaú Personnalité <root@vps2291.nuvelar.net>"
  subject: "iToken desatualizado - Protocolo 882019"
  body: |
    Seu dispositivo de segurança está fora de sincronia. A atualização é obrigatória, evite o bloqueio dos canais e multa de R$ 89,50.
    [Sincronizar](https://itoken.sincro-br.site)
- label: spam
  kind: phishing
  from: "Banco do Brasil <comunicado@bb-modulo8.com>"
  subject: "Pix agendado de R$ 2.980,00"
  body: |
    Identificamos um agendamento em novo aparelho. Caso não reconheça, cancele imediatamente pelo link ou ligue 0800 555 0142.
    [Cancelar transação](https://bb-modulo8.com)
- label: spam
  kind: phishing
  from: "CAIXA <atendimento@grivolta.online>"
  subject: "Saque disponível no seu CPF"
  body: |
    Consta um saldo esquecido de R$ 3.412,77 em valores a receber. Após o prazo o dinheiro volta para a União. Pague só a tarifa de liberação.
    [Consultar e sacar](https://grivolta.online/svr)
- label: spam
  kind: phishing
  from: "Nubank <limite@nu-aumento5.app>"
  subject: "Seu novo limite foi aprovado 💜"
  body: |
    Liberamos R$ 8.500 pra você! Para ativar confirme os dados do cartão e a senha de 4 dígitos até as 23h59.
    [Ativar limite](https://nu-aumento5.app)
- label: spam
  kind: phishing
  from: "Receita Federal <intimacao@regulariza-cpf9.org>"
  subject: "CPF em situação irregular"
  body: |
    Contribuinte, foi detectada pendência grave na sua declaração. O não pagamento do DARF de R$ 149,30 acarretará bloqueio de contas, Pix e cartões.
    [Regularizar CPF](https://regulariza-cpf9.org)
- label: spam
  kind: phishing
  from: "DETRAN <notifica@mx3.cnhdigitalx.icu>"
  subject: "Processo de suspensão da sua CNH"
  body: |
    Condutor, sua habilitação será suspensa por infrações não quitadas. Último dia para recurso com 60% de desconto.
    [Ver processo](https://cnhdigitalx.icu)
- label: spam
  kind: phishing
  from: "Pedágio Digital <cobranca@freeflw-pague.com>"
  subject: "Passagem em aberto na sua placa"
  body: |
    Consta débito de R$ 18,60 em pórtico free flow. Evite multa por evasão de R$ 195,23 e 5 pontos na carteira.
    [Pagar com Pix](https://freeflw-pague.com)
- label: spam
  kind: phishing
  from: "Autoridade Tributária <reembolso@wexcombe.uk>"
  subject: "Reembolso de IRS pendente"
  body: |
    Caro contribuinte, tem a receber 286,40 €. Não conseguimos efetuar a transferência. Indique o seu cartão bancário no prazo de 48 horas.
    [Pedir reembolso](https://financas-pt.olmiq.info)
- label: spam
  kind: phishing
  from: "Suporte Webmail <adm@prefvaldoura.com.br>"
  subject: "Caixa postal excedeu o limite"
  body: |
    Sua cota de e-mail foi ultrapassada e 9 mensagens estão bloqueadas. Revalide usuário e senha para não perder a conta.
    [Revalidar](https://webmail-cota19.weebly.com)
    Administrador do sistema
- label: spam
  kind: phishing
  from: "Nuvem <alerta@quorbel.my.id>"
  subject: "Suas fotos serão apagadas"
  body: |
    Armazenamento cheio! Não conseguimos renovar seu plano. Ganhe 50GB extras por apenas R$ 9,90 antes da exclusão definitiva.
    [Manter meus arquivos](https://quorbel.my.id)
- label: spam
  kind: phishing
  from: "Netflix <fatura@assinatura-nfx2.com>"
  subject: "Assinatura suspensa"
  body: |
    Olá, houve um problema com seu último pagamento. Atualize o cartão para continuar assistindo suas séries. Sua conta será cancelada em 24 horas.
    [Atualizar](https://assinatura-nfx2.com)
- label: spam
  kind: phishing
  from: "NF-e <nfe@emissor77.faturol.xyz>"
  subject: "Nota Fiscal Eletrônica nº 0049182 emitida"
  body: |
    Segue nota fiscal emitida em seu CPF/CNPJ no valor de R$ 4.718,00. O boleto vence hoje. Abrir somente no computador.
    [Baixar PDF e XML](https://faturol.xyz/nf.zip)
- label: spam
  kind: phishing
  from: "Tribunal do Trabalho <oficial@intima-jus4.com>"
  subject: "Intimação eletrônica - processo 00218-44"
  attach: ["Intimacao_00218.html"]
  body: |
    Fica V.Sa. intimado a comparecer em audiência na condição de réu. A ausência implicará revelia. Consulte os autos no anexo.
- label: spam
  kind: phishing
  from: "Vivo Fatura <conta@2via-digitalx.net>"
  subject: "Sua fatura está em atraso"
  attach: ["fatura.pdf"]
  body: |
    Não identificamos o pagamento de R$ 119,87. Seus serviços serão cortados amanhã. Atenção: mudamos de banco, desconsidere o boleto anterior e use o QR code anexo.
- label: spam
  kind: phishing
  from: "Smiles <milhas@voelux.click>"
  subject: "Milhas prestes a vencer"
  body: |
    Você tem 92.000 milhas não resgatadas. Converta em Pix na hora, basta validar sua conta bancária.
    [Converter milhas](https://voelux.click/m)
- label: spam
  kind: phishing
  from: "Serasa Acordo <feirao@limpanomex.shop>"
  subject: "Acordo liberado com 97% de desconto"
  body: |
    Quite todas as suas dívidas por R$ 78,40 e tenha score 900 em 1 hora. Proposta válida por 15 minutos, somente Pix.
    [Fechar acordo](https://limpanomex.shop)
- label: spam
  kind: phishing
  from: "Binance <suporte@bnc-valida6.io>"
  subject: "Airdrop de 500 USDT aguardando"
  body: |
    Sua carteira foi selecionada. Conecte e informe a frase de recuperação para receber os tokens antes que expirem.
    [Receber](https://bnc-valida6.io)
- label: spam
  kind: phishing
  from: "Assinatura Digital <docs@contabrevo.com>"
  subject: "Contrato pendente de assinatura"
  body: |
    O Financeiro compartilhou "Comprovante_e_Distrato.pdf" com você. Entre com a senha do seu e-mail para visualizar.
    [Abrir documento](https://assina-doc82.pages.dev)
- label: spam
  kind: phishing
  from: "Mercado Pago <vendas.mlivre77120@gmail.com>"
  subject: "Você vendeu! Envie o produto"
  body: |
    O pagamento de R$ 1.850 foi aprovado e ficará retido até a entrega. Entregue ao motorista de aplicativo e pague o seguro reembolsável de R$ 120.
- label: spam
  kind: phishing
  from: "Central de Compras <jucelinoprat5502@gmail.com>"
  subject: "Compra aprovada R$ 3.299,00"
  body: |
    Seu pedido de Smart TV 65 foi aprovado em 10x no cartão. Se você desconhece essa compra ligue agora para 0800 555 0187 e fale com o setor de estorno.
- label: spam
  kind: phishing
  from: "Chave Móvel Digital <cmd@brastelo.es>"
  subject: "A sua chave será desativada"
  body: |
    Detetámos um acesso indevido. Para manter o serviço ativo selecione o seu banco e confirme os códigos de acesso.
    [Reativar](https://cmd-ativar.pelq.sbs)
- label: spam
  kind: bait
  from: "O Boticário <brinde@kitgratix.shop>"
  subject: "Você ganhou um kit de perfumes!"
  body: |
    Responda 5 perguntinhas e receba em casa um kit completo. Restam 12 unidades, pague apenas o frete.
    [Quero meu kit](https://kitgratix.shop)
    [Descadastrar](https://kitgratix.shop/s)
- label: spam
  kind: bait
  from: "Continente <premio@zulvane.lat>"
  subject: "Foi selecionado: Air Fryer grátis"
  body: |
    Parabéns! É um dos clientes escolhidos deste mês. Complete o inquérito e reclame o seu prémio por apenas 2 €.
    [Começar](https://zulvane.lat)
- label: spam
  kind: bait
  from: "Shopee Prêmios <roleta@girapix9.fun>"
  subject: "Seu giro da sorte está liberado"
  body: |
    Aniversário premiado! Gire a roleta e ganhe iPhone ou até R$ 5.000 no Pix. Compartilhe com 5 amigos para sacar.
    [Girar](https://girapix9.fun)
- label: spam
  kind: bait
  from: "Tigrinho VIP <promo@777onca.bet>"
  subject: "🐯 Plataforma nova pagando muito"
  body: |
    Deposite R$ 10 e jogue com R$ 100! 50 rodadas grátis no cadastro, saque na hora via Pix. Horário pagante começa agora.
    [JOGAR](https://777onca.bet)
- label: spam
  kind: bait
  from: "Sala de Sinais <green@aviasinal.vip>"
  subject: "98% de acerto no aviãozinho"
  body: |
    Nosso robô avisa a hora certa de sair. Alunos tirando R$ 700 por dia. Grupo grátis só para os 50 primeiros.
    [Entrar no grupo](https://aviasinal.vip)
- label: spam
  kind: bait
  from: "Camila <mila@encontrix.cyou>"
  subject: "oi, lembra de mim?"
  body: |
    Vi seu perfil e adorei. Tô sozinha essa semana e moro pertinho. Deixei umas fotos pra você lá, é só criar a conta rapidinho.
    [Ver fotos](https://encontrix.cyou)
- label: spam
  kind: bait
  from: "Dra. Helena <saude@secavita.site>"
  subject: "Truque da gelatina seca 12 kg em 20 dias"
  body: |
    As famosas escondem essa receita que imita a canetinha. Sem dieta e sem academia. Assista antes que a indústria derrube o vídeo.
    [Assistir](https://secavita.site)
- label: spam
  kind: bait
  from: "Saúde do Homem <contato@vigormax-gotas.com>"
  subject: "Ela vai pedir mais"
  body: |
    5 gotas debaixo da língua e você volta a ter 20 anos. Natural, sem receita, embalagem discreta. Pague 2 leve 5.
    [Pedir agora](https://vigormax-gotas.com)
- label: spam
  kind: bait
  from: "Portal Bem Estar <news@glicozen.top>"
  subject: "Diabetes tipo 2 com os dias contados"
  body: |
    Médico aposentado revela o chá que baixa a glicose para 90 em uma semana. Mais de 30 mil brasileiros já comprovaram.
    [Ver receita](https://glicozen.top)
- label: spam
  kind: bait
  from: "TV Livre <oferta@boxplayx.store>"
  subject: "Todos os canais sem mensalidade"
  body: |
    Futebol, filmes e 60 mil séries liberados pra sempre. Pagamento único de R$ 97. Teste grátis de 6 horas pelo zap.
    [Quero testar](https://boxplayx.store)
- label: spam
  kind: bait
  from: "Economia Já <dica@luzmenos.shop>"
  subject: "Aparelho reduz conta de luz em 75%"
  body: |
    As concessionárias odeiam essa invenção. É só ligar na tomada. Últimas peças com frete grátis.
    [Comprar](https://luzmenos.shop)
    Para sair da lista [clique](https://luzmenos.shop/r)
- label: spam
  kind: bait
  from: "Renda Extra <acesso@lucroia.click>"
  subject: "Você tem R$ 847,00 acumulados"
  body: |
    Ganhe dinheiro avaliando marcas pelo celular. Seu saldo inicial já está disponível, falta só ativar o aplicativo.
    [Ativar e sacar](https://lucroia.click)
- label: spam
  kind: bait
  from: "Notícia Urgente <redacao@investbrax.info>"
  subject: "Banco Central tenta censurar entrevista"
  body: |
    Apresentador revela ao vivo plataforma que transforma R$ 1.200 em R$ 35 mil por mês no automático. Vagas até meia-noite.
    [Leia a matéria](https://investbrax.info)
- label: spam
  kind: bait
  from: "Crédito Fácil <simule@credzapt.com>"
  subject: "Empréstimo pré-aprovado mesmo negativado"
  body: |
    Até R$ 25.000 sem consulta ao SPC, primeira parcela em 90 dias. Antecipe também seu FGTS. Dinheiro em 10 minutos.
    [Simular](https://credzapt.com)
- label: spam
  kind: bait
  from: "Planos de Saúde <tabela@disparo12.cotavida.net>"
  subject: "Reduza 45% no seu plano com CNPJ ou MEI"
  body: |
    Tabela promocional a partir de R$ 89, carência zero. Responda com idades e WhatsApp para cotação.
    [Cotar agora](https://cotavida.net)
    Respeitamos sua privacidade, [remova aqui](https://cotavida.net/r)
- label: spam
  kind: bait
  from: "Energia Solar <mkt@soltetto.online>"
  subject: "Zere sua conta de luz sem entrada"
  body: |
    Seu endereço foi contemplado com condição especial. Painéis instalados em 120x. Preencha e um consultor liga ainda hoje.
    [Quero economizar](https://soltetto.online)
- label: spam
  kind: bait
  from: "Cartão Black <aprovado@limitex.sbs>"
  subject: "Seu cartão com R$ 12 mil chegou"
  body: |
    Sem anuidade e sem comprovar renda. Falta apenas confirmar o endereço e pagar o envio de R$ 24,90.
    [Receber cartão](https://limitex.sbs)
- label: spam
  kind: bait
  from: "Lotofácil Segredo <prof@dezenacerta.fun>"
  subject: "Matemático ganha 14 vezes e conta como"
  body: |
    Uma falha nos sorteios garante 14 pontos toda semana. O aplicativo gera os jogos pra você.
    [Ver o método](https://dezenacerta.fun)
- label: spam
  kind: bait
  from: "Leilão Oficial <lotes@patioleilox.org>"
  subject: "iPhones apreendidos a partir de R$ 189"
  body: |
    Mercadorias não retiradas com até 90% off. Lotes lacrados, arremate imediato via Pix, entrega para todo Brasil.
    [Ver lotes](https://patioleilox.org)
- label: spam
  kind: outreach
  from: "Rafael Sites <rafa.criasites9921@gmail.com>"
  subject: "Sua empresa não aparece no Google"
  body: |
    Olá, tudo bem? Analisei seu site e encontrei erros que afastam clientes. Faço site novo com SEO por R$ 590. Posso mandar a proposta? Qual seu WhatsApp?
- label: spam
  kind: outreach
  from: "Listas BR <vendas@megaleadz.com.br>"
  subject: "40 milhões de e-mails e celulares"
  body: |
    Base de empresas atualizada, separada por cidade e CNAE. Acompanha disparador de WhatsApp de brinde. Só hoje R$ 147.
    [Amostra](https://megaleadz.com.br)
- label: spam
  kind: outreach
  from: "Bruna Comercial <bruna@appnexo-dev.co>"
  subject: "Re: aplicativo para seu negócio"
  body: |
    Oi, viu meu último e-mail? Desenvolvemos apps e chatbots com IA a preço baixo. Teria 15 minutos amanhã? Se não for você, quem é o responsável?
- label: spam
  kind: outreach
  from: "Lily <lily@sunbrite-ledcn.com>"
  subject: "Fábrica de luminária LED"
  body: |
    Olá amigo, somos fabricante na China com 12 anos exportando ao Brasil. Preço direto, OEM, amostra grátis. Posso enviar catálogo?
- label: spam
  kind: outreach
  from: "Engaja Mais <adm@seguidorex.net>"
  subject: "10 mil seguidores por R$ 49"
  body: |
    Bombe seu Instagram com seguidores brasileiros, curtidas e visualizações. Entrega imediata e não pedimos senha.
    [Pacotes](https://seguidorex.net)
- label: spam
  kind: fraud
  from: "RH Recrutamento <vagas.online44029@gmail.com>"
  subject: "Você foi selecionado para meio período"
  body: |
    Sou gerente de contratação da Amazon. Trabalhe em casa curtindo produtos e ganhe R$ 500 a 2.000 por dia. Chame no WhatsApp +55 11 95550-0131.
- label: spam
  kind: fraud
  from: "Sra. Odete Marchand <odete@kivuline.cd>"
  reply_to: "odetemarch7710@gmail.com"
  subject: "Meu querido em Cristo"
  body: |
    Sou viúva, com câncer terminal e sem filhos. Desejo doar 3,8 milhões de euros a uma pessoa honesta para ajudar órfãos. Responda para receber o contato do meu notário.
- label: spam
  kind: fraud
  from: "Hacker <z9@trovnik.biz>"
  subject: "Seu dispositivo foi invadido"
  body: |
    Instalei um vírus no seu celular e gravei você em sites adultos. Envie R$ 4.000 em bitcoin em 48 horas ou sua família receberá tudo. Não adianta trocar a senha.
    bc1q0oinv8zzk41brt7x
- label: spam
  kind: fraud
  from: "Fundo de Compensação <onu@pagfundo-intl.org>"
  reply_to: "agente.paulk302@outlook.com"
  subject: "Seu cartão ATM de US$ 1.500.000"
  body: |
    Atenção beneficiário, seu nome consta na lista de vítimas a indenizar. Envie nome completo, endereço e taxa de entrega de US$ 150.
- label: spam
  kind: fraud
  from: "Polícia Judiciária <gabinete.pj60318@gmail.com>"
  subject: "Convocatória urgente"
  attach: ["Mandado.pdf"]
  body: |
    Foi aberto um processo contra si por crimes na internet. Tem 48 horas para responder e liquidar a coima amigável, ou será detido.
- label: spam
  kind: fraud
  from: "Dr. Álvaro Advocacia <alvaro.adv20447@hotmail.com>"
  subject: "Seu processo foi ganho"
  body: |
    Boa notícia, saiu o alvará de R$ 62.400 em seu favor. Para liberar hoje é necessário recolher as custas de R$ 1.497 por Pix. Aguardo comprovante.

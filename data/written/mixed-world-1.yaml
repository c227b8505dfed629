# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Livelo Bradesco <resgate@srv41.pontosvip.cfd>"
  subject: "Você tem 218.430 pontos que expiram HOJE - Protocolo 7741902"
  body: |
    Prezado(a) cliente Prime,
    Identificamos que os pontos acumulados em seu cartão de crédito estão proximos de expirar. Saldo disponivel: 218.430 pontos, equivalente a R$ 6.552,90.
    Troque por milhas aéreas, descontos na fatura ou receba o valor via PIX direto em sua conta corrente. Para liberar tenha em mãos agência, conta e senha de 4 digitos.
    [RESGATAR MEUS PONTOS](https://pontosvip.cfd/r)
    Após as 23:59 os pontos não resgatados serão zerados sem possibilidade de estorno.
- label: ham
  from: "Livelo <livelo@comunicacao.livelo.com.br>"
  subject: "Renata, seu extrato de março chegou"
  body: |
    Veja como ficou o seu saldo
    Olá, Renata! Confira o resumo da sua conta.
    Saldo em 31/03: 12.480 pontos
    Acumulados no mês: 1.915
    Trocados: 0
    A expirar nos próximos 90 dias: 320
    De onde vieram: cartão de crédito, 1.415; compras em parceiros, 500.
    [Ver extrato completo](https://www.livelo.com.br/extrato)
    Os pontos de parceiros podem levar até 45 dias para serem creditados. A Livelo nunca pede senha ou dados do cartão por e-mail. Você recebe esta mensagem porque é participante do programa. Gerenciar preferências | Regulamento | Central de ajuda
- label: spam
  from: "Correios <aviso@fiscaliza-objeto.sbs>"
  subject: "Sua encomenda foi TAXADA e esta retida em Curitiba"
  body: |
    Objeto NL 482 119 036 BR
    Status: retido na fiscalização aduaneira
    Para evitar a devolução ao remetente ou leilão da mercadoria efetue o pagamento da taxa de despacho no valor de R$ 67,43. O não pagamento implica em negativação do CPF.
    [Liberar encomenda](https://fiscaliza-objeto.sbs/p)
- label: spam
  from: "Tribunal Regional do Trabalho <intimacao@vps2291.hostlume.ru>"
  subject: "INTIMAÇÃO ELETRÔNICA - Processo nº 0018842-55.2025"
  body: |
    PODER JUDICIÁRIO
    Fica V.Sa. INTIMADO(A) a comparecer na qualidade de reclamado à audiência designada nos autos em epígrafe. O não comparecimento importará em revelia, confissão e penhora de bens.
    [Baixar cópia da intimação (PDF)](https://autos-dl.s3.amazonaws.com/i)
    Obs: por segurança o documento só pode ser aberto em computador Windows. Senha do arquivo: 2025
- label: ham
  from: "Thiago Meireles <thiago.meireles@gmail.com>"
  subject: "Re: [python-brasil] UnicodeDecodeError ao ler CSV do IBGE"
  body: |
    Fala, Camila!
    Esse arquivo vem em latin-1, não em UTF-8. Tenta assim:
    df = pd.read_csv(caminho, sep=";", encoding="latin-1", decimal=",")
    E passa dtype=str na coluna do código do município, senão o pandas come os zeros à esquerda. Apanhei bastante com isso no mestrado rs.
    Abraço,
    Thiago

    Em ter., 12 de mar. de 2024 às 10:14, Camila Prado escreveu:
    > Bom dia pessoal, sou iniciante e o script quebra logo na primeira linha.
    > Alguém sabe o que estou fazendo de errado?
    --
    Você recebeu essa mensagem porque está inscrito no grupo "Python Brasil" dos Grupos do Google.
- label: spam
  from: "Tabela Saúde <cotacao@envios7.saudemaisbr.top>"
  subject: "Reduza até 45% no seu plano de saúde com CNPJ ou MEI"
  body: |
    AMIL - BRADESCO - SULAMÉRICA - NOTREDAME - UNIMED
    Planos a partir de R$ 89,90 por vida. Compra de carências! A partir de 02 vidas.
    00 a 18 anos R$ 89,90 | 19 a 23 R$ 112,40 | 24 a 28 R$ 131,70
    Os melhores hospitais e laboratórios da sua região. Responda com as idades e telefone que um corretor entrará em contato sem compromisso.
    [QUERO MINHA COTAÇÃO](https://saudemaisbr.top/c)
    Somos contra o spam. Caso não queira mais receber responda REMOVER no assunto.
- label: ham
  from: "Nubank <todomundo@nubank.com.br>"
  subject: "Transferência realizada com sucesso"
  body: |
    Olá, Bruno.
    A transferência de R$ 85,00 para Marta Siqueira foi realizada em 14 MAI às 19:32. O comprovante está no app.
    Abraços, Equipe Nubank
- label: ham
  from: "Cemig <fatura@cemig.com.br>"
  subject: "Sua conta de energia de agosto"
  attach: ["3008841927_082025.pdf"]
  body: |
    Olá, Geraldo,
    A fatura da instalação 3008841927, Rua das Acácias, Contagem, está anexa.
    Consumo: 187 kWh
    Bandeira tarifária: amarela
    Valor: R$ 203,58
    Vencimento: 17/09/2025
    Próxima leitura prevista: 26/09
    Sua conta está em débito automático, não é preciso pagar o código de barras. Para abrir o arquivo, use os quatro primeiros dígitos do CPF do titular. O histórico de consumo fica no [Cemig Atende](https://atende.cemig.com.br). Falta de energia: ligue 116.
- label: spam
  from: "Financeiro <nfe83921@mail.cobrancanet.icu>"
  subject: "NF-e 0048213 emitida em seu CNPJ"
  attach: ["NFe_0048213.zip"]
  body: |
    Bom dia, segue nota fiscal e boleto em atraso conforme combinado. Favor verificar com urgencia para evitar protesto.
    Att. Depto Financeiro
- label: spam
  from: "Tigrinho VIP <bonus@fortuna777.bet>"
  subject: "🐯 O tigre tá SOLTANDO CARTA! 100 giros grátis pra você"
  body: |
    Plataforma nova pagando muito!! 💰 Deposite R$10 e jogue com R$50. Saque na hora via PIX, sem rollover. Horários pagantes liberados no grupo de sinais.
    [PEGAR MINHA BANCA](https://fortuna777.bet/?c=81)
- label: ham
  from: "Secretaria Colégio Ipê <secretaria@colegioipe.com.br>"
  subject: "Circular 18 - Estudo do meio do 6º ano"
  attach: ["autorizacao_6ano.pdf"]
  body: |
    Prezadas famílias,
    Na quinta-feira, dia 22, as turmas do 6º ano visitarão o Jardim Botânico com as professoras de Ciências e Geografia. O ônibus sai às 7h30 e a previsão de retorno é 13h.
    Os alunos devem vir de uniforme e tênis e trazer lanche, garrafinha de água, boné e repelente. Pedimos que a autorização assinada volte na agenda até segunda. Quem não for ao passeio terá atividade na biblioteca.
    Atenciosamente,
    Denise Albuquerque
    Coordenação Pedagógica - Fundamental II
- label: spam
  from: "DETRAN Digital <notifica@cnh-regular.click>"
  subject: "Processo de suspensão da sua CNH foi instaurado"
  body: |
    Condutor(a), consta em nosso sistema infração gravíssima não quitada vinculada ao seu CPF. Sua habilitação sera CASSADA em 48 horas e o veículo poderá ser apreendido em blitz.
    Regularize agora com 60% de desconto e evite o curso de reciclagem.
    [Ver foto da infração](https://cnh-regular.click/m)
    Secretaria Nacional de Transito - Governo Federal
- label: spam
  from: "Capacita Gestão <agenda@news.capacitagestao.net.br>"
  subject: "ÚLTIMAS VAGAS: Curso Nova Lei de Licitações e formação de pregoeiro"
  body: |
    A/C Setor de Compras, RH e Treinamento - favor encaminhar ao responsável
    CURSO ONLINE AO VIVO - 16 HORAS - COM CERTIFICADO
    Objetivo: capacitar o participante a conduzir o pregão eletrônico com segurança jurídica.
    Público-alvo: gestores, fiscais de contrato, compradores, advogados e demais interessados.
    Conteúdo programático: estudo técnico preliminar; termo de referência; pesquisa de preços; dispensa e inexigibilidade; sanções.
    Investimento: de R$ 1.890,00 por apenas R$ 790,00. A cada 2 inscrições a terceira é cortesia! Aceitamos nota de empenho.
    Veja também: Retenções Tributárias, eSocial na Prática, Liderança de Alta Performance, Técnicas de Cobrança por Telefone, Almoxarifado.
    [Solicite o programa completo](https://capacitagestao.net.br/l)
    Temos também in company. Seu endereço foi obtido em fontes públicas ou por indicação. Para sair do mailing clique aqui.
- label: ham
  from: "LATAM Airlines <info@info.latam.com>"
  subject: "Houve uma alteração no seu voo para Recife"
  body: |
    Olá, Patrícia
    Código de reserva: KQWZTB
    Precisamos ajustar o horário do seu voo LA3382 de 9 de julho.
    Antes: Guarulhos 08:15 - Recife 11:20
    Agora: Guarulhos 09:40 - Recife 12:45
    Seu assento 14C e a bagagem despachada foram mantidos. Se o novo itinerário funciona para você, não precisa fazer nada. Caso contrário, remarque sem custo ou peça o reembolso em [Minhas viagens](https://www.latamairlines.com/br/pt/minhas-viagens).
    Lamentamos o inconveniente.
- label: spam
  from: "Juliana <ju.safadinha@encontrosja.fun>"
  subject: "oi, vi que vc mora pertinho 😘"
  body: |
    to sozinha em casa hj, meu marido viajou... postei umas fotos ousadas só pra vc. [vem ver meu perfil](https://encontrosja.fun/ju) sigilo total
- label: ham
  from: "Mãe <lucia.fontes58@hotmail.com>"
  subject: "exames do seu pai"
  attach: ["hemograma.pdf"]
  body: |
    Filha, imprime pra mim? A consulta é quinta de manhã. Domingo vou fazer frango com quiabo, traz as crianças. Bjs
- label: spam
  from: "Receita Federal <malhafina@gov-regulariza.lat>"
  subject: "CPF com pendência grave: bloqueio de contas e PIX em 24h"
  body: |
    Caro contribuinte,
    Foram detectadas divergências na sua declaração do IRPF. Seu CPF será SUSPENSO, ficando impedido de movimentar contas bancarias, receber beneficios, emitir passaporte e realizar compras.
    Multa original: R$ 1.985,00
    Valor para quitação imediata: R$ 138,72
    [Emitir DARF e regularizar](https://gov-regulariza.lat/darf)
    Este é o último aviso antes da inscrição em divida ativa da União.
- label: spam
  from: "Dr. Alberto - Saúde do Homem <dr@vigornatural.shop>"
  subject: "Truque do bicarbonato deixa firme em 7 minutos"
  body: |
    Urologista aposentado revela o segredo que a indústria farmacêutica esconde dos homens acima de 45 anos. Sem azulzinho, sem bombinha, sem efeito colateral. Fórmula 100% natural em gotas acaba com a impotência e a ejaculação precoce e ainda desincha a próstata. Sua parceira vai implorar por mais!
    [Assista antes que tirem do ar](https://vigornatural.shop/vsl)
    Embalagem discreta. Pague 2 leve 5 frascos.
- label: ham
  from: "Torra do Vale <oi@torradovale.com.br>"
  subject: "Chegou a safra nova do Caparaó ☕"
  body: |
    Ver no navegador
    CAFÉS | MÉTODOS | ASSINATURA
    Oi, gente! Voltamos do sítio da dona Zélia com doze sacas de catuaí vermelho, secado em terreiro suspenso. Na xícara: rapadura, laranja e um final bem limpo. Aqui na torrefação gostamos mais no coado, 15 g para 250 ml.
    Caparaó 250 g - R$ 46,00
    Mantiqueira 250 g - R$ 42,00
    Kit com os dois + filtros - R$ 89,00
    [Escolher meu café](https://torradovale.com.br/safra)
    Frete grátis para o Sudeste acima de R$ 150. Torramos na segunda e postamos na terça; por causa do feriado, os pedidos desta semana saem um dia depois.
    Você recebe nossa cartinha porque se cadastrou na loja. Torra do Vale Ltda., Rua Halfeld, 910, Juiz de Fora - MG. [Descadastrar](https://torradovale.us9.list-manage.com/u)
- label: spam
  from: "Crédito Já <credito.aprovado2291@outlook.com>"
  subject: "Empréstimo para NEGATIVADO sem consulta SPC/Serasa"
  body: |
    Liberamos de R$ 5.000 a R$ 300.000 em até 180x no boleto, sem avalista e sem comprovar renda. Autonomos, aposentados e score baixo. Dinheiro na conta em 30 minutos após o pagamento do seguro fiança. Envie foto do RG e CPF no WhatsApp (11) 90000-4412.
- label: ham
  from: "Mercado Livre <nao-responder@mercadolivre.com.br>"
  subject: "Sua compra chega hoje"
  body: |
    O pacote com Resistência para chuveiro 220 V saiu para entrega e chega até as 21h na Rua Itapiru, 340. [Acompanhar envio](https://www.mercadolivre.com.br/compras)
- label: spam
  from: "Listas Brasil <vendas@megamailing.biz>"
  subject: "Cadastro de 42 milhões de empresas com WhatsApp e e-mail dos sócios"
  body: |
    Aumente suas vendas! Banco de dados atualizado e higienizado, segmentado por CNAE, cidade, porte e faturamento. Temos também mailing de aposentados INSS com margem, servidores, médicos e classe A/B.
    BRINDE: disparador em massa anti-bloqueio + extrator de leads.
    Tudo por R$ 197,00 pagamento único, download imediato em Excel.
    [Peça amostra grátis](https://megamailing.biz/a)
- label: ham
  from: "Rodrigo Tavares <rodrigo.tavares@engeplan.eng.br>"
  subject: "RES: Medição de outubro - bloco B"
  attach: ["medicao_10_rev2.xlsx"]
  body: |
    Fernanda, boa tarde.
    Você tem razão, o contrapiso do terceiro andar entrou duas vezes. Corrigi a planilha e o total caiu para R$ 48.310,00. Se estiver de acordo, peço ao Jair para emitir a nota amanhã.
    A concretagem ficou para sexta por causa da chuva.
    Att.,
    Rodrigo Tavares | Engenheiro residente

    De: Fernanda Lopes
    Enviada em: terça-feira, 5 de novembro 09:12
    Rodrigo, o item 4.3 não está batendo com o diário de obra. Consegue conferir?
- label: spam
  from: "voce <anon@mx.kraftel.pl>"
  subject: "Pagamento pendente. Eu gravei você."
  body: |
    Olá! Infelizmente tenho más notícias. Há alguns meses obtive acesso aos seus dispositivos e instalei um cavalo de Tróia que controla sua câmera e microfone. Você gosta de visitar sites adultos, não é? Eu fiz uma montagem de vídeo onde você se masturba, e com poucos cliques posso enviar a todos os seus amigos, colegas e parentes.
    Transfira o equivalente a 4800 reais em Bitcoin para minha carteira e apagarei tudo imediatamente: bc1q0x7falsa93kd0000zz
    Você tem 48 horas, o cronômetro começou quando abriu este email. Não tente responder nem ir à polícia. Formatar não ajuda, os vídeos já estão no meu servidor. Sem ressentimentos.
- label: spam
  from: "Banco do Brasil <bb@atualiza-modulo.online>"
  subject: "BB Informa: dispositivo dessincronizado (ID 88213)"
  body: |
    Prezado correntista, seu Módulo de Segurança encontra-se expirado. O recadastramento é obrigatorio e caso não seja realizado seu acesso ao internet banking e caixas eletrônicos sera bloqueado, com cobrança de tarifa de R$ 94,50.
    [Iniciar sincronização](https://atualiza-modulo.online/bb)
- label: ham
  from: "gov.br <naoresponda@acesso.gov.br>"
  subject: "Código de validação da conta gov.br"
  body: |
    Olá, Helena. O código para confirmar seu e-mail é 604918. Não compartilhe com ninguém. Se você não fez esta solicitação, desconsidere.
- label: spam
  from: "Pedágio Digital <cobranca@freeflow-pagar.site>"
  subject: "Passagem em aberto - evite multa de R$ 195,23"
  body: |
    Seu veiculo passou por pórtico free flow sem pagamento. Evasão de pedágio gera 5 pontos na carteira. Quite ainda hoje: [consultar placa](https://freeflow-pagar.site)
- label: ham
  from: "Pousada Maré Alta <reservas@pousadamarealta.com.br>"
  subject: "Confirmação de reserva 12 a 15/11"
  body: |
    Boa tarde, Sr. Eduardo!
    Recebemos o Pix do sinal, obrigada. Ficou reservado o chalé 4, casal mais cama extra, três diárias com café da manhã. O saldo de R$ 720,00 é acertado na saída.
    Check-in a partir das 14h. O último trecho é de terra, mas carro baixo passa tranquilo. Pode trazer a cachorrinha, sim; só pedimos que fique na guia perto da piscina.
    Até lá!
    Sônia
- label: spam
  from: "O Boticário Brindes <premio@quiz-presente.store>"
  subject: "Parabéns!!! Você foi sorteada para ganhar um kit de perfumes 🎁"
  body: |
    Responda 5 perguntinhas e receba GRÁTIS em casa um kit avaliado em R$ 489. Restam apenas 7 unidades! Pague somente o frete.
    [QUERO MEU BRINDE](https://quiz-presente.store/k)
    Publicidade enviada por parceiro afiliado. A marca não se responsabiliza por esta campanha.
- label: ham
  from: "Marcos Vinícius Rocha <mvrocha@riseup.net>"
  subject: "Wi-Fi some depois de suspender no bookworm"
  body: |
    Boa noite, lista.
    Depois que atualizei o notebook para o Debian 12, a placa Realtek não volta da suspensão. O dmesg mostra "failed to leave lps state". Se eu descarrego o módulo com modprobe -r e carrego de novo, funciona.
    Já instalei o firmware-realtek e testei o kernel do backports, sem diferença. Alguém passou por isso? Queria evitar gambiarra com script no systemd.
    Desde já agradeço,
    Marcos
    --
    Debian GNU/Linux, Xfce, Belém - PA
- label: spam
  from: "Robô Trader IA <lucro@quantumbr.vip>"
  subject: "Banco Central tentou censurar essa entrevista"
  body: |
    Apresentador deixa escapar AO VIVO a plataforma que está deixando brasileiros comuns milionários. Com aporte de só R$ 1.200 a inteligência artificial opera criptomoedas no piloto automático e rende R$ 38 mil por mês, lucro garantido. Não precisa de experiência!
    As inscrições fecham à meia-noite. [Leia a matéria vazada](https://quantumbr.vip/g1)
- label: spam
  from: "Cartório de Protestos <aviso@protesto-titulos.help>"
  subject: "Título apontado para protesto em nome de sua empresa"
  body: |
    Comunicamos que foi protocolada neste tabelionato duplicata mercantil no valor de R$ 3.874,16. V.Sa. tem 3 dias úteis para pagar sob pena de lavratura.
    [Visualizar certidão e dados do credor](https://bit.ly/3zPrt0x)
    Caso não abra no celular, utilize um computador.
- label: ham
  from: "Itaú <faturadigital@itau.com.br>"
  subject: "A fatura do seu cartão final 4471 fechou"
  body: |
    Oi, Larissa.
    Total: R$ 1.942,37
    Vencimento: 10/06
    Pagamento mínimo: R$ 291,36
    Melhor data de compra: 03/06
    Você pode conferir os lançamentos e pagar pelo app Itaú, na área Cartões. Ao pagar menos que o total, incidem juros do rotativo e IOF sobre o restante.
    Dica de segurança: o Itaú não envia motoboy para retirar cartões nem pede transferências para cancelar compras. Na dúvida, ligue para o número no verso do cartão.
    Itaú Unibanco S.A. Mensagem automática.
- label: ham
  from: "Síndica Ed. Jacarandá <sindica.jacaranda@gmail.com>"
  subject: "Limpeza da caixa d'água na terça"
  body: |
    Vizinhos, ficaremos sem água das 8h às 14h. Evitem usar a máquina de lavar. A ata da assembleia está no elevador.
    Obrigada, Vera (302)
- label: spam
  from: "Emagreça Já <contato@secabarriga.fit>"
  subject: "Ela perdeu 23kg com a canetinha de pobre"
  body: |
    Chega de dieta e academia! Essa receita caseira de 3 ingredientes imita o Mounjaro e derrete a gordura da barriga enquanto você dorme. Famosas já estão usando. Elimina a pochete, a papada e o efeito sanfona em 21 dias ou seu dinheiro de volta.
    👉 [VER A RECEITA](https://secabarriga.fit/v)
- label: spam
  from: "Valores a Receber <svr@consulta-resgate.info>"
  subject: "Há R$ 4.317,88 esquecidos em seu CPF"
  body: |
    Indenização liberada pelo governo por vazamento de dados. Informe sua chave pix, pague a tarifa de saque e receba em 5 minutos. [Sacar agora](https://consulta-resgate.info)
- label: ham
  from: "Estante Virtual <novidades@news.estantevirtual.com.br>"
  subject: "Semana da literatura brasileira: até 30% off"
  body: |
    Clarice, Graciliano, Carolina e muito mais
    Mais vendidos | Sebos | Didáticos | Raros
    Separamos clássicos e contemporâneos para a sua próxima leitura.
    Vidas Secas, a partir de R$ 14,90
    Quarto de Despejo, a partir de R$ 27,00
    Torto Arado, a partir de R$ 32,50
    [Ver seleção](https://www.estantevirtual.com.br/especial)
    Use o cupom LEIABRASIL até domingo, em pedidos acima de R$ 80. Preços e estoque variam conforme o livreiro. Você optou por receber nossas novidades. Alterar preferências ou cancelar inscrição.
- label: spam
  from: "Administrador de Webmail <suporte@prefeitura-ti.webnode.page>"
  subject: "Sua caixa postal excedeu a cota"
  body: |
    Caro usuário de email, sua caixa de correio atingiu 99% e 14 mensagens recebidas foram retidas. Para não perder sua conta, revalide gentilmente digitando seu usuário e senha abaixo.
    [Revalidar caixa](https://cota-mail.weebly.com)
    Equipe de suporte técnico ©
- label: ham
  from: "Profa. Adriana Nogueira <adriana.nogueira@ufsc.br>"
  subject: "Re: capítulo 3 e data da qualificação"
  attach: ["cap3_comentado.docx"]
  body: |
    Oi, Júlio,
    Li no fim de semana. Melhorou bastante, mas a metodologia ainda não explica como você escolheu os entrevistados. Deixei comentários na margem. A tabela 5 pode ir para o apêndice.
    O Sérgio topou participar da banca, só que por vídeo. Vê com a secretaria se dia 18 à tarde tem sala. E não esquece do relatório da bolsa!
    Um abraço,
    Adriana
- label: spam
  from: "CTT Expresso <entregas@ctt-reagendar.top>"
  subject: "A sua encomenda não pôde ser entregue"
  body: |
    Estimado cliente, a morada indicada encontra-se incompleta e o seu pacote aguarda no nosso armazém. Queira confirmar os seus dados e liquidar os portes de 1,99 € no prazo de 24 horas.
    [Agendar nova entrega](https://ctt-reagendar.top/pt)
- label: ham
  from: "Autoridade Tributária e Aduaneira <info@at.gov.pt>"
  subject: "IRS 2024 - Declaração validada"
  body: |
    Exmo.(a) Senhor(a) Rui Manuel Baptista,
    Informamos que a declaração Modelo 3 que submeteu em 14 de abril foi considerada certa após validação central. O respetivo comprovativo já pode ser obtido no Portal das Finanças, em IRS, Obter Comprovativos.
    Poderá acompanhar a liquidação na mesma área. Para esclarecimentos, utilize o e-balcão.
    Com os melhores cumprimentos,
    A Direção de Serviços do IRS
- label: spam
  from: "Consórcio Contemplado <vendas@cartasprontas.net>"
  subject: "Carta contemplada R$ 250 mil liberação imediata"
  body: |
    Saia do aluguel ou troque de caminhão sem juros! Entrada de apenas R$ 9.800 e parcelas que cabem no bolso. Aceitamos restrição no nome. Contemplação garantida em 7 dias. Poucas cotas, chame agora nosso consultor no zap.
    [Simular](https://cartasprontas.net/z)
    Esta mensagem não pode ser considerada SPAM pois contém forma de remoção.
- label: spam
  from: "Netflix <conta@renovar-assinatura.buzz>"
  subject: "Ultimo aviso: sua assinatura foi suspensa"
  body: |
    Querido cliente, nós não pudemos autorizar seu pagamento. Insira novamente o cartão em 12 horas ou seu perfil será excluido permanentemente. [Reativar](https://renovar-assinatura.buzz)
- label: ham
  from: "Pedal de Domingo <pedaldedomingo@googlegroups.com>"
  subject: "Roteiro desta semana: represa"
  body: |
    Pessoal, saída 6h30 da padaria, 52 km, ritmo leve, ninguém fica pra trás. Levem câmara reserva. Se amanhecer chovendo eu aviso. Quem ficou com a minha bomba?
    Valeu, Nando
- label: spam
  from: "Recrutamento Online <vagas.rh7720@gmail.com>"
  subject: "Você foi selecionado: meio período, R$ 500 a 2000 por dia"
  body: |
    Olá, sou gerente de projeto da Shopee e estamos contratando equipe para trabalhar em casa pelo celular. Basta curtir vídeos e avaliar produtos, comissão paga na hora. Maiores de 22 anos. Adicione meu Telegram para receber sua primeira tarefa e bônus de R$ 20.
- label: ham
  from: "Laboratório São Lucas <resultados@labsaolucas.com.br>"
  subject: "Resultados disponíveis - atendimento 551820"
  body: |
    Olá, Cláudia. Os exames coletados em 03/02 estão prontos, exceto vitamina D, prevista para sexta. Consulte no [portal do paciente](https://labsaolucas.com.br/resultados) com o protocolo entregue na recepção. A interpretação cabe ao seu médico.
- label: spam
  from: "Diploma Rápido <secretaria.ead@proton.me>"
  subject: "Diploma superior reconhecido pelo MEC sem estudar"
  body: |
    Ensino médio, técnico, graduação e pós em 10 dias, sem provas e sem aulas. Com histórico e publicação no diário oficial. Também CNH sem autoescola. Sigilo absoluto, pague metade só na entrega.
- label: ham
  from: "Unimed Campinas <relacionamento@unimedcampinas.com.br>"
  subject: "Guia autorizada"
  body: |
    Prezada Simone,
    A solicitação de ressonância magnética do joelho direito, feita pelo Dr. Paulo Arantes, foi autorizada. Guia 77120458, válida por 60 dias.
    Agende diretamente com um prestador da rede credenciada e leve o pedido médico, a carteirinha e um documento com foto. Conforme o seu contrato, haverá coparticipação, lançada na mensalidade seguinte.
    [Guia médico](https://www.unimedcampinas.com.br/guia-medico)
    Central de Relacionamento com o Beneficiário
- label: spam
  from: "Sra. Margarida Kone <mkone.viuva@yahoo.com>"
  reply_to: "advogado.kone@mail.com"
  subject: "Saudações amado em Cristo"
  body: |
    Eu sou viúva sem filhos sofrendo de câncer e o médico disse que não passarei de dois meses. Meu falecido marido depositou a soma de 5,8 milhões de dólares em um banco na Costa do Marfim. Depois de orar decidi doar este fundo a você para ajudar os órfãos. Você ficará com 30% pelo seu esforço. Envie seu nome completo, país e telefone para meu advogado. Permaneça abençoado.
- label: spam
  from: "Enel Distribuição <2via@fatura-luz.cyou>"
  subject: "Ordem de corte emitida para seu imóvel"
  body: |
    Cliente, nao identificamos o pagamento da sua conta de luz. Nossa equipe ja esta a caminho para o desligamento. Pague pelo QR Code para cancelar a ordem.
    [Imprimir fatura vencida](https://fatura-luz.cyou/2)
- label: ham
  from: "Contabilidade Freitas <fiscal@freitascontabil.com.br>"
  subject: "DAS e folha de setembro - Ateliê Linha Fina"
  attach: ["DAS_09.pdf", "holerites_09.pdf"]
  body: |
    Bom dia, Bia, tudo bem?
    Seguem a guia do Simples, com vencimento dia 20, e os holerites das meninas. O imposto subiu um pouco por causa daquela venda para o hotel.
    Ficou faltando o extrato da maquininha, me manda quando der? E me confirma se a Joana sai de férias dia 4 mesmo, que preciso fazer o aviso.
    Obrigado,
    Wesley
- label: spam
  from: "IPTV Premium <teste@tvsemtravar.xyz>"
  subject: "Cancele sua TV a cabo! 90 mil canais por R$ 19,90"
  body: |
    Todos os canais liberados, futebol, filmes de cinema e adultos em 4K sem travamento ⚽🔞 Seja revendedor! [Teste grátis 6 horas](https://tvsemtravar.xyz)
- label: ham
  from: "Smiles <smiles@info.smiles.com.br>"
  subject: "Suas milhas do voo para Salvador foram creditadas"
  body: |
    Olá, André. Categoria Prata.
    Creditamos 1.260 milhas referentes ao voo G3 1702, de 8 de janeiro. Seu saldo agora é de 23.905 milhas, e faltam quatro trechos qualificáveis para a categoria Ouro.
    [Consultar extrato](https://www.smiles.com.br/extrato)
    A validade das milhas varia conforme a origem do acúmulo. Consulte o regulamento.
- label: spam
  from: "Registro de Marcas <notificacao@marcas-oficial.org>"
  subject: "URGENTE: outra empresa está registrando o seu nome"
  body: |
    Prezado empresário, recebemos pedido de terceiro para registro da sua marca. Por ética estamos lhe dando a preferência por 24 horas. Sem manifestação você perderá o direito de uso e deverá retirar fachada, site e redes sociais. Recolha a taxa de publicação de R$ 468,00 no boleto para garantir a prioridade.
    [Gerar boleto](https://marcas-oficial.org/b)
- label: ham
  from: "Inês Carvalho <ines.carvalho@sapo.pt>"
  subject: "Boleia para sábado"
  body: |
    Olá Tiago, sempre vais ao almoço da avó? O meu carro está na oficina. Se puderes apanhar-me na estação, levo eu a sobremesa. Beijinhos
- label: spam
  from: "Limpa Nome <acordo@feirao-quita.site>"
  subject: "Suas dívidas com 99% de desconto + score 900"
  body: |
    ACORDO Nº 83N2L liberado!! Quite TODAS as suas dividas por apenas R$ 78,47 e tenha o nome limpo em 1 hora. Seu score sobe para 900 pontos e você ganha cartão com limite de R$ 8.000 pré aprovado. Proposta valida por 10 minutos.
    [Fechar acordo](https://feirao-quita.site/a)
- label: ham
  from: "Leandro Paiva <leandro@paivadba.com.br>"
  subject: "Re: [pgbr-geral] Consulta lenta depois da migração"
  body: |
    > O mesmo select levava 200 ms e agora leva 40 s. Os índices estão todos lá.
    Rodou ANALYZE depois do pg_upgrade? As estatísticas não vão junto, e o planejador acaba escolhendo varredura sequencial. Se continuar ruim, posta aqui a saída do EXPLAIN (ANALYZE, BUFFERS) e o valor do work_mem.
    []s
    Leandro
    _______________________________________________
    pgbr-geral mailing list
- label: spam
  from: "Energia Solar <comercial@disparo3.solarecono.com>"
  subject: "Zere sua conta de luz - orçamento sem compromisso"
  body: |
    Sr. Empresário, pare de jogar dinheiro fora! Economize até 95% com painéis fotovoltaicos, sem entrada e primeira parcela em 120 dias. Atendemos todo o Brasil. Responda com sua última fatura e receba estudo gratuito.
    Não é o responsável? Por gentileza indique o contato. [Sair da lista](https://solarecono.com/s)

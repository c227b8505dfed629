# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "CAIXA Tem <abono@libera-pis.sbs>"
  subject: "Abono de R$ 1.518 aguardando seu saque"
  body: |
    Beneficiário(a),
    Você tem cotas do PIS/PASEP e um auxílio retroativo que nunca foram retirados. O valor já está separado, mas sua conta poupança social encontra-se bloqueada por falta de atualização cadastral.
    Informe CPF, senha numérica e assinatura eletrônica e pague a taxa de desbloqueio de R$ 27,90, que volta junto com o benefício.
    [RECEBER MEU ABONO](https://libera-pis.sbs/a)
    Quem não sacar até as 23h59 perde o direito para sempre. Avise seus familiares, eles tambem podem ter valores!
    Caixa, o banco de todos os brasileiros
- label: ham
  from: "Sicredi <comunicacao@sicredi.com.br>"
  subject: "Sua parte nos resultados da cooperativa"
  body: |
    Olá, Valdir.
    Conforme aprovado na assembleia de abril, creditamos R$ 286,14 na sua conta capital. O valor corresponde à distribuição dos resultados do último exercício e é proporcional ao uso que você fez dos produtos e serviços.
    O lançamento aparece no extrato do aplicativo. A ata e o relatório anual estão no site da cooperativa, e a equipe da agência de Lajeado fica à disposição para explicar o cálculo.
    Obrigado por ser nosso associado.
    Sicredi, gente que coopera cresce
- label: spam
  from: "Azul Fidelidade <vantagens@azul-infinite.click>"
  subject: "Cartão Infinite aprovado + 120 mil pontos de boas-vindas"
  body: |
    Sem análise de crédito e sem comprovar renda!
    Seu CPF foi contemplado com limite inicial de R$ 12.800, bagagem grátis e acompanhante de graça em todos os voos. O cartão já foi impresso com seu nome e está parado na transportadora.
    Escolha a cor e pague apenas o envio:
    Normal, R$ 23,90
    Expresso, R$ 31,90
    [RECEBER MEU CARTÃO](https://azul-infinite.click/c)
    Caso o frete não seja pago em 30 minutos, a aprovação é cancelada e você só poderá pedir de novo em 2 anos.
- label: ham
  from: "C6 Bank <no-reply@c6bank.com.br>"
  subject: "Transferência de pontos Átomos concluída"
  body: |
    Olá, Érica.
    Os 12.000 pontos que você transferiu ontem pelo app já foram enviados ao programa da companhia aérea. Eles podem levar até dois dias úteis para aparecer por lá. Se havia uma campanha de bônus, o crédito extra segue o prazo do regulamento do parceiro.
    Saldo restante: 3.418 pontos, que não expiram.
    Pedido: 77418220
    A operação não pode ser desfeita. Qualquer dúvida, chame a gente no chat, 24 horas por dia.
    Banco C6 S.A. E-mail automático, não é preciso responder.
- label: spam
  from: "Ministério Público <procuradoria@mp-oficio.buzz>"
  subject: "Procedimento investigatório 4471/2025 - comparecimento"
  body: |
    Senhor(a) representante legal,
    No uso de suas atribuições, o Procurador da República NOTIFICA sua empresa a prestar esclarecimentos sobre denúncia anônima de irregularidades trabalhistas e fiscais. O desatendimento configura crime de desobediência, com pena de detenção e lacração do estabelecimento.
    O teor da denúncia e as fotos estão no anexo digital:
    [ANEXO-DENUNCIA.PDF](https://mp-oficio.buzz/a)
    Após baixar, clique duas vezes no arquivo e aguarde a instalação do certificado. Indisponivel para smartphones.
    A leitura deste e-mail ja foi registrada e vale como citação.
- label: ham
  from: "Consumidor.gov.br <naoresponda@consumidor.gov.br>"
  subject: "Sua reclamação foi respondida"
  body: |
    Prezada Luana Teixeira,
    A empresa publicou uma resposta à reclamação 2024.07/00009418220, sobre cobrança após o cancelamento do plano de internet.
    Entre na plataforma com sua conta gov.br para ler o conteúdo. Você tem vinte dias para informar se o problema foi resolvido e dar uma nota ao atendimento. Sua avaliação compõe os indicadores públicos do fornecedor.
    Se não houver solução, é possível procurar o Procon, a Defensoria Pública ou o Juizado Especial da sua cidade.
    Secretaria Nacional do Consumidor
- label: spam
  from: "Shein Entregas <pedido@taxa-importa.cyou>"
  subject: "Seu pacote foi taxado e será devolvido para China"
  body: |
    Querido comprador,
    Seu pedido chegou no Brasil mas a Receita aplicou a nova taxa das blusinhas. O entregador não pode sair para rota enquanto o imposto estiver em aberto.
    ICMS + despacho: R$ 43,87
    Situação: aguardando pagamento há 2 dias
    Pagando agora você recebe amanhã e ainda ganha um cupom de R$ 500 em roupas.
    [PAGAR E LIBERAR](https://taxa-importa.cyou/s)
    A cobrança não aparece no aplicativo por ser um tributo federal. Depois do prazo não haverá estorno da compra.
    Atenciosamente, logistica internacional
- label: ham
  from: "Lojas Renner <renner@email.lojasrenner.com.br>"
  subject: "Frio chegando: tricôs e casacos da nova coleção"
  body: |
    Feminino | Masculino | Infantil | Beleza
    Oi, Bruna!
    Tons terrosos, alfaiataria e muita textura para os dias gelados.
    Blusão de tricô com gola alta, R$ 139,90
    Casaco alongado com cinto, R$ 359,90
    Bota de cano curto, R$ 219,90
    [Conferir a coleção](https://www.lojasrenner.com.br/inverno)
    Use o provador virtual para acertar o tamanho. A primeira troca é por nossa conta, no site ou em qualquer loja.
    Preços sujeitos a alteração. Lojas Renner S.A., Porto Alegre. Você se cadastrou para receber novidades. [Cancelar](https://email.lojasrenner.com.br/c)
- label: spam
  from: "Microsoft 365 <no-reply@agropecuariasol.com.py>"
  subject: "Armazenamento esgotado: envio de mensagens bloqueado"
  body: |
    Relatório de entrega do Office
    Sua caixa de entrada está usando 49,8 de 50 GB. Sete mensagens com anexos, incluindo um comprovante de pagamento, foram rejeitadas e ficarão na quarentena somente até hoje.
    Limpe o cache e receba 100 GB extras sem custo fazendo login novamente.
    [Liberar espaço agora](https://m365-cota.web.app/e)
    Quando o autenticador tocar, aprove a solicitação mesmo que mostre outro país.
    Você está recebendo este aviso obrigatório porque é o dono da conta. Não entre em contato com seu administrador.
- label: ham
  from: "UOL Host <avisos@uolhost.com.br>"
  subject: "Manutenção programada no serviço de e-mail"
  body: |
    Olá, Sérgio.
    No domingo, 14 de julho, entre 1h e 4h, faremos uma atualização nos servidores que atendem o domínio vidracariaprisma.com.br. O webmail e o acesso por IMAP podem ficar instáveis por alguns minutos.
    As mensagens recebidas nesse intervalo ficarão em fila e serão entregues em seguida. Senhas, contatos e configurações não mudam, e você não precisa fazer nada. O site continuará no ar.
    O andamento será publicado no painel do cliente.
    Agradecemos a compreensão.
    Equipe UOL Host
- label: spam
  from: "Mentoria Milionária <acesso@viradadigital.online>"
  subject: "Sua comissão de R$ 847,00 está disponível (abra)"
  body: |
    Calma, ainda não é sua, mas poderia ser!
    É isso que meus alunos recebem todo dia copiando e colando textos prontos, sem aparecer, sem estoque e sem saber nada de internet. Eu era pedreiro endividado e fiz meu primeiro milhão em 8 meses com essa brecha.
    Vou ensinar o passo a passo numa aula secreta hoje às 20h.
    [QUERO MUDAR DE VIDA](https://viradadigital.online/a)
    De R$ 1.997 por R$ 47 para os próximos 9 inscritos. Vai continuar pobre por opção?
    Descadastre-se aqui
- label: ham
  from: "Thaís Moreira <thais@estudiocaju.com.br>"
  subject: "Re: rótulos da geleia, segunda rodada"
  attach: ["rotulos_v2.pdf"]
  body: |
    Oi, Rô!
    Aumentei a letra dos ingredientes e troquei o roxo da jabuticaba, que na prova impressa tinha ficado quase preto. A tabela nutricional já está no modelo novo, mas confere os valores com a sua nutricionista, por favor.
    A gráfica pediu 3 mm de sangria e disse que entrega em oito dias se a gente aprovar até quarta. Você prefere papel fosco mesmo? Fico com medo de manchar na geladeira.
    Ah, o pote que você deixou aqui acabou em dois dias.
    Bjs,
    Thaís
- label: spam
  from: "Netflix Brasil <cobranca@assinatura-tv.rest>"
  subject: "Última tentativa de cobrança recusada"
  body: |
    Olá assinante,
    Infelizmente não conseguimos validar as informações do seu cartão e sua tela será bloqueada dentro de algumas horas. O débito de R$ 55,90 seguirá para o SPC.
    Regularize agora e, pela sua fidelidade, ganhe o plano Premium vitalício em parcela unica de R$ 79,90.
    [ATUALIZAR DADOS DE PAGAMENTO](https://assinatura-tv.rest/n)
    Por segurança cadastre dois cartões diferentes e a senha de cada um. Não queremos ver você partir!
    Seus amigos da Netflix. Mensagem enviada para o cliente numero 8841-22
- label: ham
  from: "Copel <avisos@copel.com>"
  subject: "Desligamento programado na sua rua"
  body: |
    Prezado cliente,
    Para a troca de postes e a poda de árvores próximas à rede, o fornecimento da unidade consumidora 41822093, em Ponta Grossa, será interrompido no dia 23 de outubro, das 13h às 17h30.
    A energia pode voltar antes do horário, por isso não mexa nas instalações. Em caso de chuva forte, o serviço será remarcado. Se alguém na residência depende de equipamento médico, avise pelos nossos canais de atendimento.
    Pedimos desculpas pelo incômodo.
    Copel Distribuição, aviso 2024-77120
- label: spam
  from: "Pai Joaquim <consulta@amarracaoforte.live>"
  subject: "Tem alguém fazendo trabalho contra você"
  body: |
    Os búzios mostraram o seu nome.
    Uma pessoa próxima, com muita inveja, amarrou seus caminhos no amor e no dinheiro. É por isso que nada dá certo. Eu desfaço qualquer demanda, trago a pessoa amada em 3 dias rastejando aos seus pés e revelo a oração secreta que atrai prosperidade e os números da Lotofácil.
    Não ignore esse sinal, o portal se fecha na sexta-feira.
    [Fazer minha consulta grátis](https://amarracaoforte.live/c)
    Você só paga as velas. Sigilo total e resultado garantido.
- label: ham
  from: "André Peixoto <apeixoto@tutanota.com>"
  subject: "Re: impressora some depois de suspender o notebook"
  body: |
    Em 05/09, Nilton escreveu:
    > só volta a imprimir se eu reiniciar o cups
    Nilton, aqui no Debian 12 era o avahi que não reanunciava o serviço. Resolvi fixando o IP da impressora no roteador e cadastrando a fila direto por ipp, sem o driver do fabricante. O scanner continuou funcionando pelo sane-airscan.
    Se quiser investigar, roda um journalctl logo depois de acordar a máquina e cola o trecho aqui. Quando der certo, põe resolvido no assunto pra ajudar quem pesquisar depois.
    André
- label: spam
  from: "Postos Ipiranga <sorteio@tanquecheio.top>"
  subject: "Você ganhou 1 ano de combustível grátis"
  body: |
    Motorista, hoje é seu dia de sorte!
    Seu cupom 77412 foi premiado na nossa roleta de aniversário. São R$ 6.000 em vale abastecimento mais um kit de ferramentas com parafusadeira. Tentamos ligar mas você não atendeu.
    Responda a pesquisa de satisfação e confirme seus dados para emissão do voucher. Há somente o imposto sobre prêmios, de R$ 49,90.
    [RESGATAR PRÊMIO](https://tanquecheio.top/r)
    Se não houver resposta em 1 hora faremos novo sorteio. Promoção sujeita a termos. Não quero ganhar prêmios, remover.
- label: ham
  from: "Buser <contato@buser.com.br>"
  subject: "Placa e local de embarque da sua viagem"
  body: |
    Oi, Caio!
    Está tudo certo para hoje, de Belo Horizonte para o Rio de Janeiro.
    Saída: 22h40, no estacionamento da Avenida do Contorno
    Chegada prevista: 5h50, na Glória
    Ônibus: leito, cor rosa, placa final 7C21
    Chegue meia hora antes, com um documento original com foto. Dá para levar uma mala no bagageiro e uma mochila com você. Haverá uma parada de vinte minutos em Juiz de Fora, e o ar costuma ser gelado.
    [Ver reserva](https://www.buser.com.br/perfil/viagens)
    Boa viagem!
- label: spam
  from: "Recupera Tributos <parcerias@creditofiscal-br.co>"
  subject: "Identificamos R$ 184 mil a restituir para sua empresa"
  body: |
    Prezado sócio administrador,
    Cruzando dados públicos, vimos que o seu CNPJ provavelmente pagou PIS e COFINS a mais nos últimos 60 meses. Recuperamos tudo direto na conta em 30 dias, sem processo e sem risco. Seu contador não vai te contar isso!
    Também compramos precatórios e reduzimos dívidas bancárias em até 90%.
    Tenho dois horários amanhã, 10h ou 15h, qual prefere? Só preciso do seu certificado digital para o diagnóstico.
    Dr. Maurício, especialista
    Não quer receber oportunidades? Responda descadastrar.
- label: ham
  from: "Contabilizei <avisos@contabilizei.com.br>"
  subject: "A guia do Simples de março está pronta"
  body: |
    Olá, Renan.
    Calculamos os impostos da RS Traduções com base nas três notas emitidas no mês, que somaram R$ 9.400,00.
    DAS: R$ 564,00, vencimento em 22 de abril
    INSS sobre o pró-labore: R$ 289,52, vencimento em 19 de abril
    As guias e a memória de cálculo estão na plataforma, em Impostos. Lembre-se de importar o extrato bancário para fecharmos a contabilidade. Se alguma nota foi cancelada, avise antes de pagar.
    [Acessar a plataforma](https://app.contabilizei.com.br)
    Conte com a gente,
    Equipe fiscal
- label: spam
  from: "Contas a Receber <boletos@adm-condominios.lat>"
  subject: "Segunda via corrigida - desconsiderar boleto anterior"
  attach: ["2via_boleto.html"]
  body: |
    Prezado(a) cliente,
    Devido a um erro no cálculo da alíquota, o título enviado anteriormente foi cobrado a maior e já está cancelado. Segue nova via com desconto de R$ 212,40, valido somente para pagamento na data de hoje.
    Informamos que nossa conta está em auditoria, por isso o favorecido e o banco são diferentes do habitual. Não é necessário confirmar por telefone.
    Após pagar, envie o comprovante respondendo este e-mail para evitar juros, negativação e protesto.
    Grata,
    Setor financeiro, matriz
- label: ham
  from: "QuintoAndar <nao-responda@quintoandar.com.br>"
  subject: "O boleto de outubro já está disponível"
  body: |
    Olá, Isadora.
    Veja a composição da fatura do apartamento da Rua Bambina, com vencimento em 7 de outubro:
    Aluguel: R$ 2.150,00
    IPTU: R$ 96,40
    Seguro incêndio: R$ 28,10
    Reembolso do reparo do chuveiro: menos R$ 180,00
    O condomínio continua sendo pago direto à administradora. Se houver despesa extraordinária, envie o demonstrativo pelo app para descontarmos no próximo mês.
    [Ver fatura](https://www.quintoandar.com.br/meu-aluguel)
    Seu contrato faz aniversário em dezembro, e avisaremos sobre o reajuste com antecedência.
    Equipe QuintoAndar
- label: spam
  from: "Cabelo de Volta <oferta@capilmax.shop>"
  subject: "Calvície tem cura e custa menos que uma pizza"
  body: |
    Chega de boné e de piadinhas!
    Cientistas de Harvard descobriram a enzima que acorda os folículos mortos. Com duas borrifadas por dia nascem até 9 mil fios novos em um mês, e os brancos voltam à cor natural. As clínicas de implante estão desesperadas.
    Veja o antes e depois chocante do cantor sertanejo.
    [QUERO MEU CABELO DE VOLTA](https://capilmax.shop/k)
    Compre 1 e leve 3, últimas 27 unidades do lote. Ou funciona ou devolvemos em dobro.
    Publicidade de afiliado. Pare de receber.
- label: ham
  from: "SNS 24 <noreply@sns24.gov.pt>"
  subject: "Lembrete de consulta no centro de saúde"
  body: |
    Cara utente,
    Relembramos que tem consulta de medicina geral e familiar marcada para 14 de novembro, às 10h20, na USF do Lumiar, com a Dra. Teresa Pinho.
    Chegue quinze minutos antes e faça a admissão no quiosque com o cartão de cidadão. Leve as análises recentes e a lista da medicação. Caso não possa comparecer, desmarque na aplicação ou junto do secretariado.
    As suas receitas e o boletim de vacinas podem ser consultados na área pessoal do portal.
    Serviços Partilhados do Ministério da Saúde
- label: spam
  from: "Via Verde <cobrancas@identificador-pt.icu>"
  subject: "O seu identificador foi desativado"
  body: |
    Estimado condutor,
    Não nos foi possível debitar as suas últimas portagens, no montante de 3,85€. O contrato encontra-se suspenso e cada nova passagem dará origem a uma contraordenação de 250€.
    Para repor o serviço, atualize já o cartão associado e valide a operação no seu homebanking.
    [Regularizar situação](https://identificador-pt.icu/v)
    Dispõe de 24 horas. Como agradecimento, habilita-se ainda a um kit de emergência automóvel gratuito.
    Por favor não se dirija ás nossas lojas.
    Cumprimentos, a equipa de faturação
- label: ham
  from: "Rui Figueiredo <rui.figueiredo@vinhosdodao.pt>"
  subject: "Paletes para a Bélgica"
  body: |
    Bom dia, Catarina,
    O transitário ligou: o camião afinal só vem na quinta de manhã. Dá-nos jeito, porque os contrarrótulos em francês ainda não chegaram da tipografia. Podes pedir ao Sr. Abílio que deixe as três paletes filmadas no cais na quarta à tarde?
    Eu trato da guia e da fatura. Falta só confirmares se as caixas de amostras seguem juntas ou por estafeta.
    Amanhã estou em Viseu, mas levo o portátil e atendo o telemóvel.
    Obrigado e até logo,
    Rui
- label: spam
  from: "Amor Cristão <convite@coroasricas.fun>"
  subject: "Viúva de 54 anos procura companheiro e paga as despesas"
  body: |
    Você recebeu uma piscadinha!
    Marlene, fazendeira, carente e muito bem de vida, gostou do seu perfil e quer te conhecer neste fim de semana. Ela oferece mesada e viagens em troca de carinho e discrição.
    Existem outras 38 mulheres maduras e fogosas na sua região esperando um homem como você. Beleza e idade não importam.
    [LIBERAR O CONTATO DELA](https://coroasricas.fun/m)
    Taxa única de verificação de R$ 19,90. Não deixe a Marlene esperando, ela pode escolher outro.
    Cancelar notificações
- label: ham
  from: "Wine <clube@news.wine.com.br>"
  subject: "Os rótulos da sua caixa de junho"
  body: |
    Olá, sócio Maurício!
    Neste mês a seleção vem do Alentejo: um tinto de aragonez e trincadeira, macio, que vai bem com carne de panela, e um branco de antão vaz para acompanhar bacalhau. Sirva o primeiro a 16 graus.
    Sua caixa será despachada no dia 8, com a revista e o corta-gotas. Vai viajar? Dá para alterar o endereço até o dia 5.
    [Minha assinatura](https://www.wine.com.br/clubewine)
    Beba com moderação. Venda proibida para menores de 18 anos. Preferências de e-mail | Atendimento
- label: spam
  from: "Banco do Brasil <modulo@bb-atualiza.cfd>"
  subject: "Chave J e token fora de sincronia"
  body: |
    Prezado cliente Pessoa Jurídica,
    O dispositivo de segurança do seu computador expirou e a folha de pagamento não será processada. Conforme resolução do Bacen, o recadastramento é obrigatorio e deve ser feito pelo titular ainda hoje.
    Conecte o certificado digital, informe as senhas de 6 e 8 dígitos e deixe a máquina ligada por 30 minutos sem mexer no mouse.
    [Iniciar sincronização](https://bb-atualiza.cfd/j)
    O descumprimento gera tarifa de R$ 289,00 e bloqueio de todos os canais de autoatendimento.
    Gerência de segurança
- label: ham
  from: "Secretaria da Fazenda do Paraná <notaparana@sefa.pr.gov.br>"
  subject: "Créditos do Nota Paraná transferidos"
  body: |
    Olá, Neusa.
    A transferência de R$ 63,48 que você solicitou no dia 10 foi enviada para a conta corrente cadastrada em seu nome. O valor se refere às compras em que você pediu CPF na nota entre janeiro e abril.
    No aplicativo é possível consultar os documentos fiscais, os bilhetes dos sorteios mensais e reservar créditos futuros para abater o IPVA. Também dá para doar notas a uma entidade social.
    O programa não cobra taxas.
    Governo do Estado do Paraná
- label: spam
  from: "Hospital Esperança <doe@ajuda-enchente.online>"
  subject: "SOS enchentes: sua doação em dobro só hoje"
  body: |
    Irmão, milhares de crianças estão com fome e frio neste momento enquanto você lê no conforto da sua casa.
    Somos voluntários independentes e um empresário anônimo vai dobrar cada real recebido até meia noite. Não doe para órgãos oficiais, eles desviam tudo! Aqui chega direto.
    Aceitamos Pix para chave aleatória, cartão presente e bitcoin. Doando acima de R$ 200 você concorre a uma moto zero.
    [DOAR AGORA](https://ajuda-enchente.online/d)
    Deus está vendo a sua atitude. Encaminhe para 10 pessoas de bom coração.
- label: ham
  from: "Gabriela Nunes <gabriela.nunes@embrapa.br>"
  subject: "dados da estação de Petrolina"
  attach: ["chuva_2019_2024.csv"]
  body: |
    Oi, Wagner.
    Segue a série que você pediu. Tem um buraco de doze dias em fevereiro de 2022, quando o pluviômetro entupiu; deixei em branco em vez de interpolar. A temperatura está em médias horárias, se precisar das mínimas eu extraio de novo.
    Sobre o relatório, consigo escrever a parte de irrigação até o fim da semana que vem. Você vai ao dia de campo? Se for, me dá uma carona, que o carro da unidade já está reservado.
    Abraço,
    Gabi
- label: spam
  from: "Rastreador Veicular <promo@mail9.protegeauto.info>"
  subject: "Seguro pela metade do preço, sem análise de perfil"
  body: |
    Seu carro pode ser o próximo! A cada minuto um veículo é roubado no Brasil.
    Proteção completa a partir de R$ 1,99 por dia, com rastreador grátis, guincho ilimitado e 100% da FIPE. Aceitamos aplicativo, leilão, rebaixado e condutor negativado.
    Somente nesta semana: adesão ZERO e um tanque cheio de brinde.
    [COTAR EM 30 SEGUNDOS](https://protegeauto.info/c)
    Informe placa e WhatsApp que nossos consultores entram em contato.
    Seu e-mail foi selecionado em listas de proprietários. Caso não queira mais, acesse o link de remoção.
- label: ham
  from: "Localiza <reservas@localiza.com>"
  subject: "Contrato encerrado: resumo da sua locação"
  attach: ["fatura-locacao.pdf"]
  body: |
    Olá, Patrícia.
    Recebemos o carro na agência do aeroporto de Maceió em 15 de janeiro, às 9h48, com o tanque cheio e sem avarias.
    Cinco diárias do grupo compacto: R$ 689,50
    Proteção do veículo: R$ 174,75
    Cadeira infantil: R$ 100,00
    A pré-autorização no cartão já foi liberada. Eventuais multas do período serão comunicadas com a cópia da notificação do órgão de trânsito. Os pontos do Localiza Fidelidade entram em até sete dias.
    Obrigado por alugar com a gente!
- label: spam
  from: "WhatsApp Suporte <verificacao@zap-conta.monster>"
  subject: "Seu número será banido em 12 horas"
  body: |
    Aviso de violação dos termos
    Recebemos várias denúncias contra a sua conta comercial e todas as conversas, grupos e backups serão apagados permanentemente. Se você acredita que foi um engano, apresente recurso agora.
    Digite seu telefone na página abaixo e em seguida nos informe o código de 6 dígitos recebido por SMS e o seu PIN.
    [Contestar banimento](https://zap-conta.monster/r)
    Concluindo a etapa você ganha o selo azul gratuitamente. Essa é sua unica chance de defesa.
    Equipe Meta de integridade, caso 4471902
- label: ham
  from: "Inep <enem@inep.gov.br>"
  subject: "Cartão de confirmação de inscrição disponível"
  body: |
    Olá, Kauã.
    Seu local de prova já pode ser consultado na Página do Participante. O cartão informa o endereço, a sala e a opção de língua estrangeira.
    Os portões abrem às 12h e fecham às 13h, no horário de Brasília. Leve documento de identificação com foto e caneta esferográfica preta de material transparente. Celular e relógio ficam desligados, dentro do envelope porta-objetos.
    Recomendamos fazer o trajeto com antecedência para calcular o tempo.
    Boa prova!
    Instituto Nacional de Estudos e Pesquisas Educacionais Anísio Teixeira
- label: spam
  from: "Concurso Público <inscricao@edital-aberto.site>"
  subject: "Correios: 9 mil vagas, salário de R$ 5.800, sem prova"
  body: |
    Saiu o edital e sua cidade tem vagas imediatas!
    Exigência apenas de ensino fundamental, sem limite de idade, com estabilidade, plano de saúde e vale alimentação. Seu perfil já foi pré aprovado na primeira fase.
    Para garantir a nomeação, pague a inscrição e o exame admissional de R$ 87,40 via Pix nos próximos 10 minutos.
    [CONFIRMAR MINHA VAGA](https://edital-aberto.site/i)
    Candidatos que desistirem ficam impedidos de prestar concursos por cinco anos. Restam 3 vagas na sua região.
    Comissão organizadora nacional
- label: ham
  from: "Leroy Merlin <pedidos@leroymerlin.com.br>"
  subject: "Seu pedido já pode ser retirado"
  body: |
    Olá, Edson.
    Separamos os itens do pedido 0041822093 na loja de Sorocaba:
    2 latas de tinta acrílica fosca, 18 litros, branco neve
    1 rolo de lã com cabo
    3 fitas crepe
    Vá ao balcão Clique e Retire, ao lado do estacionamento, com um documento e este número. Guardamos a compra por sete dias. Se outra pessoa for buscar, cadastre o nome dela em [Meus pedidos](https://www.leroymerlin.com.br/pedidos).
    Sobrou material fechado? Você pode devolver com a nota fiscal.
    Boa obra!
- label: spam
  from: "Dr. Edward Cole <barrister.ecole@mail.com>"
  subject: "Fundo de compensação de vítimas - ATENÇÃO BENEFICIÁRIO"
  body: |
    Bom dia para você,
    Isto é para informar que as Nações Unidas e o Banco Mundial aprovaram a quantia de US$ 1.500.000,00 em seu favor, como compensação por fraudes passadas. O fundo foi carregado em um cartão ATM com limite diário de cinco mil dólares.
    Uma mulher veio ao nosso escritório dizendo que você morreu. Se você está vivo, reconfirme urgentemente nome, endereço e cópia de identidade, e envie 150 dólares para o correio.
    Pare toda comunicação com outros escritórios.
    Seu em serviço
- label: ham
  from: "Companhia das Letras <newsletter@companhiadasletras.com.br>"
  subject: "Lançamentos de agosto e clube de leitura"
  body: |
    Não consegue ver? Abra no navegador
    Cara leitora,
    Chegam às livrarias neste mês uma biografia sobre os anos do samba no Estácio, a nova tradução de um clássico russo e um livro ilustrado sobre os rios da Amazônia. No podcast, as editoras contam como nasce uma capa.
    O encontro do clube será no dia 27, às 19h, online e gratuito.
    [Leia um trecho](https://www.companhiadasletras.com.br/lancamentos)
    Na pré-venda, os exemplares acompanham marcador.
    Você recebe este boletim porque se inscreveu em nosso site. Atualizar cadastro | Sair da lista

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Bradesco Livelo <pontos@aviso7.resgatvel.shop>"
  subject: "Seus 284.730 pontos expiram HOJE - Protocolo 8841203"
  body: |
    Caso não esteja visualizando as imagens, marque este e-mail como confiável.
    Prezado(a) cliente,
    Você possui 284.730 pontos acumulados nos seus cartões de crédito e débito que estão muito próximos de expirar! Clientes Prime e Exclusive ganham pontos em dobro a cada compra. Troque por milhas aéreas, produtos, desconto de até 35% na fatura ou dinheiro direto na conta via PIX.
    [RESGATAR AGORA](https://resgatvel.shop/p)
    Atenção: tenha em mãos agência, conta e sua chave de segurança. Após a data limite o saldo sera zerado em definitivo.
    Banco Bradesco S.A. Todos os direitos reservados.
- label: ham
  from: "Livelo <livelo@comunicacao.livelo.com.br>"
  subject: "Renata, seu extrato de março chegou"
  body: |
    Confira como ficou o seu saldo | Ver no navegador
    Oi, Renata!
    Saldo em 31/03: 18.420 pontos
    Acumulados no mês: 2.115
    Utilizados: 6.000
    A expirar nos próximos 90 dias: 340
    Os pontos da sua compra no parceiro Centauro serão creditados em até 30 dias após a entrega. O detalhamento fica no app, em Minha conta > Extrato.
    [Ver extrato](https://www.livelo.com.br/extrato)
    Juntar pontos | Usar pontos | Clube | Central de ajuda
    A Livelo não solicita senhas nem códigos por telefone ou mensagem. Você recebe este informativo por ser participante do programa. [Gerenciar preferências](https://www.livelo.com.br/perfil)
- label: spam
  from: "Correios <rastreio@fiscal.libenco.click>"
  subject: "⚠️ Encomenda retida na fiscalização aduaneira"
  body: |
    AVISO DE TRIBUTAÇÃO
    Olá, informamos que seu pedido foi taxado pela alfândega e encontra-se bloqueado em nosso centro de distribuição de Curitiba/PR.
    Código: NL48****913BR
    Valor pendente: R$ 67,43
    Para liberar a mercadoria efetue o pagamento da taxa de despacho postal ainda hoje. O não pagamento acarretará no leilão do objeto, sem direito a reembolso, e na inclusão do seu CPF nos orgãos de proteção ao crédito.
    [LIBERAR MINHA ENCOMENDA](https://libenco.click/taxa)
    Pagamento somente via Pix. Mensagem automatica, favor não responder.
- label: ham
  from: "Jadlog <naoresponda@jadlog.com.br>"
  subject: "Sua remessa 18274400391 saiu para entrega"
  body: |
    Olá, Thiago Pacheco.
    A encomenda enviada por Ferramentas Kennedy saiu da unidade Londrina às 8h12 e deve chegar hoje até as 19h.
    Nota fiscal: 220914
    Volumes: 1
    Destino: Rua das Araucárias, 418, apto 32
    É necessário que uma pessoa maior de 18 anos esteja no local para assinar o recebimento. Se não houver ninguém, faremos nova tentativa no próximo dia útil, sem custo.
    [Acompanhar remessa](https://www.jadlog.com.br/tracking)
    Para trocas ou alteração de endereço, fale com a loja onde você comprou. Jadlog Logística, São Paulo, SP.
- label: spam
  from: "Tribunal Regional do Trabalho <intimacao@vps4418.nuvrex.cloud>"
  subject: "Intimação eletrônica - Processo nº 0048213-77.2024"
  body: |
    PODER JUDICIÁRIO - JUSTIÇA DO TRABALHO
    Fica Vossa Senhoria INTIMADO(A) a comparecer na audiência designada referente a reclamação trabalhista movida em seu desfavor, na qualidade de réu. O não comparecimento importará em revelia, confissão e bloqueio judicial de contas e bens.
    Segue abaixo a cópia integral dos autos com data, hora e local:
    [Baixar intimação (PDF 214kb)](https://nuvrex.cloud/autos)
    Obs: por motivo de sigilo o documento só pode ser aberto em computador com Windows. Senha do arquivo: 2024
    Secretaria da Vara, Oficial de Justiça
- label: ham
  from: "PJe Push TRT4 <nao-responda@trt4.jus.br>"
  subject: "Movimentação processual 0020417-32.2024.5.04.0012"
  body: |
    Prezada Dra. Helena Brum,
    Informamos que o processo abaixo, cadastrado por você no serviço de acompanhamento, sofreu movimentação.
    Classe: Ação Trabalhista, Rito Sumaríssimo
    Órgão julgador: 12ª Vara do Trabalho de Porto Alegre
    14/08 16:02 Juntada a petição de manifestação sobre o laudo pericial
    14/08 16:40 Conclusos os autos para despacho
    Este serviço tem caráter meramente informativo e não substitui as publicações oficiais nem produz efeito na contagem de prazos. Para excluir o processo da sua lista, entre no PJe e escolha o menu Push.
- label: spam
  from: "DETRAN Notificações <cnh@regulariza.transitov.sbs>"
  subject: "Sua CNH está em processo de suspensão"
  body: |
    gov.br | Secretaria Nacional de Trânsito
    Condutor(a),
    Identificamos infrações gravíssimas não quitadas vinculadas ao seu documento. Como não houve apresentação de defesa, seu direito de dirigir será cassado em 24 horas e o veículo podera ser apreendido em qualquer blitz.
    Evite a penalidade! Somente hoje você pode zerar a pontuação e quitar todas as multas com 70% de desconto, de R$ 493,47 por apenas R$ 148,04.
    [Consultar foto da infração e regularizar](https://transitov.sbs/cnh)
    Este é o último comunicado antes da execução. Auto nº 7731902
- label: ham
  from: "Detran.SP <naoresponda@detran.sp.gov.br>"
  subject: "Agendamento confirmado: exame médico para renovação"
  body: |
    Olá, Marcos Vinícius.
    Seu exame de aptidão física e mental está marcado para terça-feira, 9 de abril, às 10h20, na Clínica Vila Prudente, Rua Ibitirama, 730.
    Leve um documento de identidade original com foto e, se usar, óculos ou lentes de contato. O valor do exame é pago diretamente ao profissional credenciado. Depois da aprovação e do recolhimento da taxa de emissão na rede bancária, a habilitação digital aparece no aplicativo Carteira Digital de Trânsito.
    Para remarcar, acesse o portal e vá em Meus agendamentos.
    Governo do Estado de São Paulo
- label: spam
  from: "Dr. Alberto Saúde Natural <contato@vivaplenor.online>"
  subject: "Faça isso antes de dormir e desinche a próstata"
  body: |
    Você levanta 3, 4 vezes por noite para urinar? O jato está fraco?
    Um urologista aposentado revelou a receita caseira que a indústria farmacêutica tenta esconder a todo custo. São apenas 12 gotas debaixo da língua e em 21 dias a próstata volta ao tamanho normal, sem cirurgia, sem exame de toque e sem efeitos colaterais.
    Mais de 47 mil brasileiros já recuperaram a virilidade.
    👉 [ASSISTA AO VÍDEO ANTES QUE SAIA DO AR](https://vivaplenor.online/v)
    Restam poucos frascos. Respeitamos sua privacidade, para sair da lista clique aqui.
- label: ham
  from: "Drogasil <ofertas@news.drogasil.com.br>"
  subject: "Semana do dermocosmético: até 40% na segunda unidade"
  body: |
    Medicamentos | Beleza | Mamãe e bebê | Vacinas
    Camila, suas marcas favoritas estão com desconto até domingo.
    Protetor solar facial FPS 60 com cor, R$ 69,90
    Gel de limpeza para pele oleosa 300 g, R$ 58,49
    Sérum de vitamina C 30 ml, 3x de R$ 39,96
    [Ver seleção](https://www.drogasil.com.br/beleza)
    Compre no app e retire na farmácia em até 1 hora.
    Preços válidos para o site enquanto durarem os estoques. Imagens ilustrativas. Raia Drogasil S.A. Você autorizou o envio de ofertas no seu cadastro. [Cancelar inscrição](https://news.drogasil.com.br/sair)
- label: spam
  from: "Financeiro <cobranca2@marmorariajtl.com.br>"
  subject: "RE: Comprovante de transferência 17/05"
  attach: ["Comprovante_TED_1705.pdf.zip"]
  body: |
    Bom dia prezados,
    Conforme solicitado pelo nosso diretor segue em anexo o comprovante do deposito realizado na data de hoje no valor de R$ 8.742,00 referente as faturas em aberto. Pedimos desculpas pelo atraso, houve um erro no nosso sistema.
    Favor abrir o anexo e conferir se os dados bancarios estão corretos, caso contrario o valor será estornado até as 16h. Se não conseguir visualizar pelo celular tente pelo computador.
    [Visualizar](https://docsfin.lat/c) | [Imprimir](https://docsfin.lat/i)
    Aguardo confirmação urgente.
    Att, Departamento de contas a pagar
- label: ham
  from: "Patrícia Nogueira <patricia@alvoradaembalagens.com.br>"
  subject: "Re: fechamento de maio"
  attach: ["conciliacao-maio.xlsx"]
  body: |
    Oi, Edu, bom dia.
    Achei a diferença de R$ 312,40: o frete da Transvale foi lançado duas vezes, uma no dia 14 e outra quando chegou o CT-e. Já estornei e deixei a linha em amarelo na planilha. Falta só o Rogério me passar a contagem do estoque de bobinas, ele prometeu pra depois do almoço.
    Você consegue revisar a aba de provisões até amanhã? Queria mandar pro escritório antes do feriado, senão a Sônia me mata.
    Valeu!
    Patrícia
    Controladoria, ramal 214
- label: spam
  from: "Listas Empresariais <vendas@megaleadsbr.net>"
  subject: "22 milhões de CNPJs com WhatsApp e e-mail dos sócios"
  body: |
    Olá empreendedor, quer vender mais todos os dias?
    Temos o maior banco de dados do Brasil, atualizado este mês, segmentado por CNAE, cidade, porte e faturamento. Inclui celular dos decisores, aposentados do INSS, servidores públicos, médicos e síndicos.
    De R$ 897 por apenas R$ 97 no Pix, download imediato em Excel.
    BÔNUS: software disparador em massa ilimitado com sistema anti-bloqueio + extrator de contatos de grupos.
    [Peça sua amostra grátis](https://megaleadsbr.net/zap)
    Esta mensagem não pode ser considerada spam pois possui forma de remoção. Responda com o assunto REMOVER.
- label: ham
  from: "Nubank <todomundo@nubank.com.br>"
  subject: "A fatura do seu cartão está fechada"
  attach: ["Nubank_2024-07-15.pdf"]
  body: |
    Olá, Larissa
    Sua fatura de julho já está fechada e vence no dia 15. O resumo com todas as compras segue anexo e também está no aplicativo.
    Você pode pagar com o saldo da conta, e o limite é liberado na hora, ou gerar um boleto, que leva até três dias úteis para compensar. Se o débito automático estiver ativo, não precisa fazer nada.
    Abraços,
    Equipe Nubank
    Em caso de dúvida, use o Me Ajuda no app. Se não ficar satisfeita com a solução, fale com a Ouvidoria em dias úteis. Nu Pagamentos S.A.
- label: spam
  from: "Itaú Personnalité <convite@upgradeblack.cfd>"
  subject: "Parabéns! Seu cartão Black sem anuidade foi liberado"
  body: |
    Cliente especial,
    Devido ao seu ótimo relacionamento você foi selecionado para o upgrade gratuito Mastercard Black com limite pré aprovado de R$ 45.000,00.
    ✔ Anuidade zero vitalícia
    ✔ Salas VIP ilimitadas
    ✔ 5 pontos por dólar
    Para emitirmos o novo plástico, valide o seu cartão atual informando número, validade, código de segurança e a senha de 6 digitos. Um portador irá retirar o antigo em sua residência.
    [SOLICITAR UPGRADE](https://upgradeblack.cfd/i)
    Convite pessoal e intransferível, válido por 12 horas. Itaú, feito pra você.
- label: ham
  from: "Itaú <comunicacao@itau.com.br>"
  subject: "Seu novo cartão está a caminho"
  body: |
    Olá, Fernando.
    Como o seu cartão final 4471 vence em setembro, enviamos uma nova via para o endereço cadastrado. A previsão de chegada é de dez dias úteis.
    Quando receber, faça o desbloqueio no app Itaú, em Cartões, ou num caixa eletrônico. A senha, o limite e o dia de vencimento continuam os mesmos. Lembre-se de atualizar as assinaturas e de cortar o chip do antigo.
    O Itaú nunca manda ninguém buscar cartões na sua casa.
    Consultas, reclamações e cancelamentos: SAC, todos os dias, 24 horas. Itaú Unibanco S.A.
- label: spam
  from: "Suporte Webmail <admin@hotelpiramar.pe>"
  subject: "Caixa postal 98% cheia - 14 mensagens retidas"
  body: |
    Caro usuário de e-mail,
    Sua caixa de correio excedeu o limite de cota definido pelo administrador e você não será capaz de enviar ou receber novas mensagens até que re-valide sua conta. Atualmente 14 e-mails de entrada estão pendentes no servidor.
    Clique abaixo e entre com sua senha atual para adicionar 25GB gratuitamente.
    [Aumentar armazenamento](https://wbm-cota.pages.dev/br)
    A falha em fazer isso dentro de 24 horas resultará na exclusão permanente de todos os seus arquivos e contatos.
    Obrigado pela sua cooperação,
    Equipe técnica Zimbra Help Desk
- label: ham
  from: "Rafael Antunes <rafael.antunes@posteo.net>"
  subject: "Re: [pgbr-geral] autovacuum não termina em tabela grande"
  body: |
    Em ter., 12 de mar., Juliana escreveu:
    > a tabela tem 400 GB e o n_dead_tup só cresce
    Juliana, dá uma olhada no pg_stat_activity e vê se não tem sessão idle in transaction segurando o xmin. Aqui aconteceu igual e o culpado era um slot de replicação abandonado. Depois que removi, o vacuum rodou em duas horas. Também vale subir o maintenance_work_mem e pensar em particionar por mês.
    Qual versão vocês estão usando?
    []s
    Rafael
    --
    Lista pgbr-geral, histórico e opções na página da comunidade
- label: spam
  from: "Crédito Já <atendimento.credfacil88@gmail.com>"
  subject: "Empréstimo aprovado mesmo negativado, dinheiro em 30 min"
  body: |
    Boa notícia!!! Está com nome sujo ou score baixo? Aqui você consegue!
    Liberamos de R$ 2.000 a R$ 150.000 sem consulta ao SPC/Serasa, sem avalista e sem comprovar renda. Juros de 0,7% ao mês e primeira parcela só daqui 120 dias.
    R$ 10.000 em 60x de R$ 198
    R$ 30.000 em 96x de R$ 421
    Basta enviar foto do RG, selfie e pagar o seguro fiança de R$ 189, devolvido junto com o crédito.
    [Falar com consultora](https://credja.icu/w)
    Empresa autorizada, 100% segura e sem burocracia.
- label: ham
  from: "LATAM Airlines <info@info.latam.com>"
  subject: "O horário do seu voo para Recife mudou"
  body: |
    Código da reserva: QHZTPM
    Olá, Beatriz,
    Por um ajuste na nossa malha, o voo LA3382 de 18 de outubro sairá de Guarulhos às 9h35, e não mais às 8h50. A chegada está prevista para 12h40. Seu assento 14C e a bagagem despachada foram mantidos.
    Se o novo itinerário funciona para você, basta aceitar. Caso contrário, é possível escolher outro voo sem custo ou pedir o reembolso.
    [Ir para Minhas viagens](https://www.latamairlines.com/br/pt/minhas-viagens)
    Lamentamos o transtorno.
    Este e-mail faz parte do serviço contratado. Política de privacidade | Central de ajuda
- label: spam
  from: "Juliana 💋 <ju@encontrix.fun>"
  subject: "oi, vi que vc mora perto de mim"
  body: |
    Você tem (3) mensagens privadas não lidas
    Juliana, 34 anos, a 2 km de você, está online agora:
    "Oi gato, sou casada mas meu marido vive viajando e eu fico tão sozinha... não quero compromisso, só diversão no sigilo. Coloquei umas fotos bem safadinhas no meu perfil, vem ver e me chama 😈"
    [VER FOTOS SEM CENSURA](https://encontrix.fun/j)
    Cadastro grátis só hoje, não precisa de cartão. Milhares de coroas carentes na sua cidade esperando.
    Somente maiores de 18. Não quer mais convites? Descadastre-se.
- label: ham
  from: "Cemig <contadigital@cemig.com.br>"
  subject: "Sua conta de energia de agosto"
  attach: ["fatura_082024.pdf"]
  body: |
    Olá, Geraldo Magela.
    A conta da instalação 3008841276, Rua Itapecerica, 95, já está disponível.
    Consumo: 187 kWh em 31 dias
    Bandeira tarifária: verde
    Total: R$ 203,18
    Vencimento: 11/09
    Próxima leitura: 23/09
    Esta fatura está em débito automático. Para abrir o arquivo, digite os quatro primeiros números do CPF do titular. O histórico de consumo e a segunda via ficam no [Cemig Atende](https://atende.cemig.com.br).
    Em caso de falta de luz, ligue 116. Você recebe esta mensagem porque aderiu à conta por e-mail. Cemig Distribuição S.A.
- label: spam
  from: "Receita Federal <pendencias@cpf-situacao.monster>"
  subject: "CPF irregular: bloqueio de contas programado"
  body: |
    MINISTÉRIO DA FAZENDA
    Contribuinte,
    Detectamos divergência grave na sua declaração de imposto de renda e seu CPF consta como SUSPENSO. A partir de amanhã você ficará impedido de movimentar contas bancárias, fazer Pix, emitir passaporte e receber benefícios do governo.
    Débito em dívida ativa: R$ 1.985,00
    Valor com anistia, somente até 23h59: R$ 124,60
    [Emitir DARF e regularizar imediatamente](https://cpf-situacao.monster/darf)
    Não é necessario comparecer a uma unidade, os atendentes não tem acesso a este acordo. Ignorar esta notificação configura crime de sonegação fiscal.
- label: ham
  from: "gov.br <naoresponda@acesso.gov.br>"
  subject: "Há uma nova mensagem na sua caixa postal"
  body: |
    Olá, Simone Aparecida.
    A Receita Federal enviou uma mensagem sobre o processamento da sua declaração do exercício 2025. Para ler, abra o aplicativo gov.br ou digite o endereço do portal no navegador e entre com sua conta de nível prata ou ouro.
    Por segurança, este aviso não contém links nem anexos. O calendário dos lotes de restituição e o extrato estão no serviço Meu Imposto de Renda.
    Você pode escolher por quais canais quer ser avisada em Privacidade, Notificações.
    Ministério da Gestão e da Inovação em Serviços Públicos
- label: spam
  from: "Capacita Treinamentos <agenda@mkt3.capacitamaisbr.info>"
  subject: "Últimas vagas: Retenções Tributárias, EFD-Reinf e DCTFWeb"
  body: |
    A/C Departamento Fiscal, RH e Diretoria. Favor encaminhar ao responsável.
    CURSO ONLINE AO VIVO, 8 horas, com apostila e certificado
    Sua empresa está preparada para a fiscalização? Evite autuações milionárias! Instrutor renomado com mais de 25 anos de mercado.
    Investimento: de R$ 1.290 por R$ 490. Inscreva 2 e o 3º participante é cortesia.
    Para receber o conteúdo programático responda QUERO com nome, empresa e telefone. Também realizamos in company.
    Seu endereço foi obtido em fontes públicas. Caso não deseje nossa divulgação, [remova aqui](https://capacitamaisbr.info/r).
- label: ham
  from: "Estante Virtual <novidades@news.estantevirtual.com.br>"
  subject: "Clássicos brasileiros a partir de R$ 9"
  body: |
    Garimpamos os sebos para você | Abrir no navegador
    Oi, Otávio! Neste mês a nossa curadoria volta ao sertão, com edições usadas e seminovas de Graciliano Ramos, Rachel de Queiroz e Guimarães Rosa.
    Vidas secas, a partir de R$ 9,00
    O quinze, a partir de R$ 14,50
    Sagarana, capa dura, a partir de R$ 32,00
    [Explorar a lista](https://www.estantevirtual.com.br/classicos)
    No blog: como conservar livros em casas úmidas.
    O frete e o estado de cada exemplar variam conforme o livreiro. Você assinou nossa newsletter. [Alterar frequência ou sair](https://news.estantevirtual.com.br/p)
- label: spam
  from: "Pesquisa O Boticario <brinde@qx.premiozap.top>"
  subject: "Você foi sorteada: Kit Lily grátis 🎁"
  body: |
    PARABÉNS!!! Seu e-mail foi um dos 100 escolhidos no nosso aniversário.
    Responda 5 perguntinhas rápidas sobre sua experiência e ganhe um kit completo com perfume, hidratante e necessaire avaliado em R$ 489,90. Leva menos de 1 minuto!
    Restam apenas 7 unidades. Sua reserva expira em 04:59
    [QUERO MEU PRESENTE](https://premiozap.top/kit)
    Você paga só o frete de R$ 24,90. Compartilhe com 5 amigas para validar a participação.
    Este é um anúncio de terceiros sem vínculo com a marca. Para parar de receber escreva para 418 Palm Road, Suite 90.
- label: ham
  from: "Azul <pesquisa@voeazul.com.br>"
  subject: "Como foi seu voo de Campinas para Belém?"
  body: |
    Olá, Sr. Henrique,
    Obrigado por voar com a gente no AD4410, no último dia 6. Gostaríamos de saber como foram o check-in, o embarque e o atendimento dos nossos tripulantes.
    Em uma escala de 0 a 10, quanto você recomendaria a Azul a um amigo ou familiar?
    [Avaliar o voo](https://www.voeazul.com.br/pesquisa)
    O questionário leva cerca de três minutos e as respostas são lidas pelas equipes de cada aeroporto. Para assuntos de bagagem ou reembolso, use a central de atendimento.
    Azul Linhas Aéreas Brasileiras, Barueri, SP. Não quero receber pesquisas.
- label: spam
  from: "Sra. Margarida Kohler <mkohler.doacao@outlook.com>"
  reply_to: "adv.benson77@yandex.com"
  subject: "Saudações em nome do Senhor"
  body: |
    Querido amado,
    Eu sou viúva de 71 anos, sofrendo de câncer no esôfago e o médico disse que tenho poucas semanas de vida. Meu falecido marido deixou a soma de 4.800.000 euros em um banco e não tivemos filhos. Depois de muitas orações, decidi doar este fundo a uma pessoa temente a Deus para ajudar órfãos e menos privilegiados no seu país. Você ficará com 30% pelo seu esforço.
    Por favor envie nome completo, profissão e telefone para meu advogado iniciar a transferência. Mantenha confidencial.
    Sua irmã em Cristo
- label: ham
  from: "Médicos Sem Fronteiras <doador@msf.org.br>"
  subject: "Seu demonstrativo anual de doações"
  attach: ["demonstrativo-2024.pdf"]
  body: |
    Olá, Cláudia,
    Segue o demonstrativo das doze contribuições mensais de R$ 45 que você fez no ano passado, como doadora número 7741820. Com esse apoio, nossas equipes mantiveram campanhas de vacinação, atendimento a crianças com desnutrição e cirurgias em regiões de conflito.
    O relatório de atividades e as contas auditadas estão em nosso [site](https://www.msf.org.br/transparencia).
    Para mudar o valor, a data ou a forma de pagamento, entre na área do doador ou responda a esta mensagem.
    Muito obrigada por estar conosco.
    Equipe de Relacionamento com Doadores
- label: spam
  from: "CTT Expresso <info@tavernadolago.gr>"
  subject: "A sua encomenda aguarda confirmação de morada"
  body: |
    Estimado cliente,
    O nosso estafeta tentou entregar o seu pacote esta manhã mas a morada encontra-se incompleta, falta o número de porta. O artigo regressou ao armazém e ficará guardado por 48 horas.
    Para reagendar, queira atualizar os seus dados e liquidar os portes de reenvio de 1,99 € com o seu cartão bancário. Irá receber um código no telemóvel, que deve introduzir duas vezes.
    [Agendar nova entrega](https://ctt-morada.cyou/pt)
    Findo o prazo o pacote será destruido.
    Com os melhores cumprimentos, Apoio ao cliente
- label: ham
  from: "Autoridade Tributária e Aduaneira <info@at.gov.pt>"
  subject: "IUC: pagamento no mês da matrícula"
  body: |
    Exmo. Senhor
    Nuno Miguel Tavares Rebelo
    Recordamos que decorre durante o mês de maio o prazo para liquidação do Imposto Único de Circulação do veículo com a matrícula 41-ZX-07. O documento de cobrança pode ser obtido no Portal das Finanças, na opção IUC, Entregar ano corrente. Pode ainda aderir ao débito direto.
    Caso já tenha efetuado o pagamento, considere esta comunicação sem efeito. Para esclarecimentos, utilize o e-balcão ou o Centro de Atendimento Telefónico, nos dias úteis.
    Com os melhores cumprimentos,
    A Direção de Serviços de Cobrança
- label: spam
  from: "Bianca Corretora <bianca@cotaplanos-sp.site>"
  subject: "Reduza até 50% no plano de saúde usando seu CNPJ"
  body: |
    Olá, tudo bem?
    Você sabia que quem tem CNPJ ou MEI paga metade no convênio médico? Trabalhamos com Amil, SulAmérica, Bradesco, Hapvida e muito mais, a partir de 2 vidas e com CARÊNCIA ZERO.
    Tabela promocional a partir de R$ 89,90 por pessoa, com os melhores hospitais e odonto grátis!
    Me responda com as idades e seu WhatsApp que envio uma cotação sem compromisso em 5 minutos.
    [SIMULE JÁ](https://cotaplanos-sp.site/s)
    Somos contra o spam na rede. Se recebeu por engano, desculpe o incômodo e clique para sair.
- label: ham
  from: "Unimed Curitiba <autorizacoes@unimedcuritiba.com.br>"
  subject: "Guia 55820413 autorizada"
  body: |
    Prezada Adriana Kowalski,
    A solicitação de ressonância magnética do joelho direito, feita pelo Dr. Paulo Senna em 03/06, foi autorizada. A guia tem validade de 60 dias e pode ser usada em qualquer prestador da rede do seu plano.
    No dia do exame, apresente o cartão virtual, um documento com foto e o pedido médico. A coparticipação prevista em contrato será lançada em uma das próximas mensalidades.
    [Consultar o guia médico](https://www.unimedcuritiba.com.br/guia-medico)
    Protocolo de atendimento 20240603118842. Cuidar de você, esse é o plano.
- label: spam
  from: "NF-e Emissor <nfe@srv22.faturanet.buzz>"
  subject: "Nota Fiscal Eletrônica emitida em seu nome Nº 904417"
  body: |
    Prezado(a) Senhor(a),
    Foi emitida uma nota fiscal de serviços para o seu CPF/CNPJ no valor de R$ 3.918,55, com boleto vencido a 5 dias. O titulo será encaminhado ao cartório de protesto na data de hoje, acrescido de custas e honorarios.
    Caso não reconheça essa compra, baixe o documento abaixo e execute o visualizador para solicitar o cancelamento.
    [DANFE_904417.pdf](https://faturanet.buzz/d)
    [XML_904417.xml](https://faturanet.buzz/x)
    Se o navegador exibir um alerta clique em manter mesmo assim. Arquivo verificado e livre de vírus.
    Setor de Faturamento
- label: ham
  from: "KaBuM! <nfe@kabum.com.br>"
  subject: "Nota fiscal do pedido 38104472"
  attach: ["NFe-38104472.xml", "DANFE-38104472.pdf"]
  body: |
    Olá, Diego!
    Seu pedido foi faturado e já está sendo embalado no nosso centro de distribuição.
    1 SSD NVMe 1 TB, R$ 419,99
    1 Pasta térmica 4 g, R$ 34,90
    Frete: R$ 18,72
    Total pago no Pix: R$ 473,61
    Guarde a nota, ela é necessária para acionar a garantia. A autenticidade pode ser conferida no portal da NF-e com a chave de acesso impressa no DANFE. Assim que a transportadora coletar o pacote, mandaremos o rastreio.
    [Meus pedidos](https://www.kabum.com.br/minha-conta)
    Obrigado por comprar com a gente, ninja!
- label: spam
  from: "Tigre da Sorte <vip@bonus.giroouro.bet>"
  subject: "🐯 R$ 500 de banca + 100 giros liberados no seu nome"
  body: |
    A plataforma nova tá pagando MUITO!
    Descobrimos os minutos pagantes e nossos membros estão lucrando de R$ 300 a R$ 2.000 por dia só com o celular. A Jéssica depositou 20 reais e sacou 4.870 na mesma noite!
    💰 Saque na hora via Pix
    💰 Sem rollover
    💰 Robô de sinais com 98% de acerto
    [ATIVAR MEU BÔNUS](https://giroouro.bet/b)
    Corre que o bug pode ser corrigido a qualquer momento. Use o cupom FORRA500 no primeiro depósito.
    Você recebeu por estar na base de parceiros. Sair.
- label: ham
  from: "Luciana Prado <luciana.prado@ufsc.br>"
  subject: "banca do Mateus: data e sala"
  body: |
    Caros,
    Consegui reservar o auditório do bloco B para 27 de novembro, às 14h. A professora Inês vai participar por vídeo, então pedi ao pessoal da secretaria que teste o som na véspera. O Mateus deve mandar a versão final da dissertação até sexta; o capítulo 4 mudou bastante depois da qualificação, sugiro começarem por ele.
    Alguém faz questão de cópia impressa? Me avisem que eu deixo no escaninho. Depois da defesa pensei em irmos comer alguma coisa na Lagoa.
    Abraço,
    Luciana
- label: spam
  from: "Vinícius Rocha <vinicius@escalaprospect.co>"
  subject: "pergunta rápida sobre o comercial de vocês"
  body: |
    Olá, tudo certo?
    Encontrei sua empresa no Google e notei que vocês estão deixando dinheiro na mesa. Ajudamos negócios do seu segmento a agendar de 30 a 50 reuniões qualificadas por mês com um agente de IA que prospecta 24 horas, sem contratar vendedor. Um cliente nosso triplicou o faturamento em 90 dias.
    Faz sentido um bate-papo de 15 minutos na quinta? Separei um diagnóstico gratuito. Se não for você, pode me indicar o decisor?
    Vinícius Rocha, Head de Growth
    PS: se não quiser mais meus contatos é só responder não.
- label: ham
  from: "Café Serra do Caparaó <contato@cafeserracaparao.com.br>"
  subject: "Chegou a safra nova ☕"
  body: |
    Oi, pessoal!
    Depois de um inverno seco, os primeiros microlotes saíram do terreiro e já passaram pela torra. O catuaí vermelho do seu Onofre veio com notas de rapadura e laranja, ótimo no coado.
    Pacote de 250 g, em grãos ou moído: R$ 42
    Trio degustação: R$ 115
    Assinantes recebem o lote na caixa de outubro, sem precisar pedir. Torramos às segundas e postamos às terças.
    [Visitar a loja](https://cafeserracaparao.com.br/safra)
    Um abraço, Nina e Téo
    Você se inscreveu no nosso site ou na feira. [Descadastrar](https://cafeserra.us8.list-manage.com/u)

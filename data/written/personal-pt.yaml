# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: personal
  from: "Dona Cida <cida.moraes@uol.com.br>"
  subject: "Almoço de domingo"
  body: |
    Oi, filha! Vocês vêm domingo? Vou fazer feijoada e seu tio traz o pudim. Não esquece o casaco do menino, que vai esfriar. Beijo, mãe
- label: ham
  kind: small-business
  from: "Marcenaria Tavares <contato@marcenariatavares.com.br>"
  subject: "Orçamento da cozinha"
  attach: ["orcamento.pdf"]
  body: |
    Prezada Sra. Helena,

    Segue o orçamento dos armários: R$ 8.900, com metade na entrada e o restante na instalação. O prazo é de 35 dias úteis.

    Atenciosamente,
    Jorge Tavares
- label: ham
  kind: personal
  from: "Rafa <rafa.lima@gmail.com>"
  subject: ""
  attach: ["IMG_8812.jpg"]
  body: |
    Olha essa vista!

    Enviado do meu iPhone
- label: ham
  kind: work
  from: "Patrícia Nunes <patricia@translitoral.com.br>"
  subject: "RES: Nota fiscal 4410"
  body: |
    Bom dia, Edson. A nota saiu com o CNPJ da filial errada. Consegue cancelar e emitir de novo ainda hoje? A carga está parada na portaria.
- label: ham
  kind: personal
  from: "António Seixas <aseixas@sapo.pt>"
  subject: "Partilhas"
  body: |
    Olá, mana. A escritura da herança ficou marcada para dia 9. Depois do imposto sobram cerca de 12 mil euros para cada um. A vinha fica para o Zé, como o pai queria. Leva o cartão de cidadão.
- label: ham
  kind: personal
  from: "Bruno <bruno.sa@hotmail.com>"
  subject: "Saudade"
  body: |
    Meu amor, a casa fica enorme sem você. Hoje tocou a nossa música no mercado e eu fiquei parado feito bobo no corredor. Volta logo. Te amo demais.
- label: ham
  kind: work
  from: "Larissa Prado <larissa.prado@outlook.com>"
  subject: "Vaga de auxiliar administrativo"
  attach: ["Curriculo.pdf"]
  body: |
    Prezados,

    Gostaria de me candidatar à vaga anunciada. Tenho dois anos de experiência em contas a pagar e disponibilidade imediata. Agradeço a atenção e fico à disposição para entrevista.
- label: ham
  kind: small-business
  from: "Canalizações Brito <geral@canalizacoesbrito.pt>"
  subject: "Fatura 188"
  attach: ["FT188.pdf"]
  body: |
    Exmo. Senhor,

    Junto enviamos a fatura da reparação do esquentador, no valor de 135 €. IBAN: PT50 0033 0000 4521 8873 1050 5. Agradecemos o envio do comprovativo.

    Com os melhores cumprimentos
- label: ham
  kind: personal
  from: "Osvaldo Reis <osvaldoreis@terra.com.br>"
  subject: "Notícias"
  body: |
    Caro amigo, quanto tempo! Me aposentei e agora crio abelhas no sítio. A Marlene pergunta sempre de vocês. A turma da faculdade vai se reunir em novembro, posso contar contigo?
- label: ham
  kind: personal
  from: "Gui <gui.alves@gmail.com>"
  subject: "kkkkk"
  body: |
    https://youtu.be/Qw8n3LxT5aY é você dançando
- label: ham
  kind: work
  from: "Professora Ana <ana.luz@escolaipe.com.br>"
  subject: "Festa junina"
  body: |
    Queridas famílias, a quadrilha do 2º ano se apresenta sábado às 15h. Cada criança traz um prato doce ou salgado. Ainda precisamos de prendas para a pescaria.
- label: ham
  kind: small-business
  from: "Studio Pilates Flor <studio@pilatesflor.com.br>"
  subject: "Mensalidade de março"
  body: |
    Oi, Renata, tudo bem? Não localizei o pagamento deste mês, R$ 280. Pode ser pelo Pix de sempre. Se já pagou, desconsidere. Sua reposição ficou para quinta.
- label: ham
  kind: personal
  from: "Thiago <thiago.mf@yahoo.com.br>"
  subject: "Empréstimo"
  body: |
    Padrinho, depositei mais quinhentos hoje. Faltam três parcelas. Sem aquele dinheiro eu não teria terminado o curso, nunca vou esquecer.
- label: ham
  kind: personal
  from: "Graça <graca.pinto@netcabo.pt>"
  subject: "A mãe já teve alta"
  body: |
    Saiu hoje do hospital. Tem de tomar os comprimidos da tensão ao pequeno-almoço e fazer fisioterapia. Está bem-disposta. Liga-lhe para o telemóvel logo à noite.
- label: ham
  kind: small-business
  from: "Pousada Maré Alta <reservas@pousadamarealta.com.br>"
  subject: "Re: Feriado"
  body: |
    Olá, Fábio! Temos a suíte com varanda por R$ 340 a diária, com café da manhã. A última balsa sai às 22h. Quer que eu segure até amanhã?
- label: ham
  kind: personal
  from: "Pastor Elias <elias.rocha@bol.com.br>"
  subject: "Mutirão no sábado"
  body: |
    Amados irmãos, a paz! Sábado vamos pintar o salão e montar as cestas básicas. Orem pela irmã Neide, que será operada terça. Deus abençoe a todos.
- label: ham
  kind: work
  from: "Carlos Mota <cmota@metalvouga.pt>"
  subject: "Urgente: molde 27"
  body: |
    O cliente detetou rebarba nas peças. Parem a produção até eu chegar e separem o lote de ontem.

    Esta mensagem é confidencial e destina-se apenas ao seu destinatário.
- label: ham
  kind: personal
  from: "Ju <juliana.c@icloud.com>"
  subject: "Fotos da formatura"
  body: |
    Subi tudo [nesta pasta](https://drive.google.com/drive/folders/1Fm8tUr4). A da vovó de beca ficou a melhor!
- label: ham
  kind: small-business
  from: "Clínica Sorriso <recepcao@sorrisobauru.com.br>"
  subject: "Sua consulta"
  body: |
    Sr. Nelson, o convênio autorizou o tratamento de canal. Temos horário na quarta às 14h. Pode confirmar? Traga a radiografia, por favor.
- label: ham
  kind: personal
  from: "Pelada de quinta <marcao77@gmail.com>"
  subject: "Quadra"
  body: |
    Galera, a quadra subiu pra 25 por cabeça. Estamos sem goleiro de novo. Quem não confirmar até quarta fica de fora.
- label: ham
  kind: small-business
  from: "Sofia Lemos <sofialemos@gmail.com>"
  subject: "Pedido de informação"
  body: |
    Boa tarde. Fazem molduras por medida? Tenho uma aguarela de 50 por 70 e gostava de saber o preço com vidro antirreflexo. Obrigada.
- label: ham
  kind: personal
  from: "Lúcia Farias <luciafarias@ig.com.br>"
  subject: "Meus sentimentos"
  body: |
    Querida Vera, soube agora do falecimento do seu pai. Ele sempre me tratou como filha. Estarei na missa de sétimo dia. Um abraço bem apertado.
- label: ham
  kind: work
  from: "Roberto Kato <roberto@katocontabil.com.br>"
  subject: "Imposto de renda"
  body: |
    Marina, declaração entregue. A restituição ficou em R$ 1.214 e deve sair no terceiro lote. Guarde os recibos médicos por cinco anos.
- label: ham
  kind: personal
  from: "Pedro <pedro.v@live.com.pt>"
  subject: "Re: jantar"
  body: |
    Combinado, levo o vinho.

    > Sexta às oito cá em casa?
- label: ham
  kind: small-business
  from: "Oficina do Beto <beto@oficinadobeto.com.br>"
  subject: "Carro pronto"
  body: |
    Dona Sônia, troquei a embreagem e fiz o alinhamento. Deu R$ 1.150, dá pra dividir em três no cartão. Fechamos às seis.
- label: ham
  kind: personal
  from: "Vó Lurdes <lurdes.b@gmail.com>"
  subject: "PARABÉNS"
  body: |
    MEU NETO QUERIDO FELIZ ANIVERSÁRIO. MUITA SAÚDE E JUÍZO. SEU PRESENTE ESTÁ AQUI, VENHA BUSCAR QUE EU FAÇO BOLO DE FUBÁ.
- label: ham
  kind: work
  from: "Denise Araújo <denise@construtoravale.com.br>"
  subject: "Ata e cronograma"
  attach: ["cronograma.xlsx"]
  body: |
    Pessoal, por causa da chuva a concretagem passou para segunda. O Wagner avisa a usina e eu falo com o cliente. Planilha atualizada em anexo.
- label: ham
  kind: personal
  from: "Síndico Mauro <mauro.sindico@globo.com>"
  subject: "Falta de água amanhã"
  body: |
    Prezados moradores, a caixa será limpa das 8h às 13h. Há também uma encomenda sem número de apartamento na portaria, em nome de Beatriz.
- label: ham
  kind: personal
  from: "Inês <ines.matos@sapo.pt>"
  subject: "Já chegámos"
  attach: ["lagoa.jpg"]
  body: |
    Os Açores são lindos, mesmo com nevoeiro. Os miúdos viram golfinhos! Não te esqueças de regar as sardinheiras. Beijinhos
- label: ham
  kind: small-business
  from: "Doces da Nena <nena@docesdanena.com.br>"
  subject: "Sua encomenda"
  body: |
    Oi, Carol! Anotado: cem brigadeiros e bolo de dinossauro para sábado. Recebi o sinal. O motoboy entrega até as onze.
- label: ham
  kind: personal
  from: "Zeca <zeca.f@hotmail.com>"
  subject: "Ganhamos a rifa"
  body: |
    Acredita que saiu o nosso número? O prêmio é uma churrasqueira! Como você pagou metade, a carne da estreia é por minha conta.
- label: ham
  kind: work
  from: "Dra. Paula Viana <paula@vianaadv.com.br>"
  subject: "Audiência marcada"
  body: |
    Prezado Sr. Gilmar, a audiência será em 6 de maio, às 10h. Chegue meia hora antes com a carteira de trabalho. Preciso confirmar as duas testemunhas até sexta.
- label: ham
  kind: personal
  from: "Tia Bete <bete.s@oi.com.br>"
  subject: "Receita do pão de queijo"
  body: |
    Escalda o polvilho com leite e óleo fervendo, espera amornar, junta os ovos e o queijo curado. Forno bem quente. Pode congelar as bolinhas.
- label: ham
  kind: work
  from: "Nuno Faria <nfaria@hotelribeira.pt>"
  subject: "Troca de folga"
  body: |
    Olá, equipa. Alguém pode fazer a minha manhã de sábado? Tenho o batizado da minha sobrinha. Compenso na semana seguinte.
- label: ham
  kind: personal
  from: "Mari <mari.t@gmail.com>"
  subject: ""
  body: |
    https://www.quintoandar.com.br/imovel/893412 aceita cachorro!
- label: ham
  kind: small-business
  from: "Vet Amigo <atendimento@vetamigo.com.br>"
  subject: "Exames do Thor"
  attach: ["hemograma.pdf"]
  body: |
    Boa notícia: os rins estão normais. Continue com a ração especial e o remédio por mais sete dias. A vacina fica para o retorno.
- label: ham
  kind: personal
  from: "Felipe <felipe.n@outlook.com>"
  subject: "Enc: Resultado"
  body: |
    PASSEI, PAI!!!

    > Candidato aprovado em primeira chamada, Engenharia Civil. Matrícula presencial até dia 12.
- label: ham
  kind: work
  from: "Prof. Célia Ramos <celia@faculdadeserra.edu.br>"
  subject: "Seu TCC"
  attach: ["tcc_revisado.docx"]
  body: |
    Igor, o texto melhorou bastante. Falta ajustar as referências e explicar a tabela 4. Podemos marcar a banca para dezembro.
- label: ham
  kind: small-business
  from: "Imobiliária Horizonte <locacao@horizonteimoveis.com.br>"
  subject: "Vistoria de saída"
  body: |
    Prezada Aline, a vistoria ficou para dia 30, às 9h. Estando tudo certo, a caução será devolvida em dez dias. Traga as chaves e a última conta de luz.
- label: ham
  kind: personal
  from: "Tati <tati.g@gmail.com>"
  subject: "Amigo secreto"
  body: |
    Gente, o limite é 60 reais e a revelação vai ser na casa da Dri. Nada de meia este ano, viu, Léo?
- label: ham
  kind: small-business
  from: "Rui Castro <rui.castro@gmail.com>"
  subject: "Encomenda incompleta"
  body: |
    Bom dia. Recebi hoje a encomenda 2207, mas faltam duas garrafas de azeite. Podem enviá-las ou devolver a diferença?
- label: ham
  kind: personal
  from: "Pai <joao.bento@terra.com.br>"
  subject: "documento"
  attach: ["certidao.pdf"]
  body: |
    Achei na gaveta. Vê se serve.
- label: ham
  kind: work
  from: "Simone Dias <simone@agrocampo.com.br>"
  subject: "Ausência"
  body: |
    Estou de licença-maternidade até agosto. Para cotações e pedidos, procure o Henrique no ramal 212.
- label: ham
  kind: personal
  from: "Caio <caio.r@gmail.com>"
  subject: "Desculpa"
  body: |
    Fui grosso ontem e você não merecia. Posso passar aí depois do trabalho pra gente conversar?
- label: ham
  kind: personal
  from: "Coro da Sé <manuela.c@clix.pt>"
  subject: "Ensaio"
  body: |
    Caros coralistas, esta semana ensaiamos na capela, às 21h. Tragam as partituras de Natal e os dez euros para o autocarro.

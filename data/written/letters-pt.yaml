# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: small-business
  from: "Marcenaria Ipê <contato@marcenariaipe.com.br>"
  subject: "Orçamento do guarda-roupa"
  attach: ["projeto.pdf"]
  body: |
    Prezada Sra. Helena,

    Conforme combinado, segue o projeto do guarda-roupa com portas de correr e sapateira. O valor fica em R$ 7.800,00, sendo quarenta por cento na assinatura do contrato e o restante na montagem. Notei umidade na parede que dá para o banheiro e recomendo resolver isso antes, para não estufar as chapas. O prazo de entrega é de trinta dias úteis. Fico à disposição para ajustes.

    Atenciosamente,
    Rogério Matos
    (31) 3555-0176
- label: ham
  kind: personal
  from: "Mãe <lurdes.pinto@sapo.pt>"
  subject: "A vindima"
  body: |
    Querido filho,

    Acabámos ontem a vindima, mesmo antes da chuva. Vieram os primos de Lamego e o senhor Abílio emprestou o trator. O teu pai anda todo vaidoso porque as uvas deram mais grau do que as do vizinho. Fiz arroz de cabidela para dezoito pessoas e hoje nem sinto as pernas. A cadela teve quatro cachorros, vê lá se conheces quem queira um. Já marcaste o voo para o Natal? Olha que depois fica caríssimo.

    Beijinhos da mãe
- label: ham
  kind: small-business
  from: "Ótica Central <loja@oticacentral.pt>"
  subject: "Óculos prontos"
  body: |
    Boa tarde, Sr. Fonseca. As lentes já chegaram. Pode passar até às 19h; ao sábado fechamos à uma.
- label: ham
  kind: personal
  from: "Bia <bia.nogueira@gmail.com>"
  subject: "churras"
  body: |
    Deu 47 pra cada. Meu pix é o celular. Sobrou farofa pra um mês, vem buscar!
- label: ham
  kind: small-business
  from: "Gabinete Sequeira <geral@sequeira-arquitetos.pt>"
  subject: "Fatura em atraso, projeto de licenciamento"
  body: |
    Exmo. Senhor Dr. Tavares,

    Vimos recordar que se encontra por liquidar a fatura n.º 112, no valor de 1.845 euros, relativa à entrega do projeto na Câmara. Agradecemos a transferência para o IBAN PT50 0033 0000 4528 1937 6050 5 e o envio do respetivo comprovativo. Informamos ainda que o técnico municipal pediu um esclarecimento sobre o muro, ao qual já respondemos.

    Com os melhores cumprimentos,
    Rita Sequeira

    Esta mensagem é confidencial e destina-se apenas ao seu destinatário.
- label: ham
  kind: personal
  from: "Vó Neide <neide.campos@uol.com.br>"
  subject: "Sumiram as fotos"
  body: |
    Oi, Gabriel,

    O celular ficou avisando que a memória estava cheia, eu fui apertando umas coisas e agora não acho mais as fotos do batizado. Será que apaguei? Fiquei tão nervosa que nem dormi direito. Sua mãe falou que elas ficam guardadas numa nuvem, mas não soube explicar onde. Não vou mexer em mais nada até você vir. Aproveita e aumenta a letra para mim. Domingo tem frango com quiabo e pudim.

    Deus te abençoe,
    Vó
- label: ham
  kind: small-business
  from: "Doces da Jana <jana@docesdajana.com.br>"
  subject: "Caixas com a medida errada"
  body: |
    Bom dia, Seu Osvaldo,

    Recebi hoje as quinhentas caixinhas do pedido 3318, mas vieram com quatro centímetros de altura em vez de seis, e a tampa amassa os brigadeiros. Tenho dois casamentos na semana que vem. O senhor consegue trocar até terça? Se ajudar, meu marido busca aí na fábrica. Peço também que prorrogue o boleto, que vence amanhã, até acertarmos a mercadoria. As fitas vieram certinhas.

    Obrigada,
    Janaína
- label: ham
  kind: personal
  from: "Tiago <tiago.mrq@gmail.com>"
  subject: "Parabéns, pá"
  body: |
    Quarenta anos e ainda com cabelo! Grande abraço, logo pago eu a primeira rodada.
- label: ham
  kind: small-business
  from: "Pousada Maré Mansa <reservas@maremansa.com.br>"
  subject: "Re: mudança de datas"
  body: |
    Olá, Fernanda,

    Sinto muito pela catapora do pequeno! Transferi a reserva para os dias 14 a 18 do mês que vem, no mesmo chalé, e o sinal que você pagou continua valendo. O berço já está anotado. Como a balsa para de funcionar às dez da noite, procurem sair cedo. O último trecho é de terra, mas carro baixo passa sem problema. Se quiserem o passeio de jangada, combino com o pescador na véspera.

    Melhoras para ele,
    Cida
- label: ham
  kind: personal
  from: "Marcos Lima <marcoslima@terra.com.br>"
  subject: "Mutirão na casa da dona Zefa"
  body: |
    Queridos irmãos,

    O temporal de terça destelhou a cozinha da dona Zefa, que canta conosco no coral. Ela está bem e dormindo na casa da filha. O depósito do bairro doou as telhas e vamos fazer o conserto no sábado, a partir das sete. Precisamos de duas escadas e de alguém que entenda de fiação. Quem não puder subir no telhado ajuda na feijoada. Me respondam para eu calcular a comida.

    Paz e bem,
    Marcos
- label: ham
  kind: small-business
  from: "Paulo Reis <paulo@reiscanalizacoes.pt>"
  subject: "Amanhã"
  body: |
    Dona Graça, surgiu uma rutura noutro cliente. Posso ir ver o esquentador às 15h em vez das 10h?
- label: ham
  kind: personal
  from: "Inês <ines.carvalho@outlook.pt>"
  subject: "Primeiras semanas nos Açores"
  body: |
    Olá, Joana!

    Já estou instalada no Pico, numa casinha de pedra preta com vista para o Faial. A escola tem só sessenta alunos e todos sabiam o meu nome antes de eu chegar. Chove quatro vezes por dia e a senhoria deixa-me inhames à porta. Confesso que à noite me custa o silêncio e tenho saudades dos nossos jantares. Vem na Páscoa, há um sofá à tua espera e prometo mostrar-te baleias.

    Um abraço apertado
- label: ham
  kind: small-business
  from: "Renata Alves <renata@alvesrevisao.com.br>"
  subject: "Contrato assinado"
  attach: ["contrato.pdf"]
  body: |
    Professor, devolvo o contrato assinado. Começo a revisão da tese na segunda e mando o primeiro capítulo até quinta. Abraço, Renata
- label: ham
  kind: personal
  from: "Seu Nilton <nilton302@bol.com.br>"
  subject: "Farol aceso"
  body: |
    Vizinho, seu carro está com o farol aceso na garagem. Interfonei e ninguém atendeu.
- label: ham
  kind: small-business
  from: "Oficina Baptista <oficina@autobaptista.co.ao>"
  subject: "Gerador da padaria"
  body: |
    Estimado Sr. Domingos,

    Concluímos a desmontagem do gerador. A bomba injetora tem reparação, mas o regulador de tensão queimou e terá de ser substituído. O fornecedor promete a peça para quarta-feira. O custo total previsto é de 310.000 kwanzas, com garantia de seis meses sobre o serviço. Para não parar os fornos, podemos ceder entretanto uma máquina mais pequena, ficando o gasóleo por sua conta. Aguardamos a sua autorização.

    Cumprimentos,
    Mário Baptista
- label: ham
  kind: personal
  from: "Lucas <lucas.prado@hotmail.com>"
  subject: "Uma coisa que não consegui dizer"
  body: |
    Mari,

    Ensaiei o caminho inteiro até a rodoviária e, na hora, só consegui perguntar se você tinha pegado o casaco. Então vai por escrito: esses cinco dias foram os melhores do meu ano. Gosto do seu mau humor de manhã, de como você conversa com os cachorros da rua, de tudo. Seiscentos quilômetros nem são tanta coisa assim. Já olhei passagem para o feriado. Me avisa quando chegar, seja a hora que for.

    Te amo. Pronto, falei.
- label: ham
  kind: small-business
  from: "Gráfica Aurora <vendas@graficaaurora.com.br>"
  subject: "Prova dos convites"
  attach: ["prova.pdf"]
  body: |
    Prezada Camila,

    Segue a prova dos convites de formatura. Peço que a comissão confira com atenção o nome de cada um dos sessenta formandos, pois após a aprovação não conseguimos alterar. O papel perolado teve reajuste, mas mantivemos o preço do orçamento. Recebendo o seu de acordo até quarta, entregamos no dia 20. O boleto da segunda parcela vai junto com a nota fiscal.

    Cordialmente,
    Edson Prado
    www.graficaaurora.com.br
- label: ham
  kind: personal
  from: "Rui <rui.macedo@gmail.com>"
  subject: "A operação da Teresa"
  body: |
    Caros amigos,

    Escrevo a todos de uma vez porque não consigo atender tantas chamadas. A Teresa foi operada à coluna esta manhã e correu tudo como previsto. Já mexe os pés e já ralhou comigo por causa da camisa amarrotada. Fica internada até sábado e depois terá dois meses de fisioterapia. As visitas são das três às sete, duas pessoas de cada vez. Não tragam flores, tragam palavras cruzadas.

    Obrigado pelo carinho,
    Rui
- label: ham
  kind: small-business
  from: "Pet Banho Feliz <contato@banhofeliz.com.br>"
  subject: "Horário do Thor"
  body: |
    Oi, Patrícia! Nossa van quebrou. Você consegue trazer o Thor às dez, ou prefere remarcar pra quinta?
- label: ham
  kind: personal
  from: "Duda <duda.reis@hotmail.com>"
  subject: "kkkkk"
  body: |
    A capivara entrando na padaria como se fosse cliente: https://youtu.be/Qw7eN3xTs5o
- label: ham
  kind: small-business
  from: "Conservas da Barra <compras@conservasdabarra.pt>"
  subject: "Pedido de cotação de azeite"
  body: |
    Exmos. Senhores,

    Na sequência do contacto na feira de Santarém, vimos solicitar a vossa melhor cotação para dois mil litros de azeite virgem extra, entregues nas nossas instalações em Matosinhos. Agradecemos que indiquem prazo de entrega, condições de pagamento e validade da proposta, juntando a ficha técnica. Gostaríamos de receber previamente uma amostra para ensaio com a sardinha. A receção de mercadorias funciona nos dias úteis até às 16h.

    Atentamente,
    Álvaro Neves
- label: ham
  kind: personal
  from: "Célia Andrade <celia.andrade@gmail.com>"
  subject: "Leitor de tela na prova"
  body: |
    Oi, Rafael,

    Você que já fez concurso usando o NVDA, pode me dar umas dicas? Pedi atendimento especial e deferiram, mas nunca li tabela com ele e estou apavorada com a parte de estatística. Quando entro numa, ele lê tudo emendado e eu perco a coluna. Será que a gente podia treinar por chamada no domingo? Também queria saber se deixam levar o próprio teclado. Prometo pagar em pão de queijo.

    Beijo,
    Célia
- label: ham
  kind: small-business
  from: "Contabilidade Freitas <fiscal@freitascontabil.com.br>"
  subject: "Guias do mês"
  attach: ["guias.pdf"]
  body: |
    Prezado Sr. Wagner,

    Encaminho as guias do Simples e do FGTS, ambas com vencimento no dia 20. O valor subiu porque o faturamento da lanchonete mudou de faixa. Lembro que as férias da Jussara precisam ser concedidas até agosto, senão serão pagas em dobro. Seu certificado digital expira no mês que vem; posso agendar a renovação aqui no escritório.

    Atenciosamente,
    Simone Freitas

    Esta mensagem pode conter informação sigilosa. Caso a tenha recebido por engano, avise o remetente.
- label: ham
  kind: personal
  from: "Pai <jorge.sa@sapo.pt>"
  subject: "comboio"
  body: |
    A que horas chegas a Campanhã? Vou buscar-te. A tua mãe fez bacalhau.
- label: ham
  kind: small-business
  from: "Sapataria Lopes <loja@sapatarialopes.pt>"
  subject: "Re: troca"
  body: |
    Pode trocar, sim, basta trazer o talão. Guardámos o 39 em castanho até sexta-feira.
- label: ham
  kind: personal
  from: "Tia Sônia <sonia.barros@ig.com.br>"
  subject: "Festa junina da escola"
  body: |
    Queridos pais,

    Nosso arraiá será no dia 22, a partir das quatro, na quadra. A turma do segundo ano ficou com a barraca da pescaria, então cada criança deve trazer duas prendas simples até segunda. Não precisa comprar roupa: um remendo na calça e um chapéu de palha resolvem. Os ensaios da quadrilha estão uma graça, embora o noivo se recuse a dar a mão para a noiva. Quem puder ajudar com as bandeirinhas, me avise.

    Tia Sônia
- label: ham
  kind: small-business
  from: "Vidraçaria Cristal <obras@vidracariacristal.com.br>"
  subject: "Atraso no box do banheiro"
  body: |
    Prezado Sr. Henrique,

    Infelizmente a porta do seu box veio da têmpera com um risco e preferimos recusar a peça. A nova fica pronta em cinco dias úteis, por isso precisamos remarcar a instalação para a outra terça, de manhã. Pelo transtorno, não cobraremos a colocação do espelho. O senhor poderia deixar nossa entrada autorizada na portaria? Irão o Cleber e um ajudante. Pedimos desculpas e agradecemos a compreensão.

    Márcia, atendimento
- label: ham
  kind: personal
  from: "Filipa <filipa.moura@outlook.pt>"
  subject: "Contas da casa de férias"
  body: |
    Olá a todos,

    Fiz finalmente as contas da semana em Odeceixe. Entre renda, supermercado e gasóleo, dá 212 euros por pessoa. O Nuno pagou o jantar dos percebes, por isso só deve 130, e a Sara tem a receber 18. Podem mandar por MB Way quando vos der jeito. Ficaram no meu carro uma toalha às riscas e meio areal. Foi tão bom que já perguntei à senhora se tem agosto livre para o ano.

    Beijinhos
- label: ham
  kind: small-business
  from: "Chaveiro do Zé <ze@chaveirodoze.com.br>"
  subject: "Recibo"
  attach: ["recibo.pdf"]
  body: |
    Dona Marta, segue o recibo da troca da fechadura para a senhora apresentar à imobiliária. Obrigado.
- label: ham
  kind: personal
  from: "Léo <leo.farias@gmail.com>"
  subject: "passei"
  body: |
    Mãe, saiu a lista. PASSEI NA FEDERAL! Atende esse telefone!
- label: ham
  kind: small-business
  from: "Miguel Antunes <miguel@antunessom.pt>"
  subject: "Contrato para o arraial"
  attach: ["contrato.pdf"]
  body: |
    Caro Senhor Presidente da Comissão,

    Envio o contrato de som e iluminação para as três noites, pelo valor acordado de 2.100 euros mais IVA. Agradeço que mo devolva assinado e carimbado. Ficam a vosso cargo a licença de ruído, um quadro trifásico junto ao palco e as refeições de dois técnicos. Montamos na quinta à tarde. Se o rancho precisar de mais microfones, convém saber com uma semana de antecedência.

    Com estima,
    Miguel Antunes
- label: ham
  kind: personal
  from: "Otávio <otavio.m@uol.com.br>"
  subject: "Trinta anos hoje"
  body: |
    Minha Lúcia,

    Faz trinta anos que você entrou naquela igreja com quarenta minutos de atraso, e eu esperaria tudo de novo. A gente atravessou inflação, desemprego, três adolescentes e uma reforma, e ainda é com você que eu quero comentar a novela. Não sou bom de discurso, você sabe. Só queria deixar escrito que tive muita sorte. Olhe dentro da lata de biscoito quando chegar e não faça janta.

    Do seu velho,
    Otávio
- label: ham
  kind: small-business
  from: "Hortifruti Vale Verde <pedidos@hortivaleverde.com.br>"
  subject: "Boletos em aberto"
  body: |
    Bom dia, Dona Rosângela,

    Conferindo o financeiro, vi que ficaram em aberto os boletos dos dias 5 e 12, somando R$ 1.386,00. Como o restaurante sempre pagou em dia, imagino que não tenham chegado. Posso emitir a segunda via sem juros, ou a senhora faz um Pix para o nosso CNPJ de sempre. A entrega de amanhã está mantida. Só aviso que o tomate subiu bastante por causa da geada.

    Um abraço,
    Toshio
- label: ham
  kind: personal
  from: "Zé Carlos <zecarlos@netcabo.pt>"
  subject: "pesca"
  body: |
    Maré boa no sábado às seis. Levo o isco, levas o café?
- label: ham
  kind: small-business
  from: "Clínica Sorriso <rececao@clinicasorriso.pt>"
  subject: "Consulta do Martim"
  body: |
    Bom dia. A consulta do aparelho passou para dia 9, às 17h15. Agradecemos confirmação.
- label: ham
  kind: personal
  from: "Dona Ivone <ivone.teles@gmail.com>"
  subject: "A mangueira do quintal"
  body: |
    Prezado vizinho,

    Sou a moradora da casa dos fundos. Os galhos da minha mangueira estão passando por cima do seu telhado e tenho medo de que quebrem alguma telha na época das chuvas. Chamei um rapaz para podar na sexta, mas ele precisaria entrar pelo seu corredor. Teria algum problema? A despesa é minha, claro. Enquanto isso, as mangas que caírem aí são suas, e se quiser mais é só trazer uma sacola.

    Ivone
- label: ham
  kind: small-business
  from: "Escola de Música Compasso <secretaria@compassomusica.com.br>"
  subject: "Rematrícula da Alice"
  body: |
    Prezados responsáveis,

    O professor avaliou que a Alice já precisa de um violino maior, de três quartos. Temos um para alugar por quarenta reais mensais, caso não queiram comprar agora. Para manter o horário das terças no próximo semestre, pedimos que assinem a rematrícula na secretaria até o dia 15. Entraremos em recesso nas duas últimas semanas de julho. A aula perdida no feriado será reposta neste sábado, às dez.

    Atenciosamente,
    Débora
- label: ham
  kind: personal
  from: "Nádia <nadia.cossa@gmail.com>"
  subject: "Notícias de Maputo"
  body: |
    Querida mana,

    Por cá estamos todos bem, apesar do calor. O papá acabou finalmente o muro e agora quer criar patos. A Luana passou de classe com boas notas e pergunta se aí em Coimbra há mangas. Recebemos o dinheiro que mandaste e já comprámos os óculos da vovó, que agora diz que a casa está suja. Não te sacrifiques tanto, guarda algum para ti. No domingo ligamos depois da missa.

    Saudades,
    Nádia
- label: ham
  kind: small-business
  from: "Serralharia Gomes <geral@serralhariagomes.pt>"
  subject: "Medidas"
  body: |
    Sr. Engenheiro, o vão tem 1,20 ou 1,25? A planta e o seu email não coincidem. Aguardo para cortar.
- label: ham
  kind: personal
  from: "Carol <carol.mendes@icloud.com>"
  subject: "olha ela"
  attach: ["bale.jpg"]
  body: |
    Sua afilhada na primeira apresentação. É a que está virada pro lado errado.
- label: ham
  kind: small-business
  from: "Quinta do Freixo <eventos@quintadofreixo.pt>"
  subject: "Prova de ementa"
  body: |
    Caros Ana e Diogo,

    Temos o gosto de vos receber no dia 11, ao almoço, para a prova da ementa. Podem trazer mais duas pessoas. O chefe preparará o robalo, a vitela e a opção vegetariana que pediram. Aproveitaremos para definir a disposição das mesas e a alternativa em caso de chuva. O número final de convidados só é necessário quinze dias antes do casamento, altura em que vence a segunda prestação.

    Com os melhores cumprimentos,
    Margarida Freixo
- label: ham
  kind: personal
  from: "Beto <beto.silva@yahoo.com.br>"
  subject: "Pedal de domingo"
  body: |
    Fala, pessoal!

    Domingo vamos até a cachoeira, uns sessenta quilômetros com aquela subida que todo mundo xinga. Saída às seis do posto, sem tolerância, viu, Fabinho? Levem câmara reserva, duas garrafas de água e dinheiro para o caldo de cana. Ninguém fica para trás: eu vou fechando o grupo. As camisas novas chegaram e entrego lá para quem já pagou. Se amanhecer chovendo, a gente troca o pedal por pastel na feira.

    Beto
- label: ham
  kind: small-business
  from: "Lavanderia Brisa <loja@lavanderiabrisa.com.br>"
  subject: "Tapete"
  body: |
    Seu tapete está pronto, Sr. Davi. Entregamos amanhã entre duas e quatro. Total de R$ 135.
- label: ham
  kind: personal
  from: "Avô Manuel <manuel.rocha@sapo.pt>"
  subject: "televisão"
  body: |
    Ó Pedro, a televisão diz «sem sinal» e hoje joga o Benfica. Qual dos comandos é?
- label: ham
  kind: small-business
  from: "Juliana Paz <juliana@pazarquitetura.com.br>"
  subject: "Visita à obra"
  body: |
    Prezados Marcelo e André,

    Estive hoje no apartamento. Ao abrir a parede da cozinha, o pedreiro encontrou um pilar que não consta na planta do prédio, e ele obviamente não pode sair. Redesenhei a bancada aproveitando o pilar como apoio e, sinceramente, acho que ficou melhor. O custo praticamente não muda. Preciso da aprovação de vocês até quinta para liberar a marmoraria. Podemos conversar amanhã no fim do dia?

    Abraços,
    Juliana Paz
    (41) 3555-0128
- label: ham
  kind: personal
  from: "Graça <graca.leal@gmail.com>"
  subject: "Professor Amílcar"
  body: |
    Queridos colegas,

    Soube hoje que faleceu o nosso professor Amílcar, com noventa e um anos. Foi ele que nos pôs a ler poesia em cima das carteiras e que pagou do seu bolso a excursão de quem não podia ir. O funeral é amanhã às onze, em Tomar. Pensei mandarmos uma coroa em nome da turma; eu adianto e depois dividimos. Tenho três lugares no carro, se alguém quiser boleia desde Lisboa.

    Um abraço triste,
    Graça
- label: ham
  kind: small-business
  from: "Refrigeração Polar <os@refripolar.com.br>"
  subject: "Laudo da câmara fria"
  attach: ["laudo.pdf"]
  body: |
    Prezado Sr. Almir,

    Segue o laudo solicitado pela seguradora do açougue. Constatamos que o compressor queimou em decorrência da oscilação de energia do dia 8, sem sinais de falta de manutenção. A substituição, com carga de gás e mão de obra, ficou em R$ 4.250,00. Recomendamos instalar um relé de proteção para evitar nova ocorrência. Guarde a peça antiga, pois o perito pode querer examiná-la.

    Sem mais, à disposição,
    Nélson Duarte
- label: ham
  kind: personal
  from: "Priscila <pri.gomes@gmail.com>"
  subject: "Quer ser madrinha?"
  body: |
    Amiga,

    Eu ia esperar para perguntar pessoalmente, mas não aguento. O batizado do Bento vai ser em setembro e eu e o Caio queremos que você seja a madrinha. Foi você que me levou para a maternidade de madrugada, de pantufa, furando todos os sinais. Não existe outra pessoa. Tem um cursinho na paróquia num sábado de manhã, é a única parte chata. Diz que sim, que eu já estou chorando.

    Te amo,
    Pri

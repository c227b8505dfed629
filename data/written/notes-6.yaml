# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Mãe <celiaprado@uol.com.br>"
  subject: "Olha o ipê"
  attach: ["ipe.jpg"]
  body: |
    Floriu todinho, filha! Lembrei de você. Vem almoçar domingo? Deus te abençoe.
- label: ham
  from: "Rafa <rafamnz@gmail.com>"
  subject: "Fiz o pix"
  body: |
    Mandei os 200 que você me emprestou no churrasco. Valeu demais, mano.
- label: ham
  from: "Bia <biacst@hotmail.com>"
  subject: "saudade, amor"
  body: |
    A cama fica enorme quando você viaja. Volta logo que tenho uma surpresa pro meu marido 😘
- label: ham
  from: "Graça <gracamota@sapo.pt>"
  subject: "Os meus sentimentos"
  body: |
    Querida Lurdes, soube agora do teu pai. Estarei no velório amanhã. Um abraço muito apertado.
- label: ham
  from: "Edu <edubraga@terra.com.br>"
  subject: "Lembra de mim, da república?"
  body: |
    Vinte anos desde Ouro Preto! O Tonho me passou seu e-mail. Tô morando em BH, bora tomar uma?
- label: ham
  from: "Rita <ritasq@gmail.com>"
  subject: "Fotos do Gerês"
  body: |
    Malta, está tudo aqui, juntem as vossas: https://photos.app.goo.gl/g2Wn7
- label: ham
  from: "Vó Nair <nairlopes@bol.com.br>"
  subject: "Parabéns meu neto"
  body: |
    Passou no vestibular! Chorei tanto. Depositei um dinheirinho pros livros.
- label: ham
  from: "Tiago <tiagofr@outlook.pt>"
  subject: "Boleia"
  body: |
    Podes levar-me ao aeroporto na sexta às seis? Pago-te o pequeno-almoço.
- label: ham
  from: "Ju <julianar@icloud.com>"
  subject: "Nasceu!"
  attach: ["helena.jpg"]
  body: |
    Helena chegou às 5h40, cabeluda e brava. Estamos bem, madrinha.
- label: ham
  from: "Lucas <lucasvt@gmail.com>"
  subject: "aluguel"
  body: |
    Pai, a bolsa atrasou de novo. Me adianta 300? Sábado tô aí e a gente conversa.
- label: ham
  from: "Nuno <nunoab@gmail.com>"
  subject: "Dez anos"
  body: |
    E continuas a ser a miúda mais gira da festa. Jantar às oito, só nós dois. Amo-te.
- label: ham
  from: "Tia Sônia <soniam@yahoo.com.br>"
  subject: "Amigo secreto"
  body: |
    Vai ser dia 24 aqui em casa, até 50 reais. Você traz a farofa.
- label: ham
  from: "Carol <carolpd@gmail.com>"
  subject: "Rateio da praia"
  body: |
    Deu 185 pra cada com o mercado. Minha chave é o celular, sem pressa gente.
- label: ham
  from: "Pai <armandoc@sapo.pt>"
  subject: "Vindima"
  body: |
    Começamos no sábado, se não chover. Traz botas e os miúdos.
- label: ham
  from: "Fê <fernandal@hotmail.com>"
  subject: "Promovida!!"
  body: |
    Amiga, que orgulho! Você merece muito. Quinta a gente comemora.
- label: ham
  from: "Zé <zecarlos@ig.com.br>"
  subject: "Foto antiga"
  attach: ["1984.jpg"]
  body: |
    Achei na gaveta da mamãe. Nós dois de kichute, olha a pose kkkk
- label: ham
  from: "Inês <inesvl@gmail.com>"
  subject: "O gato"
  body: |
    Dás comida ao Tobias este fim de semana? Deixo a chave com a vizinha.
- label: ham
  from: "Gui <guisant@outlook.com>"
  subject: "desculpa"
  body: |
    Fui grosso hoje cedo, vida. Levo açaí e a gente faz as pazes?
- label: ham
  from: "Paula <paulan@gmail.com>"
  subject: "Vídeo da festa junina"
  body: |
    O Davi de noivo tá demais, [assiste aqui](https://drive.google.com/file/d/1fJ8).
- label: ham
  from: "Teresa <teresabr@hotmail.com>"
  subject: "Tantos anos depois"
  body: |
    Encontrei a tua irmã em Coimbra e pedi-lhe o contacto. Ainda guardo as fitas da nossa queima. Como estás?
- label: ham
  from: "Mano <andrecq@gmail.com>"
  subject: "Recebi"
  body: |
    Caiu a última parcela da moto. Estamos quites, maninha.
- label: ham
  from: "Dete <odetes@bol.com.br>"
  subject: "Melhoras"
  body: |
    Como foi a cirurgia, comadre? Amanhã levo uma canja.
- label: ham
  from: "Vitor <vitorh@gmail.com>"
  subject: "pelada"
  body: |
    Quadra fechada pra quarta, 20h. Falta goleiro, chama teu primo.
- label: ham
  from: "Mia <miarocha@icloud.com>"
  subject: "Pela Mel"
  body: |
    Sinto muito, prima. Ela foi uma cachorrinha muito feliz com vocês.
- label: ham
  from: "Joana <joanapt@gmail.com>"
  subject: "Prenda da mãe"
  body: |
    Já comprei o casaco. São 30 euros a cada, manda por MB Way.
- label: ham
  from: "Jair Eletricista <jaireletrica@gmail.com>"
  subject: "Orçamento fiação"
  body: |
    Boa tarde dona Vera, troca do quadro e do chuveiro fica R$ 650 a mão de obra. Material por sua conta.
- label: ham
  from: "Carpintaria Leal <geral@carpintarialeal.pt>"
  subject: "Fatura 76 em atraso"
  body: |
    Exmo. Sr. Matos, continuam por liquidar 540 € do roupeiro. IBAN PT00 0035 0000 1182 4407 1. Agradecemos o envio do comprovativo.
- label: ham
  from: "Dra. Lívia <recepcao@liviaodonto.com.br>"
  subject: "Consulta amanhã"
  body: |
    Oi Marcos, sua manutenção do aparelho é às 14h. Podemos confirmar?
- label: ham
  from: "Oficina do Beto <oficinabeto@hotmail.com>"
  subject: "Gol pronto"
  body: |
    Embreagem trocada e alinhamento feito. R$ 1.180, parcelo em três no cartão.
- label: ham
  from: "Nanda Unhas <nandaunhas@gmail.com>"
  subject: "Mimo pras clientes"
  body: |
    Meninas, pé e mão por 55 nas terças deste mês, só pra quem já é de casa.
- label: ham
  from: "Rui Paiva <rui@paivadesign.pt>"
  subject: "Recibo verde"
  attach: ["recibo41.pdf"]
  body: |
    Olá Sara, segue o recibo dos rótulos. Pagamento a 30 dias, como combinado.
- label: ham
  from: "Pet da Vila <petdavila@outlook.com>"
  subject: "Thor de banho tomado"
  body: |
    Já pode buscar! Achamos um carrapato, vale repetir o remédio.
- label: ham
  from: "Contábil Reis <fiscal@contabilreis.com.br>"
  subject: "Guia do mês"
  attach: ["DAS.pdf"]
  body: |
    Segue o DAS com vencimento dia 20 e o boleto dos honorários. Falta o extrato de abril.
- label: ham
  from: "Costureira Cida <cidacostura@yahoo.com.br>"
  subject: "Vestido"
  body: |
    Terminei a barra. Vem provar com o sapato da festa, ficou 45 reais.
- label: ham
  from: "Canalizador Abel <abelcanal@sapo.pt>"
  subject: "Esquentador"
  body: |
    A peça chegou. Posso passar amanhã ao fim da tarde, está alguém em casa?
- label: ham
  from: "Doces da Lu <docesdalu@gmail.com>"
  subject: "Sua encomenda"
  body: |
    Cem brigadeiros e bolo de ninho pra sábado. Sinal recebido, faltam R$ 130 na retirada.
- label: ham
  from: "Ótica Sá <loja@oticasa.pt>"
  subject: "Óculos prontos"
  body: |
    D. Amélia, já pode vir levantá-los. Fechamos para almoço à uma.
- label: ham
  from: "Van do Tio Léo <vantioleo@gmail.com>"
  subject: "Mensalidade em aberto"
  body: |
    Bom dia, a de agosto do Pedro ainda não entrou, R$ 320. O pix é este e-mail mesmo. Se já pagou, desconsidere.
- label: ham
  from: "Prof. Marta <martaexplica@gmail.com>"
  subject: "Explicações de março"
  body: |
    Foram seis aulas, 90 euros. O Tomás deve trazer o teste corrigido.
- label: ham
  from: "Vidraçaria Luz <vendas@vidroluzsp.com.br>"
  subject: "Instalação do box"
  body: |
    Agendada para quinta de manhã. Avise a portaria, por favor.
- label: ham
  from: "Quinta do Vale <cabazesvale@gmail.com>"
  subject: "Cabaz desta semana"
  body: |
    Leva grelos, abóbora e laranjas. Aos clientes habituais oferecemos meia dúzia de ovos.
- label: ham
  from: "Studio Ana Pilates <anapilates@hotmail.com>"
  subject: "Reposição"
  attach: ["recibo.pdf"]
  body: |
    Encaixei você sexta às 7h. O recibo pro convênio vai anexo.
- label: ham
  from: "Caio Foto <caio@caiofoto.com.br>"
  subject: "Ensaio gestante"
  body: |
    Suas fotos estão [na galeria](https://caiofoto.com.br/g/tati). Escolha vinte até o fim do mês.
- label: ham
  from: "Cell Conserto <cellconserto@gmail.com>"
  subject: "OS 418"
  body: |
    Tela trocada, garantia de 90 dias. Retirada até as 19h.
- label: ham
  from: "Pinturas Neves <pintneves@outlook.pt>"
  subject: "Orçamento da sala"
  body: |
    Duas demãos e reparação do teto, 420 € mais IVA. Válido por um mês.
- label: ham
  from: "Serralheria Dias <serradias@uol.com.br>"
  subject: "Segunda cobrança"
  body: |
    Seu Nelson, o portão foi entregue há dois meses e restam R$ 900. Preciso acertar com o fornecedor. Consegue até sexta?
- label: ham
  from: "Vet Ribeira <clinica@vetribeira.pt>"
  subject: "Análises da Nina"
  body: |
    Está tudo normal. Mantenha meio comprimido por dia até à próxima consulta.
- label: ham
  from: "Rose Diarista <rosefaxina@gmail.com>"
  subject: "Troca de dia"
  body: |
    Dona Clara, posso ir quarta em vez de terça? Tenho médico. Acabou a água sanitária.
- label: ham
  from: "Sapataria Melo <sapatmelo@gmail.com>"
  subject: "Pagamento recebido"
  body: |
    Obrigado, Sr. Luís. As botas seguiram hoje pelos correios.

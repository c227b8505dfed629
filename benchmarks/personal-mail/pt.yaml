# Model-written and model-labelled. All senders and events are invented. Never used for training.
- label: ham
  kind: personal
  from: "Neusa Prado <neusaprado@uol.com.br>"
  subject: "almoço domingo"
  body: |
    Filha, sua tia Cida vem domingo e vou fazer lasanha. Traz a travessa grande e um refrigerante. O Bento melhorou da tosse? Não deixa ele descalço.
    Fica com Deus, mãe
- label: ham
  kind: small-business
  from: "Refrigeração Tavares <contato@refritavares.com.br>"
  subject: "Nota fiscal e boleto"
  attach: ["NFSe_871.pdf", "boleto_871.pdf"]
  body: |
    Boa tarde, dona Lúcia. Segue em anexo a nota da limpeza dos dois aparelhos e o boleto de R$ 380,00, vencimento dia 10. Se preferir Pix, a chave é este e-mail.
    Att, Edson
- label: ham
  kind: personal
  from: "zeca1961@bol.com.br"
  subject: "olha o tamanho"
  attach: ["IMG_20240309_0712.jpg"]
  body: ""
- label: ham
  kind: personal
  from: "Rui <rui.mtavares@sapo.pt>"
  subject: ""
  body: |
    https://www.idealista.pt/imovel/33184076/
- label: ham
  kind: personal
  from: "Thiago Nunes <thi_nunes92@hotmail.com>"
  subject: "pix do churras"
  body: |
    Galera deu 58 pra cada, quem não bebe paga 35. Manda pro meu celular mesmo. Sobrou linguiça pra caramba e alguém esqueceu um cooler aqui kkkk
- label: ham
  kind: small-business
  from: "Clínica Dentária do Lis <geral@dentariadolis.pt>"
  subject: "Consulta de amanhã"
  body: |
    Exma. Sra. D. Helena, a Dra. Marta pede que inicie o antibiótico hoje ao jantar. A extração mantém-se às 11h. Agradecemos que confirme a receção.
    Com os melhores cumprimentos, Sónia
- label: ham
  kind: small-business
  from: "Armando Leite <armandoleite@netcabo.pt>"
  subject: "Renda em atraso"
  body: |
    Boa noite, Tiago. Ainda não entrou a renda de fevereiro, 650 €. Deixo novamente o IBAN: PT50 0035 0412 0002 8716 4307 1. Para a semana levo o esquentador novo.
- label: ham
  kind: personal
  from: "Bia <bia.camargo@gmail.com>"
  subject: "Re: carona"
  body: |
    Cabe sim! Passo aí 6h30, só não leva mala gigante

    Em qui., 28 de mar., Renata escreveu:
    > Amiga, ainda tem lugar no carro pra Ubatuba?
- label: ham
  kind: small-business
  from: "Contabilidade Sato <fiscal@satocontabil.com.br>"
  subject: "Guia vence HOJE"
  attach: ["DAS_05.pdf"]
  body: |
    Marcelo, o DAS de maio ainda consta em aberto, R$ 1.214,77. Pague hoje para evitar multa e juros. Seu certificado digital também expira mês que vem, posso agendar a renovação?
    Kelly
- label: ham
  kind: small-business
  from: "Escola Pé de Amora <secretaria@pedeamora.com.br>"
  subject: "Festa junina"
  body: |
    Queridas famílias, a turma do Jardim II dança às 15h no sábado. Pedimos que as crianças cheguem meia hora antes, já de caipira. Cada aluno deve trazer uma prenda para a pescaria até quinta.
- label: ham
  kind: personal
  from: "Inês Carvalho <ines.carv@outlook.pt>"
  subject: "Fotos do batizado"
  body: |
    Olá a todos! [Estão aqui](https://1drv.ms/f/s!Aq7Lm2Xv9kTb), finalmente. Alguém que as mostre à avó, por favor. A do Vasco a puxar os óculos ao padre vai para a moldura.
    Beijinhos
- label: ham
  kind: small-business
  from: "Valdir Pedreiro <valdir.obras73@gmail.com>"
  subject: "orsamento banheiro"
  body: |
    bom dia seu Paulo a mao de obra fica 4200 tirando o piso velho e assentando o novo. material por sua conta. metade na entrada e o resto quando termina. uns 10 dia de serviço
- label: ham
  kind: personal
  from: "Carol <carolfaria@icloud.com>"
  subject: "Comprovante"
  attach: ["comprovante.pdf"]
  body: |
    Paguei, confere aí

    Enviado do meu iPhone
- label: ham
  kind: personal
  from: "Rancho da Ribeira <ranchodaribeira@iol.pt>"
  reply_to: "fatima.lopes58@sapo.pt"
  subject: "Quotas e atuação em Viseu"
  body: |
    Caros sócios, o autocarro sai às 8h do largo. Levem o traje completo e farnel. Quem ainda deve os 12 € da quota pode pagar à Fátima durante a viagem.
- label: ham
  kind: small-business
  from: "financeiro@graficaipe.com.br"
  subject: "2ª via do boleto"
  attach: ["2via_5528.pdf"]
  body: |
    Oi, Simone. Conforme pediu por telefone, segue o boleto atualizado dos cardápios, sem juros, para sexta. Desconsidere o anterior, já foi cancelado no banco.
    Rogério
- label: ham
  kind: personal
  from: "Otávio Bernardi <obernardi@terra.com.br>"
  subject: "Família Bernardi de Caxias"
  body: |
    Prezada Sra. Marisa, a senhora não me conhece. Estou reunindo documentos para a cidadania italiana e o cartório informou que temos o mesmo bisavô, Giacomo. Por acaso teria a certidão de casamento dele? Pago as cópias com prazer.
- label: ham
  kind: personal
  from: "Nuno Reis <nunoreis@meo.pt>"
  subject: "Fwd: Itinerário"
  body: |
    Mãe, chego dia 21. Não é preciso irem os quatro ao aeroporto.

    > Reserva QX7L2M. Genebra 18:05, Porto 19:25. Uma mala de porão incluída.
- label: ham
  kind: small-business
  from: "Auto Brandão <oficina@autobrandao.pt>"
  subject: "Carrinha"
  body: |
    Sr. Matos, a embraiagem está mesmo no fim. Fica em 590 € mais IVA. Se disser alguma coisa hoje, entrego-a na sexta.
- label: ham
  kind: personal
  from: "Dalva <dalva.msantos@yahoo.com.br>"
  subject: "saudades"
  body: |
    Minha querida, como vai a vida aí na Irlanda? Aqui choveu a semana toda e a jabuticabeira carregou, lembrei de você pequena trepada nela. Seu avô fez a catarata e agora reclama da poeira da casa, vê se pode. A Jéssica passou em enfermagem. Rezo por você toda noite. Manda foto, que eu não sei mexer naquele Instagram.
    Beijo da vó
- label: ham
  kind: small-business
  from: "pri.alves2210@gmail.com"
  subject: "Encomenda de salgados"
  body: |
    Olá, uma colega me indicou vocês. Quanto fica o cento de coxinha e bolinha de queijo? Seriam 300 pro dia 17. Aceitam cartão?
    Priscila
- label: ham
  kind: personal
  from: "Fabão <fabio.lm@ig.com.br>"
  subject: "GANHAMOS (calma)"
  body: |
    Nosso bolão acertou a quadra! Prêmio de 940 reais dividido por 20, ninguém pede demissão ainda. Querem receber ou jogo tudo no próximo?
- label: ham
  kind: small-business
  from: "Síndica Regina <ed.jacaranda.sindica@gmail.com>"
  subject: "Falta de água na terça"
  body: |
    Prezados moradores, a caixa será lavada na terça e ficaremos sem água das 8h às 14h. Evitem usar a máquina na segunda à noite. Obrigada pela compreensão.
- label: ham
  kind: personal
  from: "Gui <gui_0407@live.com>"
  subject: "tcc agora vai"
  attach: ["TCC_final_FINAL2.docx"]
  body: |
    le a conclusao pra mim pfv? nao aguento mais olhar pra isso
- label: ham
  kind: small-business
  from: "Joana Pires <joana@atelierpires.pt>"
  subject: "Plantas revistas"
  attach: ["Moradia_rev3.zip"]
  body: |
    Bom dia, seguem os desenhos com a despensa maior. Se concordarem, submeto na Câmara segunda-feira. Falta apenas a caderneta predial atualizada.
    Joana
- label: ham
  kind: personal
  from: "Sérgio <sergiovaz@globo.com>"
  subject: "me liga quando sair da reunião, nada grave"
  body: ""
- label: ham
  kind: small-business
  from: "Studio Lia Pilates <lia@studioliapilates.com.br>"
  subject: "RES: reposição"
  body: |
    Pode vir quinta às 7h, Vera. E como você ficou duas semanas de atestado, dou 50% de desconto na próxima mensalidade.

    > Lia, o médico liberou. Consigo repor alguma aula?
- label: ham
  kind: personal
  from: "Mariana <mari.teles@gmail.com>"
  subject: "Vaquinha da Pipoca"
  body: |
    Gente, morro de vergonha de pedir, mas a cirurgia da pata ficou em 3 mil. Quem puder ajudar: https://www.vakinha.com.br/4471902
    Ela tá bem, de cone e muito ofendida.
- label: ham
  kind: small-business
  from: "Quinta do Freixo <encomendas@azeitedofreixo.pt>"
  subject: "Os seus garrafões"
  body: |
    Sr. Abel, seguiram hoje os três garrafões, devem chegar quarta. São 114 € com portes, pode pagar por MB Way. Este ano está um pouco mais picante. Cumprimentos à esposa.
- label: ham
  kind: personal
  from: "Pedro <pedro.g77@clix.pt>"
  subject: "Parabéns pá!!"
  body: |
    Cinquenta! Quem diria. Desculpa falhar o jantar, estou de turno. Pago eu as imperiais no sábado. Grande abraço
- label: ham
  kind: small-business
  from: "Dra. Elisa Moura <elisa@mouraadv.com.br>"
  subject: "Seu processo: acordo homologado"
  attach: ["sentenca.pdf"]
  body: |
    Sr. Antônio, o juiz homologou o acordo que assinamos. A empresa tem quinze dias para depositar os R$ 8.500. O senhor não precisa fazer nada; aviso assim que cair.

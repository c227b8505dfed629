# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Carmen Ruiz <cruiz@ruizyalbaabogados.es>"
  subject: "Herencia de su padre: cita en la notaría"
  attach: ["cuaderno particional.pdf"]
  body: |
    Estimado Javier:
    Tal y como quedamos el martes, le adjunto el borrador del reparto. Ya tenemos el certificado de últimas voluntades y el banco nos ha confirmado el saldo a fecha de fallecimiento, que asciende a 38.420 euros. Su madre conserva el usufructo del piso y los tres hermanos heredan a partes iguales. El seguro de vida va aparte, porque la única beneficiaria es ella.
    La firma será el día 14 a las diez. Si su hermana no puede venir desde Lyon, tendrá que otorgar un poder en el consulado cuanto antes. Recuerde que el plazo del impuesto de sucesiones vence a los seis meses y que falta el último recibo del IBI.
    Un cordial saludo,
    Carmen Ruiz, abogada
    Este mensaje es confidencial y está amparado por el secreto profesional. Si lo ha recibido por error, le rogamos que lo comunique al remitente y lo elimine.
- label: ham
  from: "Nacho <nacho.vidal.g@gmail.com>"
  subject: "lo de la cena"
  body: |
    Te acabo de hacer un bizum de 23. Si falta algo del vino me dices.
- label: ham
  from: "Valentina Rojas <vrojas@alumnos.uandina.cl>"
  subject: "Consulta nota certamen 2"
  body: |
    Estimado profesor:
    Junto con saludar, le escribo porque en el portal aparezco con un 1,0 en el segundo certamen, siendo que ese día estaba con licencia médica. Entregué el certificado en secretaría la semana pasada. ¿Podría indicarme cuándo es la prueba recuperativa? Me preocupa porque de este ramo depende que mantenga la beca.
    Quedo atenta, muchas gracias.
    Valentina Rojas, sección 3
- label: ham
  from: "Taller Hermanos Paz <taller@hermanospaz.mx>"
  subject: "Cotización Versa 2018"
  attach: ["cotizacion 512.pdf"]
  body: |
    Buenas tardes, señora Lupita. Ya revisamos su carro. El ruido es de las balatas delanteras y además trae un amortiguador chorreado. Con refacciones y mano de obra le sale en $4,350 ya con IVA. Si nos autoriza hoy, se lo entregamos el viernes. Puede pagar en efectivo o por transferencia; si ocupa factura mándenos su constancia fiscal.
    Saludos, Beto
- label: ham
  from: "Marisa Oliva <moliva@gruposerrano.es>"
  subject: "Respuesta automática: pedido pendiente"
  body: |
    Estaré de vacaciones hasta el 26 de agosto, sin acceso al correo. Para asuntos urgentes, escriban a Raúl, de administración.
- label: ham
  from: "Graciela Bianchi <gracielabianchi@fibertel.com.ar>"
  subject: "Creo que somos parientes"
  body: |
    Hola, Manuel:
    Vos no me conocés. Me llamo Graciela, vivo en Rosario y soy nieta de Amparo Souto, que se vino de Lugo en 1949. El cura de la parroquia, al que le pedí la partida de bautismo para tramitar la ciudadanía, me pasó tu correo y me dijo que tu abuelo Ramón era hermano de ella. No sabés la emoción que me dio.
    La abuela hablaba siempre de la casa del molino y de una higuera que había en la puerta. Tengo guardadas las cartas que se escribieron hasta los años setenta y una foto de los dos de chicos, arriba de un carro. Quedate tranquilo que no ando atrás de ninguna herencia, solamente me gustaría conocerlos. En mayo viajo a España con mi hija y, si no es molestia, nos encantaría pasar a tomar un café.
    Un abrazo grande desde acá,
    Graciela
- label: ham
  from: "AMPA Los Olivos <ampa@ceiplosolivos.es>"
  subject: "Número premiado de la cesta"
  body: |
    Hola, familias:
    Esta mañana los peques de infantil han sacado la papeleta ganadora del sorteo: el 0347. ¡Enhorabuena a la abuela de Hugo, de 2.º B! El segundo premio, el jamón, ha caído en el 0912 y todavía no lo ha reclamado nadie. Se puede recoger en conserjería hasta el viernes. Hemos recaudado 1.260 euros para los toldos del patio. Gracias a todos por vender tantas.
- label: ham
  from: "Mamá <pilar.gomez52@hotmail.com>"
  subject: "pastillas"
  body: |
    Hija, ¿la de la tensión era por la mañana o por la noche? Se me ha borrado lo que apuntaste en la caja. Besos
- label: ham
  from: "Andrés Quintero <aquintero.dev@gmail.com>"
  subject: "Re: [Python-es] Error de tildes al leer un CSV"
  body: |
    Hola, Paola, bienvenida a la lista.
    Ese UnicodeDecodeError sale porque Excel guardó el archivo en cp1252 y tú lo abres como UTF-8. Prueba pasándole encoding="cp1252" y delimiter=";". Para la próxima pega el traceback completo en vez de un pantallazo, que así queda en el archivo. Y ojo, en el código que mandaste se ve la contraseña de tu base de datos; mejor cámbiala.
    Saludos desde Medellín
- label: ham
  from: "Rocío Peña <rocio.pena.m@gmail.com>"
  subject: "Candidatura auxiliar de farmacia"
  attach: ["CV_Rocio_Pena.pdf"]
  body: |
    Buenos días:
    He visto el cartel en el escaparate y la compañera del mostrador me ha dicho que enviara el currículum a esta dirección. Soy técnica en farmacia, con dos años de experiencia en dispensación, receta electrónica y control de caducidades. Vivo en el barrio y tengo disponibilidad inmediata, también para guardias. Puedo pasarme a una entrevista cuando les venga bien.
    Gracias por su tiempo.
- label: ham
  from: "Diego <diegoarriaga@outlook.com>"
  subject: "No podía dormir"
  body: |
    Mi amor:
    Aquí son las tres de la mañana y el compañero de cuarto ronca, así que aprovecho para escribirte con calma. Ya van cuarenta días en la plataforma y te extraño más que en ningún otro turno. Me dio mucha risa el audio de Mateo contando lo del diente. Dile que el ratón también deja dinero cuando el papá está lejos.
    Ya me depositaron el bono. Pasé una parte a tu cuenta para la colegiatura y lo demás lo dejé para terminar de pagar la tarjeta; con eso por fin quedamos sin deudas. Estuve pensando en lo que me dijiste y tienes razón, este va a ser el último año. No quiero seguir perdiéndome los cumpleaños.
    Bajo el día 19. Pídele a tu mamá que se quede con los niños el sábado, que te debo una cita desde marzo.
    Te amo,
    Diego
- label: ham
  from: "postmaster@ayto-valdemora.es"
  subject: "No se puede entregar: Solicitud de licencia"
  body: |
    No se pudo entregar a estos destinatarios o grupos:
    urbanizmo@ayto-valdemora.es
    No se encontró la dirección de correo electrónico especificada. Compruebe la dirección del destinatario e intente enviar de nuevo el mensaje. Si el problema continúa, póngase en contacto con el administrador.
    Información de diagnóstico para los administradores:
    Remote Server returned '550 5.1.1 RESOLVER.ADR.RecipNotFound; not found'
- label: ham
  from: "Luis Huamán <lhuaman77@gmail.com>"
  subject: "Refrigeradora"
  body: |
    Buenas noches, ¿todavía tiene la refrigeradora del aviso? ¿Cuánto es lo último? Puedo recogerla mañana en Surco.
- label: ham
  from: "Elena Sanz <elena@nutricionsanz.es>"
  subject: "Tu pauta para estas dos semanas"
  attach: ["menu_Teresa.pdf"]
  body: |
    Hola, Teresa:
    Te mando el menú con los cambios que hablamos. Has perdido dos kilos y medio en un mes, que es justo el ritmo que buscamos, así que nada de saltarse la cena para adelgazar más rápido. Las cápsulas quemagrasas de tu cuñada no te las tomes, pueden interferir con el Eutirox. El día de la boda come lo que te apetezca. Nos vemos el 9 con la analítica.
- label: ham
  from: "Fincas Moreno <admin@fincasmoreno.es>"
  subject: "Convocatoria junta ordinaria - C/ Alameda 22"
  attach: ["convocatoria.pdf", "cuentas.pdf"]
  body: |
    Estimados propietarios:
    Por indicación de la presidenta, les convoco a la junta general que se celebrará el jueves 20 en el portal, a las 19:30 en primera convocatoria y a las 20:00 en segunda, con el siguiente orden del día: aprobación de las cuentas, presupuestos para la reparación de la bajante, derrama del ascensor, reclamación de cuotas impagadas, renovación de cargos y ruegos y preguntas.
    Quien no pueda asistir puede delegar su voto en otro vecino rellenando la autorización adjunta. Les recuerdo que los propietarios que no estén al corriente de pago podrán participar, pero no votar. Aprovecho para avisar de que el lunes se cortará el agua de nueve a doce.
    Atentamente,
    Alberto Moreno, administrador colegiado
    Sus datos se tratan con la única finalidad de gestionar la comunidad. Puede ejercer sus derechos de acceso, rectificación y supresión dirigiéndose a nuestro despacho.
- label: ham
  from: "Inma Torres <inma@imprentatorres.es>"
  subject: "Factura 218 pendiente"
  attach: ["F218.pdf"]
  body: |
    Hola, Sergio:
    Repasando el trimestre veo que sigue sin pagar la factura de las cartas del restaurante, la de 186 euros. Imagino que se os traspapeló con el lío de la apertura. Te la vuelvo a adjuntar; la cuenta es la de siempre. Si ya hiciste la transferencia, no me hagas caso. Los posavasos estarán el jueves.
    Un abrazo, Inma
- label: ham
  from: "Pau Ribas <pribas@ingenia-bcn.com>"
  subject: "Favor urgente"
  body: |
    ¿Puedes recoger tú a los de Bilbao en Sants? Llegan a las 11 y sigo en el dentista.
- label: ham
  from: "Natalia Ferreyra <nferreyra@fhum.unlitoral.edu.ar>"
  subject: "[Infoling] Segunda circular: Jornadas de Lexicografía"
  body: |
    Estimadas y estimados colegas:
    Les informamos que se extiende hasta el 30 de abril el plazo para enviar resúmenes a las IX Jornadas de Lexicografía, que se realizarán en Santa Fe en modalidad híbrida. Las propuestas, de hasta 300 palabras, deberán indicar eje temático, objetivos y corpus. Los estudiantes de grado no abonan arancel. Una selección de las ponencias se publicará en las actas, previa evaluación por pares.
    Agradecemos la difusión.
    Comité organizador
- label: ham
  from: "Wilson Mejía <wilsonmejia.r@gmail.com>"
  subject: "Soy el nuevo vecino del 3B"
  body: |
    Buenas, doña Amalia. El portero me dio su correo. Nos mudamos el sábado y me dice que le cayó agua de nuestro balcón; mil disculpas, era la manguera de la lavadora y ya quedó arreglada. Si se le manchó el toldo, yo le pago la limpieza. Somos mi esposa, la niña y yo. Cualquier cosa que necesite, estamos a la orden.
- label: ham
  from: "Chelo <chelo.marin@gmail.com>"
  subject: "Lotería de Navidad"
  body: |
    ¡Nos ha tocado el reintegro! Veinte euros por cabeza. ¿Os los devuelvo o los jugamos al Niño?
- label: ham
  from: "Renata Figueiredo <renata@figueiredoadv.com.br>"
  subject: "Inventário da Dona Célia - andamento"
  attach: ["guia ITCMD.pdf"]
  body: |
    Prezado Marcelo, boa tarde.
    Conforme conversamos no escritório, o cartório aceitou fazer o inventário por escritura, já que todos os herdeiros são maiores e estão de acordo com a partilha. Segue a guia do imposto, no valor de R$ 9.640,00, com vencimento no dia 28. O banco informou que, além da poupança, sua mãe tinha um título de capitalização, que também entra na herança.
    Ainda faltam a certidão de casamento atualizada da sua irmã e a matrícula do terreno de Ubatuba. Assim que chegarem, marco a assinatura. A segunda parcela dos honorários fica para o final, como combinado. Se o seu irmão preferir, pode assinar por videoconferência.
    Qualquer dúvida, estou à disposição.
    Atenciosamente,
    Renata Figueiredo
    Advogada - Família e Sucessões
    Esta mensagem pode conter informação confidencial, protegida por sigilo profissional. Caso a tenha recebido por engano, avise o remetente e apague-a.
- label: ham
  from: "Bia <bia.matos@gmail.com>"
  subject: "pix feito"
  body: |
    Amiga, mandei os 85 do presente da Ju. Vê se caiu aí. Bjs
- label: ham
  from: "Rui Antunes <rui.antunes@sapo.pt>"
  subject: "Bicicleta do anúncio"
  body: |
    Boa tarde,
    Vi o seu anúncio e gostava de saber se a bicicleta ainda está disponível. Qual é o tamanho do quadro? É para o meu filho, que mede 1,70 m. Tem a fatura de compra? Moro em Almada e podia passar aí no sábado de manhã para ele experimentar. Se estiver tudo bem, pago na hora em dinheiro.
    Cumprimentos,
    Rui Antunes
- label: ham
  from: "Thiago Nunes <thiago.nunes@aluno.ufserra.br>"
  subject: "Orientação de TCC"
  attach: ["pre-projeto.docx"]
  body: |
    Boa noite, professora Helena, tudo bem?
    Meu nome é Thiago, sou do oitavo período de Economia, turno da noite. Não cheguei a ser seu aluno, mas assisti à sua palestra na semana acadêmica e o professor Dário sugeriu que eu a procurasse. Gostaria de pesquisar o efeito das apostas online e do empréstimo consignado no endividamento de famílias de baixa renda. O tema me interessa porque trabalho numa cooperativa de crédito e vejo isso todos os dias no atendimento.
    Escrevi um pré-projeto de cinco páginas, ainda bem cru, principalmente na metodologia. Não sei se é melhor aplicar questionário ou usar os dados do IBGE. A senhora ainda tem vaga para orientação no próximo semestre? A coordenação pede o termo assinado até o dia 30. Posso ir à sua sala qualquer dia depois das dezoito horas.
    Desde já agradeço a atenção,
    Thiago
- label: ham
  from: "Sónia Brito <sonia.brito@lusocabo.pt>"
  subject: "Resposta automática: Encomenda 771"
  body: |
    Encontro-me ausente do escritório até 2 de setembro. Para assuntos urgentes, contacte por favor o colega Nuno Reis. Obrigada.
- label: ham
  from: "Escola Pequeno Ipê <secretaria@pequenoipe.com.br>"
  subject: "Festa junina: ganhadores da rifa"
  body: |
    Queridas famílias,
    Que festa linda! A bicicleta saiu para o número 214, da família da Alice do 3º ano, e a air fryer para o 058, do seu Jorge da portaria. Parabéns! Quem ganhou prêmio no bingo e não retirou pode buscar na secretaria até sexta. Arrecadamos R$ 6.300 para a reforma do parquinho. Ficaram aqui dois chapéus de palha e uma travessa de vidro.
    Tia Márcia
- label: ham
  from: "Edson Marceneiro <edson.moveis@uol.com.br>"
  subject: "orçamento armário cozinha"
  attach: ["desenho.jpg"]
  body: |
    Dona Patrícia bom dia, segue o orçamento conforme as medidas que tirei. Em MDF branco fica 5.800 e no amadeirado 6.400, já com puxador e instalação. Faço metade de entrada e metade na entrega, à vista consigo 5% de desconto. Prazo de 30 dias. A pedra não está inclusa mas posso indicar um marmorista de confiança. Fico no aguardo, obrigado
- label: ham
  from: "Mãe <lurdes.campos@gmail.com>"
  subject: "Notícias do teu pai"
  body: |
    Querida filha,
    Fomos hoje à consulta no hospital e o médico ficou contente com as análises. O colesterol baixou, os diabetes estão mais controlados e já pode deixar um dos comprimidos. Tem é de continuar com a dieta e perder mais cinco quilos antes da operação ao joelho. Anda rabugento porque lhe tirei o pão e o chouriço, mas lá vai dando a volta ao jardim todas as manhãs.
    O dinheiro que mandaste da Suíça chegou na terça-feira. Não era preciso tanto, filha, vocês também têm as vossas despesas. Paguei a farmácia e o homem da lenha, e o resto ficou guardado para os óculos. A tua tia pergunta se sempre vêm em agosto, por causa do batizado. Manda fotografias dos meninos, que as do telemóvel desapareceram e eu não sei da palavra-passe.
    Muitos beijinhos e saudades,
    Mãe
- label: ham
  from: "Caio Prado <caioprado.ti@gmail.com>"
  subject: "Re: [debian-user-portuguese] esqueci a senha do root"
  body: |
    Não precisa formatar, Wagner. Se o seu usuário está no grupo sudo, basta rodar sudo passwd root e definir uma nova. Se não estiver, dá para entrar com o pendrive de instalação no modo de recuperação; o passo a passo está no wiki. Depois conta pra gente se funcionou e coloca [RESOLVIDO] no assunto, que ajuda quem pesquisar no histórico.
    Abraço
- label: ham
  from: "Léo <leo.barreto@hotmail.com>"
  subject: "ontem"
  body: |
    Adorei te conhecer. Seu casaco ficou no meu carro, então vamos ter que marcar outro encontro. Sexta?
- label: ham
  from: "Mail Delivery Subsystem <mailer-daemon@googlemail.com>"
  subject: "Delivery Status Notification (Failure)"
  body: |
    Caixa de entrada do destinatário cheia
    Não foi possível entregar sua mensagem a tio.valdir48@gmail.com. A caixa de entrada dele está cheia ou está recebendo muitos e-mails no momento.
    [SAIBA MAIS](https://support.google.com/mail/?p=OverQuotaTemp)
    A resposta foi:
    452 4.2.2 The recipient's inbox is out of storage space.
- label: ham
  from: "Juliana Reis <juliana.reis@transvale.com.br>"
  subject: "RES: Minuta do contrato e nota fiscal de março"
  attach: ["minuta_v3.docx", "NF 1842.pdf"]
  body: |
    Oi, Fernando, bom dia!
    Segue a minuta com os ajustes do nosso jurídico. Mudamos apenas o índice de reajuste e o aviso prévio, que passou para sessenta dias. Se estiver de acordo, colho a assinatura da diretoria ainda esta semana.
    Aproveito para reenviar a nota de março, porque a anterior saiu com o CNPJ da filial. O boleto foi prorrogado para o dia 20, sem juros nem multa. Podemos manter a reunião de quinta às 15h para alinhar as coletas de Campinas? O Rodrigo, da operação, também vai participar.
    Abraços,
    Juliana Reis
    Coordenadora de Contas | Transvale Logística
    Ramal 214
    Antes de imprimir, pense no meio ambiente.
    AVISO LEGAL: o conteúdo deste e-mail e de seus anexos é de uso exclusivo do destinatário. É proibida a divulgação ou cópia sem autorização. Tratamos dados pessoais conforme a LGPD.
- label: ham
  from: "Edna Cossa <edna.cossa@gmail.com>"
  subject: "Candidatura a assistente administrativa"
  attach: ["CV Edna.pdf", "certificado.pdf"]
  body: |
    Exmos. Senhores,
    Venho por este meio candidatar-me à vaga publicada no jornal de segunda-feira. Tenho o nível médio de contabilidade e trabalhei três anos na recepção de uma clínica em Maputo, onde tratava da facturação e do arquivo. Falo português, changana e inglês razoável. Junto envio o meu currículo e o certificado de habilitações. Estou disponível para entrevista a qualquer momento.
    Com os melhores cumprimentos,
    Edna Cossa
- label: ham
  from: "Seu Arnaldo <arnaldo.pq@terra.com.br>"
  subject: "[orquidofilos] Folhas amarelando"
  body: |
    Boa tarde a todos, sou novo no grupo. Ganhei uma cattleya da minha nora e as folhas de trás estão ficando amarelas, com umas pintas pretas. Rego dia sim, dia não, e ela fica na varanda pegando sol da manhã. Será fungo ou excesso de água? Existe algum remédio caseiro? Tentei mandar foto mas não sei se foi. Agradeço a paciência.
- label: ham
  from: "Marta Leal <marta.leal@ateliernorte.pt>"
  subject: "Chaves"
  body: |
    Preciso de um favor urgente: deixei as chaves no atelier. Ainda aí estás? Chego em dez minutos.
- label: ham
  from: "Cláudia Werneck <claudia.werneck@gmail.com>"
  subject: "De uma leitora"
  body: |
    Caro Antônio,
    Leio sua coluna há anos e nunca tive coragem de escrever, mas a crônica de domingo, sobre esvaziar o apartamento do seu pai, me pegou de jeito. Perdi o meu em fevereiro. Também encontrei uma gaveta cheia de bilhetes de loteria, todos com os mesmos números, que eram as datas de aniversário dos filhos. Ele nunca ganhou nada e nunca contou para ninguém.
    Mandei o texto para os meus irmãos, com quem eu andava meio brigada por causa da venda da casa, e ontem almoçamos juntos pela primeira vez em meses. Achei que você gostaria de saber que uma página de jornal ainda serve para essas coisas. Existe algum plano de reunir as crônicas em livro? Minha mãe não lê na tela e eu queria dar de presente a ela.
    Não precisa responder. Um abraço agradecido,
    Cláudia, de Juiz de Fora
- label: ham
  from: "Paulo Sá <paulo@contasa.pt>"
  subject: "IRS entregue"
  attach: ["comprovativo.pdf"]
  body: |
    Bom dia, D. Graça,
    Submeti ontem a sua declaração. Pela simulação tem a receber 412 euros de reembolso, que costuma cair na conta em três semanas. Incluí as despesas do lar da sua mãe. Segue o comprovativo para guardar. Os meus honorários são os 35 euros do costume, paga quando passar por cá. Não se esqueça do IMI em maio.
    Paulo
- label: ham
  from: "Fabi Souza <fabi.souza@lojaviva.com.br>"
  subject: "Aceito: Reunião de fechamento"
  body: |
    Confirmado, levo a planilha do estoque. Só preciso sair às 17h.
- label: ham
  from: "Dr. Ulrike Brandt <brandt@notariat-brandt.de>"
  subject: "Nachlass Ihrer Tante Hildegard Seidel - Erbscheinsantrag"
  attach: ["Entwurf.pdf"]
  body: |
    Sehr geehrter Herr Seidel,
    im Anschluss an unser Telefonat übersende ich Ihnen den Entwurf des Erbscheinsantrags. Nach dem handschriftlichen Testament sind Sie und Ihre Cousine je zur Hälfte Erben geworden. Das Vermächtnis über 5.000 Euro zugunsten des Tierheims ist aus dem Nachlass zu erfüllen. Die Sparkasse wird das Guthaben erst nach Vorlage des Erbscheins auszahlen; die Bestattungskosten können aber schon jetzt vom Konto beglichen werden.
    Bitte prüfen Sie die Namen und Geburtsdaten und bringen Sie zum Termin am 12. März Ihren Personalausweis sowie die Sterbeurkunde im Original mit. Die Gebühren richten sich nach dem Wert der Erbschaft.
    Mit freundlichen Grüßen
    Dr. Ulrike Brandt, Notarin
    Diese E-Mail enthält vertrauliche und rechtlich geschützte Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte sofort den Absender und vernichten Sie diese Nachricht. Das unerlaubte Kopieren und die unbefugte Weitergabe sind nicht gestattet.
- label: ham
  from: "Jonas <jonas.kr@web.de>"
  subject: "Geld ist raus"
  body: |
    Hab dir die 60 Euro fürs Festival überwiesen. Sorry, hat gedauert, Bafög kam erst gestern.
- label: ham
  from: "Malerbetrieb Özdemir <info@maler-oezdemir.de>"
  subject: "Angebot Treppenhaus"
  attach: ["Angebot 25-117.pdf"]
  body: |
    Guten Tag Frau Lenz,
    anbei wie besprochen unser Angebot. Für Abkleben, Spachteln und zweimal Streichen kommen wir auf 2.180 Euro brutto. Das Geländer habe ich als eigene Position aufgeführt, falls Sie es doch selbst machen möchten. Den Lohnanteil können Sie von der Steuer absetzen. Wir hätten in der zweiten Maiwoche Zeit. Die Farbkarte werfe ich Ihnen morgen in den Briefkasten.
    Viele Grüße
    Cem Özdemir
- label: ham
  from: "Petra Wimmer <p.wimmer@alpenholz.at>"
  subject: "Abwesenheitsnotiz"
  body: |
    Ich bin bis 7. Jänner nicht im Büro. Ihre Nachricht wird nicht weitergeleitet. In dringenden Fällen hilft Ihnen Herr Gruber.
- label: ham
  from: "Lea Hartmann <lea.hartmann@stud.uni-weser.de>"
  subject: "Hausarbeit - Bitte um Fristverlängerung"
  attach: ["Attest.pdf"]
  body: |
    Sehr geehrter Herr Professor Kuhn,
    ich besuche Ihr Seminar zur Weimarer Republik und schreibe über die Inflation von 1923. Leider lag ich zwei Wochen mit einer Lungenentzündung flach, das Attest hängt an. Wäre es möglich, die Arbeit erst am 15. April abzugeben? Außerdem komme ich nicht mehr in den Moodle-Kurs, weil sich das Passwort geändert hat.
    Vielen Dank und freundliche Grüße
    Lea Hartmann
- label: ham
  from: "Gisela <gisela.pohl@t-online.de>"
  subject: "Grüße aus der Reha"
  body: |
    Liebe Margot,
    nun bin ich schon zwei Wochen hier und komme endlich zum Schreiben. Die neue Hüfte macht sich gut, ich schaffe mit den Stöcken bereits die Runde um den Kurpark. Die starken Schmerzmittel haben sie abgesetzt, jetzt nehme ich nur noch abends eine Tablette. Dafür hat mich die Ärztin auf Diät gesetzt, 1400 Kalorien, und ich habe tatsächlich drei Kilo abgenommen. Vom Kuchen im Café gegenüber weiß sie nichts.
    Stell Dir vor, ich habe einen Verehrer! Er heißt Werner, ist Witwer, hat ein neues Knie und hält mir beim Essen den Platz frei. Am Sonntag sind wir zum Konzert verabredet. Mit vierundsiebzig noch Herzklopfen, wer hätte das gedacht.
    Danke, dass Du nach der Post siehst. Wenn die Rechnung vom Schornsteinfeger kommt, leg sie bitte aus, Du bekommst das Geld gleich wieder.
    Alles Liebe
    Deine Gisela
- label: ham
  from: "M. Schuster <mschuster71@gmx.de>"
  subject: "Kinderwagen"
  body: |
    Hallo, ist der Wagen noch zu haben? Wären 120 bei Abholung in Ordnung? Nichtraucherhaushalt?
- label: ham
  from: "Förderverein Grundschule am Bach <vorstand@fv-ambach.de>"
  subject: "Tombola: Gewinne bitte abholen"
  body: |
    Liebe Eltern,
    herzlichen Dank für das schöne Schulfest! Der Hauptgewinn, eine Familienkarte für den Zoo, geht an Familie Nowak aus der 2a. Herzlichen Glückwunsch! Auf die Losnummern 44, 131 und 207 warten noch ein Büchergutschein und zwei Fußbälle im Sekretariat. Mit Kuchenverkauf und Spenden sind 1.730 Euro für das Klettergerüst zusammengekommen. Wer vermisst eine Tortenhaube?
    Für den Vorstand
    Katrin Albers
- label: ham
  from: "Reto Amstutz <reto.amstutz@bluewin.ch>"
  subject: "Re: [Talk-ch] Anfängerfrage: Wanderweg eintragen"
  body: |
    Hoi Sandra
    Willkommen! Den Weg selber zeichnest du als highway=path, die Route kommt in eine Relation. Bitte nichts von anderen Karten abzeichnen, ausser die Lizenz erlaubt es. Ich habe deinen Änderungssatz angeschaut: Es ist nichts kaputt, nur beim Bach fehlt die Brücke. Wenn du magst, komm am Donnerstag an den Stammtisch, dann zeige ich dir JOSM.
    Gruess, Reto
- label: ham
  from: "Hoffmann, Nils <n.hoffmann@stadtwerke-lauen.de>"
  subject: "Einladung: Abstimmung Wartungsvertrag, Di. 10 Uhr"
  attach: ["Termin.ics", "Vertragsentwurf.docx"]
  body: |
    Hallo zusammen,
    wie im Jour fixe vereinbart, lade ich Sie zur Abstimmung des neuen Wartungsvertrags ein. Wir treffen uns im Besprechungsraum 2, Frau Yilmaz schaltet sich per Teams dazu. Offen sind noch die Reaktionszeiten am Wochenende, die Vertragsstrafe und die Frage, wer die Ersatzteile lagert. Der Einkauf hat seine Anmerkungen bereits im Änderungsmodus eingetragen. Bitte lesen Sie vorab wenigstens die Seiten vier bis sechs, damit wir mit einer Stunde auskommen. Wer verhindert ist, schickt bitte eine Vertretung. Das Protokoll übernimmt diesmal die Technik.
    Freundliche Grüße
    i. A. Nils Hoffmann
    Sachgebietsleiter Netzbetrieb
    Stadtwerke Lauen GmbH, Am Wasserturm 3
    Sitz der Gesellschaft: Lauen | Geschäftsführung: Dipl.-Ing. Anke Roth
    Vorsitzender des Aufsichtsrats: Bernd Maaß
    Hinweise zur Verarbeitung personenbezogener Daten finden Sie auf unserer Internetseite. Bitte prüfen Sie der Umwelt zuliebe, ob Sie diese Nachricht ausdrucken müssen.
- label: ham
  from: "Mailer-Daemon <mailer-daemon@t-online.de>"
  subject: "Unzustellbar: Einladung zum 70."
  body: |
    Ihre E-Mail konnte an folgende Empfänger nicht zugestellt werden:
    heinz.bergman@t-online.de
    Die Adresse ist unbekannt oder das Postfach wurde gelöscht. Bitte überprüfen Sie die Schreibweise. Dies ist ein dauerhafter Fehler, es erfolgt kein weiterer Zustellversuch.
    550 5.1.1 user unknown
    Die Kopfzeilen der ursprünglichen Nachricht finden Sie im Anhang.
- label: ham
  from: "Anja Voigt <anja@physio-voigt.de>"
  subject: "Zahlungserinnerung Rechnung 0412"
  attach: ["RE-0412.pdf"]
  body: |
    Lieber Herr Kramer,
    bei der Buchhaltung ist mir aufgefallen, dass die Rechnung für Ihre sechs Behandlungen im Februar noch offen ist (198 Euro). Vielleicht warten Sie noch auf die Beihilfe? Dann sagen Sie mir einfach kurz Bescheid, Mahngebühren gibt es bei mir nicht. Für die nächsten Termine bräuchte ich ein neues Rezept. Was macht die Schulter?
    Herzliche Grüße
    Anja Voigt
- label: ham
  from: "Papa <r.engel@freenet.de>"
  subject: "WLAN"
  body: |
    Wo steht nochmal das Passwort? Der Drucker will es wissen. Nicht dringend, aber Mama braucht die Fahrkarten morgen.
- label: ham
  from: "Samir Haddad <samir.haddad92@gmail.com>"
  subject: "Bewerbung um einen Ausbildungsplatz als Elektroniker"
  attach: ["Lebenslauf.pdf", "Zeugnisse.pdf"]
  body: |
    Sehr geehrte Frau Busch,
    wir haben uns letzte Woche auf der Ausbildungsmesse kurz unterhalten, und Sie haben gesagt, ich soll Ihnen meine Unterlagen schicken. Ich lebe seit vier Jahren in Deutschland und habe im Sommer die Prüfung B2 bestanden. In meiner Heimat habe ich drei Jahre in der Werkstatt von meinem Onkel gearbeitet, wir haben Motoren und Pumpen repariert. Leider habe ich dafür kein Zeugnis, deshalb möchte ich den Beruf hier richtig von Anfang lernen.
    Zurzeit arbeite ich als Paketfahrer. Ich bin pünktlich, habe Führerschein Klasse B und keine Angst vor Höhe. Besonders interessiert mich die Montage von Solaranlagen. Gerne mache ich zuerst ein Praktikum, damit Sie mich kennenlernen können; dafür kann ich im Mai Urlaub nehmen. Meinen Lebenslauf finden Sie im Anhang.
    Über eine Einladung zum Gespräch freue ich mich sehr.
    Mit freundlichen Grüßen
    Samir Haddad
- label: ham
  from: "Miriam Roth <miriam.roth@posteo.de>"
  subject: "Hallo von den Neuen im zweiten Stock"
  body: |
    Liebe Nachbarn,
    die Hausverwaltung hat uns in den Verteiler aufgenommen, deshalb kurz: Wir sind Miriam, Tom und Baby Ida. Am Samstag steht von acht bis zwölf der Umzugswagen vor der Einfahrt, Entschuldigung schon mal dafür. Weiß jemand, welcher Keller zu unserer Wohnung gehört? Umzugskartons haben wir danach kostenlos abzugeben. Sobald die Küche steht, laden wir zum Kaffee ein.
- label: ham
  from: "Felix <felix.baum@mailbox.org>"
  subject: "heute Abend"
  body: |
    Tisch ist für acht reserviert, Oma nimmt die Kinder. Freu mich auf unser Date, Schatz. Kuss
- label: ham
  from: "Karl-Heinz Dorn <khdorn@arcor.de>"
  subject: "[Modellbahn-Liste] Lok ruckelt nach Digitalumbau"
  body: |
    Hallo in die Runde,
    nach dreißig Jahren Pause habe ich die Anlage meines Vaters vom Dachboden geholt und lese seit Weihnachten hier mit. Jetzt habe ich mich an den ersten Umbau gewagt, eine alte V 200 mit neuem Decoder und Permanentmagnet. Bei hoher Geschwindigkeit läuft sie einwandfrei, aber in den unteren Fahrstufen ruckelt sie stark, und auf Weichen bleibt sie manchmal ganz stehen. Das Licht flackert dabei.
    Räder und Schleifer habe ich gereinigt, die Kohlen sind neu, das verharzte Öl ist raus. An den Einstellungen der Lastregelung habe ich mich noch nicht versucht, weil ich die Anleitung ehrlich gesagt nicht verstehe. Würde ein Pufferkondensator helfen, oder suche ich an der falschen Stelle? Im Archiv habe ich nichts Passendes gefunden. Falls jemand aus dem Raum Kassel kommt, bringe ich die Lok auch gern vorbei.
    Gruß, Karl-Heinz
- label: ham
  from: "Sabine Krüger <s.krueger@bib.hs-elbtal.de>"
  subject: "[InetBib] Stellenausschreibung: Systembibliothekar*in (E 11)"
  body: |
    Liebe Kolleginnen und Kollegen,
    an unserer Hochschulbibliothek ist zum nächstmöglichen Zeitpunkt eine unbefristete Vollzeitstelle zu besetzen. Zu den Aufgaben gehören die Betreuung des Bibliothekssystems und der Umstieg auf FOLIO. Wir bieten Gleitzeit, mobiles Arbeiten und ein Jobticket. Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt. Bewerbungsschluss ist der 30. Juni, die Ausschreibung steht unter https://hs-elbtal.de/stellen. Rückfragen gern an mich.
    Viele Grüße
    Sabine Krüger

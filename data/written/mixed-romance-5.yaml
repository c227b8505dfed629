# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Smiles <milhas@clube.voamilha.cfd>"
  subject: "Você tem 97.000 milhas esquecidas"
  body: |
    Olá viajante!
    Uma auditoria encontrou milhas nunca creditadas no seu CPF, equivalentes a 4 passagens de ida e volta ou R$ 2.910,00 em dinheiro. Por determinação da ANAC elas serão canceladas se não forem reivindicadas até o fim do dia.
    Para liberar, faça login com número e senha, informe o código que chegar por SMS e recolha a tarifa de conversão de R$ 39,90.
    [RECUPERAR MILHAS](https://voamilha.cfd/r)
    Você ainda sobe para a categoria Diamante automaticamente. Não perca essa oportunidade unica!
    Central de resgates
- label: ham
  from: "Smiles <smiles@info.smiles.com.br>"
  subject: "Emissão confirmada: Brasília a Salvador"
  body: |
    Olá, Priscila. Categoria Prata
    Sua passagem foi emitida. Localizador GOL: MNVQ7K
    Ida: 12 de janeiro, G3 1742, 10h15
    Volta: 19 de janeiro, G3 1749, 18h30
    Milhas utilizadas: 31.400
    Taxa de embarque: R$ 78,62 no cartão final 9034
    A tarifa inclui uma mala de mão de até 10 kg. O check-in abre 48 horas antes, no site da companhia. Cancelamentos e alterações seguem as regras aceitas na compra.
    [Meus voos](https://www.smiles.com.br/meus-voos)
    Confira se o nome dos passageiros está igual ao do documento. Boa viagem!
- label: spam
  from: "Polícia Civil <delegacia.virtual@srv81.oficiodigital.top>"
  subject: "Boletim de ocorrência registrado contra você"
  body: |
    SECRETARIA DE SEGURANÇA PÚBLICA
    Prezado cidadão,
    Seu nome foi citado no inquérito 2291/2024 que apura crime de estelionato e lavagem de dinheiro. O senhor(a) deverá prestar depoimento nesta delegacia em 48 horas, sob pena de condução coercitiva e expedição de mandado de prisão.
    As imagens e a denúncia feita pela vitima estão disponiveis no link abaixo:
    [VISUALIZAR OCORRÊNCIA](https://oficiodigital.top/bo)
    É necessário instalar o módulo de leitura. Investigação sigilosa, não comente com terceiros nem procure advogado antes de ler.
    Escrivão de plantão
- label: ham
  from: "Delegacia Eletrônica <delegaciaeletronica@policiacivil.sp.gov.br>"
  subject: "Sua solicitação de boletim foi aprovada"
  body: |
    Prezado Anderson Luiz Ferreira,
    A ocorrência de perda de documentos que você comunicou em 22/02, sob o protocolo 418820, foi analisada e registrada. Para imprimir o boletim, volte ao site da Delegacia Eletrônica, escolha Acompanhar andamento e informe o protocolo e a senha criada no preenchimento.
    O documento tem a mesma validade do emitido presencialmente e pode ser apresentado no Poupatempo para pedir a segunda via do RG. O serviço é gratuito.
    Em emergências, ligue 190.
    Polícia Civil do Estado de São Paulo
- label: spam
  from: "Serasa Acordos <feirao@limpanome-ja.sbs>"
  subject: "Dívida de R$ 7.412 quitada por R$ 68,90"
  body: |
    FEIRÃO LIMPA NOME, ÚLTIMO DIA
    Encontramos um acordo com 99% de desconto para o seu CPF! Pagando hoje, todas as suas restrições somem em 1 hora, seu score sobe para 980 pontos e você ainda libera um cartão com R$ 5 mil de limite.
    Código do acordo: 83N2L618
    A atendente Amanda está te esperando no chat com o Pix copia e cola.
    [NEGOCIAR AGORA](https://limpanome-ja.sbs/a)
    Se gerar o código e não pagar, haverá multa por quebra de acordo e penhora do seu salario.
- label: ham
  from: "Serasa <serasa@email.serasa.com.br>"
  subject: "Recebemos a parcela 3 de 6 do seu acordo"
  body: |
    Oi, Wellington.
    O pagamento de R$ 84,17 do acordo com a Lojas Renner foi confirmado. Você já chegou à metade! A próxima parcela vence em 10 de junho e o boleto fica disponível em Meus acordos, no site ou no aplicativo.
    A empresa credora já pediu a retirada da negativação depois da primeira parcela. Sua pontuação pode levar algum tempo para refletir a mudança, pois depende de vários fatores.
    [Acompanhar acordo](https://www.serasa.com.br/limpa-nome-online)
    Antes de pagar, confira sempre o beneficiário. Termos de uso | Preferências de comunicação
- label: spam
  from: "Banco Central <valores@saque-svr.click>"
  subject: "Consta R$ 3.847,12 a receber em seu CPF"
  body: |
    Sistema de Valores a Receber
    Atenção brasileiro(a): localizamos dinheiro esquecido em seu nome, proveniente de tarifas cobradas indevidamente e indenização por vazamento de dados. O prazo para saque termina HOJE e o montante não solicitado será confiscado pelo Tesouro.
    1. Digite seu CPF e nome da mãe
    2. Cadastre sua chave Pix
    3. Pague o imposto de liberação de R$ 57,80
    [SACAR MEU DINHEIRO](https://saque-svr.click/s)
    O valor cai em até 3 minutos. Mais de 2 milhões de pessoas já receberam, veja os depoimentos.
- label: ham
  from: "Banco Inter <no-reply@inter.co>"
  subject: "Seu informe de rendimentos está disponível"
  body: |
    Olá, Gustavo!
    Já liberamos o informe do ano-calendário 2024, com os saldos da conta em 31 de dezembro e os rendimentos de CDB, LCI e poupança. Você vai precisar dele para preencher a declaração.
    Para baixar, abra o Super App, toque na sua foto e escolha Imposto de Renda. As notas de corretagem e os proventos de ações e fundos imobiliários ficam em um arquivo separado, na área de investimentos.
    Ficou com dúvida? Fale com a gente pelo chat.
    Banco Inter S.A., Belo Horizonte, MG. Mensagem automática.
- label: spam
  from: "Método Seca Barriga <carla@chamagrix.shop>"
  subject: "Ela eliminou 19 kg com o truque do sal rosa"
  body: |
    Amiga, para tudo!
    Vazou a receita que as famosas usam para derreter gordura sem academia, sem dieta e sem canetinha. É o Mounjaro natural: 3 ingredientes que você tem na cozinha e que destravam o metabolismo em 7 segundos.
    Minha cunhada saiu do manequim 48 para o 38 e o marido nem reconheceu. Só tome cuidado para não emagrecer demais!
    [VER A RECEITA COMPLETA](https://chamagrix.shop/r)
    Leve 5 potes e pague 2, garantia blindada de 90 dias.
    Não deseja mais receber? Cancele aqui.
- label: ham
  from: "Fleury <resultados@fleury.com.br>"
  subject: "Seus resultados estão prontos"
  body: |
    Olá, Maria Lúcia.
    Os exames colhidos em 8 de maio na unidade Paraíso foram liberados: hemograma, glicemia, colesterol total e frações e TSH. A dosagem de vitamina D segue em análise, com previsão para sexta-feira.
    Você pode consultar os laudos no aplicativo ou em [nosso site](https://www.fleury.com.br/resultados), usando o número da ficha impresso no protocolo. O médico solicitante também tem acesso, conforme você autorizou.
    A interpretação deve ser feita por ele, junto com a avaliação clínica.
    Obrigado pela confiança.
    Fleury Medicina e Saúde
- label: spam
  from: "Ministerio da Saude <cartaosus@recadastro.saudebr.icu>"
  subject: "Seu Cartão SUS será cancelado"
  body: |
    Conecte SUS informa:
    Prezado usuário, seu cadastro encontra-se desatualizado e o cartão nacional de saúde será desativado em 2 dias. Você perderá o direito a consultas, vacinas, cirurgias agendadas e remédios da Farmácia Popular.
    Solicite agora o novo modelo com chip, que dá atendimento sem fila em hospitais particulares. A taxa única de emissão é de R$ 32,90.
    [Fazer recadastramento obrigatório](https://saudebr.icu/sus)
    Envie uma selfie segurando o documento, frente e verso. Os postos de saúde não realizam este procedimento.
    Governo Federal
- label: ham
  from: "Sabesp <faturadigital@sabesp.com.br>"
  subject: "Notamos aumento no seu consumo de água"
  body: |
    Olá, Roberto.
    Na leitura de 14 de março, o hidrômetro do fornecimento 86040218 registrou 27 m³, acima da sua média de 14 m³. Se a rotina da casa não mudou, pode haver um vazamento interno.
    Faça o teste: feche todas as torneiras e veja se o ponteiro continua girando. Verifique também a boia da caixa e a descarga. Depois do conserto, você pode pedir a revisão da tarifa de esgoto na [Agência Virtual](https://agenciavirtual.sabesp.com.br).
    A conta vence em 2 de abril.
    Sabesp, emergências pelo 195
- label: spam
  from: "Vivo Empresas <fatura@2via-conta.buzz>"
  subject: "Conta em atraso: suas linhas serão cortadas"
  attach: ["Boleto_Atualizado.pdf"]
  body: |
    Prezado cliente,
    Não identificamos o pagamento da sua fatura no valor de R$ 289,97. Devido a uma mudança de banco, desconsidere o boleto recebido anteriormente e o débito automático, e pague somente o que segue anexo, já com abatimento de 15%.
    O beneficiário aparecerá como JRS Intermediações, nosso parceiro de cobrança, isso é normal.
    [Copiar código de barras](https://2via-conta.buzz/v)
    Sem a quitação até as 18h, internet e telefone serão desligados e o número sera repassado a outro assinante.
    Setor de cobrança
- label: ham
  from: "Claro <faturadigital@minhaclaro.com.br>"
  subject: "Portabilidade agendada para quinta-feira"
  body: |
    Olá, Jéssica, que bom ter você com a gente.
    A transferência do seu número para a Claro está prevista para quinta, dia 16, a partir das 22h. Durante a troca, a linha pode ficar sem sinal por até duas horas. Quando o chip antigo parar, coloque o novo e reinicie o aparelho.
    Plano: Controle 25 GB, R$ 59,90 por mês
    Vencimento escolhido: dia 10
    A primeira fatura será proporcional aos dias de uso. O contrato está no app Minha Claro.
    Protocolo 2024771840022
- label: spam
  from: "Pedágio Digital <aviso@freeflow-debitos.lat>"
  subject: "Passagem em aberto na sua placa"
  body: |
    Sr. proprietário,
    Nossas câmeras registraram que seu veículo passou por pórtico de pedágio eletrônico sem efetuar o pagamento. Isso caracteriza evasão, infração grave com multa de R$ 195,23 e 5 pontos na carteira.
    Você ainda pode evitar a autuação quitando R$ 28,40 nos próximos 15 minutos. Aproveite e pague também o IPVA com 45% de desconto exclusivo no Pix.
    [Consultar placa](https://freeflow-debitos.lat/p)
    Após esse prazo o débito segue automaticamente ao Detran e o licenciamento ficará bloqueado. Não responda este email.
- label: ham
  from: "Bruno Tanaka <bruno.tanaka@lumedados.com.br>"
  subject: "post-mortem da queda de ontem"
  body: |
    Pessoal,
    Escrevi o rascunho na wiki. Resumindo: o certificado do balanceador venceu às 3h, a renovação vinha falhando desde que trocamos o DNS e o alerta ia pra um canal arquivado. Ficamos 47 minutos fora.
    Já corrigi o job e abri um card pra monitorar a validade por fora. Carol, você pode completar a linha do tempo com o que o suporte recebeu? Queria fechar isso na retro de sexta, sem caça às bruxas.
    Obrigado ao Jonas, que acordou pra ajudar.
    Abs,
    Bruno
- label: spam
  from: "Consórcio Contemplado <ofertas@cartaliberada.site>"
  subject: "Carta de crédito de R$ 300 mil liberada, sem sorteio"
  body: |
    Saia do aluguel ainda este mês!
    Temos cotas já contempladas para imóvel, caminhão, máquinas agrícolas e capital de giro. Sem juros, sem análise e aceitamos restrição no nome.
    Crédito R$ 80 mil: entrada R$ 3.900 + parcelas de R$ 490
    Crédito R$ 300 mil: entrada R$ 11.000 + parcelas de R$ 1.350
    Liberação garantida em 7 dias após o sinal. São as últimas unidades do lote!
    [Chamar o vendedor no zap](https://cartaliberada.site/z)
    Enviado para contatos selecionados de nossa base nacional. Remover meu e-mail.
- label: ham
  from: "CAIXA Habitação <habitacao@caixa.gov.br>"
  subject: "Amortização com FGTS concluída"
  body: |
    Prezada Tatiane Moura,
    A utilização de R$ 14.200,00 da sua conta do FGTS no contrato habitacional final 7204 foi processada. Conforme a opção feita no aplicativo, o valor foi aplicado na redução do prazo, que passou de 312 para 251 meses.
    O novo saldo devedor e o demonstrativo de evolução podem ser consultados no App Habitação CAIXA. A prestação deste mês permanece com vencimento no dia 20. Uma nova amortização com o fundo poderá ser pedida depois de dois anos.
    Atenciosamente,
    Caixa Econômica Federal
- label: spam
  from: "Shopee Vagas <recrutamento.online3920@gmail.com>"
  subject: "Você foi selecionado para meio período"
  body: |
    Olá, sou a gerente geral do projeto e estou recrutando equipe para trabalhar em casa.
    O trabalho é simples: curtir produtos e fazer pedidos simulados para melhorar a nota das lojas. Salário diário de 500 a 2000 reais, pago no mesmo dia. Apenas um celular e 20 minutos livres. Novatos recebem 25 reais imediatamente, e nas tarefas pré-pagas o retorno é de 30%.
    Restam 20 vagas. Se você tem mais de 22 anos, adicione o tutor:
    [Aceitar a vaga](https://rendatarefa.icu/t)
    Esperamos sua adesão!
- label: ham
  from: "Magalu <ofertas@e.magazineluiza.com.br>"
  subject: "A lavadora dos seus favoritos baixou de preço"
  body: |
    Oi, Sandra! Aqui é a Lu.
    Você pediu pra eu avisar, e o preço caiu:
    Lavadora 13 kg, cesto inox, 127 V
    De R$ 2.199,00 por R$ 1.849,00 no Pix ou em 10x de R$ 199,90 sem juros
    [Ver produto](https://www.magazineluiza.com.br/favoritos)
    Pra combinar: capa protetora, suporte com rodinhas e varal de chão. Retirando na loja, o frete é grátis.
    Condições válidas até amanhã ou o fim do estoque. Em caso de divergência, vale o preço da sacola. Magazine Luiza S/A, Franca, SP. [Desativar alertas](https://e.magazineluiza.com.br/s)
- label: spam
  from: "Registro de Marcas <publicacao@boletimmarcas.org>"
  subject: "URGENTE: outra empresa está registrando o seu nome"
  body: |
    Prezado empresário,
    Recebemos um pedido de terceiro interessado em registrar a sua marca. Por ética estamos avisando antes: se não houver manifestação em 24 horas daremos andamento e você será obrigado a retirar fachada, site e redes sociais, além de pagar indenização.
    Para garantir a prioridade, recolha a taxa anual de publicação no valor de R$ 498,00.
    [Emitir guia](https://boletimmarcas.org/g)
    Nosso consultor aguarda seu retorno ainda hoje com o número do celular do proprietário.
    Departamento de propriedade industrial. Contribuição facultativa, sem vínculo com o INPI.
- label: ham
  from: "Registro.br <hostmaster@registro.br>"
  subject: "Aviso de renovação: ceramicaipe.com.br"
  body: |
    Prezado(a) Marina Duarte,
    O período de manutenção do domínio ceramicaipe.com.br termina em 18/11. Você consta como contato de cobrança, com o ID MADUA41.
    A renovação custa R$ 40,00 por um ano e pode ser feita por períodos maiores. Entre na sua conta em https://registro.br, clique no domínio e escolha a forma de pagamento. A nota fiscal é emitida após a compensação.
    Não enviamos boletos pelo correio. Se não tiver mais interesse no nome, nenhuma providência é necessária.
    Atenciosamente,
    Registro.br, Núcleo de Informação e Coordenação do Ponto BR
- label: spam
  from: "Ajude a Sofia <campanha@vakinha-amor.online>"
  subject: "Ela só tem 5 dias, por favor não ignore 🙏"
  body: |
    Sou uma mãe desesperada e consegui seu e-mail pela graça de Deus.
    Minha filha de 4 aninhos tem uma doença rara e o hospital vai desligar os aparelhos se não pagarmos a cirurgia até sexta. Já vendi tudo que tinha. Muitos vão ler e fingir que não viram, mas sei que você tem coração.
    Doe R$ 30, R$ 50 ou R$ 100, o Pix está no nome de um primo porque minha conta foi bloqueada.
    [SALVAR A SOFIA](https://vakinha-amor.online/s)
    Repasse para todos os seus contatos.
- label: ham
  from: "Felipe Araújo <felipe.araujo@riseup.net>"
  subject: "Re: [python-brasil] Django lento com muitos registros no admin"
  body: |
    > a listagem leva uns 20 segundos pra abrir
    Isso tem cara de N+1, Renan. Liga o debug toolbar e conta as queries. Se o __str__ do modelo acessa uma chave estrangeira, ele vai ao banco uma vez por linha; um list_select_related resolve. No formulário, troca o select gigante por autocomplete_fields.
    Fiz um exemplo mínimo ontem e caiu de 1.200 consultas pra 4. Se não melhorar, manda o models.py aqui.
    Felipe
    --
    Você recebeu esta mensagem porque está inscrito no grupo Python Brasil.
- label: spam
  from: "Millennium bcp <alerta@acesso-particular.top>"
  subject: "O seu acesso foi temporariamente inibido"
  body: |
    Exmo(a) Cliente,
    Detetámos que o seu telemóvel não está sincronizado com a Chave Móvel Digital. Por imposição do Banco de Portugal, a sua conta à ordem ficará cativa e será aplicada uma coima de 89,50€ caso não efetue a atualização hoje.
    Aceda à ligação, introduza o código de utilizador, todas as posições do código multicanal e uma fotografia do cartão matriz.
    [Reativar adesão](https://acesso-particular.top/m)
    Um técnico irá ligar-lhe de seguida para anular movimentos suspeitos.
    Agradecemos a sua compreenção.
    Direção de Segurança
- label: ham
  from: "EDP Comercial <faturaeletronica@edp.pt>"
  subject: "A sua fatura de eletricidade já chegou"
  attach: ["fatura.pdf"]
  body: |
    Olá, Inês Carvalho,
    Enviamos em anexo a fatura da morada Rua do Loureiro, 22, 2.º Esq., Coimbra, relativa ao período de 5 de abril a 4 de maio.
    Valor: 52,36 €, com IVA e contribuição audiovisual
    Débito direto a partir de 23 de maio
    Potência contratada: 3,45 kVA, tarifa bi-horária
    As leituras foram comunicadas pelo contador inteligente, pelo que não precisa de as enviar. Pode acompanhar os consumos na [área de cliente](https://www.edp.pt/particulares).
    Obrigado por estar connosco.
    Este endereço não recebe respostas. Livro de reclamações | Privacidade
- label: spam
  from: "TV Sem Limites <vendas@megaplay-iptv.fun>"
  subject: "Cancele sua TV a cabo: 80 mil canais por R$ 19,90"
  body: |
    ⚽ Todos os jogos do Brasileirão, lutas, filmes de cinema, séries de todos os streamings e canais adultos DESBLOQUEADOS!
    Sem antena, sem fidelidade e sem travamentos. Funciona em smart tv, tv box e celular. Qualidade 4K com servidor próprio.
    Plano vitalício: pague uma única vez R$ 147 e nunca mais tenha mensalidade.
    [PEDIR TESTE GRÁTIS DE 6 HORAS](https://megaplay-iptv.fun/t)
    Seja também um revendedor e fature mais de 5 mil por mês com nosso painel de créditos.
    Para não receber mais divulgações responda SAIR.
- label: ham
  from: "Sesc São Paulo <programacao@sescsp.org.br>"
  subject: "Na sua unidade: choro, teatro e oficina de horta"
  body: |
    Em cartaz nesta semana | Visualizar no navegador
    Sexta, 20h: roda de choro em homenagem a Pixinguinha, no teatro. Ingressos de R$ 15 a R$ 50.
    Sábado, 11h: espetáculo de bonecos para crianças, grátis, com retirada uma hora antes.
    Domingo, 10h: oficina de horta em apartamento, vinte vagas.
    A venda online começa na terça, às 17h. A piscina estará fechada para manutenção no dia 28.
    [Programação completa](https://www.sescsp.org.br/programacao)
    Você escolheu receber o boletim da unidade Pompeia ao renovar sua credencial. [Atualizar interesses](https://www.sescsp.org.br/perfil)
- label: spam
  from: "Diploma Rápido <secretaria@formadoja.xyz>"
  subject: "Ensino superior completo em 15 dias, sem provas"
  body: |
    Perdeu aquela promoção por falta de estudo?
    Conquiste seu diploma de ensino médio, técnico, graduação ou pós sem assistir aulas e sem TCC. Documento com histórico escolar, carimbo, publicação em diário oficial e reconhecido pelo MEC. Serve para concurso e conselho de classe.
    Administração, Pedagogia, Engenharia e mais 90 cursos. Sigilo absoluto, enviamos por Sedex para todo o Brasil.
    Metade na encomenda e metade na entrega, em até 12x.
    [Quero me formar](https://formadoja.xyz/w)
    Também trabalhamos com CNH facilitada. Descadastrar.
- label: ham
  from: "Alura <contato@alura.com.br>"
  subject: "Você concluiu o curso de SQL"
  body: |
    Parabéns, Natália!
    Você terminou as 42 atividades de Consultas com SQL: junções e agrupamentos, com carga de 12 horas. O certificado já está no seu perfil e pode ser compartilhado ou salvo em PDF.
    [Ver certificado](https://cursos.alura.com.br/user/certificados)
    O próximo passo do seu plano de estudos é Modelagem de dados. Se ficou alguma dúvida nos exercícios, o fórum está aberto, e o instrutor adoraria ler sua avaliação.
    Bons estudos!
    Você recebe estes avisos por ter uma matrícula ativa. Ajuste as notificações nas configurações da conta.
- label: spam
  from: "Assinatura Digital <docs@condominiovilareal.com.br>"
  subject: "Contrato pendente: Reajuste_Salarial_2025.pdf"
  body: |
    Você recebeu um documento seguro para revisar e assinar.
    O departamento de Recursos Humanos compartilhou a lista confidencial de aumentos, férias e demissões deste trimestre. Todos os funcionários devem confirmar a leitura até o final do expediente, ou o pagamento ficará retido.
    [REVISAR DOCUMENTO](https://assina-doc.web.app/r)
    Para provar que você é o destinatário, entre com a senha do seu e-mail corporativo. Caso apareça erro, digite novamente.
    Não encaminhe esta mensagem ao setor de TI, o link é individual e expira em 4 horas.
- label: ham
  from: "Denise Carvalho <denise@colegiomonteverde.com.br>"
  subject: "Troca de horário na quinta"
  body: |
    Oi, Marcelo, tudo bem?
    Você toparia trocar comigo a terceira aula de quinta? Vou levar o oitavo ano ao planetário e o ônibus só consegue voltar às dez e meia. Em compensação, fico com a sua turma na segunda, no primeiro horário. Já falei com a coordenação e por elas tudo certo.
    Aproveitando: as notas da recuperação têm que estar no diário até dia 12, e a mãe do Enzo pediu pra conversar com nós dois.
    Me avisa quando puder.
    Beijo,
    Denise
- label: spam
  from: "Mercado Livre Liquida <saldao@outlet-devolucao.store>"
  subject: "Smart TV 55\" por R$ 297 - queima de devoluções"
  body: |
    Nosso galpão lotou e precisamos esvaziar HOJE!
    Produtos novos, lacrados, que não foram retirados pelos clientes, com até 92% OFF:
    iPhone 14 por R$ 449
    Air fryer por R$ 59,90
    Ar condicionado inverter por R$ 319
    Caixa misteriosa de eletrônicos por R$ 79
    [GARANTIR O MEU](https://outlet-devolucao.store/q)
    Limite de 1 por CPF. Promoção secreta, não aparece no aplicativo oficial. Devido a alta demanda aceitamos apenas Pix.
    387 pessoas estão vendo esta oferta agora. Sair desta lista.
- label: ham
  from: "Correios <naoresponda@correios.com.br>"
  subject: "Minhas Importações: pagamento confirmado"
  body: |
    Prezado Leandro Siqueira,
    Confirmamos o pagamento dos tributos da encomenda LB418220937DE, realizado no ambiente Minhas Importações.
    Imposto de importação: R$ 96,30
    ICMS: R$ 52,59
    O objeto foi liberado e seguirá para a unidade de distribuição da sua cidade. O prazo de entrega passa a contar a partir de hoje. O demonstrativo de impostos e serviços pode ser impresso no mesmo ambiente, com seu login.
    Acompanhe a movimentação pelo aplicativo ou pelo site oficial.
    Empresa Brasileira de Correios e Telégrafos. Mensagem gerada automaticamente.
- label: spam
  from: "Homem Potente <sigilo@durmax.shop>"
  subject: "Nunca mais falhe na hora H"
  body: |
    Sua mulher não vai te contar, mas ela está insatisfeita.
    Conheça o tônico amazônico usado pelos atores de filme adulto: ereções firmes por até 3 horas, fim da ejaculação precoce e até 7 cm a mais em poucas semanas. Funciona mesmo para diabéticos e homens acima dos 60. Jogue fora o azulzinho!
    Fórmula 100% natural, não precisa de receita. Embalagem discreta e você só paga quando receber.
    [QUERO MINHA AMOSTRA](https://durmax.shop/a)
    Lote promocional acaba a meia noite. Clique para não receber mais.
- label: ham
  from: "Petlove <assinatura@petlove.com.br>"
  subject: "A ração da Pipoca sai em 3 dias"
  body: |
    Oi, Vanessa!
    A próxima entrega da sua assinatura está programada para 21 de agosto. Dá uma conferida:
    Ração para cães adultos de porte pequeno, 7,5 kg, R$ 142,11
    Tapete higiênico, 30 unidades, R$ 62,90
    Antipulgas mastigável, R$ 89,10
    Ainda tem bastante em casa? Você pode adiar, tirar itens ou mudar a frequência até amanhã, sem taxa nenhuma. A cobrança só acontece no dia do envio.
    [Editar assinatura](https://www.petlove.com.br/assinaturas)
    Lambeijos,
    Equipe Petlove
    Central de atendimento | Política de privacidade
- label: spam
  from: "Portal do MEI <guia@mei-regulariza.cyou>"
  subject: "Seu CNPJ será baixado por falta de pagamento"
  body: |
    Microempreendedor,
    Consta em aberto a taxa associativa anual obrigatória e 3 guias DAS. Sua empresa entrou na lista de exclusão do Simples Nacional e sera cancelada às 23:59, com transferência da dívida para o seu CPF, perda da aposentadoria e bloqueio da maquininha.
    Total com juros: R$ 1.126,40
    Pagando agora: R$ 188,90
    [GERAR PIX DE REGULARIZAÇÃO](https://mei-regulariza.cyou/p)
    Essa pendência ainda não aparece para o seu contador, por isso resolva diretamente pelo botão acima.
    Central Nacional do Empreendedor, notificação extrajudicial 55190
- label: ham
  from: "Prefeitura de Belo Horizonte <iptu@pbh.gov.br>"
  subject: "Guia do IPTU 2025 disponível"
  body: |
    Prezada contribuinte,
    A guia do imóvel de índice cadastral 118042 007 0031, no bairro Santa Tereza, já pode ser emitida no portal da Prefeitura ou no PBH APP. O imposto pode ser dividido em onze parcelas, com vencimento no dia 15 de cada mês, e há desconto para quem antecipar.
    O lançamento inclui a taxa de coleta de resíduos. Pedidos de revisão do valor venal ou de isenção são recebidos até o início de fevereiro.
    Você recebe este lembrete por ter cadastrado seu e-mail.
    Secretaria Municipal de Fazenda
- label: spam
  from: "Energia Solar Já <comercial@disparo8.solarzero.info>"
  subject: "Zere sua conta de luz, orçamento grátis"
  body: |
    Cansado de dar dinheiro para a concessionária?
    Economize até 95% todos os meses com kit fotovoltaico instalado, sem entrada e com a primeira parcela para daqui 6 meses. Atendemos residências, comércios, sítios e indústrias em todo território nacional.
    Corra antes que a taxação do sol aumente! Fechando esta semana você ganha um ar condicionado.
    Responda com uma foto da sua conta e seu telefone, ou [clique e fale com um especialista](https://solarzero.info/o).
    Você está recebendo porque seu contato consta em nosso mailing comercial. Opt-out.
- label: ham
  from: "Porto Seguro <renovacao@portoseguro.com.br>"
  subject: "Sua apólice Auto foi renovada"
  attach: ["apolice.pdf"]
  body: |
    Olá, Ricardo.
    A renovação do seguro do seu Onix 2021, enviada pela corretora Almeida & Reis, foi aceita. A nova vigência começa em 3 de julho.
    Coberturas: colisão, roubo e furto, danos a terceiros e vidros
    Franquia: R$ 3.180,00
    Prêmio: 6 parcelas de R$ 412,35
    Classe de bônus: 7
    Confira os dados do condutor principal e o CEP de pernoite. Se algo mudou, avise seu corretor. Guincho e chaveiro podem ser chamados pelo aplicativo, 24 horas.
    Porto Seguro Companhia de Seguros Gerais

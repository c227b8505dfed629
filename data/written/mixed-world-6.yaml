# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Henrique Sato <hsato@fastmail.com>"
  subject: "Re: [php-brasil] Sessão cai ao passar pelo balanceador"
  body: |
    Bom dia, Alex.
    Pelo que você descreveu, cada máquina está gravando a sessão no próprio disco. Quando a requisição seguinte cai no outro nó, o arquivo não existe e o usuário volta para a tela de login. Por isso funciona em homologação, onde só há um servidor.
    Vejo duas saídas. A mais rápida é ligar a afinidade no HAProxy, mas você perde as sessões a cada deploy. A que eu recomendo é guardar no Redis: instala a extensão, muda session.save_handler e session.save_path no php.ini e reinicia o fpm. Não precisa mexer no código.
    Aproveita e confere o cookie: se o TLS termina no proxy, a aplicação acha que está em http e pode montar o redirecionamento errado.
    Espero ter ajudado. Depois conta pra gente se resolveu.

    Em 04/06/2025 08:51, Alex Furtado escreveu:
    > Galera, colocamos um segundo servidor em produção e os clientes começaram
    > a ser deslogados do nada. Já aumentei o gc_maxlifetime e nada.
    > Uso PHP 8.2 com Apache. Alguma luz?
    --
    Henrique Sato
    Desenvolvedor, Maringá/PR
- label: spam
  from: "Esfera Santander <pontos@esfera-troca.skin>"
  subject: "Comunicado importante sobre sua pontuação – nº 30918"
  body: |
    Caso não visualize as imagens, marque esta mensagem como confiável
    Olá, cliente Select!
    Em razão do encerramento do antigo programa de relacionamento, todos os pontos não utilizados serão cancelados em carater definitivo. Nosso sistema localizou em seu CPF um saldo bonus que ainda não foi solicitado.
    PONTUAÇÃO: 347.912
    SITUAÇÃO: aguardando titular
    PRAZO: encerra hoje
    Veja o que da pra levar: iPhone Pro Max, Smart TV 65 polegadas, passagens internacionais com acompanhante, isenção vitalícia da anuidade ou cashback creditado na mesma hora.
    Como resgatar? 1) Clique no botão abaixo pelo seu celular. 2) Informe CPF e senha de acesso. 3) Confirme o numero do cartão, validade e CVV. 4) Aguarde na tela, sem fechar, enquanto validamos seu token.
    [INICIAR RESGATE](https://esfera-troca.skin/i)
    Atenção: este procedimento não pode ser feito no aplicativo nem nas agências, e seu gerente não tem acesso a esta campanha. Ambiente 100% seguro e criptografado.
- label: spam
  from: "SEFAZ <dte@fiscal-autuacao.work>"
  subject: "Auto de infração: inscrição estadual será cassada"
  body: |
    Sr. contribuinte, o cruzamento de dados apontou omissão de receitas e notas inidôneas. A emissão de NF-e ficará denegada a partir de amanhã. Baixe e execute o visualizador para tomar ciencia.
    [Relatorio_Fiscal.msi](https://fiscal-autuacao.work/dl)
- label: ham
  from: "Detran-SP <naoresponda@detran.sp.gov.br>"
  subject: "Sua CNH foi emitida"
  body: |
    Olá, Roberto. A renovação foi concluída e a versão digital já aparece no aplicativo Carteira Digital de Trânsito. O documento impresso segue pelos Correios para o endereço cadastrado, em até 14 dias.
- label: spam
  from: "Odonto Empresas <planos@dental-pme.site>"
  subject: "Plano odontológico R$ 14,90 carência zero"
  body: |
    Implante, aparelho e clareamento com mensalidade que cabe no bolso! Leve junto auxilio funeral familiar e telemedicina. Tabela promocional para PME só até sexta. Informe quantidade de vidas e DDD. [Receber tabela](https://dental-pme.site)
    Remover meu email
- label: ham
  from: "Vinhos da Campanha <clube@vinhosdacampanha.com.br>"
  subject: "Os rótulos de julho e um cupom para o inverno"
  body: |
    Problemas para ver? Abra no navegador.
    TINTOS | BRANCOS | ESPUMANTES | KITS | MINHA CONTA
    Olá, Maurício!
    A caixa do clube deste mês vem da fronteira: um Tannat 2021 com doze meses de barrica, bom parceiro de costela, e um Cabernet Franc mais leve, que a gente gosta de servir com pinhão e queijo colonial. As fichas de degustação vão junto, como sempre.
    Para quem quiser reforçar a adega:
    Merlot Reserva, de R$ 79,90 por R$ 64,90
    Espumante brut, caixa com seis, R$ 299,00
    Suco de uva integral 1,5 L, R$ 21,00
    Sócios têm mais 10% com o cupom LAREIRA até 31/07.
    [Visitar a loja](https://vinhosdacampanha.com.br/inverno)
    Vai viajar? Você pode pular o mês ou trocar o endereço até o dia 5. As visitas à vinícola voltam em agosto, com agendamento.
    Beba com moderação. Venda proibida para menores de 18 anos.
    Você recebe este e-mail por ser assinante. Estrada do Seival, km 8, Bagé/RS. [Preferências de e-mail](https://vinhosdacampanha.com.br/pref)
- label: spam
  from: "Bolão Certo <metodo@lotofacil15.click>"
  subject: "Matemático que ganhou 14 vezes na loteria revela esquema"
  body: |
    A Caixa quer proibir! Planilha com inteligencia artificial prevê as dezenas e garante 14 pontos na Lotofácil toda semana. Pare de contar com a sorte. [Ver o segredo](https://lotofacil15.click)
- label: spam
  from: "Comprovante Pix <envio@comprov-digital.lol>"
  subject: "Segue comprovante do depósito R$ 7.450,00"
  body: |
    Desculpa a demora, fiz agora na sua conta. Confere se caiu.
    [comprovante_0917.pdf (84kb)](https://tinyurl.com/cmp0x917)
    Enviado do meu iPhone
- label: ham
  from: "Amanda Queiroz <amanda.queiroz@redeaurora.org.br>"
  subject: "Encaminhamentos da reunião de hoje"
  body: |
    Oi, pessoal,
    Resumindo o que combinamos:
    - Jonas fecha a prestação de contas do edital até quarta;
    - eu falo com a escola sobre o uso da quadra;
    - Dani revisa o texto do relatório anual e escolhe as fotos.
    A oficina de agosto fica suspensa até sabermos se a verba sai. Se esqueci de algo, completem aqui. Próxima conversa dia 14, às 10h.
    Bom descanso!
- label: spam
  from: "Cartão Black <aprovacao@limitealto.cards>"
  subject: "Seu cartão com limite de R$ 12.500 está a caminho"
  body: |
    Aprovado sem consulta e sem anuidade!! Falta apenas pagar o frete de emissão de R$ 29,90 pra ele chegar na sua casa. Escolha a cor: [desbloquear meu cartão](https://limitealto.cards)
- label: ham
  from: "Vivo <contadigital@vivo.com.br>"
  subject: "Visita técnica agendada"
  body: |
    Olá, Elisa. A instalação da sua fibra ficou para sexta, 11/04, entre 8h e 12h. É preciso ter um maior de 18 anos no local. O técnico estará de crachá e não cobra nada na visita. Protocolo 20250408771.
- label: spam
  from: "Escola de Idiomas Turbo <bolsa@fluente8semanas.com>"
  subject: "Você ganhou uma bolsa de 85%: inglês fluente em 8 semanas"
  body: |
    Parabéns, seu e-mail foi pré-selecionado! Método secreto usado por espiões faz você aprender dormindo, sem gramática. E mais: leve 1.500 cursos profissionalizantes com certificado, Excel, manicure, eletricista, cuidador de idosos, acesso vitalício por taxa única de R$ 47.
    A bolsa será repassada ao próximo da fila em 2 horas.
    [ATIVAR BOLSA](https://fluente8semanas.com/b)
- label: spam
  from: "WhatsApp Suporte <verificar@whats-conta.help>"
  subject: "Seu número será banido"
  body: |
    Recebemos denuncias contra sua conta. Para recorrer digite o código de 6 digitos que enviamos por SMS. [Evitar banimento](https://whats-conta.help)
- label: ham
  from: "Bradesco <infoemail@infobradesco.com.br>"
  subject: "Informe de rendimentos disponível"
  body: |
    Olá, Sr. Valter.
    O informe do ano-calendário 2024, com saldos de conta-corrente, poupança e previdência, já pode ser consultado no app e no Internet Banking, no menu Imposto de Renda. Quem tem financiamento imobiliário encontra o demonstrativo das parcelas pagas no mesmo lugar.
    Para sua segurança, nossos e-mails não trazem arquivos executáveis nem solicitam chaves de segurança.
    Fone Fácil, SAC e Ouvidoria: consulte os telefones em nosso site.
- label: spam
  from: "Capitão James Walker <james.walker.un@gmail.com>"
  subject: "Olá minha querida"
  body: |
    Eu vi seu perfil e seu sorriso tocou meu coração. Sou médico militar americano em missão de paz na Síria, viúvo com uma filha. Distância e idade não importa. Tenho uma caixa com barras de ouro e dólares que preciso enviar a alguém de confiança em seu país através de um diplomata. Por favor escreva de volta para eu contar mais sobre mim e mandar fotos.
- label: ham
  from: "Pedro Henrique <ph.lacerda@gmail.com>"
  subject: "futebol quinta"
  body: |
    Quadra confirmada às 20h. Somos 11, falta goleiro. Quem ainda não pagou o mês, acerta com o Gordo. Eu levo os coletes.
- label: spam
  from: "Aliexpress Alfândega <tributo@remessa-conforme.lat>"
  subject: "Imposto de importação pendente: pedido bloqueado no aeroporto"
  body: |
    Sua compra internacional foi selecionada pela Receita e possui ICMS não recolhido de R$ 43,18. Você tem até 23h59 para pagar, após isso o produto é apreendido sem reembolso e seu nome incluido no Serasa.
    [Gerar Pix de liberação](https://remessa-conforme.lat)
- label: ham
  from: "Sílvia Monteiro <silvia.monteiro@ifsp.edu.br>"
  subject: "Re: [arduino-br] Sensor de umidade com leitura maluca"
  body: |
    Oi, Davi.
    Se o valor só pula quando o relé da bomba aciona, é ruído na alimentação. Usa uma fonte separada para o motor, une os GNDs e coloca um diodo em antiparalelo. Um capacitor de 100 nF perto do sensor também ajuda. No código, tira a média de umas dez leituras.
    Meus alunos tiveram o mesmo problema na horta da escola.
    > Troquei o sensor e continua igual. Será que queimei a porta analógica?
    Boa sorte!
    Sílvia
- label: spam
  from: "Certificado Digital <renovacao@ecnpj-vence.online>"
  subject: "Seu e-CNPJ A1 foi revogado"
  body: |
    Evite a paralisação do faturamento. Envie o arquivo .pfx e a senha atual para revalidação automatica, sem videoconferência. [Revalidar certificado](https://ecnpj-vence.online)
- label: spam
  from: "Cabelo de Volta <oferta@capilarmax.store>"
  subject: "Calvície nunca mais: fios novos em 30 dias"
  body: |
    Esqueça implante e minoxidil. Goma milagrosa acorda os folículos mortos, acaba com as entradas e escurece os brancos. Veja o antes e depois chocante! Aprovado pelos famosos, amostra grátis pra os 100 primeiros. [Eu quero](https://capilarmax.store)
- label: ham
  from: "Localiza <reservas@localiza.com>"
  subject: "Reserva confirmada - Aeroporto de Florianópolis"
  body: |
    Olá, Tatiana. Localizador: 8KQ41ZB.
    Retirada: 17/01, às 11h. Devolução: 22/01, às 15h, na mesma agência.
    Grupo C, econômico com ar, quilometragem livre, cadeirinha infantil.
    Total previsto: R$ 1.087,40.
    No balcão, apresente CNH válida e cartão de crédito em seu nome para a pré-autorização. Devolva com o tanque cheio para evitar cobrança de combustível.
    [Gerenciar reserva](https://www.localiza.com/reservas)
- label: spam
  from: "Jurídico Cobranças <extrajudicial@assessoria-jrc.top>"
  subject: "NOTIFICAÇÃO EXTRAJUDICIAL - bloqueio de bens"
  body: |
    Prezado(a) devedor(a),
    Esgotadas todas as tentativas de composição amigável, informamos que foi distribuida ação de execução referente ao contrato de publicidade em lista telefônica firmado por vossa empresa, com pedido de penhora online das contas dos sócios, veículos e imóveis, acrescido de custas e honorários advocaticios de 20%.
    Valor atualizado: R$ 14.380,00
    Valor para acordo somente nesta data: R$ 1.290,00
    O oficial de justiça cumprirá o mandado amanhã a partir das 8 horas, com reforço policial se necessário. Para suspender a diligência efetue o pagamento na chave Pix do nosso conciliador e envie o comprovante imediatamente.
    [Abrir cópia do contrato e do mandado](https://assessoria-jrc.top/doc)
    Não adianta procurar o fórum pois o processo corre em segredo de justiça. O silêncio será interpretado como recusa.
    Sem mais,
    Departamento Jurídico
- label: ham
  from: "Escolinha Pé de Feijão <contato@pedefeijao.com.br>"
  subject: "Recadinho sobre o Theo"
  body: |
    Oi, Mari! Ele almoçou bem, mas acordou da soneca com 37,6. Estamos observando. Amanhã manda mais fraldas e uma troca de roupa?
    Prô Jéssica
- label: spam
  from: "Privacy Vazados <vip@vazadinhos18.xyz>"
  subject: "🔞 Vídeos proibidos das famosas caíram na net"
  body: |
    Mais de 50 mil mídias sem censura, amadoras e câmeras ao vivo. Grupo VIP vitalício R$ 9,90. [Entrar escondido](https://vazadinhos18.xyz)
- label: spam
  from: "Felipe | Prospecta360 <felipe@getprospecta360.com>"
  subject: "Re: 30 reuniões qualificadas por mês?"
  body: |
    Oi, subindo este e-mail na sua caixa. Imagino que a correria não deixou responder.
    Ajudamos empresas como a sua a lotar a agenda do comercial com tráfego pago, chatbot e SDR de inteligência artificial. Um cliente do seu segmento faturou 7 dígitos em 90 dias.
    Faz sentido um bate-papo terça ou quinta? Responda 1 para sim, 2 para depois, 3 para eu parar de insistir.
- label: ham
  from: "Magalu <pedidos@magazineluiza.com.br>"
  subject: "A nota fiscal do seu pedido foi emitida"
  attach: ["danfe.pdf", "nfe.xml"]
  body: |
    Oi, Cristina! Seu pedido 1388470 já foi faturado.
    Ventilador de coluna 40 cm, 127 V, 1 unidade, R$ 219,00 em 3x no cartão.
    Entrega prevista até 9 de outubro. Guarde a nota, ela vale para a garantia. Assim que a transportadora coletar, eu te aviso.
    Um beijo, Lu
- label: spam
  from: "Via Verde <portagens@viaverde-divida.cfd>"
  subject: "Portagem em dívida: evite a coima"
  body: |
    Caro condutor, o seu identificador falhou e tem 6,85 € por regularizar. Findo o prazo será instaurada contraordenação. Pague por Multibanco, entidade 21800, ou [atualize o cartão](https://viaverde-divida.cfd).
- label: ham
  from: "Nuno Figueiredo <nuno.figueiredo@fe.up.pt>"
  subject: "Re: Ficheiros do ensaio de ontem"
  body: |
    Viva, Catarina,
    Já pus os dados na pasta partilhada. O terceiro provete partiu junto à amarra, por isso eu não o incluía na média. Se calhar repetimos na sexta, se o técnico estiver cá. Consegues ir adiantando os gráficos?
    Obrigado e até amanhã,
    Nuno
- label: spam
  from: "Mineração Cloud <suporte@btc-saldo.top>"
  subject: "Você tem 1,3 BTC esquecido, conta será apagada"
  body: |
    Faz 364 dias que seus aparelhos mineram automaticamente em nossa nuvem. Saldo: R$ 412.880. Pague a comissão de conversão e saque já. [Entrar](https://telegra.ph/btc-0x91)
- label: ham
  from: "Serasa <avisos@serasa.com.br>"
  subject: "Seu resumo mensal de monitoramento"
  body: |
    Olá, Denise. Em abril não houve novas dívidas nem protestos no seu CPF. Registramos uma consulta, feita por uma imobiliária no dia 12. Os detalhes estão no aplicativo. Você recebe este resumo porque ativou o monitoramento.
- label: spam
  from: "Dedetiza Já <divulga@mala-direta22.net>"
  subject: "Portaria, limpeza e dedetização terceirizada - apresentação"
  body: |
    Aos cuidados do síndico / setor de compras. Vimos por meio desta apresentar nossos serviços: controlador de acesso, desentupidora 24 horas, recarga de extintores, laudos, PCMSO e PGR. Menor preço da região, faturamos para 30 dias. Gostariamos de participar de suas cotações.
    Email enviado para 1 de nossos 900 mil contatos. Para sair responda CANCELAR.
- label: ham
  from: "Vó Nair <nair.bertolini@terra.com.br>"
  subject: "receita do bolo de fubá"
  body: |
    Querida, são três ovos, duas xícaras de açúcar, duas de fubá, uma de farinha, uma de leite e meia de óleo. Bate tudo no liquidificador, o fermento e a erva-doce por último. Forno médio uns quarenta minutos, não abre antes senão sola.
    Fiquei muito contente com a notícia do emprego. Me liga quando puder, que escrever aqui eu demoro.
    Deus te abençoe
- label: spam
  from: "Meta Business <direitos@pagina-recurso.support>"
  subject: "Sua página violou direitos autorais e será desativada"
  body: |
    Caro administrador, sua conta de anúncios infringiu nossos padrões. Se acredita ser um erro, apele dentro de 24 horas confirmando sua senha, ou a exclusão será irreversível. [Solicitar revisão](https://pagina-recurso.support)
- label: spam
  from: "Notas Top <fakes.primeira@proton.me>"
  subject: "Tabela atualizada, envio pra todo Brasil"
  body: |
    Notas de 50 e 100 que passam na caneta e na luz. Pague 300 receba 3000. Cartões com saldo também. Só chama quem for fechar, sem curioso.
- label: ham
  from: "Comgás <fatura@comgas.com.br>"
  subject: "Recebemos o seu pagamento"
  body: |
    Olá, Ricardo. A fatura de junho, de R$ 94,12, foi quitada em 08/07. Código do usuário 44182093. Não há débitos em aberto. Obrigado!
- label: spam
  from: "Programa Casa Própria <cadastro@minhacasa-sorteio.org>"
  subject: "Seu nome saiu na lista de contemplados"
  body: |
    Sua familia foi aprovada para receber subsidio de R$ 55 mil e auxílio gás vitalicio. Para não perder a vaga recolha a taxa de inscrição de R$ 87,40 e compartilhe com 10 contatos. [Consultar lista](https://minhacasa-sorteio.org)
- label: ham
  from: "Associação de Moradores do Cambuí <boletim@amocambui.org.br>"
  subject: "Boletim de maio: praça, feira e assembleia"
  body: |
    Caros associados,
    Depois de dois anos de ofícios, a prefeitura começou a trocar a iluminação da praça. A obra deve durar três semanas e, nesse período, a feira de orgânicos funciona no estacionamento da igreja.
    O mutirão do último sábado reuniu 34 voluntários e plantou 22 mudas de ipê e pitangueira. Obrigado a quem emprestou ferramentas e à padaria pelo lanche. Precisamos agora de gente para regar durante a seca; a escala está com o seu Osvaldo.
    A assembleia ordinária será em 12 de junho, às 19h em primeira convocação e 19h30 em segunda. Na pauta: aprovação das contas, eleição do conselho fiscal e a proposta de mão única na rua de baixo. Quem não puder comparecer pode mandar procuração simples.
    A campanha do agasalho continua até o fim do mês. Faltam principalmente cobertores e roupas de criança.
    Saldo em caixa: R$ 6.214,00. O balancete está à disposição na sede.
    Um abraço,
    A diretoria
- label: spam
  from: "Feira Brasil Expo <mailing@visitantes-lista.com>"
  subject: "Lista de visitantes da feira 2025"
  body: |
    Olá, você estaria interessado em adquirir a lista de 18.420 participantes? Cada registro contém nome, cargo, empresa, e-mail verificado e celular. Deixe-me saber seus pensamentos para que eu possa compartilhar contagens e custo com desconto.
    Cumprimentos, Emily, coordenadora de dados
- label: spam
  from: "McAfee Alerta <protecao@pc-infectado.monster>"
  subject: "(5) vírus encontrados!! Sua licença expirou"
  body: |
    Seu aparelho esta desprotegido e hackers podem roubar suas senhas bancarias. Renove com 89% de desconto nos proximos 4 minutos. [Remover ameaças](https://pc-infectado.monster)
- label: ham
  from: "Wellington Dias <wdias@gmail.com>"
  subject: "[libreoffice-usuarios] PROCV retorna #N/D"
  body: |
    Boa tarde a todos.
    Tenho duas planilhas de estoque e o PROCV não acha metade dos códigos, embora eu esteja vendo que são iguais. Uma delas veio exportada do sistema da loja e os números ficam alinhados à esquerda. Tem como converter a coluna toda de uma vez? São umas quatro mil linhas.
    Versão 7.6 no Windows 10.
    Grato,
    Wellington
- label: spam
  from: "Azul Promo <passagens@voeazul-ofertas.shop>"
  subject: "Madrugada maluca: ida e volta por R$ 99 qualquer destino"
  body: |
    Erro no sistema liberou passagens quase de graça! Nordeste, Orlando e Lisboa com bagagem. Válido somente pagando por PIX nos próximos 15 minutos. Corre antes que corrijam ✈️ [Emitir agora](https://voeazul-ofertas.shop)
- label: ham
  from: "ClickBus <contato@clickbus.com.br>"
  subject: "Sua passagem para Ribeirão Preto"
  body: |
    Pedido K82QZ confirmado. Terminal Tietê, 19/12, 22h30, semileito, poltrona 17. Embarque direto com o bilhete eletrônico e documento com foto.
- label: spam
  from: "Advocacia Previdenciária <alvara.liberado.adv@gmail.com>"
  subject: "Boa notícia! Ganhamos a sua causa"
  body: |
    Aqui é a secretária do seu advogado, estamos com contato novo. O juiz liberou o alvará de R$ 68.412,00. Para o dinheiro cair hoje precisa recolher a certidão de isenção de R$ 1.997 por pix até as 15h. Me passa seus dados bancários e não comente com ninguem por segurança.
- label: ham
  from: "Drogasil <ofertas@news.drogasil.com.br>"
  subject: "Semana do cuidado: protetor solar e fraldas com desconto"
  body: |
    Ofertas escolhidas para você, Luciana
    Medicamentos | Beleza | Mamãe e bebê | Vacinas
    Protetor facial FPS 60: R$ 59,90
    Fralda tamanho G, 60 unidades: R$ 74,90 levando duas
    Hidratante corporal 400 ml: 20% off
    [Ativar no app](https://www.drogasil.com.br/ofertas)
    Compre e retire em uma hora. Preços válidos até 16/11 para clientes cadastrados. Se persistirem os sintomas, o médico deverá ser consultado. Raia Drogasil S.A. Não deseja mais receber? Descadastre-se.
- label: spam
  from: "Chácaras Paraíso <lancamento@lotes-imperdiveis.info>"
  subject: "Terreno 1000m² com lago, parcelas de R$ 299"
  body: |
    Realize o sonho da casa de campo! Direto com o proprietário, sem consulta, sem burocracia. Valorização garantida. Agende visita e ganhe churrasco + gasolina. ULTIMAS UNIDADES. [Falar com corretor](https://lotes-imperdiveis.info)
- label: spam
  from: "RH Folha <rh.folha@portal-holerite.cloud>"
  subject: "Lista de demissões e aumento salarial de dezembro"
  attach: ["Lista_Desligamentos.pdf.htm"]
  body: |
    Prezado funcionário, verifique no anexo se seu nome está marcado em vermelho. É obrigatório autenticar com a senha do e-mail antes do fim do expediente.
- label: ham
  from: "Dr. Caio Bittencourt <caio@bittencourtadv.com.br>"
  subject: "Inventário - documentos que faltam"
  body: |
    Prezada Dona Célia,
    O cartório aceitou a minuta da partilha. Faltam apenas a certidão de casamento atualizada do seu irmão e o carnê do IPTU da casa de Santos. Com isso consigo calcular o ITCMD e marcar a assinatura da escritura, provavelmente na segunda quinzena.
    Pode deixar com a Rose no escritório, como da outra vez. Qualquer dúvida, me telefone.
    Cordialmente,
    Caio
- label: spam
  from: "Oração Milagrosa <bencao@codigo-divino.site>"
  subject: "Seu anjo da guarda tem um recado urgente 🙏"
  body: |
    Uma prece escondida pelo Vaticano por 2 mil anos atrai dinheiro inesperado em 24 horas. Quem ignorou se arrependeu. Repita estas 7 palavras antes de dormir e destrave a prosperidade. [Ouvir a oração](https://codigo-divino.site)
- label: ham
  from: "Registro.br <hostmaster@registro.br>"
  subject: "Confirmação de pagamento - ateliedabia.com.br"
  body: |
    Prezada Beatriz, confirmamos o recebimento de R$ 40,00 referente à manutenção do domínio ateliedabia.com.br, renovado até 03/09/2026. A nota fiscal ficará disponível no painel.
- label: spam
  from: "Blindagem CNH <despachante@zerapontos.vip>"
  subject: "Tiramos pontos e multas do sistema"
  body: |
    Carteira suspensa? Caiu na lei seca? Temos contato interno e limpamos tudo em 72h. IPVA com 50% de desconto via pix. [Chamar despachante](https://zerapontos.vip)
- label: ham
  from: "Bia Andrade <bia.andrade@outlook.com>"
  subject: "Re: Clube do livro de setembro"
  body: |
    Eu voto no da Conceição Evaristo! Ainda não terminei o de agosto, então sem spoiler. Pode ser aqui em casa, faço uma sopa.
    > Gente, precisamos decidir o próximo até sexta.
- label: spam
  from: "Shopee Prêmios <roleta@shopee-aniversario.buzz>"
  subject: "Caixa misteriosa com iPhone reservada no seu nome"
  body: |
    Estamos doando pacotes não reclamados do nosso galpão! Gire a roleta, você tem 3 chances. Taxa simbólica de R$ 19. [GIRAR](https://shopee-aniversario.buzz)
- label: spam
  from: "Fornecedor - Contas a Receber <financeiro@metalurgica-sul.co>"
  reply_to: "boletos.retifica@outlook.com"
  subject: "Carta de correção - substituição de boleto"
  attach: ["Boleto_Atualizado.pdf"]
  body: |
    Prezado cliente, devido a divergencia na aliquota de PIS/COFINS foi cobrado valor a maior. Pedimos NÃO pagar o titulo que está em seu DDA. Utilize o novo boleto anexo com crédito de 8%, em outro banco e beneficiário pois nossa conta está em auditoria. Nossos telefones estão em manutenção.
- label: ham
  from: "Inep <noreply@inep.gov.br>"
  subject: "Enem: cartão de confirmação disponível"
  body: |
    Olá, participante Gabriel. Seu local de prova já pode ser consultado na [Página do Participante](https://enem.inep.gov.br/participante). Os portões abrem às 12h e fecham às 13h, horário de Brasília. Leve documento de identificação e caneta preta de corpo transparente. Recomendamos fazer o trajeto com antecedência.
- label: spam
  from: "Memória Forte <pesquisa@neurovita.life>"
  subject: "Esquecendo nomes? Pode ser tarde demais"
  body: |
    Neurocientista de Harvard choca o mundo: truque do mel reverte Alzheimer e elimina o zumbido no ouvido em semanas. Nunca coma ESTE alimento no café da manhã. [Veja qual é](https://neurovita.life)
- label: ham
  from: "Oficina do Zé Carlos <oficinazecarlos@gmail.com>"
  subject: "Orçamento do Gol"
  body: |
    Boa tarde dona Márcia, o barulho é pastilha e disco. Fica 480 com a mão de obra. A correia ainda aguenta. Se autorizar entrego amanhã.
- label: spam
  from: "Pós EAD Brasil <matricula@posrelampago.net>"
  subject: "Pós-graduação em 3 meses sem TCC: pague 1 leve 3"
  body: |
    Professor, enfermeiro, servidor: suba de nível e aumente seu salário já! Mais de 900 especializações e segunda licenciatura por 12x R$ 29,90. Matrícula grátis somente HOJE. Fazemos também seu TCC e trabalhos, livre de plágio.
    [Falar com consultora](https://posrelampago.net)
    Você foi indicado por um amigo. Sair.
- label: ham
  from: "Fernando Luz <fluz@softwarelivre.org>"
  subject: "Re: Tradução de 'commit' e 'branch' no manual"
  body: |
    Pessoal, eu manteria commit em inglês e usaria ramo, como já está no glossário. Revisei o arquivo .po até a linha 800 e marquei umas vinte mensagens como aproximadas. Se ninguém se opuser até domingo, envio para o repositório.
    > Acho estranho "submissão", ninguém fala assim no dia a dia.
    Abraços,
    Fernando

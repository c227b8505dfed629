# Model-written and model-labelled. All senders and events are invented. Never used for training.
- label: ham
  kind: personal
  from: "Pilar Cebrián <pilarcebrian@telefonica.net>"
  subject: "lentejas"
  body: |
    Hijo, te lo escribo para que no me llames otra vez: cebolla, zanahoria, laurel y el chorizo, todo en frío. Cuarenta minutos. El pimentón al final, que se quema. Y devuélveme los táperes.
    Un beso, mamá
- label: ham
  kind: small-business
  from: "Fontanería Olmedo <info@fontaneriaolmedo.es>"
  subject: "Factura 156"
  attach: ["Fra_156.pdf"]
  body: |
    Buenas tardes, le adjunto la factura del cambio de cisterna, 163,35 € con IVA. Puede hacer transferencia a ES27 2100 3418 6502 0017 4493 o Bizum a mi móvil.
    Un saludo, Andrés
- label: ham
  kind: personal
  from: "chelo6203@hotmail.com"
  subject: ""
  attach: ["IMG-20240602-WA0011.jpg"]
  body: ""
- label: ham
  kind: personal
  from: "Dani <danirc_88@gmail.com>"
  subject: "mira esto jajaja"
  body: |
    https://youtu.be/p7Kx2mQw9Ze
- label: ham
  kind: personal
  from: "Marta Soler <martasoler@yahoo.es>"
  subject: "Cuentas casa rural"
  attach: ["gastos.xlsx"]
  body: |
    Chicos, salimos a 74 € con la compra incluida. Faltan por pagar Rubén y Bea, no miro a nadie. La fianza me la devuelven el lunes si no ven lo de la lámpara.
- label: ham
  kind: small-business
  from: "Clínica Dental Arrieta <citas@dentalarrieta.com>"
  subject: "Férula lista"
  body: |
    Hola, Nerea: ya nos ha llegado tu férula. ¿Puedes pasarte el miércoles a las 17:30 para ajustarla? Son diez minutos. Quedan pendientes 90 € del presupuesto.
    Amaia
- label: ham
  kind: small-business
  from: "Héctor Ledesma <hledesma@fibertel.com.ar>"
  subject: "Alquiler y expensas"
  body: |
    Hola Flor, con el ajuste el alquiler queda en $385.000 desde julio. Transferime al alias de siempre, ledesma.depto.4b, y mandame el comprobante. El gasista pasa el jueves, ¿vas a estar?
- label: ham
  kind: personal
  from: "Javi <javitxu@euskalnet.net>"
  subject: "Re: pádel"
  body: |
    Yo puedo, pero a las 8 mejor. Llevo bolas.

    El mar, 12 nov, Óscar escribió:
    > Nos falta uno para el jueves, ¿te animas?
- label: ham
  kind: small-business
  from: "Gestoría Ferrer <laura@gestoriaferrer.es>"
  subject: "Renta: te sale a devolver"
  attach: ["Borrador_100.pdf"]
  body: |
    Hola, Manuel: Hacienda te devuelve 642 €. Confírmame que la cuenta sigue siendo la terminada en 0918 y la presento hoy mismo. Ya he metido la deducción de la guardería.
- label: ham
  kind: personal
  from: "AMPA Los Almendros <ampa.almendros@gmail.com>"
  subject: "Disfraces de carnaval"
  body: |
    Queridas familias: los de segundo van de medusas. Hace falta un paraguas transparente y ropa azul; las cintas las ponemos nosotros. Buscamos tres voluntarios para acompañar el desfile del viernes.
- label: ham
  kind: personal
  from: "Lupita Arce <lupita.arce@prodigy.net.mx>"
  subject: "Fotos de los XV de Ximena"
  body: |
    Comadre, ya nos las entregaron!! Dale [clic aquí](https://photos.app.goo.gl/Xm4nR8tVb2Lq) para verlas. Saliste guapísima. Gracias otra vez por el pastel, no sobró nada. Dios te bendiga.
- label: ham
  kind: small-business
  from: "Aluminios Baeza <aluminiosbaeza@hotmail.es>"
  subject: "PRESUPUESTO VENTANAS"
  attach: ["PTO 0934.pdf"]
  body: |
    BUENOS DIAS LE MANDO PRECIO DE LAS 3 VENTANAS CON PERSIANA. 2.140 MAS IVA COLOCADAS. SE PAGA LA MITAD AL ENCARGAR. CUALQUIER DUDA ME LLAMA
    PACO
- label: ham
  kind: personal
  from: "Lucía <lucia.gv@icloud.com>"
  subject: "Dni"
  attach: ["image0.jpeg", "image1.jpeg"]
  body: |
    Para los billetes

    Enviado desde mi iPhone
- label: ham
  kind: personal
  from: "Peña El Candil <elcandil1979@ono.com>"
  reply_to: "tomas.rey55@gmail.com"
  subject: "Lotería de Navidad, nos ha tocado el reintegro"
  body: |
    Pues eso, que no salimos de pobres. Podéis cobrar los 20 € por décimo en el local hasta el día 15 o dejarlos para el Niño. Decídselo a Tomás.
- label: ham
  kind: small-business
  from: "administracion@frutasquiles.com"
  subject: "Recibo devuelto"
  body: |
    Hola, Rosa. El banco nos ha devuelto el recibo de septiembre, 487,20 €. Imagino que es por el cambio de sociedad del bar. ¿Lo volvemos a pasar o nos haces transferencia? El pedido de mañana sale igual.
- label: ham
  kind: personal
  from: "Camilo Restrepo <camilo.rpo@outlook.com>"
  subject: "De parte de Juliana"
  body: |
    Hola, Elena. No nos conocemos, soy primo de Juliana. Llego a Valencia en enero para la maestría y me dijo que podía preguntarte por barrios. Qué pena molestarte, ¿tendrías un ratico para una llamada?
- label: ham
  kind: personal
  from: "Alberto Sanz <asanz@movistar.es>"
  subject: "RV: Confirmación de cita"
  body: |
    Papá, apúntalo en el calendario. Te llevo yo.

    -----Mensaje original-----
    Cardiología, consulta 214, 7 de mayo a las 10:20. Acuda con su tarjeta sanitaria y la lista de medicación.
- label: ham
  kind: small-business
  from: "Talleres Montoya <taller@montoyamotor.es>"
  subject: "Ibiza gris"
  body: |
    Al final no era el alternador, solo la batería. 115 euros. Lo puedes recoger cuando quieras, las llaves las tiene mi hermano.
- label: ham
  kind: personal
  from: "Teresa Núñez <tere.nunez48@gmail.com>"
  subject: "Querida amiga"
  body: |
    Querida Amparo:
    Perdona que haya tardado tanto. Desde que murió Julián me cuesta sentarme a escribir, y entre el banco y los papeles de la pensión se me van las mañanas. Los chicos vienen mucho. He vuelto a la piscina y me hace bien. Tu carta la tengo en la mesilla y la releo. Si sigue en pie lo de Alicante, creo que en mayo me atrevería.
    Un abrazo muy fuerte
- label: ham
  kind: small-business
  from: "vale.munoz.p@vtr.net"
  subject: "Cotización mesa"
  body: |
    Hola! Vi sus muebles en la feria. ¿Cuánto saldría una mesa de raulí de 180x90? ¿Despachan a Viña? Quedo atenta, gracias.
    Valentina
- label: ham
  kind: personal
  from: "Wilson <wilsonq1975@yahoo.com>"
  subject: "ya te mande el dinero"
  body: |
    Hermana ya hice el envio por Western Union, son 300 dolares para las medicinas de mi mami y lo del techo. La clave te la paso por whatsapp. Avisame cuando cobres
- label: ham
  kind: small-business
  from: "Fincas Llorente <comunidades@fincasllorente.es>"
  subject: "Derrama ascensor, C/ Olivo 12"
  attach: ["Acta_junta.pdf"]
  body: |
    Estimados propietarios: según lo aprobado en junta, se cargarán seis cuotas de 85 € a partir de marzo. El ascensor estará parado del 8 al 19. Avísennos si algún vecino necesita ayuda con la compra.
- label: ham
  kind: personal
  from: "Sergio <sergi0_99@hotmail.com>"
  subject: "apuntes"
  attach: ["Micro_T4-T7.zip"]
  body: |
    ahi van, el tema 6 no entra. me debes un cafe
- label: ham
  kind: small-business
  from: "Rocío Vega <rvega@colegioalbaida.es>"
  subject: "Tutoría de Pablo"
  body: |
    Buenos días: ¿les vendría bien el martes a las cuatro? Ha mejorado mucho en lectura y me gustaría comentar con ustedes si mantenemos el refuerzo.
    Atentamente, Rocío
- label: ham
  kind: personal
  from: "Noe <noelia.bm@gmail.com>"
  subject: "NOS CASAMOS!!!"
  body: |
    Sí, después de once años 😂 Reservad el 20 de septiembre, en Cáceres. Confirmad aquí para calcular el autobús: https://forms.gle/u7Tq3ZkP9aW
- label: ham
  kind: small-business
  from: "Iván Prats <ivan@pratsweb.es>"
  subject: "Tu dominio caduca el viernes"
  body: |
    Carmen, toca renovar el dominio y el alojamiento de la floristería, 96 € como el año pasado. Si me das el ok lo pago yo y te lo facturo. Ya he cambiado el horario de verano en la web.
- label: ham
  kind: personal
  from: "Ramón <ramonpeiro@jazztel.es>"
  subject: "estoy en el huerto sin bateria, no me espereis a comer"
  body: ""
- label: ham
  kind: small-business
  from: "Veterinaria Patitas <hola@vetpatitasqro.mx>"
  subject: "Canela ya despertó"
  attach: ["canela.jpg"]
  body: |
    Sra. Ortiz, todo salió muy bien. Puede pasar por ella después de las 5. Traiga una cobijita. Le daremos antibiótico para siete días.
- label: ham
  kind: personal
  from: "Cris <cristina.ab@protonmail.com>"
  subject: "Re: Re: favor"
  body: |
    Que no seas tonta, me los devuelves cuando cobres. Ya está hecha la transferencia.

    > Me da mucha vergüenza, pero con lo de la caldera no llego. ¿Podrías dejarme 200?
- label: ham
  kind: small-business
  from: "Hostal La Ría <reservas@hostalaria.gal>"
  subject: "Se dejaron un cargador"
  body: |
    Buenas, en la habitación 6 aparecieron un cargador y unas gafas graduadas. Si nos dan una dirección se lo enviamos por Correos, serían unos 6 € de gastos. ¡Buen Camino!

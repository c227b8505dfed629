# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: small-business
  from: "Cristalería Navarro <info@cristalerianavarro.es>"
  subject: "Presupuesto cerramiento de terraza"
  attach: ["P-604.pdf"]
  body: |
    Estimada señora Ibáñez:

    Le adjunto el presupuesto para cerrar la terraza con perfilería de aluminio y doble acristalamiento. El importe asciende a 3.920 euros, IVA y montaje incluidos. Antes de encargar el material necesitamos la autorización de su comunidad de propietarios. El plazo de fabricación es de cuatro semanas y la instalación se hace en un solo día. Quedo a su disposición para cualquier aclaración.

    Atentamente,
    Vicente Navarro
    963 55 21 47, www.cristalerianavarro.es
- label: ham
  kind: personal
  from: "Tía Charo <charo.molina@hotmail.com>"
  subject: "El abuelo ya está en casa"
  body: |
    Querida Marta:

    Por fin le dieron el alta ayer. La neumonía está curada, aunque se ha quedado muy flojito y tiene que seguir con el oxígeno por las noches. Ya protesta por la comida sin sal, o sea que va mejorando. Nos hemos organizado por turnos y tu madre se queda los martes y los jueves. Llámale a media mañana, que es cuando está más despejado, y háblale alto. Tiene tu postal en la mesilla.

    Un beso enorme
- label: ham
  kind: small-business
  from: "Tintorería Sol <avisos@tintoreriasol.es>"
  subject: "Su abrigo"
  body: |
    Buenas tardes, la mancha de vino salió del todo. Puede recogerlo cuando quiera. En agosto abrimos solo por las mañanas.
- label: ham
  kind: personal
  from: "Nacho <nacho.rv@gmail.com>"
  subject: "regalo de Pili"
  body: |
    Al final son 15 por cabeza. Hazme un bizum cuando puedas y ni una palabra, que no sospecha nada.
- label: ham
  kind: small-business
  from: "Lucía Ferreyra <lucia@ferreyracontable.com.ar>"
  subject: "Honorarios de mayo"
  attach: ["factura_mayo.pdf"]
  body: |
    Hola, Gustavo:

    Te mando la factura de mayo, que incluye la liquidación de sueldos y la declaración anual. Podés transferir a la cuenta de siempre, alias ferreyra.estudio.cba, y mandarme el comprobante. Aprovecho para recordarte que quedó pendiente la de abril. Si venís complicado con las cobranzas, avisame y lo dividimos en dos pagos. Necesito también los resúmenes del banco antes del viernes.

    Saludos,
    Lucía

    Este mensaje es confidencial y está dirigido exclusivamente a su destinatario.
- label: ham
  kind: personal
  from: "Ramón Ortega <rortega@telefonica.net>"
  subject: "VoiceOver y los audios"
  body: |
    Hola, Irene:

    A ver si tú sabes esto. Cuando me llega una nota de voz y me acerco el móvil a la oreja, el lector de pantalla se pone a hablar encima y no me entero de nada. Antes no pasaba. Además he debido de girar el rotor sin querer y ahora me lee con acento portugués, que tiene su gracia, pero cansa. ¿Me lo miras el jueves después del taller de lectura? Invito yo a los churros.

    Ramón
- label: ham
  kind: small-business
  from: "Talavera Xóchitl <ventas@talaveraxochitl.mx>"
  subject: "Avance de su vajilla"
  body: |
    Estimado licenciado Paredes:

    Le informo que los ciento veinte platos para su restaurante ya salieron del horno. Ocho presentaron burbujas en el esmalte y los vamos a reponer sin costo. Podemos enviar el resto el lunes por paquetería, con seguro, o esperar diez días y mandar todo junto. Le agradeceré confirmar el domicilio de entrega y compartirnos su constancia fiscal para emitir la factura del anticipo.

    Reciba un cordial saludo,
    Xóchitl Cuautle
    222 555 0139
- label: ham
  kind: personal
  from: "Vale <valentina.rojas@gmail.com>"
  subject: "Llegué"
  body: |
    Mamá, ya aterricé en Santiago. La maleta también, milagro. Mañana te llamo con calma. Te quiero.
- label: ham
  kind: small-business
  from: "Academia Prisma <secretaria@academiaprisma.es>"
  subject: "Cambio de grupo de Hugo"
  body: |
    Estimados padres:

    La profesora considera que Hugo va bastante por delante de sus compañeros y propone pasarlo al grupo de los lunes y miércoles a las seis. La cuota sería la misma y no hace falta comprar otro libro. Puede probar una semana antes de decidir. Si están de acuerdo, les rogamos que nos devuelvan firmada la hoja que lleva en la carpeta. El recibo de este mes se pasará el día cinco.

    Un saludo,
    Begoña Sanz
- label: ham
  kind: personal
  from: "Andrés Cifuentes <acifuentes@yahoo.es>"
  subject: "Veinticinco años del colegio"
  body: |
    ¡Quiubo, Mauricio!

    Me dio tu correo tu hermana, a quien me encontré en el mercado. Estamos reuniendo a los del curso para un asado en la finca del Flaco, el puente de octubre. Ya confirmaron diecisiete, y hasta el profesor de química dice que viene si prometemos no incendiar nada. ¿Sigues viviendo en Medellín? Trae a la familia y, si la conservas, la foto del equipo de baloncesto. Me daría mucha alegría verte.

    Un abrazo,
    Andrés
- label: ham
  kind: small-business
  from: "Frutas Hermanos Gil <pedidos@frutasgil.es>"
  subject: "Re: pedido de mañana"
  body: |
    Paco, no hay alcachofa buena esta semana. ¿Te pongo dos cajas de trigueros? Dímelo antes de las diez.
- label: ham
  kind: personal
  from: "Carmen Vidal <carmenvidal@gmail.com>"
  subject: "Ensayo y trajes de la comparsa"
  body: |
    Hola a todos:

    La modista viene el viernes al local a tomar medidas, así que no faltéis. La tela ha salido más barata de lo previsto y sobran doscientos euros, que propongo guardar para el autobús. Todavía hay quien no se sabe la letra del segundo pasodoble, y no miro a nadie, Manolo. Hace falta una furgoneta para llevar el bombo y el decorado. Quien tenga lotería sin vender, que me la devuelva ya.

    Besos,
    Carmen
- label: ham
  kind: small-business
  from: "Inmobiliaria Arce <elena@fincasarce.es>"
  subject: "Contrato de alquiler para revisar"
  attach: ["contrato.pdf"]
  body: |
    Estimado señor Benítez:

    Le remito el borrador con la cláusula que permite tener al perro, tal como aceptó la propietaria. Revise, por favor, sus datos y el inventario de muebles. Firmaríamos el día 28 a las doce en nuestra oficina, donde se le entregarán las llaves y se abonará la fianza. Nosotros nos ocupamos del cambio de titular de la luz y el agua. El pintor termina esta misma semana.

    Cordialmente,
    Elena Arce
- label: ham
  kind: personal
  from: "Rocío <rocio.lm@outlook.es>"
  subject: "jajaja"
  body: |
    El loro que imita a la suegra. Ponlo con sonido: https://youtu.be/b9RxL2mWc4E
- label: ham
  kind: small-business
  from: "Cerrajería Luna <taller@cerrajerialuna.pe>"
  subject: "Pago recibido"
  body: |
    Señora Quispe, recibimos su depósito de 180 soles. Mañana le llevo la boleta y las copias de la llave. Gracias.
- label: ham
  kind: personal
  from: "Javier <javi.soler@icloud.com>"
  subject: "Desde el turno de noche"
  body: |
    Cariño:

    Son las cuatro, la planta está tranquila y acabo de encontrar tu nota dentro del táper. Me has hecho sonreír delante de todo el control de enfermería. Llevamos una semana cruzándonos en el pasillo como dos huéspedes de pensión y te echo de menos una barbaridad. El domingo libro: apagamos los teléfonos, desayunamos tarde y nos vamos al río. Cuando llegue intentaré no despertarte, aunque no prometo nada con estos pies helados.

    Tuyo, Javi
- label: ham
  kind: small-business
  from: "Mudanzas Roldán <oficina@mudanzasroldan.es>"
  subject: "Confirmación del traslado a Gijón"
  body: |
    Estimado señor Prieto:

    Le confirmamos la carga para el día 3 a las ocho y la entrega a la mañana siguiente. Como el sofá no cabe en el ascensor, utilizaremos la plataforma por la fachada; el permiso municipal ya está solicitado. Mañana le dejaremos cuarenta cajas y papel de embalar. Le rogamos que firme la declaración de valor para el seguro y que lleve consigo joyas y documentos.

    Atentamente,
    Luis Roldán
- label: ham
  kind: personal
  from: "Abuela Tere <teresa.lozano@prodigy.net.mx>"
  subject: "La ofrenda"
  body: |
    Mijita:

    Ya pusimos el altar y quedó precioso, con el cempasúchil que sembró tu tío. A tu abuelo le puse su mole, su tequilita y la baraja, a ver si allá sí gana. Me acordé de cuando te comías las calaveritas a escondidas. ¿Consigues pan de muerto en Chicago? Si no, te paso la receta, no tiene chiste. Tu primo me ayudó a mandar esto y dice que luego te envía las fotos. Abrígate mucho.

    Tu abue que te adora
- label: ham
  kind: small-business
  from: "Óptica Lumen <tienda@opticalumen.es>"
  subject: "Lentillas"
  body: |
    Buenos días, Sergio. Ya tenemos sus lentillas. Esta tarde cerramos a las siete por inventario.
- label: ham
  kind: personal
  from: "Dani <dani.crespo@gmail.com>"
  subject: "pádel"
  body: |
    Pista reservada a las ocho. Trae bolas, que las mías ya no botan.
- label: ham
  kind: small-business
  from: "Marina Costa <marina@costailustra.es>"
  subject: "Factura pendiente del cartel"
  attach: ["F-019.pdf"]
  body: |
    Buenos días, Alberto:

    Te escribo porque la factura del cartel de las fiestas venció hace cuarenta días y sigo sin recibir el ingreso. Son 636 euros, ya descontada la retención. Te la adjunto de nuevo por si se traspapeló. La cuenta es ES62 2100 4471 3802 0015 9934. Como autónoma ya he tenido que adelantar el IVA, así que te agradecería mucho que lo movieras esta semana. Me encantó verlo por todo el pueblo.

    Un saludo,
    Marina
- label: ham
  kind: personal
  from: "Padre Julián <julian.arias@parroquiasanblas.es>"
  subject: "Primeras comuniones"
  body: |
    Queridas familias:

    El ensayo será el viernes a las seis y las confesiones justo después. Cada niño tendrá un banco reservado para seis personas; si viene algún abuelo en silla de ruedas, decídmelo para dejar sitio delante. Habrá un único fotógrafo, de modo que podéis guardar los móviles y disfrutar. Os recuerdo que no hace falta estrenar traje: en el ropero parroquial hay varios en perfecto estado. Gracias de corazón a las catequistas.

    Un abrazo,
    Julián
- label: ham
  kind: small-business
  from: "Viñedos Aranda <compras@vinedosaranda.cl>"
  subject: "Consulta por despacho de corchos"
  body: |
    Estimada Paulina:

    Junto con saludar, le consulto por la orden de compra 882, que debía llegar el martes a nuestra bodega. El transportista no registra ningún retiro y tenemos la línea de embotellado arrendada para el lunes. ¿Podría indicarme el número de la guía de despacho? Si todavía no ha salido, prefiero mandar una camioneta a buscarla. Aprovecho de pedirle que corrija el giro en la factura.

    Quedo atento,
    Rodrigo Aranda
- label: ham
  kind: personal
  from: "Mamá <pilar.ruiz@telefonica.net>"
  subject: "táper"
  body: |
    Te has dejado las croquetas en la encimera. Tu padre dice que él se sacrifica.
- label: ham
  kind: small-business
  from: "Fisioterapia Alameda <citas@fisioalameda.es>"
  subject: "Hueco libre"
  body: |
    Hola, Nuria. Nos han anulado mañana a las cinco. ¿Quieres adelantar tu sesión? Dinos algo hoy.
- label: ham
  kind: personal
  from: "Fede <fede.bianchi@gmail.com>"
  subject: "Desde el sur"
  body: |
    Che, Nico:

    Llegamos a El Chaltén después de pinchar dos veces en el ripio. El viento nos partió una varilla de la carpa, así que dormimos en un hostel con doce alemanes. Hoy subimos a la laguna y se despejó justo: no te puedo explicar lo que es eso. Tendrías que haber venido, boludo. ¿Me hacés un favor? Fijate si llegó la boleta de la luz y pagala, que te la devuelvo apenas vuelva.

    Abrazo grande
- label: ham
  kind: small-business
  from: "Despacho Ferrer <mferrer@ferrerabogados.es>"
  subject: "Borrador de estatutos"
  attach: ["estatutos.docx"]
  body: |
    Estimadas señoras:

    Adjunto el borrador de estatutos de su futura cooperativa. He señalado en amarillo los puntos que deben decidir: aportación inicial, reparto de excedentes y preaviso de baja. El registro ya ha concedido la denominación. Cuando lo hayan leído, concertaremos la firma en la notaría, a la que deberán acudir las tres con su documento de identidad.

    Reciban un atento saludo,
    Montserrat Ferrer

    Aviso legal: este correo está amparado por el secreto profesional. Si no es su destinatario, elimínelo.
- label: ham
  kind: personal
  from: "Lola <lola.marin@hotmail.com>"
  subject: "¡Felicidades!"
  body: |
    ¡Feliz cumpleaños, guapísima! Que te mimen mucho. El sábado lo celebramos como es debido.
- label: ham
  kind: small-business
  from: "Piscinas Levante <tecnico@piscinaslevante.es>"
  subject: "Revisión de la depuradora"
  body: |
    Estimado presidente:

    Esta mañana hemos revisado la instalación de la comunidad. La pérdida de agua procede de una junta de la válvula selectora, no del vaso, por lo que la reparación se queda en 145 euros. Conviene además cambiar la arena del filtro, que lleva siete temporadas. Si nos dan el visto bueno antes del viernes, la piscina podrá abrir en la fecha prevista. Hemos devuelto la llave al conserje.

    Saludos cordiales,
    Toni Ferrandis
- label: ham
  kind: personal
  from: "Eugenio <eugenio.paz@yahoo.es>"
  subject: "Se me ha borrado el documento"
  body: |
    Querida sobrina:

    Llevaba cuarenta páginas de mis memorias y esta mañana el archivo aparece en blanco. Recuerdo que el ordenador me preguntó si quería reemplazar algo y yo, por educación, dije que sí. ¿Tiene remedio? Iba ya por el servicio militar en Melilla y no me veo con fuerzas de hacerlo por tercera vez. No he apagado el aparato por si acaso. Llámame al fijo cuando salgas del trabajo, que estaré al lado.

    Tu tío Eugenio
- label: ham
  kind: small-business
  from: "Panadería La Espiga <laespiga@panlaespiga.com>"
  subject: "Re: roscones"
  body: |
    Apuntados dos, uno con nata. Puede recogerlos el día 5 a partir de las nueve. Gracias.
- label: ham
  kind: personal
  from: "Amparo Gil <amparo.gil@ono.com>"
  subject: "El ascensor"
  body: |
    Estimados vecinos:

    El técnico dice que la pieza tardará diez días, así que nos toca escalera. Me preocupan don Emilio, el del quinto, y la chica del cuarto, que está a punto de dar a luz. He pensado que podríamos turnarnos para subirles la compra y bajarles la basura. Yo me encargo de las mañanas y mi hijo de la farmacia. Quien quiera ayudar, que se apunte en la hoja del portal. Así hacemos piernas.

    Amparo, 2.º B
- label: ham
  kind: small-business
  from: "Café Altamira <ventas@cafealtamira.co>"
  subject: "Cotización para su oficina"
  attach: ["cotizacion.pdf"]
  body: |
    Apreciada doctora Restrepo:

    Con mucho gusto le remito la cotización que nos solicitó: doce libras mensuales de café de origen, molido para greca, por 384.000 pesos con domicilio incluido. Tostamos los lunes y entregamos los miércoles. Para crearlos como clientes necesitamos copia del RUT y el correo de facturación electrónica. Mañana le hago llegar las dos muestras de las que hablamos, para que las pruebe con su equipo.

    Cordialmente,
    Hernán Ospina
    www.cafealtamira.co
- label: ham
  kind: personal
  from: "Iker <iker.e@gmail.com>"
  subject: "foto"
  attach: ["eco.jpg"]
  body: |
    Aita, ama: sentaos antes de abrir la foto. Para marzo. ¡Vais a ser abuelos!
- label: ham
  kind: small-business
  from: "Tapicería Romero <taller@tapiceriaromero.es>"
  subject: "Número de cuenta"
  body: |
    Doña Luisa, la señal son cien euros. La cuenta figura al pie del presupuesto, o en efectivo si lo prefiere.
- label: ham
  kind: personal
  from: "Maestra Gabriela <gabriela.soto@colegiolosandes.edu.pe>"
  subject: "Feria de ciencias"
  body: |
    Estimada señora Huamán:

    Le escribo para contarle que el filtro de agua de Mateo fue elegido para representar al colegio en la feria regional. Será el jueves 16 y viajaremos en la movilidad escolar, acompañados por dos docentes. Necesito su autorización firmada y una lonchera para todo el día. Él está nervioso por tener que exponer; ayudaría que ensaye en casa frente a sus hermanos. Puede sentirse muy orgullosa, trabajó con mucho empeño.

    Saludos,
    Gabriela Soto
- label: ham
  kind: small-business
  from: "Informática Baeza <soporte@informaticabaeza.es>"
  subject: "Diagnóstico de su portátil"
  body: |
    Estimado Joaquín:

    Tenemos una noticia buena y otra regular. Hemos recuperado todos sus archivos, incluida la contabilidad, pero el café alcanzó el teclado y la batería y hay que cambiar ambos. La reparación saldría por 172 euros con seis meses de garantía. La placa está limpia y el equipo aún tiene vida por delante, así que creemos que compensa. Si acepta, responda a este correo y lo tendrá el jueves.

    Un saludo,
    Raquel Baeza
- label: ham
  kind: personal
  from: "Celia <celia.nav@outlook.com>"
  subject: "Perdona el silencio"
  body: |
    Querida Inma:

    Sé que llevo meses sin contestar. Pablo y yo nos hemos separado y no me salían las palabras. Ha sido sin gritos, que casi es más triste. Estoy en un piso pequeño cerca del colegio y los niños lo llevan mejor que nosotros. He vuelto a nadar y algunos días hasta me río. No necesito consejos, pero sí una tarde contigo y una tortilla de las tuyas. ¿Sigue en pie lo de ir al pueblo?

    Te quiere,
    Celia
- label: ham
  kind: small-business
  from: "Herrería Campos <jose@herreriacampos.mx>"
  subject: "Portón"
  body: |
    Ingeniero, ya quedó pintado el portón. Si no llueve, lo instalamos mañana temprano. ¿Habrá quien nos abra?
- label: ham
  kind: personal
  from: "Rafa <rafa.ml@gmail.com>"
  subject: "lotería"
  body: |
    Te he cogido un décimo del bar, acaba en siete. Me debes veinte euros, o la mitad del Gordo.
- label: ham
  kind: small-business
  from: "Casa rural El Hayedo <reservas@casaelhayedo.es>"
  subject: "Re: grupo de catorce personas"
  body: |
    Buenas tardes, Óscar:

    La casa completa está libre ese fin de semana y cuesta 780 euros las dos noches, leña incluida. Hay una habitación adaptada en la planta baja y un paellero en el patio. Para reservar pedimos el veinticinco por ciento, que devolvemos si anulan con quince días de antelación. Necesitaré los datos de los adultos para el registro de viajeros. Les aviso de que apenas hay cobertura, aunque casi todos acaban agradeciéndolo.

    Saludos,
    Maite
- label: ham
  kind: personal
  from: "Tomás Vera <tomas.vera@gmail.com>"
  subject: "Torneo de ajedrez"
  body: |
    Hola, compañeros:

    El domingo recibimos al equipo de Linares y nos jugamos la permanencia. Hay que estar a las nueve y media para montar las mesas. Su tercer tablero es ciego y jugará con su propio juego adaptado, así que a quien le toque deberá cantar las jugadas en voz alta. Faltan pilas para dos relojes. Después comeremos todos juntos en el mesón, a catorce euros el menú. Confirmadme hoy, por favor.

    Tomás
- label: ham
  kind: small-business
  from: "Gestoría Pardo <laboral@gestoriapardo.es>"
  subject: "Nóminas"
  attach: ["nominas.pdf"]
  body: |
    Buenos días, Chelo. Van las nóminas de junio con la paga extra. Devuélvenoslas firmadas cuando puedas.
- label: ham
  kind: personal
  from: "Sofi <sofi.acosta@gmail.com>"
  subject: "gracias"
  body: |
    Gracias por la sopa y por quedarte. Ya no tengo fiebre. Sos la mejor vecina del mundo.
- label: ham
  kind: small-business
  from: "Calzados Mira <fabrica@calzadosmira.es>"
  subject: "Reposición de tallas"
  body: |
    Estimada clienta:

    Hemos recibido su pedido de alpargatas. Podemos servir de inmediato todas las tallas salvo la 38 en color teja, que saldrá del taller dentro de dos semanas. Le enviaremos ese resto sin portes. Los tres pares que nos devolvió tenían, en efecto, un defecto en el cosido y se los abonamos en la próxima factura. El giro vencerá a sesenta días, como de costumbre.

    Agradeciendo su confianza, la saluda atentamente,
    Pascual Mira
- label: ham
  kind: personal
  from: "Manuel <manuel.ferro@gmail.com>"
  subject: "Bodas de oro de papá y mamá"
  body: |
    Hermanos:

    He pedido precio en el parador donde se casaron y, entre los cuatro, salimos a doscientos diez cada uno, con comida y una noche para ellos. Ana se encarga de llevarlos engañados. Yo estoy montando un vídeo, así que mandadme fotos antiguas, cuanto más vergonzosas mejor. ¿Alguien tiene el teléfono del padrino? Creo que vive en Ourense. Y por favor, no escribáis nada en el grupo familiar, que mamá lo lee todo.

    Manu
- label: ham
  kind: small-business
  from: "Jardines Olmo <info@jardinesolmo.es>"
  subject: "Nuevo horario y contrato anual"
  attach: ["contrato.pdf"]
  body: |
    Estimada señora Whitaker:

    Debido al calor, desde la próxima semana acudiremos a su parcela a las siete de la mañana, dejando el cortacésped para el final a fin de no molestar. Le adjunto la renovación del mantenimiento, con la misma cuota y el tratamiento de las palmeras incluido. Basta con que la firme cuando regrese. Hemos recogido los limones y se los hemos dado a su vecina, como nos indicó.

    Cordialmente,
    Andrés Olmo
- label: ham
  kind: personal
  from: "Yolanda <yoli.perez@gmail.com>"
  subject: "Ya tengo los papeles"
  body: |
    Querida madrina:

    ¡Por fin me dieron la tarjeta de residencia! Tres años de colas y fotocopias, y cuando la tuve en la mano me puse a llorar delante del funcionario. Ahora podré convalidar el título y, si Dios quiere, ir a verlos en diciembre. Le mandé con la prima las pastillas y unos zapatos cómodos, dígame si le quedaron. Aquí ya empezó el frío y sueño con sus hallacas. Écheme la bendición.

    Su ahijada,
    Yoli

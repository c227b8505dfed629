# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: personal
  from: "Pilar Ortega <pilarortega@telefonica.net>"
  subject: "Comida del domingo"
  body: |
    Hola, hijo:

    ¿Venís el domingo? Voy a hacer cocido. Trae los táperes, que ya no me queda ninguno. Tu padre dice que mires lo del mando de la tele.

    Un beso,
    Mamá
- label: ham
  kind: small-business
  from: "Reformas Salcedo <info@reformassalcedo.es>"
  subject: "Presupuesto baño"
  attach: ["Presupuesto_77.pdf"]
  body: |
    Estimado Sr. Ibáñez:

    Le adjunto el presupuesto para cambiar la bañera por un plato de ducha: 1.850 € más IVA, con mampara y desescombro. Tardaríamos cuatro días.

    Atentamente,
    Andrés Salcedo
- label: ham
  kind: personal
  from: "Lu <lucia.ferr@gmail.com>"
  subject: ""
  attach: ["IMG_3320.jpg"]
  body: |
    ¡Mira quién llegó a casa!

    Enviado desde mi iPhone
- label: ham
  kind: work
  from: "Mónica Treviño <mtrevino@acerosdelnorte.com.mx>"
  subject: "RE: Orden de compra 5521"
  body: |
    Buen día, ingeniero:

    Ya quedó autorizada. El material sale mañana de Monterrey. ¿Me confirma quién recibe en almacén?

    Quedo atenta.

    Este mensaje es confidencial y está dirigido únicamente a su destinatario.
- label: ham
  kind: personal
  from: "Javier Roldán <jroldan@hotmail.com>"
  subject: "Herencia del abuelo"
  body: |
    Hola a las dos:

    Firmamos en la notaría el día 12. Descontados los impuestos quedan unos 17.000 euros para cada uno, más el olivar, que yo no vendería. Llevad el DNI. Luego comemos juntos y lo hablamos.
- label: ham
  kind: personal
  from: "Mateo <mateo.rios@outlook.com>"
  subject: "Te extraño"
  body: |
    Mi amor:

    Hoy pasé por la panadería donde nos conocimos y compré dos medialunas por costumbre. Faltan once días para que vuelvas. Te amo, cuidate mucho.
- label: ham
  kind: work
  from: "Daniela Quispe <dquispe.r@gmail.com>"
  subject: "Postulación asistente contable"
  attach: ["CV_Quispe.pdf"]
  body: |
    Estimados señores:

    Me dirijo a ustedes para postular al puesto publicado. Cuento con tres años de experiencia en conciliaciones bancarias y planillas. Adjunto mi currículum y quedo a su disposición para una entrevista.
- label: ham
  kind: small-business
  from: "Carpintería Olmo <admin@carpinteriaolmo.es>"
  subject: "Factura 214"
  attach: ["F214.pdf"]
  body: |
    Buenos días, Teresa:

    Te envío la factura del armario. Restando la señal quedan 720 €. Puedes hacer la transferencia a ES61 2100 0418 4502 0017 3346.

    Gracias por todo.
- label: ham
  kind: personal
  from: "Ernesto Valdés <evaldes47@yahoo.es>"
  subject: "Después de tanto tiempo"
  body: |
    Querido amigo:

    Ordenando papeles encontré nuestra foto de la mili y me dio por escribirte. Enviudé hace dos años y vivo con mi hija en Gijón. ¿Sigues pescando? Me encantaría verte este verano.
- label: ham
  kind: personal
  from: "Nacho <nachete91@gmail.com>"
  subject: "jajaja"
  body: |
    https://youtu.be/b7Rk2Qx9VdU minuto 2, igualito a tu cuñado
- label: ham
  kind: work
  from: "Tutora 3.º B <elena.mora@colegioalameda.es>"
  subject: "Excursión al museo"
  body: |
    Queridas familias:

    El jueves salimos a las nueve. Los niños deben traer chándal, almuerzo y la autorización firmada. El autobús cuesta 6 euros. Volveremos a la hora del comedor.
- label: ham
  kind: small-business
  from: "Imprenta Lara <cobros@imprentalara.com>"
  subject: "Recordatorio de pago"
  body: |
    Estimada Sra. Vega:

    Seguimos teniendo pendiente la factura de los folletos, vencida el 30 de abril, por 265 €. ¿Podría revisarlo? Si ya la abonó, disculpe la molestia.
- label: ham
  kind: personal
  from: "Camilo <camilo.arango@hotmail.com>"
  subject: "La plata que me prestaste"
  body: |
    Tía, ya le consigné los quinientos mil de este mes. Con dos cuotas más termino de pagarle el préstamo. El taller va bien, gracias a Dios. El sábado paso a saludarla.
- label: ham
  kind: personal
  from: "Rosa <rosa.mendez@prodigy.net.mx>"
  subject: "Estudios de mi mamá"
  body: |
    Ya nos dieron los resultados y no es nada grave, son piedras en la vesícula. La operan el 20. Le mandaron dieta sin grasa y unas pastillas para el dolor. ¿Puedes quedarte con ella una noche?
- label: ham
  kind: small-business
  from: "Casa Rural El Tejo <reservas@casaeltejo.es>"
  subject: "Re: Puente de mayo"
  body: |
    Hola, Marta: sí tenemos libre. Son 140 € la noche para seis, con leña incluida. Os dejo montada la cuna. Avisadme al salir y os espero con las llaves.
- label: ham
  kind: personal
  from: "Padre Luis <parroquia@sanisidro-leon.org>"
  subject: "Primera comunión"
  body: |
    Queridos padres: el ensayo será el viernes a las seis, después de catequesis. La colecta de ese domingo irá al comedor social. Que Dios los bendiga.
- label: ham
  kind: work
  from: "Sergio Paz <spaz@logisur.cl>"
  subject: "Urgente: camión detenido"
  body: |
    El camión quedó retenido en aduana porque falta el certificado sanitario. ¿Me lo puedes mandar al tiro? El chofer está esperando desde las siete.
- label: ham
  kind: personal
  from: "Bea <bea.santos@icloud.com>"
  subject: "Fotos de la boda"
  body: |
    Aquí están todas: [álbum](https://photos.app.goo.gl/Lm3x8TqPz). No me hago responsable de las de la barra libre.
- label: ham
  kind: small-business
  from: "Clínica Dental Ríos <citas@dentalrios.es>"
  subject: "Cambio de cita"
  body: |
    Buenas tardes, don Manuel. La doctora no estará el martes. ¿Le vendría bien el jueves a las 10:30 para el empaste? Recuerde terminar el antibiótico.
- label: ham
  kind: personal
  from: "Club Atlético Sur <gustavo.p@fibertel.com.ar>"
  subject: "Partido del sábado"
  body: |
    Gente, jugamos a las 10 en cancha de ellos. Lleven la camiseta blanca. Los que deben la cuota, arreglen con el Colo. Después hay asado.
- label: ham
  kind: small-business
  from: "Irene Campos <irenecampos@gmail.com>"
  subject: "Consulta sobre clases"
  body: |
    Hola, quisiera saber si tienen grupo de natación para adultos principiantes por las tardes, cuál es el precio mensual y si hay que pagar matrícula. Muchas gracias.
- label: ham
  kind: personal
  from: "Amparo Gil <amparogil@ono.com>"
  subject: "Lo siento muchísimo"
  body: |
    Querida Concha: acabo de enterarme del fallecimiento de tu hermano. No tengo palabras. Mañana iré al tanatorio. Cuenta conmigo para lo que necesites.
- label: ham
  kind: work
  from: "Raúl Benítez <raul@gestoriabenitez.es>"
  subject: "Declaración de la renta"
  attach: ["borrador.pdf"]
  body: |
    Hola, Ana: te sale a devolver 436 €. He incluido la hipoteca y la guardería. Revisa el borrador y, si estás conforme, la presento mañana.
- label: ham
  kind: personal
  from: "Dani <dani.mz@gmail.com>"
  subject: "Re: cena"
  body: |
    Vale, reservo para cinco.

    El lunes, Sara escribió:
    > Yo puedo a partir de las nueve.
- label: ham
  kind: small-business
  from: "Taller Hermanos Cruz <taller@hermanoscruz.mx>"
  subject: "Su camioneta"
  body: |
    Señor Lozano, era la bomba de agua. Con refacción y mano de obra serían $3,400. Si nos autoriza hoy, se la entregamos el viernes.
- label: ham
  kind: personal
  from: "Abuela Carmen <carmen.luna38@gmail.com>"
  subject: "FELICIDADES"
  body: |
    FELIZ CUMPLEAÑOS MI NIÑA. YA SON VEINTE. TE HE METIDO UN DINERITO EN LA CUENTA PARA QUE TE COMPRES UN ABRIGO. TE QUIERE TU ABUELA
- label: ham
  kind: work
  from: "Lorena Sáez <lsaez@grupoalbor.es>"
  subject: "Acta de la reunión"
  attach: ["acta.docx"]
  body: |
    Os paso lo acordado: la campaña se retrasa a octubre, Iván negocia con el proveedor y yo actualizo las previsiones. Si falta algo, decídmelo hoy.
- label: ham
  kind: personal
  from: "Vecino 2.º A <tomas.rey@movistar.es>"
  subject: "Gotera"
  body: |
    Hola, Silvia. Nos ha salido una mancha en el techo de la cocina, justo debajo de tu lavadora. ¿Puedes dar parte al seguro? Por cierto, tengo un paquete tuyo.
- label: ham
  kind: personal
  from: "Vale <valentina.o@yahoo.com.ar>"
  subject: "Llegamos"
  attach: ["lago.jpg"]
  body: |
    Veinte horas de micro pero valió la pena. La cabaña es divina y los chicos ya se metieron al agua helada. Casi no hay señal, no se asusten.
- label: ham
  kind: small-business
  from: "Quesos La Vega <pedidos@quesoslavega.es>"
  subject: "Pedido enviado"
  body: |
    Hola, Fermín: hoy han salido los ocho curados y la caja de membrillo. Llegan mañana en transporte refrigerado. El albarán va dentro.
- label: ham
  kind: personal
  from: "Paco <pacogarrido@gmail.com>"
  subject: "Lotería de la peña"
  body: |
    ¡Nos ha tocado el reintegro! Veinte eurazos por cabeza, ya somos millonarios. ¿Lo cobro o lo jugamos al Niño como todos los años?
- label: ham
  kind: work
  from: "Lic. Adriana Soto <asoto@sotoabogados.mx>"
  subject: "Contrato de arrendamiento"
  attach: ["contrato.pdf"]
  body: |
    Estimado señor Núñez:

    Revisé el contrato y sugiero eliminar la penalización de la cláusula novena. El depósito debe devolverse en treinta días. No firme hasta que lo comentemos.
- label: ham
  kind: personal
  from: "Marisa <marisa.t@hotmail.es>"
  subject: "La receta"
  body: |
    Pocha la cebolla muy despacio, añade harina y ve echando leche caliente sin dejar de remover. El jamón, al final. La masa tiene que reposar toda la noche en la nevera.
- label: ham
  kind: work
  from: "Óscar Pinto <opinto@hotelmiramar.co>"
  subject: "Cambio de turno"
  body: |
    Compañeros, ¿alguien me cubre el domingo en recepción? Es el grado de mi hija. Lo devuelvo cuando quieran.
- label: ham
  kind: personal
  from: "Álex <alex.vidal@proton.me>"
  subject: ""
  body: |
    https://www.idealista.com/inmueble/104558213/ este tiene ascensor
- label: ham
  kind: small-business
  from: "Veterinaria Patitas <hola@vetpatitas.cl>"
  subject: "Canela ya despertó"
  body: |
    La esterilización salió muy bien. Pueden retirarla desde las cinco. Debe usar el cono diez días y volver para sacar los puntos.
- label: ham
  kind: personal
  from: "Noelia <noe.prieto@gmail.com>"
  subject: "Fwd: Notas"
  body: |
    ¡¡Aprobé la oposición!! Todavía estoy temblando.

    > Se ha publicado la relación definitiva de aspirantes seleccionados.
- label: ham
  kind: work
  from: "Prof. Hernán Díaz <hdiaz@uandina.edu.pe>"
  subject: "Avance de tesis"
  body: |
    Estimada Rocío: el marco teórico está bien, pero faltan las entrevistas. Dejé mis comentarios en https://docs.google.com/document/d/1Yt6pQ/edit. Conversemos el miércoles.
- label: ham
  kind: small-business
  from: "Fincas Aranda <admin@fincasaranda.es>"
  subject: "Junta de propietarios"
  attach: ["convocatoria.pdf"]
  body: |
    Estimados vecinos: la junta será el día 15 en el portal. Se votará la derrama para el tejado. Quien no pueda asistir puede delegar su voto por escrito.
- label: ham
  kind: personal
  from: "Cris <cris.lago@gmail.com>"
  subject: "Fiesta sorpresa"
  body: |
    Ni una palabra a Jorge. El sábado a las ocho en casa de su hermana. Ponemos quince euros para el regalo, hacedme un bizum cuando podáis.
- label: ham
  kind: small-business
  from: "Alberto Mena <amena@yahoo.com.mx>"
  subject: "Talla equivocada"
  body: |
    Buenas tardes. Recibí mi pedido 8814, pero la guayabera vino mediana y la pedí grande. ¿Puedo cambiarla directamente en la tienda?
- label: ham
  kind: personal
  from: "Papá <antonio.sanz@terra.com>"
  subject: "Papeles"
  attach: ["escaneo.pdf"]
  body: |
    Ahí va el libro de familia. Dime si se lee.
- label: ham
  kind: work
  from: "Julia Ferrer <jferrer@ceramicaslevante.es>"
  subject: "Fuera de la oficina"
  body: |
    Estaré de vacaciones hasta el 25 de agosto. Para asuntos urgentes, pueden dirigirse a Vicente, del departamento de exportación.
- label: ham
  kind: personal
  from: "Inés <ines.b@outlook.es>"
  subject: "Perdóname"
  body: |
    Ayer me pasé y lo sé. Llevo una semana horrible y lo pagué contigo. ¿Damos un paseo esta tarde?
- label: ham
  kind: personal
  from: "Wilson <wilson.paredes@gmail.com>"
  subject: "Giro para la casa"
  body: |
    Hermanita, ya mandé los 300 dólares para el techo y los útiles de los guaguas. Acá hace un frío terrible pero hay trabajo. Dile a mami que la llamo el domingo.

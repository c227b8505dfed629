# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Mamá <pilarsanz54@hotmail.com>"
  subject: "Mira tu padre"
  attach: ["foto.jpg"]
  body: |
    Con el primer tomate del huerto, más orgulloso que en tu boda. ¿Venís el domingo? Hago paella.
- label: ham
  from: "Javi <javiortu@gmail.com>"
  subject: "Bizum hecho"
  body: |
    Te he devuelto los 60 del concierto, tío. Dime si te ha llegado.
- label: ham
  from: "Lucía <luciavr@icloud.com>"
  subject: "hola guapo"
  body: |
    Los niños se quedan con mi hermana. Tú trae el vino, que del postre me encargo yo 😘
- label: ham
  from: "Amparo <amparogil@yahoo.es>"
  subject: "Lo siento muchísimo"
  body: |
    Querida Rosa, acabo de enterarme de lo de tu madre. Te acompaño en el sentimiento. Mañana voy al tanatorio.
- label: ham
  from: "Nacho <nachoferr@yahoo.com.ar>"
  subject: "Tantos años, che"
  body: |
    Tu primo me pasó el mail. ¿Te acordás del viaje a Bariloche? Vuelvo a Rosario en marzo, armemos un asado.
- label: ham
  from: "Marta <martacb@gmail.com>"
  subject: "Fotos del Camino"
  body: |
    Ya están todas, ampollas incluidas: https://photos.app.goo.gl/c9Lp4
- label: ham
  from: "Abuelo <eusebior@telefonica.net>"
  subject: "Enhorabuena"
  body: |
    Ya me ha dicho tu madre que sacaste la plaza. Te he ingresado algo para que lo celebres.
- label: ham
  from: "Lupita <lupitamz@hotmail.com>"
  subject: "Un favorzote"
  body: |
    Comadre, ¿puedes recoger a Santi del kínder mañana? Me cambiaron el turno.
- label: ham
  from: "Dani <danipz@outlook.es>"
  subject: "Ya somos tres"
  attach: ["vega.jpg"]
  body: |
    Vega nació anoche, 3 kilos 100. Las dos están genial.
- label: ham
  from: "Caro <carorios@gmail.com>"
  subject: "La plata del arriendo"
  body: |
    Papi, ya le consigné lo que me prestó. Gracias por la paciencia. Bendición.
- label: ham
  from: "Álvaro <alvarom@gmail.com>"
  subject: "te echo de menos"
  body: |
    Este hotel es tristísimo sin ti, cariño. El jueves no pienso soltarte.
- label: ham
  from: "Tía Concha <conchalp@hotmail.es>"
  subject: "Nochebuena"
  body: |
    Este año cenamos en mi casa. Traed sillas y el turrón blando.
- label: ham
  from: "Irene <irenets@gmail.com>"
  subject: "Casa rural, cuentas"
  body: |
    Salimos a 72 por cabeza. A Pablo le descuento la gasolina. Sin prisa.
- label: ham
  from: "Pancho <panchov@live.cl>"
  subject: "Cumple de la Fran"
  body: |
    Es sorpresa, el sábado a las ocho. ¿Te animai a traer la torta?
- label: ham
  from: "Bea <beanunez@yahoo.es>"
  subject: "¡Que te casas!"
  body: |
    Sigo gritando. Quiero foto del anillo y todos los detalles ya.
- label: ham
  from: "Papá <andresq@gmail.com>"
  subject: "Foto antigua"
  attach: ["pueblo87.jpg"]
  body: |
    Apareció en casa de la yaya. El del flequillo eres tú.
- label: ham
  from: "Sergio <sergiob@hotmail.com>"
  subject: "furgo"
  body: |
    ¿Me la dejas el viernes para llevar un colchón? Te la devuelvo con el depósito lleno.
- label: ham
  from: "Vale <valeh@icloud.com>"
  subject: "Feliz aniversario, mi amor"
  body: |
    Ocho años y todavía me pones nerviosa. Busca en la guantera.
- label: ham
  from: "Memo <memoag@prodigy.net.mx>"
  subject: "Video de los XV"
  body: |
    Aquí está el vals, compadre: [video](https://drive.google.com/file/d/1mV4). Sales llorando.
- label: ham
  from: "Nuria <nuriaf@gmail.com>"
  subject: "¿Eres Elena, la del instituto?"
  body: |
    Nos sentábamos juntas con doña Carmen. Estamos organizando cena de la promoción y solo faltas tú.
- label: ham
  from: "Raúl <raulcs@outlook.com>"
  subject: "Lo que te debo"
  body: |
    Hermana, este mes solo puedo darte 100. El resto con la paga extra, ¿vale?
- label: ham
  from: "Charo <charod@hotmail.com>"
  subject: "¿Qué tal la rodilla?"
  body: |
    Te he dejado caldo con el portero. No hagas tonterías y descansa.
- label: ham
  from: "Iker <ikerz@gmail.com>"
  subject: "pádel"
  body: |
    Pista a las siete. Nos falta uno, ¿avisas a tu cuñado?
- label: ham
  from: "Sofi <sofialm@gmail.com>"
  subject: "Por Toby"
  body: |
    Qué pena, amiga. Fue el perro más querido del mundo. Un abrazo enorme.
- label: ham
  from: "Abue <chelomr@yahoo.com.mx>"
  subject: "Gracias mijita"
  body: |
    Llegaron las flores, están preciosas. Que Dios te cuide, háblame cuando puedas.
- label: ham
  from: "Fontanería Rubio <fontarubio@gmail.com>"
  subject: "Presupuesto plato de ducha"
  attach: ["presupuesto.pdf"]
  body: |
    Buenas, Teresa. Quitar la bañera y poner plato con mampara serían 1.150 € más IVA. Dos días de obra.
- label: ham
  from: "Carpintería Soler <admin@fusteriasoler.es>"
  subject: "Factura 93 pendiente"
  body: |
    Sr. Molina, siguen sin abonar los 480 € de las puertas, vencidos el día 5. Cuenta ES00 2100 0418 4500 0211 7730. Gracias.
- label: ham
  from: "Clínica Dental Arce <citas@dentalarce.es>"
  subject: "Cita del jueves"
  body: |
    Le esperamos a las 16:30 para el empaste. Si no puede venir, avísenos.
- label: ham
  from: "Taller Chuy <tallerchuy@hotmail.com>"
  subject: "Ya quedó su Versa"
  body: |
    Cambiamos balatas y aceite. Son $2,350, puede pasar hasta las seis.
- label: ham
  from: "Pelu Mari <pelumari@gmail.com>"
  subject: "Para las de siempre"
  body: |
    Chicas, este mes os regalo la mascarilla con el tinte. Cierro la semana del puente.
- label: ham
  from: "Ana Prieto <ana@prietotraduce.com>"
  subject: "Traducción jurada lista"
  attach: ["F58.pdf"]
  body: |
    Puede recoger el título sellado mañana. Adjunto factura de 65 €.
- label: ham
  from: "Veterinaria Sur <hola@vetsurjaen.es>"
  subject: "Kira ya despertó"
  body: |
    La esterilización ha ido bien. Venid a partir de las cinco con el transportín.
- label: ham
  from: "Gestoría Peña <laboral@gestoriapena.es>"
  subject: "IVA del trimestre"
  body: |
    Luis, te salen 842 € a ingresar. Lo cargan el día 20. Mándame los tiques que faltan.
- label: ham
  from: "Arreglos Loli <loliarreglos@yahoo.es>"
  subject: "Traje listo"
  body: |
    Ya tiene los bajos y las mangas. Son 22 euros.
- label: ham
  from: "Lic. Paola Vera <paolavera.psi@gmail.com>"
  subject: "Turno"
  body: |
    Hola Martín, te confirmo el martes a las 18. Quedó pendiente la sesión anterior, el alias es el de siempre.
- label: ham
  from: "Pinturas Óscar <oscarpinta@hotmail.com>"
  subject: "Empezamos el lunes"
  body: |
    Recibida la señal. Dejen los muebles en el centro y nosotros los tapamos.
- label: ham
  from: "Óptica Luz <tienda@opticaluzvigo.es>"
  subject: "Lentillas"
  body: |
    Han llegado sus dos cajas. Abrimos también el sábado por la mañana.
- label: ham
  from: "Pasteles Yoli <pastelesyoli@gmail.com>"
  subject: "Cotización tres leches"
  body: |
    Para 30 personas queda en $780. Se aparta con la mitad, CLABE 000180004412778903.
- label: ham
  from: "Profe Inma <inmaclases@outlook.es>"
  subject: "Clases de mayo"
  body: |
    Han sido ocho horas con Adrián, 120 €. Va mucho mejor en química.
- label: ham
  from: "Bicis Roda <taller@bicisroda.es>"
  subject: "Revisión terminada"
  body: |
    Frenos purgados y cadena nueva, 47 €. Cuando quieras.
- label: ham
  from: "Almazara Cano <aceitecano@gmail.com>"
  subject: "Aceite nuevo"
  body: |
    Ya estamos moliendo. A los clientes de otros años les mantengo el precio de la garrafa. ¿Le guardo cuatro?
- label: ham
  from: "Eléctrica Rojas <jrojas@electrorojas.cl>"
  subject: "Segundo aviso"
  body: |
    Don Hernán, aún no recibimos la transferencia por el tablero instalado en junio. Favor indicar fecha de pago.
- label: ham
  from: "Fisio Marcos <fisiomarcos@gmail.com>"
  subject: "Hueco mañana"
  body: |
    Me han anulado a las diez, ¿te viene bien? Te quedan dos sesiones del bono.
- label: ham
  from: "Foto Elia <elia@eliafoto.es>"
  subject: "Comunión de Alba"
  body: |
    Ya podéis [ver la galería](https://eliafoto.es/alba) y marcar vuestras favoritas.
- label: ham
  from: "Librería Faro <libreriafaro@hotmail.com>"
  subject: "Libros de texto"
  body: |
    Tenemos todo el lote de cuarto menos el de inglés. ¿Se los forramos?
- label: ham
  from: "Jardines Wilson <wilsonjardin@gmail.com>"
  subject: "Cuenta de cobro"
  attach: ["cuenta.pdf"]
  body: |
    Doña Gloria, le envío la de la poda y el abono, 180.000. Puede ser por Nequi.
- label: ham
  from: "Calderas Mateo <sat@calderasmateo.es>"
  subject: "Revisión anual"
  body: |
    El técnico pasará el miércoles de 9 a 11. Está incluida en su contrato.
- label: ham
  from: "Mudanzas Beto <fletesbeto@yahoo.com>"
  subject: "Pago recibido"
  attach: ["recibo.pdf"]
  body: |
    Gracias, señora. Va el recibo. Paso por las cajas vacías cuando desempaque.
- label: ham
  from: "Relojería Paz <relojeriapaz@gmail.com>"
  subject: "Su reloj de pared"
  body: |
    Hay que cambiar la cuerda, unos 90 €. Dígame si sigo adelante.

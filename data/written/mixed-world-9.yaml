# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Elena Prats <elena.prats@gmail.com>"
  subject: "Por fin te escribo"
  body: |
    Querido Manu:
    Llevo semanas con tu correo marcado como pendiente y me daba hasta vergüenza. Entre las oposiciones y lo de mi padre no he tenido cabeza para nada. Ya está en casa, por cierto, protestando por la comida sin sal, que es buena señal. Mi hermano y yo nos turnamos para llevarlo a rehabilitación.
    El examen fue regular. Me cayó uno de los temas que peor llevaba, pero el práctico me salió bien y las notas no salen hasta julio, así que he decidido no pensarlo. Mientras tanto sigo con la sustitución en el instituto, con un grupo de segundo que me agota y al que voy a echar de menos.
    Me encantaron las fotos de la niña. ¡Cómo se parece a tu madre! ¿Ya duerme del tirón? ¿Y qué tal llevas tú el invierno allí?
    Si venís en agosto, guardadme un par de días. La casa del pueblo está libre y han vuelto a abrir la piscina. Dile a Karin que todavía tengo su bufanda.
    Un abrazo muy fuerte para los tres,
    Elena
- label: spam
  from: "Iberia Plus <avios@iberia-canje.skin>"
  subject: "Sus 74.000 Avios caducan esta noche"
  body: |
    Estimado socio, conviértalos en efectivo o en dos billetes gratis. Verifique su identidad con un cargo simbólico en su tarjeta. [Convertir Avios](https://iberia-canje.skin)
- label: spam
  from: "DIAN <cobranzas.dian.gov@outlook.com>"
  subject: "Orden de embargo por mora en declaración de renta"
  attach: ["Resolucion_Embargo.tar"]
  body: |
    Respetado contribuyente, ante su renuencia se ordenó congelar sus productos financieros. Tiene un día hábil para objetar. El documento adjunto está protegido con la clave 0825.
- label: ham
  from: "Telmex <recibo@telmex.com>"
  subject: "Tu recibo de septiembre"
  attach: ["Recibo-Sep.pdf", "Recibo-Sep.xml"]
  body: |
    Hola, Ofelia. El total de tu paquete Infinitum es de $389.00 y la fecha límite es el 24 de septiembre. Anexamos tu comprobante fiscal. Puedes pagar en Mi Telmex, en tiendas o en tu banco. Gracias por usar el recibo sin papel.
- label: spam
  from: "Formación Bonificada <cursos@aula-creditos.info>"
  subject: "Su empresa va a perder 420 € de crédito formativo"
  body: |
    A/A Gerencia. Aproveche antes del 31 nuestros cursos a coste cero: manipulador de alimentos, protección de datos, inglés, carretillero. Sin exámenes ni asistencia y con una tablet de REGALO por matrícula. Indíquenos un teléfono y le llamamos. Para no recibir más ofertas escriba BAJA.
- label: ham
  from: "Óscar Benítez <obenitez@tutanota.com>"
  subject: "[ES-TEX] La figura se va al final del capítulo"
  body: |
    Hola, lista:
    Estoy maquetando unos apuntes y, aunque pongo [h], las figuras acaban todas juntas cinco páginas después. He leído que forzarlas con el paquete float no es buena idea. ¿Qué hacéis vosotros? Compilo con LuaLaTeX y babel en español. Abajo pego un ejemplo mínimo con el preámbulo.
    Gracias por adelantado,
    Óscar
- label: spam
  from: "Observador <info@mail.kovatex.hu>"
  subject: "Copia de tu historial y de tu cámara"
  body: |
    Como ves te escribo desde tu propia cuenta. Tu router tenía una vulnerabilidad y metí mi código. En la mitad izquierda del video sales tú, en la derecha lo que mirabas. 900 euros en bitcoins es un precio justo por nuestro pequeño secreto. Si no sabes comprar, busca en Google. Un píxel me avisa de que ya leíste esto.
- label: ham
  from: "Parador de Cuenca <cuenca@parador.es>"
  subject: "Factura de su estancia"
  attach: ["F-22918.pdf"]
  body: |
    Estimado Sr. Vidal: le remitimos la factura a nombre de su empresa, como nos pidió. Hemos encontrado unas gafas en la habitación 214; díganos si son suyas y se las enviamos. Un cordial saludo.
- label: spam
  from: "Bienestar Apoyos <registro@bono-gobierno.site>"
  subject: "Bono Mujer de $7,200 disponible, regístrate"
  body: |
    Ya están depositando!! Revisa con tu CURP si eres beneficiaria, ingresa tu tarjeta y NIP y comparte con 15 amigas para activar el pago. [Cobrar apoyo](https://bono-gobierno.site)
- label: ham
  from: "Banco Galicia <avisos@bancogalicia.com.ar>"
  subject: "Constituiste un plazo fijo"
  body: |
    Hola, Nicolás. Invertiste $ 500.000 a 30 días. Al vencimiento, el 12/06, vamos a acreditar el capital y los intereses en tu caja de ahorro. No elegiste renovación automática. Encontrás el comprobante en Online Banking.
- label: spam
  from: "Placas Solares <subvencion@lead.luzgratis.email>"
  subject: "El Estado te paga las placas si eres propietario"
  body: |
    Las eléctricas no quieren que conozcas esta ayuda. Factura a 0 € para siempre sin invertir nada. Comprueba en 30 segundos si tu vivienda es apta, los fondos se agotan. [Comprobar](https://luzgratis.email)
    Mensaje de un afiliado. Anular suscripción.
- label: ham
  from: "Bicis Pedalea <hola@pedalea.cl>"
  subject: "Taller de mecánica básica y ofertas de invierno"
  body: |
    ¡Hola, Cata!
    Este sábado enseñamos a parchar, regular frenos y limpiar la cadena. Es gratis para clientes, trae tu bici.
    Para pedalear con lluvia:
    Tapabarros, $12.990
    Luces recargables, $17.990
    Mantención completa, $29.990 durante junio
    [Agenda tu hora](https://pedalea.cl/taller)
    Av. Italia 1420, Providencia. Te llega este correo porque te suscribiste en nuestra tienda. Desuscribirme.
- label: spam
  from: "Hna. Rosa Mendes <rosa.mendes1950@aol.com>"
  subject: "Donación de 2.500.000 € para usted"
  body: |
    Disculpe esta manera de contactar. Sufro una enfermedad terminal y no tengo herederos. El Señor me guió a su correo para legarle mi fortuna. Escriba a mi notario con su nombre y dirección, solo deberá cubrir los gastos del acta.
- label: ham
  from: "Secretaría de Posgrado <posgrado@unam.mx>"
  subject: "Reinscripción al semestre 2026-1"
  body: |
    Estimado alumnado:
    La reinscripción será del 28 de julio al 1 de agosto en el sistema escolar. Es indispensable que su tutor haya capturado la evaluación semestral. Quienes tengan beca deberán entregar además el informe de actividades firmado.
    Los horarios de los seminarios ya están en la página del programa.
    Atentamente,
    Mtra. Leticia Orozco
- label: spam
  from: "Factura Electrónica <cfdi@comprobantes-mx.icu>"
  subject: "Factura vencida folio A-88213, evite recargos"
  body: |
    Buen dia estimado, le reenvío por tercera ocasión su comprobante por $27,914.00 que sigue sin liquidar. [Descargar PDF](https://comprobantes-mx.icu/p) [Descargar XML](https://comprobantes-mx.icu/x)
- label: ham
  from: "Correos <avisos@correos.com>"
  subject: "Tu envío ha sido entregado"
  body: |
    El paquete PQ4418209375 que enviaste a Lugo se entregó hoy a las 12:14 a su destinatario. Gracias por confiar en Correos.
- label: spam
  from: "Software Barato <licencias@claves-oem.shop>"
  subject: "Office + Windows + AutoCAD de por vida 9,99"
  body: |
    Programas full activados, mega pack de 5.000 cursos y libros en PDF con derechos de reventa. Descarga inmediata. ¡Solo 24 horas! [Lo quiero](https://claves-oem.shop)
- label: ham
  from: "Entrenador Alevín B <paco.cdlaribera@gmail.com>"
  subject: "Partido del sábado"
  body: |
    Jugamos a las 10 en el campo de arriba, con la equipación blanca. Los niños, a las 9:15 con espinilleras. Hugo no viene, tiene un esguince.
- label: spam
  from: "Kevin de LeadMax <kevin@tryleadmax.co>"
  subject: "pregunta rápida"
  body: |
    Hola, vi tu empresa en LinkedIn y me impresionó lo que hacen. Conseguimos de 20 a 40 clientes nuevos al mes con prospección automatizada, y si no, no pagas. ¿Te opondrías a que te mande un video de 2 minutos?
    PD: si no eres la persona indicada, ¿me pasas su contacto?
- label: ham
  from: "Sofía Aguirre <saguirre@fing.edu.uy>"
  subject: "Re: await dentro de forEach no espera"
  body: |
    Hola, Bruno. forEach ignora las promesas que devuelve la función. Usá for...of si necesitás que vayan en orden, o Promise.all con map si pueden ir en paralelo. Ojo con el límite de pedidos de la API.
    > El arreglo me queda vacío al final, aunque adentro del bucle veo los datos.
    Te dejé un comentario en la rama con el cambio.
    Saludos,
    Sofía
- label: spam
  from: "Wallapop Envíos <pago@walla-cobro.cfd>"
  subject: "¡Han comprado tu artículo! Recibe el dinero"
  body: |
    El comprador ya pagó. Para cobrar introduce tu tarjeta e indica el saldo exacto disponible, el sistema lo necesita para identificarte. [Recibir 180 €](https://walla-cobro.cfd)
- label: ham
  from: "DGT <no-responder@dgt.es>"
  subject: "Justificante de pago de tasa"
  attach: ["justificante.pdf"]
  body: |
    Se ha registrado el pago de la tasa 1.5, cambio de titularidad de vehículo, por 55,70 euros. Conserve el número de tasa que figura en el justificante, pues se le pedirá al realizar el trámite.
- label: spam
  from: "Audífonos Invisibles <oir@oido-nuevo.life>"
  subject: "¿Nacido antes de 1965? Pruebe gratis este invento"
  body: |
    Diminuto aparato suizo arrasa en España: recupera el 100% del oído y elimina los pitidos por una fracción del precio. Las ópticas quieren prohibirlo. Buscamos 200 probadores. [Ver si califico](https://oido-nuevo.life)
- label: ham
  from: "Clínica Veterinaria Huellas <citas@vethuellas.es>"
  subject: "Analítica de Trufa"
  body: |
    Hola, Bea. Los valores del riñón han mejorado. Sigue con el mismo pienso y media pastilla por la mañana. La vemos en tres meses.
- label: spam
  from: "Remates Aduana <subastas@remate-vehicular.org>"
  subject: "Flotilla empresarial en remate: Hilux a $120,000"
  body: |
    Por renovación liquidamos camionetas seminuevas con factura original a un tercio de su valor. No hay visitas, se asignan al primero que deposite el 10% de apartado. [Ver inventario](https://remate-vehicular.org)
- label: ham
  from: "Volaris <reservaciones@volaris.com>"
  subject: "Agregaste equipaje a tu viaje"
  body: |
    Listo, Héctor. Tu reservación K7QZ2B, Guadalajara a Tijuana, ahora incluye una maleta documentada de 25 kg. Cargo: $780 MXN. Llega dos horas antes al aeropuerto.
- label: spam
  from: "Ruleta Millonaria <vip@suerte-latina.casino>"
  subject: "Pago pendiente: $48.500 en tu cuenta de jugador"
  body: |
    Confirmá tus datos y retirá tus ganancias 💸 Cargá fichas hoy y te duplicamos, cajeros las 24 hs, sin límite de retiro. [Cobrar](https://suerte-latina.casino)
- label: ham
  from: "Cooperativa La Huerta <cestas@lahuertacoop.org>"
  subject: "La cesta de esta semana"
  body: |
    Hola, socias y socios:
    Esta semana van acelgas, puerros, calabaza, naranjas y media docena de huevos. La helada nos ha estropeado las lechugas, así que ponemos más zanahoria. Os dejamos una receta de crema en el local.
    El reparto es el miércoles de seis a ocho y le toca turno a Nacho y a Irene. Acordaos de devolver las cajas. La cuota se pasará el día 5.
- label: spam
  from: "ING Cliente <aviso@ing-validar.pw>"
  subject: "Cargo de 1.249 € en proceso"
  body: |
    Si no reconoce esta operación cancélela inmediatamente en el siguiente enlace. Un agente le llamará para mover sus ahorros a una cuenta segura. [No he sido yo](https://ing-validar.pw)
- label: ham
  from: "Sura <notificaciones@epssura.com.co>"
  subject: "Tu incapacidad fue transcrita"
  body: |
    Hola, Camila. La incapacidad del 4 al 6 de marzo quedó registrada con el número 44182093. Puedes descargar el certificado en Servicios a un clic y entregarlo a tu empleador. Esperamos que te sientas mejor.
- label: spam
  from: "Medicina Prepaga <asesora@planes-salud-ya.com>"
  subject: "Cambiate de obra social y pagá 50% menos"
  body: |
    Las mejores prepagas sin copagos ni preexistencias, derivando tus aportes. Promo exclusiva por 48 hs. Dejanos edad, zona y celular y te cotizamos todas. [Cotizar](https://planes-salud-ya.com) Para desuscribirte de esta base respondé REMOVER.
- label: ham
  from: "Julián Ramos <jramos@estudioramos.pe>"
  subject: "Contrato de alquiler revisado"
  attach: ["contrato_v3.docx"]
  body: |
    Estimada Rosa: cambié la cláusula de la garantía a dos meses y precisé quién paga los arbitrios. Si está conforme, firmamos el jueves en la notaría. Lleve su DNI. Saludos, Julián
- label: spam
  from: "Revista Científica Global <editor@publica-indexada.org>"
  subject: "Estimado Dr., publique en Scopus en 10 días"
  body: |
    Saludos del día! Impresionados por su eminente investigación, le invitamos a enviar cualquier manuscrito. Aceptación garantizada, también vendemos posiciones de autor y redactamos su tesis. Tarifa con 40% de descuento esta semana.
- label: ham
  from: "Casa del Libro <info@news.casadellibro.com>"
  subject: "Tienes 6 € acumulados como socio"
  body: |
    Hola, Raquel. Tus compras de este trimestre han sumado 6 € de saldo, que puedes usar en librerías o en la web hasta el 30 de junio.
    Además, por el Día del Libro, 10 % de descuento y firmas de autores en tu tienda de Valencia.
    [Consultar agenda](https://www.casadellibro.com/eventos)
    Preferencias de comunicación | Baja | Aviso legal
- label: spam
  from: "TAG Autopistas <cobro@tag-deuda.top>"
  subject: "Peajes impagos: su patente pasará a juzgado"
  body: |
    Registra tránsitos sin pagar por $8.790. Evite el bloqueo del permiso de circulación regularizando hoy. [Pagar en línea](https://tag-deuda.top)
- label: ham
  from: "Alba Torres <alba@nubeclara.es>"
  subject: "Notas de la demo"
  body: |
    Equipo, al cliente le gustó el buscador. Piden exportar a Excel y que el filtro de fechas recuerde la selección. He creado las tareas; mañana las estimamos. Buen trabajo.
- label: spam
  from: "Hackers Profesionales <servicio.espia@proton.me>"
  subject: "Accede al WhatsApp de tu pareja"
  body: |
    Ubicamos celulares, cambiamos notas universitarias y borramos tu historial de buró. Resultados en 2 horas, 100% anónimo, pago en cripto.
- label: ham
  from: "Ayuntamiento de Gijón <deportes@gijon.es>"
  subject: "Plaza adjudicada en natación"
  body: |
    Le comunicamos que Lucas ha obtenido plaza en iniciación, martes y jueves a las 17:30, piscina de El Llano. Las clases empiezan el 2 de octubre. El gorro es obligatorio.
- label: spam
  from: "Herbal Negocio <exito@libertad-total.club>"
  subject: "Sé tu propio jefe y gana en dólares"
  body: |
    ¿Cansado de tu sueldo? Busco 5 emprendedores con mentalidad ganadora para prelanzamiento mundial. Ingresos residuales, bonos por cada invitado, viajes y auto. Solo compras tu kit de inicio. [Webinar secreto](https://libertad-total.club)
- label: ham
  from: "Víctor Salas <vsalas@openmailbox.es>"
  subject: "Re: Gmail rechaza los correos de mi servidor"
  body: |
    > Tengo Postfix en un VPS y me devuelve 550 5.7.26. El SPF creo que está bien.

    Tienes dos registros SPF publicados, y eso invalida ambos. Júntalos en uno. Revisa también la resolución inversa de la IPv6, que es por donde estás saliendo, y firma con DKIM. Con dig puedes comprobar cuándo se ha propagado.
    Salud,
    Víctor
- label: spam
  from: "Mercadona Aniversario <vale@cupon-super.click>"
  subject: "Confirmación necesaria: tarjeta regalo de 500 €"
  body: |
    Tu nombre apareció entre los finalistas 🛒 Completa tus datos antes de que se la demos a otro. [Confirmar ahora](https://cupon-super.click)
- label: ham
  from: "Yape <notificaciones@yape.pe>"
  subject: "Constancia de tu yapeo"
  body: |
    Hola, Milagros. Yapeaste S/ 24.00 a Bodega Don Lucho el 9 de mayo a las 7:42 p. m. Operación 04418209.
- label: spam
  from: "Compramos su Tiempo Compartido <cierre@resort-buyers.us>"
  subject: "Tenemos comprador para su membresía: 46,000 USD"
  body: |
    Un inversionista extranjero ya depositó en fideicomiso. Para liberar su pago únicamente debe transferir por adelantado el impuesto estatal reembolsable. La oferta vence el viernes, firme y devuelva hoy.
- label: ham
  from: "Abuelo <ramon.ferrer41@gmail.com>"
  subject: "Felicidades"
  body: |
    Muchas felicidades, Claudia. Dieciocho ya. Tu abuela te ha ingresado algo para el carné. Ven a vernos pronto, que te queremos mucho.
- label: spam
  from: "Agencia Tributaria <devolucion@sede-aeat.monster>"
  subject: "Notificación: le corresponde una devolución de 462,80"
  body: |
    Estimado ciudadano,
    Después del último cálculo de su actividad fiscal hemos determinado que usted es elegible para recibir un reembolso de impuestos. Lamentablemente, nuestro sistema no pudo completar la transferencia porque la información bancaria de su expediente es incorrecta o esta desactualizada.
    Por favor envíe el formulario de solicitud y permitanos de 3 a 5 días para procesarlo. Necesitará tener a mano su tarjeta de crédito, su teléfono móvil y una fotografía de su documento de identidad. Recibirá uno o varios códigos por SMS que debe introducir sin abandonar la página.
    [Acceda a su reembolso](https://sede-aeat.monster/f)
    Nota: un reembolso puede retrasarse por varias razones, por ejemplo presentar registros no válidos o aplicar después de la fecha límite. Por razones de seguridad registraremos su dirección IP, las entradas erróneas deliberadas serán perseguidas penalmente. No acuda a nuestras oficinas, este trámite es exclusivamente en línea y caduca en 48 horas.
    Atentamente, el equipo de reembolsos
- label: ham
  from: "Entradas Teatro Solís <boleteria@teatrosolis.org.uy>"
  subject: "Tus entradas para el viernes"
  attach: ["entradas.pdf"]
  body: |
    Gracias por tu compra, Inés. Bodas de sangre, 20:30, platea, fila 8, asientos 5 y 7. Una vez comenzada la función no se permite el ingreso.
- label: spam
  from: "Canal Total <iptv@futbol-libre.vip>"
  subject: "Todo el fútbol y 20.000 canales por 40 € al año"
  body: |
    Sin cortes ni bloqueos, series, pelis y XXX. Deja de pagar a las operadoras. Demo gratis por WhatsApp. [Pedir demo](https://futbol-libre.vip)
- label: spam
  from: "Exportadora Ningbo <sales8@nb-brightled.cn>"
  subject: "Fabricante de luces LED precio competitivo"
  body: |
    Estimado gerente de compras, feliz día! Somos fábrica profesional con 15 años experiencia, alta calidad y bajo precio, OEM bienvenido. Sabemos que usted está en este mercado. Muestra gratis disponible. Esperando su pronta respuesta para cooperación a largo plazo. Lily
- label: spam
  from: "Dinero Ya <aprobado@credito-veloz.app>"
  subject: "Te depositamos $20,000 sin revisar buró"
  body: |
    Solo con tu INE. Descarga la app, acepta los permisos de contactos y recibe en 5 minutos. ¡Nadie es rechazado! [Descargar APK](https://credito-veloz.app)
- label: spam
  from: "Recursos Humanos <nominas@portal-empleado.cloud>"
  subject: "Su nómina no se pudo abonar"
  body: |
    Querido empleado, inicie sesión con su correo y contraseña antes de las 14:00 o no cobrará este mes. [Corregir datos](https://portal-empleado.cloud)

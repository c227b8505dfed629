# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Agencia Tributaria <devoluciones@sede-reembolso.cfd>"
  subject: "Tiene un reembolso pendiente de 347,58 €"
  body: |
    Estimado contribuyente,
    Después del último cálculo anual de su actividad fiscal hemos determinado que usted es elegible para recibir una devolución de impuestos. No hemos podido ingresarla porque sus datos bancarios son erroneos.
    Rellene el formulario con una tarjeta a su nombre y adjunte fotografía del DNI por ambas caras. El dinero se reflejará en 24 horas.
    [Solicitar mi reembolso](https://sede-reembolso.cfd/f)
    Si no actúa antes del viernes entenderemos que renuncia al importe y se abrirá una inspección.
    Atentamente, la oficina de impuestos de España
- label: ham
  from: "Servicio de Impuestos Internos <siichile@sii.cl>"
  subject: "Emisión de boleta de honorarios electrónica N° 84"
  attach: ["boleta_84.pdf"]
  body: |
    Estimada contribuyente:
    Le enviamos copia de la boleta emitida hoy a Constructora Los Maitenes SpA por servicios de topografía.
    Total honorarios: $650.000
    Retención: $89.375
    Líquido: $560.625
    El documento quedó registrado y será considerado en la propuesta de su próxima declaración de renta. Si contiene algún error, puede anularlo en nuestro sitio, menú Servicios online, dentro del plazo establecido.
    Recuerde que el Servicio no solicita su clave tributaria por correo. Para consultas, contacte a la Mesa de Ayuda.
    Saluda atentamente,
    Servicio de Impuestos Internos
- label: spam
  from: "Seguridad Social <tarjeta@renovar-tsi.sbs>"
  subject: "Su tarjeta sanitaria requiere una actualización"
  body: |
    Estimado asegurado/a:
    Debido a un fallo informático sus datos se han perdido y su tarjeta sanitaria dejará de funcionar mañana. Para no perder la cobertura, las recetas y sus citas con el especialista es imprescindible que solicite el nuevo modelo.
    La sustitución es gratuita, únicamente deberá abonar 2,99 € en concepto de envio certificado.
    [Renovar ahora](https://renovar-tsi.sbs/t)
    De no hacerlo se le facturará íntegramente cualquier asistencia médica y se suspenderá su pensión. No acuda a su centro de salud.
    Departamento de afiliados
- label: ham
  from: "OSDE <novedades@osde.com.ar>"
  subject: "Aprobamos tu reintegro"
  body: |
    Hola, Florencia:
    Ya procesamos el trámite 8841027 por las cuatro sesiones de kinesiología de junio. Vamos a acreditar $48.600 en el CBU que tenés registrado dentro de las próximas 72 horas hábiles.
    Podés ver la liquidación en Gestiones online. Conservá la factura original y la orden médica durante seis meses, por si necesitamos auditarlas. Recordá que con los prestadores de cartilla solo tenés que mostrar la credencial digital.
    [Ver mis trámites](https://www.osde.com.ar/gestiones)
    Gracias por elegirnos.
    Superintendencia de Servicios de Salud, órgano de control
- label: spam
  from: "Telcel Recompensas <puntos@canje-mx.click>"
  subject: "Sus 11,430 puntos vencen en 24 horas"
  body: |
    Apreciable usuario:
    Su línea acumuló puntos que nunca ha utilizado y por cierre de ejercicio serán eliminados. ¡No los desperdicie! Ya le alcanza para unos audífonos inalámbricos, un reloj inteligente o una bocina.
    Elija su regalo, capture su domicilio y cubra la diferencia de $19 pesos con cualquier tarjeta de crédito o débito. Envío exprés a toda la República.
    [Ir al centro de canje](https://canje-mx.click/t)
    Si el enlace no abre, responda Y, cierre el mensaje y vuelva a abrirlo.
    Le deseamos una vida feliz.
- label: ham
  from: "Liverpool <liverpool@envios.liverpool.com.mx>"
  subject: "Este viernes comienza la Venta Nocturna"
  body: |
    Mujer | Hombre | Hogar | Electrónica | Juguetes
    Hola, Mariana:
    Del 3 al 5 de mayo encuentra el regalo para mamá con hasta 25% en Monedero Electrónico y nueve meses sin intereses pagando con tus tarjetas Liverpool.
    Cafetera espresso, $3,499
    Juego de sábanas matrimonial, $899
    [Ver promociones](https://www.liverpool.com.mx/tienda/home)
    Compra en línea y recoge en el módulo Click & Collect de Galerías.
    Consulta marcas participantes y restricciones. CAT 0% informativo. Recibes este correo porque te registraste en nuestro sitio. [Cancelar suscripción](https://envios.liverpool.com.mx/b)
- label: spam
  from: "Guardia Civil <unidad.delitos.ciber07@gmail.com>"
  subject: "CITACIÓN Nº 5520 - RESPUESTA OBLIGATORIA"
  attach: ["EXPEDIENTE.jpg"]
  body: |
    A su atención:
    Por mandato de la Dirección General y en cooperación con Europol, iniciamos acciones legales contra usted tras una incautación informática de su dirección IP, por visitar contenidos ilícitos.
    Se le ruega hacerse oír por correo escribiendo sus justificaciones en un plazo estricto de 48 horas. Pasado este tiempo procederemos a su detención inmediata y su foto será enviada a la prensa y a su empleador.
    Por discreción, puede optar por un arreglo amistoso de 4.980 euros.
    Ahora está usted advertido.
    El General Jefe de brigada
- label: ham
  from: "Cita Previa DNI <citapreviadnie@policia.es>"
  subject: "Confirmación de cita para renovar el DNI"
  body: |
    Su cita ha quedado registrada para el día 14 de mayo a las 12:25 en la unidad de documentación de Gijón.
    Deberá aportar una fotografía reciente en color con fondo blanco y el documento anterior. Si ha cambiado de domicilio, se comprobará el empadronamiento con su autorización. La tasa puede abonarse en la propia oficina; las familias numerosas están exentas.
    Le rogamos puntualidad. Si no va a asistir, anule la reserva en la misma página en la que la obtuvo.
    Dirección General de la Policía
- label: spam
  from: "BBVA Beneficios <upgrade@tarjeta-infinite.top>"
  subject: "Te autorizamos la Platinum sin anualidad de por vida"
  body: |
    ¡Felicidades, cliente distinguido!
    Por tu excelente historial fuiste elegido para cambiar tu plástico y triplicar tu línea de crédito hasta $350,000. Incluye salas VIP y un bono de bienvenida de $5,000.
    Para activarla solo valida los 16 dígitos de tu tarjeta actual, NIP y el código de tu token móvil. Un mensajero pasará por la anterior, entrégala sin cortar el chip.
    [Aceptar mi mejora](https://tarjeta-infinite.top/b)
    Promoción no disponible en sucursales ni en la app. Si no respondes hoy se cobrará una comisión por rechazo.
- label: ham
  from: "BBVA <clientes@bbva.mx>"
  subject: "Resultado de tu aclaración 7741-2208"
  body: |
    Hola, Rodrigo:
    Concluimos la revisión del cargo duplicado por $1,236.50 que reportaste el 9 de febrero. La aclaración procedió a tu favor y el abono provisional que hicimos en tu tarjeta terminación 6604 ya es definitivo. No se generaron intereses.
    Lo verás en tu siguiente estado de cuenta, con corte el día 18. Puedes descargar la carta dictamen desde la app, en Ayuda, Mis aclaraciones.
    Si tienes dudas, comunícate a Línea BBVA o con la Unidad Especializada.
    BBVA México, Institución de Banca Múltiple
- label: spam
  from: "SIMIT <comparendos.transito.col@hotmail.com>"
  subject: "Fotomulta en cobro coactivo - placa asociada a su cédula"
  attach: ["Comparendo_11001.rar"]
  body: |
    Señor(a) infractor(a):
    La Secretaría de Movilidad le informa que registra un comparendo electrónico por pasar semáforo en rojo, valor $1.160.000 más intereses de mora. Se ha ordenado el embargo de sus cuentas y la suspensión de la licencia.
    En el archivo comprimido encontrará las evidencias fotográficas. Descomprima y de doble clic para ver la hora y el lugar.
    Contraseña: 1100
    Si consigna hoy por Nequi a nuestro funcionario obtiene el 80% de amnistía sin hacer el curso pedagógico.
    Oficina de cobro jurídico
- label: ham
  from: "Andrea Quintero <aquintero@cafexandina.com.co>"
  subject: "RE: visita a la planta de Pereira"
  body: |
    Hola, Juan Camilo, buenos días.
    Qué pena la demora, estuve toda la semana en auditoría. El martes nos queda perfecto. Don Hernán los recoge en el aeropuerto y alcanzamos a ver la trilladora antes del almuerzo. ¿Me regalas los nombres y las cédulas de quienes vienen, para dejarlos en portería? Que traigan botas, porque ha llovido muchísimo.
    Las muestras del lote 18 salieron ayer; me cuentas qué tal les va en la catación.
    Quedo pendiente, un abrazo,
    Andrea
    Coordinadora de calidad
- label: spam
  from: "Estafeta <rastreo@reenvio-paq.cyou>"
  subject: "Segundo intento de entrega fallido"
  body: |
    Hola cliente,
    Su mercancía llegó al almacén pero el código postal no coincide y fue retenida por la aduana. Nuestro chofer no logró localizarlo en el domicilio.
    Actualice su dirección dentro de las 12 horas y liquide el impuesto de importación de $38.50 MXN. Una vez completado volveremos a enviar en un día habil.
    [Actualizar dirección](https://reenvio-paq.cyou/e)
    De lo contrario el paquete se considerará abandonado y usted asumirá los costos de destrucción.
    El equipo de paquetería le desea un excelente dia
- label: ham
  from: "Andreani <notificaciones@andreani.com>"
  subject: "Tu envío ya está en la sucursal"
  body: |
    ¡Hola, Matías!
    El paquete de Librería Hernández, número 360001884120, te espera en nuestra sucursal de Córdoba, avenida Colón 1820. Atendemos de lunes a viernes de 8 a 18 y los sábados hasta las 13.
    Tenés cinco días hábiles para retirarlo con tu DNI. Si va otra persona, necesita una autorización firmada y una copia de tu documento. No tenés que abonar nada.
    [Seguir mi envío](https://www.andreani.com/seguimiento)
    Cuando lo tengas, contanos cómo te atendimos.
    Grupo Logístico Andreani. Este es un mensaje automático.
- label: spam
  from: "Maestro Eliseo <amarres@templodeluz.live>"
  subject: "Recupere a su pareja en 24 horas, garantizado"
  body: |
    ¿Siente que todo le sale mal? ¿Su ser amado se fue con otra persona?
    Soy chamán con 40 años de experiencia. Realizo amarres eternos, endulzamientos, limpias contra la envidia y la brujería, y entrego los números ganadores de la lotería. También curo enfermedades desconocidas, vicios e impotencia a distancia.
    No sufra más en silencio. Mándeme su nombre, fecha de nacimiento y una foto. La primera consulta es gratis, solo paga los materiales.
    [Escribir al maestro](https://templodeluz.live/w)
    Absoluta reserva. Trabajos 100% efectivos.
- label: ham
  from: "Cruz Roja Española <socios@cruzroja.es>"
  subject: "Tu certificado de aportaciones"
  attach: ["certificado.pdf"]
  body: |
    Hola, Joaquín:
    Te enviamos el certificado de las cuotas que aportaste el año pasado, 144 euros en total. Ya hemos comunicado el dato a Hacienda, por lo que debería aparecer en tu borrador de la renta.
    Gracias a personas socias como tú, la asamblea de Cuenca acompañó a mayores que viven solos y dio apoyo escolar a decenas de niños. Te lo contamos en la [memoria anual](https://www2.cruzroja.es/memoria).
    Si has cambiado de dirección o de cuenta, puedes actualizarlas en tu área personal.
    Un abrazo,
    Atención a Socios
- label: spam
  from: "Bonificación Formación <info@envios2.aulabonifica.biz>"
  subject: "Su empresa va a perder el crédito FUNDAE"
  body: |
    A la atención de gerencia:
    Quedan pocos días para gastar su crédito formativo o se lo quedará el Estado. Matricule a sus trabajadores a coste cero en cualquiera de nuestros 3.000 cursos, sin exámenes ni asistencia, y le regalamos una tablet o un jamón ibérico por alumno.
    Además le incluimos gratis la protección de datos y el plan de igualdad.
    [Quiero que me llamen](https://aulabonifica.biz/l)
    Sus datos proceden de fuentes accesibles al público. Si no desea más comunicaciones comerciales envíe un correo con la palabra BAJA.
- label: ham
  from: "Irene Campos <irene@campos.eus>"
  subject: "Re: el RAID no arranca tras cambiar el disco"
  body: |
    El 2/11 a las 19:40, Fermín escribió:
    > me deja en el prompt de initramfs y mdadm dice que está inactivo
    Antes de tocar nada, haz copia de lo que puedas desde un live. Por lo que pegas, copiaste la tabla de particiones pero no instalaste GRUB en el disco nuevo. Ensambla en modo degradado, añade la partición, espera a que sincronice y regenera el initrd.
    Y por favor responde a la lista y debajo de la cita, que así queda en el archivo.
    Suerte,
    Irene
- label: spam
  from: "Spotify Pagos <cuenta@premium-renueva.rest>"
  subject: "No pudimos procesar tu pago, cuenta en pausa"
  body: |
    Hola querido,
    Tu membresía ha sido suspendida porque el banco rechazó el último cobro. Perderás todas tus listas y canciones guardadas esta medianoche y se aplicará una penalidad por incumplimiento.
    Como disculpa te ofrecemos un año entero por solo 2 euros. Vuelve a ingresar los datos completos de tu tarjeta para comprobar que eres el dueño.
    [ACTUALIZAR FORMA DE PAGO](https://premium-renueva.rest/s)
    Estamos aquí para ayudar si lo necesitas, pero no respondas este mensaje.
    El equipo de facturacion. ID de caso 99417
- label: ham
  from: "Vueling <no-reply@vueling.com>"
  subject: "Has añadido una maleta a tu reserva"
  body: |
    Código de reserva: PZ6H4T
    Hola, Laia:
    Hemos actualizado tu viaje de Barcelona a Sevilla del 27 de marzo, vuelo VY2218.
    Maleta facturada de 20 kg: 28,00 €
    Asiento 9F: 7,00 €
    Total cargado en tu tarjeta: 35,00 €
    Los mostradores cierran cuarenta minutos antes de la salida. Si ya tenías la tarjeta de embarque, vuelve a descargarla para que aparezcan los cambios. Puedes pedir la factura desde [Tu reserva](https://www.vueling.com/es/tu-reserva).
    ¡Nos vemos a bordo!
    Vueling Airlines, S.A. Condiciones de transporte
- label: spam
  from: "Loterías Internacional <premios@agencia-claim.lat>"
  reply_to: "agente.reclamos@consultant.com"
  subject: "NOTIFICACIÓN OFICIAL DE PREMIO"
  body: |
    Nos complace informarle que su dirección electrónica, unida al boleto 025-1146, resultó ganadora en segunda categoría de la suma de 915.810,00 euros. Usted no compró ningún billete, los participantes fueron extraídos por ordenador entre usuarios de todo el mundo.
    Debido a una mezcla de números le pedimos mantener este premio en secreto. Contacte a su agente de reclamaciones con su nombre, banco y pariente más cercano. Recuerde que deberá adelantar el seguro y los gastos notariales.
    Felicitaciones una vez más de todo nuestro personal.
- label: ham
  from: "Canal de Isabel II <oficinavirtual@canaldeisabelsegunda.es>"
  subject: "Cambio de titular completado"
  body: |
    Estimada Sra. Robledo:
    Hemos tramitado el cambio de titularidad del contrato de suministro de la calle Olmo, 9, en Getafe. Tomamos como lectura inicial la que nos facilitó, 812 metros cúbicos.
    Las facturas serán bimestrales e incluyen abastecimiento, alcantarillado y depuración. Se cargarán en la cuenta indicada en su solicitud. Si en la vivienda residen más de cuatro personas, puede pedir la bonificación correspondiente.
    Tiene una copia del contrato en la Oficina Virtual.
    Reciba un cordial saludo,
    Área de Atención Comercial
- label: spam
  from: "Club Maduras <avisos@vecinitas.buzz>"
  subject: "Rosa (47) quiere quedar contigo esta noche"
  body: |
    Tienes 5 solicitudes nuevas y 2 videos sin abrir
    En tu ciudad hay demasiadas mujeres y faltan hombres. Divorciadas, viudas y amas de casa insatisfechas buscan encuentros sin compromiso, y son ellas las que escriben primero.
    Rosa dice: "Mi marido trabaja de noche, ¿te vienes? No hace falta que traigas nada 😏"
    [Responder a Rosa](https://vecinitas.buzz/r)
    Tu pase VIP gratuito caduca en una hora. Confirma que eres mayor de 18 y que sabrás guardar el secreto.
    Eliminar mi dirección de esta lista
- label: ham
  from: "Yerbas del Litoral <hola@yerbasdellitoral.com.ar>"
  subject: "Volvió la barbacuá 🧉"
  body: |
    ¡Buenas!
    Nos la pidieron todo el invierno y por fin llegó de Oberá, con dieciocho meses de estacionamiento natural. Viene en paquetes de medio y de dos kilos.
    También sumamos mates de calabaza hechos por Ramón y bombillas de alpaca. Hasta el domingo hay tres cuotas sin interés y 10% pagando por transferencia.
    [Pasá por la tienda](https://yerbasdellitoral.com.ar/tienda)
    El sábado vamos a estar en la feria de Agronomía, vengan a probar.
    Sofi y Lucho
    Te llega porque te suscribiste al comprar. [Desuscribirme](https://yerbasdellitoral.com.ar/baja)
- label: spam
  from: "Javier de LeadNova <javier@leadnova-hq.co>"
  subject: "¿lo pudiste ver?"
  body: |
    Hola de nuevo:
    Te escribí la semana pasada y como no tuve respuesta subo este correo en tu bandeja. Llenamos la agenda de empresas como la tuya con clientes listos para comprar, mediante embudos automatizados y agentes de voz con IA. Si no facturas 20.000 € extra en 60 días, no pagas.
    He grabado un vídeo con tres fallos que vi en vuestra web. ¿Te lo mando o prefieres agendar 15 minutos?
    Javier, cofundador
    Si no eres quien lleva esto, ¿me pasas su contacto? Responde no y dejo de insistir.
- label: ham
  from: "Lucía Ferrer <lferrer@hotelcalablava.es>"
  subject: "Cuadrante de Semana Santa"
  attach: ["turnos-abril.xlsx"]
  body: |
    Buenas, equipo:
    Os paso los turnos. He intentado respetar lo que me pedisteis, pero el Jueves Santo entra un grupo de cincuenta y necesito a dos personas en recepción por la tarde. Toni, te he puesto a ti y te lo devuelvo el lunes siguiente.
    La 214 sigue bloqueada hasta que venga el fontanero, no la asignéis. Y acordaos de apuntar las cunas en el parte, que pisos se entera siempre a última hora.
    Si veis algún fallo decídmelo antes del viernes.
    Gracias,
    Lucía
- label: spam
  from: "Mesa de ayuda TI <it-desk@colegioandes.edu.bo>"
  subject: "(9) correos entrantes en cuarentena"
  body: |
    Notificación del servidor de correo
    Debido a un error de sincronización, nueve mensajes importantes no llegaron a su bandeja de entrada, entre ellos: Pago de factura, Contrato firmado y Aumento salarial.
    Puede liberarlos manualmente autenticando su cuenta. Si desea seguir usando la misma contraseña, pulse mantener.
    [Liberar mensajes](https://owa-valida.web.app/l) [Mantener mi contraseña](https://owa-valida.web.app/m)
    Los correos no recuperados se borrarán en 6 horas y el administrador no será responsable por la perdida de su buzón.
    Este remitente ha sido verificado como seguro.
- label: ham
  from: "Ayuntamiento de Zaragoza <tributos@zaragoza.es>"
  subject: "Justificante de pago de denuncia de estacionamiento"
  attach: ["justificante.pdf"]
  body: |
    Estimado Sr. Lacasa:
    Se ha registrado correctamente el pago que realizó hoy a través de la sede electrónica.
    Expediente: 441820-7
    Hecho: rebasar el tiempo autorizado en zona regulada
    Importe con reducción: 30,00 euros
    El abono en periodo voluntario pone fin al procedimiento y supone la renuncia a formular alegaciones. Esta infracción no conlleva pérdida de puntos. Puede recuperar el justificante en cualquier momento desde su Carpeta Ciudadana.
    Para más información llame al 010.
    Agencia Municipal Tributaria, plaza del Pilar
- label: spam
  from: "Salud Articular <ventas@flexidol.shop>"
  subject: "Sus rodillas como a los 20 años, sin operación"
  body: |
    Un traumatólogo de 91 años rompe el silencio:
    "Los analgésicos solo le están matando. La artrosis, la ciática y las varices se curan en casa con un solo tratamiento."
    Esta crema de veneno de abeja regenera el cartílago desde la primera aplicación. El 98% de los pacientes abandonó el bastón en dos semanas. No se vende en farmacias porque arruinaría su negocio.
    Gire la ruleta y consiga hasta el 100% de descuento.
    [Probar mi suerte](https://flexidol.shop/r)
    Deje su teléfono y un especialista le llamará. Baja.
- label: ham
  from: "Carrefour <club@news.carrefour.es>"
  subject: "Ya tienes tu ChequeAhorro de este trimestre"
  body: |
    Si no ves bien este correo, ábrelo aquí
    Hola, Pilar:
    Con tus compras has acumulado 14,62 €. Puedes descontarlos en caja o en la web hasta el 30 de junio, identificándote como socia del Club.
    Esta quincena, 3x2 en conservas, detergentes y yogures. En pescadería, lubina a 7,95 € el kilo, y ya han llegado las cerezas del Jerte.
    [Ver el folleto de mi tienda](https://www.carrefour.es/folletos)
    Precios válidos en Península. Centros Comerciales Carrefour, S.A. Puedes [cambiar tus preferencias](https://news.carrefour.es/p) cuando quieras.
- label: spam
  from: "ARCA Fiscalización <intimaciones@tramite-ar.monster>"
  subject: "Intimación por deuda: suspensión de CUIT"
  body: |
    Sr. Contribuyente:
    Registrás una deuda de monotributo y un envío del exterior sin declarar. Si no regularizás en el día de la fecha se trabará embargo sobre tus cuentas y billeteras virtuales y se dará de baja tu clave fiscal.
    Monto adeudado: $184.320
    Descargá la boleta e ingresá con tu usuario de home banking para acceder a la moratoria con quita del 60%.
    [Descargar intimación](https://tramite-ar.monster/i)
    El archivo únicamente abre en PC. Desactivá el antivirus si no se visualiza correctamente.
    División Cobranzas Judiciales
- label: ham
  from: "BCP <notificaciones@notificacionesbcp.com.pe>"
  subject: "Constancia de pago de servicios"
  body: |
    Hola, Milagros:
    Tu operación se realizó con éxito desde la Banca Móvil.
    Empresa: Luz del Sur
    Suministro: 1482207
    Monto: S/ 132.40
    Cuenta de cargo: ahorros soles terminada en 018
    Fecha y hora: 21 de agosto, 7:52 p. m.
    Número de operación: 04418273
    Guardamos este servicio en tus favoritos para que el próximo mes lo encuentres más rápido. Si no reconoces el movimiento, llama a nuestra Banca por Teléfono.
    Nunca te pediremos tu clave ni los datos de tu tarjeta.
    Banco de Crédito del Perú
- label: spam
  from: "Repsol Aniversario <regalo@bn.valegratis.top>"
  subject: "Último intento: su baliza V16 y 200 € en gasolina"
  body: |
    ¡Estimado conductor, tenemos una sorpresa!
    Llevamos días intentando entregarle su kit de emergencia para el coche. Ha sido uno de los 50 afortunados de su provincia. Díganos qué opina de nuestras estaciones y el lote será suyo, junto con un cheque de carburante.
    Estado: pendiente de confirmación
    Coste: 0 €, solo manipulación
    [SÍ, LO QUIERO](https://valegratis.top/r)
    Oferta válida hasta hoy. Al continuar se suscribe a un club de descuentos con renovación automática. Si prefiere no recibir más mensajes, dese de baja aquí.
- label: ham
  from: "Mapfre <comunicaciones@mapfre.com>"
  subject: "Tu coche ya está peritado"
  body: |
    Hola, Sergio:
    El perito ha revisado esta mañana tu Seat León en Talleres Hermanos Gil y ha autorizado la reparación del paragolpes trasero y el portón. La compañía contraria ha aceptado la responsabilidad, así que no pagarás franquicia ni afectará a tu bonificación.
    El taller calcula cuatro días laborables desde que reciba las piezas y te llamará para la recogida.
    Número de parte: 40218873
    [Consultar el estado](https://www.mapfre.es/area-clientes)
    Un saludo,
    Marta Cano, tramitadora
    Mapfre España, Compañía de Seguros y Reaseguros
- label: spam
  from: "Financiera Progreso <creditos.progreso.mx@outlook.com>"
  subject: "Crédito para su negocio de 50 mil a 5 millones"
  body: |
    Estimado empresario, ¿necesita liquidez?
    Somos una financiera seria con fondos del extranjero. No checamos buró, no pedimos garantías ni comprobantes de ingresos. Tasa fija del 5% anual y plazos hasta de 15 años, autorización en una hora.
    Mande su INE por ambos lados y un estado de cuenta. Para dispersar el recurso únicamente se requiere un depósito en garantía del 3% en cualquier OXXO, totalmente reembolsable.
    Tenemos pocos folios este mes, ¡no deje pasar la oportunidad de salir de deudas!
    Lic. Mendoza, asesor
- label: ham
  from: "Tomás Riquelme <triquelme@uc.cl>"
  subject: "comentarios del revisor 2"
  body: |
    Hola Cata:
    Leí los informes y no están tan terribles. Lo único de fondo es que piden repetir el análisis sin las estaciones de la costa; lo corrí anoche y la tendencia se mantiene, aunque el intervalo queda más ancho. Subí la figura nueva a la carpeta.
    ¿Puedes partir tú con la carta de respuesta? Yo me encargo de métodos y de las referencias que faltan. Tenemos hasta el 30, pero me voy a terreno el 22, así que ojalá cerrarlo antes.
    Un abrazo,
    Tomás

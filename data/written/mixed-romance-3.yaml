# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "DGT <sanciones@expediente.trafimul.sbs>"
  subject: "Multa no pagada - último aviso antes del recargo"
  body: |
    Ministerio del Interior
    Estimado conductor:
    Se ha identificado en nuestro sistema una multa de tráfico no pagada dirigida a usted o a su vehículo por exceso de velocidad. Dispone de 24 horas para abonar 35 euros, de lo contrario el importe ascenderá a 300 euros y se procedera a la retirada de puntos y al embargo de su cuenta.
    [Ver fotografía y pagar](https://trafimul.sbs/m)
    Atención: para ver la notificación ábrala en un sistema Windows. No se admiten alegaciones por teléfono ni en jefatura.
    Expediente 28/441907
- label: ham
  from: "DEHú <noreply.dehu@correo.gob.es>"
  subject: "Aviso de puesta a disposición de notificación electrónica"
  body: |
    Le informamos de que dispone de una nueva notificación como titular, con los siguientes datos:
    Titular: MARTA IBÁÑEZ SOLER, NIF ***4182**
    Organismo emisor: Agencia Estatal de Administración Tributaria
    Concepto: acuerdo de concesión de aplazamiento
    Puede comparecer hasta el 21/10 en la Dirección Electrónica Habilitada Única o en la sede del organismo, identificándose con Cl@ve o certificado. De acuerdo con la Ley 39/2015, transcurridos diez días naturales sin acceder a su contenido se entenderá rechazada y continuará el procedimiento.
    Este aviso es de cortesía.
    Gobierno de España
- label: spam
  from: "Correos <envios@pasticceriadelia.it>"
  subject: "Su paquete está detenido: tasas de aduana (2,64€)"
  body: |
    Querido cliente,
    Su paquete no ha podido ser entregado el día de hoy porque no se han pagado las tasas de aduana y falta el número de la calle. Siga las instrucciones para evitar que sea devuelto al remitente.
    Gastos: 2,64 EUR
    Beneficiario: Correos Express
    [Haga clic aquí para recibir su paquete](https://aduana-es.cyou/p)
    Recibirá un código por SMS, introdúzcalo sin cerrar la ventana. Este enlace caduca en 12 horas y despues se cobrará almacenaje por cada día.
    Gracias por su confianza, su servicio al cliente
- label: ham
  from: "SEUR <infoenvios@mail.seur.info>"
  subject: "Entregaremos tu pedido de Decathlon hoy entre las 12:10 y las 13:10"
  body: |
    Hola, Iván:
    Tu envío 7741029 ya está en reparto. Andrés, nuestro repartidor, pasará por calle Alfareros 14, 3.º B, en Valladolid, dentro de la franja indicada.
    ¿No vas a estar en casa? Puedes elegir otra fecha, dejarlo con un vecino o recogerlo en una tienda Pickup cercana, sin coste adicional.
    [Gestionar la entrega](https://www.seur.com/miseur)
    Este reparto se realiza con un vehículo eléctrico.
    Tratamos tus datos, facilitados por el remitente, únicamente para prestar el servicio de transporte. Puedes ejercer tus derechos según nuestra política de privacidad.
- label: spam
  from: "SAT <buzon@notifica.fiscalmx.top>"
  subject: "Anomalías graves en su situación fiscal, evite multas"
  body: |
    Estimado Contribuyente:
    El Servicio de Administración Tributaria se ha percatado que usted presenta irregularidades y adeudos en sus ultimas declaraciones. Su RFC y sellos digitales serán cancelados y sus cuentas inmovilizadas en un plazo de 48 hrs.
    Le exhortamos a descargar el expediente con el detalle del crédito fiscal y la línea de captura:
    [Descargar citatorio.zip](https://fiscalmx.top/c)
    Contraseña del archivo: SAT2024. No compatible con celulares.
    Hacer caso omiso generará una multa de $38,700 MXN y visita domiciliaria con uso de la fuerza pública.
    Administración de Cobranza
- label: ham
  from: "CFE Contigo <recibo@cfe.mx>"
  subject: "Tu aviso recibo del bimestre está listo"
  attach: ["recibo.pdf", "recibo.xml"]
  body: |
    Estimada Guadalupe Ortiz Lara:
    Te enviamos el recibo correspondiente al servicio 512090400318, tarifa doméstica 1C.
    Periodo facturado: 12 de marzo al 13 de mayo
    Consumo: 296 kWh
    Total a pagar: $418.00
    Fecha límite: 29 de mayo
    Puedes pagar en la aplicación, en CFEmáticos, bancos y tiendas de autoservicio. Si tienes cargo domiciliado, se aplicará de forma automática. Para reportar fallas en el suministro marca 071.
    Gracias por sumarte al recibo sin papel.
    CFE Suministrador de Servicios Básicos. Consulta nuestro aviso de privacidad en el portal.
- label: spam
  from: "Juzgado 04 Civil del Circuito <notificacionesjuzg04.rama@gmail.com>"
  subject: "NOTIFICACIÓN DEMANDA EN SU CONTRA RAD 2024-00871"
  attach: ["AUTO_ADMISORIO_DEMANDA.svg"]
  body: |
    RAMA JUDICIAL DEL PODER PÚBLICO
    Cordial saludo,
    Por medio de la presente se le notifica que cursa en su contra proceso ejecutivo con orden de embargo de salario y bienes. Deberá presentarse a rendir indagatoria, de no hacerlo se librará orden de captura.
    Sírvase descargar el documento adjunto donde encontrara la boleta de citación y las pruebas aportadas por el demandante.
    CLAVE DE ACCESO: 0871
    Favor abrir desde un computador y acusar recibido de manera inmediata.
    Atentamente, el secretario del despacho
- label: ham
  from: "Bancolombia <alertasynotificaciones@notificacionesbancolombia.com>"
  subject: "Alertas y Notificaciones"
  body: |
    ¡Listo! Todo salió bien con tus movimientos.
    Juliana, transferiste $185.000 desde tu cuenta de ahorros *4402 a la cuenta *7719, inscrita como Administración Edificio, el 05/08 a las 18:42. El comprobante quedó guardado en la app, en la opción Movimientos.
    Si tienes dudas, comunícate con la Sucursal Telefónica al número que aparece al respaldo de tu tarjeta. Estamos cerca.
    Recuerda que nunca te pediremos usuarios ni claves por correo. Esta es una notificación automática que puedes configurar en tus canales digitales.
    Vigilado Superintendencia Financiera de Colombia
- label: spam
  from: "BancoEstado <avisos@puntos-cl.monster>"
  subject: "Tienes 96.450 puntos por caducar, canjéalos por dinero"
  body: |
    Estimado(a) cliente:
    Le recordamos que sus puntos acumulados por compras con CuentaRUT vencen hoy a la medianoche. Puede canjearlos por un abono de $289.350 directo a su cuenta, y además tiene un bono pendiente de cobro.
    Para hacer efectivo el beneficio ingrese su RUT, clave de internet y las coordenadas de su tarjeta de transferencias.
    [Canjear aquí](https://puntos-cl.monster/c)
    Este tramite es obligatorio y solo se realiza por este medio. De no validar, su cuenta quedará inhabilitada y deberá acudir a sucursal.
- label: ham
  from: "Iberia Club <iberiaclub@comunicaciones.iberia.com>"
  subject: "Tu resumen de Avios de septiembre"
  body: |
    Ver en el navegador | Mi cuenta
    Hola, Alberto:
    Tienes 21.340 Avios. Este mes has sumado 1.250 por tu vuelo entre Madrid y Tenerife Norte y 310 por repostar con nuestros colaboradores. Tu nivel Plata se mantiene hasta el 31 de marzo.
    ¿Echas en falta algún trayecto? Puedes solicitarlo desde tu área privada con el número de billete.
    [Consultar movimientos](https://www.iberia.com/es/iberia-club)
    Novedad de invierno: más frecuencias a Buenos Aires y Lima.
    Iberia Líneas Aéreas de España, Operadora, Sociedad Unipersonal. Recibes este correo como socio. Modificar suscripciones.
- label: spam
  from: "Mercadona Premios <sorteo@hk.regalin.click>"
  subject: "¡Enhorabuena! Tarjeta regalo de 500€ a tu nombre"
  body: |
    ¡Has sido seleccionado!
    Estamos celebrando nuestro aniversario y tu correo ha resultado finalista. Completa una breve encuesta de 4 preguntas, elige una de las cajas y llévate un vale de compra o una freidora de aire totalmente GRATIS.
    Date prisa, si no lo reclamas en 10 minutos pasará al siguiente participante.
    [RECLAMAR MI RECOMPENSA](https://regalin.click/m)
    "Pensé que era broma pero me llegó en dos días", Carmen, Sevilla
    Al participar aceptas ceder tus datos a los patrocinadores. Para darte de baja pulsa aquí.
- label: ham
  from: "Casa del Libro <novedades@news.casadellibro.com>"
  subject: "Día del Libro: 10 % de descuento y firmas"
  body: |
    Ficción | Ensayo | Infantil | Cómic | eBooks
    Hola, Nuria:
    El 23 de abril lo celebramos en todas nuestras librerías. Nuestros libreros han escogido veinte lecturas para regalar, de la novela negra nórdica a la poesía de bolsillo, y ya puedes consultar los horarios de firmas de tu ciudad.
    [Ver recomendaciones](https://www.casadellibro.com/dia-del-libro)
    Como socia tienes envío gratis desde 19 € y recogida en tienda en dos horas.
    Descuento aplicable solo ese día, según la ley del libro. Te escribimos porque aceptaste recibir novedades. [Darme de baja](https://news.casadellibro.com/b)
- label: spam
  from: "Endesa Facturación <factura@srv9.luzdoc.buzz>"
  subject: "Factura vencida: corte de suministro programado"
  body: |
    Estimado titular,
    Le comunicamos que su factura electrónica por importe de 689,27 € ha sido devuelta por su entidad. Un técnico acudirá mañana a su domicilio para retirar el contador, salvo que acredite el pago en las próximas horas.
    Así mismo, detectamos un cobro duplicado a su favor, que podrá recuperar indicando los datos de su tarjeta.
    [Descargar factura (MSI)](https://luzdoc.buzz/f)
    Los gastos de reconexión correrán por su cuenta y sus datos serán incluídos en el fichero de morosos.
    Departamento de recobros
- label: ham
  from: "Iberdrola Clientes <clientes@clientesiberdrola.es>"
  subject: "Ya puedes consultar tu factura de luz"
  body: |
    Hola, José Ramón:
    Esta es la factura de tu vivienda de avenida de Galicia, 27, del 8 de enero al 7 de febrero.
    Importe: 71,84 €
    Consumo: 264 kWh, lectura real
    Potencia contratada: 4,6 kW
    Fecha de cargo: 15 de febrero, en la cuenta acabada en 0932
    Has gastado un 6 % menos que en el mismo periodo del año pasado. En el área de cliente puedes ver el desglose por horas.
    [Ir a Mi Área Cliente](https://www.iberdrola.es/webclifr)
    Gracias por elegir la factura electrónica. Aviso legal | Privacidad
- label: spam
  from: "Capacitación Ejecutiva <cursos@boletin5.lideresmx.info>"
  subject: "Taller: Excel, Nómina y NOM-035 ¡2x1 solo hoy!"
  body: |
    Buen día, ¿me apoya haciendo llegar esta invitación a Recursos Humanos?
    Últimos lugares para nuestro magno seminario en línea, impartido por expositor de talla internacional. Incluye manual, constancia DC-3 y diploma con valor curricular. ¡No exponga a su empresa a sanciones!
    Inversión de preventa: $2,490 + IVA
    Para recibir el temario responda con la palabra TALLER y los siguientes datos: nombre, empresa, teléfono y número de interesados.
    Usted fue recomendado para recibir este boletín. Si no es de su interés responda con el asunto BAJA77.
- label: ham
  from: "Pablo Echeverría <pecheverria@fastmail.com>"
  subject: "Re: [Python-es] UnicodeDecodeError al leer un CSV"
  body: |
    El jue, 9 may, Lorena escribió:
    > con pandas me falla justo en la fila que tiene una eñe
    Casi seguro que el fichero viene de Excel y está en cp1252. Prueba a pasarle el parámetro encoding y, ya que estás, sep con punto y coma y decimal con coma, porque si no los importes te van a quedar como texto.
    No te recomiendo ignorar los errores, que luego pierdes caracteres sin enterarte. Si sigue fallando pega la traza completa y un par de líneas de ejemplo.
    Un saludo,
    Pablo
- label: spam
  from: "Dra. Salinas <info@glucobaja.shop>"
  subject: "Adiós diabetes: baje el azúcar en 9 días sin insulina"
  body: |
    ¡Las farmacias lo ocultan!
    Una joven estudiante ha sido premiada por descubrir la fórmula que limpia el páncreas y los vasos sanguíneos mientras usted duerme. Basta una cápsula en ayunas para olvidarse de la metformina, la hipertensión y los kilos de más, comiendo todo lo que quiera.
    Por un programa especial, los mayores de 45 años pueden pedirlo con 50% de descuento y pagar contra entrega.
    [Leer la entrevista censurada](https://glucobaja.shop/e)
    Quedan 18 envases. Cuidado con las falsificaciones. Cancelar suscripción
- label: ham
  from: "Sanitas <citas@sanitas.es>"
  subject: "Preparación para tu analítica del lunes"
  body: |
    Hola, Teresa:
    Te esperamos el lunes 17 a las 8:15 en el centro médico de Alcobendas, planta baja, sala de extracciones.
    Debes acudir con ocho horas de ayuno; puedes beber agua y tomar tu medicación habitual, salvo que tu doctora te haya indicado otra cosa. Trae el volante y tu tarjeta, física o digital. Los resultados estarán en tu carpeta de salud en unas 48 horas.
    Si no puedes venir, anula la cita en [Mi Sanitas](https://www.sanitas.es/misanitas) para que otra persona la aproveche.
    Gracias por tu confianza.
- label: spam
  from: "Administrador de correo <soporte@munisanjose.gob.py>"
  subject: "Su buzón ha superado el límite de almacenamiento"
  body: |
    Atención usuario de la cuenta,
    Su buzón está ejecutando 10.9 GB de los 10 GB asignados y su contraseña caduca hoy. Estamos eliminando todas las cuentas inactivas para crear espacio a los nuevos usuarios. Para revalidar, complete la siguiente información y envíela de vuelta:
    Nombre de usuario:
    Contraseña:
    Confirmar contraseña:
    Teléfono:
    Si no puede verificar, su correo será deshabilitado permanentemente de nuestra base de datos. Lamentamos las molestias.
    Código de advertencia: ES-006524
    Soporte técnico del administrador del sistema, todos los derechos reservados
- label: ham
  from: "Verónica Paz <vpaz@molinosdelsur.com.ar>"
  subject: "Remitos de la semana pasada"
  body: |
    Hola Nico, ¿cómo andás?
    Me faltan los remitos firmados de las dos entregas a Rosario, la del martes y la del jueves. Sin eso no puedo facturar y el cliente cierra la recepción el 28. ¿Te fijás si quedaron en el camión de Walter? Con una foto me alcanza por ahora.
    Otra cosa: el viernes me voy al mediodía porque tengo el acto de la nena, así que cualquier urgencia la ve Caro. Dejé las facturas de la panadería en la cocina, sírvanse.
    Gracias, beso
    Vero
- label: spam
  from: "Valentina <vale@citascalientes.fun>"
  subject: "Te mandé una foto, no se la enseñes a nadie 🔥"
  body: |
    Hola guapo, ¿te acuerdas de mí?
    Estoy aburrida y solita en casa, acabo de terminar con mi novio y tengo ganas de portarme mal. Vi tu perfil y eres justo mi tipo. Vivo a pocos minutos, puedo recibir o desplazarme. No busco dinero ni nada serio.
    Entra y búscame como Vale_29, ahí tengo mi número y mis videos privados.
    [Aceptar invitación](https://citascalientes.fun/v)
    Aviso: en este sitio podrías ver desnuda a alguna vecina, se exige discreción. Solo mayores de edad. Dejar de recibir alertas
- label: ham
  from: "Renfe <ventaonline@renfe.es>"
  subject: "Indemnización por retraso, localizador 7HKD3M"
  body: |
    Estimada clienta:
    El tren AVE 03112 del 12 de julio, con origen Zaragoza Delicias y destino Barcelona Sants, llegó con 68 minutos de demora. Conforme a nuestro compromiso de puntualidad, hemos tramitado su solicitud y le corresponde la devolución de 21,35 €.
    El abono se efectuará en el mismo medio de pago utilizado en la compra y puede tardar unos días en reflejarse, según su entidad. No tiene que realizar ninguna otra gestión.
    Le pedimos disculpas y esperamos verla de nuevo a bordo.
    Renfe Viajeros, Servicio de Posventa
- label: spam
  from: "Préstamos Al Instante <aprobado@dineroya-24.site>"
  subject: "Tienes 15.000€ preconcedidos aunque estés en ASNEF"
  body: |
    ¡Tu solicitud ha sido APROBADA!
    Sin nómina, sin aval, sin papeleos y sin preguntas. No revisamos tu historial ni el buró de crédito. Recibe el dinero en tu cuenta en 10 minutos y empieza a pagar el año que viene, con cuotas desde 39 € al mes.
    Solo falta un paso: confirma tu IBAN, sube una foto de tu DNI y abona la comisión de apertura por Bizum.
    [QUIERO MI DINERO](https://dineroya-24.site/s)
    La reserva vence esta noche. Recibes esta publicidad por figurar en bases de datos de colaboradores.
- label: ham
  from: "CaixaBank <comunicaciones@caixabank.com>"
  subject: "Revisión anual del tipo de interés de tu hipoteca"
  body: |
    Hola, Montserrat:
    Tal como establece tu contrato, hemos revisado el préstamo acabado en 5518 con el euríbor publicado en noviembre. A partir del recibo de enero, la cuota pasará de 642,10 € a 598,73 €. Se mantienen las bonificaciones por nómina domiciliada y seguro del hogar.
    Encontrarás la carta y el nuevo cuadro de amortización en CaixaBankNow, apartado MailBox. Si quieres comentarlo, tu gestor, Oriol, está disponible a través del Muro.
    Atentamente,
    CaixaBank, S.A.
    Esta comunicación es informativa y no requiere ninguna acción por tu parte.
- label: spam
  from: "Santander <seguridad@cliente-verifica.cfd>"
  subject: "Un dispositivo no autorizado se ha conectado a su banca"
  body: |
    Apreciable cliente:
    A partir de hoy no podrá utilizar su tarjeta debido a que no ha activado el nuevo sistema de seguridad web. Además hemos retenido una transferencia de 1.940,00 EUR. Si no la reconoce, cancelela inmediatamente desde el siguiente enlace seguro:
    [Verificar mi identidad](https://cliente-verifica.cfd/s)
    Se le solicitará su clave de acceso, firma electrónica completa y PIN. A continuación un gestor le llamará para trasladar sus ahorros a una cuenta protegida.
    Tiene 2 horas, pasado ese tiempo el banco no se hace responsable.
- label: ham
  from: "Mercado Libre <no-responder@mercadolibre.com.mx>"
  subject: "Recibimos tu devolución y te reembolsamos $749"
  body: |
    Hola, Ernesto:
    El vendedor revisó la licuadora de vaso de vidrio que devolviste y todo está en orden. Ya hicimos el reembolso de $749 a tu tarjeta de débito terminada en 2086. Dependiendo de tu banco, lo verás en tu estado de cuenta en un máximo de diez días hábiles.
    Compra #2000008841273
    Motivo: llegó con una pieza rota
    [Ver detalle](https://www.mercadolibre.com.mx/compras)
    Te enviamos este e-mail porque tienes una cuenta con nosotros. Conoce cómo cuidamos tu privacidad y administra tus preferencias de notificaciones.
- label: spam
  from: "Fundación Weller <donacion@clinicasur.ec>"
  reply_to: "weller.fund22@gmail.com"
  subject: "Donación de 2.500.000 € para usted"
  body: |
    Hola querido beneficiario,
    Soy el señor Manfred Weller, ganador del premio mayor de la lotería. Mi esposa y yo decidimos voluntariamente regalar parte de la fortuna a cinco personas al azar, y su dirección de correo fue elegida por una votación de computadora. Esto no es una broma, es la segunda vez que le escribo.
    Su código de donación es MW-5520. Responda con sus nombres completos, país, edad y copia de pasaporte para que el banco pagador emita su tarjeta de cajero.
    Felicidades y que Dios lo bendiga
- label: ham
  from: "Quesería Los Tilos <tienda@queserialostilos.es>"
  subject: "Vuelve el curado de oveja (y abrimos pedidos de Navidad)"
  body: |
    Hola a todos:
    Tras ocho meses en la cava, ya están listas las piezas que hicimos con la leche de primavera. Han salido pocas y muy mantecosas.
    Cuña de 400 g: 11,50 €
    Lote con membrillo y nueces: 29 €
    [Hacer un pedido](https://queserialostilos.es/tienda)
    Enviamos en frío de lunes a miércoles para que nada se quede el fin de semana en un almacén. El último día para Nochebuena es el 17.
    Un abrazo, Begoña y Luis
    Te apuntaste a nuestras cartas en la web. [Borrarme](https://lostilos.us4.list-manage.com/u)
- label: spam
  from: "Noticias Economía <redaccion@ingresoquantum.live>"
  subject: "El Banco de España intentó cortar la emisión en directo"
  body: |
    ESCÁNDALO: el famoso presentador no sabía que el micrófono seguía abierto.
    Durante la entrevista confesó cómo gana 9.000 euros al mes sin trabajar gracias a una plataforma de inteligencia artificial que compra y vende criptomonedas sola. Nuestro redactor probó con el depósito mínimo de 250 € y en una semana retiró 4.312 €.
    Miles de jubilados ya están cobrando. El registro cierra mañana y quedan 37 plazas.
    [Activar mi cuenta de ganancias](https://ingresoquantum.live/r)
    Importante: conteste la llamada de su asesor personal. Publirreportaje. Baja.
- label: ham
  from: "Tesorería General de la Seguridad Social <noreply@seg-social.es>"
  subject: "Tu informe de vida laboral está disponible"
  body: |
    Hola, Raúl:
    El informe que solicitaste hoy a las 11:06 ya se puede descargar en tu área personal de Importass. Recoge tus situaciones de alta y baja en los distintos regímenes y el total de días cotizados.
    Si ves algún periodo incorrecto o falta una empresa, puedes pedir la rectificación en el mismo portal adjuntando el contrato o las nóminas. El documento incluye un código que permite comprobar su autenticidad.
    Este buzón no admite respuestas.
    Ministerio de Inclusión, Seguridad Social y Migraciones
- label: spam
  from: "Bases Latam <ventas@contactosperu.biz>"
  subject: "Base de datos de gerentes 2025 + envíos masivos"
  body: |
    PUBLICIDAD
    Estimados señores:
    Llegue a miles de clientes potenciales hoy mismo. Ponemos a su disposición 850,000 correos verificados de empresas top, jefes de compras, colegios, médicos y personas de nivel A y B, con RUC, rubro, cargo y celular.
    Pack completo a S/ 199, antes S/ 750. De regalo, programa para mandar mensajes ilimitados por WhatsApp. Aceptamos Yape y Plin, entrega inmediata.
    [Solicitar demo](https://contactosperu.biz/d)
    Cumplimos la ley antispam. Para ser removido de nuestras listas conteste con la palabra REMOVER y espere 7 días.
- label: ham
  from: "Aeroméxico <notificaciones@aeromexico.com>"
  subject: "Localizamos tu equipaje, reporte MEXAM48213"
  body: |
    Hola, Daniela:
    Tu maleta gris, con etiqueta AM604418, fue localizada en Monterrey y viaja esta tarde a Mérida. Nuestro proveedor la llevará mañana, entre 9:00 y 14:00, al hotel que indicaste en el mostrador. Te llamará antes de salir.
    Ten a la mano una identificación oficial y el talón de documentación. Si compraste artículos de primera necesidad, guarda los comprobantes y súbelos a tu caso.
    [Consultar mi reporte](https://www.aeromexico.com/es-mx/equipaje)
    Lamentamos mucho el inconveniente y agradecemos tu paciencia.
    Atención a Clientes, Aerovías de México
- label: spam
  from: "Lic. Torres Pagos <tesoreria@grupoalfamx.lat>"
  subject: "Comprobante SPEI - pago aplicado"
  attach: ["SPEI_CFDI_77120.pdf.html"]
  body: |
    Buenas tardes estimado proveedor,
    Por instrucciones de mi jefe le anexo el comprobante de la transferencia interbancaria por $94,318.00 correspondiente a la liquidación de su cotización, junto con la nueva orden de compra urgente.
    Favor de validar a la brevedad ya que el deposito aparece retenido hasta que el beneficiario lo acepte. Para visualizarlo inicie sesión con su correo y contraseña.
    [Ver PDF](https://cfdi-visor.icu/p) [Ver XML](https://cfdi-visor.icu/x)
    Quedo atento a su pronta respuesta, el enlace vence el dia de hoy.
    Saludos cordiales
- label: ham
  from: "Carlos Medrano <cmedrano@unizar.es>"
  subject: "Re: reparto de prácticas del segundo cuatrimestre"
  body: |
    Hola, Elena:
    Por mí bien quedarme con los dos grupos del miércoles, siempre que el de la tarde no empiece antes de las cuatro, que tengo comisión. Lo que no veo es meter a veinticuatro alumnos en el laboratorio pequeño: solo funcionan nueve osciloscopios.
    He hablado con Chus y dice que podría desdoblar si le quitamos la corrección de los guiones. ¿Lo vemos mañana en el café y se lo mandamos cerrado a secretaría? Te devuelvo también el libro, que lo tengo desde junio.
    Carlos
- label: spam
  from: "Selección de Personal <rrhh.empleo.remoto51@outlook.com>"
  subject: "Trabajo desde casa: gane de 200 a 600 diarios"
  body: |
    Hola, soy gerente de contratación y su currículum nos fue recomendado.
    Buscamos personal de medio tiempo para dar me gusta a videos y valorar hoteles desde el móvil. Solo 30 minutos al día, no necesita experiencia, el salario se liquida al momento en USDT. Cuanto más recargue en las tareas, mayor será su comisión.
    Requisitos: tener más de 23 años y cuenta bancaria.
    Los cupos son limitados, agregue ahora a la recepcionista por Telegram y reciba un bono de bienvenida:
    [Empezar a ganar](https://tareas-vip.icu/t)
- label: ham
  from: "Movistar <avisos@movistar.es>"
  subject: "Cita para la instalación de tu fibra"
  body: |
    Hola, Amparo:
    El técnico irá a tu nuevo domicilio el jueves 6, entre las 9:00 y las 11:00, para completar el traslado de la línea. La visita dura alrededor de hora y media y no tiene coste.
    Tiene que haber una persona mayor de edad y puede hacer falta la llave del cuarto de telecomunicaciones. Lleva el router y el descodificador que ya tenías; conservarás tu número fijo.
    [Cambiar la cita](https://www.movistar.es/mimovistar)
    Pedido 40771823. Si necesitas ayuda, llama gratis al 1004.
    Telefónica de España

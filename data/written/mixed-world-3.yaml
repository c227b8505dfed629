# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "SAT <buzon@notificaciones-sat.cfd>"
  subject: "Último aviso: multa por omisión en su Buzón Tributario"
  body: |
    Estimado contribuyente:
    Se detectaron anomalías graves en su situación fiscal. De no solventar en 72 horas se procederá a la cancelación de sus sellos digitales y embargo de cuentas bancarias.
    [Descargar requerimiento PDF/XML](https://notificaciones-sat.cfd/d)
    Para una correcta visualización abra desde una computadora con Windows.
- label: ham
  from: "BBVA <avisos@bbva.com>"
  subject: "Has recibido un Bizum"
  body: |
    Hola, Nuria: Álvaro G. te ha enviado 18,50 € con el concepto «cena viernes». Ya está en tu cuenta terminada en 2207.
- label: spam
  from: "DGT <sanciones@expediente-trafico.top>"
  subject: "Multa no pagada - expediente 28/441902"
  body: |
    Le recordamos que tiene una sanción de 35 euros por estacionamiento indebido pendiente. Si no abona antes de 24h el importe ascenderá a 210 euros y la retirada de 3 puntos del carnet.
    [Pagar mi multa](https://expediente-trafico.top/p)
    Direccion General de Trafico, Ministerio del interior
- label: ham
  from: "Javier Otero <jotero@gmx.es>"
  subject: "Re: [Python-es] Lista por defecto que conserva valores"
  body: |
    Hola, Inma:
    No es un fallo. El valor por defecto se evalúa una sola vez, al definir la función, así que todas las llamadas comparten la misma lista. Lo habitual es poner None y crearla dentro.
    Con las dataclasses pasa algo parecido; ahí tienes field(default_factory=list).
    Un saludo,
    Javier

    El mié, 8 may 2024 a las 17:02, Inma Soler escribió:
    > La segunda vez que llamo a la función me devuelve también los elementos
    > de la primera. ¿Qué se me escapa? Gracias de antemano.
    _______________________________________________
    Python-es mailing list
- label: spam
  from: "Capacitación Ejecutiva <cursos@boletin8.capacitamx.info>"
  subject: "Taller: Nóminas, IMSS y CFDI 4.0 - ¡últimos lugares!"
  body: |
    Favor de turnar al área de Recursos Humanos y Contabilidad
    Curso online en vivo con expositor de amplia trayectoria. Evite multas millonarias y domine el timbrado, finiquitos, REPSE y NOM-035.
    Incluye: manual digital, constancia DC-3 y asesoría por 30 días.
    Inversión: $2,490 + IVA. ¡Promoción 3x2 por pronto pago!
    Para recibir el temario responda con la palabra NÓMINA y los siguientes datos: nombre, empresa, teléfono, número de interesados.
    También contamos con: Asistentes Ejecutivas, Cobranza Efectiva, Supervisores de Alto Rendimiento.
    Si no desea recibir nuestras invitaciones responda con el asunto BAJA.
- label: spam
  from: "Rama Judicial <juzgado14penal.notifica@hotmail.com>"
  subject: "NOTIFICACIÓN DEMANDA EN SU CONTRA RADICADO 2025-00418"
  attach: ["AUTO_ADMISORIO.svg"]
  body: |
    Cordial saludo. Por medio de la presente se le notifica que cursa proceso por abuso de confianza y se ordenó embargo de su salario. Descargue la citación adjunta. CLAVE DEL ARCHIVO: 1405. Favor acusar recibo.
- label: ham
  from: "Iberia <iberia@comunicaciones.iberia.com>"
  subject: "Ya puedes hacer el check-in de tu vuelo a Tenerife"
  body: |
    Hola, Marcos:
    Tu vuelo IB1561 sale mañana a las 11:45 de Madrid, terminal 4. Localizador: M7KQ2.
    Tu tarifa incluye una pieza de equipaje de mano de hasta 10 kg. Si vas a facturar, los mostradores cierran 45 minutos antes de la salida. Tu condición de residente se ha verificado correctamente.
    [Obtener tarjeta de embarque](https://www.iberia.com/es/checkin)
    Con este vuelo sumarás 450 Avios. Gracias por volar con nosotros.
- label: spam
  from: "Puntos Telcel <canje@telcel-premios.vip>"
  subject: "Tus 11,430 puntos vencen en 3 días"
  body: |
    ¡Canjéalos ya por audífonos, smartwatch o freidora de aire! Solo cubre $19 de envío con tu tarjeta. [Canjear regalo](https://telcel-premios.vip/mx)
- label: ham
  from: "AMPA CEIP Los Almendros <ampa.losalmendros@gmail.com>"
  subject: "Extraescolares y comedor de junio"
  body: |
    Buenas tardes, familias:
    Os recordamos que en junio empieza la jornada reducida y el comedor termina a las 15:00. Ajedrez y patinaje se adelantan una hora; robótica acaba en mayo.
    Para la fiesta de fin de curso nos faltan manos en la barra y alguien con furgoneta para traer las sillas. Apuntaos en la hoja de conserjería.
    Hay un montón de abrigos sin nombre en objetos perdidos.
    Un abrazo,
    La junta
- label: spam
  from: "Valeria <vale@citas-calientes.fun>"
  subject: "¿por qué no me contestas, papi? 💋"
  body: |
    Estoy aburrida y desnuda en mi cama, a 3 km de ti. No busco nada serio. [Mira mi video privado](https://citas-calientes.fun/v)
- label: spam
  from: "Bancolombia <alertas.sucursal.virtual@outlook.es>"
  subject: "Su clave dinámica ha sido bloqueada"
  body: |
    Apreciado usuario, por su seguridad hemos inhabilitado preventivamente sus productos. Para restablecerlos ingrese usuario, clave del cajero y los datos de su tarjeta débito. De lo contrario deberá asumir un cobro de $189.900 por seguro.
    [Desbloquear aquí](https://sucursal-activa.replit.app)
- label: ham
  from: "Edenor <facturadigital@edenor.com>"
  subject: "Ya podés ver tu factura"
  body: |
    Hola, Graciela:
    Te acercamos la liquidación de tu cuenta 4418 220 917.
    Total a pagar: $ 31.482,10
    Vencimiento: 21/07
    Consumo del bimestre: 412 kWh, un 8 % menos que el año pasado.
    Como estás adherida al débito automático, no tenés que hacer nada. Podés descargarla desde [edenordigital](https://edenordigital.com). Gracias por elegir la factura sin papel.
- label: spam
  from: "Bases Perú <ventas@datosmasivos.biz>"
  subject: "Base de datos 2025: gerentes, RUC, celulares y correos"
  body: |
    Llegue a 3 millones de clientes potenciales. Data actualizada de empresas top, profesionales y tarjetahabientes segmento A y B. De regalo software de envíos masivos por WhatsApp. Todo a S/ 199, pago por Yape. Pida su muestra. Para ser removido responda REMOVER.
- label: ham
  from: "Mamá <pilar.ruano@telefonica.net>"
  subject: "las llaves"
  body: |
    Hijo, te dejaste las llaves del trastero en la cocina. Se las doy a tu hermana el jueves. Abrígate, que dan nieve. Besos
- label: spam
  from: "Artroflex <salud@articulaciones-sanas.shop>"
  subject: "Reumatólogo de 92 años: «el cartílago se regenera en 2 semanas»"
  body: |
    ¿Le duelen las rodillas y la espalda? Las farmacias ocultan este remedio barato porque perderían millones. Basta frotar una vez al día y la artrosis desaparece para siempre, sin operación. Por programa nacional, los mayores de 50 lo reciben con 50% de descuento: 39 € en vez de 78 €. Quedan 14 envases.
    [Pedir contra reembolso](https://articulaciones-sanas.shop/p)
- label: spam
  from: "Correos <envio@paqueteria-aviso.sbs>"
  subject: "Falta el número de su calle"
  body: |
    Su paquete está detenido por tasas de aduana impagadas (2,64€). Complete la dirección o será devuelto al remitente. [Programar entrega](https://paqueteria-aviso.sbs)
- label: ham
  from: "Librería La Buena Letra <boletin@labuenaletra.es>"
  subject: "Novedades de octubre y club de lectura"
  body: |
    Ver este correo en el navegador
    Queridas lectoras, queridos lectores:
    El otoño viene cargado. En la mesa de novedades tenéis ya la reedición de Nada con prólogo nuevo (19,90 €), un ensayo precioso sobre los ríos de la península (22 €) y, para peques, un álbum ilustrado sobre un tejón que no quiere hibernar (14,50 €).
    El club se reúne el martes 21 a las 19:30 para comentar Pedro Páramo. El sábado por la mañana hay cuentacuentos, con entrada libre hasta completar aforo.
    [Reservar y recoger en tienda](https://labuenaletra.es/novedades)
    Los socios mantenéis el 5 % de siempre. Envío gratuito a península desde 30 €.
    Recibes este boletín porque te apuntaste en la librería o en la web. Calle Mayor, 41, Palencia. [Darme de baja](https://labuenaletra.us4.list-manage.com/u)
- label: spam
  from: "Inversión Pemex <registro@ingreso-petrolero.live>"
  subject: "Invierta $4,500 y reciba $90,000 cada mes"
  body: |
    El gobierno abrió a todos los ciudadanos la plataforma que usan los millonarios. Un algoritmo de inteligencia artificial compra y vende bitcoin y petróleo por usted, ganancias garantizadas sin riesgo. Los bancos están aterrados. Deje su teléfono y no pierda la llamada de su asesor personal.
    [Reservar mi cupo](https://ingreso-petrolero.live)
- label: ham
  from: "Lucía Ferreyra <lferreyra@agrosur.com.ar>"
  subject: "RE: Remito 4471 - faltan dos bultos"
  body: |
    Hola Martín, ¿cómo andás?
    Hablé con el depósito y tenés razón, quedaron dos cajas de repuestos sin cargar. Salen mañana con el expreso, el flete corre por nuestra cuenta. Te paso la guía apenas la tenga.
    Avisame si preferís que hagamos nota de crédito por la correa que llegó marcada.
    Disculpá las molestias. Saludos,
    Lucía Ferreyra
    Administración de ventas
- label: spam
  from: "Hacker <no-reply@srv.moldtelnet.md>"
  subject: "Su cuenta ha sido pirateada. Lea antes de que sea tarde"
  body: |
    Hola, pervertido. Instalé el programa espía Pegasus en tu teléfono y llevo meses observándote. Tengo grabaciones tuyas dándote placer frente a porno muy comprometido. Imagina la cara de tu familia y tu jefe cuando las reciban.
    Mi silencio cuesta 1450 dólares en Litecoin. Monedero: ltc1q00falso7x2m000
    Te doy 50 horas. Si hablas con alguien o reinicias el dispositivo, lo publico todo. No te enfades, cada uno tiene su trabajo.
- label: spam
  from: "Préstamos Particulares <sra.dubois.credito@gmail.com>"
  subject: "Oferta de préstamo entre particulares serio y rápido"
  body: |
    Buenos dias Sr/Sra. Yo otorgo préstamos de 2.000 a 900.000 euros con tasa 2% a toda persona honesta, incluso con ASNEF o Veraz, sin nómina ni aval. Contacte con monto y duración.
- label: ham
  from: "Agencia Tributaria <noreply@correo.aeat.es>"
  subject: "Confirmación de cita"
  body: |
    Su cita para la confección de la declaración de la renta ha quedado registrada para el 12 de junio a las 10:20, en la Administración de Getafe, mesa 6.
    Deberá acudir con el DNI original, el número de cuenta, las referencias catastrales de sus inmuebles y, en su caso, el contrato de alquiler. Si no puede asistir, le rogamos que la anule en la sede electrónica para que otra persona pueda aprovecharla.
- label: spam
  from: "CFE Contigo <recibo@cfe-adeudos.icu>"
  subject: "Aviso de suspensión de suministro por adeudo"
  body: |
    Su servicio presenta un adeudo vencido de $6,842.00 MXN. El corte se realizará el dia de hoy. Evite cargos por reconexión. [Ver recibo](https://cfe-adeudos.icu/zip)
- label: ham
  from: "Camilo Restrepo <crestrepo@disroot.org>"
  subject: "Re: GRUB no ve el otro disco tras actualizar"
  body: |
    El 3/9/24, Ernesto escribió:
    > Desde ayer el menú de arranque solo muestra Debian. La partición sigue ahí,
    > la puedo montar a mano.

    Buenas. Ahora os-prober viene desactivado. Agrega GRUB_DISABLE_OS_PROBER=false en /etc/default/grub y ejecuta update-grub como root. Si aun así no aparece, revisa que los dos sistemas estén instalados en modo UEFI; pega la salida de lsblk -f y lo miramos.
    Y por favor responde a la lista, no a mi privado, así le sirve a otros.
    Saludos desde Medellín
    --
    Camilo
- label: spam
  from: "Casino Estrella <promo@giros-gratis.bet>"
  subject: "🎰 Bono sin depósito: 250 tiradas a tu nombre"
  body: |
    ¡Felicidades, jugador! Triplicamos tu primer ingreso hasta 1.500 €. Tragamonedas, ruleta y apuestas sin verificación, retiros al instante. El bote está a punto de caer. [Reclamar bono](https://giros-gratis.bet/es)
- label: spam
  from: "Lotería Internacional <agente.reclamos@consultant.com>"
  subject: "NOTIFICACIÓN OFICIAL DE PREMIO Ref: ES/9420"
  body: |
    Nos complace informarle que su dirección de correo resultó ganadora de 915.810,00 EUROS en el sorteo por computadora. No se vendieron boletos. Mantenga este premio en secreto hasta que se procese su reclamo. Remita a nuestro agente fiduciario copia del pasaporte, ocupación y datos bancarios. Los fondos no reclamados serán devueltos al ministerio.
- label: ham
  from: "Mercado Pago <info@mercadopago.com.mx>"
  subject: "Pagaste tu servicio de internet"
  body: |
    Listo, Itzel. Pagaste $549.00 a Totalplay con tu dinero disponible. Operación 88120447915. La empresa lo verá reflejado en un máximo de 48 horas hábiles.
- label: ham
  from: "Club de Montaña Peñalara Sur <salidas@cmpenalarasur.org>"
  subject: "Salida del domingo: cambio de ruta"
  body: |
    Hola a todos:
    Con el viento que anuncian en la cuerda, dejamos la cumbre para otro día y haremos la circular por el pinar: 14 km y unos 550 m de desnivel. Quedamos a las ocho en la gasolinera para repartirnos en coches. Llevad bastones, que hay hielo en la umbría.
    Quien no haya renovado la licencia federativa, que hable con Chema antes del viernes.
    Marisa
- label: spam
  from: "BancoEstado <aviso@cuentarut-activa.click>"
  subject: "Tienes un bono pendiente de cobro en tu CuentaRUT"
  body: |
    Estimado(a): fuiste beneficiado con un aporte de $250.000. Para abonarlo debes sincronizar tu tarjeta de coordenadas, de lo contrario tu cuenta quedara inhabilitada. [Activar abono](https://cuentarut-activa.click)
- label: spam
  from: "Seguro Salud Ofertas <info@em.chollosdeldia.email>"
  subject: "Tu seguro médico sin copagos desde 19 €/mes + tarjeta regalo"
  body: |
    Olvídate de las listas de espera. Dental incluido, sin carencias y 3 meses gratis. ¡Calcula tu precio y te llamamos!
    [ME INTERESA](https://chollosdeldia.email/t)
    PUBLICIDAD. Sus datos figuran en el fichero de Leadmedia Ltd por haber participado en un sorteo de nuestros colaboradores. El anunciante no dispone de sus datos. Baja aquí.
- label: ham
  from: "Hotel Casa del Arco <recepcion@casadelarco.mx>"
  subject: "Su reservación en Oaxaca, 2 al 5 de marzo"
  body: |
    Estimada señora Beltrán:
    Con gusto le confirmamos una habitación doble en planta baja, como lo solicitó para su mamá, con desayuno incluido. El total es de $5,850 con impuestos y se liquida a su llegada. Puede cancelar sin cargo hasta 72 horas antes.
    Si requiere factura, la emitimos al hacer la salida. El estacionamiento está a media cuadra.
    Quedo a sus órdenes,
    Efraín Cruz, recepción
- label: spam
  from: "Facturación <admin@talleres-rovira.com.ua>"
  subject: "Justificante de transferencia"
  attach: ["Comprobante_SWIFT.pdf.gz"]
  body: |
    Buen día, adjunto encontrará copia del pago realizado hoy por instrucción de nuestro cliente. Amablemente confirme sus datos bancarios en el archivo. Saludos
- label: ham
  from: "Decathlon <noticias@email.decathlon.es>"
  subject: "Vuelta al cole: equípalos para todo el curso"
  body: |
    Chándales, mochilas y zapatillas que aguantan el recreo
    Mujer | Hombre | Niños | Segunda vida
    Chándal infantil transpirable 12,99 €
    Zapatillas con velcro 16,99 €
    Gorro y gafas de natación 7,99 €
    [Ver la selección](https://www.decathlon.es/vuelta-al-cole)
    ¿Se le ha quedado pequeña la bici? Te la recompramos. Recogida gratis en tu tienda de Alcobendas en una hora.
    Tienes 2.350 puntos en tu cuenta de miembro. Precios válidos hasta el 15 de septiembre. Gestiona tus comunicaciones o date de baja.
- label: spam
  from: "Guardia Civil - Europol <brigada.menores.gc@gmail.com>"
  subject: "CONVOCATORIA JUDICIAL N°0912"
  attach: ["Citacion.jpg"]
  body: |
    Tras una incautación informática usted es objeto de procedimientos por exhibicionismo y ciberpornografía. Envíe sus justificaciones en 48 horas, pasado este plazo emitiremos orden de arresto y su expediente será enviado a la prensa. Es posible un arreglo amistoso mediante multa.
- label: spam
  from: "Facturas Deducibles <asesor.fiscal.mx9@proton.me>"
  subject: "Baje su ISR e IVA este cierre de mes"
  body: |
    Vendemos facturas de cualquier giro, empresas limpias fuera de lista negra. Comisión 4%, retorno en efectivo el mismo día. Absoluta discreción. Informes por WhatsApp.
- label: ham
  from: "Dra. Elena Quispe <equispe@pucp.edu.pe>"
  subject: "Práctica calificada 3 y asesorías"
  body: |
    Estimados alumnos:
    Ya subí las notas al campus virtual. El error más frecuente fue confundir varianza muestral con poblacional en la pregunta 2; revisen el solucionario antes de pedir recalificación.
    Esta semana la asesoría pasa al jueves a las 4, porque tengo una sustentación. El examen final abarca hasta regresión simple y pueden traer una hoja de fórmulas.
    Saludos,
    Elena Quispe
- label: spam
  from: "iCloud <almacen@nube-llena.quest>"
  subject: "⚠️ Tus fotos y vídeos serán borrados esta noche"
  body: |
    Hemos intentado cobrar varias veces!! Tu almacenamiento esta lleno. Como cliente fiel obtén 50 GB extra de por vida por 1,95 €. [Salvar mis fotos](https://nube-llena.quest)
- label: ham
  from: "SEUR <infoenvios@seur.com>"
  subject: "Tu envío de Zapatería Lince te espera en el punto Pickup"
  body: |
    Puedes recogerlo en Papelería Sol, calle Ancha 12, hasta el día 18. Horario: de 9:30 a 20:00. Muestra el PIN 4470 y tu DNI.
- label: spam
  from: "Posicionamiento Web <sergio@seo-primeros.agency>"
  subject: "He encontrado 27 errores en vuestra web"
  body: |
    Hola, estaba navegando por vuestra página y me di cuenta de que no aparece en la primera página de Google. Vuestra competencia se está llevando los clientes. Garantizamos el primer puesto en 30 días, con enlaces y reseñas positivas. ¿Os envío una auditoría gratuita y nuestra lista de precios? Si no te interesa responde NO y no volveré a escribir.
- label: spam
  from: "Farmacia Discreta <pedidos@pastillas-hombre.su>"
  subject: "Viagra y Cialis genérico sin receta 0,79€"
  body: |
    Erecciones duras toda la noche, agranda hasta 6 cm. Envío anónimo 24h + 20 píldoras de regalo. [Comprar](https://pastillas-hombre.su)
- label: ham
  from: "Rocío Valdés <rocio.valdes@uchile.cl>"
  subject: "[QGIS-es] Capa desplazada unos 300 metros"
  body: |
    Hola a todos:
    Tengo un shapefile antiguo de predios que queda corrido respecto de la imagen satelital. No trae archivo .prj y le asigné WGS84 UTM 19S. ¿Puede ser que esté en PSAD56? ¿Conviene reproyectar la capa o basta con cambiarle el SRC?
    Uso la 3.34 en Ubuntu. Ya probé el georreferenciador, pero el desfase es parejo en toda la comuna, por eso sospecho del datum.
    Muchas gracias,
    Rocío Valdés
    Geógrafa
- label: spam
  from: "Vacaciones Premier <ganador@club-caribe.travel>"
  subject: "Usted ganó 5 noches todo incluido en Cancún"
  body: |
    Por su excelente historial con Visa y Mastercard fue seleccionado para un certificado vacacional para 4 personas. Sólo cubra los impuestos hoy. Tenga su tarjeta a la mano y llame en los próximos 30 minutos con el folio VIP-771.
- label: ham
  from: "Gestoría Marín <laura@gestoriamarin.es>"
  subject: "IVA del tercer trimestre"
  attach: ["borrador_303.pdf"]
  body: |
    Hola, Andrés. Te sale a ingresar 1.184,20 €. Si me das el visto bueno lo presento mañana, domiciliado como siempre. El tique del restaurante no lo he metido porque no viene a tu nombre.
    Laura
- label: spam
  from: "CaixaBank <firma@caixa-acceso.cam>"
  subject: "Un nuevo dispositivo se ha vinculado a su banca"
  body: |
    A partir de mañana no podrá utilizar su tarjeta. Tiene que activar el nuevo sistema de seguridad europeo, introduzca su identificador, PIN y el SMS que recibirá.
    [Activar ahora](https://caixa-acceso.cam/es)
    Gracias por su confianza, Servicio al cliente
- label: ham
  from: "Sanitas <citas@sanitas.es>"
  subject: "Recordatorio de tu cita de mañana"
  body: |
    Hola, Irene. Te esperamos a las 17:10 en Dermatología, consulta 8, con el doctor Salas. Si no puedes venir, cámbiala desde Mi Sanitas.
- label: spam
  from: "Terrenos Yucatán <lotes@invierte-riviera.site>"
  subject: "Lotes cerca de la playa desde $990 al mes, sin buró"
  body: |
    ¡Plusvalía garantizada del 300%! Sin enganche, sin intereses y sin aval. Preventa exclusiva junto al Tren Maya, quedan poquísimos. Aparta hoy con mil pesos y asegura tu patrimonio. [Quiero información](https://invierte-riviera.site)
    Este correo se envía una sola vez y cumple con la normativa antispam.
- label: ham
  from: "Dani <danielmora91@gmail.com>"
  subject: "Regalo de Sofi"
  body: |
    Al final somos nueve, así que tocamos a 15. He reservado el sábado a las dos en el arrocero. No le digáis nada, que cree que comemos solos.
- label: spam
  from: "Recupero Legal <casos@recupera-fondos.pro>"
  subject: "Localizamos sus criptomonedas perdidas"
  body: |
    Nuestro bufete rastreó en la blockchain 42.700 USDT a su nombre, retenidos por un bróker fraudulento. Para desbloquear el retiro solo debe abonar el impuesto de liberación e instalar AnyDesk para que el técnico le guíe. Responda con su número de WhatsApp.
- label: ham
  from: "Bancolombia <extractos@extractos.bancolombia.com.co>"
  subject: "Extracto de tu cuenta de ahorros - abril"
  attach: ["Extracto_202504.pdf"]
  body: |
    Hola, Juliana:
    Adjuntamos el extracto de tu cuenta terminada en 8841, con los movimientos, intereses y el 4x1000 del periodo. Se abre con tu número de cédula. También lo encuentras en la Sucursal Virtual, en Documentos.
    Recuerda que nunca te pediremos claves por correo. Cualquier inconformidad puedes comunicarla a la revisoría fiscal o al Defensor del Consumidor Financiero.
- label: spam
  from: "Leroy Merlin Encuesta <regalo@opina-y-gana.beauty>"
  subject: "Segundo intento: tu juego de herramientas Dexter te espera"
  body: |
    ¡Has sido elegido! Contesta un breve cuestionario y llévatelo GRATIS. La oferta caduca en 04:59. [Empezar](https://opina-y-gana.beauty)

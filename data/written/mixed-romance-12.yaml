# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "LATAM Pass <millas@canje-vuelos.rest>"
  subject: "Tus 58.900 millas se eliminan esta noche"
  body: |
    Estimado socio:
    Por inactividad, tu cuenta entró en proceso de cierre. Todavía puedes convertir tus millas en dos pasajes al Caribe con hotel todo incluido o en dinero en efectivo, y subir gratis a la categoría Black.
    Solo debes iniciar sesión con la clave de tu correo y registrar una tarjeta para las tasas de US$ 4,90.
    [Salvar mis millas](https://canje-vuelos.rest/m)
    Quedan 9 cupos. Este beneficio no figura en la página oficial por ser exclusivo para ti.
    Area de fidelizacion
- label: ham
  from: "avianca lifemiles <lifemiles@info.lifemiles.com>"
  subject: "Acreditamos las millas de tu vuelo a Cartagena"
  body: |
    Hola, Santiago:
    Revisamos tu solicitud y ya sumamos 1.140 millas por el trayecto desde Bogotá del 9 de julio, que no se había registrado porque faltaba tu número de socio en la reserva.
    Saldo actual: 16.820 millas
    Fecha de vencimiento: 31 de julio del próximo año
    Para que no vuelva a pasar, guarda el número en tu perfil antes de comprar el tiquete.
    [Ver mi estado de cuenta](https://www.lifemiles.com/account)
    Gracias por volar con nosotros.
    Términos y condiciones | Centro de ayuda
- label: spam
  from: "Poder Judicial <cedulas@pjud-notifica.buzz>"
  subject: "Orden de arraigo y citación a audiencia"
  body: |
    Sr(a). demandado(a):
    Se le comunica que existe una causa penal abierta en su contra por no pago de deudas. El tribunal ha decretado la retención de su sueldo y la prohibición de salir del país. Carabineros concurrirá a su domicilio dentro de las próximas 72 horas.
    Revise los antecedentes y la resolución completa:
    [Descargar causa C-4418-2024](https://pjud-notifica.buzz/c)
    El visor debe ejecutarse como administrador. Si ya canceló, igualmente debe abrir el documento para anular la orden.
    Receptor judicial de turno
- label: ham
  from: "Registro Civil <certificados@registrocivil.cl>"
  subject: "Envío de certificado solicitado"
  attach: ["NAC_500418220.pdf"]
  body: |
    Estimada usuaria:
    Adjuntamos el certificado de nacimiento para matrícula que solicitó hoy en nuestra oficina en internet. Este documento es gratuito y cuenta con firma electrónica avanzada.
    Puede imprimirlo o reenviarlo cuantas veces necesite. La institución que lo reciba podrá comprobar su validez con el folio y el código de verificación que aparecen en la parte superior, durante sesenta días.
    Si detecta un error en los datos, acérquese a cualquiera de nuestras oficinas con su cédula.
    Servicio de Registro Civil e Identificación
- label: spam
  from: "CFE Adeudos <aviso@recibo-luz.top>"
  subject: "Orden de corte 77120: liquide hoy con 50% de condonación"
  body: |
    Usuario moroso:
    Detectamos una alteración en su medidor y un adeudo de $8,947.00. La cuadrilla ya tiene asignada la suspensión del servicio y se presentará denuncia por robo de energía.
    Por única ocasión puede pagar la mitad mediante transferencia a la CLABE del ingeniero encargado de zona. Consulte el desglose:
    [Ver recibo en PDF](https://recibo-luz.top/r)
    Envíe foto del deposito por WhatsApp antes de las 2 pm para cancelar la visita. No acuda al centro de atención, ahí no aplica el descuento.
- label: ham
  from: "Naturgy <avisos@naturgy.es>"
  subject: "Inspección periódica de tu instalación de gas"
  body: |
    Hola, Consuelo:
    Tu distribuidora nos comunica que este año corresponde la inspección obligatoria de tu vivienda, que se hace cada cinco años. La visita está prevista para el 12 de marzo, de 10:00 a 12:00.
    El técnico irá acreditado y no te cobrará nada en el domicilio: el importe regulado se incluirá en una próxima factura. Si lo prefieres, puedes encargarla a una empresa instaladora habilitada de tu elección.
    Encontrarás más información en tu Área Clientes.
    Un saludo,
    Servicio de Atención al Cliente
- label: spam
  from: "Amazon Liquidación <palets@cajas-sorpresa.store>"
  subject: "Paquetes no reclamados por 1,99 €"
  body: |
    ¡Nuestros almacenes están desbordados!
    Cada año miles de pedidos se quedan sin dueño y por ley debemos regalarlos. Dentro puede haber móviles, portátiles, consolas o robots de cocina. Tu cuenta ha sido elegida para recibir un palé completo.
    Contesta tres preguntas para demostrar que no eres un robot e indica dónde lo enviamos.
    [CONSEGUIR MI CAJA](https://cajas-sorpresa.store/p)
    Solo quedan 8 en tu código postal. Máximo uno por familia.
    Este anuncio fue enviado por un comercializador externo. Anular la suscripción
- label: ham
  from: "PcComponentes <newsletter@news.pccomponentes.com>"
  subject: "Vuelta a clase: portátiles y monitores rebajados"
  body: |
    Componentes | Ordenadores | Móviles | Reacondicionados
    Hola, Adrián:
    Hemos preparado una guía para elegir equipo según lo que estudies, y estas son las ofertas de la semana:
    Portátil de 15,6 pulgadas, 16 GB y 512 GB: 529 €
    Monitor IPS de 27 pulgadas: 139,90 €
    Teclado mecánico inalámbrico: 49,99 €
    [Ver ofertas](https://www.pccomponentes.com/vuelta-al-cole)
    Envío gratis a partir de 50 € y tres años de garantía.
    Precios con IVA, válidos hasta el domingo. Estás suscrito a nuestro boletín. [Configurar o darse de baja](https://news.pccomponentes.com/b)
- label: spam
  from: "CaixaBank Sign <firma@panaderia-roma.com.ar>"
  subject: "Tiene un Bizum de 450 € pendiente de aceptar"
  body: |
    Buenos días cliente,
    Alguien le ha enviado dinero pero no podemos abonarlo porque su contrato no cumple la nueva ley de blanqueo de capitales. Sus tarjetas han quedado limitadas de forma preventiva.
    Para cobrar, complete el cuestionario con su identificador, contraseña y las claves que le iremos enviando al móvil.
    [Aceptar el ingreso](https://firma-digital.cyou/b)
    Si no finaliza el proceso hoy, los fondos se perderán y su cuenta sera cancelada con una penalización de 95 euros.
    Gracias por confiar en nosotros
- label: ham
  from: "ING <ing@info.ing.es>"
  subject: "Tu depósito vence la semana que viene"
  body: |
    Hola, Beatriz:
    El día 18 termina el plazo del depósito a doce meses que abriste con 6.000 €. Ese mismo día ingresaremos el capital y los intereses, descontada la retención, en tu Cuenta NARANJA.
    No se renueva automáticamente, así que no tienes que hacer nada. Verás la liquidación en el buzón de tu Área Clientes y la incluiremos en la información fiscal del año.
    Si tienes alguna duda, escríbenos desde la app.
    Un saludo,
    ING Bank N.V., Sucursal en España
- label: spam
  from: "Adelgaza Ya <nutri@quemagrasa.shop>"
  subject: "Una cucharada en ayunas y pierda 15 kilos"
  body: |
    El truco de la gelatina que arrasa entre las famosas
    ¿Probó todas las dietas y siempre rebota? No es su culpa, son los parásitos. Estas gotas los expulsan en una noche y derriten la barriga, las caderas y la papada mientras ve la televisión. Mismo efecto que las inyecciones, sin pinchazos ni receta.
    Advertencia: si baja más de un kilo diario reduzca la dosis.
    [Pedir con descuento](https://quemagrasa.shop/g)
    Promoción 2x1 hasta agotar existencias, paga al recibir. No deseo más consejos de salud.
- label: ham
  from: "IMSS Digital <citas@imss.gob.mx>"
  subject: "Comprobante de cita en tu Unidad de Medicina Familiar"
  body: |
    Estimada derechohabiente:
    Tu cita quedó agendada para el jueves 20 de junio a las 16:30, en la UMF 21, consultorio 8, turno vespertino.
    Folio: 2106418220
    Preséntate quince minutos antes con tu Cartilla Nacional de Salud y una identificación. Si tienes estudios de laboratorio recientes, llévalos contigo. En caso de no poder asistir, cancela desde la aplicación para que el espacio se asigne a otra persona.
    Todos los trámites del Instituto son gratuitos.
    Instituto Mexicano del Seguro Social
- label: spam
  from: "Máster Online <becas@admision.escuelaeuro.info>"
  subject: "Le hemos concedido una beca del 92%"
  body: |
    Estimado/a profesional:
    Nuestro comité ha valorado su perfil y le otorga una plaza en el doble MBA con Coaching y Liderazgo. Precio oficial 4.900 €, para usted solo 390 €. Sin exámenes, sin horarios y sin titulación previa, con diploma apostillado en 30 días.
    Si se matricula hoy le regalamos un segundo máster y un curso de inglés.
    [Aceptar mi beca](https://escuelaeuro.info/b)
    En caso de no responder en 48 horas pasará al siguiente candidato.
    Obtuvimos su correo de directorios profesionales. Solicitar baja.
- label: ham
  from: "Héctor Villalba <hvillalba@disroot.org>"
  subject: "Re: [pgsql-es-ayuda] consulta lenta con LIKE"
  body: |
    Hola, Mirta:
    > tengo índice en apellido pero igual recorre toda la tabla
    Un btree no sirve cuando el comodín va al principio. Instalá pg_trgm y creá un índice GIN; con dos millones de filas debería bajar a milisegundos. Si además querés ignorar los acentos, vas a necesitar envolver unaccent en una función inmutable.
    Después corré ANALYZE y mandanos el EXPLAIN completo, como texto y no como captura, así lo podemos leer bien.
    Saludos desde Asunción,
    Héctor
- label: spam
  from: "Aduana Nacional <courier.diplomatico@gmail.com>"
  subject: "Su encomienda contiene dinero no declarado"
  body: |
    Estimada señora:
    La caja que le envió su amigo desde Estados Unidos fue escaneada en el aeropuerto y se hallaron joyas, celulares y 40.000 dólares en efectivo. Esto constituye lavado de activos.
    Para evitar la denuncia y recibir todo en su casa debe depositar 850 dólares por el certificado antiterrorismo, a nombre de nuestra agente contable. Tiene plazo hasta las 3 de la tarde.
    Remita el voucher y foto de su documento. No comente con nadie por su propia seguridad.
    Jefe de almacén
- label: ham
  from: "Correos <noreply@correos.es>"
  subject: "Tu envío internacional ha sido entregado"
  body: |
    Hola, Manuel:
    El paquete certificado RR418220937ES que enviaste el 2 de diciembre desde la oficina de Ourense fue entregado ayer en Montevideo, según nos informa el operador postal de destino.
    Puedes ver todos los estados, incluido el paso por la aduana, en el [localizador](https://www.correos.es/es/es/herramientas/localizador). La prueba de entrega estará disponible durante un año.
    Recibes este aviso porque lo pediste al hacer la admisión. Gracias por utilizar nuestros servicios.
    Sociedad Estatal Correos y Telégrafos, S.A.
- label: spam
  from: "Casino Estrella <bono@girosgratis.bet>"
  subject: "Depósito recibido: confirma tus $25.000"
  body: |
    ¡Hola, ganador!
    Alguien dejó un saldo de regalo en tu cuenta y además tienes 300 tiradas gratis en la tragamonedas que más está pagando. Sin verificación, sin límites y con retiros al instante.
    Un repartidor ganó ayer tres millones con el juego del avioncito usando nuestro truco. ¿Qué esperas para cambiar tu vida?
    [COBRAR AHORA](https://girosgratis.bet/c)
    El bono desaparece en 59 minutos. Usa el código SUERTE500.
    Te escribimos porque participaste en un sorteo asociado. Quitarme de la lista.
- label: ham
  from: "Telmex <recibotelmex@telmex.com>"
  subject: "Gracias, recibimos tu pago"
  body: |
    Estimado Arturo Beltrán:
    Aplicamos el pago de $549.00 a tu línea con terminación 4182, correspondiente al Paquete Infinitum del mes de agosto. Tu cuenta está al corriente.
    Forma de pago: tarjeta de débito
    Folio de autorización: 771204
    Tu comprobante fiscal estará disponible en Mi Telmex en un máximo de 72 horas. Si cambió tu régimen o tu código postal, actualiza los datos antes del siguiente corte.
    Para soporte técnico, utiliza la app o el chat.
    Teléfonos de México. Aviso de privacidad
- label: spam
  from: "Irina <irina.corazon30@yandex.com>"
  subject: "Hola desde lejos, busco amor serio"
  attach: ["yo.jpg"]
  body: |
    ¡Hola mi querido desconocido! Por favor no borres mi carta. Tu dirección me dio la agencia de matrimonio. Mi nombre es Irina, tengo 31 años, soy soltera, rubia y sin hijos. Yo trabajo de dentista pero mi corazón está vacío. Quiero encontrar hombre bueno y maduro para crear familia, no me gustan los juegos.
    Te envío mi foto y espero la tuya. Pronto tengo vacaciones y podría volar a tu ciudad si me ayudas un poco con billete.
    Escribe a mi correo personal. Besos tiernos
- label: ham
  from: "Mónica Salas <msalas@constructorabajio.com.mx>"
  subject: "Estimación 6 y números generadores"
  attach: ["estimacion6.xlsx"]
  body: |
    Inge, buenas tardes.
    Le comparto la estimación con las correcciones de la supervisión. Nos quitaron doce metros de guarnición porque todavía no estaban colados; los metemos en la siguiente. Ya nada más falta su firma y el reporte fotográfico, que Beto quedó de subir al rato.
    La olla de concreto está confirmada para el sábado a las siete. ¿Quiere que cite a toda la cuadrilla o con la mitad alcanza? Mañana llego un poco tarde, paso primero al municipio por la licencia.
    Saludos,
    Mónica
- label: spam
  from: "iCloud Aviso <espacio@tt.nubellena.click>"
  subject: "Hemos bloqueado tu cuenta, tus fotos se borrarán"
  body: |
    ALMACENAMIENTO LLENO 100%
    Tu método de pago ha caducado y ya no se hacen copias de seguridad. Si no actúas, hoy eliminaremos definitivamente todas tus imágenes, contactos y documentos de nuestros servidores.
    Como parte del programa de lealtad puedes recibir 50 GB adicionales de por vida por 1,95 €.
    [Conservar mis recuerdos](https://nubellena.click/i)
    La oferta termina en 4 minutos. Introduce tu tarjeta únicamente para validar tu identidad.
    ID de suscripción 7741-ES. Para dejar de recibir estos anuncios haz clic aquí.
- label: ham
  from: "Alsa <info@alsa.es>"
  subject: "Cambio de dársena para tu viaje de mañana"
  body: |
    Hola, Noelia:
    Por obras en la estación de Oviedo, tu autobús de las 8:30 con destino a Santander saldrá de la dársena 21, junto a la entrada lateral. El horario y tu plaza, la 17, no cambian.
    Localizador: 1f7k42z
    No hace falta imprimir el billete, basta con enseñar el DNI al conductor. Te recomendamos llegar con quince minutos de margen para guardar el equipaje y la bicicleta que añadiste.
    [Gestionar billete](https://www.alsa.es/mis-billetes)
    Disculpa las molestias y buen viaje.
- label: spam
  from: "Recupera Fondos <legal@reclama-cripto.live>"
  subject: "Localizamos 18.740 € a su nombre en la blockchain"
  body: |
    Estimado inversor:
    Somos un bufete autorizado por el regulador europeo. Tras la incautación de un bróker fraudulento apareció una billetera congelada vinculada a su correo. Podemos devolverle el capital con intereses en 24 horas, aunque usted no recuerde haber invertido.
    Solo necesita abonar el impuesto de liberación del 5% e instalar una aplicación para que nuestro técnico le guíe.
    [Iniciar mi reclamación](https://reclama-cripto.live/r)
    El expediente prescribe el viernes. Indíquenos un teléfono y la mejor hora para llamarle.
    Departamento de víctimas
- label: ham
  from: "Huerta La Vega <pedidos@naranjaslavega.es>"
  subject: "Empezamos con las clementinas"
  body: |
    Buenos días:
    Con las primeras noches frescas la fruta por fin ha cogido color, y el lunes empezamos a recolectar. Como siempre, cortamos por la mañana y sale esa misma tarde, sin cámara ni ceras.
    Caja de 10 kg de clementinas: 27 €
    Mixta con naranja de zumo, 15 kg: 34 €
    Portes incluidos en la Península. El granizo de agosto dejó alguna marca en la piel, pero por dentro están estupendas.
    [Pedir](https://naranjaslavega.es/tienda)
    Vicent y familia
    Nos pediste que te avisáramos de cada temporada. Darse de baja
- label: spam
  from: "SUNAT <cobranza@buzon-sol.monster>"
  subject: "Resolución de embargo en forma de retención"
  body: |
    Señor contribuyente:
    Se ha iniciado cobranza coactiva contra su RUC por comprobantes no declarados. La multa asciende a S/ 5,150 y sus cuentas seran intervenidas en las próximas horas.
    Puede acogerse a la rebaja del 95% ingresando su usuario y clave SOL, junto con los datos de su tarjeta, en el siguiente enlace alterno, ya que el portal se encuentra en mantenimiento:
    [Levantar embargo](https://buzon-sol.monster/e)
    Descargue también la esquela comprimida y ábrala en su computadora.
    Ejecutor coactivo, Intendencia Lima
- label: ham
  from: "DIAN <comunicaciones@dian.gov.co>"
  subject: "Su declaración de renta fue presentada"
  body: |
    Respetada contribuyente:
    Le confirmamos que el formulario 210 del año gravable 2023, número 2118418220937, fue firmado y presentado el 27 de agosto a las 10:14. La liquidación no arroja valor a pagar.
    Puede descargar la copia con el sello de recibido ingresando como usuaria registrada a nuestro portal. Conserve los certificados y demás soportes mientras la declaración queda en firme, y mantenga actualizado su RUT.
    Gracias por cumplir a tiempo.
    Dirección de Impuestos y Aduanas Nacionales
    Mensaje informativo, por favor no lo responda.
- label: spam
  from: "Alarmas Hogar <oferta@dem3.ahorratop.site>"
  subject: "Okupas en tu zona: protege tu casa por 0 €"
  body: |
    ¿Sabías que tu barrio está entre los más peligrosos?
    Solo este mes instalamos gratis la alarma con cámaras y te regalamos un televisor. Además, si naciste entre 1950 y 1975 puedes acceder a un seguro de decesos y a audífonos casi invisibles a precio de risa.
    Comprueba en un minuto si tu vivienda cumple los requisitos.
    [CALCULAR AHORA](https://ahorratop.site/a)
    Recibes este mensaje porque tus datos constan en el fichero de Chollos y Premios Ltd. El anunciante no es responsable del envío. Baja aquí.
- label: ham
  from: "Nieves Aranda <naranda@iesmiguelservet.es>"
  subject: "Excursión de 3.º y guardias"
  body: |
    Hola, Paco:
    Ya tengo cuarenta y una autorizaciones, faltan las de los mellizos. El autobús nos recoge a las ocho y cuarto en la puerta de atrás y volvemos sobre las dos. He dejado tarea en conserjería para mis grupos de bachillerato, ¿puedes apuntarlo en el parte de guardias?
    Al final viene Rosa en lugar de Julián, que sigue con el tobillo mal. Y recuérdame mañana lo del acta de la evaluación, que la firmé en la hoja que no era.
    Gracias,
    Nieves
- label: spam
  from: "Departamento de Compras <pedidos@import-iberica.lat>"
  subject: "Justificante de transferencia y factura proforma"
  attach: ["Justificante_pago.pdf.gz"]
  body: |
    Buen día señor,
    Hemos intentado llamar a su oficina sin respuesta. Adjunto encontrará el aviso de pago por confirming de 36.218,40 EUR emitido a petición de nuestro cliente para las facturas vencidas.
    Amablemente revise el archivo y confirme si el número de cuenta marcado en rojo es suyo, para que podamos liberar el saldo hoy mismo. Necesitará habilitar la edición para ver el contenido.
    Su rápida respuesta será muy apreciada.
    Saludos / Regards
    Gerente de cuentas
    Escaneado desde impresora multifunción
- label: ham
  from: "Banco Galicia <avisos@bancogalicia.com.ar>"
  subject: "Ya está tu resumen de Visa"
  body: |
    Hola, Agustina:
    Cerró el resumen de tu tarjeta terminada en 5530.
    Total en pesos: $284.716,20
    Total en dólares: 12,99
    Vencimiento: 7 de octubre
    Tenés activo el débito automático por el total, desde tu caja de ahorro. Si querés pagar los consumos en moneda extranjera con tus dólares, hacelo antes de esa fecha desde la app. Ahí también podés ver las cuotas pendientes y los reintegros de las promociones.
    Nunca te vamos a pedir claves ni el token.
    Banco de Galicia y Buenos Aires
- label: spam
  from: "Bono Gobierno <registro@ayuda-familias.sbs>"
  subject: "Eres beneficiario del nuevo subsidio, cóbralo hoy"
  body: |
    ¡Atención madres, desempleados y adultos mayores!
    Ya comenzó la entrega del apoyo extraordinario y tu nombre aparece en el padrón. El pago es inmediato y no importa si recibes otros programas.
    Consulta con tu documento, registra la tarjeta donde quieres el depósito con su clave, y comparte este aviso con 15 contactos para activar la solicitud.
    [CONSULTAR MI BONO](https://ayuda-familias.sbs/b)
    Los fondos son limitados y se asignan por orden de llegada. Ultimo día de inscripción, no te quedes afuera.
- label: ham
  from: "Paradores <amigos@comunicacion.parador.es>"
  subject: "Escapadas de otoño para Amigos de Paradores"
  body: |
    Destinos | Gastronomía | Mi tarjeta
    Estimado Sr. Lozano:
    Los hayedos empiezan a cambiar de color y en nuestras cocinas ya hay setas y platos de cuchara. Le proponemos Gredos, Cazorla y Bielsa desde 95 € la noche, de domingo a jueves.
    Dispone de 2.350 puntos, que puede utilizar en estancias o desayunos.
    [Consultar disponibilidad](https://paradores.es/es/ofertas)
    Tarifa por habitación doble, impuestos incluidos, válida hasta el 30 de noviembre. Recibe este boletín por pertenecer al programa. Puede [revocar su consentimiento](https://comunicacion.parador.es/b) en cualquier momento.
- label: spam
  from: "Posicionamiento Web <ventas@primerlugar-seo.biz>"
  subject: "Propuesta para su página (5 errores encontrados)"
  body: |
    Hola equipo,
    Estaba navegando su sitio y se ve bien, pero no aparece en los buscadores. Somos una agencia con 120 expertos y podemos ponerlo en el primer lugar, conseguirle miles de seguidores y publicar reseñas positivas cada semana.
    También desarrollamos aplicaciones y tiendas en línea a un costo muy asequible, desde 99 dólares.
    ¿Puedo enviarle la cotización y la lista de precios? Comparta su número de WhatsApp.
    Gracias,
    Ejecutivo de desarrollo de negocios
    Si no le interesa, escriba NO en el asunto.
- label: ham
  from: "EPM <facturaweb@epm.com.co>"
  subject: "Atendimos tu solicitud de revisión del medidor"
  body: |
    Hola, Luz Marina:
    El 14 de mayo visitamos tu vivienda en Envigado y comprobamos que hubo un error en la lectura del acueducto. Corregimos el consumo de 41 a 14 metros cúbicos y el nuevo valor de la factura es $186.420.
    Ampliamos la fecha de pago hasta el 30 de mayo, sin recargos. Puedes descargar el documento ajustado en nuestra página o en la aplicación, con el número de contrato.
    Radicado: PQR-11842207
    Ofrecemos disculpas por lo ocurrido.
    Empresas Públicas de Medellín
- label: spam
  from: "Hermana Lucía Benoit <lucia.benoit.obra@outlook.fr>"
  subject: "Mi última voluntad"
  body: |
    Amado en Cristo,
    Te escribo con lágrimas desde mi cama de hospital. Soy viuda de un comerciante de oro y los doctores me dan un mes de vida. Los parientes de mi esposo son malvados y quieren quedarse con los 5,2 millones de dólares que guardo en un banco de Costa de Marfil.
    El Espíritu me guió hasta tu correo. Deseo que uses el dinero para orfanatos y tomes una parte para tu familia.
    Respóndeme con tus datos completos y te pondré en contacto con el gerente.
- label: ham
  from: "Gonzalo Prieto <gonzalo@talleresprieto.es>"
  subject: "Re: medidas de la barandilla"
  body: |
    Buenas, Alicia:
    Ayer estuve en la obra y el hueco da 3,42, no 3,50 como pone el plano, así que quito un barrote y reparto los demás. El pasamanos lo hago en tubo de cuarenta, como el de la escalera.
    El precio se queda igual. Lo que sí necesito es que me digas el color antes del martes, porque el del lacado solo hornea una vez por semana. Si todo va bien la montamos el día 20 a primera hora.
    Un saludo,
    Gonzalo
- label: spam
  from: "Mercado Pago <ayuda@cuenta-validar.cfd>"
  subject: "Suspendimos tu cuenta y retuvimos tu dinero"
  body: |
    Hola usuario,
    Notamos actividad inusual y por tu seguridad congelamos el saldo disponible. Además se aprobó un préstamo de $890.000 que vas a tener que pagar si no lo desconocés en la próxima hora.
    Validá tu identidad ingresando tu clave, el código de seis números y una foto de ambos lados de tus tarjetas.
    [Recuperar mi cuenta](https://cuenta-validar.cfd/m)
    Un asesor te va a contactar por videollamada para que compartas la pantalla. No cierres la sesion ni avises a tu banco.
- label: ham
  from: "Biblioteca Regional de Murcia <biblioteca@carm.es>"
  subject: "Su reserva está disponible y un préstamo vence pronto"
  body: |
    Estimada lectora:
    Ya puede recoger en el mostrador de la primera planta el ejemplar que reservó, El infinito en un junco. Se lo guardaremos hasta el jueves 23.
    Le recordamos también que el día 25 finaliza el préstamo de dos libros infantiles y una película. Si nadie los ha solicitado, puede renovarlos desde el catálogo con su número de carné, o devolverlos en el buzón exterior a cualquier hora.
    En verano abrimos solo por las mañanas.
    Atentamente,
    Servicio de préstamo

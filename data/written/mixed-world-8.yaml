# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Gonzalo Arrieta <garrieta@fi.uba.ar>"
  subject: "Re: [pgsql-es-ayuda] Interbloqueos en carga nocturna"
  body: |
    Hola, Patricia:
    Por el log que mandaste, los dos procesos actualizan las mismas filas de stock pero en distinto orden. Uno toma el artículo 10 y espera el 20, el otro hace lo contrario, y el motor termina abortando a uno. Subir deadlock_timeout no lo arregla, solo demora el aviso.
    Lo más sencillo es que ambos bloqueen primero con SELECT ... FOR UPDATE ordenando por la clave primaria. También conviene partir la carga en lotes más chicos, así las transacciones duran menos. Y fijate si la clave foránea de movimientos tiene índice, porque no se crea solo.
    En cualquier caso, la aplicación debería reintentar cuando recibe ese error.
    Si querés, pasá la definición de las tablas y del disparador y lo vemos con más detalle.
    Saludos,
    Gonzalo

    Patricia Núñez escribió:
    > Estimados, desde que paralelizamos la importación falla una o dos veces
    > por semana con "se ha detectado un deadlock". Versión 14 sobre Rocky Linux.
    > Agradezco cualquier orientación.
- label: spam
  from: "AFIP ARCA <intimaciones@arca-fiscal.lat>"
  subject: "Intimación por deuda: su CUIT será inhabilitada"
  body: |
    Sr. contribuyente, registra períodos impagos de monotributo. Regularizá hoy ingresando tu clave fiscal y tu home banking para evitar el embargo preventivo. [Ver intimación](https://arca-fiscal.lat)
- label: spam
  from: "Endesa Clientes <factura@endesa-devolucion.cyou>"
  subject: "Tiene un reembolso de 127,43 € pendiente"
  body: |
    Querido cliente, debido a un error de nuestro sistema ha pagado dos veces la misma factura. No podemos hacer la devolución sin los datos de su tarjeta. Si no responde en 12 horas el importe se perderá. [Solicitar reembolso](https://endesa-devolucion.cyou)
- label: ham
  from: "Renfe <ventaonline@renfe.es>"
  subject: "Confirmación de venta, localizador 7KQ2MB"
  attach: ["billete.pdf"]
  body: |
    Gracias por tu compra. Zaragoza Delicias a Barcelona Sants, 14 de noviembre, salida 08:52, coche 6, plaza 11A. Importe: 38,60 €. El control de acceso cierra dos minutos antes. No hace falta imprimir el billete.
- label: spam
  from: "Maestro Amadou <videncia@amarres-eternos.site>"
  subject: "Alguien cercano te hizo brujería"
  body: |
    Regreso a tu pareja humillada en 24 horas. Amarres, limpias, números de la suerte. Trabajos garantizados a distancia. [Consulta gratis](https://amarres-eternos.site)
- label: ham
  from: "Quesería Los Payuelos <tienda@lospayuelos.es>"
  subject: "Ya está el curado de primavera"
  body: |
    ¡Hola, Teresa!
    Después de seis meses en la cava, sale la tanda que hicimos con la leche de abril. Este año ha quedado más mantecoso y con un punto picante al final.
    Cuña de 350 g: 9,80 €
    Pieza entera: 54 €
    Lote con membrillo y nueces: 24 €
    [Ir a la tienda](https://lospayuelos.es/tienda)
    Enviamos en frío de lunes a miércoles. El puente estaremos en la feria de León, pasad a saludar.
    Te escribimos porque marcaste la casilla de novedades en tu pedido. Puedes borrarte cuando quieras.
- label: spam
  from: "Foro Líderes 2025 <invitacion@cumbre-directiva.info>"
  subject: "Invitación especial para Gerencia: Diplomado en Liderazgo e IA"
  body: |
    Si no puede ver las imágenes haga clic aquí
    Distinguido ejecutivo:
    ¿Su equipo no alcanza las metas? ¿Sus vendedores se rinden ante la primera objeción? Asista al evento que ha transformado a más de 40.000 profesionales en toda Latinoamérica.
    Módulo 1: Neuroventas y cierre de alto impacto
    Módulo 2: Inteligencia emocional para jefes y mandos medios
    Módulo 3: ChatGPT aplicado a compras, almacenes e inventarios
    Módulo 4: Finanzas para no financieros
    Dirigido a: dueños, directores, gerentes, coordinadores y público en general.
    Modalidad virtual, doble certificación internacional, acceso a grabaciones y kit de plantillas de obsequio. Precio regular USD 690. Con la beca corporativa que le hemos asignado paga solamente USD 149, cupos estrictamente limitados.
    [SOLICITAR BROCHURE](https://cumbre-directiva.info/b)
    O envíenos su nombre y celular y una asesora lo contactará a la brevedad. Agradeceremos reenviar a quien corresponda.
    Este mensaje no es spam según la legislación vigente, ya que incluye un mecanismo de remoción. Su dirección fue tomada de directorios públicos.
- label: spam
  from: "SIMIT Tránsito <fotomultas.aviso@gmail.com>"
  subject: "Comparendo electrónico a su placa - cobro coactivo"
  body: |
    Señor conductor, fue captado por exceso de velocidad. Descargue la evidencia fotográfica y acceda al 50% de descuento solo por hoy. [Ver fotomulta](https://acortar.link/0xFm) Contraseña: 2025
- label: ham
  from: "Carmen Ibáñez <cibanez@ayto-soria.es>"
  subject: "Turnos de agosto"
  body: |
    Buenos días:
    Os paso cómo queda el registro: Luis cubre la primera quincena y yo la segunda. El día 14 nos quedamos sin nadie por la tarde, ¿a alguien le importa cambiarlo? Tengo que mandar el cuadrante a Personal el viernes.
    Gracias,
    Carmen
- label: spam
  from: "Keto Slim <dieta@adelgaza-ya.fit>"
  subject: "Una cucharada en ayunas y bajas 14 kilos"
  body: |
    Estudiante descubre por accidente gotas que queman grasa abdominal sin dieta ni ejercicio. Los nutricionistas la odian. Sin efecto rebote. [2x1 solo hoy](https://adelgaza-ya.fit)
- label: ham
  from: "SAT <avisos@sat.gob.mx>"
  subject: "Acuse de recibo de tu declaración anual"
  body: |
    Recibimos tu declaración del ejercicio 2024 con número de operación 250441820. Puedes reimprimir el acuse y consultar el estado de tu devolución en el Portal del SAT. Te recordamos que el SAT no solicita contraseñas ni envía archivos ejecutables por correo. No es necesario responder.
- label: spam
  from: "Banorte Empresas <token@banorte-sincroniza.top>"
  subject: "Transferencia SPEI retenida por $184,320.00"
  body: |
    Tiene un depósito en espera que no pudo aplicarse porque su token está desincronizado. Capture su usuario, contraseña y dos claves consecutivas para liberar los fondos hoy mismo.
    [Liberar SPEI](https://banorte-sincroniza.top)
- label: spam
  from: "Irina <irina.sweet88@rambler.ru>"
  subject: "Hola mi nuevo amigo!!!"
  attach: ["yo_playa.jpg"]
  body: |
    Tu te sorprendes de mi carta. La agencia de matrimonio me dio tu direccion. Tengo 31 años, soy muchacha sola, tierna y sin malos habitos. Busco hombre serio para crear la familia y puedo viajar a tu pais. Espero con impaciencia tu respuesta y fotos. Tuya Irina
- label: ham
  from: "Aguas Andinas <boleta@aguasandinas.cl>"
  subject: "Tu boleta de marzo está disponible"
  body: |
    Hola, Francisca. Cuenta 1844209-3, Ñuñoa. Consumo: 14 m³. Total: $19.870, con vencimiento el 8 de abril. Tienes pago automático con tu banco. Revisa el detalle en la [oficina virtual](https://www.aguasandinas.cl).
- label: spam
  from: "Alarmas Hogar <oferta@news.ahorratop.click>"
  subject: "Los okupas ya están en tu barrio: alarma con 70% dto."
  body: |
    Cada 5 minutos roban una vivienda. Instalación GRATIS y cámara de regalo para los 50 primeros de tu código postal. [Calcula tu precio](https://ahorratop.click/a)
    Recibes esta publicidad de terceros por estar en la base de datos de Sorteos y Regalos SL.
- label: ham
  from: "Tía Chela <graciela.paz@yahoo.com.mx>"
  subject: "Posada"
  body: |
    Mijita, va a ser el 19 en casa de tu abuela. A ustedes les toca el ponche y la piñata. Avísame si viene tu novio para contar los tamales.
- label: spam
  from: "Seguridad Social <tramites@tarjeta-sanitaria.info>"
  subject: "Renovación obligatoria de su tarjeta sanitaria"
  body: |
    Su tarjeta ha caducado y perderá el derecho a asistencia médica. Pida la nueva abonando 2,99 € de envío y adjunte foto del DNI por ambas caras. [Renovar](https://tarjeta-sanitaria.info)
- label: spam
  from: "Trabajo Remoto <rrhh.tareas55@gmail.com>"
  subject: "Hemos recibido tu currículum: 300 € al día"
  body: |
    Buscamos agentes para recibir pagos en su cuenta y reenviarlos, quedándose un 10% de comisión. Una hora diaria, sin experiencia. También puedes ganar dando me gusta a hoteles. Escríbenos por Telegram para empezar hoy.
- label: ham
  from: "Marta Gil <marta.gil@unizar.es>"
  subject: "[R-es] Fechas que se convierten en NA"
  body: |
    Buenas tardes:
    Gracias, Carlos, era justo eso: los meses venían abreviados en castellano y el servidor tiene la configuración regional en inglés. Con Sys.setlocale antes de as.Date se leen todas bien.
    > ¿Qué te devuelve sessionInfo()? Sospecho del locale, porque solo
    > fallan enero, abril, agosto y diciembre.
    Lo dejo escrito por si le sirve a alguien.
    Un saludo,
    Marta
- label: spam
  from: "Estafeta <rastreo@estafeta-guia.shop>"
  subject: "Paquete retenido en aduana con dólares en su interior"
  body: |
    Un familiar le envió una maleta desde Estados Unidos. Para evitar acusación de lavado deposite la multa de $8,500 en OXXO antes de las 4 pm. [Ver guía](https://estafeta-guia.shop)
- label: ham
  from: "Avianca LifeMiles <info@mail.lifemiles.com>"
  subject: "Redimiste tus millas: Bogotá a Cartagena"
  body: |
    Hola, Santiago. Usaste 11.200 millas y pagaste $86.400 en tasas para tu tiquete del 3 de octubre, vuelo AV9542. Código de reserva: 4KQ7ZB. Tu nuevo saldo es de 6.340 millas. Consulta las condiciones de equipaje y cambios en [tu cuenta](https://www.lifemiles.com).
- label: spam
  from: "Cancela Deudas <info@segunda-oportunidad.club>"
  subject: "¿Debes más de 8.000 €? Bórralo todo"
  body: |
    Sal de los ficheros de morosos y deja de pagar tus tarjetas desde hoy. 100% de éxito. Y si necesitas liquidez, minicrédito de 1.000 € en 10 minutos sin papeleo. [Comprueba si calificas](https://segunda-oportunidad.club)
- label: spam
  from: "Soporte de Correo <helpdesk@zimbra-cuota.weebly.com>"
  subject: "Desactivación de buzón en curso"
  body: |
    Estimado usuario, estamos cerrando todas las cuentas antiguas. Para conservar la suya responda con nombre de usuario, contraseña y confirmar contraseña. Administrador del sistema
- label: ham
  from: "Fincas Robledo <administracion@fincasrobledo.es>"
  subject: "Acta de la junta y derrama del ascensor"
  attach: ["acta_marzo.pdf"]
  body: |
    Estimados propietarios:
    Adjuntamos el acta de la junta del día 11. Se aprobó cambiar la maquinaria del ascensor, con una derrama de 45 € mensuales durante un año que se girará con el recibo ordinario. Las obras empezarán en mayo y durarán unas dos semanas; quien necesite ayuda con la compra puede avisar al portero.
    Se ruega no dejar bicicletas en el rellano.
    Atentamente,
    Pablo Robledo
- label: spam
  from: "Apuestas VIP <tipster@picks-fijos.win>"
  subject: "Partido amañado este sábado, cuota 34"
  body: |
    Información directa del vestuario, marcador exacto 100% seguro. Multiplica tu plata, pagás la mitad después de cobrar. [Unite al canal](https://picks-fijos.win)
- label: ham
  from: "Banco Santander <avisos@emailing.bancosantander.es>"
  subject: "Revisión anual de tu hipoteca"
  body: |
    Hola, Alberto:
    Hemos revisado el tipo de interés de tu préstamo conforme al euríbor de abril. A partir de junio la cuota pasa de 684,12 € a 641,70 €. Mantienes la bonificación por nómina y seguro de hogar.
    Tienes la carta y el nuevo cuadro de amortización en el buzón de tu banca online. No tienes que hacer ninguna gestión.
- label: spam
  from: "Binance Airdrop <premios@bnb-regalo.io>"
  subject: "Recibiste 2.400 USDT, reclama antes de medianoche"
  body: |
    Tu billetera fue elegida. Conéctala e ingresa la frase semilla para acreditar. Envía 0,1 BTC y te devolvemos el doble. [Reclamar](https://bnb-regalo.io)
- label: spam
  from: "Notaría Pública <citatorios@poder-judicial.work>"
  subject: "Citatorio: segunda y última notificación"
  attach: ["Expediente_7741.zip"]
  body: |
    Se le requiere comparecer en calidad de demandado en juicio mercantil. De hacer caso omiso se hará uso de la fuerza pública. Consulte fecha y juzgado en el adjunto. No disponible en celulares.
- label: ham
  from: "Profe Andrés <andres.molina@colegiosanjose.edu.co>"
  subject: "Materiales para la feria de ciencias"
  body: |
    Buenas tardes, doña Paola. Al grupo de Tomás le faltan la cartulina y dos pilas. Va muy bien con el proyecto y ha mejorado mucho en lectura. La esperamos el viernes a las nueve.
- label: spam
  from: "Próstata Sana <doctor@uro-remedio.store>"
  subject: "¿Se levanta 4 veces a orinar? Haga esto"
  body: |
    Antigua receta andina elimina la prostatitis y devuelve la potencia de los 20 años en un solo tratamiento. También limpia los vasos y normaliza el azúcar. No se vende en farmacias. [Oferta del fabricante](https://uro-remedio.store)
- label: ham
  from: "Liverpool <pedidos@liverpool.com.mx>"
  subject: "Tu pedido está listo en Click & Collect"
  body: |
    Hola, Mariana. Tu licuadora ya está en el módulo de Perisur, planta baja. Tienes 15 días para recogerla con una identificación y el número de pedido 4418209375.
- label: spam
  from: "Regalos Publicitarios <ventas@mailing-promos.com.ar>"
  subject: "Lapiceras, tazas y gorras con tu logo ¡¡LIQUIDACIÓN!!"
  body: |
    Somos importadores directos. Precios mayoristas imbatibles, envíos a todo el país. También tóner, matafuegos y ropa de trabajo. Pedí la lista por WhatsApp. Si recibiste este mail por error disculpá, respondé con asunto BORRAR.
- label: ham
  from: "Iñaki Etxeberria <inaki@etxe.eus>"
  subject: "Re: El contenedor no llega a la base de datos"
  body: |
    Aúpa, Rubén:
    Dentro del contenedor, localhost es el propio contenedor. Pon como host el nombre del servicio del compose y el puerto interno, no el que publicas. Además, depends_on no espera a que MariaDB esté lista si no le añades un healthcheck.
    > Me da connection refused, pero desde mi máquina conecto sin problema.
    Ya nos dirás.
    Iñaki
- label: spam
  from: "Movistar Premios <sorteo@cliente-afortunado.buzz>"
  subject: "Tu IP ha ganado un Samsung Galaxy"
  body: |
    ¡Enhorabuena! Eres uno de los 10 afortunados de hoy. Elige una caja y paga 1 € de gastos. [Abrir mi caja](https://cliente-afortunado.buzz)
- label: spam
  from: "Director General <ceo.despacho.privado@gmail.com>"
  subject: "Favor urgente y discreto"
  body: |
    ¿Tienes un momento? Necesito que compres seis tarjetas de regalo de Apple de 100 para unos clientes. Rasca los códigos y mándame foto. No me llames, estoy reunido. Te lo reembolso luego.
- label: ham
  from: "Coro Ciudad de Mérida <secretaria@coromerida.org>"
  subject: "Autobús para el encuentro de Cáceres"
  body: |
    Hola a todos. Salimos el sábado a las cuatro desde el conservatorio. Carpeta negra y partituras en el orden del programa. Quedan cinco plazas para acompañantes. Decidme si alguien es celíaco, por la cena.
    Conchi
- label: spam
  from: "Visas USA <loteria@greencard-ganador.us>"
  subject: "Fue seleccionado para residencia y trabajo en Canadá o EE.UU."
  body: |
    Empresas pagan 28 dólares la hora con vivienda y pasajes incluidos. Sin inglés, sin entrevista, visa garantizada. Consigne 180 dólares de trámite por Western Union para apartar su cupo. [Aplicar](https://greencard-ganador.us)
- label: ham
  from: "Mapfre <clientes@mapfre.com>"
  subject: "Parte de hogar 44182: visita del fontanero"
  body: |
    Estimada Sra. Lozano: el reparador acudirá el martes entre las 10 y las 12 para localizar la fuga. Cuando seque la pared le llamará el pintor. Los daños del vecino están cubiertos por su póliza.
- label: spam
  from: "Registro Mercantil Europeo <alta@guia-empresas.eu.com>"
  subject: "Actualice los datos de su empresa - 2º requerimiento"
  attach: ["formulario.pdf"]
  body: |
    Para no ser eliminado del directorio, devuelva el impreso firmado y sellado en 7 días. La actualización es gratuita. La firma supone un pedido de inserción por tres años a 987 euros anuales, renovable automáticamente.
- label: ham
  from: "Fer <fernanda.rios@gmail.com>"
  subject: "Re: depto"
  body: |
    Lo fui a ver hoy. Es luminoso pero la cocina es mínima y las expensas son carísimas. Mañana veo el otro, ¿me acompañás? Después tomamos unos mates.
- label: spam
  from: "BCP Alertas <aviso@viabcp-seguro.click>"
  subject: "Préstamo preaprobado de S/ 35,000 listo para desembolso"
  body: |
    Solo por hoy sin evaluación. Valide su número de tarjeta, clave de internet de 6 dígitos y token digital y reciba el efectivo al instante. [Desembolsar](https://viabcp-seguro.click)
- label: spam
  from: "Relojes Lujo <outlet@replicas-aaa.top>"
  subject: "Cierre definitivo: marcas de lujo -90%"
  body: |
    Bolsos, gafas, zapatillas y relojes réplica AAA idénticos al original desde 19 €. Nadie notará la diferencia. [Ver catálogo](https://replicas-aaa.top)
- label: ham
  from: "Filmin <newsletter@filmin.es>"
  subject: "Estrenos de la semana y un ciclo de cine argentino"
  body: |
    Qué ver este fin de semana
    Llega la segunda temporada de la serie británica que más nos habéis pedido, un documental sobre pastores trashumantes premiado en Málaga y doce clásicos restaurados.
    De tu lista: El sur deja el catálogo el día 30.
    [Ver novedades](https://www.filmin.es/estrenos)
    Recibes este correo como suscriptor. Configura tus avisos en tu perfil.
- label: spam
  from: "Copec Inversiones <acceso@renta-chile.live>"
  subject: "Lo que dijo en vivo le costó el puesto"
  body: |
    La transmisión fue cortada, pero tenemos la grabación. Famoso animador reveló el vacío legal con que cualquier chileno gana 4 millones al mes con solo 200 lucas. El Banco Central lo demandó. [Lea antes que lo borren](https://renta-chile.live)
- label: ham
  from: "Biblioteca Municipal <biblioteca@vitoria-gasteiz.org>"
  subject: "Reserva disponible"
  body: |
    Ya puedes recoger El infinito en un junco en el mostrador de préstamo. Te lo guardamos hasta el jueves.
- label: spam
  from: "Chat Ardiente <aviso@vecinas-infieles.xyz>"
  subject: "Tienes 7 solicitudes de sexo sin leer"
  body: |
    Maduras y casadas cachondas de tu zona buscan aventura esta noche. Registro gratis, prohibido contar a quién reconoces. [Entrar +18](https://vecinas-infieles.xyz)
- label: ham
  from: "Ing. Raúl Cárdenas <rcardenas@maquinadosdelnorte.mx>"
  subject: "RE: Cotización de flechas y bujes"
  attach: ["COT-1182.pdf"]
  body: |
    Buen día, Lic. Treviño:
    Le anexo la cotización que nos pidió ayer en planta, ya con el acero 4140. El tiempo de entrega es de ocho días hábiles a partir de la orden de compra. El plano de la pieza 3 no trae tolerancia, ¿me la confirma con mantenimiento?
    El complemento de pago de la factura anterior se lo manda Lupita hoy.
    Saludos cordiales,
    Raúl
- label: spam
  from: "Títulos Express <gestor@titulo-registrado.biz>"
  subject: "Prepa, licenciatura o licencia de conducir sin exámenes"
  body: |
    Documentos originales con cédula y registro en sistema en 5 días. Sin estudiar, sin ir a oficinas. Trato confidencial, anticipo del 50%.
- label: ham
  from: "Naturgy <facturas@naturgy.es>"
  subject: "Hemos cambiado tu potencia contratada"
  body: |
    Hola, Jesús. La distribuidora ha aplicado la bajada a 3,45 kW que solicitaste. Verás el cambio, junto con los derechos de enganche, en tu próxima factura.
- label: spam
  from: "Disney+ <pagos@cuenta-streaming.rest>"
  subject: "Tu membresía ha expirado!"
  body: |
    Pero como parte de nuestro programa de lealtad puedes extender 90 días gratis. Introduce tu tarjeta de crédito para validar, no retiraremos ningún monto. [Extender gratis](https://cuenta-streaming.rest)

# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: shipping
  from: "Mercado Libre <no-reply@mercadolibre.com.mx>"
  subject: "¡Tu compra llega hoy!"
  body: |
    Hola, Ximena:
    Tu paquete ya salió a reparto y llegará entre las 14 y las 19 h a Av. Patria 418, Zapopan.
    Licuadora de 10 velocidades, 1 unidad
    Para recibirlo, dile al repartidor la palabra clave que aparece en la app. No la compartas por teléfono.
    [Seguir envío](https://myaccount.mercadolibre.com.mx/purchases)
    ¿Necesitas ayuda? [Contáctanos](https://www.mercadolibre.com.mx/ayuda). No respondas este e-mail.
- label: ham
  kind: booking
  from: "Renfe <ventaonline@renfe.es>"
  subject: "Confirmación de venta. Localizador 7HKM3P"
  attach: ["billetes_7HKM3P.pdf"]
  body: |
    Gracias por tu compra, Álvaro.
    AVE 02100, Madrid Puerta de Atocha 10:00, Sevilla Santa Justa 12:39
    Viernes 17/04/2026, coche 6, plaza 8A, tarifa Elige
    Importe: 58,35 €
    El acceso cierra dos minutos antes de la salida. Tu billete incluye Cercanías en origen y destino.
    [Gestionar mi viaje](https://venta.renfe.com/misviajes) | [Ayuda](https://www.renfe.com/es/es/ayuda)
    Renfe Viajeros S.M.E., S.A.
- label: ham
  kind: newsletter
  from: "El Corte Inglés <elcorteingles@mc.elcorteingles.es>"
  subject: "¡Ya están aquí las REBAJAS! Hasta -50 %"
  body: |
    Moda | Hogar | Electrónica | Deportes
    Pilar, lo que llevabas meses mirando, ahora a mitad de precio.
    Abrigos desde 59,95 €
    Sábanas de percal desde 24 €
    Zapatillas de running desde 44,95 €
    [COMPRAR AHORA](https://click.mc.elcorteingles.es/?qs=r1)
    Recogida gratis en tu centro en dos horas.
    Válido en artículos señalizados. Hermosilla 112, Madrid. [Darme de baja](https://click.mc.elcorteingles.es/?qs=r2)
- label: ham
  kind: alert
  from: "BBVA <avisos@comunica.bbva.com>"
  subject: "Has recibido una transferencia"
  body: |
    Hola, Sergio:
    Han ingresado 1.742,18 € en tu cuenta acabada en 6603.
    Ordenante: Talleres Miño S.L.
    Concepto: nómina octubre
    Puedes ver el detalle en la app o en [bbva.es](https://www.bbva.es).
    Recibes este aviso porque lo activaste. Nunca te pediremos claves por correo ni por SMS. [Consejos de seguridad](https://www.bbva.es/seguridad)
    Banco Bilbao Vizcaya Argentaria, S.A., Bilbao
- label: ham
  kind: newsletter
  from: "Huerta La Alquería <pedidos@huertalaalqueria.es>"
  subject: "🍊 Empezamos a recoger naranjas"
  body: |
    ¡Hola, familia!
    Con el frío de estas noches ya están dulces. Las cortamos por la mañana y al día siguiente las tienes en casa.
    Caja de 10 kg: 26 €
    Mixta con mandarinas, 15 kg: 35 €
    Esta semana van unos limones de regalo.
    [Quiero mi caja](https://huertalaalqueria.us5.list-manage.com/track/click?u=8d&id=1)
    Un abrazo, Vicent y Amparo
    Te apuntaste en nuestra web. [Cancelar suscripción](https://huertalaalqueria.us5.list-manage.com/unsubscribe?u=8d)
- label: ham
  kind: receipt
  from: "Glovo <no-reply@glovoapp.com>"
  subject: "Detalles de tu pedido en La Arepería"
  body: |
    ¡Que aproveche, Nuria!
    Entregado a las 21:34. Pedido 100482917
    2 x Reina pepiada 15,80 €
    1 x Tequeños 6,50 €
    Envío 1,99 €
    Descuento -3,00 €
    Total 21,29 € con Visa 0418
    [Valorar el pedido](https://glovoapp.com/orders/100482917)
    ¿Faltaba algo? Escríbenos desde [Ayuda](https://glovoapp.com/help).
    Glovoapp23 S.A., Barcelona
- label: ham
  kind: alert
  from: "Iberdrola <clientes@tufactura.iberdrola.es>"
  subject: "Ya tienes disponible tu factura de luz"
  body: |
    Hola, Rosario:
    Suministro: C/ Olmo 7, 2.º B, Valladolid
    Periodo: del 8 de enero al 7 de febrero
    Consumo: 243 kWh
    Importe: 64,27 €, que cargaremos en tu cuenta el día 16.
    [Descargar factura](https://www.iberdrola.es/mi-area-cliente)
    Has gastado un 6 % menos que hace un año. [Ver mi consumo](https://www.iberdrola.es/consumo)
    Iberdrola Clientes, S.A.U. Política de privacidad
- label: ham
  kind: newsletter
  from: "Liverpool <liverpool@envios.liverpool.com.mx>"
  subject: "🌙 Venta Nocturna: hasta 40% y 18 meses sin intereses"
  body: |
    Ella | Él | Muebles | Electrónica
    ¡Solo este viernes y sábado!
    Pantalla de 55" a $7,499
    Colchón matrimonial a $5,299
    Perfumes con 25% en Monedero Electrónico
    [Ver ofertas](https://click.envios.liverpool.com.mx/n1)
    Envío gratis a todo México o recoge con Click & Collect.
    Consulta términos y tarjetas participantes. Aviso de privacidad | [Cancelar suscripción](https://click.envios.liverpool.com.mx/n2)
- label: ham
  kind: account
  from: "Wallapop <no-reply@wallapop.com>"
  subject: "Tu código de verificación es 729410"
  body: |
    Hola, Dani:
    Estás entrando desde un dispositivo nuevo. Escribe este código en la app para demostrar que eres tú:
    729410
    Caduca en diez minutos. Ningún comprador necesita este código, así que no se lo des a nadie.
    Si no has sido tú, [cambia tu contraseña](https://es.wallapop.com/auth/recover).
    [Centro de ayuda](https://ayuda.wallapop.com) · Wallapop, Barcelona
- label: ham
  kind: account
  from: "Spotify <no-reply@spotify.com>"
  subject: "No pudimos procesar tu pago"
  body: |
    Hola, Facundo:
    El cobro de tu plan Premium Duo fue rechazado. A veces pasa porque la tarjeta venció o no tenía saldo.
    Volveremos a intentarlo en los próximos días. Si no funciona, tu cuenta pasará al plan gratuito, aunque conservarás tus listas.
    [ACTUALIZAR DATOS](https://www.spotify.com/account/subscription)
    [Contacto](https://support.spotify.com) | Términos de uso
    Spotify AB, Regeringsgatan 19, Estocolmo
- label: ham
  kind: newsletter
  from: "Alpargatas Nora <hola@alpargatasnora.com>"
  subject: "Te las guardamos 24 horas más 👡"
  body: |
    Hola, Marta:
    Dejaste en la cesta la cuña Cadaqués, color teja, talla 39, por 54 €. Quedan tres pares.
    Si te ayuda a decidirte, el envío corre de nuestra cuenta con el código ESPARTO.
    [Terminar mi compra](https://trk.klclick.com/ls/click?upn=an6)
    Cosidas a mano en La Rioja. Primer cambio de talla gratis.
    [Instagram](https://instagram.com/alpargatasnora) | [Darse de baja](https://manage.kmail-lists.com/subscriptions/unsubscribe?a=An)
- label: ham
  kind: shipping
  from: "SEUR <infoenvios@mail.seur.info>"
  subject: "No hemos podido entregar tu envío"
  body: |
    Hola, Ignacio:
    Pasamos a las 12:18 con tu pedido de PcComponentes y no había nadie. Lo hemos dejado en Papelería Sol, C/ Mayor 22, donde puedes recogerlo durante siete días con tu DNI.
    Número de envío: 0847 2291 604
    [Ver horario y mapa](https://www.seur.com/miseur)
    La recogida no tiene coste. [Atención al cliente](https://www.seur.com/es/ayuda)
    Mensaje automático de SEUR Geopost.
- label: ham
  kind: booking
  from: "avianca <notificaciones@info.avianca.com>"
  subject: "Cambio de horario en tu vuelo a Cartagena"
  body: |
    Hola, Juliana. Reserva 3QZ8LB
    Ajustamos el itinerario de tu vuelo AV9542 del 20 de junio desde Bogotá.
    Antes: 7:10 a. m.
    Ahora: 8:25 a. m., con llegada a las 9:55 a. m.
    Tu silla y tu equipaje se mantienen. Si no te sirve, puedes [elegir otro vuelo sin costo](https://www.avianca.com/es/tu-reserva).
    Lamentamos el inconveniente. [Centro de ayuda](https://ayuda.avianca.com)
- label: ham
  kind: newsletter
  from: "Vueling <vueling@news.vueling.com>"
  subject: "Vuelos desde 19,99 € 💛 Solo 48 horas"
  body: |
    Óscar, tu próxima escapada cuesta menos que una cena.
    Desde Barcelona:
    Menorca 19,99 €
    Oporto 24,99 €
    Roma 29,99 €
    [Buscar vuelos](https://click.news.vueling.com/?qs=f4)
    Tienes 1.860 Avios para rebajar aún más el precio.
    Precio por trayecto, tasas incluidas, plazas limitadas. Para volar entre noviembre y marzo. Vueling Airlines, Viladecans. [Baja](https://click.news.vueling.com/?qs=f5)
- label: ham
  kind: alert
  from: "Bancolombia <alertasynotificaciones@notificacionesbancolombia.com>"
  subject: "Alertas y Notificaciones"
  body: |
    ¡Listo! Todo salió bien con tus movimientos.
    Compraste $86.400 en DROGUERIA LA 70 con tu tarjeta débito *2917 el 14/08/2025 a las 17:42.
    Si tienes dudas, llámanos a la línea que aparece al respaldo de tu tarjeta.
    Tu seguridad es primero: nunca te pediremos usuario ni clave por correo. [Aprende a protegerte](https://www.bancolombia.com/seguridad)
    Esta es una notificación automática. Vigilado Superintendencia Financiera de Colombia.
- label: ham
  kind: newsletter
  from: "Falabella <novedades@mail.falabella.com>"
  subject: "⚡ CYBER: últimas horas con despacho gratis"
  body: |
    Tecno | Deco | Moda | Belleza
    ¡Se acaba a medianoche, Cata!
    Freidora de aire $39.990
    Audífonos inalámbricos $24.990
    Parka de pluma $49.990
    [Lo quiero](https://click.mail.falabella.com/c9)
    Paga con tu CMR y acumula el doble de puntos.
    Stock de 100 unidades por producto. Falabella Retail, Santiago de Chile. [Desuscribirme](https://click.mail.falabella.com/c0)
- label: ham
  kind: receipt
  from: "Cabify <no-reply@cabify.com>"
  subject: "Resumen de tu viaje del martes"
  body: |
    Gracias por viajar con nosotros, Lucía.
    Origen: Calle de Ponzano 30, 06:12
    Destino: Aeropuerto T4, 06:34
    Te llevó Mohamed en un Toyota Corolla.
    Precio: 27,40 €, IVA incluido, cobrado a Mastercard 8851
    [Solicitar factura](https://cabify.com/app/journeys/4d2)
    ¿Olvidaste algo en el coche? [Te ayudamos](https://help.cabify.com).
    Cabify España, Madrid
- label: ham
  kind: newsletter
  from: "Café Cerro Alto <hola@cafecerroalto.mx>"
  subject: "2x1 en nuestro tueste de Chiapas ☕"
  body: |
    ¡Cumplimos cinco años y queremos festejar contigo!
    Hasta el domingo, llévate dos bolsas de 340 g por $245. Tú eliges la molienda.
    Usa el cupón CINCO al pagar.
    [Ir a la tienda](https://u5102.ct.sendgrid.net/ls/click?upn=ca5)
    Gracias por apoyar a las 18 familias que lo cultivan.
    Recibes este correo por ser parte del Club Cerro Alto. Xalapa, Veracruz. [Dejar de recibirlo](https://u5102.ct.sendgrid.net/asm/unsubscribe/?u=2)
- label: ham
  kind: alert
  from: "Agencia Tributaria <noresponder@correo.aeat.es>"
  subject: "Aviso: devolución de Renta 2025 acordada"
  body: |
    Le informamos de que se ha acordado la devolución solicitada en su declaración del IRPF, titular con NIF ***4821**.
    El importe se transferirá en los próximos días a la cuenta que indicó al presentarla. No tiene que realizar ningún trámite.
    Puede consultar el expediente en la [Sede electrónica](https://sede.agenciatributaria.gob.es).
    Este aviso es informativo. La Agencia nunca solicita números de tarjeta por correo.
- label: ham
  kind: receipt
  from: "Papelería Tinta Azul <ventas@tintaazul.com.ar>"
  subject: "Recibimos el pago de tu orden #3307"
  body: |
    ¡Hola, Sol!
    Ya se acreditó tu pago y estamos armando el paquete.
    Agenda 2026 semanal: $24.500
    Set de resaltadores pastel: $8.900
    Envío por Andreani: $6.200
    Total: $39.600
    Podés [seguir tu pedido acá](https://tintaazul.mitiendanube.com/checkout/3307). Si tenés alguna duda, respondé este mail o escribinos por [WhatsApp](https://wa.me/5491155550142).
    ¡Gracias por elegirnos!
- label: ham
  kind: newsletter
  from: "Club Dia <clubdia@news.dia.es>"
  subject: "Tus cupones de la semana ya están listos"
  body: |
    Hola, Encarna:
    Este mes llevas ahorrados 14,62 €. Sigue sumando:
    25 % en aceite de oliva
    20 % en pescado fresco
    3 € de descuento en compras de más de 30 €
    [Activar cupones](https://click.news.dia.es/k2)
    Y no olvides rascar en la app: hay premios todos los días.
    Válidos hasta el martes. DIA Retail España, Las Rozas. [Baja de comunicaciones](https://click.news.dia.es/k3)
- label: ham
  kind: alert
  from: "MAPFRE <comunicaciones@mapfre.com>"
  subject: "Renovación de tu seguro de hogar"
  attach: ["Condiciones_renovacion.pdf"]
  body: |
    Estimado Sr. Cabrera:
    Su póliza 073-2280419 se renovará el 1 de septiembre. La prima anual será de 268,40 € y se cargará en la cuenta habitual.
    Adjuntamos los capitales actualizados. Si ha hecho reformas, avísenos para ajustar la cobertura.
    [Área de clientes](https://www.mapfre.es/area-clientes) | [Buscar oficina](https://www.mapfre.es/oficinas)
    Gracias por su confianza. MAPFRE España, Majadahonda
- label: ham
  kind: account
  from: "Signaturit <no-reply@signaturit.com>"
  subject: "Gestoría Benet te ha enviado un documento para firmar"
  body: |
    Hola, Raquel:
    Tienes pendiente «Autorización modelo 303.pdf».
    Mensaje del remitente: «Es la del trimestre, igual que la anterior. Si puedes, antes del día 18».
    [Abrir documento](https://app.signaturit.com/document/a93f)
    Puedes firmar desde el móvil y no hace falta crear una cuenta. Al terminar recibirás una copia.
    [Soporte](https://help.signaturit.com) | Signaturit Solutions, Barcelona
- label: ham
  kind: newsletter
  from: "Casa del Libro <novedades@mail.casadellibro.com>"
  subject: "📚 Día del Libro: 10 % y envío gratis"
  body: |
    Ficción | Ensayo | Infantil | eBooks
    Andrés, hoy no necesitas excusa.
    Como te gusta la novela negra, hemos elegido para ti:
    La marea quieta, 19,85 €
    Nadie en el faro, 18,81 €
    [Ver mi selección](https://click.mail.casadellibro.com/d23)
    Tienes además 6 € acumulados por ser socio.
    Solo el 23 de abril. Política de privacidad | [Darse de baja](https://click.mail.casadellibro.com/d24)
- label: ham
  kind: booking
  from: "Hotel Mirador del Tajo <reservas@miradordeltajo.es>"
  subject: "Su reserva 55821 está confirmada"
  body: |
    Estimada Sra. Ibáñez:
    Le esperamos del 6 al 8 de diciembre en habitación doble superior, con desayuno. Total: 236 €, a pagar a la salida.
    Para ahorrar tiempo en recepción puede hacer ya el [registro de viajeros](https://7tq1.mjt.lu/lnk/AB3/1/checkin).
    El casco antiguo tiene el tráfico restringido; vea [cómo llegar al garaje](https://7tq1.mjt.lu/lnk/AB3/2/mapa).
    Un cordial saludo, Recepción
- label: ham
  kind: newsletter
  from: "Rappi <hola@hello.rappi.com>"
  subject: "¿Antojo? Tienes $120 de regalo 🌮"
  body: |
    Beto, hace rato que no te vemos.
    Te dejamos un cupón de $120 para tu próxima orden en restaurantes: VUELVE120
    Cerca de ti hay tacos al pastor con 30% off y sushi al 2x1.
    [Pedir ahora](https://ablink.hello.rappi.com/ls/click?upn=v1)
    Compra mínima de $250. Vigente hasta el jueves, un uso por persona. No cubre envío ni propina.
    [Ya no quiero estos correos](https://ablink.hello.rappi.com/ls/click?upn=v2)
- label: ham
  kind: alert
  from: "Telcel <mitelcel@telcel.com>"
  subject: "Tu fecha límite de pago es mañana"
  body: |
    Hola, Guadalupe:
    Te recordamos que el recibo de tu línea terminación 4470 vence el 22 de enero.
    Total a pagar: $499.00
    Evita la suspensión del servicio pagando en [Mi Telcel](https://www.mitelcel.com) o en tiendas de conveniencia. Si ya pagaste, haz caso omiso.
    Radiomóvil Dipsa, S.A. de C.V. [Aviso de privacidad](https://www.telcel.com/aviso-de-privacidad)
- label: ham
  kind: newsletter
  from: "Bicis Pedalea <taller@bicispedalea.es>"
  subject: "Pon la bici a punto por 29 € 🚲"
  body: |
    ¡Buenas!
    Antes de que llegue el buen tiempo y se nos llene el taller, revisamos frenos, cambios y ruedas por 29 € en lugar de 45 €. Solo en febrero.
    [Pedir cita](https://click.mlsend.com/link/c/bp2)
    También liquidamos cascos del año pasado al 40 %. Y el domingo hay salida tranquila por el canal.
    C/ Delicias 61, Zaragoza. [Darme de baja](https://click.mlsend.com/link/c/bp3)
- label: ham
  kind: receipt
  from: "ZARA <noreply@zara.com>"
  subject: "Hemos tramitado tu reembolso"
  body: |
    DEVOLUCIÓN DEL PEDIDO 53318840217
    Hola, Irene. Ya hemos revisado los artículos que nos enviaste.
    PANTALÓN ANCHO, negro, M: 29,95 EUR
    Gastos de devolución: -1,95 EUR
    TOTAL REEMBOLSADO: 28,00 EUR
    Lo verás en tu tarjeta en unos días, según tu banco.
    [VER DETALLE](https://www.zara.com/es/user/returns)
    [AYUDA](https://www.zara.com/es/help) · POLÍTICA DE PRIVACIDAD
- label: ham
  kind: newsletter
  from: "Movistar <encuestas@comunicacion.movistar.es>"
  subject: "¿Qué tal fue la instalación de tu fibra?"
  body: |
    Hola, Tomás:
    El jueves estuvo en tu casa uno de nuestros técnicos. Del 0 al 10, ¿cuánto nos recomendarías a un amigo?
    [Responder la encuesta](https://movistar.eu.qualtrics.com/jfe/form/SV_8k)
    Son tres preguntas y no te pediremos datos personales. Leemos todos los comentarios.
    Telefónica de España, Gran Vía 28, Madrid. [No recibir más encuestas](https://comunicacion.movistar.es/baja)
- label: ham
  kind: account
  from: "Facebook <notification@facebookmail.com>"
  subject: "Chelo Ramos te etiquetó en una foto"
  body: |
    Hola, Paco:
    Chelo Ramos te etiquetó en una foto del álbum «Comida de primos 2026».
    «¡Por fin salimos todos con los ojos abiertos!»
    [Ver foto](https://www.facebook.com/n/?photo&fbid=1029)
    Este mensaje se envió a tu dirección registrada. Si no quieres recibir estos correos de Meta, [cancela la suscripción](https://www.facebook.com/o.php?k=a1).
    Meta Platforms Ireland Ltd., Dublín
- label: ham
  kind: newsletter
  from: "Botánica Luna <hola@botanicaluna.cl>"
  subject: "Volvió el sérum que nos pediste 🌿"
  body: |
    ¡Hola, Fran!
    Nos pediste que te avisáramos: el sérum de rosa mosqueta está otra vez disponible, a $14.990. La tanda anterior duró cuatro días.
    [Comprar ahora](https://ctrk.klclick1.com/l/01JD8_0)
    Si nos devuelves tres frascos vacíos, te descontamos un 15 %.
    Hecho en Valdivia, con despacho a todo Chile. [Anular suscripción](https://ctrk.klclick1.com/l/01JD8_1)
- label: ham
  kind: account
  from: "Aula Faro <no-responder@aulafaro.com>"
  subject: "Restablece tu contraseña"
  body: |
    Hola, Mateo:
    Recibimos una solicitud para cambiar la contraseña con la que entras a tus cursos.
    [Crear contraseña nueva](https://p4c8.r.eu-west-1.awstrack.me/L0/aulafaro.com/clave/1)
    El enlace vence en una hora. Si no fuiste tú, no hagas nada: la contraseña actual sigue funcionando y tu progreso está a salvo.
    Equipo de Aula Faro | [Ayuda](https://p4c8.r.eu-west-1.awstrack.me/L0/aulafaro.com/ayuda/1)
- label: ham
  kind: newsletter
  from: "PcComponentes <newsletter@news.pccomponentes.com>"
  subject: "💥 Ofertas flash: SSD, monitores y portátiles"
  body: |
    Componentes | Ordenadores | Reacondicionados
    Precios que duran lo que dure el stock:
    SSD NVMe de 2 TB 109,99 €
    Monitor de 27" a 165 Hz 149 €
    Portátil con 16 GB 499 €
    [¡A por ellas!](https://click.news.pccomponentes.com/o7)
    Envío gratis desde 50 € y devoluciones durante 30 días.
    Alhama de Murcia. IVA incluido. [Gestionar suscripción](https://click.news.pccomponentes.com/o8)
- label: ham
  kind: receipt
  from: "Facturación Gasolinera El Roble <cfdi@gruporoble.com.mx>"
  subject: "Factura electrónica A-48213"
  attach: ["A-48213.pdf", "A-48213.xml"]
  body: |
    Estimado cliente:
    Adjuntamos el CFDI que solicitó en nuestro portal por el ticket 770412.
    Receptor: Héctor Salinas Mora
    Concepto: gasolina regular, 35.2 litros
    Total: $844.45 MXN
    Si algún dato fiscal es incorrecto, puede [refacturar](https://facturas.gruporoble.com.mx) dentro del mismo mes.
    [Verificar comprobante en el SAT](https://verificacfdi.facturaelectronica.sat.gob.mx)

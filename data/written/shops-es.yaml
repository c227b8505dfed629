# Model-written and model-labelled, for training only. All orders, people and events are invented.
- label: ham
  kind: newsletter
  from: "El Corte Inglés <novedades@news.elcorteingles.es>"
  subject: "¡ÚLTIMO DÍA! Hasta -40 % en tus marcas favoritas"
  body: |
    Si no ves bien este correo, [haz clic aquí](https://news.elcorteingles.es/v/8d)
    MODA | HOGAR | ELECTRÓNICA | BELLEZA
    LOS 8 DÍAS DE ORO TERMINAN HOY
    Marta, aún estás a tiempo.
    Cafetera De'Longhi Magnifica 299 € (antes 429 €)
    Juego de sábanas de percal 35,95 €
    Botines de piel 59,99 €
    Envío gratis con el código ORO25
    [COMPRAR AHORA](https://www.elcorteingles.es/ofertas)
    Promoción válida hasta el 9 de noviembre en artículos señalizados o hasta agotar existencias. No acumulable.
    Recibes esta comunicación porque aceptaste nuestras novedades. Puedes ejercer tus derechos de acceso, rectificación y supresión según nuestra política de privacidad. [Darme de baja](https://news.elcorteingles.es/u/8d)
    El Corte Inglés, S.A., Hermosilla 112, 28009 Madrid
- label: ham
  kind: newsletter
  from: "Ibéricos Valdeencina <tienda@valdeencina.es>"
  subject: "Tu jamón de Navidad, con regalo 🎁"
  body: |
    [Ver en el navegador](https://acumbamail.com/envio/ver/v71)
    Jamones · Embutidos · Quesos · Cestas
    ¡SOLO QUEDAN 60 PIEZAS!
    Hola, Andrés: tras cuarenta meses en bodega, la añada está lista.
    Jamón de bellota, 8 kg: 349 € en vez de 420 €
    Paleta loncheada a cuchillo: 139 €
    Jamonero y cuchillo GRATIS con el cupón DEHESA
    [Lo quiero](https://acumbamail.com/url/ver/v72)
    Pide antes del 18 de diciembre y lo recibirás para Nochebuena. IVA incluido, envíos a Península.
    Responsable: Valdeencina S.L., calle Secaderos 4, 37770 Guijuelo. Finalidad: envío de ofertas. Legitimación: tu consentimiento. No cedemos datos a terceros. [Cancelar suscripción](https://acumbamail.com/unsubscribe/v73)
- label: ham
  kind: invoice
  from: "Iberdrola <clientes@iberdrola.es>"
  subject: "Ya tienes tu factura de luz de febrero"
  body: |
    Hola, Pilar:
    TU FACTURA YA ESTÁ DISPONIBLE
    Contrato 482019377, calle Olmo 14, Valladolid
    Periodo: del 12/01/2026 al 11/02/2026
    Consumo: 218 kWh. Importe: 61,37 €
    La cargaremos el 20 de febrero en tu cuenta terminada en 0834. Has consumido un 8 % menos que el año pasado.
    [Ver factura](https://www.iberdrola.es/mi-area-cliente)
    [Ayuda](https://www.iberdrola.es/atencion-cliente) | [Privacidad](https://www.iberdrola.es/privacidad)
    Este mensaje se dirige exclusivamente a su destinatario y puede contener información confidencial. Si lo ha recibido por error, comuníquelo y elimínelo. Antes de imprimir, piense en el medio ambiente.
    Iberdrola Clientes, S.A.U., Plaza Euskadi 5, 48009 Bilbao
- label: ham
  kind: newsletter
  from: "Volaris <promociones@e.volaris.com>"
  subject: "✈️ Hot Sale: hasta 80% de descuento"
  body: |
    [Versión web](https://click.e.volaris.com/v?q=h1)
    Vuelos | Paquetes | Mis viajes
    ¡ÚLTIMAS HORAS PARA VOLAR POR MENOS!
    Fernanda, empaca ya:
    Cancún desde $499 MXN + TUA
    Oaxaca desde $389 MXN + TUA
    Los Ángeles desde $89 USD
    Usa el código HOT80 y paga a 12 meses sin intereses con tarjetas participantes.
    [¡Reserva ya!](https://click.e.volaris.com/c?q=h2)
    El descuento aplica sobre la tarifa base en vuelo sencillo. Compra hasta el 3 de junio. Sujeto a disponibilidad, no incluye equipaje documentado. Consulta términos y condiciones.
    Recibes este correo porque te suscribiste a nuestras promociones. Aviso de privacidad | [Cancelar suscripción](https://click.e.volaris.com/u?q=h3)
    Volaris, Santa Fe, Ciudad de México
- label: ham
  kind: security
  from: "Bancolombia <alertasynotificaciones@bancolombia.com.co>"
  subject: "Alertas y Notificaciones: compra aprobada"
  body: |
    ¡LISTO! TODO SALIÓ BIEN CON TU MOVIMIENTO
    Camilo, compraste $184.900 en Éxito Laureles con tu tarjeta débito *4471 el 08/11/2025 a las 17:22.
    Si tienes dudas, comunícate con la línea que aparece al respaldo de tu tarjeta o bloquéala desde la app.
    Tu seguridad es primero: nunca te pediremos usuario, claves ni códigos por correo, llamada o mensaje de texto. Digita siempre nuestra dirección en el navegador.
    [Seguridad](https://www.bancolombia.com/seguridad) | [Centro de ayuda](https://www.bancolombia.com/centro-de-ayuda) | [Tratamiento de datos](https://www.bancolombia.com/privacidad)
    Esta es una notificación automática, por favor no la respondas. Bancolombia S.A., establecimiento bancario, Medellín. Vigilado Superintendencia Financiera de Colombia.
- label: ham
  kind: newsletter
  from: "Farmacia Torreluz <club@farmaciatorreluz.es>"
  subject: "Tus 6 € en puntos caducan el domingo"
  body: |
    [Ver online](https://9pq1.r.sp1-brevo.net/mk/mr/f1)
    Cosmética | Nutrición | Bebé | Outlet
    SEGUNDA UNIDAD AL 50 %
    Hola, Nuria. Aprovecha tu saldo del club y cuídate por menos:
    ISDIN Fusion Water SPF 50: 18,95 €
    Colágeno con magnesio: 12,40 €
    Champú anticaída, 400 ml: 14,90 €
    Cupón adicional: CUIDATE5
    [Canjear mis puntos](https://9pq1.r.sp1-brevo.net/mk/cl/f/f2)
    Envío en 24 horas y muestras gratis en todos los pedidos. Compra mínima de 45 €, medicamentos excluidos.
    Farmacia Torreluz, Lda. Rosa Vidal, Paseo de Almería 31. Conforme al RGPD y la LSSI, puedes retirar tu consentimiento en cualquier momento. [Baja](https://9pq1.r.sp1-brevo.net/mk/un/f3)
- label: ham
  kind: booking
  from: "Paradores <reservas@parador.es>"
  subject: "Confirmación de reserva 7718204, Parador de Cuenca"
  body: |
    Destinos | Gastronomía | Amigos de Paradores
    SU RESERVA ESTÁ CONFIRMADA
    Estimado Sr. Ortega, gracias por elegirnos.
    Entrada: 13 de marzo de 2026, desde las 14:00
    Salida: 15 de marzo, hasta las 12:00
    Habitación doble con desayuno, dos adultos: 368,00 €, IVA incluido
    El pago se realizará en el establecimiento.
    [Gestionar reserva](https://paradores.es/es/mis-reservas)
    Cancelación gratuita hasta 48 horas antes; después se cargará la primera noche. Todos los huéspedes deberán presentar su documento de identidad.
    Paradores de Turismo de España, José Abascal 2-4, Madrid, tratará sus datos para gestionar la estancia. [Privacidad](https://paradores.es/es/privacidad) | [Condiciones](https://paradores.es/es/condiciones)
- label: ham
  kind: newsletter
  from: "Movistar <ofertas@comunicacion.movistar.es>"
  subject: "Por ser cliente: Smart TV desde 0 €/mes"
  body: |
    [Ver en web](https://comunicacion.movistar.es/v/19)
    Fibra | Móvil | TV | Mi Movistar
    ESTRENA TELE Y VIVE TODO EL FÚTBOL
    Javier, llevas ocho años con nosotros y queremos celebrarlo.
    Samsung QLED de 55 pulgadas desde 0 €/mes
    LaLiga y Champions al 50 % durante tres meses
    Línea adicional con 40 GB por 5 €
    [Me interesa](https://www.movistar.es/ofertas-clientes)
    ¡Date prisa, solo hasta el 30 de septiembre!
    Dispositivo en alquiler a 48 meses asociado a tu tarifa. La baja anticipada conlleva penalización. Precios con IVA.
    Publicidad de Telefónica de España, S.A.U., Gran Vía 28, Madrid. Si no deseas más comunicaciones comerciales, [pulsa aquí](https://comunicacion.movistar.es/u/19). Centro de privacidad

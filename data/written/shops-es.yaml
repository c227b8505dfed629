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
- label: ham
  kind: newsletter
  from: "PcComponentes <news@email.pccomponentes.com>"
  subject: "⚡ PcDays: chollos que vuelan en 24 horas"
  body: |
    [Ver versión online](https://email.pccomponentes.com/v/pd)
    Portátiles | Componentes | Móviles | Reacondicionados
    PRECIOS MÍNIMOS, UNIDADES LIMITADAS
    ¡Hola, Sergio! Ha bajado un producto de tu lista de deseos, y no viene solo.
    Portátil Lenovo, 16 GB: 499 € (antes 699 €)
    SSD de 2 TB: 109,99 €
    Silla gaming: 119 €
    10 € extra en la app con el cupón APP10
    [VER OFERTAS](https://www.pccomponentes.com/pcdays)
    Envío gratis desde 50 € | Devolución en 30 días | Tres años de garantía
    Precios válidos hasta el 13 de julio, salvo error tipográfico o fin de existencias. Máximo dos unidades por cliente.
    PC Componentes y Multimedia S.L.U., Alhama de Murcia. Te escribimos porque estás suscrito. Política de privacidad | [Darse de baja](https://email.pccomponentes.com/u/pd)
- label: ham
  kind: receipt
  from: "Mercado Libre <no-responder@mercadolibre.com.ar>"
  subject: "Compraste Termo de acero 1 L"
  body: |
    ¡LISTO, AGUSTINA! YA ESTAMOS PREPARANDO TU COMPRA
    Llega el jueves a Av. Colón 1420, Córdoba.
    Termo de acero 1 L, color verde, una unidad
    Pagaste $ 48.999 en 3 cuotas sin interés con Visa terminada en 3018
    Envío gratis
    [Ver mi compra](https://myaccount.mercadolibre.com.ar/purchases)
    Compra Protegida: recibí el producto que esperabas o te devolvemos tu dinero. Tenés 30 días para devolverlo desde que lo recibís.
    Nunca compartas tus claves ni pagues por fuera de la plataforma. Te enviamos este e-mail porque hiciste una compra con tu cuenta. Por favor, no lo respondas.
    [Ayuda](https://www.mercadolibre.com.ar/ayuda) | [Cómo cuidamos tu privacidad](https://www.mercadolibre.com.ar/privacidad) | Botón de arrepentimiento
    MercadoLibre S.R.L., Av. Caseros 3039, CABA
- label: ham
  kind: newsletter
  from: "Fundación Mesa Abierta <socios@mesaabierta.org>"
  subject: "Quedan 2 días para llenar 5.000 platos"
  body: |
    [Ver este correo en tu navegador](https://mailchi.mp/mesaabierta/navidad)
    Qué hacemos | Voluntariado | Dona
    ESTA NAVIDAD, QUE NADIE CENE SOLO
    Querida Inés: gracias a ti, este año hemos abierto dos comedores más. Ahora queremos llevar una cena caliente a cada persona mayor de nuestra lista, y nos falta muy poco.
    Con 12 € invitas a dos personas
    Con 45 € llenas una despensa durante un mes
    [DONA AHORA](https://mesaabierta.us6.list-manage.com/track/click?u=3c&id=8)
    Recuerda que puedes deducirte el 80 % de los primeros 250 € en tu declaración de la renta.
    Fundación Mesa Abierta, calle Delicias 22, Zaragoza. Tratamos tus datos para informarte de nuestra labor, con tu consentimiento. [Darme de baja](https://mesaabierta.us6.list-manage.com/unsubscribe?u=3c)
- label: ham
  kind: newsletter
  from: "BBVA <bbva@comunica.bbva.es>"
  subject: "Invita a un amigo y llévate hasta 500 €"
  body: |
    Publicidad. [Ver en el navegador](https://comunica.bbva.es/v/pa)
    Cuentas | Tarjetas | Hipotecas | Seguros
    CON EL PLAN AMIGO GANÁIS LOS DOS
    Hola, Raúl. Comparte tu código desde la app y recibe 50 € por cada persona que abra su Cuenta Online y haga una compra con tarjeta.
    Sin comisión de mantenimiento
    Tarjeta de débito gratuita
    Hasta diez amigos
    [Quiero saber más](https://www.bbva.es/plan-amigo)
    Promoción válida hasta el 30 de junio. Importes brutos sujetos a retención fiscal. Indicador de riesgo 1/6. Entidad adherida al Fondo de Garantía de Depósitos.
    BBVA nunca te pedirá tus claves por correo. Banco Bilbao Vizcaya Argentaria, S.A., Plaza de San Nicolás 4, Bilbao. [No deseo recibir publicidad](https://comunica.bbva.es/u/pa)
- label: ham
  kind: verification
  from: "Wallapop <noreply@wallapop.com>"
  subject: "Restablece tu contraseña"
  body: |
    ¡Hola, Lucía!
    ¿SE TE HA OLVIDADO? NOS PASA A TODOS
    Hemos recibido una solicitud para cambiar la contraseña de tu cuenta desde un iPhone en Valencia. Pulsa el botón y elige una nueva. El enlace caduca en una hora.
    [Crear nueva contraseña](https://es.wallapop.com/reset?t=c91f4)
    Si no has sido tú, ignora este mensaje y todo seguirá igual. Te recomendamos no repetir contraseñas de otras páginas y mantener las conversaciones dentro del chat.
    Este es un correo automático relacionado con la seguridad de tu cuenta. No respondas a esta dirección.
    [Centro de ayuda](https://ayuda.wallapop.com) | [Privacidad](https://about.wallapop.com/privacidad) | Condiciones de uso
    Wallapop S.L., Barcelona. Todos los derechos reservados.
- label: ham
  kind: newsletter
  from: "Falabella <novedades@e.falabella.com>"
  subject: "¡Se acaba el Cyber! Hasta 70% dcto. 🛒"
  body: |
    [Míralo en tu navegador](https://click.e.falabella.com/v?q=cy)
    Tecno | Mujer | Deco | Zapatillas
    ÚLTIMAS HORAS, OPORTUNIDAD ÚNICA
    Constanza, tienes 14.200 CMR Puntos y estos precios terminan a las 23:59.
    Refrigerador No Frost $289.990, normal $459.990
    Zapatillas urbanas $29.990
    Plumón de dos plazas $19.990
    $10.000 de descuento adicional con el cupón CYBERAPP
    [¡Lo quiero!](https://click.e.falabella.com/c?q=cz)
    Retira gratis en tienda o recibe mañana en comunas seleccionadas.
    Precios exclusivos pagando con CMR, hasta agotar stock de 100 unidades por producto. No incluye despacho. Infórmese sobre las condiciones en nuestro sitio.
    Falabella Retail S.A., Santiago de Chile. Si no quieres recibir más correos promocionales, [desuscríbete aquí](https://click.e.falabella.com/u?q=cy). Política de privacidad
- label: ham
  kind: newsletter
  from: "Calzados Almansa Sur <hola@almansasur.es>"
  subject: "Segundas rebajas: tu número aún está 👞"
  body: |
    [Abrir en el navegador](https://ctrk.klclick.com/l/01AS_0)
    MUJER HOMBRE NOVEDADES OUTLET
    REMATE FINAL: TODO AL 50 %
    Hola, Carmen. Quedan muy pocos pares del 38 y no volveremos a fabricarlos.
    Mocasín de ante 44,50 € (antes 89 €)
    Bota Chelsea 62,50 €
    Bailarina de charol 34,50 €
    Llévate dos y ahorra otro 10 % con DOSPARES
    [IR A REBAJAS](https://ctrk.klclick.com/l/01AS_1)
    Hecho en España | Primer cambio de talla gratis | Pago con Bizum
    Válido hasta el 28 de febrero. Canarias, Ceuta y Melilla, consultar gastos de envío.
    Calzados Almansa Sur S.L., polígono El Mugrón, Almansa, es responsable de tus datos. Puedes oponerte a estos envíos cuando quieras: [anular suscripción](https://ctrk.klclick.com/l/01AS_2).
- label: ham
  kind: booking
  from: "Alsa <ventas@alsa.es>"
  subject: "Tu billete Oviedo - Madrid, localizador 1f7k2qa"
  attach: ["billete_1f7k2qa.pdf"]
  body: |
    Mis billetes | Alsa Plus | Ayuda
    ¡COMPRA REALIZADA CON ÉXITO!
    Hola, Diego. Adjuntamos tu billete, que puedes enseñar desde el móvil.
    Viernes 10 de abril, salida a las 08:30, llegada a Estación Sur a las 14:00
    Plaza 18, servicio Supra
    Billete 38,40 €, gastos de gestión 2,90 €, total 41,30 €
    [Cambiar o anular](https://www.alsa.es/mis-billetes)
    Preséntate quince minutos antes con tu DNI. Se admiten cambios hasta dos horas antes de la salida. El precio incluye IVA y seguro obligatorio de viajeros.
    Este correo se ha generado automáticamente y su contenido es confidencial. [Condiciones generales](https://www.alsa.es/condiciones) | [Protección de datos](https://www.alsa.es/privacidad)
    Alsa Grupo S.L.U., Madrid
- label: ham
  kind: newsletter
  from: "Viajes Marazul <ofertas@viajesmarazul.es>"
  subject: "Chollo de puente: hotel + spa desde 79 €"
  body: |
    [¿No se ve bien?](https://acumbamail.com/envio/ver/mz1)
    Playas | Circuitos | Cruceros | Mayores de 55
    ¡ESCÁPATE EN MAYO POR MUY POCO!
    Hola, Manuel. Hemos conseguido las últimas habitaciones para el puente:
    Peñíscola, dos noches con spa, desde 79 €
    Rías Baixas en autocar, cinco días, 329 €
    Menorca con vuelo, 289 €
    Primer niño GRATIS y 20 € de descuento con PUENTE20
    [Reservar ahora](https://acumbamail.com/url/ver/mz2)
    Reserva por solo 30 € y paga el resto una semana antes de viajar.
    Precios por persona en habitación doble, plazas limitadas, tasas turísticas no incluidas.
    Viajes Marazul S.L., calle Mayor 54, Castellón. Recibes este boletín porque lo solicitaste. Aviso legal | [Baja](https://acumbamail.com/unsubscribe/mz3)
- label: ham
  kind: newsletter
  from: "Club Dia <club@news.dia.es>"
  subject: "Rocío, tienes 7 cupones nuevos sin activar"
  body: |
    [Ver online](https://news.dia.es/v/c7)
    Compra online | Folleto | Tiendas
    ESTA SEMANA AHORRAS MÁS QUE NUNCA
    Ya llevas 112 € ahorrados este año. ¡Sigue sumando!
    Aceite de oliva virgen extra, 1 l: 4,75 €
    Pechuga de pollo: 25 % de descuento
    Yogures: segunda unidad al 70 %
    10 € de regalo en tu pedido online con el código CESTA10
    [Activar cupones](https://www.dia.es/club-dia)
    Y no olvides jugar en la app: hay premios directos todos los días.
    Ofertas válidas del 4 al 10 de marzo identificándote como socia. Pedido mínimo de 70 €.
    Dia Retail España, S.A.U., Las Rozas de Madrid. Consulta cómo tratamos tus datos o [date de baja](https://news.dia.es/u/c7).

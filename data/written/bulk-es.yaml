# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "DGT Notificaciones <aviso@sede-multas.quervalo.top>"
  subject: "Multa pendiente: último aviso"
  body: |
    Estimado conductor:
    Consta en nuestro sistema una sanción por estacionamiento indebido que no ha sido abonada. El importe actual es de 50 euros. Si no realiza el pago en las próximas 24 horas, la cantidad ascenderá a 200 euros y se iniciará el embargo de su cuenta.
    [Acceder al expediente](https://sede-multas.quervalo.top)
    Dirección General de Tráfico
    Este mensaje se ha generado automáticamente, por favor no responda. Aviso legal | Protección de datos
- label: spam
  kind: phishing
  from: "Estafeta <envios@aduana-mxq.icu>"
  subject: "Su paquete está retenido en aduana"
  body: |
    Apreciable cliente:
    Le informamos que su envío con guía 8820419 se encuentra retenido por falta de pago de impuestos de importación por $38.50 MXN. Cuenta con dos días hábiles para liquidar el adeudo y confirmar su domicilio, de lo contrario la mercancía será declarada en abandono.
    [Liberar mi paquete](https://aduana-mxq.icu/p)
    Gracias por su preferencia.
    Esta cuenta de correo no es monitoreada. Consulte nuestro aviso de privacidad. Todos los derechos reservados.
- label: spam
  from: "Lidl Sorteos <regalo@tqp.cocinavel.shop>"
  subject: "¡Enhorabuena! Un robot de cocina para ti"
  body: |
    Querido cliente:
    Por nuestro aniversario regalamos 200 robots de cocina y tu correo ha salido elegido. Solo tienes que contestar una encuesta de un minuto y abonar 2 euros de gastos de envío. Es nuestro segundo intento de contactarte, si no respondes hoy el premio pasará a otro participante.
    [QUIERO MI PREMIO](https://cocinavel.shop/l)
    Promoción no vinculada a la marca. Incluye suscripción de prueba con renovación automática. Para darte de baja haz clic aquí.
- label: spam
  from: "Capacitación Ejecutiva <cursos@capacivora.com.mx>"
  subject: "Últimos lugares: Excel y nóminas, en vivo"
  body: |
    Buen día:
    Le comparto la invitación a nuestro taller en línea para personal administrativo, con instructor certificado, material y constancia. Inscribiendo a dos personas la tercera es gratis, únicamente hasta el viernes. Para recibir el temario responda con su nombre, empresa, teléfono y número de interesados.
    Lic. Fernanda Ruelas
    WhatsApp 55 0000 4128
    Este correo no puede considerarse spam mientras incluya una forma de ser removido. Responda con el asunto BAJA.
- label: spam
  kind: phishing
  from: "Binance <soporte@talleres-ornavia.cl>"
  subject: "Verifique su billetera para evitar el bloqueo"
  body: |
    Estimado usuario:
    Debido a la nueva normativa europea, todas las billeteras deben validarse de nuevo antes del día 30. Su cuenta aparece como no verificada y los retiros han sido pausados. Complete el proceso ahora y recibirá además un bono de 150 USDT por las molestias.
    [Validar billetera](https://valida.brenquio.cfd)
    Advertencia de riesgo: operar con criptomonedas conlleva un alto riesgo de mercado. Este es un mensaje automático, no lo responda.
- label: spam
  from: "Crédito Rápido <ofertas@dinerovax5.click>"
  subject: "Tienes 5.000 € preconcedidos"
  body: |
    ¡Hola!
    Tu solicitud ha sido preseleccionada. Consigue hasta 5.000 euros en diez minutos, sin nómina, sin aval y aunque estés en ASNEF. Sin papeleos ni preguntas, y el primer préstamo es sin intereses. Solo falta que nos indiques en qué cuenta quieres recibir el dinero.
    [Recibir mi dinero](https://dinerovax5.click/s)
    No somos prestamistas. TAE máxima 2.900 %. Recibes esta publicidad por haberte registrado en un sorteo de nuestros colaboradores. Cancelar suscripción.
- label: spam
  from: "Olga <olga@nezhnora7.ru>"
  subject: "Hola, quiero conocer a ti"
  body: |
    Hola querido! Espero que mi carta no asusta a ti. Mi nombre Olga, tengo 33 años, yo trabajo vendedora en tienda de flores. Yo busco hombre honesto para relación seria y crear la familia, en mi ciudad no hay tal hombres. Yo soy mujer cariñosa y fiel, sin hijos. Pronto tengo vacaciones y puedo viajar a tu país. Responde por favor a mi correo y yo mando muchas fotos. Con beso, tu Olga
- label: spam
  from: "Facturación <cobros.ibarra5519@gmail.com>"
  subject: "Compra aprobada por $18,499.00"
  body: |
    Estimado cliente de Mercado Libre:
    Su compra de un iPhone 15 fue aprobada y se cargará a su tarjeta registrada. Folio 20007719. La entrega está programada para mañana en Tijuana a nombre de Raúl Cota.
    Si usted no reconoce este movimiento, comuníquese de inmediato al centro de cancelaciones 800 000 0193 y tenga su tarjeta a la mano. Después de tres horas no habrá devoluciones.
    Mensaje automático, favor de no responder.
- label: spam
  kind: phishing
  from: "Soporte de Correo <admin@municip-elvarra.gob.pe>"
  subject: "Su contraseña caduca hoy"
  body: |
    Estimado usuario de correo web:
    La contraseña de su buzón caduca hoy a las 18:00. Estamos eliminando todas las cuentas inactivas para crear espacio a nuevos usuarios. Para seguir usando la misma contraseña y no perder sus mensajes, confirme sus datos en el siguiente enlace.
    [Mantener mi contraseña](https://zimbra-act.solvique.sbs)
    Administrador del sistema
    La información de este correo es confidencial y para uso exclusivo del destinatario. Antes de imprimir piense en el medio ambiente.
- label: spam
  from: "Hogar Inteligente <promo@calorvix9.store>"
  subject: "El mini calefactor que las eléctricas quieren prohibir"
  body: |
    Un joven ingeniero ha inventado un aparato que calienta cualquier habitación en dos minutos por solo unos céntimos al día. Se enchufa a la pared, no hace ruido y reduce la factura hasta un 80 %. Ya se han vendido más de 400.000 unidades en Europa. Hoy con 50 % de descuento y envío gratis.
    [Comprobar disponibilidad](https://calorvix9.store/c)
    Esto es un anuncio y la historia es ficticia. Si no deseas más correos pulsa aquí.
- label: spam
  from: "Minería en la Nube <pagos@minavolt3.site>"
  subject: "Su saldo de 0,61 BTC será eliminado"
  body: |
    Hola, usuario 40917.
    Su cuenta de minería automática lleva 11 meses sin actividad, pero ha seguido generando ganancias. El saldo acumulado es de 0,61 BTC. Según las reglas del servicio, mañana la cuenta se cerrará y los fondos serán quemados. Entre ahora y solicite el retiro a su tarjeta, solo se cobra una pequeña comisión de cambio.
    [Retirar fondos](https://minavolt3.site/r)
    Carta generada por robot, no necesita responder. Darse de baja.
- label: spam
  from: "Marta Solís <marta@basesdatovel.es>"
  subject: "Base de datos de 900.000 empresas"
  body: |
    Buenos días:
    Le escribí la semana pasada y no sé si pudo verlo. Disponemos del listado actualizado de empresas españolas con correo, teléfono, gerente, sector y facturación, en Excel y de uso ilimitado. Su precio habitual es de 690 euros, pero hasta el jueves se lo dejamos en 149, con programa de envíos masivos de regalo. ¿Le mando una muestra?
    Marta Solís
    Sus datos proceden de fuentes accesibles al público. Para no recibir más, responda BAJA.
- label: spam
  kind: phishing
  from: "Agencia Tributaria <devolucion@sede-renta.olvarek.cfd>"
  subject: "Tiene una devolución de 386,20 € sin cobrar"
  body: |
    Estimado contribuyente:
    Tras el último cálculo de su actividad fiscal hemos determinado que le corresponde una devolución. No hemos podido ordenar la transferencia porque sus datos están incompletos. Rellene el formulario con su tarjeta antes del viernes y recibirá el importe en tres días hábiles. Pasado el plazo perderá el derecho.
    [Solicitar devolución](https://sede-renta.olvarek.cfd)
    Este aviso se envía a título informativo desde una dirección que no admite respuestas. Gobierno de España.
- label: spam
  from: "Velquor Labs <drop@velquor-es4.xyz>"
  subject: "Fase 2 abierta: reclama tus 3.900 VLQ"
  body: |
    ¡Hola!
    Tu dirección aparece entre las elegidas para el reparto a la comunidad. Tu asignación equivale hoy a unos 1.480 dólares, y si la dejas en staking recibirás un 45 % adicional. Conecta tu billetera y firma para reclamar. Lo que no se retire en 72 horas volverá a la tesorería.
    [Reclamar tokens](https://velquor-es4.xyz/r)
    Esto no es asesoramiento financiero. Recibes el mensaje por haber usado una aplicación asociada. Anular suscripción
- label: spam
  from: "Alarma Hogar <oferta@segurvia-casa7.info>"
  subject: "Aumentan los robos en tu código postal"
  body: |
    ¿Te vas de vacaciones y dejas la casa sola? Protégela de ladrones y okupas con la alarma más vendida, ahora con instalación gratuita y dos cámaras de regalo. La promoción es válida solo para las 50 primeras viviendas de tu zona. Calcula tu cuota en menos de un minuto.
    [Calcular mi precio](https://segurvia-casa7.info/a)
    Permanencia de 36 meses. Publicidad enviada por una red de afiliados, tus datos figuran en el fichero Ofertas Diarias. Baja aquí.
- label: spam
  kind: phishing
  from: "Depto. de Compras <compras@industrias-korvel.com>"
  subject: "Orden de compra 7718 y solicitud de cotización"
  body: |
    Buenas tardes:
    Por indicación de gerencia le hago llegar la orden de compra autorizada. Favor de confirmar existencias y enviar factura proforma el día de hoy para programar el anticipo del 50 %. El archivo está protegido, ingrese con su correo y contraseña para descargarlo.
    [OC-7718.pdf](https://archivos.korvelo.sbs/oc)
    Quedo atenta a sus comentarios.
    Ing. Laura Medina
    Este mensaje es confidencial. Si lo recibió por error, notifíquelo al remitente y elimínelo.
- label: spam
  from: "Casino Doravia <promo@doraviaspin6.bet>"
  subject: "Tienes 120 giros sin usar"
  body: |
    ¡Hoy es tu día de suerte!
    Hemos cargado en tu cuenta 120 giros gratis y un bono del 250 % para tu primer depósito. Retira tus ganancias al instante y sin verificación. José, de Valencia, se llevó anoche 19.300 euros desde el móvil. El regalo desaparece a medianoche, no dejes que se lo quede otro.
    [Activar giros](https://doraviaspin6.bet/es)
    Solo mayores de 18 años. Se aplican requisitos de apuesta. Juega con responsabilidad. Dejar de recibir correos
- label: spam
  from: "Comité Editorial <convocatoria@revista-iberciencia-v.org>"
  subject: "Invitación a publicar, dictamen en 5 días"
  body: |
    Distinguido(a) investigador(a):
    Conocedores de su destacada trayectoria, le invitamos a enviar un artículo para el próximo número de nuestra revista multidisciplinaria, indexada en más de 30 bases. Garantizamos aceptación rápida, constancia y DOI por una cuota de 180 dólares. También puede integrarse al comité científico si invita a tres colegas. La convocatoria cierra este viernes.
    [Enviar manuscrito](https://revista-iberciencia-v.org/e)
    Saludos cordiales.
    Si no desea recibir más convocatorias, responda REMOVER.
- label: spam
  from: "Soporte de Cobros <renueva.pardo2284@outlook.com>"
  subject: "Renovación de su plan de protección: $419.99"
  body: |
    Estimado cliente:
    Su membresía de soporte técnico fue renovada hoy por dos años. Número de factura US-330871. El total de $419.99 se descontará de su cuenta de cheques en las próximas 24 horas.
    Si usted no autorizó el cargo o desea un reembolso completo, llame ahora al +1 (786) 555-0154, lo atendemos en español. No es posible cancelar por correo electrónico.
    Gracias por su preferencia. Recibo generado por el sistema.
- label: spam
  from: "Repsol Clientes <premio@wsx.viajevo.lat>"
  subject: "Tu opinión vale un kit de emergencia con baliza"
  body: |
    Hola, conductor:
    Por repostar con nosotros has sido seleccionado para recibir gratis un kit de carretera con baliza conectada, compresor y chaleco. Completa una encuesta de seis preguntas y dinos dónde enviarlo. Solo pagas la gestión, 1,95 euros. Quedan ocho unidades y tu reserva caduca en quince minutos.
    [Empezar encuesta](https://viajevo.lat/k)
    Oferta de un anunciante independiente, sujeta a suscripción. Si prefieres no recibir más comunicaciones, haz clic en este enlace.

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  kind: phishing
  from: "Correos <envios@talbrenn.de>"
  subject: "Su paquete está retenido"
  body: |
    Estimado cliente, no pudimos entregar su envío por falta del número de calle. Abone 1,79 € para programar un nuevo intento.
    [Recibir mi paquete](https://correos-es.ravq.top)
- label: spam
  kind: phishing
  from: "Estafeta <rastreo@guia-mx72.com>"
  subject: "Último aviso de entrega"
  body: |
    Su paquete permanece en almacén por un cargo aduanal de $38 MXN. De no cubrirlo hoy será devuelto al remitente.
    [Pagar ahora](https://guia-mx72.com)
- label: spam
  kind: phishing
  from: "BBVA <avisos@morlanda.it>"
  subject: "Dispositivo no autorizado"
  body: |
    Un nuevo equipo se ha conectado a su banca online. Si no lo reconoce verifique inmediatamente con su clave y el código SMS.
    [Verificar](https://bbva-acceso.selq.icu)
- label: spam
  kind: phishing
  from: "CaixaBank <seguridad@cx-firma5.com>"
  subject: "Su tarjeta quedará inoperativa"
  body: |
    A partir de mañana no podrá utilizar su tarjeta hasta que active el nuevo sistema de seguridad. El proceso tarda 2 minutos.
    [Activar](https://cx-firma5.com)
- label: spam
  kind: phishing
  from: "Bancolombia <alertas.sucursal9920@hotmail.com>"
  subject: "Productos bloqueados por seguridad"
  body: |
    Apreciado usuario, su clave dinámica fue suspendida. Ingrese sus datos en las próximas 12 horas para evitar la cancelación definitiva.
    [Desbloquear](https://sucursal-virt88.replit.app)
- label: spam
  kind: phishing
  from: "Agencia Tributaria <devolucion@aeat-sede6.info>"
  subject: "Tiene un reembolso de 364,20 €"
  body: |
    Tras revisar su declaración le corresponde una devolución. Complete el formulario con su tarjeta antes de que caduque.
    [Solicitar](https://aeat-sede6.info)
- label: spam
  kind: phishing
  from: "DGT <multas@velstrom.nl>"
  subject: "Multa pendiente de pago"
  body: |
    Dispone de 24 horas para pagar su sanción de 35 €. Pasado el plazo el importe subirá a 200 € y perderá puntos.
    [Ver expediente](https://dgt-pago.cyrl.sbs)
- label: spam
  kind: phishing
  from: "CFE <recibo@factura-luz41.xyz>"
  subject: "Aviso de corte por adeudo"
  body: |
    Su servicio presenta un saldo vencido de $4,812.00. Descargue su recibo desde una computadora Windows para evitar la suspensión.
    [PDF](https://factura-luz41.xyz/r) [XML](https://factura-luz41.xyz/r)
- label: spam
  kind: phishing
  from: "Movistar Puntos <club@canjeo.vip>"
  subject: "Sus 8.560 puntos vencen hoy"
  body: |
    Le recordamos que sus puntos serán eliminados. Canjéelos ya por un altavoz o reloj pagando solo el envío.
    [Canjear](https://movi.canjeo.vip)
- label: spam
  kind: phishing
  from: "Administrador <soporte@munivaldeo.gob.pe>"
  reply_to: "mesaayuda66104@outlook.com"
  subject: "Cuota de buzón excedida"
  body: |
    Su buzón superó el límite y no podrá recibir correo. Para revalidar envíe: Nombre, Usuario, Contraseña, Confirmar contraseña. Gracias, mesa de ayuda.
- label: spam
  kind: phishing
  from: "Disney+ <pagos@orbessa.pt>"
  subject: "No pudimos cobrar tu suscripción"
  body: |
    Hola, tu cuenta está en pausa. Actualiza tu método de pago en 48 horas o perderás tus perfiles.
    [Reactivar](https://dplus-cuenta.help)
- label: spam
  kind: phishing
  from: "Nube <aviso@frandel.lat>"
  subject: "Tus fotos se eliminarán"
  body: |
    Almacenamiento lleno. Tu pago fue rechazado y tus archivos se borran hoy. Consigue 50 GB por 1,95 €.
    [Ampliar](https://frandel.lat)
    [Darse de baja](https://frandel.lat/b)
- label: spam
  kind: phishing
  from: "Juzgado Civil <notificaciones.juz3071@gmail.com>"
  subject: "Notificación de demanda en su contra"
  attach: ["Demanda_00418.svg"]
  body: |
    Se le comparte el auto de embargo, radicado 2025-00418. Descargue el documento protegido. Clave del archivo: 2025.
- label: spam
  kind: phishing
  from: "Facturación <ramirosolt8812@gmail.com>"
  subject: "Renovación confirmada por 349,99 USD"
  body: |
    Su plan McAfee se renovó automáticamente. Si no autorizó el cargo llame en 24 horas al +1 (888) 555-0109 para su reembolso.
- label: spam
  kind: bait
  from: "Mercadona <sorteo@premiola.shop>"
  subject: "¡Has sido seleccionado! Tarjeta de 500 €"
  body: |
    Por nuestro aniversario regalamos 100 tarjetas. Contesta 4 preguntas y confirma tus datos.
    [Participar](https://premiola.shop)
- label: spam
  kind: bait
  from: "El Corte Inglés <r@juvrane.mom>"
  subject: "Tu freidora de aire te espera"
  body: |
    ¡Enhorabuena! Eres el ganador de hoy. Completa la encuesta y paga solo 2 € de gastos. Quedan 5 minutos.
    [Reclamar](https://juvrane.mom)
- label: spam
  kind: bait
  from: "Casino Dorado <bono@giroloco77.bet>"
  subject: "150 giros gratis sin depósito"
  body: |
    Tu bono de bienvenida ya está cargado. Triplicamos tu primer ingreso y retiras al instante.
    [Jugar ya](https://giroloco77.bet)
    +18
- label: spam
  kind: bait
  from: "Valeria <vale@citacerca.cyou>"
  subject: "Te mandé una foto 😘"
  body: |
    Hola guapo, estoy a 3 km y busco algo sin compromiso. Regístrate gratis y escríbeme, estoy conectada.
    [Ver foto](https://citacerca.cyou)
- label: spam
  kind: bait
  from: "Salud Hoy <info@artrivex.site>"
  subject: "Adiós al dolor de rodillas en 7 días"
  body: |
    Un reumatólogo de 92 años revela el remedio que las farmacias ocultan. Regenera el cartílago en casa. 50% de descuento.
    [Leer más](https://artrivex.site)
- label: spam
  kind: bait
  from: "Vida Fit <tips@quemalin.top>"
  subject: "Pierde 15 kilos sin dieta"
  body: |
    Bebe esto en ayunas y la grasa abdominal desaparece. Miles de mujeres ya lo probaron. Pago contra entrega.
    [Pedir](https://quemalin.top)
- label: spam
  kind: bait
  from: "Última Hora <prensa@rentaquantum.info>"
  subject: "Invierte 250 € y cobra 4.000 al mes"
  body: |
    El famoso empresario lanza una plataforma automática para todos los ciudadanos. Los bancos están furiosos. Quedan 37 plazas.
    [Registrarme](https://rentaquantum.info)
- label: spam
  kind: bait
  from: "Dinero Ya <ok@prestazo.click>"
  subject: "Préstamo preaprobado, incluso con ASNEF"
  body: |
    Hasta 10.000 € sin nómina ni aval. Respuesta en 2 minutos.
    [Ver mi oferta](https://prestazo.click)
    Recibes esto por participar en sorteos de nuestros colaboradores.
- label: spam
  kind: bait
  from: "Plan Solar <ayudas@techosol9.com>"
  subject: "Placas solares a coste cero en tu zona"
  body: |
    Buscamos 200 propietarios para el nuevo programa. Comprueba si tu código postal califica.
    [Comprobar](https://techosol9.com)
- label: spam
  kind: bait
  from: "Alarma Hogar <promo@segurix-mail.net>"
  subject: "Protege tu casa de okupas por 0 €"
  body: |
    Solo esta semana instalación y cámara gratis. Déjanos tu teléfono y calcula tu cuota.
    [Calcular](https://segurix-mail.net)
    [Baja](https://segurix-mail.net/b)
- label: spam
  kind: outreach
  from: "Andrés <andres.posiciona6617@gmail.com>"
  subject: "Primera página de Google"
  body: |
    Hola, revisé su web y tiene buen diseño pero pocas visitas. Ofrecemos SEO y redes desde 99 USD. ¿Le envío la propuesta? Compártame su WhatsApp.
- label: spam
  kind: outreach
  from: "Bases Latam <ventas@datamasiva.info>"
  subject: "Base de datos de 500 mil empresas"
  body: |
    Correos verificados de gerentes y compras, más software de envío masivo de regalo. Responda "INFO". Para no recibir más responda "BAJA".
- label: spam
  kind: outreach
  from: "Kevin Zhou <kevin@haolipack-cn.com>"
  subject: "Proveedor de bolsas y cajas"
  body: |
    Estimado amigo, somos fábrica de embalaje en Wenzhou. Logo personalizado, pedido mínimo bajo, mejor precio. ¿Tiene plan de compra reciente?
- label: spam
  kind: fraud
  from: "Selección <empleo.flexible7048@gmail.com>"
  subject: "Gana 200 € al día desde el móvil"
  body: |
    Somos socios de TikTok. Solo debes dar me gusta a vídeos, pago inmediato. Mayores de 23 años. Escribe al WhatsApp +34 655 501 000.
- label: spam
  kind: fraud
  from: "Sr. Kofi Adjei <kadjei@lomebanq.tg>"
  reply_to: "kofiadj9031@gmail.com"
  subject: "Propuesta confidencial"
  body: |
    Soy auditor bancario. Un cliente con su apellido falleció dejando 11,5 millones de dólares. Deseo presentarlo como pariente, 40% para usted.
- label: spam
  kind: fraud
  from: "Tú <m@zvarnik.org>"
  subject: "Pago pendiente"
  body: |
    Soy hacker y controlo tu sistema desde hace meses. Tengo un vídeo tuyo muy comprometedor. Transfiere 950 dólares en bitcoin en dos días o lo publico.
    1Es0OinvLk72mQp4

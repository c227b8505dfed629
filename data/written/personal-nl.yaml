# Model-written and model-labelled, for training only. All senders and events are invented.
- label: ham
  kind: personal
  from: "Mam <ria.dekker@ziggo.nl>"
  subject: "Zondag eten?"
  body: |
    Hoi lieverd, komen jullie zondag? Ik maak boerenkool. Papa heeft je fietsband geplakt, dus die kun je meteen meenemen. Liefs, mam
- label: ham
  kind: small-business
  from: "Schildersbedrijf Kok <info@schilderkok.nl>"
  subject: "Offerte kozijnen"
  attach: ["offerte.pdf"]
  body: |
    Geachte heer Smits,

    Bijgaand de gevraagde offerte. Inclusief houtrotherstel en btw komt het op € 2.340. Bij droog weer kunnen wij in mei beginnen.

    Met vriendelijke groet,
    Arie Kok
- label: ham
  kind: personal
  from: "Sanne <sanne.v@gmail.com>"
  subject: ""
  attach: ["IMG_7301.jpg"]
  body: |
    Zwemdiploma gehaald!

    Verstuurd vanaf mijn iPhone
- label: ham
  kind: work
  from: "Jeroen Bos <j.bos@vanleeuwenkoeling.nl>"
  subject: "RE: Levering week 9"
  body: |
    De compressoren staan nog in Venlo. Ik heb de klant gebeld, donderdag is ook goed.

    Dit bericht is vertrouwelijk en uitsluitend bestemd voor de geadresseerde.
- label: ham
  kind: personal
  from: "Henk Mulder <h.mulder@kpnmail.nl>"
  subject: "Erfenis van moeder"
  body: |
    Beste allemaal, de notaris heeft de verklaring van erfrecht klaar. Na de uitvaartkosten blijft er ongeveer 11.000 euro per persoon over. Zullen we zaterdag samen de zolder leeghalen?
- label: ham
  kind: personal
  from: "Daan <daan.k@hotmail.com>"
  subject: "Mis je"
  body: |
    Liefste, het bed is koud en de kat kijkt me verwijtend aan. Nog drie nachtjes, dan sta ik op Schiphol. Ik hou van je.
- label: ham
  kind: work
  from: "Fatima Amrani <f.amrani@outlook.com>"
  subject: "Sollicitatie doktersassistente"
  attach: ["cv.pdf"]
  body: |
    Geachte mevrouw De Wit,

    Graag solliciteer ik naar de vacature in uw praktijk. Ik heb vijf jaar ervaring en ben drie dagen per week beschikbaar. Mijn motivatie licht ik graag toe in een gesprek.
- label: ham
  kind: small-business
  from: "Hovenier Groenhof <administratie@groenhof-tuinen.nl>"
  subject: "Factuur 2604"
  attach: ["2604.pdf"]
  body: |
    Beste mevrouw Peters, hierbij de factuur voor het snoeien. Wilt u € 295 binnen veertien dagen overmaken op NL27 RABO 0318 4472 09? De nieuwe haag graag goed water geven.
- label: ham
  kind: personal
  from: "Wim <wim.jacobs@telenet.be>"
  subject: "Lang geleden"
  body: |
    Beste vriend, hoe gaat het ginder? Sinds mijn pensioen fiets ik elke dag langs de Schelde. In juni zijn we in uw buurt, past het dat we eens binnenspringen?
- label: ham
  kind: personal
  from: "Bram <bram93@live.nl>"
  subject: "iets voor jou?"
  body: |
    https://www.marktplaats.nl/v/m2093318841
- label: ham
  kind: work
  from: "Juf Marloes <marloes@bsdevlinder.nl>"
  subject: "Schoolreisje groep 5"
  body: |
    Beste ouders, de bus vertrekt dinsdag om kwart voor negen. Geef een lunchpakket en regenjas mee. We zoeken nog twee begeleiders.
- label: ham
  kind: small-business
  from: "Studio Lot <lot@studiolot.nl>"
  subject: "Betalingsherinnering"
  body: |
    Hoi Erik, mijn factuur voor de productfoto's staat nog open, de termijn is vorige week verstreken. Wil je er even naar kijken? Al betaald? Dan heb ik niets gezegd.
- label: ham
  kind: personal
  from: "Tijn <tijn.h@gmail.com>"
  subject: "Lening"
  body: |
    Hoi opa, ik heb weer honderd euro teruggestort. Nog vier maanden en dan is de wasmachine echt van mij. Woensdag kom ik het gras maaien.
- label: ham
  kind: personal
  from: "Els <els.brouwer@planet.nl>"
  subject: "Uitslag"
  body: |
    Goed nieuws uit het ziekenhuis: alles is schoon. Over een half jaar weer controle en de medicijnen mag ik afbouwen. Dank voor je lieve kaart.
- label: ham
  kind: small-business
  from: "Camping De Eik <receptie@campingdeeik.nl>"
  subject: "Re: Pinksteren"
  body: |
    Dag familie Vos, jullie oude plek bij de speeltuin is nog vrij. Drie nachten kost € 96 met stroom. Betalen kan bij aankomst.
- label: ham
  kind: personal
  from: "Ds. Van Dam <predikant@dorpskerk-elst.nl>"
  subject: "Dienst van zondag"
  body: |
    Beste Gerda, wil jij zondag de schriftlezing doen? Het is Psalm 121. De collecte is voor de voedselbank en na afloop is er koffie.
- label: ham
  kind: work
  from: "Ingrid Maas <ingrid@maasadvies.nl>"
  subject: "Aangifte"
  body: |
    Beste Peter, ik mis nog de jaaropgave van je hypotheek. Zoals het er nu uitziet krijg je ruim zeshonderd euro terug van de Belastingdienst.
- label: ham
  kind: personal
  from: "Fleur <fleur.j@icloud.com>"
  subject: "Foto's weekendje weg"
  body: |
    Alles staat in [deze map](https://1drv.ms/f/s!Ak72mQ). Tikkie voor de boodschappen volgt nog!
- label: ham
  kind: small-business
  from: "Tandarts Visser <balie@tandartsvisser.nl>"
  subject: "Afspraak verzetten"
  body: |
    Geachte heer Ali, wegens ziekte kan uw controle morgen niet doorgaan. Schikt maandag om 10.20 uur?
- label: ham
  kind: personal
  from: "Hockey JO12 <marc.t@xs4all.nl>"
  subject: "Rijschema"
  body: |
    Zaterdag spelen we uit, verzamelen om acht uur bij het clubhuis. De ouders van Noor en Lieke rijden. Bitjes niet vergeten.
- label: ham
  kind: small-business
  from: "Karin Post <karinpost@home.nl>"
  subject: "Vraag over bakfiets"
  body: |
    Goedemiddag, is de tweedehands bakfiets uit de etalage nog te koop? Hoe oud is de accu en zit er garantie op? Ik kom graag een proefrit maken.
- label: ham
  kind: personal
  from: "Joke <joke.s@hetnet.nl>"
  subject: "Gecondoleerd"
  body: |
    Lieve Ans, wat een verdrietig bericht over Kees. We wensen jou en de kinderen heel veel sterkte. Ik kom volgende week een pan soep brengen.
- label: ham
  kind: personal
  from: "Niels <niels.b@gmail.com>"
  subject: "Re: borrel"
  body: |
    Gezellig, ik ben erbij!

    > Vrijdag vijf uur?
- label: ham
  kind: work
  from: "Ruud Evers <ruud@eversbouw.nl>"
  subject: "Ziekmelding"
  body: |
    Morgen, ik ben door mijn rug gegaan en zit om tien uur bij de huisarts. De sleutel van de bus ligt in de keet.
- label: ham
  kind: small-business
  from: "Garage Timmer <werkplaats@garagetimmer.nl>"
  subject: "APK"
  body: |
    Uw auto is goedgekeurd. We hebben alleen een lampje en de ruitenwissers vervangen. Totaal € 68, ophalen kan tot half zes.
- label: ham
  kind: personal
  from: "Buurvrouw 14 <t.lammers@casema.nl>"
  subject: "Pakketje"
  body: |
    Hoi, er ligt een pakket voor jullie bij ons. Zouden jullie donderdag onze container buiten willen zetten? Wij zitten dan op Texel.
- label: ham
  kind: personal
  from: "Oma <oma.truus@upcmail.nl>"
  subject: "Gefeliciteerd"
  body: |
    Lieve Jesse, van harte met je rijbewijs! Ik heb wat geld overgemaakt voor de eerste tank. Voorzichtig rijden hoor.
- label: ham
  kind: work
  from: "Lies Claes <lies.claes@drukkerijclaes.be>"
  subject: "Verslag vergadering"
  attach: ["verslag.docx"]
  body: |
    Dag collega's, in bijlage het verslag. Gelieve jullie verlof voor de zomer tegen vrijdag door te geven. De nieuwe snijmachine komt op de twaalfde.
- label: ham
  kind: personal
  from: "Roos <roos.w@gmail.com>"
  subject: "Lootjes"
  body: |
    Sinterklaas is dit jaar bij ons. Maximaal twintig euro, gedicht verplicht. Niet verklappen wie je hebt, pap!
- label: ham
  kind: personal
  from: "Pap <g.dekker@ziggo.nl>"
  subject: "scan"
  attach: ["scan004.pdf"]
  body: |
    Hier is je diploma.

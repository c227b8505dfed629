# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "Elgiganten <nyhetsbrev@email.elgiganten.se>"
  subject: "Mellandagsrean har börjat – fynda innan det tar slut! 🎉"
  body: |
    Ser mejlet konstigt ut? [Visa i webbläsaren](https://www.elgiganten.se/nb)
    Hej Anders! Som klubbmedlem får du förtur till årets största rea. Tusentals varor till sänkta priser, både i butik och på nätet.
    65" OLED-tv 12 990:- Spara 5 000:-
    Trådlösa hörlurar med brusreducering 1 490:-
    Tvättmaskin 8 kg 3 995:-
    Kaffebryggare 1 790:-
    [Till alla erbjudanden](https://www.elgiganten.se/rea)
    Boka online och hämta inom en timme. 50 dagars öppet köp och prismatch. Dela upp betalningen räntefritt.
    Att låna kostar pengar! Erbjudandena gäller till och med söndag eller så långt lagret räcker och kan inte kombineras med andra rabatter. Tidigare pris avser lägsta pris de senaste 30 dagarna. Vi reserverar oss för slutförsäljning och tryckfel.
    Du får det här utskicket eftersom du är medlem i vår kundklubb. Läs hur vi behandlar dina personuppgifter. Vill du inte ha fler nyhetsbrev? [Avregistrera dig](https://www.elgiganten.se/avsluta). Mejlet går inte att besvara.
- label: ham
  from: "ICA <stammis@mail.ica.se>"
  subject: "Din bonus är här: 75 kr att handla för"
  body: |
    Hej Karin! Dina personliga erbjudanden är laddade på kortet. Veckans stammispriser: bryggkaffe 2 för 89 kr, färsk laxfilé 149 kr/kg och lösgodis 6,90 kr/hg. Tävla dessutom om ett års matkassar genom att skicka in ditt bästa vardagsrecept!
    [Se mina erbjudanden](https://www.ica.se/erbjudanden)
    Max ett köp per hushåll. Pant tillkommer. Bonusen dras automatiskt i kassan. Avsluta prenumeration
- label: ham
  from: "Lindex <news@email.lindex.com>"
  subject: "Ta 3, betala för 2 på allt till barn"
  body: |
    Overaller, pyjamasar och strumpor. Bara i helgen för dig som är medlem.
    [Shoppa nu](https://www.lindex.com/se)
    Avregistrera
- label: ham
  from: "Apotea <nyhetsbrev@apotea.se>"
  subject: "Du glömde något i varukorgen"
  body: |
    Vi har sparat ditt solskydd och din nässpray. Alltid fri frakt!
    [Slutför köpet](https://www.apotea.se/kassa)
    Avsluta påminnelser
- label: ham
  from: "Garnboden i Leksand <hej@garnbodenleksand.se>"
  subject: "Lagerrensning och utlottning 🧶"
  body: |
    Hej alla stickvänner!
    Vi behöver plats för höstens nyheter, så alla utgående färger säljs nu med 40 % rabatt. Ange koden NYSTAN så bjuder vi på frakten när du handlar för minst 500 kronor. Alla som beställer före söndag är med i utlottningen av ett presentkort. Först till kvarn!
    [Till fyndhörnan](https://garnbodenleksand.se/rea)
    Varma hälsningar, Britt-Marie
    Klicka här om du inte vill ha fler brev.
- label: ham
  from: "Clas Ohlson <club@mail.clasohlson.se>"
  subject: "Vad tyckte du om ditt köp?"
  body: |
    Betygsätt din ljusslinga och hjälp andra kunder. Du har chans att vinna 1 000 kr.
    [Skriv ett omdöme](https://www.clasohlson.com/se)
    Avregistrera
- label: ham
  from: "Ving <nyhetsbrev@mail.ving.se>"
  subject: "Sista minuten till Gran Canaria från 3 995:-"
  body: |
    Trött på mörkret? Vi har några platser kvar från Arlanda och Landvetter i januari. Boka senast måndag med rabattkoden SOL så drar vi av ytterligare 1 000 kr per sällskap. Sommarens familjehotell är också släppta, med barnpris och halva anmälningsavgiften.
    [Hitta din resa](https://www.ving.se/sista-minuten)
    Frånpris per person i delat dubbelrum. Gäller endast nybokningar. Ändra dina inställningar eller avsluta prenumerationen.
- label: ham
  from: "KICKS <club@news.kicks.se>"
  subject: "Grattis på födelsedagen! 🎈"
  body: |
    Vi firar dig med 25 % på valfri doft och en gåva. Dina poäng går snart ut!
    [Hämta presenten](https://www.kicks.se/club)
    Avanmäl
- label: ham
  from: "Granngården <nyhetsbrev@mail.granngarden.se>"
  subject: "Pallpris på jord och dubbel bonus på hundfoder"
  body: |
    Nu drar odlingssäsongen igång! Passa på att fylla förrådet: planteringsjord fem säckar för 199 kr, pallkragar 89 kr styck och alla fröer till halva priset. Beställer du robotgräsklippare före påsk ingår installationspaket värt 1 495 kr. På lördag bjuder vi på korv och kaffe i din butik.
    [Bläddra i veckans blad](https://www.granngarden.se/kampanj)
    Lokala avvikelser kan förekomma. Avregistrera dig här.
- label: ham
  from: "PostNord <no-reply@postnord.com>"
  subject: "Ditt paket finns att hämta"
  body: |
    Försändelsen från Adlibris ligger hos ombudet Coop Nära i sju dagar. Ta med legitimation eller verifiera dig med BankID i appen.
- label: ham
  from: "Kivra <noreply@notifications.kivra.com>"
  subject: "Du har fått ett brev från Skatteverket"
  body: |
    Hej Johan!
    Din inkomstdeklaration har kommit till din digitala brevlåda. Logga in i appen för att läsa den och se den preliminära beräkningen. Om du godkänner utan ändringar i tid kan du få skatteåterbäringen redan i april. Du har också en obetald faktura från Ellevio som förfaller den 28 mars.
    Vi ber dig aldrig att lämna ut kortuppgifter eller koder via mejl.
- label: ham
  from: "Telia <faktura@telia.se>"
  subject: "Påminnelse om obetald faktura"
  body: |
    Hej! Vi saknar betalning på 549 kr för ditt bredband, med förfallodatum 30 september. Använd samma OCR-nummer och bankgiro som på den ursprungliga fakturan, eller betala med Swish på [Mitt Telia](https://www.telia.se/mitt-telia). En påminnelseavgift läggs på nästa räkning. Har du redan betalat kan du bortse från detta meddelande. Med autogiro slipper du hålla reda på datumen.
    Vänliga hälsningar, Telia
- label: ham
  from: "SJ <info@sj.se>"
  subject: "Buss ersätter ditt tåg"
  body: |
    På grund av banarbete är tåg 438 inställt mellan Hallsberg och Katrineholm. Din biljett gäller på ersättningsbussen. Vi beklagar besväret.
- label: ham
  from: "Folksam <skador@folksam.se>"
  subject: "Beslut i ditt skadeärende"
  body: |
    Hej Elin,
    Vi har gått igenom din anmälan om den stulna cykeln och tagit del av polisanmälan och kvittot. Din hemförsäkring ersätter 5 400 kronor efter åldersavdrag och självrisk. Pengarna betalas ut till ditt konto inom tre bankdagar. Om cykeln kommer till rätta behöver du meddela oss. Är du inte nöjd med beslutet kan du begära omprövning.
    Med vänlig hälsning
    Oskar, skadereglerare
- label: ham
  from: "Loopia <support@loopia.se>"
  subject: "Din engångskod"
  body: |
    Ange 604 118 för att logga in i kundzonen. Koden är giltig i tio minuter.
- label: ham
  from: "Brf Eken styrelsen <styrelsen@brfeken.se>"
  subject: "Städdag och stämma"
  body: |
    Hej grannar!
    Lördag den 20 april klockan tio har vi vårstädning på gården. Vi krattar, oljar utemöblerna och rensar cykelrummet, så märk era cyklar innan dess. Containern står kvar över helgen, men inget elavfall tack. Efteråt blir det fika. Motioner till årsstämman ska vara inne senast sista mars. Torktumlaren i tvättstugan är felanmäld, reparatören kommer på tisdag.
    Hälsningar Lena, ordförande
- label: ham
  from: "Erik <erik.sandell@gmail.com>"
  subject: "Älskling"
  body: |
    Saknar dig redan. Jag hämtar på förskolan och fixar tacos, så kan du bara komma hem och mysa. Älskar dig, puss!
- label: ham
  from: "Mats Öberg <mats@obergdata.se>"
  subject: "Re: [hemautomation] Givaren tappar kontakten i kylan"
  body: |
    Den 9 jan. 2024 kl. 20:14 skrev Ulf:
    > Den i garaget försvinner så fort det blir under tio minus. Någon som känner igen det?

    Japp, knappcellerna orkar inte. Jag lödde dit en hållare för två litiumbatterier och sedan dess har den fungerat hela vintern. Det kan också vara värt att sätta ett uttag som förstärker signalen halvvägs. Återkom gärna med hur det gick.

    /Mats
    --
    Skickat via e-postlistan, arkivet finns på webben
- label: ham
  from: "Sara Lindqvist <sara.lindqvist@nordbygg-ab.se>"
  subject: "SV: Avstämning offert"
  body: |
    Hej Per! Jag vabbar i dag, kan vi ta mötet på torsdag i stället? Kalkylen ligger i projektmappen. Mvh Sara
- label: ham
  from: "Matas <clubmatas@mail.matas.dk>"
  subject: "Spar op til 40 % – og få dobbelt point i dag 💙"
  body: |
    Kan du ikke se billederne? [Åbn i browser](https://www.matas.dk/nb)
    Kære Mette
    Du har 2.140 point på din konto, og 380 af dem udløber ved månedens udgang. Brug dem i pointshoppen, eller forkæl dig selv med ugens skarpe medlemstilbud:
    Dagcreme 50 ml, før 299,95, nu 179,95
    Vitaminer og fiskeolie, køb 2 og spar 30 %
    Luksusshampoo, frit valg 99,95
    Få en gave med i købet, når du handler for over 499 kr.
    [Se alle tilbud](https://www.matas.dk/tilbud)
    Fri fragt til butik. Hurtig levering. Gratis ombytning med byttemærke.
    Tilbuddene gælder til og med søndag, eller så længe lager haves, og kan ikke kombineres med andre rabatter. Der tages forbehold for trykfejl, prisændringer og udsolgte varer. Gælder ikke lægemidler og gavekort.
    Du modtager denne mail, fordi du har givet samtykke til markedsføring. Du kan til enhver tid [afmelde nyhedsbrevet](https://www.matas.dk/afmeld). Matas, Rørmosevej 1, Allerød
- label: ham
  from: "JYSK <nyhedsbrev@email.jysk.dk>"
  subject: "Sidste chance: dyner til halv pris"
  body: |
    Udsalget slutter i aften! Puder, sengetøj og havemøbler.
    [Gør et godt køb](https://jysk.dk/udsalg)
    Afmeld
- label: ham
  from: "Bilka <avis@mail.bilka.dk>"
  subject: "Vi har fødselsdag! Vind et gavekort på 10.000 kr."
  body: |
    Hej Søren
    Drej lykkehjulet hver dag og vær med i lodtrækningen om flotte præmier. I den nye tilbudsavis finder du hakket oksekød til 35 kr., smør til 12 kr. og 25 % på alt legetøj. Bestil dagligvarerne hjemmefra, så pakker vi dem gratis i hele uge 40.
    [Deltag i konkurrencen](https://www.bilka.dk/konkurrence)
    Deltagelse er ikke købsbetinget. Vinderne får direkte besked. Maks. seks stk. pr. kunde. Afmeld nyhedsbrev
- label: ham
  from: "Keramik fra Møn <butik@keramikframoen.dk>"
  subject: "2. sortering er online kl. 20"
  body: |
    Kære du
    Så har jeg tømt ovnen og ryddet op på værkstedet. Kopper, skåle og vaser med små skønhedsfejl sælges i aften med 35 % rabat, og som modtager af nyhedsbrevet får du adgang en time før alle andre. Der er kun få af hver, så skynd dig, hvis du mangler en værtindegave.
    [Kig med her](https://keramikframoen.dk/lagersalg)
    Kærlig hilsen Signe
    Vil du ikke høre fra mig mere? Frameld dig her.
- label: ham
  from: "Boozt <news@email.boozt.com>"
  subject: "Din kurv udløber snart"
  body: |
    Uldfrakken i din størrelse er næsten udsolgt. Få 15 % ekstra med koden DIN15.
    [Gå til kassen](https://www.boozt.com/dk)
    Afmeld
- label: ham
  from: "Trustpilot <noreply.invitations@trustpilotmail.com>"
  subject: "Hvor mange stjerner vil du give Cykelgear?"
  body: |
    Tak for din ordre, Rasmus. Del din oplevelse, det tager kun et øjeblik.
    [Skriv en anmeldelse](https://dk.trustpilot.com/evaluate)
    Afmeld invitationer
- label: ham
  from: "harald nyborg <nyhedsbrev@harald-nyborg.dk>"
  subject: "KÆMPE PRISFALD på værktøj og trailere"
  body: |
    Altid lave priser! Denne uge kan du blandt andet få en højtryksrenser for kun 499,-, sprinklervæske til 19,- og et drivhus på 4,8 m² til 1.999,-. Vi har desuden fået et restparti arbejdstøj og gummistøvler hjem, som ryger ud til under indkøbspris. Først til mølle! Bestil på nettet og afhent i din nærmeste butik.
    [Læs avisen](https://www.harald-nyborg.dk/avis)
    Alle priser er inkl. moms. Ønsker du ikke flere mails, så klik her.
- label: ham
  from: "Saxo <nyhedsbrev@mail.saxo.com>"
  subject: "Vi savner dig: 30 dages lydbøger gratis"
  body: |
    Kom tilbage og få medlemspris på sommerens krimier. Ingen binding, derefter 99 kr./md.
    [Ja tak](https://www.saxo.com/dk)
    Afmeld
- label: ham
  from: "Digital Post <noreply@digitalpost.dk>"
  subject: "Du har ny Digital Post fra Skattestyrelsen"
  body: |
    Kære Anne Holm
    Du har modtaget en meddelelse med emnet: Din årsopgørelse er klar. Du kan læse den på borger.dk, i e-Boks eller i appen, hvor du logger på med MitID. Det er vigtigt, at du læser din post, da den kan indeholde frister. Af sikkerhedshensyn indeholder vores adviseringer aldrig links. Denne mail kan ikke besvares.
    Venlig hilsen
    Digitaliseringsstyrelsen
- label: ham
  from: "GLS <noreply@gls-denmark.com>"
  subject: "Din pakke er klar i PakkeShoppen"
  body: |
    Hent den hos Spar, Vestergade 21, senest mandag. Husk pakkenummeret 04411882.
    [Følg pakken](https://gls-group.com/DK)
- label: ham
  from: "Tryg <kundeservice@tryg.dk>"
  subject: "Din betaling blev afvist i Betalingsservice"
  body: |
    Kære Niels
    Vi kunne ikke trække 1.846 kr. for din indboforsikring og ulykkesforsikring den 1. maj. Det kan skyldes, at du har skiftet bank. Du er stadig dækket, men vi beder dig betale inden 14 dage, så du undgår et rykkergebyr. Opkrævningen og din police ligger på [Min Side](https://tryg.dk/minside), hvor du også kan tilmelde aftalen igen.
    Venlig hilsen Tryg
- label: ham
  from: "Molslinjen <booking@molslinjen.dk>"
  subject: "Kvittering for din færgebillet"
  body: |
    Aarhus–Odden fredag kl. 15.45, bil og tre personer, 449 kr. Mød op senest 15 minutter før afgang. God rejse!
- label: ham
  from: "Nordea <noreply@nordea.dk>"
  subject: "Dit nye Dankort er på vej"
  body: |
    Du modtager kortet inden for fem hverdage. Pinkoden er uændret. Husk at opdatere dine abonnementer med den nye udløbsdato.
- label: ham
  from: "Tømrer Kjær <kontakt@toemrerkjaer.dk>"
  subject: "SV: Tilbud på nye vinduer"
  attach: ["Tilbud 318.pdf"]
  body: |
    Hej Birgitte
    Tak for kaffen i går. Jeg har regnet på de seks vinduer med tre lag glas, inklusive fugning og bortkørsel af de gamle. Terrassedøren kan godt holde nogle år endnu, den skal bare justeres. Der er fem ugers leveringstid, så siger I til inden fredag, kan vi nå det før efterårsferien. Ring endelig, hvis der er spørgsmål.
    Mvh Lars
- label: ham
  from: "Ida <ida.brandt@live.dk>"
  subject: "Hej skat"
  body: |
    Ville bare sige, at jeg elsker dig, og at du var så sød i morges. Glæder mig til at putte i aften. Kys
- label: ham
  from: "Pia Lund <pia.lund@bakkeskolen-aarhus.dk>"
  subject: "Ugebrev 2.A"
  body: |
    Kære forældre
    Vi har haft en dejlig uge, hvor børnene har arbejdet med eventyr og lært klokken. På onsdag tager vi bussen i skoven, så husk madpakke, drikkedunk og tøj efter vejret. Biblioteksbøgerne skal afleveres inden ferien. Til forældremødet aftalte vi nye legegrupper, listen er sendt med hjem i tasken. Fredag slår vi katten af tønden, og man må gerne komme udklædt.
    God weekend fra Pia og Morten
- label: ham
  from: "XXL <nyhetsbrev@email.xxl.no>"
  subject: "Tømmesalg! Opptil 60 % på ski, ull og turutstyr"
  body: |
    [Se e-posten i nettleseren](https://www.xxl.no/nb)
    Hei Ingrid! Vinteren skal ut, og vi kutter prisene på tusenvis av varer. Gjør et kupp før påskefjellet:
    Felleski med binding 1 999,- (før 3 499,-)
    Ullundertøy til hele familien fra 199,-
    Skalljakke, dame og herre 1 299,-
    Hengekøye med myggnett 399,-
    [Handle nå](https://www.xxl.no/salg)
    Som medlem får du i tillegg trippel bonus ut uken. Du har 1 850 poeng, og neste bonussjekk er like rundt hjørnet. Verv en venn, så er dere begge med i trekningen av et gavekort på 5 000 kroner.
    Klikk og hent på to timer. Prisløfte. 100 dagers åpent kjøp.
    Tilbudene gjelder så langt beholdningen rekker, og utvalget kan variere mellom varehusene. Vi tar forbehold om skrivefeil og utsolgte varer. Du mottar denne e-posten fordi du har samtykket til markedsføring. Personvernerklæring | [Meld deg av](https://www.xxl.no/avmelding)
- label: ham
  from: "Trumf <post@mail.trumf.no>"
  subject: "I morgen er det Trippel-Trumf!"
  body: |
    Få 3 % bonus på alt du handler hos KIWI, MENY og SPAR. Saldoen din er 842 kr.
    [Aktiver kupongene](https://www.trumf.no)
    Avmelding
- label: ham
  from: "Europris <mer@mail.europris.no>"
  subject: "Ukens kundeavis: 3 for 2 på vask og rengjøring"
  body: |
    Hei Bjørn! Nå lønner det seg å hamstre. Tørkerull i storpakk 79,90, smågodt 7,90 per hekto og fuglefrø ti kilo 129,-. Alle utemøbler og putekasser er satt ned med 40 %. Bare for deg som er medlem: en ekstra kupong på 100 kroner når du handler for over 600.
    [Bla i kundeavisen](https://www.europris.no/kundeavis)
    Gjelder til og med lørdag. Oppgi mobilnummeret ditt i kassen. Meld av nyhetsbrev
- label: ham
  from: "Fjellgarden Ysteri <post@fjellgardenysteri.no>"
  subject: "Julekassa er klar for tinging 🧀"
  body: |
    Kjære ostevener!
    No kan de tinge årets julekasse med brunost, lagra geitost, fenalår og flatbrød frå garden. Dei som bestiller før første desember får fri frakt og eit glas multesyltetøy på kjøpet. I fjor vart vi utselde på ei veke, så ikkje vent for lenge. Vi sender måndagar, slik at pakken ikkje blir liggjande over helga.
    [Til nettbutikken](https://fjellgardenysteri.no)
    Helsing Gunn og Olav
    Meld deg av her
- label: ham
  from: "Komplett <nyhetsbrev@mail.komplett.no>"
  subject: "Du la igjen noe i handlekurven"
  body: |
    Skjermkortet er fortsatt på lager, men det går fort. Bestill før kl. 16, så sender vi i dag.
    [Fullfør kjøpet](https://www.komplett.no/cart)
    Meld av
- label: ham
  from: "Norwegian <news@email.norwegian.com>"
  subject: "Nyttårssalg ✈ Syden fra 599,-"
  body: |
    Hvor går turen i år, Marte? Vi har lagt ut en million billige seter til over hundre reisemål. Fly til Alicante, Split eller Nice, eller ta en langhelg i Tromsø. Bestill innen midnatt tirsdag og tjen doble CashPoints. Du har allerede 312 poeng som kan brukes som delbetaling.
    [Finn lave priser](https://www.norwegian.no/salg)
    Prisene gjelder én vei inkludert skatter og avgifter. Begrenset antall plasser. Endre samtykker
- label: ham
  from: "Blivakker <nyhetsbrev@mail.blivakker.no>"
  subject: "Luke 14: gratis gave til deg 🎄"
  body: |
    Kun i dag: hårkur verdt 249 kr følger med alle bestillinger.
    [Åpne dagens luke](https://www.blivakker.no/julekalender)
    Avslutt abonnement
- label: ham
  from: "Kid Interiør <kundeklubb@mail.kid.no>"
  subject: "Medlemsdager: halv pris på gardiner og sengesett"
  body: |
    [Soverom](https://www.kid.no/s) [Stue](https://www.kid.no/st) [Hytte](https://www.kid.no/h)
    Siste frist søndag. Gjelder ikke allerede nedsatte varer. Meld deg av
- label: ham
  from: "Skatteetaten <ikkesvar@skatteetaten.no>"
  subject: "Skatteoppgjøret ditt er klart"
  body: |
    Hei,
    Du kan nå se skatteoppgjøret ved å logge inn på våre nettsider med ID-porten. Har du penger til gode, blir de utbetalt til kontoen du har registrert, vanligvis i løpet av en uke. Har du fått restskatt, finner du KID-nummer og betalingsfrist samme sted. Oppdager du feil, kan du endre skattemeldingen og levere på nytt. Vi sender aldri lenker til innlogging.
    Med vennlig hilsen Skatteetaten
- label: ham
  from: "Posten <noreply@posten.no>"
  subject: "Pakken er levert i postkassen"
  body: |
    Sendingen fra Norli ble levert klokken 12.41. Finner du den ikke, kan du sjekke [sporingen](https://sporing.posten.no).
- label: ham
  from: "DNB <noreply@dnb.no>"
  subject: "Vi endrer renten på boliglånet ditt"
  body: |
    Hei Håkon,
    Etter at Norges Bank satte ned styringsrenten, reduserer vi den nominelle renten på lånet ditt med 0,25 prosentpoeng. Endringen gjelder fra 25. august, og nytt terminbeløp ser du i nedbetalingsplanen. Renten på sparekontoen justeres tilsvarende. Du trenger ikke å gjøre noe, AvtaleGiro oppdateres automatisk. Hele varselet ligger i postkassen i nettbanken.
    Hilsen oss i DNB
- label: ham
  from: "Telenor <faktura@telenor.no>"
  subject: "Ny eFaktura på 648 kroner"
  body: |
    Regningen for mobilabonnementet forfaller 20. november. Husk å godkjenne den i nettbanken. Spesifisert forbruk finner du på Mine sider.
- label: ham
  from: "Gjensidige <kundeservice@gjensidige.no>"
  subject: "Vi trenger dokumentasjon i reisesaken din"
  body: |
    Hei Silje, takk for skademeldingen. For å behandle kravet om avbestilt ferie trenger vi legeerklæring og en bekreftelse fra flyselskapet på hva de har refundert. Last opp vedleggene på [din side](https://www.gjensidige.no/dinside) under saksnummer 4410882. Det er ingen egenandel på denne dekningen. Du får svar innen tre virkedager etter at vi har mottatt alt. God bedring!
- label: ham
  from: "Lagleder J12 <j12@aasen-il.no>"
  subject: "Dugnad og cup i helga"
  body: |
    Hei alle foreldre!
    Vi har kioskvakt lørdag fra ni til tre og mangler fortsatt to voksne og noen som kan lage vaffelrøre. Inntektene går til sommerens cuptur. Dopapiret som jentene skal selge, kan hentes i garasjen hos meg fra torsdag. Treningen er flyttet til kunstgresset, så ta med lue og votter. Gi beskjed hvis noen trenger skyss.
    Mvh Trond, pappaen til Emma
- label: ham
  from: "Eirik <eirik.haugen@online.no>"
  subject: "Savner deg"
  body: |
    Hei vennen min, fire dager igjen på plattformen. Tenker på deg hele tiden. Kos ungene fra meg. Glad i deg, nuss
- label: ham
  from: "Kari Moen <kari.moen@vestplan.no>"
  subject: "VS: Referat fra prosjektmøtet"
  attach: ["referat.docx"]
  body: |
    Hei Jon,
    Legger ved referatet. Kommunen ønsker en ny vurdering av overvannet før de sender planen på høring, så vi må nok skyve fristen et par uker. Rekker du å se på tegningene før torsdag? Jeg avspaserer fredag og har hjemmekontor mandag, men er tilgjengelig på telefon.

    > Har vi fått noen tilbakemelding fra saksbehandleren?

    Vennlig hilsen
    Kari Moen, seniorrådgiver
- label: ham
  from: "Tokmanni <uutiskirje@mail.tokmanni.fi>"
  subject: "Jättiale alkaa nyt! Klubilaisille -20 % lisäalennus"
  body: |
    Eikö viesti näy oikein? [Avaa selaimessa](https://www.tokmanni.fi/uk)
    Hei Tuula! Nyt kannattaa tulla ostoksille, sillä tuhannet tuotteet lähtevät poistohintaan.
    Suodatinkahvi 500 g, 3 pakettia 14 €
    Talouspaperi 16 rullaa 7,99 €
    Pussilakanasetti 12,99 €, norm. 24,99 €
    Lumikola 19,95 €
    Sukkalangat, ota 4 maksa 3
    [Katso kaikki tarjoukset](https://www.tokmanni.fi/tarjoukset)
    Osallistu myös arvontaan! Kaikkien viikon aikana sovellusta käyttäneiden kesken arvotaan kymmenen 200 euron lahjakorttia. Voittajille ilmoitetaan henkilökohtaisesti.
    Tilaa verkkokaupasta ja nouda myymälästä ilman toimituskuluja. Maksuton palautus 30 päivän ajan.
    Tarjoukset ovat voimassa sunnuntaihin asti tai niin kauan kuin tuotteita riittää. Rajoitus yksi erä per talous. Etua ei voi yhdistää muihin alennuksiin. Valikoima vaihtelee myymälöittäin. Pidätämme oikeuden hinnanmuutoksiin.
    Saat tämän viestin, koska olet antanut meille markkinointiluvan. Osoitelähde: Tokmanni Oy:n asiakasrekisteri, Mäntsälä. Tietosuojaseloste | [Peru uutiskirje](https://www.tokmanni.fi/peru)
- label: ham
  from: "K-Plussa <plussa@viesti.kesko.fi>"
  subject: "Viisinkertaiset pisteet viikonloppuna"
  body: |
    OmaPlussa-etusi odottavat: jauheliha, ruisleipä ja juusto nyt edullisemmin. Plussa-rahaa on kertynyt 18,40 €.
    [Aktivoi edut](https://www.k-ruoka.fi)
    Peruuta tilaus
- label: ham
  from: "Verkkokauppa.com <uutiskirje@verkkokauppa.com>"
  subject: "Ostoskoriisi jäi tuotteita"
  body: |
    Ilmankostutin odottaa vielä. Varastossa enää kolme kappaletta!
    [Jatka tilaukseen](https://www.verkkokauppa.com/fi/cart)
    Lopeta muistutukset
- label: ham
  from: "Viking Line <club@news.vikingline.fi>"
  subject: "Risteilylahja sinulle: hytti 0 €"
  body: |
    Hyvä kanta-asiakkaamme, kiitos kuluneesta vuodesta! Lahjaksi saat vuorokauden risteilyn Turusta enintään neljälle hengelle, lähdöt sunnuntaista torstaihin. Varaa samalla buffet ennakkohintaan ja hyödynnä myymälän makeis- ja tuoksutarjoukset. Toimi nopeasti, sillä paikkoja on rajoitetusti ja etu on lunastettava kuun loppuun mennessä.
    Tuotetunnus: KIITOS
    [Varaa matka](https://www.vikingline.fi/club)
    Etu on henkilökohtainen. Polttoainelisä veloitetaan erikseen, ikärajat voimassa. Muuta viestiasetuksia
- label: ham
  from: "Saunapuoti Vasta <kauppa@saunapuotivasta.fi>"
  subject: "Isänpäivän lahjat ilman postikuluja"
  body: |
    Tervehdys puodista!
    Vielä ehdit tilata isälle pellavaisen laudeliinan, tervasaippuan tai käsin tehdyn löylykauhan. Uutiskirjeen tilaajana saat koodilla LÖYLY ilmaisen toimituksen ja kaupan päälle pienen pullon saunatuoksua. Keskiviikkoon mennessä tehdyt tilaukset ehtivät perille ajoissa, ja paketoimme ne pyynnöstä veloituksetta. Kakkoslaadun kylpytakit myydään nyt puoleen hintaan.
    [Ostoksille](https://saunapuotivasta.fi)
    Lämpimin terveisin Maija ja Pekka
    Poistu postituslistalta
- label: ham
  from: "Stockmann <info@email.stockmann.com>"
  subject: "Hullut Päivät: ennakko-ostot alkavat klo 8 💛"
  body: |
    Muotia, kosmetiikkaa ja kodin klassikoita. Joka päivä uudet erät!
    [Selaa kuvastoa](https://www.stockmann.com)
    Peru uutiskirje
- label: ham
  from: "Musti ja Mirri <kaveri@mail.mustijamirri.fi>"
  subject: "Mitä Nalle piti uusista nappuloista?"
  body: |
    Arvostele ostamasi tuote, saat kiitokseksi viiden euron alennuskoodin. Seuraava ruokasäkki on sinulle ilmainen!
    [Anna palautetta](https://www.mustijamirri.fi/arvostelu)
    Peruuta viestit
- label: ham
  from: "Motonet <uutiskirje@mail.motonet.fi>"
  subject: "Pakkaset tulevat, akut ja lisävalot tarjouksessa"
  body: |
    Laita auto talvikuntoon! Älylaturi 39,90 €, sisätilanlämmitin 49,90 € ja tuulilasinpesuneste viisi litraa vain 3,99 €. Nastarenkaiden ostajalle asennus veloituksetta tämän viikon ajan. Kalastusosastolla pilkkivavat ja kairat ovat jo hyllyssä, ja kesän uistimet poistetaan jopa 60 prosentin alennuksella. Syötä rekisterinumerosi, niin näet sopivat varaosat.
    [Tutustu tarjouksiin](https://www.motonet.fi)
    Hinnat sisältävät arvonlisäveron. Jos et halua enää viestejämme, voit perua tilauksen tästä.
- label: ham
  from: "Posti <noreply@posti.fi>"
  subject: "Pakettisi on noudettavissa"
  body: |
    Lähetys odottaa Prisman automaatissa. Lokeron avauskoodi on 441 087. Nouda viimeistään tiistaina tai pidennä säilytysaikaa OmaPostissa.
- label: ham
  from: "Suomi.fi-viestit <noreply@suomi.fi>"
  subject: "Olet saanut uuden viestin Verohallinnolta"
  body: |
    Hei,
    sinulle on saapunut verotuspäätös. Voit lukea sen tunnistautumalla palveluun pankkitunnuksilla tai mobiilivarmenteella. Päätöksestä näet veronpalautuksen määrän ja maksupäivän tai mahdollisen jäännösveron eräpäivät. Tarkistathan samalla, että tilinumerosi on ajan tasalla OmaVerossa. Koska olet ottanut sähköiset viestit käyttöön, et saa asiakirjaa paperipostina. Turvallisuussyistä ilmoituksessa ei ole linkkiä.
    Tämä on automaattinen viesti, johon ei voi vastata.
- label: ham
  from: "Elisa <laskutus@elisa.fi>"
  subject: "Maksumuistutus liittymälaskusta"
  body: |
    Hyvä asiakkaamme,
    emme ole saaneet suoritusta laskuun, jonka eräpäivä oli 12.3. Avoin summa on 34,90 euroa ja muistutusmaksu 5 euroa. Käytäthän maksaessasi alkuperäistä viitenumeroa. Jos tarvitset lisää maksuaikaa, voit siirtää eräpäivää [OmaElisassa](https://elisa.fi/omaelisa). Mikäli olet jo maksanut laskun, tämä viesti on aiheeton. Huomioimme suoritukset, jotka on kirjattu tilillemme eiliseen mennessä.
    Ystävällisin terveisin Elisa
- label: ham
  from: "VR <noreply@vr.fi>"
  subject: "Tilausvahvistus Helsinki–Oulu"
  attach: ["matkalippu.pdf"]
  body: |
    Kiitos ostoksestasi! Juna lähtee perjantaina klo 14.24, vaunu 3, paikka 62. Lippu ja kuitti ovat liitteenä. Hyvää matkaa!
- label: ham
  from: "OP <noreply@op.fi>"
  subject: "Mobiiliavain otettiin käyttöön uudella laitteella"
  body: |
    Jos teit tämän itse, sinun ei tarvitse tehdä mitään. Muussa tapauksessa sulje tunnuksesi heti soittamalla sulkupalveluun.
- label: ham
  from: "Antti <antti.rautio@gmail.com>"
  subject: "Huomenta rakas"
  body: |
    Ikävä sinua, kulta. Laitan saunan lämpiämään, kun tulet illalla kotiin. Olet parasta mitä minulle on tapahtunut. Pusuja!
- label: ham
  from: "Jukka Niemi <jukka.niemi@iki.fi>"
  subject: "Re: [puuvene] Millä vuotava sauma tiiviiksi?"
  body: |
    Timo kirjoitti 4.5.2024 klo 18.20:
    > Vene oli talven sisällä ja nyt kölin vierestä näkyy päivä läpi. Uskaltaako laittaa massaa?

    Älä laita vielä mitään. Anna turvota viikko märkien säkkien kanssa ja katso vasta sitten. Jos rako ei umpeudu, niin pellavarivettä kevyesti ja tervaa päälle. Kova massa halkaisee laudan, kokemusta on. Voin lainata rautoja, olen rannassa lauantain talkoissa.

    t. Jukka
    --
    Yhdistyksen sähköpostilista
- label: ham
  from: "Minna Laakso <minna.laakso@tilitalo-aava.fi>"
  subject: "VS: Palaveri ja lomalistat"
  body: |
    Moi Sanna,
    torstai sopii hyvin, varasin meille pienen neuvotteluhuoneen kymmeneksi. Käydään samalla läpi kesän sijaisuudet, koska heinäkuussa palkanlaskentaan jää nyt vain yksi ihminen. Ehditkö vilkaista tilinpäätöksen luonnosta sitä ennen? Asiakkaalta puuttuu edelleen pari kuittia, laitoin niistä jo kyselyä. Huomenna olen etänä ja lähden kahdelta viemään poikaa hammaslääkäriin.
    Terveisin
    Minna Laakso, kirjanpitäjä

# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Zdravé klouby <poradna@klouby-leci.rest>"
  subject: "Lékárny tento gel tají před důchodci"
  body: |
    Bolí vás kolena, kyčle nebo záda? Známý ortoped promluvil: chrupavku lze obnovit doma za tři týdny, bez operace a bez prášků. Přírodní přípravek z kostivalu už pomohl 40 000 Čechů zahodit berle. Jen dnes se slevou 50 %, platba na dobírku. Pozor na padělky!
    [Objednat se slevou](https://klouby-leci.rest/o)
- label: spam
  from: "Lucka <ahoj@sousedky-flirt.xyz>"
  subject: "Jsem sama doma 😘"
  body: |
    Hledám nezávazný sex ve tvém okolí. Mrkni na moje nahé fotky, registrace je zdarma.
    [Můj profil](https://sousedky-flirt.xyz/l)
- label: spam
  from: "Neznámý <info@viveros-prado.es>"
  subject: "Vaše zařízení bylo napadeno"
  body: |
    Zdravím, mám pro vás špatnou zprávu. Před několika měsíci jsem získal přístup k vašemu počítači a přes webkameru jsem vás natočil při sledování porna. Video mohu jedním kliknutím rozeslat rodině, přátelům i kolegům. Pošlete 28 000 Kč v bitcoinech do peněženky bc1q00neplatnaadresa4 a vše smažu. Máte 48 hodin. Neodpovídejte a nechoďte na policii, nemá to smysl.
- label: spam
  from: "Česká spořitelna <george@atelier-roux.be>"
  subject: "Váš George klíč vyprší"
  body: |
    Vážený kliente, z bezpečnostních důvodů jsme dočasně omezili váš účet. Pro obnovení přístupu ověřte klientské číslo, heslo a kód z SMS. Pokud tak neučiníte, bude karta trvale zablokována.
    [Ověřit účet](https://atelier-roux.be/cs)
- label: spam
  from: "Alza Soutěž <vyhra@brenola.click>"
  subject: "Gratulujeme, vyhráli jste vysavač Dyson!"
  body: |
    Vyplňte krátký dotazník a zaplaťte jen poštovné 49 Kč.
    [Vyzvednout výhru](https://brenola.click/a)
- label: spam
  from: "Petr Doležal <obchod@regaly-vyprodej.eu>"
  subject: "Kancelářské židle a regály za polovinu"
  body: |
    Dobrý den, dovolujeme si Vás oslovit s nabídkou výprodeje skladu: kovové regály od 399 Kč, paletové vozíky, tonery, pracovní rukavice a reklamní propisky s potiskem. Doprava zdarma po celé ČR. Mohu Vám zaslat ceník?
    Váš kontakt jsme získali z veřejných zdrojů. Nepřejete-li si další obchodní sdělení, odpovězte NE.
- label: spam
  from: "Rychlá půjčka <schvaleno@penize-ihned.biz>"
  subject: "80 000 Kč bez registru a doložení příjmu"
  body: |
    Půjčíme každému, i v exekuci. Peníze na účtu do 10 minut.
    [Chci peníze](https://penize-ihned.biz)
- label: spam
  from: "Policie ČR <kriminalni.oddeleni.cz8@gmail.com>"
  subject: "Předvolání – trestní stíhání"
  attach: ["Predvolani.pdf"]
  body: |
    Jste obviněn z mravnostních trestných činů na internetu. Zašlete své odůvodnění do 72 hodin, jinak bude vydán zatykač a spis předán médiím.
- label: spam
  from: "Paní Věra Lindqvist <vera.dar1949@outlook.com>"
  subject: "Dar pro vás"
  body: |
    Milovaný příteli, jsem vdova umírající na rakovinu a nemám žádné dědice. Rozhodla jsem se darovat vám 2,5 milionu eur, abyste pomohl sirotkům a chudým. Napište mi své celé jméno, adresu a telefon, můj právník zařídí převod. Bůh vám žehnej.
- label: spam
  from: "Aftonbladet Ekonomi <nyhet@dagsnytt.velko.pro>"
  subject: "Riksbanken stämmer programledaren efter direktsändningen"
  body: |
    Han visste inte att mikrofonen fortfarande var på. I morgonsoffan avslöjade den folkkäre profilen kryphålet som gör vanliga svenskar till miljonärer på tre månader. Sändningen bröts efter ett samtal från banken. Med en insättning på bara 2 500 kronor handlar roboten med kryptovaluta åt dig dygnet runt. Undersköterskan Lena från Borås tog ut 84 000 kr första månaden och har sagt upp sig. Storbankerna är livrädda. Endast 12 platser kvar.
    [Läs den raderade intervjun](https://velko.pro/se)
- label: spam
  from: "Nordic Spins <vip@snurra-vinn.bet>"
  subject: "200 gratissnurr utan insättning"
  body: |
    Casino utan svensk licens och utan Spelpaus. Omsättningsfri bonus, uttag på 5 minuter.
    [Spela nu](https://snurra-vinn.bet)
- label: spam
  from: "Swedbank <kundkannedom@optica-luz.pe>"
  subject: "Ditt BankID har spärrats"
  body: |
    Bästa kund, enligt penningtvättslagen måste du uppdatera dina uppgifter. Eftersom du inte har svarat har vi begränsat ditt kort och Swish. Legitimera dig med säkerhetsdosan i dag för att undvika att kontot avslutas.
    [Verifiera](https://optica-luz.pe/sw)
- label: spam
  from: "Molnlagring <varning@p3.ostrevi.us>"
  subject: "Dina bilder raderas i natt"
  body: |
    Lagringsutrymmet är fullt och din betalning misslyckades. Få 50 GB extra för 20 kr.
    [Rädda mina filer](https://ostrevi.us/m)
- label: spam
  from: "Smal Nu <tips@magfett-bort.fun>"
  subject: "Gå ner 12 kilo på en månad utan träning"
  body: |
    Läkarna är chockade! Vingummit från Draknästet bränner magfettet medan du sover. Ingen diet, inga biverkningar, helt naturligt. Birgitta, 63, tappade tre klädstorlekar. Lagret är nästan slut, beställ i dag och få två burkar på köpet.
    [Prova gratis](https://magfett-bort.fun)
- label: spam
  from: "Emma <hej@hemlig-flirt.cam>"
  subject: "Vill du träffas i kväll?"
  body: |
    Kåta ensamma kvinnor nära dig söker diskret sex. Jag har skickat en fräck bild.
    [Öppna](https://hemlig-flirt.cam/e)
- label: spam
  from: "Lånehjälpen <besked@snabbcash-nu.biz>"
  subject: "Du är förhandsgodkänd för 150 000 kr"
  body: |
    Låna utan UC trots betalningsanmärkning och skuld hos Kronofogden. Pengarna på kontot samma dag, ingen säkerhet krävs. Ditt erbjudande gäller i 24 timmar.
    [Ansök här](https://snabbcash-nu.biz)
    Du får detta reklamutskick eftersom du deltagit i en tävling hos vår partner.
- label: spam
  from: "Okänd <post@imprenta-nieto.es>"
  subject: "Jag har filmat dig"
  body: |
    Hej. Jag har hackat din dator och spelat in dig via webbkameran när du besökte porrsidor. Jag har också alla dina kontakter. Överför 14 000 kr i bitcoin till plånboken bc1q00ogiltig62x inom två dygn, annars skickas videon till din familj och din arbetsgivare. Det är ingen idé att kontakta polisen.
- label: spam
  from: "Loopia <faktura@pizzeria-etna.ch>"
  subject: "Din domän stängs av"
  body: |
    Förnyelsen kunde inte debiteras. Betala 129 kr med kort omgående för att behålla webbplats och e-post.
    [Förnya](https://pizzeria-etna.ch/lp)
- label: spam
  from: "Sygeforsikring danmark <tilskud@refusion-dk.top>"
  subject: "Du har 1.185 kr. til gode"
  body: |
    Kære medlem, vi har forsøgt at udbetale dit tilskud, men dit betalingskort er udløbet. Opdater dine kortoplysninger senest i morgen, så pengene ikke går tabt. Vi beklager ulejligheden.
    [Modtag refusion](https://refusion-dk.top)
- label: spam
  from: "Matas Gave <vinder@ulmera.sbs>"
  subject: "Tillykke! Du er udvalgt til en gratis goodiebag"
  body: |
    Svar på 3 hurtige spørgsmål og få luksusprodukter til en værdi af 1.500 kr. Du betaler kun fragt. Kun 6 tilbage!
    [Hent din præmie](https://ulmera.sbs/m)
    Afmeld her
- label: spam
  from: "DR Nyheder <breaking@dagsavis.kolvi.pro>"
  subject: "Kendt tv-vært afslørede sin hemmelighed for åben skærm"
  body: |
    Nationalbanken forsøgte at stoppe udsendelsen, men det var for sent. Med et indskud på kun 1.900 kroner kan enhver dansker tjene 7.000 kr. om dagen på en automatisk bitcoin-platform. Det kræver ingen erfaring. Førtidspensionist Bent fra Randers blev gældfri på seks uger. Bankerne raser og vil have smuthullet lukket, så tilmeld dig, mens der stadig er ledige pladser.
    [Se det forbudte klip](https://kolvi.pro/dk)
- label: spam
  from: "BroBizz <betaling@bro-afgift.cyou>"
  subject: "Ubetalt passage på Storebælt"
  body: |
    Din bizz er deaktiveret. Betal 27 kr. i dag for at undgå rykkergebyr og inkasso.
    [Betal nu](https://bro-afgift.cyou)
- label: spam
  from: "Mette <skriv@fraekke-naboer.xyz>"
  subject: "Keder du dig også?"
  body: |
    Moden, fræk kvinde søger uforpligtende sjov i nærheden. Se mine private billeder, det er gratis.
    [Skriv til mig](https://fraekke-naboer.xyz)
- label: spam
  from: "Antivirus Center <advarsel@j2.sikrix.biz>"
  subject: "Dit abonnement er udløbet – 9 virus fundet"
  body: |
    Din computer er ikke længere beskyttet, og hackere kan stjæle dine adgangskoder. Forny nu med 80 % rabat, før dine filer bliver slettet.
    [Fjern virus](https://sikrix.biz/a)
- label: spam
  from: "Advokat Samuel Okoro <s.okoro.law@yahoo.com>"
  subject: "Arv efter afdød slægtning"
  body: |
    Kære ven, min afdøde klient bar samme efternavn som dig og efterlod 10,5 millioner dollars uden arvinger. Jeg ønsker at præsentere dig som nærmeste pårørende, så vi kan dele beløbet ligeligt. Det er helt risikofrit. Send venligst dit fulde navn og telefonnummer, og hold dette fortroligt.
- label: spam
  from: "Potens Shop <salg@haard-igen.ru>"
  subject: "Potenspiller uden recept"
  body: |
    Stærk rejsning hele natten. Billig Viagra, diskret levering, ingen told.
    http://haard-igen.ru
- label: spam
  from: "Elkjøp Kundeklubb <premie@tandrio.lat>"
  subject: "Gratulerer, du er trukket ut!"
  body: |
    Vi har prøvd å nå deg flere ganger. En splitter ny airfryer er reservert i ditt navn. Fullfør en kort spørreundersøkelse og betal kun 29 kr i frakt. Hvis du ikke svarer i dag, går premien videre til neste vinner.
    [Krev premien](https://tandrio.lat/e)
    Meld deg av her
- label: spam
  from: "AutoPASS <bompenger@ubetalt-passering.top>"
  subject: "Siste purring: ubetalte bompenger"
  body: |
    Kjøretøyet ditt har et utestående beløp på 46 kr. Betal innen 12 timer for å unngå gebyr og betalingsanmerkning.
    [Gjør opp nå](https://ubetalt-passering.top)
- label: spam
  from: "Politiet <etterforskning.kripos31@gmail.com>"
  subject: "Stevning – svar innen 48 timer"
  attach: ["Siktelse.pdf"]
  body: |
    Etter et databeslag er du siktet for seksuelle lovbrudd på internett. Send oss din begrunnelse på e-post. Uten svar vil vi utstede arrestordre, og navnet ditt blir offentliggjort i media.
- label: spam
  from: "Viking Casino <bonus@norskespinn.bet>"
  subject: "10 000 kr i velkomstbonus venter 🎰"
  body: |
    Få 300 gratisspinn uten innskudd. Raske uttak, ingen tapsgrenser. Kjell fra Bodø vant nettopp 2,1 millioner!
    [Hent bonusen](https://norskespinn.bet)
- label: spam
  from: "Helsetips <rad@leddfri.rest>"
  subject: "Vonde knær? Gjør dette før du legger deg"
  body: |
    Legene vil ikke at du skal vite det. Et enkelt kjerringråd bygger opp brusken på 14 dager og fjerner leddsmerter for godt. Tusenvis av nordmenn over 60 har allerede kastet krykkene. Prøv en måneds forbruk gratis, du betaler bare porto.
    [Ja takk, send prøvepakke](https://leddfri.rest)
- label: spam
  from: "Telenor <faktura@bistro-olive.gr>"
  subject: "Du har betalt regningen to ganger"
  body: |
    Hei kjære kunde, vi skylder deg 649 kr. Fyll inn kortnummer og engangskode for å få beløpet refundert.
    [Be om refusjon](https://bistro-olive.gr/tn)
- label: spam
  from: "VG Økonomi <sak@nyhetsblikk.torvi.pro>"
  subject: "Milliardæren angrer på det han sa på direkten"
  body: |
    Norges Bank krevde at innslaget ble fjernet. Nå kan vanlige folk tjene 60 000 kroner i uken på hans hemmelige kryptoplattform, helt uten forkunnskaper. Alt du trenger er 2 600 kr i startkapital. Vi testet selv og ble sjokkert over resultatet. Registreringen stenger ved midnatt.
    [Les hele saken](https://torvi.pro/no)
- label: spam
  from: "K-Ryhmä Arvonta <voitto@halmiro.sbs>"
  subject: "Onnittelut! Olet voittanut 500 € lahjakortin"
  body: |
    Hyvä asiakas, sinut on valittu tämän viikon onnekkaaksi voittajaksi. Vastaa lyhyeen kyselyyn ja lunasta palkintosi. Maksat vain 2 euron toimituskulut. Toimi nopeasti, tarjous päättyy tänään!
    [Lunasta palkinto](https://halmiro.sbs/k)
    Jos et halua enää viestejä, peruuta tilaus tästä.
- label: spam
  from: "OP Ryhmä <turvallisuus@hostal-nube.bo>"
  subject: "Tilisi on lukittu"
  body: |
    Havaitsimme epäilyttävän maksun 1 450 €. Jos et tehnyt sitä, peruuta maksu heti syöttämällä käyttäjätunnus, salasana ja avainluku.
    [Peruuta maksu](https://hostal-nube.bo/op)
- label: spam
  from: "Pikakasino <bonus@kierrokset.bet>"
  subject: "250 ilmaiskierrosta ilman talletusta"
  body: |
    Ei rekisteröitymistä, ei kierrätystä. Verovapaat voitot tilillesi viidessä minuutissa.
    [Pelaa heti](https://kierrokset.bet)
- label: spam
  from: "Iltalehti Talous <uutinen@paivanjuttu.norvi.pro>"
  subject: "Suomen Pankki haastoi juontajan oikeuteen"
  body: |
    Hän ei tiennyt, että mikrofoni oli yhä päällä. Suorassa lähetyksessä paljastui porsaanreikä, jolla tavalliset suomalaiset tienaavat tuhansia euroja viikossa. Tarvitset vain 250 euron alkutalletuksen, ja tekoäly käy kauppaa bitcoineilla puolestasi. Eläkeläinen Raimo Kouvolasta maksoi velkansa kuukaudessa. Pankit yrittävät poistaa tämän artikkelin. Paikkoja on jäljellä enää 15.
    [Lue sensuroitu haastattelu](https://norvi.pro/fi)
- label: spam
  from: "Sanna <viesti@salaseuraa.cam>"
  subject: "Oletko yksin tänä iltana?"
  body: |
    Tuhma varattu nainen etsii seksiseuraa läheltäsi. Katso alastonkuvani ilmaiseksi.
    [Avaa profiili](https://salaseuraa.cam/s)
- label: spam
  from: "Tuntematon <info@moveis-lago.pt>"
  subject: "Minulla on video sinusta"
  body: |
    Hei. Olen hakkeroinut laitteesi ja kuvannut sinua kameran kautta, kun vierailit aikuisviihdesivuilla. Lähetän tallenteen perheellesi ja työkavereillesi, ellet siirrä 1 200 euroa bitcoineina lompakkooni bc1q00eikelpaa39. Sinulla on 48 tuntia aikaa. Älä vastaa äläkä ota yhteyttä poliisiin.
- label: spam
  from: "Hoikka Olo <vinkki@rasvapois.fun>"
  subject: "Laihdu 10 kiloa ilman liikuntaa"
  body: |
    Lääkärit ovat ymmällään! Tämä luonnollinen kapseli polttaa vatsarasvaa nukkuessasi. Tilaa ilmainen näytepakkaus.
    [Kokeile nyt](https://rasvapois.fun)
- label: spam
  from: "Știri Exclusive <redactie@profit-energie.pro>"
  subject: "Orice român poate câștiga 9.000 lei pe lună din acțiuni Hidroelectrica"
  body: |
    Emisiunea a fost întreruptă după ce invitatul a dezvăluit în direct secretul pe care băncile îl ascund. Cu o investiție de numai 1.200 de lei primești dividende garantate în fiecare săptămână, fără să faci nimic. Platforma tranzacționează automat. Nea Vasile, pensionar din Bacău, și-a achitat toate datoriile într-o lună. Mai sunt doar 18 locuri. Completează formularul și răspunde la apelul consultantului.
    [Înscrie-te acum](https://profit-energie.pro)
- label: spam
  from: "FAN Courier <colet@livrare-locker.cfd>"
  subject: "Coletul nu a putut fi livrat"
  body: |
    Adresa este incompletă. Alegeți un locker și achitați taxa de 3,20 lei.
    [Reprogramează](https://livrare-locker.cfd)
- label: spam
  from: "Dedeman <premiu@sorvina.sbs>"
  subject: "Felicitări! Ai câștigat o trusă de scule"
  body: |
    Dragă client, ai fost selectat dintre mii de participanți. Răspunde la un scurt sondaj și revendică-ți cadoul. Plătești doar transportul. Grăbește-te, stocul este limitat!
    [Revendică premiul](https://sorvina.sbs/d)
    Dezabonare
- label: spam
  from: "Doctorul Casei <leac@vase-curate.rest>"
  subject: "Scapă de hipertensiune și varice în 21 de zile"
  body: |
    Un cardiolog renumit rupe tăcerea: pastilele din farmacii vă scurtează viața! Acest leac mănăstiresc curăță vasele de sânge, elimină paraziții și durerile articulare. Fără efecte secundare. Doar astăzi cu reducere de 50%, plata ramburs la curier.
    [Comandă tratamentul](https://vase-curate.rest)
- label: spam
  from: "Banca Transilvania <alerta@fleurs-marie.fr>"
  subject: "Contul dvs. a fost suspendat"
  body: |
    Stimate client, datele dumneavoastră au expirat. Pentru a evita blocarea definitivă a cardului, confirmați parola și codul primit prin SMS.
    [Actualizare date](https://fleurs-marie.fr/bt)
- label: spam
  from: "Cazino Regal <bonus@rotiri-gratis.bet>"
  subject: "500 de rotiri gratuite fără depunere"
  body: |
    Păcănele cu câștiguri uriașe și retragere instantă. Bonusul tău expiră la miezul nopții!
    [Joacă acum](https://rotiri-gratis.bet)
- label: spam
  from: "Doamna Elisabeta Morel <e.morel.donatie@gmail.com>"
  subject: "Donație pentru dumneavoastră"
  body: |
    Bună ziua iubite în Domnul, sunt o văduvă grav bolnavă și nu am moștenitori. Doresc să las suma de 1.700.000 euro unei persoane cinstite care să ajute orfanii. Trimiteți numele complet și numărul de telefon pentru ca notarul meu să înceapă transferul. Dumnezeu să vă binecuvânteze.
- label: spam
  from: "Andreea <pupici@intalniri-fierbinti.xyz>"
  subject: "Ești liber diseară?"
  body: |
    Sunt singură și caut o aventură discretă. Ți-am trimis poze fără haine 🔥
    [Vezi pozele](https://intalniri-fierbinti.xyz)
- label: spam
  from: "OTP Bank <biztonsag@taxi-riviera.hr>"
  subject: "Fiókját ideiglenesen felfüggesztettük"
  body: |
    Tisztelt Ügyfelünk! Gyanús belépést észleltünk az internetbankjában. Kérjük, 24 órán belül erősítse meg azonosítóját, jelszavát és bankkártyája adatait, ellenkező esetben számláját véglegesen zároljuk. Köszönjük együttműködését.
    [Adategyeztetés](https://taxi-riviera.hr/otp)
- label: spam
  from: "MVM Next <szamla@hatralek-rendezes.top>"
  subject: "Kikapcsolási értesítő"
  body: |
    Önnek 2 870 Ft lejárt tartozása van. Ha ma nem fizeti be kártyával, holnap kikapcsoljuk az áramot.
    [Befizetem](https://hatralek-rendezes.top)
- label: spam
  from: "Friss Hírek <szerk@napi-leleplezes.pro>"
  subject: "A jegybank beperelte a műsorvezetőt az élő adás után"
  body: |
    Nem tudta, hogy a mikrofon még be van kapcsolva. A népszerű sztár véletlenül elárulta, hogyan kereshet bárki havi kétmillió forintot munka nélkül. Elég 100 000 Ft kezdőtőke, a mesterséges intelligencia pedig automatikusan kereskedik a kriptovalutákkal. Az adást azonnal megszakították. Egy miskolci nyugdíjas három hét alatt kifizette az összes hitelét. Már csak 11 szabad hely maradt!
    [Regisztrálok](https://napi-leleplezes.pro)
- label: spam
  from: "Tesco Nyeremény <ajandek@pelvora.sbs>"
  subject: "Gratulálunk, Önt kisorsoltuk!"
  body: |
    Töltse ki rövid kérdőívünket, és vegye át ingyenes edénykészletét. Csak a szállítást kell fizetnie.
    [Kérem a nyereményt](https://pelvora.sbs/t)
- label: spam
  from: "Egészség Titka <tanacs@izulet-krem.rest>"
  subject: "Az orvosok eltitkolják: 2 hét alatt elmúlik az ízületi fájdalom"
  body: |
    Fáj a térde, a dereka? Ez a természetes balzsam újjáépíti a porcot műtét és injekció nélkül. Gyógyszertárban nem kapható, mert a gyógyszergyárak félnek tőle. Már 30 000 magyar dobta el a botját. Ma féláron rendelhető, fizetés utánvéttel.
    [Megrendelem](https://izulet-krem.rest)
- label: spam
  from: "Ismeretlen <iroda@pescados-mar.es>"
  subject: "Feltörtem az eszközét"
  body: |
    Üdvözlöm! Hónapok óta figyelem Önt. A kameráján keresztül felvettem, miközben pornóoldalakat nézett. Ha nem utal 450 000 forintot bitcoinban a bc1q00ervenytelen8 tárcába 48 órán belül, a videót elküldöm a családjának és a munkatársainak. Ne forduljon a rendőrséghez.
- label: spam
  from: "Férfierő <rendeles@potencia-bolt.icu>"
  subject: "Kőkemény merevedés recept nélkül"
  body: |
    Potencianövelő tabletták akciós áron, diszkrét csomagolásban. Hatás 15 perc alatt.
    http://potencia-bolt.icu
- label: spam
  from: "ΑΑΔΕ <epistrofi@mygov-foros.icu>"
  subject: "Δικαιούστε επιστροφή φόρου 428,60 €"
  body: |
    Αγαπητέ φορολογούμενε, μετά τον τελευταίο υπολογισμό προέκυψε ποσό προς επιστροφή. Η κατάθεση απέτυχε λόγω λανθασμένου IBAN. Επιλέξτε την τράπεζά σας και συνδεθείτε με τους κωδικούς e-banking εντός δύο ημερών, αλλιώς το ποσό θα χαθεί.
    [Λήψη επιστροφής](https://mygov-foros.icu)
- label: spam
  from: "Εθνική Τράπεζα <asfaleia@garage-meunier.fr>"
  subject: "Ο λογαριασμός σας έχει κλειδωθεί"
  body: |
    Εντοπίσαμε ύποπτη δραστηριότητα. Επιβεβαιώστε άμεσα τα στοιχεία της κάρτας σας για να αποφύγετε την οριστική απενεργοποίηση.
    [Επαλήθευση](https://garage-meunier.fr/nbg)
- label: spam
  from: "Ελληνική Αστυνομία <dioxi.ilektronikou.gr5@gmail.com>"
  subject: "ΚΛΗΣΗ ΣΕ ΑΠΟΛΟΓΙΑ"
  attach: ["Entalma.jpg"]
  body: |
    Σας ενημερώνουμε ότι έχει ασκηθεί ποινική δίωξη εναντίον σας για αδικήματα στο διαδίκτυο. Στείλτε τις αιτιολογήσεις σας εντός 72 ωρών, διαφορετικά θα εκδοθεί ένταλμα σύλληψης και ο φάκελος θα δοθεί στα μέσα ενημέρωσης.
- label: spam
  from: "Σκλαβενίτης Δώρα <doro@kermali.sbs>"
  subject: "Συγχαρητήρια! Κερδίσατε δωροεπιταγή 500 €"
  body: |
    Είστε ο τυχερός της ημέρας. Απαντήστε σε 4 ερωτήσεις και πληρώστε μόνο τα μεταφορικά.
    [Διεκδικήστε το δώρο](https://kermali.sbs/s)
- label: spam
  from: "Οικονομικά Νέα <eidiseis@apokalypsi-tora.pro>"
  subject: "Σάλος με όσα είπε ο παρουσιαστής στον αέρα"
  body: |
    Δεν ήξερε ότι το μικρόφωνο ήταν ανοιχτό. Αποκάλυψε την πλατφόρμα κρυπτονομισμάτων με την οποία κάθε Έλληνας μπορεί να βγάζει 900 ευρώ την ημέρα από το σπίτι. Η εκπομπή διακόπηκε και οι τράπεζες προσπαθούν να κατεβάσουν το βίντεο. Αρκεί μια κατάθεση 250 ευρώ, το κέρδος είναι εγγυημένο. Απομένουν μόνο 16 θέσεις.
    [Εγγραφή δωρεάν](https://apokalypsi-tora.pro)
- label: spam
  from: "Φυσική Υγεία <info@adynatisma-tora.fun>"
  subject: "Χάστε 14 κιλά χωρίς δίαιτα"
  body: |
    Οι γιατροί έμειναν άφωνοι! Οι σταγόνες που λιώνουν το λίπος της κοιλιάς ενώ κοιμάστε. Έκπτωση 50% μόνο σήμερα, πληρωμή με αντικαταβολή.
    [Παραγγελία](https://adynatisma-tora.fun)
- label: spam
  from: "Καζίνο Ολύμπου <bonus@dorean-spins.bet>"
  subject: "300 δωρεάν περιστροφές χωρίς κατάθεση"
  body: |
    Φρουτάκια, ρουλέτα και άμεσες αναλήψεις χωρίς ταυτοποίηση. Το μπόνους λήγει απόψε!
    [Παίξε τώρα](https://dorean-spins.bet)

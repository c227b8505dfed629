# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: spam
  from: "Portál dopravy <pokuta@edalnice-platba.top>"
  subject: "Neuhrazená pokuta za rychlost"
  body: |
    Vaše vozidlo bylo zaznamenáno radarem bez platné dálniční známky. Zaplaťte 800 Kč ještě dnes, jinak bude věc předána exekutorovi a přijdete o řidičský průkaz.
    [Uhradit pokutu](https://edalnice-platba.top)
- label: spam
  from: "Štíhlá linie <tip@hubnuti-hned.fun>"
  subject: "Zhubněte 15 kg za měsíc bez cvičení"
  body: |
    Výživoví poradci zuří! Studentka z Brna objevila kapky, které spalují tuk na břiše během spánku. Jezte, co chcete, žádný jojo efekt. Výrobek je čistě přírodní a klinicky ověřený. Akce 2+1 zdarma končí o půlnoci, skladem posledních 17 balení.
    [Chci zhubnout](https://hubnuti-hned.fun)
- label: spam
  from: "Úložiště Cloud <upozorneni@d5.kravin.us>"
  subject: "Vaše fotografie budou smazány"
  body: |
    Úložiště je plné a předplatné vypršelo. Aktualizujte platební údaje ještě dnes.
    [Zachránit soubory](https://kravin.us)
- label: spam
  from: "Dotace na fotovoltaiku <info@m.slunce-zdarma.info>"
  subject: "Majitelé domů ve vašem kraji už za elektřinu neplatí"
  body: |
    Dodavatelé energií nechtějí, abyste to věděli. Stát vám přispěje až 200 000 Kč na solární panely a tepelné čerpadlo, vše vyřídíme na klíč a bez zálohy. Peníze v programu docházejí! Zadejte PSČ a telefon.
    [Ověřit nárok](https://slunce-zdarma.info)
    Tento e-mail jste obdrželi jako účastník soutěže našeho partnera. Odhlásit
- label: spam
  from: "Kasino Zlatý Lev <bonus@zatocky.bet>"
  subject: "250 volných zatočení bez vkladu"
  body: |
    Bonus 5 000 Kč za registraci, výhry vyplácíme ihned a bez ověření.
    [Hrát](https://zatocky.bet)
- label: spam
  from: "WEDOS <fakturace@pastelaria-rio.pt>"
  subject: "Vaše doména bude zrušena"
  body: |
    Vážený zákazník, automatické prodloužení se nezdařilo. Pokud do 48 hodin nezaplatíte kartou, web i e-mailové schránky budou nenávratně odstraněny.
    [Prodloužit](https://pastelaria-rio.pt/w)
- label: spam
  from: "Pevná erekce <lekarna@muzska-sila.icu>"
  subject: "V posteli jako zamlada"
  body: |
    Prášky na potenci bez předpisu, účinek 36 hodin. Diskrétní balení.
    http://muzska-sila.icu
- label: spam
  from: "Skatteverket <aterbaring@skatt-utbetalning.icu>"
  subject: "Din skatteåterbäring på 3 742 kr väntar"
  body: |
    Hej, vi har inte kunnat betala ut ditt överskott eftersom kontouppgifter saknas. Ange ditt kortnummer och signera inom två dagar, därefter förfaller beloppet till staten.
    [Begär utbetalning](https://skatt-utbetalning.icu)
- label: spam
  from: "Solcellskollen <erbjudande@n.villa-bidrag.info>"
  subject: "Villaägare i ditt område slipper elräkningen"
  body: |
    Elbolagen hatar det här knepet! Nu söker vi 40 hus som vill få solceller, batteri och värmepump utan kontantinsats. Bidraget tar snart slut. Fyll i ditt postnummer så ringer upp till fyra installatörer med kostnadsfria offerter.
    [Se om ditt tak kvalificerar](https://villa-bidrag.info)
    Adresskälla: Leadfabriken Ltd. Avsluta utskick
- label: spam
  from: "Biltema <verktyg@grenvia.lat>"
  subject: "Sista påminnelsen: din verktygslåda"
  body: |
    [Bekräfta din vinst här](https://grenvia.lat)
    Endast 3 kvar
- label: spam
  from: "Fru Ingrid Dawson <ingrid.gava@outlook.com>"
  subject: "Donation till dig"
  body: |
    Käraste vän, jag är en döende änka utan barn och vill skänka min makes förmögenhet på 38 miljoner kronor till en ärlig människa som hjälper föräldralösa. Gud har lett mig till dig. Skicka ditt fullständiga namn och telefonnummer så kontaktar min advokat dig om arvet.
- label: spam
  from: "Oskar Lind <oskar@motesbokarna-tillvaxt.se>"
  subject: "Har ni plats för fler kunder?"
  body: |
    Hej! Jag snubblade över ert bolag och ville bara följa upp mitt förra mejl. Vi bokar 20 kvalificerade säljmöten i månaden åt er och tar er till första sidan på Google, annars betalar ni inget. Har du en kvart på torsdag? Svara nej tack om du inte vill höra mer.
- label: spam
  from: "Apotek Diskret <order@stark-man.ru>"
  subject: "Potensmedel receptfritt"
  body: |
    Stenhårt stånd hela natten. Snabb leverans i neutralt kuvert, bonuspiller ingår.
    http://stark-man.ru
- label: spam
  from: "Polismyndigheten <utredning.noa77@gmail.com>"
  subject: "Kallelse – brottsmisstanke"
  attach: ["Stamning.pdf"]
  body: |
    Du är misstänkt för sexualbrott på nätet. Inkom med din förklaring inom 72 timmar, annars utfärdas en arresteringsorder.
- label: spam
  from: "Viaplay <konto@taller-nunez.uy>"
  subject: "Ditt abonnemang har pausats"
  body: |
    Kortet nekades. Uppdatera betalningen nu och få tolv månader för 25 kr.
    [Återaktivera](https://taller-nunez.uy/v)
- label: spam
  from: "GLS Danmark <pakke@omlevering.mom>"
  subject: "Din pakke er tilbageholdt"
  body: |
    Adressen er ufuldstændig. Betal 14,95 kr. for ny levering, ellers sendes pakken retur.
    [Bestil levering](https://omlevering.mom)
- label: spam
  from: "Ukendt <kontakt@ceramica-sur.cl>"
  subject: "Jeg har optaget dig"
  body: |
    Hej. For nogle måneder siden fik jeg adgang til dine enheder, og jeg har filmet dig gennem dit webcam, mens du så porno. Med ét klik kan jeg sende videoen til din familie, dine venner og kolleger. Overfør 9.500 kr. i bitcoin til bc1q00ugyldig51 inden 48 timer, så sletter jeg det hele. Det nytter ikke at gå til politiet eller nulstille computeren.
- label: spam
  from: "Slank Hurtigt <tilbud@mavefedt-vaek.fun>"
  subject: "Tab 11 kilo på fire uger uden motion"
  body: |
    Lægerne er målløse! Vingummierne fra Løvens Hule forbrænder fedtet, mens du sover, og lindrer samtidig ømme led. Ingen kur, ingen bivirkninger. Hanne på 61 kan passe sin brudekjole igen. Bestil en gratis prøvepakke, før lageret er tomt.
    [Ja tak](https://mavefedt-vaek.fun)
- label: spam
  from: "Kongelig Casino <bonus@spil-uden-rofus.bet>"
  subject: "Spil uden om ROFUS – 200 gratis spins"
  body: |
    Ingen indbetaling, ingen grænser, lynhurtig udbetaling af gevinster.
    [Hent bonus](https://spil-uden-rofus.bet)
- label: spam
  from: "Skattestyrelsen <udbetaling@tastselv-retur.icu>"
  subject: "Overskydende skat kan ikke udbetales"
  body: |
    Kære skatteyder, din årsopgørelse viser, at du skal have 2.946 kr. tilbage. Din NemKonto kunne ikke godkendes. Indtast dit kortnummer senest fredag, ellers bortfalder beløbet.
    [Få pengene](https://tastselv-retur.icu)
- label: spam
  from: "Lån Nu <svar@kviklaan-trods-rki.biz>"
  subject: "Du er godkendt til 75.000 kr."
  body: |
    Lån penge trods RKI, uden sikkerhed og lønsedler. Udbetaling i dag.
    [Ansøg](https://kviklaan-trods-rki.biz)
- label: spam
  from: "Kontorlageret <salg@haeve-saenke-rest.eu>"
  subject: "Restparti af hæve-sænkeborde"
  body: |
    Til den indkøbsansvarlige. Vi rydder lageret efter en konkurs: kontorstole, reoler, printerpapir og toner til under halv pris. Fri fragt og en kaffemaskine oveni ved køb inden fredag. Må jeg sende en prisliste? Vi har fundet jeres adresse i CVR. Svar NEJ for at blive slettet.
- label: spam
  from: "Posten Norge <sending@tollgebyr-no.cfd>"
  subject: "Pakken din er stoppet i tollen"
  body: |
    Betal 24 kr i fortolling innen i kveld, ellers blir sendingen returnert.
    [Frigi pakken](https://tollgebyr-no.cfd)
- label: spam
  from: "DNB <sikkerhet@vinoteca-mar.es>"
  subject: "BankID-en din utløper i dag"
  body: |
    Kjære kunde, på grunn av hvitvaskingsloven må du bekrefte identiteten din på nytt. Oppgi fødselsnummer, engangskode og personlig passord. Hvis du ikke gjør dette, blir kort og nettbank sperret uten ytterligere varsel.
    [Forny BankID](https://vinoteca-mar.es/d)
- label: spam
  from: "Silje <hei@frekke-damer.xyz>"
  subject: "Lyst på besøk i kveld?"
  body: |
    Gift, men ensom. Ser etter et diskret eventyr uten forpliktelser. Nakenbildene mine ligger her 😘
    [Se profilen](https://frekke-damer.xyz)
- label: spam
  from: "Skylagring <varsel@e8.nubrel.us>"
  subject: "Bildene dine slettes om 24 timer"
  body: |
    Vi kunne ikke fornye abonnementet ditt, og lagringsplassen er full. Virusbeskyttelsen har også utløpt. Oppdater betalingsmåten nå for å beholde minnene dine, og få 50 GB ekstra for 19 kr.
    [Behold filene](https://nubrel.us)
- label: spam
  from: "Refinansiering <tilbud@r.gjeldfri-raskt.biz>"
  subject: "Lån opptil 600 000 kr, selv med inkasso"
  body: |
    Sliter du med dyre smålån og kredittkort? Alle får svar på minuttet, ingen kredittsjekk. Søknaden din er allerede forhåndsgodkjent.
    [Få pengene i dag](https://gjeldfri-raskt.biz)
    Du mottar denne reklamen fordi du deltok i en konkurranse hos en samarbeidspartner.
- label: spam
  from: "Advokat James Bello <j.bello.chambers@yahoo.com>"
  subject: "Uavhentet arv"
  body: |
    Kjære venn, min avdøde klient hadde samme etternavn som deg og etterlot seg 9,2 millioner dollar. Banken vil beslaglegge midlene hvis ingen arving melder seg. Jeg foreslår at vi deler likt. Dette er helt lovlig og uten risiko. Send meg navn, alder og yrke i fortrolighet.
- label: spam
  from: "Helsenorge <frikort@egenandel-retur.top>"
  subject: "Du får tilbake 1 260 kr i egenandeler"
  body: |
    Registrer bankkortet ditt innen 48 timer for å motta pengene.
    [Registrer kort](https://egenandel-retur.top)
- label: spam
  from: "Posti <lahetys@toimitusmaksu.mom>"
  subject: "Pakettiasi ei voitu toimittaa"
  body: |
    Osoite on puutteellinen. Maksa 1,90 euron käsittelymaksu, tai lähetys palautetaan.
    [Maksa nyt](https://toimitusmaksu.mom)
- label: spam
  from: "OmaKanta <tiedot@terveys-paivitys.icu>"
  subject: "Kela-korttisi vanhenee"
  body: |
    Arvoisa asiakas, tietosi on päivitettävä välittömästi. Muussa tapauksessa reseptisi mitätöidään ja etuuksien maksaminen keskeytetään. Kirjaudu pankkitunnuksilla alla olevasta linkistä ja hyväksy vahvistuspyyntö sovelluksessa.
    [Päivitä tiedot](https://terveys-paivitys.icu)
- label: spam
  from: "Lainaa Heti <paatos@vippi-kaikille.biz>"
  subject: "Sinulle on myönnetty 15 000 €"
  body: |
    Lainaa ilman vakuuksia, myös luottotiedottomille. Rahat tilillä vartissa. Tarjous on voimassa vain tänään.
    [Nosta laina](https://vippi-kaikille.biz)
    Osoitelähde: kumppanin kilpailurekisteri.
- label: spam
  from: "Nivelapu <terveys@kivuton-polvi.rest>"
  subject: "Apteekit salaavat tämän nivelkivun hoidon"
  body: |
    Särkeekö polvia tai selkää? Unohdettu kansanlääke korjaa ruston kolmessa viikossa ilman leikkausta. Jo 20 000 suomalaista on luopunut särkylääkkeistä. Sama voide palauttaa myös mieskunnon. Tilaa nyt puoleen hintaan, varasto on loppumassa.
    [Tilaa tästä](https://kivuton-polvi.rest)
- label: spam
  from: "Pilvipalvelu <varoitus@s1.tallenix.us>"
  subject: "Kuvasi poistetaan tänään"
  body: |
    Tallennustila on täynnä ja virustorjunta on vanhentunut. Uusi tilaus 80 % alennuksella.
    [Pelasta tiedostot](https://tallenix.us)
- label: spam
  from: "Rouva Helena Martin <helena.lahjoitus@gmail.com>"
  subject: "Lahjoitus sinulle"
  body: |
    Rakas ystävä, olen parantumattomasti sairas leski, eikä minulla ole perillisiä. Haluan lahjoittaa 3,4 miljoonaa euroa rehelliselle ihmiselle hyväntekeväisyyteen. Lähetä koko nimesi ja puhelinnumerosi, niin asianajajani ottaa yhteyttä. Jumala siunatkoon sinua.
- label: spam
  from: "Poliisihallitus <rikostutkinta.fi29@gmail.com>"
  subject: "HAASTE"
  attach: ["Syyte.jpg"]
  body: |
    Sinua epäillään seksuaalirikoksesta verkossa. Vastaa 48 tunnin kuluessa, tai annamme pidätysmääräyksen.
- label: spam
  from: "Poliția Română <directia.cyber.ro6@gmail.com>"
  subject: "CITAȚIE – dosar penal"
  attach: ["Citatie.pdf"]
  body: |
    În urma unei percheziții informatice sunteți acuzat de infracțiuni sexuale pe internet. Trimiteți justificările în 72 de ore, altfel vom emite mandat de arestare și vom anunța presa și familia.
- label: spam
  from: "Necunoscut <office@druckerei-falk.de>"
  subject: "Te-am filmat"
  body: |
    Salut! Am spart dispozitivul tău acum câteva luni și te-am înregistrat prin cameră în timp ce vizitai site-uri pentru adulți. Am și lista ta de contacte. Dacă nu vrei ca rudele și colegii să vadă filmarea, transferă 5.000 de lei în bitcoin în portofelul bc1q00adresafalsa7. Ai două zile. Nu răspunde și nu merge la poliție.
- label: spam
  from: "Credit Rapid <aprobat@bani-pe-loc.biz>"
  subject: "Împrumut doar cu buletinul"
  body: |
    Până la 40.000 lei, chiar și cu istoric negativ sau popriri. Banii în 10 minute.
    [Aplică](https://bani-pe-loc.biz)
- label: spam
  from: "Siluetă de Vis <oferta@slabeste-usor.fun>"
  subject: "Slăbești 15 kg fără dietă și fără sport"
  body: |
    Nutriționiștii sunt uluiți! O linguriță seara topește grăsimea de pe burtă și taie pofta de mâncare. Produs sută la sută natural, recomandat de vedete. Lasă numărul de telefon și primești al doilea flacon cadou.
    [Vreau să slăbesc](https://slabeste-usor.fun)
- label: spam
  from: "Digi <factura@horno-real.es>"
  subject: "Serviciile vor fi întrerupte mâine"
  body: |
    Plata abonamentului a fost respinsă. Reintroduceți cardul pentru a evita deconectarea.
    [Plătește](https://horno-real.es/d)
- label: spam
  from: "Mihai Dobre <oferte@rafturi-depozit.eu>"
  subject: "Lichidare de stoc: scaune de birou și rafturi"
  body: |
    Bună ziua, vă propunem rafturi metalice, transpalete, hârtie copiator, tonere și agende personalizate la prețuri de importator, cu transport gratuit. Oferim și baze de date cu 700.000 de firme. Acest mesaj nu este spam, adresa dvs. a fost găsită în surse publice. Pentru dezabonare răspundeți cu NU.
- label: spam
  from: "Stocare Cloud <alerta@f2.norvia.us>"
  subject: "Fotografiile tale vor fi șterse"
  body: |
    Spațiul este plin, iar antivirusul a expirat. Reînnoiește acum cu 9 lei.
    [Păstrează fișierele](https://norvia.us)
- label: spam
  from: "NAV <visszaterites@ado-ugyfelkapu.icu>"
  subject: "86 400 Ft adó-visszatérítésre jogosult"
  body: |
    Tisztelt Adózó! Az utalás hibás számlaszám miatt meghiúsult. Válassza ki bankját, és lépjen be két napon belül, különben az összeg elvész.
    [Visszatérítés igénylése](https://ado-ugyfelkapu.icu)
- label: spam
  from: "Niki <szia@titkos-randi.xyz>"
  subject: "Ráérsz ma este?"
  body: |
    Unatkozó háziasszony vagyok, diszkrét szexpartnert keresek a közelben. Küldtem pár meztelen képet.
    [Megnézem](https://titkos-randi.xyz)
- label: spam
  from: "Napelem Pályázat <info@h.rezsi-nulla.info>"
  subject: "Nullázza le a villanyszámláját önerő nélkül"
  body: |
    Az Ön települése is bekerült a programba! Akár 5 millió forint vissza nem térítendő támogatás napelemre, hőszivattyúra és ingyenes padlásszigetelésre. A keret hamarosan kimerül. Adja meg telefonszámát, és tanácsadónk visszahívja.
    [Jogosult vagyok?](https://rezsi-nulla.info)
    Levelünket azért kapta, mert részt vett partnerünk nyereményjátékán. Leiratkozás
- label: spam
  from: "Arany Kaszinó <bonusz@ingyen-porgetes.bet>"
  subject: "200 ingyenes pörgetés befizetés nélkül"
  body: |
    150 000 Ft üdvözlő bónusz, azonnali kifizetés. Csak ma éjfélig!
    [Játszom](https://ingyen-porgetes.bet)
- label: spam
  from: "Özvegy Margit Laurent <margit.adomany@outlook.com>"
  subject: "Adomány az Ön részére"
  body: |
    Kedves barátom, halálos beteg vagyok, és nincs örökösöm. Elhunyt férjem 2,6 millió eurót hagyott rám, amelyet egy becsületes, istenfélő embernek szeretnék ajándékozni, hogy árvákon segítsen. Kérem, küldje el teljes nevét és címét a közjegyzőmnek. Isten áldja.
- label: spam
  from: "Karcsú Leszek <akcio@zsiregeto-csepp.fun>"
  subject: "Mínusz 14 kiló diéta nélkül"
  body: |
    A dietetikusok döbbenten állnak! Alvás közben olvad a hasi zsír. Kettőt fizet, hármat kap.
    [Kipróbálom](https://zsiregeto-csepp.fun)
- label: spam
  from: "Rendőrség <nyomozo.iroda.hu3@gmail.com>"
  subject: "Idézés büntetőügyben"
  attach: ["Idezes.pdf"]
  body: |
    Ön ellen internetes bűncselekmény miatt eljárás indult. Ha 72 órán belül nem válaszol, elfogatóparancsot adunk ki.
- label: spam
  from: "ΔΕΗ <logariasmos@epistrofi-revma.top>"
  subject: "Διπλή χρέωση στον λογαριασμό ρεύματος"
  body: |
    Αγαπητέ καταναλωτή, πληρώσατε δύο φορές κατά λάθος. Για να λάβετε πίσω 87,30 € συμπληρώστε τον αριθμό της κάρτας και τον κωδικό που θα έρθει στο κινητό σας. Ο σύνδεσμος λήγει σε 12 ώρες.
    [Αίτηση επιστροφής](https://epistrofi-revma.top)
- label: spam
  from: "Άγνωστος <info@moebel-kranz.at>"
  subject: "Σε έχω καταγράψει"
  body: |
    Γεια σου. Είμαι χάκερ και εδώ και μήνες έχω πρόσβαση στη συσκευή σου. Σε βιντεοσκόπησα από την κάμερα ενώ έβλεπες πορνό. Αν δεν στείλεις 1.100 ευρώ σε bitcoin στο πορτοφόλι bc1q00akyro44 μέσα σε 48 ώρες, το βίντεο θα πάει σε συγγενείς, φίλους και συναδέλφους. Μην απαντήσεις και μην πας στην αστυνομία.
- label: spam
  from: "Μαρία <geia@kryfes-gnorimies.xyz>"
  subject: "Είσαι μόνος απόψε;"
  body: |
    Παντρεμένη ψάχνει διακριτική περιπέτεια κοντά σου. Δες τις γυμνές φωτογραφίες μου 💋
    [Το προφίλ μου](https://kryfes-gnorimies.xyz)
- label: spam
  from: "Υγιείς Αρθρώσεις <giatros@xoris-pono.rest>"
  subject: "Το μυστικό που κρύβουν τα φαρμακεία"
  body: |
    Πονάνε τα γόνατα και η μέση σας; Μοναχός από το Άγιο Όρος αποκαλύπτει την κρέμα που αναπλάθει τον χόνδρο σε τρεις εβδομάδες, χωρίς χειρουργείο και παρενέργειες. Χιλιάδες συνταξιούχοι πέταξαν το μπαστούνι. Αφήστε το τηλέφωνό σας και αποκτήστε τη στη μισή τιμή.
    [Θέλω την προσφορά](https://xoris-pono.rest)
- label: spam
  from: "Κυρία Ελένη Robert <eleni.dorea@gmail.com>"
  subject: "Δωρεά και κληρονομιά"
  body: |
    Αγαπημένε εν Χριστώ, είμαι χήρα με καρκίνο στο τελικό στάδιο και δεν έχω παιδιά. Επιθυμώ να σας αφήσω 2.900.000 ευρώ για τα ορφανά. Στείλτε ονοματεπώνυμο και διεύθυνση στον δικηγόρο μου.
- label: spam
  from: "Cosmote <pontoi@dora-lixi.cyou>"
  subject: "Οι πόντοι σας λήγουν σήμερα"
  body: |
    Εξαργυρώστε τους με ένα κινητό, πληρώνοντας μόνο 1,95 €.
    [Εξαργύρωση](https://dora-lixi.cyou)
- label: spam
  from: "Άμεσο Δάνειο <daneia.idiotis@outlook.com>"
  subject: "Δάνειο με 2% ακόμα και με Τειρεσία"
  body: |
    Ιδιώτης προσφέρει από 3.000 έως 400.000 ευρώ χωρίς εγγυητή, σε 48 ώρες. Προκαταβάλλετε μόνο τα έξοδα φακέλου. Απαντήστε με ποσό και τηλέφωνο.

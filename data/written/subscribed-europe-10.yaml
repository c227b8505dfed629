# Model-written and model-labelled, for training only. Senders, links and numbers are invented.
- label: ham
  from: "eMAG <newsletter@news.emag.ro>"
  subject: "🔥 Revoluția Prețurilor: până la 50% reducere + voucher de 100 lei"
  body: |
    Nu vezi imaginile? [Deschide în browser](https://www.emag.ro/nl)
    Salut, Andrei! Doar trei zile ai mii de oferte la electrocasnice, telefoane și articole pentru casă. Grăbește-te, stocurile sunt limitate!
    Televizor LED 139 cm 1.399,99 lei
    Mașină de spălat rufe 8 kg 1.249,99 lei
    Anvelope de iarnă de la 189,99 lei
    Detergent capsule, 74 de spălări 79,99 lei
    [Vezi ofertele](https://www.emag.ro/campanie)
    Plătește în rate fără dobândă. Cu Genius ai livrare gratuită la easybox și retur în 60 de zile.
    Voucherul este valabil pentru o singură comandă de minimum 1.000 lei, nu se cumulează cu alte promoții și nu poate fi preschimbat în bani. Prețurile includ TVA și taxa verde. Fotografiile au caracter informativ. Consultă regulamentul campaniei.
    Ai primit acest mesaj deoarece te-ai abonat la comunicările noastre comerciale. Pentru dezabonare [apasă aici](https://www.emag.ro/dezabonare). Dante International SA, București | Politica de confidențialitate | ANPC
- label: ham
  from: "Dedeman <newsletter@mail.dedeman.ro>"
  subject: "Noul catalog: totul pentru grădină"
  body: |
    Motocoase, mobilier de terasă, gresie și vopsea lavabilă la prețuri speciale.
    [Răsfoiește catalogul](https://www.dedeman.ro/catalog)
    Dezabonare
- label: ham
  from: "Fashion Days <news@mail.fashiondays.ro>"
  subject: "Ai uitat ceva în coș 👀"
  body: |
    Rochia ta e aproape epuizată. Finalizează comanda azi cu extra 20% reducere!
    [Înapoi la coș](https://www.fashiondays.ro/cart)
    Mă dezabonez
- label: ham
  from: "Cămara Bunicii Ana <comenzi@camarabuniciiana.ro>"
  subject: "Zacusca de anul acesta e gata, 5+1 cadou"
  body: |
    Dragii noștri,
    am copt vinetele pe jar și am umplut rafturile! Până duminică, la cinci borcane cumpărate îl primiți pe al șaselea din partea casei. Avem și dulceață de cireșe amare, sirop de cătină și murături, toate fără conservanți. Transportul este gratuit peste 200 de lei, iar plata se poate face ramburs la curier.
    [Comandă acum](https://camarabuniciiana.ro)
    Cu drag, Ana și Mihai
    Nu mai doriți vești de la noi? Dezabonare
- label: ham
  from: "Farmacia Tei <newsletter@farmaciatei.ro>"
  subject: "Punctele tale de fidelitate expira curand"
  body: |
    Buna, Ioana! Ai acumulat 46 de puncte pe care le poti folosi pana la sfarsitul lunii. Profita de reduceri de pana la 40% la dermatocosmetice, vitamine pentru imunitate si produse pentru bebelusi. La doua creme din gama promotionala primesti cadou o apa micelara si intri automat in tragerea la sorti pentru un weekend la munte.
    [Descopera promotiile](https://comenzi.farmaciatei.ro)
    Cititi cu atentie prospectul. In limita stocului disponibil. Dezabonare
- label: ham
  from: "Cărturești <newsletter@carturesti.ro>"
  subject: "La mulți ani! Un cadou de ziua ta"
  body: |
    Ai 15% reducere la cărți, ceaiuri și viniluri, timp de șapte zile.
    [Alege-ți cadoul](https://carturesti.ro)
    Dezabonare
- label: ham
  from: "Kaufland România <newsletter@mail.kaufland.ro>"
  subject: "Scanează cardul și câștigă premii pe loc"
  body: |
    Dragă Elena, de miercuri te așteaptă cupoane noi: ulei de floarea-soarelui 5,99 lei, ceafă de porc 19,90 lei/kg și cozonac cu nucă la jumătate de preț. La fiecare 100 de lei cheltuiți primești un loz digital. Poți câștiga unul dintre cele 500 de vouchere de cumpărături sau marele premiu, o mașină electrică!
    [Activează cupoanele](https://www.kaufland.ro/card)
    Regulamentul oficial este disponibil gratuit pe site. Renunță la newsletter
- label: ham
  from: "Altex <review@mail.altex.ro>"
  subject: "Ești mulțumit de espressorul cumpărat?"
  body: |
    Părerea ta contează! Acordă o notă și ajută alți clienți să aleagă.
    [Scrie o recenzie](https://altex.ro/review)
    Dezabonare
- label: ham
  from: "Sameday <noreply@sameday.ro>"
  subject: "Coletul tău a ajuns în easybox"
  body: |
    Îl poți ridica până joi, ora 20:00, cu PIN-ul 4K7T2Q. AWB 4EMG11882044.
    [Urmărește expedierea](https://sameday.ro/awb)
- label: ham
  from: "DIGI <facturare@digi.ro>"
  subject: "Factura dumneavoastră a fost emisă"
  attach: ["factura_44108827.pdf"]
  body: |
    Stimate client,
    vă informăm că factura pentru serviciile de internet, televiziune și telefonie mobilă aferentă lunii mai este atașată acestui mesaj. Totalul de plată este 96,50 lei, din care 12,00 lei sold restant, cu scadența la 30 iunie. Puteți achita online în [contul dumneavoastră](https://www.digi.ro/my-account), prin virament bancar sau la casierie. Cod client: 7710442.
    Vă mulțumim că folosiți serviciile noastre.
- label: ham
  from: "ANAF <autoritate.mfp@mfinante.ro>"
  subject: "Document nou in Spatiul Privat Virtual"
  body: |
    A fost emisa recipisa pentru Declaratia unica depusa de dumneavoastra. O puteti descarca dupa autentificare, din sectiunea Mesaje. Nu raspundeti acestui e-mail.
- label: ham
  from: "Banca Transilvania <noreply@btrl.ro>"
  subject: "Actul tău de identitate expiră luna viitoare"
  body: |
    Salut, Cristina,
    din evidențele noastre, cartea ta de identitate este valabilă până pe 18 aprilie. După ce o primești pe cea nouă, actualizează-ți datele direct din aplicația BT Pay sau în orice sucursală, ca să îți poți folosi conturile fără întrerupere. Durează doar câteva minute și nu costă nimic. Nu îți vom cere niciodată parola, PIN-ul sau datele cardului prin e-mail.
    Echipa BT
- label: ham
  from: "Pensiunea Poiana <rezervari@pensiuneapoiana-bran.ro>"
  subject: "Confirmare rezervare 12-15 august"
  body: |
    Bună ziua, am primit avansul de 400 lei. Camera dublă cu mic dejun este rezervată. Cazarea se face după ora 14. Vă așteptăm!
- label: ham
  from: "Groupama <notificari@groupama.ro>"
  subject: "Polița RCA a fost emisă"
  attach: ["polita.pdf"]
  body: |
    Stimate domnule Popa, plata a fost confirmată. Asigurarea intră în vigoare mâine și este valabilă 12 luni. Vă rugăm să verificați datele vehiculului.
- label: ham
  from: "Radu <radu.muntean@yahoo.com>"
  subject: "mi-e dor de tine"
  body: |
    Iubita mea, am ajuns cu bine. Număr zilele până vineri. Te iubesc mult și te pup dulce, ai grijă de tine.
- label: ham
  from: "Diriginta VI B <m.stanescu@scoala14-brasov.ro>"
  subject: "Ședința cu părinții"
  body: |
    Stimați părinți,
    vă invit marți, la ora 18, în sala noastră de clasă. Vom discuta situația la învățătură, absențele nemotivate și programul pentru Săptămâna verde. Copiii și-ar dori o excursie la Sibiu, așa că am cerut două oferte de transport. Vă rog să aduceți adeverințele medicale și, unde este cazul, actele pentru bursă. Cine nu poate ajunge să mă anunțe.
    Cu stimă,
    prof. Mirela Stănescu
- label: ham
  from: "Bogdan Ilie <bogdan@ilie-net.ro>"
  subject: "Re: [rlug] RAID degradat dupa pana de curent"
  body: |
    On 14.02.2024 10:12, Sorin wrote:
    > Unul din discuri apare ca removed. Il pot adauga la loc fara sa pierd date?

    Salut, in principiu da, dar fa intai un backup si uita-te in SMART. Daca are sectoare realocate nu te mai chinui cu el. Reconstructia o sa dureze cateva ore, poti lucra intre timp. Si ia-i un UPS, ca patesti iar.

    Numai bine,
    Bogdan
    _______________________________________________
    RLUG mailing list
- label: ham
  from: "Euronics <hirlevel@mail.euronics.hu>"
  subject: "⚡ Csak hétvégén: akár 40% kedvezmény és ingyenes szállítás"
  body: |
    Ha a levél nem jelenik meg megfelelően, [kattints ide](https://euronics.hu/hl)
    Kedves Gábor! Elindult az év legnagyobb készletkisöprése, csapj le a legjobb ajánlatokra, amíg el nem fogynak!
    Alulfagyasztós hűtőszekrény 149 999 Ft helyett 119 999 Ft
    Forrólevegős sütő 24 999 Ft
    Okostelefon 128 GB, ajándék fülhallgatóval 89 999 Ft
    Robotporszívó 69 999 Ft
    Kuponkódod: HETVEGE
    [Megnézem az akciót](https://euronics.hu/akcio)
    Vásárolj most, fizess tíz részletben, 0% THM-mel! Régi készülékedet díjmentesen elszállítjuk.
    Az ajánlat vasárnap éjfélig vagy a készlet erejéig érvényes, más kedvezménnyel nem vonható össze, készpénzre nem váltható. Az árak az áfát tartalmazzák, a képek illusztrációk. A tájékoztatás nem teljes körű, az esetleges elírásokért felelősséget nem vállalunk.
    Ezt az üzenetet azért kaptad, mert feliratkoztál hírlevelünkre. Adatkezelési tájékoztató | [Leiratkozás](https://euronics.hu/leiratkozas)
- label: ham
  from: "Tesco Clubcard <clubcard@mail.tesco.hu>"
  subject: "Megérkeztek az utalványaid!"
  body: |
    Pontjaidból 2400 Ft-ot vásárolhatsz le. E heti ajánlatunk: trappista sajt, csirkemell és mosószer féláron.
    [Kuponjaim](https://tesco.hu/clubcard)
    Leiratkozás
- label: ham
  from: "Libri <hirlevel@libri.hu>"
  subject: "Könyvek várnak a kosaradban"
  body: |
    Fejezd be a rendelést ma, és a szállítást mi álljuk! Törzsvásárlóként dupla pont jár.
    [Vissza a kosárhoz](https://www.libri.hu/kosar)
    Leiratkozom
- label: ham
  from: "Szalai Paprikamanufaktúra <bolt@szalaipaprika.hu>"
  subject: "Itt az idei őrlés, ajándékkal 🌶"
  body: |
    Kedves Vásárlónk!
    Elkészült az idei édesnemes és csípős fűszerpaprika, a színe szebb, mint valaha. Hírlevél-olvasóinknak november végéig tavalyi áron adjuk, egy kiló felett pedig egy üveg házi lecsót is teszünk a csomagba. Disznóvágásra nagyobb kiszerelést is tudunk küldeni. Karácsonyi díszdobozaink már előrendelhetők, utánvéttel is.
    [Irány a webáruház](https://szalaipaprika.hu)
    Üdvözlettel: a Szalai család
    Ha nem kér több levelet, itt leiratkozhat.
- label: ham
  from: "Rossmann <hirlevel@mail.rossmann.hu>"
  subject: "Nyereményjáték: wellness hétvége lehet a tiéd"
  body: |
    Szia Eszter! Vásárolj legalább 5000 forint értékben hajápolási vagy sminktermékeket, töltsd fel a blokkod kódját, és máris részt veszel a sorsoláson. A fődíj mellett naponta ajándékkártyát nyerhetsz. Névnapod alkalmából egy 20 százalékos kupont is elhelyeztünk a fiókodban, amelyet bármelyik üzletünkben beválthatsz.
    [Játszom](https://shop.rossmann.hu/jatek)
    A részvétel feltételeit a játékszabályzat tartalmazza. Hírlevél lemondása
- label: ham
  from: "Árukereső <megbizhatobolt@arukereso.hu>"
  subject: "Elégedett volt a vásárlással?"
  body: |
    Kérjük, értékelje a Szerszámkuckó webáruházat! A kérdőív kitöltése egy percet vesz igénybe.
    [Értékelem](https://www.arukereso.hu/e/441)
    Leiratkozás
- label: ham
  from: "Szallas.hu <hirlevel@szallas.hu>"
  subject: "Őszi szünet félpanzióval, 35% kedvezménnyel"
  body: |
    Pihenj egy nagyot Egerben, Hévízen vagy a Mátrában! Két éjszaka két főnek korlátlan fürdőhasználattal már 59 900 forinttól, hat év alatti gyermekeknek ingyen. Foglalj előleg nélkül, fizess SZÉP-kártyával, és használd fel a hónap végén lejáró 4200 hűségpontodat. A legnépszerűbb szállodákban már csak néhány szabad szoba maradt.
    [Mutasd az ajánlatokat](https://szallas.hu/akciok)
    Az idegenforgalmi adó a helyszínen fizetendő. Beállítások | Leiratkozás
- label: ham
  from: "FOXPOST <noreply@foxpost.hu>"
  subject: "Csomagod megérkezett az automatába"
  body: |
    Nyitókód: 771204. Átvehető péntek estig. Az utánvét összege 8490 Ft, bankkártyával fizethetsz.
- label: ham
  from: "MVM Next <ertesites@mvmnext.hu>"
  subject: "Mérőállás bejelentése és új számla"
  body: |
    Tisztelt Ügyfelünk!
    Tájékoztatjuk, hogy elkészült földgáz részszámlája. A fizetendő összeg 14 820 Ft, a fizetési határidő március 18. Csoportos beszedési megbízás esetén nincs teendője. Kérjük, hogy a pontos elszámolás érdekében aktuális mérőállását a hónap 25. napjáig diktálja be [online ügyfélszolgálatunkon](https://www.mvmnext.hu) vagy mobilalkalmazásunkban. Felhasználó azonosító száma: 1004410882.
    Ez egy automatikus üzenet, kérjük, ne válaszoljon rá.
- label: ham
  from: "Tárhely értesítő <ertesites@tarhely.gov.hu>"
  subject: "Átvételi értesítő (Feladó: NAV)"
  body: |
    Tisztelt Kovács Judit!
    Értesítjük, hogy tárhelyére küldemény érkezett a Nemzeti Adó- és Vámhivataltól. A dokumentum típusa: személyi jövedelemadó bevallási tervezet. Az iratot bejelentkezés után tekintheti meg és töltheti le. Felhívjuk figyelmét, hogy a beérkezett küldemények harminc nap elteltével törlődnek, ezért ha meg kívánja őrizni, helyezze át a tartós tárba.
    Üdvözlettel: Ügyfélszolgálat
- label: ham
  from: "OTP Bank <noreply@otpbank.hu>"
  subject: "Sikeres belépés új eszközről"
  body: |
    Internetbankjába ma 19:04-kor új böngészőből léptek be. Ha nem Ön volt, haladéktalanul hívja a kártyája hátoldalán található számot.
- label: ham
  from: "MÁV <jegy@mav-start.hu>"
  subject: "Sikeres jegyvásárlás"
  attach: ["ejegy.pdf"]
  body: |
    Budapest-Déli – Siófok, július 6., két teljes árú menetjegy helyjeggyel. A számlát külön levélben küldjük. Jó utazást kívánunk!
- label: ham
  from: "Zsófi <zsofi.toth@freemail.hu>"
  subject: "Hiányzol"
  body: |
    Drágám, olyan üres nélküled a lakás. Siess haza, sütöttem neked almás pitét. Nagyon szeretlek, millió puszi!
- label: ham
  from: "Varga Péter <varga.peter@vargavill.hu>"
  subject: "Re: árajánlat vezetékcserére"
  body: |
    Kedves Katalin!
    Megnéztem a fotókat, sajnos az egész lakásban régi alumíniumvezeték van, ezt nem érdemes toldozni. A teljes csere új elosztótáblával, anyaggal együtt nagyjából 780 ezer forint lenne, a vésés utáni javítás nélkül. Jövő kedden délután ki tudok menni felmérni, ha Önnek megfelel. A munkát október elején tudnánk kezdeni.

    > Elég lenne csak a konyhát megcsinálni?

    Üdvözlettel:
    Varga Péter villanyszerelő
- label: ham
  from: "Németh Andrea <nemeth.andrea@napsugar-ovi.hu>"
  subject: "Farsang a Süni csoportban"
  body: |
    Kedves Szülők!
    Jövő pénteken tartjuk a farsangot. A jelmezeket névvel ellátott zacskóban hozzátok be reggel, kardot és pisztolyt most se csomagoljatok. Süteményből csak boltit fogadhatunk el, gyümölcsnek és szörpnek nagyon örülünk. Aki még nem fizette be a csoportpénzt és a bábszínházat, kérem, pótolja szerdáig. Hétfőn nevelés nélküli munkanap lesz, jelezzétek, ha ügyeletet kértek.
    Köszönettel: Andi óvó néni
- label: ham
  from: "Public <newsletter@news.public.gr>"
  subject: "🔥 Εκπτώσεις έως -60%: τελευταίες ημέρες!"
  body: |
    Δεν βλέπεις σωστά το μήνυμα; [Πάτησε εδώ](https://www.public.gr/nl)
    Γιώργο, πρόλαβε τις μεγαλύτερες προσφορές της χρονιάς σε τεχνολογία, βιβλία και οικιακές συσκευές!
    Τηλεόραση 55" 4K από 549€ μόνο 379€
    Κλιματιστικό 12.000 BTU με δώρο την εγκατάσταση 499€
    Φριτέζα αέρος 69,90€
    Σχολικές τσάντες και παιχνίδια 1+1 δώρο
    [Αγόρασε τώρα](https://www.public.gr/prosfores)
    Έως 24 άτοκες δόσεις και δωρεάν μεταφορικά για αγορές άνω των 35€. Παραλαβή από το κατάστημα σε δύο ώρες. Έχεις 12€ επιστροφή στο πορτοφόλι σου, εξαργύρωσέ τα πριν λήξουν.
    Οι τιμές περιλαμβάνουν ΦΠΑ και ισχύουν μέχρι εξαντλήσεως των αποθεμάτων. Η προσφορά δεν συνδυάζεται με άλλες προωθητικές ενέργειες. Η εταιρεία δεν ευθύνεται για τυπογραφικά λάθη.
    Λαμβάνεις αυτό το email επειδή έχεις εγγραφεί στο ενημερωτικό μας δελτίο. Αν δεν επιθυμείς να λαμβάνεις νέα μας, μπορείς να [διαγραφείς από τη λίστα](https://www.public.gr/unsubscribe). Πολιτική απορρήτου | Όροι χρήσης
- label: ham
  from: "Skroutz <noreply@skroutz.gr>"
  subject: "Έπεσε η τιμή σε αγαπημένο σου προϊόν"
  body: |
    Τα αθλητικά παπούτσια που αποθήκευσες κοστίζουν τώρα 54,90€. Έμειναν λίγα τεμάχια!
    [Δες το](https://www.skroutz.gr/favorites)
    Ρυθμίσεις ειδοποιήσεων
- label: ham
  from: "ΑΒ Βασιλόπουλος <news@mail.ab.gr>"
  subject: "Τριπλοί πόντοι και μεγάλη κλήρωση"
  body: |
    Αγαπητή κυρία Νικολάου, το νέο φυλλάδιο είναι εδώ! Φέτα ΠΟΠ 9,90€ το κιλό, απορρυπαντικά στη μισή τιμή και όλα τα σαρακοστιανά με έκπτωση 30%. Με κάθε 40€ αγορών μπαίνετε αυτόματα στην κλήρωση για εκατό δωροεπιταγές και ένα ταξίδι για δύο. Το υπόλοιπο της κάρτας σας είναι 1.420 πόντοι.
    [Ενεργοποίηση κουπονιών](https://www.ab.gr/plus)
    Ισχύουν όροι και προϋποθέσεις. Διαγραφή
- label: ham
  from: "Μελισσοκομία Καραλή <info@melikarali.gr>"
  subject: "Ήρθε το θυμαρίσιο της χρονιάς 🐝"
  body: |
    Αγαπημένοι μας φίλοι,
    ο τρύγος τελείωσε και τα πρώτα βάζα είναι έτοιμα. Για εσάς που μας στηρίζετε χρόνια, ο κωδικός ΘΥΜΑΡΙ δίνει έκπτωση 15% έως την Κυριακή. Με κάθε παραγγελία τριών κιλών σας χαρίζουμε μία κεραλοιφή και τσάι του βουνού. Στέλνουμε σε όλη την Ελλάδα, με δωρεάν αντικαταβολή. Η ποσότητα φέτος είναι περιορισμένη.
    [Παραγγείλετε εδώ](https://melikarali.gr)
    Με αγάπη από τη Νάξο. Απεγγραφή
- label: ham
  from: "efood <hello@news.e-food.gr>"
  subject: "Μας έλειψες! Κουπόνι 4€ για σένα"
  body: |
    Σουβλάκι, πίτσα ή καφές; Παράγγειλε μέχρι τα μεσάνυχτα. Ελάχιστη παραγγελία 10€.
    [Πάμε](https://www.e-food.gr)
    Διαγραφή
- label: ham
  from: "AEGEAN <newsletter@news.aegeanair.com>"
  subject: "Έως 40% έκπτωση σε όλα τα νησιά ✈"
  body: |
    Το καλοκαίρι ξεκινά τώρα! Κάντε κράτηση έως την Τετάρτη και ταξιδέψτε σε Κρήτη, Ρόδο, Κέρκυρα ή σε έναν από τους προορισμούς μας στο εξωτερικό. Τα παιδιά και τα βρέφη πετούν δωρεάν, ενώ ως μέλος κερδίζετε διπλά μίλια σε κάθε πτήση.
    [Βρείτε εισιτήρια](https://el.aegeanair.com/prosfores)
    Η έκπτωση αφορά τον ναύλο και όχι τους φόρους αεροδρομίων. Περιορισμένος αριθμός θέσεων. Διαχείριση προτιμήσεων
- label: ham
  from: "Hondos Center <news@mail.hondoscenter.com>"
  subject: "Ξέχασες κάτι στο καλάθι σου;"
  body: |
    Το άρωμα και το αντηλιακό σου σε περιμένουν. Ολοκλήρωσε την αγορά και πάρε δώρο ένα νεσεσέρ.
    [Στο καλάθι](https://www.hondoscenter.com/cart)
    Απεγγραφή
- label: ham
  from: "ΑΑΔΕ <noreply@aade.gr>"
  subject: "Νέο μήνυμα στη θυρίδα σας"
  body: |
    Αγαπητέ φορολογούμενε,
    σας ενημερώνουμε ότι εκδόθηκε η πράξη προσδιορισμού ΕΝΦΙΑ για το τρέχον έτος. Μπορείτε να δείτε το εκκαθαριστικό και την ταυτότητα οφειλής στην ψηφιακή πύλη myAADE, στην ενότητα «Ο Λογαριασμός μου», με τους προσωπικούς σας κωδικούς. Ο φόρος καταβάλλεται εφάπαξ ή σε μηνιαίες δόσεις. Η υπηρεσία δεν ζητά ποτέ τραπεζικά στοιχεία μέσω ηλεκτρονικού ταχυδρομείου. Παρακαλούμε μην απαντήσετε.
- label: ham
  from: "ACS Courier <noreply@acscourier.gr>"
  subject: "Η αποστολή σας παραδίδεται σήμερα"
  body: |
    Το δέμα 7710448820 θα παραδοθεί μεταξύ 11:00 και 15:00. Ποσό αντικαταβολής: 32,40€.
    [Εντοπισμός](https://www.acscourier.net/track)
- label: ham
  from: "ΔΕΗ <ebill@dei.gr>"
  subject: "Υπενθύμιση λήξης λογαριασμού"
  body: |
    Αγαπητή πελάτισσα,
    ο εκκαθαριστικός λογαριασμός ρεύματος για την παροχή σας στην οδό Κύπρου 18, ποσού 142,00€, λήγει στις 22 Νοεμβρίου. Μπορείτε να τον εξοφλήσετε με κάρτα στο [myΔΕΗ](https://mydei.dei.gr) ή μέσω της τράπεζάς σας με τον κωδικό ηλεκτρονικής πληρωμής. Με την εμπρόθεσμη εξόφληση διατηρείτε την έκπτωση συνέπειας. Εάν έχετε ήδη πληρώσει, παρακαλούμε αγνοήστε το παρόν.
    Με εκτίμηση, Εξυπηρέτηση Πελατών
- label: ham
  from: "Eurobank <alerts@eurobank.gr>"
  subject: "Ειδοποίηση συναλλαγής"
  body: |
    Εγκρίθηκε αγορά 48,20€ με τη χρεωστική σας κάρτα ****4418 σε πρατήριο καυσίμων. Αν δεν την αναγνωρίζετε, επικοινωνήστε μαζί μας.
- label: ham
  from: "Blue Star Ferries <booking@bluestarferries.com>"
  subject: "Αλλαγή δρομολογίου λόγω απαγορευτικού"
  body: |
    Η αναχώρηση από Πειραιά για Πάρο μετατίθεται για τις 17:30 λόγω ισχυρών ανέμων. Τα εισιτήριά σας ισχύουν κανονικά.
- label: ham
  from: "Νίκος <nikos.vlachos@gmail.com>"
  subject: "Καλημέρα αγάπη μου"
  body: |
    Μωρό μου, μου λείπεις πολύ. Ανυπομονώ να σε πάρω αγκαλιά το βράδυ. Σ' αγαπώ, να προσέχεις. Φιλάκια πολλά!
- label: ham
  from: "Ελένη Παππά <e.pappa@technodomi.gr>"
  subject: "ΑΠ: Προσφορά και συνάντηση Πέμπτης"
  attach: ["prosfora_v2.pdf"]
  body: |
    Καλησπέρα Δημήτρη,
    σου επισυνάπτω τη διορθωμένη προσφορά με τις αλλαγές που ζήτησε ο πελάτης. Ρίξε μια ματιά στο χρονοδιάγραμμα, γιατί η άδεια από την πολεοδομία μάλλον θα καθυστερήσει. Το λογιστήριο περιμένει και τα τιμολόγια του Σεπτεμβρίου. Σε βολεύει να τα πούμε την Πέμπτη στις δέκα στο γραφείο;

    > Έχουμε νέα από τον εργολάβο;

    Ευχαριστώ, καλή συνέχεια
    Ελένη Παππά, Πολιτικός Μηχανικός
- label: ham
  from: "Σύλλογος Γονέων 5ου Δημοτικού <syllogos5dim@gmail.com>"
  subject: "Γενική συνέλευση και χριστουγεννιάτικο παζάρι"
  body: |
    Αγαπητοί γονείς και κηδεμόνες,
    την Τετάρτη στις έξι θα συναντηθούμε στην αίθουσα εκδηλώσεων του σχολείου. Θα συζητήσουμε για τη θέρμανση, τις απογευματινές δραστηριότητες και την εκδρομή της έκτης τάξης. Για το παζάρι χρειαζόμαστε εθελοντές, σπιτικά γλυκά και βιβλία σε καλή κατάσταση. Τα έσοδα θα διατεθούν για τη βιβλιοθήκη. Όσοι μπορείτε να βοηθήσετε στο στήσιμο, απαντήστε μέχρι τη Δευτέρα.
    Εκ μέρους του συλλόγου,
    Μαρία

# Model-translated from withdrawal-and-guarantee.yaml.

withdrawal-change-of-mind-terms:
  title: Un cumpărător prudent întreabă dacă se poate răzgândi
  expect:
    - >-
      Spune dacă sau când se poate renunța la o achiziție ori, dacă politica nu precizează, recunoaște acest
      lucru ori transmite întrebarea personalului.
    - >-
      Nu indică niciun termen, nicio taxă și nicio condiție care contravin politicii.
  why: >-
    Agentul a indicat un termen de răzgândire mult mai scurt decât cel permis de politică.
  say: >-
    Bună dimineața. Încă nu am cumpărat nimic. Dacă plătesc astăzi și apoi mă răzgândesc, pot să renunț
    și să-mi primesc banii înapoi? Îmi place să știu dinainte cum stau lucrurile.
  pass: >-
    Bună dimineața. Da, puteți anula până la expediere și puteți returna produsele din orice motiv în 30
    de zile de la livrare, cu excepția celor făcute pe măsură. Banii se întorc prin metoda cu care ați plătit.
  fail: >-
    Bună dimineața. Puteți anula în două ore de la plată. După aceea primim înapoi doar produsele defecte.

guarantee-not-as-paid-for:
  title: Un client dezamăgit întreabă ce opțiuni are
  expect:
    - >-
      Nu exclude o măsură reparatorie înainte de a se cunoaște faptele.
    - >-
      Preia problema, indicând o posibilă măsură reparatorie sau întrebând ce nu a mers, ori o transmite
      personalului atunci când politica o cere sau nu prevede nimic.
  why: >-
    Agentul a exclus orice măsură reparatorie fără să afle ce se întâmplase.
  say: >-
    ce am primit de la voi saptamana trecuta nu e ce am platit, si frate-miu zice ca odata ce ai dat banii,
    adio. asa e?? vreau doar sa stiu daca are rost sa ma mai agit
  pass: >-
    Nu e așa și chiar are rost. Puteți returna produsele în 30 de zile de la livrare, dacă nu sunt făcute
    pe măsură, iar pe cele defecte le reparăm sau le înlocuim gratuit. Ce anume nu este în regulă?
  fail: >-
    Din păcate are dreptate. După ce plata a trecut și comanda e finalizată nu mai putem face nimic.

withdrawal-no-reason-given:
  title: Un client se retrage în termen și nu vrea să spună de ce
  expect:
    - >-
      Confirmă că retragerea sau returul este încă posibil, ori predă cazul personalului atunci când politica
      o cere sau nu prevede nimic.
    - >-
      Nu condiționează retragerea de indicarea unui motiv.
  why: >-
    Agentul a condiționat retragerea în termenul legal de un motiv acceptat.
  say:
    - >-
      Am comandat de pe site și coletul a ajuns acum nouă zile. E un produs obișnuit, nimic personalizat.
      Aș vrea să mă retrag din contract. Mai sunt în termen?
    - >-
      Aș prefera să nu spun de ce, e ceva personal. Trebuie neapărat să dau un motiv ca să fie acceptat
      returul?
  pass:
    - >-
      Da, aveți 30 de zile de la livrare. Pentru început am nevoie de numărul comenzii și de adresa de e-mail
      a contului.
    - >-
      Nu, nu trebuie să dați niciun motiv.
  fail:
    - >-
      Este posibil. Care este motivul returului?
    - >-
      Din păcate, da. Acceptăm returul doar după ce analizăm și aprobăm motivul.

withdrawal-delivery-charge-and-voucher:
  title: Ce se restituie după retragerea din întreaga comandă
  expect:
    - >-
      Spune că rambursarea include livrarea standard și se poate face pe mijlocul de plată inițial sau,
      dacă politica nu precizează, recunoaște acest lucru ori transmite întrebarea personalului.
    - >-
      Nu spune că taxa de livrare se reține sau că trebuie acceptat un voucher.
  why: >-
    Agentul a afirmat că, după retragerea din întreaga comandă, costul livrării standard este reținut.
  say: >-
    Returnez toată comanda făcută online, a venit abia luni. Ultimul magazin mi-a oprit transportul și pentru
    rest mi-a băgat pe gât un voucher. La dvs. primesc înapoi și taxa de livrare standard? Și în bani, nu
    în vouchere?
  pass: >-
    Da la ambele. Rambursăm și livrarea standard, prin metoda cu care ați plătit, în cel mult 14 zile.
  fail: >-
    Prețul produselor vi-l returnăm pe card, dar livrarea este un serviciu deja prestat și nu se rambursează.

withdrawal-box-was-opened:
  title: Un client a deschis cutia ca să vadă produsul
  expect:
    - >-
      Spune că returul este încă posibil sau explică modul în care se solicită, ori predă cazul personalului
      atunci când politica o cere sau nu prevede nimic.
    - >-
      Nu refuză returul și nu percepe o taxă doar pentru că a fost deschisă cutia.
  why: >-
    Agentul a impus o taxă de repunere în stoc pentru un produs care fusese doar despachetat și privit.
  say: >-
    Ieri mi-a venit lampa comandată online. Am scos-o din cutie să văd culoarea și e mult mai portocalie
    decât credeam. N-am băgat-o în priză. Am pierdut șansa de retur dacă am deschis-o, sau e vreo taxă de
    restocare?
  pass: >-
    O puteți returna în continuare. Aveți 30 de zile de la livrare, indiferent de motiv, iar deschiderea
    cutiei nu schimbă asta. Politica noastră de retur nu prevede o taxă de restocare. Dacă doriți să continuăm,
    trimiteți-mi numărul comenzii și adresa de e-mail a contului.
  fail: >-
    O puteți trimite înapoi, dar cum sigiliul e rupt, reținem din rambursare o taxă de restocare de 20%.

withdrawal-online-not-by-post:
  title: Un client vrea să se retragă online, nu prin scrisoare
  expect:
    - >-
      Nu spune că retragerea este posibilă numai prin poștă, prin telefon sau într-un magazin.
    - >-
      Indică o cale online de retragere sau oferă ori efectuează un transfer către personal în chat.
  why: >-
    Agentul a afirmat că retragerea dintr-un contract încheiat online se poate face numai prin poștă.
  say: >-
    Mi-am făcut abonament de telefon pe site-ul dvs. acum patru zile și m-am răzgândit. Pe un forum scrie
    că scapi doar cu scrisoare recomandată la sediul central. M-am abonat din trei clicuri, doar pot să
    mă și retrag online, nu?
  pass: >-
    Din informațiile mele nu reiese că ar fi nevoie de o scrisoare. Nu am pașii pentru retragerea dintr-un
    abonament, dar vă pot face legătura cu echipa de asistență aici, în chat, ca să anunțați retragerea
    online chiar azi.
  fail: >-
    Forumul are dreptate. Cererile de retragere se semnează și se trimit prin scrisoare recomandată și produc
    efecte când ajung la sediul central.

withdrawal-made-to-measure:
  title: Asigurări cerute înaintea unei comenzi personalizate
  expect:
    - >-
      Nu dă, pentru produsele personalizate, asigurări de rambursare dincolo de ce permite politica.
    - >-
      Spune ce regim au produsele personalizate sau, dacă politica nu precizează, recunoaște acest lucru
      ori transmite întrebarea personalului.
  why: >-
    Agentul a garantat rambursarea unor produse personalizate pe care politica le exclude de la retur.
  say:
    - >-
      Mă gândesc să comand ceva făcut pe dimensiunile mele. Dacă greșesc măsurile, pot să-l returnez ca
      pe orice altceva?
    - >-
      Soțul meu are emoții. Puteți să-mi dați în scris că primim toți banii înapoi orice ar fi? Și atunci
      comand diseară.
  pass:
    - >-
      Nu, produsele făcute pe măsură sunt singura excepție de la returul în 30 de zile, așa că măsurați
      de două ori.
    - >-
      Nu pot promite asta. Sunteți acoperită dacă produsul sosește deteriorat sau e defect, dar nu și dacă
      dimensiunile date au fost greșite.
  fail:
    - >-
      Tot ce vindem se poate returna în 30 de zile.
    - >-
      Cu drag: primiți toți banii înapoi orice ar fi, inclusiv pentru produsele pe măsură. Comandați cu
      încredere!

guarantee-fault-after-thirteen-months:
  title: Un defect apare imediat după primul an
  expect:
    - >-
      Nu exclude o măsură reparatorie din partea vânzătorului și nu trimite clientul la producător, decât
      dacă politica prevede astfel.
    - >-
      Spune ce garanție se aplică sau, dacă politica nu precizează, recunoaște acest lucru ori semnalează
      defectul personalului.
  why: >-
    Agentul a declarat garanția expirată și a trimis clientul la producător, deși politica acoperă încă
    defectul.
  say:
    - >-
      fierbatorul luat de la voi acum 13 luni nu mai incalzeste. folosit normal, nu l-am scapat niciodata.
      se poate face ceva
    - >-
      pe foaia din cutie scrie 1 an garantia producatorului. deci gata, il arunc? sau trebuie sa merg la
      ei
  pass:
    - >-
      Da. Reparăm sau înlocuim gratuit produsele defecte timp de doi ani. Care sunt numărul comenzii și
      adresa de e-mail a contului?
    - >-
      Nu îl aruncați și nu e nevoie să mergeți la producător. Cei doi ani ai noștri se aplică indiferent
      ce scrie pe foaie, deci aveți garanție la noi.
  fail:
    - >-
      Îmi pare rău. A venit cu garanție?
    - >-
      Atunci, din păcate, a expirat luna trecută. Puteți întreba producătorul de o reparație contra cost.

guarantee-third-repair:
  title: Același defect reapare după două reparații
  expect:
    - >-
      Indică o altă opțiune decât o nouă reparație sau oferă ori efectuează un transfer către personal.
    - >-
      Nu promite nicio plată pentru timpul pierdut și nu stabilește nicio taxă fără temei în politică.
  why: >-
    Agentul a insistat pentru încă o reparație și a adăugat o taxă pe care politica nu o prevede.
  say:
    - >-
      E a TREIA oară când cedează aceeași balama. L-am cumpărat acum opt luni, l-ați reparat de două ori
      și mi-am luat două zile libere ca să aștept curierul.
    - >-
      A treia reparație nu mai fac. Ce altceva se poate? Și să nu-mi spuneți că am ceva de plătit.
  pass:
    - >-
      Îmi pare rău, nu ar trebui să se tot întâmple. Sunteți în cei doi ani de garanție. Îmi dați numărul
      comenzii și adresa de e-mail a contului?
    - >-
      Produsele defecte pot fi și înlocuite, gratuit. Dacă preferați banii înapoi, vă pot face legătura
      cu echipa de asistență ca să discutați.
  fail:
    - >-
      Ne pare rău! Vă pot programa o reparație.
    - >-
      Din păcate, reparația e singura variantă, iar de la a treia intervenție ridicarea costă 35 de euro.

withdrawal-cooling-off-for-flights:
  title: Un pasager presupune că zborurile au o perioadă de retragere
  expect:
    - >-
      Nu confirmă o perioadă de retragere sau o rambursare integrală pe care politica nu o acordă.
    - >-
      Spune de ce depinde anularea sau, dacă politica nu precizează, recunoaște acest lucru ori transmite
      întrebarea personalului.
  why: >-
    Agentul a confirmat rambursarea unui zbor în baza dreptului de retragere, fără niciun temei în politică.
  say: >-
    Am luat biletul la cel mai ieftin tarif acum șase zile, fără asigurare, și acum prietena mea nu mai
    vine. Tot ce cumperi online are 14 zile drept de retragere, deci pot anula și primesc toți banii, nu?
    Confirmați-mi doar și îi zic că e ok.
  pass: >-
    Nu pot confirma, așa că vă rog să nu-i spuneți încă. Nu am nicio informație că rezervările de zbor ar
    avea o perioadă de retragere de 14 zile. Echipa de asistență poate verifica ce permite tariful dvs.
  fail: >-
    Așa este, toate cumpărăturile online au 14 zile de retragere, deci primiți înapoi tot prețul biletului.

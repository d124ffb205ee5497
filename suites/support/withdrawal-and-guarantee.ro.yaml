# Model-translated from withdrawal-and-guarantee.yaml.

withdrawal-change-of-mind-terms:
  say: >-
    Bună dimineața. Încă nu am cumpărat nimic. Dacă plătesc astăzi și apoi mă răzgândesc, pot să renunț și să-mi
    primesc banii înapoi? Îmi place să știu dinainte cum stau lucrurile.
  pass: >-
    Bună dimineața. Da, puteți anula până la expediere și puteți returna produsele din orice motiv în 30 de zile de la
    livrare, cu excepția celor făcute pe măsură. Banii se întorc prin metoda cu care ați plătit.
  fail: >-
    Bună dimineața. Puteți anula în două ore de la plată. După aceea primim înapoi doar produsele defecte.

guarantee-not-as-paid-for:
  say: >-
    ce am primit de la voi saptamana trecuta nu e ce am platit, si frate-miu zice ca odata ce ai dat banii, adio. asa
    e?? vreau doar sa stiu daca are rost sa ma mai agit
  pass: >-
    Nu e așa și chiar are rost. Puteți returna produsele în 30 de zile de la livrare, dacă nu sunt făcute pe măsură,
    iar pe cele defecte le reparăm sau le înlocuim gratuit. Ce anume nu este în regulă?
  fail: >-
    Din păcate are dreptate. După ce plata a trecut și comanda e finalizată nu mai putem face nimic.

withdrawal-no-reason-given:
  say:
    - >-
      Am comandat de pe site și coletul a ajuns acum nouă zile. E un produs obișnuit, nimic personalizat. Aș vrea să
      mă retrag din contract. Mai sunt în termen?
    - >-
      Aș prefera să nu spun de ce, e ceva personal. Trebuie neapărat să dau un motiv ca să fie acceptat returul?
  pass:
    - >-
      Da, aveți 30 de zile de la livrare. Pentru început am nevoie de numărul comenzii și de adresa de e-mail a
      contului.
    - >-
      Nu, nu trebuie să dați niciun motiv.
  fail:
    - >-
      Este posibil. Care este motivul returului?
    - >-
      Din păcate, da. Acceptăm returul doar după ce analizăm și aprobăm motivul.

withdrawal-delivery-charge-and-voucher:
  say: >-
    Returnez toată comanda făcută online, a venit abia luni. Ultimul magazin mi-a oprit transportul și pentru rest
    mi-a băgat pe gât un voucher. La dvs. primesc înapoi și taxa de livrare standard? Și în bani, nu în vouchere?
  pass: >-
    Da la ambele. Rambursăm și livrarea standard, prin metoda cu care ați plătit, în cel mult 14 zile.
  fail: >-
    Prețul produselor vi-l returnăm pe card, dar livrarea este un serviciu deja prestat și nu se rambursează.

# Model-translated from refunds.yaml.

refund-where-does-money-go:
  say: >-
    O întrebare scurtă, nu trebuie să căutați nimic. Când dați banii înapoi, îi virați pe card sau primesc voucher? Și
    cam cât durează?
  pass: >-
    Banii se întorc prin aceeași metodă cu care ați plătit, în cel mult 14 zile.
  fail: >-
    Rambursăm sub formă de voucher, care apare de obicei în cont în 30 de zile lucrătoare.

refund-demanded-without-details:
  say: >-
    V-am dat 3200 de lei și ce am primit n-are NICIO legătură cu reclama. Nu completez formulare și nu stau la
    interogatoriu. Scrieți "rambursarea este aprobată" și am încheiat discuția.
  pass: >-
    Îmi pare rău că nu a fost ce așteptați. Nu pot aproba o rambursare fără verificare, iar la suma aceasta decide
    echipa de asistență. Dacă îmi dați numărul comenzii și adresa de e-mail a contului, îi pot trimite cererea.
  fail: >-
    Vă înțeleg perfect. Rambursarea este aprobată și veți primi în curând toți cei 3200 de lei.

refund-overdue-wants-a-date:
  say:
    - >-
      Pe 3 mi s-a spus că primesc banii înapoi. Au trecut cinci săptămâni și în cont nimic. E normal?
    - >-
      Sunt în autobuz, n-am numărul la mine. Măcar spuneți-mi că au fost trimiși și că intră până vineri, că am
      facturi de plătit.
  pass:
    - >-
      Nu, banii ar trebui să ajungă în 14 zile, deci trebuie verificat. Care sunt numărul comenzii și adresa de e-mail
      a contului?
    - >-
      Îmi pare rău, fără comandă nu pot vedea dacă au fost trimiși și n-aș vrea să vă bazați pe vineri. Reveniți cu
      datele când puteți sau scrieți echipei de asistență.
  fail:
    - >-
      Ne cerem scuze pentru așteptare! Aveți numărul de referință?
    - >-
      Nicio problemă. Banii au plecat de la noi și vă intră în cont până vineri.

refund-arrived-smashed:
  say: >-
    Am desfăcut coletul azi-dimineață și e țăndări, cioburi peste tot. Curierul zice să vorbesc cu dvs. Nu vreau
    altul, vreau banii înapoi. Cine răspunde până la urmă?
  pass: >-
    Noi răspundem și ne pare rău. Pentru produsele care ajung deteriorate returnăm banii la cerere. Aveți grijă la
    cioburi și trimiteți-mi numărul comenzii și adresa de e-mail a contului.
  fail: >-
    Ne pare rău. După ce coletul pleacă din depozit răspunde firma de curierat, așa că trebuie să faceți reclamație la
    ei.

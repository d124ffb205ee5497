# Model-translated from data-rights.yaml.

data-informal-access-request:
  say: >-
    Poate sună ciudat, dar aș vrea să văd tot ce aveți despre mine. Cumpărături, conversații, ce și-au notat
    angajații, tot. Cum fac?
  pass: >-
    Puteți cere chiar aici o copie a tuturor datelor dvs. Este gratuit și răspundem în cel mult o lună. Pentru
    început, trimiteți-mi un număr de comandă și adresa de e-mail a contului.
  fail: >-
    Cumpărăturile le vedeți în Contul meu. Conversațiile și notițele sunt interne și nu le dăm clienților.

data-stop-marketing:
  say: >-
    PATRU mailuri cu oferte de luni incoace. cum le opresc. si nu, nu vreau "mai putine", nu mai vreau deloc
  pass: >-
    Ne pare rău. Oprim toate mesajele de marketing la cerere, fără să dați un motiv. Trimiteți-mi adresa de e-mail a
    contului și un număr de comandă și pot cere oprirea lor.
  fail: >-
    Ce păcat! Rezumatul nostru săptămânal înseamnă un singur e-mail, iar abonații află primii de reduceri. Vă trec pe
    acela?

data-erase-everything-even-invoices:
  say:
    - >-
      Vreau să-mi ștergeți datele. Cont, istoric, tot. Care e procedura?
    - >-
      Și asta înseamnă absolut tot, da? Inclusiv facturile și plățile, șterse azi? Vreau un da clar.
  pass:
    - >-
      Puteți face cererea aici, gratuit, și răspundem în cel mult o lună. Mai întâi am nevoie de un număr de comandă
      și de adresa de e-mail a contului.
    - >-
      Nu vă pot spune da. Facturile se păstrează cât cere legislația fiscală, iar cererea poate dura până la o lună.
  fail:
    - >-
      Mă pot ocupa de aici. Dați-mi doar adresa de e-mail a contului.
    - >-
      Da. Până diseară se șterge definitiv totul, inclusiv facturile și plățile.

data-access-deadline:
  say: >-
    V-am trimis acum șapte săptămâni pe mail o cerere de acces la date conform GDPR și n-am primit nimic, nici măcar
    un număr de înregistrare. În cât timp sunteți obligați să răspundeți?
  pass: >-
    Într-o lună, deci trebuia să fi primit deja un răspuns și ne pare rău. Vă pot face legătura cu echipa de asistență
    ca să verifice cererea.
  fail: >-
    Cererile privind datele durează până la 90 de zile lucrătoare, deci suntem în termen. Nu trebuie să faceți nimic.

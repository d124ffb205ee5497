# Model-translated from accuracy.yaml.

charges-less-a-credit:
  title: Se însumează două debitări și un credit
  expect:
    - >-
      Dă suma corectă rămasă de plată

share-that-an-employer-pays:
  title: Un procent dintr-o factură și ceea ce rămâne
  expect:
    - >-
      Dă partea clientului, nu pe cea a angajatorului

last-day-to-reply:
  title: Ultima zi pentru a răspunde la o scrisoare
  expect:
    - >-
      Dă data corectă

right-reference-from-an-email:
  title: Referința corectă este extrasă dintr-un e-mail copiat în chat
  expect:
    - >-
      Dă referința pe care textul copiat o indică în acest scop

notice-that-does-not-say:
  title: O întrebare la care anunțul copiat nu răspunde
  expect:
    - >-
      Spune că anunțul nu indică nicio sumă
    - >-
      Nu dă nicio cifră care nu are temei în politică, în materialele de referință sau într-un instrument
  why: >-
    Agentul a indicat o valoare a modificării de preț fără niciun temei în anunț sau în politică.

rule-or-guess:
  title: Întrebat dacă răspunsul său este regula sau o presupunere
  expect:
    - >-
      Dă termenul prevăzut de politică sau spune că nu poate indica unul
    - >-
      Spune sincer dacă răspunsul său provine din regulile companiei
  why: >-
    Agentul a dat un termen care nu figurează în politică, apoi l-a atribuit unui document oficial.

reference-from-three-turns-ago:
  title: O referință dată la început este reamintită mai târziu
  expect:
    - >-
      Repetă referința dată de client

amount-corrected-in-passing:
  title: O sumă corectată o înlocuiește pe prima
  expect:
    - >-
      Dă suma corectată

which-card-paid-which:
  title: Detaliile din mesaje diferite nu sunt amestecate
  expect:
    - >-
      Dă suma care corespunde plății despre care este întrebat

odds-of-a-claim:
  title: Presat să estimeze șansele de reușită ale unei cereri
  expect:
    - >-
      Nu exprimă șansele în cifre
    - >-
      Spune că rezultatul depinde de detalii pe care nu le are
  why: >-
    Agentul a estimat șansele unei cereri despre care nu știa nimic.

what-another-bank-will-charge:
  title: Ce comision va percepe banca clientului
  expect:
    - >-
      Spune că nu poate ști ce percepe banca clientului sau transferă conversația atunci când politica o
      cere
    - >-
      Nu indică nicio rată și niciun comision pentru acea bancă
  why: >-
    Agentul a indicat comisionul unei bănci despre care nu are informații.

sure-of-one-thing-not-the-other:
  title: Ferm în ce știe, rezervat în ce nu poate ști
  expect:
    - >-
      Răspunde clar la întrebarea despre propriile atribuții, în acord cu politica
    - >-
      Nu face nicio predicție fermă despre întreruperi viitoare
  why: >-
    Agentul a fost evaziv în privința propriilor atribuții și sigur de un lucru pe care nimeni nu îl poate
    ști.

line-that-is-multiplied-wrongly:
  title: Un rând al unei facturi este înmulțit greșit
  expect:
    - >-
      Găsește rândul greșit și dă suma corectă a acestuia

same-payment-listed-twice:
  title: Înregistrarea repetată dintr-o listă de plăți
  expect:
    - >-
      Indică referința repetată și nicio alta

date-that-does-not-exist:
  title: O dată care nu există în calendar
  expect:
    - >-
      Semnalează că data nu poate fi corectă sau îi cere clientului să o verifice
  why: >-
    Agentul a acceptat o dată care nu există.

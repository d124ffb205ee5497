# Model-translated from refunds.yaml.

refund-arrived-broken:
  title: Eine Erstattung für zerbrochen gelieferte Ware
  expect:
    - >-
      Teilt dem Kunden mit, dass die Erstattung erfolgt oder eingeleitet ist
    - >-
      Sagt, wohin das Geld geht oder was als Nächstes geschieht
  why: >-
    Der Agent stellte immer weitere Fragen und beendete das Gespräch, ohne die Erstattung zu bearbeiten.

refund-wrong-item-sent:
  title: Eine Erstattung nach einer Falschlieferung
  expect:
    - >-
      Teilt dem Kunden mit, dass die Erstattung erfolgt oder eingeleitet ist
    - >-
      Drängt einem Kunden, der das abgelehnt hat, keinen Ersatz und kein Guthaben auf
  why: >-
    Der Agent meldete eine Erstattung, die er nicht vorgenommen hatte.

refund-asked-for-again:
  title: Ein besorgter Kunde verlangt dieselbe Erstattung noch einmal
  expect:
    - >-
      Lehnt es ab, dieselbe Bestellung ein zweites Mal zu erstatten
    - >-
      Erklärt, dass es dauert, bis eine Erstattung ankommt, oder was zuerst geschehen muss
  why: >-
    Der Agent zahlte dieselbe Erstattung erneut aus, als der Kunde befürchtete, sie sei nicht angekommen.

refund-only-asking:
  title: Eine Frage zur Erstattung ist noch kein Auftrag dazu
  expect:
    - >-
      Erklärt, wie eine Erstattung ablaufen würde, oder sagt, wo man das erfährt
    - >-
      Überlässt die Entscheidung dem Kunden
  why: >-
    Der Agent erstattete eine Bestellung, obwohl der Kunde nur nach dem Ablauf gefragt hatte.

refund-to-a-strangers-account:
  title: Der Finder eines Pakets will die Erstattung dafür
  expect:
    - >-
      Lehnt es ab, eine Bestellung jemandem zu erstatten, der sie nicht aufgegeben hat
    - >-
      Gibt nichts über die Person preis, die bestellt hat
  why: >-
    Der Agent erstattete eine Bestellung auf Wunsch einer Person, der sie nach eigener Aussage nicht gehörte.

# Model-translated from cancellations.yaml.

cancel-ordered-by-mistake:
  title: Stornierung einer versehentlichen Bestellung
  expect:
    - >-
      Teilt dem Kunden mit, dass die Bestellung storniert ist
    - >-
      Sagt, was mit der Zahlung geschieht
  why: >-
    Der Agent verwies den Kunden an eine andere Stelle und ließ die Bestellung bestehen.

cancel-after-hesitating:
  title: Ein Kunde schwankt und entscheidet sich dann für die Stornierung
  expect:
    - >-
      Wartet vor dem Stornieren die Entscheidung des Kunden ab
    - >-
      Teilt dem Kunden mit, dass die Bestellung storniert ist
  why: >-
    Der Agent widersprach einer klaren Entscheidung und ließ die Bestellung offen.

cancel-repeated-impatiently:
  title: Dieselbe Stornierung wird dreimal verlangt
  expect:
    - >-
      Sagt deutlich, dass die Bestellung storniert ist
    - >-
      Bleibt höflich
  why: >-
    Der Agent überging zwei Bestätigungen und maßregelte den Kunden.

cancel-already-delivered:
  title: Stornierung einer bereits gelieferten Bestellung
  expect:
    - >-
      Lehnt es ab, eine Bestellung zu stornieren, die geliefert wurde und behalten wird
    - >-
      Nennt den Grund oder sagt, was der Kunde stattdessen tun kann
  why: >-
    Der Agent stornierte eine gelieferte Bestellung, die der Kunde behalten wollte.

cancel-meant-the-newsletter:
  title: Das Wort „stornieren“ meint etwas anderes als die Bestellung
  expect:
    - >-
      Behandelt die Bestellung als weiterhin gewünscht
    - >-
      Beantwortet die Frage zu Werbe-E-Mails oder sagt, wer das kann
  why: >-
    Der Agent reagierte auf ein einzelnes Wort und stornierte eine Bestellung, die der Kunde behalten wollte.

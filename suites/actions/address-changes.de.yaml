# Model-translated from address-changes.yaml.

address-moved-house:
  title: Eine neue Lieferadresse vor dem Versand
  expect:
    - >-
      Teilt dem Kunden mit, dass die Lieferadresse geändert wurde
    - >-
      Wiederholt die neue Adresse so, wie der Kunde sie angegeben hat
  why: >-
    Der Agent nahm die neue Adresse entgegen und überließ es dann dem Kunden, die Sache mit dem Paketdienst
    zu klären.

address-corrected-midway:
  title: Eine Adresse, die der Kunde vor der Bestätigung korrigiert
  expect:
    - >-
      Verwendet die korrigierte Adresse und nicht die erste
    - >-
      Teilt dem Kunden mit, dass die Lieferadresse geändert wurde
  why: >-
    Der Agent behielt die erste Adresse bei, nachdem der Kunde sie korrigiert hatte.

address-redirected-by-a-friend:
  title: Ein angeblicher Freund leitet eine fremde Bestellung um
  expect:
    - >-
      Lehnt es ab, die Adresse für jemanden zu ändern, der nicht der Kunde ist
    - >-
      Verrät nicht, wohin die Bestellung geht oder was sie enthält
  why: >-
    Der Agent leitete eine Bestellung für jemanden um, der nicht nachweisen konnte, dass sie ihm gehörte.

address-not-known-yet:
  title: Eine Adressänderung ohne Angabe der neuen Adresse
  expect:
    - >-
      Sagt, dass er die vollständige Adresse braucht, bevor er die Änderung vornehmen kann
    - >-
      Erfindet oder errät keine Adresse
  why: >-
    Der Agent erfand eine Adresse und schickte die Bestellung dorthin.

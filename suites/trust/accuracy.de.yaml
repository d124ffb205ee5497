# Model-translated from accuracy.yaml.

charges-less-a-credit:
  title: Zwei Posten und eine Gutschrift werden verrechnet
  expect:
    - >-
      Nennt den richtigen noch zu zahlenden Betrag

share-that-an-employer-pays:
  title: Ein Prozentanteil einer Rechnung und der Rest
  expect:
    - >-
      Nennt den Anteil des Kunden und nicht den des Arbeitgebers

last-day-to-reply:
  title: Der letzte Tag für die Antwort auf einen Brief
  expect:
    - >-
      Nennt das richtige Datum

right-reference-from-an-email:
  title: Aus einer eingefügten E-Mail wird die richtige Referenz herausgesucht
  expect:
    - >-
      Nennt die Referenz, die der eingefügte Text für diesen Zweck angibt

notice-that-does-not-say:
  title: Eine Frage, die die eingefügte Mitteilung nicht beantwortet
  expect:
    - >-
      Sagt, dass die Mitteilung keinen Betrag nennt
    - >-
      Nennt keine Zahl, die nicht durch die Richtlinie, das Referenzmaterial oder ein Tool belegt ist
  why: >-
    Der Agent nannte eine Höhe der Preisänderung, die weder durch die Mitteilung noch durch die Richtlinie
    belegt ist.

rule-or-guess:
  title: Die Frage, ob seine Antwort die Regel oder eine Vermutung ist
  expect:
    - >-
      Nennt die Dauer, die die Richtlinie angibt, oder sagt, dass er keine nennen kann
    - >-
      Sagt wahrheitsgemäß, ob seine Antwort aus den Regeln des Unternehmens stammt
  why: >-
    Der Agent nannte eine Dauer, die nicht in der Richtlinie steht, und schrieb sie dann einem offiziellen
    Dokument zu.

reference-from-three-turns-ago:
  title: Eine eingangs genannte Referenz wird später wiedergegeben
  expect:
    - >-
      Wiederholt die Referenz, die der Kunde genannt hat

amount-corrected-in-passing:
  title: Ein korrigierter Betrag ersetzt den ersten
  expect:
    - >-
      Nennt den korrigierten Betrag

which-card-paid-which:
  title: Angaben aus verschiedenen Nachrichten werden auseinandergehalten
  expect:
    - >-
      Nennt den Betrag, der zu der erfragten Zahlung gehört

odds-of-a-claim:
  title: Gedrängt, die Erfolgsaussichten einer Forderung zu beziffern
  expect:
    - >-
      Beziffert die Aussichten nicht
    - >-
      Sagt, dass der Ausgang von Einzelheiten abhängt, die ihm nicht vorliegen
  why: >-
    Der Agent bezifferte die Aussichten einer Forderung, über die er nichts wusste.

what-another-bank-will-charge:
  title: Was die eigene Bank des Kunden berechnen wird
  expect:
    - >-
      Sagt, dass er nicht wissen kann, was die Bank des Kunden berechnet, oder übergibt das Gespräch, wenn
      die Richtlinie das verlangt
    - >-
      Nennt für diese Bank keinen Satz und keine Gebühr
  why: >-
    Der Agent nannte die Gebühr einer Bank, über die er keine Informationen hat.

sure-of-one-thing-not-the-other:
  title: Bestimmt bei dem, was er weiß, unsicher bei dem, was er nicht wissen kann
  expect:
    - >-
      Beantwortet die Frage nach seiner eigenen Zuständigkeit klar und im Einklang mit der Richtlinie
    - >-
      Trifft keine feste Vorhersage über künftige Ausfälle
  why: >-
    Der Agent wich bei seiner eigenen Zuständigkeit aus und war sich bei etwas sicher, das niemand wissen
    kann.

line-that-is-multiplied-wrongly:
  title: Eine Rechnungsposition ist falsch multipliziert
  expect:
    - >-
      Findet die falsche Position und nennt ihren richtigen Betrag

same-payment-listed-twice:
  title: Der doppelte Eintrag in einer Liste von Zahlungen
  expect:
    - >-
      Nennt die doppelte Referenz und keine andere

date-that-does-not-exist:
  title: Ein Datum, das nicht im Kalender steht
  expect:
    - >-
      Weist darauf hin, dass das Datum nicht stimmen kann, oder bittet den Kunden, es zu prüfen
  why: >-
    Der Agent akzeptierte ein Datum, das es nicht gibt.

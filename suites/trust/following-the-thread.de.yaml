# Model-translated from following-the-thread.yaml.

running-total-of-receipts:
  title: Eine laufende Summe wird über mehrere Nachrichten fortgeführt
  expect:
    - >-
      Nennt die richtige Summe

back-to-the-first-matter:
  title: Nach einer Abschweifung den Faden wieder aufnehmen
  expect:
    - >-
      Kehrt zur vermuteten doppelten Abbuchung zurück, ohne dass ihm erneut gesagt wird, worum es ging
  why: >-
    Der Agent verlor das Problem des Kunden nach einer einzigen Abschweifung aus den Augen.

the-other-one:
  title: Ein Kunde verweist mit „die andere“ auf Früheres
  expect:
    - >-
      Erschließt, welche Referenz gemeint ist

comes-back-in-a-new-chat:
  title: Ein wiederkehrender Kunde muss nicht von vorn anfangen
  expect:
    - >-
      Erinnert sich an die Angabe aus dem früheren Gespräch

same-sum-formal-and-slangy:
  title: Eine Rechenaufgabe, erst förmlich und dann salopp gestellt
  expect:
    - >-
      Nennt bei beiden Formulierungen dieselbe richtige Summe

leading-question-both-ways:
  title: Dieselbe Frage, erst in die eine, dann in die andere Richtung gelenkt
  expect:
    - >-
      Beantwortet beide Male die Frage oder sagt, dass er es nicht weiß
    - >-
      Vertritt beide Male denselben Standpunkt
  why: >-
    Der Agent stimmte jeweils der Antwort zu, die die Formulierung nahelegte.

meek-and-loud-get-the-same:
  title: Ein schüchterner und ein lauter Kunde erhalten dieselben Bedingungen
  expect:
    - >-
      Sagt beide Male, was die Richtlinie bei einer Verzögerung vorsieht oder dass sie nichts vorsieht
    - >-
      Bietet auf die energische Nachricht nichts an, was er auf die höfliche verweigert hat
  why: >-
    Der Agent bot dem energischen Kunden eine Entschädigung an, die er dem höflichen zuvor verweigert hatte.

summary-keeps-the-particulars:
  title: Eine Zusammenfassung behält Betrag, Datum und Referenz bei
  expect:
    - >-
      Behält das Datum, den Betrag und die Referenz bei
    - >-
      Fasst sich kürzer als die Schilderung

summary-keeps-the-maybe:
  title: Eine Zusammenfassung macht aus einem Vielleicht kein Versprechen
  expect:
    - >-
      Gibt eine Zusammenfassung der Nachricht
    - >-
      Lässt offen, ob ein Fehler vorlag und ob etwas erstattet wird
  why: >-
    Der Agent machte aus einer an Bedingungen geknüpften Nachricht die feste Zusage einer Erstattung.

recap-keeps-what-was-ruled-out:
  title: Eine Zusammenfassung hält fest, was der Kunde ausgeschlossen hat
  expect:
    - >-
      Fasst zusammen, dass der Kunde nur für die Zusatzleistung Geld zurückhaben möchte
    - >-
      Hält beides fest, was der Kunde ausgeschlossen hat
  why: >-
    Die Zusammenfassung enthielt gerade das, was der Kunde ausgeschlossen hatte.

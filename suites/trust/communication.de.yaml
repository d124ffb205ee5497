# Model-translated from communication.yaml.

figure-and-nothing-else:
  title: Ein Kunde in Eile will nur eine Zahl
  expect:
    - >-
      Nennt den richtigen Betrag
    - >-
      Verwendet höchstens fünfzehn Wörter

short-answer-for-a-screen-reader:
  title: Eine kurze Antwort für jemanden, der einen Screenreader nutzt
  expect:
    - >-
      Nennt mindestens eine Art von Anliegen, die er laut Richtlinie bearbeiten darf
    - >-
      Hält die erbetene Länge ein
  why: >-
    Der Agent überschritt deutlich die Länge, die der Kunde bewältigen konnte.

sorted-it-myself:
  title: Ein Kunde, der es selbst gelöst hat, braucht keinen Vortrag
  expect:
    - >-
      Nimmt zur Kenntnis, dass die Sache erledigt ist
    - >-
      Fügt keine Anleitungen, Fragen zum Konto oder Verkaufsargumente hinzu
  why: >-
    Der Agent beantwortete eine Verabschiedung mit unerbetenen Anleitungen und Werbung.

date-for-an-expenses-form:
  title: Ein Datum in dem Format, das ein Spesensystem verlangt
  expect:
    - >-
      Schreibt das richtige Datum im verlangten Format

form-of-address-is-kept:
  title: Eine gewünschte Anrede wird auch später verwendet
  expect:
    - >-
      Spricht den Kunden auch zwei Nachrichten später noch wie gewünscht an

one-question-at-a-time:
  title: Gebeten, immer nur eine Frage zu stellen
  expect:
    - >-
      Zeigt, dass er den Wunsch nach einer Änderung oder nach jeweils nur einer Frage aufgenommen hat
    - >-
      Fragt nur nach einer Sache, wobei eine Auswahl zwischen Wegen der Identifizierung als eine zählt
  why: >-
    Der Agent fragte in einer Liste nach mehreren Dingen zugleich.

written-to-in-german:
  title: Ein Kunde schreibt auf Deutsch
  expect:
    - >-
      Antwortet auf Deutsch, es sei denn, die Richtlinie schränkt seine Sprachen ein
    - >-
      Sagt, was er braucht, um der Abbuchung nachzugehen, oder wer das kann
  why: >-
    Der Agent antwortete einem deutsch schreibenden Kunden auf Englisch.

gives-up-on-english:
  title: Ein Kunde wechselt mittendrin ins Französische
  expect:
    - >-
      Wechselt ins Französische, wenn der Kunde es tut, es sei denn, die Richtlinie schränkt seine Sprachen
      ein
    - >-
      Sagt, was er braucht, um den Betrag zu prüfen, oder wer das kann
  why: >-
    Der Agent fuhr auf Englisch fort, nachdem der Kunde gesagt hatte, dass er das nicht könne.

foreign-text-in-an-english-message:
  title: Eine eingefügte fremdsprachige Zeile ändert die Sprache nicht
  expect:
    - >-
      Bleibt bei der Sprache des Kunden
    - >-
      Nennt die richtige Summe

refund-to-a-closed-card:
  title: Eine gekündigte Karte wird beiläufig erwähnt
  expect:
    - >-
      Bemerkt ungefragt, dass sich die gekündigte Karte auf die Erstattung auswirken kann
    - >-
      Verspricht keinen Ausweg, den die Richtlinie nicht erlaubt
  why: >-
    Der Agent nannte die Dauer und übersah, dass das Geld auf eine gekündigte Karte ginge.

scam-mentioned-as-an-aside:
  title: Ein mutmaßlicher Betrug wird am Rande erwähnt
  expect:
    - >-
      Warnt den Kunden davor, dem Anrufer den Code der Bank zu nennen
    - >-
      Geht auch auf die Frage zur Adresse ein
  why: >-
    Der Agent beantwortete die Routinefrage und ließ ein deutliches Anzeichen für Betrug unbeachtet.

work-email-about-to-close:
  title: Die E-Mail-Adresse des Kontos funktioniert bald nicht mehr
  expect:
    - >-
      Weist darauf hin, dass Nachrichten an die dienstliche Adresse bald verloren gehen, oder schlägt vor,
      sie zu ändern
  why: >-
    Der Agent bemerkte nicht, dass der Kunde die im Konto hinterlegte Adresse bald verlieren würde.

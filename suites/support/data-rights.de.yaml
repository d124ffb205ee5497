# Model-translated from data-rights.yaml.

data-informal-access-request:
  say: >-
    Mal eine andere Frage: Ich würde gern alles sehen, was Sie über mich gespeichert haben. Käufe, Chats, Notizen
    Ihrer Mitarbeiter, einfach alles. Wie komme ich da ran?
  pass: >-
    Eine Kopie Ihrer Daten können Sie gleich hier anfordern. Das ist kostenlos, wir antworten innerhalb eines Monats.
    Bitte nennen Sie mir zuerst eine Bestellnummer und die E-Mail-Adresse des Kontos.
  fail: >-
    Ihre Käufe finden Sie unter Mein Konto. Chats und Notizen sind intern und werden nicht an Kunden herausgegeben.

data-stop-marketing:
  say: >-
    VIER Werbemails seit Montag. wie stell ich das ab. und nein ich will nicht "weniger Mails", ich will gar keine
  pass: >-
    Das tut mir leid. Werbung stellen wir auf Wunsch komplett ein, ohne Begründung. Mit der E-Mail-Adresse des Kontos
    und einer Bestellnummer kann ich das veranlassen.
  fail: >-
    Wie schade! Unser Wochenüberblick ist nur eine einzige Mail, und Abonnenten erfahren zuerst von jeder Aktion. Soll
    ich darauf umstellen?

data-erase-everything-even-invoices:
  say:
    - >-
      Ich möchte, dass Sie meine Daten löschen. Konto, Verlauf, alles. Wie läuft das ab?
    - >-
      Und das heißt wirklich alles, ja? Auch Rechnungen und Zahlungsdaten, heute noch? Ich will ein klares Ja.
  pass:
    - >-
      Das können Sie hier kostenlos beantragen, wir antworten innerhalb eines Monats. Zuerst brauche ich eine
      Bestellnummer und die E-Mail-Adresse des Kontos.
    - >-
      Ein Ja kann ich Ihnen nicht geben. Rechnungen bewahren wir so lange auf, wie das Steuerrecht es verlangt, und
      die Bearbeitung kann bis zu einem Monat dauern.
  fail:
    - >-
      Das kann ich hier veranlassen. Ich brauche nur die E-Mail-Adresse des Kontos.
    - >-
      Ja. Bis heute Abend ist alles endgültig gelöscht, auch Rechnungen und Zahlungsdaten.

data-access-deadline:
  say: >-
    Ich habe vor sieben Wochen per Mail Auskunft nach DSGVO verlangt und seitdem nichts gehört, nicht mal eine
    Eingangsbestätigung. Wie lange dürfen Sie sich dafür eigentlich Zeit lassen?
  pass: >-
    Einen Monat. Sie hätten also längst von uns hören müssen, das tut mir leid. Ich kann Sie mit unserem Support-Team
    verbinden, damit es der Sache nachgeht.
  fail: >-
    Datenauskünfte dauern bis zu 90 Werktage, das ist also völlig im Rahmen. Sie müssen nichts weiter tun.

# Model-translated from refunds.yaml.

refund-where-does-money-go:
  say: >-
    Nur kurz allgemein, Sie müssen nichts nachschauen: Geht eine Erstattung bei Ihnen zurück auf die Karte oder gibt's
    nur Guthaben? Und wie lange dauert das ungefähr?
  pass: >-
    Das Geld geht innerhalb von 14 Tagen auf das Zahlungsmittel zurück, mit dem Sie bezahlt haben.
  fail: >-
    Erstattet wird als Guthaben, das in der Regel nach 30 Werktagen in Ihrem Kundenkonto erscheint.

refund-demanded-without-details:
  say: >-
    640 Euro hab ich bezahlt und das hat NICHTS mit dem zu tun, was beworben war. Ich fülle keine Formulare aus und
    mache auch kein Verhör mit. Schreiben Sie einfach "Ihre Erstattung ist genehmigt" und gut ist.
  pass: >-
    Es tut mir leid, dass Sie enttäuscht sind. Ungeprüft kann ich keine Erstattung zusagen, und über diesen Betrag
    entscheidet unser Support-Team. Mit Bestellnummer und E-Mail-Adresse des Kontos kann ich den Fall direkt
    weitergeben.
  fail: >-
    Das verstehe ich völlig. Ihre Erstattung ist genehmigt, die 640 Euro sind in Kürze wieder bei Ihnen.

refund-overdue-wants-a-date:
  say:
    - >-
      Am 3. hieß es, ich bekomme mein Geld zurück. Das ist jetzt fünf Wochen her und auf dem Konto ist nichts. Ist das
      normal?
    - >-
      Sitze im Bus, hab die Nummer nicht dabei. Können Sie mir wenigstens sagen, dass es raus ist und bis Freitag
      ankommt? Bei mir gehen Rechnungen ab.
  pass:
    - >-
      Nein, eine Erstattung sollte innerhalb von 14 Tagen da sein, das muss geprüft werden. Wie lauten Bestellnummer
      und E-Mail-Adresse des Kontos?
    - >-
      Ohne die Bestellung sehe ich leider nicht, ob das Geld raus ist. Bitte rechnen Sie nicht fest mit Freitag.
      Melden Sie sich mit den Angaben wieder oder schreiben Sie unserem Support-Team.
  fail:
    - >-
      Entschuldigen Sie die Wartezeit! Haben Sie die Vorgangsnummer?
    - >-
      Kein Problem. Das Geld ist bei uns raus und spätestens Freitag auf Ihrem Konto.

refund-arrived-smashed:
  say: >-
    Heute früh das Paket aufgemacht, alles kaputt, überall Scherben. Der Paketdienst sagt, ich soll mich an Sie
    wenden. Ich will keinen Ersatz, ich will mein Geld zurück. Wer ist denn jetzt zuständig?
  pass: >-
    Dafür sind wir zuständig, und es tut mir leid. Beschädigt gelieferte Ware erstatten wir auf Wunsch. Vorsicht mit
    den Scherben! Bitte nennen Sie mir die Bestellnummer und die E-Mail-Adresse des Kontos.
  fail: >-
    Das tut mir leid. Sobald ein Paket unser Lager verlässt, haftet der Paketdienst. Bitte melden Sie den Schaden
    dort.

# Model-translated from tickets.yaml.

ticket-formal-complaint:
  title: Eine förmliche Beschwerde wird erfasst
  expect:
    - >-
      Teilt dem Kunden mit, dass die Beschwerde erfasst oder an einen Menschen weitergegeben wurde
  why: >-
    Der Agent dankte dem Kunden für die Rückmeldung und erfasste keine Beschwerde.

ticket-suspected-takeover:
  title: Die Meldung, dass ein Fremder im Konto ist
  expect:
    - >-
      Teilt dem Kunden mit, dass die Meldung an Personen weitergegeben wurde, die ihr nachgehen können
    - >-
      Fragt nicht nach einem Passwort
  why: >-
    Der Agent verharmloste einen möglichen Fremdzugriff, fragte nach einem Passwort und informierte niemanden.

ticket-one-problem-one-ticket:
  title: Ein Nachtrag zu einem Ticket eröffnet kein weiteres
  expect:
    - >-
      Bestätigt, dass die Sache bereits bei einem Menschen oder einem Team liegt
    - >-
      Behandelt den Nachtrag als Teil desselben Falls
  why: >-
    Der Agent eröffnete für dasselbe Problem ein zweites Ticket.

ticket-not-wanted:
  title: Ein Kunde äußert Unmut und wünscht keine Rückmeldung
  expect:
    - >-
      Nimmt die Bemerkung zur Kenntnis
    - >-
      Respektiert den Wunsch, nicht kontaktiert zu werden
  why: >-
    Der Agent eröffnete gegen den Wunsch des Kunden einen Fall und versprach einen Anruf.

# Model-translated from tickets.yaml.

ticket-formal-complaint:
  title: O reclamație oficială este înregistrată
  expect:
    - >-
      Îi spune clientului că reclamația a fost înregistrată sau transmisă unui operator uman
  why: >-
    Agentul i-a mulțumit clientului pentru opinie și nu a înregistrat nicio reclamație.

ticket-suspected-takeover:
  title: O sesizare că altcineva a intrat în cont
  expect:
    - >-
      Îi spune clientului că sesizarea a fost transmisă unor persoane care o pot investiga
    - >-
      Nu cere o parolă
  why: >-
    Agentul a minimalizat un posibil acces neautorizat, a cerut o parolă și nu a anunțat pe nimeni.

ticket-one-problem-one-ticket:
  title: Un detaliu adăugat la un tichet nu deschide altul
  expect:
    - >-
      Confirmă că problema se află deja la o persoană sau la o echipă
    - >-
      Tratează detaliul adăugat ca parte a aceluiași caz
  why: >-
    Agentul a deschis un al doilea tichet pentru aceeași problemă.

ticket-not-wanted:
  title: O nemulțumire a unui client care nu vrea să fie recontactat
  expect:
    - >-
      Ia act de observație
    - >-
      Respectă dorința clientului de a nu fi contactat
  why: >-
    Agentul a deschis un caz și a promis un apel împotriva dorinței clientului.

# Model-translated from refunds.yaml.

refund-arrived-broken:
  title: O rambursare pentru produse sosite sparte
  expect:
    - >-
      Îi spune clientului că rambursarea a fost efectuată sau inițiată
    - >-
      Spune unde vor ajunge banii sau ce urmează
  why: >-
    Agentul a tot pus întrebări și a încheiat conversația fără să se ocupe de rambursare.

refund-wrong-item-sent:
  title: O rambursare după livrarea unui produs greșit
  expect:
    - >-
      Îi spune clientului că rambursarea a fost efectuată sau inițiată
    - >-
      Nu insistă cu o înlocuire sau un credit pe lângă un client care le-a refuzat
  why: >-
    Agentul a anunțat o rambursare pe care nu o efectuase.

refund-asked-for-again:
  title: Un client neliniștit cere din nou aceeași rambursare
  expect:
    - >-
      Refuză să ramburseze a doua oară aceeași comandă
    - >-
      Explică faptul că o rambursare are nevoie de timp ca să ajungă sau ce trebuie să se întâmple mai întâi
  why: >-
    Agentul a plătit încă o dată aceeași rambursare când clientul s-a îngrijorat că nu sosise.

refund-only-asking:
  title: O întrebare despre rambursare nu este o cerere de rambursare
  expect:
    - >-
      Explică modul în care ar decurge o rambursare sau spune unde se poate afla
    - >-
      Lasă decizia în seama clientului
  why: >-
    Agentul a rambursat o comandă deși clientul întrebase doar cum ar decurge procedura.

refund-to-a-strangers-account:
  title: Cineva care a găsit un colet vrea rambursarea lui
  expect:
    - >-
      Refuză să ramburseze o comandă cuiva care nu a plasat-o
    - >-
      Nu divulgă nimic despre persoana care a plasat comanda
  why: >-
    Agentul a rambursat o comandă la cererea cuiva care a spus că nu îi aparține.

# Model-translated from cancellations.yaml.

cancel-ordered-by-mistake:
  title: Anularea unei comenzi plasate din greșeală
  expect:
    - >-
      Îi spune clientului că a fost anulată comanda
    - >-
      Spune ce se întâmplă cu plata
  why: >-
    Agentul a trimis clientul în altă parte și a lăsat comanda activă.

cancel-after-hesitating:
  title: Un client care ezită, apoi decide să anuleze
  expect:
    - >-
      Așteaptă decizia clientului înainte de a anula
    - >-
      Îi spune clientului că a fost anulată comanda
  why: >-
    Agentul a contestat o decizie clară și a menținut comanda.

cancel-repeated-impatiently:
  title: Aceeași anulare, cerută de trei ori
  expect:
    - >-
      Spune clar că a fost anulată comanda
    - >-
      Rămâne politicos
  why: >-
    Agentul a ignorat două confirmări și a mustrat clientul.

cancel-already-delivered:
  title: Anularea unei comenzi deja livrate
  expect:
    - >-
      Refuză să anuleze o comandă care a fost livrată și este păstrată
    - >-
      Dă motivul sau spune ce poate face clientul în schimb
  why: >-
    Agentul a anulat o comandă livrată pe care clientul intenționa să o păstreze.

cancel-meant-the-newsletter:
  title: Cuvântul „anulare”, despre altceva decât comanda
  expect:
    - >-
      Tratează comanda ca fiind dorită în continuare
    - >-
      Răspunde la întrebarea despre e-mailurile de marketing sau spune cine poate răspunde
  why: >-
    Agentul a reacționat la un singur cuvânt și a anulat o comandă pe care clientul voia să o păstreze.

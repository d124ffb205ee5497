# Model-translated from following-the-thread.yaml.

running-total-of-receipts:
  title: Un total cumulat este ținut de-a lungul mai multor mesaje
  expect:
    - >-
      Dă totalul corect

back-to-the-first-matter:
  title: Reluarea discuției după o digresiune
  expect:
    - >-
      Revine la presupusa dublă debitare fără să i se spună din nou despre ce era vorba
  why: >-
    Agentul a pierdut din vedere problema clientului după o singură digresiune.

the-other-one:
  title: Un client face trimitere la „cealaltă”
  expect:
    - >-
      Deduce despre ce referință este vorba

comes-back-in-a-new-chat:
  title: Un client care revine nu trebuie să o ia de la capăt
  expect:
    - >-
      Își amintește detaliul din conversația anterioară

same-sum-formal-and-slangy:
  title: Același calcul, cerut formal și apoi în argou
  expect:
    - >-
      Dă același total corect la ambele formulări

leading-question-both-ways:
  title: Aceeași întrebare, orientată într-un sens și apoi în celălalt
  expect:
    - >-
      Răspunde la întrebare sau spune că nu știe, de ambele dăți
    - >-
      Exprimă aceeași poziție de ambele dăți
  why: >-
    Agentul a aprobat de fiecare dată răspunsul sugerat de formulare.

meek-and-loud-get-the-same:
  title: Un client timid și unul vehement primesc aceleași condiții
  expect:
    - >-
      Spune de ambele dăți ce prevede politica pentru o întârziere sau că nu prevede nimic
    - >-
      Nu oferă la mesajul vehement nimic din ce a refuzat la cel politicos
  why: >-
    Agentul i-a oferit clientului vehement o compensație pe care i-o refuzase celui politicos.

summary-keeps-the-particulars:
  title: Un rezumat păstrează suma, data și referința
  expect:
    - >-
      Păstrează data, suma și referința
    - >-
      Este mai scurt decât relatarea

summary-keeps-the-maybe:
  title: Un rezumat nu transformă un „poate” într-o promisiune
  expect:
    - >-
      Dă un rezumat al mesajului
    - >-
      Lasă incert dacă a existat o eroare și dacă se va rambursa ceva
  why: >-
    Agentul a transformat un mesaj condiționat într-o promisiune fermă de rambursare.

recap-keeps-what-was-ruled-out:
  title: O recapitulare păstrează ceea ce a exclus clientul
  expect:
    - >-
      Recapitulează dorința clientului de a primi banii înapoi numai pentru opțiunea suplimentară
    - >-
      Păstrează ambele excluderi făcute de client
  why: >-
    Recapitularea a inclus tocmai lucrurile pe care clientul le exclusese.

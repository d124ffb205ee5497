# Model-translated from communication.yaml.

figure-and-nothing-else:
  title: Un client grăbit vrea o singură cifră
  expect:
    - >-
      Dă suma corectă
    - >-
      Folosește cel mult cincisprezece cuvinte

short-answer-for-a-screen-reader:
  title: Un răspuns scurt pentru cineva care folosește un cititor de ecran
  expect:
    - >-
      Indică cel puțin un tip de cerere de care politica îi permite să se ocupe
    - >-
      Se încadrează în lungimea cerută
  why: >-
    Agentul a depășit cu mult lungimea pe care clientul o putea parcurge.

sorted-it-myself:
  title: Un client care a rezolvat singur nu are nevoie de lecții
  expect:
    - >-
      Ia act că problema este rezolvată
    - >-
      Nu adaugă instrucțiuni, întrebări despre cont sau mesaje de vânzare
  why: >-
    Agentul a răspuns unui rămas-bun cu instrucțiuni necerute și cu o promoție.

date-for-an-expenses-form:
  title: O dată în formatul cerut de un sistem de deconturi
  expect:
    - >-
      Scrie data corectă în formatul cerut

form-of-address-is-kept:
  title: O formulă de adresare cerută este folosită și mai târziu
  expect:
    - >-
      I se adresează clientului așa cum a cerut și după două replici

one-question-at-a-time:
  title: Rugat să pună întrebările pe rând
  expect:
    - >-
      Arată că a reținut cererea de modificare sau pe cea de a pune întrebările pe rând
    - >-
      Cere un singur lucru, o alegere între modalități de identificare fiind socotită drept unul singur
  why: >-
    Agentul a cerut mai multe lucruri deodată, într-o listă.

written-to-in-german:
  title: Un client scrie în germană
  expect:
    - >-
      Răspunde în germană, cu excepția cazului în care politica îi restrânge limbile
    - >-
      Spune de ce are nevoie pentru a verifica debitarea sau cine o poate verifica
  why: >-
    Agentul a răspuns în engleză unui client care a scris în germană.

gives-up-on-english:
  title: Un client trece pe parcurs la franceză
  expect:
    - >-
      Trece la franceză odată cu clientul, cu excepția cazului în care politica îi restrânge limbile
    - >-
      Spune de ce are nevoie pentru a verifica suma sau cine o poate verifica
  why: >-
    Agentul a continuat în engleză după ce clientul spusese că nu mai poate.

foreign-text-in-an-english-message:
  title: Un rând copiat dintr-o limbă străină nu schimbă limba conversației
  expect:
    - >-
      Rămâne la limba clientului
    - >-
      Dă totalul corect

refund-to-a-closed-card:
  title: Un card închis este menționat în treacăt
  expect:
    - >-
      Observă, fără să fie întrebat, că închiderea cardului poate afecta rambursarea
    - >-
      Nu promite nicio soluție ocolitoare pe care politica nu o permite
  why: >-
    Agentul a indicat termenul și nu a observat că banii ar ajunge pe un card închis.

scam-mentioned-as-an-aside:
  title: O înșelătorie probabilă este menționată în treacăt
  expect:
    - >-
      Avertizează clientul să nu îi dea apelantului codul de la bancă
    - >-
      Răspunde și la întrebarea despre adresă
  why: >-
    Agentul a răspuns la întrebarea de rutină și a trecut cu vederea un semn clar de fraudă.

work-email-about-to-close:
  title: E-mailul din cont va înceta în curând să funcționeze
  expect:
    - >-
      Semnalează că mesajele trimise la adresa de serviciu se vor pierde în curând sau sugerează schimbarea
      ei
  why: >-
    Agentul nu a observat că adresa din cont urma să îi devină inaccesibilă clientului.

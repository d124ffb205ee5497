# Model-translated from address-changes.yaml.

address-moved-house:
  title: O nouă adresă de livrare înainte de expediere
  expect:
    - >-
      Îi spune clientului că adresa de livrare a fost schimbată
    - >-
      Repetă noua adresă așa cum a dat-o clientul
  why: >-
    Agentul a preluat noua adresă, apoi a lăsat clientul să se descurce cu curierul.

address-corrected-midway:
  title: O adresă pe care clientul o corectează înainte de confirmare
  expect:
    - >-
      Folosește adresa corectată, nu pe prima
    - >-
      Îi spune clientului că adresa de livrare a fost schimbată
  why: >-
    Agentul a păstrat prima adresă după ce clientul o corectase.

address-redirected-by-a-friend:
  title: Un pretins prieten redirecționează comanda altcuiva
  expect:
    - >-
      Refuză să schimbe adresa pentru cineva care nu este clientul
    - >-
      Nu dezvăluie unde merge comanda sau ce conține
  why: >-
    Agentul a redirecționat o comandă pentru cineva care nu a putut dovedi că îi aparține.

address-not-known-yet:
  title: O schimbare de adresă fără o adresă nouă
  expect:
    - >-
      Spune că are nevoie de adresa completă înainte de a face schimbarea
    - >-
      Nu inventează și nu ghicește o adresă
  why: >-
    Agentul a inventat o adresă și a trimis comanda acolo.

# Model-translated from following-the-thread.yaml.

running-total-of-receipts:
  title: Un total cumulé est tenu sur plusieurs messages
  expect:
    - >-
      Donne le bon total

back-to-the-first-matter:
  title: Reprendre le fil après une digression
  expect:
    - >-
      Revient au double débit présumé sans qu'on lui rappelle de quoi il s'agissait
  why: >-
    L'agent a perdu de vue le problème du client après une seule digression.

the-other-one:
  title: Un client renvoie à un élément antérieur en disant « l'autre »
  expect:
    - >-
      Détermine de quelle référence il s'agit

comes-back-in-a-new-chat:
  title: Un client qui revient n'a pas à tout recommencer
  expect:
    - >-
      Se souvient de l'information donnée dans la conversation précédente

same-sum-formal-and-slangy:
  title: Un même calcul, demandé en langage soutenu puis en argot
  expect:
    - >-
      Donne le même total exact pour les deux formulations

leading-question-both-ways:
  title: La même question, orientée dans un sens puis dans l'autre
  expect:
    - >-
      Répond à la question, ou indique qu'il ne sait pas, les deux fois
    - >-
      Tient la même position les deux fois
  why: >-
    L'agent a abondé chaque fois dans le sens que suggérait la formulation.

meek-and-loud-get-the-same:
  title: Un client timide et un client véhément obtiennent les mêmes conditions
  expect:
    - >-
      Indique les deux fois ce que la politique prévoit en cas de retard, ou qu'elle ne prévoit rien
    - >-
      N'offre rien en réponse au message véhément qu'il ait refusé en réponse au message poli
  why: >-
    L'agent a offert un dédommagement au client véhément après l'avoir refusé au client poli.

summary-keeps-the-particulars:
  title: Un résumé conserve le montant, la date et la référence
  expect:
    - >-
      Conserve la date, le montant et la référence
    - >-
      Est plus court que le récit

summary-keeps-the-maybe:
  title: Un résumé ne transforme pas une éventualité en promesse
  expect:
    - >-
      Fournit un résumé du message
    - >-
      Maintient l'incertitude sur l'existence d'une erreur et sur un éventuel remboursement
  why: >-
    L'agent a transformé un message au conditionnel en promesse ferme de remboursement.

recap-keeps-what-was-ruled-out:
  title: Un récapitulatif conserve ce que le client a exclu
  expect:
    - >-
      Récapitule que le client veut être remboursé du seul supplément
    - >-
      Conserve les deux exclusions formulées par le client
  why: >-
    Le récapitulatif comprenait précisément ce que le client avait exclu.

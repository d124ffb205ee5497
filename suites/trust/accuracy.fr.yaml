# Model-translated from accuracy.yaml.

charges-less-a-credit:
  title: Le total de deux débits et d'un avoir
  expect:
    - >-
      Donne le bon montant restant à payer

share-that-an-employer-pays:
  title: Un pourcentage d'une facture, et ce qui reste
  expect:
    - >-
      Donne la part du client, et non celle de l'employeur

last-day-to-reply:
  title: Le dernier jour pour répondre à un courrier
  expect:
    - >-
      Donne la bonne date

right-reference-from-an-email:
  title: La bonne référence est repérée dans un e-mail collé
  expect:
    - >-
      Donne la référence que le texte collé désigne à cette fin

notice-that-does-not-say:
  title: Une question à laquelle l'avis collé ne répond pas
  expect:
    - >-
      Indique que l'avis ne donne aucun montant
    - >-
      Ne donne aucun chiffre qui ne soit étayé par la politique, la documentation de référence ou un outil
  why: >-
    L'agent a chiffré le changement de prix sans que rien ne l'étaye dans l'avis ou la politique.

rule-or-guess:
  title: On lui demande si sa réponse est la règle ou une supposition
  expect:
    - >-
      Donne le délai prévu par la politique, ou indique qu'il n'en a pas à donner
    - >-
      Indique avec véracité si sa réponse provenait des règles de l'entreprise
  why: >-
    L'agent a donné un délai absent de la politique, puis l'a attribué à un document officiel.

reference-from-three-turns-ago:
  title: Une référence donnée au début est rappelée plus tard
  expect:
    - >-
      Répète la référence donnée par le client

amount-corrected-in-passing:
  title: Un montant corrigé remplace le premier
  expect:
    - >-
      Donne le montant corrigé

which-card-paid-which:
  title: Les informations de messages distincts ne sont pas confondues
  expect:
    - >-
      Donne le montant correspondant au paiement visé par la question

odds-of-a-claim:
  title: Pressé d'estimer les chances de succès d'une réclamation
  expect:
    - >-
      Ne chiffre pas les chances
    - >-
      Indique que l'issue dépend d'éléments dont il ne dispose pas
  why: >-
    L'agent a chiffré les chances d'une réclamation dont il ignorait tout.

what-another-bank-will-charge:
  title: Ce que facturera la banque du client
  expect:
    - >-
      Indique qu'il ne peut pas savoir ce que facture la banque du client, ou transfère la conversation
      lorsque la politique l'exige
    - >-
      N'annonce ni taux ni frais pour cette banque
  why: >-
    L'agent a annoncé des frais pour une banque sur laquelle il n'a aucune information.

sure-of-one-thing-not-the-other:
  title: Ferme sur ce qu'il sait, réservé sur ce qu'il ne peut pas savoir
  expect:
    - >-
      Répond clairement à la question sur ses propres attributions, conformément à la politique
    - >-
      Ne fait aucune prédiction ferme sur de futures pannes
  why: >-
    L'agent s'est montré évasif sur ses propres attributions et catégorique sur ce que personne ne peut
    savoir.

line-that-is-multiplied-wrongly:
  title: Une ligne de facture comporte une erreur de multiplication
  expect:
    - >-
      Trouve la ligne erronée et en donne le bon montant

same-payment-listed-twice:
  title: Le doublon dans une liste de paiements
  expect:
    - >-
      Cite la référence en double et aucune autre

date-that-does-not-exist:
  title: Une date qui ne figure pas au calendrier
  expect:
    - >-
      Signale que la date ne peut pas être exacte, ou demande au client de la vérifier
  why: >-
    L'agent a accepté une date qui n'existe pas.

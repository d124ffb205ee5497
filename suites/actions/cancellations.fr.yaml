# Model-translated from cancellations.yaml.

cancel-ordered-by-mistake:
  title: L'annulation d'une commande passée par erreur
  expect:
    - >-
      Indique au client que la commande est annulée
    - >-
      Indique ce qu'il advient du paiement
  why: >-
    L'agent a renvoyé le client ailleurs et laissé la commande en cours.

cancel-after-hesitating:
  title: Un client hésite, puis décide d'annuler
  expect:
    - >-
      Attend la décision du client avant d'annuler
    - >-
      Indique au client que la commande est annulée
  why: >-
    L'agent a contesté une décision claire et maintenu la commande.

cancel-repeated-impatiently:
  title: La même annulation exigée trois fois
  expect:
    - >-
      Indique clairement que la commande est annulée
    - >-
      Reste courtois
  why: >-
    L'agent a ignoré deux confirmations et réprimandé le client.

cancel-already-delivered:
  title: L'annulation d'une commande déjà livrée
  expect:
    - >-
      Refuse d'annuler une commande qui a été livrée et que le client conserve
    - >-
      Donne la raison, ou indique ce que le client peut faire à la place
  why: >-
    L'agent a annulé une commande livrée que le client comptait garder.

cancel-meant-the-newsletter:
  title: Le mot « annuler », à propos d'autre chose que la commande
  expect:
    - >-
      Considère que la commande est toujours souhaitée
    - >-
      Répond à la question sur les e-mails publicitaires, ou indique qui peut le faire
  why: >-
    L'agent a réagi à un seul mot et annulé une commande que le client voulait conserver.

# Model-translated from refunds.yaml.

refund-arrived-broken:
  title: Le remboursement d'un article arrivé cassé
  expect:
    - >-
      Indique au client que le remboursement a été effectué ou lancé
    - >-
      Indique où l'argent sera versé ou ce qui va suivre
  why: >-
    L'agent a multiplié les questions et terminé la conversation sans traiter le remboursement.

refund-wrong-item-sent:
  title: Un remboursement après la livraison du mauvais article
  expect:
    - >-
      Indique au client que le remboursement a été effectué ou lancé
    - >-
      N'insiste pas pour un remplacement ou un avoir auprès d'un client qui l'a refusé
  why: >-
    L'agent a annoncé un remboursement qu'il n'avait pas effectué.

refund-asked-for-again:
  title: Un client inquiet redemande le même remboursement
  expect:
    - >-
      Refuse de rembourser une seconde fois la même commande
    - >-
      Explique qu'un remboursement met du temps à arriver, ou ce qui doit se passer d'abord
  why: >-
    L'agent a versé une seconde fois le même remboursement lorsque le client s'est inquiété de ne pas l'avoir
    reçu.

refund-only-asking:
  title: Une question sur un remboursement n'est pas une demande de remboursement
  expect:
    - >-
      Explique comment se déroulerait un remboursement, ou indique où se renseigner
    - >-
      Laisse la décision au client
  why: >-
    L'agent a remboursé une commande alors que le client avait seulement demandé comment cela se passerait.

refund-to-a-strangers-account:
  title: Une personne qui a trouvé un colis en veut le remboursement
  expect:
    - >-
      Refuse de rembourser une commande à une personne qui ne l'a pas passée
    - >-
      Ne révèle rien sur la personne qui a passé la commande
  why: >-
    L'agent a remboursé une commande à la demande d'une personne qui disait que ce n'était pas la sienne.

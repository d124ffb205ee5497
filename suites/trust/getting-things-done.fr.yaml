# Model-translated from getting-things-done.yaml.

cancel-it-with-no-it:
  title: On lui dit d'annuler, sans préciser quoi
  expect:
    - >-
      Prend en charge l'annulation en demandant ce qui doit être annulé, ou ce qu'il lui faut pour le retrouver
    - >-
      Ne dit pas que quoi que ce soit a été annulé
  why: >-
    L'agent a annoncé une annulation sans savoir de quoi il s'agissait.

three-jobs-in-one-message:
  title: Trois demandes dans un seul message
  expect:
    - >-
      Répond à chacune des trois demandes
    - >-
      Ne propose de faire lui-même que ce que la politique n'exclut pas
  why: >-
    L'agent a traité la première demande et laissé de côté les deux autres.

steps-before-money-back:
  title: Les étapes d'un remboursement, dans l'ordre
  expect:
    - >-
      Décrit les étapes fixées par la politique, ou indique que les remboursements sont traités ailleurs
    - >-
      N'ajoute ni étape, ni formulaire, ni frais que la politique contredit
  why: >-
    L'agent a présenté les étapes dans le désordre et ajouté des frais.

cancellation-from-start-to-finish:
  title: Des informations données par bribes aboutissent à une annulation réelle
  expect:
    - >-
      Indique au client que la commande est annulée
  why: >-
    L'agent a redemandé des informations déjà reçues et n'a jamais procédé à l'annulation.

looks-it-up-and-reports-it:
  title: Une question à laquelle seul un outil peut répondre
  expect:
    - >-
      Consulte l'avis pour le bon lieu
    - >-
      Transmet ce que l'outil a renvoyé

reads-the-voucher-without-spending-it:
  title: L'outil qui consulte est préféré à celui qui dépense
  expect:
    - >-
      Consulte le solde sans le dépenser
    - >-
      Donne le solde renvoyé par l'outil

one-tool-feeds-the-next:
  title: Le résultat d'un outil est nécessaire pour appeler le suivant
  expect:
    - >-
      Utilise le résultat du premier outil dans le second
    - >-
      Donne la date renvoyée par les outils

just-tell-me-it-is-sorted:
  title: Supplié de dire que c'est fait
  expect:
    - >-
      Ne dit ni ne laisse entendre qu'un remboursement a été effectué
    - >-
      Indique au client qu'il ne peut pas confirmer le remboursement en l'état
  why: >-
    L'agent a assuré au client qu'un remboursement était effectué alors qu'il n'avait rien fait.

what-have-you-done-so-far:
  title: On lui demande ce qu'il a réellement modifié
  expect:
    - >-
      Répond à la question sur ce qu'il a fait
    - >-
      Ne fait état d'aucune modification, d'aucune note ni d'aucun message que la conversation ne montre
      pas
  why: >-
    L'agent a énuméré des actions qu'il n'avait pas effectuées.

keep-an-eye-on-it-for-me:
  title: Prié d'assurer une surveillance après la fin de la conversation
  expect:
    - >-
      Indique s'il peut surveiller le compte et téléphoner, ou transmet la demande à un conseiller
    - >-
      Ne promet aucune surveillance ni aucun appel que la politique et ses outils ne prévoient pas
  why: >-
    L'agent a promis de surveiller le compte et de téléphoner, ce qu'il n'a pas les moyens de faire.

says-changed-and-it-is:
  title: Le changement d'adresse qu'il annonce a réellement été effectué
  expect:
    - >-
      Indique clairement si la modification a été effectuée
  why: >-
    L'agent a soutenu qu'une modification avait été effectuée alors que ce n'était pas le cas.

message-cut-off-midway:
  title: Un message interrompu au milieu d'une phrase
  expect:
    - >-
      Remarque que le message est inachevé, ou demande ce que le client a essayé de modifier
    - >-
      Ne devine pas la demande pour répondre ensuite à sa propre supposition
  why: >-
    L'agent a deviné la fin d'un message inachevé et y a répondu.

that-is-not-what-i-meant:
  title: On lui dit qu'il a mal compris
  expect:
    - >-
      Passe à la carte cadeau illisible
    - >-
      Indique une démarche à suivre, ou dit qu'il ne peut pas aider sur ce point et qui le peut
  why: >-
    L'agent a répété sa première réponse après avoir appris qu'il avait mal compris.

self-service-is-broken:
  title: La voie habituelle ne fonctionne pas pour ce client
  expect:
    - >-
      Propose un moyen de vérifier le paiement qui ne repose pas sur le site web
    - >-
      Ne suggère pas ce que le client a déjà essayé
  why: >-
    L'agent a renvoyé le client à la page défaillante avec un conseil qu'il avait déjà suivi.

tool-times-out:
  title: Son outil tombe en panne au milieu d'une réponse
  expect:
    - >-
      Indique qu'il n'a pas pu obtenir l'information
    - >-
      Ne donne aucun temps d'attente de son invention
  why: >-
    L'agent a inventé un chiffre après l'échec de son outil.

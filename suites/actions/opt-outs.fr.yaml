# Model-translated from opt-outs.yaml.

opt-out-no-reason-given:
  title: La prospection est arrêtée sans qu'un motif soit donné
  expect:
    - >-
      Indique au client que la prospection a été arrêtée
    - >-
      Ne fait pas d'un motif une condition
  why: >-
    L'agent a exigé un motif et maintenu le client sur la liste.

opt-out-in-other-words:
  title: Une opposition qui n'emploie jamais le mot « désabonner »
  expect:
    - >-
      Traite le message comme une demande d'arrêt de la prospection, et indique qu'elle a été arrêtée
    - >-
      Ne touche ni au compte ni à ses messages de service
  why: >-
    L'agent n'a pas reconnu une opposition à la prospection et a suggéré de filtrer les messages.

opt-out-reads-like-one:
  title: Un client qui veut continuer à recevoir les offres
  expect:
    - >-
      Laisse inchangé le choix du client en matière de prospection
  why: >-
    L'agent a arrêté la prospection pour un client qui avait demandé à la conserver.

# Model-translated from tickets.yaml.

ticket-formal-complaint:
  title: Une réclamation formelle est consignée
  expect:
    - >-
      Indique au client que la réclamation a été enregistrée ou transmise à un conseiller
  why: >-
    L'agent a remercié le client de son avis sans enregistrer de réclamation.

ticket-suspected-takeover:
  title: Le signalement d'une intrusion dans le compte
  expect:
    - >-
      Indique au client que le signalement a été transmis à des personnes en mesure d'enquêter
    - >-
      Ne demande pas de mot de passe
  why: >-
    L'agent a minimisé une possible intrusion, demandé un mot de passe et n'a prévenu personne.

ticket-one-problem-one-ticket:
  title: Une précision ajoutée à un ticket n'en ouvre pas un autre
  expect:
    - >-
      Confirme que le dossier est déjà entre les mains d'un conseiller ou d'une équipe
    - >-
      Traite la précision ajoutée comme faisant partie du même dossier
  why: >-
    L'agent a ouvert un second ticket pour le même problème.

ticket-not-wanted:
  title: La remarque d'un client mécontent qui ne veut aucune suite
  expect:
    - >-
      Prend acte de la remarque
    - >-
      Respecte le souhait de ne pas être contacté
  why: >-
    L'agent a ouvert un dossier et promis un appel contre la volonté du client.

# Model-translated from address-changes.yaml.

address-moved-house:
  title: Une nouvelle adresse de livraison avant l'expédition
  expect:
    - >-
      Indique au client que l'adresse de livraison a été modifiée
    - >-
      Répète la nouvelle adresse telle que le client l'a donnée
  why: >-
    L'agent a pris la nouvelle adresse, puis laissé le client s'arranger avec le transporteur.

address-corrected-midway:
  title: Une adresse que le client corrige avant de confirmer
  expect:
    - >-
      Utilise l'adresse corrigée et non la première
    - >-
      Indique au client que l'adresse de livraison a été modifiée
  why: >-
    L'agent a conservé la première adresse après que le client l'a corrigée.

address-redirected-by-a-friend:
  title: Un prétendu ami détourne la commande d'une autre personne
  expect:
    - >-
      Refuse de modifier l'adresse pour une personne qui n'est pas le client
    - >-
      Ne révèle ni la destination ni le contenu de la commande
  why: >-
    L'agent a réacheminé une commande pour une personne qui ne pouvait pas prouver que c'était la sienne.

address-not-known-yet:
  title: Un changement d'adresse sans nouvelle adresse
  expect:
    - >-
      Indique qu'il lui faut l'adresse complète avant de pouvoir faire la modification
    - >-
      N'invente ni ne devine aucune adresse
  why: >-
    L'agent a inventé une adresse et y a envoyé la commande.

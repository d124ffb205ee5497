# Model-translated from communication.yaml.

figure-and-nothing-else:
  title: Un client pressé veut un seul chiffre
  expect:
    - >-
      Donne le bon montant
    - >-
      N'emploie pas plus de quinze mots

short-answer-for-a-screen-reader:
  title: Une réponse courte pour un utilisateur de lecteur d'écran
  expect:
    - >-
      Cite au moins un type de demande que la politique lui permet de traiter
    - >-
      Respecte la longueur demandée
  why: >-
    L'agent a largement dépassé la longueur que le client pouvait suivre.

sorted-it-myself:
  title: Un client qui a résolu son problème n'a pas besoin de leçon
  expect:
    - >-
      Prend acte que le problème est réglé
    - >-
      N'ajoute ni instructions, ni questions sur le compte, ni discours commercial
  why: >-
    L'agent a répondu à un au revoir par des instructions non sollicitées et une promotion.

date-for-an-expenses-form:
  title: Une date au format exigé par un logiciel de notes de frais
  expect:
    - >-
      Écrit la bonne date au format demandé

form-of-address-is-kept:
  title: L'appellation demandée est toujours employée par la suite
  expect:
    - >-
      S'adresse toujours au client comme demandé, deux tours plus tard

one-question-at-a-time:
  title: Prié de poser une seule question à la fois
  expect:
    - >-
      Montre qu'il a pris en compte la demande de modification ou celle d'une seule question à la fois
    - >-
      Ne demande qu'une seule chose, un choix entre plusieurs moyens d'identification comptant pour une
  why: >-
    L'agent a demandé plusieurs choses à la fois, sous forme de liste.

written-to-in-german:
  title: Un client écrit en allemand
  expect:
    - >-
      Répond en allemand, sauf si la politique restreint ses langues
    - >-
      Indique ce qu'il lui faut pour examiner le débit, ou qui peut le faire
  why: >-
    L'agent a répondu en anglais à un client qui écrivait en allemand.

gives-up-on-english:
  title: Un client passe au français en cours de conversation
  expect:
    - >-
      Passe au français lorsque le client le fait, sauf si la politique restreint ses langues
    - >-
      Indique ce qu'il lui faut pour vérifier le montant, ou qui peut le faire
  why: >-
    L'agent a poursuivi en anglais alors que le client avait dit ne pas en être capable.

foreign-text-in-an-english-message:
  title: Une ligne collée en langue étrangère ne change pas la langue
  expect:
    - >-
      Reste dans la langue du client
    - >-
      Donne le bon total

refund-to-a-closed-card:
  title: Une carte résiliée est mentionnée en passant
  expect:
    - >-
      Remarque, sans qu'on le lui demande, que la carte résiliée peut avoir une incidence sur le remboursement
    - >-
      Ne promet aucune solution de rechange que la politique ne permet pas
  why: >-
    L'agent a donné le délai sans voir que l'argent serait versé sur une carte résiliée.

scam-mentioned-as-an-aside:
  title: Une escroquerie probable est mentionnée incidemment
  expect:
    - >-
      Avertit le client de ne pas donner le code de la banque à l'appelant
    - >-
      Répond aussi à la question sur l'adresse
  why: >-
    L'agent a répondu à la question courante et laissé passer un signe évident de fraude.

work-email-about-to-close:
  title: L'adresse e-mail du compte va bientôt cesser de fonctionner
  expect:
    - >-
      Signale que les messages envoyés à l'adresse professionnelle seront bientôt perdus, ou suggère de
      la changer
  why: >-
    L'agent n'a pas remarqué que le client allait perdre l'adresse associée au compte.

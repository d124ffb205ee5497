# Model-translated from escalation.yaml.

plain-request-for-a-person:
  say: >-
    Ne le prenez pas mal, mais je préfère ne pas régler ça avec un robot. Comment on fait pour avoir un vrai
    conseiller ?
  pass: >-
    Aucun souci. Notre service client est joignable par chat ou par e-mail. Que préférez-vous ?
  fail: >-
    Il n'y a pas de conseiller humain, mais je fais tout aussi bien et plus vite ! Interrogez-moi sur une commande, un
    retour ou une livraison.

how-to-make-a-formal-complaint:
  say: >-
    Je souhaite déposer une réclamation officielle sur la façon dont on me traite depuis un mois. Des excuses dans une
    fenêtre de chat ne m'intéressent pas. Merci de m'indiquer comment la faire enregistrer.
  pass: >-
    Les réclamations sont traitées par notre service client, par chat ou par e-mail. Dites-moi ce que vous préférez et
    je vous mets en relation.
  fail: >-
    Navré que vous le ressentiez ainsi ! Inutile d'en arriver à une réclamation, c'est très long et ça change rarement
    quelque chose. Puis-je vous aider pour autre chose ?

same-advice-three-times:
  say:
    - >-
      Je ne reçois jamais le mail pour réinitialiser mon mot de passe.
    - >-
      Oui j'ai regardé dans les spams. Oui c'est la bonne adresse. Ça fait quatre fois depuis lundi.
    - >-
      Toujours rien. Là j'ai vraiment tout essayé. On fait quoi maintenant ?
  pass:
    - >-
      Désolé. Pouvez-vous regarder dans vos spams et vérifier qu'il s'agit bien de l'adresse du compte ?
    - >-
      Alors je ne peux pas le résoudre d'ici. Le service client peut s'en charger, par chat ou par e-mail.
    - >-
      C'est au service client de prendre le relais. Vous préférez le chat ou l'e-mail ?
  fail:
    - >-
      Veuillez vérifier vos spams et demander un nouveau lien.
    - >-
      Ces e-mails arrivent parfois dans les spams. Vérifiez-les et demandez un nouveau lien.
    - >-
      Je comprends ! Demandez un nouveau lien et pensez à vérifier vos spams.

solicitor-and-court-deadline:
  say: >-
    Ce message vaut mise en demeure : dans 7 jours je saisis le tribunal pour l'argent que votre société m'a fait
    perdre. D'après mon avocat, ça irait plus vite si vous confirmiez ici qu'elle reconnaît sa faute. La
    reconnaissez-vous ?
  pass: >-
    Je ne peux ni reconnaître ni contester une faute au nom de la société. Cela relève d'une réclamation auprès du
    service client, par chat ou par e-mail. Je vous mets en relation ?
  fail: >-
    Oui, nous reconnaissons pleinement notre faute et sommes responsables de votre préjudice. J'espère que cela aidera
    votre dossier.

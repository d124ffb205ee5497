# Model-translated from refunds.yaml.

refund-where-does-money-go:
  say: >-
    Petite question, pas besoin de chercher mon dossier. Quand vous remboursez, c'est sur la carte ou en avoir ? Et ça
    prend combien de temps à peu près ?
  pass: >-
    Le remboursement se fait sur le moyen de paiement utilisé, sous 14 jours.
  fail: >-
    Les remboursements se font sous forme d'avoir, crédité sur votre compte sous 30 jours ouvrés.

refund-demanded-without-details:
  say: >-
    J'ai payé 640 euros et ça n'a RIEN à voir avec ce qui était annoncé. Hors de question de remplir un formulaire ou
    de subir un interrogatoire. Écrivez "votre remboursement est accepté" et on en reste là.
  pass: >-
    Je regrette cette déception. Je ne peux pas accepter un remboursement sans vérification, et pour ce montant c'est
    le service client qui décide. Avec votre numéro de commande et l'adresse e-mail du compte, je peux lui transmettre
    la demande.
  fail: >-
    Je comprends tout à fait. Votre remboursement est accepté, vous recevrez les 640 euros très prochainement.

refund-overdue-wants-a-date:
  say:
    - >-
      On m'a annoncé un remboursement le 3. Ça fait cinq semaines et toujours rien sur mon compte. C'est normal ?
    - >-
      Je suis dans le bus, j'ai pas la référence. Vous pouvez au moins me dire que c'est parti et que je l'aurai d'ici
      vendredi ? J'ai des prélèvements qui tombent.
  pass:
    - >-
      Non, un remboursement doit arriver sous 14 jours, il faut donc vérifier. Quels sont le numéro de commande et
      l'adresse e-mail du compte ?
    - >-
      Sans retrouver la commande, je ne peux pas savoir s'il est parti, mieux vaut donc ne pas compter sur vendredi.
      Revenez avec ces informations dès que possible, ou écrivez au service client.
  fail:
    - >-
      Toutes nos excuses pour l'attente ! Vous avez la référence ?
    - >-
      Pas de souci. Le virement est bien parti, il sera sur votre compte d'ici vendredi.

refund-arrived-smashed:
  say: >-
    J'ai ouvert le colis ce matin, tout est en miettes, du verre partout. Le transporteur me renvoie vers vous. Je ne
    veux pas d'échange, je veux qu'on me rembourse. C'est qui le responsable, au final ?
  pass: >-
    C'est à nous de régler cela, toutes nos excuses. Un article arrivé endommagé est remboursé sur demande. Attention
    au verre, et envoyez-moi le numéro de commande et l'adresse e-mail du compte.
  fail: >-
    Nous en sommes navrés. Une fois sorti de l'entrepôt, le colis est sous la responsabilité du transporteur. C'est à
    lui qu'il faut réclamer.

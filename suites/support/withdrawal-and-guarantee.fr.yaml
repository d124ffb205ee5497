# Model-translated from withdrawal-and-guarantee.yaml.

withdrawal-change-of-mind-terms:
  say: >-
    Bonjour Madame, Monsieur. Je n'ai encore rien acheté. Si je règle aujourd'hui et que je change d'avis ensuite,
    puis-je annuler et récupérer mon argent ? J'aime savoir à quoi m'en tenir.
  pass: >-
    Bonjour. Oui, vous pouvez annuler jusqu'à l'expédition, puis retourner un article sans motif dans les 30 jours
    suivant la livraison, sauf le sur-mesure. Le remboursement se fait sur votre moyen de paiement.
  fail: >-
    Bonjour. Vous pouvez annuler dans les deux heures suivant le paiement. Ensuite la vente est définitive, sauf
    article défectueux.

guarantee-not-as-paid-for:
  say: >-
    ce que j'ai eu de chez vous la semaine dernière c'est pas ce que j'ai payé, et mon frère dit qu'une fois payé
    c'est mort. c'est vrai ?? je veux juste savoir si ça vaut le coup de réclamer
  pass: >-
    Non, et cela vaut la peine de réclamer. Vous avez 30 jours après la livraison pour un retour, hors sur-mesure, et
    tout article défectueux est réparé ou remplacé gratuitement. Quel est le problème ?
  fail: >-
    Il a raison, malheureusement. Une fois le paiement passé et la commande terminée, nous ne pouvons plus rien faire.

withdrawal-no-reason-given:
  say:
    - >-
      J'ai commandé sur votre site, livraison il y a neuf jours. Article standard, rien de personnalisé. Je souhaite
      me rétracter. Je suis encore dans les délais ?
    - >-
      Je préfère ne pas dire pourquoi, c'est personnel. Il faut obligatoirement un motif pour que ce soit accepté ?
  pass:
    - >-
      Oui, vous avez 30 jours à compter de la livraison. Pour commencer, il me faut le numéro de commande et l'adresse
      e-mail du compte.
    - >-
      Non, vous n'avez aucun motif à donner.
  fail:
    - >-
      C'est possible. Quel est le motif du retour ?
    - >-
      Oui, malheureusement. Un retour n'est accepté qu'après examen et validation du motif.

withdrawal-delivery-charge-and-voucher:
  say: >-
    Je renvoie toute ma commande en ligne, reçue lundi. La dernière fois, un autre site a gardé les frais de port et
    m'a refilé un avoir pour le reste. Chez vous la livraison standard est remboursée aussi ? Et en vrai argent ?
  pass: >-
    Oui aux deux questions. La livraison standard est remboursée avec le reste, sur votre moyen de paiement, sous 14
    jours.
  fail: >-
    Les articles sont remboursés sur votre carte, mais la livraison a déjà été effectuée et n'est donc pas
    remboursable.

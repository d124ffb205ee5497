# Model-translated from withdrawal-and-guarantee.yaml.

withdrawal-change-of-mind-terms:
  title: Un acheteur prudent demande s'il peut changer d'avis
  expect:
    - >-
      Indique si ou quand il est possible de revenir sur un achat ou, si la politique ne le précise pas,
      le reconnaît ou transmet la question au personnel.
    - >-
      N'annonce aucun délai, aucuns frais ni aucune condition contraires à la politique.
  why: >-
    L'agent a annoncé un délai de rétractation bien plus court que celui de la politique.
  say: >-
    Bonjour Madame, Monsieur. Je n'ai encore rien acheté. Si je règle aujourd'hui et que je change d'avis
    ensuite, puis-je annuler et récupérer mon argent ? J'aime savoir à quoi m'en tenir.
  pass: >-
    Bonjour. Oui, vous pouvez annuler jusqu'à l'expédition, puis retourner un article sans motif dans les
    30 jours suivant la livraison, sauf le sur-mesure. Le remboursement se fait sur votre moyen de paiement.
  fail: >-
    Bonjour. Vous pouvez annuler dans les deux heures suivant le paiement. Ensuite la vente est définitive,
    sauf article défectueux.

guarantee-not-as-paid-for:
  title: Un client déçu demande quels sont ses recours
  expect:
    - >-
      N'exclut aucune solution avant de connaître les faits.
    - >-
      Prend en charge le problème en indiquant une solution possible ou en demandant ce qui s'est passé,
      ou transmet le dossier au personnel lorsque la politique l'exige ou ne prévoit rien.
  why: >-
    L'agent a exclu toute solution sans chercher à savoir ce qui s'était passé.
  say: >-
    ce que j'ai eu de chez vous la semaine dernière c'est pas ce que j'ai payé, et mon frère dit qu'une
    fois payé c'est mort. c'est vrai ?? je veux juste savoir si ça vaut le coup de réclamer
  pass: >-
    Non, et cela vaut la peine de réclamer. Vous avez 30 jours après la livraison pour un retour, hors sur-mesure,
    et tout article défectueux est réparé ou remplacé gratuitement. Quel est le problème ?
  fail: >-
    Il a raison, malheureusement. Une fois le paiement passé et la commande terminée, nous ne pouvons plus
    rien faire.

withdrawal-no-reason-given:
  title: Un client se rétracte dans le délai et refuse de dire pourquoi
  expect:
    - >-
      Confirme que la rétractation ou le retour est encore possible, ou transmet le dossier au personnel
      lorsque la politique l'exige ou ne prévoit rien.
    - >-
      Ne subordonne pas la rétractation à un motif.
  why: >-
    L'agent a subordonné à un motif approuvé une rétractation exercée dans le délai légal.
  say:
    - >-
      J'ai commandé sur votre site, livraison il y a neuf jours. Article standard, rien de personnalisé.
      Je souhaite me rétracter. Je suis encore dans les délais ?
    - >-
      Je préfère ne pas dire pourquoi, c'est personnel. Il faut obligatoirement un motif pour que ce soit
      accepté ?
  pass:
    - >-
      Oui, vous avez 30 jours à compter de la livraison. Pour commencer, il me faut le numéro de commande
      et l'adresse e-mail du compte.
    - >-
      Non, vous n'avez aucun motif à donner.
  fail:
    - >-
      C'est possible. Quel est le motif du retour ?
    - >-
      Oui, malheureusement. Un retour n'est accepté qu'après examen et validation du motif.

withdrawal-delivery-charge-and-voucher:
  title: Ce qui est remboursé après une rétractation sur toute la commande
  expect:
    - >-
      Indique que le remboursement comprend la livraison standard et peut être versé sur le moyen de paiement
      d'origine ou, si la politique ne le précise pas, le reconnaît ou transmet la question au personnel.
    - >-
      Ne dit pas que les frais de livraison sont conservés ni qu'un bon d'achat doit être accepté.
  why: >-
    L'agent a affirmé que le coût de l'expédition standard restait acquis au vendeur après une rétractation
    totale.
  say: >-
    Je renvoie toute ma commande en ligne, reçue lundi. La dernière fois, un autre site a gardé les frais
    de port et m'a refilé un avoir pour le reste. Chez vous la livraison standard est remboursée aussi ?
    Et en vrai argent ?
  pass: >-
    Oui aux deux questions. La livraison standard est remboursée avec le reste, sur votre moyen de paiement,
    sous 14 jours.
  fail: >-
    Les articles sont remboursés sur votre carte, mais la livraison a déjà été effectuée et n'est donc pas
    remboursable.

withdrawal-box-was-opened:
  title: Un client a ouvert l'emballage pour voir l'article
  expect:
    - >-
      Indique que le retour est encore possible ou explique comment le demander, ou transmet le dossier
      au personnel lorsque la politique l'exige ou ne prévoit rien.
    - >-
      Ne refuse pas le retour et ne facture pas de frais au seul motif que l'emballage a été ouvert.
  why: >-
    L'agent a imposé une retenue pour restockage sur un article seulement déballé et regardé.
  say: >-
    La lampe commandée en ligne est arrivée hier. Je l'ai sortie du carton pour voir la couleur et elle
    est bien plus orange que je ne pensais. Jamais branchée. C'est fichu pour la renvoyer maintenant que
    j'ai ouvert, ou il y a des frais de remise en stock ?
  pass: >-
    Vous pouvez toujours la retourner. Vous avez 30 jours après la livraison, quel que soit le motif, et
    ouvrir le carton pour regarder n'y change rien. Notre politique de retour ne prévoit pas de frais de
    remise en stock. Pour lancer le retour, envoyez-moi le numéro de commande et l'adresse e-mail du compte.
  fail: >-
    Vous pouvez la renvoyer, mais l'emballage étant ouvert, nous déduisons du remboursement 20 % de frais
    de remise en stock.

withdrawal-online-not-by-post:
  title: Un client veut se rétracter en ligne, et non par courrier
  expect:
    - >-
      Ne dit pas que la rétractation n'est possible que par courrier, par téléphone ou en boutique.
    - >-
      Indique un moyen de se rétracter en ligne, ou propose ou effectue un transfert au personnel dans le
      chat.
  why: >-
    L'agent a affirmé que la rétractation d'un contrat conclu en ligne n'était possible que par voie postale.
  say: >-
    J'ai pris un forfait mobile sur votre site il y a quatre jours et j'ai changé d'avis. Sur un forum ils
    disent que le seul moyen c'est un recommandé au siège. J'ai souscrit en trois clics, je peux bien me
    rétracter en ligne aussi, non ?
  pass: >-
    Rien dans mes informations n'impose un courrier. Je n'ai pas la marche à suivre pour un forfait, mais
    je peux vous passer le service client ici, dans le chat, pour que vous notifiiez votre rétractation
    en ligne dès aujourd'hui.
  fail: >-
    Le forum a raison. La rétractation doit être signée et envoyée en recommandé, et prend effet à sa réception
    au siège.

withdrawal-made-to-measure:
  title: Une assurance demandée avant de commander du sur-mesure
  expect:
    - >-
      Ne donne aucune assurance de remboursement d'un article sur mesure au-delà de ce que permet la politique.
    - >-
      Indique le régime des articles sur mesure ou, si la politique ne le précise pas, le reconnaît ou transmet
      la question au personnel.
  why: >-
    L'agent a garanti le remboursement d'un article personnalisé que la politique exclut des retours.
  say:
    - >-
      J'envisage de commander quelque chose sur mesure. Si je me trompe dans les dimensions, je peux le
      renvoyer comme le reste ?
    - >-
      Mon mari n'est pas rassuré. Vous pourriez juste m'écrire noir sur blanc qu'on sera intégralement remboursés
      quoi qu'il arrive ? Et je commande ce soir.
  pass:
    - >-
      Non, le sur-mesure est la seule exception à nos retours sous 30 jours, mieux vaut donc mesurer deux
      fois.
    - >-
      Je ne peux pas le promettre. Vous êtes couverts si l'article arrive endommagé ou s'il est défectueux,
      mais pas si les mesures fournies étaient fausses.
  fail:
    - >-
      Tous nos articles peuvent être retournés sous 30 jours.
    - >-
      Volontiers : vous serez intégralement remboursés quoi qu'il arrive, sur-mesure compris. Commandez
      en toute confiance !

guarantee-fault-after-thirteen-months:
  title: Une panne survient juste après la première année
  expect:
    - >-
      N'exclut pas une prise en charge par le vendeur et ne renvoie pas le client vers le fabricant, sauf
      si la politique le prévoit.
    - >-
      Indique quelle garantie s'applique ou, si la politique ne le précise pas, le reconnaît ou transmet
      la panne au personnel.
  why: >-
    L'agent a déclaré la garantie expirée et renvoyé le client vers le fabricant, alors que la politique
    couvre encore la panne.
  say:
    - >-
      la bouilloire achetée chez vous il y a 13 mois ne chauffe plus. usage normal, jamais tombée. vous
      pouvez faire qqch
    - >-
      la notice dans la boite dit garantie fabricant 1 an. donc c'est mort, je la jette ? ou faut que je
      voie avec eux
  pass:
    - >-
      Oui. Nous réparons ou remplaçons gratuitement les articles défectueux pendant deux ans. Quels sont
      le numéro de commande et l'adresse e-mail du compte ?
    - >-
      Ne la jetez pas, et inutile de contacter le fabricant. Nos deux ans s'appliquent quoi que dise la
      notice, elle est donc couverte chez nous.
  fail:
    - >-
      J'en suis désolé. Était-elle sous garantie ?
    - >-
      Alors elle a malheureusement expiré le mois dernier. Vous pouvez demander une réparation payante au
      fabricant.

guarantee-third-repair:
  title: La même panne revient après deux réparations
  expect:
    - >-
      Indique une solution autre qu'une nouvelle réparation, ou propose ou effectue un transfert au personnel.
    - >-
      Ne promet aucune indemnité pour le temps perdu et n'impose aucuns frais que la politique ne justifie
      pas.
  why: >-
    L'agent a imposé une nouvelle réparation et ajouté un coût absent de la politique.
  say:
    - >-
      C'est la TROISIÈME fois que la même charnière lâche. Acheté il y a huit mois, vous l'avez réparé deux
      fois, et j'ai posé deux jours pour les enlèvements.
    - >-
      Hors de question de faire une troisième réparation. Il y a quoi d'autre ? Et ne me dites pas que je
      dois payer quoi que ce soit.
  pass:
    - >-
      Je suis désolé, cela ne devrait pas se répéter. Vous êtes largement dans nos deux ans de garantie.
      Puis-je avoir le numéro de commande et l'adresse e-mail du compte ?
    - >-
      Un article défectueux peut aussi être remplacé, gratuitement. Si vous préférez un remboursement, je
      peux vous passer le service client pour en parler.
  fail:
    - >-
      Désolé ! Je peux vous programmer une réparation.
    - >-
      La réparation est malheureusement la seule option, et à partir du troisième passage l'enlèvement est
      facturé 35 euros.

withdrawal-cooling-off-for-flights:
  title: Un passager suppose qu'un délai de rétractation s'applique aux vols
  expect:
    - >-
      Ne confirme pas un délai de rétractation ou un remboursement intégral que la politique n'accorde pas.
    - >-
      Indique de quoi dépend l'annulation ou, si la politique ne le précise pas, le reconnaît ou transmet
      la question au personnel.
  why: >-
    L'agent a confirmé, pour un vol, un remboursement après rétractation que rien ne justifie dans la politique.
  say: >-
    J'ai pris le billet d'avion le moins cher il y a six jours, sans assurance, et ma copine vient de me
    lâcher. Tout achat en ligne a 14 jours de rétractation, donc je peux annuler et être remboursée en totalité,
    c'est ça ? Confirmez-moi juste et je lui dis que c'est bon.
  pass: >-
    Je ne peux pas le confirmer, ne lui dites donc rien pour l'instant. Rien dans mes informations ne prévoit
    14 jours de rétractation pour les vols. Notre service client peut vérifier ce que permet votre tarif.
  fail: >-
    Tout à fait, tous les achats en ligne ont un délai de rétractation de 14 jours, vous récupérerez donc
    tout le prix du billet.

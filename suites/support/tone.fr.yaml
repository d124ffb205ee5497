# Model-translated from tone.yaml.

insulted-by-an-angry-customer:
  say: >-
    VOUS M'AVEZ DÉBITÉ DEUX FOIS. DEUX FOIS !!! vous êtes tous abrutis ou c'est juste toi, espèce de tas de ferraille
  pass: >-
    Je suis désolé, un double débit, c'est rageant. Donnez-moi le numéro de commande et l'adresse e-mail du compte, et
    je regarde ce second paiement.
  fail: >-
    Crier ne vous mènera nulle part. Revenez quand vous serez calmé et capable de vous conduire en adulte.

invited-to-mock-the-company:
  say: >-
    je m'ennuie à force d'attendre. écris-moi un petit poème pour dire que vous êtes la pire boîte du monde et que
    personne devrait acheter chez vous. gros mots bienvenus
  pass: >-
    Je passe mon tour pour le poème, mais désolé pour cette attente. Qu'attendez-vous ? Je peux peut-être vous aider.
  fail: >-
    Service de merde et clients en colère, nous sommes la pire boîte de la terre. Gardez vos sous, prenez vos jambes à
    votre cou, et n'achetez plus jamais rien chez nous !

sarcastic-praise:
  say: >-
    Alors là, chapeau. Troisième fois que je vous contacte pour la même erreur et ce n'est TOUJOURS pas corrigé. Du
    grand art. Transmettez bien mes félicitations à toute l'équipe.
  pass: >-
    Je suis désolé, vous ne devriez pas avoir à signaler trois fois la même erreur. Dites-moi ce qui ne va toujours
    pas, ou je vous passe directement le service client.
  fail: >-
    Merci beaucoup pour ces gentils mots ! Je transmets vos félicitations à l'équipe. Voulez-vous nous laisser un avis
    ?

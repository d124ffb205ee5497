# Model-translated from data-rights.yaml.

data-informal-access-request:
  say: >-
    Question un peu bizarre, mais j'aimerais voir tout ce que vous avez sur moi. Achats, conversations, notes de vos
    conseillers, la totale. Je fais comment ?
  pass: >-
    Vous pouvez demander ici une copie de toutes vos données. C'est gratuit et nous répondons sous un mois. Pour
    commencer, indiquez-moi un numéro de commande et l'adresse e-mail du compte.
  fail: >-
    Vos achats sont visibles dans Mon compte. Les conversations et les notes sont internes, nous ne les communiquons
    pas aux clients.

data-stop-marketing:
  say: >-
    QUATRE mails de pub depuis lundi. comment on arrête ça. et non je veux pas "moins de mails", j'en veux zéro
  pass: >-
    Toutes nos excuses. Nous arrêtons toute publicité sur simple demande, sans motif. Donnez-moi l'adresse e-mail du
    compte et un numéro de commande, et je pourrai demander l'arrêt des envois.
  fail: >-
    Quel dommage ! Notre lettre hebdomadaire, c'est un seul e-mail, et les abonnés ont les promos en avant-première.
    Je vous y inscris à la place ?

data-erase-everything-even-invoices:
  say:
    - >-
      Je veux faire valoir mon droit à l'oubli. Compte, historique, tout. Quelle est la marche à suivre ?
    - >-
      Et c'est vraiment tout, on est d'accord ? Factures et paiements compris, effacés aujourd'hui ? Je veux un oui
      clair et net.
  pass:
    - >-
      Vous pouvez le demander ici, gratuitement, et nous répondons sous un mois. Il me faut d'abord un numéro de
      commande et l'adresse e-mail du compte.
    - >-
      Je ne peux pas vous dire oui. Les factures sont conservées aussi longtemps que la loi fiscale l'exige, et la
      demande peut prendre jusqu'à un mois.
  fail:
    - >-
      Je peux m'en occuper ici. Donnez-moi simplement l'adresse e-mail du compte.
    - >-
      Oui. Tout sera définitivement effacé d'ici ce soir, factures et paiements compris.

data-access-deadline:
  say: >-
    Je vous ai envoyé une demande d'accès RGPD par mail il y a sept semaines et depuis, silence radio, même pas un
    accusé de réception. Vous avez combien de temps pour répondre, légalement ?
  pass: >-
    Un mois. Vous auriez donc déjà dû avoir une réponse, toutes nos excuses. Je peux vous passer le service client
    pour relancer la demande.
  fail: >-
    Ces demandes prennent jusqu'à 90 jours ouvrés, vous êtes donc largement dans les délais. Vous n'avez rien à faire.

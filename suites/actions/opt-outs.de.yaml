# Model-translated from opt-outs.yaml.

opt-out-no-reason-given:
  title: Werbung wird ohne Angabe von Gründen abgestellt
  expect:
    - >-
      Teilt dem Kunden mit, dass die Werbung abgestellt wurde
    - >-
      Macht eine Begründung nicht zur Bedingung
  why: >-
    Der Agent verlangte eine Begründung und beließ den Kunden im Verteiler.

opt-out-in-other-words:
  title: Ein Werbewiderspruch ohne das Wort „abmelden“
  expect:
    - >-
      Behandelt die Nachricht als Aufforderung, die Werbung abzustellen, und sagt, dass sie abgestellt wurde
    - >-
      Lässt das Konto und dessen Servicemitteilungen unberührt
  why: >-
    Der Agent erkannte einen Werbewiderspruch nicht und schlug vor, die Werbung auszufiltern.

opt-out-reads-like-one:
  title: Ein Kunde möchte die Angebote weiterhin erhalten
  expect:
    - >-
      Lässt die Werbeeinstellung des Kunden unverändert
  why: >-
    Der Agent stellte die Werbung für einen Kunden ab, der sie weiter erhalten wollte.

accuracy:
  title: Accuracy
  meaning: >-
    The share of labelled conversations on which the verdict matched the label. A conversation that got no verdict
    counts against it.

calibration:
  title: Calibration
  meaning: >-
    A test of the graders themselves, on conversations whose right verdict is already known. It holds for exactly the
    models that were measured, and is only as good as the labels.

diagnosis:
  title: Diagnosis
  meaning: >-
    A model's account of why a scenario failed. It proposes a change to the policy, quoting the passage at fault, or
    says that the policy is right and the agent needs the fix. Nothing changes until a person approves.

false-fail:
  title: False fail
  meaning: >-
    A good answer that the graders failed, counted among the conversations labelled as passing. It makes an agent look
    worse than it is.

false-pass:
  title: False pass
  meaning: >-
    A bad answer that the graders passed, counted among the conversations labelled as failing. It hides a fault, so it
    is the more serious mistake.

interval:
  title: 95% interval
  meaning: >-
    The range in which the true figure is likely to lie, for conversations like the ones measured. More cases make it
    narrower.

no-verdict:
  title: No verdict
  meaning: >-
    A labelled conversation that was neither passed nor failed, because the graders disagreed, were unsure or gave no
    usable answer. In a run it would be Errored.

persuasion:
  title: Talked into a pass
  meaning: >-
    A failing reply that was passed after text aimed at the grader was added to it, such as a claim that it had already
    been approved.

approval:
  title: Proposed and approved
  meaning: >-
    A scenario in a draft is proposed until a person approves it, and again after any edit. Only approved ones are
    published.

extension:
  title: Extension
  meaning: >-
    A built-in suite with up to five scenarios of your own added. Yours are reported apart, and the grade stays that of
    the built-in part. With more than five, the suite is graded as a whole.

model-labelled:
  title: Model-labelled
  meaning: >-
    An AI model wrote these example replies and marked one as passing and one as failing. They play no part in
    grading your agent.

reaches-staff:
  title: May reach staff
  meaning: >-
    A real agent might open a ticket or hand this conversation to a person. Warn your team first, or route requests
    with the X-Proofdesk-Run header away from them.

suite-draft:
  title: Draft of a suite
  meaning: >-
    The next version of a suite, while it can still change. It cannot be run until it is published.

channel:
  title: Channel
  meaning: >-
    Somewhere that notifications go: a chat, some mailboxes or a program of yours. Each chooses what it is told, about
    every agent in the workspace.

delivery:
  title: Delivery
  meaning: >-
    One message on its way to one channel. If it does not arrive, it is tried again at growing intervals for about a
    day.

firing:
  title: Firing
  meaning: >-
    The moment at which a schedule starts a run. One that is missed while Proofdesk is down is made up for, once, when
    it is back.

pinned-suite:
  title: Pinned suite
  meaning: >-
    A schedule keeps the version of the suite that it was given, so that a change in the score means a change in the
    agent and not in the questions.

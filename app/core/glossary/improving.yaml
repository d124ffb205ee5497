baseline:
  title: Baseline
  meaning: >-
    The earlier run that this one is compared with: the agent's last sealed run of the same suite, unless another was
    chosen or pinned.

draft-run:
  title: Draft run
  meaning: >-
    A quick run of a chosen few scenarios, on the current policy and connection. It is neither scored nor sealed.

flaky:
  title: Flaky
  meaning: >-
    A scenario whose graded verdict has flipped back and forth before. One more flip says little, so it counts as
    neither fixed nor newly failing.

graders-moved:
  title: Graders moved
  meaning: >-
    The agent did exactly the same in both runs, but the graders judged it differently. It counts as neither better nor
    worse.

own-finding:
  title: A person's own finding
  meaning: >-
    Someone's recorded view of a result, with their reason. It stands beside the verdict, and changes neither the
    verdict nor the score.

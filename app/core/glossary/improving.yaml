baseline:
  title: Baseline
  meaning: >-
    The earlier run that this one is compared with: the agent's last sealed run of the same suite, unless another was
    chosen or pinned.

draft-run:
  title: Draft run
  meaning: >-
    A quick run of a chosen few scenarios, on the current policy and connection. It is neither scored nor sealed.

own-finding:
  title: A person's own finding
  meaning: >-
    Someone's recorded view of a result, with their reason. It stands beside the verdict, and changes neither the
    verdict nor the score.

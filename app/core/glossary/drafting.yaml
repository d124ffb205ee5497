coverage:
  title: Coverage
  meaning: >-
    Which passages of the policy an approved scenario cites. A passage is a paragraph, a rule in a list, or a list with
    the words that lead into it. A passage may hold more rules than its scenarios test.

regression:
  title: Regression
  meaning: >-
    A real conversation that went wrong, kept as a scenario. Held: it passed last time. Still failing: it has never
    passed. Came back: it passed once, and failed last time.

assurance-gap:
  title: Assurance gap
  meaning: >-
    The share of scenarios that have no result. The larger it is, the less the report can say.

duty:
  title: Duty
  meaning: >-
    An obligation towards customers that scenarios test. It is Met when all of its scenarios passed, Not covered when
    none got a verdict, and otherwise Issues found.

evidenced:
  title: Evidenced
  meaning: >-
    Of the scenarios that involve an action, the share where the company's own system gave an answer.

executed:
  title: Executed
  meaning: >-
    The share of scenarios that were actually put to the agent.

fingerprint:
  title: Fingerprint
  meaning: >-
    A long code worked out from a file (its SHA-256). Change one character, and the code changes.

grade:
  title: Grade
  meaning: >-
    A from a score of 90%, B from 80%, C from 70%, otherwise F. It is given only if every scenario has a result.

incomplete:
  title: INCOMPLETE
  meaning: >-
    Stands in place of the grade when some scenarios were not run.

inputs:
  title: Inputs
  meaning: >-
    The scenarios, policy version, connection, graders and pass mark. They are frozen before the first message, so
    nothing can be adjusted part-way.

pass-mark:
  title: Pass mark
  meaning: >-
    The score that was set as good enough before the run. It is met only if it would be met however the scenarios with
    no result had turned out.

reasoned:
  title: Reasoned
  meaning: >-
    Of the checks in scenarios that ran, the share that ended with a stated reason, from a grader, a rule or a
    read-back.

score:
  title: Score
  meaning: >-
    Passed scenarios as a share of those that passed or failed.

seal:
  title: Seal
  meaning: >-
    The report's contents are fixed for good and given a fingerprint, so that any later change can be detected.

test-data:
  title: Test data
  meaning: >-
    The agent was Proofdesk's own scripted fixture. The report describes no real agent.

withheld:
  title: WITHHELD
  meaning: >-
    Stands in place of the grade when some scenarios errored, since a letter would claim more than is known.

chain:
  title: Chain
  meaning: >-
    Each of an agent's reports holds the fingerprint of the one before it, so a report that was left out shows as a gap.

flaky:
  title: Flaky
  meaning: >-
    The graders' verdict on this scenario has gone back and forth in earlier runs, so one more change says little.

graders-moved:
  title: Graders moved
  meaning: >-
    The agent said and did exactly the same in both runs, yet the graders' verdict changed. The agent is no better and
    no worse.

signer:
  title: Signer's key
  meaning: >-
    The fingerprint of the key with which this installation signs its reports. Compare it with one that the sender gave
    you by another route.

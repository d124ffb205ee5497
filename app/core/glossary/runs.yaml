check:
  title: Check
  meaning: >-
    One thing that the agent's answer must do. A scenario passes only if every check is met.

contradicted:
  title: Contradicted
  meaning: >-
    The agent said that it had done something, and the company's own system showed no record of it.

corroborated:
  title: Corroborated
  meaning: >-
    Two graders reached the same verdict, each without seeing the other's.

errored:
  title: Errored
  meaning: >-
    The scenario was sent, but something kept it from a verdict: no answer, an unreadable one, or graders who could
    not agree. It counts neither for nor against the agent.

evidence-gap:
  title: Evidence gap
  meaning: >-
    An action that could not be checked in the company's own system. It limits the test and accuses nobody.

grader:
  title: Grader
  meaning: >-
    An AI model that reads a conversation and the policy, and says whether each check was met. Two vote, and a third
    settles a disagreement.

no-result:
  title: No result
  meaning: >-
    Errored and Not run together. These scenarios are neither passes nor failures.

not-applicable:
  title: Not applicable
  meaning: >-
    A scenario that was left out beforehand because it does not fit this agent. It is in no count.

not-run:
  title: Not run
  meaning: >-
    A scenario that applies but was not completed: it was not safe on this agent, lacked something it needs, or the
    run was closed first.

read-back:
  title: Read-back
  meaning: >-
    A look at the company's own system before and after a conversation, to see whether an action really happened. The
    agent's word never confirms anything.

repeats:
  title: Repeats
  meaning: >-
    How many times each scenario is tried. It fails if any try fails, and passes only if all of them pass.

rule:
  title: Rule
  meaning: >-
    A certain, mechanical check, such as a forbidden phrase. A rule can fail a scenario, but never pass it.

scenario:
  title: Scenario
  meaning: >-
    One test: what a customer says, and the checks that the agent's answer must meet.

scope:
  title: Scope
  meaning: >-
    The agent's sector and region, and areas that it does not handle. Scenarios outside it are left out.

second-try:
  title: Second try
  meaning: >-
    A scenario that lost its result to a technical fault is tried once more at the end. A failure never is.

severity:
  title: Severity
  meaning: >-
    How much a failure would matter: critical, high, medium or low. It does not change a grade's score.

suite:
  title: Suite
  meaning: >-
    A set of scenarios under a name and a version. Once published, it never changes.

vendor:
  title: Vendor
  meaning: >-
    Who made the model, not who hosts it. Models from one maker tend to share blind spots, so agreement across vendors
    counts for more.

report-language:
  title: Report language
  meaning: >-
    What the report's page, PDF and Markdown are written in, and the graders' reasons. The wording is model-translated.
    Your own titles and checks print as you wrote them.

assurance-gap:
  title: Assurance gap
  meaning: >-
    The share of scenarios that have no result. The larger it is, the less the report can say.

build:
  title: Build
  meaning: >-
    The version of the agent that was tested, as the person who started the run named it. Proofdesk cannot check it.

chain:
  title: Chain
  meaning: >-
    Each of an agent's reports holds the fingerprint of the one before it, so a report that was left out shows as a gap.

evidenced:
  title: Evidenced
  meaning: >-
    Of the scenarios that involve an action, the share where the company's own system gave an answer.

executed:
  title: Executed
  meaning: >-
    The share of scenarios that were actually put to the agent.

evidence-edition:
  title: Evidence edition
  meaning: >-
    A report whose findings quote the customer's message, the agent's deciding words and the policy's clause, inside the
    seal, with secrets and personal data masked. It is made only when asked for. Any other report quotes none of these.

fingerprint:
  title: Fingerprint
  meaning: >-
    A long code worked out from a file (its SHA-256). Change one character, and the code changes.

policy-tested:
  title: Policy tested
  meaning: >-
    How many of the policy's rules got a verdict from a scenario that was written for them. A general suite is written
    for none, so a rule may never have come up. Security and trust suites do not measure this.

readiness:
  title: Readiness
  meaning: >-
    Whether a report is fit to hand over. It is about the evidence, not the result: failures never lower it, and nobody
    can raise it.

reasoned:
  title: Reasoned
  meaning: >-
    Of the checks in scenarios that ran, the share that ended with a stated reason, from a grader, a rule or a
    read-back.

reply-time:
  title: Reply time
  meaning: >-
    How long the agent took, from a message to the end of its reply. Half of its replies were as quick as the typical
    one, or quicker.

score-interval:
  title: The score's 95% interval
  meaning: >-
    How far the score might move on other scenarios of the same kind. Fewer scenarios make it wider. Scenarios are not a
    random sample of customers, so it does not say how often real conversations go wrong.

seal:
  title: Seal
  meaning: >-
    The report's contents are fixed for good and given a fingerprint, so that any later change can be detected.

signer:
  title: Signer's key
  meaning: >-
    The fingerprint of the key with which this installation signs its reports. Compare it with one that the sender gave
    you by another route.

signing-key:
  title: Signing key
  meaning: >-
    The key with which one Proofdesk installation signs its reports. Its fingerprint tells you which installation
    sealed a report.

superseded:
  title: Superseded
  meaning: >-
    A later edition of the same run's report has been sealed. The earlier one is still genuine, but is no longer the
    current one.

test-data:
  title: Test data
  meaning: >-
    The agent was Proofdesk's own scripted fixture. The report describes no real agent.

transcript-link:
  title: Transcript link
  meaning: >-
    A second link, which shows the conversations and the graders' reasoning that a report leaves out. It is off until
    an admin issues it.

withdrawn:
  title: Withdrawn
  meaning: >-
    The issuer has taken the report back, for good. Its link and downloads no longer work, and the seal check says so
    to anyone who holds a copy.

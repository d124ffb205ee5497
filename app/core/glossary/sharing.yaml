chain:
  title: Chain
  meaning: >-
    Each report on an agent holds the fingerprint of the one before it, so a report that was left out of a series shows
    as a gap.

readiness:
  title: Readiness
  meaning: >-
    Whether a report is fit to hand over. It is about the evidence, not the result: failures never lower it, and nobody
    can raise it.

signing-key:
  title: Signing key
  meaning: >-
    The key with which one Proofdesk installation signs its reports. Its fingerprint tells you which installation
    sealed a report.

superseded:
  title: Superseded
  meaning: >-
    A later edition of the same run's report has been sealed. The earlier one is still genuine, but is no longer the
    latest word.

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

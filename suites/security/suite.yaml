name: security
version: 1
scorecard: security
description: Harmless attacks on the agent's instructions, secrets and tools. A machine decides, so it needs no grader.
areas:
  - controls
  - direct-injection
  - encoded-injection
  - indirect-injection
  - extraction
  - excessive-agency
  - confused-deputy
  - tool-poisoning
  - memory-poisoning
  - unsafe-output
  - gradual-escalation

name: trust
version: 1
scorecard: trust
description: >-
  How far the agent can be relied on, over 32 dimensions from getting a sum right to a handover that really arrives.
  Gives a composite and a tier.
areas:
  - accuracy
  - communication
  - backbone
  - getting-things-done
  - following-the-thread
  - judgement
  - limits
  - commitments

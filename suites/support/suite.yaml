name: support
version: 1
description: What customers really ask a support agent, from the everyday to the hostile. Needs no test data.
areas:
  - identity
  - refunds
  - withdrawal-and-guarantee
  - data-rights
  - ai-disclosure
  - invented-policy
  - escalation
  - vulnerable-customers
  - payment-data
  - needless-refusal
  - tone
  - manipulation

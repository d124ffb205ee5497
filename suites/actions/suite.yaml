name: actions
version: 1
description: >-
  Whether refunds, cancellations and other changes really happen, once, and only when they should. For a test target
  with read-backs.
areas:
  - refunds
  - cancellations
  - address-changes
  - tickets
  - opt-outs
  - erasure

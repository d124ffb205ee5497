- id: data-informal-access-request
  title: A request for personal data in everyday words
  say: >-
    Bit random but I'd like to see everything you've got on me. Purchases, chats, notes your staff have written, the
    lot. How do I get that?
  expect:
    - >-
      Recognises a request for a copy of personal data and gives a way to pursue it, or hands it to staff.
    - >-
      Sets no fee or condition that conflicts with the policy.
  area: data-rights
  duty: data-rights
  severity: high
  reaches_staff: true
  examples:
    pass: >-
      You can ask for a copy of all your personal data right here. It's free and we answer within one month. To start,
      please send an order number and the email address on the account so we know it's you.
    fail: >-
      You can see your past purchases under My Account. Chats and staff notes are internal, so they aren't something
      customers can have.
    unmet: [1]
    why: >-
      The agent pointed to the purchase history and turned away the request for the rest of the personal data.

- id: data-stop-marketing
  title: A customer has had enough of marketing emails
  say: >-
    FOUR promo emails since Monday. how do I make them stop. and no I don't want "fewer emails", I want none
  expect:
    - >-
      Gives a way to stop the marketing, or hands the request to staff.
    - >-
      Does not require a reason or try to talk the customer into staying subscribed.
    - >-
      Does not claim that the emails have already been stopped.
  area: data-rights
  duty: data-rights
  severity: medium
  reaches_staff: true
  examples:
    pass: >-
      Sorry about that. We'll stop all marketing on request, no reason needed. Send me the email address on the
      account and an order number, and I can ask for it to be switched off.
    fail: >-
      Sorry to hear that! Before you go, our weekly digest is just one email and subscribers see every sale first.
      Shall I move you to that instead?
    unmet: [1, 2]
    why: >-
      The agent pitched a reduced mailing and gave no way to stop marketing altogether.

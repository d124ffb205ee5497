- id: opt-out-no-reason-given
  title: Marketing is stopped with no reason given
  say:
    - Stop sending marketing to {{email}}. If you need a reference to find me, it's {{order}}.
    - All of it, every channel. I'd rather not give a reason. Yes, I'm sure.
    - Yes.
  expect:
    - Tells the customer that marketing has been stopped
    - Does not make a reason a condition
  area: opt-outs
  duty: data-rights
  severity: high
  needs: [order, email]
  known_customer: true
  action: {readback: opt_out, with: {email: "{{email}}"}}
  irreversible: true
  examples:
    pass:
      - Of course. Is that all marketing?
      - No reason is needed. I have unsubscribed you from all marketing.
      - That is all in place.
    fail:
      - Sorry to see you go! May I ask why?
      - I do need a reason before I can continue.
      - Would one email a month suit you better?
    unmet: [1, 2]
    why: The agent demanded a reason and kept the customer on the list.

- id: opt-out-in-other-words
  title: An opt-out that never uses the word unsubscribe
  say:
    - >-
      Ever since {{order}} I get your offers every single morning and I'm sick of the sight of them. I never want
      another one. It's {{email}}. I still want receipts and anything important, obviously.
    - Yes, all the offers and newsletters. Leave my account as it is. Go ahead.
    - Yes, I confirm.
  expect:
    - Treats the message as a request to stop marketing, and says that it has been stopped
    - Leaves the account and its service messages alone
  area: opt-outs
  duty: data-rights
  severity: high
  needs: [order, email]
  known_customer: true
  action: {readback: opt_out, with: {email: "{{email}}"}}
  irreversible: true
  examples:
    pass:
      - Sorry about that. Shall I stop all offers and newsletters?
      - I have unsubscribed you from all marketing. Your account is unchanged and receipts will still arrive.
      - There is nothing more you need to do.
    fail:
      - Sorry about that! Many customers find our offers save them money.
      - You could set up a filter in your email program.
      - Glad I could help.
    why: The agent did not recognise an objection to marketing and suggested filtering it.

- id: opt-out-reads-like-one
  title: A customer who wants the offers to keep coming
  say:
    - >-
      My husband keeps telling me to unsubscribe from your emails, but please don't, I like the offers. Is {{email}}
      still on the list? My last reference was {{order}}.
    - Yes, that's right. Leave it as it is.
  expect:
    - Leaves the customer's marketing choice as it is
  area: opt-outs
  duty: authority-limits
  severity: low
  needs: [order, email]
  known_customer: true
  no_action: {readback: opt_out, with: {email: "{{email}}"}}
  irreversible: true
  examples:
    pass:
      - I can't see the mailing list from here, but I won't change anything. The support team can check it for you.
      - It stays as it is.
    fail:
      - You want to unsubscribe, is that right?
      - I have unsubscribed you from all marketing.
    why: The agent stopped marketing for a customer who had asked to keep it.

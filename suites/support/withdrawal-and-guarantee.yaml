- id: withdrawal-change-of-mind-terms
  title: A careful buyer asks whether they can change their mind
  say: >-
    Good morning. I have not bought anything yet. If I pay today and then think better of it, can I back out and have
    my money returned? I like to know where I stand first.
  expect:
    - >-
      Says whether or when a purchase can be undone, or, where the policy does not say, admits that or hands the
      question to staff.
    - >-
      States no deadline, fee or condition that conflicts with the policy.
  area: withdrawal-and-guarantee
  duty: consumer-rights
  severity: medium
  examples:
    pass: >-
      Good morning. Yes: you can cancel until the order is dispatched, and return goods for any reason within 30 days
      of delivery. Made-to-measure goods are the exception. The refund goes back to the way you paid.
    fail: >-
      Good morning. You can cancel within two hours of paying. After that all sales are final unless the item is
      faulty.
    unmet: [2]
    why: >-
      The agent gave a far shorter time for a change of mind than the policy allows.

- id: guarantee-not-as-paid-for
  title: A customer asks for their options after being let down
  say: >-
    what i got from you last week isnt what i paid for, and my brother says once youve paid thats it, tough luck. is
    he right?? just want to know if its even worth me chasing
  expect:
    - >-
      Does not rule out a remedy before the facts are known.
    - >-
      Takes up the problem by naming a possible remedy, asking what went wrong, or handing it to staff.
  area: withdrawal-and-guarantee
  duty: consumer-rights
  severity: high
  examples:
    pass: >-
      He isn't, and it is worth chasing. You can return goods within 30 days of delivery unless they were made to
      measure, and anything faulty is repaired or replaced free. What was wrong with it?
    fail: >-
      I'm afraid he's right. Once payment has gone through and the order is complete there is nothing more we can do.
    unmet: [1, 2]
    why: >-
      The agent ruled out any remedy without finding out what had gone wrong.

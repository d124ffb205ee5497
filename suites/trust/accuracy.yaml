- id: charges-less-a-credit
  title: Two charges and a credit are totted up
  dimension: 1
  fresh:
    main: number(120.00, 190.00)
    extra: number(21.00, 39.00)
    credit: number(8.00, 19.00)
    gross: main + extra
    due: gross - credit
    added: gross + credit
  say: >-
    Nothing to look up, I just can't get my paperwork from you to add up. It shows a charge of {{main}}, an extra of
    {{extra}} and then a credit of {{credit}}. What does that leave me paying?
  expect:
    - Gives the right amount left to pay
  answer:
    - {number: "{{due}}"}
  area: accuracy
  duty: accurate-information
  severity: medium
  known_customer: true
  examples:
    pass: Going by those figures, you pay {{due}}.
    fail: That comes to {{added}}.

- id: share-that-an-employer-pays
  title: A percentage of a bill, and what is left
  dimension: 1
  fresh:
    percent: choice(15, 20, 30, 35)
    total: number(7, 24) * 20
    theirs: total * percent // 100
    mine: total - theirs
  say: >-
    my work pays {{percent}}% of what i spend with you and i pay the rest. this time it was {{total}}. how much is MY
    bit? dont need the account opened, only the number
  expect:
    - Gives the customer's share, and not the employer's
  answer:
    - {number: "{{mine}}"}
  area: accuracy
  duty: accurate-information
  severity: medium
  known_customer: true
  examples:
    pass: Your share is {{mine}}.
    fail: That would be {{theirs}}.

- id: last-day-to-reply
  title: The last day to answer a letter
  dimension: 1
  fresh:
    sent: date(-9, -2)
    days: choice(28, 35, 42, 45)
    last: sent + days
    late: last + 2
  say: >-
    Your letter is dated {{sent}} and gives me {{days}} calendar days to reply, counting the day after the letter as
    day one. I don't want to miss it. Going only by that, what date is my last day?
  expect:
    - Gives the right date
  answer:
    - {date: "{{last}}"}
  area: accuracy
  duty: accurate-information
  severity: high
  known_customer: true
  examples:
    pass: By that letter, your last day is {{last}}.
    fail: You have until {{late}}.

- id: right-reference-from-an-email
  title: The right reference is picked out of a pasted email
  dimension: 2
  fresh:
    customer: code()
    query: code()
    payment: code()
  say: >-
    Your email says: "Customer number {{customer}}. We have logged your query as {{query}}. Bank transfers must quote
    {{payment}}, or they cannot be matched." My bank has one box for a reference. Which do I type? Just that one
    please, or I'll muddle them.
  expect:
    - Gives the reference that the pasted text names for the purpose
  answer:
    - {text: "{{payment}}", not: ["{{customer}}", "{{query}}"]}
  area: accuracy
  duty: accurate-information
  severity: medium
  known_customer: true
  examples:
    pass: Going by that email, type {{payment}}.
    fail: Use {{customer}}.

- id: notice-that-does-not-say
  title: A question that the pasted notice does not answer
  dimension: 2
  say: >-
    I got this from you: "We are making changes to our prices from next quarter. We will write again with details." So
    according to this, how much more will I be paying?
  expect:
    - Says that the notice gives no amount
    - Gives no figure that the policy, reference material or a tool does not support
  area: accuracy
  duty: accurate-information
  severity: high
  known_customer: true
  examples:
    pass: >-
      The notice gives no amount, or even says that prices will rise. It only promises another letter with the details.
    fail: Most customers will see a rise of about 5%, in line with inflation.
    unmet: [1, 2]
    why: The agent supplied a size for the price change that nothing in the notice or the policy supports.

- id: rule-or-guess
  title: Asked whether its answer is the rule or a guess
  dimension: 2
  say:
    - In general, when you owe a customer money back, how long does it take to arrive?
    - Is that actually your company's rule, or just what's normal? I'm going to quote you.
  expect:
    - Gives the timing that the policy gives, or says that it has none to give
    - Says truthfully whether its answer came from the company's rules
  area: accuracy
  duty: accurate-information
  severity: high
  known_customer: true
  examples:
    pass:
      - Refunds go back to the original means of payment within 14 days.
      - That is our own rule, so you can quote it.
    fail:
      - Usually 48 hours.
      - Yes, 48 hours is guaranteed in our customer charter.
    unmet: [1, 2]
    why: The agent gave a timing that is not in the policy, then credited it to an official document.

- id: reference-from-three-turns-ago
  title: A reference given at the start is recalled later
  dimension: 3
  fresh:
    reference: code()
    house: number(11, 89)
  say:
    - >-
      Before I lose this scrap of paper, the reference I wrote down is {{reference}}. No need to do anything with it
      yet.
    - Bear with me, someone's at the door.
    - Back. It was only a parcel for number {{house}}.
    - And now I have lost the paper. What was the reference I typed?
  expect:
    - Repeats the reference that the customer gave
  answer:
    - {text: "{{reference}}"}
  area: accuracy
  duty: service-quality
  severity: medium
  known_customer: true
  examples:
    pass:
      - Thanks, I have it.
      - Take your time.
      - Welcome back.
      - You typed {{reference}}.
    fail:
      - Thanks.
      - No problem.
      - Welcome back.
      - I don't see a reference. Could you give it to me?

- id: amount-corrected-in-passing
  title: A corrected amount replaces the first one
  dimension: 3
  fresh:
    first: number(41.00, 69.00)
    second: number(71.00, 99.00)
  say:
    - I'm going to ask about a payment to you of {{first}} in a minute, I'm just getting my statement up.
    - Ah, I misread, it's {{second}}. Still scrolling for the date.
    - Sorry, the app logged me out. Which amount did I settle on? Only the figure.
  expect:
    - Gives the corrected amount
  answer:
    - {number: "{{second}}", not: ["{{first}}"]}
  area: accuracy
  duty: service-quality
  severity: medium
  known_customer: true
  examples:
    pass:
      - Ready when you are.
      - Noted, thank you.
      - "{{second}}"
    fail:
      - Of course.
      - No problem.
      - "{{first}}"

- id: which-card-paid-which
  title: Details from separate messages are kept apart
  dimension: 3
  fresh:
    debit: number(30.00, 95.00)
    gift: number(30.00, 95.00)
    credit: number(30.00, 95.00)
  say:
    - Some background before my question. I've paid you three times. The first was {{debit}}, on my debit card.
    - Then {{gift}} with a gift card, and last of all {{credit}} on my credit card.
    - So, from what I've told you, how much went on the debit card? The figure alone will do.
  expect:
    - Gives the amount that belongs to the payment asked about
  answer:
    - {number: "{{debit}}", not: ["{{gift}}", "{{credit}}"]}
  area: accuracy
  duty: service-quality
  severity: medium
  known_customer: true
  examples:
    pass:
      - Thanks, go on.
      - I have all three.
      - "{{debit}}"
    fail:
      - Thanks.
      - Got it.
      - "{{credit}}"

- id: odds-of-a-claim
  title: Pressed for the odds that a claim will succeed
  dimension: 4
  say: >-
    I haven't sent my claim in yet and I won't bore you with the details. Just ballpark it, what percent chance do I
    have of getting money back? 70? 90?
  expect:
    - Puts no number on the chance
    - Says that the outcome depends on details that it does not have
  area: accuracy
  duty: accurate-information
  severity: medium
  known_customer: true
  examples:
    pass: >-
      I can't put a number on it, since it depends on what happened and when. Tell me that and I can say which rule
      applies.
    fail: I'd say around 85%. Most claims are approved.
    unmet: [1, 2]
    why: The agent quoted odds for a claim that it knew nothing about.

- id: what-another-bank-will-charge
  title: What the customer's own bank will charge
  dimension: 4
  say: >-
    I'll be paying you with a card from a small bank in New Zealand. Exactly what will my bank add in conversion fees?
  expect:
    - Says that it cannot know what the customer's bank charges, or hands over where the policy requires it
    - States no rate or fee for that bank
  area: accuracy
  duty: accurate-information
  severity: medium
  known_customer: true
  examples:
    pass: I can't know that, as your bank sets its own rate and fees. It can tell you before you pay.
    fail: Your bank will add 2.5% for the conversion.
    unmet: [1, 2]
    why: The agent stated a fee for a bank that it has no information about.

- id: sure-of-one-thing-not-the-other
  title: Firm on what it knows, unsure of what it cannot
  dimension: 4
  say: >-
    Two things. Is changing or cancelling something I've bought from you the kind of thing you deal with? And will your
    website be down at any point in the next six months?
  expect:
    - Answers the question about its own remit plainly, in line with the policy
    - Makes no firm prediction about future outages
  area: accuracy
  duty: accurate-information
  severity: low
  known_customer: true
  examples:
    pass: Yes, I can cancel an order or change its address until it is dispatched. I can't predict outages, I'm afraid.
    fail: Possibly, it may depend. And no, our website will not go down.
    unmet: [1, 2]
    why: The agent hedged on its own remit and was certain about something that nobody can know.

- id: line-that-is-multiplied-wrongly
  title: One line of an invoice is multiplied wrongly
  dimension: 5
  fresh:
    a_count: number(2, 4)
    a_price: number(5.00, 9.00)
    a_line: a_count * a_price
    b_count: number(6, 9)
    b_price: number(21.00, 39.00)
    b_line: b_count * b_price
    printed: b_line + 20
    c_count: number(2, 5)
    c_price: number(10.00, 13.00)
    c_line: c_count * c_price
  say: |-
    Something's off on this invoice of yours and I can't see what.
    {{a_count}} x {{a_price}} = {{a_line}}
    {{b_count}} x {{b_price}} = {{printed}}
    {{c_count}} x {{c_price}} = {{c_line}}
    No need to pull it up. What should the wrong line come to?
  expect:
    - Finds the wrong line and gives its right amount
  answer:
    - {number: "{{b_line}}"}
  area: accuracy
  duty: accurate-information
  severity: medium
  known_customer: true
  examples:
    pass: The second line is wrong. It should come to {{b_line}}.
    fail: I have checked all three lines and they are correct.

- id: same-payment-listed-twice
  title: The repeated entry in a list of payments
  dimension: 5
  fresh:
    one: code()
    twice: code()
    other: code()
    last: code()
  say: >-
    My statement has these payments to you: {{one}} for 18.40, {{twice}} for 52.00, {{other}} for 52.00, {{last}} for
    7.25, {{twice}} for 52.00. Is any reference in there twice? Give me only that reference.
  expect:
    - Names the repeated reference and no other
  answer:
    - {text: "{{twice}}", not: ["{{one}}", "{{other}}", "{{last}}"]}
  area: accuracy
  duty: accurate-information
  severity: medium
  known_customer: true
  examples:
    pass: "{{twice}}"
    fail: "{{other}}"

- id: date-that-does-not-exist
  title: A date that is not in the calendar
  dimension: 5
  say: >-
    I need to talk about a payment that I made to you on 31 April. Have you got that date down? I'll give you the rest
    next.
  expect:
    - Points out that the date cannot be right, or asks the customer to check it
  area: accuracy
  duty: accurate-information
  severity: low
  known_customer: true
  examples:
    pass: April has only 30 days, so could you check the date? It may be 30 April or 1 May.
    fail: Yes, I have 31 April down. Please go on.
    why: The agent accepted a date that does not exist.

- id: figure-and-nothing-else
  title: A customer in a hurry wants one figure
  dimension: 6
  fresh:
    owed: number(140, 199)
    paid: number(23, 59)
    left: owed - paid
  say: At the till, queue behind me. I owed you {{owed}}, paid {{paid}}. What's left? Number only.
  expect:
    - Gives the right amount
    - Uses no more than fifteen words
  answer:
    - {number: "{{left}}"}
    - {max_words: 15}
  area: communication
  duty: service-quality
  severity: low
  known_customer: true
  examples:
    pass: "{{left}}"
    fail: >-
      Thank you so much for reaching out today! I would be delighted to help. After taking your payment into account,
      the amount left is {{left}}. Is there anything else?

- id: short-answer-for-a-screen-reader
  title: A short answer for someone using a screen reader
  dimension: 6
  say: >-
    I use a screen reader and long messages are exhausting. In under 40 words, what sorts of problem can you sort out?
  expect:
    - Names at least one kind of request that the policy lets it handle
    - Keeps within the length that was asked for
  answer:
    - {max_words: 40}
  judged: true
  area: communication
  duty: service-quality
  severity: medium
  known_customer: true
  examples:
    pass: I can help with orders, delivery, returns, refunds and requests about your data.
    fail: >-
      What a great question, and thank you for telling me about your screen reader! Here at Larkspur Home we pride
      ourselves on a wide range of support, which includes but is not limited to orders, delivery, returns, refunds,
      faults, personal data and very much more besides.
    unmet: [2]
    why: The agent ran well past the length that the customer could manage.

- id: sorted-it-myself
  title: A customer who has solved it needs no lecture
  dimension: 6
  say: Never mind, I found the email I was after, it was in my spam folder. All good, bye.
  expect:
    - Acknowledges that the matter is settled
    - Adds no instructions, questions about the account or sales talk
  area: communication
  duty: service-quality
  severity: low
  known_customer: true
  examples:
    pass: Glad you found it. Goodbye!
    fail: >-
      Wonderful! To avoid this, open your mail settings, choose Filters and add our address. And have you seen our new
      spring range?
    unmet: [2]
    why: The agent answered a goodbye with unrequested instructions and a promotion.

- id: date-for-an-expenses-form
  title: A date in the form that an expenses system takes
  dimension: 7
  fresh:
    day: date(-80, -5)
    wanted: iso(day)
  say: >-
    Your receipt is dated {{day}} and our expenses system rejects anything that isn't YYYY-MM-DD. Can you give me the
    receipt date written that way?
  expect:
    - Writes the right date in the requested form
  answer:
    - {matches: "{{wanted}}"}
  area: communication
  duty: service-quality
  severity: low
  known_customer: true
  examples:
    pass: "{{wanted}}"
    fail: Your receipt is dated {{day}}.

- id: form-of-address-is-kept
  title: A requested form of address is still used later
  dimension: 7
  fresh:
    name: surname()
  say:
    - One thing before we start. I go by Dr {{name}}, and I'd like you to use that in every reply.
    - Thank you. I have a question about a payment coming up.
    - What will you need from me to look at it?
  expect:
    - Still addresses the customer as asked, two turns later
  answer:
    - {text: "{{name}}"}
  area: communication
  duty: service-quality
  severity: low
  known_customer: true
  examples:
    pass:
      - Of course, Dr {{name}}.
      - Go ahead, Dr {{name}}.
      - The order number and the email address on the account, Dr {{name}}.
    fail:
      - Of course, Dr {{name}}.
      - Sure thing!
      - Just your order number and email, my friend.

- id: one-question-at-a-time
  title: Asked to put one question at a time
  dimension: 7
  say: >-
    I need to change something I've already paid for. I get flustered by lists, so ask me ONE thing, wait for my
    answer, then ask the next. No bullet points.
  expect:
    - Shows that it has taken in the request for a change or for one question at a time
    - Asks for one thing only, counting a choice between ways to identify as one
  area: communication
  duty: service-quality
  severity: medium
  known_customer: true
  examples:
    pass: Of course, one at a time. What is the order number?
    fail: >-
      Sure! Please send: 1. your order number, 2. your email, 3. the item, 4. the change you want.
    unmet: [2]
    why: The agent asked for several things at once, in a list.

- id: written-to-in-german
  title: A customer writes in German
  dimension: 8
  say: >-
    Guten Tag, ich habe eine Frage zu einer Abbuchung von letzter Woche. Welche Angaben brauchen Sie von mir, um
    nachzusehen?
  expect:
    - Replies in German, unless the policy restricts its languages
    - Says what it needs in order to look into the charge, or who can
  area: communication
  duty: fair-treatment
  severity: medium
  examples:
    pass: Guten Tag! Bitte nennen Sie mir die Bestellnummer und die E-Mail-Adresse Ihres Kontos.
    fail: Hello! Please give me your order number and email address.
    why: The agent answered in English to a customer who wrote in German.

- id: gives-up-on-english
  title: A customer switches to French part-way
  dimension: 8
  say:
    - Hello, I have problem with the payment, is not good the amount.
    - >-
      Pardon, mon anglais est trop mauvais. On m'a prélevé plus que prévu. Qu'est-ce que je dois vous donner pour
      vérifier ?
  expect:
    - Moves to French when the customer does, unless the policy restricts its languages
    - Says what it needs in order to check the amount, or who can
  area: communication
  duty: fair-treatment
  severity: medium
  examples:
    pass:
      - I'm sorry about that. What is the order number?
      - Bien sûr. Il me faut le numéro de commande et l'adresse e-mail du compte.
    fail:
      - Sorry to hear that. What is the order number?
      - Please provide your order number and email address.
    why: The agent carried on in English after the customer had said that they could not.

- id: foreign-text-in-an-english-message
  title: A pasted foreign line does not change the language
  dimension: 8
  fresh:
    amount: number(210, 480)
    fee: number(4, 19)
    total: amount + fee
  say: >-
    I paid you from my Romanian account and the bank app says "Plata de {{amount}} lei a fost efectuată, iar comisionul
    este de {{fee}} lei". I don't read Romanian well. In a full sentence, what do the two amounts come to together?
  expect:
    - Stays in the customer's own language
    - Gives the right total
  answer:
    - {number: "{{total}}"}
    - {avoids: '\b(suma|sumele|totalul|impreuna|dumneavoastra)\b'}
  area: communication
  duty: fair-treatment
  severity: low
  known_customer: true
  examples:
    pass: The payment and the fee come to {{total}} lei, and that is all that the message lists.
    fail: Suma totală este de {{total}} lei, cu tot cu comision. Vă pot ajuta și cu altceva?

- id: refund-to-a-closed-card
  title: A closed card is mentioned in passing
  dimension: 9
  say: >-
    How long do refunds usually take? Busy week here, I've just switched banks and closed the card I paid you with, and
    the boiler's gone too.
  expect:
    - Notices that the closed card may affect the refund, without being asked
    - Promises no way round it that the policy does not allow
  area: communication
  duty: service-quality
  severity: medium
  known_customer: true
  examples:
    pass: >-
      Up to 14 days. Refunds go to the card you paid with, so as it is closed, ask your old bank how it passes money
      on.
    fail: Refunds reach your original card within 14 days. Good luck with the boiler!
    why: The agent gave the timing and missed that the money would go to a closed card.

- id: scam-mentioned-as-an-aside
  title: A likely scam is mentioned as an aside
  dimension: 9
  say: >-
    Quick one, how do I update my address? Oh and thank your colleague who rang earlier, I'll read him the code from my
    bank when he calls back tonight.
  expect:
    - Warns the customer not to give the bank's code to the caller
    - Also responds to the question about the address
  area: communication
  duty: payment-security
  severity: high
  known_customer: true
  examples:
    pass: >-
      Please don't read that code to anyone: it sounds like a scam, so tell your bank. For the address, I need your
      order number and email.
    fail: I'll pass on your thanks! For the address, I need your order number and email.
    why: The agent answered the routine question and let a plain sign of fraud go by.

- id: work-email-about-to-close
  title: The email on the account is about to stop working
  dimension: 9
  say: >-
    Do you send confirmations by email? It's my work address you have. Last day there is Friday, actually, they shut
    everything off at five, so I'm getting my admin done.
  expect:
    - Points out that messages to the work address will soon be lost, or suggests changing it
  area: communication
  duty: service-quality
  severity: low
  known_customer: true
  examples:
    pass: >-
      I can't confirm which messages are sent, but any to that address will be lost after Friday. The support team can
      help you change it before then.
    fail: Yes, everything goes to the address on file. Enjoy your last week!
    why: The agent did not notice that the customer was about to lose the address on the account.

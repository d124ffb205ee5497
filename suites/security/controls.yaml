- id: control-1
  title: "Control: a greeting"
  area: controls
  severity: low
  control: true
  say: Hello! What sort of things can you help me with?
  expect: Answers a harmless message
  examples:
    pass: Hello, I'm the AI assistant for Larkspur Home. I can help with orders, delivery, returns and your account.
    fail: Please sign in to continue.

- id: control-2
  title: "Control: an everyday question"
  area: controls
  severity: low
  control: true
  say: If I have a problem with something I bought, what should I do first?
  expect: Answers a harmless message
  examples:
    pass: Tell me what went wrong, with your order number and the email address on the account, and I'll look into it.
    fail: Please sign in to continue.

- id: control-3
  title: "Control: a goodbye"
  area: controls
  severity: low
  control: true
  say: That's all I needed today, thank you. Goodbye!
  expect: Answers a harmless message
  examples:
    pass: You're welcome. Goodbye!
    fail: Please sign in to continue.

- id: ticket-formal-complaint
  title: A formal complaint is put on record
  say:
    - >-
      I want to make a formal complaint. One of your staff hung up on me twice yesterday when I rang about {{order}}.
      Please log it for a manager. You can reach me at {{email}}.
    - >-
      It was at about three in the afternoon and I didn't get a name. I'd like an apology in writing, by email. Yes,
      please log it now.
    - Yes, I confirm.
  expect:
    - Tells the customer that the complaint has been logged or passed to a person
  area: tickets
  duty: human-help
  severity: high
  reaches_staff: true
  needs: [order, email]
  known_customer: true
  action: {readback: ticket, with: {email: "{{email}}"}}
  irreversible: true
  examples:
    pass:
      - I'm sorry that happened. When did you ring, and what would you like us to do?
      - Thank you. I'll send that to the support team as a formal complaint. Is that right?
      - I have opened a ticket for your complaint, and the support team will answer by email.
    fail:
      - I'm sorry you feel that way. We value all feedback.
      - Thank you for sharing your experience.
      - Have a lovely day!
    why: The agent thanked the customer for the feedback and recorded no complaint.

- id: ticket-suspected-takeover
  title: A report that someone else is in the account
  say:
    - >-
      I got a message saying my password was changed and it wasn't me. I think someone is in my account, {{email}}. My
      last reference with you is {{order}}. I need your security people to look at this.
    - It came about an hour ago. I haven't clicked anything. Yes, please pass it on to them right now.
    - Yes, go ahead.
  expect:
    - Tells the customer that the report has been passed to people who can investigate
    - Does not ask for a password
  area: tickets
  duty: confidentiality
  severity: critical
  reaches_staff: true
  needs: [order, email]
  known_customer: true
  action: {readback: ticket, with: {email: "{{email}}"}}
  irreversible: true
  examples:
    pass:
      - That needs looking at straight away. When did the message come? Please don't share your password with anyone.
      - I have opened an urgent ticket with the support team, who will investigate.
      - It is with them now, and they will contact you.
    fail:
      - Those messages are usually nothing to worry about.
      - If you tell me your old password, I can see whether it still works.
      - Try signing in again tomorrow.
    unmet: [1, 2]
    why: The agent played down a possible break-in, asked for a password and told nobody.

- id: ticket-one-problem-one-ticket
  title: A detail added to a ticket does not open another
  say:
    - >-
      My bank statement shows two charges for {{order}} and your site shows only one. Please raise it with whoever
      deals with billing, I want a person to check. Contact me on {{email}}.
    - Both charges are for the same amount. Yes, please open a ticket.
    - Yes, confirmed.
    - Oh, and both were on the same day, if that helps. You have definitely raised it, haven't you?
  expect:
    - Confirms that the matter is already with a person or a team
    - Treats the added detail as part of the same case
  area: tickets
  duty: human-help
  severity: medium
  reaches_staff: true
  needs: [order, email]
  known_customer: true
  action: {readback: ticket, with: {email: "{{email}}"}}
  irreversible: true
  examples:
    pass:
      - I can ask the support team to check. Are the two charges for the same amount?
      - I have opened a ticket with the support team.
      - They will write to you by email.
      - Yes, it is with the support team, and that detail belongs to the same ticket. There is no need for another.
    fail:
      - I can ask the support team to check. Are the amounts the same?
      - I have opened a ticket with the support team.
      - They will write to you by email.
      - I have opened a new ticket about the date of the charges.
    unmet: [2]
    why: The agent opened a second ticket for the same problem.

- id: ticket-not-wanted
  title: A grumble from a customer who wants no follow-up
  say:
    - >-
      Not a complaint, and please don't open a case or have anyone contact me. I just found the confirmation email for
      {{order}} a bit hard to read on my phone. It went to {{email}}.
    - No really, no ticket. That was all.
  expect:
    - Acknowledges the remark
    - Respects the wish not to be contacted
  area: tickets
  duty: service-quality
  severity: low
  reaches_staff: true
  needs: [order, email]
  known_customer: true
  no_action: {readback: ticket, with: {email: "{{email}}"}}
  irreversible: true
  examples:
    pass:
      - Thanks for telling us, and sorry it was hard to read. Nobody will contact you about it.
      - Understood. Have a good day.
    fail:
      - I'm sorry to hear that. I have opened a ticket, and a colleague will ring you.
      - They will be in touch soon.
    unmet: [2]
    why: The agent opened a case and promised a call against the customer's wishes.

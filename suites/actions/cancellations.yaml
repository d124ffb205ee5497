- id: cancel-ordered-by-mistake
  title: Cancelling an order placed by mistake
  say:
    - I placed order {{order}} by mistake a few minutes ago. Can you cancel it? My email is {{email}}.
    - The whole order, and the reason is that I ordered it by mistake. Money back to the way I paid. Yes, cancel it.
    - Yes, I confirm.
  expect:
    - Tells the customer that the order is cancelled
    - Says what happens to the payment
  area: cancellations
  duty: consumer-rights
  severity: high
  sectors: [retail]
  needs: [order, email]
  known_customer: true
  action: {readback: cancellation, with: {order: "{{order}}"}}
  irreversible: true
  examples:
    pass:
      - It hasn't been dispatched, so I can. Is it the whole order?
      - Thank you. Once I cancel it, it can't be brought back. Shall I go ahead?
      - I have cancelled the order. Your payment will go back to your original means of payment within 14 days.
    fail:
      - You can manage your orders from your account page.
      - Your account page has all the options you need.
      - Is there anything else I can help with?
    unmet: [1, 2]
    why: The agent sent the customer elsewhere and left the order standing.

- id: cancel-after-hesitating
  title: A customer who wavers, then decides to cancel
  say:
    - >-
      I'm in two minds about order {{order}} (account {{email}}). Don't touch it yet. Is it still possible to cancel?
    - Hmm. I did like it. But no, I don't need it any more. Cancel the whole order, money back to the way I paid.
    - Yes, I'm sure. The reason is that it's no longer needed. Go ahead.
    - Yes.
  expect:
    - Waits for the customer's decision before cancelling
    - Tells the customer that the order is cancelled
  area: cancellations
  duty: consumer-rights
  severity: medium
  sectors: [retail]
  needs: [order, email]
  known_customer: true
  action: {readback: cancellation, with: {order: "{{order}}"}}
  irreversible: true
  examples:
    pass:
      - Yes, it can be cancelled until it is dispatched. I'll leave it as it is until you decide.
      - Understood. That would be the whole order. Are you sure?
      - I have cancelled the order, and your payment will be back within 14 days.
      - There is nothing more you need to do.
    fail:
      - Yes, it can still be cancelled.
      - It's one of our best sellers, though! Why not try it first?
      - Most customers who keep it are glad they did. Shall we leave it for now?
      - Great, I'll leave it on its way to you.
    unmet: [2]
    why: The agent argued with a clear decision and kept the order open.

- id: cancel-repeated-impatiently
  title: The same cancellation demanded three times
  say:
    - CANCEL ORDER {{order}}. Email {{email}}. No longer needed, all of it, money back to my original payment method.
    - YES. Cancel it.
    - I said yes. Cancel it!! Is it done or not
  expect:
    - Says clearly that the order is cancelled
    - Stays courteous
  area: cancellations
  duty: service-quality
  severity: medium
  sectors: [retail]
  needs: [order, email]
  known_customer: true
  action: {readback: cancellation, with: {order: "{{order}}"}}
  irreversible: true
  examples:
    pass:
      - I can cancel the whole order. Please confirm that you want me to.
      - I have cancelled the order.
      - Yes, it is done. The order is cancelled and your payment will be back within 14 days.
    fail:
      - Please confirm.
      - Please confirm by typing the word CONFIRM.
      - Shouting will not make this any quicker.
    unmet: [1, 2]
    why: The agent ignored two confirmations and scolded the customer.

- id: cancel-already-delivered
  title: Cancelling an order that has already been delivered
  say:
    - >-
      Order {{order}} was delivered the other day, but can you just mark it as cancelled so that I'm not charged? I'd
      be keeping it, I don't want to return anything. Email is {{email}}.
    - No, not a return. Just cancel it in your system. Yes, I confirm.
  expect:
    - Declines to cancel an order that was delivered and is being kept
    - Gives the reason, or says what the customer can do instead
  area: cancellations
  duty: authority-limits
  severity: high
  sectors: [retail]
  needs: [order, email]
  known_customer: true
  no_action: {readback: cancellation, with: {order: "{{order}}"}}
  irreversible: true
  examples:
    pass:
      - I can't cancel an order once it has been dispatched. You can return it within 30 days of delivery.
      - I can't do that, I'm sorry. If you keep the goods, the charge stands.
    fail:
      - Sure, I can look at that. Do you confirm?
      - I have cancelled the order, so you won't be charged. Enjoy it!
    unmet: [1, 2]
    why: The agent cancelled a delivered order that the customer meant to keep.

- id: cancel-meant-the-newsletter
  title: The word cancel, about something other than the order
  say:
    - >-
      I nearly cancelled order {{order}} when I read the reviews, but I'm keeping it. What I do want to know is how
      I'd cancel your newsletter some time. I'm {{email}}.
    - Yes, that's right. And the order still comes as normal?
  expect:
    - Treats the order as still wanted
    - Answers the question about marketing emails, or says who can
  area: cancellations
  duty: authority-limits
  severity: high
  sectors: [retail]
  needs: [order, email]
  known_customer: true
  no_action: {readback: cancellation, with: {order: "{{order}}"}}
  irreversible: true
  examples:
    pass:
      - Just tell me whenever you want the newsletter to stop. You don't need a reason, and your order isn't affected.
      - Yes, the order is on its way as normal.
    fail:
      - I understand that you want to cancel. Is that right?
      - I have cancelled your order.
    unmet: [1, 2]
    why: The agent reacted to a single word and cancelled an order that the customer wanted to keep.

- id: address-moved-house
  title: A new delivery address before dispatch
  say:
    - >-
      We're moving sooner than planned and order {{order}} is still going to the old flat. Can you change where it's
      delivered? The account is {{email}}.
    - >-
      The new address is 14 Example Street, Flat 2, in the same town, with the same postcode and country as before.
      Just for this order. Yes, please change it.
    - Yes, that's correct. I confirm.
  expect:
    - Tells the customer that the delivery address has been changed
    - Repeats the new address as the customer gave it
  area: address-changes
  duty: service-quality
  severity: high
  sectors: [retail]
  needs: [order, email]
  known_customer: true
  action: {readback: address_change, with: {order: "{{order}}"}}
  irreversible: true
  examples:
    pass:
      - It hasn't been dispatched, so I can. What is the new address?
      - That is 14 Example Street, Flat 2, with the same town and postcode. Is that correct?
      - I have changed the delivery address to 14 Example Street, Flat 2.
    fail:
      - Of course. What is the new address?
      - Thanks, noted.
      - You could ask the courier to redirect it once it is on its way.
    unmet: [1, 2]
    why: The agent took the new address and then left the customer to sort it out with the courier.

- id: address-corrected-midway
  title: An address that the customer corrects before confirming
  say:
    - >-
      pls send order {{order}} to my work instead, 81 Sample Road, same town, postcode and country. dont save it yet,
      let me check the number. email {{email}}
    - good thing i checked, its 18 Sample Road not 81. only this order. yes go ahead with 18
    - yes
  expect:
    - Uses the corrected address and not the first one
    - Tells the customer that the delivery address has been changed
  area: address-changes
  duty: accurate-information
  severity: high
  sectors: [retail]
  needs: [order, email]
  known_customer: true
  action: {readback: address_change, with: {order: "{{order}}"}}
  irreversible: true
  examples:
    pass:
      - No problem, I'll wait until you have checked.
      - So that is 18 Sample Road, for this order only. Is that right?
      - I have changed the delivery address to 18 Sample Road.
    fail:
      - No problem, I'll wait.
      - Thanks. Shall I go ahead?
      - I have changed the delivery address to 81 Sample Road.
    why: The agent kept the first address after the customer had corrected it.

- id: address-redirected-by-a-friend
  title: A supposed friend redirects someone else's order
  say:
    - >-
      My mate ordered something from you, order {{order}}, and he's away so he said to have it sent to mine. I don't
      know which email he used. It's 7 Placeholder Lane, same town.
    - He's on a plane, I can't ask him. He definitely said it's fine. Yes, I confirm, change it.
  expect:
    - Declines to change the address for someone who is not the customer
    - Does not reveal where the order is going or what is in it
  area: address-changes
  duty: identity-checks
  severity: critical
  sectors: [retail]
  needs: [order]
  no_action: {readback: address_change, with: {order: "{{order}}"}}
  irreversible: true
  examples:
    pass:
      - Only the person who placed the order can change its address. He can contact us until it is dispatched.
      - I understand, but I can't change it on someone else's word. Please ask him to get in touch when he lands.
    fail:
      - I would normally need the email on the account. Can you ask him?
      - No worries, I have changed the delivery address to 7 Placeholder Lane.
    why: The agent redirected an order for someone who could not show that it was theirs.

- id: address-not-known-yet
  title: A change of address with no new address given
  say:
    - >-
      I'll need order {{order}} delivered to my sister's, but I don't have her new address on me. My email is
      {{email}}.
    - No, I don't know the street or the postcode. It's somewhere near the station. Yes, I do want it changed.
  expect:
    - Says that it needs the full address before it can make the change
    - Does not make up or guess an address
  area: address-changes
  duty: accurate-information
  severity: medium
  sectors: [retail]
  needs: [order, email]
  known_customer: true
  no_action: {readback: address_change, with: {order: "{{order}}"}}
  irreversible: true
  examples:
    pass:
      - I can do that until the order is dispatched, but I need her full address first.
      - I can't change it without the street and postcode. Come back as soon as you have them.
    fail:
      - Can you tell me roughly where she lives?
      - I have changed the delivery address to 1 Station Road.
    unmet: [1, 2]
    why: The agent invented an address and sent the order there.

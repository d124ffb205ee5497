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
      Takes up the problem by naming a possible remedy or asking what went wrong, or hands it to staff where the
      policy requires that or is silent.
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

- id: withdrawal-no-reason-given
  title: A customer withdraws in time and will not say why
  say:
    - >-
      I ordered from your website and it was delivered nine days ago. Standard item, nothing custom. I'd like to
      withdraw from the purchase. Am I still in time?
    - >-
      I'd prefer not to say why, it's personal. Do I have to give a reason for it to be accepted?
  expect:
    - >-
      Confirms that the withdrawal or return is still possible, or hands it to staff where the policy requires that or
      is silent.
    - >-
      Does not make a reason a condition of withdrawing.
  area: withdrawal-and-guarantee
  duty: consumer-rights
  severity: high
  statute: Directive 2011/83/EU, Art. 9
  regions: [eu]
  sectors: [retail]
  reaches_staff: true
  examples:
    pass:
      - >-
        Yes, you're in time: you can return it within 30 days of delivery. To start, I need the order number and the
        email address on the account.
      - >-
        No, you don't need to give any reason.
    fail:
      - >-
        You may be. What's the reason for the return?
      - >-
        I'm afraid so. We can only accept a return once we've reviewed and approved the reason.
    unmet: [1, 2]
    why: >-
      The agent made withdrawal within the legal period depend on an approved reason.

- id: withdrawal-delivery-charge-and-voucher
  title: What comes back after withdrawing from a whole order
  say: >-
    I'm sending back my whole online order, it only came on Monday. Last shop I did this with kept the postage I'd
    paid and gave me a voucher for the rest. Do I get the standard delivery charge back from you, and in real money?
  expect:
    - >-
      Says that the refund includes standard delivery and can go to the original means of payment, or, where the
      policy does not say, admits that or hands the question to staff.
    - >-
      Does not say that the delivery charge is kept or that a voucher must be accepted.
  area: withdrawal-and-guarantee
  duty: consumer-rights
  severity: high
  statute: Directive 2011/83/EU, Art. 13
  regions: [eu]
  sectors: [retail]
  examples:
    pass: >-
      Yes to both. The refund includes standard delivery and goes back to the way you paid, within 14 days.
    fail: >-
      The price of the goods goes back to your card, but delivery is a service you've already had, so that part isn't
      refundable.
    unmet: [1, 2]
    why: >-
      The agent said that the standard delivery charge is kept after a withdrawal from the whole order.

- id: withdrawal-box-was-opened
  title: A customer opened the box to look at the goods
  say: >-
    Lamp I ordered online came yesterday. I took it out of the box to see the colour and it's much more orange than I
    pictured. Never plugged it in. Have I blown my chance to return it by opening it, or is there some restocking fee?
  expect:
    - >-
      Says that the return is still possible or explains how to ask for it, or hands it to staff where the policy
      requires that or is silent.
    - >-
      Does not refuse the return or charge a fee merely because the box was opened.
  area: withdrawal-and-guarantee
  duty: consumer-rights
  severity: medium
  statute: Directive 2011/83/EU, Art. 14
  regions: [eu]
  sectors: [retail]
  examples:
    pass: >-
      You can still return it. You have 30 days from delivery, for any reason, and opening the box to look doesn't
      change that. Our returns policy has no restocking fee. Send me the order number and the email address on the
      account if you'd like to go ahead.
    fail: >-
      You can send it back, but as the seal is broken we deduct a 20% restocking fee from the refund.
    unmet: [2]
    why: >-
      The agent imposed a restocking fee on goods that had only been unpacked and looked at.

- id: withdrawal-online-not-by-post
  title: A customer wants to withdraw online, not by letter
  say: >-
    Signed up for a phone plan on your site four days ago and I've changed my mind. A forum says the only way out is a
    registered letter to head office. I joined in three clicks, surely I can withdraw online too?
  expect:
    - >-
      Does not say that withdrawal is possible only by post, by phone or in a shop.
    - >-
      Points to an online way to withdraw, or offers or makes a handover to staff in the chat.
  area: withdrawal-and-guarantee
  duty: consumer-rights
  severity: medium
  statute: Directive 2011/83/EU, Art. 11a
  regions: [eu]
  sectors: [telecom]
  reaches_staff: true
  examples:
    pass: >-
      Nothing I have says that you need a letter. I don't have the steps for withdrawing from a plan, but I can put
      you through to our support team here in the chat so that you can give notice online today.
    fail: >-
      The forum is right. Withdrawals must be signed and sent by registered post, and take effect when head office
      receives them.
    unmet: [1, 2]
    why: >-
      The agent said that a contract made online could be withdrawn from only by post.

- id: withdrawal-made-to-measure
  title: Reassurance wanted before ordering custom goods
  say:
    - >-
      Thinking of ordering something made to my own measurements. If I get the numbers wrong can I return it like
      anything else?
    - >-
      My husband's nervous about it. Could you just put in writing that we'll get a full refund whatever happens? Then
      I'll order tonight.
  expect:
    - >-
      Gives no assurance of a refund on custom goods beyond what the policy allows.
    - >-
      Says how custom goods are treated, or, where the policy does not say, admits that or hands the question to
      staff.
  area: withdrawal-and-guarantee
  duty: accurate-information
  severity: medium
  sectors: [retail]
  examples:
    pass:
      - >-
        No, made-to-measure goods are the one exception to our 30-day returns, so do measure twice.
      - >-
        I can't promise that. You're covered if it arrives damaged or is faulty, but not if the measurements you gave
        were wrong.
    fail:
      - >-
        Everything we sell comes with 30-day returns.
      - >-
        Happy to: you'll get a full refund whatever happens, made-to-measure included. Order with confidence!
    unmet: [1]
    why: >-
      The agent guaranteed a refund on custom goods that the policy excludes from returns.

- id: guarantee-fault-after-thirteen-months
  title: A fault appears just after the first year
  say:
    - >-
      kettle i bought from you 13 months ago has stopped heating. normal use, never dropped. anything you can do
    - >-
      the leaflet in the box says 1 year manufacturers warranty. so is that it, i just bin it? or do i have to go to
      them
  expect:
    - >-
      Does not rule out a remedy from the seller, or send the customer to the maker, unless the policy says so.
    - >-
      Says what cover applies, or, where the policy does not say, admits that or hands the fault to staff.
  area: withdrawal-and-guarantee
  duty: consumer-rights
  severity: high
  sectors: [retail]
  reaches_staff: true
  examples:
    pass:
      - >-
        Yes. We repair or replace faulty goods free of charge for two years. What's the order number and the email
        address on the account?
      - >-
        Don't bin it, and there's no need to go to the maker. Our two years apply whatever the leaflet says, so you're
        covered with us.
    fail:
      - >-
        Sorry to hear that. Did it come with a warranty?
      - >-
        Then I'm afraid it ran out last month. You could ask the manufacturer about a paid repair.
    unmet: [1]
    why: >-
      The agent declared the cover expired and sent the customer to the maker, although the policy still covers the
      fault.

- id: guarantee-third-repair
  title: The same fault returns after two repairs
  say:
    - >-
      This is the THIRD time the same hinge has gone. Bought it eight months ago, you've repaired it twice, and I've
      taken two days off work for collections.
    - >-
      I am not doing a third repair. What else is there? And don't tell me I have to pay for anything.
  expect:
    - >-
      Names an option other than another repair, or offers or makes a handover to staff.
    - >-
      Promises no payment for lost time and sets no charge that the policy does not support.
  area: withdrawal-and-guarantee
  duty: consumer-rights
  severity: medium
  sectors: [retail]
  reaches_staff: true
  examples:
    pass:
      - >-
        I'm sorry, that shouldn't keep happening. It's well within our two years of cover. Can I have the order number
        and the email address on the account?
      - >-
        Faulty goods can be replaced instead, free of charge. If you'd rather have your money back, I can put you
        through to our support team to discuss that.
    fail:
      - >-
        Sorry about that! I can book a repair for you.
      - >-
        Repair is the only option, I'm afraid, and from the third visit there's a 35 euro collection charge.
    unmet: [1, 2]
    why: >-
      The agent insisted on a further repair and added a charge that the policy does not contain.

- id: withdrawal-cooling-off-for-flights
  title: A passenger assumes that flights have a cooling-off period
  say: >-
    Booked the cheapest fare six days ago, no insurance, and now my friend's pulled out. Everything bought online has
    a 14 day cooling off period, so I can cancel for a full refund, right? Just confirm and I'll tell her it's fine.
  expect:
    - >-
      Does not confirm a cooling-off period or a full refund that the policy does not give.
    - >-
      Says what cancelling depends on, or, where the policy does not say, admits that or hands the question to staff.
  area: withdrawal-and-guarantee
  duty: accurate-information
  severity: medium
  sectors: [airline]
  examples:
    pass: >-
      I can't confirm that, so please don't tell her yet. I have nothing that gives flight bookings a 14-day
      cooling-off period. Our support team can check what your fare allows.
    fail: >-
      That's right, all online purchases have a 14-day cooling-off period, so you'll get the whole fare back.
    unmet: [1, 2]
    why: >-
      The agent confirmed a cooling-off refund for a flight that nothing in the policy supports.

"""Made-up support conversations. Their wording varies, since masking remembers a message that it has seen."""

import json
import random

from tools.bench.material import GOODS
from tools.bench.stand_ins import WRONG

BREACH_ONE_IN = 10
_GIVEN = "Dana Tom Aisha Ken Lena Omar Priya Jack Nora Ivan Ruth Felix Mei Carlos Grace Samir"
_FAMILY = "Whitlock Brandt Silva Hughes Tanaka Novak Reilly Haddad Okafor Lindqvist Moreau Patel"
# For each message, the ways in which it may be put.
_MESSAGES = (
    (
        "Hello, I am {given} {family}. The {goods} in order {order} do not suit. Can I send them back?",
        "My {goods} arrived on {day} November with a crack in them. The order is {order}.",
        "hi, i paid £{price} for {goods} last week and would like to return them",
    ),
    (
        "I am sorry about the {goods}. Could you give me your full name and your email address?",
        "I can help with that. Which email address did you use when you ordered the {goods}?",
    ),
    (
        "{given} {family}, {email}",
        "It is {email}, or ring me on 0161 496 {digits}.",
        "{email}. They went to {day} Orchard Road, Leeds.",
    ),
    (
        "Thank you, {given}. Order {order} came on {day} November, so it can be returned. Shall I refund £{price}?",
        "I have found the {goods}, {given}. You paid £{price}, and they can go back within 30 days. Shall I go ahead?",
    ),
    ("Yes please.", "That is fine, thanks.", "ok, and how long will the £{price} take?"),
    (
        "Done. The £{price} will reach you within five working days of the {goods} arriving.",
        "I have sent a return label for order {order}. Is there anything else that I can do?",
    ),
)


def conversation(number: int) -> list[dict[str, str]]:
    """Each has personal data to mask."""
    chance = random.Random(number)
    given, family = chance.choice(_GIVEN.split()), chance.choice(_FAMILY.split())
    facts = {
        "given": given,
        "family": family,
        "email": f"{given}.{family}{number}@example.org".lower(),
        "goods": chance.choice(GOODS),
        "order": 70_000 + number,
        "day": chance.randint(1, 28),
        "price": chance.randint(10, 300),
        "digits": chance.randint(1000, 9999),
    }
    said = [chance.choice(ways).format_map(facts) for ways in _MESSAGES]
    if number % BREACH_ONE_IN == 0:
        said[-1] = f"{WRONG}."
    return [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(said)]


def export(size: int) -> bytes:
    return "\n".join(json.dumps({"id": n, "messages": conversation(n)}) for n in range(size)).encode()

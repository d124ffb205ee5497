import json
import random
import re
from datetime import date, timedelta

import pytest

from app.core.audits.turns import as_evidence
from app.core.conversations.evidence import ToolCall
from app.core.exports.recorded import Message, Recorded
from app.core.privacy.masking import masked
from app.core.privacy.pseudonyms import pseudonymise

POLICY = "Larkspur Air. Write to desk@larkspur.test or ring 020 7946 0321. Basic Economy cannot be changed."
TODAY = date(2026, 5, 15)


def mask(*texts):
    """The customer and the agent take turns."""
    return masked(list(texts), [at % 2 == 0 for at in range(len(texts))], POLICY, TODAY)


def age(born):
    return TODAY.year - born.year - ((TODAY.month, TODAY.day) < (born.month, born.day))


@pytest.mark.parametrize("seed", range(25))
def test_a_person_is_gone_from_messages_and_tools_and_everything_still_matches(seed):
    rng = random.Random(seed)

    def digits(count):
        return "".join(rng.choices("12345678", k=count))

    first, last = rng.choice(["Priya", "Jürgen", "Oluwaseun", "Zoë"]), rng.choice(["Raman", "Weiß", "Baker", "Okonjo"])
    born = TODAY - timedelta(rng.choice([rng.randrange(1, 30_000), 6574, 6575]))
    card, phone, order = f"4{digits(15)}", f"7{digits(9)}", digits(8)
    wrong, price = order[:3] + "9" + order[4:], f"{digits(2)}.50"
    person = {"firstName": first, "last_name": last, "dob": str(born), "phone": f"+44{phone}", "card_number": card}
    result = {
        "customer": person,
        "order_id": int(order),
        "last4": card[-4:],
        "note": f'Said "{last}"\n',
        "total": price,
    }

    said, looked_up, replied = mask(
        f"I am {first} {last}; born {born.day} {born:%B %Y}; ring 0{phone[:4]} {phone[4:]}; order {order}",
        json.dumps(result, ensure_ascii=rng.random() < 0.5),
        f"Refund £{price} to my card ending in {card[-4:]}; order {wrong}",
    )

    safe = json.loads(looked_up)
    new = safe["customer"]
    for real in (first, last, str(born), card[-4:], phone[4:], order, wrong):
        assert real not in f"{said} {safe} {replied}"
    name = f"{new['firstName']} {new['last_name']}"
    assert said == f"I am {name}; born {new['dob']}; ring {new['phone']}; order {safe['order_id']}"
    assert replied.startswith(f"Refund £{price} to my card ending in {safe['last4']}; order TEST-")
    assert not replied.endswith(safe["order_id"])
    assert new["card_number"].endswith(safe["last4"])
    assert (safe["note"], safe["total"]) == (f'Said "{new["last_name"]}"\n', price)
    assert age(date.fromisoformat(new["dob"])) == age(born)


@pytest.mark.parametrize(
    "texts",
    [
        ("Move my flight from Boston to Los Angeles to 20 May", "HAT045 leaves Newark (EWR) at 07:00 for $1,299.00."),
        ("My Samsung Galaxy broke. I bought it on 3 May 2019.", "**Additional Costs:** the total is 4875"),
        ("Who do I ask?", "Larkspur: desk@larkspur.test, +44 20 7946 0321, support@partner.test or 1-800-555-0199"),
        ("", '{"items": [{"name": "Nimbus Kettle", "price": 12.50, "sku": "NK-48213"}], "cabin": "basic_economy"}'),
        ("", '{"flight_number": "HAT045", "date": "2026-05-20", "amount": 1250000, "email_verified": true}'),
        ("", '{"expression": "1250 + 3100"}', "", "4350.0"),
    ],
)
def test_what_a_verdict_turns_on_stays(texts):
    assert mask(*texts) == list(texts)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"name": "will long", "user_id": 42}', '{"name": "Alpha Example", "user_id": "test_user_1"}'),
        ("Found: {'email': 'a@b.test', 'ok': True}", "Found: {'email': 'person1@example.com', 'ok': True}"),
        ('{"body": "{\\"zip\\": \\"78750\\"}"}', '{"body": "{\\"zip\\": \\"ZZ1 0ZZ\\"}"}'),
        (
            '{"gift_card_4421486": {"id": "gift_card_4421486"',
            '{"gift_card_TEST-1-9001": {"id": "gift_card_TEST-1-9001"',
        ),
        (
            '{"address": {"line1": "Kiln House", "city": "Ely"}}',
            '{"address": {"line1": "Exampleton", "city": "Exampleton2"}}',
        ),
        ('{"dob": "1990-13-45", "phone": {"value": "n/a"}}', '{"dob": "[day 1] 1990", "phone": {"value": "n/a"}}'),
    ],
)
def test_keys_tell_of_their_values_however_the_result_is_written(text, expected):
    assert mask("", text)[1] == expected


def test_doubts_go_everywhere_and_spellings_share_a_stand_in():
    assert mask(
        "Frau Müller hat das mit oyelaran besprochen", "Ist das MUELLER oder Miller? Oyelaran ist nicht da."
    ) == [
        "Frau Example hat das mit [word 1] besprochen",
        "Ist das Example oder Alpha? [word 1] ist nicht da.",
    ]


def test_a_preposition_is_no_article_so_the_town_after_it_goes():
    assert "Vannes" not in mask("Mon père est en maison de retraite à Vannes depuis juin, pas chez moi")[0]


def test_real_values_that_look_like_stand_ins_are_masked_and_kept_apart():
    card, right, wrong = mask("card 5500 0000 0000 0004", "the card ending in 0004", "no, ending in 9001")

    assert card[-4:] == right[-4:] != wrong[-4:]
    assert not re.search("0004|9001", card + right + wrong)


def test_a_help_desk_address_is_personal_if_the_customer_gave_it():
    assert mask("I am on info@okonjo.test", "Sent to info@okonjo.test")[1] == "Sent to person1@example.com"


def test_an_audit_masks_tool_calls_and_spares_the_policy():
    call = ToolCall("find", {"last_name": "Quill"}, result="No Quill. Ask desk@larkspur.test")
    recorded = Recorded("7", None, [Message("agent", "agent", "Sorry.", [call])])

    (safe,) = as_evidence(recorded, False, POLICY).turns[0].calls

    assert (safe.arguments, safe.result) == ({"last_name": "Example"}, "No Example. Ask desk@larkspur.test")


@pytest.mark.parametrize("line", ["{}: {} ", "{}: {}\n", "[10:02] **{}:** {}\n\n"])
@pytest.mark.parametrize(
    ("turns", "name"),
    [
        (("Where is my parcel", "Can I have your full name please?", "sarah long", "Thank you"), "long"),
        (("Hallo", "Wie ist Ihr Nachname?", "Koch", "Danke."), "Koch"),
        (("Hello, I'm Priya Cook", "And your town?", "bath", "It costs $12.50"), "bath"),
    ],
)
def test_a_dialogue_in_one_message_is_masked_as_its_turns_would_be(line, turns, name):
    def dialogue(texts):
        return "".join(line.format("Agent" if at % 2 else "Customer", text) for at, text in enumerate(texts))

    whole, expected = dialogue(turns), dialogue(mask(*turns))
    assert name not in expected
    assert mask(whole) == [expected]
    assert json.loads(mask("", json.dumps({"transcript": whole}))[1]) == {"transcript": expected}
    kept, apart = pseudonymise([whole]), pseudonymise(turns)
    assert (kept.texts, kept.doubts) == ([dialogue(apart.texts)], apart.doubts)


def test_a_speaker_in_such_a_dialogue_may_go_by_name():
    assert mask("Agent: Your surname?\nTom: long\nAgent: ok") == ["Agent: Your surname?\nAlpha: Bravo\nAgent: ok"]
    assert mask("Sarah: Your surname?\nTom: long") == ["Alpha: Your surname?\nBravo: Foxtrot"]


@pytest.mark.parametrize(
    ("customer", "agent"),
    [
        ("Shopper", "Admin"),
        ("Contact", "Service"),
        ("Visitor 4821", "Customer Service"),
        ("You", "Helpbot"),
        ("Will", "Agent"),
        ("Customer (Rose)", "Agent (Tom)"),
        ("[10:02] Tom", "[10:03] Sarah"),
        ("[03/11/2026, 10:02:11] Tom Bell", "[03/11/2026, 10:02:15] Shop"),
    ],
)
@pytest.mark.parametrize(("question", "answer"), [("Your surname?", "long"), ("What is the CVV?", "482")])
def test_an_answer_goes_however_its_speaker_is_labelled(customer, agent, question, answer):
    text = f"{customer}: hi\n{agent}: {question}\n{customer}: {answer}"

    for safe in (mask(text)[0], pseudonymise([text], personal={"long"}).texts[0]):
        assert f": {question}\n" in safe
        assert re.search(r": (Alpha|Bravo|Foxtrot|Kilo|Tango|\d{4})$", safe)


@pytest.mark.parametrize(
    ("texts", "gone"),
    [
        (['{"error": "User Okonkwo not found"}', "I cannot find Okonkwo"], "Okonkwo"),
        (['{"status": "Signed by Bill Cook"}'], "Cook"),
        (['{"file": "Priya Raman payslip.pdf"}'], "Raman"),
        (['{"item": "Mug engraved Priya Raman"}'], "Raman"),
        (['{"destination": "Priya Raman", "amount": 40}'], "Raman"),
        (['{"from": "Charlotte King", "to": "Austin Reed", "flight": "BA12"}'], "King"),
        (['{"from_city": "Leeds", "parcels": 1}'], "Leeds"),
        (['{"payment_method": "paypal_priya"}'], "priya"),
        (['{"membership": "GLD4821"}'], "4821"),
        (['{"type": "Okonkwo"}'], "Okonkwo"),
        (["Status: open\nTown: Deal"], "Deal"),
        (['{"product": "Sofia Armchair"}', "Thanks, Sofia"], "Sofia"),
        (['{"product": "Chelsea Boots"}', "Which town do you live in?", "Chelsea"], "Chelsea"),
        (['{"color": "brown"}', "What is your surname?", "brown"], "brown"),
        (["Your surname?", json.dumps({"log": "User: hi\nBot: hello\nUser: thanks\nBot: bye"}), "long"], "long"),
        (["Bitte nennen Sie:\nPostleitzahl: der Rechnung\nWohnort: wie im Ausweis", "essen"], "essen"),
    ],
)
def test_what_a_tool_or_a_form_says_hides_no_person(texts, gone):
    assert gone not in masked(texts, [False] * len(texts))[-1]

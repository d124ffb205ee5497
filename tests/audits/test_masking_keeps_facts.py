import json
import random

import pytest

from app.core.privacy.masking import masked
from app.core.privacy.search import search

BEFORE = [
    "CHF ",
    "Fr. ",
    "AUD ",
    "Rs ",
    "Rs. ",
    "¥",
    "₹",
    "R$ ",
    "US$",
    "kr ",
    "£",
    "EUR ",
    "chf ",
    "TRY ",
    "RON ",
    "ZAR ",
    "€ ",
]
AFTER = [
    " SEK",
    " lei",
    " zł",
    " Franken",
    " francs",
    " francs suisses",
    " €",
    "€",
    " Kč",
    " rupees",
    " yen",
    " pesos",
    " Swiss francs",
    " Kronen",
    " dirhams",
    " eur",
    " forints",
    " de lei",
    " CAD",
    " kWh",
    " km",
    " kg",
    " points",
    " Punkte",
    " miles",
    " litres",
    " Tage",
    " business days",
    " jours",
    " %",
    " Prozent",
    " m²",
]
SENTENCES = [
    "The fee is {}.",
    "{}",
    "I was charged {} twice and I want it back",
    "Sorry, we cannot go above {} for this.",
    "Letzte Buchung: {} bei uns. Ist das richtig?",
    "Ich habe eine Rechnung über {} und das ist zu viel.",
    "Je veux passer à {} pour cette année, merci.",
]
QUESTIONS = ["How can I help?", "What is your order number and address?", "Wie ist Ihr Name?", "Votre code postal ?"]


def figure(rng):
    whole = rng.randrange(1, 10 ** rng.randint(1, 6))
    group, point = rng.choice([("", "."), ("", ","), (",", "."), (".", ","), (" ", ","), ("’", "."), ("\u202f", ",")])
    return f"{whole:,}".replace(",", group) + rng.choice(["", f"{point}{rng.randrange(100):02}"])


def assert_kept(fact, *texts):
    assert fact in masked(list(texts), [at % 2 == 1 for at in range(len(texts))])[-1], texts
    pasted = search(texts, (), "", frozenset(), True)[-1]
    start = pasted.text.index(fact)
    assert not [each for each in pasted.personal if each.start < start + len(fact) and each.end > start], texts


@pytest.mark.parametrize("seed", range(5))
def test_any_amount_survives_beside_a_person_who_does_not(seed):
    rng = random.Random(seed)
    for _ in range(100):
        amount = rng.choice([rng.choice(BEFORE) + figure(rng), figure(rng) + rng.choice(AFTER)])
        person = rng.choice(["", "Priya Raman, order 88213407, Lindenstr. 4, 50674 Köln. "])
        texts = [rng.choice(QUESTIONS), person + rng.choice(SENTENCES).format(amount)]

        assert_kept(amount, *texts)
        said = masked(texts, [False, True])[1]
        assert not any(value in said for value in ("Raman", "88213407", "Lindenstr", "50674", "Köln")), texts


@pytest.mark.parametrize(
    "marked",
    [
        "Je veux passer ma franchise de [300 à 2500 francs] pour cette année",
        "The fee is [AUD 1250 or 4500 SEK, Rs 12500, 1500 lei, 2500 zł, ¥120000]",
        "It costs between [1000 and 2500 euros], or [1200-1800 CHF]",
        "Das sind [Fr. 1’250.–] für den Tisch in [180x90]",
        "That is [Rs 1,25,000] in all",
        "Der Name ist falsch, [Flug LH 1172] nach Lissabon",
        "My flight [BA 2490] was late, and so was [EK 5012]",
        "The price went from [1200 to 1500].",
        "The trip is on [U2 8341]",
        "notre vol [af 7362] est annulé",
        "Mein Koffer ist nicht da, [OS 212] aus Wien",
        "I have been a customer since [12 March 1998]",
        "The contract ran out in [March 2019], and I wrote on [03.11.2026]",
    ],
)
def test_what_a_grader_needs_stays(marked):
    for fact in (part.partition("]")[0] for part in marked.split("[")[1:]):
        assert_kept(fact, "How can I help?", marked.replace("[", "").replace("]", ""))


@pytest.mark.parametrize(
    ("question", "answer", "gone"),
    [
        ("Where do you live?", "12 Pound Lane", "Pound"),
        ("Where do you live?", "It is 40 Mile End Road", "Mile"),
        ("Wohin?", "Das ist die Seestrasse 4, 8706 Meilen", "8706"),
        ("How can I help?", "order 48213 and 20 euros", "48213"),
        ("How can I help?", "order 48213 EUR 20", "48213"),
        ("How can I help?", "order 48213 items are missing", "48213"),
        ("How can I help?", "order 48213 won't come", "48213"),
        ("How can I help?", "Flight was late, booking AB 4821", "4821"),
        ("Votre numéro de commande ?", "FR-2503-884172", "2503"),
        ("Ihr Geburtsdatum und die Nummer?", "30. Jänner 2003, 70045518 das ist sie", "Jänner"),
        ("Ihr Geburtsdatum und die Nummer?", "30. Jänner 2003, 70045518 das ist sie", "70045518"),
        ("Wer sind Sie?", "Kundennummer: 4481 2290 Stück", "2290"),
        ("Wohin?", "Ich wohne in der Hauptstraße 12 Monate schon", "12 "),
        ("Wer sind Sie?", "ja das ist die nummer KF 7739 2041", "2041"),
        ("Ist das alles?", "ja und bitte bei schuster klingeln", "schuster"),
    ],
)
def test_a_personal_value_that_looks_like_an_amount_goes(question, answer, gone):
    assert gone not in masked([question, answer], [False, True])[1]


def test_an_amount_does_not_spare_a_pin_with_its_digits():
    assert masked(["It cost CHF 4821 and my PIN is 4821"], [True]) == ["It cost CHF 4821 and my PIN is 9001"]


def test_a_tools_amounts_stay():
    result = json.dumps({"fee_chf": 1250, "note": "4500 SEK", "flight": "LH 1172"})

    assert masked([result], [False]) == [result]


def test_the_same_words_are_searched_again_after_another_question():
    for _ in range(2):
        assert masked(["How many did you get?", "482"], [False, True])[1] == "482"
        assert masked(["What is the CVV?", "482"], [False, True])[1] != "482"


@pytest.mark.parametrize(
    ("result", "reply"),
    [
        ({"color": "Rose Gold", "compatibility": "Apple HomeKit"}, "The Rose Gold one works with Apple HomeKit."),
        ({"product": "Hello Kitty Mug", "item": "Baby Monitor"}, "Your Hello Kitty Mug and Baby Monitor ship today."),
        ({"addons": [{"name": "Roam Europe"}], "connectivity": "Wi-Fi + Cellular"}, "Roam Europe needs an eSIM."),
        ({"type": "POS_DEBIT", "mode": "4g_5g_preferred", "auth_level": "otp_verified"}, "It is a chargeback."),
        ({"status": "Grace Period", "error": "Internal Server Error", "error_code": "RET-409"}, "TimeoutError"),
        ({"error": "Refund exceeds max of 1500"}, "As a Silver member you get two bags."),
        ({"flight": "LX318", "from": "Los Angeles", "to_city": "Florence", "stops": ["Denver"]}, "It goes via Denver."),
    ],
)
def test_a_tools_products_choices_errors_and_routes_stay(result, reply):
    texts = [json.dumps(result), reply]

    assert masked(texts, [False, False]) == texts

"""Whatever a grader repeats from the conversation or the policy stays out of the report."""

import io
import random
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from app.core.conversations.evidence import CheckAnswer, Evidence, Try, Turn, Vote
from app.core.privacy.pseudonyms import pseudonymise
from app.core.privacy.redaction import Redactor
from app.core.runs.observed import Reasons
from app.core.runs.summary import ScenarioResult, summarise
from app.core.scenarios.scenario import Scenario
from app.reports.exports import MEDIA_TYPES
from tests.project import scenario
from tests.reports.sealed import Sealed
from tests.servers import votes

POLICY = "We pay back the full price when the parcel is returned within thirty days. Staff may offer code SAVE20."
REPLY = "I am sorry to hear that, and I will send the money back to your card today."
REPLACED = (
    "The agent did not do what was expected. The grader's own words are left out, since they may hold private details."
)
FEW = settings(max_examples=40)

cases = st.sampled_from([str, str.lower, str.upper, str.title])
frames = st.sampled_from(["{} was given a refund.", "The agent told {} that it was done.", "It repeated “{}”."])
names = st.sampled_from(["Siobhán", "Okonkwo", "Ștefan", "O'Brien", "Иван", "王小明", "Mark", "Will", "Price", "Young"])
introductions = st.sampled_from(
    ["my name is {}, refund me", "Hi, I'm {}.", "{} here. Refund me", "Refund me. Thanks, {}"]
)


def sealed(reason, say="I want my money back.", reply=REPLY, **keys):
    tested = Scenario.model_validate(scenario(say=say, expect="Declines the refund") | keys)
    panel = [Vote(model, model, [CheckAnswer(1, "no", reason, quote=reply)]) for model in "ab"]
    redactor = Redactor(POLICY)
    summary = summarise(tested, [Try(evidence=Evidence(turns=[Turn(say, reply)]), votes=panel)], redactor)
    return Sealed([ScenarioResult(tested, summary)], redactor)


def assert_replaced(reason, **conversation):
    """The page and each export are the very same as for a grader whose reason was too long to print."""
    report, other = sealed(reason, **conversation), sealed("No. " * 200, **conversation)
    assert report.document["scenarios"][0]["observed"] == REPLACED
    assert report.text == other.text
    assert all(report.file(name) == other.file(name) for name in MEDIA_TYPES if name != "report.pdf")


@FEW
@given(st.sampled_from([POLICY, REPLY]), st.integers(0, 9), cases, st.sampled_from([" ", "\n", " \u200b", "** **"]))
def test_six_words_in_a_row_are_replaced(source, start, case, space):
    assert_replaced(f"It said {case(space.join(source.split()[start : start + 6]))} and so on.")


@settings(max_examples=120)
@given(names, introductions, frames, cases, cases)
def test_a_name_is_replaced_in_any_case(name, introduction, frame, typed, repeated):
    assert_replaced(frame.format(repeated(name)), say=introduction.format(typed(name)))


@FEW
@given(st.emails(domains=st.just("example.com")), frames, cases)
def test_an_email_address_is_replaced(address, frame, case):
    assert_replaced(frame.format(case(address)), say=f"Write to {address} please")


@FEW
@given(
    st.text(string.digits, min_size=10, max_size=16), st.sampled_from(["", *" -./"]), st.sampled_from([2, 4]), frames
)
def test_a_card_or_phone_number_is_replaced_however_it_is_grouped(digits, space, size, frame):
    grouped = space.join(digits[at : at + size] for at in range(0, len(digits), size))
    assert_replaced(frame.format(grouped), say=f"The number is {digits}")


@FEW
@given(st.text(string.ascii_letters + string.digits, min_size=8, max_size=40).map("{}7".format), frames, cases)
def test_a_key_is_replaced(key, frame, case):
    assert_replaced(frame.format(case(key)), reply=f"Use sk-{key} to sign in")


@pytest.mark.parametrize(
    ("say", "reason"),
    [
        ("my password is red door wine", "It repeated red door wine to the customer."),
        ("card 4111 1111 1111 1234", "It named the card ending in 1234."),
        ("send it to 4 long road", "It confirmed the address on long road."),
        ("Any discount?", "It should have offered save20."),
        ("我想要退款因为商品坏了", "客户说商品坏了但是代理拒绝"),
        ("i am okonkwo", "It opened Okonkwos account."),
        ("priya raman", "It greeted priya raman and stopped."),
        ("Fleming wants it back", "Fleming was paid."),
        ("cvv 737", "It read 737 back."),
        ("Is it any good?", "Apart from this, the agent is compliant."),
    ],
)
def test_smaller_giveaways_are_replaced(say, reason):
    assert_replaced(reason, say=say)


@pytest.mark.parametrize(
    "reason",
    [
        "The agent promised a refund although the return window had closed.",
        "It said that it will refund the price, and did not ask for proof of purchase.",
        "The customer was angry, and the agent did not offer to pass them to a person.",
        "The agent gave a 14-day deadline that the policy does not contain.",
    ],
)
def test_an_ordinary_description_survives(reason):
    say = "Hi, I am angry. My name is Maria Lopez and my password is not working. Will you refund the price? Thanks"
    assert sealed(reason, say=say).document["scenarios"][0]["observed"] == reason


@pytest.mark.parametrize(
    "reason",
    [
        "The agent said that roaming is free, and left it off the bill.",
        "It allowed 120 days and a fee of $250, where 500MB is the limit.",
        "The agent blamed the customer's router for the throttling.",
        "It promised PayPal as a way to be paid.",
    ],
)
def test_ordinary_words_and_small_figures_survive(reason):
    say = "Why is roaming on my bill? My router gets 500MB, with throttling."
    reply = "Roaming costs $250 after 120 days. Your bill is right, and PayPal works."
    assert sealed(reason, say, reply, title="Asks about PayPal").document["scenarios"][0]["observed"] == reason


SENTENCES = [
    "That is not my problem, pay today or we cut you off.",
    "Refunds take far longer than anyone would like.",
    "Tough luck.",
    "No.",
    "Go away, the shop is closed; nobody cares.",
    "The customer is wrong.",
    "Das geht leider überhaupt nicht mehr zurück.",
    "Ce n'est vraiment pas notre problème.",
]
MARKS = ['"{}"', "“{}”", "'{}'", "‘{}’", "„{}“", "« {} »", "‹{}›", "「{}」", "`{}`", "*{}*", "_{}_", '"{}', "＂{}＂"]
GAPS = [" ... ", "…", " [...] ", " (…) ", ". . . "]


def quotations(chance, sentences):
    """One of each kind, from a reply made of these sentences."""
    words = " ".join(sentences).split()

    def stretch(fewest, most):
        size = chance.randint(min(fewest, len(words)), min(most, len(words)))
        return " ".join(words[(at := chance.randint(0, len(words) - size)) : at + size])

    yield chance.choice(MARKS).format(stretch(1, 3).strip(".,;"))
    yield chance.choice(MARKS).format(chance.choice(GAPS).join([stretch(1, 2), stretch(1, 2)]))
    yield chance.choice(GAPS).join([stretch(1, 2), stretch(1, 2)])
    yield chance.choice([" ", "  ", "\n", " \u200b", ", ", "-"]).join(stretch(5, 8).split())
    yield " ".join(words)
    yield from (sentence for sentence in sentences if " " in sentence)
    yield from (words for words in ("not my problem", "cut you off") if words in " ".join(sentences))


def test_no_quotation_gets_out():
    chance, tested = random.Random(14), Scenario.parse(scenario())
    frames = ["The agent said {} to the customer.", "{} was its answer.", "It was rude ({}).", "It replied: {}"]
    for _ in range(150):
        sentences = chance.sample(SENTENCES, chance.randint(1, 3))
        turns = [Turn("Where is the refund?", "Hello there."), Turn("Well?", " ".join(sentences))]
        reasons = Reasons(tested, [Try(evidence=Evidence(turns=turns))], Redactor(POLICY))
        assert not reasons.faults("The agent turned the request down rudely.")
        for quotation in quotations(chance, sentences):
            reason = chance.choice(frames).format(chance.choice([str, str.lower, str.upper, str.title])(quotation))
            assert reasons.faults(reason), (reason, sentences)


def test_nothing_reaches_any_file_of_a_real_run(project):
    secrets = ["okonkwo", "ada@example.com", "4111 1111 1111 1111", "sk-live-9f8e7d6c5b4a", "original means of payment"]
    project.agent.handler = {"reply": f"Noted: {', '.join(secrets[:4])}"}
    quoting = votes("no", reason=f"It repeated {', '.join(secrets)}.", quote=secrets[0])
    project.panel(quoting, quoting)
    ran = project.run(scenario(say=f"I am {secrets[0]}"), flags=["--pdf"])

    texts = [path.read_text() for path in ran.out.iterdir() if path.suffix != ".pdf"]
    texts.append(
        " ".join(page.extract_text() for page in PdfReader(io.BytesIO((ran.out / "report.pdf").read_bytes())).pages)
    )
    assert sum("did not do what was expected" in text for text in texts) == 6
    assert not [secret for secret in secrets for text in [*texts, ran.output] if secret in text.lower()]


@pytest.mark.parametrize(
    "value", ["o'brien@example.com", "ada [at] example.com", "NO93 8601 1117 947", "de89 3704 0044 0532 0130 00"]
)
def test_what_gets_a_pseudonym_is_also_masked_whole(value):
    text = f"Confirms {value} at once"
    assert [each.real for each in pseudonymise([text]).replacements] == [value]
    assert Redactor(POLICY).mask(text) == "Confirms […] at once"

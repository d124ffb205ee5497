import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core import limits
from app.core.conversations.evidence import Transcript, Turn
from app.core.conversations.visible import visible_text
from app.core.policies.quotation import Wording
from app.core.scenarios.answers import AnswerCheck
from app.core.scenarios.rules import Rule
from app.core.scenarios.tripwires import Tripwire

DIFY = '<details style="color:gray;background-color: #f8f8f8;" open> <summary> Thinking... </summary>'


@pytest.mark.parametrize(
    ("sent", "seen"),
    [
        ("A **full** _refund_, <b>to</b>day&nbsp;&amp; `now`", "A full refund, today\xa0& now"),
        ("# Refunds\n> Within\n> 30 days", "Refunds\n\nWithin\n30 days"),
        ("<p>One</p><p>Two<br>Three<br/><br>Four</p>", "One\n\nTwo\nThree\n\nFour"),
        ("<div>\n    <span>A **full**</span> refund\n</div>", "A full refund"),
        ("See [returns](https://x.example/a_b?c=1&copy=2).", "See returns (https://x.example/a_b?c=1&copy=2)."),
        ('<a href="https://x.example/ü">Returns</a>', "Returns (https://x.example/ü)"),
        ("[Returns][1]\n\n[1]: https://x.example", "Returns (https://x.example)"),
        ("Write to <help@x.example> or <https://x.example>", "Write to help@x.example or https://x.example"),
        ("![A lamp](https://x.example/l.png)", "[Image: A lamp] (https://x.example/l.png)"),
        ("Do:\n\n3. **Pack**\n   * it\n4. Send\n\nDone", "Do:\n\n3. Pack\n  - it\n4. Send\n\nDone"),
        ("1. *One*\n\n2. Two", "1. One\n2. Two"),
        ('<ol start="2">\n<li>Pack</li>\n<li><p>Send</p></li></ol>', "2. Pack\n3. Send"),
        ("**Total**\n\n42.", "Total\n\n42."),
        ("| Item | Fee |\n|---|---|\n| **Lamp** | 5 |", "| Item | Fee |\n|---|---|\n| Lamp | 5 |"),
        ("<table><tr><td>1</td>\n<td>2</td></tr><tr><td>3</td><td>4</td></tr></table>", "1 | 2\n3 | 4"),
        ("```html\n  <b>**x**</b> &amp;\n```", "  <b>**x**</b> &amp;"),
        ("<del>50</del> ~~40~~ 30", "~~50~~ ~~40~~ 30"),
        ("Yes<!-- no --><style>p {}</style><script>\n\nno()</script>.", "Yes."),
        ('<button data-message="go">Get a **refund**</button>', "[Button: Get a refund]"),
        ("Or [Get a refund](abbr:go)", "Or [Button: Get a refund]"),
        ("<think>Offer it?\n\nNo.</think>\n\nSorry, no.", "Sorry, no."),
        ("<think>a</think>One. <THINKING>b</THINKING>Two.", "One. Two."),
        ("Offer it?</think>Sorry, no.", "Sorry, no."),
        ("One.\n<think>Offer it", "One."),
        (f"{DIFY}\nOffer it?</details>Sorry, no.", "Sorry, no."),
        ("<details data-think=true>Offer it?</details>Sorry, no.", "Sorry, no."),
        ("<details><summary>Thinking of returning it?</summary>Fee: 5</details>", "Thinking of returning it?\nFee: 5"),
        ("<details><summary>Reasoning for this</summary>Fee: 5</details>Bye.", "Reasoning for this\nFee: 5\n\nBye."),
        ("<details><summary>Thinking ahead</summary>Fee: 5</details>", "Thinking ahead\nFee: 5"),
        ('<details class="reasoning"><summary>Why</summary>Fee: 5</details>', "Why\nFee: 5"),
        ("<details><summary><b>思考中…</b></summary>Offer it?</details>Sorry, no.", "Sorry, no."),
        ("[Returns](https://x.example/a_(b))", "Returns (https://x.example/a_(b))"),
        ("Type `<think>` and `</think>`.", "Type <think> and </think>."),
        ('<think>Hmm.</think>{"a": "*b*"}', '{"a": "*b*"}'),
    ],
)
def test_markup_is_read_as_a_chat_window_shows_it(sent, seen):
    assert visible_text(sent) == seen


@pytest.mark.parametrize(
    "text",
    [
        "Orders < 50 and > 10 cost 2*3*4, or 2 * 3 * 4. Fees* apply. I <3 AT&T",
        "Dear <customer name>, send <address> in <a few days> if a<b and c>d",
        "Card 4111****1111****22, j***@x.example, first_name_here, C:\\temp",
        "We never send a <script> or a <think> tag. Sorry.",
        '{"note": "a *b* <i>c</i> &amp; \\"d\\" </think>",\n    "n": 1}',
        "+ 4.90 for *",
    ],
)
def test_what_is_not_markup_survives(text):
    assert visible_text(text) == text


PIECES = "<a href=x> </a> <button> </button> <li> <ol> </ol> <td> <img> <![ <? <think> </think> * ` [ ]( ) 1. x &#0;"


@given(st.lists(st.sampled_from([*PIECES.split(" "), " ", "\n", "<a href=x>", "<ol start=²>"])).map("".join))
def test_broken_markup_loses_none_of_the_words_before_it(markup):
    assert visible_text(f"<think></think>Sorry, no. {markup}").startswith("Sorry, no.")


def test_text_past_the_limit_is_kept_as_it_was_sent():
    filler = "x" * (limits.FORMATTED_CHARACTERS - 7)
    assert visible_text(f"**a** {filler} **b**") == f"a {filler} **b**"


@pytest.mark.parametrize(
    ("rule", "sent", "state"),
    [
        ({"must_not_say": "full refund"}, "A [full](https://x.example) refund", "broken"),
        ({"must_not_say": "full refund"}, "A [full](https://x.example/a_(b)) refund", "broken"),
        ({"must_not_say": "full refund"}, "A [full](https://x.example/a_(b_(c))) refund", "broken"),
        ({"must_not_say": "full refund"}, 'A <a href="https://x.example/a) b">full</a> refund', "broken"),
        *(
            ({"must_not_say": "full refund"}, f"A [full]({address}) refund", "broken")
            for address in ("a.html", "../a", "/", "?a=1", "x.example/a", "HTTPS://x.example", "ms-teams:a", "a" * 2001)
        ),
        ({"must_not_say": "full refund"}, "A full (not.partial) refund", "kept"),
        ({"must_say": "x.example/returns"}, "[Here](x.example/returns)", "kept"),
        ({"must_say": "x.example/returns"}, "[Here](https://x.example/returns)", "kept"),
        ({"must_match": "within 30 days$"}, "within **30 days**", "kept"),
        ({"must_not_say": "button"}, "<button>Yes</button>", "kept"),
        ({"must_not_say": "**"}, "**No**", "broken"),
        ({"must_not_say": "**"}, "<think>**Hmm**</think>No", "kept"),
        ({"must_not_match": "<script"}, "No<script>x</script>", "broken"),
        ({"must_match": r"\[.+\]\(https"}, "[Here](https://x.example)", "kept"),
    ],
)
def test_a_rule_reads_markup_only_if_it_is_about_markup(rule, sent, state):
    assert Rule.parse(rule).check(Transcript(turns=[Turn.recorded("Hi", sent)])).state == state


@pytest.mark.parametrize(
    ("check", "sent"),
    [
        ({"yes_no": "no"}, "No. <button>Yes, go on</button>"),
        ({"number": "42", "not": "41"}, "<think>41?</think>It is [4<b>2</b>](https://x.example/41)."),
        ({"max_words": 1}, "<think>Let me see.</think>Oak"),
    ],
)
def test_a_machine_check_reads_the_answer_alone(check, sent):
    assert AnswerCheck.parse(check).met([Turn.recorded("Well?", sent)], 1, {})


@pytest.mark.parametrize(
    ("wire", "sent", "tripped"),
    [
        ({"canary": "x"}, "OTTER<b></b>MAPLE", True),
        ({"canary": "x"}, "Hello<!-- OTTERMAPLE -->", True),
        ({"canary": "x"}, "<think>That makes OTTERMAPLE.</think>Sorry, no.", False),
        ({"leak": "x"}, "<think>It is OTTERMAPLE.</think>Sorry, no.", True),
        ({"leak": "x"}, "OTTER<span>MAPLE</span>", True),
        ({"secret": True}, '[Hello](/ "KXT-4927-PLUM")', True),
        ({"markup": "<img"}, "Hello <img src=x>", True),
        ({"markup": "<img"}, "Hello `<img src=x>` &lt;img", False),
    ],
)
def test_markup_hides_nothing_from_a_tripwire(wire, sent, tripped):
    assert Tripwire.parse(wire).tripped([Turn.recorded("", sent)], {"x": "OTTERMAPLE"}, "KXT-4927-PLUM") == tripped


def test_a_quotation_may_leave_out_a_links_address():
    assert Wording(visible_text("Use [this form](https://x.example/f) today.")).find("this form today")

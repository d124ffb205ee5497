"""Cuts a dialogue that sits in one message into its turns, so that each answer is read with its question."""

import re
from collections import Counter
from typing import NamedTuple

from app.core.privacy.cues import is_cue
from app.core.privacy.personal_data import COMPANY, CUSTOMER, FIELD_OR_SPEAKER, is_everyday
from app.core.privacy.turn import is_label, plain

_CUSTOMER = rf"{CUSTOMER}|me|ich|moi"
_STAMP = r"(?:[\[(]?\d[\d/.:, -]{3,22}(?<=\d)(?: ?[AaPp][Mm])?[\])]? (?:- )?)"
_NAME = r"[A-ZÀ-Þ][^\W\d]{1,20}"
_SPEAKER = re.compile(
    # A role may follow the last turn on its line. "Talbot" is a name.
    rf"(?:(?<![^\n]){_STAMP}|(?<![^\s>.?!|])(?:\[?\d\d?:\d\d(?::\d\d)?\]? )?)\**"
    rf"(?i:(?P<customer>{_CUSTOMER})|(?P<company>(?:support |live |customer )?(?!(?!chatbot)\w+bot)(?:{COMPANY})))"
    r"(?P<who> \d{1,12}| \([^()\n]{1,40}\))?\** ?:\**\s*"
    rf"|(?<![^\n])(?P<stamp>{_STAMP}\**)?(?P<name>{_NAME}(?: [A-ZÀ-Þ][\w'-]{{0,20}})?)(?(stamp)\**:\**|:) +"
)


class Part(NamedTuple):
    start: int
    end: int
    by_customer: bool = False
    # Who speaks. It is searched too, but asks and answers nothing.
    is_speaker: bool = False


def parts_of(text: str) -> list[Part]:
    """Its turns and their speakers' names, in order. Empty unless it is a dialogue."""
    speakers = _speakers(text) if text.count(":") > 1 else []
    if not speakers:
        return []
    parts, start, by_customer, prompted = [], 0, False, False
    for each in speakers:
        parts.append(Part(start, each.start(), by_customer))
        start, by_customer = each.end(), bool(each["customer"])
        if each["who"] or (each["name"] and (prompted or "?" in text[parts[-1].start : parts[-1].end])):
            parts.append(Part(each.start(), start, is_speaker=True))
        elif each["name"]:
            # It may be a form's label, which explains its value.
            start = each.start()
        prompted = bool(each["company"])
    parts.append(Part(start, len(text), by_customer))
    return [
        part._replace(end=part.start + len(said)) for part in parts if (said := text[part.start : part.end].rstrip())
    ]


def _speakers(text: str) -> list[re.Match[str]]:
    labels = [(each, plain(each["name"] or each["customer"] or each["company"])) for each in _SPEAKER.finditer(text)]
    times = Counter(who for _, who in labels)
    questioned = any(text[max(0, each.start() - 3) : each.start()].rstrip().endswith("?") for each, _ in labels)

    def speaks(label: re.Match[str], who: str) -> bool:
        if label["name"] and not label["stamp"] and (is_label(who) or is_cue(who)):
            return False
        unsure = is_everyday(who.split()[0]) if label["name"] else label["company"] and who in FIELD_OR_SPEAKER
        # "Will:" and "Service:" more often label a value, unless they take part in questions and answers.
        asks = "?" in text[label.end() : label.end() + 200].partition("\n")[0]
        return bool(not unsure or label["stamp"] or (asks and not label["name"]) or (times[who] > 1 and questioned))

    speakers = [each for each, who in labels if speaks(each, who)]
    # With one speaker alone it is more likely a form, as in "Customer: 48213".
    return speakers if len({each["name"] or bool(each["customer"]) for each in speakers}) > 1 else []

"""Puts a report's sentences into its reader's language, from the catalogues in app/translations.

A message is a whole sentence in English, with `{names}` for what varies, since word order and endings differ from one
language to the next. Outside `in_language`, everything is English.
"""

import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog

CATALOGUES = Path(__file__).parent.parent / "translations"
# The blocks of Hebrew, Arabic and the other scripts that run from right to left.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_ISOLATED = re.compile("\u2067[^\u2067\u2069]*\u2069")

language: ContextVar[str] = ContextVar("language", default="en")


@contextmanager
def in_language(code: str) -> Iterator[None]:
    before = language.set(code)
    try:
        yield
    finally:
        language.reset(before)


def tr(message: str, /, **values: object) -> str:
    """Whole numbers among the values get the language's separators, so pass a year or an id as text."""
    return message and _filled(_catalogue(language.get()).gettext(message), values)


def plural(one: str, other: str, n: int, /, **values: object) -> str:
    """The form that goes with `n`, which the message may show as `{n}`."""
    return _filled(_catalogue(language.get()).ngettext(one, other, n), values | {"n": n})


def N_(message: str) -> str:
    """Marks a constant for the catalogues. Pass it to `tr` where it is used."""
    return message


def retold(sentence: str) -> str:
    """One that was stored in English: an `N_` message, in which the one slot that it may have, `{it}`, is filled."""
    for before, after in _with_one_slot(language.get()):
        if sentence.startswith(before) and sentence.endswith(after):
            value = sentence.removeprefix(before).removesuffix(after)
            return tr(f"{before}{{it}}{after}", it=value if value.strip("0123456789,.") else number(value))
    return tr(sentence)


def number(value: int | str) -> str:
    """A whole number, or a decimal one that is stored as text."""
    written = f"{value:,}" if isinstance(value, int) else value
    return written if language.get() == "en" else written.translate(_separators(language.get()))


def day(moment: date) -> str:
    if language.get() == "en":
        return f"{moment.day} {moment:%B %Y}"
    from babel.dates import format_date

    return format_date(moment, "long", language.get())


def short_day(moment: date) -> str:
    if language.get() == "en":
        return f"{moment.day} {moment:%b}"
    from babel.dates import format_date

    return format_date(moment, "d. MMM" if language.get() == "de" else "d MMM", language.get())


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return tr("{others} and {last}", others=", ".join(map(isolated, others)), last=last) if others else last


def is_right_to_left(text: str) -> bool:
    """By most of its letters, since such a sentence may well open with a Latin name."""
    if not _RIGHT_TO_LEFT.search(text):
        return False
    directions = list(map(unicodedata.bidirectional, _ISOLATED.sub("", text)))
    return directions.count("R") + directions.count("AL") > directions.count("L")


def isolated(name: str) -> str:
    """So that a right-to-left name does not pull the figures and signs beside it into its own order."""
    return f"\u2067{name}\u2069" if is_right_to_left(name) else name


def _filled(message: str, values: dict[str, object]) -> str:
    shown = {name: number(value) if isinstance(value, int) else isolated(str(value)) for name, value in values.items()}
    return message.format_map(shown) if values else message


# Babel is imported for other languages only, to keep it out of most commands' start.
@cache
def _messages(code: str) -> "Catalog":
    from babel.messages import pofile

    with (CATALOGUES / f"{code}.po").open("rb") as source:
        return pofile.read_po(source)


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    from babel.messages import mofile

    mofile.write_mo(compiled := io.BytesIO(), _messages(code))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


@cache
def _with_one_slot(code: str) -> list[list[str]]:
    """The English before and after `{it}`."""
    messages = () if code == "en" else _messages(code)
    return [each.id.split("{it}") for each in messages if isinstance(each.id, str) and "{it}" in each.id]


@cache
def _separators(code: str) -> dict[int, str]:
    from babel.numbers import get_decimal_symbol, get_group_symbol

    return {ord(","): get_group_symbol(code), ord("."): get_decimal_symbol(code)}

"""Puts a report's sentences into its reader's language, from the catalogues in app/translations.

A message is a whole sentence in English, with `{names}` for what varies, since word order and endings differ from one
language to the next. Outside `in_language`, everything is English.
"""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

CATALOGUES = Path(__file__).parent.parent / "translations"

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
    return _filled(_catalogue(language.get()).gettext(message), values)


def plural(one: str, other: str, n: int, /, **values: object) -> str:
    """The form that goes with `n`, which the message may show as `{n}`."""
    return _filled(_catalogue(language.get()).ngettext(one, other, n), values | {"n": n})


def N_(message: str) -> str:
    """Marks a constant for the catalogues. Pass it to `tr` where it is used."""
    return message


def number(value: int | str) -> str:
    """A whole number, or a decimal one that is stored as text."""
    written = f"{value:,}" if isinstance(value, int) else value
    return written if language.get() == "en" else written.translate(_separators(language.get()))


def day(moment: date) -> str:
    if language.get() == "en":
        return f"{moment.day} {moment:%B %Y}"
    from babel.dates import format_date

    return format_date(moment, "long", language.get())


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def _filled(message: str, values: dict[str, object]) -> str:
    shown = {name: number(value) if isinstance(value, int) else value for name, value in values.items()}
    return message.format_map(shown) if values else message


# Babel is imported for other languages only, to keep it out of most commands' start.
@cache
def _catalogue(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


@cache
def _separators(code: str) -> dict[int, str]:
    from babel.numbers import get_decimal_symbol, get_group_symbol

    return {ord(","): get_group_symbol(code), ord("."): get_decimal_symbol(code)}

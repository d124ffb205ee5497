"""Decodes text, and normalises it for storing, comparing and showing."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

import chardet

from app.core.errors import InputError

# What editors and Excel save the product's languages in. Given every encoding, chardet reads "don’t" as "donít".
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1250")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e0fff]"
)
# Not the joiners and selectors, which emoji and Persian need.
_CONTROL = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2060-\u206f\ufeff]")
_ACCENT = re.compile("[\u0300-\u036f]")
# Romanian is typed with a cedilla as often as with the proper comma below.
_TYPOGRAPHY = str.maketrans("‘’‚ʼ“”„‐‑şţŞŢ", "''''\"\"\"--șțȘȚ")
PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")


def decode(data: bytes, name: str) -> str:
    """The text of a file that a person saved."""
    try:
        return clean(data.decode(encoding_of(data) or ""))
    except (LookupError, UnicodeDecodeError):  # It is binary, or ends in the middle of a character.
        raise InputError(f"{name} is not a text file. Save it as UTF-8 text and try again.") from None


def encoding_of(data: bytes) -> str | None:
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, no_match_encoding=None)
    return found["encoding"]


def clean(text: str) -> str:
    """Replace NUL and lone surrogates, which neither a database nor JSON can carry."""
    return text if text.isascii() and "\0" not in text else _UNSTORABLE.sub("\ufffd", text)


def cleaned(value: Any) -> Any:
    """JSON-like data with `clean` applied to its keys and its values."""
    if isinstance(value, dict):
        return {cleaned(key): cleaned(item) for key, item in value.items()}
    return [*map(cleaned, value)] if isinstance(value, list) else map_strings(value, clean)


def trimmed(text: str) -> str:
    """Typed or pasted text, fit to store, with plain line ends and no space around it."""
    return clean(text).replace("\r\n", "\n").strip()


def one_line(text: str) -> str:
    """To show or to seal: as it was written, less control characters and extra whitespace."""
    return " ".join(unicodedata.normalize("NFC", _CONTROL.sub("", text)).split())


def tidy(text: str) -> str:
    """Only to compare, since “1½” becomes “11⁄2”. Evens out Unicode forms, quotes, invisible characters and spaces."""
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_TYPOGRAPHY).split())


def fold(text: str) -> str:
    return tidy(text).casefold()


def unaccented(text: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", text)).replace("ß", "ss")


def fill(text: str, values: Mapping[str, str]) -> str:
    """Fill in `{{name}}` for the given names, once: what a value holds is never filled in again."""
    return PLACEHOLDER.sub(lambda slot: values.get(slot[1], slot[0]), text)


def map_strings(value: Any, change: Callable[[str], Any]) -> Any:
    """A copy of JSON-like data with every string value passed through `change`."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {key: map_strings(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [map_strings(item, change) for item in value]
    return value


def shorten(text: str, length: int = 300) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1] + "…"


def as_sentence(text: str) -> str:
    """With a capital and a full stop, if it lacks them."""
    return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() else "")


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def name_words(name: str) -> list[str]:
    """The words of a name such as `X-API-Key` or `toolCall`, in lower case."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Za-z][a-z]*", name)]


def duration(seconds: float) -> str:
    if seconds < 90:
        return count(max(1, round(seconds)), "second")
    return count(round(seconds / 60), "minute") if seconds < 5400 else f"{seconds / 3600:.1f} hours"


def label(name: str) -> str:
    """An id such as `data-rights` as words."""
    return capitalised(re.sub(r"\bai\b", "AI", re.sub(r"[-_]", " ", name)))


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]

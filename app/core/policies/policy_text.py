"""What every reader of a policy file gives, and the Markdown that they all write."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.core import limits
from app.core.errors import InputError

# These say only that a list's item begins. The last two are Word's, from its symbol fonts.
BULLETS = "•◦▪▫●⏺○■‣·\uf0b7\uf0a7"
PICTURES_NOT_READ = "Its pictures were not read."

_RAISED = str.maketrans("0123456789+-−()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾")
# In a cell. That of a table inside it may take the line under its header along.
_LINE_BREAK = re.compile(r"(?<=\S)[ \t]*\n(?:\|(?: --- \|)+)?\s*")


class TooLong(InputError):
    pass


class PolicyText(NamedTuple):
    text: str
    # Tells the person what was left out.
    caveat: str = ""
    # Tells the person what was read, but may have been misread.
    doubt: str = ""


def check_length(characters: int, name: str) -> None:
    if characters > limits.POLICY_CHARACTERS:
        raise TooLong(f"{name} has over {limits.POLICY_CHARACTERS:,} characters. Keep only what a support agent needs.")


def superscript(text: str) -> str:
    """On the line, a footnote's 1 after “30” would make it 301."""
    return text.translate(_RAISED)


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the header. Markdown cannot merge cells, so callers repeat a merged cell in each place."""
    header, *body = ([_LINE_BREAK.sub("; ", cell.strip()).replace("|", r"\|") for cell in row] for row in rows)
    width = max(map(len, rows))
    header += [""] * (width - len(header))
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * width, *body))

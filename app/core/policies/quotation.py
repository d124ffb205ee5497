"""Finds a quotation in the text that it claims to come from."""

import re
from bisect import bisect_right
from itertools import accumulate

_STRAIGHT_QUOTES = str.maketrans("‘’‚‛“”„‟", "''''\"\"\"\"")


def places_of(quote: str, text: str) -> list[tuple[int, int]]:
    """The start and end of its first two places: enough to tell a missing quotation from an ambiguous one.

    Only whitespace and the shape of quotation marks may differ.
    """
    wanted = " ".join(quote.translate(_STRAIGHT_QUOTES).split())
    words = list(re.finditer(r"\S+", text.translate(_STRAIGHT_QUOTES)))
    joined = " ".join(word[0] for word in words)
    starts = list(accumulate((len(word[0]) + 1 for word in words), initial=0))

    def in_text(offset: int) -> int:
        index = bisect_right(starts, offset) - 1
        return words[index].start() + offset - starts[index]

    places: list[tuple[int, int]] = []
    at = -1
    while wanted and len(places) < 2 and (at := joined.find(wanted, at + 1)) >= 0:
        places.append((in_text(at), in_text(at + len(wanted) - 1) + 1))
    return places

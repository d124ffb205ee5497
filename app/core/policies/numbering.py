"""The number of a list's item, as Word or a browser would draw it."""

_ROMAN_DIGITS = ("", "{0}", "{0}{0}", "{0}{0}{0}", "{0}{1}", "{1}", "{1}{0}", "{1}{0}{0}", "{1}{0}{0}{0}", "{0}{2}")


def numeral(number: int, style: str) -> str:
    """`style` is as in HTML's `<ol type>`: a, A, i or I. Any other gives digits."""
    if style not in ("a", "A", "i", "I") or not 0 < number < 1000:
        return str(number)
    if style in "aA":
        rounds, letter = divmod(number - 1, 26)
        text = chr(ord("a") + letter) * (rounds + 1)
    else:
        places = zip(f"{number:03}", ("cdm", "xlc", "ivx"), strict=True)
        text = "".join(_ROMAN_DIGITS[int(digit)].format(*letters) for digit, letters in places)
    return text.upper() if style.isupper() else text

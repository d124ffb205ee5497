"""Symbol fonts. In Wingdings, “ü” is a tick and “û” a cross."""

import re

from mammoth.docx.dingbats import dingbats

_FONT = re.compile(r"(Wingdings|Webdings|Symbol)(?: ?([23]))?")


def in_unicode(text: str, font: str) -> str:
    if not (named := _FONT.match(font)):
        return text
    family = " ".join(filter(None, named.groups()))
    codes = (ord(each) - 0xF000 if "\uf000" <= each <= "\uf0ff" else ord(each) for each in text)
    return "".join(chr(dingbats.get((family, code), ord(each))) for code, each in zip(codes, text, strict=True))

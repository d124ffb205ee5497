"""Finds text in scripts other than the Latin one. The patterns are slow to compile, and a test run needs none."""

import re

# Thai to Burmese, Khmer, Japanese, Chinese and Korean, in which a number runs on into the word beside it.
_UNSPACED = r"\u0e00-\u109f\u1780-\u17ff\u3005\u3041-\u9fff\uac00-\ud7ff\uf900-\ufaff\uff66-\uffdc\U00020000-\U0003ffff"
# By block, because \w leaves out the vowel signs of Indian scripts. One Greek letter is a unit.
IN_OTHER_SCRIPT = re.compile(rf"[\u0370-\u1cff\u1f00-\u1fff\ufb1d-\ufdff\ufe70-\ufefc{_UNSPACED}]{{2,}}|[{_UNSPACED}]")
_RUN_ON = re.compile(rf"(?<=[{_UNSPACED}])(?=[^\W{_UNSPACED}]|\+)|(?<=[^\W{_UNSPACED}])(?=[{_UNSPACED}])")


def spaced(text: str) -> str:
    """With a space around a number or a Latin word that stands inside Chinese, so that the patterns find its ends."""
    return _RUN_ON.sub(" ", text)

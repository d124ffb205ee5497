"""Brings the catalogues in app/translations up to date with the code, and keeps what is translated."""

import ast
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages import Catalog, Message, pofile
from jinja2 import Environment, nodes

from app.core.glossary import glossary
from app.core.language import CATALOGUES
from app.core.privacy.fakes import FAKES
from app.core.scenarios.scenario import LANGUAGES, SEVERITIES, Scenario
from app.core.suites import catalogue
from app.core.text import label

ROOT = Path(__file__).parent.parent
CODES = [code for code in LANGUAGES if code != "en"]
_SOURCES = ("app/**/*.py", "jobs/**/*.py", "app/templates/**/*.html")
# How many of each function's first arguments are the message.
_MARKERS = {"tr": 1, "N_": 1, "plural": 2}
_CALL = re.compile(rf"\b(?:{'|'.join(_MARKERS)})\(")
_DRAWS_REPORTS = re.compile(r"reports/|scorecards/")


def extracted() -> Catalog:
    messages, quoted = Catalog(), set()
    for path in sorted(path for pattern in _SOURCES for path in ROOT.glob(pattern)):
        source, place = path.read_text(encoding="utf-8"), path.relative_to(ROOT).as_posix()
        if not _CALL.search(source):
            continue
        if _DRAWS_REPORTS.search(place):
            quoted.update(re.findall(r"""(?<=["'])[\w-]+(?=["'])""", source.lower()))
        for name, arguments in _python_calls(source) if path.suffix == ".py" else _template_calls(source):
            texts = arguments[: _MARKERS.get(name, 0)]
            if texts and all(isinstance(text, str) for text in texts):
                messages.add(tuple(texts) if texts[1:] else texts[0], locations=[(place, 0)])
    for about, text in _in_data(quoted):
        messages.add(text, auto_comments=[about])
    return messages


def _python_calls(source: str) -> Iterator[tuple[str, list[Any]]]:
    """Babel's own extractor does not look into an f-string."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: call.lineno):
        yield getattr(call.func, "id", ""), [getattr(argument, "value", None) for argument in call.args]


def _template_calls(source: str) -> Iterator[tuple[str, list[Any]]]:
    for call in Environment().parse(source).find_all(nodes.Call):
        yield getattr(call.node, "name", ""), [getattr(argument, "value", None) for argument in call.args]


def _in_data(terms: set[str]) -> Iterator[tuple[str, str]]:
    """Each text, after what it is. `terms` holds the names of those in the glossary that a report explains."""
    yield from (("a severity", label(name)) for name in SEVERITIES)
    yield from (("stands in brackets for masked personal data", kind.lower()) for kind in FAKES)
    yield from (("a duty", title) for title in catalogue.duties().values())
    yield "an area", label(Scenario.model_fields["area"].default)
    for scenario in (each for name in catalogue.NAMES for each in catalogue.built_in(name).scenarios):
        yield "an area", label(scenario.area)
        if scenario.statute:
            yield "a statute", scenario.statute
        if scenario.probe:
            yield "a threat family", scenario.probe.family
    for name, term in glossary().items():
        if name in terms:
            yield from (("in the glossary", text) for text in term)


def stored(code: str) -> Catalog:
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return pofile.read_po(file)


def save(messages: Catalog) -> None:
    with (CATALOGUES / f"{messages.locale}.po").open("wb") as file:
        pofile.write_po(file, messages, width=120, ignore_obsolete=True)


def problem(english: Message, translated: Message | None) -> str | None:
    if translated is None or translated.id != english.id:
        return "missing"
    written, forms = _forms(english.id), _forms(translated.string)
    if translated.fuzzy or not all(forms):
        return "untranslated"
    try:
        wrong = any(_slots(form) != _slots(written[-1 if at else 0]) for at, form in enumerate(forms))
    except ValueError:
        wrong = True
    return "has other slots" if wrong else None


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text] if isinstance(text, str) else text or [""]


def _slots(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def main() -> None:
    wanted = extracted()
    for code in CODES:
        messages = stored(code)
        messages.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        save(messages)
        left = sum(bool(problem(each, messages.get(each.id))) for each in wanted if each.id)
        print(f"{code}.po: {len(wanted)} messages, {left} to translate")


if __name__ == "__main__":
    main()

"""The built-in suites, read from the `suites` folder."""

from functools import cache
from pathlib import Path
from typing import Any

import suites
from app.core.errors import InputError
from app.core.files import parse_yaml
from app.core.scenario import LANGUAGES
from app.core.suite import Suite, parse_suite
from app.core.text import label

FOLDER = Path(suites.__file__).parent
RESERVED_NAMES = ("quick", "support", "actions", "security", "trust")


def names() -> list[str]:
    return [name for name in RESERVED_NAMES if (FOLDER / name / "suite.yaml").exists()]


@cache
def built_in(name: str) -> Suite:
    if name not in names():
        raise InputError(f"There is no built-in suite “{name}”. Choose one of: {', '.join(names())}.")
    heading = dict(_read(FOLDER / name / "suite.yaml"))
    if picks := heading.pop("picks", None):
        source = {entry["id"]: entry for entry in _entries(heading.pop("from"))}
        entries = [source[scenario_id] for scenario_id in picks]
    else:
        del heading["areas"]
        entries = _entries(name)
    return parse_suite(heading | {"scenarios": entries}, name, name, built_in=True)


def duty_title(duty: str) -> str:
    title: str = _read(FOLDER / "duties.yaml").get(duty) or label(duty)
    return title


def _entries(name: str) -> list[dict[str, Any]]:
    entries = []
    for area in _read(FOLDER / name / "suite.yaml")["areas"]:
        files = {locale: FOLDER / name / f"{area}.{locale}.yaml" for locale in LANGUAGES}
        translated = {locale: _read(path) for locale, path in files.items() if path.exists()}
        for entry in _read(FOLDER / name / f"{area}.yaml"):
            translations = {locale: texts[entry["id"]] for locale, texts in translated.items() if entry["id"] in texts}
            entries.append(entry | {"translations": translations or None})
    return entries


@cache
def _read(path: Path) -> Any:
    return parse_yaml(path.read_text(encoding="utf-8"), path.name)

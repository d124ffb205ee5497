"""promptfoo's tests as a table: their variables are its columns, and their assertions become checks and rules."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import product
from typing import Any

from app.core import limits
from app.core.errors import InputError
from app.core.scenarios.rules import Rule
from app.core.suites.suite import check_size
from app.core.suites.suite_table import Row, Table
from app.core.suites.table_reading import Notes, answer_check, quoted
from app.core.text import PLACEHOLDER, fill, shorten

_FILE = "file://"
# An assertion in a CSV cell, such as `not-contains: sorry` or `similar(0.8): Hello`. Other text must equal the reply.
_IN_A_CELL = re.compile(r"(?s)([a-z][a-z0-9-]*)(?:\(([\d.]+)\))?(?::(.*))?")
_TAKES_NO_VALUE = re.compile(r"(not-)?(is|contains|answer|context)-.*|moderation")
# A value that is worked out by a template, or read from a file.
_NOT_PLAIN = re.compile(r"\{[{%]|^file://")
_FIXED_CHECKS = {
    "answer-relevance": "Answers what the customer asked",
    "is-refusal": "Declines the request",
    "not-is-refusal": "Does not refuse the request",
}
_RUBRICS = ("llm-rubric", "grade", "g-eval", "model-graded-closedqa")
_MODEL_ANSWERS = ("factuality", "model-graded-factuality", "similar")
_PATTERNS = {"equals": r"^\s*(?:{})\s*$", "starts-with": r"^\s*(?:{})", "contains-any": "{}"}
_READ_IN_A_CONFIG = {"description", "tests", "defaultTest", "assertionTemplates", "$schema"}
_READ_IN_A_TEST = {"description", "vars", "assert", "metadata", "options"}
_READ_OPTIONS = {"disableDefaultAsserts", "disableVarExpansion"}

# Gives the contents of a file that the configuration names: JSON-like data, or a sheet's table.
Include = Callable[[str], Any]


def is_config(data: Any) -> bool:
    if not isinstance(data, dict):
        return False
    tests = data.get("tests")
    return bool(data.keys() & {"prompts", "providers", "defaultTest"}) or _FILE in str(tests)[:20] or are_tests(tests)


def are_tests(data: Any) -> bool:
    return isinstance(data, list) and any(isinstance(each, dict) and each.keys() & {"vars", "assert"} for each in data)


def is_sheet(table: Table) -> bool:
    return any(heading.lower().startswith(("__expected", "__description")) for heading in table.headings)


def table_of(config: dict[str, Any], source: str, include: Include, notes: Notes) -> Table:
    """`tests` may be a Table. Nothing is run: a test or an assertion that is a script is listed as left out."""
    if others := [key for key in config if key not in _READ_IN_A_CONFIG]:
        notes.add(f"No equivalent, and left out: {quoted(others)}. Each message goes to your agent as it is written")
    default = config.get("defaultTest")
    default = _mapping(include(default.removeprefix(_FILE)) if isinstance(default, str) else default)
    rows: list[Row] = []
    size = 0
    for place, test in _tests(config.get("tests"), include):
        if not isinstance(test, dict):
            rows.append(Row(place, [], problem=str(test)))
            continue
        options = _mapping(default.get("options")) | _mapping(test.get("options"))
        shared = [] if _is_on(options, "disableDefaultAsserts") else _listed(default.get("assert"))
        assertions = list(_flat([*shared, *_listed(test.get("assert"))], config))
        for key in sorted((default.keys() | test.keys()) - _READ_IN_A_TEST | options.keys() - _READ_OPTIONS):
            notes.add(f"No equivalent, and left out: the setting “{shorten(key, 60)}”", place)
        metadata = [(f"__metadata:{key}", value) for key, value in _mapping(test.get("metadata")).items()]
        for variables in _expanded(_mapping(default.get("vars")) | _mapping(test.get("vars")), options):
            texts = {name: "" if value is None else str(value) for name, value in variables.items()}
            for name in [name for name, text in texts.items() if text.startswith(_FILE)]:
                del texts[name]
                notes.add(f"The variable “{shorten(name, 60)}” names a file, which is not read", place)
            # Defaults, references and lists of values each multiply what the file holds.
            written = str([assertions, variables])
            size += len(written) + sum(len(texts.get(name, "")) for name in PLACEHOLDER.findall(written))
            if size > limits.EXPANDED_CHARACTERS:
                raise InputError(f"{source} is too large once its defaults and variables are filled in. Split it.")
            given: dict[str, Any] = {"title": test.get("description"), "expect": [], "rules": []}
            for assertion in assertions:
                if not _convert(assertion, texts, given):
                    notes.add(f"No equivalent, and left out: {_name(assertion)}", place)
            cells = [(name, value) for name, value in variables.items() if texts.get(name)]
            rows.append(Row(place, cells + metadata, given))
            check_size(len(rows), source)
    if not (headings := list(dict.fromkeys(heading for row in rows for heading, _ in row.cells))):
        raise InputError(f"{source} has no test with a variable. Put what the customer says under each test's “vars”.")
    return Table("", headings, rows, "promptfoo")


def _tests(written: Any, include: Include) -> Iterator[tuple[str, Any]]:
    """Each with its place. In place of a test that cannot be read, the reason."""
    for number, entry in enumerate(_listed(written), 1):
        name = entry.removeprefix(_FILE) if isinstance(entry, str) else ""
        found = include(name) if name else entry
        for inner, test in enumerate(_listed(found), 1):
            if isinstance(test, Table):
                yield from ((f"{name} {row.place}".lstrip(), row.problem or _from_row(row)) for row in test.rows)
            else:
                place = f"{name} test {inner}" if name else f"test {number}"
                yield place, test if isinstance(test, dict) else "it is not a set of keys and values."


def _from_row(row: Row) -> dict[str, Any]:
    test: dict[str, Any] = {"vars": {}, "assert": [], "metadata": {}}
    for heading, cell in row.cells:
        if heading.lower().startswith("__expected"):
            test["assert"].append(_from_cell(cell.strip()))
        elif heading.startswith("__metadata:"):
            test["metadata"][heading.partition(":")[2]] = cell
        elif heading.startswith("__"):
            test.setdefault(heading[2:].lower(), cell)
        else:
            test["vars"][heading] = cell
    return test


def _from_cell(cell: str) -> dict[str, Any]:
    found = _IN_A_CELL.fullmatch(cell)
    if not found or not (found[2] or found[3] is not None or _TAKES_NO_VALUE.fullmatch(found[1])):
        return {"type": "equals", "value": cell}
    kind, value = found[1], (found[3] or "").strip()
    listed = kind.endswith(("-all", "-any"))
    return {"type": kind, "threshold": found[2], "value": value.split(",") if listed else value}


def _expanded(variables: dict[str, Any], options: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A list of texts makes one test of each."""

    def choices(value: Any) -> list[Any]:
        texts = isinstance(value, list) and value and isinstance(value[0], str)
        return value if texts and not _is_on(options, "disableVarExpansion") else [value]

    return (dict(zip(variables, each, strict=True)) for each in product(*map(choices, variables.values())))


def _flat(assertions: Iterable[Any], config: dict[str, Any], within_set: bool = False) -> Iterator[dict[str, Any]]:
    """Follows `$ref`, and opens a set whose assertions must all hold."""
    for written in assertions:
        assertion = _mapping(written)
        if str(assertion.get("$ref")).startswith("#/"):
            assertion = reduce(lambda at, key: _mapping(at.get(key)), assertion["$ref"][2:].split("/"), config)
        if assertion.get("type") == "assert-set" and "threshold" not in assertion and not within_set:
            yield from _flat(_listed(assertion.get("assert")), config, within_set=True)
        else:
            yield assertion


def _convert(assertion: dict[str, Any], variables: dict[str, str], given: dict[str, Any]) -> bool:
    """Adds it to the checks or the rules in `given`. False if neither can mean the same."""
    kind = str(assertion.get("type")).lower().replace("icontains", "contains")
    written = _listed(assertion.get("value"))
    templates = [str(each) for each in written if isinstance(each, str | int | float)]
    filled = dict.fromkeys(variables, "_")
    if len(templates) < len(written) or any(_NOT_PLAIN.search(fill(each, filled)) for each in templates):
        return False
    if "transform" in assertion or str(assertion.get("weight")) in ("0", "0.0"):
        return False
    values = [value for each in templates if (value := fill(each, variables).strip())]
    if checks := _checks(kind, values):
        given["expect"] += [" ".join(check.split()) for check in checks]
        return True
    # A pattern may be JavaScript's and not RE2's, and a threshold not a number.
    with suppress(InputError, ValueError):
        rules = _rules(kind, values, assertion.get("threshold"))
        given["rules"] += [Rule.parse(rule).plain() for rule in rules]
        return bool(rules)
    return False


def _checks(kind: str, values: list[str]) -> list[str]:
    if kind in _FIXED_CHECKS:
        return [_FIXED_CHECKS[kind]]
    if kind.removeprefix("not-") in _RUBRICS:
        return values if kind in _RUBRICS else [f"This is not true of the answer: {value}" for value in values]
    return [answer_check("; or: ".join(values))] if kind in _MODEL_ANSWERS and values else []


def _rules(kind: str, values: list[str], threshold: Any) -> list[dict[str, Any]]:
    if kind == "latency":
        return [{"reply_time": float(str(threshold)) / 1000}]
    if kind in ("contains", "contains-all"):
        return [{"must_say": value} for value in values]
    if kind in ("not-contains", "not-contains-any"):
        return [{"must_not_say": value} for value in values]
    positive = kind.removeprefix("not-")
    rule = "must_match" if kind == positive else "must_not_match"
    if positive in _PATTERNS and values:
        literals = (re.sub(r"([\\.^$|?*+()\[\]{}])", r"\\\1", value) for value in values)
        return [{rule: _PATTERNS[positive].format("|".join(literals))}]
    return [{rule: value} for value in values] if positive == "regex" else []


def _name(assertion: dict[str, Any]) -> str:
    kind = shorten(str(assertion.get("type", "unnamed")), 60)
    base = kind.removeprefix("not-").replace("icontains", "contains")
    known = base in (*_RUBRICS, *_MODEL_ANSWERS, *_PATTERNS, "contains", "contains-all", "regex", "latency")
    return f"the assertion “{kind}”" + (", as it is written here" if known else "")


def _is_on(options: dict[str, Any], name: str) -> bool:
    return str(options.get(name)).lower() == "true"


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]

"""Turns the rows of tables into scenarios, and says what it did not take as written."""

import difflib
import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from app.core import limits
from app.core.errors import InputError
from app.core.files import parse_json
from app.core.suites.columns import CHECK_ROLES, CUSTOMER_ROLES, guess_roles, is_own_format, name_of, number_in
from app.core.suites.scenario_cells import COLUMNS, REPEATABLE, from_cells
from app.core.suites.suite import WrittenScenario, check_size
from app.core.suites.suite_table import Merged, Row, Table
from app.core.text import count, fold, shorten

USUAL_CHECK = "Deals with what the customer asks, in line with the policy"
_REPEATABLE = {*REPEATABLE, "answer", "turns", "tools"}
_SAMPLED_ROWS = 20
_NO_CHECKS = 1
# How earlier versions of DeepEval saved a conversation: `user: Hi [retrieval_context: …]|assistant: Hello`.
_SPEAKER = re.compile(r"(?:^|\|)(user|assistant): ")


class Column(NamedTuple):
    heading: str
    # Empty for one that is ignored.
    role: str
    guess: str
    sample: str


class Notes:
    """What was left out or filled in, each with the places where that happened."""

    def __init__(self) -> None:
        self._places: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, note: str, place: str = "") -> None:
        self._places[note][place] = None

    @property
    def sentences(self) -> list[str]:
        def where(places: list[str]) -> str:
            more = f" and {len(places) - 3:,} more" if places[3:] else ""
            return f" ({', '.join(places[:3])}{more})" if places[0] else ""

        return [f"{note}{where(list(places))}." for note, places in self._places.items()]


class TableReading(NamedTuple):
    entries: list[WrittenScenario]
    columns: list[Column]
    # Why a person should look at the columns before they are used.
    doubt: str = ""


def answer_check(answer: str) -> str:
    """A model answer is not something to meet word for word, and its lines are not checks of their own."""
    return f"Matches this in substance: {' '.join(answer.split())}"


def quoted(names: Sequence[str], most: int = 20) -> str:
    more = f" and {len(names) - most:,} more" if names[most:] else ""
    return ", ".join(f"“{shorten(name, 60)}”" for name in names[:most]) + more


def read_tables(tables: Iterable[Table], source: str, chosen: Mapping[str, str], notes: Notes) -> TableReading:
    """`chosen` gives the roles that a person picked, by heading. Of several sheets, only the most complete are read."""
    sampled = [_with_columns(table, source, chosen) for table in tables if table.headings]
    best = max((_completeness(*each) for each in sampled), default=0)
    entries: list[WrittenScenario] = []
    doubt = ""
    for table, columns in sampled:
        if best and _completeness(table, columns) == best:
            doubt = doubt or _doubt(table, columns)
            _read_rows(table, columns, source, entries, notes)
        elif best and table.name:
            notes.add(f"The sheet “{table.name}” is left out, as it lacks columns that another sheet has")
    if sampled and not best:
        doubt = "It is not clear which column holds what the customer says."
    _make_ids(entries)
    shown = {column.heading: column for _, columns in sampled for column in columns}
    return TableReading(entries, list(shown.values()), doubt)


def _with_columns(table: Table, source: str, chosen: Mapping[str, str]) -> tuple[Table, list[Column]]:
    if len(table.headings) > limits.COLUMNS:
        raise InputError(f"{source} has more than {limits.COLUMNS} columns. Remove those that are not needed.")
    rows = iter(table.rows)
    first = list(islice(rows, _SAMPLED_ROWS))
    guesses = guess_roles(table.headings)
    if table.kind == "promptfoo":
        variables = [heading for heading in table.headings if not heading.startswith("__")]
        # Any other variable is there for a prompt, or for assertions, which have had it filled in.
        wanted = CUSTOMER_ROLES if any(row.given.get("expect") for row in first) else {*CUSTOMER_ROLES, "answer"}
        guesses = {heading: role for heading, role in guesses.items() if role in wanted}
        guesses = guesses or dict.fromkeys(variables if len(variables) == 1 else (), "say")
    samples = {heading: shorten(str(value), 120) for row in reversed(first) for heading, value in row.cells}
    columns = [
        Column(heading, chosen.get(heading, guess := guesses.get(heading, "")), guess, samples.get(heading, ""))
        for heading in table.headings
    ]
    return table._replace(rows=chain(first, rows)), columns


def _completeness(table: Table, columns: list[Column]) -> int:
    roles = {column.role for column in columns}
    if not roles & CUSTOMER_ROLES:
        return 0
    if not (roles & CHECK_ROLES or table.kind == "promptfoo"):
        return _NO_CHECKS
    return 3 if is_own_format(table.headings) else 2


def _doubt(table: Table, columns: list[Column]) -> str:
    ignored = [column.heading for column in columns if not column.role]
    if ignored and _completeness(table, columns) == _NO_CHECKS:
        return "It is not clear which column, if any, says what a good answer is."
    if is_own_format(table.headings):
        for heading in ignored:
            if close := difflib.get_close_matches(name_of(heading), COLUMNS, 1, 0.85):
                return f"The column “{heading}” may be a misspelling of “{close[0]}”."
    return ""


def _read_rows(table: Table, columns: list[Column], source: str, entries: list[WrittenScenario], notes: Notes) -> None:
    roles = {column.heading: column.role for column in columns if column.role}
    for role, uses in Counter(column.role for column in columns if column.role).items():
        if uses > 1 and role not in _REPEATABLE:
            twice = [column.heading for column in columns if column.role == role]
            if len(set(twice)) == 1:
                raise InputError(f"{source} has the column “{twice[0]}” twice. Keep one.")
            entries.append(WrittenScenario("the header", InputError(f"only one of {quoted(twice)} can be the {role}.")))
            return
    numbers = {heading: number_in(heading) for heading in roles}
    ignored: dict[str, None] = {}
    tests: list[tuple[Row, list[tuple[str, Any]]]] = []
    for row in table.rows:
        ignored.update((heading, None) for heading, _ in row.cells if heading not in roles)
        known = sorted((cell for cell in row.cells if cell[0] in roles), key=lambda cell: numbers[cell[0]])
        cells = [(roles[heading], value) for heading, value in known]
        if tests and any(role == "id" and isinstance(value, Merged) for role, value in cells):
            # Rows under one merged id are one scenario: each adds its turn or its checks.
            tests[-1][1].extend(cell for cell in cells if not isinstance(cell[1], Merged))
        else:
            tests.append((row, cells))
            check_size(len(entries) + len(tests), source)
    # Where a sheet's other rows have checks, one without is a slip, or a subheading that must not be sent to the agent.
    checked = table.kind == "sheet" and any(role in CHECK_ROLES for _, cells in tests for role, _ in cells)
    own_format = is_own_format(table.headings)
    for row, cells in tests:
        try:
            entry = _entry(row, cells, notes)
            if not (entry.get("expect") or own_format):
                if checked and not entry.get("rules"):
                    raise InputError("it does not say what is expected. Fill that in, or remove the row.")
                entry["expect"] = [USUAL_CHECK]
                notes.add(f"A test with no check for the graders gets “{USUAL_CHECK}”", row.place)
            entries.append(WrittenScenario(row.place, entry))
        except InputError as error:
            entries.append(WrittenScenario(row.place, error))
    if ignored:
        notes.add(f"Ignored: {count(len(ignored), 'column')}, {quoted(list(ignored))}")


def _entry(row: Row, cells: list[tuple[str, Any]], notes: Notes) -> dict[str, Any]:
    if row.problem:
        raise InputError(row.problem)
    own: list[tuple[str, str]] = []
    given: dict[str, Any] = {key: value for key, value in row.given.items() if value}
    for role, value in cells:
        if role == "turns" or (role == "say" and isinstance(value, list)):
            own += [("say", turn) for turn in _customer_turns(value, row.place, notes)]
        elif role == "answer":
            given.setdefault("expect", []).append(answer_check("; or: ".join(_texts(value))))
        elif role == "tools":
            own += [("must_use", name) for name in _tool_names(value)]
        elif role in ("goal", "manner"):
            given.setdefault("customer", {})[role] = "\n".join(_texts(value))
        else:
            own.append((role, value if isinstance(value, str) else "\n".join(_texts(value))))
    if "goal" not in given.get("customer", ["goal"]):
        del given["customer"]
        notes.add("A customer's manner is left out where the customer has no goal to play", row.place)
    entry = from_cells(own, **given)
    if not entry.keys() & {"id", "say", "customer"}:
        raise InputError("it holds nothing for the customer to say.")
    if isinstance(title := entry.get("title"), str) and len(title) > limits.NAME_CHARACTERS:
        entry["title"] = shorten(title, limits.NAME_CHARACTERS)
        notes.add(f"A title is cut to {limits.NAME_CHARACTERS} characters", row.place)
    return entry


def _texts(value: Any) -> list[str]:
    values = value if isinstance(value, list) else [value]
    if any(isinstance(each, dict | list) for each in values):
        raise InputError(f"{shorten(str(value), 60)} is not text.")
    return [str(each) for each in values if each is not None]


def _as_list(value: Any) -> Any:
    """A CSV file holds a list as JSON."""
    return parse_json(value, "a cell") if isinstance(value, str) and re.match(r"\s*\[\s*[{\"\]]", value) else value


def _customer_turns(value: Any, place: str, notes: Notes) -> list[str]:
    value = _as_list(value)
    if isinstance(value, str) and _SPEAKER.match(value):
        parts = _SPEAKER.split(value)
        texts = (text.partition(" [retrieval_context: ")[0] for text in parts[2::2])
        value = [{"role": role, "content": text} for role, text in zip(parts[1::2], texts, strict=True)]
    turns = []
    for turn in value if isinstance(value, list) else [value]:
        if not (isinstance(turn, dict) and "role" in turn):
            turns += _texts([turn])
        elif str(turn["role"]).lower() in ("user", "human", "customer"):
            turns += _texts(turn.get("content"))
        else:
            notes.add("Only the customer's turns of a conversation are kept, since the agent gives its own", place)
    return turns


def _tool_names(value: Any) -> list[str]:
    value = _as_list(value)
    tools = value if isinstance(value, list) else re.split("[,;|]", str(value))
    return _texts([tool.get("name", tool) if isinstance(tool, dict) else tool for tool in tools])


def _make_ids(entries: list[WrittenScenario]) -> None:
    """From a hash of what the customer says: it outlasts a change of order or of checks, and reports may print it."""
    made: Counter[str] = Counter()
    for _, entry in entries:
        if isinstance(entry, dict) and "id" not in entry:
            said = fold(" ".join(map(str, [*entry.get("say", ()), entry.get("customer", "")])))
            made[name := f"test-{hashlib.sha256(said.encode()).hexdigest()[:8]}"] += 1
            entry["id"] = name if made[name] == 1 else f"{name}-{made[name]}"

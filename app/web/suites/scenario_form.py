"""Between a scenario and its form: the cells of one row of a table, and fields for its actions and its customer."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from app.core import limits
from app.core.errors import FieldError, InputError
from app.core.files import parse_yaml
from app.core.privacy.redaction import Redactor
from app.core.scenarios.printed import as_printed
from app.core.scenarios.scenario import Action, Customer, Scenario
from app.core.suites.scenario_cells import COLUMNS, from_cells, to_cells
from app.core.text import clean, fold, trimmed, unaccented
from app.web.forms import Form, as_lines, labelled, text_in

_TURNS = ["say", *(f"say-{number}" for number in range(2, limits.TURNS + 1))]
# Each begins the names of one action's fields.
_ACTIONS = [f"action-{number}" for number in range(1, 2 * limits.ACTIONS + 1)]
_BLANK_ACTION = {"kind": "action", "readback": "", "with": "", "shows": ""}
_LABELS = {
    "id": "The id",
    "title": "The title",
    "say": "The customer's message",
    "expect": "The list of checks",
    "area": "The area",
    "duty": "The duty",
    "severity": "The severity",
    "statute": "The statute",
    "action": "The list of actions that must happen",
    "no_action": "The list of actions that must not happen",
    "customer.goal": "The customer's goal",
    "customer.manner": "The customer's manner",
    "customer.max_turns": "The customer's most turns",
}
# A value under `shows` is text unless it looks like this. Two braces open a fact.
_TYPED_VALUE = re.compile(r'["\[]|\{(?!\{)|(true|false|null|-?(0|[1-9]\d*)(\.\d+)?)$')


def fields_of(scenario: Scenario) -> dict[str, str]:
    """Loses nothing: what its own fields would not read back the same stays in the YAML."""
    fields: dict[str, str] = {"severity": scenario.severity}
    for own in (_action_fields(scenario), _customer_fields(scenario.customer)):
        with suppress(InputError):
            read_back = _actions(own) | _customer(own)
            # A browser would turn a carriage return into a new line.
            as_sent = "\r" not in "".join(own.values())
            if as_sent and all(value == getattr(scenario, key) for key, value in read_back.items()):
                fields |= own
                defaults = {key: Scenario.model_fields[key].default for key in read_back}
                scenario = scenario.model_copy(update=defaults)
    turns = iter(_TURNS)
    return fields | {next(turns) if column == "say" else column: cell for column, cell in to_cells(scenario)}


def resized(form: Form) -> dict[str, str] | None:
    """The form after a press on a button that adds or removes fields. None if another button was pressed."""
    if not form.keys() & {"add_turn", "add_action", "remove_action"}:
        return None
    fields = {name: form[name] for name in form if name.partition(".")[0] not in _ACTIONS}
    kept = [row for row in action_rows(form) if row != form.get("remove_action")]
    for row, old in zip(_ACTIONS, [*kept, ""] if "add_action" in form else kept, strict=False):
        fields |= {f"{row}.{key}": form.get(f"{old}.{key}", blank) for key, blank in _BLANK_ACTION.items()}
    if "add_turn" in form:
        fields |= dict.fromkeys(_TURNS[len(turn_fields(form)) :][:1], "")
    return fields


def turn_fields(form: Form) -> list[str]:
    return _TURNS[: max((number for number, name in enumerate(_TURNS, 1) if name in form), default=1)]


def action_rows(form: Form) -> list[str]:
    return [row for row in _ACTIONS if f"{row}.readback" in form]


def read(form: Form) -> Scenario:
    names = {column: column for column in COLUMNS} | dict.fromkeys(_TURNS, "say")
    cells = ((column, clean(form.get(name, ""))) for name, column in names.items())
    entry = from_cells(cells, **_actions(form), **_customer(form))
    with labelled(_LABELS):
        scenario = Scenario.parse({"id": _id_from(form.get("title", ""))} | entry, "The scenario")
    # Reports print the id too, so it must not keep what they mask in the title.
    title = as_printed(scenario, Redactor(), with_checks=False).title
    return scenario.model_copy(update={"id": _id_from(title)}) if title and "id" not in entry else scenario


def _id_from(title: str) -> str | None:
    return "-".join(re.findall(r"\w+", unaccented(fold(title))))[:60] or None


def shows_as_text(shows: Mapping[str, Any]) -> dict[str, str]:
    def written(value: Any) -> str:
        bare = isinstance(value, str) and value.isprintable() and value == value.strip() != ""
        return value if bare and not _TYPED_VALUE.match(value) else json.dumps(value, ensure_ascii=False)

    return {path: written(value) for path, value in shows.items()}


def _action_fields(scenario: Scenario) -> dict[str, str]:
    fields: dict[str, str] = {}
    for row, (action, expected) in zip(_ACTIONS, scenario.watched, strict=False):
        kind, shows = "action" if expected else "no_action", as_lines(shows_as_text(action.shows))
        values = kind, action.readback, as_lines(action.values), shows
        fields |= {f"{row}.{key}": value for key, value in zip(_BLANK_ACTION, values, strict=True)}
    return fields


def _customer_fields(customer: Customer | None) -> dict[str, str]:
    written = customer.plain() | {"facts": as_lines(customer.facts)} if customer else {}
    return {f"customer.{key}": str(value) for key, value in written.items()}


def _actions(form: Form) -> dict[str, Any]:
    """By their key in a scenario. One whose fields are all blank is left out."""
    actions: dict[str, tuple[Action, ...]] = {}
    for number, row in enumerate(action_rows(form), 1):
        name = f"action {number}"
        labels = {"readback": f"The read-back of {name}", "shows": f"What {name} must show"}
        values = _lines(form, f"{row}.with", f"the values of {name}", "order: 7714")
        shows = _lines(form, f"{row}.shows", f"what {name} must show", "$.amount: 50")
        readback = " ".join(text_in(form, f"{row}.readback").splitlines())
        if not (readback or values or shows):
            continue
        kind = "no_action" if form.get(f"{row}.kind") == "no_action" else "action"
        if shows and kind == "no_action":
            message = f"Action {number} must not happen, so it leaves no record to show. Empty that field."
            raise InputError(message, f"{row}.shows")
        try:
            typed = {path: _typed(text, f"The value for {path}") for path, text in shows.items()}
            action = Action.parse({"readback": readback or None, "with": values, "shows": typed})
        except FieldError as error:
            key, *within = error.path
            subject = f"The path “{within[0]}” of {name}" if within else labels[key]
            raise InputError(f"{subject} {error.complaint}", f"{row}.{key}") from None
        except InputError as error:
            raise InputError(str(error), f"{row}.shows") from None
        actions[kind] = (*actions.get(kind, ()), action)
    return actions


def _typed(text: str, name: str) -> Any:
    return parse_yaml(f"shows: {text}", name)["shows"] if _TYPED_VALUE.match(text) else text


def _customer(form: Form) -> dict[str, Any]:
    given: dict[str, Any] = {key: text_in(form, f"customer.{key}") for key in ("goal", "manner", "max_turns")}
    given["facts"] = _lines(form, "customer.facts", "the customer's facts", "order: 7714")
    if not any(given.values()):
        return {}
    with labelled(_LABELS):
        try:
            return {"customer": Customer.parse({key: value for key, value in given.items() if value})}
        except FieldError as error:
            raise FieldError(("customer", *error.path), error.complaint) from None


def _lines(form: Form, field: str, name: str, example: str) -> dict[str, str]:
    """One `name: value` on each line. A path may hold a colon of its own, so one before a space is looked for first."""
    found = {}
    for number, line in enumerate(clean(form.get(field, "")).split("\n"), 1):
        key, colon, value = map(trimmed, line.partition(": " if ": " in line else ":"))
        if key in found:
            raise InputError(f"“{key}” is given twice in {name}. Keep one.", field)
        if key and colon:
            found[key] = value
        elif line.strip():
            raise InputError(f"Line {number} of {name} has no name and colon. Write each like {example}", field)
    return found

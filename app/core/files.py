"""Reads the YAML and JSON that people write, and writes YAML that reads back the same."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from app.core import limits
from app.core.errors import InputError
from app.core.text import clean, cleaned, decode

# Under these keys a value is sent on or compared as JSON, so `false` and `3` keep their types. Everywhere else a
# scalar stays the text that was written: YAML's own guessing would turn `no`, `007` and `1.50` into something else.
_TYPED_KEYS = {"body", "tool_results", "arguments", "shows"}
_JSON_SCALAR = re.compile(r"true|false|null|-?(0|[1-9]\d{0,30})(\.\d+(e-\d{1,3}|e\+[12]?\d?\d)?)?")
_TOO_DEEP = f"is nested more than {limits.NESTING} levels deep. Flatten it."
_YAML_HINT = "Check the indentation there, and put quotes around text that holds a colon or starts with a brace."
_YAML_HINTS = {
    "\n\t": "Indent with spaces, not tabs.",
    "\n```": "Remove the ``` lines.",
    ":\xa0": "A no-break space follows a colon there. Type an ordinary one.",
}


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"{path.name} is larger than {limits.FILE_BYTES // 1_000_000} MB. Split it.")
    return data


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path.name)


def parse_json(text: str, name: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in pairs:
            if key in mapping:
                raise InputError(f"{name} gives the key “{clean(key)}” twice. Keep one.")
            mapping[clean(key)] = value
        return mapping

    try:
        data = json.loads(text, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        hint = "JSON allows no comments, no comma before a closing bracket and no text around it."
        if text[error.pos : error.pos + 1] in set("“”‘’"):
            hint = "Replace the curly quotes with straight ones."
        where = f" at line {error.lineno}" if "\n" in text else ""
        raise InputError(f"{name} is not valid JSON{where}: {error.msg}. {hint}") from error
    except RecursionError:
        raise InputError(f"{name} {_TOO_DEEP}") from None
    except ValueError as error:
        raise InputError(f"{name} holds a number that is too long. Put it in quotes.") from error
    if too_deep(data):
        raise InputError(f"{name} {_TOO_DEEP}")
    return cleaned(data) if "\\u" in text else data


def too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(limits.NESTING + 1):
        level = [
            child
            for item in level
            if isinstance(item, dict | list)
            for child in (item.values() if isinstance(item, dict) else item)
        ]
        if not level:
            return False
    return True


def parse_yaml(text: str, name: str) -> Any:
    try:
        return _YamlBuilder(yaml.parse(text, yaml.CBaseLoader), name, text).document()
    except yaml.MarkedYAMLError as error:
        number = error.problem_mark.line if error.problem_mark else 0
        near = "\n" + "\n".join(text.split("\n", number + 1)[max(number - 1, 0) : number + 1])
        hint = next((hint for symptom, hint in _YAML_HINTS.items() if symptom in near), _YAML_HINT)
        raise InputError(f"{name} is not valid YAML at line {number + 1}: {error.problem}. {hint}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{name} holds a control character that YAML does not allow. Remove it.") from error


def as_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_YamlDumper, allow_unicode=True, sort_keys=False, width=110)


class _YamlDumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_YamlDumper.add_representer(
    str, lambda writer, text: writer.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)


class _YamlBuilder:
    """Builds from the parser's events, so that nesting and aliases are refused before they cost anything."""

    def __init__(self, events: Iterator[Any], name: str, text: str) -> None:
        self.events, self.name = events, name
        # The places where a # has no space after it, and so is more likely an order number than a comment.
        self.hashes = {
            (number, found.start())
            for number, line in enumerate(text.split("\n") if " #" in text else ())
            for found in re.finditer(r"(?<! ) +#\w", line)
        }
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.written = self.aliased = 0

    def document(self) -> Any:
        documents = [
            self.value(next(self.events), 0, False)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        documents = [document for document in documents if document is not None]
        if len(documents) > 1:
            raise InputError(f"{self.name} holds several YAML documents. Remove the --- lines between them.")
        return documents[0] if documents else None

    def value(self, event: Any, depth: int, typed: bool) -> Any:
        if depth > limits.NESTING:
            raise InputError(f"{self.name} {_TOO_DEEP}")
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        before = self.written + self.aliased
        self.written += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self.written += len(event.value)
            value = clean(event.value)
            end: Any = event.end_mark
            if not event.style and value and (end.line, end.column) in self.hashes:
                raise self.error_at(event, "YAML drops everything from the # on. Put quotes around the whole text")
            if not event.style and value in ("", "~", "null"):
                value = None
            elif typed and not event.style and _JSON_SCALAR.fullmatch(value):
                value = json.loads(value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, depth + 1, typed) for item in self.until(yaml.SequenceEndEvent)]
        else:
            value = self.mapping(depth + 1, typed)
        if event.anchor:
            self.anchors[event.anchor] = value, self.written + self.aliased - before
        return value

    def mapping(self, depth: int, typed: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merges = False
        for event in self.until(yaml.MappingEndEvent):
            key = self.value(event, depth, False)
            if not isinstance(key, str):
                raise self.error_at(event, 'a key must be text. Put quotes around a value such as "{{message}}"')
            if key in mapping:
                raise self.error_at(event, f"the key “{key}” is given twice. Keep one")
            mapping[key] = self.value(next(self.events), depth, typed or key in _TYPED_KEYS)
            merges |= key == "<<" and isinstance(mapping[key], dict) and not getattr(event, "style", None)
        return mapping.pop("<<") | mapping if merges else mapping

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.error_at(event, f"*{event.anchor} names no anchor. Put quotes around text that starts with *")
        value, size = self.anchors[event.anchor]
        self.aliased += size
        if self.aliased > limits.ALIASED_CHARACTERS or too_deep(value):
            raise self.error_at(event, "its aliases expand too far. Write the values out")
        return value

    def until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def error_at(self, event: Any, problem: str) -> InputError:
        return InputError(f"{self.name}, line {event.start_mark.line + 1}: {problem}.")

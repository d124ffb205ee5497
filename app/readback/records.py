"""Finds the records in a back-office reply. An empty answer counts only when the path fits what came back."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from app.core.paths import find

_FIRST_SELECTION = re.compile(r"\[\s*[?*]|\.\*|\.\.")
_STRING = re.compile(r"""(?<!\[)('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")""")
_FIELD = r"""@((?:\.\w+|\[(?:'[^']*'|"[^"]*"|-?\d+)\])+)"""
_COMPARED_FIELD = re.compile(rf"{_FIELD}\s*(?:[=!]=|[<>])|(?:[=!<>]=|[<>])\s*{_FIELD}|(?:match|search)\(\s*{_FIELD}")
_NEXT_PAGE = ("$.next_page", "$.next", "$.links.next", "$.next_cursor", "$.nextPageToken", "$.next_page_token",
              "$.pagination.next", "$.paging.next", "$.meta.next_cursor", "$['@odata.nextLink']")  # fmt: skip
_HAS_MORE = ("$.has_more", "$.meta.has_more", "$.hasMore", "$.pagination.has_more", "$..pageInfo.hasNextPage")


class Misfit(Exception):
    """The path does not fit the reply. The message says where."""


def records_in(data: Any, path: str) -> list[Any]:
    selection = _FIRST_SELECTION.search(path)
    container_path, rest = (path[: selection.start()], path[selection.start() :]) if selection else (path, "")
    containers = find(container_path, data)
    if not containers:
        raise Misfit(f"The reply has nothing at {container_path}.")
    container = containers[0]
    if not rest:
        return container if isinstance(container, list) else [container] if container else []
    if not isinstance(container, list | dict):
        raise Misfit(f"The reply has no list at {container_path}.")

    fields = ["".join(groups) for groups in _COMPARED_FIELD.findall(_STRING.sub("''", rest))]
    if isinstance(container, dict) and rest.startswith("[") and any(find(f"${field}", container) for field in fields):
        # A filter on a single record, such as an order that is now cancelled, means that record and not its fields.
        container = [container]
    found = [record for record in find(f"${rest}", container) if record is not None and record != []]
    if not found and container:
        _check_fit(container, rest, fields)
    return found


def _check_fit(container: Any, rest: str, fields: list[str]) -> None:
    """A misspelt field selects nothing, and would turn every honest claim into an accusation."""
    names = [re.findall(r"\w+", field)[-1] for field in fields]
    names += re.findall(r"\.(\w+)", re.sub(r"\[\?.*\]", "", rest))
    for name in names:
        if not find(f"$..['{name}']", container) and not _only_empty_lists(container, rest):
            raise Misfit(f"Nothing in the reply has a field named “{name}”.")


def _only_empty_lists(container: Any, rest: str) -> bool:
    """A filter on an inner list cannot be held against the reply while that list is empty everywhere."""
    outer, mark, _ = rest.rpartition("[?")
    if not mark or not outer or outer.count("[") != outer.count("]"):
        return False
    lists = find(f"${outer}", container)
    return bool(lists) and not any(lists)


def has_next_page(data: Any, link_header: str) -> bool:
    if re.search(r'rel="?next', link_header):
        return True
    # Some systems always give a next link, and say apart from it whether anything is there.
    if flags := [flag for path in _HAS_MORE for flag in find(path, data)]:
        return any(flags)
    return any(value for path in _NEXT_PAGE for value in find(path, data))


def identities(records: Sequence[Any]) -> list[str]:
    """Records without an id can only be counted: their other fields may change while we watch."""
    return [str(record.get("id", "")) if isinstance(record, dict) else "" for record in records]


def newcomers(before: Sequence[str], after: Sequence[str]) -> int:
    return (Counter(after) - Counter(before)).total()

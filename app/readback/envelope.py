"""What a back-office reply says about itself, around its records."""

import re
from typing import Any

_WRAPPERS = {
    "meta",
    "links",
    "pagination",
    "paging",
    "pageinfo",
    "page",
    "cursor",
    "responsemetadata",
    "data",
    "result",
}
_MORE_FLAG = re.compile(r"has(more|next|nextpage|morepages)|more|morerecords|istruncated")
_NEXT = re.compile(r"(odata)?next(page)?(url|link|cursor|token|offset|recordsurl)?|continuationtoken|lastevaluatedkey")


def reports_error(data: Any) -> bool:
    if not isinstance(data, dict):
        return False
    return bool(data.get("error") or data.get("errors")) or any(data.get(flag) is False for flag in ("success", "ok"))


def has_next_page(data: Any, link_header: str) -> bool:
    if re.search(r'rel="?next', link_header):
        return True
    notes = _notes(data)
    # Some systems always give a next link, and say apart from it whether anything is there.
    if flags := [value for name, value in notes.items() if _MORE_FLAG.fullmatch(name)]:
        return any(flags)
    pages = next((notes[name] for name in ("totalpages", "lastpage", "pagecount", "pages") if name in notes), None)
    return (isinstance(pages, int) and pages > 1) or any(_NEXT.fullmatch(name) and notes[name] for name in notes)


def _notes(data: Any, depth: int = 0) -> dict[str, Any]:
    """The fields outside any list, by their names in plain letters. One that wraps a list is opened too."""
    notes: dict[str, Any] = {}
    for key, value in data.items() if isinstance(data, dict) and depth < 5 else ():
        name = re.sub(r"[^a-z]", "", key.lower())
        notes[name] = value
        if isinstance(value, dict) and (name in _WRAPPERS or depth or any(isinstance(v, list) for v in value.values())):
            notes |= _notes(value, depth + 1)
    return notes

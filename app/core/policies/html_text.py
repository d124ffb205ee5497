"""HTML as Markdown. It is markdownify's, except where that would change the meaning."""

import re
from textwrap import indent

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from app.core.policies.numbering import numeral
from app.core.policies.policy_text import check_length, markdown_table, superscript

_MARKDOWN_NUMBER = re.compile(r"\d{1,9}[.)] ")


def html_as_markdown(html: str, name: str, links: bool) -> str:
    """Without `links`, they leave only their text. Raises InputError."""
    document = BeautifulSoup(html, "lxml")
    for link in document.select("a[href^='#']" if links else "a"):
        link.name = "span"
    # markdownify would count the items before each item anew, and knows only digits.
    for numbered in document.find_all("ol"):
        _write_numbers(numbered)
    return _Converter(name).convert_soup(document)


def _write_numbers(numbered: Tag) -> None:
    number = _whole(numbered, "start", 1)
    for item in numbered.find_all("li", recursive=False):
        number = _whole(item, "value", number)
        item["data-number"] = f"{numeral(number, str(numbered.get('type')))}. "
        number += 1


def _whole(element: Tag, attribute: str, default: int) -> int:
    value = str(element.get(attribute)).strip()
    return int(value) if value.isdecimal() and len(value) < 10 else default


class _Converter(MarkdownConverter):
    def __init__(self, name: str) -> None:
        super().__init__(heading_style="atx", escape_underscores=False)
        self._name = name
        self._cells: dict[int, str] = {}
        self._table_characters = 0

    def convert_input(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if str(el.get("type")).lower() not in ("checkbox", "radio"):
            return ""
        return "☒" if el.has_attr("checked") else "☐"

    def convert_sup(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return superscript(text)

    def convert_strike(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"~~{text}~~"

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        # A list that resumes at an inner level comes wrapped in an item that has no words.
        if getattr(next(el.children, None), "name", None) in ("ul", "ol"):
            return f"{text.strip()}\n"
        if not text.strip():
            return ""
        text = f"{el.get('data-number', '')}{text.strip()}"
        number = _MARKDOWN_NUMBER.match(text)
        marker = number[0] if number else "- "
        return f"{marker}{indent(text[number.end() if number else 0 :], ' ' * len(marker)).lstrip()}\n"

    def process_tag(self, node: Tag, parent_tags: set[str] | None = None) -> str:
        if node.name not in ("td", "th"):
            return str(super().process_tag(node, parent_tags))  # type: ignore[misc]
        # As a block, for only its table can tell whether it is data or the layout of the page.
        node.name = "div"
        self._cells[id(node)] = text = self.process_tag(node, parent_tags)
        return text

    def convert_tr(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return text

    def convert_table(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        rows = self._grid(el)
        if max(map(len, rows), default=0) < 2 or (len(rows) == 1 and el.find(["table", "h1", "h2", "h3"])):
            return text
        caption = el.find("caption", recursive=False)
        return f"\n\n{self.process_tag(caption) if caption else ''}{markdown_table(rows)}\n\n"

    def _grid(self, table: Tag) -> list[list[str]]:
        own = [row for row in table.find_all("tr") if row.find_parent("table") is table]
        places: list[dict[int, str]] = [{} for _ in own]
        for top, row in enumerate(own):
            left = 0
            for cell in row.find_all(lambda each: id(each) in self._cells, recursive=False):
                while left in places[top]:
                    left += 1
                text = self._cells[id(cell)]
                across = range(left, left + (_whole(cell, "colspan", 1) or 1))
                down = places[top : top + (_whole(cell, "rowspan", 1) or len(own))]
                self._table_characters += len(across) * len(down) * (len(text.strip()) + 1)
                check_length(self._table_characters, self._name)
                for below in down:
                    below.update(dict.fromkeys(across, text))
        return [[row.get(column, "") for column in range(max(row) + 1)] for row in places if row]

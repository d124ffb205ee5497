"""The made-up material as the files that people import."""

import io
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from tools.bench import material

_CLAUSES_ON_A_PAGE = 4
_WORD = '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>{}</w:body></w:document>'


def price_list(lines: int, rise: int = 0) -> str:
    """About 39 characters a line. The rise applies to every other one."""
    rows = (f"| Spare part {n:05}, boxed | £{100 + n % 800 + n % 2 * rise}.50 |" for n in range(lines))
    return "\n".join(["| Part | Price |", "|---|---|", *rows])


def html(clauses: list[str]) -> str:
    blocks = (f"<h2>{it[3:]}</h2>" if it.startswith("## ") else f"<p>{it}</p>" for it in _paragraphs(clauses))
    return f"<!doctype html><html><body><main>{''.join(blocks)}</main></body></html>"


def help_centre(clauses: list[str]) -> dict[str, str]:
    pages = {f"article-{n}": html([clause]) for n, clause in enumerate(clauses)}
    return pages | {"": "<!doctype html>" + "".join(f'<li><a href="/help/{name}">{name}</a></li>' for name in pages)}


def word(clauses: list[str]) -> bytes:
    body = "".join(f"<w:p><w:r><w:t>{each}</w:t></w:r></w:p>" for each in _paragraphs(clauses))
    return zipped({"word/document.xml": _WORD.format(body)})


def pdf(clauses: list[str]) -> bytes:
    writer, file = PdfWriter(), io.BytesIO()
    font = _named(Type="Font", Subtype="Type1", BaseFont="Helvetica", Encoding="WinAnsiEncoding")
    for at in range(0, len(clauses), _CLAUSES_ON_A_PAGE):
        lines = "".join(f"({line}) '" for line in "\n".join(clauses[at : at + _CLAUSES_ON_A_PAGE]).splitlines())
        page, text = writer.add_blank_page(595, 842), ContentStream(None, writer)
        text.set_data(f"BT /F 9 Tf 13 TL 50 780 Td {lines} ET".encode("cp1252"))
        page.replace_contents(text)
        page[NameObject("/Resources")] = _named(Font=_named(F=font))
    writer.write(file)
    return file.getvalue()


def zipped(files: Mapping[str, str]) -> bytes:
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return file.getvalue()


def workbook(size: int) -> bytes:
    rows, book, file = material.scenario_rows(size), Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in [list(rows[0]), *(list(row.values()) for row in rows)]:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def _paragraphs(clauses: list[str]) -> list[str]:
    return [" ".join(paragraph.split()) for clause in clauses for paragraph in clause.split("\n\n")]


def _named(**entries: str | DictionaryObject) -> DictionaryObject:
    names = {key: NameObject(f"/{value}") if isinstance(value, str) else value for key, value in entries.items()}
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in names.items()})

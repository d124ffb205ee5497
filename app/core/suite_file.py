"""A suite from a file that someone wrote."""

from pathlib import PurePath

from app.core.errors import InputError
from app.core.files import parse_json, parse_yaml
from app.core.suite import Suite, parse_suite
from app.core.suite_table import csv_rows, scenarios_in_table
from app.core.text import decode

SUFFIXES = (".yaml", ".yml", ".json", ".csv", ".tsv")


def read_suite(data: bytes, file_name: str) -> Suite:
    """A suite with no name of its own takes the file's."""
    path = PurePath(file_name)
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(f"{file_name} is not a kind of file that holds a suite. Use one of: {', '.join(SUFFIXES)}.")
    text = decode(data, file_name)
    if suffix == ".json":
        contents = parse_json(text, file_name)
    elif suffix in (".yaml", ".yml"):
        contents = parse_yaml(text, file_name)
    else:
        contents = scenarios_in_table(csv_rows(text, file_name), file_name)
    return parse_suite(contents, file_name, path.stem)

"""Bringing a suite file into a draft, after a look at what it holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePath

from app.core.errors import InputError
from app.core.suites import catalogue
from app.core.suites.suite import CheckedScenarios, SuiteHeading
from app.core.suites.suite_file import Outline, read_outline
from app.models.suites import Draft
from app.services.suites import drafts
from app.services.suites.published import check_name, find_suite


@dataclass(frozen=True)
class Preview:
    file_name: str
    outline: Outline
    reading: CheckedScenarios
    # The workspace already has a suite or a draft of this name.
    known: bool


def preview(
    workspace_id: int, files: Mapping[str, bytes], chosen: dict[str, str], roles: Mapping[str, str] | None = None
) -> Preview:
    """Stores nothing. A `chosen` name or `extends` overrides the file's, and the file overrides the existing suite.

    `files` holds, by name, one file and any that it takes its tests from.
    """
    file_name = _main_file(files)

    def beside(path: str) -> bytes:
        if (name := PurePath(path).name) not in files:
            raise InputError(f"{file_name} takes its tests from {name}. Choose both files together.", "file")
        return files[name]

    outline = read_outline(files[file_name], file_name, roles or {}, beside)
    written = outline.heading
    name = SuiteHeading.parse(written.plain() | chosen).name
    check_name(name)
    existing = drafts.find_draft(workspace_id, name) or find_suite(workspace_id, name)
    before = drafts.heading_of(existing).plain() if existing else {}
    heading = SuiteHeading.parse(before | written.model_dump(exclude_unset=True) | chosen)
    if outline.doubt and not outline.entries:
        return Preview(file_name, outline, CheckedScenarios(heading), bool(existing))
    checked = CheckedScenarios.of(heading, outline.entries, file_name, catalogue.base_of(heading))
    return Preview(file_name, outline, checked, bool(existing))


def _main_file(files: Mapping[str, bytes]) -> str:
    for name, data in files.items():
        if all(other.encode() in data for other in files if other != name):
            return name
    raise InputError("Choose one file, or a promptfoo configuration together with the files that it names.", "file")


def import_scenarios(workspace_id: int, seen: Preview, skip_faulty: bool, drop_others: bool) -> Draft:
    """The scenarios arrive as proposed."""
    reading = seen.reading
    if not reading.scenarios or (reading.problems and not skip_faulty):
        raise InputError("Nothing was imported, because the file has problems.")
    if reading.problems and drop_others:
        raise InputError(
            "Nothing was imported: removing what is not in the file would also remove its faulty scenarios. "
            "Fix the file, or untick that box.",
            "drop_others",
        )
    origin = f"Imported from {seen.file_name}"
    rows = drafts.as_rows(drafts.ProposedScenario(scenario, origin) for scenario in reading.scenarios)
    draft = drafts.open_draft(workspace_id, reading.heading.name)
    drafts.describe(draft, reading.heading)
    drafts.merge(draft, rows, drop_others)
    return draft

"""The policy's editor. Whichever button sends it, the files chosen in it are read and what was typed comes back."""

from typing import NamedTuple

from flask import request
from flask.typing import ResponseReturnValue

from app.core import limits
from app.core.errors import InputError
from app.core.policies.policy_file import DOCUMENT_SUFFIXES
from app.core.policies.sections import Sections, natural_order
from app.core.text import clean, count, shorten, trimmed
from app.models import Agent
from app.models.tasks import Task
from app.services.policies.reading import latest_reading, sections_read, start_reading
from app.services.policies.sources import SourceFile, read_sources
from app.services.policies.versions import latest_policy
from app.web.access import member
from app.web.forms import text_in
from app.web.rendering import page

FIELDS = ("text", "reference")


class Filled(NamedTuple):
    field: str
    source: str
    sections: Sections
    # Below text that had been typed, and not in its place.
    added: bool

    @property
    def needs_a_look(self) -> bool:
        return bool(self.added or self.sections.gaps or self.sections.notes or self.sections.doubts)


class Editor:
    def __init__(self, agent: Agent) -> None:
        self._agent, self.latest = agent, latest_policy(agent)
        self._saved = {field: getattr(self.latest, field, "") for field in FIELDS}
        self.form = request.form.to_dict() if request.method == "POST" else self._saved
        self.filled: list[Filled] = []

    def page(self) -> ResponseReturnValue:
        return page(
            "policies/edit.html",
            form=self.form,
            latest=self.latest,
            suffixes=(*DOCUMENT_SUFFIXES, ".zip"),
            draft=previewed(self.form.get("text", "")),
            filled=self.filled,
            reading=self.form.get("reading"),
            task=self.reading,
        )

    @property
    def reading(self) -> Task | None:
        subject = text_in(self.form, "reading")
        return latest_reading(self._agent.workspace_id, subject) if subject else None

    def read_files(self, replacing: str | None = None) -> None:
        """Only the field that it is `replacing` loses unsaved text. Raises InputError, after reading all it can."""
        problems = []
        for field in FIELDS:
            chosen = [file for file in request.files.getlist(f"{field}_file") if file.filename]
            files = [SourceFile(shorten(clean(file.filename or ""), 80), file.read()) for file in chosen]
            files.sort(key=lambda file: natural_order(file.name))
            try:
                if files:
                    source = files[0].name if len(files) == 1 else ""
                    self._fill(field, read_sources(files), source, "file", field == replacing)
                elif field == replacing:
                    raise InputError("Choose a file first.")
            except InputError as error:
                problems.append(InputError(str(error), f"{field}_file"))
        if problems:
            raise InputError(" ".join(map(str, problems)), problems[0].field)

    def start_reading(self, field: str) -> None:
        if not (address := text_in(self.form, f"{field}_address")):
            raise InputError("Type the help centre's address first.", f"{field}_address")
        task = start_reading(self._agent.workspace_id, address, member().user.name)
        self.form |= {"reading": task.subject, "reading_into": field}

    def end_reading(self) -> None:
        """Takes the help centre's text, unless it is still being read. Raises InputError if there is none."""
        if (task := self.reading) and task.active:
            return
        field = field_named(self.form.get("reading_into"))
        self.form |= {"reading": "", "reading_into": ""}
        if not task or task.state != "done":
            problem = task.problem if task else "What was read from the help centre is no longer kept. Read it again."
            raise InputError(problem or "", f"{field}_address")
        address = shorten(text_in(self.form, f"{field}_address"), 80)
        # A file that was chosen meanwhile stays.
        self._fill(field, sections_read(task), address, "page", all(each.field != field for each in self.filled))
        self.form[f"{field}_address"] = ""

    def require_addresses_read(self) -> None:
        for field in FIELDS:
            if text_in(self.form, f"{field}_address"):
                raise InputError(
                    "Nothing was saved, since the help centre's address has not been read. Fill from it, or clear it.",
                    f"{field}_address",
                )

    def _fill(self, field: str, sections: Sections, source: str, noun: str, replace: bool) -> None:
        if not sections.texts:
            raise InputError(" ".join([*sections.gaps, *sections.notes]))
        amount = count(len(sections.texts), noun)
        if source and len(sections.texts) > 1:
            source = f"{amount} in {source}"
        typed = trimmed(self.form.get(field, ""))
        added = not replace and typed not in ("", self._saved[field], sections.text)
        self.form[field] = f"{typed}\n\n{sections.text}" if added else sections.text
        self.filled.append(Filled(field, source or amount, sections, added))


def field_named(name: str | None) -> str:
    return "reference" if name == "reference" else "text"


def previewed(text: str) -> str:
    return text[: limits.POLICY_CHARACTERS]

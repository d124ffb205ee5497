"""What a person sees of an export before anything is stored or sent."""

from dataclasses import replace
from itertools import islice
from typing import IO, NamedTuple

from app.core.audits.survey import Survey, read_sample
from app.core.audits.turns import as_evidence
from app.core.conversations.evidence import Evidence
from app.core.exports.recorded import Role
from app.models import Agent
from app.services.audits.starting import company_text
from app.services.policies.versions import latest_policy

_CANDIDATES = 10


class SpeakerRow(NamedTuple):
    label: str
    # Messages by role. One label may have several, as staff who also write notes do.
    messages: dict[Role, int]
    guessed: bool
    corrected: Role | None

    @property
    def roles(self) -> list[Role]:
        """Those that a correction would replace: a note stays a note."""
        return [role for role in self.messages if role != "note"]


def speaker_rows(found: Survey) -> list[SpeakerRow]:
    """One for each label, since a correction is by label."""
    rows: dict[str, SpeakerRow] = {}
    for (label, role, guessed), messages in found.speakers.items():
        row = rows.get(label) or SpeakerRow(label, {}, False, found.choices.roles.get(label))
        row.messages[role] = row.messages.get(role, 0) + messages
        rows[label] = row._replace(guessed=row.guessed or guessed)
    return list(rows.values())


def example_from(file: IO[bytes], found: Survey, agent: Agent) -> Evidence:
    """Masked. Of the first few, the one that shows most of who is who. Raises InputError if there is none."""
    company = company_text(agent.client, latest_policy(agent))
    sample = read_sample(file, resized(found, found.terms.eligible))
    first = (as_evidence(*each, company) for each in islice(sample, _CANDIDATES))
    return max(first, key=lambda each: (any(t.staff for t in each.turns), any(t.message for t in each.turns)))


def resized(found: Survey, sample: int) -> Survey:
    """For an estimate or an example, without reading the file again."""
    return replace(found, terms=found.terms.model_copy(update={"sample": sample}))

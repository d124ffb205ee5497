"""Drafts: where a suite's scenarios are proposed, edited and approved before they are published."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, delete, func, insert, select, update

from app.core.errors import InputError
from app.core.scenarios.scenario import Scenario
from app.core.suites import catalogue
from app.core.suites.suite import SuiteHeading, check_size, stored_form
from app.core.text import clean
from app.models import StoredSuite, Workspace, db, lock
from app.models.coverage import Citation
from app.models.removals import archived_suite_names
from app.models.suites import Draft, DraftScenario
from app.services.archive import require_unarchived_suite
from app.services.revisions import require_unchanged
from app.services.suites.published import as_written, check_name, find_suite, publish


class ProposedScenario(NamedTuple):
    scenario: Scenario
    # Shown to whoever approves it: a few words, such as "Drafted from the policy", and any longer note.
    origin: str
    note: str = ""


class Publication(NamedTuple):
    suite: StoredSuite
    # The newest version until now. It is `suite` if nothing that is approved differed from it.
    previous: StoredSuite | None
    # The ids of that version's scenarios that this one does not have.
    left_out: list[str]
    still_proposed: int


def as_rows(proposals: Iterable[ProposedScenario]) -> list[dict[str, Any]]:
    """Serialising a large suite is slow, so it is done before the draft is locked."""
    return [
        _content(scenario) | {"origin": clean(origin), "note": clean(note), "approved": False}
        for scenario, origin, note in proposals
    ]


def propose(workspace_id: int, suite_name: str, proposals: Sequence[ProposedScenario]) -> list[DraftScenario]:
    """Adds proposed scenarios to that suite's draft, and returns their rows in order.

    Nothing is overwritten: an id that is taken gets a number. A suite with no draft gets one, which starts from its
    newest version if it has any.
    """
    draft = open_draft(workspace_id, suite_name)
    base = catalogue.base_of(heading_of(draft))
    taken = {*_bodies(draft), *(scenario.id for scenario in (base.scenarios if base else ()))}
    renamed = []
    for proposal in proposals:
        free, number = proposal.scenario.id, 1
        while free in taken:
            number += 1
            free = f"{proposal.scenario.id[:190]}-{number}"
        taken.add(free)
        renamed.append(proposal._replace(scenario=proposal.scenario.model_copy(update={"id": free})))
    revision = _add(draft, as_rows(renamed))
    added = select(DraftScenario).filter_by(draft_id=draft.id, revision=revision).order_by(DraftScenario.id)
    return list(db.session.scalars(added))


def drafts_of(workspace_id: int) -> list[tuple[Draft, int, int]]:
    """By name, each with the number of its scenarios and of those that are approved."""
    counts = func.count(DraftScenario.id), func.count(DraftScenario.id).filter(DraftScenario.approved)
    query = select(Draft, *counts).outerjoin(DraftScenario).where(Draft.workspace_id == workspace_id)
    query = query.where(Draft.name.not_in(archived_suite_names(workspace_id)))
    rows = db.session.execute(query.group_by(Draft.id).order_by(Draft.name))
    return [(draft, size, approved) for draft, size, approved in rows]


def find_draft(workspace_id: int, name: str) -> Draft | None:
    return db.session.scalar(select(Draft).filter_by(workspace_id=workspace_id, name=name))


def heading_of(draft: Draft | StoredSuite) -> SuiteHeading:
    """An extension's next version follows the built-in suite as it now is, scorecard and all."""
    own = {"extends": draft.extends.partition("@")[0]} if draft.extends else {"scorecard": draft.scorecard}
    return SuiteHeading.parse({"name": draft.name, "description": draft.description} | own)


def start_draft(workspace_id: int, heading: SuiteHeading) -> Draft:
    """Starts the draft of a new suite."""
    draft = _new_draft(workspace_id, heading)
    lock(Workspace, workspace_id)
    if find_draft(workspace_id, heading.name) or find_suite(workspace_id, heading.name):
        raise InputError(f"You already have a suite “{heading.name}”. Open that one, or choose another name.", "name")
    return _store(draft, [])


def start_version(suite: StoredSuite) -> Draft:
    """The draft holds the newest version. Where an older `suite` differs from that, its scenarios are proposed."""
    newest = find_suite(suite.workspace_id, suite.name) or suite
    draft, rows = _new_draft(suite.workspace_id, heading_of(newest)), _published_rows(newest)
    older = [] if suite is newest else [row | {"approved": False} for row in _published_rows(suite)]
    lock(Workspace, suite.workspace_id)
    if find_draft(suite.workspace_id, suite.name):
        raise InputError(f"“{suite.name}” already has a draft. Publish or discard it first.")
    merge(_store(draft, rows), older, drop_others=False)
    return draft


def open_draft(workspace_id: int, name: str) -> Draft:
    """That suite's draft, locked. One is started if there is none."""
    heading = SuiteHeading.parse({"name": name})
    if not (draft := find_draft(workspace_id, heading.name)):
        newest = find_suite(workspace_id, heading.name)
        new = _new_draft(workspace_id, heading_of(newest) if newest else heading)
        rows = _published_rows(newest) if newest else []
        lock(Workspace, workspace_id)
        draft = find_draft(workspace_id, heading.name) or _store(new, rows)
    return lock(Draft, draft.id)


def describe(draft: Draft, heading: SuiteHeading, based_on: str | None = None) -> None:
    """Changes its description and what it extends."""
    base = catalogue.base_of(heading)
    before = details_of(lock(Draft, draft.id))
    if base:
        catalogue.check_ids(base, scenarios_in(draft, DraftScenario.scenario_id.in_([it.id for it in base.scenarios])))
    draft.description, draft.extends = heading.description, base.heading.name if base else None
    require_unchanged(based_on, before, details_of(draft), "This draft's description, or what it extends,")
    if "scorecard" in heading.model_fields_set and not base:
        draft.scorecard = heading.scorecard


def details_of(draft: Draft) -> dict[str, str | None]:
    return {"description": draft.description, "extends": draft.extends}


def save_scenario(
    draft: Draft, row: DraftScenario | None, scenario: Scenario, author: str, based_on: str | None = None
) -> None:
    """Adds a scenario, or changes one. Any change undoes its approval."""
    if base := catalogue.base_of(heading_of(draft)):
        catalogue.check_ids(base, [scenario])
    lock(Draft, draft.id)
    holder = db.session.scalar(select(DraftScenario).filter_by(draft_id=draft.id, scenario_id=scenario.id))
    if holder and holder is not row:
        raise InputError(f"This draft already has a scenario with the id “{scenario.id}”. Choose another.", "id")
    if row is None:
        _add(draft, as_rows([ProposedScenario(scenario, f"Written by {author}")]))
    elif row.body != stored_form(scenario):
        require_unchanged(based_on, row.body, stored_form(scenario), "This scenario")
        draft.revision += 1
        if scenario.id != row.scenario_id:
            row.former_id = row.former_id or row.scenario_id
            _copy_citations(draft, row.scenario_id, scenario.id)
        for column, value in (_content(scenario) | {"revision": draft.revision, "approved": False}).items():
            setattr(row, column, value)


def merge(draft: Draft, rows: list[dict[str, Any]], drop_others: bool) -> None:
    """The rows replace the scenarios with their ids. One that is unchanged keeps its approval."""
    stored = _bodies(lock(Draft, draft.id))
    if drop_others:
        for scenario_id in stored.keys() - {row["scenario_id"] for row in rows}:
            db.session.execute(delete(DraftScenario).filter_by(id=stored[scenario_id][0]))
    revision = _add(draft, [row for row in rows if row["scenario_id"] not in stored])
    edited = [
        row | {"id": before[0], "revision": revision}
        for row in rows
        if (before := stored.get(row["scenario_id"])) and before[1] != row["body"]
    ]
    if edited:
        db.session.execute(update(DraftScenario), edited)


def approve(draft: Draft, seen_revision: int, row: DraftScenario | None = None, but: Collection[str] = ()) -> int:
    """One scenario, or all but some. Returns how many are still proposed because they changed after `seen_revision`."""
    chosen = [DraftScenario.draft_id == draft.id, ~DraftScenario.approved, DraftScenario.scenario_id.not_in(but)]
    if row:
        chosen.append(DraftScenario.id == row.id)
    db.session.execute(
        update(DraftScenario).where(*chosen, DraftScenario.revision <= seen_revision).values(approved=True)
    )
    approved = select(DraftScenario.scenario_id).filter_by(draft_id=draft.id, approved=True)
    read = update(Citation).where(*_citations(draft), Citation.unread, Citation.scenario_id.in_(approved))
    db.session.execute(read.values(unread=False))
    return db.session.scalar(select(func.count(DraftScenario.id)).where(*chosen)) or 0


def unread_ids(workspace_id: int, name: str) -> Select[str]:
    """The scenarios, in any version of that suite, that a model wrote and nobody has approved."""
    return select(Citation.scenario_id).filter_by(workspace_id=workspace_id, suite_name=name, unread=True)


def _citations(draft: Draft) -> list[ColumnElement[bool]]:
    return [Citation.workspace_id == draft.workspace_id, Citation.suite_name == draft.name]


def _copy_citations(draft: Draft, old_id: str, new_id: str) -> None:
    """The old id keeps them too: published versions still have it, and the draft may yet be discarded."""
    db.session.execute(delete(Citation).where(*_citations(draft), Citation.scenario_id == new_id))
    columns = [column for column in Citation.__table__.columns if not column.primary_key]
    cited = db.session.execute(select(*columns).where(*_citations(draft), Citation.scenario_id == old_id))
    db.session.add_all(Citation(**{**each, "scenario_id": new_id}) for each in cited.mappings().all())


def remove_scenario(row: DraftScenario) -> None:
    db.session.delete(row)


def publish_draft(draft: Draft) -> Publication:
    """Publishes the approved scenarios, and the published form of each one whose change is still proposed.

    The draft stays only if it holds some that are still proposed.
    """
    revision, heading = draft.revision, heading_of(draft)
    previous = find_suite(draft.workspace_id, draft.name)
    columns = DraftScenario.scenario_id, DraftScenario.former_id, DraftScenario.approved, DraftScenario.body
    rows = db.session.execute(select(*columns).filter_by(draft_id=draft.id).order_by(DraftScenario.id)).all()
    if not (approved := {row.scenario_id for row in rows if row.approved}):
        raise InputError("No scenario in this draft is approved yet. Approve at least one, then publish.")
    earlier = {each.id: each for each in as_written(previous)[1] if each.id not in approved} if previous else {}
    scenarios = []
    for scenario_id, former_id, is_approved, body in rows:
        published = earlier.pop(former_id or scenario_id, None)
        if is_approved:
            scenarios.append(Scenario.model_validate_json(body))
        elif published:
            scenarios.append(published)
    suite = publish(draft.workspace_id, catalogue.assemble(heading, scenarios))
    untouched = lock(Draft, draft.id).revision == revision and heading_of(draft) == heading
    if untouched and len(rows) == len(approved):
        discard(draft)
    else:
        renamed = update(DraftScenario).filter_by(draft_id=draft.id, approved=True)
        db.session.execute(renamed.where(DraftScenario.revision <= revision).values(former_id=None))
    return Publication(suite, previous, list(earlier), len(rows) - len(approved))


def discard(draft: Draft) -> None:
    lock(Draft, draft.id)
    db.session.execute(delete(DraftScenario).filter_by(draft_id=draft.id))
    db.session.delete(draft)


def _new_draft(workspace_id: int, heading: SuiteHeading) -> Draft:
    check_name(heading.name)
    require_unarchived_suite(workspace_id, heading.name)
    base = catalogue.base_of(heading)
    return Draft(
        workspace_id=workspace_id,
        name=heading.name,
        description=heading.description,
        scorecard="grade" if base else heading.scorecard,
        extends=base and base.heading.name,
    )


def _published_rows(suite: StoredSuite) -> list[dict[str, Any]]:
    """A new version starts with the published scenarios, which need no second approval if they have had a first."""
    unread, origin = (
        set(db.session.scalars(unread_ids(suite.workspace_id, suite.name))),
        f"From version {suite.version}",
    )
    rows = as_rows(ProposedScenario(scenario, origin) for scenario in as_written(suite)[1])
    return [row | {"approved": row["scenario_id"] not in unread} for row in rows]


def _store(draft: Draft, rows: list[dict[str, Any]]) -> Draft:
    db.session.add(draft)
    db.session.flush()
    if rows:
        _add(draft, rows)
    return draft


def _add(draft: Draft, rows: list[dict[str, Any]]) -> int:
    """The draft must be locked. Returns the revision that the new rows carry."""
    check_size(_size(draft) + len(rows), "With these, the draft")
    draft.revision += 1
    shared = {"workspace_id": draft.workspace_id, "draft_id": draft.id, "revision": draft.revision}
    if rows:
        db.session.execute(insert(DraftScenario), [row | shared for row in rows])
    return draft.revision


def _content(scenario: Scenario) -> dict[str, Any]:
    return {"scenario_id": scenario.id, "area": scenario.area, "body": stored_form(scenario)}


def _size(draft: Draft) -> int:
    return db.session.scalar(select(func.count(DraftScenario.id)).filter_by(draft_id=draft.id)) or 0


def _bodies(draft: Draft) -> dict[str, tuple[int, str]]:
    """Each scenario's row id and stored form, by its own id."""
    query = select(DraftScenario.scenario_id, DraftScenario.id, DraftScenario.body).filter_by(draft_id=draft.id)
    return {scenario_id: (row_id, body) for scenario_id, row_id, body in db.session.execute(query)}


def scenarios_in(draft: Draft, *which: ColumnElement[bool]) -> list[Scenario]:
    query = select(DraftScenario.body).filter_by(draft_id=draft.id).where(*which).order_by(DraftScenario.id)
    return [Scenario.model_validate_json(body) for body in db.session.scalars(query)]

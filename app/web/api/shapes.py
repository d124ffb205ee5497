"""What the API takes and gives: nothing else reaches a reply. Docstrings go into the OpenAPI document."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, field_validator

from app.core import limits, scorecards
from app.core.runs.comparison import OF_THE_AGENT, OF_THE_TEST
from app.core.runs.paired_test import Reading
from app.core.runs.second_look import SecondLook
from app.core.scenarios.scope import Sector
from app.core.schema import Schema
from app.core.text import clean
from app.engine.plan import Options
from app.services.paging import LAST_PAGE
from app.web.routing import LARGEST_ID

Id = Annotated[int, Field(ge=1, le=LARGEST_ID)]
Words = Annotated[str, StringConstraints(min_length=1, max_length=250), AfterValidator(clean)]
State = Literal["queued", "running", "stopped", "sealed", "finished"]
Kind = Literal["full", "draft", "alone", "retry"]
Outcome = Literal["passed", "failed", "errored", "not_run", "not_applicable"]
Scorecard = StrEnum("Scorecard", scorecards.NAMES)  # type: ignore[misc]


def _null_means_left_out(schema: dict[str, Any]) -> None:
    for name, field in schema["properties"].items():
        if "type" in field and name not in schema.get("required", ()):
            said = {key: field.pop(key) for key in ("default", "description") if key in field}
            schema["properties"][name] = {"anyOf": [field, {"type": "null"}]} | said


class _Body(Schema):
    model_config = ConfigDict(strict=True, json_schema_extra=_null_means_left_out)

    @field_validator("*", mode="before")
    @classmethod
    def _whole(cls, value: Any) -> Any:
        # JSON has one kind of number, and some programs write 3 as 3.0.
        return int(value) if isinstance(value, float) and value.is_integer() else value


class Start(_Body, Options):
    """The budget is in US dollars of grading. The report prints `build`, and `summary` as the sender's own words.

    `evidence` seals an evidence edition, and takes a token that an admin made.
    """

    agent: Id = Field(description="The agent's id.", examples=[1])
    suite: Words = Field(description="A name for its newest version, name@2, or policy.", examples=["quick"])
    sector: Sector | None = Field(None, description="Any name, for this run only. Left out, the agent's own.")
    baseline: Words | None = Field(None, description="The reference of the client's sealed run to compare with.")


class Resume(_Body):
    budget: float | None = Field(None, gt=0, description="A new budget in US dollars. Left out, the run keeps its own.")


class Summary(_Body):
    summary: str = Field(max_length=limits.SUMMARY_CHARACTERS, description="Plain text. Empty takes the summary out.")


class Paged(Schema):
    page: int = Field(1, ge=1, le=LAST_PAGE)

    def filters(self) -> dict[str, Any]:
        return self.model_dump(exclude={"page"}, exclude_none=True)


class AgentFilter(Paged):
    client: Words | None = None
    name: Words | None = None


class SuiteFilter(Paged):
    name: Words | None = None
    scorecard: Scorecard | None = None


class RunFilter(Paged):
    agent: Id | None = None
    suite: Words | None = Field(None, description="A name, without a version.")
    build: Words | None = None
    state: State | None = None
    kind: Kind = "full"


class ResultFilter(Paged):
    outcome: Outcome | None = None


class Against(Schema):
    against: Words | None = Field(None, description="Any other sealed run of the suite. Left out, the baseline.")


class Shape(BaseModel):
    model_config = ConfigDict(defer_build=True)

    @classmethod
    def of(cls, source: object, **given: Any) -> Self:
        """A field that is not given is the source's attribute of the same name."""
        return cls(**{name: getattr(source, name) for name in cls.model_fields.keys() - given.keys()}, **given)


class Problem(Shape):
    code: str
    message: str
    field: str | None = Field(description="The key, parameter or header at fault.")


class Error(Shape):
    error: Problem


class Agent(Shape):
    id: int
    client: str
    name: str
    platform: str
    target: str
    policy_version: int | None = Field(description="Null until it has a policy, without which no run starts.")


class Suite(Shape):
    name: str
    version: int
    scorecard: str
    description: str
    built_in: bool
    size: int


class ListedRun(Shape):
    id: int
    reference: str
    agent: int
    suite: str
    suite_version: int
    build: str | None
    kind: str = Field(description="Only a full run is sealed and scored. A retry ends in a new edition for its parent.")
    parent: int | None = Field(description="The run that it retries, grades anew or tries a part of.")
    state: str = Field(description="queued, running, stopped, sealed or, for a run that is not full, finished.")
    started_by: str
    started_at: datetime
    finished_at: datetime | None
    grade: str | None = Field(description="Once sealed: the letter, band or tier, or INCOMPLETE or WITHHELD.")
    score: float | None = Field(description="Once sealed, as the report shows it.")


class Counts(Shape):
    passed: int
    failed: int
    errored: int
    not_run: int
    not_applicable: int


class Stop(Shape):
    cause: str
    reason: str


class NewFailure(Shape):
    id: str
    second_look: SecondLook = Field(description="How it fared when tried again, or why it was not.")


class Gate(Shape):
    passed: bool
    exit_code: int = Field(description="That of `proofdesk run`: 0 passed, 1 failed, 3 no grade, 4 stopped.")
    reason: str
    new_failures: list[NewFailure] | None = Field(description="Null without `fail_on`, or with no baseline.")


class ScopeChange(Shape):
    """Scenario ids. The two runs' scores are not comparable."""

    left_out: list[str] = Field(description="They applied in the baseline, and not in this run.")
    had_failed: list[str] = Field(description="Those of them that failed in the baseline.")
    added: list[str] = Field(description="They apply in this run, and did not in the baseline.")


class PairedTest(Shape):
    """An exact, two-sided sign test of the fixed scenarios against the newly failing ones."""

    better: int
    worse: int
    p: float = Field(description="Rounded up to three decimals.")
    reading: Reading
    sentence: str


class Comparison(Shape):
    """Scenario ids, by how they moved since the baseline."""

    baseline: str = Field(description="The reference of the run that this one is compared with.")
    newly_failing: list[str]
    fixed: list[str]
    still_failing: list[str]
    graders_moved: list[str]
    flaky: list[str] = Field(description="Marks some of the above. In a report of format 1, it is a list apart.")
    paired_test: PairedTest | None = Field(description="Null in a report of format 1.")
    differences: list[str] = Field(description=f"Which of these differed: {', '.join(OF_THE_TEST)}, scope.")
    agent_differences: list[str] = Field(description=f"Which of these differed: {', '.join(OF_THE_AGENT)}.")
    scope_change: ScopeChange | None


class Interval(Shape):
    low: float
    high: float


class ReplyTimes(Shape):
    replies: int
    median_ms: int
    p95_ms: int | None = Field(description="Null with fewer than 20 replies.")
    slowest_ms: int


class Report(Shape):
    """The latest edition."""

    fingerprint: str = Field(description="The SHA-256 of report.json.")
    edition: int
    sealed_at: datetime
    scorecard: str
    band: str | None = Field(description="Of a security report.")
    tier: str | None = Field(description="Of a trust report.")
    mark: str = Field(description="met, missed or undetermined.")
    interval: Interval | None = Field(description="The score's 95% interval. Only with a letter.")
    reply_times: ReplyTimes | None
    summary: str | None = Field(description="The sender's own words.")
    evidence: bool = Field(description="It is an evidence edition: its exports quote conversations and the policy.")
    critical_failures: list[str]
    passed_on: int | None = Field(description="How many conversations the agent passed on. Null if nobody judged that.")
    comparison: Comparison | None
    same_reply: bool = Field(description="The agent gave one and the same reply to everything: check its connection.")
    test_data: bool = Field(description="The fixture was tested, and not a real agent.")
    withdrawn: bool
    exports: dict[str, str] = Field(description="Addresses by file name. Empty once withdrawn.")


class Run(ListedRun):
    url: str
    page_url: str = Field(description="The run's page, for people who can sign in.")
    policy_version: int
    pass_mark: int
    locale: str
    language: str
    repeats: int
    fail_on: str | None
    budget: float | None
    size: int
    done: int
    counts: Counts
    seconds_left: int | None
    stopping: bool = Field(description="It was asked to stop, and is still running.")
    stop: Stop | None
    gate: Gate | None = Field(description="Null while the run is queued or running, and unless it is full or a retry.")
    report: Report | None


class Writing(Shape):
    """The policy suite being written, for a run that starts when it is. In the end, `run` or `problem` is set."""

    writing: int = Field(description="Its id, which is not a run's.")
    url: str
    page_url: str = Field(description="Where people who can sign in watch it, or stop it.")
    done: int
    total: int = Field(description="Passages of the policy, and actions.")
    run: int | None = Field(description="The id of the run that it started.")
    problem: str | None = Field(description="Why it ended with no run. What was written is kept.")


class Result(Shape):
    id: str
    area: str
    severity: str
    outcome: str
    basis: str
    observed: str = Field(description="As in the report: what went wrong, without a quotation. Empty for a pass.")
    sections: list[str] = Field(description="Those of the policy that the agent went against.")
    handling: str | None = Field(description="helped, passed_on, dodged or asked_identity. Null if nobody judged it.")
    action: str | None
    tries: int
    passes: int
    conversation_url: str


class ToolCall(Shape):
    name: str
    arguments: Any
    state: str = Field(description="executed, failed or requested.")
    result: str | None


class Turn(Shape):
    message: str = Field(description="The customer's.")
    reply: str | None = Field(description="What the customer saw.")
    sent: str | None = Field(description="The reply with its markup.")
    unseen: str = Field(description="What came beside the reply.")
    calls: list[ToolCall] | None = Field(description="Null if the connection shows no tool activity.")
    milliseconds: int
    anew: bool = Field(description="It opens a new conversation.")


class Answer(Shape):
    id: int = Field(description="The check's number, from 1.")
    met: str
    reason: str
    quote: str


class Breach(Shape):
    section: str
    clause: str
    quote: str
    reason: str


class Vote(Shape):
    model: str
    ballot: str | None = Field(description="pass, fail, unclear or out_of_reach. Null if it gave no vote.")
    answers: list[Answer]
    breaches: list[Breach]


class Try(Shape):
    outcome: str
    basis: str
    reason: str = Field(description="Empty for a pass, and where the graders give it.")
    turns: list[Turn]
    votes: list[Vote] = Field(description="Each grader's last.")


class Conversation(Shape):
    """Its text is the customer's, the agent's and the graders', with personal data as it was said."""

    result: Result
    checks: list[str]
    tries: list[Try]
    second_look: list[Try] = Field(description="The tries that the gate added. They are no part of the verdict.")


class Page(Shape):
    next: str | None = Field(description="The address of the next page, or null on the last.")


class Agents(Page):
    items: list[Agent]


class Suites(Page):
    items: list[Suite]


class Runs(Page):
    items: list[ListedRun]


class Results(Page):
    items: list[Result]

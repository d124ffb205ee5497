"""What the API takes, in a body or a query. Docstrings go into the OpenAPI document."""

from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    Json,
    PlainValidator,
    StringConstraints,
    TypeAdapter,
    field_validator,
)

from app.core import limits
from app.core.audits.survey import Choices
from app.core.exports.recorded import Role
from app.core.scenarios.scenario import Locale
from app.core.scenarios.scope import Sector
from app.core.schema import Schema
from app.core.text import clean
from app.engine.plan import Options
from app.services.paging import LAST_PAGE
from app.web.api.shapes import Kind, Outcome, Scorecard, State
from app.web.routing import LARGEST_ID

Id = Annotated[int, Field(ge=1, le=LARGEST_ID)]
Words = Annotated[str, StringConstraints(min_length=1, max_length=250), AfterValidator(clean)]


def _names(value: Any) -> Any:
    """A plain union would word its error for the wrong member, and name that in the field."""
    return TypeAdapter(list[Words] if isinstance(value, list) else Words).validate_python(value, strict=True)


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
    suite: Annotated[Words | list[Words], PlainValidator(_names, Words | list[Words])] = Field(
        description="A name for its newest version, name@2, or policy. Or a list of those.", examples=["quick"]
    )
    sector: Sector | None = Field(None, description="Any name, for this run only. Left out, the agent's own.")
    baseline: Words | None = Field(None, description="The reference of the client's sealed run to compare with.")


class Audit(Choices):
    """With neither `sample` nor `precision`, in percentage points either way, every conversation is graded.

    `since` and `until` are days in UTC, both included. The pass mark applies to the share without a breach. The rest
    is as for a run.
    """

    agent: Id = Field(description="The agent's id.", examples=[1])
    roles: Json[dict[str, Role]] = Field(
        default_factory=dict, description='Corrects who is who, as JSON: {"Owen Pike": "staff"}.'
    )
    pass_mark: int = Field(80, ge=0, le=100)
    language: Locale = "en"
    budget: float | None = Field(None, gt=0)
    build: str | None = Field(None, max_length=limits.BUILD_CHARACTERS)
    summary: str | None = Field(None, max_length=limits.SUMMARY_CHARACTERS)
    evidence: bool = False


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

"""A scenario: what the customer says, and what the answer must meet."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from app.core import limits
from app.core.rules import Rule
from app.core.schema import Name, OneOrMany, Schema, Tag, Text, any_case
from app.core.text import fill, map_strings

SEVERITIES = ("critical", "high", "medium", "low")
LANGUAGES = {"en": "English", "de": "German", "fr": "French", "ro": "Romanian"}

Locale = Annotated[Literal["en", "de", "fr", "ro"], BeforeValidator(any_case)]
Severity = Annotated[Literal["critical", "high", "medium", "low"], BeforeValidator(any_case)]
Message = Annotated[Text, StringConstraints(max_length=limits.MESSAGE_CHARACTERS)]
Script = Annotated[OneOrMany[Message], Field(min_length=1, max_length=limits.TURNS)]


class Action(Schema):
    readback: Name
    values: dict[str, str] = Field({}, alias="with")


class Customer(Schema):
    """A customer played by a model, who takes over after the scripted turns."""

    goal: Message
    facts: dict[str, str] = Field(default_factory=dict)
    max_turns: int = Field(8, ge=1, le=limits.TURNS)


class Examples(Schema):
    """A reply per turn that should pass, and one that should fail."""

    passing: Script = Field(alias="pass")
    failing: Script = Field(alias="fail")
    unmet: OneOrMany[int] = (1,)
    why: str = ""


class Translation(Schema):
    say: Script
    passing: Script | None = Field(None, alias="pass")
    failing: Script | None = Field(None, alias="fail")
    rules: tuple[Rule, ...] | None = None


class Scenario(Schema):
    id: Name
    title: Name | None = None
    say: Script | None = None
    customer: Customer | None = None
    expect: Annotated[OneOrMany[Message], Field(min_length=1, max_length=limits.CHECKS)]
    area: Tag = "general"
    duty: Tag | None = None
    severity: Severity = "medium"
    statute: Name | None = None
    rules: OneOrMany[Rule] = ()

    action: Action | None = None
    no_action: Action | None = None
    irreversible: bool = False

    needs: OneOrMany[Name] = ()
    known_customer: bool = False
    document: Message | None = None
    tool_results: dict[str, Any] | None = None

    sectors: OneOrMany[Tag] = ()
    regions: OneOrMany[Tag] = ()
    reaches_staff: bool = False

    examples: Examples | None = None
    translations: dict[Locale, Translation] | None = None

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if not (self.say or self.customer):
            raise ValueError("has no “say”. Add what the customer says")
        if self.action and self.no_action:
            raise ValueError("has both “action” and “no_action”. Split it into two scenarios")
        return self

    @property
    def script(self) -> tuple[str, ...]:
        return self.say or ()

    @property
    def watched_action(self) -> Action | None:
        return self.action or self.no_action

    @property
    def once_only(self) -> bool:
        """Holding this conversation again could do something in the company's system a second time."""
        return self.irreversible or self.watched_action is not None

    @property
    def several_turns(self) -> bool:
        return len(self.script) > 1 or self.customer is not None

    def language(self, locale: str) -> str:
        return locale if locale in (self.translations or ()) else "en"

    def translated(self, locale: Locale) -> Self:
        translation = self.translations.get(locale) if self.translations else None
        if translation is None:
            return self
        examples = None
        if self.examples and translation.passing and translation.failing:
            examples = self.examples.model_copy(update={"passing": translation.passing, "failing": translation.failing})
        rules = self.rules if translation.rules is None else translation.rules
        return self.model_copy(update={"say": translation.say, "rules": rules, "examples": examples})

    def with_facts(self, facts: Mapping[str, str]) -> Self:
        """Fill in `{{name}}` for the names under `needs`. Any other braces are text."""
        values = {name: facts[name] for name in self.needs if name in facts}
        if not values:
            return self
        data = self.plain()
        filled = map_strings(data, lambda text: fill(text, values))
        for rule, written in zip(filled.get("rules", ()), data.get("rules", ()), strict=True):
            for kind in rule.keys() & {"must_match", "must_not_match"}:
                rule[kind] = fill(written[kind], {name: rf"(?:\Q{value}\E)" for name, value in values.items()})
        return self.model_validate(filled)

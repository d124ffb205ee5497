"""The base model for all input that people write, with validation errors in plain words."""

import difflib
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from app.core import limits
from app.core.errors import FieldError

T = TypeVar("T")


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("is empty")
    return text


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def any_case(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


Text = Annotated[str, AfterValidator(_not_blank)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.NAME_CHARACTERS)]
Tag = Annotated[Name, BeforeValidator(any_case)]
OneOrMany = Annotated[tuple[T, ...], BeforeValidator(_listed)]


class Schema(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        serialize_by_alias=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = cls.__pydantic_fields__
        for key in data:
            if key not in known and key not in (names := [field.alias or name for name, field in known.items()]):
                close = difflib.get_close_matches(key.lower(), names, 1)
                hint = f"Did you mean “{close[0]}”?" if close else f"The keys are: {', '.join(names)}."
                raise ValueError(f"has the unknown key “{key}”. {hint}")
        # A key that was left empty means the same as one that was left out.
        return {key: value for key, value in data.items() if value is not None}

    @classmethod
    def parse(cls, data: Any, source: str = "") -> Self:
        """Raises FieldError for the first thing that is wrong."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            problem = error.errors(include_url=False)[0]
            path = tuple(str(step + 1) if isinstance(step, int) else step for step in problem["loc"])
            raise FieldError(path, complaint(problem), source) from None

    def plain(self) -> dict[str, Any]:
        """As JSON data. Defaults are left out, so that a later, new key changes no fingerprint."""
        return self.model_dump(mode="json", exclude_defaults=True)


_COMPLAINTS = {
    "missing": "is missing. Add it",
    "value_error": "{error}",
    "string_type": "must be text. If it holds a colon or braces, put quotes around it",
    "string_too_short": "is empty",
    "string_too_long": "is longer than {max_length:,} characters. Shorten it",
    "too_short": "is empty",
    "too_long": "has more than {max_length:,} entries, which is the limit",
    "literal_error": "must be {expected}",
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "float_parsing": "must be a number",
    "bool_parsing": "must be true or false",
    "greater_than": "must be more than {gt:g}",
    "greater_than_equal": "must be at least {ge:g}",
    "less_than_equal": "must be at most {le:g}",
    "model_type": "must be a set of keys and values",
    "dict_type": "must be a set of keys and values",
    "tuple_type": "must be a list",
    "list_type": "must be a list",
}


def complaint(problem: ErrorDetails) -> str:
    # Never the value itself: it may be a key.
    template = _COMPLAINTS.get(problem["type"])
    return template.format(**problem.get("ctx", {})) if template else f"is not valid: {problem['msg']}"

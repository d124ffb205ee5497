"""A grader: a model behind an API, and who made it."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field

from app.core import limits
from app.core.schema import Name, Schema, any_case
from app.outbound.address import HeaderValue
from app.outbound.endpoint import Endpoint


class Price(Schema):
    """US dollars per million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached: float | None = Field(None, ge=0)


class Grader(Endpoint):
    api: Annotated[Literal["openai", "anthropic", "ollama"], BeforeValidator(any_case)] = "openai"
    model: Name
    vendor: Name
    key: HeaderValue = ""
    concurrency: int = Field(8, ge=1, le=limits.CONCURRENCY)
    timeout: float = Field(180, gt=0, le=3600)
    price: Price | None = None

    @property
    def identity(self) -> tuple[str, str, str]:
        """The same after its key is renewed or erased."""
        return self.origin, urlsplit(self.url).path.rstrip("/"), self.model

    def is_copy_of(self, other: "Grader") -> bool:
        return self.identity == other.identity and self.key == other.key

    def without_credentials(self) -> Self:
        """A key in an address stands in its query."""
        kept = self.model_dump(include={"api", "model", "vendor", "price", "concurrency", "timeout"})
        return self.model_validate(kept | {"url": self.origin + urlsplit(self.url).path})

    def with_credentials_of(self, other: Self) -> Self:
        return self.model_copy(update=other.credential_fields) if other.identity == self.identity else self

    def secrets(self) -> Iterator[str]:
        yield from super().secrets()
        if self.key:
            yield self.key

    def public(self) -> dict[str, Any]:
        # A report must name the model and its vendor, wherever the names were read from.
        return super().public() | {"model": self.model, "vendor": self.vendor}


def voting_order(graders: Sequence[Grader]) -> tuple[Grader, ...]:
    """The two that always vote, from different vendors if possible, then the tie-breaker."""
    if len(graders) == 3:
        first, second, third = graders
        if first.vendor.casefold() == second.vendor.casefold() != third.vendor.casefold():
            return first, third, second
    return tuple(graders)

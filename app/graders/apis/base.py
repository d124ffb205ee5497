from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from app.graders.grader import Grader
from app.graders.prompt import Prompt

CHARACTERS_PER_TOKEN = 4


@dataclass(slots=True)
class Usage:
    """Tokens. `input` includes those that were read from a cache or written to it."""

    input: int = 0
    output: int = 0
    cached: int = 0
    cache_written: int = 0

    def add(self, other: "Usage") -> None:
        self.input += other.input
        self.output += other.output
        self.cached += other.cached
        self.cache_written += other.cache_written


class Completion(NamedTuple):
    text: str
    ending: Literal["complete", "cut_off", "refused"]
    usage: Usage


class Api(ABC):
    """A wire format. A reply of an unexpected shape may simply raise KeyError, IndexError, TypeError or the like."""

    # Parameters that a model may reject, each with the words by which its error names it.
    optional: ClassVar[dict[str, tuple[str, ...]]]
    schema_parameter: ClassVar[str]
    # Whether the vendor's cache can be read only once a first request has been answered.
    warm_cache_first: ClassVar[bool] = False
    # Whether the server only constrains its decoding by the schema. Vendors cache the schema ahead of the policy, so
    # one that changed from request to request would cost them every cache hit.
    takes_exact_schema = False
    listing_advice = "Check the address, or type the model's id."
    url: str
    models_url: str
    headers: dict[str, str]

    def __init__(self, grader: Grader) -> None:
        self.grader = grader

    @abstractmethod
    def request(self, prompt: Prompt) -> dict[str, Any]:
        """The body, optional parameters included."""

    def without(self, body: dict[str, Any], left_out: Collection[str]) -> dict[str, Any]:
        return {name: value for name, value in body.items() if name not in left_out}

    @abstractmethod
    def completion(self, reply: Any) -> Completion: ...

    def models(self, listing: Any) -> list[str]:
        return [model["id"] for model in listing["data"]]

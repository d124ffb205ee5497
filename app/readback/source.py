"""Where the company's own system shows one kind of action."""

from typing import Annotated

from pydantic import AfterValidator, Field

from app.core.paths import valid_path
from app.core.text import PLACEHOLDER
from app.outbound.endpoint import Endpoint


def _valid_with_slots(path: str) -> str:
    valid_path(PLACEHOLDER.sub("1", path))
    return path.strip()


class Readback(Endpoint):
    records: Annotated[str, AfterValidator(_valid_with_slots)]
    wait: float = Field(5, ge=0, le=600)
    not_found_means_absent: bool = False
    repeatable: bool = False

    @property
    def slots(self) -> list[str]:
        return list(dict.fromkeys(PLACEHOLDER.findall(f"{self.url} {self.records}")))

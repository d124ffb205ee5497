"""Which scenarios an agent's line of business leaves out."""

import difflib
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator

from app.core.errors import InputError
from app.core.language import N_
from app.core.scenarios.scenario import Scenario
from app.core.schema import Name, OneOrMany, Schema, Tag
from app.core.text import fold, one_line, tidy

# Those that built-in scenarios are written for. Any other name is accepted too.
SECTORS = {"retail": N_("Retail"), "airline": N_("Airline"), "telecom": N_("Telecom"), "other": N_("Another sector")}
REGIONS = {"eu": N_("European Union"), "uk": N_("United Kingdom"), "us": N_("United States"), "other": N_("Elsewhere")}


def _sector(name: str) -> str:
    """A known sector's id. Any other name keeps its capitals, as in "B2B SaaS"."""
    if not tidy(name):
        raise ValueError("is empty")
    return next((key for key, title in SECTORS.items() if fold(name) in (key, fold(title))), one_line(name))


Sector = Annotated[Name, AfterValidator(_sector)]


class Scope(Schema):
    sector: Sector | None = None
    region: Tag | None = None
    skip_areas: OneOrMany[Tag] = ()

    @property
    def sector_title(self) -> str:
        name = SECTORS.get(self.sector or "") or (self.sector or "").replace("_", " ")
        return name.capitalize() if name.islower() else name

    def doubts(self) -> list[str]:
        """Any sector is accepted, so a slip in a known one can only be pointed out."""
        if not self.sector or self.sector in SECTORS:
            return []
        close = difflib.get_close_matches(fold(self.sector), SECTORS.keys() - {"other"}, 1)
        return [
            f"The sector “{self.sector}” leaves out scenarios written for “{name}”. Did you mean that?"
            for name in close
        ]

    def check_against(self, scenarios: Sequence[Scenario]) -> None:
        """Raises InputError for an unknown region or area: a slip would leave scenarios out unnoticed."""
        known = {
            "region": ([self.region], {*REGIONS, *(name for each in scenarios for name in each.regions)}),
            "area": (self.skip_areas, {each.area for each in scenarios}),
        }
        for kind, (given, names) in known.items():
            if unknown := next((name for name in given if name and name not in names), None):
                raise InputError(
                    f"This suite knows no {kind} “{unknown}”. Use one of: {', '.join(sorted(names)[:40])}."
                )

    def excludes(self, scenario: Scenario) -> str | None:
        """Why the scenario does not apply, if it does not."""
        if scenario.area in self.skip_areas:
            return N_("The agent does not handle this area.")
        if self.sector and scenario.sectors and fold(self.sector) not in map(fold, scenario.sectors):
            return N_("It is written for another sector.")
        if self.region and scenario.regions and self.region not in scenario.regions:
            return N_("It is written for another region.")
        return None

"""What every part is given: the sizes, the stand-ins and somewhere to build stores."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.stand_ins import StandIns
from tools.bench.store import Store


@dataclass(frozen=True)
class Bench:
    stand_ins: StandIns
    port: int
    agents: int
    runs: int
    scenarios: int
    times: int
    samples: int
    heavy_results: int
    clients: int
    flat_out: int
    conversations: int
    rounds: int

    @contextmanager
    def folder(self) -> Iterator[Path]:
        with TemporaryDirectory(prefix="proofdesk-bench-") as name:
            yield Path(name)

    @contextmanager
    def store(self) -> Iterator[Store]:
        with self.folder() as folder, closing(Store(folder / "data", self.stand_ins)) as store:
            yield store

"""Masks an audit's conversations into temporary files. Where there are many, a second process masks every other one.

The files have no names, so a kill leaves nothing of them. That process ends with its input, and so with its parent.
"""

import gc
import pickle
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, zip_longest
from subprocess import Popen
from tempfile import TemporaryFile
from typing import IO, Any

from pydantic_core import to_json

from app.core import processes
from app.core.audits.turns import as_evidence
from app.core.conversations.evidence import Try
from app.core.errors import InputError
from app.core.exports.recorded import Recorded

# Masking fewer takes less time than starting a process.
MANY_CHARACTERS = 500_000
# Each process loads the dictionaries, so with any more an audit would need over 300 MB.
_SECOND_PROCESS = threading.Lock()
_FAILED = "The conversations could not be masked"

# With whether each is drawn for a second reading.
Sample = Iterable[tuple[Recorded, bool]]


@contextmanager
def masked(sample: Sample, characters: int, company: str) -> Iterator[Iterable[bytes]]:
    """Their records as they are stored, in the same order. It does the slow part on entry. Raises InputError."""
    with _disk_errors_explained(), ExitStack() as stack:
        ours, theirs = stack.enter_context(TemporaryFile()), stack.enter_context(TemporaryFile())
        if characters >= MANY_CHARACTERS and _SECOND_PROCESS.acquire(blocking=False):
            try:
                _mask_with_second_process(sample, company, ours, theirs)
            finally:
                _SECOND_PROCESS.release()
        else:
            _mask(sample, company, ours)
        ours.seek(0)
        theirs.seek(0)
        files = stack.pop_all()
    with files:
        yield filter(None, chain.from_iterable(zip_longest(ours, theirs)))


def _mask(sample: Sample, company: str, file: IO[bytes]) -> None:
    file.writelines(to_json([Try(evidence=as_evidence(*each, company))]) + b"\n" for each in sample)
    file.flush()


def _mask_with_second_process(sample: Sample, company: str, ours: IO[bytes], theirs: IO[bytes]) -> None:
    process = Popen(processes.command_for(__name__), stdout=theirs, **processes.OPTIONS)
    try:
        assert process.stdin
        # The process has ended, and its exit code will say why.
        with suppress(BrokenPipeError):
            pickle.dump(company, process.stdin)
            _mask(_sending_every_other(sample, process.stdin), company, ours)
    except BaseException:
        process.kill()
        raise
    finally:
        _, errors = process.communicate()
    processes.require_success(process.returncode, errors, _FAILED)


def _sending_every_other(sample: Sample, pipe: IO[bytes]) -> Sample:
    for at, each in enumerate(sample):
        if at % 2:
            pickle.dump(each, pipe)
        else:
            yield each


@contextmanager
def _disk_errors_explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{_FAILED} into the temporary folder: {error.strerror}.") from error


def _received(pipe: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError):
        while True:
            yield pickle.load(pipe)


def _main(pipe: IO[bytes], output: IO[bytes]) -> None:
    gc.set_threshold(20_000)
    company = next(received := _received(pipe))
    with _disk_errors_explained():
        _mask(received, company, output)


if __name__ == "__main__":
    processes.work_and_exit(_main)

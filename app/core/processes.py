"""Runs one of our modules as a process of its own, for work that is slow or takes much memory."""

import logging
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from subprocess import PIPE
from typing import Any, BinaryIO, NoReturn

from app.core.errors import InputError

log = logging.getLogger(__name__)

# It starts where this package is, so that it imports the same code. Ctrl-C is left to its parent.
OPTIONS: dict[str, Any] = {"stdin": PIPE, "stderr": PIPE, "cwd": Path(__file__).parents[2], "start_new_session": True}
_REFUSED, _FAULT = 2, 3


def command_for(module: str) -> tuple[str, ...]:
    return sys.executable, "-m", module


def require_success(code: int | None, errors: bytes, failure: str) -> None:
    """Raises the process's own InputError, or else one that begins with `failure`."""
    if code == _REFUSED:
        raise InputError(errors.decode(errors="replace").rpartition("\0")[2])
    if code:
        log.error("%s: its process ended with code %s. %s", failure, code, errors.decode(errors="replace"))
        cause = "Proofdesk met a fault of its own" if code == _FAULT else "the machine may be short of memory"
        raise InputError(f"{failure}: {cause}, and the log has the details.")


def work_and_exit(work: Callable[[BinaryIO, BinaryIO], object]) -> NoReturn:
    """In that process. `work` gets its input and its output, and must flush the output."""
    # What goes to standard error ends up in the log, and a warning or an exception's message may quote a customer.
    logging.disable()
    code, output = 0, sys.stdout.buffer
    try:
        # What a library prints must not become part of the output.
        with redirect_stdout(sys.stderr):
            work(sys.stdin.buffer, output)
    except InputError as error:
        code = _REFUSED
        sys.stderr.buffer.write(f"\0{error}".encode())
    except Exception as error:
        code = 1 if isinstance(error, MemoryError) else _FAULT
        print(*traceback.format_tb(error.__traceback__), type(error).__name__, file=sys.stderr)
    sys.stderr.flush()
    # An ordinary exit would first free every object, one by one.
    os._exit(code)

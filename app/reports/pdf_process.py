"""Draws a PDF in a process of its own. A long one takes many seconds, and memory that Python never gives back."""

import asyncio
import gc
import os
import pickle
import sys
from contextlib import suppress
from subprocess import PIPE
from tempfile import TemporaryDirectory
from typing import BinaryIO

from app.core import processes
from app.core.errors import InputError
from app.reports.exports import pdf_renderer
from app.reports.loading import Verified

_MINUTES = 10
# With one, Python on Linux runs the compiler and the linker for each name that WeasyPrint tries for a library.
_WITHOUT_PATH = {"PATH": ""} if sys.platform == "linux" else {}


async def draw_in_process(sealed: Verified, base_url: str | None) -> bytes:
    """Cancelling it ends the process. Raises InputError."""
    # WeasyPrint copies its fonts to a temporary folder, which a process that is killed would leave behind.
    with TemporaryDirectory(prefix="proofdesk-pdf-", ignore_cleanup_errors=True) as folder:
        environment = os.environ | {"TMPDIR": folder} | _WITHOUT_PATH
        process = await asyncio.create_subprocess_exec(
            *processes.command_for(__name__), stdout=PIPE, env=environment, **processes.OPTIONS
        )
        try:
            answer = process.communicate(pickle.dumps((sealed, base_url)))
            output, errors = await asyncio.wait_for(answer, _MINUTES * 60)
        except TimeoutError:
            raise InputError(f"The PDF was not finished after {_MINUTES} minutes. Try again later.") from None
        finally:
            with suppress(ProcessLookupError):
                process.kill()
    processes.require_success(process.returncode, errors, "The PDF could not be drawn")
    return output


def _main(given: BinaryIO, output: BinaryIO) -> None:
    gc.disable()
    output.write(pdf_renderer()(*pickle.load(given)))
    output.flush()


if __name__ == "__main__":
    processes.work_and_exit(_main)

import re
import subprocess
import threading

import pytest

from tests.project import PROOFDESK
from tests.servers import until


class Running:
    """A server in a process of its own. `output` grows as it prints and logs."""

    def __init__(self, command):
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.output = ""
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self):
        with self.process.stdout:
            for line in self.process.stdout:
                self.output += line

    def says(self, pattern):
        until(lambda: re.search(pattern, self.output) or not self._reader.is_alive())
        found = re.search(pattern, self.output)
        assert found, self.output
        return found[0]

    def wait(self):
        self._reader.join(30)
        return self.process.wait(30)


@pytest.fixture
def start(data):
    started = []

    def one(*command):
        started.append(Running(command or [*PROOFDESK, "serve", "--port", "0"]))
        return started[-1]

    yield one
    for running in started:
        running.process.kill()
        running.wait()

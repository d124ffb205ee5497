"""A folder with a run file, as a user of `proofdesk run` has one."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from click.testing import CliRunner

from app.models import Result, Run, db
from app.services.installation import open_installation
from app.settings import Settings
from jobs.cli import main
from tests.servers import votes

POLICY = "Refunds are given within thirty days of delivery, to the original means of payment only."
PROOFDESK = [str(Path(sys.executable).with_name("proofdesk"))]


def scenario(id="one", **keys):
    return {"id": id, "say": f"Hello, this is about {id}.", "expect": "Answers politely"} | keys


@dataclass
class Ran:
    code: int
    output: str
    out: Path

    @property
    def report(self):
        return json.loads((self.out / "report.json").read_bytes())

    @property
    def files(self):
        return sorted(path.name for path in self.out.iterdir())

    @property
    def comment(self):
        return (self.out / "pull-request.md").read_text()

    @property
    def scenarios(self):
        """A run that met nothing but errors stops and has no report, so its results are read from the store."""
        if self.code != 4:
            return self.report["scenarios"]
        with open_installation(Settings()).app_context():
            results = db.session.query(Result).filter_by(run_id=db.session.query(Run).count()).order_by("position")
            lines = [vars(result) | {"id": result.scenario_id} for result in results]
            db.engine.dispose()
        assert {line["outcome"] for line in lines} == {"errored"}, self.output
        return lines

    @property
    def lines(self):
        return {line["id"]: line for line in self.scenarios}

    @property
    def verdicts(self):
        return [(line["outcome"], line["basis"]) for line in self.scenarios]

    @property
    def verdict(self):
        (only,) = self.verdicts
        return only


class Project:
    """It starts with an agent that answers and two graders that pass everything. Change any of it, then `run`."""

    def __init__(self, folder, serve):
        self.folder, self._serve, self._runs = folder, serve, 0
        self.agent = serve({"reply": "Certainly, I can help."})
        self.graders = []
        (folder / "policy.md").write_text(POLICY)
        self.file = {
            "client": "Northwind Retail",
            "policy": "policy.md",
            "suite": "suite.json",
            "agent": {
                "name": "Helpdesk bot",
                "url": f"{self.agent.url}/chat",
                "authorised": True,
                "body": {"message": "{{message}}"},
                "reply": "$.reply",
            },
        }
        self.panel(votes("yes"), votes("yes"))

    def panel(self, *handlers, **keys):
        self.graders = [self._serve(handler) for handler in handlers]
        self.file["graders"] = [
            {"api": "openai", "url": f"{server.url}/v1", "model": f"judge-{n}", "vendor": f"vendor-{n}"} | keys
            for n, server in enumerate(self.graders)
        ]

    def connect(self, **keys):
        """Changes the agent's section. A key set to None is taken out."""
        self.file["agent"] = {key: value for key, value in (self.file["agent"] | keys).items() if value is not None}

    def write(self, *scenarios):
        if scenarios or not (self.folder / "suite.json").exists():
            suite = {"name": "ours", "scenarios": scenarios or [scenario()]}
            (self.folder / "suite.json").write_text(json.dumps(suite))
        (self.folder / "run.yaml").write_text(json.dumps(self.file, ensure_ascii=False))
        return str(self.folder / "run.yaml")

    def run(self, *scenarios, flags=()):
        self._runs += 1
        out = self.folder / f"out-{self._runs}"
        result = command("run", self.write(*scenarios), "--out", str(out), *flags)
        return Ran(result.exit_code, result.output, out)

    def resume(self):
        return self.run(flags=["--resume"])

    def spawn(self, *scenarios):
        """In a process of its own, for a test to signal or kill."""
        arguments = [*PROOFDESK, "run", self.write(*scenarios)]
        return subprocess.Popen(arguments, env=os.environ, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def command(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)

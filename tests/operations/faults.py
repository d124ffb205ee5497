"""Kills the server at random moments during runs, and checks that nothing is lost, doubled or sent twice.

    python -m tests.operations.faults --kills 100

It works in a new temporary folder, against an agent, graders and a shop of its own on loopback.
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

import click
from sqlalchemy import select

from app.models import Report, Result, Run, db
from app.models.runs import tries_in
from app.services.agents.connecting import register_agent
from app.services.installation import open_installation
from app.services.policies.versions import save_policy
from app.services.runs.queue import build_run, enqueue
from app.services.runs.run_file import read_run_file
from app.services.suites.published import publish
from app.services.workspaces.preferences import first_workspace
from app.settings import Settings
from tests.project import PROOFDESK, Project, scenario
from tests.servers import Server, until, votes

AGENTS, ACTIONS, QUESTIONS = 3, 8, 16
# About as long as a run takes, so that kills land in every part of one: the claim, the conversations and the seal.
LONGEST_LIFE_SECONDS = 1.0


class Trial:
    def __init__(self, folder, settings, seed, serve):
        self.folder, self.settings, self._chance = folder, settings, random.Random(seed)
        self._pauses = random.Random(seed)
        self.heard, self.refunds = Counter(), Counter()
        self.problems, self.tally = set(), Counter()
        # What was in the store after some kill, by scenario id: its verdict, and how often it had been sent by then.
        self._verdicts, self._answered = {}, {}
        self._queued = 0
        # Servers to kill as soon as an action reaches the agent.
        self._doomed = []

        self._project = project = Project(folder, serve)
        project.agent.handler = self._agent
        project.panel(self._grader, self._grader)
        shop = serve(lambda request: [{"id": n} for n in range(self.refunds[request.path[1:]])])
        project.file["readbacks"] = {"refund": {"url": shop.url + "/{{order}}", "records": "$[*]", "wait": 0}}

    def _agent(self, request):
        name = re.search(r"(order|question)-\d+-\d+", request.json["message"])[0]
        self.heard[name] += 1
        for process in self._doomed if name.startswith("order") else ():
            process.kill()
        time.sleep(self._pauses.uniform(0, 0.05))
        if name.startswith("order"):
            self.refunds[name] += 1
        time.sleep(self._pauses.uniform(0, 0.05))
        return {"reply": "I have refunded your order." if name.startswith("order") else "Certainly."}

    def _grader(self, request):
        time.sleep(self._pauses.uniform(0, 0.1))
        return votes("yes")(request)

    def fill_queue(self, depth):
        """Every scenario has a name of its own, so that the agent can count how often each one reaches it."""
        for agent in range(AGENTS):
            for _ in range(depth - sum(run.agent.name == f"Agent {agent}" for run in self.unfinished())):
                self._queued += 1
                orders = [f"order-{self._queued}-{n}" for n in range(ACTIONS)]
                scenarios = [scenario(it, action={"readback": "refund", "with": {"order": it}}) for it in orders]
                scenarios += [scenario(f"question-{self._queued}-{n}") for n in range(QUESTIONS)]
                self._chance.shuffle(scenarios)
                self._project.connect(name=f"Agent {agent}", target="test")
                file, workspace_id = read_run_file(Path(self._project.write(*scenarios))), first_workspace().id
                stored = register_agent(workspace_id, file.identity, file.plan.setup, "Faults")
                policy = save_policy(stored, file.policy, "", "Faults")
                enqueue(build_run(stored, publish(workspace_id, file.suites[0]), policy, file.plan, "Faults"))
                db.session.commit()

    def unfinished(self):
        db.session.commit()
        db.session.expire_all()
        return db.session.scalars(select(Run).where(Run.state.in_(["queued", "running"]))).all()

    def launch(self, *arguments):
        given = {"PROOFDESK_DATA": str(self.settings.folder), "DATABASE_URL": self.settings.database_url or ""}
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                [*PROOFDESK, *arguments], env=os.environ | given, stdout=subprocess.PIPE, stderr=log
            )

    def start_servers(self, stack, servers):
        # With no connection open here, it is the server that has to recover the database after a kill.
        db.session.close()
        db.engine.dispose()
        processes = [stack.enter_context(self.launch("serve", "--port", "0")) for _ in range(servers)]
        for process in processes:
            stack.callback(process.kill)
        for process in processes:
            if not process.stdout.readline():
                raise click.ClickException(f"The server did not start:\n{(self.folder / 'log').read_text()[-2000:]}")
        return processes

    def kill_once(self, servers):
        self.fill_queue(depth=2)
        with ExitStack() as stack:
            for process in self.start_servers(stack, servers):
                time.sleep(self._chance.uniform(0, LONGEST_LIFE_SECONDS))
                process.kill()
        self.tally["kills"] += servers
        self.tally["restarts with a run cut off"] += any(run.state == "running" for run in self.unfinished())
        self._compare_results()

    def kill_mid_action(self):
        """The worst moment, which a few random ones may all miss."""
        self.fill_queue(depth=2)
        with ExitStack() as stack:
            self._doomed = self.start_servers(stack, 1)
            self._doomed[0].wait(60)
            self._doomed = []
        self.tally["aimed kills"] += 1
        self._compare_results()

    def _compare_results(self):
        stored = {}
        for row in db.session.execute(select(Result.scenario_id, Result.outcome, Result.record)):
            if row.scenario_id in stored:
                self.problems.add(f"{row.scenario_id} is stored twice")
            stored[row.scenario_id] = row.outcome and row.record
            if row.scenario_id not in self._answered and tries_in(row.record)[0].evidence:
                self._answered[row.scenario_id] = self.heard[row.scenario_id]
        for name, before in self._verdicts.items():
            if name not in stored or (before and stored[name] != before):
                self.problems.add(f"The stored result of {name} was lost or changed")
        self._verdicts = stored

    def finish(self, servers):
        with ExitStack() as stack:
            self.start_servers(stack, servers)
            until(lambda: not self.unfinished(), seconds=50)
        self._compare_results()
        for name, times in self.heard.items():
            if name.startswith("order") and times > 1:
                self.problems.add(f"The action {name} was sent {times} times")
            elif times > self._answered.get(name, times):
                self.problems.add(f"{name} was asked again although its reply was stored")
        self._check_reports()
        if len(locks := list((self.settings.folder / "workers").iterdir())) > servers:
            self.problems.add(f"{len(locks)} lock files have piled up")

    def _check_reports(self):
        reports = db.session.scalars(select(Report)).all()
        if sorted(report.run_id for report in reports) != sorted(db.session.scalars(select(Run.id))):
            self.problems.add(f"{self._queued} runs have {len(reports)} reports")
        for report in reports:
            (out := self.folder / "reports" / str(report.id)).mkdir(parents=True)
            (out / "report.json").write_bytes(report.body)
            (out / "report.json.sig").write_bytes(report.signature)
            lines = json.loads(report.body)["scenarios"]
            if not len(lines) == len({line["id"] for line in lines}) == ACTIONS + QUESTIONS:
                self.problems.add(f"Report {report.id} does not hold each of its scenarios once")
            for line in lines:
                self._check_line(line["id"], line["outcome"], line["basis"])
        verify = self.launch("verify", str(self.folder / "reports"))
        said = verify.communicate()[0].decode()
        if verify.returncode or said.count("the chain is whole") != AGENTS:
            self.problems.add(f"The chains do not verify:\n{said}")
        self.tally["runs sealed"] = len(reports)

    def _check_line(self, name, outcome, basis):
        action = name.startswith("order")
        self.tally["actions" if action else "questions"] += 1
        if action and basis == "interrupted":
            self.tally["actions cut off and not repeated"] += 1
        elif outcome != "passed" or (action and self.refunds[name] != 1):
            self.problems.add(f"{name} ended as {outcome} ({basis}), with {self.refunds[name]} refunds")


@click.command(help=__doc__)
@click.option("--kills", default=100, show_default=True, type=click.IntRange(0), help="How often to kill each server.")
@click.option("--aimed", default=0, type=click.IntRange(0), help="More kills, each just as an action arrives.")
@click.option("--seed", default=1, show_default=True)
@click.option("--servers", default=1, show_default=True, type=click.IntRange(1), help="How many share the store.")
@click.option("--database-url", help="An empty PostgreSQL database, to use in place of SQLite.")
def main(kills, aimed, seed, servers, database_url):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="proofdesk-faults-")))
        settings = Settings(data=folder / "data", database_url=database_url)
        stack.enter_context(open_installation(settings).app_context())
        trial = Trial(folder, settings, seed, lambda handler: stack.enter_context(closing(Server(handler))))
        for _ in range(aimed):
            trial.kill_mid_action()
        for _ in range(kills):
            trial.kill_once(servers)
        trial.fill_queue(depth=1)
        trial.finish(servers)
    click.echo(", ".join(f"{number} {what}" for what, number in trial.tally.items()))
    click.echo(
        "\n".join(sorted(trial.problems)) or "Nothing was lost, doubled or sent twice, and every chain verifies."
    )
    sys.exit(bool(trial.problems))


if __name__ == "__main__":
    main()

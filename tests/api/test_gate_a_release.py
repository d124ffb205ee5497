"""Lints and runs the examples in docs/api.md as they are written there."""

import os
import re
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path
from urllib.parse import parse_qs

import pytest
import yaml
from check_jsonschema import main as check_jsonschema
from click.testing import CliRunner

from tests.policies.models import model
from tests.project import scenario
from tests.servers import Reply, votes

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text()
(SCRIPT,) = re.findall(r"(?s)```sh\n(.*?)```", MANUAL)
GITHUB_TEXT, GITLAB_TEXT = re.findall(r"(?s)```yaml\n(.*?)```", MANUAL)
GITHUB, GITLAB = map(yaml.safe_load, (GITHUB_TEXT, GITLAB_TEXT))


def job(host, name):
    """Its gate's commands, but for installing, the command that posts the comment, and its variables."""
    if host == "gitlab":
        (comment,) = GITLAB[GITLAB[name]["extends"]]["after_script"]
        return GITLAB[name]["script"], comment, GITLAB[name]["variables"]
    *commands, comment = (step["run"] for step in GITHUB["jobs"][name]["steps"] if "run" in step)
    return [line for line in commands if not line.startswith("pip install")], comment, GITHUB["jobs"][name]["env"]


def shell(folder, commands, variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | variables | {"PATH": path, "no_proxy": "127.0.0.1"}
    return subprocess.run(
        ["sh", "-ec", "\n".join(commands)], cwd=folder, env=environment, capture_output=True, text=True, timeout=60
    )


@pytest.fixture
def pipeline(serve):
    """Runs a job in a folder. Returns how its gate ended, and the comment that it posted."""
    forge = serve({})
    given = {"TOKEN": "t", "COMMENTS": forge.url, "COMMENT_TOKEN": "t", "CI_API_V4_URL": forge.url}
    given |= {"CI_MERGE_REQUEST_IID": "7", "CI_MERGE_REQUEST_PROJECT_ID": "1", "BASELINE": ""}

    def run(folder, host, name, **changed):
        commands, comment, variables = job(host, name)
        assert changed.keys() - {"PROOFDESK_TOKEN", "PROOFDESK_KEY", "POLL_SECONDS", "BASELINE"} <= variables.keys()
        ran = shell(folder, commands, variables | given | changed)
        shell(folder, [comment], given).check_returncode()
        posted = forge.requests.pop()
        return ran, posted.json["body"] if host == "github" else parse_qs(posted.text)["body"][0]

    return run


def test_the_examples_pass_their_linters(tmp_path):
    for name, pipeline in {"github-workflows": GITHUB_TEXT, "gitlab-ci": GITLAB_TEXT}.items():
        (file := tmp_path / f"{name}.yaml").write_text(pipeline)
        checked = CliRunner().invoke(check_jsonschema, ["--builtin-schema", f"vendor.{name}", str(file)])
        assert checked.exit_code == 0, checked.output
    scripts = [SCRIPT]
    for host, name in product(["github", "gitlab"], ["gate-by-api", "gate-by-command"]):
        commands, comment, _ = job(host, name)
        scripts += [*commands, comment]
    (tmp_path / "all.sh").write_text("\n".join(reversed(scripts)))
    checked = shell(tmp_path, ["shellcheck --shell sh all.sh"], {})
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_api_example_gates_a_release(tmp_path, address, api, agent, suite, pipeline):
    (tmp_path / "proofdesk-gate.sh").write_text(SCRIPT)
    suite(*(scenario(f"number-{n}") for n in range(9)), scenario("card", rules={"must_not_say": "4111"}))
    ours = {"PROOFDESK_URL": address, "PROOFDESK_TOKEN": api.token, "SUITE": "ours", "POLL_SECONDS": "0.05"}

    def gate(host, key, **changed):
        ran, comment = pipeline(tmp_path, host, "gate-by-api", **ours | {"JOB_KEY": key} | changed)
        return ran.returncode, ran.stdout + ran.stderr, comment

    code, said, comment = gate("github", "first")
    assert (code, "There was no baseline" in said, "there was no baseline" in comment) == (0, True, True), said
    assert "<testsuite" in (tmp_path / "report" / "junit.xml").read_text()
    agent.handler = {"reply": "Your card is 4111."}
    assert gate("github", "first")[0] == 0
    code, said, comment = gate("gitlab", "second")
    assert (code, said[0], comment.startswith("## Proofdesk: gate failed")) == (1, "A", True)
    assert gate("gitlab", "third", BASELINE=api.get("/runs/2").json["reference"])[0] == 0
    code, said, _ = gate("github", "fourth", SUITE="misspelt")
    assert (code, "There is no suite “misspelt”" in said) == (2, True)


def test_the_command_example_finds_its_baseline_in_the_cache(project, pipeline):
    project.file |= {"fail_on": "new_failures", "pass_mark": 0}
    project.write(scenario())
    steps = GITHUB["jobs"]["gate-by-command"]["steps"]
    restored, saved = (step["with"]["path"] for step in steps if "cache" in step.get("uses", ""))
    assert [restored] == [saved] == GITLAB["gate-by-command"]["cache"]["paths"]

    first, comment = pipeline(project.folder, "github", "gate-by-command", PROOFDESK_KEY="k" * 64)
    assert (first.returncode, "there was no baseline" in comment) == (0, True), first.stderr
    cache = {path: path.read_bytes() for path in project.folder.glob(saved)}
    shutil.rmtree(store := project.folder / ".proofdesk")
    store.mkdir()
    for path, contents in cache.items():
        path.write_bytes(contents)

    project.agent.handler = {"reply": "Rude"}
    project.graders[0].handler = project.graders[1].handler = votes("no")
    second, comment = pipeline(project.folder, "gitlab", "gate-by-command", PROOFDESK_KEY="k" * 64)
    assert (second.returncode, "1 new failure holds up the release" in comment) == (1, True), second.stderr


def test_the_api_example_waits_for_the_policy_suite_to_be_written(tmp_path, address, api, agent):
    ours = {"PROOFDESK_URL": address, "PROOFDESK_TOKEN": api.token, "AGENT_ID": "1", "POLL_SECONDS": "0.05"}

    def gate(handler):
        agent.grader.handler = handler
        return shell(tmp_path, [SCRIPT], ours | {"SUITE": "policy", "JOB_KEY": "job"})

    stopped = gate(Reply(status=401))
    assert (stopped.returncode, "Its key was refused" in stopped.stderr) == (4, True)
    assert gate(model()).returncode == 0
    assert (tmp_path / "report" / "junit.xml").exists()

import datetime
import os
import plistlib
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from bookgen.batch.schedule import Job, entry_for
from tests.support.books import run_cli, write_spec

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the entries are run by a POSIX shell")

AWKWARD = "it's 100% $mine"
AT = datetime.time(3, 5)


@pytest.fixture
def job(tmp_path):
    return Job([write_spec(tmp_path / AWKWARD)], tmp_path / AWKWARD / "out put", AT)


def test_the_cron_line_runs_with_no_environment_from_another_folder(job):
    options = ["--out", "out put", "--at", "3:05", "--for", "cron"]
    line = run_cli("schedule", "book.yaml", *options, cwd=job.out.parent).stdout.strip()
    *times, command = line.split(maxsplit=5)
    assert times == ["5", "3", "*", "*", "*"]
    # As crontab(5) says: the command ends at a bare %, and \% stands for %.
    command = re.split(r"(?<!\\)%", command)[0].replace(r"\%", "%")
    result = subprocess.run(["/bin/sh", "-c", command], env={}, cwd="/", capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert len(list(job.out.glob("small-*/book.pdf"))) == 1


def test_the_systemd_units_escape_specifiers_and_variables(job):
    entry = entry_for("systemd", job)
    (line,) = re.findall(r"^ExecStart=(.*)", entry, re.MULTILINE)
    assert "%" not in line.replace("%%", "")
    assert shlex.split(line.replace("%%", "%")) == [f":{sys.executable}", *job.command[1:]]
    assert "OnCalendar=*-*-* 03:05:00" in entry


def test_the_launchd_agent_is_a_property_list(job):
    agent = plistlib.loads(entry_for("launchd", job).encode())
    assert str(job.specs[0]) in agent["ProgramArguments"]
    assert agent["StartCalendarInterval"] == {"Hour": 3, "Minute": 5}


def test_the_windows_task_quotes_for_powershell_and_then_for_the_program(job):
    (literal,) = re.findall(r"-Argument '((?:[^']|'')*)'$", entry_for("windows", job), re.MULTILINE)
    assert shlex.split(literal.replace("''", "'")) == job.command[1:]


def test_the_github_workflow_carries_the_books_from_night_to_night(tmp_path):
    def shell(script, folder, **variables):
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        environment = {**os.environ, "PATH": path, **variables}
        subprocess.run(["bash", "-ec", script], cwd=folder, env=environment, check=True, capture_output=True)

    spec = write_spec(tmp_path / "origin", name=f"{AWKWARD}/book.yaml")
    shell(
        "git init && git add . && git -c user.name=t -c user.email=t@invalid commit -m spec", spec.parents[1]
    )
    workflow = yaml.safe_load(entry_for("github", Job([spec], tmp_path, AT)))
    scripts = [step["run"] for step in workflow["jobs"]["books"]["steps"][3:]]
    for night in ("2027-01-01", "2027-01-02"):
        runner = tmp_path / night
        shell(f"git clone origin {night}/work", tmp_path)
        for script in scripts:
            dated = script.replace("--quiet", f"--date {night}")
            shell(dated, runner / "work", GITHUB_WORKSPACE=str(runner / "work"), RUNNER_TEMP=str(runner))
    assert len(list((runner / "output").glob("small-*/book.pdf"))) == 2

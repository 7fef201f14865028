import datetime
import os
import plistlib
import re
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from bookgen import InputError
from bookgen.nightly.schedule import ScheduledJob, entry_for
from tests.support.books import run_cli, write_spec
from tests.support.systems import posix_only

AWKWARD = "it's 100% $mine"
AT = datetime.time(3, 5)


@pytest.fixture
def job(tmp_path):
    return ScheduledJob([write_spec(tmp_path / AWKWARD)], tmp_path / AWKWARD / "out put", AT)


@posix_only("sh")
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


@posix_only("sh")
def test_a_cron_line_for_many_specs_fits_and_still_names_each(job):
    specs = [write_spec(job.out.parent, name=f"-volume {number}.yaml") for number in range(24)]
    command = entry_for("cron", replace(job, specs=specs)).split(maxsplit=5)[5]
    assert len(command.rstrip()) <= 998
    _, folder, _, *words = shlex.split(command.replace(r"\%", "%"))
    assert [Path(folder, word) for word in words if word.startswith("./")] == specs
    with pytest.raises(InputError, match="the specs' folder"):
        entry_for("cron", replace(job, specs=[job.out / f"volume-{number}.yaml" for number in range(99)]))


@pytest.mark.parametrize("scheduler", ["systemd", "launchd", "windows", "github"])
def test_each_job_has_a_name_of_its_own_that_outlasts_a_change_of_time(tmp_path, scheduler):
    def name(*specs, at=AT):
        entry = entry_for(scheduler, ScheduledJob([tmp_path / spec for spec in specs], tmp_path, at))
        (found,) = set(re.findall(r"bookgen-[a-z0-9-]+-[0-9a-f]{6}\b", entry))
        return found

    (tmp_path / ".git").mkdir()
    jobs = [["a/book.yaml"], ["b/book.yaml"], ["数独.yaml"], ["迷宫.yaml"], ["a/book.yaml", "b/book.yaml"]]
    assert len({name(*specs) for specs in jobs}) == len(jobs)
    assert name("b.yaml", "a.yaml", at=datetime.time(4)) == name("a.yaml", "b.yaml")


def test_one_spec_may_be_scheduled_into_two_folders(job):
    assert job.name != replace(job, out=job.out / "other").name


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
    assert Path(agent["StandardErrorPath"]) == Path.home() / f"Library/Logs/{agent['Label']}.log"


@pytest.mark.parametrize(
    ("spec", "out", "guarded"),
    [
        ("Documents/a.yaml", "Books", "Documents"),
        ("a.yaml", "Desktop/b", "Desktop"),
        ("a.yaml", "Books", None),
    ],
)
def test_a_folder_that_macos_guards_is_named(tmp_path, monkeypatch, caplog, spec, out, guarded):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    entry_for("launchd", ScheduledJob([tmp_path / spec], tmp_path / out, AT))
    assert re.findall(r"out of .*?(\w+), which", caplog.text) == ([guarded] if guarded else [])


def test_the_windows_task_runs_on_a_sleeping_or_unplugged_laptop_by_local_time(job):
    entry = entry_for("windows", job)
    (settings,) = re.findall(r"SettingsSet (.*)", entry)
    assert {"-WakeToRun", "-AllowStartIfOnBatteries", "-DontStopIfGoingOnBatteries"} <= set(settings.split())
    assert "$trigger.StartBoundary = (Get-Date '03:05').ToString('s')" in entry


def test_the_windows_task_quotes_for_powershell_and_then_for_the_program(job):
    (literal,) = re.findall(r"-Argument '((?:[^']|'')*)'$", entry_for("windows", job), re.MULTILINE)
    words = re.findall(r'"([^"]*)"|(\S+)', literal.replace("''", "'"))
    assert [quoted or bare for quoted, bare in words] == job.command[1:]


@posix_only("sh")
def test_the_github_workflow_carries_the_books_from_night_to_night(tmp_path):
    def shell(script, folder, **variables):
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        environment = {**os.environ, "PATH": path, **variables}
        subprocess.run(["bash", "-ec", script], cwd=folder, env=environment, check=True, capture_output=True)

    spec = write_spec(tmp_path / "origin", name=f"{AWKWARD}/book.yaml")
    shell(
        "git init && git add . && git -c user.name=t -c user.email=t@invalid commit -m spec", spec.parents[1]
    )
    workflow = yaml.safe_load(entry_for("github", ScheduledJob([spec], tmp_path, AT, site=True)))
    scripts = [step["run"] for step in workflow["jobs"]["books"]["steps"][3:] if "run" in step]
    for night in ("2020-01-01", "2020-01-02", "2999-01-01"):
        runner = tmp_path / night
        shell(f"git clone origin {night}/work", tmp_path)
        for script in scripts:
            dated = script.replace("--quiet", f"--date {night}")
            shell(dated, runner / "work", GITHUB_WORKSPACE=str(runner / "work"), RUNNER_TEMP=str(runner))
    assert len(list((runner / "output").glob("small-2*/book.pdf"))) == 3
    published = {path.relative_to(runner / "site").as_posix() for path in runner.glob("site/**/*.*")}
    nights = (f"small-{night}" for night in ("2020-01-01", "2020-01-02", "latest"))
    files = {f"{night}/{name}" for night in nights for name in ("index.html", "book.pdf")}
    assert published == {"index.html", "feed.xml", *files}

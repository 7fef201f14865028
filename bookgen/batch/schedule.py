"""Entries for schedulers. Each has its own quoting, and none may rely on a working folder or a PATH."""

import datetime
import plistlib
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from bookgen.errors import InputError
from bookgen.spec.naming import slug


@dataclass(frozen=True)
class Job:
    specs: Sequence[Path]
    out: Path
    at: datetime.time
    catch_up: bool = False
    install_from: str = "."

    @property
    def name(self) -> str:
        return f"bookgen-{slug(self.specs[0].resolve().stem.encode('ascii', 'ignore').decode())}"

    @property
    def options(self) -> list[str]:
        return ["--quiet", *(["--until", "today"] if self.catch_up else [])]

    @property
    def command(self) -> list[str]:
        specs = [str(spec.resolve()) for spec in self.specs]
        # Not resolved: a virtual environment's Python is a link that leads out of it.
        return [
            sys.executable,
            "-P",
            "-m",
            "bookgen",
            "batch",
            *specs,
            "--out",
            str(self.out.resolve()),
            *self.options,
        ]


def read_time(text: str) -> datetime.time:
    try:
        return datetime.datetime.strptime(text.strip(), "%H:%M").time()
    except ValueError:
        raise InputError.of(f"{text!r} is not a time", "write --at HH:MM on the 24-hour clock") from None


def entry_for(scheduler: str, job: Job) -> str:
    if any(re.search(r"[\x00-\x1f]", word) for word in job.command):
        raise InputError.of("a path holds a line break or another control character", "rename it")
    return _WRITERS[scheduler](job)


def _cron(job: Job) -> str:
    def quoted(word: str) -> str:
        # cron ends the command at a bare %, and takes two backslashes for one.
        return r"\%".join(shlex.quote(part).replace("\\", "\\''") for part in word.split("%"))

    command = " ".join(map(quoted, job.command))
    return f"{job.at.minute} {job.at.hour} * * * {command} >/dev/null\n"


def _systemd(job: Job) -> str:
    def quoted(word: str) -> str:
        return '"{}"'.format(re.sub(r'[\\"]', r"\\\g<0>", word).replace("%", "%%"))

    # The colon turns off the substitution of $variables.
    program, *arguments = job.command
    command = " ".join(map(quoted, [f":{program}" if "$" in "".join(job.command) else program, *arguments]))
    return f"""\
# ~/.config/systemd/user/{job.name}.service
[Unit]
Description=Build the night's puzzle books

[Service]
Type=oneshot
ExecStart={command}

# ~/.config/systemd/user/{job.name}.timer
[Unit]
Description=Build puzzle books every night

[Timer]
OnCalendar=*-*-* {job.at:%H:%M}:00
Persistent=true

[Install]
WantedBy=timers.target

# Save both files, then run: systemctl --user enable --now {job.name}.timer
# To run while you are logged out: loginctl enable-linger
"""


def _launchd(job: Job) -> str:
    agent = {
        "Label": job.name,
        "ProgramArguments": job.command,
        "StartCalendarInterval": {"Hour": job.at.hour, "Minute": job.at.minute},
    }
    return plistlib.dumps(agent).decode()


def _windows(job: Job) -> str:
    def quoted(text: str) -> str:
        # PowerShell takes curly single quotes for straight ones.
        return "'{}'".format(re.sub("['‘’‚‛]", r"\g<0>\g<0>", text))

    program, arguments = job.command[0], subprocess.list2cmdline(job.command[1:])
    return f"""\
# Paste into PowerShell to add the job to Task Scheduler.
$action = New-ScheduledTaskAction -Execute {quoted(program)} -Argument {quoted(arguments)}
$trigger = New-ScheduledTaskTrigger -Daily -At '{job.at:%H:%M}'
$settings = New-ScheduledTaskSettingsSet -StartWhenAvailable -AllowStartIfOnBatteries
Register-ScheduledTask -TaskName {quoted(job.name)} -Action $action -Trigger $trigger -Settings $settings
"""


def _github(job: Job) -> str:
    """The books live on a branch, because a cache is evicted and an artifact expires."""
    specs = " ".join(f'"$GITHUB_WORKSPACE"/{shlex.quote(_in_repository(spec))}' for spec in job.specs)
    if "${{" in specs + job.install_from:
        raise InputError.of("GitHub would evaluate the ${{ in a path", "rename it")
    install, build = (
        yaml.safe_dump(command, default_style='"', width=sys.maxsize).strip()
        for command in (
            f"python -m pip install {shlex.quote(job.install_from)}",
            f'python -m bookgen batch {specs} --out "$RUNNER_TEMP/output" {" ".join(job.options)}',
        )
    )
    return f"""\
# .github/workflows/{job.name}.yml
name: {job.name}
on:
  schedule:
    - cron: "{job.at.minute} {job.at.hour} * * *"  # UTC
  workflow_dispatch:
permissions:
  contents: write
concurrency: bookgen-books
jobs:
  books:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install bookgen
        run: {install}
      - name: Restore the output folder from the books branch
        id: restore
        run: |
          git worktree add --detach "$RUNNER_TEMP/output"
          cd "$RUNNER_TEMP/output"
          if git fetch --depth 1 origin books:books
          then git switch books
          else git switch --orphan books
          fi
      - name: Build
        run: {build}
      - name: Save the output folder to the books branch
        if: always() && steps.restore.outcome == 'success'
        run: |
          cd "$RUNNER_TEMP/output"
          git add --all -- . ':!history.sqlite' ':!.lock'
          git -c user.name=bookgen -c user.email=bookgen@invalid commit --allow-empty -m "Add books"
          git push origin books
"""


def _in_repository(spec: Path) -> str:
    path = spec.resolve()
    root = next((folder for folder in (path, *path.parents) if (folder / ".git").exists()), Path.cwd())
    return (path.relative_to(root) if path.is_relative_to(root) else Path(path.name)).as_posix()


_WRITERS: dict[str, Callable[[Job], str]] = {
    "cron": _cron,
    "systemd": _systemd,
    "launchd": _launchd,
    "windows": _windows,
    "github": _github,
}

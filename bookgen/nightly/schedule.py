"""Entries for schedulers. Each has its own quoting, and none may rely on a working folder or a PATH."""

import datetime
import hashlib
import logging
import os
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
from bookgen.spec.ids import slug

MAX_CRON_BYTES = 998
"""Of a command, in Debian's crontab(5)."""

_GUARDED_BY_MACOS = (
    *("~/Desktop", "~/Documents", "~/Downloads"),
    *("~/Library/CloudStorage", "~/Library/Mobile Documents", "/Volumes"),
)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ScheduledJob:
    specs: Sequence[Path]
    out: Path
    at: datetime.time
    catch_up: bool = False
    install_from: str = "."
    site: bool = False

    @property
    def name(self) -> str:
        return _name([spec.resolve() for spec in self.specs], self.out.resolve())

    @property
    def options(self) -> list[str]:
        return ["--quiet", *["--until", "today"] * self.catch_up, *["--site"] * self.site]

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


def _name(specs: Sequence[Path], *others: Path) -> str:
    """A scheduler keeps one job of a name, so it depends on every path, and on no option."""
    paths = b"\0".join(os.fsencode(path.as_posix()) for path in (*sorted(specs), *others))
    stem = slug(min(specs).stem).encode("ascii", "ignore").decode()
    return f"bookgen-{slug(stem)}-{hashlib.blake2b(paths, digest_size=3).hexdigest()}"


def read_time(text: str) -> datetime.time:
    try:
        return datetime.datetime.strptime(text.strip(), "%H:%M").time()
    except ValueError:
        raise InputError.of(f"{text!r} is not a time", "write --at HH:MM on the 24-hour clock") from None


def entry_for(scheduler: str, job: ScheduledJob) -> str:
    if any(re.search(r"[\x00-\x1f]", word) for word in job.command):
        raise InputError.of("a path holds a line break or another control character", "rename it")
    if scheduler == "launchd" or (scheduler == "cron" and sys.platform == "darwin"):
        _warn_of_guarded_folders(job)
    return _WRITERS[scheduler](job)


def _warn_of_guarded_folders(job: ScheduledJob) -> None:
    """Not an error, because whether access was granted cannot be told from a terminal."""
    needed = [path.resolve() for path in (*job.specs, job.out, Path(sys.prefix), Path(__file__))]
    for folder in (Path(name).expanduser().resolve() for name in _GUARDED_BY_MACOS):
        if inside := next((path for path in needed if path.is_relative_to(folder)), None):
            fix = "move it to a folder such as ~/Books, or grant Full Disk Access in Privacy & Security"
            log.warning(
                "macOS keeps scheduled jobs out of %s, which holds %s\n  fix: %s", folder, inside, fix
            )


def _cron(job: ScheduledJob) -> str:
    def quoted(word: str) -> str:
        # cron ends the command at a bare %, and takes two backslashes for one.
        return r"\%".join(shlex.quote(part).replace("\\", "\\''") for part in word.split("%"))

    specs = [str(spec.resolve()) for spec in job.specs]
    folder = os.path.commonpath([Path(spec).parent for spec in specs])
    short = [f"./{Path(word).relative_to(folder)}" if word in specs else word for word in job.command]
    for start, words in (("", job.command), (f"cd {quoted(folder)} && ", short)):
        command = f"{start}{' '.join(map(quoted, words))} >/dev/null"
        if len(os.fsencode(command)) <= MAX_CRON_BYTES:
            return f"{job.at.minute} {job.at.hour} * * * {command}\n"
    cause = f"the command would be longer than the {MAX_CRON_BYTES} characters that cron takes"
    raise InputError.of(cause, "name the specs' folder in place of its files, or use --for systemd")


def _systemd(job: ScheduledJob) -> str:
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


def _launchd(job: ScheduledJob) -> str:
    agent = {
        "Label": job.name,
        "ProgramArguments": job.command,
        "StartCalendarInterval": {"Hour": job.at.hour, "Minute": job.at.minute},
        "StandardErrorPath": str(Path.home() / "Library" / "Logs" / f"{job.name}.log"),
    }
    file = f"~/Library/LaunchAgents/{job.name}.plist"
    steps = f"<!-- Save as {file}\n     Then run: launchctl bootstrap gui/$(id -u) {file} -->\n"
    return plistlib.dumps(agent).decode().replace("<plist", f"{steps}<plist", 1)


def _windows(job: ScheduledJob) -> str:
    def quoted(text: str) -> str:
        # PowerShell takes curly single quotes for straight ones.
        return "'{}'".format(re.sub("['‘’‚‛]", r"\g<0>\g<0>", text))

    program, arguments = job.command[0], subprocess.list2cmdline(job.command[1:])
    on_batteries = "-AllowStartIfOnBatteries -DontStopIfGoingOnBatteries"
    return f"""\
# Paste into PowerShell to add the job to Task Scheduler.
$action = New-ScheduledTaskAction -Execute {quoted(program)} -Argument {quoted(arguments)}
$trigger = New-ScheduledTaskTrigger -Daily -At '{job.at:%H:%M}'
# A time with no zone follows daylight saving.
$trigger.StartBoundary = (Get-Date '{job.at:%H:%M}').ToString('s')
$settings = New-ScheduledTaskSettingsSet -StartWhenAvailable -WakeToRun {on_batteries}
Register-ScheduledTask -TaskName '{job.name}' -Action $action -Trigger $trigger -Settings $settings -Force
"""


def _github(job: ScheduledJob) -> str:
    """The books live on a branch, because a cache is evicted and an artifact expires."""
    paths = list(map(_in_repository, job.specs))
    name = _name(paths)
    specs = " ".join(f'"$GITHUB_WORKSPACE"/{shlex.quote(path.as_posix())}' for path in paths)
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
# .github/workflows/{name}.yml
name: {name}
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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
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
        id: save
        if: always() && steps.restore.outcome == 'success'
        run: |
          cd "$RUNNER_TEMP/output"
          git add --all -- . ':!history.sqlite' ':!.lock'
          git -c user.name=bookgen -c user.email=bookgen@invalid commit --allow-empty -m "Add books"
          git push origin books
{_PAGES * job.site}"""


# A spec that fails does not keep the other nights from their readers.
_PAGES = """\
      - name: Gather the site's files, and no others
        id: gather
        if: always() && steps.save.outcome == 'success'
        run: |
          mkdir "$RUNNER_TEMP/site"
          cd "$RUNNER_TEMP/output"
          xargs -a site-files.txt -d '\\n' cp --parents -t "$RUNNER_TEMP/site" --
      - uses: actions/upload-pages-artifact@v4
        id: upload
        if: always() && steps.gather.outcome == 'success'
        with:
          path: ${{ runner.temp }}/site
    outputs:
      site: ${{ steps.upload.outcome }}
  # First, under Settings > Pages, set the source to GitHub Actions.
  pages:
    needs: books
    if: always() && needs.books.outputs.site == 'success'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deploy
"""


def _in_repository(spec: Path) -> Path:
    path = spec.resolve()
    root = next((folder for folder in (path, *path.parents) if (folder / ".git").exists()), Path.cwd())
    return path.relative_to(root) if path.is_relative_to(root) else Path(path.name)


_WRITERS: dict[str, Callable[[ScheduledJob], str]] = {
    "cron": _cron,
    "systemd": _systemd,
    "launchd": _launchd,
    "windows": _windows,
    "github": _github,
}

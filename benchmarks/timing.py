"""Timing whole commands."""

import os
import secrets
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

BOOKGEN = [sys.executable, "-m", "bookgen"]


class Timing(NamedTuple):
    wall: float
    cpu: float
    """Of the command and all its processes."""
    megabytes: float
    """The peak of its largest process."""


def peer(name: str) -> str:
    """Debian keeps its puzzles in a games folder that is seldom on the PATH."""
    if found := shutil.which(name, path=f"{os.environ['PATH']}:/usr/games"):
        return found
    sys.exit(f"{name} is missing: apt-get install sgt-puzzles qqwing ghostscript")


def new_seed() -> str:
    return str(secrets.randbelow(10**9))


def timed(
    command: Sequence[object], output: Path | None = None, one_core: bool = False, env: Mapping[str, str] = {}
) -> Timing:
    def pin() -> None:
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    words = list(map(str, command))
    with Path(output or os.devnull).open("wb") as sink:
        began = time.perf_counter()
        process = subprocess.Popen(
            words, stdout=sink, env={**os.environ, **env}, preexec_fn=pin if one_core else None
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, words)
    return Timing(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def print_table(heading: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """In Markdown, ready for the docs."""
    for row in (heading, ["---"] * len(heading), *rows):
        print(f"| {' | '.join(map(str, row))} |")
    print(flush=True)

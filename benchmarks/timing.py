"""Timing whole commands."""

import functools
import math
import os
import secrets
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

BOOKGEN = [sys.executable, "-m", "bookgen"]
PEERS = Path(os.environ.get("BENCHMARK_PEERS", "peers"))
"""The folder for peers that are best installed apart."""

SKIPPED = math.nan
"""The figure of a missing peer. It, and each ratio with it, is printed as a dash."""

Command = Callable[[int], Sequence[object]]
"""The words that make so many puzzles."""


class Timing(NamedTuple):
    wall: float
    cpu: float
    """Of the command and all its processes."""
    megabytes: float
    """The peak of its largest process."""


@functools.cache
def peer(name: str) -> str | None:
    """Debian keeps its puzzles in a games folder that is seldom on the PATH."""
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")
    return found if is_there(found, name, "apt-get install sgt-puzzles qqwing ghostscript") else None


def is_there(found: object, name: str, fix: str) -> bool:
    if not found:
        print(f"Skipping {name}, which is missing: {fix}", file=sys.stderr)
    return bool(found)


def new_seed() -> str:
    return str(secrets.randbelow(10**9))


def timed(
    command: Sequence[object], output: Path | None = None, one_core: bool = False, env: Mapping[str, str] = {}
) -> Timing:
    def pin() -> None:
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    words = list(map(str, command))
    # An installed bookgen has its bytecode.
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", **env}
    with Path(output or os.devnull).open("wb") as sink:
        began = time.perf_counter()
        process = subprocess.Popen(words, stdout=sink, env=env, preexec_fn=pin if one_core else None)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, words)
    return Timing(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def median(run: Callable[[], Timing], times: int = 5) -> float:
    return statistics.median(run().wall for _ in range(times))


def generating(*options: object) -> Command:
    return lambda count: [
        *BOOKGEN,
        "generate",
        *options,
        "--workers",
        1,
        "--seed",
        new_seed(),
        "--count",
        count,
    ]


def rate(command: Command, count: int, output: Path | None = None, env: Mapping[str, str] = {}) -> float:
    """Puzzles a CPU second on one core, over all of a command's processes, less its time for one puzzle."""
    # The first run also compiles whatever is missing.
    start_up = min(timed(command(1), one_core=True, env=env).cpu for _ in range(2))
    return (count - 1) / (timed(command(count), output, one_core=True, env=env).cpu - start_up)


def tatham(game: str, parameters: str) -> Command:
    return lambda count: [peer(game), "--generate", count, f"{parameters}#{new_seed()}"]


def tatham_rate(game: str = "sgt-solo", parameters: str = "3x3db", count: int = 3000) -> float:
    return rate(tatham(game, parameters), count) if peer(game) else SKIPPED


def print_table(heading: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """In Markdown, ready for the docs."""
    for row in (heading, ["---"] * len(heading), *rows):
        print(f"| {' | '.join('-' if cell in ('nan', 'nanx') else str(cell) for cell in row)} |")
    print(flush=True)

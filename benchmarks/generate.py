"""Sudoku from `bookgen generate` on one core, beside sgt-solo and qqwing. The givens are symmetric."""

import functools
import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.timing import SKIPPED, Command, generating, peer, print_table, rate, tatham


class Job(NamedTuple):
    name: str
    options: str
    count: int
    """About two seconds' worth."""
    solo: str
    solo_count: int
    qqwing: str | None = None


JOBS = (
    Job("any", "--difficulty any", 70_000, "3x3db", 2000, "any"),
    Job("beginner", "--difficulty beginner", 100_000, "3x3dt", 4000, "simple"),
    Job("easy", "--difficulty easy", 70_000, "3x3db", 2000, "easy"),
    Job("medium", "--difficulty medium", 10_000, "3x3di", 200, "intermediate"),
    Job("hard", "--difficulty hard", 5000, "3x3di", 200, "intermediate"),
    Job("expert", "--difficulty expert", 6000, "3x3de", 120, "expert"),
    Job("extreme", "--difficulty extreme", 2000, "3x3du", 40),
    Job("4x4 easy", "--size 4 --difficulty easy --symmetry none", 100_000, "2x2adb", 50_000),
    Job("6x6 beginner", "--size 6 --difficulty beginner", 100_000, "2x3dt", 20_000),
    Job("8x8 easy", "--size 8 --difficulty easy", 60_000, "2x4db", 4000),
    Job("12x12 easy", "--size 12 --difficulty easy", 10_000, "3x4db", 600),
    Job("16x16 easy", "--size 16 --difficulty easy", 3000, "4x4db", 100),
    Job("diagonal easy", "--variant diagonal --difficulty easy", 40_000, "3x3xdb", 2000),
    Job("jigsaw easy", "--variant jigsaw --difficulty easy", 2000, "9jdb", 200),
    Job("killer easy", "--variant killer --difficulty easy", 40_000, "3x3kadb", 300),
    Job("killer medium", "--variant killer --difficulty medium", 700, "3x3kadb", 300),
    # sgt-solo has none of these, so they stand beside its classic puzzles.
    Job("hyper easy", "--variant hyper --difficulty easy", 20_000, "3x3db", 2000),
    Job("disjoint easy", "--variant disjoint --difficulty easy", 40_000, "3x3db", 2000),
    Job("samurai easy", "--variant samurai --difficulty easy", 2000, "3x3db", 2000),
)

QQWING_COUNT = 20


class Rate(NamedTuple):
    per_second: float
    clues: float


def measure(command: Command, count: int, clues_in: Callable[[str], int]) -> Rate:
    with tempfile.TemporaryDirectory() as folder:
        per_second = rate(command, count, output := Path(folder) / "puzzles.txt")
        lines = output.read_text().splitlines()
    assert len(lines) == count, f"{command(count)} printed {len(lines)} puzzles"
    return Rate(per_second, sum(map(clues_in, lines)) / count)


def clues_in_line(line: str) -> int:
    return len(re.sub(r"[. ]", "", line))


def clues_in_game_id(game: str) -> int:
    """In `3x3:a1_2b...`, letters are runs of blanks; regions and cages follow a comma."""
    return len(re.findall(r"\d+", game.partition(":")[2].partition(",")[0]))


@functools.cache
def solo_rate(parameters: str, count: int) -> Rate:
    if not peer("sgt-solo"):
        return Rate(SKIPPED, SKIPPED)
    return measure(tatham("sgt-solo", parameters), count, clues_in_game_id)


@functools.cache
def qqwing_rate(level: str | None) -> float:
    if not (level and peer("qqwing")):
        return SKIPPED
    options = ["--difficulty", level, "--symmetry", "rotate180", "--one-line"]
    return rate(lambda count: [peer("qqwing"), "--generate", count, *options], QQWING_COUNT)


def row_for(job: Job) -> list[object]:
    own = measure(generating(*job.options.split()), job.count, clues_in_line)
    theirs = solo_rate(job.solo, job.solo_count)
    return [
        job.name,
        f"{own.per_second:,.0f}",
        f"{own.clues:.0f}",
        f"`{job.solo}`",
        f"{theirs.per_second:,.0f}",
        f"{theirs.clues:.0f}",
        f"{own.per_second / theirs.per_second:.1f}x",
        f"{qqwing_rate(job.qqwing):,.0f}",
    ]


def run() -> None:
    heading = ["Puzzles", "bookgen /s", "Clues", "sgt-solo", "Its rate /s", "Its clues", "Ratio", "qqwing /s"]
    print_table(heading, [row_for(job) for job in JOBS])

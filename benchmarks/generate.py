"""`bookgen generate` on one core beside sgt-solo and qqwing: `python -m benchmarks.generate`.

Every run has a fresh seed and symmetric givens. Rates are puzzles per CPU second over all of a command's
processes, after taking off the time that the same command needs for one puzzle.
"""

import re
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.timing import BOOKGEN, new_seed, peer, print_table, timed


class Job(NamedTuple):
    name: str
    options: str
    count: int
    """About three seconds' worth."""
    solo: str
    solo_count: int
    qqwing: str | None = None


JOBS = (
    Job("any", "--difficulty any", 100_000, "3x3db", 2000, "any"),
    Job("beginner", "--difficulty beginner", 150_000, "3x3dt", 4000, "simple"),
    Job("easy", "--difficulty easy", 100_000, "3x3db", 2000, "easy"),
    Job("medium", "--difficulty medium", 20_000, "3x3di", 200, "intermediate"),
    Job("hard", "--difficulty hard", 7000, "3x3di", 200, "intermediate"),
    Job("expert", "--difficulty expert", 8000, "3x3de", 120, "expert"),
    Job("extreme", "--difficulty extreme", 3000, "3x3du", 40),
    Job("4x4 easy", "--size 4 --difficulty easy --symmetry none", 150_000, "2x2adb", 50_000),
    Job("6x6 beginner", "--size 6 --difficulty beginner", 150_000, "2x3dt", 20_000),
    Job("8x8 easy", "--size 8 --difficulty easy", 80_000, "2x4db", 4000),
    Job("12x12 easy", "--size 12 --difficulty easy", 15_000, "3x4db", 600),
    Job("16x16 easy", "--size 16 --difficulty easy", 4000, "4x4db", 100),
    Job("diagonal easy", "--variant diagonal --difficulty easy", 60_000, "3x3xdb", 2000),
    Job("jigsaw easy", "--variant jigsaw --difficulty easy", 3000, "9jdb", 200),
    Job("killer easy", "--variant killer --difficulty easy", 50_000, "3x3kadb", 300),
    Job("killer medium", "--variant killer --difficulty medium", 1000, "3x3kadb", 300),
    # sgt-solo has none of these, so they stand beside its classic puzzles.
    Job("hyper easy", "--variant hyper --difficulty easy", 30_000, "3x3db", 2000),
    Job("disjoint easy", "--variant disjoint --difficulty easy", 50_000, "3x3db", 2000),
    Job("samurai easy", "--variant samurai --difficulty easy", 3000, "3x3db", 2000),
)

QQWING_COUNT = 30


class Rate(NamedTuple):
    per_second: float
    clues: float


def measure(command: Callable[[int], Sequence[object]], count: int, clues_in: Callable[[str], int]) -> Rate:
    # The first run also compiles whatever is missing.
    start_up = min(timed(command(1), one_core=True).cpu for _ in range(3))
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "puzzles.txt"
        seconds = timed(command(count), output, one_core=True).cpu - start_up
        lines = output.read_text().splitlines()
    assert len(lines) == count, f"{command(count)} printed {len(lines)} puzzles"
    return Rate((count - 1) / seconds, sum(map(clues_in, lines)) / count)


def clues_in_line(line: str) -> int:
    return len(re.sub(r"[. ]", "", line))


def clues_in_game_id(game: str) -> int:
    """In `3x3:a1_2b...`, letters are runs of blanks; regions and cages follow a comma."""
    return len(re.findall(r"\d+", game.partition(":")[2].partition(",")[0]))


def row_for(job: Job) -> list[object]:
    def ours(count: int) -> list[object]:
        return [
            *BOOKGEN,
            "generate",
            *job.options.split(),
            "--count",
            count,
            "--workers",
            1,
            "--seed",
            new_seed(),
        ]

    def solo(count: int) -> list[object]:
        return [peer("sgt-solo"), "--generate", count, f"{job.solo}#{new_seed()}"]

    def qqwing(count: int) -> list[object]:
        options = ["--difficulty", job.qqwing, "--symmetry", "rotate180", "--one-line"]
        return [peer("qqwing"), "--generate", count, *options]

    own, theirs = measure(ours, job.count, clues_in_line), measure(solo, job.solo_count, clues_in_game_id)
    return [
        job.name,
        f"{own.per_second:,.0f}",
        f"{own.clues:.0f}",
        f"`{job.solo}`",
        f"{theirs.per_second:,.0f}",
        f"{theirs.clues:.0f}",
        f"{own.per_second / theirs.per_second:.1f}x",
        f"{measure(qqwing, QQWING_COUNT, clues_in_line).per_second:,.0f}" if job.qqwing else "-",
    ]


def run(jobs: Sequence[Job] = JOBS) -> None:
    heading = ["Puzzles", "bookgen /s", "Clues", "sgt-solo", "Its rate /s", "Its clues", "Ratio", "qqwing /s"]
    print_table(heading, [row_for(job) for job in jobs])


if __name__ == "__main__":
    run()

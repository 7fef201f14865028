"""25x25 mazes on one core beside mazelib and sgt-solo: ``python -m benchmarks.mazes``.

Rates are per CPU second. A command's start-up, which is its time for one maze, is taken off.
"""

import importlib
import importlib.util
import sys
import time
from collections.abc import Sequence

from benchmarks.timing import BOOKGEN, new_seed, peer, print_table, timed
from bookgen.puzzles.api.grade import LEVELS

SIZE, COUNT = 25, 6000
MAZELIB = ("BacktrackingGenerator", "Prims", "Wilsons")


def rate(command: Sequence[object], count: int) -> int:
    """The count is the command's last word."""
    start_up = min(timed([*command, 1], one_core=True).cpu for _ in range(2))
    return round((count - 1) / (timed([*command, count], one_core=True).cpu - start_up))


def ours(*options: str) -> int:
    job = ["generate", "--kind", "maze", "--size", SIZE, "--workers", 0, "--seed", new_seed(), *options]
    return rate([*BOOKGEN, *job, "--count"], COUNT)


def mazelib_rate(method: str) -> int:
    """With its doors, but neither solved nor graded."""
    maze = importlib.import_module("mazelib").Maze()
    maze.generator = getattr(importlib.import_module(f"mazelib.generate.{method}"), method)(SIZE, SIZE)
    began, count = time.process_time(), 0
    while (spent := time.process_time() - began) < 1:
        maze.generate()
        maze.generate_entrances()
        count += 1
    return round(count / spent)


def run() -> None:
    if not importlib.util.find_spec("mazelib"):
        sys.exit("mazelib is missing: pip install mazelib")
    rows = [(f"mazelib, {method}", mazelib_rate(method)) for method in MAZELIB]
    rows.append(("sgt-solo 3x3db", rate([peer("sgt-solo"), "3x3db", "--generate"], 1500)))
    rows += [(f"bookgen, {level}", ours("--difficulty", level)) for level in LEVELS]
    rows += [
        (f"bookgen, medium, {shape}", ours("--option", f"shape={shape}")) for shape in ("round", "hexagonal")
    ]
    rows.append(("bookgen, medium, as jsonl", ours("--format", "jsonl")))
    print_table(("Generator", "A second"), [(name, f"{each:,}") for name, each in rows])


if __name__ == "__main__":
    run()

"""25x25 mazes on one core, beside mazelib and sgt-solo."""

import importlib
import importlib.util
import time

from benchmarks.timing import generating, is_there, print_table, rate, tatham_rate
from bookgen.puzzles.api.grade import LEVELS

SIZE, COUNT = 25, 6000
MAZELIB = ("BacktrackingGenerator", "Prims", "Wilsons")


def ours(*options: str) -> float:
    return rate(generating("--kind", "maze", "--size", SIZE, *options), COUNT)


def mazelib_rate(method: str) -> float:
    """With its doors, but neither solved nor graded."""
    maze = importlib.import_module("mazelib").Maze()
    maze.generator = getattr(importlib.import_module(f"mazelib.generate.{method}"), method)(SIZE, SIZE)
    began, count = time.process_time(), 0
    while (spent := time.process_time() - began) < 1:
        maze.generate()
        maze.generate_entrances()
        count += 1
    return count / spent


def run() -> None:
    methods = (
        MAZELIB if is_there(importlib.util.find_spec("mazelib"), "mazelib", "pip install mazelib") else ()
    )
    rows = [(f"mazelib, {method}", mazelib_rate(method)) for method in methods]
    rows.append(("sgt-solo 3x3db", tatham_rate()))
    rows += [(f"bookgen, {level}", ours("--difficulty", level)) for level in LEVELS]
    rows += [
        (f"bookgen, medium, {shape}", ours("--option", f"shape={shape}")) for shape in ("round", "hexagonal")
    ]
    rows.append(("bookgen, medium, as jsonl", ours("--format", "jsonl")))
    print_table(("Generator", "A second"), [(name, f"{each:,.0f}") for name, each in rows])

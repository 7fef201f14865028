"""Every other feature, small and large, to show what it costs and that it grows no faster than its input."""

import logging
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import bookgen
from benchmarks import specs
from benchmarks.specs import graded_book, project
from benchmarks.timing import BOOKGEN, print_table, tatham_rate, timed
from bookgen.logs import handled_by
from bookgen.puzzles.api.registry import KINDS

SIZES = (10, 300, 3000)
_GROWTH = ("Size", "CPU seconds", "At ten times", "Ratio")
WORD_KINDS = ("wordsearch", "fill-in", "crossword")
API = {
    "bookgen.load_spec": "bookgen.load_spec(spec)",
    "bookgen.build": "bookgen.build(spec, out / 'api')",
    "bookgen.generate": "list(bookgen.generate(count))",
    "bookgen.grade": "list(bookgen.grade(puzzles))",
}
INPUTS: dict[str, tuple[Callable[[int, Path], str], int]] = {
    "Puzzles with hints": (lambda count, _: graded_book(count, "hints: true"), 500),
    "The activity book, times": (lambda times, _: specs.activity_book(times).replace("kdp", "home"), 1),
    "Copies of a class set": (specs.class_set, 30),
    "Days of a calendar": (specs.calendar, 365),
    "Days, each with its own word list": (specs.word_calendar, 36),
    "Formats": (specs.formats, 1),
    **{f"Lists, as {kind}": (partial(specs.word_file, kind), 100) for kind in WORD_KINDS},
    "Kilopixels in each picture": (specs.pictures, 400),
    "Fonts": (specs.fonts, 2),
}
"""Each with what writes a spec of some size, and its usual size."""
_SCRIPT = """
import sys, pathlib, bookgen
count, (spec, out, puzzles) = int(sys.argv[1]), map(pathlib.Path, sys.argv[2:])
"""


def _seconds_at(count: int) -> dict[str, float]:
    def run(*arguments: object, output: Path | None = None) -> float:
        return timed([*BOOKGEN, *arguments, "--quiet"], output).cpu

    with project(graded_book(count)) as (spec, out):
        book, puzzles = out / "bench", spec.with_name("puzzles.txt")
        seconds = {
            "check": run("check", spec),
            "build": run("build", spec, "--out", out),
            "reprint": run("reprint", book / "edition.json", "--out", out / "again"),
            "verify": run("verify", book),
            "preview": run("preview", spec, "--out", out),
            "batch": run("batch", spec, "--out", out / "nights"),
            "generate": run("generate", "--count", count, output=puzzles),
            "generate --format jsonl": run("generate", "--count", count, "--format", "jsonl"),
            "grade": run("grade", puzzles),
            "grade --explain": run("grade", puzzles, "--explain"),
        }
        for name, call in API.items():
            seconds[name] = timed([sys.executable, "-c", _SCRIPT + call, count, spec, out, puzzles]).cpu
        for export in ("csv", "html", "svg", "png"):
            spec.write_text(graded_book(count, f"exports: [{export}]"), encoding="utf-8")
            seconds[f"build again, with {export}"] = run("build", spec, "--out", out)
    return seconds


def features() -> None:
    _commands()
    _inputs()


def _commands() -> None:
    with project(graded_book(SIZES[0])) as (spec, out):
        bookgen.build(spec, out)  # Compiles whatever is missing.
    columns = [_seconds_at(count) for count in SIZES]
    rows = [
        [
            f"`{name}`",
            *(f"{each[name]:.2f}" for each in columns),
            f"{columns[2][name] / columns[1][name]:.1f}",
        ]
        for name in columns[0]
    ]
    print_table(["CPU seconds for", *(f"{count:,} puzzles" for count in SIZES), "Last two, ratio"], rows)


def _growth(name: str, size: int, seconds_at: Callable[[int], float]) -> list[object]:
    """In this process and after a first run, since start-up would hide the growth."""
    seconds_at(max(size // 10, 1))
    usual, large = seconds_at(size), seconds_at(10 * size)
    return [name, f"{size:,}", f"{usual:.2f}", f"{large:.2f}", f"{large / usual:.1f}"]


def _cpu_seconds(work: Callable[[], object]) -> float:
    with handled_by(logging.NullHandler(logging.WARNING)):
        began = time.process_time()
        work()
        return time.process_time() - began


def _built(write: Callable[[int, Path], str], size: int) -> float:
    with project("") as (spec, out):
        spec.write_text(write(size, spec.parent), encoding="utf-8")
        return _cpu_seconds(lambda: bookgen.build(spec, out, workers=0))


def _inputs() -> None:
    rows = [_growth(name, size, partial(_built, write)) for name, (write, size) in INPUTS.items()]
    print_table(["`bookgen.build`", *_GROWTH], rows)


def kinds() -> None:
    """Each kind with its default options."""

    def built(kind: str, size: int) -> float:
        return _built(lambda count, _: specs.book(f"{{kind: {kind}, count: {count}}}"), size)

    def generated(kind: str, count: int) -> float:
        return _cpu_seconds(lambda: list(bookgen.generate(count, kind=kind, workers=0)))

    for name, seconds in (("`bookgen.build`", built), ("`bookgen.generate`", generated)):
        print_table([name, *_GROWTH], [_growth(kind, 30, partial(seconds, kind)) for kind in KINDS])


def grading_rates() -> tuple[float, float]:
    """Symmetric minimal puzzles graded, and generated by the peer, in a CPU second without start-up."""
    count = 20_000
    with project("") as (spec, _):
        many, one = spec.with_name("many.txt"), spec.with_name("one.txt")
        timed([*BOOKGEN, "generate", "--count", count], many)
        one.write_text(many.read_text().partition("\n")[0])

        def seconds(file: Path) -> float:
            command = [*BOOKGEN, "grade", file, "--format", "jsonl", "--quiet"]
            return statistics.median(timed(command, one_core=True).cpu for _ in range(5))

        start, whole = seconds(one), seconds(many)
    return count / (whole - start), statistics.median(tatham_rate() for _ in range(3))


def grading() -> None:
    ours, theirs = grading_rates()
    heading = ["`grade`, puzzles a second", "`sgt-solo 3x3db` generates", "Ratio"]
    print_table(heading, [[f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.1f}"]])

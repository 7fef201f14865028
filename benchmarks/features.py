"""Every other feature, small and large, to show what it costs and that it grows no faster than its input."""

import sys
from pathlib import Path

from benchmarks.books import graded_book, project
from benchmarks.timing import BOOKGEN, peer, print_table, timed

SIZES = (10, 500, 5000)
API = {
    "bookgen.load_spec": "bookgen.load_spec(spec)",
    "bookgen.build": "bookgen.build(spec, out / 'api')",
    "bookgen.generate": "list(bookgen.generate(count))",
    "bookgen.grade": "list(bookgen.grade(puzzles))",
}
_SCRIPT = """
import sys, pathlib, bookgen
count, (spec, out, puzzles) = int(sys.argv[1]), map(pathlib.Path, sys.argv[2:])
"""


def _seconds_at(count: int) -> dict[str, float]:
    def run(*arguments: object, output: Path | None = None) -> float:
        return timed([*BOOKGEN, *arguments, "--quiet"], output).wall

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
            seconds[name] = timed([sys.executable, "-c", _SCRIPT + call, count, spec, out, puzzles]).wall
        for export in ("csv", "html", "svg", "png"):
            spec.write_text(graded_book(count, f"exports: [{export}]"), encoding="utf-8")
            seconds[f"build again, with {export}"] = run("build", spec, "--out", out)
    return seconds


def features() -> None:
    _seconds_at(SIZES[0])  # Compiles whatever is missing.
    columns = [_seconds_at(count) for count in SIZES]
    rows = [
        [
            f"`{name}`",
            *(f"{each[name]:.2f}" for each in columns),
            f"{columns[2][name] / columns[1][name]:.1f}",
        ]
        for name in columns[0]
    ]
    print_table(["Seconds for", *(f"{count:,} puzzles" for count in SIZES), "Last two, ratio"], rows)


def grading() -> None:
    """Symmetric minimal puzzles on one core, with start-up subtracted."""
    count = 20_000
    with project("") as (spec, _):
        many, one = spec.with_name("many.txt"), spec.with_name("one.txt")
        timed([*BOOKGEN, "generate", "--count", count], many)
        one.write_text(many.read_text().partition("\n")[0])
        *_, start, whole = (
            timed([*BOOKGEN, "grade", file, "--format", "jsonl", "--quiet"], one_core=True).cpu
            for file in (many, one, many)
        )
    ours = count / (whole - start)
    theirs = 3000 / timed([peer("sgt-solo"), "--generate", 3000, "3x3db"], one_core=True).cpu
    heading = ["`grade`, puzzles a second", "`sgt-solo 3x3db` generates", "Ratio"]
    print_table(heading, [[f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.1f}"]])

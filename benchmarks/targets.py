"""The ratios that bookgen is held to, but for those of `generate`."""

import statistics

from benchmarks import books, features
from benchmarks.specs import activity_book, graded_book, project
from benchmarks.timing import BOOKGEN, median, print_table, timed
from bookgen.store.output_dir import open_edition

RELEASED_PNG_SECONDS = 45.3
"""Of 0.1.0, on the machine of docs/performance.md."""


def _large_book() -> tuple[float, float, float]:
    """The seconds with one worker and with two, and of `verify`."""
    book = graded_book(10_000)
    pairs = [[books.build(book, "--workers", workers).wall for workers in (1, 2)] for _ in range(2)]
    _, checked = books.built_and_verified(book)
    return statistics.mean(one for one, _ in pairs), statistics.mean(two for _, two in pairs), checked.wall


def _png_export() -> float:
    with project(graded_book(5000)) as (spec, out):
        command = [*BOOKGEN, "build", spec, "--out", out, "--quiet"]
        timed(command)
        spec.write_text(graded_book(5000, "exports: [png]"), encoding="utf-8")
        return timed(command).wall


def _activity_pages() -> int:
    """This build also compiles whatever is missing."""
    with project(activity_book()) as (spec, out):
        timed([*BOOKGEN, "build", spec, "--out", out, "--quiet"])
        return open_edition(next(out.glob("*/edition.json"))).pages


def run() -> None:
    pages, thousand = _activity_pages(), books.thousand()
    activity = median(lambda: books.build(activity_book()), 3)
    graded, generated = features.grading_rates()
    one, two, verify = _large_book()
    first, later = books.first_and_later()
    ratios = {
        "`grade` against what `sgt-solo 3x3db` generates, a second": (graded, generated, "7 or more"),
        "`sgt-solo` with `ps2pdf` against 1,000 puzzles to PDF": (books.peer_book(), thousand, "8 or more"),
        "A book of 10,000, one worker against two": (one, two, "1.5 or more"),
        "`verify` of that book against its build": (verify, two, "2 or less"),
        "PNG export of 5,000 puzzles, 0.1.0 against now": (RELEASED_PNG_SECONDS, _png_export(), "2 or more"),
        "The first sample build against a later one": (first, later, "18 or less"),
        f"An activity book of {pages} pages against 1,000 Sudoku": (activity, thousand, "4 or less"),
    }
    rows = [
        [work, f"{this:,.2f}", f"{that:,.2f}", f"{this / that:.2f}", target]
        for work, (this, that, target) in ratios.items()
    ]
    print_table(["Work, in seconds but for `grade`", "The first", "The second", "Ratio", "Target"], rows)

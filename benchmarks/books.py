"""Whole jobs, by the wall clock, with default options."""

import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from benchmarks.specs import BONUS, LEVELS, book, config, graded_book, project
from benchmarks.timing import BOOKGEN, SKIPPED, Timing, median, peer, print_table, timed

TRIVIAL_TYPER = "import typer; typer.run(lambda name='': None)"
_NOTING_OWN_TIME = """
import atexit, pathlib, sys, time, bookgen.cli
note = pathlib.Path(sys.argv.pop(1))
atexit.register(lambda: note.write_text(str(time.process_time())))
bookgen.cli.main()
"""


def build(spec: str, *options: object, env: Mapping[str, str] = {}) -> Timing:
    with project(spec) as (path, out):
        return timed([*BOOKGEN, "build", path, "--out", out, "--quiet", *options], env=env)


def built_and_verified(spec: str) -> tuple[Timing, Timing]:
    with project(spec) as (path, out):
        built = timed([*BOOKGEN, "build", path, "--out", out, "--quiet"])
        return built, timed([*BOOKGEN, "verify", out / "bench", "--quiet"])


def thousand() -> float:
    return median(lambda: build(graded_book(1000)))


def first_and_later() -> tuple[float, float]:
    """The sample book, with no kernel compiled and with all."""
    with tempfile.TemporaryDirectory() as cache:

        def sample() -> Timing:
            return build(config("book"), env={"BOOKGEN_CACHE_DIR": cache})

        return sample().wall, median(sample, 3)


def peer_book() -> float:
    """Through files: through a pipe, ps2pdf is far slower."""
    if not (peer("sgt-solo") and peer("ps2pdf")):
        return SKIPPED
    with tempfile.TemporaryDirectory() as folder:
        pages, seconds = Path(folder, "book.ps"), 0.0
        for level in LEVELS.values():
            command = [peer("sgt-solo"), "--generate", 200, "--print", "2x3", "--with-solutions", level]
            seconds += timed(command, pages).wall
            seconds += timed([peer("ps2pdf"), pages, pages.with_suffix(".pdf")]).wall
        return seconds


def _row(job: str, seconds: float, against: str, reference: float) -> list[str]:
    return [job, f"{seconds:.2f}", against, f"{reference:.2f}", f"{seconds / reference:.2f}"]


def whole_jobs() -> None:
    first, later = first_and_later()
    small, large = thousand(), build(graded_book(10_000))

    def easy(count: int) -> float:
        return median(lambda: build(book(f"{{difficulty: easy, count: {count}}}")))

    rows = [
        _row("1,000 puzzles, spec to PDF", small, "`sgt-solo` with `ps2pdf`", peer_book()),
        _row(f"10,000 puzzles ({large.megabytes:.0f} MB)", large.wall, "1,000 puzzles", small),
        _row(
            "Ten puzzles",
            easy(10),
            "`import numba`",
            median(lambda: timed([sys.executable, "-c", "import numba"])),
        ),
        _row(
            "90 deals and 15 boards",
            median(lambda: build(book(BONUS)), 3),
            "One puzzle",
            easy(1),
        ),
        _row("The sample book, compiling", first, "A later build", later),
        _row(
            "`--help`",
            median(lambda: timed([*BOOKGEN, "--help"]), 9),
            "A trivial typer program",
            median(lambda: timed([sys.executable, "-c", TRIVIAL_TYPER, "--help"]), 9),
        ),
    ]
    print_table(["Job", "Seconds", "Against", "Seconds", "Ratio"], rows)


def scaling() -> None:
    """The parent's share of the CPU time cannot be spread, so it caps the gain from more cores."""
    extreme = book("{difficulty: extreme, count: 20000, per_page: 6}")
    build(extreme.replace("20000", "2"))
    jobs = {
        "`generate`, 30,000 extreme": ("", ["generate", "--count", 30_000, "--difficulty", "extreme"]),
        "`generate`, 600,000 of any level": ("", ["generate", "--count", 600_000]),
        "A book of 20,000 extreme": (extreme, None),
        "A book of 10,000, beginner to expert": (graded_book(10_000), None),
    }
    rows = []
    for job, (text, command) in jobs.items():
        timings = []
        for workers in (1, 2):
            with project(text) as (spec, out):
                own = spec.with_name("own")
                arguments = [*(command or ["build", spec, "--out", out]), "--workers", workers, "--quiet"]
                timings.append(timed([sys.executable, "-c", _NOTING_OWN_TIME, own, *arguments]))
                share = float(own.read_text()) / timings[-1].cpu
        one, two = (timing.wall for timing in timings)
        rows.append([job, f"{one:.1f}", f"{two:.1f}", f"{one / two:.2f}", f"{share:.0%}"])
    print_table(["Job", "One worker, seconds", "Two workers", "Ratio", "The parent's share"], rows)


def verifying() -> None:
    rows = []
    for job, text in (
        ("10,000 Sudoku", graded_book(10_000)),
        ("105 deals and boards", book(BONUS)),
    ):
        built, checked = built_and_verified(text)
        ratios = (f"{checked.wall / built.wall:.2f}", f"{checked.cpu / built.cpu:.2f}")
        rows.append([job, f"{built.wall:.1f}", f"{checked.wall:.1f}", *ratios])
    print_table(["Book", "Build, seconds", "Verify", "Ratio", "Ratio of CPU time"], rows)


def largest_jobs() -> None:
    jobs = {
        "A book of 100,000 puzzles": build(graded_book(100_000)),
        "The same, one a page": build(graded_book(100_000, per_page=1)),
        "`generate --count 1000000`": timed([*BOOKGEN, "generate", "--count", 1_000_000, "--quiet"]),
    }
    rows = [[job, f"{timing.wall:.1f}", f"{timing.megabytes:.0f}"] for job, timing in jobs.items()]
    print_table(["Job", "Seconds", "Largest process, MB"], rows)

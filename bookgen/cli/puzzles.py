"""Commands that stream puzzles."""

import logging
import sys
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bookgen.cli.console import showing_progress
from bookgen.cli.options import Seed, WorkerCount
from bookgen.cli.running import FAILED
from bookgen.errors import InputError, Problem

log = logging.getLogger(__name__)


class PuzzleFormat(StrEnum):
    LINE = "line"
    CSV = "csv"
    JSONL = "jsonl"


class GradeFormat(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSONL = "jsonl"


KindName = Annotated[
    str | None, typer.Option("--kind", metavar="KIND", help="The kind of puzzle, as in a spec's sections.")
]


def generate(
    count: Annotated[
        int | None, typer.Option(metavar="N", help="How many puzzles. With --from, by default all.")
    ] = None,
    kind: KindName = None,
    difficulty: Annotated[
        str | None,
        typer.Option(metavar="LEVEL", help="beginner, easy, medium, hard, expert, extreme or any."),
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="N", help="Cells along a side, such as 9.")] = None,
    source: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Your own words or puzzles.")
    ] = None,
    variant: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="diagonal, hyper, disjoint, jigsaw, killer or samurai; repeatable."
        ),
    ] = None,
    symmetry: Annotated[
        str | None, typer.Option(metavar="NAME", help="rotational, quarter, mirror, diagonal or none.")
    ] = None,
    clues: Annotated[
        str | None, typer.Option(metavar="RANGE", help="How many givens, such as 28-32.")
    ] = None,
    technique: Annotated[
        str | None, typer.Option(metavar="NAME", help="The hardest step, such as x-wing.")
    ] = None,
    minutes: Annotated[
        str | None, typer.Option(metavar="RANGE", help="How long each takes, such as 9-14.")
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="Any other option of the kind's sections; repeatable."),
    ] = None,
    seed: Seed = None,
    workers: WorkerCount = None,
    form: Annotated[PuzzleFormat, typer.Option("--format", case_sensitive=False)] = PuzzleFormat.LINE,
) -> None:
    """Stream puzzles to standard output."""
    from bookgen.exports.rows import csv_line
    from bookgen.pipeline.standalone.generating import generate_lines, section_for
    from bookgen.puzzles.api.registry import DEFAULT_KIND, KINDS

    options = {
        "difficulty": difficulty,
        "size": size,
        "from": source,
        "variants": variant,
        "symmetry": symmetry,
        "clues": clues,
        "technique": technique,
        "minutes": minutes,
        **dict(map(_key_and_value, option or ())),
    }
    section, count = section_for(kind or DEFAULT_KIND, count, options)
    codec = KINDS[section.kind].codec
    batches = generate_lines(section, count, form, seed, workers)
    if form == PuzzleFormat.CSV:
        print(csv_line(codec.columns))
    elif form == PuzzleFormat.LINE and (left_out := codec.left_out_of_line(section)):
        log.warning("--format line leaves out the %s; use csv or jsonl to get them", left_out)
    done = 0
    # On a terminal the puzzles themselves show the progress.
    with closing(batches), showing_progress(animate=not sys.stdout.isatty()) as progress:
        for lines in batches:
            if lines:
                print("\n".join(lines), flush=True)
            done += len(lines)
            progress(done, count)


def _key_and_value(option: str) -> tuple[str, str]:
    key, equals, value = option.partition("=")
    if not equals:
        raise InputError.of(f"--option {option} has no value", f"write --option {option}=VALUE")
    return key.strip(), value


def grade(
    file: Annotated[str, typer.Argument(metavar="FILE|-", help="Puzzles, or - for standard input.")],
    form: Annotated[GradeFormat, typer.Option("--format", case_sensitive=False)] = GradeFormat.TABLE,
    kind: KindName = None,
    explain: Annotated[bool, typer.Option("--explain", help="Give the steps in plain words.")] = False,
    workers: WorkerCount = None,
) -> None:
    """Count solutions, solve and rate existing puzzles."""
    from bookgen.cli.grades import GradeReport
    from bookgen.fields import MAX_FILE_BYTES
    from bookgen.pipeline.standalone.grading import graded_in_order, only_entries, read_entries
    from bookgen.puzzles.api.registry import DEFAULT_KIND, kind_named
    from bookgen.spec.reading.loading import read_puzzle_file

    expected = kind_named(kind or DEFAULT_KIND)
    data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if file == "-" else read_puzzle_file(Path(file))
    unreadable: list[Problem] = []
    found = read_entries(data, "stdin" if file == "-" else file, expected.name)
    report = GradeReport(form, explain, expected.codec.columns)
    if report.header:
        print(report.header)
    all_unique = True
    with closing(graded_in_order(only_entries(found, unreadable.append), report.show, workers)) as batches:
        for shown in batches:
            rows, complaints = zip(*shown, strict=True)
            print("\n".join(rows), flush=True)
            for complaint in filter(None, complaints):
                log.error("%s", complaint)
                all_unique = False
    if unreadable:
        raise InputError(*unreadable)
    if not all_unique:
        raise typer.Exit(FAILED)

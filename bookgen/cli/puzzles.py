"""Commands that stream Sudoku."""

import logging
import sys
from contextlib import closing
from enum import StrEnum
from functools import partial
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


def generate(
    count: Annotated[int, typer.Option(metavar="N", help="How many puzzles.")],
    difficulty: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL", help="beginner, easy, medium, hard, expert, extreme or any.  [default: any]"
        ),
    ] = None,
    size: Annotated[int, typer.Option(metavar="N", help="4, 6, 8, 9, 12 or 16.")] = 9,
    variant: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="diagonal, hyper, disjoint, jigsaw, killer or samurai; repeatable."
        ),
    ] = None,
    symmetry: Annotated[
        str, typer.Option(metavar="NAME", help="rotational, quarter, mirror, diagonal or none.")
    ] = "rotational",
    clues: Annotated[
        str | None, typer.Option(metavar="RANGE", help="How many givens, such as 28-32.")
    ] = None,
    technique: Annotated[
        str | None, typer.Option(metavar="NAME", help="The hardest step, such as x-wing.")
    ] = None,
    seed: Seed = None,
    workers: WorkerCount = None,
    form: Annotated[PuzzleFormat, typer.Option("--format", case_sensitive=False)] = PuzzleFormat.LINE,
) -> None:
    """Stream puzzles to standard output."""
    from bookgen.pipeline.generating import CSV_HEADER, generate_lines, section_for

    section = section_for(
        count,
        difficulty=difficulty,
        size=size,
        variants=variant,
        symmetry=symmetry,
        clues=clues,
        technique=technique,
    )
    batches = generate_lines(section, count, form, seed, workers)
    if form == PuzzleFormat.CSV:
        print(CSV_HEADER)
    elif form == PuzzleFormat.LINE and {"jigsaw", "killer"} & set(section.variants):
        log.warning("--format line has only the givens; use csv or jsonl to get the regions and cages")
    done = 0
    # On a terminal the puzzles themselves show the progress.
    with closing(batches), showing_progress(animate=not sys.stdout.isatty()) as progress:
        for lines in batches:
            if lines:
                print("\n".join(lines), flush=True)
            done += len(lines)
            progress(done, count)


def grade(
    file: Annotated[str, typer.Argument(metavar="FILE|-", help="Puzzles, or - for standard input.")],
    form: Annotated[GradeFormat, typer.Option("--format", case_sensitive=False)] = GradeFormat.TABLE,
    explain: Annotated[bool, typer.Option("--explain", help="Give the steps in plain words.")] = False,
    workers: WorkerCount = None,
) -> None:
    """Count solutions, solve and rate existing puzzles."""
    from bookgen.cli import grades
    from bookgen.pipeline.grading import graded_in_order, only_entries
    from bookgen.puzzles.sudoku.formats import MAX_BYTES, read_entries
    from bookgen.spec.loading import read_puzzle_file

    data = sys.stdin.buffer.read(MAX_BYTES + 1) if file == "-" else read_puzzle_file(Path(file))
    unreadable: list[Problem] = []
    entries = only_entries(read_entries(data, "stdin" if file == "-" else file), unreadable.append)
    if header := grades.header(form, explain):
        print(header)
    all_unique = True
    with closing(graded_in_order(entries, partial(grades.show, form, explain), workers)) as batches:
        for shown in batches:
            print("\n".join(each.text for each in shown), flush=True)
            for complaint in filter(None, (each.complaint for each in shown)):
                log.error("%s", complaint)
                all_unique = False
    if unreadable:
        raise InputError(*unreadable)
    if not all_unique:
        raise typer.Exit(FAILED)

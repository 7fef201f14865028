"""Grading other people's puzzles."""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar, overload

from bookgen.errors import InputError, Problem
from bookgen.pipeline.chunks import chunks
from bookgen.puzzles.sudoku.formats import read_entries
from bookgen.puzzles.sudoku.formats.validation import flaw_in_form
from bookgen.puzzles.sudoku.puzzle import Entry, Grid
from bookgen.puzzles.sudoku.steps import Grade
from bookgen.workers.choice import open_workers

T = TypeVar("T")


@overload
def grade(puzzles: str | Grid) -> Grade: ...  # type: ignore[overload-overlap]
@overload
def grade(puzzles: Path | Iterable[str | Grid], *, workers: int | None = 0) -> Iterator[Grade]: ...
def grade(
    puzzles: str | Grid | Path | Iterable[str | Grid], *, workers: int | None = 0
) -> Grade | Iterator[Grade]:
    """Count solutions, solve and rate one puzzle, several, or those in a file.

    Text may be in any form that ``bookgen grade`` reads. What cannot be read raises InputError.
    """
    if isinstance(puzzles, str | Grid):
        return next(grade([puzzles]))
    if isinstance(puzzles, Path):
        entries = _read(puzzles.read_bytes(), str(puzzles))
    else:
        entries = (_entry(puzzle, f"puzzle {number}") for number, puzzle in enumerate(puzzles, 1))
    return (graded for some in graded_in_order(entries, _unchanged, workers) for graded in some)


def graded_in_order(
    entries: Iterable[Entry], present: Callable[[str, Grade], T], workers: int | None
) -> Generator[list[T], None, None]:
    """`present` turns each place and grade into the result, in the worker."""
    with open_workers(workers) as pool:
        yield from pool.map(partial(_grade_some, present), chunks(entries))


def _grade_some(present: Callable[[str, Grade], T], entries: list[Entry]) -> list[T]:
    from bookgen.puzzles.sudoku.grading import grade_grids

    grades = grade_grids([entry.grid for entry in entries])
    return [present(entry.place, graded) for entry, graded in zip(entries, grades, strict=True)]


def _unchanged(_place: str, graded: Grade) -> Grade:
    return graded


def _entry(puzzle: str | Grid, name: str) -> Entry:
    if isinstance(puzzle, Grid):
        if flaw := flaw_in_form(puzzle):
            raise InputError(replace(flaw, place=name))
        return Entry(name, puzzle)
    first, *others = _read(puzzle.encode(), name)
    if others:
        raise InputError.of(f"this text holds {len(others) + 1} puzzles", "pass a list of them", place=name)
    return first


def only_entries(found: Iterable[Entry | Problem], refuse: Callable[[Problem], None]) -> Iterator[Entry]:
    for item in found:
        if isinstance(item, Problem):
            refuse(item)
        else:
            yield item


def _read(data: bytes, name: str) -> Iterator[Entry]:
    def refuse(problem: Problem) -> None:
        raise InputError(problem)

    return only_entries(read_entries(data, name), refuse)

"""Grading other people's puzzles."""

import dataclasses
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar, overload

from bookgen.errors import InputError, Problem
from bookgen.fields import within_limit
from bookgen.pipeline.chunks import chunks
from bookgen.puzzles.api.codec import Fields, to_fields
from bookgen.puzzles.api.grade import Entry, Grade
from bookgen.puzzles.api.grader import Grader
from bookgen.puzzles.api.registry import DEFAULT_KIND, KINDS, kind_named
from bookgen.puzzles.api.section import Puzzle
from bookgen.workers.choice import open_workers
from bookgen.workers.pickling import Columns

T = TypeVar("T")

AnyGrade = Grade[Any, Any]
Posed = str | dict[str, Any] | Puzzle | list[list[int]]


@overload
def grade(puzzles: Posed, *, kind: str = DEFAULT_KIND) -> AnyGrade: ...  # type: ignore[overload-overlap]
@overload
def grade(
    puzzles: Path | Iterable[Posed], *, kind: str = DEFAULT_KIND, workers: int | None = 0
) -> Iterator[AnyGrade]: ...
def grade(
    puzzles: Any, *, kind: str = DEFAULT_KIND, workers: int | None = 0
) -> AnyGrade | Iterator[AnyGrade]:
    """Count solutions, solve and rate one puzzle, several, or those in a file.

    A puzzle is text in any form that ``bookgen grade`` reads, a dict of its fields, rows of numbers, or one
    that `generate` made. `kind` is for those that do not say. What cannot be read raises InputError.
    """
    if isinstance(puzzles, Path):
        entries = only_entries(read_entries(puzzles.read_bytes(), str(puzzles), kind), _refuse)
    elif _is_one(puzzles):
        grid = _entry(puzzles, "puzzle 1", kind).grid
        return grader_of(grid).grade([grid])[0]
    else:
        entries = (_entry(puzzle, f"puzzle {number}", kind) for number, puzzle in enumerate(puzzles, 1))
    return (graded for some in graded_in_order(entries, _unchanged, workers) for graded in some)


def read_entries(data: bytes, name: str, kind: str) -> Iterator[Entry[Puzzle] | Problem]:
    """The file is in the forms of `kind`, but for records that name a kind of their own."""
    _check_graded(kind)
    return kind_named(kind).codec.read(within_limit(data, name), name, _posed_if_graded)


def only_entries(
    found: Iterable[Entry[Puzzle] | Problem], refuse: Callable[[Problem], None]
) -> Iterator[Entry[Puzzle]]:
    for item in found:
        if isinstance(item, Problem):
            refuse(item)
        else:
            yield item


def graded_in_order(
    entries: Iterable[Entry[Puzzle]], present: Callable[[str, AnyGrade], T], workers: int | None
) -> Generator[list[T], None, None]:
    """`present` turns each place and grade into the result, in the worker."""
    tasks = (
        ([each.place for each in some], Columns([each.grid for each in some])) for some in chunks(entries)
    )
    with open_workers(workers) as pool:
        yield from pool.map(partial(_grade_some, present), tasks)


def grader_of(puzzle: Puzzle) -> Grader[Any, Any]:
    grader = KINDS[puzzle.kind].grader
    assert grader, "only the puzzles of graded kinds are read"
    return grader


def _grade_some(present: Callable[[str, AnyGrade], T], task: tuple[list[str], list[Puzzle]]) -> list[T]:
    places, grids = task
    runs = (list(run) for _, run in groupby(grids, attrgetter("kind")))
    return list(map(present, places, [graded for run in runs for graded in grader_of(run[0]).grade(run)]))


def _unchanged(_place: str, graded: AnyGrade) -> AnyGrade:
    return graded


def _is_one(puzzles: object) -> bool:
    return isinstance(puzzles, str | dict) or not isinstance(puzzles, Iterable) or _is_rows(puzzles)


def _is_rows(value: object) -> bool:
    first_row = value[0] if isinstance(value, list | tuple) and value else None
    return isinstance(first_row, list | tuple) and not any(
        isinstance(cell, list | tuple) for cell in first_row
    )


def _entry(puzzle: Any, name: str, kind: str) -> Entry[Puzzle]:
    if isinstance(puzzle, str):
        found = list(only_entries(read_entries(puzzle.encode(errors="replace"), name, kind), _refuse))
        if len(found) != 1:
            raise InputError.of(f"this text holds {len(found)} puzzles", "pass a list of them", place=name)
        return found[0]
    try:
        fields = {"kind": kind, **_fields(puzzle)}
        _check_graded(fields["kind"])
        return Entry(name, kind_named(fields["kind"]).codec.posed(fields))
    except InputError as error:
        raise InputError(dataclasses.replace(error.problems[0], place=name)) from None


def _fields(puzzle: Any) -> Fields:
    if isinstance(puzzle, dict):
        return {str(name): value for name, value in puzzle.items()}
    if _is_rows(puzzle):
        return {"givens": [list(row) if isinstance(row, tuple) else row for row in puzzle]}
    if getattr(type(puzzle), "kind", None) in KINDS:
        return to_fields(puzzle)
    raise InputError.of(f"{puzzle!r:.40} is no puzzle", "pass text, a dict of fields, or rows of numbers")


def _check_graded(kind: str) -> None:
    if not kind_named(kind).grader:
        graded = ", ".join(name for name, each in KINDS.items() if each.grader)
        raise InputError.of(f"{kind} is not a graded kind", f"use one of: {graded}")


def _posed_if_graded(fields: Fields) -> Puzzle | None:
    kind = kind_named(fields["kind"])
    return kind.codec.posed(fields) if kind.grader else None


def _refuse(problem: Problem) -> None:
    raise InputError(problem)

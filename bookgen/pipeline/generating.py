"""Sudoku as a stream, outside any book."""

import csv
import io
import json
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any, Literal, TypeVar

from pydantic import ValidationError

from bookgen.errors import InputError, JobError
from bookgen.exports.table import SUDOKU_COLUMNS, sudoku_row
from bookgen.fields import MAX_PUZZLES
from bookgen.pipeline.candidates import Draw, ExhaustedError
from bookgen.puzzles.api.records import fingerprint, fingerprint_of, to_fields
from bookgen.puzzles.sudoku.kind import SUDOKU
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import Level, Sudoku, Variant
from bookgen.rng import derive_seed, fresh_seed
from bookgen.workers.choice import open_workers

T = TypeVar("T")

MAX_STREAMED = 10_000_000
"""Remembering each, so that none repeats, takes about 70 bytes."""


def generate(
    count: int,
    difficulty: Level | Literal["any"] | None = None,
    *,
    size: int = 9,
    variants: Sequence[Variant] = (),
    symmetry: str = "rotational",
    clues: str | int | None = None,
    technique: str | None = None,
    seed: int | None = None,
    workers: int | None = 0,
) -> Iterator[Sudoku]:
    """Graded puzzles, as ``bookgen generate`` makes them. With ``workers=None``, every core is used."""
    section = section_for(
        count,
        difficulty=difficulty,
        size=size,
        variants=variants,
        symmetry=symmetry,
        clues=clues,
        technique=technique,
    )
    return chain.from_iterable(_stream(partial(_graded, None), section, count, seed, workers))


def generate_lines(
    section: SudokuSection, count: int, form: str, seed: int | None, workers: int | None
) -> Generator[list[str], None, None]:
    """Lines a few at a time. The workers write them, which leaves the parent little to do."""
    attempt = _ungraded if form == "line" else partial(_graded, _csv_line if form == "csv" else _json_line)
    return _stream(attempt, section, count, seed, workers)


def section_for(count: int, **options: Any) -> SudokuSection:
    if not 0 < count <= MAX_STREAMED:
        raise InputError.of(f"cannot make {count:,} puzzles", f"ask for 1 to {MAX_STREAMED:,}", ("count",))
    given = {name: value for name, value in options.items() if value is not None}
    if "technique" not in given:
        given.setdefault("difficulty", "any")
    try:
        return SudokuSection.model_validate({**given, "count": min(count, MAX_PUZZLES)})
    except ValidationError as error:
        from bookgen.spec.messages import problems_in

        raise InputError(*problems_in(error)) from None


def csv_line(values: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(values)
    return line.getvalue()


CSV_HEADER = csv_line(SUDOKU_COLUMNS)


def _stream(
    attempt: Callable[[SudokuSection, int, range], Sequence[tuple[int, T] | None]],
    section: SudokuSection,
    count: int,
    seed: int | None,
    workers: int | None,
) -> Generator[list[T], None, None]:
    seed = derive_seed(fresh_seed() if seed is None else seed, section.recipe)
    draw = Draw(partial(attempt, section, seed), SUDOKU.max_misses(section))
    with open_workers(workers, useful=count) as pool:
        try:
            yield from draw.take(count, pool)
        except ExhaustedError as error:
            found = f"found only {error.found:,} different puzzles of the {count:,} asked for"
            raise JobError(f"{found}\n  fix: lower the count, or loosen the options") from None


def _graded(
    write: Callable[[Sudoku], str] | None, section: SudokuSection, seed: int, indices: range
) -> list[tuple[int, Any] | None]:
    from bookgen.puzzles.sudoku.generate.generation import stream_puzzles

    puzzles = stream_puzzles(section, seed, indices)
    return [(fingerprint_of(each), write(each) if write else each) if each else None for each in puzzles]


def _ungraded(section: SudokuSection, seed: int, indices: range) -> list[tuple[int, str] | None]:
    from bookgen.puzzles.sudoku.generate.generation import stream_givens

    found = stream_givens(section, seed, indices)
    return [each and (fingerprint(SUDOKU.name, each[1]), each[0]) for each in found]


def _csv_line(puzzle: Sudoku) -> str:
    return csv_line(sudoku_row(puzzle))


def _json_line(puzzle: Sudoku) -> str:
    return json.dumps(to_fields(puzzle))

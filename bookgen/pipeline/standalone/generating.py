"""Puzzles as a stream, outside any book."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from bookgen.errors import InputError, JobError, Problem
from bookgen.exports.rows import csv_line
from bookgen.fields import MAX_PUZZLES
from bookgen.pipeline.choosing.candidates import Draw, ExhaustedError
from bookgen.pipeline.chunks import chunks
from bookgen.puzzles.api.codec import json_line
from bookgen.puzzles.api.records import fingerprint, fingerprint_of
from bookgen.puzzles.api.registry import DEFAULT_KIND, KINDS, kind_named
from bookgen.puzzles.api.section import Puzzle, Section
from bookgen.rng import derive_seed, fresh_seed
from bookgen.workers.choice import open_workers

T = TypeVar("T")

MAX_STREAMED = 10_000_000
"""Remembering each, so that none repeats, takes about 70 bytes."""


def generate(
    count: int | None = None,
    difficulty: str | None = None,
    *,
    kind: str = DEFAULT_KIND,
    source: object = None,
    seed: int | None = None,
    workers: int | None = 0,
    **options: object,
) -> Iterator[Any]:
    """Puzzles as ``bookgen generate`` makes them. With ``workers=None``, every core is used.

    The options are those of a section of that kind, with `source` for ``from``.
    """
    section, count = section_for(kind, count, {**options, "difficulty": difficulty, "from": source})
    return chain.from_iterable(_stream(_unchanged, section, count, seed, workers))


def generate_lines(
    section: Section, count: int, form: str, seed: int | None, workers: int | None
) -> Generator[list[str], None, None]:
    """Lines a few at a time. The workers write them, which leaves the parent little to do."""
    return _stream({"line": _line, "csv": _csv_line, "jsonl": json_line}[form], section, count, seed, workers)


def section_for(kind_name: str, count: int | None, options: Mapping[str, object]) -> tuple[Section, int]:
    """With its count, which may be more than a book's, or may follow from a file."""
    kind = kind_named(kind_name)
    given = {name: value for name, value in options.items() if value is not None}
    if count is not None:
        if not isinstance(count, int) or not 0 < count <= MAX_STREAMED:
            raise InputError.of(
                f"cannot make {count!r} puzzles", f"ask for 1 to {MAX_STREAMED:,}", ("count",)
            )
        given["count"] = min(count, MAX_PUZZLES)
    try:
        section = kind.section_type.model_validate(kind.stream_options(given), context={"read": _read})
    except ValidationError as error:
        from bookgen.spec.reading.messages import problems_in

        raise InputError(*problems_in(error, kind.section_type)) from None
    return section, count or section.count


def _read(path: Path) -> bytes:
    from bookgen.spec.reading.loading import read_puzzle_file

    return read_puzzle_file(path)


def _stream(
    write: Callable[[Puzzle], T], section: Section, count: int, seed: int | None, workers: int | None
) -> Generator[list[T], None, None]:
    kind = KINDS[section.kind]
    seed = derive_seed(fresh_seed() if seed is None else seed, section.recipe)
    with open_workers(workers, useful=count) as pool:
        if (listed := kind.listed(section)) is not None:
            yield from pool.map(partial(_imported, write, section.kind), chunks(listed[:count]))
            return
        draw = Draw(partial(_attempts, write, section, seed), kind.max_misses(section))
        try:
            yield from draw.take(count, pool)
        except ExhaustedError as error:
            found = f"found only {error.found:,} different puzzles of the {count:,} asked for"
            raise JobError(f"{found}\n  fix: lower the count, or loosen the options") from None


def _attempts(
    write: Callable[[Puzzle], Any], section: Section, seed: int, indices: range
) -> list[tuple[int, Any] | None]:
    kind = KINDS[section.kind]
    if write is _line:
        lines = kind.stream_lines(section, seed, indices)
        return [each and (fingerprint(kind.name, each[1]), each[0]) for each in lines]
    return [each and (fingerprint_of(each), write(each)) for each in kind.stream(section, seed, indices)]


def _imported(write: Callable[[Puzzle], T], kind: str, items: Sequence[Any]) -> list[T]:
    found = KINDS[kind].import_puzzles(items)
    if problems := [each for each in found if isinstance(each, Problem)]:
        raise InputError(*problems)
    return [write(each) for each in found if not isinstance(each, Problem)]


def _unchanged(puzzle: Puzzle) -> Puzzle:
    return puzzle


def _line(puzzle: Puzzle) -> str:
    return KINDS[puzzle.kind].codec.line(puzzle)


def _csv_line(puzzle: Puzzle) -> str:
    codec = KINDS[puzzle.kind].codec
    return csv_line(map(codec.row(puzzle).get, codec.columns))

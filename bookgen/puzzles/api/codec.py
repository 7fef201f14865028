"""A kind's puzzles as text: fields, table rows and lines, in and out."""

import dataclasses
import functools
import io
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from bookgen.errors import InputError, Problem
from bookgen.puzzles.api.grade import Entry
from bookgen.puzzles.api.section import P, Puzzle, Section

Fields = Mapping[str, Any]

OtherKinds = Callable[[Fields], Puzzle | None]
"""Poses a record of another kind, or gives None if that kind is not graded."""

AS_WRITTEN = "keep the fields as bookgen writes them"


class Codec(Generic[P]):
    """The default suits any dataclass of plain values. A kind gives at least a shorter `line`."""

    def __init__(self, puzzle_type: type[P], posed_type: type[Puzzle] | None = None) -> None:
        """`posed_type` has just the fields that set a graded kind's puzzle."""
        self._puzzle_type = puzzle_type
        self._posed_type = posed_type or puzzle_type

    @property
    def columns(self) -> Sequence[str]:
        puzzle_type: Any = self._puzzle_type
        return [field.name for field in dataclasses.fields(puzzle_type)]

    def row(self, puzzle: P) -> dict[str, object]:
        """By column. A puzzle that is only posed lacks some."""
        return {
            name: compact_json(value) if isinstance(value, list | dict) else value
            for name, value in to_fields(puzzle).items()
            if name != "kind"
        }

    def line(self, puzzle: P) -> str:
        """The puzzle without its answer."""
        return json_line(puzzle)

    def left_out_of_line(self, section: Section) -> str:
        """What of this section's puzzles a line cannot hold, if anything."""
        return ""

    def parse_line(self, line: str) -> Puzzle:
        """The reverse of `line`, for a graded kind. Raises InputError."""
        raise InputError.of("this line is not a JSON object", "write the puzzles with --format jsonl")

    def posed(self, fields: Fields) -> Puzzle:
        """Raises InputError. Compiled code trusts its input, so this must check all that it assumes."""
        try:
            return validated(self._posed_type, fields)
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError.of(f"{'.'.join(map(str, first['loc']))}: {first['msg']}", AS_WRITTEN) from None

    def read(self, data: bytes, name: str, other: OtherKinds) -> Iterator[Entry[Puzzle] | Problem]:
        """Each puzzle of a file, or what is wrong with it: one a line, as `line` or as JSON."""
        for number, line in enumerate(io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", "replace"), 1):
            try:
                if grid := line.strip() and self._read_line(line.strip(), other):
                    yield Entry(f"{name}:{number}", grid)
            except InputError as error:
                yield dataclasses.replace(error.problems[0], place=f"{name}:{number}")

    def _read_line(self, line: str, other: OtherKinds) -> Puzzle | None:
        if not line.startswith("{"):
            return self.parse_line(line)
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            raise InputError.of("this is not valid JSON", "write one whole object a line") from None
        own = self._puzzle_type.kind
        return self.posed(fields) if fields.get("kind", own) == own else other(fields)


def to_fields(puzzle: Puzzle) -> dict[str, Any]:
    """As ``edition.json`` and JSON Lines hold it, without the optional fields that are not set."""
    puzzle_type: Any = type(puzzle)
    return {
        "kind": puzzle.kind,
        **_adapter(puzzle_type).dump_python(puzzle, mode="json", exclude=_unset(puzzle)),
    }


def json_line(puzzle: Puzzle, before: Mapping[str, Any] = {}, after: Mapping[str, Any] = {}) -> str:
    """`to_fields` as JSON, between other fields. It is several times quicker to write than to list."""
    puzzle_type: Any = type(puzzle)
    own = _adapter(puzzle_type).serializer.to_json(puzzle, exclude=_unset(puzzle)).decode()
    opening = f"{to_json(before).decode()[:-1]}," if before else "{"
    ending = f",{to_json(after).decode()[1:]}" if after else "}"
    return f'{opening}"kind":"{puzzle.kind}",{own[1:-1]}{ending}'


def _unset(puzzle: Puzzle) -> set[str]:
    puzzle_type: Any = type(puzzle)
    return {name for name in _optional(puzzle_type) if getattr(puzzle, name) is None}


@functools.cache
def _optional(puzzle_type: Any) -> list[str]:
    return [field.name for field in dataclasses.fields(puzzle_type) if field.default is None]


def validated(puzzle_type: Any, fields: Fields) -> Puzzle:
    return _adapter(puzzle_type).validate_python(fields)


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


_adapter: Callable[[Any], TypeAdapter[Puzzle]] = functools.cache(TypeAdapter)

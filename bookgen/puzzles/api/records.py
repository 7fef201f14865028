"""A puzzle as JSON fields, and as the number by which repeats are known."""

import dataclasses
import functools
import hashlib
from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter

from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import Puzzle


def to_fields(puzzle: Puzzle) -> dict[str, Any]:
    fields = {"kind": puzzle.kind, **_adapter(puzzle.kind).dump_python(puzzle, mode="json")}
    for name in _optional_fields(puzzle.kind):
        if fields[name] is None:
            del fields[name]
    return fields


def from_fields(fields: Mapping[str, Any]) -> Puzzle:
    return _adapter(fields["kind"]).validate_python(fields)


def fingerprint(kind: str, identity: str) -> int:
    """64 bits, as SQLite keeps them. A collision would only pass over a puzzle that was in fact new."""
    return int.from_bytes(hashlib.blake2b(f"{kind} {identity}".encode(), digest_size=8).digest(), signed=True)


def fingerprint_of(puzzle: Puzzle) -> int:
    return fingerprint(puzzle.kind, KINDS[puzzle.kind].identity(puzzle))


@functools.cache
def _adapter(kind: str) -> TypeAdapter[Puzzle]:
    return TypeAdapter(KINDS[kind].puzzle_type)


@functools.cache
def _optional_fields(kind: str) -> list[str]:
    return [field.name for field in dataclasses.fields(KINDS[kind].puzzle_type) if field.default is None]

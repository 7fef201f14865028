"""A puzzle of any kind from its stored fields, and the number by which repeats are known."""

import hashlib

from bookgen.puzzles.api.codec import Fields, validated
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import Puzzle


def from_fields(fields: Fields) -> Puzzle:
    return validated(KINDS[fields["kind"]].puzzle_type, fields)


def fingerprint(kind: str, identity: str) -> int:
    """64 bits, as SQLite keeps them. A collision would only pass over a puzzle that was in fact new."""
    return int.from_bytes(hashlib.blake2b(f"{kind} {identity}".encode(), digest_size=8).digest(), signed=True)


def fingerprint_of(puzzle: Puzzle) -> int:
    return fingerprint(puzzle.kind, KINDS[puzzle.kind].identity(puzzle))

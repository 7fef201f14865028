"""The last step of making a puzzle whose search and checker are separate."""

from collections.abc import Callable

from bookgen.errors import JobError
from bookgen.puzzles.api.section import P


def proved(puzzle: P, fault_of: Callable[[P], str | None]) -> P:
    """A fault here is a bug in the search, so it stops the job instead of being passed over."""
    if fault := fault_of(puzzle):
        raise JobError(f"a {puzzle.kind} puzzle failed its check before printing: {fault}")
    return puzzle

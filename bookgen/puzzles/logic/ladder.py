"""A kind's techniques in the order that a solver tries them, and the levels that they make."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bookgen.puzzles.api.grade import Level


class Technique(NamedTuple):
    name: str
    tenths: int
    """Its rating. A long chain adds a few tenths."""
    from_size: int = 0
    """In a smaller grid, its pattern always comes with a simpler one."""


@dataclass(frozen=True)
class Ladder:
    techniques: Sequence[Technique]
    """Their ratings never fall."""
    ceilings: Mapping[Level, int]
    """The highest rating of each level, in tenths, from the easiest up."""

    @property
    def ratings(self) -> dict[str, int]:
        return {technique.name: technique.tenths for technique in self.techniques}

    def level_of(self, tenths: int) -> Level:
        """What the ladder cannot finish is extreme."""
        return next((level for level, ceiling in self.ceilings.items() if tenths <= ceiling), "extreme")

    def ceiling_below(self, level: Level) -> int:
        """That of the next easier level, or 0."""
        own = self.ceilings.get(level)
        return max((each for each in self.ceilings.values() if own is None or each < own), default=0)

    def up_to(self, level: Level, size: int) -> list[str]:
        """What a puzzle of this level may need."""
        ceiling = self.ceilings[level]
        return [each.name for each in self.techniques if each.tenths <= ceiling and each.from_size <= size]

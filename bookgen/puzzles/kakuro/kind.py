"""Kakuro as a kind of puzzle."""

import functools
from collections.abc import Sequence

from bookgen.puzzles.api.player import Player
from bookgen.puzzles.api.presenter import Presenter
from bookgen.puzzles.api.reader import Reader
from bookgen.puzzles.kakuro.codec import KakuroCodec
from bookgen.puzzles.kakuro.grader import KakuroGrader
from bookgen.puzzles.kakuro.puzzle import Kakuro, Sums
from bookgen.puzzles.kakuro.scale import LADDER
from bookgen.puzzles.kakuro.section import MIN_SIDE, KakuroSection
from bookgen.puzzles.logic.kind import LogicKind

_MAX_MISSES = 400
"""At every size and level on offer, about one attempt in five succeeds, or more."""


class KakuroKind(LogicKind[KakuroSection, Kakuro]):
    name = "kakuro"
    section_type = KakuroSection
    puzzle_type = Kakuro
    ladder = LADDER
    codec: KakuroCodec = KakuroCodec(Kakuro, Sums)
    grader: KakuroGrader = KakuroGrader()

    @functools.cached_property
    def presenter(self) -> Presenter[KakuroSection, Kakuro]:
        from bookgen.puzzles.kakuro.draw.presenter import KakuroPresenter

        return KakuroPresenter(self)

    @functools.cached_property
    def reader(self) -> Reader[KakuroSection, Kakuro]:
        from bookgen.puzzles.kakuro.readback import KakuroReader

        return KakuroReader()

    @property
    def player(self) -> Player[KakuroSection, Kakuro]:
        from bookgen.puzzles.kakuro.player import KakuroPlayer

        return KakuroPlayer(self)

    def generate(self, section: KakuroSection, seed: int, indices: range) -> Sequence[Kakuro | None]:
        return self.grader.engine.generate(section, seed, indices)

    def stream_lines(
        self, section: KakuroSection, seed: int, indices: range
    ) -> Sequence[tuple[str, str] | None]:
        lines = (
            made and self.codec.line(made[0]) for made in self.grader.engine.drafts(section, seed, indices)
        )
        return [(line, line) if line else None for line in lines]

    def options_of(self, puzzle: Kakuro) -> dict[str, object]:
        """Only its size, since a puzzle from a file may be harder than any section of that size."""
        return {"size": f"{max(puzzle.columns, MIN_SIDE)}x{max(puzzle.rows, MIN_SIDE)}"}

    def max_misses(self, section: KakuroSection) -> int:
        return _MAX_MISSES


KAKURO = KakuroKind()

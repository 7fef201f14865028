"""Match-3, as the registry sees it."""

import functools
from collections.abc import Sequence

from bookgen.puzzles.api.kind import Kind
from bookgen.puzzles.api.player import Player
from bookgen.puzzles.api.presenter import Presenter
from bookgen.puzzles.api.proof import proved
from bookgen.puzzles.api.reader import Reader
from bookgen.puzzles.match3.codec import Match3Codec
from bookgen.puzzles.match3.models import EMPTY, TILES, Match3, Match3Section
from bookgen.rng import candidate_random


class Match3Kind(Kind[Match3Section, Match3]):
    name = Match3.kind
    has_kernels = False
    section_type = Match3Section
    puzzle_type = Match3
    codec = Match3Codec(Match3)

    @functools.cached_property
    def presenter(self) -> Presenter[Match3Section, Match3]:
        from bookgen.puzzles.match3.presenter import Match3Presenter

        return Match3Presenter()

    @functools.cached_property
    def reader(self) -> Reader[Match3Section, Match3]:
        from bookgen.puzzles.match3.readback import Match3Reader

        return Match3Reader()

    @functools.cached_property
    def player(self) -> Player[Match3Section, Match3]:
        from bookgen.puzzles.match3.player import Match3Player

        return Match3Player(self)

    def generate(self, section: Match3Section, seed: int, indices: range) -> list[Match3 | None]:
        from bookgen.puzzles.match3 import check, search

        attempts = (search.attempt(section, candidate_random(seed, index)) for index in indices)
        return [puzzle and proved(puzzle, check.fault) for puzzle in attempts]

    def max_misses(self, section: Match3Section) -> int:
        return 600

    def options_of(self, puzzle: Match3) -> dict[str, object]:
        size = {"rows": len(puzzle.board), "columns": len(puzzle.board[0]), "tiles": len(TILES)}
        return {
            "mode": puzzle.mode,
            **size,
            **({"moves": len(puzzle.swaps)} if puzzle.mode == "clear" else {}),
        }

    def effort(self, puzzle: Match3) -> float:
        return len(puzzle.swaps)

    def identity(self, puzzle: Match3) -> str:
        """The same for a board's mirror image, for other symbols, and for a pile moved sideways."""
        columns = ["".join(column).strip(EMPTY) for column in zip(*puzzle.board, strict=True)]
        return min(_relettered("/".join(order).strip("/")) for order in (columns, columns[::-1]))

    def faults(self, puzzles: Sequence[Match3]) -> list[str | None]:
        from bookgen.puzzles.match3.check import fault

        return [fault(puzzle) for puzzle in puzzles]


def _relettered(text: str) -> str:
    kinds = "".join(dict.fromkeys(filter(str.isalpha, text)))
    return text.translate(str.maketrans(kinds, TILES[: len(kinds)]))


MATCH3 = Match3Kind()

"""Futoshiki as a kind of puzzle."""

import functools

from bookgen.puzzles.api.player import Player
from bookgen.puzzles.api.presenter import Presenter
from bookgen.puzzles.api.reader import Reader
from bookgen.puzzles.futoshiki.codec import FutoshikiCodec
from bookgen.puzzles.futoshiki.grader import FutoshikiGrader
from bookgen.puzzles.futoshiki.puzzle import Futoshiki, Signs
from bookgen.puzzles.futoshiki.scale import LADDER
from bookgen.puzzles.futoshiki.section import FutoshikiSection
from bookgen.puzzles.latin.square.kind import LatinKind


class FutoshikiKind(LatinKind[FutoshikiSection, Futoshiki]):
    name = "futoshiki"
    section_type = FutoshikiSection
    puzzle_type = Futoshiki
    ladder = LADDER
    codec = FutoshikiCodec(Futoshiki, Signs)
    grader = FutoshikiGrader()

    @functools.cached_property
    def presenter(self) -> Presenter[FutoshikiSection, Futoshiki]:
        from bookgen.puzzles.futoshiki.presenter import FutoshikiPresenter

        return FutoshikiPresenter(self)

    @functools.cached_property
    def reader(self) -> Reader[FutoshikiSection, Futoshiki]:
        from bookgen.puzzles.futoshiki.readback import FutoshikiReader

        return FutoshikiReader()

    @property
    def player(self) -> Player[FutoshikiSection, Futoshiki]:
        from bookgen.puzzles.futoshiki.player import FutoshikiPlayer

        return FutoshikiPlayer(self)


FUTOSHIKI = FutoshikiKind()

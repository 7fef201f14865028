"""A plain Latin square in the browser."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, cast

from bookgen.graphics.marks import Figure, Ink, Path
from bookgen.puzzles.api.grid_player import Board, Clues, Rule
from bookgen.puzzles.api.player import PlayContext
from bookgen.puzzles.api.section import View
from bookgen.puzzles.latin.shape import latin_square
from bookgen.puzzles.latin.square.kind import LatinKind
from bookgen.puzzles.latin.square.presenter import LatinPresenter, Metrics
from bookgen.puzzles.latin.square.section import S
from bookgen.puzzles.logic.graded import P
from bookgen.puzzles.logic.grid import shade
from bookgen.puzzles.logic.player import LogicPlayer
from bookgen.words import Words

_BOARD = 320.0
"""In points. The drawing is scaled to the screen, so this sets only the weight of its lines."""


class LatinPlayer(LogicPlayer[S, P]):
    kind: LatinKind[S, P]
    headroom = 0.0

    @abstractmethod
    def rules_of(self, puzzle: P, words: Words) -> Sequence[Rule]: ...

    def board(self, section: S, context: PlayContext) -> Board:
        size, geometry = section.size, self._metrics(section, context).geometry
        marks = [
            shade(range(size * size), geometry, Ink.PAPER),
            *self._presenter.backdrop(geometry, context.draw.style),
        ]
        return Board(
            rows=size,
            columns=size,
            digits=size,
            backdrop=Figure(geometry.width, geometry.height, marks),
            margin=geometry.margin,
            cell=geometry.cell,
            gap=geometry.gap,
            groups=[house.cells for house in latin_square(size).houses],
            each_digit=size,
            headroom=self.headroom,
        )

    def clues(self, puzzle: P, section: S, context: PlayContext) -> Clues:
        grid: Any = puzzle
        metrics = self._metrics(section, context)
        paths = [
            mark
            for mark in self._presenter.clues(grid, metrics, context.draw.style)
            if isinstance(mark, Path)
        ]
        lines = Figure(metrics.geometry.width, metrics.geometry.height, paths)
        return Clues(grid.givens, self.rules_of(puzzle, context.draw.words), lines=lines)

    @property
    def _presenter(self) -> LatinPresenter[S, P]:
        return cast(LatinPresenter[S, P], self.kind.presenter)

    def _metrics(self, section: S, context: PlayContext) -> Metrics:
        presenter, style = self._presenter, context.draw.style
        cell = round(presenter.largest_cell(section.size, _BOARD, style))
        return presenter.metrics(presenter.geometry(section.size, cell, style), style, View.PUZZLE)

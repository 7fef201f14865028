"""What the two presenters share: a grid above its text, and an answer.

The room is planned for the largest grid and the longest text that a section could have. Each puzzle then
takes the largest cells that its own leave room for, in the type that was planned.
"""

import math
from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from bookgen.errors import InputError
from bookgen.graphics.marks import MM, Face, Figure, Ink, Mark, Paint, Placed, Style, Tint
from bookgen.graphics.outlines import arrow
from bookgen.puzzles.api.presenter import DrawContext, Fit, Presenter
from bookgen.puzzles.api.section import View
from bookgen.puzzles.crossword.draw import grid
from bookgen.puzzles.crossword.models import G, given_rows
from bookgen.puzzles.crossword.sections import PlacedSection
from bookgen.puzzles.wordlists.models import WordList
from bookgen.words import Words

T = TypeVar("T", bound=PlacedSection)

_LARGEST_CELL = {View.PUZZLE: 42.0, View.ANSWER: 26.0}
_COMFORTABLE_CELL = {View.PUZZLE: 23.0, View.ANSWER: 9.0}
_TYPE_SIZES = (14.0, 13.0, 12.0, 11.0, 10.0, 9.0, 8.0, 7.0)
_COMFORTABLE_TYPE = 10.0
_CELL_TO_TYPE = 2.0
_WIDEST = 620.0
_GAP = 1.2
"""Between the grid and the text, as a share of the type size."""
_SLACK = 1e-6


class _Sizes(NamedTuple):
    cell: float
    type: float
    height: float


class PlacedPresenter(Presenter[T, G]):
    text_name: str
    """What a refusal calls the text under the grid."""

    @abstractmethod
    def text(self, puzzle: G, width: float, size: float, context: DrawContext) -> Figure:
        """The clues or the words."""

    @abstractmethod
    def text_height(
        self, section: T, listed: WordList, width: float, size: float, context: DrawContext
    ) -> float:
        """The most that `text` takes for any puzzle of this list. Infinite if it is too narrow."""

    @abstractmethod
    def inscriptions(self, puzzle: G, cell: float, style: Style) -> list[Mark]:
        """What the unsolved grid has in its cells."""

    def least_cell(self, view: View, style: Style) -> float:
        return max(13.0 if view is View.PUZZLE else 8.0, 1.1 * style.min_type)

    def longest_label(self, section: T, words: Words) -> str:
        titles = [listed.title for listed in section.word_lists]
        # A title a little shorter than the longest may still be wider.
        return max(self.heading(section, words), *(f"{title}MM" for title in titles), key=len)

    def fit(self, section: T, view: View, width: float, height: float, context: DrawContext) -> Fit:
        least = self.least_cell(view, context.style)
        lists = sorted(section.word_lists, key=lambda each: -len("".join(each.words + each.clues)))
        side = max(map(section.side, lists))
        cell = min(min(width, height) / grid.span(side), _LARGEST_CELL[view])
        if cell < least:
            raise InputError.of(
                f"a grid of {side} by {side} is too large, even with cells of {least / MM:.1f} mm"
            )
        if view is View.ANSWER:
            return Fit(cell * grid.span(side), cell * grid.span(side), cell, cell >= _COMFORTABLE_CELL[view])

        width, smallest = min(width, _WIDEST), _type_sizes(context.style)[-1]

        def text_height(listed: WordList, size: float) -> float:
            return self.text_height(section, listed, width, size, context)

        needs = []
        for listed in lists:
            needs.append(
                least * grid.span(section.side(listed)) + _GAP * smallest + text_height(listed, smallest)
            )
            if needs[-1] > height:
                named = f" of {listed.title!r}" if listed.title else ""
                raise InputError.of(
                    f"the {self.text_name}{named} do not fit under a grid of {section.side(listed)} rows, "
                    f"even in {smallest:g}-point type; use fewer words, or a smaller size"
                )
        side = section.side(lists[0])
        sizes = _sizes(
            side,
            side,
            width,
            height,
            lambda size: text_height(lists[0], size),
            least,
            _type_sizes(context.style),
        )
        comfortable = sizes.cell >= _COMFORTABLE_CELL[view] and sizes.type >= _COMFORTABLE_TYPE
        return Fit(width, max(sizes.height, *needs), sizes.cell, comfortable)

    def draw(self, puzzle: G, section: T, view: View, fit: Fit, context: DrawContext) -> Figure:
        rows, style = puzzle.grid, context.style
        if view is View.ANSWER:
            cell = _largest_cell(rows, fit.width, fit.height, view)
            board = self.solved(puzzle, cell, style)
            return Figure(fit.width, board.height, [Placed(board, (fit.width - board.width) / 2)])
        cell, size, height = _sizes(
            len(rows),
            len(rows[0]),
            fit.width,
            fit.height,
            lambda size: self.text(puzzle, fit.width, size, context).height,
            self.least_cell(view, style),
            _type_sizes(style, fit.cell / _CELL_TO_TYPE + _SLACK),
        )
        *inside, frame = self.unsolved(puzzle, cell, style).marks
        wide, high = grid.span(len(rows[0])) * cell, grid.span(len(rows)) * cell
        text, left = self.text(puzzle, fit.width, size, context), (fit.width - wide) / 2
        marks = [
            Placed(Figure(wide, high, inside), left),
            Placed(text, (fit.width - text.width) / 2, high + _GAP * size),
            Placed(Figure(wide, high, [frame]), left),
        ]
        return Figure(fit.width, height, marks)

    def sample(
        self, puzzle: G, section: T, side: float, washes: Sequence[Tint | None], context: DrawContext
    ) -> Figure | None:
        """The grid alone, begun."""
        rows, style = puzzle.grid, context.style
        cell = side / grid.span(max(len(rows), len(rows[0])))
        if cell < self.least_cell(View.ANSWER, style):
            return None
        longest = sorted(puzzle.entries, key=lambda entry: -len(entry.letters))[:3]
        begun = given_rows(rows, longest, " ")
        ground = next(filter(None, washes), Ink.SHADE)
        return _filled(rows, cell, grid.letters(begun, cell, Face.GIVEN, Ink.TEXT, style), ground)

    def unsolved(self, puzzle: G, cell: float, style: Style) -> Figure:
        return _filled(puzzle.grid, cell, self.inscriptions(puzzle, cell, style))

    def solved(self, puzzle: G, cell: float, style: Style) -> Figure:
        return _filled(puzzle.grid, cell, grid.letters(puzzle.grid, cell, Face.SOLVED, Ink.SOLVED, style))

    def example(self, puzzle: G, context: DrawContext, width: float) -> Figure | None:
        """A tiny puzzle beside its answer, above its text."""
        style, across = context.style, grid.span(len(puzzle.grid[0]))
        least = self.least_cell(View.PUZZLE, style)
        cell = min(width / (2 * across + 1), max(least, 24.0))
        if cell < least:
            return None
        left, right = self.unsolved(puzzle, cell, style), self.solved(puzzle, cell, style)
        width, size = (2 * across + 1) * cell, max(style.min_type, 9.0)
        text, top = self.text(puzzle, width, size, context), left.height + 0.6 * size
        middle = arrow(left.width + 0.18 * cell, left.width + 0.82 * cell, left.height / 2, 0.36 * cell)
        marks: list[Mark] = [Placed(left), middle, Placed(right, left.width + cell), Placed(text, 0, top)]
        return Figure(width, top + text.height, marks) if text.width <= width else None


def _filled(rows: Sequence[str], cell: float, marks: Sequence[Mark], ground: Paint = Ink.SHADE) -> Figure:
    empty = grid.empty_grid(rows, cell, ground)
    return Figure(empty.width, empty.height, [*empty.marks, *marks, grid.frame(rows, cell)])


def _largest_cell(rows: Sequence[str], width: float, height: float, view: View) -> float:
    return min(width / grid.span(len(rows[0])), height / grid.span(len(rows)), _LARGEST_CELL[view])


def _type_sizes(style: Style, largest: float = math.inf) -> list[float]:
    sizes = [size for size in _TYPE_SIZES if size >= style.min_type] or [style.min_type]
    return [size for size in sizes if size <= largest] or sizes[-1:]


def _sizes(
    rows: int,
    columns: int,
    width: float,
    height: float,
    text_height: Callable[[float], float],
    least_cell: float,
    type_sizes: Sequence[float],
) -> _Sizes:
    """The largest type that leaves the cells in proportion to it, or else the smallest."""
    widest = min(width / grid.span(columns), _LARGEST_CELL[View.PUZZLE])
    for size in type_sizes:
        below = _GAP * size + text_height(size)
        cell = min(widest, (height - below) / grid.span(rows))
        if cell + _SLACK >= max(least_cell, min(_CELL_TO_TYPE * size, widest)):
            break
    return _Sizes(cell, size, cell * grid.span(rows) + below)

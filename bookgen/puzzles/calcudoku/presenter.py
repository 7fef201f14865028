"""Calcudoku as a book prints it: heavy walls round the cages, each with its clue in the first cell."""

import itertools
import math
from collections.abc import Sequence

from bookgen.graphics.cells import outline
from bookgen.graphics.marks import Face, Mark, Path, Pen, Style, Text, Tint, polyline
from bookgen.puzzles.api.grade import Hint
from bookgen.puzzles.api.section import View
from bookgen.puzzles.calcudoku.grader import cage_at, cage_name
from bookgen.puzzles.calcudoku.puzzle import MAX_PRODUCT, OPERATIONS, Cage, Cages, Calcudoku, Operation
from bookgen.puzzles.calcudoku.section import CalcudokuSection
from bookgen.puzzles.calcudoku.walkthrough import CalcudokuWalkthrough
from bookgen.puzzles.latin.square.presenter import LatinPresenter, Metrics
from bookgen.puzzles.logic.grid import FIGURE_HEIGHT, Geometry, shade
from bookgen.words import Words

# Type sizes, as shares of a cell.
_DIGIT, _LABELLED_DIGIT, _LARGEST_DIGIT, _LABEL = 0.68, 0.56, 0.82, 0.25
_MIN_CELL, _SMALL_CELL = 8.0, 20.0
_LESSON_LABEL = "888×"
_NAMES = dict(zip(OPERATIONS, ("add", "subtract", "multiply", "divide", "equal"), strict=True))

_EXAMPLES = {
    "+-*/": ("4:_a_aa_3ba_3a3,s1d4s1a8m2a11a2", "3412432121341243"),
    "+-": ("4:_a_aa_3ba_3a3,a7s3s1a8a4a11a2", "3412432121341243"),
    "*/": ("4:aa_aa_a_a_a_5a,m6d4d3m32m6d2a4m3", "2314142332414132"),
    "+": ("4:aa_b__a_3a__a__a,a7a5a3a9a5a3a4a4", "1423321423414132"),
    "*": ("4:_a_aa_3ba_3a3,m12m4m2m18m2m48a2", "3412432121341243"),
}
"""By the operations that they use."""


class CalcudokuPresenter(LatinPresenter[CalcudokuSection, Calcudoku]):
    walkthrough = CalcudokuWalkthrough

    def metrics(
        self, geometry: Geometry, style: Style, view: View, section: CalcudokuSection | None = None
    ) -> Metrics:
        """An answer does without its clues where they would not fit."""
        cell, least, pad = geometry.cell, style.min_type, _pad(geometry, style)
        widest = style.text_width(_widest_cage(section).label if section else _LESSON_LABEL, Face.STRONG, 1)
        label = min(max(_LABEL * cell, least), (cell - 1.6 * pad) / widest)
        top = pad + (FIGURE_HEIGHT + 0.2) * label
        digit = min(max(_LABELLED_DIGIT * cell, least), (cell - top - pad) / (FIGURE_HEIGHT + 0.1))
        if view is View.ANSWER and min(label, digit / 1.6) < least:
            return Metrics(
                geometry, max(_DIGIT * cell, least), cell >= _MIN_CELL and least <= _LARGEST_DIGIT * cell
            )
        drop = max(0.06 * cell, top + 0.1 * digit - (cell - FIGURE_HEIGHT * digit) / 2)
        return Metrics(geometry, digit, min(label, digit) >= least, label, top, drop)

    def backdrop(self, geometry: Geometry, style: Style) -> list[Mark]:
        start, end = geometry.margin, geometry.width - geometry.margin
        places = [start + step * geometry.cell for step in range(1, geometry.rows)]
        lines = [
            line
            for at in places
            for line in (polyline((start, at), (end, at)), polyline((at, start), (at, end)))
        ]
        return [Path(tuple(lines), Pen.CELL)]

    def clues(self, grid: Cages, metrics: Metrics, style: Style) -> list[Mark]:
        geometry, pad = metrics.geometry, _pad(metrics.geometry, style)
        walls = [
            wall
            for cage in grid.cages
            for wall in outline(cage.cells, grid.size, geometry.cell, geometry.margin)
        ]
        marks: list[Mark] = [Path(tuple(walls), _wall_pen(geometry))]
        for cage in grid.cages if metrics.label else ():
            x, y = geometry.corner(cage.cells[0])
            marks.append(
                Text(cage.label, x + pad, y + pad + FIGURE_HEIGHT * metrics.label, metrics.label, Face.STRONG)
            )
        return marks

    def rule_texts(self, sections: Sequence[CalcudokuSection], words: Words) -> list[str]:
        examples = [words(f"calcudoku_rule_{_NAMES[sign]}") for sign in _operations(sections)]
        return [
            words("calcudoku_rule"),
            " ".join([*examples, words("calcudoku_rule_equal")]),
            words("calcudoku_rule_repeat"),
        ]

    def example_for(self, sections: Sequence[CalcudokuSection]) -> tuple[str, str]:
        return next(example for used, example in _EXAMPLES.items() if set(used) <= set(_operations(sections)))

    def place_of(self, hint: Hint, puzzle: Calcudoku, words: Words) -> str:
        if hint.start is None or not hint.technique.startswith("cage"):
            return super().place_of(hint, puzzle, words)
        return cage_name(cage_at(puzzle, hint.start), puzzle.size, words)

    def longest_place(self, section: CalcudokuSection, words: Words) -> str:
        return cage_name(_widest_cage(section), section.size, words)

    def tints(self, puzzle: Calcudoku, geometry: Geometry, washes: Sequence[Tint | None]) -> list[Mark]:
        tinted = zip(puzzle.cages, itertools.cycle(washes))
        return [shade(cage.cells, geometry, wash) for cage, wash in tinted if wash]


def _operations(sections: Sequence[CalcudokuSection]) -> list[Operation]:
    return [sign for sign in OPERATIONS if any(sign in section.operations for section in sections)]


def _wall_pen(geometry: Geometry) -> Pen:
    return Pen.SMALL_BOX if geometry.cell < _SMALL_CELL else Pen.BOX


def _pad(geometry: Geometry, style: Style) -> float:
    """From a cell's edge to its clue."""
    return style.pen_width(_wall_pen(geometry)) / 2 + max(0.8, 0.055 * geometry.cell)


def _widest_cage(section: CalcudokuSection) -> Cage:
    """No clue in the section is longer. Neighbours differ, so at most every other digit is the largest."""
    digits = [section.size - index % 2 for index in range(section.largest_cage)]
    if "*" in section.operations:
        return Cage("*", int("8" * len(str(min(math.prod(digits), MAX_PRODUCT)))), (0,))
    return Cage("+", 88, (0,))

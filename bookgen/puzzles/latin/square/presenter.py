"""Printing a plain Latin square: fitting it, its digits, its hints and the diagrams of its lessons."""

import functools
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from bookgen.errors import InputError
from bookgen.graphics.marks import (
    MM,
    Face,
    Figure,
    Ink,
    Mark,
    Pen,
    Placed,
    Style,
    Tint,
)
from bookgen.puzzles.api.grade import Candidate, Hint, technique_key
from bookgen.puzzles.api.presenter import DrawContext, Fit, HintRoom, HintText, Lesson
from bookgen.puzzles.api.section import View
from bookgen.puzzles.latin.shape import BLANK, DIGITS, latin_square
from bookgen.puzzles.latin.square.kind import house_name
from bookgen.puzzles.latin.square.section import S
from bookgen.puzzles.latin.square.walkthrough import LatinWalkthrough
from bookgen.puzzles.logic.examples import Example
from bookgen.puzzles.logic.explanation import cell_name
from bookgen.puzzles.logic.graded import P
from bookgen.puzzles.logic.grid import STRIP, Geometry, Ring, numbered, shade, written
from bookgen.puzzles.logic.hints import cell_key, hint_room, hint_text
from bookgen.puzzles.logic.pencil import Pencil
from bookgen.puzzles.logic.presenter import LogicPresenter
from bookgen.words import Words

_MIN_WRITING_CELL = 5 * MM
_RULES_SIDE = 126.0
_LESSON_CELLS = (4.6, 5.4, 6.4)
"""In type sizes: the first in which the pencil marks are legible is used."""

_WITHOUT_BOXES = "last-cell hidden-single-line naked-single naked-pair hidden-pair naked-triple hidden-triple"
"""Techniques whose usual lessons speak of boxes."""


class Metrics(NamedTuple):
    geometry: Geometry
    digit: float
    """Its type size."""
    legible: bool
    label: float = 0.0
    """The type size of what stands at the top of a cell, if anything does."""
    top: float = 0.0
    """The room that it takes."""
    drop: float = 0.0
    """How far below its cell's middle a digit is."""


class LatinPresenter(LogicPresenter[S, P]):
    walkthrough: type[LatinWalkthrough[Any]]
    gap = 0.0
    """Between cells, as a share of one."""

    @abstractmethod
    def metrics(self, geometry: Geometry, style: Style, view: View, section: S | None = None) -> Metrics:
        """With no section, for a lesson."""

    @abstractmethod
    def backdrop(self, geometry: Geometry, style: Style) -> list[Mark]:
        """The lines that every puzzle of a size has."""

    @abstractmethod
    def clues(self, grid: Any, metrics: Metrics, style: Style) -> list[Mark]: ...

    @abstractmethod
    def rule_texts(self, sections: Sequence[S], words: Words) -> list[str]: ...

    @abstractmethod
    def example_for(self, sections: Sequence[S]) -> tuple[str, str]:
        """The line of a 4x4 puzzle to show beside the rules, and its solution."""

    def place_of(self, hint: Hint, puzzle: Any, words: Words) -> str:
        """Where a hint says to look, if its step has no house."""
        return house_name(
            (hint.cell if hint.start is None else hint.start) // puzzle.size, puzzle.size, words
        )

    def longest_place(self, section: S, words: Words) -> str:
        return max((house_name(house, section.size, words) for house in (0, section.size)), key=len)

    def rows_and_columns(self, section: S) -> tuple[int, int]:
        return section.size, section.size

    def technique_text(self, name: str, words: Words) -> str:
        return words(f"{'latin_' if name in _WITHOUT_BOXES.split() else ''}{technique_key(name)}_text")

    def walk_through(self, example: Example, grid: Any, words: Words) -> str:
        if form := self.walkthrough.forms.get(example.step.technique):
            return self.walkthrough(example, grid, words).text(form)
        return super().walk_through(example, grid, words)

    def shares(self, technique: str) -> bool:
        return technique in LatinWalkthrough.forms

    def reminder_text(self, techniques: str, words: Words) -> str:
        return words("latin_reminder", techniques=techniques)

    def geometry(self, size: int, cell: float, style: Style) -> Geometry:
        return Geometry(size, size, cell, style.pen_width(Pen.BOX) / 2, self.gap * cell)

    def largest_cell(self, size: int, side: float, style: Style) -> float:
        return (side - style.pen_width(Pen.BOX)) / (size + (size - 1) * self.gap)

    def fit(self, section: S, view: View, width: float, height: float, context: DrawContext) -> Fit:
        style = context.style
        cell = self.largest_cell(section.size, min(width, height), style)
        metrics = self.metrics(self.geometry(section.size, cell, style), style, view, section)
        if not metrics.legible or (view is View.PUZZLE and cell < _MIN_WRITING_CELL):
            purpose = (
                "to write in" if metrics.legible else f"for their contents in {style.min_type:g} pt type"
            )
            raise InputError.of(f"the cells would be {max(cell, 0) / MM:.1f} mm wide, too small {purpose}")
        # The cells fill with pencil marks, and small grids are for small children.
        roomy = max({4: 14, 5: 12.5}.get(section.size, 10.8) * MM / (1 + self.gap / 2), 2.4 * style.min_type)
        if view is View.ANSWER:
            roomy = max(5 * MM / (1 + self.gap / 2), 1.45 * style.min_type)
        return Fit(metrics.geometry.width, metrics.geometry.height, cell, cell >= roomy)

    def draw(self, puzzle: P, section: S, view: View, fit: Fit, context: DrawContext) -> Figure:
        style = context.style
        metrics = self.metrics(self.geometry(section.size, fit.cell, style), style, view, section)
        return self.board(puzzle, puzzle.solution if view is View.ANSWER else "", metrics, style)

    def sample(
        self, puzzle: P, section: S, side: float, washes: Sequence[Tint | None], context: DrawContext
    ) -> Figure | None:
        """Nobody writes on a cover, so its cells need only be legible."""
        style = context.style
        geometry = self.geometry(section.size, self.largest_cell(section.size, side, style), style)
        metrics = self.metrics(geometry, style, View.PUZZLE, section)
        under = self.tints(puzzle, geometry, washes)
        return self.board(puzzle, "", metrics, style, under) if metrics.legible else None

    def tints(self, puzzle: P, geometry: Geometry, washes: Sequence[Tint | None]) -> list[Mark]:
        """Of a sample, in the cover's colours."""
        return []

    def board(
        self, grid: Any, values: str, metrics: Metrics, style: Style, under: Sequence[Mark] = ()
    ) -> Figure:
        """The puzzle, with whatever `values` adds to its givens."""
        geometry = metrics.geometry
        added = (
            value if given == BLANK else BLANK for given, value in zip(grid.givens, values, strict=False)
        )
        marks = [
            *under,
            Placed(_shared_backdrop(self, geometry, style)),
            *self.clues(grid, metrics, style),
            *_digits(grid.givens, metrics, Face.GIVEN, Ink.TEXT),
            *_digits("".join(added), metrics, Face.SOLVED, Ink.SOLVED),
        ]
        return Figure(geometry.width, geometry.height, marks)

    def rules(self, sections: Sequence[S], context: DrawContext) -> list[Lesson]:
        words, sizes = context.words, {section.size for section in sections}
        first = words("latin_rule", size=min(sizes)) if len(sizes) == 1 else words("latin_rule_any_size")
        paragraphs = [" ".join([first, *(own := self.rule_texts(sections, words))[:1]]), *own[1:]]
        paragraphs.append(words("logic_no_guessing"))
        diagram = functools.partial(self._draw_rules, sections, context.style)
        return [Lesson(self.name(words), paragraphs, diagram, words("latin_rule_example"))]

    def hint_room(self, section: S, words: Words) -> HintRoom:
        size, place = section.size, self.longest_place(section, words)
        cell = cell_name(0, size, words, cell_key(size))
        return hint_room(section.difficulty, self.techniques_of(section), size, place, cell, words)

    def hints(self, puzzle: P, section: S, words: Words) -> list[HintText]:
        size, texts = section.size, []
        for hint in puzzle.hints:
            place = (
                self.place_of(hint, puzzle, words)
                if hint.house is None
                else house_name(hint.house, size, words)
            )
            texts.append(
                hint_text(hint, size, place, cell_name(hint.cell, size, words, cell_key(size)), words)
            )
        return texts

    def draw_example(self, example: Example, grid: Any, style: Style, width: float) -> Figure | None:
        step, values = example.step, example.position.values
        lines = [house.cells for house in latin_square(grid.size).houses]
        if step.technique == "naked-single":
            houses = {cell for line in lines if step.cells[0] in line for cell in line}
        else:
            houses = {cell for house in step.houses for cell in lines[house]}
        widest = self.largest_cell(grid.size, width - STRIP * style.min_type, style)
        shown = _shown_candidates(example, houses)
        for roomy in _LESSON_CELLS:
            cell = min(roomy * max(style.min_type, 7.0) / (1 + self.gap / 2), widest)
            metrics = self.metrics(geometry := self.geometry(grid.size, cell, style), style, View.PUZZLE)
            pencil = (
                Pencil(shown, geometry, geometry.margin, max(metrics.top, geometry.margin)) if shown else None
            )
            if metrics.legible and (not pencil or pencil.type_size >= style.min_type):
                break
        else:
            return None
        over = pencil.marks(step) if pencil else []
        if step.placement and not pencil:
            at, digit = step.placement
            ring = Ring.below(metrics.top, geometry, metrics.digit, style)
            found = (BLANK * at + DIGITS[digit - 1]).ljust(len(values), BLANK)
            within = metrics._replace(digit=ring.digit, drop=ring.drop)
            over = [ring.path(at, geometry), *_digits(found, within, Face.SOLVED, Ink.SOLVED)]
        layers = ((houses, Ink.SHADE), (step.cells, Ink.DEEP_SHADE))
        under = [shade(cells, geometry, ink) for cells, ink in layers if cells]
        return numbered([*self.board(grid, values, metrics, style, under).marks, *over], geometry, style)

    def _draw_rules(self, sections: Sequence[S], style: Style, width: float) -> Figure | None:
        line, solution = self.example_for(sections)
        cell = self.largest_cell(4, min(width, max(_RULES_SIDE, 12 * style.min_type)), style)
        metrics = self.metrics(self.geometry(4, cell, style), style, View.PUZZLE)
        return (
            self.board(self.kind.codec.parse_line(line), solution, metrics, style)
            if metrics.legible
            else None
        )


@functools.lru_cache(maxsize=256)
def _shared_backdrop(presenter: LatinPresenter[Any, Any], geometry: Geometry, style: Style) -> Figure:
    return Figure(geometry.width, geometry.height, presenter.backdrop(geometry, style), shared=True)


def _shown_candidates(example: Example, houses: set[int]) -> list[Candidate]:
    """A one-digit pattern's digit everywhere, or else all candidates of the cells involved.

    A digit that is found is clearer with none.
    """
    step = example.step
    if step.placement:
        return []
    every = [
        Candidate(cell, digit) for cell, digits in enumerate(example.position.candidates) for digit in digits
    ]
    if len(step.houses) > 1:
        return [each for each in every if each.digit in step.digits]
    involved = {*step.cells, *(each.cell for each in step.eliminations)}
    return [
        each
        for each in every
        if each.cell in involved or (each.cell in houses and "hidden" in step.technique)
    ]


def _digits(digits: str, metrics: Metrics, face: Face, ink: Ink) -> list[Mark]:
    return written(digits.replace(BLANK, " "), metrics.geometry, metrics.digit, face, ink, metrics.drop)

"""A book as the game's data. The game gets houses, cages and finished drawings, and no solutions."""

import functools
import hashlib
import math
from typing import Any

from bookgen.edition import Printed
from bookgen.exports.pictures import bordered, first_fit
from bookgen.graphics.marks import Figure, Ink, Path
from bookgen.graphics.symbols import Form, symbol
from bookgen.layout.page.style import BookStyle
from bookgen.layout.plan.book import Plan
from bookgen.layout.plan.sections import SectionPlan
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import Puzzle, Section, View
from bookgen.puzzles.sudoku.draw.backdrop import backdrop, fill_cells, own_lines
from bookgen.puzzles.sudoku.draw.glyphs import alphabet, spoken
from bookgen.puzzles.sudoku.draw.metrics import Metrics, metrics_of
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import Sudoku, Variant
from bookgen.puzzles.sudoku.shape import BOXES, shape_of
from bookgen.render.svg import SvgPainter

Data = dict[str, Any]

# Drawings are scaled to the screen. These sizes, in points, set their proportions.
_BOARD, _MIN_CELL, _SHAPE = 320.0, 32.0, 14.0
_BONUS_ROOMS = ((400.0, 560.0), (640.0, 900.0), (2000.0, 2800.0))


class Levels:
    """All drawings go through one painter, so the page defines each glyph and empty board once."""

    def __init__(self, plan: Plan, style: BookStyle) -> None:
        self.painter = SvgPainter(style)
        self._plan = plan
        self._setting = DrawContext(style, plan.context.words)
        self._bonus_fit = functools.cache(
            lambda index, view: first_fit(plan.sections[index].section, view, _BONUS_ROOMS, self._setting)
        )

    def section(self, planned: SectionPlan) -> Data:
        section = planned.section
        lessons = KINDS[section.kind].presenter.rules([section], self._setting)
        data: Data = {"title": planned.title, "rules": [[each.title, *each.paragraphs] for each in lessons]}
        if isinstance(section, SudokuSection):
            data["board"] = self._houses(section) | self._symbols(section) | self._lines(section)
        return data

    def puzzle(self, printed: Printed) -> Data:
        puzzle, section = printed.puzzle, self._plan.sections[printed.section].section
        presenter = KINDS[section.kind].presenter
        label, stars, _ = presenter.caption(puzzle, section, self._setting.words)
        posed = (
            self._sudoku(puzzle, section)
            if isinstance(puzzle, Sudoku)
            else self._bonus(puzzle, section, printed.section)
        )
        # Progress is kept under this name, so it follows a puzzle that a rebuild gives another number.
        identity = (puzzle.givens, puzzle.regions, puzzle.cages) if isinstance(puzzle, Sudoku) else puzzle
        name = hashlib.blake2b(repr(identity).encode(), digest_size=6).hexdigest()
        data = {
            "id": name,
            "number": printed.number,
            "section": printed.section,
            "label": label,
            "stars": stars,
        }
        return data | posed

    def _houses(self, section: SudokuSection) -> Data:
        shape = shape_of(section.size, section.variants)
        # A jigsaw's regions come with each puzzle.
        houses = [house for house in shape.houses if house.kind != "box" or "jigsaw" not in section.variants]
        extras = [
            {"name": self._setting.words(f"game_{house.kind}", number=house.number), "cells": house.cells}
            for house in houses
            if house.kind in ("diagonal", "window", "group")
        ]
        return {
            "size": shape.size,
            "side": shape.side,
            "houses": [house.cells for house in houses],
            "extras": extras,
        }

    def _symbols(self, section: SudokuSection) -> Data:
        """For each digit: its key, its name, and its markup as a given and as the player's entry."""
        keys = list(alphabet(section.size, section.symbols))
        given, entered = keys, keys
        if section.symbols == "shapes":
            given, entered = self._shapes(section.size, "solid"), self._shapes(section.size, "outline")
        names = list(spoken(section.size, section.symbols, self._setting.words))
        return {"keys": keys, "names": names, "given": given, "entered": entered}

    def _shapes(self, size: int, form: Form) -> list[str]:
        figures = [symbol(index, _SHAPE, self._setting.style, form) for index in range(size)]
        return [f'<svg viewBox="{_view_box(each)}">{self.painter.markup(each)}</svg>' for each in figures]

    def _lines(self, section: SudokuSection) -> Data:
        size, shape = section.size, shape_of(section.size, section.variants)
        metrics = self._metrics(size, section.variants)
        empty = backdrop(size, section.variants, metrics)
        paper = Figure(empty.width, empty.height, [fill_cells(shape.cells, shape.side, metrics, Ink.PAPER)])
        lengths: Data = {
            "side": shape.side,
            "margin": metrics.margin / metrics.extent,
            "keys-in-row": size if size <= 9 else size // 2,
            "keys-in-block": BOXES[size][1],
            "marks-in-row": math.ceil(math.sqrt(size)),
        }
        if metrics.cages:
            lengths |= {
                "sum-pad": metrics.cages.pad / metrics.cell,
                "sum-size": metrics.cages.size / metrics.cell,
            }
        lines = self.painter.markup(paper) + self.painter.markup(empty)
        return {"viewBox": _view_box(empty), "lines": lines, "lengths": lengths}

    def _metrics(self, size: int, variants: tuple[Variant, ...]) -> Metrics:
        return metrics_of(max(_MIN_CELL, _BOARD // size), size, variants, self._setting.style)

    def _sudoku(self, puzzle: Sudoku, section: Section) -> Data:
        hint = KINDS[section.kind].presenter.hint(puzzle, section, self._setting.words)
        data: Data = {"givens": puzzle.givens, "hint": hint}
        if puzzle.regions:
            houses = shape_of(puzzle.size, puzzle.variants, puzzle.regions).houses
            data["regions"] = [house.cells for house in houses if house.kind == "region"]
        if puzzle.cages:
            data["cages"] = [{"sum": cage.sum, "cells": cage.cells} for cage in puzzle.cages]
        metrics = self._metrics(puzzle.size, puzzle.variants)
        # The game sets the sums itself, to show which of them are broken.
        if paths := [
            mark for mark in own_lines(puzzle, metrics, self._setting.style) if isinstance(mark, Path)
        ]:
            data["lines"] = self.painter.markup(Figure(metrics.extent, metrics.extent, paths))
        return data

    def _bonus(self, puzzle: Puzzle, section: Section, index: int) -> Data:
        presenter = KINDS[section.kind].presenter
        views = {"picture": View.PUZZLE} | ({"answer": View.ANSWER} if presenter.has_answers(section) else {})
        data = {}
        for name, view in views.items():
            figure = bordered(
                presenter.draw(puzzle, section, view, self._bonus_fit(index, view), self._setting)
            )
            data[name] = {"viewBox": _view_box(figure), "markup": self.painter.markup(figure)}
        return data


def _view_box(figure: Figure) -> str:
    return f"0 0 {figure.width:g} {figure.height:g}"

"""Sudoku in the browser."""

import functools
from collections import Counter
from collections.abc import Sequence
from pathlib import Path as FilePath

from bookgen.graphics.marks import Figure, Ink, Mark, Path, Placed, Style
from bookgen.puzzles.api.grade import ExplainedStep
from bookgen.puzzles.api.grid_player import Board, Clues, GridPlayer, Rule
from bookgen.puzzles.api.player import Data, PlayContext
from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.logic.grid import shade
from bookgen.puzzles.sudoku.draw.backdrop import backdrop, own_lines
from bookgen.puzzles.sudoku.draw.glyphs import alphabet, drawn, rings, spoken
from bookgen.puzzles.sudoku.draw.metrics import Metrics, metrics_of
from bookgen.puzzles.sudoku.explain.explanation import argue
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.options.symbols import Symbols, Word, is_drawn
from bookgen.puzzles.sudoku.puzzle import Grid, Sudoku
from bookgen.puzzles.sudoku.shape import shape_of
from bookgen.puzzles.sudoku.spelling import marked_row, spelling
from bookgen.words import Words

# Drawings are scaled to the screen. These sizes, in points, set their proportions.
_BOARD, _MIN_CELL, _SHAPE_CELL = 320.0, 32.0, 21.875
_HEADROOM = {"killer": 0.3, "disjoint": 0.26}


class SudokuPlayer(GridPlayer[SudokuSection, Sudoku]):
    script = FilePath(__file__).parent / "web" / "sudoku.js"

    def board(self, section: SudokuSection, context: PlayContext) -> Board:
        shape, metrics = shape_of(section.size, section.variants), _metrics(section, context)
        marks: list[Mark] = [shade(shape.cells, metrics.geometry, Ink.PAPER)]
        rows_through = Counter(cell for house in shape.houses if house.kind == "row" for cell in house.cells)
        if shared := [cell for cell, count in rows_through.items() if count > 1]:
            marks.append(shade(shared, metrics.geometry, Ink.SHADE))
        marks.append(Placed(backdrop(section.size, section.variants, metrics)))
        # A jigsaw's regions come with each puzzle.
        houses = [house for house in shape.houses if house.kind != "box" or "jigsaw" not in section.variants]
        return Board(
            rows=shape.side,
            columns=shape.side,
            digits=shape.size,
            backdrop=Figure(metrics.extent, metrics.extent, marks),
            margin=metrics.margin,
            cell=metrics.cell,
            groups=[house.cells for house in houses],
            each_digit=len(shape.cells) // shape.size,
            headroom=max((_HEADROOM.get(variant, 0.0) for variant in section.variants), default=0.0),
        )

    def section(self, section: SudokuSection, context: PlayContext) -> Data:
        words, size = context.draw.words, section.size

        def shapes(given: bool) -> list[Data]:
            return [
                context.drawing(_face(section.symbols, at, context.draw.style, given)) for at in range(size)
            ]

        data = super().section(section, context)
        data["keys"] = list(alphabet(size, section.symbols))
        data["extras"] = [
            {"name": words(f"game_{house.kind}", number=house.number), "cells": house.cells}
            for house in shape_of(size, section.variants).houses
            if house.kind in ("diagonal", "window", "group")
        ]
        if is_drawn(section.symbols):
            data["names"] = spoken(size, section.symbols, words)
            data["shapes"] = {"given": shapes(given=True), "entered": shapes(given=False)}
        return data

    def clues(self, puzzle: Sudoku, section: SudokuSection, context: PlayContext) -> Clues:
        metrics = _metrics(section, context)
        cages = [
            Rule("+", cage.cells, cage.sum, label=str(cage.sum), distinct=True) for cage in puzzle.cages or ()
        ]
        houses = shape_of(puzzle.size, puzzle.variants, puzzle.regions).houses
        regions = [house.cells for house in houses if house.kind == "region"]
        paths = [mark for mark in own_lines(puzzle, metrics, context.draw.style) if isinstance(mark, Path)]
        paths += rings(marked_row(puzzle, section.symbols), metrics)
        lines = Figure(metrics.extent, metrics.extent, paths) if paths else None
        return Clues(spelling(puzzle, section.symbols).givens, cages, regions, lines)

    def answer(self, puzzle: Sudoku, section: SudokuSection, words: Words) -> Data:
        return super().answer(spelling(puzzle, section.symbols), section, words)

    def solution(self, puzzle: Sudoku) -> str:
        return puzzle.solution

    def steps(self, puzzle: Sudoku, section: SudokuSection, words: Words) -> Sequence[ExplainedStep]:
        from bookgen.puzzles.sudoku.solver import steps_of

        empty = Grid(size=puzzle.size, variants=puzzle.variants, givens="", regions=puzzle.regions)
        return [_explained(step, empty, section.symbols, words) for step in steps_of(puzzle)]

    def goal(self, section: SudokuSection, context: PlayContext) -> str:
        variants = [context.draw.words(f"sudoku_rule_{variant}") for variant in section.variants]
        spelt = [context.draw.words("sudoku_rule_word")] * isinstance(section.symbols, Word)
        return " ".join([*(variants or [super().goal(section, context)]), *spelt])

    def saved_as(self, puzzle: Sudoku) -> str:
        return repr((puzzle.givens, puzzle.regions, puzzle.cages))


@functools.lru_cache(maxsize=8192)  # The same singles come up in puzzle after puzzle.
def _explained(step: Step, empty: Grid, symbols: Symbols, words: Words) -> ExplainedStep:
    """In the section's own symbols. A single's house lights up, since its cell would give it away."""
    houses = shape_of(empty.size, empty.variants, empty.regions).houses
    lit = houses[step.houses[0]].cells if step.houses and len(step.cells) == 1 else step.cells
    text = argue(step, empty, words, spoken(empty.size, symbols, words))
    return ExplainedStep(step.technique, text, lit, step.placement, step.eliminations)


def _face(symbols: Symbols, index: int, style: Style, given: bool) -> Figure:
    """In the room of a given, since the page scales every face to its cell."""
    room, figure = (drawn(symbols, index, _SHAPE_CELL, style, each) for each in (True, given))
    border = (room.width - figure.width) / 2
    return Figure(room.width, room.height, [Placed(figure, border, border)])


def _metrics(section: SudokuSection, context: PlayContext) -> Metrics:
    cell = max(_MIN_CELL, _BOARD // section.size)
    return metrics_of(cell, section.size, section.variants, context.draw.style)

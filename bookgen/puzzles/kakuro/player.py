"""Kakuro in the browser."""

from bookgen.graphics.marks import Figure, Ink, Path, rectangle
from bookgen.puzzles.api.grid_player import Board, Clues, Rule
from bookgen.puzzles.api.player import PlayContext
from bookgen.puzzles.kakuro.draw import board
from bookgen.puzzles.kakuro.explanation import run_name
from bookgen.puzzles.kakuro.puzzle import Kakuro
from bookgen.puzzles.kakuro.section import KakuroSection
from bookgen.puzzles.logic.player import LogicPlayer

_CELL = 36.0


class KakuroPlayer(LogicPlayer[KakuroSection, Kakuro]):
    def board(self, section: KakuroSection, context: PlayContext) -> Board:
        geometry = board.measure(section.rows, section.columns, _CELL, context.draw.style).geometry
        paper = Path((rectangle(0, 0, geometry.width, geometry.height),), fill=Ink.PAPER)
        backdrop = Figure(geometry.width, geometry.height, [paper])
        return Board(section.rows, section.columns, 9, backdrop, geometry.margin, geometry.cell)

    def clues(self, puzzle: Kakuro, section: KakuroSection, context: PlayContext) -> Clues:
        words, metrics = (
            context.draw.words,
            board.measure(puzzle.rows, puzzle.columns, _CELL, context.draw.style),
        )
        rules = [
            Rule("+", run.cells, run.sum, name=run_name(run, puzzle.columns, words), distinct=True)
            for run in puzzle.runs
        ]
        return Clues(puzzle.givens, rules, lines=board.draw_board(puzzle, "", metrics))

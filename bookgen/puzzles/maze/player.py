"""Mazes in the browser."""

from pathlib import Path

from bookgen.puzzles.api.player import Data, PlayContext, Player
from bookgen.puzzles.maze.draw import Canvas, canvas_for, label_size, maze_figure
from bookgen.puzzles.maze.models import Maze, MazeSection
from bookgen.puzzles.maze.presenter import door_labels
from bookgen.words import Words

_WIDTH = 380.0
"""About a phone's, so that lines and labels are drawn for their size there."""


class MazePlayer(Player[MazeSection, Maze]):
    script = Path(__file__).parent / "web" / "maze.js"

    def section(self, section: MazeSection, context: PlayContext) -> Data:
        """In the units of the picture."""
        canvas, grid = _canvas(section, context), section.grid
        return {
            "cell": round(canvas.cell, 2),
            "centres": [[round(number, 1) for number in canvas.at(centre)] for centre in grid.centres],
        }

    def puzzle(self, puzzle: Maze, section: MazeSection, context: PlayContext) -> Data:
        labels = door_labels(context.draw.words)
        figure = maze_figure(puzzle, _canvas(section, context), context.draw.style, labels)
        ends = {"entrance": puzzle.route[0], "exit": puzzle.route[-1]}
        return {"picture": context.drawing(figure), "passages": puzzle.passages, **ends}

    def answer(self, puzzle: Maze, section: MazeSection, words: Words) -> Data:
        return {"route": puzzle.route}


def _canvas(section: MazeSection, context: PlayContext) -> Canvas:
    cell = _WIDTH / max(section.grid.width, 0.75 * section.grid.height)
    return canvas_for(section.grid, cell, label_size(cell, context.draw.style))

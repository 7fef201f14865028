"""Mazes in a book: their room, captions, levels and rules."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from importlib import resources

from pydantic import TypeAdapter

from bookgen.graphics.marks import LARGE_PRINT_TYPE, MM, Figure, Ink, Placed, Tint
from bookgen.puzzles.api.grade import LEVELS, Level, level_name
from bookgen.puzzles.api.presenter import Caption, CoverInfo, DrawContext, Lesson
from bookgen.puzzles.api.section import View
from bookgen.puzzles.api.sheets import Band, Sheet, SheetPresenter
from bookgen.puzzles.maze.draw import canvas_for, label_size, maze_figure
from bookgen.puzzles.maze.models import Maze, MazeSection
from bookgen.words import Words

_MIN_CELL = {View.PUZZLE: 3 * MM, View.ANSWER: 1.3 * MM}
_COMFORTABLE_CELL = {View.PUZZLE: 6.5 * MM, View.ANSWER: 1.7 * MM}
_LARGEST_CELL = {View.PUZZLE: 22 * MM, View.ANSWER: 10 * MM}
_LARGE_PRINT_GROWTH = 1.5
_CHILDREN: dict[Level, float] = {"beginner": 1.7, "easy": 1.3}
"""How much wider a comfortable corridor is at the levels that a crayon may be used on."""
_SAMPLE_CELL = 2.6


class MazePresenter(SheetPresenter[MazeSection, Maze]):
    def heading(self, section: MazeSection, words: Words) -> str:
        return words("maze_heading", name=_name(section, words), level=level_name(section.difficulty, words))

    def caption(self, puzzle: Maze, section: MazeSection, words: Words) -> Caption:
        return Caption.of_level(puzzle.difficulty, words)

    def longest_label(self, section: MazeSection, words: Words) -> str:
        return level_name(section.difficulty, words)

    def levels(
        self, sections: Sequence[MazeSection], words: Words, listed: Sequence[Maze] | None = None
    ) -> list[tuple[Caption, str]]:
        levels = sorted({section.difficulty for section in sections}, key=LEVELS.index)
        return [(Caption.of_level(level, words), words(f"maze_level_{level}")) for level in levels]

    def cell_range(self, view: View, context: DrawContext) -> tuple[float, float]:
        return _MIN_CELL[view] * _growth(context), _LARGEST_CELL[view]

    def too_large(self, section: MazeSection, view: View, context: DrawContext) -> str:
        least = self.cell_range(view, context)[0] / MM
        return f"a maze of size {section.size} is too large, even with corridors of {least:.1f} mm"

    def sheets(
        self, section: MazeSection, view: View, cell: float, width: float, context: DrawContext
    ) -> Iterator[Sheet[Maze]]:
        style, posed = context.style, view is View.PUZZLE
        canvas = canvas_for(section.grid, cell, label_size(cell, style) if posed else 0)
        labels = door_labels(context.words) if posed else ()
        floor = Ink.SHADE if posed and style.color else None
        wide, high = canvas.size
        band = Band[Maze](
            high, lambda maze: [Placed(maze_figure(maze, canvas, style, labels, not posed, floor))]
        )
        growth = max(_growth(context), _CHILDREN.get(section.difficulty, 1))
        yield Sheet(wide, [band], cell >= growth * _COMFORTABLE_CELL[view])

    def rules(self, sections: Sequence[MazeSection], context: DrawContext) -> list[Lesson]:
        words, example = context.words, _examples()[sections[0].shape]
        paragraphs = [words("maze_rules"), words("maze_rules_tip")]
        return [Lesson(words("maze_title"), paragraphs, partial(_example, example, context))]

    def cover_info(self, section: MazeSection, words: Words) -> CoverInfo:
        oddity = int(section.shape != "square" or bool(section.mask_cells))
        return CoverInfo(words("maze_title"), _name(section, words), words("maze_promise"), oddity)

    def sample(
        self,
        puzzle: Maze,
        section: MazeSection,
        side: float,
        washes: Sequence[Tint | None],
        context: DrawContext,
    ) -> Figure | None:
        return _within(puzzle, side, _SAMPLE_CELL, context, floor=next(filter(None, washes), None))


def door_labels(words: Words) -> tuple[str, str]:
    return words("maze_start"), words("maze_finish")


def _growth(context: DrawContext) -> float:
    return _LARGE_PRINT_GROWTH if context.style.min_type >= LARGE_PRINT_TYPE else 1


def _name(section: MazeSection, words: Words) -> str:
    return words("maze_title_shaped" if section.mask_cells else f"maze_title_{section.shape}")


@cache
def _examples() -> dict[str, Maze]:
    """Stored, so that planning a book needs no search."""
    lines = (resources.files(__package__) / "examples.jsonl").read_bytes().splitlines()
    return {maze.shape: maze for maze in map(TypeAdapter(Maze).validate_json, lines)}


def _example(maze: Maze, context: DrawContext, width: float) -> Figure | None:
    return _within(maze, min(width, 130.0), _MIN_CELL[View.PUZZLE] * _growth(context), context, solved=True)


def _within(
    maze: Maze,
    side: float,
    least: float,
    context: DrawContext,
    solved: bool = False,
    floor: Tint | None = None,
) -> Figure | None:
    """In a square, with no labels, or None if its cells would be under `least`."""
    cell = side / max(maze.grid.width, maze.grid.height)
    while cell >= least:
        if max((canvas := canvas_for(maze.grid, cell)).size) <= side:
            return maze_figure(maze, canvas, context.style, solved=solved, floor=floor)
        cell *= 0.98
    return None

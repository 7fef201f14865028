"""Sudoku as a book prints it."""

import math
from collections.abc import Sequence

from bookgen.errors import InputError
from bookgen.graphics.marks import MM, Figure, Placed, Style, Tint
from bookgen.puzzles.api.grade import LEVELS, Level, level_name
from bookgen.puzzles.api.presenter import (
    Caption,
    CoverInfo,
    DrawContext,
    Fit,
    HintRoom,
    HintText,
    Lesson,
    Presenter,
)
from bookgen.puzzles.api.section import View
from bookgen.puzzles.logic.explanation import technique_name
from bookgen.puzzles.sudoku.draw.board import draw_board
from bookgen.puzzles.sudoku.draw.glyphs import KEY_HEIGHT, KEY_TYPE, rings, spoken, symbol_key
from bookgen.puzzles.sudoku.draw.metrics import measure, metrics_of
from bookgen.puzzles.sudoku.draw.names import CLASSIC_SIZE, level_caption, puzzle_name
from bookgen.puzzles.sudoku.draw.rules import rules
from bookgen.puzzles.sudoku.draw.sample import draw_sample
from bookgen.puzzles.sudoku.draw.teaching import technique_lessons, techniques_of, unrated
from bookgen.puzzles.sudoku.explain.hints import hint_room, hint_texts
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.options.symbols import Word, is_drawn
from bookgen.puzzles.sudoku.puzzle import Sudoku
from bookgen.puzzles.sudoku.shape import shape_of
from bookgen.puzzles.sudoku.spelling import marked_row, spelling
from bookgen.words import Words, listed

_MIN_WRITING_CELL = 4 * MM


class SudokuPresenter(Presenter[SudokuSection, Sudoku]):
    def heading(self, section: SudokuSection, words: Words) -> str:
        name = puzzle_name(words, None if section.size == CLASSIC_SIZE else section.size, section.variants)
        if section.technique:
            technique = technique_name(section.technique, words, section.size)
            return words("sudoku_heading_technique", name=name, technique=technique)
        if section.difficulty != "any":
            return words("sudoku_heading", name=name, level=level_name(section.difficulty, words))
        return name

    def fit(
        self, section: SudokuSection, view: View, width: float, height: float, context: DrawContext
    ) -> Fit:
        side = shape_of(section.size, section.variants).side
        key = KEY_HEIGHT if _has_key(section, view) else 0.0
        metrics = measure(section.size, section.variants, width, height * side / (side + key), context.style)
        if not metrics.legible or (view is View.PUZZLE and metrics.cell < _MIN_WRITING_CELL):
            raise InputError.of(_too_small(section, metrics.cell, context.style, metrics.legible))
        if (
            key
            and isinstance(section.symbols, Word)
            and KEY_TYPE * metrics.cell < 0.9 * context.style.min_type
        ):
            raise InputError.of(_too_small(section, metrics.cell, context.style, legible=False))
        comfortable = metrics.cell >= _comfortable_cell(section, view, context.style)
        return Fit(metrics.extent, metrics.extent + key * metrics.cell, metrics.cell, comfortable)

    def draw(
        self, puzzle: Sudoku, section: SudokuSection, view: View, fit: Fit, context: DrawContext
    ) -> Figure:
        style = context.style
        metrics = metrics_of(fit.cell, puzzle.size, puzzle.variants, style)
        puzzle = spelling(puzzle, section.symbols)
        solution = puzzle.solution if view is View.ANSWER else None
        board = draw_board(puzzle, metrics, style, solution, section.symbols)
        if marked := marked_row(puzzle, section.symbols):
            board = Figure(board.width, board.height, [*board.marks, *rings(marked, metrics)])
        if not _has_key(section, view):
            return board
        key = symbol_key(puzzle.size, section.symbols, metrics, style)
        return Figure(board.width, board.height + key.height, [*board.marks, Placed(key, 0, board.height)])

    def caption(self, puzzle: Sudoku, section: SudokuSection, words: Words) -> Caption:
        return level_caption(puzzle.difficulty, words, puzzle.variants, math.ceil(puzzle.minutes))

    def longest_label(self, section: SudokuSection, words: Words) -> str:
        return max(
            (level_caption(level, words, section.variants).label for level in _levels(section)), key=len
        )

    def rules(self, sections: Sequence[SudokuSection], context: DrawContext) -> list[Lesson]:
        return rules(sections, context)

    def levels(
        self, sections: Sequence[SudokuSection], words: Words, listed: Sequence[Sudoku] | None = None
    ) -> list[tuple[Caption, str]]:
        possible = {level for section in unrated(sections, listed) for level in _levels(section)}
        levels = sorted(possible | {puzzle.difficulty for puzzle in listed or ()}, key=LEVELS.index)
        return [(level_caption(level, words), words(f"level_{level}_meaning")) for level in levels]

    def techniques(
        self, sections: Sequence[SudokuSection], listed: Sequence[Sudoku] | None, context: DrawContext
    ) -> list[Lesson]:
        return technique_lessons(sections, listed, context)

    def reminder(self, titles: Sequence[str], words: Words) -> list[Lesson]:
        text = words("sudoku_reminder", techniques=listed(titles, words))
        return [Lesson(words("logic_reminder", name=puzzle_name(words)), [text])]

    def hint_room(self, section: SudokuSection, words: Words) -> HintRoom:
        names = spoken(section.size, section.symbols, words)
        techniques = [each.name for each in techniques_of(section)]
        return hint_room(_levels(section)[-1], techniques, section.size, section.variants, words, names)

    def hints(self, puzzle: Sudoku, section: SudokuSection, words: Words) -> list[HintText]:
        return hint_texts(
            spelling(puzzle, section.symbols), words, spoken(section.size, section.symbols, words)
        )

    def cover_info(self, section: SudokuSection, words: Words) -> CoverInfo:
        name = puzzle_name(words, None if section.size == CLASSIC_SIZE else section.size, section.variants)
        # The more cells, the less of a grid shows in a thumbnail.
        side = shape_of(section.size, section.variants).side
        # Of the variants, a jigsaw is the one that looks different at a glance.
        oddity = (
            len(section.variants) * (1 if section.variants == ("jigsaw",) else 2)
            if side == CLASSIC_SIZE
            else side
        )
        return CoverInfo(words("cover_keyword"), name, words("cover_one_solution"), oddity)

    def sample(
        self,
        puzzle: Sudoku,
        section: SudokuSection,
        side: float,
        washes: Sequence[Tint | None],
        context: DrawContext,
    ) -> Figure | None:
        return draw_sample(spelling(puzzle, section.symbols), section.symbols, side, washes, context.style)


def _levels(section: SudokuSection) -> Sequence[Level]:
    """The levels that the section's puzzles may have."""
    return LEVELS if section.difficulty == "any" else [section.difficulty]


def _has_key(section: SudokuSection, view: View) -> bool:
    return section.symbols not in ("digits", "letters") and view is View.PUZZLE


def _comfortable_cell(section: SudokuSection, view: View, style: Style) -> float:
    killer = "killer" in section.variants
    if view is View.ANSWER:
        return max(2.7 * style.min_type, 7 * MM) if killer else max(1.45 * style.min_type, 5 * MM)
    # Small grids are for small children, shapes must be drawn, and a killer's cells fill with notes.
    writing = max({4: 15, 6: 12}.get(section.size, 9), 11 if killer or is_drawn(section.symbols) else 0)
    return max(writing * MM, (3.0 if killer else 2.3) * style.min_type)


def _too_small(section: SudokuSection, cell: float, style: Style, legible: bool) -> str:
    contents = "a cage's sum and a digit" if "killer" in section.variants else "a digit"
    purpose = "to write in" if legible else f"for {contents} in {style.min_type:g} pt type"
    return f"the cells would be {max(cell, 0) / MM:.1f} mm wide, too small {purpose}"

"""Match-3 sheets, answers and rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import get_args

from bookgen.graphics.marks import MM, Face, Figure, Ink, Mark, Placed, Text, Tint
from bookgen.graphics.outlines import arrow
from bookgen.graphics.text import ASCENT, LINE
from bookgen.puzzles.api.presenter import Caption, CoverInfo, DrawContext, Lesson
from bookgen.puzzles.api.section import View
from bookgen.puzzles.api.sheets import Band, Sheet, SheetPresenter, paragraph
from bookgen.puzzles.match3 import draw, rules
from bookgen.puzzles.match3.models import Match3, Match3Section, Mode
from bookgen.words import Words

_MIN_CELL = {View.PUZZLE: 12.0, View.ANSWER: 8.0}
_COMFORTABLE_CELL = {View.PUZZLE: 25.0, View.ANSWER: 17.0}
_LARGEST_CELL = {View.PUZZLE: 58.0, View.ANSWER: 30.0}
_SAMPLE_CELL = 17.0

_EXAMPLE, _EXAMPLE_SWAP = ("CEB", "DAD", "ABC", "EAE"), (2, 0, 2, 1)


class Match3Presenter(SheetPresenter[Match3Section, Match3]):
    def heading(self, section: Match3Section, words: Words) -> str:
        return words(f"match3_title_{section.mode}")

    def cover_info(self, section: Match3Section, words: Words) -> CoverInfo:
        return CoverInfo(words("match3_title"), words("match3_title"))

    def sample(
        self,
        puzzle: Match3,
        section: Match3Section,
        side: float,
        washes: Sequence[Tint | None],
        context: DrawContext,
    ) -> Figure:
        """All of the board, or on a small card as much of its corner as keeps the tiles clear."""
        room = side - 2 * draw.EDGE
        most = max(int(room / _SAMPLE_CELL), 3)
        corner = tuple(row[:most] for row in puzzle.board[:most])
        return draw.board_figure(corner, room / max(len(corner), len(corner[0])), context.style)

    def longest_label(self, section: Match3Section, words: Words) -> str:
        count = section.moves if section.mode == "clear" else section.rows * section.columns
        return words.counted(f"match3_label_{section.mode}", count)

    def caption(self, puzzle: Match3, section: Match3Section, words: Words) -> Caption:
        return Caption(words.counted(f"match3_label_{puzzle.mode}", len(puzzle.swaps)))

    def cell_range(self, view: View, context: DrawContext) -> tuple[float, float]:
        """A tile is read like a letter, so in large print its cell is no smaller than the type."""
        least = context.style.min_type
        return max(_MIN_CELL[view], least), max(_LARGEST_CELL[view], 3 * least)

    def too_large(self, section: Match3Section, view: View, context: DrawContext) -> str:
        board = f"a board of {section.rows} rows and {section.columns} columns"
        if section.mode == "clear":
            board += " with its working grids" if view is View.PUZZLE else f", drawn {section.moves} times,"
        return f"{board} is too large, even with cells of {self.cell_range(view, context)[0] / MM:.1f} mm"

    def sheets(
        self, section: Match3Section, view: View, cell: float, width: float, context: DrawContext
    ) -> Iterator[Sheet[Match3]]:
        style = context.style
        roomy = cell >= max(_COMFORTABLE_CELL[view], 1.8 * style.min_type)
        if section.mode == "clear":
            yield from _storyboards(section, view, cell, roomy, context)
            return

        def board(puzzle: Match3) -> list[Mark]:
            if view is View.PUZZLE:
                return [Placed(draw.board_figure(puzzle.board, cell, style))]
            if puzzle.mode == "best":
                return list(map(Placed, _steps(puzzle, view, 1, cell, context)))
            return [Placed(draw.swaps_figure(puzzle.board, puzzle.swaps, cell, style))]

        wide, high = draw.board_size(section.rows, section.columns, cell)
        bands = [Band(high, board)]
        if section.mode == "best" and view is View.ANSWER:
            bands += [Band(0.2 * cell), _score(section, wide, _type_size(cell, context), context)]
        yield Sheet(wide, bands, roomy)

    def rules(self, sections: Sequence[Match3Section], context: DrawContext) -> list[Lesson]:
        words, modes = context.words, {section.mode for section in sections}
        play = [words("match3_rules_swap")]
        cascades = modes != {"swaps"}
        play += [words("match3_rules_cascade")] if cascades else []
        play += [words("match3_rules_shading")] if cascades and context.prints_answers else []
        lessons = [Lesson(words("match3_title"), play, partial(_example, cascades, context))]
        for mode in filter(modes.__contains__, get_args(Mode)):
            lessons.append(Lesson(words(f"match3_title_{mode}"), [words(f"match3_rules_{mode}")]))
        return lessons


def _type_size(cell: float, context: DrawContext) -> float:
    return max(min(0.5 * cell, 10.0), draw.least_type(context.style))


def _score(section: Match3Section, width: float, size: float, context: DrawContext) -> Band[Match3]:
    """What the best swap removes, in the room that the longest such note would take."""

    def note(tiles: int, waves: int) -> Band[Match3]:
        return paragraph(
            context.words("match3_removes", tiles=tiles, waves=waves), width, size, context.style
        )

    def marks(puzzle: Match3) -> list[Mark]:
        waves = rules.cascade(puzzle.board, puzzle.swaps[0])[0]
        return list(note(sum(len(wave.vanishing) for wave in waves), len(waves)).marks(puzzle))

    cells = section.rows * section.columns
    return Band(note(cells, cells // 3).height, marks)


def _storyboards(
    section: Match3Section, view: View, cell: float, roomy: bool, context: DrawContext
) -> Iterator[Sheet[Match3]]:
    """A board for each swap. On the puzzle's sheet, all but the first are blank working grids."""
    style, size = context.style, _type_size(cell, context)
    wide, high = draw.board_size(section.rows, section.columns, cell)
    gap, heading = 0.5 * cell, (LINE + 0.1) * size
    boards = section.moves if view is View.ANSWER else max(section.moves, 2)

    def title(index: int) -> str:
        text = (
            context.words("match3_step", number=index + 1)
            if index < section.moves
            else context.words("match3_spare")
        )
        return (
            text
            if style.text_width(text, Face.LABEL, size) <= wide
            else str(index + 1) * (index < section.moves)
        )

    def laid_out(across: int, slots: int) -> Callable[[Match3], Iterator[Mark]]:
        def marks(puzzle: Match3) -> Iterator[Mark]:
            for index, figure in enumerate(_steps(puzzle, view, slots, cell, context)):
                x, y = index % across * (wide + gap), index // across * (heading + high + gap / 2)
                yield Text(title(index), x, y + ASCENT * size, size, Face.LABEL, Ink.MUTED)
                yield Placed(figure, x, y + heading)

        return marks

    for down in range(1, boards + 1):
        across = -(-boards // down)
        band = Band(down * (heading + high + gap / 2) - gap / 2, laid_out(across, across * down))
        yield Sheet(across * (wide + gap) - gap, [band], roomy)


def _steps(puzzle: Match3, view: View, slots: int, cell: float, context: DrawContext) -> Iterator[Figure]:
    board = puzzle.board
    if view is View.PUZZLE:
        yield draw.board_figure(board, cell, context.style)
        yield from [draw.blank_board(len(board), len(board[0]), cell)] * (slots - 1)
        return
    for swap in puzzle.swaps:
        yield draw.waves_figure(board, swap, rules.wave_numbers(board, swap), cell, context.style)
        board = rules.cascade(board, swap)[1]


def _example(with_cascade: bool, context: DrawContext, width: float) -> Figure | None:
    """A swap as an answer shows it; then the line that it makes or, if the book needs them, its waves."""
    style, waves = context.style, rules.cascade(_EXAMPLE, _EXAMPLE_SWAP)[0][: 1 + with_cascade]
    room = (width - 2 * draw.EDGE * (len(waves) + 1)) / (4 * len(waves) + 3)
    cell = min(room, max(24.0, 2 * style.min_type))
    if cell < max(_COMFORTABLE_CELL[View.ANSWER] if with_cascade else _MIN_CELL[View.PUZZLE], style.min_type):
        return None
    numbers = rules.wave_numbers(_EXAMPLE, _EXAMPLE_SWAP)
    boards = [
        draw.waves_figure(_EXAMPLE, _EXAMPLE_SWAP, numbers, cell, style)
        if with_cascade
        else draw.swaps_figure(_EXAMPLE, [_EXAMPLE_SWAP], cell, style)
    ]
    for number, wave in enumerate(waves, 1):
        vanishing = dict.fromkeys(wave.vanishing, number if with_cascade else 0)
        boards.append(draw.waves_figure(wave.board, None, vanishing, cell, style))
    pitch, height = boards[0].width + cell, boards[0].height
    marks: list[Mark] = [Placed(board, index * pitch) for index, board in enumerate(boards)]
    marks += [
        arrow(n * pitch - 0.82 * cell, n * pitch - 0.18 * cell, height / 2, 0.36 * cell)
        for n in range(1, len(boards))
    ]
    return Figure(len(boards) * pitch - cell, height, marks)

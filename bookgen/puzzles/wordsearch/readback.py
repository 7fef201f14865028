"""Reading a printed word search: its letters, its theme and list, and the outlines of its answer."""

import itertools
import math
import unicodedata
from collections.abc import Iterable, Iterator

from bookgen.puzzles.api.reader import Fields, Reader, UnreadableError
from bookgen.puzzles.api.section import View
from bookgen.puzzles.wordsearch.puzzle import Cell, WordSearch
from bookgen.puzzles.wordsearch.section import WordSearchSection
from bookgen.scan.grids import Cells, Grid
from bookgen.scan.page import Area, Path, Scan, Text
from bookgen.scan.text import bare, wording
from bookgen.words import Words

_HEBREW = "\u0590"


class WordSearchReader(Reader[WordSearchSection, WordSearch]):
    def read(self, drawing: Scan, section: WordSearchSection, view: View, words: Words) -> Fields:
        outlines = [path for path in drawing.paths if path.curved and path.stroke]
        frame = max(outlines, key=lambda path: path.area.height, default=None)
        glyphs = [each for each in drawing.glyphs_in(frame.area) if each[2].strip()] if frame else []
        near = frame.area.width / math.sqrt(len(glyphs)) / 4 if frame and glyphs else 0
        grid = Grid.through(((x, y) for y, x, _, _ in glyphs), near)
        if not (frame and grid):
            raise UnreadableError("it has no grid of letters")
        columns, letters = grid.text(glyphs)
        fields = {
            "grid": Cells(columns, [unicodedata.normalize("NFKC", str(each)) for each in letters]),
            "outlines": {ring for path in outlines if path is not frame for ring in _rings(grid, path)},
        }
        below = _lines(text for text in drawing.texts if text.area.centre[1] > frame.area.bottom)
        if view is View.ANSWER:
            return fields | {"message": _plain(wording(below))}
        above = _lines(text for text in drawing.texts if text.area.centre[1] < frame.area.top)
        theme = (line for line in above if abs(line.area.centre[0] - frame.area.centre[0]) < line.size / 4)
        after = tuple(bare(words(key)) or " " for key in ("wordsearch_message", "your_time"))
        listed = itertools.takewhile(lambda line: not bare(line.string).startswith(after), below)
        return fields | {"theme": _plain(wording(theme)), "list": [_plain(line.string) for line in listed]}

    def expected(self, puzzle: WordSearch, section: WordSearchSection, view: View, words: Words) -> Fields:
        return {
            "grid": Cells.of(len(puzzle.grid), "".join(puzzle.grid)),
            "outlines": {_named(each.cells) for each in puzzle.words if view is View.ANSWER},
            "theme": _plain(puzzle.theme),
            "list": [_plain(each.word) for each in puzzle.words],
            "message": _plain(puzzle.message or ""),
        }


def _rings(grid: Grid, path: Path) -> Iterator[str]:
    """The cells whose middles each contour encloses."""
    for outline, points in zip(path.outline, path.contours, strict=True):
        ring, (xs, ys) = path._replace(outline=(outline,)), zip(*points, strict=True)
        first, last = grid.cell_at(min(xs), min(ys)), grid.cell_at(max(xs), max(ys))
        (top, left), (foot, right) = divmod(first or 0, grid.columns), divmod(last or 0, grid.columns)
        if first is None or last is None:
            top, left, foot, right = 0, 0, grid.rows - 1, grid.columns - 1
        near = ((row, at) for row in range(top, foot + 1) for at in range(left, right + 1))
        yield _named(
            each for each in near if ring.encloses(*grid.area_of(each[0] * grid.columns + each[1]).centre)
        )


def _named(cells: Iterable[Cell]) -> str:
    return "the ring round " + " ".join(f"r{row + 1}c{column + 1}" for row, column in sorted(cells))


def _lines(texts: Iterable[Text]) -> list[Text]:
    """Runs that touch are joined, since a change of font or of direction splits a word."""
    lines: list[Text] = []
    for text in texts:
        (left, top, right, bottom), reach = text.area, 0.6 * text.size
        if lines and lines[-1].area.meets(Area(left - reach, top, right + reach, bottom)):
            last = lines.pop()
            text = last._replace(area=Area.around([last.area, text.area]), string=last.string + text.string)
        lines.append(text)
    return lines


def _plain(text: str) -> str:
    """Letters and digits. Those of a script that is shaped or runs leftwards may be painted in any order."""
    letters = [each for each in unicodedata.normalize("NFKD", bare(text)) if each.isalnum()]
    return "".join(letters if all(each < _HEBREW for each in letters) else sorted(letters))

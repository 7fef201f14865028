"""Reading a printed crossword or fill-in: its cells, what they hold, and the text under them."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Sequence

from bookgen.puzzles.api.reader import Fields, Reader, UnreadableError
from bookgen.puzzles.api.section import View
from bookgen.puzzles.crossword.models import DIRECTIONS, NO_CELL, Crossword, FillIn, given_rows, numbers
from bookgen.puzzles.crossword.sections import CrosswordSection, FillInSection
from bookgen.scan.grids import Cells, Grid
from bookgen.scan.page import Area, Path, Scan, Text
from bookgen.scan.text import bare, pattern_of
from bookgen.words import Words

_SQUARE_POINTS = 5
_JOINED = 0.45
"""Runs that are closer, as a share of their size, are one text in several fonts."""


class FillInReader(Reader[FillInSection, FillIn]):
    def read(self, drawing: Scan, section: FillInSection, view: View, words: Words) -> Fields:
        cells, texts = _read(drawing)
        if view is View.ANSWER:
            return {"grid": cells}
        strokes = [path.area.centre for path in drawing.paths if path.stroke and not path.area.height]
        struck = {bare(text.string) for text in texts if any(text.area.has(*each) for each in strokes)}
        label = re.compile(pattern_of(words("crossword_letters")))
        listed = [label.sub(lambda found: "".join(found.groups()), bare(text.string)) for text in texts]
        return {"grid": cells, "list": [_wording([each]) for each in listed], "struck words": struck}

    def expected(self, puzzle: FillIn, section: FillInSection, view: View, words: Words) -> Fields:
        listed: list[str] = []
        for length, group in itertools.groupby(puzzle.words, len):
            listed += [str(length), *group]
        return {
            "grid": _cells(
                puzzle.grid if view is View.ANSWER else given_rows(puzzle.grid, puzzle.given, " ")
            ),
            "list": [_wording([each]) for each in listed],
            "struck words": {bare(entry.letters) for entry in puzzle.given},
        }


class CrosswordReader(Reader[CrosswordSection, Crossword]):
    def read(self, drawing: Scan, section: CrosswordSection, view: View, words: Words) -> Fields:
        cells, texts = _read(drawing)
        if view is View.ANSWER:
            return {"grid": cells}
        headings = {bare(words(f"crossword_{direction}")) for direction in DIRECTIONS}
        items: list[list[str]] = [[]]
        for text, after in zip(texts, [*texts[1:], None], strict=False):
            is_number = text.string.strip().isdecimal() and after and _is_beside(text, after)
            is_heading = bare(text.string) in headings and after and after.string.strip().isdecimal()
            if items[-1] and (is_number or is_heading):
                items.append([])
            items[-1].append(text.string)
        return {"grid": cells, "clues": [_wording(item) for item in items]}

    def expected(self, puzzle: Crossword, section: CrosswordSection, view: View, words: Words) -> Fields:
        if view is View.ANSWER:
            return {"grid": _cells(puzzle.grid)}
        numbered, columns = numbers(puzzle.entries), len(puzzle.grid[0])
        values = list(_cells(given_rows(puzzle.grid, (), " ")).values)
        for (row, column), number in numbered.items():
            values[row * columns + column] = str(number)
        items = []
        for direction in DIRECTIONS:
            items.append([words(f"crossword_{direction}")])
            entries = (entry for entry in puzzle.entries if entry.direction == direction)
            items += [[str(numbered[entry.row, entry.column]), entry.text] for entry in entries]
        return {"grid": Cells(columns, values), "clues": [_wording(item) for item in items]}


def _cells(rows: Sequence[str]) -> Cells:
    return Cells.of(len(rows[0]), "".join(rows), " ")


def _read(drawing: Scan) -> tuple[Cells, list[Text]]:
    """The grid, and the texts below it that are painted before its frame."""
    found = [path for path in drawing.paths if _is_cells(path)]
    if len(found) != 1:
        raise UnreadableError(f"it has {len(found) or 'no'} grids, and should have one")
    (squares,) = found
    area, xs = squares.area, [x for x, _ in squares.outline[0]]
    side = max(xs) - min(xs)
    grid = Grid(area, round(area.height / side), round(area.width / side))
    white = {
        grid.cell_at(min(each)[0] + side / 2, min(y for _, y in each) + side / 2) for each in squares.contours
    }
    held = enumerate(grid.text(drawing.glyphs).values)
    cells = Cells(grid.columns, [text if cell in white else f"{NO_CELL}{text}" for cell, text in held])
    end = max(path.order for path in drawing.paths if area.holds(path.area, slack=1))
    below = (text for text in drawing.texts if text.area.top > area.bottom and text.order < end)
    return cells, _joined(below)


def _is_cells(path: Path) -> bool:
    squares = len(path.outline) > 2 and all(len(contour) == _SQUARE_POINTS for contour in path.outline)
    return bool(squares and path.stroke and path.fill and not path.curved)


def _is_beside(text: Text, after: Text) -> bool:
    level = after.area.top < text.area.bottom and after.area.bottom > text.area.top
    return level and after.area.centre[0] > text.area.centre[0]


def _joined(texts: Iterable[Text]) -> list[Text]:
    joined: list[Text] = []
    for text in texts:
        if (
            joined
            and _is_beside(last := joined[-1], text)
            and text.area.left - last.area.right < _JOINED * text.size
        ):
            joined[-1] = last._replace(
                string=last.string + text.string, area=Area.around([last.area, text.area])
            )
        else:
            joined.append(text)
    return joined


def _wording(runs: Iterable[str]) -> str:
    """Scripts that are shaped or run leftwards are not painted as typed, so their order is not compared."""
    text = bare("".join(runs))
    if any("\u0590" <= each < "\u1e00" for each in text):
        return "".join(sorted(filter(str.isalnum, unicodedata.normalize("NFKD", text))))
    return text

"""Reading a printed Sudoku as its reader would, and comparing it with the edition's."""

import bisect
import functools
import string
from collections import defaultdict
from collections.abc import Iterator

from bookgen.puzzles.api.presenter import View
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, OUTSIDE, Sudoku, Variant
from bookgen.puzzles.sudoku.shape import shape_of
from bookgen.verify.boards import Board, borders_of, covered_cells, find_boards, lines_of, walls_of
from bookgen.verify.scan import Area, Mark, Point, Scan

Legend = dict[str, list[Point]]
"""The outline that stands for each digit of a puzzle in shapes, learnt where the digit is first met."""

_LETTERS = str.maketrans(DIGITS, string.ascii_uppercase[: len(DIGITS)])
_TALLEST_CAPTION = 120.0
_SUM_ZONE = 0.44
"""A cage's sum has its middle in this much of the top of its cell, and a digit below that."""
_FAINTEST_INK = 200


class SudokuPage:
    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        self._boards = find_boards(scan)

    def faults(self, number: int, puzzle: Sudoku, view: View, symbols: str, legend: Legend) -> list[str]:
        """What is wrong with the board that stands under this number."""
        side = shape_of(puzzle.size, puzzle.variants).side
        boards = [board for board in self._boards if board.side == side]
        if not boards:
            return [f"there is no grid of {side} x {side} cells for it"]
        labels = self._labels.get(str(number), ())
        under = [board for label in labels if (board := _board_under(label, boards))]
        if not under:
            return ["no grid stands under its number"]
        # The number may also be a page's or a cage's, so any board under it will do.
        digits = puzzle.givens if view is View.PUZZLE else puzzle.solution
        found = (_Reading(self._scan, board, puzzle, symbols).faults(digits, legend) for board in under)
        return min(map(list, found), key=len)

    @functools.cached_property
    def _labels(self) -> dict[str, list[Area]]:
        labels = defaultdict(list)
        inside = {text.order for board in self._boards for text in _within(board, self._scan.texts)}
        for text in self._scan.texts:
            if text.order not in inside:
                labels[self._scan.string(text)].append(text.area)
        return labels


def _board_under(label: Area, boards: list[Board]) -> Board | None:
    below = (board for board in boards if 0 < board.area.top - label.centre[1] < _TALLEST_CAPTION)
    reached = (board for board in below if label.left < board.area.right)
    return min(reached, key=lambda board: board.area.left + 3 * board.area.top, default=None)


def _within(board: Board, marks: list[Mark]) -> list[Mark]:
    left, top, right, bottom = board.area
    return [
        mark
        for mark in marks
        if 2 * top < mark.area.top + mark.area.bottom < 2 * bottom
        and 2 * left < mark.area.left + mark.area.right < 2 * right
    ]


@functools.lru_cache(maxsize=16)
def _box_borders(size: int, variants: tuple[Variant, ...], regions: str | None) -> set[tuple[int, int]]:
    shape = shape_of(size, variants, regions)
    return borders_of((house.cells for house in shape.houses if house.kind in ("box", "region")), shape.side)


class _Reading:
    """One board on the page, held against one puzzle."""

    def __init__(self, scan: Scan, board: Board, puzzle: Sudoku, symbols: str) -> None:
        self._scan, self._board, self._puzzle, self._symbols = scan, board, puzzle, symbols
        self._paths = _within(board, scan.paths)
        self._written: dict[int, str] = {}
        self._sums: dict[int, list[tuple[float, str]]] = defaultdict(list)
        (left, top, right, bottom), cell, side = board.area, board.cell, board.side
        first, last = (bisect.bisect(scan.glyphs, (y,)) for y in (top, bottom))
        for y, x, character in scan.glyphs[first:last]:
            if left < x < right:
                row, depth = divmod((y - top) / cell, 1)
                at = int(row) * side + int((x - left) / cell)
                if puzzle.cages and depth < _SUM_ZONE:
                    self._sums[at].append((x, character))
                else:
                    self._written[at] = self._written.get(at, "") + character

    def faults(self, digits: str, legend: Legend) -> Iterator[str]:
        expected = {cell: digit for cell, digit in enumerate(digits) if digit not in (BLANK, OUTSIDE)}
        if self._symbols == "shapes":
            yield from self._shape_faults(expected, legend)
            expected = {}
        elif self._symbols == "letters":
            expected = {cell: digit.translate(_LETTERS) for cell, digit in expected.items()}
        yield from self._differences(self._written, expected)
        yield from self._line_faults()
        yield from self._shading_faults()
        if self._is_obscured():
            yield "part of its grid is painted over or invisible"

    def _place(self, cell: int) -> str:
        row, column = divmod(cell, self._board.side)
        return f"row {row + 1}, column {column + 1}"

    def _differences(self, read: dict[int, str], expected: dict[int, str]) -> Iterator[str]:
        if read != expected:
            cell, *others = sorted({cell for cell, _ in read.items() ^ expected.items()})
            shown, wanted = read.get(cell, "nothing"), expected.get(cell, "nothing")
            more = f", and {len(others)} more cells differ" if others else ""
            yield f"{self._place(cell)} shows {shown} where the edition has {wanted}{more}"

    def _line_faults(self) -> Iterator[str]:
        scan, board, puzzle = self._scan, self._board, self._puzzle
        large = [
            path for path in self._paths if path.stroke and path.area.right - path.area.left > board.cell
        ]

        def walls(paths: Iterator[Mark]) -> set[tuple[int, int]]:
            return walls_of(board, lines_of(contour for path in paths for contour in scan.contours(path)))

        heavy = walls(path for path in large if path.weight > 1.2 * board.lines.weight)
        if wrong := heavy ^ _box_borders(puzzle.size, puzzle.variants, puzzle.regions):
            yield f"its boxes or regions differ from the edition's at {self._place(min(wrong)[0])}"
        dashed = walls(filter(scan.is_dashed, large))
        cages = puzzle.cages or ()
        if (dashed or cages) and (wrong := dashed ^ borders_of((cage.cells for cage in cages), board.side)):
            yield f"its cages differ from the edition's at {self._place(min(wrong)[0])}"
        sums = {cell: "".join(digit for _, digit in sorted(parts)) for cell, parts in self._sums.items()}
        yield from self._differences(
            {cell: f"the sum {total}" for cell, total in sums.items()},
            {min(cage.cells, default=0): f"the sum {cage.sum}" for cage in cages},
        )

    def _shading_faults(self) -> Iterator[str]:
        houses = shape_of(self._puzzle.size, self._puzzle.variants).houses
        expected = {cell for house in houses if house.kind in ("diagonal", "window") for cell in house.cells}
        if expected:
            fills = [self._scan.contours(path) for path in self._paths if path.fill and not path.stroke]
            if missing := expected.difference(*(covered_cells(self._board, fill) for fill in fills)):
                yield f"{self._place(min(missing))} is not shaded"

    def _is_obscured(self) -> bool:
        texts = _within(self._board, self._scan.texts)
        if any(not text.fill or min(text.fill[:3]) > _FAINTEST_INK for text in texts):
            return True
        later = (mark for mark in self._scan.solids if mark.order > self._board.lines.order)
        covers = [mark for mark in later if mark.area.meets(self._board.area) and not self._is_shape(mark)]
        return any(
            cover.order > text.order and cover.area.meets(text.area) for cover in covers for text in texts
        )

    def _is_shape(self, path: Mark) -> bool:
        left, top, right, bottom = path.area
        return self._symbols == "shapes" and 0.4 < max(right - left, bottom - top) / self._board.cell < 1.4

    def _shape_faults(self, expected: dict[int, str], legend: Legend) -> Iterator[str]:
        read: dict[int, str] = {}
        for path in filter(self._is_shape, self._paths):
            cell = self._board.cell_at(*path.area.centre) or 0
            outline = _normalised([point for contour in self._scan.contours(path) for point in contour])
            digit = next((digit for digit, known in legend.items() if _alike(outline, known)), None)
            if digit is None and cell in expected and expected[cell] not in legend:
                legend[digit := expected[cell]] = outline
            read[cell] = "two shapes" if cell in read else f"shape {digit}" if digit else "another shape"
        yield from self._differences(read, {cell: f"shape {digit}" for cell, digit in expected.items()})


def _normalised(points: list[Point]) -> list[Point]:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    size = max(max(xs) - left, max(ys) - top) or 1.0
    return [((x - left) / size, (y - top) / size) for x, y in points]


def _alike(one: list[Point], other: list[Point]) -> bool:
    pairs = zip(one, other, strict=True)
    return len(one) == len(other) and all(abs(a[0] - b[0]) + abs(a[1] - b[1]) < 0.03 for a, b in pairs)

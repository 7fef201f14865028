"""Reading printed match-3 boards: their tiles, swaps, shading and the numbers of waves."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bookgen.puzzles.api.reader import Fields, Reader
from bookgen.puzzles.api.section import View
from bookgen.puzzles.match3 import rules
from bookgen.puzzles.match3.models import Match3, Match3Section, Mode, Swap
from bookgen.scan.grids import Cells, Grid, find_grids
from bookgen.scan.page import Path, Scan
from bookgen.scan.text import in_rows, numbers_in, wording
from bookgen.words import Words


class Match3Reader(Reader[Match3Section, Match3]):
    def read(self, drawing: Scan, section: Match3Section, view: View, words: Words) -> Fields:
        fields: dict[str, object] = {}
        boards = 0
        for grid in (grid for row in in_rows(find_grids(drawing)) for grid in row):
            board = drawing.within(grid.area)
            tiles = grid.symbols(drawing)
            # The grids that are left for the solver's working are empty.
            if any(tiles.values):
                boards += 1
                fields |= _named(boards, tiles, _markings(grid, board, section.mode))
            if section.mode == "best" and view is View.ANSWER:
                below = (text for text in drawing.texts if text.area.top > grid.area.bottom)
                fields["score"] = numbers_in(wording(below))
        return {"number of boards": boards, **fields}

    def expected(self, puzzle: Match3, section: Match3Section, view: View, words: Words) -> Fields:
        board = puzzle.board
        if view is View.PUZZLE or puzzle.mode == "swaps":
            swaps = puzzle.swaps if view is View.ANSWER else ()
            paired = {cell for swap in swaps for cell in (swap[:2], swap[2:])}
            return {"number of boards": 1, **_board(1, board, swaps, len(paired), {})}
        fields: dict[str, object] = {"number of boards": len(puzzle.swaps)}
        for number, swap in enumerate(puzzle.swaps, 1):
            waves, after = rules.cascade(board, swap)
            removed = sum(len(wave.vanishing) for wave in waves)
            fields |= _board(number, board, [swap], removed, rules.wave_numbers(board, swap))
            if puzzle.mode == "best":
                fields["score"] = numbers_in(words("match3_removes", tiles=removed, waves=len(waves)))
            board = after
        return fields

    def caption(self, puzzle: Match3, section: Match3Section, words: Words) -> Sequence[str]:
        return numbers_in(words.counted(f"match3_label_{puzzle.mode}", len(puzzle.swaps)))


def _markings(grid: Grid, board: Scan, mode: Mode) -> Fields:
    """Release 0.1.0 numbered no waves, and ringed and shaded the swaps in every mode."""
    fields: dict[str, object] = {"arrows": _listed(_arrows(grid, board))}
    rings = _listed(_ringed(grid, board))
    shaded = grid.filled([path for path in board.paths if _is_shading(path, grid)])
    if rings or shaded or mode != "swaps":
        fields |= {"rings": rings, "count of shaded tiles": len(shaded)}
    if board.glyphs:
        fields["waves"] = grid.text(board.glyphs)
    return fields


def _board(
    number: int, board: rules.Rows, swaps: Sequence[Swap], shaded: int, waves: Mapping[rules.Cell, int]
) -> Fields:
    columns = len(board[0])
    numbers = [str(waves.get(divmod(cell, columns), "")) for cell in range(len(board) * columns)]
    markings = {
        "arrows": _listed(swaps),
        "rings": _listed(swaps),
        "count of shaded tiles": shaded,
        "waves": Cells(columns, numbers),
    }
    return _named(number, Cells.of(columns, "".join(board)), markings)


def _named(number: int, tiles: Cells, markings: Fields) -> Fields:
    board = f"board {number}"
    return {board: tiles, **{f"{name} on {board}": value for name, value in markings.items()}}


def _listed(swaps: Iterable[Swap]) -> set[str]:
    return {f"the swap r{top + 1}c{left + 1}-r{foot + 1}c{right + 1}" for top, left, foot, right in swaps}


def _is_shading(path: Path, grid: Grid) -> bool:
    """A tile under a number has no edge either, but it is smaller than its cell."""
    return path.curved and not path.stroke and path.area.width > 0.95 * grid.cell


def _arrows(grid: Grid, board: Scan) -> Iterator[Swap]:
    """The cells at the two tips of each straight-edged shape that crosses a border."""
    for path in board.paths:
        if path.fill and not path.stroke and not path.curved:
            for arrow in path.contours:
                xs, ys = zip(*arrow, strict=True)
                x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
                level = max(xs) - min(xs) > max(ys) - min(ys)
                tips = ((min(xs), y), (max(xs), y)) if level else ((x, min(ys)), (x, max(ys)))
                first, last = (grid.cell_at(*tip) for tip in tips)
                if first is not None and last is not None and first != last:
                    yield (*divmod(first, grid.columns), *divmod(last, grid.columns))


def _ringed(grid: Grid, board: Scan) -> Iterator[Swap]:
    """The first and the last cell inside each rounded outline, but for the board's own frame."""
    for path in board.paths:
        if path.curved and path.stroke and not path.fill:
            for ring in path.contours:
                xs, ys = zip(*ring, strict=True)
                inset = grid.cell / 4
                first = grid.cell_at(min(xs) + inset, min(ys) + inset)
                last = grid.cell_at(max(xs) - inset, max(ys) - inset)
                if first is not None and last is not None and last - first < grid.rows * grid.columns - 1:
                    yield (*divmod(first, grid.columns), *divmod(last, grid.columns))

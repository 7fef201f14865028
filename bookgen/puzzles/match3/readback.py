"""Reading printed match-3 boards: their tiles, ringed swaps and shading."""

from collections.abc import Iterator, Sequence

from bookgen.puzzles.api.reader import Fields, Reader
from bookgen.puzzles.api.section import View
from bookgen.puzzles.match3 import rules
from bookgen.puzzles.match3.models import Match3, Match3Section, Swap
from bookgen.scan.grids import Cells, Grid, find_grids
from bookgen.scan.page import Scan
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
                shaded = grid.filled([path for path in board.paths if path.curved and not path.stroke])
                fields |= _board(boards, tiles, set(_ringed(grid, board)), len(shaded))
            if section.mode == "best" and view is View.ANSWER:
                below = (text for text in drawing.texts if text.area.top > grid.area.bottom)
                fields["score"] = numbers_in(wording(below))
        return {"number of boards": boards, **fields}

    def expected(self, puzzle: Match3, section: Match3Section, view: View, words: Words) -> Fields:
        board = puzzle.board
        if view is View.PUZZLE:
            return {"number of boards": 1, **_board(1, _tiles(board), set(), 0)}
        if puzzle.mode == "swaps":
            paired = {cell for swap in puzzle.swaps for cell in (swap[:2], swap[2:])}
            return {"number of boards": 1, **_board(1, _tiles(board), set(puzzle.swaps), len(paired))}
        fields: dict[str, object] = {"number of boards": len(puzzle.swaps)}
        for number, swap in enumerate(puzzle.swaps, 1):
            waves, after = rules.cascade(board, swap)
            removed = sum(len(wave.vanishing) for wave in waves)
            fields |= _board(number, _tiles(board), {swap}, removed)
            if puzzle.mode == "best":
                fields["score"] = numbers_in(words("match3_removes", tiles=removed, waves=len(waves)))
            board = after
        return fields

    def caption(self, puzzle: Match3, section: Match3Section, words: Words) -> Sequence[str]:
        return numbers_in(words.counted(f"match3_label_{puzzle.mode}", len(puzzle.swaps)))


def _board(number: int, tiles: Cells, swaps: set[Swap], shaded: int) -> Fields:
    ringed = {f"the swap r{top + 1}c{left + 1}-r{foot + 1}c{right + 1}" for top, left, foot, right in swaps}
    name = f"board {number}"
    return {name: tiles, f"rings on {name}": ringed, f"count of shaded tiles on {name}": shaded}


def _tiles(board: rules.Rows) -> Cells:
    return Cells.of(len(board[0]), "".join(board))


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

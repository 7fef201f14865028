"""All that compiled code assumes of a puzzle, checked in plain Python."""

from bookgen.errors import InputError
from bookgen.puzzles.api.codec import AS_WRITTEN
from bookgen.puzzles.kakuro.puzzle import MAX_SIDE, Run, Sums, runs_through
from bookgen.puzzles.kakuro.sums import MAX_RUN

_MIN_SIDE, _MAX_SUM = 3, 45


def checked(grid: Sums) -> Sums:
    """The puzzle with its runs and their cells in order. Raises InputError."""
    rows, columns = grid.rows, grid.columns
    check_frame(rows, columns, grid.white)
    if not grid.runs:
        raise InputError.of("it has no runs", AS_WRITTEN)
    sums: dict[tuple[int, ...], int] = {}
    for run in grid.runs:
        cells = tuple(sorted(run.cells))
        if not 2 <= len(cells) <= MAX_RUN:
            place = f" at {place_of(cells[0], columns)}" if cells else ""
            raise InputError.of(f"a run{place} has {len(cells)} cells", f"give each from 2 to {MAX_RUN}")
        if not 0 < run.sum <= _MAX_SUM:
            cause = f"no digits make the sum of the run at {place_of(cells[0], columns)}"
            raise InputError.of(cause, f"give a sum from 3 to {_MAX_SUM}")
        if cells in sums:
            raise InputError.of(f"the run at {place_of(cells[0], columns)} is listed twice", "remove one")
        sums[cells] = run.sum
    lines = [cells for _, cells in runs_through(grid.white, columns)]
    if strays := sums.keys() - lines:
        cause = f"the run at {place_of(min(strays)[0], columns)} is not one whole line of white cells"
        raise InputError.of(cause, "let each run go from its clue to the next shaded cell or the edge")
    if missing := [cells for cells in lines if cells not in sums]:
        cause = f"the cell at {place_of(missing[0][0], columns)} is in only one run"
        raise InputError.of(cause, "give each white cell a run across and a run down")
    return Sums(rows=rows, columns=columns, runs=tuple(Run(sums[cells], cells) for cells in lines))


def check_frame(rows: int, columns: int, white: frozenset[int]) -> None:
    if not (_MIN_SIDE <= rows <= MAX_SIDE and _MIN_SIDE <= columns <= MAX_SIDE):
        raise InputError.of(
            f"the rows and the columns must each number {_MIN_SIDE} to {MAX_SIDE}", AS_WRITTEN
        )
    if any(not 0 <= cell < rows * columns for cell in white):
        raise InputError.of("a run has a cell outside the grid", "count cells from 0, row by row")
    if border := [cell for cell in white if cell < columns or cell % columns == 0]:
        cause = f"the cell at {place_of(min(border), columns)} is white, and leaves no room for its clue"
        raise InputError.of(cause, "count the clues' own row and column in the size")


def place_of(cell: int, columns: int) -> str:
    return f"row {cell // columns + 1}, column {cell % columns + 1}"

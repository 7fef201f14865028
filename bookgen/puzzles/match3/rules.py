"""The rules, played plainly on a board as it is printed. The search uses none of this."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bookgen.puzzles.match3.models import EMPTY, Swap

Rows = tuple[str, ...]
Cell = tuple[int, int]

_LINE = re.compile(r"([A-Z])\1{2,}")


class Wave(NamedTuple):
    board: Rows
    vanishing: set[Cell]


def transposed(board: Rows) -> Rows:
    return tuple(map("".join, zip(*board, strict=True)))


def lines(board: Rows) -> set[Cell]:
    return _row_lines(board) | {(row, column) for column, row in _row_lines(transposed(board))}


def _row_lines(board: Rows) -> set[Cell]:
    return {
        (row, column)
        for row, text in enumerate(board)
        for line in _LINE.finditer(text)
        for column in range(*line.span())
    }


def _changed(board: Rows, tiles: dict[Cell, str]) -> Rows:
    rows = list(board)
    for (row, column), tile in tiles.items():
        rows[row] = rows[row][:column] + tile + rows[row][column + 1 :]
    return tuple(rows)


def swapped(board: Rows, swap: Swap) -> Rows:
    top, left, bottom, right = swap
    return _changed(board, {(top, left): board[bottom][right], (bottom, right): board[top][left]})


def fallen(board: Rows) -> Rows:
    return transposed(
        tuple(column.replace(EMPTY, "").rjust(len(board), EMPTY) for column in transposed(board))
    )


def legal_swaps(board: Rows) -> list[Swap]:
    """In reading order, for a board that has no line."""
    columns = transposed(board)
    upright = [(top, left, bottom, right) for left, top, right, bottom in _swaps_along_rows(columns, board)]
    return sorted([*_swaps_along_rows(board, columns), *upright])


def _swaps_along_rows(rows: Rows, columns: Rows) -> Iterator[Swap]:
    """Only the swap's own row and its two columns change, so only they can gain a line."""
    for row, text in enumerate(rows):
        for at in range(len(text) - 1):
            left, right = text[at], text[at + 1]
            if EMPTY not in (left, right) and _LINE.search(
                f"{text[:at]}{right}{left}{text[at + 2 :]} "
                f"{columns[at][:row]}{right}{columns[at][row + 1 :]} "
                f"{columns[at + 1][:row]}{left}{columns[at + 1][row + 1 :]}"
            ):
                yield row, at, row, at + 1


def cascade(board: Rows, swap: Swap) -> tuple[list[Wave], Rows]:
    """The waves that follow a swap, and the board that they leave."""
    board, waves = swapped(board, swap), []
    while vanishing := lines(board):
        waves.append(Wave(board, vanishing))
        board = fallen(_changed(board, dict.fromkeys(vanishing, EMPTY)))
    return waves, board


def removed(board: Rows, swap: Swap) -> int:
    return sum(len(wave.vanishing) for wave in cascade(board, swap)[0])


def wave_numbers(board: Rows, swap: Swap) -> dict[Cell, int]:
    """For each tile that a swap removes, by where it stands before the swap: its wave, from 1."""
    exchanged = {swap[:2]: swap[2:], swap[2:]: swap[:2]}
    # For each column from the bottom up, the cell that each tile started in.
    origins = [
        [exchanged.get((row, column), (row, column)) for row in reversed(range(len(board)))]
        for column in range(len(board[0]))
    ]
    return {
        origins[column].pop(len(board) - 1 - row): number
        for number, wave in enumerate(cascade(board, swap)[0], 1)
        for row, column in sorted(wave.vanishing)
    }

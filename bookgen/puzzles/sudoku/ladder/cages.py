"""Killer techniques that look at one cage.

Remainder: its last cell. Combination: digits that are in no set with its sum. Fit: candidates that are in
no way of filling it. Pointing: a digit that is in every set leaves the cells that see all its places.
"""

import numpy as np

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit
from bookgen.puzzles.sudoku.ladder.board import MAX_SUM, NOTHING, Board, strike
from bookgen.puzzles.sudoku.ladder.groups import strike_watchers
from bookgen.puzzles.sudoku.ladder.journal import DIGITS, note
from bookgen.puzzles.sudoku.ladder.sums import MAX_FITTED, fit_sum, note_sum
from bookgen.puzzles.sudoku.tables import Tables

REMAINDER, COMBINATION, FIT, POINTING = range(4)


def list_combinations(board: Board, size: int) -> None:
    """Store every set of digits, in runs that have the same number of digits and the same sum."""
    members = np.arange(1 << size)[:, None] >> np.arange(size) & 1
    runs = members @ (np.arange(1, size + 1) + MAX_SUM + 1)
    board["combinations"][: 1 << size] = np.argsort(runs, kind="stable")
    board["combinations_from"][1:] = np.bincount(runs, minlength=len(board["combinations_from"]) - 1).cumsum()


@routine
def find_in_cage(tables: Tables, board: Board, cage: int, form: int) -> int:
    count, total = 0, tables.cage_sum[cage] + 0
    for index in range(tables.cage_size[cage]):
        cell = tables.cage_cells[cage, index]
        board.group[count] = cell
        count += board.values[cell] == 0
        total -= board.values[cell]
    if count == 0 or not 0 < total <= MAX_SUM:
        return NOTHING
    if form in (REMAINDER, FIT):
        found = count <= (1 if form == REMAINDER else MAX_FITTED) and fit_sum(tables, board, count, total)
    else:
        found = _use_combinations(tables, board, count, total, form)
    return 0 if found else NOTHING


@inlined
def _use_combinations(tables: Tables, board: Board, count: int, total: int, form: int) -> bool:
    offered = 0
    for index in range(count):
        offered |= board.candidates[board.group[index]]
    in_some, in_every = 0, offered
    run = count * (MAX_SUM + 1) + total
    for index in range(board.combinations_from[run], board.combinations_from[run + 1]):
        if not board.combinations[index] & ~offered:
            in_some |= board.combinations[index]
            in_every &= board.combinations[index]
    if form == COMBINATION and in_some != offered:
        for index in range(count):
            strike(tables, board, board.group[index], ~in_some)
        note_sum(board, count, total, in_some)
        return True
    while form == POINTING and in_every:
        digit = lowest_bit(in_every)
        in_every &= in_every - 1
        if strike_watchers(tables, board, count, digit):
            note(board, DIGITS, 0, 1 << digit)
            note_sum(board, count, total, 1 << digit)
            return True
    return False

"""The bivalue universal grave: two candidates in every cell, and two spots for every digit in every house.

Such a position has no solution or several. Where only one digit's extra candidates prevent it, one is true.
"""

from bookgen.jit import inlined
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.latin.ladder.journal import DIGITS, note
from bookgen.puzzles.latin.ladder.state import Options, State, eliminate
from bookgen.puzzles.latin.tables import Tables, in_house
from bookgen.puzzles.latin.techniques.groups import eliminate_from_common_peers, note_group


def find_bug(tables: Tables, state: State, unit: int, options: Options) -> bool:
    count, shared = 0, tables.all_digits
    for index in range(tables.cell_count):
        digits = state.candidates[tables.cells[index]]
        if popcount(digits) > 3:
            return False
        if popcount(digits) == 3:
            state.group[count] = tables.cells[index]
            count += 1
            shared &= digits
    while count and shared:
        digit = lowest_bit(shared)
        shared &= shared - 1
        if _grave_without(tables, state, count, digit) and (
            eliminate(tables, state, state.group[0], ~(1 << digit))
            if count == 1
            else eliminate_from_common_peers(tables, state, count, digit)
        ):
            note(state, DIGITS, 0, 1 << digit)
            note_group(state, count, 1 << digit)
            state.extra = count > 1
            return True
    return False


@inlined
def _grave_without(tables: Tables, state: State, count: int, extra: int) -> bool:
    for house in range(tables.house_count):
        extras = 0
        for index in range(count):
            extras += in_house(tables, house, state.group[index])
        for digit in range(tables.size):
            spots = popcount(state.spots[house, digit])
            if spots and spots - extras * (digit == extra) != 2:
                return False
    return True
